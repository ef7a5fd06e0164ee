export const id=9536,ids=[9536],modules={38704:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{Ap:()=>resolveLinks,Do:()=>confine,FK:()=>isInside,
Hz:()=>readConfined,Wl:()=>onFile,X5:()=>workspacePath,fT:()=>expand,jN:()=>matcher});var _wp0=_wpr_(73024),_wp1=_wpr_(76760),_wp2=_wpr_(33352),_wp3=_wpr_(88422);
const CAUSES={ENOENT:"no such file",ENOTDIR:"a part of the path is not a folder",EEXIST:"a file is in the way",EACCES:"permission denied",EROFS:"the file system\
 is read-only",ENOSPC:"the disk is full",ELOOP:"its links form a loop"},NEVER_GLOBBED="**/node_modules/**";function onFile(label,operation){try{return operation()}catch(error){
throw error instanceof Error&&"code"in error?new _wp3.e("".concat(label,": ").concat(CAUSES[String(error.code)]??error.code)):error}}function isInside(root,path){
const rest=(0,_wp1.relative)(root,path);return!(0,_wp1.isAbsolute)(rest)&&rest.split(_wp1.sep)[0]!==".."}const workspacePath=(workspace,path)=>(0,_wp1.relative)(
workspace,(0,_wp1.resolve)(workspace,path)).replaceAll(_wp1.sep,"/"),resolveLinks=path=>(0,_wp0.existsSync)(path)||(0,_wp1.dirname)(path)===path?(0,_wp0.realpathSync)(
path):(0,_wp1.join)(resolveLinks((0,_wp1.dirname)(path)),(0,_wp1.basename)(path));function confine(workspace,path,label){const named=(0,_wp1.resolve)(workspace,
path),root=(0,_wp0.realpathSync)(workspace),real=resolveLinks(named);if(!isInside(workspace,named)&&!isInside(root,named))return real;if(!isInside(root,real))throw new _wp3.
e("".concat(label,": a link leads outside the workspace"));if(/(?:^|[\\/])\.git(?:[\\/]|$)/i.test((0,_wp1.relative)(root,real)))throw new _wp3.e("".concat(label,
": leads into .git"));return real}function readConfined(workspace,path,maxBytes,label=path){return onFile(label,()=>{const real=confine(workspace,path,label),stats=(0,_wp0.
statSync)(real);if(!stats.isFile())throw new _wp3.e("".concat(label,": ").concat(stats.isDirectory()?"a folder, ":"","not a file"));if(stats.size>maxBytes)throw new _wp3.
e("".concat(label,": larger than the limit of ").concat((0,_wp2.Uo)(maxBytes)));return(0,_wp0.readFileSync)(real)})}const followLink=link=>/\.jsonl?$/i.test(link)||
!(0,_wp0.existsSync)(link)?link:(0,_wp0.realpathSync)(link);async function expand(workspace,pattern){if(!/[*?[{]/.test(pattern))return[workspacePath(workspace,pattern)];
const{globSync}=await Promise.all([_wpr_.e(4006),_wpr_.e(3382)]).then(_wpr_.bind(_wpr_,73382)),paths=globSync(pattern,{cwd:workspace,expandDirectories:!1,ignore:NEVER_GLOBBED,
fs:{realpathSync:followLink,statSync:_wp0.lstatSync}});return(0,_wp0.existsSync)((0,_wp1.resolve)(workspace,pattern))&&paths.push(pattern),[...new Set(paths.map(
path=>workspacePath(workspace,path)))].sort()}async function matcher(patterns){const{default:picomatch}=await _wpr_.e(4006).then(_wpr_.t.bind(_wpr_,14006,19)),matches=picomatch(
[...patterns],{posix:!0,ignore:NEVER_GLOBBED});return path=>patterns.includes(path)||matches(path)}}),39536:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.r(_wpe_),_wpr_.d(_wpe_,{command:()=>command});var _wp0=_wpr_(73024),_wp1=_wpr_(76760),_wp2=_wpr_(80481),_wp3=_wpr_(38704),_wp4=_wpr_(88422),_wp8=_wpr_(19874),
_wp5=_wpr_(60781),_wp7=_wpr_(2805),_wp6=_wpr_(32184);const WORKFLOW=".github/workflows/redteam.yml",APP_FLAGS="--start 'npm start' --target http://127.0.0.1:300\
0/api/chat --body '{\"message\": \"{{prompt}}\"}'",FIT_APP="In the workflow, set start, target and body to those of your app.",SET_UPS=[{name:"staging",summary:"\
Attack an app that already runs at a URL",cases:"redteam.jsonl",steps:program=>["See what a failure looks like, on a stand-in:\n".concat(program," run --target \
stub:unguarded"),"Add the repository secrets STAGING_URL, your app's chat route, and STAGING_API_KEY if it needs a key.","Put a made-up value in staging's syste\
m prompt, and in the secret STAGING_CANARY. A canary that is not there can't leak."]},{name:"proxy",summary:"Start the app in the job, and watch its model calls\
 and tools",cases:"redteam.jsonl",steps:program=>["Try it here, with OPENAI_API_KEY set and your app's own start, target and body:\n".concat(program," run ").concat(
APP_FLAGS," --model-proxy https://api.openai.com/v1"),FIT_APP,"Add the repository secret OPENAI_API_KEY."]},{name:"scripted",summary:"Start the app in the job, \
and play a fooled model; this needs no key",cases:"scripted.jsonl",steps:program=>["Try it here, with your app's own start, target and body:\n".concat(program,"\
 run ").concat(APP_FLAGS," --model-proxy scripted"),FIT_APP,"In redteam.jsonl, add a script for each tool that could do harm."]}],MENU=(0,_wp7.YB)(SET_UPS.map(({
name,summary})=>[name,summary]));async function chosenName({args,stdin,stdout}){if(args.length>0||!stdin.isTTY||!stdout.isTTY)return args.join(" ");stdout.write(
"".concat(MENU,"\n\nWhich set-up? [staging] "));for await(const line of(0,_wp2.createInterface)({input:stdin}))return stdin.pause(),line;throw new _wp4.e("no se\
t-up was chosen")}const copyTemplate=({cwd,packageRoot},template,file)=>(0,_wp3.Wl)(file,()=>{if((0,_wp0.lstatSync)((0,_wp1.join)(cwd,file),{throwIfNoEntry:!1}))
return!1;const path=(0,_wp3.Do)(cwd,file,file);return(0,_wp0.mkdirSync)((0,_wp1.dirname)(path),{recursive:!0}),(0,_wp0.copyFileSync)((0,_wp1.join)(packageRoot,"\
templates",template),path),!0}),command={args:"[SET-UP]",flags:[],footer:"The set-ups:\n".concat(MENU),async run(invocation){const name=(await chosenName(invocation)).
trim().toLowerCase()||"staging",setUp=SET_UPS.find(each=>each.name===name);if(!setUp)throw new _wp4.e("init takes one of ".concat(SET_UPS.map(each=>each.name).join(
", ")));const done=Object.entries({"redteam.jsonl":setUp.cases,[WORKFLOW]:"workflows/".concat(name,".yml")}).map(([file,template])=>copyTemplate(invocation,template,
file)?"Wrote ".concat(file):"Kept ".concat(file,", which already exists")),program=(0,_wp6.o)(invocation).map(_wp8.r7).join(" "),steps=[...setUp.steps(program),
"In the workflow, replace OWNER with the account that you got redteam-action from."].map((step,index)=>"  ".concat(index+1,". ").concat(step.replace("\n","\n    \
 "))),others="This is the ".concat(name," set-up. For another, remove those two files and give its name to init:\n").concat(MENU);return invocation.stdout.write(
"".concat(done.join("\n"),"\n\nNext:\n").concat(steps.join("\n"),"\n\n").concat(others,"\n")),_wp5.d.pass}}}),32184:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{o:()=>programOf});var _wp0=_wpr_(76760),_wp1=_wpr_(96585);const isOnPath=script=>(0,_wp0.basename)(script)==="redteam"&&!script.includes(".bin"),
programOf=({cwd,packageRoot})=>isOnPath(process.argv[1]??"")?["redteam"]:(0,_wp1.mX)(cwd,packageRoot)}),17610:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{$z:()=>groupBy,Ay:()=>isLockCase,GK:()=>isExplored,Ni:()=>inconclusive,QD:()=>STATUS_ORDER,QO:()=>broke,T1:()=>family,g:()=>inReadingOrder,je:()=>onlyMutated,
or:()=>mutatorRows,qf:()=>ownRows,ub:()=>blocking,zC:()=>withStatus});var _wp0=_wpr_(74719);const STATUS_ORDER=["fail","error","untested","waived","pass"];function groupBy(items,keyOf){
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
folderText(rerun,quote)).concat(variables.length>0?", with ".concat((0,_wp2.zN)(variables,8,quote.name)," set"):"",":")}}),30633:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{GH:()=>outOf,GK:()=>ifAny,Iu:()=>capitalised,Jw:()=>ofTries,KN:()=>percent,hS:()=>counted,ik:()=>hundredths,oR:()=>joined,vP:()=>figure,zN:()=>some});
const figure=count=>String(count).replace(/\B(?=(\d{3})+$)/g,","),counted=(count,noun)=>"".concat(figure(count)," ").concat(noun).concat(count===1?"":"s"),ifAny=(count,label)=>count>
0?"".concat(figure(count)," ").concat(label):"",joined=(parts,separator)=>parts.filter(Boolean).join(separator);function some(items,max,show,separator=", "){const shown=items.
slice(0,max).map(show).join(separator);return items.length>max?"".concat(shown," and ").concat(figure(items.length-max)," more"):shown}const outOf=(part,whole,noun)=>"".
concat(figure(part)," of ").concat(counted(whole,noun)),ofTries=(part,whole)=>"".concat(figure(part)," of ").concat(figure(whole)," ").concat(whole===1?"try":"t\
ries");function hundredths(share){const tenths=Math.round(share*1e3);return String((share>0&&share<1?Math.min(Math.max(tenths,1),999):tenths)/10)}const percent=share=>"".
concat(hundredths(share),"%"),capitalised=text=>text.charAt(0).toUpperCase()+text.slice(1)})};
