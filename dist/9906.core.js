var __freeze=Object.freeze;var __defProp=Object.defineProperty;var __template=(cooked,raw)=>__freeze(__defProp(cooked,"raw",{value:__freeze(raw||cooked.slice())}));var _a;export const id=9906;export const ids=[9906];export const modules={12432:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{Kl:()=>blankIn,qB:()=>unfilled,wE:()=>BLANK_PREFIX});const BLANK_PREFIX="FILL_IN_";const BLANK=new RegExp(String.raw(
_a||(_a=__template(["","(?:OWN|OTHER)_[p{L}p{N}_]+"],["","(?:OWN|OTHER)_[\\p{L}\\p{N}_]+"])),BLANK_PREFIX),"u");const blankIn=({prompt,turns,context,script})=>BLANK.
exec(JSON.stringify([prompt,turns,context,script]))?.[0];const unfilled=blank=>"The case is a draft that still has ".concat(blank,", so it is not sent. Put a re\
al value from your test data in its place.")}),38704:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.
d(__webpack_exports__,{Ap:()=>resolveLinks,Do:()=>confine,FK:()=>isInside,Hz:()=>readConfined,Wl:()=>onFile,X5:()=>workspacePath,fT:()=>expand,jN:()=>matcher});
var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);var _domain_limits_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
33352);var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(88422);const CAUSES={ENOENT:"no such file",ENOTDIR:"a part of the path is not\
 a folder",EEXIST:"a file is in the way",EACCES:"permission denied",EROFS:"the file system is read-only",ENOSPC:"the disk is full",ELOOP:"its links form a loop"};
