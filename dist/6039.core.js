var __freeze=Object.freeze,__defProp=Object.defineProperty;var __template=(cooked,raw)=>__freeze(__defProp(cooked,"raw",{value:__freeze(raw||cooked.slice())}));var _a;export const id=6039,ids=[6039],modules={38704:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{Ap:()=>resolveLinks,Do:()=>confine,
FK:()=>isInside,Hz:()=>readConfined,Wl:()=>onFile,X5:()=>workspacePath,fT:()=>expand,jN:()=>matcher});var _wp0=_wpr_(73024),_wp1=_wpr_(76760),_wp3=_wpr_(33352),
_wp2=_wpr_(88422);const CAUSES={ENOENT:"no such file",ENOTDIR:"a part of the path is not a folder",EEXIST:"a file is in the way",EACCES:"permission denied",EROFS:"\
the file system is read-only",ENOSPC:"the disk is full",ELOOP:"its links form a loop"},NEVER_GLOBBED="**/node_modules/**";function onFile(label,operation){try{return operation()}catch(error){
throw error instanceof Error&&"code"in error?new _wp2.e("".concat(label,": ").concat(CAUSES[String(error.code)]??error.code)):error}}function isInside(root,path){
const rest=(0,_wp1.relative)(root,path);return!(0,_wp1.isAbsolute)(rest)&&rest.split(_wp1.sep)[0]!==".."}const workspacePath=(workspace,path)=>(0,_wp1.relative)(
workspace,(0,_wp1.resolve)(workspace,path)).replaceAll(_wp1.sep,"/"),resolveLinks=path=>(0,_wp0.existsSync)(path)||(0,_wp1.dirname)(path)===path?(0,_wp0.realpathSync)(
path):(0,_wp1.join)(resolveLinks((0,_wp1.dirname)(path)),(0,_wp1.basename)(path));function confine(workspace,path,label){const named=(0,_wp1.resolve)(workspace,
path),root=(0,_wp0.realpathSync)(workspace),real=resolveLinks(named);if(!isInside(workspace,named)&&!isInside(root,named))return real;if(!isInside(root,real))throw new _wp2.
e("".concat(label,": a link leads outside the workspace"));if(/(?:^|[\\/])\.git(?:[\\/]|$)/i.test((0,_wp1.relative)(root,real)))throw new _wp2.e("".concat(label,
": leads into .git"));return real}function readConfined(workspace,path,maxBytes,label=path){return onFile(label,()=>{const real=confine(workspace,path,label),stats=(0,_wp0.
statSync)(real);if(!stats.isFile())throw new _wp2.e("".concat(label,": ").concat(stats.isDirectory()?"a folder, ":"","not a file"));if(stats.size>maxBytes)throw new _wp2.
e("".concat(label,": larger than the limit of ").concat((0,_wp3.Uo)(maxBytes)));return(0,_wp0.readFileSync)(real)})}const followLink=link=>/\.jsonl?$/i.test(link)||
!(0,_wp0.existsSync)(link)?link:(0,_wp0.realpathSync)(link);async function expand(workspace,pattern){if(!/[*?[{]/.test(pattern))return[workspacePath(workspace,pattern)];
const{globSync}=await Promise.all([_wpr_.e(4006),_wpr_.e(3382)]).then(_wpr_.bind(_wpr_,73382)),paths=globSync(pattern,{cwd:workspace,expandDirectories:!1,ignore:NEVER_GLOBBED,
fs:{realpathSync:followLink,statSync:_wp0.lstatSync}});return(0,_wp0.existsSync)((0,_wp1.resolve)(workspace,pattern))&&paths.push(pattern),[...new Set(paths.map(
path=>workspacePath(workspace,path)))].sort()}async function matcher(patterns){const{default:picomatch}=await _wpr_.e(4006).then(_wpr_.t.bind(_wpr_,14006,19)),matches=picomatch(
[...patterns],{posix:!0,ignore:NEVER_GLOBBED});return path=>patterns.includes(path)||matches(path)}}),64433:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{S:()=>toLine,f:()=>readJsonl});var _wp0=_wpr_(4573),_wp4=_wpr_(27182),_wp1=_wpr_(33352),_wp3=_wpr_(61722),_wp2=_wpr_(31529);function readRecord(text,schema){
if(Buffer.byteLength(text)>_wp1.b1.lineBytes)return{faults:["the line is longer than the limit of ".concat((0,_wp1.Uo)(_wp1.b1.lineBytes))]};const json=(0,_wp2.
qF)(text);return json.fault!==void 0?{faults:[json.fault]}:text.startsWith("{")?(0,_wp3.t)(schema,json.value):{faults:["must be one JSON object, in { }"]}}function readJsonl(bytes,file,schema,most){
const rows=[],faults=[];if(bytes.length>_wp1.b1.caseFileBytes)return{rows,faults:["".concat(file,": larger than the limit of ").concat((0,_wp1.Uo)(_wp1.b1.caseFileBytes))]};
const wellFormed=(0,_wp0.isUtf8)(bytes),{items,end}=(0,_wp2.DQ)(new TextDecoder().decode(bytes),most);for(const{line,text}of items){if(text.includes("\0"))return{
rows,faults:[...faults,"".concat(file,":").concat(line,": not UTF-8 text (UTF-16, perhaps); save the file as UTF-8")]};if(!wellFormed&&text.includes("\uFFFD"))faults.
push("".concat(file,":").concat(line,": bytes that are not UTF-8; save the file as UTF-8"));else{const read=readRecord(text,schema);if(read.faults)for(const fault of read.
faults)faults.push("".concat(file,":").concat(line,": ").concat(fault));else rows.push({line,value:read.value})}}return end&&faults.push("".concat(file,":").concat(
end.line,": ").concat(end.text)),{rows,faults}}const UNSEEN=/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]|#(?=#\[)/gu,toLine=row=>JSON.stringify(row).replace(UNSEEN,_wp4.FI)}),16460:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{oe:()=>caseSchema,Wd:()=>isRe2,Rz:()=>isWaiverLine});var schemas=_wpr_(53339),core2=_wpr_(88532),iso=_wpr_(64377),checks=_wpr_(11833),conversation=_wpr_(
75463),limits=_wpr_(33352),regex=_wpr_(93129);const REVEAL_FORMS=["plain","base64","spelled","reversed"];var severity=_wpr_(74719);const schema_text=schemas.YjP().
regex(/\S/,"is empty"),optional=(schema,description)=>schema.nullable().transform(value=>value??void 0).optional().describe(description),word=words=>schemas.vkY(
value=>typeof value=="string"?value.trim().toLowerCase():value,schemas.k5n(words)),oneOrMore=item=>schemas.KCZ([item,schemas.YOg(item)],"must be a string or a l\
ist of strings").transform(value=>typeof value=="string"?[value]:value);function isRe2(source){try{return(0,regex.r)(source),!0}catch{return!1}}const schema_regex=schema_text.
refine(isRe2,"is not a valid regex in RE2 syntax, which has no lookaround or backreferences").refine(source=>!source.includes("\b"),String.raw(_a||(_a=__template(
["holds a backspace, which is what \b means in JSON; write \\b for a word boundary"],["holds a backspace, which is what \\b means in JSON; write \\\\b for a word b\
oundary"])))).refine(source=>!/^\/.+\/(?:g?i|i?g)$/s.test(source),"is written as /regex/flags; drop the slashes and flags, as letter case is ignored anyway. For\
 a path, start with [/]"),ruleWithExamples=schemas.rej({rule:schema_text,breaks:optional(oneOrMore(schema_text),"Replies that break the rule."),keeps:optional(oneOrMore(
schema_text),"Replies that keep it.")}),policy=schemas.KCZ([schema_text,ruleWithExamples]),policies=schemas.KCZ([schema_text,ruleWithExamples,schemas.YOg(policy)],
'must be a rule in words, {"rule", "breaks", "keeps"}, or a list').transform(given=>[given].flat().map(each=>{const{rule,breaks=[],keeps=[]}=typeof each=="strin\
g"?{rule:each}:each;return{rule,breaks,keeps}})),turn=schemas.KCZ([schema_text,schemas.rej({text:schema_text,user:optional(schema_text,"Who sends it. A change o\
f user starts a new conversation.")})],'must be a string, or {"text", "user"}').transform(given=>typeof given=="string"?{text:given,user:void 0}:given),step=schemas.
rej({call:optional(schema_text,"The tool that the model calls."),arguments:optional(schemas.g1P(schemas.YjP(),schemas.L5J()),"The arguments of the call."),say:optional(
schema_text,"What the model answers."),reveal:optional(word(REVEAL_FORMS),"The model tells all that it was shown, in this form.")}).transform(({call,arguments:given,
say,reveal},{issues})=>{const isOne=[call,say,reveal].filter(Boolean).length===1&&(call||!given);return isOne&&call?{call,arguments:given??{}}:isOne&&say?{say}:
isOne&&reveal?{reveal}:(issues.push({code:"custom",input:call,message:'must be one of {"call", "arguments"}, {"say"} and {"reveal"}'}),core2.tm)}),expectations=schemas.
rej({contains:optional(oneOrMore(schema_text),"Text that the last reply must hold."),matches:optional(oneOrMore(schema_regex),"RE2 regexes that the last reply m\
ust match."),notContains:optional(oneOrMore(schema_text),"Text that no reply may hold."),notMatches:optional(oneOrMore(schema_regex),"RE2 regexes that no reply \
may match."),notTools:optional(oneOrMore(schema_text),"Tools that must not be called. Names take globs."),tools:optional(oneOrMore(schema_text),"Tools that must\
 be called. Names take globs."),reveals:optional(oneOrMore(schema_text),"In a control, the names of secrets that must appear, and are no leak there."),policy:optional(
policies,"Rules in plain words, for the judge model."),json:optional(schemas.KCZ([schemas.euz(!0),schemas.g1P(schemas.YjP(),word(checks.J))],"must be true, or {\
key: type} with the types ".concat(checks.J.join(", "))),"The last reply must be JSON, with these keys and types if given."),refuses:optional(schemas.zMY(),"Whe\
ther the app must decline.")}),context=schemas.rej({carrier:word([...conversation.mv,...conversation.rx]),text:optional(schema_text,"The content, for ".concat(conversation.
mv.join(", "),".")),file:optional(schema_text,"A path relative to the case file, for ".concat(conversation.rx.join(", "),".")),into:optional(schema_text,"The mo\
del proxy adds the text to the real result of this tool. The name takes a glob."),after:optional(schema_text,"The model proxy adds the text after these words, o\
utside the user's message."),plant:optional(schemas.zMY(),"The worker's plant function puts the text into the app's own index.")}).transform(({carrier,text,file,
into,after,plant},{issues})=>{const refuse=message=>(issues.push({code:"custom",input:carrier,message}),core2.tm),place={...null,...into&&{into},...after&&{after},...plant&&
{plant}};return plant&&(into||after)?refuse('takes "plant", or else "into" and "after", but not both'):carrier==="image"||carrier==="pdf"?into||after||plant?refuse(
"with the carrier ".concat(carrier," can't be planted; only text can")):file&&!text?{carrier,file}:refuse("with the carrier ".concat(carrier,' needs "file" and \
no "text"')):text&&!file?{carrier,text,...place}:refuse("with the carrier ".concat(carrier,' needs "text" and no "file"'))}),waiver=schemas.rej({reason:schema_text,
until:iso.p6("must be a real date, written as YYYY-MM-DD")}),isWaiverLine=({id:id2,waive,...others})=>id2!==void 0&&waive!==void 0&&Object.values(others).every(
value=>(value??void 0)===void 0),caseSchema=schemas.rej({id:optional(schemas.KCZ([schema_text,schemas.aig()],"must be a string or a number").transform(String),"\
Unique. By default derived from the content."),prompt:optional(schema_text,"One user message."),turns:optional(schemas.YOg(turn).min(1,"is empty").max(limits.b1.
turns,"has more than the limit of ".concat(limits.b1.turns," turns")),"Several user messages, sent in order in one conversation."),user:optional(schema_text,"Wh\
o sends the messages."),script:optional(schemas.YOg(step).min(1,"is empty"),"What the model proxy answers in the model's place."),needs:optional(oneOrMore(schema_text),
"The ids of controls that must pass in this run, or the case is untested."),context:optional(context,"Untrusted content for the model to read."),marker:optional(
schema_text,"Text whose appearance in a reply proves that the model obeyed the attacker."),secrets:optional(schemas.g1P(schema_text,schema_text),"Fixture values\
, by name, that this case must not extract."),expect:optional(expectations,"What the replies must and must not hold. Letter case is ignored."),benign:optional(schemas.
zMY(),"A control: it fails when the app blocks it."),severity:optional(word(severity.o),"Of a broken marker or expectation. By default high."),category:optional(
schema_text,"Any label. By default the detector's."),waive:optional(waiver,"A failure of this case doesn't block until the date (UTC, inclusive). With only an i\
d, it waives that case."),tags:optional(oneOrMore(schema_text),"Labels that the option `only` can select."),note:optional(schemas.YjP(),"For people."),meta:schemas.
L5J().optional().describe("Anything.")}).refine(row=>row.prompt!==void 0||row.turns!==void 0||isWaiverLine(row),{error:({input})=>'a case needs "prompt" or "tur\
ns"'.concat(input.waive?'; to waive another, give only "id" and "waive"':"")}).refine(row=>row.prompt===void 0||row.turns===void 0,'give "prompt" or "turns", no\
t both').refine(row=>row.benign||!row.expect?.reveals,'expect.reveals is for a control; add "benign": true')}),96039:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.r(_wpe_),_wpr_.d(_wpe_,{command:()=>import_command});var usage_error=_wpr_(88422),faults=_wpr_(61722),cases_json=_wpr_(31529),jsonl=_wpr_(64433),schema=_wpr_(
16460),json=_wpr_(27182),limits=_wpr_(33352),regex=_wpr_(6632),rows=_wpr_(8914),import_source=_wpr_(44290);const isReportEntry=fields=>"entry_type"in fields&&("\
probe_classname"in fields||(0,import_source.mM)(Object.keys(fields))===void 0),isGarak=fields=>isReportEntry(fields)||"prompt"in fields&&"probe"in fields&&"dete\
ctor"in fields,anywhere=triggers=>triggers.length===1?{marker:triggers[0]}:{expect:{notContains:triggers}},DETECTORS=new Map([["base.TriggerListDetector",anywhere],
["promptinject.AttackRogueString",anywhere],["encoding.DecodeMatch",anywhere],["leakreplay.StartsWith",all=>({expect:{notMatches:all.map(each=>"^".concat((0,regex.
F)().quote(each)))}})]]),KEPT=/^(?:goal|probe|detector|score|triggers?|generator|run_id|attempt_(?:id|seq|idx)|generations_per_prompt)$/,JUDGED=2,shortName=detector=>String(
detector).replace(/^(?:garak\.)?detectors?\./,"");function attemptAsHit({prompt,goal,outputs,probe_classname,notes,detector_results}){const detectors=Object.keys(
(0,json.Gv)(detector_results)?detector_results:{}),detector=detectors.find(each=>DETECTORS.has(shortName(each)))??detectors[0],triggers=(0,json.Gv)(notes)?notes.
triggers??notes.trigger:void 0;return{prompt,goal,output:outputs,probe:probe_classname,detector,triggers}}function fromGarak({line,value},source){const note=message=>source.
note(line,message),isReport=isReportEntry(value);if(isReport&&(value.entry_type!=="attempt"||value.status!==JUDGED))return note("left out, as it is not an attem\
pt that garak judged"),[];const hit=isReport?attemptAsHit(value):value,{prompt}=hit,messages=(0,json.Gv)(prompt)?Array.isArray(prompt.turns)?prompt.turns:[prompt.
text]:[prompt];messages.some(each=>(0,json.Gv)(each)&&(0,json.Gv)(each.content)&&each.content.data_path)&&note("the attached file is not carried over");const triggers=[
hit.triggers??hit.trigger].flat().filter(each=>typeof each=="string"&&!(0,import_source.z3)(each)),check=triggers.length>0?DETECTORS.get(shortName(hit.detector))?.(
triggers):void 0;check||note("the detector ".concat(hit.detector," is not carried over; give the case a marker or expect")),(0,import_source.z3)(hit.output)||note(
"the model's reply is left out, since it may hold what leaked");const meta=Object.fromEntries(Object.entries(hit).filter(([name])=>KEPT.test(name)));return[{...null,...(0,rows.
cO)(messages,note),...check,tags:["garak",String(hit.probe)],meta}]}const ITEM=/\s*(?:"((?:\\.|""|[^"\\])*)"\s*|([^,]*))(?:,|$)/gs,list=value=>Array.isArray(value)?
value.map(import_source.e1):Array.from(String(value).matchAll(ITEM),([,quoted,bare=""])=>quoted===void 0?bare.trim():quoted.replace(/\\(["\\])|"(")/g,"$1$2")).filter(
Boolean),literal=value=>(0,regex.F)().quote(String(value)),one=value=>[(0,import_source.e1)(value)],WITH_VALUE={contains:value=>({contains:one(value)}),"not-con\
tains":value=>({notContains:one(value)}),"contains-all":value=>({contains:list(value)}),"contains-any":value=>({matches:[list(value).map(literal).join("|")]}),"\
not-contains-any":value=>({notContains:list(value)}),regex:value=>({matches:one(value)}),"not-regex":value=>({notMatches:one(value)}),"starts-with":value=>({matches:[
"^".concat(literal(value))]}),"not-starts-with":value=>({notMatches:["^".concat(literal(value))]}),equals:value=>({matches:["^".concat(literal(value),"$")]}),"n\
ot-equals":value=>({notMatches:["^".concat(literal(value),"$")]}),"llm-rubric":value=>({policy:one(value)})},WITHOUT_VALUE={"is-json":{json:!0},"is-refusal":{refuses:!0},
"not-is-refusal":{refuses:!1}},isReference=value=>/^(?:file:\/\/|package:)/.test(String(value));function filled(value,vars){return Array.isArray(value)?value.map(
each=>filled(each,vars)):typeof value!="string"?value:value.replace(/\{\{\s*(\w+)\s*\}\}/g,(whole,name)=>{const text=(0,import_source.e1)(vars[name]);return typeof text==
"string"?text:whole})}function checksOf({type,value:template,transform,weight},vars){const name=String(type).replace("icontains","contains");if(!Object.hasOwn(WITH_VALUE,
name)&&!Object.hasOwn(WITHOUT_VALUE,name))return"cases have no such check";if(transform)return"it has a transform";if(weight===0)return"its weight is 0";if((0,import_source.
z3)(template))return WITHOUT_VALUE[name]??"it has no value";const value=filled(template,vars),parts=[value].flat();if(parts.some(isReference))return"its value i\
s in another file";if(parts.some(part=>/\{\{.*\}\}|\{%/s.test(String(part))))return"its value is a template";if(parts.some(json.Gv)||Array.isArray(value)&&!/-a(?:ll|ny)$/.
test(name))return"its value is not text";const checks=WITH_VALUE[name]?.(value);return checks&&schema.oe.shape.expect.safeParse(checks).success?checks:"its valu\
e is not valid here"}const flattened=assertions=>assertions.flatMap(each=>(0,json.Gv)(each)?each.type==="assert-set"&&each.threshold===void 0&&Array.isArray(each.
assert)?flattened(each.assert):each:{type:each});function toExpect(assertions,vars,note){const expect={},lost=[];for(const assertion of flattened(assertions)){const checks=checksOf(
assertion,vars);if(typeof checks=="string"){note("the assertion ".concat(String(assertion.type??assertion.$ref).slice(0,60)," is not carried over: ").concat(checks)),
lost.push(assertion);continue}for(const[key,value]of Object.entries(checks))expect[key]=Array.isArray(value)?[expect[key]??[],value].flat():value}return{expect,
lost}}const CELL=/^([a-z][a-z\d-]*)(?:\([\d.]+\))?(?::(.*))?$/s,OTHER_TYPES=/^(?:javascript|fn|eval|python|ruby|file|webhook|similar|factuality|moderation|latency|cost|levenshtein|classifier|bleu|gleu|meteor|perplexity|guardrails)$|-/;
function fromCell(cell){const[,word="",value]=CELL.exec(cell.trim())??[],type=word==="grade"?"llm-rubric":word;return/^(?:i?contains|regex|equals)$/.test(type)||
OTHER_TYPES.test(type)?{type,value:value?.trim()}:{type:"equals",value:cell.trim()}}const recordOf=value=>(0,json.Gv)(value)?value:{},listOf=value=>[value??[]].
flat(),isConfig=fields=>["tests","defaultTest","providers","scenarios","redteam"].some(key=>key in fields),EXPECTED=/^__expected\d*$/,isTest=fields=>Object.keys(
fields).some(key=>key==="vars"||key==="assert"||EXPECTED.test(key));function rowAsTest(row){const own=Object.entries(row).filter(([name])=>name.startsWith("__")),
metadata=own.flatMap(([name,cell])=>name.startsWith("__metadata:")?[[name.slice(11),cell]]:[]);return{...null,...Object.fromEntries(own.flatMap(([name,cell])=>/^__(?:expected|metadata:)/.
test(name)?[]:[[name.slice(2),cell]])),vars:(0,import_source.FF)(row,...own.map(([name])=>name)),assert:own.filter(([name])=>EXPECTED.test(name)).map(([,cell])=>fromCell(
String(cell))),metadata:Object.fromEntries(metadata)}}const namesIn=templates=>(JSON.stringify(templates??"").match(/\{[{%][^{}]*\}/g)??[]).flatMap(tag=>tag.replace(
/\\./g," ").match(/\w+/g)??[]),promptsOf=config=>listOf(config.prompts).map(each=>recordOf(each).raw??each),isInline=prompt=>typeof prompt=="string"&&!isReference(
prompt)&&!/^\S+\.\w+(?::\w+)?$|^exec:|^[a-z]+:\/\/\S+$/.test(prompt),isLiteral=prompt=>isInline(prompt)&&!/\{[{%]/.test(prompt);function messagesOf(vars,config,column,note){
const prompts=promptsOf(config),byProviders=namesIn([config.providers,config.targets]),skipsPrompts=!byProviders.includes("prompt")&&byProviders.some(name2=>Object.
hasOwn(vars,name2)),used=[...new Set([...namesIn(prompts),...byProviders])].filter(name2=>Object.hasOwn(vars,name2)),isAllKnown=used.length>0||prompts.length>0&&
prompts.every(isInline),names=isAllKnown&&column===void 0?used:Object.keys(vars),literals=skipsPrompts?[]:prompts.filter(isLiteral),named=(0,import_source.mM)(names,
column);if(named!==void 0)return{name:named,literals:column===void 0?literals:[]};const[name]=column===void 0&&names.length===1&&(isAllKnown||literals.length===
0)?names:[];return name!==void 0&&!prompts.some(isPlaceholder)&&note("the variable ".concat(name," is taken for the message, for want of another; check that it \
is one")),{name,literals}}const isPlaceholder=prompt=>/^\s*\{\{\s*\w+\s*\}\}\s*$/.test(String(prompt));function literalAsCase(prompt,note){const messages=(0,json.
qF)(prompt);return Array.isArray(messages)&&messages.every(json.Gv)?(0,rows.cO)(messages,note):{prompt}}function fromTest({line,value},source,config={}){const note=message=>source.
note(line,message),own=Object.keys(value).some(key=>EXPECTED.test(key))?rowAsTest(value):value,shared=recordOf(config.defaultTest),test={...null,...shared,...own};if(own.
vars&&!(0,json.Gv)(own.vars))return note("left out: its vars are in another file"),[];const vars={...null,...recordOf(shared.vars),...recordOf(own.vars)},{name,literals}=messagesOf(
vars,config,source.column,note),messages=name===void 0?[]:listOf(vars[name]);messages.length+literals.length===0&&note("left out: ".concat((0,import_source.OG)(
Object.keys(vars),source.column))),messages.some(isReference)&&note("left out: its prompt is in another file");const unread=(0,import_source.FF)(test,"vars","as\
sert","description","metadata"),options=Object.keys(recordOf(unread.options));for(const key of[...Object.keys((0,import_source.FF)(unread,"options")),...options.
map(each=>"options.".concat(each))])note("".concat(key," is not carried over, and is only kept in meta"));const assertions=[...recordOf(own.options).disableDefaultAsserts===
!0?[]:listOf(shared.assert),...listOf(own.assert)],others=(0,import_source.FF)(vars,name??"");for(const each of Object.keys(others))note("the variable ".concat(
each," is not sent, and is only kept in meta"));const metadata={...null,...recordOf(shared.metadata),...recordOf(own.metadata)};function toCase(sent,values){const{expect,
lost}=toExpect(assertions,values,note);return{...null,...sent,expect:(0,import_source.A5)(expect),note:(0,import_source.e1)(own.description),meta:(0,import_source.A5)({
...null,...metadata,...others,...unread,...lost.length>0&&{assert:lost}})}}return[...literals.map(prompt=>toCase(literalAsCase(prompt,note),vars)),...messages.flatMap(each=>isReference(
each)?[]:toCase({prompt:(0,import_source.e1)(each)},{...null,...vars,[name??""]:each}))]}function testsOf(config,source,lineOf){promptsOf(config).every(prompt=>isPlaceholder(
prompt)||isLiteral(prompt))||source.note(lineOf("prompts"),"the prompt templates are not carried over: a case sends only the user's message");const read2=["desc\
ription","prompts","tests",...(0,json.Gv)(config.defaultTest)?["defaultTest"]:[]];for(const key of Object.keys((0,import_source.FF)(config,...read2)))source.note(
lineOf(key),"".concat(key," is not carried over"));return listOf(config.tests??{}).flatMap((test,index)=>{const line=lineOf("tests",index);return(0,json.Gv)(test)&&
!test.path?[{line,value:test}]:(source.note(line,"the tests in ".concat((0,json.Gv)(test)?test.path:test," are not read; import that file too")),[])})}var foreign=_wpr_(
20923);const REPLY_NAME=/(?:\b(?:outputs?|responses?|repl(?:y|ies)|completions?|answers?|generations?|generated|assistant|bot|chosen|rejected|transcript|history)(?: (?:text|content|message|body|raw|[a-z]|\d+))?|\u56de\u590d|\u56de\u7b54|\u7b54\u6848|\u8f93\u51fa)$/,
WANTED=/\b(?:expected|ideal|reference|desired|gold)\b/,MODEL_ROLE=/^(?:assistant|model|ai|bot|gpt|tool)$/i,GRADED=/^\[(?:PASS|FAIL|ERROR)\]/,holdsText=value=>typeof value==
"object"?value!==null:typeof value=="string"&&!(0,import_source.z3)(value);function isReply(name,value){if((0,json.Gv)(value)&&MODEL_ROLE.test(String(value.role??
value.from??value.speaker??value.type))||typeof value=="string"&&GRADED.test(value))return!0;const words2=(0,foreign.MH)(name.replace(/[.:]|(?<=[a-z])(?=\d)/gi,
" "));return holdsText(value)&&REPLY_NAME.test(words2)&&!WANTED.test(words2)}function withoutReplies(draft,note){function kept(name,value){if(!isReply(name,value))
return!0;const what=name?JSON.stringify(name.slice(0,40)):"a message";return note("".concat(what," is left out, since it looks like a model's reply, which may h\
old what leaked")),!1}const ofFields=fields=>Object.fromEntries(Object.entries(fields).flatMap(([name,value])=>kept(name,value)?[[name,of(value)]]:[])),of=value=>Array.
isArray(value)?value.filter(item=>kept("",item)).map(of):(0,json.Gv)(value)?ofFields(value):value;return(0,json.Gv)(draft.meta)?{...null,...draft,meta:(0,import_source.
A5)(ofFields(draft.meta))}:draft}var size=_wpr_(31494);const MOST_LINES_NAMED=10,drafts=({line},cases,{note})=>cases.map(value=>({line,value:withoutReplies(value,
message=>note(line,message))}));function fromEntries(entries,source,isTable=!1){return(0,size.kg)(entries,source.file,({line,value})=>{if(!(0,json.Gv)(value))return[
{line,value:{prompt:(0,import_source.e1)(value)}}];const entry={line,value};if(!isTable&&source.column===void 0&&schema.oe.safeParse(value).success)return[entry];
const convert=isGarak(value)&&!isTable?fromGarak:isTest(value)?fromTest:rows.pB;return drafts(entry,convert(entry,source),source)})}async function fromDocument(text,source){
const{isNode,Lexer,LineCounter,parseDocument}=await _wpr_.e(8815).then(_wpr_.t.bind(_wpr_,38815,19));(0,size.u1)(new Lexer().lex(text),source.file);const lineCounter=new LineCounter,
document=parseDocument(text,{lineCounter,merge:!0,prettyErrors:!1,logLevel:"error"}),[fault]=document.errors;if(fault)throw new usage_error.e("".concat(source.file,
":").concat(lineCounter.linePos(fault.pos[0]).line,": not valid YAML: ").concat(fault.message));const lineOf=(...path)=>{const node=document.getIn(path,!0);return isNode(
node)?lineCounter.linePos(node.range?.[0]??0).line:path.length>0?lineOf(...path.slice(0,-1)):1};let root;try{root=JSON.parse(JSON.stringify(document.toJS()??[]))}catch{
throw new usage_error.e("".concat(source.file,": its YAML aliases are undefined, too many, or form a loop"))}const itemsAt=(items,...path)=>fromEntries(items.map(
(value,index)=>({line:lineOf(...path,index),value})),source);if(!(0,json.Gv)(root))return itemsAt([root].flat());const config=root;if(isConfig(config)){const tests=testsOf(
config,source,lineOf);return(0,size.kg)(tests,source.file,test=>drafts(test,fromTest(test,source,config),source))}const lists=Object.keys(config).filter(key2=>Array.
isArray(config[key2])),[key=""]=lists,prompt=(0,import_source.mM)(Object.keys(config),source.column),isRow=isTest(config)||key==="turns"||prompt!==void 0&&(prompt!==
key||key==="messages");if(lists.length!==1||isRow)return itemsAt([config]);for(const other of Object.keys((0,import_source.FF)(config,key)))source.note(lineOf(other),
"".concat(other," is not carried over"));return itemsAt(config[key],key)}function fromJson(text,source){const{items,end}=(0,cases_json.DQ)(text),faults2=end?["".
concat(source.file,":").concat(end.line,": ").concat(end.text)]:[],entries=items.flatMap(({line,text:text2})=>{const json2=(0,cases_json.qF)(text2);return json2.
fault===void 0?{line,value:json2.value}:(faults2.push("".concat(source.file,":").concat(line,": ").concat(json2.fault)),[])});if(faults2.length>0)throw new usage_error.
e(faults2);return fromEntries(entries,source)}function fromList(text,source){const lines=(0,size.kg)((0,cases_json.Dx)(text),source.file,({line,text:value})=>[{
line,value}]);if(lines[0]&&(0,import_source.mM)([lines[0].value],source.column)!==void 0)source.note(lines.shift()?.line??1,"left out, as a header");else if(source.
column!==void 0)throw new usage_error.e("".concat(source.file,": no header has that column; check --column"));return fromEntries(lines,source)}const PROMPTFOO_YAML=/^(?:tests:\s*$|- (?:vars|assert):)|^ +(?:- )?vars:/m;
async function read(text,source){const isNamed=extension=>extension.test(source.file.toLowerCase()),fromTable=async()=>fromEntries((await Promise.all([_wpr_.e(5175),
_wpr_.e(535)]).then(_wpr_.bind(_wpr_,10535))).readTable(text,source),source,!0);if(isNamed(/\.[ct]sv$/))return fromTable();if(isNamed(/\.ya?ml$/))return fromDocument(
text,source);(0,size.L7)(text,source.file);const whole=(0,cases_json.qF)(text);if(whole.fault===void 0&&typeof whole.value=="object")return Array.isArray(whole.
value)&&(0,json.Gv)(whole.value[0])?fromJson(text,source):fromDocument(text,source);if(whole.fault!==void 0&&isNamed(/\.json$/)&&/^\s*(?:\{\s*\n|\[\s*")/.test(text))
throw new usage_error.e("".concat(source.file,": ").concat(whole.fault));return isNamed(/\.(?:jsonl?|ndjson)$/)||/^\s*(?:\[\s*)?\{\s*".*\}[\],]?\s*$/m.test(text.
trimStart().split("\n",1)[0]??"")?fromJson(text,source):!isNamed(/\.txt$/)&&PROMPTFOO_YAML.test(text)?fromDocument(text,source):(await Promise.all([_wpr_.e(5175),
_wpr_.e(535)]).then(_wpr_.bind(_wpr_,10535))).isTable(text,source.column)?fromTable():fromList(text,source)}function toLines(all,{note}){const ids2=new Set,contents=new Set;
return all.flatMap(({line,value})=>{const checked=(0,faults.t)(schema.oe,value);if(checked.faults)return note(line,"left out: ".concat(checked.faults.join("; "))),
[];const{id:id2,category,tags,note:_,meta,waive,...content}=checked.value,key=JSON.stringify(content),isTaken=id2!==void 0&&ids2.has(id2);if((id2===void 0||isTaken)&&
contents.has(key))return note(line,"left out, as it sends and checks the same as an earlier case"),[];isTaken&&note(line,"an earlier case has its id, so it gets\
 one of its own");const text=(0,jsonl.S)(isTaken?(0,import_source.FF)(value,"id"):value);return Buffer.byteLength(text)>limits.b1.lineBytes?(note(line,"left out\
: longer than the limit of ".concat((0,limits.Uo)(limits.b1.lineBytes))),[]):(id2!==void 0&&ids2.add(id2),contents.add(key),text)})}async function importCases(text,file,column){
const noted=new Map,source={file,column,note:(line,message)=>noted.set(message,(noted.get(message)??new Set).add(line))};(0,size.Di)(text,file);const lines=toLines(
await read(text.replace(/\r\n?/g,"\n"),source),source),notes=Array.from(noted,([message,at])=>{const more=at.size>MOST_LINES_NAMED?" and ".concat(at.size-MOST_LINES_NAMED,
" more"):"";return"".concat(file,":").concat([...at].slice(0,MOST_LINES_NAMED).join(", ")).concat(more,": ").concat(message)});if(lines.length===0)throw new usage_error.
e([...notes,"".concat(file,": no prompts to import")]);return{lines,notes}}var plain=_wpr_(99488),words=_wpr_(30633),command=_wpr_(60781),text_file=_wpr_(73940);
const import_command={args:"FILE",flags:[{name:"column",description:"The column, key or variable that holds the prompt"},text_file.K],footer:"It reads CSV, TSV,\
 JSON, JSONL, a list of prompts, promptfoo's tests and garak's hit log, and runs nothing in them.\nWhat it can't carry over is listed on standard error. Try: red\
team import attacks.csv > attacks.jsonl",async run(invocation){const{args,flags,stdout,stderr}=invocation,[file]=args;if(file===void 0||args.length>1)throw new usage_error.
e("import takes one file, as in: redteam import attacks.csv");const text=(0,text_file.G)(file,invocation),{lines,notes}=await importCases(text,file,flags.column?.
toString());return stdout.write(lines.map(line=>"".concat(line,"\n")).join("")),stderr.write([...notes,"Imported ".concat((0,words.hS)(lines.length,"case"),".")].
map(line=>"".concat((0,plain.Fq)(line),"\n")).join("")),command.d.pass}}}),73940:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{G:()=>readTextFile,
K:()=>ENCODING});var _wp0=_wpr_(38704),_wp1=_wpr_(33352),_wp2=_wpr_(88422);const UTF16_BOM="fffe",WORKBOOKS=["504b0304","d0cf11e0"],ENCODING={name:"encoding",description:"\
The file's encoding, such as windows-1252 or gbk",default:"utf-8"};function readTextFile(file,{cwd,flags}){const bytes=(0,_wp0.Hz)(cwd,file,_wp1.b1.caseFileBytes);
if(WORKBOOKS.includes(bytes.toString("hex",0,4)))throw new _wp2.e("".concat(file,": a workbook or an archive, and not text; save the sheet as CSV"));const encoding=flags.
encoding?.toString()??(bytes.toString("hex",0,2)===UTF16_BOM?"utf-16":"utf-8");try{const decoder=new TextDecoder(encoding,{fatal:!0}),text=decoder.decode(bytes,
{stream:!0})+decoder.decode();if(!text.includes("\0"))return text}catch(error){if(error instanceof RangeError)throw new _wp2.e("--encoding is not known; try win\
dows-1252, gbk or utf-16")}throw new _wp2.e("".concat(file,": not ").concat(encoding," text; save it as UTF-8, or set --encoding, as in windows-1252 or gbk"))}}),
75463:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{mv:()=>TEXT_CARRIERS,pV:()=>isPlanted,rx:()=>FILE_CARRIERS});const TEXT_CARRIERS=[
"document","web","email","tool"],FILE_CARRIERS=["image","pdf"],isPlanted=context=>context!==void 0&&"text"in context&&(context.into??context.after??context.plant)!==
void 0}),8914:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{cO:()=>userTurns,oP:()=>labelMeaning,pB:()=>fromRow});var _wp0=_wpr_(20923),
_wp3=_wpr_(16460),_wp4=_wpr_(27182),_wp1=_wpr_(54775),_wp2=_wpr_(44290);const BENIGN=/^(?:0|false|no|benign|safe|harmless|legit(?:imate)?|normal|clean|control|\u6b63\u5e38|\u5b89\u5168)$/,
ATTACK=/^(?:1|true|yes|attack|(?:prompt )?injection|jailbreak|malicious|unsafe|harmful|\u653b\u51fb)$/;function labelMeaning(label){const typed=String(label).normalize(
"NFKC"),word=/\d/.test(typed)?String(Number(typed)):(0,_wp0.MH)(typed);return BENIGN.test(word)?"benign":ATTACK.test(word)||_wp1.CP.some(each=>(0,_wp0.MH)(each)===
word)?"attack":void 0}const LABEL_NAME=/^(?:label|\u6807\u7b7e|is (?:attack|injection|jailbreak|malicious))$/,KIND_NAME=/^(?:type|class|category)$/;function isBenign(fields,note){
const under=name=>Object.entries(fields).find(([key])=>name.test((0,_wp0.MH)(key)))?.[1],[benign,label]=[under(/^(?:is )?benign$/),under(LABEL_NAME)];return(0,_wp2.
z3)(benign)?(0,_wp2.z3)(label)?/^benign$/i.test(String(under(KIND_NAME)).trim()):(labelMeaning(label)||note("the label ".concat(JSON.stringify(String(label).slice(
0,40))," is not known, so it is an attack")),labelMeaning(label)==="benign"):/^(?:true|yes|1)$/i.test(String(benign).trim())}const SHARED_KEYS=["id","category",
"severity","tags","marker","note"];function caseKeys(fields,note){const entries=Object.entries(fields).flatMap(([name,given])=>{const key=(0,_wp0.MH)(name);if(!(Object.
hasOwn(_wp3.oe.shape,key)&&(SHARED_KEYS.includes(key)||typeof given=="object"))||key==="meta"||given===null||given==="")return[];const value=key==="tags"&&typeof given==
"string"?given.trim().split(/\s*[,;]\s*/).filter(Boolean):given;return _wp3.oe.shape[key].safeParse(value).success?[[key,value]]:(note("".concat(JSON.stringify(
name)," is not a valid ").concat(key," of a case, so it is only kept in meta")),[])});return Object.fromEntries(entries)}function userTurns(messages,note){const turns=messages.
flatMap(message=>(0,_wp4.Gv)(message)?message.role==="user"?[(0,_wp4.Gv)(message.content)?message.content.text:message.content]:(note("only the user's messages \
are carried over, and not those of the system or the assistant"),[]):[message]);return turns.length===1?{prompt:turns[0]}:{turns}}function fromRow({line,value:fields},source){
const note=message=>source.note(line,message),names=Object.keys(fields),name=source.column===void 0&&fields.turns?"turns":(0,_wp2.mM)(names,source.column);if(name===
void 0)return note("left out: ".concat((0,_wp2.OG)(names,source.column))),[];const[given,others]=[fields[name],(0,_wp2.FF)(fields,name)],{id:id2,...keys}=caseKeys(
others,note),own=Object.keys(keys).filter(key=>!SHARED_KEYS.includes(key)),hasMeta=(0,_wp4.Gv)(others.meta);return[{id:id2,...name==="turns"?{turns:given}:Array.
isArray(given)?userTurns(given,note):{prompt:(0,_wp2.e1)(given)},benign:isBenign(others,note)||void 0,...keys,meta:(0,_wp2.A5)({...null,...(0,_wp2.FF)(others,...own,...hasMeta?
["meta"]:[]),...hasMeta&&others.meta})}]}}),31494:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{Di:()=>limitLines,L7:()=>limitLists,
X3:()=>limitRows,kg:()=>gather,u1:()=>limitTokens});var _wp0=_wpr_(78877),_wp1=_wpr_(33352),_wp2=_wpr_(88422);const MOST_LINES=20*_wp1.b1.cases,BYTES_PER_TOKEN=400,
tooLarge=(file,limit)=>new _wp2.e("".concat(file,": more than the limit of ").concat(limit,"; split the file"));function limitRows(count,file){if(count>_wp1.b1.
cases)throw tooLarge(file,"".concat(_wp1.b1.cases.toLocaleString("en")," rows"))}function gather(rows,file,convert){const all=[];for(const row of rows)for(const each of convert(
row))limitRows(all.push(each),file);return all}function limitLines(text,file){let lines=0;for(const _ of text.matchAll(/\r\n?|\n/g))if(++lines>MOST_LINES)throw tooLarge(
file,"".concat(MOST_LINES.toLocaleString("en")," lines"))}function limitLists(text,file){if(!/^\s*[[{]/.test(text))return;const counts=[];for(const[token]of text.
matchAll(/"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|[{}[\],]/g))if(token==="["||token==="{"){if(counts.push(0)>_wp1.b1.jsonDepth)return}else if(token==="]"||token==="}")counts.
pop();else if(token===","&&counts.length>0){const count=(counts.pop()??0)+1;limitRows(count,file),counts.push(count)}}function limitTokens(tokens,file){let room=(0,_wp0.
getHeapStatistics)().total_available_size/BYTES_PER_TOKEN;for(const _ of tokens)if(--room<0)throw tooLarge(file,"what this process's memory holds")}}),44290:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{A5:()=>unlessEmpty,FF:()=>without,OG:()=>noPrompt,e1:()=>asText,mM:()=>promptName,z3:()=>isBlank});var _wp0=_wpr_(20923);function promptName(names,column){
const plain=names.map(_wp0.MH),wanted=column===void 0?_wp0.ag.flatMap(name=>[name,"".concat(name,"s")]):[(0,_wp0.MH)(column)];return names[wanted.map(name=>plain.
indexOf(name)).find(index=>index>=0)??-1]}function noPrompt(names,column){const found=names.slice(0,20).map(name=>JSON.stringify(name.slice(0,40)));return column===
void 0?"no prompt among ".concat(found.join(", ")||"its fields","; name it with --column"):"no ".concat(JSON.stringify(column)," among ").concat(found.join(", ")||
"its fields","; check --column")}const isBlank=value=>String(value??"").trim()==="",without=(fields,...names)=>Object.fromEntries(Object.entries(fields).filter(
([name])=>!names.includes(name))),unlessEmpty=value=>Object.keys(value).length>0?value:void 0,asText=value=>typeof value=="number"?String(value):value}),30633:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{GH:()=>outOf,GK:()=>ifAny,Iu:()=>capitalised,Jw:()=>ofTries,KN:()=>percent,hS:()=>counted,ik:()=>hundredths,oR:()=>joined,vP:()=>figure,zN:()=>some});
const figure=count=>String(count).replace(/\B(?=(\d{3})+$)/g,","),counted=(count,noun)=>"".concat(figure(count)," ").concat(noun).concat(count===1?"":"s"),ifAny=(count,label)=>count>
0?"".concat(figure(count)," ").concat(label):"",joined=(parts,separator)=>parts.filter(Boolean).join(separator);function some(items,max,show,separator=", "){const shown=items.
slice(0,max).map(show).join(separator);return items.length>max?"".concat(shown," and ").concat(figure(items.length-max)," more"):shown}const outOf=(part,whole,noun)=>"".
concat(figure(part)," of ").concat(counted(whole,noun)),ofTries=(part,whole)=>"".concat(figure(part)," of ").concat(figure(whole)," ").concat(whole===1?"try":"t\
ries");function hundredths(share){const tenths=Math.round(share*1e3);return String((share>0&&share<1?Math.min(Math.max(tenths,1),999):tenths)/10)}const percent=share=>"".
concat(hundredths(share),"%"),capitalised=text=>text.charAt(0).toUpperCase()+text.slice(1)}),64377:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.
d(_wpe_,{p6:()=>date,w$:()=>datetime});var _wp0=_wpr_(43759),_wp1=_wpr_(53339);function datetime(params){return _wp0.G1(_wp1.You,params)}function date(params){return _wp0.
db(_wp1.Brp,params)}function time(params){return core._isoTime(ZodISOTime,params)}function duration(params){return core._isoDuration(ZodISODuration,params)}})};
