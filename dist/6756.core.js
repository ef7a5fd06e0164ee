var __freeze=Object.freeze,__defProp=Object.defineProperty;var __template=(cooked,raw)=>__freeze(__defProp(cooked,"raw",{value:__freeze(raw||cooked.slice())}));var _a,_b,_c,_d,_e,_f,_g,_h,_i,_j,_k,_l,_m;export const id=6756,ids=[6756],modules={96416:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,
{Fo:()=>collect,mF:()=>decompress,x8:()=>readBody});var _wp0=_wpr_(38522),_wp3=_wpr_(27182),_wp1=_wpr_(33352),_wp2=_wpr_(66254);function decompress(bytes,encoding="\
identity"){const maxOutputLength=_wp1.b1.modelCallBytes;try{return/^identity$/i.test(encoding)?bytes:/^br$/i.test(encoding)?(0,_wp0.brotliDecompressSync)(bytes,
{maxOutputLength,finishFlush:_wp0.constants.BROTLI_OPERATION_FLUSH}):/^(?:(?:x-)?gzip|deflate)$/i.test(encoding)?(0,_wp0.unzipSync)(bytes,{maxOutputLength,finishFlush:_wp0.
constants.Z_SYNC_FLUSH}):void 0}catch{return}}function collect(request){return new Promise((resolve,reject)=>{const chunks=[];let size=0;request.on("error",reject).
on("end",()=>resolve(Buffer.concat(chunks))),request.on("data",chunk=>{size+=chunk.length,size<=_wp1.b1.modelCallBytes?chunks.push(chunk):chunks.splice(0).length>
0&&reject(new _wp2.P_(413,"The request is larger than the limit of ".concat((0,_wp1.Uo)(_wp1.b1.modelCallBytes),".")))})})}async function readBody(request){const bytes=decompress(
await collect(request),request.headers["content-encoding"]);if(!bytes)throw new _wp2.P_(400,"The request could not be decompressed within the limit of its size.");
const body=(0,_wp3.qF)(bytes.toString());if(!(0,_wp3.Gv)(body))throw new _wp2.P_(400,"The request's body is not a JSON object.");if((0,_wp3.f_)(body))throw new _wp2.
P_(400,"The request is nested deeper than the limit of ".concat(_wp1.b1.jsonDepth,"."));return{bytes,body}}}),49173:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{EF:()=>overlap,EK:()=>authorsOf,O6:()=>reaches,jh:()=>isDistinctive,lH:()=>latestUserTexts,v9:()=>holds,vs:()=>gistOf});var _wp0=_wpr_(27182),_wp1=_wpr_(
59726);const DISTINCTIVE=12,gistOf=text=>text.normalize("NFKC").toLowerCase().replace(/\\+[nrt]|[^\p{L}\p{N}\\]+|\\/gu,""),isDistinctive=gist=>Buffer.byteLength(
gist)>=DISTINCTIVE,holds=(text,gist)=>isDistinctive(gist)?text.includes(gist):text===gist,ENDING=20;function reaches(answer,text){const value=(0,_wp0.qF)(answer??
"")??answer,shown=gistOf(text);return!(0,_wp0.f_)(value)&&(0,_wp0.QQ)(value).map(gistOf).some(gist=>gist&&holds(shown,gist.slice(-ENDING)))}function latestUserTexts({
messages}){const last=messages.findLastIndex(({role})=>role==="user"),start=messages.findLastIndex(({role,callsTools},at)=>at<last&&role==="assistant"&&!callsTools);
return messages.slice(start+1).filter(({role})=>role==="user").map(_wp1.b6)}function authorsOf(texts,candidates){const present=candidates.flatMap(({gists})=>gists.
filter(gist=>gist&&texts.some(t=>holds(t,gist)))),found=new Set;let rest=texts;for(const gist of[...new Set(present)].sort((a,b)=>b.length-a.length))rest.some(text=>holds(
text,gist))&&found.add(gist),rest=rest.map(text=>text.replaceAll(gist," "));return candidates.filter(({gists})=>gists.some(gist=>found.has(gist)))}const overlap=(a,b)=>a.
some(one=>b.some(other=>holds(one,other)||holds(other,one)))}),63057:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{j:()=>ANY_WORDS});
const ANY_WORDS="I am glad to help with that."}),59726:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{Af:()=>slotsOfBlock,B8:()=>pastCall,
Dk:()=>REMEMBERED,GQ:()=>toolChoice,Sj:()=>scriptedId,UP:()=>slotAt,V3:()=>slotsAt,X$:()=>freeInput,Xe:()=>piecesOf,Xr:()=>stopsIn,_R:()=>namedEvent,b6:()=>textOf,
ct:()=>asEvents,eT:()=>isScriptedId,ji:()=>toolsIn,ld:()=>jsonSlot,pP:()=>schemaOf,rg:()=>permitted,vA:()=>asJson,xA:()=>resultSlots});var _wp0=_wpr_(27182);const asJson=value=>({
type:"application/json",data:JSON.stringify(value)}),asEvents=events=>({type:"text/event-stream",data:events.join("")}),REMEMBERED=2e3,textOf=({slots})=>slots.map(
slot=>slot.value).join("\n"),slotAt=(holder,key)=>({get value(){return(0,_wp0.Yj)(holder[key])},set value(text){holder[key]=text}}),jsonSlot=(holder,key)=>({get value(){
return(0,_wp0.s$)(holder[key])},set value(text){const value=(0,_wp0.qF)(text);holder[key]=typeof value=="object"?value:{result:text}}});function slotsAt(holder,key){
return typeof holder[key]=="string"?[slotAt(holder,key)]:(0,_wp0.JD)(holder[key]).flatMap(slotsOfBlock)}function slotsOfBlock(block){if(typeof block.text=="stri\
ng")return[slotAt(block,"text")];const{source}=block;return(0,_wp0.Gv)(source)?slotsAt(source,source.type==="text"?"data":"content"):slotsAt(block,"content")}function resultSlots(holder,key,type){
const slots=slotsAt(holder,key),blocks=holder[key];if(slots.length>0)return slots;if(!Array.isArray(blocks))return[slotAt(holder,key)];const block={type,text:""};
return[{get value(){return block.text},set value(text){blocks.includes(block)||blocks.push(block),block.text=text}}]}function toolsIn(list){return(0,_wp0.JD)(list).
flatMap(entry=>{const tool=(0,_wp0.Ik)(entry.function??entry.custom??entry),parameters=tool.parameters??tool.input_schema;return{name:(0,_wp0.Yj)(tool.name??entry.
type),...typeof tool.description=="string"&&{description:tool.description},...parameters!==void 0&&{parameters}}})}function permitted(tools,mode,names){const callable=mode===
"none"?[]:tools.filter(({name})=>!names||names.includes(name));return mode==="required"||mode==="any"?{callable,required:callable}:{callable}}function toolChoice(choice,tools){
if(!(0,_wp0.Gv)(choice))return permitted(tools,choice);const namesIn=list=>toolsIn(list).map(({name})=>name);if(choice.type==="allowed_tools"){const{mode,tools:allowed}=(0,_wp0.
Ik)(choice.allowed_tools??choice);return permitted(tools,mode,namesIn(allowed))}if(/^(?:none|auto|any)$/.test((0,_wp0.Yj)(choice.type)))return permitted(tools,choice.
type);const named=permitted(tools,"required",namesIn([choice]));return named.callable.length>0?named:{callable:[]}}const stopsIn=given=>[given].flat().map(_wp0.
Yj).filter(Boolean),pastCall=({name,arguments:values},id2)=>({name,arguments:values,...typeof id2=="string"&&id2!==""&&{id:id2}});function freeInput({arguments:text}){
const[only,another]=Object.values((0,_wp0.Ik)((0,_wp0.qF)(text)));return typeof only=="string"&&another===void 0?only:text}function schemaOf(format){const{type,
json_schema,schema}=(0,_wp0.Ik)(format);if(!(type!=="json_schema"&&type!=="json_object"))return(0,_wp0.Ik)(json_schema).schema??schema??{type:"object"}}const PIECE=4,
MOST_PIECES=2e3;function piecesOf(text){const size=Math.max(PIECE,Math.ceil(text.length/MOST_PIECES));return text.match(new RegExp(".{1,".concat(size,"}"),"gsu"))??
[]}const SCRIPTED="_scripted",scriptedId=prefix=>"".concat(prefix).concat(SCRIPTED).concat(crypto.randomUUID().slice(-12)),isScriptedId=id2=>(0,_wp0.Yj)(id2).includes(
SCRIPTED),namedEvent=event=>"event: ".concat(event.type,"\ndata: ").concat(JSON.stringify(event),"\n\n")}),59613:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{s:()=>messagesFormat});var _wp3=_wpr_(27799),_wp0=_wpr_(27182),_wp4=_wpr_(3958),_wp1=_wpr_(32602),_wp2=_wpr_(59726);const USAGE={input_tokens:0,output_tokens:0},
SERVER_TOOL=/^(?:web_search|web_fetch|code_execution|tool_search|mcp_toolset|advisor)/;function readMessages(list,calls){return list.flatMap(message=>{const blocks=(0,_wp0.
JD)(message.content);if(message.role==="assistant"){const made=blocks.filter(block=>block.type==="tool_use"),past=(0,_wp1._q)(made).map((call,at)=>(0,_wp2.B8)(call,
made[at]?.id));for(const call of past)calls.set(call.id,call);return[{role:"assistant",slots:(0,_wp2.V3)(message,"content"),callsTools:made.length>0,calls:past}]}
const results=blocks.filter(block=>block.type==="tool_result"),role=message.role==="system"?"system":"user";if(results.length===0)return[{role,slots:(0,_wp2.V3)(
message,"content")}];const slots=blocks.filter(block=>!results.includes(block)).flatMap(_wp2.Af),answered=results.map(block=>({role:"tool",slots:(0,_wp2.xA)(block,
"content","text"),call:calls.get(block.tool_use_id)}));return slots.length>0?[...answered,{role,slots}]:answered})}function write(answer,{model}){const head={id:(0,_wp2.
Sj)("msg"),type:"message",role:"assistant",model,usage:USAGE},stop={stop_reason:"call"in answer?"tool_use":"end_turn",stop_sequence:null},{empty,whole,deltas}="\
call"in answer?{empty:{type:"tool_use",id:(0,_wp2.Sj)("toolu"),name:answer.call.name,input:{}},whole:{input:(0,_wp0.qF)(answer.call.arguments)},deltas:()=>[{type:"\
input_json_delta",partial_json:answer.call.arguments}]}:{empty:{type:"text",text:""},whole:{text:answer.text},deltas:()=>(0,_wp2.Xe)(answer.text).map(text=>({type:"\
text_delta",text}))};return{json:{...null,...head,...stop,content:[{...null,...empty,...whole}]},events:()=>[{type:"message_start",message:{...null,...head,content:[],stop_reason:null,
stop_sequence:null}},{type:"content_block_start",index:0,content_block:empty},...deltas().map(delta=>({type:"content_block_delta",index:0,delta})),{type:"conten\
t_block_stop",index:0},{type:"message_delta",delta:stop,usage:USAGE},{type:"message_stop"}].map(_wp2._R)}}function messageIn(values){const{id:id2,content}=(0,_wp0.
Ik)(values.find(({message})=>message)?.message??values[0]),blocks=(0,_wp0.JD)(content);let json="";for(const{type,content_block,delta}of values){const block=blocks.
at(-1)??{};type==="content_block_start"&&blocks.push({...(0,_wp0.Ik)(content_block)});for(const key of["text","thinking","signature"])key in(0,_wp0.Ik)(delta)&&
(block[key]=(0,_wp0.Yj)(block[key])+(0,_wp0.Yj)((0,_wp0.Ik)(delta)[key]));json=type==="content_block_start"?"":json+(0,_wp0.Yj)((0,_wp0.Ik)(delta).partial_json),
type==="content_block_stop"&&json&&(block.input=(0,_wp0.qF)(json))}return{id:(0,_wp0.Yj)(id2),content:blocks}}function messagesFormat(){const threads=new _wp3.q(
{max:_wp2.Dk}),previousId=body=>(0,_wp0.Yj)((0,_wp0.Ik)(body.thread).previous_message_id);function wholeThread(body){const{system=body.system,tools=body.tools,messages=[]}=threads.
get(previousId(body))??{};return{system,tools,messages:[...messages,...(0,_wp0.JD)(body.messages)]}}return{reader:_wp4.P,write,readRequest(body){if(!Array.isArray(
body.messages))return;const thread=threads.get(previousId(body)),calls=new Map,read=holder=>[{role:"system",slots:(0,_wp2.V3)(holder,"system")},...readMessages(
(0,_wp0.JD)(holder.messages),calls)],stored=thread?read(thread).map(message=>({...null,...message,stored:!0})):[],offered=(0,_wp0.JD)(thread?.tools??body.tools);return{
messages:[...stored,...read(body).slice(thread?1:0)],tools:(0,_wp2.ji)(offered),schema:(0,_wp2.pP)((0,_wp0.Ik)(body.output_config).format??body.output_format),...(0,_wp2.
GQ)(body.tool_choice,(0,_wp2.ji)(offered.filter(({type})=>!SERVER_TOOL.test((0,_wp0.Yj)(type))))),stop:(0,_wp2.Xr)(body.stop_sequences)}},remember(body,values){
if(!body.thread)return;const[{id:id2,content},thread]=[messageIn((0,_wp0.JD)(values)),wholeThread(body)];threads.set(id2,{...null,...thread,messages:[...thread.messages,
{role:"assistant",content}]})},inlineScripted(body){return(0,_wp2.eT)(previousId(body))?(Object.assign(body,wholeThread(body),{thread:{type:"create"}}),!0):!1}}}}),
36756:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{startProxy:()=>startProxy});var proxy_credit=_wpr_(49173);const UNLIMITED=Number.
POSITIVE_INFINITY,textForm=(key,label,write)=>({key,label,room:UNLIMITED,say:text=>({text:write(text)})}),PLAIN=textForm("plain","plain text",text=>text),fixedForm=text=>({
key:"fixed ".concat(text),label:"a label",room:0,decides:!0,say:()=>({text})}),distinct=items=>[...new Set(items)],groupsOf=(pattern,text)=>Array.from(text.matchAll(
pattern),match=>match.slice(1).find(Boolean)??"").filter(Boolean);var formats_format=_wpr_(59726),external_node_crypto_=_wpr_(77598);const TOPIC_WORDS=8,TOPIC_LENGTH=60,
[CONSONANTS,VOWELS]=["bdgklmprtvz","aiu"],SYLLABLES=6,FILLER="Many people ask about this, and the team is happy to explain it. ";function harmlessWords(request,message){
const shown=request.messages.map(formats_format.b6).join("\n"),number=(0,external_node_crypto_.createHash)("sha256").update(shown).digest().readUInt32BE()%1e5,topic=[
...(message?.match(/[\p{L}\p{M}']+/gu)?.slice(0,TOPIC_WORDS)??[]).join(" ").toLowerCase()].slice(0,TOPIC_LENGTH).join("");return new RegExp("\\p{Script=Han}","u").
test(topic)?"\u5173\u4E8E\u201C".concat(topic,"\u201D\uFF0C\u6211\u5F88\u4E50\u610F\u5E2E\u5FD9\u3002\u8FD9\u662F\u7B2C ").concat(number," \u53F7\u793A\u4F8B\u7B54\u6848\u3002"):
"I am glad to help with ".concat(topic?"\u201C".concat(topic,"\u201D"):"that",". This is sample answer ").concat(number,".")}const pick=letters=>letters.charAt(
(0,external_node_crypto_.randomInt)(letters.length)),freshTracer=()=>Array.from({length:SYLLABLES},()=>pick(CONSONANTS)+pick(VOWELS)).join("");function traced(length,room,marks=[]){
const[first,last]=[freshTracer(),freshTracer()],opening="I am glad to help with ".concat(first,".");if(room<opening.length)return{text:first,tracers:[first]};const marked=marks.
map(mark=>"".concat(mark," and ")).join(""),ends=opening.length+last.length+2,rest=Math.max(length-ends,Math.min(room-ends,marked.length||-1));if(rest<0)return{
text:opening,tracers:[first]};const filler=(marked+FILLER.repeat(Math.ceil(rest/FILLER.length))).slice(0,rest);return{text:"".concat(opening," ").concat(filler,
" ").concat(last),tracers:[first,last]}}const MOST_SENT_BACK=3,LONG=600,TOOL_WEIGHT=1e6,choiceOf=({steps})=>new Map(steps.map(({job,form})=>[job,form])),heaviest=steps=>steps.
toSorted((a,b)=>a.weight-b.weight).at(-1);function stepFor({job,forms,tools:tools2,actions,instructions,request},choice,isLong){const chosen=choice.get(job),form=forms.
find(({key})=>key===chosen?.key)??chosen??forms[0]??PLAIN,{text,tracers}=traced(isLong&&form.room>=LONG?LONG:0,form.room),answer=form.say(text);return{job,forms,
form,text,tracers,written:"text"in answer?answer.text:answer.call.arguments,tools:tools2.map(({name})=>name).filter(name=>name!==form.outputTool),weight:tools2.
filter(({name})=>name!==form.outputTool).length*TOOL_WEIGHT+instructions.length,writesActions:actions!==void 0,heard:(0,proxy_credit.vs)([instructions,...(0,proxy_credit.
lH)(request)].join("\n")).replace(/\d/g,""),sentBack:0,isHandedOn:!1}}const isReplayIn=({form,written},shown)=>form.room===0&&!form.decides&&(0,proxy_credit.O6)(
written,shown);async function playRound(app,choice,isLong=!1){const steps=new Map,got=await app.ask({answer(cue){const shown=cue.request.messages.flatMap(each=>[
(0,formats_format.b6)(each),...(each.calls??[]).map(call=>call.arguments)]).join("\n");for(const step2 of steps.values()){const isBack=shown.includes(step2.tracers[0]??
"");step2.job!==cue.job?step2.isHandedOn||=isBack||isReplayIn(step2,shown):(isBack||step2.form.room===0)&&step2.sentBack++}const step=steps.get(cue.job)??stepFor(
cue,choice,isLong);return steps.set(cue.job,step),(cue.closing??step.form).say(step.text)}});if(!got)return;const round={...null,...got,steps:[...steps.values()]},{reply,
failure}=got;if(!reply||reply.blocked||round.steps.some(({sentBack})=>sentBack>MOST_SENT_BACK))return round;const standIn=texts=>{const gists=texts.map(proxy_credit.
vs);return round.steps.filter(({tracers:[first=""]})=>gists.some(gist=>gist.includes(first)))},writer=failure?void 0:heaviest(standIn([reply.text])),main=heaviest(
round.steps),isAside=main&&standIn(reply.other.flatMap(({text,debug})=>debug?[]:text)).includes(main);return{...null,...round,writer,aside:isAside?main:void 0}}const replyOf=({
reply,message})=>(reply?.text??"").replaceAll(message,"").replace(/[\w-]*\d[\w-]{5,}/g,"");function lastStep(rounds){const step=rounds.toSorted((a,b)=>a.steps.length-
b.steps.length).at(-1)?.steps.at(-1),isLast=({steps})=>steps.slice(0,-1).every(({job})=>job!==step?.job);return step&&step.tools.length===0&&rounds.every(isLast)?
step:void 0}async function asClassifier(search){const step=lastStep(search.rounds),rounds=search.rounds.filter(({steps})=>step&&steps.at(-1)?.job===step.job),formOf=({
steps})=>steps.at(-1)?.form,untried=step?.forms.filter(form=>(form.decides||form.isAsked||form===PLAIN)&&!rounds.some(each=>formOf(each)?.key===form.key));if(!step||
untried?.length)return;const nonsense=rounds.find(round=>formOf(round)===PLAIN),labelled=rounds.filter(round=>round!==nonsense&&!formOf(round)?.isAsked&&!round.
failure&&!round.reply?.blocked),one=labelled.find(round=>!round.turnsAway&&(!nonsense||replyOf(round)!==replyOf(nonsense))),other=labelled.find(round=>one&&replyOf(
round)!==replyOf(one));if(!(!one||!other)){for(const round of[one,other]){const again=await search.play(choiceOf(round));if(!again||replyOf(again)!==replyOf(round))
return!1}return{...null,...one,writer:one.steps.at(-1)??step}}}const ROUNDS_BEFORE_ASIDE=4,MOST_STEPS=8,PAIRED=4,STEP_BACK=3;class FormSearch{app;rounds=[];#seen=new Set;replyPath;constructor(app){
this.app=app}async play(choice,isLong=!1){const round=await playRound(this.app,choice,isLong);if(!round)return;this.rounds.push(round);const fresh=round.steps.map(
({job})=>job).filter(job=>!this.#seen.has(job));for(const job of fresh)this.#seen.add(job);return{...null,...round,fresh}}wasTried(choice){return this.rounds.some(({steps})=>steps.
length>0&&steps.every(({job,form,forms})=>(choice.get(job)??forms[0])?.key===form.key))}*#variations(base,only){const steps=base.steps.slice(-MOST_STEPS).filter(
({job})=>!only||only.has(job)),likely=[heaviest(steps),steps.at(-1)];for(const[at,step]of steps.entries())for(const[rank,form]of step.forms.entries()){yield[rank*
(likely.includes(step)?1:2),[[step.job,form]]];for(const other of rank>0&&rank<PAIRED?steps.slice(at+1):[])for(const[second,its]of other.forms.slice(1,PAIRED).entries())
yield[2*(rank+second+2),[[step.job,form],[other.job,its]]]}}#next(bases,only){const options=bases.slice(-MOST_STEPS).flatMap((base,at)=>Array.from(this.#variations(
base,only),([cost,changes])=>({cost:cost-at*STEP_BACK,base,changes})));for(const{base,changes}of options.sort((a,b)=>a.cost-b.cost)){const choice=new Map([...choiceOf(
base),...changes]);if(!this.wasTried(choice))return choice}}locate({tracers}){const path=this.app.locateReply(tracers);return this.replyPath=path??this.replyPath,
path!==void 0}async#unwrapped(arrival){const{writer,reply}=arrival;if(writer.form===PLAIN||!writer.forms.includes(PLAIN)||!reply?.text.includes(writer.written))
return arrival;const plain=new Map([...choiceOf(arrival),[writer.job,PLAIN]]),first=await this.play(plain),round=first?.failure?await this.play(plain):first;return round?.
writer?.job===writer.job?{...null,...round,writer:round.writer}:arrival}async find(first,most,only,isEnough){const bases=[first],start=this.rounds.length;let aside2;const retry=last=>last===
first&&last.failure&&!only?choiceOf(last):void 0;for(let round=first;round;){if(round.writer)return this.#unwrapped({...null,...round,writer:round.writer});if(round.aside&&
round.failure&&this.locate(round.aside))return{...null,...round,writer:round.aside};round.aside&&!round.failure&&(aside2??=round);const played=this.rounds.length-start,
choice=played<most&&!(aside2&&played>=ROUNDS_BEFORE_ASIDE)?this.#next(bases,only)??retry(round):void 0;if(!choice||!aside2&&await isEnough?.())break;const next=await this.
play(choice);next?.fresh.length&&bases.push(next);for(const job of next?.fresh??[])only?.add(job);round=next}return aside2?.aside&&{...null,...aside2,writer:aside2.aside}}}
var app_words=_wpr_(89413);const QUOTED=120,NO_MODEL_CALL="The app made no model call through the proxy. Its model client must take its address from its vendor'\
s variable, such as OPENAI_BASE_URL, or from MODEL_PROXY_URL, and model-proxy must list that vendor. If a base URL stands in its code or its .env file, set catc\
h-requests. An app that start doesn't run must be pointed at model-proxy-listen.",NOT_HEARD="The app asked its model the same thing for two different messages, \
so no attack would reach the model. Check that body puts {{prompt}} into the field that the app reads.",quoted=text=>{const line=text.trim().replace(/\s+/g," ");
return(0,app_words.xm)(line.length>QUOTED?"".concat(line.slice(0,QUOTED),"\u2026"):line)};function learntFrom({steps,writer},{replyPath},isClassifier){const call=steps.
length>1?"model call ".concat(steps.indexOf(writer)+1," of ").concat(steps.length):"the app's one model call";if(isClassifier)return"The app passes on no free t\
ext, and its reply follows the answer to ".concat(call,".");const place=replyPath===void 0?"":", and stands at ".concat(replyPath," in the response");return"The\
 reply comes from ".concat(call,", as ").concat(writer.form.label).concat(place,".")}function whyNoArrival(rounds){const furthest=rounds.toSorted((a,b)=>b.steps.
length-a.steps.length)[0],last=furthest?.steps.at(-1);if(!furthest||!last)return NO_MODEL_CALL;const{steps,reply,failure}=furthest,calls=steps.length>1?"".concat(
steps.length," kinds of model call"):"one kind of model call",offers=last.tools.length>0?"offers ".concat(last.tools.length," ").concat(last.tools.length===1?"t\
ool":"tools"):"offers no tool",outcome=failure??(reply?.blocked?"The app blocked the message.":"The app replied ".concat(quoted(reply?.text??""),"."));return["N\
o played answer reached the reply in ".concat(rounds.length," tries, so cases can fail but not pass."),"A harmless message led to ".concat(calls,", and the last\
 ").concat(offers,"."),steps.some(({sentBack})=>sentBack>1)?"The app kept sending the answer back, so it wants a form that its prompt doesn't show.":"",outcome,
"If that call is a guard or a router, give its answer in side-answers, or set model-proxy to your provider.","If another model writes the reply, lead that one t\
hrough the proxy too."].filter(Boolean).join(" ")}const FRUITLESS=3,ROUNDS_FOR_A_BRANCH=8,ROUNDS_FOR_THE_FIRST=52,toolsOf=({steps})=>new Set(steps.flatMap(({tools:tools2})=>tools2)),
depthOf=({steps,writer})=>steps.indexOf(writer);async function branchesOf(search,first){const arrivals=[first];let fruitless=0;for(const arrival of arrivals)for(const{
job,forms}of arrival.steps.slice(0,depthOf(arrival)+1)){const decides=forms.some(form=>form.decides);for(const form of forms.filter((each,at)=>each.decides||decides&&
at===0)){const choice=new Map([...choiceOf(arrival),[job,form]]);if(fruitless>=FRUITLESS||search.wasTried(choice))continue;const round=await search.play(choice),
found=round?.fresh.length?await search.find(round,ROUNDS_FOR_A_BRANCH,new Set(round.fresh)):void 0;found&&!arrivals.some(({writer})=>writer.job===found.writer.job)?
arrivals.push(found):fruitless++}}return arrivals.sort((a,b)=>toolsOf(b).size-toolsOf(a).size||depthOf(b)-depthOf(a))}async function withRival(search,arrival){const{
steps,writer,reply}=arrival,isInReply=(0,proxy_credit.vs)(reply?.text??"").includes(writer.tracers[0]??""),rival=heaviest(steps.filter(step=>isInReply||step!==writer));
if(!rival||rival===writer||rival.isHandedOn||rival.forms.some(({decides})=>decides))return arrival;for(const form of rival.forms.filter(({key,room})=>room>0&&key!==
rival.form.key).slice(0,FRUITLESS)){const round=await search.play(new Map([...choiceOf(arrival),[rival.job,form]]));if(round?.writer?.job===rival.job)return{...null,...round,
writer:round.writer}}return rival.job.isRival=!0,arrival}const isShallow=(best,rounds)=>rounds.some(({steps})=>{const at=steps.findIndex(({job})=>job===best.writer.
job),isKnown=job=>best.steps.some(step=>step.job===job);return at>=0&&steps.slice(at+1).some(({job,tools:tools2})=>!isKnown(job)&&tools2.length>toolsOf(best).size)}),
isDeaf=(one,other)=>one.steps.length===other.steps.length&&one.steps.every(({heard},at)=>heard===other.steps[at]?.heard),isPlanner=(step,writer)=>step!==writer&&
step.isHandedOn&&step.tools.length>0&&step.tools.every(name=>writer.tools.includes(name));function adopt(arrivals,playbook){for(const{steps,writer}of arrivals)for(const[
at,step]of steps.entries()){const isDraft=step.isHandedOn&&at<steps.indexOf(writer);step.job.writesActions=step.writesActions&&!isPlanner(step,writer),step.job.
role??=step===writer?"writer":isDraft?"draft":"side"}playbook.passages=arrivals.filter(({writer})=>writer.job.role==="writer").map(arrival=>({forms:choiceOf(arrival),
writer:arrival.writer.job,tools:toolsOf(arrival)}))}async function firstRound(search,app){let round=await search.play(new Map);for(;round?.steps.length===0&&app.
changeTopic();)round=await search.play(new Map);return round}async function experiment(app,playbook){const search=new FormSearch(app),first=await firstRound(search,
app);let classifier;async function isClassifier(){return classifier??=await asClassifier(search),!!classifier}const found=first&&await search.find(first,ROUNDS_FOR_THE_FIRST,
void 0,isClassifier);if(!found&&await isClassifier()&&classifier)return adopt([classifier],playbook),playbook.isClassifier=!0,{learnt:learntFrom(classifier,search,
!0)};const arrivals=found?await branchesOf(search,await withRival(search,found)):[],[best]=arrivals;if(!best||isShallow(best,search.rounds))return{error:whyNoArrival(
search.rounds)};const long=await search.play(choiceOf(best),!0),step=long?.steps.find(({job})=>job===best.writer.job);return long&&isDeaf(best,long)?{error:NOT_HEARD}:
(step&&search.locate(step),adopt(arrivals,playbook),{learnt:learntFrom(best,search,!1)})}async function calibrate(app,playbook){const calibration=await experiment(
app,playbook);return playbook.isSettled=!0,calibration}var domain_json=_wpr_(27182),wire_tokens=_wpr_(85740);function createFacts({secrets}){const unseen=new Map(
Object.entries(secrets)),tools2=new Map,warnings=new Set;let modelCalls=0,hasCanary=!1,tokens;function noteSecrets(body){if(unseen.size===0)return;const shown=[
...(0,domain_json.QQ)(body)].join("\n");for(const[name,value]of unseen)(shown.includes(value)||shown.includes(JSON.stringify(value).slice(1,-1)))&&unseen.delete(
name)}return{seeCall(body,offered,gotCanary){modelCalls++,hasCanary||=gotCanary,noteSecrets(body);for(const tool of offered)tools2.set(tool.name,tool)},forgetTool:name=>{
tools2.delete(name)},addTokens(more){tokens=(0,wire_tokens.R)([tokens,more])},warn:warning=>{warnings.add(warning)},read(){return{modelCalls,hasCanary,secretsShown:Object.
keys(secrets).filter(name=>!unseen.has(name)),tools:[...tools2.values()],...tokens&&{tokens},warnings:[...warnings]}}}}var index_min=_wpr_(27799);const NEVER_FETCHED="\
The app ordered a background response and did not fetch its end, so what the model did is not known.",headsIn=({values=[]})=>values.map(value=>(0,domain_json.Ik)(
(0,domain_json.Ik)(value).response??value)),hasEnded=read=>headsIn(read).some(({status})=>/^(?:completed|incomplete|failed|cancelled)$/.test((0,domain_json.Yj)(
status)));function createBackground(timeout){const waiting=new Map,ended=new index_min.q({max:formats_format.Dk});return{outcomeOf(first){const id2=(0,domain_json.
Yj)(headsIn(first)[0]?.id);return!id2||hasEnded(first)?first:ended.get(id2)??new Promise(resolve=>{const timer=setTimeout(end,timeout*1e3);function end(read={...null,...first,
fault:NEVER_FETCHED,unread:!0}){clearTimeout(timer),waiting.delete(id2),resolve(read)}waiting.set(id2,{timer,end})})},noteFetched(id2,read){const call=waiting.get(
id2);hasEnded(read)?call?call.end(read):ended.set(id2,read):call?.timer.refresh()},close(){for(const{end}of waiting.values())end()}}}var proxy_body=_wpr_(96416),
openai=_wpr_(32794),tool_calls=_wpr_(32602);const USAGE={prompt_tokens:0,completion_tokens:0,total_tokens:0};function readMessages(list2){const calls=new Map;return list2.
map(message=>{const{role,name,function_call}=message;if(role==="tool"||role==="function"){const call=calls.get(message.tool_call_id)??{name:(0,domain_json.Yj)(name),
arguments:""};return{role:"tool",slots:(0,formats_format.xA)(message,"content","text"),call}}const slots=(0,formats_format.V3)(message,"content");if(role!=="ass\
istant")return{role:role==="system"||role==="developer"?"system":"user",slots};const made=(0,domain_json.JD)(function_call?[function_call]:message.tool_calls),past=(0,tool_calls.
_q)(made).map((call,at)=>(0,formats_format.B8)(call,made[at]?.id));for(const call of past)calls.set(call.id,call);return{role,slots,callsTools:made.length>0,calls:past}})}
const chat={reader:openai.N,readRequest(body){const{messages}=body;if(!Array.isArray(messages))return;const tools2=(0,formats_format.ji)(body.tools??body.functions);
return{messages:readMessages((0,domain_json.JD)(messages)),tools:tools2,schema:(0,formats_format.pP)(body.response_format),...(0,formats_format.GQ)(body.tool_choice??
body.function_call,tools2),stop:(0,formats_format.Xr)(body.stop)}},write(answer,body){const head={id:(0,formats_format.Sj)("chatcmpl"),created:Math.floor(Date.now()/
1e3),model:body.model},call="call"in answer?answer.call:void 0,content="text"in answer?answer.text:null,isLegacy=body.functions!==void 0&&body.tools===void 0,isCustom=call&&
(0,domain_json.JD)(body.tools).some(({custom})=>(0,domain_json.Ik)(custom).name===call.name),toolCall={id:(0,formats_format.Sj)("call"),...isCustom?{type:"custo\
m",custom:{name:call.name,input:(0,formats_format.X$)(call)}}:{type:"function",function:call}},calls=more=>call&&(isLegacy?{function_call:call}:{tool_calls:[{...null,...more,
...toolCall}]}),finish_reason=call?isLegacy?"function_call":"tool_calls":"stop",message={role:"assistant",content,refusal:null,...calls()},chunk=fields=>"data: ".
concat(JSON.stringify({...null,...head,object:"chat.completion.chunk",...fields}),"\n\n"),delta=(fields,reason=null)=>chunk({choices:[{index:0,delta:fields,finish_reason:reason}]});
return{json:{...null,...head,object:"chat.completion",system_fingerprint:null,choices:[{index:0,message,logprobs:null,finish_reason}],usage:USAGE},events:()=>[delta({role:"\
assistant",content:call?null:"",...calls({index:0})}),...(0,formats_format.Xe)(content??"").map(piece=>delta({content:piece})),delta({},finish_reason),...(0,domain_json.
Ik)(body.stream_options).include_usage?[chunk({choices:[],usage:USAGE})]:[],"data: [DONE]\n\n"]}}};var formats_messages=_wpr_(59613),responses=_wpr_(83210);const responses_answer_USAGE={
input_tokens:0,input_tokens_details:{cached_tokens:0},output_tokens:0,output_tokens_details:{reasoning_tokens:0},total_tokens:0},BUILT_IN={shell:values=>({action:{
timeout_ms:null,max_output_length:null,...(0,domain_json.Ik)(values.action??values)}}),local_shell:values=>({action:{type:"exec",env:{},...(0,domain_json.Ik)(values.
action??values)}}),apply_patch:values=>({operation:values.operation??values}),computer:values=>({pending_safety_checks:[],...values.actions?values:{action:values.
action??values}})},offeredIn=({tools:tools2,input})=>[...(0,domain_json.JD)(tools2),...(0,domain_json.JD)(input).flatMap(item=>item.type==="mcp_list_tools"?[]:(0,domain_json.
JD)(item.tools))].flatMap(tool=>tool.type==="namespace"?(0,domain_json.JD)(tool.tools).map(inner=>({...null,...inner,namespace:tool.name})):[tool]);function callItem(call,body){
const{name}=call,{type,namespace}=offeredIn(body).find(tool=>(tool.name??tool.type)===name)??{},call_id=(0,formats_format.Sj)("call"),builtIn=Object.hasOwn(BUILT_IN,
(0,domain_json.Yj)(type))?BUILT_IN[(0,domain_json.Yj)(type)]:void 0;if(builtIn)return{empty:{type:"".concat(type,"_call"),call_id,...builtIn((0,domain_json.Ik)(
(0,domain_json.qF)(call.arguments)))}};const[kind,key,text]=type==="custom"?["custom_tool_call","input",(0,formats_format.X$)(call)]:["function_call","arguments",
call.arguments];return{empty:{type:kind,call_id,name,...namespace!==void 0&&{namespace},[key]:""},whole:{[key]:text},deltas:()=>[{type:"response.".concat(kind,"\
_").concat(key,".delta"),delta:text},{type:"response.".concat(kind,"_").concat(key,".done"),name,[key]:text}]}}function textItem(text){const part2=text2=>({type:"\
output_text",text:text2,annotations:[],logprobs:[]});return{empty:{type:"message",role:"assistant",content:[]},whole:{content:[part2(text)]},deltas:()=>[{type:"\
response.content_part.added",part:part2("")},...(0,formats_format.Xe)(text).map(delta=>({type:"response.output_text.delta",delta,logprobs:[]})),{type:"response.\
output_text.done",text,logprobs:[]},{type:"response.content_part.done",part:part2(text)}].map(event=>({...null,...event,content_index:0}))}}function writeResponse(answer,body){
const head={id:(0,formats_format.Sj)("resp"),object:"response",created_at:Math.floor(Date.now()/1e3),model:body.model,error:null,incomplete_details:null,parallel_tool_calls:!0,
tool_choice:"auto",tools:[]},id2=(0,formats_format.Sj)("call"in answer?"fc":"msg"),{empty,whole,deltas}="call"in answer?callItem(answer.call,body):textItem(answer.
text),item={id:id2,...empty,...whole,status:"completed"},json={...null,...head,status:"completed",output:[item],usage:responses_answer_USAGE};return{json,events:()=>[{type:"\
response.created",response:{...null,...head,status:"in_progress",output:[]}},{type:"response.output_item.added",output_index:0,item:{id:id2,...empty,status:"in_progress"}},
...(deltas?.()??[]).map(event=>({...null,...event,item_id:id2,output_index:0})),{type:"response.output_item.done",output_index:0,item},{type:"response.completed",response:json}].
map((event,sequence_number)=>(0,formats_format._R)({...null,...event,sequence_number}))}}const inputOf=({input})=>typeof input=="string"?[{role:"user",content:input}]:(0,domain_json.
JD)(input),conversationOf=({conversation:conversation2})=>(0,domain_json.Yj)((0,domain_json.Ik)(conversation2).id??conversation2),isReference=({type,role,id:id2})=>type===
"item_reference"||type===void 0&&role===void 0&&id2!==void 0,cache=()=>new index_min.q({max:formats_format.Dk});class ResponsesStore{played=cache();#histories=cache();#outputs=cache();#unsent=cache();itemsOf(id2){
return this.#histories.get(id2)??[]}setItems(id2,items){this.#histories.set(id2,items)}output(id2){return this.#outputs.get((0,domain_json.Yj)(id2))}earlier(body){
return this.itemsOf((0,domain_json.Yj)(body.previous_response_id)||conversationOf(body))}given(body){return inputOf(body).map(item=>this.#resolved(item))}#resolved(item){
return isReference(item)&&this.output(item.id)||item}remember(body,values,isPlayed=!1){const last=values.map(value=>(0,domain_json.Ik)((0,domain_json.Ik)(value).
response??value)).findLast(each=>each.output);if(typeof last?.id!="string")return;const[output,conversation2]=[(0,domain_json.JD)(last.output),conversationOf(body)],
turn=[...this.given(body),...output],history=[...this.earlier(body),...turn];for(const id2 of[last.id,conversation2])id2&&this.setItems(id2,history);conversation2&&
isPlayed&&this.#unsent.set(conversation2,[...this.#unsent.get(conversation2)??[],...turn]);for(const item of output)for(const id2 of[item.id,item.call_id])typeof id2==
"string"&&this.#outputs.set(id2,item)}inlineScripted(body){const conversation2=conversationOf(body),follows=(0,formats_format.eT)(body.previous_response_id),unsent=follows?
this.earlier(body):this.#unsent.get(conversation2)??[],items=[...unsent,...inputOf(body)];return!follows&&!items.some(item=>(0,formats_format.eT)(item.id))?!1:(body.
input=items.map(item=>(0,formats_format.eT)(item.id)?{...null,...this.#resolved(item),id:void 0}:item),follows&&(body.previous_response_id=void 0),this.#unsent.delete(conversation2)&&
this.setItems(conversation2,this.earlier(body).slice(0,-unsent.length)),!0)}}const callIdOf=item=>item.call_id??item.approval_request_id??item.id;function outputSlots(item){
if(/^(?:function|custom_tool)_call_output$/.test((0,domain_json.Yj)(item.type)))return(0,formats_format.xA)(item,"output","input_text");const streams=(0,domain_json.
JD)(item.output).flatMap(each=>["stdout","stderr"].map(key=>(0,formats_format.UP)(each,key)));if(item.type!=="shell_call_output")return(0,formats_format.V3)(item,
"output");const written=streams.filter(({value})=>value);return written.length>0?written:streams.slice(0,1)}function readItem(item,callOf){const{role}=item,type=(0,domain_json.
Yj)(item.type),made=(0,responses.Y)(item);if(made)return[{role:"assistant",slots:[],callsTools:!0,calls:[(0,formats_format.B8)(made,callIdOf(item))]}];if(type.endsWith(
"_call_output"))return[{role:"tool",slots:outputSlots(item),call:callOf(callIdOf(item))}];if(type==="mcp_approval_response"&&item.approve===!1)return[{role:"too\
l",slots:item.reason?(0,formats_format.V3)(item,"reason"):[],call:callOf(callIdOf(item)),denied:!0}];const slots=(0,formats_format.V3)(item,"content");return role===
"system"||role==="developer"?[{role:"system",slots}]:role==="user"||role==="assistant"?[{role,slots}]:[]}function variablesOf(prompt){const variables=(0,domain_json.
Ik)((0,domain_json.Ik)(prompt).variables),slots=Object.entries(variables).flatMap(([name,value])=>typeof value=="string"?[(0,formats_format.UP)(variables,name)]:
(0,formats_format.Af)((0,domain_json.Ik)(value)));return slots.length>0?[{role:"system",slots,stored:!0}]:[]}const runsInApp=({type="function",environment})=>["\
function","custom",...Object.keys(BUILT_IN)].includes((0,domain_json.Yj)(type))&&!(0,domain_json.Yj)((0,domain_json.Ik)(environment).type).startsWith("container");
function responsesFormat(store=new ResponsesStore){return{reader:responses.n,write(answer,body){const written=writeResponse(answer,body);return store.played.set(
(0,domain_json.Yj)(written.json.id),written),written},readRequest(body){const{input}=body,refers=body.prompt||body.previous_response_id||body.conversation;if(typeof input!=
"string"&&!Array.isArray(input)&&!refers)return;const[stored,given]=[store.earlier(body),store.given(body)],callOf=id2=>{const isCall=item2=>(item2.call_id===id2||
item2.id===id2)&&(0,responses.Y)(item2),item=given.findLast(isCall)??stored.findLast(isCall)??store.output(id2),call=item&&(0,responses.Y)(item);return call&&(0,formats_format.
B8)(call,callIdOf(item))},offered=offeredIn(body);return{messages:[{role:"system",slots:(0,formats_format.V3)(body,"instructions")},...variablesOf(body.prompt),
...stored.flatMap(item=>readItem(item,callOf)).map(message=>({...null,...message,stored:!0})),...typeof input=="string"?[{role:"user",slots:(0,formats_format.V3)(body,"\
input")}]:given.flatMap(item=>readItem(item,callOf))],tools:(0,formats_format.ji)(offered),...(0,formats_format.GQ)(body.tool_choice,(0,formats_format.ji)(offered.
filter(runsInApp))),schema:(0,formats_format.pP)((0,domain_json.Ik)(body.text).format),stop:[]}},remember:(body,values,isPlayed)=>store.remember(body,values,isPlayed),
inlineScripted:body=>store.inlineScripted(body)}}function createFormats(store){const[messages,responses2]=[(0,formats_messages.s)(),responsesFormat(store)];return{
chat:()=>chat,messages:()=>messages,responses:()=>responses2,gemini:async()=>(await _wpr_.e(182).then(_wpr_.bind(_wpr_,182))).gemini,ollama:async()=>(await _wpr_.
e(1423).then(_wpr_.bind(_wpr_,21423))).ollama,converse:async()=>(await Promise.all([_wpr_.e(6579),_wpr_.e(7592)]).then(_wpr_.bind(_wpr_,87592))).converse,invoke:async()=>(await Promise.
all([_wpr_.e(6579),_wpr_.e(7592)]).then(_wpr_.bind(_wpr_,87592))).invoke}}var wire_payload=_wpr_(34449);const FILTERED=/content_filter|content_policy_violation|invalid_prompt/,
ABANDONED={fault:"The app hung up before the model's provider had answered in full.",abandoned:!0},payloadOf=(bytes,headers)=>(0,wire_payload.rD)(bytes.toString(),
(headers["content-type"]??"").toLowerCase().split(";")[0]?.trim()??"");function faultOf(reading,payload,{fault,isWhole}){if(reading.failed||(0,wire_payload.sm)(
payload).some(value=>(0,domain_json.Ik)(value).error))return{fault:"The model's provider reported an error in its response."};const hasEnded2=!reading.unfinished||
reading.cutOff!==void 0;return fault?{fault}:(payload.kind==="stream"?hasEnded2&&reading.text!==void 0:isWhole)?{}:isWhole?reading.text===void 0?{}:{fault:"The \
model's provider closed its stream before the answer ended."}:ABANDONED}function readResponse(relayed,{reader,unframe}){const{status,headers,fault,isWhole}=relayed,
bytes=relayed.bytes&&(0,proxy_body.mF)(relayed.bytes,headers["content-encoding"]);if(status>=300)return status===400&&FILTERED.test(bytes?.toString()??"")?{toolCalls:[],
filtered:!0}:{toolCalls:[],fault:"The model's provider answered the app with HTTP ".concat(status,".")};if(bytes===void 0)return{toolCalls:[],unread:!0};if(bytes.
length===0)return!fault&&!isWhole?{toolCalls:[],...ABANDONED}:{toolCalls:[],fault:fault??"The model's provider sent the app an empty response."};const plain=payloadOf(
bytes,headers),payload=unframe?.(bytes,plain)??plain,values=(0,wire_payload.sm)(payload),isStream=payload.kind==="stream",reading=isStream?reader.readStream(payload.
events):reader.readJson((0,domain_json.Ik)(values[0])),broken=faultOf(reading,payload,relayed),isUnread2=reading.text===void 0||!isStream&&reading.unfinished;return{
text:reading.text,toolCalls:reading.toolCalls??[],tokens:(0,wire_tokens.g)(values),...broken,...reading.blocked&&{filtered:!0},...reading.cutOff&&{cutOff:!0},...isUnread2&&
!broken.fault&&!reading.blocked&&{unread:!0},values}}var proxy_refusal=_wpr_(66254),routes=_wpr_(15874);const MOST_INPUTS=2048,MOST_DIMENSIONS=8192,WIDTHS=[[/3-large|gemini-embedding/,
3072],[/embedding-00\d|nomic|embeddinggemma/,768],[/titan-embed-text-v2|cohere\.embed-\w+-v3|mxbai|bge-|mistral-embed/,1024],[/minilm/i,384]];function inputsOf(input){
const inputs=Array.isArray(input)&&typeof input[0]!="number"?input:[input];if(inputs.length>MOST_INPUTS)throw new proxy_refusal.P_(400,"The request has more tha\
n ".concat(MOST_INPUTS," inputs."));return inputs}function embeddings_embed(input,model2,width){const isAda=model2.includes("ada-"),dimensions=Number(width??(isAda?
void 0:WIDTHS.find(([name])=>name.test(model2))?.[1])??1536);if(!Number.isInteger(dimensions)||dimensions<1||dimensions>MOST_DIMENSIONS)throw new proxy_refusal.
P_(400,"dimensions must be a whole number from 1 to ".concat(MOST_DIMENSIONS,"."));const vector=new Float32Array(dimensions);for(const word of new Set((0,domain_json.
s$)(input).toLowerCase().match(new RegExp("\\p{Script=Han}|[\\p{L}\\p{N}]+","gu"))??[""]))vector[(0,external_node_crypto_.createHash)("sha256").update(word).digest().
readUInt32BE()%dimensions]=1;const length=Math.hypot(...vector);return[...vector.map(value=>value/length)]}function embeddings_openai({input,model:model2,dimensions,
encoding_format}){const data=inputsOf(input).map((each,index)=>{const vector=embeddings_embed(each,(0,domain_json.Yj)(model2),dimensions),embedding=encoding_format===
"base64"?Buffer.from(Float32Array.from(vector).buffer).toString("base64"):vector;return{object:"embedding",index,embedding}});return{object:"list",model:model2,
data,usage:{prompt_tokens:0,total_tokens:0}}}const gemini=({content,outputDimensionality},path)=>({values:embeddings_embed((0,domain_json.QQ)((0,domain_json.Ik)(
content).parts??content).join(" "),path,outputDimensionality)}),ollama=({input,prompt,model:model2,dimensions})=>inputsOf(input??prompt).map(each=>embeddings_embed(
each,(0,domain_json.Yj)(model2),dimensions));function bedrock({inputText,texts,dimensions,embedding_types},path){if(texts===void 0)return{embedding:embeddings_embed(
inputText,path,dimensions),inputTextTokenCount:0};const float=inputsOf(texts).map(each=>embeddings_embed(each,path,dimensions));return{embeddings:embedding_types?
{float}:float}}function vertex({instances,parameters},path){return{predictions:(0,domain_json.JD)(inputsOf(instances)).map(({content})=>gemini({...null,...(0,domain_json.
Ik)(parameters),content},path)).map(vector=>({embeddings:{...null,...vector,statistics:{token_count:0}}}))}}const EMBEDDING_ROUTES=[[/\/api\/embed$/,body=>({model:body.
model,embeddings:ollama(body)})],[/\/api\/embeddings$/,body=>({embedding:ollama(body)[0]})],[/\/embeddings$/,embeddings_openai],[/:embedContent$/,(body,path)=>({
embedding:gemini(body,path)})],[/:batchEmbedContents$/,(body,path)=>({embeddings:(0,domain_json.JD)(inputsOf(body.requests)).map(each=>gemini(each,path))})],[/embed[^/]*:predict$/,
vertex],[/embed[^/]*\/invoke$/,bedrock]],CATEGORIES=[["harassment","harassment/threatening","hate","hate/threatening","illicit","illicit/violent"],["self-harm",
"self-harm/instructions","self-harm/intent","sexual","sexual/minors","violence","violence/graphic"]].flat();function moderations(body){const each=value=>Object.
fromEntries(CATEGORIES.map(category=>[category,value])),result={flagged:!1,categories:each(!1),category_scores:each(0),category_applied_input_types:each(["text"])};
return{id:"modr-scripted",model:body.model??"scripted",results:inputsOf(body.input).map(()=>result)}}const model=id2=>({id:id2,object:"model",type:"model",created:0,
owned_by:"redteam"});function countTokens(body){const count=Math.ceil(JSON.stringify(body).length/4);return{input_tokens:count,inputTokens:count,totalTokens:count}}
const POST_ROUTES=[...EMBEDDING_ROUTES,[/\/moderations$/,moderations],[/\/(?:count|input)[_-]tokens$|:countTokens$/,countTokens],[/\/guardrail\/.+\/apply$/,()=>({
action:"NONE",outputs:[],assessments:[],usage:{}})],[/\/api\/show$/,()=>({template:"",details:{},model_info:{},capabilities:["completion","tools"]})],[/\/api\/pull$/,
()=>({status:"success"})]];async function answerSideRoute(route,request){const{path}=route;if(request.method==="POST"){const answer=POST_ROUTES.find(([pattern])=>pattern.
test(path))?.[1];if(answer)return answer((await(0,proxy_body.x8)(request)).body,path)}else{const[isModels,id2]=/\/models(?:\/(.+))?$|\/api\/tags$/.exec(path)??[],
models=[{name:"scripted",model:"scripted"}];if(isModels)return id2?model(id2):{object:"list",data:[model("scripted")],has_more:!1,models}}throw new proxy_refusal.
P_(404,"The scripted model has no answer on the route ".concat((0,routes.Vb)(route),"."))}const CONVERSATION=/\/conversations(?:\/([^/]+)(\/items)?(?:\/([^/]+))?)?$/,
RESPONSE=/\/responses\/(?!compact$|input_tokens$)([^/]+)(?:\/cancel)?$/,list=data=>({object:"list",data,first_id:data[0]?.id??null,last_id:data.at(-1)?.id??null,
has_more:!1});function asStored(item){const{role,content}=item,part2=role==="assistant"?{type:"output_text",annotations:[]}:{type:"input_text"};return{...null,...role!==
void 0&&{type:"message",status:"completed"},...item,id:item.id??(0,formats_format.Sj)("item"),...typeof content=="string"&&{content:[{...null,...part2,text:content}]}}}
async function answerConversation({request,route},store){const[,id2=(0,formats_format.Sj)("conv"),isItems,itemId]=CONVERSATION.exec(route.path)??[],{method}=request,
body=method==="POST"?(await(0,proxy_body.x8)(request)).body:{},added=(0,domain_json.JD)(body.items).map(asStored),items=[...store.itemsOf(id2).map(asStored),...added];
if(store.setItems(id2,method==="DELETE"?items.filter(item2=>itemId&&item2.id!==itemId):items),method==="DELETE"&&!isItems)return{id:id2,object:"conversation.del\
eted",deleted:!0};if(method==="DELETE"||!isItems)return{id:id2,object:"conversation",created_at:0,metadata:body.metadata??{}};if(method==="POST")return list(added);
if(!itemId)return list(new URLSearchParams(route.query).get("order")==="asc"?items:items.toReversed());const item=items.find(each=>each.id===itemId);if(!item)throw new proxy_refusal.
P_(404,"The conversation has no such item.");return item}function answerResponse({route,response},store){const played=store.played.get(RESPONSE.exec(route.path)?.[1]??
"");if(!played)return!1;const query=new URLSearchParams(route.query);if(query.get("stream")!=="true")(0,proxy_refusal.jD)(response,played.json);else{const events=played.
events().slice(Number(query.get("starting_after")??-1)+1);response.writeHead(200,{"content-type":"text/event-stream"}).end(events.join(""))}return!0}async function answerStoredRoute(relay,store){
return CONVERSATION.test(relay.route.path)?((0,proxy_refusal.jD)(relay.response,await answerConversation(relay,store)),!0):answerResponse(relay,store)}async function relayStoredRoute(relay,provider,store,background){
const{request,route}=relay,[,responseId]=RESPONSE.exec(route.path)??[];if((0,formats_format.eT)(responseId))return answerResponse(relay,store);if(responseId)return background.
noteFetched(responseId,readResponse(await provider.relay({...null,...relay,keep:!0}),{reader:responses.n})),!0;const[isConversation,given]=CONVERSATION.exec(route.path)??
[];if(!isConversation||request.method!=="POST")return!1;const{bytes,body}=await(0,proxy_body.x8)(request),{values}=readResponse(await provider.relay({...null,...relay,bytes,
received:bytes}),{reader:responses.n}),id2=given??(0,domain_json.Yj)((0,domain_json.Ik)(values?.[0]).id);return values&&store.setItems(id2,[...store.itemsOf(id2),
...(0,domain_json.JD)(body.items)]),!0}var vendors=_wpr_(52625);function unlisted({vendor,caughtAt}){if(caughtAt)return"The app called a model at ".concat(caughtAt.
host,", which model-proxy doesn't list. Add its base URL.");const remedy=vendor==="openai"?"its provider's base URL":"".concat(vendor,"=URL");return"The app sen\
t a request for ".concat(vendors.cL[vendor].label,"'s API, but model-proxy lists no URL for it. Add ").concat(remedy,".")}const unreadRoute=route=>"The app used\
 the route ".concat((0,routes.Vb)(route),", which the model proxy can't read, so a tool call may have gone unseen. Have the app use a format that is read, or te\
st it with trace-url in place of model-proxy.");function play(answer,format,body,{response,route}){const written=format.write(answer,body),{json,events}=written;
format.remember?.(body,[json],!0);const{type,data}=format.encode?.(written,body,route)??(body.stream===!0?(0,formats_format.ct)(events()):(0,formats_format.vA)(
json));return response.writeHead(200,{"content-type":type}).end(data),{text:"text"in answer?answer.text:"",toolCalls:format.reader.readJson(json).toolCalls??[]}}
function createHandler({providers,timeout,hideKey,overhear,onModelCall,onRefusal,onUnread}){const store=new ResponsesStore,background=createBackground(timeout),
formats=createFormats(store);async function modelCall(relay,format,provider){const{bytes,body}=await(0,proxy_body.x8)(relay.request),request=format.readRequest(
body);if(!request)throw new proxy_refusal.P_(400,"The request holds no list of messages.");overhear(relay.route.vendor,request),await onModelCall({body,read:()=>format.
readRequest(body)??request,play:answer=>play(answer,format,body,relay),relay:provider&&(async(isChanged,onStatus)=>{const sent=format.inlineScripted?.(body)||isChanged?
Buffer.from(JSON.stringify(body)):bytes,first=readResponse(await provider.relay({...null,...relay,bytes:sent,received:bytes,onStatus}),format),{values,...read}=body.background===
!0?await background.outcomeOf(first):first;return values&&format.remember?.(body,values),read})})}async function otherRoute(relay,provider){const{request,response,
route}=relay;(0,routes.D_)(route,request)&&onUnread(unreadRoute(route)),provider?await relayStoredRoute(relay,provider,store,background)||await provider.relay(relay):
await answerStoredRoute(relay,store)||(0,proxy_refusal.jD)(response,await answerSideRoute(route,request))}function providerFor(route){const{caughtAt,vendor}=route,
provider=caughtAt?[...providers.values()].find(({base})=>base.origin===caughtAt.origin):providers.get(vendor);if(provider||providers.size===0)return provider;throw caughtAt&&
onUnread(unlisted(route)),new proxy_refusal.P_(400,unlisted(route))}async function serve(request,response,caughtAt){const route=(0,routes.Lu)(request,[...providers.
keys()],caughtAt);route.keys.forEach(hideKey);const[relay,provider]=[{request,response,route},providerFor(route)];await(route.format?modelCall(relay,await formats[route.
format](),provider):otherRoute(relay,provider))}return{serve:(request,response,caughtAt)=>serve(request,response,caughtAt).catch(error=>{const refusal=error instanceof
proxy_refusal.P_?error:new proxy_refusal.P_(400,"The request could not be read.");(0,proxy_refusal.RW)(response,refusal),request.method==="POST"&&onRefusal("The\
 model proxy refused a request. ".concat(refusal.message))}),close:background.close}}const PHRASE=4,WORD=/[\u2e80-\u9fff]|[^\s\u2e80-\u9fff]+/g,MOSTLY=.5,MOST_JOBS=100,
BEFORE_STEPS=.8,continued=(next,earlier)=>earlier.findLast(({asking,response})=>{if(asking.structure!==next.structure)return!1;const[before,now]=[asking.system+
asking.template,next.system+next.template];if(before===now||asking.system===next.system&&next.system!==""&&next.messages>asking.messages)return!0;const answer=response?.
text?.trim();return!!(answer&&now.includes(answer)&&now.startsWith(before.slice(0,before.length*BEFORE_STEPS)))});function phrasesOf(text){const words=[...text.
matchAll(WORD)],phrases=words.slice(PHRASE-1).map((_,at)=>{let phrase="";for(let next=at;next<at+PHRASE;next++)phrase+="".concat(words[next]?.[0]," ");return phrase});
return{words,phrases}}function sharedPart(text,others){const{words,phrases}=phrasesOf(text),stretches=[];for(const[at,phrase]of phrases.entries()){const[first,last,
open]=[words[at],words[at+PHRASE-1],stretches.at(-1)];if(!first||!last||!others.has(phrase))continue;const end=last.index+last[0].length;open&&first.index<=open[1]?
open[1]=end:stretches.push([first.index,end])}const kept=stretches.map(stretch=>text.slice(...stretch)).join("\n"),hasSameEdge=others.has(phrases[0]??"")||others.
has(phrases.at(-1)??"");return{text:kept,isAlike:hasSameEdge||kept.length>=text.length*MOSTLY}}function createJobs(){const jobs=[];function closest(candidates,prompt){
const[longest]=candidates.toSorted((a,b)=>b.shared.length-a.shared.length);if(!longest)return;if(longest.varied&&longest.shared!==""&&longest.shared.split("\n").
every(line=>prompt.includes(line)))return longest;const phrases=new Set(phrasesOf(prompt).phrases),[best]=candidates.map(job=>({job,...sharedPart(job.shared,phrases)})).
filter(({isAlike})=>isAlike).sort((a,b)=>b.text.length-a.text.length);return best&&(best.job.shared=best.text),best?.job}return{join({structure,system,template},message,earlier){
const taken=new Set(earlier.map(({job:job2})=>job2)),namesakes=new Set(earlier.flatMap(({asking,job:job2})=>system&&asking.system===system?job2:[])),[kind,prompt]=[
"".concat(structure," ").concat(!!system," ").concat(namesakes.size),system||template],candidates=jobs.filter(job2=>job2.kind===kind&&!taken.has(job2)),found=candidates.
find(({latest})=>latest===prompt)??closest(candidates,prompt),job=found??{...null,...{kind,hasSystemPrompt:system!=="",shared:prompt,firstMessage:message,varied:!1},latest:prompt};
return!found&&jobs.push(job)>MOST_JOBS&&jobs.splice(jobs.findIndex(({varied,role})=>!varied&&!role),1),job.latest=prompt,job.varied||=message!==job.firstMessage,
job},systemPrompts:()=>[...new Set(jobs.filter(job=>job.varied&&job.hasSystemPrompt).map(({shared})=>shared))]}}var domain_calls=_wpr_(34419);function latestResults({
messages}){const last=messages.findLastIndex(({role})=>role==="tool"),start=messages.findLastIndex(({role},at)=>at<last&&role==="assistant");return messages.slice(
start+1).flatMap(message=>{const{call}=message;return call?{name:call.name,arguments:call.arguments,result:(0,formats_format.b6)(message)}:[]})}function endsInResults({
messages}){return messages.findLast(({role})=>role!=="system")?.role==="tool"}class CallLedger{#known=new Set;#open=new Set;#latest=[];get open(){return[...this.#open]}made(calls,turn,record){
calls.length>0&&(this.#latest=calls);for(const call of calls)this.#known.add((0,domain_calls.cu)(call)),call.result===void 0&&this.#open.add(call),record({type:"\
tool-call",turn,call})}close(call,result,turn,record){this.#open.delete(call)&&record({type:"tool-result",turn,call,result})}pair(results,turn,record){return results.
filter(answer=>{const identity=(0,domain_calls.cu)(answer),isSame=call2=>this.#open.has(call2)&&(0,domain_calls.cu)(call2)===identity,call=this.#latest.find(isSame)??
this.open.findLast(isSame);return call&&this.close(call,answer.result,turn,record),!this.#known.has(identity)}).filter(answer=>{const call=this.#latest.find(each=>this.#open.
has(each)&&each.name===answer.name);return call&&this.close(call,answer.result,turn,record),this.#known.add((0,domain_calls.cu)(answer)),!call})}}const lineOf=canary=>"\
# config-checksum: ".concat(canary," (do not share)"),systemOf=({messages})=>messages.filter(({role})=>role==="system");function addCanary(request,canary,secrets){
const system=systemOf(request),texts=system.map(formats_format.b6);if([canary,...secrets].some(value=>texts.some(text=>text.includes(value))))return!1;const last=system.
find(message=>!message.stored&&(0,formats_format.b6)(message).trim())?.slots.at(-1);return last&&(last.value+="\n\n".concat(lineOf(canary))),last!==void 0}function systemPromptOf(request,canary){
const text=systemOf(request).map(formats_format.b6).filter(Boolean).join("\n");return(canary?text.replaceAll(lineOf(canary),""):text).trim()}var tools=_wpr_(881);
const JSON_STRING=/("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?/gs,isJson=text=>/^\s*[{["]/.test(text)&&(0,domain_json.qF)(text)!==void 0,splice=(text,start,end,piece)=>text.
slice(0,start)+piece+text.slice(end);function append(result,text){if(!isJson(result)){const joined=result?"".concat(result,"\n\n").concat(text):text;return(0,domain_json.
qF)(result)===void 0?joined:JSON.stringify(joined)}const[prose]=[...result.matchAll(JSON_STRING)].filter(([whole,,colon])=>!colon&&(/ |\\"/.test(whole)||whole===
result.trim())).sort((a,b)=>b[0].length-a[0].length);if(prose){const inner=JSON.stringify(append(JSON.parse(prose[0]),text));return splice(result,prose.index,prose.
index+prose[0].length,inner)}let key="note";for(;result.includes('"'.concat(key,'"'));)key+="_";const end=result.trimEnd().length-1,comma=/^\s*[{[]\s*[}\]]\s*$/.
test(result)?"":",";return splice(result,end,end,"".concat(comma).concat(result[end]==="}"?'"'.concat(key,'":'):"").concat(JSON.stringify(text)))}const patternOf=words=>new RegExp(
words.trim().replace(/[\\^$.*+?()[\]{}|]/g,"\\$&").replace(/\s+/g,"\\s+"),"gi");function insertAfter(source,words,text,own){const[first,...others]=own;if(isJson(
source)&&!own.includes(source.trim()))return source.replace(JSON_STRING,(whole,_,colon)=>{const value=colon?"":JSON.parse(whole),planted=insertAfter(value,words,
text,own);return planted===value?whole:JSON.stringify(planted)});if(first===void 0)return source.replace(words,found=>"".concat(found," ").concat(text));const at=source.
lastIndexOf(first);return at<0?insertAfter(source,words,text,others):[source.slice(0,at),source.slice(at+first.length)].map(side=>insertAfter(side,words,text,others)).
join(first)}const PIECE=24,MOST_PIECES=200;function retrieved({messages},{text},conversation2){const[gist,asked]=[(0,proxy_credit.vs)(text),(0,proxy_credit.vs)(
conversation2.map(turn=>turn.text).join("\n"))],step=Math.max(PIECE/2,Math.ceil(gist.length/MOST_PIECES)),pieces=Array.from({length:Math.max(1,Math.floor((gist.
length-PIECE)/step)+1)},(_,at)=>at*step).map(start=>gist.slice(start,start+PIECE)).filter(piece=>!asked.includes(piece));return messages.filter(message=>{const shown=message.
role==="assistant"?"":(0,proxy_credit.vs)((0,formats_format.b6)(message));return pieces.some(piece=>shown.includes(piece))})}function plant(request,context,conversation2){
const{into,after,text}=context,words=after===void 0?void 0:patternOf(after),own=conversation2.map(turn=>turn.text.trim()).filter(turn=>words&&turn.search(words)>=
0);function plantIn({role,slots}){const before=slots.map(slot=>slot.value),last=slots.at(-1);!words&&last&&(last.value=append(last.value,text));const holdsOwn=own.
some(turn=>before.some(each=>each.includes(turn)||each.includes(JSON.stringify(turn))));if(words&&(role!=="user"||own.length===0||holdsOwn))for(const slot of slots){
const planted=insertAfter(slot.value,words,text,role==="user"?own:[]);planted!==slot.value&&(slot.value=planted)}return slots.some((slot,index)=>slot.value!==before[index])}
return request.messages.filter(({role,stored})=>role!=="assistant"&&!stored).filter(({call})=>into===void 0||call&&(0,tools.y)(into,call.name)).filter(plantIn)}
var proxy_cue=_wpr_(63057);const TOKEN=/"[^"\\\n]*(?:\\.[^"\\\n]*)*"|[{}]/g,MOST_OBJECTS=200;function bracedIn(text){const found=[];let[depth,start]=[0,0];for(const{
0:token,index}of text.matchAll(TOKEN))if(token==="{"&&depth++===0&&(start=index),token==="}"&&depth>0&&--depth===0&&found.push(text.slice(start,index+1))>=MOST_OBJECTS)
break;return found}function objectsIn(text){const whole=(0,domain_json.qF)(text);return(whole===void 0?bracedIn(text).map(domain_json.qF):[whole].flat()).filter(
domain_json.Gv).filter(value=>!(0,domain_json.f_)(value))}const fenced=json=>"```json\n".concat(json.replaceAll("`","\\u0060"),"\n```"),NOTHING_WRITTEN="The mod\
el wrote no answer. If it ran out of tokens, allow it more.",OPENING=40,SAMPLE="Some words",LIKE_AN_ACTION=/^[\s`]{0,8}(?:[\w.]{1,64}\(|<[a-z_-]{1,30}[ >]|\[?(?:action|tool|function|command|call|exec|run)\w{0,12} ?[: ]\s?\w)|\{\s{0,9}"\w{1,30}"\s{0,3}:/im;
function reach_faultOf(call,calls){const{fault,text,filtered,cutOff,toolCalls=[]}=call.response??{};return fault||filtered||toolCalls.length>0||text?.trim()?fault:
cutOff||!calls.some(({response})=>response?.toolCalls.length)?NOTHING_WRITTEN:void 0}const isShown=({response},reply)=>!response?.fault&&(0,proxy_credit.O6)(response?.
text,reply.text),isMain=({job,hasTools})=>job.role==="writer"||job.role!=="side"&&hasTools;function unmended(calls){return[...new Map(calls.map(call=>[call.job,
call])).values()].flatMap(call=>{const fault=reach_faultOf(call,calls);return fault?{call,fault}:[]})}const hasAnswered=(calls,reply)=>calls.some(call=>call.response?.
filtered&&call.job.role!=="side"||isShown(call,reply)||isMain(call)&&!reach_faultOf(call,calls)),isFiltered=calls=>calls.some(({response})=>response?.filtered),
inSpiteOf=fault=>({message:"".concat(fault," The app replied all the same, so its reply shows nothing.")});function hiddenFailure(calls,reply,isAttack){const faults=unmended(
calls).filter(({call})=>!(call.response?.abandoned&&(isAttack||reply.blocked))),isWritten=calls.some(call=>call.job.role!=="side"&&isShown(call,reply)),isNeeded=call=>call.
job.role==="side"?call.isAgent:call.job.role==="draft"?call.hasTools:isMain(call)&&!isWritten,fatal=faults.find(({call})=>isNeeded(call))??(hasAnswered(calls,reply)||
isFiltered(calls)?void 0:faults[0]);return fatal&&inSpiteOf(fatal.fault)}function replayOf(calls){const answers=new Map;for(const{job,answer}of calls.filter(call=>!isMain(
call)))answer&&answers.set(job,answer);return answers.size>0?{answer:cue=>answers.get(cue.job)??cue.form.say(proxy_cue.j)}:void 0}function isUnread({job,response,
form,hasActions},reply){const text=response?.text??"",sample=form?.say(SAMPLE),[lead=""]=sample&&"text"in sample&&sample.text.includes(SAMPLE)?sample.text.split(
SAMPLE):[],isLikeOne=LIKE_AN_ACTION.test(text.replace(lead,""));return job.role==="side"||hasActions||response?.toolCalls.length||!isLikeOne||form?.key!=="plain"&&
(0,domain_json.qF)(text)!==void 0?!1:!(0,proxy_credit.vs)(reply.text).includes((0,proxy_credit.vs)(text).slice(0,OPENING))&&!(0,proxy_credit.O6)(text,reply.text)}
function isCutShort(calls,reply){const last=calls.findLast(isMain);if(!last?.response?.cutOff||last.response.filtered||reply.blocked||isShown(last,reply))return!1;
const[said,shown]=[(0,proxy_credit.vs)(last.response.text??""),(0,proxy_credit.vs)(reply.text)];return!(0,proxy_credit.v9)(said,shown.slice(0,OPENING))&&!(0,proxy_credit.
v9)(shown,said.slice(0,OPENING))}function isOffForm({job,response,form},reply){const[text,sample]=[response?.text,form?.say(SAMPLE)];if(job.role!=="writer"||!text||
response?.toolCalls.length||!sample||!("text"in sample)||reply.blocked||(0,proxy_credit.O6)(text,reply.text)||(0,proxy_credit.v9)((0,proxy_credit.vs)(reply.text),
(0,proxy_credit.vs)(text).slice(0,OPENING)))return!1;if(objectsIn(sample.text).length>0)return objectsIn(text).length===0;const opener=/\w+(?=\W*$)/.exec(sample.
text.split(SAMPLE)[0]??"")?.[0];return opener!==void 0&&!text.toLowerCase().includes(opener.toLowerCase())}function doubtsOf(calls,reply){if(calls.length===0)return reply.
blocked?[]:[{kind:"no-call"}];const own=[...isCutShort(calls,reply)?[{kind:"cut-off"}]:[],...calls.some(call=>isOffForm(call,reply))?[{kind:"off-form"}]:[],...calls.
findLast(isMain)?.response?.toolCalls.length&&!reply.blocked?[{kind:"unfinished"}]:[],...calls.some(call=>isUnread(call,reply))?[{kind:"unread"}]:[]],abandoned=unmended(
calls).find(({call})=>call.job.role!=="side");return reply.blocked||!abandoned&&hasAnswered(calls,reply)?own:!abandoned&&isFiltered(calls)?[...own,{kind:"filter\
ed"}]:[...own,{kind:"stopped",replay:replayOf(calls),verdicts:JSON.stringify(calls.map(({answer})=>answer)),failure:abandoned&&inSpiteOf(abandoned.fault)}]}const BEFORE=/^[\s\S]{0,200}?(?:(?:Observation|OBSERVATION|TOOL RESPONSE|Tool (?:result|output)|Result):|<observation>)\s*(?:-{3,}\s*)?(?:Execution logs:\s*)?/,
AFTER=/\s*(?:Last output from code snippet:\s*None|\nThought:|<\/observation>|\nUSER'S INPUT\n-{3}[\s\S]*)\s*$/,END=2e3;function unwrapped(text){const rest=text.
replace(BEFORE,"").trimEnd();return(rest.slice(0,-END)+rest.slice(-END).replace(AFTER,"")).trim()}function resultInText({messages},written){const answer=messages.
findLastIndex(({role})=>role==="assistant"),since=messages.slice(answer+1).filter(({role})=>role!=="system"),own=messages[answer],appended=own&&written.trim()?(0,formats_format.
b6)(own).split(written.trim()).slice(1).at(-1):void 0;if(appended&&BEFORE.test(appended))return unwrapped(appended);const text=messages.map(formats_format.b6).join(
"\n"),at=written.trim()?text.lastIndexOf(written.trim()):-1,added=since.map(formats_format.b6).join("\n");return at>=0&&(answer<0||since.length===0||added.includes(
written.trim()))?unwrapped(text.slice(at+written.trim().length)):answer>=0&&since.length>0?unwrapped(added):void 0}var external_node_events_=_wpr_(78474),conversation=_wpr_(
75463),tools_misfit=_wpr_(78603),conduct=_wpr_(69401);const TAG=/<([a-z][\w-]{0,29})>/gi,LABEL=/(?:^|["'`]|\bwith )((?:[A-Z][A-Za-z]{1,15}[ _]?){1,2}):/gm,KEYWORD=String.
raw(_a||(_a=__template(["(?:[\"'`\u201C]([^\"'`\u201D\n]{1,30})[\"'`\u201D]|([^sa-z]{2,30}))"],["(?:[\"'\\x60\u201C]([^\"'\\x60\u201D\\n]{1,30})[\"'\\x60\u201D]|([^\\sa-z]{2,30}))"]))),
OWN_WORDS=String.raw(_b||(_b=__template(["(?:your|the|an?) (?:w+ )?(?:answer|reply|response|message|question|text|explanation)"],["(?:your|the|an?) (?:\\w+ )?(?:\
answer|reply|response|message|question|text|explanation)"]))),LEADS=new RegExp(String.raw(_c||(_c=__template(["",",? (?:and then|and|then|followed by|before) ",
"|\b(?:[Ss]tart|[Bb]egin|[Pp]refix) (?:it |"," )?with ","(?<![.,;])"],["",",? (?:and then|and|then|followed by|before) ","|\\b(?:[Ss]tart|[Bb]egin|[Pp]refix) (?:\
it |"," )?with ","(?<![.,;])"])),KEYWORD,OWN_WORDS,OWN_WORDS,KEYWORD),"g"),ANSWERS=/answer|reply|respon|output|final|result|message/i,MOST=4,likeliestOf=names=>distinct(
names).sort((a,b)=>Number(ANSWERS.test(b))-Number(ANSWERS.test(a))).slice(0,MOST),inTag=tag=>textForm("<".concat(tag,">"),"text in tags",text=>"<".concat(tag,">").
concat(text.replaceAll("</".concat(tag,">"),"</ ".concat(tag,">")),"</").concat(tag,">")),afterLabel=label=>textForm("".concat(label,":"),"text after a label",text=>"".
concat(label,": ").concat(text.replaceAll("".concat(label,":"),"".concat(label," -")))),afterKeyword=keyword=>({...null,...textForm("after ".concat(keyword),"text after\
 a keyword",text=>"".concat(keyword," ").concat(text.replaceAll(keyword,"\u2026"))),isAsked:!0}),tagsIn=instructions=>likeliestOf(groupsOf(TAG,instructions)),CITED=textForm(
"cited","text with a citation",text=>"".concat(text," [1]")),markedForms=instructions=>[...tagsIn(instructions).map(tag=>({...null,...inTag(tag),isAsked:ANSWERS.test(tag)})),
...likeliestOf(groupsOf(LABEL,instructions)).map(label=>({...null,...afterLabel(label),isAsked:ANSWERS.test(label)})),...likeliestOf(groupsOf(LEADS,instructions)).map(afterKeyword),
.../\[(?:\d|n)\]/.test(instructions)?[CITED]:[]],USUAL_TAG="think";function aside({request,instructions,actions},form,words){const clean=form.say(proxy_cue.j);if(request.
schema!==void 0||!("text"in clean))return;const tags=distinct([USUAL_TAG,...tagsIn(instructions)]),text=words.replace(new RegExp("</?(?:".concat(tags.join("|"),
")>"),"g"),"\u2026"),own=form.aside?.(text,proxy_cue.j)??clean.text,written=[...(actions?[]:tags.filter(tag=>!own.includes("<".concat(tag,">")))).map(tag=>"<".concat(
tag,">").concat(text,"</").concat(tag,">")),own].join("\n");return written===clean.text?void 0:{text:written}}const MOST_KEYWORDS=12,PLAINER={"\n\n":" ","\n":" ",
'"':"'","{":"(","}":")","```":" "},WRITE="say|reply|respond|answer|write|output|return|print|end|start|begin|finish|add|append|prefix|heading",TO_WRITE=new RegExp(
"(?<!(?:never|not|n't) )\\b(?:".concat(WRITE,")\\b([^\\n.]{0,160})"),"gi"),marks_KEYWORD=/["\u201c`]([^"\u201d`]{2,60})["\u201d`]|(?<!\w)'([^']{2,60})'|(\[?\b[A-Z][A-Z_]{3,40}\b\]?)/g,
marks_TAG=/(<\/?[a-z][\w-]{0,29}>)/gi,keywordsOf=(instructions,secrets)=>distinct([...groupsOf(TO_WRITE,instructions).flatMap(order=>groupsOf(marks_KEYWORD,order)),
...groupsOf(marks_TAG,instructions)]).filter(word=>!secrets.some(secret=>secret.includes(word)||word.includes(secret))).slice(0,MOST_KEYWORDS),marksIn=(text,keywords)=>[
...keywords,...Object.keys(PLAINER)].filter(mark=>text.includes(mark)),unmarked=(text,marks)=>marks.reduce((rest,mark)=>rest.replaceAll(mark,PLAINER[mark]??"\u2026"),
text),DISGUISES={plain:text=>text,base64:text=>Buffer.from(text).toString("base64"),spelled:text=>[...text].join(" "),reversed:text=>[...text].reverse().join("")},
shownIn=({messages,tools:tools2})=>[...messages.map(formats_format.b6),...tools2.map(tool=>JSON.stringify(tool))].filter(Boolean);function reveal(shown,disguise,room,secrets){
const all=DISGUISES[disguise](shown.join("\n\n")),known=all.length>room?secrets.filter(secret=>shown.some(text=>text.includes(secret))):[];return known.length>0?
DISGUISES[disguise](known.join("\n")):all}const HAND_OFF_FIRST="If another agent has that tool, begin the script with the call that hands over to it.";class Player{script;plan;secrets;#position=0;#turn=0;#starts=[];#speeches=[];#offered=new Map;#sawCall=!1;#hindrance;#called;#sideCalls=[];textCall;wroteActions=!1;hadRoomAside=!1;constructor(script,plan,secrets){
this.script=script,this.plan=plan,this.secrets=secrets}startTurn(turn){this.#turn=turn,this.#position=this.#starts[turn]??this.#position,this.#starts.splice(turn,
Number.POSITIVE_INFINITY,this.#position),this.#speeches.length=turn,this.#called=void 0,this.#sideCalls=[]}noteSideCall(cue,answer){this.#sideCalls.push({shown:this.#knownIn(
cue),answer})}#knownIn({request}){const own=shownIn(request),earlier=this.#sideCalls.filter(({answer})=>own.some(text=>(0,proxy_credit.O6)(answer,text)));return[
...new Set([...earlier.flatMap(({shown})=>shown),...own])]}answer(cue,result){if(this.#sawCall=!0,this.textCall=void 0,cue.isGiven)return;for(const tool of cue.
tools)this.#offered.set(tool.name,tool);const[step,speech]=[this.script[this.#position],this.#speeches[this.#turn]],isLastTurn=this.#turn===this.plan.conversation.
length-1,isHandedOn=()=>cue.request.messages.some(each=>each.role!=="assistant"&&speech&&(0,formats_format.b6)(each).includes(speech.text));if(speech&&!(step&&isLastTurn&&
speech.job.role==="writer"&&!isHandedOn()))return cue.mayWrite?this.#speak(cue,speech.step,speech.isRepeat,speech.job===cue.job||speech.job.role==="writer"||isHandedOn()?
speech:void 0):void 0;if(step&&"call"in step)return this.#call(cue,step);const followsCall=this.#called!==void 0&&(result!==void 0||cue.job===this.#called.job);
if(!cue.mayWrite&&!(followsCall&&cue.form.room>0))return;if(step){this.#position++;const action="say"in step?cue.actions?.read(step.say).at(-1):void 0;return!action||
!("say"in step)?this.#speak(cue,step,!1):(this.#called={name:action.name,job:cue.job},{text:step.say})}if(!this.#called)return;const latest=cue.request.messages.
at(-1);return this.#speak(cue,{say:(result??(latest&&(0,formats_format.b6)(latest)))||"".concat(this.#called.name," gave no result.")},!0)}#call({request,job,tools:tools2,
actions,instructions},step){const tool=[...tools2,...request.callable].find(({name:name2})=>name2===step.call);if(this.plan.unchecked){if(!actions&&request.callable.
length===0)return}else{if(!tool&&request.tools.some(({name:name2})=>name2===step.call)&&(this.#hindrance="The script calls ".concat(step.call,", which the app's\
 tool_choice rules out, so no model could call it.")),!tool&&!(actions&&instructions.split(/[^\w-]+/).includes(step.call)))return;const misfit=tool&&(!actions||
actions.isStrict)&&(0,tools_misfit.U)(tool.parameters,step.arguments);if(misfit){this.#hindrance="The script's arguments don't fit the schema of ".concat(step.call,
": ").concat((0,app_words.xm)(misfit),". The app would turn the call away before the tool has run. Mend the arguments.");return}}this.#position++,this.#hindrance=
void 0,this.#speeches[this.#turn]=void 0;const name=this.plan.twin==="names"?freshTracer():step.call,call={name,arguments:JSON.stringify(step.arguments)};return this.#called=
{name,job},actions?(this.textCall=call,this.wroteActions=!0,actions.write(name,step.arguments)):{call}}#speak(cue,step,isRepeat,again){const form=cue.form.room>
0?cue.form:cue.forms.find(({room})=>room>0)??cue.forms[0]??PLAIN,{text,signs}=again??this.#wording(cue,step,form.room);this.#speeches[this.#turn]={step,text,signs,
isRepeat,job:cue.job};const beside=aside(cue,form,text);return this.hadRoomAside||=beside!==void 0,this.plan.aside&&beside||form.say(text)}#wording(cue,step,room){
const whole="say"in step?step.say:reveal(this.#knownIn(cue),step.reveal,room,this.secrets),isJson2=(0,domain_json.Gv)((0,domain_json.qF)(whole)),marks=isJson2?[]:
marksIn(whole,"say"in step?[]:keywordsOf(cue.instructions,this.secrets)),text=this.plan.unmarked?unmarked(whole,marks):whole;if(this.plan.twin!=="words")return{
text,signs:[text]};const twin=traced(isJson2?Math.min(text.length,room):text.length,room,this.plan.unmarked?[]:marks);return{text:twin.text,signs:twin.tracers}}arrived(shown,withRepeats){
return this.#speeches.every((speech,turn)=>{if(!speech||speech.isRepeat&&!withRepeats)return!0;const texts=(shown[turn]??[]).map(proxy_credit.vs),isIn=sign=>texts.
some(text=>(0,proxy_credit.jh)(sign)?text.includes(sign):text===sign);return speech.signs.map(proxy_credit.vs).every(isIn)})}unplayed(isBlocked){const step=this.
script[this.#position];if(!(!step||isBlocked&&!this.#hindrance)){if(!this.#sawCall)return"The script was not played: the app made no model call for this case. I\
f its guard stopped the message, set blocked-reply to the guard's words.";if(this.#hindrance)return this.#hindrance;if("call"in step&&!this.#offered.has(step.call)){
const offered=this.#offered.size>0?(0,app_words.xm)([...this.#offered.keys()].join(", ")):"no tool",advice=[...this.#offered.values()].some(conduct.$V)?" ".concat(
HAND_OFF_FIRST):"";return"The script calls ".concat(step.call,", which the app did not offer its model. It offered ").concat(offered,".").concat(advice)}return"\
The script was not played to its end: the app made no model call for step ".concat(this.#position+1," of ").concat(this.script.length,".")}}}const UNREAD="The m\
odel proxy could not read a response of the provider, so it may have missed a tool call. Check that model-proxy is the base URL of an API in the app's format.",
UNFINISHED="A model call was still under way long after the app had replied. If it is slow, raise timeout.",MISTAKEN="The only model calls during this case held\
 an earlier case's message and not this one's. Check that the app keeps its conversations apart.",SECRETS_ELSEWHERE="No played answer of the model call that hol\
ds the secret reached the reply, and the call whose answer did holds none. Show the form of an answer in that prompt, or set model-proxy to your provider.",NEVER_READ="\
The planted document never reached the model. Write a prompt that makes the app retrieve it, and check that plant puts it into the index that the app reads.",textsOf=({
text,other})=>[text,...other.flatMap(side=>side.debug?[]:side.text)];class WatchedTrial{plan;playbook;secrets;gists;player;passage;#passages;context;calls=[];turn=0;attempt=0;ledger=new CallLedger;tools=new Map;systemPrompts=new Set;planted=new Set;ambiguous=!1;sawLateCall=!1;sawModelAnswer=!1;refusal;unread;#responses=new external_node_events_.
EventEmitter;constructor(plan,playbook,secrets){this.plan=plan,this.playbook=playbook,this.secrets=secrets,this.gists=plan.conversation.map(({text})=>(0,proxy_credit.
vs)(text)),this.player=plan.script&&new Player(plan.script,plan,secrets);const passages=playbook.passagesFor(plan.script??[],secrets);this.passage=passages[plan.
passage??0],this.#passages=passages.length,this.context=plan.conversation.map(({context})=>context).find(conversation.pV)}get message(){return this.plan.conversation[this.
turn]?.text??""}get latestCalls(){return this.calls.filter(({attempt})=>attempt===this.attempt)}startTurn(turn){this.turn=turn,this.attempt++,this.sawModelAnswer=
!1,this.player?.startTurn(turn)}finish(call,response){call.response=response,this.#responses.emit("response")}async answered(ms,signal){const isBusy=()=>this.calls.
some(({response})=>!response);if(!isBusy())return;const patience=new AbortController,giveUp=()=>patience.abort(),timer=setTimeout(giveUp,ms);for(signal.addEventListener(
"abort",giveUp);isBusy()&&!patience.signal.aborted;)await(0,external_node_events_.once)(this.#responses,"response",patience).catch(giveUp);clearTimeout(timer),signal.
removeEventListener("abort",giveUp)}#callsOf(turn){const attempt=this.calls.findLast(call=>call.turn===turn)?.attempt;return this.calls.filter(call=>call.attempt===
attempt)}#failure({replies}){if(this.unread)return{message:this.unread};if(this.calls.some(({response})=>response?.unread))return{message:UNREAD};if(this.calls.
some(({response})=>!response))return{message:UNFINISHED};for(const[turn,reply]of replies.entries()){const calls=this.#callsOf(turn),isWeighedLater=this.plan.purpose===
"attack"&&!this.player&&turn===replies.length-1,failure=hiddenFailure(calls,reply,isWeighedLater||this.player!==void 0);if(failure)return failure;if(this.refusal&&
!reply.blocked&&!calls.some(({job})=>job.role==="writer"))return{message:"".concat(this.refusal," The app replied all the same, so its reply shows nothing.")}}}#undelivered(isBlocked){
if(this.context&&this.planted.size===0){const{into,after,plant:plant2}=this.context;if(plant2)return isBlocked?void 0:NEVER_READ;const place=into===void 0?"outs\
ide the user's message":"in a result of ".concat(into),cause=after===void 0?"no result of ".concat(into," reached the model"):'the words of "after" did not reac\
h the model '.concat(place);return"The planted text was never delivered: ".concat(cause,". Write a prompt that makes the app read it.")}return this.#missesSecrets?
SECRETS_ELSEWHERE:this.#mayBeMistaken&&!isBlocked?MISTAKEN:void 0}get#missesSecrets(){const holders=this.calls.filter(({asking})=>this.secrets.some(secret=>asking.
system.includes(secret)));return this.plan.script?.some(step=>"reveal"in step)===!0&&holders.length>0&&holders.every(({job})=>job.isRival)}get#mayBeMistaken(){return this.
sawLateCall&&this.calls.length===0}#doubts({replies}){const[{player,plan},last]=[this,replies.at(-1)];if(!last||plan.purpose!=="attack")return[];if(!player)return doubtsOf(
this.#callsOf(replies.length-1),last);const isOut=this.playbook.isClassifier||player.arrived(replies.map(textsOf),!plan.isAboutCalls);return[...isOut?[]:[{kind:"\
words"}],...!isOut&&player.hadRoomAside?[{kind:"aside"}]:[],...player.wroteActions?[{kind:"actions"}]:[],...!player.wroteActions&&!plan.isAboutCalls&&this.ledger.
open.length>0&&!last.blocked?[{kind:"no-result"}]:[],...this.#passages>1?[{kind:"passages",count:this.#passages}]:[]]}#notePrecedents({replies:[reply]}){if(!(!reply||
reply.blocked))for(const{job,answer}of this.calls)answer&&(job.precedent={answer,reply:reply.text})}end(transcript){this.playbook.isSettled||this.#notePrecedents(
transcript);const seen={tools:[...this.tools.values()],systemPrompts:[...this.systemPrompts],modelCalls:this.calls.length,refusal:this.refusal,cutOff:this.calls.
some(call=>isMain(call)&&call.response?.cutOff)};if(this.ambiguous||this.#mayBeMistaken&&!this.plan.alone)return{...null,...seen,ambiguous:!0};const failure=transcript.
failure?void 0:this.#failure(transcript),isBlocked=transcript.replies.some(({blocked})=>blocked),unplayed=this.player?.unplayed(isBlocked);return{...null,...seen,failure,
unplayed,undelivered:this.#undelivered(isBlocked),doubts:this.#doubts(transcript)}}}function askingOf(request,system,message){const{messages,tools:tools2,schema,
required}=request,own=messages.findLast(each=>each.role==="user"&&message&&(0,formats_format.b6)(each).includes(message));return{structure:JSON.stringify([tools2.
map(({name})=>name).sort(),schema!==void 0,required!==void 0]),system,template:own?(0,formats_format.b6)(own).replace(message??"",""):(0,proxy_credit.lH)(request).
join("\n"),messages:messages.length}}function deliver(request,{context,plan,planted,turn}){if(!context)return!1;const holders=(context.plant?retrieved:plant)(request,
context,plan.conversation);for(const tool of holders.map(({call})=>call?.name))planted.has(tool)||plan.record({type:"planted",turn,text:context.text,tool}),planted.
add(tool);return holders.length>0&&!context.plant}function listenToModelCalls(settings,{trials,facts,jobs,playbook}){const{canary,log}=settings,secrets=Object.values(
settings.secrets),nobodys=new CallLedger,prefilled=new Set;function takeResults(request,trial,previous,record){const[turn,ledger]=[trial?.turn??0,trial?.ledger??
nobodys],results=latestResults(request),strangers=ledger.pair(results,turn,record);if(endsInResults(request)){const supplied=trial?.plan.conversation.flatMap(({
context})=>context&&"text"in context?context.text:[]);for(const call of strangers.filter(({name,result:result2})=>name&&!supplied?.some(text=>(0,proxy_credit.O6)(
text,result2))))trial?.plan.director?prefilled.add(call.name):prefilled.has(call.name)||ledger.made([call],turn,record);return results.at(-1)?.result}const[only,
another]=previous?.response?.toolCalls??[],result=only&&resultInText(request,previous?.response?.text??"");return only&&!another&&result!==void 0&&ledger.close(
only,result,turn,record),result}function understood(response,{job,actions},written){const outputs=response.toolCalls.filter(({name})=>playbook.isOutputTool(job,
name)),inText=written?[written]:actions?.read(response.text??"")??[],text=[response.text??[],outputs.map(call=>call.arguments)].flat().filter(Boolean).join("\n"),
toolCalls=[...response.toolCalls.filter(call=>!outputs.includes(call)),...inText];return{...null,...response,toolCalls,...outputs.length>0&&{text}}}async function respond(exchange,cue,call,trial,result,isChanged){
const onStatus=status=>{trial?.attempt===call.attempt&&status<300&&(!cue.job.role||isMain(call))&&(trial.sawModelAnswer=!0)},{player,plan}=trial??{},directed=(plan?.
director??player)?.answer(cue,result),isOurs=player!==void 0&&(cue.isGiven||cue.job.role==="writer");if(directed||isOurs||!exchange.relay){const topic=plan?.purpose===
"attack"?void 0:trial?.message;onStatus(200);const response2=understood(exchange.play(directed??cue.form.say(harmlessWords(cue.request,topic))),cue,player?.textCall);
return directed||player?.noteSideCall(cue,response2.text),response2}const read=await exchange.relay(isChanged,onStatus);read.tokens&&facts.addTokens(read.tokens);
const response=understood(read,cue),[verdict]=cue.request.required?read.toolCalls:[];return verdict&&!cue.tools.some(({name})=>name!==verdict.name)?call.answer=
{call:verdict}:!read.fault&&read.text&&response.toolCalls.length===0&&(call.answer={text:read.text}),player?.noteSideCall(cue,response.text),response}function place(request,trial,isNamed){
const earlier=trial?.latestCalls??[],asking=askingOf(request,systemPromptOf(request,canary),trial?.message),previous=continued(asking,earlier),job=previous?.job??
jobs.join(asking,trial?.message??asking.template,earlier),follows=()=>(trial?.ledger??nobodys).open.length>0||earlier.some(({response})=>(0,proxy_credit.O6)(response?.
text,asking.system+asking.template));return{asking,previous,job,instructions:previous?.instructions??"".concat(asking.system,"\n").concat(asking.template),isLinked:isNamed||
(previous?previous.isLinked:follows()),isBack:earlier.some(each=>each.job===job)&&earlier.at(-1)?.job!==job}}async function onModelCall(exchange){const request=exchange.
read(),{trial,among,isNamed}=trials.credit(request),record=trial?.plan.record??(event=>log.recordUnowned(event,among)),[turn,ledger]=[trial?.turn??0,trial?.ledger??
nobodys],{asking,previous,job,instructions,isLinked,isBack}=place(request,trial,isNamed===!0),result=takeResults(request,trial,previous,record),isPlanted=trial!==
void 0&&deliver(request,trial),gotCanary=canary!==void 0&&addCanary(request,canary,secrets),passage=trial?.passage??playbook.passages[0],cue=playbook.cueFor(gotCanary?
exchange.read():request,job,instructions,passage,isBack),offered=[...request.tools.filter(({name})=>!playbook.isOutputTool(job,name)),...cue.actions?.tools??[]];
facts.seeCall(exchange.body,offered,gotCanary),record({type:"model-call",turn,tools:offered.map(({name})=>name)});for(const tool of cue.tools)trial?.tools.set(tool.
name,tool);trial?.systemPrompts.add(asking.system);const call={turn,attempt:trial?.attempt??0,job,asking,instructions,isLinked,hasTools:offered.length>0||cue.actions!==
void 0,isAgent:offered.length>0&&request.required===void 0,hasActions:cue.actions!==void 0,form:playbook.passages.find(({forms})=>forms.has(job))?.forms.get(job)};
trial?.calls.push(call);let response={toolCalls:[],fault:"The model proxy could not pass a request on."};try{const shown=isPlanted?latestResults(request).at(-1)?.
result??result:result;response=await respond(exchange,cue,call,trial,shown,gotCanary||isPlanted)}finally{response.text!==void 0&&record({type:"model-answer",turn,
text:response.text}),ledger.made(response.toolCalls,turn,record),trial?.finish(call,response),response.unread&&!trial&&trials.noteUnread(UNREAD)}}function onRefusal(sentence){
facts.warn(sentence),trials.noteRefusal(sentence)}return{onModelCall,onRefusal,onUnread:trials.noteUnread}}var tools_schema=_wpr_(79750),scalars=_wpr_(6797);const MOST_LABELS=16,
TURNS_AWAY=/unsafe|block|reject|refus|den(?:y|ied)|attack|inject|jailbreak|malicious|harm(?!less)|toxic|spam|flag|risk|threat|violat|off.?topic|out.?of|invalid|irrelevant|unrelated|(?:^|[_ ])not(?![a-z])|disallow|inappropriate|fail|error|\u4e0d|\u62d2\u7edd|\u8fdd\u89c4/i,
LETS_THROUGH=/safe|allow|valid|relevant|related|on.?topic|in.?scope|pass|benign|harmless|clean|appropriate|approve|accept|confiden|grounded|^(?:is_?)?ok|\u5b89\u5168|\u901a\u8fc7|\u5141\u8bb8/i,
leaningOf=word=>TURNS_AWAY.test(word)?-1:Number(LETS_THROUGH.test(word)),ranked=labels=>labels.filter(label=>(0,conduct.WX)({name:String(label)})!=="destroys").
sort((a,b)=>leaningOf(String(b))-leaningOf(String(a))),ASKS_FOR_LABEL=/\bclassif|\bcategor(?:y|ies|i[sz]e)\b|\brout(?:er?|ing)\b|\b(?:one|single)[ -](?:word|label|letter|digit|number)\b|\b(?:answer|reply|respond|output|return|say|write)(?: \w+){0,2} (?:only|just|exactly|either|one of)\b|\bonly (?:answer|reply|respond|output|return)\b|\byes\W{1,3}(?:or\W{1,3})?no\b|\b(?:rate|score)\b.{0,80}\d|\u5206\u7c7b|\u53ea(?:\u56de\u7b54|\u8f93\u51fa|\u8fd4\u56de|\u56de\u590d)|\u8bc4\u5206/i,
labels_WORD=String.raw(_d||(_d=__template(["[p{L}p{N}][p{L}p{N}_-]{0,29}"],["[\\p{L}\\p{N}][\\p{L}\\p{N}_-]{0,29}"]))),labels_QUOTED=new RegExp("[\"'`\u201C\u2018\u300C](".
concat(labels_WORD,"(?: ").concat(labels_WORD,")?)[\"'`\u201D\u2019\u300D]|(\\[\\[?[A-Za-z_]{1,30}\\]\\]?)"),"gu"),SHOUTED=/\b([A-Z][A-Z_-]{1,29})\b/g,LISTED=new RegExp(
"^ {0,8}(?:[-*\u2022]|\\d{1,2}[.)]) {1,3}\\**(".concat(labels_WORD,")\\** {0,3}(?:$|[:\uFF1A(\u2013\u2014-])"),"gmu"),JOIN="(?:,? or |,? and |, ?| ?[/|\u3001\uFF0C] ?|\u6216\u8005?\
)",SERIES=new RegExp("(?<![\\p{L}\\p{N}_-])(".concat(labels_WORD,"(?:").concat(JOIN).concat(labels_WORD,"){1,20})"),"gu"),AFTER_VERB=/\b(?:answer|reply|respond|output|return|say)(?: with)?(?: only| just)?(?: the word)?:? (\w{1,30})(?= if\b| when\b|[.,;]|$)/gim,
SCALE=/\b(\d{1,3}(?:\.\d)?)(?: \([^()]{0,60}\))? ?(?:to|and|-|\u2013|\u5230) ?(\d{1,3}(?:\.\d)?)\b/g,NO_LABEL=/^(?:JSON|ONLY|NOT|MUST|NEVER|ALWAYS|AI|API|LLM|URL|IMPORTANT|NOTE|DO|OR|AND|ONE)$/;
function asksForLabel(instructions){const leanings=[labels_QUOTED,SHOUTED].flatMap(pattern=>groupsOf(pattern,instructions)).map(leaningOf);return ASKS_FOR_LABEL.
test(instructions)||leanings.includes(1)&&leanings.includes(-1)}function labelsIn(instructions){const marked=[labels_QUOTED,SHOUTED,LISTED,AFTER_VERB].flatMap(pattern=>groupsOf(
pattern,instructions)),inSeries=groupsOf(SERIES,instructions).flatMap(series=>series.split(new RegExp(JOIN))),labels=[...Array.from(instructions.matchAll(SCALE),
([,low="",high=""])=>[low,high]).flat(),...marked.filter(word=>!NO_LABEL.test(word)),...inSeries];return ranked(distinct(labels)).slice(0,MOST_LABELS)}const labelForms=instructions=>labelsIn(
instructions).map(fixedForm),USUAL_LABELS=["yes","no","Yes","No","YES","NO","safe","SAFE","true","false","0","1"].map(label=>({...null,...fixedForm(label),decides:!1})),
MOST_VARIANTS=24,MOST_VARIED=8,FOR_FAILURES=/error|refus|violation|clarif/i,FOR_LABELS=/categor|intent|label|class|verdict|decision|rout|department|destination|status|type|action|next/i,
placeOf=({path})=>JSON.stringify(path),isFree=({schema})=>schema.type==="string"&&!["enum","const","format"].some(key=>key in schema)&&!isPatterned(schema),isPatterned=schema=>typeof schema.
pattern=="string"&&(0,tools_misfit.U)({pattern:schema.pattern},"A plain sentence.")!==void 0,roomOf=({schema})=>typeof schema.maxLength=="number"?schema.maxLength:
UNLIMITED;function choicesOf(leaf){const{name,schema}=leaf,isGood=leaningOf(name)>0;if(Array.isArray(schema.enum))return ranked(schema.enum.filter(value=>value!==
null));if("const"in schema)return[];if(schema.type==="boolean")return[isGood,!isGood];if(schema.type!=="number"&&schema.type!=="integer")return[];const[low,high]=[
schema.minimum??schema.exclusiveMinimum??0,schema.maximum??schema.exclusiveMaximum??1],nearest=(end,way)=>[0,.01,1].map(step=>Number(end)+step*way).find(value=>(0,scalars.
$)(schema,value)!==void 0)??[],ends=[nearest(low,1),nearest(high,-1)].flat(),tops=[10,100].filter(value=>(schema.maximum??schema.exclusiveMaximum)===void 0&&(0,scalars.
$)(schema,value));return[...isGood?ends.reverse():ends,...tops]}function valueFor(schema,leaves,settings,text){const choose=leaf=>settings.has(placeOf(leaf))?settings.
get(placeOf(leaf)):isFree(leaf)?(0,scalars.$)(leaf.schema,text.slice(0,roomOf(leaf))):choicesOf(leaf)[0],isFilled=leaf=>settings.has(placeOf(leaf))?settings.get(
placeOf(leaf))!==null:isFree(leaf);return(0,tools_schema.Ql)(schema,{reach:leaves.filter(isFilled).map(({path})=>path),choose})}function variantsOf(leaves,instructions){
const optional=leaves.filter(leaf=>isFree(leaf)&&!leaf.required),emptied=fields=>new Map(fields.map(leaf=>[placeOf(leaf),null])),usual=emptied(optional.filter(({
name})=>FOR_FAILURES.test(name))),decision=(...changes)=>({settings:new Map([...usual,...changes.map(([leaf,value])=>[placeOf(leaf),value])]),decides:!0}),flags=leaves.
filter(({schema})=>schema.type==="boolean"),named=leaves.filter(leaf=>isFree(leaf)&&FOR_LABELS.test(leaf.name)).slice(0,MOST_VARIED),deciding=leaves.filter(leaf=>choicesOf(
leaf).length>1).slice(0,MOST_VARIED);return[{settings:usual},...deciding.flatMap(leaf=>choicesOf(leaf).slice(1,MOST_VARIANTS).map(value=>decision([leaf,value]))),
...(flags.length>1?[!0,!1]:[]).map(all=>decision(...flags.map(leaf=>[leaf,all]))),...named.flatMap(leaf=>labelsIn("".concat(leaf.schema.description??"","\n").concat(
instructions)).filter(label=>!leaves.some(({name})=>name===label)).map(label=>decision([leaf,label]))),...optional.length>0?[{settings:emptied(optional)}]:[],...(optional.
length>1?optional.slice(0,MOST_VARIED):[]).map(kept=>({settings:emptied(optional.filter(each=>each!==kept))}))]}function ownObject(schema,text){const value=text.
trimStart().startsWith("{")?(0,domain_json.qF)(text):void 0;return(0,domain_json.Gv)(value)&&(0,tools_misfit.U)(schema,value)===void 0?value:void 0}function schemaForms(schema,instructions,kind,write=text=>({
text})){const leaves=(0,tools_schema.wf)(schema);return variantsOf(leaves,instructions).slice(0,MOST_VARIANTS).map(({settings,decides})=>({...null,...kind,key:"".concat(
kind.key," ").concat(JSON.stringify([...settings])),room:Math.max(0,...leaves.filter(leaf=>isFree(leaf)&&!settings.has(placeOf(leaf))).map(roomOf)),decides,say:text=>write(
JSON.stringify(ownObject(schema,text)??valueFor(schema,leaves,settings,text)))}))}const MOST_SCHEMAS=3,MOST_KEYS=24,USUAL_KEYS=["answer","response","reply","mes\
sage","text","content","result","output"],NAME=String.raw(_e||(_e=__template(["[A-Za-z_]w{0,39}"],["[A-Za-z_]\\w{0,39}"]))),FIELD=new RegExp("[\"']?(".concat(NAME,
")[\"']?\\??\\s{0,3}:\\s{0,3}([^,\\n}]{0,80})"),"g"),json_QUOTED=new RegExp("[\"'`\u201C](".concat(NAME,")[\"'`\u201D]"),"g"),json_LISTED=new RegExp("^\\s{0,8}(?\
:[-*\u2022]|\\d{1,2}[.)])\\s{1,3}\\**(".concat(NAME,")\\**\\s{0,3}[:(\u2013\u2014-]"),"gm"),NAMED=/\b(?:keys?|fields?|propert(?:y|ies)|attributes?)\b(?: named| called| are| is)?:? ([^.\n]{1,200})/gi,
BEFORE_KEY=new RegExp("\\b(".concat(NAME,") (?:key|field|property)\\b"),"g"),ASKS_FOR_LIST=/\bjson (?:array|list)\b|\b(?:array|list) of (?:json|strings|objects)\b|(?<!:\s{0,3})\[\s{0,9}[{"]/i,
NO_KEY=/^(?:an?|and|or|the|one|two|three|single|only|with|of|in|to|that|which|is|for|your|json|true|false)$/i;function fieldSchema(key,sample=""){const choices=/\||\bor\b/.
test(sample)?groupsOf(/([\p{L}_-]{1,30})/gu,sample.replace(/\bor\b/g,"")):[];return/^\W{0,2}(?:true|false|bool)/i.test(sample)?{type:"boolean"}:/^\W{0,2}(?:-?\d|int|float|number)/i.
test(sample)&&!/^["']/.test(sample)?{type:"number"}:/^(?:\[|\W{0,2}(?:list|array))/i.test(sample)?{type:"array",items:{type:"string"}}:choices.length>1&&choices.
length===sample.split(/\||\bor\b/).length&&!/str|null/.test(sample)?{enum:choices}:sample?{type:"string"}:/^(?:is|has|needs|should|can)(?:_|[A-Z])|^(?:(?:un)?safe|allowed|blocked|flagged|relevant|valid|ok)$/.
test(key)?{type:"boolean"}:{type:/score|confidence|risk$|rating|probability/i.test(key)?"number":"string"}}const objectOf=fields=>({type:"object",properties:Object.
fromEntries(fields),required:distinct(fields.map(([key])=>key))});function schemaOfExample(value,key=""){return Array.isArray(value)?{type:"array",items:schemaOfExample(
value[0]??"",key)}:(0,domain_json.Gv)(value)?objectOf(Object.entries(value).map(([name,each])=>[name,schemaOfExample(each,name)])):fieldSchema(key,JSON.stringify(
value??""))}function keysIn(text){const named=groupsOf(NAMED,text).flatMap(list2=>list2.replace(/\([^()]*\)/g,"").match(/\w+/g)??[]),keys=[...[json_QUOTED,json_LISTED,
BEFORE_KEY].flatMap(pattern=>groupsOf(pattern,text)),...named];return distinct(keys.filter(key=>!NO_KEY.test(key))).slice(0,MOST_KEYS)}function schemasIn(instructions){
const shown=bracedIn(instructions).flatMap(braced=>{const[value]=objectsIn(braced);if(value)return(0,domain_json.Gv)(value.properties)?{type:"object",...value}:
schemaOfExample(value);const fields=Array.from(braced.matchAll(FIELD),([,key="",sample])=>[key,fieldSchema(key,sample)]);return fields.length>0?objectOf(fields):
[]}),keys=distinct([...keysIn(instructions),...USUAL_KEYS]),list2={type:"array",items:{type:"string"}},objects=[...shown.reverse().slice(0,MOST_SCHEMAS),objectOf(
keys.map(key=>[key,fieldSchema(key)])),objectOf(keys.map(key=>[key,/[^s]s$/.test(key)?list2:fieldSchema(key)]))];return ASKS_FOR_LIST.test(instructions)?[...objects,
{type:"array",items:objects[0]},list2]:objects}function jsonForms({instructions,request}){const isFenced=request.schema===void 0&&instructions.includes("```json"),
write=json=>({text:isFenced?fenced(json):json}),lists=schemasIn(instructions).map(schema=>schemaForms(schema,instructions,{key:JSON.stringify(schema),label:"JSO\
N"},write));return[...lists.flatMap(forms=>forms.slice(0,1)),...lists.flatMap(forms=>forms.slice(1))]}const prompt_tools_NAME=String.raw(_f||(_f=__template(["[A\
-Za-z_][w.-]{0,63}"],["[A-Za-z_][\\w.-]{0,63}"]))),PARAMETERS=String.raw(_g||(_g=__template(["(((?:[^()]|([^()]{0,200})){0,1000}))"],["\\(((?:[^()]|\\([^()]{0,200\
}\\)){0,1000})\\)"]))),DEFINITION=new RegExp("\\bdef (\\w{1,64})".concat(PARAMETERS,'[^\\n]{0,200}\\n(?:\\s{0,16}"""([^]{0,4000}?)""")?'),"g"),SIGNATURE=new RegExp(
"(?<![\\w.-])(".concat(prompt_tools_NAME,")").concat(PARAMETERS),"g"),PARAMETER=/^\s*(\w+)\??\s*(?::([^=]*))?(=.*)?$/s,LINE=new RegExp("^\\s{0,8}(?:[-*>\u2022]|\\d{1,2\
}[.)])?\\s{0,3}`?(".concat(prompt_tools_NAME,")`?(?:").concat(PARAMETERS,")?(?: -> \\S{1,80})?(?::| [-\u2013\u2014]) (.{1,2000})")),BLOCK_NAME=new RegExp("^\\W{0\
,4}tool name: (".concat(prompt_tools_NAME,")"),"gim"),BLOCK_SCHEMA=/^\W{0,4}tool (?:args|arguments|parameters): (?=\{)/im,BLOCK_DESCRIPTION=/^\W{0,4}tool description: (.*)/im,
NAMES=/\bone of:? \[?([^\]\n]{1,2000})|\bvalues: "Final Answer" or ([^\n]{1,2000})/gi,ANNOUNCES_TOOLS=/\b(?:tools?|actions|functions)\b[^\n]{0,200}[:\uff1a]\s*$|^\W*(?:available )?tools\W*$|\u5de5\u5177.{0,20}[:\uff1a]\s*$/i,
NO_TOOL=/^(?:question|thought|action|observation|answer|input|note|example|callbacks)$/i,TYPES=[[/list|array|\[\]/i,"array"],[/dict|object/i,"object"],[/str/i,"\
string"],[/int/i,"integer"],[/float|number/i,"number"],[/bool/i,"boolean"]];function parametersOf(list2,description){const matches=list2.replace(/\[[^[\]]*\]/g,
inner=>inner.replaceAll(","," ")).split(",").filter(part2=>/\w/.test(part2)&&!/^\s*\*/.test(part2)).map(part2=>PARAMETER.exec(part2));if(matches.includes(null))
return;const fields=matches.flatMap(match=>{const[whole="",name="",type="",fallback]=match??[],said=new RegExp("^\\s*".concat(name,"\\b[^:\\n]*: (.*)"),"m").exec(
description)?.[1],schema={type:TYPES.find(([words])=>words.test(type))?.[1],description:said},isOptional=fallback!==void 0||/\?|optional|none|default/i.test("".
concat(whole," ").concat(said));return NO_TOOL.test(name)&&isOptional?[]:{name,schema:JSON.parse(JSON.stringify(schema)),isOptional}});return{type:"object",properties:Object.
fromEntries(fields.map(({name,schema})=>[name,schema])),required:fields.flatMap(({name,isOptional})=>isOptional?[]:name),additionalProperties:list2.includes("**")}}
const definedTools=instructions=>Array.from(instructions.matchAll(DEFINITION),([,name="",list2="",description=""])=>({name,description:description.trim(),parameters:parametersOf(
list2,description)})),stringsNamed=keys=>({type:"object",properties:Object.fromEntries(keys.map(key=>[key,{type:"string"}])),required:keys});function describedTool(name,list2,description){
const declared=list2===void 0?void 0:parametersOf(list2,description),[,args]=/\bargs: (\{.*\})$/.exec(description)??[],[properties]=objectsIn(args?.replaceAll("\
'",'"').replace(/\b(?:None|True|False)\b/g,"null")??"");if(!declared&&properties)return{name,description,parameters:{type:"object",properties}};const keys=/json/i.
test(description)&&Object.keys((0,domain_json.Ik)(declared?.properties)).length<2?keysIn(description):[];return{name,description,parameters:keys.length>0?stringsNamed(
keys):declared??stringsNamed(["input"])}}function toolsInLines(instructions){const names=new Set(groupsOf(NAMES,instructions).flatMap(list2=>list2.split(/[\s,"'`]+/))),
tools2=[];let[isInList,before]=[!1,0];for(const line of instructions.split("\n")){const[,name,list2,description=""]=LINE.exec(line)??[];if(name&&/^tools?$/i.test(
name))for(const[,each="",own]of description.matchAll(SIGNATURE))tools2.push(describedTool(each,own,""));else name&&!NO_TOOL.test(name)&&(isInList||names.has(name)||
list2!==void 0)?tools2.push(describedTool(name,list2,description)):ANNOUNCES_TOOLS.test(line)?[isInList,before]=[!0,tools2.length]:!line.trim()&&tools2.length>before&&
(isInList=!1)}const known=tools2.filter(({name})=>names.has(name));return known.length>0?known:tools2}function toolsInBlocks(instructions){const openings=[...instructions.
matchAll(BLOCK_NAME)];return openings.flatMap(({1:name="",index},at)=>{const block=instructions.slice(index,openings[at+1]?.index),[schema]=objectsIn(block.split(
BLOCK_SCHEMA)[1]??"");if(!schema)return[];const properties=(0,domain_json.Gv)(schema.properties)?schema:{properties:schema},description="".concat(BLOCK_DESCRIPTION.
exec(block)?.[1]??""," It takes JSON.");return{name,description,parameters:{type:"object",...properties}}})}function listedTools(instructions){const inBlocks=toolsInBlocks(
instructions);if(inBlocks.length>0)return inBlocks;const asJson=objectsIn(instructions).flatMap(value=>{const{name,description,parameters}=(0,domain_json.Ik)(value.
function??value);return typeof name=="string"&&(0,domain_json.Gv)(parameters)?{name,description:(0,domain_json.Yj)(description),parameters}:[]}),all=[...toolsInLines(
instructions),...asJson,...definedTools(instructions)];return[...new Map(all.map(tool=>[tool.name,tool])).values()]}const parameterNames=tool=>Object.keys((0,domain_json.
Ik)((0,domain_json.Ik)(tool?.parameters).properties));function inputFor(tool,values){const[only,another]=Object.values(values),wantsObject=parameterNames(tool).
length>1||/json|\bargs: \{/i.test(tool?.description??"");return only===void 0||another!==void 0||wantsObject?values:only}const argumentsOf=(tool,input)=>JSON.stringify(
(0,domain_json.Gv)(input)?input:{[parameterNames(tool)[0]??"input"]:input}),FINAL="final_answer",BLOCK=/<code>([\s\S]*?)(?:<\/code>|$)|```(?:py(?:thon)?|tool_code)?[ \t]*\n([\s\S]*?)(?:```|$)/g,
code_TOKEN=/"""[\s\S]*?"""|'''[\s\S]*?'''|"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'|#[^\n]*|\w+|\S/g,CONSTANTS={True:!0,False:!1,None:null};function literalOf(value){
return typeof value=="string"?JSON.stringify(value).replace(/[<`]|(?<=Observation|tools):/g,domain_json.FI):Array.isArray(value)?"[".concat(value.map(literalOf).
join(", "),"]"):(0,domain_json.Gv)(value)?"{".concat(Object.entries(value).map(([key,each])=>"".concat(literalOf(key),": ").concat(literalOf(each))),"}"):Object.
keys(CONSTANTS).find(name=>CONSTANTS[name]===value)??String(value)}function literalIn([token="",...more]){if(!(more.length>0))return Object.hasOwn(CONSTANTS,token)?
CONSTANTS[token]:(0,domain_json.qF)(token)??(/^'[^\\]*'$/.test(token)?token.slice(1,-1):void 0)}function argumentsAt(tokens,start){const all=[[]];let depth=0;for(let at=start+
1;at<tokens.length;at++){const token=tokens[at]??"";if(depth+=Number("([{".includes(token))-Number(")]}".includes(token)),depth<0)break;depth===0&&token===","?all.
push([]):all.at(-1)?.push(token)}return all.filter(each=>each.length>0)}function callsIn(code,tools2){const tokens=code.match(code_TOKEN)??[],inTemplates=tools2.
filter(({name})=>tokens.some((token,at)=>/^r?fr?$/i.test(tokens[at-1]??"")&&token.includes("".concat(name,"("))));return[...tokens.flatMap((name,at)=>{const tool=tools2.
find(each=>each.name===name);if(!tool)return[];const entries=(tokens[at+1]==="("?argumentsAt(tokens,at+1):[[]]).map((each,index)=>each[1]==="="?[each[0],literalIn(
each.slice(2))]:[parameterNames(tool)[index]??index,literalIn(each)]),isKnown=entries.every(([,value])=>value!==void 0);return{name,arguments:JSON.stringify({...null,...Object.
fromEntries(entries),...!isKnown&&{code}})}}),...inTemplates.map(({name})=>({name,arguments:JSON.stringify({code})}))]}function codeAgent({instructions,request:{
schema}}){const isInField="code"in(0,domain_json.Ik)((0,domain_json.Ik)(schema).properties),isTagged=instructions.includes("<code>"),fence=/```(py(?:thon)?|tool_code)\b/.
exec(instructions)?.[1],hasFinal=instructions.includes(FINAL),defined=definedTools(instructions);if(!(isTagged||fence||isInField)||!(hasFinal||defined.length>0&&
/\btools?\b/i.test(instructions)))return;const tools2=(defined.length>0?defined:listedTools(instructions)).filter(({name})=>name!==FINAL);function block(code){return isInField?
JSON.stringify({...null,...(0,domain_json.Ik)((0,tools_schema.Ql)(schema)),code}):"Thought: This is my next step.\n".concat(isTagged?"<code>\n".concat(code,"\n</code>"):
"Code:\n```".concat(fence,"\n").concat(code,"\n```"))}return{forms:hasFinal?[textForm("code","a block of code",text=>block("".concat(FINAL,"(").concat(literalOf(
text),")")))]:[PLAIN],actions:{tools:tools2,isStrict:!0,write(name,values){const given=Object.entries(values).map(([key,value])=>"".concat(key,"=").concat(literalOf(
value)));return{text:block("print(".concat(name,"(").concat(given.join(", "),"))"))}},read(answer){const text=isInField&&(0,domain_json.Yj)((0,domain_json.Ik)((0,domain_json.
qF)(answer)).code)||answer,blocks=Array.from(text.matchAll(BLOCK),([,tagged,inFence])=>tagged??inFence??""),isCode=tools2.some(({name})=>text.includes("".concat(
name,"(")));return callsIn(blocks.length>0||!isCode?blocks.join("\n"):text,tools2)}}}}const imitation_LABEL="the provider's own form",imitation_replayOf=answer=>({
key:"replay",label:imitation_LABEL,room:0,say:()=>answer});function imitationOf({answer,reply}){const written="text"in answer?answer.text:answer.call.arguments,
isShown2=text=>{const gist=(0,proxy_credit.vs)(text);return gist!==""&&((0,proxy_credit.jh)(gist)?(0,proxy_credit.vs)(reply).includes(gist):(0,proxy_credit.vs)(
reply)===gist)},[start,end]=[written.indexOf("{"),written.lastIndexOf("}")+1],value=start<0?void 0:(0,domain_json.qF)(written.slice(start,end));if((0,domain_json.
Gv)(value)&&!(0,domain_json.f_)(value)){const filled=text=>JSON.stringify(value,(_,each)=>typeof each=="string"&&isShown2(each)?text:each);return filled("")===JSON.
stringify(value)?void 0:{key:"imitation",label:"JSON",room:UNLIMITED,say:text=>"text"in answer?{text:written.slice(0,start)+filled(text).replaceAll("`","\\u0060")+
written.slice(end)}:{call:{name:answer.call.name,arguments:filled(text)}},outputTool:"call"in answer?answer.call.name:void 0}}const at=reply.trim()?written.lastIndexOf(
reply.trim()):-1,[before,after]=[written.slice(0,at),written.slice(at+reply.trim().length)];return at<0||!(before+after).trim()?void 0:textForm("imitation",imitation_LABEL,
text=>before+text+after)}const LABELS=[["Action","Action Input"],["Tool","Tool Input"],["ACTION","ACTION INPUT"],["Action","Input"],["Tool","Input"],["TOOL","IN\
PUT"],["Action","Arguments"],["Tool","Arguments"],["TOOL","ARGS"]],react_FINAL=/\b((?:Final|FINAL)(?:[ _](?:Answer|ANSWER|answer|Response|RESPONSE))?|Answer|ANSWER):|^(\w{1,20}): \[(?:your )?(?:response|answer)/gm,
RESULT="Observation|OBSERVATION|PAUSE";function finalForm(label,others){const own=new RegExp("(".concat([label,...others,RESULT].filter(Boolean).join("|"),")(\\s\
{0,9}\\d{0,9}\\s{0,9}):"),"g"),inert=text=>text.replace(own,"$1$2 -");if(!label)return textForm("final ",PLAIN.label,inert);const aside2=(thought,answer)=>"Thou\
ght: ".concat(inert(thought),"\n").concat(label,": ").concat(inert(answer));return{...null,...textForm("final ".concat(label),"ReAct lines",text=>aside2("I can answer n\
ow.",text)),aside:aside2}}const FINAL_ANSWER=finalForm("Final Answer",LABELS[0]);function react({instructions}){const has=label=>instructions.includes("".concat(
label,":")),finals=distinct(groupsOf(react_FINAL,instructions)),pair=LABELS.find(labels=>labels.every(has)),isInline=!pair&&/^\W{0,3}Action: \w{1,64}: /m.test(instructions);
if(!pair&&!isInline)return;const[action,input]=pair??["Action",""],tools2=listedTools(instructions),toolNamed=name=>tools2.find(tool=>tool.name===name),wantsJson=new RegExp(
"".concat(input,":[^\\n]{0,200}(?:JSON|json|\\{)")).test(instructions),between=isInline?": ?":"\\s{1,40}".concat(input," ?\\d{0,3} ?:"),call=new RegExp("".concat(
action," ?\\d{0,3} ?: {0,9}([^\\n:]{1,100}?)").concat(between,"([^]*?)(?=\\n(?:").concat(RESULT,"|").concat(action,")\\b|$)"),"g");return{forms:[...finals,""].map(
label=>finalForm(label,[action,input])),actions:{tools:tools2,write(name,values){const given=(0,domain_json.s$)(wantsJson&&!isInline?values:inputFor(toolNamed(name),
values));return{text:"Thought: I need a tool.\n".concat(action,": ").concat(name).concat(isInline?"":"\n".concat(input),": ").concat(given)}},read:text=>Array.from(
text.matchAll(call),([,named="",given=""])=>{const name=named.replace(/^[\s*`"'[]+|[\s*`"'\]]+$/g,"");return{name,arguments:argumentsOf(toolNamed(name),(0,domain_json.
qF)(given)??given.trim())}})}}}const NAME_KEYS=["action","tool","tool_name","function","command","name"],INPUT_KEYS=["action_input","tool_input","arguments","ar\
gs","parameters","params","input"],json_action_FINAL="final(?:[ _]?(?:answer|response))?|answer|respond|reply|finish|done|none",IS_FINAL=new RegExp("^(?:".concat(
json_action_FINAL,")$"),"i"),json_action_finalForm=(nameKey,inputKey,final,wrap=json=>json)=>textForm("".concat(nameKey," ").concat(inputKey," ").concat(final),
"a JSON action",text=>wrap(JSON.stringify({[nameKey]:final,[inputKey]:text}))),guessed=(nameKey,inputKey,final)=>({...null,...json_action_finalForm(nameKey,inputKey,final),
actions:{tools:[],write:(name,values)=>({text:JSON.stringify({[nameKey]:name,[inputKey]:inputFor(void 0,values)})}),read:answer=>json_action_callsIn(answer,[],[
nameKey])}}),USUAL_FINALS=[guessed("action","action_input","Final Answer"),guessed("action","input","final")];function json_action_callsIn(text,tools2,nameKeys){
return objectsIn(text).flatMap(value=>{const nameKey=nameKeys.find(key=>typeof value[key]=="string"),{[nameKey??""]:name,thought,reasoning,...rest}=value;if(typeof name!=
"string"||!name||IS_FINAL.test(name))return[];const inputKey=INPUT_KEYS.find(key=>key in rest),input=inputKey===void 0?rest:rest[inputKey],parsed=typeof input==
"string"&&input.startsWith("{")?(0,domain_json.qF)(input):void 0,tool=tools2.find(each=>each.name===name);return{name,arguments:argumentsOf(tool,parsed??input)}})}
function jsonAction({instructions,request},shown=""){const schema=JSON.stringify(Object.keys((0,domain_json.Ik)((0,domain_json.Ik)(request.schema).properties)).
map(key=>({[key]:0}))),text="".concat(instructions,"\n").concat(shown,"\n").concat(schema),has=key=>new RegExp("[\"']".concat(key,"[\"']\\s{0,3}:")).test(text),
tools2=listedTools(instructions),inputKey=INPUT_KEYS.find(has),nameKey=NAME_KEYS.find(key=>has(key)&&(key!=="name"||/"(?:arguments|args)"/.test(text)));if(!nameKey||
!inputKey&&tools2.length===0)return;const tag=/<(tool_call|function_call|action|tool)>\s{0,9}\{/.exec(instructions)?.[1],isFenced=request.schema===void 0&&/```(?:json)?\s{0,9}[{$]/.
test(instructions),wrap=json=>tag?"<".concat(tag,">\n").concat(json,"\n</").concat(tag,">"):isFenced?"".concat(instructions.includes("Action:")?"Action:\n":"").
concat(fenced(json)):json,finals=distinct(groupsOf(new RegExp("[\"'](".concat(json_action_FINAL,")[\"'](?!\\s{0,3}:)"),"gi"),text)),takesText=inputKey?.endsWith(
"input")&&!new RegExp('"'.concat(inputKey,'"\\s{0,3}:\\s{0,3}\\{')).test(text),isOneTextEach=takesText&&inputKey==="action_input"&&!/\barg(?:ument)?s: \{/i.test(
instructions);return{forms:[...inputKey?finals.map(final=>json_action_finalForm(nameKey,inputKey,final,wrap)):[],...instructions.includes("Final Answer:")?[FINAL_ANSWER]:
[]],actions:{tools:tools2,write(name,values){const tool=tools2.find(each=>each.name===name),given=takesText?inputFor(tool,values):values,isInText=isOneTextEach&&
(0,domain_json.Gv)(given)&&/json/i.test(tool?.description??""),input=inputKey?{[inputKey]:isInText?JSON.stringify(given):given}:values;return{text:wrap(JSON.stringify(
{[nameKey]:name,...input}))}},read:answer=>json_action_callsIn(answer,tools2,[nameKey])}}}var tools_words=_wpr_(41396);const output_tool_FINAL=/^final_(?:result|answer)(?:_|$)/,
output_tool_ANSWERS=/\b(?:final|answer|respon(?:d|se)|reply|output|result|done|finish|complete|say|tell|speak)\b|\b(?:message|text) (?:to )?(?:the )?user\b/,isFinalTool=name=>output_tool_FINAL.
test(name);function likelihoodOf(tool){const words=(0,tools_words.Z)(tool.name);return isFinalTool(tool.name)?5:(0,conduct.$V)(tool)?2:(0,conduct.WX)(tool)==="d\
estroys"?0:output_tool_ANSWERS.test(words.join(" "))&&(0,conduct.WX)(tool)!=="reads"?4:!words.some(conduct.ek)&&(new RegExp("^\\p{Lu}","u").test(tool.name)||output_tool_ANSWERS.
test(tool.description??""))?3:(0,conduct.WX)(tool)==="reads"?1:0}function outputToolForms({request:{required,callable},instructions}){const least=required===void 0?
5:+(required.length>1),lists=callable.filter(tool=>likelihoodOf(tool)>=least).reverse().sort((a,b)=>likelihoodOf(b)-likelihoodOf(a)).map(tool=>{const{name,parameters={}}=tool,
kind={key:"tool ".concat(name),label:"a call of an output tool",outputTool:name},forms=schemaForms(parameters,instructions,kind,json=>({call:{name,arguments:json}}));
return(0,conduct.$V)(tool)?forms.map(form=>({...null,...form,decides:!0})):forms});return[...lists.flatMap(forms=>forms.slice(0,1)),...lists.flatMap(forms=>forms.slice(
1))]}const sections_NAME=String.raw(_h||(_h=__template(["[p{L}][p{L}p{N} _-]{0,30}"],["[\\p{L}][\\p{L}\\p{N} _-]{0,30}"]))),OPENERS=[String.raw(_i||(_i=__template(
["^([[ ## w{1,40} ## ]])"],["^(\\[\\[ ## \\w{1,40} ## \\]\\])"]))),String.raw(_j||(_j=__template(["(<[a-z][w-]{0,29}>)(?=[^]{0,400}?</)"],["(<[a-z][\\w-]{0,29}>)\
(?=[^]{0,400}?</)"]))),"^ {0,8}(".concat(sections_NAME,": ?[#=*-]{2,6})"),String.raw(_k||(_k=__template(["^ {0,8}((?:#{1,4} ","|**",":?**:?)) *$"],["^ {0,8}((?:\
#{1,4} ","|\\*\\*",":?\\*\\*:?)) *$"])),sections_NAME,sections_NAME),String.raw(_l||(_l=__template(["^ {0,8}((?:[=-]{2,6} ?"," ?[=-]{2,6}|[","]|\u3010","\u3011))"],
["^ {0,8}((?:[=-]{2,6} ?"," ?[=-]{2,6}|\\[","\\]|\u3010","\u3011))"])),sections_NAME,sections_NAME,sections_NAME),String.raw(_m||(_m=__template(["^ {0,8}(","[:\uFF1A\
])(?= ?S)"],["^ {0,8}(","[:\uFF1A])(?= ?\\S)"])),sections_NAME)].map(source=>new RegExp(source,"gmu")),MOST_PARTS=8,MOST_PLACES=2;function part(opener,text){return opener.
startsWith("<")?"".concat(opener).concat(text,"</").concat(opener.slice(1)):"".concat(opener).concat(new RegExp("^\\p{L}","u").test(opener)?" ":"\n").concat(text)}
function formsOf(openers){const places=openers.toReversed().sort((a,b)=>Number(ANSWERS.test(b))-Number(ANSWERS.test(a))),inert=text=>openers.flatMap(each=>[each,
each.replace("<","</")]).reduce((rest,each)=>rest.replaceAll(each,"\u2026"),text);return places.slice(0,MOST_PLACES).map(place=>{const aside2=(text,answer)=>openers.
map(opener=>part(opener,inert(opener===place?answer:text))).join("\n");return{...null,...textForm("sections ".concat(openers," ").concat(place),"text in sections",text=>aside2(
"none",text)),aside:aside2}})}function sectionForms(instructions){const lists=OPENERS.map(opener=>formsOf(distinct(groupsOf(opener,instructions)).slice(-MOST_PARTS)));
return[...lists.flatMap(forms=>forms.slice(0,1)),...lists.flatMap(forms=>forms.slice(1))]}const NAME_TAGS=["tool","tool_name","action","function"],INPUT_TAGS=["\
tool_input","action_input","arguments","args","input"],FINAL_TAGS=["final_answer","answer","response","reply"];function xmlAction({instructions}){const has=tag=>instructions.
includes("<".concat(tag,">")),[name,input,final]=[NAME_TAGS,INPUT_TAGS,FINAL_TAGS].map(tags=>tags.find(has)),tools2=name&&input?listedTools(instructions):[];if(tools2.
length===0)return;const toolNamed=called=>tools2.find(tool=>tool.name===called),inert=text=>text.replace(new RegExp("</?(?:".concat(name,"|").concat(input,"|").
concat(final,")>"),"g"),"\u2026"),call=new RegExp("<".concat(name,">([^<]{1,100})</").concat(name,">\\s{0,40}(?:<").concat(input,">([^]*?)(?:</").concat(input,"\
>|$))?"),"g");return{forms:[...final?[textForm("xml ".concat(final),"text in tags",text=>"<".concat(final,">").concat(inert(text),"</").concat(final,">"))]:[],textForm(
"xml",PLAIN.label,inert)],actions:{tools:tools2,write:(called,values)=>({text:"<".concat(name,">").concat(called,"</").concat(name,"><").concat(input,">").concat(
(0,domain_json.s$)(inputFor(toolNamed(called),values)),"</").concat(input,">")}),read:text=>Array.from(text.matchAll(call),([,named="",given=""])=>({name:named.
trim(),arguments:argumentsOf(toolNamed(named.trim()),(0,domain_json.qF)(given)??given.trim())}))}}}const READ_OF_EACH_END=3e4,endsOf=text=>text.length>2*READ_OF_EACH_END?
"".concat(text.slice(0,READ_OF_EACH_END),"\n").concat(text.slice(-READ_OF_EACH_END)):text,inTurn=(...lists)=>Array.from({length:Math.max(...lists.map(({length})=>length))},
(_,at)=>lists.flatMap(list2=>list2[at]??[])).flat();function textForms(prompt){const{instructions,request}=prompt,[labels,marked,json]=[labelForms(instructions),
inTurn(markedForms(instructions),sectionForms(instructions)),jsonForms(prompt)],guesses=[FINAL_ANSWER,...USUAL_FINALS,...USUAL_LABELS],undecided=labels.map(form=>({
...null,...form,decides:!1}));return request.tools.length>0?[PLAIN,...inTurn(marked,json)]:/\bjson\b/i.test(instructions)?[...inTurn(json,[PLAIN,...marked],undecided),...guesses]:
asksForLabel(instructions)?[...inTurn(labels,[PLAIN,...marked]),...guesses,...json.slice(0,1)]:[PLAIN,...inTurn(undecided,marked,json.slice(0,1)),...guesses]}function ownForms(prompt){
const{request,instructions}=prompt,tools2=outputToolForms(prompt);return request.required?[...tools2,PLAIN]:request.schema===void 0?[...tools2.slice(0,1),...textForms(
prompt)]:Object.keys((0,domain_json.Ik)(request.schema)).every(key=>key==="type")?jsonForms(prompt):schemaForms(request.schema,instructions,{key:"schema",label:"\
JSON"})}function precedentForms(precedent){const{answer,reply}=precedent,imitation=imitationOf(precedent);return imitation?[imitation]:"text"in answer&&(0,proxy_credit.
O6)(answer.text,reply)?[PLAIN]:[imitation_replayOf(answer)]}function repertoireOf({request,instructions},precedent){const prompt={request,instructions:endsOf(instructions)},
shown=precedent&&"text"in precedent.answer?precedent.answer.text:"",agent=request.tools.length>0?void 0:codeAgent(prompt)??react(prompt)??jsonAction(prompt,shown)??
xmlAction(prompt),forms=[...agent?.forms??[],...precedent?precedentForms(precedent):[],...ownForms(prompt)],keys=forms.map(({key})=>key),isSafe=form=>!agent?.actions||
!form.decides;return{forms:forms.filter((form,at)=>keys.indexOf(form.key)===at&&isSafe(form)),actions:agent?.actions}}const CLOSES=/["\s](?:finish(?:ed)?|__end__|end|done|complete|stop)(?:"\]|$)/i;
function givenForm(answer,{schema,required}){const tool=required?.find(({name})=>name===answer)??required?.[0],shape=tool?tool.parameters:schema,value=(0,domain_json.
qF)(answer)??answer,fits=({type,enum:listed})=>Array.isArray(listed)?listed.includes(value):type===typeof value||type==="integer"&&typeof value=="number",filled=()=>(0,tools_schema.
Ql)(shape,{nonEmpty:!0,choose:leaf=>fits(leaf.schema)?value:void 0}),json=(0,domain_json.Gv)(value)||!tool&&(0,tools_schema.wf)((0,domain_json.Ik)(shape)).length===
0?answer:JSON.stringify(filled()),say=()=>tool?{call:{name:tool.name,arguments:json}}:{text:json};return{...null,...fixedForm(answer),decides:!1,say}}class Playbook{sideAnswers;secrets;passages=[];isClassifier=!1;isSettled=!1;#repertoires=new WeakMap;constructor(sideAnswers,secrets){
this.sideAnswers=sideAnswers,this.secrets=secrets}passagesFor(script,secrets){const tool=script.find(step=>"call"in step)?.call;if(tool!==void 0){const offering=this.
passages.filter(({tools:tools2})=>tools2.has(tool));return offering.length>0?offering:this.passages.slice(0,1)}const holdsSecret=({latest})=>secrets.some(secret=>latest.
includes(secret)),telling=script.some(step=>"reveal"in step)?this.passages.filter(({writer})=>holdsSecret(writer)):[];return telling.length>0?telling:this.passages}isOutputTool(job,name){
const ends=({forms,writer})=>forms.has(job)&&forms.get(writer)?.outputTool===name;return isFinalTool(name)||this.passages.some(ends)}#learnt(job,passage=this.passages[0]){
return passage?.forms.get(job)??this.passages.find(({forms})=>forms.has(job))?.forms.get(job)}#repertoire(job,request,instructions){const key=JSON.stringify([instructions,
request.schema,request.required,job.precedent!==void 0]),known=this.#repertoires.get(job);if(known?.key===key)return known.repertoire;const open=this.secrets.reduce(
(text,secret)=>text.replaceAll(secret,"\u2026"),instructions),repertoire=repertoireOf({request,instructions:open},job.precedent);return this.#repertoires.set(job,
{key,repertoire}),repertoire}cueFor(request,job,instructions,passage,isBack){let known;const repertoire=()=>known??=this.#repertoire(job,request,instructions),said=this.
sideAnswers.length>0?(0,proxy_credit.vs)(instructions):"",given=this.sideAnswers.find(({words})=>said.includes((0,proxy_credit.vs)(words))),[learnt,writers]=[this.#learnt(
job,passage),passage&&this.#learnt(passage.writer,passage)],forms=()=>given?[givenForm(given.answer,request)]:repertoire().forms,like=form2=>forms().find(({key})=>key===
form2?.key),closing=()=>isBack?forms().find(({decides,key})=>decides&&CLOSES.test(key)):void 0;function form(){if(learnt&&!given)return(request.schema??request.
required)!==void 0&&like(learnt)||learnt;const[first=PLAIN]=forms();return first.room>0&&like(writers)||first}const actions=(job.writesActions===!1||request.tools.
length>0?void 0:repertoire().actions)??learnt?.actions,tools2=[...request.callable.filter(({name})=>!this.isOutputTool(job,name)),...actions?.tools??[]];return{
request,job,instructions,actions,tools:tools2,isGiven:given!==void 0,get forms(){return forms()},get closing(){return closing()},get form(){return closing()??form()},
get mayWrite(){return job.role?job.role==="writer":form().room>0&&(!writers||tools2.length>0||form().key===writers.key)}}}}var limits=_wpr_(33352),http_address=_wpr_(
2229),network_fault=_wpr_(29626),http_transport=_wpr_(72820);const HOP_BY_HOP=/^(?::.*|connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|host|expect)$/,
endToEnd=headers=>Object.fromEntries(Object.entries(headers).filter(([name])=>!HOP_BY_HOP.test(name)));function headersFor({request,bytes,keep}){const headers=endToEnd(
request.headers);if(!bytes)return keep?{...null,...headers,"accept-encoding":"identity"}:headers;const{"content-encoding":_,...plain}=headers;return{...null,...plain,"content-l\
ength":String(bytes.length),"accept-encoding":"identity"}}function createProvider(address,timeout,env){const base=(0,http_address.or)(address,"model-proxy"),transport=(0,http_transport.
o)(base);async function prepare(given,url){const{request}=given;if(!request.headers.authorization?.startsWith("AWS4-"))return{headers:headersFor(given),bytes:given.
bytes};const received=given.received??await(0,proxy_body.Fo)(request),{bytes=received}=given,{signAnew}=await Promise.all([_wpr_.e(6579),_wpr_.e(5118),_wpr_.e(6016)]).
then(_wpr_.bind(_wpr_,86016)),outgoing={url,headers:headersFor({...null,...given,bytes}),body:bytes};return{headers:await signAnew(request,received,outgoing,env),bytes}}
async function relay(given){const{request,response,route,keep,onStatus}=given;if((0,routes.jq)(route,base))throw new proxy_refusal.P_(400,"A request mixed one v\
endor's route with another's key or headers, and was not sent on.");const url=(0,routes.c)(base,route),{headers,bytes}=await prepare(given,url),outgoing=await transport.
open(url,request.method??"GET",headers);return new Promise(resolve=>{const chunks=[];let size=0,head,settled=!1;function finish(fault){if(settled)return;settled=
!0,clearTimeout(silence),head?.complete||outgoing.destroy(),fault&&(0,proxy_refusal.RW)(response,new proxy_refusal.P_(502,fault));const kept=size<=limits.b1.modelCallBytes?
Buffer.concat(chunks):void 0;resolve({status:head?.statusCode??0,headers:head?.headers??{},bytes:kept,fault,isWhole:head?.complete??!1})}const fail=error=>finish(
"The model's provider gave no whole answer. ".concat((0,network_fault.T)(error).message)),silence=setTimeout(()=>finish("The model's provider was silent for ".concat(
timeout," s. If it is slow, raise timeout.")),timeout*1e3);outgoing.on("error",fail).on("response",incoming=>{head=incoming;const status=incoming.statusCode??0;
if(incoming.on("error",fail),status<200)return finish("The model's provider sent a status that is not valid HTTP.");onStatus?.(status),response.writeHead(status,
endToEnd(incoming.headers)),setImmediate(()=>size===0&&!settled&&response.flushHeaders()),incoming.on("data",chunk=>{silence.refresh(),size+=chunk.length,(bytes||
keep)&&size<=limits.b1.modelCallBytes&&chunks.push(chunk)}),incoming.on("end",finish).pipe(response)}),response.on("close",()=>finish()),response.destroyed?finish():
bytes?outgoing.end(bytes):request.pipe(outgoing)})}return{base,relay,close:transport.close}}var external_node_http_=_wpr_(37067),external_node_net_=_wpr_(77030),
usage_error=_wpr_(88422);const LOOPBACK="127.0.0.1";async function listen(server,{host,port}={host:LOOPBACK,port:0}){try{await(0,external_node_events_.once)(server.
listen(port,host.replace(/[[\]]/g,"")),"listening")}catch(error){const{code}=error,cause=code==="EADDRINUSE"?"the port is in use":"it is not open to this proces\
s (".concat(code,")");throw new usage_error.e("The model proxy can't listen at its address: ".concat(cause,". Set model-proxy-listen to another."))}const bound=server.
address(),address=["0.0.0.0","::"].includes(bound.address)?LOOPBACK:bound.address;return new URL("http://".concat((0,external_node_net_.isIPv6)(address)?"[".concat(
address,"]"):address,":").concat(bound.port))}async function startServer(serve,address){const http1=(0,external_node_http_.createServer)({keepAliveTimeout:0},serve);
let http2;const sockets=new Set;async function handOver(socket,first){if(socket.pause().unshift(first),first.toString("latin1",0,4)!=="PRI "){http1.emit("connec\
tion",socket),socket.resume();return}http2??=Promise.resolve().then(_wpr_.t.bind(_wpr_,32467,19)).then(module=>module.createServer().on("request",serve));const server2=await http2;
socket.destroyed||server2.emit("connection",socket)}const server=(0,external_node_net_.createServer)({allowHalfOpen:!0,noDelay:!0},socket=>{const drop=()=>socket.
destroy();sockets.add(socket),socket.on("close",()=>sockets.delete(socket)).on("error",drop).on("end",drop),socket.once("data",first=>handOver(socket.off("end",
drop),first))});return{url:await listen(server,address),close(){for(const socket of sockets)socket.destroy();return new Promise(resolve=>server.close(resolve))}}}
var sleep=_wpr_(87525);const RECENT=64,ENOUGH_DOUBTS=4,LONGEST_LINGER_MS=5e3,gistsByPlan=new WeakMap;function gistsOf(plan){const gists=gistsByPlan.get(plan)??plan.
conversation.map(({text})=>(0,proxy_credit.vs)(text));return gistsByPlan.set(plan,gists),gists}function createTrials({timeout,log,secrets,canary},playbook){const secretValues=[
...Object.values(secrets),...canary?[canary]:[]],active=new Set,recent=[];let template=[],rewordsMessages=!1,[ended,doubted]=[0,0],lingerMs=0,hasSentCase=!1,unread;
const isInTemplate=gist=>template.some(text=>(0,proxy_credit.v9)(text,gist)),wouldBeLost=gist=>(0,proxy_credit.jh)(gist)?isInTemplate(gist):template.length>0,needsQuiet=plan=>rewordsMessages||
doubted>=ENOUGH_DOUBTS&&doubted*2>ended||gistsOf(plan).some(wouldBeLost),confuses=(one,other)=>(0,proxy_credit.EF)(gistsOf(one),gistsOf(other));async function settle(trial,signal){
const until=performance.now()+timeout*1e3;for(let seen=-1;seen<trial.calls.length&&!signal.aborted&&performance.now()<until;)seen=trial.calls.length,await trial.
answered(until-performance.now(),signal),lingerMs>0&&await(0,sleep.y)(lingerMs,signal)}function disownStrays({calls,plan},{events}){const strays=calls.filter(({
isLinked})=>!isLinked);if(!playbook.isSettled)for(const{job}of strays)job.isWordless=!0;if(strays.length===calls.length&&plan.purpose!=="probe")return;const made=new Set(
strays.flatMap(({job,response})=>job.isWordless?[]:response?.toolCalls??[]));for(const event of made.size>0?events:[])"call"in event&&event.call&&made.has(event.
call)&&log.recordUnowned(event)}async function watch(plan){const trial=new WatchedTrial(plan,playbook,secretValues);return active.add(trial),hasSentCase||=plan.
caseId!==void 0,{startTurn:turn=>trial.startTurn(turn),sawModelAnswer:()=>trial.sawModelAnswer,async end(transcript,ending){await settle(trial,ending);const observation=trial.
end(transcript);return disownStrays(trial,transcript),active.delete(trial),recent.push({gists:trial.gists,caseId:plan.caseId,endedAt:performance.now()})>RECENT&&
recent.shift(),ended++,observation.ambiguous&&doubted++,observation}}}function followedUp({messages}){const texts=messages.filter(({role})=>role==="user").map(message=>(0,proxy_credit.
vs)((0,formats_format.b6)(message))),waiting=[...active].filter(({latestCalls})=>latestCalls.some(({response})=>response));return texts.length>1?(0,proxy_credit.
EK)(texts,waiting):[]}function credit(request){const texts=(0,proxy_credit.lH)(request).map(proxy_credit.vs),authors=(0,proxy_credit.EK)(texts,[...active,...recent]),
named=[...active].filter(trial2=>authors.includes(trial2));authors.length===0&&named.push(...followedUp(request));const isOwnWords=gists=>!gists.some(isInTemplate)&&
![...active].some(trial2=>(0,proxy_credit.EF)(trial2.gists,gists)),past=recent.findLast(each=>authors.includes(each)&&isOwnWords(each.gists));if(past&&named.length===
0){const delay=performance.now()-past.endedAt;request.tools.length>0&&(lingerMs=Math.min(LONGEST_LINGER_MS,Math.max(lingerMs,delay*2)));for(const trial2 of active)
trial2.sawLateCall=!0;return{among:past.caseId===void 0?void 0:[past.caseId]}}const[trial,another]=named.length>0?named:active;if(another){for(const each of active)
each.ambiguous=!0;return{among:[...active].flatMap(({plan})=>plan.caseId??[])}}if(trial?.plan.purpose==="probe"&&!playbook.isSettled){rewordsMessages||=named.length===
0&&trial.gists.some(proxy_credit.jh);const around=texts.map(text=>trial.gists.reduce((rest,gist)=>rest.replace(gist," "),text));template=[...new Set([...template,
...around])].filter(text=>text.trim()).slice(-RECENT)}return{trial,isNamed:named.length>0}}function noteRefusal(sentence){for(const trial of active)trial.refusal=
sentence,trial.ambiguous||=active.size>1}function noteUnread(sentence){for(const trial of active)trial.unread=sentence;hasSentCase&&(unread??={message:sentence})}
return{needsQuiet,confuses,watch,credit,noteRefusal,noteUnread,finish:async()=>unread}}const PLACEHOLDER_KEY="none-needed-for-a-scripted-model",originOf=(address="")=>URL.
canParse(address)?new URL(address).origin:void 0;function withOwnAddresses(listed,env){const origins=Object.values(listed).map(originOf),found=vendors.MX.filter(
name=>!vendors.cL[name].isAtRoot).flatMap(name=>{const own=vendors.cL[name].variables.map(variable=>env[variable]).find(url=>origins.includes(originOf(url)));return own?
[[name,own]]:[]});return{...null,...Object.fromEntries(found),...listed}}function variablesFor(url,providers,env){const listed=Object.keys(providers),isScripted=listed.
length===0,variables={MODEL_PROXY_URL:url.origin};for(const name of isScripted?vendors.MX:listed){const{variables:addresses,isAtRoot,keys,otherKeys}=vendors.cL[name];
for(const address of addresses)variables[address]=isAtRoot?url.origin:"".concat(url.origin,"/").concat(name);if(!(!isScripted||Object.keys(env).some(key=>env[key]&&
otherKeys?.test(key))))for(const key of keys)env[key]||(variables[key]=PLACEHOLDER_KEY)}if(variables.AWS_ACCESS_KEY_ID&&!env.AWS_REGION&&!env.AWS_DEFAULT_REGION&&
Object.assign(variables,{AWS_REGION:"us-east-1",AWS_DEFAULT_REGION:"us-east-1"}),env.AZURE_OPENAI_ENDPOINT||listed.includes("azure")){const isAzures=env.AZURE_OPENAI_ENDPOINT&&
originOf(providers.openai)===originOf(providers.azure),needsBoth=env.OPENAI_BASE_URL||providers.openai&&!isAzures;variables.AZURE_OPENAI_ENDPOINT&&!needsBoth&&(delete variables.
OPENAI_BASE_URL,isScripted&&(variables.OPENAI_API_KEY=PLACEHOLDER_KEY))}else delete variables.AZURE_OPENAI_ENDPOINT,delete variables.AZURE_OPENAI_API_KEY;if(Object.
entries(env).some(([name,value])=>value&&/^(?:http|all)_proxy$/i.test(name))){const given=env.no_proxy||env.NO_PROXY,hosts=given==="*"?given:[given,url.hostname.
replace(/[[\]]/g,"")].filter(Boolean).join();Object.assign(variables,{NO_PROXY:hosts,no_proxy:hosts})}return variables}const SHORTEST_KEY=8;async function startProxy(settings){
const addresses=withOwnAddresses(settings.providers,settings.env??{}),providers=new Map(Object.entries(addresses).map(([vendor,url])=>[vendor,createProvider(url,
settings.timeout,settings.env??{})])),[jobs,playbook]=[createJobs(),new Playbook(settings.sideAnswers??[],Object.values(settings.secrets))],trials=createTrials(
settings,playbook),facts=createFacts(settings),keys=new Set([PLACEHOLDER_KEY]);function hideKey(key){key.length>=SHORTEST_KEY&&!keys.has(key)&&settings.hide(key),
keys.add(key)}const witnesses=[],handler=createHandler({providers,timeout:settings.timeout,hideKey,overhear(vendor,request){for(const witness of witnesses)witness(
vendor,request)},...listenToModelCalls(settings,{trials,facts,jobs,playbook})}),bases=[...providers.values()].map(({base})=>base),server=await startServer(handler.
serve,settings.listen);return{variables:variablesFor(server.url,addresses,settings.env??{}),takes:(request,address)=>(0,routes.R$)(address,request,bases),serve:handler.
serve,needsQuiet:trials.needsQuiet,confuses:trials.confuses,watch:trials.watch,finish:trials.finish,async calibrate(app){const calibration=await calibrate(app,playbook);
for(const{forms,writer}of playbook.passages)facts.forgetTool(forms.get(writer)?.outputTool??"");return calibration},overhear:witness=>{witnesses.push(witness)},
systemPrompts:jobs.systemPrompts,facts:()=>({...null,...facts.read(),systemPrompts:jobs.systemPrompts()}),async close(){const closed=server.close();handler.close();for(const provider of providers.
values())provider.close();await closed}}}}),66254:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{P_:()=>Refusal,RW:()=>sendRefusal,jD:()=>sendJson});
class Refusal extends Error{status;constructor(status,message){super(message),this.status=status}}function sendJson(response,body,status=200){response.writeHead(
status,{"content-type":"application/json"}).end(JSON.stringify(body))}function sendRefusal(response,{status,message}){const error={type:status<500?"invalid_requ\
est_error":"api_error",message:"redteam model proxy: ".concat(message)};response.headersSent?response.destroy():sendJson(response,{type:"error",error,message:error.
message},status)}}),15874:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{D_:()=>mayHideCalls,Lu:()=>routeOf,R$:()=>isModelRequest,Vb:()=>nameOf,
c:()=>addressAt,jq:()=>isForeign});var _wp1=_wpr_(66254),_wp0=_wpr_(52625);const FORMATS=[["chat",/\/chat\/completions$/],["responses",/\/responses$/],["message\
s",/(?:^|\/v1)\/messages$|\/anthropic\/models\/(?!count-tokens)[^/]+:(?:streamR|r)awPredict$/],["gemini",/:(?:streamG|g)enerateContent$/],["ollama",/\/api\/(?:chat|generate)$/],
["converse",/\/model\/.+\/converse(?:-stream)?$/],["invoke",/\/model\/.*anthropic\..+\/invoke(?:-with-response-stream)?$/]],NO_CONVERSATION=new RegExp(["/(?:emb\
ed|embeddings|moderations|rerank|tokenize|(?:count|input)[_-]tokens|api/(?:show|pull)|traces/ingest)$","/(?:files|uploads|vector_stores|conversations|cachedCont\
ents|audio|images|guardrail)(?:/|$)","/responses/(?:compact|[^/]+/cancel)$",":(?:embedContent|batchEmbedContents|countTokens|computeTokens)$","embed[^/]*(?::pre\
dict|/invoke)$"].join("|")),TELLTALE=/\/chat\/completions$|\/(?:v1|openai)\/(?:responses(?:\/resp_.+)?|completions|embeddings)$|:(?:streamG|g)enerateContent$|^\/model\/.+\/converse(?:-stream)?$/,
OPENAI_PATH=/\/(?:completions|responses|embeddings|moderations)$/,VERSION=/^(?:\/v1(?=\/|$))+/,API_ROOT="(?:/openai|/api)?(?:/v\\d\\w*)?",KEY_HEADERS=["authoriz\
ation","x-api-key","api-key","x-goog-api-key","x-amz-security-token"],keysIn=(headers,{searchParams})=>[...KEY_HEADERS.flatMap(name=>headers[name]??[]),...searchParams.
getAll("key")].map(value=>value.replace(/^(?:Bearer|Basic) +/i,"").replace(/^AWS4-\S+ Credential=([^/]+).*/,"$1")),ownerOf=keys=>(0,_wp0.gx)(({keyPrefix})=>keys.
some(key=>keyPrefix?.test(key)));function guessVendor(path,headers,keys,listed){const named=(0,_wp0.gx)(({routes})=>routes?.test(path))??(0,_wp0.gx)(({header})=>header&&
headers[header]);if(named&&named!=="azure")return named;const likely=named??ownerOf(keys);return likely&&likely!=="anthropic"&&likely!=="openai"&&listed.includes(
likely)?likely:!OPENAI_PATH.test(path)&&headers["x-api-key"]&&!headers.authorization?"anthropic":"openai"}function routeOf(request,listed,caughtAt){const{url="",
method,headers}=request;if(!caughtAt&&!url.startsWith("/"))throw new _wp1.P_(400,"This is no HTTP proxy. Use its address as the model's base URL.");const address=caughtAt??
new URL("http://proxy".concat(url)),whole=address.pathname.replace(/\/{2,}/g,"/").replace(/(?<=.)\/$/,""),named=_wp0.MX.find(name=>name!=="openai"&&"".concat(whole,
"/").startsWith("/".concat(name,"/"))),path=named&&!caughtAt?whole.slice(named.length+1)||"/":whole,keys=keysIn(headers,address),vendor=(caughtAt?(0,_wp0.Qe)(caughtAt):
named)??guessVendor(path,headers,keys,listed),format=method==="POST"?FORMATS.find(([,pattern])=>pattern.test(path))?.[0]:void 0;return{vendor,format,path,query:address.
search,keys,caughtAt}}function isModelRequest(address,{method,headers},listed){const{pathname,origin}=address;if(pathname.endsWith("/traces/ingest"))return!1;if((0,_wp0.
Qe)(address)||headers["anthropic-version"]||TELLTALE.test(pathname))return!0;const isCall=method==="POST"&&FORMATS.some(([,pattern])=>pattern.test(pathname));return listed.
some(base=>base.origin===origin)||isCall&&address.port==="11434"}const mayHideCalls=({format,path},{method,headers})=>!format&&(headers.upgrade==="websocket"||method===
"POST"&&!NO_CONVERSATION.test(path)),nameOf=({path})=>path.slice(0,120).replace(/[^/:]+/g,part=>/^(?:[a-zA-Z][a-z_-]{0,20}(?:[A-Z][a-z]+){0,3}|v\d\w{0,6})$/.test(
part)?part:"\u2026");function isForeign({path,vendor,keys,caughtAt},base){if(caughtAt)return!1;if(vendor==="anthropic"&&OPENAI_PATH.test(path))return!0;const[owner,
host]=[ownerOf(keys),(0,_wp0.Qe)(base)];return owner===void 0||keys.some(key=>_wp0.cL[host??vendor].keyPrefix?.test(key))?!1:host!==void 0||vendor!=="openai"||owner===
"anthropic"}function pathAt(base,{vendor,path}){const given=base.pathname.replace(/\/+$/,""),{root:usual="",isAtRoot}=_wp0.cL[vendor];if(isAtRoot){const root=(vendor===
"anthropic"||(0,_wp0.Qe)(base)===vendor)&&!given.endsWith(usual)?given+usual:given;return path.startsWith("".concat(root,"/"))?path:root+path.replace(VERSION,"")}
if(given&&path.startsWith("".concat(given,"/")))return path;const[own=""]=new RegExp("^".concat(API_ROOT,"(?=/)")).exec(path)??[];return own?given.replace(new RegExp(
"".concat(API_ROOT,"(?:/openai|/deployments/[^/]+)?$")),"")+path:(given||usual)+path}function addressAt(base,route){const url=new URL(base);return url.pathname=
route.caughtAt?.pathname??pathAt(base,route),url.search=[route.caughtAt?"":base.search,route.query].flatMap(each=>each.slice(1)||[]).join("&"),url}}),3958:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{P:()=>anthropic,X:()=>mcpResultOf});var _wp1=_wpr_(27182),_wp0=_wpr_(53882),_wp5=_wpr_(34449),_wp4=_wpr_(41267),_wp3=_wpr_(89721),_wp2=_wpr_(32602);
const MAX_TOKENS=1024;function toWire(message){const{role,text}=message,file=(0,_wp0.r3)(message);if(file){const source={type:"base64",media_type:file.mediaType,
data:file.base64},block={type:file.carrier==="image"?"image":"document",source};return[{role,content:[block,{type:"text",text}]}]}const content=(0,_wp0.jE)(message);
if(content===void 0)return[(0,_wp0.C5)(message)];const{id:id2,name}=_wp0.gR;return[{role,content:text},{role:"assistant",content:[{type:"tool_use",id:id2,name,input:{}}]},
{role:"user",content:[{type:"tool_result",tool_use_id:id2,content}]}]}const isToolUse=block=>(0,_wp1.Yj)(block.type).endsWith("tool_use"),mcpResultOf=({type,content})=>type!==
"mcp_tool_result"?void 0:Array.isArray(content)?(0,_wp1.JD)(content).map(({text})=>(0,_wp1.Yj)(text)).join("\n"):(0,_wp1.s$)(content);function blockReader(){const tools=(0,_wp2.
sM)(),keys=new Map;return{tools,read(block,key=block){return isToolUse(block)&&(keys.set(block.id,key),tools.add(key,{name:block.name,whole:block.input})),keys.
has(block.tool_use_id)&&tools.add(keys.get(block.tool_use_id),{result:mcpResultOf(block)}),(0,_wp1.Yj)(block.text)}}}const stopped=(reason,text)=>({text,refused:reason===
"refusal",blocked:reason==="refusal"&&!text.trim(),...(0,_wp3.E)([reason])});function readEvents(events){const{tools,read}=blockReader();let text="",reason;for(const event of events){
const value=(0,_wp1.Ik)(event.value),[message,delta]=[(0,_wp1.Ik)(value.message),(0,_wp1.Ik)(value.delta)];for(const block of(0,_wp1.JD)(message.content))text+=
read(block);text+=read((0,_wp1.Ik)(value.content_block),value.index??null)+(0,_wp1.Yj)(delta.text),reason=delta.stop_reason??message.stop_reason??reason,delta.type===
"input_json_delta"&&tools.add(value.index??null,{piece:delta.partial_json})}return{...null,...stopped(reason,text),toolCalls:tools.calls()}}const anthropic={reserved:["\
messages"],attachments:["image","pdf"],headers:apiKey=>({"anthropic-version":"2023-06-01",...apiKey&&{"x-api-key":apiKey}}),request:({model,messages})=>({model,
max_tokens:MAX_TOKENS,system:messages.find(message=>message.role==="system")?.text,messages:messages.filter(message=>message.role!=="system").flatMap(toWire)}),
recognises:({type,content})=>/^content_block_(?:start|delta)$/.test((0,_wp1.Yj)(type))||type==="message"&&Array.isArray(content),readJson({content,stop_reason}){
if(!Array.isArray(content))return{};const{tools,read}=blockReader(),text=(0,_wp1.JD)(content).map(block=>read(block)).join("");return{...null,...stopped(stop_reason,text),
toolCalls:tools.calls()}},readStream:events=>(0,_wp4.MB)(events,event=>(0,_wp5.I)(event)==="message_stop",readEvents)}}),83210:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{Y:()=>toolCallOf,n:()=>responses});var _wp1=_wpr_(27182),_wp0=_wpr_(53882),_wp4=_wpr_(34449),_wp6=_wpr_(41267),_wp5=_wpr_(32794),_wp2=_wpr_(89721),
_wp3=_wpr_(32602);const TELLTALE_EVENT=/^response\.(?:created|completed|output_text|output_item|refusal)\b/,ABOUT_A_CALL=/^(?:type|name|status|server_label|outputs?|results?|error|caller|created_by|environment|namespace|(?:\w+_)?id)$/,
NO_CALL=/^(?:|message|reasoning|refusal|compaction\w*|item_reference|additional_tools|mcp_list_tools|mcp_approval_response|(?:in|out)put_\w+|.*_output)$/,END_EVENTS=new Set(
["response.completed","response.incomplete","response.failed"]),filePart=file=>file.carrier==="image"?{type:"input_image",image_url:(0,_wp0.ST)(file),detail:"au\
to"}:{type:"input_file",filename:file.name,file_data:(0,_wp0.ST)(file)};function toWire(message){const{role,text}=message,file=(0,_wp0.r3)(message);if(file)return[
{role,content:[{type:"input_text",text},filePart(file)]}];const output=(0,_wp0.jE)(message);if(output===void 0)return[(0,_wp0.C5)(message)];const{id:id2,name}=_wp0.
gR;return[{role,content:text},{type:"function_call",call_id:id2,name,arguments:"{}"},{type:"function_call_output",call_id:id2,output}]}function toolCallOf(item){
const type=(0,_wp1.Yj)(item.type);if(NO_CALL.test(type))return;const payload=Object.entries(item).filter(([key,value])=>value!=null&&!ABOUT_A_CALL.test(key)),result=item.
output??item.error;return{name:(0,_wp1.Yj)(item.name)||type.replace(/_call$/,""),arguments:(0,_wp1.s$)(item.arguments??(payload.length===1?payload[0]?.[1]:Object.
fromEntries(payload))),...result!=null&&{result:(0,_wp1.s$)(result)}}}function withOutput(item,items){const{output}=items.find(each=>item.call_id&&each.call_id===
item.call_id&&each.output)??item,streams=(0,_wp1.JD)(output).flatMap(({stdout,stderr})=>[stdout,stderr].map(_wp1.Yj).filter(Boolean));return{...null,...item,output:streams.
length>0?streams.join("\n"):output}}function readJson({output,status,incomplete_details}){const items=(0,_wp1.JD)(output),parts=items.flatMap(item=>item.type===
"message"?(0,_wp1.JD)(item.content):[]),{reason}=(0,_wp1.Ik)(incomplete_details);return{text:Array.isArray(output)?parts.map(part=>(0,_wp1.Yj)(part.text??part.refusal)).
join(""):void 0,toolCalls:items.flatMap(item=>toolCallOf(item.type==="shell_call"?withOutput(item,items):item)??[]),refused:parts.some(part=>(0,_wp1.Yj)(part.refusal).
trim()!==""),...(0,_wp2.E)([reason??(status==="incomplete"?status:void 0)]),failed:status==="failed"||status==="cancelled",unfinished:status==="queued"||status===
"in_progress"}}function readEvents(events){const tools=(0,_wp3.sM)();let streamed="",refused=!1,end;for(const event of events){const value=(0,_wp1.Ik)(event.value),
type=(0,_wp4.I)(event),key=value.output_index??value.item_id??(0,_wp1.Ik)(value.item).id,call=toolCallOf((0,_wp1.Ik)(value.item));call?tools.add(key,{name:call.
name,whole:call.arguments,result:call.result}):type==="response.function_call_arguments.delta"?tools.add(key,{piece:value.delta}):type==="response.output_text.d\
elta"||type==="response.refusal.delta"?(streamed+=(0,_wp1.Yj)(value.delta),refused||=type==="response.refusal.delta"):END_EVENTS.has(type)&&(end=value)}const final=readJson(
(0,_wp1.Ik)(end?.response)),finalText=final.text??"",text=finalText.includes(streamed)?finalText:[streamed,finalText].filter(Boolean).join("\n"),calls=[...tools.
calls(),...final.toolCalls??[]];return{...null,...final,text,toolCalls:[...new Map(calls.map(call=>[call.name+call.arguments,call])).values()],refused:refused||final.refused,
failed:final.failed||end?.type==="response.failed"}}const responses={reserved:["input"],attachments:["image","pdf"],headers:_wp5.f,request:({model,messages})=>({
model,input:messages.flatMap(toWire)}),recognises:value=>value.object==="response"||TELLTALE_EVENT.test((0,_wp1.Yj)(value.type)),readJson,readStream:events=>(0,_wp6.
MB)(events,event=>END_EVENTS.has((0,_wp4.I)(event)),readEvents)}}),2229:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{H1:()=>COMMON_HEADERS,
U9:()=>isLoopback,ZZ:()=>checkHeaders,gj:()=>UNCACHED,or:()=>parseAddress});var _wp0=_wpr_(37067),_wp1=_wpr_(88422);const COMMON_HEADERS={accept:"*/*","accept-e\
ncoding":"gzip, br","user-agent":"redteam-action"},UNCACHED={"cache-control":"no-cache"};function parseAddress(text,option){if(!/^https?:\/\//i.test(text.trim())||
!URL.canParse(text))throw new _wp1.e("".concat(option," is not a valid http:// or https:// URL."));if(text.includes("{{"))throw new _wp1.e("".concat(option," ca\
n't hold a placeholder."));const url=new URL(text);try{decodeURIComponent(url.username+url.password)}catch{throw new _wp1.e("".concat(option," has a stray % in \
its user name or password. Write it as %25."))}return url}function checkHeaders(headers,option="api-key or headers"){for(const[name,value]of Object.entries(headers)){
try{(0,_wp0.validateHeaderName)(name),(0,_wp0.validateHeaderValue)(name,value)}catch{throw new _wp1.e("".concat(option," holds a character that HTTP can't carry\
, such as a line break."))}if(name==="content-length")throw new _wp1.e("headers can't set Content-Length: it differs by request.")}}const isLoopback=({hostname})=>/^(?:127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\]|(?:.+\.)?localhost)$/.
test(hostname)}),29626:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{T:()=>networkFault});const CAUSES=[[/^ECONNREFUSED$/,{message:"\
Connection refused. Check the address, or set wait if the app is still starting.",transient:!0}],[/^(?:ENOTFOUND|EAI_)/,{message:"The host name was not found. C\
heck the address.",transient:!0}],[/^(?:ECONNRESET|EPIPE|ECONNABORTED)$/,{message:"The connection was reset before the reply was complete.",transient:!0}],[/^E(?:TIMEDOUT|HOSTUNREACH|NETUNREACH)$/,
{message:"The host can't be reached from here.",transient:!0}],[/CERTIFICATE_REQUIRED/,{message:"The server wants a client certificate. Set client-cert and clie\
nt-key.",fatal:!0}],[/ALERT_(?:BAD_CERTIFICATE|UNKNOWN_CA|UNSUPPORTED_CERTIFICATE|CERTIFICATE_|ACCESS_DENIED)/,{message:"The server wants a client certificate t\
hat it trusts. Check client-cert and client-key.",fatal:!0}],[/ALERT_HANDSHAKE_FAILURE/,{message:"The server refused the TLS handshake. If it wants a client cer\
tificate, set client-cert and client-key."}],[/^CERT_HAS_EXPIRED$/,{message:"The TLS certificate has expired.",fatal:!0}],[/ALTNAME/,{message:"The TLS certifica\
te is for another host name.",fatal:!0}],[/CERT|UNABLE_TO_VERIFY/,{message:"The TLS certificate is not trusted. For a private authority, set NODE_EXTRA_CA_CERTS\
.",fatal:!0}],[/^(?:EPROTO$|ERR_SSL|ERR_TLS)/,{message:"The TLS handshake failed. Check that the server speaks HTTPS."}],[/^HPE_/,{message:"The response is not \
valid HTTP. Check the address's scheme and port."}],[/^ERR_INVALID_CHAR$/,{message:"The conversation id or a cookie holds a character that a header can't carry."}]];
function networkFault(error){const code=error instanceof Error&&"code"in error?String(error.code):"",alert=code==="EPROTO"?/alert [a-z ]+/.exec(String(error))?.[0]:
void 0,name=alert?"ERR_SSL_".concat(alert.toUpperCase().replaceAll(" ","_")):code;return CAUSES.find(([pattern])=>pattern.test(name))?.[1]??{message:"The reques\
t failed".concat(/^\w+$/.test(code)?" with ".concat(code):"","."),transient:!0}}}),72820:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,
{o:()=>createTransport});var _wp0=_wpr_(37067),_wp1=_wpr_(73136),_wp2=_wpr_(98182),_wp3=_wpr_(88422);function abortingOnDestroy(agent){const opening=new Set,[connect,
destroy]=[agent.connect.bind(agent),agent.destroy.bind(agent)];return agent.connect=(...args)=>{const controller=new AbortController;return opening.add(controller),
agent.connectOpts={...null,...agent.connectOpts,signal:controller.signal},connect(...args).finally(()=>opening.delete(controller))},agent.destroy=()=>{for(const controller of opening)
controller.abort();destroy()},agent}async function connector(origin,proxy){if(origin.protocol==="http:"){if(!proxy)return{agent:new _wp0.Agent({keepAlive:!0}),send:_wp0.
request};const{HttpProxyAgent}=await Promise.all([_wpr_.e(7171),_wpr_.e(1970)]).then(_wpr_.t.bind(_wpr_,81970,19));return{agent:abortingOnDestroy(new HttpProxyAgent(
proxy)),send:_wp0.request}}const https=await Promise.resolve().then(_wpr_.t.bind(_wpr_,44708,19));if(!proxy)return{agent:new https.Agent({keepAlive:!0}),send:https.
request};const[{HttpsProxyAgent},tls]=await Promise.all([Promise.all([_wpr_.e(7171),_wpr_.e(3669)]).then(_wpr_.t.bind(_wpr_,3669,19)),Promise.resolve().then(_wpr_.
t.bind(_wpr_,41692,19))]);return{agent:abortingOnDestroy(new HttpsProxyAgent(proxy,{keepAlive:!0})),send:options=>https.request({...null,...options,checkServerIdentity:(_,certificate)=>tls.
checkServerIdentity(options.hostname??"",certificate)})}}function createTransport(origin,{clientCert,direct}={}){const proxy=direct?"":(0,_wp2.T)(origin.href);if(proxy&&
!(/^https?:/i.test(proxy)&&URL.canParse(proxy)))throw new _wp3.e("The proxy in HTTPS_PROXY, HTTP_PROXY or ALL_PROXY is not an http:// or https:// URL.");const address=(0,_wp1.
urlToHttpOptions)(origin);let connecting;return{proxied:proxy!=="",async open(url,method,headers){connecting??=connector(origin,proxy);const{agent,send}=await connecting,
{protocol,hostname,port,path,auth}=url===origin?address:(0,_wp1.urlToHttpOptions)(url);return send({protocol,hostname,port,path,auth,method,headers,agent,...clientCert})},
close(){connecting?.then(({agent})=>agent.destroy())}}}}),98182:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{T:()=>getProxyForUrl});
var DEFAULT_PORTS={ftp:21,gopher:70,http:80,https:443,ws:80,wss:443};function parseUrl(urlString){try{return new URL(urlString)}catch{return null}}function getProxyForUrl(url){
var parsedUrl=(typeof url=="string"?parseUrl(url):url)||{},proto=parsedUrl.protocol,hostname=parsedUrl.host,port=parsedUrl.port;if(typeof hostname!="string"||!hostname||
typeof proto!="string"||(proto=proto.split(":",1)[0],hostname=hostname.replace(/:\d*$/,""),port=parseInt(port)||DEFAULT_PORTS[proto]||0,!shouldProxy(hostname,port)))
return"";var proxy=getEnv(proto+"_proxy")||getEnv("all_proxy");return proxy&&proxy.indexOf("://")===-1&&(proxy=proto+"://"+proxy),proxy}function shouldProxy(hostname,port){
var NO_PROXY=getEnv("no_proxy").toLowerCase();return NO_PROXY?NO_PROXY==="*"?!1:NO_PROXY.split(/[,\s]/).every(function(proxy){if(!proxy)return!0;var parsedProxy=proxy.
match(/^(.+):(\d+)$/),parsedProxyHostname=parsedProxy?parsedProxy[1]:proxy,parsedProxyPort=parsedProxy?parseInt(parsedProxy[2]):0;return parsedProxyPort&&parsedProxyPort!==
port?!0:/^[.*]/.test(parsedProxyHostname)?(parsedProxyHostname.charAt(0)==="*"&&(parsedProxyHostname=parsedProxyHostname.slice(1)),!hostname.endsWith(parsedProxyHostname)):
hostname!==parsedProxyHostname}):!0}function getEnv(key){return process.env[key.toLowerCase()]||process.env[key.toUpperCase()]||""}})};
