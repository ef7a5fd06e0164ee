export const id=3669,ids=[3669],modules={3669:(function(__unused_webpack_module,exports,_wpr_){var __createBinding=this&&this.__createBinding||(Object.create?(function(o,m,k,k2){
k2===void 0&&(k2=k);var desc=Object.getOwnPropertyDescriptor(m,k);(!desc||("get"in desc?!m.__esModule:desc.writable||desc.configurable))&&(desc={enumerable:!0,get:function(){
return m[k]}}),Object.defineProperty(o,k2,desc)}):(function(o,m,k,k2){k2===void 0&&(k2=k),o[k2]=m[k]})),__setModuleDefault=this&&this.__setModuleDefault||(Object.
create?(function(o,v){Object.defineProperty(o,"default",{enumerable:!0,value:v})}):function(o,v){o.default=v}),__importStar=this&&this.__importStar||function(mod){
if(mod&&mod.__esModule)return mod;var result={};if(mod!=null)for(var k in mod)k!=="default"&&Object.prototype.hasOwnProperty.call(mod,k)&&__createBinding(result,
mod,k);return __setModuleDefault(result,mod),result},__importDefault=this&&this.__importDefault||function(mod){return mod&&mod.__esModule?mod:{default:mod}};Object.
defineProperty(exports,"__esModule",{value:!0}),exports.HttpsProxyAgent=void 0;const net=__importStar(_wpr_(69278)),tls=__importStar(_wpr_(64756)),assert_1=__importDefault(
_wpr_(42613)),debug_1=__importDefault(_wpr_(2830)),agent_base_1=_wpr_(98894),url_1=_wpr_(87016),parse_proxy_response_1=_wpr_(37943),debug=(0,debug_1.default)("h\
ttps-proxy-agent"),setServernameFromNonIpHost=options=>options.servername===void 0&&options.host&&!net.isIP(options.host)?{...options,servername:options.host}:options;
class HttpsProxyAgent extends agent_base_1.Agent{constructor(proxy,opts){super(opts),this.options={path:void 0},this.proxy=typeof proxy=="string"?new url_1.URL(
proxy):proxy,this.proxyHeaders=opts?.headers??{},debug("Creating new HttpsProxyAgent instance: %o",this.proxy.href);const host=(this.proxy.hostname||this.proxy.
host).replace(/^\[|\]$/g,""),port=this.proxy.port?parseInt(this.proxy.port,10):this.proxy.protocol==="https:"?443:80;this.connectOpts={ALPNProtocols:["http/1.1"],
...opts?omit(opts,"headers"):null,host,port}}async connect(req,opts){const{proxy}=this;if(!opts.host)throw new TypeError('No "host" provided');let socket;proxy.
protocol==="https:"?(debug("Creating `tls.Socket`: %o",this.connectOpts),socket=tls.connect(setServernameFromNonIpHost(this.connectOpts))):(debug("Creating `net\
.Socket`: %o",this.connectOpts),socket=net.connect(this.connectOpts));const headers=typeof this.proxyHeaders=="function"?this.proxyHeaders():{...this.proxyHeaders},
host=net.isIPv6(opts.host)?"[".concat(opts.host,"]"):opts.host;let payload="CONNECT ".concat(host,":").concat(opts.port," HTTP/1.1\r\n");if(proxy.username||proxy.
password){const auth="".concat(decodeURIComponent(proxy.username),":").concat(decodeURIComponent(proxy.password));headers["Proxy-Authorization"]="Basic ".concat(
Buffer.from(auth).toString("base64"))}headers.Host="".concat(host,":").concat(opts.port),headers["Proxy-Connection"]||(headers["Proxy-Connection"]=this.keepAlive?
"Keep-Alive":"close");for(const name of Object.keys(headers))payload+="".concat(name,": ").concat(headers[name],"\r\n");const proxyResponsePromise=(0,parse_proxy_response_1.
parseProxyResponse)(socket);socket.write("".concat(payload,"\r\n"));const{connect,buffered}=await proxyResponsePromise;if(req.emit("proxyConnect",connect),this.
emit("proxyConnect",connect,req),connect.statusCode===200)return req.once("socket",resume),opts.secureEndpoint?(debug("Upgrading socket connection to TLS"),tls.
connect({...omit(setServernameFromNonIpHost(opts),"host","path","port"),socket})):socket;socket.destroy();const fakeSocket=new net.Socket({writable:!1});return fakeSocket.
readable=!0,req.once("socket",s=>{debug("Replaying proxy buffer for failed request"),(0,assert_1.default)(s.listenerCount("data")>0),s.push(buffered),s.push(null)}),
fakeSocket}}HttpsProxyAgent.protocols=["http","https"],exports.HttpsProxyAgent=HttpsProxyAgent;function resume(socket){socket.resume()}function omit(obj,...keys){
const ret={};let key;for(key in obj)keys.includes(key)||(ret[key]=obj[key]);return ret}}),37943:(function(__unused_webpack_module,exports,_wpr_){var __importDefault=this&&
this.__importDefault||function(mod){return mod&&mod.__esModule?mod:{default:mod}};Object.defineProperty(exports,"__esModule",{value:!0}),exports.parseProxyResponse=
void 0;const debug=(0,__importDefault(_wpr_(2830)).default)("https-proxy-agent:parse-proxy-response");function parseProxyResponse(socket){return new Promise((resolve,reject)=>{
let buffersLength=0;const buffers=[];function read(){const b=socket.read();b?ondata(b):socket.once("readable",read)}function cleanup(){socket.removeListener("en\
d",onend),socket.removeListener("error",onerror),socket.removeListener("readable",read)}function onend(){cleanup(),debug("onend"),reject(new Error("Proxy connec\
tion ended before receiving CONNECT response"))}function onerror(err){cleanup(),debug("onerror %o",err),reject(err)}function ondata(b){buffers.push(b),buffersLength+=
b.length;const buffered=Buffer.concat(buffers,buffersLength),endOfHeaders=buffered.indexOf("\r\n\r\n");if(endOfHeaders===-1){debug("have not received end of HTT\
P headers yet..."),read();return}const headerParts=buffered.slice(0,endOfHeaders).toString("ascii").split("\r\n"),firstLine=headerParts.shift();if(!firstLine)return socket.
destroy(),reject(new Error("No header received from proxy CONNECT response"));const firstLineParts=firstLine.split(" "),statusCode=+firstLineParts[1],statusText=firstLineParts.
slice(2).join(" "),headers={};for(const header of headerParts){if(!header)continue;const firstColon=header.indexOf(":");if(firstColon===-1)return socket.destroy(),
reject(new Error('Invalid header from proxy CONNECT response: "'.concat(header,'"')));const key=header.slice(0,firstColon).toLowerCase(),value=header.slice(firstColon+
1).trimStart(),current=headers[key];typeof current=="string"?headers[key]=[current,value]:Array.isArray(current)?current.push(value):headers[key]=value}debug("g\
ot proxy server response: %o %o",firstLine,headers),cleanup(),resolve({connect:{statusCode,statusText,headers},buffered})}socket.on("error",onerror),socket.on("\
end",onend),read()})}exports.parseProxyResponse=parseProxyResponse})};
