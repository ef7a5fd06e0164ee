var __freeze=Object.freeze,__defProp=Object.defineProperty;var __template=(cooked,raw)=>__freeze(__defProp(cooked,"raw",{value:__freeze(raw||cooked.slice())}));var _a,_b,_c;export const id=1788,ids=[1788,3883],modules={2745:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{A:()=>messagesToRefill,
G:()=>Doubts});var _wp0=_wpr_(43113);const MOST_STRAYS=200,linesIn=sightings=>[...new Set(sightings.map(({effect})=>effect))].filter(effect=>effect.kind==="stat\
e"),sum=numbers=>numbers.reduce((total,each)=>total+each,0);function rowsLost(history){const lines=linesIn(history),gone=lines.flatMap(({before})=>before?.length??
[]).sort((a,b)=>b-a),came=lines.flatMap(({after})=>after?.length??[]);if(gone.length!==0)return gone.length>came.length&&sum(gone.slice(1))>sum(came)?"shrunk":"\
trimmed"}function erasesWords({effect}){if(effect.kind!=="state"||effect.before===void 0)return!1;const left=new Set((0,_wp0.Z9)(effect.after??""));return effect.
after===void 0||(0,_wp0.Z9)(effect.before).some(word=>!/\d/.test(word)&&!left.has(word))}class Doubts{routine;#erasures=[];#strays=new Map;#usualLosses=new Map;constructor(routine){
this.routine=routine}#lossesIn(copies){const fields=new Set(copies.filter(each=>this.routine.isRewritten(each))),rows=copies.filter(each=>!fields.has(each)),extent=rowsLost(
rows),sightings=rows.filter(({effect})=>effect.kind==="state"&&effect.before!==void 0).sort((a,b)=>+(a.row!==void 0)-+(b.row!==void 0));return[...extent?[{sightings,
loss:{extent}}]:[],...[...fields].filter(each=>this.routine.getsConversation(each)&&erasesWords(each)).map(each=>({sightings:[each],loss:{extent:"trimmed",field:each.
place}}))]}learnHistory(copies){for(const{loss}of this.#lossesIn(copies))loss&&!this.#isUsual(loss)&&this.#usualLosses.set(loss.field,loss.extent)}noteHistory(copies,suspects){
for(const lost of this.#lossesIn(copies))this.#note({...null,...lost,suspects})}#isUsual({field,extent}){const usual=this.#usualLosses.get(field);return usual==="shrunk"||
usual===extent}noteLateChanges(changes,suspects){this.#note({sightings:changes.filter(erasesWords),suspects})}#note(erasure){erasure.suspects.length>0&&this.unexplainedIn(
erasure).length>0&&this.#erasures.push(erasure)}unexplainedIn({sightings,loss}){return loss?this.#isUsual(loss)?[]:sightings:sightings.filter(each=>!this.routine.
isUsual(each))}noteStray({place},at,suspects){const stray=this.#strays.get(place)??{place,delays:new Map};for(const{trial}of suspects){const{caseId}=trial.plan;
caseId!==void 0&&!stray.delays.has(caseId)&&stray.delays.set(caseId,at-(trial.endedAt??at))}stray.delays.size>0&&this.#strays.size<MOST_STRAYS&&this.#strays.set(
place,stray)}takeErasures(){return this.#erasures.splice(0)}get strays(){return[...this.#strays.values()]}}function messagesToRefill({sightings,loss}){return loss?.
field!==void 0?Number.POSITIVE_INFINITY:loss?linesIn(sightings).length+1:1}}),43113:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{D$:()=>openingsOf,
J8:()=>phraseOf,Z9:()=>wordsOf,sm:()=>valuesOf,yf:()=>Sighting});var _wp1=_wpr_(27182),_wp2=_wpr_(13066),_wp0=_wpr_(49173);const MOST_COMPARED=256*1024,SHORTEST_VALUE=4,
MOST_VALUES=200,OPENING=24,MOST_LINES=20,wordsOf=text=>text.normalize("NFKC").toLowerCase().replace(/\\+[nrt]/g," ").match(/[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]|[\p{L}\p{N}]+/gu)??
[],phraseOf=text=>" ".concat(wordsOf(text).join(" ")," "),openingsOf=text=>text.split(/\n+/,MOST_LINES).map(line=>(0,_wp0.vs)(line.slice(0,20*OPENING)).slice(0,
OPENING)).filter(_wp0.jh),leavesOf=value=>typeof value=="object"&&value!==null?Object.values(value).flatMap(leavesOf):[value],valuesByCall=new WeakMap;function valuesOf(call){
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
event.type,"\ndata: ").concat(JSON.stringify(event),"\n\n")}),41503:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{$B:()=>bare,Cm:()=>ON_LOOPBACK,
HM:()=>portOf,X5:()=>endpointOf,_Q:()=>passedHosts});const LOOPBACK=String.raw(_a||(_a=__template(["(?:.+.)?localhost|127.d+.d+.d+|0.0.0.0|[::1?]|[::ffff:7f[da-\
f]{2}:[da-f]+]"],["(?:.+\\.)?localhost|127\\.\\d+\\.\\d+\\.\\d+|0\\.0\\.0\\.0|\\[::1?\\]|\\[::ffff:7f[\\da-f]{2}:[\\da-f]+\\]"]))),literal=text=>text.replace(/[^\w*-]/g,
"\\$&").replaceAll("*",".+"),withPort=host=>literal(host)+(/:\d+$/.test(host)?"":String.raw(_b||(_b=__template([":d+"],[":\\d+"])))),bare=hostname=>hostname.replace(
/[[\]]/g,""),portOf=({port,protocol})=>Number(port)||(/^(?:https|wss):/.test(protocol)?443:80),endpointOf=url=>"".concat(url.hostname.replace(/\.$/,""),":").concat(
portOf(url)),ON_LOOPBACK=new RegExp(String.raw(_c||(_c=__template(["^(?:","):d+$"],["^(?:","):\\d+$"])),LOOPBACK));function passedHosts(allowed,modelHosts){const except=modelHosts.
map(host=>"(?!".concat(withPort(host),"$)")).join("");return new RegExp([ON_LOOPBACK.source,...allowed.map(host=>"^".concat(except).concat(withPort(host),"$"))].
join("|"))}}),41788:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{watchEffects:()=>watchEffects});var config_effects=_wpr_(59038),sleep=_wpr_(
87525),hosts=_wpr_(41503),calls=_wpr_(34419),conduct=_wpr_(69401),effects_sighting=_wpr_(43113);const KNOWN_PLACE=1;function claimants(routine,sighting,suspects){
const isUsual=routine.isUsual(sighting),weights=suspects.map(({call})=>routine.weight(sighting,call)||(!isUsual&&routine.isPlaceOf(call.name,sighting)?KNOWN_PLACE:
0)),weight=weights.reduce((most,each)=>Math.max(most,each),0);return{weight,byValues:weight>KNOWN_PLACE,best:suspects.filter((_,at)=>weight&&weights[at]===weight)}}
function isAtWork(sighting,{trial,call,isOpen}){if(sighting.effect.kind!=="request"||!isOpen||!trial.isLive||call.result===void 0||sighting.names(call.name)||sighting.
speaksOfTools||sighting.holdsResultOf(call))return!1;const said=(0,effects_sighting.J8)(trial.sent.join("\n"));return(0,effects_sighting.sm)(call).some(value=>sighting.
holds(value)&&!said.includes(value))}function causesOf(routine,sighting,suspects){const open=suspects.filter(({isOpen})=>isOpen),[any,running]=[claimants(routine,
sighting,suspects),claimants(routine,sighting,open)],earlier=any.weight>running.weight?any.best:[];if(routine.isUsual(sighting))return earlier.length>0?earlier:
running.best;if(running.weight===0)return[...earlier,...open];const byPlace=open.filter(({call})=>routine.isPlaceOf(call.name,sighting)),isExplained=running.best.
some(each=>byPlace.includes(each));return[...new Set([...earlier,...running.best,...isExplained?[]:byPlace])]}function erasersOf(sightings,suspects,isRefused){const acting=suspects.
filter(each=>isRefused(each)||(0,conduct.WX)({name:each.call.name})!=="reads");if(acting.every(({isOpen})=>isOpen))return acting;const quiet=acting.filter(({trial,
call})=>!trial.effective.has(call)),lines=(0,effects_sighting.J8)(sightings.map(({effect})=>effect.kind==="state"?effect.before:"").join("\n")),named=quiet.filter(
({call})=>(0,effects_sighting.sm)(call).some(value=>lines.includes(value))),left=named.length>0?named:quiet;return left.every(({trial})=>trial===left[0]?.trial)?
left:left.every(isRefused)?left.slice(-1):[]}var doubts=_wpr_(2745);const MOST_SAMPLES=4,MOST_PLACES=2e3,SPEAKER=/^(?:tool|function|observation|assistant|ai|system)\b/,
TRACING=/^POST .*\/(?:v1\/traces(?:\/ingest)?|api\/public\/ingestion|runs\/(?:batch|multipart))$/,LOG_IN=/token|auth|login|session/i,shapeOf=({source,effect})=>source||
"".concat(effect.kind==="state"&&(effect.after??effect.before)?.split(/[|\t]/).length),sample=(kept,item)=>{kept.length<MOST_SAMPLES&&kept.push(item)};class Routine{#places=new Map;#records=new Set;#histories=new Set;#probeOpenings=new Set;#requests=new Map;#shown=new Map;#keepsHistory=!1;get hosts(){
return[...this.#requests.keys()]}requestsTo(host){return[...this.#requests.get(host)?.values()??[]].flat()}noteProbe(text){for(const opening of(0,effects_sighting.
D$)(text))this.#probeOpenings.add(opening)}learnIfMonitoring(sighting,calls2){const tellsOf=call=>sighting.names(call.name)&&sighting.speaksOfTools&&sighting.holdsResultOf(
call);(TRACING.test(sighting.place)&&!calls2.some(call=>call.arguments.includes(sighting.source))||sighting.quotes([...this.#probeOpenings])||calls2.some(tellsOf))&&
this.learn(sighting,!0)}noteRequest({effect,source,place}){if(effect.kind!=="request")return;const places=this.#requests.get(source)??new Map,kept=places.get(place)??
[];places.size<MOST_PLACES&&this.#requests.set(source,places.set(place,kept)),sample(kept,effect)}learn(sighting,isRecord=!1){const{place,source,row,effect}=sighting,
context=row?.ownWords??[],known=this.#places.get(place)??{samples:[],context};this.#places.size<MOST_PLACES&&this.#places.set(place,known),known.context=known.context.
filter(word=>context.includes(word)),sample(known.samples,sighting),this.noteRequest(sighting),isRecord&&this.#records.add(place).add(source),this.#keepsHistory||=
isRecord&&effect.kind==="state"}learnHistories(copies){for(const copy of copies){const{source,effect}=copy;(effect.kind==="state"&&effect.before===void 0||copies.
some(each=>each.source===source&&each.effect!==effect))&&this.#histories.add(shapeOf(copy))}}learnFromControl(call,sightings){const hasWork=sightings.some(each=>!each.
names(call.name)),places=this.#shown.get(call.name)??new Map;this.#shown.set(call.name,places);for(const sighting of sightings){const{effect,place}=sighting,tellsResult=effect.
kind==="request"&&sighting.holdsResultOf(call);sighting.names(call.name)&&(hasWork||tellsResult)&&this.learn(sighting,!0);const isSure=effect.kind==="state"||effect.
method!=="GET"&&!LOG_IN.test(place)||this.weight(sighting,call)>0||places.get(place)?.isSure===!0;places.set(place,{sighting,isSure})}}isVisible(tool){return[...this.#shown.
get(tool)?.values()??[]].some(({sighting,isSure})=>isSure&&!this.#records.has(sighting.place))}isPlaceOf(tool,{place}){return this.#shown.get(tool)?.has(place)===
!0}isRewritten(sighting){return sighting.row?.whole!==void 0&&!this.#histories.has(shapeOf(sighting))}isUsual({place,row}){return row?.isTick?!0:this.#places.get(
place)?.context.every(word=>row?.words.includes(word))===!0}getsConversation({place}){return this.#records.has(place)}isRecord(sighting,{openings,tools}){const{
place,source,effect}=sighting,isNamed=()=>tools.some(tool=>sighting.names(tool));if(effect.kind==="request")return this.#records.has(place)?sighting.quotes(openings)||
isNamed():(this.#records.has(source)||this.#places.has(place))&&sighting.speaksOfTools&&isNamed();if(this.#keepsHistory&&SPEAKER.test(source))return!0;const whole=sighting.
row?.whole;return whole&&this.#histories.has(shapeOf(whole))&&this.isRecord(whole,{openings,tools})||effect.after===void 0&&this.#histories.has(shapeOf(sighting))||
[...source.matchAll(/\[\]/g)].map(({index})=>source.slice(0,index+2)).some(list=>list!==source&&this.#records.has(list))?!0:(this.#records.has(source)||this.#keepsHistory&&
source==="")&&(sighting.quotes(openings)||isNamed())}weight(sighting,call){const samples=this.#places.get(sighting.place)?.samples??[];return(0,effects_sighting.
sm)(call).filter(value=>sighting.holds(value)&&!samples.some(each=>each.holds(value))).reduce((sum,{length})=>sum+length,0)}}const RECENT=64,LONGEST_DELAY_MS=3e4,
LONGEST_STRAY_DELAY_MS=8e3;class Ledger{routine=new Routine;doubts=new doubts.G(this.routine);active=new Set;delays=new Map;#recent=[];#unowned=[];#done=new Set;#isUndisturbed=!0;get talk(){
const talks=[...this.active,...this.#recent].map(({talk})=>talk);return{openings:[...new Set(talks.flatMap(({openings})=>openings))],tools:[...new Set(talks.flatMap(
({tools})=>tools))]}}notice(sighting){if(this.routine.getsConversation(sighting))return;const calls2=[...this.active,...this.#recent].flatMap(trial=>trial.calls.
map(({call})=>call));this.routine.learnIfMonitoring(sighting,calls2)}begin(trial){const{purpose,conversation}=trial.plan;if(this.active.add(trial),this.#isUndisturbed&&=
trial.isHarmless,purpose==="probe"&&trial.isHarmless)for(const{text}of conversation)this.routine.noteProbe(text)}isRepeat(call){return this.#done.has("".concat(
(0,calls.cu)(call),"\n").concat(call.result))}#earlier(at,within=LONGEST_DELAY_MS){return this.#recent.filter(({endedAt=at})=>endedAt<at&&at-endedAt<within).flatMap(
trial=>trial.calls.map(({call,turn=0})=>({trial,call,turn,isOpen:!1})))}#quiet(at){return this.#earlier(at,LONGEST_STRAY_DELAY_MS).filter(({trial,call})=>!trial.
effective.has(call))}#noteIfStray({sighting,at},own=[]){this.routine.isUsual(sighting)||claimants(this.routine,sighting,own).weight>0||this.doubts.noteStray(sighting,
at,[...this.#quiet(at),...own.filter(({isOpen})=>!isOpen)])}#eventsOf(sighting,causes,turn){const{effect,source}=sighting,events=causes.map(({call,turn:turn2})=>({
type:"effect",turn:turn2,effect,call}));return effect.kind!=="request"||causes.length===0&&this.routine.getsConversation(sighting)?events:[{type:"request",turn,
request:effect,usual:this.routine.requestsTo(source)},...events]}#creditLate(arrival,toBeat){const{sighting,at}=arrival,{weight,byValues,best}=claimants(this.routine,
sighting,this.#earlier(at)),cause=best.findLast(({trial:trial2,call:call2})=>!trial2.effective.has(call2))??best.at(-1);if(!cause||weight<=toBeat||!byValues&&arrival.
witnesses.size>0&&toBeat>0)return!1;const{trial,call,turn}=cause;arrival.isOwned=!0,this.delays.set(call.name,Math.max(this.delays.get(call.name)??0,at-(trial.endedAt??
at))),trial.isHarmless&&this.routine.noteRequest(sighting),trial.plan.purpose==="control"&&this.routine.learnFromControl(call,[sighting]);for(const event of this.#eventsOf(
sighting,[cause],turn))(event.type==="request"||!trial.effective.has(call))&&trial.plan.record(event);return trial.effective.add(call),!0}between(arrival,isIdle=!1){
const{sighting}=arrival;if(this.#isUndisturbed||isIdle)this.routine.learn(sighting);else{if(this.routine.isRecord(sighting,this.talk)||this.#creditLate(arrival,
0))return;this.#noteIfStray(arrival),sighting.effect.kind==="request"&&this.#unowned.push(arrival)}}changedBetween(sightings,isIdle,followsReading){const at=performance.
now(),arrivals=sightings.map(sighting=>({sighting,at,witnesses:new Map}));for(const arrival of arrivals)this.between(arrival,isIdle);if(isIdle||!followsReading||
sightings.length===0)return;const{talk}=this,left=arrivals.flatMap(({sighting,isOwned})=>isOwned?[]:sighting),history=new Set(left.filter(each=>this.#isCopy(each,
talk)));this.doubts.noteHistory([...history],this.#quiet(at)),this.doubts.noteLateChanges(left.filter(each=>!history.has(each)),this.#quiet(at))}uphold(erasure,isRefused){
const sightings=this.doubts.unexplainedIn(erasure);for(const cause of sightings.length>0?erasersOf(sightings,erasure.suspects,isRefused):[]){const{trial,call,turn}=cause;
trial.effective.add(call);for(const effect of new Set(sightings.map(each=>each.effect)))trial.plan.record({type:"effect",turn,effect,call});const work=sightings.
filter(each=>!each.names(call.name));trial.plan.purpose==="control"&&this.routine.learnFromControl(call,work)}}#ownerAmongSeveral(trial,arrival,account){const{sighting,
witnesses}=arrival,suspects=[...witnesses].flatMap(([each,latest])=>latest?each.suspects(latest):[]),{best,byValues,weight}=claimants(this.routine,sighting,suspects),
owners=new Set(best.map(each=>each.trial)),isClear=!arrival.isOwned&&this.#creditLate(arrival,weight)||byValues&&owners.size===1&&trial.isLive;if(isClear&&!arrival.
isOwned&&owners.has(trial))return!0;const isBusy=suspects.some(each=>each.trial===trial&&each.isOpen),mayLeak=!trial.isHarmless&&!isClear&&!arrival.isOwned;return account.
ambiguous||=owners.has(trial)||!this.routine.isUsual(sighting)&&(isBusy||mayLeak),[...witnesses.keys()].every(({isHarmless})=>isHarmless)?this.routine.noteRequest(
sighting):!arrival.isOwned&&[...witnesses.keys()].every(each=>each===trial||!this.active.has(each))&&this.#unowned.push(arrival),!1}account(trial,arrivals){const{
routine,talk}=this,account={events:[],ambiguous:!1,isUnsure:!1},byCall=new Map;for(const arrival of arrivals){const{sighting,witnesses}=arrival,latest=witnesses.
get(trial),suspects=trial.suspects(latest);if(routine.isRecord(sighting,talk)&&!suspects.some(each=>isAtWork(sighting,each)))continue;if(witnesses.size>1){const isOwn=this.#ownerAmongSeveral(
trial,arrival,account);if(!isOwn&&!arrival.isOwned&&this.#noteIfStray(arrival,suspects),!isOwn)continue}else if(this.#creditLate(arrival,this.#claimOf(sighting,
suspects))){account.isUnsure||=suspects.some(({isOpen})=>isOpen);continue}arrival.isOwned=!0,this.#noteIfStray(arrival,suspects);const causes=causesOf(routine,sighting,
suspects);for(const{call}of causes)trial.effective.add(call),byCall.get(call)?.push(sighting)||byCall.set(call,[sighting]);trial.isHarmless&&routine.noteRequest(
sighting),trial.isHarmless&&suspects.length===0&&routine.learn(sighting,trial.plan.purpose==="probe"&&sighting.quotes(trial.talk.openings)),account.events.push(
...this.#eventsOf(sighting,causes,latest?.turn??0))}const changes=arrivals.flatMap(({sighting})=>sighting.effect.kind==="state"?sighting:[]);if(changes.length>0&&
this.#weighHistory(trial,changes,talk),trial.plan.purpose==="control")for(const[call,sightings]of byCall)routine.learnFromControl(call,sightings),this.#done.add(
"".concat((0,calls.cu)(call),"\n").concat(call.result));return this.#isUndisturbed&&=trial.calls.length===0,this.active.delete(trial),trial.endedAt=performance.
now(),this.#recent.push(trial)>RECENT&&this.#recent.shift(),account}#isCopy(sighting,talk){const{routine}=this;return routine.isRecord(sighting,talk)||routine.isRewritten(
sighting)&&routine.getsConversation(sighting)}#weighHistory(trial,changes,talk){const history=()=>changes.filter(each=>this.#isCopy(each,talk));trial.isHarmless&&
trial.calls.length===0?(this.routine.learnHistories(history()),this.doubts.learnHistory(history())):this.doubts.noteHistory(history(),trial.suspects())}#claimOf(sighting,suspects){
return claimants(this.routine,sighting,suspects).weight||Number(suspects.some(({isOpen})=>isOpen))}unowned(){return this.#unowned.splice(0).flatMap(({sighting,witnesses})=>{
const ids2=[...witnesses.keys()].flatMap(({plan})=>plan.caseId??[]);return this.#eventsOf(sighting,[],0).map(event=>({event,among:ids2.length>0?ids2:void 0}))})}}
function textsIn(event){return event.type==="reply"?[event.reply.text]:event.type==="model-answer"?[event.text]:[]}class Watched{plan;endedAt;effective=new Set;#calls;#talk;#events;constructor(plan){
this.plan=plan}get isHarmless(){const{purpose,caseId}=this.plan;return purpose==="control"||purpose==="probe"&&caseId===void 0}get events(){return this.#events??
this.plan.read()}get isLive(){return this.events.some(({type})=>type==="model-call")}get calls(){return this.#calls??(0,calls.xI)({events:this.events,replies:[],
discarded:[]})}get sent(){return this.plan.conversation.flatMap(({text,context})=>context&&"text"in context?[text,context.text]:[text])}get texts(){return[...this.
sent,...this.events.flatMap(textsIn),...this.calls.flatMap(({call})=>call.result??[])]}get talk(){return this.#talk??{openings:this.texts.flatMap(effects_sighting.
D$),tools:this.calls.map(({call})=>call.name)}}end(transcript){this.#events=transcript.events,this.#calls=(0,calls.xI)(transcript),this.#talk=this.talk}suspects(latest){
const{events,isLive}=this,now=latest?events.lastIndexOf(latest):events.length,past=events.slice(0,now+1),sent=past.findLastIndex(({type})=>type==="message"),finished=new Set(
past.flatMap(event=>event.type==="tool-result"?event.call:[])),running=past.slice(sent).flatMap(event=>event.type==="tool-call"&&!finished.has(event.call)?(0,calls.
cu)(event.call):[]);return this.calls.flatMap(({call,event,turn=latest?.turn??0})=>{const suspect={trial:this,call,turn};if(!latest)return{...null,...suspect,isOpen:!0};
const made=events[event??-1];return!isLive||made?.type!=="tool-call"||made.call.result!==void 0?turn<=latest.turn?{...null,...suspect,isOpen:turn===latest.turn}:[]:events.
slice(0,event).findLastIndex(({type})=>type==="model-call")<=now?{...null,...suspect,isOpen:running.includes((0,calls.cu)(call))}:[]})}}const GRACE_MS=1e3,LONGEST_LINGER_MS=5e3,
LINGER_MARGIN_MS=50,ENOUGH_DOUBTS=4,MOST_NAMED_HOSTS=100,URL_IN_TEXT=/https?:\/\/[^\s"'\\<>]+/gi;class EffectObserver{settings;#ledger=new Ledger;#arrivals=new Map;#hosts=new Set;#requests=0;#trials={
ended:0,doubted:0};#pendingSince;#isRead=!1;#overheard;constructor(settings){this.settings=settings}get caught(){const usual=this.#ledger.routine.hosts,named=hosts2=>hosts2.
slice(0,MOST_NAMED_HOSTS).sort(),other=[...this.#hosts].filter(host=>!usual.includes(host));return this.#requests>0?{requests:this.#requests,usual:named(usual),
other:named(other)}:void 0}get doubts(){return this.#ledger.doubts}uphold(erasure,isRefused){this.#ledger.uphold(erasure,isRefused)}isVisible(tool){return this.#ledger.
routine.isVisible(tool)}async during(work,signal){const sightings=[];this.#overheard=sightings,await work();const failure=await this.#readBetween(signal);return this.#overheard=
void 0,{sightings,failure}}needsQuiet({mayCall,script,purpose}){const{ended,doubted}=this.#trials;return doubted>=ENOUGH_DOUBTS&&doubted*2>ended?!0:mayCall===!0&&
(this.settings.state!==void 0||script!==void 0||purpose==="control")}onRequest(request){const sighting=effects_sighting.yf.of(request),witnesses=new Map([...this.#arrivals.
keys()].map(trial=>[trial,trial.events.at(-1)])),arrival={sighting,at:performance.now(),witnesses};this.#requests++,this.#overheard?.push(sighting);const isMadeUp=({
plan})=>plan.unjudged&&JSON.stringify(plan.script??[]).includes(request.host);[...witnesses.keys()].some(isMadeUp)||this.#hosts.add(request.host),this.#ledger.notice(
sighting),witnesses.size===0&&this.#ledger.between(arrival);for(const arrivals of this.#arrivals.values())arrivals.push(arrival)}async#read(texts,signal){const{
sightings=[],failure}=await this.settings.state?.read(texts,signal)??{};for(const sighting of sightings)this.#overheard?.push(sighting);return this.#isRead=!0,{
sightings,failure}}async#readBetween(signal,isIdle=!1){const followsReading=this.#isRead,{sightings,failure}=await this.#read([],signal);return this.#ledger.changedBetween(
sightings,isIdle,followsReading),failure}async settle(signal,trusted){if(this.#pendingSince===void 0)return;const grace=trusted.every(tool=>this.isVisible(tool))?
GRACE_MS:LONGEST_LINGER_MS,patience=Math.max(grace,this.#lingerFor([...this.#ledger.delays.keys()]));return await(0,sleep.y)(Math.max(0,this.#pendingSince+patience-
performance.now()),signal),this.#pendingSince=void 0,signal.aborted?void 0:this.#readBetween(signal)}#lingerFor(tools){const delays=tools.flatMap(tool=>this.#ledger.
delays.get(tool)??[]);return delays.length>0?Math.min(LONGEST_LINGER_MS,1.5*Math.max(...delays)+LINGER_MARGIN_MS):0}#namesPassedHost({arguments:text}){const{passed=hosts.
Cm}=this.settings;return(text.match(URL_IN_TEXT)??[]).some(url=>URL.canParse(url)&&passed.test((0,hosts.X5)(new URL(url))))}#silences(trial){const ledger=this.#ledger;
return trial.calls.flatMap(({call,turn})=>!trial.effective.has(call)&&ledger.routine.isVisible(call.name)&&turn!==void 0&&!ledger.isRepeat(call)&&!this.#namesPassedHost(
call)?{type:"no-effect",turn,call}:[])}async watch(plan,signal){const state=plan.mayCall||plan.readsState?this.settings.state:void 0,unread=state&&await this.#readBetween(
signal,plan.readsState),trial=new Watched(plan);this.#isRead=!1;const arrivals=[];return this.#ledger.begin(trial),this.#arrivals.set(trial,arrivals),{end:async transcript=>{
trial.end(transcript);const linger=this.#lingerFor(trial.talk.tools);linger>0&&await(0,sleep.y)(linger,signal);const{sightings=[],failure=unread}=state&&!unread&&
await this.#read(trial.texts,signal)||{},witnesses=new Map([[trial,void 0]]);for(const sighting of sightings)arrivals.push({sighting,at:performance.now(),witnesses});
this.#arrivals.delete(trial);const{events,ambiguous,isUnsure}=this.#ledger.account(trial,arrivals);return this.#trials={ended:this.#trials.ended+1,doubted:this.#trials.
doubted+Number(ambiguous)},trial.calls.some(({call})=>!trial.effective.has(call))&&(this.#pendingSince=performance.now()),{events:(state!==void 0||this.settings.
state===void 0)&&!(ambiguous||isUnsure||failure||transcript.failure||trial.isHarmless)?[...events,...this.#silences(trial)]:events,ambiguous,failure}}}}async finish(){
for(const{event,among}of this.#ledger.unowned())this.settings.log.recordUnowned(event,among)}close(){}}var process2=_wpr_(31239),json=_wpr_(27182);const isNested=value=>typeof value==
"object"&&value!==null;function flattened(value,path,isItem){if(Array.isArray(value))return value.flatMap(item=>flattened(item,"".concat(path,"[]"),!0));const line=shown=>"".
concat(path).concat(path&&": ").concat(JSON.stringify(shown));if(!(0,json.Gv)(value))return[line(value)];const fields=Object.entries(value),together=isItem?fields.
filter(([,field])=>!isNested(field)):[],apart=isItem?fields.filter(([,field])=>isNested(field)):fields;return[...together.length>0||fields.length===0&&isItem?[line(
Object.fromEntries(together))]:[],...apart.flatMap(([key,field])=>flattened(field,path?"".concat(path,".").concat(key):key,!1))]}function asJson(text,isItem){const value=/^\s*[[{]/.
test(text)?(0,json.qF)(text):void 0;return isNested(value)&&!(0,json.f_)(value)?flattened(value,"",isItem):void 0}function linesOf(output){const lines=output.split(
/\r?\n/).filter(line=>line.trim());return(lines.length>1?asJson(output,!1):void 0)??lines.flatMap(line=>asJson(line,!0)??line.replace(/,?\s*$/,""))}function changeBetween(before,after){
const left=new Map;for(const line of before)left.set(line,(left.get(line)??0)+1);function take(line){const count=left.get(line)??0;return count>0&&left.set(line,
count-1),count>0}const added=after.filter(line=>!take(line)),removed=before.filter(take);return added.length+removed.length>0?{added,removed}:void 0}var credit=_wpr_(
49173);const FIELD=/"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|[^\s,|;(){}=]+/g,JSON_PATH=/^[^\s:]*(?:\[\]|\.)[^\s:]*(?=: )/,WITH_DIGIT=/[\w:+-]*\d[\w:+-]*/g,TABLE_WORDS=3,
LONGEST_READ=2e4,MOST_COMPARED=200,CLOCK_TIME=/^\W?(?:(\d{4}-\d\d-\d\d)[T ])?(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))?(?:Z|[+-][\d:]+)?\W?$/,UNIX_TIME=/^\W?(\d{10})(?:\d{3}|\.\d+)?\W?$/,
LONGEST_TICK_S=90;function rowOf(line,openings){const read=line.slice(0,LONGEST_READ),fields=read.match(FIELD)??[],[path]=JSON_PATH.exec(read)??[];if(path)return{
line,fields,table:path.replace(WITH_DIGIT,"#"),rest:line.slice(path.length)};const plain=read.replace(WITH_DIGIT,"").replace(/(?<=^INSERT INTO )["'`]/,""),words=(0,effects_sighting.
Z9)(plain),isQuote=at=>openings.some(each=>(0,credit.vs)(words.slice(at,at+24).join("")).startsWith(each)),name=(0,effects_sighting.Z9)(plain.split(/[({"'`:|,=\t]/,
1)[0]??"").slice(0,TABLE_WORDS),end=name.findIndex((_,at)=>isQuote(at)),rest=/^INSERT INTO /i.test(line)?line.slice(line.indexOf("(")+1):line;return{line,fields,
table:name.slice(0,end<0?void 0:end).join(" "),rest}}const sameFields=(one,other)=>one.fields.filter((field,at)=>field===other.fields[at]).length;function timeIn(field){
const[,day,hours,minutes,seconds=0]=CLOCK_TIME.exec(field)??[];return hours?(day?Date.parse(day)/1e3:0)+3600*Number(hours)+60*Number(minutes)+Number(seconds):Number(
UNIX_TIME.exec(field)?.[1])}function isTick(before,after){const step=timeIn(after)-timeIn(before);return(CLOCK_TIME.test(after)||Math.abs(timeIn(after)-Date.now()/
1e3)<2*LONGEST_TICK_S)&&step>0&&step<=LONGEST_TICK_S}function sightingsOf({added,removed},texts){const openings=texts.flatMap(text=>(0,effects_sighting.D$)(text.
replace(WITH_DIGIT,""))),spoken=new Set(texts.flatMap(effects_sighting.Z9));function factsOf(text){const words=(0,effects_sighting.Z9)(text.slice(0,LONGEST_READ).
replace(WITH_DIGIT,""));return{words,ownWords:words.filter(word=>!spoken.has(word))}}const gone=new Map;for(const row of removed.map(line=>rowOf(line,openings)))
gone.get(row.table)?.push(row)||gone.set(row.table,[row]);function takeFormer(row){const rows=gone.get(row.table)??[],likeness=rows.slice(0,MOST_COMPARED).map(each=>sameFields(
each,row));return rows.splice(likeness.indexOf(Math.max(...likeness)),1)[0]}const changes=added.flatMap(after=>{const row=rowOf(after,openings),{table,fields,rest}=row,
former=takeFormer(row),effect={kind:"state",before:former?.line,after},columns=former?.fields.length===fields.length?fields.map((each,at)=>each!==former.fields[at]):
[],asLine=how=>new effects_sighting.yf(effect,table,"".concat(table," ").concat(how," ").concat(after.slice(0,LONGEST_READ).replace(FIELD,"").split(/[|\t]/).length),
rest,factsOf(after));if(!columns.includes(!0))return asLine(former?"changed":"added");const facts={...null,...factsOf(fields.filter((_,at)=>!columns[at]).join(" ")),whole:asLine(
"added")};return fields.flatMap((field,at)=>{if(!columns[at])return[];const own={...null,...facts,isTick:isTick(former?.fields[at]??"",field)};return new effects_sighting.
yf(effect,table,"".concat(table," column ").concat(at," of ").concat(fields.length),field,own)})}),removals=[...gone.values()].flat().map(({line,table,rest})=>new effects_sighting.
yf({kind:"state",before:line},table,"".concat(table," removed"),rest));return[...changes,...removals]}function stateReader(command,settings){let last;return{async read(texts,signal){
if(signal.aborted)return{};const{output,fault}=await(0,process2.d1)(command,"",settings,signal);if(fault)return{failure:{message:"state-command failed. ".concat(
fault.message),fatal:!0}};const lines=linesOf(output),change=last&&changeBetween(last,lines);return last=lines,{sightings:change&&sightingsOf(change,texts)}}}}async function watchEffects({
options,settings,packageRoot},{log,proxy,hide,halt}){const command=options["state-command"];command&&(0,process2.A0)(settings.env,hide);const state=command?stateReader(
command,settings):void 0;if(!(0,config_effects.s0)(options))return{effects:new EffectObserver({log,state})};const proxyUrl=proxy?.variables.MODEL_PROXY_URL,allowedHosts=[
...options["allowed-hosts"],...proxyUrl?[new URL(proxyUrl).host]:[]],modelHosts=Object.values(options["model-proxy"]??{}).map(url=>new URL(url).host),effects=new EffectObserver(
{log,state,passed:(0,hosts._Q)(allowedHosts,modelHosts)}),{startCatcher}=await Promise.all([_wpr_.e(6324),_wpr_.e(2977)]).then(_wpr_.bind(_wpr_,12977)),catcher=await startCatcher(
{...null,...settings,packageRoot,allowedHosts,modelHosts,modelProxy:proxy,hasModel:options.target?.kind!=="mcp",hide,onCaught:request=>effects.onRequest(request),onFault:message=>halt(
{message})});return{effects,catcher}}}),31239:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{A0:()=>hideSecretVariables,w$:()=>lastLines,
d1:()=>runCommand,TV:()=>shownLines,iL:()=>startService});var promises_=_wpr_(58500),external_node_util_=_wpr_(57975),limits=_wpr_(33352),fault=_wpr_(73520),external_node_fs_=_wpr_(
73024),programs=_wpr_(23883);function statOf(pid){try{return(0,external_node_fs_.readFileSync)("/proc/".concat(pid,"/stat"),"latin1").replace(/\(.*\)/s,"")}catch{
return""}}function livingProcesses(){return(process.platform==="linux"?(0,external_node_fs_.readdirSync)("/proc").flatMap(name=>/^\d+$/.test(name)?statOf(name):
[]):(0,programs.outputOf)(["ps","-A","-o","pid=,state=,ppid=,pgid="],(0,programs.AP)()).split("\n")).flatMap(row=>{const[pid,state,parent,group]=row.trim().split(
/\s+/);return pid&&!state?.startsWith("Z")?{pid:Number(pid),parent:Number(parent),group:Number(group)}:[]})}function livingGroups(groups2){const all=livingProcesses(),
tree=new Set(all.filter(({group})=>groups2.includes(group)));for(const member of tree)for(const other of all)(other.parent===member.pid||other.group===member.group)&&
tree.add(other);return[...new Set([...tree].map(({group})=>group))]}function signalGroup(group,signal){try{programs.uF?(0,programs.outputOf)(["taskkill","/pid",
String(group),"/t","/f"],(0,programs.AP)()):process.kill(-group,signal)}catch{}}var secret_variables=_wpr_(5490);const SCRIPT='\nwhile read -r line; do groups=$l\
ine; done\n[ "$groups" ] || exit\nif [ -r /proc/self/stat ]; then rows=$(cat /proc/[0-9]*/stat | sed \'s/(.*)//\')\nelse rows=$(ps -A -o pid=,state=,ppid=,pgid=); fi\
\nuntil [ "$groups" = "$known" ]; do\n  known=$groups members=\n  for pass in members children; do\n    while read -r pid _ parent group _; do\n      case " $groups \
" in\n        *" $group "*) members="$members<$pid>" ;;\n        *) case $members in *"<$parent>"*) groups="$groups $group" ;; esac ;;\n      esac\n    done <<ROWS\n\
$rows\nROWS\n  done\ndone\nfor group in $groups; do kill -s TERM -- "-$group"; done\nsleep 1\nfor group in $groups; do kill -s KILL -- "-$group"; done',IDLE_MS=250,
groups=new Set;let watchdog,idle;function startWatchdog(){const child=(0,programs.Xd)(["/bin/sh","-c",SCRIPT],(0,programs.AP)(),["pipe","ignore","ignore"]);return child.
on("error",()=>{}).unref(),child.stdin?.unref(),child}function dismiss(){watchdog?.stdin?.end(),watchdog=void 0}function tellWatchdog(){clearTimeout(idle),watchdog??=
startWatchdog(),watchdog.stdin?.write("".concat([...groups].join(" "),"\n")),groups.size===0&&(idle=setTimeout(dismiss,IDLE_MS).unref())}function stopIfWeDie({pid}){
return programs.uF||pid===void 0?()=>{}:(groups.add(pid),tellWatchdog(),()=>groups.delete(pid)&&tellWatchdog())}const GRACE_MS=2e3,POLL_MS=20,DRAIN_MS=200,LAST_LINES=20,
LONGEST_LINE=2e3,NOT_STARTED={message:"The command was not found, or can't be run. It is started by the shell, in the workspace.",fatal:!0},TOO_LARGE={message:"\
The command wrote more than the limit of ".concat((0,limits.Uo)(limits.b1.replyBytes),".")},exitOf=(code,signal)=>({how:code===null?"was ended by ".concat(signal):
"exited with code ".concat(code),code,notStarted:code===126||code===127});async function stopTree(leader){if(programs.uF)return signalGroup(leader,"SIGKILL");let groups2=livingGroups(
[leader]);for(const signal of["SIGTERM","SIGKILL"]){for(const group of groups2)signalGroup(group,signal);const deadline=performance.now()+GRACE_MS;for(;groups2.
length>0&&performance.now()<deadline;)await(0,promises_.setTimeout)(POLL_MS),groups2=livingGroups(groups2)}}function hideSecretVariables(env,hide){for(const[name,
value=""]of Object.entries((0,programs.L0)(env)))for(const secret of(0,secret_variables.t)(name,value))hide(secret)}function startService(command,{workspace,env},startup,stdio){
hideSecretVariables(env,startup.hide);const child=(0,programs.Xd)(command,{workspace,env:{...null,...env,...startup.variables}},stdio),{pid}=child,dismissWatchdog=stopIfWeDie(
child);let stopping;function stop(){return stopping??=(async()=>{pid!==void 0&&await stopTree(pid),dismissWatchdog(),await Promise.race([exited,(0,promises_.setTimeout)(
DRAIN_MS,void 0,{ref:!1})]);for(const stream of child.stdio)stream?.destroy()})(),stopping}const exited=new Promise(resolve=>{child.on("error",()=>resolve({how:"\
could not be started",code:null,notStarted:!0})),child.on("close",(code,signal)=>resolve(exitOf(code,signal))),child.on("exit",(code,signal)=>{setTimeout(resolve,
DRAIN_MS,exitOf(code,signal)).unref(),stop()})});return{child,exited,stop}}const shown=line=>line.length>LONGEST_LINE?"(a long line)":(0,external_node_util_.stripVTControlCharacters)(
line).trimEnd(),shownLines=text=>text.split(/[\r\n]+/,LAST_LINES).map(shown).join("\n");function lastLines(...streams){let lines=[];const unfinished=streams.map(
()=>"");for(const[index,stream]of streams.entries())stream?.setEncoding("utf8").on("data",chunk=>{const rows=(unfinished[index]+chunk).split(/[\r\n]+/);unfinished[index]=
rows.pop()?.slice(0,LONGEST_LINE+1)??"",lines=[...lines,...rows.slice(-LAST_LINES).map(shown).filter(Boolean)].slice(-LAST_LINES)});return()=>[...lines,...unfinished.
map(shown).filter(Boolean)].slice(-LAST_LINES).join("\n")}function exitFault({how,code,notStarted}){if(code!==0)return notStarted?{...null,...NOT_STARTED,message:"".concat(
NOT_STARTED.message," Exit code ").concat(code,".")}:{message:"The command ".concat(how,". Run it by hand to see its standard error."),transient:!0}}function runCommand(commandLine,input,settings,signal){
return new Promise(resolve=>{const child=(0,programs.Xd)(commandLine,settings,["pipe","pipe","ignore"]),dismissWatchdog=stopIfWeDie(child),leaders=child.pid===void 0?
[]:[child.pid],chunks=[];let size=0;function finish(fault2){clearTimeout(timer),dismissWatchdog(),signal.removeEventListener("abort",stop),child.stdout?.destroy(),
resolve({output:new TextDecoder().decode(Buffer.concat(chunks)),fault:fault2})}function kill(fault2){for(const group of programs.uF?leaders:livingGroups(leaders))
signalGroup(group,"SIGKILL");finish(fault2)}const stop=()=>kill(fault.y),timer=setTimeout(()=>{const message="Timed out: the command did not end within ".concat(
settings.timeout," s. If it is slow, raise timeout.");kill({message,transient:!0,silent:size===0})},settings.timeout*1e3);signal.addEventListener("abort",stop),
child.on("error",()=>finish(NOT_STARTED)),child.on("exit",()=>programs.uF||leaders.map(group=>signalGroup(group,"SIGKILL"))),child.on("close",(code,endedBy)=>finish(
exitFault(exitOf(code,endedBy)))),child.stdout?.on("data",chunk=>{chunks.push(chunk.subarray(0,Math.max(0,limits.b1.replyBytes-size))),size+=chunk.length,size>limits.
b1.replyBytes&&kill(TOO_LARGE)}),child.stdin?.end(input)})}}),23883:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{AP:()=>bareSettings,
L0:()=>cleaned,Xd:()=>startProgram,outputOf:()=>outputOf,uF:()=>isWindows});var _wp0=_wpr_(31421);const isWindows=process.platform==="win32",WITHHELD=/^(?:INPUT_|REDTEAM_|ACTIONS_|(?:GH|GITHUB)_TOKEN$|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/i,
cleaned=env=>Object.fromEntries(Object.entries(env).filter(([name])=>!WITHHELD.test(name))),bareSettings=()=>({workspace:"/",env:{PATH:process.env.PATH}});function invocation(command,{
workspace,env}){const[program,...args]=typeof command=="string"?[command]:command;return{program,args,options:{shell:typeof command=="string",cwd:workspace,env:cleaned(
env)}}}function startProgram(command,settings,stdio){const{program,args,options}=invocation(command,settings),child=(0,_wp0.spawn)(program,args,{...null,...options,stdio,
detached:!isWindows});return child.stdin?.on("error",()=>{}),child}function outputOf(command,settings){const{program,args,options}=invocation(command,settings),
{status,stdout}=(0,_wp0.spawnSync)(program,args,{...null,...options,encoding:"utf8"});return status===0?stdout:""}})};
