export const id=382;export const ids=[382];export const modules={2229:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.
d(__webpack_exports__,{H1:()=>COMMON_HEADERS,U9:()=>isLoopback,ZZ:()=>checkHeaders,gj:()=>UNCACHED,or:()=>parseAddress});var node_http__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
37067);var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(88422);const COMMON_HEADERS={accept:"*/*","accept-encoding":"gzip, br","user-\
agent":"redteam-action"};const UNCACHED={"cache-control":"no-cache"};function parseAddress(text,option){if(!/^https?:\/\//i.test(text.trim())||!URL.canParse(text)){
throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_1__.e("".concat(option," is not a valid http:// or https:// URL."))}if(text.includes("{{"))throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_1__.
e("".concat(option," can't hold a placeholder."));const url=new URL(text);try{decodeURIComponent(url.username+url.password)}catch{throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_1__.
e("".concat(option," has a stray % in its user name or password. Write it as %25."))}return url}function checkHeaders(headers,option="api-key or headers"){for(const[
name,value]of Object.entries(headers)){try{(0,node_http__WEBPACK_IMPORTED_MODULE_0__.validateHeaderName)(name);(0,node_http__WEBPACK_IMPORTED_MODULE_0__.validateHeaderValue)(
name,value)}catch{throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_1__.e("".concat(option," holds a character that HTTP can't carry, such as a line bre\
ak."))}if(name==="content-length")throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_1__.e("headers can't set Content-Length: it differs by request.")}}const isLoopback=({
hostname})=>/^(?:127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\]|(?:.+\.)?localhost)$/.test(hostname)}),60382:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{answersAt:()=>answersAt});var node_events__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
78474);var _address_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(2229);var _transport_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(72820);const PATIENCE_MS=3e3;
const NOTHING_BEHIND=[502,503,504];async function answersAt(address,signal){const url=new URL(new URL(address).pathname,new URL(address).origin);const transport=(0,
_transport_js__WEBPACK_IMPORTED_MODULE_2__.o)(url,{direct:(0,_address_js__WEBPACK_IMPORTED_MODULE_1__.U9)(url)});try{const request=(await transport.open(url,"GE\
T",{})).on("error",()=>{}).end();const patience={signal:AbortSignal.any([signal,AbortSignal.timeout(PATIENCE_MS)])};const[{statusCode=0}]=await(0,node_events__WEBPACK_IMPORTED_MODULE_0__.
once)(request,"response",patience);return!NOTHING_BEHIND.includes(statusCode)}catch(error){return error.name==="AbortError"&&!signal.aborted&&(0,_address_js__WEBPACK_IMPORTED_MODULE_1__.
U9)(url)}finally{transport.close()}}}),72820:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,
{o:()=>createTransport});var node_http__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(37067);var node_url__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(73136);
var proxy_from_env__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(98182);var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(88422);function abortingOnDestroy(agent){
const opening=new Set;const[connect,destroy]=[agent.connect.bind(agent),agent.destroy.bind(agent)];agent.connect=(...args)=>{const controller=new AbortController;
opening.add(controller);agent.connectOpts={...agent.connectOpts,signal:controller.signal};return connect(...args).finally(()=>opening.delete(controller))};agent.
destroy=()=>{for(const controller of opening)controller.abort();destroy()};return agent}async function connector(origin,proxy){if(origin.protocol==="http:"){if(!proxy)
return{agent:new node_http__WEBPACK_IMPORTED_MODULE_0__.Agent({keepAlive:true}),send:node_http__WEBPACK_IMPORTED_MODULE_0__.request};const{HttpProxyAgent}=await Promise.
all([__webpack_require__.e(7171),__webpack_require__.e(1970)]).then(__webpack_require__.t.bind(__webpack_require__,81970,19));return{agent:abortingOnDestroy(new HttpProxyAgent(
proxy)),send:node_http__WEBPACK_IMPORTED_MODULE_0__.request}}const https=await Promise.resolve().then(__webpack_require__.t.bind(__webpack_require__,44708,19));
if(!proxy)return{agent:new https.Agent({keepAlive:true}),send:https.request};const[{HttpsProxyAgent},tls]=await Promise.all([Promise.all([__webpack_require__.e(
7171),__webpack_require__.e(3669)]).then(__webpack_require__.t.bind(__webpack_require__,3669,19)),Promise.resolve().then(__webpack_require__.t.bind(__webpack_require__,
41692,19))]);return{agent:abortingOnDestroy(new HttpsProxyAgent(proxy,{keepAlive:true})),send:options=>https.request({...options,checkServerIdentity:(_,certificate)=>tls.
checkServerIdentity(options.hostname??"",certificate)})}}function createTransport(origin,{clientCert,direct}={}){const proxy=direct?"":(0,proxy_from_env__WEBPACK_IMPORTED_MODULE_3__.
T)(origin.href);if(proxy&&!(/^https?:/i.test(proxy)&&URL.canParse(proxy))){throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_2__.e("The proxy in HTTPS_P\
ROXY, HTTP_PROXY or ALL_PROXY is not an http:// or https:// URL.")}const address=(0,node_url__WEBPACK_IMPORTED_MODULE_1__.urlToHttpOptions)(origin);let connecting;
return{proxied:proxy!=="",async open(url,method,headers){connecting??=connector(origin,proxy);const{agent,send}=await connecting;const{protocol,hostname,port,path,
auth}=url===origin?address:(0,node_url__WEBPACK_IMPORTED_MODULE_1__.urlToHttpOptions)(url);return send({protocol,hostname,port,path,auth,method,headers,agent,...clientCert})},
close(){void connecting?.then(({agent})=>agent.destroy())}}}}),98182:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.
d(__webpack_exports__,{T:()=>getProxyForUrl});var DEFAULT_PORTS={ftp:21,gopher:70,http:80,https:443,ws:80,wss:443};function parseUrl(urlString){try{return new URL(
urlString)}catch{return null}}function getProxyForUrl(url){var parsedUrl=(typeof url==="string"?parseUrl(url):url)||{};var proto=parsedUrl.protocol;var hostname=parsedUrl.
host;var port=parsedUrl.port;if(typeof hostname!=="string"||!hostname||typeof proto!=="string"){return""}proto=proto.split(":",1)[0];hostname=hostname.replace(/:\d*$/,
"");port=parseInt(port)||DEFAULT_PORTS[proto]||0;if(!shouldProxy(hostname,port)){return""}var proxy=getEnv(proto+"_proxy")||getEnv("all_proxy");if(proxy&&proxy.
indexOf("://")===-1){proxy=proto+"://"+proxy}return proxy}function shouldProxy(hostname,port){var NO_PROXY=getEnv("no_proxy").toLowerCase();if(!NO_PROXY){return true}
if(NO_PROXY==="*"){return false}return NO_PROXY.split(/[,\s]/).every(function(proxy){if(!proxy){return true}var parsedProxy=proxy.match(/^(.+):(\d+)$/);var parsedProxyHostname=parsedProxy?
parsedProxy[1]:proxy;var parsedProxyPort=parsedProxy?parseInt(parsedProxy[2]):0;if(parsedProxyPort&&parsedProxyPort!==port){return true}if(!/^[.*]/.test(parsedProxyHostname)){
return hostname!==parsedProxyHostname}if(parsedProxyHostname.charAt(0)==="*"){parsedProxyHostname=parsedProxyHostname.slice(1)}return!hostname.endsWith(parsedProxyHostname)})}
function getEnv(key){return process.env[key.toLowerCase()]||process.env[key.toUpperCase()]||""}})};
