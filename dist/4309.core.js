export const id=4309;export const ids=[4309];export const modules={38704:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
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
14006,19));const matches=picomatch([...patterns],{posix:true,ignore:NEVER_GLOBBED});return path=>patterns.includes(path)||matches(path)}}),44309:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{command:()=>command});var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
38321);var _detector_inspect_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(24690);var _detector_verdict_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
27529);var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(88422);var _report_plain_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
99488);var _command_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(60781);var _detector_flags_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(12338);const EXCERPT=100;
async function promptOf({args,stdin}){const piped=args.length===0?!stdin.isTTY:args.length===1&&args[0]==="-";const prompt=piped?await(0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__.
text)(stdin):args.join(" ");if(prompt.trim()==="")throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__.e('No text to check: give it as in redteam detec\
t "TEXT", or pipe it in');return prompt}function describeMatch({rule,layer,excerpt,via}){const weight="".concat(rule.category,", ").concat(rule.score).concat(rule.
supporting?", counts only beside another rule":"");const heading=(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_6__.Fq)("  ".concat(rule.id," (").concat(weight,")\
 ").concat(rule.description).trimEnd());if(layer==="normalise")return[heading];if(layer==="ngrams")return[heading,"    ".concat((0,_report_plain_js__WEBPACK_IMPORTED_MODULE_6__.
Fq)(excerpt))];return[heading,"    matched".concat(via.length>0?" via ".concat(via.join(", ")):"",": ").concat((0,_report_plain_js__WEBPACK_IMPORTED_MODULE_6__.
tl)(excerpt,EXCERPT))]}function explain({readings,matches},verdict,threshold){const found=layer=>matches.filter(match=>match.layer===layer).flatMap(describeMatch);
const orNone=lines=>lines.length>0?lines:["  no match"];const{flagged,category,confidence,risk,signatures}=verdict;return["".concat(flagged?"Flagged":"Not flagg\
ed",": ").concat(category,", confidence ").concat(confidence," (threshold ").concat(threshold,"), risk ").concat(risk),"Signatures: ".concat(signatures.join(", ")||
"none"),"","1. Normalise",...readings.map(({text,via})=>"  ".concat(via.length>0?"via ".concat(via.join(", ")):"reads",": ").concat((0,_report_plain_js__WEBPACK_IMPORTED_MODULE_6__.
tl)(text,EXCERPT))),...found("normalise"),"2. Substrings and phrases",...orNone(found("substring")),"3. Regular expressions",...orNone(found("regex")),"4. N-gra\
m model, for a short text that the rules don't flag",...orNone(found("ngrams"))]}const command={args:"TEXT",flags:[..._detector_flags_js__WEBPACK_IMPORTED_MODULE_5__.
Tk,{name:"json",description:"Print only the verdict, as JSON",kind:"switch"}],async run(invocation){const threshold=(0,_detector_flags_js__WEBPACK_IMPORTED_MODULE_5__.
pI)(invocation);const engine=await(0,_detector_flags_js__WEBPACK_IMPORTED_MODULE_5__.fD)(invocation);const inspection=(0,_detector_inspect_js__WEBPACK_IMPORTED_MODULE_1__.
N)(await promptOf(invocation),engine);const verdict=(0,_detector_verdict_js__WEBPACK_IMPORTED_MODULE_2__.Vj)(inspection.matches.map(({rule})=>rule),threshold);const lines=invocation.
flags.json==="true"?[JSON.stringify(verdict)]:explain(inspection,verdict,threshold);invocation.stdout.write("".concat(lines.join("\n"),"\n"));return verdict.flagged?
_command_js__WEBPACK_IMPORTED_MODULE_4__.d.fail:_command_js__WEBPACK_IMPORTED_MODULE_4__.d.pass}}}),12338:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{Am:()=>fractionOf,Tk:()=>DETECTOR_FLAGS,fD:()=>rulesOf,pI:()=>thresholdOf});var _cases_files_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
38704);var _detector_rule_set_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(10088);var _detector_verdict_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
27529);var _domain_limits_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(33352);var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
88422);const DETECTOR_FLAGS=[{name:"threshold",description:"The lowest confidence that is flagged",default:String(_detector_verdict_js__WEBPACK_IMPORTED_MODULE_2__.
aV)},{name:"rules",description:"A rule file to use beside the built-in rules",kind:"list"}];function fractionOf({flags},name){if(flags[name]===void 0)return void 0;
const text=String(flags[name]).trim();const[,digits,percent]=/^(\d+\.?\d*|\.\d+) ?(%?)$/.exec(text)??[];const value=Number("".concat(digits,"e").concat(percent?
-2:0));if(value<=1)return value;throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_4__.e("--".concat(name,' must be from 0 to 1, or a percentage such as \
60%, not "').concat(text,'"'))}function thresholdOf(invocation){const threshold=fractionOf(invocation,"threshold")??_detector_verdict_js__WEBPACK_IMPORTED_MODULE_2__.
aV;if(threshold===0)throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_4__.e("--threshold must be above 0, or every text would be flagged");return threshold}
function readRuleFile(cwd,path){const text=new TextDecoder().decode((0,_cases_files_js__WEBPACK_IMPORTED_MODULE_0__.Hz)(cwd,path,_domain_limits_js__WEBPACK_IMPORTED_MODULE_3__.
b.caseFileBytes));if(/[\0\uFFFD]/.test(text))throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_4__.e("".concat(path,": not UTF-8 text; save the file as \
UTF-8"));try{return JSON.parse(text)}catch(error){throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_4__.e("".concat(path,": not valid JSON: ").concat(error instanceof
Error?error.message:error))}}async function rulesOf({flags,cwd}){const paths=[flags.rules??[]].flat();if(paths.length===0)return(0,_detector_rule_set_js__WEBPACK_IMPORTED_MODULE_1__.
k)();const{compileEngine}=await Promise.resolve().then(__webpack_require__.bind(__webpack_require__,80329));return compileEngine(Object.fromEntries(paths.map(path=>[
path,readRuleFile(cwd,path)])))}})};
