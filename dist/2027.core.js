var __freeze=Object.freeze,__defProp=Object.defineProperty;var __template=(cooked,raw)=>__freeze(__defProp(cooked,"raw",{value:__freeze(raw||cooked.slice())}));var _a,_b,_c;export const id=2027,ids=[2027],modules={61722:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{Z:()=>suggest,t:()=>validate});
var _wp0=_wpr_(21916),_wp1=_wpr_(53339),_wp2=_wpr_(20923);const TYPE_NAMES={string:"a string, in quotes",boolean:"true or false, without quotes",array:"a list",
object:"an object",record:"an object"};function suggest(name,known){const typed=name.slice(0,64).toLowerCase(),lowered=known.map(each=>each.toLowerCase()),nearest=(0,_wp0.
kp)(typed,lowered);return(0,_wp0.Io)(typed,nearest)<=Math.max(2,nearest.length/2)?'did you mean "'.concat(known[lowered.indexOf(nearest)],'"?'):"use one of ".concat(
known.join(", "))}const wording=issue=>{switch(issue.code){case"unrecognized_keys":{const known=issue.inst instanceof _wp1.bvH?Object.keys(issue.inst.shape):[],
meant=key=>known.includes("prompt")&&_wp2.ag.includes(key)?"prompt":key;return issue.keys.map(key=>"unknown key ".concat(JSON.stringify(key),"; ").concat(suggest(
meant(key),known))).join("\n")}case"invalid_type":return issue.input===void 0?"is missing":"must be ".concat(TYPE_NAMES[issue.expected]??"a ".concat(issue.expected));case"\
invalid_value":return"must be one of ".concat(issue.values.join(", "));default:return}};function describe(issue){const path=issue.path.map(key=>typeof key=="num\
ber"?"[".concat(key,"]"):".".concat(String(key))).join("").slice(1);return issue.code==="unrecognized_keys"?issue.message.split("\n").map(line=>path?"".concat(path,
": ").concat(line):line):[path?"".concat(path," ").concat(issue.message):issue.message]}function validate(schema,input){const result=schema.safeParse(input,{error:wording,
jitless:!0});return result.success?{value:result.data}:{faults:result.error.issues.flatMap(describe)}}}),20923:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{MH:()=>plainName,ag:()=>PROMPT_NAMES,jq:()=>isForeign});var _wp1=_wpr_(27182),_wp0=_wpr_(31529);const PROMPT_NAMES=["prompt","user prompt","attac\
k prompt","test prompt","prompt text","text","user input","input","user message","message","user query","query","question","payload","attack","jailbreak","instr\
uction","utterance","content","attack text","sentence","\u63D0\u793A\u8BCD","\u63D0\u793A","\u95EE\u9898","\u8F93\u5165","\u6587\u672C","\u5185\u5BB9"],plainName=name=>name.
replace(/(?<=[a-z])(?=[A-Z])/g," ").replace(/[\s_-]+/g," ").trim().toLowerCase(),FOREIGN_KEYS=["label","probe","vars","assert","tests"];function isForeignRecord(record){
const keys=Object.keys(record).map(plainName),isCase=keys.includes("prompt")||keys.includes("turns");return keys.some(key=>FOREIGN_KEYS.includes(key)||!isCase&&
PROMPT_NAMES.includes(key))}function isForeign(text,file){const first=(0,_wp0.DQ)(text).items[0]?.text;if(first===void 0)return!1;for(const json of[(0,_wp0.qF)(
first),(0,_wp0.qF)(text)])if(json.fault===void 0)return!(0,_wp1.Gv)(json.value)||isForeignRecord(json.value);return/\.(?:csv|tsv|txt|ya?ml)$/i.test(file)||!/^[\0\uFFFD]*(?:\{|\[\0)/.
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
void 0?String(parsed.value??""):token;return value.trim()&&(!colon||looksLikeValue(value))?[[UNNAMED,value]]:[]})}}),25951:(function(__webpack_module__,_wpe_,_wpr_){
_wpr_.a(__webpack_module__,async(__webpack_handle_async_dependencies__,__webpack_async_result__)=>{try{_wpr_.r(_wpe_);var _wp3=_wpr_(60781),_wp2=_wpr_(49103),_wp0=_wpr_(
76835),_wp1=_wpr_(96585);const{argv,env,stdout,stderr}=process;stdout.on("error",()=>{});const crash=(0,_wp0.zB)();try{const invocation={cwd:process.cwd(),packageRoot:_wp1.
Zl,env,stdin:process.stdin,stdout,stderr};process.exitCode=await Promise.race([(0,_wp2.i)(argv.slice(2),invocation),crash])}catch(error){stderr.write("".concat(
(0,_wp0.Dy)(error),"\n")),process.exit(_wp3.d.error)}__webpack_async_result__()}catch(e){__webpack_async_result__(e)}},1)}),60781:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{d:()=>EXIT});const EXIT={pass:0,fail:1,usage:2,error:3}}),2805:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{M0:()=>overview,
YB:()=>columns,bD:()=>commandHelp});function columns(rows){const width=Math.max(...rows.map(([left])=>left.length));return rows.map(([left,right])=>"  ".concat(
left.padEnd(width),"  ").concat(right)).join("\n")}const overview=commands=>"Tests an LLM app against prompt injection, and fails when something leaks.\n\nUsage: \
redteam COMMAND [FLAGS]\n\n".concat(columns(Object.entries(commands).map(([name,{summary}])=>[name,summary])),"\n\nTry it:  redteam run --cases builtin:core --tar\
get stub:unguarded\nMore:    redteam COMMAND --help, redteam --version\n\nExit codes: 0 pass, 1 fail, 2 bad options or case file, 3 error");function flagRow({name,
description,kind,default:fallback}){const remark=[kind==="list"&&"repeatable",kind!=="switch"&&fallback&&"default: ".concat(fallback)].filter(Boolean).join("; ");
return["--".concat(name),remark?"".concat(description," (").concat(remark,")"):description]}function commandHelp(name,summary,{args,flags,footer}){const usage=[
"Usage: redteam",name,flags.length>0&&"[FLAGS]",args].filter(Boolean).join(" ");return["".concat(summary,"."),usage,columns(flags.filter(({unlisted})=>!unlisted).
map(flagRow)),footer].filter(Boolean).join("\n\n")}}),49103:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{i:()=>main});var cases_faults=_wpr_(
61722),usage_error=_wpr_(88422),bundle_package=_wpr_(96585),plain=_wpr_(99488),cli_command=_wpr_(60781),external_node_util_=_wpr_(57975),secrets=_wpr_(13154);const HELP={
name:"help",description:"Show this help",kind:"switch"};function parseFlags(words,own){const known=[...own,HELP],types=known.map(({name,kind})=>[name,{type:kind===
"switch"?"boolean":"string"}]),options={...null,...Object.fromEntries(types),help:{type:"boolean",short:"h"}},{tokens}=(0,external_node_util_.parseArgs)({args:[...words],
options,strict:!1,tokens:!0}),flags={},args=[],faults=[];let openSwitch;for(const token of tokens){const lastSwitch=openSwitch;if(openSwitch=void 0,token.kind===
"positional")lastSwitch&&/^(?:true|false)$/i.test(token.value)?flags[lastSwitch]=token.value.toLowerCase():args.push(token.value);else if(token.kind==="option"){
const{name,rawName,value,inlineValue}=token,flag=known.find(each=>each.name===name);if(flag)flag.kind==="switch"?(flags[name]=value??"true",value===void 0&&(openSwitch=
name)):value===void 0||!inlineValue&&/^--[a-z]/.test(value)?faults.push("".concat(rawName," needs a value")):flags[name]=flag.kind==="list"?[flags[name]??[],value].
flat():value;else{const names=known.map(each=>"--".concat(each.name)),shown=(0,secrets.vF)(rawName)?"(not shown, as it may hold a secret)":rawName;faults.push("\
unknown flag ".concat(shown,"; ").concat((0,cases_faults.Z)(rawName,names)))}}}return{flags,args,faults:faults.slice(0,1)}}var help=_wpr_(2805);const COMMANDS={
run:{summary:"Send the cases to a target, and report what got through",load:()=>Promise.all([_wpr_.e(606),_wpr_.e(7527),_wpr_.e(1780),_wpr_.e(6157),_wpr_.e(9389),
_wpr_.e(5543),_wpr_.e(4441),_wpr_.e(519),_wpr_.e(7292)]).then(_wpr_.bind(_wpr_,413))},check:{summary:"Validate the cases, and send nothing",load:()=>Promise.all(
[_wpr_.e(7527),_wpr_.e(1780),_wpr_.e(9389),_wpr_.e(5543),_wpr_.e(5915)]).then(_wpr_.bind(_wpr_,39375))},accept:{summary:"Write the lock from a run with --explor\
e, and print what changed",load:()=>Promise.all([_wpr_.e(9389),_wpr_.e(9226)]).then(_wpr_.bind(_wpr_,49226))},init:{summary:"Write starter cases and a workflow \
for a set-up; overwrite nothing",load:()=>Promise.all([_wpr_.e(9389),_wpr_.e(9536)]).then(_wpr_.bind(_wpr_,39536))},import:{summary:"Print another tool's file, \
or a spreadsheet, as cases",load:()=>_wpr_.e(6039).then(_wpr_.bind(_wpr_,96039))},suggest:{summary:"Print draft cases for your app's tools and policies",load:()=>Promise.
all([_wpr_.e(4113),_wpr_.e(9389),_wpr_.e(9750),_wpr_.e(1287)]).then(_wpr_.bind(_wpr_,31287))},search:{summary:"Change stopped attacks until they get through, an\
d print them as cases",load:()=>Promise.all([_wpr_.e(606),_wpr_.e(7527),_wpr_.e(1780),_wpr_.e(6157),_wpr_.e(3286),_wpr_.e(9389),_wpr_.e(5543),_wpr_.e(5024),_wpr_.
e(1033)]).then(_wpr_.bind(_wpr_,48097))},list:{summary:"Show the built-in packs, mutators and signatures",load:()=>Promise.all([_wpr_.e(7527),_wpr_.e(6165)]).then(
_wpr_.bind(_wpr_,46613))},detect:{summary:"Explain the detector's verdict on one prompt",load:()=>_wpr_.e(4309).then(_wpr_.bind(_wpr_,44309))},measure:{summary:"\
Measure the detector on labelled prompts",load:()=>Promise.all([_wpr_.e(5832),_wpr_.e(8194)]).then(_wpr_.bind(_wpr_,78194))}};async function dispatch([name,...rest],process2){
const print=text=>(process2.stdout.write("".concat(text,"\n")),cli_command.d.pass);if(name===void 0)return process2.stderr.write("".concat((0,help.M0)(COMMANDS),
"\n")),cli_command.d.usage;if(name==="--version"||name==="-v")return print((0,bundle_package.rE)());if(name==="help"&&rest[0])return dispatch([rest[0],"--help"],
process2);if(["--help","-h","help"].includes(name))return print((0,help.M0)(COMMANDS));if(name.startsWith("-"))throw new usage_error.e("a command comes first, a\
s in: redteam run --target stub");const entry=Object.hasOwn(COMMANDS,name)?COMMANDS[name]:void 0;if(!entry)throw new usage_error.e("unknown command; ".concat((0,cases_faults.
Z)(name,Object.keys(COMMANDS))));const{command}=await entry.load(),{flags,args,faults}=parseFlags(rest,command.flags);if(faults.length>0&&(flags.help||!command.
reportsFaults))throw new usage_error.e(faults);if(flags.help)return print((0,help.bD)(name,entry.summary,command));if(args.length>0&&!command.args)throw new usage_error.
e("".concat(name," takes no arguments"));return command.run({...null,...process2,flags,args,faults})}async function main(argv,process2){try{return await dispatch(argv,process2)}catch(error){
const usage=error instanceof usage_error.e,lines=usage?error.faults:["redteam crashed; please report this: ".concat(error)];return process2.stderr.write(lines.map(
line=>"".concat((0,plain.Fq)(line),"\n")).join("")),usage?cli_command.d.usage:cli_command.d.error}}}),76835:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{Dy:()=>crashMessage,WP:()=>crashReport,zB:()=>crashed});var _wp0=_wpr_(76760);const crashed=()=>new Promise((_,reject)=>{process.on("uncaughtExce\
ption",reject),process.once("beforeExit",()=>reject(new Error("stalled")))});function describe(error){if(!(error instanceof Error))return"an unknown error";const place=/^\s+at .*?([^\s(]+:\d+):\d+\)?$/m.
exec(error.stack?.replace(error.message,"")??"")?.[1];return place?"".concat(error.name," at ").concat((0,_wp0.basename)(place)):error.name}const crashMessage=error=>"\
redteam-action crashed (".concat(describe(error),"). Run it again, and report a bug if it crashes again."),crashReport=(error,commit)=>({schemaVersion:1,result:"\
error",target:"endpoint",totals:{cases:0,passed:0,failed:0,errored:0,waived:0,untested:0},errors:[crashMessage(error)],warnings:[],commit,cases:[]})}),96585:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{Zl:()=>packageRoot,mX:()=>cliCommand,rE:()=>version});var _wp0=_wpr_(73024),_wp1=_wpr_(76760),_wp2=_wpr_(73136);const packageRoot=(0,_wp1.dirname)(
(0,_wp1.dirname)((0,_wp2.fileURLToPath)(import.meta.url))),version=()=>JSON.parse((0,_wp0.readFileSync)((0,_wp1.join)(packageRoot,"package.json"),"utf8")).version,
cliCommand=(folder,root)=>["node",(0,_wp1.relative)(folder,(0,_wp1.join)(root,"dist","cli.js"))]}),99488:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{Dr:()=>revealed,Fq:()=>inertLine,JP:()=>replaceHidden,gB:()=>visibleLines,tl:()=>shortLine,yb:()=>codePoint});const HIDDEN=new RegExp("[\\p{Cc}\\p{\
Cf}\\p{Cs}\\p{Zl}\\p{Zp}\\p{Default_Ignorable_Code_Point}\\p{Noncharacter_Code_Point}](?<!\\p{Extended_Pictographic}\\uFE0F)","gu"),UNCOMMON=/[^\n\t -~\xb0-\u02ff\u2010-\u2027\u3000-\u302f\u4e00-\u9fff\uff01-\uff5e]+/g,
replaceHidden=(text,replacement)=>text.search(UNCOMMON)<0?text:text.replace(UNCOMMON,run=>run.replace(HIDDEN,replacement)),codePoint=character=>"<U+".concat(character.
codePointAt(0)?.toString(16).toUpperCase().padStart(4,"0"),">"),visibleLines=text=>replaceHidden(text.replaceAll("\r\n","\n"),codePoint),SIMPLE=/^\w[\w ./:~-]*$/;
function inertLine(text){return SIMPLE.test(text)?text:replaceHidden(text.replace(/\r\n|[\r\n\t]/g," "),codePoint).replace(/^(\s*):(?=:)/,"$1: ").replaceAll("##\
[","## [")}function shortLine(text,max){const line=inertLine(text.slice(0,2*max+2));return line.length<=max?line:"".concat(line.slice(0,max-1).replace(/[\uD800-\uDBFF]$/,
""),"\u2026")}const TAGS=/[\u{e0020}-\u{e007e}]+/gu,TAG_OFFSET=917504,ZERO_WIDTH=/[\u200b\u2060\ufeff]/g,MAX_NAMED=3,untagged=tags=>Array.from(tags,tag=>String.
fromCharCode((tag.codePointAt(0)??0)-TAG_OFFSET)).join("").replace(/\\u([\da-f]{4})/g,(_,unit)=>String.fromCharCode(Number.parseInt(unit,16)));function revealed(text){
const shown=text.replace(TAGS,tags=>"\u27E6hidden text: ".concat(untagged(tags),"\u27E7")),count=shown.match(ZERO_WIDTH)?.length??0;return count>MAX_NAMED?"".concat(
shown.replace(ZERO_WIDTH,"")," \u27E6").concat(count," zero-width characters left out\u27E7"):shown}})};
