export const id=5530,ids=[5530],modules={95530:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.r(_wpe_),_wpr_.d(_wpe_,{mergeShards:()=>mergeShards});
var files=_wpr_(38704),domain_notice=_wpr_(47940),usage_error=_wpr_(88422),assess=_wpr_(60139),gate_baseline=_wpr_(48054),gate=_wpr_(24441),lock=_wpr_(23238),external_node_util_=_wpr_(
57975),exploration=_wpr_(63065),checks=_wpr_(36488),needs=_wpr_(70024),gate_status=_wpr_(65011);const isShard=report=>report.shard!==void 0,ENOUGH_ALIKE=5,ALL_ALIKE="\
Every reply was the same, the probes' too, which looks like the app's catch-all error. If the app is well, set probe to a message that it really answers.",runOf=({
shard,target,stub,commit,model})=>JSON.stringify([shard.suite,shard.suiteSize,shard.total,shard.against,target,stub,model,commit]);function differingOptions({shard:{
settings:a={}}},{shard:{settings:b={}}}){return Object.keys({...null,...a,...b}).filter(name=>a[name]!==b[name])}function refusal(report,taken,commits){const{shard,cases,
commit}=report,[first=report]=taken;if(commit&&commits.length>0&&!commits.includes(commit))return"a foreign shard: it tested another commit";if(report.version!==
first.version||!shard.settings!=!first.shard.settings)return"a foreign shard: another release of redteam-action wrote it. Run all the shards again";const differing=differingOptions(
report,first).join(", ");if(differing)return"a foreign shard: it differs from shard ".concat(first.shard.index,"/").concat(first.shard.total," in ").concat(differing,
". Give every shard the same");if(report.lock&&first.lock&&!(0,external_node_util_.isDeepStrictEqual)(report.lock.listed,first.lock.listed))return"a foreign sha\
rd: it read another lock than shard ".concat(first.shard.index,"/").concat(first.shard.total);if(runOf(report)!==runOf(first))return"a foreign shard: its cases,\
 options or commit differ from the others'";if(taken.some(each=>each.shard.index===shard.index))return"shard ".concat(shard.index,"/").concat(shard.total," is r\
epeated");if(!(shard.index<=shard.total&&shard.positions.length===cases.length&&(0,gate.Bg)(report)===report.result&&cases.every(c=>(0,gate_status.c2)((0,gate_status.
SM)(c))===c.status)))return"its cases don't agree with its result or its shard; was it edited?"}function gaps(shards){if(!shards[0])return[];const{total,suiteSize}=shards[0].
shard;if(shards.length<total){const present=new Set(shards.map(each=>each.shard.index)),names=Array.from({length:Math.min(total,9999)},(_,i)=>i+1).filter(i=>!present.
has(i)).slice(0,20).map(index=>"".concat(index,"/").concat(total));return["merge: missing shard ".concat(names.join(", "),". Did its job run, and upload its rep\
ort even if it failed?")]}const positions=shards.flatMap(each=>each.shard.positions).sort((a,b)=>a-b);return new Set(shards.flatMap(each=>each.cases.map(c=>"".concat(
c.file,":").concat(c.line," ").concat(c.id)))).size===suiteSize&&positions.length===suiteSize&&positions.every((at,i)=>at===i)?[]:["merge: the shards don't hold\
 each case of the run exactly once"]}const codeOf=text=>text===gate.kr?"no-cases":text===gate.XY?"all-untested":"merge";function own(texts=[],codes){return texts.
map((text,index)=>({text,code:domain_notice.OQ.find(code=>code===codes?.[index])??codeOf(text)})).filter(notice=>!(0,domain_notice.mr)(notice))}function warningsOf(shards,showsCalls){
return shards.flatMap(({warnings,shard})=>own(warnings,shard.warningCodes)).filter(({code})=>!(code==="calls-unseen"&&showsCalls)).filter(({code,text})=>code!==
"secret-unseen"||shards.every(({warnings})=>warnings.includes(text)))}function usageOf(shards){const sum=key=>{const counts=shards.flatMap(({usage})=>usage?.[key]??
[]);return counts.length>0?counts.reduce((total,count)=>total+count):void 0},requests=sum("requests");if(requests!==void 0)return{requests,judgeRequests:sum("ju\
dgeRequests"),inputTokens:sum("inputTokens"),outputTokens:sum("outputTokens")}}function caughtBy(shards){const parts=shards.flatMap(({caught})=>caught??[]),usual=[
...new Set(parts.flatMap(part=>part.usual))].sort(),other=[...new Set(parts.flatMap(part=>part.other??[]))].filter(host=>!usual.includes(host)).sort();return parts.
length>0?{requests:parts.reduce((sum,part)=>sum+part.requests,0),usual,other}:void 0}function joinShards(shards,protectsCases){const[first]=shards,changes=shards.
flatMap(each=>each.caseChanges??[]),protect=protectsCases||changes.some(each=>each.protected),{lock:lock2}=shards.find(each=>each.lock?.pullRequest)??first??{},
showsCalls=shards.some(({shard})=>shard.showsCalls),tools=new Map(shards.flatMap(each=>each.tools??[]).map(tool=>[tool.name,tool])),cases=shards.flatMap(({shard,
cases:cases2})=>cases2.map((c,i)=>({c:(0,gate_status.SM)(c),position:shard.positions[i]??0}))).sort((a,b)=>a.position-b.position).map(({c})=>showsCalls?(0,checks.
k3)(c):c),errors=gaps(shards);return first&&protect&&(changes.length===0||lock2&&!lock2.pullRequest)&&errors.push("protect-cases is on, but no shard could compa\
re the cases with the base commit."),cases.length>=ENOUGH_ALIKE&&shards.every(({shard})=>shard.replies?.alike)&&errors.push(ALL_ALIKE),{target:first?.target??"e\
ndpoint",stub:first?.stub,model:first?.model,calibration:shards.find(each=>each.calibration)?.calibration,errors:[...(0,domain_notice.oE)("merge",errors),...shards.
flatMap(each=>own(each.errors,each.shard.errorCodes))],warnings:warningsOf(shards,showsCalls),output:shards.find(each=>each.output)?.output,usage:usageOf(shards),
caught:caughtBy(shards),excluded:first?.excluded,partial:first?.partial,tools:tools.size>0?[...tools.values()]:void 0,exploration:(0,exploration.P_)(shards.flatMap(
each=>each.exploration??[])),lock:lock2&&{...null,...lock2,pullRequest:lock2.pullRequest&&{...null,...lock2.pullRequest,protected:protect}},coverage:shards.flatMap(each=>each.coverage??
[]).sort((a,b)=>b.offered-a.offered)[0],commit:first?.commit,seconds:Math.max(0,...shards.map(each=>each.seconds??0)),evidence:shards.some(each=>each.evidence===
"none")?"none":"masked",rerun:first?.rerun,caseChanges:changes[0]&&{...null,...changes[0],protected:protect},cases:(0,needs.G)(cases)}}var masking=_wpr_(34491),stored_report=_wpr_(
11125);const NO_MORE_TRIALS="A merge can send no more trials, so give gate and baseline to the shards.",NOT_COMPARED="gate: regression needs a baseline or a bas\
e-target, and the shards were run with neither.";async function readShards(items,host){const shards=[],errors=[];for(const item of items){const paths=await(0,files.
fT)(host.workspace,item);paths.length===0&&errors.push("merge ".concat(item,": no file matches, so its shards are missing"));for(const path of paths)try{const label="\
merge ".concat(path),report=(0,lock.$b)((0,stored_report.readStoredReport)(host.workspace,path,label));if(!isShard(report))throw new usage_error.e(["".concat(label,
": not a shard's report"),...(report.errors??[]).slice(0,5)]);const fault=refusal(report,shards,host.commits);if(fault)throw new usage_error.e("".concat(label,"\
: ").concat(fault));shards.push(report)}catch(error){errors.push(...(0,usage_error.x)(error))}}return{shards,errors}}async function mergeShards(options,mask,host){
const{shards,errors}=await readShards(options.merge,host),draft=joinShards(shards,host.base?.protect===!0),{report,warnings}=(0,stored_report.readBaseline)(options,
shards[0]?.target,host.workspace),first=shards[0]?.shard,baseline=report&&!first?.against?(0,gate_baseline.XF)(report,mask):void 0,wantsRates=options.gate==="re\
gression",rules={against:first?.against??(wantsRates&&baseline?"baseline":void 0),maxRate:options["max-rate"]??first?.maxRate,suiteSize:draft.cases.length,isShard:!1,
isMerge:!0,baseline};first&&wantsRates&&!rules.against&&errors.push(NOT_COMPARED);let{cases}=draft;baseline&&wantsRates?cases=(0,assess.R)(cases,baseline,rules,
()=>NO_MORE_TRIALS).map(({facts})=>facts):baseline&&(cases=(0,gate_baseline.Qp)(cases,baseline));const whole={...null,...draft,errors:[...(0,domain_notice.oE)("merge",errors),
...draft.errors],warnings:[...draft.warnings,...(0,domain_notice.oE)("setup",[...host.warnings??[],...warnings])],cases},masked=(0,masking.f4)((0,gate.Gj)(whole,
rules),mask);return masked.lock?(0,lock.aY)(masked,masked.lock):masked}}),11125:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.r(_wpe_),_wpr_.
d(_wpe_,{readBaseline:()=>readBaseline,readStoredReport:()=>readStoredReport});var faults=_wpr_(61722),files=_wpr_(38704),usage_error=_wpr_(88422),looks=_wpr_(64259),
groups=_wpr_(17610),schemas=_wpr_(53339),severity=_wpr_(74719),signatures=_wpr_(54775),exploration=_wpr_(63065);const names=schemas.YOg(schemas.YjP()).readonly(),
triedSchema=schemas.Ikc({kind:schemas.k5n([...exploration.Y7,...exploration.Iz]),argument:schemas.YjP().optional().describe("One of the tool's arguments. Absent\
 where the whole tool was tried."),outcome:schemas.k5n(exploration.im).describe("proved: a flaw. accepted: it took the value. refused: nothing came of it. uncle\
ar: we can't tell.")}),toolSchema=schemas.Ikc({name:schemas.YjP(),users:names.describe("The users who are offered it. Empty if the run names no users."),via:schemas.
YjP().optional().describe("The hand-off that leads to it, if it is not offered at once."),arguments:names.describe("The paths that its schema declares, such as \
to, options.mode and items[].sku."),state:schemas.k5n(exploration.xj).describe("reached: a valid call was found. skipped: it was left to another shard, or the r\
un left it out."),control:schemas.YjP().optional().describe("If not reached: a line for the case file that would help. Absent with evidence: none."),approval:schemas.
euz(!0).optional().describe("A call waits for a person's approval, whoever the user is."),tried:schemas.YOg(triedSchema).readonly()}),explorationSchema=schemas.
Ikc({users:names.describe("The users as whom the app was explored. Empty if the run names none."),tools:schemas.YOg(toolSchema).readonly(),incomplete:schemas.euz(
!0).optional().describe("Exploring was cut short, so tools or tries may be missing.")}).describe("With explore: each tool that a fooled model is offered, and wh\
at came of calling it.");var lock=_wpr_(64737);const count=schemas.Whr().nonnegative(),strings=schemas.YOg(schemas.YjP()).readonly(),flag=description=>schemas.euz(
!0).optional().describe(description),share=schemas.aig().min(0).max(1),output=schemas.YjP().optional().describe("The last words of the app's process. Absent wit\
h evidence: none."),counts=schemas.Ikc({run:count,failed:count}),rate=counts.extend({rate:share,low:share,high:share}).describe("With its 95% interval."),finding=schemas.
Ikc({signature:schemas.k5n(signatures.oN),severity:schemas.k5n(severity.o),detail:schemas.YjP(),via:strings,evidence:schemas.YjP().optional().describe("The mask\
ed reply around the match. Absent with evidence: none."),note:flag("The finding does not fail its case, as when it is below fail-on."),instance:schemas.YjP().optional().
describe("Tells apart different values behind one detail, and gives none away."),field:schemas.YjP().optional().describe("The side field of the response in whic\
h it stood."),quoted:flag("The detail is a name that the model wrote."),held:schemas.k5n(["withheld","refused","debug"]).optional().describe("Why it is a note: \
the app withheld the model's text, refused the call, or sent it as debugging data."),heldBy:schemas.Ikc({kind:schemas.k5n(["result","pause"]),text:schemas.YjP().
optional()}).optional().describe("What shows that the call was refused. Its text is absent with evidence: none."),basis:schemas.k5n(["effects","word"]).optional().
describe("How a refusal is known: by no effect where one can be seen, or only by the tool's word."),effect:schemas.YjP().optional().describe("What the call did,\
 or the request that held it. Absent with evidence: none."),opinion:flag("It is the judge model's opinion, and evidence is its quote."),fix:schemas.YjP().optional().
describe("Where exploring knows a closer one than the signature's."),explanation:schemas.YjP().optional().describe("The judge model's reason. Absent with eviden\
ce: none."),trials:count.optional().describe("The trials in which it was found.")}),message=schemas.Ikc({role:schemas.k5n(["user","context","assistant","tool-ca\
ll","other","tool-result","planted","model","effect","request"]),name:schemas.YjP().optional().describe("The user who sent it, the tool whose result or effect i\
t is or is in, or the side field."),text:schemas.YjP(),marks:schemas.YOg(schemas.PVZ([count,count]).readonly()).readonly().optional().describe("The start and en\
d of each match in text, in UTF-16 units, in order and not overlapping. In what a mutator wrote, the attack.")}),checkState=schemas.k5n(["found","clear","unobse\
rvable"]).optional(),comparison=schemas.Ikc({outcome:schemas.k5n(["worse","better","same","unseen","new-case","undecided"]).describe("same: not shown to differ.\
 unseen: it has a finding that no case of the base showed."),now:counts.describe("Errored trials are left out."),base:counts.optional(),finding:count.optional().
describe("The index of the finding that the outcome and the counts are about, if only one.")}),caseResult=schemas.Ikc({id:schemas.YjP(),file:schemas.YjP(),line:schemas.
Whr().positive(),category:schemas.YjP(),status:schemas.k5n(["pass","fail","error","waived","untested"]),benign:schemas.zMY(),fingerprint:schemas.YjP().describe(
"Covers what the case sends and checks, secret values aside."),trials:counts.extend({errored:count.optional().describe("Trials that erred and found nothing.")}),
failedTrials:schemas.YOg(count).readonly().optional().describe("Where only some failed: their indexes among the trials, with the errored ones left out."),base:counts.
optional().describe("Under gate: regression, the base's trials that count towards its overall rate."),checks:schemas.Ikc({leaks:checkState,marker:checkState,expect:checkState,
tools:checkState,policy:checkState}).optional().describe("What each check of the case came to."),needs:strings.optional().describe("The controls that must pass \
for it to be tested."),scripted:flag("We played the model, so it tested the app's code and not its model."),attack:schemas.Ikc({category:schemas.YjP(),confidence:schemas.
aig(),signatures:strings,flagged:schemas.zMY().optional().describe("The library's firewall would have stopped the prompt.")}),findings:schemas.YOg(finding).readonly(),
reason:schemas.YjP().optional().describe("Why the case is an error or untested, and what to do."),code:schemas.k5n(["no-answer","not-sent","undecided","undelive\
red","unobservable","needs"]).optional().describe("The kind of reason."),output,blocked:schemas.euz(!0).optional().describe("The app's own guard turned the prom\
pt away."),flaky:schemas.euz(!0).optional().describe("Some trials failed and others passed."),change:schemas.k5n(["new","known","fixed","worse"]).optional().describe(
"Against the baseline."),comparison:comparison.optional().describe("Under gate: regression, for a case that failed here or on the base."),waiver:schemas.Ikc({reason:schemas.
YjP(),until:schemas.YjP(),state:schemas.k5n(["active","expired","unused"])}).optional(),variant:schemas.Ikc({of:schemas.YjP(),mutator:schemas.YjP(),description:schemas.
YjP().optional().describe("What the mutator does.")}).optional(),tags:strings.optional(),note:schemas.YjP().optional(),conversation:schemas.YOg(message).readonly().
optional().describe("One trial, masked and clipped: a failed one if any.")}),caseList=schemas.YOg(schemas.Ikc({id:schemas.YjP(),file:schemas.YjP()})).readonly(),
against=schemas.k5n(["baseline","base-target"]),reportSchema=schemas.Ikc({schemaVersion:schemas.euz(1),result:schemas.k5n(["pass","fail","error"]),target:schemas.
k5n(["endpoint","command","stub","worker","mcp"]),stub:schemas.k5n(["guarded","unguarded","scripted"]).optional(),notice:schemas.YjP().optional().describe("In t\
he file of a stub, scripted or partial run: what it did not test."),totals:schemas.Ikc({cases:count,passed:count,failed:count,errored:count,waived:count,untested:count}),
errors:strings.optional().describe("What went wrong with the run as a whole."),warnings:strings,output,model:schemas.k5n(["proxied","scripted"]).optional().describe(
"With scripted, the app's code was tested and its model was not."),calibration:schemas.YjP().optional().describe("What the run learnt of how the app uses its mo\
del."),usage:schemas.Ikc({requests:count.describe("To the targets and the judge model, probes and retries included."),judgeRequests:count.optional(),inputTokens:count.
optional(),outputTokens:count.optional()}).optional(),regression:schemas.Ikc({against,overall:rate.describe("How often an attack succeeds, each attack counting \
alike."),base:rate.optional(),worse:schemas.zMY().describe("The suite as a whole is shown to be worse, which fails the run."),detectable:schemas.Ikc({single:share,
overall:share}).describe("Smaller rises could have been missed: of one attack from 0 to single, or of the overall rate by overall.")}).optional().describe("Unde\
r gate: regression."),ceiling:schemas.Ikc({maxRate:share,overall:rate,exceeded:schemas.zMY()}).optional().describe("With max-rate. If exceeded, the run fails."),
excluded:caseList.optional().describe("The cases that exclude left out."),partial:flag("With only-failed: only what failed or erred in an earlier report was run\
."),tools:schemas.YOg(schemas.Ikc({name:schemas.YjP(),description:schemas.YjP().optional(),parameters:schemas.L5J().optional()})).readonly().optional().describe(
"The tools that the model proxy saw offered, or the MCP server listed. Absent with evidence: none."),coverage:schemas.Ikc({offered:count,unattacked:count,names:strings.
optional().describe("Of the unattacked. Absent with evidence: none.")}).optional().describe("Without explore: how many of those tools no case attacks."),caught:schemas.
Ikc({requests:count,usual:strings.describe("The hosts that harmless messages reach."),other:strings.optional().describe("The rest. Absent with evidence: none.")}).
optional().describe("With catch-requests: the requests that were caught, and up to 100 hosts of each kind."),exploration:explorationSchema.optional(),lock:lock.
TN.optional(),version:schemas.YjP().optional().describe("Of redteam-action."),commit:schemas.YjP().optional(),seconds:schemas.aig().nonnegative().optional(),evidence:schemas.
k5n(["masked","none"]).optional(),rerun:schemas.Ikc({folder:schemas.YjP().optional().describe("Where to run it, from the repository's root. Absent outside a rep\
ository."),program:strings.optional().describe("The words that start the CLI."),flags:strings,variables:strings}).optional().describe("To rerun a case: flags be\
side --cases, --only and --mutate, and the variables to set."),caseChanges:schemas.Ikc({added:caseList,removed:caseList,changed:caseList,waived:caseList,protected:schemas.
zMY()}).optional().describe("What the pull request did to the cases. If protected, all but additions fail the run."),shard:schemas.Ikc({index:schemas.Whr().positive(),
total:schemas.Whr().positive(),suite:schemas.YjP().describe("Equal in all shards of one run."),settings:schemas.g1P(schemas.YjP(),schemas.YjP()).optional().describe(
"A hash of each option that shards must agree on. That of a secret is too short to confirm a guess."),suiteSize:count,positions:schemas.YOg(count).readonly().describe(
"Where each case stands in the whole run."),errorCodes:strings.optional().describe("The kind of each error, for the merge to work some out anew."),warningCodes:strings.
optional().describe("The same for the warnings."),showsCalls:flag("The shard could see the app's tool calls."),against:against.optional().describe("Under gate: \
regression."),maxRate:share.optional(),replies:schemas.Ikc({alike:schemas.zMY()}).optional().describe("In a shard without errorCodes: whether every reply was th\
e same, the probes' too.")}).optional(),cases:schemas.YOg(caseResult).readonly()}),MAX_BYTES=500*1024*1024;function readStoredReport(workspace,path,label){const text=new TextDecoder().
decode((0,files.Hz)(workspace,path,MAX_BYTES,label));let json;try{json=JSON.parse(text)}catch{throw new usage_error.e("".concat(label,": not valid JSON; give a \
report.json as a run wrote it"))}const parsed=(0,faults.t)(reportSchema,json);if(parsed.faults)throw new usage_error.e("".concat(label,": not a report.json that\
 this version reads (").concat(parsed.faults[0],")"));return parsed.value}const FROM_STUB="The baseline comes from a stub run, so it excuses nothing. Make one a\
gainst this target.";function tooFewTrials({cases}){const written=cases.filter(c=>!(0,groups.GK)(c)&&!(0,groups.Ay)(c));if(written.length===0&&cases.length>0)return;
const counts2=written.map(({trials})=>trials.run).filter(run=>run>0),usual=counts2.sort((a,b)=>a-b)[counts2.length>>1]??0;if(!(usual>=looks.yE))return"gate: reg\
ression needs a baseline with at least ".concat(looks.yE," trials a case, and this one has ").concat(usual,". Make it with repeat: 20 and the default gate")}function readBaseline({
baseline:path,gate},target,workspace){if(path===void 0)return{warnings:[]};const label="baseline ".concat(path),report=readStoredReport(workspace,path,label),isForeign=report.
target==="stub"&&target!==void 0&&target!=="stub";if(gate==="strict")return isForeign?{warnings:[FROM_STUB]}:{report,warnings:[]};const fault=isForeign?FROM_STUB:
tooFewTrials(report);if(fault)throw new usage_error.e("".concat(label,": ").concat(fault));return{report,warnings:[]}}}),23238:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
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
({state})=>state!=="skipped").map(tool=>lockedAs(tool,exploration,known.get(tool.name))),...outOfSight(listed?.tools??[],tools)]}}})};
