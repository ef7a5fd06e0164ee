export const id=1423;export const ids=[1423];export const modules={21423:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{ollama:()=>ollama});var _domain_json_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
27182);var _targets_dialects_ollama_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(23198);var _targets_dialects_tool_calls_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
32602);var _format_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(59726);function readMessages(list){let open=[];return list.map(message=>{const{role,tool_call_id}=message;
if(role==="tool"){const name=(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.Yj)(message.tool_name??message.name);const call=open.find(({id:id2})=>id2&&id2===tool_call_id)??
open.find(each=>!name||each.name===name);open=open.filter(each=>each!==call);return{role,slots:(0,_format_js__WEBPACK_IMPORTED_MODULE_3__.xA)(message,"content",
"text"),call}}const slots=(0,_format_js__WEBPACK_IMPORTED_MODULE_3__.V3)(message,"content");if(role!=="assistant")return{role:role==="system"?role:"user",slots};
const made=(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.JD)(message.tool_calls);open=(0,_targets_dialects_tool_calls_js__WEBPACK_IMPORTED_MODULE_2__._q)(made).
map((call,at)=>(0,_format_js__WEBPACK_IMPORTED_MODULE_3__.B8)(call,made[at]?.id));return{role,slots,callsTools:made.length>0,calls:open}})}const isGenerate=body=>typeof body.
prompt==="string";const asChat=line=>typeof line.response==="string"?{...line,message:{content:line.response}}:line;const ollama={reader:{recognises:_targets_dialects_ollama_js__WEBPACK_IMPORTED_MODULE_1__.
d.recognises,readJson:body=>_targets_dialects_ollama_js__WEBPACK_IMPORTED_MODULE_1__.d.readJson(asChat(body)),readStream:events=>_targets_dialects_ollama_js__WEBPACK_IMPORTED_MODULE_1__.
d.readStream(events.map(each=>({...each,value:asChat((0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.Ik)(each.value))})))},readRequest(body){if(!Array.isArray(body.
messages)&&!isGenerate(body))return void 0;const tools=(0,_format_js__WEBPACK_IMPORTED_MODULE_3__.ji)(body.tools);return{messages:isGenerate(body)?[{role:"syste\
m",slots:(0,_format_js__WEBPACK_IMPORTED_MODULE_3__.V3)(body,"system")},{role:"user",slots:(0,_format_js__WEBPACK_IMPORTED_MODULE_3__.V3)(body,"prompt")}]:readMessages(
(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.JD)(body.messages)),tools,callable:tools,schema:(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.Gv)(body.format)?
body.format:body.format==="json"?{type:"object"}:void 0,stop:(0,_format_js__WEBPACK_IMPORTED_MODULE_3__.Xr)((0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.Ik)(
body.options).stop)}},write(answer,body){const head={model:body.model,created_at:new Date().toISOString()};const end={done:true,done_reason:"stop",prompt_eval_count:0,
eval_count:0};const said=(content,more)=>isGenerate(body)?{response:content}:{message:{role:"assistant",content,...more}};const whole="call"in answer?said("",{tool_calls:[
{function:{name:answer.call.name,arguments:(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.qF)(answer.call.arguments)}}]}):said(answer.text);return{json:{...head,
...whole,...end},events:()=>[..."call"in answer?[whole]:(0,_format_js__WEBPACK_IMPORTED_MODULE_3__.Xe)(answer.text).map(piece=>said(piece)),{...said(""),...end}].
map(line=>"".concat(JSON.stringify({...head,done:false,...line}),"\n"))}},encode:({json,events},{stream})=>stream===false?(0,_format_js__WEBPACK_IMPORTED_MODULE_3__.
vA)(json):{type:"application/x-ndjson",data:events().join("")}}}),23198:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.
d(__webpack_exports__,{d:()=>ollama});var _domain_json_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(27182);var _messages_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
53882);var _combine_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(41267);var _dialect_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(55424);var _stop_reason_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
89721);var _tool_calls_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(32602);function toWire(message){const{role,text}=message;const file=(0,_messages_js__WEBPACK_IMPORTED_MODULE_1__.
r3)(message);if(file)return[{role,content:text,images:[file.base64]}];const content=(0,_messages_js__WEBPACK_IMPORTED_MODULE_1__.jE)(message);if(content===void 0)
return[(0,_messages_js__WEBPACK_IMPORTED_MODULE_1__.C5)(message)];const{name}=_messages_js__WEBPACK_IMPORTED_MODULE_1__.gR;return[{role,content:text},{role:"ass\
istant",content:"",tool_calls:[{function:{name,arguments:{}}}]},{role:"tool",tool_name:name,content}]}function readLines(lines){const messages=lines.map(line=>line.
message).filter(_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.Gv);if(messages.length===0)return{};return{text:messages.map(message=>(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.
Yj)(message.content)).join(""),toolCalls:messages.flatMap(message=>(0,_tool_calls_js__WEBPACK_IMPORTED_MODULE_5__._q)(message.tool_calls)),...(0,_stop_reason_js__WEBPACK_IMPORTED_MODULE_4__.
E)(lines.map(line=>line.done_reason)),unfinished:!lines.some(line=>line.done===true)}}const ollama={reserved:["messages"],attachments:["image"],headers:_dialect_js__WEBPACK_IMPORTED_MODULE_3__.
CM,request:({model,messages})=>({model,messages:messages.flatMap(toWire)}),recognises:({message,done})=>typeof done==="boolean"&&(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.
Gv)(message)&&"content"in message,readJson:body=>readLines([body]),readStream:events=>(0,_combine_js__WEBPACK_IMPORTED_MODULE_2__.MB)(events,({value})=>(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.
Ik)(value).done===true,round=>readLines(round.map(({value})=>(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.Ik)(value))))}})};
