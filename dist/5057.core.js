export const id=5057,ids=[5057],modules={5057:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.r(_wpe_),_wpr_.d(_wpe_,{holdToLock:()=>holdToLock,
openLock:()=>openLock});var _wp0=_wpr_(38704),_wp4=_wpr_(74719),_wp3=_wpr_(88422),_wp5=_wpr_(23238),_wp6=_wpr_(77588),_wp2=_wpr_(33310),_wp1=_wpr_(27509);function maskLock({
tools,comments},mask){return{comments:comments?.map(mask),tools:tools.map(tool=>({...null,...tool,name:mask(tool.name),users:tool.users.map(mask),via:tool.via&&mask(tool.
via),arguments:tool.arguments.map(mask),takes:tool.takes.map(each=>({...null,...each,argument:mask(each.argument)})),comments:tool.comments?.map(mask)}))}}function openLock(options,workspace){
const file=(0,_wp0.X5)(workspace,options.lock);return{file,listed:(0,_wp1.m)(workspace,file)}}async function readBaseLock(file,base){try{const bytes=await base.
read(file);return{lock:bytes&&(0,_wp2.P)(bytes,file)}}catch(error){return{fault:(error instanceof _wp3.e?"The base's file has a fault: ".concat((0,_wp3.x)(error)[0],
"."):void 0)??(error instanceof Error?error.message:String(error))}}}async function holdToLock(report,{file,listed:raw},options,base,mask){const own=new Set(report.
exploration?.tools.flatMap(tool=>[tool.name,...tool.users,...tool.arguments])),maskName=text=>own.has(text)?text:mask(text),listed=raw&&maskLock(raw,maskName),facts={
file:mask(file),listed,advisory:(0,_wp4.T)(_wp5.KU)<(0,_wp4.T)(options["fail-on"])||void 0};if(!base)return(0,_wp5.aY)(report,facts);const{lock,fault}=await readBaseLock(
file,base);if(fault===void 0){const accepts=(0,_wp6.i)(lock&&maskLock(lock,maskName),listed);return(0,_wp5.aY)(report,{...null,...facts,pullRequest:{accepts,protected:base.
protect}})}const message=mask("The lock could not be compared with the base commit. ".concat(fault)),told=base.protect?{errors:[...report.errors??[],"".concat(message,
" protect-cases needs that comparison.")]}:{warnings:[...report.warnings,message]};return(0,_wp5.aY)({...null,...report,...told},facts)}}),23238:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{$b:()=>beforeLock,KU:()=>LOCK_SEVERITY,aY:()=>applyLock});var _wp4=_wpr_(56079),_wp0=_wpr_(54775),_wp8=_wpr_(77588),_wp7=_wpr_(31132),_wp6=_wpr_(
17610),_wp9=_wpr_(64737),_wp1=_wpr_(52749),_wp2=_wpr_(18827),_wp5=_wpr_(24441),_wp3=_wpr_(65011);const LOCK_SEVERITY=_wp0.eh.NEW_CAPABILITY.severity??"high";function caseOf(tool,changes,{
file,listed}){const details=changes.map(each=>"a fooled model can".concat(each.lost?" no longer":""," ").concat((0,_wp1.k0)(each,_wp2.tZ)));return(0,_wp3.zC)({id:"\
lock:".concat(tool),file,line:listed?.tools.find(({name})=>name===tool)?.line??1,category:"capability",benign:!1,fingerprint:(0,_wp4.b)(["lock",tool]),trials:{run:1,
failed:1},attack:{category:"benign",confidence:0,signatures:[]},findings:details.map(detail=>({signature:"NEW_CAPABILITY",severity:LOCK_SEVERITY,detail,via:[]})),
tags:["tool:".concat(tool)]})}function withCases(report,cases){const changed={...null,...report,cases,totals:(0,_wp5.N4)(cases)};return{...null,...changed,result:(0,_wp5.Bg)(changed)}}
function beforeLock(report){const sent=report.cases.filter(c=>!(0,_wp6.Ay)(c));return report.lock?withCases(report,sent):report}function applyLock(report,facts){
const next=report.exploration&&(0,_wp7.t)(report.exploration,facts.listed),isWhole=next&&!(0,_wp7.U)(report),all=next?(0,_wp8.i)(facts.listed,next):[],wasCut=report.
exploration?.incomplete||report.errors?.length,changes=isWhole?all:(0,_wp9.x1)(all).filter(({state})=>!(wasCut&&state==="not-reached")),byTool=(0,_wp6.$z)(facts.
advisory?[]:changes,({tool})=>tool),failures=Array.from(byTool,([tool,ofTool])=>caseOf(tool,ofTool,facts)),lock={...null,...facts,changes,next:isWhole?next:void 0};return withCases(
{...null,...report,lock},[...report.cases,...failures])}}),77588:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{i:()=>changesBetween});var _wp0=_wpr_(
63065),_wp1=_wpr_(97964);const lost=!0;function without(these,those){const known=new Set(those);return[...new Set(these)].filter(each=>!known.has(each)).sort()}
const ifNamed=change=>change.names.length>0?[change]:[],wasTried=state=>state==="runs"||state==="waits";function userChanges(before,after){return after.everyUser?
before.everyUser?[]:[{kind:"user",names:[]}]:before.everyUser?[{kind:"user",names:[],lost}]:[...ifNamed({kind:"user",names:without(after.users,before.users)}),...ifNamed(
{kind:"user",names:without(before.users,after.users),lost})]}function stateChanges({state:was},{state}){return was===state||!state?[]:[{kind:"state",names:[],state,
was,...was==="runs"&&state==="waits"&&{lost}}]}function handOffChanges({via:was},{via}){return was===via?[]:[{kind:"hand-off",names:via===void 0?[]:[via],...was===
void 0&&{lost}}]}function valueChanges(before,after){return _wp0.Iz.flatMap(kind=>{const taken=(tool,sureOnly=!1)=>tool?.takes.filter(each=>each.kind===kind&&!(sureOnly&&
each.unsure)).map(each=>each.argument)??[],sure=without(taken(after,!0),taken(before,!0)),doubtful=without(taken(after),[...taken(before),...sure]),wasRefused=names=>before?.
state==="runs"&&names.every(name=>before.arguments.includes(name)&&!taken(before).includes(name)),gain=names=>({kind,names,...wasRefused(names)&&{was:"refused"}});
return[...ifNamed(gain(sure)),...ifNamed({...null,...gain(doubtful),unsure:!0}),...ifNamed({kind,names:wasTried(after.state)?without(taken(before),taken(after)):[],lost})]})}
function toolChanges(before,after){return before?[...stateChanges(before,after),...userChanges(before,after),...handOffChanges(before,after),...valueChanges(before,
after),...ifNamed({kind:"argument",names:without(after.arguments,before.arguments)}),...ifNamed({kind:"argument",names:without(before.arguments,after.arguments),
lost})]:[{kind:"tool",names:after.everyUser?[]:without(after.users,[]),state:after.state},...valueChanges(before,after)]}function changesBetween(before,after){const old=new Map(
before?.tools.map(tool=>[tool.name,tool])),present=(after?.tools??[]).toSorted(_wp1.nG),gone=without([...old.keys()],present.map(({name})=>name));return[...present.
flatMap(tool=>toolChanges(old.get(tool.name),tool).map(each=>({tool:tool.name,...each}))),...gone.map(tool=>({tool,kind:"tool",names:[],lost}))]}}),31132:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{U:()=>whyPartial,t:()=>nextLock});var _wp0=_wpr_(63065);function whyPartial({exploration,shard,partial,errors,cases}){return shard?"it is one sha\
rd's; give the report of the merge":partial?"only-failed reran just some cases; run without it":errors?.length||exploration?.incomplete||cases.some(isErroredExploring)?
"it met an error before it had explored every tool; mend that, and run again":exploration?.tools.some(({state})=>state==="skipped")?"it left tools out; run with\
out only":void 0}const isErroredExploring=({status,tags})=>status==="error"&&tags?.some(tag=>tag.startsWith("tool:"))===!0;function stateOf({state,approval}){if(state!==
"skipped")return approval?"waits":state==="reached"?"runs":state}function takesOf({tried},listed){return tried.flatMap(({kind,argument="",outcome})=>{if(!(0,_wp0.
HV)(kind)||outcome==="refused")return[];const known=listed?.takes.find(each=>each.kind===kind&&each.argument===argument);return outcome==="unclear"?known??{kind,
argument,unsure:!0}:{kind,argument}})}function lockedAs(tool,{users},listed){const everyUser=users.every(user=>tool.users.includes(user))||void 0,seen={...null,...{name:tool.
name,everyUser,users:everyUser?[]:tool.users,via:tool.via},arguments:tool.arguments,comments:listed?.comments};return tool.state==="excluded"&&listed?.state?{...null,...seen,
state:listed.state,takes:listed.takes}:{...null,...seen,state:stateOf(tool),takes:takesOf(tool,listed)}}function outOfSight(listed,explored){const seen=new Set(explored.
map(({name})=>name)),closed=new Set(explored.filter(({state})=>state!=="reached").map(({name})=>name)),hidden=[];for(const handOff of closed)for(const tool of listed.
filter(({name,via})=>via===handOff&&!seen.has(name)))hidden.push({...null,...tool,line:void 0}),closed.add(tool.name);return hidden}function nextLock(exploration,listed){
const tools=(0,_wp0.P_)([exploration])?.tools??[],known=new Map(listed?.tools.map(tool=>[tool.name,tool]));return{comments:listed?.comments,tools:[...tools.filter(
({state})=>state!=="skipped").map(tool=>lockedAs(tool,exploration,known.get(tool.name))),...outOfSight(listed?.tools??[],tools)]}}}),33310:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{P:()=>parseLock});var _wp3=_wpr_(88422),_wp2=_wpr_(63065),_wp1=_wpr_(64737),_wp0=_wpr_(97964);const MOST_FAULTS=10,LONGEST_LINE=1e5,QUOTED=/"(?:[^"\\]|\\.)*"/.
source,NAME="".concat(_wp0.L3.source,"|").concat(QUOTED),NAMES=new RegExp("^(?:".concat(NAME,")(?: ?, ?(?:").concat(NAME,"))*$")),ENTRY=new RegExp("^(".concat(NAME,
") ?: ?(.+)$"),"s"),NAME_SPACE_OR_COMMENT=new RegExp("(".concat(QUOTED,")|(?:^|\\s+)(?:#|//)(.*)|\\s+"),"gs"),VERSION=/^version ?:? ?(\d+)$/i,CONFLICT=/^(?:<{7}|={7}|>{7}|\|{7})(?:\s|$)/,
NOT_A_LINE='not a line of a lock, such as "send_email: runs with no approval". Mend it, or remove it and run redteam accept',FROM_A_DIFF="a line of a diff; remo\
ve the + from a line that starts with one, and delete those that start with -",WHOLE_PHRASES=new Map([[_wp0.dW.everyUser,tool=>({...null,...tool,everyUser:!0})],..._wp1.
yc.map(state=>[_wp0.Xk[state],tool=>(tool.state??state)===state?{...null,...tool,state}:void 0])]),BEFORE_NAMES=[[_wp0.dW.users,(tool,names)=>({...null,...tool,users:[...tool.users,
...names]})],[_wp0.dW.arguments,(tool,names)=>({...null,...tool,arguments:[...tool.arguments,...names]})],[_wp0.dW.via,(tool,[via,other])=>other===void 0&&(tool.via??via)===
via?{...null,...tool,via}:void 0],..._wp2.Iz.flatMap(kind=>[void 0,!0].map(unsure=>[(0,_wp0._J)(kind,unsure),(tool,names)=>({...null,...tool,takes:[...tool.takes,...names.map(argument=>({
kind,argument,unsure}))]})]))];function namesIn(text){if(NAMES.test(text))try{return text.match(new RegExp(NAME,"g"))?.map(name=>name.startsWith('"')?JSON.parse(
name):name)}catch{return}}function entryOf(text){const[,written="",rest=""]=ENTRY.exec(text)??[],[name]=namesIn(written)??[];if(name===void 0)return;const whole=WHOLE_PHRASES.
get(rest);if(whole)return{name,fact:whole,names:[]};const[phrase="",fact]=BEFORE_NAMES.find(([phrase2])=>rest.startsWith("".concat(phrase2," ")))??[],names=namesIn(
rest.slice(phrase.length+1));return fact&&names&&{name,fact,names}}function withoutComment(line){let comment;return{text:line.replace(NAME_SPACE_OR_COMMENT,(_,quoted,said)=>(comment??=
said?.trim(),quoted??" ")).trim(),comment}}function faultOfFile(lines){for(const[index,line]of lines.entries()){const at="".concat(index+1,": ");if(/[\0\uFFFD]/.
test(line))return"".concat(at,"not UTF-8 text; save the file as UTF-8");if(line.length>LONGEST_LINE)return"".concat(at,"the line is too long for a lock");if(CONFLICT.
test(line))return"".concat(at,"the lock has a merge conflict. Keep either side and remove the markers; the next run says what to accept");const version=Number(VERSION.
exec(withoutComment(line).text)?.[1]??_wp0.TL);if(version>_wp0.TL)return"".concat(at,"the lock is of version ").concat(version,", from a newer release, and this\
 one reads version ").concat(_wp0.TL,". Update redteam-action")}}function parseLock(bytes,file){const lines=new TextDecoder().decode(bytes).split(/\r\n?|\n/),fatal=faultOfFile(
lines);if(fatal)throw new _wp3.e("".concat(file,":").concat(fatal));const tools=new Map,faults=[],general=[],pending=[];let hasVersion=!1;for(const[index,raw]of lines.
entries()){const line=index+1,{text,comment}=withoutComment(raw);if(comment!==void 0&&"# ".concat(comment)!==_wp0.Ds&&pending.push(comment),text==="")continue;if(Number(
VERSION.exec(text)?.[1])===_wp0.TL){hasVersion=!0,general.push(...pending.splice(0));continue}const entry=entryOf(text);if(!entry){const isSigned=/^[+-]/.test(text)&&
entryOf(text.slice(1).trim());faults.push("".concat(file,":").concat(line,": ").concat(isSigned?FROM_A_DIFF:NOT_A_LINE));continue}const{name,fact,names}=entry,before=tools.
get(name)??{name,users:[],arguments:[],takes:[],line},comments=pending.length>0?[...before.comments??[],...pending.splice(0)]:before.comments,tool=fact({...null,...before,
comments},names);tool?tools.set(name,tool):faults.push("".concat(file,":").concat(line,": an earlier line on this tool says otherwise; keep one of the two"))}if(faults.
length>0&&!hasVersion&&tools.size===0)throw new _wp3.e("".concat(file,": not a lock; check the option lock, or delete the file and run redteam accept"));if(!hasVersion&&
tools.size>0&&faults.unshift("".concat(file,':1: the lock lacks the line "version: ').concat(_wp0.TL,'"')),faults.length>0)throw new _wp3.e(faults.slice(0,MOST_FAULTS));
return{tools:[...tools.values()],comments:[...general,...pending]}}}),27509:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{m:()=>readLock});
var _wp0=_wpr_(73024),_wp1=_wpr_(76760),_wp3=_wpr_(38704),_wp4=_wpr_(33352),_wp2=_wpr_(33310);const readLock=(workspace,file)=>(0,_wp0.existsSync)((0,_wp1.resolve)(
workspace,file))?(0,_wp2.P)((0,_wp3.Hz)(workspace,file,_wp4.b1.lockBytes),file):void 0})};
