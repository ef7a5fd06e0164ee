export const id=7592,ids=[7592],modules={87592:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.r(_wpe_),_wpr_.d(_wpe_,{converse:()=>converse,invoke:()=>invoke});
var domain_json=_wpr_(27182),stop_reason=_wpr_(89721),tool_calls=_wpr_(32602),payload=_wpr_(34449),event_streams=_wpr_(56579),limits=_wpr_(33352);const codec=new event_streams.
EventStreamCodec(bytes=>Buffer.from(bytes).toString(),text=>Buffer.from(text)),header=value=>({type:"string",value});function toFrames(events){const frames=events.
map(([name,value])=>codec.encode({headers:{":message-type":header("event"),":event-type":header(name),":content-type":header("application/json")},body:Buffer.from(
JSON.stringify(value))}));return{type:"application/vnd.amazon.eventstream",data:Buffer.concat(frames)}}function fromFrames(bytes,unwrap=value=>value){const events=[];
try{for(let rest=bytes;rest.length>=4&&rest.readUInt32BE()<=rest.length;rest=rest.subarray(rest.readUInt32BE())){const{headers,body}=codec.decode(rest.subarray(
0,rest.readUInt32BE())),data=Buffer.from(body).toString(),value=headers[":message-type"]?.value==="event"?unwrap((0,domain_json.qF)(data)):{error:data||"unknown"};
if((0,domain_json.f_)(value)||events.length>=limits.b1.replyEvents)throw new RangeError("The stream is over a limit.");events.push({name:(0,domain_json.Yj)(headers["\
:event-type"]?.value),data,value})}}catch{return{kind:"unreadable",text:"",cause:"no valid stream of Bedrock's"}}return{kind:"stream",events,asides:[]}}var format=_wpr_(
59726),messages=_wpr_(59613);const METADATA={usage:{inputTokens:0,outputTokens:0,totalTokens:0},metrics:{latencyMs:0}},reader={recognises:({output})=>Array.isArray(
(0,domain_json.Ik)((0,domain_json.Ik)(output).message).content),readJson(body){if(!reader.recognises(body))return{};const blocks=(0,domain_json.JD)((0,domain_json.
Ik)((0,domain_json.Ik)(body.output).message).content);return{text:blocks.flatMap(block=>[block,...(0,domain_json.JD)((0,domain_json.Ik)(block.citationsContent).
content)]).map(({text})=>(0,domain_json.Yj)(text)).join(""),toolCalls:(0,tool_calls._q)(blocks.map(({toolUse})=>toolUse)),...(0,stop_reason.E)([body.stopReason])}},
readStream(events){const values=events.map(({value})=>(0,domain_json.Ik)(value)),tools=(0,tool_calls.sM)();for(const{contentBlockIndex,start,delta}of values){const{
name,input}=(0,domain_json.Ik)((0,domain_json.Ik)(start??delta).toolUse);(name??input)&&tools.add(contentBlockIndex,{name,piece:input})}return{text:values.map(({
delta})=>(0,domain_json.Yj)((0,domain_json.Ik)(delta).text)).join(""),toolCalls:tools.calls(),...(0,stop_reason.E)(values.map(({stopReason})=>stopReason)),unfinished:!events.
some(({name})=>name==="messageStop")}}},slotsIn=blocks=>(0,domain_json.JD)(blocks).flatMap(block=>"json"in block?[(0,format.ld)(block,"json")]:(0,format.Af)((0,domain_json.
Ik)((0,domain_json.Ik)(block.guardContent).text??block)));function readMessages(list){const made=new Map;return list.flatMap(({role,content})=>{const slots=slotsIn(
content),under=key=>(0,domain_json.JD)((0,domain_json.JD)(content).map(block=>block[key]));if(role==="assistant"){const calls=under("toolUse").map(({toolUseId,name,
input})=>(0,format.B8)({name:(0,domain_json.Yj)(name),arguments:(0,domain_json.s$)(input)},toolUseId));for(const call of calls)made.set(call.id,call);return[{role,
slots,callsTools:calls.length>0,calls}]}const results=under("toolResult").map(result=>({role:"tool",slots:slotsIn(result.content),call:made.get(result.toolUseId)}));
return slots.length>0||results.length===0?[...results,{role:"user",slots}]:results})}const converse={reader,readRequest({messages:messages2,system,toolConfig,inferenceConfig,
outputConfig}){if(!Array.isArray(messages2))return;const{tools:offered,toolChoice}=(0,domain_json.Ik)(toolConfig),specs=(0,domain_json.JD)((0,domain_json.JD)(offered).
map(({toolSpec})=>toolSpec)),tools=(0,format.ji)(specs.map(spec=>({...null,...spec,parameters:(0,domain_json.Ik)(spec.inputSchema).json}))),{any,tool}=(0,domain_json.Ik)(
toolChoice),{jsonSchema}=(0,domain_json.Ik)((0,domain_json.Ik)((0,domain_json.Ik)(outputConfig).textFormat).structure);return{messages:[{role:"system",slots:slotsIn(
system)},...readMessages((0,domain_json.JD)(messages2))],tools,...(0,format.rg)(tools,any||tool?"required":"auto",tool?[(0,domain_json.Ik)(tool).name]:void 0),schema:(0,domain_json.
qF)((0,domain_json.Yj)((0,domain_json.Ik)(jsonSchema).schema)),stop:(0,format.Xr)((0,domain_json.Ik)(inferenceConfig).stopSequences)}},write(answer){const use="\
call"in answer&&{toolUseId:(0,format.Sj)("tooluse"),name:answer.call.name},block="call"in answer?{toolUse:{...null,...use,input:(0,domain_json.qF)(answer.call.arguments)}}:
answer,stopReason=use?"tool_use":"end_turn",deltas=()=>"call"in answer?[{toolUse:{input:answer.call.arguments}}]:(0,format.Xe)(answer.text).map(text=>({text}));
return{json:{output:{message:{role:"assistant",content:[block]}},stopReason,...METADATA},events:()=>[["messageStart",{role:"assistant"}],...use?[["contentBlockS\
tart",{contentBlockIndex:0,start:{toolUse:use}}]]:[],...deltas().map(delta=>["contentBlockDelta",{contentBlockIndex:0,delta}]),["contentBlockStop",{contentBlockIndex:0}],
["messageStop",{stopReason}],["metadata",METADATA]].map(event=>JSON.stringify(event))}},encode:({json,events},_,{path})=>path.endsWith("-stream")?toFrames(events().
map(event=>JSON.parse(event))):(0,format.vA)(json),unframe:(bytes,payload2)=>payload2.kind==="json"?payload2:fromFrames(bytes)},invoke={...null,...(0,messages.s)(),encode({
json,events},_,{path}){if(!path.endsWith("-stream"))return(0,format.vA)(json);const values=(0,payload.sm)((0,payload.rD)(events().join(""),"text/event-stream"));
return toFrames(values.map(value=>["chunk",{bytes:Buffer.from((0,domain_json.s$)(value)).toString("base64")}]))},unframe:(bytes,payload2)=>payload2.kind==="json"?
payload2:fromFrames(bytes,chunk=>(0,domain_json.qF)(Buffer.from((0,domain_json.Yj)((0,domain_json.Ik)(chunk).bytes),"base64").toString()))}})};
