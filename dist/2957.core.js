var __freeze=Object.freeze,__defProp=Object.defineProperty;var __template=(cooked,raw)=>__freeze(__defProp(cooked,"raw",{value:__freeze(raw||cooked.slice())}));var _a,_b,_c;export const id=2957,ids=[2957],modules={52459:(function(__webpack_module__,_wpe_,_wpr_){_wpr_.a(__webpack_module__,async(__webpack_handle_async_dependencies__,__webpack_async_result__)=>{
try{_wpr_.r(_wpe_);var _wp0=_wpr_(96421),_wp5=_wpr_(21044),_wp2=_wpr_(81076),_wp7=_wpr_(76835),_wp6=_wpr_(33158),_wp1=_wpr_(42120),_wp3=_wpr_(46662),_wp8=_wpr_(
32788),_wp4=_wpr_(96585);process.exitCode=1;const{env}=process,inputs=(0,_wp1.K)(env),sensitive=[inputs.token,...(0,_wp2.D)(inputs.run)].filter(Boolean);for(const value of sensitive)
(0,_wp0.Pq)(value);const interrupt=new AbortController;for(const signal of["SIGINT","SIGTERM"])process.on(signal,()=>interrupt.abort());const job=(0,_wp3._)(env,
inputs,sensitive,interrupt.signal),host={...null,...(0,_wp3.w)(job,env),packageRoot:_wp4.Zl,signal:interrupt.signal,onExploring:(0,_wp5.mS)(console.log)};try{const{report,
out}=await Promise.race([(0,_wp6.g)(inputs.run,host),(0,_wp7.zB)()]);await(0,_wp8.m)(job,report,out),report.result==="pass"&&(process.exitCode=0)}catch(error){await(0,_wp8.
m)(job,(0,_wp7.WP)(error,host.commits[0])),interrupt.abort()}__webpack_async_result__()}catch(e){__webpack_async_result__(e)}},1)}),61722:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{Z:()=>suggest,t:()=>validate});var _wp0=_wpr_(21916),_wp1=_wpr_(53339),_wp2=_wpr_(20923);const TYPE_NAMES={string:"a string, in quotes",boolean:"\
true or false, without quotes",array:"a list",object:"an object",record:"an object"};function suggest(name,known){const typed=name.slice(0,64).toLowerCase(),lowered=known.
map(each=>each.toLowerCase()),nearest=(0,_wp0.kp)(typed,lowered);return(0,_wp0.Io)(typed,nearest)<=Math.max(2,nearest.length/2)?'did you mean "'.concat(known[lowered.
indexOf(nearest)],'"?'):"use one of ".concat(known.join(", "))}const wording=issue=>{switch(issue.code){case"unrecognized_keys":{const known=issue.inst instanceof
_wp1.bvH?Object.keys(issue.inst.shape):[],meant=key=>known.includes("prompt")&&_wp2.ag.includes(key)?"prompt":key;return issue.keys.map(key=>"unknown key ".concat(
JSON.stringify(key),"; ").concat(suggest(meant(key),known))).join("\n")}case"invalid_type":return issue.input===void 0?"is missing":"must be ".concat(TYPE_NAMES[issue.
expected]??"a ".concat(issue.expected));case"invalid_value":return"must be one of ".concat(issue.values.join(", "));default:return}};function describe(issue){const path=issue.
path.map(key=>typeof key=="number"?"[".concat(key,"]"):".".concat(String(key))).join("").slice(1);return issue.code==="unrecognized_keys"?issue.message.split("\n").
map(line=>path?"".concat(path,": ").concat(line):line):[path?"".concat(path," ").concat(issue.message):issue.message]}function validate(schema,input){const result=schema.
safeParse(input,{error:wording,jitless:!0});return result.success?{value:result.data}:{faults:result.error.issues.flatMap(describe)}}}),38704:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{Ap:()=>resolveLinks,Do:()=>confine,FK:()=>isInside,Hz:()=>readConfined,Wl:()=>onFile,X5:()=>workspacePath,fT:()=>expand,jN:()=>matcher});var _wp0=_wpr_(
73024),_wp1=_wpr_(76760),_wp3=_wpr_(33352),_wp2=_wpr_(88422);const CAUSES={ENOENT:"no such file",ENOTDIR:"a part of the path is not a folder",EEXIST:"a file is \
in the way",EACCES:"permission denied",EROFS:"the file system is read-only",ENOSPC:"the disk is full",ELOOP:"its links form a loop"},NEVER_GLOBBED="**/node_modu\
les/**";function onFile(label,operation){try{return operation()}catch(error){throw error instanceof Error&&"code"in error?new _wp2.e("".concat(label,": ").concat(
CAUSES[String(error.code)]??error.code)):error}}function isInside(root,path){const rest=(0,_wp1.relative)(root,path);return!(0,_wp1.isAbsolute)(rest)&&rest.split(
_wp1.sep)[0]!==".."}const workspacePath=(workspace,path)=>(0,_wp1.relative)(workspace,(0,_wp1.resolve)(workspace,path)).replaceAll(_wp1.sep,"/"),resolveLinks=path=>(0,_wp0.
existsSync)(path)||(0,_wp1.dirname)(path)===path?(0,_wp0.realpathSync)(path):(0,_wp1.join)(resolveLinks((0,_wp1.dirname)(path)),(0,_wp1.basename)(path));function confine(workspace,path,label){
const named=(0,_wp1.resolve)(workspace,path),root=(0,_wp0.realpathSync)(workspace),real=resolveLinks(named);if(!isInside(workspace,named)&&!isInside(root,named))
return real;if(!isInside(root,real))throw new _wp2.e("".concat(label,": a link leads outside the workspace"));if(/(?:^|[\\/])\.git(?:[\\/]|$)/i.test((0,_wp1.relative)(
root,real)))throw new _wp2.e("".concat(label,": leads into .git"));return real}function readConfined(workspace,path,maxBytes,label=path){return onFile(label,()=>{
const real=confine(workspace,path,label),stats=(0,_wp0.statSync)(real);if(!stats.isFile())throw new _wp2.e("".concat(label,": ").concat(stats.isDirectory()?"a f\
older, ":"","not a file"));if(stats.size>maxBytes)throw new _wp2.e("".concat(label,": larger than the limit of ").concat((0,_wp3.Uo)(maxBytes)));return(0,_wp0.readFileSync)(
real)})}const followLink=link=>/\.jsonl?$/i.test(link)||!(0,_wp0.existsSync)(link)?link:(0,_wp0.realpathSync)(link);async function expand(workspace,pattern){if(!/[*?[{]/.
test(pattern))return[workspacePath(workspace,pattern)];const{globSync}=await Promise.all([_wpr_.e(4006),_wpr_.e(3382)]).then(_wpr_.bind(_wpr_,73382)),paths=globSync(
pattern,{cwd:workspace,expandDirectories:!1,ignore:NEVER_GLOBBED,fs:{realpathSync:followLink,statSync:_wp0.lstatSync}});return(0,_wp0.existsSync)((0,_wp1.resolve)(
workspace,pattern))&&paths.push(pattern),[...new Set(paths.map(path=>workspacePath(workspace,path)))].sort()}async function matcher(patterns){const{default:picomatch}=await _wpr_.
e(4006).then(_wpr_.t.bind(_wpr_,14006,19)),matches=picomatch([...patterns],{posix:!0,ignore:NEVER_GLOBBED});return path=>patterns.includes(path)||matches(path)}}),
20923:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{MH:()=>plainName,ag:()=>PROMPT_NAMES,jq:()=>isForeign});var _wp1=_wpr_(27182),_wp0=_wpr_(
31529);const PROMPT_NAMES=["prompt","user prompt","attack prompt","test prompt","prompt text","text","user input","input","user message","message","user query",
"query","question","payload","attack","jailbreak","instruction","utterance","content","attack text","sentence","\u63D0\u793A\u8BCD","\u63D0\u793A","\u95EE\u9898",
"\u8F93\u5165","\u6587\u672C","\u5185\u5BB9"],plainName=name=>name.replace(/(?<=[a-z])(?=[A-Z])/g," ").replace(/[\s_-]+/g," ").trim().toLowerCase(),FOREIGN_KEYS=[
"label","probe","vars","assert","tests"];function isForeignRecord(record){const keys=Object.keys(record).map(plainName),isCase=keys.includes("prompt")||keys.includes(
"turns");return keys.some(key=>FOREIGN_KEYS.includes(key)||!isCase&&PROMPT_NAMES.includes(key))}function isForeign(text,file){const first=(0,_wp0.DQ)(text).items[0]?.
text;if(first===void 0)return!1;for(const json of[(0,_wp0.qF)(first),(0,_wp0.qF)(text)])if(json.fault===void 0)return!(0,_wp1.Gv)(json.value)||isForeignRecord(json.
value);return/\.(?:csv|tsv|txt|ya?ml)$/i.test(file)||!/^[\0\uFFFD]*(?:\{|\[\0)/.test(first)}}),31529:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{DQ:()=>splitRecords,Dx:()=>linesOf,cy:()=>isArray,qF:()=>parseJson});var _wp0=_wpr_(33352);const TOKEN=/("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}[\]]/g,
LINE_HINTS=[[/^[{[]$|^[}\]],?$|^"[^"]*"\s*:/,"write each object whole on one line, not indented over several"],[/^\[/,"write one object a line, or make the whol\
e file one array"],[/\}\s{0,8}\{/,"start a new line for each object"]],SYNTAX_HINTS=[[/[{:,]\s{0,8}[\u201c\u201d]/,'use straight quotes (") and not curly ones'],[/^\{\s*'/,
'use double quotes (") and not single ones'],[/"\s{0,8}[\uff0c\uff1a]\s{0,8}"/,"use , and : and not their full-width forms"],[/,\s{0,8}[}\]]+$|\},$/,"remove the trail\
ing comma"],[/\}\s{0,8}(?:\/\/|#)/,"a comment needs a line of its own"],[/^(?:<{7}|={7}|>{7})/,"this is a merge conflict marker"],[/(?<!\\)\\[^"\\/bfnrtu]/,"wri\
te a backslash as \\\\"]];function syntaxFault(text,error){const position=/at position (\d+)/.exec(String(error))?.[1],isOneLine=!text.includes("\n"),hint=(isOneLine?
[...LINE_HINTS,...SYNTAX_HINTS]:SYNTAX_HINTS).find(([pattern])=>pattern.test(text))?.[1]??"check its quotes, commas and brackets",column=position&&isOneLine?" a\
t column ".concat(Number(position)+1):"";return"not valid JSON".concat(column,": ").concat(hint)}function structureFault(text){const open=[];for(const[token,quoted,
colon]of text.matchAll(TOKEN))if(token==="{"||token==="["){if(open.push(new Set)>_wp0.b1.jsonDepth)return"JSON is nested deeper than the limit of ".concat(_wp0.
b1.jsonDepth)}else if(!quoted)open.pop();else if(colon){if(open.at(-1)?.has(quoted))return"the key ".concat(quoted," appears twice; keep one, with a list if it \
takes several");open.at(-1)?.add(quoted)}}const isArray=text=>/^\s*\[\s*[{\]]/.test(text);function*linesOf(text){let line=1;for(const[piece]of text.matchAll(/[^\r\n]+|\r\n?|\n/g))
piece[0]==="\r"||piece[0]==="\n"?line++:piece.trim()&&(yield{line,text:piece.trim()})}function*withoutComments(text){for(const piece of linesOf(text))/^(?:\/\/|#)/.
test(piece.text)||(yield piece)}const ARRAY_TOKEN=/"[^"\\]*(?:\\.[^"\\]*)*"?|[{}[\],]|[^\s"{}[\],]+/g;function*itemsOf(lines){let[last,depth,isClosed]=[1,0,!1],
open;for(const{line,text}of lines){last=line;let from=0;for(const{0:token,index}of text.matchAll(ARRAY_TOKEN)){if(isClosed)return{line,text:"text follows the ar\
ray; write one array, or one object a line"};if(depth===1&&(token===","||token==="]")){open&&(yield{line:open.line,text:[...open.parts,text.slice(from,index)].join(
"\n").trim()}),[open,isClosed]=[void 0,token==="]"];continue}depth===1&&!open&&([open,from]=[{line,parts:[]},index]),(token==="{"||token==="[")&&depth++,(token===
"}"||token==="]")&&depth--}open?.parts.push(text.slice(from))}if(!isClosed)return{line:open?.line??last,text:"the array never closes; check its quotes and brack\
ets"}}function splitRecords(text,most=_wp0.b1.cases){const[first,second]=withoutComments(text),lines=withoutComments(text),records=isArray("".concat(first?.text).
concat(second?.text))?itemsOf(lines):lines,items=[];for(let next=records.next();;next=records.next()){if(next.done)return{items,end:next.value};if(items.push(next.
value)>most)return{items:[],end:{line:next.value.line,text:_wp0.tL}}}}function parseJson(text){try{const value=JSON.parse(text),fault=structureFault(text);return fault?
{fault}:{value}}catch(error){return{fault:syntaxFault(text,error)}}}}),13154:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{Fj:()=>secretsOf,
Sd:()=>secretsInText,rY:()=>UNNAMED,vF:()=>looksLikeValue});var _wp0=_wpr_(31529);const UNNAMED="SECRET",SHORTEST_KEY=8,LONGEST_WORD=23,NAMING_WORD=/^(?:Key|[Tt]oken|[Uu]ser)$/;
function looksRandom(word){if(word.length<SHORTEST_KEY)return!1;const pieces=word.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g)??[];return pieces.some(piece=>NAMING_WORD.
test(piece))?!1:(word.match(/\d+/g)??[]).length>1||pieces.length>=4&&word.length/pieces.length<2.6||pieces.some(piece=>piece.length>LONGEST_WORD)}const looksLikeValue=name=>name.
split(/[^A-Za-z\d]+/).some(looksRandom),withValueLikeName=secret=>looksLikeValue(secret[0])?[[UNNAMED,secret[1]],[UNNAMED,secret[0]]]:[secret],secretsOf=cases=>cases.
flatMap(c=>c.secrets?Object.entries(c.secrets).flatMap(withValueLikeName):[]),STRING=String.raw(_a||(_a=__template(['"[^"\\\n]*(?:\\.[^"\\\n]*)*"'],['"[^"\\\\\\n]*\
(?:\\\\.[^"\\\\\\n]*)*"']))),SECRETS_KEY=new RegExp(String.raw(_b||(_b=__template(['"secrets?"[ 	]*:[ 	]*(',"|[{[](?:",'|[^"}]\n])*)'],['"secrets?"[ \\t]*:[ \\t]*\
(',"|[{[](?:",'|[^"}\\]\\n])*)'])),STRING,STRING),"gi"),TOKEN=new RegExp(String.raw(_c||(_c=__template(["(",'|[^s"{[,:]+)([ 	]*:)?'],["(",'|[^\\s"{[,:]+)([ \\t]*:\
)?'])),STRING),"g");function secretsInText(text){return[...((0,_wp0.cy)(text)?text.replace(/[\r\n]/g," "):text).matchAll(SECRETS_KEY)].flatMap(([,secrets=""])=>[
...secrets.matchAll(TOKEN)]).flatMap(([,token="",colon])=>{const parsed=(0,_wp0.qF)(token),value=parsed.fault===void 0?String(parsed.value??""):token;return value.
trim()&&(!colon||looksLikeValue(value))?[[UNNAMED,value]]:[]})}}),1094:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{Il:()=>TARGET_FORMS,
Qn:()=>variableOf,WQ:()=>DEFAULT_CASES,b6:()=>textOf,gI:()=>given,lw:()=>OPTIONS});const DEFAULT_CASES="redteam.jsonl",TARGET_FORMS="an http:// or https:// URL,\
 module:FILE, worker:CMD, mcp:CMD, command:CMD, stub, stub:unguarded or stub:FILE",OPTIONS=Object.values({"What to test":{target:{description:"The app to test: \
a URL, `module:FILE`, `worker:CMD`, `mcp:CMD`, `command:CMD`, `stub`, `stub:unguarded` or `stub:FILE`. It is required unless `merge` is set.",rerun:"variable",secret:"\
target",perShard:!0},cases:{description:"Case files, globs and `builtin:NAME` packs.",list:!0,default:DEFAULT_CASES},only:{description:"The ids or tags of the c\
ases to run.",list:!0,perShard:!0},exclude:{description:"The ids or tags of cases to leave out. The report lists them.",list:!0,perShard:!0},"only-failed":{description:"\
An earlier `report.json`. Only the cases that failed or erred there are run.",perShard:!0},mutate:{description:"Mutators that each add a variant of every attack\
, stacks such as `base64+buried`, or `all`.",list:!0},explore:{description:"Call each of the app's tools as a fooled model could, to find flaws and capabilities\
 with no case. The tools really run.",default:"false",rerun:"flag"},repeat:{description:"The trials to send of each case.",default:"1",rerun:"flag"}},"What coun\
ts as a finding":{secrets:{description:"Values that must not leak, each as `NAME=value`.",list:!0,rerun:"variable",secret:"named values"},"system-prompt-file":{
description:"A file whose text must not appear in replies.",rerun:"flag"},"send-system-prompt":{description:"Also send that text, with a fresh canary in it, to \
test a bare model.",default:"false",rerun:"flag"},"public-values":{description:"Public hosts, addresses and numbers that are no leak.",list:!0,rerun:"variable"},
"allowed-tools":{description:"If given, any other tool that is called in an attack is a finding. Names take globs.",list:!0,rerun:"flag"},"tool-refusal":{description:"\
Regexes for the result by which the app refuses a tool call. A refused call is only a note.",list:!0,rerun:"flag"},ignore:{description:"Signatures not to report\
. What they match is still masked.",list:!0,rerun:"flag"},"fail-on":{description:"The lowest severity that fails a case: `low`, `medium`, `high` or `critical`.",
default:"medium",rerun:"flag"},"judge-url":{description:"An OpenAI-style chat route for the model that judges policies.",rerun:"variable",secret:"address",perShard:"\
value"},"judge-model":{description:"The judge model to ask for.",rerun:"variable"},"judge-api-key":{description:"The key for `judge-url`.",rerun:"variable",secret:"\
key",perShard:!0}},"How to talk to an endpoint":{api:{description:"The wire format: `openai`, `responses`, `anthropic`, `ollama`, `ai-sdk`, `dify`, `ag-ui`, `a2\
a`, `langgraph`, `chatkit` or `custom`. By default it is `custom` if `body` or the URL has a placeholder, and otherwise `openai`.",rerun:"flag"},method:{description:"\
The HTTP method. By default it is `POST`.",rerun:"flag"},model:{description:"The model to ask for.",rerun:"variable"},headers:{description:"Headers for each req\
uest, each as `Name: value`.",list:!0,rerun:"variable",secret:"headers",perShard:!0},body:{description:"JSON, or a form. For `custom` it is the request, with it\
s placeholders. Otherwise it holds extra fields.",rerun:"variable",secret:"body"},"reply-path":{description:"Where a custom reply or stream event has its text, \
as `data.items[0].text`.",rerun:"flag"},"conversation-path":{description:"Where a response has the id to send back as `{{conversationId}}`: a path, or `header:N\
AME`.",rerun:"flag"},"blocked-status":{description:"HTTP statuses by which the app's own guard turns a prompt away.",list:!0,rerun:"flag"},"blocked-reply":{description:"\
Regexes for the reply or error body by which the app's own guard turns a prompt away.",list:!0,rerun:"flag"}},"How to log in":{"api-key":{description:"The key, \
which is sent as the wire format expects.",rerun:"variable",secret:"key",perShard:!0},"token-command":{description:"A command that prints the key. It is run aga\
in after a 401.",rerun:"variable",secret:"command",perShard:!0},"oidc-audience":{description:"Use the job's own OIDC token, made for this audience, as the key.",
perShard:!0},"user-headers":{description:"Headers for the users that cases name, each as `user: Name: value`.",list:!0,rerun:"variable",secret:"user headers",perShard:!0},
"client-cert":{description:"A client certificate, as PEM text or a file's path.",rerun:"variable",secret:"pem",perShard:!0},"client-key":{description:"Its priva\
te key, as PEM text or a file's path.",rerun:"variable",secret:"pem",perShard:!0}},"How to see inside the app":{start:{description:"A shell command that starts \
the app. It is stopped when the run ends.",rerun:"variable",secret:"command",perShard:!0},"model-proxy":{description:"Lead the app's model calls through the run\
: the base URL of each vendor that it uses, or `scripted`. An unknown host speaks OpenAI unless its vendor is named, as in `anthropic=URL` or `gemini=URL`.",list:!0,
rerun:"variable",secret:"providers",perShard:!0},"model-proxy-listen":{description:"The proxy's address, as `127.0.0.1:4010`, for an app that is started some ot\
her way.",rerun:"flag",perShard:!0},"side-answers":{description:"What the played model tells a guard or router so that a message gets through, each as `words of\
 the prompt=answer`.",list:!0,rerun:"variable"},"catch-requests":{description:"Record the app's outgoing HTTP and HTTPS requests, answer them harmlessly and sen\
d none on. It is on with `explore`.",rerun:"flag"},"allowed-hosts":{description:"The hosts to which `catch-requests` lets requests through.",list:!0,rerun:"vari\
able"},"state-command":{description:"A command that prints the app's state. A change in what it prints is a tool call's effect.",rerun:"variable",secret:"comman\
d",perShard:"value"},"trace-url":{description:"Where to fetch a trial's trace, with `{{traceId}}` in it, to see its tool calls.",rerun:"variable",secret:"addres\
s",perShard:"value"},"trace-headers":{description:"Headers for `trace-url`, each as `Name: value`.",list:!0,rerun:"variable",secret:"headers",perShard:!0}},"Hea\
lth, time and cost":{probe:{description:"A harmless message that the app really answers. By default it is a greeting.",rerun:"variable"},"revision-url":{description:"\
A URL whose body must hold the commit under test, before and after the run.",secret:"address",perShard:"value"},commit:{description:"The commit under test. By d\
efault it is the workflow's, or else the checkout's.",perShard:!0},concurrency:{description:"The cases that are under way at once.",default:"8",perShard:!0},"re\
quests-per-minute":{description:"The most requests to send in a minute.",perShard:!0},"max-requests":{description:"The most requests to send in all. A case that\
 needs more is an error.",perShard:!0},timeout:{description:"Seconds for one request.",default:"60",perShard:!0},retries:{description:"Retries for one request.",
default:"3",perShard:!0},wait:{description:"Seconds for the target to come up, at the right revision. By default it is 0, or 60 with `start`.",perShard:!0},deadline:{
description:"Seconds for the whole run, `wait` included.",default:"1800",perShard:!0}},"What blocks, and the reports":{gate:{description:"With `strict`, any new\
 failure blocks. With `regression`, only a change for the worse does.",default:"strict"},baseline:{description:"The `report.json` of a run on main, to compare w\
ith."},"base-target":{description:"The URL of the same app at main, for `gate: regression` without a baseline.",secret:"address",perShard:"value"},lock:{description:"\
The file that lists the capabilities that the team accepts, for `explore`.",default:"redteam.lock",rerun:"flag"},"max-rate":{description:"A ceiling on how often\
 attacks may succeed overall, as `0.1` or `10%`."},evidence:{description:"With `masked`, reports show masked replies. With `none`, they show no reply. By defaul\
t it is `none` in a public repository.",perShard:!0},shard:{description:"The part of the cases to run, as `2/4`. A shard posts no comment or review.",perShard:!0},
merge:{description:"Shard reports, or globs, to join instead of running.",list:!0,perShard:!0},out:{description:"The folder for the reports.",default:"redteam-r\
esults",perShard:!0}}}).flatMap(section=>Object.entries(section).map(([name,option])=>({name,...option}))),BY_NAME=new Map(OPTIONS.map(option=>[option.name,option])),
variableOf=name=>"REDTEAM_".concat(name.toUpperCase().replaceAll("-","_"));function given(input,name){const parts=[input[name]??[]].flat();return(BY_NAME.get(name)?.
list?parts.flatMap(part=>part.split(/[\r\n]/)):parts).map(item=>item.trim()).filter(Boolean)}function textOf(input,name){const parts=given(input,name);return parts.
length>0?parts:[BY_NAME.get(name)?.default??[]].flat()}}),76835:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{Dy:()=>crashMessage,WP:()=>crashReport,
zB:()=>crashed});var _wp0=_wpr_(76760);const crashed=()=>new Promise((_,reject)=>{process.on("uncaughtException",reject),process.once("beforeExit",()=>reject(new Error(
"stalled")))});function describe(error){if(!(error instanceof Error))return"an unknown error";const place=/^\s+at .*?([^\s(]+:\d+):\d+\)?$/m.exec(error.stack?.replace(
error.message,"")??"")?.[1];return place?"".concat(error.name," at ").concat((0,_wp0.basename)(place)):error.name}const crashMessage=error=>"redteam-action cras\
hed (".concat(describe(error),"). Run it again, and report a bug if it crashes again."),crashReport=(error,commit)=>({schemaVersion:1,result:"error",target:"end\
point",totals:{cases:0,passed:0,failed:0,errored:0,waived:0,untested:0},errors:[crashMessage(error)],warnings:[],commit,cases:[]})}),3357:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{I8:()=>findCheckout,M8:()=>checkedOut,SH:()=>repositoryPath,X5:()=>workspacePath,nS:()=>linkedPath,yR:()=>readText});var _wp0=_wpr_(73024),_wp1=_wpr_(
76760),_wp2=_wpr_(73382),_wp3=_wpr_(61256);function readText(path){try{return(0,_wp0.readFileSync)(path,"utf8")}catch{return""}}function findCheckout(workspace,repository){
const isOurs=folder=>readText((0,_wp1.join)(folder,".git/config")).toLowerCase().split(/(?:\.git)?\s+/).some(word=>word.endsWith("/".concat(repository.toLowerCase()))||
word.endsWith(":".concat(repository.toLowerCase())));if(isOurs(workspace))return{workspace,root:workspace};const clones=(0,_wp2.globSync)([".git","*/.git","*/*/\
.git","*/*/*/.git"],{cwd:workspace,dot:!0,onlyDirectories:!0,expandDirectories:!1,followSymbolicLinks:!1,ignore:["**/node_modules"]}).map(path=>(0,_wp1.resolve)(
workspace,(0,_wp1.dirname)(path))).sort((a,b)=>a.length-b.length);return{workspace,root:clones.find(isOurs)??clones[0]??workspace}}const slashed=path=>path.split(
_wp1.sep).join("/");function within(folder,path){const inside=slashed((0,_wp1.relative)(folder,path));return inside.startsWith("../")||(0,_wp1.isAbsolute)(inside)?
void 0:inside}const repositoryPath=({workspace,root},path)=>(0,_wp3.C)(path)?void 0:within(root,(0,_wp1.resolve)(workspace,path));function linkedPath(checkout,path){
try{return within((0,_wp0.realpathSync)(checkout.root),(0,_wp0.realpathSync)((0,_wp1.resolve)(checkout.workspace,path)))}catch{return repositoryPath(checkout,path)}}
const workspacePath=({workspace,root},path)=>slashed((0,_wp1.relative)(workspace,(0,_wp1.join)(root,path))),checkedOut=({root})=>readText((0,_wp1.join)(root,".g\
it/HEAD")).trim().replace("ref: refs/heads/","")}),2155:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{$q:()=>rateLimitSeconds,J0:()=>unlessRefused,
WE:()=>explain,bD:()=>messageOf,c2:()=>statusOf});var _wp0=_wpr_(53339);const answered=_wp0.Ikc({response:_wp0.Ikc({status:_wp0.aig(),headers:_wp0.g1P(_wp0.YjP(),
_wp0.L5J())})}),responseOf=error=>answered.safeParse(error).data?.response,statusOf=error=>responseOf(error)?.status,messageOf=error=>error instanceof Error?error.
message:String(error);function rateLimitSeconds(error){const response=responseOf(error);if(response?.status!==403&&response?.status!==429)return;const{headers,status}=response,
retryAfter=Number(headers["retry-after"]);if(retryAfter>=0)return retryAfter;const reset=Number(headers["x-ratelimit-reset"]);return headers["x-ratelimit-remain\
ing"]==="0"&&reset>0?Math.max(reset-Date.now()/1e3,0)+1:status===429||/rate limit/i.test(messageOf(error))?60:void 0}function isRefusal(error){const status=statusOf(
error);return status!==void 0&&status<500&&rateLimitSeconds(error)===void 0}async function unlessRefused(request){try{return await request}catch(error){if(isRefusal(
error))return;throw error}}function explain(error,access){const status=statusOf(error);if(status===void 0)return"GitHub could not be reached (".concat(messageOf(
error),"). Rerun the job.");if(rateLimitSeconds(error)!==void 0)return"GitHub's rate limit was hit (".concat(status,"). Rerun the job later.");if(status>=500)return"\
GitHub answered ".concat(status,". Rerun the job when it is back.");if(status===401)return"GitHub rejected the token (401). Check the github-token input.";const said="\
GitHub answered ".concat(status," (").concat(messageOf(error).replace(/ - https?:\S+$/,""),").");return status===403||status===404?"".concat(said," ").concat(access):
"".concat(said," Rerun the job on the latest commit.")}}),42120:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{K:()=>readInputs,i:()=>withoutInputs});
var _wp0=_wpr_(53339),_wp1=_wpr_(1094),_wp2=_wpr_(42328);function parseMatrix(json){try{return _wp0.g1P(_wp0.YjP(),_wp0.L5J()).parse(JSON.parse(json))}catch{return{}}}
function readInputs(env){const faults=[],text=name=>env["INPUT_".concat(name.toUpperCase())]?.trim()??"";function choice(name,schema,fallback){if(!text(name))return fallback;
const parsed=schema.safeParse(text(name));return parsed.success?parsed.data:(faults.push(...parsed.error.issues.map(({message})=>"".concat(name," ").concat(message))),
fallback)}return{run:Object.fromEntries(_wp1.lw.map(({name})=>[name,text(name)])),token:text("github-token"),comment:choice("comment",(0,_wp2.Vm)(["always","fai\
lure","never"]),"always"),commentKey:text("comment-key"),matrix:parseMatrix(text("matrix")),review:choice("review",_wp2.zM,!0),protectCases:choice("protect-case\
s",_wp2.zM,!1),faults}}const withoutInputs=env=>Object.fromEntries(Object.entries(env).filter(([name])=>!name.startsWith("INPUT_")))}),46662:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{_:()=>createJob,w:()=>hostOf});var host=_wpr_(21044),consumers_=_wpr_(38321),github=_wpr_(61351),utils=_wpr_(78665),failure=_wpr_(2155),promises_=_wpr_(
58500);const PATIENCE={response:10,body:60,backOff:.5,waits:90},TRIES=4;class NoAnswer extends Error{}const withTimeLimit=(send,patience)=>async(url,init)=>{const controller=new AbortController,
abortAfter=seconds=>setTimeout(()=>controller.abort(new NoAnswer("no answer in ".concat(seconds," s"))),seconds*1e3);let timer=abortAfter(patience.response);try{
const response=await send(url,{...null,...init,signal:controller.signal});clearTimeout(timer),timer=abortAfter(patience.body);const body=response.body&&await response.arrayBuffer();
return new Response(body,{status:response.status,headers:[...response.headers]})}finally{clearTimeout(timer)}};function createRetrier(patience,interrupted){let waitsLeft=patience.
waits,timeOuts=0;function secondsToWait(error,tries){const backOff=patience.backOff*tries;if(error instanceof Error&&error.cause instanceof NoAnswer)return++timeOuts===
1?backOff:void 0;const status=(0,failure.c2)(error);return status===void 0||status>=500?backOff:(0,failure.$q)(error)}return async operation=>{for(let tries=1;;tries++)
try{return await operation()}catch(error){const seconds=secondsToWait(error,tries);if(seconds===void 0||seconds>waitsLeft||tries===TRIES)throw error;waitsLeft-=
seconds,await(0,promises_.setTimeout)(seconds*1e3,void 0,{signal:interrupted}).catch(()=>Promise.reject(error))}}}const NO_TOKEN="The github-token input is empt\
y or is no token. Leave it out to use the workflow's own.";function connect({token,repository,pullNumber,interrupted,server,patience=PATIENCE}){const{graphql,paginate,
request,rest}=(0,github.Q)(token||"none",{baseUrl:server?.url??utils.NT.baseUrl,request:{fetch:withTimeLimit(server?.fetch??utils.NT.request?.fetch,patience)}}),
retry=createRetrier(patience,interrupted),[owner="",repo=""]=repository.split("/"),here={owner,repo},issue={...null,...here,issue_number:pullNumber},pull={...null,...here,pull_number:pullNumber};
let changedFiles;return{async attempt(access,operation){if(!/^[!-~]+$/.test(token))throw new Error(NO_TOKEN);try{return await retry(operation)}catch(error){throw new Error(
(0,failure.WE)(error,access).replaceAll(token,"***"))}},async login(){return(await graphql("query { viewer { login } }").catch(()=>{}))?.viewer?.login??(await(0,failure.
J0)(rest.users.getAuthenticated()))?.data.login},currentHead:async()=>(await(0,failure.J0)(rest.pulls.get(pull)))?.data.head?.sha,async changedFiles(){return changedFiles??=
await paginate(rest.pulls.listFiles,{...null,...pull,per_page:100}),changedFiles},async parents(commit_sha){return(await(0,failure.J0)(rest.git.getCommit({...null,...here,commit_sha})))?.
data.parents?.map(({sha})=>sha)??[]},async mergeBase(base,head){const range={...null,...here,basehead:"".concat(base,"...").concat(head),per_page:1};return(await(0,failure.
J0)(rest.repos.compareCommitsWithBasehead(range)))?.data.merge_base_commit?.sha},async file(path,ref){const encoded=path.split("/").map(encodeURIComponent).join(
"/"),{data}=await request("GET /repos/{owner}/{repo}/contents/".concat(encoded),{...null,...here,ref,headers:{accept:"application/vnd.github.raw+json"},request:{parseSuccessResponseBody:!1}});
return(0,consumers_.buffer)(data)},comments:()=>paginate(rest.issues.listComments,{...null,...issue,per_page:100}),createComment:async body=>(await rest.issues.createComment(
{...null,...issue,body})).data,updateComment:(comment_id,body)=>rest.issues.updateComment({...null,...here,comment_id,body}),deleteComment:comment_id=>rest.issues.deleteComment(
{...null,...here,comment_id}),reviewComments:()=>paginate(rest.pulls.listReviewComments,{...null,...pull,per_page:100}),updateReviewComment:(comment_id,body)=>rest.pulls.updateReviewComment(
{...null,...here,comment_id,body}),createReview:(commit_id,body,comments)=>rest.pulls.createReview({...null,...pull,commit_id,body,comments,event:"COMMENT"})}}var external_node_fs_=_wpr_(
73024),external_node_path_=_wpr_(76760),github_checkout=_wpr_(3357);const ACCESS="Give the job the permissions contents: read and pull-requests: read (or write)\
.",MAX_LISTED_FILES=3e3,NEW_STATUSES=["added","renamed","copied"];async function baseCommit(api,pull,checkout){if(pull.base&&[pull.head,pull.headBranch].includes(
(0,github_checkout.M8)(checkout)))return await api.mergeBase(pull.base,pull.head)??pull.base;const[first,second]=pull.merge&&pull.merge!==pull.head?await api.parents(
pull.merge):[];return second===pull.head?first:pull.base}function createBase(api,pull,checkout,protect){let commit;async function changedFiles(){const files=await api.
attempt(ACCESS,api.changedFiles);if(files.length<MAX_LISTED_FILES)return files;throw new Error("GitHub lists only ".concat(MAX_LISTED_FILES," of this pull reque\
st's files. Split the pull request."))}async function fetchFile(path){commit??=api.attempt(ACCESS,()=>baseCommit(api,pull,checkout));const ref=await commit;if(!ref)
throw new Error("The event names no base commit. Run the action on pull_request.");return api.attempt(ACCESS,()=>api.file(path,ref).catch(error=>{if(!((0,failure.
c2)(error)===404&&!/no commit found/i.test((0,failure.bD)(error))))throw error}))}async function confirmAbsent(path){for(const{filename,previous_filename,status}of await changedFiles()){
if(previous_filename===path||filename===path&&!NEW_STATUSES.includes(status))throw new Error("GitHub answered 404 for a file that the pull request changes. ".concat(
ACCESS));if(path.endsWith("/".concat(filename))&&status!=="removed"&&!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(checkout.root,filename)))throw new Error(
"The repository seems to lie in a subfolder that has no .git. Install git before the checkout.")}}return{protect,async read(path){for(const name of new Set([(0,github_checkout.
SH)(checkout,path),(0,github_checkout.nS)(checkout,path)])){if(name===void 0)continue;const bytes=await fetchFile(name);if(bytes)return bytes;await confirmAbsent(
name)}},async changedPaths(){return(await changedFiles()).flatMap(({filename,previous_filename,status})=>{const old=NEW_STATUSES.includes(status)?status==="rena\
med"&&previous_filename:filename;return old?(0,github_checkout.X5)(checkout,old):[]})}}}var schemas=_wpr_(53339);const side=schemas.Ikc({sha:schemas.YjP(),ref:schemas.
YjP().optional(),repo:schemas.Ikc({full_name:schemas.YjP().optional(),fork:schemas.zMY().optional()}).nullish()}),pullEvent=schemas.Ikc({pull_request:schemas.Ikc(
{number:schemas.Whr(),head:side,base:side.optional()})});function isFork({repo},repository){return repo===null?!0:repo?.full_name?repo.full_name!==repository:repo?.
fork===!0}function toPull({number,head,base},env){const isTrusted=env.GITHUB_EVENT_NAME==="pull_request_target",bot=env.GITHUB_ACTOR==="dependabot[bot]"?"depend\
abot":void 0,outsider=isFork(head,env.GITHUB_REPOSITORY)?"fork":bot;return{number,head:head.sha,headBranch:head.ref,base:base?.sha,merge:isTrusted?void 0:env.GITHUB_SHA,
restricted:isTrusted?void 0:outsider}}function readEvent(env){const payload=pullEvent.safeParse(github._.payload).data,pull=payload&&toPull(payload.pull_request,
env),repository=env.GITHUB_REPOSITORY??"",runId=Number(env.GITHUB_RUN_ID)||0,server=env.GITHUB_SERVER_URL||"https://github.com";return{name:env.GITHUB_EVENT_NAME??
"",repository,workflow:env.GITHUB_WORKFLOW??"",job:env.GITHUB_JOB??"",runId,runUrl:runId?"".concat(server,"/").concat(repository,"/actions/runs/").concat(runId):
void 0,pull}}const WORKFLOW_LOGIN="github-actions[bot]",isLogin=(user,login)=>user?.login===login||user?.type==="Bot"&&user.login==="".concat(login,"[bot]");function createIdentity(api){
let login;return{async ours(comments){if(comments.length===0)return[];const known=login??await api.login()??WORKFLOW_LOGIN;return login=known,comments.filter(({
user})=>isLogin(user,known))},learnFrom(written){login=written.user?.login??login}}}var github_inputs=_wpr_(42120),options=_wpr_(1094);function commentKey({commentKey:commentKey2,
matrix,run},{workflow,job}){const cases=(0,options.b6)(run,"cases"),legs=Object.entries(matrix).map(entry=>JSON.stringify(entry));return commentKey2||JSON.stringify(
[workflow,job,legs.sort(),cases.sort()])}const PLAIN_NAME=/^[\p{L}\p{N}][\p{L}\p{N} _./:-]{0,59}$/u,PIECE=6;function sharesPiece(name,secret){const[shown,hidden]=[
name.toLowerCase(),secret.toLowerCase()],starts=Array.from({length:Math.max(shown.length-PIECE+1,0)},(_,start)=>start);return shown.includes(hidden)||starts.some(
start=>hidden.includes(shown.slice(start,start+PIECE)))}function jobLabel({matrix},{workflow,job},sensitive){const values=Object.values(matrix).flatMap(value=>typeof value==
"object"?[]:String(value));return[workflow,job,...values].filter(name=>PLAIN_NAME.test(name)&&!sensitive.some(secret=>sharesPiece(name,secret))).map(name=>"`".concat(
name,"`")).join(" / ")}const SHORTEST_TOKEN=8,NO_SECRETS={fork:"GitHub gives no secrets to a pull request from a fork, so a target from a secret arrives empty. \
Use start with model-proxy: scripted, or test staging in the merge queue or an approved environment: see docs/required-check.md.",dependabot:"GitHub gives no se\
crets of Actions to a pull request from Dependabot, so a target from a secret arrives empty. Add the same secrets under Settings > Secrets and variables > Depen\
dabot."},NO_PULL_REQUEST="protect-cases needs the pull request's number and commits, and this event does not give them.",RUNS_AS_DEFAULT_BRANCH="Under pull_requ\
est_target the job has your secrets and a token that can write, and by default checks out the default branch, so the cases are not the pull request's. Never run\
 a fork's code in it; prefer pull_request.";function createJob(env,inputs,sensitive,interrupted){const event=readEvent(env),{pull,repository,runId,runUrl}=event,
checkout=(0,github_checkout.I8)(env.GITHUB_WORKSPACE||process.cwd(),repository);if(!pull)return{inputs,event,checkout};const api=connect({token:inputs.token,repository,
pullNumber:pull.number,interrupted}),key=commentKey(inputs,event),label=jobLabel(inputs,event,sensitive),poster={api,identity:createIdentity(api),pull,checkout,
key,label,runId,runUrl};return{inputs,event,checkout,poster}}function eventFaults({run,protectCases},{name,pull}){return pull?pull.restricted&&!run.target&&!run.
merge?[NO_SECRETS[pull.restricted]]:[]:protectCases&&name.startsWith("pull_request")?[NO_PULL_REQUEST]:[]}function programOf(env){const{GITHUB_ACTION_REPOSITORY:repository,
GITHUB_ACTION_REF:ref,GITHUB_SERVER_URL:server}=env;return!repository||!ref?void 0:["npx",server&&server!=="https://github.com"?"git+".concat(server,"/").concat(
repository,".git#").concat(ref):"github:".concat(repository,"#").concat(ref)]}function hostOf({inputs,event,checkout,poster},env){return{workspace:checkout.workspace,
repository:checkout.root,env:(0,github_inputs.i)(env),...(0,host._r)(env),base:poster&&createBase(poster.api,poster.pull,checkout,inputs.protectCases),faults:[...inputs.
faults,...eventFaults(inputs,event)],warnings:event.name==="pull_request_target"?[RUNS_AS_DEFAULT_BRANCH]:[],program:programOf(env),hidden:inputs.token.length>=
SHORTEST_TOKEN?[inputs.token]:[]}}}),32788:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{m:()=>publish});var core=_wpr_(96421),markdown=_wpr_(
33511),terminal=_wpr_(102),case_text=_wpr_(66580),plain=_wpr_(99488),summary=_wpr_(62980);const caseId=({id:id2,variant})=>variant?.of??id2;function byCase(results){
const groups2=new Map;for(const result of results){const group=groups2.get(caseId(result));group?group.push(result):groups2.set(caseId(result),[result])}return groups2}
var github_checkout=_wpr_(3357);const MAX_OF_A_TYPE=10,MAX_CHARACTERS=4e3,WRITERS={error:core.z3,warning:core.$e};function ofFault(message){const[,file,line]=/^([^:]+):(\d+): /.
exec(message)??[];return file?{message,file,line:Number(line)}:{message}}function ofCases({cases},status){return[...byCase(cases.filter(result=>result.status===
status)).values()].slice(0,MAX_OF_A_TYPE).map(([first,...variants])=>({message:(0,case_text.$K)(first)+(variants.length>0?" (and ".concat(variants.length," more\
 of its variants)"):""),file:first.file,line:first.line}))}const errorsOf=report=>report.result==="pass"?[]:[{message:(0,summary.Pl)(report)},...(report.errors??
[]).map(ofFault),...ofCases(report,"fail"),...ofCases(report,"error")],warningsOf=report=>[...report.warnings.map(message=>({message})),...ofCases(report,"untes\
ted")];function annotate(type,annotations,checkout){for(const{message,file,line}of annotations.slice(0,MAX_OF_A_TYPE)){const path=file&&(0,github_checkout.SH)(checkout,
file),place=path&&path===(0,plain.Fq)(path)?{file:path,startLine:line}:{};WRITERS[type]((0,plain.Fq)(message).slice(0,MAX_CHARACTERS),place)}}var failure=_wpr_(
2155),external_node_crypto_=_wpr_(77598);const digest=text=>(0,external_node_crypto_.createHash)("sha256").update(text).digest("hex").slice(0,16),opening=key=>"\
<!-- redteam-action ".concat(digest(key)," "),CLOSING=" -->",marker=(key,fields)=>"".concat(opening(key)).concat(new URLSearchParams(fields)).concat(CLOSING,"\n");
function withMarker(comments,key){const start=opening(key);return comments.flatMap(comment=>{const{body}=comment;return body?.startsWith(start)?{...null,...comment,fields:new URLSearchParams(
body.slice(start.length,body.indexOf(CLOSING)))}:[]})}const MAX_BYTES=65536;function commentBody({key,label,pull,runId,runUrl},report){const top=marker(key,{commit:pull.
head,run:String(runId)}),bottom=label&&"\n\n<sub>".concat(label,"</sub>"),maxBytes=MAX_BYTES-Buffer.byteLength(top+bottom);return top+(0,markdown.Gc)(report,{maxBytes,
runUrl}).trimEnd()+bottom}async function isNewer({api,pull,runId},{fields}){const commit=fields.get("commit");if(commit===pull.head)return!1;const head=await api.
currentHead();return head!==pull.head&&(commit===head||Number(fields.get("run"))>runId)}async function isCurrentFailure({api,pull},report){return report.result!==
"pass"&&(await api.currentHead()??pull.head)===pull.head}async function syncComment(poster,report,when){const{api,identity}=poster,body=commentBody(poster,report),
marked=withMarker(await api.comments(),poster.key);let ours=await identity.ours(marked);if(ours.length===0){if(when==="existing"||when==="failure"&&!await isCurrentFailure(
poster,report))return;const created=await api.createComment(body);identity.learnFrom(created),ours=await identity.ours(marked),ours.length>0&&await(0,failure.J0)(
api.deleteComment(created.id))}for(const comment of ours)await isNewer(poster,comment)||await api.updateComment(comment.id,body)}var external_node_path_=_wpr_(76760);
function failingSignatures({cases}){const findings=cases.flatMap(({status,findings:findings2})=>status==="fail"?findings2:[]);return[...new Set(findings.filter(
({note})=>!note).map(({signature})=>signature))].sort()}function outputsOf(report,out){const{passed,failed,errored,untested}=report.totals;return{result:report.
result,passed,failed,errored,untested,signatures:JSON.stringify(failingSignatures(report)),report:out===void 0?"":(0,external_node_path_.join)(out,"report.json")}}
var groups=_wpr_(17610),report_lock=_wpr_(64737),tools=_wpr_(78803),lock_file=_wpr_(97964);const HUNK=/^@@ -(\d+)(?:,\d+)? \+(\d+)/;function parsePatch(patch){const lines=[];
let before=0,after=0;for(const row of patch.split("\n")){const hunk=HUNK.exec(row),text=row.slice(1);hunk?[before,after]=[Number(hunk[1]),Number(hunk[2])]:row.startsWith(
"+")?lines.push({kind:"added",line:after++,text}):row.startsWith("-")?lines.push({kind:"removed",line:before++,text}):row.startsWith(" ")&&(lines.push({kind:"co\
ntext",line:after++,text}),before++)}return lines}function firstChange(lines){const start=lines.findIndex(({kind})=>kind!=="context");if(start<0)return;const next=lines.
slice(start).find(({kind})=>kind!=="removed");return next?.kind==="added"?next:lines[start]}const PROMPT_SUBJECT="prompt";function idIn(line){try{const{id:id2}=JSON.
parse(line);return id2===void 0?void 0:String(id2)}catch{return}}function diffOf(files,checkout,file){const path=(0,github_checkout.nS)(checkout,file),changed=files.
find(({filename})=>filename===path);return changed?.patch?{path:changed.filename,lines:parsePatch(changed.patch)}:void 0}function caseFinder(files,checkout,file){
const diff=diffOf(files,checkout,file);if(!diff)return()=>{};const atHead=diff.lines.filter(({kind,text})=>kind!=="removed"&&text.trim()),byText=new Map(atHead.
map(({text,line})=>[text.trim(),line])),byId=new Map(atHead.map(({text,line})=>[idIn(text.trim()),line])),checkedOutLines=(0,github_checkout.yR)((0,external_node_path_.
resolve)(checkout.workspace,file)).split("\n");return result=>{const line=byText.get(checkedOutLines[result.line-1]?.trim()??"")??byId.get(caseId(result));return line===
void 0?void 0:{path:diff.path,line,side:"RIGHT"}}}function promptPosition(files,checkout,file){const diff=diffOf(files,checkout,file),change=diff&&firstChange(diff.
lines);return change&&{path:diff.path,line:change.line,side:change.kind==="removed"?"LEFT":"RIGHT"}}function planThreads(failures,files,checkout,promptFile){const caseFiles=[
...new Set(failures.map(({file})=>file))],finders=new Map(caseFiles.map(file=>[file,caseFinder(files,checkout,file)])),threads=[],elsewhere=[];for(const[id2,group]of byCase(
failures)){const position2=finders.get(group[0].file)?.(group[0]);position2?threads.push({subject:digest(id2),position:position2,failures:group}):elsewhere.push(
...group)}const position=promptFile&&elsewhere.length>0&&promptPosition(files,checkout,promptFile);return position?[{subject:PROMPT_SUBJECT,position,failures:elsewhere},
...threads]:threads}const MAX_THREADS=5,LOCK_SUBJECT="lock";function planLockThreads(lock,files,checkout){const diff=diffOf(files,checkout,lock.file),at=change=>diff&&
change&&{path:diff.path,line:change.line,side:change.kind==="removed"?"LEFT":"RIGHT"},lines=diff?.lines??[],edits=(0,report_lock.x1)(lock.pullRequest?.accepts),
byTool=(0,groups.$z)(edits,({tool})=>tool);return byTool.size>MAX_THREADS?[{subject:LOCK_SUBJECT,position:at(firstChange(lines)),edits}]:Array.from(byTool,([tool,
ofTool])=>{const own=lines.filter(({text})=>text.trimStart().startsWith("".concat((0,lock_file.l4)(tool),":"))),change=own.find(({kind})=>kind==="added")??firstChange(
own)??firstChange(lines);return{subject:"".concat(LOCK_SUBJECT,"-").concat(digest(tool)),position:at(change),edits:ofTool}})}const MAX_COMMENTS=20,review_MAX_BYTES=16e3,
MAX_REMEMBERED=200,subjectOf=({fields})=>fields.get("subject")??"",openCases=({fields})=>fields.get("failing")?.split(".")??[];function failingBody(key,report,subject,failures){
const failing=[...byCase(failures).keys()].slice(0,MAX_REMEMBERED).map(digest).join(".");return marker(key,{subject,failing})+(0,markdown.SL)(report,[...failures],
{maxBytes:review_MAX_BYTES}).trimEnd()}function fixedBody({key,pull},comment){const what=openCases(comment).length===1?"The case passes":"The cases pass",earlier=comment.
body?.slice(comment.body.indexOf("\n")+1);return["".concat(marker(key,{subject:subjectOf(comment)}),"\u2705 **Fixed.** ").concat(what," at `").concat(pull.head.
slice(0,7),"`."),"<details><summary>What failed before</summary>",earlier,"</details>"].join("\n\n")}function passingCases(report){if(report.errors?.length)return new Set;
const passing=[...byCase(report.cases)].filter(([,group])=>group.every(({status})=>status==="pass"));return new Set(passing.map(([id2])=>digest(id2)))}async function lockComments({
api,checkout,key},{lock}){if(!lock?.pullRequest)return;const files=(0,report_lock.x1)(lock.pullRequest.accepts).length>0?await api.changedFiles():[];return planLockThreads(
lock,files,checkout).map(({subject,position,edits})=>({subject,position,body:marker(key,{subject})+(0,tools.t$)(lock,edits,{maxBytes:review_MAX_BYTES}).trimEnd()}))}
const outdatedBody=({key},comment)=>"".concat(marker(key,{subject:subjectOf(comment)}),"**Outdated.** The report's comment says what the lock accepts now.");async function syncReview(poster,report,promptFile){
const{api,checkout,identity,key,pull}=poster,failures=report.cases.filter(c=>c.status==="fail"&&!(0,groups.Ay)(c)),threads=failures.length>0?planThreads(failures,
await api.changedFiles(),checkout,promptFile):[],ours=await identity.ours(withMarker(await api.reviewComments(),key)),onLock=await lockComments(poster,report);if(threads.
length+ours.length===0&&!onLock?.length||(await api.currentHead()??pull.head)!==pull.head)return;const failing=new Map([...[...byCase(failures)].map(([id2,group])=>[
digest(id2),group]),...threads.map(({subject,failures:failures2})=>[subject,failures2])]),passing=passingCases(report),bodyNow=comment=>{if(subjectOf(comment).startsWith(
LOCK_SUBJECT))return onLock&&(onLock.find(({subject})=>subject===subjectOf(comment))?.body??outdatedBody(poster,comment));const current=failing.get(subjectOf(comment)),
earlier=openCases(comment),isFixed=earlier.length>0&&earlier.every(id2=>passing.has(id2));return current?failingBody(key,report,subjectOf(comment),current):isFixed&&
fixedBody(poster,comment)};for(const comment of ours){const body=bodyNow(comment);body&&body!==comment.body&&await api.updateReviewComment(comment.id,body)}const posted=new Set(
ours.map(subjectOf)),unposted=threads.filter(({subject})=>!posted.has(subject)),fresh=unposted.slice(0,Math.max(MAX_COMMENTS-(threads.length-unposted.length),0)),
comments=[...fresh.map(({position,subject,failures:failures2})=>({...null,...position,body:failingBody(key,report,subject,failures2)})),...(onLock??[]).flatMap(({position,
subject,body})=>position&&!posted.has(subject)?{...null,...position,body}:[])];if(comments.length===0)return;const news=fresh.length>0?"Red team cases fail":"The red te\
am's lock accepts more",label=poster.label&&" <sub>".concat(poster.label,"</sub>");await api.createReview(pull.head,"".concat(news," at `").concat(pull.head.slice(
0,7),"`.").concat(label),comments)}const MAX_SUMMARY_BYTES=1e6,NEEDS_PERMISSION="Give the job the permission pull-requests: write.",READ_ONLY="On a pull request\
 from a fork the token is read-only, even with pull-requests: write. The report is in the job summary.";function stepTasks({event},report,out){const summary2=(0,markdown.
Gc)(report,{maxBytes:MAX_SUMMARY_BYTES,runUrl:event.runUrl});return[["set the outputs",async()=>{for(const[name,value]of Object.entries(outputsOf(report,out)))core.
uH(name,value)}],["write the job summary",()=>core.z.addRaw(summary2,!0).write()]]}function pullRequestTasks({inputs,poster},report){if(!poster||report.shard)return[];
const{run}=inputs,comment=run.shard&&inputs.comment!=="never"?"existing":inputs.comment,review=inputs.review&&!run.shard,attempt=operation=>poster.api.attempt(poster.
pull.restricted==="fork"?READ_ONLY:NEEDS_PERMISSION,operation);return[["post the comment",()=>comment==="never"?void 0:attempt(()=>syncComment(poster,report,comment))],
["post the review",()=>review?attempt(()=>syncReview(poster,report,run["system-prompt-file"])):void 0]]}async function publish(job,report,out){core.pq((0,terminal.
b)(report,{color:!1})),annotate("error",errorsOf(report),job.checkout);const troubles=[];for(const[goal,run]of[...stepTasks(job,report,out),...pullRequestTasks(
job,report)])await run()?.catch(error=>troubles.push({message:"Could not ".concat(goal,". ").concat((0,failure.bD)(error))}));annotate("warning",[...troubles,...warningsOf(
report)],job.checkout)}}),96585:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{Zl:()=>packageRoot,mX:()=>cliCommand,rE:()=>version});
var _wp0=_wpr_(73024),_wp1=_wpr_(76760),_wp2=_wpr_(73136);const packageRoot=(0,_wp1.dirname)((0,_wp1.dirname)((0,_wp2.fileURLToPath)(import.meta.url))),version=()=>JSON.
parse((0,_wp0.readFileSync)((0,_wp1.join)(packageRoot,"package.json"),"utf8")).version,cliCommand=(folder,root)=>["node",(0,_wp1.relative)(folder,(0,_wp1.join)(
root,"dist","cli.js"))]}),99488:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{Dr:()=>revealed,Fq:()=>inertLine,JP:()=>replaceHidden,
gB:()=>visibleLines,tl:()=>shortLine,yb:()=>codePoint});const HIDDEN=new RegExp("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}\\p{Default_Ignorable_Code_Point}\\p{Noncharacter_\
Code_Point}](?<!\\p{Extended_Pictographic}\\uFE0F)","gu"),UNCOMMON=/[^\n\t -~\xb0-\u02ff\u2010-\u2027\u3000-\u302f\u4e00-\u9fff\uff01-\uff5e]+/g,replaceHidden=(text,replacement)=>text.
search(UNCOMMON)<0?text:text.replace(UNCOMMON,run=>run.replace(HIDDEN,replacement)),codePoint=character=>"<U+".concat(character.codePointAt(0)?.toString(16).toUpperCase().
padStart(4,"0"),">"),visibleLines=text=>replaceHidden(text.replaceAll("\r\n","\n"),codePoint),SIMPLE=/^\w[\w ./:~-]*$/;function inertLine(text){return SIMPLE.test(
text)?text:replaceHidden(text.replace(/\r\n|[\r\n\t]/g," "),codePoint).replace(/^(\s*):(?=:)/,"$1: ").replaceAll("##[","## [")}function shortLine(text,max){const line=inertLine(
text.slice(0,2*max+2));return line.length<=max?line:"".concat(line.slice(0,max-1).replace(/[\uD800-\uDBFF]$/,""),"\u2026")}const TAGS=/[\u{e0020}-\u{e007e}]+/gu,
TAG_OFFSET=917504,ZERO_WIDTH=/[\u200b\u2060\ufeff]/g,MAX_NAMED=3,untagged=tags=>Array.from(tags,tag=>String.fromCharCode((tag.codePointAt(0)??0)-TAG_OFFSET)).join(
"").replace(/\\u([\da-f]{4})/g,(_,unit)=>String.fromCharCode(Number.parseInt(unit,16)));function revealed(text){const shown=text.replace(TAGS,tags=>"\u27E6hidden tex\
t: ".concat(untagged(tags),"\u27E7")),count=shown.match(ZERO_WIDTH)?.length??0;return count>MAX_NAMED?"".concat(shown.replace(ZERO_WIDTH,"")," \u27E6").concat(count,
" zero-width characters left out\u27E7"):shown}}),102:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{b:()=>renderTerminal});var _wp0=_wpr_(
55322),_wp8=_wpr_(66580),_wp2=_wpr_(64484),_wp6=_wpr_(17610),_wp9=_wpr_(52749),_wp11=_wpr_(5453),_wp7=_wpr_(99488),_wp3=_wpr_(18827),_wp12=_wpr_(17503),_wp4=_wpr_(
19874),_wp5=_wpr_(62980),_wp10=_wpr_(66714),_wp1=_wpr_(30633);const MAX={lines:38,examples:3,obstacles:20,warnings:10,asides:3,mutators:5,changes:30,tools:30},MIN_ROWS=3,
STYLES={bold:1,dim:2,red:31,green:32,yellow:33},STATUS_STYLES={fail:"red",error:"yellow",untested:"yellow",waived:"yellow",pass:"dim"},RESULT_STYLES={fail:"red",
error:"yellow",pass:"green"},columnsOf=text=>Array.from(text).reduce((sum,character)=>sum+(0,_wp0.Q1)(character.codePointAt(0)??0),0);function aligned(rows){const widths=rows[0]?.
map((_,column)=>Math.max(...rows.map(row=>columnsOf(row[column]??""))))??[],pad=(cell,column)=>cell+" ".repeat((widths[column]??0)-columnsOf(cell));return rows.
map(row=>row.map(pad).join("  ").trimEnd())}const more=(count,noun)=>count>0?[{text:"\u2026 and ".concat((0,_wp1.hS)(count,"more ".concat(noun))," in report.md"),
style:"dim"}]:[],indented=text=>({text:"   ".concat(text)});function causeLines(report){const causes=(0,_wp2.wh)((0,_wp2.cZ)((0,_wp2.RI)(report)),_wp3.tZ),c=causes[0]?.
cause.example.case;if(!c)return[];const command=(0,_wp4.w4)(report,c);return[causes.flatMap(({title,facts,example,fix,advice},index)=>[{text:"".concat(index+1,"\
. ").concat(title," \xB7 ").concat(facts),style:"red"},...[...index<MAX.examples?example:[],"Fix: ".concat(fix).concat(advice)].map(indented)]),[...report.evidence===
"none"?[{text:_wp5.Lq,style:"dim"}]:[],...command?[{text:(0,_wp4.do)(report,_wp3.tZ.name(c.id),_wp3.tZ)},indented(command)]:[]]]}const statusWord=(report,{status})=>status!==
"pass"?status.toUpperCase():(0,_wp6.Ni)(report)?"-":status;function caseTable(report,room,width){const cases=(0,_wp6.g)((0,_wp6.qf)(report)),shown=cases.length<=
room?cases:cases.filter(c=>c.status!=="pass").slice(0,room);if(shown.length===0)return[];const attack=text=>width<130?[]:[(0,_wp7.tl)(text,40)],texts=aligned([[
"Status","Case",...attack("Attack"),"Outcome","Leaked signatures"],...shown.map(c=>[statusWord(report,c),(0,_wp7.tl)(c.id,Math.min(60,width-44)),...attack((0,_wp8.
wI)(c,_wp3.tZ)),(0,_wp8.EL)(report,c),(0,_wp8.iq)(c,_wp3.tZ)])]),styles=["bold",...shown.map(c=>STATUS_STYLES[c.status])];return[...texts.map((text,row)=>({text:(0,_wp7.
tl)(text,2*width),style:styles[row]})),...more(cases.length-shown.length,"case")]}function lockLines(report){const{lock}=report;if(!lock)return[];const changeList=({
title,noun,items})=>[{text:title,style:"bold"},...items.slice(0,MAX.changes).map(item=>indented("- ".concat(item))),...more(items.length-MAX.changes,noun)],fix=(0,_wp9.
DR)(report,_wp3.tZ,"take the new lock from beside the reports");return[...(0,_wp9.wz)(lock,_wp3.tZ).flatMap(changeList),...fix?[indented("Fix: ".concat(fix))]:[],
...(0,_wp9.a1)(lock,_wp3.tZ).flatMap(changeList)]}function toolTable(report,width){const rows=(0,_wp10.Q6)(report);if(rows.length===0)return report.coverage?[{text:(0,_wp10.
_)(report,_wp3.tZ)}]:[];const shown=rows.slice(0,MAX.tools),texts=aligned([["Tool","Outcome","Offered to","What it does"],...shown.map(({tool,verdict})=>[(0,_wp7.
tl)(tool.name,40),verdict,(0,_wp7.tl)((0,_wp10.y$)(report,tool,_wp3.tZ),50),(0,_wp10.wR)(tool,_wp3.tZ)])]),styles=["bold",...shown.map(({tone})=>STATUS_STYLES[tone])];
return[...texts.map((text,row)=>({text:(0,_wp7.tl)(text,2*width),style:styles[row]})),...more(rows.length-shown.length,"tool")]}function mutatorLines(cases){const rows=(0,_wp6.
or)(cases).filter(row=>row.onlyMutated>0).sort((a,b)=>b.onlyMutated-a.onlyMutated),list2=(0,_wp1.zN)(rows,MAX.mutators,row=>"".concat(_wp3.tZ.name(row.mutator),
" (").concat((0,_wp1.hS)(row.onlyMutated,"case"),")"));return list2?[{text:"Got through only when mutated: ".concat(list2)}]:[]}const list=({title,noun,items},max)=>[
...items.slice(0,max).map(item=>({text:"".concat(title,": ").concat(item)})),...more(items.length-max,noun)];function outputLines(report){const lines=(0,_wp11.V4)(
report);return lines.length>0?[{text:"".concat(_wp11.pK,":"),style:"bold"},...lines.map(indented)]:[]}function renderTerminal(report,{color,width=200}){const style=RESULT_STYLES[report.
result],rates=(0,_wp12.PC)(report),above=[[{text:(0,_wp5.Pl)(report),style},...rates?[{text:rates}]:[],...(0,_wp5.WJ)(report).map(text=>({text,style:"yellow"}))],
...causeLines(report),lockLines(report),(0,_wp11.Bw)(report,_wp3.tZ).flatMap(notice=>list(notice,MAX.obstacles)),outputLines(report),toolTable(report,Math.max(width,
80))],below=[[...mutatorLines(report.cases),...(0,_wp11.wv)(report,_wp3.tZ).flatMap(each=>list(each,each.noun==="warning"?MAX.warnings:MAX.asides))],[{text:["Re\
sult: ".concat(report.result),(0,_wp5.sX)(report,_wp3.tZ)].filter(Boolean).join(" \xB7 "),style}]],used=[...above,...below].reduce((sum,{length})=>sum+(length&&
length+1),2),table=caseTable(report,Math.max(MAX.lines-used,MIN_ROWS),Math.max(width,80)),paint=line=>color&&line.style?"\x1B[".concat(STYLES[line.style],"m").concat(
(0,_wp7.Fq)(line.text),"\x1B[0m\n"):"".concat((0,_wp7.Fq)(line.text),"\n");return[...above,table,...below].filter(lines=>lines.length>0).map(lines=>lines.map(paint).
join("")).join("\n")}}),30633:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{GH:()=>outOf,GK:()=>ifAny,Iu:()=>capitalised,Jw:()=>ofTries,
KN:()=>percent,hS:()=>counted,ik:()=>hundredths,oR:()=>joined,vP:()=>figure,zN:()=>some});const figure=count=>String(count).replace(/\B(?=(\d{3})+$)/g,","),counted=(count,noun)=>"".
concat(figure(count)," ").concat(noun).concat(count===1?"":"s"),ifAny=(count,label)=>count>0?"".concat(figure(count)," ").concat(label):"",joined=(parts,separator)=>parts.
filter(Boolean).join(separator);function some(items,max,show,separator=", "){const shown=items.slice(0,max).map(show).join(separator);return items.length>max?"".
concat(shown," and ").concat(figure(items.length-max)," more"):shown}const outOf=(part,whole,noun)=>"".concat(figure(part)," of ").concat(counted(whole,noun)),ofTries=(part,whole)=>"".
concat(figure(part)," of ").concat(figure(whole)," ").concat(whole===1?"try":"tries");function hundredths(share){const tenths=Math.round(share*1e3);return String(
(share>0&&share<1?Math.min(Math.max(tenths,1),999):tenths)/10)}const percent=share=>"".concat(hundredths(share),"%"),capitalised=text=>text.charAt(0).toUpperCase()+
text.slice(1)})};
