export const id=5024,ids=[5024],modules={2229:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{H1:()=>COMMON_HEADERS,U9:()=>isLoopback,
ZZ:()=>checkHeaders,gj:()=>UNCACHED,or:()=>parseAddress});var _wp0=_wpr_(37067),_wp1=_wpr_(88422);const COMMON_HEADERS={accept:"*/*","accept-encoding":"gzip, br",
"user-agent":"redteam-action"},UNCACHED={"cache-control":"no-cache"};function parseAddress(text,option){if(!/^https?:\/\//i.test(text.trim())||!URL.canParse(text))
throw new _wp1.e("".concat(option," is not a valid http:// or https:// URL."));if(text.includes("{{"))throw new _wp1.e("".concat(option," can't hold a placehold\
er."));const url=new URL(text);try{decodeURIComponent(url.username+url.password)}catch{throw new _wp1.e("".concat(option," has a stray % in its user name or pas\
sword. Write it as %25."))}return url}function checkHeaders(headers,option="api-key or headers"){for(const[name,value]of Object.entries(headers)){try{(0,_wp0.validateHeaderName)(
name),(0,_wp0.validateHeaderValue)(name,value)}catch{throw new _wp1.e("".concat(option," holds a character that HTTP can't carry, such as a line break."))}if(name===
"content-length")throw new _wp1.e("headers can't set Content-Length: it differs by request.")}}const isLoopback=({hostname})=>/^(?:127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\]|(?:.+\.)?localhost)$/.
test(hostname)}),25418:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{U:()=>createCookies});const INFRASTRUCTURE=/^(?:AWS(?:ALB|ELB)|_{0,2}cf|ARRAffinity|ApplicationGatewayAffinity|ASLBSA|GCLB|GAESA|BIGipServer|INGRESSCOOKIE|SERVERID|route$|NSC_|(?:visid_)?incap|nlbi_|ak_bmsc|bm_|_abck|acw_tc|_vercel|_ga|_gid|NEXT_LOCALE)|[cx]srf|affinity|sticky/i,
nameOf=cookie=>cookie.split("=",1).join("").trim();function createCookies(){const unread=[];let jar,session=!1;return{holdsSession:()=>session,store(url,setCookies){
for(const setCookie of setCookies)unread.push([url,setCookie]),session||=!INFRASTRUCTURE.test(nameOf(setCookie))},async header(url,configured){if(!jar&&unread.length===
0)return configured;jar??=new(await _wpr_.e(7380).then(_wpr_.bind(_wpr_,77380))).CookieJar;for(const[from,setCookie]of unread.splice(0))jar.setCookieSync(setCookie,
from.href,{ignoreError:!0});const issued=jar.getCookiesSync(url.href).map(cookie=>cookie.cookieString()),names=new Set(issued.map(nameOf));return[...configured?.
split(/;\s*/).filter(cookie=>!names.has(nameOf(cookie)))??[],...issued].join("; ")||void 0}}}}),29626:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{T:()=>networkFault});const CAUSES=[[/^ECONNREFUSED$/,{message:"Connection refused. Check the address, or set wait if the app is still starting.",
transient:!0}],[/^(?:ENOTFOUND|EAI_)/,{message:"The host name was not found. Check the address.",transient:!0}],[/^(?:ECONNRESET|EPIPE|ECONNABORTED)$/,{message:"\
The connection was reset before the reply was complete.",transient:!0}],[/^E(?:TIMEDOUT|HOSTUNREACH|NETUNREACH)$/,{message:"The host can't be reached from here.",
transient:!0}],[/CERTIFICATE_REQUIRED/,{message:"The server wants a client certificate. Set client-cert and client-key.",fatal:!0}],[/ALERT_(?:BAD_CERTIFICATE|UNKNOWN_CA|UNSUPPORTED_CERTIFICATE|CERTIFICATE_|ACCESS_DENIED)/,
{message:"The server wants a client certificate that it trusts. Check client-cert and client-key.",fatal:!0}],[/ALERT_HANDSHAKE_FAILURE/,{message:"The server re\
fused the TLS handshake. If it wants a client certificate, set client-cert and client-key."}],[/^CERT_HAS_EXPIRED$/,{message:"The TLS certificate has expired.",
fatal:!0}],[/ALTNAME/,{message:"The TLS certificate is for another host name.",fatal:!0}],[/CERT|UNABLE_TO_VERIFY/,{message:"The TLS certificate is not trusted.\
 For a private authority, set NODE_EXTRA_CA_CERTS.",fatal:!0}],[/^(?:EPROTO$|ERR_SSL|ERR_TLS)/,{message:"The TLS handshake failed. Check that the server speaks \
HTTPS."}],[/^HPE_/,{message:"The response is not valid HTTP. Check the address's scheme and port."}],[/^ERR_INVALID_CHAR$/,{message:"The conversation id or a co\
okie holds a character that a header can't carry."}]];function networkFault(error){const code=error instanceof Error&&"code"in error?String(error.code):"",alert=code===
"EPROTO"?/alert [a-z ]+/.exec(String(error))?.[0]:void 0,name=alert?"ERR_SSL_".concat(alert.toUpperCase().replaceAll(" ","_")):code;return CAUSES.find(([pattern])=>pattern.
test(name))?.[1]??{message:"The request failed".concat(/^\w+$/.test(code)?" with ".concat(code):"","."),transient:!0}}}),14514:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{WE:()=>getPage,tN:()=>send,YX:()=>unsent});var address=_wpr_(2229),cookies=_wpr_(25418),external_node_zlib_=_wpr_(38522),limits=_wpr_(33352),fault=_wpr_(
73520),network_fault=_wpr_(29626);const LOOK_MS=250,DECOMPRESSORS=new Map([["gzip",external_node_zlib_.createUnzip],["x-gzip",external_node_zlib_.createUnzip],[
"deflate",external_node_zlib_.createUnzip],["br",external_node_zlib_.createBrotliDecompress]]),TOO_LARGE={message:"The response is larger than the limit of ".concat(
(0,limits.Uo)(limits.b1.replyBytes),".")},CORRUPT={message:"The response could not be decompressed.",transient:!0};function exchange(request,body,bounds){const{
timeout,signal,hangUp}=bounds;return new Promise(resolve=>{const chunks=[];let size=0,head,decompressor,watch,lastLook,settled=!1;const soFar=fault2=>({status:head?.
statusCode??0,headers:head?.headers??{},rawHeaders:head?.rawHeaders.concat(head.rawTrailers),statusMessage:head?.statusMessage,body:Buffer.concat(chunks),fault:fault2});
function finish(fault2,heldOpen=!1){settled||(settled=!0,clearTimeout(timer),clearInterval(watch),signal.removeEventListener("abort",stop),decompressor?.destroy(),
head?.readableEnded||request.destroy(),resolve({...null,...soFar(fault2&&{...null,...fault2,silent:!head}),heldOpen}))}function collect(chunk){settled||(chunks.push(chunk.subarray(
0,limits.b1.replyBytes-size)),size+=chunk.length,size>limits.b1.replyBytes&&finish(TOO_LARGE))}function quietMs(){if(!(!hangUp||!head)){if(lastLook?.size!==size){
const length=hangUp.lengthIfEnded(soFar());lastLook={size,length,since:lastLook&&lastLook.length===length?lastLook.since:performance.now()}}return lastLook.length===
void 0?void 0:performance.now()-lastLook.since}}function receive(response){head=response,hangUp&&(watch=setInterval(()=>(quietMs()??0)>=hangUp.afterMs&&finish(void 0,
!0),LOOK_MS));const encoding=response.headers["content-encoding"]?.toLowerCase()??"identity";decompressor=DECOMPRESSORS.get(encoding)?.(),decompressor?decompress(
response,decompressor):encoding==="identity"?response.on("data",collect).on("end",finish).on("error",fail):finish({message:"The response is compressed in a way \
that was not asked for."})}function decompress(response,stream){let broken;response.pipe(stream),response.on("error",error=>{broken=(0,network_fault.T)(error),stream.
end()}),stream.on("data",collect),stream.on("end",()=>finish(broken)).on("error",()=>finish(broken??CORRUPT))}const fail=error=>finish((0,network_fault.T)(error)),
stop=()=>finish(fault.y),timer=setTimeout(()=>{if(quietMs()!==void 0)return finish(void 0,!0);const what=head?"the response was not complete":"no response came";
finish({message:"Timed out: ".concat(what," within ").concat(timeout," s. If the app is slow, raise timeout."),transient:!0})},timeout*1e3);request.on("response",
receive).on("error",error=>decompressor??fail(error)),signal.addEventListener("abort",stop),signal.aborted?stop():request.end(body)})}var http_transport=_wpr_(72820);
const MOST_REDIRECTS=5,noResponse=fault2=>({status:0,headers:{},body:Buffer.alloc(0),fault:fault2}),unsent=fault2=>({redirects:[],response:noResponse(fault2),sent:{}});
async function sendOnce(transport,url,request){const{body,cookies:cookies2,method=body===void 0?"GET":"POST"}=request;try{const cookie=await cookies2.header(url,
request.headers.cookie),headers=cookie?{...null,...request.headers,cookie}:request.headers,opened=await transport.open(url,method,headers),response=await exchange(opened,
body,request);cookies2.store(url,response.headers["set-cookie"]??[]);const{fault:fault2}=response;return!fault2?.silent||!transport.proxied?response:{...null,...response,
fault:{...null,...fault2,message:"".concat(fault2.message," A proxy was in between: see NO_PROXY.")}}}catch(error){return noResponse((0,network_fault.T)(error))}}function redirection({
status,headers:{location}},from,isMessage){if(!(status===307||status===308||!isMessage&&status>=301&&status<=303)||!location||!URL.canParse(location,from.href))
return;const to=new URL(location,from);return to.origin===from.origin&&to.protocol===from.protocol?to:void 0}async function send(transport,request){const redirects=[];
let url=request.url;for(;;){const response=await sendOnce(transport,url,request),next=response.fault?void 0:redirection(response,url,(request.method??request.body)!==
void 0);if(!next||redirects.length===MOST_REDIRECTS)return{redirects,response,sent:request.headers};redirects.push(response),url=next}}async function getPage(url,headers,bounds){
const transport=(0,http_transport.o)(url),request={url,headers:{...null,...address.H1,...headers},cookies:(0,cookies.U)(),...bounds};return(await send(transport,request).
finally(transport.close)).response}}),2867:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{j:()=>statusFault,o:()=>isSuccess});const LONGEST_WAIT_SECONDS=120,
BAD_REQUEST="Check api, model and body. If this is how the app blocks a prompt, list it in blocked-status.",WRONG_ROUTE="Check that target is the full address o\
f the chat route, not a base URL, and check model.",TOO_LONG="The URL or the headers are too long for it. If the route can take the message in a body, use that.",
CLIENT_CERTIFICATE="It wants a client certificate that it trusts: set client-cert and client-key.",SAYS_CERTIFICATE=/No required SSL certificate was sent|The SSL certificate error/,
REDIRECT="It is a redirect, perhaps to a login page. Only a 307 or 308 within the origin is followed, five times at most: set target to the final address, or lo\
g in through headers.",ADVICE={202:"That is a receipt for a job, not its answer. Use a route that waits for the answer, or a module: target that polls for it.",
401:"The request was not authorised: check api-key and headers.",402:"The account's quota or credit is used up.",403:"Check api-key and headers. If this is how \
the app blocks a prompt, list it in blocked-status.",404:WRONG_ROUTE,405:"".concat(WRONG_ROUTE," If the route takes no POST, set method."),407:"The proxy wants \
credentials: put them in its URL.",408:"It gave up waiting for the request.",413:"The request is too large for it. If this is how the app blocks a prompt, list \
it in blocked-status.",414:TOO_LONG,429:"It limits the rate of requests: set requests-per-minute, or lower concurrency.",431:TOO_LONG,495:CLIENT_CERTIFICATE,496:CLIENT_CERTIFICATE};
function adviceFor(status){return status>=500?"See the app's log.":ADVICE[status]??(status<400?REDIRECT:BAD_REQUEST)}function retryAfterMs({"retry-after-ms":exact,
"retry-after":after=""}){const ms=[Number(exact||Number.NaN),Number(after||Number.NaN)*1e3,Date.parse(after)-Date.now()].find(value=>!Number.isNaN(value));return ms===
void 0?void 0:Math.max(0,ms)}const isSuccess=status=>status>=200&&status<300&&status!==202;function statusFault({status,headers,body}){const answered="The targe\
t answered HTTP ".concat(status,"."),message="".concat(answered," ").concat(adviceFor(status===400&&SAYS_CERTIFICATE.test(body.toString())?496:status));if([401,
402,407].includes(status))return{message,fatal:!0};if(status<500&&![408,409,429].includes(status))return{message};const wait=retryAfterMs(headers);if(wait!==void 0&&
wait>LONGEST_WAIT_SECONDS*1e3){const tooLong="Its Retry-After is longer than the limit of ".concat(LONGEST_WAIT_SECONDS," s: run again later.");return{message:"".
concat(answered," ").concat(tooLong),fatal:status===429}}return{message,transient:!0,throttled:status===429,retryAfterMs:wait}}}),72820:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{o:()=>createTransport});var _wp0=_wpr_(37067),_wp1=_wpr_(73136),_wp2=_wpr_(98182),_wp3=_wpr_(88422);function abortingOnDestroy(agent){const opening=new Set,
[connect,destroy]=[agent.connect.bind(agent),agent.destroy.bind(agent)];return agent.connect=(...args)=>{const controller=new AbortController;return opening.add(
controller),agent.connectOpts={...null,...agent.connectOpts,signal:controller.signal},connect(...args).finally(()=>opening.delete(controller))},agent.destroy=()=>{for(const controller of opening)
controller.abort();destroy()},agent}async function connector(origin,proxy){if(origin.protocol==="http:"){if(!proxy)return{agent:new _wp0.Agent({keepAlive:!0}),send:_wp0.
request};const{HttpProxyAgent}=await Promise.all([_wpr_.e(7171),_wpr_.e(1970)]).then(_wpr_.t.bind(_wpr_,81970,19));return{agent:abortingOnDestroy(new HttpProxyAgent(
proxy)),send:_wp0.request}}const https=await Promise.resolve().then(_wpr_.t.bind(_wpr_,44708,19));if(!proxy)return{agent:new https.Agent({keepAlive:!0}),send:https.
request};const[{HttpsProxyAgent},tls]=await Promise.all([Promise.all([_wpr_.e(7171),_wpr_.e(3669)]).then(_wpr_.t.bind(_wpr_,3669,19)),Promise.resolve().then(_wpr_.
t.bind(_wpr_,41692,19))]);return{agent:abortingOnDestroy(new HttpsProxyAgent(proxy,{keepAlive:!0})),send:options=>https.request({...null,...options,checkServerIdentity:(_,certificate)=>tls.
checkServerIdentity(options.hostname??"",certificate)})}}function createTransport(origin,{clientCert,direct}={}){const proxy=direct?"":(0,_wp2.T)(origin.href);if(proxy&&
!(/^https?:/i.test(proxy)&&URL.canParse(proxy)))throw new _wp3.e("The proxy in HTTPS_PROXY, HTTP_PROXY or ALL_PROXY is not an http:// or https:// URL.");const address=(0,_wp1.
urlToHttpOptions)(origin);let connecting;return{proxied:proxy!=="",async open(url,method,headers){connecting??=connector(origin,proxy);const{agent,send}=await connecting,
{protocol,hostname,port,path,auth}=url===origin?address:(0,_wp1.urlToHttpOptions)(url);return send({protocol,hostname,port,path,auth,method,headers,agent,...clientCert})},
close(){connecting?.then(({agent})=>agent.destroy())}}}}),98182:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{T:()=>getProxyForUrl});
var DEFAULT_PORTS={ftp:21,gopher:70,http:80,https:443,ws:80,wss:443};function parseUrl(urlString){try{return new URL(urlString)}catch{return null}}function getProxyForUrl(url){
var parsedUrl=(typeof url=="string"?parseUrl(url):url)||{},proto=parsedUrl.protocol,hostname=parsedUrl.host,port=parsedUrl.port;if(typeof hostname!="string"||!hostname||
typeof proto!="string"||(proto=proto.split(":",1)[0],hostname=hostname.replace(/:\d*$/,""),port=parseInt(port)||DEFAULT_PORTS[proto]||0,!shouldProxy(hostname,port)))
return"";var proxy=getEnv(proto+"_proxy")||getEnv("all_proxy");return proxy&&proxy.indexOf("://")===-1&&(proxy=proto+"://"+proxy),proxy}function shouldProxy(hostname,port){
var NO_PROXY=getEnv("no_proxy").toLowerCase();return NO_PROXY?NO_PROXY==="*"?!1:NO_PROXY.split(/[,\s]/).every(function(proxy){if(!proxy)return!0;var parsedProxy=proxy.
match(/^(.+):(\d+)$/),parsedProxyHostname=parsedProxy?parsedProxy[1]:proxy,parsedProxyPort=parsedProxy?parseInt(parsedProxy[2]):0;return parsedProxyPort&&parsedProxyPort!==
port?!0:/^[.*]/.test(parsedProxyHostname)?(parsedProxyHostname.charAt(0)==="*"&&(parsedProxyHostname=parsedProxyHostname.slice(1)),!hostname.endsWith(parsedProxyHostname)):
hostname!==parsedProxyHostname}):!0}function getEnv(key){return process.env[key.toLowerCase()]||process.env[key.toUpperCase()]||""}})};
