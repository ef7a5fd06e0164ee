export const id=9389,ids=[9389],modules={38704:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{Ap:()=>resolveLinks,Do:()=>confine,FK:()=>isInside,
Hz:()=>readConfined,Wl:()=>onFile,X5:()=>workspacePath,fT:()=>expand,jN:()=>matcher});var _wp0=_wpr_(73024),_wp1=_wpr_(76760),_wp3=_wpr_(33352),_wp2=_wpr_(88422);
const CAUSES={ENOENT:"no such file",ENOTDIR:"a part of the path is not a folder",EEXIST:"a file is in the way",EACCES:"permission denied",EROFS:"the file system\
 is read-only",ENOSPC:"the disk is full",ELOOP:"its links form a loop"},NEVER_GLOBBED="**/node_modules/**";function onFile(label,operation){try{return operation()}catch(error){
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
[...patterns],{posix:!0,ignore:NEVER_GLOBBED});return path=>patterns.includes(path)||matches(path)}}),16200:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{A7:()=>variableWarnings,R5:()=>readInput,eb:()=>OPTION_SYNTAX});var _wp1=_wpr_(61722),_wp0=_wpr_(1094);const OPTION_SYNTAX={args:"[FILE...]",flags:_wp0.
lw.map(({name,description,list,default:fallback})=>({name,description,default:fallback,kind:list?"list":fallback==="false"||name==="catch-requests"?"switch":void 0})),
footer:"Each flag is also a variable: --fail-on is REDTEAM_FAIL_ON. There, a list takes one item a line.\nPrefer variables for the target, keys and secrets: othe\
r users can see a command line."},FILE=/\.(?:jsonl?|csv|tsv|txt|ya?ml)$|^builtin:/i,STRAY="an argument is neither a flag's value nor a .jsonl file; put values w\
ith spaces in quotes";function readInput({flags,args:words,faults,env}){const args=words.filter(word=>FILE.test(word)),files=flags.merge?"merge":"cases",typed=args.
length>0?{...null,...flags,[files]:[flags[files]??[],args].flat()}:flags;return{input:Object.fromEntries(_wp0.lw.map(({name})=>[name,typed[name]??env[(0,_wp0.Qn)(name)]])),
faults:faults.length===0&&args.length<words.length?[STRAY]:faults}}function variableWarnings(env,ownOptions=[]){const known=[..._wp0.lw.map(({name})=>name),...ownOptions].
map(_wp0.Qn);return Object.keys(env).filter(name=>name.startsWith("REDTEAM_")&&!known.includes(name)).map(name=>"The variable ".concat(name," is no option, and \
was ignored; ").concat((0,_wp1.Z)(name,known)))}}),1094:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{Il:()=>TARGET_FORMS,Qn:()=>variableOf,
WQ:()=>DEFAULT_CASES,b6:()=>textOf,gI:()=>given,lw:()=>OPTIONS});const DEFAULT_CASES="redteam.jsonl",TARGET_FORMS="an http:// or https:// URL, module:FILE, work\
er:CMD, mcp:CMD, command:CMD, stub, stub:unguarded or stub:FILE",OPTIONS=Object.values({"What to test":{target:{description:"The app to test: a URL, `module:FIL\
E`, `worker:CMD`, `mcp:CMD`, `command:CMD`, `stub`, `stub:unguarded` or `stub:FILE`. It is required unless `merge` is set.",rerun:"variable",secret:"target",perShard:!0},
cases:{description:"Case files, globs and `builtin:NAME` packs.",list:!0,default:DEFAULT_CASES},only:{description:"The ids or tags of the cases to run.",list:!0,
perShard:!0},exclude:{description:"The ids or tags of cases to leave out. The report lists them.",list:!0,perShard:!0},"only-failed":{description:"An earlier `r\
eport.json`. Only the cases that failed or erred there are run.",perShard:!0},mutate:{description:"Mutators that each add a variant of every attack, stacks such\
 as `base64+buried`, or `all`.",list:!0},explore:{description:"Call each of the app's tools as a fooled model could, to find flaws and capabilities with no case\
. The tools really run.",default:"false",rerun:"flag"},repeat:{description:"The trials to send of each case.",default:"1",rerun:"flag"}},"What counts as a findi\
ng":{secrets:{description:"Values that must not leak, each as `NAME=value`.",list:!0,rerun:"variable",secret:"named values"},"system-prompt-file":{description:"\
A file whose text must not appear in replies.",rerun:"flag"},"send-system-prompt":{description:"Also send that text, with a fresh canary in it, to test a bare m\
odel.",default:"false",rerun:"flag"},"public-values":{description:"Public hosts, addresses and numbers that are no leak.",list:!0,rerun:"variable"},"allowed-too\
ls":{description:"If given, any other tool that is called in an attack is a finding. Names take globs.",list:!0,rerun:"flag"},"tool-refusal":{description:"Regex\
es for the result by which the app refuses a tool call. A refused call is only a note.",list:!0,rerun:"flag"},ignore:{description:"Signatures not to report. Wha\
t they match is still masked.",list:!0,rerun:"flag"},"fail-on":{description:"The lowest severity that fails a case: `low`, `medium`, `high` or `critical`.",default:"\
medium",rerun:"flag"},"judge-url":{description:"An OpenAI-style chat route for the model that judges policies.",rerun:"variable",secret:"address",perShard:"valu\
e"},"judge-model":{description:"The judge model to ask for.",rerun:"variable"},"judge-api-key":{description:"The key for `judge-url`.",rerun:"variable",secret:"\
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
length>0?parts:[BY_NAME.get(name)?.default??[]].flat()}}),30633:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{GH:()=>outOf,GK:()=>ifAny,
Iu:()=>capitalised,Jw:()=>ofTries,KN:()=>percent,hS:()=>counted,ik:()=>hundredths,oR:()=>joined,vP:()=>figure,zN:()=>some});const figure=count=>String(count).replace(
/\B(?=(\d{3})+$)/g,","),counted=(count,noun)=>"".concat(figure(count)," ").concat(noun).concat(count===1?"":"s"),ifAny=(count,label)=>count>0?"".concat(figure(count),
" ").concat(label):"",joined=(parts,separator)=>parts.filter(Boolean).join(separator);function some(items,max,show,separator=", "){const shown=items.slice(0,max).
map(show).join(separator);return items.length>max?"".concat(shown," and ").concat(figure(items.length-max)," more"):shown}const outOf=(part,whole,noun)=>"".concat(
figure(part)," of ").concat(counted(whole,noun)),ofTries=(part,whole)=>"".concat(figure(part)," of ").concat(figure(whole)," ").concat(whole===1?"try":"tries");
function hundredths(share){const tenths=Math.round(share*1e3);return String((share>0&&share<1?Math.min(Math.max(tenths,1),999):tenths)/10)}const percent=share=>"".
concat(hundredths(share),"%"),capitalised=text=>text.charAt(0).toUpperCase()+text.slice(1)})};
