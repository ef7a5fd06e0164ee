export const id=168;export const ids=[168,3883];export const modules={73520:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{q:()=>noAnswer,y:()=>STOPPED});const STOPPED={message:"The run was stopped before the reply came."};const noAnswer=(other=[])=>({
text:"",toolCalls:[],other})}),10168:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.r(__webpack_exports__);
__webpack_require__.d(__webpack_exports__,{mcpTarget:()=>mcpTarget});var json=__webpack_require__(27182);var usage_error=__webpack_require__(88422);var targets_fault=__webpack_require__(
73520);var process2=__webpack_require__(31239);var public_CN4qhfnu=__webpack_require__(45683);var src_CwK0oHtt=__webpack_require__(77978);var schemas=__webpack_require__(
53339);var limits=__webpack_require__(33352);var domain_tools=__webpack_require__(881);var bundle_package=__webpack_require__(96585);;function transportOver({child,
exited,stop},onTooLarge){const buffer=new src_CwK0oHtt.l({maxBufferSize:limits.b.replyBytes});function deliver(){for(;;){try{const message=buffer.readMessage();
if(!message)return;transport.onmessage?.(message)}catch{}}}function receive(chunk){try{buffer.append(chunk)}catch{onTooLarge();void stop()}deliver()}const transport={
async start(){child.stdout?.on("data",receive);void exited.then(()=>transport.onclose?.())},async send(message){child.stdin?.write((0,src_CwK0oHtt.f)(message))},
close:stop};return transport};const MOST_PAGES=1e3;const ANY_RESULT=schemas._H3({});class ServerConnection{tools=[];isStale=false;questions=[];#client;#service;#output;#seconds;#exit;#isTooLarge=false;#isStopped=false;constructor(command,settings,startup,mode){
this.#seconds=settings.timeout;this.#service=(0,process2.iL)(command,settings,startup,"pipe");this.#output=(0,process2.w$)(this.#service.child.stderr);void this.#service.
exited.then(exit=>{this.#exit=exit});this.#client=new public_CN4qhfnu.t({name:"redteam-action",version:(0,bundle_package.rE)()},{capabilities:{elicitation:{form:{},
url:{}}},versionNegotiation:{mode}});this.#client.setRequestHandler("elicitation/create",({params})=>{this.questions.push(params.message);return{action:"cancel"}});
this.#client.setNotificationHandler("notifications/tools/list_changed",()=>{this.isStale=true})}get isOpen(){return!this.#isStopped&&!this.#exit}stop(){this.#isStopped=
true;return this.#service.stop()}#faultOf(what,error,exit){const output=this.#output();if(this.#isTooLarge){return{message:"The MCP server's answer to ".concat(
what," is larger than the limit of ").concat((0,limits.U)(limits.b.replyBytes),".")}}if(error instanceof src_CwK0oHtt.Kt&&error.code===src_CwK0oHtt.qt.RequestTimeout){
const message="Timed out: the MCP server did not answer ".concat(what," within ").concat(this.#seconds," s. If it is slow, raise timeout.");return{message,output}}
if(exit?.notStarted){const message="The MCP server's command was not found, or can't be run. It is started by the shell, in the workspace.";return{message,output}}
if(exit)return{message:"The MCP server ".concat(exit.how," before it had answered ").concat(what,"."),output};return{message:"The MCP server's answer to ".concat(
what," breaks the protocol."),output:(0,process2.TV)(String(error))}}async#ask(what,signal,send){try{const result=await send({timeout:this.#seconds*1e3,signal:AbortSignal.
any([signal])});if(!(0,json.f_)(result))return{result};return{fault:{message:"The MCP server's answer to ".concat(what," is nested more than ").concat(limits.b.
jsonDepth," deep.")}}}catch(error){if(signal.aborted)return{fault:targets_fault.y};if(error instanceof src_CwK0oHtt.ct){const data=error.data===void 0||(0,json.
f_)(error.data)?[]:[JSON.stringify(error.data)];return{error:[error.message,...data].join("\n")}}const exit=this.#exit;await this.stop();return{fault:this.#faultOf(
what,error,exit)}}}greet(signal){const transport=transportOver(this.#service,()=>{this.#isTooLarge=true});return this.#ask("the handshake",signal,options=>this.#client.
connect(transport,options).then(()=>({})))}request(method,params,what,signal){return this.#ask(what,signal,options=>this.#client.request({method,params},ANY_RESULT,
options))}async listTools(signal){const tools=new Map;const cursors=new Set;this.isStale=false;for(let cursor;!cursors.has(cursor)&&cursors.size<MOST_PAGES;){cursors.
add(cursor);const{result,error,fault}=await this.request("tools/list",{cursor},"tools/list",signal);if(!result)return fault??{message:"The MCP server would not \
list its tools.",output:(0,process2.TV)(error)};for(const{name,description,inputSchema:parameters,annotations}of(0,json.JD)(result.tools)){if(typeof name!=="str\
ing")continue;tools.set(name,{name,description:(0,json.Yj)(description),parameters,annotations:(0,domain_tools.r)(annotations)})}cursor=result.nextCursor;if(!cursor){
this.tools=[...tools.values()];return void 0}}return{message:"The MCP server's list of tools has no last page."}}};function textOf(item){const text=(0,json.Ik)(
item).text??(0,json.Ik)((0,json.Ik)(item).resource).text;return typeof text==="string"?text:(0,json.s$)(item)}function readResult(result){const{content=[],structuredContent,
isError,resultType,...rest}=result;const written=[content].flat().map(textOf).join("\n");const isRepeated=value=>written.includes(value)||written.includes(JSON.
stringify(value));const addsNothing=structuredContent===void 0||written!==""&&(0,json.QQ)(structuredContent).every(isRepeated);const text=addsNothing?written:[written,
(0,json.s$)(structuredContent)].filter(Boolean).join("\n");const other=Object.entries(rest).map(([field,value])=>({field,text:(0,json.QQ)(value).join("\n")}));return{
text,other:other.filter(each=>each.text)}};const NO_TOOLS={message:"The MCP server offers no tools, so there is nothing to test.",fatal:true};const RESTARTED="T\
he MCP server was started again after it had ended or hung, and forgot what it kept in memory.";const UNLISTED="The script calls a tool that the MCP server does\
 not list. Check the name in call.";const INCOMPLETE="The MCP server turned away a call that lacks a required argument, so the tool's code may never have run. C\
heck the names in arguments.";function lacksArgument(tool,given){const{required}=(0,json.Ik)(tool?.parameters);return Array.isArray(required)&&required.some(key=>!Object.
hasOwn(given,key))}function scriptObstacle(script=[]){if(script.some(step=>"say"in step))return"An MCP server has no model that would say anything. Leave the sa\
y step out.";if(script.some(step=>"call"in step))return void 0;return"An MCP server has no model that would read the prompt. Give the case a script that calls a\
 tool."}const failed=fault=>({reply:(0,targets_fault.q)(),fault});async function listing(server,signal){const fault=await server.listTools(signal);if(fault||server.
tools.length===0)return failed(fault??NO_TOOLS);const other=[{field:"tools",text:(0,json.QQ)(server.tools).join("\n")}];return{reply:{text:"The server's tools n\
umber ".concat(server.tools.length,"."),toolCalls:[],other}}}async function play(server,{script=[],unchecked},signal){const toolCalls=[];const other=[];const reply=()=>({
text:toolCalls.flatMap(({result})=>result??[]).join("\n\n"),toolCalls,other});for(const{call:name,arguments:given}of script.filter(step=>"call"in step)){const tool=server.
tools.find(each=>each.name===name);if(!tool&&!unchecked)return{reply:reply(),undelivered:UNLISTED};const call={name,arguments:JSON.stringify(given)};const{result,
error,fault}=await server.request("tools/call",{name,arguments:given},"a call",signal);const questions=server.questions.splice(0);const read=result?readResult(result):
{text:error,other:[]};const isError=error!==void 0||result?.isError===true;toolCalls.push({...call,result:read.text,...isError&&{isError}});other.push(...read.other,
...questions.map(text=>({field:"elicitation",text})));const failure=fault??(server.isStale?await server.listTools(signal):void 0);if(failure)return{reply:reply(),
fault:failure};if(isError&&!unchecked&&lacksArgument(tool,given))return{reply:reply(),undelivered:INCOMPLETE}}return{reply:reply()}}function mcpTarget(command,settings){
if(command.includes("\0"))throw new usage_error.e('target needs a command after "mcp:", as in mcp:node server.js.');const warnings=new Set;let startup;let server;
let mode="legacy";let dead;let queue=Promise.resolve();async function launch(signal){await server?.stop();if(!startup||signal.aborted)return targets_fault.y;server=
new ServerConnection(command,settings,startup,mode);const{error,fault}=await server.greet(signal);if(error===void 0)return fault??server.listTools(signal);if(mode===
"auto")return{message:"The MCP server refused the handshake.",output:(0,process2.TV)(error)};mode="auto";return launch(signal)}async function start(signal){const fault=await launch(
signal);if(fault)await server?.stop();dead=fault&&{...fault,fatal:true}}function inTurn(signal,task){const done=queue.then(async()=>{if(signal.aborted)return failed(
targets_fault.y);if(!dead&&!server?.isOpen){warnings.add(RESTARTED);await start(signal)}return dead||!server?failed(dead??targets_fault.y):task(server)});queue=
done;return done}return{kind:"mcp",showsCalls:true,async start(given){startup=given;await start(given.signal);return dead},tools:()=>server?.tools??[],obstacle(conversation,script){
if(conversation.some(({user})=>user!==void 0))return"An MCP server has no users. Leave the user out.";return conversation.some(({context})=>context)?"An MCP ser\
ver has no model that would read the context. Leave it out.":scriptObstacle(script)},open:options=>({remembers:()=>true,send:(_,more,signal)=>inTurn(signal,running=>more||
!options.script?.length?listing(running,signal):play(running,options,signal))}),warnings:()=>[...warnings],async close(){startup=void 0;await server?.stop()}}}}),
31239:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,{A0:()=>hideSecretVariables,
w$:()=>lastLines,d1:()=>runCommand,TV:()=>shownLines,iL:()=>startService});var promises_=__webpack_require__(58500);var external_node_util_=__webpack_require__(
57975);var limits=__webpack_require__(33352);var fault=__webpack_require__(73520);var external_node_fs_=__webpack_require__(73024);var programs=__webpack_require__(
23883);;function statOf(pid){try{return(0,external_node_fs_.readFileSync)("/proc/".concat(pid,"/stat"),"latin1").replace(/\(.*\)/s,"")}catch{return""}}function livingProcesses(){
const rows=process.platform==="linux"?(0,external_node_fs_.readdirSync)("/proc").flatMap(name=>/^\d+$/.test(name)?statOf(name):[]):(0,programs.outputOf)(["ps","\
-A","-o","pid=,state=,ppid=,pgid="],(0,programs.AP)()).split("\n");return rows.flatMap(row=>{const[pid,state,parent,group]=row.trim().split(/\s+/);return pid&&!state?.
startsWith("Z")?{pid:Number(pid),parent:Number(parent),group:Number(group)}:[]})}function livingGroups(groups2){const all=livingProcesses();const tree=new Set(all.
filter(({group})=>groups2.includes(group)));for(const member of tree){for(const other of all)if(other.parent===member.pid||other.group===member.group)tree.add(other)}
return[...new Set([...tree].map(({group})=>group))]}function signalGroup(group,signal){try{if(programs.uF)(0,programs.outputOf)(["taskkill","/pid",String(group),
"/t","/f"],(0,programs.AP)());else process.kill(-group,signal)}catch{}}var secret_variables=__webpack_require__(5490);;const SCRIPT='\nwhile read -r line; do gro\
ups=$line; done\n[ "$groups" ] || exit\nif [ -r /proc/self/stat ]; then rows=$(cat /proc/[0-9]*/stat | sed \'s/(.*)//\')\nelse rows=$(ps -A -o pid=,state=,ppid=,pgid\
=); fi\nuntil [ "$groups" = "$known" ]; do\n  known=$groups members=\n  for pass in members children; do\n    while read -r pid _ parent group _; do\n      case " $g\
roups " in\n        *" $group "*) members="$members<$pid>" ;;\n        *) case $members in *"<$parent>"*) groups="$groups $group" ;; esac ;;\n      esac\n    done <\
<ROWS\n$rows\nROWS\n  done\ndone\nfor group in $groups; do kill -s TERM -- "-$group"; done\nsleep 1\nfor group in $groups; do kill -s KILL -- "-$group"; done';const IDLE_MS=250;
const groups=new Set;let watchdog;let idle;function startWatchdog(){const child=(0,programs.Xd)(["/bin/sh","-c",SCRIPT],(0,programs.AP)(),["pipe","ignore","igno\
re"]);child.on("error",()=>void 0).unref();child.stdin?.unref();return child}function dismiss(){watchdog?.stdin?.end();watchdog=void 0}function tellWatchdog(){clearTimeout(
idle);watchdog??=startWatchdog();watchdog.stdin?.write("".concat([...groups].join(" "),"\n"));if(groups.size===0)idle=setTimeout(dismiss,IDLE_MS).unref()}function stopIfWeDie({
pid}){if(programs.uF||pid===void 0)return()=>void 0;groups.add(pid);tellWatchdog();return()=>groups.delete(pid)&&tellWatchdog()};const GRACE_MS=2e3;const POLL_MS=20;
const DRAIN_MS=200;const LAST_LINES=20;const LONGEST_LINE=2e3;const NOT_STARTED={message:"The command was not found, or can't be run. It is started by the shell\
, in the workspace.",fatal:true};const TOO_LARGE={message:"The command wrote more than the limit of ".concat((0,limits.U)(limits.b.replyBytes),".")};const exitOf=(code,signal)=>({
how:code===null?"was ended by ".concat(signal):"exited with code ".concat(code),code,notStarted:code===126||code===127});async function stopTree(leader){if(programs.
uF)return signalGroup(leader,"SIGKILL");let groups2=livingGroups([leader]);for(const signal of["SIGTERM","SIGKILL"]){for(const group of groups2)signalGroup(group,
signal);const deadline=performance.now()+GRACE_MS;while(groups2.length>0&&performance.now()<deadline){await(0,promises_.setTimeout)(POLL_MS);groups2=livingGroups(
groups2)}}}function hideSecretVariables(env,hide){for(const[name,value=""]of Object.entries((0,programs.L0)(env))){for(const secret of(0,secret_variables.t)(name,
value))hide(secret)}}function startService(command,{workspace,env},startup,stdio){hideSecretVariables(env,startup.hide);const child=(0,programs.Xd)(command,{workspace,
env:{...env,...startup.variables}},stdio);const{pid}=child;const dismissWatchdog=stopIfWeDie(child);let stopping;function stop(){stopping??=(async()=>{if(pid!==
void 0)await stopTree(pid);dismissWatchdog();await Promise.race([exited,(0,promises_.setTimeout)(DRAIN_MS,void 0,{ref:false})]);for(const stream of child.stdio)
stream?.destroy()})();return stopping}const exited=new Promise(resolve=>{child.on("error",()=>resolve({how:"could not be started",code:null,notStarted:true}));child.
on("close",(code,signal)=>resolve(exitOf(code,signal)));child.on("exit",(code,signal)=>{setTimeout(resolve,DRAIN_MS,exitOf(code,signal)).unref();void stop()})});
return{child,exited,stop}}const shown=line=>line.length>LONGEST_LINE?"(a long line)":(0,external_node_util_.stripVTControlCharacters)(line).trimEnd();const shownLines=text=>text.
split(/[\r\n]+/,LAST_LINES).map(shown).join("\n");function lastLines(...streams){let lines=[];const unfinished=streams.map(()=>"");for(const[index,stream]of streams.
entries()){stream?.setEncoding("utf8").on("data",chunk=>{const rows=(unfinished[index]+chunk).split(/[\r\n]+/);unfinished[index]=rows.pop()?.slice(0,LONGEST_LINE+
1)??"";lines=[...lines,...rows.slice(-LAST_LINES).map(shown).filter(Boolean)].slice(-LAST_LINES)})}return()=>[...lines,...unfinished.map(shown).filter(Boolean)].
slice(-LAST_LINES).join("\n")}function exitFault({how,code,notStarted}){if(code===0)return void 0;if(notStarted)return{...NOT_STARTED,message:"".concat(NOT_STARTED.
message," Exit code ").concat(code,".")};return{message:"The command ".concat(how,". Run it by hand to see its standard error."),transient:true}}function runCommand(commandLine,input,settings,signal){
return new Promise(resolve=>{const child=(0,programs.Xd)(commandLine,settings,["pipe","pipe","ignore"]);const dismissWatchdog=stopIfWeDie(child);const leaders=child.
pid===void 0?[]:[child.pid];const chunks=[];let size=0;function finish(fault2){clearTimeout(timer);dismissWatchdog();signal.removeEventListener("abort",stop);child.
stdout?.destroy();resolve({output:new TextDecoder().decode(Buffer.concat(chunks)),fault:fault2})}function kill(fault2){for(const group of programs.uF?leaders:livingGroups(
leaders))signalGroup(group,"SIGKILL");finish(fault2)}const stop=()=>kill(fault.y);const timer=setTimeout(()=>{const message="Timed out: the command did not end \
within ".concat(settings.timeout," s. If it is slow, raise timeout.");kill({message,transient:true,silent:size===0})},settings.timeout*1e3);signal.addEventListener(
"abort",stop);child.on("error",()=>finish(NOT_STARTED));child.on("exit",()=>programs.uF||leaders.map(group=>signalGroup(group,"SIGKILL")));child.on("close",(code,endedBy)=>finish(
exitFault(exitOf(code,endedBy))));child.stdout?.on("data",chunk=>{chunks.push(chunk.subarray(0,Math.max(0,limits.b.replyBytes-size)));size+=chunk.length;if(size>
limits.b.replyBytes)kill(TOO_LARGE)});child.stdin?.end(input)})}}),23883:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{AP:()=>bareSettings,L0:()=>cleaned,Xd:()=>startProgram,outputOf:()=>outputOf,uF:()=>isWindows});var node_child_process__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
31421);const isWindows=process.platform==="win32";const WITHHELD=/^(?:INPUT_|REDTEAM_|ACTIONS_|(?:GH|GITHUB)_TOKEN$|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/i;
const cleaned=env=>Object.fromEntries(Object.entries(env).filter(([name])=>!WITHHELD.test(name)));const bareSettings=()=>({workspace:"/",env:{PATH:process.env.PATH}});
function invocation(command,{workspace,env}){const[program,...args]=typeof command==="string"?[command]:command;return{program,args,options:{shell:typeof command===
"string",cwd:workspace,env:cleaned(env)}}}function startProgram(command,settings,stdio){const{program,args,options}=invocation(command,settings);const child=(0,
node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program,args,{...options,stdio,detached:!isWindows});child.stdin?.on("error",()=>void 0);return child}function outputOf(command,settings){
const{program,args,options}=invocation(command,settings);const{status,stdout}=(0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)(program,args,{...options,
encoding:"utf8"});return status===0?stdout:""}})};
