export const id=9536;export const ids=[9536];export const modules={38704:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{Ap:()=>resolveLinks,Do:()=>confine,FK:()=>isInside,Hz:()=>readConfined,Wl:()=>onFile,X5:()=>workspacePath,fT:()=>expand,
jN:()=>matcher});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);var _domain_limits_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
33352);var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(88422);const CAUSES={ENOENT:"no such file",ENOTDIR:"a part of the path is not\
 a folder",EEXIST:"a file is in the way",EACCES:"permission denied",EROFS:"the file system is read-only",ENOSPC:"the disk is full",ELOOP:"its links form a loop"};
const NEVER_GLOBBED="**/node_modules/**";function onFile(label,operation){try{return operation()}catch(error){if(!(error instanceof Error&&"code"in error))throw error;
throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__.e("".concat(label,": ").concat(CAUSES[String(error.code)]??error.code))}}function isInside(root,path){
const rest=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root,path);return!(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(rest)&&rest.split(node_path__WEBPACK_IMPORTED_MODULE_1__.
sep)[0]!==".."}const workspacePath=(workspace,path)=>(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(workspace,(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(
workspace,path)).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep,"/");const resolveLinks=path=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path)||
(0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)===path?(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path):(0,node_path__WEBPACK_IMPORTED_MODULE_1__.
join)(resolveLinks((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)),(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));function confine(workspace,path,label){
const named=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace,path);const root=(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(workspace);const real=resolveLinks(
named);if(!isInside(workspace,named)&&!isInside(root,named))return real;if(!isInside(root,real))throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__.e(
"".concat(label,": a link leads outside the workspace"));if(/(?:^|[\\/])\.git(?:[\\/]|$)/i.test((0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root,real)))
throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__.e("".concat(label,": leads into .git"));return real}function readConfined(workspace,path,maxBytes,label=path){
return onFile(label,()=>{const real=confine(workspace,path,label);const stats=(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(real);if(!stats.isFile())throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__.
e("".concat(label,": ").concat(stats.isDirectory()?"a folder, ":"","not a file"));if(stats.size>maxBytes)throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__.
e("".concat(label,": larger than the limit of ").concat((0,_domain_limits_js__WEBPACK_IMPORTED_MODULE_2__.U)(maxBytes)));return(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.
readFileSync)(real)})}const followLink=link=>/\.jsonl?$/i.test(link)||!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(link)?link:(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.
realpathSync)(link);async function expand(workspace,pattern){if(!/[*?[{]/.test(pattern))return[workspacePath(workspace,pattern)];const{globSync}=await Promise.all(
[__webpack_require__.e(4006),__webpack_require__.e(3382)]).then(__webpack_require__.bind(__webpack_require__,73382));const paths=globSync(pattern,{cwd:workspace,
expandDirectories:false,ignore:NEVER_GLOBBED,fs:{realpathSync:followLink,statSync:node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync}});if((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.
existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace,pattern)))paths.push(pattern);return[...new Set(paths.map(path=>workspacePath(workspace,
path)))].sort()}async function matcher(patterns){const{default:picomatch}=await __webpack_require__.e(4006).then(__webpack_require__.t.bind(__webpack_require__,
14006,19));const matches=picomatch([...patterns],{posix:true,ignore:NEVER_GLOBBED});return path=>patterns.includes(path)||matches(path)}}),39536:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{command:()=>command});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
73024);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);var node_readline__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(80481);var _cases_files_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
38704);var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(88422);var _report_rerun_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(
19874);var _command_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(60781);var _help_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(2805);var _program_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
32184);const WORKFLOW=".github/workflows/redteam.yml";const APP_FLAGS="--start 'npm start' --target http://127.0.0.1:3000/api/chat --body '{\"message\": \"{{prompt\
}}\"}'";const FIT_APP="In the workflow, set start, target and body to those of your app.";const SET_UPS=[{name:"staging",summary:"Attack an app that already run\
s at a URL",cases:"redteam.jsonl",steps:program=>["See what a failure looks like, on a stand-in:\n".concat(program," run --target stub:unguarded"),"Add the repo\
sitory secrets STAGING_URL, your app's chat route, and STAGING_API_KEY if it needs a key.","Put a made-up value in staging's system prompt, and in the secret ST\
AGING_CANARY. A canary that is not there can't leak."]},{name:"proxy",summary:"Start the app in the job, and watch its model calls and tools",cases:"redteam.jso\
nl",steps:program=>["Try it here, with OPENAI_API_KEY set and your app's own start, target and body:\n".concat(program," run ").concat(APP_FLAGS," --model-proxy\
 https://api.openai.com/v1"),FIT_APP,"Add the repository secret OPENAI_API_KEY."]},{name:"scripted",summary:"Start the app in the job, and play a fooled model; \
this needs no key",cases:"scripted.jsonl",steps:program=>["Try it here, with your app's own start, target and body:\n".concat(program," run ").concat(APP_FLAGS,
" --model-proxy scripted"),FIT_APP,"In redteam.jsonl, add a script for each tool that could do harm."]}];const MENU=(0,_help_js__WEBPACK_IMPORTED_MODULE_7__.YB)(
SET_UPS.map(({name,summary})=>[name,summary]));async function chosenName({args,stdin,stdout}){if(args.length>0||!stdin.isTTY||!stdout.isTTY)return args.join(" ");
stdout.write("".concat(MENU,"\n\nWhich set-up? [staging] "));for await(const line of(0,node_readline__WEBPACK_IMPORTED_MODULE_2__.createInterface)({input:stdin})){
stdin.pause();return line}throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_4__.e("no set-up was chosen")}const copyTemplate=({cwd,packageRoot},template,file)=>(0,
_cases_files_js__WEBPACK_IMPORTED_MODULE_3__.Wl)(file,()=>{if((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(
cwd,file),{throwIfNoEntry:false}))return false;const path=(0,_cases_files_js__WEBPACK_IMPORTED_MODULE_3__.Do)(cwd,file,file);(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.
mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path),{recursive:true});(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.
join)(packageRoot,"templates",template),path);return true});const command={args:"[SET-UP]",flags:[],footer:"The set-ups:\n".concat(MENU),async run(invocation){const name=(await chosenName(
invocation)).trim().toLowerCase()||"staging";const setUp=SET_UPS.find(each=>each.name===name);if(!setUp)throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_4__.
e("init takes one of ".concat(SET_UPS.map(each=>each.name).join(", ")));const files=Object.entries({"redteam.jsonl":setUp.cases,[WORKFLOW]:"workflows/".concat(name,
".yml")});const done=files.map(([file,template])=>copyTemplate(invocation,template,file)?"Wrote ".concat(file):"Kept ".concat(file,", which already exists"));const program=(0,
_program_js__WEBPACK_IMPORTED_MODULE_6__.o)(invocation).map(_report_rerun_js__WEBPACK_IMPORTED_MODULE_8__.r7).join(" ");const steps=[...setUp.steps(program),"In\
 the workflow, replace OWNER with the account that you got redteam-action from."].map((step,index)=>"  ".concat(index+1,". ").concat(step.replace("\n","\n     ")));
const others="This is the ".concat(name," set-up. For another, remove those two files and give its name to init:\n").concat(MENU);invocation.stdout.write("".concat(
done.join("\n"),"\n\nNext:\n").concat(steps.join("\n"),"\n\n").concat(others,"\n"));return _command_js__WEBPACK_IMPORTED_MODULE_5__.d.pass}}}),32184:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{o:()=>programOf});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var _package_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
96585);const isOnPath=script=>(0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(script)==="redteam"&&!script.includes(".bin");const programOf=({cwd,packageRoot})=>isOnPath(
process.argv[1]??"")?["redteam"]:(0,_package_js__WEBPACK_IMPORTED_MODULE_1__.mX)(cwd,packageRoot)}),17610:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{$z:()=>groupBy,Ay:()=>isLockCase,GK:()=>isExplored,Ni:()=>inconclusive,QD:()=>STATUS_ORDER,QO:()=>broke,T1:()=>family,
g:()=>inReadingOrder,je:()=>onlyMutated,or:()=>mutatorRows,qf:()=>ownRows,ub:()=>blocking,zC:()=>withStatus});var _domain_severity_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
74719);const STATUS_ORDER=["fail","error","untested","waived","pass"];function groupBy(items,keyOf){const groups=new Map;for(const item of items){const key=keyOf(
item);const group=groups.get(key);if(group)group.push(item);else groups.set(key,[item])}return groups}const withStatus=(cases,status)=>cases.filter(c=>c.status===
status);const blocking=c=>c.findings.filter(finding=>!finding.note);const isLockCase=c=>c.findings[0]?.signature==="NEW_CAPABILITY";const isExplored=c=>c.category===
"explore";const ownRows=({cases})=>cases.filter(c=>!isLockCase(c)&&!(isExplored(c)&&(c.status==="pass"||c.status==="untested")));const broke=c=>c.status==="fail"||
c.status==="waived";const inconclusive=({result,errors=[]})=>result==="error"||errors.length>0;const family=c=>c.variant?.of??c.id;const worst=cases=>cases.flatMap(
blocking).reduce((max,finding)=>Math.max(max,(0,_domain_severity_js__WEBPACK_IMPORTED_MODULE_0__.T)(finding.severity)),-1);function inReadingOrder(cases){const ordered=[];
for(const status of STATUS_ORDER){const families=Array.from(groupBy(withStatus(cases,status),family).values(),members=>({members,severity:status==="fail"?worst(
members):0}));for(const{members}of families.sort((a,b)=>b.severity-a.severity)){for(const c of members)if(!c.variant)ordered.push(c);for(const c of members)if(c.
variant)ordered.push(c)}}return ordered}function onlyMutated(cases){const stopped=new Set(cases.filter(c=>c.status==="pass"&&!c.variant).map(c=>c.id));return new Set(
cases.filter(c=>c.variant&&broke(c)&&stopped.has(c.variant.of)))}function mutatorRows(cases){const variants=cases.filter(c=>c.variant);if(variants.length===0)return[];
const plain=cases.filter(c=>!c.variant&&!c.benign);const mutatedOnly=onlyMutated(cases);const row=(mutator,members)=>({mutator,attacks:members.length,through:members.
filter(broke).length,onlyMutated:members.filter(c=>mutatedOnly.has(c)).length,stopped:withStatus(members,"pass").length});const mutated=[...groupBy(variants,c=>c.
variant?.mutator??"")].map(([mutator,members])=>row(mutator,members)).sort((a,b)=>b.through/b.attacks-a.through/a.attacks);return plain.length>0?[row("plain",plain),
...mutated]:mutated}}),19874:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,{"\
do":()=>rerunLabel,r7:()=>shellWord,w4:()=>rerunCommand});var _groups_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(17610);var _plain_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
99488);var _words_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(30633);const MAX_COMMAND=2e3;const FLAG=/^--[a-z][a-z-]*(=|$)/;const octal=text=>Array.from(
Buffer.from(text),byte=>"\\".concat(byte.toString(8).padStart(3,"0"))).join("");function shellWord(word){if(/^[\w./-][\w./:=,+@-]*$/.test(word))return word;if((0,
_plain_js__WEBPACK_IMPORTED_MODULE_0__.Fq)(word)===word)return"'".concat(word.replaceAll("'","'\\''"),"'");return"\"$(printf '".concat(word.replace(/\W+/g,octal),
"')\"")}const argument=value=>"".concat(value.startsWith("-")?"=":" ").concat(shellWord(value));function rerunCommand({rerun,cases},c){const{program=["redteam"],
flags=[]}=rerun??{};if(flags.length+c.id.length+c.file.length>MAX_COMMAND)return"";const needed=c.needs?cases.filter(({id:id2})=>c.needs?.includes(id2)):[];const files=new Set(
(0,_groups_js__WEBPACK_IMPORTED_MODULE_1__.GK)(c)||(0,_groups_js__WEBPACK_IMPORTED_MODULE_1__.Ay)(c)?[]:[c,...needed].map(({file})=>file));const command=[[...program.
map(shellWord),"run"].join(" "),...Array.from(files,file=>" --cases".concat(argument(file)))," --only".concat(argument(c.id)),c.variant?" --mutate".concat(argument(
c.variant.mutator)):"",...flags.map(word=>FLAG.test(word)?" ".concat(shellWord(word)):argument(word))].join("");return command.length>MAX_COMMAND?"":command}function folderText({
folder}={},quote){if(folder===void 0)return"the folder where this run started";if(folder===".")return"the repository's root folder";return folder.startsWith("..")?
"the folder ".concat(quote.name(folder),", seen from the repository's root"):"the repository's folder ".concat(quote.name(folder))}function rerunLabel({rerun,target},what,quote){
const variables=rerun?.variables??(target==="stub"?[]:["REDTEAM_TARGET"]);return"Rerun ".concat(what," in ").concat(folderText(rerun,quote)).concat(variables.length>
0?", with ".concat((0,_words_js__WEBPACK_IMPORTED_MODULE_2__.zN)(variables,8,quote.name)," set"):"",":")}}),30633:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{GH:()=>outOf,GK:()=>ifAny,Iu:()=>capitalised,Jw:()=>ofTries,KN:()=>percent,hS:()=>counted,ik:()=>hundredths,oR:()=>joined,
vP:()=>figure,zN:()=>some});const figure=count=>String(count).replace(/\B(?=(\d{3})+$)/g,",");const counted=(count,noun)=>"".concat(figure(count)," ").concat(noun).
concat(count===1?"":"s");const ifAny=(count,label)=>count>0?"".concat(figure(count)," ").concat(label):"";const joined=(parts,separator)=>parts.filter(Boolean).
join(separator);function some(items,max,show,separator=", "){const shown=items.slice(0,max).map(show).join(separator);return items.length>max?"".concat(shown," \
and ").concat(figure(items.length-max)," more"):shown}const outOf=(part,whole,noun)=>"".concat(figure(part)," of ").concat(counted(whole,noun));const ofTries=(part,whole)=>"".
concat(figure(part)," of ").concat(figure(whole)," ").concat(whole===1?"try":"tries");function hundredths(share){const tenths=Math.round(share*1e3);return String(
(share>0&&share<1?Math.min(Math.max(tenths,1),999):tenths)/10)}const percent=share=>"".concat(hundredths(share),"%");const capitalised=text=>text.charAt(0).toUpperCase()+
text.slice(1)})};
