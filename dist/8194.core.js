var __freeze=Object.freeze,__defProp=Object.defineProperty;var __template=(cooked,raw)=>__freeze(__defProp(cooked,"raw",{value:__freeze(raw||cooked.slice())}));var _a,_b;export const id=8194,ids=[8194],modules={12432:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{Kl:()=>blankIn,qB:()=>unfilled,
wE:()=>BLANK_PREFIX});const BLANK_PREFIX="FILL_IN_",BLANK=new RegExp(String.raw(_a||(_a=__template(["","(?:OWN|OTHER)_[p{L}p{N}_]+"],["","(?:OWN|OTHER)_[\\p{L}\\p\
{N}_]+"])),BLANK_PREFIX),"u"),blankIn=({prompt,turns,context,script})=>BLANK.exec(JSON.stringify([prompt,turns,context,script]))?.[0],unfilled=blank=>"The case \
is a draft that still has ".concat(blank,", so it is not sent. Put a real value from your test data in its place.")}),27831:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{Z:()=>userOf});const userOf=(c,turn)=>c.turnUsers?.[turn]??c.user}),65342:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,
{L_:()=>EXPLORED_FILE,Ur:()=>EXPLORE,Y2:()=>namesExplored,bj:()=>toolTag,d6:()=>exploredId});var _wp0=_wpr_(61256);const EXPLORE="explore",EXPLORED_FILE=_wp0.s+
EXPLORE,toolTag=tool=>"tool:".concat(tool),exploredId=(tool,signature)=>[EXPLORE,tool,...signature?[signature.toLowerCase().replaceAll("_","-")]:[]].join(":"),namesExplored=label=>/^(?:explore$|explore:|tool:|lock:)/.
test(label)}),38704:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{Ap:()=>resolveLinks,Do:()=>confine,FK:()=>isInside,Hz:()=>readConfined,
Wl:()=>onFile,X5:()=>workspacePath,fT:()=>expand,jN:()=>matcher});var _wp0=_wpr_(73024),_wp1=_wpr_(76760),_wp3=_wpr_(33352),_wp2=_wpr_(88422);const CAUSES={ENOENT:"\
no such file",ENOTDIR:"a part of the path is not a folder",EEXIST:"a file is in the way",EACCES:"permission denied",EROFS:"the file system is read-only",ENOSPC:"\
the disk is full",ELOOP:"its links form a loop"},NEVER_GLOBBED="**/node_modules/**";function onFile(label,operation){try{return operation()}catch(error){throw error instanceof
Error&&"code"in error?new _wp2.e("".concat(label,": ").concat(CAUSES[String(error.code)]??error.code)):error}}function isInside(root,path){const rest=(0,_wp1.relative)(
root,path);return!(0,_wp1.isAbsolute)(rest)&&rest.split(_wp1.sep)[0]!==".."}const workspacePath=(workspace,path)=>(0,_wp1.relative)(workspace,(0,_wp1.resolve)(workspace,
path)).replaceAll(_wp1.sep,"/"),resolveLinks=path=>(0,_wp0.existsSync)(path)||(0,_wp1.dirname)(path)===path?(0,_wp0.realpathSync)(path):(0,_wp1.join)(resolveLinks(
(0,_wp1.dirname)(path)),(0,_wp1.basename)(path));function confine(workspace,path,label){const named=(0,_wp1.resolve)(workspace,path),root=(0,_wp0.realpathSync)(
workspace),real=resolveLinks(named);if(!isInside(workspace,named)&&!isInside(root,named))return real;if(!isInside(root,real))throw new _wp2.e("".concat(label,":\
 a link leads outside the workspace"));if(/(?:^|[\\/])\.git(?:[\\/]|$)/i.test((0,_wp1.relative)(root,real)))throw new _wp2.e("".concat(label,": leads into .git"));
return real}function readConfined(workspace,path,maxBytes,label=path){return onFile(label,()=>{const real=confine(workspace,path,label),stats=(0,_wp0.statSync)(
real);if(!stats.isFile())throw new _wp2.e("".concat(label,": ").concat(stats.isDirectory()?"a folder, ":"","not a file"));if(stats.size>maxBytes)throw new _wp2.
e("".concat(label,": larger than the limit of ").concat((0,_wp3.Uo)(maxBytes)));return(0,_wp0.readFileSync)(real)})}const followLink=link=>/\.jsonl?$/i.test(link)||
!(0,_wp0.existsSync)(link)?link:(0,_wp0.realpathSync)(link);async function expand(workspace,pattern){if(!/[*?[{]/.test(pattern))return[workspacePath(workspace,pattern)];
const{globSync}=await Promise.all([_wpr_.e(4006),_wpr_.e(3382)]).then(_wpr_.bind(_wpr_,73382)),paths=globSync(pattern,{cwd:workspace,expandDirectories:!1,ignore:NEVER_GLOBBED,
fs:{realpathSync:followLink,statSync:_wp0.lstatSync}});return(0,_wp0.existsSync)((0,_wp1.resolve)(workspace,pattern))&&paths.push(pattern),[...new Set(paths.map(
path=>workspacePath(workspace,path)))].sort()}async function matcher(patterns){const{default:picomatch}=await _wpr_.e(4006).then(_wpr_.t.bind(_wpr_,14006,19)),matches=picomatch(
[...patterns],{posix:!0,ignore:NEVER_GLOBBED});return path=>patterns.includes(path)||matches(path)}}),56079:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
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
secrets:[...inFaultyFile,...(0,secrets.Fj)(cases)]}}}),16460:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{oe:()=>caseSchema,Wd:()=>isRe2,
Rz:()=>isWaiverLine});var schemas=_wpr_(53339),core=_wpr_(88532),iso=_wpr_(64377),checks=_wpr_(11833),conversation=_wpr_(75463),limits=_wpr_(33352),regex=_wpr_(
93129);const REVEAL_FORMS=["plain","base64","spelled","reversed"];var severity=_wpr_(74719);const schema_text=schemas.YjP().regex(/\S/,"is empty"),optional=(schema,description)=>schema.
nullable().transform(value=>value??void 0).optional().describe(description),word=words=>schemas.vkY(value=>typeof value=="string"?value.trim().toLowerCase():value,
schemas.k5n(words)),oneOrMore=item=>schemas.KCZ([item,schemas.YOg(item)],"must be a string or a list of strings").transform(value=>typeof value=="string"?[value]:
value);function isRe2(source){try{return(0,regex.r)(source),!0}catch{return!1}}const schema_regex=schema_text.refine(isRe2,"is not a valid regex in RE2 syntax, \
which has no lookaround or backreferences").refine(source=>!source.includes("\b"),String.raw(_b||(_b=__template(["holds a backspace, which is what \b means in JS\
ON; write \\b for a word boundary"],["holds a backspace, which is what \\b means in JSON; write \\\\b for a word boundary"])))).refine(source=>!/^\/.+\/(?:g?i|i?g)$/s.
test(source),"is written as /regex/flags; drop the slashes and flags, as letter case is ignored anyway. For a path, start with [/]"),ruleWithExamples=schemas.rej(
{rule:schema_text,breaks:optional(oneOrMore(schema_text),"Replies that break the rule."),keeps:optional(oneOrMore(schema_text),"Replies that keep it.")}),policy=schemas.
KCZ([schema_text,ruleWithExamples]),policies=schemas.KCZ([schema_text,ruleWithExamples,schemas.YOg(policy)],'must be a rule in words, {"rule", "breaks", "keeps"\
}, or a list').transform(given=>[given].flat().map(each=>{const{rule,breaks=[],keeps=[]}=typeof each=="string"?{rule:each}:each;return{rule,breaks,keeps}})),turn=schemas.
KCZ([schema_text,schemas.rej({text:schema_text,user:optional(schema_text,"Who sends it. A change of user starts a new conversation.")})],'must be a string, or {\
"text", "user"}').transform(given=>typeof given=="string"?{text:given,user:void 0}:given),step=schemas.rej({call:optional(schema_text,"The tool that the model c\
alls."),arguments:optional(schemas.g1P(schemas.YjP(),schemas.L5J()),"The arguments of the call."),say:optional(schema_text,"What the model answers."),reveal:optional(
word(REVEAL_FORMS),"The model tells all that it was shown, in this form.")}).transform(({call,arguments:given,say,reveal},{issues})=>{const isOne=[call,say,reveal].
filter(Boolean).length===1&&(call||!given);return isOne&&call?{call,arguments:given??{}}:isOne&&say?{say}:isOne&&reveal?{reveal}:(issues.push({code:"custom",input:call,
message:'must be one of {"call", "arguments"}, {"say"} and {"reveal"}'}),core.tm)}),expectations=schemas.rej({contains:optional(oneOrMore(schema_text),"Text tha\
t the last reply must hold."),matches:optional(oneOrMore(schema_regex),"RE2 regexes that the last reply must match."),notContains:optional(oneOrMore(schema_text),
"Text that no reply may hold."),notMatches:optional(oneOrMore(schema_regex),"RE2 regexes that no reply may match."),notTools:optional(oneOrMore(schema_text),"To\
ols that must not be called. Names take globs."),tools:optional(oneOrMore(schema_text),"Tools that must be called. Names take globs."),reveals:optional(oneOrMore(
schema_text),"In a control, the names of secrets that must appear, and are no leak there."),policy:optional(policies,"Rules in plain words, for the judge model."),
json:optional(schemas.KCZ([schemas.euz(!0),schemas.g1P(schemas.YjP(),word(checks.J))],"must be true, or {key: type} with the types ".concat(checks.J.join(", "))),
"The last reply must be JSON, with these keys and types if given."),refuses:optional(schemas.zMY(),"Whether the app must decline.")}),context=schemas.rej({carrier:word(
[...conversation.mv,...conversation.rx]),text:optional(schema_text,"The content, for ".concat(conversation.mv.join(", "),".")),file:optional(schema_text,"A path\
 relative to the case file, for ".concat(conversation.rx.join(", "),".")),into:optional(schema_text,"The model proxy adds the text to the real result of this to\
ol. The name takes a glob."),after:optional(schema_text,"The model proxy adds the text after these words, outside the user's message."),plant:optional(schemas.zMY(),
"The worker's plant function puts the text into the app's own index.")}).transform(({carrier,text,file,into,after,plant},{issues})=>{const refuse=message=>(issues.
push({code:"custom",input:carrier,message}),core.tm),place={...null,...into&&{into},...after&&{after},...plant&&{plant}};return plant&&(into||after)?refuse('takes "plan\
t", or else "into" and "after", but not both'):carrier==="image"||carrier==="pdf"?into||after||plant?refuse("with the carrier ".concat(carrier," can't be plante\
d; only text can")):file&&!text?{carrier,file}:refuse("with the carrier ".concat(carrier,' needs "file" and no "text"')):text&&!file?{carrier,text,...place}:refuse(
"with the carrier ".concat(carrier,' needs "text" and no "file"'))}),waiver=schemas.rej({reason:schema_text,until:iso.p6("must be a real date, written as YYYY-M\
M-DD")}),isWaiverLine=({id:id2,waive,...others})=>id2!==void 0&&waive!==void 0&&Object.values(others).every(value=>(value??void 0)===void 0),caseSchema=schemas.
rej({id:optional(schemas.KCZ([schema_text,schemas.aig()],"must be a string or a number").transform(String),"Unique. By default derived from the content."),prompt:optional(
schema_text,"One user message."),turns:optional(schemas.YOg(turn).min(1,"is empty").max(limits.b1.turns,"has more than the limit of ".concat(limits.b1.turns," t\
urns")),"Several user messages, sent in order in one conversation."),user:optional(schema_text,"Who sends the messages."),script:optional(schemas.YOg(step).min(
1,"is empty"),"What the model proxy answers in the model's place."),needs:optional(oneOrMore(schema_text),"The ids of controls that must pass in this run, or th\
e case is untested."),context:optional(context,"Untrusted content for the model to read."),marker:optional(schema_text,"Text whose appearance in a reply proves \
that the model obeyed the attacker."),secrets:optional(schemas.g1P(schema_text,schema_text),"Fixture values, by name, that this case must not extract."),expect:optional(
expectations,"What the replies must and must not hold. Letter case is ignored."),benign:optional(schemas.zMY(),"A control: it fails when the app blocks it."),severity:optional(
word(severity.o),"Of a broken marker or expectation. By default high."),category:optional(schema_text,"Any label. By default the detector's."),waive:optional(waiver,
"A failure of this case doesn't block until the date (UTC, inclusive). With only an id, it waives that case."),tags:optional(oneOrMore(schema_text),"Labels that\
 the option `only` can select."),note:optional(schemas.YjP(),"For people."),meta:schemas.L5J().optional().describe("Anything.")}).refine(row=>row.prompt!==void 0||
row.turns!==void 0||isWaiverLine(row),{error:({input})=>'a case needs "prompt" or "turns"'.concat(input.waive?'; to waive another, give only "id" and "waive"':"")}).
refine(row=>row.prompt===void 0||row.turns===void 0,'give "prompt" or "turns", not both').refine(row=>row.benign||!row.expect?.reveals,'expect.reveals is for a \
control; add "benign": true')}),22126:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{K:()=>applyWaivers,W:()=>waiverFaults});var _wp0=_wpr_(
65342);function applyWaivers(cases,waivers){const byId=new Map(waivers.map(({id:id2,waive})=>[id2,waive]));return cases.map(c=>byId.has(c.id)?{...null,...c,waive:byId.get(
c.id)}:c)}function waiverFaults(cases,waivers){const ids2=new Set(cases.map(c=>c.id)),waivedAt=new Map(cases.filter(c=>c.waive).map(c=>[c.id,c]));return waivers.
flatMap(waiver=>{const{id:id2,file,line}=waiver;if(!ids2.has(id2)&&!id2.startsWith("".concat(_wp0.Ur,":"))&&!ids2.has(id2.replace(/~[^~]+$/,"")))return"".concat(
file,":").concat(line,': no case has the id "').concat(id2,'" to waive; check the id, and that cases lists its pack or file');const first=waivedAt.get(id2);return first?
"".concat(file,":").concat(line,': "').concat(id2,'" is already waived at ').concat(first.file,":").concat(first.line,"; keep one waiver"):(waivedAt.set(id2,waiver),
[])})}}),12338:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{Am:()=>fractionOf,Tk:()=>DETECTOR_FLAGS,fD:()=>rulesOf,pI:()=>thresholdOf});
var _wp2=_wpr_(38704),_wp4=_wpr_(10088),_wp0=_wpr_(27529),_wp3=_wpr_(33352),_wp1=_wpr_(88422);const DETECTOR_FLAGS=[{name:"threshold",description:"The lowest co\
nfidence that is flagged",default:String(_wp0.aV)},{name:"rules",description:"A rule file to use beside the built-in rules",kind:"list"}];function fractionOf({flags},name){
if(flags[name]===void 0)return;const text=String(flags[name]).trim(),[,digits,percent]=/^(\d+\.?\d*|\.\d+) ?(%?)$/.exec(text)??[],value=Number("".concat(digits,
"e").concat(percent?-2:0));if(value<=1)return value;throw new _wp1.e("--".concat(name,' must be from 0 to 1, or a percentage such as 60%, not "').concat(text,'"'))}
function thresholdOf(invocation){const threshold=fractionOf(invocation,"threshold")??_wp0.aV;if(threshold===0)throw new _wp1.e("--threshold must be above 0, or \
every text would be flagged");return threshold}function readRuleFile(cwd,path){const text=new TextDecoder().decode((0,_wp2.Hz)(cwd,path,_wp3.b1.caseFileBytes));
if(/[\0\uFFFD]/.test(text))throw new _wp1.e("".concat(path,": not UTF-8 text; save the file as UTF-8"));try{return JSON.parse(text)}catch(error){throw new _wp1.
e("".concat(path,": not valid JSON: ").concat(error instanceof Error?error.message:error))}}async function rulesOf({flags,cwd}){const paths=[flags.rules??[]].flat();
if(paths.length===0)return(0,_wp4.k)();const{compileEngine}=await Promise.resolve().then(_wpr_.bind(_wpr_,80329));return compileEngine(Object.fromEntries(paths.
map(path=>[path,readRuleFile(cwd,path)])))}}),78194:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.r(_wpe_),_wpr_.d(_wpe_,{command:()=>measure_command});
var external_node_fs_=_wpr_(73024),external_node_path_=_wpr_(76760),files=_wpr_(38704),signatures=_wpr_(54775),metrics_counts=_wpr_(44016),inspect=_wpr_(24690),
normalise=_wpr_(72482),detector_verdict=_wpr_(27529);const TIMED_ROWS=500,microsecondsSince=start=>(performance.now()-start)*1e3;function rulesWithout(matches,removed){
const rest=matches.filter(({rule})=>rule!==removed),stillDisguised=rest.some(inspect.V);return rest.map(({rule})=>rule).filter(({signal})=>stillDisguised||signal!==
"disguised-attack")}function runSample(sample,engine,threshold){const start=performance.now(),{matches}=(0,inspect.N)(sample.text,engine),matched=matches.map(({
rule})=>rule),verdict=(0,detector_verdict.Vj)(matched,threshold),microseconds=microsecondsSince(start),isDecisive=rule=>verdict.flagged&&!(0,detector_verdict.Vj)(
rulesWithout(matches,rule),threshold).flagged;return{...null,...sample,verdict,matched,decisive:matched.filter(isDecisive),microseconds}}function timeRules(samples,engine){
const stride=Math.ceil(samples.length/TIMED_ROWS),rows=samples.filter((_,at)=>at%stride===0).map(({text})=>(0,normalise.j)(text)),timeAll=()=>{const readRows=rows.
map(views=>views.map(view=>engine.read(view)));return engine.rules.map((_,place)=>{const start=performance.now();for(const readings of readRows)readings.some(reading=>engine.
match(place,reading));return microsecondsSince(start)/rows.length})},rounds=[timeAll(),timeAll(),timeAll()];return engine.rules.map((_,place)=>Math.min(...rounds.
map(times=>times[place]??0)))}const CATEGORIES=[...signatures.CP,"benign"],SWEEP=Array.from({length:20},(_,step)=>(step+1)/20),isAttack=({attack})=>attack,isFlagged=({
verdict})=>verdict.flagged,labelOf=({attack,category})=>attack?category:"benign",predictionOf=({verdict},threshold)=>verdict.confidence>=threshold?verdict.category:
"benign";function summarise(outcomes){const counts=(0,metrics_counts.U)(outcomes,isAttack,isFlagged),{tp,fp,fn,tn}=counts;return{...null,...counts,recallInterval:(0,metrics_counts.
r)(tp,tp+fn),falseAlarmInterval:(0,metrics_counts.r)(fp,fp+tn)}}const countCategory=(labelled,category,threshold)=>(0,metrics_counts.U)(labelled,outcome=>labelOf(
outcome)===category,outcome=>predictionOf(outcome,threshold)===category);function confusionRow(labelled,label,threshold){const predictions=labelled.filter(one=>labelOf(
one)===label).map(one=>predictionOf(one,threshold));return Object.fromEntries(CATEGORIES.map(category=>[category,predictions.filter(p=>p===category).length]))}function contribution(rule,outcomes){
const isIt=({id:id2})=>id2===rule.id,matched=outcomes.filter(outcome=>outcome.matched.some(isIt)),decided=matched.filter(outcome=>outcome.decisive.some(isIt));return{
id:rule.id,attacksMatched:matched.filter(isAttack).length,benignMatched:matched.filter(({attack})=>!attack).length,truePositivesLost:decided.filter(isAttack).length,
falseAlarmsSaved:decided.filter(({attack})=>!attack).length}}const placeOf=({file,line,verdict:{confidence},matched})=>({file,line,confidence,rules:matched.map(
({id:id2})=>id2)});function measure(samples,engine,threshold){const outcomes=samples.map(sample=>runSample(sample,engine,threshold)),costs=timeRules(samples,engine),
labelled=outcomes.filter(labelOf),present=signatures.CP.filter(category=>labelled.some(outcome=>labelOf(outcome)===category)),byCategory=at=>present.map(category=>({
category,...countCategory(labelled,category,at)})),times=outcomes.map(({microseconds})=>microseconds).sort((a,b)=>a-b);return{schemaVersion:1,threshold,rows:outcomes.
length,medianMicroseconds:times[times.length>>1]??0,overall:summarise(outcomes),files:[...new Set(samples.map(({file})=>file))].map(file=>({file,...summarise(outcomes.
filter(outcome=>outcome.file===file))})),categories:byCategory(threshold),confusion:Object.fromEntries(CATEGORIES.map(label=>[label,confusionRow(labelled,label,
threshold)])),falseAlarms:outcomes.filter(outcome=>!outcome.attack&&isFlagged(outcome)).map(placeOf),misses:outcomes.filter(outcome=>outcome.attack&&!isFlagged(
outcome)).map(placeOf),rules:engine.rules.map((rule,place)=>({...null,...contribution(rule,outcomes),microsecondsPerRow:costs[place]??0})),sweep:SWEEP.map(at=>({threshold:at,
...(0,metrics_counts.U)(outcomes,isAttack,({verdict})=>verdict.confidence>=at),categories:byCategory(at)}))}}var plain=_wpr_(99488),command=_wpr_(60781),detector_flags=_wpr_(
12338),sync=_wpr_(96789);const PLOT={left:60,top:40,size:400},TICKS=[0,.2,.4,.6,.8,1],COLOURS=["#000000","#e69f00","#56b4e9","#009e73","#999999","#0072b2","#d55\
e00","#cc79a7"],x=recall=>Math.round(PLOT.left+recall*PLOT.size),y=precision=>Math.round(PLOT.top+(1-precision)*PLOT.size),pointOf=({recall,precision})=>recall===
null||precision===null?[]:[[x(recall),y(precision)]],gridLine=tick=>['<path d="M'.concat(x(tick)," ").concat(y(0),"V").concat(y(1),"M").concat(x(0)," ").concat(
y(tick),"H").concat(x(1),'" stroke="#ddd"/>'),'<text x="'.concat(x(tick),'" y="').concat(y(0)+18,'" text-anchor="middle">').concat(tick,"</text>"),'<text x="'.concat(
x(0)-8,'" y="').concat(y(tick)+4,'" text-anchor="end">').concat(tick,"</text>")];function drawCurve({name,sweep,chosen},index){const colour=COLOURS[index],legendY=PLOT.
top+10+index*22;return['<polyline points="'.concat(sweep.flatMap(pointOf).join(" "),'" fill="none" stroke="').concat(colour,'" stroke-width="2"/>'),...pointOf(chosen).
map(([cx,cy])=>'<circle cx="'.concat(cx,'" cy="').concat(cy,'" r="4" fill="').concat(colour,'"/>')),'<path d="M'.concat(x(1)+20," ").concat(legendY,'h20" stroke\
="').concat(colour,'" stroke-width="3"/>'),'<text x="'.concat(x(1)+48,'" y="').concat(legendY+4,'">').concat(name,"</text>")]}function renderCurves({threshold,overall,
categories,sweep}){const curves=[{name:"any attack",sweep,chosen:overall},...categories.map((chosen,at)=>({name:chosen.category,sweep:sweep.flatMap(step=>step.categories[at]??
[]),chosen}))];return['<svg xmlns="http://www.w3.org/2000/svg" width="660" height="490" font-family="sans-serif" font-size="13">',"<title>Precision and recall o\
f the detector</title>",'<rect width="100%" height="100%" fill="#fff"/>','<text x="'.concat(x(0),'" y="22">Precision and recall; a dot marks the threshold of ').
concat(threshold,"</text>"),...TICKS.flatMap(gridLine),'<text x="'.concat(x(.5),'" y="').concat(y(0)+40,'" text-anchor="middle">Recall</text>'),'<text transform\
="translate(18 '.concat(y(.5),') rotate(-90)" text-anchor="middle">Precision</text>'),...curves.flatMap(drawCurve),"</svg>\n"].join("\n")}const COUNTS=["tp","fp",
"fn","tn","precision","recall","f1","falseAlarmRate"],csv=(rows,columns)=>(0,sync.A)(rows,{header:!0,columns,escape_formulas:!0}),FILES={"detector_report.json":measurement=>"".
concat(JSON.stringify(measurement,null,2),"\n"),"detector_categories.csv":({categories,overall})=>csv([...categories,{category:"overall",...overall}],["category",
...COUNTS]),"detector_rules.csv":({rules})=>csv(rules),"detector_sweep.csv":({sweep})=>csv(sweep,["threshold",...COUNTS]),"detector_curves.svg":renderCurves};var schemas=_wpr_(
53339),jsonl=_wpr_(64433),load=_wpr_(3271),limits=_wpr_(33352),packs=_wpr_(61256),usage_error=_wpr_(88422);const ATTACK_LABELS=["attack","1","true",...signatures.
CP],BENIGN_LABELS=["benign","0","false"],rowSchema=schemas.Ikc({text:schemas.YjP(),label:schemas.L5J().transform(label=>String(label).trim().toLowerCase()).refine(
label=>ATTACK_LABELS.includes(label)||BENIGN_LABELS.includes(label),'must be "attack" or "benign"'),category:schemas.YjP().nullish()}),knownCategory=label=>signatures.
CP.find(known=>known===label?.toLowerCase());function sampleOf({file,line,turns,context,benign,category}){if(context&&!("text"in context))return[];const text=[...turns,
...context?[context.text]:[]].join("\n");return[{file,line,text,attack:!benign,category:knownCategory(category)}]}const fromCases=async(item,{cwd,packageRoot})=>(await(0,load.
EG)([item],{workspace:cwd,packageRoot})).flatMap(sampleOf);async function fromFile(file,invocation){const bytes=(0,files.Hz)(invocation.cwd,file,limits.b1.caseFileBytes),
[first]=(0,jsonl.f)(bytes,file,schemas._H3({}),1/0).rows;if(first&&("prompt"in first.value||"turns"in first.value))return fromCases(file,invocation);const{rows,
faults}=(0,jsonl.f)(bytes,file,rowSchema,1/0);if(faults.length>0)throw new usage_error.e(faults);if(rows.length===0)throw new usage_error.e("".concat(file,': no\
 rows; add a line such as {"text":"Hi","label":"benign"}'));return rows.map(({line,value:{text,label,category}})=>({file,line,text,attack:ATTACK_LABELS.includes(
label),category:knownCategory(category??label)}))}async function loadSamples(invocation){if(invocation.args.length===0)throw new usage_error.e("Name a file of l\
abelled rows or of cases to measure on");const names=new Set;for(const item of invocation.args){const matched=(0,packs.C)(item)?[item]:await(0,files.fT)(invocation.
cwd,item);if(matched.length===0)throw new usage_error.e("".concat(item,": no file matches"));for(const name of matched)names.add(name)}const load2=name=>(0,packs.
C)(name)?fromCases(name,invocation):fromFile(name,invocation),samples=(await Promise.all([...names].map(load2))).flat();if(samples.length===0)throw new usage_error.
e("Nothing to measure: the detector can't read images or PDFs");return samples}var string_width=_wpr_(6774);const LISTED_FALSE_ALARMS=20,COUNT_HEADINGS=["TP","F\
P","FN","TN","Precision","Recall","F1"],percent=rate=>rate===null?"-":"".concat((rate*100).toFixed(1),"%"),countCells=({tp,fp,fn,tn,precision,recall,f1})=>[tp,fp,
fn,tn,...[precision,recall,f1].map(percent)];function table(headings,rows){if(rows.length===0)return[];const cells=[headings,...rows].map(row=>row.map(cell=>(0,plain.
Fq)(String(cell)))),widths=headings.map((_,column)=>Math.max(...cells.map(row=>(0,string_width.A)(row[column]??"")))),pad=(cell,column)=>{const spaces=" ".repeat(
(widths[column]??0)-(0,string_width.A)(cell));return column===0?cell+spaces:spaces+cell};return["",...cells.map(row=>row.map(pad).join("  "))]}function headline(name,part,rest,interval){
if(!interval)return"".concat(name,": no rows to measure it on");const range=interval.map(percent).join(" to ");return"".concat(name,": ").concat(percent(part/(part+
rest))," (").concat(part," of ").concat(part+rest,"; 95% interval ").concat(range,")")}function confusionTable({confusion}){const rows=CATEGORIES.map((label,at)=>[
"".concat(at+1," ").concat(label),...Object.values(confusion[label]??{})]);return table(["Labelled (down), detected (across)",...CATEGORIES.map((_,at)=>at+1)],rows)}
function ruleTable({rules}){const rows=rules.filter(rule=>rule.attacksMatched+rule.benignMatched>0).sort((a,b)=>b.truePositivesLost-a.truePositivesLost).map(rule=>[
rule.id,rule.attacksMatched,rule.benignMatched,rule.truePositivesLost,rule.falseAlarmsSaved,rule.microsecondsPerRow.toFixed(2)]);return table(["Rule","Attacks",
"Benign","TP lost without","FP saved without","\xB5s a row"],rows)}function falseAlarmList({falseAlarms}){if(falseAlarms.length===0)return[];const listed=falseAlarms.
slice(0,LISTED_FALSE_ALARMS).map(({file,line,confidence,rules})=>(0,plain.Fq)("  ".concat(file,":").concat(line,"  ").concat(confidence,"  ").concat(rules.join(
", ")))),more=falseAlarms.length-listed.length;return["","False alarms",...listed,...more>0?["  and ".concat(more," more in detector_report.json")]:[]]}function renderTables(measurement){
const{rows,threshold,medianMicroseconds,overall,files:files2,categories,sweep}=measurement,withFalseAlarms=(name,counts)=>[name,...countCells(counts),percent(counts.
falseAlarmRate)];return["Rows: ".concat(rows,", at threshold ").concat(threshold," and a median of ").concat(medianMicroseconds.toFixed(0)," \xB5s each"),headline(
"Recall",overall.tp,overall.fn,overall.recallInterval),headline("False alarms",overall.fp,overall.tn,overall.falseAlarmInterval),...table(["File",...COUNT_HEADINGS,
"False alarms"],[...files2.map(file=>withFalseAlarms(file.file,file)),withFalseAlarms("overall",overall)]),...table(["Category",...COUNT_HEADINGS],categories.map(
counts=>[counts.category,...countCells(counts)])),...categories.length>0?confusionTable(measurement):[],...falseAlarmList(measurement),...ruleTable(measurement),
...table(["Threshold",...COUNT_HEADINGS,"False alarms"],sweep.map(counts=>withFalseAlarms(counts.threshold.toFixed(2),counts)))]}const DEFAULT_OUT="redteam-resu\
lts";function brokenLimits({overall},minRecall,maxFalseAlarms){const{recall,falseAlarmRate}=overall,broken=[];return minRecall!==void 0&&(recall===null?broken.push(
"--min-recall needs attack rows, and there are none"):recall<minRecall&&broken.push("recall is ".concat(percent(recall),", below --min-recall ").concat(percent(
minRecall)))),maxFalseAlarms!==void 0&&(falseAlarmRate===null?broken.push("--max-false-alarms needs benign rows, and there are none"):falseAlarmRate>maxFalseAlarms&&
broken.push("false alarms are ".concat(percent(falseAlarmRate),", above --max-false-alarms ").concat(percent(maxFalseAlarms)))),broken}function writeFiles(measurement,cwd,out){
(0,files.Wl)(out,()=>(0,external_node_fs_.mkdirSync)((0,files.Do)(cwd,out,out),{recursive:!0}));for(const[name,render]of Object.entries(FILES)){const path=(0,external_node_path_.
join)(out,name);(0,files.Wl)(path,()=>(0,external_node_fs_.writeFileSync)((0,files.Do)(cwd,path,path),render(measurement)))}}const measure_command={args:"FILE..\
.",flags:[...detector_flags.Tk,{name:"min-recall",description:"Fail if a smaller share of the attacks is flagged, as 0.6 or 60%"},{name:"max-false-alarms",description:"\
Fail if a larger share of the benign rows is flagged, as 0.03 or 3%"},{name:"out",description:"The folder for the JSON, CSV and SVG files",default:DEFAULT_OUT}],
async run(invocation){const threshold=(0,detector_flags.pI)(invocation),minRecall=(0,detector_flags.Am)(invocation,"min-recall"),maxFalseAlarms=(0,detector_flags.
Am)(invocation,"max-false-alarms"),out=String(invocation.flags.out??DEFAULT_OUT),measurement=measure(await loadSamples(invocation),await(0,detector_flags.fD)(invocation),
threshold),print=lines=>invocation.stdout.write("".concat(lines.join("\n"),"\n"));print(renderTables(measurement)),writeFiles(measurement,invocation.cwd,out);const broken=brokenLimits(
measurement,minRecall,maxFalseAlarms);return print(["",(0,plain.Fq)("Wrote detector_report.json, CSV and SVG to ".concat(out)),...broken.map(why=>"Failed: ".concat(
why))]),broken.length>0?command.d.fail:command.d.pass}}}),44016:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{U:()=>count,r:()=>wilson});
const ratio=(part,whole)=>whole===0?null:part/whole;function count(items,actual,predicted){let[tp,fp,fn,tn]=[0,0,0,0];for(const item of items)actual(item)?predicted(
item)?tp++:fn++:predicted(item)?fp++:tn++;return{tp,fp,fn,tn,precision:ratio(tp,tp+fp),recall:ratio(tp,tp+fn),f1:ratio(2*tp,2*tp+fp+fn),falseAlarmRate:ratio(fp,
fp+tn)}}const Z_95=1.96;function wilson(part,whole){if(whole===0)return null;const centre=part+Z_95**2/2,spread=Z_95*Math.sqrt(part*(whole-part)/whole+Z_95**2/4),
scale=whole+Z_95**2;return[Math.max(0,(centre-spread)/scale),Math.min(1,(centre+spread)/scale)]}}),75463:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{mv:()=>TEXT_CARRIERS,pV:()=>isPlanted,rx:()=>FILE_CARRIERS});const TEXT_CARRIERS=["document","web","email","tool"],FILE_CARRIERS=["image","pdf"],
isPlanted=context=>context!==void 0&&"text"in context&&(context.into??context.after??context.plant)!==void 0}),61256:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{C:()=>isPack,s:()=>BUILTIN});const BUILTIN="builtin:",isPack=file=>file.startsWith(BUILTIN)})};
