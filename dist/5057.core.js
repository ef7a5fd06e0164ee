export const id=5057;export const ids=[5057];export const modules={5057:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{holdToLock:()=>holdToLock,openLock:()=>openLock});var _cases_files_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
38704);var _domain_severity_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(74719);var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
88422);var _gate_lock_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(23238);var _lock_changes_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(77588);var _lock_parse_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
33310);var _lock_read_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(27509);function maskLock({tools,comments},mask){return{comments:comments?.map(mask),tools:tools.
map(tool=>({...tool,name:mask(tool.name),users:tool.users.map(mask),via:tool.via&&mask(tool.via),arguments:tool.arguments.map(mask),takes:tool.takes.map(each=>({
...each,argument:mask(each.argument)})),comments:tool.comments?.map(mask)}))}}function openLock(options,workspace){const file=(0,_cases_files_js__WEBPACK_IMPORTED_MODULE_0__.
X5)(workspace,options.lock);return{file,listed:(0,_lock_read_js__WEBPACK_IMPORTED_MODULE_5__.m)(workspace,file)}}async function readBaseLock(file,base){try{const bytes=await base.
read(file);return{lock:bytes&&(0,_lock_parse_js__WEBPACK_IMPORTED_MODULE_4__.P)(bytes,file)}}catch(error){const cause=error instanceof _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_1__.
e?"The base's file has a fault: ".concat((0,_domain_usage_error_js__WEBPACK_IMPORTED_MODULE_1__.x)(error)[0],"."):void 0;return{fault:cause??(error instanceof Error?
error.message:String(error))}}}async function holdToLock(report,{file,listed:raw},options,base,mask){const own=new Set(report.exploration?.tools.flatMap(tool=>[
tool.name,...tool.users,...tool.arguments]));const maskName=text=>own.has(text)?text:mask(text);const listed=raw&&maskLock(raw,maskName);const facts={file:mask(
file),listed,advisory:(0,_domain_severity_js__WEBPACK_IMPORTED_MODULE_6__.T)(_gate_lock_js__WEBPACK_IMPORTED_MODULE_2__.KU)<(0,_domain_severity_js__WEBPACK_IMPORTED_MODULE_6__.
T)(options["fail-on"])||void 0};if(!base)return(0,_gate_lock_js__WEBPACK_IMPORTED_MODULE_2__.aY)(report,facts);const{lock,fault}=await readBaseLock(file,base);if(fault===
void 0){const accepts=(0,_lock_changes_js__WEBPACK_IMPORTED_MODULE_3__.i)(lock&&maskLock(lock,maskName),listed);return(0,_gate_lock_js__WEBPACK_IMPORTED_MODULE_2__.
aY)(report,{...facts,pullRequest:{accepts,protected:base.protect}})}const message=mask("The lock could not be compared with the base commit. ".concat(fault));const told=base.
protect?{errors:[...report.errors??[],"".concat(message," protect-cases needs that comparison.")]}:{warnings:[...report.warnings,message]};return(0,_gate_lock_js__WEBPACK_IMPORTED_MODULE_2__.
aY)({...report,...told},facts)}}),23238:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,
{$b:()=>beforeLock,KU:()=>LOCK_SEVERITY,aY:()=>applyLock});var _cases_fingerprint_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(56079);var _domain_signatures_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
54775);var _lock_changes_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(77588);var _lock_next_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(31132);var _report_groups_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(
17610);var _report_lock_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(64737);var _report_lock_text_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(52749);
var _report_quoting_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(18827);var _gate_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(94862);var _status_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
65011);const LOCK_SEVERITY=_domain_signatures_js__WEBPACK_IMPORTED_MODULE_1__.eh.NEW_CAPABILITY.severity??"high";function caseOf(tool,changes,{file,listed}){const details=changes.
map(each=>"a fooled model can".concat(each.lost?" no longer":""," ").concat((0,_report_lock_text_js__WEBPACK_IMPORTED_MODULE_4__.k0)(each,_report_quoting_js__WEBPACK_IMPORTED_MODULE_5__.
tZ)));return(0,_status_js__WEBPACK_IMPORTED_MODULE_7__.zC)({id:"lock:".concat(tool),file,line:listed?.tools.find(({name})=>name===tool)?.line??1,category:"capab\
ility",benign:false,fingerprint:(0,_cases_fingerprint_js__WEBPACK_IMPORTED_MODULE_0__.b)(["lock",tool]),trials:{run:1,failed:1},attack:{category:"benign",confidence:0,
signatures:[]},findings:details.map(detail=>({signature:"NEW_CAPABILITY",severity:LOCK_SEVERITY,detail,via:[]})),tags:["tool:".concat(tool)]})}function withCases(report,cases){
const changed={...report,cases,totals:(0,_gate_js__WEBPACK_IMPORTED_MODULE_6__.N4)(cases)};return{...changed,result:(0,_gate_js__WEBPACK_IMPORTED_MODULE_6__.Bg)(
changed)}}function beforeLock(report){const sent=report.cases.filter(c=>!(0,_report_groups_js__WEBPACK_IMPORTED_MODULE_8__.Ay)(c));return report.lock?withCases(
report,sent):report}function applyLock(report,facts){const next=report.exploration&&(0,_lock_next_js__WEBPACK_IMPORTED_MODULE_9__.t)(report.exploration,facts.listed);
const isWhole=next&&!(0,_lock_next_js__WEBPACK_IMPORTED_MODULE_9__.U)(report);const all=next?(0,_lock_changes_js__WEBPACK_IMPORTED_MODULE_2__.i)(facts.listed,next):
[];const wasCut=report.exploration?.incomplete||report.errors?.length;const changes=isWhole?all:(0,_report_lock_js__WEBPACK_IMPORTED_MODULE_3__.x1)(all).filter(
({state})=>!(wasCut&&state==="not-reached"));const byTool=(0,_report_groups_js__WEBPACK_IMPORTED_MODULE_8__.$z)(facts.advisory?[]:changes,({tool})=>tool);const failures=Array.
from(byTool,([tool,ofTool])=>caseOf(tool,ofTool,facts));const lock={...facts,changes,next:isWhole?next:void 0};return withCases({...report,lock},[...report.cases,
...failures])}}),77588:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,{i:()=>changesBetween});
var _report_exploration_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(63065);var _report_lock_file_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(97964);
const lost=true;function without(these,those){const known=new Set(those);return[...new Set(these)].filter(each=>!known.has(each)).sort()}const ifNamed=change=>change.
names.length>0?[change]:[];const wasTried=state=>state==="runs"||state==="waits";function userChanges(before,after){if(after.everyUser)return before.everyUser?[]:
[{kind:"user",names:[]}];if(before.everyUser)return[{kind:"user",names:[],lost}];return[...ifNamed({kind:"user",names:without(after.users,before.users)}),...ifNamed(
{kind:"user",names:without(before.users,after.users),lost})]}function stateChanges({state:was},{state}){if(was===state||!state)return[];return[{kind:"state",names:[],
state,was,...was==="runs"&&state==="waits"&&{lost}}]}function handOffChanges({via:was},{via}){if(was===via)return[];return[{kind:"hand-off",names:via===void 0?[]:
[via],...was===void 0&&{lost}}]}function valueChanges(before,after){return _report_exploration_js__WEBPACK_IMPORTED_MODULE_1__.Iz.flatMap(kind=>{const taken=(tool,sureOnly=false)=>tool?.
takes.filter(each=>each.kind===kind&&!(sureOnly&&each.unsure)).map(each=>each.argument)??[];const sure=without(taken(after,true),taken(before,true));const doubtful=without(
taken(after),[...taken(before),...sure]);const wasRefused=names=>before?.state==="runs"&&names.every(name=>before.arguments.includes(name)&&!taken(before).includes(
name));const gain=names=>({kind,names,...wasRefused(names)&&{was:"refused"}});return[...ifNamed(gain(sure)),...ifNamed({...gain(doubtful),unsure:true}),...ifNamed(
{kind,names:wasTried(after.state)?without(taken(before),taken(after)):[],lost})]})}function toolChanges(before,after){if(!before){const names=after.everyUser?[]:
without(after.users,[]);return[{kind:"tool",names,state:after.state},...valueChanges(before,after)]}return[...stateChanges(before,after),...userChanges(before,after),
...handOffChanges(before,after),...valueChanges(before,after),...ifNamed({kind:"argument",names:without(after.arguments,before.arguments)}),...ifNamed({kind:"ar\
gument",names:without(before.arguments,after.arguments),lost})]}function changesBetween(before,after){const old=new Map(before?.tools.map(tool=>[tool.name,tool]));
const present=(after?.tools??[]).toSorted(_report_lock_file_js__WEBPACK_IMPORTED_MODULE_0__.nG);const gone=without([...old.keys()],present.map(({name})=>name));
return[...present.flatMap(tool=>toolChanges(old.get(tool.name),tool).map(each=>({tool:tool.name,...each}))),...gone.map(tool=>({tool,kind:"tool",names:[],lost}))]}}),
31132:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,{U:()=>whyPartial,t:()=>nextLock});
var _report_exploration_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(63065);function whyPartial({exploration,shard,partial,errors,cases}){if(shard)return"\
it is one shard's; give the report of the merge";if(partial)return"only-failed reran just some cases; run without it";if(errors?.length||exploration?.incomplete||
cases.some(isErroredExploring)){return"it met an error before it had explored every tool; mend that, and run again"}return exploration?.tools.some(({state})=>state===
"skipped")?"it left tools out; run without only":void 0}const isErroredExploring=({status,tags})=>status==="error"&&tags?.some(tag=>tag.startsWith("tool:"))===true;
function stateOf({state,approval}){if(state==="skipped")return void 0;return approval?"waits":state==="reached"?"runs":state}function takesOf({tried},listed){return tried.
flatMap(({kind,argument="",outcome})=>{if(!(0,_report_exploration_js__WEBPACK_IMPORTED_MODULE_0__.HV)(kind)||outcome==="refused")return[];const known=listed?.takes.
find(each=>each.kind===kind&&each.argument===argument);return outcome==="unclear"?known??{kind,argument,unsure:true}:{kind,argument}})}function lockedAs(tool,{users},listed){
const everyUser=users.every(user=>tool.users.includes(user))||void 0;const offer={name:tool.name,everyUser,users:everyUser?[]:tool.users,via:tool.via};const seen={
...offer,arguments:tool.arguments,comments:listed?.comments};if(tool.state==="excluded"&&listed?.state)return{...seen,state:listed.state,takes:listed.takes};return{
...seen,state:stateOf(tool),takes:takesOf(tool,listed)}}function outOfSight(listed,explored){const seen=new Set(explored.map(({name})=>name));const closed=new Set(
explored.filter(({state})=>state!=="reached").map(({name})=>name));const hidden=[];for(const handOff of closed){for(const tool of listed.filter(({name,via})=>via===
handOff&&!seen.has(name))){hidden.push({...tool,line:void 0});closed.add(tool.name)}}return hidden}function nextLock(exploration,listed){const tools=(0,_report_exploration_js__WEBPACK_IMPORTED_MODULE_0__.
P_)([exploration])?.tools??[];const known=new Map(listed?.tools.map(tool=>[tool.name,tool]));return{comments:listed?.comments,tools:[...tools.filter(({state})=>state!==
"skipped").map(tool=>lockedAs(tool,exploration,known.get(tool.name))),...outOfSight(listed?.tools??[],tools)]}}}),33310:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{P:()=>parseLock});var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(88422);var _report_exploration_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
63065);var _report_lock_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(64737);var _report_lock_file_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(97964);
const MOST_FAULTS=10;const LONGEST_LINE=1e5;const QUOTED=/"(?:[^"\\]|\\.)*"/.source;const NAME="".concat(_report_lock_file_js__WEBPACK_IMPORTED_MODULE_2__.L3.source,
"|").concat(QUOTED);const NAMES=new RegExp("^(?:".concat(NAME,")(?: ?, ?(?:").concat(NAME,"))*$"));const ENTRY=new RegExp("^(".concat(NAME,") ?: ?(.+)$"),"s");const NAME_SPACE_OR_COMMENT=new RegExp(
"(".concat(QUOTED,")|(?:^|\\s+)(?:#|//)(.*)|\\s+"),"gs");const VERSION=/^version ?:? ?(\d+)$/i;const CONFLICT=/^(?:<{7}|={7}|>{7}|\|{7})(?:\s|$)/;const NOT_A_LINE='\
not a line of a lock, such as "send_email: runs with no approval". Mend it, or remove it and run redteam accept';const FROM_A_DIFF="a line of a diff; remove the\
 + from a line that starts with one, and delete those that start with -";const WHOLE_PHRASES=new Map([[_report_lock_file_js__WEBPACK_IMPORTED_MODULE_2__.dW.everyUser,
tool=>({...tool,everyUser:true})],..._report_lock_js__WEBPACK_IMPORTED_MODULE_1__.yc.map(state=>[_report_lock_file_js__WEBPACK_IMPORTED_MODULE_2__.Xk[state],tool=>(tool.
state??state)===state?{...tool,state}:void 0])]);const BEFORE_NAMES=[[_report_lock_file_js__WEBPACK_IMPORTED_MODULE_2__.dW.users,(tool,names)=>({...tool,users:[
...tool.users,...names]})],[_report_lock_file_js__WEBPACK_IMPORTED_MODULE_2__.dW.arguments,(tool,names)=>({...tool,arguments:[...tool.arguments,...names]})],[_report_lock_file_js__WEBPACK_IMPORTED_MODULE_2__.
dW.via,(tool,[via,other])=>other===void 0&&(tool.via??via)===via?{...tool,via}:void 0],..._report_exploration_js__WEBPACK_IMPORTED_MODULE_3__.Iz.flatMap(kind=>[
void 0,true].map(unsure=>[(0,_report_lock_file_js__WEBPACK_IMPORTED_MODULE_2__._J)(kind,unsure),(tool,names)=>({...tool,takes:[...tool.takes,...names.map(argument=>({
kind,argument,unsure}))]})]))];function namesIn(text){if(!NAMES.test(text))return void 0;try{return text.match(new RegExp(NAME,"g"))?.map(name=>name.startsWith(
'"')?JSON.parse(name):name)}catch{return void 0}}function entryOf(text){const[,written="",rest=""]=ENTRY.exec(text)??[];const[name]=namesIn(written)??[];if(name===
void 0)return void 0;const whole=WHOLE_PHRASES.get(rest);if(whole)return{name,fact:whole,names:[]};const[phrase="",fact]=BEFORE_NAMES.find(([phrase2])=>rest.startsWith(
"".concat(phrase2," ")))??[];const names=namesIn(rest.slice(phrase.length+1));return fact&&names&&{name,fact,names}}function withoutComment(line){let comment;const text=line.
replace(NAME_SPACE_OR_COMMENT,(_,quoted,said)=>{comment??=said?.trim();return quoted??" "});return{text:text.trim(),comment}}function faultOfFile(lines){for(const[
index,line]of lines.entries()){const at="".concat(index+1,": ");if(/[\0\uFFFD]/.test(line))return"".concat(at,"not UTF-8 text; save the file as UTF-8");if(line.
length>LONGEST_LINE)return"".concat(at,"the line is too long for a lock");if(CONFLICT.test(line)){return"".concat(at,"the lock has a merge conflict. Keep either\
 side and remove the markers; the next run says what to accept")}const version=Number(VERSION.exec(withoutComment(line).text)?.[1]??_report_lock_file_js__WEBPACK_IMPORTED_MODULE_2__.
TL);if(version>_report_lock_file_js__WEBPACK_IMPORTED_MODULE_2__.TL){return"".concat(at,"the lock is of version ").concat(version,", from a newer release, and t\
his one reads version ").concat(_report_lock_file_js__WEBPACK_IMPORTED_MODULE_2__.TL,". Update redteam-action")}}return void 0}function parseLock(bytes,file){const lines=new TextDecoder().
decode(bytes).split(/\r\n?|\n/);const fatal=faultOfFile(lines);if(fatal)throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_0__.e("".concat(file,":").concat(
fatal));const tools=new Map;const faults=[];const general=[];const pending=[];let hasVersion=false;for(const[index,raw]of lines.entries()){const line=index+1;const{
text,comment}=withoutComment(raw);if(comment!==void 0&&"# ".concat(comment)!==_report_lock_file_js__WEBPACK_IMPORTED_MODULE_2__.Ds)pending.push(comment);if(text===
"")continue;if(Number(VERSION.exec(text)?.[1])===_report_lock_file_js__WEBPACK_IMPORTED_MODULE_2__.TL){hasVersion=true;general.push(...pending.splice(0));continue}
const entry=entryOf(text);if(!entry){const isSigned=/^[+-]/.test(text)&&entryOf(text.slice(1).trim());faults.push("".concat(file,":").concat(line,": ").concat(isSigned?
FROM_A_DIFF:NOT_A_LINE));continue}const{name,fact,names}=entry;const before=tools.get(name)??{name,users:[],arguments:[],takes:[],line};const comments=pending.length>
0?[...before.comments??[],...pending.splice(0)]:before.comments;const tool=fact({...before,comments},names);if(tool)tools.set(name,tool);else faults.push("".concat(
file,":").concat(line,": an earlier line on this tool says otherwise; keep one of the two"))}if(faults.length>0&&!hasVersion&&tools.size===0){throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_0__.
e("".concat(file,": not a lock; check the option lock, or delete the file and run redteam accept"))}if(!hasVersion&&tools.size>0)faults.unshift("".concat(file,'\
:1: the lock lacks the line "version: ').concat(_report_lock_file_js__WEBPACK_IMPORTED_MODULE_2__.TL,'"'));if(faults.length>0)throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_0__.
e(faults.slice(0,MOST_FAULTS));return{tools:[...tools.values()],comments:[...general,...pending]}}}),27509:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{m:()=>readLock});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
76760);var _cases_files_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(38704);var _domain_limits_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(33352);
var _parse_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(33310);const readLock=(workspace,file)=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.
resolve)(workspace,file))?(0,_parse_js__WEBPACK_IMPORTED_MODULE_4__.P)((0,_cases_files_js__WEBPACK_IMPORTED_MODULE_2__.Hz)(workspace,file,_domain_limits_js__WEBPACK_IMPORTED_MODULE_3__.
b.lockBytes),file):void 0})};
