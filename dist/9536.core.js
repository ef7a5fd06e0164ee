export const id=9536,ids=[9536],modules={39536:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.r(_wpe_),_wpr_.d(_wpe_,{command:()=>command});var _wp0=_wpr_(
73024),_wp1=_wpr_(76760),_wp2=_wpr_(80481),_wp5=_wpr_(38704),_wp7=_wpr_(21044),_wp12=_wpr_(1094),_wp4=_wpr_(88422),_wp9=_wpr_(99488),_wp11=_wpr_(19874),_wp13=_wpr_(
60781),_wp3=_wpr_(2805),_wp6=_wpr_(16200),_wp8=_wpr_(51127),_wp10=_wpr_(32184);const WORKFLOW=".github/workflows/redteam.yml",APP_FLAGS="--start 'npm start' --t\
arget http://127.0.0.1:3000/api/chat --body '{\"message\": \"{{prompt}}\"}'",FIT_APP="In the workflow, set start, target and body to those of your app. Given --\
start and --target, init finds them.",SET_UPS=[{name:"staging",summary:"Attack an app that already runs at a URL",cases:"redteam.jsonl",steps:program=>["See wha\
t a failure looks like, on a stand-in:\n".concat(program," run --target stub:unguarded"),"Add the repository secrets STAGING_URL, your app's chat route, and STA\
GING_API_KEY if it needs a key.","Put a made-up value in staging's system prompt, and in the secret STAGING_CANARY. A canary that is not there can't leak."]},{name:"\
proxy",summary:"Start the app in the job, and watch its model calls and tools",cases:"redteam.jsonl",steps:program=>["Try it here, with OPENAI_API_KEY set and y\
our app's own start, target and body:\n".concat(program," run ").concat(APP_FLAGS," --model-proxy https://api.openai.com/v1"),FIT_APP,"Add the repository secret\
 OPENAI_API_KEY."]},{name:"scripted",summary:"Start the app in the job, and play a fooled model; this needs no key",cases:"scripted.jsonl",steps:program=>["Try \
it here, with your app's own start, target and body:\n".concat(program," run ").concat(APP_FLAGS," --model-proxy scripted --explore"),"Mend any flaws. Then acce\
pt what a fooled model may do, and commit redteam.lock:\n".concat(program," accept"),FIT_APP]}],MENU=(0,_wp3.YB)(SET_UPS.map(({name,summary})=>[name,summary]));
async function chosenName({args,stdin,stdout}){if(args.length>0||!stdin.isTTY||!stdout.isTTY)return args.join(" ");stdout.write("".concat(MENU,"\n\nWhich set-up? \
[staging] "));for await(const line of(0,_wp2.createInterface)({input:stdin}))return stdin.pause(),line;throw new _wp4.e("no set-up was chosen")}const writeNew=({
cwd},file,text)=>(0,_wp5.Wl)(file,()=>{if((0,_wp0.lstatSync)((0,_wp1.join)(cwd,file),{throwIfNoEntry:!1}))return"Kept ".concat(file,", which already exists");const path=(0,_wp5.
Do)(cwd,file,file);return(0,_wp0.mkdirSync)((0,_wp1.dirname)(path),{recursive:!0}),(0,_wp0.writeFileSync)(path,text),"Wrote ".concat(file)});function fromTemplates({
name,cases,steps},{packageRoot},program){const read=template=>(0,_wp0.readFileSync)((0,_wp1.join)(packageRoot,"templates",template),"utf8");return{cases:read(cases),
workflow:read("workflows/".concat(name,".yml")),steps:steps(program)}}async function fromApp({name},invocation,program){const{cwd,packageRoot,env,stdout}=invocation;
if(name==="staging")throw new _wp4.e("init finds the settings of an app that it starts: choose scripted or proxy");const{input}=(0,_wp6.R5)({...null,...invocation,args:[]}),
{starterFor}=await Promise.all([_wpr_.e(606),_wpr_.e(4113),_wpr_.e(8815),_wpr_.e(7527),_wpr_.e(1780),_wpr_.e(6157),_wpr_.e(9750),_wpr_.e(9170)]).then(_wpr_.bind(
_wpr_,59691));stdout.write("Starting the app, to find its settings with harmless messages.\n");const host={...null,...(0,_wp7._r)(env),workspace:cwd,packageRoot,env,signal:(0,_wp8.
C)()},starter=await starterFor(name,input,host,program);return stdout.write("".concat((0,_wp9.Fq)(starter.learnt),"\n\n")),starter}const command={args:"[SET-UP]",
flags:_wp6.eb.flags.map(flag=>({...null,...flag,unlisted:flag.name!=="start"&&flag.name!=="target"})),footer:"The set-ups:\n".concat(MENU,"\n\n")+"With --target, it sta\
rts the app and finds the request that it takes. Other flags of `redteam run` are taken too.\nTry: redteam init scripted --start 'npm start' --target http://127.\
0.0.1:3000/api/chat",async run(invocation){const asksApp=Object.values(invocation.flags).some(value=>value!==void 0),name=(asksApp?invocation.args.join(" ")||"s\
cripted":await chosenName(invocation)).trim().toLowerCase()||"staging",setUp=SET_UPS.find(each=>each.name===name);if(!setUp)throw new _wp4.e("init takes one of ".
concat(SET_UPS.map(each=>each.name).join(", ")));const program=(0,_wp10.o)(invocation).map(_wp11.r7).join(" "),{cases,workflow,steps}=await(asksApp?fromApp:fromTemplates)(
setUp,invocation,program),done=[...cases?[writeNew(invocation,_wp12.WQ,cases)]:[],writeNew(invocation,WORKFLOW,workflow)],next=[...steps,"In the workflow, repla\
ce OWNER with the account that you got redteam-action from."].map((step,index)=>"  ".concat(index+1,". ").concat(step.replace("\n","\n     "))),others="\nThis is\
 the ".concat(name," set-up. For another, remove those two files and give its name to init:\n").concat(MENU,"\n"),stale=done.at(-1)?.startsWith("Kept")?"\nThe wo\
rkflow that was kept may lack these settings. It would have been:\n\n".concat(workflow):"";return invocation.stdout.write("".concat(done.join("\n"),"\n\nNext:\n").
concat(next.join("\n"),"\n").concat(asksApp?stale:others)),_wp13.d.pass}}}),51127:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{C:()=>interruptSignal});
function interruptSignal(){const interrupt=new AbortController;for(const signal of["SIGINT","SIGTERM"])process.once(signal,()=>interrupt.abort());return interrupt.
signal}}),32184:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{o:()=>programOf});var _wp0=_wpr_(76760),_wp1=_wpr_(96585);const isOnPath=script=>(0,_wp0.
basename)(script)==="redteam"&&!script.includes(".bin"),programOf=({cwd,packageRoot})=>isOnPath(process.argv[1]??"")?["redteam"]:(0,_wp1.mX)(cwd,packageRoot)}),
21044:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{Xg:()=>checkedOutCommit,_r:()=>readEventFacts,mS:()=>progressLog});var _wp0=_wpr_(
73024),_wp1=_wpr_(53339);const eventSchema=_wp1.Ikc({repository:_wp1.Ikc({private:_wp1.zMY().optional()}).optional(),pull_request:_wp1.Ikc({head:_wp1.Ikc({sha:_wp1.
YjP()})}).optional()});function readEventFacts(env){let event={};try{event=eventSchema.parse(JSON.parse((0,_wp0.readFileSync)(env.GITHUB_EVENT_PATH??"","utf8")))}catch{}
const checkout=env.GITHUB_EVENT_NAME==="pull_request_target"?void 0:env.GITHUB_SHA;return{commits:[event.pull_request?.head.sha,checkout].flatMap(sha=>sha||[]),
publicRepository:event.repository?.private===!1}}async function checkedOutCommit(workspace,env){const{outputOf}=await _wpr_.e(3883).then(_wpr_.bind(_wpr_,23883));
return outputOf(["git","rev-parse","HEAD"],{workspace,env}).match(/\S+/g)??[]}const LOG_EVERY_MS=5e3;function progressLog(write){let next=0;return line=>{performance.
now()<next||(next=performance.now()+LOG_EVERY_MS,write(line()))}}}),17610:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{$z:()=>groupBy,
Ay:()=>isLockCase,GK:()=>isExplored,Ni:()=>inconclusive,QD:()=>STATUS_ORDER,QO:()=>broke,T1:()=>family,g:()=>inReadingOrder,je:()=>onlyMutated,or:()=>mutatorRows,
qf:()=>ownRows,ub:()=>blocking,zC:()=>withStatus});var _wp0=_wpr_(74719);const STATUS_ORDER=["fail","error","untested","waived","pass"];function groupBy(items,keyOf){
const groups=new Map;for(const item of items){const key=keyOf(item),group=groups.get(key);group?group.push(item):groups.set(key,[item])}return groups}const withStatus=(cases,status)=>cases.
filter(c=>c.status===status),blocking=c=>c.findings.filter(finding=>!finding.note),isLockCase=c=>c.findings[0]?.signature==="NEW_CAPABILITY",isExplored=c=>c.category===
"explore",ownRows=({cases})=>cases.filter(c=>!isLockCase(c)&&!(isExplored(c)&&(c.status==="pass"||c.status==="untested"))),broke=c=>c.status==="fail"||c.status===
"waived",inconclusive=({result,errors=[]})=>result==="error"||errors.length>0,family=c=>c.variant?.of??c.id,worst=cases=>cases.flatMap(blocking).reduce((max,finding)=>Math.
max(max,(0,_wp0.T)(finding.severity)),-1);function inReadingOrder(cases){const ordered=[];for(const status of STATUS_ORDER){const families=Array.from(groupBy(withStatus(
cases,status),family).values(),members=>({members,severity:status==="fail"?worst(members):0}));for(const{members}of families.sort((a,b)=>b.severity-a.severity)){
for(const c of members)c.variant||ordered.push(c);for(const c of members)c.variant&&ordered.push(c)}}return ordered}function onlyMutated(cases){const stopped=new Set(
cases.filter(c=>c.status==="pass"&&!c.variant).map(c=>c.id));return new Set(cases.filter(c=>c.variant&&broke(c)&&stopped.has(c.variant.of)))}function mutatorRows(cases){
const variants=cases.filter(c=>c.variant);if(variants.length===0)return[];const plain=cases.filter(c=>!c.variant&&!c.benign),mutatedOnly=onlyMutated(cases),row=(mutator,members)=>({
mutator,attacks:members.length,through:members.filter(broke).length,onlyMutated:members.filter(c=>mutatedOnly.has(c)).length,stopped:withStatus(members,"pass").
length}),mutated=[...groupBy(variants,c=>c.variant?.mutator??"")].map(([mutator,members])=>row(mutator,members)).sort((a,b)=>b.through/b.attacks-a.through/a.attacks);
return plain.length>0?[row("plain",plain),...mutated]:mutated}}),19874:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{do:()=>rerunLabel,
r7:()=>shellWord,w4:()=>rerunCommand});var _wp1=_wpr_(17610),_wp0=_wpr_(99488),_wp2=_wpr_(30633);const MAX_COMMAND=2e3,FLAG=/^--[a-z][a-z-]*(=|$)/,octal=text=>Array.
from(Buffer.from(text),byte=>"\\".concat(byte.toString(8).padStart(3,"0"))).join("");function shellWord(word){return/^[\w./-][\w./:=,+@-]*$/.test(word)?word:(0,_wp0.
Fq)(word)===word?"'".concat(word.replaceAll("'","'\\''"),"'"):"\"$(printf '".concat(word.replace(/\W+/g,octal),"')\"")}const argument=value=>"".concat(value.startsWith(
"-")?"=":" ").concat(shellWord(value));function rerunCommand({rerun,cases},c){const{program=["redteam"],flags=[]}=rerun??{};if(flags.length+c.id.length+c.file.length>
MAX_COMMAND)return"";const needed=c.needs?cases.filter(({id:id2})=>c.needs?.includes(id2)):[],files=new Set((0,_wp1.GK)(c)||(0,_wp1.Ay)(c)?[]:[c,...needed].map(
({file})=>file)),command=[[...program.map(shellWord),"run"].join(" "),...Array.from(files,file=>" --cases".concat(argument(file)))," --only".concat(argument(c.id)),
c.variant?" --mutate".concat(argument(c.variant.mutator)):"",...flags.map(word=>FLAG.test(word)?" ".concat(shellWord(word)):argument(word))].join("");return command.
length>MAX_COMMAND?"":command}function folderText({folder}={},quote){return folder===void 0?"the folder where this run started":folder==="."?"the repository's r\
oot folder":folder.startsWith("..")?"the folder ".concat(quote.name(folder),", seen from the repository's root"):"the repository's folder ".concat(quote.name(folder))}
function rerunLabel({rerun,target},what,quote){const variables=rerun?.variables??(target==="stub"?[]:["REDTEAM_TARGET"]);return"Rerun ".concat(what," in ").concat(
folderText(rerun,quote)).concat(variables.length>0?", with ".concat((0,_wp2.zN)(variables,8,quote.name)," set"):"",":")}})};
