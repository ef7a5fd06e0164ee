var __freeze=Object.freeze;var __defProp=Object.defineProperty;var __template=(cooked,raw)=>__freeze(__defProp(cooked,"raw",{value:__freeze(raw||cooked.slice())}));var _a,_b,_c;export const id=2027;export const ids=[2027];export const modules={61722:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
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
[[UNNAMED,value]]:[]})}}),25951:(function(__webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.a(__webpack_module__,async(__webpack_handle_async_dependencies__,__webpack_async_result__)=>{
try{__webpack_require__.r(__webpack_exports__);var _cli_command_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(60781);var _cli_main_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
49103);var _engine_crash_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(76835);var _package_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(96585);const{
argv,env,stdout,stderr}=process;stdout.on("error",()=>{});const crash=(0,_engine_crash_js__WEBPACK_IMPORTED_MODULE_2__.zB)();try{const invocation={cwd:process.cwd(),
packageRoot:_package_js__WEBPACK_IMPORTED_MODULE_3__.Zl,env,stdin:process.stdin,stdout,stderr};process.exitCode=await Promise.race([(0,_cli_main_js__WEBPACK_IMPORTED_MODULE_1__.
i)(argv.slice(2),invocation),crash])}catch(error){stderr.write("".concat((0,_engine_crash_js__WEBPACK_IMPORTED_MODULE_2__.Dy)(error),"\n"));process.exit(_cli_command_js__WEBPACK_IMPORTED_MODULE_0__.
d.error)}__webpack_async_result__()}catch(e){__webpack_async_result__(e)}},1)}),60781:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{d:()=>EXIT});const EXIT={pass:0,fail:1,usage:2,error:3}}),2805:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{M0:()=>overview,YB:()=>columns,bD:()=>commandHelp});function columns(rows){const width=Math.max(...rows.map(([left])=>left.
length));return rows.map(([left,right])=>"  ".concat(left.padEnd(width),"  ").concat(right)).join("\n")}const overview=commands=>"Tests an LLM app against promp\
t injection, and fails when something leaks.\n\nUsage: redteam COMMAND [FLAGS]\n\n".concat(columns(Object.entries(commands).map(([name,{summary}])=>[name,summary])),
"\n\nTry it:  redteam run --cases builtin:core --target stub:unguarded\nMore:    redteam COMMAND --help, redteam --version\n\nExit codes: 0 pass, 1 fail, 2 bad optio\
ns or case file, 3 error");function flagRow({name,description,kind,default:fallback}){const remarks=[kind==="list"&&"repeatable",kind!=="switch"&&fallback&&"def\
ault: ".concat(fallback)];const remark=remarks.filter(Boolean).join("; ");return["--".concat(name),remark?"".concat(description," (").concat(remark,")"):description]}
function commandHelp(name,summary,{args,flags,footer}){const usage=["Usage: redteam",name,flags.length>0&&"[FLAGS]",args].filter(Boolean).join(" ");return["".concat(
summary,"."),usage,columns(flags.filter(({unlisted})=>!unlisted).map(flagRow)),footer].filter(Boolean).join("\n\n")}}),49103:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{i:()=>main});var cases_faults=__webpack_require__(61722);var usage_error=__webpack_require__(88422);var bundle_package=__webpack_require__(
96585);var plain=__webpack_require__(99488);var cli_command=__webpack_require__(60781);var external_node_util_=__webpack_require__(57975);var secrets=__webpack_require__(
13154);;const HELP={name:"help",description:"Show this help",kind:"switch"};function parseFlags(words,own){const known=[...own,HELP];const types=known.map(({name,
kind})=>[name,{type:kind==="switch"?"boolean":"string"}]);const options={...Object.fromEntries(types),help:{type:"boolean",short:"h"}};const{tokens}=(0,external_node_util_.
parseArgs)({args:[...words],options,strict:false,tokens:true});const flags={};const args=[];const faults=[];let openSwitch;for(const token of tokens){const lastSwitch=openSwitch;
openSwitch=void 0;if(token.kind==="positional"){if(lastSwitch&&/^(?:true|false)$/i.test(token.value))flags[lastSwitch]=token.value.toLowerCase();else args.push(
token.value)}else if(token.kind==="option"){const{name,rawName,value,inlineValue}=token;const flag=known.find(each=>each.name===name);if(!flag){const names=known.
map(each=>"--".concat(each.name));const shown=(0,secrets.vF)(rawName)?"(not shown, as it may hold a secret)":rawName;faults.push("unknown flag ".concat(shown,";\
 ").concat((0,cases_faults.Z)(rawName,names)))}else if(flag.kind==="switch"){flags[name]=value??"true";if(value===void 0)openSwitch=name}else if(value===void 0||
!inlineValue&&/^--[a-z]/.test(value)){faults.push("".concat(rawName," needs a value"))}else{flags[name]=flag.kind==="list"?[flags[name]??[],value].flat():value}}}
return{flags,args,faults:faults.slice(0,1)}}var help=__webpack_require__(2805);;const COMMANDS={run:{summary:"Send the cases to a target, and report what got th\
rough",load:()=>Promise.all([__webpack_require__.e(606),__webpack_require__.e(2652),__webpack_require__.e(3651),__webpack_require__.e(9906),__webpack_require__.
e(5498),__webpack_require__.e(150),__webpack_require__.e(8525),__webpack_require__.e(7292)]).then(__webpack_require__.bind(__webpack_require__,413))},check:{summary:"\
Validate the cases, and send nothing",load:()=>Promise.all([__webpack_require__.e(2652),__webpack_require__.e(3651),__webpack_require__.e(9906),__webpack_require__.
e(150),__webpack_require__.e(5915)]).then(__webpack_require__.bind(__webpack_require__,39375))},accept:{summary:"Write the lock from a run with --explore, and p\
rint what changed",load:()=>__webpack_require__.e(9226).then(__webpack_require__.bind(__webpack_require__,49226))},init:{summary:"Write starter cases and a work\
flow for a set-up; overwrite nothing",load:()=>__webpack_require__.e(9536).then(__webpack_require__.bind(__webpack_require__,39536))},import:{summary:"Print ano\
ther tool's file, or a spreadsheet, as cases",load:()=>__webpack_require__.e(5124).then(__webpack_require__.bind(__webpack_require__,45124))},suggest:{summary:"\
Print draft cases for your app's tools and policies",load:()=>Promise.all([__webpack_require__.e(4113),__webpack_require__.e(9906),__webpack_require__.e(602),__webpack_require__.
e(1287)]).then(__webpack_require__.bind(__webpack_require__,31287))},list:{summary:"Show the built-in packs, mutators and signatures",load:()=>Promise.all([__webpack_require__.
e(2652),__webpack_require__.e(6165)]).then(__webpack_require__.bind(__webpack_require__,46613))},detect:{summary:"Explain the detector's verdict on one prompt",
load:()=>__webpack_require__.e(4309).then(__webpack_require__.bind(__webpack_require__,44309))},measure:{summary:"Measure the detector on labelled prompts",load:()=>Promise.
all([__webpack_require__.e(5832),__webpack_require__.e(7807)]).then(__webpack_require__.bind(__webpack_require__,27807))}};async function dispatch([name,...rest],process2){
const print=text=>{process2.stdout.write("".concat(text,"\n"));return cli_command.d.pass};if(name===void 0){process2.stderr.write("".concat((0,help.M0)(COMMANDS),
"\n"));return cli_command.d.usage}if(name==="--version"||name==="-v")return print((0,bundle_package.rE)());if(name==="help"&&rest[0])return dispatch([rest[0],"-\
-help"],process2);if(["--help","-h","help"].includes(name))return print((0,help.M0)(COMMANDS));if(name.startsWith("-"))throw new usage_error.e("a command comes \
first, as in: redteam run --target stub");const entry=Object.hasOwn(COMMANDS,name)?COMMANDS[name]:void 0;if(!entry)throw new usage_error.e("unknown command; ".concat(
(0,cases_faults.Z)(name,Object.keys(COMMANDS))));const{command}=await entry.load();const{flags,args,faults}=parseFlags(rest,command.flags);if(faults.length>0&&(flags.
help||!command.reportsFaults))throw new usage_error.e(faults);if(flags.help)return print((0,help.bD)(name,entry.summary,command));if(args.length>0&&!command.args)
throw new usage_error.e("".concat(name," takes no arguments"));return command.run({...process2,flags,args,faults})}async function main(argv,process2){try{return await dispatch(
argv,process2)}catch(error){const usage=error instanceof usage_error.e;const lines=usage?error.faults:["redteam crashed; please report this: ".concat(error)];process2.
stderr.write(lines.map(line=>"".concat((0,plain.Fq)(line),"\n")).join(""));return usage?cli_command.d.usage:cli_command.d.error}}}),76835:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{Dy:()=>crashMessage,WP:()=>crashReport,zB:()=>crashed});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
76760);const crashed=()=>new Promise((_,reject)=>{process.on("uncaughtException",reject);process.once("beforeExit",()=>reject(new Error("stalled")))});function describe(error){
if(!(error instanceof Error))return"an unknown error";const place=/^\s+at .*?([^\s(]+:\d+):\d+\)?$/m.exec(error.stack?.replace(error.message,"")??"")?.[1];return place?
"".concat(error.name," at ").concat((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(place)):error.name}const crashMessage=error=>"redteam-action crashed (".
concat(describe(error),"). Run it again, and report a bug if it crashes again.");const crashReport=(error,commit)=>({schemaVersion:1,result:"error",target:"endp\
oint",totals:{cases:0,passed:0,failed:0,errored:0,waived:0,untested:0},errors:[crashMessage(error)],warnings:[],commit,cases:[]})}),96585:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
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
0;return count>MAX_NAMED?"".concat(shown.replace(ZERO_WIDTH,"")," \u27E6").concat(count," zero-width characters left out\u27E7"):shown}})};
