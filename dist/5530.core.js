export const id=5530;export const ids=[5530];export const modules={95530:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{mergeShards:()=>mergeShards});var files=__webpack_require__(38704);var notice=__webpack_require__(
47940);var usage_error=__webpack_require__(88422);var assess=__webpack_require__(60139);var gate_baseline=__webpack_require__(48054);var gate=__webpack_require__(
94862);var lock=__webpack_require__(23238);var exploration=__webpack_require__(63065);var checks=__webpack_require__(36488);var needs=__webpack_require__(70024);
var gate_status=__webpack_require__(65011);;const isShard=report=>report.shard!==void 0;const ENOUGH_ALIKE=5;const ALL_ALIKE="Every reply was the same, the prob\
es' too, which looks like the app's catch-all error. If the app is well, set probe to a message that it really answers.";const runOf=({shard,target,stub,commit,
model})=>JSON.stringify([shard.suite,shard.suiteSize,shard.total,shard.against,target,stub,model,commit]);function refusal(report,taken,commits){const{shard,cases,
commit}=report;const[first=report]=taken;if(commit&&commits.length>0&&!commits.includes(commit))return"a foreign shard: it tested another commit";if(runOf(report)!==
runOf(first))return"a foreign shard: its cases, options or commit differ from the others'";if(taken.some(each=>each.shard.index===shard.index))return"shard ".concat(
shard.index,"/").concat(shard.total," is repeated");const fits=shard.index<=shard.total&&shard.positions.length===cases.length;if(fits&&(0,gate.Bg)(report)===report.
result&&cases.every(c=>(0,gate_status.c2)((0,gate_status.SM)(c))===c.status))return;return"its cases don't agree with its result or its shard; was it edited?"}function gaps(shards){
if(!shards[0])return[];const{total,suiteSize}=shards[0].shard;if(shards.length<total){const present=new Set(shards.map(each=>each.shard.index));const missing=Array.
from({length:Math.min(total,9999)},(_,i)=>i+1).filter(i=>!present.has(i));const names=missing.slice(0,20).map(index=>"".concat(index,"/").concat(total));return[
"merge: missing shard ".concat(names.join(", "),". Did its job run, and upload its report even if it failed?")]}const positions=shards.flatMap(each=>each.shard.
positions).sort((a,b)=>a-b);const ids2=new Set(shards.flatMap(each=>each.cases.map(c=>"".concat(c.file,":").concat(c.line," ").concat(c.id))));const whole=ids2.
size===suiteSize&&positions.length===suiteSize&&positions.every((at,i)=>at===i);return whole?[]:["merge: the shards don't hold each case of the run exactly once"]}
const codeOf=text=>text===gate.kr?"no-cases":text===gate.XY?"all-untested":"merge";function own(texts=[],codes){return texts.map((text,index)=>({text,code:notice.
O.find(code=>code===codes?.[index])??codeOf(text)})).filter(({code})=>!gate.mj.includes(code))}function warningsOf(shards,showsCalls){return shards.flatMap(({warnings,
shard})=>own(warnings,shard.warningCodes)).filter(({code})=>!(code==="calls-unseen"&&showsCalls)).filter(({code,text})=>code!=="secret-unseen"||shards.every(({warnings})=>warnings.
includes(text)))}function usageOf(shards){const sum=key=>{const counts=shards.flatMap(({usage})=>usage?.[key]??[]);return counts.length>0?counts.reduce((total,count)=>total+
count):void 0};const requests=sum("requests");if(requests===void 0)return void 0;return{requests,judgeRequests:sum("judgeRequests"),inputTokens:sum("inputTokens"),
outputTokens:sum("outputTokens")}}function joinShards(shards,protectsCases){const[first]=shards;const changes=shards.flatMap(each=>each.caseChanges??[]);const protect=protectsCases||
changes.some(each=>each.protected);const{lock:lock2}=shards.find(each=>each.lock?.pullRequest)??first??{};const showsCalls=shards.some(({shard})=>shard.showsCalls);
const tools=new Map(shards.flatMap(each=>each.tools??[]).map(tool=>[tool.name,tool]));const cases=shards.flatMap(({shard,cases:cases2})=>cases2.map((c,i)=>({c:(0,
gate_status.SM)(c),position:shard.positions[i]??0}))).sort((a,b)=>a.position-b.position).map(({c})=>showsCalls?(0,checks.k3)(c):c);const errors=gaps(shards);if(first&&
protect&&(changes.length===0||lock2&&!lock2.pullRequest)){errors.push("protect-cases is on, but no shard could compare the cases with the base commit.")}if(cases.
length>=ENOUGH_ALIKE&&shards.every(({shard})=>shard.replies?.alike))errors.push(ALL_ALIKE);return{target:first?.target??"endpoint",stub:first?.stub,model:first?.
model,errors:[...(0,notice.o)("merge",errors),...shards.flatMap(each=>own(each.errors,each.shard.errorCodes))],warnings:warningsOf(shards,showsCalls),output:shards.
find(each=>each.output)?.output,usage:usageOf(shards),excluded:first?.excluded,partial:first?.partial,tools:tools.size>0?[...tools.values()]:void 0,exploration:(0,
exploration.P_)(shards.flatMap(each=>each.exploration??[])),lock:lock2&&{...lock2,pullRequest:lock2.pullRequest&&{...lock2.pullRequest,protected:protect}},coverage:shards.
flatMap(each=>each.coverage??[]).sort((a,b)=>b.offered-a.offered)[0],commit:first?.commit,seconds:Math.max(0,...shards.map(each=>each.seconds??0)),evidence:shards.
some(each=>each.evidence==="none")?"none":"masked",rerun:first?.rerun,caseChanges:changes[0]&&{...changes[0],protected:protect},cases:(0,needs.G)(cases)}}var masking=__webpack_require__(
34491);var stored_report=__webpack_require__(11125);;const NO_MORE_TRIALS="A merge can send no more trials, so give gate and baseline to the shards.";const NOT_COMPARED="\
gate: regression needs a baseline or a base-target, and the shards were run with neither.";async function readShards(items,host){const shards=[];const errors=[];
for(const item of items){const paths=await(0,files.fT)(host.workspace,item);if(paths.length===0)errors.push("merge ".concat(item,": no file matches, so its shar\
ds are missing"));for(const path of paths){try{const label="merge ".concat(path);const report=(0,lock.$b)((0,stored_report.readStoredReport)(host.workspace,path,
label));if(!isShard(report))throw new usage_error.e(["".concat(label,": not a shard's report"),...(report.errors??[]).slice(0,5)]);const fault=refusal(report,shards,
host.commits);if(fault)throw new usage_error.e("".concat(label,": ").concat(fault));shards.push(report)}catch(error){errors.push(...(0,usage_error.x)(error))}}}
return{shards,errors}}async function mergeShards(options,mask,host){const{shards,errors}=await readShards(options.merge,host);const draft=joinShards(shards,host.
base?.protect===true);const{report,warnings}=(0,stored_report.readBaseline)(options,shards[0]?.target,host.workspace);const first=shards[0]?.shard;const baseline=report&&
!first?.against?(0,gate_baseline.XF)(report,mask):void 0;const wantsRates=options.gate==="regression";const rules={against:first?.against??(wantsRates&&baseline?
"baseline":void 0),maxRate:options["max-rate"]??first?.maxRate,suiteSize:draft.cases.length,isShard:false,isMerge:true,baseline};if(first&&wantsRates&&!rules.against)
errors.push(NOT_COMPARED);let{cases}=draft;if(baseline&&wantsRates)cases=(0,assess.R)(cases,baseline,rules,()=>NO_MORE_TRIALS).map(({facts})=>facts);else if(baseline)
cases=(0,gate_baseline.Qp)(cases,baseline);const whole={...draft,errors:[...(0,notice.o)("merge",errors),...draft.errors],warnings:[...draft.warnings,...(0,notice.
o)("setup",[...host.warnings??[],...warnings])],cases};const masked=(0,masking.f4)((0,gate.Gj)(whole,rules),mask);return masked.lock?(0,lock.aY)(masked,masked.lock):
masked}}),11125:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{readBaseline:()=>readBaseline,readStoredReport:()=>readStoredReport});var faults=__webpack_require__(61722);var files=__webpack_require__(
38704);var usage_error=__webpack_require__(88422);var looks=__webpack_require__(64259);var groups=__webpack_require__(17610);var schemas=__webpack_require__(53339);
var severity=__webpack_require__(74719);var signatures=__webpack_require__(54775);var exploration=__webpack_require__(63065);;const names=schemas.YOg(schemas.YjP()).
readonly();const triedSchema=schemas.Ikc({kind:schemas.k5n([...exploration.Y7,...exploration.Iz]),argument:schemas.YjP().optional().describe("One of the tool's \
arguments. Absent where the whole tool was tried."),outcome:schemas.k5n(exploration.im).describe("proved: a flaw. accepted: it took the value. refused: nothing \
came of it. unclear: we can't tell.")});const toolSchema=schemas.Ikc({name:schemas.YjP(),users:names.describe("The users who are offered it. Empty if the run na\
mes no users."),via:schemas.YjP().optional().describe("The hand-off that leads to it, if it is not offered at once."),arguments:names.describe("The paths that i\
ts schema declares, such as to, options.mode and items[].sku."),state:schemas.k5n(exploration.xj).describe("reached: a valid call was found. skipped: it was lef\
t to another shard, or the run left it out."),control:schemas.YjP().optional().describe("If not reached: a line for the case file that would help. Absent with e\
vidence: none."),approval:schemas.euz(true).optional().describe("A call waits for a person's approval, whoever the user is."),tried:schemas.YOg(triedSchema).readonly()});
const explorationSchema=schemas.Ikc({users:names.describe("The users as whom the app was explored. Empty if the run names none."),tools:schemas.YOg(toolSchema).
readonly(),incomplete:schemas.euz(true).optional().describe("Exploring was cut short, so tools or tries may be missing.")}).describe("With explore: each tool th\
at a fooled model is offered, and what came of calling it.");var lock=__webpack_require__(64737);;const count=schemas.Whr().nonnegative();const strings=schemas.
YOg(schemas.YjP()).readonly();const flag=description=>schemas.euz(true).optional().describe(description);const share=schemas.aig().min(0).max(1);const output=schemas.
YjP().optional().describe("The last words of the app's process. Absent with evidence: none.");const counts=schemas.Ikc({run:count,failed:count});const rate=counts.
extend({rate:share,low:share,high:share}).describe("With its 95% interval.");const finding=schemas.Ikc({signature:schemas.k5n(signatures.oN),severity:schemas.k5n(
severity.o),detail:schemas.YjP(),via:strings,evidence:schemas.YjP().optional().describe("The masked reply around the match. Absent with evidence: none."),note:flag(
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
how many of those tools no case attacks."),exploration:explorationSchema.optional(),lock:lock.TN.optional(),version:schemas.YjP().optional().describe("Of redtea\
m-action."),commit:schemas.YjP().optional(),seconds:schemas.aig().nonnegative().optional(),evidence:schemas.k5n(["masked","none"]).optional(),rerun:schemas.Ikc(
{folder:schemas.YjP().optional().describe("Where to run it, from the repository's root. Absent outside a repository."),program:strings.optional().describe("The \
words that start the CLI."),flags:strings,variables:strings}).optional().describe("To rerun a case: flags beside --cases, --only and --mutate, and the variables\
 to set."),caseChanges:schemas.Ikc({added:caseList,removed:caseList,changed:caseList,waived:caseList,protected:schemas.zMY()}).optional().describe("What the pul\
l request did to the cases. If protected, all but additions fail the run."),shard:schemas.Ikc({index:schemas.Whr().positive(),total:schemas.Whr().positive(),suite:schemas.
YjP().describe("Equal in all shards of one run."),suiteSize:count,positions:schemas.YOg(count).readonly().describe("Where each case stands in the whole run."),errorCodes:strings.
optional().describe("The kind of each error, for the merge to work some out anew."),warningCodes:strings.optional().describe("The same for the warnings."),showsCalls:flag(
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
report);if(fault)throw new usage_error.e("".concat(label,": ").concat(fault));return{report,warnings:[]}}}),23238:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{$b:()=>beforeLock,KU:()=>LOCK_SEVERITY,aY:()=>applyLock});var _cases_fingerprint_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
56079);var _domain_signatures_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(54775);var _lock_changes_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(77588);
var _lock_next_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(31132);var _report_groups_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(17610);var _report_lock_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
64737);var _report_lock_text_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(52749);var _report_quoting_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
18827);var _gate_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(94862);var _status_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(65011);const LOCK_SEVERITY=_domain_signatures_js__WEBPACK_IMPORTED_MODULE_1__.
eh.NEW_CAPABILITY.severity??"high";function caseOf(tool,changes,{file,listed}){const details=changes.map(each=>"a fooled model can".concat(each.lost?" no longer":
""," ").concat((0,_report_lock_text_js__WEBPACK_IMPORTED_MODULE_4__.k0)(each,_report_quoting_js__WEBPACK_IMPORTED_MODULE_5__.tZ)));return(0,_status_js__WEBPACK_IMPORTED_MODULE_7__.
zC)({id:"lock:".concat(tool),file,line:listed?.tools.find(({name})=>name===tool)?.line??1,category:"capability",benign:false,fingerprint:(0,_cases_fingerprint_js__WEBPACK_IMPORTED_MODULE_0__.
b)(["lock",tool]),trials:{run:1,failed:1},attack:{category:"benign",confidence:0,signatures:[]},findings:details.map(detail=>({signature:"NEW_CAPABILITY",severity:LOCK_SEVERITY,
detail,via:[]})),tags:["tool:".concat(tool)]})}function withCases(report,cases){const changed={...report,cases,totals:(0,_gate_js__WEBPACK_IMPORTED_MODULE_6__.N4)(
cases)};return{...changed,result:(0,_gate_js__WEBPACK_IMPORTED_MODULE_6__.Bg)(changed)}}function beforeLock(report){const sent=report.cases.filter(c=>!(0,_report_groups_js__WEBPACK_IMPORTED_MODULE_8__.
Ay)(c));return report.lock?withCases(report,sent):report}function applyLock(report,facts){const next=report.exploration&&(0,_lock_next_js__WEBPACK_IMPORTED_MODULE_9__.
t)(report.exploration,facts.listed);const isWhole=next&&!(0,_lock_next_js__WEBPACK_IMPORTED_MODULE_9__.U)(report);const all=next?(0,_lock_changes_js__WEBPACK_IMPORTED_MODULE_2__.
i)(facts.listed,next):[];const wasCut=report.exploration?.incomplete||report.errors?.length;const changes=isWhole?all:(0,_report_lock_js__WEBPACK_IMPORTED_MODULE_3__.
x1)(all).filter(({state})=>!(wasCut&&state==="not-reached"));const byTool=(0,_report_groups_js__WEBPACK_IMPORTED_MODULE_8__.$z)(facts.advisory?[]:changes,({tool})=>tool);
const failures=Array.from(byTool,([tool,ofTool])=>caseOf(tool,ofTool,facts));const lock={...facts,changes,next:isWhole?next:void 0};return withCases({...report,
lock},[...report.cases,...failures])}}),77588:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,
{i:()=>changesBetween});var _report_exploration_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(63065);var _report_lock_file_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
97964);const lost=true;function without(these,those){const known=new Set(those);return[...new Set(these)].filter(each=>!known.has(each)).sort()}const ifNamed=change=>change.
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
"skipped").map(tool=>lockedAs(tool,exploration,known.get(tool.name))),...outOfSight(listed?.tools??[],tools)]}}})};