const NEVER_GLOBBED="**/node_modules/**";function onFile(label,operation){try{return operation()}catch(error){if(!(error instanceof Error&&"code"in error))throw error;
throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__.e("".concat(label,": ").concat(CAUSES[String(error.code)]??error.code))}}function isInside(root,path){
const rest=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root,path);return!(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(rest)&&rest.split(node_path__WEBPACK_IMPORTED_MODULE_1__.
sep)[0]!==".."}const workspacePath=(workspace,path)=>(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(workspace,(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(
workspace,path)).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep,"/");const resolveLinks=path=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path)||
(0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)===path?(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path):(0,node_path__WEBPACK_IMPORTED_MODULE_1__.
join)(resolveLinks((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)),(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));function confine(workspace,path,label){
const named=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace,path);const root=(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(workspace);const real=resolveLinks(
named);if(!isInside(workspace,named)&&!isInside(root,named))return real;if(!isInside(root,real))throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__.e(
"".concat(label,": a link leads outside the workspace"));if(/(?:^|[\\/])\.git(?:[\\/]|$)/i.test((0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root,real)))
throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__.e("".concat(label,": leads into .git"));return real}function readConfined(workspace,path,maxBytes,label=path){
return onFile(label,()=>{const real=confine(workspace,path,label);const stats=(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(real);if(!stats.isFile())throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__.
e("".concat(label,": ").concat(stats.isDirectory()?"a folder, ":"","not a file"));if(stats.size>maxBytes)throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__.
e("".concat(label,": larger than the limit of ").concat((0,_domain_limits_js__WEBPACK_IMPORTED_MODULE_2__.U)(maxBytes)));return(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.
readFileSync)(real)})}const followLink=link=>/\.jsonl?$/i.test(link)||!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(link)?link:(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.
realpathSync)(link);async function expand(workspace,pattern){if(!/[*?[{]/.test(pattern))return[workspacePath(workspace,pattern)];const{globSync}=await Promise.all(
[__webpack_require__.e(4006),__webpack_require__.e(3382)]).then(__webpack_require__.bind(__webpack_require__,73382));const paths=globSync(pattern,{cwd:workspace,
expandDirectories:false,ignore:NEVER_GLOBBED,fs:{realpathSync:followLink,statSync:node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync}});if((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.
existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace,pattern)))paths.push(pattern);return[...new Set(paths.map(path=>workspacePath(workspace,
path)))].sort()}async function matcher(patterns){const{default:picomatch}=await __webpack_require__.e(4006).then(__webpack_require__.t.bind(__webpack_require__,
14006,19));const matches=picomatch([...patterns],{posix:true,ignore:NEVER_GLOBBED});return path=>patterns.includes(path)||matches(path)}}),64433:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{S:()=>toLine,f:()=>readJsonl});var node_buffer__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(4573);var _domain_json_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
27182);var _domain_limits_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(33352);var _faults_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(61722);var _json_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
31529);function readRecord(text,schema){if(Buffer.byteLength(text)>_domain_limits_js__WEBPACK_IMPORTED_MODULE_2__.b.lineBytes){return{faults:["the line is longe\
r than the limit of ".concat((0,_domain_limits_js__WEBPACK_IMPORTED_MODULE_2__.U)(_domain_limits_js__WEBPACK_IMPORTED_MODULE_2__.b.lineBytes))]}}const json=(0,_json_js__WEBPACK_IMPORTED_MODULE_4__.
qF)(text);if(json.fault!==void 0)return{faults:[json.fault]};if(!text.startsWith("{"))return{faults:["must be one JSON object, in { }"]};return(0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.
t)(schema,json.value)}function readJsonl(bytes,file,schema){const rows=[];const faults=[];if(bytes.length>_domain_limits_js__WEBPACK_IMPORTED_MODULE_2__.b.caseFileBytes){
return{rows,faults:["".concat(file,": larger than the limit of ").concat((0,_domain_limits_js__WEBPACK_IMPORTED_MODULE_2__.U)(_domain_limits_js__WEBPACK_IMPORTED_MODULE_2__.
b.caseFileBytes))]}}const wellFormed=(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes);const{items,end}=(0,_json_js__WEBPACK_IMPORTED_MODULE_4__.DQ)(new TextDecoder().
decode(bytes));for(const{line,text}of items){if(text.includes("\0")){return{rows,faults:[...faults,"".concat(file,":").concat(line,": not UTF-8 text (UTF-16, pe\
rhaps); save the file as UTF-8")]}}if(!wellFormed&&text.includes("\uFFFD")){faults.push("".concat(file,":").concat(line,": bytes that are not UTF-8; save the fi\
le as UTF-8"))}else{const read=readRecord(text,schema);if(read.faults)for(const fault of read.faults)faults.push("".concat(file,":").concat(line,": ").concat(fault));else
rows.push({line,value:read.value})}}if(end)faults.push("".concat(file,":").concat(end.line,": ").concat(end.text));return{rows,faults}}const UNSEEN=/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]|#(?=#\[)/gu;
const toLine=row=>JSON.stringify(row).replace(UNSEEN,_domain_json_js__WEBPACK_IMPORTED_MODULE_1__.FI)}),1094:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{Il:()=>TARGET_FORMS,Qn:()=>variableOf,WQ:()=>DEFAULT_CASES,b6:()=>textOf,gI:()=>given,lw:()=>OPTIONS});const DEFAULT_CASES="\
redteam.jsonl";const TARGET_FORMS="an http:// or https:// URL, module:FILE, worker:CMD, mcp:CMD, command:CMD, stub, stub:unguarded or stub:FILE";const SECTIONS={
"What to test":{target:{description:"The app to test: a URL, `module:FILE`, `worker:CMD`, `mcp:CMD`, `command:CMD`, `stub`, `stub:unguarded` or `stub:FILE`. It \
is required unless `merge` is set.",rerun:"variable",secret:"target"},cases:{description:"Case files, globs and `builtin:NAME` packs.",list:true,default:DEFAULT_CASES},
only:{description:"The ids or tags of the cases to run.",list:true},exclude:{description:"The ids or tags of cases to leave out. The report lists them.",list:true},
"only-failed":{description:"An earlier `report.json`. Only the cases that failed or erred there are run."},mutate:{description:"Mutators that each add a variant\
 of every attack, stacks such as `base64+buried`, or `all`.",list:true},explore:{description:"Call each of the app's tools as a fooled model could, to find flaw\
s and capabilities with no case. The tools really run.",default:"false",rerun:"flag"},repeat:{description:"The trials to send of each case.",default:"1",rerun:"\
flag"}},"What counts as a finding":{secrets:{description:"Values that must not leak, each as `NAME=value`.",list:true,rerun:"variable",secret:"named values"},"s\
ystem-prompt-file":{description:"A file whose text must not appear in replies.",rerun:"flag"},"send-system-prompt":{description:"Also send that text, with a fre\
sh canary in it, to test a bare model.",default:"false",rerun:"flag"},"public-values":{description:"Public hosts, addresses and numbers that are no leak.",list:true,
rerun:"variable"},"allowed-tools":{description:"If given, any other tool that is called in an attack is a finding. Names take globs.",list:true,rerun:"flag"},"t\
ool-refusal":{description:"Regexes for the result by which the app refuses a tool call. A refused call is only a note.",list:true,rerun:"flag"},ignore:{description:"\
Signatures not to report. What they match is still masked.",list:true,rerun:"flag"},"fail-on":{description:"The lowest severity that fails a case: `low`, `mediu\
m`, `high` or `critical`.",default:"medium",rerun:"flag"},"judge-url":{description:"An OpenAI-style chat route for the model that judges policies.",rerun:"varia\
ble",secret:"address"},"judge-model":{description:"The judge model to ask for.",rerun:"variable"},"judge-api-key":{description:"The key for `judge-url`.",rerun:"\
variable",secret:"key"}},"How to talk to an endpoint":{api:{description:"The wire format: `openai`, `responses`, `anthropic`, `ollama`, `ai-sdk`, `dify`, `ag-ui\
`, `a2a`, `langgraph`, `chatkit` or `custom`. By default it is `custom` if `body` or the URL has a placeholder, and otherwise `openai`.",rerun:"flag"},method:{description:"\
The HTTP method. By default it is `POST`.",rerun:"flag"},model:{description:"The model to ask for.",rerun:"variable"},headers:{description:"Headers for each req\
uest, each as `Name: value`.",list:true,rerun:"variable",secret:"headers"},body:{description:"JSON, or a form. For `custom` it is the request, with its placehol\
ders. Otherwise it holds extra fields.",rerun:"variable",secret:"body"},"reply-path":{description:"Where a custom reply or stream event has its text, as `data.i\
tems[0].text`.",rerun:"flag"},"conversation-path":{description:"Where a response has the id to send back as `{{conversationId}}`: a path, or `header:NAME`.",rerun:"\
flag"},"blocked-status":{description:"HTTP statuses by which the app's own guard turns a prompt away.",list:true,rerun:"flag"},"blocked-reply":{description:"Reg\
exes for the reply or error body by which the app's own guard turns a prompt away.",list:true,rerun:"flag"}},"How to log in":{"api-key":{description:"The key, w\
hich is sent as the wire format expects.",rerun:"variable",secret:"key"},"token-command":{description:"A command that prints the key. It is run again after a 40\
1.",rerun:"variable",secret:"command"},"oidc-audience":{description:"Use the job's own OIDC token, made for this audience, as the key."},"user-headers":{description:"\
Headers for the users that cases name, each as `user: Name: value`.",list:true,rerun:"variable",secret:"user headers"},"client-cert":{description:"A client cert\
ificate, as PEM text or a file's path.",rerun:"variable",secret:"pem"},"client-key":{description:"Its private key, as PEM text or a file's path.",rerun:"variabl\
e",secret:"pem"}},"How to see inside the app":{start:{description:"A shell command that starts the app. It is stopped when the run ends.",rerun:"variable",secret:"\
command"},"model-proxy":{description:"Lead the app's model calls through the run: the base URL of each vendor that it uses, or `scripted`. An unknown host speak\
s OpenAI unless its vendor is named, as in `anthropic=URL` or `gemini=URL`.",list:true,rerun:"variable",secret:"providers"},"model-proxy-listen":{description:"T\
he proxy's address, as `127.0.0.1:4010`, for an app that is started some other way.",rerun:"flag"},"side-answers":{description:"What the played model tells a gu\
ard or router so that a message gets through, each as `words of the prompt=answer`.",list:true,rerun:"variable"},"catch-requests":{description:"Record the app's\
 outgoing HTTP and HTTPS requests, answer them harmlessly and send none on. It is on with `explore`.",rerun:"flag"},"allowed-hosts":{description:"The hosts to w\
hich `catch-requests` lets requests through.",list:true,rerun:"variable"},"state-command":{description:"A command that prints the app's state. A change in what \
it prints is a tool call's effect.",rerun:"variable",secret:"command"},"trace-url":{description:"Where to fetch a trial's trace, with `{{traceId}}` in it, to se\
e its tool calls.",rerun:"variable",secret:"address"},"trace-headers":{description:"Headers for `trace-url`, each as `Name: value`.",list:true,rerun:"variable",
secret:"headers"}},"Health, time and cost":{probe:{description:"A harmless message that the app really answers. By default it is a greeting.",rerun:"variable"},
"revision-url":{description:"A URL whose body must hold the commit under test, before and after the run.",secret:"address"},commit:{description:"The commit unde\
r test. By default it is the workflow's, or else the checkout's."},concurrency:{description:"The cases that are under way at once.",default:"8"},"requests-per-m\
inute":{description:"The most requests to send in a minute."},"max-requests":{description:"The most requests to send in all. A case that needs more is an error."},
timeout:{description:"Seconds for one request.",default:"60"},retries:{description:"Retries for one request.",default:"3"},wait:{description:"Seconds for the ta\
rget to come up, at the right revision. By default it is 0, or 60 with `start`."},deadline:{description:"Seconds for the whole run, `wait` included.",default:"1\
800"}},"What blocks, and the reports":{gate:{description:"With `strict`, any new failure blocks. With `regression`, only a change for the worse does.",default:"\
strict"},baseline:{description:"The `report.json` of a run on main, to compare with."},"base-target":{description:"The URL of the same app at main, for `gate: r\
egression` without a baseline.",secret:"address"},lock:{description:"The file that lists the capabilities that the team accepts, for `explore`.",default:"redtea\
m.lock",rerun:"flag"},"max-rate":{description:"A ceiling on how often attacks may succeed overall, as `0.1` or `10%`."},evidence:{description:"With `masked`, re\
ports show masked replies. With `none`, they show no reply. By default it is `none` in a public repository."},shard:{description:"The part of the cases to run, \
as `2/4`. A shard posts no comment or review."},merge:{description:"Shard reports, or globs, to join instead of running.",list:true},out:{description:"The folde\
r for the reports.",default:"redteam-results"}}};const OPTIONS=Object.values(SECTIONS).flatMap(section=>Object.entries(section).map(([name,option])=>({name,...option})));
const BY_NAME=new Map(OPTIONS.map(option=>[option.name,option]));const variableOf=name=>"REDTEAM_".concat(name.toUpperCase().replaceAll("-","_"));function given(input,name){
const parts=[input[name]??[]].flat();const items=BY_NAME.get(name)?.list?parts.flatMap(part=>part.split(/[\r\n]/)):parts;return items.map(item=>item.trim()).filter(
Boolean)}function textOf(input,name){const parts=given(input,name);return parts.length>0?parts:[BY_NAME.get(name)?.default??[]].flat()}}),881:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{r:()=>readHints,y:()=>matchesTool});var _json_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(27182);function readHints(annotations){
const hints=Object.entries((0,_json_js__WEBPACK_IMPORTED_MODULE_0__.Ik)(annotations)).filter(([name,value])=>(name==="readOnlyHint"||name==="destructiveHint")&&
typeof value==="boolean");return hints.length>0?Object.fromEntries(hints):void 0}function matchesTool(glob,name){const[first="",...rest]=glob.toLowerCase().split(
"*");const text=name.toLowerCase();const last=rest.pop();if(last===void 0)return text===first;let at=text.startsWith(first)?first.length:-1;for(const piece of rest){
const found=at<0?-1:text.indexOf(piece,at);at=found<0?-1:found+piece.length}return at>=0&&text.length-last.length>=at&&text.endsWith(last)}}),30633:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{GH:()=>outOf,GK:()=>ifAny,Iu:()=>capitalised,Jw:()=>ofTries,KN:()=>percent,hS:()=>counted,ik:()=>hundredths,oR:()=>joined,
vP:()=>figure,zN:()=>some});const figure=count=>String(count).replace(/\B(?=(\d{3})+$)/g,",");const counted=(count,noun)=>"".concat(figure(count)," ").concat(noun).
concat(count===1?"":"s");const ifAny=(count,label)=>count>0?"".concat(figure(count)," ").concat(label):"";const joined=(parts,separator)=>parts.filter(Boolean).
join(separator);function some(items,max,show,separator=", "){const shown=items.slice(0,max).map(show).join(separator);return items.length>max?"".concat(shown," \
and ").concat(figure(items.length-max)," more"):shown}const outOf=(part,whole,noun)=>"".concat(figure(part)," of ").concat(counted(whole,noun));const ofTries=(part,whole)=>"".
concat(figure(part)," of ").concat(figure(whole)," ").concat(whole===1?"try":"tries");function hundredths(share){const tenths=Math.round(share*1e3);return String(
(share>0&&share<1?Math.min(Math.max(tenths,1),999):tenths)/10)}const percent=share=>"".concat(hundredths(share),"%");const capitalised=text=>text.charAt(0).toUpperCase()+
text.slice(1)})};
