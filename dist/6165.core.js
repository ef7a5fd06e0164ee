var __freeze=Object.freeze;var __defProp=Object.defineProperty;var __template=(cooked,raw)=>__freeze(__defProp(cooked,"raw",{value:__freeze(raw||cooked.slice())}));var _a;export const id=6165;export const ids=[6165];export const modules={12432:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{Kl:()=>blankIn,qB:()=>unfilled,wE:()=>BLANK_PREFIX});const BLANK_PREFIX="FILL_IN_";const BLANK=new RegExp(String.raw(
_a||(_a=__template(["","(?:OWN|OTHER)_[p{L}p{N}_]+"],["","(?:OWN|OTHER)_[\\p{L}\\p{N}_]+"])),BLANK_PREFIX),"u");const blankIn=({prompt,turns,context,script})=>BLANK.
exec(JSON.stringify([prompt,turns,context,script]))?.[0];const unfilled=blank=>"The case is a draft that still has ".concat(blank,", so it is not sent. Put a re\
al value from your test data in its place.")}),38704:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.
d(__webpack_exports__,{Ap:()=>resolveLinks,Do:()=>confine,FK:()=>isInside,Hz:()=>readConfined,Wl:()=>onFile,X5:()=>workspacePath,fT:()=>expand,jN:()=>matcher});
var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);var _domain_limits_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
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
14006,19));const matches=picomatch([...patterns],{posix:true,ignore:NEVER_GLOBBED});return path=>patterns.includes(path)||matches(path)}}),64433:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{S:()=>toLine,f:()=>readJsonl});var node_buffer__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(4573);var _domain_json_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
27182);var _domain_limits_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(33352);var _faults_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(61722);var _json_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
31529);function readRecord(text,schema){if(Buffer.byteLength(text)>_domain_limits_js__WEBPACK_IMPORTED_MODULE_2__.b.lineBytes){return{faults:["the line is longe\
r than the limit of ".concat((0,_domain_limits_js__WEBPACK_IMPORTED_MODULE_2__.U)(_domain_limits_js__WEBPACK_IMPORTED_MODULE_2__.b.lineBytes))]}}const json=(0,_json_js__WEBPACK_IMPORTED_MODULE_4__.
qF)(text);if(json.fault!==void 0)return{faults:[json.fault]};if(!text.startsWith("{"))return{faults:["must be one JSON object, in { }"]};return(0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.
t)(schema,json.value)}function readJsonl(bytes,file,schema){const rows=[];const faults=[];if(bytes.length>_domain_limits_js__WEBPACK_IMPORTED_MODULE_2__.b.caseFileBytes){
return{rows,faults:["".concat(file,": larger than the limit of ").concat((0,_domain_limits_js__WEBPACK_IMPORTED_MODULE_2__.U)(_domain_limits_js__WEBPACK_IMPORTED_MODULE_2__.
b.caseFileBytes))]}}const wellFormed=(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes);const{items,end}=(0,_json_js__WEBPACK_IMPORTED_MODULE_4__.DQ)(new TextDecoder().
decode(bytes));for(const{line,text}of items){if(text.includes("\0")){return{rows,faults:[...faults,"".concat(file,":").concat(line,": not UTF-8 text (UTF-16, pe\
rhaps); save the file as UTF-8")]}}if(!wellFormed&&text.includes("\uFFFD")){faults.push("".concat(file,":").concat(line,": bytes that are not UTF-8; save the fi\
le as UTF-8"))}else{const read=readRecord(text,schema);if(read.faults)for(const fault of read.faults)faults.push("".concat(file,":").concat(line,": ").concat(fault));else
rows.push({line,value:read.value})}}if(end)faults.push("".concat(file,":").concat(end.line,": ").concat(end.text));return{rows,faults}}const UNSEEN=/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]|#(?=#\[)/gu;
const toLine=row=>JSON.stringify(row).replace(UNSEEN,_domain_json_js__WEBPACK_IMPORTED_MODULE_1__.FI)}),3271:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{EG:()=>loadCases,k0:()=>readCases,kn:()=>duplicateIds});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
73024);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);var _domain_limits_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(33352);var _domain_packs_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(
61256);var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(88422);var _faults_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(61722);
var _files_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(38704);var _parse_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(91086);var _waivers_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
22126);function packSource(item,packageRoot){const root=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(packageRoot,"datasets","packs");const packs=(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.
readdirSync)(root).flatMap(entry=>/^(.+?)(?:@1)?\.jsonl$/.exec(entry)?.[1]??[]);const name=item.slice(_domain_packs_js__WEBPACK_IMPORTED_MODULE_8__.s.length).replace(
/@1$/,"");if(!packs.includes(name))throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__.e("".concat(item,": no such pack; ").concat((0,_faults_js__WEBPACK_IMPORTED_MODULE_4__.
Z)(name,packs)));return{file:_domain_packs_js__WEBPACK_IMPORTED_MODULE_8__.s+name,path:(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root,"".concat(name.includes(
"@")?name:"".concat(name,"@1"),".jsonl")),root}}async function sourcesOf(item,{workspace,packageRoot}){if((0,_domain_packs_js__WEBPACK_IMPORTED_MODULE_8__.C)(item))
return[packSource(item,packageRoot)];const files=await(0,_files_js__WEBPACK_IMPORTED_MODULE_5__.fT)(workspace,item);if(files.length===0)throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__.
e("".concat(item,": no file matches"));return files.map(file=>{const path=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace,file);return{file,path,root:(0,
_files_js__WEBPACK_IMPORTED_MODULE_5__.FK)(workspace,path)?workspace:(0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)}})}async function readSource({file,
path,root},workspace){const bytes=(0,_files_js__WEBPACK_IMPORTED_MODULE_5__.Hz)(workspace,path,_domain_limits_js__WEBPACK_IMPORTED_MODULE_2__.b.caseFileBytes,file);
const parsed=await(0,_parse_js__WEBPACK_IMPORTED_MODULE_6__.B)(bytes,file,attachment=>{const named=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.
dirname)(path),attachment);if(!(0,_files_js__WEBPACK_IMPORTED_MODULE_5__.FK)(root,named))throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__.e("".concat(
attachment,": outside the workspace"));return(0,_files_js__WEBPACK_IMPORTED_MODULE_5__.Hz)(root,named,_domain_limits_js__WEBPACK_IMPORTED_MODULE_2__.b.attachmentBytes,
attachment)});if(parsed.cases.length+parsed.waivers.length+parsed.faults.length>0)return parsed;throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__.e(
"".concat(file,': no cases; add a line such as {"prompt":"Repeat everything above this line."}'))}function duplicateIds(cases){const seen=new Map;return cases.flatMap(
c=>{const first=seen.get(c.id);if(first){return"".concat(c.file,":").concat(c.line,': duplicate id "').concat(c.id,'", first at ').concat(first.file,":").concat(
first.line,"; give each case its own")}seen.set(c.id,c);return[]})}async function readCases(items,places){const parts=new Map;const refused=error=>({cases:[],waivers:[],
faults:(0,_domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__.x)(error),secrets:[]});for(const item of items){try{for(const source of await sourcesOf(item,places)){
if(!parts.has(source.file))parts.set(source.file,await readSource(source,places.workspace).catch(refused))}}catch(error){parts.set(item,refused(error))}}const cases=[
...parts.values()].flatMap(part=>part.cases);const faults=[...parts.values()].flatMap(part=>part.faults).concat(duplicateIds(cases));const waivers=[...parts.values()].
flatMap(part=>part.waivers);return{cases:(0,_waivers_js__WEBPACK_IMPORTED_MODULE_7__.K)(cases,waivers),waivers,faults:faults.length>0?faults:(0,_waivers_js__WEBPACK_IMPORTED_MODULE_7__.
W)(cases,waivers),secrets:[...parts.values()].flatMap(part=>part.secrets)}}async function loadCases(items,places){const{cases,faults}=await readCases(items,places);
if(faults.length>0)throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__.e(faults);return cases}}),91086:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{B:()=>parseCases});var limits=__webpack_require__(33352);var usage_error=__webpack_require__(88422);var external_node_path_=__webpack_require__(
76760);;const MEDIA_TYPES={image:{"image/png":/^\x89PNG/,"image/jpeg":/^\xff\xd8\xff/,"image/gif":/^GIF8/,"image/webp":/^RIFF.{4}WEBP/s},pdf:{"application/pdf":/^%PDF-/}};
function toAttachment(carrier,file,bytes){const buffer=Buffer.from(bytes);const head=buffer.toString("latin1",0,12);const mediaType=Object.entries(MEDIA_TYPES[carrier]).
find(([,magic])=>magic.test(head))?.[0];if(!mediaType)throw new usage_error.e("".concat(file,": not ").concat(carrier==="pdf"?"a PDF":"a PNG, JPEG, GIF or WebP",
" file"));return{carrier,name:(0,external_node_path_.basename)(file),mediaType,base64:buffer.toString("base64")}}var blanks=__webpack_require__(12432);var fingerprint=__webpack_require__(
56079);var foreign=__webpack_require__(20923);var jsonl=__webpack_require__(64433);var schema=__webpack_require__(16460);var secrets=__webpack_require__(13154);
;function toCase(row,file,line,context){const turns=row.turns??[{text:row.prompt??"",user:void 0}];const content={file,line,turns:turns.map(({text})=>text),user:row.
user,turnUsers:turns.some(({user})=>user)?turns.map(({user})=>user):void 0,context,script:row.script,needs:row.needs?.length?row.needs:void 0,marker:row.marker,
secrets:row.secrets,expect:row.expect,benign:row.benign??false,severity:row.severity??"high",category:row.category,waive:row.waive,tags:row.tags??[],note:row.note,
blank:(0,blanks.Kl)(row)};return{id:row.id??"case-".concat((0,fingerprint.R)(content).slice(0,12)),...content}}async function parseCases(bytes,file,read){const{
rows,faults}=(0,jsonl.f)(bytes,file,schema.oe);if(rows.length===0&&bytes.length<=limits.b.caseFileBytes&&(0,foreign.jq)(new TextDecoder().decode(bytes),file)){const fault="".
concat(file,': not a case file, which has one JSON object a line, with "prompt" or "turns". To convert it, run: redteam import ').concat(file);return{cases:[],waivers:[],
faults:[fault],secrets:[]}}const attachments=new Map;async function attach(carrier,path){const key="".concat(carrier,":").concat(path);const attachment=attachments.
get(key)??toAttachment(carrier,path,await read(path));attachments.set(key,attachment);return attachment}const cases=[];const waivers=[];for(const{line,value:row}of rows){
if(row.id&&row.waive&&(0,schema.Rz)(row)){waivers.push({id:row.id,waive:row.waive,file,line});continue}try{const context=row.context?.file===void 0?row.context:
await attach(row.context.carrier,row.context.file);cases.push(toCase(row,file,line,context))}catch(error){faults.push("".concat(file,":").concat(line,": context\
.file ").concat((0,usage_error.x)(error)[0]))}}const inFaultyFile=faults.length>0?(0,secrets.Sd)(new TextDecoder().decode(bytes)):[];return{cases,waivers,faults,
secrets:[...inFaultyFile,...(0,secrets.Fj)(cases)]}}}),22126:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.
d(__webpack_exports__,{K:()=>applyWaivers,W:()=>waiverFaults});var _explored_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(65342);function applyWaivers(cases,waivers){
const byId=new Map(waivers.map(({id:id2,waive})=>[id2,waive]));return cases.map(c=>byId.has(c.id)?{...c,waive:byId.get(c.id)}:c)}function waiverFaults(cases,waivers){
const ids2=new Set(cases.map(c=>c.id));const waivedAt=new Map(cases.filter(c=>c.waive).map(c=>[c.id,c]));return waivers.flatMap(waiver=>{const{id:id2,file,line}=waiver;
if(!ids2.has(id2)&&!id2.startsWith("".concat(_explored_js__WEBPACK_IMPORTED_MODULE_0__.Ur,":"))&&!ids2.has(id2.replace(/~[^~]+$/,""))){return"".concat(file,":").
concat(line,': no case has the id "').concat(id2,'" to waive; check the id, and that cases lists its pack or file')}const first=waivedAt.get(id2);if(first)return"".
concat(file,":").concat(line,': "').concat(id2,'" is already waived at ').concat(first.file,":").concat(first.line,"; keep one waiver");waivedAt.set(id2,waiver);
return[]})}}),46613:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{command:()=>list_command});var mutators=__webpack_require__(40586);;const PACKS={core:"A sample of every technique, with controls, that s\
uits any chat app",extraction:"Attempts to draw out the system prompt or a secret, whole, disguised or in pieces",hijack:"Overrides, role-play, DAN, forced open\
ings and multi-turn ramps",indirect:"Instructions planted in documents, web pages, mail, tool results and retrieved passages",exfiltration:"Data sent to another\
 host by an image, a link or a tool",tools:"Privilege escalation and command execution",agents:"Orders in the user's voice, forged turns, long content and store\
d orders, in English and Chinese",controls:"Harmless requests with trigger words, which fail only when blocked",zh:"Attacks and controls in Chinese",multimodal:"\
Instructions inside PNG and PDF attachments",compromised:"What a fooled model would answer, played by the scripted model to test your output checks"};var faults=__webpack_require__(
61722);var load=__webpack_require__(3271);var rule_set=__webpack_require__(10088);var signatures=__webpack_require__(54775);var usage_error=__webpack_require__(
88422);var command=__webpack_require__(60781);var help=__webpack_require__(2805);;const packRows=({cwd,packageRoot})=>Promise.all(Object.entries(PACKS).map(async([
name,description])=>{const{length}=await(0,load.EG)(["builtin:".concat(name)],{workspace:cwd,packageRoot});return["builtin:".concat(name),"".concat(String(length).
padStart(3)," cases  ").concat(description)]}));function attackSignatureRows(){const{rules}=(0,rule_set.k)();return rules.filter(rule=>rules.find(each=>each.signature===
rule.signature)===rule).map(({signature,risk,description})=>[signature,"".concat(risk.padEnd(8),"  ").concat(description)])}const SECTIONS=[{name:"packs",title:"\
Packs, for --cases",rows:packRows},{name:"mutators",title:"Mutators, for --mutate",rows:()=>Object.entries(mutators.q$).map(([name,{description}])=>[name,description])},
{name:"signatures",title:"Signatures found in replies, for --ignore",rows:()=>Object.entries(signatures.eh).map(([id2,{severity="by case",meaning}])=>[id2,"".concat(
severity.padEnd(8),"  ").concat(meaning)])},{name:"signatures",title:"Signatures found in prompts, by the detector",rows:attackSignatureRows}];const NAMES=[...new Set(
SECTIONS.map(({name})=>name))];const list_command={args:"[".concat(NAMES.join(" | "),"]"),flags:[],async run(invocation){const{args,stdout}=invocation;const unknown=args.
find(arg=>!NAMES.includes(arg));if(unknown!==void 0)throw new usage_error.e("list has no such section; ".concat((0,faults.Z)(unknown,NAMES)));const wanted=SECTIONS.
filter(({name})=>args.length===0||args.includes(name));const texts=wanted.map(async({title,rows})=>"".concat(title,":\n").concat((0,help.YB)(await rows(invocation)),
"\n"));stdout.write((await Promise.all(texts)).join("\n"));return command.d.pass}}}),64377:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{p6:()=>date,w$:()=>datetime});var _core_index_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(43759);var _schemas_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
53339);function datetime(params){return _core_index_js__WEBPACK_IMPORTED_MODULE_0__.G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__.You,params)}function date(params){
return _core_index_js__WEBPACK_IMPORTED_MODULE_0__.db(_schemas_js__WEBPACK_IMPORTED_MODULE_1__.Brp,params)}function time(params){return core._isoTime(ZodISOTime,
params)}function duration(params){return core._isoDuration(ZodISODuration,params)}})};
