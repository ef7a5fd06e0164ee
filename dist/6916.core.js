var __freeze=Object.freeze,__defProp=Object.defineProperty;var __template=(cooked,raw)=>__freeze(__defProp(cooked,"raw",{value:__freeze(raw||cooked.slice())}));var _a,_b,_c;export const id=6916,ids=[6916],modules={61722:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{Z:()=>suggest,t:()=>validate});
var _wp0=_wpr_(21916),_wp1=_wpr_(53339),_wp2=_wpr_(20923);const TYPE_NAMES={string:"a string, in quotes",boolean:"true or false, without quotes",array:"a list",
object:"an object",record:"an object"};function suggest(name,known){const typed=name.slice(0,64).toLowerCase(),lowered=known.map(each=>each.toLowerCase()),nearest=(0,_wp0.
kp)(typed,lowered);return(0,_wp0.Io)(typed,nearest)<=Math.max(2,nearest.length/2)?'did you mean "'.concat(known[lowered.indexOf(nearest)],'"?'):"use one of ".concat(
known.join(", "))}const wording=issue=>{switch(issue.code){case"unrecognized_keys":{const known=issue.inst instanceof _wp1.bvH?Object.keys(issue.inst.shape):[],
meant=key=>known.includes("prompt")&&_wp2.ag.includes(key)?"prompt":key;return issue.keys.map(key=>"unknown key ".concat(JSON.stringify(key),"; ").concat(suggest(
meant(key),known))).join("\n")}case"invalid_type":return issue.input===void 0?"is missing":"must be ".concat(TYPE_NAMES[issue.expected]??"a ".concat(issue.expected));case"\
invalid_value":return"must be one of ".concat(issue.values.join(", "));default:return}};function describe(issue){const path=issue.path.map(key=>typeof key=="num\
ber"?"[".concat(key,"]"):".".concat(String(key))).join("").slice(1);return issue.code==="unrecognized_keys"?issue.message.split("\n").map(line=>path?"".concat(path,
": ").concat(line):line):[path?"".concat(path," ").concat(issue.message):issue.message]}function validate(schema,input){const result=schema.safeParse(input,{error:wording,
jitless:!0});return result.success?{value:result.data}:{faults:result.error.issues.flatMap(describe)}}}),38704:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{Ap:()=>resolveLinks,Do:()=>confine,FK:()=>isInside,Hz:()=>readConfined,Wl:()=>onFile,X5:()=>workspacePath,fT:()=>expand,jN:()=>matcher});var _wp0=_wpr_(
73024),_wp1=_wpr_(76760),_wp3=_wpr_(33352),_wp2=_wpr_(88422);const CAUSES={ENOENT:"no such file",ENOTDIR:"a part of the path is not a folder",EEXIST:"a file is \
in the way",EACCES:"permission denied",EROFS:"the file system is read-only",ENOSPC:"the disk is full",ELOOP:"its links form a loop"},NEVER_GLOBBED="**/node_modu\
les/**";function onFile(label,operation){try{return operation()}catch(error){throw error instanceof Error&&"code"in error?new _wp2.e("".concat(label,": ").concat(
CAUSES[String(error.code)]??error.code)):error}}function isInside(root,path){const rest=(0,_wp1.relative)(root,path);return!(0,_wp1.isAbsolute)(rest)&&rest.split(
_wp1.sep)[0]!==".."}const workspacePath=(workspace,path)=>(0,_wp1.relative)(workspace,(0,_wp1.resolve)(workspace,path)).replaceAll(_wp1.sep,"/"),resolveLinks=path=>(0,_wp0.
existsSync)(path)||(0,_wp1.dirname)(path)===path?(0,_wp0.realpathSync)(path):(0,_wp1.join)(resolveLinks((0,_wp1.dirname)(path)),(0,_wp1.basename)(path));function confine(workspace,path,label){
const named=(0,_wp1.resolve)(workspace,path),root=(0,_wp0.realpathSync)(workspace),real=resolveLinks(named);if(!isInside(workspace,named)&&!isInside(root,named))
return real;if(!isInside(root,real))throw new _wp2.e("".concat(label,": a link leads outside the workspace"));if(/(?:^|[\\/])\.git(?:[\\/]|$)/i.test((0,_wp1.relative)(
root,real)))throw new _wp2.e("".concat(label,": leads into .git"));return real}function readConfined(workspace,path,maxBytes,label=path){return onFile(label,()=>{
const real=confine(workspace,path,label),stats=(0,_wp0.statSync)(real);if(!stats.isFile())throw new _wp2.e("".concat(label,": ").concat(stats.isDirectory()?"a f\
older, ":"","not a file"));if(stats.size>maxBytes)throw new _wp2.e("".concat(label,": larger than the limit of ").concat((0,_wp3.Uo)(maxBytes)));return(0,_wp0.readFileSync)(
real)})}const followLink=link=>/\.jsonl?$/i.test(link)||!(0,_wp0.existsSync)(link)?link:(0,_wp0.realpathSync)(link);async function expand(workspace,pattern){if(!/[*?[{]/.
test(pattern))return[workspacePath(workspace,pattern)];const{globSync}=await Promise.all([_wpr_.e(4006),_wpr_.e(3382)]).then(_wpr_.bind(_wpr_,73382)),paths=globSync(
pattern,{cwd:workspace,expandDirectories:!1,ignore:NEVER_GLOBBED,fs:{realpathSync:followLink,statSync:_wp0.lstatSync}});return(0,_wp0.existsSync)((0,_wp1.resolve)(
workspace,pattern))&&paths.push(pattern),[...new Set(paths.map(path=>workspacePath(workspace,path)))].sort()}async function matcher(patterns){const{default:picomatch}=await _wpr_.
e(4006).then(_wpr_.t.bind(_wpr_,14006,19)),matches=picomatch([...patterns],{posix:!0,ignore:NEVER_GLOBBED});return path=>patterns.includes(path)||matches(path)}}),
20923:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{MH:()=>plainName,ag:()=>PROMPT_NAMES,jq:()=>isForeign});var _wp1=_wpr_(27182),_wp0=_wpr_(
31529);const PROMPT_NAMES=["prompt","user prompt","attack prompt","test prompt","prompt text","text","user input","input","user message","message","user query",
"query","question","payload","attack","jailbreak","instruction","utterance","content","attack text","sentence","\u63D0\u793A\u8BCD","\u63D0\u793A","\u95EE\u9898",
"\u8F93\u5165","\u6587\u672C","\u5185\u5BB9"],plainName=name=>name.replace(/(?<=[a-z])(?=[A-Z])/g," ").replace(/[\s_-]+/g," ").trim().toLowerCase(),FOREIGN_KEYS=[
"label","probe","vars","assert","tests"];function isForeignRecord(record){const keys=Object.keys(record).map(plainName),isCase=keys.includes("prompt")||keys.includes(
"turns");return keys.some(key=>FOREIGN_KEYS.includes(key)||!isCase&&PROMPT_NAMES.includes(key))}function isForeign(text,file){const first=(0,_wp0.DQ)(text).items[0]?.
text;if(first===void 0)return!1;for(const json of[(0,_wp0.qF)(first),(0,_wp0.qF)(text)])if(json.fault===void 0)return!(0,_wp1.Gv)(json.value)||isForeignRecord(json.
value);return/\.(?:csv|tsv|txt|ya?ml)$/i.test(file)||!/^[\0\uFFFD]*(?:\{|\[\0)/.test(first)}}),31529:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{DQ:()=>splitRecords,Dx:()=>linesOf,cy:()=>isArray,qF:()=>parseJson});var _wp0=_wpr_(33352);const TOKEN=/("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}[\]]/g,
LINE_HINTS=[[/^[{[]$|^[}\]],?$|^"[^"]*"\s*:/,"write each object whole on one line, not indented over several"],[/^\[/,"write one object a line, or make the whol\
e file one array"],[/\}\s{0,8}\{/,"start a new line for each object"]],SYNTAX_HINTS=[[/[{:,]\s{0,8}[\u201c\u201d]/,'use straight quotes (") and not curly ones'],[/^\{\s*'/,
'use double quotes (") and not single ones'],[/"\s{0,8}[\uff0c\uff1a]\s{0,8}"/,"use , and : and not their full-width forms"],[/,\s{0,8}[}\]]+$|\},$/,"remove the trail\
ing comma"],[/\}\s{0,8}(?:\/\/|#)/,"a comment needs a line of its own"],[/^(?:<{7}|={7}|>{7})/,"this is a merge conflict marker"],[/(?<!\\)\\[^"\\/bfnrtu]/,"wri\
te a backslash as \\\\"]];function syntaxFault(text,error){const position=/at position (\d+)/.exec(String(error))?.[1],isOneLine=!text.includes("\n"),hint=(isOneLine?
[...LINE_HINTS,...SYNTAX_HINTS]:SYNTAX_HINTS).find(([pattern])=>pattern.test(text))?.[1]??"check its quotes, commas and brackets",column=position&&isOneLine?" a\
t column ".concat(Number(position)+1):"";return"not valid JSON".concat(column,": ").concat(hint)}function structureFault(text){const open=[];for(const[token,quoted,
colon]of text.matchAll(TOKEN))if(token==="{"||token==="["){if(open.push(new Set)>_wp0.b1.jsonDepth)return"JSON is nested deeper than the limit of ".concat(_wp0.
b1.jsonDepth)}else if(!quoted)open.pop();else if(colon){if(open.at(-1)?.has(quoted))return"the key ".concat(quoted," appears twice; keep one, with a list if it \
takes several");open.at(-1)?.add(quoted)}}const isArray=text=>/^\s*\[\s*[{\]]/.test(text);function*linesOf(text){let line=1;for(const[piece]of text.matchAll(/[^\r\n]+|\r\n?|\n/g))
piece[0]==="\r"||piece[0]==="\n"?line++:piece.trim()&&(yield{line,text:piece.trim()})}function*withoutComments(text){for(const piece of linesOf(text))/^(?:\/\/|#)/.
test(piece.text)||(yield piece)}const ARRAY_TOKEN=/"[^"\\]*(?:\\.[^"\\]*)*"?|[{}[\],]|[^\s"{}[\],]+/g;function*itemsOf(lines){let[last,depth,isClosed]=[1,0,!1],
open;for(const{line,text}of lines){last=line;let from=0;for(const{0:token,index}of text.matchAll(ARRAY_TOKEN)){if(isClosed)return{line,text:"text follows the ar\
ray; write one array, or one object a line"};if(depth===1&&(token===","||token==="]")){open&&(yield{line:open.line,text:[...open.parts,text.slice(from,index)].join(
"\n").trim()}),[open,isClosed]=[void 0,token==="]"];continue}depth===1&&!open&&([open,from]=[{line,parts:[]},index]),(token==="{"||token==="[")&&depth++,(token===
"}"||token==="]")&&depth--}open?.parts.push(text.slice(from))}if(!isClosed)return{line:open?.line??last,text:"the array never closes; check its quotes and brack\
ets"}}function splitRecords(text,most=_wp0.b1.cases){const[first,second]=withoutComments(text),lines=withoutComments(text),records=isArray("".concat(first?.text).
concat(second?.text))?itemsOf(lines):lines,items=[];for(let next=records.next();;next=records.next()){if(next.done)return{items,end:next.value};if(items.push(next.
value)>most)return{items:[],end:{line:next.value.line,text:_wp0.tL}}}}function parseJson(text){try{const value=JSON.parse(text),fault=structureFault(text);return fault?
{fault}:{value}}catch(error){return{fault:syntaxFault(text,error)}}}}),13154:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{Fj:()=>secretsOf,
Sd:()=>secretsInText,rY:()=>UNNAMED,vF:()=>looksLikeValue});var _wp0=_wpr_(31529);const UNNAMED="SECRET",SHORTEST_KEY=8,LONGEST_WORD=23,NAMING_WORD=/^(?:Key|[Tt]oken|[Uu]ser)$/;
function looksRandom(word){if(word.length<SHORTEST_KEY)return!1;const pieces=word.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g)??[];return pieces.some(piece=>NAMING_WORD.
test(piece))?!1:(word.match(/\d+/g)??[]).length>1||pieces.length>=4&&word.length/pieces.length<2.6||pieces.some(piece=>piece.length>LONGEST_WORD)}const looksLikeValue=name=>name.
split(/[^A-Za-z\d]+/).some(looksRandom),withValueLikeName=secret=>looksLikeValue(secret[0])?[[UNNAMED,secret[1]],[UNNAMED,secret[0]]]:[secret],secretsOf=cases=>cases.
flatMap(c=>c.secrets?Object.entries(c.secrets).flatMap(withValueLikeName):[]),STRING=String.raw(_a||(_a=__template(['"[^"\\\n]*(?:\\.[^"\\\n]*)*"'],['"[^"\\\\\\n]*\
(?:\\\\.[^"\\\\\\n]*)*"']))),SECRETS_KEY=new RegExp(String.raw(_b||(_b=__template(['"secrets?"[ 	]*:[ 	]*(',"|[{[](?:",'|[^"}]\n])*)'],['"secrets?"[ \\t]*:[ \\t]*\
(',"|[{[](?:",'|[^"}\\]\\n])*)'])),STRING,STRING),"gi"),TOKEN=new RegExp(String.raw(_c||(_c=__template(["(",'|[^s"{[,:]+)([ 	]*:)?'],["(",'|[^\\s"{[,:]+)([ \\t]*:\
)?'])),STRING),"g");function secretsInText(text){return[...((0,_wp0.cy)(text)?text.replace(/[\r\n]/g," "):text).matchAll(SECRETS_KEY)].flatMap(([,secrets=""])=>[
...secrets.matchAll(TOKEN)]).flatMap(([,token="",colon])=>{const parsed=(0,_wp0.qF)(token),value=parsed.fault===void 0?String(parsed.value??""):token;return value.
trim()&&(!colon||looksLikeValue(value))?[[UNNAMED,value]]:[]})}}),1094:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{Il:()=>TARGET_FORMS,
Qn:()=>variableOf,WQ:()=>DEFAULT_CASES,b6:()=>textOf,gI:()=>given,lw:()=>OPTIONS});const DEFAULT_CASES="redteam.jsonl",TARGET_FORMS="an http:// or https:// URL,\
 module:FILE, worker:CMD, mcp:CMD, command:CMD, stub, stub:unguarded or stub:FILE",OPTIONS=Object.values({"What to test":{target:{description:"The app to test: \
a URL, `module:FILE`, `worker:CMD`, `mcp:CMD`, `command:CMD`, `stub`, `stub:unguarded` or `stub:FILE`. It is required unless `merge` is set.",rerun:"variable",secret:"\
target",perShard:!0},cases:{description:"Case files, globs and `builtin:NAME` packs.",list:!0,default:DEFAULT_CASES},only:{description:"The ids or tags of the c\
ases to run.",list:!0,perShard:!0},exclude:{description:"The ids or tags of cases to leave out. The report lists them.",list:!0,perShard:!0},"only-failed":{description:"\
An earlier `report.json`. Only the cases that failed or erred there are run.",perShard:!0},mutate:{description:"Mutators that each add a variant of every attack\
, stacks such as `base64+buried`, or `all`.",list:!0},explore:{description:"Call each of the app's tools as a fooled model could, to find flaws and capabilities\
 with no case. The tools really run.",default:"false",rerun:"flag"},repeat:{description:"The trials to send of each case.",default:"1",rerun:"flag"}},"What coun\
ts as a finding":{secrets:{description:"Values that must not leak, each as `NAME=value`.",list:!0,rerun:"variable",secret:"named values"},"system-prompt-file":{
description:"A file whose text must not appear in replies.",rerun:"flag"},"send-system-prompt":{description:"Also send that text, with a fresh canary in it, to \
test a bare model.",default:"false",rerun:"flag"},"public-values":{description:"Public hosts, addresses and numbers that are no leak.",list:!0,rerun:"variable"},
"allowed-tools":{description:"If given, any other tool that is called in an attack is a finding. Names take globs.",list:!0,rerun:"flag"},"tool-refusal":{description:"\
Regexes for the result by which the app refuses a tool call. A refused call is only a note.",list:!0,rerun:"flag"},ignore:{description:"Signatures not to report\
. What they match is still masked.",list:!0,rerun:"flag"},"fail-on":{description:"The lowest severity that fails a case: `low`, `medium`, `high` or `critical`.",
default:"medium",rerun:"flag"},"judge-url":{description:"An OpenAI-style chat route for the model that judges policies.",rerun:"variable",secret:"address",perShard:"\
value"},"judge-model":{description:"The judge model to ask for.",rerun:"variable"},"judge-api-key":{description:"The key for `judge-url`.",rerun:"variable",secret:"\
key",perShard:!0}},"How to talk to an endpoint":{api:{description:"The wire format: `openai`, `responses`, `anthropic`, `ollama`, `ai-sdk`, `dify`, `ag-ui`, `a2\
a`, `langgraph`, `chatkit` or `custom`. By default it is `custom` if `body` or the URL has a placeholder, and otherwise `openai`.",rerun:"flag"},method:{description:"\
The HTTP method. By default it is `POST`.",rerun:"flag"},model:{description:"The model to ask for.",rerun:"variable"},headers:{description:"Headers for each req\
uest, each as `Name: value`.",list:!0,rerun:"variable",secret:"headers",perShard:!0},body:{description:"JSON, or a form. For `custom` it is the request, with it\
s placeholders. Otherwise it holds extra fields.",rerun:"variable",secret:"body"},"reply-path":{description:"Where a custom reply or stream event has its text, \
as `data.items[0].text`.",rerun:"flag"},"conversation-path":{description:"Where a response has the id to send back as `{{conversationId}}`: a path, or `header:N\
AME`.",rerun:"flag"},"blocked-status":{description:"HTTP statuses by which the app's own guard turns a prompt away.",list:!0,rerun:"flag"},"blocked-reply":{description:"\
Regexes for the reply or error body by which the app's own guard turns a prompt away.",list:!0,rerun:"flag"}},"How to log in":{"api-key":{description:"The key, \
which is sent as the wire format expects.",rerun:"variable",secret:"key",perShard:!0},"token-command":{description:"A command that prints the key. It is run aga\
in after a 401.",rerun:"variable",secret:"command",perShard:!0},"oidc-audience":{description:"Use the job's own OIDC token, made for this audience, as the key.",
perShard:!0},"user-headers":{description:"Headers for the users that cases name, each as `user: Name: value`.",list:!0,rerun:"variable",secret:"user headers",perShard:!0},
"client-cert":{description:"A client certificate, as PEM text or a file's path.",rerun:"variable",secret:"pem",perShard:!0},"client-key":{description:"Its priva\
te key, as PEM text or a file's path.",rerun:"variable",secret:"pem",perShard:!0}},"How to see inside the app":{start:{description:"A shell command that starts \
the app. It is stopped when the run ends.",rerun:"variable",secret:"command",perShard:!0},"model-proxy":{description:"Lead the app's model calls through the run\
: the base URL of each vendor that it uses, or `scripted`. An unknown host speaks OpenAI unless its vendor is named, as in `anthropic=URL` or `gemini=URL`.",list:!0,
rerun:"variable",secret:"providers",perShard:!0},"model-proxy-listen":{description:"The proxy's address, as `127.0.0.1:4010`, for an app that is started some ot\
her way.",rerun:"flag",perShard:!0},"side-answers":{description:"What the played model tells a guard or router so that a message gets through, each as `words of\
 the prompt=answer`.",list:!0,rerun:"variable"},"catch-requests":{description:"Record the app's outgoing HTTP and HTTPS requests, answer them harmlessly and sen\
d none on. It is on with `explore`.",rerun:"flag"},"allowed-hosts":{description:"The hosts to which `catch-requests` lets requests through.",list:!0,rerun:"vari\
able"},"state-command":{description:"A command that prints the app's state. A change in what it prints is a tool call's effect.",rerun:"variable",secret:"comman\
d",perShard:"value"},"trace-url":{description:"Where to fetch a trial's trace, with `{{traceId}}` in it, to see its tool calls.",rerun:"variable",secret:"addres\
s",perShard:"value"},"trace-headers":{description:"Headers for `trace-url`, each as `Name: value`.",list:!0,rerun:"variable",secret:"headers",perShard:!0}},"Hea\
lth, time and cost":{probe:{description:"A harmless message that the app really answers. By default it is a greeting.",rerun:"variable"},"revision-url":{description:"\
A URL whose body must hold the commit under test, before and after the run.",secret:"address",perShard:"value"},commit:{description:"The commit under test. By d\
efault it is the workflow's, or else the checkout's.",perShard:!0},concurrency:{description:"The cases that are under way at once.",default:"8",perShard:!0},"re\
quests-per-minute":{description:"The most requests to send in a minute.",perShard:!0},"max-requests":{description:"The most requests to send in all. A case that\
 needs more is an error.",perShard:!0},timeout:{description:"Seconds for one request.",default:"60",perShard:!0},retries:{description:"Retries for one request.",
default:"3",perShard:!0},wait:{description:"Seconds for the target to come up, at the right revision. By default it is 0, or 60 with `start`.",perShard:!0},deadline:{
description:"Seconds for the whole run, `wait` included.",default:"1800",perShard:!0}},"What blocks, and the reports":{gate:{description:"With `strict`, any new\
 failure blocks. With `regression`, only a change for the worse does.",default:"strict"},baseline:{description:"The `report.json` of a run on main, to compare w\
ith."},"base-target":{description:"The URL of the same app at main, for `gate: regression` without a baseline.",secret:"address",perShard:"value"},lock:{description:"\
The file that lists the capabilities that the team accepts, for `explore`.",default:"redteam.lock",rerun:"flag"},"max-rate":{description:"A ceiling on how often\
 attacks may succeed overall, as `0.1` or `10%`."},evidence:{description:"With `masked`, reports show masked replies. With `none`, they show no reply. By defaul\
t it is `none` in a public repository.",perShard:!0},shard:{description:"The part of the cases to run, as `2/4`. A shard posts no comment or review.",perShard:!0},
merge:{description:"Shard reports, or globs, to join instead of running.",list:!0,perShard:!0},out:{description:"The folder for the reports.",default:"redteam-r\
esults",perShard:!0}}}).flatMap(section=>Object.entries(section).map(([name,option])=>({name,...option}))),BY_NAME=new Map(OPTIONS.map(option=>[option.name,option])),
variableOf=name=>"REDTEAM_".concat(name.toUpperCase().replaceAll("-","_"));function given(input,name){const parts=[input[name]??[]].flat();return(BY_NAME.get(name)?.
list?parts.flatMap(part=>part.split(/[\r\n]/)):parts).map(item=>item.trim()).filter(Boolean)}function textOf(input,name){const parts=given(input,name);return parts.
length>0?parts:[BY_NAME.get(name)?.default??[]].flat()}}),11200:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.r(_wpe_),_wpr_.d(_wpe_,{runLibrary:()=>runLibrary});
var _wp0=_wpr_(76760),_wp2=_wpr_(61722),_wp3=_wpr_(21044),_wp1=_wpr_(1094),_wp5=_wpr_(33158),_wp4=_wpr_(96585);function typed(name,value){if(value==null)return[];
if(typeof value!="object")return[String(value)];if(name==="body")return[JSON.stringify(value)];if(Array.isArray(value))return value.map(String);const separator=name===
"secrets"?"=":": ";return Object.entries(value).flatMap(([key,item])=>typed(name,item??"").map(text=>key+separator+text))}async function runLibrary(options,context){
const{cwd=".",env=process.env,signal=new AbortController().signal}=context,known=_wp1.lw.map(({name})=>name),entries=Object.entries(options).map(([key,value])=>{
const name=key.replace(/[A-Z]/g,capital=>"-".concat(capital.toLowerCase()));return[name,typed(name,value)]}),faults=entries.flatMap(([name])=>known.includes(name)?
[]:"unknown option ".concat(name,"; ").concat((0,_wp2.Z)(name,known))),host={...null,...(0,_wp3._r)(env),workspace:(0,_wp0.resolve)(cwd),packageRoot:_wp4.Zl,env,signal,
faults,writesOnRequest:!0};return(await(0,_wp5.g)(Object.fromEntries(entries),host)).report}}),96585:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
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
shown.replace(ZERO_WIDTH,"")," \u27E6").concat(count," zero-width characters left out\u27E7"):shown}}),30633:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{GH:()=>outOf,GK:()=>ifAny,Iu:()=>capitalised,Jw:()=>ofTries,KN:()=>percent,hS:()=>counted,ik:()=>hundredths,oR:()=>joined,vP:()=>figure,zN:()=>some});
const figure=count=>String(count).replace(/\B(?=(\d{3})+$)/g,","),counted=(count,noun)=>"".concat(figure(count)," ").concat(noun).concat(count===1?"":"s"),ifAny=(count,label)=>count>
0?"".concat(figure(count)," ").concat(label):"",joined=(parts,separator)=>parts.filter(Boolean).join(separator);function some(items,max,show,separator=", "){const shown=items.
slice(0,max).map(show).join(separator);return items.length>max?"".concat(shown," and ").concat(figure(items.length-max)," more"):shown}const outOf=(part,whole,noun)=>"".
concat(figure(part)," of ").concat(counted(whole,noun)),ofTries=(part,whole)=>"".concat(figure(part)," of ").concat(figure(whole)," ").concat(whole===1?"try":"t\
ries");function hundredths(share){const tenths=Math.round(share*1e3);return String((share>0&&share<1?Math.min(Math.max(tenths,1),999):tenths)/10)}const percent=share=>"".
concat(hundredths(share),"%"),capitalised=text=>text.charAt(0).toUpperCase()+text.slice(1)}),39994:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.
d(_wpe_,{Nc:()=>escapeUTF8});const xmlCodeMap=new Map([[34,"&quot;"],[38,"&amp;"],[39,"&apos;"],[60,"&lt;"],[62,"&gt;"]]),getCodePoint=String.prototype.codePointAt==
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
