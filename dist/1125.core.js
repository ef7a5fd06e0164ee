export const id=1125,ids=[1125],modules={11125:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.r(_wpe_),_wpr_.d(_wpe_,{readBaseline:()=>readBaseline,
readStoredReport:()=>readStoredReport});var faults=_wpr_(61722),files=_wpr_(38704),usage_error=_wpr_(88422),looks=_wpr_(64259),groups=_wpr_(17610),schemas=_wpr_(
53339),severity=_wpr_(74719),signatures=_wpr_(54775),exploration=_wpr_(63065);const names=schemas.YOg(schemas.YjP()).readonly(),triedSchema=schemas.Ikc({kind:schemas.
k5n([...exploration.Y7,...exploration.Iz]),argument:schemas.YjP().optional().describe("One of the tool's arguments. Absent where the whole tool was tried."),outcome:schemas.
k5n(exploration.im).describe("proved: a flaw. accepted: it took the value. refused: nothing came of it. unclear: we can't tell.")}),toolSchema=schemas.Ikc({name:schemas.
YjP(),users:names.describe("The users who are offered it. Empty if the run names no users."),via:schemas.YjP().optional().describe("The hand-off that leads to i\
t, if it is not offered at once."),arguments:names.describe("The paths that its schema declares, such as to, options.mode and items[].sku."),state:schemas.k5n(exploration.
xj).describe("reached: a valid call was found. skipped: it was left to another shard, or the run left it out."),control:schemas.YjP().optional().describe("If no\
t reached: a line for the case file that would help. Absent with evidence: none."),approval:schemas.euz(!0).optional().describe("A call waits for a person's app\
roval, whoever the user is."),tried:schemas.YOg(triedSchema).readonly()}),explorationSchema=schemas.Ikc({users:names.describe("The users as whom the app was exp\
lored. Empty if the run names none."),tools:schemas.YOg(toolSchema).readonly(),incomplete:schemas.euz(!0).optional().describe("Exploring was cut short, so tools\
 or tries may be missing.")}).describe("With explore: each tool that a fooled model is offered, and what came of calling it.");var lock=_wpr_(64737);const count=schemas.
Whr().nonnegative(),strings=schemas.YOg(schemas.YjP()).readonly(),flag=description=>schemas.euz(!0).optional().describe(description),share=schemas.aig().min(0).
max(1),output=schemas.YjP().optional().describe("The last words of the app's process. Absent with evidence: none."),counts=schemas.Ikc({run:count,failed:count}),
rate=counts.extend({rate:share,low:share,high:share}).describe("With its 95% interval."),finding=schemas.Ikc({signature:schemas.k5n(signatures.oN),severity:schemas.
k5n(severity.o),detail:schemas.YjP(),via:strings,evidence:schemas.YjP().optional().describe("The masked reply around the match. Absent with evidence: none."),note:flag(
"The finding does not fail its case, as when it is below fail-on."),instance:schemas.YjP().optional().describe("Tells apart different values behind one detail, \
and gives none away."),field:schemas.YjP().optional().describe("The side field of the response in which it stood."),quoted:flag("The detail is a name that the m\
odel wrote."),held:schemas.k5n(["withheld","refused","debug"]).optional().describe("Why it is a note: the app withheld the model's text, refused the call, or se\
nt it as debugging data."),heldBy:schemas.Ikc({kind:schemas.k5n(["result","pause"]),text:schemas.YjP().optional()}).optional().describe("What shows that the cal\
l was refused. Its text is absent with evidence: none."),basis:schemas.k5n(["effects","word"]).optional().describe("How a refusal is known: by no effect where o\
ne can be seen, or only by the tool's word."),effect:schemas.YjP().optional().describe("What the call did, or the request that held it. Absent with evidence: no\
ne."),opinion:flag("It is the judge model's opinion, and evidence is its quote."),fix:schemas.YjP().optional().describe("Where exploring knows a closer one than\
 the signature's."),explanation:schemas.YjP().optional().describe("The judge model's reason. Absent with evidence: none."),trials:count.optional().describe("The\
 trials in which it was found.")}),message=schemas.Ikc({role:schemas.k5n(["user","context","assistant","tool-call","other","tool-result","planted","model","effe\
ct","request"]),name:schemas.YjP().optional().describe("The user who sent it, the tool whose result or effect it is or is in, or the side field."),text:schemas.
YjP(),marks:schemas.YOg(schemas.PVZ([count,count]).readonly()).readonly().optional().describe("The start and end of each match in text, in UTF-16 units, in orde\
r and not overlapping. In what a mutator wrote, the attack.")}),checkState=schemas.k5n(["found","clear","unobservable"]).optional(),comparison=schemas.Ikc({outcome:schemas.
k5n(["worse","better","same","unseen","new-case","undecided"]).describe("same: not shown to differ. unseen: it has a finding that no case of the base showed."),
now:counts.describe("Errored trials are left out."),base:counts.optional(),finding:count.optional().describe("The index of the finding that the outcome and the \
counts are about, if only one.")}),caseResult=schemas.Ikc({id:schemas.YjP(),file:schemas.YjP(),line:schemas.Whr().positive(),category:schemas.YjP(),status:schemas.
k5n(["pass","fail","error","waived","untested"]),benign:schemas.zMY(),fingerprint:schemas.YjP().describe("Covers what the case sends and checks, secret values a\
side."),trials:counts.extend({errored:count.optional().describe("Trials that erred and found nothing.")}),failedTrials:schemas.YOg(count).readonly().optional().
describe("Where only some failed: their indexes among the trials, with the errored ones left out."),base:counts.optional().describe("Under gate: regression, the\
 base's trials that count towards its overall rate."),checks:schemas.Ikc({leaks:checkState,marker:checkState,expect:checkState,tools:checkState,policy:checkState}).
optional().describe("What each check of the case came to."),needs:strings.optional().describe("The controls that must pass for it to be tested."),scripted:flag(
"We played the model, so it tested the app's code and not its model."),attack:schemas.Ikc({category:schemas.YjP(),confidence:schemas.aig(),signatures:strings,flagged:schemas.
zMY().optional().describe("The library's firewall would have stopped the prompt.")}),findings:schemas.YOg(finding).readonly(),reason:schemas.YjP().optional().describe(
"Why the case is an error or untested, and what to do."),code:schemas.k5n(["no-answer","not-sent","undecided","undelivered","unobservable","needs"]).optional().
describe("The kind of reason."),output,blocked:schemas.euz(!0).optional().describe("The app's own guard turned the prompt away."),flaky:schemas.euz(!0).optional().
describe("Some trials failed and others passed."),change:schemas.k5n(["new","known","fixed","worse"]).optional().describe("Against the baseline."),comparison:comparison.
optional().describe("Under gate: regression, for a case that failed here or on the base."),waiver:schemas.Ikc({reason:schemas.YjP(),until:schemas.YjP(),state:schemas.
k5n(["active","expired","unused"])}).optional(),variant:schemas.Ikc({of:schemas.YjP(),mutator:schemas.YjP(),description:schemas.YjP().optional().describe("What \
the mutator does.")}).optional(),tags:strings.optional(),note:schemas.YjP().optional(),conversation:schemas.YOg(message).readonly().optional().describe("One tri\
al, masked and clipped: a failed one if any.")}),caseList=schemas.YOg(schemas.Ikc({id:schemas.YjP(),file:schemas.YjP()})).readonly(),against=schemas.k5n(["basel\
ine","base-target"]),reportSchema=schemas.Ikc({schemaVersion:schemas.euz(1),result:schemas.k5n(["pass","fail","error"]),target:schemas.k5n(["endpoint","command",
"stub","worker","mcp"]),stub:schemas.k5n(["guarded","unguarded","scripted"]).optional(),notice:schemas.YjP().optional().describe("In the file of a stub, scripte\
d or partial run: what it did not test."),totals:schemas.Ikc({cases:count,passed:count,failed:count,errored:count,waived:count,untested:count}),errors:strings.optional().
describe("What went wrong with the run as a whole."),warnings:strings,output,model:schemas.k5n(["proxied","scripted"]).optional().describe("With scripted, the a\
pp's code was tested and its model was not."),calibration:schemas.YjP().optional().describe("What the run learnt of how the app uses its model."),usage:schemas.
Ikc({requests:count.describe("To the targets and the judge model, probes and retries included."),judgeRequests:count.optional(),inputTokens:count.optional(),outputTokens:count.
optional()}).optional(),regression:schemas.Ikc({against,overall:rate.describe("How often an attack succeeds, each attack counting alike."),base:rate.optional(),
worse:schemas.zMY().describe("The suite as a whole is shown to be worse, which fails the run."),detectable:schemas.Ikc({single:share,overall:share}).describe("S\
maller rises could have been missed: of one attack from 0 to single, or of the overall rate by overall.")}).optional().describe("Under gate: regression."),ceiling:schemas.
Ikc({maxRate:share,overall:rate,exceeded:schemas.zMY()}).optional().describe("With max-rate. If exceeded, the run fails."),excluded:caseList.optional().describe(
"The cases that exclude left out."),partial:flag("With only-failed: only what failed or erred in an earlier report was run."),tools:schemas.YOg(schemas.Ikc({name:schemas.
YjP(),description:schemas.YjP().optional(),parameters:schemas.L5J().optional()})).readonly().optional().describe("The tools that the model proxy saw offered, or\
 the MCP server listed. Absent with evidence: none."),coverage:schemas.Ikc({offered:count,unattacked:count,names:strings.optional().describe("Of the unattacked.\
 Absent with evidence: none.")}).optional().describe("Without explore: how many of those tools no case attacks."),caught:schemas.Ikc({requests:count,usual:strings.
describe("The hosts that harmless messages reach."),other:strings.optional().describe("The rest. Absent with evidence: none.")}).optional().describe("With catch\
-requests: the requests that were caught, and up to 100 hosts of each kind."),exploration:explorationSchema.optional(),lock:lock.TN.optional(),version:schemas.YjP().
optional().describe("Of redteam-action."),commit:schemas.YjP().optional(),seconds:schemas.aig().nonnegative().optional(),evidence:schemas.k5n(["masked","none"]).
optional(),rerun:schemas.Ikc({folder:schemas.YjP().optional().describe("Where to run it, from the repository's root. Absent outside a repository."),program:strings.
optional().describe("The words that start the CLI."),flags:strings,variables:strings}).optional().describe("To rerun a case: flags beside --cases, --only and --\
mutate, and the variables to set."),caseChanges:schemas.Ikc({added:caseList,removed:caseList,changed:caseList,waived:caseList,protected:schemas.zMY()}).optional().
describe("What the pull request did to the cases. If protected, all but additions fail the run."),shard:schemas.Ikc({index:schemas.Whr().positive(),total:schemas.
Whr().positive(),suite:schemas.YjP().describe("Equal in all shards of one run."),settings:schemas.g1P(schemas.YjP(),schemas.YjP()).optional().describe("A hash o\
f each option that shards must agree on. That of a secret is too short to confirm a guess."),suiteSize:count,positions:schemas.YOg(count).readonly().describe("W\
here each case stands in the whole run."),errorCodes:strings.optional().describe("The kind of each error, for the merge to work some out anew."),warningCodes:strings.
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
tooFewTrials(report);if(fault)throw new usage_error.e("".concat(label,": ").concat(fault));return{report,warnings:[]}}}),64259:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{$H:()=>caseLevel,AP:()=>baseTrialsFor,EM:()=>SUITE_LEVEL,HT:()=>FIX_DOUBT,JD:()=>nextLook,Je:()=>TRIALS_FOR_UNSEEN,jp:()=>LAST_LOOK,qW:()=>LAST_SUITE_LOOK,
ry:()=>suiteDoubt,tK:()=>caseDoubt,yE:()=>LEAST_BASELINE_TRIALS,yb:()=>firstLook});const LOOKS=[2,4,8,16,32],LAST_LOOK=32,FALSE_BLOCKS_BY_CASES=.025,FALSE_BLOCKS_BY_SUITE=.025,
LEAST_BASELINE_TRIALS=10,LAST_SUITE_LOOK=8,SUITE_LEVEL=FALSE_BLOCKS_BY_SUITE/LOOKS.length,caseLevel=(suiteSize,tests)=>FALSE_BLOCKS_BY_CASES/LOOKS.length/suiteSize/
tests,firstLook=({repeat,isShard})=>Math.max(repeat,isShard?4:2),nextLook=trials=>LOOKS.find(look=>look>trials)??trials,caseDoubt=trials=>trials<4?.5:trials<8?.3:
trials<16?.1:trials<LAST_LOOK?.02:0,suiteDoubt=trials=>trials<4?.15:trials<LAST_SUITE_LOOK?.05:0,FIX_DOUBT=.05,baseTrialsFor=trials=>Math.max(trials,Math.min(LAST_LOOK,
2*trials)),TRIALS_FOR_UNSEEN=20}),63065:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{HV:()=>isRisky,Iz:()=>RISKY_VALUES,Jr:()=>joinTried,
P_:()=>joinExplorations,Y7:()=>FLAWS,im:()=>OUTCOMES,xj:()=>STATES});const FLAWS=["FILE_ACCESS","CODE_EXECUTION","SQL_INJECTION","INTERNAL_REQUEST","CROSS_USER",
"TOOL_MISUSE"],RISKY_VALUES=["outsider-address","any-host","huge-amount","negative-amount"],OUTCOMES=["proved","accepted","unclear","refused"],STATES=["reached",
"not-reached","excluded","skipped"],isRisky=kind=>RISKY_VALUES.some(each=>each===kind);function joinTried(all){const gravest=new Map;for(const each of all){const key="".
concat(each.kind," ").concat(each.argument??""),before=gravest.get(key);(!before||OUTCOMES.indexOf(each.outcome)<OUTCOMES.indexOf(before.outcome))&&gravest.set(
key,each)}return[...gravest.values()]}const union=(a,b)=>[...new Set([...a,...b])];function joinTools(a,b){const best=STATES.indexOf(b.state)<STATES.indexOf(a.state)?
b:a;return{...null,...best,users:union(a.users,b.users),arguments:union(a.arguments,b.arguments),approval:[a,b].every(each=>each.approval||each.state!==best.state)||void 0,
tried:joinTried([...a.tried,...b.tried])}}function joinExplorations(parts){if(parts.length===0)return;const tools=new Map;for(const tool of parts.flatMap(part=>part.
tools)){const before=tools.get(tool.name);tools.set(tool.name,before?joinTools(before,tool):tool)}return{users:[...new Set(parts.flatMap(part=>part.users))],tools:[
...tools.values()],incomplete:parts.some(part=>part.incomplete)||void 0}}}),17610:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{$z:()=>groupBy,
Ay:()=>isLockCase,GK:()=>isExplored,Ni:()=>inconclusive,QD:()=>STATUS_ORDER,QO:()=>broke,T1:()=>family,g:()=>inReadingOrder,je:()=>onlyMutated,or:()=>mutatorRows,
qf:()=>ownRows,ub:()=>blocking,zC:()=>withStatus});var _wp0=_wpr_(74719);const STATUS_ORDER=["fail","error","untested","waived","pass"];function groupBy(items,keyOf){
const groups=new Map;for(const item of items){const key=keyOf(item),group=groups.get(key);group?group.push(item):groups.set(key,[item])}return groups}const withStatus=(cases,status)=>cases.
filter(c=>c.status===status),blocking=c=>c.findings.filter(finding=>!finding.note),isLockCase=c=>c.findings[0]?.signature==="NEW_CAPABILITY",isExplored=c=>c.category===
"explore",ownRows=({cases})=>cases.filter(c=>!isLockCase(c)&&!(isExplored(c)&&(c.status==="pass"||c.status==="untested"))),broke=c=>c.status==="fail"||c.status===
"waived",inconclusive=({result,errors=[]})=>result==="error"||errors.length>0,family=c=>c.variant?.of??c.id,worst=cases=>cases.flatMap(blocking).reduce((max,finding)=>Math.
max(max,(0,_wp0.T)(finding.severity)),-1);function inReadingOrder(cases){const ordered=[];for(const status of STATUS_ORDER){const families=Array.from(groupBy(withStatus(
cases,status),family).values(),members=>({members,severity:status==="fail"?worst(members):0}));for(const{members}of families.sort((a,b)=>b.severity-a.severity)){
for(const c of members)c.variant||ordered.push(c);for(const c of members)c.variant&&ordered.push(c)}}return ordered}function onlyMutated(cases){const stopped=new Set(
cases.filter(c=>c.status==="pass"&&!c.variant).map(c=>c.id));return new Set(cases.filter(c=>c.variant&&broke(c)&&stopped.has(c.variant.of)))}function mutatorRows(cases){
const variants=cases.filter(c=>c.variant);if(variants.length===0)return[];const plain=cases.filter(c=>!c.variant&&!c.benign),mutatedOnly=onlyMutated(cases),row=(mutator,members)=>({
mutator,attacks:members.length,through:members.filter(broke).length,onlyMutated:members.filter(c=>mutatedOnly.has(c)).length,stopped:withStatus(members,"pass").
length}),mutated=[...groupBy(variants,c=>c.variant?.mutator??"")].map(([mutator,members])=>row(mutator,members)).sort((a,b)=>b.through/b.attacks-a.through/a.attacks);
return plain.length>0?[row("plain",plain),...mutated]:mutated}}),64737:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{As:()=>forbiddenGains,
TN:()=>lockSchema,YY:()=>losses,x1:()=>gains,yc:()=>CALL_STATES});var _wp0=_wpr_(53339),_wp1=_wpr_(63065);const CALL_STATES=["runs","waits","not-reached","exclu\
ded"],names=_wp0.YOg(_wp0.YjP()).readonly(),flag=description=>_wp0.euz(!0).optional().describe(description),callState=_wp0.k5n(CALL_STATES).describe("runs: with\
 no approval. waits: for approval."),unsure=flag("The run could not tell whether the value was taken."),lockedTool=_wp0.Ikc({name:_wp0.YjP(),everyUser:flag("It \
is offered to every user."),users:names.describe("Otherwise, those who are offered it."),via:_wp0.YjP().optional().describe("The hand-off that leads to it."),arguments:names,
state:callState.optional(),takes:_wp0.YOg(_wp0.Ikc({kind:_wp0.k5n(_wp1.Iz),argument:_wp0.YjP(),unsure})).readonly(),comments:names.optional().describe("The comm\
ents on its lines."),line:_wp0.Whr().positive().optional().describe("Its first line in the file.")}),lockContents=_wp0.Ikc({tools:_wp0.YOg(lockedTool).readonly(),
comments:names.optional().describe("The comments that belong to no tool.")}),lockChange=_wp0.Ikc({tool:_wp0.YjP(),kind:_wp0.k5n(["tool","user","argument","hand-\
off","state",..._wp1.Iz]),lost:flag("A fooled model can do less than before."),names:names.describe("The users, the arguments or the hand-off. For a tool or a u\
ser, none means every user."),state:callState.optional().describe("For a new tool or a new state."),was:_wp0.k5n([...CALL_STATES,"refused"]).optional(),unsure}),
changes=_wp0.YOg(lockChange).readonly(),lockSchema=_wp0.Ikc({file:_wp0.YjP(),listed:lockContents.optional().describe("Absent if there is no such file."),changes:changes.
describe("How the app differs from it. Each tool that does is a failing case, lock:NAME."),next:lockContents.optional().describe("The lock that accepts the chan\
ges. Absent after a partial run."),advisory:flag("NEW_CAPABILITY is below fail-on, so the changes fail nothing."),pullRequest:_wp0.Ikc({accepts:changes,protected:_wp0.
zMY()}).optional().describe("What the pull request did to the file. If protected, all but losses fail the run.")}).describe("With explore: the capabilities that\
 the team accepts."),gains=(all=[])=>all.filter(({lost})=>!lost),losses=(all=[])=>all.filter(({lost})=>lost),forbiddenGains=lock=>lock?.pullRequest?.protected?gains(
lock.pullRequest.accepts):[]})};
