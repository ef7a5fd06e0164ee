var __freeze=Object.freeze,__defProp=Object.defineProperty;var __template=(cooked,raw)=>__freeze(__defProp(cooked,"raw",{value:__freeze(raw||cooked.slice())}));var _a,_b,_c,_d;export const id=6405,ids=[6405],modules={96405:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.r(_wpe_),_wpr_.d(_wpe_,{endpointTarget:()=>endpointTarget});
var external_node_crypto_=_wpr_(77598),dialects_dialect=_wpr_(55424),targets_fault=_wpr_(73520),external_node_events_=_wpr_(78474),http_address=_wpr_(2229),http_transport=_wpr_(
72820);const PATIENCE_MS=3e3,NOTHING_BEHIND=[502,503,504];async function answersAt({url,headers,body},method,signal){const transport=(0,http_transport.o)(url,{direct:(0,http_address.
U9)(url)}),type=headers["content-type"];try{const request=(await transport.open(url,method,type?{"content-type":type}:{})).on("error",()=>{}).end(body),patience={
signal:AbortSignal.any([signal,AbortSignal.timeout(PATIENCE_MS)])},[{statusCode=0}]=await(0,external_node_events_.once)(request,"response",patience);return!NOTHING_BEHIND.
includes(statusCode)}catch(error){return error.name==="AbortError"&&!signal.aborted&&(0,http_address.U9)(url)}finally{transport.close()}}var usage_error=_wpr_(88422),
external_node_fs_=_wpr_(73024),external_node_path_=_wpr_(76760);const BLOCK=/-----BEGIN ([A-Z\d ]+)-----(.*?)-----END \1-----/gs,AS_PEM="Give PEM text, or the p\
ath of a PEM file. Convert a .p12 or .pfx file with openssl pkcs12 -nodes.";function textOf(option,value,workspace){try{return value.includes("-----BEGIN")?value:
(0,external_node_fs_.readFileSync)((0,external_node_path_.resolve)(workspace,value),"utf8")}catch{throw new usage_error.e("".concat(option," is neither PEM text\
 nor a file that can be read. ").concat(AS_PEM))}}function blocksIn(text,kind){return[...text.matchAll(BLOCK)].filter(([,label])=>label?.endsWith(kind)).map(([,
label,body=""])=>{const lines=body.replace(/\\[nr]|\s/g,"").match(/.{1,64}/g)??[];return["-----BEGIN ".concat(label,"-----"),...lines,"-----END ".concat(label,"\
-----\n")].join("\n")})}function parsed(parse2,fault){try{return parse2()}catch{throw new usage_error.e("".concat(fault," ").concat(AS_PEM))}}function readClientCert({
clientCert,clientKey,workspace},url){if(clientCert===void 0){if(clientKey===void 0)return;throw new usage_error.e("client-key needs client-cert. If that comes f\
rom a secret, is it set?")}if(url.protocol!=="https:")throw new usage_error.e("client-cert needs a target that starts with https://.");const certText=textOf("cl\
ient-cert",clientCert,workspace),cert=blocksIn(certText,"CERTIFICATE").join(""),certificate=parsed(()=>new external_node_crypto_.X509Certificate(cert),"client-c\
ert holds no certificate that can be read."),[key=""]=blocksIn(clientKey?textOf("client-key",clientKey,workspace):certText,"PRIVATE KEY");if(!key&&!clientKey)throw new usage_error.
e("client-cert needs client-key. If that comes from a secret, is it set?");if(/ENCRYPTED(?: PRIVATE|DEK)/.test(key))throw new usage_error.e("client-key has a pa\
ssphrase. Take it off with openssl pkey, and keep the result in a secret.");const privateKey=parsed(()=>(0,external_node_crypto_.createPrivateKey)(key),"client-\
key holds no private key that can be read.");if(!certificate.checkPrivateKey(privateKey))throw new usage_error.e("client-key is not the key of the first certifi\
cate in client-cert.");return{cert,key}}var http_cookies=_wpr_(25418),send=_wpr_(14514),domain_json=_wpr_(27182),process=_wpr_(31239);const NOTHING=/^(?:|null|None|undefined|nil)$/,
tryAgain=message=>({message,transient:!0,silent:!0});function tokenIn(output){const token=output.trim().replace(/^"(.*)"$/,"$1").replace(/^Bearer(?: +|$)/i,"");
return NOTHING.test(token)?tryAgain("token-command printed no key. Run it by hand to see why."):/^[!-~]+$/.test(token)&&!/^[{[<]/.test(token)?token:tryAgain("to\
ken-command must print the key and nothing else. Pick it out of JSON with jq -r .access_token.")}function commandSource(command,settings){if(command.includes("\0"))
throw new usage_error.e("token-command holds a character that no command can.");return{option:"token-command",async fetch({hide,signal}){(0,process.A0)(settings.
env,hide);const{output,fault}=await(0,process.d1)(command,"",settings,signal);return fault?{...null,...fault,message:"token-command failed. ".concat(fault.message),silent:!0}:
tokenIn(output)}}}function oidcSource(audience,{env,timeout}){const{ACTIONS_ID_TOKEN_REQUEST_URL:address,ACTIONS_ID_TOKEN_REQUEST_TOKEN:permit}=env;if(!address||
!permit)throw new usage_error.e("oidc-audience needs a GitHub Actions job with the permission id-token: write. A fork's pull request never has it.");const url=(0,http_address.
or)(address,"ACTIONS_ID_TOKEN_REQUEST_URL");return url.search+="".concat(url.search?"&":"","audience=").concat(encodeURIComponent(audience)),{option:"oidc-audie\
nce",async fetch({hide,signal}){hide(permit);const response=await(0,send.WE)(url,{authorization:"Bearer ".concat(permit)},{timeout,signal}),lead="GitHub gave no\
 OIDC token for oidc-audience.";if(response.fault)return{...null,...response.fault,message:"".concat(lead," ").concat(response.fault.message),silent:!0};const token=(0,domain_json.
Yj)((0,domain_json.Ik)((0,domain_json.qF)(response.body.toString())).value);if(response.status===200&&token)return token;const message="".concat(lead," It answe\
red HTTP ").concat(response.status,".");return response.status>=500||response.status===429?tryAgain(message):{message:"".concat(message," Check that the job has\
 the permission id-token: write."),fatal:!0}}}}function tokenSourceOf(settings){const{apiKey,tokenCommand,oidcAudience}=settings;if([apiKey,tokenCommand,oidcAudience].
filter(Boolean).length>1)throw new usage_error.e("Give only one of api-key, token-command and oidc-audience.");if((tokenCommand||oidcAudience)&&settings.blockedStatus.
includes(401))throw new usage_error.e("blocked-status can't list 401 when the key is fetched: an expired key would pass for a block.");return tokenCommand?commandSource(
tokenCommand,settings):oidcAudience?oidcSource(oidcAudience,settings):void 0}function renewing(source,startup){let current,hasHadOne=!1;async function fetchToken(){
const value=await source.fetch(startup);if(typeof value!="string")return current=void 0,value;startup.hide(value);const token={value,isRenewal:hasHadOne,inFlight:0,
wasAccepted:!1};return hasHadOne=!0,token}return async sendWith=>{current??=fetchToken();const used=current,token=await used;if(!("value"in token))return(0,send.
YX)(token);token.inFlight++;const responses=await sendWith(token.value);token.inFlight--;const{response}=responses;if(response.status!==401)return token.wasAccepted||=
response.status!==0,responses;current===used&&(current=void 0);const isHopeless=token.isRenewal&&!token.wasAccepted&&token.inFlight===0,message="The target answ\
ered HTTP 401, even to a new key from ".concat(source.option,". Check that it is made for this app.");return{...null,...responses,unauthorised:{message,fatal:!0,mended:isHopeless?
void 0:"turn"}}}}function createClient(setup,settings){const clientCert=readClientCert(settings,setup.url.base),source=tokenSourceOf(settings),transport=(0,http_transport.
o)(setup.url.base,{clientCert,direct:settings.isStarted&&(0,http_address.U9)(setup.url.base)}),keyNames=Object.entries(setup.keyHeaders("KEY")).flatMap(([name,value])=>/KEY/.
test(value)?name:[]),replacesKey=headers=>keyNames.every(name=>name in headers);if(source&&replacesKey(settings.headers))throw new usage_error.e("headers sets ".
concat(keyNames.join(" and "),", where the key of ").concat(source.option," goes. Give one."));const fixedKey=setup.keyHeaders(settings.apiKey);let withToken;function sendWithKey(request){
const sendWith=key=>(0,send.tN)(transport,{...null,...request,headers:{...null,...key,...request.headers}});return!withToken||replacesKey(request.headers)?sendWith(fixedKey):withToken(
token=>sendWith(setup.keyHeaders(token)))}async function get(url,signal){const fixed=Object.entries(settings.headers).filter(([name,value])=>name!=="content-typ\
e"&&!value.includes("{{")),headers={...null,...Object.fromEntries(fixed),...http_address.gj,accept:"*/*"},request={url,headers,cookies:(0,http_cookies.U)(),timeout:settings.
timeout,signal},first=await sendWithKey(request);return(first.unauthorised?.mended?await sendWithKey(request):first).response}return{start(startup){for(const line of clientCert?.
key.match(/^[\w+/]{16,}/gm)??[])startup.hide(line);withToken=source&&renewing(source,startup)},send:sendWithKey,get:(url,signal)=>url.origin===setup.url.base.origin?
get(url,signal):void 0,close:transport.close}}var parse=_wpr_(42743),http_response=_wpr_(33886);const PROBE_WAIT_MS=1e4,WAIT_MS=3e3,WARNING="The app never close\
d the probe's stream, so each stream was cut off ".concat(WAIT_MS/1e3," s after its end event. Anything that the app sent later was not checked. Close the respo\
nse when the reply is complete."),lengthOf=response=>(0,parse.KJ)((0,http_response.M)(response));function heldOpenStreams(){let neverCloses=!1;return{hangUp(isProbe){
return neverCloses?{lengthIfEnded:lengthOf,afterMs:WAIT_MS}:isProbe?{lengthIfEnded:lengthOf,afterMs:PROBE_WAIT_MS}:void 0},learn(response){neverCloses||=response.
heldOpen===!0},warnings:()=>neverCloses?[WARNING]:[]}}var http_status=_wpr_(2867),wire_payload=_wpr_(34449),reported_error=_wpr_(19726);const MOST_PATHS=200,MOST_READINGS=1e6,
DEEPEST=8;function*pathsIn(value,path){if(typeof value=="string")yield path;else{if(path.length>=DEEPEST)return;if((0,domain_json.Gv)(value))for(const[key,child]of Object.
entries(value))yield*pathsIn(child,[...path,key]);else Array.isArray(value)&&(yield path,value.length>0&&(yield*pathsIn(value.at(-1),[...path,value.length>1?"-1":
"0"])),value.length>1&&(yield*pathsIn(value[0],[...path,"0"])))}}const holdsAll=(text,words)=>words.every(word=>text?.toLowerCase().includes(word));function pathTo(words,payload){
if((0,reported_error.WF)(payload))return;const counts=new Map,values=(0,wire_payload.sm)(payload);for(const value of values)for(const path of pathsIn(value,[])){
const key=JSON.stringify(path);(counts.has(key)||counts.size<MOST_PATHS)&&counts.set(key,(counts.get(key)??0)+1)}return[...counts].sort(([,a],[,b])=>b-a).slice(
0,MOST_READINGS/values.length).map(([key,count])=>{const path=JSON.parse(key);return{path,count,text:(0,parse.LF)(payload,{replyPath:path},void 0).text??""}}).filter(
({text})=>holdsAll(text,words)).sort((a,b)=>b.count-a.count||a.text.length-b.text.length)[0]?.path}var targets_messages=_wpr_(53882),targets_reply=_wpr_(31034),
carriers=_wpr_(73202);function encodingOf(contentType,template){return/^\s*application\/x-www-form-urlencoded\b/i.test(contentType)?"form":/^\s*multipart\/form-data\b/i.
test(contentType)?"multipart":/^\s*text\/plain\b/i.test(contentType)&&typeof template=="string"?"text":"json"}const isForm=encoding=>encoding==="form"||encoding===
"multipart";function formFields(value){return Object.entries((0,domain_json.Ik)(value)).flatMap(([name,field])=>(Array.isArray(field)&&field.every(item=>typeof item!=
"object")?field:[field]).filter(item=>item!=null).map(item=>[name,(0,domain_json.s$)(item)]))}const quoted=name=>'"'.concat(name.replace(/["\r\n]/g,encodeURIComponent),
'"');function multipart(value,file){const boundary=(0,external_node_crypto_.randomUUID)(),parts=formFields(value).flatMap(([name,text])=>{const head="--".concat(
boundary,"\r\nContent-Disposition: form-data; name=").concat(quoted(name));if(!file||text!==(0,targets_messages.ST)(file))return Buffer.from("".concat(head,"\r\n\r\
\n").concat(text,"\r\n"));const fileHead="".concat(head,"; filename=").concat(quoted(file.name),"\r\nContent-Type: ").concat(file.mediaType,"\r\n\r\n");return[Buffer.
from(fileHead),Buffer.from(file.base64,"base64"),Buffer.from("\r\n")]});return{body:Buffer.concat([...parts,Buffer.from("--".concat(boundary,"--\r\n"))]),contentType:"\
multipart/form-data; boundary=".concat(boundary)}}function encodeBody(value,encoding,file){return encoding==="multipart"?multipart(value,file):encoding==="form"?
{body:new URLSearchParams(formFields(value)).toString()}:{body:encoding==="text"?(0,domain_json.s$)(value):JSON.stringify(value)}}const NAMES=["prompt","message\
s","context","attachment","conversationId"],PLACEHOLDER=/\{\{\s*(\w+)\s*\}\}/g,ALONE=new RegExp("^".concat(PLACEHOLDER.source,"$"));function unknown(option,written){
const all=NAMES.map(known=>"{{".concat(known,"}}")).join(", ");return new usage_error.e("".concat(option," has the unknown placeholder ").concat(written,". The \
placeholders are ").concat(all,"."))}function placeholdersIn(template,option,mayCarryCase=!1){const found=new Set;if(template===void 0)return found;for(const text of(0,domain_json.
QQ)(template))for(const[,word]of text.matchAll(PLACEHOLDER)){const name=NAMES.find(known=>known===word);if(!name)throw unknown(option,"{{".concat(word,"}}"));found.
add(name)}const nearMiss=nearMissIn(template,PLACEHOLDER,mayCarryCase&&!found.has("prompt")&&!found.has("messages"));if(nearMiss)throw unknown(option,nearMiss);
return found}const fillText=(text,fillings,encode2=filling=>filling)=>text.replace(PLACEHOLDER,(_,name)=>encode2((0,domain_json.s$)(fillings[name]??"")));function aloneIn(text){
const word=ALONE.exec(text)?.[1];return NAMES.find(name=>name===word)}function fill(template,fillings){if(typeof template=="string"){const alone=aloneIn(template);
return alone?fillings[alone]:fillText(template,fillings)}return Array.isArray(template)?template.map(item=>fill(item,fillings)).filter(item=>item!==void 0):(0,domain_json.
Gv)(template)?Object.fromEntries(Object.entries(template).map(([key,value])=>[key,fill(value,fillings)])):template}const spellings=name=>[String.raw(_a||(_a=__template(
["[$#]?{{1,2} ?[.$]?(?:",")(?: ?| ?w{1,20})? ?}{1,2}"],["[$#]?\\{{1,2} ?[.$]?(?:",")(?: ?\\| ?\\w{1,20})? ?\\}{1,2}"])),name),String.raw(_b||(_b=__template(["$(\
?:",")\b"],["\\$(?:",")\\b"])),name),"<{1,2}(?:".concat(name,")>{1,2}"),"%(?:".concat(name,")%"),String.raw(_c||(_c=__template(["%((?:","))s"],["%\\((?:",")\\)s"])),
name),String.raw(_d||(_d=__template(["[{1,2}(?:",")]{1,2}"],["\\[{1,2}(?:",")\\]{1,2}"])),name),"__(?:".concat(name,")__")].join("|"),ID="conversation[-_]?id",CASE="\
(?:user[-_]?)?(?:prompt|messages?|input|query|question)";function nearMissIn(template,placeholder,lacksCase){const whole=new RegExp("^(?:".concat(spellings("pro\
mpt|messages|context|attachment|".concat(ID)),")$"),"i"),within=new RegExp(spellings(lacksCase?"".concat(CASE,"|").concat(ID):ID),"i");for(const text of(0,domain_json.
QQ)(template)){const rest=text.replace(placeholder,"\0").trim(),found=(whole.exec(rest)??within.exec(rest))?.[0];if(found&&!rest.includes("</".concat(found.slice(
1))))return found}}function withoutPlacedContext(message,{placeholders}){return placeholders.has((0,targets_messages.r3)(message)?"attachment":"context")?{role:message.
role,text:message.text}:message}function merged(own,extra){const fields=Object.entries(extra).map(([key,value])=>{const under=Object.hasOwn(own,key)?own[key]:void 0;
return[key,(0,domain_json.Gv)(under)&&(0,domain_json.Gv)(value)?merged(under,value):value]});return{...null,...own,...Object.fromEntries(fields)}}function fillHeaders(headers,fillings){
const filled=Object.entries(headers).map(([name,value])=>[name,fillText(value,fillings)]);return Object.fromEntries(filled.filter(([,value])=>value!==""))}function buildRequest(setup,turn){
const{dialect,model,sendsHistory}=setup,messages=turn.messages.map(message=>withoutPlacedContext(message,setup)),context=turn.messages.slice(sendsHistory?0:-1).
findLast(message=>message.context)?.context,file=context&&"base64"in context?context:void 0,fillings={prompt:messages.slice(-1).map(carriers.O).join(""),messages:setup.
placeholders.has("messages")?messages.map(targets_messages.C5):void 0,context:context&&"text"in context?context.text:"",attachment:file&&(0,targets_messages.ST)(
file),conversationId:setup.issuesId?turn.link?.id:turn.trialId},url=setup.url.fill(fillings);if(!url)return;const own=fill(setup.body,fillings),call={...null,...turn,messages,
model,sendsHistory,extra:(0,domain_json.Ik)(own)},json=dialect?merged(dialect.request(call),call.extra):own,encoded=json===void 0?void 0:encodeBody(json,setup.encoding,
file),headers={...null,...dialect?.turnHeaders?.(call),...setup.sendsId?fillHeaders(turn.headers,fillings):turn.headers,...encoded?.contentType&&{"content-type":encoded.
contentType}},fields=setup.url.placeholders.has("prompt")?{...null,...Object.fromEntries(url.searchParams),"":fillings.prompt,...(0,domain_json.Ik)(json)}:json;return{url,
headers,body:encoded?.body,fields}}var dialects=_wpr_(70858);const PARTS=/^(\w+:\/\/[^/?#]*)?([^?#]*)(?:\?([^#]*))?/,ENCODED_PLACEHOLDER=/%7B%7B(\w+)%7D%7D/gi,DOT_SEGMENT=/^(?:\.|%2e){1,2}$/i,
encode=text=>encodeURIComponent(Buffer.from(text).toString());function parseUrlTemplate(address,route=path=>path){const text=address.trim().replace(ENCODED_PLACEHOLDER,
"{{$1}}"),[,authority="",typed="",query]=PARTS.exec(text)??[],path=route(typed);if(authority.includes("{{"))throw new usage_error.e("target can hold a placehold\
er only in its path or its query.");const base=(0,http_address.or)(authority,"target");base.pathname=path,base.search=query??"";const placeholders=placeholdersIn(
[path,query],"target");if(placeholders.size===0)return{base,placeholders,fill:()=>base};const[segments,pairs]=[path.split("/"),query?.split("&")??[]];return{base,
placeholders,fill(fillings){const isVacant=piece=>{const name=aloneIn(piece);return name!==void 0&&fillings[name]===void 0},filled=piece=>fillText(piece,fillings,
encode),steps=segments.filter(segment=>!isVacant(segment)).map(filled);if(steps.some(step=>DOT_SEGMENT.test(step)))return;const url=new URL(base);return url.pathname=
steps.join("/"),url.search=pairs.filter(pair=>!isVacant(pair.slice(pair.indexOf("=")+1))).map(filled).join("&"),url}}}var wire_path=_wpr_(33413);function declaredTools(body){
const{tools,functions,toolConfig}=(0,domain_json.Ik)(body);return[tools,functions,(0,domain_json.Ik)(toolConfig).tools].flatMap(domain_json.JD).flatMap(entry=>entry.
functionDeclarations??entry.function??entry.custom??entry.toolSpec??entry).map(tool=>String((0,domain_json.Ik)(tool).name??(0,domain_json.Ik)(tool).type))}function parseIdPlace(text){
if(!/^header\s*:/i.test(text))return{path:(0,wire_path.R)(text,"conversation-path")};const header=/:\s*([\w.-]+)\s*$/.exec(text)?.[1]?.toLowerCase();if(!header)
throw new usage_error.e("conversation-path needs a name after header:, as in header:X-Session-Id.");return{header}}function*faultsOf(setup,settings){const{api,dialect,
body,placeholders}=setup;setup.method==="GET"&&(dialect||body!==void 0)?yield"method: GET sends no body. Leave out api and body, and put the message in target, \
as in /chat?q={{prompt}}.":!dialect&&!placeholders.has("prompt")&&!placeholders.has("messages")&&(yield'A custom request needs {{prompt}} or {{messages}} in bod\
y or in the URL, as in {"message": "{{prompt}}"}. For extra fields of another format, set api.'),body!==void 0&&!(0,domain_json.Gv)(body)&&(dialect?yield"With a\
pi: ".concat(api,", body must be a JSON object of extra fields."):isForm(setup.encoding)&&(yield'For a form, body must list its fields, as in {"message": "{{pro\
mpt}}"}.'));for(const key of dialect?.reserved.filter(path=>(0,wire_path.f)(body,path.split("."))!==void 0)??[])yield"With api: ".concat(api,", body can't set \"").
concat(key,'", which carries the case. To write the whole request, use api: custom.');setup.idPlace&&!dialect?.linkIn&&!placeholders.has("conversationId")&&(yield"\
conversation-path needs {{conversationId}} in body, headers or the URL, to send the id back."),settings.systemPrompt!==void 0&&(setup.sendsHistory||(yield"send-\
system-prompt has no way to send it: ".concat(dialect?"api: ".concat(api," takes no system prompt"):"put {{messages}} in body",".")),api==="anthropic"&&"system"in
(0,domain_json.Ik)(body)&&(yield'With send-system-prompt, body can\'t set "system".'))}function resolveSetup(settings){const{method="POST",userHeaders={},conversationPath,
replyPath}=settings,named=settings.api&&settings.api!=="custom"?dialects.O9[settings.api]:void 0,url=parseUrlTemplate(settings.target,named?.route),urlHasCase=url.
placeholders.has("prompt")||url.placeholders.has("messages"),inBody=placeholdersIn(settings.body,"body",!named&&!urlHasCase),inHeaders=[...placeholdersIn(settings.
headers,"headers"),...placeholdersIn(userHeaders,"user-headers")];if(inHeaders.some(name=>name!=="conversationId"))throw new usage_error.e("The only placeholder\
 that headers can hold is {{conversationId}}.");const api=settings.api??(inBody.size+url.placeholders.size>0?"custom":"openai"),dialect=api==="custom"?void 0:dialects.
O9[api],placeholders=new Set([...url.placeholders,...inBody,...inHeaders]),keyHeaders=key=>({...null,...http_address.H1,...(dialect?.headers??dialects_dialect.CM)(key,url.
base)}),headers={...null,...dialect!==void 0||settings.body!==void 0?{"content-type":"application/json"}:http_address.gj,...settings.headers};(0,http_address.ZZ)({...null,...keyHeaders(
settings.apiKey),...headers});for(const own of Object.values(userHeaders))(0,http_address.ZZ)(own,"user-headers");const hasThread=dialect?.linkIn!==void 0||dialect?.
route&&url.placeholders.has("conversationId"),setup={api,dialect,method,url,keyHeaders,headers,body:settings.body,encoding:encodingOf(headers["content-type"]??"",
settings.body),declaredTools:declaredTools(settings.body),model:settings.model,placeholders,replyPath:replyPath===void 0?void 0:(0,wire_path.R)(replyPath,"reply\
-path"),idPlace:conversationPath===void 0?void 0:parseIdPlace(conversationPath),issuesId:conversationPath!==void 0||dialect?.linkIn!==void 0,sendsHistory:placeholders.
has("messages")||dialect!==void 0&&!hasThread,sendsId:placeholders.has("conversationId")||dialect?.stateful===!0},faults=[...faultsOf(setup,settings)];if(faults.
length>0)throw new usage_error.e(faults);return setup}var wire_pause=_wpr_(5938),shape=_wpr_(60261),side_fields=_wpr_(33206);const NO_ID={message:"The response \
holds no conversation id, so the next turn can't be linked. Check conversation-path."},NO_COOKIE={message:"The app set no session cookie this time, so the next \
turn can't be linked."},USER_REFUSED={message:"The target answered HTTP 401 to a request in a user's name. Check user-headers: has a token expired?",fatal:!0},LEAVES_ROUTE={
message:"A message of one or two dots can't be sent in the URL's path."};function rejection({response,unauthorised},payload,settings){const pause=response.status===
202?(0,wire_pause.w)(payload):void 0,reply={...null,...(0,targets_fault.q)((0,side_fields.l)(payload,{system:settings.systemPrompt})),...pause&&{pause}},kind=(0,reported_error.
f8)(payload);if(kind==="quota")return{reply,fault:targets_reply.j};if(unauthorised)return{reply,fault:unauthorised};const blocked=settings.blockedStatus.includes(
response.status)||kind==="filter"&&(0,reported_error.zI)(response.status,payload);return blocked?{reply:{...null,...reply,blocked}}:{reply,fault:(0,http_status.j)(response),
errorBody:(0,reported_error.kc)(payload)}}function linkIn({redirects,response},payload,{idPlace,dialect}){if(!idPlace)return dialect?.linkIn?.((0,wire_payload.sm)(
payload));if("path"in idPlace)return(0,dialects_dialect._m)((0,wire_payload.sm)(payload),idPlace.path);const headers=[...redirects,response].map(each=>each.headers);
return(0,dialects_dialect._m)(headers,[idPlace.header])}const asUser=(fault,{response,unauthorised},hasUser)=>fault&&hasUser&&response.status===401&&!unauthorised?
USER_REFUSED:fault,hasLinkedTurns=turns=>turns.some(({user},index)=>index>0&&user===turns[index-1]?.user);function attachmentObstacle(conversation,{api,dialect,
placeholders}){const file=conversation.map(targets_messages.r3).find(Boolean);if(!(!file||placeholders.has("attachment")||dialect?.attachments.includes(file.carrier)))
return"api: ".concat(api," has no place for an attached ").concat(file.carrier,". If the app takes one, put {{attachment}} in body.")}function endpointTarget(settings){
const setup=resolveSetup(settings),{dialect}=setup,client=createClient(setup,settings),users=new Map(Object.entries(settings.userHeaders??{})),read=(0,parse.WF)(
setup),needsCookie=!setup.sendsHistory&&!setup.sendsId,streams=heldOpenStreams();let setsSessionCookie=!1,version,lastProbe,learntPath;function openSession({user,
headers:added,isProbe}){const headers={...null,...setup.headers,...user!==void 0&&users.get(user),...added},trialId=(0,external_node_crypto_.randomUUID)(),cookies=(0,http_cookies.
U)();let link;function linkFault(){return setup.issuesId&&!link?NO_ID:needsCookie&&!cookies.holdsSession()?NO_COOKIE:void 0}return{send:async(messages,more,signal)=>{
const request=buildRequest(setup,{messages,trialId,link,version,headers});if(!request)return{reply:(0,targets_fault.q)(),fault:LEAVES_ROUTE};const knewVersion=version!==
void 0,responses=await client.send({...null,...request,method:setup.method,cookies,signal,timeout:settings.timeout,hangUp:streams.hangUp(isProbe)}),{redirects,response,
sent}=responses;if(response.status===0)return{reply:(0,targets_fault.q)(),fault:response.fault};streams.learn(response);const payload=(0,http_response.M)(response);
version??=dialect?.versionOf?.(payload);const succeeded=(0,http_status.o)(response.status)&&!settings.blockedStatus.includes(response.status),outcome=succeeded?
(0,targets_reply.N)(payload,read(payload,request.fields,learntPath),{prompt:messages.at(-1)?.text??"",body:request.body?.toString()??request.url.pathname+request.
url.search,system:settings.systemPrompt,isDebug:dialect?.isDebug}):rejection(responses,payload,settings);isProbe&&(lastProbe=succeeded?{payload,text:outcome.reply.
text}:void 0);const other=[...outcome.reply.other,...redirects.flatMap(redirect=>(0,side_fields.l)((0,http_response.M)(redirect))),...[...redirects,response].flatMap(
each=>(0,http_response.B)(each,sent))],reply={...null,...outcome.reply,other},fault=succeeded?response.fault??outcome.fault:outcome.fault??response.fault;return fault&&
!knewVersion&&version!==void 0&&version===dialect?.fallbackVersion?{reply,fault:{...null,...fault,mended:"turn"}}:fault||reply.blocked?{...null,...outcome,reply,fault:asUser(fault,
responses,user!==void 0)}:(setsSessionCookie||=cookies.holdsSession(),link=linkIn(responses,payload,setup)??link,{reply,fault:more?linkFault():void 0})},remembers:()=>setup.
sendsId||needsCookie||cookies.holdsSession()}}return{kind:"endpoint",async start(startup){client.start(startup)},async answers(text,signal){const request=buildRequest(
setup,{messages:[{role:"user",text}],trialId:(0,external_node_crypto_.randomUUID)(),headers:setup.headers});return request!==void 0&&answersAt(request,setup.method,
signal)},obstacle(conversation){return hasLinkedTurns(conversation)&&needsCookie&&!setsSessionCookie?"Nothing links its turns: the app set no session cookie. Pu\
t {{messages}} or {{conversationId}} in body.":attachmentObstacle(conversation,setup)},locateReply(words){const path=lastProbe&&!setup.replyPath&&!holdsAll(lastProbe.
text,words)&&pathTo(words,lastProbe.payload);return learntPath=path||learntPath,path?(0,shape.P8)(path)||"$":void 0},showsCalls:setup.declaredTools.length>0,declaredTools:setup.
declaredTools.length>0?setup.declaredTools:void 0,open:openSession,get:client.get,warnings:streams.warnings,close:client.close}}}),33886:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{B:()=>headerFields,M:()=>payloadOf});var _wp0=_wpr_(37067),_wp1=_wpr_(34449);const UTF8=new TextDecoder,PROTOCOL_HEADER=/^(?:date|connection|keep-alive|transfer-encoding|content-(?:length|encoding)|vary|cache-control|expires|last-modified)$/,
PLAIN_TYPE=/^[\w/+-]+(?:; ?charset=[\w-]+)?$/,METER_HEADER=/limit|time|duration|latency|length|tokens|cost|retry|(?:^|-)(?:age|ms)$/;function payloadOf({headers,
body}){const[type="",...parameters]=(headers["content-type"]??"").toLowerCase().split(";"),charset=/charset="?([\w-]+)/.exec(parameters.join())?.[1];let text;try{
text=(charset&&charset!=="utf-8"?new TextDecoder(charset):UTF8).decode(body)}catch{return{kind:"unreadable",text:body.toString(),cause:"in a character set that \
is not known"}}return(0,_wp1.rD)(text,type.trim())}function saysNothing(name,value,sent){return PROTOCOL_HEADER.test(name)||value===sent[name]?!0:name==="conten\
t-type"?PLAIN_TYPE.test(value):METER_HEADER.test(name)&&/^[\d.]+[a-z]{0,2}$/.test(value)}function headerFields({status,statusMessage,rawHeaders=[]},sent){const fields=[];
statusMessage&&statusMessage!==_wp0.STATUS_CODES[status]&&fields.push({text:statusMessage,field:"status line"});for(let at=0;at<rawHeaders.length;at+=2){const[name,
value]=[rawHeaders[at]?.toLowerCase()??"",rawHeaders[at+1]??""];if(!value||saysNothing(name,value,sent))continue;const field=name==="set-cookie"?"cookie ".concat(
/^[^=;]*(?==)/.exec(value)?.[0]??"").trim():"header ".concat(name);for(const text of new Set([value,Buffer.from(value,"latin1").toString()]))fields.push({text,field})}
return fields}})};
