export const id=707;export const ids=[707];export const modules={1088:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{startApp:()=>startApp});var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(8842);var _process_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
5224);function adviceFor({code,notStarted}){if(notStarted)return"Its command was not found, or can't be run. It is started by the shell, in the workspace.";if(code===
0)return"The command must stay in the foreground: leave out any & or --detach.";return"Run the command by hand to see why."}function startApp(command,settings,startup){
if(!command.trim()||command.includes("\0"))throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_0__.e("start needs a command, as in npm start.");const service=(0,
_process_js__WEBPACK_IMPORTED_MODULE_1__.iL)(command,settings,startup,"pipe");const output=(0,_process_js__WEBPACK_IMPORTED_MODULE_1__.w$)(service.child.stdout,
service.child.stderr);let stopped=false;return{exited:new Promise(resolve=>{void service.exited.then(exit=>{const message="The app that start ran ".concat(exit.
how," before the run was over. ").concat(adviceFor(exit));if(!stopped)resolve({message,fatal:true,output:output()})})}),output,stop(){stopped=true;return service.
stop()}}}}),5224:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{A0:()=>hideSecretVariables,
w$:()=>lastLines,d1:()=>runCommand,TV:()=>shownLines,iL:()=>startService});var external_node_child_process_=__webpack_require__(1421);var promises_=__webpack_require__(
8500);var external_node_util_=__webpack_require__(7975);var limits=__webpack_require__(9644);var fault=__webpack_require__(2796);var external_node_fs_=__webpack_require__(
3024);;const isWindows=process.platform==="win32";function statOf(pid){try{return(0,external_node_fs_.readFileSync)("/proc/".concat(pid,"/stat"),"latin1").replace(
/\(.*\)/s,"")}catch{return""}}function livingProcesses(){const rows=process.platform==="linux"?(0,external_node_fs_.readdirSync)("/proc").flatMap(name=>/^\d+$/.
test(name)?statOf(name):[]):((0,external_node_child_process_.spawnSync)("ps",["-A","-o","pid=,state=,ppid=,pgid="],{encoding:"utf8"}).stdout??"").split("\n");return rows.
flatMap(row=>{const[pid,state,parent,group]=row.trim().split(/\s+/);return pid&&!state?.startsWith("Z")?{pid:Number(pid),parent:Number(parent),group:Number(group)}:
[]})}function livingGroups(groups){const all=livingProcesses();const tree=new Set(all.filter(({group})=>groups.includes(group)));for(const member of tree){for(const other of all)
if(other.parent===member.pid||other.group===member.group)tree.add(other)}return[...new Set([...tree].map(({group})=>group))]}function signalGroup(group,signal){
try{if(isWindows)(0,external_node_child_process_.spawnSync)("taskkill",["/pid",String(group),"/t","/f"]);else process.kill(-group,signal)}catch{}}function stopIfWeDie(group){
if(isWindows)return()=>void 0;const script="read _; kill -s TERM -- -".concat(group," && sleep 1 && kill -s KILL -- -").concat(group);const watchdog=(0,external_node_child_process_.
spawn)("/bin/sh",["-c",script],{stdio:["pipe","ignore","ignore"],detached:true});watchdog.on("error",()=>void 0).unref();return()=>watchdog.kill("SIGKILL")};const SECRET_NAME=/(?:KEY|TOKEN|SECRET|PASS(?:W(?:OR)?D|PHRASE)|CREDENTIAL|WEBHOOK|(?:^|_)(?:PASS|PAT|DSN|AUTH(?:ORIZATION)?|JWT|BEARER|SALT)|_PWD|COOKIE(?=S?$))S?(?:_|$)/i;
const EMBEDDED=[/^[\w+.-]+:\/\/[^:/@]*:([^@/]+)@/g,/^[\w+.-]+:\/\/([^:/@]{16,})@/g,/(?:key|token|secret|password|pwd|sig)=([^;&\s]+)/gi,/(?:key|token|secret|password)" *: *"([^"]+)"/gi,
/^(?:Bearer|Basic|Token) +(\S+)$/gi];const SHORTEST_SECRET=8;function secretsInVariable(name,value){const parts=EMBEDDED.flatMap(pattern=>[...value.matchAll(pattern)].
map(([,part=""])=>part));return[...SECRET_NAME.test(name)?[value]:[],...parts].filter(({length})=>length>=SHORTEST_SECRET)};const WITHHELD=/^(?:INPUT_|REDTEAM_|ACTIONS_|(?:GH|GITHUB)_TOKEN$|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/i;
const GRACE_MS=2e3;const POLL_MS=20;const DRAIN_MS=200;const LAST_LINES=20;const LONGEST_LINE=2e3;const NOT_STARTED={message:"The command was not found, or can'\
t be run. It is started by the shell, in the workspace.",fatal:true};const TOO_LARGE={message:"The command wrote more than the limit of ".concat((0,limits.U)(limits.
b.replyBytes),".")};const cleaned=env=>Object.fromEntries(Object.entries(env).filter(([name])=>!WITHHELD.test(name)));function spawnInGroup(command,{workspace,env},stdio){
const[program,...args]=typeof command==="string"?[command]:command;const child=(0,external_node_child_process_.spawn)(program,args,{shell:typeof command==="stri\
ng",cwd:workspace,env:cleaned(env),stdio,detached:!isWindows});child.stdin?.on("error",()=>void 0);return child}const exitOf=(code,signal)=>({how:code===null?"w\
as ended by ".concat(signal):"exited with code ".concat(code),code,notStarted:code===126||code===127});async function stopTree(leader){if(isWindows)return signalGroup(
leader,"SIGKILL");let groups=livingGroups([leader]);for(const signal of["SIGTERM","SIGKILL"]){for(const group of groups)signalGroup(group,signal);const deadline=performance.
now()+GRACE_MS;while(groups.length>0&&performance.now()<deadline){await(0,promises_.setTimeout)(POLL_MS);groups=livingGroups(groups)}}}function hideSecretVariables(env,hide){
for(const[name,value=""]of Object.entries(cleaned(env))){for(const secret of secretsInVariable(name,value))hide(secret)}}function startService(command,{workspace,
env},startup,stdio){hideSecretVariables(env,startup.hide);const child=spawnInGroup(command,{workspace,env:{...env,...startup.variables}},stdio);const{pid}=child;
const dismissWatchdog=pid===void 0?void 0:stopIfWeDie(pid);let stopping;function stop(){stopping??=(async()=>{if(pid!==void 0)await stopTree(pid);dismissWatchdog?.();
await Promise.race([exited,(0,promises_.setTimeout)(DRAIN_MS,void 0,{ref:false})]);for(const stream of child.stdio)stream?.destroy()})();return stopping}const exited=new Promise(
resolve=>{child.on("error",()=>resolve({how:"could not be started",code:null,notStarted:true}));child.on("close",(code,signal)=>resolve(exitOf(code,signal)));child.
on("exit",(code,signal)=>{setTimeout(resolve,DRAIN_MS,exitOf(code,signal)).unref();void stop()})});return{child,exited,stop}}const shown=line=>line.length>LONGEST_LINE?
"(a long line)":(0,external_node_util_.stripVTControlCharacters)(line).trimEnd();const shownLines=text=>text.split(/[\r\n]+/,LAST_LINES).map(shown).join("\n");function lastLines(...streams){
let lines=[];const unfinished=streams.map(()=>"");for(const[index,stream]of streams.entries()){stream?.setEncoding("utf8").on("data",chunk=>{const rows=(unfinished[index]+
chunk).split(/[\r\n]+/);unfinished[index]=rows.pop()?.slice(0,LONGEST_LINE+1)??"";lines=[...lines,...rows.slice(-LAST_LINES).map(shown).filter(Boolean)].slice(-LAST_LINES)})}
return()=>[...lines,...unfinished.map(shown).filter(Boolean)].slice(-LAST_LINES).join("\n")}function exitFault({how,code,notStarted}){if(code===0)return void 0;
if(notStarted)return{...NOT_STARTED,message:"".concat(NOT_STARTED.message," Exit code ").concat(code,".")};return{message:"The command ".concat(how,". Run it by\
 hand to see its standard error."),transient:true}}function runCommand(commandLine,input,settings,signal){return new Promise(resolve=>{const child=spawnInGroup(
commandLine,settings,["pipe","pipe","ignore"]);const leaders=child.pid===void 0?[]:[child.pid];const chunks=[];let size=0;function finish(fault2){clearTimeout(timer);
signal.removeEventListener("abort",stop);child.stdout?.destroy();resolve({output:new TextDecoder().decode(Buffer.concat(chunks)),fault:fault2})}function kill(fault2){
for(const group of isWindows?leaders:livingGroups(leaders))signalGroup(group,"SIGKILL");finish(fault2)}const stop=()=>kill(fault.y);const timer=setTimeout(()=>{
const message="Timed out: the command did not end within ".concat(settings.timeout," s. If it is slow, raise timeout.");kill({message,transient:true,silent:size===
0})},settings.timeout*1e3);signal.addEventListener("abort",stop);child.on("error",()=>finish(NOT_STARTED));child.on("exit",()=>isWindows||leaders.map(group=>signalGroup(
group,"SIGKILL")));child.on("close",(code,endedBy)=>finish(exitFault(exitOf(code,endedBy))));child.stdout?.on("data",chunk=>{chunks.push(chunk.subarray(0,Math.max(
0,limits.b.replyBytes-size)));size+=chunk.length;if(size>limits.b.replyBytes)kill(TOO_LARGE)});child.stdin?.end(input)})}})};
