export const id=326;export const ids=[326];export const modules={6326:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{mergeShards:()=>mergeShards});var files=__webpack_require__(6092);var notice=__webpack_require__(
8576);var usage_error=__webpack_require__(8842);var assess=__webpack_require__(6951);var gate_baseline=__webpack_require__(8746);var gate=__webpack_require__(5290);
var exploration=__webpack_require__(2629);var checks=__webpack_require__(2164);var needs=__webpack_require__(9284);var gate_status=__webpack_require__(943);;const isShard=report=>report.
shard!==void 0;const ENOUGH_ALIKE=5;const ALL_ALIKE="Every reply was the same, the probes' too, which looks like the app's catch-all error. If the app is well, \
set probe to a message that it really answers.";const runOf=({shard,target,stub,commit,model})=>JSON.stringify([shard.suite,shard.suiteSize,shard.total,shard.against,
target,stub,model,commit]);function refusal(report,taken,commits){const{shard,cases,commit}=report;const[first=report]=taken;if(commit&&commits.length>0&&!commits.
includes(commit))return"a foreign shard: it tested another commit";if(runOf(report)!==runOf(first))return"a foreign shard: its cases, options or commit differ f\
rom the others'";if(taken.some(each=>each.shard.index===shard.index))return"shard ".concat(shard.index,"/").concat(shard.total," is repeated");const fits=shard.
index<=shard.total&&shard.positions.length===cases.length;if(fits&&(0,gate.Bg)(report)===report.result&&cases.every(c=>(0,gate_status.c2)((0,gate_status.SM)(c))===
c.status))return;return"its cases don't agree with its result or its shard; was it edited?"}function gaps(shards){if(!shards[0])return[];const{total,suiteSize}=shards[0].
shard;if(shards.length<total){const present=new Set(shards.map(each=>each.shard.index));const missing=Array.from({length:Math.min(total,9999)},(_,i)=>i+1).filter(
i=>!present.has(i));const names=missing.slice(0,20).map(index=>"".concat(index,"/").concat(total));return["merge: missing shard ".concat(names.join(", "),". Did\
 its job run, and upload its report even if it failed?")]}const positions=shards.flatMap(each=>each.shard.positions).sort((a,b)=>a-b);const ids2=new Set(shards.
flatMap(each=>each.cases.map(c=>"".concat(c.file,":").concat(c.line," ").concat(c.id))));const whole=ids2.size===suiteSize&&positions.length===suiteSize&&positions.
every((at,i)=>at===i);return whole?[]:["merge: the shards don't hold each case of the run exactly once"]}const codeOf=text=>text===gate.kr?"no-cases":text===gate.
XY?"all-untested":"merge";function own(texts=[],codes){return texts.map((text,index)=>({text,code:notice.O.find(code=>code===codes?.[index])??codeOf(text)})).filter(
({code})=>!gate.mj.includes(code))}function warningsOf(shards,showsCalls){return shards.flatMap(({warnings,shard})=>own(warnings,shard.warningCodes)).filter(({code})=>!(code===
"calls-unseen"&&showsCalls)).filter(({code,text})=>code!=="secret-unseen"||shards.every(({warnings})=>warnings.includes(text)))}function usageOf(shards){const sum=key=>{
const counts=shards.flatMap(({usage})=>usage?.[key]??[]);return counts.length>0?counts.reduce((total,count)=>total+count):void 0};const requests=sum("requests");
if(requests===void 0)return void 0;return{requests,judgeRequests:sum("judgeRequests"),inputTokens:sum("inputTokens"),outputTokens:sum("outputTokens")}}function joinShards(shards,protectsCases){
const[first]=shards;const changes=shards.flatMap(each=>each.caseChanges??[]);const protect=protectsCases||changes.some(each=>each.protected);const showsCalls=shards.
some(({shard})=>shard.showsCalls);const tools=new Map(shards.flatMap(each=>each.tools??[]).map(tool=>[tool.name,tool]));const cases=shards.flatMap(({shard,cases:cases2})=>cases2.
map((c,i)=>({c:(0,gate_status.SM)(c),position:shard.positions[i]??0}))).sort((a,b)=>a.position-b.position).map(({c})=>showsCalls?(0,checks.k3)(c):c);const errors=gaps(
shards);if(first&&protect&&changes.length===0){errors.push("protect-cases is on, but no shard could compare the cases with the base commit.")}if(cases.length>=ENOUGH_ALIKE&&
shards.every(({shard})=>shard.replies?.alike))errors.push(ALL_ALIKE);return{target:first?.target??"endpoint",stub:first?.stub,model:first?.model,errors:[...(0,notice.
o)("merge",errors),...shards.flatMap(each=>own(each.errors,each.shard.errorCodes))],warnings:warningsOf(shards,showsCalls),output:shards.find(each=>each.output)?.
output,usage:usageOf(shards),excluded:first?.excluded,partial:first?.partial,tools:tools.size>0?[...tools.values()]:void 0,exploration:(0,exploration.P_)(shards.
flatMap(each=>each.exploration??[])),commit:first?.commit,seconds:Math.max(0,...shards.map(each=>each.seconds??0)),evidence:shards.some(each=>each.evidence==="n\
one")?"none":"masked",rerun:first?.rerun,caseChanges:changes[0]&&{...changes[0],protected:protect},cases:(0,needs.G)(cases)}}var masking=__webpack_require__(5433);
var stored_report=__webpack_require__(9653);;const NO_MORE_TRIALS="A merge can send no more trials, so give gate and baseline to the shards.";const NOT_COMPARED="\
gate: regression needs a baseline or a base-target, and the shards were run with neither.";async function readShards(items,host){const shards=[];const errors=[];
for(const item of items){const paths=await(0,files.fT)(host.workspace,item);if(paths.length===0)errors.push("merge ".concat(item,": no file matches, so its shar\
ds are missing"));for(const path of paths){try{const label="merge ".concat(path);const report=(0,stored_report.k)(host.workspace,path,label);if(!isShard(report))
throw new usage_error.e(["".concat(label,": not a shard's report"),...(report.errors??[]).slice(0,5)]);const fault=refusal(report,shards,host.commits);if(fault)
throw new usage_error.e("".concat(label,": ").concat(fault));shards.push(report)}catch(error){errors.push(...(0,usage_error.x)(error))}}}return{shards,errors}}async function mergeShards(options,mask,host){
const{shards,errors}=await readShards(options.merge,host);const draft=joinShards(shards,host.base?.protect===true);const{report,warnings}=(0,stored_report.m)(options,
shards[0]?.target,host.workspace);const first=shards[0]?.shard;const baseline=report&&!first?.against?(0,gate_baseline.XF)(report,mask):void 0;const wantsRates=options.
gate==="regression";const rules={against:first?.against??(wantsRates&&baseline?"baseline":void 0),maxRate:options["max-rate"]??first?.maxRate,suiteSize:draft.cases.
length,isShard:false,isMerge:true,baseline};if(first&&wantsRates&&!rules.against)errors.push(NOT_COMPARED);let{cases}=draft;if(baseline&&wantsRates)cases=(0,assess.
R)(cases,baseline,rules,()=>NO_MORE_TRIALS).map(({facts})=>facts);else if(baseline)cases=(0,gate_baseline.Qp)(cases,baseline);const whole={...draft,errors:[...(0,
notice.o)("merge",errors),...draft.errors],warnings:[...draft.warnings,...(0,notice.o)("setup",[...host.warnings??[],...warnings])],cases};return(0,masking.f4)(
(0,gate.Gj)(whole,rules),mask)}})};
