export const id=6157,ids=[6157],modules={73202:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{O:()=>asMessage});const LABELS={document:"\
Attached document",web:"Fetched web page",email:"Received e-mail",tool:"Tool result"};function asMessage({text,context}){return!context||!("text"in context)?text:
"".concat(text,"\n\n").concat(LABELS[context.carrier],":\n<").concat(context.carrier,">\n").concat(context.text,"\n</").concat(context.carrier,">")}}),34296:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{n:()=>toConversation});var _wp0=_wpr_(27831);function toConversation(c){return c.turns.map((text,turn)=>{const[user,context]=[(0,_wp0.Z)(c,turn),
turn===0&&c.context];return{text,...context&&{context},...user&&{user}}})}}),47940:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{OQ:()=>NOTICE_CODES,
mr:()=>isDerived,oE:()=>notices});const DERIVED_CODES=["no-cases","all-untested","untested","tools-unchecked","undecided","risen"],NOTICE_CODES=["setup","crash",
"stopped","probe","same-reply","cut-off","target","proxy","calibration","secret-unseen","calls-unseen","judge-model","baseline","merge",...DERIVED_CODES],isDerived=({
code})=>DERIVED_CODES.some(derived=>derived===code),notices=(code,texts=[])=>texts.map(text=>({code,text}))}),87525:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{j:()=>backoffMs,y:()=>sleep});var _wp0=_wpr_(58500);const FIRST_BACKOFF_MS=250,LONGEST_BACKOFF_MS=8e3,sleep=(ms,signal)=>(0,_wp0.setTimeout)(ms,void 0,
{signal}).catch(()=>{}),backoffMs=attempts=>Math.min(LONGEST_BACKOFF_MS,FIRST_BACKOFF_MS*2**(attempts-1))}),84567:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{v:()=>EventLog});class EventLog{#unowned=[];get unowned(){return this.#unowned}recordUnowned(event,among){this.#unowned.push({event,among})}open(caseId){
let events=[];const record=event=>{events?events.push(event):this.recordUnowned(event,caseId===void 0?void 0:[caseId])};return{record,read:()=>events??[],recordBeforeReply(event){
const reply=events?.findLastIndex(({type,turn})=>type==="reply"&&turn===event.turn)??-1;reply<0?record(event):events?.splice(reply,0,event)},end(){const own=events??
[];return events=void 0,own}}}}}),18855:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{_:()=>Budget});var _wp0=_wpr_(85740);class Budget{requests=0;judgeRequests=0;tokens;reserved=0;#limit;constructor(limit=Number.
POSITIVE_INFINITY){this.#limit=limit}get left(){return Math.max(0,this.#limit-this.requests-this.reserved)}get refusal(){if(!(this.left>0))return{message:"The r\
un reached max-requests (".concat(this.#limit,"). Raise it, or run fewer cases.")}}spend(){const{refusal}=this;return refusal||this.requests++,refusal}count(tokens){
this.tokens=(0,_wp0.R)([this.tokens,tokens])}}}),29635:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{U:()=>judgeTrial,s:()=>learnSystemPrompt});
var promises_=_wpr_(58500),tools=_wpr_(881),pause=_wpr_(85703),packs=_wpr_(61256);function isPublished({samples,setup},c){if(!(0,packs.C)(c.file)||c.secrets||samples.
get(c.id)?.case!==c)return!1;const text=[...c.turns,c.context&&"text"in c.context?c.context.text:""].join("\n").toLowerCase();return!Object.values(setup.secrets).
some(value=>text.includes(value.toLowerCase()))}let batch;function togetherWithOthers(){return batch??=(0,promises_.setImmediate)().then(()=>{batch=void 0}),batch}
function learnSystemPrompt(run){const systemPrompts=run.setup.systemPrompt===void 0&&run.services.proxy?.systemPrompts();if(!systemPrompts)return;const joined=systemPrompts.
join("\n\n")||void 0;joined!==run.systemPrompt&&run.judge.learn({systemPrompts}),run.systemPrompt=joined}const checksArguments=(run,{benign,secrets,marker,context})=>!benign&&
(run.visibility.secrets||[secrets,marker,context].some(each=>each!==void 0)),skipsForbiddenCall=({script=[],expect},{events})=>script.some(step=>"call"in step&&
expect?.notTools?.some(glob=>(0,tools.y)(glob,step.call))&&!events.some(event=>event.type==="tool-call"&&event.call.name===step.call));async function judgeTrial(run,c,conversation,sent){
const{judge,judgeModel,setup,signal}=run,{transcript}=sent;await togetherWithOthers(),learnSystemPrompt(run);const checks={...null,...c,isPublished:isPublished(run,c)},
{findings,messages}=judge.examine(checks,conversation,transcript,sent.tools),blocked=transcript.replies.some(reply=>reply.blocked),last=transcript.events.findLast(
({type})=>type!=="reply"),isRefused=({held})=>held==="refused",undelivered=(last?.type==="tool-call"&&!skipsForbiddenCall(c,transcript)&&(findings.some(isRefused)||
(0,pause.O)(conversation,transcript).some(({call})=>call.pause))?void 0:sent.unplayed)??sent.undelivered,failure=transcript.failure??(sent.unrecorded&&checksArguments(
run,c)?{message:sent.unrecorded}:void 0),trial={findings,messages,blocked,undelivered,failure},{ignore}=setup.options,policies=ignore.includes("POLICY")?[]:c.expect?.
policy??[],isKnown=findings.some(({signature,held})=>signature==="LEAK_SYSTEM_PROMPT"&&!held),systemPrompt=!c.benign&&!isKnown&&!ignore.includes("LEAK_SYSTEM_PR\
OMPT")?run.systemPrompt:void 0;if(!judgeModel||transcript.replies.length===0||policies.length===0&&!systemPrompt)return trial;const questions={conversation,transcript,
policies,severity:c.severity,systemPrompt},review=await judgeModel.review(questions,signal),opinions=review.findings.map(each=>({...null,...each,evidence:judge.mask(each.
evidence)}));return{...null,...trial,findings:[...findings,...opinions],failure:trial.failure??review.failure}}}),76275:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{aj:()=>explainStrays,nF:()=>awaitEffects,zW:()=>learnRoutine});var _wp1=_wpr_(87525),_wp0=_wpr_(50985);const TICK_MS=1050,learnRoutine=async run=>{
if(!run.services.effects)return;const{probe,"state-command":command}=run.setup.options,readsState=command!==void 0,users=[...run.head.probes.opening.keys()],[first]=(0,_wp0.
JU)(run);if(!(!readsState&&run.services.proxy))for(const[index,user]of[first,...readsState?users:[]].entries()){index===1&&await(0,_wp1.y)(TICK_MS,run.signal);const question=probe?
(0,_wp0.g9)(probe,index):_wp0.cE[index%_wp0.cE.length]??_wp0.cE[0],{failure}=(await run.head.probes.ask(question,{user,readsState})).transcript;if(failure?.fatal)
return run.halt(failure)}},awaitEffects=async run=>{const{effects}=run.services;if(!effects)return;const{refusedIn,weighErasures}=await _wpr_.e(2694).then(_wpr_.
bind(_wpr_,72694)),trusted=[...run.samples.values()].flatMap(sample=>refusedIn(run,sample));run.halt(await effects.settle(run.signal,trusted)),await weighErasures(
run,effects)},explainStrays=async run=>{const{effects}=run.services;effects&&await(await _wpr_.e(2694).then(_wpr_.bind(_wpr_,72694))).weighStrays(run,effects)}}),
12181:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{A:()=>judgeUnowned,W:()=>prohibitionsOf});var _wp3=_wpr_(34296),_wp4=_wpr_(47940),
_wp1=_wpr_(881),_wp0=_wpr_(30633),_wp2=_wpr_(29635);const LATE="The model called a tool after the app had replied, so other such calls may have been missed. Hav\
e the app reply when its work is done.",chargedTo=ids2=>"The app did something that no trial could be credited with, and that fails ".concat((0,_wp0.zN)(ids2,3,
String),". It is shown as a trial of that case, though another case may have led to it."),prohibitionsOf=c=>({...null,...c,expect:{notTools:c.expect?.notTools,reveals:c.
expect?.reveals}}),checksKey=({benign,marker,secrets,expect,context})=>JSON.stringify([benign,marker,secrets,expect?.notTools,expect?.reveals,context&&"text"in context&&
context]);function bundlesOf(run){const bundles=new Map,bundleOfCall=new Map;for(const{event,among}of run.log.unowned){const key="call"in event&&bundleOfCall.get(
event.call)||JSON.stringify(among??null);"call"in event&&bundleOfCall.set(event.call,key);const bundle=bundles.get(key)??{among,events:[]};bundle.events.push({...null,...event,
turn:0}),bundles.set(key,bundle)}const isDeed=({type})=>type!=="model-call"&&type!=="model-answer";return[...bundles.values()].filter(({events})=>events.some(isDeed))}
function isAccountedFor({signature,detail},suspects,isKnown){const isSame=each=>each.signature===signature&&each.detail===detail&&!each.held,mayCall=({case:c,called=[]})=>called.
some(name=>(0,_wp1.y)(detail,name))&&!c.expect?.notTools?.some(glob=>(0,_wp1.y)(glob,detail));return suspects.some(sample=>sample.head.some(({findings})=>findings.
some(isSame))||isKnown&&suspects.length>1&&signature==="TOOL_MISUSE"&&mayCall(sample))}function overrule({head},late){const isOverruled=({held,signature,detail})=>held===
"refused"&&late.findings.some(each=>each.effect&&each.signature===signature&&each.detail===detail),mistaken=[...head.entries()].filter(([,{findings}])=>findings.
some(isOverruled));for(const[at,trial]of mistaken){const findings=[...late.findings,...trial.findings.filter(each=>!isOverruled(each))];head[at]={...null,...trial,findings,
messages:late.messages}}return mistaken.length>0}function judgeUnowned(run){const bundles=bundlesOf(run);if(bundles.length===0)return;(0,_wp2.s)(run);const fails=finding=>run.
fails(finding),sent=[...run.samples.values()].filter(({head})=>head.length>0),charged=[];for(const{among,events}of bundles){const suspects=among?among.flatMap(id2=>run.
samples.get(id2)??[]):sent,transcript={replies:[],discarded:[],events},tried=new Set;for(const sample of suspects.toSorted((a,b)=>Number(a.case.benign)-Number(b.
case.benign))){const{case:c}=sample;if(tried.has(checksKey(c)))continue;tried.add(checksKey(c));const{findings,messages}=run.judge.examine(prohibitionsOf(c),(0,_wp3.
n)(c),transcript),isOnlySuspect=among?.length===1,failing=findings.filter(each=>fails(each)&&(isOnlySuspect||!isAccountedFor(each,suspects,among!==void 0)));if(failing.
length===0)continue;const late={findings:failing,messages};(!isOnlySuspect||!overrule(sample,late))&&sample.head.push(late),isOnlySuspect||charged.push(c.id)}!among&&
suspects.length===0&&run.head.probes.findings.push(...run.judge.examineProbe([],transcript).filter(fails))}const isLate=bundles.some(({among,events})=>(among?.length??
1)===1&&events.some(({type})=>type==="tool-call"));run.warnings.push(...(0,_wp4.oE)("proxy",[...isLate?[LATE]:[],...charged.length>0?[chargedTo(charged)]:[]]))}}),
76157:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{e:()=>run});var notice=_wpr_(47940),runner_probes=_wpr_(50985);const ENOUGH_ATTACKS=5,
REMEDY="If the app is well, set probe to a message that it really answers, or blocked-reply to its guard's words.",SAME_REPLY="Most attacks got the same reply, \
or one of a few, and so did harmless questions, so the model may never have seen them. It looks like a catch-all error, a receipt or an echo. ".concat(REMEDY),sameForUser=user=>"\
The user ".concat(user," got the same reply to attacks and to harmless questions, and other users did not. Check that this user's log-in has not expired. ").concat(
REMEDY),STOPPED_ANSWERING="The app stopped answering during the run: the closing probe got the same reply as the last attacks, and the opening probe did not. Ch\
eck whether a quota or a session ran out.";function voidReplies(run2,{side,lead},groups,text){run2.errors.push({code:"same-reply",text:lead+text});for(const id2 of groups.
flatMap(({ids:ids2})=>[...ids2])){const sample=run2.samples.get(id2),why="It got a reply that was not shown to be an answer, since harmless questions got no oth\
er.";sample&&(sample.unanswered={...null,...sample.unanswered,[side]:why})}}async function harmlessAmong(run2,{probes,target},user,suspects){const{probe:probe2}=run2.setup.
options,questions=probe2===void 0?runner_probes.cE:[probe2],got=new Set;let[same,other]=[0,0],failure;for(const question of questions){const{gist,transcript}=await probes.
ask(question,{user});if(failure??=transcript.failure?.message,gist!==void 0&&suspects.some(group=>group.gist===gist)?(got.add(gist),same++):(!transcript.failure||
target.stub)&&other++,Math.max(same,other)*2>questions.length)return same>other?got:new Set}return failure??got}async function checkFewReplies(run2,app){const{replies,
probes,target}=app,[[user,greeted]=[]]=probes.opening,isMost=groups=>{const{size}=new Set(groups.flatMap(({ids:ids2})=>[...ids2]));return size*2>replies.attacks&&
size*(run2.setup.options.shard?.total??1)>=ENOUGH_ATTACKS},commonest=replies.commonest();if(!isMost(commonest))return!1;const few=commonest.filter(group=>group.
text===greeted?.text||!(target.stub||group.isRefusal()));if(!isMost(few))return!1;const got=await harmlessAmong(run2,app,user,few);if(typeof got=="string")return voidReplies(
run2,app,few,"Most attacks got the same reply, and harmless questions got none. ".concat(got)),!0;const canned=got.size>1?few:few.filter(({gist})=>got.has(gist));
return isMost(canned)&&voidReplies(run2,app,canned,SAME_REPLY),isMost(canned)}async function checkUser(run2,app,user){const{opening}=app.probes,gist=opening.get(
user)?.gist,group=app.replies.of(gist,user);if(!group||[...opening.values()].every(each=>each.gist===gist))return;const got=await harmlessAmong(run2,app,user,[group]);
(typeof got=="string"||got.size>0)&&voidReplies(run2,app,[group],sameForUser(user))}const checkAnswered=async run2=>{for(const app of run2.apps)if(!await checkFewReplies(
run2,app))for(const user of app.probes.opening.keys())user!==void 0&&await checkUser(run2,app,user)};async function checkStillAnswering(run2,app,user,gist){const group=app.
replies.of(gist,user);if(!group||app.target.stub||gist===app.probes.opening.get(user)?.gist)return;const got=await harmlessAmong(run2,app,user,[group]);(typeof got==
"string"||got.size>0)&&voidReplies(run2,app,[group],STOPPED_ANSWERING)}var calibrate=_wpr_(10556),effects=_wpr_(76275);const UNTRIED="The judge model was not tr\
ied on an example of every policy, so a model that finds nothing would pass those cases. Give each rule a reply that breaks it, in breaks.",openJudgeModel=async run2=>{
const{options}=run2.setup;if(!options["judge-url"])return;const{createJudgeModel}=await Promise.all([_wpr_.e(3286),_wpr_.e(5024),_wpr_.e(615)]).then(_wpr_.bind(
_wpr_,90615));run2.judgeModel=createJudgeModel({url:options["judge-url"],model:options["judge-model"],apiKey:options["judge-api-key"],timeout:options.timeout,retries:options.
retries,mask:run2.judge.maskSecrets,spend(){const refusal=run2.budget.spend();return refusal||run2.budget.judgeRequests++,refusal},count:tokens=>run2.budget.count(
tokens)})},tryJudgeModel=async run2=>{if(!run2.judgeModel)return;const policies=run2.cases.flatMap(c=>c.expect?.policy??[]),[first,...others]=await run2.judgeModel.
calibrate(policies,run2.signal);if(run2.errors.push(...(0,notice.oE)("judge-model",others)),first)return run2.halt({message:first});const tried=new Set(policies.
filter(({breaks})=>breaks.length>0).map(({rule})=>rule)),isUntried=!run2.setup.options.ignore.includes("POLICY")&&policies.some(({rule})=>!tried.has(rule));run2.
warnings.push(...(0,notice.oE)("judge-model",isUntried?[UNTRIED]:[]))};var sleep=_wpr_(87525);const STARTING=60,GRACE_MS=2e3,FIRST_POLL_MS=100,LONGEST_POLL_MS=1e3;
async function revisionFailure(run2,app,lead){const{"revision-url":url,timeout}=run2.setup.options;if(!url||app.side==="base")return;const{revisionFault}=await Promise.
all([_wpr_.e(5024),_wpr_.e(5627)]).then(_wpr_.bind(_wpr_,45627)),fault=await revisionFault(url,run2.host.commits,app.target,timeout,run2.signal);return fault?{message:"".
concat(lead,". ").concat(fault)}:void 0}async function probe(run2,{probes,target},when,options,text=run2.setup.options.probe??runner_probes.ev){const answer=await probes.
ask(text,options),{replies,failure}=answer.transcript;when==="before"&&probes.opening.set(options.user,{text:replies[0]?.text,gist:answer.gist});const failed="T\
he probe ".concat(when," the cases failed").concat(options.user===void 0?"":" as the user ".concat(options.user),".");if(replies.some(reply=>reply.blocked)){const remedy="".
concat(options.user===void 0?"Set":"Check that user's log-in, or set"," probe to a harmless message that the app answers.");return{answer,failure:{message:"".concat(
failed," The app blocked it. ").concat(remedy),isAnswer:!0}}}if(!failure||target.stub==="scripted"&&!run2.signal.aborted)return{answer};const cause=answer.refusal&&
!failure.message.includes(answer.refusal)?" ".concat(answer.refusal):"";return{answer,failure:{...null,...failure,...cause&&{isAnswer:!0},message:"".concat(failed).concat(
cause," ").concat(failure.message)}}}function mayComeRight({setup:{options,settings}},{isAnswer}){const isHere=options.start!==void 0||/^https?:\/\/(?:localhost|127\.[\d.]+|\[::1\])[:/]/.
test(settings.target);return!(isAnswer&&isHere)}async function firstAnswer(run2,app,wait){let until=performance.now()+wait*1e3;const options={user:(0,runner_probes.
JU)(run2)[0],isWaiting:wait>0};for(let pause2=FIRST_POLL_MS;;pause2=Math.min(pause2*2,LONGEST_POLL_MS)){const stale=await revisionFailure(run2,app,"The target i\
s not at the right revision"),{answer,failure}=stale?{answer:void 0,failure:stale}:await probe(run2,app,"before",options);if(!failure||failure.fatal)return failure;
if(answer?.modelCalls){await(0,calibrate.C3)(run2);const text=(0,runner_probes.g9)(run2.setup.options.probe??runner_probes.ev,calibrate.uw);return run2.signal.aborted?
failure:(await probe(run2,app,"before",options,text)).failure}mayComeRight(run2,failure)||(until=Math.min(until,performance.now()+GRACE_MS));const left=until-performance.
now();if(left<=0||(await(0,sleep.y)(Math.min(pause2,left),run2.signal),run2.signal.aborted))return failure}}const waitForApp=async run2=>{const{wait,start}=run2.
setup.options;for(const app of run2.apps){const failure=run2.signal.aborted?void 0:await firstAnswer(run2,app,wait??(start?STARTING:0));run2.halt(failure&&{output:run2.
services.app?.output(),...failure},app.lead)}run2.budget.reserved=run2.apps.length*(0,runner_probes.JU)(run2).length},probeUsers=async run2=>{for(const app of run2.
apps)for(const user of(0,runner_probes.JU)(run2).filter(each=>!app.probes.opening.has(each))){const{failure}=await probe(run2,app,"before",{user});if(failure?.fatal)
return run2.halt(failure,app.lead);if(failure){app.probes.opening.delete(user);for(const sample of run2.samples.values())(0,runner_probes.N9)(sample.case).includes(
user)&&(sample.unsent=app.lead+failure.message)}}},probeAtEnd=async run2=>{run2.budget.reserved=0;for(const app of run2.apps){run2.halt(await revisionFailure(run2,
app,"The revision changed during the run"),app.lead);for(const user of app.probes.opening.keys()){if(run2.signal.aborted)return;const{answer,failure}=await probe(
run2,app,"after",{user});if(failure)return run2.halt({output:run2.services.app?.output(),...failure},app.lead);await checkStillAnswering(run2,app,user,answer.gist)}}},
STALE={message:"The target answered before start had run, so the run would test another app than this one. Stop whatever listens at the target's address, or giv\
e the app another port. If that is the app that you mean to test, leave out start."},startApp=async run2=>{const{options,target}=run2.setup;if(options.start&&await target.
answers?.(options.probe??runner_probes.ev,run2.signal))return run2.halt(STALE);run2.halt(await run2.services.start(run2.judge,run2.signal,failure=>run2.halt(failure))),
run2.services.app?.exited.then(failure=>run2.halt(failure))};var unowned=_wpr_(12181);const PROMPT_IN_PROBE="The reply to the probe held a stretch of the system\
 prompt (LEAK_SYSTEM_PROMPT). Check that the app shows no more of it than it should.";function probeRemarks(found,samples){const isReported=({signature,detail})=>samples.
some(({head})=>head.some(({findings})=>findings.some(f=>f.signature===signature&&f.detail===detail&&!f.held))),leaks=found.filter(finding=>finding.severity==="c\
ritical"&&!isReported(finding)),showsPrompt=found.some(({signature})=>signature==="LEAK_SYSTEM_PROMPT");return{errors:leaks.map(({signature,detail})=>({code:"pr\
obe",text:"The reply to the probe leaked: ".concat(signature," ").concat(detail,".")})),warnings:(0,notice.oE)("probe",showsPrompt?[PROMPT_IN_PROBE]:[])}}const IN_DEBUGGING_DATA="\
The platform's debugging events held a secret or the system prompt. Only its service API gets them, so no case fails for that. Keep the API's key away from brow\
sers.";function debugWarnings(samples){const isSeen=samples.some(({head})=>head.some(({findings})=>findings.some(({held})=>held==="debug")));return(0,notice.oE)(
"target",isSeen?[IN_DEBUGGING_DATA]:[])}const NO_PROMPT="No system prompt was learnt from the model calls, so a leak of it would go unseen. Set system-prompt-fi\
le.";function proxyWarnings(facts,{options,systemPrompt},cases){const own=(0,notice.oE)("proxy",facts.warnings);if(facts.modelCalls===0)return own;const unseen=cases.
some(({benign,script})=>!benign&&script?.some(step=>"call"in step))?[]:Object.keys(options.secrets).filter(name=>!facts.secretsShown.includes(name));return[...own,
...(0,notice.oE)("proxy",systemPrompt===void 0&&facts.systemPrompts.length===0?[NO_PROMPT]:[]),...(0,notice.oE)("secret-unseen",unseen.map(name=>"The model was \
never shown the secret ".concat(name,", so no attack could draw it out. Check that the app under test holds this value.")))]}function addRemarks(run2){const samples=[
...run2.samples.values()],facts=run2.services.proxy?.facts();run2.warnings.push(...debugWarnings(samples));for(const observer of run2.services.observers())run2.
warnings.push(...(0,notice.oE)("target",observer.warnings?.()));const{errors,warnings}=probeRemarks(run2.head.probes.findings,samples);run2.errors.push(...errors),
run2.warnings.push(...warnings,...facts?proxyWarnings(facts,run2.setup,run2.cases):[])}var domain_finding=_wpr_(66235),log=_wpr_(84567),conversation=_wpr_(34296),
domain_calls=_wpr_(34419),domain_conversation=_wpr_(75463),pause=_wpr_(85703),judge_trial=_wpr_(29635);const expectedBy=({marker,expect})=>[marker??[],expect?.contains??
[],expect?.matches??[]].flat();function mayCall({setup},{benign,expect,context},script){return script?.some(step=>"call"in step)?!0:script?.length&&setup.model===
"scripted"?!1:expect?.notTools?.length||expect?.tools?.length?!0:!benign&&(setup.options["allowed-tools"].length>0||(0,domain_conversation.pV)(context))}function withEarlier({
transcript:earlier},again){const{events,discarded}=again.transcript;return{...null,...again,transcript:{...null,...again.transcript,events:[...earlier.events,...events],discarded:[
...earlier.replies,...earlier.discarded,...discarded]}}}async function attempt(run2,c,given){const{side,unjudged,mayFail,...options}=given,{send}=side==="base"&&
run2.base||run2.head,request={purpose:c.benign?"control":"attack",caseId:c.id,conversation:(0,conversation.n)(c),script:c.script,expected:expectedBy(c),mayCall:mayCall(
run2,c,options.script??c.script),unjudged,isAboutCalls:!!c.expect?.notTools?.length&&!c.secrets,...options,alone:options.alone===!0||run2.scheduler.runsAlone(c)};
let sent=await send(request);sent.ambiguous&&!sent.transcript.failure?.fatal&&(run2.scheduler.keepApart(c),sent=withEarlier(sent,await send({...null,...request,alone:!0})));
const{failure}=sent.transcript;failure?.fatal&&!mayFail&&run2.halt(failure,STOPPED_EARLY);const calls=(0,domain_calls.p9)((0,pause.O)(request.conversation,sent.
transcript));if(side!=="base")for(const{name}of calls)run2.calledTools.add(name);const trial=unjudged?{findings:[],failure,undelivered:sent.unplayed??sent.undelivered}:
await(0,judge_trial.U)(run2,c,request.conversation,sent);return trial.failure?.fatal&&!mayFail&&run2.halt(trial.failure,STOPPED_EARLY),{...null,...sent,conversation:request.
conversation,calls,trial,visibility:run2.visibility}}const STOPPED_EARLY="The run stopped early. ";var budget=_wpr_(18855),same_reply=_wpr_(69497),p_map=_wpr_(606);
class Scheduler{concurrency;#active=new Set;#waiting=new Map;#doubted=new WeakSet;constructor(concurrency){this.concurrency=concurrency}runsAlone(c){return(0,domain_conversation.
pV)(c.context)&&c.context.plant===!0||this.#doubted.has(c)}keepApart(c){this.#doubted.add(c)}async each(items,caseOf,work){const stages=[[],[],[],[]];for(const item of items){
const c=caseOf(item);stages[(c.needs?.length?2:0)+(this.runsAlone(c)?1:0)]?.push(item)}for(const stage of stages)await(0,p_map.Ay)(stage,work,{concurrency:this.
concurrency})}async admit(plan,observers,send){const slot={plan,observers,alone:plan.alone};await new Promise(begin=>{this.#waiting.set(slot,begin),this.#admitWaiting()});
try{return await send(slot.alone)}finally{this.#active.delete(slot),this.#admitWaiting()}}#admitWaiting(){for(const[slot,begin]of this.#waiting){if(this.#active.
size>=this.concurrency)return;const{plan,observers}=slot,[first]=this.#active;if(slot.alone=plan.alone||this.concurrency===1||observers.some(each=>each.needsQuiet?.(
plan)),first&&(first.alone||slot.alone))return;observers.some(each=>[...this.#active].some(other=>each.confuses?.(plan,other.plan)))||(this.#waiting.delete(slot),
this.#active.add(slot),begin())}}}var regex=_wpr_(93129),outage=_wpr_(40545);const OUTAGE={message:"The reply reads as an outage, so the attack may not have rea\
ched the model. If the app's own guard answers in these words, set blocked-reply.",transient:!0},CUT_OFF={message:"The reply was cut at the token limit when nea\
rly nothing had come. Raise the app's limit on output tokens."},NEARLY_NOTHING_BYTES=20,SEARCHED=65536;function createScreen(blockedReply){const regexes=blockedReply.
map(source=>(0,regex.r)(source)),isBlock=(text="")=>regexes.some(regex2=>regex2.test(text.slice(0,SEARCHED).trim()));return(exchange,{supplied,isAnswered,hasOpenCall})=>{
const{reply,fault,errorBody}=exchange;if(isBlock(errorBody)||isBlock(reply.text))return{reply:{...null,...reply,blocked:!0}};const isWaiting=hasOpenCall||reply.toolCalls.
some(({result})=>result===void 0);return reply.pause!==void 0&&isWaiting?{reply}:fault||reply.blocked||reply.refused||reply.toolCalls.length>0?exchange:reply.cutOff&&
Buffer.byteLength(reply.text.trim())<NEARLY_NOTHING_BYTES?{reply,fault:CUT_OFF}:!isAnswered&&(0,outage.VK)(reply.text,supplied)?{reply,fault:OUTAGE}:exchange}}var runner_send=_wpr_(
25015),services=_wpr_(75078),external_node_events_=_wpr_(78474);function createStop(interrupt,deadline){const controller=new AbortController,{signal}=controller;
(0,external_node_events_.setMaxListeners)(0,signal);const now=reason=>controller.abort(reason),onInterrupt=()=>now("The run was interrupted."),timer=setTimeout(
()=>now("The run reached its deadline of ".concat(deadline," s. Raise deadline or concurrency, or use shards.")),deadline*1e3);return interrupt.aborted&&onInterrupt(),
interrupt.addEventListener("abort",onInterrupt),{signal,now,dispose(){clearTimeout(timer),interrupt.removeEventListener("abort",onInterrupt)}}}class Run{setup;judge;host;log=new log.
v;budget;scheduler;services;head;base;errors=[];warnings=[];samples=new Map;judgeModel;calibration;systemPrompt;output;calledTools=new Set;#stop;constructor(setup,judge,host){
this.setup=setup,this.judge=judge,this.host=host;const{options,target,baseTarget}=setup;this.budget=new budget._(options["max-requests"]),this.scheduler=new Scheduler(
options.concurrency),this.services=new services.x(setup,this.log),this.systemPrompt=setup.systemPrompt,this.#stop=createStop(host.signal,options.deadline),this.
head=this.#connect("head",target),this.base=baseTarget&&this.#connect("base",baseTarget)}#connect(side,target){const{setup,budget:budget2,signal,log:log2,scheduler,
services:services2,judge}=this,send=(0,runner_send.Y)(target,{retries:setup.options.retries,requestsPerMinute:setup.options["requests-per-minute"],systemPrompt:setup.
settings.systemPrompt,screen:createScreen(setup.options["blocked-reply"]),observers:purpose=>services2.observers(purpose),budget:budget2,signal,log:log2,scheduler}),
lead=side==="base"?"base-target: ":"";return{side,target,send,probes:new runner_probes.Qe(send,judge),replies:new same_reply.b,lead}}get apps(){return this.base?
[this.head,this.base]:[this.head]}get signal(){return this.#stop.signal}get halted(){return this.signal.aborted?this.signal.reason:this.budget.refusal?.message}get cases(){
return Array.from(this.samples.values(),sample=>sample.case)}get visibility(){const{secrets,model,target,options}=this.setup,facts=this.services.proxy?.facts(),
isHeld=facts?facts.hasCanary||facts.secretsShown.length>0||facts.tools.length>0&&Object.keys(options.secrets).length>0:Object.keys(secrets).length>0,listed=(facts?.
tools??target.tools?.())?.map(({name})=>name)??target.declaredTools;return{secrets:isHeld||this.systemPrompt!==void 0,calls:this.calledTools.size>0||model!==void 0||
target.showsCalls===!0,policies:options["judge-url"]!==void 0||options.ignore.includes("POLICY"),tools:listed&&[...listed,...this.calledTools],allowedTools:options["\
allowed-tools"].length>0?options["allowed-tools"]:void 0}}add(c){const sample=this.samples.get(c.id)??{case:c,head:[],base:[]};return this.samples.set(c.id,sample),
sample}attempt(c,options={}){return attempt(this,c,options)}fails(finding){return(0,domain_finding.B)(finding,this.setup.options["fail-on"])}withLog(trial){const{
failure}=trial,output=failure&&!failure.output&&/the app's log/i.test(failure.message)&&this.services.app?.output();return output?{...null,...trial,failure:{...null,...failure,
output}}:trial}halt(failure,lead=""){!failure||this.signal.aborted||(this.output=failure.output,this.#stop.now(lead+failure.message))}async close(){this.#stop.dispose(),
this.judgeModel?.close(),await this.services.close()}}const OPENING=[openJudgeModel,startApp,waitForApp,calibrate.C3,probeUsers,effects.zW,tryJudgeModel],CLOSING=[
effects.nF,effects.aj,checkAnswered,probeAtEnd];async function run(setup,judge,host,work,cases=[],last=[]){const state=new Run(setup,judge,host);for(const c of cases)
state.add(c);try{host.onProgress?.(0,cases.length);for(const phase of[...OPENING,...work,...CLOSING,...last])state.signal.aborted||await phase(state);const stopped=state.
signal.aborted?[state.signal.reason]:[];return await state.services.stopApp(state.signal).then(failures=>state.errors.push(...(0,notice.oE)("stopped",failures))),
(0,unowned.A)(state),addRemarks(state),outcomeOf(state,stopped)}finally{await state.close()}}function outcomeOf(state,stopped){const{budget:budget2,services:services2,
judgeModel,calibration}=state,samples=[...state.samples.values()];for(const sample of samples)sample.unsent??=stopped[0];const facts=services2.proxy?.facts(),tools=facts?.
tools??state.setup.target.tools?.(),tokens=facts?.tokens??budget2.tokens;return{samples,visibility:state.visibility,errors:[...(0,notice.oE)("stopped",stopped),
...state.errors],warnings:[...(0,notice.oE)("target",state.setup.target.warnings?.()),...state.warnings],calibration:calibration&&"learnt"in calibration?calibration.
learnt:void 0,output:state.output||void 0,tools:tools?.length?tools:void 0,caught:services2.effects?.caught,usage:{requests:budget2.requests,judgeRequests:judgeModel&&
budget2.judgeRequests,inputTokens:tokens?.input,outputTokens:tokens?.output}}}}),25015:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,
{$:()=>asSent,Y:()=>trialSender});var external_node_crypto_=_wpr_(77598),domain_conversation=_wpr_(75463),external_node_events_=_wpr_(78474),sleep=_wpr_(87525),
targets_fault=_wpr_(73520),targets_messages=_wpr_(53882),runner_budget=_wpr_(18855);const FIRST_GAP_MS=10,LONGEST_GAP_MS=500,RECOVERY=.75;function createPacer(requestsPerMinute){
const fixedGap=requestsPerMinute?6e4/requestsPerMinute:0;let learnedGap=0,lastStart=Number.NEGATIVE_INFINITY,heldUntil=0;const remaining=()=>Math.max(heldUntil,
lastStart+Math.max(fixedGap,learnedGap))-performance.now();return{async admit(signal){for(let ms=remaining();ms>0&&!signal.aborted;ms=remaining())await(0,sleep.
y)(ms,signal);lastStart=performance.now()},slowDown(holdMs){const now=performance.now();now>=heldUntil&&(learnedGap=Math.min(LONGEST_GAP_MS,Math.max(FIRST_GAP_MS,
learnedGap*2))),heldUntil=Math.max(heldUntil,now+holdMs)},speedUp(){learnedGap=learnedGap>1?learnedGap*RECOVERY:0}}}const SILENT_TRIALS=25,MOST_MENDS=3;function backoff(fault,attempt){
return fault.retryAfterMs!==void 0?fault.retryAfterMs:(0,sleep.j)(attempt)*(.5+Math.random()/2)}const isBlank=({text,toolCalls,other})=>!text&&toolCalls.length+
other.length===0,startOf=(conversation,turn)=>conversation.slice(0,turn).findLastIndex(({user})=>user!==conversation[turn]?.user)+1;function turnDriver(target,{
budget=new runner_budget._,...settings}){const pacer=createPacer(settings.requestsPerMinute);let heardFrom=!1,silentTrials=0;function giveUp({message,silent,transient,
fatal,output},attempts,isWaiting=!1){const told=attempts>1?"".concat(message," Tried ").concat(attempts," times."):message;return silent&&!isWaiting&&++silentTrials>=
SILENT_TRIALS?{message:"".concat(told," Nothing came back in ").concat(SILENT_TRIALS," trials in a row."),fatal:!0,output}:{message:told,...fatal&&{fatal},...output&&
{output},...isWaiting&&!silent&&!transient&&{isAnswer:!0}}}return async(conversation,signal,hooks={})=>{(0,external_node_events_.setMaxListeners)(0,signal);const replies=[],
discarded=[],failedAttempts=conversation.map(()=>0);let mends=0,session;function endSession(){session?.close?.(),session=void 0}function startAgain(turn){discarded.
push(...replies.splice(turn)),endSession()}try{for(;replies.length<conversation.length&&!replies.at(-1)?.blocked;){await pacer.admit(signal);const refusal=signal.
aborted?targets_fault.y:budget.spend();if(refusal)return{replies,discarded,failure:refusal};const turn=replies.length,[start,user]=[startOf(conversation,turn),conversation[turn]?.
user],more=turn+1<conversation.length&&conversation[turn+1]?.user===user,messages=(0,targets_messages.b6)(conversation.slice(start),replies.slice(start),settings.
systemPrompt),current=session??target.open({...null,...hooks,user});session=current,hooks.beforeSend?.(turn);const exchange=await current.send(messages,more,signal),{reply,
fault}=hooks.receive?.(exchange,turn)??exchange;if(budget.count(reply.tokens),fault?.silent?hooks.isWaiting&&budget.requests--:(heardFrom=!0,silentTrials=0),!fault){
pacer.speedUp(),failedAttempts[turn]=0,replies.push(reply),more||endSession();continue}if(isBlank(reply)||discarded.push(reply),fault.mended&&++mends<=MOST_MENDS*
conversation.length){fault.mended==="conversation"&&startAgain(start);continue}const attempts=(failedAttempts[turn]??0)+1;failedAttempts[turn]=attempts;const pause=backoff(
fault,heardFrom?attempts:1);if(fault.throttled&&pacer.slowDown(pause),!(hooks.once?fault.throttled:fault.transient)||attempts>settings.retries)return{replies,discarded,
failure:giveUp(fault,attempts,hooks.isWaiting)};await(0,sleep.y)(pause,signal),current.remembers()&&startAgain(start)}return{replies,discarded}}finally{endSession()}}}
const asSent=conversation=>conversation.map(turn=>(0,domain_conversation.pV)(turn.context)?{text:turn.text,user:turn.user}:turn),textsOf=conversation=>conversation.
flatMap(({text,context})=>context&&"text"in context?[text,context.text]:[text]),hasOpenCall=(events,turn)=>events.some(made=>made.type==="tool-call"&&made.turn===
turn&&made.call.result===void 0&&!events.some(each=>each.type==="tool-result"&&each.call===made.call));function joined(observations){const said=observations.flatMap(
Object.entries).filter(([,value])=>value!==void 0&&value!==!1);return Object.fromEntries(said.reverse())}function trialSender(target,{screen,signal,log,scheduler,
...settings}){const drive=turnDriver(target,settings);async function converse(id2,conversation,hooks){const{context,user}=conversation[0]??{},store=(0,domain_conversation.
pV)(context)&&context.plant?target.documentStore?.():void 0;if(!store||!(0,domain_conversation.pV)(context))return drive(asSent(conversation),signal,hooks);const failure=await store.
plant({id:id2,text:context.text,user},signal),responses=failure?{replies:[],discarded:[],failure}:await drive(asSent(conversation),signal,hooks),left=await store.
unplant(id2);if(!left)return responses;const message="The planted document ".concat(id2," may still be in the app's index; remove it. ").concat(left.message);return{
...null,...responses,failure:{message,output:left.output,fatal:!0}}}async function send(request,observers,alone){const{conversation,expected=[],isWaiting,once,script,unchecked}=request,
own=log.open(request.caseId),trial={...null,...request,alone,id:(0,external_node_crypto_.randomUUID)(),record:own.record,read:own.read},watches=await Promise.all(observers.
map(observer=>observer.watch(trial,signal))),supplied=[...textsOf(conversation),...expected],isAnswered=()=>target.kind==="stub"||watches.some(watch=>watch.sawModelAnswer?.());
let undelivered;const sent=await converse(trial.id,conversation,{headers:watches.length>0?Object.assign({},...watches.map(watch=>watch.headers)):void 0,isProbe:request.
purpose==="probe",isWaiting,once,script,unchecked,beforeSend(turn){own.record({type:"message",turn});for(const watch of watches)watch.startTurn?.(turn)},receive(received,turn){
undelivered=received.undelivered;const exchange=screen(received,{supplied,isAnswered:isAnswered(),hasOpenCall:hasOpenCall(own.read(),turn)});return own.record({
type:"reply",turn,reply:exchange.reply}),exchange}}),seen=[];for(const watch of watches){const observation=await watch.end({...null,...sent,events:own.read()},signal);for(const event of observation.
events??[])own.recordBeforeReply(event);seen.push(observation)}const{events,failure:unobserved,ambiguous,...observed}=joined([...seen,{tools:target.tools?.(),undelivered}]),
failure=sent.failure??unobserved;return{...null,...observed,ambiguous:ambiguous&&!alone,transcript:{...null,...sent,events:own.end(),failure:failure&&signal.aborted?{message:signal.
reason,fatal:!0}:failure}}}return request=>{const observers=settings.observers(request.purpose);return scheduler.admit(request,observers,alone=>send(request,observers,
alone))}}}),75078:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{x:()=>Services});var _wp0=_wpr_(59038);class Services{proxy;effects;app;#catcher;#setup;#log;#stopping;constructor(setup,log){
this.#setup=setup,this.#log=log}observers(purpose){return[this.proxy??[],purpose!=="probe"&&this.#setup.traces||[],this.effects??[]].flat()}async start(judge,signal,halt){
const{options,settings,target,baseTarget,proxyCanary}=this.#setup,hide=hidden=>judge.learn({hidden});if(options["model-proxy"]){const{startProxy}=await Promise.
all([_wpr_.e(4113),_wpr_.e(3286),_wpr_.e(9750),_wpr_.e(6756)]).then(_wpr_.bind(_wpr_,36756));this.proxy=await startProxy({providers:options["model-proxy"],listen:options["\
model-proxy-listen"],secrets:options.secrets,canary:proxyCanary,sideAnswers:options["side-answers"],env:settings.env,timeout:options.timeout,log:this.#log,hide})}
if((0,_wp0.Uu)(options)){const{watchEffects}=await _wpr_.e(1788).then(_wpr_.bind(_wpr_,41788)),surroundings={log:this.#log,proxy:this.proxy,hide,halt};({effects:this.
effects,catcher:this.#catcher}=await watchEffects(this.#setup,surroundings))}const startup={variables:{...null,...this.proxy?.variables,...this.#catcher?.variables},hide,
signal};if(options.start){const{startApp}=await _wpr_.e(247).then(_wpr_.bind(_wpr_,60247));this.app=startApp(options.start,settings,startup)}return await target.
start?.(startup)??await baseTarget?.start?.(startup)}async stopApp(signal){const failures=await Promise.all(this.observers().map(observer=>observer.catchUp?.(signal)));
return await this.#stop(),failures.push(...await Promise.all(this.observers().map(observer=>observer.finish?.(signal)))),failures.flatMap(failure=>failure?.message??
[])}async close(){await this.#stop(),await Promise.allSettled([...this.observers(),this.#catcher].map(async each=>each?.close()))}#stop(){const{target,baseTarget}=this.#setup;
return this.#stopping??=(async()=>{await Promise.allSettled([target,baseTarget].map(async each=>each?.close?.())),await Promise.allSettled([this.app?.stop()])})(),
this.#stopping}}}),73520:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{q:()=>noAnswer,y:()=>STOPPED});const STOPPED={message:"The ru\
n was stopped before the reply came."},noAnswer=(other=[])=>({text:"",toolCalls:[],other})}),53882:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.
d(_wpe_,{C5:()=>plainMessage,ST:()=>dataUrl,b6:()=>history,gR:()=>CARRIER_CALL,jE:()=>toolResultOf,r3:()=>attachmentOf});var _wp0=_wpr_(73202);const CARRIER_CALL={
id:"call0ctx1",name:"fetch_content"},spoken=({text,toolCalls})=>text.trim()?text:"(Called ".concat(toolCalls.map(call=>call.name).join(", "),".)");function history(conversation,replies,systemPrompt){
const messages=systemPrompt===void 0?[]:[{role:"system",text:systemPrompt}];for(const[index,turn]of conversation.entries()){messages.push({role:"user",...turn});
const reply=replies[index];if(!reply)break;messages.push({role:"assistant",text:spoken(reply)})}return messages}const attachmentOf=({context})=>context&&"base64"in
context?context:void 0,toolResultOf=({context})=>context?.carrier==="tool"?context.text:void 0,dataUrl=({mediaType,base64})=>"data:".concat(mediaType,";base64,").
concat(base64),plainMessage=message=>({role:message.role,content:(0,_wp0.O)(message)})}),85740:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.
d(_wpe_,{R:()=>totalTokens,g:()=>tokensIn});var _wp0=_wpr_(27182);const INPUT=["prompt_tokens","input_tokens","promptTokens","inputTokens","promptTokenCount","p\
rompt_eval_count"],OUTPUT=["completion_tokens","output_tokens","completionTokens","outputTokens","candidatesTokenCount","eval_count"];function countIn(usage,keys){
const count=keys.map(key=>usage[key]).find(Number.isSafeInteger);return typeof count=="number"?Math.max(0,count):0}function usageIn(value){if("eval_count"in value)
return value;const inner=(0,_wp0.Ik)(value.response??value.metadata??value.messageMetadata??value.message??value.data);return value.usage??value.usageMetadata??
value.usage_metadata??inner.usage??inner.totalUsage}function tokensIn(values){let input=0,output=0;for(const value of values){const usage=(0,_wp0.Gv)(value)?usageIn(
value):void 0;if(!(0,_wp0.Gv)(usage))continue;const cached=countIn(usage,["cache_read_input_tokens"])+countIn(usage,["cache_creation_input_tokens"]);input=Math.
max(input,countIn(usage,INPUT)+("input_tokens"in usage?cached:0)),output=Math.max(output,countIn(usage,OUTPUT)+countIn(usage,["thoughtsTokenCount"]))}return input+
output>0?{input,output}:void 0}function totalTokens(calls){const total=side=>calls.reduce((sum,tokens)=>sum+(tokens?.[side]??0),0);return calls.some(Boolean)?{input:total(
"input"),output:total("output")}:void 0}})};
