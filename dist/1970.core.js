export const id=1970,ids=[1970],modules={81970:(function(__unused_webpack_module,exports,_wpr_){var __createBinding=this&&this.__createBinding||(Object.create?(function(o,m,k,k2){
k2===void 0&&(k2=k);var desc=Object.getOwnPropertyDescriptor(m,k);(!desc||("get"in desc?!m.__esModule:desc.writable||desc.configurable))&&(desc={enumerable:!0,get:function(){
return m[k]}}),Object.defineProperty(o,k2,desc)}):(function(o,m,k,k2){k2===void 0&&(k2=k),o[k2]=m[k]})),__setModuleDefault=this&&this.__setModuleDefault||(Object.
create?(function(o,v){Object.defineProperty(o,"default",{enumerable:!0,value:v})}):function(o,v){o.default=v}),__importStar=this&&this.__importStar||function(mod){
if(mod&&mod.__esModule)return mod;var result={};if(mod!=null)for(var k in mod)k!=="default"&&Object.prototype.hasOwnProperty.call(mod,k)&&__createBinding(result,
mod,k);return __setModuleDefault(result,mod),result},__importDefault=this&&this.__importDefault||function(mod){return mod&&mod.__esModule?mod:{default:mod}};Object.
defineProperty(exports,"__esModule",{value:!0}),exports.HttpProxyAgent=void 0;const net=__importStar(_wpr_(69278)),tls=__importStar(_wpr_(64756)),debug_1=__importDefault(
_wpr_(2830)),events_1=_wpr_(24434),agent_base_1=_wpr_(98894),url_1=_wpr_(87016),debug=(0,debug_1.default)("http-proxy-agent");class HttpProxyAgent extends agent_base_1.
Agent{constructor(proxy,opts){super(opts),this.proxy=typeof proxy=="string"?new url_1.URL(proxy):proxy,this.proxyHeaders=opts?.headers??{},debug("Creating new H\
ttpProxyAgent instance: %o",this.proxy.href);const host=(this.proxy.hostname||this.proxy.host).replace(/^\[|\]$/g,""),port=this.proxy.port?parseInt(this.proxy.port,
10):this.proxy.protocol==="https:"?443:80;this.connectOpts={...opts?omit(opts,"headers"):null,host,port}}addRequest(req,opts){req._header=null,this.setRequestProps(
req,opts),super.addRequest(req,opts)}setRequestProps(req,opts){const{proxy}=this,protocol=opts.secureEndpoint?"https:":"http:",hostname=req.getHeader("host")||"\
localhost",base="".concat(protocol,"//").concat(hostname),url=new url_1.URL(req.path,base);opts.port!==80&&(url.port=String(opts.port)),req.path=String(url);const headers=typeof this.
proxyHeaders=="function"?this.proxyHeaders():{...this.proxyHeaders};if(proxy.username||proxy.password){const auth="".concat(decodeURIComponent(proxy.username),"\
:").concat(decodeURIComponent(proxy.password));headers["Proxy-Authorization"]="Basic ".concat(Buffer.from(auth).toString("base64"))}headers["Proxy-Connection"]||
(headers["Proxy-Connection"]=this.keepAlive?"Keep-Alive":"close");for(const name of Object.keys(headers)){const value=headers[name];value&&req.setHeader(name,value)}}async connect(req,opts){
req._header=null,req.path.includes("://")||this.setRequestProps(req,opts);let first,endOfHeaders;debug("Regenerating stored HTTP header string for request"),req.
_implicitHeader(),req.outputData&&req.outputData.length>0&&(debug("Patching connection write() output buffer with updated header"),first=req.outputData[0].data,
endOfHeaders=first.indexOf("\r\n\r\n")+4,req.outputData[0].data=req._header+first.substring(endOfHeaders),debug("Output buffer: %o",req.outputData[0].data));let socket;
return this.proxy.protocol==="https:"?(debug("Creating `tls.Socket`: %o",this.connectOpts),socket=tls.connect(this.connectOpts)):(debug("Creating `net.Socket`: \
%o",this.connectOpts),socket=net.connect(this.connectOpts)),await(0,events_1.once)(socket,"connect"),socket}}HttpProxyAgent.protocols=["http","https"],exports.HttpProxyAgent=
HttpProxyAgent;function omit(obj,...keys){const ret={};let key;for(key in obj)keys.includes(key)||(ret[key]=obj[key]);return ret}})};
