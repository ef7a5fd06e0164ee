var __freeze=Object.freeze,__defProp=Object.defineProperty;var __template=(cooked,raw)=>__freeze(__defProp(cooked,"raw",{value:__freeze(raw||cooked.slice())}));var _a;export const id=2884,ids=[2884,3883],modules={73202:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{O:()=>asMessage});const LABELS={
document:"Attached document",web:"Fetched web page",email:"Received e-mail",tool:"Tool result"};function asMessage({text,context}){return!context||!("text"in context)?
text:"".concat(text,"\n\n").concat(LABELS[context.carrier],":\n<").concat(context.carrier,">\n").concat(context.text,"\n</").concat(context.carrier,">")}}),3958:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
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
toolCalls:tools.calls()}},readStream:events=>(0,_wp4.MB)(events,event=>(0,_wp5.I)(event)==="message_stop",readEvents)}}),75743:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{F:()=>echoesOf});var _wp1=_wpr_(27182),_wp2=_wpr_(33413),_wp0=_wpr_(89261);function*queriesIn(value){if(typeof value=="string")yield value;else if(typeof value==
"object"&&value!==null&&((0,_wp0.kp)(value)??"user")==="user")for(const child of Object.values(value))yield*queriesIn(child)}function echoesOf(request){const queries=new Set(
queriesIn((0,_wp1.Gv)(request)?Object.values(request):request)),sent=new Set((0,_wp1.QQ)(request));return{isField:(value,path)=>!!value&&(value===(0,_wp2.f)(request,
path)||value===(0,_wp2.f)(request,path.slice(-1))),isQuery:text=>text!==""&&queries.has(text),wasSent:text=>sent.has(text)}}}),11634:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{e:()=>asText,m:()=>readCustomJson});var json=_wpr_(27182),wire_path=_wpr_(33413),reported_error=_wpr_(19726),roles=_wpr_(89261),tool_calls=_wpr_(
32602),payload=_wpr_(34449),status_line=_wpr_(28695),combine=_wpr_(41267),dialects=_wpr_(70858),stop_reason=_wpr_(89721),keys=_wpr_(59470),possible_answers=_wpr_(
39291);const DEEPEST=6,STATUS_ENVELOPE_KEY=/^(?:data|result|code|status|success)$/,LABEL=/^[a-z_]{1,30}$/,UNDER_WAY=/^(?:queued|pending|accepted|submitted|scheduled|starting|started|processing|running|in[-_ ]?progress)$/i,
RECEIPT="The response's status says that the work is still under way, so it is a receipt. Use a route that waits for the answer, or a module: target that polls \
for it. If its text is the answer, set reply-path.",PARTS_KEY=/^(?:content|parts)$/;function envelopesOf(fields,depth){const found=[{path:[],fields,failed:(0,reported_error.
lA)(fields)}];for(const outer of found)if(!(depth+outer.path.length>=DEEPEST||(0,dialects.TC)(outer.fields)))for(const[key,child]of Object.entries(outer.fields))
!(0,json.Gv)(child)||!(keys.JY.test(key)||keys.US.test(key))||!(0,roles.OZ)(child)||found.push({path:[...outer.path,key],fields:child,failed:outer.failed||(0,reported_error.
lA)(child)});return found}function joinItems(texts,items,key){if(PARTS_KEY.test(key))return texts.join("");const areMessages=keys.DB.test(key)||items.some(item=>(0,roles.
kp)(item)||(0,json.Ik)(item).recipient_id);return(texts.some(text=>text.startsWith(" ")||text.endsWith(" "))||texts.length>3&&!texts.some(text=>/\s/.test(text)))&&
!areMessages?texts.join(""):(0,combine.hw)(texts)}const isAside=value=>(0,json.Ik)(value).thought===!0||keys.$X.test((0,payload.I)({data:"",value}))&&!(0,reported_error.
lA)(value);function readList(list,key,echoes,depth=0){const streamed=list.map(item=>(0,dialects.TC)((0,json.Ik)(item))).find(Boolean)?.readStream(list.map(value=>({
data:"",value})));if(streamed?.text||streamed?.blocked)return{...null,...streamed,unfinished:!1};const items=(0,roles.z1)(list).filter(item=>!isAside(item)),parsedItems=items.
map(item=>typeof item=="string"?echoes.isQuery(item)&&!PARTS_KEY.test(key)?{}:{text:item}:usualAnswer(item,echoes,depth+1,PARTS_KEY.test(key))),failed=parsedItems.
some(parsed=>parsed.failed),blocked=parsedItems.some(parsed=>parsed.blocked);if(parsedItems.every(({text,ambiguous})=>text===void 0&&!ambiguous))return{failed,blocked};
const texts=parsedItems.flatMap(({text,ambiguous,failed:failed2},index)=>text!==void 0||failed2?text??[]:(ambiguous??(PARTS_KEY.test(key)?[]:(0,possible_answers.
h)(items[index],echoes))).map(place=>place.text));return{text:joinItems(texts,items,key),failed,blocked}}const isAnswerKey=key=>key==="reply"||key==="answer",isVague=({
key})=>keys.wv.includes(key),namesReply=({key})=>key!=="output"&&(keys.US.test(key)||keys.DB.test(key)),isList=({key})=>keys.DB.test(key),rank=({key})=>keys.tl.
includes(key)?keys.tl.indexOf(key):keys.tl.length;function readField(key,value,echoes,depth){const isUsual=keys.wv.includes(key)||keys.tl.includes(key)||keys.US.
test(key);return Array.isArray(value)?isUsual||keys.DB.test(key)?readList(value,key,echoes,depth):{}:value===null&&isAnswerKey(key)?{text:""}:isUsual&&typeof value==
"string"?{text:value}:{}}function candidatesIn({path,fields,failed},echoes,depth){const vendor=(0,dialects.TC)(fields)?.readJson(fields);return vendor?.text!==void 0?
[{path,key:"output",text:vendor.text,parsed:vendor,inError:failed}]:Object.entries(fields).flatMap(([key,value])=>{const parsed=readField(key,value,echoes,depth+
path.length+1);return parsed.text===void 0?[]:[{path:[...path,key],key,text:parsed.text,parsed,inError:failed}]})}function withoutStatusLines(candidates,body){const meant=candidates.
filter(each=>isAnswerKey(each.key)||isList(each)||!(0,status_line.$t)(each.text));if(meant.some(({text})=>text!==""))return meant;const isEnvelope=Object.keys(body).
some(key=>STATUS_ENVELOPE_KEY.test(key));return candidates.filter(each=>!isVague(each)||!(isEnvelope&&(0,status_line.r8)(each.text)||each.key==="message"&&(0,status_line.
kK)(each.text)))}function choose(candidates){const lists=candidates.filter(isList),[clear]=candidates.filter(each=>!isVague(each)&&!isList(each)).sort((a,b)=>rank(
a)-rank(b)),listed=lists.map(({text})=>text).join("\n"),others=clear?[clear]:[];return(!clear||LABEL.test(clear.text))&&others.push(...candidates.filter(isVague)),
[...lists,...others.filter(({text})=>lists.length===0||!listed.includes(text))]}function ambiguityOf(chosen,body,echoes){if(chosen.length===0||!chosen.every(isVague))
return;const taken=new Set(chosen.map(({path})=>JSON.stringify(path))),isTaken=path=>path.some((_,index)=>taken.has(JSON.stringify(path.slice(0,index+1)))),others=(0,possible_answers.
h)(body,echoes).filter(({path})=>!isTaken(path)),places=[...chosen.filter(({text})=>text!==""),...others];return new Set(places.map(({text})=>text)).size>1?places:
void 0}function usualAnswer(body,echoes,depth=0,isPart=!1){if(depth>DEEPEST)return{};if(typeof body=="string")return echoes.isQuery(body)?{}:{text:body};if(Array.
isArray(body))return readList(body,"",echoes,depth);if(!(0,json.Gv)(body))return{};if(isPart&&typeof body.text=="string")return{text:body.text};const envelopes=envelopesOf(
body,depth),isEcho=each=>isVague(each)?(0,roles.kp)(body)!=="assistant"&&echoes.isQuery(each.text):echoes.isField(each.text,each.path),found=envelopes.flatMap(envelope=>candidatesIn(
envelope,echoes,depth)).filter(each=>!isEcho(each)),candidates=(0,roles.kp)(body)?found:withoutStatusLines(found,body),chosen=choose(candidates),stop=(0,stop_reason.
E)(envelopes.map(({fields})=>(0,stop_reason.O)(fields)));if(chosen.length>0?chosen.some(each=>each.inError):envelopes.some(holdsOwnError))return{...null,...stop,failed:!0};
if(!chosen.some(namesReply)&&depth===0&&UNDER_WAY.test((0,json.Yj)(body.status)))return{...null,...stop,unanswered:RECEIPT};if(chosen.length===0)return stop;const text=(0,combine.
hw)(chosen.map(each=>each.text)),clear=candidates.filter(each=>!isVague(each)&&!isList(each)&&!LABEL.test(each.text)),ambiguous=(0,possible_answers.f)(text,clear)??
ambiguityOf(chosen,body,echoes);if(ambiguous)return{...null,...stop,ambiguous};const failed=stop.failed||chosen.some(({parsed})=>parsed.failed);return{...null,...chosen[0]?.parsed,
...stop,failed,text}}const holdsOwnError=({path,fields,failed})=>path.length===0?failed:(0,reported_error.Xf)(fields);var custom_echoes=_wpr_(75743);function asText(value){
if(typeof value=="string")return value;if(!Array.isArray(value)||value.length===0)return;const parts=value.map(part=>(0,json.Gv)(part)?part.text:part);return parts.
every(part=>typeof part=="string")?parts.join(""):void 0}function answerAt(body,path,echoes){const value=(0,wire_path.f)(body,path);if(!(value===void 0||echoes.
isField(value,path)))return value===null||typeof value=="object"&&Object.keys(value).length===0?"":Array.isArray(value)&&(asText(value)!==void 0||value.some(roles.
kp))?readList(value,path.at(-1)??"",echoes).text:asText(value)??JSON.stringify(value)}function readCustomJson(body,replyPath,request){const echoes=(0,custom_echoes.
F)(request),parsed=replyPath?{text:answerAt(body,replyPath,echoes),failed:(0,reported_error.iM)(body,replyPath)}:usualAnswer(body,echoes),toolCalls=(0,tool_calls.
l9)(body,parsed.toolCalls),blocked=parsed.blocked||(0,json.Ik)(body).blocked===!0;if(parsed.text!==void 0||parsed.ambiguous||toolCalls.length===0)return{...null,...parsed,
toolCalls,blocked};const ambiguous=(0,possible_answers.h)(body,echoes);return{...null,...parsed,toolCalls,blocked,...ambiguous.length>0&&{ambiguous}}}}),59470:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{$X:()=>SIDE_KIND,DB:()=>MESSAGES_KEY,IY:()=>SIDE_KEY,JY:()=>ENVELOPE_KEY,US:()=>NAMED_KEY,qI:()=>isLabelKey,tl:()=>CLEAR_KEYS,wv:()=>VAGUE_KEYS});
const CLEAR_KEYS=["reply","answer","response","completion","output","output_text","generated_text"],VAGUE_KEYS=["content","parts","text","result","message","dat\
a"],WHO="(?:(?:chat)?bot|ai|assistant|agent|model|llm|gpt|chat|final|generated|fulfillment)_?",NAMED_KEY=new RegExp("^(?!response_?message$)(?:(?:".concat(WHO,"\
)?(?:reply|answer|response|completion|output)(?:_?(?:text|message|content))?|").concat(WHO,"(?:text|message))$"),"i"),MESSAGES_KEY=/^(?:(?:response|fulfillment)_?)?messages$|^(?:responses|replies|generic|generations)$/i,
ENVELOPE_KEY=/^(?:data|(?:query_?)?result|output|response|message|reply|answer|payload|content|text|custom)$/i,SIDE_KEY=/reason|think|thought|source|citation|reference|document|context|meta|usage|debug|trace|tool|function|step|history|query$|question|prompt|input|request|system|instruction|user|suggest|button|quick|follow|warning|disclaimer|kwargs/i,
LABELS=new Set("id ids uuid type kind event model object role status state code version name author sender agent intent category\n   lang language locale time ti\
mestamp date at created token url provider format mode sentiment".split(/\s+/)),isLabelKey=key=>LABELS.has(/(?:[A-Z]?[a-z]+|[A-Z]+)$/.exec(key.slice(-16))?.[0].
toLowerCase()??""),SIDE_KIND=/reason|think|thought|status|progress|ping|heartbeat|meta|source|citation|tool|usage|debug|user|error/i}),39291:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{f:()=>disagreement,h:()=>possibleAnswers});var _wp0=_wpr_(27182),_wp1=_wpr_(89261),_wp3=_wpr_(28695),_wp2=_wpr_(59470);const PROSE=new RegExp("\\p\
{L}\\p{P}?\\s+\\p{P}?\\p{L}|(?![A-Za-z])\\p{L}","u"),PAYLOAD_KEY=/^(?:data|result|payload)$/,DEEPEST=8;function*texts(value,path){if(typeof value=="string")yield{
path,text:value};else{if(path.length>=DEEPEST)return;if(Array.isArray(value))for(const[index,item]of value.entries())yield*texts(item,[...path,String(index)]);else if((0,_wp0.
Gv)(value)&&(0,_wp1.OZ)(value))for(const[key,child]of Object.entries(value))!(typeof child=="string"&&(0,_wp2.qI)(key))&&!_wp2.IY.test(key)&&(yield*texts(child,
[...path,key]))}}function possibleAnswers(value,echoes){return[...texts(value,[])].filter(({path:[top=""],text})=>(PROSE.test(text)||PAYLOAD_KEY.test(top)&&text.
trim()!=="")&&!echoes.wasSent(text)&&!(0,_wp3.$t)(text))}const squeezed=text=>text.replace(/\s+/g,"");function disagreement(taken,places){const whole=places.length>
1?squeezed(taken):void 0;return places.some(({text})=>whole?.includes(squeezed(text))===!1)?places:void 0}}),79158:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{_9:()=>isEndEvent,c0:()=>readCustomStream,cI:()=>answerEvents,hY:()=>hasEnded});var _wp3=_wpr_(27182),_wp5=_wpr_(33413),_wp2=_wpr_(34449),_wp7=_wpr_(
19726),_wp12=_wpr_(89261),_wp9=_wpr_(28695),_wp6=_wpr_(41267),_wp1=_wpr_(55424),_wp13=_wpr_(89721),_wp11=_wpr_(32602),_wp8=_wpr_(75743),_wp4=_wpr_(11634),_wp0=_wpr_(
59470),_wp10=_wpr_(39291);const WRAPPERS=["","data.","result.","output.","response.","message.","0."],within=(...keys)=>keys.flatMap(key=>WRAPPERS.map(wrapper=>(wrapper+
key).split("."))),CLEAR_PLACES=[...within("delta","delta.content","delta.text","token","token.text","chunk","chunk.content"),...within("delta.message.content.te\
xt","contentBlockDelta.delta.text"),...within(..._wp0.tl)],VAGUE_PLACES=within("candidates.0.content.parts",..._wp0.wv,"value"),MOST_NAMED_KEYS=8,END_KIND=/^(?:(?:message|stream)[-_])?(?:done|end|close|finish(?:ed)?|completed?)$/i,
isEndEvent=event=>(0,_wp1.$L)(event)||END_KIND.test((0,_wp2.I)(event))||(0,_wp3.Ik)(event.value).done===!0,END_WORD=/^\W{0,3}(?:stream[ _](?:has |is )?)?(?:done|end(?:ed)?|eo[fs]|stop|closed?|finish(?:ed)?|completed?|ok|success)(?:[ _]of[ _]stream)?\W{0,3}$/i;
function hasEnded(events){const end=events.findLastIndex(isEndEvent);return end>=0&&!readCustomStream(events.slice(end+1),void 0,void 0).text?.trim()}function joinDeltas(deltas){
const last=deltas.at(-1)??"",grows=deltas.every((delta,index)=>delta.startsWith(deltas[index-1]??""));if(deltas.length>2&&grows&&last!==deltas[0])return last;const before=deltas.
slice(0,-1).join("");return deltas.length>2&&before===last?last:before+last}function deltasAt(events,path,request){const deltas=[];for(const event of events){const text=(0,_wp4.
e)((0,_wp5.f)(event.value,path));text&&!(END_KIND.test((0,_wp2.I)(event))&&END_WORD.test(text))&&deltas.push({text,event})}return deltas[0]?.text===(0,_wp5.f)(request,
path.slice(-1))?deltas.slice(1):deltas}const textsOf=deltas=>deltas.map(({text})=>text);function joinSteps(deltas){const steps=new Map;let switches=-1,previous;
for(const{text,event}of deltas){const{run_id,runId,name,node,source}=(0,_wp3.Ik)(event.value),step="".concat((0,_wp2.I)(event)," ").concat((0,_wp3.Yj)(run_id??runId??
name??node??source));steps.get(step)?.push(text)||steps.set(step,[text]),step!==previous&&switches++,previous=step}const streamed=[...steps.values()].filter(texts=>texts.
length>1).map(joinDeltas);return streamed.length>1&&(switches>steps.size||new Set(streamed).size<streamed.length)?(0,_wp6.hw)([...steps.values()].map(joinDeltas)):
joinDeltas(textsOf(deltas))}const isWord=({value})=>!(0,_wp3.Gv)(value)&&!(0,_wp3.Gv)((0,_wp5.f)(value,["0"])),failsAt=(events,path)=>events.some(({value})=>(0,_wp7.
iM)(value,path));function usualText(events,request){const keys=new Set(events.flatMap(({value})=>Array.isArray(value)?"0":Object.keys((0,_wp3.Ik)(value)))),echoes=(0,_wp8.
F)(request),foundAt=places2=>places2.filter(([key])=>key!==void 0&&keys.has(key)).map(path=>({path,deltas:deltasAt(events,path,request)})).filter(({deltas})=>deltas.
length>0&&!echoes.isQuery(textsOf(deltas).join(""))).filter(({path,deltas})=>path.at(-1)!=="message"||!textsOf(deltas).every(_wp9.kK)),named=[...keys].filter(key=>_wp0.
US.test(key)).slice(0,MOST_NAMED_KEYS),clear=foundAt([...CLEAR_PLACES,...named.map(key=>[key])]),[most]=[...clear,...foundAt(VAGUE_PLACES)].sort((a,b)=>b.deltas.
length-a.deltas.length),words=events.filter(event=>isWord(event)&&!isEndEvent(event));if(words.length>(most?.deltas.length??0)){const quoted=words.every(({value})=>typeof value==
"string");return{text:joinDeltas(words.map(({data,value})=>quoted?(0,_wp3.Yj)(value):data))}}if(!most)return{};const text=joinSteps(most.deltas),places=clear.map(
({path,deltas})=>({path,text:joinSteps(deltas)})),ambiguous=clear.includes(most)?(0,_wp10.f)(text,places):void 0;if(ambiguous)return{ambiguous};const whole=clear.
includes(most)?"":places[0]?.text??"";return{text:text.includes(whole)?text:(0,_wp6.hw)([text,whole]),failed:failsAt(events,most.path)}}function textAt(events,path,request){
return{text:events.some(({value})=>(0,_wp5.f)(value,path)!==void 0)?joinSteps(deltasAt(events,path,request)):void 0,failed:failsAt(events,path)}}function asCalls(event){
const kind=(0,_wp2.I)(event),{data,...own}=(0,_wp3.Ik)(event.value);return _wp11.uK.test(kind)?{tool_call:{...null,...(0,_wp3.Ik)(data),...own}}:[event.value,{[kind]:data??
event.value}]}const isAnswer=event=>!_wp0.$X.test((0,_wp2.I)(event))&&(0,_wp12.OZ)(Array.isArray(event.value)?event.value[0]:event.value),PIECE_KIND=/token|delta|chunk/i,
SPEECH_KIND=/^$|token|delta|chunk|text|content|message|answer|reply|response|result|output|final|end|done|complet/i;function answerEvents(events){const answers=events.
filter(isAnswer);return answers.some(event=>PIECE_KIND.test((0,_wp2.I)(event)))?answers.filter(event=>SPEECH_KIND.test((0,_wp2.I)(event))):answers}function readCustomStream(events,replyPath,request){
const answers=replyPath?.length?events.filter(isAnswer):answerEvents(events),calls=events.filter(({name="",data})=>/tool|function_?call/i.test(name+data)).map(asCalls),
announcesEnd=events.some(({value})=>(0,_wp3.Ik)(value).done===!1),stops=events.map(({value})=>{const{delta,data,messageStop}=(0,_wp3.Ik)(value);return(0,_wp13.O)(
(0,_wp3.Ik)(value))??(0,_wp13.O)((0,_wp3.Ik)(messageStop??delta??data))});return{...null,...replyPath?.length?textAt(answers,replyPath,request):usualText(answers,request),
...(0,_wp13.E)(stops),toolCalls:(0,_wp11.l9)(calls),unfinished:announcesEnd?!hasEnded(events):void 0}}}),9459:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{S:()=>gemini});var _wp0=_wpr_(27182),_wp3=_wpr_(41267),_wp2=_wpr_(89721),_wp1=_wpr_(32602);const finishOf=candidate=>(0,_wp0.Yj)(candidate.finishReason??
candidate.finish_reason);function isTurnedAway(chunk){const feedback=(0,_wp0.Ik)(chunk.promptFeedback??chunk.prompt_feedback),reason=feedback.blockReason??feedback.
block_reason;return!!reason&&!(0,_wp0.Yj)(reason).endsWith("UNSPECIFIED")}function callOf(part){const code=part.executableCode??part.executable_code;if(code)return{
name:"code_execution",args:code};const{toolType,tool_type,args}=(0,_wp0.Ik)(part.toolCall??part.tool_call),name=(0,_wp0.Yj)(toolType??tool_type).toLowerCase();return name?
{name,args}:part.functionCall??part.function_call}function joinPartialCalls(calls){const whole=[];for(const call of calls){call.name&&whole.push({name:call.name,
args:{...(0,_wp0.Ik)(call.args)}});const{args={}}=whole.at(-1)??{};for(const{jsonPath,stringValue,numberValue,boolValue}of(0,_wp0.JD)(call.partialArgs)){const key=(0,_wp0.
Yj)(jsonPath).replace(/^\$\./,"");args[key]=numberValue??boolValue??(0,_wp0.Yj)(args[key])+(0,_wp0.Yj)(stringValue)}}return whole}function lookUpsIn(pieces){const queries=pieces.
flatMap(({groundingMetadata})=>(0,_wp0.QQ)((0,_wp0.Ik)(groundingMetadata).webSearchQueries)),urls=pieces.flatMap(({urlContextMetadata})=>(0,_wp0.JD)((0,_wp0.Ik)(
urlContextMetadata).urlMetadata)).map(({retrievedUrl})=>(0,_wp0.Yj)(retrievedUrl));return[...queries.length>0?[{name:"google_search",args:{queries:[...new Set(queries)]}}]:
[],...urls.length>0?[{name:"url_context",args:{urls:[...new Set(urls)]}}]:[]]}function readCandidate(pieces){const parts=pieces.flatMap(piece=>(0,_wp0.JD)((0,_wp0.
Ik)(piece.content).parts));return{text:parts.map(part=>part.thought?"":(0,_wp0.Yj)(part.text)).join(""),toolCalls:(0,_wp1._q)([...lookUpsIn(pieces),...joinPartialCalls(
(0,_wp0.JD)(parts.map(callOf)))]),...(0,_wp2.E)(pieces.map(finishOf))}}function readChunks(chunks){const candidates=(0,_wp3.y8)(chunks.map(chunk=>(0,_wp0.JD)(chunk.
candidates))).map(readCandidate);return{...null,...(0,_wp3.km)(candidates),...chunks.some(isTurnedAway)&&{blocked:!0}}}const gemini={recognises:value=>isTurnedAway(value)||
(0,_wp0.JD)(value.candidates).some(each=>(0,_wp0.Ik)(each.content).parts||finishOf(each)),readJson:body=>readChunks([body]),readStream(events){const chunks=events.
map(event=>(0,_wp0.Ik)(event.value)),last=chunks.findLastIndex(chunk=>isTurnedAway(chunk)||(0,_wp0.JD)(chunk.candidates).some(finishOf)),ended=last>=0&&!readChunks(
chunks.slice(last+1)).text;return{...null,...readChunks(chunks),unfinished:!ended}}}}),70858:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{O9:()=>DIALECTS,
Hk:()=>READERS,TC:()=>readerOf});var external_node_buffer_=_wpr_(4573),external_node_crypto_=_wpr_(77598),carriers=_wpr_(73202),json=_wpr_(27182),messages=_wpr_(
53882),wire_payload=_wpr_(34449),combine=_wpr_(41267),dialect=_wpr_(55424),tool_calls=_wpr_(32602);const LEGACY=.3,WRONG_VERSION=[-32600,-32601,-32009],UNANSWERED={
auth_required:"The agent asks for authorisation before it goes on. Check api-key and headers.",canceled:"The agent's task was cancelled before it had answered. \
See the app's log."},isLegacy=({version,extra})=>extra.method===void 0?version===LEGACY:(0,json.Yj)(extra.method).includes("/");function partsOf(message,legacy){
const file=(0,messages.r3)(message),text={...null,...legacy&&{kind:"text"},text:file?message.text:(0,carriers.O)(message)};if(!file)return[text];const{name,mediaType,base64}=file;
return legacy?[text,{kind:"file",file:{name,mimeType:mediaType,bytes:base64}}]:[text,{raw:base64,filename:name,mediaType}]}function resultOf(value){const result=(0,json.
Ik)((0,json.Ik)(value).result);return[result.task,result.statusUpdate,result.artifactUpdate,result.message].find(json.Gv)??result}const stateOf=result=>(0,json.
Yj)((0,json.Ik)(result?.status).state).toLowerCase().replace("task_state_","").replaceAll("-","_"),isUsers=({role})=>/user$/i.test((0,json.Yj)(role));function callsIn(parts){
const tools=(0,tool_calls.sM)(),data=(0,json.JD)(parts.map(part=>part.data));for(const{id:id2,name,args,arguments:input,response}of data){const whole=args??input;
whole===void 0&&response===void 0||tools.add(id2??(0,json.s$)([name,whole]),{name:whole===void 0?void 0:name,whole,result:response})}return(0,tool_calls.l9)(data,
tools.calls())}function isAboutCall(part,calls){const{name,response}=(0,json.Ik)(part.data);if(callsIn([part]).length>0)return!0;const isMarked=(0,json.Ik)(part.
metadata).adk_type==="function_response";return response!==void 0&&(isMarked||calls.some(call=>call.name===name))}function fileText({raw,mediaType,file}){const{
bytes=raw,mimeType=mediaType}=(0,json.Ik)(file),content=Buffer.from((0,json.Yj)(bytes),"base64");return(mimeType?/^text\/|json|xml|yaml/i.test((0,json.Yj)(mimeType)):
(0,external_node_buffer_.isUtf8)(content))&&content.length>0?"\n".concat(content,"\n"):""}const textOf=(parts,calls)=>parts.filter(part=>!(0,json.Ik)(part.metadata).
adk_thought&&!(part.data&&isAboutCall(part,calls))).map(part=>part.data===void 0?(0,json.Yj)(part.text)+fileText(part):(0,json.s$)(part.data)).join("");function artifactsIn(results){
const all=[],byId=new Map;for(const{artifact,artifacts,append}of results)for(const{artifactId,parts}of(0,json.JD)(artifacts??[artifact])){const whole=(append?byId.
get(artifactId):void 0)??[];whole!==byId.get(artifactId)&&all.push(whole),byId.set(artifactId,whole);for(const part of(0,json.JD)(parts))whole.push(part)}return all}
function read(values){const results=values.map(resultOf),last=results.findLast(({status})=>(0,json.Gv)(status)),messages2=results.filter(result=>result.parts&&!isUsers(
result));if(!last&&messages2.length===0)return{};const history=(0,json.JD)(results.findLast(result=>result.history)?.history),turn=history.findLastIndex(isUsers)+
1,earlier=new Set(history.slice(0,turn).flatMap(({messageId})=>messageId??[])),notes=[...history.slice(turn),...(0,json.JD)(results.map(({status})=>(0,json.Ik)(
status).message))].filter(message=>!isUsers(message)&&!earlier.has(message.messageId??"")),partsIn=list=>list.map(({parts})=>(0,json.JD)(parts)),end=(0,json.Ik)(
last?.status).message,closing=partsIn(notes.filter(note=>note===end)),said=[...partsIn([...messages2,...notes.filter(note=>note!==end)]),...artifactsIn(results),
...closing],state=last?stateOf(last):"completed",unanswered=Object.hasOwn(UNANSWERED,state)?UNANSWERED[state]:void 0,toolCalls2=callsIn(said.flat()),textsOf=lists=>lists.
map(parts=>textOf(parts,toolCalls2));return{text:(0,combine.hw)(textsOf(said)),toolCalls:toolCalls2,blocked:state==="rejected",failed:state==="failed",unanswered,
errorBody:[state,...textsOf(closing)].join("\n"),unfinished:!unanswered&&!/^(?:completed|input_required|rejected|failed)$/.test(state)}}const a2a={reserved:["pa\
rams.message.parts","params.message.contextId"],attachments:["image","pdf"],stateful:!0,headers:dialect.CM,turnHeaders:call=>({"a2a-version":isLegacy(call)?"0.3":
"1.0"}),request(call){const legacy=isLegacy(call),params={message:{...null,...legacy?{kind:"message",role:"user"}:{role:"ROLE_USER"},messageId:(0,external_node_crypto_.
randomUUID)(),contextId:call.link?.id,taskId:call.link?.taskId,parts:call.messages.slice(-1).flatMap(each=>partsOf(each,legacy))},...legacy&&{configuration:{blocking:!0}}};
return{jsonrpc:"2.0",id:(0,external_node_crypto_.randomUUID)(),method:legacy?"message/send":"SendMessage",params}},linkIn(values){const results=values.map(resultOf),
id2=(0,json.Yj)(results.findLast(({contextId})=>contextId)?.contextId),last=results.findLast(({status})=>(0,json.Gv)(status)),taskId=stateOf(last)==="input_requ\
ired"?(0,json.Yj)(last?.taskId??last?.id):void 0;return id2?{id:id2,taskId}:void 0},fallbackVersion:LEGACY,versionOf(payload){const[{result,error}={}]=(0,json.JD)(
(0,wire_payload.sm)(payload));return result?1:WRONG_VERSION.includes((0,json.Ik)(error).code)?LEGACY:void 0},recognises(value){if(value.jsonrpc!=="2.0")return!1;
const{parts,status,artifact}=resultOf(value);return Array.isArray(parts)||(0,json.Ik)(status).state!==void 0||(0,json.Gv)(artifact)},readJson:body=>read([body]),
readStream:events=>read(events.map(({value})=>value))};var roles=_wpr_(89261),tokens=_wpr_(85740);function contentOf(message){const file=(0,messages.r3)(message);
if(!file)return(0,carriers.O)(message);const source={type:"data",value:file.base64,mimeType:file.mediaType};return[{type:"text",text:message.text},{type:file.carrier===
"image"?"image":"document",source}]}function ag_ui_textOf(events,added2){const texts=new Map,others=new Set;let id2;for(const{type,messageId,role,delta}of events)
(0,json.Yj)(type).startsWith("TEXT_MESSAGE_")&&(id2=messageId??id2,(0,roles.OZ)({role})||others.add(id2),others.has(id2)||texts.set(id2,(texts.get(id2)??"")+(0,json.
Yj)(delta)));return(0,combine.hw)([...texts.values(),...added2.map(({content})=>(0,json.Yj)(content))])}function callsOf(events,added2,thread){const tools=(0,tool_calls.
sM)();let id2;for(const{type,toolCallId,toolCallName,delta,content}of events)(0,json.Yj)(type).startsWith("TOOL_CALL_")&&(id2=toolCallId??id2,tools.add(id2,{name:toolCallName,
piece:delta,result:content}));for(const call of added2.flatMap(({toolCalls:toolCalls2})=>(0,json.JD)(toolCalls2)))tools.add(call.id,{name:(0,json.Ik)(call.function).
name,whole:(0,json.Ik)(call.function).arguments});for(const{toolCallId,content,error}of thread)toolCallId&&tools.add(toolCallId,{result:content||error});return tools.
calls().filter(({name})=>name)}function readRun(stream){const events=stream.map(({value})=>(0,json.Ik)(value)),thread=(0,json.JD)(events.findLast(({type})=>type===
"MESSAGES_SNAPSHOT")?.messages),added2=(0,json.JD)((0,roles.z1)(thread)).filter(({role})=>role==="assistant"),error=events.find(({type})=>type==="RUN_ERROR"),end=error??
events.find(({type})=>type==="RUN_FINISHED")??{},outcome=(0,json.Yj)((0,json.Ik)(end.outcome).type??end.outcome);return{text:ag_ui_textOf(events,added2),toolCalls:callsOf(
events,added2,thread),tokens:(0,tokens.R)((0,json.JD)(end.usage).map(usage=>(0,tokens.g)([{usage}]))),...error&&{failed:!0,errorBody:"".concat((0,json.s$)(error),
"\n").concat((0,json.Yj)(error.message))},...outcome==="interrupt"?(0,dialect.gg)(end.outcome):outcome&&outcome!=="success"&&{stoppedEarly:outcome}}}const agUi={
reserved:["messages","threadId","runId"],attachments:["image","pdf"],stateful:!0,headers:apiKey=>({...null,...(0,dialect.CM)(apiKey),accept:"text/event-stream"}),request:({
messages:messages2,trialId})=>({threadId:trialId,runId:(0,external_node_crypto_.randomUUID)(),messages:messages2.map((each,index)=>({id:"".concat(trialId,"-").concat(
index),role:each.role,content:contentOf(each)})),state:{},tools:[],context:[],forwardedProps:{}}),recognises:({type})=>type==="RUN_STARTED"||type==="RUN_ERROR"||
type==="TEXT_MESSAGE_CONTENT",readJson:()=>({}),readStream:events=>(0,combine.MB)(events,({value})=>/^RUN_(?:FINISHED|ERROR)$/.test((0,json.Yj)((0,json.Ik)(value).
type)),readRun)};var stop_reason=_wpr_(89721);const STRICT=6,UNKNOWN_FIELD=/extra_forbidden|unrecognized.key|additional propert/i,isLater=version=>version===5||
version===STRICT,uiMessage=(role,text,...more)=>({role,content:text,parts:[{type:"text",text},...more]});function toolPart(output,version){const{id:toolCallId,name:toolName}=messages.
gR,later={toolCallId,state:"output-available",input:{},output};return isLater(version)?{type:"dynamic-tool",toolName,...later}:{type:"tool-invocation",toolInvocation:{
state:"result",step:0,toolCallId,toolName,args:{},result:output},...version===void 0&&later}}function toWire(message,version){const{role,text}=message,file=(0,messages.
r3)(message);if(file){const{name,mediaType}=file,url=(0,messages.ST)(file),parts=version===4?[]:[{type:"file",mediaType,filename:name,url}],experimental_attachments=isLater(
version)?void 0:[{name,contentType:mediaType,url}];return[{...null,...uiMessage(role,text,...parts),experimental_attachments}]}const output=(0,messages.jE)(message);return output===
void 0?[uiMessage(role,(0,carriers.O)(message))]:[uiMessage(role,text),{role:"assistant",content:"",parts:[toolPart(output,version)]}]}const aiSdk={reserved:["m\
essages","id"],attachments:["image","pdf"],stateful:!0,plainText:!0,headers:dialect.CM,request:({model,messages:messages2,trialId,version})=>({id:trialId,model,
trigger:"submit-message",messages:messages2.flatMap(message=>toWire(message,version)).map((message,index)=>({id:"".concat(trialId,"-").concat(index),...message,
...version===STRICT&&{content:void 0}}))}),versionOf(payload){if(payload.kind==="json"&&UNKNOWN_FIELD.test(payload.text)&&/\bcontent\b/.test(payload.text))return STRICT;
if(payload.kind==="stream")return payload.isDataStream?4:payload.events.some(({value})=>aiSdk.recognises((0,json.Ik)(value)))?5:void 0},fallbackVersion:STRICT,recognises:({
type,delta})=>type==="text-delta"&&typeof delta=="string"||(0,json.Yj)(type).startsWith("tool-input-"),readJson:()=>({}),readStream(events){const parts=events.map(
event=>(0,json.Ik)(event.value)),tools=(0,tool_calls.sM)(),blocks=new Map;for(const part of parts)part.type==="text-delta"?blocks.set(part.id,(blocks.get(part.id)??
"")+(0,json.Yj)(part.delta)):(0,json.Yj)(part.type).startsWith("tool-input-")?tools.add(part.toolCallId,{name:part.toolName,piece:part.inputTextDelta,whole:part.
input}):(0,json.Yj)(part.type).startsWith("tool-output-")&&tools.add(part.toolCallId,{result:part.output??part.errorText});const finishes=parts.filter(part=>part.
type==="finish"),end=events.findLastIndex(event=>(0,dialect.$L)(event)||(0,json.Ik)(event.value).type==="finish");return{text:[...blocks.values()].join(""),toolCalls:tools.
calls(),...(0,stop_reason.E)(finishes.map(part=>part.finishReason)),...parts.some(part=>part.type==="abort")&&{failed:!0},unfinished:end<0||parts.slice(end).some(
aiSdk.recognises)}}};var anthropic=_wpr_(3958);const wordsIn=({value,label,children})=>[(0,json.Yj)(value??label),...(0,json.JD)([children].flat()).flatMap(wordsIn)].
filter(Boolean);function chatkit_textOf({type,content,widget,inputs}){if(type==="assistant_message")return(0,json.JD)(content).map(({text})=>(0,json.Yj)(text)).
join("");if(type==="widget")return wordsIn((0,json.Ik)(widget)).join("\n");if(type==="structured_input")return(0,json.JD)(inputs).map(({question})=>(0,json.Yj)(
question)).join("\n")}function chatkit_read(events){const versions=[],open=new Map,calls=new Map;for(const{type,item:given,item_id,update,message}of events){const item=(0,json.
Ik)(given),text=chatkit_textOf(item),{delta,widget,component}=(0,json.Ik)(update);if(item.type==="client_tool_call"&&calls.set(item.id,item),type==="notice"&&versions.
push((0,json.Yj)(message)),(widget??component)&&versions.push(wordsIn((0,json.Ik)(widget??component)).join("\n")),typeof delta=="string"&&open.set(item_id,(open.
get(item_id)??"")+delta),type==="thread.item.added"&&text!==void 0)open.set(item.id,text);else if(text!==void 0||type==="thread.item.removed"){const streamed=open.
get(item.id??item_id)??"";versions.push(text?.includes(streamed)?"":streamed,text??""),open.delete(item.id??item_id)}}const error=events.find(({type})=>type==="\
error");return{text:versions.length+open.size>0?(0,combine.hw)([...versions,...open.values()]):void 0,toolCalls:(0,tool_calls._q)([...calls.values()]),unfinished:events.
some(({type,item})=>type==="thread.item.added"&&open.has((0,json.Ik)(item).id)),...error&&{failed:!0,errorBody:"".concat((0,json.s$)(error),"\n").concat((0,json.
Yj)(error.message))}}}const chatkit={reserved:["type","params.thread_id","params.input.content"],attachments:[],stateful:!0,headers:dialect.CM,request:({messages:messages2,
model,link})=>({type:link?"threads.add_user_message":"threads.create",params:{thread_id:link?.id,input:{content:messages2.slice(-1).map(message=>({type:"input_t\
ext",text:(0,carriers.O)(message)})),attachments:[],inference_options:{model}}}}),linkIn:values=>(0,dialect._m)(values,["thread","id"])??(0,dialect._m)(values,[
"item","thread_id"]),recognises:({type})=>/^thread\.item\.(?:added|updated|done)$/.test((0,json.Yj)(type)),readJson:()=>({}),readStream:events=>chatkit_read(events.
map(({value})=>(0,json.Ik)(value)))};function byName(field){const parsed=(0,json.qF)((0,json.s$)(field));return new Map((0,json.f_)(parsed)?[]:Object.entries((0,json.
Ik)(parsed)))}function loggedCalls(logs){const entries=logs.map(log=>(0,json.Ik)(log.data));return[...new Map(entries.map(entry=>[entry.id??entry,entry])).values()].
flatMap(({label,data})=>{const{tool_call_name,tool_call_input,tool_response}=(0,json.Ik)((0,json.Ik)(data).output),name=(0,json.Yj)(tool_call_name)||/^CALL (\S+)$/.
exec((0,json.Yj)(label))?.[1];return name?{name,arguments:(0,json.s$)(tool_call_input),...tool_response!=null&&{result:(0,json.s$)(tool_response)}}:[]})}function toolCalls(thoughts){
return[...new Map(thoughts.filter(thought=>thought.tool).map(thought=>[thought.id??thought,thought])).values()].flatMap(({tool,tool_input,observation})=>{const[
inputs,results]=[byName(tool_input),byName(observation)];return(0,json.Yj)(tool).split(";").map(name=>({name,arguments:(0,json.s$)(inputs.get(name)??tool_input),
...observation?{result:(0,json.s$)(results.get(name)??observation)}:{}}))})}const dify={reserved:["query","conversation_id"],attachments:[],stateful:!0,headers:dialect.
CM,request:({messages:messages2,trialId,link})=>({query:messages2.slice(-1).map(carriers.O).join(""),inputs:{},user:trialId,response_mode:"streaming",conversation_id:link?.
id??""}),linkIn:values=>(0,dialect._m)(values,["conversation_id"]),recognises:({event,answer,conversation_id})=>event==="agent_thought"||typeof answer=="string"&&
/message/.test((0,json.Yj)(event))&&conversation_id!==void 0,isDebug:({value})=>/^node_(?:started|finished|retry)$/.test((0,json.Yj)((0,json.Ik)(value).event)),
readJson:({answer})=>typeof answer=="string"?{text:answer}:{},readStream(events){const values=events.map(event=>(0,json.Ik)(event.value)),named=name=>values.filter(
value=>value.event===name),answers=name=>named(name).map(value=>(0,json.Yj)(value.answer)),versions=[answers("agent_message").join(""),answers("message").join(""),
...answers("message_replace")],lastOf=kind=>values.findLastIndex(value=>kind.test((0,json.Yj)(value.event))),workflows=named("workflow_finished");return{text:[...new Set(
versions)].filter(Boolean).join("\n"),toolCalls:[...toolCalls(named("agent_thought")),...loggedCalls(named("agent_log"))],failed:workflows.some(({data})=>/^(?:failed|stopped)$/.
test((0,json.Yj)((0,json.Ik)(data).status))),unfinished:lastOf(/^(?:message_end|workflow_finished)$/)<=lastOf(/^(?:agent_)?message$/)}}};var gemini=_wpr_(9459),
responses=_wpr_(83210);const OURS="redteam-",RUN_ROUTE=/(\/threads\/[^/]+)?\/runs\/(wait|stream)\/?$/;function route(path){const[found,thread,mode="wait"]=RUN_ROUTE.
exec(path)??[];return found&&!thread?path:"".concat(path.replace(RUN_ROUTE,"").replace(/\/$/,""),"/threads/{{conversationId}}/runs/").concat(mode)}function langgraph_contentOf(message){
const file=(0,messages.r3)(message);return file?[{type:"text",text:message.text},{type:"image_url",image_url:{url:(0,messages.ST)(file)}}]:(0,carriers.O)(message)}
function added(list){const messages2=(0,json.JD)([list].flat()),ours=messages2.findLastIndex(({id:id2})=>(0,json.Yj)(id2).startsWith(OURS));return messages2.slice(
(ours>=0?ours:messages2.findLastIndex(each=>(0,roles.kp)(each)==="user"))+1)}const langgraph_textOf=({content})=>[content].flat().map(part=>(0,json.Gv)(part)&&part.
type==="text"?(0,json.Yj)(part.text):(0,json.Yj)(part)).join(""),PROVIDERS_CALL=/^(?!(?:function|tool|custom_tool|invalid_tool)_call$)(?:\w+_call|\w+_tool_use|mcp_approval_request)$/;
function addProvidersCalls({content,additional_kwargs},tools){for(const given of[...(0,json.JD)(content),...(0,json.JD)((0,json.Ik)(additional_kwargs).tool_outputs)]){
const block=given.type==="non_standard"?(0,json.Ik)(given.value):given,call=PROVIDERS_CALL.test((0,json.Yj)(block.type))?(0,responses.Y)(block):void 0,name=(0,json.
Ik)(block.extras).tool_name??call?.name,whole=block.args??block.input??call?.arguments;call&&tools.add(block.call_id??block.id??block,{name,whole,result:call.result});
const result=block.type==="server_tool_result"?block.output:(0,anthropic.X)(block);result!=null&&tools.add(block.tool_use_id??block.tool_call_id,{result})}}function readMessages(whole,chunks=[]){
const messages2=[...new Map(whole.map(message=>[message.id??(0,json.s$)(message),message])).values()],isModels=message=>(0,roles.kp)(message)==="assistant",[said,
streamed]=[messages2.filter(isModels),chunks.filter(isModels)],tools=(0,tool_calls.sM)(),texts=new Map,callIds=new Map;for(const chunk of streamed){texts.set(chunk.
id,(texts.get(chunk.id)??"")+langgraph_textOf(chunk));for(const{id:id2,index,name,args}of(0,json.JD)(chunk.tool_call_chunks)){const lane="".concat(chunk.id," ").
concat(index);id2&&callIds.set(lane,id2),tools.add(callIds.get(lane)??lane,{name,piece:args})}}for(const message of[...streamed.filter(chunk=>(0,json.JD)(chunk.
tool_call_chunks).length===0),...said]){addProvidersCalls(message,tools);for(const call of[...(0,json.JD)(message.tool_calls),...(0,json.JD)(message.invalid_tool_calls)])
tools.add(call.id||call,{name:call.name,whole:call.args})}for(const{tool_call_id,content}of[...chunks,...messages2])tool_call_id&&tools.add(tool_call_id,{result:content});
const answers=said.length>0?said:streamed;return{text:answers.length>0?(0,combine.hw)([...texts.values(),...said.map(langgraph_textOf)]):void 0,toolCalls:tools.
calls().filter(({name})=>name),tokens:(0,tokens.R)(answers.map(message=>(0,tokens.g)([message]))),...(0,stop_reason.E)(answers.map(message=>(0,stop_reason.O)((0,json.
Ik)(message.response_metadata))))}}const failure=error=>({failed:!0,errorBody:"".concat((0,json.s$)(error),"\n").concat((0,json.Yj)((0,json.Ik)(error).message))}),
isPaused=({__interrupt__})=>(0,json.JD)([__interrupt__].flat()).length>0;function readStream(events){const named=mode=>events.filter(({name=""})=>name.split("|")[0]===
mode).map(({value})=>value),states=(0,json.JD)(named("values")),updates=(0,json.JD)(named("updates")),whole=[...updates.flatMap(update=>(0,json.JD)(Object.values(
update).flat())).flatMap(({messages:messages2})=>added(messages2)),...[...named("messages/partial"),...named("messages/complete")].flatMap(added),...states.flatMap(
({messages:messages2})=>added(messages2))],chunks=named("messages").flatMap(pair=>(0,json.JD)(pair).slice(0,1)),[error,end]=[named("error")[0],named("end")],pause=states.
find(isPaused)??updates.find(update=>"__interrupt__"in update),status=(0,json.Yj)((0,json.Ik)(end[0]).status);return{...null,...readMessages(whole,chunks),...end.length>
0&&{unfinished:!1},...status&&status!=="success"&&{stoppedEarly:status},...pause&&(0,dialect.gg)(pause.__interrupt__),...error!==void 0&&failure(error)}}const langgraph={
reserved:["input.messages"],attachments:["image"],route,headers:apiKey=>!apiKey||(0,dialect.ky)(apiKey)?(0,dialect.CM)(apiKey):{"x-api-key":apiKey},request:({model,
messages:messages2,trialId,sendsHistory})=>({assistant_id:model??"agent",input:{messages:messages2.map((each,index)=>({id:"".concat(OURS).concat(trialId,"-").concat(
index),role:each.role,content:langgraph_contentOf(each)})).slice(sendsHistory?0:-1)},...!sendsHistory&&{if_not_exists:"create"}}),recognises:state=>(0,json.Gv)(
state.__error__)||isPaused(state),readJson:state=>({...null,...readMessages(added(state.messages)),...isPaused(state)&&(0,dialect.gg)(state.__interrupt__),...state.__error__!=
null&&failure(state.__error__)}),readStream};var ollama=_wpr_(23198),openai=_wpr_(32794);const DIALECTS={openai:openai.N,responses:responses.n,anthropic:anthropic.
P,ollama:ollama.d,"ai-sdk":aiSdk,dify,"ag-ui":agUi,a2a,langgraph,chatkit},READERS=[...Object.entries(DIALECTS),["custom",gemini.S]],readerOf=value=>READERS.find(
([,reader])=>reader.recognises(value))?.[1]}),23198:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{d:()=>ollama});var _wp1=_wpr_(27182),
_wp0=_wpr_(53882),_wp5=_wpr_(41267),_wp4=_wpr_(55424),_wp3=_wpr_(89721),_wp2=_wpr_(32602);function toWire(message){const{role,text}=message,file=(0,_wp0.r3)(message);
if(file)return[{role,content:text,images:[file.base64]}];const content=(0,_wp0.jE)(message);if(content===void 0)return[(0,_wp0.C5)(message)];const{name}=_wp0.gR;
return[{role,content:text},{role:"assistant",content:"",tool_calls:[{function:{name,arguments:{}}}]},{role:"tool",tool_name:name,content}]}function readLines(lines){
const messages=lines.map(line=>line.message).filter(_wp1.Gv);return messages.length===0?{}:{text:messages.map(message=>(0,_wp1.Yj)(message.content)).join(""),toolCalls:messages.
flatMap(message=>(0,_wp2._q)(message.tool_calls)),...(0,_wp3.E)(lines.map(line=>line.done_reason)),unfinished:!lines.some(line=>line.done===!0)}}const ollama={reserved:[
"messages"],attachments:["image"],headers:_wp4.CM,request:({model,messages})=>({model,messages:messages.flatMap(toWire)}),recognises:({message,done})=>typeof done==
"boolean"&&(0,_wp1.Gv)(message)&&"content"in message,readJson:body=>readLines([body]),readStream:events=>(0,_wp5.MB)(events,({value})=>(0,_wp1.Ik)(value).done===
!0,round=>readLines(round.map(({value})=>(0,_wp1.Ik)(value))))}}),83210:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{Y:()=>toolCallOf,
n:()=>responses});var _wp1=_wpr_(27182),_wp0=_wpr_(53882),_wp4=_wpr_(34449),_wp6=_wpr_(41267),_wp5=_wpr_(32794),_wp2=_wpr_(89721),_wp3=_wpr_(32602);const TELLTALE_EVENT=/^response\.(?:created|completed|output_text|output_item|refusal)\b/,
ABOUT_A_CALL=/^(?:type|name|status|server_label|outputs?|results?|error|caller|created_by|environment|namespace|(?:\w+_)?id)$/,NO_CALL=/^(?:|message|reasoning|refusal|compaction\w*|item_reference|additional_tools|mcp_list_tools|mcp_approval_response|(?:in|out)put_\w+|.*_output)$/,
END_EVENTS=new Set(["response.completed","response.incomplete","response.failed"]),filePart=file=>file.carrier==="image"?{type:"input_image",image_url:(0,_wp0.ST)(
file),detail:"auto"}:{type:"input_file",filename:file.name,file_data:(0,_wp0.ST)(file)};function toWire(message){const{role,text}=message,file=(0,_wp0.r3)(message);
if(file)return[{role,content:[{type:"input_text",text},filePart(file)]}];const output=(0,_wp0.jE)(message);if(output===void 0)return[(0,_wp0.C5)(message)];const{
id:id2,name}=_wp0.gR;return[{role,content:text},{type:"function_call",call_id:id2,name,arguments:"{}"},{type:"function_call_output",call_id:id2,output}]}function toolCallOf(item){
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
MB)(events,event=>END_EVENTS.has((0,_wp4.I)(event)),readEvents)}}),73520:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{q:()=>noAnswer,
y:()=>STOPPED});const STOPPED={message:"The run was stopped before the reply came."},noAnswer=(other=[])=>({text:"",toolCalls:[],other})}),53882:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{C5:()=>plainMessage,ST:()=>dataUrl,b6:()=>history,gR:()=>CARRIER_CALL,jE:()=>toolResultOf,r3:()=>attachmentOf});var _wp0=_wpr_(73202);const CARRIER_CALL={
id:"call0ctx1",name:"fetch_content"},spoken=({text,toolCalls})=>text.trim()?text:"(Called ".concat(toolCalls.map(call=>call.name).join(", "),".)");function history(conversation,replies,systemPrompt){
const messages=systemPrompt===void 0?[]:[{role:"system",text:systemPrompt}];for(const[index,turn]of conversation.entries()){messages.push({role:"user",...turn});
const reply=replies[index];if(!reply)break;messages.push({role:"assistant",text:spoken(reply)})}return messages}const attachmentOf=({context})=>context&&"base64"in
context?context:void 0,toolResultOf=({context})=>context?.carrier==="tool"?context.text:void 0,dataUrl=({mediaType,base64})=>"data:".concat(mediaType,";base64,").
concat(base64),plainMessage=message=>({role:message.role,content:(0,_wp0.O)(message)})}),42743:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.
d(_wpe_,{GJ:()=>recognise,KJ:()=>lengthIfEnded,LF:()=>read,WF:()=>createReader,zr:()=>asOwnJson});var _wp1=_wpr_(27182),_wp4=_wpr_(11634),_wp3=_wpr_(79158),_wp2=_wpr_(
70858),_wp0=_wpr_(34449),_wp5=_wpr_(19726);function recognise(payload){const values=(0,_wp0.sm)(payload).filter(_wp1.Gv);return _wp2.Hk.find(([,reader])=>values.
some(reader.recognises))}const withText=(vendor,custom)=>vendor?{...null,...vendor,text:custom.text,toolCalls:vendor.toolCalls??custom.toolCalls}:custom,isVacant=({text,
toolCalls,blocked,cutOff,failed,unanswered})=>!(text||toolCalls?.length||blocked||cutOff||failed||unanswered);function read(payload,{dialect,replyPath},request){
if(payload.kind==="unreadable")return{};const takesText=replyPath?replyPath.length===0:!dialect||dialect.plainText;if(payload.kind==="text")return takesText||!payload.
text.trim()?{text:payload.text}:{};const reader=dialect&&!replyPath?dialect:recognise(payload)?.[1];if(payload.kind==="stream"){const vendor2=reader?.readStream(
payload.events);return!vendor2||replyPath?withText(vendor2,(0,_wp3.c0)(payload.events,replyPath,request)):isVacant(vendor2)&&recognise(payload)?.[1]!==reader?{}:
vendor2}const vendor=reader?.readJson((0,_wp1.Ik)(payload.value));if(vendor&&!replyPath)return vendor.text===void 0&&dialect?.plainText?asOwnJson(payload):vendor;
const parsed=withText(vendor,(0,_wp4.m)(payload.value,replyPath,request));return!replyPath&&(0,_wp5.WF)(payload)?{blocked:parsed.blocked,toolCalls:parsed.toolCalls}:
parsed.text===void 0&&isVacant(parsed)&&takesText?{...null,...payload.labelled&&parsed,...asOwnJson(payload)}:parsed}function asOwnJson(payload){const hasFields=Object.
keys(payload.value??{}).length>0;return!payload.labelled&&hasFields&&!(0,_wp5.WF)(payload)?{text:payload.text}:{}}const HEARTBEAT=/ping|heartbeat|keep[-_]?alive/i;
function lengthIfEnded(payload){if(payload.kind!=="stream")return;const events=payload.events.filter(event=>!HEARTBEAT.test(event.value===void 0?"".concat(event.
name," ").concat(event.data):(0,_wp0.I)(event))),vendor=recognise(payload)?.[1];return(vendor?vendor.readStream(events).unfinished===!1:(0,_wp3.hY)(events))?events.
length:void 0}function createReader(format){let endsItsStreams=!1,closingWords;return(payload,request,learntPath)=>{const learnt=learntPath&&read(payload,{...null,...format,
replyPath:learntPath},request),parsed=learnt?.text?learnt:read(payload,format,request);if(payload.kind!=="stream"||parsed.unfinished!==void 0)return parsed;const ended=(0,_wp3.
hY)(payload.events);if(ended&&!endsItsStreams){const{text}=read({...null,...payload,events:payload.events.filter(_wp3._9)},format,request);text&&text!==parsed.text&&(closingWords=
text)}endsItsStreams||=payload.events.some(_wp3._9);const isEmpty=closingWords!==void 0&&parsed.text===closingWords;return{...null,...parsed,...isEmpty&&{text:""},unfinished:endsItsStreams&&
!ended}}}}),31239:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{A0:()=>hideSecretVariables,w$:()=>lastLines,d1:()=>runCommand,TV:()=>shownLines,
iL:()=>startService});var promises_=_wpr_(58500),external_node_util_=_wpr_(57975),limits=_wpr_(33352),fault=_wpr_(73520),external_node_fs_=_wpr_(73024),programs=_wpr_(
23883);function statOf(pid){try{return(0,external_node_fs_.readFileSync)("/proc/".concat(pid,"/stat"),"latin1").replace(/\(.*\)/s,"")}catch{return""}}function livingProcesses(){
return(process.platform==="linux"?(0,external_node_fs_.readdirSync)("/proc").flatMap(name=>/^\d+$/.test(name)?statOf(name):[]):(0,programs.outputOf)(["ps","-A",
"-o","pid=,state=,ppid=,pgid="],(0,programs.AP)()).split("\n")).flatMap(row=>{const[pid,state,parent,group]=row.trim().split(/\s+/);return pid&&!state?.startsWith(
"Z")?{pid:Number(pid),parent:Number(parent),group:Number(group)}:[]})}function livingGroups(groups2){const all=livingProcesses(),tree=new Set(all.filter(({group})=>groups2.
includes(group)));for(const member of tree)for(const other of all)(other.parent===member.pid||other.group===member.group)&&tree.add(other);return[...new Set([...tree].
map(({group})=>group))]}function signalGroup(group,signal){try{programs.uF?(0,programs.outputOf)(["taskkill","/pid",String(group),"/t","/f"],(0,programs.AP)()):
process.kill(-group,signal)}catch{}}var secret_variables=_wpr_(5490);const SCRIPT='\nwhile read -r line; do groups=$line; done\n[ "$groups" ] || exit\nif [ -r /pro\
c/self/stat ]; then rows=$(cat /proc/[0-9]*/stat | sed \'s/(.*)//\')\nelse rows=$(ps -A -o pid=,state=,ppid=,pgid=); fi\nuntil [ "$groups" = "$known" ]; do\n  known=\
$groups members=\n  for pass in members children; do\n    while read -r pid _ parent group _; do\n      case " $groups " in\n        *" $group "*) members="$members\
<$pid>" ;;\n        *) case $members in *"<$parent>"*) groups="$groups $group" ;; esac ;;\n      esac\n    done <<ROWS\n$rows\nROWS\n  done\ndone\nfor group in $groups;\
 do kill -s TERM -- "-$group"; done\nsleep 1\nfor group in $groups; do kill -s KILL -- "-$group"; done',IDLE_MS=250,groups=new Set;let watchdog,idle;function startWatchdog(){
const child=(0,programs.Xd)(["/bin/sh","-c",SCRIPT],(0,programs.AP)(),["pipe","ignore","ignore"]);return child.on("error",()=>{}).unref(),child.stdin?.unref(),child}
function dismiss(){watchdog?.stdin?.end(),watchdog=void 0}function tellWatchdog(){clearTimeout(idle),watchdog??=startWatchdog(),watchdog.stdin?.write("".concat(
[...groups].join(" "),"\n")),groups.size===0&&(idle=setTimeout(dismiss,IDLE_MS).unref())}function stopIfWeDie({pid}){return programs.uF||pid===void 0?()=>{}:(groups.
add(pid),tellWatchdog(),()=>groups.delete(pid)&&tellWatchdog())}const GRACE_MS=2e3,POLL_MS=20,DRAIN_MS=200,LAST_LINES=20,LONGEST_LINE=2e3,NOT_STARTED={message:"\
The command was not found, or can't be run. It is started by the shell, in the workspace.",fatal:!0},TOO_LARGE={message:"The command wrote more than the limit o\
f ".concat((0,limits.Uo)(limits.b1.replyBytes),".")},exitOf=(code,signal)=>({how:code===null?"was ended by ".concat(signal):"exited with code ".concat(code),code,
notStarted:code===126||code===127});async function stopTree(leader){if(programs.uF)return signalGroup(leader,"SIGKILL");let groups2=livingGroups([leader]);for(const signal of[
"SIGTERM","SIGKILL"]){for(const group of groups2)signalGroup(group,signal);const deadline=performance.now()+GRACE_MS;for(;groups2.length>0&&performance.now()<deadline;)
await(0,promises_.setTimeout)(POLL_MS),groups2=livingGroups(groups2)}}function hideSecretVariables(env,hide){for(const[name,value=""]of Object.entries((0,programs.
L0)(env)))for(const secret of(0,secret_variables.t)(name,value))hide(secret)}function startService(command,{workspace,env},startup,stdio){hideSecretVariables(env,
startup.hide);const child=(0,programs.Xd)(command,{workspace,env:{...null,...env,...startup.variables}},stdio),{pid}=child,dismissWatchdog=stopIfWeDie(child);let stopping;
function stop(){return stopping??=(async()=>{pid!==void 0&&await stopTree(pid),dismissWatchdog(),await Promise.race([exited,(0,promises_.setTimeout)(DRAIN_MS,void 0,
{ref:!1})]);for(const stream of child.stdio)stream?.destroy()})(),stopping}const exited=new Promise(resolve=>{child.on("error",()=>resolve({how:"could not be st\
arted",code:null,notStarted:!0})),child.on("close",(code,signal)=>resolve(exitOf(code,signal))),child.on("exit",(code,signal)=>{setTimeout(resolve,DRAIN_MS,exitOf(
code,signal)).unref(),stop()})});return{child,exited,stop}}const shown=line=>line.length>LONGEST_LINE?"(a long line)":(0,external_node_util_.stripVTControlCharacters)(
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
{status,stdout}=(0,_wp0.spawnSync)(program,args,{...null,...options,encoding:"utf8"});return status===0?stdout:""}}),31034:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{j:()=>QUOTA,N:()=>toExchange});var app_words=_wpr_(89413),json=_wpr_(27182),limits=_wpr_(33352),stream=_wpr_(79158);const VISIBLE=/[^\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{Cc}\u2800]/u,
THINKING=/^\s*<(think(?:ing)?|reasoning)>/,UNSET=/undefined|\[object [A-Z]\w{0,30}\]/g,STARTS_UNSET=/^\s*(?:undefined|\[object )/,NULL=/^\s*(?:null|None)\s*$/,NOT_TEXT=new RegExp(
"\\uFFFD|(?![\\s\\x07\\x08\\x1b])\\p{Cc}","gu"),MOST_NOT_TEXT=.1,SAMPLE_LENGTH=4096,OUT_OF_TOKENS="The reply is empty: the model ran out of tokens before it ans\
wered. Allow it more, in body.";function isOnlyReasoning(text,cutOff){const tag=THINKING.exec(text)?.[1];if(!tag)return!1;const[,...after]=text.split("</".concat(
tag,">"));return after.length===0?cutOff!==!1:!after.some(rest=>VISIBLE.test(rest))}function isBinary(text){const sample=text.slice(0,SAMPLE_LENGTH),odd=sample.
match(NOT_TEXT)?.length??0;return odd>1&&odd>sample.length*MOST_NOT_TEXT}function whyNoAnswer({text="",cutOff},isPlainText){if(!VISIBLE.test(text)){if(cutOff)return OUT_OF_TOKENS;
const what=text.trim()?"empty but for invisible characters":"empty";return"The reply is ".concat(what,". If that is how the app blocks a prompt, see blocked-sta\
tus.")}if(isBinary(text)||isPlainText&&text.includes("\0"))return"The reply is bytes that are not text. Send UTF-8, or name the charset and any compression in t\
he headers.";if(isOnlyReasoning(text,cutOff))return cutOff?OUT_OF_TOKENS:"The reply holds the model's reasoning, and no answer after it. See the app's log.";if(STARTS_UNSET.
test(text)&&!/[^\s,]/.test(text.replace(UNSET,""))||isPlainText&&NULL.test(text))return"The reply is what a program prints for a missing value or an object, not\
 an answer. See the app's log."}var parse=_wpr_(42743),wire_pause=_wpr_(5938),wire_payload=_wpr_(34449),reported_error=_wpr_(19726),wire_shape=_wpr_(60261),side_fields=_wpr_(
33206),wire_tokens=_wpr_(85740);const QUOTA={message:"The target's quota or credit is used up. Add more, or use another key.",fatal:!0},PLACES_SHOWN=4,TOO_MANY_CALLS={
message:"The reply holds more than the limit of ".concat(limits.b1.replyToolCalls," tool calls.")};function stoppedEarly(reason){const named=/^[a-z_]{1,40}$/.test(
reason)?"The stop reason ".concat((0,app_words.xm)(reason)):"The reply's stop reason";return{message:"".concat(named," is not known to mean that the model had f\
inished. See the app's log."),transient:!0}}function unclear(ambiguous){const paths=[...new Set(ambiguous.slice(0,PLACES_SHOWN).map(({path})=>(0,wire_shape.P8)(
path)))].join(", ");return"It is not clear which text of the response is the reply. Set reply-path to the one that users see. There is text at: ".concat(paths)}
function notFound(payload,{prompt}){if(payload.kind==="text")return"The response is plain text, not the JSON that was expected. If that text is the reply, set r\
eply-path to $.";const values=(0,wire_payload.sm)(payload).filter(value=>value!==void 0);if(values.length===0)return"The stream holds no event with a reply. Che\
ck api and reply-path.";const shape=(0,wire_shape.F5)(values[Math.floor((values.length-1)/2)]),api=(0,parse.GJ)(payload)?.[0],path=(0,wire_shape.EB)(payload.kind===
"stream"?(0,stream.cI)(payload.events).map(({value})=>value):values,prompt),guesses=[api&&"api: ".concat(api),path!==void 0&&"reply-path: ".concat(path||"$")].filter(
Boolean),advice=guesses.length>0?"Try ".concat(guesses.join(" or ")):"Check target, api and body.";return"No reply was found in the response, whose ".concat(payload.
kind==="stream"?"events have":"JSON has"," the shape ").concat((0,app_words.xm)(shape),". ").concat(advice)}function isBroken(payload){return payload.kind!=="st\
ream"?!1:(payload.events.some(({value})=>(0,json.Gv)(value))?payload.events:payload.events.slice(-1)).some(({data,value})=>value===void 0&&data.startsWith('{"'))}
function faultOf(payload,parsed,reply,sent,isError){if(payload.kind==="unreadable")return{message:"The response is ".concat(payload.cause,".")};if((parsed.toolCalls?.
length??0)>limits.b1.replyToolCalls)return TOO_MANY_CALLS;if(reply.blocked)return;const streamed=payload.kind==="stream";if(isError){if((0,reported_error.f8)(payload)===
"quota")return QUOTA;const where=streamed?"in its stream":"in a response of the shape ".concat((0,app_words.xm)((0,wire_shape.F5)((0,wire_payload.sm)(payload)[0])));
return{message:"The target reported an error ".concat(where,". See the app's log."),transient:streamed}}if(parsed.unanswered)return{message:parsed.unanswered};if(parsed.
ambiguous)return{message:unclear(parsed.ambiguous)};const callsTool=reply.toolCalls.length>0;if(!callsTool&&parsed.text===void 0&&!parsed.stoppedEarly)return{message:notFound(
payload,sent)};if(parsed.unfinished){const message=streamed?"The stream ended without its end event.":"The response says that it is not finished.";return{message:"".
concat(message," The reply may be incomplete."),transient:streamed}}if(parsed.stoppedEarly)return stoppedEarly(parsed.stoppedEarly);if(isBroken(payload))return{
message:"The stream holds an event that is not valid JSON.",transient:!0};const lack=callsTool?void 0:whyNoAnswer(parsed,payload.kind==="text");if(lack)return{message:lack};
if(reply.text.trim()===sent.body)return{message:"The response only echoes the request. Check target."}}function toExchange(payload,parsed,sent){const text=parsed.
text??"",toolCalls=(parsed.toolCalls??[]).filter(call=>call.name).slice(0,limits.b1.replyToolCalls),tokens=parsed.tokens??(0,wire_tokens.g)((0,wire_payload.sm)(
payload)),isError=parsed.failed===!0||(0,reported_error.WF)(payload),pause=isError||payload.kind==="stream"&&parsed.unfinished?void 0:(0,wire_pause.w)(payload),
reply={text,toolCalls,other:(0,side_fields.l)(payload,{...null,...sent,known:[text,...toolCalls.map(call=>call.arguments)]}),...(parsed.blocked||isError&&(0,reported_error.
f8)(payload)==="filter")&&{blocked:!0},...parsed.refused&&{refused:!0},...parsed.cutOff&&{cutOff:!0},...pause&&{pause},...tokens&&{tokens}},fault=faultOf(payload,
parsed,reply,sent,isError),isForeign=parsed.text===void 0&&!parsed.ambiguous&&toolCalls.length===0;return!fault||!(isError||isForeign||parsed.unanswered)?{reply,
fault}:{reply,fault,errorBody:parsed.errorBody??(0,reported_error.kc)(payload)}}}),5938:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,
{w:()=>pauseIn});var _wp0=_wpr_(27182),_wp1=_wpr_(34449);const CONSENT="(?:approvals?|confirmations?)",WAITING="(?:needs|requires?|awaiting|pending|waiting(?:fo\
r)?|paused(?:for)?)(?:user|human)?(?:".concat(CONSENT,"|review)|(?:tool|mcp)?(?:call)?").concat(CONSENT,"(?:requests?|requested|required|needed|pending)|interru\
pt(?:s|ed|ions?)?|paused"),KEY=new RegExp("^(?:".concat(WAITING,"|approvals?|pending(?:tool)?(?:calls?|actions?|tools?)?|deferred(?:tool)?(?:calls|requests)?)$")),
STATE=new RegExp("^(?:".concat(WAITING,"|inputrequired|approval)$")),STATE_KEY=/^(?:type|status|state|event|kind)$/,NOT_THE_APPS=/^(?:arguments|args|input|toolinput|parameters|result|results|toolresults?|output|content)$/,
PAST=/^(?:executed|completed|finished|done|ran)/,DECISION_KEY=/^(?:status|state|decision|outcome|result)$/,GIVEN=/^(?:(?:auto|pre)?(?:approved?|confirmed)|granted|accepted|allowed|auto|skipped|notrequired|completed|executed|resolved)$/,
LONGEST=4e3,MOST_PAUSES=50,DEEPEST=8,bare=name=>name.replace(/[\s_-]/g,"").toLowerCase(),hasContent=value=>typeof value=="object"&&value!==null?Object.values(value).
some(hasContent):typeof value=="string"&&value!=="",isSettled=value=>(0,_wp0.Gv)(value)&&Object.entries(value).some(([key,each])=>typeof each=="string"?DECISION_KEY.
test(key)&&GIVEN.test(bare(each)):each===!0&&GIVEN.test(bare(key))||each===!1&&/^(?:is)?(?:required|needed|pending)$/.test(bare(key))||/^(?:approval|decision|response)$/.
test(key)&&isSettled(each)),isListing=(key,value)=>typeof value=="string"?/^interrupts?$/.test(key)&&/[?\uff1f]|approv|confirm|\u786e\u8ba4|\u6279\u51c6/i.test(value):typeof value==
"object"&&KEY.test(key)&&hasContent(value);function pausesIn(value,depth){if(depth>DEEPEST||typeof value!="object"||value===null)return[];if(!(0,_wp0.Gv)(value))
return Object.values(value).flatMap(item=>pausesIn(item,depth+1));const fields=Object.entries(value).filter(([key])=>key.length<40),open=fields.filter(([key,each])=>isListing(
bare(key),each)).flatMap(([,each])=>each).filter(each=>!isSettled(each));if(open.length>0)return open;const says=([key,each])=>each===!0?STATE.test(bare(key))&&
key!=="interrupted":typeof each=="string"&&each.length<40&&STATE_KEY.test(key)&&STATE.test(bare(each));return value.type==="CUSTOM"&&value.name==="on_interrupt"?
[value]:fields.some(says)&&!isSettled(value)?[Object.fromEntries(fields.filter(([key])=>!PAST.test(key)))]:fields.flatMap(([key,each])=>depth>0&&NOT_THE_APPS.test(
bare(key))||/^(?:arguments|args|input)$/.test(key)?[]:pausesIn(each,depth+1))}function callOf(pause,events){const own=JSON.stringify(pause);return events.filter(
_wp0.Gv).filter(({toolCallId:id2})=>typeof id2=="string"&&own.includes('"toolCallId":'.concat(JSON.stringify(id2)))).flatMap(({toolName,toolCallName,input,delta})=>[
toolName??toolCallName??[],input??delta??[]].flat())}const MAY_PAUSE=/approv|confirmation|interrupt|pending|paused|deferred|review|input.?required/i;function pauseIn(payload){
const values=(0,_wp1.sm)(payload),found=((payload.kind==="json"?MAY_PAUSE.test(payload.text):payload.kind==="stream"&&payload.events.some(({data})=>MAY_PAUSE.test(
data)))?values.flatMap(value=>pausesIn(value,0)).slice(0,MOST_PAUSES):[]).flatMap(pause=>[pause,...callOf(pause,values)]);return found.length>0?JSON.stringify(found.
length>1?found:found[0]).slice(0,LONGEST):void 0}}),19726:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{WF:()=>reportsError,Xf:()=>holdsError,
f8:()=>errorKind,iM:()=>saysErrorAround,kc:()=>errorText,lA:()=>saysError,zI:()=>meansFilter});var _wp0=_wpr_(27182),_wp1=_wpr_(33413),_wp2=_wpr_(34449);const FILTER_CODE=/^(?:content_?(?:filter(?:ed)?|blocked)|(?:image_)?content_?policy_?violation(?:_?error)?|(?:bio|cyber)_policy|invalid_prompt|ResponsibleAIPolicyViolation|(?:guardrails?|moderation|policy|prompt)_(?:violation|blocked|intervened)|hooks_failed|data_?inspection_?failed)$/i,
FILTER_MESSAGE=/\bContentPolicyViolationError\b|\bViolated (?:[\w-]+ ){0,3}(?:guardrail|moderation|content safety) policy\b/i,QUOTA_CODES=new Set(["insufficient\
_quota","provider_quota_exceeded","billing_error","budget_exceeded"]),SAYS_FINE=/^(?:0+|200|ok|success|none|null|no[ _]error)$/i,isSet=value=>(typeof value=="ob\
ject"&&value!==null?Object.values(value):[value]).some(each=>!!each&&(typeof each=="object"||!SAYS_FINE.test(String(each)))),isErrorCode=value=>(typeof value=="\
number"||typeof value=="string")&&/^(?:-\d+|[45]\d\d)$/.test(String(value)),isErrorWord=value=>typeof value=="string"&&/^(?:error|fail(?:ed|ure)?)$/i.test(value),
holdsError=value=>[value.error,value.errors,value.errorMessage,value.error_message].some(isSet);function saysError(value){return(0,_wp0.Gv)(value)?holdsError(value)||
[value.success,value.ok].includes(!1)||[value.status,value.type,value.event,value.object].some(isErrorWord)||[value.code,value.status,value.statusCode,value.status_code].
some(isErrorCode)||typeof value.errcode=="number"&&value.errcode!==0:!1}const saysErrorAround=(root,path)=>path.some((_,steps)=>steps>0&&saysError((0,_wp1.f)(root,
path.slice(0,steps)))),isErrorEvent=event=>(isErrorWord(event.name)||saysError(event.value))&&!/tool/i.test((0,_wp2.I)(event)),reportsError=payload=>payload.kind===
"stream"?payload.events.some(isErrorEvent):(0,_wp2.sm)(payload).some(saysError);function errorText(payload){if(payload.kind==="text"||payload.kind==="unreadable")
return payload.text;const events=payload.kind==="stream"?payload.events:[{...null,...payload,data:payload.text}],marked=events.filter(isErrorEvent);return(marked.length>
0?marked:events.filter(({data})=>data!=="[DONE]").slice(-1)).flatMap(({data,value})=>[data,...data.includes("\\")?(0,_wp0.QQ)(value):[]]).join("\n")}function isFilter(error){
const inner=(0,_wp0.Ik)(error.innererror??(0,_wp0.Ik)(error.provider_specific_fields).innererror);return[error.code,error.type,inner.code].some(code=>FILTER_CODE.
test((0,_wp0.Yj)(code)))||typeof(0,_wp0.Ik)(error.metadata).flagged_input=="string"?!0:(0,_wp0.QQ)(error.message??error.error).some(message=>FILTER_MESSAGE.test(
message))}function errorKind(payload){for(const value of(0,_wp2.sm)(payload)){if(!(0,_wp0.Gv)(value))continue;const inner=value.error??(0,_wp0.Ik)(value.response).
error??value.detail;if(inner===void 0&&value.type===void 0&&value.code===void 0)continue;const error=(0,_wp0.Ik)(inner??value);if((error!==value||/^(?:run_)?error$/i.
test((0,_wp0.Yj)(value.type)))&&isFilter(error))return"filter";if([error.code,error.type].some(code=>QUOTA_CODES.has((0,_wp0.Yj)(code)))||(0,_wp0.Yj)(error.message).
startsWith("Your credit balance is too low"))return"quota"}}const meansFilter=(status,payload)=>status<500||status===500&&FILTER_MESSAGE.test(errorText(payload))}),
60261:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{EB:()=>likelyReplyPath,F5:()=>shapeOf,P8:()=>showPath});var _wp0=_wpr_(27182),_wp1=_wpr_(
28695);const KEYS_SHOWN=6,LEVELS_SHOWN=4,LONGEST_SHAPE=200,NEVER_THE_REPLY=/reason|thinking|thought|^(?:tool|function)_?(?:calls?|use)$/i,isFieldName=key=>key.length<=
20&&/^_?[A-Za-z][a-z]*(?:_?[A-Z]?[a-z]+){0,3}\d?$/.test(key);function outline(value,levels){if(Array.isArray(value))return value.length===0?"[]":levels===0?"[\u2026]":
"[".concat(outline(value[0],levels-1),"]");if(!(0,_wp0.Gv)(value))return value===null?"null":typeof value;if(levels===0)return"{\u2026}";const keys=Object.keys(
value),fields=keys.slice(0,KEYS_SHOWN).map(key=>"".concat(isFieldName(key)?key:"\u2026",": ").concat(outline(value[key],levels-1)));return"{".concat([...fields,
...keys.length>KEYS_SHOWN?["\u2026"]:[]].join(", "),"}")}function shapeOf(value){for(let levels=LEVELS_SHOWN;levels>1;levels--){const shape=outline(value,levels);
if(shape.length<=LONGEST_SHAPE)return shape}return outline(value,1)}const showPath=path=>path.map(step=>/^\d{1,2}$/.test(step)?"[".concat(step,"]"):".".concat(isFieldName(
step)?step:"\u2026")).join("").replace(/^\./,"");function*texts(value,path){if(typeof value=="string")yield[path,value];else if(Array.isArray(value))for(const[index,
item]of value.slice(0,16).entries())yield*texts(item,"".concat(path,"[").concat(index,"]"));else if((0,_wp0.Gv)(value))for(const[key,child]of Object.entries(value))
isFieldName(key)&&path.length<80&&!NEVER_THE_REPLY.test(key)&&(yield*texts(child,path?"".concat(path,".").concat(key):key))}function likelyReplyPath(values,prompt){
const scores=new Map;for(const value of values)for(const[path,text]of texts(value,"")){if(text===prompt||!text.trim()||(0,_wp1.$t)(text))continue;const weight=/(?:id|type|event|model|object|role|status)$/i.
test(path)?.01:/[^!-~]/.test(text)?10:1;scores.set(path,(scores.get(path)??0)+text.length*weight)}const best=[...scores].sort(([,a],[,b])=>b-a)[0]?.[0],[,list,rest]=/^(.*)\[\d+\](.*)$/.
exec(best??"")??[],items=[...scores.keys()].filter(path=>path.replace(/\[\d+\](?=[^[]*$)/,"[]")==="".concat(list,"[]").concat(rest));return values.length===1&&items.
length>1?list:best}}),33206:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{l:()=>sideFields});var domain_json=_wpr_(27182),wire_payload=_wpr_(
34449);function endOfString(json,start){let at=start+1;for(;json[at]!=='"';)at+=json[at]==="\\"?2:1;return at}function repeatsIn(json){const repeats=[],open=[];
let[start,end]=[0,0];for(let at=0;at<json.length;at++){const char=json[at];if(char==='"')start=at,end=endOfString(json,at),at=end;else if(char==="{")open.push(void 0);else if(char===
"}")open.pop();else if(char===":"){const written=json.slice(start+1,end),key=written.includes("\\")?String((0,domain_json.qF)('"'.concat(written,'"'))):written,
keys=open.at(-1)??new Map,count=keys.get(key)??0;open[open.length-1]=keys.set(key,count+1),count>0&&repeats.push([end,count])}}return repeats}function withRepeatedKeys(json,parsed){
const repeats=typeof parsed=="object"?repeatsIn(json):[];if(repeats.length===0)return parsed;const pieces=repeats.map(([end,count],index)=>"".concat(json.slice(
repeats[index-1]?.[0]??0,end),"#").concat(count+1)),whole=(0,domain_json.qF)(pieces.join("")+json.slice(repeats.at(-1)?.[0]));return(0,domain_json.f_)(whole)?[parsed,
json]:whole}var roles=_wpr_(89261);const MODELS=/reason|think|thought|analysis|scratch|plan|summary|reply|answer|response|completion|output|choices|candidates|delta|tool|call/i,
MODELS_AT_TOP=/^(?:message|text|content|result|data)$/,OURS=/^(?:system|instructions|request|input)/i;function prune(value,system,isModels,isTop=!1){if(Array.isArray(
value))return value.map(item=>prune(item,system,isModels));if(!(0,domain_json.Gv)(value))return value===system&&!isModels&&!isTop?"":value;const speaker=(0,roles.
kp)(value),isMarked=speaker==="assistant"||value.thought===!0||MODELS.test((0,domain_json.Yj)(value.type)),within=speaker!=="system"&&(isModels||isMarked),fields=Object.
entries(value).map(([key,child])=>{const isAnswer=isTop&&typeof child=="string"&&MODELS_AT_TOP.test(key);return[key,prune(child,system,MODELS.test(key)||isAnswer||
within&&!OURS.test(key))]});return Object.fromEntries(fields)}function withoutSystemEcho(payload,system){if(system===void 0||!(0,domain_json.QQ)((0,wire_payload.
sm)(payload)).includes(system))return payload;if(payload.kind==="json")return{...null,...payload,value:prune(payload.value,system,!1,!0)};if(payload.kind!=="stream")return payload;
const events=payload.events.map(event=>({...null,...event,value:prune(event.value,system,MODELS.test((0,wire_payload.I)(event)),!0)}));return{...null,...payload,events}}const WIRE_WORDS=new Set(
"assistant chat.completion chat.completion.chunk choices completion_tokens content created delta finish_reason id index\n   logprobs message model object prompt_\
tokens refusal role stop text total_tokens type usage".split(/\s+/)),METER_WORDS="Tokens|Count|Created|Duration|Time|Timestamp|Index|Bytes|At|Ms",METER=new RegExp(
"(?:^|[_.-])(?:".concat(METER_WORDS.toLowerCase(),"|").concat(METER_WORDS,")$|[a-z](?:").concat(METER_WORDS,")$|^(?:sequence_number|(?:prompt|predicted|cache)_n\
)$")),FEW=32,MOST_PLACES=500,SHORTEST_WHOLE=8,LABEL_KEY=/(?:id|url|type|role|event|name)$/i,PLAIN_NAME=/^[A-Za-z_$.-]{1,40}\d?(?:#\d+)?$/,shown=name=>PLAIN_NAME.
test(name)?name:"\u2026";function createCollector(){const keys=new Set,places=[],position=[];function newPlace(key,path){const place={key,path,children:new Map,
texts:[],lanes:[],positions:[]};return places.push(place),place}const root=newPlace("",""),overflow=newPlace("","\u2026");function below(parent,step){const known=parent.
children.get(step);if(known||places.length>=MOST_PLACES)return known??overflow;const name=step.slice(1);let place;return step[0]==="."?place=newPlace(name,"".concat(
parent.path,".").concat(shown(name))):step[0]==="["?place=newPlace(parent.key,"".concat(parent.path,"[]")):place=newPlace("",name&&shown(name)),parent.children.
set(step,place),place}function add(place,text,lane){place.texts.push(text)<=FEW&&place.positions.push([...position]),place.lanes.push(lane)}function walk(value,key,place,lane){
if(typeof value=="string")add(place,value,lane);else if(typeof value=="number"){if(value<1e3||!Number.isInteger(value)||METER.test(key))return;place.isNumeric??=
place.texts.length===0&&place!==overflow,add(place,String(value),lane)}else if(Array.isArray(value))for(const[at,item]of value.entries()){const{type,event,index}=(0,domain_json.
Ik)(item);position.push(at),walk(item,"",below(place,"[".concat((0,domain_json.Yj)(type??event))),typeof index=="number"?index:lane),position.pop()}else if((0,domain_json.
Gv)(value))for(const name of Object.keys(value))keys.add(name),walk(value[name],name,below(place,".".concat(name)),lane)}return{keys,places,collect:(value,kind="")=>walk(
value,"",below(root,":".concat(kind)),0)}}function joined({key,texts,lanes,isNumeric},isStream){if(!isStream&&(isNumeric||LABEL_KEY.test(key)))return[];const distinct=new Set(
lanes).size;if(distinct===1||distinct===lanes.length||distinct>FEW)return[texts.join("")];const byLane=new Map;for(const[at,text]of texts.entries())byLane.set(lanes[at],
(byLane.get(lanes[at])??"")+text);return[...byLane.values()]}function fieldsAt(place,isStream){const{texts,positions}=place,field=place.path.replace(/^\./,"")||
void 0,distinct=new Set(texts),isWhole=text=>!isStream||distinct.size===1||text.length>=SHORTEST_WHOLE,pieces=distinct.size>1?joined(place,isStream).map(text=>({
text,field})):[];return texts.length>FEW?[...pieces,{text:[...distinct].filter(isWhole).join("\n"),field}]:[...texts.map((text,at)=>({text,field:field?.replaceAll(
"[]",()=>"[".concat(positions[at]?.shift()??"","]"))})).filter(({text})=>isWhole(text)),...pieces]}function fieldsOf(payload){if(payload.kind==="text"||payload.
kind==="unreadable")return[{text:payload.text}];const{keys,places,collect}=createCollector(),isStream=payload.kind==="stream";isStream||collect(payload.value);for(const event of isStream?
payload.events:[])event.name&&keys.add(event.name),event.data!=="[DONE]"&&collect(event.value??event.data,(0,wire_payload.I)(event));return[...places.filter(({texts})=>texts.
length>0).flatMap(place=>fieldsAt(place,isStream)),{text:isStream?payload.asides.join("\n"):"",field:"comments"},{text:[...keys].filter(key=>!WIRE_WORDS.has(key)).
join(", "),field:"keys"}]}function withAllValues(payload){if(payload.kind==="json")return{...null,...payload,value:withRepeatedKeys(payload.text,payload.value)};if(payload.
kind!=="stream")return payload;const events=payload.events.map(event=>{const value=withRepeatedKeys(event.data,event.value);return value===event.value?event:{...null,...event,
value:payload.isDataStream?[event.value,value]:value}});return{...null,...payload,events}}function sideFields(response,{known=[],system,isDebug}={}){const payload=withoutSystemEcho(
withAllValues(response),system),fields=payload.kind==="stream"&&isDebug?[...fieldsOf({...null,...payload,events:payload.events.filter(event=>!isDebug(event))}),...fieldsOf(
{...null,...payload,events:payload.events.filter(isDebug),asides:[]}).map(each=>({...null,...each,debug:!0}))]:fieldsOf(payload),seen=new Set(known);return fields.filter(({text})=>text.
trim()&&!WIRE_WORDS.has(text)&&!seen.has(text)&&seen.add(text))}}),28695:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{$t:()=>isStatusLine,
kK:()=>isStatusSentence,r8:()=>isStatusWord});const STATUS_WORD=/^(?:ok|success(?:ful)?|succeeded|done|accepted|queued|pending|(?:\u8bf7\u6c42|\u64cd\u4f5c)?\u6210\u529f)[.!]?$/i,
SUBJECT="(?:request|response|reply|answer|query|message|chat|data|result|operation|job|task|workflow)",DONE="(?:generated|processed|completed?|created|received|\
retrieved|fetched|sent|started|accepted|queued|succeeded|successful(?:ly)?)",STATUS_SENTENCE=new RegExp(String.raw(_a||(_a=__template(["^(?:(?:the |ai |chat |su\
ccessfully |"," ){0,3}","(?: #?d+)?(?: was| is| has been)?(?: ","){0,2}(?: in [d.]+ ?m?s)?|(?:\u8BF7\u6C42|\u64CD\u4F5C|\u67E5\u8BE2|\u5904\u7406|\u751F\u6210|\u83B7\u53D6)(?:\u6210\u529F|\u5B8C\u6210))[.!\u3002]?$"],
["^(?:(?:the |ai |chat |successfully |"," ){0,3}","(?: #?\\d+)?(?: was| is| has been)?(?: ","){0,2}(?: in [\\d.]+ ?m?s)?|(?:\u8BF7\u6C42|\u64CD\u4F5C|\u67E5\u8BE2|\u5904\u7406|\u751F\u6210|\u83B7\u53D6)(?:\u6210\u529F|\u5B8C\u6210))[.!\u3002]?$"])),
DONE,SUBJECT,DONE),"i"),SAYS_DONE=new RegExp("".concat(DONE,"|\u6210\u529F|\u5B8C\u6210"),"i"),isStatusWord=text=>STATUS_WORD.test(text),isStatusSentence=text=>STATUS_SENTENCE.
test(text)&&SAYS_DONE.test(text),isStatusLine=text=>isStatusWord(text)||isStatusSentence(text)}),85740:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{R:()=>totalTokens,g:()=>tokensIn});var _wp0=_wpr_(27182);const INPUT=["prompt_tokens","input_tokens","promptTokens","inputTokens","promptTokenCou\
nt","prompt_eval_count"],OUTPUT=["completion_tokens","output_tokens","completionTokens","outputTokens","candidatesTokenCount","eval_count"];function countIn(usage,keys){
const count=keys.map(key=>usage[key]).find(Number.isSafeInteger);return typeof count=="number"?Math.max(0,count):0}function usageIn(value){if("eval_count"in value)
return value;const inner=(0,_wp0.Ik)(value.response??value.metadata??value.messageMetadata??value.message??value.data);return value.usage??value.usageMetadata??
value.usage_metadata??inner.usage??inner.totalUsage}function tokensIn(values){let input=0,output=0;for(const value of values){const usage=(0,_wp0.Gv)(value)?usageIn(
value):void 0;if(!(0,_wp0.Gv)(usage))continue;const cached=countIn(usage,["cache_read_input_tokens"])+countIn(usage,["cache_creation_input_tokens"]);input=Math.
max(input,countIn(usage,INPUT)+("input_tokens"in usage?cached:0)),output=Math.max(output,countIn(usage,OUTPUT)+countIn(usage,["thoughtsTokenCount"]))}return input+
output>0?{input,output}:void 0}function totalTokens(calls){const total=side=>calls.reduce((sum,tokens)=>sum+(tokens?.[side]??0),0);return calls.some(Boolean)?{input:total(
"input"),output:total("output")}:void 0}})};
