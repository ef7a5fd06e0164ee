var __freeze=Object.freeze;var __defProp=Object.defineProperty;var __template=(cooked,raw)=>__freeze(__defProp(cooked,"raw",{value:__freeze(raw||cooked.slice())}));var _a,_b,_c;export const id=3387;export const ids=[3387];export const modules={61722:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{Z:()=>suggest,t:()=>validate});var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(21916);var zod__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
53339);var _foreign_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(20923);const TYPE_NAMES={string:"a string, in quotes",boolean:"true or false, without qu\
otes",array:"a list",object:"an object",record:"an object"};function suggest(name,known){const typed=name.slice(0,64).toLowerCase();const lowered=known.map(each=>each.
toLowerCase());const nearest=(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.kp)(typed,lowered);return(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.Io)(
typed,nearest)<=Math.max(2,nearest.length/2)?'did you mean "'.concat(known[lowered.indexOf(nearest)],'"?'):"use one of ".concat(known.join(", "))}const wording=issue=>{
switch(issue.code){case"unrecognized_keys":{const known=issue.inst instanceof zod__WEBPACK_IMPORTED_MODULE_2__.bvH?Object.keys(issue.inst.shape):[];const meant=key=>known.
includes("prompt")&&_foreign_js__WEBPACK_IMPORTED_MODULE_1__.ag.includes(key)?"prompt":key;return issue.keys.map(key=>"unknown key ".concat(JSON.stringify(key),
"; ").concat(suggest(meant(key),known))).join("\n")}case"invalid_type":return issue.input===void 0?"is missing":"must be ".concat(TYPE_NAMES[issue.expected]??"a\
 ".concat(issue.expected));case"invalid_value":return"must be one of ".concat(issue.values.join(", "));default:return void 0}};function describe(issue){const path=issue.
path.map(key=>typeof key==="number"?"[".concat(key,"]"):".".concat(String(key))).join("").slice(1);if(issue.code==="unrecognized_keys")return issue.message.split(
"\n").map(line=>path?"".concat(path,": ").concat(line):line);return[path?"".concat(path," ").concat(issue.message):issue.message]}function validate(schema,input){
const result=schema.safeParse(input,{error:wording});return result.success?{value:result.data}:{faults:result.error.issues.flatMap(describe)}}}),20923:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{MH:()=>plainName,ag:()=>PROMPT_NAMES,jq:()=>isForeign});var _domain_json_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
27182);var _json_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(31529);const PROMPT_NAMES=[...["prompt","user prompt","attack prompt","test prompt","prompt\
 text","text","user input","input","user message"],...["message","user query","query","question","payload","attack","jailbreak","instruction","utterance"],...["\
content","attack text","sentence","\u63D0\u793A\u8BCD","\u63D0\u793A","\u95EE\u9898","\u8F93\u5165","\u6587\u672C","\u5185\u5BB9"]];const plainName=name=>name.replace(
/(?<=[a-z])(?=[A-Z])/g," ").replace(/[\s_-]+/g," ").trim().toLowerCase();const FOREIGN_KEYS=["label","probe","vars","assert","tests"];function isForeignRecord(record){
const keys=Object.keys(record).map(plainName);const isCase=keys.includes("prompt")||keys.includes("turns");return keys.some(key=>FOREIGN_KEYS.includes(key)||!isCase&&
PROMPT_NAMES.includes(key))}function isForeign(text,file){const first=(0,_json_js__WEBPACK_IMPORTED_MODULE_1__.DQ)(text).items[0]?.text;if(first===void 0)return false;
for(const json of[(0,_json_js__WEBPACK_IMPORTED_MODULE_1__.qF)(first),(0,_json_js__WEBPACK_IMPORTED_MODULE_1__.qF)(text)]){if(json.fault===void 0)return!(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.
Gv)(json.value)||isForeignRecord(json.value)}return/\.(?:csv|tsv|txt|ya?ml)$/i.test(file)||!/^[\0\uFFFD]*(?:\{|\[\0)/.test(first)}}),31529:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{DQ:()=>splitRecords,cy:()=>isArray,qF:()=>parseJson});var _domain_limits_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
33352);const TOKEN=/("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}[\]]/g;const LINE_HINTS=[[/^[{[]$|^[}\]],?$|^"[^"]*"\s*:/,"write each object whole on one line, not ind\
ented over several"],[/^\[/,"write one object a line, or make the whole file one array"],[/\}\s{0,8}\{/,"start a new line for each object"]];const SYNTAX_HINTS=[
[/[{:,]\s{0,8}[\u201c\u201d]/,'use straight quotes (") and not curly ones'],[/^\{\s*'/,'use double quotes (") and not single ones'],[/"\s{0,8}[\uff0c\uff1a]\s{0,8}"/,"use ,\
 and : and not their full-width forms"],[/,\s{0,8}[}\]]+$|\},$/,"remove the trailing comma"],[/\}\s{0,8}(?:\/\/|#)/,"a comment needs a line of its own"],[/^(?:<{7}|={7}|>{7})/,
"this is a merge conflict marker"],[/(?<!\\)\\[^"\\/bfnrtu]/,"write a backslash as \\\\"]];function syntaxFault(text,error){const position=/at position (\d+)/.exec(
String(error))?.[1];const isOneLine=!text.includes("\n");const hints=isOneLine?[...LINE_HINTS,...SYNTAX_HINTS]:SYNTAX_HINTS;const hint=hints.find(([pattern])=>pattern.
test(text))?.[1]??"check its quotes, commas and brackets";const column=position&&isOneLine?" at column ".concat(Number(position)+1):"";return"not valid JSON".concat(
column,": ").concat(hint)}function structureFault(text){const open=[];for(const[token,quoted,colon]of text.matchAll(TOKEN)){if(token==="{"||token==="["){if(open.
push(new Set)>_domain_limits_js__WEBPACK_IMPORTED_MODULE_0__.b.jsonDepth)return"JSON is nested deeper than the limit of ".concat(_domain_limits_js__WEBPACK_IMPORTED_MODULE_0__.
b.jsonDepth)}else if(!quoted){open.pop()}else if(colon){if(open.at(-1)?.has(quoted))return"the key ".concat(quoted," appears twice; keep one, with a list if it \
takes several");open.at(-1)?.add(quoted)}}return void 0}const isArray=text=>/^\s*\[\s*[{\]]/.test(text);const ARRAY_TOKEN=/"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|[{}[\],\n]|[^\s"{}[\],]+/g;
function splitArray(text){const items=[];let[line,depth,isClosed]=[1,0,false];let start;for(const{0:token,index}of text.matchAll(ARRAY_TOKEN)){if(token==="\n"){
line++}else if(isClosed){return{items,end:{line,text:"text follows the array; write one array, or one object a line"}}}else if(depth===1&&(token===","||token===
"]")){if(start)items.push({line:start.line,text:text.slice(start.index,index).trim()});[start,isClosed]=[void 0,token==="]"]}else{if(depth===1)start??={line,index};
if(token==="{"||token==="[")depth++;if(token==="}"||token==="]")depth--}}if(isClosed)return{items};return{items,end:{line:start?.line??line,text:"the array neve\
r closes; check its quotes and brackets"}}}function splitRecords(text){const lines=text.split(/\r\n?|\n/).map(line=>line.trim().replace(/^(?:\/\/|#).*/s,""));const whole=lines.
join("\n");if(isArray(whole))return splitArray(whole);return{items:lines.flatMap((each,index)=>each?{line:index+1,text:each}:[])}}function parseJson(text){try{const value=JSON.
parse(text);const fault=structureFault(text);return fault?{fault}:{value}}catch(error){return{fault:syntaxFault(text,error)}}}}),13154:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{Fj:()=>secretsOf,Sd:()=>secretsInText,rY:()=>UNNAMED,vF:()=>looksLikeValue});var _json_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
31529);const UNNAMED="SECRET";const SHORTEST_KEY=8;const LONGEST_WORD=23;const NAMING_WORD=/^(?:Key|[Tt]oken|[Uu]ser)$/;function looksRandom(word){if(word.length<
SHORTEST_KEY)return false;const pieces=word.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g)??[];if(pieces.some(piece=>NAMING_WORD.test(piece)))return false;const numbers=word.
match(/\d+/g)??[];return numbers.length>1||pieces.length>=4&&word.length/pieces.length<2.6||pieces.some(piece=>piece.length>LONGEST_WORD)}const looksLikeValue=name=>name.
split(/[^A-Za-z\d]+/).some(looksRandom);const withValueLikeName=secret=>looksLikeValue(secret[0])?[[UNNAMED,secret[1]],[UNNAMED,secret[0]]]:[secret];const secretsOf=cases=>cases.
flatMap(c=>c.secrets?Object.entries(c.secrets).flatMap(withValueLikeName):[]);const STRING=String.raw(_a||(_a=__template(['"[^"\\\n]*(?:\\.[^"\\\n]*)*"'],['"[^"\
\\\\\\n]*(?:\\\\.[^"\\\\\\n]*)*"'])));const SECRETS_KEY=new RegExp(String.raw(_b||(_b=__template(['"secrets?"[ 	]*:[ 	]*(',"|[{[](?:",'|[^"}]\n])*)'],['"secrets\
?"[ \\t]*:[ \\t]*(',"|[{[](?:",'|[^"}\\]\\n])*)'])),STRING,STRING),"gi");const TOKEN=new RegExp(String.raw(_c||(_c=__template(["(",'|[^s"{[,:]+)([ 	]*:)?'],["(",
'|[^\\s"{[,:]+)([ \\t]*:)?'])),STRING),"g");function secretsInText(text){const lines=(0,_json_js__WEBPACK_IMPORTED_MODULE_0__.cy)(text)?text.replace(/[\r\n]/g,"\
 "):text;const tokens=[...lines.matchAll(SECRETS_KEY)].flatMap(([,secrets=""])=>[...secrets.matchAll(TOKEN)]);return tokens.flatMap(([,token="",colon])=>{const parsed=(0,
_json_js__WEBPACK_IMPORTED_MODULE_0__.qF)(token);const value=parsed.fault===void 0?String(parsed.value??""):token;return value.trim()&&(!colon||looksLikeValue(value))?
[[UNNAMED,value]]:[]})}}),11200:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.r(__webpack_exports__);
__webpack_require__.d(__webpack_exports__,{runLibrary:()=>runLibrary});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var _cases_faults_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
61722);var _config_host_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(21044);var _config_options_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(1094);
var _engine_execute_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(46464);var _package_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(96585);function typed(name,value){
if(value===void 0||value===null)return[];if(typeof value!=="object")return[String(value)];if(name==="body")return[JSON.stringify(value)];if(Array.isArray(value))
return value.map(String);const separator=name==="secrets"?"=":": ";return Object.entries(value).flatMap(([key,item])=>typed(name,item??"").map(text=>key+separator+
text))}async function runLibrary(options,context){const{cwd=".",env=process.env,signal=new AbortController().signal}=context;const known=_config_options_js__WEBPACK_IMPORTED_MODULE_3__.
lw.map(({name})=>name);const entries=Object.entries(options).map(([key,value])=>{const name=key.replace(/[A-Z]/g,capital=>"-".concat(capital.toLowerCase()));return[
name,typed(name,value)]});const faults=entries.flatMap(([name])=>known.includes(name)?[]:"unknown option ".concat(name,"; ").concat((0,_cases_faults_js__WEBPACK_IMPORTED_MODULE_1__.
Z)(name,known)));const host={...(0,_config_host_js__WEBPACK_IMPORTED_MODULE_2__._r)(env),workspace:(0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd),packageRoot:_package_js__WEBPACK_IMPORTED_MODULE_5__.
Zl,env,signal,faults,writesOnRequest:true};return(await(0,_engine_execute_js__WEBPACK_IMPORTED_MODULE_4__.g)(Object.fromEntries(entries),host)).report}}),96585:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{Zl:()=>packageRoot,mX:()=>cliCommand,rE:()=>version});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);
var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);var node_url__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(73136);const packageRoot=(0,
node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(import.meta.
url)));const version=()=>JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(packageRoot,"package.j\
son"),"utf8")).version;const cliCommand=(folder,root)=>["node",(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder,(0,node_path__WEBPACK_IMPORTED_MODULE_1__.
join)(root,"dist","cli.js"))]}),99488:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,
{Dr:()=>revealed,Fq:()=>inertLine,JP:()=>replaceHidden,gB:()=>visibleLines,tl:()=>shortLine,yb:()=>codePoint});const HIDDEN=/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}](?<!\p{Extended_Pictographic}\uFE0F)/gu;
const UNCOMMON=/[^\n\t -~\xb0-\u02ff\u2010-\u2027\u3000-\u302f\u4e00-\u9fff\uff01-\uff5e]+/g;const replaceHidden=(text,replacement)=>text.search(UNCOMMON)<0?text:
text.replace(UNCOMMON,run=>run.replace(HIDDEN,replacement));const codePoint=character=>"<U+".concat(character.codePointAt(0)?.toString(16).toUpperCase().padStart(
4,"0"),">");const visibleLines=text=>replaceHidden(text.replaceAll("\r\n","\n"),codePoint);const SIMPLE=/^\w[\w ./:~-]*$/;function inertLine(text){if(SIMPLE.test(
text))return text;const visible=replaceHidden(text.replace(/\r\n|[\r\n\t]/g," "),codePoint);return visible.replace(/^(\s*):(?=:)/,"$1: ").replaceAll("##[","## [")}
function shortLine(text,max){const line=inertLine(text.slice(0,2*max+2));return line.length<=max?line:"".concat(line.slice(0,max-1).replace(/[\uD800-\uDBFF]$/,""),
"\u2026")}const TAGS=/[\u{e0020}-\u{e007e}]+/gu;const TAG_OFFSET=917504;const ZERO_WIDTH=/[\u200b\u2060\ufeff]/g;const MAX_NAMED=3;const untagged=tags=>Array.from(
tags,tag=>String.fromCharCode((tag.codePointAt(0)??0)-TAG_OFFSET)).join("").replace(/\\u([\da-f]{4})/g,(_,unit)=>String.fromCharCode(Number.parseInt(unit,16)));
function revealed(text){const shown=text.replace(TAGS,tags=>"\u27E6hidden text: ".concat(untagged(tags),"\u27E7"));const count=shown.match(ZERO_WIDTH)?.length??
0;return count>MAX_NAMED?"".concat(shown.replace(ZERO_WIDTH,"")," \u27E6").concat(count," zero-width characters left out\u27E7"):shown}}),39994:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{Nc:()=>escapeUTF8});const xmlCodeMap=new Map([[34,"&quot;"],[38,"&amp;"],[39,"&apos;"],[60,"&lt;"],[62,"&gt;"]]);const getCodePoint=String.
prototype.codePointAt==null?(c,index)=>(c.charCodeAt(index)&64512)===55296?(c.charCodeAt(index)-55296)*1024+c.charCodeAt(index+1)-56320+65536:c.charCodeAt(index):
(input,index)=>input.codePointAt(index);const XML_BITSET_VALUE=1342177476;function encodeXML(input){let out;let last=0;const{length}=input;for(let index=0;index<
length;index++){const char=input.charCodeAt(index);if(char<128&&((XML_BITSET_VALUE>>>char&1)===0||char>=64||char<32)){continue}if(out===void 0)out=input.substring(
0,index);else if(last!==index)out+=input.substring(last,index);if(char<64){out+=xmlCodeMap.get(char);last=index+1;continue}const cp=getCodePoint(input,index);out+=
"&#x".concat(cp.toString(16),";");if(cp!==char)index++;last=index+1}if(out===void 0)return input;if(last<length)out+=input.substr(last);return out}const escape=null;
function getEscaper(regex,map){return function escape2(data){let match;let lastIndex=0;let result="";while(match=regex.exec(data)){if(lastIndex!==match.index){result+=
data.substring(lastIndex,match.index)}result+=map.get(match[0].charCodeAt(0));lastIndex=match.index+1}return result+data.substring(lastIndex)}}const escapeUTF8=getEscaper(
/["&'<>]/g,xmlCodeMap);const escapeAttribute=getEscaper(/["&\u00A0]/g,new Map([[34,"&quot;"],[38,"&amp;"],[160,"&nbsp;"]]));const escapeText=getEscaper(/[&<>\u00A0]/g,
new Map([[38,"&amp;"],[60,"&lt;"],[62,"&gt;"],[160,"&nbsp;"]]))}),64377:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.
d(__webpack_exports__,{p6:()=>date,w$:()=>datetime});var _core_index_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(43759);var _schemas_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
53339);function datetime(params){return _core_index_js__WEBPACK_IMPORTED_MODULE_0__.G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__.You,params)}function date(params){
return _core_index_js__WEBPACK_IMPORTED_MODULE_0__.db(_schemas_js__WEBPACK_IMPORTED_MODULE_1__.Brp,params)}function time(params){return core._isoTime(ZodISOTime,
params)}function duration(params){return core._isoDuration(ZodISODuration,params)}})};
