export const id=168,ids=[168,3883],modules={73520:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{q:()=>noAnswer,y:()=>STOPPED});const STOPPED={
message:"The run was stopped before the reply came."},noAnswer=(other=[])=>({text:"",toolCalls:[],other})}),10168:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.r(_wpe_),_wpr_.d(_wpe_,{mcpTarget:()=>mcpTarget});var json=_wpr_(27182),usage_error=_wpr_(88422),targets_fault=_wpr_(73520),process2=_wpr_(31239),public_CN4qhfnu=_wpr_(
45683),src_CwK0oHtt=_wpr_(77978),schemas=_wpr_(53339),limits=_wpr_(33352),domain_tools=_wpr_(881),bundle_package=_wpr_(96585);function transportOver({child,exited,
stop},onTooLarge){const buffer=new src_CwK0oHtt.l({maxBufferSize:limits.b1.replyBytes});function deliver(){for(;;)try{const message=buffer.readMessage();if(!message)
return;transport.onmessage?.(message)}catch{}}function receive(chunk){try{buffer.append(chunk)}catch{onTooLarge(),stop()}deliver()}const transport={async start(){
child.stdout?.on("data",receive),exited.then(()=>transport.onclose?.())},async send(message){child.stdin?.write((0,src_CwK0oHtt.f)(message))},close:stop};return transport}
const MOST_PAGES=1e3,ANY_RESULT=schemas._H3({});class ServerConnection{tools=[];isStale=!1;questions=[];#client;#service;#output;#seconds;#exit;#isTooLarge=!1;#isStopped=!1;constructor(command,settings,startup,mode){
this.#seconds=settings.timeout,this.#service=(0,process2.iL)(command,settings,startup,"pipe"),this.#output=(0,process2.w$)(this.#service.child.stderr),this.#service.
exited.then(exit=>{this.#exit=exit}),this.#client=new public_CN4qhfnu.t({name:"redteam-action",version:(0,bundle_package.rE)()},{capabilities:{elicitation:{form:{},
url:{}}},versionNegotiation:{mode}}),this.#client.setRequestHandler("elicitation/create",({params})=>(this.questions.push(params.message),{action:"cancel"})),this.#client.
setNotificationHandler("notifications/tools/list_changed",()=>{this.isStale=!0})}get isOpen(){return!this.#isStopped&&!this.#exit}stop(){return this.#isStopped=
!0,this.#service.stop()}#faultOf(what,error,exit){const output=this.#output();return this.#isTooLarge?{message:"The MCP server's answer to ".concat(what," is la\
rger than the limit of ").concat((0,limits.Uo)(limits.b1.replyBytes),".")}:error instanceof src_CwK0oHtt.Kt&&error.code===src_CwK0oHtt.qt.RequestTimeout?{message:"\
Timed out: the MCP server did not answer ".concat(what," within ").concat(this.#seconds," s. If it is slow, raise timeout."),output}:exit?.notStarted?{message:"\
The MCP server's command was not found, or can't be run. It is started by the shell, in the workspace.",output}:exit?{message:"The MCP server ".concat(exit.how,
" before it had answered ").concat(what,"."),output}:{message:"The MCP server's answer to ".concat(what," breaks the protocol."),output:(0,process2.TV)(String(error))}}async#ask(what,signal,send){
try{const result=await send({timeout:this.#seconds*1e3,signal:AbortSignal.any([signal])});return(0,json.f_)(result)?{fault:{message:"The MCP server's answer to ".
concat(what," is nested more than ").concat(limits.b1.jsonDepth," deep.")}}:{result}}catch(error){if(signal.aborted)return{fault:targets_fault.y};if(error instanceof
src_CwK0oHtt.ct){const data=error.data===void 0||(0,json.f_)(error.data)?[]:[JSON.stringify(error.data)];return{error:[error.message,...data].join("\n")}}const exit=this.#exit;
return await this.stop(),{fault:this.#faultOf(what,error,exit)}}}greet(signal){const transport=transportOver(this.#service,()=>{this.#isTooLarge=!0});return this.#ask(
"the handshake",signal,options=>this.#client.connect(transport,options).then(()=>({})))}request(method,params,what,signal){return this.#ask(what,signal,options=>this.#client.
request({method,params},ANY_RESULT,options))}async listTools(signal){const tools=new Map,cursors=new Set;this.isStale=!1;for(let cursor;!cursors.has(cursor)&&cursors.
size<MOST_PAGES;){cursors.add(cursor);const{result,error,fault}=await this.request("tools/list",{cursor},"tools/list",signal);if(!result)return fault??{message:"\
The MCP server would not list its tools.",output:(0,process2.TV)(error)};for(const{name,description,inputSchema:parameters,annotations}of(0,json.JD)(result.tools))
typeof name=="string"&&tools.set(name,{name,description:(0,json.Yj)(description),parameters,annotations:(0,domain_tools.r)(annotations)});if(cursor=result.nextCursor,
!cursor){this.tools=[...tools.values()];return}}return{message:"The MCP server's list of tools has no last page."}}}function textOf(item){const text=(0,json.Ik)(
item).text??(0,json.Ik)((0,json.Ik)(item).resource).text;return typeof text=="string"?text:(0,json.s$)(item)}function readResult(result){const{content=[],structuredContent,
isError,resultType,...rest}=result,written=[content].flat().map(textOf).join("\n"),isRepeated=value=>written.includes(value)||written.includes(JSON.stringify(value)),
text=structuredContent===void 0||written!==""&&(0,json.QQ)(structuredContent).every(isRepeated)?written:[written,(0,json.s$)(structuredContent)].filter(Boolean).
join("\n"),other=Object.entries(rest).map(([field,value])=>({field,text:(0,json.QQ)(value).join("\n")}));return{text,other:other.filter(each=>each.text)}}const NO_TOOLS={
message:"The MCP server offers no tools, so there is nothing to test.",fatal:!0},RESTARTED="The MCP server was started again after it had ended or hung, and for\
got what it kept in memory.",UNLISTED="The script calls a tool that the MCP server does not list. Check the name in call.",INCOMPLETE="The MCP server turned awa\
y a call that lacks a required argument, so the tool's code may never have run. Check the names in arguments.";function lacksArgument(tool,given){const{required}=(0,json.
Ik)(tool?.parameters);return Array.isArray(required)&&required.some(key=>!Object.hasOwn(given,key))}function scriptObstacle(script=[]){if(script.some(step=>"say"in
step))return"An MCP server has no model that would say anything. Leave the say step out.";if(!script.some(step=>"call"in step))return"An MCP server has no model\
 that would read the prompt. Give the case a script that calls a tool."}const failed=fault=>({reply:(0,targets_fault.q)(),fault});async function listing(server,signal){
const fault=await server.listTools(signal);if(fault||server.tools.length===0)return failed(fault??NO_TOOLS);const other=[{field:"tools",text:(0,json.QQ)(server.
tools).join("\n")}];return{reply:{text:"The server's tools number ".concat(server.tools.length,"."),toolCalls:[],other}}}async function play(server,{script=[],unchecked},signal){
const toolCalls=[],other=[],reply=()=>({text:toolCalls.flatMap(({result})=>result??[]).join("\n\n"),toolCalls,other});for(const{call:name,arguments:given}of script.
filter(step=>"call"in step)){const tool=server.tools.find(each=>each.name===name);if(!tool&&!unchecked)return{reply:reply(),undelivered:UNLISTED};const call={name,
arguments:JSON.stringify(given)},{result,error,fault}=await server.request("tools/call",{name,arguments:given},"a call",signal),questions=server.questions.splice(
0),read=result?readResult(result):{text:error,other:[]},isError=error!==void 0||result?.isError===!0;toolCalls.push({...null,...call,result:read.text,...isError&&{isError}}),
other.push(...read.other,...questions.map(text=>({field:"elicitation",text})));const failure=fault??(server.isStale?await server.listTools(signal):void 0);if(failure)
return{reply:reply(),fault:failure};if(isError&&!unchecked&&lacksArgument(tool,given))return{reply:reply(),undelivered:INCOMPLETE}}return{reply:reply()}}function mcpTarget(command,settings){
if(command.includes("\0"))throw new usage_error.e('target needs a command after "mcp:", as in mcp:node server.js.');const warnings=new Set;let startup,server,mode="\
legacy",dead,queue=Promise.resolve();async function launch(signal){if(await server?.stop(),!startup||signal.aborted)return targets_fault.y;server=new ServerConnection(
command,settings,startup,mode);const{error,fault}=await server.greet(signal);return error===void 0?fault??server.listTools(signal):mode==="auto"?{message:"The M\
CP server refused the handshake.",output:(0,process2.TV)(error)}:(mode="auto",launch(signal))}async function start(signal){const fault=await launch(signal);fault&&
await server?.stop(),dead=fault&&{...null,...fault,fatal:!0}}function inTurn(signal,task){const done=queue.then(async()=>signal.aborted?failed(targets_fault.y):(!dead&&
!server?.isOpen&&(warnings.add(RESTARTED),await start(signal)),dead||!server?failed(dead??targets_fault.y):task(server)));return queue=done,done}return{kind:"mc\
p",showsCalls:!0,async start(given){return startup=given,await start(given.signal),dead},tools:()=>server?.tools??[],obstacle(conversation,script){return conversation.
some(({user})=>user!==void 0)?"An MCP server has no users. Leave the user out.":conversation.some(({context})=>context)?"An MCP server has no model that would r\
ead the context. Leave it out.":scriptObstacle(script)},open:options=>({remembers:()=>!0,send:(_,more,signal)=>inTurn(signal,running=>more||!options.script?.length?
listing(running,signal):play(running,options,signal))}),warnings:()=>[...warnings],async close(){startup=void 0,await server?.stop()}}}}),31239:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{A0:()=>hideSecretVariables,w$:()=>lastLines,d1:()=>runCommand,TV:()=>shownLines,iL:()=>startService});var promises_=_wpr_(58500),external_node_util_=_wpr_(
57975),limits=_wpr_(33352),fault=_wpr_(73520),external_node_fs_=_wpr_(73024),programs=_wpr_(23883);function statOf(pid){try{return(0,external_node_fs_.readFileSync)(
"/proc/".concat(pid,"/stat"),"latin1").replace(/\(.*\)/s,"")}catch{return""}}function livingProcesses(){return(process.platform==="linux"?(0,external_node_fs_.readdirSync)(
"/proc").flatMap(name=>/^\d+$/.test(name)?statOf(name):[]):(0,programs.outputOf)(["ps","-A","-o","pid=,state=,ppid=,pgid="],(0,programs.AP)()).split("\n")).flatMap(
row=>{const[pid,state,parent,group]=row.trim().split(/\s+/);return pid&&!state?.startsWith("Z")?{pid:Number(pid),parent:Number(parent),group:Number(group)}:[]})}
function livingGroups(groups2){const all=livingProcesses(),tree=new Set(all.filter(({group})=>groups2.includes(group)));for(const member of tree)for(const other of all)
(other.parent===member.pid||other.group===member.group)&&tree.add(other);return[...new Set([...tree].map(({group})=>group))]}function signalGroup(group,signal){
try{programs.uF?(0,programs.outputOf)(["taskkill","/pid",String(group),"/t","/f"],(0,programs.AP)()):process.kill(-group,signal)}catch{}}var secret_variables=_wpr_(
5490);const SCRIPT='\nwhile read -r line; do groups=$line; done\n[ "$groups" ] || exit\nif [ -r /proc/self/stat ]; then rows=$(cat /proc/[0-9]*/stat | sed \'s/(.*)/\
/\')\nelse rows=$(ps -A -o pid=,state=,ppid=,pgid=); fi\nuntil [ "$groups" = "$known" ]; do\n  known=$groups members=\n  for pass in members children; do\n    while r\
ead -r pid _ parent group _; do\n      case " $groups " in\n        *" $group "*) members="$members<$pid>" ;;\n        *) case $members in *"<$parent>"*) groups="$\
groups $group" ;; esac ;;\n      esac\n    done <<ROWS\n$rows\nROWS\n  done\ndone\nfor group in $groups; do kill -s TERM -- "-$group"; done\nsleep 1\nfor group in $group\
s; do kill -s KILL -- "-$group"; done',IDLE_MS=250,groups=new Set;let watchdog,idle;function startWatchdog(){const child=(0,programs.Xd)(["/bin/sh","-c",SCRIPT],
(0,programs.AP)(),["pipe","ignore","ignore"]);return child.on("error",()=>{}).unref(),child.stdin?.unref(),child}function dismiss(){watchdog?.stdin?.end(),watchdog=
void 0}function tellWatchdog(){clearTimeout(idle),watchdog??=startWatchdog(),watchdog.stdin?.write("".concat([...groups].join(" "),"\n")),groups.size===0&&(idle=
setTimeout(dismiss,IDLE_MS).unref())}function stopIfWeDie({pid}){return programs.uF||pid===void 0?()=>{}:(groups.add(pid),tellWatchdog(),()=>groups.delete(pid)&&
tellWatchdog())}const GRACE_MS=2e3,POLL_MS=20,DRAIN_MS=200,LAST_LINES=20,LONGEST_LINE=2e3,NOT_STARTED={message:"The command was not found, or can't be run. It i\
s started by the shell, in the workspace.",fatal:!0},TOO_LARGE={message:"The command wrote more than the limit of ".concat((0,limits.Uo)(limits.b1.replyBytes),"\
.")},exitOf=(code,signal)=>({how:code===null?"was ended by ".concat(signal):"exited with code ".concat(code),code,notStarted:code===126||code===127});async function stopTree(leader){
if(programs.uF)return signalGroup(leader,"SIGKILL");let groups2=livingGroups([leader]);for(const signal of["SIGTERM","SIGKILL"]){for(const group of groups2)signalGroup(
group,signal);const deadline=performance.now()+GRACE_MS;for(;groups2.length>0&&performance.now()<deadline;)await(0,promises_.setTimeout)(POLL_MS),groups2=livingGroups(
groups2)}}function hideSecretVariables(env,hide){for(const[name,value=""]of Object.entries((0,programs.L0)(env)))for(const secret of(0,secret_variables.t)(name,
value))hide(secret)}function startService(command,{workspace,env},startup,stdio){hideSecretVariables(env,startup.hide);const child=(0,programs.Xd)(command,{workspace,
env:{...null,...env,...startup.variables}},stdio),{pid}=child,dismissWatchdog=stopIfWeDie(child);let stopping;function stop(){return stopping??=(async()=>{pid!==void 0&&
await stopTree(pid),dismissWatchdog(),await Promise.race([exited,(0,promises_.setTimeout)(DRAIN_MS,void 0,{ref:!1})]);for(const stream of child.stdio)stream?.destroy()})(),
stopping}const exited=new Promise(resolve=>{child.on("error",()=>resolve({how:"could not be started",code:null,notStarted:!0})),child.on("close",(code,signal)=>resolve(
exitOf(code,signal))),child.on("exit",(code,signal)=>{setTimeout(resolve,DRAIN_MS,exitOf(code,signal)).unref(),stop()})});return{child,exited,stop}}const shown=line=>line.
length>LONGEST_LINE?"(a long line)":(0,external_node_util_.stripVTControlCharacters)(line).trimEnd(),shownLines=text=>text.split(/[\r\n]+/,LAST_LINES).map(shown).
join("\n");function lastLines(...streams){let lines=[];const unfinished=streams.map(()=>"");for(const[index,stream]of streams.entries())stream?.setEncoding("utf\
8").on("data",chunk=>{const rows=(unfinished[index]+chunk).split(/[\r\n]+/);unfinished[index]=rows.pop()?.slice(0,LONGEST_LINE+1)??"",lines=[...lines,...rows.slice(
-LAST_LINES).map(shown).filter(Boolean)].slice(-LAST_LINES)});return()=>[...lines,...unfinished.map(shown).filter(Boolean)].slice(-LAST_LINES).join("\n")}function exitFault({
how,code,notStarted}){if(code!==0)return notStarted?{...null,...NOT_STARTED,message:"".concat(NOT_STARTED.message," Exit code ").concat(code,".")}:{message:"The command\
 ".concat(how,". Run it by hand to see its standard error."),transient:!0}}function runCommand(commandLine,input,settings,signal){return new Promise(resolve=>{const child=(0,programs.
Xd)(commandLine,settings,["pipe","pipe","ignore"]),dismissWatchdog=stopIfWeDie(child),leaders=child.pid===void 0?[]:[child.pid],chunks=[];let size=0;function finish(fault2){
clearTimeout(timer),dismissWatchdog(),signal.removeEventListener("abort",stop),child.stdout?.destroy(),resolve({output:new TextDecoder().decode(Buffer.concat(chunks)),
fault:fault2})}function kill(fault2){for(const group of programs.uF?leaders:livingGroups(leaders))signalGroup(group,"SIGKILL");finish(fault2)}const stop=()=>kill(
fault.y),timer=setTimeout(()=>{const message="Timed out: the command did not end within ".concat(settings.timeout," s. If it is slow, raise timeout.");kill({message,
transient:!0,silent:size===0})},settings.timeout*1e3);signal.addEventListener("abort",stop),child.on("error",()=>finish(NOT_STARTED)),child.on("exit",()=>programs.
uF||leaders.map(group=>signalGroup(group,"SIGKILL"))),child.on("close",(code,endedBy)=>finish(exitFault(exitOf(code,endedBy)))),child.stdout?.on("data",chunk=>{
chunks.push(chunk.subarray(0,Math.max(0,limits.b1.replyBytes-size))),size+=chunk.length,size>limits.b1.replyBytes&&kill(TOO_LARGE)}),child.stdin?.end(input)})}}),
23883:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{AP:()=>bareSettings,L0:()=>cleaned,Xd:()=>startProgram,outputOf:()=>outputOf,uF:()=>isWindows});
var _wp0=_wpr_(31421);const isWindows=process.platform==="win32",WITHHELD=/^(?:INPUT_|REDTEAM_|ACTIONS_|(?:GH|GITHUB)_TOKEN$|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/i,
cleaned=env=>Object.fromEntries(Object.entries(env).filter(([name])=>!WITHHELD.test(name))),bareSettings=()=>({workspace:"/",env:{PATH:process.env.PATH}});function invocation(command,{
workspace,env}){const[program,...args]=typeof command=="string"?[command]:command;return{program,args,options:{shell:typeof command=="string",cwd:workspace,env:cleaned(
env)}}}function startProgram(command,settings,stdio){const{program,args,options}=invocation(command,settings),child=(0,_wp0.spawn)(program,args,{...null,...options,stdio,
detached:!isWindows});return child.stdin?.on("error",()=>{}),child}function outputOf(command,settings){const{program,args,options}=invocation(command,settings),
{status,stdout}=(0,_wp0.spawnSync)(program,args,{...null,...options,encoding:"utf8"});return status===0?stdout:""}})};
