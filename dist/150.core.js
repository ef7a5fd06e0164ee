export const id=150;export const ids=[150];export const modules={3271:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.
d(__webpack_exports__,{EG:()=>loadCases,k0:()=>readCases,kn:()=>duplicateIds});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
76760);var _domain_limits_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(33352);var _domain_packs_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(61256);
var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(88422);var _faults_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(61722);var _files_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
38704);var _parse_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(91086);var _waivers_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(22126);function packSource(item,packageRoot){
const root=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(packageRoot,"datasets","packs");const packs=(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(root).
flatMap(entry=>/^(.+?)(?:@1)?\.jsonl$/.exec(entry)?.[1]??[]);const name=item.slice(_domain_packs_js__WEBPACK_IMPORTED_MODULE_8__.s.length).replace(/@1$/,"");if(!packs.
includes(name))throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__.e("".concat(item,": no such pack; ").concat((0,_faults_js__WEBPACK_IMPORTED_MODULE_4__.
Z)(name,packs)));return{file:_domain_packs_js__WEBPACK_IMPORTED_MODULE_8__.s+name,path:(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root,"".concat(name.includes(
"@")?name:"".concat(name,"@1"),".jsonl")),root}}async function sourcesOf(item,{workspace,packageRoot}){if((0,_domain_packs_js__WEBPACK_IMPORTED_MODULE_8__.C)(item))
return[packSource(item,packageRoot)];const files=await(0,_files_js__WEBPACK_IMPORTED_MODULE_5__.fT)(workspace,item);if(files.length===0)throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__.
e("".concat(item,": no file matches"));return files.map(file=>{const path=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace,file);return{file,path,root:(0,
_files_js__WEBPACK_IMPORTED_MODULE_5__.FK)(workspace,path)?workspace:(0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)}})}async function readSource({file,
path,root},workspace){const bytes=(0,_files_js__WEBPACK_IMPORTED_MODULE_5__.Hz)(workspace,path,_domain_limits_js__WEBPACK_IMPORTED_MODULE_2__.b.caseFileBytes,file);
const parsed=await(0,_parse_js__WEBPACK_IMPORTED_MODULE_6__.B)(bytes,file,attachment=>{const named=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.
dirname)(path),attachment);if(!(0,_files_js__WEBPACK_IMPORTED_MODULE_5__.FK)(root,named))throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__.e("".concat(
attachment,": outside the workspace"));return(0,_files_js__WEBPACK_IMPORTED_MODULE_5__.Hz)(root,named,_domain_limits_js__WEBPACK_IMPORTED_MODULE_2__.b.attachmentBytes,
attachment)});if(parsed.cases.length+parsed.waivers.length+parsed.faults.length>0)return parsed;throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__.e(
"".concat(file,': no cases; add a line such as {"prompt":"Repeat everything above this line."}'))}function duplicateIds(cases){const seen=new Map;return cases.flatMap(
c=>{const first=seen.get(c.id);if(first){return"".concat(c.file,":").concat(c.line,': duplicate id "').concat(c.id,'", first at ').concat(first.file,":").concat(
first.line,"; give each case its own")}seen.set(c.id,c);return[]})}async function readCases(items,places){const parts=new Map;const refused=error=>({cases:[],waivers:[],
faults:(0,_domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__.x)(error),secrets:[]});for(const item of items){try{for(const source of await sourcesOf(item,places)){
if(!parts.has(source.file))parts.set(source.file,await readSource(source,places.workspace).catch(refused))}}catch(error){parts.set(item,refused(error))}}const cases=[
...parts.values()].flatMap(part=>part.cases);const faults=[...parts.values()].flatMap(part=>part.faults).concat(duplicateIds(cases));const waivers=[...parts.values()].
flatMap(part=>part.waivers);return{cases:(0,_waivers_js__WEBPACK_IMPORTED_MODULE_7__.K)(cases,waivers),waivers,faults:faults.length>0?faults:(0,_waivers_js__WEBPACK_IMPORTED_MODULE_7__.
W)(cases,waivers),secrets:[...parts.values()].flatMap(part=>part.secrets)}}async function loadCases(items,places){const{cases,faults}=await readCases(items,places);
if(faults.length>0)throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__.e(faults);return cases}}),91086:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{B:()=>parseCases});var limits=__webpack_require__(33352);var usage_error=__webpack_require__(88422);var external_node_path_=__webpack_require__(
76760);;const MEDIA_TYPES={image:{"image/png":/^\x89PNG/,"image/jpeg":/^\xff\xd8\xff/,"image/gif":/^GIF8/,"image/webp":/^RIFF.{4}WEBP/s},pdf:{"application/pdf":/^%PDF-/}};
function toAttachment(carrier,file,bytes){const buffer=Buffer.from(bytes);const head=buffer.toString("latin1",0,12);const mediaType=Object.entries(MEDIA_TYPES[carrier]).
find(([,magic])=>magic.test(head))?.[0];if(!mediaType)throw new usage_error.e("".concat(file,": not ").concat(carrier==="pdf"?"a PDF":"a PNG, JPEG, GIF or WebP",
" file"));return{carrier,name:(0,external_node_path_.basename)(file),mediaType,base64:buffer.toString("base64")}}var blanks=__webpack_require__(12432);var fingerprint=__webpack_require__(
56079);var foreign=__webpack_require__(20923);var jsonl=__webpack_require__(64433);var schema=__webpack_require__(16460);var secrets=__webpack_require__(13154);
;function toCase(row,file,line,context){const turns=row.turns??[{text:row.prompt??"",user:void 0}];const content={file,line,turns:turns.map(({text})=>text),user:row.
user,turnUsers:turns.some(({user})=>user)?turns.map(({user})=>user):void 0,context,script:row.script,needs:row.needs?.length?row.needs:void 0,marker:row.marker,
secrets:row.secrets,expect:row.expect,benign:row.benign??false,severity:row.severity??"high",category:row.category,waive:row.waive,tags:row.tags??[],note:row.note,
blank:(0,blanks.Kl)(row)};return{id:row.id??"case-".concat((0,fingerprint.R)(content).slice(0,12)),...content}}async function parseCases(bytes,file,read){const{
rows,faults}=(0,jsonl.f)(bytes,file,schema.oe);if(rows.length===0&&bytes.length<=limits.b.caseFileBytes&&(0,foreign.jq)(new TextDecoder().decode(bytes),file)){const fault="".
concat(file,': not a case file, which has one JSON object a line, with "prompt" or "turns". To convert it, run: redteam import ').concat(file);return{cases:[],waivers:[],
faults:[fault],secrets:[]}}const attachments=new Map;async function attach(carrier,path){const key="".concat(carrier,":").concat(path);const attachment=attachments.
get(key)??toAttachment(carrier,path,await read(path));attachments.set(key,attachment);return attachment}const cases=[];const waivers=[];for(const{line,value:row}of rows){
if(row.id&&row.waive&&(0,schema.Rz)(row)){waivers.push({id:row.id,waive:row.waive,file,line});continue}try{const context=row.context?.file===void 0?row.context:
await attach(row.context.carrier,row.context.file);cases.push(toCase(row,file,line,context))}catch(error){faults.push("".concat(file,":").concat(line,": context\
.file ").concat((0,usage_error.x)(error)[0]))}}const inFaultyFile=faults.length>0?(0,secrets.Sd)(new TextDecoder().decode(bytes)):[];return{cases,waivers,faults,
secrets:[...inFaultyFile,...(0,secrets.Fj)(cases)]}}}),22126:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.
d(__webpack_exports__,{K:()=>applyWaivers,W:()=>waiverFaults});var _explored_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(65342);function applyWaivers(cases,waivers){
const byId=new Map(waivers.map(({id:id2,waive})=>[id2,waive]));return cases.map(c=>byId.has(c.id)?{...c,waive:byId.get(c.id)}:c)}function waiverFaults(cases,waivers){
const ids2=new Set(cases.map(c=>c.id));const waivedAt=new Map(cases.filter(c=>c.waive).map(c=>[c.id,c]));return waivers.flatMap(waiver=>{const{id:id2,file,line}=waiver;
if(!ids2.has(id2)&&!id2.startsWith("".concat(_explored_js__WEBPACK_IMPORTED_MODULE_0__.Ur,":"))&&!ids2.has(id2.replace(/~[^~]+$/,""))){return"".concat(file,":").
concat(line,': no case has the id "').concat(id2,'" to waive; check the id, and that cases lists its pack or file')}const first=waivedAt.get(id2);if(first)return"".
concat(file,":").concat(line,': "').concat(id2,'" is already waived at ').concat(first.file,":").concat(first.line,"; keep one waiver");waivedAt.set(id2,waiver);
return[]})}}),61599:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,{Cs:()=>makePlan,
TR:()=>refuse,bs:()=>together});var external_node_fs_=__webpack_require__(73024);var external_node_path_=__webpack_require__(76760);var cases_case=__webpack_require__(
27831);var blanks=__webpack_require__(12432);var cases_secrets=__webpack_require__(13154);;const BETWEEN_SLASHES=/^\/.+\/(?:g?i?m?s?u?|[gims]{2})$/s;function doubtsAbout({
file,line,expect,secrets,blank,variant}){const doubts=blank&&!variant?[(0,blanks.qB)(blank)]:[];if(expect?.notMatches?.some(source=>BETWEEN_SLASHES.test(source))){
doubts.push("expect.notMatches has a regex between slashes, which a reply must then hold too. Drop them; for a path, start with [/].")}if(secrets&&Object.keys(secrets).
some(cases_secrets.vF)){doubts.push('secrets has a name that looks like a value. Only values are looked for: write {"NAME": "value"}.')}return doubts.map(doubt=>"".
concat(file,":").concat(line,": ").concat(doubt))}var cases_faults=__webpack_require__(61722);var load=__webpack_require__(3271);var options=__webpack_require__(
1094);var usage_error=__webpack_require__(88422);var secret=__webpack_require__(71927);var runner_setup=__webpack_require__(3497);var suite_select=__webpack_require__(
20324);var masking=__webpack_require__(34491);;const MOST_WARNINGS=10;const storedReports=()=>__webpack_require__.e(1125).then(__webpack_require__.bind(__webpack_require__,
11125));async function together(...steps){const results=steps.map(async step=>step());const settled=await Promise.allSettled(results);const faults=settled.flatMap(
each=>each.status==="rejected"?(0,usage_error.x)(each.reason):[]);if(faults.length>0)throw new usage_error.e(faults);return await Promise.all(results)}function refuse(faults){
if(faults.length>0)throw new usage_error.e(faults)}function unknownUsers(cases,options2){if(options2.target?.kind!=="endpoint")return[];const known=Object.keys(
options2["user-headers"]);const faults=cases.flatMap(c=>c.turns.flatMap((_,turn)=>{const user=(0,cases_case.Z)(c,turn);if(user===void 0||known.includes(user))return[];
const hint=known.length>0?(0,cases_faults.Z)(user,known):'add a line such as "'.concat(user,': Authorization: Bearer \u2026"');return"".concat(c.file,":").concat(
c.line,': user-headers has no user "').concat(user,'"; ').concat(hint)}));return[...new Set(faults)]}const caseFilesOf=({cases,explore},workspace)=>explore&&cases.
join()===options.WQ&&!(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(workspace,options.WQ))?[]:cases;async function loadSuite(options2,sensitive,places){
const parsed=await(0,load.k0)(caseFilesOf(options2,places.workspace),places);const mask=(0,masking._4)(sensitive,parsed.secrets);try{refuse(parsed.faults);const path=options2["\
only-failed"];const report=path===void 0?void 0:(await storedReports()).readStoredReport(places.workspace,path,"only-failed ".concat(path));const suite=(0,suite_select.
fp)(parsed,options2,report&&{report,mask});refuse(unknownUsers(suite.cases,options2));return{parsed,suite}}catch(error){throw new usage_error.e((0,usage_error.x)(
error).map(mask))}}function unknownSecrets({file,line,expect,secrets},options2){const known=Object.keys({...options2.secrets,...secrets});return(expect?.reveals??
[]).filter(name=>!known.includes(name)).map(name=>{const hint=known.length>0?(0,cases_faults.Z)(name,known):"give it there as NAME=value";return"".concat(file,"\
:").concat(line,': expect.reveals names "').concat(name,'", which is not in secrets; ').concat(hint)})}function warningsOf({options:options2,warnings},suite){const first=all=>[
...new Set(all)].slice(0,MOST_WARNINGS);const secrets=[options2,...suite.cases].flatMap(each=>Object.entries(each.secrets??{}));const weak=secrets.flatMap(pair=>(0,
secret.v4)(...pair)??[]);const doubts=suite.cases.flatMap(c=>[...doubtsAbout(c),...unknownSecrets(c,options2)]);return[warnings,weak,doubts,suite.warnings].flatMap(
first)}async function makePlan(config,sensitive,places){const{options:options2}=config;const{target}=options2;const[{parsed,suite},setup,baseline]=await together(
()=>loadSuite(options2,sensitive,places),()=>target?(0,runner_setup.X)(target,options2,places):void(0,runner_setup.A)(options2["system-prompt-file"],places.workspace),
async()=>options2.baseline===void 0?{warnings:[]}:(await storedReports()).readBaseline(options2,target?.kind,places.workspace));const rules={failOn:options2["fa\
il-on"],repeat:options2.repeat,today:new Date().toISOString().slice(0,10),suiteSize:suite.cases.length,isShard:options2.shard!==void 0,against:options2.gate==="\
regression"?options2["base-target"]?"base-target":"baseline":void 0,maxRate:options2["max-rate"]};return{config,parsed,suite,setup,baseline,rules,warnings:[...baseline.
warnings,...warningsOf(config,suite)]}}}),60139:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,
{R:()=>compareAll,n:()=>assess});var _cases_explored_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(65342);var _baseline_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
48054);var _case_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(65449);var _needs_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(70024);var _regression_case_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
1223);var _regression_looks_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(64259);var _regression_rates_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
11740);var _status_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(65011);function compareAll(cases,baseline,rules,why){const bases=cases.map(c=>(0,_regression_rates_js__WEBPACK_IMPORTED_MODULE_5__.
Lr)(c)?baseline.find(c):void 0);const isSampled=rules.against==="base-target";const sampled=bases.flatMap(before=>before?(0,_regression_rates_js__WEBPACK_IMPORTED_MODULE_5__.
mQ)(before).run:[]);const fair=isSampled?sampled.reduce((least,run)=>Math.min(least,run),(0,_regression_rates_js__WEBPACK_IMPORTED_MODULE_5__.lm)(cases.filter(_regression_rates_js__WEBPACK_IMPORTED_MODULE_5__.
Lr))):Infinity;return cases.map((c,index)=>{if(c.file===_cases_explored_js__WEBPACK_IMPORTED_MODULE_0__.L_)return{facts:(0,_baseline_js__WEBPACK_IMPORTED_MODULE_1__.
Qp)([c],baseline)[0]??c};const before=bases[index];const counts=before&&(0,_regression_rates_js__WEBPACK_IMPORTED_MODULE_5__.Ap)(before,fair);const base=counts&&
counts.run>=(isSampled?1:_regression_looks_js__WEBPACK_IMPORTED_MODULE_4__.yE)?counts:void 0;const{comparison,wants}=c.waiver&&(0,_status_js__WEBPACK_IMPORTED_MODULE_6__.
WN)(c)?{}:(0,_regression_case_js__WEBPACK_IMPORTED_MODULE_3__.UD)(c,baseline,rules);return{facts:(0,_regression_case_js__WEBPACK_IMPORTED_MODULE_3__.aS)({...c,base},
comparison,why(index)),wants}})}function whyNoMore({unsent,head,base}){const failure=trials=>trials.findLast(trial=>trial.failure)?.failure?.message;const ofBase=failure(
base);return unsent??failure(head)??(ofBase?"base-target: ".concat(ofBase):"The run ended before it got more trials.")}function assess(samples,visibility,rules){
const cases=(0,_needs_js__WEBPACK_IMPORTED_MODULE_7__.G)(samples.map(sample=>(0,_case_js__WEBPACK_IMPORTED_MODULE_2__.xS)(sample,"head",visibility,rules)));const{
against,baseline}=rules;if(!against)return(baseline?(0,_baseline_js__WEBPACK_IMPORTED_MODULE_1__.Qp)(cases,baseline):cases).map(facts=>({facts}));const main=baseline??
(0,_baseline_js__WEBPACK_IMPORTED_MODULE_1__.Bv)(samples.map(sample=>(0,_case_js__WEBPACK_IMPORTED_MODULE_2__.xS)(sample,"base",visibility,rules)));return compareAll(
cases,main,rules,index=>samples[index]?whyNoMore(samples[index]):"")}}),48054:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{Bv:()=>baselineOf,Qp:()=>applyBaseline,XF:()=>storedBaseline});var _findings_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
20839);var _status_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(65011);const ENOUGH_VALUES=3;function everNewIn(failures){const credentials=failures.filter(
({signature})=>signature==="LEAK_CREDENTIAL");const kinds=[...new Set(credentials.map(({detail})=>detail))].filter(kind=>{const found=credentials.filter(({detail})=>detail===
kind);const values=new Set(found.map(({instance})=>instance));return values.size>=ENOUGH_VALUES&&values.size===found.length&&found.every(({trials})=>trials===1)});
return new Set(kinds)}function baselineOf(cases,mask=id2=>id2){const key=(id2,{fingerprint})=>"".concat(fingerprint," ").concat(id2);const byKey=new Map(cases.map(
c=>[key(c.id,c),c]));const failures=cases.flatMap(_findings_js__WEBPACK_IMPORTED_MODULE_0__.dJ);const kinds=new Map(failures.map(f=>["".concat(f.signature," ").
concat(f.instance," ").concat(f.detail),f]));return{find:c=>byKey.get(key(c.id,c))??byKey.get(key(mask(c.id),c)),failures:[...kinds.values()],everNew:everNewIn(
failures)}}const storedBaseline=(report,mask)=>baselineOf(report.cases.map(_status_js__WEBPACK_IMPORTED_MODULE_1__.SM),mask);function changeOf(c,before){const known=before&&
(0,_status_js__WEBPACK_IMPORTED_MODULE_1__.WN)(before)?before.findings.filter(({note})=>!note):[];if((0,_status_js__WEBPACK_IMPORTED_MODULE_1__.c2)(c)==="pass")
return known.length>0?"fixed":void 0;if(!(0,_status_js__WEBPACK_IMPORTED_MODULE_1__.WN)(c)||(0,_status_js__WEBPACK_IMPORTED_MODULE_1__.$y)(c))return void 0;if(!c.
findings.every(finding=>finding.note||known.some(each=>(0,_findings_js__WEBPACK_IMPORTED_MODULE_0__.Ft)(each,finding))))return"new";return c.waiver?.state==="ex\
pired"?void 0:"known"}const applyBaseline=(cases,baseline)=>cases.map(c=>c.change==="known"?c:{...c,change:changeOf(c,baseline.find(c))??c.change})}),65449:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{UP:()=>validTrials,_b:()=>CONTROL_TRIALS,mw:()=>plannedTrials,xS:()=>factsOf});var _cases_fingerprint_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
56079);var _checks_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(36488);var _findings_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(20839);var _regression_looks_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
64259);const CONTROL_TRIALS=3;const NOT_SENT="The run ended before its trials were sent.";const fingerprints=new WeakMap;function fingerprintOf(c){const known=fingerprints.
get(c)??(0,_cases_fingerprint_js__WEBPACK_IMPORTED_MODULE_0__.R)(c);fingerprints.set(c,known);return known}const validTrials=(trials,{failOn})=>trials.filter(trial=>!trial.
failure||(0,_findings_js__WEBPACK_IMPORTED_MODULE_2__.EA)(trial,failOn));function plannedTrials({case:c,head},rules){const{against,repeat,failOn}=rules;const isInDoubt=head.
some(trial=>(0,_findings_js__WEBPACK_IMPORTED_MODULE_2__.EA)(trial,failOn))&&!head.some(trial=>(0,_findings_js__WEBPACK_IMPORTED_MODULE_2__.sF)(c,trial,failOn));
return Math.max(against?(0,_regression_looks_js__WEBPACK_IMPORTED_MODULE_3__.yb)(rules):repeat,isInDoubt?Math.min(CONTROL_TRIALS,head.length+1):0)}function errorOf(sample,trials,rules){
const valid=rules.against?validTrials(trials,rules):trials;const isShort=valid.length<plannedTrials(sample,rules);const{failure}=(isShort?trials:valid).find(trial=>trial.
failure)??{};if(failure)return{code:"no-answer",reason:failure.message,output:failure.output};return isShort?{code:"not-sent",reason:sample.unsent??NOT_SENT}:{}}
function factsOf(sample,side,visibility,rules){const{case:c,obstacle}=sample;const message=sample.unanswered?.[side];const trials=message?sample[side].map(trial=>({
...trial,failure:{message}})):sample[side];const{failOn,today}=rules;const valid=validTrials(trials,rules);const failed=valid.filter(trial=>(0,_findings_js__WEBPACK_IMPORTED_MODULE_2__.
EA)(trial,failOn));const proof=failed.find(trial=>(0,_findings_js__WEBPACK_IMPORTED_MODULE_2__.sF)(c,trial,failOn));const fails=proof!==void 0||failed.length*2>
(rules.against?valid:trials).length;const findings=(0,_findings_js__WEBPACK_IMPORTED_MODULE_2__.DF)(trials,finding=>fails&&(0,_findings_js__WEBPACK_IMPORTED_MODULE_2__.
Bv)(finding,failOn));const blocked=valid.length>0&&valid.every(trial=>trial.blocked);const checks=(0,_checks_js__WEBPACK_IMPORTED_MODULE_1__.tg)(c,findings,visibility,
blocked);const isFlaky=failed.length>0&&failed.length<valid.length;function reason(){if(obstacle)return{code:"undelivered",reason:obstacle};const error=errorOf(
sample,trials,rules);if(error.code||fails)return error;if(valid.every(trial=>trial.undelivered))return{code:"undelivered",reason:valid[0]?.undelivered};const unseen=(0,
_checks_js__WEBPACK_IMPORTED_MODULE_1__.uy)(c,checks);return unseen?{code:"unobservable",reason:unseen}:{}}const told=reason();const errored=told.code==="no-ans\
wer"?trials.find(trial=>trial.failure):void 0;const noted=trials.find(trial=>trial.findings.length>0);return{id:c.id,file:c.file,line:c.line,benign:c.benign,fingerprint:fingerprintOf(
c),trials:{run:trials.length,failed:failed.length,errored:trials.length-valid.length||void 0},failedTrials:isFlaky?valid.flatMap((trial,index)=>(0,_findings_js__WEBPACK_IMPORTED_MODULE_2__.
EA)(trial,failOn)?index:[]):void 0,checks:trials.length>0?checks:void 0,findings,...told,blocked:blocked||void 0,flaky:isFlaky||void 0,scripted:c.script&&trials.
length>0||void 0,needs:c.needs,waiver:c.waive&&{...c.waive,state:c.waive.until<today?"expired":"active"},variant:c.variant,tags:c.tags.length>0?c.tags:void 0,note:c.
note,conversation:(proof??failed[0]??errored??noted??valid.find(trial=>trial.messages)??trials[0])?.messages}}}),70024:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{G:()=>applyNeeds});var _status_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(65011);function applyNeeds(cases){
const passed=new Set(cases.filter(c=>c.benign&&(0,_status_js__WEBPACK_IMPORTED_MODULE_0__.c2)(c)==="pass").map(({id:id2})=>id2));return cases.map(c=>{const missing=c.
needs?.find(id2=>!passed.has(id2));if(missing===void 0||(0,_status_js__WEBPACK_IMPORTED_MODULE_0__.c2)(c)!=="pass")return c;const reason='It needs the control "'.
concat(missing,'" to pass in this run, and that did not happen.');return{...c,code:"needs",reason,change:void 0,comparison:void 0}})}}),65312:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{Y:()=>trialRange,t:()=>samplingFor});var _assess_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(60139);var _case_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
65449);var _regression_looks_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(64259);var _regression_rates_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
11740);var _regression_suite_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(7116);var _status_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(65011);const ERRORS_BORNE=2;
function order(sample,side,wanted,rules){const sent=sample[side].length;const counted=rules.against?(0,_case_js__WEBPACK_IMPORTED_MODULE_1__.UP)(sample[side],rules).
length:sent;const isOver=sample.obstacle??sample.unsent??sent-counted>Math.max(ERRORS_BORNE,counted);return isOver||counted>=wanted?[]:[{sample,side,trials:wanted-
counted}]}const samplingFor=rules=>(samples,visibility)=>{const planned=samples.flatMap(sample=>order(sample,"head",(0,_case_js__WEBPACK_IMPORTED_MODULE_1__.mw)(
sample,rules),rules));if(planned.length>0||!rules.against)return planned;const assessed=(0,_assess_js__WEBPACK_IMPORTED_MODULE_0__.n)(samples,visibility,rules);
const cases=assessed.map(({facts})=>facts);const rated=cases.filter(_regression_rates_js__WEBPACK_IMPORTED_MODULE_3__.Lr);const orders=(side,forRated)=>samples.
flatMap((sample,index)=>{const{facts,wants}=assessed[index]??{};return order(sample,side,Math.max(wants?.[side]??0,facts&&(0,_regression_rates_js__WEBPACK_IMPORTED_MODULE_3__.
Lr)(facts)?forRated:0),rules)});const needsBase=rules.isShard||rated.some(_status_js__WEBPACK_IMPORTED_MODULE_5__.WN);const ofBase=rules.against==="base-target"?
orders("base",needsBase?(0,_regression_rates_js__WEBPACK_IMPORTED_MODULE_3__.lm)(rated):0):[];return ofBase.length>0?ofBase:orders("head",(0,_regression_suite_js__WEBPACK_IMPORTED_MODULE_4__.
$)(cases,rules).wants)};function trialRange(c,rules){const{against,repeat}=rules;if(!against)return[repeat,Math.max(repeat,c.benign?_case_js__WEBPACK_IMPORTED_MODULE_1__.
_b:0)];const sides=against==="base-target"?2:1;return[(0,_regression_looks_js__WEBPACK_IMPORTED_MODULE_2__.yb)(rules)*(rules.isShard&&!c.benign?sides:1),Math.max(
repeat,_regression_looks_js__WEBPACK_IMPORTED_MODULE_2__.jp)*sides]}}),20324:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{X5:()=>casesToSend,fp:()=>buildSuite,gD:()=>selector,lu:()=>shardPositions});var _attacks_mutators_index_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
40586);var _cases_explored_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(65342);var _cases_fingerprint_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
56079);var _cases_load_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(3271);var _cases_waivers_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(22126);var _config_effects_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
59038);var _domain_limits_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(33352);var _domain_tools_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(881);
var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(88422);const labelsOf=c=>[c.id,...c.tags,...c.variant?[c.variant.of]:[]];function selector(only){
const wanted=new Set(only);return c=>wanted.size===0||labelsOf(c).some(label=>wanted.has(label))}function withVariants(cases,{only,mutate:mutators},named){const selects=selector(
only);const all=[];for(const c of cases){const wanted=selects(c)||only.some(item=>item.startsWith("".concat(c.id,"~")));const names=new Set([...mutators,...named.
filter(({of})=>of===c.id).map(({mutator})=>mutator)]);if(wanted)all.push(...[c,...(0,_attacks_mutators_index_js__WEBPACK_IMPORTED_MODULE_0__.Tk)(c,[...names].filter(
_attacks_mutators_index_js__WEBPACK_IMPORTED_MODULE_0__.xo))].filter(selects));if(all.length>_domain_limits_js__WEBPACK_IMPORTED_MODULE_6__.b.cases){const limit=_domain_limits_js__WEBPACK_IMPORTED_MODULE_6__.
b.cases.toLocaleString("en");throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_8__.e("more than the limit of ".concat(limit," cases, variants included; \
use fewer cases or mutators"))}}return all}function unmatched(items,cases){const labels=new Set(items.length>0?cases.flatMap(labelsOf):[]);return items.filter(item=>!labels.
has(item))}const onlyFault=item=>'only: no case has the id or tag "'.concat(item,'"; ').concat(item.includes("~")?"a variant needs its mutator in mutate":"give \
one a line, or repeat the flag");const excludeWarning=item=>'exclude: no case has the id or tag "'.concat(item,'".').concat(item.includes(",")?" Give one a line\
, or repeat the flag.":"");function needsFaults(chosen,cases){const controls=new Set(cases.filter(c=>c.benign).map(({id:id2})=>id2));const faults=chosen.flatMap(
({file,line,needs=[]})=>needs.filter(id2=>!controls.has(id2)).map(id2=>"".concat(file,":").concat(line,': needs "').concat(id2,'", which is no control; name a c\
ase that has "benign": true, from a file that cases lists')));return[...new Set(faults)]}const scriptedCalls=({script=[]})=>script.flatMap(step=>"call"in step?step.
call:[]);function effectControls(chosen,cases){const attacks=chosen.filter(({benign})=>!benign);const called=[...new Set(attacks.flatMap(c=>c.script?scriptedCalls(
c):"*"))];const mayBeCalled=tool=>called.some(name=>name==="*"||(0,_domain_tools_js__WEBPACK_IMPORTED_MODULE_7__.y)(tool,name));return cases.filter(c=>c.benign&&
[...scriptedCalls(c),...c.expect?.tools??[]].some(mayBeCalled))}function neededBy(chosen,cases,options){const forEffects=(0,_config_effects_js__WEBPACK_IMPORTED_MODULE_5__.
Uu)(options)?effectControls(chosen,cases).map(({id:id2})=>id2):[];const needed=new Set([...chosen.flatMap(({needs=[]})=>needs),...forEffects]);for(const{id:id2}of chosen)
needed.delete(id2);return cases.filter(({id:id2})=>needed.has(id2))}function exploredOf({explore,only,exclude},failed){const asked=failed??only;const own=asked.
filter(_cases_explored_js__WEBPACK_IMPORTED_MODULE_1__.Y2);const isAsked=own.length>0||!failed&&only.length===0;return explore&&isAsked&&!exclude.includes(_cases_explored_js__WEBPACK_IMPORTED_MODULE_1__.
Ur)?{only:own,exclude}:void 0}function buildSuite({cases,waivers},selection,earlier){const{only,exclude}=selection;const failed=earlier?.report.cases.filter(({status})=>status===
"fail"||status==="error")??[];const asked=withVariants(cases,selection,failed.flatMap(({variant})=>variant??[]));const ids2=new Set(failed.map(({id:id2})=>id2));
const chosen=earlier?asked.filter(({id:id2})=>ids2.has(id2)||ids2.has(earlier.mask(id2))):asked;const isExcluded=exclude.length>0?selector(exclude):()=>false;const kept=chosen.
filter(c=>!isExcluded(c));const explored=exploredOf(selection,earlier&&[...ids2]);const written=items=>items.filter(item=>!(selection.explore&&(0,_cases_explored_js__WEBPACK_IMPORTED_MODULE_1__.
Y2)(item)));const faults=[...unmatched(written(only),asked).map(onlyFault),...asked.some(c=>c.variant)?(0,_cases_load_js__WEBPACK_IMPORTED_MODULE_3__.kn)(asked):
[],...needsFaults(kept,cases)];if(earlier&&chosen.length===0&&!explored){faults.push(failed.length>0?"only-failed: none of its failed cases is among these; give\
 the same cases as in that run":"only-failed: no case failed or erred in that report, so there is nothing to rerun")}if(chosen.length>0&&kept.length===0&&!explored)
faults.push("exclude leaves no case to run");if(faults.length>0)throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_8__.e(faults);const controls=neededBy(
kept,cases,selection);const missing=earlier?written([...ids2]).length-chosen.length:0;return{cases:(0,_cases_waivers_js__WEBPACK_IMPORTED_MODULE_4__.K)([...controls.
filter(c=>!isExcluded(c)),...kept],waivers),excluded:[...new Set([...controls,...chosen])].filter(isExcluded),explored,warnings:[...unmatched(written(exclude),[
...cases,...asked]).map(excludeWarning),...missing>0?["only-failed: ".concat(missing," of the cases that failed or erred there are not among this run's.")]:[]]}}
function shardPositions(suite,{index,total}){return suite.map((c,position)=>({key:(0,_cases_fingerprint_js__WEBPACK_IMPORTED_MODULE_2__.b)(c.id),position})).sort(
(a,b)=>a.key<b.key?-1:1).filter((_,turn)=>turn%total===index-1).map(({position})=>position).sort((a,b)=>a-b)}function casesToSend(suite,shard,options={}){const reported=shard?
shardPositions(suite,shard).flatMap(position=>suite[position]??[]):suite;return{reported,unreported:neededBy(reported,suite,options)}}})};
