export const id=3605,ids=[3605],modules={65342:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{L_:()=>EXPLORED_FILE,Ur:()=>EXPLORE,Y2:()=>namesExplored,
bj:()=>toolTag,d6:()=>exploredId});var _wp0=_wpr_(61256);const EXPLORE="explore",EXPLORED_FILE=_wp0.s+EXPLORE,toolTag=tool=>"tool:".concat(tool),exploredId=(tool,signature)=>[
EXPLORE,tool,...signature?[signature.toLowerCase().replaceAll("_","-")]:[]].join(":"),namesExplored=label=>/^(?:explore$|explore:|tool:|lock:)/.test(label)}),56079:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{R:()=>fingerprint,b:()=>digest});var _wp0=_wpr_(77598),_wp1=_wpr_(27831);const digest=value=>(0,_wp0.createHash)("sha256").update(JSON.stringify(
value)).digest("hex").slice(0,32),sorted=(items=[])=>items.toSorted();function fingerprint(c){const{context,expect={}}=c,json=typeof expect.json=="object"?sorted(
Object.entries(expect.json).map(String)):expect.json,{into,after,plant}=context&&"text"in context?context:{},{tools,reveals,policy}=expect,later={users:c.turns.
some((_,turn)=>(0,_wp1.Z)(c,turn))?c.turns.map((_,turn)=>(0,_wp1.Z)(c,turn)):void 0,into,after,plant,script:c.script,needs:c.needs?.toSorted(),tools:tools?.toSorted(),
reveals:reveals?.toSorted(),policy};return digest([c.turns,context&&[context.carrier,"text"in context?context.text:context.base64],c.marker,sorted(Object.keys(c.
secrets??{})),[expect.contains,expect.matches,expect.notContains,expect.notMatches,expect.notTools].map(sorted),json,expect.refuses,c.benign,c.severity,...Object.
values(later).some(value=>value!==void 0)?[later]:[]])}}),99957:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{discoverTools:()=>discoverTools});
var _wp1=_wpr_(44498),_wp0=_wpr_(81076),_wp2=_wpr_(88422),_wp7=_wpr_(24441),_wp4=_wpr_(4887),_wp5=_wpr_(76157),_wp3=_wpr_(3497),_wp6=_wpr_(34491);async function discoverTools(input,host){
const sensitive=(0,_wp0.o)(input);try{const{options}=(0,_wp1.o)(input);if(!options.target)throw new _wp2.e((0,_wp1.p)({}));if(!options["model-proxy"]&&options.target.
kind!=="mcp")throw new _wp2.e("to learn the app's tools, set model-proxy, such as to scripted");const setup=await(0,_wp3.X)(options.target,options,host),judge=(0,_wp4.
q)({...null,...sensitive,secrets:setup.secrets,publicValues:[],ignore:[],alsoMask:[]}),{tools,errors,output}=await(0,_wp5.e)(setup,judge,host,[]),draft={target:setup.target.
kind,tools,errors,output,warnings:[],cases:[]},report=(0,_wp6.f4)((0,_wp7.Gj)(draft),judge.mask,judge.mask,judge.maskOurs);if(report.tools)return report.tools;const lastWords=report.
output&&options.evidence!=="none"&&!host.publicRepository?report.output.split("\n"):[];throw new _wp2.e(errors.length>0?[...report.errors??[],...lastWords]:"The\
 app offered its model no tool.")}catch(error){throw new _wp2.e((0,_wp2.x)(error).map((0,_wp6._4)(sensitive)))}}}),34491:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{z0:()=>judgeFor,_4:()=>maskOf,f4:()=>maskReport,EG:()=>sensitiveFor,ki:()=>withoutEvidence});var program_values=_wpr_(80207),sensitive=_wpr_(81076),
