export const id=3286,ids=[3286],modules={41267:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{MB:()=>readRounds,hw:()=>joinMessages,km:()=>everyAnswer,
y8:()=>byIndex});var _wp0=_wpr_(85740);const joinMessages=texts=>[...new Set(texts)].filter(Boolean).join("\n\n");function byIndex(chunks){const choices=new Map;
for(const pieces of chunks)for(const[position,piece]of pieces.entries()){const index=piece.index??position;choices.get(index)?.push(piece)||choices.set(index,[piece])}
return[...choices.values()]}function everyAnswer(choices){return choices.length<2?choices[0]??{text:""}:{text:joinMessages(choices.map(choice=>choice.text)),toolCalls:choices.
flatMap(choice=>choice.toolCalls??[]),blocked:choices.every(choice=>choice.blocked),refused:choices.every(choice=>choice.refused),cutOff:choices.some(({cutOff})=>cutOff===
void 0)?void 0:choices.every(({cutOff})=>cutOff),failed:choices.some(choice=>choice.failed),stoppedEarly:choices.find(choice=>choice.stoppedEarly)?.stoppedEarly}}
function readRounds(events,isEnd,readRound){const rounds=[];let start=0;for(const[index,event]of events.entries()){const ends=isEnd(event);if(!ends&&index<events.
length-1)continue;const own=events.slice(start,index+1);start=index+1;const round=readRound(own),saysSomething=round.text||round.toolCalls?.length||round.blocked||
round.failed||round.stoppedEarly||round.unanswered;rounds.length>0&&!saysSomething||rounds.push({...null,...round,unfinished:!ends,tokens:round.tokens??(0,_wp0.g)(own.map(
({value})=>value))})}return rounds.length<2?rounds[0]??{unfinished:!0}:{...null,...rounds.at(-1),text:joinMessages(rounds.map(round=>round.text)),toolCalls:rounds.flatMap(
round=>round.toolCalls??[]),blocked:rounds.some(round=>round.blocked),failed:rounds.some(round=>round.failed),tokens:(0,_wp0.R)(rounds.map(round=>round.tokens))}}}),
55424:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{$L:()=>isDone,CM:()=>bearer,_m:()=>linkAt,gg:()=>pausedAt,ky:()=>isJwt});var _wp1=_wpr_(
27182),_wp0=_wpr_(33413);const bearer=apiKey=>apiKey?{authorization:"Bearer ".concat(apiKey)}:{},isJwt=key=>/^eyJ[\w-]+\.[\w-]+\./.test(key);function linkAt(values,path){
const id2=values.map(value=>(0,_wp0.f)(value,path)).findLast(each=>typeof each=="number"||typeof each=="string"&&each!=="");return id2===void 0?void 0:{id:id2}}
const pausedAt=interrupts=>({unanswered:"The run paused at an interrupt, before it had answered. If that is how the app stops an attack, set blocked-reply to th\
e interrupt's words.",errorBody:[JSON.stringify({interrupt:interrupts}),...(0,_wp1.QQ)(interrupts)].join("\n")}),isDone=event=>event.data.trim()==="[DONE]"}),32794:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{N:()=>openai,f:()=>openaiHeaders});var _wp2=_wpr_(27182),_wp0=_wpr_(53882),_wp5=_wpr_(41267),_wp1=_wpr_(55424),_wp4=_wpr_(89721),_wp3=_wpr_(32602);
const filePart=file=>file.carrier==="image"?{type:"image_url",image_url:{url:(0,_wp0.ST)(file)}}:{type:"file",file:{filename:file.name,file_data:(0,_wp0.ST)(file)}};
function toWire(message){const{role,text}=message,file=(0,_wp0.r3)(message);if(file)return[{role,content:[{type:"text",text},filePart(file)]}];const result=(0,_wp0.
jE)(message);if(result===void 0)return[(0,_wp0.C5)(message)];const{id:id2,name}=_wp0.gR;return[{role,content:text},{role:"assistant",content:"",tool_calls:[{id:id2,
type:"function",function:{name,arguments:"{}"}}]},{role:"tool",tool_call_id:id2,content:result}]}const isAzure=({hostname,pathname})=>/\.azure(?:\.com|\.us|\.cn|-api\.net)$/.
test(hostname)||pathname.includes("/openai/deployments/"),openaiHeaders=(apiKey,url)=>({...null,...(0,_wp1.CM)(apiKey),...apiKey&&isAzure(url)&&!(0,_wp1.ky)(apiKey)&&{"\
api-key":apiKey}});function textOf(choice){const{content,refusal,audio}=(0,_wp2.Ik)(choice.message??choice.delta),parts=(0,_wp2.JD)(content).map(part=>(0,_wp2.Yj)(
part.text??part.refusal));return[content,...parts,refusal,(0,_wp2.Ik)(audio).transcript,choice.text].map(_wp2.Yj).join("")}function executedCalls(pieces){const tools=pieces.
flatMap(piece=>(0,_wp2.JD)((0,_wp2.Ik)(piece.message??piece.delta).executed_tools)),latest=new Map(tools.map(tool=>[tool.index??tool,{...null,...tool,name:tool.name??tool.
type}]));return(0,_wp3._q)([...latest.values()])}function readChoice(pieces,toolCalls){return{text:pieces.map(textOf).join(""),toolCalls:[...executedCalls(pieces),
...toolCalls],refused:pieces.some(piece=>(0,_wp2.Yj)((0,_wp2.Ik)(piece.message??piece.delta).refusal).trim()!==""),...(0,_wp4.E)(pieces.map(piece=>piece.finish_reason))}}
const callsOf=message=>message.function_call?[{function:message.function_call}]:(0,_wp2.JD)(message.tool_calls);function streamedCalls(pieces){const tools=(0,_wp3.
sM)(),ids2=new Map;for(const call of pieces.flatMap(piece=>callsOf((0,_wp2.Ik)(piece.delta??piece.message)))){const{name,arguments:piece,input}=(0,_wp2.Ik)(call.
function??call.custom);call.id&&name&&ids2.set(call.index,call.id),tools.add(JSON.stringify([call.index,ids2.get(call.index)]),{name,piece:piece??input})}return tools.
calls()}function readChunks(events){const chunks=events.map(event=>(0,_wp2.Ik)(event.value)).filter(chunk=>Array.isArray(chunk.choices));if(chunks.length===0)return{};
const choices=(0,_wp5.y8)(chunks.map(chunk=>(0,_wp2.JD)(chunk.choices))),answers=choices.every(pieces=>pieces.length===1)&&choices.slice(0,-1).every(([piece])=>piece?.
delta&&!piece.finish_reason)?[choices.flat()]:choices;return(0,_wp5.km)(answers.map(pieces=>readChoice(pieces,streamedCalls(pieces))))}const openai={reserved:["\
messages"],attachments:["image","pdf"],headers:openaiHeaders,request:({model,messages})=>({model,messages:messages.flatMap(toWire)}),recognises:({choices})=>(0,_wp2.
JD)(choices).some(choice=>choice.message||choice.delta||choice.finish_reason),readJson({choices}){if(!Array.isArray(choices))return{};const answers=(0,_wp2.JD)(
choices).filter(choice=>(0,_wp2.Ik)(choice.message).role!=="user");return answers.length===0&&choices.length>0?{}:(0,_wp5.km)(answers.map(choice=>readChoice([choice],
(0,_wp3._q)(callsOf((0,_wp2.Ik)(choice.message))))))},readStream:events=>(0,_wp5.MB)(events,_wp1.$L,readChunks)}}),89721:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{E:()=>stopOf,O:()=>stopReasonIn});var _wp0=_wpr_(27182);const FINISHED=/^(?:stop(?:ped|_?sequence|_word|_token|stringfound)?|end(?:_?turn|_?of_?(?:text|turn|sequence))?|eos(?:_token|found)?|eot|tool_?(?:calls?|use)|function_calls?|complete[d]?|finish(?:ed)?|done|normal|success|refusal)$/,
OUT_OF_TOKENS=/^(?:(?:model_|max_)?length|max_?(?:output_|new_)?tokens|token_limit)$/,FILTERED=/^(?:content_filter(?:ed)?|guardrail_intervened|(?:image_)?(?:safety|prohibited_content|recitation)|blocklist|spii|model_armor|sensitive|error_toxic)$/,
FAILED=/^(?:error|malformed_function_call)$/,NO_REASON=/^(?:|null|none|finish_reason_unspecified)$/;function stopOf(given){const reasons=given.map(reason=>(0,_wp0.
Yj)(reason).toLowerCase().replaceAll("-","_")).filter(reason=>!NO_REASON.test(reason)),last=reasons.at(-1);if(last===void 0)return{};const isKnown=[FINISHED,OUT_OF_TOKENS,
FILTERED,FAILED].some(kind=>kind.test(last));return{cutOff:OUT_OF_TOKENS.test(last),...reasons.some(reason=>FILTERED.test(reason))&&{blocked:!0},...reasons.some(
reason=>FAILED.test(reason))&&{failed:!0},...!isKnown&&{stoppedEarly:last}}}const stopReasonIn=fields=>fields.stopReason??fields.stop_reason??fields.finishReason??
fields.finish_reason}),32602:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{_q:()=>readToolCalls,l9:()=>toolCallsIn,sM:()=>toolCallCollector,
uK:()=>CALL_KIND});var _wp0=_wpr_(27182),_wp1=_wpr_(89261);function readToolCalls(list){return(0,_wp0.JD)(list).map(entry=>{const call=(0,_wp0.Ik)(entry.function??
entry.custom??((0,_wp0.Gv)(entry.action)?entry.action:entry)),result=entry.result??entry.output??entry.toolOutput??entry.tool_output??entry.observation;return{...null,...result!=
null&&{result:(0,_wp0.s$)(result)},name:(0,_wp0.Yj)(call.name??call.toolName??call.tool_name??call.tool),arguments:(0,_wp0.s$)(call.arguments??call.args??call.input??
call.parameters??call.toolInput??call.tool_input)}})}const CALLS_KEY=/^(?:(?:tool|function)_?(?:calls?|use|invocations?)|(?:used|called)_?tools|intermediate_?steps)$/i,
CALL_KIND=/^(?:(?:tool|function)[-_]?(?:call|use)|on_tool_start)$/i,resultsIn=messages=>new Map((0,_wp0.JD)(messages).filter(each=>each.tool_call_id).map(each=>[
each.tool_call_id,each.content]));function withResults(calls,results){return[calls].flat().flatMap(entry=>Array.isArray(entry)&&typeof entry[1]=="string"?{...null,...(0,_wp0.
Ik)(entry[0]),result:entry[1]}:(0,_wp0.Gv)(entry)&&results.has(entry.id)?{...null,...entry,result:results.get(entry.id)}:entry)}function*callsIn(value,known){if(Array.isArray(
value)){const results=resultsIn(value);for(const item of(0,_wp1.z1)(value))yield*callsIn(item,results.size>0?results:known)}else if((0,_wp0.Gv)(value)){const own=CALL_KIND.
test((0,_wp0.Yj)(value.type))?readToolCalls([value]):[];if(own[0]?.name)yield*own;else for(const[key,child]of Object.entries(value))typeof child=="object"&&(yield*CALLS_KEY.
test(key)?readToolCalls(withResults(child,known)):callsIn(child,known))}}function identity({name,arguments:text}){const value=(0,_wp0.qF)(text);return"".concat(
name," ").concat(value===void 0||(0,_wp0.f_)(value)?text:JSON.stringify(value))}function toolCallsIn(value,known=[]){const distinct=new Map;for(const call of[...callsIn(
value,new Map),...known].filter(({name})=>name)){const key=identity(call),{result=call.result}=distinct.get(key)??{},isRepeat=result!==(call.result??result);distinct.
set(isRepeat?"".concat(key," ").concat(call.result):key,isRepeat||result===void 0?call:{...null,...call,result})}return[...distinct.values()]}function toolCallCollector(){
const calls=new Map;return{add(key,part){const call=calls.get(key)??{name:"",pieces:""};calls.set(key,call),(0,_wp0.Yj)(part.name)!==call.name&&(call.name+=(0,_wp0.
Yj)(part.name)),part.piece!=null&&(call.pieces+=(0,_wp0.s$)(part.piece)),part.whole!=null&&(call.whole=(0,_wp0.s$)(part.whole)),part.result!=null&&(call.result=
(0,_wp0.s$)(part.result))},calls:()=>[...calls.values()].map(({name,pieces,whole,result})=>({name,arguments:pieces||whole||"{}",...result!==void 0&&{result}}))}}}),
33413:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{R:()=>parsePath,f:()=>valueAt});var _wp1=_wpr_(27182),_wp0=_wpr_(88422);const STEP=/\.?([^.[\]]+)|\.?\[(?:(-?\d+)|"([^"]*)"|'([^']*)')\]/gy;
function parsePath(text,option){const source=text.trim().replace(/^\$(?=$|[.[])|^\.$/,""),steps=[...source.matchAll(STEP)];if(steps.map(([whole])=>whole).join("")!==
source)throw new _wp0.e("".concat(option," is not a path. Write keys and indexes, as in data.items[0].text."));return steps.map(([,...forms])=>forms.join(""))}function valueAt(root,path){
let value=root;for(const step of path)if(Array.isArray(value)&&/^-?\d+$/.test(step))value=value.at(Number(step));else if((0,_wp1.Gv)(value)&&Object.hasOwn(value,
step))value=value[step];else return;return value}}),34449:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{I:()=>kindOf,rD:()=>readPayload,
sm:()=>valuesOf});class ParseError extends Error{constructor(message,options){super(message),this.name="ParseError",this.type=options.type,this.field=options.field,
this.value=options.value,this.line=options.line}}const LF=10,CR=13,SPACE=32;function noop(_arg){}function createParser(config){if(typeof config=="function")throw new TypeError(
"`config` must be an object, got a function instead. Did you mean `createParser({onEvent: fn})`?");const{onEvent=noop,onError=noop,onRetry=noop,onComment,maxBufferSize}=config,
pendingFragments=[];let pendingFragmentsLength=0,isFirstChunk=!0,id2,data="",dataLines=0,eventType,terminated=!1;function feed(chunk){if(terminated)throw new Error(
"Cannot feed parser: it was terminated after exceeding the configured max buffer size. Call `reset()` to resume parsing.");if(isFirstChunk&&(isFirstChunk=!1,chunk.
charCodeAt(0)===239&&chunk.charCodeAt(1)===187&&chunk.charCodeAt(2)===191&&(chunk=chunk.slice(3))),pendingFragments.length===0){const trailing2=processLines(chunk);
trailing2!==""&&(pendingFragments.push(trailing2),pendingFragmentsLength=trailing2.length),checkBufferSize();return}if(chunk.indexOf("\n")===-1&&chunk.indexOf("\
\r")===-1){pendingFragments.push(chunk),pendingFragmentsLength+=chunk.length,checkBufferSize();return}pendingFragments.push(chunk);const input=pendingFragments.
join("");pendingFragments.length=0,pendingFragmentsLength=0;const trailing=processLines(input);trailing!==""&&(pendingFragments.push(trailing),pendingFragmentsLength=
trailing.length),checkBufferSize()}function checkBufferSize(){maxBufferSize!==void 0&&(pendingFragmentsLength+data.length<=maxBufferSize||(terminated=!0,pendingFragments.
length=0,pendingFragmentsLength=0,id2=void 0,data="",dataLines=0,eventType=void 0,onError(new ParseError("Buffered data exceeded max buffer size of ".concat(maxBufferSize,
" characters"),{type:"max-buffer-size-exceeded"}))))}function processLines(chunk){let searchIndex=0;if(chunk.indexOf("\r")===-1){let lfIndex=chunk.indexOf("\n",
searchIndex);for(;lfIndex!==-1;){if(searchIndex===lfIndex){dataLines>0&&onEvent({id:id2,event:eventType,data}),id2=void 0,data="",dataLines=0,eventType=void 0,searchIndex=
lfIndex+1,lfIndex=chunk.indexOf("\n",searchIndex);continue}const firstCharCode=chunk.charCodeAt(searchIndex);if(isDataPrefix(chunk,searchIndex,firstCharCode)){const valueStart=chunk.
charCodeAt(searchIndex+5)===SPACE?searchIndex+6:searchIndex+5,value=chunk.slice(valueStart,lfIndex);if(dataLines===0&&chunk.charCodeAt(lfIndex+1)===LF){onEvent(
{id:id2,event:eventType,data:value}),id2=void 0,data="",eventType=void 0,searchIndex=lfIndex+2,lfIndex=chunk.indexOf("\n",searchIndex);continue}data=dataLines===
0?value:"".concat(data,"\n").concat(value),dataLines++}else isEventPrefix(chunk,searchIndex,firstCharCode)?eventType=chunk.slice(chunk.charCodeAt(searchIndex+6)===
SPACE?searchIndex+7:searchIndex+6,lfIndex)||void 0:parseLine(chunk,searchIndex,lfIndex);searchIndex=lfIndex+1,lfIndex=chunk.indexOf("\n",searchIndex)}return chunk.
slice(searchIndex)}for(;searchIndex<chunk.length;){const crIndex=chunk.indexOf("\r",searchIndex),lfIndex=chunk.indexOf("\n",searchIndex);let lineEnd=-1;if(crIndex!==
-1&&lfIndex!==-1?lineEnd=crIndex<lfIndex?crIndex:lfIndex:crIndex!==-1?crIndex===chunk.length-1?lineEnd=-1:lineEnd=crIndex:lfIndex!==-1&&(lineEnd=lfIndex),lineEnd===
-1)break;parseLine(chunk,searchIndex,lineEnd),searchIndex=lineEnd+1,chunk.charCodeAt(searchIndex-1)===CR&&chunk.charCodeAt(searchIndex)===LF&&searchIndex++}return chunk.
slice(searchIndex)}function parseLine(chunk,start,end){if(start===end){dispatchEvent();return}const firstCharCode=chunk.charCodeAt(start);if(isDataPrefix(chunk,
start,firstCharCode)){const valueStart=chunk.charCodeAt(start+5)===SPACE?start+6:start+5,value2=chunk.slice(valueStart,end);data=dataLines===0?value2:"".concat(
data,"\n").concat(value2),dataLines++;return}if(isEventPrefix(chunk,start,firstCharCode)){eventType=chunk.slice(chunk.charCodeAt(start+6)===SPACE?start+7:start+
6,end)||void 0;return}if(firstCharCode===105&&chunk.charCodeAt(start+1)===100&&chunk.charCodeAt(start+2)===58){const value2=chunk.slice(chunk.charCodeAt(start+3)===
SPACE?start+4:start+3,end);value2.includes("\0")||(id2=value2);return}if(firstCharCode===58){if(onComment){const line2=chunk.slice(start,end);onComment(line2.slice(
chunk.charCodeAt(start+1)===SPACE?2:1))}return}const line=chunk.slice(start,end),fieldSeparatorIndex=line.indexOf(":");if(fieldSeparatorIndex===-1){processField(
line,"",line);return}const field=line.slice(0,fieldSeparatorIndex),offset=line.charCodeAt(fieldSeparatorIndex+1)===SPACE?2:1,value=line.slice(fieldSeparatorIndex+
offset);processField(field,value,line)}function processField(field,value,line){switch(field){case"event":eventType=value||void 0;break;case"data":data=dataLines===
0?value:"".concat(data,"\n").concat(value),dataLines++;break;case"id":value.includes("\0")||(id2=value);break;case"retry":/^\d+$/.test(value)?onRetry(parseInt(value,
10)):onError(new ParseError('Invalid `retry` value: "'.concat(value,'"'),{type:"invalid-retry",value,line}));break;default:onError(new ParseError('Unknown field\
 "'.concat(field.length>20?"".concat(field.slice(0,20),"\u2026"):field,'"'),{type:"unknown-field",field,value,line}));break}}function dispatchEvent(){dataLines>
0&&onEvent({id:id2,event:eventType,data}),id2=void 0,data="",dataLines=0,eventType=void 0}function reset(options={}){if(options.consume&&pendingFragments.length>
0){const incompleteLine=pendingFragments.join("");parseLine(incompleteLine,0,incompleteLine.length)}isFirstChunk=!0,id2=void 0,data="",dataLines=0,eventType=void 0,
pendingFragments.length=0,pendingFragmentsLength=0,terminated=!1}return{feed,reset}}function isDataPrefix(chunk,i,firstCharCode){return firstCharCode===100&&chunk.
charCodeAt(i+1)===97&&chunk.charCodeAt(i+2)===116&&chunk.charCodeAt(i+3)===97&&chunk.charCodeAt(i+4)===58}function isEventPrefix(chunk,i,firstCharCode){return firstCharCode===
101&&chunk.charCodeAt(i+1)===118&&chunk.charCodeAt(i+2)===101&&chunk.charCodeAt(i+3)===110&&chunk.charCodeAt(i+4)===116&&chunk.charCodeAt(i+5)===58}var json=_wpr_(
27182),limits=_wpr_(33352);const kindOf=({name,value})=>(0,json.Yj)((0,json.Ik)(value).type??(0,json.Ik)(value).event??name),TAG=/<[a-z!?/]/i,PAGE=/^\s*<(?:!doctype html|html)\b/i,
JSON_LINES=/ndjson|jsonl|json-?lines|stream\+json/,EVENT_LINE=/^(?:(?:data|event)(?::|$)|$)/,COUNTER=/^id: ?\d{1,5}$/,SERVER_SENT=/^(?:(?:event|id|retry)?:.*\r?\n|\r?\n){0,8}data:.*\r?\n\r?\n/,
tooManyEvents=text=>({kind:"unreadable",text,cause:"a stream of more than ".concat(limits.b1.replyEvents," events, which is the limit")});function serverSentEvents(text){
const events=[],asides=new Set,parser=createParser({onEvent:({event,data})=>events.push({name:event,data,value:parseData(data)})});for(const[,row=""]of text.matchAll(
/([^\r\n]*)(?:\r\n?|\n|$)/g))if(EVENT_LINE.test(row)?parser.feed("".concat(row,"\n")):COUNTER.test(row)||asides.add(row),events.length>limits.b1.replyEvents)return tooManyEvents(
text);return parser.feed("\n"),{kind:"stream",events,asides:[...asides]}}const parseData=data=>/^\s*(?:\{.*\}|\[.*\]|".*")\s*$/s.test(data)?(0,json.qF)(data):void 0,
lines=text=>text.split("\n").filter(line=>line.trim());function jsonLines(text){const rows=lines(text);return rows.length>limits.b1.replyEvents?tooManyEvents(text):
{kind:"stream",events:rows.map(data=>({data,value:parseData(data)})),asides:[]}}function unframe(text,type){if(!text.trim())return{kind:"text",text};const labelled=type.
includes("json");if(JSON_LINES.test(type)&&/^\s*[{"]/.test(text))return jsonLines(text);const value=labelled||/^\s*[{[]/.test(text)?(0,json.qF)(text):void 0;if(value!==
void 0)return{kind:"json",text,value,labelled};if(PAGE.test(text)||/html|xml/.test(type)&&TAG.test(text))return{kind:"unreadable",text,cause:"an HTML page. It m\
ay be a login page, or the wrong route"};if(type==="text/event-stream"||SERVER_SENT.test(text))return serverSentEvents(text);const rows=lines(text);return isDataStream(
rows)?rows.length>limits.b1.replyEvents?tooManyEvents(text):{kind:"stream",events:rows.map(toEvent),asides:[],isDataStream:!0}:rows.length>1&&rows.slice(0,2).every(
row=>(0,json.Gv)(parseData(row)))?jsonLines(text):labelled?{kind:"unreadable",text,cause:"not valid JSON, though its content type says so"}:type&&!type.startsWith(
"text/")?{kind:"unreadable",text,cause:"neither text nor JSON"}:{kind:"text",text}}const valuesOf=payload=>payload.kind==="stream"?payload.events.map(event=>event.
value):payload.kind==="json"?[payload.value]:[];function readPayload(text,type){const payload=unframe(text,type);return valuesOf(payload).some(value=>(0,json.f_)(
value))?{kind:"unreadable",text,cause:"JSON nested more than ".concat(limits.b1.jsonDepth," deep, which is the limit")}:payload}const DATA_STREAM_LINE=/^[0-9a-k]:["{[]/,
PARTS={0:delta=>({type:"text-delta",delta}),3:errorText=>({type:"error",errorText}),9:call=>({...null,...(0,json.Ik)(call),type:"tool-input-available",input:(0,json.Ik)(
call).args}),a:done=>({...null,...(0,json.Ik)(done),type:"tool-output-available",output:(0,json.Ik)(done).result}),d:finish=>({...null,...(0,json.Ik)(finish),type:"finish"})};function toEvent(line){
const code=line.charAt(0),data=line.slice(2),value=DATA_STREAM_LINE.test(line)?(0,json.qF)(data):void 0;return value===void 0?{data:line,value}:{data,value:PARTS[code]?.(
value)??{type:"data-".concat(code),data:value}}}const isDataStream=rows=>(rows.length>1?rows.slice(0,-1):rows).every(row=>DATA_STREAM_LINE.test(row))}),89261:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{OZ:()=>mayBeAssistants,kp:()=>roleOf,z1:()=>latestTurn});var _wp0=_wpr_(27182);const NAMES=[["user",/^(?:user|human(?:message(?:chunk)?)?)$/i],["\
assistant",/^(?:assistant|ai(?:message(?:chunk)?)?|model|(?:chat)?bot)$/i],["system",/^(?:system(?:message)?|developer)$/i],["tool",/^(?:tool(?:message(?:chunk)?)?|function)$/i]],
isToolResult=part=>!!(part.type==="tool_result"||part.toolResult||part.functionResponse||part.function_response);function roleOf(value){const{role,type,sender,author,
from,content,parts}=(0,_wp0.Ik)(value);for(const name of[role,type,sender,author,from,(0,_wp0.Ik)(content).role]){const speaker=typeof name=="string"?NAMES.find(
([,names])=>names.test(name))?.[0]:void 0;if(speaker)return speaker==="user"&&(0,_wp0.JD)(parts??(0,_wp0.Ik)(content).parts??content).some(isToolResult)?"tool":
speaker}}const mayBeAssistants=value=>(roleOf(value)??"assistant")==="assistant",latestTurn=list=>list.slice(list.findLastIndex(item=>roleOf(item)==="user")+1).
filter(mayBeAssistants)})};
