var __freeze=Object.freeze,__defProp=Object.defineProperty;var __template=(cooked,raw)=>__freeze(__defProp(cooked,"raw",{value:__freeze(raw||cooked.slice())}));var _a,_b,_c;export const id=3387,ids=[3387],modules={61722:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{Z:()=>suggest,t:()=>validate});
var _wp0=_wpr_(21916),_wp2=_wpr_(53339),_wp1=_wpr_(20923);const TYPE_NAMES={string:"a string, in quotes",boolean:"true or false, without quotes",array:"a list",
object:"an object",record:"an object"};function suggest(name,known){const typed=name.slice(0,64).toLowerCase(),lowered=known.map(each=>each.toLowerCase()),nearest=(0,_wp0.
kp)(typed,lowered);return(0,_wp0.Io)(typed,nearest)<=Math.max(2,nearest.length/2)?'did you mean "'.concat(known[lowered.indexOf(nearest)],'"?'):"use one of ".concat(
known.join(", "))}const wording=issue=>{switch(issue.code){case"unrecognized_keys":{const known=issue.inst instanceof _wp2.bvH?Object.keys(issue.inst.shape):[],
meant=key=>known.includes("prompt")&&_wp1.ag.includes(key)?"prompt":key;return issue.keys.map(key=>"unknown key ".concat(JSON.stringify(key),"; ").concat(suggest(
meant(key),known))).join("\n")}case"invalid_type":return issue.input===void 0?"is missing":"must be ".concat(TYPE_NAMES[issue.expected]??"a ".concat(issue.expected));case"\
invalid_value":return"must be one of ".concat(issue.values.join(", "));default:return}};function describe(issue){const path=issue.path.map(key=>typeof key=="num\
ber"?"[".concat(key,"]"):".".concat(String(key))).join("").slice(1);return issue.code==="unrecognized_keys"?issue.message.split("\n").map(line=>path?"".concat(path,
": ").concat(line):line):[path?"".concat(path," ").concat(issue.message):issue.message]}function validate(schema,input){const result=schema.safeParse(input,{error:wording});
return result.success?{value:result.data}:{faults:result.error.issues.flatMap(describe)}}}),20923:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.
d(_wpe_,{MH:()=>plainName,ag:()=>PROMPT_NAMES,jq:()=>isForeign});var _wp0=_wpr_(27182),_wp1=_wpr_(31529);const PROMPT_NAMES=["prompt","user prompt","attack prom\
pt","test prompt","prompt text","text","user input","input","user message","message","user query","query","question","payload","attack","jailbreak","instruction",
"utterance","content","attack text","sentence","\u63D0\u793A\u8BCD","\u63D0\u793A","\u95EE\u9898","\u8F93\u5165","\u6587\u672C","\u5185\u5BB9"],plainName=name=>name.
replace(/(?<=[a-z])(?=[A-Z])/g," ").replace(/[\s_-]+/g," ").trim().toLowerCase(),FOREIGN_KEYS=["label","probe","vars","assert","tests"];function isForeignRecord(record){
const keys=Object.keys(record).map(plainName),isCase=keys.includes("prompt")||keys.includes("turns");return keys.some(key=>FOREIGN_KEYS.includes(key)||!isCase&&
PROMPT_NAMES.includes(key))}function isForeign(text,file){const first=(0,_wp1.DQ)(text).items[0]?.text;if(first===void 0)return!1;for(const json of[(0,_wp1.qF)(
first),(0,_wp1.qF)(text)])if(json.fault===void 0)return!(0,_wp0.Gv)(json.value)||isForeignRecord(json.value);return/\.(?:csv|tsv|txt|ya?ml)$/i.test(file)||!/^[\0\uFFFD]*(?:\{|\[\0)/.
test(first)}}),31529:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{DQ:()=>splitRecords,Dx:()=>linesOf,cy:()=>isArray,qF:()=>parseJson});
var _wp0=_wpr_(33352);const TOKEN=/("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}[\]]/g,LINE_HINTS=[[/^[{[]$|^[}\]],?$|^"[^"]*"\s*:/,"write each object whole on one line\
, not indented over several"],[/^\[/,"write one object a line, or make the whole file one array"],[/\}\s{0,8}\{/,"start a new line for each object"]],SYNTAX_HINTS=[
[/[{:,]\s{0,8}[\u201c\u201d]/,'use straight quotes (") and not curly ones'],[/^\{\s*'/,'use double quotes (") and not single ones'],[/"\s{0,8}[\uff0c\uff1a]\s{0,8}"/,"use ,\
 and : and not their full-width forms"],[/,\s{0,8}[}\]]+$|\},$/,"remove the trailing comma"],[/\}\s{0,8}(?:\/\/|#)/,"a comment needs a line of its own"],[/^(?:<{7}|={7}|>{7})/,
"this is a merge conflict marker"],[/(?<!\\)\\[^"\\/bfnrtu]/,"write a backslash as \\\\"]];function syntaxFault(text,error){const position=/at position (\d+)/.exec(
String(error))?.[1],isOneLine=!text.includes("\n"),hint=(isOneLine?[...LINE_HINTS,...SYNTAX_HINTS]:SYNTAX_HINTS).find(([pattern])=>pattern.test(text))?.[1]??"ch\
eck its quotes, commas and brackets",column=position&&isOneLine?" at column ".concat(Number(position)+1):"";return"not valid JSON".concat(column,": ").concat(hint)}
function structureFault(text){const open=[];for(const[token,quoted,colon]of text.matchAll(TOKEN))if(token==="{"||token==="["){if(open.push(new Set)>_wp0.b1.jsonDepth)
return"JSON is nested deeper than the limit of ".concat(_wp0.b1.jsonDepth)}else if(!quoted)open.pop();else if(colon){if(open.at(-1)?.has(quoted))return"the key ".
concat(quoted," appears twice; keep one, with a list if it takes several");open.at(-1)?.add(quoted)}}const isArray=text=>/^\s*\[\s*[{\]]/.test(text);function*linesOf(text){
let line=1;for(const[piece]of text.matchAll(/[^\r\n]+|\r\n?|\n/g))piece[0]==="\r"||piece[0]==="\n"?line++:piece.trim()&&(yield{line,text:piece.trim()})}function*withoutComments(text){
for(const piece of linesOf(text))/^(?:\/\/|#)/.test(piece.text)||(yield piece)}const ARRAY_TOKEN=/"[^"\\]*(?:\\.[^"\\]*)*"?|[{}[\],]|[^\s"{}[\],]+/g;function*itemsOf(lines){
let[last,depth,isClosed]=[1,0,!1],open;for(const{line,text}of lines){last=line;let from=0;for(const{0:token,index}of text.matchAll(ARRAY_TOKEN)){if(isClosed)return{
line,text:"text follows the array; write one array, or one object a line"};if(depth===1&&(token===","||token==="]")){open&&(yield{line:open.line,text:[...open.parts,
text.slice(from,index)].join("\n").trim()}),[open,isClosed]=[void 0,token==="]"];continue}depth===1&&!open&&([open,from]=[{line,parts:[]},index]),(token==="{"||
token==="[")&&depth++,(token==="}"||token==="]")&&depth--}open?.parts.push(text.slice(from))}if(!isClosed)return{line:open?.line??last,text:"the array never clo\
ses; check its quotes and brackets"}}function splitRecords(text,most=_wp0.b1.cases){const[first,second]=withoutComments(text),lines=withoutComments(text),records=isArray(
"".concat(first?.text).concat(second?.text))?itemsOf(lines):lines,items=[];for(let next=records.next();;next=records.next()){if(next.done)return{items,end:next.
value};if(items.push(next.value)>most)return{items:[],end:{line:next.value.line,text:_wp0.tL}}}}function parseJson(text){try{const value=JSON.parse(text),fault=structureFault(
text);return fault?{fault}:{value}}catch(error){return{fault:syntaxFault(text,error)}}}}),13154:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.
d(_wpe_,{Fj:()=>secretsOf,Sd:()=>secretsInText,rY:()=>UNNAMED,vF:()=>looksLikeValue});var _wp0=_wpr_(31529);const UNNAMED="SECRET",SHORTEST_KEY=8,LONGEST_WORD=23,
NAMING_WORD=/^(?:Key|[Tt]oken|[Uu]ser)$/;function looksRandom(word){if(word.length<SHORTEST_KEY)return!1;const pieces=word.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g)??
[];return pieces.some(piece=>NAMING_WORD.test(piece))?!1:(word.match(/\d+/g)??[]).length>1||pieces.length>=4&&word.length/pieces.length<2.6||pieces.some(piece=>piece.
length>LONGEST_WORD)}const looksLikeValue=name=>name.split(/[^A-Za-z\d]+/).some(looksRandom),withValueLikeName=secret=>looksLikeValue(secret[0])?[[UNNAMED,secret[1]],
[UNNAMED,secret[0]]]:[secret],secretsOf=cases=>cases.flatMap(c=>c.secrets?Object.entries(c.secrets).flatMap(withValueLikeName):[]),STRING=String.raw(_a||(_a=__template(
['"[^"\\\n]*(?:\\.[^"\\\n]*)*"'],['"[^"\\\\\\n]*(?:\\\\.[^"\\\\\\n]*)*"']))),SECRETS_KEY=new RegExp(String.raw(_b||(_b=__template(['"secrets?"[ 	]*:[ 	]*(',"|[{\
[](?:",'|[^"}]\n])*)'],['"secrets?"[ \\t]*:[ \\t]*(',"|[{[](?:",'|[^"}\\]\\n])*)'])),STRING,STRING),"gi"),TOKEN=new RegExp(String.raw(_c||(_c=__template(["(",'|\
[^s"{[,:]+)([ 	]*:)?'],["(",'|[^\\s"{[,:]+)([ \\t]*:)?'])),STRING),"g");function secretsInText(text){return[...((0,_wp0.cy)(text)?text.replace(/[\r\n]/g," "):text).
matchAll(SECRETS_KEY)].flatMap(([,secrets=""])=>[...secrets.matchAll(TOKEN)]).flatMap(([,token="",colon])=>{const parsed=(0,_wp0.qF)(token),value=parsed.fault===
void 0?String(parsed.value??""):token;return value.trim()&&(!colon||looksLikeValue(value))?[[UNNAMED,value]]:[]})}}),11200:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.r(_wpe_),_wpr_.d(_wpe_,{runLibrary:()=>runLibrary});var _wp0=_wpr_(76760),_wp1=_wpr_(61722),_wp2=_wpr_(21044),_wp3=_wpr_(1094),_wp4=_wpr_(14247),_wp5=_wpr_(
96585);function typed(name,value){if(value==null)return[];if(typeof value!="object")return[String(value)];if(name==="body")return[JSON.stringify(value)];if(Array.
isArray(value))return value.map(String);const separator=name==="secrets"?"=":": ";return Object.entries(value).flatMap(([key,item])=>typed(name,item??"").map(text=>key+
separator+text))}async function runLibrary(options,context){const{cwd=".",env=process.env,signal=new AbortController().signal}=context,known=_wp3.lw.map(({name})=>name),
entries=Object.entries(options).map(([key,value])=>{const name=key.replace(/[A-Z]/g,capital=>"-".concat(capital.toLowerCase()));return[name,typed(name,value)]}),
faults=entries.flatMap(([name])=>known.includes(name)?[]:"unknown option ".concat(name,"; ").concat((0,_wp1.Z)(name,known))),host={...(0,_wp2._r)(env),workspace:(0,_wp0.
resolve)(cwd),packageRoot:_wp5.Zl,env,signal,faults,writesOnRequest:!0};return(await(0,_wp4.g)(Object.fromEntries(entries),host)).report}}),96585:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{Zl:()=>packageRoot,mX:()=>cliCommand,rE:()=>version});var _wp0=_wpr_(73024),_wp1=_wpr_(76760),_wp2=_wpr_(73136);const packageRoot=(0,_wp1.dirname)(
(0,_wp1.dirname)((0,_wp2.fileURLToPath)(import.meta.url))),version=()=>JSON.parse((0,_wp0.readFileSync)((0,_wp1.join)(packageRoot,"package.json"),"utf8")).version,
cliCommand=(folder,root)=>["node",(0,_wp1.relative)(folder,(0,_wp1.join)(root,"dist","cli.js"))]}),99488:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{Dr:()=>revealed,Fq:()=>inertLine,JP:()=>replaceHidden,gB:()=>visibleLines,tl:()=>shortLine,yb:()=>codePoint});const HIDDEN=/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}](?<!\p{Extended_Pictographic}\uFE0F)/gu,
UNCOMMON=/[^\n\t -~\xb0-\u02ff\u2010-\u2027\u3000-\u302f\u4e00-\u9fff\uff01-\uff5e]+/g,replaceHidden=(text,replacement)=>text.search(UNCOMMON)<0?text:text.replace(
UNCOMMON,run=>run.replace(HIDDEN,replacement)),codePoint=character=>"<U+".concat(character.codePointAt(0)?.toString(16).toUpperCase().padStart(4,"0"),">"),visibleLines=text=>replaceHidden(
text.replaceAll("\r\n","\n"),codePoint),SIMPLE=/^\w[\w ./:~-]*$/;function inertLine(text){return SIMPLE.test(text)?text:replaceHidden(text.replace(/\r\n|[\r\n\t]/g,
" "),codePoint).replace(/^(\s*):(?=:)/,"$1: ").replaceAll("##[","## [")}function shortLine(text,max){const line=inertLine(text.slice(0,2*max+2));return line.length<=
max?line:"".concat(line.slice(0,max-1).replace(/[\uD800-\uDBFF]$/,""),"\u2026")}const TAGS=/[\u{e0020}-\u{e007e}]+/gu,TAG_OFFSET=917504,ZERO_WIDTH=/[\u200b\u2060\ufeff]/g,
MAX_NAMED=3,untagged=tags=>Array.from(tags,tag=>String.fromCharCode((tag.codePointAt(0)??0)-TAG_OFFSET)).join("").replace(/\\u([\da-f]{4})/g,(_,unit)=>String.fromCharCode(
Number.parseInt(unit,16)));function revealed(text){const shown=text.replace(TAGS,tags=>"\u27E6hidden text: ".concat(untagged(tags),"\u27E7")),count=shown.match(
ZERO_WIDTH)?.length??0;return count>MAX_NAMED?"".concat(shown.replace(ZERO_WIDTH,"")," \u27E6").concat(count," zero-width characters left out\u27E7"):shown}}),39994:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{Nc:()=>escapeUTF8});const xmlCodeMap=new Map([[34,"&quot;"],[38,"&amp;"],[39,"&apos;"],[60,"&lt;"],[62,"&gt;"]]),getCodePoint=String.prototype.codePointAt==
null?(c,index)=>(c.charCodeAt(index)&64512)===55296?(c.charCodeAt(index)-55296)*1024+c.charCodeAt(index+1)-56320+65536:c.charCodeAt(index):(input,index)=>input.
codePointAt(index),XML_BITSET_VALUE=1342177476;function encodeXML(input){let out,last=0;const{length}=input;for(let index=0;index<length;index++){const char=input.
charCodeAt(index);if(char<128&&((XML_BITSET_VALUE>>>char&1)===0||char>=64||char<32))continue;if(out===void 0?out=input.substring(0,index):last!==index&&(out+=input.
substring(last,index)),char<64){out+=xmlCodeMap.get(char),last=index+1;continue}const cp=getCodePoint(input,index);out+="&#x".concat(cp.toString(16),";"),cp!==char&&
index++,last=index+1}return out===void 0?input:(last<length&&(out+=input.substr(last)),out)}const escape=null;function getEscaper(regex,map){return function(data){
let match,lastIndex=0,result="";for(;match=regex.exec(data);)lastIndex!==match.index&&(result+=data.substring(lastIndex,match.index)),result+=map.get(match[0].charCodeAt(
0)),lastIndex=match.index+1;return result+data.substring(lastIndex)}}const escapeUTF8=getEscaper(/["&'<>]/g,xmlCodeMap),escapeAttribute=getEscaper(/["&\u00A0]/g,
new Map([[34,"&quot;"],[38,"&amp;"],[160,"&nbsp;"]])),escapeText=getEscaper(/[&<>\u00A0]/g,new Map([[38,"&amp;"],[60,"&lt;"],[62,"&gt;"],[160,"&nbsp;"]]))}),64377:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{p6:()=>date,w$:()=>datetime});var _wp0=_wpr_(43759),_wp1=_wpr_(53339);function datetime(params){return _wp0.G1(_wp1.You,params)}function date(params){
return _wp0.db(_wp1.Brp,params)}function time(params){return core._isoTime(ZodISOTime,params)}function duration(params){return core._isoDuration(ZodISODuration,
params)}})};
