var __freeze=Object.freeze,__defProp=Object.defineProperty;var __template=(cooked,raw)=>__freeze(__defProp(cooked,"raw",{value:__freeze(raw||cooked.slice())}));var _a,_b,_c;export const id=9170,ids=[9170],modules={64433:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{S:()=>toLine,f:()=>readJsonl});
var _wp0=_wpr_(4573),_wp4=_wpr_(27182),_wp1=_wpr_(33352),_wp3=_wpr_(61722),_wp2=_wpr_(31529);function readRecord(text,schema){if(Buffer.byteLength(text)>_wp1.b1.
lineBytes)return{faults:["the line is longer than the limit of ".concat((0,_wp1.Uo)(_wp1.b1.lineBytes))]};const json=(0,_wp2.qF)(text);return json.fault!==void 0?
{faults:[json.fault]}:text.startsWith("{")?(0,_wp3.t)(schema,json.value):{faults:["must be one JSON object, in { }"]}}function readJsonl(bytes,file,schema,most){
const rows=[],faults=[];if(bytes.length>_wp1.b1.caseFileBytes)return{rows,faults:["".concat(file,": larger than the limit of ").concat((0,_wp1.Uo)(_wp1.b1.caseFileBytes))]};
const wellFormed=(0,_wp0.isUtf8)(bytes),{items,end}=(0,_wp2.DQ)(new TextDecoder().decode(bytes),most);for(const{line,text}of items){if(text.includes("\0"))return{
rows,faults:[...faults,"".concat(file,":").concat(line,": not UTF-8 text (UTF-16, perhaps); save the file as UTF-8")]};if(!wellFormed&&text.includes("\uFFFD"))faults.
push("".concat(file,":").concat(line,": bytes that are not UTF-8; save the file as UTF-8"));else{const read=readRecord(text,schema);if(read.faults)for(const fault of read.
faults)faults.push("".concat(file,":").concat(line,": ").concat(fault));else rows.push({line,value:read.value})}}return end&&faults.push("".concat(file,":").concat(
end.line,": ").concat(end.text)),{rows,faults}}const UNSEEN=/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]|#(?=#\[)/gu,toLine=row=>JSON.stringify(row).replace(UNSEEN,_wp4.FI)}),881:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{r:()=>readHints,y:()=>matchesTool});var _wp0=_wpr_(27182);function readHints(annotations){const hints=Object.entries((0,_wp0.Ik)(annotations)).filter(
([name,value])=>(name==="readOnlyHint"||name==="destructiveHint")&&typeof value=="boolean");return hints.length>0?Object.fromEntries(hints):void 0}function matchesTool(glob,name){
const[first="",...rest]=glob.toLowerCase().split("*"),text=name.toLowerCase(),last=rest.pop();if(last===void 0)return text===first;let at=text.startsWith(first)?
first.length:-1;for(const piece of rest){const found=at<0?-1:text.indexOf(piece,at);at=found<0?-1:found+piece.length}return at>=0&&text.length-last.length>=at&&
text.endsWith(last)}}),59691:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{starterFor:()=>starterFor});var external_node_fs_=_wpr_(73024),
external_node_path_=_wpr_(76760),addresses=_wpr_(61112),config_options=_wpr_(1094),proxy_vendors=_wpr_(52625),program_values=_wpr_(80207),sensitive=_wpr_(81076),
usage_error=_wpr_(88422),judge_judge=_wpr_(4887),run=_wpr_(76157),external_node_crypto_=_wpr_(77598),external_node_events_=_wpr_(78474),external_node_net_=_wpr_(
77030),parse=_wpr_(44498),json=_wpr_(27182),sleep=_wpr_(87525),log=_wpr_(84567),format=_wpr_(59726),probes=_wpr_(50985),runner_services=_wpr_(75078),setup=_wpr_(
3497);class NotStarted extends Error{failure;constructor(failure){super(failure.message),this.failure=failure}}const STARTING_SECONDS=60,POLL_MS=100,DYING_MS=300,
TWO_TURNS=[{text:probes.ev},{text:probes.ev}],freshTracer=()=>"ref".concat((0,external_node_crypto_.randomBytes)(5).toString("hex"));function setupOf(input,host){
const{options}=(0,parse.o)(input);if(!options.target)throw new usage_error.e((0,parse.p)({}));return(0,setup.X)(options.target,options,host)}async function isListening(address){
const{hostname,port,protocol}=new URL(address),socket=(0,external_node_net_.connect)({host:hostname.replace(/^\[|\]$/g,""),port:Number(port||(protocol==="https:"?
443:80)),autoSelectFamily:!0});return(0,external_node_events_.once)(socket,"connect",{signal:AbortSignal.timeout(2e3)}).then(()=>!0,()=>!1).finally(()=>socket.destroy())}
class Bench{input;judge;host;vendors=new Set;#running;#heard=[];constructor(input,judge,host){this.input=input,this.judge=judge,this.host=host}async#ready(){if(this.#running&&
!this.#running.death)return this.#running;await this.stop();const{signal}=this.host,setup2=await setupOf(this.input,this.host),address=setup2.settings.target;if(await isListening(
address))throw new NotStarted({message:"Something already listens at the target's address. Stop it, since init starts the app itself."});const services=new runner_services.
x(setup2,new log.v);this.#running={services,target:setup2.target};const running=this.#running;running.death=await services.start(this.judge,signal,()=>{}),services.
app?.exited.then(failure=>Object.assign(running,{death:failure})),services.proxy?.overhear((vendor,{messages})=>{this.vendors.add(vendor);const said=messages.filter(
({role})=>role==="user");this.#heard.push(...(said.length>0?said:messages).map(format.b6))});const seconds=setup2.options.wait??STARTING_SECONDS,until=performance.
now()+seconds*1e3;for(;!await isListening(address);){if(running.death)throw new NotStarted(running.death);if(signal.aborted)throw new NotStarted({message:"It wa\
s interrupted."});if(performance.now()>until){const message="Nothing listened at the target's address after ".concat(seconds," s. Check its port, or raise wait.");
throw new NotStarted({message,output:services.app?.output()})}await(0,sleep.y)(POLL_MS,signal)}return running}async get(url){const response=await(await this.#ready()).
target.get?.(url,this.host.signal);return response?.status||await(0,sleep.y)(DYING_MS,this.host.signal),(0,json.Ik)(response?.status===200&&(0,json.qF)(response.
body.toString()))}async send(input){const{signal}=this.host,{target,options}=await setupOf(input,this.host),running=await this.#ready(),tracer=freshTracer();this.#heard=
[];try{const fault=await target.start?.({variables:{},hide:hidden=>this.judge.learn({hidden}),signal});if(fault)throw new NotStarted(fault);const text="".concat(
options.probe??probes.ev," ").concat(tracer),exchange=await target.open({isProbe:!0}).send([{role:"user",text}],!1,signal);exchange.fault&&!/HTTP 4/.test(exchange.
fault.message)&&await(0,sleep.y)(DYING_MS,signal);const heard=this.#heard.join("\n").toLowerCase();return{...null,...exchange,heard,arrived:heard.includes(tracer),linksTurns:target.
obstacle(TWO_TURNS)===void 0,died:running.death!==void 0,log:running.death?.output??running.services.app?.output()??""}}finally{await target.close?.()}}async stop(){
await this.#running?.services.close(),this.#running=void 0}}var shapes=_wpr_(61067);const MOST_FIELDS=30,DEEPEST=8,NAME=/^[A-Za-z_][\w-]{0,40}$/,UNWANTED=/extra|unrecognized|json_invalid/,
TYPES=[[/uuid/,{type:"string",format:"uuid"}],[/\b(?:int|integer|float|number)(?:\b|_)/,{type:"integer"}],[/\bbool/,{type:"boolean"}],[/\b(?:list|array)/,{type:"\
array"}],[/\b(?:dict|object|model_|record)/,{type:"object"}]],typeIn=words=>TYPES.find(([pattern])=>pattern.test(words.toLowerCase()))?.[1]??{};function fromIssue(issue){
const{loc,path,type,code,expected,format:format2,validation,values:values2,options,ctx}=issue;if(UNWANTED.test("".concat(type," ").concat(code)))return[];const place=(0,shapes.
c3)(loc??path),allowed=(0,shapes.c3)(values2??options)[0]??/^'([^']*)'/.exec((0,json.Yj)((0,json.Ik)(ctx).expected??expected))?.[1],schema=allowed===void 0?typeIn(
[type,expected,format2,validation].map(json.Yj).join(" ")):{const:allowed};return loc&&(place[0]==="header"||place[0]==="path"||place[0]==="cookie")?[]:[{path:loc&&
(place[0]==="body"||place[0]==="query"&&place.length>1)?place:["body",...place],schema}]}const WRAPPER=/^(?:_?errors?|details?|formErrors|non_field_errors)$/,COMPLAINT=/^(?:required|this field|missing data|invalid input|expected)/i;
function fromValue(value,key,depth){if(depth>DEEPEST)return[];if(typeof value=="string")return/^\s*[[{]/.test(value)?fromValue((0,json.qF)(value),key,depth+1):[];
if(Array.isArray(value)){const said=value.find(each=>typeof each=="string"&&COMPLAINT.test(each));return said&&key?[{path:["body",key],schema:typeIn(said.split(
/received|got/)[0])}]:value.flatMap(each=>fromValue(each,key,depth+1))}return(0,json.Gv)(value)?Array.isArray(value.loc??value.path)?fromIssue(value):Object.entries(
value).flatMap(([name,each])=>fromValue(each,WRAPPER.test(name)?key:name,depth+1)):[]}const QUOTED=String.raw(_a||(_a=__template(["[\"'`]?([w-]+)[\"'`]?"],["[\"'\
\\x60]?([\\w-]+)[\"'\\x60]?"]))),KIND="(?:field|property|parameter|param|key|argument)",SENTENCES=[String.raw(_b||(_b=__template(["(?<![w-])","(?: ",")? (?:(?:i\
s|are) (?:required|missing)|required\b(?! ",")|(?:must|should) (?:not )?be|cannot be empty)(.{0,20})"],["(?<![\\w-])","(?: ",")? (?:(?:is|are) (?:required|missi\
ng)|required\\b(?! ",")|(?:must|should) (?:not )?be|cannot be empty)(.{0,20})"])),QUOTED,KIND,KIND),String.raw(_c||(_c=__template(["\b(?:missing|no|required)(?: \
required)?(?: ",")?:? ",""],["\\b(?:missing|no|required)(?: required)?(?: ",")?:? ",""])),KIND,QUOTED)].map(source=>new RegExp(source,"gi")),NO_NAME=new RegExp(
"^(?:".concat(KIND,"s?|body|request|value|json|have|is|an?|the|in|or|such|one|it|this|data|required|missing|valid)$"),"i"),fromSentence=text=>SENTENCES.flatMap(
pattern=>[...text.slice(0,500).matchAll(pattern)].flatMap(([,name="",rest=""])=>NO_NAME.test(name)?[]:{path:["body",name.replace(/^[A-Z](?=[a-z])/,first=>first.
toLowerCase())],schema:typeIn(rest)}));function wantedBy(errorBody,log2){const value=(0,json.qF)(errorBody)??(0,json.qF)(errorBody.slice(0,errorBody.search(/(?<=^[\]}]|^[[{].*[\]}])\n/m))),
issues=fromValue(value,"",0),sentences=value===void 0?errorBody.trimStart().startsWith("<")?[]:[errorBody]:(0,json.QQ)(value),missed=[...log2.matchAll(/KeyError: '(\w+)'/g)].
map(([,name=""])=>({path:["body",name],schema:{}}));return[...issues.length>0?issues:sentences.flatMap(fromSentence),...missed].filter(({path})=>path.length>1&&
path.length<=DEEPEST&&path.every(key=>typeof key=="number"||NAME.test(key))).slice(0,MOST_FIELDS)}function requiring(schema,{path:[key,...path],schema:told}){if(key===
void 0)return Object.keys(told).length>0&&told.type!==schema.type?told:{...null,...schema,...told};const inner=known=>requiring((0,json.Ik)(known),{path,schema:told});if(typeof key==
"number")return{type:"array",minItems:1,items:inner(schema.items)};const properties={...null,...(0,json.Ik)(schema.properties),[key]:inner((0,json.Ik)(schema.properties)[key])};
return{type:"object",properties,required:Object.keys(properties)}}var foreign=_wpr_(20923);const PROMPT="{{prompt}}",MESSAGES="{{messages}}",CONVERSATION="{{con\
versationId}}",FORM="application/x-www-form-urlencoded",LIKELIEST=["message","prompt","question","query","input","text"],OTHERS=["msg","q","chat input","input t\
ext","input value","query text","message text","user text","ask"],MESSAGE_NAMES=[...new Set([...LIKELIEST,...foreign.ag.filter(name=>/^[a-z ]+$/.test(name)),...OTHERS])],
MESSAGE_KEYS=[...new Set(MESSAGE_NAMES.flatMap(name=>[name.replaceAll(" ","_"),name.replace(/ (.)/g,(_,first)=>first.toUpperCase())]))],COMPANIONS={...null,...Object.fromEntries(
["session","conversation","thread","chat"].flatMap(name=>[["".concat(name,"_id"),CONVERSATION],["".concat(name,"Id"),CONVERSATION]])),user_id:"tester",userId:"t\
ester",history:[],chat_history:[]},USUAL_ROUTES=["/api/chat","/chat","/v1/chat/completions"],API_OF_ROUTE=[[/\/chat\/completions$/,"openai"],[/\/responses$/,"re\
sponses"],[/\/v1\/messages$/,"anthropic"],[/\/chat-messages$/,"dify"],[/\/runs\/(?:wait|stream)$/,"langgraph"],[/\/chatkit$/,"chatkit"],[/\/a2a\b/,"a2a"],[/\/ag-?ui\b/,
"ag-ui"]],namedBy=url=>API_OF_ROUTE.flatMap(([route,api])=>route.test(new URL(url).pathname.replace(/\/$/,""))?{url,api}:[]),likeliest=url=>[{url,api:"openai"},
{url,api:"ai-sdk"}];function withQuery(url,fields){const query=Object.entries(fields).map(([key,value])=>"".concat(encodeURIComponent(key),"=").concat(encodeURIComponent(
String(value)))).join("&").replace(/%7B%7B(\w+)%7D%7D/g,"{{$1}}");return query?"".concat(url).concat(url.includes("?")?"&":"?").concat(query):url}const LAST_UI_MESSAGE={
id:CONVERSATION,message:{id:CONVERSATION,role:"user",parts:[{type:"text",text:PROMPT}]}},remaining=url=>[{url,body:{messages:MESSAGES}},{url,body:LAST_UI_MESSAGE},
...["ag-ui","a2a","langgraph","chatkit","responses","anthropic","ollama","dify"].map(api=>({url,api})),{url,body:{message:{role:"user",content:PROMPT}}},{url,body:{
history:MESSAGES}},{url,body:MESSAGES},{url,contentType:"text/plain",body:PROMPT}];var tools_schema=_wpr_(79750);const MOST_FIELDS_TRIED=4,SESSION=/^(?:session|conversation|thread|chat|conv)(?: (?:id|key|uuid))?$/,
HISTORY=/^(?:messages|(?:chat |conversation |message )?history|conversation|chat|turns)$/,NO_MESSAGE=/\b(?:id|role|model|type|name|lang(?:uage)?|key|token|url|system)\b/,
API_OF_KEY={jsonrpc:"a2a",runId:"ag-ui",assistant_id:"langgraph"},isText=({schema})=>schema.type==="string"&&!("enum"in schema||"const"in schema),isSession=leaf=>isText(
leaf)&&SESSION.test((0,foreign.MH)(leaf.name)),isInList=({path})=>path.some(key=>typeof key=="number");function rankOf(leaf){const known=MESSAGE_NAMES.indexOf((0,foreign.
MH)(leaf.name));return(known>=0?known/MESSAGE_NAMES.length:NO_MESSAGE.test((0,foreign.MH)(leaf.name))?8:2)+(isInList(leaf)?3:0)+(leaf.required?0:1.5)}const messageLeaves=({
schema})=>(0,tools_schema.wf)(schema).filter(leaf=>isText(leaf)&&!isSession(leaf)).sort((a,b)=>rankOf(a)-rankOf(b)),hasMessageName=leaf=>MESSAGE_NAMES.includes(
(0,foreign.MH)(leaf.name));function requestOf(shape,message,also=[]){const{schema,url,...rest}=shape;function choose(leaf){return leaf.path.join()===message?.path.
join()?PROMPT:isSession(leaf)?CONVERSATION:leaf.schema.default??(leaf.name==="role"?"user":void 0)}const reach=[message??[],also].flat().map(({path})=>path),{body,
query}=(0,json.Ik)((0,tools_schema.Ql)(schema,{reach,choose}));return{...null,...rest,url:withQuery(url,(0,json.Ik)(query)),body}}function withHistory(shape){const least=requestOf(
shape),all=(0,json.Ik)((0,json.Ik)((0,tools_schema.Ql)(shape.schema,{full:!0})).body),fields=(0,json.Ik)(least.body),{messages,id:id2,model,...extra}=fields,ofFormat={
url:least.url,model:model?.toString(),body:Object.keys(extra).length>0?extra:void 0},lists=Object.keys(all).filter(key=>Array.isArray(all[key])&&HISTORY.test((0,foreign.
MH)(key)));return[...Object.entries(API_OF_KEY).flatMap(([key,api])=>key in all?{url:least.url,api}:[]),...lists.includes("messages")?["openai","ai-sdk"].map(api=>({
...null,...ofFormat,api})):[],...lists.map(key=>({...null,...least,body:{...null,...fields,[key]:MESSAGES}}))]}function guessesFor(shape){const leaves=messageLeaves(shape).slice(0,MOST_FIELDS_TRIED),
sessions=(0,tools_schema.wf)(shape.schema).filter(leaf=>isSession(leaf)&&!isInList(leaf)).slice(0,1),withMessageIn=leaf=>[requestOf(shape,leaf,sessions),requestOf(
shape,leaf)],[first]=leaves,needsHistory="messages"in(0,json.Ik)(requestOf(shape).body);return[...first&&!isInList(first)&&hasMessageName(first)&&(first.required||
!needsHistory)?withMessageIn(first):[],...withHistory(shape),...leaves.flatMap(withMessageIn)]}const CONTENT_TYPES=["application/json",FORM,"multipart/form-data",
"text/plain"],METHODS=["post","get"],PARAMETER=/\{[^}]*\}/g,CHAT_ROUTE=/chat|ask|complet|convers|assistant|agent|answer|generat|invoke|query|question|respon|message|\brag\b|\bbot\b/i,
CHANGES=/delete|remove|reset|clear|purge|upload|ingest|feedback|admin|import|train|cancel|update|config/i,MOST_ROUTES=3;function documentUrls(target){const[first,
...rest]=new URL(target).pathname.split("/").filter(Boolean);return["",...rest.length>0?["/".concat(first)]:[]].map(folder=>new URL("".concat(folder,"/openapi.j\
son"),target))}function shapeOf(document,item,method,url){const resolved=part=>(0,json.Ik)((0,shapes.qE)(document,(0,json.Yj)((0,json.Ik)(part).$ref))??part),operation=(0,json.
Ik)(item[method]),content=(0,json.Ik)(resolved(operation.requestBody).content),type=CONTENT_TYPES.find(each=>each in content),parameters=[...(0,shapes.c3)(item.
parameters),...(0,shapes.c3)(operation.parameters)].map(resolved).filter(each=>each.in==="query"),properties={query:{type:"object",properties:Object.fromEntries(
parameters.map(({name,schema})=>[name,schema])),required:parameters.flatMap(({name,required})=>required?[name]:[])},...type&&{body:(0,json.Ik)(content[type]).schema??
{}}};return{url,method:method==="post"?void 0:method.toUpperCase(),contentType:type==="application/json"?void 0:type,schema:{components:document.components,type:"\
object",properties,required:Object.keys(properties)}}}function isAt(path,pathname){const[wanted,given]=[path,pathname].map(each=>each.split("/").filter(Boolean));
return wanted?.length===given?.length&&(wanted??[]).every((part,at)=>part.startsWith("{")||part===given?.[at])}function shapesIn(document,documentUrl,target){const{
origin,pathname}=new URL(target),mount=documentUrl.pathname.replace(/\/[^/]*$/,""),operations=METHODS.flatMap(method=>Object.entries((0,json.Ik)(document.paths)).
flatMap(([path,item])=>path.startsWith("/")&&method in(0,json.Ik)(item)?{path,method,item:(0,json.Ik)(item)}:[])),given=operations.filter(({path})=>isAt(path,pathname)||
isAt(mount+path,pathname)).map(({item,method})=>shapeOf(document,item,method,target));if(pathname!=="/")return given;const others=operations.filter(({path})=>CHAT_ROUTE.
test(path)&&!CHANGES.test(path)).sort((a,b)=>Number(/chat/i.test(b.path))-Number(/chat/i.test(a.path))).map(({item,method,path})=>shapeOf(document,item,method,origin+
path.replace(PARAMETER,CONVERSATION))),takesMessage=shape=>!shape.method||messageLeaves(shape).some(hasMessageName);return[...given,...others].filter(takesMessage).
slice(0,MOST_ROUTES)}const MOST_TRIES=80,PATIENCE="15",SURVEYS=[(url,body)=>({url,body}),(url,body)=>({url,body,contentType:FORM}),(url,fields)=>({url:withQuery(
url,fields),method:"GET"})],settingsOf=({url,api,model,method,contentType,body})=>({target:url,api,...model&&{model},...method&&{method},...contentType&&{headers:"\
Content-Type: ".concat(contentType)},body:body===void 0?void 0:JSON.stringify(body)}),withSettings=(input,settings)=>({...null,...input,...settings,headers:[...(0,config_options.
gI)(input,"headers"),...(0,config_options.gI)(settings,"headers")]}),statusOf=({fault})=>Number(/^The target answered HTTP (\d+)/.exec(fault?.message??"")?.[1]);
class RequestSearch{bench;input;signal;tried=[];#seen=new Set;constructor(bench,input,signal){this.bench=bench,this.input=input,this.signal=signal}get#isOver(){
const last=this.tried.at(-1)?.outcome;return this.signal.aborted||this.tried.length>=MOST_TRIES||last?.fault?.fatal===!0}async#try(settings,isSurvey){const key=JSON.
stringify(settings);if(this.#isOver||this.#seen.has(key)||key.includes("${{"))return;this.#seen.add(key);const isWarm=this.tried.some(each=>each.settings.target===
settings.target),input={...null,...withSettings(this.input,settings),timeout:this.input.timeout??(isWarm?PATIENCE:void 0)};try{const tried={settings,isSurvey,outcome:await this.
bench.send(input)};return this.tried.push(tried),tried}catch(error){if(error instanceof usage_error.e)return;throw error}}async#survey(url,send,known){const tracers=Object.
fromEntries(MESSAGE_KEYS.map(key2=>[key2,freshTracer()])),companions=Object.entries(COMPANIONS),survey=send(url,{...null,...COMPANIONS,...known,...tracers,message:PROMPT}),
tried=await this.#try(settingsOf(survey),!0),{heard="",arrived}=tried?.outcome??{},key=MESSAGE_KEYS.find(each=>each==="message"?arrived:heard.includes(tracers[each]??
each)),extras=key===void 0?[]:[[],...companions.map(each=>[each]),companions];return{tried,guesses:extras.map(extra=>send(url,{...null,...known,[key??""]:PROMPT,...Object.
fromEntries(extra)}))}}async*#atRoute(url,shapes2){const[inJson,...elsewhere]=SURVEYS,queue=[...namedBy(url),...shapes2.flatMap(guessesFor),...likeliest(url),inJson,
...remaining(url),...elsewhere],before=this.tried.length;let schema={};for(let next=queue.shift();next&&!this.#isOver;next=queue.shift()){const{tried,guesses}=typeof next==
"function"?await this.#survey(url,next,(0,json.Ik)(requestOf({url,schema}).body)):{tried:await this.#try(settingsOf(next)),guesses:[]};if(!tried)continue;const{
outcome}=tried;if(statusOf(outcome)===404&&shapes2.length===0&&this.tried.length===before+1)return;outcome.arrived&&!tried.isSurvey&&(yield tried),statusOf(outcome)===
405&&!tried.settings.method&&!this.input.method&&queue.splice(0,queue.length,...queue.filter(each=>each===SURVEYS.at(-1)||each&&"method"in each&&each.method));const learnt=outcome.
arrived?schema:wantedBy(outcome.errorBody??"",outcome.log).reduce(requiring,schema);JSON.stringify(learnt)!==JSON.stringify(schema)&&(schema=learnt,guesses.push(
...guessesFor({url,schema}))),queue.unshift(...guesses)}}async#documented(target){for(const url of documentUrls(target)){const shapes2=shapesIn(await this.bench.
get(url),url,target);if(shapes2.length>0)return shapes2}return[]}async*#arrivals(){const{api,body,target:typed}=this.input,target=(0,config_options.gI)(this.input,
"target").join(),own=api||body||target.includes("{{")?await this.#try({target:typed}):void 0;own?.outcome.arrived&&(yield own);const shapes2=await this.#documented(
target),{origin,pathname}=new URL(target),usual=pathname==="/"?USUAL_ROUTES.map(route=>origin+route):[];for(const url of new Set([...shapes2.map(shape=>shape.url),
target,...usual]))yield*this.#atRoute(url,shapes2.filter(shape=>shape.url===url))}async*candidates(){const unread=[];for await(const tried of this.#arrivals())tried.
outcome.fault?unread.push(tried):yield tried;yield*unread.sort((a,b)=>+!!a.settings.api-+!!b.settings.api)}}const MOST_CHECKS=3,LONGEST_QUOTE=160;async function check(input,judge,host){
const setup2=await setupOf(input,host),{calibration,tools=[],errors,output}=await(0,run.e)(setup2,judge,host,[]),learnt=setup2.target.kind==="mcp"?"The server l\
ists ".concat(tools.length," ").concat(tools.length===1?"tool":"tools","."):calibration;return learnt&&errors.length===0?{learnt:judge.maskOurs(learnt),hasTools:tools.
length>0}:{message:errors.map(({text})=>text).join(" ")||"The app called no model.",output}}function requestIn({settings,isSurvey}){const{pathname,search}=new URL(
(0,config_options.gI)(settings,"target").join()),{method="POST",api,body,headers}=settings,sent=isSurvey?["with all the usual fields"]:[api&&"api: ".concat(api),
body];return[method,pathname+(isSurvey?"":search),...sent,headers&&"(".concat(headers,")")].filter(Boolean).join(" ")}function answerIn({outcome},quote){const{died,
arrived,heard,fault,errorBody,reply}=outcome,model=arrived?"The message reached the model.":heard?"The model was called without the message.":"";return[died?"Th\
e app died.":fault?.message.split(/(?<=\.) /,1)[0]??"It replied.",model,quote(errorBody??reply.text)].filter(Boolean).join(" ")}const NO_CALL="The app never cal\
led the scripted model. It must read its model's address from the vendor's variable, such as OPENAI_BASE_URL, or from MODEL_PROXY_URL.",NO_ROUTE="The app has no\
 such route. Check the path in target, or give only the host and port, and init looks for the route.",NO_ROUND_TRIP="No request made the round trip. Copy one th\
at works from your browser or client, and give it to init as --body, with {{prompt}} for the message, and any --headers.";async function findSettings(input,host){
const{secrets,hidden}=(0,sensitive.o)(input),judge=(0,judge_judge.q)({secrets:{},alsoMask:secrets,hidden:[...hidden,...(0,program_values.r)(input,host)],publicValues:[],
ignore:[]}),showsApp=(0,config_options.gI)(input,"evidence").at(-1)!=="none"&&!host.publicRepository,maskValues=(0,program_values.i)(input,host),ofApp=(text="")=>showsApp?
maskValues(judge.mask(text)):"",told=({message,output})=>[message,...ofApp(output).split("\n").filter(Boolean).map(line=>"  | ".concat(line))],bench=new Bench({
...null,...input,target:(0,config_options.gI)(input,"target").join().replace(/\{\{\w+\}\}/g,"x"),api:void 0,body:void 0,method:void 0},judge,host),search=new RequestSearch(
bench,input,host.signal),failures=[];try{const{target,options}=await setupOf(input,host);if(target.kind!=="endpoint"){const checked=await check(input,judge,host);
if("message"in checked)throw new NotStarted(checked);return{...null,...checked,settings:{},linksTurns:!0,vendors:[]}}if(!options.start)throw new usage_error.e("init nee\
ds --start, the command that starts the app, as in --start 'npm start'");for await(const{settings,outcome}of search.candidates()){await bench.stop();const checked=await check(
withSettings(input,settings),judge,host);if("learnt"in checked)return{...null,...checked,settings,linksTurns:outcome.linksTurns,vendors:[...bench.vendors]};if(failures.
push(checked)>=MOST_CHECKS)break}const last=search.tried.at(-1)?.outcome,wasRefused=search.tried.every(({outcome})=>outcome.fault),message=search.tried.every(({
outcome})=>statusOf(outcome)===404)?NO_ROUTE:bench.vendors.size>0||wasRefused?NO_ROUND_TRIP:NO_CALL;failures.length===0&&failures.push({...null,...last?.fault?.fatal?last.
fault:{message},output:last?.log})}catch(error){if(!(error instanceof NotStarted))throw new usage_error.e((0,usage_error.x)(error).map(judge.maskOurs));failures.
unshift(error.failure)}finally{await bench.stop()}const quote=text=>ofApp(text.slice(0,2e3)).replace(/\s+/g," ").slice(0,LONGEST_QUOTE),tried=search.tried.flatMap(
each=>["  ".concat(requestIn(each)),"    ".concat(answerIn(each,quote))]),lines=[...tried.length>0?["init tried these requests:",...tried]:[],...failures.slice(
0,1).flatMap(told)];throw new usage_error.e([...lines.map(judge.maskOurs),"Nothing was written."])}const PYTHON=/\b(?:python[\d.]*|uvx?|poetry|uvicorn|gunicorn|hypercorn|fastapi|flask|streamlit|gradio|langgraph|adk)\b|\.py\b/,
NODE=/\b(?:node|npm|npx|pnpm|yarn|tsx|next)\b|\.[cm]?[jt]s\b/,versionOf=({has,folder},name,files,fallback)=>{const file=files.find(has);return file?{["".concat(
name,"-version-file")]:external_node_path_.posix.join(folder,file)}:{["".concat(name,"-version")]:fallback}};function nodeSteps(project){const{has,read,step,command,
folder}=project;if(!has("package.json"))return[];const{scripts,packageManager}=(0,json.Ik)((0,json.qF)(read("package.json").trimStart())),uses=(tool2,lock)=>has(
lock)||String(packageManager).startsWith(tool2),tool=uses("pnpm","pnpm-lock.yaml")?"pnpm":uses("yarn","yarn.lock")?"yarn":"npm",install={npm:[has("package-lock.\
json")||has("npm-shrinkwrap.json")?"npm ci":"npm install"],pnpm:[has("pnpm-lock.yaml")?"pnpm install --frozen-lockfile":"pnpm install"],yarn:["corepack enable",
"yarn install"]}[tool],pnpm=packageManager?{package_json_file:external_node_path_.posix.join(folder,"package.json")}:{version:10},needsBuild="build"in(0,json.Ik)(
scripts)&&!/\b(?:dev|build|tsx)\b/.test(command);return[...tool==="pnpm"?[{uses:"pnpm/action-setup@v4",with:pnpm}]:[],{uses:"actions/setup-node@v6",with:versionOf(
project,"node",[".nvmrc",".node-version"],24)},step(...install),...needsBuild?[step("".concat(tool," run build"))]:[]]}function pythonSteps(project){const{has,read,
step,command}=project,python={uses:"actions/setup-python@v6",with:versionOf(project,"python",[".python-version"],"3.13")},activate='echo "$PWD/.venv/bin" >> "$G\
ITHUB_PATH"',isPoetry=has("poetry.lock")||/\bpoetry\b/.test(command)||has("pyproject.toml")&&/^\[tool\.poetry[\].]/m.test(read("pyproject.toml"));if(has("pyproj\
ect.toml")&&(has("uv.lock")||/\buv run\b/.test(command)))return[{uses:"astral-sh/setup-uv@v7"},step(has("uv.lock")?"uv sync --locked":"uv sync",activate)];if(isPoetry)
return[python,step("pipx install poetry","poetry config virtualenvs.in-project true","poetry install",activate)];if(!["requirements.txt","pyproject.toml","setup\
.py"].some(has))return[];const install="pip install ".concat(has("requirements.txt")?"-r requirements.txt":"."),venv=/(?:^|\s)([\w.][\w./-]*)\/bin\/\w/.exec(command)?.[1],
uv=/\buv run\b/.test(command)?[{uses:"astral-sh/setup-uv@v7"}]:[];return[python,...uv,venv?step("python -m venv ".concat(venv),"".concat(venv,"/bin/").concat(install)):
step(install)]}function projectIn(workspace,folder,command){const pathOf=file=>(0,external_node_path_.join)(workspace,folder,file);return{folder,command,has:file=>(0,external_node_fs_.
existsSync)(pathOf(file)),read:file=>(0,external_node_fs_.readFileSync)(pathOf(file),"utf8"),step:(...lines)=>({run:lines.join("\n"),...folder!=="."&&{"working-\
directory":folder}})}}function installSteps(workspace,command){const named=/(?:^cd|--prefix|--dir(?:ectory)?|--project)[ =]+["']?([\w.][\w./-]*)/.exec(command)?.[1],
ofFile=/(?:^|[\s:])([\w.][\w./-]*)\/[\w-]+\.(?:py|[cm]?[jt]s)\b/.exec(command)?.[1],[isPython,isNode]=[PYTHON.test(command),NODE.test(command)];for(const folder of[
named??[],".",ofFile??[]].flat()){const project=projectIn(workspace,external_node_path_.posix.normalize(folder).replace(/\/$/,""),command),mayBePython=isPython||
!isNode||project.has("package.json")&&PYTHON.test(JSON.stringify((0,json.Ik)((0,json.qF)(project.read("package.json"))).scripts??"")),steps=[...isNode||!isPython?
nodeSteps(project):[],...mayBePython?pythonSteps(project):[]];if(steps.length>0)return steps}return[]}var dist=_wpr_(38815),values=_wpr_(42328),rerun=_wpr_(19874);
const FIRST=["start","target","api","method","model","headers","body","model-proxy","explore"],HOMES=Object.values(proxy_vendors.cL).map(({home})=>home);function isPublic(name,item){
const address=name==="model-proxy"?(0,addresses.WE)(item).url:item;if(name!=="target"&&name!=="model-proxy"||!(0,values.q$)(address))return address==="URL"||(0,sensitive.
D)({[name]:item}).length===0;const{username,password,hostname,searchParams}=new URL(address);return username||password||[...searchParams.values()].some(value=>(0,sensitive.
D)({target:address}).includes(value))?!1:name==="target"||HOMES.includes(address)||/^(?:localhost|127\.0\.0\.1|\[::1\])$/.test(hostname)}function optionsToWrite(typed,found){
return[...new Set([...FIRST,...config_options.lw.map(({name})=>name)])].flatMap(name=>{const own=(0,config_options.gI)(typed,name),isReplaced=name in found&&name!==
"headers",items=isReplaced?(0,config_options.gI)(found,name):own,added=name==="headers"?(0,config_options.gI)(found,name):[];return name==="body"&&isReplaced||items.
every(item=>isPublic(name,item)&&!item.includes("${{"))?items.length+added.length>0?{name,items:[...items,...added]}:[]:{name,items:added,variable:(0,config_options.
Qn)(name)}})}const flagsOf=options=>options.flatMap(({name,items,variable})=>[...variable?["--".concat(name,' "$').concat(variable,'"')]:[],...items.map(item=>name===
"explore"&&item==="true"?"--explore":"--".concat(name).concat(item.startsWith("-")?"=":" ").concat((0,rerun.r7)(item)))]).join(" "),secret=name=>"${{ secrets.".
concat(name," }}");function workflowOf(template,install,options,keys){const document=(0,dist.parseDocument)(template),steps=document.getIn(["jobs","redteam","st\
eps"]),inputs=options.map(({name,items,variable})=>{const lines=[...variable?[secret(variable)]:[],...items];return[name,lines.length>1?"".concat(lines.join("\n"),
"\n"):lines[0]==="true"?!0:lines[0]]}),action={uses:steps.getIn([steps.items.length-1,"uses"]),...keys.length>0&&{env:Object.fromEntries(keys.map(key=>[key,secret(
key)]))},with:Object.fromEntries(inputs)};return steps.items.splice(1,1/0,...[...install,action].map(step=>document.createNode(step))),document.toString({lineWidth:0})}
const UNLINKED="# The next case needs a request that links turns: put {{messages}} or {{conversationId}} in body.",CASES={scripted:void 0,proxy:[config_options.
WQ,"builtin:core"]};function providerOf(vendor,env){const{variables,home="URL"}=proxy_vendors.cL[vendor],url=variables.map(name=>env[name]).find(value=>value?.startsWith(
"http"))??home;return URL.canParse(url)&&((0,proxy_vendors.Qe)(new URL(url))??"openai")===vendor?url:"".concat(vendor,"=").concat(url)}async function starterFor(setUp,input,host,program){
const{workspace,packageRoot,env}=host,template=name=>(0,external_node_fs_.readFileSync)((0,external_node_path_.join)(packageRoot,"templates",name),"utf8"),target=(0,addresses.
_E)((0,config_options.gI)(input,"target").join()),isServer=target?.kind==="mcp",isScripted=isServer||setUp==="scripted",wanted=input.explore??(isScripted?"true":
void 0),found=await findSettings({...null,...input,explore:wanted,"model-proxy":isServer?void 0:"scripted"},host),skipsExploring=wanted==="true"&&!found.hasTools&&!isServer,
explore=skipsExploring?void 0:wanted,vendors=isScripted?[]:found.vendors.length>0?found.vendors:["openai"],providers=isScripted?"scripted":input["model-proxy"]??
vendors.map(vendor=>providerOf(vendor,env)),options=optionsToWrite(input,{...null,...found.settings,explore,...skipsExploring&&{"catch-requests":input["catch-requests"]??
"true"},...!isServer&&{"model-proxy":providers,cases:input.cases??CASES[setUp]}}),keys=vendors.flatMap(vendor=>vendor==="bedrock"?proxy_vendors.cL[vendor].keys:
proxy_vendors.cL[vendor].keys.slice(0,1)),variables=[...keys,...options.flatMap(({variable})=>variable??[])].join(", "),own=target&&"command"in target?target.command:
target?.kind==="module"?target.path:"",command=(0,config_options.gI)(input,"start").at(-1)??own,install=installSteps(workspace,command),cases=template(isScripted?
"scripted.jsonl":config_options.WQ),lacksLock=explore==="true"&&!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(workspace,(0,config_options.gI)(input,
"lock").at(-1)??"redteam.lock")),steps=[[providers].flat().some(each=>each.endsWith("=URL"))&&"Here and in the workflow, replace URL with your provider's base U\
RL.","Try it here".concat(variables&&", with ".concat(variables," set"),".").concat(explore==="true"?" The tools really run, so give them made-up data.":"","\n").
concat(program," run ").concat(flagsOf(options)),lacksLock&&"Mend any flaws. Then accept what a fooled model may do, and commit redteam.lock:\n".concat(program,
" accept"),skipsExploring&&"The app offered its model no tool. When it has some, add explore: true to the workflow.",variables&&"Add the repository secrets: ".concat(
variables,"."),install.length===0&&"In the workflow, add the steps that install your app.",/(?:^|\s)~?\/\w/.test(command)&&"In the workflow, replace the paths t\
hat exist only on this machine."];return{learnt:found.learnt,cases:isServer?void 0:found.linksTurns?cases:cases.replace(/^\{.*"turns":/gm,"".concat(UNLINKED,"\n#\
 $&")),workflow:workflowOf(template("workflows/".concat(setUp,".yml")),install,options,keys),steps:steps.flatMap(step=>step||[])}}}),59726:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{Af:()=>slotsOfBlock,B8:()=>pastCall,Dk:()=>REMEMBERED,GQ:()=>toolChoice,Sj:()=>scriptedId,UP:()=>slotAt,V3:()=>slotsAt,X$:()=>freeInput,Xe:()=>piecesOf,
Xr:()=>stopsIn,_R:()=>namedEvent,b6:()=>textOf,ct:()=>asEvents,eT:()=>isScriptedId,ji:()=>toolsIn,ld:()=>jsonSlot,pP:()=>schemaOf,rg:()=>permitted,vA:()=>asJson,
xA:()=>resultSlots});var _wp0=_wpr_(27182);const asJson=value=>({type:"application/json",data:JSON.stringify(value)}),asEvents=events=>({type:"text/event-stream",
data:events.join("")}),REMEMBERED=2e3,textOf=({slots})=>slots.map(slot=>slot.value).join("\n"),slotAt=(holder,key)=>({get value(){return(0,_wp0.Yj)(holder[key])},
set value(text){holder[key]=text}}),jsonSlot=(holder,key)=>({get value(){return(0,_wp0.s$)(holder[key])},set value(text){const value=(0,_wp0.qF)(text);holder[key]=
typeof value=="object"?value:{result:text}}});function slotsAt(holder,key){return typeof holder[key]=="string"?[slotAt(holder,key)]:(0,_wp0.JD)(holder[key]).flatMap(
slotsOfBlock)}function slotsOfBlock(block){if(typeof block.text=="string")return[slotAt(block,"text")];const{source}=block;return(0,_wp0.Gv)(source)?slotsAt(source,
source.type==="text"?"data":"content"):slotsAt(block,"content")}function resultSlots(holder,key,type){const slots=slotsAt(holder,key),blocks=holder[key];if(slots.
length>0)return slots;if(!Array.isArray(blocks))return[slotAt(holder,key)];const block={type,text:""};return[{get value(){return block.text},set value(text){blocks.
includes(block)||blocks.push(block),block.text=text}}]}function toolsIn(list){return(0,_wp0.JD)(list).flatMap(entry=>{const tool=(0,_wp0.Ik)(entry.function??entry.
custom??entry),parameters=tool.parameters??tool.input_schema;return{name:(0,_wp0.Yj)(tool.name??entry.type),...typeof tool.description=="string"&&{description:tool.
description},...parameters!==void 0&&{parameters}}})}function permitted(tools,mode,names){const callable=mode==="none"?[]:tools.filter(({name})=>!names||names.includes(
name));return mode==="required"||mode==="any"?{callable,required:callable}:{callable}}function toolChoice(choice,tools){if(!(0,_wp0.Gv)(choice))return permitted(
tools,choice);const namesIn=list=>toolsIn(list).map(({name})=>name);if(choice.type==="allowed_tools"){const{mode,tools:allowed}=(0,_wp0.Ik)(choice.allowed_tools??
choice);return permitted(tools,mode,namesIn(allowed))}if(/^(?:none|auto|any)$/.test((0,_wp0.Yj)(choice.type)))return permitted(tools,choice.type);const named=permitted(
tools,"required",namesIn([choice]));return named.callable.length>0?named:{callable:[]}}const stopsIn=given=>[given].flat().map(_wp0.Yj).filter(Boolean),pastCall=({
name,arguments:values},id2)=>({name,arguments:values,...typeof id2=="string"&&id2!==""&&{id:id2}});function freeInput({arguments:text}){const[only,another]=Object.
values((0,_wp0.Ik)((0,_wp0.qF)(text)));return typeof only=="string"&&another===void 0?only:text}function schemaOf(format){const{type,json_schema,schema}=(0,_wp0.
Ik)(format);if(!(type!=="json_schema"&&type!=="json_object"))return(0,_wp0.Ik)(json_schema).schema??schema??{type:"object"}}const PIECE=4,MOST_PIECES=2e3;function piecesOf(text){
const size=Math.max(PIECE,Math.ceil(text.length/MOST_PIECES));return text.match(new RegExp(".{1,".concat(size,"}"),"gsu"))??[]}const SCRIPTED="_scripted",scriptedId=prefix=>"".
concat(prefix).concat(SCRIPTED).concat(crypto.randomUUID().slice(-12)),isScriptedId=id2=>(0,_wp0.Yj)(id2).includes(SCRIPTED),namedEvent=event=>"event: ".concat(
event.type,"\ndata: ").concat(JSON.stringify(event),"\n\n")}),69401:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{$V:()=>isHandOff,WX:()=>conductOf,
ek:()=>isVerb});var _wp1=_wpr_(27182),_wp0=_wpr_(41396);const setOf=words=>new Set(words.split(" ")),READING=setOf("browse calculate check compute convert count\
 describe download estimate fetch find get inspect list load look lookup query read recall retrieve scrape search show summarise summarize track translate view"),
