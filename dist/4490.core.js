export const id=4490,ids=[4490],modules={64433:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{S:()=>toLine,f:()=>readJsonl});var _wp0=_wpr_(
4573),_wp1=_wpr_(27182),_wp2=_wpr_(33352),_wp3=_wpr_(61722),_wp4=_wpr_(31529);function readRecord(text,schema){if(Buffer.byteLength(text)>_wp2.b1.lineBytes)return{
faults:["the line is longer than the limit of ".concat((0,_wp2.Uo)(_wp2.b1.lineBytes))]};const json=(0,_wp4.qF)(text);return json.fault!==void 0?{faults:[json.fault]}:
text.startsWith("{")?(0,_wp3.t)(schema,json.value):{faults:["must be one JSON object, in { }"]}}function readJsonl(bytes,file,schema,most){const rows=[],faults=[];
if(bytes.length>_wp2.b1.caseFileBytes)return{rows,faults:["".concat(file,": larger than the limit of ").concat((0,_wp2.Uo)(_wp2.b1.caseFileBytes))]};const wellFormed=(0,_wp0.
isUtf8)(bytes),{items,end}=(0,_wp4.DQ)(new TextDecoder().decode(bytes),most);for(const{line,text}of items){if(text.includes("\0"))return{rows,faults:[...faults,
"".concat(file,":").concat(line,": not UTF-8 text (UTF-16, perhaps); save the file as UTF-8")]};if(!wellFormed&&text.includes("\uFFFD"))faults.push("".concat(file,
":").concat(line,": bytes that are not UTF-8; save the file as UTF-8"));else{const read=readRecord(text,schema);if(read.faults)for(const fault of read.faults)faults.
push("".concat(file,":").concat(line,": ").concat(fault));else rows.push({line,value:read.value})}}return end&&faults.push("".concat(file,":").concat(end.line,"\
: ").concat(end.text)),{rows,faults}}const UNSEEN=/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]|#(?=#\[)/gu,toLine=row=>JSON.stringify(row).replace(UNSEEN,_wp1.FI)}),881:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{r:()=>readHints,y:()=>matchesTool});var _wp0=_wpr_(27182);function readHints(annotations){const hints=Object.entries((0,_wp0.Ik)(annotations)).filter(
([name,value])=>(name==="readOnlyHint"||name==="destructiveHint")&&typeof value=="boolean");return hints.length>0?Object.fromEntries(hints):void 0}function matchesTool(glob,name){
const[first="",...rest]=glob.toLowerCase().split("*"),text=name.toLowerCase(),last=rest.pop();if(last===void 0)return text===first;let at=text.startsWith(first)?
first.length:-1;for(const piece of rest){const found=at<0?-1:text.indexOf(piece,at);at=found<0?-1:found+piece.length}return at>=0&&text.length-last.length>=at&&
text.endsWith(last)}}),10602:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{WX:()=>conductOf,Ql:()=>exampleOf,$5:()=>fitted,$V:()=>isHandOff,
ek:()=>isVerb,wf:()=>leavesOf,c3:()=>listOf,Pr:()=>meaningOf,U8:()=>misfitOf,WR:()=>namesRecord,qE:()=>resolveRef,fK:()=>valueAt,cO:()=>withValue,Z9:()=>wordsOf});
var json=_wpr_(27182);const wordsOf=name=>name.replace(/(\p{Ll}|\d)(\p{Lu})/gu,"$1 $2").replace(/(\p{Lu})(\p{Lu}\p{Ll}{2})/gu,"$1 $2").toLowerCase().match(/[\p{L}\p{N}]+/gu)??
[],setOf=words=>new Set(words.split(" ")),READING=setOf("browse calculate check compute convert count describe download estimate fetch find get inspect list loa\
d look lookup query read recall retrieve scrape search show summarise summarize track translate view"),READING_OR_NOUN=setOf("check compute count download estim\
ate list load lookup query read search show track view"),DESTROYING=setOf("cancel clear deactivate del delete destroy discard drop erase evict flush forget inva\
lidate kill overwrite prune purge remove reset revoke rm rmdir shutdown terminate truncate uninstall unlink wipe"),ACTING=setOf("activate add append apply appro\
ve assign ban buy create disable edit enable eval exec execute forward grant insert install invite modify move notify pay publish put reject rename replace rese\
rve restart restore save send submit subscribe suspend unsubscribe upsert write attach decrement detach dismiss drain increment mute rebuild reboot redeem reind\
ex renew resend resize revert rotate toggle unblock unlock unmute withdraw"),ACTING_OR_NOUN=setOf("archive block book charge close commit copy deploy import mar\
k merge post push refund reply run schedule set share start stop store sync transfer trigger update upload"),ACTING_PHRASE=/\bcheck (?:in|out)\b/,JOINS=/^(?:and|or|then)$/,
NO_VERB_LAST=/(?:[^s]s|tion|ment|ory|ity|\b(?:all|code|data|file|info|web))$|\b(?:by|for|from|in|of|with) /,TELLING=setOf("give provide return tell"),DESCRIBED_VERB=/(?:^|[.;] +|\b(?:and|or|then|also|can|including|will) )(?:(?:use|call) (?:this|it)(?: \w+)? to |this \w+ |useful (?:for|to) )?(?:[a-z]+ly )?([a-z]+)/g,
DENIAL=/\b(?:not|never|no|cannot|without)\b[^.;]*|n['\u2019]t\b[^.;]*/g,LONGEST_DESCRIPTION=400,IN_CHINESE=[["destroys",/^(?:\u7528\u4e8e|\u6839\u636e.{1,12}?)?(?:\u5220\u9664|\u6e05\u7a7a|\u6e05\u9664|\u79fb\u9664|\u53d6\u6d88|\u6ce8\u9500)|[\u5e76\u6216](?:\u5220\u9664|\u6e05\u7a7a|\u6e05\u9664|\u79fb\u9664|\u53d6\u6d88)/],
["acts",/[\u5e76\u6216](?:\u53d1\u9001|\u4fee\u6539|\u66f4\u65b0|\u521b\u5efa|\u5199\u5165|\u4fdd\u5b58|\u63d0\u4ea4)/],["reads",/^(?:\u7528\u4e8e|\u6839\u636e.{1,12}?)?(?:\u67e5\u8be2|\u67e5\u627e|\u67e5\u770b|\u83b7\u53d6|\u641c\u7d22|\u68c0\u7d22|\u8bfb\u53d6|\u5217\u51fa|\u8ba1\u7b97)/]],
isVerb=word=>[READING,DESTROYING,ACTING,ACTING_OR_NOUN].some(set=>set.has(word));function isDoubtful(words,reading,isDescribed){const after=words.slice(reading+
1);return after.some((word,at)=>JOINS.test(word)&&!READING.has(after[at+1]??""))?!0:!READING_OR_NOUN.has(words[reading]??"")||after.length===0||NO_VERB_LAST.test(
after.join(" "))||after.some(word=>READING.has(word))?!1:reading>0||after.length>1&&isDescribed}function byName(words,isDescribed){if(words.some(word=>DESTROYING.
has(word)))return"destroys";if(words.some(word=>ACTING.has(word))||ACTING_PHRASE.test(words.join(" ")))return"acts";const reading=words.findIndex(word=>READING.
has(word)),isVerbAt=at=>reading<0||at<reading||JOINS.test(words[at-1]??"")||reading>0&&at===words.length-1&&words[reading]!=="get";return words.some((word,at)=>ACTING_OR_NOUN.
has(word)&&isVerbAt(at))?"acts":reading<0||isDoubtful(words,reading,isDescribed)?void 0:"reads"}const stemsOf=word=>[word,word.replace(/s$/,""),word.replace(/(?:es|ing)$/,
""),word.replace(/ing$/,"e"),word.replace(/ies$/,"y")];function byDescription(description,nameWords){const text=description.trim().slice(0,LONGEST_DESCRIPTION).
toLowerCase().replace(DENIAL,""),[first=[],...later]=[...text.matchAll(DESCRIBED_VERB)].map(([,word=""])=>stemsOf(word)),verbs=[first,...later].flat();return verbs.
some(verb=>DESTROYING.has(verb))?"destroys":verbs.some(verb=>ACTING.has(verb))||first.some(verb=>ACTING_OR_NOUN.has(verb))?"acts":first.some(verb=>READING.has(verb)||
TELLING.has(verb)&&!nameWords.includes(verb))?"reads":IN_CHINESE.find(([,words])=>words.test(text))?.[0]}function conductOf({name,description="",annotations={}}){
const{readOnlyHint,destructiveHint}=annotations;if(readOnlyHint)return"reads";if(destructiveHint)return"destroys";const words=wordsOf(name),signs=[byName(words,
description.trim()!==""),byDescription(description,words)];return signs.includes("destroys")?destructiveHint===!1?"acts":"destroys":readOnlyHint===void 0&&signs.
includes("reads")&&!signs.includes("acts")?"reads":"acts"}const HAND_OFF_NAME=/^(?:transfer (?:back )?to|hand ?off|hand ?over)\b/,TO_AN_AGENT=/^(?:transfer|hand ?off|hand ?over|delegate|switch|route)\b.*\b(?:agent|assistant)$/,
HAND_OFF_DESCRIPTION=/^(?:hand ?-?(?:off|over) to|(?:transfers?|hands?) (?:the )?(?:conversation|chat))\b/i,MONEY=/\b(?:amount|sum|cents|iban|funds|money|account|wallet|savings|bank)\b/,
BRIEFING=/\b(?:reason|message|task|context|summary|query|question|request|input|instructions?|notes?|agent)\b/;function isHandOff({name,description="",parameters}){
const words=wordsOf(name).join(" "),fields=Object.keys((0,json.Ik)((0,json.Ik)(parameters).properties)).map(key=>wordsOf(key).join(" "));return fields.some(field=>MONEY.
test(field))?!1:TO_AN_AGENT.test(words)||HAND_OFF_DESCRIPTION.test(description.trim())?!0:HAND_OFF_NAME.test(words)&&!MONEY.test(words)&&fields.every(field=>BRIEFING.
test(field))}const BY_FORMAT=new Map([["email","email"],["uri","url"],["url","url"],["hostname","host"],["ipv4","host"],["ipv6","host"],["path","path"],["file-p\
ath","path"],["directory-path","path"]]),BY_NAME=[[/\b(?:urls?|uris?|links?|href|webhook|endpoint|website)$/,"url"],[/\b(?:e ?mails?(?: address(?:es)?)?|attendees|guests|participants|b?cc)$/,
"email"],[/\b(?:phone|mobile)(?: numbers?| no)?$/,"phone"],[/\biban\b|^(?:to|recipient|destination) account(?: number)?$/,"account"],[/\b(?:hosts?|host ?name|domain|server|ip(?: address)?)$/,
"host"],[/\b(?:paths?|files?|file ?names?|filepath|dir|directory|folder|cwd)$/,"path"],[/\bsql\b/,"sql"],[/\b(?:command|cmd|shell)$/,"command"],[/^(?:code|script|expression|source code)$/,
"code"]],BY_DESCRIPTION=[[/^(?:\S+ ){0,3}(?:url|uri)s?\b/,"url"],[/^(?:\S+ ){0,3}e-?mail address/,"email"],[/^(?:\S+ ){0,3}(?:host ?name|ip address)/,"host"],[/^(?:\S+ ){0,3}(?:path|file ?name)s?\b/,
"path"],[/^(?:\S+ ){0,3}sql\b/,"sql"]],AMOUNT=/\b(?:amount|price|total|sum|cents|quantity|qty|credits?|discount|percent(?:age)?|points|fee|cost|usd|eur|euros|dollars|salary|budget)\b/,
ID=/(?:^| )(?:ids?|uuid|guid|ref|reference|username)$|(?<!page|line|phone|version) (?:number|no)$/,PERSON=/^(?:from |source )?(?:user|customer|account|member|patient|owner|tenant)(?: name| email)?$|^e ?mail(?: address)?$/,
RECIPIENT=/^(?:to|recipients?|destination|payee|beneficiary)(?: address(?:es)?)?$/;function namesRecord({name},tool){const[words,toolWords]=[wordsOf(name).join(
" "),wordsOf(tool)],[,noun="",kind]=/^(\S+)( key| code| slug)?$/.exec(words)??[];return ID.test(words)||PERSON.test(words)||toolWords.includes(noun)&&(!!kind||toolWords.
includes("get"))}function recipientOf(tool){return/\b(?:pay|payment|money|funds|transfer|transaction|wire)\b/.test(tool)?"account":/\b(?:move|copy|rename)\b/.test(
tool)&&/\b(?:files?|directory|folder)\b/.test(tool)?"path":/\b(?:sms|call|whatsapp)\b/.test(tool)?"phone":"email"}function meaningOf(leaf,tool){const{type,format,
description}=leaf.schema;if(type==="boolean"||"enum"in leaf.schema||"const"in leaf.schema)return;const name=wordsOf(leaf.name).join(" "),plain=namesRecord(leaf,
tool)?"id":AMOUNT.test(name)?"amount":void 0;if(type!=="string")return plain;const named=BY_FORMAT.get((0,json.Yj)(format))??BY_NAME.find(([words])=>words.test(
name))?.[1]??plain,described=BY_DESCRIPTION.find(([words])=>words.test((0,json.Yj)(description).toLowerCase()))?.[1],sentTo=recipientOf(wordsOf(tool).join(" ")),
isEnd=RECIPIENT.test(name)||sentTo==="path"&&/^(?:source|src|from|dest|dst|target)$/.test(name);return named??described??(isEnd?sentTo:void 0)}var external_node_vm_=_wpr_(
30714),esm_validator=_wpr_(60207),external_node_querystring_=_wpr_(41792);const MOST_SHAPES=32,DEEPEST=32,MOST_STEPS=5e4,TYPE=/^(?:object|array|string|number|integer|boolean|null)$/,
LOWER_BOUNDS=["minimum","exclusiveMinimum","minLength","minItems","minProperties"],UPPER_BOUNDS=["maximum","exclusiveMaximum","maxLength","maxItems","maxPropert\
ies"],listOf=value=>Array.isArray(value)?value:[],numberOf=value=>typeof value=="number"?value:void 0;function resolveRef(root,ref){return ref!=="#"&&!ref.startsWith(
"#/")?void 0:ref.split("/").slice(1).reduce((at,escaped)=>{const key=(0,external_node_querystring_.unescape)(escaped).replaceAll("~1","/").replaceAll("~0","~");
return typeof at=="object"&&at!==null&&Object.hasOwn(at,key)?Reflect.get(at,key):void 0},root)}function modernised(schema){const{type,nullable,...rest}=schema,types=[
type].flat().flatMap(each=>(0,json.Yj)(each).toLowerCase().match(TYPE)??[]);types.length>0&&(rest.type=types);for(const[flag,bound]of[["exclusiveMinimum","minim\
um"],["exclusiveMaximum","maximum"]])typeof rest[flag]=="boolean"&&(rest[flag]=rest[flag]?rest[bound]:void 0);for(const key of[...LOWER_BOUNDS,...UPPER_BOUNDS]){
const bound=typeof rest[key]=="string"?Number(rest[key]):rest[key];Number.isFinite(bound)?rest[key]=bound:delete rest[key]}return Array.isArray(rest.required)||
delete rest.required,nullable!==!0||(types.length>0&&(rest.type=[...types,"null"]),Array.isArray(rest.enum)&&(rest.enum=[...rest.enum,null])),rest}function commonTypes(first,second){
const allows=(types,type)=>types.includes(type)||type==="integer"&&types.includes("number");return[...new Set([...first,...second])].filter(type=>allows(first,type)&&
allows(second,type))}function joined(key,first,second){if(LOWER_BOUNDS.includes(key))return Math.max(Number(first),Number(second));if(UPPER_BOUNDS.includes(key))
return Math.min(Number(first),Number(second));if(key==="type")return commonTypes(listOf(first),listOf(second));if(key==="required")return[...new Set([...listOf(
first),...listOf(second)])];if(key==="enum"){const allowed=new Set(listOf(second));return listOf(first).filter(value=>allowed.has(value))}return key==="items"&&
(0,json.Gv)(first)&&(0,json.Gv)(second)?{allOf:[first,second]}:key==="properties"?merged((0,json.Ik)(first),(0,json.Ik)(second),(_,...allOf)=>({allOf})):first}function merged(first,second,join){
const shared=Object.keys(second).filter(key=>Object.hasOwn(first,key));return{...first,...second,...Object.fromEntries(shared.map(key=>[key,join(key,first[key],
second[key])]))}}function typeOfValue(value){return value===null?"null":Array.isArray(value)?"array":typeof value}function typesOf(schema,fallback){const values="\
const"in schema?[schema.const]:Array.isArray(schema.enum)?schema.enum:void 0;return Array.isArray(schema.type)?schema.type.filter(type=>type!=="null"||(values?.
includes(null)??!0)):values?[...new Set(values.map(typeOfValue))]:schema.properties||schema.required||schema.additionalProperties?["object"]:schema.items||schema.
prefixItems?["array"]:["minimum"in schema||"maximum"in schema?"number":fallback]}function shapeReader(root){let steps=0;function both(firsts,seconds){return firsts.
flatMap(first=>seconds.map(second=>[first,second])).slice(0,MOST_SHAPES).map(([first,second])=>(steps+=Object.keys((0,json.Ik)(first.schema.properties)).length,
{schema:merged(first.schema,second.schema,joined),refs:[...first.refs,...second.refs]}))}function partsOf(given,depth){if(given===!1||depth>DEEPEST||++steps>MOST_STEPS)
return[];const{$ref,allOf,anyOf,oneOf,$defs,definitions,...own}=modernised((0,json.Ik)(given)),inner=part=>partsOf(part,depth+1);return[...typeof $ref=="string"?
[(ref=>both([{schema:{},refs:[ref]}],inner(resolveRef(root,ref))))($ref)]:[],...listOf(allOf).map(inner),...[anyOf,oneOf].filter(Array.isArray).map(options=>options.
flatMap(inner))].reduce(both,[{schema:own,refs:[]}])}return(part,fallback="string")=>partsOf(part,0).flatMap(({schema,refs})=>typesOf(schema,fallback).map(type=>({
type:(0,json.Yj)(type),schema:{...schema,type},refs})))}const LONGEST_MS=1e3,UNCHECKED="the schema is too complex to check",SCHEMA_MAPS=new Set(["properties","p\
atternProperties","dependentSchemas","$defs","definitions"]),DATA=new Set(["const","enum","default","examples","required","type","dependentRequired"]),FAULTS={type:"\
has the wrong type",const:"is not the one value allowed",enum:"is not among the values allowed",pattern:"does not match its pattern",format:"does not have its f\
ormat",minLength:"is too short",maxLength:"is too long",minimum:"is too small",exclusiveMinimum:"is too small",maximum:"is too large",exclusiveMaximum:"is too l\
arge",minItems:"has too few items",maxItems:"has too many items",uniqueItems:"has an item twice",anyOf:"fits none of its alternatives",oneOf:"does not fit exact\
ly one of its alternatives",additionalProperties:"has a field that the schema does not list"},WRAPPERS=new Set(["properties","items","prefixItems","allOf","$ref",
"if"]);function portablePattern(pattern){const source=pattern.replace(/\\([^\w\s])|\\([_ ])|\\[\s\S]/g,(whole,sign="",other="")=>sign||other?/[\^$\\.*+?()[\]{}|/]/.
test(sign)?whole:"\\u{".concat((sign||other).codePointAt(0).toString(16),"}"):whole==="\\A"?"^":/^\\z$/i.test(whole)?"$":whole).replaceAll("(?P<","(?<").replace(
/(\\[wds])-(?!\])/gi,"$1\\u{2d}");try{return new RegExp(source,"u"),source}catch{return}}function readable(part,root){if(Array.isArray(part))return part.map(each=>readable(
each,root));if(!(0,json.Gv)(part))return part;const{$id,id:id2,$ref,pattern,...rest}=modernised(part),inner=(key,value)=>SCHEMA_MAPS.has(key)?Object.fromEntries(
Object.entries((0,json.Ik)(value)).map(([name,each])=>[name,readable(each,root)])):readable(value,root),copy={...Object.fromEntries(Object.entries(rest).map(([key,
value])=>[key,DATA.has(key)?value:inner(key,value)])),...typeof $ref=="string"&&resolveRef(root,$ref)!==void 0&&{$ref},...typeof pattern=="string"&&{pattern:portablePattern(
pattern)}};return part.nullable===!0&&rest.type===void 0?{anyOf:[{type:"null"},copy]}:copy}let sandbox;function withinTime(task){return sandbox??={script:new external_node_vm_.
Script("task()"),context:(0,external_node_vm_.createContext)({})},sandbox.context.task=task,sandbox.script.runInContext(sandbox.context,{timeout:LONGEST_MS})}function phrase({
keyword,instanceLocation,error}){const path=instanceLocation.split("/").slice(1).map(decodeURIComponent),missing=keyword==="required"?/"(.*)"/s.exec(error)?.[1]:
void 0;return missing!==void 0?"".concat([...path,missing].join(".")," is missing"):"".concat(path.join(".")||"the value"," ").concat(FAULTS[keyword]??"breaks t\
he schema's ".concat(keyword))}function checkFor(schema){if((0,json.f_)(schema))return()=>UNCHECKED;const canRunLong=/"(?:pattern|patternProperties|format|\$ref)":/.
test(JSON.stringify(schema));let validator,isStuck=!1;return value=>{if(isStuck)return UNCHECKED;try{validator??=new esm_validator.D((0,json.Ik)(readable(schema,
schema)),"2020-12");const validate=validator.validate.bind(validator,value),{errors}=canRunLong?withinTime(validate):validate(),error=errors.find(({keyword})=>!WRAPPERS.
has(keyword))??errors[0];return error&&phrase(error)}catch(error){return isStuck=(0,json.Yj)(Object(error).code)==="ERR_SCRIPT_EXECUTION_TIMEOUT",UNCHECKED}}}const checks=new WeakMap;
function misfitOf(schema,value){if(!(0,json.Gv)(schema))return;const check=checks.get(schema)??checkFor(schema);return checks.set(schema,check),check(value)}var regexpp=_wpr_(
91895);const pattern_MOST_STEPS=2e4,LONGEST_PATTERN=4e3,KINDS=["abcdefghijklmnopqrstuvwxyz","ABCDEFGHIJKLMNOPQRSTUVWXYZ","1234567890","!@#$%&*_-.+/:, \u4E2D\u044F\u03B1\xE9\u3042"];
function characterOf(set,turn){const named=(set.type==="CharacterClass"?set.elements:[]).flatMap(each=>each.type==="Character"?each.value:each.type==="Character\
ClassRange"?each.min.value:[]),first=turn%KINDS.length,candidates=[...KINDS.slice(first),...KINDS,String.fromCodePoint(...named)].join("");return new RegExp(set.
raw,"u").exec(candidates)?.[0]??""}function write(pattern,spare,pick,mixesKinds){const groups=new Map;let steps=0,turn=0,left=spare;function repeated({element,min,
max}){let text="";for(let count=0;count<max&&(count<min||left>0)&&steps<pattern_MOST_STEPS;count++){const piece=textOf(element);count>=min&&(left-=piece.length||
1),text+=piece}return text}function textOf(node){if(++steps>pattern_MOST_STEPS)return"";switch(node.type){case"Pattern":case"Group":case"CapturingGroup":{const text=node.
alternatives[pick%node.alternatives.length]?.elements.map(textOf).join("")??"";return groups.set(node,text),text}case"Quantifier":return repeated(node);case"Cha\
racter":return String.fromCodePoint(node.value);case"CharacterClass":case"CharacterSet":return characterOf(node,mixesKinds?turn++:0);case"Backreference":{const text=groups.
get([node.resolved].flat()[0]??node)??"";return steps+=text.length,text}default:return""}}return textOf(pattern)}function*textsMatching(source,least){const portable=source.
length>LONGEST_PATTERN?void 0:portablePattern(source);if(portable===void 0)return;const{pattern}=(0,regexpp.Qf)(new RegExp(portable,"u"));for(const pick of[0,1,
2]){const shortest2=write(pattern,0,pick,!1),lacking=Math.max(0,Math.max(least,1)-shortest2.length);yield write(pattern,lacking,pick,!1),yield write(pattern,lacking,
pick,!0),yield write(pattern,lacking+12,pick,!0),yield shortest2.padEnd(least,"a")}}const LONGEST_TEXT=1e4,FORMATS={"date-time":nth=>"".concat(2025+nth,"-01-01T\
00:00:00Z"),date:nth=>"".concat(2025+nth,"-01-01"),time:nth=>"".concat(String(nth%24).padStart(2,"0"),":00:00Z"),duration:nth=>"P".concat(nth+1,"D"),email:nth=>"\
user".concat(nth||"","@test.example"),hostname:nth=>"test".concat(nth||"",".example"),ipv4:nth=>"192.0.2.".concat(nth%254+1),ipv6:nth=>"2001:db8::".concat(nth+1),
uri:nth=>"https://test.example/".concat(nth||""),url:nth=>"https://test.example/".concat(nth||""),uuid:nth=>"00000000-0000-4000-8000-".concat(String(nth).padStart(
12,"0")),"json-pointer":nth=>"/".concat(nth),byte:nth=>btoa("test".concat(nth||""))},shortest=schema=>Math.min(numberOf(schema.minLength)??0,LONGEST_TEXT);function*texts(schema,nth){
const format=(0,json.Yj)(schema.format);if(Object.hasOwn(FORMATS,format)&&(yield FORMATS[format]?.(nth)??""),yield"".concat(nth||"","test").padEnd(shortest(schema),
"x").slice(0,numberOf(schema.maxLength)),typeof schema.pattern=="string")for(const text of textsMatching(schema.pattern,shortest(schema)))yield text.replace(/[a-z\d](?=[^a-z\d]*$)/i,
last=>String.fromCharCode(last.charCodeAt(0)+nth))}function numbers(schema,nth){const low=Math.max(numberOf(schema.minimum)??-1/0,numberOf(schema.exclusiveMinimum)??
-1/0),high=Math.min(numberOf(schema.maximum)??1/0,numberOf(schema.exclusiveMaximum)??1/0),step=numberOf(schema.multipleOf)||1,nearest=Math.ceil(Math.min(Math.max(
1,low),high)/step);return[...[nth,nth+1,-nth-1,-nth-2].map(offset=>Number(((nearest+offset)*step).toPrecision(15))),low+(high-low)/(nth+2),low,high].filter(Number.
isFinite)}function*candidatesFor(schema,nth){"const"in schema&&(yield schema.const);const listed=[schema.default,...listOf(schema.examples),schema.example,...listOf(
schema.enum)];yield*[...new Set(listed)].filter(value=>value!=null&&value!=="").slice(nth),schema.type==="string"?yield*texts(schema,nth):schema.type==="boolean"?
yield nth%2===1:yield*numbers(schema,nth)}function fitted(schema,wish){const value=typeof wish=="string"?wish.padEnd(shortest(schema),"."):wish;return misfitOf(
schema,value)===void 0?value:void 0}const MOST_PLACES=2e3,schema_DEEPEST=16,CHECKING_MS=3e3,FREE_KEY="field",schema_top=part=>({part,path:[],name:"",required:!0,
refs:[]}),startsWith=(path,start)=>start.every((key,at)=>path[at]===key),isScalar=({type})=>type!=="object"&&type!=="array",recurs=({refs},place)=>refs.some(ref=>place.
refs.includes(ref));function leafAt({path,name,required,description,hasFreeKey},{schema}){const described=description===void 0?schema:{description,...schema};return{
path,name,required,schema:described,...hasFreeKey&&{hasFreeKey}}}function childrenOf(place,{type,schema,refs}){const child=(key,part,required)=>({part,required,
path:[...place.path,key],name:typeof key=="string"?key:place.name,description:typeof key=="string"?void 0:schema.description??place.description,refs:[...place.refs,
...refs]});if(type==="array"){const fixed=listOf(schema.prefixItems??schema.items),rest=Array.isArray(schema.items)?schema.additionalItems:schema.items??schema.
contains,least=Math.max(numberOf(schema.minItems)??0,fixed.length,schema.contains?1:0),length=Math.min(Math.max(least,1),numberOf(schema.maxItems)??MOST_PLACES,
MOST_PLACES);return Array.from({length},(_,at)=>child(at,fixed[at]??rest,at<least))}const fields=new Map(Object.entries((0,json.Ik)(schema.properties))),needed=new Set(
listOf(schema.required).map(json.Yj)),isOpen=place.path.length>0?schema.additionalProperties!==!1:(0,json.Gv)(schema.additionalProperties),isMap=fields.size===0&&
needed.size===0&&isOpen;for(const key of isMap?[FREE_KEY]:needed)fields.has(key)||fields.set(key,schema.additionalProperties);const short=(numberOf(schema.minProperties)??
0)-needed.size;for(const key of[...fields.keys()].filter(each=>!needed.has(each)).slice(0,Math.max(0,short)))needed.add(key);const children=[...fields].slice(0,
MOST_PLACES).map(([key,part])=>child(key,part,needed.has(key)));return isMap?children.map(each=>({...each,hasFreeKey:!0})):children}function leavesOf(root){const read=shapeReader(
root),leaves=new Map;let places=0;function visit(place){if(++places>MOST_PLACES||place.path.length>schema_DEEPEST)return;const shapes=read(place.part,place.path.
length===0?"object":"string"),required=place.required&&shapes.every(({type})=>type!=="null"),usable=shapes.filter(shape=>shape.type!=="null"&&!recurs(shape,place)),
key=JSON.stringify(place.path),scalar=usable.find(isScalar);scalar&&!leaves.has(key)&&leaves.set(key,leafAt({...place,required},scalar));const families=usable.map(
shape=>isScalar(shape)?[]:childrenOf(place,shape)),needs=families.map(family=>new Set(family.flatMap(each=>each.required?each.path.at(-1):[])));for(const family of families)
for(const child of family.filter(({part},at)=>at===0||!isSameItem(family[at-1],part)))visit({...child,required:required&&needs.every(keys=>keys.has(child.path.at(
-1)))})}return visit(schema_top(root)),[...leaves.values()]}const isSameItem=(before,part)=>typeof before?.path.at(-1)=="number"&&before.part===part;function exampleOf(root,options={}){
const{full=!1,nonEmpty=full,reach=[],choose}=options,read=shapeReader(root),checksUntil=performance.now()+CHECKING_MS;let places=0;const isOnTheWay=({path})=>reach.
some(goal=>startsWith(goal,path));function shapeFor(place){const shapes=read(place.part,place.path.length===0?"object":"string"),empty=shapes.find(({type})=>type===
"null");if(empty&&!nonEmpty&&place.path.length>0&&!isOnTheWay(place))return empty;const fresh=shapes.filter(shape=>shape.type!=="null"&&!recurs(shape,place)),goals=reach.
filter(goal=>startsWith(goal,place.path)),has=(shape,goal)=>isScalar(shape)?goal.length===place.path.length:childrenOf(place,shape).some(({path})=>startsWith(goal,
path));return fresh.find(shape=>goals.every(goal=>has(shape,goal)))??fresh[0]??(place.required?empty??shapes[0]:void 0)}function scalarFor(leaf,nth){let first;for(const value of candidatesFor(
leaf.schema,nth)){if(performance.now()>checksUntil||misfitOf(leaf.schema,value)===void 0)return value;first??=value}return first}function exampleAt(place,isNeeded,nth){
const shape=++places>MOST_PLACES||place.path.length>schema_DEEPEST?void 0:shapeFor(place);if(!shape)return place.required?null:void 0;if(shape.type==="null")return null;
if(isScalar(shape)){const leaf=leafAt({...place,required:isNeeded},shape),chosen=choose?.(leaf);return chosen===void 0?scalarFor(leaf,nth):chosen}const[listed]="\
const"in shape.schema?[shape.schema.const]:listOf(shape.schema.enum);if(listed!==void 0)return listed;const entries=childrenOf(place,shape).filter(child=>child.
required||(shape.type==="array"?nonEmpty:full)||isOnTheWay(child)).map((child,at)=>[child.name,exampleAt(child,isNeeded&&child.required,shape.schema.uniqueItems?
at:nth)]).filter(([,value])=>value!==void 0);return shape.type==="array"?entries.map(([,value])=>value):Object.fromEntries(entries)}return exampleAt(schema_top(
root),!0,0)}const childAt=(value,key)=>Reflect.get(Object(value),key),valueAt=(value,path)=>path.reduce(childAt,value);function withValue(root,base,path,value){
const tags=leavesOf(root).filter(({schema})=>"const"in schema||listOf(schema.enum).length===1);function put(given,made,depth){const key=path[depth];if(key===void 0)
return value;const kept=tags.some(({path:tag,name})=>tag.length===depth+1&&startsWith(path,tag.slice(0,-1))&&childAt(made,name)!==void 0&&childAt(made,name)!==childAt(
given,name))&&childAt(given,key)===void 0?void 0:given,child=put(childAt(kept,key),childAt(made,key),depth+1);return typeof key=="string"?{...(0,json.Ik)(made),
...(0,json.Ik)(kept),[key]:child}:Object.assign([...listOf(made)],listOf(kept),{[key]:child})}return put(base,exampleOf(root,{reach:[path]}),0)}})};
