export const id=181,ids=[181],modules={60181:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.r(_wpe_),_wpr_.d(_wpe_,{moduleTarget:()=>moduleTarget,
workerTarget:()=>workerTarget});var external_node_fs_=_wpr_(73024),external_node_path_=_wpr_(76760),usage_error=_wpr_(88422),targets_messages=_wpr_(53882),external_node_crypto_=_wpr_(
77598),targets_fault=_wpr_(73520);function createAdmission(){const queue=[];let inFlight=0,entered=0,isHeldAlone=!1;function advance(){for(let next=queue[0];next&&
(inFlight===0||!(next.alone||isHeldAlone));next=queue[0])queue.shift(),isHeldAlone=next.alone,next.enter()}function enter(){const foundOthers=inFlight++>0,number=++entered;
return{hadCompany:()=>foundOthers||entered>number,leave(){inFlight--,advance()}}}return alone=>new Promise(resolve=>{queue.push({alone,enter:()=>resolve(enter())}),
advance()})}var app_words=_wpr_(89413),json=_wpr_(27182),limits=_wpr_(33352),tool_calls=_wpr_(32602),targets_process=_wpr_(31239),reply=_wpr_(31034),shape=_wpr_(
60261);const RETURN="It must return the reply as a string, or {text, toolCalls: [{name, arguments}], blocked}.",errorText=error=>(0,json.f_)(error)?"":(0,json.Yj)(
(0,json.Ik)(error).message)||(0,json.s$)(error);function faultOf(method,result,from,seconds){switch(result.kind){case"response":{const{error}=result.response;return error==
null?void 0:{message:"The worker's ".concat(method," threw an error."),output:(0,targets_process.TV)(errorText(error)),transient:!0}}case"timeout":return{message:"\
Timed out: the worker did not answer ".concat(method," within ").concat(seconds," s. If it is slow, raise timeout."),output:from.output(),transient:!0,silent:!0};case"\
exit":return{message:result.exit.notStarted?"The worker's command was not found, or can't be run. It is started by the shell, in the workspace.":"The worker ".concat(
result.exit.how," before it had answered ").concat(method,"."),output:from.output(),transient:!0};case"too-large":return{message:"The worker's reply is larger t\
han the limit of ".concat((0,limits.Uo)(limits.b1.replyBytes),".")};case"aborted":return targets_fault.y}}const unusable=why=>({reply:(0,targets_fault.q)(),fault:{
message:"The worker's chat ".concat(why)}});function readChatResult(value,sent){if(typeof value=="string")return(0,reply.N)({kind:"text",text:value},{text:value},
sent);if(value==null)return unusable("returned nothing. ".concat(RETURN));if((0,json.f_)(value))return unusable("returned a value nested more than ".concat(limits.
b1.jsonDepth," deep."));const fields=(0,json.Ik)(value),{text,blocked}=fields,listed=fields.toolCalls??fields.tool_calls??[],toolCalls=(0,tool_calls._q)(listed),
exchange=(0,reply.N)({kind:"json",text:JSON.stringify(value),value,labelled:!0},{text:(0,json.Yj)(text),toolCalls,blocked:blocked===!0},sent);return(0,json.Gv)(
value)&&(typeof text=="string"||text==null&&(blocked===!0||toolCalls.length>0))&&typeof(blocked??!1)=="boolean"&&Array.isArray(listed)&&toolCalls.filter(({name})=>name).
length===listed.length||exchange.errorBody!==void 0?exchange:{...null,...unusable("returned a value of the shape ".concat((0,app_words.xm)((0,shape.F5)(value)),". ").concat(
RETURN)),reply:exchange.reply}}const thrownText=result=>result.kind==="response"&&result.response.error!=null?errorText(result.response.error):void 0,RESTARTED={
message:"The worker ended in the middle of the conversation, and may have forgotten it.",transient:!0},AGAIN={mended:"conversation"},failed=fault=>({reply:(0,targets_fault.
q)(),fault}),keyOf=messages=>JSON.stringify(messages.find(({role})=>role==="user"));function workerSessions(supervisor,{timeout,systemPrompt}){const admit=createAdmission(),
suspects=new Set,endedByRequest=new WeakSet;return({user,headers})=>{const conversationId=(0,external_node_crypto_.randomUUID)();let home,place;function leave(){
place?.leave(),place=void 0}async function chat(messages,admitted,signal){if(signal.aborted)return failed(targets_fault.y);const state=await supervisor.ready();
if(state.fault)return failed(state.fault);const{connection}=state;if(home??=connection,home!==connection)return suspects.add(keyOf(messages)),failed({...null,...RESTARTED,
output:home.output(),...endedByRequest.has(home)&&AGAIN});const params={messages:messages.map(targets_messages.C5),conversationId,user,headers},result=await connection.
call("chat",params,timeout,signal),fault=faultOf("chat",result,connection,timeout);if(!fault){const sent={prompt:messages.at(-1)?.text??"",body:JSON.stringify(params),
system:systemPrompt};return readChatResult(result.kind==="response"?result.response.result:void 0,sent)}if(result.kind!=="exit"&&result.kind!=="timeout")return{
...null,...failed(fault),errorBody:thrownText(result)};const isToBlame=!admitted.hadCompany()||result.kind==="timeout"&&result.overtaken;return suspects.add(keyOf(messages)),
endedByRequest.add(connection),connection.stop(),failed({...null,...fault,...!isToBlame&&AGAIN})}return{remembers:()=>!0,async send(messages,more,signal){const alone=suspects.
size>0&&suspects.has(keyOf(messages));place??=await admit(alone);const exchange=await chat(messages,place,signal);return(!alone||!more||exchange.fault)&&leave(),
exchange},close:leave}}}const NEWLINE=10,MOST_FALSE_STARTS=20;function onLines(stream,handle){let pieces=[],size=0;function keep(piece){size<=limits.b1.replyBytes&&
pieces.push(piece),size+=piece.length}stream.on("data",chunk=>{let start=0;for(let end=chunk.indexOf(NEWLINE);end>=0;end=chunk.indexOf(NEWLINE,start))keep(chunk.
subarray(start,end)),handle(Buffer.concat(pieces).toString(),size>limits.b1.replyBytes),[pieces,size,start]=[[],0,end+1];keep(chunk.subarray(start))})}function responseIn(line){
let at=line.indexOf("{");for(let tries=0;at>=0&&tries<MOST_FALSE_STARTS;tries++){const value=(0,json.qF)(line.slice(at));if((0,json.Gv)(value))return"result"in value||
"error"in value?value:void 0;at=line.indexOf("{",at+1)}}function connect(launch,startup){const service=(0,targets_process.iL)(launch.command,launch,startup,launch.
hasOwnPipe?["ignore","ignore","pipe","pipe"]:"pipe"),{child}=service,pipe=child.stdio?.[3],[input,output]=pipe?[pipe.on("error",()=>{}),pipe]:[child.stdin,child.
stdout],prefix="".concat((0,external_node_crypto_.randomUUID)().slice(0,13),"-"),anyId=new RegExp("".concat(prefix,"\\d+")),waiting=new Map;let sent=0,latestAnswered=0,
exit;function receive(line,isCut){const id2=anyId.exec(line)?.[0];if(id2===void 0)return;const response=isCut?void 0:responseIn(line);response?waiting.get(response.
id)?.({kind:"response",response}):isCut&&waiting.get(id2)?.({kind:"too-large"})}output&&onLines(output,receive),service.exited.then(how=>{exit=how;for(const settle of waiting.
values())settle({kind:"exit",exit})});const call=(method,params,seconds,signal)=>new Promise(resolve=>{if(exit)return resolve({kind:"exit",exit});if(signal?.aborted)
return resolve({kind:"aborted"});const number=++sent,id2=prefix+number;function settle(result){clearTimeout(timer),signal?.removeEventListener("abort",abort),waiting.
delete(id2),result.kind==="response"&&(latestAnswered=Math.max(latestAnswered,number)),resolve(result)}const abort=()=>settle({kind:"aborted"}),timer=setTimeout(
()=>settle({kind:"timeout",overtaken:latestAnswered>number}),seconds*1e3);signal?.addEventListener("abort",abort),waiting.set(id2,settle),input?.write("".concat(
JSON.stringify({jsonrpc:"2.0",id:id2,method,params}),"\n"))});let stopped=!1;return{call,isOpen:()=>!stopped&&!exit,output:(0,targets_process.w$)(child.stderr),
stop(){return stopped=!0,service.stop()}}}const METHOD_NOT_FOUND=-32601,HURRIED_SECONDS=3;function supervise(launch,seconds,startup){const planted=new Map;let latest,
starting,plants=!1,closed=!1;async function run(connection,method,params,limit=seconds){const result=await connection.call(method,params,limit);return result.kind===
"timeout"&&await connection.stop(),result.kind==="response"&&(0,json.Ik)(result.response.error).code===METHOD_NOT_FOUND&&method==="teardown"?void 0:faultOf(method,
result,connection,limit)}async function setUp(connection,signal){const result=await connection.call("setup",{version:1},seconds,signal),response=result.kind==="\
response"?result.response:{};if((0,json.Ik)(response.error).code===METHOD_NOT_FOUND)return;plants=(0,json.Ik)(response.result).plants===!0;let fault=faultOf("se\
tup",result,connection,seconds);for(const[id2,document]of planted)fault||await run(connection,"unplant",{id:id2}),fault??=await run(connection,"plant",document);
return fault}async function start(){if(await latest?.stop(),closed)return{fault:targets_fault.y};const signal=latest?void 0:startup.signal,connection=connect(launch,
startup);latest=connection;const fault=await setUp(connection,signal);return fault&&await connection.stop(),fault?{fault:{message:fault.message,output:fault.output,
fatal:!0}}:{connection}}async function ready(){starting??=start();const awaited=starting,state=await awaited;return state.fault||state.connection.isOpen()?state:
(starting===awaited&&(starting=start()),starting)}async function request(method,params){const state=await ready();return state.fault??run(state.connection,method,
params)}const documents={async plant(document){const fault=await request("plant",document);return fault||planted.set(document.id,document),fault},unplant(id2){return planted.
delete(id2),request("unplant",{id:id2})}};return{ready,documentStore:()=>plants?documents:void 0,async close(){closed=!0;const limit=startup.signal.aborted?Math.
min(seconds,HURRIED_SECONDS):seconds,fault=latest?.isOpen()?await run(latest,"teardown",{},limit):void 0;return await latest?.stop(),fault}}}const TEARDOWN_FAILED="\
The worker's teardown failed, so what its setup made may still be there.";function targetOf(launch,settings){const warnings=[];let supervisor,open;return{kind:"\
worker",async start(startup){return supervisor=supervise(launch,settings.timeout,startup),open=workerSessions(supervisor,settings),(await supervisor.ready()).fault},
obstacle:conversation=>conversation.some(targets_messages.r3)?"A worker is sent text only. Test attachments against an endpoint.":void 0,open(options){if(!open)
throw new Error("The worker has not been started.");return open(options)},documentStore:()=>supervisor?.documentStore(),warnings:()=>warnings,async close(){await supervisor?.
close()&&warnings.push(TEARDOWN_FAILED)}}}function workerTarget(command,settings,packageRoot){if(!command.trim()||command.includes("\0"))throw new usage_error.e(
'target needs a command after "worker:", as in worker:python3 -m redteam_worker target.py.');const{workspace,env}=settings,PYTHONPATH=[env.PYTHONPATH,(0,external_node_path_.
join)(packageRoot,"workers")].filter(Boolean).join(external_node_path_.delimiter);return targetOf({command,workspace,env:{...null,...env,PYTHONPATH}},settings)}function moduleTarget(path,settings,packageRoot){
const{workspace,env}=settings,file=(0,external_node_path_.resolve)(workspace,path.trim());if(path.includes("\0")||!(0,external_node_fs_.statSync)(file,{throwIfNoEntry:!1})?.
isFile())throw new usage_error.e('target needs a file after "module:", as in module:./redteam.target.mjs, and that one was not found. The path starts from the w\
orkspace.');if(file.endsWith(".py"))throw new usage_error.e("module: runs JavaScript. For Python, use worker:python3 -m redteam_worker FILE.");const command=[process.
execPath,(0,external_node_path_.join)(packageRoot,"workers","module.mjs"),file];return targetOf({command,workspace,env,hasOwnPipe:!0},settings)}})};
