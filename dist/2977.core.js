export const id=2977;export const ids=[2977];export const modules={96416:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{Fo:()=>collect,mF:()=>decompress,x8:()=>readBody});var node_zlib__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(38522);
var _domain_json_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(27182);var _domain_limits_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(33352);var _refusal_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
66254);function decompress(bytes,encoding="identity"){const maxOutputLength=_domain_limits_js__WEBPACK_IMPORTED_MODULE_2__.b.modelCallBytes;try{if(/^identity$/i.
test(encoding))return bytes;if(/^br$/i.test(encoding)){return(0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.brotliDecompressSync)(bytes,{maxOutputLength,finishFlush:node_zlib__WEBPACK_IMPORTED_MODULE_0__.
constants.BROTLI_OPERATION_FLUSH})}const isZip=/^(?:(?:x-)?gzip|deflate)$/i.test(encoding);return isZip?(0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.unzipSync)(bytes,
{maxOutputLength,finishFlush:node_zlib__WEBPACK_IMPORTED_MODULE_0__.constants.Z_SYNC_FLUSH}):void 0}catch{return void 0}}function collect(request){return new Promise(
(resolve,reject)=>{const chunks=[];let size=0;request.on("error",reject).on("end",()=>resolve(Buffer.concat(chunks)));request.on("data",chunk=>{size+=chunk.length;
if(size<=_domain_limits_js__WEBPACK_IMPORTED_MODULE_2__.b.modelCallBytes)chunks.push(chunk);else if(chunks.splice(0).length>0){reject(new _refusal_js__WEBPACK_IMPORTED_MODULE_3__.
P_(413,"The request is larger than the limit of ".concat((0,_domain_limits_js__WEBPACK_IMPORTED_MODULE_2__.U)(_domain_limits_js__WEBPACK_IMPORTED_MODULE_2__.b.modelCallBytes),
".")))}})})}async function readBody(request){const bytes=decompress(await collect(request),request.headers["content-encoding"]);if(!bytes)throw new _refusal_js__WEBPACK_IMPORTED_MODULE_3__.
P_(400,"The request could not be decompressed within the limit of its size.");const body=(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_1__.qF)(bytes.toString());if(!(0,
_domain_json_js__WEBPACK_IMPORTED_MODULE_1__.Gv)(body))throw new _refusal_js__WEBPACK_IMPORTED_MODULE_3__.P_(400,"The request's body is not a JSON object.");if((0,
_domain_json_js__WEBPACK_IMPORTED_MODULE_1__.f_)(body))throw new _refusal_js__WEBPACK_IMPORTED_MODULE_3__.P_(400,"The request is nested deeper than the limit of\
 ".concat(_domain_limits_js__WEBPACK_IMPORTED_MODULE_2__.b.jsonDepth,"."));return{bytes,body}}}),66254:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{P_:()=>Refusal,RW:()=>sendRefusal,jD:()=>sendJson});class Refusal extends Error{status;constructor(status,message){super(
message);this.status=status}}function sendJson(response,body,status=200){response.writeHead(status,{"content-type":"application/json"}).end(JSON.stringify(body))}
function sendRefusal(response,{status,message}){const type=status<500?"invalid_request_error":"api_error";const error={type,message:"redteam model proxy: ".concat(
message)};if(response.headersSent)response.destroy();else sendJson(response,{type:"error",error,message:error.message},status)}}),15874:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{D_:()=>mayHideCalls,Lu:()=>routeOf,R$:()=>isModelRequest,Vb:()=>nameOf,c:()=>addressAt,jq:()=>isForeign});var _refusal_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
66254);var _vendors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(52625);const FORMATS=[["chat",/\/chat\/completions$/],["responses",/\/responses$/],["mes\
sages",/(?:^|\/v1)\/messages$|\/anthropic\/models\/(?!count-tokens)[^/]+:(?:streamR|r)awPredict$/],["gemini",/:(?:streamG|g)enerateContent$/],["ollama",/\/api\/(?:chat|generate)$/],
["converse",/\/model\/.+\/converse(?:-stream)?$/],["invoke",/\/model\/.*anthropic\..+\/invoke(?:-with-response-stream)?$/]];const NO_CONVERSATION=new RegExp(["/\
(?:embed|embeddings|moderations|rerank|tokenize|(?:count|input)[_-]tokens|api/(?:show|pull)|traces/ingest)$","/(?:files|uploads|vector_stores|conversations|cach\
edContents|audio|images|guardrail)(?:/|$)","/responses/(?:compact|[^/]+/cancel)$",":(?:embedContent|batchEmbedContents|countTokens|computeTokens)$","embed[^/]*(\
?::predict|/invoke)$"].join("|"));const TELLTALE=/\/chat\/completions$|\/(?:v1|openai)\/(?:responses(?:\/resp_.+)?|completions|embeddings)$|:(?:streamG|g)enerateContent$|^\/model\/.+\/converse(?:-stream)?$/;
const OPENAI_PATH=/\/(?:completions|responses|embeddings|moderations)$/;const VERSION=/^(?:\/v1(?=\/|$))+/;const API_ROOT="(?:/openai|/api)?(?:/v\\d\\w*)?";const KEY_HEADERS=[
"authorization","x-api-key","api-key","x-goog-api-key","x-amz-security-token"];const keysIn=(headers,{searchParams})=>[...KEY_HEADERS.flatMap(name=>headers[name]??
[]),...searchParams.getAll("key")].map(value=>value.replace(/^(?:Bearer|Basic) +/i,"").replace(/^AWS4-\S+ Credential=([^/]+).*/,"$1"));const ownerOf=keys=>(0,_vendors_js__WEBPACK_IMPORTED_MODULE_1__.
gx)(({keyPrefix})=>keys.some(key=>keyPrefix?.test(key)));function guessVendor(path,headers,keys,listed){const named=(0,_vendors_js__WEBPACK_IMPORTED_MODULE_1__.
gx)(({routes})=>routes?.test(path))??(0,_vendors_js__WEBPACK_IMPORTED_MODULE_1__.gx)(({header})=>header&&headers[header]);if(named&&named!=="azure")return named;
const likely=named??ownerOf(keys);if(likely&&likely!=="anthropic"&&likely!=="openai"&&listed.includes(likely))return likely;return!OPENAI_PATH.test(path)&&headers["\
x-api-key"]&&!headers.authorization?"anthropic":"openai"}function routeOf(request,listed,caughtAt){const{url="",method,headers}=request;if(!caughtAt&&!url.startsWith(
"/")){throw new _refusal_js__WEBPACK_IMPORTED_MODULE_0__.P_(400,"This is no HTTP proxy. Use its address as the model's base URL.")}const address=caughtAt??new URL(
"http://proxy".concat(url));const whole=address.pathname.replace(/\/{2,}/g,"/").replace(/(?<=.)\/$/,"");const named=_vendors_js__WEBPACK_IMPORTED_MODULE_1__.MX.
find(name=>name!=="openai"&&"".concat(whole,"/").startsWith("/".concat(name,"/")));const path=named&&!caughtAt?whole.slice(named.length+1)||"/":whole;const keys=keysIn(
headers,address);const vendor=(caughtAt?(0,_vendors_js__WEBPACK_IMPORTED_MODULE_1__.Qe)(caughtAt):named)??guessVendor(path,headers,keys,listed);const format=method===
"POST"?FORMATS.find(([,pattern])=>pattern.test(path))?.[0]:void 0;return{vendor,format,path,query:address.search,keys,caughtAt}}function isModelRequest(address,{
method,headers},listed){const{pathname,origin}=address;if(pathname.endsWith("/traces/ingest"))return false;if((0,_vendors_js__WEBPACK_IMPORTED_MODULE_1__.Qe)(address)||
headers["anthropic-version"]||TELLTALE.test(pathname))return true;const isCall=method==="POST"&&FORMATS.some(([,pattern])=>pattern.test(pathname));return listed.
some(base=>base.origin===origin)||isCall&&address.port==="11434"}const mayHideCalls=({format,path},{method,headers})=>!format&&(headers.upgrade==="websocket"||method===
"POST"&&!NO_CONVERSATION.test(path));const nameOf=({path})=>path.slice(0,120).replace(/[^/:]+/g,part=>/^(?:[a-zA-Z][a-z_-]{0,20}(?:[A-Z][a-z]+){0,3}|v\d\w{0,6})$/.
test(part)?part:"\u2026");function isForeign({path,vendor,keys,caughtAt},base){if(caughtAt)return false;if(vendor==="anthropic"&&OPENAI_PATH.test(path))return true;
const[owner,host]=[ownerOf(keys),(0,_vendors_js__WEBPACK_IMPORTED_MODULE_1__.Qe)(base)];if(owner===void 0||keys.some(key=>_vendors_js__WEBPACK_IMPORTED_MODULE_1__.
cL[host??vendor].keyPrefix?.test(key)))return false;return host!==void 0||vendor!=="openai"||owner==="anthropic"}function pathAt(base,{vendor,path}){const given=base.
pathname.replace(/\/+$/,"");const{root:usual="",isAtRoot}=_vendors_js__WEBPACK_IMPORTED_MODULE_1__.cL[vendor];if(isAtRoot){const needsVersion=vendor==="anthropi\
c"||(0,_vendors_js__WEBPACK_IMPORTED_MODULE_1__.Qe)(base)===vendor;const root=needsVersion&&!given.endsWith(usual)?given+usual:given;return path.startsWith("".concat(
root,"/"))?path:root+path.replace(VERSION,"")}if(given&&path.startsWith("".concat(given,"/")))return path;const[own=""]=new RegExp("^".concat(API_ROOT,"(?=/)")).
exec(path)??[];if(own)return given.replace(new RegExp("".concat(API_ROOT,"(?:/openai|/deployments/[^/]+)?$")),"")+path;return(given||usual)+path}function addressAt(base,route){
const url=new URL(base);url.pathname=route.caughtAt?.pathname??pathAt(base,route);url.search=[route.caughtAt?"":base.search,route.query].flatMap(each=>each.slice(
1)||[]).join("&");return url}}),12977:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,
{startCatcher:()=>startCatcher});var external_node_fs_=__webpack_require__(73024);var external_node_os_=__webpack_require__(48161);var external_node_path_=__webpack_require__(
76760);var app_words=__webpack_require__(89413);var limits=__webpack_require__(33352);var body=__webpack_require__(96416);var routes=__webpack_require__(15874);
var external_node_crypto_=__webpack_require__(77598);var external_node_net_=__webpack_require__(77030);var external_node_tls_=__webpack_require__(41692);var x509_cjs=__webpack_require__(
8927);var index_min=__webpack_require__(27799);;const ALGORITHM={name:"ECDSA",namedCurve:"P-256",hash:"SHA-256"};const DAY_MS=864e5;const MOST_KEPT_HOSTS=200;async function createAuthority(){
const crypto=external_node_crypto_.webcrypto;const generate=isExportable=>external_node_crypto_.webcrypto.subtle.generateKey(ALGORITHM,isExportable,["sign","ver\
ify"]);const[own,leaf]=await Promise.all([generate(false),generate(true)]);const key=external_node_crypto_.KeyObject.from(leaf.privateKey).export({type:"pkcs8",
format:"pem"});const issuer="CN=redteam-action run ".concat((0,external_node_crypto_.randomBytes)(4).toString("hex"));const ownId=await x509_cjs.QE.create(own.publicKey,
false,crypto);async function issue(subject,{publicKey},extensions){const validity={notBefore:new Date(Date.now()-DAY_MS),notAfter:new Date(Date.now()+7*DAY_MS)};
const signing={signingKey:own.privateKey,signingAlgorithm:ALGORITHM};const serialNumber="01".concat((0,external_node_crypto_.randomBytes)(12).toString("hex"));const fields={
serialNumber,subject,issuer,publicKey,extensions,...validity,...signing};return"".concat((await x509_cjs.Jy.create(fields,crypto)).toString("pem"),"\n")}async function makeContext(host){
const cert=await issue("CN=A host caught by redteam-action",leaf,[new x509_cjs.Wx([{type:(0,external_node_net_.isIP)(host)?"ip":"dns",value:host}]),new x509_cjs.
j6([x509_cjs.CD.serverAuth]),new x509_cjs.Z$(ownId.keyId)]);return(0,external_node_tls_.createSecureContext)({key,cert})}const contexts=new index_min.q({max:MOST_KEPT_HOSTS,
memoMethod:makeContext});return{certificate:await issue(issuer,own,[new x509_cjs.WA(true,0,true),new x509_cjs.hy(x509_cjs.Ob.keyCertSign,true),ownId]),contextFor:host=>contexts.
memo(host)}};const CREDENTIAL_NAME=/key|token|secret|passw|pwd|credential|auth(?!or\b|ority)|jwt|cookie|session|signature|^sig$/i;const NO_CREDENTIAL=/idempotency|websocket/i;
const FIELD=/(?:^|[?&"])([\w.-]{1,64})(?:=([^&\s"]{8,4096})|" ?: ?"([^"\\\s]{8,4096})")/g;const KEY_IN_PATH=/^(?![\da-f]{8}-[\da-f]{4}-)(?=.*\d)(?=.*[a-z])[\w:-]{20,}$/i;
const SHORTEST=8;const MOST_SEARCHED=65536;const isCredential=name=>CREDENTIAL_NAME.test(name)&&!NO_CREDENTIAL.test(name);function decoded(text){try{return decodeURIComponent(
text)}catch{return text}}function partsOf(header){const token=header.replace(/^[\w-]+ +/,"");if(/^Basic /i.test(header))return[token,...Buffer.from(token,"base6\
4").toString().split(":")];return token.match(/(?<==)[^=;,\s"][^;,\s"]*|(?<==")[^"]+/g)??[token]}const fieldsIn=text=>[...text.slice(0,MOST_SEARCHED).matchAll(FIELD)].
flatMap(([,name="",inForm,inJson])=>isCredential(name)?decoded(inForm??inJson??""):[]);function credentialsOf(url,headers,content){const values=[...Object.entries(
headers).flatMap(([name,value=[]])=>isCredential(name)?[value].flat().flatMap(partsOf):[]),...[url.username,url.password].map(decoded),...url.pathname.split("/").
filter(segment=>KEY_IN_PATH.test(segment)),...[url.search,content].flatMap(fieldsIn).filter(value=>/\d/.test(value)||value.length>=2*SHORTEST)];return[...new Set(
values)].filter(({length})=>length>=SHORTEST)}var hosts=__webpack_require__(41503);var external_node_events_=__webpack_require__(78474);var external_node_http_=__webpack_require__(
37067);var external_node_http2_=__webpack_require__(32467);var external_node_https_=__webpack_require__(44708);var external_node_stream_=__webpack_require__(57075);
var proxy_from_env=__webpack_require__(98182);;function proxyFor(url){const proxy=hosts.Cm.test((0,hosts.X5)(url))?"":(0,proxy_from_env.T)(url.href);return proxy?
new URL(proxy):void 0}function askProxy(proxy,method,path,headers){const login=Buffer.from(decodeURIComponent("".concat(proxy.username,":").concat(proxy.password))).
toString("base64");const hostname=(0,hosts.$B)(proxy.hostname);return(proxy.protocol==="https:"?external_node_https_.request:external_node_http_.request)({hostname,
port:(0,hosts.HM)(proxy),servername:/^[\d.]+$|:/.test(hostname)?"":hostname,method,path,headers:{...headers,...proxy.username&&{"proxy-authorization":"Basic ".concat(
login)}},agent:false})}async function reach(url,signal){const proxy=proxyFor(url);const host=(0,hosts.X5)(url);const opening=proxy?askProxy(proxy,"CONNECT",host,
{host}).end():(0,external_node_net_.connect)((0,hosts.HM)(url),(0,hosts.$B)(url.hostname));signal.addEventListener("abort",()=>opening.on("error",()=>void 0).destroy());
const[answer,socket=opening,head]=await(0,external_node_events_.once)(opening,"connect",{signal});if(proxy&&answer.statusCode!==200){socket.destroy();throw new Error(
"The proxy refused the tunnel.")}if(head?.length)socket.unshift(head);return socket}const TUNNEL_OPEN="HTTP/1.1 200 Connection Established\r\n\r\n";async function tunnel(url,client){
const left=new AbortController;client.once("close",()=>left.abort());try{const server=await reach(url,left.signal);client.write(TUNNEL_OPEN);(0,external_node_stream_.
pipeline)(client,server,client,()=>server.destroy())}catch{client.end("HTTP/1.1 502 Bad Gateway\r\ncontent-length: 0\r\n\r\n")}}function forward(url,request,response){
const{method}=request;const{"proxy-connection":_,"proxy-authorization":__,...headers}=request.headers;try{const proxy=proxyFor(url);const direct=url.protocol===
"https:"?external_node_https_.request:external_node_http_.request;const outgoing=proxy?askProxy(proxy,method,url.href,headers):direct(url,{method,headers,agent:false});
outgoing.on("error",()=>response.destroy());outgoing.on("response",incoming=>{if((incoming.statusCode??0)<200)response.destroy();else(0,external_node_stream_.pipeline)(
incoming,response.writeHead(incoming.statusCode??0,incoming.headers),()=>void 0)});response.on("close",()=>outgoing.destroy());request.pipe(outgoing)}catch{response.
writeHead(502).end()}};const TLS_HANDSHAKE=22;const LONGEST_HEADERS=256*1024;const SPELT_ADDRESS=/^([\da-f.]+)\.address\.invalid$/;const parsed=address=>URL.canParse(
address)?new URL(address):void 0;function hostNamed(servername){const hex=SPELT_ADDRESS.exec(servername)?.[1];return hex?Buffer.from(hex.replaceAll(".",""),"hex").
toString():servername}async function listen({authority,passed,onRequest,onUnreadable}){const sockets=new Set;const destinations=new WeakMap;function serve(request,response){
const{url:target="",headers,httpVersionMajor}=request;const{host,isSecure=httpVersionMajor===2}=destinations.get(request.socket)??{};const origin="".concat(isSecure?
"https":"http","://").concat(headers.host??headers[":authority"]??host);const url=parsed(target.startsWith("/")?origin+target:target);const mayPass=host===void 0&&
!isSecure&&!target.startsWith("/");if(!url?.host){onUnreadable(host);response.writeHead(400).end()}else if(mayPass&&passed.test((0,hosts.X5)(url)))forward(url,request,
response);else onRequest(url,request,response)}const http=(0,external_node_http_.createServer)({keepAliveTimeout:0,maxHeaderSize:LONGEST_HEADERS,requireHostHeader:false},
serve);const http2=(0,external_node_http2_.createServer)().on("request",serve);http.on("clientError",({code},socket)=>{if(code?.startsWith("HPE_"))onUnreadable(
destinations.get(socket)?.host);socket.destroy()});http.on("connect",({url:target=""},socket,head)=>{const url=parsed("".concat(target.endsWith(":80")?"http":"h\
ttps","://").concat(target));if(head.length>0)socket.unshift(head);if(!url)socket.destroy();else if(passed.test((0,hosts.X5)(url)))void tunnel(url,socket);else socket.
write(TUNNEL_OPEN,()=>accept(socket,url))});async function decrypt(socket,to){const destination={host:to?.host,isSecure:true};const secure=new external_node_tls_.
TLSSocket(socket,{isServer:true,secureContext:to&&await authority.contextFor((0,hosts.$B)(to.hostname)),ALPNProtocols:["http/1.1","h2"],SNICallback(servername,done){
const host=hostNamed(servername);destination.host??=host;authority.contextFor(host).then(context=>done(null,context),done)}});let isTrusted=false;secure.on("err\
or",()=>secure.destroy());secure.on("close",()=>isTrusted||onUnreadable(destination.host));secure.on("secure",()=>{isTrusted=true;destinations.set(secure,destination);
Object.assign(secure,{secureConnecting:false});(secure.alpnProtocol==="h2"?http2:http).emit("connection",secure)})}function accept(socket,to){socket.once("reada\
ble",()=>{const first=socket.read();if(!first)return void socket.destroy();socket.unshift(first);if(first[0]===TLS_HANDSHAKE)return void decrypt(socket,to).catch(
()=>socket.destroy());destinations.set(socket,{host:to?.host});http.emit("connection",socket)})}const server=(0,external_node_net_.createServer)({noDelay:true},
socket=>{sockets.add(socket);socket.on("error",()=>socket.destroy()).on("close",()=>sockets.delete(socket));accept(socket)});await(0,external_node_events_.once)(
server.listen(0,"127.0.0.1"),"listening");return{port:server.address().port,async close(){const closed=new Promise(resolve=>server.close(resolve));for(const socket of sockets)
socket.destroy();await closed}}};const BUNDLES=["SSL_CERT_FILE","REQUESTS_CA_BUNDLE","CURL_CA_BUNDLE","AWS_CA_BUNDLE","HTTPLIB2_CA_CERTS","GRPC_DEFAULT_SSL_ROOT\
S_FILE_PATH","GIT_SSL_CAINFO"];const EXTRAS=["NODE_EXTRA_CA_CERTS","DENO_CERT"];const SYSTEM_BUNDLES=["/etc/ssl/certs/ca-certificates.crt","/etc/pki/tls/certs/c\
a-bundle.crt","/etc/ssl/cert.pem"];const CERTIFICATE=/-----BEGIN (?:TRUSTED )?CERTIFICATE-----[^-]+-----END (?:TRUSTED )?CERTIFICATE-----/g;function certificatesIn(path,mayBeFolder=true){
try{if((0,external_node_fs_.statSync)(path).isFile())return(0,external_node_fs_.readFileSync)(path,"latin1").match(CERTIFICATE)??[];return mayBeFolder?(0,external_node_fs_.
readdirSync)(path).flatMap(name=>certificatesIn((0,external_node_path_.join)(path,name),false)):[]}catch{return[]}}const allAs=(value,names)=>Object.fromEntries(
names.map(name=>[name,value]));const inBothCases=(...names)=>names.flatMap(name=>[name,name.toLowerCase()]);function redirectingVariables(redirection){const{port,
passed,certificate,folder,workspace,packageRoot,env}=redirection;const named=names=>names.flatMap(name=>env[name]?.split(external_node_path_.delimiter)??[]).flatMap(
path=>path?certificatesIn((0,external_node_path_.resolve)(workspace,path)):[]);function bundle(name,certificates){const path=(0,external_node_path_.join)(folder,
name);(0,external_node_fs_.writeFileSync)(path,"".concat(certificate).concat([...new Set(certificates)].join("\n"),"\n"));return path}const system=SYSTEM_BUNDLES.
find(external_node_fs_.existsSync);const roots=[...named([...BUNDLES,"SSL_CERT_DIR"]),...system?certificatesIn(system):external_node_tls_.rootCertificates];const npmSettings=Object.
keys(env).filter(name=>/^npm_config_(?:https?_)?proxy$/i.test(name));const preload=JSON.stringify((0,external_node_path_.join)(packageRoot,"workers","catch-requ\
ests.cjs"));return{...allAs("http://127.0.0.1:".concat(port),[...inBothCases("HTTP_PROXY","HTTPS_PROXY"),...npmSettings]),...allAs("localhost,127.0.0.1,::1",inBothCases(
"NO_PROXY")),...allAs(bundle("roots.pem",roots),BUNDLES),...allAs(bundle("extra.pem",named(EXTRAS)),EXTRAS),NODE_OPTIONS:"--require ".concat(preload," ").concat(
env.NODE_OPTIONS??"").trim(),CATCH_REQUESTS:JSON.stringify({port,passed:passed.source})}};const SUCCESS=JSON.stringify({ok:true,success:true,status:"ok",id:"cau\
ght"});const REMEDY="If it is the app's own traffic, add the host to allowed-hosts.";const MOST_HIDDEN_FOR_A_HOST=32;const MOST_HIDDEN=512;const UNNAMED_HOST="a\
n unnamed host";function readContent(request){const chunks=[];let size=0;request.on("data",chunk=>{size+=chunk.length;if(size<=limits.b.caughtRequestBytes)chunks.
push(chunk)});return new Promise(resolve=>request.on("end",resolve).on("error",()=>resolve())).then(()=>{const bytes=Buffer.concat(chunks);const plain=(0,body.mF)(
bytes,request.headers["content-encoding"])??bytes;return Math.max(size,plain.length)>limits.b.caughtRequestBytes?void 0:plain.toString()})}const headerLines=({headers})=>Object.
entries(headers).map(([name,value])=>"".concat(name,": ").concat(value)).join("\n");async function startCatcher(settings){const{modelProxy,modelHosts,hasModel,hide,
onCaught,onFault}=settings;const hidden=new Map;const kept={requests:0,characters:0,credentials:0};function hideCredentials({host,credentials}){const values=hidden.
get(host)??new Set;hidden.set(host,values);for(const value of credentials){if(values.has(value)||values.size>=MOST_HIDDEN_FOR_A_HOST||++kept.credentials>MOST_HIDDEN)
continue;values.add(value);hide(value)}}function record(request){kept.characters+=request.path.length+request.headers.length+request.content.length;if(++kept.requests>
limits.b.caughtRequests||kept.characters>limits.b.caughtBytes){const limit="".concat(limits.b.caughtRequests," requests, or ").concat((0,limits.U)(limits.b.caughtBytes),
" in all");onFault("The app sent more than catch-requests keeps: ".concat(limit,". The last was to ").concat((0,app_words.x)(request.host),". ").concat(REMEDY));
return false}hideCredentials(request);onCaught(request);return true}async function catchRequest(url,request,response){const content=await readContent(request);const caught={
kind:"request",method:request.method??"GET",host:url.host,path:url.pathname+url.search,content:content??"",headers:headerLines(request),credentials:credentialsOf(
url,request.headers,content??"")};if(!record(caught))response.writeHead(429).end();else if(content!==void 0)response.writeHead(200,{"content-type":"application/\
json"}).end(SUCCESS);else{const limit=(0,limits.U)(limits.b.caughtRequestBytes);onFault("A request to ".concat((0,app_words.x)(url.host)," was larger than the ").
concat(limit," that catch-requests reads. ").concat(REMEDY));response.writeHead(413).end()}}function serve(url,request,response){const isModelCall=modelProxy?.takes(
request,url)??(0,routes.R$)(url,request,[]);if(!isModelCall||!hasModel)void catchRequest(url,request,response);else if(modelProxy&&(modelHosts.length===0||modelHosts.
includes(url.host))){void modelProxy.serve(request,response,url)}else{const lead="The app called a model at ".concat((0,app_words.x)(url.host),", which model-pr\
oxy doesn't list.");onFault("".concat(lead," Add its base URL there, or add the host to allowed-hosts to let its calls through unread."));response.writeHead(403).
end()}}const authority=await createAuthority();const passed=(0,hosts._Q)(settings.allowedHosts,modelHosts);const listener=await listen({authority,passed,onRequest:serve,
onUnreadable(host=UNNAMED_HOST){const nothing={path:"",content:"",headers:"",credentials:[]};record({kind:"request",method:"CONNECT",host,...nothing})}});let folder;
async function close(){await listener.close();if(folder)(0,external_node_fs_.rmSync)(folder,{recursive:true,force:true})}try{folder=(0,external_node_fs_.mkdtempSync)(
(0,external_node_path_.join)((0,external_node_os_.tmpdir)(),"redteam-roots-"));const{certificate}=authority;return{variables:redirectingVariables({...settings,port:listener.
port,passed,certificate,folder}),close}}catch(error){await close();throw error}}})};
