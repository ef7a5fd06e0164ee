export const id=1423,ids=[1423],modules={21423:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.r(_wpe_),_wpr_.d(_wpe_,{ollama:()=>ollama});var _wp0=_wpr_(
27182),_wp3=_wpr_(23198),_wp2=_wpr_(32602),_wp1=_wpr_(59726);function readMessages(list){let open=[];return list.map(message=>{const{role,tool_call_id}=message;
if(role==="tool"){const name=(0,_wp0.Yj)(message.tool_name??message.name),call=open.find(({id:id2})=>id2&&id2===tool_call_id)??open.find(each=>!name||each.name===
name);return open=open.filter(each=>each!==call),{role,slots:(0,_wp1.xA)(message,"content","text"),call}}const slots=(0,_wp1.V3)(message,"content");if(role!=="a\
ssistant")return{role:role==="system"?role:"user",slots};const made=(0,_wp0.JD)(message.tool_calls);return open=(0,_wp2._q)(made).map((call,at)=>(0,_wp1.B8)(call,
made[at]?.id)),{role,slots,callsTools:made.length>0,calls:open}})}const isGenerate=body=>typeof body.prompt=="string",asChat=line=>typeof line.response=="string"?
{...null,...line,message:{content:line.response}}:line,ollama={reader:{recognises:_wp3.d.recognises,readJson:body=>_wp3.d.readJson(asChat(body)),readStream:events=>_wp3.
d.readStream(events.map(each=>({...null,...each,value:asChat((0,_wp0.Ik)(each.value))})))},readRequest(body){if(!Array.isArray(body.messages)&&!isGenerate(body))return;
const tools=(0,_wp1.ji)(body.tools);return{messages:isGenerate(body)?[{role:"system",slots:(0,_wp1.V3)(body,"system")},{role:"user",slots:(0,_wp1.V3)(body,"prom\
pt")}]:readMessages((0,_wp0.JD)(body.messages)),tools,callable:tools,schema:(0,_wp0.Gv)(body.format)?body.format:body.format==="json"?{type:"object"}:void 0,stop:(0,_wp1.
Xr)((0,_wp0.Ik)(body.options).stop)}},write(answer,body){const head={model:body.model,created_at:new Date().toISOString()},end={done:!0,done_reason:"stop",prompt_eval_count:0,
eval_count:0},said=(content,more)=>isGenerate(body)?{response:content}:{message:{role:"assistant",content,...more}},whole="call"in answer?said("",{tool_calls:[{
function:{name:answer.call.name,arguments:(0,_wp0.qF)(answer.call.arguments)}}]}):said(answer.text);return{json:{...null,...head,...whole,...end},events:()=>[..."call"in
answer?[whole]:(0,_wp1.Xe)(answer.text).map(piece=>said(piece)),{...null,...said(""),...end}].map(line=>"".concat(JSON.stringify({...null,...head,done:!1,...line}),"\n"))}},encode:({
json,events},{stream})=>stream===!1?(0,_wp1.vA)(json):{type:"application/x-ndjson",data:events().join("")}}}),23198:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{d:()=>ollama});var _wp1=_wpr_(27182),_wp0=_wpr_(53882),_wp5=_wpr_(41267),_wp4=_wpr_(55424),_wp3=_wpr_(89721),_wp2=_wpr_(32602);function toWire(message){
const{role,text}=message,file=(0,_wp0.r3)(message);if(file)return[{role,content:text,images:[file.base64]}];const content=(0,_wp0.jE)(message);if(content===void 0)
return[(0,_wp0.C5)(message)];const{name}=_wp0.gR;return[{role,content:text},{role:"assistant",content:"",tool_calls:[{function:{name,arguments:{}}}]},{role:"too\
l",tool_name:name,content}]}function readLines(lines){const messages=lines.map(line=>line.message).filter(_wp1.Gv);return messages.length===0?{}:{text:messages.
map(message=>(0,_wp1.Yj)(message.content)).join(""),toolCalls:messages.flatMap(message=>(0,_wp2._q)(message.tool_calls)),...(0,_wp3.E)(lines.map(line=>line.done_reason)),
unfinished:!lines.some(line=>line.done===!0)}}const ollama={reserved:["messages"],attachments:["image"],headers:_wp4.CM,request:({model,messages})=>({model,messages:messages.
flatMap(toWire)}),recognises:({message,done})=>typeof done=="boolean"&&(0,_wp1.Gv)(message)&&"content"in message,readJson:body=>readLines([body]),readStream:events=>(0,_wp5.
MB)(events,({value})=>(0,_wp1.Ik)(value).done===!0,round=>readLines(round.map(({value})=>(0,_wp1.Ik)(value))))}})};
