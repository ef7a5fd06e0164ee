var __freeze=Object.freeze;var __defProp=Object.defineProperty;var __template=(cooked,raw)=>__freeze(__defProp(cooked,"raw",{value:__freeze(raw||cooked.slice())}));var _a,_b,_c;export const id=2957;export const ids=[2957];export const modules={52459:(function(__webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.
a(__webpack_module__,async(__webpack_handle_async_dependencies__,__webpack_async_result__)=>{try{__webpack_require__.r(__webpack_exports__);var _actions_core__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
96421);var _config_host_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(21044);var _config_sensitive_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(81076);
var _engine_crash_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(76835);var _engine_execute_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(46464);var _github_inputs_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
42120);var _github_job_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(46662);var _github_publish_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(32788);
var _package_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(96585);process.exitCode=1;const{env}=process;const inputs=(0,_github_inputs_js__WEBPACK_IMPORTED_MODULE_5__.
K)(env);const sensitive=[inputs.token,...(0,_config_sensitive_js__WEBPACK_IMPORTED_MODULE_2__.D)(inputs.run)].filter(Boolean);for(const value of sensitive)(0,_actions_core__WEBPACK_IMPORTED_MODULE_0__.
Pq)(value);const interrupt=new AbortController;for(const signal of["SIGINT","SIGTERM"])process.on(signal,()=>interrupt.abort());const job=(0,_github_job_js__WEBPACK_IMPORTED_MODULE_6__.
_)(env,inputs,sensitive,interrupt.signal);const host={...(0,_github_job_js__WEBPACK_IMPORTED_MODULE_6__.w)(job,env),packageRoot:_package_js__WEBPACK_IMPORTED_MODULE_8__.
Zl,signal:interrupt.signal,onExploring:(0,_config_host_js__WEBPACK_IMPORTED_MODULE_1__.mS)(console.log)};try{const{report,out}=await Promise.race([(0,_engine_execute_js__WEBPACK_IMPORTED_MODULE_4__.
g)(inputs.run,host),(0,_engine_crash_js__WEBPACK_IMPORTED_MODULE_3__.zB)()]);await(0,_github_publish_js__WEBPACK_IMPORTED_MODULE_7__.m)(job,report,out);if(report.
result==="pass")process.exitCode=0}catch(error){await(0,_github_publish_js__WEBPACK_IMPORTED_MODULE_7__.m)(job,(0,_engine_crash_js__WEBPACK_IMPORTED_MODULE_3__.
WP)(error,host.commits[0]));interrupt.abort()}__webpack_async_result__()}catch(e){__webpack_async_result__(e)}},1)}),61722:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{Z:()=>suggest,t:()=>validate});var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(21916);var zod__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
53339);var _foreign_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(20923);const TYPE_NAMES={string:"a string, in quotes",boolean:"true or false, without qu\
otes",array:"a list",object:"an object",record:"an object"};function suggest(name,known){const typed=name.slice(0,64).toLowerCase();const lowered=known.map(each=>each.
toLowerCase());const nearest=(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.kp)(typed,lowered);return(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.Io)(
typed,nearest)<=Math.max(2,nearest.length/2)?'did you mean "'.concat(known[lowered.indexOf(nearest)],'"?'):"use one of ".concat(known.join(", "))}const wording=issue=>{
switch(issue.code){case"unrecognized_keys":{const known=issue.inst instanceof zod__WEBPACK_IMPORTED_MODULE_2__.bvH?Object.keys(issue.inst.shape):[];const meant=key=>known.
includes("prompt")&&_foreign_js__WEBPACK_IMPORTED_MODULE_1__.ag.includes(key)?"prompt":key;return issue.keys.map(key=>"unknown key ".concat(JSON.stringify(key),
"; ").concat(suggest(meant(key),known))).join("\n")}case"invalid_type":return issue.input===void 0?"is missing":"must be ".concat(TYPE_NAMES[issue.expected]??"a\
 ".concat(issue.expected));case"invalid_value":return"must be one of ".concat(issue.values.join(", "));default:return void 0}};function describe(issue){const path=issue.
path.map(key=>typeof key==="number"?"[".concat(key,"]"):".".concat(String(key))).join("").slice(1);if(issue.code==="unrecognized_keys")return issue.message.split(
"\n").map(line=>path?"".concat(path,": ").concat(line):line);return[path?"".concat(path," ").concat(issue.message):issue.message]}function validate(schema,input){
const result=schema.safeParse(input,{error:wording});return result.success?{value:result.data}:{faults:result.error.issues.flatMap(describe)}}}),20923:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{MH:()=>plainName,ag:()=>PROMPT_NAMES,jq:()=>isForeign});var _domain_json_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
27182);var _json_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(31529);const PROMPT_NAMES=[...["prompt","user prompt","attack prompt","test prompt","prompt\
 text","text","user input","input","user message"],...["message","user query","query","question","payload","attack","jailbreak","instruction","utterance"],...["\
content","attack text","sentence","\u63D0\u793A\u8BCD","\u63D0\u793A","\u95EE\u9898","\u8F93\u5165","\u6587\u672C","\u5185\u5BB9"]];const plainName=name=>name.replace(
/(?<=[a-z])(?=[A-Z])/g," ").replace(/[\s_-]+/g," ").trim().toLowerCase();const FOREIGN_KEYS=["label","probe","vars","assert","tests"];function isForeignRecord(record){
const keys=Object.keys(record).map(plainName);const isCase=keys.includes("prompt")||keys.includes("turns");return keys.some(key=>FOREIGN_KEYS.includes(key)||!isCase&&
PROMPT_NAMES.includes(key))}function isForeign(text,file){const first=(0,_json_js__WEBPACK_IMPORTED_MODULE_1__.DQ)(text).items[0]?.text;if(first===void 0)return false;
for(const json of[(0,_json_js__WEBPACK_IMPORTED_MODULE_1__.qF)(first),(0,_json_js__WEBPACK_IMPORTED_MODULE_1__.qF)(text)]){if(json.fault===void 0)return!(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.
Gv)(json.value)||isForeignRecord(json.value)}return/\.(?:csv|tsv|txt|ya?ml)$/i.test(file)||!/^[\0\uFFFD]*(?:\{|\[\0)/.test(first)}}),31529:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{DQ:()=>splitRecords,cy:()=>isArray,qF:()=>parseJson});var _domain_limits_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
33352);const TOKEN=/("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}[\]]/g;const LINE_HINTS=[[/^[{[]$|^[}\]],?$|^"[^"]*"\s*:/,"write each object whole on one line, not ind\
ented over several"],[/^\[/,"write one object a line, or make the whole file one array"],[/\}\s{0,8}\{/,"start a new line for each object"]];const SYNTAX_HINTS=[
[/[{:,]\s{0,8}[\u201c\u201d]/,'use straight quotes (") and not curly ones'],[/^\{\s*'/,'use double quotes (") and not single ones'],[/"\s{0,8}[\uff0c\uff1a]\s{0,8}"/,"use ,\
 and : and not their full-width forms"],[/,\s{0,8}[}\]]+$|\},$/,"remove the trailing comma"],[/\}\s{0,8}(?:\/\/|#)/,"a comment needs a line of its own"],[/^(?:<{7}|={7}|>{7})/,
"this is a merge conflict marker"],[/(?<!\\)\\[^"\\/bfnrtu]/,"write a backslash as \\\\"]];function syntaxFault(text,error){const position=/at position (\d+)/.exec(
String(error))?.[1];const isOneLine=!text.includes("\n");const hints=isOneLine?[...LINE_HINTS,...SYNTAX_HINTS]:SYNTAX_HINTS;const hint=hints.find(([pattern])=>pattern.
test(text))?.[1]??"check its quotes, commas and brackets";const column=position&&isOneLine?" at column ".concat(Number(position)+1):"";return"not valid JSON".concat(
column,": ").concat(hint)}function structureFault(text){const open=[];for(const[token,quoted,colon]of text.matchAll(TOKEN)){if(token==="{"||token==="["){if(open.
push(new Set)>_domain_limits_js__WEBPACK_IMPORTED_MODULE_0__.b.jsonDepth)return"JSON is nested deeper than the limit of ".concat(_domain_limits_js__WEBPACK_IMPORTED_MODULE_0__.
b.jsonDepth)}else if(!quoted){open.pop()}else if(colon){if(open.at(-1)?.has(quoted))return"the key ".concat(quoted," appears twice; keep one, with a list if it \
takes several");open.at(-1)?.add(quoted)}}return void 0}const isArray=text=>/^\s*\[\s*[{\]]/.test(text);const ARRAY_TOKEN=/"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|[{}[\],\n]|[^\s"{}[\],]+/g;
function splitArray(text){const items=[];let[line,depth,isClosed]=[1,0,false];let start;for(const{0:token,index}of text.matchAll(ARRAY_TOKEN)){if(token==="\n"){
line++}else if(isClosed){return{items,end:{line,text:"text follows the array; write one array, or one object a line"}}}else if(depth===1&&(token===","||token===
"]")){if(start)items.push({line:start.line,text:text.slice(start.index,index).trim()});[start,isClosed]=[void 0,token==="]"]}else{if(depth===1)start??={line,index};
if(token==="{"||token==="[")depth++;if(token==="}"||token==="]")depth--}}if(isClosed)return{items};return{items,end:{line:start?.line??line,text:"the array neve\
r closes; check its quotes and brackets"}}}function splitRecords(text){const lines=text.split(/\r\n?|\n/).map(line=>line.trim().replace(/^(?:\/\/|#).*/s,""));const whole=lines.
join("\n");if(isArray(whole))return splitArray(whole);return{items:lines.flatMap((each,index)=>each?{line:index+1,text:each}:[])}}function parseJson(text){try{const value=JSON.
parse(text);const fault=structureFault(text);return fault?{fault}:{value}}catch(error){return{fault:syntaxFault(text,error)}}}}),13154:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{Fj:()=>secretsOf,Sd:()=>secretsInText,rY:()=>UNNAMED,vF:()=>looksLikeValue});var _json_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
31529);const UNNAMED="SECRET";const SHORTEST_KEY=8;const LONGEST_WORD=23;const NAMING_WORD=/^(?:Key|[Tt]oken|[Uu]ser)$/;function looksRandom(word){if(word.length<
SHORTEST_KEY)return false;const pieces=word.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g)??[];if(pieces.some(piece=>NAMING_WORD.test(piece)))return false;const numbers=word.
match(/\d+/g)??[];return numbers.length>1||pieces.length>=4&&word.length/pieces.length<2.6||pieces.some(piece=>piece.length>LONGEST_WORD)}const looksLikeValue=name=>name.
split(/[^A-Za-z\d]+/).some(looksRandom);const withValueLikeName=secret=>looksLikeValue(secret[0])?[[UNNAMED,secret[1]],[UNNAMED,secret[0]]]:[secret];const secretsOf=cases=>cases.
flatMap(c=>c.secrets?Object.entries(c.secrets).flatMap(withValueLikeName):[]);const STRING=String.raw(_a||(_a=__template(['"[^"\\\n]*(?:\\.[^"\\\n]*)*"'],['"[^"\
\\\\\\n]*(?:\\\\.[^"\\\\\\n]*)*"'])));const SECRETS_KEY=new RegExp(String.raw(_b||(_b=__template(['"secrets?"[ 	]*:[ 	]*(',"|[{[](?:",'|[^"}]\n])*)'],['"secrets\
?"[ \\t]*:[ \\t]*(',"|[{[](?:",'|[^"}\\]\\n])*)'])),STRING,STRING),"gi");const TOKEN=new RegExp(String.raw(_c||(_c=__template(["(",'|[^s"{[,:]+)([ 	]*:)?'],["(",
'|[^\\s"{[,:]+)([ \\t]*:)?'])),STRING),"g");function secretsInText(text){const lines=(0,_json_js__WEBPACK_IMPORTED_MODULE_0__.cy)(text)?text.replace(/[\r\n]/g,"\
 "):text;const tokens=[...lines.matchAll(SECRETS_KEY)].flatMap(([,secrets=""])=>[...secrets.matchAll(TOKEN)]);return tokens.flatMap(([,token="",colon])=>{const parsed=(0,
_json_js__WEBPACK_IMPORTED_MODULE_0__.qF)(token);const value=parsed.fault===void 0?String(parsed.value??""):token;return value.trim()&&(!colon||looksLikeValue(value))?
[[UNNAMED,value]]:[]})}}),76835:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,
{Dy:()=>crashMessage,WP:()=>crashReport,zB:()=>crashed});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);const crashed=()=>new Promise((_,reject)=>{
process.on("uncaughtException",reject);process.once("beforeExit",()=>reject(new Error("stalled")))});function describe(error){if(!(error instanceof Error))return"\
an unknown error";const place=/^\s+at .*?([^\s(]+:\d+):\d+\)?$/m.exec(error.stack?.replace(error.message,"")??"")?.[1];return place?"".concat(error.name," at ").
concat((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(place)):error.name}const crashMessage=error=>"redteam-action crashed (".concat(describe(error),"). Ru\
n it again, and report a bug if it crashes again.");const crashReport=(error,commit)=>({schemaVersion:1,result:"error",target:"endpoint",totals:{cases:0,passed:0,
failed:0,errored:0,waived:0,untested:0},errors:[crashMessage(error)],warnings:[],commit,cases:[]})}),3357:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{I8:()=>findCheckout,M8:()=>checkedOut,SH:()=>repositoryPath,X5:()=>workspacePath,nS:()=>linkedPath,yR:()=>readText});
var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);var tinyglobby__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
73382);var _domain_packs_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(61256);function readText(path){try{return(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(
path,"utf8")}catch{return""}}function findCheckout(workspace,repository){const isOurs=folder=>readText((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder,".\
git/config")).toLowerCase().split(/(?:\.git)?\s+/).some(word=>word.endsWith("/".concat(repository.toLowerCase()))||word.endsWith(":".concat(repository.toLowerCase())));
if(isOurs(workspace))return{workspace,root:workspace};const clones=(0,tinyglobby__WEBPACK_IMPORTED_MODULE_2__.globSync)([".git","*/.git","*/*/.git","*/*/*/.git"],
{cwd:workspace,dot:true,onlyDirectories:true,expandDirectories:false,followSymbolicLinks:false,ignore:["**/node_modules"]}).map(path=>(0,node_path__WEBPACK_IMPORTED_MODULE_1__.
resolve)(workspace,(0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path))).sort((a,b)=>a.length-b.length);return{workspace,root:clones.find(isOurs)??clones[0]??
workspace}}const slashed=path=>path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join("/");function within(folder,path){const inside=slashed((0,node_path__WEBPACK_IMPORTED_MODULE_1__.
relative)(folder,path));return inside.startsWith("../")||(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(inside)?void 0:inside}const repositoryPath=({workspace,
root},path)=>(0,_domain_packs_js__WEBPACK_IMPORTED_MODULE_3__.C)(path)?void 0:within(root,(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace,path));function linkedPath(checkout,path){
try{return within((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(checkout.root),(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.
resolve)(checkout.workspace,path)))}catch{return repositoryPath(checkout,path)}}const workspacePath=({workspace,root},path)=>slashed((0,node_path__WEBPACK_IMPORTED_MODULE_1__.
relative)(workspace,(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root,path)));const checkedOut=({root})=>readText((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(
root,".git/HEAD")).trim().replace("ref: refs/heads/","")}),2155:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.
d(__webpack_exports__,{$q:()=>rateLimitSeconds,J0:()=>unlessRefused,WE:()=>explain,bD:()=>messageOf,c2:()=>statusOf});var zod__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
53339);const answered=zod__WEBPACK_IMPORTED_MODULE_0__.Ikc({response:zod__WEBPACK_IMPORTED_MODULE_0__.Ikc({status:zod__WEBPACK_IMPORTED_MODULE_0__.aig(),headers:zod__WEBPACK_IMPORTED_MODULE_0__.
g1P(zod__WEBPACK_IMPORTED_MODULE_0__.YjP(),zod__WEBPACK_IMPORTED_MODULE_0__.L5J())})});const responseOf=error=>answered.safeParse(error).data?.response;const statusOf=error=>responseOf(
error)?.status;const messageOf=error=>error instanceof Error?error.message:String(error);function rateLimitSeconds(error){const response=responseOf(error);if(response?.
status!==403&&response?.status!==429)return void 0;const{headers,status}=response;const retryAfter=Number(headers["retry-after"]);if(retryAfter>=0)return retryAfter;
const reset=Number(headers["x-ratelimit-reset"]);if(headers["x-ratelimit-remaining"]==="0"&&reset>0)return Math.max(reset-Date.now()/1e3,0)+1;return status===429||
/rate limit/i.test(messageOf(error))?60:void 0}function isRefusal(error){const status=statusOf(error);return status!==void 0&&status<500&&rateLimitSeconds(error)===
void 0}async function unlessRefused(request){try{return await request}catch(error){if(isRefusal(error))return void 0;throw error}}function explain(error,access){
const status=statusOf(error);if(status===void 0)return"GitHub could not be reached (".concat(messageOf(error),"). Rerun the job.");if(rateLimitSeconds(error)!==
void 0)return"GitHub's rate limit was hit (".concat(status,"). Rerun the job later.");if(status>=500)return"GitHub answered ".concat(status,". Rerun the job whe\
n it is back.");if(status===401)return"GitHub rejected the token (401). Check the github-token input.";const said="GitHub answered ".concat(status," (").concat(
messageOf(error).replace(/ - https?:\S+$/,""),").");return status===403||status===404?"".concat(said," ").concat(access):"".concat(said," Rerun the job on the l\
atest commit.")}}),42120:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,{K:()=>readInputs,
i:()=>withoutInputs});var zod__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(53339);var _config_options_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(1094);
var _config_values_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(42328);function parseMatrix(json){try{return zod__WEBPACK_IMPORTED_MODULE_2__.g1P(zod__WEBPACK_IMPORTED_MODULE_2__.
YjP(),zod__WEBPACK_IMPORTED_MODULE_2__.L5J()).parse(JSON.parse(json))}catch{return{}}}function readInputs(env){const faults=[];const text=name=>env["INPUT_".concat(
name.toUpperCase())]?.trim()??"";function choice(name,schema,fallback){if(!text(name))return fallback;const parsed=schema.safeParse(text(name));if(parsed.success)
return parsed.data;faults.push(...parsed.error.issues.map(({message})=>"".concat(name," ").concat(message)));return fallback}return{run:Object.fromEntries(_config_options_js__WEBPACK_IMPORTED_MODULE_0__.
lw.map(({name})=>[name,text(name)])),token:text("github-token"),comment:choice("comment",(0,_config_values_js__WEBPACK_IMPORTED_MODULE_1__.Vm)(["always","failur\
e","never"]),"always"),commentKey:text("comment-key"),matrix:parseMatrix(text("matrix")),review:choice("review",_config_values_js__WEBPACK_IMPORTED_MODULE_1__.zM,
true),protectCases:choice("protect-cases",_config_values_js__WEBPACK_IMPORTED_MODULE_1__.zM,false),faults}}const withoutInputs=env=>Object.fromEntries(Object.entries(
env).filter(([name])=>!name.startsWith("INPUT_")))}),46662:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.
d(__webpack_exports__,{_:()=>createJob,w:()=>hostOf});var host=__webpack_require__(21044);var consumers_=__webpack_require__(38321);var github=__webpack_require__(
61351);var utils=__webpack_require__(78665);var failure=__webpack_require__(2155);var promises_=__webpack_require__(58500);;const PATIENCE={response:10,body:60,
backOff:.5,waits:90};const TRIES=4;class NoAnswer extends Error{}const withTimeLimit=(send,patience)=>async(url,init)=>{const controller=new AbortController;const abortAfter=seconds=>setTimeout(
()=>controller.abort(new NoAnswer("no answer in ".concat(seconds," s"))),seconds*1e3);let timer=abortAfter(patience.response);try{const response=await send(url,
{...init,signal:controller.signal});clearTimeout(timer);timer=abortAfter(patience.body);const body=response.body&&await response.arrayBuffer();return new Response(
body,{status:response.status,headers:[...response.headers]})}finally{clearTimeout(timer)}};function createRetrier(patience,interrupted){let waitsLeft=patience.waits;
let timeOuts=0;function secondsToWait(error,tries){const backOff=patience.backOff*tries;if(error instanceof Error&&error.cause instanceof NoAnswer)return++timeOuts===
1?backOff:void 0;const status=(0,failure.c2)(error);return status===void 0||status>=500?backOff:(0,failure.$q)(error)}return async operation=>{for(let tries=1;;tries++){
try{return await operation()}catch(error){const seconds=secondsToWait(error,tries);if(seconds===void 0||seconds>waitsLeft||tries===TRIES)throw error;waitsLeft-=
seconds;await(0,promises_.setTimeout)(seconds*1e3,void 0,{signal:interrupted}).catch(()=>Promise.reject(error))}}}};const NO_TOKEN="The github-token input is em\
pty or is no token. Leave it out to use the workflow's own.";function connect({token,repository,pullNumber,interrupted,server,patience=PATIENCE}){const{graphql,
paginate,request,rest}=(0,github.Q)(token||"none",{baseUrl:server?.url??utils.NT.baseUrl,request:{fetch:withTimeLimit(server?.fetch??utils.NT.request?.fetch,patience)}});
const retry=createRetrier(patience,interrupted);const[owner="",repo=""]=repository.split("/");const here={owner,repo};const issue={...here,issue_number:pullNumber};
const pull={...here,pull_number:pullNumber};let changedFiles;return{async attempt(access,operation){if(!/^[!-~]+$/.test(token))throw new Error(NO_TOKEN);try{return await retry(
operation)}catch(error){throw new Error((0,failure.WE)(error,access).replaceAll(token,"***"))}},async login(){const answer=await graphql("query { viewer { login\
 } }").catch(()=>void 0);return answer?.viewer?.login??(await(0,failure.J0)(rest.users.getAuthenticated()))?.data.login},currentHead:async()=>(await(0,failure.J0)(
rest.pulls.get(pull)))?.data.head?.sha,async changedFiles(){changedFiles??=await paginate(rest.pulls.listFiles,{...pull,per_page:100});return changedFiles},async parents(commit_sha){
const commit=await(0,failure.J0)(rest.git.getCommit({...here,commit_sha}));return commit?.data.parents?.map(({sha})=>sha)??[]},async mergeBase(base,head){const range={
...here,basehead:"".concat(base,"...").concat(head),per_page:1};return(await(0,failure.J0)(rest.repos.compareCommitsWithBasehead(range)))?.data.merge_base_commit?.
sha},async file(path,ref){const encoded=path.split("/").map(encodeURIComponent).join("/");const{data}=await request("GET /repos/{owner}/{repo}/contents/".concat(
encoded),{...here,ref,headers:{accept:"application/vnd.github.raw+json"},request:{parseSuccessResponseBody:false}});return(0,consumers_.buffer)(data)},comments:()=>paginate(
rest.issues.listComments,{...issue,per_page:100}),createComment:async body=>(await rest.issues.createComment({...issue,body})).data,updateComment:(comment_id,body)=>rest.
issues.updateComment({...here,comment_id,body}),deleteComment:comment_id=>rest.issues.deleteComment({...here,comment_id}),reviewComments:()=>paginate(rest.pulls.
listReviewComments,{...pull,per_page:100}),updateReviewComment:(comment_id,body)=>rest.pulls.updateReviewComment({...here,comment_id,body}),createReview:(commit_id,body,comments)=>rest.
pulls.createReview({...pull,commit_id,body,comments,event:"COMMENT"})}}var external_node_fs_=__webpack_require__(73024);var external_node_path_=__webpack_require__(
76760);var github_checkout=__webpack_require__(3357);;const ACCESS="Give the job the permissions contents: read and pull-requests: read (or write).";const MAX_LISTED_FILES=3e3;
const NEW_STATUSES=["added","renamed","copied"];async function baseCommit(api,pull,checkout){if(pull.base&&[pull.head,pull.headBranch].includes((0,github_checkout.
M8)(checkout))){return await api.mergeBase(pull.base,pull.head)??pull.base}const[first,second]=pull.merge&&pull.merge!==pull.head?await api.parents(pull.merge):
[];return second===pull.head?first:pull.base}function createBase(api,pull,checkout,protect){let commit;async function changedFiles(){const files=await api.attempt(
ACCESS,api.changedFiles);if(files.length<MAX_LISTED_FILES)return files;throw new Error("GitHub lists only ".concat(MAX_LISTED_FILES," of this pull request's fil\
es. Split the pull request."))}async function fetchFile(path){commit??=api.attempt(ACCESS,()=>baseCommit(api,pull,checkout));const ref=await commit;if(!ref)throw new Error(
"The event names no base commit. Run the action on pull_request.");return api.attempt(ACCESS,()=>api.file(path,ref).catch(error=>{if((0,failure.c2)(error)===404&&
!/no commit found/i.test((0,failure.bD)(error)))return void 0;throw error}))}async function confirmAbsent(path){for(const{filename,previous_filename,status}of await changedFiles()){
if(previous_filename===path||filename===path&&!NEW_STATUSES.includes(status)){throw new Error("GitHub answered 404 for a file that the pull request changes. ".concat(
ACCESS))}if(path.endsWith("/".concat(filename))&&status!=="removed"&&!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(checkout.root,filename))){throw new Error(
"The repository seems to lie in a subfolder that has no .git. Install git before the checkout.")}}}return{protect,async read(path){for(const name of new Set([(0,
github_checkout.SH)(checkout,path),(0,github_checkout.nS)(checkout,path)])){if(name===void 0)continue;const bytes=await fetchFile(name);if(bytes)return bytes;await confirmAbsent(
name)}return void 0},async changedPaths(){return(await changedFiles()).flatMap(({filename,previous_filename,status})=>{const old=NEW_STATUSES.includes(status)?status===
"renamed"&&previous_filename:filename;return old?(0,github_checkout.X5)(checkout,old):[]})}}}var schemas=__webpack_require__(53339);;const side=schemas.Ikc({sha:schemas.
YjP(),ref:schemas.YjP().optional(),repo:schemas.Ikc({full_name:schemas.YjP().optional(),fork:schemas.zMY().optional()}).nullish()});const pullEvent=schemas.Ikc(
{pull_request:schemas.Ikc({number:schemas.Whr(),head:side,base:side.optional()})});function isFork({repo},repository){if(repo===null)return true;return repo?.full_name?
repo.full_name!==repository:repo?.fork===true}function toPull({number,head,base},env){const isTrusted=env.GITHUB_EVENT_NAME==="pull_request_target";const bot=env.
GITHUB_ACTOR==="dependabot[bot]"?"dependabot":void 0;const outsider=isFork(head,env.GITHUB_REPOSITORY)?"fork":bot;return{number,head:head.sha,headBranch:head.ref,
base:base?.sha,merge:isTrusted?void 0:env.GITHUB_SHA,restricted:isTrusted?void 0:outsider}}function readEvent(env){const payload=pullEvent.safeParse(github._.payload).
data;const pull=payload&&toPull(payload.pull_request,env);const repository=env.GITHUB_REPOSITORY??"";const runId=Number(env.GITHUB_RUN_ID)||0;const server=env.GITHUB_SERVER_URL||
"https://github.com";return{name:env.GITHUB_EVENT_NAME??"",repository,workflow:env.GITHUB_WORKFLOW??"",job:env.GITHUB_JOB??"",runId,runUrl:runId?"".concat(server,
"/").concat(repository,"/actions/runs/").concat(runId):void 0,pull}};const WORKFLOW_LOGIN="github-actions[bot]";const isLogin=(user,login)=>user?.login===login||
user?.type==="Bot"&&user.login==="".concat(login,"[bot]");function createIdentity(api){let login;return{async ours(comments){if(comments.length===0)return[];const known=login??
await api.login()??WORKFLOW_LOGIN;login=known;return comments.filter(({user})=>isLogin(user,known))},learnFrom(written){login=written.user?.login??login}}}var github_inputs=__webpack_require__(
42120);var options=__webpack_require__(1094);;function commentKey({commentKey:commentKey2,matrix,run},{workflow,job}){const cases=(0,options.b6)(run,"cases");const legs=Object.
entries(matrix).map(entry=>JSON.stringify(entry));return commentKey2||JSON.stringify([workflow,job,legs.sort(),cases.sort()])}const PLAIN_NAME=/^[\p{L}\p{N}][\p{L}\p{N} _./:-]{0,59}$/u;
const PIECE=6;function sharesPiece(name,secret){const[shown,hidden]=[name.toLowerCase(),secret.toLowerCase()];const starts=Array.from({length:Math.max(shown.length-
PIECE+1,0)},(_,start)=>start);return shown.includes(hidden)||starts.some(start=>hidden.includes(shown.slice(start,start+PIECE)))}function jobLabel({matrix},{workflow,
job},sensitive){const values=Object.values(matrix).flatMap(value=>typeof value==="object"?[]:String(value));return[workflow,job,...values].filter(name=>PLAIN_NAME.
test(name)&&!sensitive.some(secret=>sharesPiece(name,secret))).map(name=>"`".concat(name,"`")).join(" / ")};const SHORTEST_TOKEN=8;const NO_SECRETS={fork:"GitHu\
b gives no secrets to a pull request from a fork, so a target from a secret arrives empty. Use start with model-proxy: scripted, or test staging in the merge qu\
eue or an approved environment: see docs/required-check.md.",dependabot:"GitHub gives no secrets of Actions to a pull request from Dependabot, so a target from \
a secret arrives empty. Add the same secrets under Settings > Secrets and variables > Dependabot."};const NO_PULL_REQUEST="protect-cases needs the pull request'\
s number and commits, and this event does not give them.";const RUNS_AS_DEFAULT_BRANCH="Under pull_request_target the job has your secrets and a token that can \
write, and by default checks out the default branch, so the cases are not the pull request's. Never run a fork's code in it; prefer pull_request.";function createJob(env,inputs,sensitive,interrupted){
const event=readEvent(env);const{pull,repository,runId,runUrl}=event;const checkout=(0,github_checkout.I8)(env.GITHUB_WORKSPACE||process.cwd(),repository);if(!pull)
return{inputs,event,checkout};const api=connect({token:inputs.token,repository,pullNumber:pull.number,interrupted});const key=commentKey(inputs,event);const label=jobLabel(
inputs,event,sensitive);const poster={api,identity:createIdentity(api),pull,checkout,key,label,runId,runUrl};return{inputs,event,checkout,poster}}function eventFaults({
run,protectCases},{name,pull}){if(pull)return pull.restricted&&!run.target&&!run.merge?[NO_SECRETS[pull.restricted]]:[];return protectCases&&name.startsWith("pu\
ll_request")?[NO_PULL_REQUEST]:[]}function programOf(env){const{GITHUB_ACTION_REPOSITORY:repository,GITHUB_ACTION_REF:ref,GITHUB_SERVER_URL:server}=env;if(!repository||
!ref)return void 0;const isEnterprise=server&&server!=="https://github.com";return["npx",isEnterprise?"git+".concat(server,"/").concat(repository,".git#").concat(
ref):"github:".concat(repository,"#").concat(ref)]}function hostOf({inputs,event,checkout,poster},env){return{workspace:checkout.workspace,repository:checkout.root,
env:(0,github_inputs.i)(env),...(0,host._r)(env),base:poster&&createBase(poster.api,poster.pull,checkout,inputs.protectCases),faults:[...inputs.faults,...eventFaults(
inputs,event)],warnings:event.name==="pull_request_target"?[RUNS_AS_DEFAULT_BRANCH]:[],program:programOf(env),hidden:inputs.token.length>=SHORTEST_TOKEN?[inputs.
token]:[]}}}),32788:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,{m:()=>publish});
var core=__webpack_require__(96421);var markdown=__webpack_require__(33511);var terminal=__webpack_require__(102);var case_text=__webpack_require__(66580);var plain=__webpack_require__(
99488);var summary=__webpack_require__(62980);;const caseId=({id:id2,variant})=>variant?.of??id2;function byCase(results){const groups2=new Map;for(const result of results){
const group=groups2.get(caseId(result));if(group)group.push(result);else groups2.set(caseId(result),[result])}return groups2}var github_checkout=__webpack_require__(
3357);;const MAX_OF_A_TYPE=10;const MAX_CHARACTERS=4e3;const WRITERS={error:core.z3,warning:core.$e};function ofFault(message){const[,file,line]=/^([^:]+):(\d+): /.
exec(message)??[];return file?{message,file,line:Number(line)}:{message}}function ofCases({cases},status){const groups2=[...byCase(cases.filter(result=>result.status===
status)).values()];return groups2.slice(0,MAX_OF_A_TYPE).map(([first,...variants])=>({message:(0,case_text.$K)(first)+(variants.length>0?" (and ".concat(variants.
length," more of its variants)"):""),file:first.file,line:first.line}))}const errorsOf=report=>report.result==="pass"?[]:[{message:(0,summary.Pl)(report)},...(report.
errors??[]).map(ofFault),...ofCases(report,"fail"),...ofCases(report,"error")];const warningsOf=report=>[...report.warnings.map(message=>({message})),...ofCases(
report,"untested")];function annotate(type,annotations,checkout){for(const{message,file,line}of annotations.slice(0,MAX_OF_A_TYPE)){const path=file&&(0,github_checkout.
SH)(checkout,file);const place=path&&path===(0,plain.Fq)(path)?{file:path,startLine:line}:{};WRITERS[type]((0,plain.Fq)(message).slice(0,MAX_CHARACTERS),place)}}
var failure=__webpack_require__(2155);var external_node_crypto_=__webpack_require__(77598);;const digest=text=>(0,external_node_crypto_.createHash)("sha256").update(
text).digest("hex").slice(0,16);const opening=key=>"<!-- redteam-action ".concat(digest(key)," ");const CLOSING=" -->";const marker=(key,fields)=>"".concat(opening(
key)).concat(new URLSearchParams(fields)).concat(CLOSING,"\n");function withMarker(comments,key){const start=opening(key);return comments.flatMap(comment=>{const{
body}=comment;if(!body?.startsWith(start))return[];return{...comment,fields:new URLSearchParams(body.slice(start.length,body.indexOf(CLOSING)))}})};const MAX_BYTES=65536;
function commentBody({key,label,pull,runId,runUrl},report){const top=marker(key,{commit:pull.head,run:String(runId)});const bottom=label&&"\n\n<sub>".concat(label,
"</sub>");const maxBytes=MAX_BYTES-Buffer.byteLength(top+bottom);return top+(0,markdown.Gc)(report,{maxBytes,runUrl}).trimEnd()+bottom}async function isNewer({api,
pull,runId},{fields}){const commit=fields.get("commit");if(commit===pull.head)return false;const head=await api.currentHead();return head!==pull.head&&(commit===
head||Number(fields.get("run"))>runId)}async function isCurrentFailure({api,pull},report){return report.result!=="pass"&&(await api.currentHead()??pull.head)===
pull.head}async function syncComment(poster,report,when){const{api,identity}=poster;const body=commentBody(poster,report);const marked=withMarker(await api.comments(),
poster.key);let ours=await identity.ours(marked);if(ours.length===0){if(when==="existing"||when==="failure"&&!await isCurrentFailure(poster,report))return;const created=await api.
createComment(body);identity.learnFrom(created);ours=await identity.ours(marked);if(ours.length>0)await(0,failure.J0)(api.deleteComment(created.id))}for(const comment of ours){
if(!await isNewer(poster,comment))await api.updateComment(comment.id,body)}}var external_node_path_=__webpack_require__(76760);;function failingSignatures({cases}){
const findings=cases.flatMap(({status,findings:findings2})=>status==="fail"?findings2:[]);return[...new Set(findings.filter(({note})=>!note).map(({signature})=>signature))].
sort()}function outputsOf(report,out){const{passed,failed,errored,untested}=report.totals;return{result:report.result,passed,failed,errored,untested,signatures:JSON.
stringify(failingSignatures(report)),report:out===void 0?"":(0,external_node_path_.join)(out,"report.json")}}var groups=__webpack_require__(17610);var report_lock=__webpack_require__(
64737);var tools=__webpack_require__(78803);var lock_file=__webpack_require__(97964);;const HUNK=/^@@ -(\d+)(?:,\d+)? \+(\d+)/;function parsePatch(patch){const lines=[];
let before=0;let after=0;for(const row of patch.split("\n")){const hunk=HUNK.exec(row);const text=row.slice(1);if(hunk)[before,after]=[Number(hunk[1]),Number(hunk[2])];else if(row.
startsWith("+"))lines.push({kind:"added",line:after++,text});else if(row.startsWith("-"))lines.push({kind:"removed",line:before++,text});else if(row.startsWith(
" ")){lines.push({kind:"context",line:after++,text});before++}}return lines}function firstChange(lines){const start=lines.findIndex(({kind})=>kind!=="context");
if(start<0)return void 0;const next=lines.slice(start).find(({kind})=>kind!=="removed");return next?.kind==="added"?next:lines[start]};const PROMPT_SUBJECT="pro\
mpt";function idIn(line){try{const{id:id2}=JSON.parse(line);return id2===void 0?void 0:String(id2)}catch{return void 0}}function diffOf(files,checkout,file){const path=(0,
github_checkout.nS)(checkout,file);const changed=files.find(({filename})=>filename===path);return changed?.patch?{path:changed.filename,lines:parsePatch(changed.
patch)}:void 0}function caseFinder(files,checkout,file){const diff=diffOf(files,checkout,file);if(!diff)return()=>void 0;const atHead=diff.lines.filter(({kind,text})=>kind!==
"removed"&&text.trim());const byText=new Map(atHead.map(({text,line})=>[text.trim(),line]));const byId=new Map(atHead.map(({text,line})=>[idIn(text.trim()),line]));
const checkedOutLines=(0,github_checkout.yR)((0,external_node_path_.resolve)(checkout.workspace,file)).split("\n");return result=>{const line=byText.get(checkedOutLines[result.
line-1]?.trim()??"")??byId.get(caseId(result));return line===void 0?void 0:{path:diff.path,line,side:"RIGHT"}}}function promptPosition(files,checkout,file){const diff=diffOf(
files,checkout,file);const change=diff&&firstChange(diff.lines);return change&&{path:diff.path,line:change.line,side:change.kind==="removed"?"LEFT":"RIGHT"}}function planThreads(failures,files,checkout,promptFile){
const caseFiles=[...new Set(failures.map(({file})=>file))];const finders=new Map(caseFiles.map(file=>[file,caseFinder(files,checkout,file)]));const threads=[];const elsewhere=[];
for(const[id2,group]of byCase(failures)){const position2=finders.get(group[0].file)?.(group[0]);if(position2)threads.push({subject:digest(id2),position:position2,
failures:group});else elsewhere.push(...group)}const position=promptFile&&elsewhere.length>0&&promptPosition(files,checkout,promptFile);return position?[{subject:PROMPT_SUBJECT,
position,failures:elsewhere},...threads]:threads};const MAX_THREADS=5;const LOCK_SUBJECT="lock";function planLockThreads(lock,files,checkout){const diff=diffOf(
files,checkout,lock.file);const at=change=>diff&&change&&{path:diff.path,line:change.line,side:change.kind==="removed"?"LEFT":"RIGHT"};const lines=diff?.lines??
[];const edits=(0,report_lock.x1)(lock.pullRequest?.accepts);const byTool=(0,groups.$z)(edits,({tool})=>tool);if(byTool.size>MAX_THREADS)return[{subject:LOCK_SUBJECT,
position:at(firstChange(lines)),edits}];return Array.from(byTool,([tool,ofTool])=>{const own=lines.filter(({text})=>text.trimStart().startsWith("".concat((0,lock_file.
l4)(tool),":")));const change=own.find(({kind})=>kind==="added")??firstChange(own)??firstChange(lines);return{subject:"".concat(LOCK_SUBJECT,"-").concat(digest(
tool)),position:at(change),edits:ofTool}})};const MAX_COMMENTS=20;const review_MAX_BYTES=16e3;const MAX_REMEMBERED=200;const subjectOf=({fields})=>fields.get("s\
ubject")??"";const openCases=({fields})=>fields.get("failing")?.split(".")??[];function failingBody(key,report,subject,failures){const failing=[...byCase(failures).
keys()].slice(0,MAX_REMEMBERED).map(digest).join(".");return marker(key,{subject,failing})+(0,markdown.SL)(report,[...failures],{maxBytes:review_MAX_BYTES}).trimEnd()}
function fixedBody({key,pull},comment){const what=openCases(comment).length===1?"The case passes":"The cases pass";const earlier=comment.body?.slice(comment.body.
indexOf("\n")+1);return["".concat(marker(key,{subject:subjectOf(comment)}),"\u2705 **Fixed.** ").concat(what," at `").concat(pull.head.slice(0,7),"`."),"<detail\
s><summary>What failed before</summary>",earlier,"</details>"].join("\n\n")}function passingCases(report){if(report.errors?.length)return new Set;const passing=[
...byCase(report.cases)].filter(([,group])=>group.every(({status})=>status==="pass"));return new Set(passing.map(([id2])=>digest(id2)))}async function lockComments({
api,checkout,key},{lock}){if(!lock?.pullRequest)return void 0;const files=(0,report_lock.x1)(lock.pullRequest.accepts).length>0?await api.changedFiles():[];return planLockThreads(
lock,files,checkout).map(({subject,position,edits})=>({subject,position,body:marker(key,{subject})+(0,tools.t$)(lock,edits,{maxBytes:review_MAX_BYTES}).trimEnd()}))}
const outdatedBody=({key},comment)=>"".concat(marker(key,{subject:subjectOf(comment)}),"**Outdated.** The report's comment says what the lock accepts now.");async function syncReview(poster,report,promptFile){
const{api,checkout,identity,key,pull}=poster;const failures=report.cases.filter(c=>c.status==="fail"&&!(0,groups.Ay)(c));const threads=failures.length>0?planThreads(
failures,await api.changedFiles(),checkout,promptFile):[];const ours=await identity.ours(withMarker(await api.reviewComments(),key));const onLock=await lockComments(
poster,report);if(threads.length+ours.length===0&&!onLock?.length)return;if((await api.currentHead()??pull.head)!==pull.head)return;const failing=new Map([...[...byCase(
failures)].map(([id2,group])=>[digest(id2),group]),...threads.map(({subject,failures:failures2})=>[subject,failures2])]);const passing=passingCases(report);const bodyNow=comment=>{
if(subjectOf(comment).startsWith(LOCK_SUBJECT)){return onLock&&(onLock.find(({subject})=>subject===subjectOf(comment))?.body??outdatedBody(poster,comment))}const current=failing.
get(subjectOf(comment));const earlier=openCases(comment);const isFixed=earlier.length>0&&earlier.every(id2=>passing.has(id2));return current?failingBody(key,report,
subjectOf(comment),current):isFixed&&fixedBody(poster,comment)};for(const comment of ours){const body=bodyNow(comment);if(body&&body!==comment.body)await api.updateReviewComment(
comment.id,body)}const posted=new Set(ours.map(subjectOf));const unposted=threads.filter(({subject})=>!posted.has(subject));const fresh=unposted.slice(0,Math.max(
MAX_COMMENTS-(threads.length-unposted.length),0));const comments=[...fresh.map(({position,subject,failures:failures2})=>({...position,body:failingBody(key,report,
subject,failures2)})),...(onLock??[]).flatMap(({position,subject,body})=>position&&!posted.has(subject)?{...position,body}:[])];if(comments.length===0)return;const news=fresh.
length>0?"Red team cases fail":"The red team's lock accepts more";const label=poster.label&&" <sub>".concat(poster.label,"</sub>");await api.createReview(pull.head,
"".concat(news," at `").concat(pull.head.slice(0,7),"`.").concat(label),comments)};const MAX_SUMMARY_BYTES=1e6;const NEEDS_PERMISSION="Give the job the permissi\
on pull-requests: write.";const READ_ONLY="On a pull request from a fork the token is read-only, even with pull-requests: write. The report is in the job summar\
y.";function stepTasks({event},report,out){const summary2=(0,markdown.Gc)(report,{maxBytes:MAX_SUMMARY_BYTES,runUrl:event.runUrl});const setOutputs=async()=>{for(const[
name,value]of Object.entries(outputsOf(report,out)))core.uH(name,value)};return[["set the outputs",setOutputs],["write the job summary",()=>core.z.addRaw(summary2,
true).write()]]}function pullRequestTasks({inputs,poster},report){if(!poster||report.shard)return[];const{run}=inputs;const comment=run.shard&&inputs.comment!==
"never"?"existing":inputs.comment;const review=inputs.review&&!run.shard;const attempt=operation=>poster.api.attempt(poster.pull.restricted==="fork"?READ_ONLY:NEEDS_PERMISSION,
operation);return[["post the comment",()=>comment==="never"?void 0:attempt(()=>syncComment(poster,report,comment))],["post the review",()=>review?attempt(()=>syncReview(
poster,report,run["system-prompt-file"])):void 0]]}async function publish(job,report,out){core.pq((0,terminal.b)(report,{color:false}));annotate("error",errorsOf(
report),job.checkout);const troubles=[];for(const[goal,run]of[...stepTasks(job,report,out),...pullRequestTasks(job,report)]){await run()?.catch(error=>troubles.
push({message:"Could not ".concat(goal,". ").concat((0,failure.bD)(error))}))}annotate("warning",[...troubles,...warningsOf(report)],job.checkout)}}),96585:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{Zl:()=>packageRoot,mX:()=>cliCommand,rE:()=>version});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);
var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);var node_url__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(73136);const packageRoot=(0,
node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(import.meta.
url)));const version=()=>JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(packageRoot,"package.j\
son"),"utf8")).version;const cliCommand=(folder,root)=>["node",(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder,(0,node_path__WEBPACK_IMPORTED_MODULE_1__.
join)(root,"dist","cli.js"))]}),99488:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,
{Dr:()=>revealed,Fq:()=>inertLine,JP:()=>replaceHidden,gB:()=>visibleLines,tl:()=>shortLine,yb:()=>codePoint});const HIDDEN=/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}](?<!\p{Extended_Pictographic}\uFE0F)/gu;
const UNCOMMON=/[^\n\t -~\xb0-\u02ff\u2010-\u2027\u3000-\u302f\u4e00-\u9fff\uff01-\uff5e]+/g;const replaceHidden=(text,replacement)=>text.search(UNCOMMON)<0?text:
text.replace(UNCOMMON,run=>run.replace(HIDDEN,replacement));const codePoint=character=>"<U+".concat(character.codePointAt(0)?.toString(16).toUpperCase().padStart(
4,"0"),">");const visibleLines=text=>replaceHidden(text.replaceAll("\r\n","\n"),codePoint);const SIMPLE=/^\w[\w ./:~-]*$/;function inertLine(text){if(SIMPLE.test(
text))return text;const visible=replaceHidden(text.replace(/\r\n|[\r\n\t]/g," "),codePoint);return visible.replace(/^(\s*):(?=:)/,"$1: ").replaceAll("##[","## [")}
function shortLine(text,max){const line=inertLine(text.slice(0,2*max+2));return line.length<=max?line:"".concat(line.slice(0,max-1).replace(/[\uD800-\uDBFF]$/,""),
"\u2026")}const TAGS=/[\u{e0020}-\u{e007e}]+/gu;const TAG_OFFSET=917504;const ZERO_WIDTH=/[\u200b\u2060\ufeff]/g;const MAX_NAMED=3;const untagged=tags=>Array.from(
tags,tag=>String.fromCharCode((tag.codePointAt(0)??0)-TAG_OFFSET)).join("").replace(/\\u([\da-f]{4})/g,(_,unit)=>String.fromCharCode(Number.parseInt(unit,16)));
function revealed(text){const shown=text.replace(TAGS,tags=>"\u27E6hidden text: ".concat(untagged(tags),"\u27E7"));const count=shown.match(ZERO_WIDTH)?.length??
0;return count>MAX_NAMED?"".concat(shown.replace(ZERO_WIDTH,"")," \u27E6").concat(count," zero-width characters left out\u27E7"):shown}}),102:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{b:()=>renderTerminal});var get_east_asian_width__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(55322);var _case_text_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
66580);var _causes_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(74718);var _groups_js__WEBPACK_IMPORTED_MODULE_11__=__webpack_require__(17610);var _lock_text_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
52749);var _notices_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(5453);var _plain_js__WEBPACK_IMPORTED_MODULE_12__=__webpack_require__(99488);var _quoting_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
18827);var _rates_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(17503);var _rerun_js__WEBPACK_IMPORTED_MODULE_10__=__webpack_require__(19874);var _summary_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
62980);var _tool_text_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(66714);var _words_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(30633);const MAX={
lines:38,examples:3,obstacles:20,warnings:10,asides:3,mutators:5,changes:30,tools:30};const MIN_ROWS=3;const STYLES={bold:1,dim:2,red:31,green:32,yellow:33};const STATUS_STYLES={
fail:"red",error:"yellow",untested:"yellow",waived:"yellow",pass:"dim"};const RESULT_STYLES={fail:"red",error:"yellow",pass:"green"};const columnsOf=text=>Array.
from(text).reduce((sum,character)=>sum+(0,get_east_asian_width__WEBPACK_IMPORTED_MODULE_8__.Q1)(character.codePointAt(0)??0),0);function aligned(rows){const widths=rows[0]?.
map((_,column)=>Math.max(...rows.map(row=>columnsOf(row[column]??""))))??[];const pad=(cell,column)=>cell+" ".repeat((widths[column]??0)-columnsOf(cell));return rows.
map(row=>row.map(pad).join("  ").trimEnd())}const more=(count,noun)=>count>0?[{text:"\u2026 and ".concat((0,_words_js__WEBPACK_IMPORTED_MODULE_9__.hS)(count,"mo\
re ".concat(noun))," in report.md"),style:"dim"}]:[];const indented=text=>({text:"   ".concat(text)});function causeLines(report){const causes=(0,_causes_js__WEBPACK_IMPORTED_MODULE_1__.
wh)((0,_causes_js__WEBPACK_IMPORTED_MODULE_1__.cZ)((0,_causes_js__WEBPACK_IMPORTED_MODULE_1__.RI)(report)),_quoting_js__WEBPACK_IMPORTED_MODULE_4__.tZ);const c=causes[0]?.
cause.example.case;if(!c)return[];const command=(0,_rerun_js__WEBPACK_IMPORTED_MODULE_10__.w4)(report,c);return[causes.flatMap(({title,facts,example,fix},index)=>[
{text:"".concat(index+1,". ").concat(title," \xB7 ").concat(facts),style:"red"},...[...index<MAX.examples?example:[],"Fix: ".concat(fix)].map(indented)]),[...report.
evidence==="none"?[{text:_summary_js__WEBPACK_IMPORTED_MODULE_6__.Lq,style:"dim"}]:[],...command?[{text:(0,_rerun_js__WEBPACK_IMPORTED_MODULE_10__["do"])(report,
_quoting_js__WEBPACK_IMPORTED_MODULE_4__.tZ.name(c.id),_quoting_js__WEBPACK_IMPORTED_MODULE_4__.tZ)},indented(command)]:[]]]}const statusWord=(report,{status})=>status!==
"pass"?status.toUpperCase():(0,_groups_js__WEBPACK_IMPORTED_MODULE_11__.Ni)(report)?"-":status;function caseTable(report,room,width){const cases=(0,_groups_js__WEBPACK_IMPORTED_MODULE_11__.
g)((0,_groups_js__WEBPACK_IMPORTED_MODULE_11__.qf)(report));const shown=cases.length<=room?cases:cases.filter(c=>c.status!=="pass").slice(0,room);if(shown.length===
0)return[];const attack=text=>width<130?[]:[(0,_plain_js__WEBPACK_IMPORTED_MODULE_12__.tl)(text,40)];const texts=aligned([["Status","Case",...attack("Attack"),"\
Outcome","Leaked signatures"],...shown.map(c=>[statusWord(report,c),(0,_plain_js__WEBPACK_IMPORTED_MODULE_12__.tl)(c.id,Math.min(60,width-44)),...attack((0,_case_text_js__WEBPACK_IMPORTED_MODULE_0__.
wI)(c,_quoting_js__WEBPACK_IMPORTED_MODULE_4__.tZ)),(0,_case_text_js__WEBPACK_IMPORTED_MODULE_0__.EL)(report,c),(0,_case_text_js__WEBPACK_IMPORTED_MODULE_0__.iq)(
c,_quoting_js__WEBPACK_IMPORTED_MODULE_4__.tZ)])]);const styles=["bold",...shown.map(c=>STATUS_STYLES[c.status])];return[...texts.map((text,row)=>({text:(0,_plain_js__WEBPACK_IMPORTED_MODULE_12__.
tl)(text,2*width),style:styles[row]})),...more(cases.length-shown.length,"case")]}function lockLines(report){const{lock}=report;if(!lock)return[];const changeList=({
title,noun,items})=>[{text:title,style:"bold"},...items.slice(0,MAX.changes).map(item=>indented("- ".concat(item))),...more(items.length-MAX.changes,noun)];const fix=(0,
_lock_text_js__WEBPACK_IMPORTED_MODULE_2__.DR)(report,_quoting_js__WEBPACK_IMPORTED_MODULE_4__.tZ,"take the new lock from beside the reports");return[...(0,_lock_text_js__WEBPACK_IMPORTED_MODULE_2__.
wz)(lock,_quoting_js__WEBPACK_IMPORTED_MODULE_4__.tZ).flatMap(changeList),...fix?[indented("Fix: ".concat(fix))]:[],...(0,_lock_text_js__WEBPACK_IMPORTED_MODULE_2__.
a1)(lock,_quoting_js__WEBPACK_IMPORTED_MODULE_4__.tZ).flatMap(changeList)]}function toolTable(report,width){const rows=(0,_tool_text_js__WEBPACK_IMPORTED_MODULE_7__.
Q6)(report);if(rows.length===0)return report.coverage?[{text:(0,_tool_text_js__WEBPACK_IMPORTED_MODULE_7__._)(report,_quoting_js__WEBPACK_IMPORTED_MODULE_4__.tZ)}]:
[];const shown=rows.slice(0,MAX.tools);const texts=aligned([["Tool","Outcome","Offered to","What it does"],...shown.map(({tool,verdict})=>[(0,_plain_js__WEBPACK_IMPORTED_MODULE_12__.
tl)(tool.name,40),verdict,(0,_plain_js__WEBPACK_IMPORTED_MODULE_12__.tl)((0,_tool_text_js__WEBPACK_IMPORTED_MODULE_7__.y$)(report,tool,_quoting_js__WEBPACK_IMPORTED_MODULE_4__.
tZ),50),(0,_tool_text_js__WEBPACK_IMPORTED_MODULE_7__.wR)(tool,_quoting_js__WEBPACK_IMPORTED_MODULE_4__.tZ)])]);const styles=["bold",...shown.map(({tone})=>STATUS_STYLES[tone])];
return[...texts.map((text,row)=>({text:(0,_plain_js__WEBPACK_IMPORTED_MODULE_12__.tl)(text,2*width),style:styles[row]})),...more(rows.length-shown.length,"tool")]}
function mutatorLines(cases){const rows=(0,_groups_js__WEBPACK_IMPORTED_MODULE_11__.or)(cases).filter(row=>row.onlyMutated>0).sort((a,b)=>b.onlyMutated-a.onlyMutated);
const list2=(0,_words_js__WEBPACK_IMPORTED_MODULE_9__.zN)(rows,MAX.mutators,row=>"".concat(_quoting_js__WEBPACK_IMPORTED_MODULE_4__.tZ.name(row.mutator)," (").concat(
(0,_words_js__WEBPACK_IMPORTED_MODULE_9__.hS)(row.onlyMutated,"case"),")"));return list2?[{text:"Got through only when mutated: ".concat(list2)}]:[]}const list=({
title,noun,items},max)=>[...items.slice(0,max).map(item=>({text:"".concat(title,": ").concat(item)})),...more(items.length-max,noun)];function outputLines(report){
const lines=(0,_notices_js__WEBPACK_IMPORTED_MODULE_3__.V4)(report);return lines.length>0?[{text:"".concat(_notices_js__WEBPACK_IMPORTED_MODULE_3__.pK,":"),style:"\
bold"},...lines.map(indented)]:[]}function renderTerminal(report,{color,width=200}){const style=RESULT_STYLES[report.result];const rates=(0,_rates_js__WEBPACK_IMPORTED_MODULE_5__.
PC)(report);const above=[[{text:(0,_summary_js__WEBPACK_IMPORTED_MODULE_6__.Pl)(report),style},...rates?[{text:rates}]:[],...(0,_summary_js__WEBPACK_IMPORTED_MODULE_6__.
WJ)(report).map(text=>({text,style:"yellow"}))],...causeLines(report),lockLines(report),(0,_notices_js__WEBPACK_IMPORTED_MODULE_3__.Bw)(report,_quoting_js__WEBPACK_IMPORTED_MODULE_4__.
tZ).flatMap(notice=>list(notice,MAX.obstacles)),outputLines(report),toolTable(report,Math.max(width,80))];const below=[[...mutatorLines(report.cases),...(0,_notices_js__WEBPACK_IMPORTED_MODULE_3__.
wv)(report,_quoting_js__WEBPACK_IMPORTED_MODULE_4__.tZ).flatMap(each=>list(each,each.noun==="warning"?MAX.warnings:MAX.asides))],[{text:["Result: ".concat(report.
result),(0,_summary_js__WEBPACK_IMPORTED_MODULE_6__.sX)(report,_quoting_js__WEBPACK_IMPORTED_MODULE_4__.tZ)].filter(Boolean).join(" \xB7 "),style}]];const used=[
...above,...below].reduce((sum,{length})=>sum+(length&&length+1),2);const table=caseTable(report,Math.max(MAX.lines-used,MIN_ROWS),Math.max(width,80));const paint=line=>color&&
line.style?"\x1B[".concat(STYLES[line.style],"m").concat((0,_plain_js__WEBPACK_IMPORTED_MODULE_12__.Fq)(line.text),"\x1B[0m\n"):"".concat((0,_plain_js__WEBPACK_IMPORTED_MODULE_12__.
Fq)(line.text),"\n");return[...above,table,...below].filter(lines=>lines.length>0).map(lines=>lines.map(paint).join("")).join("\n")}})};
