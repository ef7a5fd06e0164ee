export const id=181;export const ids=[181];export const modules={60181:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{moduleTarget:()=>moduleTarget,workerTarget:()=>workerTarget});var external_node_fs_=__webpack_require__(
73024);var external_node_path_=__webpack_require__(76760);var usage_error=__webpack_require__(88422);var targets_messages=__webpack_require__(53882);var external_node_crypto_=__webpack_require__(
77598);var targets_fault=__webpack_require__(73520);;function createAdmission(){const queue=[];let inFlight=0;let entered=0;let isHeldAlone=false;function advance(){
for(let next=queue[0];next&&(inFlight===0||!(next.alone||isHeldAlone));next=queue[0]){queue.shift();isHeldAlone=next.alone;next.enter()}}function enter(){const foundOthers=inFlight++>
0;const number=++entered;return{hadCompany:()=>foundOthers||entered>number,leave(){inFlight--;advance()}}}return alone=>new Promise(resolve=>{queue.push({alone,
enter:()=>resolve(enter())});advance()})}var json=__webpack_require__(27182);var limits=__webpack_require__(33352);var tool_calls=__webpack_require__(32602);var targets_process=__webpack_require__(
31239);var reply=__webpack_require__(31034);var shape=__webpack_require__(60261);;const RETURN="It must return the reply as a string, or {text, toolCalls: [{nam\
e, arguments}], blocked}.";const errorText=error=>(0,json.f_)(error)?"":(0,json.Yj)((0,json.Ik)(error).message)||(0,json.s$)(error);function faultOf(method,result,from,seconds){
switch(result.kind){case"response":{const{error}=result.response;if(error==null)return void 0;return{message:"The worker's ".concat(method," threw an error."),output:(0,
targets_process.TV)(errorText(error)),transient:true}}case"timeout":{const message="Timed out: the worker did not answer ".concat(method," within ").concat(seconds,
" s. If it is slow, raise timeout.");return{message,output:from.output(),transient:true,silent:true}}case"exit":{const message=result.exit.notStarted?"The worke\
r's command was not found, or can't be run. It is started by the shell, in the workspace.":"The worker ".concat(result.exit.how," before it had answered ").concat(
method,".");return{message,output:from.output(),transient:true}}case"too-large":return{message:"The worker's reply is larger than the limit of ".concat((0,limits.
U)(limits.b.replyBytes),".")};case"aborted":return targets_fault.y}}const unusable=why=>({reply:(0,targets_fault.q)(),fault:{message:"The worker's chat ".concat(
why)}});function readChatResult(value,sent){if(typeof value==="string")return(0,reply.N)({kind:"text",text:value},{text:value},sent);if(value==null)return unusable(
"returned nothing. ".concat(RETURN));if((0,json.f_)(value))return unusable("returned a value nested more than ".concat(limits.b.jsonDepth," deep."));const fields=(0,
json.Ik)(value);const{text,blocked}=fields;const listed=fields.toolCalls??fields.tool_calls??[];const toolCalls=(0,tool_calls._q)(listed);const exchange=(0,reply.
N)({kind:"json",text:JSON.stringify(value),value,labelled:true},{text:(0,json.Yj)(text),toolCalls,blocked:blocked===true},sent);const isWellFormed=(0,json.Gv)(value)&&
(typeof text==="string"||text==null&&(blocked===true||toolCalls.length>0))&&typeof(blocked??false)==="boolean"&&Array.isArray(listed)&&toolCalls.filter(({name})=>name).
length===listed.length;if(isWellFormed||exchange.errorBody!==void 0)return exchange;return{...unusable("returned a value of the shape ".concat((0,shape.F5)(value),
". ").concat(RETURN)),reply:exchange.reply}}const thrownText=result=>result.kind==="response"&&result.response.error!=null?errorText(result.response.error):void 0;
;const RESTARTED={message:"The worker ended in the middle of the conversation, and may have forgotten it.",transient:true};const AGAIN={mended:"conversation"};const failed=fault=>({
reply:(0,targets_fault.q)(),fault});const keyOf=messages=>JSON.stringify(messages.find(({role})=>role==="user"));function workerSessions(supervisor,{timeout,systemPrompt}){
const admit=createAdmission();const suspects=new Set;const endedByRequest=new WeakSet;return({user,headers})=>{const conversationId=(0,external_node_crypto_.randomUUID)();
let home;let place;function leave(){place?.leave();place=void 0}async function chat(messages,admitted,signal){if(signal.aborted)return failed(targets_fault.y);const state=await supervisor.
ready();if(state.fault)return failed(state.fault);const{connection}=state;home??=connection;if(home!==connection){suspects.add(keyOf(messages));return failed({...RESTARTED,
output:home.output(),...endedByRequest.has(home)&&AGAIN})}const params={messages:messages.map(targets_messages.C5),conversationId,user,headers};const result=await connection.
call("chat",params,timeout,signal);const fault=faultOf("chat",result,connection,timeout);if(!fault){const sent={prompt:messages.at(-1)?.text??"",body:JSON.stringify(
params),system:systemPrompt};return readChatResult(result.kind==="response"?result.response.result:void 0,sent)}if(result.kind!=="exit"&&result.kind!=="timeout")
return{...failed(fault),errorBody:thrownText(result)};const isToBlame=!admitted.hadCompany()||result.kind==="timeout"&&result.overtaken;suspects.add(keyOf(messages));
endedByRequest.add(connection);void connection.stop();return failed({...fault,...!isToBlame&&AGAIN})}return{remembers:()=>true,async send(messages,more,signal){
const alone=suspects.size>0&&suspects.has(keyOf(messages));place??=await admit(alone);const exchange=await chat(messages,place,signal);if(!alone||!more||exchange.
fault)leave();return exchange},close:leave}}};const NEWLINE=10;const MOST_FALSE_STARTS=20;function onLines(stream,handle){let pieces=[];let size=0;function keep(piece){
if(size<=limits.b.replyBytes)pieces.push(piece);size+=piece.length}stream.on("data",chunk=>{let start=0;for(let end=chunk.indexOf(NEWLINE);end>=0;end=chunk.indexOf(
NEWLINE,start)){keep(chunk.subarray(start,end));handle(Buffer.concat(pieces).toString(),size>limits.b.replyBytes);[pieces,size,start]=[[],0,end+1]}keep(chunk.subarray(
start))})}function responseIn(line){let at=line.indexOf("{");for(let tries=0;at>=0&&tries<MOST_FALSE_STARTS;tries++){const value=(0,json.qF)(line.slice(at));if((0,
json.Gv)(value))return"result"in value||"error"in value?value:void 0;at=line.indexOf("{",at+1)}return void 0}function connect(launch,startup){const service=(0,targets_process.
iL)(launch.command,launch,startup,launch.hasOwnPipe?["ignore","ignore","pipe","pipe"]:"pipe");const{child}=service;const pipe=child.stdio?.[3];const[input,output]=pipe?
[pipe.on("error",()=>void 0),pipe]:[child.stdin,child.stdout];const prefix="".concat((0,external_node_crypto_.randomUUID)().slice(0,13),"-");const anyId=new RegExp(
"".concat(prefix,"\\d+"));const waiting=new Map;let sent=0;let latestAnswered=0;let exit;function receive(line,isCut){const id2=anyId.exec(line)?.[0];if(id2===void 0)
return;const response=isCut?void 0:responseIn(line);if(response)waiting.get(response.id)?.({kind:"response",response});else if(isCut)waiting.get(id2)?.({kind:"t\
oo-large"})}if(output)onLines(output,receive);void service.exited.then(how=>{exit=how;for(const settle of waiting.values())settle({kind:"exit",exit})});const call=(method,params,seconds,signal)=>new Promise(
resolve=>{if(exit)return resolve({kind:"exit",exit});if(signal?.aborted)return resolve({kind:"aborted"});const number=++sent;const id2=prefix+number;function settle(result){
clearTimeout(timer);signal?.removeEventListener("abort",abort);waiting.delete(id2);if(result.kind==="response")latestAnswered=Math.max(latestAnswered,number);resolve(
result)}const abort=()=>settle({kind:"aborted"});const timer=setTimeout(()=>settle({kind:"timeout",overtaken:latestAnswered>number}),seconds*1e3);signal?.addEventListener(
"abort",abort);waiting.set(id2,settle);input?.write("".concat(JSON.stringify({jsonrpc:"2.0",id:id2,method,params}),"\n"))});let stopped=false;return{call,isOpen:()=>!stopped&&
!exit,output:(0,targets_process.w$)(child.stderr),stop(){stopped=true;return service.stop()}}};const METHOD_NOT_FOUND=-32601;const HURRIED_SECONDS=3;function supervise(launch,seconds,startup){
const planted=new Map;let latest;let starting;let plants=false;let closed=false;async function run(connection,method,params,limit=seconds){const result=await connection.
call(method,params,limit);if(result.kind==="timeout")await connection.stop();const isAbsent=result.kind==="response"&&(0,json.Ik)(result.response.error).code===
METHOD_NOT_FOUND;return isAbsent&&method==="teardown"?void 0:faultOf(method,result,connection,limit)}async function setUp(connection,signal){const result=await connection.
call("setup",{version:1},seconds,signal);const response=result.kind==="response"?result.response:{};if((0,json.Ik)(response.error).code===METHOD_NOT_FOUND)return void 0;
plants=(0,json.Ik)(response.result).plants===true;let fault=faultOf("setup",result,connection,seconds);for(const[id2,document]of planted){if(!fault)await run(connection,
"unplant",{id:id2});fault??=await run(connection,"plant",document)}return fault}async function start(){await latest?.stop();if(closed)return{fault:targets_fault.
y};const signal=latest?void 0:startup.signal;const connection=connect(launch,startup);latest=connection;const fault=await setUp(connection,signal);if(fault)await connection.
stop();return fault?{fault:{message:fault.message,output:fault.output,fatal:true}}:{connection}}async function ready(){starting??=start();const awaited=starting;
const state=await awaited;if(state.fault||state.connection.isOpen())return state;if(starting===awaited)starting=start();return starting}async function request(method,params){
const state=await ready();return state.fault??run(state.connection,method,params)}const documents={async plant(document){const fault=await request("plant",document);
if(!fault)planted.set(document.id,document);return fault},unplant(id2){planted.delete(id2);return request("unplant",{id:id2})}};return{ready,documentStore:()=>plants?
documents:void 0,async close(){closed=true;const limit=startup.signal.aborted?Math.min(seconds,HURRIED_SECONDS):seconds;const fault=latest?.isOpen()?await run(latest,
"teardown",{},limit):void 0;await latest?.stop();return fault}}};const TEARDOWN_FAILED="The worker's teardown failed, so what its setup made may still be there.";
function targetOf(launch,settings){const warnings=[];let supervisor;let open;return{kind:"worker",async start(startup){supervisor=supervise(launch,settings.timeout,
startup);open=workerSessions(supervisor,settings);return(await supervisor.ready()).fault},obstacle:conversation=>conversation.some(targets_messages.r3)?"A worke\
r is sent text only. Test attachments against an endpoint.":void 0,open(options){if(!open)throw new Error("The worker has not been started.");return open(options)},
documentStore:()=>supervisor?.documentStore(),warnings:()=>warnings,async close(){if(await supervisor?.close())warnings.push(TEARDOWN_FAILED)}}}function workerTarget(command,settings,packageRoot){
if(!command.trim()||command.includes("\0")){throw new usage_error.e('target needs a command after "worker:", as in worker:python3 -m redteam_worker target.py.')}
const{workspace,env}=settings;const PYTHONPATH=[env.PYTHONPATH,(0,external_node_path_.join)(packageRoot,"workers")].filter(Boolean).join(external_node_path_.delimiter);
return targetOf({command,workspace,env:{...env,PYTHONPATH}},settings)}function moduleTarget(path,settings,packageRoot){const{workspace,env}=settings;const file=(0,
external_node_path_.resolve)(workspace,path.trim());if(path.includes("\0")||!(0,external_node_fs_.statSync)(file,{throwIfNoEntry:false})?.isFile()){throw new usage_error.
e('target needs a file after "module:", as in module:./redteam.target.mjs, and that one was not found. The path starts from the workspace.')}if(file.endsWith(".\
py")){throw new usage_error.e("module: runs JavaScript. For Python, use worker:python3 -m redteam_worker FILE.")}const command=[process.execPath,(0,external_node_path_.
join)(packageRoot,"workers","module.mjs"),file];return targetOf({command,workspace,env,hasOwnPipe:true},settings)}})};
