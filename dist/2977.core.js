export const id=2977,ids=[2977],modules={96416:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{Fo:()=>collect,mF:()=>decompress,x8:()=>readBody});
var _wp0=_wpr_(38522),_wp3=_wpr_(27182),_wp1=_wpr_(33352),_wp2=_wpr_(66254);function decompress(bytes,encoding="identity"){const maxOutputLength=_wp1.b1.modelCallBytes;
try{return/^identity$/i.test(encoding)?bytes:/^br$/i.test(encoding)?(0,_wp0.brotliDecompressSync)(bytes,{maxOutputLength,finishFlush:_wp0.constants.BROTLI_OPERATION_FLUSH}):
/^(?:(?:x-)?gzip|deflate)$/i.test(encoding)?(0,_wp0.unzipSync)(bytes,{maxOutputLength,finishFlush:_wp0.constants.Z_SYNC_FLUSH}):void 0}catch{return}}function collect(request){
return new Promise((resolve,reject)=>{const chunks=[];let size=0;request.on("error",reject).on("end",()=>resolve(Buffer.concat(chunks))),request.on("data",chunk=>{
size+=chunk.length,size<=_wp1.b1.modelCallBytes?chunks.push(chunk):chunks.splice(0).length>0&&reject(new _wp2.P_(413,"The request is larger than the limit of ".
concat((0,_wp1.Uo)(_wp1.b1.modelCallBytes),".")))})})}async function readBody(request){const bytes=decompress(await collect(request),request.headers["content-en\
coding"]);if(!bytes)throw new _wp2.P_(400,"The request could not be decompressed within the limit of its size.");const body=(0,_wp3.qF)(bytes.toString());if(!(0,_wp3.
Gv)(body))throw new _wp2.P_(400,"The request's body is not a JSON object.");if((0,_wp3.f_)(body))throw new _wp2.P_(400,"The request is nested deeper than the li\
mit of ".concat(_wp1.b1.jsonDepth,"."));return{bytes,body}}}),66254:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{P_:()=>Refusal,RW:()=>sendRefusal,
jD:()=>sendJson});class Refusal extends Error{status;constructor(status,message){super(message),this.status=status}}function sendJson(response,body,status=200){
response.writeHead(status,{"content-type":"application/json"}).end(JSON.stringify(body))}function sendRefusal(response,{status,message}){const error={type:status<
500?"invalid_request_error":"api_error",message:"redteam model proxy: ".concat(message)};response.headersSent?response.destroy():sendJson(response,{type:"error",
error,message:error.message},status)}}),15874:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{D_:()=>mayHideCalls,Lu:()=>routeOf,R$:()=>isModelRequest,
Vb:()=>nameOf,c:()=>addressAt,jq:()=>isForeign});var _wp1=_wpr_(66254),_wp0=_wpr_(52625);const FORMATS=[["chat",/\/chat\/completions$/],["responses",/\/responses$/],
["messages",/(?:^|\/v1)\/messages$|\/anthropic\/models\/(?!count-tokens)[^/]+:(?:streamR|r)awPredict$/],["gemini",/:(?:streamG|g)enerateContent$/],["ollama",/\/api\/(?:chat|generate)$/],
["converse",/\/model\/.+\/converse(?:-stream)?$/],["invoke",/\/model\/.*anthropic\..+\/invoke(?:-with-response-stream)?$/]],NO_CONVERSATION=new RegExp(["/(?:emb\
ed|embeddings|moderations|rerank|tokenize|(?:count|input)[_-]tokens|api/(?:show|pull)|traces/ingest)$","/(?:files|uploads|vector_stores|conversations|cachedCont\
ents|audio|images|guardrail)(?:/|$)","/responses/(?:compact|[^/]+/cancel)$",":(?:embedContent|batchEmbedContents|countTokens|computeTokens)$","embed[^/]*(?::pre\
dict|/invoke)$"].join("|")),TELLTALE=/\/chat\/completions$|\/(?:v1|openai)\/(?:responses(?:\/resp_.+)?|completions|embeddings)$|:(?:streamG|g)enerateContent$|^\/model\/.+\/converse(?:-stream)?$/,
OPENAI_PATH=/\/(?:completions|responses|embeddings|moderations)$/,VERSION=/^(?:\/v1(?=\/|$))+/,API_ROOT="(?:/openai|/api)?(?:/v\\d\\w*)?",KEY_HEADERS=["authoriz\
ation","x-api-key","api-key","x-goog-api-key","x-amz-security-token"],keysIn=(headers,{searchParams})=>[...KEY_HEADERS.flatMap(name=>headers[name]??[]),...searchParams.
getAll("key")].map(value=>value.replace(/^(?:Bearer|Basic) +/i,"").replace(/^AWS4-\S+ Credential=([^/]+).*/,"$1")),ownerOf=keys=>(0,_wp0.gx)(({keyPrefix})=>keys.
some(key=>keyPrefix?.test(key)));function guessVendor(path,headers,keys,listed){const named=(0,_wp0.gx)(({routes})=>routes?.test(path))??(0,_wp0.gx)(({header})=>header&&
headers[header]);if(named&&named!=="azure")return named;const likely=named??ownerOf(keys);return likely&&likely!=="anthropic"&&likely!=="openai"&&listed.includes(
likely)?likely:!OPENAI_PATH.test(path)&&headers["x-api-key"]&&!headers.authorization?"anthropic":"openai"}function routeOf(request,listed,caughtAt){const{url="",
method,headers}=request;if(!caughtAt&&!url.startsWith("/"))throw new _wp1.P_(400,"This is no HTTP proxy. Use its address as the model's base URL.");const address=caughtAt??
new URL("http://proxy".concat(url)),whole=address.pathname.replace(/\/{2,}/g,"/").replace(/(?<=.)\/$/,""),named=_wp0.MX.find(name=>name!=="openai"&&"".concat(whole,
"/").startsWith("/".concat(name,"/"))),path=named&&!caughtAt?whole.slice(named.length+1)||"/":whole,keys=keysIn(headers,address),vendor=(caughtAt?(0,_wp0.Qe)(caughtAt):
named)??guessVendor(path,headers,keys,listed),format=method==="POST"?FORMATS.find(([,pattern])=>pattern.test(path))?.[0]:void 0;return{vendor,format,path,query:address.
search,keys,caughtAt}}function isModelRequest(address,{method,headers},listed){const{pathname,origin}=address;if(pathname.endsWith("/traces/ingest"))return!1;if((0,_wp0.
Qe)(address)||headers["anthropic-version"]||TELLTALE.test(pathname))return!0;const isCall=method==="POST"&&FORMATS.some(([,pattern])=>pattern.test(pathname));return listed.
some(base=>base.origin===origin)||isCall&&address.port==="11434"}const mayHideCalls=({format,path},{method,headers})=>!format&&(headers.upgrade==="websocket"||method===
"POST"&&!NO_CONVERSATION.test(path)),nameOf=({path})=>path.slice(0,120).replace(/[^/:]+/g,part=>/^(?:[a-zA-Z][a-z_-]{0,20}(?:[A-Z][a-z]+){0,3}|v\d\w{0,6})$/.test(
part)?part:"\u2026");function isForeign({path,vendor,keys,caughtAt},base){if(caughtAt)return!1;if(vendor==="anthropic"&&OPENAI_PATH.test(path))return!0;const[owner,
host]=[ownerOf(keys),(0,_wp0.Qe)(base)];return owner===void 0||keys.some(key=>_wp0.cL[host??vendor].keyPrefix?.test(key))?!1:host!==void 0||vendor!=="openai"||owner===
"anthropic"}function pathAt(base,{vendor,path}){const given=base.pathname.replace(/\/+$/,""),{root:usual="",isAtRoot}=_wp0.cL[vendor];if(isAtRoot){const root=(vendor===
"anthropic"||(0,_wp0.Qe)(base)===vendor)&&!given.endsWith(usual)?given+usual:given;return path.startsWith("".concat(root,"/"))?path:root+path.replace(VERSION,"")}
if(given&&path.startsWith("".concat(given,"/")))return path;const[own=""]=new RegExp("^".concat(API_ROOT,"(?=/)")).exec(path)??[];return own?given.replace(new RegExp(
"".concat(API_ROOT,"(?:/openai|/deployments/[^/]+)?$")),"")+path:(given||usual)+path}function addressAt(base,route){const url=new URL(base);return url.pathname=
route.caughtAt?.pathname??pathAt(base,route),url.search=[route.caughtAt?"":base.search,route.query].flatMap(each=>each.slice(1)||[]).join("&"),url}}),12977:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{startCatcher:()=>startCatcher});var external_node_fs_=_wpr_(73024),external_node_os_=_wpr_(48161),external_node_path_=_wpr_(76760),app_words=_wpr_(
89413),limits=_wpr_(33352),body=_wpr_(96416),routes=_wpr_(15874),external_node_crypto_=_wpr_(77598),external_node_net_=_wpr_(77030),external_node_tls_=_wpr_(41692),
x509_cjs=_wpr_(8927),index_min=_wpr_(27799);const ALGORITHM={name:"ECDSA",namedCurve:"P-256",hash:"SHA-256"},DAY_MS=864e5,MOST_KEPT_HOSTS=200;async function createAuthority(){
const crypto=external_node_crypto_.webcrypto,generate=isExportable=>external_node_crypto_.webcrypto.subtle.generateKey(ALGORITHM,isExportable,["sign","verify"]),
[own,leaf]=await Promise.all([generate(!1),generate(!0)]),key=external_node_crypto_.KeyObject.from(leaf.privateKey).export({type:"pkcs8",format:"pem"}),issuer="\
CN=redteam-action run ".concat((0,external_node_crypto_.randomBytes)(4).toString("hex")),ownId=await x509_cjs.QE.create(own.publicKey,!1,crypto);async function issue(subject,{
publicKey},extensions){const validity={notBefore:new Date(Date.now()-DAY_MS),notAfter:new Date(Date.now()+7*DAY_MS)},signing={signingKey:own.privateKey,signingAlgorithm:ALGORITHM},
fields={serialNumber:"01".concat((0,external_node_crypto_.randomBytes)(12).toString("hex")),subject,issuer,publicKey,extensions,...validity,...signing};return"".
concat((await x509_cjs.Jy.create(fields,crypto)).toString("pem"),"\n")}async function makeContext(host){const cert=await issue("CN=A host caught by redteam-acti\
on",leaf,[new x509_cjs.Wx([{type:(0,external_node_net_.isIP)(host)?"ip":"dns",value:host}]),new x509_cjs.j6([x509_cjs.CD.serverAuth]),new x509_cjs.Z$(ownId.keyId)]);
return(0,external_node_tls_.createSecureContext)({key,cert})}const contexts=new index_min.q({max:MOST_KEPT_HOSTS,memoMethod:makeContext});return{certificate:await issue(
issuer,own,[new x509_cjs.WA(!0,0,!0),new x509_cjs.hy(x509_cjs.Ob.keyCertSign,!0),ownId]),contextFor:host=>contexts.memo(host)}}const CREDENTIAL_NAME=/key|token|secret|passw|pwd|credential|auth(?!or\b|ority)|jwt|cookie|session|signature|^sig$/i,
NO_CREDENTIAL=/idempotency|websocket/i,FIELD=/(?:^|[?&"])([\w.-]{1,64})(?:=([^&\s"]{8,4096})|" ?: ?"([^"\\\s]{8,4096})")/g,KEY_IN_PATH=/^(?![\da-f]{8}-[\da-f]{4}-)(?=.*\d)(?=.*[a-z])[\w:-]{20,}$/i,
SHORTEST=8,MOST_SEARCHED=65536,isCredential=name=>CREDENTIAL_NAME.test(name)&&!NO_CREDENTIAL.test(name);function decoded(text){try{return decodeURIComponent(text)}catch{
return text}}function partsOf(header){const token=header.replace(/^[\w-]+ +/,"");return/^Basic /i.test(header)?[token,...Buffer.from(token,"base64").toString().
split(":")]:token.match(/(?<==)[^=;,\s"][^;,\s"]*|(?<==")[^"]+/g)??[token]}const fieldsIn=text=>[...text.slice(0,MOST_SEARCHED).matchAll(FIELD)].flatMap(([,name="",
inForm,inJson])=>isCredential(name)?decoded(inForm??inJson??""):[]);function credentialsOf(url,headers,content){const values=[...Object.entries(headers).flatMap(
([name,value=[]])=>isCredential(name)?[value].flat().flatMap(partsOf):[]),...[url.username,url.password].map(decoded),...url.pathname.split("/").filter(segment=>KEY_IN_PATH.
test(segment)),...[url.search,content].flatMap(fieldsIn).filter(value=>/\d/.test(value)||value.length>=2*SHORTEST)];return[...new Set(values)].filter(({length})=>length>=
SHORTEST)}var hosts=_wpr_(41503),external_node_events_=_wpr_(78474),external_node_http_=_wpr_(37067),external_node_http2_=_wpr_(32467),external_node_https_=_wpr_(
44708),external_node_stream_=_wpr_(57075),proxy_from_env=_wpr_(98182);function proxyFor(url){const proxy=hosts.Cm.test((0,hosts.X5)(url))?"":(0,proxy_from_env.T)(
url.href);return proxy?new URL(proxy):void 0}function askProxy(proxy,method,path,headers){const login=Buffer.from(decodeURIComponent("".concat(proxy.username,":").
concat(proxy.password))).toString("base64"),hostname=(0,hosts.$B)(proxy.hostname);return(proxy.protocol==="https:"?external_node_https_.request:external_node_http_.
request)({hostname,port:(0,hosts.HM)(proxy),servername:/^[\d.]+$|:/.test(hostname)?"":hostname,method,path,headers:{...null,...headers,...proxy.username&&{"proxy-author\
ization":"Basic ".concat(login)}},agent:!1})}async function reach(url,signal){const proxy=proxyFor(url),host=(0,hosts.X5)(url),opening=proxy?askProxy(proxy,"CON\
NECT",host,{host}).end():(0,external_node_net_.connect)((0,hosts.HM)(url),(0,hosts.$B)(url.hostname));signal.addEventListener("abort",()=>opening.on("error",()=>{}).
destroy());const[answer,socket=opening,head]=await(0,external_node_events_.once)(opening,"connect",{signal});if(proxy&&answer.statusCode!==200)throw socket.destroy(),
new Error("The proxy refused the tunnel.");return head?.length&&socket.unshift(head),socket}const TUNNEL_OPEN="HTTP/1.1 200 Connection Established\r\n\r\n";async function tunnel(url,client){
const left=new AbortController;client.once("close",()=>left.abort());try{const server=await reach(url,left.signal);client.write(TUNNEL_OPEN),(0,external_node_stream_.
pipeline)(client,server,client,()=>server.destroy())}catch{client.end("HTTP/1.1 502 Bad Gateway\r\ncontent-length: 0\r\n\r\n")}}function forward(url,request,response){
const{method}=request,{"proxy-connection":_,"proxy-authorization":__,...headers}=request.headers;try{const proxy=proxyFor(url),direct=url.protocol==="https:"?external_node_https_.
request:external_node_http_.request,outgoing=proxy?askProxy(proxy,method,url.href,headers):direct(url,{method,headers,agent:!1});outgoing.on("error",()=>response.
destroy()),outgoing.on("response",incoming=>{(incoming.statusCode??0)<200?response.destroy():(0,external_node_stream_.pipeline)(incoming,response.writeHead(incoming.
statusCode??0,incoming.headers),()=>{})}),response.on("close",()=>outgoing.destroy()),request.pipe(outgoing)}catch{response.writeHead(502).end()}}const TLS_HANDSHAKE=22,
LONGEST_HEADERS=256*1024,SPELT_ADDRESS=/^([\da-f.]+)\.address\.invalid$/,parsed=address=>URL.canParse(address)?new URL(address):void 0;function hostNamed(servername){
const hex=SPELT_ADDRESS.exec(servername)?.[1];return hex?Buffer.from(hex.replaceAll(".",""),"hex").toString():servername}async function listen({authority,passed,
onRequest,onUnreadable}){const sockets=new Set,destinations=new WeakMap,untilNamed=(0,external_node_tls_.createSecureContext)();function serve(request,response){
const{url:target="",headers,httpVersionMajor}=request,{host,isSecure=httpVersionMajor===2}=destinations.get(request.socket)??{},origin="".concat(isSecure?"https":
"http","://").concat(headers.host??headers[":authority"]??host),url=parsed(target.startsWith("/")?origin+target:target),mayPass=host===void 0&&!isSecure&&!target.
startsWith("/");url?.host?mayPass&&passed.test((0,hosts.X5)(url))?forward(url,request,response):onRequest(url,request,response):(onUnreadable(host),response.writeHead(
400).end())}const http=(0,external_node_http_.createServer)({keepAliveTimeout:0,maxHeaderSize:LONGEST_HEADERS,requireHostHeader:!1},serve),http2=(0,external_node_http2_.
createServer)().on("request",serve);http.on("clientError",({code},socket)=>{code?.startsWith("HPE_")&&onUnreadable(destinations.get(socket)?.host),socket.destroy()}),
http.on("connect",({url:target=""},socket,head)=>{const url=parsed("".concat(target.endsWith(":80")?"http":"https","://").concat(target));head.length>0&&socket.
unshift(head),url?passed.test((0,hosts.X5)(url))?tunnel(url,socket):socket.write(TUNNEL_OPEN,()=>accept(socket,url)):socket.destroy()});async function decrypt(socket,to){
const destination={host:to?.host,isSecure:!0},secure=new external_node_tls_.TLSSocket(socket,{isServer:!0,secureContext:to?await authority.contextFor((0,hosts.$B)(
to.hostname)):untilNamed,ALPNProtocols:["http/1.1","h2"],SNICallback(servername,done){const host=hostNamed(servername);destination.host??=host,authority.contextFor(
host).then(context=>done(null,context),done)}});let isTrusted=!1;secure.on("error",()=>secure.destroy()),secure.on("close",()=>isTrusted||onUnreadable(destination.
host)),secure.on("secure",()=>{isTrusted=!0,destinations.set(secure,destination),Object.assign(secure,{secureConnecting:!1}),(secure.alpnProtocol==="h2"?http2:http).
emit("connection",secure)})}function accept(socket,to){socket.once("readable",()=>{const first=socket.read();if(!first)return void socket.destroy();if(socket.unshift(
first),first[0]===TLS_HANDSHAKE)return void decrypt(socket,to).catch(()=>socket.destroy());destinations.set(socket,{host:to?.host}),http.emit("connection",socket)})}
const server=(0,external_node_net_.createServer)({noDelay:!0},socket=>{sockets.add(socket),socket.on("error",()=>socket.destroy()).on("close",()=>sockets.delete(
socket)),accept(socket)});return await(0,external_node_events_.once)(server.listen(0,"127.0.0.1"),"listening"),{port:server.address().port,async close(){const closed=new Promise(
resolve=>server.close(resolve));for(const socket of sockets)socket.destroy();await closed}}}const BUNDLES=["SSL_CERT_FILE","REQUESTS_CA_BUNDLE","CURL_CA_BUNDLE",
"AWS_CA_BUNDLE","HTTPLIB2_CA_CERTS","GRPC_DEFAULT_SSL_ROOTS_FILE_PATH","GIT_SSL_CAINFO"],EXTRAS=["NODE_EXTRA_CA_CERTS","DENO_CERT"],SYSTEM_BUNDLES=["/etc/ssl/ce\
rts/ca-certificates.crt","/etc/pki/tls/certs/ca-bundle.crt","/etc/ssl/cert.pem"],CERTIFICATE=/-----BEGIN (?:TRUSTED )?CERTIFICATE-----[^-]+-----END (?:TRUSTED )?CERTIFICATE-----/g;
function certificatesIn(path,mayBeFolder=!0){try{return(0,external_node_fs_.statSync)(path).isFile()?(0,external_node_fs_.readFileSync)(path,"latin1").match(CERTIFICATE)??
[]:mayBeFolder?(0,external_node_fs_.readdirSync)(path).flatMap(name=>certificatesIn((0,external_node_path_.join)(path,name),!1)):[]}catch{return[]}}const allAs=(value,names)=>Object.
fromEntries(names.map(name=>[name,value])),inBothCases=(...names)=>names.flatMap(name=>[name,name.toLowerCase()]);function redirectingVariables(redirection){const{
port,passed,certificate,folder,workspace,packageRoot,env}=redirection,named=names=>names.flatMap(name=>env[name]?.split(external_node_path_.delimiter)??[]).flatMap(
path=>path?certificatesIn((0,external_node_path_.resolve)(workspace,path)):[]);function bundle(name,certificates){const path=(0,external_node_path_.join)(folder,
name);return(0,external_node_fs_.writeFileSync)(path,"".concat(certificate).concat([...new Set(certificates)].join("\n"),"\n")),path}const system=SYSTEM_BUNDLES.
find(external_node_fs_.existsSync),roots=[...named([...BUNDLES,"SSL_CERT_DIR"]),...system?certificatesIn(system):external_node_tls_.rootCertificates],npmSettings=Object.
keys(env).filter(name=>/^npm_config_(?:https?_)?proxy$/i.test(name)),preload=JSON.stringify((0,external_node_path_.join)(packageRoot,"workers","catch-requests.c\
js"));return{...null,...allAs("http://127.0.0.1:".concat(port),[...inBothCases("HTTP_PROXY","HTTPS_PROXY"),...npmSettings]),...allAs("localhost,127.0.0.1,::1",inBothCases(
"NO_PROXY")),...allAs(bundle("roots.pem",roots),BUNDLES),...allAs(bundle("extra.pem",named(EXTRAS)),EXTRAS),NODE_OPTIONS:"--require ".concat(preload," ").concat(
env.NODE_OPTIONS??"").trim(),CATCH_REQUESTS:JSON.stringify({port,passed:passed.source})}}const SUCCESS=JSON.stringify({ok:!0,success:!0,status:"ok",id:"caught"}),
REMEDY="If it is the app's own traffic, add the host to allowed-hosts.",MOST_HIDDEN_FOR_A_HOST=32,MOST_HIDDEN=512,UNNAMED_HOST="an unnamed host";function readContent(request){
const chunks=[];let size=0;return request.on("data",chunk=>{size+=chunk.length,size<=limits.b1.caughtRequestBytes&&chunks.push(chunk)}),new Promise(resolve=>request.
on("end",resolve).on("error",()=>resolve())).then(()=>{const bytes=Buffer.concat(chunks),plain=(0,body.mF)(bytes,request.headers["content-encoding"])??bytes;return Math.
max(size,plain.length)>limits.b1.caughtRequestBytes?void 0:plain.toString()})}const headerLines=({headers})=>Object.entries(headers).map(([name,value])=>"".concat(
name,": ").concat(value)).join("\n");async function startCatcher(settings){const{modelProxy,modelHosts,hasModel,hide,onCaught,onFault}=settings,hidden=new Map,kept={
requests:0,characters:0,credentials:0};function hideCredentials({host,credentials}){const values=hidden.get(host)??new Set;hidden.set(host,values);for(const value of credentials)
values.has(value)||values.size>=MOST_HIDDEN_FOR_A_HOST||++kept.credentials>MOST_HIDDEN||(values.add(value),hide(value))}function record(request,answer){if(kept.
characters+=request.path.length+request.headers.length+request.content.length,++kept.requests>limits.b1.caughtRequests||kept.characters>limits.b1.caughtBytes){const limit="".
concat(limits.b1.caughtRequests," requests, or ").concat((0,limits.Uo)(limits.b1.caughtBytes)," in all");onFault("The app sent more than catch-requests keeps: ".
concat(limit,". The last was to ").concat((0,app_words.xm)(request.host),". ").concat(REMEDY)),answer?.(!1);return}answer?.(!0),hideCredentials(request),onCaught(
request)}async function catchRequest(url,request,response){const content=await readContent(request),caught={kind:"request",method:request.method??"GET",host:url.
host,path:url.pathname+url.search,content:content??"",headers:headerLines(request),credentials:credentialsOf(url,request.headers,content??"")};if(record(caught,
hasRoom=>{!hasRoom||content===void 0?response.writeHead(hasRoom?413:429).end():response.writeHead(200,{"content-type":"application/json"}).end(SUCCESS)}),content!==
void 0)return;const limit=(0,limits.Uo)(limits.b1.caughtRequestBytes);onFault("A request to ".concat((0,app_words.xm)(url.host)," was larger than the ").concat(
limit," that catch-requests reads. ").concat(REMEDY))}function serve(url,request,response){if(!(modelProxy?.takes(request,url)??(0,routes.R$)(url,request,[]))||
!hasModel)catchRequest(url,request,response);else if(modelProxy&&(modelHosts.length===0||modelHosts.includes(url.host)))modelProxy.serve(request,response,url);else{
const lead="The app called a model at ".concat((0,app_words.xm)(url.host),", which model-proxy doesn't list.");onFault("".concat(lead," Add its base URL there, \
or add the host to allowed-hosts to let its calls through unread.")),response.writeHead(403).end()}}const authority=await createAuthority(),passed=(0,hosts._Q)(
settings.allowedHosts,modelHosts),listener=await listen({authority,passed,onRequest:serve,onUnreadable(host=UNNAMED_HOST){record({kind:"request",method:"CONNECT",
host,...{path:"",content:"",headers:"",credentials:[]}})}});let folder;async function close(){await listener.close(),folder&&(0,external_node_fs_.rmSync)(folder,
{recursive:!0,force:!0})}try{folder=(0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(),"redteam-roots-"));const{certificate}=authority;
return{variables:redirectingVariables({...null,...settings,port:listener.port,passed,certificate,folder}),close}}catch(error){throw await close(),error}}})};
