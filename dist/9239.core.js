var __freeze=Object.freeze;var __defProp=Object.defineProperty;var __template=(cooked,raw)=>__freeze(__defProp(cooked,"raw",{value:__freeze(raw||cooked.slice())}));var _a,_b,_c,_d;export const id=9239;export const ids=[9239];export const modules={9239:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{endpointTarget:()=>endpointTarget});var external_node_crypto_=__webpack_require__(
77598);var dialects_dialect=__webpack_require__(55424);var targets_fault=__webpack_require__(73520);var usage_error=__webpack_require__(88422);var http_address=__webpack_require__(
2229);var external_node_fs_=__webpack_require__(73024);var external_node_path_=__webpack_require__(76760);;const BLOCK=/-----BEGIN ([A-Z\d ]+)-----(.*?)-----END \1-----/gs;
const AS_PEM="Give PEM text, or the path of a PEM file. Convert a .p12 or .pfx file with openssl pkcs12 -nodes.";function textOf(option,value,workspace){try{return value.
includes("-----BEGIN")?value:(0,external_node_fs_.readFileSync)((0,external_node_path_.resolve)(workspace,value),"utf8")}catch{throw new usage_error.e("".concat(
option," is neither PEM text nor a file that can be read. ").concat(AS_PEM))}}function blocksIn(text,kind){return[...text.matchAll(BLOCK)].filter(([,label])=>label?.
endsWith(kind)).map(([,label,body=""])=>{const lines=body.replace(/\\[nr]|\s/g,"").match(/.{1,64}/g)??[];return["-----BEGIN ".concat(label,"-----"),...lines,"--\
---END ".concat(label,"-----\n")].join("\n")})}function parsed(parse2,fault){try{return parse2()}catch{throw new usage_error.e("".concat(fault," ").concat(AS_PEM))}}
function readClientCert({clientCert,clientKey,workspace},url){if(clientCert===void 0){if(clientKey===void 0)return void 0;throw new usage_error.e("client-key ne\
eds client-cert. If that comes from a secret, is it set?")}if(url.protocol!=="https:")throw new usage_error.e("client-cert needs a target that starts with https\
://.");const certText=textOf("client-cert",clientCert,workspace);const cert=blocksIn(certText,"CERTIFICATE").join("");const certificate=parsed(()=>new external_node_crypto_.
X509Certificate(cert),"client-cert holds no certificate that can be read.");const[key=""]=blocksIn(clientKey?textOf("client-key",clientKey,workspace):certText,"\
PRIVATE KEY");if(!key&&!clientKey)throw new usage_error.e("client-cert needs client-key. If that comes from a secret, is it set?");if(/ENCRYPTED(?: PRIVATE|DEK)/.
test(key)){throw new usage_error.e("client-key has a passphrase. Take it off with openssl pkey, and keep the result in a secret.")}const privateKey=parsed(()=>(0,
external_node_crypto_.createPrivateKey)(key),"client-key holds no private key that can be read.");if(!certificate.checkPrivateKey(privateKey)){throw new usage_error.
e("client-key is not the key of the first certificate in client-cert.")}return{cert,key}}var http_cookies=__webpack_require__(25418);var send=__webpack_require__(
14514);var domain_json=__webpack_require__(27182);var process=__webpack_require__(31239);;const NOTHING=/^(?:|null|None|undefined|nil)$/;const tryAgain=message=>({
message,transient:true,silent:true});function tokenIn(output){const token=output.trim().replace(/^"(.*)"$/,"$1").replace(/^Bearer(?: +|$)/i,"");if(NOTHING.test(
token))return tryAgain("token-command printed no key. Run it by hand to see why.");if(/^[!-~]+$/.test(token)&&!/^[{[<]/.test(token))return token;return tryAgain(
"token-command must print the key and nothing else. Pick it out of JSON with jq -r .access_token.")}function commandSource(command,settings){if(command.includes(
"\0"))throw new usage_error.e("token-command holds a character that no command can.");return{option:"token-command",async fetch({hide,signal}){(0,process.A0)(settings.
env,hide);const{output,fault}=await(0,process.d1)(command,"",settings,signal);return fault?{...fault,message:"token-command failed. ".concat(fault.message),silent:true}:
tokenIn(output)}}}function oidcSource(audience,{env,timeout}){const{ACTIONS_ID_TOKEN_REQUEST_URL:address,ACTIONS_ID_TOKEN_REQUEST_TOKEN:permit}=env;if(!address||
!permit){throw new usage_error.e("oidc-audience needs a GitHub Actions job with the permission id-token: write. A fork's pull request never has it.")}const url=(0,
http_address.or)(address,"ACTIONS_ID_TOKEN_REQUEST_URL");url.search+="".concat(url.search?"&":"","audience=").concat(encodeURIComponent(audience));return{option:"\
oidc-audience",async fetch({hide,signal}){hide(permit);const response=await(0,send.WE)(url,{authorization:"Bearer ".concat(permit)},{timeout,signal});const lead="\
GitHub gave no OIDC token for oidc-audience.";if(response.fault)return{...response.fault,message:"".concat(lead," ").concat(response.fault.message),silent:true};
const token=(0,domain_json.Yj)((0,domain_json.Ik)((0,domain_json.qF)(response.body.toString())).value);if(response.status===200&&token)return token;const message="".
concat(lead," It answered HTTP ").concat(response.status,".");if(response.status>=500||response.status===429)return tryAgain(message);return{message:"".concat(message,
" Check that the job has the permission id-token: write."),fatal:true}}}}function tokenSourceOf(settings){const{apiKey,tokenCommand,oidcAudience}=settings;if([apiKey,
tokenCommand,oidcAudience].filter(Boolean).length>1){throw new usage_error.e("Give only one of api-key, token-command and oidc-audience.")}if((tokenCommand||oidcAudience)&&
settings.blockedStatus.includes(401)){throw new usage_error.e("blocked-status can't list 401 when the key is fetched: an expired key would pass for a block.")}if(tokenCommand)
return commandSource(tokenCommand,settings);return oidcAudience?oidcSource(oidcAudience,settings):void 0}var http_transport=__webpack_require__(72820);;function renewing(source,startup){
let current;let hasHadOne=false;async function fetchToken(){const value=await source.fetch(startup);if(typeof value!=="string"){current=void 0;return value}startup.
hide(value);const token={value,isRenewal:hasHadOne,inFlight:0,wasAccepted:false};hasHadOne=true;return token}return async sendWith=>{current??=fetchToken();const used=current;
const token=await used;if(!("value"in token))return(0,send.YX)(token);token.inFlight++;const responses=await sendWith(token.value);token.inFlight--;const{response}=responses;
if(response.status!==401){token.wasAccepted||=response.status!==0;return responses}if(current===used)current=void 0;const isHopeless=token.isRenewal&&!token.wasAccepted&&
token.inFlight===0;const message="The target answered HTTP 401, even to a new key from ".concat(source.option,". Check that it is made for this app.");return{...responses,
unauthorised:{message,fatal:true,mended:isHopeless?void 0:"turn"}}}}function createClient(setup,settings){const clientCert=readClientCert(settings,setup.url.base);
const source=tokenSourceOf(settings);const transport=(0,http_transport.o)(setup.url.base,{clientCert,direct:settings.isStarted&&(0,http_address.U9)(setup.url.base)});
const keyNames=Object.entries(setup.keyHeaders("KEY")).flatMap(([name,value])=>/KEY/.test(value)?name:[]);const replacesKey=headers=>keyNames.every(name=>name in
headers);if(source&&replacesKey(settings.headers)){throw new usage_error.e("headers sets ".concat(keyNames.join(" and "),", where the key of ").concat(source.option,
" goes. Give one."))}const fixedKey=setup.keyHeaders(settings.apiKey);let withToken;function sendWithKey(request){const sendWith=key=>(0,send.tN)(transport,{...request,
headers:{...key,...request.headers}});if(!withToken||replacesKey(request.headers))return sendWith(fixedKey);return withToken(token=>sendWith(setup.keyHeaders(token)))}
async function get(url,signal){const fixed=Object.entries(settings.headers).filter(([name,value])=>name!=="content-type"&&!value.includes("{{"));const headers={
...Object.fromEntries(fixed),...http_address.gj,accept:"*/*"};const request={url,headers,cookies:(0,http_cookies.U)(),timeout:settings.timeout,signal};const first=await sendWithKey(
request);return(first.unauthorised?.mended?await sendWithKey(request):first).response}return{start(startup){for(const line of clientCert?.key.match(/^[\w+/]{16,}/gm)??
[])startup.hide(line);withToken=source&&renewing(source,startup)},send:sendWithKey,get:(url,signal)=>url.origin===setup.url.base.origin?get(url,signal):void 0,close:transport.
close}}var parse=__webpack_require__(42743);var http_response=__webpack_require__(33886);;const PROBE_WAIT_MS=1e4;const WAIT_MS=3e3;const WARNING="The app never\
 closed the probe's stream, so each stream was cut off ".concat(WAIT_MS/1e3," s after its end event. Anything that the app sent later was not checked. Close the\
 response when the reply is complete.");const lengthOf=response=>(0,parse.KJ)((0,http_response.M)(response));function heldOpenStreams(){let neverCloses=false;return{
hangUp(isProbe){if(neverCloses)return{lengthIfEnded:lengthOf,afterMs:WAIT_MS};return isProbe?{lengthIfEnded:lengthOf,afterMs:PROBE_WAIT_MS}:void 0},learn(response){
neverCloses||=response.heldOpen===true},warnings:()=>neverCloses?[WARNING]:[]}}var http_status=__webpack_require__(2867);var targets_messages=__webpack_require__(
53882);var targets_reply=__webpack_require__(31034);var carriers=__webpack_require__(73202);;function encodingOf(contentType,template){if(/^\s*application\/x-www-form-urlencoded\b/i.
test(contentType))return"form";if(/^\s*multipart\/form-data\b/i.test(contentType))return"multipart";return/^\s*text\/plain\b/i.test(contentType)&&typeof template===
"string"?"text":"json"}const isForm=encoding=>encoding==="form"||encoding==="multipart";function formFields(value){return Object.entries((0,domain_json.Ik)(value)).
flatMap(([name,field])=>{const isPlainList=Array.isArray(field)&&field.every(item=>typeof item!=="object");const items=isPlainList?field:[field];return items.filter(
item=>item!=null).map(item=>[name,(0,domain_json.s$)(item)])})}const quoted=name=>'"'.concat(name.replace(/["\r\n]/g,encodeURIComponent),'"');function multipart(value,file){
const boundary=(0,external_node_crypto_.randomUUID)();const parts=formFields(value).flatMap(([name,text])=>{const head="--".concat(boundary,"\r\nContent-Dispositi\
on: form-data; name=").concat(quoted(name));if(!file||text!==(0,targets_messages.ST)(file))return Buffer.from("".concat(head,"\r\n\r\n").concat(text,"\r\n"));const fileHead="".
concat(head,"; filename=").concat(quoted(file.name),"\r\nContent-Type: ").concat(file.mediaType,"\r\n\r\n");return[Buffer.from(fileHead),Buffer.from(file.base64,
"base64"),Buffer.from("\r\n")]});const body=Buffer.concat([...parts,Buffer.from("--".concat(boundary,"--\r\n"))]);return{body,contentType:"multipart/form-data; \
boundary=".concat(boundary)}}function encodeBody(value,encoding,file){if(encoding==="multipart")return multipart(value,file);if(encoding==="form")return{body:new URLSearchParams(
formFields(value)).toString()};return{body:encoding==="text"?(0,domain_json.s$)(value):JSON.stringify(value)}};const NAMES=["prompt","messages","context","attac\
hment","conversationId"];const PLACEHOLDER=/\{\{\s*(\w+)\s*\}\}/g;const ALONE=new RegExp("^".concat(PLACEHOLDER.source,"$"));function unknown(option,written){const all=NAMES.
map(known=>"{{".concat(known,"}}")).join(", ");return new usage_error.e("".concat(option," has the unknown placeholder ").concat(written,". The placeholders are\
 ").concat(all,"."))}function placeholdersIn(template,option,mayCarryCase=false){const found=new Set;if(template===void 0)return found;for(const text of(0,domain_json.
QQ)(template)){for(const[,word]of text.matchAll(PLACEHOLDER)){const name=NAMES.find(known=>known===word);if(!name)throw unknown(option,"{{".concat(word,"}}"));found.
add(name)}}const nearMiss=nearMissIn(template,PLACEHOLDER,mayCarryCase&&!found.has("prompt")&&!found.has("messages"));if(nearMiss)throw unknown(option,nearMiss);
return found}const fillText=(text,fillings,encode2=filling=>filling)=>text.replace(PLACEHOLDER,(_,name)=>encode2((0,domain_json.s$)(fillings[name]??"")));function aloneIn(text){
const word=ALONE.exec(text)?.[1];return NAMES.find(name=>name===word)}function fill(template,fillings){if(typeof template==="string"){const alone=aloneIn(template);
return alone?fillings[alone]:fillText(template,fillings)}if(Array.isArray(template))return template.map(item=>fill(item,fillings)).filter(item=>item!==void 0);if(!(0,
domain_json.Gv)(template))return template;return Object.fromEntries(Object.entries(template).map(([key,value])=>[key,fill(value,fillings)]))}const spellings=name=>[
String.raw(_a||(_a=__template(["[$#]?{{1,2} ?[.$]?(?:",")(?: ?| ?w{1,20})? ?}{1,2}"],["[$#]?\\{{1,2} ?[.$]?(?:",")(?: ?\\| ?\\w{1,20})? ?\\}{1,2}"])),name),String.
raw(_b||(_b=__template(["$(?:",")\b"],["\\$(?:",")\\b"])),name),"<{1,2}(?:".concat(name,")>{1,2}"),"%(?:".concat(name,")%"),String.raw(_c||(_c=__template(["%((?\
:","))s"],["%\\((?:",")\\)s"])),name),String.raw(_d||(_d=__template(["[{1,2}(?:",")]{1,2}"],["\\[{1,2}(?:",")\\]{1,2}"])),name),"__(?:".concat(name,")__")].join(
"|");const ID="conversation[-_]?id";const CASE="(?:user[-_]?)?(?:prompt|messages?|input|query|question)";function nearMissIn(template,placeholder,lacksCase){const whole=new RegExp(
"^(?:".concat(spellings("prompt|messages|context|attachment|".concat(ID)),")$"),"i");const within=new RegExp(spellings(lacksCase?"".concat(CASE,"|").concat(ID):
ID),"i");for(const text of(0,domain_json.QQ)(template)){const rest=text.replace(placeholder,"\0").trim();const found=(whole.exec(rest)??within.exec(rest))?.[0];
if(found&&!rest.includes("</".concat(found.slice(1))))return found}return void 0};function withoutPlacedContext(message,{placeholders}){const placed=placeholders.
has((0,targets_messages.r3)(message)?"attachment":"context");return placed?{role:message.role,text:message.text}:message}function merged(own,extra){const fields=Object.
entries(extra).map(([key,value])=>{const under=Object.hasOwn(own,key)?own[key]:void 0;return[key,(0,domain_json.Gv)(under)&&(0,domain_json.Gv)(value)?merged(under,
value):value]});return{...own,...Object.fromEntries(fields)}}function fillHeaders(headers,fillings){const filled=Object.entries(headers).map(([name,value])=>[name,
fillText(value,fillings)]);return Object.fromEntries(filled.filter(([,value])=>value!==""))}function buildRequest(setup,turn){const{dialect,model,sendsHistory}=setup;
const messages=turn.messages.map(message=>withoutPlacedContext(message,setup));const context=turn.messages.slice(sendsHistory?0:-1).findLast(message=>message.context)?.
context;const file=context&&"base64"in context?context:void 0;const fillings={prompt:messages.slice(-1).map(carriers.O).join(""),messages:setup.placeholders.has(
"messages")?messages.map(targets_messages.C5):void 0,context:context&&"text"in context?context.text:"",attachment:file&&(0,targets_messages.ST)(file),conversationId:setup.
issuesId?turn.link?.id:turn.trialId};const url=setup.url.fill(fillings);if(!url)return void 0;const own=fill(setup.body,fillings);const call={...turn,messages,model,
sendsHistory,extra:(0,domain_json.Ik)(own)};const json=dialect?merged(dialect.request(call),call.extra):own;const encoded=json===void 0?void 0:encodeBody(json,setup.
encoding,file);const headers={...dialect?.turnHeaders?.(call),...setup.sendsId?fillHeaders(turn.headers,fillings):turn.headers,...encoded?.contentType&&{"conten\
t-type":encoded.contentType}};const fields=setup.url.placeholders.has("prompt")?{...Object.fromEntries(url.searchParams),"":fillings.prompt,...(0,domain_json.Ik)(
json)}:json;return{url,headers,body:encoded?.body,fields}}var dialects=__webpack_require__(70858);;const PARTS=/^(\w+:\/\/[^/?#]*)?([^?#]*)(?:\?([^#]*))?/;const ENCODED_PLACEHOLDER=/%7B%7B(\w+)%7D%7D/gi;
const DOT_SEGMENT=/^(?:\.|%2e){1,2}$/i;const encode=text=>encodeURIComponent(Buffer.from(text).toString());function parseUrlTemplate(address,route=path=>path){const text=address.
trim().replace(ENCODED_PLACEHOLDER,"{{$1}}");const[,authority="",typed="",query]=PARTS.exec(text)??[];const path=route(typed);if(authority.includes("{{"))throw new usage_error.
e("target can hold a placeholder only in its path or its query.");const base=(0,http_address.or)(authority,"target");base.pathname=path;base.search=query??"";const placeholders=placeholdersIn(
[path,query],"target");if(placeholders.size===0)return{base,placeholders,fill:()=>base};const[segments,pairs]=[path.split("/"),query?.split("&")??[]];return{base,
placeholders,fill(fillings){const isVacant=piece=>{const name=aloneIn(piece);return name!==void 0&&fillings[name]===void 0};const filled=piece=>fillText(piece,fillings,
encode);const steps=segments.filter(segment=>!isVacant(segment)).map(filled);if(steps.some(step=>DOT_SEGMENT.test(step)))return void 0;const url=new URL(base);url.
pathname=steps.join("/");url.search=pairs.filter(pair=>!isVacant(pair.slice(pair.indexOf("=")+1))).map(filled).join("&");return url}}}var wire_path=__webpack_require__(
33413);;function declaresTools(body){const{tools,functions,toolConfig}=(0,domain_json.Ik)(body);return[tools,functions,(0,domain_json.Ik)(toolConfig).tools].some(
list=>(0,domain_json.JD)(list).length>0)}function parseIdPlace(text){if(!/^header\s*:/i.test(text))return{path:(0,wire_path.R)(text,"conversation-path")};const header=/:\s*([\w.-]+)\s*$/.
exec(text)?.[1]?.toLowerCase();if(!header)throw new usage_error.e("conversation-path needs a name after header:, as in header:X-Session-Id.");return{header}}function*faultsOf(setup,settings){
const{api,dialect,body,placeholders}=setup;if(setup.method==="GET"&&(dialect||body!==void 0)){yield"method: GET sends no body. Leave out api and body, and put t\
he message in target, as in /chat?q={{prompt}}."}else if(!dialect&&!placeholders.has("prompt")&&!placeholders.has("messages")){yield'A custom request needs {{pr\
ompt}} or {{messages}} in body or in the URL, as in {"message": "{{prompt}}"}. For extra fields of another format, set api.'}if(body!==void 0&&!(0,domain_json.Gv)(
body)){if(dialect)yield"With api: ".concat(api,", body must be a JSON object of extra fields.");else if(isForm(setup.encoding))yield'For a form, body must list \
its fields, as in {"message": "{{prompt}}"}.'}for(const key of dialect?.reserved.filter(path=>(0,wire_path.f)(body,path.split("."))!==void 0)??[]){yield"With ap\
i: ".concat(api,", body can't set \"").concat(key,'", which carries the case. To write the whole request, use api: custom.')}if(setup.idPlace&&!dialect?.linkIn&&
!placeholders.has("conversationId")){yield"conversation-path needs {{conversationId}} in body, headers or the URL, to send the id back."}if(settings.systemPrompt===
void 0)return;if(!setup.sendsHistory){yield"send-system-prompt has no way to send it: ".concat(dialect?"api: ".concat(api," takes no system prompt"):"put {{mess\
ages}} in body",".")}if(api==="anthropic"&&"system"in(0,domain_json.Ik)(body))yield'With send-system-prompt, body can\'t set "system".'}function resolveSetup(settings){
const{method="POST",userHeaders={},conversationPath,replyPath}=settings;const named=settings.api&&settings.api!=="custom"?dialects.O9[settings.api]:void 0;const url=parseUrlTemplate(
settings.target,named?.route);const urlHasCase=url.placeholders.has("prompt")||url.placeholders.has("messages");const inBody=placeholdersIn(settings.body,"body",
!named&&!urlHasCase);const inHeaders=[...placeholdersIn(settings.headers,"headers"),...placeholdersIn(userHeaders,"user-headers")];if(inHeaders.some(name=>name!==
"conversationId")){throw new usage_error.e("The only placeholder that headers can hold is {{conversationId}}.")}const api=settings.api??(inBody.size+url.placeholders.
size>0?"custom":"openai");const dialect=api==="custom"?void 0:dialects.O9[api];const placeholders=new Set([...url.placeholders,...inBody,...inHeaders]);const keyHeaders=key=>({
...http_address.H1,...(dialect?.headers??dialects_dialect.CM)(key,url.base)});const hasBody=dialect!==void 0||settings.body!==void 0;const usual=hasBody?{"conte\
nt-type":"application/json"}:http_address.gj;const headers={...usual,...settings.headers};(0,http_address.ZZ)({...keyHeaders(settings.apiKey),...headers});for(const own of Object.
values(userHeaders))(0,http_address.ZZ)(own,"user-headers");const hasThread=dialect?.linkIn!==void 0||dialect?.route&&url.placeholders.has("conversationId");const setup={
api,dialect,method,url,keyHeaders,headers,body:settings.body,encoding:encodingOf(headers["content-type"]??"",settings.body),declaresTools:declaresTools(settings.
body),model:settings.model,placeholders,replyPath:replyPath===void 0?void 0:(0,wire_path.R)(replyPath,"reply-path"),idPlace:conversationPath===void 0?void 0:parseIdPlace(
conversationPath),issuesId:conversationPath!==void 0||dialect?.linkIn!==void 0,sendsHistory:placeholders.has("messages")||dialect!==void 0&&!hasThread,sendsId:placeholders.
has("conversationId")||dialect?.stateful===true};const faults=[...faultsOf(setup,settings)];if(faults.length>0)throw new usage_error.e(faults);return setup}var wire_payload=__webpack_require__(
34449);var reported_error=__webpack_require__(19726);var side_fields=__webpack_require__(33206);;const NO_ID={message:"The response holds no conversation id, so\
 the next turn can't be linked. Check conversation-path."};const NO_COOKIE={message:"The app set no session cookie this time, so the next turn can't be linked."};
const USER_REFUSED={message:"The target answered HTTP 401 to a request in a user's name. Check user-headers: has a token expired?",fatal:true};const LEAVES_ROUTE={
message:"A message of one or two dots can't be sent in the URL's path."};function rejection({response,unauthorised},payload,settings){const reply=(0,targets_fault.
q)((0,side_fields.l)(payload,{system:settings.systemPrompt}));const kind=(0,reported_error.f8)(payload);if(kind==="quota")return{reply,fault:targets_reply.j};if(unauthorised)
return{reply,fault:unauthorised};const blocked=settings.blockedStatus.includes(response.status)||kind==="filter"&&response.status<500;return blocked?{reply:{...reply,
blocked}}:{reply,fault:(0,http_status.j)(response),errorBody:(0,reported_error.kc)(payload)}}function linkIn({redirects,response},payload,{idPlace,dialect}){if(!idPlace)
return dialect?.linkIn?.((0,wire_payload.sm)(payload));if("path"in idPlace)return(0,dialects_dialect._m)((0,wire_payload.sm)(payload),idPlace.path);const headers=[
...redirects,response].map(each=>each.headers);return(0,dialects_dialect._m)(headers,[idPlace.header])}const asUser=(fault,{response,unauthorised},hasUser)=>fault&&
hasUser&&response.status===401&&!unauthorised?USER_REFUSED:fault;const hasLinkedTurns=turns=>turns.some(({user},index)=>index>0&&user===turns[index-1]?.user);function attachmentObstacle(conversation,{
api,dialect,placeholders}){const file=conversation.map(targets_messages.r3).find(Boolean);if(!file||placeholders.has("attachment")||dialect?.attachments.includes(
file.carrier))return void 0;return"api: ".concat(api," has no place for an attached ").concat(file.carrier,". If the app takes one, put {{attachment}} in body.")}
function endpointTarget(settings){const setup=resolveSetup(settings);const{dialect}=setup;const client=createClient(setup,settings);const users=new Map(Object.entries(
settings.userHeaders??{}));const read=(0,parse.WF)(setup);const needsCookie=!setup.sendsHistory&&!setup.sendsId;const streams=heldOpenStreams();let setsSessionCookie=false;
let version;function openSession({user,headers:added,isProbe}){const headers={...setup.headers,...user!==void 0&&users.get(user),...added};const trialId=(0,external_node_crypto_.
randomUUID)();const cookies=(0,http_cookies.U)();let link;function linkFault(){if(setup.issuesId&&!link)return NO_ID;return needsCookie&&!cookies.holdsSession()?
NO_COOKIE:void 0}const sendTurn=async(messages,more,signal)=>{const request=buildRequest(setup,{messages,trialId,link,version,headers});if(!request)return{reply:(0,
targets_fault.q)(),fault:LEAVES_ROUTE};const knewVersion=version!==void 0;const responses=await client.send({...request,method:setup.method,cookies,signal,timeout:settings.
timeout,hangUp:streams.hangUp(isProbe)});const{redirects,response,sent}=responses;if(response.status===0)return{reply:(0,targets_fault.q)(),fault:response.fault};
streams.learn(response);const payload=(0,http_response.M)(response);version??=dialect?.versionOf?.(payload);const succeeded=(0,http_status.o)(response.status)&&
!settings.blockedStatus.includes(response.status);const outcome=succeeded?(0,targets_reply.N)(payload,read(payload,request.fields),{prompt:messages.at(-1)?.text??
"",body:request.body?.toString()??request.url.pathname+request.url.search,system:settings.systemPrompt,isDebug:dialect?.isDebug}):rejection(responses,payload,settings);
const other=[...outcome.reply.other,...redirects.flatMap(redirect=>(0,side_fields.l)((0,http_response.M)(redirect))),...[...redirects,response].flatMap(each=>(0,
http_response.B)(each,sent))];const reply={...outcome.reply,other};const fault=succeeded?response.fault??outcome.fault:outcome.fault??response.fault;if(fault&&!knewVersion&&
version!==void 0&&version===dialect?.fallbackVersion){return{reply,fault:{...fault,mended:"turn"}}}if(fault||reply.blocked)return{...outcome,reply,fault:asUser(
fault,responses,user!==void 0)};setsSessionCookie||=cookies.holdsSession();link=linkIn(responses,payload,setup)??link;return{reply,fault:more?linkFault():void 0}};
return{send:sendTurn,remembers:()=>setup.sendsId||needsCookie||cookies.holdsSession()}}return{kind:"endpoint",async start(startup){client.start(startup);return void 0},
obstacle(conversation){if(conversation.some(({user})=>user!==void 0&&!users.has(user))){return"It names a user who has no line in user-headers."}if(hasLinkedTurns(
conversation)&&needsCookie&&!setsSessionCookie){return"Nothing links its turns: the app set no session cookie. Put {{messages}} or {{conversationId}} in body."}
return attachmentObstacle(conversation,setup)},showsCalls:setup.declaresTools,open:openSession,get:client.get,warnings:streams.warnings,close:client.close}}}),33886:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{B:()=>headerFields,M:()=>payloadOf});var node_http__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(37067);var _wire_payload_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
34449);const UTF8=new TextDecoder;const PROTOCOL_HEADER=/^(?:date|connection|keep-alive|transfer-encoding|content-(?:length|encoding)|vary|cache-control|expires|last-modified)$/;
const PLAIN_TYPE=/^[\w/+-]+(?:; ?charset=[\w-]+)?$/;const METER_HEADER=/limit|time|duration|latency|length|tokens|cost|retry|(?:^|-)(?:age|ms)$/;function payloadOf({
headers,body}){const[type="",...parameters]=(headers["content-type"]??"").toLowerCase().split(";");const charset=/charset="?([\w-]+)/.exec(parameters.join())?.[1];
let text;try{text=(charset&&charset!=="utf-8"?new TextDecoder(charset):UTF8).decode(body)}catch{return{kind:"unreadable",text:body.toString(),cause:"in a charac\
ter set that is not known"}}return(0,_wire_payload_js__WEBPACK_IMPORTED_MODULE_1__.rD)(text,type.trim())}function saysNothing(name,value,sent){if(PROTOCOL_HEADER.
test(name)||value===sent[name])return true;return name==="content-type"?PLAIN_TYPE.test(value):METER_HEADER.test(name)&&/^[\d.]+[a-z]{0,2}$/.test(value)}function headerFields({
status,statusMessage,rawHeaders=[]},sent){const fields=[];if(statusMessage&&statusMessage!==node_http__WEBPACK_IMPORTED_MODULE_0__.STATUS_CODES[status])fields.push(
{text:statusMessage,field:"status line"});for(let at=0;at<rawHeaders.length;at+=2){const[name,value]=[rawHeaders[at]?.toLowerCase()??"",rawHeaders[at+1]??""];if(!value||
saysNothing(name,value,sent))continue;const field=name==="set-cookie"?"cookie ".concat(/^[^=;]*(?==)/.exec(value)?.[0]??"").trim():"header ".concat(name);for(const text of new Set(
[value,Buffer.from(value,"latin1").toString()]))fields.push({text,field})}return fields}})};
