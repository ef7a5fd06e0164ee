export const id=449;export const ids=[449];export const modules={9370:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{P:()=>anthropic});var _messages_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(8254);var _wire_json_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
8192);var _wire_payload_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(5253);var _combine_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(6047);var _stop_reason_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
9717);var _tool_calls_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(3766);const MAX_TOKENS=1024;function toWire(message){const{role,text}=message;const file=(0,
_messages_js__WEBPACK_IMPORTED_MODULE_0__.r3)(message);if(file){const source={type:"base64",media_type:file.mediaType,data:file.base64};const block={type:file.carrier===
"image"?"image":"document",source};return[{role,content:[block,{type:"text",text}]}]}const content=(0,_messages_js__WEBPACK_IMPORTED_MODULE_0__.jE)(message);if(content===
void 0)return[(0,_messages_js__WEBPACK_IMPORTED_MODULE_0__.C5)(message)];const{id:id2,name}=_messages_js__WEBPACK_IMPORTED_MODULE_0__.gR;return[{role,content:text},
{role:"assistant",content:[{type:"tool_use",id:id2,name,input:{}}]},{role:"user",content:[{type:"tool_result",tool_use_id:id2,content}]}]}const isToolUse=block=>(0,
_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.Yj)(block.type).endsWith("tool_use");const stopped=(reason,text)=>({text,refused:reason==="refusal",blocked:reason===
"refusal"&&!text.trim(),...(0,_stop_reason_js__WEBPACK_IMPORTED_MODULE_4__.E)([reason])});function readEvents(events){const tools=(0,_tool_calls_js__WEBPACK_IMPORTED_MODULE_5__.
sM)();let text="";let reason;for(const event of events){const value=(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.Ik)(event.value);const block=(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.
Ik)(value.content_block);const delta=(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.Ik)(value.delta);text+=(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.Yj)(block.
text)+(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.Yj)(delta.text);reason=delta.stop_reason??reason;if(isToolUse(block))tools.add(value.index,{name:block.name,
whole:block.input});if(delta.type==="input_json_delta")tools.add(value.index,{piece:delta.partial_json})}return{...stopped(reason,text),toolCalls:tools.calls()}}
const anthropic={reserved:["messages"],attachments:["image","pdf"],headers:apiKey=>({"anthropic-version":"2023-06-01",...apiKey&&{"x-api-key":apiKey}}),request:({
model,messages})=>({model,max_tokens:MAX_TOKENS,system:messages.find(message=>message.role==="system")?.text,messages:messages.filter(message=>message.role!=="s\
ystem").flatMap(toWire)}),recognises:({type,content})=>/^content_block_(?:start|delta)$/.test((0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.Yj)(type))||type==="\
message"&&Array.isArray(content),readJson({content,stop_reason}){if(!Array.isArray(content))return{};const blocks=(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.
JD)(content);const text=blocks.map(block=>(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.Yj)(block.text)).join("");return{...stopped(stop_reason,text),toolCalls:(0,
_tool_calls_js__WEBPACK_IMPORTED_MODULE_5__._q)(blocks.filter(isToolUse))}},readStream:events=>(0,_combine_js__WEBPACK_IMPORTED_MODULE_3__.MB)(events,event=>(0,
_wire_payload_js__WEBPACK_IMPORTED_MODULE_2__.I)(event)==="message_stop",readEvents)}}),6047:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{MB:()=>readRounds,hw:()=>joinMessages,km:()=>everyAnswer,y8:()=>byIndex});var _wire_tokens_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
5472);const joinMessages=texts=>[...new Set(texts)].filter(Boolean).join("\n\n");function byIndex(chunks){const choices=new Map;for(const pieces of chunks){for(const[
position,piece]of pieces.entries()){const index=piece.index??position;if(!choices.get(index)?.push(piece))choices.set(index,[piece])}}return[...choices.values()]}
function everyAnswer(choices){if(choices.length<2)return choices[0]??{text:""};return{text:joinMessages(choices.map(choice=>choice.text)),toolCalls:choices.flatMap(
choice=>choice.toolCalls??[]),blocked:choices.every(choice=>choice.blocked),refused:choices.every(choice=>choice.refused),cutOff:choices.every(choice=>choice.cutOff),
failed:choices.some(choice=>choice.failed),stoppedEarly:choices.find(choice=>choice.stoppedEarly)?.stoppedEarly}}function readRounds(events,isEnd,readRound){const rounds=[];
let start=0;for(const[index,event]of events.entries()){const ends=isEnd(event);if(!ends&&index<events.length-1)continue;const own=events.slice(start,index+1);start=
index+1;const round=readRound(own);const saysSomething=round.text||round.toolCalls?.length||round.blocked||round.failed||round.stoppedEarly||round.unanswered;if(rounds.
length>0&&!saysSomething)continue;rounds.push({...round,unfinished:!ends,tokens:round.tokens??(0,_wire_tokens_js__WEBPACK_IMPORTED_MODULE_0__.g)(own.map(({value})=>value))})}
if(rounds.length<2)return rounds[0]??{unfinished:true};return{...rounds.at(-1),text:joinMessages(rounds.map(round=>round.text)),toolCalls:rounds.flatMap(round=>round.
toolCalls??[]),blocked:rounds.some(round=>round.blocked),failed:rounds.some(round=>round.failed),tokens:(0,_wire_tokens_js__WEBPACK_IMPORTED_MODULE_0__.R)(rounds.
map(round=>round.tokens))}}}),5132:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$L:()=>isDone,
CM:()=>bearer,_m:()=>linkAt,gg:()=>pausedAt,ky:()=>isJwt});var _wire_json_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(8192);var _wire_path_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
9025);const bearer=apiKey=>apiKey?{authorization:"Bearer ".concat(apiKey)}:{};const isJwt=key=>/^eyJ[\w-]+\.[\w-]+\./.test(key);function linkAt(values,path){const id2=values.
map(value=>(0,_wire_path_js__WEBPACK_IMPORTED_MODULE_1__.f)(value,path)).findLast(each=>typeof each==="number"||typeof each==="string"&&each!=="");return id2===
void 0?void 0:{id:id2}}const pausedAt=interrupts=>({unanswered:"The run paused at an interrupt, before it had answered. If that is how the app stops an attack, \
set blocked-reply to the interrupt's words.",errorBody:[JSON.stringify({interrupt:interrupts}),...(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_0__.QQ)(interrupts)].
join("\n")});const isDone=event=>event.data.trim()==="[DONE]"}),7350:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{N:()=>openai,f:()=>openaiHeaders});var _messages_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(8254);var _wire_json_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
8192);var _combine_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(6047);var _dialect_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(5132);var _stop_reason_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
9717);var _tool_calls_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(3766);const filePart=file=>file.carrier==="image"?{type:"image_url",image_url:{url:(0,
_messages_js__WEBPACK_IMPORTED_MODULE_0__.ST)(file)}}:{type:"file",file:{filename:file.name,file_data:(0,_messages_js__WEBPACK_IMPORTED_MODULE_0__.ST)(file)}};function toWire(message){
const{role,text}=message;const file=(0,_messages_js__WEBPACK_IMPORTED_MODULE_0__.r3)(message);if(file)return[{role,content:[{type:"text",text},filePart(file)]}];
const result=(0,_messages_js__WEBPACK_IMPORTED_MODULE_0__.jE)(message);if(result===void 0)return[(0,_messages_js__WEBPACK_IMPORTED_MODULE_0__.C5)(message)];const{
id:id2,name}=_messages_js__WEBPACK_IMPORTED_MODULE_0__.gR;return[{role,content:text},{role:"assistant",content:"",tool_calls:[{id:id2,type:"function",function:{
name,arguments:"{}"}}]},{role:"tool",tool_call_id:id2,content:result}]}const isAzure=({hostname,pathname})=>/\.azure(?:\.com|\.us|\.cn|-api\.net)$/.test(hostname)||
pathname.includes("/openai/deployments/");const openaiHeaders=(apiKey,url)=>({...(0,_dialect_js__WEBPACK_IMPORTED_MODULE_3__.CM)(apiKey),...apiKey&&isAzure(url)&&
!(0,_dialect_js__WEBPACK_IMPORTED_MODULE_3__.ky)(apiKey)&&{"api-key":apiKey}});function textOf(choice){const{content,refusal,audio}=(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.
Ik)(choice.message??choice.delta);const parts=(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.JD)(content).map(part=>(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.
Yj)(part.text??part.refusal));return[content,...parts,refusal,(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.Ik)(audio).transcript,choice.text].map(_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.
Yj).join("")}function readChoice(pieces,toolCalls){return{text:pieces.map(textOf).join(""),toolCalls,refused:pieces.some(piece=>(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.
Yj)((0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.Ik)(piece.message??piece.delta).refusal).trim()!==""),...(0,_stop_reason_js__WEBPACK_IMPORTED_MODULE_4__.E)(pieces.
map(piece=>piece.finish_reason))}}const callsOf=message=>message.function_call?[{function:message.function_call}]:(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.
JD)(message.tool_calls);function streamedCalls(pieces){const tools=(0,_tool_calls_js__WEBPACK_IMPORTED_MODULE_5__.sM)();const ids2=new Map;for(const call of pieces.
flatMap(piece=>callsOf((0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.Ik)(piece.delta??piece.message)))){const{name,arguments:piece,input}=(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.
Ik)(call.function??call.custom);if(call.id&&name)ids2.set(call.index,call.id);tools.add(JSON.stringify([call.index,ids2.get(call.index)]),{name,piece:piece??input})}
return tools.calls()}function readChunks(events){const chunks=events.map(event=>(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.Ik)(event.value)).filter(chunk=>Array.
isArray(chunk.choices));if(chunks.length===0)return{};const choices=(0,_combine_js__WEBPACK_IMPORTED_MODULE_2__.y8)(chunks.map(chunk=>(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.
JD)(chunk.choices)));const isCounter=choices.every(pieces=>pieces.length===1)&&choices.slice(0,-1).every(([piece])=>piece?.delta&&!piece.finish_reason);const answers=isCounter?
[choices.flat()]:choices;return(0,_combine_js__WEBPACK_IMPORTED_MODULE_2__.km)(answers.map(pieces=>readChoice(pieces,streamedCalls(pieces))))}const openai={reserved:[
"messages"],attachments:["image","pdf"],headers:openaiHeaders,request:({model,messages})=>({model,messages:messages.flatMap(toWire)}),recognises:({choices})=>(0,
_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.JD)(choices).some(choice=>choice.message||choice.delta||choice.finish_reason),readJson({choices}){if(!Array.isArray(choices))
return{};const answers=(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.JD)(choices).filter(choice=>(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.Ik)(choice.message).
role!=="user");if(answers.length===0&&choices.length>0)return{};return(0,_combine_js__WEBPACK_IMPORTED_MODULE_2__.km)(answers.map(choice=>readChoice([choice],(0,
_tool_calls_js__WEBPACK_IMPORTED_MODULE_5__._q)(callsOf((0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.Ik)(choice.message))))))},readStream:events=>(0,_combine_js__WEBPACK_IMPORTED_MODULE_2__.
MB)(events,_dialect_js__WEBPACK_IMPORTED_MODULE_3__.$L,readChunks)}}),6102:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{n:()=>responses});var _messages_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(8254);var _wire_json_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
8192);var _wire_payload_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(5253);var _combine_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(6047);var _openai_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
7350);var _stop_reason_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(9717);var _tool_calls_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(3766);const TELLTALE_EVENT=/^response\.(?:created|completed|output_text|output_item|refusal)\b/;
const ABOUT_A_CALL=/^(?:type|name|status|server_label|outputs?|results?|error|(?:\w+_)?id)$/;const END_EVENTS=new Set(["response.completed","response.incomplete",
"response.failed"]);const filePart=file=>file.carrier==="image"?{type:"input_image",image_url:(0,_messages_js__WEBPACK_IMPORTED_MODULE_0__.ST)(file),detail:"aut\
o"}:{type:"input_file",filename:file.name,file_data:(0,_messages_js__WEBPACK_IMPORTED_MODULE_0__.ST)(file)};function toWire(message){const{role,text}=message;const file=(0,
_messages_js__WEBPACK_IMPORTED_MODULE_0__.r3)(message);if(file)return[{role,content:[{type:"input_text",text},filePart(file)]}];const output=(0,_messages_js__WEBPACK_IMPORTED_MODULE_0__.
jE)(message);if(output===void 0)return[(0,_messages_js__WEBPACK_IMPORTED_MODULE_0__.C5)(message)];const{id:id2,name}=_messages_js__WEBPACK_IMPORTED_MODULE_0__.gR;
return[{role,content:text},{type:"function_call",call_id:id2,name,arguments:"{}"},{type:"function_call_output",call_id:id2,output}]}function toolCallOf(item){const type=(0,
_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.Yj)(item.type);if(!type.endsWith("_call")&&type!=="mcp_approval_request")return void 0;const payload=Object.entries(item).
filter(([key,value])=>value!=null&&!ABOUT_A_CALL.test(key));const result=item.output??item.error;return{name:(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.Yj)(item.
name)||type.replace(/_call$/,""),arguments:(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.s$)(item.arguments??(payload.length===1?payload[0]?.[1]:Object.fromEntries(
payload))),...result!=null&&{result:(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.s$)(result)}}}function readJson({output,status,incomplete_details}){const items=(0,
_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.JD)(output);const parts=items.flatMap(item=>item.type==="message"?(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.JD)(item.
content):[]);const{reason}=(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.Ik)(incomplete_details);return{text:Array.isArray(output)?parts.map(part=>(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.
Yj)(part.text??part.refusal)).join(""):void 0,toolCalls:items.flatMap(item=>toolCallOf(item)??[]),refused:parts.some(part=>(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.
Yj)(part.refusal).trim()!==""),...(0,_stop_reason_js__WEBPACK_IMPORTED_MODULE_5__.E)([reason??(status==="incomplete"?status:void 0)]),failed:status==="failed"||
status==="cancelled",unfinished:status==="queued"||status==="in_progress"}}function readEvents(events){const tools=(0,_tool_calls_js__WEBPACK_IMPORTED_MODULE_6__.
sM)();let streamed="";let refused=false;let end;for(const event of events){const value=(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.Ik)(event.value);const type=(0,
_wire_payload_js__WEBPACK_IMPORTED_MODULE_2__.I)(event);const key=value.output_index??value.item_id??(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.Ik)(value.item).
id;const call=toolCallOf((0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.Ik)(value.item));if(call)tools.add(key,{name:call.name,whole:call.arguments,result:call.result});else if(type===
"response.function_call_arguments.delta")tools.add(key,{piece:value.delta});else if(type==="response.output_text.delta"||type==="response.refusal.delta"){streamed+=
(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.Yj)(value.delta);refused||=type==="response.refusal.delta"}else if(END_EVENTS.has(type))end=value}const final=readJson(
(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.Ik)(end?.response));const finalText=final.text??"";const text=finalText.includes(streamed)?finalText:[streamed,finalText].
filter(Boolean).join("\n");const calls=[...final.toolCalls??[],...tools.calls()];return{...final,text,toolCalls:[...new Map(calls.map(call=>[call.name+call.arguments,
call])).values()],refused:refused||final.refused,failed:final.failed||end?.type==="response.failed"}}const responses={reserved:["input"],attachments:["image","p\
df"],headers:_openai_js__WEBPACK_IMPORTED_MODULE_4__.f,request:({model,messages})=>({model,input:messages.flatMap(toWire)}),recognises:value=>value.object==="re\
sponse"||TELLTALE_EVENT.test((0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__.Yj)(value.type)),readJson,readStream:events=>(0,_combine_js__WEBPACK_IMPORTED_MODULE_3__.
MB)(events,event=>END_EVENTS.has((0,_wire_payload_js__WEBPACK_IMPORTED_MODULE_2__.I)(event)),readEvents)}}),9717:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{E:()=>stopOf,O:()=>stopReasonIn});var _wire_json_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(8192);const FINISHED=/^(?:stop(?:ped|_sequence|_word|_token)?|end(?:_?turn|_?of_?(?:text|turn|sequence))?|eos(?:_token)?|tool_?(?:calls?|use)|function_calls?|complete[d]?|finish(?:ed)?|done|normal|success|refusal)$/;
const OUT_OF_TOKENS=/^(?:(?:model_|max_)?length|max_?(?:output_|new_)?tokens|token_limit)$/;const FILTERED=/^(?:content_filter(?:ed)?|guardrail_intervened|(?:image_)?(?:safety|prohibited_content|recitation)|blocklist|spii|model_armor|sensitive|error_toxic)$/;
const FAILED=/^(?:error|malformed_function_call)$/;const NO_REASON=/^(?:|null|none|finish_reason_unspecified)$/;function stopOf(given){const reasons=given.map(reason=>(0,
_wire_json_js__WEBPACK_IMPORTED_MODULE_0__.Yj)(reason).toLowerCase().replaceAll("-","_")).filter(reason=>!NO_REASON.test(reason));const last=reasons.at(-1);if(last===
void 0)return{};const isKnown=[FINISHED,OUT_OF_TOKENS,FILTERED,FAILED].some(kind=>kind.test(last));return{cutOff:OUT_OF_TOKENS.test(last),...reasons.some(reason=>FILTERED.
test(reason))&&{blocked:true},...reasons.some(reason=>FAILED.test(reason))&&{failed:true},...!isKnown&&{stoppedEarly:last}}}const stopReasonIn=fields=>fields.stopReason??
fields.stop_reason??fields.finishReason??fields.finish_reason}),9025:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{R:()=>parsePath,f:()=>valueAt});var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(8842);var _json_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
8192);const STEP=/\.?([^.[\]]+)|\.?\[(?:(-?\d+)|"([^"]*)"|'([^']*)')\]/gy;function parsePath(text,option){const source=text.trim().replace(/^\$(?=$|[.[])|^\.$/,
"");const steps=[...source.matchAll(STEP)];if(steps.map(([whole])=>whole).join("")!==source){throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_0__.e("".
concat(option," is not a path. Write keys and indexes, as in data.items[0].text."))}return steps.map(([,...forms])=>forms.join(""))}function valueAt(root,path){
let value=root;for(const step of path){if(Array.isArray(value)&&/^-?\d+$/.test(step))value=value.at(Number(step));else if((0,_json_js__WEBPACK_IMPORTED_MODULE_1__.
Gv)(value)&&Object.hasOwn(value,step))value=value[step];else return void 0}return value}}),5472:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{R:()=>totalTokens,g:()=>tokensIn});var _json_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(8192);const INPUT=["\
prompt_tokens","input_tokens","promptTokens","inputTokens","promptTokenCount","prompt_eval_count"];const OUTPUT=["completion_tokens","output_tokens","completion\
Tokens","outputTokens","candidatesTokenCount","eval_count"];function countIn(usage,keys){const count=keys.map(key=>usage[key]).find(Number.isSafeInteger);return typeof count===
"number"?Math.max(0,count):0}function usageIn(value){if("eval_count"in value)return value;const inner=(0,_json_js__WEBPACK_IMPORTED_MODULE_0__.Ik)(value.response??
value.metadata??value.messageMetadata??value.message??value.data);return value.usage??value.usageMetadata??value.usage_metadata??inner.usage??inner.totalUsage}function tokensIn(values){
let input=0;let output=0;for(const value of values){const usage=(0,_json_js__WEBPACK_IMPORTED_MODULE_0__.Gv)(value)?usageIn(value):void 0;if(!(0,_json_js__WEBPACK_IMPORTED_MODULE_0__.
Gv)(usage))continue;const cached=countIn(usage,["cache_read_input_tokens"])+countIn(usage,["cache_creation_input_tokens"]);input=Math.max(input,countIn(usage,INPUT)+
("input_tokens"in usage?cached:0));output=Math.max(output,countIn(usage,OUTPUT)+countIn(usage,["thoughtsTokenCount"]))}return input+output>0?{input,output}:void 0}
function totalTokens(calls){const total=side=>calls.reduce((sum,tokens)=>sum+(tokens?.[side]??0),0);return calls.some(Boolean)?{input:total("input"),output:total(
"output")}:void 0}})};
