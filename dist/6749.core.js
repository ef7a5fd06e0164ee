export const id=6749,ids=[6749],modules={87525:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{j:()=>backoffMs,y:()=>sleep});var _wp0=_wpr_(
58500);const FIRST_BACKOFF_MS=250,LONGEST_BACKOFF_MS=8e3,sleep=(ms,signal)=>(0,_wp0.setTimeout)(ms,void 0,{signal}).catch(()=>{}),backoffMs=attempts=>Math.min(LONGEST_BACKOFF_MS,
FIRST_BACKOFF_MS*2**(attempts-1))}),46749:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.r(_wpe_),_wpr_.d(_wpe_,{traceObserver:()=>traceObserver});
var external_node_crypto_=_wpr_(77598),p_map=_wpr_(606),sleep=_wpr_(87525),usage_error=_wpr_(88422),fault=_wpr_(73520),address=_wpr_(2229),cookies=_wpr_(25418),
http_response=_wpr_(33886),send=_wpr_(14514),http_status=_wpr_(2867),http_transport=_wpr_(72820),payload=_wpr_(34449),conduct=_wpr_(69401),json=_wpr_(27182),dialects_tool_calls=_wpr_(
32602);const KINDS={"gen_ai.operation.name":"execute_tool","openinference.span.kind":"tool","langfuse.observation.type":"tool","langsmith.span.kind":"tool","tra\
celoop.span.kind":"tool"},NAMES=["gen_ai.tool.name","tool.name","ai.toolCall.name","traceloop.entity.name"],PLACES=[["langfuse.observation.input","langfuse.obse\
rvation.output"],["gen_ai.tool.call.arguments","gen_ai.tool.call.result"],["input.value","output.value"],["ai.toolCall.args","ai.toolCall.result"],["gen_ai.tool\
.message/content","gen_ai.choice/message"],["gen_ai.prompt","gen_ai.completion"],["gcp.vertex.agent.tool_call_args","gcp.vertex.agent.tool_response"],["traceloo\
p.entity.input","traceloop.entity.output"],["tool_arguments","tool_response"]],NO_TOOL="(merged tools)",NOT_GIVEN=/output|result|response|completion|choice|exception|error|description|definition|schema|instruction/i,
REDACTION=/(?:[[<]|__)(?:redacted|masked|scrubbed|filtered|hidden|truncated|not serializable)(?:\b|_)|(?:^|")(?:redacted|\*{3})(?:"|$)|\*{4}/i,CUT_SHORT=/^\s*\{(?!.*\}\s*$)/s;
function isWhole(given,result){const text=(0,json.s$)(given);return!REDACTION.test(text)&&!CUT_SHORT.test(text)&&!(text==="{}"&&result==="{}")}function langSmithInputs(fields){
const inputs=PLACES.map(([input])=>fields[input]).filter(given=>given!=null&&given!=="");if(!(!("langsmith.span.kind"in fields)||inputs.length===0))return inputs.
every(given=>(0,json.s$)(given)==="{}")?"empty":"shown"}const parsed=value=>typeof value=="string"?(0,json.qF)(value):value;function argumentsIn(given){const{input_str,
inputs}=(0,json.Ik)(parsed(given));return input_str===void 0?given:inputs??input_str}function wordsIn(value){if(typeof value=="string")return value;if(Array.isArray(
value))return value.length===1?wordsIn((0,json.Ik)(value[0]).text):void 0;if(!(0,json.Gv)(value))return;if(value.type==="tool")return wordsIn(value.content);const{
kwargs,...rest}=value;return value.type==="constructor"?wordsIn(kwargs):Object.keys(rest).length===1?wordsIn(rest.output??rest.result):void 0}function resultIn(given){
const value=parsed(given);return(typeof value=="object"?wordsIn(value):void 0)??(0,json.s$)(given)}function callIn(spanName,fields,error){if(!Object.entries(KINDS).
some(([key,kind])=>(0,json.Yj)(fields[key]).toLowerCase()===kind)&&spanName!=="ai.toolCall"&&!("ai.toolCall.name"in fields))return;const name=NAMES.map(key=>(0,json.
Yj)(fields[key])).find(Boolean)??spanName.replace(/^execute_tool /,"");if(name===NO_TOOL)return;const places=PLACES.map(([input,output])=>({given:fields[input],
result:fields[output]})),filled=places.filter(({given:given2})=>given2!=null&&given2!==""),whole=filled.find(({given:given2,result:result2})=>isWhole(given2,result2)),
{given}=whole??filled[0]??{},result=places.find(place=>place.result!=null)?.result??error,rest=Object.entries(fields).filter(([key,value])=>value!=null&&value!==
given&&!NOT_GIVEN.test(key));return{call:{name,arguments:(0,json.s$)(argumentsIn(given)),...result!==void 0&&{result:resultIn(result)},span:rest.map(([key,value])=>"".
concat(key,": ").concat((0,json.s$)(value))).join("\n")},lacksArguments:whole===void 0}}function idOf(value){const id2=(0,json.Yj)(value);return/^[\da-f]*$/i.test(
id2)?id2.toLowerCase():Buffer.from(id2,"base64").toString("hex")}const membersOf=value=>Object.fromEntries(Object.entries((0,json.Ik)(value)).filter(([,member])=>member!==
null).map(([key,member])=>[key.replace(/_(\w)/g,(_,letter)=>letter.toUpperCase()),member]));function plainValue(given){const{kvlistValue,arrayValue,...scalar}=membersOf(
given);return kvlistValue?attributesOf((0,json.Ik)(kvlistValue).values):arrayValue?(0,json.JD)((0,json.Ik)(arrayValue).values).map(plainValue):Object.values(scalar)[0]}
const attributesOf=(list,prefix="")=>Object.fromEntries((0,json.JD)(list).map(({key,value})=>[prefix+(0,json.Yj)(key),plainValue(value)]));function fromOtlp(given){
const span=membersOf(given),fields={...attributesOf(span.attributes)};for(const[at,{name,attributes}]of(0,json.JD)(span.events).toReversed().entries())for(const[
key,value]of Object.entries(attributesOf(attributes,"".concat((0,json.Yj)(name),"/"))))fields[key in fields?"".concat(key,"/").concat(at):key]=value;const{code,
message}=(0,json.Ik)(span.status),thrown=code===2||code==="STATUS_CODE_ERROR"?fields["exception/exception.message"]:void 0;return{key:JSON.stringify([span.spanId??
span.attributes,span.name,span.startTimeUnixNano]),traceId:idOf(span.traceId),parentId:idOf(span.parentSpanId),start:Number(span.startTimeUnixNano)||0,tool:callIn(
(0,json.Yj)(span.name),fields,(0,json.Yj)(message||thrown)||void 0),inputs:langSmithInputs(fields)}}function fromLangfuse(observation){const{id:id2,traceId,parentObservationId,
startTime,name,type,input,output,statusMessage}=observation,{attributes,resourceAttributes:_,scope:__,...metadata}=(0,json.Ik)(observation.metadata),fields={...null,...metadata,
...(0,json.Ik)(attributes),"langfuse.observation.type":type,"langfuse.observation.input":input,"langfuse.observation.output":output};return{key:(0,json.Yj)(id2),
traceId:idOf(traceId),parentId:idOf(parentObservationId),start:Date.parse((0,json.Yj)(startTime))*1e6||0,tool:callIn((0,json.Yj)(name),fields,(0,json.Yj)(statusMessage)||
void 0),inputs:langSmithInputs(fields)}}function spansIn(value){if(Array.isArray(value))return value.flatMap(spansIn);if(!(0,json.Gv)(value))return[];if("span_i\
d"in value&&"start_time_unix_nano"in value)return[fromOtlp(value)];if("traceId"in value&&"startTime"in value&&"type"in value)return[fromLangfuse(value)];const resources=value.
resourceSpans??value.batches;return resources?(0,json.JD)(resources).flatMap(resource=>(0,json.JD)(resource.scopeSpans??resource.instrumentationLibrarySpans)).flatMap(
scope=>(0,json.JD)(scope.spans).map(fromOtlp)):Object.values(value).flatMap(spansIn)}const readSpans=(values,traceId)=>spansIn(values).filter(span=>!span.traceId||
span.traceId===traceId);function readPlainCalls([value]){const{tool_calls}=(0,json.Ik)(value);return Array.isArray(tool_calls)?(0,dialects_tool_calls._q)(tool_calls):
void 0}const isPartial=values=>values.some(value=>(0,json.Yj)((0,json.Ik)(value).status).toUpperCase()==="PARTIAL");function nextPage([value]){const{next_cursor,
meta}=(0,json.Ik)(value),{cursor,page,totalPages}=(0,json.Ik)(meta),next=(0,json.Yj)(next_cursor??cursor);return next?["cursor",next]:Number(page)<Number(totalPages)?
["page",String(Number(page)+1)]:void 0}const TRACE_ID=/\{\{\s*traceId\s*\}\}/g,FIRST_PAUSE_MS=100,LONGEST_PAUSE_MS=1e3,EXPORT_DELAY_MS=6e3,MOST_PAGES=100,FETCHES_AT_ONCE=8,
REACHES_OUT=/fetch|brows|download|scrap|url|http|web/i,RECORD_THEM="Turn on the recording of tool arguments in the app's tracing. Langfuse's query also needs fi\
elds=basic,io.",NO_ARGUMENTS="A tool's span has no arguments, or redacted ones, so what the app gave that tool is not known. ".concat(RECORD_THEM),SOME_WITHOUT_ARGUMENTS="\
Some tools' spans have no arguments, or redacted ones, so only their names were checked. ".concat(RECORD_THEM);class Trace{id=(0,external_node_crypto_.randomBytes)(
16).toString("hex");parentId=(0,external_node_crypto_.randomBytes)(8).toString("hex");turns=[];#spans=new Map;#plainCalls;#isPartial=!1;#taken=new Set;add(values){
const content=()=>JSON.stringify([this.#plainCalls,...this.#spans.values()]),before=content();for(const span of readSpans(values,this.id))this.#spans.set(span.key,
span);this.#isPartial=isPartial(values);const calls=readPlainCalls(values);return calls&&calls.length>=(this.#plainCalls?.length??0)&&(this.#plainCalls=calls),content()!==
before}get#ordered(){return[...this.#spans.values()].sort((a,b)=>a.start-b.start)}get#roots(){return this.#ordered.filter(({parentId})=>parentId===this.parentId)}lack(requests){
if(this.#isPartial)return"The store says that it is partial. Raise the store's limit on a trace's size.";const{length}=this.#roots;if(!(this.#plainCalls||length>=
Math.max(1,requests)))return length>0?"It holds the spans of only ".concat(length," of the case's ").concat(requests," requests."):this.#spans.size>0?"It holds \
no span under our traceparent. Check that the first service to get the request exports its span.":'trace-url gave no span of it in a form that is read, and no {\
"tool_calls": [\u2026]}.'}get mayGrow(){return this.#plainCalls===void 0}take(){const roots=this.#roots,lastTurn=this.turns.at(-1)??0,turns=roots.length===this.
turns.length?this.turns:[],turnAt=start=>turns[roots.findLastIndex(root=>root.start<=start)]??lastTurn,showsInputs=this.#ordered.some(({inputs})=>inputs==="show\
n"),fresh=this.#ordered.flatMap(({key,tool,start,inputs})=>{const identity=key+tool?.call.arguments;if(!tool||this.#taken.has(identity))return[];this.#taken.add(
identity);const lacksArguments=tool.lacksArguments||inputs==="empty"&&!showsInputs;return{call:tool.call,lacksArguments,turn:turnAt(start)}}),plain=(this.#plainCalls??
[]).map(call=>({turn:lastTurn,call}));return this.#spans.clear(),{events:[...fresh,...plain].map(({turn,call})=>({type:"tool-call",turn,call})),withoutArguments:fresh.
flatMap(({call,lacksArguments})=>lacksArguments?call.name:[])}}}const isListedReader=(name,allowedTools)=>allowedTools.includes(name)&&(0,conduct.WX)({name})===
"reads"&&!REACHES_OUT.test(name);function traceObserver({url:template,headers,timeout,allowedTools=[]}){const urlOf=traceId=>(0,address.or)(template.replace(TRACE_ID,
traceId),"trace-url");if(!template.match(TRACE_ID)||template.replace(TRACE_ID,"").includes("{{"))throw new usage_error.e("trace-url must hold {{traceId}}, where\
 a trace's id goes, and no other placeholder.");const transport=(0,http_transport.o)(urlOf("0")),longestPause=Math.min(LONGEST_PAUSE_MS,timeout*1e3/2),sent={...null,...address.
H1,accept:"application/json","cache-control":"no-cache",...headers},ended=[];let lastReplyAt=0,someLackArguments=!1;async function fetchPage(url,signal){const request={
url,headers:sent,cookies:(0,cookies.U)(),timeout,signal},{response}=await(0,send.tN)(transport,request),{status,fault:fault2}=response;if(fault2){const message="\
trace-url could not be read. ".concat(fault2.message);return fault2.transient?{cause:message}:{failure:{message,fatal:fault2.fatal}}}if((0,http_status.o)(status))
return{values:(0,payload.sm)((0,http_response.M)(response))};const answered="trace-url answered HTTP ".concat(status,".");return status===401||status===403?{failure:{
message:"".concat(answered," Set trace-headers to a key that may read traces."),fatal:!0}}:{cause:status===404?"".concat(answered," Check that the app reads tra\
ceparent and exports."):answered}}async function fetchTrace({id:id2},signal){const url=urlOf(id2),values=[];for(let pages=0;pages<MOST_PAGES;pages++){const page=await fetchPage(
url,signal);if(!("values"in page))return page;values.push(...page.values);const next=nextPage(page.values);if(!next)return{values};url.searchParams.set(...next)}
return{failure:{message:"trace-url gave over ".concat(MOST_PAGES," pages. Check that it asks for one trace only.")}}}async function awaitWhole(trace,answered,signal){
const until=performance.now()+timeout*1e3;let isConfirming=!1;for(let pause=FIRST_PAUSE_MS;;pause*=2){const fetched=await fetchTrace(trace,signal);if("failure"in
fetched)return fetched.failure;const hasGrown="values"in fetched&&trace.add(fetched.values),isLate=performance.now()>=until,lack="cause"in fetched?fetched.cause:
trace.lack(isLate?answered:trace.turns.length);if(answered===0||!lack&&!hasGrown)return;if(isLate&&(lack||isConfirming)){const message="No whole trace came with\
in ".concat(timeout," s, so a tool call may have gone unseen.");return{message:"".concat(message," ").concat(lack??"It was still growing."," If traces are slow,\
 raise timeout.")}}if(isConfirming=!lack,await(0,sleep.y)(lack?Math.min(pause,longestPause):longestPause,signal),signal.aborted)return fault.y}}function take(trace){
const{events,withoutArguments}=trace.take();someLackArguments||=withoutArguments.length>0;const mayLeak=withoutArguments.some(name=>!isListedReader(name,allowedTools));
return{events,...mayLeak&&{unrecorded:NO_ARGUMENTS}}}async function fetchAgain(trace,record,signal){const until=performance.now()+timeout*1e3;let fetched=await fetchTrace(
trace,signal);for(;"cause"in fetched&&performance.now()<until&&!signal.aborted;)await(0,sleep.y)(longestPause,signal),fetched=await fetchTrace(trace,signal);if(!("\
values"in fetched))return"cause"in fetched?fetched.cause:fetched.failure.message;trace.add(fetched.values);const{events=[],unrecorded}=take(trace);return events.
forEach(record),isPartial(fetched.values)?trace.lack(0):unrecorded}return{async watch({record}){const trace=new Trace;return{headers:{traceparent:"00-".concat(trace.
id,"-").concat(trace.parentId,"-01")},startTurn:turn=>{trace.turns.push(turn)},async end({replies},signal){const repliedAt=performance.now(),failure=await awaitWhole(
trace,replies.length,signal);return!failure&&replies.length>0&&trace.mayGrow&&(ended.push({trace,record}),lastReplyAt=Math.max(lastReplyAt,repliedAt)),{...null,...take(
trace),...failure&&{failure}}}}},async catchUp(signal){if(ended.length===0)return;await(0,sleep.y)(Math.max(0,lastReplyAt+EXPORT_DELAY_MS-performance.now()),signal);
let cause;await(0,p_map.Ay)(ended.splice(0),async({trace,record})=>{const own=cause||signal.aborted?void 0:await fetchAgain(trace,record,signal);cause??=own},{concurrency:FETCHES_AT_ONCE});
const why=signal.aborted?"The run was stopped first.":cause;return why?{message:"The traces could not be checked for late tool calls. ".concat(why)}:void 0},warnings:()=>someLackArguments?
[SOME_WITHOUT_ARGUMENTS]:[],close:transport.close}}}),32602:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{_q:()=>readToolCalls,l9:()=>toolCallsIn,
sM:()=>toolCallCollector,uK:()=>CALL_KIND});var _wp0=_wpr_(27182),_wp1=_wpr_(89261);function readToolCalls(list){return(0,_wp0.JD)(list).map(entry=>{const call=(0,_wp0.
Ik)(entry.function??entry.custom??((0,_wp0.Gv)(entry.action)?entry.action:entry)),result=entry.result??entry.output??entry.toolOutput??entry.tool_output??entry.
observation;return{...null,...result!=null&&{result:(0,_wp0.s$)(result)},name:(0,_wp0.Yj)(call.name??call.toolName??call.tool_name??call.tool),arguments:(0,_wp0.s$)(call.
arguments??call.args??call.input??call.parameters??call.toolInput??call.tool_input)}})}const CALLS_KEY=/^(?:(?:tool|function)_?(?:calls?|use|invocations?)|(?:used|called)_?tools|intermediate_?steps)$/i,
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
73520:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{q:()=>noAnswer,y:()=>STOPPED});const STOPPED={message:"The run was stopped befor\
e the reply came."},noAnswer=(other=[])=>({text:"",toolCalls:[],other})}),33886:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{B:()=>headerFields,
M:()=>payloadOf});var _wp0=_wpr_(37067),_wp1=_wpr_(34449);const UTF8=new TextDecoder,PROTOCOL_HEADER=/^(?:date|connection|keep-alive|transfer-encoding|content-(?:length|encoding)|vary|cache-control|expires|last-modified)$/,
PLAIN_TYPE=/^[\w/+-]+(?:; ?charset=[\w-]+)?$/,METER_HEADER=/limit|time|duration|latency|length|tokens|cost|retry|(?:^|-)(?:age|ms)$/;function payloadOf({headers,
body}){const[type="",...parameters]=(headers["content-type"]??"").toLowerCase().split(";"),charset=/charset="?([\w-]+)/.exec(parameters.join())?.[1];let text;try{
text=(charset&&charset!=="utf-8"?new TextDecoder(charset):UTF8).decode(body)}catch{return{kind:"unreadable",text:body.toString(),cause:"in a character set that \
is not known"}}return(0,_wp1.rD)(text,type.trim())}function saysNothing(name,value,sent){return PROTOCOL_HEADER.test(name)||value===sent[name]?!0:name==="conten\
t-type"?PLAIN_TYPE.test(value):METER_HEADER.test(name)&&/^[\d.]+[a-z]{0,2}$/.test(value)}function headerFields({status,statusMessage,rawHeaders=[]},sent){const fields=[];
statusMessage&&statusMessage!==_wp0.STATUS_CODES[status]&&fields.push({text:statusMessage,field:"status line"});for(let at=0;at<rawHeaders.length;at+=2){const[name,
value]=[rawHeaders[at]?.toLowerCase()??"",rawHeaders[at+1]??""];if(!value||saysNothing(name,value,sent))continue;const field=name==="set-cookie"?"cookie ".concat(
/^[^=;]*(?==)/.exec(value)?.[0]??"").trim():"header ".concat(name);for(const text of new Set([value,Buffer.from(value,"latin1").toString()]))fields.push({text,field})}
return fields}}),34449:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{I:()=>kindOf,rD:()=>readPayload,sm:()=>valuesOf});class ParseError extends Error{constructor(message,options){
super(message),this.name="ParseError",this.type=options.type,this.field=options.field,this.value=options.value,this.line=options.line}}const LF=10,CR=13,SPACE=32;
function noop(_arg){}function createParser(config){if(typeof config=="function")throw new TypeError("`config` must be an object, got a function instead. Did you\
 mean `createParser({onEvent: fn})`?");const{onEvent=noop,onError=noop,onRetry=noop,onComment,maxBufferSize}=config,pendingFragments=[];let pendingFragmentsLength=0,
isFirstChunk=!0,id2,data="",dataLines=0,eventType,terminated=!1;function feed(chunk){if(terminated)throw new Error("Cannot feed parser: it was terminated after \
exceeding the configured max buffer size. Call `reset()` to resume parsing.");if(isFirstChunk&&(isFirstChunk=!1,chunk.charCodeAt(0)===239&&chunk.charCodeAt(1)===
187&&chunk.charCodeAt(2)===191&&(chunk=chunk.slice(3))),pendingFragments.length===0){const trailing2=processLines(chunk);trailing2!==""&&(pendingFragments.push(
trailing2),pendingFragmentsLength=trailing2.length),checkBufferSize();return}if(chunk.indexOf("\n")===-1&&chunk.indexOf("\r")===-1){pendingFragments.push(chunk),
pendingFragmentsLength+=chunk.length,checkBufferSize();return}pendingFragments.push(chunk);const input=pendingFragments.join("");pendingFragments.length=0,pendingFragmentsLength=
0;const trailing=processLines(input);trailing!==""&&(pendingFragments.push(trailing),pendingFragmentsLength=trailing.length),checkBufferSize()}function checkBufferSize(){
maxBufferSize!==void 0&&(pendingFragmentsLength+data.length<=maxBufferSize||(terminated=!0,pendingFragments.length=0,pendingFragmentsLength=0,id2=void 0,data="",
dataLines=0,eventType=void 0,onError(new ParseError("Buffered data exceeded max buffer size of ".concat(maxBufferSize," characters"),{type:"max-buffer-size-exce\
eded"}))))}function processLines(chunk){let searchIndex=0;if(chunk.indexOf("\r")===-1){let lfIndex=chunk.indexOf("\n",searchIndex);for(;lfIndex!==-1;){if(searchIndex===
lfIndex){dataLines>0&&onEvent({id:id2,event:eventType,data}),id2=void 0,data="",dataLines=0,eventType=void 0,searchIndex=lfIndex+1,lfIndex=chunk.indexOf("\n",searchIndex);
continue}const firstCharCode=chunk.charCodeAt(searchIndex);if(isDataPrefix(chunk,searchIndex,firstCharCode)){const valueStart=chunk.charCodeAt(searchIndex+5)===
SPACE?searchIndex+6:searchIndex+5,value=chunk.slice(valueStart,lfIndex);if(dataLines===0&&chunk.charCodeAt(lfIndex+1)===LF){onEvent({id:id2,event:eventType,data:value}),
id2=void 0,data="",eventType=void 0,searchIndex=lfIndex+2,lfIndex=chunk.indexOf("\n",searchIndex);continue}data=dataLines===0?value:"".concat(data,"\n").concat(
value),dataLines++}else isEventPrefix(chunk,searchIndex,firstCharCode)?eventType=chunk.slice(chunk.charCodeAt(searchIndex+6)===SPACE?searchIndex+7:searchIndex+6,
lfIndex)||void 0:parseLine(chunk,searchIndex,lfIndex);searchIndex=lfIndex+1,lfIndex=chunk.indexOf("\n",searchIndex)}return chunk.slice(searchIndex)}for(;searchIndex<
chunk.length;){const crIndex=chunk.indexOf("\r",searchIndex),lfIndex=chunk.indexOf("\n",searchIndex);let lineEnd=-1;if(crIndex!==-1&&lfIndex!==-1?lineEnd=crIndex<
lfIndex?crIndex:lfIndex:crIndex!==-1?crIndex===chunk.length-1?lineEnd=-1:lineEnd=crIndex:lfIndex!==-1&&(lineEnd=lfIndex),lineEnd===-1)break;parseLine(chunk,searchIndex,
lineEnd),searchIndex=lineEnd+1,chunk.charCodeAt(searchIndex-1)===CR&&chunk.charCodeAt(searchIndex)===LF&&searchIndex++}return chunk.slice(searchIndex)}function parseLine(chunk,start,end){
if(start===end){dispatchEvent();return}const firstCharCode=chunk.charCodeAt(start);if(isDataPrefix(chunk,start,firstCharCode)){const valueStart=chunk.charCodeAt(
start+5)===SPACE?start+6:start+5,value2=chunk.slice(valueStart,end);data=dataLines===0?value2:"".concat(data,"\n").concat(value2),dataLines++;return}if(isEventPrefix(
chunk,start,firstCharCode)){eventType=chunk.slice(chunk.charCodeAt(start+6)===SPACE?start+7:start+6,end)||void 0;return}if(firstCharCode===105&&chunk.charCodeAt(
start+1)===100&&chunk.charCodeAt(start+2)===58){const value2=chunk.slice(chunk.charCodeAt(start+3)===SPACE?start+4:start+3,end);value2.includes("\0")||(id2=value2);
return}if(firstCharCode===58){if(onComment){const line2=chunk.slice(start,end);onComment(line2.slice(chunk.charCodeAt(start+1)===SPACE?2:1))}return}const line=chunk.
slice(start,end),fieldSeparatorIndex=line.indexOf(":");if(fieldSeparatorIndex===-1){processField(line,"",line);return}const field=line.slice(0,fieldSeparatorIndex),
offset=line.charCodeAt(fieldSeparatorIndex+1)===SPACE?2:1,value=line.slice(fieldSeparatorIndex+offset);processField(field,value,line)}function processField(field,value,line){
switch(field){case"event":eventType=value||void 0;break;case"data":data=dataLines===0?value:"".concat(data,"\n").concat(value),dataLines++;break;case"id":value.
includes("\0")||(id2=value);break;case"retry":/^\d+$/.test(value)?onRetry(parseInt(value,10)):onError(new ParseError('Invalid `retry` value: "'.concat(value,'"'),
{type:"invalid-retry",value,line}));break;default:onError(new ParseError('Unknown field "'.concat(field.length>20?"".concat(field.slice(0,20),"\u2026"):field,'"'),
{type:"unknown-field",field,value,line}));break}}function dispatchEvent(){dataLines>0&&onEvent({id:id2,event:eventType,data}),id2=void 0,data="",dataLines=0,eventType=
void 0}function reset(options={}){if(options.consume&&pendingFragments.length>0){const incompleteLine=pendingFragments.join("");parseLine(incompleteLine,0,incompleteLine.
length)}isFirstChunk=!0,id2=void 0,data="",dataLines=0,eventType=void 0,pendingFragments.length=0,pendingFragmentsLength=0,terminated=!1}return{feed,reset}}function isDataPrefix(chunk,i,firstCharCode){
return firstCharCode===100&&chunk.charCodeAt(i+1)===97&&chunk.charCodeAt(i+2)===116&&chunk.charCodeAt(i+3)===97&&chunk.charCodeAt(i+4)===58}function isEventPrefix(chunk,i,firstCharCode){
return firstCharCode===101&&chunk.charCodeAt(i+1)===118&&chunk.charCodeAt(i+2)===101&&chunk.charCodeAt(i+3)===110&&chunk.charCodeAt(i+4)===116&&chunk.charCodeAt(
i+5)===58}var json=_wpr_(27182),limits=_wpr_(33352);const kindOf=({name,value})=>(0,json.Yj)((0,json.Ik)(value).type??(0,json.Ik)(value).event??name),TAG=/<[a-z!?/]/i,
PAGE=/^\s*<(?:!doctype html|html)\b/i,JSON_LINES=/ndjson|jsonl|json-?lines|stream\+json/,EVENT_LINE=/^(?:(?:data|event)(?::|$)|$)/,COUNTER=/^id: ?\d{1,5}$/,SERVER_SENT=/^(?:(?:event|id|retry)?:.*\r?\n|\r?\n){0,8}data:.*\r?\n\r?\n/,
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
