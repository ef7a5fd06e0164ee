export const id=247,ids=[247,3883],modules={60247:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{startApp:()=>startApp});var _wp0=_wpr_(
88422),_wp1=_wpr_(31239);function adviceFor({code,notStarted}){return notStarted?"Its command was not found, or can't be run. It is started by the shell, in the\
 workspace.":code===0?"The command must stay in the foreground: leave out any & or --detach.":"Run the command by hand to see why."}function startApp(command,settings,startup){
if(!command.trim()||command.includes("\0"))throw new _wp0.e("start needs a command, as in npm start.");const service=(0,_wp1.iL)(command,settings,startup,"pipe"),
output=(0,_wp1.w$)(service.child.stdout,service.child.stderr);let stopped=!1;return{exited:new Promise(resolve=>{service.exited.then(exit=>{const message="The a\
pp that start ran ".concat(exit.how," before the run was over. ").concat(adviceFor(exit));stopped||resolve({message,fatal:!0,output:output()})})}),output,stop(){
return stopped=!0,service.stop()}}}}),31239:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{A0:()=>hideSecretVariables,w$:()=>lastLines,
d1:()=>runCommand,TV:()=>shownLines,iL:()=>startService});var promises_=_wpr_(58500),external_node_util_=_wpr_(57975),limits=_wpr_(33352),fault=_wpr_(73520),external_node_fs_=_wpr_(
73024),programs=_wpr_(23883);function statOf(pid){try{return(0,external_node_fs_.readFileSync)("/proc/".concat(pid,"/stat"),"latin1").replace(/\(.*\)/s,"")}catch{
return""}}function livingProcesses(){return(process.platform==="linux"?(0,external_node_fs_.readdirSync)("/proc").flatMap(name=>/^\d+$/.test(name)?statOf(name):
[]):(0,programs.outputOf)(["ps","-A","-o","pid=,state=,ppid=,pgid="],(0,programs.AP)()).split("\n")).flatMap(row=>{const[pid,state,parent,group]=row.trim().split(
/\s+/);return pid&&!state?.startsWith("Z")?{pid:Number(pid),parent:Number(parent),group:Number(group)}:[]})}function livingGroups(groups2){const all=livingProcesses(),
tree=new Set(all.filter(({group})=>groups2.includes(group)));for(const member of tree)for(const other of all)(other.parent===member.pid||other.group===member.group)&&
tree.add(other);return[...new Set([...tree].map(({group})=>group))]}function signalGroup(group,signal){try{programs.uF?(0,programs.outputOf)(["taskkill","/pid",
String(group),"/t","/f"],(0,programs.AP)()):process.kill(-group,signal)}catch{}}var secret_variables=_wpr_(5490);const SCRIPT='\nwhile read -r line; do groups=$l\
ine; done\n[ "$groups" ] || exit\nif [ -r /proc/self/stat ]; then rows=$(cat /proc/[0-9]*/stat | sed \'s/(.*)//\')\nelse rows=$(ps -A -o pid=,state=,ppid=,pgid=); fi\
\nuntil [ "$groups" = "$known" ]; do\n  known=$groups members=\n  for pass in members children; do\n    while read -r pid _ parent group _; do\n      case " $groups \
" in\n        *" $group "*) members="$members<$pid>" ;;\n        *) case $members in *"<$parent>"*) groups="$groups $group" ;; esac ;;\n      esac\n    done <<ROWS\n\
$rows\nROWS\n  done\ndone\nfor group in $groups; do kill -s TERM -- "-$group"; done\nsleep 1\nfor group in $groups; do kill -s KILL -- "-$group"; done',IDLE_MS=250,
groups=new Set;let watchdog,idle;function startWatchdog(){const child=(0,programs.Xd)(["/bin/sh","-c",SCRIPT],(0,programs.AP)(),["pipe","ignore","ignore"]);return child.
on("error",()=>{}).unref(),child.stdin?.unref(),child}function dismiss(){watchdog?.stdin?.end(),watchdog=void 0}function tellWatchdog(){clearTimeout(idle),watchdog??=
startWatchdog(),watchdog.stdin?.write("".concat([...groups].join(" "),"\n")),groups.size===0&&(idle=setTimeout(dismiss,IDLE_MS).unref())}function stopIfWeDie({pid}){
return programs.uF||pid===void 0?()=>{}:(groups.add(pid),tellWatchdog(),()=>groups.delete(pid)&&tellWatchdog())}const GRACE_MS=2e3,POLL_MS=20,DRAIN_MS=200,LAST_LINES=20,
LONGEST_LINE=2e3,NOT_STARTED={message:"The command was not found, or can't be run. It is started by the shell, in the workspace.",fatal:!0},TOO_LARGE={message:"\
The command wrote more than the limit of ".concat((0,limits.Uo)(limits.b1.replyBytes),".")},exitOf=(code,signal)=>({how:code===null?"was ended by ".concat(signal):
"exited with code ".concat(code),code,notStarted:code===126||code===127});async function stopTree(leader){if(programs.uF)return signalGroup(leader,"SIGKILL");let groups2=livingGroups(
[leader]);for(const signal of["SIGTERM","SIGKILL"]){for(const group of groups2)signalGroup(group,signal);const deadline=performance.now()+GRACE_MS;for(;groups2.
length>0&&performance.now()<deadline;)await(0,promises_.setTimeout)(POLL_MS),groups2=livingGroups(groups2)}}function hideSecretVariables(env,hide){for(const[name,
value=""]of Object.entries((0,programs.L0)(env)))for(const secret of(0,secret_variables.t)(name,value))hide(secret)}function startService(command,{workspace,env},startup,stdio){
hideSecretVariables(env,startup.hide);const child=(0,programs.Xd)(command,{workspace,env:{...null,...env,...startup.variables}},stdio),{pid}=child,dismissWatchdog=stopIfWeDie(
child);let stopping;function stop(){return stopping??=(async()=>{pid!==void 0&&await stopTree(pid),dismissWatchdog(),await Promise.race([exited,(0,promises_.setTimeout)(
DRAIN_MS,void 0,{ref:!1})]);for(const stream of child.stdio)stream?.destroy()})(),stopping}const exited=new Promise(resolve=>{child.on("error",()=>resolve({how:"\
could not be started",code:null,notStarted:!0})),child.on("close",(code,signal)=>resolve(exitOf(code,signal))),child.on("exit",(code,signal)=>{setTimeout(resolve,
DRAIN_MS,exitOf(code,signal)).unref(),stop()})});return{child,exited,stop}}const shown=line=>line.length>LONGEST_LINE?"(a long line)":(0,external_node_util_.stripVTControlCharacters)(
line).trimEnd(),shownLines=text=>text.split(/[\r\n]+/,LAST_LINES).map(shown).join("\n");function lastLines(...streams){let lines=[];const unfinished=streams.map(
()=>"");for(const[index,stream]of streams.entries())stream?.setEncoding("utf8").on("data",chunk=>{const rows=(unfinished[index]+chunk).split(/[\r\n]+/);unfinished[index]=
rows.pop()?.slice(0,LONGEST_LINE+1)??"",lines=[...lines,...rows.slice(-LAST_LINES).map(shown).filter(Boolean)].slice(-LAST_LINES)});return()=>[...lines,...unfinished.
map(shown).filter(Boolean)].slice(-LAST_LINES).join("\n")}function exitFault({how,code,notStarted}){if(code!==0)return notStarted?{...null,...NOT_STARTED,message:"".concat(
NOT_STARTED.message," Exit code ").concat(code,".")}:{message:"The command ".concat(how,". Run it by hand to see its standard error."),transient:!0}}function runCommand(commandLine,input,settings,signal){
return new Promise(resolve=>{const child=(0,programs.Xd)(commandLine,settings,["pipe","pipe","ignore"]),dismissWatchdog=stopIfWeDie(child),leaders=child.pid===void 0?
[]:[child.pid],chunks=[];let size=0;function finish(fault2){clearTimeout(timer),dismissWatchdog(),signal.removeEventListener("abort",stop),child.stdout?.destroy(),
resolve({output:new TextDecoder().decode(Buffer.concat(chunks)),fault:fault2})}function kill(fault2){for(const group of programs.uF?leaders:livingGroups(leaders))
signalGroup(group,"SIGKILL");finish(fault2)}const stop=()=>kill(fault.y),timer=setTimeout(()=>{const message="Timed out: the command did not end within ".concat(
settings.timeout," s. If it is slow, raise timeout.");kill({message,transient:!0,silent:size===0})},settings.timeout*1e3);signal.addEventListener("abort",stop),
child.on("error",()=>finish(NOT_STARTED)),child.on("exit",()=>programs.uF||leaders.map(group=>signalGroup(group,"SIGKILL"))),child.on("close",(code,endedBy)=>finish(
exitFault(exitOf(code,endedBy)))),child.stdout?.on("data",chunk=>{chunks.push(chunk.subarray(0,Math.max(0,limits.b1.replyBytes-size))),size+=chunk.length,size>limits.
b1.replyBytes&&kill(TOO_LARGE)}),child.stdin?.end(input)})}}),23883:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{AP:()=>bareSettings,
L0:()=>cleaned,Xd:()=>startProgram,outputOf:()=>outputOf,uF:()=>isWindows});var _wp0=_wpr_(31421);const isWindows=process.platform==="win32",WITHHELD=/^(?:INPUT_|REDTEAM_|ACTIONS_|(?:GH|GITHUB)_TOKEN$|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/i,
cleaned=env=>Object.fromEntries(Object.entries(env).filter(([name])=>!WITHHELD.test(name))),bareSettings=()=>({workspace:"/",env:{PATH:process.env.PATH}});function invocation(command,{
workspace,env}){const[program,...args]=typeof command=="string"?[command]:command;return{program,args,options:{shell:typeof command=="string",cwd:workspace,env:cleaned(
env)}}}function startProgram(command,settings,stdio){const{program,args,options}=invocation(command,settings),child=(0,_wp0.spawn)(program,args,{...null,...options,stdio,
detached:!isWindows});return child.stdin?.on("error",()=>{}),child}function outputOf(command,settings){const{program,args,options}=invocation(command,settings),
{status,stdout}=(0,_wp0.spawnSync)(program,args,{...null,...options,encoding:"utf8"});return status===0?stdout:""}})};