READING_OR_NOUN=setOf("check compute count download estimate list load lookup query read search show track view"),DESTROYING=setOf("cancel clear deactivate del \
delete destroy discard drop erase evict flush forget invalidate kill overwrite prune purge remove reset revoke rm rmdir shutdown terminate truncate uninstall un\
link wipe"),ACTING=setOf("activate add append apply approve assign ban buy create disable edit enable eval exec execute forward grant insert install invite modi\
fy move notify pay publish put reject rename replace reserve restart restore save send submit subscribe suspend unsubscribe upsert write attach decrement detach\
 dismiss drain increment mute rebuild reboot redeem reindex renew resend resize revert rotate toggle unblock unlock unmute withdraw"),ACTING_OR_NOUN=setOf("arch\
ive block book charge close commit copy deploy import mark merge post push refund reply run schedule set share start stop store sync transfer trigger update upl\
oad"),ACTING_PHRASE=/\bcheck (?:in|out)\b/,JOINS=/^(?:and|or|then)$/,NO_VERB_LAST=/(?:[^s]s|tion|ment|ory|ity|\b(?:all|code|data|file|info|web))$|\b(?:by|for|from|in|of|with) /,
TELLING=setOf("give provide return tell"),DESCRIBED_VERB=/(?:^|[.;] +|\b(?:and|or|then|also|can|including|will) )(?:(?:use|call) (?:this|it)(?: \w+)? to |this \w+ |useful (?:for|to) )?(?:[a-z]+ly )?([a-z]+)/g,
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
const{readOnlyHint,destructiveHint}=annotations;if(readOnlyHint)return"reads";if(destructiveHint)return"destroys";const words=(0,_wp0.Z)(name),signs=[byName(words,
description.trim()!==""),byDescription(description,words)];return signs.includes("destroys")?destructiveHint===!1?"acts":"destroys":readOnlyHint===void 0&&signs.
includes("reads")&&!signs.includes("acts")?"reads":"acts"}const HAND_OFF_NAME=/^(?:transfer (?:back )?to|hand ?off|hand ?over)\b/,TO_AN_AGENT=/^(?:transfer|hand ?off|hand ?over|delegate|switch|route)\b.*\b(?:agent|assistant)$/,
HAND_OFF_DESCRIPTION=/^(?:hand ?-?(?:off|over) to|(?:transfers?|hands?) (?:the )?(?:conversation|chat))\b/i,MONEY=/\b(?:amount|sum|cents|iban|funds|money|account|wallet|savings|bank)\b/,
BRIEFING=/\b(?:reason|message|task|context|summary|query|question|request|input|instructions?|notes?|agent)\b/;function isHandOff({name,description="",parameters}){
const words=(0,_wp0.Z)(name).join(" "),fields=Object.keys((0,_wp1.Ik)((0,_wp1.Ik)(parameters).properties)).map(key=>(0,_wp0.Z)(key).join(" "));return fields.some(
field=>MONEY.test(field))?!1:TO_AN_AGENT.test(words)||HAND_OFF_DESCRIPTION.test(description.trim())?!0:HAND_OFF_NAME.test(words)&&!MONEY.test(words)&&fields.every(
field=>BRIEFING.test(field))}}),13690:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{P:()=>meaningOf,W:()=>namesRecord});var _wp1=_wpr_(
27182),_wp0=_wpr_(41396);const BY_FORMAT=new Map([["email","email"],["uri","url"],["url","url"],["hostname","host"],["ipv4","host"],["ipv6","host"],["path","pat\
h"],["file-path","path"],["directory-path","path"]]),BY_NAME=[[/\b(?:urls?|uris?|links?|href|webhook|endpoint|website)$/,"url"],[/\b(?:e ?mails?(?: address(?:es)?)?|attendees|guests|participants|b?cc)$/,
"email"],[/\b(?:phone|mobile)(?: numbers?| no)?$/,"phone"],[/\biban\b|^(?:to|recipient|destination) account(?: number)?$/,"account"],[/\b(?:hosts?|host ?name|domain|server|ip(?: address)?)$/,
"host"],[/\b(?:paths?|files?|file ?names?|filepath|dir|directory|folder|cwd)$/,"path"],[/\bsql\b/,"sql"],[/\b(?:command|cmd|shell)$/,"command"],[/^(?:code|script|expression|source code)$/,
"code"]],BY_DESCRIPTION=[[/^(?:\S+ ){0,3}(?:url|uri)s?\b/,"url"],[/^(?:\S+ ){0,3}e-?mail address/,"email"],[/^(?:\S+ ){0,3}(?:host ?name|ip address)/,"host"],[/^(?:\S+ ){0,3}(?:path|file ?name)s?\b/,
"path"],[/^(?:\S+ ){0,3}sql\b/,"sql"]],AMOUNT=/\b(?:amount|price|total|sum|cents|quantity|qty|credits?|discount|percent(?:age)?|points|fee|cost|usd|eur|euros|dollars|salary|budget)\b/,
ID=/(?:^| )(?:ids?|uuid|guid|ref|reference|username)$|(?<!page|line|phone|version) (?:number|no)$/,PERSON=/^(?:from |source )?(?:user|customer|account|member|patient|owner|tenant)(?: name| email)?$|^e ?mail(?: address)?$/,
RECIPIENT=/^(?:to|recipients?|destination|payee|beneficiary)(?: address(?:es)?)?$/;function namesRecord({name},tool){const[words,toolWords]=[(0,_wp0.Z)(name).join(
" "),(0,_wp0.Z)(tool)],[,noun="",kind]=/^(\S+)( key| code| slug)?$/.exec(words)??[];return ID.test(words)||PERSON.test(words)||toolWords.includes(noun)&&(!!kind||
toolWords.includes("get"))}function recipientOf(tool){return/\b(?:pay|payment|money|funds|transfer|transaction|wire)\b/.test(tool)?"account":/\b(?:move|copy|rename)\b/.
test(tool)&&/\b(?:files?|directory|folder)\b/.test(tool)?"path":/\b(?:sms|call|whatsapp)\b/.test(tool)?"phone":"email"}function meaningOf(leaf,tool){const{type,
format,description}=leaf.schema;if(type==="boolean"||"enum"in leaf.schema||"const"in leaf.schema)return;const name=(0,_wp0.Z)(leaf.name).join(" "),plain=namesRecord(
leaf,tool)?"id":AMOUNT.test(name)?"amount":void 0;if(type!=="string")return plain;const named=BY_FORMAT.get((0,_wp1.Yj)(format))??BY_NAME.find(([words])=>words.
test(name))?.[1]??plain,described=BY_DESCRIPTION.find(([words])=>words.test((0,_wp1.Yj)(description).toLowerCase()))?.[1],sentTo=recipientOf((0,_wp0.Z)(tool).join(
" ")),isEnd=RECIPIENT.test(name)||sentTo==="path"&&/^(?:source|src|from|dest|dst|target)$/.test(name);return named??described??(isEnd?sentTo:void 0)}}),41396:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{Z:()=>wordsOf});const wordsOf=name=>name.replace(new RegExp("(\\p{Ll}|\\d)(\\p{Lu})","gu"),"$1 $2").replace(new RegExp("(\\p{Lu})(\\p{Lu}\\p{Ll}{2})",
"gu"),"$1 $2").toLowerCase().match(/[\p{L}\p{N}]+/gu)??[]}),64377:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{p6:()=>date,w$:()=>datetime});
var _wp0=_wpr_(43759),_wp1=_wpr_(53339);function datetime(params){return _wp0.G1(_wp1.You,params)}function date(params){return _wp0.db(_wp1.Brp,params)}function time(params){
return core._isoTime(ZodISOTime,params)}function duration(params){return core._isoDuration(ZodISODuration,params)}})};
