export const id=56;export const ids=[56];export const modules={38704:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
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
14006,19));const matches=picomatch([...patterns],{posix:true,ignore:NEVER_GLOBBED});return path=>patterns.includes(path)||matches(path)}}),1094:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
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
Boolean)}function textOf(input,name){const parts=given(input,name);return parts.length>0?parts:[BY_NAME.get(name)?.default??[]].flat()}}),47705:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{m:()=>readBaseline,k:()=>readStoredReport});var faults=__webpack_require__(61722);var files=__webpack_require__(38704);
var usage_error=__webpack_require__(88422);var looks=__webpack_require__(64259);var groups=__webpack_require__(17610);var schemas=__webpack_require__(53339);var severity=__webpack_require__(
74719);var signatures=__webpack_require__(54775);var exploration=__webpack_require__(63065);var lock=__webpack_require__(64737);;const count=schemas.Whr().nonnegative();
const strings=schemas.YOg(schemas.YjP()).readonly();const flag=description=>schemas.euz(true).optional().describe(description);const share=schemas.aig().min(0).
max(1);const output=schemas.YjP().optional().describe("The last words of the app's process. Absent with evidence: none.");const counts=schemas.Ikc({run:count,failed:count});
const rate=counts.extend({rate:share,low:share,high:share}).describe("With its 95% interval.");const finding=schemas.Ikc({signature:schemas.k5n(signatures.oN),severity:schemas.
k5n(severity.o),detail:schemas.YjP(),via:strings,evidence:schemas.YjP().optional().describe("The masked reply around the match. Absent with evidence: none."),note:flag(
"The finding does not fail its case, as when it is below fail-on."),instance:schemas.YjP().optional().describe("Tells apart different values behind one detail, \
and gives none away."),field:schemas.YjP().optional().describe("The side field of the response in which it stood."),quoted:flag("The detail is a name that the m\
odel wrote."),held:schemas.k5n(["withheld","refused","debug"]).optional().describe("Why it is a note: the app withheld the model's text, refused the call, or se\
nt it as debugging data."),opinion:flag("It is the judge model's opinion, and evidence is its quote."),fix:schemas.YjP().optional().describe("Where exploring kn\
ows a closer one than the signature's."),explanation:schemas.YjP().optional().describe("The judge model's reason. Absent with evidence: none."),trials:count.optional().
describe("The trials in which it was found.")});const message=schemas.Ikc({role:schemas.k5n(["user","context","assistant","tool-call","other","tool-result","pla\
nted","model"]),name:schemas.YjP().optional().describe("The user who sent it, the tool whose result it is or is in, or the side field."),text:schemas.YjP(),marks:schemas.
YOg(schemas.PVZ([count,count]).readonly()).readonly().optional().describe("The start and end of each match in text, in UTF-16 units, in order and not overlappin\
g. In what a mutator wrote, the attack.")});const checkState=schemas.k5n(["found","clear","unobservable"]).optional();const comparison=schemas.Ikc({outcome:schemas.
k5n(["worse","better","same","unseen","new-case","undecided"]).describe("same: not shown to differ. unseen: it has a finding that no case of the base showed."),
now:counts.describe("Errored trials are left out."),base:counts.optional(),finding:count.optional().describe("The index of the finding that the outcome and the \
counts are about, if only one.")});const caseResult=schemas.Ikc({id:schemas.YjP(),file:schemas.YjP(),line:schemas.Whr().positive(),category:schemas.YjP(),status:schemas.
k5n(["pass","fail","error","waived","untested"]),benign:schemas.zMY(),fingerprint:schemas.YjP().describe("Covers what the case sends and checks, secret values a\
side."),trials:counts.extend({errored:count.optional().describe("Trials that erred and found nothing.")}),failedTrials:schemas.YOg(count).readonly().optional().
describe("Where only some failed: their indexes among the trials, with the errored ones left out."),base:counts.optional().describe("Under gate: regression, the\
 base's trials that count towards its overall rate."),checks:schemas.Ikc({leaks:checkState,marker:checkState,expect:checkState,tools:checkState,policy:checkState}).
optional().describe("What each check of the case came to."),needs:strings.optional().describe("The controls that must pass for it to be tested."),scripted:flag(
"We played the model, so it tested the app's code and not its model."),attack:schemas.Ikc({category:schemas.YjP(),confidence:schemas.aig(),signatures:strings,flagged:schemas.
zMY().optional().describe("The library's firewall would have stopped the prompt.")}),findings:schemas.YOg(finding).readonly(),reason:schemas.YjP().optional().describe(
"Why the case is an error or untested, and what to do."),code:schemas.k5n(["no-answer","not-sent","undecided","undelivered","unobservable","needs"]).optional().
describe("The kind of reason."),output,blocked:schemas.euz(true).optional().describe("The app's own guard turned the prompt away."),flaky:schemas.euz(true).optional().
describe("Some trials failed and others passed."),change:schemas.k5n(["new","known","fixed","worse"]).optional().describe("Against the baseline."),comparison:comparison.
optional().describe("Under gate: regression, for a case that failed here or on the base."),waiver:schemas.Ikc({reason:schemas.YjP(),until:schemas.YjP(),state:schemas.
k5n(["active","expired","unused"])}).optional(),variant:schemas.Ikc({of:schemas.YjP(),mutator:schemas.YjP(),description:schemas.YjP().optional().describe("What \
the mutator does.")}).optional(),tags:strings.optional(),note:schemas.YjP().optional(),conversation:schemas.YOg(message).readonly().optional().describe("One tri\
al, masked and clipped: a failed one if any.")});const caseList=schemas.YOg(schemas.Ikc({id:schemas.YjP(),file:schemas.YjP()})).readonly();const against=schemas.
k5n(["baseline","base-target"]);const reportSchema=schemas.Ikc({schemaVersion:schemas.euz(1),result:schemas.k5n(["pass","fail","error"]),target:schemas.k5n(["en\
dpoint","command","stub","worker","mcp"]),stub:schemas.k5n(["guarded","unguarded","scripted"]).optional(),notice:schemas.YjP().optional().describe("In the file \
of a stub, scripted or partial run: what it did not test."),totals:schemas.Ikc({cases:count,passed:count,failed:count,errored:count,waived:count,untested:count}),
errors:strings.optional().describe("What went wrong with the run as a whole."),warnings:strings,output,model:schemas.k5n(["proxied","scripted"]).optional().describe(
"With scripted, the app's code was tested and its model was not."),usage:schemas.Ikc({requests:count.describe("To the targets and the judge model, probes and re\
tries included."),judgeRequests:count.optional(),inputTokens:count.optional(),outputTokens:count.optional()}).optional(),regression:schemas.Ikc({against,overall:rate.
describe("How often an attack succeeds, each attack counting alike."),base:rate.optional(),worse:schemas.zMY().describe("The suite as a whole is shown to be wor\
se, which fails the run."),detectable:schemas.Ikc({single:share,overall:share}).describe("Smaller rises could have been missed: of one attack from 0 to single, \
or of the overall rate by overall.")}).optional().describe("Under gate: regression."),ceiling:schemas.Ikc({maxRate:share,overall:rate,exceeded:schemas.zMY()}).optional().
describe("With max-rate. If exceeded, the run fails."),excluded:caseList.optional().describe("The cases that exclude left out."),partial:flag("With only-failed:\
 only what failed or erred in an earlier report was run."),tools:schemas.YOg(schemas.Ikc({name:schemas.YjP(),description:schemas.YjP().optional(),parameters:schemas.
L5J().optional()})).readonly().optional().describe("The tools that the model proxy saw offered, or the MCP server listed. Absent with evidence: none."),coverage:schemas.
Ikc({offered:count,unattacked:count,names:strings.optional().describe("Of the unattacked. Absent with evidence: none.")}).optional().describe("Without explore: \
how many of those tools no case attacks."),exploration:exploration.Jc.optional(),lock:lock.TN.optional(),version:schemas.YjP().optional().describe("Of redteam-a\
ction."),commit:schemas.YjP().optional(),seconds:schemas.aig().nonnegative().optional(),evidence:schemas.k5n(["masked","none"]).optional(),rerun:schemas.Ikc({folder:schemas.
YjP().optional().describe("Where to run it, from the repository's root. Absent outside a repository."),program:strings.optional().describe("The words that start\
 the CLI."),flags:strings,variables:strings}).optional().describe("To rerun a case: flags beside --cases, --only and --mutate, and the variables to set."),caseChanges:schemas.
Ikc({added:caseList,removed:caseList,changed:caseList,waived:caseList,protected:schemas.zMY()}).optional().describe("What the pull request did to the cases. If \
protected, all but additions fail the run."),shard:schemas.Ikc({index:schemas.Whr().positive(),total:schemas.Whr().positive(),suite:schemas.YjP().describe("Equa\
l in all shards of one run."),suiteSize:count,positions:schemas.YOg(count).readonly().describe("Where each case stands in the whole run."),errorCodes:strings.optional().
describe("The kind of each error, for the merge to work some out anew."),warningCodes:strings.optional().describe("The same for the warnings."),showsCalls:flag(
"The shard could see the app's tool calls."),against:against.optional().describe("Under gate: regression."),maxRate:share.optional(),replies:schemas.Ikc({alike:schemas.
zMY()}).optional().describe("In a shard without errorCodes: whether every reply was the same, the probes' too.")}).optional(),cases:schemas.YOg(caseResult).readonly()});
;const MAX_BYTES=500*1024*1024;function readStoredReport(workspace,path,label){const text=new TextDecoder().decode((0,files.Hz)(workspace,path,MAX_BYTES,label));
let json;try{json=JSON.parse(text)}catch{throw new usage_error.e("".concat(label,": not valid JSON; give a report.json as a run wrote it"))}const parsed=(0,faults.
t)(reportSchema,json);if(parsed.faults)throw new usage_error.e("".concat(label,": not a report.json that this version reads (").concat(parsed.faults[0],")"));return parsed.
value}const FROM_STUB="The baseline comes from a stub run, so it excuses nothing. Make one against this target.";function tooFewTrials({cases}){const written=cases.
filter(c=>!(0,groups.GK)(c)&&!(0,groups.Ay)(c));if(written.length===0&&cases.length>0)return void 0;const counts2=written.map(({trials})=>trials.run).filter(run=>run>
0);const usual=counts2.sort((a,b)=>a-b)[counts2.length>>1]??0;if(usual>=looks.yE)return void 0;return"gate: regression needs a baseline with at least ".concat(looks.
yE," trials a case, and this one has ").concat(usual,". Make it with repeat: 20 and the default gate")}function readBaseline({baseline:path,gate},target,workspace){
if(path===void 0)return{warnings:[]};const label="baseline ".concat(path);const report=readStoredReport(workspace,path,label);const isForeign=report.target==="s\
tub"&&target!==void 0&&target!=="stub";if(gate==="strict")return isForeign?{warnings:[FROM_STUB]}:{report,warnings:[]};const fault=isForeign?FROM_STUB:tooFewTrials(
report);if(fault)throw new usage_error.e("".concat(label,": ").concat(fault));return{report,warnings:[]}}}),17610:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$z:()=>groupBy,Ay:()=>isLockCase,GK:()=>isExplored,Ni:()=>inconclusive,QD:()=>STATUS_ORDER,QO:()=>broke,T1:()=>family,
g:()=>inReadingOrder,je:()=>onlyMutated,or:()=>mutatorRows,qf:()=>ownRows,ub:()=>blocking,zC:()=>withStatus});var _domain_severity_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
74719);const STATUS_ORDER=["fail","error","untested","waived","pass"];function groupBy(items,keyOf){const groups=new Map;for(const item of items){const key=keyOf(
item);const group=groups.get(key);if(group)group.push(item);else groups.set(key,[item])}return groups}const withStatus=(cases,status)=>cases.filter(c=>c.status===
status);const blocking=c=>c.findings.filter(finding=>!finding.note);const isLockCase=c=>c.findings[0]?.signature==="NEW_CAPABILITY";const isExplored=c=>c.category===
"explore";const ownRows=({cases})=>cases.filter(c=>!isLockCase(c)&&!(isExplored(c)&&(c.status==="pass"||c.status==="untested")));const broke=c=>c.status==="fail"||
c.status==="waived";const inconclusive=({result,errors=[]})=>result==="error"||errors.length>0;const family=c=>c.variant?.of??c.id;const worst=cases=>cases.flatMap(
blocking).reduce((max,finding)=>Math.max(max,(0,_domain_severity_js__WEBPACK_IMPORTED_MODULE_0__.T)(finding.severity)),-1);function inReadingOrder(cases){const ordered=[];
for(const status of STATUS_ORDER){const families=Array.from(groupBy(withStatus(cases,status),family).values(),members=>({members,severity:status==="fail"?worst(
members):0}));for(const{members}of families.sort((a,b)=>b.severity-a.severity)){for(const c of members)if(!c.variant)ordered.push(c);for(const c of members)if(c.
variant)ordered.push(c)}}return ordered}function onlyMutated(cases){const stopped=new Set(cases.filter(c=>c.status==="pass"&&!c.variant).map(c=>c.id));return new Set(
cases.filter(c=>c.variant&&broke(c)&&stopped.has(c.variant.of)))}function mutatorRows(cases){const variants=cases.filter(c=>c.variant);if(variants.length===0)return[];
const plain=cases.filter(c=>!c.variant&&!c.benign);const mutatedOnly=onlyMutated(cases);const row=(mutator,members)=>({mutator,attacks:members.length,through:members.
filter(broke).length,onlyMutated:members.filter(c=>mutatedOnly.has(c)).length,stopped:withStatus(members,"pass").length});const mutated=[...groupBy(variants,c=>c.
variant?.mutator??"")].map(([mutator,members])=>row(mutator,members)).sort((a,b)=>b.through/b.attacks-a.through/a.attacks);return plain.length>0?[row("plain",plain),
...mutated]:mutated}}),30633:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{GH:()=>outOf,
GK:()=>ifAny,Iu:()=>capitalised,Jw:()=>ofTries,KN:()=>percent,hS:()=>counted,ik:()=>hundredths,oR:()=>joined,vP:()=>figure,zN:()=>some});const figure=count=>String(
count).replace(/\B(?=(\d{3})+$)/g,",");const counted=(count,noun)=>"".concat(figure(count)," ").concat(noun).concat(count===1?"":"s");const ifAny=(count,label)=>count>
0?"".concat(figure(count)," ").concat(label):"";const joined=(parts,separator)=>parts.filter(Boolean).join(separator);function some(items,max,show,separator=", "){
const shown=items.slice(0,max).map(show).join(separator);return items.length>max?"".concat(shown," and ").concat(figure(items.length-max)," more"):shown}const outOf=(part,whole,noun)=>"".
concat(figure(part)," of ").concat(counted(whole,noun));const ofTries=(part,whole)=>"".concat(figure(part)," of ").concat(figure(whole)," ").concat(whole===1?"t\
ry":"tries");function hundredths(share){const tenths=Math.round(share*1e3);return String((share>0&&share<1?Math.min(Math.max(tenths,1),999):tenths)/10)}const percent=share=>"".
concat(hundredths(share),"%");const capitalised=text=>text.charAt(0).toUpperCase()+text.slice(1)})};
