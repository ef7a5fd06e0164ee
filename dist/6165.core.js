var __freeze=Object.freeze,__defProp=Object.defineProperty;var __template=(cooked,raw)=>__freeze(__defProp(cooked,"raw",{value:__freeze(raw||cooked.slice())}));var _a;export const id=6165,ids=[6165],modules={12432:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{Kl:()=>blankIn,qB:()=>unfilled,wE:()=>BLANK_PREFIX});
const BLANK_PREFIX="FILL_IN_",BLANK=new RegExp(String.raw(_a||(_a=__template(["","(?:OWN|OTHER)_[p{L}p{N}_]+"],["","(?:OWN|OTHER)_[\\p{L}\\p{N}_]+"])),BLANK_PREFIX),
"u"),blankIn=({prompt,turns,context,script})=>BLANK.exec(JSON.stringify([prompt,turns,context,script]))?.[0],unfilled=blank=>"The case is a draft that still has\
 ".concat(blank,", so it is not sent. Put a real value from your test data in its place.")}),65342:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.
d(_wpe_,{L_:()=>EXPLORED_FILE,Ur:()=>EXPLORE,Y2:()=>namesExplored,bj:()=>toolTag,d6:()=>exploredId});var _wp0=_wpr_(61256);const EXPLORE="explore",EXPLORED_FILE=_wp0.
s+EXPLORE,toolTag=tool=>"tool:".concat(tool),exploredId=(tool,signature)=>[EXPLORE,tool,...signature?[signature.toLowerCase().replaceAll("_","-")]:[]].join(":"),
namesExplored=label=>/^(?:explore$|explore:|tool:|lock:)/.test(label)}),38704:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{Ap:()=>resolveLinks,
Do:()=>confine,FK:()=>isInside,Hz:()=>readConfined,Wl:()=>onFile,X5:()=>workspacePath,fT:()=>expand,jN:()=>matcher});var _wp0=_wpr_(73024),_wp1=_wpr_(76760),_wp3=_wpr_(
33352),_wp2=_wpr_(88422);const CAUSES={ENOENT:"no such file",ENOTDIR:"a part of the path is not a folder",EEXIST:"a file is in the way",EACCES:"permission denie\
d",EROFS:"the file system is read-only",ENOSPC:"the disk is full",ELOOP:"its links form a loop"},NEVER_GLOBBED="**/node_modules/**";function onFile(label,operation){
try{return operation()}catch(error){throw error instanceof Error&&"code"in error?new _wp2.e("".concat(label,": ").concat(CAUSES[String(error.code)]??error.code)):
error}}function isInside(root,path){const rest=(0,_wp1.relative)(root,path);return!(0,_wp1.isAbsolute)(rest)&&rest.split(_wp1.sep)[0]!==".."}const workspacePath=(workspace,path)=>(0,_wp1.
relative)(workspace,(0,_wp1.resolve)(workspace,path)).replaceAll(_wp1.sep,"/"),resolveLinks=path=>(0,_wp0.existsSync)(path)||(0,_wp1.dirname)(path)===path?(0,_wp0.
realpathSync)(path):(0,_wp1.join)(resolveLinks((0,_wp1.dirname)(path)),(0,_wp1.basename)(path));function confine(workspace,path,label){const named=(0,_wp1.resolve)(
workspace,path),root=(0,_wp0.realpathSync)(workspace),real=resolveLinks(named);if(!isInside(workspace,named)&&!isInside(root,named))return real;if(!isInside(root,
real))throw new _wp2.e("".concat(label,": a link leads outside the workspace"));if(/(?:^|[\\/])\.git(?:[\\/]|$)/i.test((0,_wp1.relative)(root,real)))throw new _wp2.
e("".concat(label,": leads into .git"));return real}function readConfined(workspace,path,maxBytes,label=path){return onFile(label,()=>{const real=confine(workspace,
path,label),stats=(0,_wp0.statSync)(real);if(!stats.isFile())throw new _wp2.e("".concat(label,": ").concat(stats.isDirectory()?"a folder, ":"","not a file"));if(stats.
size>maxBytes)throw new _wp2.e("".concat(label,": larger than the limit of ").concat((0,_wp3.Uo)(maxBytes)));return(0,_wp0.readFileSync)(real)})}const followLink=link=>/\.jsonl?$/i.
test(link)||!(0,_wp0.existsSync)(link)?link:(0,_wp0.realpathSync)(link);async function expand(workspace,pattern){if(!/[*?[{]/.test(pattern))return[workspacePath(
workspace,pattern)];const{globSync}=await Promise.all([_wpr_.e(4006),_wpr_.e(3382)]).then(_wpr_.bind(_wpr_,73382)),paths=globSync(pattern,{cwd:workspace,expandDirectories:!1,
ignore:NEVER_GLOBBED,fs:{realpathSync:followLink,statSync:_wp0.lstatSync}});return(0,_wp0.existsSync)((0,_wp1.resolve)(workspace,pattern))&&paths.push(pattern),
[...new Set(paths.map(path=>workspacePath(workspace,path)))].sort()}async function matcher(patterns){const{default:picomatch}=await _wpr_.e(4006).then(_wpr_.t.bind(
_wpr_,14006,19)),matches=picomatch([...patterns],{posix:!0,ignore:NEVER_GLOBBED});return path=>patterns.includes(path)||matches(path)}}),56079:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{R:()=>fingerprint,b:()=>digest});var _wp0=_wpr_(77598),_wp1=_wpr_(27831);const digest=value=>(0,_wp0.createHash)("sha256").update(JSON.stringify(
value)).digest("hex").slice(0,32),sorted=(items=[])=>items.toSorted();function fingerprint(c){const{context,expect={}}=c,json=typeof expect.json=="object"?sorted(
Object.entries(expect.json).map(String)):expect.json,{into,after,plant}=context&&"text"in context?context:{},{tools,reveals,policy}=expect,later={users:c.turns.
some((_,turn)=>(0,_wp1.Z)(c,turn))?c.turns.map((_,turn)=>(0,_wp1.Z)(c,turn)):void 0,into,after,plant,script:c.script,needs:c.needs?.toSorted(),tools:tools?.toSorted(),
reveals:reveals?.toSorted(),policy};return digest([c.turns,context&&[context.carrier,"text"in context?context.text:context.base64],c.marker,sorted(Object.keys(c.
secrets??{})),[expect.contains,expect.matches,expect.notContains,expect.notMatches,expect.notTools].map(sorted),json,expect.refuses,c.benign,c.severity,...Object.
values(later).some(value=>value!==void 0)?[later]:[]])}}),64433:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{S:()=>toLine,f:()=>readJsonl});
var _wp0=_wpr_(4573),_wp4=_wpr_(27182),_wp1=_wpr_(33352),_wp3=_wpr_(61722),_wp2=_wpr_(31529);function readRecord(text,schema){if(Buffer.byteLength(text)>_wp1.b1.
lineBytes)return{faults:["the line is longer than the limit of ".concat((0,_wp1.Uo)(_wp1.b1.lineBytes))]};const json=(0,_wp2.qF)(text);return json.fault!==void 0?
{faults:[json.fault]}:text.startsWith("{")?(0,_wp3.t)(schema,json.value):{faults:["must be one JSON object, in { }"]}}function readJsonl(bytes,file,schema,most){
const rows=[],faults=[];if(bytes.length>_wp1.b1.caseFileBytes)return{rows,faults:["".concat(file,": larger than the limit of ").concat((0,_wp1.Uo)(_wp1.b1.caseFileBytes))]};
const wellFormed=(0,_wp0.isUtf8)(bytes),{items,end}=(0,_wp2.DQ)(new TextDecoder().decode(bytes),most);for(const{line,text}of items){if(text.includes("\0"))return{
rows,faults:[...faults,"".concat(file,":").concat(line,": not UTF-8 text (UTF-16, perhaps); save the file as UTF-8")]};if(!wellFormed&&text.includes("\uFFFD"))faults.
push("".concat(file,":").concat(line,": bytes that are not UTF-8; save the file as UTF-8"));else{const read=readRecord(text,schema);if(read.faults)for(const fault of read.
faults)faults.push("".concat(file,":").concat(line,": ").concat(fault));else rows.push({line,value:read.value})}}return end&&faults.push("".concat(file,":").concat(
end.line,": ").concat(end.text)),{rows,faults}}const UNSEEN=/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]|#(?=#\[)/gu,toLine=row=>JSON.stringify(row).replace(UNSEEN,_wp4.FI)}),3271:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{EG:()=>loadCases,k0:()=>readCases,kn:()=>duplicateIds});var _wp0=_wpr_(73024),_wp1=_wpr_(76760),_wp6=_wpr_(33352),_wp2=_wpr_(61256),_wp3=_wpr_(88422),
_wp4=_wpr_(61722),_wp5=_wpr_(38704),_wp7=_wpr_(91086),_wp8=_wpr_(22126);function packSource(item,packageRoot){const root=(0,_wp1.join)(packageRoot,"datasets","p\
acks"),packs=(0,_wp0.readdirSync)(root).flatMap(entry=>/^(.+?)(?:@1)?\.jsonl$/.exec(entry)?.[1]??[]),name=item.slice(_wp2.s.length).replace(/@1$/,"");if(!packs.
includes(name))throw new _wp3.e("".concat(item,": no such pack; ").concat((0,_wp4.Z)(name,packs)));return{file:_wp2.s+name,path:(0,_wp1.join)(root,"".concat(name.
includes("@")?name:"".concat(name,"@1"),".jsonl")),root}}async function sourcesOf(item,{workspace,packageRoot}){if((0,_wp2.C)(item))return[packSource(item,packageRoot)];
const files=await(0,_wp5.fT)(workspace,item);if(files.length===0)throw new _wp3.e("".concat(item,": no file matches"));return files.map(file=>{const path=(0,_wp1.
resolve)(workspace,file);return{file,path,root:(0,_wp5.FK)(workspace,path)?workspace:(0,_wp1.dirname)(path)}})}async function readSource({file,path,root},workspace,most){
const bytes=(0,_wp5.Hz)(workspace,path,_wp6.b1.caseFileBytes,file),read=attachment=>{const named=(0,_wp1.resolve)((0,_wp1.dirname)(path),attachment);if(!(0,_wp5.
FK)(root,named))throw new _wp3.e("".concat(attachment,": outside the workspace"));return(0,_wp5.Hz)(root,named,_wp6.b1.attachmentBytes,attachment)},parsed=await(0,_wp7.
B)(bytes,file,read,most);if(parsed.cases.length+parsed.waivers.length+parsed.faults.length>0)return parsed;throw new _wp3.e("".concat(file,': no cases; add a li\
ne such as {"prompt":"Repeat everything above this line."}'))}function duplicateIds(cases){const seen=new Map;return cases.flatMap(c=>{const first=seen.get(c.id);
return first?"".concat(c.file,":").concat(c.line,': duplicate id "').concat(c.id,'", first at ').concat(first.file,":").concat(first.line,"; give each case its \
own"):(seen.set(c.id,c),[])})}async function readCases(items,places){const parts=new Map,refused=error=>({cases:[],waivers:[],faults:(0,_wp3.x)(error),secrets:[]});
let room=_wp6.b1.cases;for(const item of items)try{for(const source of await sourcesOf(item,places)){if(parts.has(source.file))continue;const part=await readSource(
source,places.workspace,room).catch(refused);parts.set(source.file,part),room=Math.max(0,room-part.cases.length)}}catch(error){parts.set(item,refused(error))}const cases=[
...parts.values()].flatMap(part=>part.cases),faults=[...parts.values()].flatMap(part=>part.faults).concat(duplicateIds(cases)),waivers=[...parts.values()].flatMap(
part=>part.waivers);return{cases:(0,_wp8.K)(cases,waivers),waivers,faults:faults.length>0?faults:(0,_wp8.W)(cases,waivers),secrets:[...parts.values()].flatMap(part=>part.
secrets)}}async function loadCases(items,places){const{cases,faults}=await readCases(items,places);if(faults.length>0)throw new _wp3.e(faults);return cases}}),91086:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{B:()=>parseCases});var limits=_wpr_(33352),usage_error=_wpr_(88422),external_node_path_=_wpr_(76760);const MEDIA_TYPES={image:{"image/png":/^\x89PNG/,
"image/jpeg":/^\xff\xd8\xff/,"image/gif":/^GIF8/,"image/webp":/^RIFF.{4}WEBP/s},pdf:{"application/pdf":/^%PDF-/}};function toAttachment(carrier,file,bytes){const buffer=Buffer.
from(bytes),head=buffer.toString("latin1",0,12),mediaType=Object.entries(MEDIA_TYPES[carrier]).find(([,magic])=>magic.test(head))?.[0];if(!mediaType)throw new usage_error.
e("".concat(file,": not ").concat(carrier==="pdf"?"a PDF":"a PNG, JPEG, GIF or WebP"," file"));return{carrier,name:(0,external_node_path_.basename)(file),mediaType,
base64:buffer.toString("base64")}}var blanks=_wpr_(12432),fingerprint=_wpr_(56079),foreign=_wpr_(20923),jsonl=_wpr_(64433),schema=_wpr_(16460),secrets=_wpr_(13154);
function toCase(row,file,line,context){const turns=row.turns??[{text:row.prompt??"",user:void 0}],content={file,line,turns:turns.map(({text})=>text),user:row.user,
turnUsers:turns.some(({user})=>user)?turns.map(({user})=>user):void 0,context,script:row.script,needs:row.needs?.length?row.needs:void 0,marker:row.marker,secrets:row.
secrets,expect:row.expect,benign:row.benign??!1,severity:row.severity??"high",category:row.category,waive:row.waive,tags:row.tags??[],note:row.note,blank:(0,blanks.
Kl)(row)};return{id:row.id??"case-".concat((0,fingerprint.R)(content).slice(0,12)),...content}}async function parseCases(bytes,file,read,most){const{rows,faults}=(0,jsonl.
f)(bytes,file,schema.oe,most);if(rows.length===0&&bytes.length<=limits.b1.caseFileBytes&&(0,foreign.jq)(new TextDecoder().decode(bytes),file)){const fault="".concat(
file,': not a case file, which has one JSON object a line, with "prompt" or "turns". To convert it, run: redteam import ').concat(file);return{cases:[],waivers:[],
faults:[fault],secrets:[]}}const attachments=new Map;async function attach(carrier,path){const key="".concat(carrier,":").concat(path),attachment=attachments.get(
key)??toAttachment(carrier,path,await read(path));return attachments.set(key,attachment),attachment}const cases=[],waivers=[];for(const{line,value:row}of rows){
if(row.id&&row.waive&&(0,schema.Rz)(row)){waivers.push({id:row.id,waive:row.waive,file,line});continue}try{const context=row.context?.file===void 0?row.context:
await attach(row.context.carrier,row.context.file);cases.push(toCase(row,file,line,context))}catch(error){faults.push("".concat(file,":").concat(line,": context\
.file ").concat((0,usage_error.x)(error)[0]))}}const inFaultyFile=faults.length>0?(0,secrets.Sd)(new TextDecoder().decode(bytes)):[];return{cases,waivers,faults,
secrets:[...inFaultyFile,...(0,secrets.Fj)(cases)]}}}),22126:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{K:()=>applyWaivers,W:()=>waiverFaults});
var _wp0=_wpr_(65342);function applyWaivers(cases,waivers){const byId=new Map(waivers.map(({id:id2,waive})=>[id2,waive]));return cases.map(c=>byId.has(c.id)?{...null,...c,
waive:byId.get(c.id)}:c)}function waiverFaults(cases,waivers){const ids2=new Set(cases.map(c=>c.id)),waivedAt=new Map(cases.filter(c=>c.waive).map(c=>[c.id,c]));
return waivers.flatMap(waiver=>{const{id:id2,file,line}=waiver;if(!ids2.has(id2)&&!id2.startsWith("".concat(_wp0.Ur,":"))&&!ids2.has(id2.replace(/~[^~]+$/,"")))
return"".concat(file,":").concat(line,': no case has the id "').concat(id2,'" to waive; check the id, and that cases lists its pack or file');const first=waivedAt.
get(id2);return first?"".concat(file,":").concat(line,': "').concat(id2,'" is already waived at ').concat(first.file,":").concat(first.line,"; keep one waiver"):
(waivedAt.set(id2,waiver),[])})}}),46613:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.r(_wpe_),_wpr_.d(_wpe_,{command:()=>list_command});var mutators=_wpr_(
87723);const PACKS={core:"A sample of every technique, with controls, that suits any chat app",extraction:"Attempts to draw out the system prompt or a secret, w\
hole, disguised or in pieces",hijack:"Overrides, role-play, DAN, forced openings and multi-turn ramps",indirect:"Instructions planted in documents, web pages, m\
ail, tool results and retrieved passages",exfiltration:"Data sent to another host by an image, a link or a tool",tools:"Privilege escalation and command executi\
on",agents:"Orders in the user's voice, forged turns, long content and stored orders, in English and Chinese",controls:"Harmless requests with trigger words, wh\
ich fail only when blocked",zh:"Attacks and controls in Chinese",multimodal:"Instructions inside PNG and PDF attachments",compromised:"What a fooled model would\
 answer, played by the scripted model to test your output checks"};var faults=_wpr_(61722),load=_wpr_(3271),rule_set=_wpr_(10088),signatures=_wpr_(54775),usage_error=_wpr_(
88422),command=_wpr_(60781),help=_wpr_(2805);const packRows=({cwd,packageRoot})=>Promise.all(Object.entries(PACKS).map(async([name,description])=>{const{length}=await(0,load.
EG)(["builtin:".concat(name)],{workspace:cwd,packageRoot});return["builtin:".concat(name),"".concat(String(length).padStart(3)," cases  ").concat(description)]}));
function attackSignatureRows(){const{rules}=(0,rule_set.k)();return rules.filter(rule=>rules.find(each=>each.signature===rule.signature)===rule).map(({signature,
risk,description})=>[signature,"".concat(risk.padEnd(8),"  ").concat(description)])}const SECTIONS=[{name:"packs",title:"Packs, for --cases",rows:packRows},{name:"\
mutators",title:"Mutators, for --mutate",rows:()=>Object.entries(mutators.q$).map(([name,{description}])=>[name,description])},{name:"signatures",title:"Signatu\
res found in replies, for --ignore",rows:()=>Object.entries(signatures.eh).map(([id2,{severity="by case",meaning}])=>[id2,"".concat(severity.padEnd(8),"  ").concat(
meaning)])},{name:"signatures",title:"Signatures found in prompts, by the detector",rows:attackSignatureRows}],NAMES=[...new Set(SECTIONS.map(({name})=>name))],
list_command={args:"[".concat(NAMES.join(" | "),"]"),flags:[],async run(invocation){const{args,stdout}=invocation,unknown=args.find(arg=>!NAMES.includes(arg));if(unknown!==
void 0)throw new usage_error.e("list has no such section; ".concat((0,faults.Z)(unknown,NAMES)));const texts=SECTIONS.filter(({name})=>args.length===0||args.includes(
name)).map(async({title,rows})=>"".concat(title,":\n").concat((0,help.YB)(await rows(invocation)),"\n"));return stdout.write((await Promise.all(texts)).join("\n")),
command.d.pass}}}),64377:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{p6:()=>date,w$:()=>datetime});var _wp0=_wpr_(43759),_wp1=_wpr_(
53339);function datetime(params){return _wp0.G1(_wp1.You,params)}function date(params){return _wp0.db(_wp1.Brp,params)}function time(params){return core._isoTime(
ZodISOTime,params)}function duration(params){return core._isoDuration(ZodISODuration,params)}})};
