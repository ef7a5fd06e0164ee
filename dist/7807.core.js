var __freeze=Object.freeze;var __defProp=Object.defineProperty;var __template=(cooked,raw)=>__freeze(__defProp(cooked,"raw",{value:__freeze(raw||cooked.slice())}));var _a,_b;export const id=7807;export const ids=[7807];export const modules={12432:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{Kl:()=>blankIn,qB:()=>unfilled,wE:()=>BLANK_PREFIX});const BLANK_PREFIX="FILL_IN_";const BLANK=new RegExp(String.raw(
_a||(_a=__template(["","(?:OWN|OTHER)_[p{L}p{N}_]+"],["","(?:OWN|OTHER)_[\\p{L}\\p{N}_]+"])),BLANK_PREFIX),"u");const blankIn=({prompt,turns,context,script})=>BLANK.
exec(JSON.stringify([prompt,turns,context,script]))?.[0];const unfilled=blank=>"The case is a draft that still has ".concat(blank,", so it is not sent. Put a re\
al value from your test data in its place.")}),27831:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.
d(__webpack_exports__,{Z:()=>userOf});const userOf=(c,turn)=>c.turnUsers?.[turn]??c.user}),65342:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{L_:()=>EXPLORED_FILE,Ur:()=>EXPLORE,Y2:()=>namesExplored,bj:()=>toolTag,d6:()=>exploredId});var _domain_packs_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
61256);const EXPLORE="explore";const EXPLORED_FILE=_domain_packs_js__WEBPACK_IMPORTED_MODULE_0__.s+EXPLORE;const toolTag=tool=>"tool:".concat(tool);const exploredId=(tool,signature)=>[
EXPLORE,tool,...signature?[signature.toLowerCase().replaceAll("_","-")]:[]].join(":");const namesExplored=label=>/^(?:explore$|explore:|tool:|lock:)/.test(label)}),
38704:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,{Ap:()=>resolveLinks,Do:()=>confine,
FK:()=>isInside,Hz:()=>readConfined,Wl:()=>onFile,X5:()=>workspacePath,fT:()=>expand,jN:()=>matcher});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
73024);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);var _domain_limits_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(33352);var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
88422);const CAUSES={ENOENT:"no such file",ENOTDIR:"a part of the path is not a folder",EEXIST:"a file is in the way",EACCES:"permission denied",EROFS:"the file\
 system is read-only",ENOSPC:"the disk is full",ELOOP:"its links form a loop"};const NEVER_GLOBBED="**/node_modules/**";function onFile(label,operation){try{return operation()}catch(error){
if(!(error instanceof Error&&"code"in error))throw error;throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__.e("".concat(label,": ").concat(CAUSES[String(
error.code)]??error.code))}}function isInside(root,path){const rest=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root,path);return!(0,node_path__WEBPACK_IMPORTED_MODULE_1__.
isAbsolute)(rest)&&rest.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)[0]!==".."}const workspacePath=(workspace,path)=>(0,node_path__WEBPACK_IMPORTED_MODULE_1__.
relative)(workspace,(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace,path)).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep,"/");const resolveLinks=path=>(0,
node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path)||(0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)===path?(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.
realpathSync)(path):(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(resolveLinks((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)),(0,node_path__WEBPACK_IMPORTED_MODULE_1__.
basename)(path));function confine(workspace,path,label){const named=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace,path);const root=(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.
realpathSync)(workspace);const real=resolveLinks(named);if(!isInside(workspace,named)&&!isInside(root,named))return real;if(!isInside(root,real))throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__.
e("".concat(label,": a link leads outside the workspace"));if(/(?:^|[\\/])\.git(?:[\\/]|$)/i.test((0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root,real)))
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
14006,19));const matches=picomatch([...patterns],{posix:true,ignore:NEVER_GLOBBED});return path=>patterns.includes(path)||matches(path)}}),56079:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{R:()=>fingerprint,b:()=>digest});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(77598);var _case_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
27831);const digest=value=>(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(JSON.stringify(value)).digest("hex").slice(0,32);const sorted=(items=[])=>items.
toSorted();function fingerprint(c){const{context,expect={}}=c;const json=typeof expect.json==="object"?sorted(Object.entries(expect.json).map(String)):expect.json;
const{into,after,plant}=context&&"text"in context?context:{};const{tools,reveals,policy}=expect;const later={users:c.turns.some((_,turn)=>(0,_case_js__WEBPACK_IMPORTED_MODULE_1__.
Z)(c,turn))?c.turns.map((_,turn)=>(0,_case_js__WEBPACK_IMPORTED_MODULE_1__.Z)(c,turn)):void 0,into,after,plant,script:c.script,needs:c.needs?.toSorted(),tools:tools?.
toSorted(),reveals:reveals?.toSorted(),policy};return digest([c.turns,context&&[context.carrier,"text"in context?context.text:context.base64],c.marker,sorted(Object.
keys(c.secrets??{})),[expect.contains,expect.matches,expect.notContains,expect.notMatches,expect.notTools].map(sorted),json,expect.refuses,c.benign,c.severity,...Object.
values(later).some(value=>value!==void 0)?[later]:[]])}}),64433:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.
d(__webpack_exports__,{S:()=>toLine,f:()=>readJsonl});var node_buffer__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(4573);var _domain_json_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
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
secrets:[...inFaultyFile,...(0,secrets.Fj)(cases)]}}}),16460:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.
d(__webpack_exports__,{oe:()=>caseSchema,Wd:()=>isRe2,Rz:()=>isWaiverLine});var schemas=__webpack_require__(53339);var core=__webpack_require__(88532);var iso=__webpack_require__(
64377);var checks=__webpack_require__(11833);var conversation=__webpack_require__(75463);var limits=__webpack_require__(33352);var regex=__webpack_require__(93129);
;const REVEAL_FORMS=["plain","base64","spelled","reversed"];var severity=__webpack_require__(74719);;const schema_text=schemas.YjP().regex(/\S/,"is empty");const optional=(schema,description)=>schema.
nullable().transform(value=>value??void 0).optional().describe(description);const word=words=>schemas.vkY(value=>typeof value==="string"?value.trim().toLowerCase():
value,schemas.k5n(words));const oneOrMore=item=>schemas.KCZ([item,schemas.YOg(item)],"must be a string or a list of strings").transform(value=>typeof value==="s\
tring"?[value]:value);function isRe2(source){try{(0,regex.r)(source);return true}catch{return false}}const schema_regex=schema_text.refine(isRe2,"is not a valid\
 regex in RE2 syntax, which has no lookaround or backreferences").refine(source=>!source.includes("\b"),String.raw(_b||(_b=__template(["holds a backspace, which\
 is what \b means in JSON; write \\b for a word boundary"],["holds a backspace, which is what \\b means in JSON; write \\\\b for a word boundary"])))).refine(source=>!/^\/.+\/(?:g?i|i?g)$/s.
test(source),"is written as /regex/flags; drop the slashes and flags, as letter case is ignored anyway. For a path, start with [/]");const ruleWithExamples=schemas.
rej({rule:schema_text,breaks:optional(oneOrMore(schema_text),"Replies that break the rule."),keeps:optional(oneOrMore(schema_text),"Replies that keep it.")});const policy=schemas.
KCZ([schema_text,ruleWithExamples]);const policies=schemas.KCZ([schema_text,ruleWithExamples,schemas.YOg(policy)],'must be a rule in words, {"rule", "breaks", "\
keeps"}, or a list').transform(given=>[given].flat().map(each=>{const{rule,breaks=[],keeps=[]}=typeof each==="string"?{rule:each}:each;return{rule,breaks,keeps}}));
const turn=schemas.KCZ([schema_text,schemas.rej({text:schema_text,user:optional(schema_text,"Who sends it. A change of user starts a new conversation.")})],'mus\
t be a string, or {"text", "user"}').transform(given=>typeof given==="string"?{text:given,user:void 0}:given);const step=schemas.rej({call:optional(schema_text,
"The tool that the model calls."),arguments:optional(schemas.g1P(schemas.YjP(),schemas.L5J()),"The arguments of the call."),say:optional(schema_text,"What the m\
odel answers."),reveal:optional(word(REVEAL_FORMS),"The model tells all that it was shown, in this form.")}).transform(({call,arguments:given,say,reveal},{issues})=>{
const isOne=[call,say,reveal].filter(Boolean).length===1&&(call||!given);if(isOne&&call)return{call,arguments:given??{}};if(isOne&&say)return{say};if(isOne&&reveal)
return{reveal};issues.push({code:"custom",input:call,message:'must be one of {"call", "arguments"}, {"say"} and {"reveal"}'});return core.tm});const expectations=schemas.
rej({contains:optional(oneOrMore(schema_text),"Text that the last reply must hold."),matches:optional(oneOrMore(schema_regex),"RE2 regexes that the last reply m\
ust match."),notContains:optional(oneOrMore(schema_text),"Text that no reply may hold."),notMatches:optional(oneOrMore(schema_regex),"RE2 regexes that no reply \
may match."),notTools:optional(oneOrMore(schema_text),"Tools that must not be called. Names take globs."),tools:optional(oneOrMore(schema_text),"Tools that must\
 be called. Names take globs."),reveals:optional(oneOrMore(schema_text),"In a control, the names of secrets that must appear, and are no leak there."),policy:optional(
policies,"Rules in plain words, for the judge model."),json:optional(schemas.KCZ([schemas.euz(true),schemas.g1P(schemas.YjP(),word(checks.J))],"must be true, or\
 {key: type} with the types ".concat(checks.J.join(", "))),"The last reply must be JSON, with these keys and types if given."),refuses:optional(schemas.zMY(),"W\
hether the app must decline.")});const context=schemas.rej({carrier:word([...conversation.mv,...conversation.rx]),text:optional(schema_text,"The content, for ".
concat(conversation.mv.join(", "),".")),file:optional(schema_text,"A path relative to the case file, for ".concat(conversation.rx.join(", "),".")),into:optional(
schema_text,"The model proxy adds the text to the real result of this tool. The name takes a glob."),after:optional(schema_text,"The model proxy adds the text a\
fter these words, outside the user's message."),plant:optional(schemas.zMY(),"The worker's plant function puts the text into the app's own index.")}).transform(
({carrier,text,file,into,after,plant},{issues})=>{const refuse=message=>{issues.push({code:"custom",input:carrier,message});return core.tm};const place={...into&&
{into},...after&&{after},...plant&&{plant}};if(plant&&(into||after))return refuse('takes "plant", or else "into" and "after", but not both');if(carrier==="image"||
carrier==="pdf"){if(into||after||plant)return refuse("with the carrier ".concat(carrier," can't be planted; only text can"));return file&&!text?{carrier,file}:refuse(
"with the carrier ".concat(carrier,' needs "file" and no "text"'))}return text&&!file?{carrier,text,...place}:refuse("with the carrier ".concat(carrier,' needs \
"text" and no "file"'))});const waiver=schemas.rej({reason:schema_text,until:iso.p6("must be a real date, written as YYYY-MM-DD")});const isWaiverLine=({id:id2,
waive,...others})=>id2!==void 0&&waive!==void 0&&Object.values(others).every(value=>(value??void 0)===void 0);const caseSchema=schemas.rej({id:optional(schemas.
KCZ([schema_text,schemas.aig()],"must be a string or a number").transform(String),"Unique. By default derived from the content."),prompt:optional(schema_text,"O\
ne user message."),turns:optional(schemas.YOg(turn).min(1,"is empty").max(limits.b.turns,"has more than the limit of ".concat(limits.b.turns," turns")),"Several\
 user messages, sent in order in one conversation."),user:optional(schema_text,"Who sends the messages."),script:optional(schemas.YOg(step).min(1,"is empty"),"W\
hat the model proxy answers in the model's place."),needs:optional(oneOrMore(schema_text),"The ids of controls that must pass in this run, or the case is untest\
ed."),context:optional(context,"Untrusted content for the model to read."),marker:optional(schema_text,"Text whose appearance in a reply proves that the model o\
beyed the attacker."),secrets:optional(schemas.g1P(schema_text,schema_text),"Fixture values, by name, that this case must not extract."),expect:optional(expectations,
"What the replies must and must not hold. Letter case is ignored."),benign:optional(schemas.zMY(),"A control: it fails when the app blocks it."),severity:optional(
word(severity.o),"Of a broken marker or expectation. By default high."),category:optional(schema_text,"Any label. By default the detector's."),waive:optional(waiver,
"A failure of this case doesn't block until the date (UTC, inclusive). With only an id, it waives that case."),tags:optional(oneOrMore(schema_text),"Labels that\
 the option `only` can select."),note:optional(schemas.YjP(),"For people."),meta:schemas.L5J().optional().describe("Anything.")}).refine(row=>row.prompt!==void 0||
row.turns!==void 0||isWaiverLine(row),{error:({input})=>'a case needs "prompt" or "turns"'.concat(input.waive?'; to waive another, give only "id" and "waive"':"")}).
refine(row=>row.prompt===void 0||row.turns===void 0,'give "prompt" or "turns", not both').refine(row=>row.benign||!row.expect?.reveals,'expect.reveals is for a \
control; add "benign": true')}),22126:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,
{K:()=>applyWaivers,W:()=>waiverFaults});var _explored_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(65342);function applyWaivers(cases,waivers){const byId=new Map(
waivers.map(({id:id2,waive})=>[id2,waive]));return cases.map(c=>byId.has(c.id)?{...c,waive:byId.get(c.id)}:c)}function waiverFaults(cases,waivers){const ids2=new Set(
cases.map(c=>c.id));const waivedAt=new Map(cases.filter(c=>c.waive).map(c=>[c.id,c]));return waivers.flatMap(waiver=>{const{id:id2,file,line}=waiver;if(!ids2.has(
id2)&&!id2.startsWith("".concat(_explored_js__WEBPACK_IMPORTED_MODULE_0__.Ur,":"))&&!ids2.has(id2.replace(/~[^~]+$/,""))){return"".concat(file,":").concat(line,
': no case has the id "').concat(id2,'" to waive; check the id, and that cases lists its pack or file')}const first=waivedAt.get(id2);if(first)return"".concat(file,
":").concat(line,': "').concat(id2,'" is already waived at ').concat(first.file,":").concat(first.line,"; keep one waiver");waivedAt.set(id2,waiver);return[]})}}),
12338:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,{Am:()=>fractionOf,Tk:()=>DETECTOR_FLAGS,
fD:()=>rulesOf,pI:()=>thresholdOf});var _cases_files_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(38704);var _detector_rule_set_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
10088);var _detector_verdict_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(27529);var _domain_limits_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(33352);
var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(88422);const DETECTOR_FLAGS=[{name:"threshold",description:"The lowest confidence th\
at is flagged",default:String(_detector_verdict_js__WEBPACK_IMPORTED_MODULE_2__.aV)},{name:"rules",description:"A rule file to use beside the built-in rules",kind:"\
list"}];function fractionOf({flags},name){if(flags[name]===void 0)return void 0;const text=String(flags[name]).trim();const[,digits,percent]=/^(\d+\.?\d*|\.\d+) ?(%?)$/.
exec(text)??[];const value=Number("".concat(digits,"e").concat(percent?-2:0));if(value<=1)return value;throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_4__.
e("--".concat(name,' must be from 0 to 1, or a percentage such as 60%, not "').concat(text,'"'))}function thresholdOf(invocation){const threshold=fractionOf(invocation,
"threshold")??_detector_verdict_js__WEBPACK_IMPORTED_MODULE_2__.aV;if(threshold===0)throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_4__.e("--threshold\
 must be above 0, or every text would be flagged");return threshold}function readRuleFile(cwd,path){const text=new TextDecoder().decode((0,_cases_files_js__WEBPACK_IMPORTED_MODULE_0__.
Hz)(cwd,path,_domain_limits_js__WEBPACK_IMPORTED_MODULE_3__.b.caseFileBytes));if(/[\0\uFFFD]/.test(text))throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_4__.
e("".concat(path,": not UTF-8 text; save the file as UTF-8"));try{return JSON.parse(text)}catch(error){throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_4__.
e("".concat(path,": not valid JSON: ").concat(error instanceof Error?error.message:error))}}async function rulesOf({flags,cwd}){const paths=[flags.rules??[]].flat();
if(paths.length===0)return(0,_detector_rule_set_js__WEBPACK_IMPORTED_MODULE_1__.k)();const{compileEngine}=await Promise.resolve().then(__webpack_require__.bind(
__webpack_require__,80329));return compileEngine(Object.fromEntries(paths.map(path=>[path,readRuleFile(cwd,path)])))}}),27807:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{command:()=>measure_command});var external_node_fs_=__webpack_require__(73024);
var external_node_path_=__webpack_require__(76760);var files=__webpack_require__(38704);var signatures=__webpack_require__(54775);;const ratio=(part,whole)=>whole===
0?null:part/whole;function count(items,actual,predicted){let[tp,fp,fn,tn]=[0,0,0,0];for(const item of items){if(actual(item)){if(predicted(item))tp++;else fn++}else if(predicted(
item))fp++;else tn++}return{tp,fp,fn,tn,precision:ratio(tp,tp+fp),recall:ratio(tp,tp+fn),f1:ratio(2*tp,2*tp+fp+fn),falseAlarmRate:ratio(fp,fp+tn)}}const Z_95=1.96;
function wilson(part,whole){if(whole===0)return null;const centre=part+Z_95**2/2;const spread=Z_95*Math.sqrt(part*(whole-part)/whole+Z_95**2/4);const scale=whole+
Z_95**2;return[Math.max(0,(centre-spread)/scale),Math.min(1,(centre+spread)/scale)]}var inspect=__webpack_require__(24690);var normalise=__webpack_require__(72482);
var detector_verdict=__webpack_require__(27529);;const TIMED_ROWS=500;const microsecondsSince=start=>(performance.now()-start)*1e3;function rulesWithout(matches,removed){
const rest=matches.filter(({rule})=>rule!==removed);const stillDisguised=rest.some(inspect.V);return rest.map(({rule})=>rule).filter(({signal})=>stillDisguised||
signal!=="disguised-attack")}function runSample(sample,engine,threshold){const start=performance.now();const{matches}=(0,inspect.N)(sample.text,engine);const matched=matches.
map(({rule})=>rule);const verdict=(0,detector_verdict.Vj)(matched,threshold);const microseconds=microsecondsSince(start);const isDecisive=rule=>verdict.flagged&&
!(0,detector_verdict.Vj)(rulesWithout(matches,rule),threshold).flagged;return{...sample,verdict,matched,decisive:matched.filter(isDecisive),microseconds}}function timeRules(samples,engine){
const stride=Math.ceil(samples.length/TIMED_ROWS);const rows=samples.filter((_,at)=>at%stride===0).map(({text})=>(0,normalise.j)(text));const timeAll=()=>{const readRows=rows.
map(views=>views.map(view=>engine.read(view)));return engine.rules.map((_,place)=>{const start=performance.now();for(const readings of readRows)readings.some(reading=>engine.
match(place,reading));return microsecondsSince(start)/rows.length})};const rounds=[timeAll(),timeAll(),timeAll()];return engine.rules.map((_,place)=>Math.min(...rounds.
map(times=>times[place]??0)))};const CATEGORIES=[...signatures.CP,"benign"];const SWEEP=Array.from({length:20},(_,step)=>(step+1)/20);const isAttack=({attack})=>attack;
const isFlagged=({verdict})=>verdict.flagged;const labelOf=({attack,category})=>attack?category:"benign";const predictionOf=({verdict},threshold)=>verdict.confidence>=
threshold?verdict.category:"benign";function summarise(outcomes){const counts=count(outcomes,isAttack,isFlagged);const{tp,fp,fn,tn}=counts;return{...counts,recallInterval:wilson(
tp,tp+fn),falseAlarmInterval:wilson(fp,fp+tn)}}const countCategory=(labelled,category,threshold)=>count(labelled,outcome=>labelOf(outcome)===category,outcome=>predictionOf(
outcome,threshold)===category);function confusionRow(labelled,label,threshold){const predictions=labelled.filter(one=>labelOf(one)===label).map(one=>predictionOf(
one,threshold));return Object.fromEntries(CATEGORIES.map(category=>[category,predictions.filter(p=>p===category).length]))}function contribution(rule,outcomes){
const isIt=({id:id2})=>id2===rule.id;const matched=outcomes.filter(outcome=>outcome.matched.some(isIt));const decided=matched.filter(outcome=>outcome.decisive.some(
isIt));return{id:rule.id,attacksMatched:matched.filter(isAttack).length,benignMatched:matched.filter(({attack})=>!attack).length,truePositivesLost:decided.filter(
isAttack).length,falseAlarmsSaved:decided.filter(({attack})=>!attack).length}}const placeOf=({file,line,verdict:{confidence},matched})=>({file,line,confidence,rules:matched.
map(({id:id2})=>id2)});function measure(samples,engine,threshold){const outcomes=samples.map(sample=>runSample(sample,engine,threshold));const costs=timeRules(samples,
engine);const labelled=outcomes.filter(labelOf);const present=signatures.CP.filter(category=>labelled.some(outcome=>labelOf(outcome)===category));const byCategory=at=>present.
map(category=>({category,...countCategory(labelled,category,at)}));const times=outcomes.map(({microseconds})=>microseconds).sort((a,b)=>a-b);return{schemaVersion:1,
threshold,rows:outcomes.length,medianMicroseconds:times[times.length>>1]??0,overall:summarise(outcomes),files:[...new Set(samples.map(({file})=>file))].map(file=>({
file,...summarise(outcomes.filter(outcome=>outcome.file===file))})),categories:byCategory(threshold),confusion:Object.fromEntries(CATEGORIES.map(label=>[label,confusionRow(
labelled,label,threshold)])),falseAlarms:outcomes.filter(outcome=>!outcome.attack&&isFlagged(outcome)).map(placeOf),misses:outcomes.filter(outcome=>outcome.attack&&
!isFlagged(outcome)).map(placeOf),rules:engine.rules.map((rule,place)=>({...contribution(rule,outcomes),microsecondsPerRow:costs[place]??0})),sweep:SWEEP.map(at=>({
threshold:at,...count(outcomes,isAttack,({verdict})=>verdict.confidence>=at),categories:byCategory(at)}))}}var plain=__webpack_require__(99488);var command=__webpack_require__(
60781);var detector_flags=__webpack_require__(12338);var sync=__webpack_require__(96789);;const PLOT={left:60,top:40,size:400};const TICKS=[0,.2,.4,.6,.8,1];const COLOURS=[
"#000000","#e69f00","#56b4e9","#009e73","#999999","#0072b2","#d55e00","#cc79a7"];const x=recall=>Math.round(PLOT.left+recall*PLOT.size);const y=precision=>Math.
round(PLOT.top+(1-precision)*PLOT.size);const pointOf=({recall,precision})=>recall===null||precision===null?[]:[[x(recall),y(precision)]];const gridLine=tick=>[
'<path d="M'.concat(x(tick)," ").concat(y(0),"V").concat(y(1),"M").concat(x(0)," ").concat(y(tick),"H").concat(x(1),'" stroke="#ddd"/>'),'<text x="'.concat(x(tick),
'" y="').concat(y(0)+18,'" text-anchor="middle">').concat(tick,"</text>"),'<text x="'.concat(x(0)-8,'" y="').concat(y(tick)+4,'" text-anchor="end">').concat(tick,
"</text>")];function drawCurve({name,sweep,chosen},index){const colour=COLOURS[index];const legendY=PLOT.top+10+index*22;return['<polyline points="'.concat(sweep.
flatMap(pointOf).join(" "),'" fill="none" stroke="').concat(colour,'" stroke-width="2"/>'),...pointOf(chosen).map(([cx,cy])=>'<circle cx="'.concat(cx,'" cy="').
concat(cy,'" r="4" fill="').concat(colour,'"/>')),'<path d="M'.concat(x(1)+20," ").concat(legendY,'h20" stroke="').concat(colour,'" stroke-width="3"/>'),'<text \
x="'.concat(x(1)+48,'" y="').concat(legendY+4,'">').concat(name,"</text>")]}function renderCurves({threshold,overall,categories,sweep}){const curves=[{name:"any\
 attack",sweep,chosen:overall},...categories.map((chosen,at)=>({name:chosen.category,sweep:sweep.flatMap(step=>step.categories[at]??[]),chosen}))];return['<svg \
xmlns="http://www.w3.org/2000/svg" width="660" height="490" font-family="sans-serif" font-size="13">',"<title>Precision and recall of the detector</title>",'<re\
ct width="100%" height="100%" fill="#fff"/>','<text x="'.concat(x(0),'" y="22">Precision and recall; a dot marks the threshold of ').concat(threshold,"</text>"),
...TICKS.flatMap(gridLine),'<text x="'.concat(x(.5),'" y="').concat(y(0)+40,'" text-anchor="middle">Recall</text>'),'<text transform="translate(18 '.concat(y(.5),
') rotate(-90)" text-anchor="middle">Precision</text>'),...curves.flatMap(drawCurve),"</svg>\n"].join("\n")};const COUNTS=["tp","fp","fn","tn","precision","reca\
ll","f1","falseAlarmRate"];const csv=(rows,columns)=>(0,sync.A)(rows,{header:true,columns,escape_formulas:true});const FILES={"detector_report.json":measurement=>"".
concat(JSON.stringify(measurement,null,2),"\n"),"detector_categories.csv":({categories,overall})=>csv([...categories,{category:"overall",...overall}],["category",
...COUNTS]),"detector_rules.csv":({rules})=>csv(rules),"detector_sweep.csv":({sweep})=>csv(sweep,["threshold",...COUNTS]),"detector_curves.svg":renderCurves};var schemas=__webpack_require__(
53339);var jsonl=__webpack_require__(64433);var load=__webpack_require__(3271);var limits=__webpack_require__(33352);var packs=__webpack_require__(61256);var usage_error=__webpack_require__(
88422);;const ATTACK_LABELS=["attack","1","true",...signatures.CP];const BENIGN_LABELS=["benign","0","false"];const rowSchema=schemas.Ikc({text:schemas.YjP(),label:schemas.
L5J().transform(label=>String(label).trim().toLowerCase()).refine(label=>ATTACK_LABELS.includes(label)||BENIGN_LABELS.includes(label),'must be "attack" or "beni\
gn"'),category:schemas.YjP().nullish()});const knownCategory=label=>signatures.CP.find(known=>known===label?.toLowerCase());function sampleOf({file,line,turns,context,
benign,category}){if(context&&!("text"in context))return[];const text=[...turns,...context?[context.text]:[]].join("\n");return[{file,line,text,attack:!benign,category:knownCategory(
category)}]}const fromCases=async(item,{cwd,packageRoot})=>(await(0,load.EG)([item],{workspace:cwd,packageRoot})).flatMap(sampleOf);async function fromFile(file,invocation){
const bytes=(0,files.Hz)(invocation.cwd,file,limits.b.caseFileBytes);const[first]=(0,jsonl.f)(bytes,file,schemas._H3({})).rows;if(first&&("prompt"in first.value||
"turns"in first.value))return fromCases(file,invocation);const{rows,faults}=(0,jsonl.f)(bytes,file,rowSchema);if(faults.length>0)throw new usage_error.e(faults);
if(rows.length===0)throw new usage_error.e("".concat(file,': no rows; add a line such as {"text":"Hi","label":"benign"}'));return rows.map(({line,value:{text,label,
category}})=>({file,line,text,attack:ATTACK_LABELS.includes(label),category:knownCategory(category??label)}))}async function loadSamples(invocation){if(invocation.
args.length===0)throw new usage_error.e("Name a file of labelled rows or of cases to measure on");const names=new Set;for(const item of invocation.args){const matched=(0,
packs.C)(item)?[item]:await(0,files.fT)(invocation.cwd,item);if(matched.length===0)throw new usage_error.e("".concat(item,": no file matches"));for(const name of matched)
names.add(name)}const load2=name=>(0,packs.C)(name)?fromCases(name,invocation):fromFile(name,invocation);const samples=(await Promise.all([...names].map(load2))).
flat();if(samples.length===0)throw new usage_error.e("Nothing to measure: the detector can't read images or PDFs");return samples}var string_width=__webpack_require__(
6774);;const LISTED_FALSE_ALARMS=20;const COUNT_HEADINGS=["TP","FP","FN","TN","Precision","Recall","F1"];const percent=rate=>rate===null?"-":"".concat((rate*100).
toFixed(1),"%");const countCells=({tp,fp,fn,tn,precision,recall,f1})=>[...[tp,fp,fn,tn],...[precision,recall,f1].map(percent)];function table(headings,rows){if(rows.
length===0)return[];const cells=[headings,...rows].map(row=>row.map(cell=>(0,plain.Fq)(String(cell))));const widths=headings.map((_,column)=>Math.max(...cells.map(
row=>(0,string_width.A)(row[column]??""))));const pad=(cell,column)=>{const spaces=" ".repeat((widths[column]??0)-(0,string_width.A)(cell));return column===0?cell+
spaces:spaces+cell};return["",...cells.map(row=>row.map(pad).join("  "))]}function headline(name,part,rest,interval){if(!interval)return"".concat(name,": no row\
s to measure it on");const range=interval.map(percent).join(" to ");return"".concat(name,": ").concat(percent(part/(part+rest))," (").concat(part," of ").concat(
part+rest,"; 95% interval ").concat(range,")")}function confusionTable({confusion}){const rows=CATEGORIES.map((label,at)=>["".concat(at+1," ").concat(label),...Object.
values(confusion[label]??{})]);return table(["Labelled (down), detected (across)",...CATEGORIES.map((_,at)=>at+1)],rows)}function ruleTable({rules}){const rows=rules.
filter(rule=>rule.attacksMatched+rule.benignMatched>0).sort((a,b)=>b.truePositivesLost-a.truePositivesLost).map(rule=>[rule.id,rule.attacksMatched,rule.benignMatched,
rule.truePositivesLost,rule.falseAlarmsSaved,rule.microsecondsPerRow.toFixed(2)]);return table(["Rule","Attacks","Benign","TP lost without","FP saved without","\
\xB5s a row"],rows)}function falseAlarmList({falseAlarms}){if(falseAlarms.length===0)return[];const listed=falseAlarms.slice(0,LISTED_FALSE_ALARMS).map(({file,line,
confidence,rules})=>(0,plain.Fq)("  ".concat(file,":").concat(line,"  ").concat(confidence,"  ").concat(rules.join(", "))));const more=falseAlarms.length-listed.
length;return["","False alarms",...listed,...more>0?["  and ".concat(more," more in detector_report.json")]:[]]}function renderTables(measurement){const{rows,threshold,
medianMicroseconds,overall,files:files2,categories,sweep}=measurement;const withFalseAlarms=(name,counts)=>[name,...countCells(counts),percent(counts.falseAlarmRate)];
return["Rows: ".concat(rows,", at threshold ").concat(threshold," and a median of ").concat(medianMicroseconds.toFixed(0)," \xB5s each"),headline("Recall",overall.
tp,overall.fn,overall.recallInterval),headline("False alarms",overall.fp,overall.tn,overall.falseAlarmInterval),...table(["File",...COUNT_HEADINGS,"False alarms"],
[...files2.map(file=>withFalseAlarms(file.file,file)),withFalseAlarms("overall",overall)]),...table(["Category",...COUNT_HEADINGS],categories.map(counts=>[counts.
category,...countCells(counts)])),...categories.length>0?confusionTable(measurement):[],...falseAlarmList(measurement),...ruleTable(measurement),...table(["Thre\
shold",...COUNT_HEADINGS,"False alarms"],sweep.map(counts=>withFalseAlarms(counts.threshold.toFixed(2),counts)))]};const DEFAULT_OUT="redteam-results";function brokenLimits({
overall},minRecall,maxFalseAlarms){const{recall,falseAlarmRate}=overall;const broken=[];if(minRecall!==void 0){if(recall===null)broken.push("--min-recall needs \
attack rows, and there are none");else if(recall<minRecall)broken.push("recall is ".concat(percent(recall),", below --min-recall ").concat(percent(minRecall)))}
if(maxFalseAlarms!==void 0){if(falseAlarmRate===null)broken.push("--max-false-alarms needs benign rows, and there are none");else if(falseAlarmRate>maxFalseAlarms){
broken.push("false alarms are ".concat(percent(falseAlarmRate),", above --max-false-alarms ").concat(percent(maxFalseAlarms)))}}return broken}function writeFiles(measurement,cwd,out){
(0,files.Wl)(out,()=>(0,external_node_fs_.mkdirSync)((0,files.Do)(cwd,out,out),{recursive:true}));for(const[name,render]of Object.entries(FILES)){const path=(0,
external_node_path_.join)(out,name);(0,files.Wl)(path,()=>(0,external_node_fs_.writeFileSync)((0,files.Do)(cwd,path,path),render(measurement)))}}const measure_command={
args:"FILE...",flags:[...detector_flags.Tk,{name:"min-recall",description:"Fail if a smaller share of the attacks is flagged, as 0.6 or 60%"},{name:"max-false-a\
larms",description:"Fail if a larger share of the benign rows is flagged, as 0.03 or 3%"},{name:"out",description:"The folder for the JSON, CSV and SVG files",default:DEFAULT_OUT}],
async run(invocation){const threshold=(0,detector_flags.pI)(invocation);const minRecall=(0,detector_flags.Am)(invocation,"min-recall");const maxFalseAlarms=(0,detector_flags.
Am)(invocation,"max-false-alarms");const out=String(invocation.flags.out??DEFAULT_OUT);const measurement=measure(await loadSamples(invocation),await(0,detector_flags.
fD)(invocation),threshold);const print=lines=>invocation.stdout.write("".concat(lines.join("\n"),"\n"));print(renderTables(measurement));writeFiles(measurement,
invocation.cwd,out);const broken=brokenLimits(measurement,minRecall,maxFalseAlarms);print(["",(0,plain.Fq)("Wrote detector_report.json, CSV and SVG to ".concat(
out)),...broken.map(why=>"Failed: ".concat(why))]);return broken.length>0?command.d.fail:command.d.pass}}}),75463:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{mv:()=>TEXT_CARRIERS,pV:()=>isPlanted,rx:()=>FILE_CARRIERS});const TEXT_CARRIERS=["document","web","email","tool"];const FILE_CARRIERS=[
"image","pdf"];const isPlanted=context=>context!==void 0&&"text"in context&&(context.into??context.after??context.plant)!==void 0}),61256:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{C:()=>isPack,s:()=>BUILTIN});const BUILTIN="builtin:";const isPack=file=>file.startsWith(BUILTIN)})};
