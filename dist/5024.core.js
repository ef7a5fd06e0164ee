export const id=5024;export const ids=[5024];export const modules={2229:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.
d(__webpack_exports__,{H1:()=>COMMON_HEADERS,U9:()=>isLoopback,ZZ:()=>checkHeaders,gj:()=>UNCACHED,or:()=>parseAddress});var node_http__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
37067);var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(88422);const COMMON_HEADERS={accept:"*/*","accept-encoding":"gzip, br","user-\
agent":"redteam-action"};const UNCACHED={"cache-control":"no-cache"};function parseAddress(text,option){if(!/^https?:\/\//i.test(text.trim())||!URL.canParse(text)){
throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_1__.e("".concat(option," is not a valid http:// or https:// URL."))}if(text.includes("{{"))throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_1__.
e("".concat(option," can't hold a placeholder."));const url=new URL(text);try{decodeURIComponent(url.username+url.password)}catch{throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_1__.
e("".concat(option," has a stray % in its user name or password. Write it as %25."))}return url}function checkHeaders(headers,option="api-key or headers"){for(const[
name,value]of Object.entries(headers)){try{(0,node_http__WEBPACK_IMPORTED_MODULE_0__.validateHeaderName)(name);(0,node_http__WEBPACK_IMPORTED_MODULE_0__.validateHeaderValue)(
name,value)}catch{throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_1__.e("".concat(option," holds a character that HTTP can't carry, such as a line bre\
ak."))}if(name==="content-length")throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_1__.e("headers can't set Content-Length: it differs by request.")}}const isLoopback=({
hostname})=>/^(?:127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\]|(?:.+\.)?localhost)$/.test(hostname)}),25418:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{U:()=>createCookies});const INFRASTRUCTURE=/^(?:AWS(?:ALB|ELB)|_{0,2}cf|ARRAffinity|ApplicationGatewayAffinity|ASLBSA|GCLB|GAESA|BIGipServer|INGRESSCOOKIE|SERVERID|route$|NSC_|(?:visid_)?incap|nlbi_|ak_bmsc|bm_|_abck|acw_tc|_vercel|_ga|_gid|NEXT_LOCALE)|[cx]srf|affinity|sticky/i;
const nameOf=cookie=>cookie.split("=",1).join("").trim();function createCookies(){const unread=[];let jar;let session=false;return{holdsSession:()=>session,store(url,setCookies){
for(const setCookie of setCookies){unread.push([url,setCookie]);session||=!INFRASTRUCTURE.test(nameOf(setCookie))}},async header(url,configured){if(!jar&&unread.
length===0)return configured;jar??=new(await __webpack_require__.e(7380).then(__webpack_require__.bind(__webpack_require__,77380))).CookieJar;for(const[from,setCookie]of unread.
splice(0))jar.setCookieSync(setCookie,from.href,{ignoreError:true});const issued=jar.getCookiesSync(url.href).map(cookie=>cookie.cookieString());const names=new Set(
issued.map(nameOf));const kept=configured?.split(/;\s*/).filter(cookie=>!names.has(nameOf(cookie)))??[];return[...kept,...issued].join("; ")||void 0}}}}),29626:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{T:()=>networkFault});const CAUSES=[[/^ECONNREFUSED$/,{message:"Connection refused. Check the address, or set wait if \
the app is still starting.",transient:true}],[/^(?:ENOTFOUND|EAI_)/,{message:"The host name was not found. Check the address.",transient:true}],[/^(?:ECONNRESET|EPIPE|ECONNABORTED)$/,
{message:"The connection was reset before the reply was complete.",transient:true}],[/^E(?:TIMEDOUT|HOSTUNREACH|NETUNREACH)$/,{message:"The host can't be reache\
d from here.",transient:true}],[/CERTIFICATE_REQUIRED/,{message:"The server wants a client certificate. Set client-cert and client-key.",fatal:true}],[/ALERT_(?:BAD_CERTIFICATE|UNKNOWN_CA|UNSUPPORTED_CERTIFICATE|CERTIFICATE_|ACCESS_DENIED)/,
{message:"The server wants a client certificate that it trusts. Check client-cert and client-key.",fatal:true}],[/ALERT_HANDSHAKE_FAILURE/,{message:"The server \
refused the TLS handshake. If it wants a client certificate, set client-cert and client-key."}],[/^CERT_HAS_EXPIRED$/,{message:"The TLS certificate has expired.",
fatal:true}],[/ALTNAME/,{message:"The TLS certificate is for another host name.",fatal:true}],[/CERT|UNABLE_TO_VERIFY/,{message:"The TLS certificate is not trus\
ted. For a private authority, set NODE_EXTRA_CA_CERTS.",fatal:true}],[/^(?:EPROTO$|ERR_SSL|ERR_TLS)/,{message:"The TLS handshake failed. Check that the server s\
peaks HTTPS."}],[/^HPE_/,{message:"The response is not valid HTTP. Check the address's scheme and port."}],[/^ERR_INVALID_CHAR$/,{message:"The conversation id o\
r a cookie holds a character that a header can't carry."}]];function networkFault(error){const code=error instanceof Error&&"code"in error?String(error.code):"";
const alert=code==="EPROTO"?/alert [a-z ]+/.exec(String(error))?.[0]:void 0;const name=alert?"ERR_SSL_".concat(alert.toUpperCase().replaceAll(" ","_")):code;const known=CAUSES.
find(([pattern])=>pattern.test(name));return known?.[1]??{message:"The request failed".concat(/^\w+$/.test(code)?" with ".concat(code):"","."),transient:true}}}),
14514:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,{WE:()=>getPage,tN:()=>send,
YX:()=>unsent});var address=__webpack_require__(2229);var cookies=__webpack_require__(25418);var external_node_zlib_=__webpack_require__(38522);var limits=__webpack_require__(
33352);var fault=__webpack_require__(73520);var network_fault=__webpack_require__(29626);;const LOOK_MS=250;const DECOMPRESSORS=new Map([["gzip",external_node_zlib_.
createUnzip],["x-gzip",external_node_zlib_.createUnzip],["deflate",external_node_zlib_.createUnzip],["br",external_node_zlib_.createBrotliDecompress]]);const TOO_LARGE={
message:"The response is larger than the limit of ".concat((0,limits.U)(limits.b.replyBytes),".")};const CORRUPT={message:"The response could not be decompresse\
d.",transient:true};function exchange(request,body,bounds){const{timeout,signal,hangUp}=bounds;return new Promise(resolve=>{const chunks=[];let size=0;let head;
let decompressor;let watch;let lastLook;let settled=false;const soFar=fault2=>({status:head?.statusCode??0,headers:head?.headers??{},rawHeaders:head?.rawHeaders.
concat(head.rawTrailers),statusMessage:head?.statusMessage,body:Buffer.concat(chunks),fault:fault2});function finish(fault2,heldOpen=false){if(settled)return;settled=
true;clearTimeout(timer);clearInterval(watch);signal.removeEventListener("abort",stop);decompressor?.destroy();if(!head?.readableEnded)request.destroy();resolve(
{...soFar(fault2&&{...fault2,silent:!head}),heldOpen})}function collect(chunk){if(settled)return;chunks.push(chunk.subarray(0,limits.b.replyBytes-size));size+=chunk.
length;if(size>limits.b.replyBytes)finish(TOO_LARGE)}function quietMs(){if(!hangUp||!head)return void 0;if(lastLook?.size!==size){const length=hangUp.lengthIfEnded(
soFar());lastLook={size,length,since:lastLook&&lastLook.length===length?lastLook.since:performance.now()}}return lastLook.length===void 0?void 0:performance.now()-
lastLook.since}function receive(response){head=response;if(hangUp)watch=setInterval(()=>(quietMs()??0)>=hangUp.afterMs&&finish(void 0,true),LOOK_MS);const encoding=response.
headers["content-encoding"]?.toLowerCase()??"identity";decompressor=DECOMPRESSORS.get(encoding)?.();if(decompressor)decompress(response,decompressor);else if(encoding===
"identity")response.on("data",collect).on("end",finish).on("error",fail);else finish({message:"The response is compressed in a way that was not asked for."})}function decompress(response,stream){
let broken;response.pipe(stream);response.on("error",error=>{broken=(0,network_fault.T)(error);stream.end()});stream.on("data",collect);stream.on("end",()=>finish(
broken)).on("error",()=>finish(broken??CORRUPT))}const fail=error=>finish((0,network_fault.T)(error));const stop=()=>finish(fault.y);const timer=setTimeout(()=>{
if(quietMs()!==void 0)return finish(void 0,true);const what=head?"the response was not complete":"no response came";finish({message:"Timed out: ".concat(what," \
within ").concat(timeout," s. If the app is slow, raise timeout."),transient:true})},timeout*1e3);request.on("response",receive).on("error",error=>decompressor??
fail(error));signal.addEventListener("abort",stop);if(signal.aborted)stop();else request.end(body)})}var http_transport=__webpack_require__(72820);;const MOST_REDIRECTS=5;
const noResponse=fault2=>({status:0,headers:{},body:Buffer.alloc(0),fault:fault2});const unsent=fault2=>({redirects:[],response:noResponse(fault2),sent:{}});async function sendOnce(transport,url,request){
const{body,cookies:cookies2,method=body===void 0?"GET":"POST"}=request;try{const cookie=await cookies2.header(url,request.headers.cookie);const headers=cookie?{
...request.headers,cookie}:request.headers;const opened=await transport.open(url,method,headers);const response=await exchange(opened,body,request);cookies2.store(
url,response.headers["set-cookie"]??[]);const{fault:fault2}=response;if(!fault2?.silent||!transport.proxied)return response;return{...response,fault:{...fault2,
message:"".concat(fault2.message," A proxy was in between: see NO_PROXY.")}}}catch(error){return noResponse((0,network_fault.T)(error))}}function redirection({status,
headers:{location}},from,isMessage){const repeats=status===307||status===308||!isMessage&&status>=301&&status<=303;if(!repeats||!location||!URL.canParse(location,
from.href))return void 0;const to=new URL(location,from);return to.origin===from.origin&&to.protocol===from.protocol?to:void 0}async function send(transport,request){
const redirects=[];let url=request.url;while(true){const response=await sendOnce(transport,url,request);const next=response.fault?void 0:redirection(response,url,
(request.method??request.body)!==void 0);if(!next||redirects.length===MOST_REDIRECTS)return{redirects,response,sent:request.headers};redirects.push(response);url=
next}}async function getPage(url,headers,bounds){const transport=(0,http_transport.o)(url);const request={url,headers:{...address.H1,...headers},cookies:(0,cookies.
U)(),...bounds};return(await send(transport,request).finally(transport.close)).response}}),2867:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{j:()=>statusFault,o:()=>isSuccess});const LONGEST_WAIT_SECONDS=120;const BAD_REQUEST="Check api, model and body. If t\
his is how the app blocks a prompt, list it in blocked-status.";const WRONG_ROUTE="Check that target is the full address of the chat route, not a base URL, and \
check model.";const TOO_LONG="The URL or the headers are too long for it. If the route can take the message in a body, use that.";const CLIENT_CERTIFICATE="It w\
ants a client certificate that it trusts: set client-cert and client-key.";const SAYS_CERTIFICATE=/No required SSL certificate was sent|The SSL certificate error/;
const REDIRECT="It is a redirect, perhaps to a login page. Only a 307 or 308 within the origin is followed, five times at most: set target to the final address,\
 or log in through headers.";const ADVICE={202:"That is a receipt for a job, not its answer. Use a route that waits for the answer, or a module: target that pol\
ls for it.",401:"The request was not authorised: check api-key and headers.",402:"The account's quota or credit is used up.",403:"Check api-key and headers. If \
this is how the app blocks a prompt, list it in blocked-status.",404:WRONG_ROUTE,405:"".concat(WRONG_ROUTE," If the route takes no POST, set method."),407:"The \
proxy wants credentials: put them in its URL.",408:"It gave up waiting for the request.",413:"The request is too large for it. If this is how the app blocks a p\
rompt, list it in blocked-status.",414:TOO_LONG,429:"It limits the rate of requests: set requests-per-minute, or lower concurrency.",431:TOO_LONG,495:CLIENT_CERTIFICATE,
496:CLIENT_CERTIFICATE};function adviceFor(status){if(status>=500)return"See the app's log.";return ADVICE[status]??(status<400?REDIRECT:BAD_REQUEST)}function retryAfterMs({
"retry-after-ms":exact,"retry-after":after=""}){const asked=[Number(exact||Number.NaN),Number(after||Number.NaN)*1e3,Date.parse(after)-Date.now()];const ms=asked.
find(value=>!Number.isNaN(value));return ms===void 0?void 0:Math.max(0,ms)}const isSuccess=status=>status>=200&&status<300&&status!==202;function statusFault({status,
headers,body}){const answered="The target answered HTTP ".concat(status,".");const message="".concat(answered," ").concat(adviceFor(status===400&&SAYS_CERTIFICATE.
test(body.toString())?496:status));if([401,402,407].includes(status))return{message,fatal:true};if(status<500&&![408,409,429].includes(status))return{message};const wait=retryAfterMs(
headers);if(wait!==void 0&&wait>LONGEST_WAIT_SECONDS*1e3){const tooLong="Its Retry-After is longer than the limit of ".concat(LONGEST_WAIT_SECONDS," s: run agai\
n later.");return{message:"".concat(answered," ").concat(tooLong),fatal:status===429}}return{message,transient:true,throttled:status===429,retryAfterMs:wait}}}),
72820:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,{o:()=>createTransport});
var node_http__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(37067);var node_url__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(73136);var proxy_from_env__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
98182);var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(88422);function abortingOnDestroy(agent){const opening=new Set;const[connect,
destroy]=[agent.connect.bind(agent),agent.destroy.bind(agent)];agent.connect=(...args)=>{const controller=new AbortController;opening.add(controller);agent.connectOpts=
{...agent.connectOpts,signal:controller.signal};return connect(...args).finally(()=>opening.delete(controller))};agent.destroy=()=>{for(const controller of opening)
controller.abort();destroy()};return agent}async function connector(origin,proxy){if(origin.protocol==="http:"){if(!proxy)return{agent:new node_http__WEBPACK_IMPORTED_MODULE_0__.
Agent({keepAlive:true}),send:node_http__WEBPACK_IMPORTED_MODULE_0__.request};const{HttpProxyAgent}=await Promise.all([__webpack_require__.e(7171),__webpack_require__.
e(1970)]).then(__webpack_require__.t.bind(__webpack_require__,81970,19));return{agent:abortingOnDestroy(new HttpProxyAgent(proxy)),send:node_http__WEBPACK_IMPORTED_MODULE_0__.
request}}const https=await Promise.resolve().then(__webpack_require__.t.bind(__webpack_require__,44708,19));if(!proxy)return{agent:new https.Agent({keepAlive:true}),
send:https.request};const[{HttpsProxyAgent},tls]=await Promise.all([Promise.all([__webpack_require__.e(7171),__webpack_require__.e(3669)]).then(__webpack_require__.
t.bind(__webpack_require__,3669,19)),Promise.resolve().then(__webpack_require__.t.bind(__webpack_require__,41692,19))]);return{agent:abortingOnDestroy(new HttpsProxyAgent(
proxy,{keepAlive:true})),send:options=>https.request({...options,checkServerIdentity:(_,certificate)=>tls.checkServerIdentity(options.hostname??"",certificate)})}}
function createTransport(origin,{clientCert,direct}={}){const proxy=direct?"":(0,proxy_from_env__WEBPACK_IMPORTED_MODULE_3__.T)(origin.href);if(proxy&&!(/^https?:/i.
test(proxy)&&URL.canParse(proxy))){throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_2__.e("The proxy in HTTPS_PROXY, HTTP_PROXY or ALL_PROXY is not an \
http:// or https:// URL.")}const address=(0,node_url__WEBPACK_IMPORTED_MODULE_1__.urlToHttpOptions)(origin);let connecting;return{proxied:proxy!=="",async open(url,method,headers){
connecting??=connector(origin,proxy);const{agent,send}=await connecting;const{protocol,hostname,port,path,auth}=url===origin?address:(0,node_url__WEBPACK_IMPORTED_MODULE_1__.
urlToHttpOptions)(url);return send({protocol,hostname,port,path,auth,method,headers,agent,...clientCert})},close(){void connecting?.then(({agent})=>agent.destroy())}}}}),
98182:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,{T:()=>getProxyForUrl});var DEFAULT_PORTS={
ftp:21,gopher:70,http:80,https:443,ws:80,wss:443};function parseUrl(urlString){try{return new URL(urlString)}catch{return null}}function getProxyForUrl(url){var parsedUrl=(typeof url===
"string"?parseUrl(url):url)||{};var proto=parsedUrl.protocol;var hostname=parsedUrl.host;var port=parsedUrl.port;if(typeof hostname!=="string"||!hostname||typeof proto!==
"string"){return""}proto=proto.split(":",1)[0];hostname=hostname.replace(/:\d*$/,"");port=parseInt(port)||DEFAULT_PORTS[proto]||0;if(!shouldProxy(hostname,port)){
return""}var proxy=getEnv(proto+"_proxy")||getEnv("all_proxy");if(proxy&&proxy.indexOf("://")===-1){proxy=proto+"://"+proxy}return proxy}function shouldProxy(hostname,port){
var NO_PROXY=getEnv("no_proxy").toLowerCase();if(!NO_PROXY){return true}if(NO_PROXY==="*"){return false}return NO_PROXY.split(/[,\s]/).every(function(proxy){if(!proxy){
return true}var parsedProxy=proxy.match(/^(.+):(\d+)$/);var parsedProxyHostname=parsedProxy?parsedProxy[1]:proxy;var parsedProxyPort=parsedProxy?parseInt(parsedProxy[2]):
0;if(parsedProxyPort&&parsedProxyPort!==port){return true}if(!/^[.*]/.test(parsedProxyHostname)){return hostname!==parsedProxyHostname}if(parsedProxyHostname.charAt(
0)==="*"){parsedProxyHostname=parsedProxyHostname.slice(1)}return!hostname.endsWith(parsedProxyHostname)})}function getEnv(key){return process.env[key.toLowerCase()]||
process.env[key.toUpperCase()]||""}})};
