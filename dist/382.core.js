export const id=382,ids=[382],modules={2229:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{H1:()=>COMMON_HEADERS,U9:()=>isLoopback,ZZ:()=>checkHeaders,
gj:()=>UNCACHED,or:()=>parseAddress});var _wp0=_wpr_(37067),_wp1=_wpr_(88422);const COMMON_HEADERS={accept:"*/*","accept-encoding":"gzip, br","user-agent":"redt\
eam-action"},UNCACHED={"cache-control":"no-cache"};function parseAddress(text,option){if(!/^https?:\/\//i.test(text.trim())||!URL.canParse(text))throw new _wp1.
e("".concat(option," is not a valid http:// or https:// URL."));if(text.includes("{{"))throw new _wp1.e("".concat(option," can't hold a placeholder."));const url=new URL(
text);try{decodeURIComponent(url.username+url.password)}catch{throw new _wp1.e("".concat(option," has a stray % in its user name or password. Write it as %25."))}
return url}function checkHeaders(headers,option="api-key or headers"){for(const[name,value]of Object.entries(headers)){try{(0,_wp0.validateHeaderName)(name),(0,_wp0.
validateHeaderValue)(name,value)}catch{throw new _wp1.e("".concat(option," holds a character that HTTP can't carry, such as a line break."))}if(name==="content-\
length")throw new _wp1.e("headers can't set Content-Length: it differs by request.")}}const isLoopback=({hostname})=>/^(?:127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\]|(?:.+\.)?localhost)$/.
test(hostname)}),60382:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.r(_wpe_),_wpr_.d(_wpe_,{answersAt:()=>answersAt});var _wp0=_wpr_(78474),
_wp1=_wpr_(2229),_wp2=_wpr_(72820);const PATIENCE_MS=3e3,NOTHING_BEHIND=[502,503,504];async function answersAt(address,signal){const url=new URL(new URL(address).
pathname,new URL(address).origin),transport=(0,_wp2.o)(url,{direct:(0,_wp1.U9)(url)});try{const request=(await transport.open(url,"GET",{})).on("error",()=>{}).
end(),patience={signal:AbortSignal.any([signal,AbortSignal.timeout(PATIENCE_MS)])},[{statusCode=0}]=await(0,_wp0.once)(request,"response",patience);return!NOTHING_BEHIND.
includes(statusCode)}catch(error){return error.name==="AbortError"&&!signal.aborted&&(0,_wp1.U9)(url)}finally{transport.close()}}}),72820:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{o:()=>createTransport});var _wp0=_wpr_(37067),_wp1=_wpr_(73136),_wp3=_wpr_(98182),_wp2=_wpr_(88422);function abortingOnDestroy(agent){const opening=new Set,
[connect,destroy]=[agent.connect.bind(agent),agent.destroy.bind(agent)];return agent.connect=(...args)=>{const controller=new AbortController;return opening.add(
controller),agent.connectOpts={...agent.connectOpts,signal:controller.signal},connect(...args).finally(()=>opening.delete(controller))},agent.destroy=()=>{for(const controller of opening)
controller.abort();destroy()},agent}async function connector(origin,proxy){if(origin.protocol==="http:"){if(!proxy)return{agent:new _wp0.Agent({keepAlive:!0}),send:_wp0.
request};const{HttpProxyAgent}=await Promise.all([_wpr_.e(7171),_wpr_.e(1970)]).then(_wpr_.t.bind(_wpr_,81970,19));return{agent:abortingOnDestroy(new HttpProxyAgent(
proxy)),send:_wp0.request}}const https=await Promise.resolve().then(_wpr_.t.bind(_wpr_,44708,19));if(!proxy)return{agent:new https.Agent({keepAlive:!0}),send:https.
request};const[{HttpsProxyAgent},tls]=await Promise.all([Promise.all([_wpr_.e(7171),_wpr_.e(3669)]).then(_wpr_.t.bind(_wpr_,3669,19)),Promise.resolve().then(_wpr_.
t.bind(_wpr_,41692,19))]);return{agent:abortingOnDestroy(new HttpsProxyAgent(proxy,{keepAlive:!0})),send:options=>https.request({...options,checkServerIdentity:(_,certificate)=>tls.
checkServerIdentity(options.hostname??"",certificate)})}}function createTransport(origin,{clientCert,direct}={}){const proxy=direct?"":(0,_wp3.T)(origin.href);if(proxy&&
!(/^https?:/i.test(proxy)&&URL.canParse(proxy)))throw new _wp2.e("The proxy in HTTPS_PROXY, HTTP_PROXY or ALL_PROXY is not an http:// or https:// URL.");const address=(0,_wp1.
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
