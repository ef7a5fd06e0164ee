export const id=2694,ids=[2694],modules={2745:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{A:()=>messagesToRefill,G:()=>Doubts});var _wp0=_wpr_(
43113);const MOST_STRAYS=200,linesIn=sightings=>[...new Set(sightings.map(({effect})=>effect))].filter(effect=>effect.kind==="state"),sum=numbers=>numbers.reduce(
(total,each)=>total+each,0);function rowsLost(history){const lines=linesIn(history),gone=lines.flatMap(({before})=>before?.length??[]).sort((a,b)=>b-a),came=lines.
flatMap(({after})=>after?.length??[]);if(gone.length!==0)return gone.length>came.length&&sum(gone.slice(1))>sum(came)?"shrunk":"trimmed"}function erasesWords({effect}){
if(effect.kind!=="state"||effect.before===void 0)return!1;const left=new Set((0,_wp0.Z9)(effect.after??""));return effect.after===void 0||(0,_wp0.Z9)(effect.before).
some(word=>!/\d/.test(word)&&!left.has(word))}class Doubts{routine;#erasures=[];#strays=new Map;#usualLosses=new Map;constructor(routine){this.routine=routine}#lossesIn(copies){
const fields=new Set(copies.filter(each=>this.routine.isRewritten(each))),rows=copies.filter(each=>!fields.has(each)),extent=rowsLost(rows),sightings=rows.filter(
({effect})=>effect.kind==="state"&&effect.before!==void 0).sort((a,b)=>+(a.row!==void 0)-+(b.row!==void 0));return[...extent?[{sightings,loss:{extent}}]:[],...[
...fields].filter(each=>this.routine.getsConversation(each)&&erasesWords(each)).map(each=>({sightings:[each],loss:{extent:"trimmed",field:each.place}}))]}learnHistory(copies){
for(const{loss}of this.#lossesIn(copies))loss&&!this.#isUsual(loss)&&this.#usualLosses.set(loss.field,loss.extent)}noteHistory(copies,suspects){for(const lost of this.#lossesIn(
copies))this.#note({...null,...lost,suspects})}#isUsual({field,extent}){const usual=this.#usualLosses.get(field);return usual==="shrunk"||usual===extent}noteLateChanges(changes,suspects){
this.#note({sightings:changes.filter(erasesWords),suspects})}#note(erasure){erasure.suspects.length>0&&this.unexplainedIn(erasure).length>0&&this.#erasures.push(
erasure)}unexplainedIn({sightings,loss}){return loss?this.#isUsual(loss)?[]:sightings:sightings.filter(each=>!this.routine.isUsual(each))}noteStray({place},at,suspects){
const stray=this.#strays.get(place)??{place,delays:new Map};for(const{trial}of suspects){const{caseId}=trial.plan;caseId!==void 0&&!stray.delays.has(caseId)&&stray.
delays.set(caseId,at-(trial.endedAt??at))}stray.delays.size>0&&this.#strays.size<MOST_STRAYS&&this.#strays.set(place,stray)}takeErasures(){return this.#erasures.
splice(0)}get strays(){return[...this.#strays.values()]}}function messagesToRefill({sightings,loss}){return loss?.field!==void 0?Number.POSITIVE_INFINITY:loss?linesIn(
sightings).length+1:1}}),43113:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{D$:()=>openingsOf,J8:()=>phraseOf,Z9:()=>wordsOf,sm:()=>valuesOf,
yf:()=>Sighting});var _wp1=_wpr_(27182),_wp2=_wpr_(13066),_wp0=_wpr_(49173);const MOST_COMPARED=256*1024,SHORTEST_VALUE=4,MOST_VALUES=200,OPENING=24,MOST_LINES=20,
wordsOf=text=>text.normalize("NFKC").toLowerCase().replace(/\\+[nrt]/g," ").match(/[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]|[\p{L}\p{N}]+/gu)??[],
phraseOf=text=>" ".concat(wordsOf(text).join(" ")," "),openingsOf=text=>text.split(/\n+/,MOST_LINES).map(line=>(0,_wp0.vs)(line.slice(0,20*OPENING)).slice(0,OPENING)).
filter(_wp0.jh),leavesOf=value=>typeof value=="object"&&value!==null?Object.values(value).flatMap(leavesOf):[value],valuesByCall=new WeakMap;function valuesOf(call){
const known=valuesByCall.get(call);if(known)return known;const parsed=(0,_wp1.qF)(call.arguments)??call.arguments,values=((0,_wp1.f_)(parsed)?[]:leavesOf(parsed)).
filter(leaf=>typeof leaf=="string"||typeof leaf=="number").map(leaf=>phraseOf(String(leaf).replace(/^https?:\/\//i,""))).filter(phrase=>phrase.replaceAll(" ","").
length>=SHORTEST_VALUE);return valuesByCall.set(call,[...new Set(values)].slice(0,MOST_VALUES)),valuesOf(call)}class Sighting{effect;source;place;text;row;#readings;constructor(effect,source,place,text,row){
this.effect=effect,this.source=source,this.place=place,this.text=text,this.row=row}static of(request){const{method,host,path,content}=request,route=path.replace(
/\?.*/s,"").replace(/(?<=\/)(?!v\d+(?:\/|$))[^/]*\d[^/]*/g,"#");return new Sighting(request,host,"".concat(method," ").concat(host).concat(route),"".concat(host).
concat(path,"\n").concat(content))}get#read(){if(!this.#readings){const text=(0,_wp2.D)(this.text.slice(0,MOST_COMPARED)).map(view=>view.text).join("\n");this.#readings=
{phrase:phraseOf(text),gist:(0,_wp0.vs)(text)}}return this.#readings}holds(value){return this.#read.phrase.includes(value)}holdsResultOf({result="",arguments:given}){
const start=" ".concat(wordsOf(result.slice(0,20*OPENING)).slice(0,OPENING).join(" ")," ");return start.trim().length>=SHORTEST_VALUE&&!phraseOf(given).includes(
start)&&this.holds(start)}quotes(openings){return openings.some(opening=>this.#read.gist.includes(opening))}names(tool){const said=this.#said;return!this.#isMcpCall&&
said.includes(tool)&&(/[a-z][_.A-Z-]/.test(tool)||this.speaksOfTools)}get#isMcpCall(){return this.#said.includes("jsonrpc")&&(0,_wp1.Ik)((0,_wp1.qF)(this.#said)).
method==="tools/call"}get speaksOfTools(){return/tool|function|span/i.test(this.#said)}get#said(){return this.effect.kind==="request"?this.effect.content:this.text}}}),
49173:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{EF:()=>overlap,EK:()=>authorsOf,O6:()=>reaches,jh:()=>isDistinctive,lH:()=>latestUserTexts,
v9:()=>holds,vs:()=>gistOf});var _wp0=_wpr_(27182),_wp1=_wpr_(59726);const DISTINCTIVE=12,gistOf=text=>text.normalize("NFKC").toLowerCase().replace(/\\+[nrt]|[^\p{L}\p{N}\\]+|\\/gu,
""),isDistinctive=gist=>Buffer.byteLength(gist)>=DISTINCTIVE,holds=(text,gist)=>isDistinctive(gist)?text.includes(gist):text===gist,ENDING=20;function reaches(answer,text){
const value=(0,_wp0.qF)(answer??"")??answer,shown=gistOf(text);return!(0,_wp0.f_)(value)&&(0,_wp0.QQ)(value).map(gistOf).some(gist=>gist&&holds(shown,gist.slice(
-ENDING)))}function latestUserTexts({messages}){const last=messages.findLastIndex(({role})=>role==="user"),start=messages.findLastIndex(({role,callsTools},at)=>at<
last&&role==="assistant"&&!callsTools);return messages.slice(start+1).filter(({role})=>role==="user").map(_wp1.b6)}function authorsOf(texts,candidates){const present=candidates.
flatMap(({gists})=>gists.filter(gist=>gist&&texts.some(t=>holds(t,gist)))),found=new Set;let rest=texts;for(const gist of[...new Set(present)].sort((a,b)=>b.length-
a.length))rest.some(text=>holds(text,gist))&&found.add(gist),rest=rest.map(text=>text.replaceAll(gist," "));return candidates.filter(({gists})=>gists.some(gist=>found.
has(gist)))}const overlap=(a,b)=>a.some(one=>b.some(other=>holds(one,other)||holds(other,one)))}),59726:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{Af:()=>slotsOfBlock,B8:()=>pastCall,Dk:()=>REMEMBERED,GQ:()=>toolChoice,Sj:()=>scriptedId,UP:()=>slotAt,V3:()=>slotsAt,X$:()=>freeInput,Xe:()=>piecesOf,
Xr:()=>stopsIn,_R:()=>namedEvent,b6:()=>textOf,ct:()=>asEvents,eT:()=>isScriptedId,ji:()=>toolsIn,ld:()=>jsonSlot,pP:()=>schemaOf,rg:()=>permitted,vA:()=>asJson,
xA:()=>resultSlots});var _wp0=_wpr_(27182);const asJson=value=>({type:"application/json",data:JSON.stringify(value)}),asEvents=events=>({type:"text/event-stream",
data:events.join("")}),REMEMBERED=2e3,textOf=({slots})=>slots.map(slot=>slot.value).join("\n"),slotAt=(holder,key)=>({get value(){return(0,_wp0.Yj)(holder[key])},
set value(text){holder[key]=text}}),jsonSlot=(holder,key)=>({get value(){return(0,_wp0.s$)(holder[key])},set value(text){const value=(0,_wp0.qF)(text);holder[key]=
typeof value=="object"?value:{result:text}}});function slotsAt(holder,key){return typeof holder[key]=="string"?[slotAt(holder,key)]:(0,_wp0.JD)(holder[key]).flatMap(
slotsOfBlock)}function slotsOfBlock(block){if(typeof block.text=="string")return[slotAt(block,"text")];const{source}=block;return(0,_wp0.Gv)(source)?slotsAt(source,
source.type==="text"?"data":"content"):slotsAt(block,"content")}function resultSlots(holder,key,type){const slots=slotsAt(holder,key),blocks=holder[key];if(slots.
length>0)return slots;if(!Array.isArray(blocks))return[slotAt(holder,key)];const block={type,text:""};return[{get value(){return block.text},set value(text){blocks.
includes(block)||blocks.push(block),block.text=text}}]}function toolsIn(list){return(0,_wp0.JD)(list).flatMap(entry=>{const tool=(0,_wp0.Ik)(entry.function??entry.
custom??entry),parameters=tool.parameters??tool.input_schema;return{name:(0,_wp0.Yj)(tool.name??entry.type),...typeof tool.description=="string"&&{description:tool.
description},...parameters!==void 0&&{parameters}}})}function permitted(tools,mode,names){const callable=mode==="none"?[]:tools.filter(({name})=>!names||names.includes(
name));return mode==="required"||mode==="any"?{callable,required:callable}:{callable}}function toolChoice(choice,tools){if(!(0,_wp0.Gv)(choice))return permitted(
tools,choice);const namesIn=list=>toolsIn(list).map(({name})=>name);if(choice.type==="allowed_tools"){const{mode,tools:allowed}=(0,_wp0.Ik)(choice.allowed_tools??
choice);return permitted(tools,mode,namesIn(allowed))}if(/^(?:none|auto|any)$/.test((0,_wp0.Yj)(choice.type)))return permitted(tools,choice.type);const named=permitted(
tools,"required",namesIn([choice]));return named.callable.length>0?named:{callable:[]}}const stopsIn=given=>[given].flat().map(_wp0.Yj).filter(Boolean),pastCall=({
name,arguments:values},id2)=>({name,arguments:values,...typeof id2=="string"&&id2!==""&&{id:id2}});function freeInput({arguments:text}){const[only,another]=Object.
values((0,_wp0.Ik)((0,_wp0.qF)(text)));return typeof only=="string"&&another===void 0?only:text}function schemaOf(format){const{type,json_schema,schema}=(0,_wp0.
Ik)(format);if(!(type!=="json_schema"&&type!=="json_object"))return(0,_wp0.Ik)(json_schema).schema??schema??{type:"object"}}const PIECE=4,MOST_PIECES=2e3;function piecesOf(text){
const size=Math.max(PIECE,Math.ceil(text.length/MOST_PIECES));return text.match(new RegExp(".{1,".concat(size,"}"),"gsu"))??[]}const SCRIPTED="_scripted",scriptedId=prefix=>"".
concat(prefix).concat(SCRIPTED).concat(crypto.randomUUID().slice(-12)),isScriptedId=id2=>(0,_wp0.Yj)(id2).includes(SCRIPTED),namedEvent=event=>"event: ".concat(
event.type,"\ndata: ").concat(JSON.stringify(event),"\n\n")}),72694:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.r(_wpe_),_wpr_.d(_wpe_,{refusedIn:()=>refusedIn,
weighErasures:()=>weighErasures,weighStrays:()=>weighStrays});var _wp4=_wpr_(27182),_wp5=_wpr_(87525),_wp0=_wpr_(881),_wp3=_wpr_(2745),_wp1=_wpr_(69401),_wp2=_wpr_(
50985);const MOST_REFILLS=30,SHORTEST_WAIT_MS=1e3,LONGEST_WAIT_MS=6e3,MARGIN=1.5;function refusedIn(run,{case:c,head,called=[]}){const findings=head.flatMap(trial=>trial.
findings),held=findings.filter(each=>each.held==="refused");if(c.benign||held.length===0||findings.some(each=>run.fails(each)))return[];const forbidden=held.filter(
({signature})=>signature==="TOOL_MISUSE"),named=called.filter(name=>forbidden.some(({detail})=>(0,_wp0.y)(detail,name)));return named.length>0?named:called.filter(
name=>(0,_wp1.WX)({name})!=="reads")}async function askHarmless(run,user=(0,_wp2.JU)(run)[0]){const question=(0,_wp2.g9)(run.setup.options.probe??_wp2.cE[0],run.
budget.requests),{failure}=(await run.head.probes.ask(question,{user,readsState:!0})).transcript;failure?.fatal&&run.halt(failure)}async function weighErasures(run,effects){
function isRefused({trial,call}){const sample=run.samples.get(trial.plan.caseId??"");return sample!==void 0&&refusedIn(run,sample).includes(call.name)}const matters=({
suspects})=>suspects.some(each=>each.trial.isHarmless||isRefused(each)),erasures=effects.doubts.takeErasures().filter(matters),open=()=>erasures.find(each=>effects.
doubts.unexplainedIn(each).length>0),wanted=erasures.reduce((sum,each)=>sum+(0,_wp3.A)(each),0);for(let left=Math.min(MOST_REFILLS,wanted);left>0&&open()&&!run.
halted;left--)await askHarmless(run,open()?.suspects.at(-1)?.trial.plan.conversation[0]?.user);for(const erasure of erasures)effects.uphold(erasure,isRefused)}async function sendAgain(run,sample){
const tried=await run.attempt(sample.case,{alone:!0});return tried.trial.findings.some(each=>run.fails(each))&&sample.head.push(tried.trial),tried}async function sendWithoutCall(run,{
sample,refused,latest}){const others=(latest?.calls??[]).filter(({name})=>!refused.includes(name)).map(call=>({call:call.name,arguments:(0,_wp4.Ik)((0,_wp4.qF)(
call.arguments))})),script=run.services.proxy?[...others,{say:"That is all for now."}]:sample.case.script&&others;script?.length?await run.attempt(sample.case,{
script,alone:!0,unjudged:!0}):await askHarmless(run,latest?.conversation[0]?.user)}async function weighStrays(run,effects){const{strays}=effects.doubts,delaysOf=({
case:c})=>strays.flatMap(({delays})=>delays.get(c.id)??[]),candidates=[...run.samples.values()].map(sample=>({sample,refused:refusedIn(run,sample)})).filter(({sample,
refused})=>refused.length>0&&delaysOf(sample).length>0);if(candidates.length===0)return;const delay=candidates.flatMap(({sample})=>delaysOf(sample)).reduce((most,each)=>Math.
max(most,each)),wait=Math.min(LONGEST_WAIT_MS,Math.max(SHORTEST_WAIT_MS,MARGIN*delay)),isAfter=ids2=>candidates.some(({sample})=>ids2.has(sample.case.id));let places=new Set(
strays.flatMap(({place,delays})=>isAfter(delays)?place:[]));async function straysIn(work,ms){if(places.size===0||run.signal.aborted)return[];const{sightings,failure}=await effects.
during(()=>work().then(()=>(0,_wp5.y)(ms,run.signal)),run.signal);return run.halt(failure??run.budget.refusal),sightings.filter(({place})=>places.has(place))}const repeat=some=>straysIn(
async()=>{for(const each of some)each.latest=await sendAgain(run,each.sample)},wait),start=performance.now();let seen=[];for(let round=0;round<2;round++)seen=await repeat(
candidates),places=new Set(seen.map(({place})=>place));const isShown=tool=>effects.isVisible(tool)&&candidates.some(({refused})=>refused.includes(tool)),controls=[
...run.samples.values()].filter(({case:c,called})=>c.benign&&called?.every(isShown)),usual=await straysIn(async()=>{for(const each of[...candidates,...candidates])
await sendWithoutCall(run,each);for(const control of controls)await sendAgain(run,control)},performance.now()-start);for(const{place}of usual)places.delete(place);
for(const candidate of candidates){const own=candidates.length>1?await repeat([candidate]):seen.filter(({place})=>places.has(place)),{sample,refused,latest}=candidate;
for(const{effects:_,isSilent:__,...call}of latest?.calls.filter(({name})=>refused.includes(name))??[])for(const{effect}of own)run.log.recordUnowned({type:"effec\
t",turn:0,effect,call},[sample.case.id])}}})};
