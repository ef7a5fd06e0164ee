export const id=3669,ids=[3669],modules={3669:(function(T,l,c){var A=this&&this.__createBinding||(Object.create?(function(e,n,t,r){r===void 0&&(r=t);var s=Object.
getOwnPropertyDescriptor(n,t);(!s||("get"in s?!n.__esModule:s.writable||s.configurable))&&(s={enumerable:!0,get:function(){return n[t]}}),Object.defineProperty(
e,r,s)}):(function(e,n,t,r){r===void 0&&(r=t),e[r]=n[t]})),S=this&&this.__setModuleDefault||(Object.create?(function(e,n){Object.defineProperty(e,"default",{enumerable:!0,
value:n})}):function(e,n){e.default=n}),h=this&&this.__importStar||function(e){if(e&&e.__esModule)return e;var n={};if(e!=null)for(var t in e)t!=="default"&&Object.
prototype.hasOwnProperty.call(e,t)&&A(n,e,t);return S(n,e),n},m=this&&this.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(
l,"__esModule",{value:!0}),l.HttpsProxyAgent=void 0;const o=h(c(69278)),w=h(c(64756)),x=m(c(42613)),H=m(c(2830)),$=c(98894),g=c(87016),v=c(37943),a=(0,H.default)(
"https-proxy-agent"),P=e=>e.servername===void 0&&e.host&&!o.isIP(e.host)?{...null,...e,servername:e.host}:e;class N extends $.Agent{constructor(n,t){super(t),this.options=
{path:void 0},this.proxy=typeof n=="string"?new g.URL(n):n,this.proxyHeaders=t?.headers??{},a("Creating new HttpsProxyAgent instance: %o",this.proxy.href);const r=(this.
proxy.hostname||this.proxy.host).replace(/^\[|\]$/g,""),s=this.proxy.port?parseInt(this.proxy.port,10):this.proxy.protocol==="https:"?443:80;this.connectOpts={ALPNProtocols:[
"http/1.1"],...t?b(t,"headers"):null,host:r,port:s}}async connect(n,t){const{proxy:r}=this;if(!t.host)throw new TypeError('No "host" provided');let s;r.protocol===
"https:"?(a("Creating `tls.Socket`: %o",this.connectOpts),s=w.connect(P(this.connectOpts))):(a("Creating `net.Socket`: %o",this.connectOpts),s=o.connect(this.connectOpts));
const u=typeof this.proxyHeaders=="function"?this.proxyHeaders():{...this.proxyHeaders},f=o.isIPv6(t.host)?"[".concat(t.host,"]"):t.host;let d="CONNECT ".concat(
f,":").concat(t.port," HTTP/1.1\r\n");if(r.username||r.password){const p="".concat(decodeURIComponent(r.username),":").concat(decodeURIComponent(r.password));u["\
Proxy-Authorization"]="Basic ".concat(Buffer.from(p).toString("base64"))}u.Host="".concat(f,":").concat(t.port),u["Proxy-Connection"]||(u["Proxy-Connection"]=this.
keepAlive?"Keep-Alive":"close");for(const p of Object.keys(u))d+="".concat(p,": ").concat(u[p],"\r\n");const O=(0,v.parseProxyResponse)(s);s.write("".concat(d,"\
\r\n"));const{connect:y,buffered:C}=await O;if(n.emit("proxyConnect",y),this.emit("proxyConnect",y,n),y.statusCode===200)return n.once("socket",i),t.secureEndpoint?
(a("Upgrading socket connection to TLS"),w.connect({...null,...b(P(t),"host","path","port"),socket:s})):s;s.destroy();const _=new o.Socket({writable:!1});return _.readable=
!0,n.once("socket",p=>{a("Replaying proxy buffer for failed request"),(0,x.default)(p.listenerCount("data")>0),p.push(C),p.push(null)}),_}}N.protocols=["http","\
https"],l.HttpsProxyAgent=N;function i(e){e.resume()}function b(e,...n){const t={};let r;for(r in e)n.includes(r)||(t[r]=e[r]);return t}}),37943:(function(T,l,c){
var A=this&&this.__importDefault||function(o){return o&&o.__esModule?o:{default:o}};Object.defineProperty(l,"__esModule",{value:!0}),l.parseProxyResponse=void 0;
const h=(0,A(c(2830)).default)("https-proxy-agent:parse-proxy-response");function m(o){return new Promise((w,x)=>{let H=0;const $=[];function g(){const i=o.read();
i?N(i):o.once("readable",g)}function v(){o.removeListener("end",a),o.removeListener("error",P),o.removeListener("readable",g)}function a(){v(),h("onend"),x(new Error(
"Proxy connection ended before receiving CONNECT response"))}function P(i){v(),h("onerror %o",i),x(i)}function N(i){$.push(i),H+=i.length;const b=Buffer.concat(
$,H),e=b.indexOf("\r\n\r\n");if(e===-1){h("have not received end of HTTP headers yet..."),g();return}const n=b.slice(0,e).toString("ascii").split("\r\n"),t=n.shift();
if(!t)return o.destroy(),x(new Error("No header received from proxy CONNECT response"));const r=t.split(" "),s=+r[1],u=r.slice(2).join(" "),f={};for(const d of n){
if(!d)continue;const O=d.indexOf(":");if(O===-1)return o.destroy(),x(new Error('Invalid header from proxy CONNECT response: "'.concat(d,'"')));const y=d.slice(0,
O).toLowerCase(),C=d.slice(O+1).trimStart(),_=f[y];typeof _=="string"?f[y]=[_,C]:Array.isArray(_)?_.push(C):f[y]=C}h("got proxy server response: %o %o",t,f),v(),
w({connect:{statusCode:s,statusText:u,headers:f},buffered:b})}o.on("error",P),o.on("end",a),g()})}l.parseProxyResponse=m})};