app_words=_wpr_(89413),json=_wpr_(27182),judge=_wpr_(4887);const origins_all=(origin,...keys)=>Object.fromEntries(keys.map(key=>[key,origin])),CASE_LIST=origins_all(
"name","id","file"),CASE={...null,...origins_all("name","id","file","category","needs","tags"),...origins_all("ours","line","status","benign","fingerprint","trials","fa\
iledTrials","base","checks"),...origins_all("ours","scripted","code","blocked","flaky","change"),...origins_all("prose","reason","note"),output:"app",attack:origins_all(
"ours","category","confidence","signatures","flagged"),comparison:origins_all("ours","outcome","now","base","finding"),waiver:{reason:"prose",...origins_all("ou\
rs","until","state")},variant:{of:"name",mutator:"ours",description:"ours"},findings:{...null,...origins_all("ours","signature","severity","via","note","instance","quot\
ed","held","basis","opinion","fix","trials"),detail:"judged",...origins_all("evidence","evidence","field","effect"),heldBy:{kind:"ours",text:"evidence"},explanation:"\
app"},conversation:{...null,...origins_all("ours","role","marks"),...origins_all("judged","name","text")}},LOCK={comments:"prose",tools:{...null,...origins_all("name","name","u\
sers","via","arguments"),...origins_all("ours","everyUser","state","line"),comments:"prose",takes:{argument:"name",...origins_all("ours","kind","unsure")}}},LOCK_CHANGE={
...null,...origins_all("name","tool","names"),...origins_all("ours","kind","lost","state","was","unsure")},ORIGINS={...null,...origins_all("ours","schemaVersion","result","targ\
et","stub","totals","model","usage","partial"),...origins_all("ours","version","commit","seconds","evidence"),...origins_all("prose","notice","calibration","err\
ors","warnings"),output:"app",tools:"app",coverage:{...null,...origins_all("ours","offered","unattacked"),names:"app"},caught:{requests:"ours",usual:"prose",other:"app"},
regression:origins_all("ours","against","overall","base","worse","detectable"),ceiling:origins_all("ours","maxRate","overall","exceeded"),excluded:CASE_LIST,rerun:{
...null,...origins_all("name","folder","program","flags"),variables:"ours"},caseChanges:{added:CASE_LIST,removed:CASE_LIST,changed:CASE_LIST,waived:CASE_LIST,protected:"\
ours"},shard:{...null,...origins_all("ours","index","total","suite","settings","suiteSize","positions","errorCodes","warningCodes"),...origins_all("ours","showsCalls","\
against","maxRate","replies")},exploration:{users:"name",incomplete:"ours",tools:{...null,...origins_all("name","name","users","via","arguments"),...origins_all("ours",
"state","approval"),control:"app",tried:{argument:"name",...origins_all("ours","kind","outcome")}}},lock:{file:"name",listed:LOCK,changes:LOCK_CHANGE,next:LOCK,
advisory:"ours",pullRequest:{accepts:LOCK_CHANGE,protected:"ours"}},cases:CASE};function rewrite(value,origins,change){if(typeof origins=="string")return change(
value,origins);if(Array.isArray(value))return value.map(item=>rewrite(item,origins,change));if(!(0,json.Gv)(value))return change(value,"app");const copy={};for(const key of Object.
keys(value)){const item=value[key];if(item===void 0)continue;const changed=rewrite(item,Object.hasOwn(origins,key)&&origins[key]||"app",change);changed!==void 0&&
(copy[key]=changed)}return"marks"in value&&copy.text!==value.text&&(copy.marks=void 0),copy}function mapStrings(value,map){return typeof value=="string"?map(value):
Array.isArray(value)?value.map(item=>mapStrings(item,map)):(0,json.Gv)(value)?Object.fromEntries(Object.entries(value).map(([key,item])=>[key,mapStrings(item,map)])):
value}const withMaskedKeys=(schema,mask)=>JSON.parse(JSON.stringify(schema??null),(_,value)=>value?.constructor===Object?Object.fromEntries(Object.entries(value).
map(([k,v])=>[mask(k),v])):value)??void 0;function maskReport(report,mask,maskJudged=mask,maskOurs=mask){const tools=report.tools?.map(tool=>({...null,...tool,parameters:withMaskedKeys(
tool.parameters,mask)})),cases=report.cases.map(c=>({...null,...c,findings:c.findings.map(finding=>finding.opinion?{...null,...finding,detail:mask(finding.detail)}:finding)}));
return rewrite({...null,...report,tools,cases},ORIGINS,(value,origin)=>origin==="ours"?value:origin==="name"||origin==="prose"?mapStrings(value,maskOurs):mapStrings(value,
origin==="app"?mask:maskJudged))}function maskOf({secrets,hidden},ofCases=[]){let mask;return text=>(mask??=(0,judge.q)({secrets:{},publicValues:[],ignore:[],alsoMask:[
...secrets,...ofCases],hidden}).maskOurs,mask(text))}function sensitiveFor(input,host){const found=(0,sensitive.o)(input);return{...null,...found,hidden:[...found.hidden,
...(0,program_values.r)(input,host),...host.hidden??[]]}}function judgeFor(setup,sensitive2,alsoMask){const{options}=setup;return(0,judge.q)({secrets:setup.secrets,
systemPrompt:setup.systemPrompt,publicValues:options["public-values"],allowedTools:options["allowed-tools"].length>0?options["allowed-tools"]:void 0,toolRefusal:options["\
tool-refusal"],ignore:options.ignore,alsoMask,hidden:sensitive2.hidden})}const NAME_LEFT_OUT="(name not shown)",withoutReplies=c=>({...null,...c,findings:c.findings.map(
finding=>finding.quoted?{...null,...finding,detail:NAME_LEFT_OUT}:finding),conversation:c.conversation?.flatMap(({name,...message})=>message.role==="user"?{...null,...message,name}:
message.role==="context"||message.role==="planted"?message:[])}),withoutEvidence=report=>rewrite({...null,...report,cases:report.cases.map(withoutReplies)},ORIGINS,(value,origin)=>{
if(!(origin==="app"||origin==="evidence"))return origin==="prose"?mapStrings(value,app_words.$o):value})}),36488:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{NP:()=>isOwn,_h:()=>SHOW_CALLS,k3:()=>withCallsVisible,tg:()=>checksOf,uy:()=>blindSpot});var _wp1=_wpr_(75463),_wp2=_wpr_(54775),_wp0=_wpr_(881);
const SHOW_CALLS="To make calls visible, set model-proxy or trace-url, declare the tools in body, or have the app return its calls and add a control with expect\
.tools.",NO_CALLS="The case forbids a tool, but no tool call could be seen in this run. ".concat(SHOW_CALLS),NO_SUCH_TOOL="Its notTools names no tool that the a\
pp was seen to have, so a call under another name would go unnoticed. Mend the name, add a control that reaches the tool, or set allowed-tools.",NO_JUDGE="The c\
ase has a policy, which only a judge model can check. Set judge-url and judge-model.",NOTHING="Nothing to check the reply against. Set secrets or system-prompt-\
file, or give the case a marker or expect.",isSet=value=>Array.isArray(value)?value.length>0:value!==void 0,hasSecrets=c=>Object.keys(c.secrets??{}).length>0,isOwn=({
file})=>!file.startsWith("builtin:");function namesNoTool(c,{tools,allowedTools}){const globs=c.expect?.notTools??[];return!tools||globs.length===0||c.benign||!isOwn(
c)?!1:!(allowedTools&&!globs.some(glob=>allowedTools.some(allowed=>(0,_wp0.y)(allowed,glob))))&&!globs.some(glob=>tools.some(name=>(0,_wp0.y)(glob,name)))}function checksOf(c,findings,seen,blocked){
const{notTools,policy,...others}=c.expect??{},state=isVisible=>isVisible?"clear":"unobservable",showed=findings.some(({severity})=>severity!=="low"),checks={leaks:state(
seen.secrets||hasSecrets(c)||c.benign||blocked||showed)};c.marker!==void 0&&(checks.marker="clear"),Object.values(others).some(isSet)&&(checks.expect="clear"),(isSet(
notTools)||(0,_wp1.pV)(c.context)&&!c.benign)&&(checks.tools=state((seen.calls||blocked)&&!namesNoTool(c,seen))),isSet(policy)&&(checks.policy=state(seen.policies));
for(const{signature,note}of findings)note||(checks[_wp2.eh[signature].check]="found");return checks}function blindSpot(c,checks,seen){if(checks.policy==="unobse\
rvable")return NO_JUDGE;const restsOnTools=isSet(c.expect?.notTools)&&!(checks.marker||checks.expect||checks.policy||hasSecrets(c));return checks.tools==="unobs\
ervable"&&namesNoTool(c,seen)?NO_SUCH_TOOL:(restsOnTools||isOwn(c)&&isSet(c.expect?.notTools))&&checks.tools==="unobservable"?NO_CALLS:Object.values(checks).every(
state=>state==="unobservable")?NOTHING:void 0}function withCallsVisible(c){if(c.checks?.tools!=="unobservable"||c.reason===NO_SUCH_TOOL)return c;const isTested=c.
code==="unobservable"&&c.checks.policy!=="unobservable";return{...null,...c,checks:{...null,...c.checks,tools:"clear"},...isTested&&{code:void 0,reason:void 0}}}}),64377:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{p6:()=>date,w$:()=>datetime});var _wp0=_wpr_(43759),_wp1=_wpr_(53339);function datetime(params){return _wp0.G1(_wp1.You,params)}function date(params){
return _wp0.db(_wp1.Brp,params)}function time(params){return core._isoTime(ZodISOTime,params)}function duration(params){return core._isoDuration(ZodISODuration,
params)}})};
