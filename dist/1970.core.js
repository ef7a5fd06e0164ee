export const id=1970,ids=[1970],modules={81970:(function(A,p,r){var y=this&&this.__createBinding||(Object.create?(function(n,t,e,o){o===void 0&&(o=e);var s=Object.
getOwnPropertyDescriptor(t,e);(!s||("get"in s?!t.__esModule:s.writable||s.configurable))&&(s={enumerable:!0,get:function(){return t[e]}}),Object.defineProperty(
n,o,s)}):(function(n,t,e,o){o===void 0&&(o=e),n[o]=t[e]})),_=this&&this.__setModuleDefault||(Object.create?(function(n,t){Object.defineProperty(n,"default",{enumerable:!0,
value:t})}):function(n,t){n.default=t}),h=this&&this.__importStar||function(n){if(n&&n.__esModule)return n;var t={};if(n!=null)for(var e in n)e!=="default"&&Object.
prototype.hasOwnProperty.call(n,e)&&y(t,n,e);return _(t,n),t},x=this&&this.__importDefault||function(n){return n&&n.__esModule?n:{default:n}};Object.defineProperty(
p,"__esModule",{value:!0}),p.HttpProxyAgent=void 0;const b=h(r(69278)),O=h(r(64756)),P=x(r(2830)),v=r(24434),H=r(98894),l=r(87016),i=(0,P.default)("http-proxy-a\
gent");class d extends H.Agent{constructor(t,e){super(e),this.proxy=typeof t=="string"?new l.URL(t):t,this.proxyHeaders=e?.headers??{},i("Creating new HttpProxy\
Agent instance: %o",this.proxy.href);const o=(this.proxy.hostname||this.proxy.host).replace(/^\[|\]$/g,""),s=this.proxy.port?parseInt(this.proxy.port,10):this.proxy.
protocol==="https:"?443:80;this.connectOpts={...null,...e?D(e,"headers"):null,host:o,port:s}}addRequest(t,e){t._header=null,this.setRequestProps(t,e),super.addRequest(t,
e)}setRequestProps(t,e){const{proxy:o}=this,s=e.secureEndpoint?"https:":"http:",a=t.getHeader("host")||"localhost",R="".concat(s,"//").concat(a),f=new l.URL(t.path,
R);e.port!==80&&(f.port=String(e.port)),t.path=String(f);const c=typeof this.proxyHeaders=="function"?this.proxyHeaders():{...this.proxyHeaders};if(o.username||
o.password){const u="".concat(decodeURIComponent(o.username),":").concat(decodeURIComponent(o.password));c["Proxy-Authorization"]="Basic ".concat(Buffer.from(u).
toString("base64"))}c["Proxy-Connection"]||(c["Proxy-Connection"]=this.keepAlive?"Keep-Alive":"close");for(const u of Object.keys(c)){const g=c[u];g&&t.setHeader(
u,g)}}async connect(t,e){t._header=null,t.path.includes("://")||this.setRequestProps(t,e);let o,s;i("Regenerating stored HTTP header string for request"),t._implicitHeader(),
t.outputData&&t.outputData.length>0&&(i("Patching connection write() output buffer with updated header"),o=t.outputData[0].data,s=o.indexOf("\r\n\r\n")+4,t.outputData[0].
data=t._header+o.substring(s),i("Output buffer: %o",t.outputData[0].data));let a;return this.proxy.protocol==="https:"?(i("Creating `tls.Socket`: %o",this.connectOpts),
a=O.connect(this.connectOpts)):(i("Creating `net.Socket`: %o",this.connectOpts),a=b.connect(this.connectOpts)),await(0,v.once)(a,"connect"),a}}d.protocols=["htt\
p","https"],p.HttpProxyAgent=d;function D(n,...t){const e={};let o;for(o in n)t.includes(o)||(e[o]=n[o]);return e}})};
