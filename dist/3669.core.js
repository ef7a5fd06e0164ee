export const id=3669;export const ids=[3669];export const modules={3669:(function(__unused_webpack_module,exports,__webpack_require__){var __createBinding=this&&
this.__createBinding||(Object.create?(function(o,m,k,k2){if(k2===void 0)k2=k;var desc=Object.getOwnPropertyDescriptor(m,k);if(!desc||("get"in desc?!m.__esModule:
desc.writable||desc.configurable)){desc={enumerable:true,get:function(){return m[k]}}}Object.defineProperty(o,k2,desc)}):(function(o,m,k,k2){if(k2===void 0)k2=k;
o[k2]=m[k]}));var __setModuleDefault=this&&this.__setModuleDefault||(Object.create?(function(o,v){Object.defineProperty(o,"default",{enumerable:true,value:v})}):
function(o,v){o["default"]=v});var __importStar=this&&this.__importStar||function(mod){if(mod&&mod.__esModule)return mod;var result={};if(mod!=null){for(var k in mod)
if(k!=="default"&&Object.prototype.hasOwnProperty.call(mod,k))__createBinding(result,mod,k)}__setModuleDefault(result,mod);return result};var __importDefault=this&&
this.__importDefault||function(mod){return mod&&mod.__esModule?mod:{"default":mod}};Object.defineProperty(exports,"__esModule",{value:true});exports.HttpsProxyAgent=
void 0;const net=__importStar(__webpack_require__(69278));const tls=__importStar(__webpack_require__(64756));const assert_1=__importDefault(__webpack_require__(
42613));const debug_1=__importDefault(__webpack_require__(2830));const agent_base_1=__webpack_require__(98894);const url_1=__webpack_require__(87016);const parse_proxy_response_1=__webpack_require__(
37943);const debug=(0,debug_1.default)("https-proxy-agent");const setServernameFromNonIpHost=options=>{if(options.servername===void 0&&options.host&&!net.isIP(options.
host)){return{...options,servername:options.host}}return options};class HttpsProxyAgent extends agent_base_1.Agent{constructor(proxy,opts){super(opts);this.options=
{path:void 0};this.proxy=typeof proxy==="string"?new url_1.URL(proxy):proxy;this.proxyHeaders=opts?.headers??{};debug("Creating new HttpsProxyAgent instance: %o",
this.proxy.href);const host=(this.proxy.hostname||this.proxy.host).replace(/^\[|\]$/g,"");const port=this.proxy.port?parseInt(this.proxy.port,10):this.proxy.protocol===
"https:"?443:80;this.connectOpts={ALPNProtocols:["http/1.1"],...opts?omit(opts,"headers"):null,host,port}}async connect(req,opts){const{proxy}=this;if(!opts.host){
throw new TypeError('No "host" provided')}let socket;if(proxy.protocol==="https:"){debug("Creating `tls.Socket`: %o",this.connectOpts);socket=tls.connect(setServernameFromNonIpHost(
this.connectOpts))}else{debug("Creating `net.Socket`: %o",this.connectOpts);socket=net.connect(this.connectOpts)}const headers=typeof this.proxyHeaders==="funct\
ion"?this.proxyHeaders():{...this.proxyHeaders};const host=net.isIPv6(opts.host)?"[".concat(opts.host,"]"):opts.host;let payload="CONNECT ".concat(host,":").concat(
opts.port," HTTP/1.1\r\n");if(proxy.username||proxy.password){const auth="".concat(decodeURIComponent(proxy.username),":").concat(decodeURIComponent(proxy.password));
headers["Proxy-Authorization"]="Basic ".concat(Buffer.from(auth).toString("base64"))}headers.Host="".concat(host,":").concat(opts.port);if(!headers["Proxy-Conne\
ction"]){headers["Proxy-Connection"]=this.keepAlive?"Keep-Alive":"close"}for(const name of Object.keys(headers)){payload+="".concat(name,": ").concat(headers[name],
"\r\n")}const proxyResponsePromise=(0,parse_proxy_response_1.parseProxyResponse)(socket);socket.write("".concat(payload,"\r\n"));const{connect,buffered}=await proxyResponsePromise;
req.emit("proxyConnect",connect);this.emit("proxyConnect",connect,req);if(connect.statusCode===200){req.once("socket",resume);if(opts.secureEndpoint){debug("Upg\
rading socket connection to TLS");return tls.connect({...omit(setServernameFromNonIpHost(opts),"host","path","port"),socket})}return socket}socket.destroy();const fakeSocket=new net.
Socket({writable:false});fakeSocket.readable=true;req.once("socket",s=>{debug("Replaying proxy buffer for failed request");(0,assert_1.default)(s.listenerCount(
"data")>0);s.push(buffered);s.push(null)});return fakeSocket}}HttpsProxyAgent.protocols=["http","https"];exports.HttpsProxyAgent=HttpsProxyAgent;function resume(socket){
socket.resume()}function omit(obj,...keys){const ret={};let key;for(key in obj){if(!keys.includes(key)){ret[key]=obj[key]}}return ret}}),37943:(function(__unused_webpack_module,exports,__webpack_require__){
var __importDefault=this&&this.__importDefault||function(mod){return mod&&mod.__esModule?mod:{"default":mod}};Object.defineProperty(exports,"__esModule",{value:true});
exports.parseProxyResponse=void 0;const debug_1=__importDefault(__webpack_require__(2830));const debug=(0,debug_1.default)("https-proxy-agent:parse-proxy-respon\
se");function parseProxyResponse(socket){return new Promise((resolve,reject)=>{let buffersLength=0;const buffers=[];function read(){const b=socket.read();if(b)ondata(
b);else socket.once("readable",read)}function cleanup(){socket.removeListener("end",onend);socket.removeListener("error",onerror);socket.removeListener("readabl\
e",read)}function onend(){cleanup();debug("onend");reject(new Error("Proxy connection ended before receiving CONNECT response"))}function onerror(err){cleanup();
debug("onerror %o",err);reject(err)}function ondata(b){buffers.push(b);buffersLength+=b.length;const buffered=Buffer.concat(buffers,buffersLength);const endOfHeaders=buffered.
indexOf("\r\n\r\n");if(endOfHeaders===-1){debug("have not received end of HTTP headers yet...");read();return}const headerParts=buffered.slice(0,endOfHeaders).toString(
"ascii").split("\r\n");const firstLine=headerParts.shift();if(!firstLine){socket.destroy();return reject(new Error("No header received from proxy CONNECT respon\
se"))}const firstLineParts=firstLine.split(" ");const statusCode=+firstLineParts[1];const statusText=firstLineParts.slice(2).join(" ");const headers={};for(const header of headerParts){
if(!header)continue;const firstColon=header.indexOf(":");if(firstColon===-1){socket.destroy();return reject(new Error('Invalid header from proxy CONNECT respons\
e: "'.concat(header,'"')))}const key=header.slice(0,firstColon).toLowerCase();const value=header.slice(firstColon+1).trimStart();const current=headers[key];if(typeof current===
"string"){headers[key]=[current,value]}else if(Array.isArray(current)){current.push(value)}else{headers[key]=value}}debug("got proxy server response: %o %o",firstLine,
headers);cleanup();resolve({connect:{statusCode,statusText,headers},buffered})}socket.on("error",onerror);socket.on("end",onend);read()})}exports.parseProxyResponse=
parseProxyResponse})};
