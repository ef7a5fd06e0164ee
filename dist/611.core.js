export const id=611;export const ids=[611];export const modules={2611:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{traceObserver:()=>traceObserver});var external_node_crypto_=__webpack_require__(7598);var promises_=__webpack_require__(
8500);var usage_error=__webpack_require__(8842);var fault=__webpack_require__(2796);var address=__webpack_require__(969);var cookies=__webpack_require__(654);var http_response=__webpack_require__(
3474);var send=__webpack_require__(7310);var http_status=__webpack_require__(3711);var http_transport=__webpack_require__(6724);var payload=__webpack_require__(
5253);var dialects_tool_calls=__webpack_require__(3766);var json=__webpack_require__(8192);;const CONVENTIONS=[{isTool:attributes=>attributes["gen_ai.operation.\
name"]==="execute_tool",name:"gen_ai.tool.name",arguments:"gen_ai.tool.call.arguments",result:"gen_ai.tool.call.result"},{isTool:attributes=>attributes["openinf\
erence.span.kind"]==="TOOL",name:"tool.name",arguments:"input.value",result:"output.value"},{isTool:(attributes,spanName)=>spanName==="ai.toolCall"||"ai.toolCal\
l.name"in attributes,name:"ai.toolCall.name",arguments:"ai.toolCall.args",result:"ai.toolCall.result"}];function idOf(value){const id2=(0,json.Yj)(value);return/^[\da-f]*$/i.
test(id2)?id2.toLowerCase():Buffer.from(id2,"base64").toString("hex")}function plainValue(given){const{kvlistValue,arrayValue,...scalar}=(0,json.Ik)(given);if(kvlistValue)
return attributesOf((0,json.Ik)(kvlistValue).values);return arrayValue?(0,json.JD)((0,json.Ik)(arrayValue).values).map(plainValue):Object.values(scalar)[0]}const attributesOf=list=>Object.
fromEntries((0,json.JD)(list).map(({key,value})=>[(0,json.Yj)(key),plainValue(value)]));function callOf(span){const[attributes,spanName]=[attributesOf(span.attributes),
(0,json.Yj)(span.name)];const followed=CONVENTIONS.filter(({isTool})=>isTool(attributes,spanName));if(followed.length===0)return void 0;const field=part=>followed.
map(convention=>attributes[convention[part]]).find(value=>value!==void 0);const result=field("result")??((0,json.Ik)(span.status).message||void 0);return{name:(0,
json.Yj)(field("name"))||spanName.replace(/^execute_tool /,""),arguments:(0,json.s$)(field("arguments")),...result!==void 0&&{result:(0,json.s$)(result)}}}function spansIn(value){
if(Array.isArray(value))return value.flatMap(spansIn);if(!(0,json.Gv)(value))return[];const resources=value.resourceSpans??value.batches;if(!resources)return Object.
values(value).flatMap(spansIn);return(0,json.JD)(resources).flatMap(resource=>(0,json.JD)(resource.scopeSpans??resource.instrumentationLibrarySpans)).flatMap(scope=>(0,
json.JD)(scope.spans))}function readSpans(values,traceId){return spansIn(values).filter(span=>!span.traceId||idOf(span.traceId)===traceId).map(span=>({key:JSON.
stringify([span.spanId??span.attributes,span.name,span.startTimeUnixNano]),parentId:idOf(span.parentSpanId),start:Number(span.startTimeUnixNano)||0,call:callOf(
span)}))}function readPlainCalls([value]){const{tool_calls}=(0,json.Ik)(value);return Array.isArray(tool_calls)?(0,dialects_tool_calls._q)(tool_calls):void 0};const TRACE_ID=/\{\{\s*traceId\s*\}\}/g;
const FIRST_PAUSE_MS=100;const LONGEST_PAUSE_MS=1e3;class Trace{id=(0,external_node_crypto_.randomBytes)(16).toString("hex");parentId=(0,external_node_crypto_.randomBytes)(
8).toString("hex");turns=[];#spans=new Map;#plainCalls;add(values){const content=()=>JSON.stringify([this.#plainCalls,...this.#spans.values()]);const before=content();
for(const span of readSpans(values,this.id))this.#spans.set(span.key,span);const calls=readPlainCalls(values);if(calls&&calls.length>=(this.#plainCalls?.length??
0))this.#plainCalls=calls;return content()!==before}get#ordered(){return[...this.#spans.values()].sort((a,b)=>a.start-b.start)}get#roots(){return this.#ordered.
filter(({parentId})=>parentId===this.parentId)}lack(requests){const{length}=this.#roots;if(this.#plainCalls||length>=Math.max(1,requests))return void 0;if(length>
0)return"It holds the spans of only ".concat(length," of the case's ").concat(requests," requests.");return this.#spans.size>0?"It holds no span under our trace\
parent. Check that the first service to get the request exports its span.":'trace-url gave no span of it in OTLP JSON, and no {"tool_calls": [\u2026]}.'}get events(){
const roots=this.#roots;const lastTurn=this.turns.at(-1)??0;const turns=roots.length===this.turns.length?this.turns:[];const turnAt=start=>turns[roots.findLastIndex(
root=>root.start<=start)]??lastTurn;return[...this.#ordered.flatMap(({call,start})=>call?{turn:turnAt(start),call}:[]),...(this.#plainCalls??[]).map(call=>({turn:lastTurn,
call}))].map(event=>({type:"tool-call",...event}))}}function traceObserver({url:template,headers,timeout}){const urlOf=traceId=>(0,address.or)(template.replace(
TRACE_ID,traceId),"trace-url");if(!template.match(TRACE_ID)||template.replace(TRACE_ID,"").includes("{{")){throw new usage_error.e("trace-url must hold {{traceI\
d}}, where a trace's id goes, and no other placeholder.")}const transport=(0,http_transport.o)(urlOf("0"));const longestPause=Math.min(LONGEST_PAUSE_MS,timeout*
1e3/2);const sent={...address.H1,accept:"application/json","cache-control":"no-cache",...headers};async function fetchTrace({id:id2},signal){const request={url:urlOf(
id2),headers:sent,cookies:(0,cookies.U)(),timeout,signal};const{response}=await(0,send.tN)(transport,request);const{status,fault:fault2}=response;if(fault2){const message="\
trace-url could not be read. ".concat(fault2.message);return fault2.transient?{cause:message}:{failure:{message,fatal:fault2.fatal}}}if((0,http_status.o)(status))
return{values:(0,payload.sm)((0,http_response.M)(response))};const answered="trace-url answered HTTP ".concat(status,".");if(status===401||status===403){return{
failure:{message:"".concat(answered," Set trace-headers to a key that may read traces."),fatal:true}}}return{cause:status===404?"".concat(answered," Check that \
the app reads traceparent and exports."):answered}}async function awaitWhole(trace,answered,signal){const until=performance.now()+timeout*1e3;let isConfirming=false;
for(let pause=FIRST_PAUSE_MS;;pause*=2){const fetched=await fetchTrace(trace,signal);if("failure"in fetched)return fetched.failure;const hasGrown="values"in fetched&&
trace.add(fetched.values);const isLate=performance.now()>=until;const lack="cause"in fetched?fetched.cause:trace.lack(isLate?answered:trace.turns.length);if(answered===
0||!lack&&!hasGrown)return void 0;if(isLate&&(lack||isConfirming)){const message="No whole trace came within ".concat(timeout," s, so a tool call may have gone \
unseen.");return{message:"".concat(message," ").concat(lack??"It was still growing."," If traces are slow, raise timeout.")}}isConfirming=!lack;await(0,promises_.
setTimeout)(lack?Math.min(pause,longestPause):longestPause,void 0,{signal}).catch(()=>void 0);if(signal.aborted)return fault.y}}return{async watch(){const trace=new Trace;
return{headers:{traceparent:"00-".concat(trace.id,"-").concat(trace.parentId,"-01")},startTurn:turn=>void trace.turns.push(turn),async end({replies},signal){const failure=await awaitWhole(
trace,replies.length,signal);return{events:trace.events,...failure&&{failure}}}}},close:transport.close}}}),3474:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{B:()=>headerFields,M:()=>payloadOf});var node_http__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(7067);var _wire_payload_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
5253);const UTF8=new TextDecoder;const PROTOCOL_HEADER=/^(?:date|connection|keep-alive|transfer-encoding|content-(?:length|encoding)|vary|cache-control|expires|last-modified)$/;
const PLAIN_TYPE=/^[\w/+-]+(?:; ?charset=[\w-]+)?$/;const METER_HEADER=/limit|time|duration|latency|length|tokens|cost|retry|(?:^|-)(?:age|ms)$/;function payloadOf({
headers,body}){const[type="",...parameters]=(headers["content-type"]??"").toLowerCase().split(";");const charset=/charset="?([\w-]+)/.exec(parameters.join())?.[1];
let text;try{text=(charset&&charset!=="utf-8"?new TextDecoder(charset):UTF8).decode(body)}catch{return{kind:"unreadable",text:body.toString(),cause:"in a charac\
ter set that is not known"}}return(0,_wire_payload_js__WEBPACK_IMPORTED_MODULE_1__.rD)(text,type.trim())}function saysNothing(name,value,sent){if(PROTOCOL_HEADER.
test(name)||value===sent[name])return true;return name==="content-type"?PLAIN_TYPE.test(value):METER_HEADER.test(name)&&/^[\d.]+[a-z]{0,2}$/.test(value)}function headerFields({
status,statusMessage,rawHeaders=[]},sent){const fields=[];if(statusMessage&&statusMessage!==node_http__WEBPACK_IMPORTED_MODULE_0__.STATUS_CODES[status])fields.push(
{text:statusMessage,field:"status line"});for(let at=0;at<rawHeaders.length;at+=2){const[name,value]=[rawHeaders[at]?.toLowerCase()??"",rawHeaders[at+1]??""];if(!value||
saysNothing(name,value,sent))continue;const field=name==="set-cookie"?"cookie ".concat(/^[^=;]*(?==)/.exec(value)?.[0]??"").trim():"header ".concat(name);for(const text of new Set(
[value,Buffer.from(value,"latin1").toString()]))fields.push({text,field})}return fields}})};
