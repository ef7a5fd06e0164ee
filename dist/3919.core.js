export const id=3919,ids=[3919],modules={89659:(function(_,W,t){var s=this&&this.__createBinding||(Object.create?(function(r,c,A,g){g===void 0&&(g=A);var E=Object.
getOwnPropertyDescriptor(c,A);(!E||("get"in E?!c.__esModule:E.writable||E.configurable))&&(E={enumerable:!0,get:function(){return c[A]}}),Object.defineProperty(
r,g,E)}):(function(r,c,A,g){g===void 0&&(g=A),r[g]=c[A]})),R=this&&this.__setModuleDefault||(Object.create?(function(r,c){Object.defineProperty(r,"default",{enumerable:!0,
value:c})}):function(r,c){r.default=c}),m=this&&this.__importStar||(function(){var r=function(c){return r=Object.getOwnPropertyNames||function(A){var g=[];for(var E in A)
Object.prototype.hasOwnProperty.call(A,E)&&(g[g.length]=E);return g},r(c)};return function(c){if(c&&c.__esModule)return c;var A={};if(c!=null)for(var g=r(c),E=0;E<
g.length;E++)g[E]!=="default"&&s(A,c,g[E]);return R(A,c),A}})(),p=this&&this.__awaiter||function(r,c,A,g){function E(u){return u instanceof A?u:new A(function(l){
l(u)})}return new(A||(A=Promise))(function(u,l){function D(z){try{T(g.next(z))}catch(H){l(H)}}function q(z){try{T(g.throw(z))}catch(H){l(H)}}function T(z){z.done?
u(z.value):E(z.value).then(D,q)}T((g=g.apply(r,c||[])).next())})};Object.defineProperty(W,"__esModule",{value:!0}),W.HttpClient=W.HttpClientResponse=W.HttpClientError=
W.MediaTypes=W.Headers=W.HttpCodes=void 0,W.getProxyUrl=h,W.isHttps=Y;const f=m(t(58611)),a=m(t(65692)),Q=m(t(83335)),C=m(t(20770)),e=t(46752);var d;(function(r){
r[r.OK=200]="OK",r[r.MultipleChoices=300]="MultipleChoices",r[r.MovedPermanently=301]="MovedPermanently",r[r.ResourceMoved=302]="ResourceMoved",r[r.SeeOther=303]=
"SeeOther",r[r.NotModified=304]="NotModified",r[r.UseProxy=305]="UseProxy",r[r.SwitchProxy=306]="SwitchProxy",r[r.TemporaryRedirect=307]="TemporaryRedirect",r[r.
PermanentRedirect=308]="PermanentRedirect",r[r.BadRequest=400]="BadRequest",r[r.Unauthorized=401]="Unauthorized",r[r.PaymentRequired=402]="PaymentRequired",r[r.
Forbidden=403]="Forbidden",r[r.NotFound=404]="NotFound",r[r.MethodNotAllowed=405]="MethodNotAllowed",r[r.NotAcceptable=406]="NotAcceptable",r[r.ProxyAuthenticationRequired=
407]="ProxyAuthenticationRequired",r[r.RequestTimeout=408]="RequestTimeout",r[r.Conflict=409]="Conflict",r[r.Gone=410]="Gone",r[r.TooManyRequests=429]="TooManyR\
equests",r[r.InternalServerError=500]="InternalServerError",r[r.NotImplemented=501]="NotImplemented",r[r.BadGateway=502]="BadGateway",r[r.ServiceUnavailable=503]=
"ServiceUnavailable",r[r.GatewayTimeout=504]="GatewayTimeout"})(d||(W.HttpCodes=d={}));var i;(function(r){r.Accept="accept",r.ContentType="content-type"})(i||(W.
Headers=i={}));var n;(function(r){r.ApplicationJson="application/json"})(n||(W.MediaTypes=n={}));function h(r){const c=Q.getProxyUrl(new URL(r));return c?c.href:
""}const B=[d.MovedPermanently,d.ResourceMoved,d.SeeOther,d.TemporaryRedirect,d.PermanentRedirect],I=[d.BadGateway,d.ServiceUnavailable,d.GatewayTimeout],k=["OP\
TIONS","GET","DELETE","HEAD"],U=10,N=5;class L extends Error{constructor(c,A){super(c),this.name="HttpClientError",this.statusCode=A,Object.setPrototypeOf(this,
L.prototype)}}W.HttpClientError=L;class P{constructor(c){this.message=c}readBody(){return p(this,void 0,void 0,function*(){return new Promise(c=>p(this,void 0,void 0,
function*(){let A=Buffer.alloc(0);this.message.on("data",g=>{A=Buffer.concat([A,g])}),this.message.on("end",()=>{c(A.toString())})}))})}readBodyBuffer(){return p(
this,void 0,void 0,function*(){return new Promise(c=>p(this,void 0,void 0,function*(){const A=[];this.message.on("data",g=>{A.push(g)}),this.message.on("end",()=>{
c(Buffer.concat(A))})}))})}}W.HttpClientResponse=P;function Y(r){return new URL(r).protocol==="https:"}class V{constructor(c,A,g){this._ignoreSslError=!1,this._allowRedirects=
!0,this._allowRedirectDowngrade=!1,this._maxRedirects=50,this._allowRetries=!1,this._maxRetries=1,this._keepAlive=!1,this._disposed=!1,this.userAgent=this._getUserAgentWithOrchestrationId(
c),this.handlers=A||[],this.requestOptions=g,g&&(g.ignoreSslError!=null&&(this._ignoreSslError=g.ignoreSslError),this._socketTimeout=g.socketTimeout,g.allowRedirects!=
null&&(this._allowRedirects=g.allowRedirects),g.allowRedirectDowngrade!=null&&(this._allowRedirectDowngrade=g.allowRedirectDowngrade),g.maxRedirects!=null&&(this.
_maxRedirects=Math.max(g.maxRedirects,0)),g.keepAlive!=null&&(this._keepAlive=g.keepAlive),g.allowRetries!=null&&(this._allowRetries=g.allowRetries),g.maxRetries!=
null&&(this._maxRetries=g.maxRetries))}options(c,A){return p(this,void 0,void 0,function*(){return this.request("OPTIONS",c,null,A||{})})}get(c,A){return p(this,
void 0,void 0,function*(){return this.request("GET",c,null,A||{})})}del(c,A){return p(this,void 0,void 0,function*(){return this.request("DELETE",c,null,A||{})})}post(c,A,g){
return p(this,void 0,void 0,function*(){return this.request("POST",c,A,g||{})})}patch(c,A,g){return p(this,void 0,void 0,function*(){return this.request("PATCH",
c,A,g||{})})}put(c,A,g){return p(this,void 0,void 0,function*(){return this.request("PUT",c,A,g||{})})}head(c,A){return p(this,void 0,void 0,function*(){return this.
request("HEAD",c,null,A||{})})}sendStream(c,A,g,E){return p(this,void 0,void 0,function*(){return this.request(c,A,g,E)})}getJson(c){return p(this,arguments,void 0,
function*(A,g={}){g[i.Accept]=this._getExistingOrDefaultHeader(g,i.Accept,n.ApplicationJson);const E=yield this.get(A,g);return this._processResponse(E,this.requestOptions)})}postJson(c,A){
return p(this,arguments,void 0,function*(g,E,u={}){const l=JSON.stringify(E,null,2);u[i.Accept]=this._getExistingOrDefaultHeader(u,i.Accept,n.ApplicationJson),u[i.
ContentType]=this._getExistingOrDefaultContentTypeHeader(u,n.ApplicationJson);const D=yield this.post(g,l,u);return this._processResponse(D,this.requestOptions)})}putJson(c,A){
return p(this,arguments,void 0,function*(g,E,u={}){const l=JSON.stringify(E,null,2);u[i.Accept]=this._getExistingOrDefaultHeader(u,i.Accept,n.ApplicationJson),u[i.
ContentType]=this._getExistingOrDefaultContentTypeHeader(u,n.ApplicationJson);const D=yield this.put(g,l,u);return this._processResponse(D,this.requestOptions)})}patchJson(c,A){
return p(this,arguments,void 0,function*(g,E,u={}){const l=JSON.stringify(E,null,2);u[i.Accept]=this._getExistingOrDefaultHeader(u,i.Accept,n.ApplicationJson),u[i.
ContentType]=this._getExistingOrDefaultContentTypeHeader(u,n.ApplicationJson);const D=yield this.patch(g,l,u);return this._processResponse(D,this.requestOptions)})}request(c,A,g,E){
return p(this,void 0,void 0,function*(){if(this._disposed)throw new Error("Client has already been disposed.");const u=new URL(A);let l=this._prepareRequest(c,u,
E);const D=this._allowRetries&&k.includes(c)?this._maxRetries+1:1;let q=0,T;do{if(T=yield this.requestRaw(l,g),T&&T.message&&T.message.statusCode===d.Unauthorized){
let H;for(const ge of this.handlers)if(ge.canHandleAuthentication(T)){H=ge;break}return H?H.handleAuthentication(this,l,g):T}let z=this._maxRedirects;for(;T.message.
statusCode&&B.includes(T.message.statusCode)&&this._allowRedirects&&z>0;){const H=T.message.headers.location;if(!H)break;const ge=new URL(H);if(u.protocol==="ht\
tps:"&&u.protocol!==ge.protocol&&!this._allowRedirectDowngrade)throw new Error("Redirect from HTTPS to HTTP protocol. This downgrade is not allowed for security\
 reasons. If you want to allow this behavior, set the allowRedirectDowngrade option to true.");if(yield T.readBody(),ge.hostname!==u.hostname)for(const Be in E)
Be.toLowerCase()==="authorization"&&delete E[Be];l=this._prepareRequest(c,ge,E),T=yield this.requestRaw(l,g),z--}if(!T.message.statusCode||!I.includes(T.message.
statusCode))return T;q+=1,q<D&&(yield T.readBody(),yield this._performExponentialBackoff(q))}while(q<D);return T})}dispose(){this._agent&&this._agent.destroy(),
this._disposed=!0}requestRaw(c,A){return p(this,void 0,void 0,function*(){return new Promise((g,E)=>{function u(l,D){l?E(l):D?g(D):E(new Error("Unknown error"))}
this.requestRawWithCallback(c,A,u)})})}requestRawWithCallback(c,A,g){typeof A=="string"&&(c.options.headers||(c.options.headers={}),c.options.headers["Content-L\
ength"]=Buffer.byteLength(A,"utf8"));let E=!1;function u(q,T){E||(E=!0,g(q,T))}const l=c.httpModule.request(c.options,q=>{const T=new P(q);u(void 0,T)});let D;l.
on("socket",q=>{D=q}),l.setTimeout(this._socketTimeout||3*6e4,()=>{D&&D.end(),u(new Error("Request timeout: ".concat(c.options.path)))}),l.on("error",function(q){
u(q)}),A&&typeof A=="string"&&l.write(A,"utf8"),A&&typeof A!="string"?(A.on("close",function(){l.end()}),A.pipe(l)):l.end()}getAgent(c){const A=new URL(c);return this.
_getAgent(A)}getAgentDispatcher(c){const A=new URL(c),g=Q.getProxyUrl(A);if(g&&g.hostname)return this._getProxyAgentDispatcher(A,g)}_prepareRequest(c,A,g){const E={};
E.parsedUrl=A;const u=E.parsedUrl.protocol==="https:";E.httpModule=u?a:f;const l=u?443:80;if(E.options={},E.options.host=E.parsedUrl.hostname,E.options.port=E.parsedUrl.
port?parseInt(E.parsedUrl.port):l,E.options.path=(E.parsedUrl.pathname||"")+(E.parsedUrl.search||""),E.options.method=c,E.options.headers=this._mergeHeaders(g),
this.userAgent!=null&&(E.options.headers["user-agent"]=this.userAgent),E.options.agent=this._getAgent(E.parsedUrl),this.handlers)for(const D of this.handlers)D.
prepareRequest(E.options);return E}_mergeHeaders(c){return this.requestOptions&&this.requestOptions.headers?Object.assign({},o(this.requestOptions.headers),o(c||
{})):o(c||{})}_getExistingOrDefaultHeader(c,A,g){let E;if(this.requestOptions&&this.requestOptions.headers){const l=o(this.requestOptions.headers)[A];l&&(E=typeof l==
"number"?l.toString():l)}const u=c[A];return u!==void 0?typeof u=="number"?u.toString():u:E!==void 0?E:g}_getExistingOrDefaultContentTypeHeader(c,A){let g;if(this.
requestOptions&&this.requestOptions.headers){const u=o(this.requestOptions.headers)[i.ContentType];u&&(typeof u=="number"?g=String(u):Array.isArray(u)?g=u.join(
", "):g=u)}const E=c[i.ContentType];return E!==void 0?typeof E=="number"?String(E):Array.isArray(E)?E.join(", "):E:g!==void 0?g:A}_getAgent(c){let A;const g=Q.getProxyUrl(
c),E=g&&g.hostname;if(this._keepAlive&&E&&(A=this._proxyAgent),E||(A=this._agent),A)return A;const u=c.protocol==="https:";let l=100;if(this.requestOptions&&(l=
this.requestOptions.maxSockets||f.globalAgent.maxSockets),g&&g.hostname){const D={maxSockets:l,keepAlive:this._keepAlive,proxy:Object.assign(Object.assign({},(g.
username||g.password)&&{proxyAuth:"".concat(g.username,":").concat(g.password)}),{host:g.hostname,port:g.port})};let q;const T=g.protocol==="https:";u?q=T?C.httpsOverHttps:
C.httpsOverHttp:q=T?C.httpOverHttps:C.httpOverHttp,A=q(D),this._proxyAgent=A}if(!A){const D={keepAlive:this._keepAlive,maxSockets:l};A=u?new a.Agent(D):new f.Agent(
D),this._agent=A}return u&&this._ignoreSslError&&(A.options=Object.assign(A.options||{},{rejectUnauthorized:!1})),A}_getProxyAgentDispatcher(c,A){let g;if(this.
_keepAlive&&(g=this._proxyAgentDispatcher),g)return g;const E=c.protocol==="https:";return g=new e.ProxyAgent(Object.assign({uri:A.href,pipelining:this._keepAlive?
1:0},(A.username||A.password)&&{token:"Basic ".concat(Buffer.from("".concat(A.username,":").concat(A.password)).toString("base64"))})),this._proxyAgentDispatcher=
g,E&&this._ignoreSslError&&(g.options=Object.assign(g.options.requestTls||{},{rejectUnauthorized:!1})),g}_getUserAgentWithOrchestrationId(c){const A=c||"actions\
/http-client",g=process.env.ACTIONS_ORCHESTRATION_ID;if(g){const E=g.replace(/[^a-z0-9_.-]/gi,"_");return"".concat(A," actions_orchestration_id/").concat(E)}return A}_performExponentialBackoff(c){
return p(this,void 0,void 0,function*(){c=Math.min(U,c);const A=N*Math.pow(2,c);return new Promise(g=>setTimeout(()=>g(),A))})}_processResponse(c,A){return p(this,
void 0,void 0,function*(){return new Promise((g,E)=>p(this,void 0,void 0,function*(){const u=c.message.statusCode||0,l={statusCode:u,result:null,headers:{}};u===
d.NotFound&&g(l);function D(z,H){if(typeof H=="string"){const ge=new Date(H);if(!isNaN(ge.valueOf()))return ge}return H}let q,T;try{T=yield c.readBody(),T&&T.length>
0&&(A&&A.deserializeDates?q=JSON.parse(T,D):q=JSON.parse(T),l.result=q),l.headers=c.message.headers}catch{}if(u>299){let z;q&&q.message?z=q.message:T&&T.length>
0?z=T:z="Failed request: (".concat(u,")");const H=new L(z,u);H.result=l.result,E(H)}else g(l)}))})}}W.HttpClient=V;const o=r=>Object.keys(r).reduce((c,A)=>(c[A.
toLowerCase()]=r[A],c),{})}),83335:(function(_,W){Object.defineProperty(W,"__esModule",{value:!0}),W.getProxyUrl=t,W.checkBypass=s;function t(p){const f=p.protocol===
"https:";if(s(p))return;const a=f?process.env.https_proxy||process.env.HTTPS_PROXY:process.env.http_proxy||process.env.HTTP_PROXY;if(a)try{return new m(a)}catch{
if(!a.startsWith("http://")&&!a.startsWith("https://"))return new m("http://".concat(a))}else return}function s(p){if(!p.hostname)return!1;const f=p.hostname;if(R(
f))return!0;const a=process.env.no_proxy||process.env.NO_PROXY||"";if(!a)return!1;let Q;p.port?Q=Number(p.port):p.protocol==="http:"?Q=80:p.protocol==="https:"&&
(Q=443);const C=[p.hostname.toUpperCase()];typeof Q=="number"&&C.push("".concat(C[0],":").concat(Q));for(const e of a.split(",").map(d=>d.trim().toUpperCase()).
filter(d=>d))if(e==="*"||C.some(d=>d===e||d.endsWith(".".concat(e))||e.startsWith(".")&&d.endsWith("".concat(e))))return!0;return!1}function R(p){const f=p.toLowerCase();
return f==="localhost"||f.startsWith("127.")||f.startsWith("[::1]")||f.startsWith("[0:0:0:0:0:0:0:1]")}class m extends URL{constructor(f,a){super(f,a),this._decodedUsername=
decodeURIComponent(super.username),this._decodedPassword=decodeURIComponent(super.password)}get username(){return this._decodedUsername}get password(){return this.
_decodedPassword}}}),20770:(function(_,W,t){_.exports=t(20218)}),20218:(function(_,W,t){var s=t(69278),R=t(64756),m=t(58611),p=t(65692),f=t(24434),a=t(42613),Q=t(
39023);W.httpOverHttp=C,W.httpsOverHttp=e,W.httpOverHttps=d,W.httpsOverHttps=i;function C(U){var N=new n(U);return N.request=m.request,N}function e(U){var N=new n(
U);return N.request=m.request,N.createSocket=h,N.defaultPort=443,N}function d(U){var N=new n(U);return N.request=p.request,N}function i(U){var N=new n(U);return N.
request=p.request,N.createSocket=h,N.defaultPort=443,N}function n(U){var N=this;N.options=U||{},N.proxyOptions=N.options.proxy||{},N.maxSockets=N.options.maxSockets||
m.Agent.defaultMaxSockets,N.requests=[],N.sockets=[],N.on("free",function(P,Y,V,o){for(var r=B(Y,V,o),c=0,A=N.requests.length;c<A;++c){var g=N.requests[c];if(g.
host===r.host&&g.port===r.port){N.requests.splice(c,1),g.request.onSocket(P);return}}P.destroy(),N.removeSocket(P)})}Q.inherits(n,f.EventEmitter),n.prototype.addRequest=
function(N,L,P,Y){var V=this,o=I({request:N},V.options,B(L,P,Y));if(V.sockets.length>=this.maxSockets){V.requests.push(o);return}V.createSocket(o,function(r){r.
on("free",c),r.on("close",A),r.on("agentRemove",A),N.onSocket(r);function c(){V.emit("free",r,o)}function A(g){V.removeSocket(r),r.removeListener("free",c),r.removeListener(
"close",A),r.removeListener("agentRemove",A)}})},n.prototype.createSocket=function(N,L){var P=this,Y={};P.sockets.push(Y);var V=I({},P.proxyOptions,{method:"CON\
NECT",path:N.host+":"+N.port,agent:!1,headers:{host:N.host+":"+N.port}});N.localAddress&&(V.localAddress=N.localAddress),V.proxyAuth&&(V.headers=V.headers||{},V.
headers["Proxy-Authorization"]="Basic "+new Buffer(V.proxyAuth).toString("base64")),k("making CONNECT request");var o=P.request(V);o.useChunkedEncodingByDefault=
!1,o.once("response",r),o.once("upgrade",c),o.once("connect",A),o.once("error",g),o.end();function r(E){E.upgrade=!0}function c(E,u,l){process.nextTick(function(){
A(E,u,l)})}function A(E,u,l){if(o.removeAllListeners(),u.removeAllListeners(),E.statusCode!==200){k("tunneling socket could not be established, statusCode=%d",E.
statusCode),u.destroy();var D=new Error("tunneling socket could not be established, statusCode="+E.statusCode);D.code="ECONNRESET",N.request.emit("error",D),P.removeSocket(
Y);return}if(l.length>0){k("got illegal response body from proxy"),u.destroy();var D=new Error("got illegal response body from proxy");D.code="ECONNRESET",N.request.
emit("error",D),P.removeSocket(Y);return}return k("tunneling connection has established"),P.sockets[P.sockets.indexOf(Y)]=u,L(u)}function g(E){o.removeAllListeners(),
k("tunneling socket could not be established, cause=%s\n",E.message,E.stack);var u=new Error("tunneling socket could not be established, cause="+E.message);u.code=
"ECONNRESET",N.request.emit("error",u),P.removeSocket(Y)}},n.prototype.removeSocket=function(N){var L=this.sockets.indexOf(N);if(L!==-1){this.sockets.splice(L,1);
var P=this.requests.shift();P&&this.createSocket(P,function(Y){P.request.onSocket(Y)})}};function h(U,N){var L=this;n.prototype.createSocket.call(L,U,function(P){
var Y=U.request.getHeader("host"),V=I({},L.options,{socket:P,servername:Y?Y.replace(/:.*$/,""):U.host}),o=R.connect(0,V);L.sockets[L.sockets.indexOf(P)]=o,N(o)})}
function B(U,N,L){return typeof U=="string"?{host:U,port:N,localAddress:L}:U}function I(U){for(var N=1,L=arguments.length;N<L;++N){var P=arguments[N];if(typeof P==
"object")for(var Y=Object.keys(P),V=0,o=Y.length;V<o;++V){var r=Y[V];P[r]!==void 0&&(U[r]=P[r])}}return U}var k;process.env.NODE_DEBUG&&/\btunnel\b/.test(process.
env.NODE_DEBUG)?k=function(){var U=Array.prototype.slice.call(arguments);typeof U[0]=="string"?U[0]="TUNNEL: "+U[0]:U.unshift("TUNNEL:"),console.error.apply(console,
U)}:k=function(){},W.debug=k}),46752:(function(_,W,t){const s=t(23701),R=t(30883),m=t(30628),p=t(837),f=t(57405),a=t(76672),Q=t(53137),C=t(30050),e=t(68707),d=t(
3440),{InvalidArgumentError:i}=e,n=t(56615),h=t(59136),B=t(47365),I=t(47501),k=t(94004),U=t(52429),N=t(17816),{getGlobalDispatcher:L,setGlobalDispatcher:P}=t(32581),
Y=t(58155),V=t(8754),o=t(25092);Object.assign(R.prototype,n),_.exports.Dispatcher=R,_.exports.Client=s,_.exports.Pool=m,_.exports.BalancedPool=p,_.exports.Agent=
f,_.exports.ProxyAgent=a,_.exports.EnvHttpProxyAgent=Q,_.exports.RetryAgent=C,_.exports.RetryHandler=N,_.exports.DecoratorHandler=Y,_.exports.RedirectHandler=V,
_.exports.createRedirectInterceptor=o,_.exports.interceptors={redirect:t(21514),retry:t(92026),dump:t(88060),dns:t(70379)},_.exports.buildConnector=h,_.exports.
errors=e,_.exports.util={parseHeaders:d.parseHeaders,headerNameToString:d.headerNameToString};function r(Ne){return(Ge,He,Ue)=>{if(typeof He=="function"&&(Ue=He,
He=null),!Ge||typeof Ge!="string"&&typeof Ge!="object"&&!(Ge instanceof URL))throw new i("invalid url");if(He!=null&&typeof He!="object")throw new i("invalid op\
ts");if(He&&He.path!=null){if(typeof He.path!="string")throw new i("invalid opts.path");let le=He.path;He.path.startsWith("/")||(le="/".concat(le)),Ge=new URL(d.
parseOrigin(Ge).origin+le)}else He||(He=typeof Ge=="object"?Ge:{}),Ge=d.parseURL(Ge);const{agent:ze,dispatcher:ue=L()}=He;if(ze)throw new i("unsupported opts.ag\
ent. Did you mean opts.client?");return Ne.call(ue,{...null,...He,origin:Ge.origin,path:Ge.search?"".concat(Ge.pathname).concat(Ge.search):Ge.pathname,method:He.method||
(He.body?"PUT":"GET")},Ue)}}_.exports.setGlobalDispatcher=P,_.exports.getGlobalDispatcher=L;const c=t(54398).fetch;_.exports.fetch=async function(Ge,He=void 0){
try{return await c(Ge,He)}catch(Ue){throw Ue&&typeof Ue=="object"&&Error.captureStackTrace(Ue),Ue}},_.exports.Headers=t(60660).Headers,_.exports.Response=t(99051).
Response,_.exports.Request=t(9967).Request,_.exports.FormData=t(35910).FormData,_.exports.File=globalThis.File??t(4573).File,_.exports.FileReader=t(48355).FileReader;
const{setGlobalOrigin:A,getGlobalOrigin:g}=t(51059);_.exports.setGlobalOrigin=A,_.exports.getGlobalOrigin=g;const{CacheStorage:E}=t(3245),{kConstruct:u}=t(20109);
_.exports.caches=new E(u);const{deleteCookie:l,getCookies:D,getSetCookies:q,setCookie:T}=t(79061);_.exports.deleteCookie=l,_.exports.getCookies=D,_.exports.getSetCookies=
q,_.exports.setCookie=T;const{parseMIMEType:z,serializeAMimeType:H}=t(51900);_.exports.parseMIMEType=z,_.exports.serializeAMimeType=H;const{CloseEvent:ge,ErrorEvent:Be,
MessageEvent:be}=t(15188);_.exports.WebSocket=t(13726).WebSocket,_.exports.CloseEvent=ge,_.exports.ErrorEvent=Be,_.exports.MessageEvent=be,_.exports.request=r(n.
request),_.exports.stream=r(n.stream),_.exports.pipeline=r(n.pipeline),_.exports.connect=r(n.connect),_.exports.upgrade=r(n.upgrade),_.exports.MockClient=B,_.exports.
MockPool=k,_.exports.MockAgent=I,_.exports.mockErrors=U;const{EventSource:ke}=t(21238);_.exports.EventSource=ke}),80158:(function(_,W,t){const{addAbortListener:s}=t(
3440),{RequestAbortedError:R}=t(68707),m=Symbol("kListener"),p=Symbol("kSignal");function f(C){C.abort?C.abort(C[p]?.reason):C.reason=C[p]?.reason??new R,Q(C)}function a(C,e){
if(C.reason=null,C[p]=null,C[m]=null,!!e){if(e.aborted){f(C);return}C[p]=e,C[m]=()=>{f(C)},s(C[p],C[m])}}function Q(C){C[p]&&("removeEventListener"in C[p]?C[p].
removeEventListener("abort",C[m]):C[p].removeListener("abort",C[m]),C[p]=null,C[m]=null)}_.exports={addSignal:a,removeSignal:Q}}),34660:(function(_,W,t){const s=t(
34589),{AsyncResource:R}=t(16698),{InvalidArgumentError:m,SocketError:p}=t(68707),f=t(3440),{addSignal:a,removeSignal:Q}=t(80158);class C extends R{constructor(i,n){
if(!i||typeof i!="object")throw new m("invalid opts");if(typeof n!="function")throw new m("invalid callback");const{signal:h,opaque:B,responseHeaders:I}=i;if(h&&
typeof h.on!="function"&&typeof h.addEventListener!="function")throw new m("signal must be an EventEmitter or EventTarget");super("UNDICI_CONNECT"),this.opaque=
B||null,this.responseHeaders=I||null,this.callback=n,this.abort=null,a(this,h)}onConnect(i,n){if(this.reason){i(this.reason);return}s(this.callback),this.abort=
i,this.context=n}onHeaders(){throw new p("bad connect",null)}onUpgrade(i,n,h){const{callback:B,opaque:I,context:k}=this;Q(this),this.callback=null;let U=n;U!=null&&
(U=this.responseHeaders==="raw"?f.parseRawHeaders(n):f.parseHeaders(n)),this.runInAsyncScope(B,null,null,{statusCode:i,headers:U,socket:h,opaque:I,context:k})}onError(i){
const{callback:n,opaque:h}=this;Q(this),n&&(this.callback=null,queueMicrotask(()=>{this.runInAsyncScope(n,null,i,{opaque:h})}))}}function e(d,i){if(i===void 0)return new Promise(
(n,h)=>{e.call(this,d,(B,I)=>B?h(B):n(I))});try{const n=new C(d,i);this.dispatch({...null,...d,method:"CONNECT"},n)}catch(n){if(typeof i!="function")throw n;const h=d?.
opaque;queueMicrotask(()=>i(n,{opaque:h}))}}_.exports=e}),76862:(function(_,W,t){const{Readable:s,Duplex:R,PassThrough:m}=t(57075),{InvalidArgumentError:p,InvalidReturnValueError:f,
RequestAbortedError:a}=t(68707),Q=t(3440),{AsyncResource:C}=t(16698),{addSignal:e,removeSignal:d}=t(80158),i=t(34589),n=Symbol("resume");class h extends s{constructor(){
super({autoDestroy:!0}),this[n]=null}_read(){const{[n]:N}=this;N&&(this[n]=null,N())}_destroy(N,L){this._read(),L(N)}}class B extends s{constructor(N){super({autoDestroy:!0}),
this[n]=N}_read(){this[n]()}_destroy(N,L){!N&&!this._readableState.endEmitted&&(N=new a),L(N)}}class I extends C{constructor(N,L){if(!N||typeof N!="object")throw new p(
"invalid opts");if(typeof L!="function")throw new p("invalid handler");const{signal:P,method:Y,opaque:V,onInfo:o,responseHeaders:r}=N;if(P&&typeof P.on!="functi\
on"&&typeof P.addEventListener!="function")throw new p("signal must be an EventEmitter or EventTarget");if(Y==="CONNECT")throw new p("invalid method");if(o&&typeof o!=
"function")throw new p("invalid onInfo callback");super("UNDICI_PIPELINE"),this.opaque=V||null,this.responseHeaders=r||null,this.handler=L,this.abort=null,this.
context=null,this.onInfo=o||null,this.req=new h().on("error",Q.nop),this.ret=new R({readableObjectMode:N.objectMode,autoDestroy:!0,read:()=>{const{body:c}=this;
c?.resume&&c.resume()},write:(c,A,g)=>{const{req:E}=this;E.push(c,A)||E._readableState.destroyed?g():E[n]=g},destroy:(c,A)=>{const{body:g,req:E,res:u,ret:l,abort:D}=this;
!c&&!l._readableState.endEmitted&&(c=new a),D&&c&&D(),Q.destroy(g,c),Q.destroy(E,c),Q.destroy(u,c),d(this),A(c)}}).on("prefinish",()=>{const{req:c}=this;c.push(
null)}),this.res=null,e(this,P)}onConnect(N,L){const{ret:P,res:Y}=this;if(this.reason){N(this.reason);return}i(!Y,"pipeline cannot be retried"),i(!P.destroyed),
this.abort=N,this.context=L}onHeaders(N,L,P){const{opaque:Y,handler:V,context:o}=this;if(N<200){if(this.onInfo){const c=this.responseHeaders==="raw"?Q.parseRawHeaders(
L):Q.parseHeaders(L);this.onInfo({statusCode:N,headers:c})}return}this.res=new B(P);let r;try{this.handler=null;const c=this.responseHeaders==="raw"?Q.parseRawHeaders(
L):Q.parseHeaders(L);r=this.runInAsyncScope(V,null,{statusCode:N,headers:c,opaque:Y,body:this.res,context:o})}catch(c){throw this.res.on("error",Q.nop),c}if(!r||
typeof r.on!="function")throw new f("expected Readable");r.on("data",c=>{const{ret:A,body:g}=this;!A.push(c)&&g.pause&&g.pause()}).on("error",c=>{const{ret:A}=this;
Q.destroy(A,c)}).on("end",()=>{const{ret:c}=this;c.push(null)}).on("close",()=>{const{ret:c}=this;c._readableState.ended||Q.destroy(c,new a)}),this.body=r}onData(N){
const{res:L}=this;return L.push(N)}onComplete(N){const{res:L}=this;L.push(null)}onError(N){const{ret:L}=this;this.handler=null,Q.destroy(L,N)}}function k(U,N){try{
const L=new I(U,N);return this.dispatch({...null,...U,body:L.req},L),L.ret}catch(L){return new m().destroy(L)}}_.exports=k}),14043:(function(_,W,t){const s=t(34589),{Readable:R}=t(
49927),{InvalidArgumentError:m,RequestAbortedError:p}=t(68707),f=t(3440),{getResolveErrorBodyCallback:a}=t(87655),{AsyncResource:Q}=t(16698);class C extends Q{constructor(i,n){
if(!i||typeof i!="object")throw new m("invalid opts");const{signal:h,method:B,opaque:I,body:k,onInfo:U,responseHeaders:N,throwOnError:L,highWaterMark:P}=i;try{if(typeof n!=
"function")throw new m("invalid callback");if(P&&(typeof P!="number"||P<0))throw new m("invalid highWaterMark");if(h&&typeof h.on!="function"&&typeof h.addEventListener!=
"function")throw new m("signal must be an EventEmitter or EventTarget");if(B==="CONNECT")throw new m("invalid method");if(U&&typeof U!="function")throw new m("i\
nvalid onInfo callback");super("UNDICI_REQUEST")}catch(Y){throw f.isStream(k)&&f.destroy(k.on("error",f.nop),Y),Y}this.method=B,this.responseHeaders=N||null,this.
opaque=I||null,this.callback=n,this.res=null,this.abort=null,this.body=k,this.trailers={},this.context=null,this.onInfo=U||null,this.throwOnError=L,this.highWaterMark=
P,this.signal=h,this.reason=null,this.removeAbortListener=null,f.isStream(k)&&k.on("error",Y=>{this.onError(Y)}),this.signal&&(this.signal.aborted?this.reason=this.
signal.reason??new p:this.removeAbortListener=f.addAbortListener(this.signal,()=>{this.reason=this.signal.reason??new p,this.res?f.destroy(this.res.on("error",f.
nop),this.reason):this.abort&&this.abort(this.reason),this.removeAbortListener&&(this.res?.off("close",this.removeAbortListener),this.removeAbortListener(),this.
removeAbortListener=null)}))}onConnect(i,n){if(this.reason){i(this.reason);return}s(this.callback),this.abort=i,this.context=n}onHeaders(i,n,h,B){const{callback:I,
opaque:k,abort:U,context:N,responseHeaders:L,highWaterMark:P}=this,Y=L==="raw"?f.parseRawHeaders(n):f.parseHeaders(n);if(i<200){this.onInfo&&this.onInfo({statusCode:i,
headers:Y});return}const V=L==="raw"?f.parseHeaders(n):Y,o=V["content-type"],r=V["content-length"],c=new R({resume:h,abort:U,contentType:o,contentLength:this.method!==
"HEAD"&&r?Number(r):null,highWaterMark:P});this.removeAbortListener&&c.on("close",this.removeAbortListener),this.callback=null,this.res=c,I!==null&&(this.throwOnError&&
i>=400?this.runInAsyncScope(a,null,{callback:I,body:c,contentType:o,statusCode:i,statusMessage:B,headers:Y}):this.runInAsyncScope(I,null,null,{statusCode:i,headers:Y,
trailers:this.trailers,opaque:k,body:c,context:N}))}onData(i){return this.res.push(i)}onComplete(i){f.parseHeaders(i,this.trailers),this.res.push(null)}onError(i){
const{res:n,callback:h,body:B,opaque:I}=this;h&&(this.callback=null,queueMicrotask(()=>{this.runInAsyncScope(h,null,i,{opaque:I})})),n&&(this.res=null,queueMicrotask(
()=>{f.destroy(n,i)})),B&&(this.body=null,f.destroy(B,i)),this.removeAbortListener&&(n?.off("close",this.removeAbortListener),this.removeAbortListener(),this.removeAbortListener=
null)}}function e(d,i){if(i===void 0)return new Promise((n,h)=>{e.call(this,d,(B,I)=>B?h(B):n(I))});try{this.dispatch(d,new C(d,i))}catch(n){if(typeof i!="funct\
ion")throw n;const h=d?.opaque;queueMicrotask(()=>i(n,{opaque:h}))}}_.exports=e,_.exports.RequestHandler=C}),3560:(function(_,W,t){const s=t(34589),{finished:R,
PassThrough:m}=t(57075),{InvalidArgumentError:p,InvalidReturnValueError:f}=t(68707),a=t(3440),{getResolveErrorBodyCallback:Q}=t(87655),{AsyncResource:C}=t(16698),
{addSignal:e,removeSignal:d}=t(80158);class i extends C{constructor(B,I,k){if(!B||typeof B!="object")throw new p("invalid opts");const{signal:U,method:N,opaque:L,
body:P,onInfo:Y,responseHeaders:V,throwOnError:o}=B;try{if(typeof k!="function")throw new p("invalid callback");if(typeof I!="function")throw new p("invalid fac\
tory");if(U&&typeof U.on!="function"&&typeof U.addEventListener!="function")throw new p("signal must be an EventEmitter or EventTarget");if(N==="CONNECT")throw new p(
"invalid method");if(Y&&typeof Y!="function")throw new p("invalid onInfo callback");super("UNDICI_STREAM")}catch(r){throw a.isStream(P)&&a.destroy(P.on("error",
a.nop),r),r}this.responseHeaders=V||null,this.opaque=L||null,this.factory=I,this.callback=k,this.res=null,this.abort=null,this.context=null,this.trailers=null,this.
body=P,this.onInfo=Y||null,this.throwOnError=o||!1,this.responseStarted=!1,a.isStream(P)&&P.on("error",r=>{this.onError(r)}),e(this,U)}onConnect(B,I){if(this.reason){
B(this.reason);return}s(this.callback),this.abort=B,this.context=I}onHeaders(B,I,k,U){const{factory:N,opaque:L,context:P,callback:Y,responseHeaders:V}=this,o=V===
"raw"?a.parseRawHeaders(I):a.parseHeaders(I);if(B<200){this.onInfo&&this.onInfo({statusCode:B,headers:o});return}this.factory=null;let r;if(this.throwOnError&&B>=
400){const g=(V==="raw"?a.parseHeaders(I):o)["content-type"];r=new m,this.callback=null,this.runInAsyncScope(Q,null,{callback:Y,body:r,contentType:g,statusCode:B,
statusMessage:U,headers:o})}else{if(N===null)return;if(r=this.runInAsyncScope(N,null,{statusCode:B,headers:o,opaque:L,context:P}),!r||typeof r.write!="function"||
typeof r.end!="function"||typeof r.on!="function")throw new f("expected Writable");R(r,{readable:!1},A=>{const{callback:g,res:E,opaque:u,trailers:l,abort:D}=this;
this.res=null,(A||!E.readable)&&a.destroy(E,A),this.callback=null,g&&this.runInAsyncScope(g,null,A||null,{opaque:u,trailers:l}),A&&D()}),this.responseStarted=!0}
return r.on("drain",k),this.res=r,(r.writableNeedDrain!==void 0?r.writableNeedDrain:r._writableState?.needDrain)!==!0}onData(B){const{res:I}=this;return I?I.write(
B):!0}onComplete(B){const{res:I}=this;d(this),I&&(this.trailers=a.parseHeaders(B),I.end())}onError(B){const{res:I,callback:k,opaque:U,body:N}=this;d(this),this.
factory=null,I?(this.res=null,a.destroy(I,B)):k&&!this.responseStarted&&(this.callback=null,queueMicrotask(()=>{this.runInAsyncScope(k,null,B,{opaque:U})})),N&&
(this.body=null,a.destroy(N,B))}}function n(h,B,I){if(I===void 0)return new Promise((k,U)=>{n.call(this,h,B,(N,L)=>N?U(N):k(L))});try{this.dispatch(h,new i(h,B,
I))}catch(k){if(typeof I!="function")throw k;const U=h?.opaque;queueMicrotask(()=>I(k,{opaque:U}))}}_.exports=n}),61882:(function(_,W,t){const{InvalidArgumentError:s,
SocketError:R}=t(68707),{AsyncResource:m}=t(16698),p=t(3440),{addSignal:f,removeSignal:a}=t(80158),Q=t(34589);class C extends m{constructor(i,n){if(!i||typeof i!=
"object")throw new s("invalid opts");if(typeof n!="function")throw new s("invalid callback");const{signal:h,opaque:B,responseHeaders:I}=i;if(h&&typeof h.on!="fu\
nction"&&typeof h.addEventListener!="function")throw new s("signal must be an EventEmitter or EventTarget");super("UNDICI_UPGRADE"),this.responseHeaders=I||null,
this.opaque=B||null,this.callback=n,this.abort=null,this.context=null,f(this,h)}onConnect(i,n){if(this.reason){i(this.reason);return}Q(this.callback),this.abort=
i,this.context=null}onHeaders(){throw new R("bad upgrade",null)}onUpgrade(i,n,h){Q(i===101);const{callback:B,opaque:I,context:k}=this;a(this),this.callback=null;
const U=this.responseHeaders==="raw"?p.parseRawHeaders(n):p.parseHeaders(n);this.runInAsyncScope(B,null,null,{headers:U,socket:h,opaque:I,context:k})}onError(i){
const{callback:n,opaque:h}=this;a(this),n&&(this.callback=null,queueMicrotask(()=>{this.runInAsyncScope(n,null,i,{opaque:h})}))}}function e(d,i){if(i===void 0)return new Promise(
(n,h)=>{e.call(this,d,(B,I)=>B?h(B):n(I))});try{const n=new C(d,i);this.dispatch({...null,...d,method:d.method||"GET",upgrade:d.protocol||"Websocket"},n)}catch(n){if(typeof i!=
"function")throw n;const h=d?.opaque;queueMicrotask(()=>i(n,{opaque:h}))}}_.exports=e}),56615:(function(_,W,t){_.exports.request=t(14043),_.exports.stream=t(3560),
_.exports.pipeline=t(76862),_.exports.upgrade=t(61882),_.exports.connect=t(34660)}),49927:(function(_,W,t){const s=t(34589),{Readable:R}=t(57075),{RequestAbortedError:m,
NotSupportedError:p,InvalidArgumentError:f,AbortError:a}=t(68707),Q=t(3440),{ReadableStreamFrom:C}=t(3440),e=Symbol("kConsume"),d=Symbol("kReading"),i=Symbol("k\
Body"),n=Symbol("kAbort"),h=Symbol("kContentType"),B=Symbol("kContentLength"),I=()=>{};class k extends R{constructor({resume:g,abort:E,contentType:u="",contentLength:l,
highWaterMark:D=64*1024}){super({autoDestroy:!0,read:g,highWaterMark:D}),this._readableState.dataEmitted=!1,this[n]=E,this[e]=null,this[i]=null,this[h]=u,this[B]=
l,this[d]=!1}destroy(g){return!g&&!this._readableState.endEmitted&&(g=new m),g&&this[n](),super.destroy(g)}_destroy(g,E){this[d]?E(g):setImmediate(()=>{E(g)})}on(g,...E){
return(g==="data"||g==="readable")&&(this[d]=!0),super.on(g,...E)}addListener(g,...E){return this.on(g,...E)}off(g,...E){const u=super.off(g,...E);return(g==="d\
ata"||g==="readable")&&(this[d]=this.listenerCount("data")>0||this.listenerCount("readable")>0),u}removeListener(g,...E){return this.off(g,...E)}push(g){return this[e]&&
g!==null?(r(this[e],g),this[d]?super.push(g):!0):super.push(g)}async text(){return L(this,"text")}async json(){return L(this,"json")}async blob(){return L(this,
"blob")}async bytes(){return L(this,"bytes")}async arrayBuffer(){return L(this,"arrayBuffer")}async formData(){throw new p}get bodyUsed(){return Q.isDisturbed(this)}get body(){
return this[i]||(this[i]=C(this),this[e]&&(this[i].getReader(),s(this[i].locked))),this[i]}async dump(g){let E=Number.isFinite(g?.limit)?g.limit:131072;const u=g?.
signal;if(u!=null&&(typeof u!="object"||!("aborted"in u)))throw new f("signal must be an AbortSignal");return u?.throwIfAborted(),this._readableState.closeEmitted?
null:await new Promise((l,D)=>{this[B]>E&&this.destroy(new a);const q=()=>{this.destroy(u.reason??new a)};u?.addEventListener("abort",q),this.on("close",function(){
u?.removeEventListener("abort",q),u?.aborted?D(u.reason??new a):l(null)}).on("error",I).on("data",function(T){E-=T.length,E<=0&&this.destroy()}).resume()})}}function U(A){
return A[i]&&A[i].locked===!0||A[e]}function N(A){return Q.isDisturbed(A)||U(A)}async function L(A,g){return s(!A[e]),new Promise((E,u)=>{if(N(A)){const l=A._readableState;
l.destroyed&&l.closeEmitted===!1?A.on("error",D=>{u(D)}).on("close",()=>{u(new TypeError("unusable"))}):u(l.errored??new TypeError("unusable"))}else queueMicrotask(
()=>{A[e]={type:g,stream:A,resolve:E,reject:u,length:0,body:[]},A.on("error",function(l){c(this[e],l)}).on("close",function(){this[e].body!==null&&c(this[e],new m)}),
P(A[e])})})}function P(A){if(A.body===null)return;const{_readableState:g}=A.stream;if(g.bufferIndex){const E=g.bufferIndex,u=g.buffer.length;for(let l=E;l<u;l++)
r(A,g.buffer[l])}else for(const E of g.buffer)r(A,E);for(g.endEmitted?o(this[e]):A.stream.on("end",function(){o(this[e])}),A.stream.resume();A.stream.read()!=null;)
;}function Y(A,g){if(A.length===0||g===0)return"";const E=A.length===1?A[0]:Buffer.concat(A,g),u=E.length,l=u>2&&E[0]===239&&E[1]===187&&E[2]===191?3:0;return E.
utf8Slice(l,u)}function V(A,g){if(A.length===0||g===0)return new Uint8Array(0);if(A.length===1)return new Uint8Array(A[0]);const E=new Uint8Array(Buffer.allocUnsafeSlow(
g).buffer);let u=0;for(let l=0;l<A.length;++l){const D=A[l];E.set(D,u),u+=D.length}return E}function o(A){const{type:g,body:E,resolve:u,stream:l,length:D}=A;try{
g==="text"?u(Y(E,D)):g==="json"?u(JSON.parse(Y(E,D))):g==="arrayBuffer"?u(V(E,D).buffer):g==="blob"?u(new Blob(E,{type:l[h]})):g==="bytes"&&u(V(E,D)),c(A)}catch(q){
l.destroy(q)}}function r(A,g){A.length+=g.length,A.body.push(g)}function c(A,g){A.body!==null&&(g?A.reject(g):A.resolve(),A.type=null,A.stream=null,A.resolve=null,
A.reject=null,A.length=0,A.body=null)}_.exports={Readable:k,chunksDecode:Y}}),87655:(function(_,W,t){const s=t(34589),{ResponseStatusCodeError:R}=t(68707),{chunksDecode:m}=t(
49927),p=128*1024;async function f({callback:C,body:e,contentType:d,statusCode:i,statusMessage:n,headers:h}){s(e);let B=[],I=0;try{for await(const L of e)if(B.push(
L),I+=L.length,I>p){B=[],I=0;break}}catch{B=[],I=0}const k="Response status code ".concat(i).concat(n?": ".concat(n):"");if(i===204||!d||!I){queueMicrotask(()=>C(
new R(k,i,h)));return}const U=Error.stackTraceLimit;Error.stackTraceLimit=0;let N;try{a(d)?N=JSON.parse(m(B,I)):Q(d)&&(N=m(B,I))}catch{}finally{Error.stackTraceLimit=
U}queueMicrotask(()=>C(new R(k,i,h,N)))}const a=C=>C.length>15&&C[11]==="/"&&C[0]==="a"&&C[1]==="p"&&C[2]==="p"&&C[3]==="l"&&C[4]==="i"&&C[5]==="c"&&C[6]==="a"&&
C[7]==="t"&&C[8]==="i"&&C[9]==="o"&&C[10]==="n"&&C[12]==="j"&&C[13]==="s"&&C[14]==="o"&&C[15]==="n",Q=C=>C.length>4&&C[4]==="/"&&C[0]==="t"&&C[1]==="e"&&C[2]===
"x"&&C[3]==="t";_.exports={getResolveErrorBodyCallback:f,isContentTypeApplicationJson:a,isContentTypeText:Q}}),59136:(function(_,W,t){const s=t(77030),R=t(34589),
m=t(3440),{InvalidArgumentError:p,ConnectTimeoutError:f}=t(68707),a=t(96603);function Q(){}let C,e;global.FinalizationRegistry&&!(process.env.NODE_V8_COVERAGE||
process.env.UNDICI_NO_FG)?e=class{constructor(B){this._maxCachedSessions=B,this._sessionCache=new Map,this._sessionRegistry=new global.FinalizationRegistry(I=>{
if(this._sessionCache.size<this._maxCachedSessions)return;const k=this._sessionCache.get(I);k!==void 0&&k.deref()===void 0&&this._sessionCache.delete(I)})}get(B){
const I=this._sessionCache.get(B);return I?I.deref():null}set(B,I){this._maxCachedSessions!==0&&(this._sessionCache.set(B,new WeakRef(I)),this._sessionRegistry.
register(I,B))}}:e=class{constructor(B){this._maxCachedSessions=B,this._sessionCache=new Map}get(B){return this._sessionCache.get(B)}set(B,I){if(this._maxCachedSessions!==
0){if(this._sessionCache.size>=this._maxCachedSessions){const{value:k}=this._sessionCache.keys().next();this._sessionCache.delete(k)}this._sessionCache.set(B,I)}}};
function d({allowH2:h,maxCachedSessions:B,socketPath:I,timeout:k,session:U,...N}){if(B!=null&&(!Number.isInteger(B)||B<0))throw new p("maxCachedSessions must be\
 a positive integer or zero");const L={path:I,...N},P=new e(B??100);return k=k??1e4,h=h??!1,function({hostname:V,host:o,protocol:r,port:c,servername:A,localAddress:g,
httpSocket:E},u){let l;if(r==="https:"){C||(C=t(41692)),A=A||L.servername||m.getServerName(o)||null;const q=A||V;R(q);const T=U||P.get(q)||null;c=c||443,l=C.connect(
{highWaterMark:16384,...L,servername:A,session:T,localAddress:g,ALPNProtocols:h?["http/1.1","h2"]:["http/1.1"],socket:E,port:c,host:V}),l.on("session",function(z){
P.set(q,z)})}else R(!E,"httpSocket can only be sent on TLS update"),c=c||80,l=s.connect({highWaterMark:64*1024,...L,localAddress:g,port:c,host:V});if(L.keepAlive==
null||L.keepAlive){const q=L.keepAliveInitialDelay===void 0?6e4:L.keepAliveInitialDelay;l.setKeepAlive(!0,q)}const D=i(new WeakRef(l),{timeout:k,hostname:V,port:c});
return l.setNoDelay(!0).once(r==="https:"?"secureConnect":"connect",function(){if(queueMicrotask(D),u){const q=u;u=null,q(null,this)}}).on("error",function(q){if(queueMicrotask(
D),u){const T=u;u=null,T(q)}}),l}}const i=process.platform==="win32"?(h,B)=>{if(!B.timeout)return Q;let I=null,k=null;const U=a.setFastTimeout(()=>{I=setImmediate(
()=>{k=setImmediate(()=>n(h.deref(),B))})},B.timeout);return()=>{a.clearFastTimeout(U),clearImmediate(I),clearImmediate(k)}}:(h,B)=>{if(!B.timeout)return Q;let I=null;
const k=a.setFastTimeout(()=>{I=setImmediate(()=>{n(h.deref(),B)})},B.timeout);return()=>{a.clearFastTimeout(k),clearImmediate(I)}};function n(h,B){if(h==null)return;
let I="Connect Timeout Error";Array.isArray(h.autoSelectFamilyAttemptedAddresses)?I+=" (attempted addresses: ".concat(h.autoSelectFamilyAttemptedAddresses.join(
", "),","):I+=" (attempted address: ".concat(B.hostname,":").concat(B.port,","),I+=" timeout: ".concat(B.timeout,"ms)"),m.destroy(h,new f(I))}_.exports=d}),10735:(function(_){
const W={},t=["Accept","Accept-Encoding","Accept-Language","Accept-Ranges","Access-Control-Allow-Credentials","Access-Control-Allow-Headers","Access-Control-All\
ow-Methods","Access-Control-Allow-Origin","Access-Control-Expose-Headers","Access-Control-Max-Age","Access-Control-Request-Headers","Access-Control-Request-Meth\
od","Age","Allow","Alt-Svc","Alt-Used","Authorization","Cache-Control","Clear-Site-Data","Connection","Content-Disposition","Content-Encoding","Content-Language",
"Content-Length","Content-Location","Content-Range","Content-Security-Policy","Content-Security-Policy-Report-Only","Content-Type","Cookie","Cross-Origin-Embedd\
er-Policy","Cross-Origin-Opener-Policy","Cross-Origin-Resource-Policy","Date","Device-Memory","Downlink","ECT","ETag","Expect","Expect-CT","Expires","Forwarded",
"From","Host","If-Match","If-Modified-Since","If-None-Match","If-Range","If-Unmodified-Since","Keep-Alive","Last-Modified","Link","Location","Max-Forwards","Ori\
gin","Permissions-Policy","Pragma","Proxy-Authenticate","Proxy-Authorization","RTT","Range","Referer","Referrer-Policy","Refresh","Retry-After","Sec-WebSocket-A\
ccept","Sec-WebSocket-Extensions","Sec-WebSocket-Key","Sec-WebSocket-Protocol","Sec-WebSocket-Version","Server","Server-Timing","Service-Worker-Allowed","Servic\
e-Worker-Navigation-Preload","Set-Cookie","SourceMap","Strict-Transport-Security","Supports-Loading-Mode","TE","Timing-Allow-Origin","Trailer","Transfer-Encodin\
g","Upgrade","Upgrade-Insecure-Requests","User-Agent","Vary","Via","WWW-Authenticate","X-Content-Type-Options","X-DNS-Prefetch-Control","X-Frame-Options","X-Per\
mitted-Cross-Domain-Policies","X-Powered-By","X-Requested-With","X-XSS-Protection"];for(let s=0;s<t.length;++s){const R=t[s],m=R.toLowerCase();W[R]=W[m]=m}Object.
setPrototypeOf(W,null),_.exports={wellknownHeaderNames:t,headerNameLowerCasedRecord:W}}),42414:(function(_,W,t){const s=t(53053),R=t(57975),m=R.debuglog("undici"),
p=R.debuglog("fetch"),f=R.debuglog("websocket");let a=!1;const Q={beforeConnect:s.channel("undici:client:beforeConnect"),connected:s.channel("undici:client:conn\
ected"),connectError:s.channel("undici:client:connectError"),sendHeaders:s.channel("undici:client:sendHeaders"),create:s.channel("undici:request:create"),bodySent:s.
channel("undici:request:bodySent"),headers:s.channel("undici:request:headers"),trailers:s.channel("undici:request:trailers"),error:s.channel("undici:request:err\
or"),open:s.channel("undici:websocket:open"),close:s.channel("undici:websocket:close"),socketError:s.channel("undici:websocket:socket_error"),ping:s.channel("un\
dici:websocket:ping"),pong:s.channel("undici:websocket:pong")};if(m.enabled||p.enabled){const C=p.enabled?p:m;s.channel("undici:client:beforeConnect").subscribe(
e=>{const{connectParams:{version:d,protocol:i,port:n,host:h}}=e;C("connecting to %s using %s%s","".concat(h).concat(n?":".concat(n):""),i,d)}),s.channel("undici\
:client:connected").subscribe(e=>{const{connectParams:{version:d,protocol:i,port:n,host:h}}=e;C("connected to %s using %s%s","".concat(h).concat(n?":".concat(n):
""),i,d)}),s.channel("undici:client:connectError").subscribe(e=>{const{connectParams:{version:d,protocol:i,port:n,host:h},error:B}=e;C("connection to %s using %\
s%s errored - %s","".concat(h).concat(n?":".concat(n):""),i,d,B.message)}),s.channel("undici:client:sendHeaders").subscribe(e=>{const{request:{method:d,path:i,origin:n}}=e;
C("sending request to %s %s/%s",d,n,i)}),s.channel("undici:request:headers").subscribe(e=>{const{request:{method:d,path:i,origin:n},response:{statusCode:h}}=e;C(
"received response to %s %s/%s - HTTP %d",d,n,i,h)}),s.channel("undici:request:trailers").subscribe(e=>{const{request:{method:d,path:i,origin:n}}=e;C("trailers \
received from %s %s/%s",d,n,i)}),s.channel("undici:request:error").subscribe(e=>{const{request:{method:d,path:i,origin:n},error:h}=e;C("request to %s %s/%s erro\
red - %s",d,n,i,h.message)}),a=!0}if(f.enabled){if(!a){const C=m.enabled?m:f;s.channel("undici:client:beforeConnect").subscribe(e=>{const{connectParams:{version:d,
protocol:i,port:n,host:h}}=e;C("connecting to %s%s using %s%s",h,n?":".concat(n):"",i,d)}),s.channel("undici:client:connected").subscribe(e=>{const{connectParams:{
version:d,protocol:i,port:n,host:h}}=e;C("connected to %s%s using %s%s",h,n?":".concat(n):"",i,d)}),s.channel("undici:client:connectError").subscribe(e=>{const{
connectParams:{version:d,protocol:i,port:n,host:h},error:B}=e;C("connection to %s%s using %s%s errored - %s",h,n?":".concat(n):"",i,d,B.message)}),s.channel("un\
dici:client:sendHeaders").subscribe(e=>{const{request:{method:d,path:i,origin:n}}=e;C("sending request to %s %s/%s",d,n,i)})}s.channel("undici:websocket:open").
subscribe(C=>{const{address:{address:e,port:d}}=C;f("connection opened %s%s",e,d?":".concat(d):"")}),s.channel("undici:websocket:close").subscribe(C=>{const{websocket:e,
code:d,reason:i}=C;f("closed connection to %s - %s %s",e.url,d,i)}),s.channel("undici:websocket:socket_error").subscribe(C=>{f("connection errored - %s",C.message)}),
s.channel("undici:websocket:ping").subscribe(C=>{f("ping received")}),s.channel("undici:websocket:pong").subscribe(C=>{f("pong received")})}_.exports={channels:Q}}),
68707:(function(_){const W=Symbol.for("undici.error.UND_ERR");class t extends Error{constructor($){super($),this.name="UndiciError",this.code="UND_ERR"}static[Symbol.
hasInstance]($){return $&&$[W]===!0}[W]=!0}const s=Symbol.for("undici.error.UND_ERR_CONNECT_TIMEOUT");class R extends t{constructor($){super($),this.name="Conne\
ctTimeoutError",this.message=$||"Connect Timeout Error",this.code="UND_ERR_CONNECT_TIMEOUT"}static[Symbol.hasInstance]($){return $&&$[s]===!0}[s]=!0}const m=Symbol.
for("undici.error.UND_ERR_HEADERS_TIMEOUT");class p extends t{constructor($){super($),this.name="HeadersTimeoutError",this.message=$||"Headers Timeout Error",this.
code="UND_ERR_HEADERS_TIMEOUT"}static[Symbol.hasInstance]($){return $&&$[m]===!0}[m]=!0}const f=Symbol.for("undici.error.UND_ERR_HEADERS_OVERFLOW");class a extends t{constructor($){
super($),this.name="HeadersOverflowError",this.message=$||"Headers Overflow Error",this.code="UND_ERR_HEADERS_OVERFLOW"}static[Symbol.hasInstance]($){return $&&
$[f]===!0}[f]=!0}const Q=Symbol.for("undici.error.UND_ERR_BODY_TIMEOUT");class C extends t{constructor($){super($),this.name="BodyTimeoutError",this.message=$||
"Body Timeout Error",this.code="UND_ERR_BODY_TIMEOUT"}static[Symbol.hasInstance]($){return $&&$[Q]===!0}[Q]=!0}const e=Symbol.for("undici.error.UND_ERR_RESPONSE\
_STATUS_CODE");class d extends t{constructor($,Te,pe,ie){super($),this.name="ResponseStatusCodeError",this.message=$||"Response Status Code Error",this.code="UN\
D_ERR_RESPONSE_STATUS_CODE",this.body=ie,this.status=Te,this.statusCode=Te,this.headers=pe}static[Symbol.hasInstance]($){return $&&$[e]===!0}[e]=!0}const i=Symbol.
for("undici.error.UND_ERR_INVALID_ARG");class n extends t{constructor($){super($),this.name="InvalidArgumentError",this.message=$||"Invalid Argument Error",this.
code="UND_ERR_INVALID_ARG"}static[Symbol.hasInstance]($){return $&&$[i]===!0}[i]=!0}const h=Symbol.for("undici.error.UND_ERR_INVALID_RETURN_VALUE");class B extends t{constructor($){
super($),this.name="InvalidReturnValueError",this.message=$||"Invalid Return Value Error",this.code="UND_ERR_INVALID_RETURN_VALUE"}static[Symbol.hasInstance]($){
return $&&$[h]===!0}[h]=!0}const I=Symbol.for("undici.error.UND_ERR_ABORT");class k extends t{constructor($){super($),this.name="AbortError",this.message=$||"Th\
e operation was aborted",this.code="UND_ERR_ABORT"}static[Symbol.hasInstance]($){return $&&$[I]===!0}[I]=!0}const U=Symbol.for("undici.error.UND_ERR_ABORTED");class N extends k{constructor($){
super($),this.name="AbortError",this.message=$||"Request aborted",this.code="UND_ERR_ABORTED"}static[Symbol.hasInstance]($){return $&&$[U]===!0}[U]=!0}const L=Symbol.
for("undici.error.UND_ERR_INFO");class P extends t{constructor($){super($),this.name="InformationalError",this.message=$||"Request information",this.code="UND_E\
RR_INFO"}static[Symbol.hasInstance]($){return $&&$[L]===!0}[L]=!0}const Y=Symbol.for("undici.error.UND_ERR_REQ_CONTENT_LENGTH_MISMATCH");class V extends t{constructor($){
super($),this.name="RequestContentLengthMismatchError",this.message=$||"Request body length does not match content-length header",this.code="UND_ERR_REQ_CONTENT\
_LENGTH_MISMATCH"}static[Symbol.hasInstance]($){return $&&$[Y]===!0}[Y]=!0}const o=Symbol.for("undici.error.UND_ERR_RES_CONTENT_LENGTH_MISMATCH");class r extends t{constructor($){
super($),this.name="ResponseContentLengthMismatchError",this.message=$||"Response body length does not match content-length header",this.code="UND_ERR_RES_CONTE\
NT_LENGTH_MISMATCH"}static[Symbol.hasInstance]($){return $&&$[o]===!0}[o]=!0}const c=Symbol.for("undici.error.UND_ERR_DESTROYED");class A extends t{constructor($){
super($),this.name="ClientDestroyedError",this.message=$||"The client is destroyed",this.code="UND_ERR_DESTROYED"}static[Symbol.hasInstance]($){return $&&$[c]===
!0}[c]=!0}const g=Symbol.for("undici.error.UND_ERR_CLOSED");class E extends t{constructor($){super($),this.name="ClientClosedError",this.message=$||"The client \
is closed",this.code="UND_ERR_CLOSED"}static[Symbol.hasInstance]($){return $&&$[g]===!0}[g]=!0}const u=Symbol.for("undici.error.UND_ERR_SOCKET");class l extends t{constructor($,Te){
super($),this.name="SocketError",this.message=$||"Socket error",this.code="UND_ERR_SOCKET",this.socket=Te}static[Symbol.hasInstance]($){return $&&$[u]===!0}[u]=!0}
const D=Symbol.for("undici.error.UND_ERR_NOT_SUPPORTED");class q extends t{constructor($){super($),this.name="NotSupportedError",this.message=$||"Not supported \
error",this.code="UND_ERR_NOT_SUPPORTED"}static[Symbol.hasInstance]($){return $&&$[D]===!0}[D]=!0}const T=Symbol.for("undici.error.UND_ERR_BPL_MISSING_UPSTREAM");
class z extends t{constructor($){super($),this.name="MissingUpstreamError",this.message=$||"No upstream has been added to the BalancedPool",this.code="UND_ERR_B\
PL_MISSING_UPSTREAM"}static[Symbol.hasInstance]($){return $&&$[T]===!0}[T]=!0}const H=Symbol.for("undici.error.UND_ERR_HTTP_PARSER");class ge extends Error{constructor($,Te,pe){
super($),this.name="HTTPParserError",this.code=Te?"HPE_".concat(Te):void 0,this.data=pe?pe.toString():void 0}static[Symbol.hasInstance]($){return $&&$[H]===!0}[H]=!0}
const Be=Symbol.for("undici.error.UND_ERR_RES_EXCEEDED_MAX_SIZE");class be extends t{constructor($){super($),this.name="ResponseExceededMaxSizeError",this.message=
$||"Response content exceeded max size",this.code="UND_ERR_RES_EXCEEDED_MAX_SIZE"}static[Symbol.hasInstance]($){return $&&$[Be]===!0}[Be]=!0}const ke=Symbol.for(
"undici.error.UND_ERR_REQ_RETRY");class Ne extends t{constructor($,Te,{headers:pe,data:ie}){super($),this.name="RequestRetryError",this.message=$||"Request retr\
y error",this.code="UND_ERR_REQ_RETRY",this.statusCode=Te,this.data=ie,this.headers=pe}static[Symbol.hasInstance]($){return $&&$[ke]===!0}[ke]=!0}const Ge=Symbol.
for("undici.error.UND_ERR_RESPONSE");class He extends t{constructor($,Te,{headers:pe,data:ie}){super($),this.name="ResponseError",this.message=$||"Response erro\
r",this.code="UND_ERR_RESPONSE",this.statusCode=Te,this.data=ie,this.headers=pe}static[Symbol.hasInstance]($){return $&&$[Ge]===!0}[Ge]=!0}const Ue=Symbol.for("\
undici.error.UND_ERR_PRX_TLS");class ze extends t{constructor($,Te,pe){super(Te,{cause:$,...pe??{}}),this.name="SecureProxyConnectionError",this.message=Te||"Se\
cure Proxy Connection failed",this.code="UND_ERR_PRX_TLS",this.cause=$}static[Symbol.hasInstance]($){return $&&$[Ue]===!0}[Ue]=!0}const ue=Symbol.for("undici.er\
ror.UND_ERR_WS_MESSAGE_SIZE_EXCEEDED");class le extends t{constructor($){super($),this.name="MessageSizeExceededError",this.message=$||"Max decompressed message\
 size exceeded",this.code="UND_ERR_WS_MESSAGE_SIZE_EXCEEDED"}static[Symbol.hasInstance]($){return $&&$[ue]===!0}get[ue](){return!0}}_.exports={AbortError:k,HTTPParserError:ge,
UndiciError:t,HeadersTimeoutError:p,HeadersOverflowError:a,BodyTimeoutError:C,RequestContentLengthMismatchError:V,ConnectTimeoutError:R,ResponseStatusCodeError:d,
InvalidArgumentError:n,InvalidReturnValueError:B,RequestAbortedError:N,ClientDestroyedError:A,ClientClosedError:E,InformationalError:P,SocketError:l,NotSupportedError:q,
ResponseContentLengthMismatchError:r,BalancedPoolMissingUpstreamError:z,ResponseExceededMaxSizeError:be,RequestRetryError:Ne,ResponseError:He,SecureProxyConnectionError:ze,
MessageSizeExceededError:le}}),44655:(function(_,W,t){const{InvalidArgumentError:s,NotSupportedError:R}=t(68707),m=t(34589),{isValidHTTPToken:p,isValidHeaderValue:f,
isStream:a,destroy:Q,isBuffer:C,isFormDataLike:e,isIterable:d,isBlobLike:i,buildURL:n,validateHandler:h,getServerName:B,normalizedMethodRecords:I}=t(3440),{channels:k}=t(
42414),{headerNameLowerCasedRecord:U}=t(10735),N=/[^\u0021-\u00ff]/,L=Symbol("handler");class P{constructor(o,{path:r,method:c,body:A,headers:g,query:E,idempotent:u,
blocking:l,upgrade:D,headersTimeout:q,bodyTimeout:T,reset:z,throwOnError:H,expectContinue:ge,servername:Be},be){if(typeof r!="string")throw new s("path must be \
a string");if(r[0]!=="/"&&!(r.startsWith("http://")||r.startsWith("https://"))&&c!=="CONNECT")throw new s("path must be an absolute URL or start with a slash");
if(N.test(r))throw new s("invalid request path");if(typeof c!="string")throw new s("method must be a string");if(I[c]===void 0&&!p(c))throw new s("invalid reque\
st method");if(D&&typeof D!="string")throw new s("upgrade must be a string");if(D&&!f(D))throw new s("invalid upgrade header");if(q!=null&&(!Number.isFinite(q)||
q<0))throw new s("invalid headersTimeout");if(T!=null&&(!Number.isFinite(T)||T<0))throw new s("invalid bodyTimeout");if(z!=null&&typeof z!="boolean")throw new s(
"invalid reset");if(ge!=null&&typeof ge!="boolean")throw new s("invalid expectContinue");if(this.headersTimeout=q,this.bodyTimeout=T,this.throwOnError=H===!0,this.
method=c,this.abort=null,A==null)this.body=null;else if(a(A)){this.body=A;const ke=this.body._readableState;(!ke||!ke.autoDestroy)&&(this.endHandler=function(){
Q(this)},this.body.on("end",this.endHandler)),this.errorHandler=Ne=>{this.abort?this.abort(Ne):this.error=Ne},this.body.on("error",this.errorHandler)}else if(C(
A))this.body=A.byteLength?A:null;else if(ArrayBuffer.isView(A))this.body=A.buffer.byteLength?Buffer.from(A.buffer,A.byteOffset,A.byteLength):null;else if(A instanceof
ArrayBuffer)this.body=A.byteLength?Buffer.from(A):null;else if(typeof A=="string")this.body=A.length?Buffer.from(A):null;else if(e(A)||d(A)||i(A))this.body=A;else
throw new s("body must be a string, a Buffer, a Readable stream, an iterable, or an async iterable");if(this.completed=!1,this.aborted=!1,this.upgrade=D||null,this.
path=E?n(r,E):r,this.origin=o,this.idempotent=u??(c==="HEAD"||c==="GET"),this.blocking=l??!1,this.reset=z??null,this.host=null,this.contentLength=null,this.contentType=
null,this.headers=[],this.expectContinue=ge??!1,Array.isArray(g)){if(g.length%2!==0)throw new s("headers array must be even");for(let ke=0;ke<g.length;ke+=2)Y(this,
g[ke],g[ke+1])}else if(g&&typeof g=="object")if(g[Symbol.iterator])for(const ke of g){if(!Array.isArray(ke)||ke.length!==2)throw new s("headers must be in key-v\
alue pair format");Y(this,ke[0],ke[1])}else{const ke=Object.keys(g);for(let Ne=0;Ne<ke.length;++Ne)Y(this,ke[Ne],g[ke[Ne]])}else if(g!=null)throw new s("headers\
 must be an object or an array");h(be,c,D),this.servername=Be||B(this.host),this[L]=be,k.create.hasSubscribers&&k.create.publish({request:this})}onBodySent(o){if(this[L].
onBodySent)try{return this[L].onBodySent(o)}catch(r){this.abort(r)}}onRequestSent(){if(k.bodySent.hasSubscribers&&k.bodySent.publish({request:this}),this[L].onRequestSent)
try{return this[L].onRequestSent()}catch(o){this.abort(o)}}onConnect(o){if(m(!this.aborted),m(!this.completed),this.error)o(this.error);else return this.abort=o,
this[L].onConnect(o)}onResponseStarted(){return this[L].onResponseStarted?.()}onHeaders(o,r,c,A){m(!this.aborted),m(!this.completed),k.headers.hasSubscribers&&k.
headers.publish({request:this,response:{statusCode:o,headers:r,statusText:A}});try{return this[L].onHeaders(o,r,c,A)}catch(g){this.abort(g)}}onData(o){m(!this.aborted),
m(!this.completed);try{return this[L].onData(o)}catch(r){return this.abort(r),!1}}onUpgrade(o,r,c,A=""){this.onFinally(),m(!this.aborted),m(!this.completed),o!==
null&&this.#e(o,r,A);const g=this[L].onUpgrade(o,r,c);return this.aborted||(this.completed=!0,o!==null&&this.#t()),g}onUpgradeResponse(o,r,c,A=""){m(!this.aborted),
m(this.completed),k.headers.hasSubscribers&&this.#e(o,c(r),A),this.#t()}onUpgradeError(o){m(!this.aborted),m(this.completed),k.error.hasSubscribers&&k.error.publish(
{request:this,error:o})}#e(o,r,c){k.headers.hasSubscribers&&k.headers.publish({request:this,response:{statusCode:o,headers:r,statusText:c}})}#t(){k.trailers.hasSubscribers&&
k.trailers.publish({request:this,trailers:[]})}onComplete(o){this.onFinally(),m(!this.aborted),this.completed=!0,k.trailers.hasSubscribers&&k.trailers.publish({
request:this,trailers:o});try{return this[L].onComplete(o)}catch(r){this.onError(r)}}onError(o){if(this.onFinally(),k.error.hasSubscribers&&k.error.publish({request:this,
error:o}),!this.aborted)return this.aborted=!0,this[L].onError(o)}onFinally(){this.errorHandler&&(this.body.off("error",this.errorHandler),this.errorHandler=null),
this.endHandler&&(this.body.off("end",this.endHandler),this.endHandler=null)}addHeader(o,r){return Y(this,o,r),this}}function Y(V,o,r){if(r&&typeof r=="object"&&
!Array.isArray(r))throw new s("invalid ".concat(o," header"));if(r===void 0)return;let c=U[o];if(c===void 0&&(c=o.toLowerCase(),U[c]===void 0&&!p(c)))throw new s(
"invalid header key");if(Array.isArray(r)){const A=[];for(let g=0;g<r.length;g++)if(typeof r[g]=="string"){if(!f(r[g]))throw new s("invalid ".concat(o," header"));
A.push(r[g])}else if(r[g]===null)A.push("");else{if(typeof r[g]=="object")throw new s("invalid ".concat(o," header"));{const E="".concat(r[g]);if(!f(E))throw new s(
"invalid ".concat(o," header"));A.push(E)}}r=A}else if(typeof r=="string"){if(!f(r))throw new s("invalid ".concat(o," header"))}else if(r===null)r="";else if(r=
"".concat(r),!f(r))throw new s("invalid ".concat(o," header"));if(c==="host"){if(V.host!==null)throw new s("duplicate host header");if(typeof r!="string")throw new s(
"invalid host header");V.host=r}else if(c==="content-length"){if(V.contentLength!==null)throw new s("duplicate content-length header");if(V.contentLength=parseInt(
r,10),!Number.isFinite(V.contentLength))throw new s("invalid content-length header")}else if(V.contentType===null&&c==="content-type")V.contentType=r,V.headers.
push(o,r);else{if(c==="transfer-encoding"||c==="keep-alive"||c==="upgrade")throw new s("invalid ".concat(c," header"));if(c==="connection"){const A=typeof r=="s\
tring"?r.toLowerCase():null;if(A!=="close"&&A!=="keep-alive")throw new s("invalid connection header");A==="close"&&(V.reset=!0)}else{if(c==="expect")throw new R(
"expect header not supported");V.headers.push(o,r)}}}_.exports=P}),36443:(function(_){_.exports={kClose:Symbol("close"),kDestroy:Symbol("destroy"),kDispatch:Symbol(
"dispatch"),kUrl:Symbol("url"),kWriting:Symbol("writing"),kResuming:Symbol("resuming"),kQueue:Symbol("queue"),kConnect:Symbol("connect"),kConnecting:Symbol("con\
necting"),kKeepAliveDefaultTimeout:Symbol("default keep alive timeout"),kKeepAliveMaxTimeout:Symbol("max keep alive timeout"),kKeepAliveTimeoutThreshold:Symbol(
"keep alive timeout threshold"),kKeepAliveTimeoutValue:Symbol("keep alive timeout"),kKeepAlive:Symbol("keep alive"),kHeadersTimeout:Symbol("headers timeout"),kBodyTimeout:Symbol(
"body timeout"),kServerName:Symbol("server name"),kLocalAddress:Symbol("local address"),kHost:Symbol("host"),kNoRef:Symbol("no ref"),kBodyUsed:Symbol("used"),kBody:Symbol(
"abstracted request body"),kRunning:Symbol("running"),kBlocking:Symbol("blocking"),kPending:Symbol("pending"),kSize:Symbol("size"),kBusy:Symbol("busy"),kQueued:Symbol(
"queued"),kFree:Symbol("free"),kConnected:Symbol("connected"),kClosed:Symbol("closed"),kNeedDrain:Symbol("need drain"),kReset:Symbol("reset"),kDestroyed:Symbol.
for("nodejs.stream.destroyed"),kResume:Symbol("resume"),kOnError:Symbol("on error"),kMaxHeadersSize:Symbol("max headers size"),kRunningIdx:Symbol("running index"),
kPendingIdx:Symbol("pending index"),kError:Symbol("error"),kClients:Symbol("clients"),kClient:Symbol("client"),kParser:Symbol("parser"),kOnDestroyed:Symbol("des\
troy callbacks"),kPipelining:Symbol("pipelining"),kSocket:Symbol("socket"),kHostHeader:Symbol("host header"),kConnector:Symbol("connector"),kStrictContentLength:Symbol(
"strict content length"),kMaxRedirections:Symbol("maxRedirections"),kMaxRequests:Symbol("maxRequestsPerClient"),kProxy:Symbol("proxy agent options"),kCounter:Symbol(
"socket request counter"),kInterceptors:Symbol("dispatch interceptors"),kMaxResponseSize:Symbol("max response size"),kHTTP2Session:Symbol("http2Session"),kHTTP2SessionState:Symbol(
"http2Session state"),kRetryHandlerDefaultRetry:Symbol("retry agent default retry"),kConstruct:Symbol("constructable"),kListeners:Symbol("listeners"),kHTTPContext:Symbol(
"http context"),kMaxConcurrentStreams:Symbol("max concurrent streams"),kNoProxyAgent:Symbol("no proxy agent"),kHttpProxyAgent:Symbol("http proxy agent"),kHttpsProxyAgent:Symbol(
"https proxy agent")}}),67752:(function(_,W,t){const{wellknownHeaderNames:s,headerNameLowerCasedRecord:R}=t(10735);class m{value=null;left=null;middle=null;right=null;code;constructor(Q,C,e){
if(e===void 0||e>=Q.length)throw new TypeError("Unreachable");if((this.code=Q.charCodeAt(e))>127)throw new TypeError("key must be ascii string");Q.length!==++e?
this.middle=new m(Q,C,e):this.value=C}add(Q,C){const e=Q.length;if(e===0)throw new TypeError("Unreachable");let d=0,i=this;for(;;){const n=Q.charCodeAt(d);if(n>
127)throw new TypeError("key must be ascii string");if(i.code===n)if(e===++d){i.value=C;break}else if(i.middle!==null)i=i.middle;else{i.middle=new m(Q,C,d);break}else if(i.
code<n)if(i.left!==null)i=i.left;else{i.left=new m(Q,C,d);break}else if(i.right!==null)i=i.right;else{i.right=new m(Q,C,d);break}}}search(Q){const C=Q.length;let e=0,
d=this;for(;d!==null&&e<C;){let i=Q[e];for(i<=90&&i>=65&&(i|=32);d!==null;){if(i===d.code){if(C===++e)return d;d=d.middle;break}d=d.code<i?d.left:d.right}}return null}}
class p{node=null;insert(Q,C){this.node===null?this.node=new m(Q,C,0):this.node.add(Q,C)}lookup(Q){return this.node?.search(Q)?.value??null}}const f=new p;for(let a=0;a<
s.length;++a){const Q=R[s[a]];f.insert(Q,Q)}_.exports={TernarySearchTree:p,tree:f}}),3440:(function(_,W,t){const s=t(34589),{kDestroyed:R,kBodyUsed:m,kListeners:p,
kBody:f}=t(36443),{IncomingMessage:a}=t(37067),Q=t(57075),C=t(77030),{Blob:e}=t(4573),d=t(57975),{stringify:i}=t(41792),{EventEmitter:n}=t(78474),{InvalidArgumentError:h}=t(
68707),{headerNameLowerCasedRecord:B}=t(10735),{tree:I}=t(67752),[k,U]=process.versions.node.split(".").map(G=>Number(G));class N{constructor(ce){this[f]=ce,this[m]=
!1}async*[Symbol.asyncIterator](){s(!this[m],"disturbed"),this[m]=!0,yield*this[f]}}function L(G){return Y(G)?(T(G)===0&&G.on("data",function(){s(!1)}),typeof G.
readableDidRead!="boolean"&&(G[m]=!1,n.prototype.on.call(G,"data",function(){this[m]=!0})),G):G&&typeof G.pipeTo=="function"?new N(G):G&&typeof G!="string"&&!ArrayBuffer.
isView(G)&&q(G)?new N(G):G}function P(){}function Y(G){return G&&typeof G=="object"&&typeof G.pipe=="function"&&typeof G.on=="function"}function V(G){if(G===null)
return!1;if(G instanceof e)return!0;if(typeof G!="object")return!1;{const ce=G[Symbol.toStringTag];return(ce==="Blob"||ce==="File")&&("stream"in G&&typeof G.stream==
"function"||"arrayBuffer"in G&&typeof G.arrayBuffer=="function")}}function o(G,ce){if(G.includes("?")||G.includes("#"))throw new Error('Query params cannot be p\
assed when url already contains "?" or "#".');const me=i(ce);return me&&(G+="?"+me),G}function r(G){const ce=parseInt(G,10);return ce===Number(G)&&ce>=0&&ce<=65535}
function c(G){return G!=null&&G[0]==="h"&&G[1]==="t"&&G[2]==="t"&&G[3]==="p"&&(G[4]===":"||G[4]==="s"&&G[5]===":")}function A(G){if(typeof G=="string"){if(G=new URL(
G),!c(G.origin||G.protocol))throw new h("Invalid URL protocol: the URL must start with `http:` or `https:`.");return G}if(!G||typeof G!="object")throw new h("In\
valid URL: The URL argument must be a non-null object.");if(!(G instanceof URL)){if(G.port!=null&&G.port!==""&&r(G.port)===!1)throw new h("Invalid URL: port mus\
t be a valid integer or a string representation of an integer.");if(G.path!=null&&typeof G.path!="string")throw new h("Invalid URL path: the path must be a stri\
ng or null/undefined.");if(G.pathname!=null&&typeof G.pathname!="string")throw new h("Invalid URL pathname: the pathname must be a string or null/undefined.");if(G.
hostname!=null&&typeof G.hostname!="string")throw new h("Invalid URL hostname: the hostname must be a string or null/undefined.");if(G.origin!=null&&typeof G.origin!=
"string")throw new h("Invalid URL origin: the origin must be a string or null/undefined.");if(!c(G.origin||G.protocol))throw new h("Invalid URL protocol: the UR\
L must start with `http:` or `https:`.");const ce=G.port!=null?G.port:G.protocol==="https:"?443:80;let me=G.origin!=null?G.origin:"".concat(G.protocol||"","//").
concat(G.hostname||"",":").concat(ce),Ye=G.path!=null?G.path:"".concat(G.pathname||"").concat(G.search||"");return me[me.length-1]==="/"&&(me=me.slice(0,me.length-
1)),Ye&&Ye[0]!=="/"&&(Ye="/".concat(Ye)),new URL("".concat(me).concat(Ye))}if(!c(G.origin||G.protocol))throw new h("Invalid URL protocol: the URL must start wit\
h `http:` or `https:`.");return G}function g(G){if(G=A(G),G.pathname!=="/"||G.search||G.hash)throw new h("invalid url");return G}function E(G){if(G[0]==="["){const me=G.
indexOf("]");return s(me!==-1),G.substring(1,me)}const ce=G.indexOf(":");return ce===-1?G:G.substring(0,ce)}function u(G){if(!G)return null;s(typeof G=="string");
const ce=E(G);return C.isIP(ce)?"":ce}function l(G){return JSON.parse(JSON.stringify(G))}function D(G){return G!=null&&typeof G[Symbol.asyncIterator]=="function"}
function q(G){return G!=null&&(typeof G[Symbol.iterator]=="function"||typeof G[Symbol.asyncIterator]=="function")}function T(G){if(G==null)return 0;if(Y(G)){const ce=G.
_readableState;return ce&&ce.objectMode===!1&&ce.ended===!0&&Number.isFinite(ce.length)?ce.length:null}else{if(V(G))return G.size!=null?G.size:null;if(He(G))return G.
byteLength}return null}function z(G){return G&&!!(G.destroyed||G[R]||Q.isDestroyed?.(G))}function H(G,ce){G==null||!Y(G)||z(G)||(typeof G.destroy=="function"?(Object.
getPrototypeOf(G).constructor===a&&(G.socket=null),G.destroy(ce)):ce&&queueMicrotask(()=>{G.emit("error",ce)}),G.destroyed!==!0&&(G[R]=!0))}const ge=/timeout=(\d+)/;
function Be(G){const ce=G.toString().match(ge);return ce?parseInt(ce[1],10)*1e3:null}function be(G){return typeof G=="string"?B[G]??G.toLowerCase():I.lookup(G)??
G.toString("latin1").toLowerCase()}function ke(G){return I.lookup(G)??G.toString("latin1").toLowerCase()}function Ne(G,ce){ce===void 0&&(ce={});for(let me=0;me<
G.length;me+=2){const Ye=be(G[me]);let Ve=ce[Ye];if(Ve)typeof Ve=="string"&&(Ve=[Ve],ce[Ye]=Ve),Ve.push(G[me+1].toString("utf8"));else{const Fe=G[me+1];typeof Fe==
"string"?ce[Ye]=Fe:ce[Ye]=Array.isArray(Fe)?Fe.map(et=>et.toString("utf8")):Fe.toString("utf8")}}return"content-length"in ce&&"content-disposition"in ce&&(ce["c\
ontent-disposition"]=Buffer.from(ce["content-disposition"]).toString("latin1")),ce}function Ge(G){const ce=G.length,me=new Array(ce);let Ye=!1,Ve=-1,Fe,et,ct=0;
for(let it=0;it<G.length;it+=2)Fe=G[it],et=G[it+1],typeof Fe!="string"&&(Fe=Fe.toString()),typeof et!="string"&&(et=et.toString("utf8")),ct=Fe.length,ct===14&&Fe[7]===
"-"&&(Fe==="content-length"||Fe.toLowerCase()==="content-length")?Ye=!0:ct===19&&Fe[7]==="-"&&(Fe==="content-disposition"||Fe.toLowerCase()==="content-dispositi\
on")&&(Ve=it+1),me[it]=Fe,me[it+1]=et;return Ye&&Ve!==-1&&(me[Ve]=Buffer.from(me[Ve]).toString("latin1")),me}function He(G){return G instanceof Uint8Array||Buffer.
isBuffer(G)}function Ue(G,ce,me){if(!G||typeof G!="object")throw new h("handler must be an object");if(typeof G.onConnect!="function")throw new h("invalid onCon\
nect method");if(typeof G.onError!="function")throw new h("invalid onError method");if(typeof G.onBodySent!="function"&&G.onBodySent!==void 0)throw new h("inval\
id onBodySent method");if(me||ce==="CONNECT"){if(typeof G.onUpgrade!="function")throw new h("invalid onUpgrade method")}else{if(typeof G.onHeaders!="function")throw new h(
"invalid onHeaders method");if(typeof G.onData!="function")throw new h("invalid onData method");if(typeof G.onComplete!="function")throw new h("invalid onComple\
te method")}}function ze(G){return!!(G&&(Q.isDisturbed(G)||G[m]))}function ue(G){return!!(G&&Q.isErrored(G))}function le(G){return!!(G&&Q.isReadable(G))}function he(G){
return{localAddress:G.localAddress,localPort:G.localPort,remoteAddress:G.remoteAddress,remotePort:G.remotePort,remoteFamily:G.remoteFamily,timeout:G.timeout,bytesWritten:G.
bytesWritten,bytesRead:G.bytesRead}}function $(G){let ce;return new ReadableStream({async start(){ce=G[Symbol.asyncIterator]()},async pull(me){const{done:Ye,value:Ve}=await ce.
next();if(Ye)queueMicrotask(()=>{me.close(),me.byobRequest?.respond(0)});else{const Fe=Buffer.isBuffer(Ve)?Ve:Buffer.from(Ve);Fe.byteLength&&me.enqueue(new Uint8Array(
Fe))}return me.desiredSize>0},async cancel(me){await ce.return()},type:"bytes"})}function Te(G){return G&&typeof G=="object"&&typeof G.append=="function"&&typeof G.
delete=="function"&&typeof G.get=="function"&&typeof G.getAll=="function"&&typeof G.has=="function"&&typeof G.set=="function"&&G[Symbol.toStringTag]==="FormData"}
function pe(G,ce){return"addEventListener"in G?(G.addEventListener("abort",ce,{once:!0}),()=>G.removeEventListener("abort",ce)):(G.addListener("abort",ce),()=>G.
removeListener("abort",ce))}const ie=typeof String.prototype.toWellFormed=="function",ne=typeof String.prototype.isWellFormed=="function";function Ce(G){return ie?
"".concat(G).toWellFormed():d.toUSVString(G)}function de(G){return ne?"".concat(G).isWellFormed():Ce(G)==="".concat(G)}function xe(G){switch(G){case 34:case 40:case 41:case 44:case 47:case 58:case 59:case 60:case 61:case 62:case 63:case 64:case 91:case 92:case 93:case 123:case 125:
return!1;default:return G>=33&&G<=126}}function st(G){if(G.length===0)return!1;for(let ce=0;ce<G.length;++ce)if(!xe(G.charCodeAt(ce)))return!1;return!0}const Ke=/[^\t\x20-\x7e\x80-\xff]/;
function lt(G){return!Ke.test(G)}function Me(G){if(G==null||G==="")return{start:0,end:null,size:null};const ce=G?G.match(/^bytes (\d+)-(\d+)\/(\d+)?$/):null;return ce?
{start:parseInt(ce[1]),end:ce[2]?parseInt(ce[2]):null,size:ce[3]?parseInt(ce[3]):null}:null}function qe(G,ce,me){return(G[p]??=[]).push([ce,me]),G.on(ce,me),G}function Pe(G){
for(const[ce,me]of G[p]??[])G.removeListener(ce,me);G[p]=null}function Ze(G,ce,me){try{ce.onError(me),s(ce.aborted)}catch(Ye){G.emit("error",Ye)}}const Le=Object.
create(null);Le.enumerable=!0;const ht={delete:"DELETE",DELETE:"DELETE",get:"GET",GET:"GET",head:"HEAD",HEAD:"HEAD",options:"OPTIONS",OPTIONS:"OPTIONS",post:"PO\
ST",POST:"POST",put:"PUT",PUT:"PUT"},Ee={...null,...ht,patch:"patch",PATCH:"PATCH"};Object.setPrototypeOf(ht,null),Object.setPrototypeOf(Ee,null),_.exports={kEnumerableProperty:Le,
nop:P,isDisturbed:ze,isErrored:ue,isReadable:le,toUSVString:Ce,isUSVString:de,isBlobLike:V,parseOrigin:g,parseURL:A,getServerName:u,isStream:Y,isIterable:q,isAsyncIterable:D,
isDestroyed:z,headerNameToString:be,bufferToLowerCasedHeaderName:ke,addListener:qe,removeAllListeners:Pe,errorRequest:Ze,parseRawHeaders:Ge,parseHeaders:Ne,parseKeepAliveTimeout:Be,
destroy:H,bodyLength:T,deepClone:l,ReadableStreamFrom:$,isBuffer:He,validateHandler:Ue,getSocketInfo:he,isFormDataLike:Te,buildURL:o,addAbortListener:pe,isValidHTTPToken:st,
isValidHeaderValue:lt,isTokenCharCode:xe,parseRangeHeader:Me,normalizedMethodRecordsBase:ht,normalizedMethodRecords:Ee,isValidPort:r,isHttpOrHttpsPrefixed:c,nodeMajor:k,
nodeMinor:U,safeHTTPMethods:["GET","HEAD","OPTIONS","TRACE"],wrapRequestBody:L}}),57405:(function(_,W,t){const{InvalidArgumentError:s}=t(68707),{kClients:R,kRunning:m,
kClose:p,kDestroy:f,kDispatch:a,kInterceptors:Q}=t(36443),C=t(21841),e=t(30628),d=t(23701),i=t(3440),n=t(25092),h=Symbol("onConnect"),B=Symbol("onDisconnect"),I=Symbol(
"onConnectionError"),k=Symbol("maxRedirections"),U=Symbol("onDrain"),N=Symbol("factory"),L=Symbol("options");function P(V,o){return o&&o.connections===1?new d(V,
o):new e(V,o)}class Y extends C{constructor({factory:o=P,maxRedirections:r=0,connect:c,tls:A,...g}={}){if(typeof o!="function")throw new s("factory must be a fu\
nction.");if(c!=null&&typeof c!="function"&&typeof c!="object")throw new s("connect must be a function or an object");if(!Number.isInteger(r)||r<0)throw new s("\
maxRedirections must be a positive number");super(g),c&&typeof c!="function"&&(c={...c}),A&&typeof A!="function"&&(A={...A}),this[Q]=g.interceptors?.Agent&&Array.
isArray(g.interceptors.Agent)?g.interceptors.Agent:[n({maxRedirections:r})],this[L]={...null,...i.deepClone(g),connect:c,tls:A},this[L].interceptors=g.interceptors?{...g.
interceptors}:void 0,this[k]=r,this[N]=o,this[R]=new Map,this[U]=(E,u)=>{this.emit("drain",E,[this,...u])},this[h]=(E,u)=>{this.emit("connect",E,[this,...u])},this[B]=
(E,u,l)=>{this.emit("disconnect",E,[this,...u],l)},this[I]=(E,u,l)=>{this.emit("connectionError",E,[this,...u],l)}}get[m](){let o=0;for(const r of this[R].values())
o+=r[m];return o}[a](o,r){let c;if(o.origin&&(typeof o.origin=="string"||o.origin instanceof URL))c=String(o.origin);else throw new s("opts.origin must be a non\
-empty string or URL.");let A=this[R].get(c);return A||(A=this[N](o.origin,this[L]).on("drain",this[U]).on("connect",this[h]).on("disconnect",this[B]).on("conne\
ctionError",this[I]),this[R].set(c,A)),A.dispatch(o,r)}async[p](){const o=[];for(const r of this[R].values())o.push(r.close());this[R].clear(),await Promise.all(
o)}async[f](o){const r=[];for(const c of this[R].values())r.push(c.destroy(o));this[R].clear(),await Promise.all(r)}}_.exports=Y}),837:(function(_,W,t){const{BalancedPoolMissingUpstreamError:s,
InvalidArgumentError:R}=t(68707),{PoolBase:m,kClients:p,kNeedDrain:f,kAddClient:a,kRemoveClient:Q,kGetDispatcher:C}=t(42128),e=t(30628),{kUrl:d,kInterceptors:i}=t(
36443),{parseOrigin:n}=t(3440),h=Symbol("factory"),B=Symbol("options"),I=Symbol("kGreatestCommonDivisor"),k=Symbol("kCurrentWeight"),U=Symbol("kIndex"),N=Symbol(
"kWeight"),L=Symbol("kMaxWeightPerServer"),P=Symbol("kErrorPenalty");function Y(r,c){if(r===0)return c;for(;c!==0;){const A=c;c=r%c,r=A}return r}function V(r,c){
return new e(r,c)}class o extends m{constructor(c=[],{factory:A=V,...g}={}){if(super(),this[B]=g,this[U]=-1,this[k]=0,this[L]=this[B].maxWeightPerServer||100,this[P]=
this[B].errorPenalty||15,Array.isArray(c)||(c=[c]),typeof A!="function")throw new R("factory must be a function.");this[i]=g.interceptors?.BalancedPool&&Array.isArray(
g.interceptors.BalancedPool)?g.interceptors.BalancedPool:[],this[h]=A;for(const E of c)this.addUpstream(E);this._updateBalancedPoolStats()}addUpstream(c){const A=n(
c).origin;if(this[p].find(E=>E[d].origin===A&&E.closed!==!0&&E.destroyed!==!0))return this;const g=this[h](A,Object.assign({},this[B]));this[a](g),g.on("connect",
()=>{g[N]=Math.min(this[L],g[N]+this[P])}),g.on("connectionError",()=>{g[N]=Math.max(1,g[N]-this[P]),this._updateBalancedPoolStats()}),g.on("disconnect",(...E)=>{
const u=E[2];u&&u.code==="UND_ERR_SOCKET"&&(g[N]=Math.max(1,g[N]-this[P]),this._updateBalancedPoolStats())});for(const E of this[p])E[N]=this[L];return this._updateBalancedPoolStats(),
this}_updateBalancedPoolStats(){let c=0;for(let A=0;A<this[p].length;A++)c=Y(this[p][A][N],c);this[I]=c}removeUpstream(c){const A=n(c).origin,g=this[p].find(E=>E[d].
origin===A&&E.closed!==!0&&E.destroyed!==!0);return g&&this[Q](g),this}get upstreams(){return this[p].filter(c=>c.closed!==!0&&c.destroyed!==!0).map(c=>c[d].origin)}[C](){
if(this[p].length===0)throw new s;if(!this[p].find(u=>!u[f]&&u.closed!==!0&&u.destroyed!==!0)||this[p].map(u=>u[f]).reduce((u,l)=>u&&l,!0))return;let g=0,E=this[p].
findIndex(u=>!u[f]);for(;g++<this[p].length;){this[U]=(this[U]+1)%this[p].length;const u=this[p][this[U]];if(u[N]>this[p][E][N]&&!u[f]&&(E=this[U]),this[U]===0&&
(this[k]=this[k]-this[I],this[k]<=0&&(this[k]=this[L])),u[N]>=this[k]&&!u[f])return u}return this[k]=this[p][E][N],this[U]=E,this[p][E]}}_.exports=o}),637:(function(_,W,t){
const s=t(34589),R=t(3440),{channels:m}=t(42414),p=t(96603),{RequestContentLengthMismatchError:f,ResponseContentLengthMismatchError:a,RequestAbortedError:Q,InvalidArgumentError:C,
HeadersTimeoutError:e,HeadersOverflowError:d,SocketError:i,InformationalError:n,BodyTimeoutError:h,HTTPParserError:B,ResponseExceededMaxSizeError:I}=t(68707),{kUrl:k,
kReset:U,kClient:N,kParser:L,kBlocking:P,kRunning:Y,kPending:V,kSize:o,kWriting:r,kQueue:c,kNoRef:A,kKeepAliveDefaultTimeout:g,kHostHeader:E,kPendingIdx:u,kRunningIdx:l,
kError:D,kPipelining:q,kSocket:T,kKeepAliveTimeoutValue:z,kMaxHeadersSize:H,kKeepAliveMaxTimeout:ge,kKeepAliveTimeoutThreshold:Be,kHeadersTimeout:be,kBodyTimeout:ke,
kStrictContentLength:Ne,kMaxRequests:Ge,kCounter:He,kMaxResponseSize:Ue,kOnError:ze,kResume:ue,kHTTPContext:le}=t(36443),he=t(52824),$=Buffer.alloc(0),Te=Buffer[Symbol.
species],pe=R.addListener,ie=R.removeAllListeners,ne=Symbol("kIdleSocketValidation"),Ce=Symbol("kIdleSocketValidationTimeout"),de=Symbol("kSocketUsed");let xe;async function st(){
const Re=process.env.JEST_WORKER_ID?t(63870):void 0;let K;try{K=await WebAssembly.compile(t(53434))}catch{K=await WebAssembly.compile(Re||t(63870))}return await WebAssembly.
instantiate(K,{env:{wasm_on_url:(F,O,y)=>0,wasm_on_status:(F,O,y)=>{s(Me.ptr===F);const Z=O-Ze+qe.byteOffset;return Me.onStatus(new Te(qe.buffer,Z,y))||0},wasm_on_message_begin:F=>(s(
Me.ptr===F),Me.onMessageBegin()||0),wasm_on_header_field:(F,O,y)=>{s(Me.ptr===F);const Z=O-Ze+qe.byteOffset;return Me.onHeaderField(new Te(qe.buffer,Z,y))||0},wasm_on_header_value:(F,O,y)=>{
s(Me.ptr===F);const Z=O-Ze+qe.byteOffset;return Me.onHeaderValue(new Te(qe.buffer,Z,y))||0},wasm_on_headers_complete:(F,O,y,Z)=>(s(Me.ptr===F),Me.onHeadersComplete(
O,!!y,!!Z)||0),wasm_on_body:(F,O,y)=>{s(Me.ptr===F);const Z=O-Ze+qe.byteOffset;return Me.onBody(new Te(qe.buffer,Z,y))||0},wasm_on_message_complete:F=>(s(Me.ptr===
F),Me.onMessageComplete()||0)}})}let Ke=null,lt=st();lt.catch();let Me=null,qe=null,Pe=0,Ze=null;const Le=0,ht=1,Ee=2|ht,G=4|ht,ce=8|Le;class me{constructor(K,F,{
exports:O}){s(Number.isFinite(K[H])&&K[H]>0),this.llhttp=O,this.ptr=this.llhttp.llhttp_alloc(he.TYPE.RESPONSE),this.client=K,this.socket=F,this.timeout=null,this.
timeoutValue=null,this.timeoutType=null,this.statusCode=null,this.statusText="",this.upgrade=!1,this.headers=[],this.headersSize=0,this.headersMaxSize=K[H],this.
shouldKeepAlive=!1,this.paused=!1,this.resume=this.resume.bind(this),this.bytesRead=0,this.keepAlive="",this.contentLength="",this.connection="",this.maxResponseSize=
K[Ue]}setTimeout(K,F){K!==this.timeoutValue||F&ht^this.timeoutType&ht?(this.timeout&&(p.clearTimeout(this.timeout),this.timeout=null),K&&(F&ht?this.timeout=p.setFastTimeout(
Ye,K,new WeakRef(this)):(this.timeout=setTimeout(Ye,K,new WeakRef(this)),this.timeout.unref())),this.timeoutValue=K):this.timeout&&this.timeout.refresh&&this.timeout.
refresh(),this.timeoutType=F}resume(){this.socket.destroyed||!this.paused||(s(this.ptr!=null),s(Me==null),this.llhttp.llhttp_resume(this.ptr),s(this.timeoutType===
G),this.timeout&&this.timeout.refresh&&this.timeout.refresh(),this.paused=!1,this.execute(this.socket.read()||$),this.readMore())}readMore(){for(;!this.paused&&
this.ptr;){const K=this.socket.read();if(K===null)break;this.execute(K)}}execute(K){s(this.ptr!=null),s(Me==null),s(!this.paused);const{socket:F,llhttp:O}=this;
K.length>Pe&&(Ze&&O.free(Ze),Pe=Math.ceil(K.length/4096)*4096,Ze=O.malloc(Pe)),new Uint8Array(O.memory.buffer,Ze,Pe).set(K);try{let y;try{qe=K,Me=this,y=O.llhttp_execute(
this.ptr,Ze,K.length)}catch(j){throw j}finally{Me=null,qe=null}const Z=O.llhttp_get_error_pos(this.ptr)-Ze;if(y!==he.ERROR.OK){const j=K.subarray(Z);if(y===he.ERROR.
PAUSED_UPGRADE)this.onUpgrade(j);else if(y===he.ERROR.PAUSED)this.paused=!0,F.unshift(j);else throw this.createError(y,j)}}catch(y){R.destroy(F,y)}}finish(){s(Me===
null),s(this.ptr!=null);const{llhttp:K}=this;if(this.paused){let O;do K.llhttp_resume(this.ptr),this.paused=!1,O=this.socket.read()||$,this.execute(O);while(this.
paused&&O.length>0);this.paused&&(K.llhttp_resume(this.ptr),this.paused=!1)}let F;try{Me=this,F=K.llhttp_finish(this.ptr)}finally{Me=null}return F===he.ERROR.OK?
null:F===he.ERROR.PAUSED||F===he.ERROR.PAUSED_UPGRADE?(this.paused=!0,null):this.createError(F,$)}createError(K,F){const{llhttp:O,contentLength:y,bytesRead:Z}=this;
if(y&&Z!==parseInt(y,10))return new a;const j=O.llhttp_get_error_reason(this.ptr);let re="";if(j){const se=new Uint8Array(O.memory.buffer,j).indexOf(0);re="Resp\
onse does not match the HTTP/1.1 protocol ("+Buffer.from(O.memory.buffer,j,se).toString()+")"}return new B(re,he.ERROR[K],F)}destroy(){s(this.ptr!=null),s(Me==null),
this.llhttp.llhttp_free(this.ptr),this.ptr=null,this.timeout&&p.clearTimeout(this.timeout),this.timeout=null,this.timeoutValue=null,this.timeoutType=null,this.paused=
!1}onStatus(K){this.statusText=K.toString()}onMessageBegin(){const{socket:K,client:F}=this;if(K.destroyed)return-1;if(F[Y]===0)return R.destroy(K,new i("bad res\
ponse",R.getSocketInfo(K))),-1;const O=F[c][F[l]];if(!O)return-1;O.onResponseStarted()}onHeaderField(K){const F=this.headers.length;(F&1)===0?this.headers.push(
K):this.headers[F-1]=Buffer.concat([this.headers[F-1],K]),this.trackHeader(K.length)}onHeaderValue(K){let F=this.headers.length;(F&1)===1?(this.headers.push(K),
F+=1):this.headers[F-1]=Buffer.concat([this.headers[F-1],K]);const O=this.headers[F-2];if(O.length===10){const y=R.bufferToLowerCasedHeaderName(O);y==="keep-ali\
ve"?this.keepAlive+=K.toString():y==="connection"&&(this.connection+=K.toString())}else O.length===14&&R.bufferToLowerCasedHeaderName(O)==="content-length"&&(this.
contentLength+=K.toString());this.trackHeader(K.length)}trackHeader(K){this.headersSize+=K,this.headersSize>=this.headersMaxSize&&R.destroy(this.socket,new d)}onUpgrade(K){
const{upgrade:F,client:O,socket:y,headers:Z,statusCode:j,statusText:re}=this;s(F),s(O[T]===y),s(!y.destroyed),s(!this.paused),s((Z.length&1)===0);const se=O[c][O[l]];
s(se),s(se.upgrade||se.method==="CONNECT"),this.statusCode=null,this.statusText="",this.shouldKeepAlive=null,this.headers=[],this.headersSize=0,y.unshift(K),y[L].
destroy(),y[L]=null,y[N]=null,y[D]=null,ie(y),O[T]=null,O[le]=null,O[c][O[l]++]=null,O.emit("disconnect",O[k],[O],new n("upgrade"));try{se.onUpgrade(j,Z,y,re)}catch(ae){
R.errorRequest(O,se,ae),R.destroy(y,ae)}O[ue]()}onHeadersComplete(K,F,O){const{client:y,socket:Z,headers:j,statusText:re}=this;if(Z.destroyed)return-1;if(y[Y]===
0)return R.destroy(Z,new i("bad response",R.getSocketInfo(Z))),-1;const se=y[c][y[l]];if(!se)return-1;if(s(!this.upgrade),s(this.statusCode<200),K===100)return R.
destroy(Z,new i("bad response",R.getSocketInfo(Z))),-1;if(F&&!se.upgrade)return R.destroy(Z,new i("bad upgrade",R.getSocketInfo(Z))),-1;if(s(this.timeoutType===
Ee),this.statusCode=K,this.shouldKeepAlive=O||se.method==="HEAD"&&!Z[U]&&this.connection.toLowerCase()==="keep-alive",this.statusCode>=200){const ye=se.bodyTimeout!=
null?se.bodyTimeout:y[ke];this.setTimeout(ye,G)}else this.timeout&&this.timeout.refresh&&this.timeout.refresh();if(se.method==="CONNECT")return s(y[Y]===1),this.
upgrade=!0,2;if(F)return s(y[Y]===1),this.upgrade=!0,2;if(s((this.headers.length&1)===0),this.headers=[],this.headersSize=0,this.shouldKeepAlive&&y[q]){const ye=this.
keepAlive?R.parseKeepAliveTimeout(this.keepAlive):null;if(ye!=null){const We=Math.min(ye-y[Be],y[ge]);We<=0?Z[U]=!0:y[z]=We}else y[z]=y[g]}else Z[U]=!0;const ae=se.
onHeaders(K,j,this.resume,re)===!1;return se.aborted?-1:se.method==="HEAD"||K<200?1:(Z[P]&&(Z[P]=!1,y[ue]()),ae?he.ERROR.PAUSED:0)}onBody(K){const{client:F,socket:O,
statusCode:y,maxResponseSize:Z}=this;if(O.destroyed)return-1;const j=F[c][F[l]];if(s(j),s(this.timeoutType===G),this.timeout&&this.timeout.refresh&&this.timeout.
refresh(),s(y>=200),Z>-1&&this.bytesRead+K.length>Z)return R.destroy(O,new I),-1;if(this.bytesRead+=K.length,j.onData(K)===!1)return he.ERROR.PAUSED}onMessageComplete(){
const{client:K,socket:F,statusCode:O,upgrade:y,headers:Z,contentLength:j,bytesRead:re,shouldKeepAlive:se}=this;if(F.destroyed&&(!O||se))return-1;if(y)return;s(O>=
100),s((this.headers.length&1)===0);const ae=K[c][K[l]];if(s(ae),this.statusCode=null,this.statusText="",this.bytesRead=0,this.contentLength="",this.keepAlive="",
this.connection="",this.headers=[],this.headersSize=0,!(O<200)){if(ae.method!=="HEAD"&&j&&re!==parseInt(j,10))return R.destroy(F,new a),-1;if(ae.onComplete(Z),K[c][K[l]++]=
null,F[de]=!0,F[r])return s(K[Y]===0),R.destroy(F,new n("reset")),he.ERROR.PAUSED;if(se){if(F[U]&&K[Y]===0)return R.destroy(F,new n("reset")),he.ERROR.PAUSED;K[q]==
null||K[q]===1?setImmediate(()=>K[ue]()):K[ue]()}else return R.destroy(F,new n("reset")),he.ERROR.PAUSED}}}function Ye(Re){const{socket:K,timeoutType:F,client:O,
paused:y}=Re.deref();F===Ee?(!K[r]||K.writableNeedDrain||O[Y]>1)&&(s(!y,"cannot be paused while waiting for headers"),R.destroy(K,new e)):F===G?y||R.destroy(K,new h):
F===ce&&(s(O[Y]===0&&O[z]),R.destroy(K,new n("socket idle timeout")))}async function Ve(Re,K){Re[T]=K,Ke||(Ke=await lt,lt=null),K[A]=!1,K[r]=!1,K[U]=!1,K[P]=!1,
K[ne]=0,K[Ce]=null,K[de]=!1,K[L]=new me(Re,K,Ke),pe(K,"error",function(O){const y=this[L];if(O.code==="ECONNRESET"&&y.statusCode&&!y.shouldKeepAlive){const Z=y.
finish();Z&&(this[D]=Z,this[N][ze](Z));return}this[D]=O,this[N][ze](O)}),pe(K,"readable",function(){const O=this[L];O&&O.readMore()}),pe(K,"end",function(){const O=this[L];
if(O.statusCode&&!O.shouldKeepAlive){const y=O.finish();y&&R.destroy(this,y);return}R.destroy(this,new i("other side closed",R.getSocketInfo(this)))}),pe(K,"clo\
se",function(){const O=this[N],y=this[L];Fe(this),y&&(!this[D]&&y.statusCode&&!y.shouldKeepAlive&&(this[D]=y.finish()||this[D]),this[L].destroy(),this[L]=null);
const Z=this[D]||new i("closed",R.getSocketInfo(this));if(O[T]=null,O[le]=null,O.destroyed){s(O[V]===0);const j=O[c].splice(O[l]);for(let re=0;re<j.length;re++){
const se=j[re];R.errorRequest(O,se,Z)}}else if(O[Y]>0&&Z.code!=="UND_ERR_INFO"){const j=O[c][O[l]];O[c][O[l]++]=null,R.errorRequest(O,j,Z)}O[u]=O[l],s(O[Y]===0),
O.emit("disconnect",O[k],[O],Z),O[ue]()});let F=!1;return K.on("close",()=>{F=!0}),{version:"h1",defaultPipelining:1,write(...O){return It(Re,...O)},resume(){ct(
Re)},destroy(O,y){F?queueMicrotask(y):K.destroy(O).on("close",y)},get destroyed(){return K.destroyed},busy(O){return!!(K[r]||K[U]||K[P]||K[ne]===1||O&&(Re[Y]>0&&
!O.idempotent||Re[Y]>0&&(O.upgrade||O.method==="CONNECT")||Re[Y]>0&&R.bodyLength(O.body)!==0&&(R.isStream(O.body)||R.isAsyncIterable(O.body)||R.isFormDataLike(O.
body))))}}}function Fe(Re){Re[Ce]&&(clearImmediate(Re[Ce]),Re[Ce]=null),Re[ne]=0}function et(Re,K){K[ne]=1,K[Ce]=setImmediate(()=>{K[Ce]=null,K[ne]=2,Re[T]===K&&
!K.destroyed&&Re[ue]()})}function ct(Re){const K=Re[T];if(K&&!K.destroyed){if(Re[o]===0?!K[A]&&K.unref&&(K.unref(),K[A]=!0):K[A]&&K.ref&&(K.ref(),K[A]=!1),Re[Y]===
0&&Re[V]>0&&K[de]){if(K[ne]===0)return et(Re,K),K[L].readMore(),K.destroyed,void 0;if(K[ne]===1)return K[L].readMore(),K.destroyed,void 0}if(Re[Y]===0&&(K[L].readMore(),
K.destroyed))return;if(Re[o]===0)K[L].timeoutType!==ce&&K[L].setTimeout(Re[z],ce);else if(Re[Y]>0&&K[L].statusCode<200&&K[L].timeoutType!==Ee){const F=Re[c][Re[l]],
O=F.headersTimeout!=null?F.headersTimeout:Re[be];K[L].setTimeout(O,Ee)}}}function it(Re){return Re!=="GET"&&Re!=="HEAD"&&Re!=="OPTIONS"&&Re!=="TRACE"&&Re!=="CON\
NECT"}function It(Re,K){const{method:F,path:O,host:y,upgrade:Z,blocking:j,reset:re}=K;let{body:se,headers:ae,contentLength:ye}=K;const We=F==="PUT"||F==="POST"||
F==="PATCH"||F==="QUERY"||F==="PROPFIND"||F==="PROPPATCH";if(R.isFormDataLike(se)){xe||(xe=t(84492).extractBody);const[nt,dt]=xe(se);K.contentType==null&&ae.push(
"content-type",dt),se=nt.stream,ye=nt.length}else if(R.isBlobLike(se)&&K.contentType==null){const nt=se.type;if(nt){const dt="".concat(nt);if(!R.isValidHeaderValue(
dt))return R.errorRequest(Re,K,new C("invalid content-type header")),!1;ae.push("content-type",dt)}}se&&typeof se.read=="function"&&se.read(0);const $e=R.bodyLength(
se);if(ye=$e??ye,ye===null&&(ye=K.contentLength),ye===0&&!We&&(ye=null),it(F)&&ye>0&&K.contentLength!==null&&K.contentLength!==ye){if(Re[Ne])return R.errorRequest(
Re,K,new f),!1;process.emitWarning(new f)}const Oe=Re[T];Fe(Oe);const je=nt=>{if(!K.aborted){if(K.completed){(K.upgrade||K.method==="CONNECT")&&R.destroy(Oe,new n(
"aborted"));return}R.errorRequest(Re,K,nt||new Q),R.destroy(se),R.destroy(Oe,new n("aborted"))}};try{K.onConnect(je)}catch(nt){R.errorRequest(Re,K,nt)}if(K.aborted)
return!1;F==="HEAD"&&(Oe[U]=!0),(Z||F==="CONNECT")&&(Oe[U]=!0),re!=null&&(Oe[U]=re),Re[Ge]&&Oe[He]++>=Re[Ge]&&(Oe[U]=!0),j&&(Oe[P]=!0);let tt="".concat(F," ").concat(
O," HTTP/1.1\r\n");if(typeof y=="string"?tt+="host: ".concat(y,"\r\n"):tt+=Re[E],Z?tt+="connection: upgrade\r\nupgrade: ".concat(Z,"\r\n"):Re[q]&&!Oe[U]?tt+="co\
nnection: keep-alive\r\n":tt+="connection: close\r\n",Array.isArray(ae))for(let nt=0;nt<ae.length;nt+=2){const dt=ae[nt+0],at=ae[nt+1];if(Array.isArray(at))for(let Qt=0;Qt<
at.length;Qt++)tt+="".concat(dt,": ").concat(at[Qt],"\r\n");else tt+="".concat(dt,": ").concat(at,"\r\n")}return m.sendHeaders.hasSubscribers&&m.sendHeaders.publish(
{request:K,headers:tt,socket:Oe}),!se||$e===0?bt(je,null,Re,K,Oe,ye,tt,We):R.isBuffer(se)?bt(je,se,Re,K,Oe,ye,tt,We):R.isBlobLike(se)?typeof se.stream=="functio\
n"?Rt(je,se.stream(),Re,K,Oe,ye,tt,We):mt(je,se,Re,K,Oe,ye,tt,We):R.isStream(se)?kt(je,se,Re,K,Oe,ye,tt,We):R.isIterable(se)?Rt(je,se,Re,K,Oe,ye,tt,We):s(!1),!0}
function kt(Re,K,F,O,y,Z,j,re){s(Z!==0||F[Y]===0,"stream body cannot be pipelined");let se=!1;const ae=new pt({abort:Re,socket:y,request:O,contentLength:Z,client:F,
expectsPayload:re,header:j}),ye=function(je){if(!se)try{!ae.write(je)&&this.pause&&this.pause()}catch(tt){R.destroy(this,tt)}},We=function(){se||K.resume&&K.resume()},
$e=function(){if(queueMicrotask(()=>{K.removeListener("error",Oe)}),!se){const je=new Q;queueMicrotask(()=>Oe(je))}},Oe=function(je){if(!se){if(se=!0,s(y.destroyed||
y[r]&&F[Y]<=1),y.off("drain",We).off("error",Oe),K.removeListener("data",ye).removeListener("end",Oe).removeListener("close",$e),!je)try{ae.end()}catch(tt){je=tt}
ae.destroy(je),je&&(je.code!=="UND_ERR_INFO"||je.message!=="reset")?R.destroy(K,je):R.destroy(K)}};K.on("data",ye).on("end",Oe).on("error",Oe).on("close",$e),K.
resume&&K.resume(),y.on("drain",We).on("error",Oe),K.errorEmitted??K.errored?setImmediate(()=>Oe(K.errored)):(K.endEmitted??K.readableEnded)&&setImmediate(()=>Oe(
null)),(K.closeEmitted??K.closed)&&setImmediate($e)}function bt(Re,K,F,O,y,Z,j,re){try{K?R.isBuffer(K)&&(s(Z===K.byteLength,"buffer body must have content lengt\
h"),y.cork(),y.write("".concat(j,"content-length: ").concat(Z,"\r\n\r\n"),"latin1"),y.write(K),y.uncork(),O.onBodySent(K),!re&&O.reset!==!1&&(y[U]=!0)):Z===0?y.
write("".concat(j,"content-length: 0\r\n\r\n"),"latin1"):(s(Z===null,"no body must not have content length"),y.write("".concat(j,"\r\n"),"latin1")),O.onRequestSent(),
F[ue]()}catch(se){Re(se)}}async function mt(Re,K,F,O,y,Z,j,re){s(Z===K.size,"blob body must have content length");try{if(Z!=null&&Z!==K.size)throw new f;const se=Buffer.
from(await K.arrayBuffer());y.cork(),y.write("".concat(j,"content-length: ").concat(Z,"\r\n\r\n"),"latin1"),y.write(se),y.uncork(),O.onBodySent(se),O.onRequestSent(),
!re&&O.reset!==!1&&(y[U]=!0),F[ue]()}catch(se){Re(se)}}async function Rt(Re,K,F,O,y,Z,j,re){s(Z!==0||F[Y]===0,"iterator body cannot be pipelined");let se=null;function ae(){
if(se){const $e=se;se=null,$e()}}const ye=()=>new Promise(($e,Oe)=>{s(se===null),y[D]?Oe(y[D]):se=$e});y.on("close",ae).on("drain",ae);const We=new pt({abort:Re,
socket:y,request:O,contentLength:Z,client:F,expectsPayload:re,header:j});try{for await(const $e of K){if(y[D])throw y[D];We.write($e)||await ye()}We.end()}catch($e){
We.destroy($e)}finally{y.off("close",ae).off("drain",ae)}}class pt{constructor({abort:K,socket:F,request:O,contentLength:y,client:Z,expectsPayload:j,header:re}){
this.socket=F,this.request=O,this.contentLength=y,this.client=Z,this.bytesWritten=0,this.expectsPayload=j,this.header=re,this.abort=K,F[r]=!0}write(K){const{socket:F,
request:O,contentLength:y,client:Z,bytesWritten:j,expectsPayload:re,header:se}=this;if(F[D])throw F[D];if(F.destroyed)return!1;const ae=Buffer.byteLength(K);if(!ae)
return!0;if(y!==null&&j+ae>y){if(Z[Ne])throw new f;process.emitWarning(new f)}F.cork(),j===0&&(!re&&O.reset!==!1&&(F[U]=!0),y===null?F.write("".concat(se,"trans\
fer-encoding: chunked\r\n"),"latin1"):F.write("".concat(se,"content-length: ").concat(y,"\r\n\r\n"),"latin1")),y===null&&F.write("\r\n".concat(ae.toString(16),"\
\r\n"),"latin1"),this.bytesWritten+=ae;const ye=F.write(K);return F.uncork(),O.onBodySent(K),ye||F[L].timeout&&F[L].timeoutType===Ee&&F[L].timeout.refresh&&F[L].
timeout.refresh(),ye}end(){const{socket:K,contentLength:F,client:O,bytesWritten:y,expectsPayload:Z,header:j,request:re}=this;if(re.onRequestSent(),K[r]=!1,K[D])
throw K[D];if(!K.destroyed){if(y===0?Z?K.write("".concat(j,"content-length: 0\r\n\r\n"),"latin1"):K.write("".concat(j,"\r\n"),"latin1"):F===null&&K.write("\r\n0\r\n\
\r\n","latin1"),F!==null&&y!==F){if(O[Ne])throw new f;process.emitWarning(new f)}K[L].timeout&&K[L].timeoutType===Ee&&K[L].timeout.refresh&&K[L].timeout.refresh(),
O[ue]()}}destroy(K){const{socket:F,client:O,abort:y}=this;F[r]=!1,K&&(s(O[Y]<=1,"pipeline should only contain this request"),y(K))}}_.exports=Ve}),88788:(function(_,W,t){
const s=t(34589),{errorMonitor:R}=t(78474),{pipeline:m}=t(57075),p=t(3440),{RequestContentLengthMismatchError:f,RequestAbortedError:a,SocketError:Q,InformationalError:C}=t(
68707),{kUrl:e,kReset:d,kClient:i,kRunning:n,kPending:h,kQueue:B,kPendingIdx:I,kRunningIdx:k,kError:U,kSocket:N,kStrictContentLength:L,kOnError:P,kMaxConcurrentStreams:Y,
kHTTP2Session:V,kResume:o,kSize:r,kHTTPContext:c}=t(36443),A=Symbol("open streams");let g,E=!1,u;try{u=t(32467)}catch{u={constants:{}}}const{constants:{HTTP2_HEADER_AUTHORITY:l,
HTTP2_HEADER_METHOD:D,HTTP2_HEADER_PATH:q,HTTP2_HEADER_SCHEME:T,HTTP2_HEADER_CONTENT_LENGTH:z,HTTP2_HEADER_EXPECT:H,HTTP2_HEADER_STATUS:ge}}=u;function Be(ie){const ne=[];
for(const[Ce,de]of Object.entries(ie))if(Array.isArray(de))for(const xe of de)ne.push(Buffer.from(Ce),Buffer.from(xe));else ne.push(Buffer.from(Ce),Buffer.from(
de));return ne}function be(ie){const{[ge]:ne,...Ce}=ie;return Be(Ce)}async function ke(ie,ne){ie[N]=ne,E||(E=!0,process.emitWarning("H2 support is experimental,\
 expect them to change at any time.",{code:"UNDICI-H2"}));const Ce=u.connect(ie[e],{createConnection:()=>ne,peerMaxConcurrentStreams:ie[Y]});Ce[A]=0,Ce[i]=ie,Ce[N]=
ne,p.addListener(Ce,"error",Ge),p.addListener(Ce,"frameError",He),p.addListener(Ce,"end",Ue),p.addListener(Ce,"goaway",ze),p.addListener(Ce,"close",function(){const{
[i]:xe}=this,{[N]:st}=xe,Ke=this[N][U]||this[U]||new Q("closed",p.getSocketInfo(st));if(xe[V]=null,xe.destroyed){s(xe[h]===0);const lt=xe[B].splice(xe[k]);for(let Me=0;Me<
lt.length;Me++){const qe=lt[Me];p.errorRequest(xe,qe,Ke)}}}),Ce.unref(),ie[V]=Ce,ne[V]=Ce,p.addListener(ne,"error",function(xe){this[U]=xe,this[i][P](xe)}),p.addListener(
ne,"end",function(){p.destroy(this,new Q("other side closed",p.getSocketInfo(this)))}),p.addListener(ne,"close",function(){const xe=this[U]||new Q("closed",p.getSocketInfo(
this));ie[N]=null,this[V]!=null&&this[V].destroy(xe),ie[I]=ie[k],s(ie[n]===0),ie.emit("disconnect",ie[e],[ie],xe),ie[o]()});let de=!1;return ne.on("close",()=>{
de=!0}),{version:"h2",defaultPipelining:1/0,write(...xe){return le(ie,...xe)},resume(){Ne(ie)},destroy(xe,st){de?queueMicrotask(st):ne.destroy(xe).on("close",st)},
get destroyed(){return ne.destroyed},busy(){return!1}}}function Ne(ie){const ne=ie[N];ne?.destroyed===!1&&(ie[r]===0&&ie[Y]===0?(ne.unref(),ie[V].unref()):(ne.ref(),
ie[V].ref()))}function Ge(ie){this[N][U]=ie,this[i][P](ie)}function He(ie,ne,Ce){if(Ce===0){const de=new C('HTTP/2: "frameError" received - type '.concat(ie,", \
code ").concat(ne));this[N][U]=de,this[i][P](de)}}function Ue(){const ie=new Q("other side closed",p.getSocketInfo(this[N]));this.destroy(ie),p.destroy(this[N],
ie)}function ze(ie){const ne=this[U]||new Q('HTTP/2: "GOAWAY" frame received with code '.concat(ie),p.getSocketInfo(this)),Ce=this[i];if(Ce[N]=null,Ce[c]=null,this[V]!=
null&&(this[V].destroy(ne),this[V]=null),p.destroy(this[N],ne),Ce[k]<Ce[B].length){const de=Ce[B][Ce[k]];Ce[B][Ce[k]++]=null,p.errorRequest(Ce,de,ne),Ce[I]=Ce[k]}
s(Ce[n]===0),Ce.emit("disconnect",Ce[e],[Ce],ne),Ce[o]()}function ue(ie){return ie!=="GET"&&ie!=="HEAD"&&ie!=="OPTIONS"&&ie!=="TRACE"&&ie!=="CONNECT"}function le(ie,ne){
const Ce=ie[V],{method:de,path:xe,host:st,upgrade:Ke,expectContinue:lt,signal:Me,headers:qe}=ne;let{body:Pe}=ne;if(Ke)return p.errorRequest(ie,ne,new Error("Upg\
rade not supported for H2")),!1;const Ze={};for(let Fe=0;Fe<qe.length;Fe+=2){const et=qe[Fe+0],ct=qe[Fe+1];if(Array.isArray(ct))for(let it=0;it<ct.length;it++)Ze[et]?
Ze[et]+=",".concat(ct[it]):Ze[et]=ct[it];else Ze[et]=ct}let Le;const{hostname:ht,port:Ee}=ie[e];Ze[l]=st||"".concat(ht).concat(Ee?":".concat(Ee):""),Ze[D]=de;const G=Fe=>{
if(!ne.aborted){if(ne.completed){de==="CONNECT"&&Le!=null&&p.destroy(Le,Fe||new a);return}Fe=Fe||new a,p.errorRequest(ie,ne,Fe),Le!=null&&p.destroy(Le,Fe),p.destroy(
Pe,Fe),ie[B][ie[k]++]=null,ie[o]()}};try{ne.onConnect(G)}catch(Fe){p.errorRequest(ie,ne,Fe)}if(ne.aborted)return!1;if(de==="CONNECT"){Ce.ref(),Le=Ce.request(Ze,
{endStream:!1,signal:Me});let Fe=!1;const et=It=>{Fe=!0,Le.off(R,ct),ne.onUpgradeResponse(Number(It[ge]),It,be)},ct=It=>{Fe=!0,Le.off("response",et),ne.onUpgradeError(
It)},it=()=>{try{ne.onUpgrade(null,null,Le)}catch(It){Le.off("response",et),G(It);return}ne.aborted||(Le.off("error",G),Le.once(R,ct),ie[B][ie[k]++]=null)};return Le.
once("response",et),Le.once("error",G),++Ce[A],it(),Le.once("close",()=>{!Fe&&ne.completed&&(Le.off("response",et),Le.off(R,ct),ne.onUpgradeError(new C('HTTP/2:\
 "stream error" received - code '.concat(Le.rstCode)))),Ce[A]-=1,Ce[A]===0&&Ce.unref()}),!0}Ze[q]=xe,Ze[T]="https";const ce=de==="PUT"||de==="POST"||de==="PATCH";
Pe&&typeof Pe.read=="function"&&Pe.read(0);let me=p.bodyLength(Pe);if(p.isFormDataLike(Pe)){g??=t(84492).extractBody;const[Fe,et]=g(Pe);Ze["content-type"]=et,Pe=
Fe.stream,me=Fe.length}if(me==null&&(me=ne.contentLength),(me===0||!ce)&&(me=null),ue(de)&&me>0&&ne.contentLength!=null&&ne.contentLength!==me){if(ie[L])return p.
errorRequest(ie,ne,new f),!1;process.emitWarning(new f)}me!=null&&(s(Pe,"no body must not have content length"),Ze[z]="".concat(me)),Ce.ref();const Ye=de==="GET"||
de==="HEAD"||Pe===null;return lt?(Ze[H]="100-continue",Le=Ce.request(Ze,{endStream:Ye,signal:Me}),Le.once("continue",Ve)):(Le=Ce.request(Ze,{endStream:Ye,signal:Me}),
Ve()),++Ce[A],Le.once("response",Fe=>{const{[ge]:et,...ct}=Fe;if(ne.onResponseStarted(),ne.aborted){const it=new a;p.errorRequest(ie,ne,it),p.destroy(Le,it);return}
ne.onHeaders(Number(et),Be(ct),Le.resume.bind(Le),"")===!1&&Le.pause(),Le.on("data",it=>{ne.onData(it)===!1&&Le.pause()})}),Le.once("end",()=>{(Le.state?.state==
null||Le.state.state<6)&&ne.onComplete([]),Ce[A]===0&&Ce.unref(),G(new C("HTTP/2: stream half-closed (remote)")),ie[B][ie[k]++]=null,ie[I]=ie[k],ie[o]()}),Le.once(
"close",()=>{Ce[A]-=1,Ce[A]===0&&Ce.unref()}),Le.once("error",function(Fe){G(Fe)}),Le.once("frameError",(Fe,et)=>{G(new C('HTTP/2: "frameError" received - type '.
concat(Fe,", code ").concat(et)))}),!0;function Ve(){!Pe||me===0?he(G,Le,null,ie,ne,ie[N],me,ce):p.isBuffer(Pe)?he(G,Le,Pe,ie,ne,ie[N],me,ce):p.isBlobLike(Pe)?typeof Pe.
stream=="function"?pe(G,Le,Pe.stream(),ie,ne,ie[N],me,ce):Te(G,Le,Pe,ie,ne,ie[N],me,ce):p.isStream(Pe)?$(G,ie[N],ce,Le,Pe,ie,ne,me):p.isIterable(Pe)?pe(G,Le,Pe,
ie,ne,ie[N],me,ce):s(!1)}}function he(ie,ne,Ce,de,xe,st,Ke,lt){try{Ce!=null&&p.isBuffer(Ce)&&(s(Ke===Ce.byteLength,"buffer body must have content length"),ne.cork(),
ne.write(Ce),ne.uncork(),ne.end(),xe.onBodySent(Ce)),lt||(st[d]=!0),xe.onRequestSent(),de[o]()}catch(Me){ie(Me)}}function $(ie,ne,Ce,de,xe,st,Ke,lt){s(lt!==0||st[n]===
0,"stream body cannot be pipelined");const Me=m(xe,de,Pe=>{Pe?(p.destroy(Me,Pe),ie(Pe)):(p.removeAllListeners(Me),Ke.onRequestSent(),Ce||(ne[d]=!0),st[o]())});p.
addListener(Me,"data",qe);function qe(Pe){Ke.onBodySent(Pe)}}async function Te(ie,ne,Ce,de,xe,st,Ke,lt){s(Ke===Ce.size,"blob body must have content length");try{
if(Ke!=null&&Ke!==Ce.size)throw new f;const Me=Buffer.from(await Ce.arrayBuffer());ne.cork(),ne.write(Me),ne.uncork(),ne.end(),xe.onBodySent(Me),xe.onRequestSent(),
lt||(st[d]=!0),de[o]()}catch(Me){ie(Me)}}async function pe(ie,ne,Ce,de,xe,st,Ke,lt){s(Ke!==0||de[n]===0,"iterator body cannot be pipelined");let Me=null;function qe(){
if(Me){const Ze=Me;Me=null,Ze()}}const Pe=()=>new Promise((Ze,Le)=>{s(Me===null),st[U]?Le(st[U]):Me=Ze});ne.on("close",qe).on("drain",qe);try{for await(const Ze of Ce){
if(st[U])throw st[U];const Le=ne.write(Ze);xe.onBodySent(Ze),Le||await Pe()}ne.end(),xe.onRequestSent(),lt||(st[d]=!0),de[o]()}catch(Ze){ie(Ze)}finally{ne.off("\
close",qe).off("drain",qe)}}_.exports=ke}),23701:(function(_,W,t){const s=t(34589),R=t(77030),m=t(37067),p=t(3440),{channels:f}=t(42414),a=t(44655),Q=t(21841),{
InvalidArgumentError:C,InformationalError:e,ClientDestroyedError:d}=t(68707),i=t(59136),{kUrl:n,kServerName:h,kClient:B,kBusy:I,kConnect:k,kResuming:U,kRunning:N,
kPending:L,kSize:P,kQueue:Y,kConnected:V,kConnecting:o,kNeedDrain:r,kKeepAliveDefaultTimeout:c,kHostHeader:A,kPendingIdx:g,kRunningIdx:E,kError:u,kPipelining:l,
kKeepAliveTimeoutValue:D,kMaxHeadersSize:q,kKeepAliveMaxTimeout:T,kKeepAliveTimeoutThreshold:z,kHeadersTimeout:H,kBodyTimeout:ge,kStrictContentLength:Be,kConnector:be,
kMaxRedirections:ke,kMaxRequests:Ne,kCounter:Ge,kClose:He,kDestroy:Ue,kDispatch:ze,kInterceptors:ue,kLocalAddress:le,kMaxResponseSize:he,kOnError:$,kHTTPContext:Te,
kMaxConcurrentStreams:pe,kResume:ie}=t(36443),ne=t(637),Ce=t(88788);let de=!1;const xe=Symbol("kClosedResolve"),st=()=>{};function Ke(Ee){return Ee[l]??Ee[Te]?.
defaultPipelining??1}class lt extends Q{constructor(G,{interceptors:ce,maxHeaderSize:me,headersTimeout:Ye,socketTimeout:Ve,requestTimeout:Fe,connectTimeout:et,bodyTimeout:ct,
idleTimeout:it,keepAlive:It,keepAliveTimeout:kt,maxKeepAliveTimeout:bt,keepAliveMaxTimeout:mt,keepAliveTimeoutThreshold:Rt,socketPath:pt,pipelining:Re,tls:K,strictContentLength:F,
maxCachedSessions:O,maxRedirections:y,connect:Z,maxRequestsPerClient:j,localAddress:re,maxResponseSize:se,autoSelectFamily:ae,autoSelectFamilyAttemptTimeout:ye,
maxConcurrentStreams:We,allowH2:$e,webSocket:Oe,eventSource:je}={}){if(super({webSocket:Oe,eventSource:je}),It!==void 0)throw new C("unsupported keepAlive, use \
pipelining=0 instead");if(Ve!==void 0)throw new C("unsupported socketTimeout, use headersTimeout & bodyTimeout instead");if(Fe!==void 0)throw new C("unsupported\
 requestTimeout, use headersTimeout & bodyTimeout instead");if(it!==void 0)throw new C("unsupported idleTimeout, use keepAliveTimeout instead");if(bt!==void 0)throw new C(
"unsupported maxKeepAliveTimeout, use keepAliveMaxTimeout instead");if(me!=null&&!Number.isFinite(me))throw new C("invalid maxHeaderSize");if(pt!=null&&typeof pt!=
"string")throw new C("invalid socketPath");if(et!=null&&(!Number.isFinite(et)||et<0))throw new C("invalid connectTimeout");if(kt!=null&&(!Number.isFinite(kt)||kt<=
0))throw new C("invalid keepAliveTimeout");if(mt!=null&&(!Number.isFinite(mt)||mt<=0))throw new C("invalid keepAliveMaxTimeout");if(Rt!=null&&!Number.isFinite(Rt))
throw new C("invalid keepAliveTimeoutThreshold");if(Ye!=null&&(!Number.isInteger(Ye)||Ye<0))throw new C("headersTimeout must be a positive integer or zero");if(ct!=
null&&(!Number.isInteger(ct)||ct<0))throw new C("bodyTimeout must be a positive integer or zero");if(Z!=null&&typeof Z!="function"&&typeof Z!="object")throw new C(
"connect must be a function or an object");if(y!=null&&(!Number.isInteger(y)||y<0))throw new C("maxRedirections must be a positive number");if(j!=null&&(!Number.
isInteger(j)||j<0))throw new C("maxRequestsPerClient must be a positive number");if(re!=null&&(typeof re!="string"||R.isIP(re)===0))throw new C("localAddress mu\
st be valid string IP address");if(se!=null&&(!Number.isInteger(se)||se<-1))throw new C("maxResponseSize must be a positive number");if(ye!=null&&(!Number.isInteger(
ye)||ye<-1))throw new C("autoSelectFamilyAttemptTimeout must be a positive number");if($e!=null&&typeof $e!="boolean")throw new C("allowH2 must be a valid boole\
an value");if(We!=null&&(typeof We!="number"||We<1))throw new C("maxConcurrentStreams must be a positive integer, greater than 0");typeof Z!="function"&&(Z=i({...null,...K,
maxCachedSessions:O,allowH2:$e,socketPath:pt,timeout:et,...ae?{autoSelectFamily:ae,autoSelectFamilyAttemptTimeout:ye}:void 0,...Z})),ce?.Client&&Array.isArray(ce.
Client)?(this[ue]=ce.Client,de||(de=!0,process.emitWarning("Client.Options#interceptor is deprecated. Use Dispatcher#compose instead.",{code:"UNDICI-CLIENT-INTE\
RCEPTOR-DEPRECATED"}))):this[ue]=[Me({maxRedirections:y})],this[n]=p.parseOrigin(G),this[be]=Z,this[l]=Re??1,this[q]=me||m.maxHeaderSize,this[c]=kt??4e3,this[T]=
mt??6e5,this[z]=Rt??2e3,this[D]=this[c],this[h]=null,this[le]=re??null,this[U]=0,this[r]=0,this[A]="host: ".concat(this[n].hostname).concat(this[n].port?":".concat(
this[n].port):"","\r\n"),this[ge]=ct??3e5,this[H]=Ye??3e5,this[Be]=F??!0,this[ke]=y,this[Ne]=j,this[xe]=null,this[he]=se>-1?se:-1,this[pe]=We??100,this[Te]=null,
this[Y]=[],this[E]=0,this[g]=0,this[ie]=tt=>Le(this,tt),this[$]=tt=>qe(this,tt)}get pipelining(){return this[l]}set pipelining(G){this[l]=G,this[ie](!0)}get[L](){
return this[Y].length-this[g]}get[N](){return this[g]-this[E]}get[P](){return this[Y].length-this[E]}get[V](){return!!this[Te]&&!this[o]&&!this[Te].destroyed}get[I](){
return!!(this[Te]?.busy(null)||this[P]>=(Ke(this)||1)||this[L]>0)}[k](G){Pe(this),this.once("connect",G)}[ze](G,ce){const me=G.origin||this[n].origin,Ye=new a(me,
G,ce);return this[Y].push(Ye),this[U]||(p.bodyLength(Ye.body)==null&&p.isIterable(Ye.body)?(this[U]=1,queueMicrotask(()=>Le(this))):this[ie](!0)),this[U]&&this[r]!==
2&&this[I]&&(this[r]=2),this[r]<2}async[He](){return new Promise(G=>{this[P]?this[xe]=G:G(null)})}async[Ue](G){return new Promise(ce=>{const me=this[Y].splice(this[g]);
for(let Ve=0;Ve<me.length;Ve++){const Fe=me[Ve];p.errorRequest(this,Fe,G)}const Ye=()=>{this[xe]&&(this[xe](),this[xe]=null),ce(null)};this[Te]?(this[Te].destroy(
G,Ye),this[Te]=null):queueMicrotask(Ye),this[ie]()})}}const Me=t(25092);function qe(Ee,G){if(Ee[N]===0&&G.code!=="UND_ERR_INFO"&&G.code!=="UND_ERR_SOCKET"){s(Ee[g]===
Ee[E]);const ce=Ee[Y].splice(Ee[E]);for(let me=0;me<ce.length;me++){const Ye=ce[me];p.errorRequest(Ee,Ye,G)}s(Ee[P]===0)}}async function Pe(Ee){s(!Ee[o]),s(!Ee[Te]);
let{host:G,hostname:ce,protocol:me,port:Ye}=Ee[n];if(ce[0]==="["){const Ve=ce.indexOf("]");s(Ve!==-1);const Fe=ce.substring(1,Ve);s(R.isIP(Fe)),ce=Fe}Ee[o]=!0,f.
beforeConnect.hasSubscribers&&f.beforeConnect.publish({connectParams:{host:G,hostname:ce,protocol:me,port:Ye,version:Ee[Te]?.version,servername:Ee[h],localAddress:Ee[le]},
connector:Ee[be]});try{const Ve=await new Promise((Fe,et)=>{Ee[be]({host:G,hostname:ce,protocol:me,port:Ye,servername:Ee[h],localAddress:Ee[le]},(ct,it)=>{ct?et(
ct):Fe(it)})});if(Ee.destroyed){p.destroy(Ve.on("error",st),new d);return}s(Ve);try{Ee[Te]=Ve.alpnProtocol==="h2"?await Ce(Ee,Ve):await ne(Ee,Ve)}catch(Fe){throw Ve.
destroy().on("error",st),Fe}Ee[o]=!1,Ve[Ge]=0,Ve[Ne]=Ee[Ne],Ve[B]=Ee,Ve[u]=null,f.connected.hasSubscribers&&f.connected.publish({connectParams:{host:G,hostname:ce,
protocol:me,port:Ye,version:Ee[Te]?.version,servername:Ee[h],localAddress:Ee[le]},connector:Ee[be],socket:Ve}),Ee.emit("connect",Ee[n],[Ee])}catch(Ve){if(Ee.destroyed)
return;if(Ee[o]=!1,f.connectError.hasSubscribers&&f.connectError.publish({connectParams:{host:G,hostname:ce,protocol:me,port:Ye,version:Ee[Te]?.version,servername:Ee[h],
localAddress:Ee[le]},connector:Ee[be],error:Ve}),Ve.code==="ERR_TLS_CERT_ALTNAME_INVALID")for(s(Ee[N]===0);Ee[L]>0&&Ee[Y][Ee[g]].servername===Ee[h];){const Fe=Ee[Y][Ee[g]++];
p.errorRequest(Ee,Fe,Ve)}else qe(Ee,Ve);Ee.emit("connectionError",Ee[n],[Ee],Ve)}Ee[ie]()}function Ze(Ee){Ee[r]=0,Ee.emit("drain",Ee[n],[Ee])}function Le(Ee,G){
Ee[U]!==2&&(Ee[U]=2,ht(Ee,G),Ee[U]=0,Ee[E]>256&&(Ee[Y].splice(0,Ee[E]),Ee[g]-=Ee[E],Ee[E]=0))}function ht(Ee,G){for(;;){if(Ee.destroyed){s(Ee[L]===0);return}if(Ee[xe]&&
!Ee[P]){Ee[xe](),Ee[xe]=null;return}if(Ee[Te]&&Ee[Te].resume(),Ee[I])Ee[r]=2;else if(Ee[r]===2){G?(Ee[r]=1,queueMicrotask(()=>Ze(Ee))):Ze(Ee);continue}if(Ee[L]===
0||Ee[N]>=(Ke(Ee)||1))return;const ce=Ee[Y][Ee[g]];if(Ee[n].protocol==="https:"&&Ee[h]!==ce.servername){if(Ee[N]>0)return;Ee[h]=ce.servername,Ee[Te]?.destroy(new e(
"servername changed"),()=>{Ee[Te]=null,Le(Ee)})}if(Ee[o])return;if(!Ee[Te]){Pe(Ee);return}if(Ee[Te].destroyed||Ee[Te].busy(ce))return;!ce.aborted&&Ee[Te].write(
ce)?Ee[g]++:Ee[Y].splice(Ee[g],1)}}_.exports=lt}),21841:(function(_,W,t){const s=t(4573),R=t(30883),{ClientDestroyedError:m,ClientClosedError:p,InvalidArgumentError:f}=t(
68707),{kDestroy:a,kClose:Q,kClosed:C,kDestroyed:e,kDispatch:d,kInterceptors:i}=t(36443),n=Symbol("onDestroyed"),h=Symbol("onClosed"),B=Symbol("Intercepted Disp\
atch"),I=Symbol("webSocketOptions"),k=Symbol("eventSourceOptions");class U extends R{constructor(L){super(),this[e]=!1,this[n]=null,this[C]=!1,this[h]=[],this[I]=
L?.webSocket??{},this[k]=L?.eventSource??{}}get webSocketOptions(){return{maxFragments:this[I].maxFragments??131072,maxPayloadSize:this[I].maxPayloadSize??128*1024*
1024}}get eventSourceOptions(){return{maxEventSize:this[k].maxEventSize??s.kStringMaxLength}}get destroyed(){return this[e]}get closed(){return this[C]}get interceptors(){
return this[i]}set interceptors(L){if(L){for(let P=L.length-1;P>=0;P--)if(typeof this[i][P]!="function")throw new f("interceptor must be an function")}this[i]=L}close(L){
if(L===void 0)return new Promise((Y,V)=>{this.close((o,r)=>o?V(o):Y(r))});if(typeof L!="function")throw new f("invalid callback");if(this[e]){queueMicrotask(()=>L(
new m,null));return}if(this[C]){this[h]?this[h].push(L):queueMicrotask(()=>L(null,null));return}this[C]=!0,this[h].push(L);const P=()=>{const Y=this[h];this[h]=
null;for(let V=0;V<Y.length;V++)Y[V](null,null)};this[Q]().then(()=>this.destroy()).then(()=>{queueMicrotask(P)})}destroy(L,P){if(typeof L=="function"&&(P=L,L=null),
P===void 0)return new Promise((V,o)=>{this.destroy(L,(r,c)=>r?o(r):V(c))});if(typeof P!="function")throw new f("invalid callback");if(this[e]){this[n]?this[n].push(
P):queueMicrotask(()=>P(null,null));return}L||(L=new m),this[e]=!0,this[n]=this[n]||[],this[n].push(P);const Y=()=>{const V=this[n];this[n]=null;for(let o=0;o<V.
length;o++)V[o](null,null)};this[a](L).then(()=>{queueMicrotask(Y)})}[B](L,P){if(!this[i]||this[i].length===0)return this[B]=this[d],this[d](L,P);let Y=this[d].
bind(this);for(let V=this[i].length-1;V>=0;V--)Y=this[i][V](Y);return this[B]=Y,Y(L,P)}dispatch(L,P){if(!P||typeof P!="object")throw new f("handler must be an o\
bject");try{if(!L||typeof L!="object")throw new f("opts must be an object.");if(this[e]||this[n])throw new m;if(this[C])throw new p;return this[B](L,P)}catch(Y){
if(typeof P.onError!="function")throw new f("invalid onError method");return P.onError(Y),!1}}}_.exports=U}),30883:(function(_,W,t){const s=t(78474);class R extends s{dispatch(){
throw new Error("not implemented")}close(){throw new Error("not implemented")}destroy(){throw new Error("not implemented")}compose(...f){const a=Array.isArray(f[0])?
f[0]:f;let Q=this.dispatch.bind(this);for(const C of a)if(C!=null){if(typeof C!="function")throw new TypeError("invalid interceptor, expected function received ".
concat(typeof C));if(Q=C(Q),Q==null||typeof Q!="function"||Q.length!==2)throw new TypeError("invalid interceptor")}return new m(this,Q)}}class m extends R{#e=null;#t=null;constructor(f,a){
super(),this.#e=f,this.#t=a}dispatch(...f){this.#t(...f)}close(...f){return this.#e.close(...f)}destroy(...f){return this.#e.destroy(...f)}}_.exports=R}),53137:(function(_,W,t){
const s=t(21841),{kClose:R,kDestroy:m,kClosed:p,kDestroyed:f,kDispatch:a,kNoProxyAgent:Q,kHttpProxyAgent:C,kHttpsProxyAgent:e}=t(36443),d=t(76672),i=t(57405),n={
"http:":80,"https:":443};let h=!1;class B extends s{#e=null;#t=null;#A=null;constructor(k={}){super(),this.#A=k,h||(h=!0,process.emitWarning("EnvHttpProxyAgent \
is experimental, expect them to change at any time.",{code:"UNDICI-EHPA"}));const{httpProxy:U,httpsProxy:N,noProxy:L,...P}=k,{connect:Y,tls:V,requestTls:o}=P,r=typeof Y==
"function"?void 0:Y,c=typeof V=="object"?V:void 0;this[Q]=new i(o&&typeof Y!="function"?{...null,...P,connect:{...null,...o,...Y}}:P);const A=r||c?{...null,...P,requestTls:{...null,...c,...o,...r}}:
P,g=U??process.env.http_proxy??process.env.HTTP_PROXY;g?this[C]=new d({...null,...A,uri:g}):this[C]=this[Q];const E=N??process.env.https_proxy??process.env.HTTPS_PROXY;
E?this[e]=new d({...null,...A,uri:E}):this[e]=this[C],this.#r()}[a](k,U){const N=new URL(k.origin);return this.#s(N).dispatch(k,U)}async[R](){await this[Q].close(),this[C][p]||
await this[C].close(),this[e][p]||await this[e].close()}async[m](k){await this[Q].destroy(k),this[C][f]||await this[C].destroy(k),this[e][f]||await this[e].destroy(
k)}#s(k){let{protocol:U,host:N,port:L}=k;return N=N.replace(/:\d*$/,"").toLowerCase(),L=Number.parseInt(L,10)||n[U]||0,this.#o(N,L)?U==="https:"?this[e]:this[C]:
this[Q]}#o(k,U){if(this.#n&&this.#r(),this.#t.length===0)return!0;if(this.#e==="*")return!1;for(let N=0;N<this.#t.length;N++){const L=this.#t[N];if(!(L.port&&L.
port!==U)){if(/^[.*]/.test(L.hostname)){if(k.endsWith(L.hostname.replace(/^\*/,"")))return!1}else if(k===L.hostname)return!1}}return!0}#r(){const k=this.#A.noProxy??
this.#i,U=k.split(/[,\s]/),N=[];for(let L=0;L<U.length;L++){const P=U[L];if(!P)continue;const Y=P.match(/^(.+):(\d+)$/);N.push({hostname:(Y?Y[1]:P).toLowerCase(),
port:Y?Number.parseInt(Y[2],10):0})}this.#e=k,this.#t=N}get#n(){return this.#A.noProxy!==void 0?!1:this.#e!==this.#i}get#i(){return process.env.no_proxy??process.
env.NO_PROXY??""}}_.exports=B}),64660:(function(_){class s{constructor(){this.bottom=0,this.top=0,this.list=new Array(2048),this.next=null}isEmpty(){return this.
top===this.bottom}isFull(){return(this.top+1&2047)===this.bottom}push(m){this.list[this.top]=m,this.top=this.top+1&2047}shift(){const m=this.list[this.bottom];return m===
void 0?null:(this.list[this.bottom]=void 0,this.bottom=this.bottom+1&2047,m)}}_.exports=class{constructor(){this.head=this.tail=new s}isEmpty(){return this.head.
isEmpty()}push(m){this.head.isFull()&&(this.head=this.head.next=new s),this.head.push(m)}shift(){const m=this.tail,p=m.shift();return m.isEmpty()&&m.next!==null&&
(this.tail=m.next),p}}}),42128:(function(_,W,t){const s=t(21841),R=t(64660),{kConnected:m,kSize:p,kRunning:f,kPending:a,kQueued:Q,kBusy:C,kFree:e,kUrl:d,kClose:i,
kDestroy:n,kDispatch:h}=t(36443),B=t(43246),I=Symbol("clients"),k=Symbol("needDrain"),U=Symbol("queue"),N=Symbol("closed resolve"),L=Symbol("onDrain"),P=Symbol(
"onConnect"),Y=Symbol("onDisconnect"),V=Symbol("onConnectionError"),o=Symbol("get dispatcher"),r=Symbol("add client"),c=Symbol("remove client"),A=Symbol("stats");
class g extends s{constructor(u){super(u),this[U]=new R,this[I]=[],this[Q]=0;const l=this;this[L]=function(q,T){const z=l[U];let H=!1;for(;!H;){const ge=z.shift();
if(!ge)break;l[Q]--,H=!this.dispatch(ge.opts,ge.handler)}this[k]=H,!this[k]&&l[k]&&(l[k]=!1,l.emit("drain",q,[l,...T])),l[N]&&z.isEmpty()&&Promise.all(l[I].map(
ge=>ge.close())).then(l[N])},this[P]=(D,q)=>{l.emit("connect",D,[l,...q])},this[Y]=(D,q,T)=>{l.emit("disconnect",D,[l,...q],T)},this[V]=(D,q,T)=>{l.emit("connec\
tionError",D,[l,...q],T)},this[A]=new B(this)}get[C](){return this[k]}get[m](){return this[I].filter(u=>u[m]).length}get[e](){return this[I].filter(u=>u[m]&&!u[k]).
length}get[a](){let u=this[Q];for(const{[a]:l}of this[I])u+=l;return u}get[f](){let u=0;for(const{[f]:l}of this[I])u+=l;return u}get[p](){let u=this[Q];for(const{
[p]:l}of this[I])u+=l;return u}get stats(){return this[A]}async[i](){this[U].isEmpty()?await Promise.all(this[I].map(u=>u.close())):await new Promise(u=>{this[N]=
u})}async[n](u){for(;;){const l=this[U].shift();if(!l)break;l.handler.onError(u)}await Promise.all(this[I].map(l=>l.destroy(u)))}[h](u,l){const D=this[o]();return D?
D.dispatch(u,l)||(D[k]=!0,this[k]=!this[o]()):(this[k]=!0,this[U].push({opts:u,handler:l}),this[Q]++),!this[k]}[r](u){return u.on("drain",this[L]).on("connect",
this[P]).on("disconnect",this[Y]).on("connectionError",this[V]),this[I].push(u),this[k]&&queueMicrotask(()=>{this[k]&&this[L](u[d],[this,u])}),this}[c](u){u.close(
()=>{const l=this[I].indexOf(u);l!==-1&&this[I].splice(l,1)}),this[k]=this[I].some(l=>!l[k]&&l.closed!==!0&&l.destroyed!==!0)}}_.exports={PoolBase:g,kClients:I,
kNeedDrain:k,kAddClient:r,kRemoveClient:c,kGetDispatcher:o}}),43246:(function(_,W,t){const{kFree:s,kConnected:R,kPending:m,kQueued:p,kRunning:f,kSize:a}=t(36443),
Q=Symbol("pool");class C{constructor(d){this[Q]=d}get connected(){return this[Q][R]}get free(){return this[Q][s]}get pending(){return this[Q][m]}get queued(){return this[Q][p]}get running(){
return this[Q][f]}get size(){return this[Q][a]}}_.exports=C}),30628:(function(_,W,t){const{PoolBase:s,kClients:R,kNeedDrain:m,kAddClient:p,kGetDispatcher:f}=t(42128),
a=t(23701),{InvalidArgumentError:Q}=t(68707),C=t(3440),{kUrl:e,kInterceptors:d}=t(36443),i=t(59136),n=Symbol("options"),h=Symbol("connections"),B=Symbol("factor\
y");function I(U,N){return new a(U,N)}class k extends s{constructor(N,{connections:L,factory:P=I,connect:Y,connectTimeout:V,tls:o,maxCachedSessions:r,socketPath:c,
autoSelectFamily:A,autoSelectFamilyAttemptTimeout:g,allowH2:E,...u}={}){if(L!=null&&(!Number.isFinite(L)||L<0))throw new Q("invalid connections");if(typeof P!="\
function")throw new Q("factory must be a function.");if(Y!=null&&typeof Y!="function"&&typeof Y!="object")throw new Q("connect must be a function or an object");
typeof Y!="function"&&(Y=i({...null,...o,maxCachedSessions:r,allowH2:E,socketPath:c,timeout:V,...A?{autoSelectFamily:A,autoSelectFamilyAttemptTimeout:g}:void 0,...Y})),
super(u),this[d]=u.interceptors?.Pool&&Array.isArray(u.interceptors.Pool)?u.interceptors.Pool:[],this[h]=L||null,this[e]=C.parseOrigin(N),this[n]={...null,...C.deepClone(
u),connect:Y,allowH2:E},this[n].interceptors=u.interceptors?{...u.interceptors}:void 0,this[B]=P,this.on("connectionError",(l,D,q)=>{for(const T of D){const z=this[R].
indexOf(T);z!==-1&&this[R].splice(z,1)}})}[f](){for(const N of this[R])if(!N[m])return N;if(!this[h]||this[R].length<this[h]){const N=this[B](this[e],this[n]);return this[p](
N),N}}}_.exports=k}),76672:(function(_,W,t){const{kProxy:s,kClose:R,kDestroy:m,kDispatch:p,kInterceptors:f}=t(36443),{URL:a}=t(73136),Q=t(57405),C=t(30628),e=t(
21841),{InvalidArgumentError:d,RequestAbortedError:i,SecureProxyConnectionError:n}=t(68707),h=t(59136),B=t(23701),I=Symbol("proxy agent"),k=Symbol("proxy client"),
U=Symbol("proxy headers"),N=Symbol("request tls settings"),L=Symbol("proxy tls settings"),P=Symbol("connect endpoint function"),Y=Symbol("tunnel proxy");function V(l){
return l==="https:"?443:80}function o(l,D){return new C(l,D)}const r=()=>{};function c(l,D){return D.connections===1?new B(l,D):new C(l,D)}class A extends e{#e;constructor(D,{
headers:q={},connect:T,factory:z}){if(super(),!D)throw new d("Proxy URL is mandatory");this[U]=q,z?this.#e=z(D,{connect:T}):this.#e=new B(D,{connect:T})}[p](D,q){
const T=q.onHeaders;q.onHeaders=function(Be,be,ke){if(Be===407){typeof q.onError=="function"&&q.onError(new d("Proxy Authentication Required (407)"));return}T&&
T.call(this,Be,be,ke)};const{origin:z,path:H="/",headers:ge={}}=D;if(D.path=z+H,!("host"in ge)&&!("Host"in ge)){const{host:Be}=new a(z);ge.host=Be}return D.headers=
{...null,...this[U],...ge},this.#e[p](D,q)}async[R](){return this.#e.close()}async[m](D){return this.#e.destroy(D)}}class g extends e{constructor(D){if(super(),!D||typeof D==
"object"&&!(D instanceof a)&&!D.uri)throw new d("Proxy uri is mandatory");const{clientFactory:q=o}=D;if(typeof q!="function")throw new d("Proxy opts.clientFacto\
ry must be a function.");const{proxyTunnel:T=!0}=D,z=this.#e(D),{href:H,origin:ge,port:Be,protocol:be,username:ke,password:Ne,hostname:Ge}=z;if(this[s]={uri:H,protocol:be},
this[f]=D.interceptors?.ProxyAgent&&Array.isArray(D.interceptors.ProxyAgent)?D.interceptors.ProxyAgent:[],this[N]=D.requestTls,this[L]=D.proxyTls,this[U]={...D.
headers},this[Y]=T,D.auth&&D.token)throw new d("opts.auth cannot be used in combination with opts.token");D.auth?this[U]["proxy-authorization"]="Basic ".concat(
D.auth):D.token?this[U]["proxy-authorization"]=D.token:ke&&Ne&&(this[U]["proxy-authorization"]="Basic ".concat(Buffer.from("".concat(decodeURIComponent(ke),":").
concat(decodeURIComponent(Ne))).toString("base64")));const He=h({...D.proxyTls});this[P]=h({...D.requestTls});const Ue=D.factory||c,ze=(ue,le)=>{const{protocol:he}=new a(
ue);return!this[Y]&&he==="http:"&&this[s].protocol==="http:"?new A(this[s].uri,{headers:this[U],connect:He,factory:Ue}):Ue(ue,le)};this[k]=q(z,{connect:He}),this[I]=
new Q({...null,...D,factory:ze,connect:async(ue,le)=>{let he=ue.host;ue.port||(he+=":".concat(V(ue.protocol)));try{const{socket:$,statusCode:Te}=await this[k].connect({
origin:ge,port:Be,path:he,signal:ue.signal,headers:{...null,...this[U],host:ue.host},servername:this[L]?.servername||Ge});if(Te!==200&&($.on("error",r).destroy(),le(new i(
"Proxy response (".concat(Te,") !== 200 when HTTP Tunneling")))),ue.protocol!=="https:"){le(null,$);return}let pe;this[N]?pe=this[N].servername:pe=ue.servername,
this[P]({...null,...ue,servername:pe,httpSocket:$},le)}catch($){$.code==="ERR_TLS_CERT_ALTNAME_INVALID"?le(new n($)):le($)}}})}dispatch(D,q){const T=E(D.headers);if(u(T),
T&&!("host"in T)&&!("Host"in T)){const{host:z}=new a(D.origin);T.host=z}return this[I].dispatch({...null,...D,headers:T},q)}#e(D){return typeof D=="string"?new a(D):D instanceof
a?D:new a(D.uri)}async[R](){await this[I].close(),await this[k].close()}async[m](){await this[I].destroy(),await this[k].destroy()}}function E(l){if(Array.isArray(
l)){const D={};for(let q=0;q<l.length;q+=2)D[l[q]]=l[q+1];return D}return l}function u(l){if(l&&Object.keys(l).find(q=>q.toLowerCase()==="proxy-authorization"))
throw new d("Proxy-Authorization should be sent in ProxyAgent constructor")}_.exports=g}),30050:(function(_,W,t){const s=t(30883),R=t(17816);class m extends s{#e=null;#t=null;constructor(f,a={}){
super(a),this.#e=f,this.#t=a}dispatch(f,a){const Q=new R({...null,...f,retryOptions:this.#t},{dispatch:this.#e.dispatch.bind(this.#e),handler:a});return this.#e.dispatch(
f,Q)}close(){return this.#e.close()}destroy(){return this.#e.destroy()}}_.exports=m}),32581:(function(_,W,t){const s=Symbol.for("undici.globalDispatcher.1"),{InvalidArgumentError:R}=t(
68707),m=t(57405);let p;a()===void 0&&f(new m);function f(Q){if(!Q||typeof Q.dispatch!="function")throw new R("Argument agent must implement Agent");try{Object.
defineProperty(globalThis,s,{value:Q,writable:!0,enumerable:!1,configurable:!1})}catch(C){if(C instanceof TypeError){p=Q;return}throw C}}function a(){return globalThis[s]??
p}_.exports={setGlobalDispatcher:f,getGlobalDispatcher:a}}),58155:(function(_){_.exports=class{#e;constructor(t){if(typeof t!="object"||t===null)throw new TypeError(
"handler must be an object");this.#e=t}onConnect(...t){return this.#e.onConnect?.(...t)}onError(...t){return this.#e.onError?.(...t)}onUpgrade(...t){return this.#e.
onUpgrade?.(...t)}onResponseStarted(...t){return this.#e.onResponseStarted?.(...t)}onHeaders(...t){return this.#e.onHeaders?.(...t)}onData(...t){return this.#e.
onData?.(...t)}onComplete(...t){return this.#e.onComplete?.(...t)}onBodySent(...t){return this.#e.onBodySent?.(...t)}}}),8754:(function(_,W,t){const s=t(3440),{
kBodyUsed:R}=t(36443),m=t(34589),{InvalidArgumentError:p}=t(68707),f=t(78474),a=[300,301,302,303,307,308],Q=Symbol("body");class C{constructor(B){this[Q]=B,this[R]=
!1}async*[Symbol.asyncIterator](){m(!this[R],"disturbed"),this[R]=!0,yield*this[Q]}}class e{constructor(B,I,k,U){if(I!=null&&(!Number.isInteger(I)||I<0))throw new p(
"maxRedirections must be a positive number");s.validateHandler(U,k.method,k.upgrade),this.dispatch=B,this.location=null,this.abort=null,this.opts={...null,...k,maxRedirections:0},
this.maxRedirections=I,this.handler=U,this.history=[],this.redirectionLimitReached=!1,s.isStream(this.opts.body)?(s.bodyLength(this.opts.body)===0&&this.opts.body.
on("data",function(){m(!1)}),typeof this.opts.body.readableDidRead!="boolean"&&(this.opts.body[R]=!1,f.prototype.on.call(this.opts.body,"data",function(){this[R]=
!0}))):this.opts.body&&typeof this.opts.body.pipeTo=="function"?this.opts.body=new C(this.opts.body):this.opts.body&&typeof this.opts.body!="string"&&!ArrayBuffer.
isView(this.opts.body)&&s.isIterable(this.opts.body)&&(this.opts.body=new C(this.opts.body))}onConnect(B){this.abort=B,this.handler.onConnect(B,{history:this.history})}onUpgrade(B,I,k){
this.handler.onUpgrade(B,I,k)}onError(B){this.handler.onError(B)}onHeaders(B,I,k,U){if(this.location=this.history.length>=this.maxRedirections||s.isDisturbed(this.
opts.body)?null:d(B,I),this.opts.throwOnMaxRedirect&&this.history.length>=this.maxRedirections){this.request&&this.request.abort(new Error("max redirects")),this.
redirectionLimitReached=!0,this.abort(new Error("max redirects"));return}if(this.opts.origin&&this.history.push(new URL(this.opts.path,this.opts.origin)),!this.
location)return this.handler.onHeaders(B,I,k,U);const{origin:N,pathname:L,search:P}=s.parseURL(new URL(this.location,this.opts.origin&&new URL(this.opts.path,this.
opts.origin))),Y=P?"".concat(L).concat(P):L,V=!this.opts.origin||new URL(this.opts.origin).origin!==N;this.opts.headers=n(this.opts.headers,B===303,V),this.opts.
path=Y,V&&this.opts.servername!=null&&(this.opts.servername=null),this.opts.origin=N,this.opts.maxRedirections=0,this.opts.query=null,B===303&&this.opts.method!==
"HEAD"&&(this.opts.method="GET",this.opts.body=null)}onData(B){if(!this.location)return this.handler.onData(B)}onComplete(B){this.location?(this.location=null,this.
abort=null,this.dispatch(this.opts,this)):this.handler.onComplete(B)}onBodySent(B){this.handler.onBodySent&&this.handler.onBodySent(B)}}function d(h,B){if(a.indexOf(
h)===-1)return null;for(let I=0;I<B.length;I+=2)if(B[I].length===8&&s.headerNameToString(B[I])==="location")return B[I+1]}function i(h,B,I){if(h.length===4)return s.
headerNameToString(h)==="host";if(B&&s.headerNameToString(h).startsWith("content-"))return!0;if(I&&(h.length===13||h.length===6||h.length===19)){const k=s.headerNameToString(
h);return k==="authorization"||k==="cookie"||k==="proxy-authorization"}return!1}function n(h,B,I){const k=[];if(Array.isArray(h))for(let U=0;U<h.length;U+=2)i(h[U],
B,I)||k.push(h[U],h[U+1]);else if(h&&typeof h=="object")for(const U of Object.keys(h))i(U,B,I)||k.push(U,h[U]);else m(h==null,"headers must be an object or an a\
rray");return k}_.exports=e}),17816:(function(_,W,t){const s=t(34589),{kRetryHandlerDefaultRetry:R}=t(36443),{RequestRetryError:m}=t(68707),{isDisturbed:p,parseHeaders:f,
parseRangeHeader:a,wrapRequestBody:Q}=t(3440);function C(i){const n=Date.now();return new Date(i).getTime()-n}function e(i,n,h,B){const I=i["content-length"];if(I==
null||!Number.isFinite(n.start)||!Number.isFinite(n.end))return null;const k=Number(I),U=n.end-n.start+1;return!Number.isFinite(k)||k!==U?new m("Content-Length \
mismatch",h,{headers:i,data:{count:B}}):null}class d{constructor(n,h){const{retryOptions:B,...I}=n,{retry:k,maxRetries:U,maxTimeout:N,minTimeout:L,timeoutFactor:P,
methods:Y,errorCodes:V,retryAfter:o,statusCodes:r}=B??{};this.dispatch=h.dispatch,this.handler=h.handler,this.opts={...null,...I,body:Q(n.body)},this.abort=null,this.aborted=
!1,this.retryOpts={retry:k??d[R],retryAfter:o??!0,maxTimeout:N??30*1e3,minTimeout:L??500,timeoutFactor:P??2,maxRetries:U??5,methods:Y??["GET","HEAD","OPTIONS","\
PUT","DELETE","TRACE"],statusCodes:r??[500,502,503,504,429],errorCodes:V??["ECONNRESET","ECONNREFUSED","ENOTFOUND","ENETDOWN","ENETUNREACH","EHOSTDOWN","EHOSTUN\
REACH","EPIPE","UND_ERR_SOCKET"]},this.retryCount=0,this.retryCountCheckpoint=0,this.start=0,this.end=null,this.etag=null,this.resume=null,this.headersSent=!1,this.
handler.onConnect(c=>{this.aborted=!0,this.abort?this.abort(c):this.reason=c})}checkpointResponseEnd(n,h){if(this.end==null&&this.opts.method!=="HEAD"){const B=n["\
content-length"];this.end=B!=null?Number(B)-1:null,s(this.end==null||Number.isFinite(this.end),"invalid content-length")}this.resume=this.end!=null?h:null}onRequestSent(){
this.handler.onRequestSent&&this.handler.onRequestSent()}onUpgrade(n,h,B){this.handler.onUpgrade&&this.handler.onUpgrade(n,h,B)}onConnect(n){this.aborted?n(this.
reason):this.abort=n}onBodySent(n){if(this.handler.onBodySent)return this.handler.onBodySent(n)}static[R](n,{state:h,opts:B},I){const{statusCode:k,code:U,headers:N}=n,
{method:L,retryOptions:P}=B,{maxRetries:Y,minTimeout:V,maxTimeout:o,timeoutFactor:r,statusCodes:c,errorCodes:A,methods:g}=P,{counter:E}=h;if(U&&U!=="UND_ERR_REQ\
_RETRY"&&!A.includes(U)){I(n);return}if(Array.isArray(g)&&!g.includes(L)){I(n);return}if(k!=null&&Array.isArray(c)&&!c.includes(k)){I(n);return}if(E>Y){I(n);return}
let u=N?.["retry-after"];u&&(u=Number(u),u=Number.isNaN(u)?C(u):u*1e3);const l=u>0?Math.min(u,o):Math.min(V*r**(E-1),o);setTimeout(()=>I(null),l)}onHeaders(n,h,B,I){
const k=f(h);if(this.retryCount+=1,n>=300)return!this.headersSent&&this.retryOpts.statusCodes.includes(n)===!1?(this.headersSent=!0,this.checkpointResponseEnd(k,
B),this.handler.onHeaders(n,h,B,I)):(this.abort(new m("Request failed",n,{headers:k,data:{count:this.retryCount}})),!1);if(this.resume!=null){if(this.resume=null,
n!==206&&(this.start>0||n!==200))return this.abort(new m("server does not support the range header and the payload was partially consumed",n,{headers:k,data:{count:this.
retryCount}})),!1;const N=a(k["content-range"]);if(!N)return this.abort(new m("Content-Range mismatch",n,{headers:k,data:{count:this.retryCount}})),!1;if(this.etag!=
null&&this.etag!==k.etag)return this.abort(new m("ETag mismatch",n,{headers:k,data:{count:this.retryCount}})),!1;const L=e(k,N,n,this.retryCount);if(L!=null)return this.
abort(L),!1;const{start:P,size:Y,end:V=Y-1}=N;return this.start!==P||this.end!=null&&this.end!==V?(this.abort(new m("Content-Range mismatch",n,{headers:k,data:{
count:this.retryCount}})),!1):(this.resume=B,!0)}if(this.end==null){if(n===206){const N=a(k["content-range"]);if(N==null)return this.headersSent=!0,this.handler.
onHeaders(n,h,B,I);const L=e(k,N,n,this.retryCount);if(L!=null)return this.abort(L),!1;const{start:P,size:Y,end:V=Y-1}=N;s(P!=null&&Number.isFinite(P),"content-\
range mismatch"),s(V!=null&&Number.isFinite(V),"invalid content-length"),this.start=P,this.end=V}if(this.end==null){const N=k["content-length"];this.end=N!=null?
Number(N)-1:null}return s(Number.isFinite(this.start)),s(this.end==null||Number.isFinite(this.end),"invalid content-length"),this.resume=B,this.headersSent=!0,this.
etag=k.etag!=null?k.etag:null,this.etag!=null&&this.etag.startsWith("W/")&&(this.etag=null),this.handler.onHeaders(n,h,B,I)}const U=new m("Request failed",n,{headers:k,
data:{count:this.retryCount}});return this.abort(U),!1}onData(n){return this.start+=n.length,this.handler.onData(n)}onComplete(n){return this.retryCount=0,this.
handler.onComplete(n)}onError(n){if(this.aborted||p(this.opts.body)||this.headersSent&&this.resume==null)return this.handler.onError(n);this.retryCount-this.retryCountCheckpoint>
0?this.retryCount=this.retryCountCheckpoint+(this.retryCount-this.retryCountCheckpoint):this.retryCount+=1,this.retryOpts.retry(n,{state:{counter:this.retryCount},
opts:{retryOptions:this.retryOpts,...this.opts}},h.bind(this));function h(B){if(B!=null||this.aborted||p(this.opts.body))return this.handler.onError(B);if(this.
start!==0){const I={range:"bytes=".concat(this.start,"-").concat(this.end??"")};this.etag!=null&&(I["if-match"]=this.etag),this.opts={...null,...this.opts,headers:{...null,...this.
opts.headers,...I}}}try{this.retryCountCheckpoint=this.retryCount,this.dispatch(this.opts,this)}catch(I){this.handler.onError(I)}}}}_.exports=d}),70379:(function(_,W,t){
const{isIP:s}=t(77030),{lookup:R}=t(40610),m=t(58155),{InvalidArgumentError:p,InformationalError:f}=t(68707),a=Math.pow(2,31)-1;class Q{#e=0;#t=0;#A=new Map;dualStack=!0;affinity=null;lookup=null;pick=null;constructor(d){
this.#e=d.maxTTL,this.#t=d.maxItems,this.dualStack=d.dualStack,this.affinity=d.affinity,this.lookup=d.lookup??this.#s,this.pick=d.pick??this.#o}get full(){return this.#A.
size===this.#t}runLookup(d,i,n){const h=this.#A.get(d.hostname);if(h==null&&this.full){n(null,d.origin);return}const B={affinity:this.affinity,dualStack:this.dualStack,
lookup:this.lookup,pick:this.pick,...i.dns,maxTTL:this.#e,maxItems:this.#t};if(h==null)this.lookup(d,B,(I,k)=>{if(I||k==null||k.length===0){n(I??new f("No DNS e\
ntries found"));return}this.setRecords(d,k);const U=this.#A.get(d.hostname),N=this.pick(d,U,B.affinity);let L;typeof N.port=="number"?L=":".concat(N.port):d.port!==
""?L=":".concat(d.port):L="",n(null,"".concat(d.protocol,"//").concat(N.family===6?"[".concat(N.address,"]"):N.address).concat(L))});else{const I=this.pick(d,h,
B.affinity);if(I==null){this.#A.delete(d.hostname),this.runLookup(d,i,n);return}let k;typeof I.port=="number"?k=":".concat(I.port):d.port!==""?k=":".concat(d.port):
k="",n(null,"".concat(d.protocol,"//").concat(I.family===6?"[".concat(I.address,"]"):I.address).concat(k))}}#s(d,i,n){R(d.hostname,{all:!0,family:this.dualStack===
!1?this.affinity:0,order:"ipv4first"},(h,B)=>{if(h)return n(h);const I=new Map;for(const k of B)I.set("".concat(k.address,":").concat(k.family),k);n(null,I.values())})}#o(d,i,n){
let h=null;const{records:B,offset:I}=i;let k;if(this.dualStack?(n==null&&(I==null||I===a?(i.offset=0,n=4):(i.offset++,n=(i.offset&1)===1?6:4)),B[n]!=null&&B[n].
ips.length>0?k=B[n]:k=B[n===4?6:4]):k=B[n],k==null||k.ips.length===0)return h;k.offset==null||k.offset===a?k.offset=0:k.offset++;const U=k.offset%k.ips.length;return h=
k.ips[U]??null,h==null?h:Date.now()-h.timestamp>h.ttl?(k.ips.splice(U,1),this.pick(d,i,n)):h}setRecords(d,i){const n=Date.now(),h={records:{4:null,6:null}};for(const B of i){
B.timestamp=n,typeof B.ttl=="number"?B.ttl=Math.min(B.ttl,this.#e):B.ttl=this.#e;const I=h.records[B.family]??{ips:[]};I.ips.push(B),h.records[B.family]=I}this.#A.
set(d.hostname,h)}getHandler(d,i){return new C(this,d,i)}}class C extends m{#e=null;#t=null;#A=null;#s=null;#o=null;constructor(d,{origin:i,handler:n,dispatch:h},B){
super(n),this.#o=i,this.#s=n,this.#t={...B},this.#e=d,this.#A=h}onError(d){switch(d.code){case"ETIMEDOUT":case"ECONNREFUSED":{if(this.#e.dualStack){this.#e.runLookup(
this.#o,this.#t,(i,n)=>{if(i)return this.#s.onError(i);const h={...null,...this.#t,origin:n};this.#A(h,this)});return}this.#s.onError(d);return}case"ENOTFOUND":this.#e.
deleteRecord(this.#o);default:this.#s.onError(d);break}}}_.exports=e=>{if(e?.maxTTL!=null&&(typeof e?.maxTTL!="number"||e?.maxTTL<0))throw new p("Invalid maxTTL\
. Must be a positive number");if(e?.maxItems!=null&&(typeof e?.maxItems!="number"||e?.maxItems<1))throw new p("Invalid maxItems. Must be a positive number and g\
reater than zero");if(e?.affinity!=null&&e?.affinity!==4&&e?.affinity!==6)throw new p("Invalid affinity. Must be either 4 or 6");if(e?.dualStack!=null&&typeof e?.
dualStack!="boolean")throw new p("Invalid dualStack. Must be a boolean");if(e?.lookup!=null&&typeof e?.lookup!="function")throw new p("Invalid lookup. Must be a\
 function");if(e?.pick!=null&&typeof e?.pick!="function")throw new p("Invalid pick. Must be a function");const d=e?.dualStack??!0;let i;d?i=e?.affinity??null:i=
e?.affinity??4;const n={maxTTL:e?.maxTTL??1e4,lookup:e?.lookup??null,pick:e?.pick??null,dualStack:d,affinity:i,maxItems:e?.maxItems??1/0},h=new Q(n);return B=>function(k,U){
const N=k.origin.constructor===URL?k.origin:new URL(k.origin);return s(N.hostname)!==0?B(k,U):(h.runLookup(N,k,(L,P)=>{if(L)return U.onError(L);let Y=null;Y={...null,...k,
servername:N.hostname,origin:P,headers:{host:N.hostname,...k.headers}},B(Y,h.getHandler({origin:N,dispatch:B,handler:U},k))}),!0)}}}),88060:(function(_,W,t){const s=t(
3440),{InvalidArgumentError:R,RequestAbortedError:m}=t(68707),p=t(58155);class f extends p{#e=1024*1024;#t=null;#A=!1;#s=!1;#o=0;#r=null;#n=null;constructor({maxSize:C},e){
if(super(e),C!=null&&(!Number.isFinite(C)||C<1))throw new R("maxSize must be a number greater than 0");this.#e=C??this.#e,this.#n=e}onConnect(C){this.#t=C,this.#n.
onConnect(this.#i.bind(this))}#i(C){this.#s=!0,this.#r=C}onHeaders(C,e,d,i){const h=s.parseHeaders(e)["content-length"];if(h!=null&&h>this.#e)throw new m("Respo\
nse size (".concat(h,") larger than maxSize (").concat(this.#e,")"));return this.#s?!0:this.#n.onHeaders(C,e,d,i)}onError(C){this.#A||(C=this.#r??C,this.#n.onError(
C))}onData(C){return this.#o=this.#o+C.length,this.#o>=this.#e&&(this.#A=!0,this.#s?this.#n.onError(this.#r):this.#n.onComplete([])),!0}onComplete(C){if(!this.#A){
if(this.#s){this.#n.onError(this.reason);return}this.#n.onComplete(C)}}}function a({maxSize:Q}={maxSize:1024*1024}){return C=>function(d,i){const{dumpMaxSize:n=Q}=d,
h=new f({maxSize:n},i);return C(d,h)}}_.exports=a}),25092:(function(_,W,t){const s=t(8754);function R({maxRedirections:m}){return p=>function(a,Q){const{maxRedirections:C=m}=a;
if(!C)return p(a,Q);const e=new s(p,C,a,Q);return a={...null,...a,maxRedirections:0},p(a,e)}}_.exports=R}),21514:(function(_,W,t){const s=t(8754);_.exports=R=>{const m=R?.
maxRedirections;return p=>function(a,Q){const{maxRedirections:C=m,...e}=a;if(!C)return p(a,Q);const d=new s(p,C,a,Q);return p(e,d)}}}),92026:(function(_,W,t){const s=t(
17816);_.exports=R=>m=>function(f,a){return m(f,new s({...null,...f,retryOptions:{...null,...R,...f.retryOptions}},{handler:a,dispatch:m}))}}),52824:(function(_,W,t){Object.defineProperty(
W,"__esModule",{value:!0}),W.SPECIAL_HEADERS=W.HEADER_STATE=W.MINOR=W.MAJOR=W.CONNECTION_TOKEN_CHARS=W.HEADER_CHARS=W.TOKEN=W.STRICT_TOKEN=W.HEX=W.URL_CHAR=W.STRICT_URL_CHAR=
W.USERINFO_CHARS=W.MARK=W.ALPHANUM=W.NUM=W.HEX_MAP=W.NUM_MAP=W.ALPHA=W.FINISH=W.H_METHOD_MAP=W.METHOD_MAP=W.METHODS_RTSP=W.METHODS_ICE=W.METHODS_HTTP=W.METHODS=
W.LENIENT_FLAGS=W.FLAGS=W.TYPE=W.ERROR=void 0;const s=t(50172);var R;(function(e){e[e.OK=0]="OK",e[e.INTERNAL=1]="INTERNAL",e[e.STRICT=2]="STRICT",e[e.LF_EXPECTED=
3]="LF_EXPECTED",e[e.UNEXPECTED_CONTENT_LENGTH=4]="UNEXPECTED_CONTENT_LENGTH",e[e.CLOSED_CONNECTION=5]="CLOSED_CONNECTION",e[e.INVALID_METHOD=6]="INVALID_METHOD",
e[e.INVALID_URL=7]="INVALID_URL",e[e.INVALID_CONSTANT=8]="INVALID_CONSTANT",e[e.INVALID_VERSION=9]="INVALID_VERSION",e[e.INVALID_HEADER_TOKEN=10]="INVALID_HEADE\
R_TOKEN",e[e.INVALID_CONTENT_LENGTH=11]="INVALID_CONTENT_LENGTH",e[e.INVALID_CHUNK_SIZE=12]="INVALID_CHUNK_SIZE",e[e.INVALID_STATUS=13]="INVALID_STATUS",e[e.INVALID_EOF_STATE=
14]="INVALID_EOF_STATE",e[e.INVALID_TRANSFER_ENCODING=15]="INVALID_TRANSFER_ENCODING",e[e.CB_MESSAGE_BEGIN=16]="CB_MESSAGE_BEGIN",e[e.CB_HEADERS_COMPLETE=17]="C\
B_HEADERS_COMPLETE",e[e.CB_MESSAGE_COMPLETE=18]="CB_MESSAGE_COMPLETE",e[e.CB_CHUNK_HEADER=19]="CB_CHUNK_HEADER",e[e.CB_CHUNK_COMPLETE=20]="CB_CHUNK_COMPLETE",e[e.
PAUSED=21]="PAUSED",e[e.PAUSED_UPGRADE=22]="PAUSED_UPGRADE",e[e.PAUSED_H2_UPGRADE=23]="PAUSED_H2_UPGRADE",e[e.USER=24]="USER"})(R=W.ERROR||(W.ERROR={}));var m;(function(e){
e[e.BOTH=0]="BOTH",e[e.REQUEST=1]="REQUEST",e[e.RESPONSE=2]="RESPONSE"})(m=W.TYPE||(W.TYPE={}));var p;(function(e){e[e.CONNECTION_KEEP_ALIVE=1]="CONNECTION_KEEP\
_ALIVE",e[e.CONNECTION_CLOSE=2]="CONNECTION_CLOSE",e[e.CONNECTION_UPGRADE=4]="CONNECTION_UPGRADE",e[e.CHUNKED=8]="CHUNKED",e[e.UPGRADE=16]="UPGRADE",e[e.CONTENT_LENGTH=
32]="CONTENT_LENGTH",e[e.SKIPBODY=64]="SKIPBODY",e[e.TRAILING=128]="TRAILING",e[e.TRANSFER_ENCODING=512]="TRANSFER_ENCODING"})(p=W.FLAGS||(W.FLAGS={}));var f;(function(e){
e[e.HEADERS=1]="HEADERS",e[e.CHUNKED_LENGTH=2]="CHUNKED_LENGTH",e[e.KEEP_ALIVE=4]="KEEP_ALIVE"})(f=W.LENIENT_FLAGS||(W.LENIENT_FLAGS={}));var a;(function(e){e[e.
DELETE=0]="DELETE",e[e.GET=1]="GET",e[e.HEAD=2]="HEAD",e[e.POST=3]="POST",e[e.PUT=4]="PUT",e[e.CONNECT=5]="CONNECT",e[e.OPTIONS=6]="OPTIONS",e[e.TRACE=7]="TRACE",
e[e.COPY=8]="COPY",e[e.LOCK=9]="LOCK",e[e.MKCOL=10]="MKCOL",e[e.MOVE=11]="MOVE",e[e.PROPFIND=12]="PROPFIND",e[e.PROPPATCH=13]="PROPPATCH",e[e.SEARCH=14]="SEARCH",
e[e.UNLOCK=15]="UNLOCK",e[e.BIND=16]="BIND",e[e.REBIND=17]="REBIND",e[e.UNBIND=18]="UNBIND",e[e.ACL=19]="ACL",e[e.REPORT=20]="REPORT",e[e.MKACTIVITY=21]="MKACTI\
VITY",e[e.CHECKOUT=22]="CHECKOUT",e[e.MERGE=23]="MERGE",e[e["M-SEARCH"]=24]="M-SEARCH",e[e.NOTIFY=25]="NOTIFY",e[e.SUBSCRIBE=26]="SUBSCRIBE",e[e.UNSUBSCRIBE=27]=
"UNSUBSCRIBE",e[e.PATCH=28]="PATCH",e[e.PURGE=29]="PURGE",e[e.MKCALENDAR=30]="MKCALENDAR",e[e.LINK=31]="LINK",e[e.UNLINK=32]="UNLINK",e[e.SOURCE=33]="SOURCE",e[e.
PRI=34]="PRI",e[e.DESCRIBE=35]="DESCRIBE",e[e.ANNOUNCE=36]="ANNOUNCE",e[e.SETUP=37]="SETUP",e[e.PLAY=38]="PLAY",e[e.PAUSE=39]="PAUSE",e[e.TEARDOWN=40]="TEARDOWN",
e[e.GET_PARAMETER=41]="GET_PARAMETER",e[e.SET_PARAMETER=42]="SET_PARAMETER",e[e.REDIRECT=43]="REDIRECT",e[e.RECORD=44]="RECORD",e[e.FLUSH=45]="FLUSH"})(a=W.METHODS||
(W.METHODS={})),W.METHODS_HTTP=[a.DELETE,a.GET,a.HEAD,a.POST,a.PUT,a.CONNECT,a.OPTIONS,a.TRACE,a.COPY,a.LOCK,a.MKCOL,a.MOVE,a.PROPFIND,a.PROPPATCH,a.SEARCH,a.UNLOCK,
a.BIND,a.REBIND,a.UNBIND,a.ACL,a.REPORT,a.MKACTIVITY,a.CHECKOUT,a.MERGE,a["M-SEARCH"],a.NOTIFY,a.SUBSCRIBE,a.UNSUBSCRIBE,a.PATCH,a.PURGE,a.MKCALENDAR,a.LINK,a.UNLINK,
a.PRI,a.SOURCE],W.METHODS_ICE=[a.SOURCE],W.METHODS_RTSP=[a.OPTIONS,a.DESCRIBE,a.ANNOUNCE,a.SETUP,a.PLAY,a.PAUSE,a.TEARDOWN,a.GET_PARAMETER,a.SET_PARAMETER,a.REDIRECT,
a.RECORD,a.FLUSH,a.GET,a.POST],W.METHOD_MAP=s.enumToMap(a),W.H_METHOD_MAP={},Object.keys(W.METHOD_MAP).forEach(e=>{/^H/.test(e)&&(W.H_METHOD_MAP[e]=W.METHOD_MAP[e])});
var Q;(function(e){e[e.SAFE=0]="SAFE",e[e.SAFE_WITH_CB=1]="SAFE_WITH_CB",e[e.UNSAFE=2]="UNSAFE"})(Q=W.FINISH||(W.FINISH={})),W.ALPHA=[];for(let e=65;e<=90;e++)W.
ALPHA.push(String.fromCharCode(e)),W.ALPHA.push(String.fromCharCode(e+32));W.NUM_MAP={0:0,1:1,2:2,3:3,4:4,5:5,6:6,7:7,8:8,9:9},W.HEX_MAP={0:0,1:1,2:2,3:3,4:4,5:5,
6:6,7:7,8:8,9:9,A:10,B:11,C:12,D:13,E:14,F:15,a:10,b:11,c:12,d:13,e:14,f:15},W.NUM=["0","1","2","3","4","5","6","7","8","9"],W.ALPHANUM=W.ALPHA.concat(W.NUM),W.
MARK=["-","_",".","!","~","*","'","(",")"],W.USERINFO_CHARS=W.ALPHANUM.concat(W.MARK).concat(["%",";",":","&","=","+","$",","]),W.STRICT_URL_CHAR=["!",'"',"$","\
%","&","'","(",")","*","+",",","-",".","/",":",";","<","=",">","@","[","\\","]","^","_","`","{","|","}","~"].concat(W.ALPHANUM),W.URL_CHAR=W.STRICT_URL_CHAR.concat(
["	","\f"]);for(let e=128;e<=255;e++)W.URL_CHAR.push(e);W.HEX=W.NUM.concat(["a","b","c","d","e","f","A","B","C","D","E","F"]),W.STRICT_TOKEN=["!","#","$","%","&",
"'","*","+","-",".","^","_","`","|","~"].concat(W.ALPHANUM),W.TOKEN=W.STRICT_TOKEN.concat([" "]),W.HEADER_CHARS=["	"];for(let e=32;e<=255;e++)e!==127&&W.HEADER_CHARS.
push(e);W.CONNECTION_TOKEN_CHARS=W.HEADER_CHARS.filter(e=>e!==44),W.MAJOR=W.NUM_MAP,W.MINOR=W.MAJOR;var C;(function(e){e[e.GENERAL=0]="GENERAL",e[e.CONNECTION=1]=
"CONNECTION",e[e.CONTENT_LENGTH=2]="CONTENT_LENGTH",e[e.TRANSFER_ENCODING=3]="TRANSFER_ENCODING",e[e.UPGRADE=4]="UPGRADE",e[e.CONNECTION_KEEP_ALIVE=5]="CONNECTI\
ON_KEEP_ALIVE",e[e.CONNECTION_CLOSE=6]="CONNECTION_CLOSE",e[e.CONNECTION_UPGRADE=7]="CONNECTION_UPGRADE",e[e.TRANSFER_ENCODING_CHUNKED=8]="TRANSFER_ENCODING_CHU\
NKED"})(C=W.HEADER_STATE||(W.HEADER_STATE={})),W.SPECIAL_HEADERS={connection:C.CONNECTION,"content-length":C.CONTENT_LENGTH,"proxy-connection":C.CONNECTION,"tra\
nsfer-encoding":C.TRANSFER_ENCODING,upgrade:C.UPGRADE}}),63870:(function(_,W,t){const{Buffer:s}=t(4573);_.exports=s.from("AGFzbQEAAAABJwdgAX8Bf2ADf39/AX9gAX8AYA\
J/fwBgBH9/f38Bf2AAAGADf39/AALLAQgDZW52GHdhc21fb25faGVhZGVyc19jb21wbGV0ZQAEA2VudhV3YXNtX29uX21lc3NhZ2VfYmVnaW4AAANlbnYLd2FzbV9vbl91cmwAAQNlbnYOd2FzbV9vbl9zdGF0dX\
MAAQNlbnYUd2FzbV9vbl9oZWFkZXJfZmllbGQAAQNlbnYUd2FzbV9vbl9oZWFkZXJfdmFsdWUAAQNlbnYMd2FzbV9vbl9ib2R5AAEDZW52GHdhc21fb25fbWVzc2FnZV9jb21wbGV0ZQAAAy0sBQYAAAIAAAAAAA\
ACAQIAAgICAAADAAAAAAMDAwMBAQEBAQEBAQEAAAIAAAAEBQFwARISBQMBAAIGCAF/AUGA1AQLB9EFIgZtZW1vcnkCAAtfaW5pdGlhbGl6ZQAIGV9faW5kaXJlY3RfZnVuY3Rpb25fdGFibGUBAAtsbGh0dHBfaW\
5pdAAJGGxsaHR0cF9zaG91bGRfa2VlcF9hbGl2ZQAvDGxsaHR0cF9hbGxvYwALBm1hbGxvYwAxC2xsaHR0cF9mcmVlAAwEZnJlZQAMD2xsaHR0cF9nZXRfdHlwZQANFWxsaHR0cF9nZXRfaHR0cF9tYWpvcgAOFW\
xsaHR0cF9nZXRfaHR0cF9taW5vcgAPEWxsaHR0cF9nZXRfbWV0aG9kABAWbGxodHRwX2dldF9zdGF0dXNfY29kZQAREmxsaHR0cF9nZXRfdXBncmFkZQASDGxsaHR0cF9yZXNldAATDmxsaHR0cF9leGVjdXRlAB\
QUbGxodHRwX3NldHRpbmdzX2luaXQAFQ1sbGh0dHBfZmluaXNoABYMbGxodHRwX3BhdXNlABcNbGxodHRwX3Jlc3VtZQAYG2xsaHR0cF9yZXN1bWVfYWZ0ZXJfdXBncmFkZQAZEGxsaHR0cF9nZXRfZXJybm8AGh\
dsbGh0dHBfZ2V0X2Vycm9yX3JlYXNvbgAbF2xsaHR0cF9zZXRfZXJyb3JfcmVhc29uABwUbGxodHRwX2dldF9lcnJvcl9wb3MAHRFsbGh0dHBfZXJybm9fbmFtZQAeEmxsaHR0cF9tZXRob2RfbmFtZQAfEmxsaH\
R0cF9zdGF0dXNfbmFtZQAgGmxsaHR0cF9zZXRfbGVuaWVudF9oZWFkZXJzACEhbGxodHRwX3NldF9sZW5pZW50X2NodW5rZWRfbGVuZ3RoACIdbGxodHRwX3NldF9sZW5pZW50X2tlZXBfYWxpdmUAIyRsbGh0dH\
Bfc2V0X2xlbmllbnRfdHJhbnNmZXJfZW5jb2RpbmcAJBhsbGh0dHBfbWVzc2FnZV9uZWVkc19lb2YALgkXAQBBAQsRAQIDBAUKBgcrLSwqKSglJyYK07MCLBYAQYjQACgCAARAAAtBiNAAQQE2AgALFAAgABAwIA\
AgAjYCOCAAIAE6ACgLFAAgACAALwEyIAAtAC4gABAvEAALHgEBf0HAABAyIgEQMCABQYAINgI4IAEgADoAKCABC48MAQd/AkAgAEUNACAAQQhrIgEgAEEEaygCACIAQXhxIgRqIQUCQCAAQQFxDQAgAEEDcUUNAS\
ABIAEoAgAiAGsiAUGc0AAoAgBJDQEgACAEaiEEAkACQEGg0AAoAgAgAUcEQCAAQf8BTQRAIABBA3YhAyABKAIIIgAgASgCDCICRgRAQYzQAEGM0AAoAgBBfiADd3E2AgAMBQsgAiAANgIIIAAgAjYCDAwECyABKA\
IYIQYgASABKAIMIgBHBEAgACABKAIIIgI2AgggAiAANgIMDAMLIAFBFGoiAygCACICRQRAIAEoAhAiAkUNAiABQRBqIQMLA0AgAyEHIAIiAEEUaiIDKAIAIgINACAAQRBqIQMgACgCECICDQALIAdBADYCAAwCCy\
AFKAIEIgBBA3FBA0cNAiAFIABBfnE2AgRBlNAAIAQ2AgAgBSAENgIAIAEgBEEBcjYCBAwDC0EAIQALIAZFDQACQCABKAIcIgJBAnRBvNIAaiIDKAIAIAFGBEAgAyAANgIAIAANAUGQ0ABBkNAAKAIAQX4gAndxNg\
IADAILIAZBEEEUIAYoAhAgAUYbaiAANgIAIABFDQELIAAgBjYCGCABKAIQIgIEQCAAIAI2AhAgAiAANgIYCyABQRRqKAIAIgJFDQAgAEEUaiACNgIAIAIgADYCGAsgASAFTw0AIAUoAgQiAEEBcUUNAAJAAkACQA\
JAIABBAnFFBEBBpNAAKAIAIAVGBEBBpNAAIAE2AgBBmNAAQZjQACgCACAEaiIANgIAIAEgAEEBcjYCBCABQaDQACgCAEcNBkGU0ABBADYCAEGg0ABBADYCAAwGC0Gg0AAoAgAgBUYEQEGg0AAgATYCAEGU0ABBlN\
AAKAIAIARqIgA2AgAgASAAQQFyNgIEIAAgAWogADYCAAwGCyAAQXhxIARqIQQgAEH/AU0EQCAAQQN2IQMgBSgCCCIAIAUoAgwiAkYEQEGM0ABBjNAAKAIAQX4gA3dxNgIADAULIAIgADYCCCAAIAI2AgwMBAsgBS\
gCGCEGIAUgBSgCDCIARwRAQZzQACgCABogACAFKAIIIgI2AgggAiAANgIMDAMLIAVBFGoiAygCACICRQRAIAUoAhAiAkUNAiAFQRBqIQMLA0AgAyEHIAIiAEEUaiIDKAIAIgINACAAQRBqIQMgACgCECICDQALIA\
dBADYCAAwCCyAFIABBfnE2AgQgASAEaiAENgIAIAEgBEEBcjYCBAwDC0EAIQALIAZFDQACQCAFKAIcIgJBAnRBvNIAaiIDKAIAIAVGBEAgAyAANgIAIAANAUGQ0ABBkNAAKAIAQX4gAndxNgIADAILIAZBEEEUIA\
YoAhAgBUYbaiAANgIAIABFDQELIAAgBjYCGCAFKAIQIgIEQCAAIAI2AhAgAiAANgIYCyAFQRRqKAIAIgJFDQAgAEEUaiACNgIAIAIgADYCGAsgASAEaiAENgIAIAEgBEEBcjYCBCABQaDQACgCAEcNAEGU0AAgBD\
YCAAwBCyAEQf8BTQRAIARBeHFBtNAAaiEAAn9BjNAAKAIAIgJBASAEQQN2dCIDcUUEQEGM0AAgAiADcjYCACAADAELIAAoAggLIgIgATYCDCAAIAE2AgggASAANgIMIAEgAjYCCAwBC0EfIQIgBEH///8HTQRAIA\
RBJiAEQQh2ZyIAa3ZBAXEgAEEBdGtBPmohAgsgASACNgIcIAFCADcCECACQQJ0QbzSAGohAAJAQZDQACgCACIDQQEgAnQiB3FFBEAgACABNgIAQZDQACADIAdyNgIAIAEgADYCGCABIAE2AgggASABNgIMDAELIA\
RBGSACQQF2a0EAIAJBH0cbdCECIAAoAgAhAAJAA0AgACIDKAIEQXhxIARGDQEgAkEddiEAIAJBAXQhAiADIABBBHFqQRBqIgcoAgAiAA0ACyAHIAE2AgAgASADNgIYIAEgATYCDCABIAE2AggMAQsgAygCCCIAIA\
E2AgwgAyABNgIIIAFBADYCGCABIAM2AgwgASAANgIIC0Gs0ABBrNAAKAIAQQFrIgBBfyAAGzYCAAsLBwAgAC0AKAsHACAALQAqCwcAIAAtACsLBwAgAC0AKQsHACAALwEyCwcAIAAtAC4LQAEEfyAAKAIYIQEgAC\
0ALSECIAAtACghAyAAKAI4IQQgABAwIAAgBDYCOCAAIAM6ACggACACOgAtIAAgATYCGAu74gECB38DfiABIAJqIQQCQCAAIgIoAgwiAA0AIAIoAgQEQCACIAE2AgQLIwBBEGsiCCQAAkACQAJAAkACQAJAAkACQA\
JAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQA\
JAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQA\
JAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQA\
JAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAIoAhwiA0EBaw7dAdoBAdkBAgMEBQYHCAkKCwwNDtgBDxDXARES1gETFBUWFx\
gZGhvgAd8BHB0e1QEfICEiIyQl1AEmJygpKiss0wHSAS0u0QHQAS8wMTIzNDU2Nzg5Ojs8PT4/QEFCQ0RFRtsBR0hJSs8BzgFLzQFMzAFNTk9QUVJTVFVWV1hZWltcXV5fYGFiY2RlZmdoaWprbG1ub3BxcnN0dX\
Z3eHl6e3x9fn+AAYEBggGDAYQBhQGGAYcBiAGJAYoBiwGMAY0BjgGPAZABkQGSAZMBlAGVAZYBlwGYAZkBmgGbAZwBnQGeAZ8BoAGhAaIBowGkAaUBpgGnAagBqQGqAasBrAGtAa4BrwGwAbEBsgGzAbQBtQG2Ab\
cBywHKAbgByQG5AcgBugG7AbwBvQG+Ab8BwAHBAcIBwwHEAcUBxgEA3AELQQAMxgELQQ4MxQELQQ0MxAELQQ8MwwELQRAMwgELQRMMwQELQRQMwAELQRUMvwELQRYMvgELQRgMvQELQRkMvAELQRoMuwELQRsMug\
ELQRwMuQELQR0MuAELQQgMtwELQR4MtgELQSAMtQELQR8MtAELQQcMswELQSEMsgELQSIMsQELQSMMsAELQSQMrwELQRIMrgELQREMrQELQSUMrAELQSYMqwELQScMqgELQSgMqQELQcMBDKgBC0EqDKcBC0ErDK\
YBC0EsDKUBC0EtDKQBC0EuDKMBC0EvDKIBC0HEAQyhAQtBMAygAQtBNAyfAQtBDAyeAQtBMQydAQtBMgycAQtBMwybAQtBOQyaAQtBNQyZAQtBxQEMmAELQQsMlwELQToMlgELQTYMlQELQQoMlAELQTcMkwELQT\
gMkgELQTwMkQELQTsMkAELQT0MjwELQQkMjgELQSkMjQELQT4MjAELQT8MiwELQcAADIoBC0HBAAyJAQtBwgAMiAELQcMADIcBC0HEAAyGAQtBxQAMhQELQcYADIQBC0EXDIMBC0HHAAyCAQtByAAMgQELQckADI\
ABC0HKAAx/C0HLAAx+C0HNAAx9C0HMAAx8C0HOAAx7C0HPAAx6C0HQAAx5C0HRAAx4C0HSAAx3C0HTAAx2C0HUAAx1C0HWAAx0C0HVAAxzC0EGDHILQdcADHELQQUMcAtB2AAMbwtBBAxuC0HZAAxtC0HaAAxsC0\
HbAAxrC0HcAAxqC0EDDGkLQd0ADGgLQd4ADGcLQd8ADGYLQeEADGULQeAADGQLQeIADGMLQeMADGILQQIMYQtB5AAMYAtB5QAMXwtB5gAMXgtB5wAMXQtB6AAMXAtB6QAMWwtB6gAMWgtB6wAMWQtB7AAMWAtB7Q\
AMVwtB7gAMVgtB7wAMVQtB8AAMVAtB8QAMUwtB8gAMUgtB8wAMUQtB9AAMUAtB9QAMTwtB9gAMTgtB9wAMTQtB+AAMTAtB+QAMSwtB+gAMSgtB+wAMSQtB/AAMSAtB/QAMRwtB/gAMRgtB/wAMRQtBgAEMRAtBgQ\
EMQwtBggEMQgtBgwEMQQtBhAEMQAtBhQEMPwtBhgEMPgtBhwEMPQtBiAEMPAtBiQEMOwtBigEMOgtBiwEMOQtBjAEMOAtBjQEMNwtBjgEMNgtBjwEMNQtBkAEMNAtBkQEMMwtBkgEMMgtBkwEMMQtBlAEMMAtBlQ\
EMLwtBlgEMLgtBlwEMLQtBmAEMLAtBmQEMKwtBmgEMKgtBmwEMKQtBnAEMKAtBnQEMJwtBngEMJgtBnwEMJQtBoAEMJAtBoQEMIwtBogEMIgtBowEMIQtBpAEMIAtBpQEMHwtBpgEMHgtBpwEMHQtBqAEMHAtBqQ\
EMGwtBqgEMGgtBqwEMGQtBrAEMGAtBrQEMFwtBrgEMFgtBAQwVC0GvAQwUC0GwAQwTC0GxAQwSC0GzAQwRC0GyAQwQC0G0AQwPC0G1AQwOC0G2AQwNC0G3AQwMC0G4AQwLC0G5AQwKC0G6AQwJC0G7AQwIC0HGAQ\
wHC0G8AQwGC0G9AQwFC0G+AQwEC0G/AQwDC0HAAQwCC0HCAQwBC0HBAQshAwNAAkACQAJAAkACQAJAAkACQAJAIAICfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAk\
ACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAk\
ACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJ/AkACQAJAAkACQAJAAk\
ACQAJAAkACQAJAAkAgAgJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACfwJAAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAk\
ACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAk\
ACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACfwJAAkACQAJAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAk\
ACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAk\
ACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCADDsYBAAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHyAhIyUmKCorLC8wMTIzNDU2Nzk6Ozw9lANAQkRFRklLTk9QUVJTVFVWWFpbXF1eX2BhYm\
NkZWZnaGpsb3Bxc3V2eHl6e3x/gAGBAYIBgwGEAYUBhgGHAYgBiQGKAYsBjAGNAY4BjwGQAZEBkgGTAZQBlQGWAZcBmAGZAZoBmwGcAZ0BngGfAaABoQGiAaMBpAGlAaYBpwGoAakBqgGrAawBrQGuAa8BsAGxAb\
IBswG0AbUBtgG3AbgBuQG6AbsBvAG9Ab4BvwHAAcEBwgHDAcQBxQHGAccByAHJAcsBzAHNAc4BzwGKA4kDiAOHA4QDgwOAA/sC+gL5AvgC9wL0AvMC8gLLAsECsALZAQsgASAERw3wAkHdASEDDLMDCyABIARHDc\
gBQcMBIQMMsgMLIAEgBEcNe0H3ACEDDLEDCyABIARHDXBB7wAhAwywAwsgASAERw1pQeoAIQMMrwMLIAEgBEcNZUHoACEDDK4DCyABIARHDWJB5gAhAwytAwsgASAERw0aQRghAwysAwsgASAERw0VQRIhAwyrAw\
sgASAERw1CQcUAIQMMqgMLIAEgBEcNNEE/IQMMqQMLIAEgBEcNMkE8IQMMqAMLIAEgBEcNK0ExIQMMpwMLIAItAC5BAUYNnwMMwQILQQAhAAJAAkACQCACLQAqRQ0AIAItACtFDQAgAi8BMCIDQQJxRQ0BDAILIA\
IvATAiA0EBcUUNAQtBASEAIAItAChBAUYNACACLwEyIgVB5ABrQeQASQ0AIAVBzAFGDQAgBUGwAkYNACADQcAAcQ0AQQAhACADQYgEcUGABEYNACADQShxQQBHIQALIAJBADsBMCACQQA6AC8gAEUN3wIgAkIANw\
MgDOACC0EAIQACQCACKAI4IgNFDQAgAygCLCIDRQ0AIAIgAxEAACEACyAARQ3MASAAQRVHDd0CIAJBBDYCHCACIAE2AhQgAkGwGDYCECACQRU2AgxBACEDDKQDCyABIARGBEBBBiEDDKQDCyABQQFqIQFBACEAAk\
AgAigCOCIDRQ0AIAMoAlQiA0UNACACIAMRAAAhAAsgAA3ZAgwcCyACQgA3AyBBEiEDDIkDCyABIARHDRZBHSEDDKEDCyABIARHBEAgAUEBaiEBQRAhAwyIAwtBByEDDKADCyACIAIpAyAiCiAEIAFrrSILfSIMQg\
AgCiAMWhs3AyAgCiALWA3UAkEIIQMMnwMLIAEgBEcEQCACQQk2AgggAiABNgIEQRQhAwyGAwtBCSEDDJ4DCyACKQMgQgBSDccBIAIgAi8BMEGAAXI7ATAMQgsgASAERw0/QdAAIQMMnAMLIAEgBEYEQEELIQMMnA\
MLIAFBAWohAUEAIQACQCACKAI4IgNFDQAgAygCUCIDRQ0AIAIgAxEAACEACyAADc8CDMYBC0EAIQACQCACKAI4IgNFDQAgAygCSCIDRQ0AIAIgAxEAACEACyAARQ3GASAAQRVHDc0CIAJBCzYCHCACIAE2AhQgAk\
GCGTYCECACQRU2AgxBACEDDJoDC0EAIQACQCACKAI4IgNFDQAgAygCSCIDRQ0AIAIgAxEAACEACyAARQ0MIABBFUcNygIgAkEaNgIcIAIgATYCFCACQYIZNgIQIAJBFTYCDEEAIQMMmQMLQQAhAAJAIAIoAjgiA0\
UNACADKAJMIgNFDQAgAiADEQAAIQALIABFDcQBIABBFUcNxwIgAkELNgIcIAIgATYCFCACQZEXNgIQIAJBFTYCDEEAIQMMmAMLIAEgBEYEQEEPIQMMmAMLIAEtAAAiAEE7Rg0HIABBDUcNxAIgAUEBaiEBDMMBC0\
EAIQACQCACKAI4IgNFDQAgAygCTCIDRQ0AIAIgAxEAACEACyAARQ3DASAAQRVHDcICIAJBDzYCHCACIAE2AhQgAkGRFzYCECACQRU2AgxBACEDDJYDCwNAIAEtAABB8DVqLQAAIgBBAUcEQCAAQQJHDcECIAIoAg\
QhAEEAIQMgAkEANgIEIAIgACABQQFqIgEQLSIADcICDMUBCyAEIAFBAWoiAUcNAAtBEiEDDJUDC0EAIQACQCACKAI4IgNFDQAgAygCTCIDRQ0AIAIgAxEAACEACyAARQ3FASAAQRVHDb0CIAJBGzYCHCACIAE2Ah\
QgAkGRFzYCECACQRU2AgxBACEDDJQDCyABIARGBEBBFiEDDJQDCyACQQo2AgggAiABNgIEQQAhAAJAIAIoAjgiA0UNACADKAJIIgNFDQAgAiADEQAAIQALIABFDcIBIABBFUcNuQIgAkEVNgIcIAIgATYCFCACQY\
IZNgIQIAJBFTYCDEEAIQMMkwMLIAEgBEcEQANAIAEtAABB8DdqLQAAIgBBAkcEQAJAIABBAWsOBMQCvQIAvgK9AgsgAUEBaiEBQQghAwz8AgsgBCABQQFqIgFHDQALQRUhAwyTAwtBFSEDDJIDCwNAIAEtAABB8D\
lqLQAAIgBBAkcEQCAAQQFrDgTFArcCwwK4ArcCCyAEIAFBAWoiAUcNAAtBGCEDDJEDCyABIARHBEAgAkELNgIIIAIgATYCBEEHIQMM+AILQRkhAwyQAwsgAUEBaiEBDAILIAEgBEYEQEEaIQMMjwMLAkAgAS0AAE\
ENaw4UtQG/Ab8BvwG/Ab8BvwG/Ab8BvwG/Ab8BvwG/Ab8BvwG/Ab8BvwEAvwELQQAhAyACQQA2AhwgAkGvCzYCECACQQI2AgwgAiABQQFqNgIUDI4DCyABIARGBEBBGyEDDI4DCyABLQAAIgBBO0cEQCAAQQ1HDb\
ECIAFBAWohAQy6AQsgAUEBaiEBC0EiIQMM8wILIAEgBEYEQEEcIQMMjAMLQgAhCgJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAS0AAEEwaw43wQLAAgABAgMEBQYH0AHQAdAB0AHQAd\
AB0AEICQoLDA3QAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdABDg8QERIT0AELQgIhCgzAAgtCAyEKDL8CC0IEIQoMvgILQgUhCgy9AgtCBiEKDLwCC0IHIQoMuwILQg\
ghCgy6AgtCCSEKDLkCC0IKIQoMuAILQgshCgy3AgtCDCEKDLYCC0INIQoMtQILQg4hCgy0AgtCDyEKDLMCC0IKIQoMsgILQgshCgyxAgtCDCEKDLACC0INIQoMrwILQg4hCgyuAgtCDyEKDK0CC0IAIQoCQAJAAk\
ACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAEtAABBMGsON8ACvwIAAQIDBAUGB74CvgK+Ar4CvgK+Ar4CCAkKCwwNvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4Cvg\
K+Ar4CvgK+Ag4PEBESE74CC0ICIQoMvwILQgMhCgy+AgtCBCEKDL0CC0IFIQoMvAILQgYhCgy7AgtCByEKDLoCC0IIIQoMuQILQgkhCgy4AgtCCiEKDLcCC0ILIQoMtgILQgwhCgy1AgtCDSEKDLQCC0IOIQoMsw\
ILQg8hCgyyAgtCCiEKDLECC0ILIQoMsAILQgwhCgyvAgtCDSEKDK4CC0IOIQoMrQILQg8hCgysAgsgAiACKQMgIgogBCABa60iC30iDEIAIAogDFobNwMgIAogC1gNpwJBHyEDDIkDCyABIARHBEAgAkEJNgIIIA\
IgATYCBEElIQMM8AILQSAhAwyIAwtBASEFIAIvATAiA0EIcUUEQCACKQMgQgBSIQULAkAgAi0ALgRAQQEhACACLQApQQVGDQEgA0HAAHFFIAVxRQ0BC0EAIQAgA0HAAHENAEECIQAgA0EIcQ0AIANBgARxBEACQC\
ACLQAoQQFHDQAgAi0ALUEKcQ0AQQUhAAwCC0EEIQAMAQsgA0EgcUUEQAJAIAItAChBAUYNACACLwEyIgBB5ABrQeQASQ0AIABBzAFGDQAgAEGwAkYNAEEEIQAgA0EocUUNAiADQYgEcUGABEYNAgtBACEADAELQQ\
BBAyACKQMgUBshAAsgAEEBaw4FvgIAsAEBpAKhAgtBESEDDO0CCyACQQE6AC8MhAMLIAEgBEcNnQJBJCEDDIQDCyABIARHDRxBxgAhAwyDAwtBACEAAkAgAigCOCIDRQ0AIAMoAkQiA0UNACACIAMRAAAhAAsgAE\
UNJyAAQRVHDZgCIAJB0AA2AhwgAiABNgIUIAJBkRg2AhAgAkEVNgIMQQAhAwyCAwsgASAERgRAQSghAwyCAwtBACEDIAJBADYCBCACQQw2AgggAiABIAEQKiIARQ2UAiACQSc2AhwgAiABNgIUIAIgADYCDAyBAw\
sgASAERgRAQSkhAwyBAwsgAS0AACIAQSBGDRMgAEEJRw2VAiABQQFqIQEMFAsgASAERwRAIAFBAWohAQwWC0EqIQMM/wILIAEgBEYEQEErIQMM/wILIAEtAAAiAEEJRyAAQSBHcQ2QAiACLQAsQQhHDd0CIAJBAD\
oALAzdAgsgASAERgRAQSwhAwz+AgsgAS0AAEEKRw2OAiABQQFqIQEMsAELIAEgBEcNigJBLyEDDPwCCwNAIAEtAAAiAEEgRwRAIABBCmsOBIQCiAKIAoQChgILIAQgAUEBaiIBRw0AC0ExIQMM+wILQTIhAyABIA\
RGDfoCIAIoAgAiACAEIAFraiEHIAEgAGtBA2ohBgJAA0AgAEHwO2otAAAgAS0AACIFQSByIAUgBUHBAGtB/wFxQRpJG0H/AXFHDQEgAEEDRgRAQQYhAQziAgsgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAc2AgAM+w\
ILIAJBADYCAAyGAgtBMyEDIAQgASIARg35AiAEIAFrIAIoAgAiAWohByAAIAFrQQhqIQYCQANAIAFB9DtqLQAAIAAtAAAiBUEgciAFIAVBwQBrQf8BcUEaSRtB/wFxRw0BIAFBCEYEQEEFIQEM4QILIAFBAWohAS\
AEIABBAWoiAEcNAAsgAiAHNgIADPoCCyACQQA2AgAgACEBDIUCC0E0IQMgBCABIgBGDfgCIAQgAWsgAigCACIBaiEHIAAgAWtBBWohBgJAA0AgAUHQwgBqLQAAIAAtAAAiBUEgciAFIAVBwQBrQf8BcUEaSRtB/w\
FxRw0BIAFBBUYEQEEHIQEM4AILIAFBAWohASAEIABBAWoiAEcNAAsgAiAHNgIADPkCCyACQQA2AgAgACEBDIQCCyABIARHBEADQCABLQAAQYA+ai0AACIAQQFHBEAgAEECRg0JDIECCyAEIAFBAWoiAUcNAAtBMC\
EDDPgCC0EwIQMM9wILIAEgBEcEQANAIAEtAAAiAEEgRwRAIABBCmsOBP8B/gH+Af8B/gELIAQgAUEBaiIBRw0AC0E4IQMM9wILQTghAwz2AgsDQCABLQAAIgBBIEcgAEEJR3EN9gEgBCABQQFqIgFHDQALQTwhAw\
z1AgsDQCABLQAAIgBBIEcEQAJAIABBCmsOBPkBBAT5AQALIABBLEYN9QEMAwsgBCABQQFqIgFHDQALQT8hAwz0AgtBwAAhAyABIARGDfMCIAIoAgAiACAEIAFraiEFIAEgAGtBBmohBgJAA0AgAEGAQGstAAAgAS\
0AAEEgckcNASAAQQZGDdsCIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADPQCCyACQQA2AgALQTYhAwzZAgsgASAERgRAQcEAIQMM8gILIAJBDDYCCCACIAE2AgQgAi0ALEEBaw4E+wHuAewB6wHUAgsgAUEBai\
EBDPoBCyABIARHBEADQAJAIAEtAAAiAEEgciAAIABBwQBrQf8BcUEaSRtB/wFxIgBBCUYNACAAQSBGDQACQAJAAkACQCAAQeMAaw4TAAMDAwMDAwMBAwMDAwMDAwMDAgMLIAFBAWohAUExIQMM3AILIAFBAWohAU\
EyIQMM2wILIAFBAWohAUEzIQMM2gILDP4BCyAEIAFBAWoiAUcNAAtBNSEDDPACC0E1IQMM7wILIAEgBEcEQANAIAEtAABBgDxqLQAAQQFHDfcBIAQgAUEBaiIBRw0AC0E9IQMM7wILQT0hAwzuAgtBACEAAkAgAi\
gCOCIDRQ0AIAMoAkAiA0UNACACIAMRAAAhAAsgAEUNASAAQRVHDeYBIAJBwgA2AhwgAiABNgIUIAJB4xg2AhAgAkEVNgIMQQAhAwztAgsgAUEBaiEBC0E8IQMM0gILIAEgBEYEQEHCACEDDOsCCwJAA0ACQCABLQ\
AAQQlrDhgAAswCzALRAswCzALMAswCzALMAswCzALMAswCzALMAswCzALMAswCzALMAgDMAgsgBCABQQFqIgFHDQALQcIAIQMM6wILIAFBAWohASACLQAtQQFxRQ3+AQtBLCEDDNACCyABIARHDd4BQcQAIQMM6A\
ILA0AgAS0AAEGQwABqLQAAQQFHDZwBIAQgAUEBaiIBRw0AC0HFACEDDOcCCyABLQAAIgBBIEYN/gEgAEE6Rw3AAiACKAIEIQBBACEDIAJBADYCBCACIAAgARApIgAN3gEM3QELQccAIQMgBCABIgBGDeUCIAQgAW\
sgAigCACIBaiEHIAAgAWtBBWohBgNAIAFBkMIAai0AACAALQAAIgVBIHIgBSAFQcEAa0H/AXFBGkkbQf8BcUcNvwIgAUEFRg3CAiABQQFqIQEgBCAAQQFqIgBHDQALIAIgBzYCAAzlAgtByAAhAyAEIAEiAEYN5A\
IgBCABayACKAIAIgFqIQcgACABa0EJaiEGA0AgAUGWwgBqLQAAIAAtAAAiBUEgciAFIAVBwQBrQf8BcUEaSRtB/wFxRw2+AkECIAFBCUYNwgIaIAFBAWohASAEIABBAWoiAEcNAAsgAiAHNgIADOQCCyABIARGBE\
BByQAhAwzkAgsCQAJAIAEtAAAiAEEgciAAIABBwQBrQf8BcUEaSRtB/wFxQe4Aaw4HAL8CvwK/Ar8CvwIBvwILIAFBAWohAUE+IQMMywILIAFBAWohAUE/IQMMygILQcoAIQMgBCABIgBGDeICIAQgAWsgAigCAC\
IBaiEGIAAgAWtBAWohBwNAIAFBoMIAai0AACAALQAAIgVBIHIgBSAFQcEAa0H/AXFBGkkbQf8BcUcNvAIgAUEBRg2+AiABQQFqIQEgBCAAQQFqIgBHDQALIAIgBjYCAAziAgtBywAhAyAEIAEiAEYN4QIgBCABay\
ACKAIAIgFqIQcgACABa0EOaiEGA0AgAUGiwgBqLQAAIAAtAAAiBUEgciAFIAVBwQBrQf8BcUEaSRtB/wFxRw27AiABQQ5GDb4CIAFBAWohASAEIABBAWoiAEcNAAsgAiAHNgIADOECC0HMACEDIAQgASIARg3gAi\
AEIAFrIAIoAgAiAWohByAAIAFrQQ9qIQYDQCABQcDCAGotAAAgAC0AACIFQSByIAUgBUHBAGtB/wFxQRpJG0H/AXFHDboCQQMgAUEPRg2+AhogAUEBaiEBIAQgAEEBaiIARw0ACyACIAc2AgAM4AILQc0AIQMgBC\
ABIgBGDd8CIAQgAWsgAigCACIBaiEHIAAgAWtBBWohBgNAIAFB0MIAai0AACAALQAAIgVBIHIgBSAFQcEAa0H/AXFBGkkbQf8BcUcNuQJBBCABQQVGDb0CGiABQQFqIQEgBCAAQQFqIgBHDQALIAIgBzYCAAzfAg\
sgASAERgRAQc4AIQMM3wILAkACQAJAAkAgAS0AACIAQSByIAAgAEHBAGtB/wFxQRpJG0H/AXFB4wBrDhMAvAK8ArwCvAK8ArwCvAK8ArwCvAK8ArwCAbwCvAK8AgIDvAILIAFBAWohAUHBACEDDMgCCyABQQFqIQ\
FBwgAhAwzHAgsgAUEBaiEBQcMAIQMMxgILIAFBAWohAUHEACEDDMUCCyABIARHBEAgAkENNgIIIAIgATYCBEHFACEDDMUCC0HPACEDDN0CCwJAAkAgAS0AAEEKaw4EAZABkAEAkAELIAFBAWohAQtBKCEDDMMCCy\
ABIARGBEBB0QAhAwzcAgsgAS0AAEEgRw0AIAFBAWohASACLQAtQQFxRQ3QAQtBFyEDDMECCyABIARHDcsBQdIAIQMM2QILQdMAIQMgASAERg3YAiACKAIAIgAgBCABa2ohBiABIABrQQFqIQUDQCABLQAAIABB1s\
IAai0AAEcNxwEgAEEBRg3KASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBjYCAAzYAgsgASAERgRAQdUAIQMM2AILIAEtAABBCkcNwgEgAUEBaiEBDMoBCyABIARGBEBB1gAhAwzXAgsCQAJAIAEtAABBCmsOBADDAc\
MBAcMBCyABQQFqIQEMygELIAFBAWohAUHKACEDDL0CC0EAIQACQCACKAI4IgNFDQAgAygCPCIDRQ0AIAIgAxEAACEACyAADb8BQc0AIQMMvAILIAItAClBIkYNzwIMiQELIAQgASIFRgRAQdsAIQMM1AILQQAhAE\
EBIQFBASEGQQAhAwJAAn8CQAJAAkACQAJAAkACQCAFLQAAQTBrDgrFAcQBAAECAwQFBgjDAQtBAgwGC0EDDAULQQQMBAtBBQwDC0EGDAILQQcMAQtBCAshA0EAIQFBACEGDL0BC0EJIQNBASEAQQAhAUEAIQYMvA\
ELIAEgBEYEQEHdACEDDNMCCyABLQAAQS5HDbgBIAFBAWohAQyIAQsgASAERw22AUHfACEDDNECCyABIARHBEAgAkEONgIIIAIgATYCBEHQACEDDLgCC0HgACEDDNACC0HhACEDIAEgBEYNzwIgAigCACIAIAQgAW\
tqIQUgASAAa0EDaiEGA0AgAS0AACAAQeLCAGotAABHDbEBIABBA0YNswEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMzwILQeIAIQMgASAERg3OAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYDQCABLQAAIA\
BB5sIAai0AAEcNsAEgAEECRg2vASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAzOAgtB4wAhAyABIARGDc0CIAIoAgAiACAEIAFraiEFIAEgAGtBA2ohBgNAIAEtAAAgAEHpwgBqLQAARw2vASAAQQNGDa0BIA\
BBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADM0CCyABIARGBEBB5QAhAwzNAgsgAUEBaiEBQQAhAAJAIAIoAjgiA0UNACADKAIwIgNFDQAgAiADEQAAIQALIAANqgFB1gAhAwyzAgsgASAERwRAA0AgAS0AACIAQS\
BHBEACQAJAAkAgAEHIAGsOCwABswGzAbMBswGzAbMBswGzAQKzAQsgAUEBaiEBQdIAIQMMtwILIAFBAWohAUHTACEDDLYCCyABQQFqIQFB1AAhAwy1AgsgBCABQQFqIgFHDQALQeQAIQMMzAILQeQAIQMMywILA0\
AgAS0AAEHwwgBqLQAAIgBBAUcEQCAAQQJrDgOnAaYBpQGkAQsgBCABQQFqIgFHDQALQeYAIQMMygILIAFBAWogASAERw0CGkHnACEDDMkCCwNAIAEtAABB8MQAai0AACIAQQFHBEACQCAAQQJrDgSiAaEBoAEAnw\
ELQdcAIQMMsQILIAQgAUEBaiIBRw0AC0HoACEDDMgCCyABIARGBEBB6QAhAwzIAgsCQCABLQAAIgBBCmsOGrcBmwGbAbQBmwGbAZsBmwGbAZsBmwGbAZsBmwGbAZsBmwGbAZsBmwGbAZsBpAGbAZsBAJkBCyABQQ\
FqCyEBQQYhAwytAgsDQCABLQAAQfDGAGotAABBAUcNfSAEIAFBAWoiAUcNAAtB6gAhAwzFAgsgAUEBaiABIARHDQIaQesAIQMMxAILIAEgBEYEQEHsACEDDMQCCyABQQFqDAELIAEgBEYEQEHtACEDDMMCCyABQQ\
FqCyEBQQQhAwyoAgsgASAERgRAQe4AIQMMwQILAkACQAJAIAEtAABB8MgAai0AAEEBaw4HkAGPAY4BAHwBAo0BCyABQQFqIQEMCwsgAUEBagyTAQtBACEDIAJBADYCHCACQZsSNgIQIAJBBzYCDCACIAFBAWo2Ah\
QMwAILAkADQCABLQAAQfDIAGotAAAiAEEERwRAAkACQCAAQQFrDgeUAZMBkgGNAQAEAY0BC0HaACEDDKoCCyABQQFqIQFB3AAhAwypAgsgBCABQQFqIgFHDQALQe8AIQMMwAILIAFBAWoMkQELIAQgASIARgRAQf\
AAIQMMvwILIAAtAABBL0cNASAAQQFqIQEMBwsgBCABIgBGBEBB8QAhAwy+AgsgAC0AACIBQS9GBEAgAEEBaiEBQd0AIQMMpQILIAFBCmsiA0EWSw0AIAAhAUEBIAN0QYmAgAJxDfkBC0EAIQMgAkEANgIcIAIgAD\
YCFCACQYwcNgIQIAJBBzYCDAy8AgsgASAERwRAIAFBAWohAUHeACEDDKMCC0HyACEDDLsCCyABIARGBEBB9AAhAwy7AgsCQCABLQAAQfDMAGotAABBAWsOA/cBcwCCAQtB4QAhAwyhAgsgASAERwRAA0AgAS0AAE\
HwygBqLQAAIgBBA0cEQAJAIABBAWsOAvkBAIUBC0HfACEDDKMCCyAEIAFBAWoiAUcNAAtB8wAhAwy6AgtB8wAhAwy5AgsgASAERwRAIAJBDzYCCCACIAE2AgRB4AAhAwygAgtB9QAhAwy4AgsgASAERgRAQfYAIQ\
MMuAILIAJBDzYCCCACIAE2AgQLQQMhAwydAgsDQCABLQAAQSBHDY4CIAQgAUEBaiIBRw0AC0H3ACEDDLUCCyABIARGBEBB+AAhAwy1AgsgAS0AAEEgRw16IAFBAWohAQxbC0EAIQACQCACKAI4IgNFDQAgAygCOC\
IDRQ0AIAIgAxEAACEACyAADXgMgAILIAEgBEYEQEH6ACEDDLMCCyABLQAAQcwARw10IAFBAWohAUETDHYLQfsAIQMgASAERg2xAiACKAIAIgAgBCABa2ohBSABIABrQQVqIQYDQCABLQAAIABB8M4Aai0AAEcNcy\
AAQQVGDXUgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMsQILIAEgBEYEQEH8ACEDDLECCwJAAkAgAS0AAEHDAGsODAB0dHR0dHR0dHR0AXQLIAFBAWohAUHmACEDDJgCCyABQQFqIQFB5wAhAwyXAgtB/QAhAy\
ABIARGDa8CIAIoAgAiACAEIAFraiEFIAEgAGtBAmohBgJAA0AgAS0AACAAQe3PAGotAABHDXIgAEECRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADLACCyACQQA2AgAgBkEBaiEBQRAMcwtB/gAhAyABIA\
RGDa4CIAIoAgAiACAEIAFraiEFIAEgAGtBBWohBgJAA0AgAS0AACAAQfbOAGotAABHDXEgAEEFRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADK8CCyACQQA2AgAgBkEBaiEBQRYMcgtB/wAhAyABIARGDa\
0CIAIoAgAiACAEIAFraiEFIAEgAGtBA2ohBgJAA0AgAS0AACAAQfzOAGotAABHDXAgAEEDRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADK4CCyACQQA2AgAgBkEBaiEBQQUMcQsgASAERgRAQYABIQMMrQ\
ILIAEtAABB2QBHDW4gAUEBaiEBQQgMcAsgASAERgRAQYEBIQMMrAILAkACQCABLQAAQc4Aaw4DAG8BbwsgAUEBaiEBQesAIQMMkwILIAFBAWohAUHsACEDDJICCyABIARGBEBBggEhAwyrAgsCQAJAIAEtAABByA\
BrDggAbm5ubm5uAW4LIAFBAWohAUHqACEDDJICCyABQQFqIQFB7QAhAwyRAgtBgwEhAyABIARGDakCIAIoAgAiACAEIAFraiEFIAEgAGtBAmohBgJAA0AgAS0AACAAQYDPAGotAABHDWwgAEECRg0BIABBAWohAC\
AEIAFBAWoiAUcNAAsgAiAFNgIADKoCCyACQQA2AgAgBkEBaiEBQQAMbQtBhAEhAyABIARGDagCIAIoAgAiACAEIAFraiEFIAEgAGtBBGohBgJAA0AgAS0AACAAQYPPAGotAABHDWsgAEEERg0BIABBAWohACAEIA\
FBAWoiAUcNAAsgAiAFNgIADKkCCyACQQA2AgAgBkEBaiEBQSMMbAsgASAERgRAQYUBIQMMqAILAkACQCABLQAAQcwAaw4IAGtra2trawFrCyABQQFqIQFB7wAhAwyPAgsgAUEBaiEBQfAAIQMMjgILIAEgBEYEQE\
GGASEDDKcCCyABLQAAQcUARw1oIAFBAWohAQxgC0GHASEDIAEgBEYNpQIgAigCACIAIAQgAWtqIQUgASAAa0EDaiEGAkADQCABLQAAIABBiM8Aai0AAEcNaCAAQQNGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIA\
U2AgAMpgILIAJBADYCACAGQQFqIQFBLQxpC0GIASEDIAEgBEYNpAIgAigCACIAIAQgAWtqIQUgASAAa0EIaiEGAkADQCABLQAAIABB0M8Aai0AAEcNZyAAQQhGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2Ag\
AMpQILIAJBADYCACAGQQFqIQFBKQxoCyABIARGBEBBiQEhAwykAgtBASABLQAAQd8ARw1nGiABQQFqIQEMXgtBigEhAyABIARGDaICIAIoAgAiACAEIAFraiEFIAEgAGtBAWohBgNAIAEtAAAgAEGMzwBqLQAARw\
1kIABBAUYN+gEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMogILQYsBIQMgASAERg2hAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEGOzwBqLQAARw1kIABBAkYNASAAQQFqIQAgBCABQQ\
FqIgFHDQALIAIgBTYCAAyiAgsgAkEANgIAIAZBAWohAUECDGULQYwBIQMgASAERg2gAiACKAIAIgAgBCABa2ohBSABIABrQQFqIQYCQANAIAEtAAAgAEHwzwBqLQAARw1jIABBAUYNASAAQQFqIQAgBCABQQFqIg\
FHDQALIAIgBTYCAAyhAgsgAkEANgIAIAZBAWohAUEfDGQLQY0BIQMgASAERg2fAiACKAIAIgAgBCABa2ohBSABIABrQQFqIQYCQANAIAEtAAAgAEHyzwBqLQAARw1iIABBAUYNASAAQQFqIQAgBCABQQFqIgFHDQ\
ALIAIgBTYCAAygAgsgAkEANgIAIAZBAWohAUEJDGMLIAEgBEYEQEGOASEDDJ8CCwJAAkAgAS0AAEHJAGsOBwBiYmJiYgFiCyABQQFqIQFB+AAhAwyGAgsgAUEBaiEBQfkAIQMMhQILQY8BIQMgASAERg2dAiACKA\
IAIgAgBCABa2ohBSABIABrQQVqIQYCQANAIAEtAAAgAEGRzwBqLQAARw1gIABBBUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyeAgsgAkEANgIAIAZBAWohAUEYDGELQZABIQMgASAERg2cAiACKAIAIg\
AgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEGXzwBqLQAARw1fIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAydAgsgAkEANgIAIAZBAWohAUEXDGALQZEBIQMgASAERg2bAiACKAIAIgAgBC\
ABa2ohBSABIABrQQZqIQYCQANAIAEtAAAgAEGazwBqLQAARw1eIABBBkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAycAgsgAkEANgIAIAZBAWohAUEVDF8LQZIBIQMgASAERg2aAiACKAIAIgAgBCABa2\
ohBSABIABrQQVqIQYCQANAIAEtAAAgAEGhzwBqLQAARw1dIABBBUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAybAgsgAkEANgIAIAZBAWohAUEeDF4LIAEgBEYEQEGTASEDDJoCCyABLQAAQcwARw1bIA\
FBAWohAUEKDF0LIAEgBEYEQEGUASEDDJkCCwJAAkAgAS0AAEHBAGsODwBcXFxcXFxcXFxcXFxcAVwLIAFBAWohAUH+ACEDDIACCyABQQFqIQFB/wAhAwz/AQsgASAERgRAQZUBIQMMmAILAkACQCABLQAAQcEAaw\
4DAFsBWwsgAUEBaiEBQf0AIQMM/wELIAFBAWohAUGAASEDDP4BC0GWASEDIAEgBEYNlgIgAigCACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIABBp88Aai0AAEcNWSAAQQFGDQEgAEEBaiEAIAQgAUEBai\
IBRw0ACyACIAU2AgAMlwILIAJBADYCACAGQQFqIQFBCwxaCyABIARGBEBBlwEhAwyWAgsCQAJAAkACQCABLQAAQS1rDiMAW1tbW1tbW1tbW1tbW1tbW1tbW1tbW1sBW1tbW1sCW1tbA1sLIAFBAWohAUH7ACEDDP\
8BCyABQQFqIQFB/AAhAwz+AQsgAUEBaiEBQYEBIQMM/QELIAFBAWohAUGCASEDDPwBC0GYASEDIAEgBEYNlAIgAigCACIAIAQgAWtqIQUgASAAa0EEaiEGAkADQCABLQAAIABBqc8Aai0AAEcNVyAAQQRGDQEgAE\
EBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMlQILIAJBADYCACAGQQFqIQFBGQxYC0GZASEDIAEgBEYNkwIgAigCACIAIAQgAWtqIQUgASAAa0EFaiEGAkADQCABLQAAIABBrs8Aai0AAEcNViAAQQVGDQEgAEEBai\
EAIAQgAUEBaiIBRw0ACyACIAU2AgAMlAILIAJBADYCACAGQQFqIQFBBgxXC0GaASEDIAEgBEYNkgIgAigCACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIABBtM8Aai0AAEcNVSAAQQFGDQEgAEEBaiEAIA\
QgAUEBaiIBRw0ACyACIAU2AgAMkwILIAJBADYCACAGQQFqIQFBHAxWC0GbASEDIAEgBEYNkQIgAigCACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIABBts8Aai0AAEcNVCAAQQFGDQEgAEEBaiEAIAQgAU\
EBaiIBRw0ACyACIAU2AgAMkgILIAJBADYCACAGQQFqIQFBJwxVCyABIARGBEBBnAEhAwyRAgsCQAJAIAEtAABB1ABrDgIAAVQLIAFBAWohAUGGASEDDPgBCyABQQFqIQFBhwEhAwz3AQtBnQEhAyABIARGDY8CIA\
IoAgAiACAEIAFraiEFIAEgAGtBAWohBgJAA0AgAS0AACAAQbjPAGotAABHDVIgAEEBRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADJACCyACQQA2AgAgBkEBaiEBQSYMUwtBngEhAyABIARGDY4CIAIoAg\
AiACAEIAFraiEFIAEgAGtBAWohBgJAA0AgAS0AACAAQbrPAGotAABHDVEgAEEBRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADI8CCyACQQA2AgAgBkEBaiEBQQMMUgtBnwEhAyABIARGDY0CIAIoAgAiAC\
AEIAFraiEFIAEgAGtBAmohBgJAA0AgAS0AACAAQe3PAGotAABHDVAgAEECRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADI4CCyACQQA2AgAgBkEBaiEBQQwMUQtBoAEhAyABIARGDYwCIAIoAgAiACAEIA\
FraiEFIAEgAGtBA2ohBgJAA0AgAS0AACAAQbzPAGotAABHDU8gAEEDRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADI0CCyACQQA2AgAgBkEBaiEBQQ0MUAsgASAERgRAQaEBIQMMjAILAkACQCABLQAAQc\
YAaw4LAE9PT09PT09PTwFPCyABQQFqIQFBiwEhAwzzAQsgAUEBaiEBQYwBIQMM8gELIAEgBEYEQEGiASEDDIsCCyABLQAAQdAARw1MIAFBAWohAQxGCyABIARGBEBBowEhAwyKAgsCQAJAIAEtAABByQBrDgcBTU\
1NTU0ATQsgAUEBaiEBQY4BIQMM8QELIAFBAWohAUEiDE0LQaQBIQMgASAERg2IAiACKAIAIgAgBCABa2ohBSABIABrQQFqIQYCQANAIAEtAAAgAEHAzwBqLQAARw1LIABBAUYNASAAQQFqIQAgBCABQQFqIgFHDQ\
ALIAIgBTYCAAyJAgsgAkEANgIAIAZBAWohAUEdDEwLIAEgBEYEQEGlASEDDIgCCwJAAkAgAS0AAEHSAGsOAwBLAUsLIAFBAWohAUGQASEDDO8BCyABQQFqIQFBBAxLCyABIARGBEBBpgEhAwyHAgsCQAJAAkACQA\
JAIAEtAABBwQBrDhUATU1NTU1NTU1NTQFNTQJNTQNNTQRNCyABQQFqIQFBiAEhAwzxAQsgAUEBaiEBQYkBIQMM8AELIAFBAWohAUGKASEDDO8BCyABQQFqIQFBjwEhAwzuAQsgAUEBaiEBQZEBIQMM7QELQacBIQ\
MgASAERg2FAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHtzwBqLQAARw1IIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyGAgsgAkEANgIAIAZBAWohAUERDEkLQagBIQMgAS\
AERg2EAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHCzwBqLQAARw1HIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyFAgsgAkEANgIAIAZBAWohAUEsDEgLQakBIQMgASAERg\
2DAiACKAIAIgAgBCABa2ohBSABIABrQQRqIQYCQANAIAEtAAAgAEHFzwBqLQAARw1GIABBBEYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyEAgsgAkEANgIAIAZBAWohAUErDEcLQaoBIQMgASAERg2CAi\
ACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHKzwBqLQAARw1FIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyDAgsgAkEANgIAIAZBAWohAUEUDEYLIAEgBEYEQEGrASEDDIICCw\
JAAkACQAJAIAEtAABBwgBrDg8AAQJHR0dHR0dHR0dHRwNHCyABQQFqIQFBkwEhAwzrAQsgAUEBaiEBQZQBIQMM6gELIAFBAWohAUGVASEDDOkBCyABQQFqIQFBlgEhAwzoAQsgASAERgRAQawBIQMMgQILIAEtAA\
BBxQBHDUIgAUEBaiEBDD0LQa0BIQMgASAERg3/ASACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHNzwBqLQAARw1CIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyAAgsgAkEANg\
IAIAZBAWohAUEODEMLIAEgBEYEQEGuASEDDP8BCyABLQAAQdAARw1AIAFBAWohAUElDEILQa8BIQMgASAERg39ASACKAIAIgAgBCABa2ohBSABIABrQQhqIQYCQANAIAEtAAAgAEHQzwBqLQAARw1AIABBCEYNAS\
AAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAz+AQsgAkEANgIAIAZBAWohAUEqDEELIAEgBEYEQEGwASEDDP0BCwJAAkAgAS0AAEHVAGsOCwBAQEBAQEBAQEABQAsgAUEBaiEBQZoBIQMM5AELIAFBAWohAUGbAS\
EDDOMBCyABIARGBEBBsQEhAwz8AQsCQAJAIAEtAABBwQBrDhQAPz8/Pz8/Pz8/Pz8/Pz8/Pz8/AT8LIAFBAWohAUGZASEDDOMBCyABQQFqIQFBnAEhAwziAQtBsgEhAyABIARGDfoBIAIoAgAiACAEIAFraiEFIA\
EgAGtBA2ohBgJAA0AgAS0AACAAQdnPAGotAABHDT0gAEEDRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADPsBCyACQQA2AgAgBkEBaiEBQSEMPgtBswEhAyABIARGDfkBIAIoAgAiACAEIAFraiEFIAEgAG\
tBBmohBgJAA0AgAS0AACAAQd3PAGotAABHDTwgAEEGRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADPoBCyACQQA2AgAgBkEBaiEBQRoMPQsgASAERgRAQbQBIQMM+QELAkACQAJAIAEtAABBxQBrDhEAPT\
09PT09PT09AT09PT09Aj0LIAFBAWohAUGdASEDDOEBCyABQQFqIQFBngEhAwzgAQsgAUEBaiEBQZ8BIQMM3wELQbUBIQMgASAERg33ASACKAIAIgAgBCABa2ohBSABIABrQQVqIQYCQANAIAEtAAAgAEHkzwBqLQ\
AARw06IABBBUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAz4AQsgAkEANgIAIAZBAWohAUEoDDsLQbYBIQMgASAERg32ASACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHqzwBqLQAARw\
05IABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAz3AQsgAkEANgIAIAZBAWohAUEHDDoLIAEgBEYEQEG3ASEDDPYBCwJAAkAgAS0AAEHFAGsODgA5OTk5OTk5OTk5OTkBOQsgAUEBaiEBQaEBIQMM3Q\
ELIAFBAWohAUGiASEDDNwBC0G4ASEDIAEgBEYN9AEgAigCACIAIAQgAWtqIQUgASAAa0ECaiEGAkADQCABLQAAIABB7c8Aai0AAEcNNyAAQQJGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAM9QELIAJBAD\
YCACAGQQFqIQFBEgw4C0G5ASEDIAEgBEYN8wEgAigCACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIABB8M8Aai0AAEcNNiAAQQFGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAM9AELIAJBADYCAC\
AGQQFqIQFBIAw3C0G6ASEDIAEgBEYN8gEgAigCACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIABB8s8Aai0AAEcNNSAAQQFGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAM8wELIAJBADYCACAGQQ\
FqIQFBDww2CyABIARGBEBBuwEhAwzyAQsCQAJAIAEtAABByQBrDgcANTU1NTUBNQsgAUEBaiEBQaUBIQMM2QELIAFBAWohAUGmASEDDNgBC0G8ASEDIAEgBEYN8AEgAigCACIAIAQgAWtqIQUgASAAa0EHaiEGAk\
ADQCABLQAAIABB9M8Aai0AAEcNMyAAQQdGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAM8QELIAJBADYCACAGQQFqIQFBGww0CyABIARGBEBBvQEhAwzwAQsCQAJAAkAgAS0AAEHCAGsOEgA0NDQ0NDQ0ND\
QBNDQ0NDQ0AjQLIAFBAWohAUGkASEDDNgBCyABQQFqIQFBpwEhAwzXAQsgAUEBaiEBQagBIQMM1gELIAEgBEYEQEG+ASEDDO8BCyABLQAAQc4ARw0wIAFBAWohAQwsCyABIARGBEBBvwEhAwzuAQsCQAJAAkACQA\
JAAkACQAJAAkACQAJAAkACQAJAAkACQCABLQAAQcEAaw4VAAECAz8EBQY/Pz8HCAkKCz8MDQ4PPwsgAUEBaiEBQegAIQMM4wELIAFBAWohAUHpACEDDOIBCyABQQFqIQFB7gAhAwzhAQsgAUEBaiEBQfIAIQMM4A\
ELIAFBAWohAUHzACEDDN8BCyABQQFqIQFB9gAhAwzeAQsgAUEBaiEBQfcAIQMM3QELIAFBAWohAUH6ACEDDNwBCyABQQFqIQFBgwEhAwzbAQsgAUEBaiEBQYQBIQMM2gELIAFBAWohAUGFASEDDNkBCyABQQFqIQ\
FBkgEhAwzYAQsgAUEBaiEBQZgBIQMM1wELIAFBAWohAUGgASEDDNYBCyABQQFqIQFBowEhAwzVAQsgAUEBaiEBQaoBIQMM1AELIAEgBEcEQCACQRA2AgggAiABNgIEQasBIQMM1AELQcABIQMM7AELQQAhAAJAIA\
IoAjgiA0UNACADKAI0IgNFDQAgAiADEQAAIQALIABFDV4gAEEVRw0HIAJB0QA2AhwgAiABNgIUIAJBsBc2AhAgAkEVNgIMQQAhAwzrAQsgAUEBaiABIARHDQgaQcIBIQMM6gELA0ACQCABLQAAQQprDgQIAAALAA\
sgBCABQQFqIgFHDQALQcMBIQMM6QELIAEgBEcEQCACQRE2AgggAiABNgIEQQEhAwzQAQtBxAEhAwzoAQsgASAERgRAQcUBIQMM6AELAkACQCABLQAAQQprDgQBKCgAKAsgAUEBagwJCyABQQFqDAULIAEgBEYEQE\
HGASEDDOcBCwJAAkAgAS0AAEEKaw4XAQsLAQsLCwsLCwsLCwsLCwsLCwsLCwALCyABQQFqIQELQbABIQMMzQELIAEgBEYEQEHIASEDDOYBCyABLQAAQSBHDQkgAkEAOwEyIAFBAWohAUGzASEDDMwBCwNAIAEhAA\
JAIAEgBEcEQCABLQAAQTBrQf8BcSIDQQpJDQEMJwtBxwEhAwzmAQsCQCACLwEyIgFBmTNLDQAgAiABQQpsIgU7ATIgBUH+/wNxIANB//8Dc0sNACAAQQFqIQEgAiADIAVqIgM7ATIgA0H//wNxQegHSQ0BCwtBAC\
EDIAJBADYCHCACQcEJNgIQIAJBDTYCDCACIABBAWo2AhQM5AELIAJBADYCHCACIAE2AhQgAkHwDDYCECACQRs2AgxBACEDDOMBCyACKAIEIQAgAkEANgIEIAIgACABECYiAA0BIAFBAWoLIQFBrQEhAwzIAQsgAk\
HBATYCHCACIAA2AgwgAiABQQFqNgIUQQAhAwzgAQsgAigCBCEAIAJBADYCBCACIAAgARAmIgANASABQQFqCyEBQa4BIQMMxQELIAJBwgE2AhwgAiAANgIMIAIgAUEBajYCFEEAIQMM3QELIAJBADYCHCACIAE2Ah\
QgAkGXCzYCECACQQ02AgxBACEDDNwBCyACQQA2AhwgAiABNgIUIAJB4xA2AhAgAkEJNgIMQQAhAwzbAQsgAkECOgAoDKwBC0EAIQMgAkEANgIcIAJBrws2AhAgAkECNgIMIAIgAUEBajYCFAzZAQtBAiEDDL8BC0\
ENIQMMvgELQSYhAwy9AQtBFSEDDLwBC0EWIQMMuwELQRghAwy6AQtBHCEDDLkBC0EdIQMMuAELQSAhAwy3AQtBISEDDLYBC0EjIQMMtQELQcYAIQMMtAELQS4hAwyzAQtBPSEDDLIBC0HLACEDDLEBC0HOACEDDL\
ABC0HYACEDDK8BC0HZACEDDK4BC0HbACEDDK0BC0HxACEDDKwBC0H0ACEDDKsBC0GNASEDDKoBC0GXASEDDKkBC0GpASEDDKgBC0GvASEDDKcBC0GxASEDDKYBCyACQQA2AgALQQAhAyACQQA2AhwgAiABNgIUIA\
JB8Rs2AhAgAkEGNgIMDL0BCyACQQA2AgAgBkEBaiEBQSQLOgApIAIoAgQhACACQQA2AgQgAiAAIAEQJyIARQRAQeUAIQMMowELIAJB+QA2AhwgAiABNgIUIAIgADYCDEEAIQMMuwELIABBFUcEQCACQQA2AhwgAi\
ABNgIUIAJBzA42AhAgAkEgNgIMQQAhAwy7AQsgAkH4ADYCHCACIAE2AhQgAkHKGDYCECACQRU2AgxBACEDDLoBCyACQQA2AhwgAiABNgIUIAJBjhs2AhAgAkEGNgIMQQAhAwy5AQsgAkEANgIcIAIgATYCFCACQf\
4RNgIQIAJBBzYCDEEAIQMMuAELIAJBADYCHCACIAE2AhQgAkGMHDYCECACQQc2AgxBACEDDLcBCyACQQA2AhwgAiABNgIUIAJBww82AhAgAkEHNgIMQQAhAwy2AQsgAkEANgIcIAIgATYCFCACQcMPNgIQIAJBBz\
YCDEEAIQMMtQELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0RIAJB5QA2AhwgAiABNgIUIAIgADYCDEEAIQMMtAELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0gIAJB0wA2AhwgAiABNgIUIAIgADYCDEEAIQ\
MMswELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0iIAJB0gA2AhwgAiABNgIUIAIgADYCDEEAIQMMsgELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0OIAJB5QA2AhwgAiABNgIUIAIgADYCDEEAIQMMsQELIA\
IoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0dIAJB0wA2AhwgAiABNgIUIAIgADYCDEEAIQMMsAELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0fIAJB0gA2AhwgAiABNgIUIAIgADYCDEEAIQMMrwELIABBP0cNAS\
ABQQFqCyEBQQUhAwyUAQtBACEDIAJBADYCHCACIAE2AhQgAkH9EjYCECACQQc2AgwMrAELIAJBADYCHCACIAE2AhQgAkHcCDYCECACQQc2AgxBACEDDKsBCyACKAIEIQAgAkEANgIEIAIgACABECUiAEUNByACQe\
UANgIcIAIgATYCFCACIAA2AgxBACEDDKoBCyACKAIEIQAgAkEANgIEIAIgACABECUiAEUNFiACQdMANgIcIAIgATYCFCACIAA2AgxBACEDDKkBCyACKAIEIQAgAkEANgIEIAIgACABECUiAEUNGCACQdIANgIcIA\
IgATYCFCACIAA2AgxBACEDDKgBCyACQQA2AhwgAiABNgIUIAJBxgo2AhAgAkEHNgIMQQAhAwynAQsgAigCBCEAIAJBADYCBCACIAAgARAlIgBFDQMgAkHlADYCHCACIAE2AhQgAiAANgIMQQAhAwymAQsgAigCBC\
EAIAJBADYCBCACIAAgARAlIgBFDRIgAkHTADYCHCACIAE2AhQgAiAANgIMQQAhAwylAQsgAigCBCEAIAJBADYCBCACIAAgARAlIgBFDRQgAkHSADYCHCACIAE2AhQgAiAANgIMQQAhAwykAQsgAigCBCEAIAJBAD\
YCBCACIAAgARAlIgBFDQAgAkHlADYCHCACIAE2AhQgAiAANgIMQQAhAwyjAQtB1QAhAwyJAQsgAEEVRwRAIAJBADYCHCACIAE2AhQgAkG5DTYCECACQRo2AgxBACEDDKIBCyACQeQANgIcIAIgATYCFCACQeMXNg\
IQIAJBFTYCDEEAIQMMoQELIAJBADYCACAGQQFqIQEgAi0AKSIAQSNrQQtJDQQCQCAAQQZLDQBBASAAdEHKAHFFDQAMBQtBACEDIAJBADYCHCACIAE2AhQgAkH3CTYCECACQQg2AgwMoAELIAJBADYCACAGQQFqIQ\
EgAi0AKUEhRg0DIAJBADYCHCACIAE2AhQgAkGbCjYCECACQQg2AgxBACEDDJ8BCyACQQA2AgALQQAhAyACQQA2AhwgAiABNgIUIAJBkDM2AhAgAkEINgIMDJ0BCyACQQA2AgAgBkEBaiEBIAItAClBI0kNACACQQ\
A2AhwgAiABNgIUIAJB0wk2AhAgAkEINgIMQQAhAwycAQtB0QAhAwyCAQsgAS0AAEEwayIAQf8BcUEKSQRAIAIgADoAKiABQQFqIQFBzwAhAwyCAQsgAigCBCEAIAJBADYCBCACIAAgARAoIgBFDYYBIAJB3gA2Ah\
wgAiABNgIUIAIgADYCDEEAIQMMmgELIAIoAgQhACACQQA2AgQgAiAAIAEQKCIARQ2GASACQdwANgIcIAIgATYCFCACIAA2AgxBACEDDJkBCyACKAIEIQAgAkEANgIEIAIgACAFECgiAEUEQCAFIQEMhwELIAJB2g\
A2AhwgAiAFNgIUIAIgADYCDAyYAQtBACEBQQEhAwsgAiADOgArIAVBAWohAwJAAkACQCACLQAtQRBxDQACQAJAAkAgAi0AKg4DAQACBAsgBkUNAwwCCyAADQEMAgsgAUUNAQsgAigCBCEAIAJBADYCBCACIAAgAx\
AoIgBFBEAgAyEBDAILIAJB2AA2AhwgAiADNgIUIAIgADYCDEEAIQMMmAELIAIoAgQhACACQQA2AgQgAiAAIAMQKCIARQRAIAMhAQyHAQsgAkHZADYCHCACIAM2AhQgAiAANgIMQQAhAwyXAQtBzAAhAwx9CyAAQR\
VHBEAgAkEANgIcIAIgATYCFCACQZQNNgIQIAJBITYCDEEAIQMMlgELIAJB1wA2AhwgAiABNgIUIAJByRc2AhAgAkEVNgIMQQAhAwyVAQtBACEDIAJBADYCHCACIAE2AhQgAkGAETYCECACQQk2AgwMlAELIAIoAg\
QhACACQQA2AgQgAiAAIAEQJSIARQ0AIAJB0wA2AhwgAiABNgIUIAIgADYCDEEAIQMMkwELQckAIQMMeQsgAkEANgIcIAIgATYCFCACQcEoNgIQIAJBBzYCDCACQQA2AgBBACEDDJEBCyACKAIEIQBBACEDIAJBAD\
YCBCACIAAgARAlIgBFDQAgAkHSADYCHCACIAE2AhQgAiAANgIMDJABC0HIACEDDHYLIAJBADYCACAFIQELIAJBgBI7ASogAUEBaiEBQQAhAAJAIAIoAjgiA0UNACADKAIwIgNFDQAgAiADEQAAIQALIAANAQtBxw\
AhAwxzCyAAQRVGBEAgAkHRADYCHCACIAE2AhQgAkHjFzYCECACQRU2AgxBACEDDIwBC0EAIQMgAkEANgIcIAIgATYCFCACQbkNNgIQIAJBGjYCDAyLAQtBACEDIAJBADYCHCACIAE2AhQgAkGgGTYCECACQR42Ag\
wMigELIAEtAABBOkYEQCACKAIEIQBBACEDIAJBADYCBCACIAAgARApIgBFDQEgAkHDADYCHCACIAA2AgwgAiABQQFqNgIUDIoBC0EAIQMgAkEANgIcIAIgATYCFCACQbERNgIQIAJBCjYCDAyJAQsgAUEBaiEBQT\
shAwxvCyACQcMANgIcIAIgADYCDCACIAFBAWo2AhQMhwELQQAhAyACQQA2AhwgAiABNgIUIAJB8A42AhAgAkEcNgIMDIYBCyACIAIvATBBEHI7ATAMZgsCQCACLwEwIgBBCHFFDQAgAi0AKEEBRw0AIAItAC1BCH\
FFDQMLIAIgAEH3+wNxQYAEcjsBMAwECyABIARHBEACQANAIAEtAABBMGsiAEH/AXFBCk8EQEE1IQMMbgsgAikDICIKQpmz5syZs+bMGVYNASACIApCCn4iCjcDICAKIACtQv8BgyILQn+FVg0BIAIgCiALfDcDIC\
AEIAFBAWoiAUcNAAtBOSEDDIUBCyACKAIEIQBBACEDIAJBADYCBCACIAAgAUEBaiIBECoiAA0MDHcLQTkhAwyDAQsgAi0AMEEgcQ0GQcUBIQMMaQtBACEDIAJBADYCBCACIAEgARAqIgBFDQQgAkE6NgIcIAIgAD\
YCDCACIAFBAWo2AhQMgQELIAItAChBAUcNACACLQAtQQhxRQ0BC0E3IQMMZgsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQKiIABEAgAkE7NgIcIAIgADYCDCACIAFBAWo2AhQMfwsgAUEBaiEBDG4LIAJBCDoALA\
wECyABQQFqIQEMbQtBACEDIAJBADYCHCACIAE2AhQgAkHkEjYCECACQQQ2AgwMewsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQKiIARQ1sIAJBNzYCHCACIAE2AhQgAiAANgIMDHoLIAIgAi8BMEEgcjsBMAtBMC\
EDDF8LIAJBNjYCHCACIAE2AhQgAiAANgIMDHcLIABBLEcNASABQQFqIQBBASEBAkACQAJAAkACQCACLQAsQQVrDgQDAQIEAAsgACEBDAQLQQIhAQwBC0EEIQELIAJBAToALCACIAIvATAgAXI7ATAgACEBDAELIA\
IgAi8BMEEIcjsBMCAAIQELQTkhAwxcCyACQQA6ACwLQTQhAwxaCyABIARGBEBBLSEDDHMLAkACQANAAkAgAS0AAEEKaw4EAgAAAwALIAQgAUEBaiIBRw0AC0EtIQMMdAsgAigCBCEAQQAhAyACQQA2AgQgAiAAIA\
EQKiIARQ0CIAJBLDYCHCACIAE2AhQgAiAANgIMDHMLIAIoAgQhAEEAIQMgAkEANgIEIAIgACABECoiAEUEQCABQQFqIQEMAgsgAkEsNgIcIAIgADYCDCACIAFBAWo2AhQMcgsgAS0AAEENRgRAIAIoAgQhAEEAIQ\
MgAkEANgIEIAIgACABECoiAEUEQCABQQFqIQEMAgsgAkEsNgIcIAIgADYCDCACIAFBAWo2AhQMcgsgAi0ALUEBcQRAQcQBIQMMWQsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQKiIADQEMZQtBLyEDDFcLIAJBLj\
YCHCACIAE2AhQgAiAANgIMDG8LQQAhAyACQQA2AhwgAiABNgIUIAJB8BQ2AhAgAkEDNgIMDG4LQQEhAwJAAkACQAJAIAItACxBBWsOBAMBAgAECyACIAIvATBBCHI7ATAMAwtBAiEDDAELQQQhAwsgAkEBOgAsIA\
IgAi8BMCADcjsBMAtBKiEDDFMLQQAhAyACQQA2AhwgAiABNgIUIAJB4Q82AhAgAkEKNgIMDGsLQQEhAwJAAkACQAJAAkACQCACLQAsQQJrDgcFBAQDAQIABAsgAiACLwEwQQhyOwEwDAMLQQIhAwwBC0EEIQMLIA\
JBAToALCACIAIvATAgA3I7ATALQSshAwxSC0EAIQMgAkEANgIcIAIgATYCFCACQasSNgIQIAJBCzYCDAxqC0EAIQMgAkEANgIcIAIgATYCFCACQf0NNgIQIAJBHTYCDAxpCyABIARHBEADQCABLQAAQSBHDUggBC\
ABQQFqIgFHDQALQSUhAwxpC0ElIQMMaAsgAi0ALUEBcQRAQcMBIQMMTwsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQKSIABEAgAkEmNgIcIAIgADYCDCACIAFBAWo2AhQMaAsgAUEBaiEBDFwLIAFBAWohASACLw\
EwIgBBgAFxBEBBACEAAkAgAigCOCIDRQ0AIAMoAlQiA0UNACACIAMRAAAhAAsgAEUNBiAAQRVHDR8gAkEFNgIcIAIgATYCFCACQfkXNgIQIAJBFTYCDEEAIQMMZwsCQCAAQaAEcUGgBEcNACACLQAtQQJxDQBBAC\
EDIAJBADYCHCACIAE2AhQgAkGWEzYCECACQQQ2AgwMZwsgAgJ/IAIvATBBFHFBFEYEQEEBIAItAChBAUYNARogAi8BMkHlAEYMAQsgAi0AKUEFRgs6AC5BACEAAkAgAigCOCIDRQ0AIAMoAiQiA0UNACACIAMRAA\
AhAAsCQAJAAkACQAJAIAAOFgIBAAQEBAQEBAQEBAQEBAQEBAQEBAMECyACQQE6AC4LIAIgAi8BMEHAAHI7ATALQSchAwxPCyACQSM2AhwgAiABNgIUIAJBpRY2AhAgAkEVNgIMQQAhAwxnC0EAIQMgAkEANgIcIA\
IgATYCFCACQdULNgIQIAJBETYCDAxmC0EAIQACQCACKAI4IgNFDQAgAygCLCIDRQ0AIAIgAxEAACEACyAADQELQQ4hAwxLCyAAQRVGBEAgAkECNgIcIAIgATYCFCACQbAYNgIQIAJBFTYCDEEAIQMMZAtBACEDIA\
JBADYCHCACIAE2AhQgAkGnDjYCECACQRI2AgwMYwtBACEDIAJBADYCHCACIAE2AhQgAkGqHDYCECACQQ82AgwMYgsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEgCqdqIgEQKyIARQ0AIAJBBTYCHCACIAE2AhQgAi\
AANgIMDGELQQ8hAwxHC0EAIQMgAkEANgIcIAIgATYCFCACQc0TNgIQIAJBDDYCDAxfC0IBIQoLIAFBAWohAQJAIAIpAyAiC0L//////////w9YBEAgAiALQgSGIAqENwMgDAELQQAhAyACQQA2AhwgAiABNgIUIA\
JBrQk2AhAgAkEMNgIMDF4LQSQhAwxEC0EAIQMgAkEANgIcIAIgATYCFCACQc0TNgIQIAJBDDYCDAxcCyACKAIEIQBBACEDIAJBADYCBCACIAAgARAsIgBFBEAgAUEBaiEBDFILIAJBFzYCHCACIAA2AgwgAiABQQ\
FqNgIUDFsLIAIoAgQhAEEAIQMgAkEANgIEAkAgAiAAIAEQLCIARQRAIAFBAWohAQwBCyACQRY2AhwgAiAANgIMIAIgAUEBajYCFAxbC0EfIQMMQQtBACEDIAJBADYCHCACIAE2AhQgAkGaDzYCECACQSI2AgwMWQ\
sgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQLSIARQRAIAFBAWohAQxQCyACQRQ2AhwgAiAANgIMIAIgAUEBajYCFAxYCyACKAIEIQBBACEDIAJBADYCBAJAIAIgACABEC0iAEUEQCABQQFqIQEMAQsgAkETNgIcIA\
IgADYCDCACIAFBAWo2AhQMWAtBHiEDDD4LQQAhAyACQQA2AhwgAiABNgIUIAJBxgw2AhAgAkEjNgIMDFYLIAIoAgQhAEEAIQMgAkEANgIEIAIgACABEC0iAEUEQCABQQFqIQEMTgsgAkERNgIcIAIgADYCDCACIA\
FBAWo2AhQMVQsgAkEQNgIcIAIgATYCFCACIAA2AgwMVAtBACEDIAJBADYCHCACIAE2AhQgAkHGDDYCECACQSM2AgwMUwtBACEDIAJBADYCHCACIAE2AhQgAkHAFTYCECACQQI2AgwMUgsgAigCBCEAQQAhAyACQQ\
A2AgQCQCACIAAgARAtIgBFBEAgAUEBaiEBDAELIAJBDjYCHCACIAA2AgwgAiABQQFqNgIUDFILQRshAww4C0EAIQMgAkEANgIcIAIgATYCFCACQcYMNgIQIAJBIzYCDAxQCyACKAIEIQBBACEDIAJBADYCBAJAIA\
IgACABECwiAEUEQCABQQFqIQEMAQsgAkENNgIcIAIgADYCDCACIAFBAWo2AhQMUAtBGiEDDDYLQQAhAyACQQA2AhwgAiABNgIUIAJBmg82AhAgAkEiNgIMDE4LIAIoAgQhAEEAIQMgAkEANgIEAkAgAiAAIAEQLC\
IARQRAIAFBAWohAQwBCyACQQw2AhwgAiAANgIMIAIgAUEBajYCFAxOC0EZIQMMNAtBACEDIAJBADYCHCACIAE2AhQgAkGaDzYCECACQSI2AgwMTAsgAEEVRwRAQQAhAyACQQA2AhwgAiABNgIUIAJBgww2AhAgAk\
ETNgIMDEwLIAJBCjYCHCACIAE2AhQgAkHkFjYCECACQRU2AgxBACEDDEsLIAIoAgQhAEEAIQMgAkEANgIEIAIgACABIAqnaiIBECsiAARAIAJBBzYCHCACIAE2AhQgAiAANgIMDEsLQRMhAwwxCyAAQRVHBEBBAC\
EDIAJBADYCHCACIAE2AhQgAkHaDTYCECACQRQ2AgwMSgsgAkEeNgIcIAIgATYCFCACQfkXNgIQIAJBFTYCDEEAIQMMSQtBACEAAkAgAigCOCIDRQ0AIAMoAiwiA0UNACACIAMRAAAhAAsgAEUNQSAAQRVGBEAgAk\
EDNgIcIAIgATYCFCACQbAYNgIQIAJBFTYCDEEAIQMMSQtBACEDIAJBADYCHCACIAE2AhQgAkGnDjYCECACQRI2AgwMSAtBACEDIAJBADYCHCACIAE2AhQgAkHaDTYCECACQRQ2AgwMRwtBACEDIAJBADYCHCACIA\
E2AhQgAkGnDjYCECACQRI2AgwMRgsgAkEAOgAvIAItAC1BBHFFDT8LIAJBADoALyACQQE6ADRBACEDDCsLQQAhAyACQQA2AhwgAkHkETYCECACQQc2AgwgAiABQQFqNgIUDEMLAkADQAJAIAEtAABBCmsOBAACAg\
ACCyAEIAFBAWoiAUcNAAtB3QEhAwxDCwJAAkAgAi0ANEEBRw0AQQAhAAJAIAIoAjgiA0UNACADKAJYIgNFDQAgAiADEQAAIQALIABFDQAgAEEVRw0BIAJB3AE2AhwgAiABNgIUIAJB1RY2AhAgAkEVNgIMQQAhAw\
xEC0HBASEDDCoLIAJBADYCHCACIAE2AhQgAkHpCzYCECACQR82AgxBACEDDEILAkACQCACLQAoQQFrDgIEAQALQcABIQMMKQtBuQEhAwwoCyACQQI6AC9BACEAAkAgAigCOCIDRQ0AIAMoAgAiA0UNACACIAMRAA\
AhAAsgAEUEQEHCASEDDCgLIABBFUcEQCACQQA2AhwgAiABNgIUIAJBpAw2AhAgAkEQNgIMQQAhAwxBCyACQdsBNgIcIAIgATYCFCACQfoWNgIQIAJBFTYCDEEAIQMMQAsgASAERgRAQdoBIQMMQAsgAS0AAEHIAE\
YNASACQQE6ACgLQawBIQMMJQtBvwEhAwwkCyABIARHBEAgAkEQNgIIIAIgATYCBEG+ASEDDCQLQdkBIQMMPAsgASAERgRAQdgBIQMMPAsgAS0AAEHIAEcNBCABQQFqIQFBvQEhAwwiCyABIARGBEBB1wEhAww7Cw\
JAAkAgAS0AAEHFAGsOEAAFBQUFBQUFBQUFBQUFBQEFCyABQQFqIQFBuwEhAwwiCyABQQFqIQFBvAEhAwwhC0HWASEDIAEgBEYNOSACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEGD0ABqLQAARw\
0DIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAw6CyACKAIEIQAgAkIANwMAIAIgACAGQQFqIgEQJyIARQRAQcYBIQMMIQsgAkHVATYCHCACIAE2AhQgAiAANgIMQQAhAww5C0HUASEDIAEgBEYNOC\
ACKAIAIgAgBCABa2ohBSABIABrQQFqIQYCQANAIAEtAAAgAEGB0ABqLQAARw0CIABBAUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAw5CyACQYEEOwEoIAIoAgQhACACQgA3AwAgAiAAIAZBAWoiARAnIg\
ANAwwCCyACQQA2AgALQQAhAyACQQA2AhwgAiABNgIUIAJB2Bs2AhAgAkEINgIMDDYLQboBIQMMHAsgAkHTATYCHCACIAE2AhQgAiAANgIMQQAhAww0C0EAIQACQCACKAI4IgNFDQAgAygCOCIDRQ0AIAIgAxEAAC\
EACyAARQ0AIABBFUYNASACQQA2AhwgAiABNgIUIAJBzA42AhAgAkEgNgIMQQAhAwwzC0HkACEDDBkLIAJB+AA2AhwgAiABNgIUIAJByhg2AhAgAkEVNgIMQQAhAwwxC0HSASEDIAQgASIARg0wIAQgAWsgAigCAC\
IBaiEFIAAgAWtBBGohBgJAA0AgAC0AACABQfzPAGotAABHDQEgAUEERg0DIAFBAWohASAEIABBAWoiAEcNAAsgAiAFNgIADDELIAJBADYCHCACIAA2AhQgAkGQMzYCECACQQg2AgwgAkEANgIAQQAhAwwwCyABIA\
RHBEAgAkEONgIIIAIgATYCBEG3ASEDDBcLQdEBIQMMLwsgAkEANgIAIAZBAWohAQtBuAEhAwwUCyABIARGBEBB0AEhAwwtCyABLQAAQTBrIgBB/wFxQQpJBEAgAiAAOgAqIAFBAWohAUG2ASEDDBQLIAIoAgQhAC\
ACQQA2AgQgAiAAIAEQKCIARQ0UIAJBzwE2AhwgAiABNgIUIAIgADYCDEEAIQMMLAsgASAERgRAQc4BIQMMLAsCQCABLQAAQS5GBEAgAUEBaiEBDAELIAIoAgQhACACQQA2AgQgAiAAIAEQKCIARQ0VIAJBzQE2Ah\
wgAiABNgIUIAIgADYCDEEAIQMMLAtBtQEhAwwSCyAEIAEiBUYEQEHMASEDDCsLQQAhAEEBIQFBASEGQQAhAwJAAkACQAJAAkACfwJAAkACQAJAAkACQAJAIAUtAABBMGsOCgoJAAECAwQFBggLC0ECDAYLQQMMBQ\
tBBAwEC0EFDAMLQQYMAgtBBwwBC0EICyEDQQAhAUEAIQYMAgtBCSEDQQEhAEEAIQFBACEGDAELQQAhAUEBIQMLIAIgAzoAKyAFQQFqIQMCQAJAIAItAC1BEHENAAJAAkACQCACLQAqDgMBAAIECyAGRQ0DDAILIA\
ANAQwCCyABRQ0BCyACKAIEIQAgAkEANgIEIAIgACADECgiAEUEQCADIQEMAwsgAkHJATYCHCACIAM2AhQgAiAANgIMQQAhAwwtCyACKAIEIQAgAkEANgIEIAIgACADECgiAEUEQCADIQEMGAsgAkHKATYCHCACIA\
M2AhQgAiAANgIMQQAhAwwsCyACKAIEIQAgAkEANgIEIAIgACAFECgiAEUEQCAFIQEMFgsgAkHLATYCHCACIAU2AhQgAiAANgIMDCsLQbQBIQMMEQtBACEAAkAgAigCOCIDRQ0AIAMoAjwiA0UNACACIAMRAAAhAA\
sCQCAABEAgAEEVRg0BIAJBADYCHCACIAE2AhQgAkGUDTYCECACQSE2AgxBACEDDCsLQbIBIQMMEQsgAkHIATYCHCACIAE2AhQgAkHJFzYCECACQRU2AgxBACEDDCkLIAJBADYCACAGQQFqIQFB9QAhAwwPCyACLQ\
ApQQVGBEBB4wAhAwwPC0HiACEDDA4LIAAhASACQQA2AgALIAJBADoALEEJIQMMDAsgAkEANgIAIAdBAWohAUHAACEDDAsLQQELOgAsIAJBADYCACAGQQFqIQELQSkhAwwIC0E4IQMMBwsCQCABIARHBEADQCABLQ\
AAQYA+ai0AACIAQQFHBEAgAEECRw0DIAFBAWohAQwFCyAEIAFBAWoiAUcNAAtBPiEDDCELQT4hAwwgCwsgAkEAOgAsDAELQQshAwwEC0E6IQMMAwsgAUEBaiEBQS0hAwwCCyACIAE6ACwgAkEANgIAIAZBAWohAU\
EMIQMMAQsgAkEANgIAIAZBAWohAUEKIQMMAAsAC0EAIQMgAkEANgIcIAIgATYCFCACQc0QNgIQIAJBCTYCDAwXC0EAIQMgAkEANgIcIAIgATYCFCACQekKNgIQIAJBCTYCDAwWC0EAIQMgAkEANgIcIAIgATYCFC\
ACQbcQNgIQIAJBCTYCDAwVC0EAIQMgAkEANgIcIAIgATYCFCACQZwRNgIQIAJBCTYCDAwUC0EAIQMgAkEANgIcIAIgATYCFCACQc0QNgIQIAJBCTYCDAwTC0EAIQMgAkEANgIcIAIgATYCFCACQekKNgIQIAJBCT\
YCDAwSC0EAIQMgAkEANgIcIAIgATYCFCACQbcQNgIQIAJBCTYCDAwRC0EAIQMgAkEANgIcIAIgATYCFCACQZwRNgIQIAJBCTYCDAwQC0EAIQMgAkEANgIcIAIgATYCFCACQZcVNgIQIAJBDzYCDAwPC0EAIQMgAk\
EANgIcIAIgATYCFCACQZcVNgIQIAJBDzYCDAwOC0EAIQMgAkEANgIcIAIgATYCFCACQcASNgIQIAJBCzYCDAwNC0EAIQMgAkEANgIcIAIgATYCFCACQZUJNgIQIAJBCzYCDAwMC0EAIQMgAkEANgIcIAIgATYCFC\
ACQeEPNgIQIAJBCjYCDAwLC0EAIQMgAkEANgIcIAIgATYCFCACQfsPNgIQIAJBCjYCDAwKC0EAIQMgAkEANgIcIAIgATYCFCACQfEZNgIQIAJBAjYCDAwJC0EAIQMgAkEANgIcIAIgATYCFCACQcQUNgIQIAJBAj\
YCDAwIC0EAIQMgAkEANgIcIAIgATYCFCACQfIVNgIQIAJBAjYCDAwHCyACQQI2AhwgAiABNgIUIAJBnBo2AhAgAkEWNgIMQQAhAwwGC0EBIQMMBQtB1AAhAyABIARGDQQgCEEIaiEJIAIoAgAhBQJAAkAgASAERw\
RAIAVB2MIAaiEHIAQgBWogAWshACAFQX9zQQpqIgUgAWohBgNAIAEtAAAgBy0AAEcEQEECIQcMAwsgBUUEQEEAIQcgBiEBDAMLIAVBAWshBSAHQQFqIQcgBCABQQFqIgFHDQALIAAhBSAEIQELIAlBATYCACACIA\
U2AgAMAQsgAkEANgIAIAkgBzYCAAsgCSABNgIEIAgoAgwhACAIKAIIDgMBBAIACwALIAJBADYCHCACQbUaNgIQIAJBFzYCDCACIABBAWo2AhRBACEDDAILIAJBADYCHCACIAA2AhQgAkHKGjYCECACQQk2AgxBAC\
EDDAELIAEgBEYEQEEiIQMMAQsgAkEJNgIIIAIgATYCBEEhIQMLIAhBEGokACADRQRAIAIoAgwhAAwBCyACIAM2AhxBACEAIAIoAgQiAUUNACACIAEgBCACKAIIEQEAIgFFDQAgAiAENgIUIAIgATYCDCABIQALIA\
ALvgIBAn8gAEEAOgAAIABB3ABqIgFBAWtBADoAACAAQQA6AAIgAEEAOgABIAFBA2tBADoAACABQQJrQQA6AAAgAEEAOgADIAFBBGtBADoAAEEAIABrQQNxIgEgAGoiAEEANgIAQdwAIAFrQXxxIgIgAGoiAUEEa0\
EANgIAAkAgAkEJSQ0AIABBADYCCCAAQQA2AgQgAUEIa0EANgIAIAFBDGtBADYCACACQRlJDQAgAEEANgIYIABBADYCFCAAQQA2AhAgAEEANgIMIAFBEGtBADYCACABQRRrQQA2AgAgAUEYa0EANgIAIAFBHGtBAD\
YCACACIABBBHFBGHIiAmsiAUEgSQ0AIAAgAmohAANAIABCADcDGCAAQgA3AxAgAEIANwMIIABCADcDACAAQSBqIQAgAUEgayIBQR9LDQALCwtWAQF/AkAgACgCDA0AAkACQAJAAkAgAC0ALw4DAQADAgsgACgCOC\
IBRQ0AIAEoAiwiAUUNACAAIAERAAAiAQ0DC0EADwsACyAAQcMWNgIQQQ4hAQsgAQsaACAAKAIMRQRAIABB0Rs2AhAgAEEVNgIMCwsUACAAKAIMQRVGBEAgAEEANgIMCwsUACAAKAIMQRZGBEAgAEEANgIMCwsHAC\
AAKAIMCwcAIAAoAhALCQAgACABNgIQCwcAIAAoAhQLFwAgAEEkTwRAAAsgAEECdEGgM2ooAgALFwAgAEEuTwRAAAsgAEECdEGwNGooAgALvwkBAX9B6yghAQJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQA\
JAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQA\
JAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIABB5ABrDvQDY2IAAWFhYWFhYQIDBAVhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYW\
FhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhBgcICQoLDA0OD2FhYWFhEGFhYWFhYWFhYWFhEWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYW\
FhYWFhYWFhYWFhYWFhYWFhYRITFBUWFxgZGhthYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhHB\
0eHyAhIiMkJSYnKCkqKywtLi8wMTIzNDU2YTc4OTphYWFhYWFhYTthYWE8YWFhYT0+P2FhYWFhYWFhQGFhQWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYUJDREVGR0hJSktMTU5PUFFSU2FhYWFhYWFhVF\
VWV1hZWlthXF1hYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFeYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhX2BhC0HhJw8LQaQhDwtByywPC0H+MQ8LQcAkDwtBqyQPC0GNKA8LQeImDw\
tBgDAPC0G5Lw8LQdckDwtB7x8PC0HhHw8LQfofDwtB8iAPC0GoLw8LQa4yDwtBiDAPC0HsJw8LQYIiDwtBjh0PC0HQLg8LQcojDwtBxTIPC0HfHA8LQdIcDwtBxCAPC0HXIA8LQaIfDwtB7S4PC0GrMA8LQdQlDw\
tBzC4PC0H6Lg8LQfwrDwtB0jAPC0HxHQ8LQbsgDwtB9ysPC0GQMQ8LQdcxDwtBoi0PC0HUJw8LQeArDwtBnywPC0HrMQ8LQdUfDwtByjEPC0HeJQ8LQdQeDwtB9BwPC0GnMg8LQbEdDwtBoB0PC0G5MQ8LQbwwDw\
tBkiEPC0GzJg8LQeksDwtBrB4PC0HUKw8LQfcmDwtBgCYPC0GwIQ8LQf4eDwtBjSMPC0GJLQ8LQfciDwtBoDEPC0GuHw8LQcYlDwtB6B4PC0GTIg8LQcIvDwtBwx0PC0GLLA8LQeEdDwtBjS8PC0HqIQ8LQbQtDw\
tB0i8PC0HfMg8LQdIyDwtB8DAPC0GpIg8LQfkjDwtBmR4PC0G1LA8LQZswDwtBkjIPC0G2Kw8LQcIiDwtB+DIPC0GeJQ8LQdAiDwtBuh4PC0GBHg8LAAtB1iEhAQsgAQsWACAAIAAtAC1B/gFxIAFBAEdyOgAtCx\
kAIAAgAC0ALUH9AXEgAUEAR0EBdHI6AC0LGQAgACAALQAtQfsBcSABQQBHQQJ0cjoALQsZACAAIAAtAC1B9wFxIAFBAEdBA3RyOgAtCz4BAn8CQCAAKAI4IgNFDQAgAygCBCIDRQ0AIAAgASACIAFrIAMRAQAiBE\
F/Rw0AIABBxhE2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCCCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABB9go2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCDCIDRQ0AIAAgASACIAFrIA\
MRAQAiBEF/Rw0AIABB7Ro2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCECIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABBlRA2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCFCIDRQ0AIAAgAS\
ACIAFrIAMRAQAiBEF/Rw0AIABBqhs2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCGCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABB7RM2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCKCIDRQ\
0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABB9gg2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCHCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABBwhk2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAy\
gCICIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABBlBQ2AhBBGCEECyAEC1kBAn8CQCAALQAoQQFGDQAgAC8BMiIBQeQAa0HkAEkNACABQcwBRg0AIAFBsAJGDQAgAC8BMCIAQcAAcQ0AQQEhAiAAQYgEcUGABE\
YNACAAQShxRSECCyACC4wBAQJ/AkACQAJAIAAtACpFDQAgAC0AK0UNACAALwEwIgFBAnFFDQEMAgsgAC8BMCIBQQFxRQ0BC0EBIQIgAC0AKEEBRg0AIAAvATIiAEHkAGtB5ABJDQAgAEHMAUYNACAAQbACRg0AIA\
FBwABxDQBBACECIAFBiARxQYAERg0AIAFBKHFBAEchAgsgAgtXACAAQRhqQgA3AwAgAEIANwMAIABBOGpCADcDACAAQTBqQgA3AwAgAEEoakIANwMAIABBIGpCADcDACAAQRBqQgA3AwAgAEEIakIANwMAIABB3Q\
E2AhwLBgAgABAyC5otAQt/IwBBEGsiCiQAQaTQACgCACIJRQRAQeTTACgCACIFRQRAQfDTAEJ/NwIAQejTAEKAgISAgIDAADcCAEHk0wAgCkEIakFwcUHYqtWqBXMiBTYCAEH40wBBADYCAEHI0wBBADYCAAtBzN\
MAQYDUBDYCAEGc0ABBgNQENgIAQbDQACAFNgIAQazQAEF/NgIAQdDTAEGArAM2AgADQCABQcjQAGogAUG80ABqIgI2AgAgAiABQbTQAGoiAzYCACABQcDQAGogAzYCACABQdDQAGogAUHE0ABqIgM2AgAgAyACNg\
IAIAFB2NAAaiABQczQAGoiAjYCACACIAM2AgAgAUHU0ABqIAI2AgAgAUEgaiIBQYACRw0AC0GM1ARBwasDNgIAQajQAEH00wAoAgA2AgBBmNAAQcCrAzYCAEGk0ABBiNQENgIAQcz/B0E4NgIAQYjUBCEJCwJAAk\
ACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIABB7AFNBEBBjNAAKAIAIgZBECAAQRNqQXBxIABBC0kbIgRBA3YiAHYiAUEDcQRAAkAgAUEBcSAAckEBcyICQQN0IgBBtNAAaiIBIABBvNAAaigCACIAKAIIIg\
NGBEBBjNAAIAZBfiACd3E2AgAMAQsgASADNgIIIAMgATYCDAsgAEEIaiEBIAAgAkEDdCICQQNyNgIEIAAgAmoiACAAKAIEQQFyNgIEDBELQZTQACgCACIIIARPDQEgAQRAAkBBAiAAdCICQQAgAmtyIAEgAHRxaC\
IAQQN0IgJBtNAAaiIBIAJBvNAAaigCACICKAIIIgNGBEBBjNAAIAZBfiAAd3EiBjYCAAwBCyABIAM2AgggAyABNgIMCyACIARBA3I2AgQgAEEDdCIAIARrIQUgACACaiAFNgIAIAIgBGoiBCAFQQFyNgIEIAgEQC\
AIQXhxQbTQAGohAEGg0AAoAgAhAwJ/QQEgCEEDdnQiASAGcUUEQEGM0AAgASAGcjYCACAADAELIAAoAggLIgEgAzYCDCAAIAM2AgggAyAANgIMIAMgATYCCAsgAkEIaiEBQaDQACAENgIAQZTQACAFNgIADBELQZ\
DQACgCACILRQ0BIAtoQQJ0QbzSAGooAgAiACgCBEF4cSAEayEFIAAhAgNAAkAgAigCECIBRQRAIAJBFGooAgAiAUUNAQsgASgCBEF4cSAEayIDIAVJIQIgAyAFIAIbIQUgASAAIAIbIQAgASECDAELCyAAKAIYIQ\
kgACgCDCIDIABHBEBBnNAAKAIAGiADIAAoAggiATYCCCABIAM2AgwMEAsgAEEUaiICKAIAIgFFBEAgACgCECIBRQ0DIABBEGohAgsDQCACIQcgASIDQRRqIgIoAgAiAQ0AIANBEGohAiADKAIQIgENAAsgB0EANg\
IADA8LQX8hBCAAQb9/Sw0AIABBE2oiAUFwcSEEQZDQACgCACIIRQ0AQQAgBGshBQJAAkACQAJ/QQAgBEGAAkkNABpBHyAEQf///wdLDQAaIARBJiABQQh2ZyIAa3ZBAXEgAEEBdGtBPmoLIgZBAnRBvNIAaigCAC\
ICRQRAQQAhAUEAIQMMAQtBACEBIARBGSAGQQF2a0EAIAZBH0cbdCEAQQAhAwNAAkAgAigCBEF4cSAEayIHIAVPDQAgAiEDIAciBQ0AQQAhBSACIQEMAwsgASACQRRqKAIAIgcgByACIABBHXZBBHFqQRBqKAIAIg\
JGGyABIAcbIQEgAEEBdCEAIAINAAsLIAEgA3JFBEBBACEDQQIgBnQiAEEAIABrciAIcSIARQ0DIABoQQJ0QbzSAGooAgAhAQsgAUUNAQsDQCABKAIEQXhxIARrIgIgBUkhACACIAUgABshBSABIAMgABshAyABKA\
IQIgAEfyAABSABQRRqKAIACyIBDQALCyADRQ0AIAVBlNAAKAIAIARrTw0AIAMoAhghByADIAMoAgwiAEcEQEGc0AAoAgAaIAAgAygCCCIBNgIIIAEgADYCDAwOCyADQRRqIgIoAgAiAUUEQCADKAIQIgFFDQMgA0\
EQaiECCwNAIAIhBiABIgBBFGoiAigCACIBDQAgAEEQaiECIAAoAhAiAQ0ACyAGQQA2AgAMDQtBlNAAKAIAIgMgBE8EQEGg0AAoAgAhAQJAIAMgBGsiAkEQTwRAIAEgBGoiACACQQFyNgIEIAEgA2ogAjYCACABIA\
RBA3I2AgQMAQsgASADQQNyNgIEIAEgA2oiACAAKAIEQQFyNgIEQQAhAEEAIQILQZTQACACNgIAQaDQACAANgIAIAFBCGohAQwPC0GY0AAoAgAiAyAESwRAIAQgCWoiACADIARrIgFBAXI2AgRBpNAAIAA2AgBBmN\
AAIAE2AgAgCSAEQQNyNgIEIAlBCGohAQwPC0EAIQEgBAJ/QeTTACgCAARAQezTACgCAAwBC0Hw0wBCfzcCAEHo0wBCgICEgICAwAA3AgBB5NMAIApBDGpBcHFB2KrVqgVzNgIAQfjTAEEANgIAQcjTAEEANgIAQY\
CABAsiACAEQccAaiIFaiIGQQAgAGsiB3EiAk8EQEH80wBBMDYCAAwPCwJAQcTTACgCACIBRQ0AQbzTACgCACIIIAJqIQAgACABTSAAIAhLcQ0AQQAhAUH80wBBMDYCAAwPC0HI0wAtAABBBHENBAJAAkAgCQRAQc\
zTACEBA0AgASgCACIAIAlNBEAgACABKAIEaiAJSw0DCyABKAIIIgENAAsLQQAQMyIAQX9GDQUgAiEGQejTACgCACIBQQFrIgMgAHEEQCACIABrIAAgA2pBACABa3FqIQYLIAQgBk8NBSAGQf7///8HSw0FQcTTAC\
gCACIDBEBBvNMAKAIAIgcgBmohASABIAdNDQYgASADSw0GCyAGEDMiASAARw0BDAcLIAYgA2sgB3EiBkH+////B0sNBCAGEDMhACAAIAEoAgAgASgCBGpGDQMgACEBCwJAIAYgBEHIAGpPDQAgAUF/Rg0AQezTAC\
gCACIAIAUgBmtqQQAgAGtxIgBB/v///wdLBEAgASEADAcLIAAQM0F/RwRAIAAgBmohBiABIQAMBwtBACAGaxAzGgwECyABIgBBf0cNBQwDC0EAIQMMDAtBACEADAoLIABBf0cNAgtByNMAQcjTACgCAEEEcjYCAA\
sgAkH+////B0sNASACEDMhAEEAEDMhASAAQX9GDQEgAUF/Rg0BIAAgAU8NASABIABrIgYgBEE4ak0NAQtBvNMAQbzTACgCACAGaiIBNgIAQcDTACgCACABSQRAQcDTACABNgIACwJAAkACQEGk0AAoAgAiAgRAQc\
zTACEBA0AgACABKAIAIgMgASgCBCIFakYNAiABKAIIIgENAAsMAgtBnNAAKAIAIgFBAEcgACABT3FFBEBBnNAAIAA2AgALQQAhAUHQ0wAgBjYCAEHM0wAgADYCAEGs0ABBfzYCAEGw0ABB5NMAKAIANgIAQdjTAE\
EANgIAA0AgAUHI0ABqIAFBvNAAaiICNgIAIAIgAUG00ABqIgM2AgAgAUHA0ABqIAM2AgAgAUHQ0ABqIAFBxNAAaiIDNgIAIAMgAjYCACABQdjQAGogAUHM0ABqIgI2AgAgAiADNgIAIAFB1NAAaiACNgIAIAFBIG\
oiAUGAAkcNAAtBeCAAa0EPcSIBIABqIgIgBkE4ayIDIAFrIgFBAXI2AgRBqNAAQfTTACgCADYCAEGY0AAgATYCAEGk0AAgAjYCACAAIANqQTg2AgQMAgsgACACTQ0AIAIgA0kNACABKAIMQQhxDQBBeCACa0EPcS\
IAIAJqIgNBmNAAKAIAIAZqIgcgAGsiAEEBcjYCBCABIAUgBmo2AgRBqNAAQfTTACgCADYCAEGY0AAgADYCAEGk0AAgAzYCACACIAdqQTg2AgQMAQsgAEGc0AAoAgBJBEBBnNAAIAA2AgALIAAgBmohA0HM0wAhAQ\
JAAkACQANAIAMgASgCAEcEQCABKAIIIgENAQwCCwsgAS0ADEEIcUUNAQtBzNMAIQEDQCABKAIAIgMgAk0EQCADIAEoAgRqIgUgAksNAwsgASgCCCEBDAALAAsgASAANgIAIAEgASgCBCAGajYCBCAAQXggAGtBD3\
FqIgkgBEEDcjYCBCADQXggA2tBD3FqIgYgBCAJaiIEayEBIAIgBkYEQEGk0AAgBDYCAEGY0ABBmNAAKAIAIAFqIgA2AgAgBCAAQQFyNgIEDAgLQaDQACgCACAGRgRAQaDQACAENgIAQZTQAEGU0AAoAgAgAWoiAD\
YCACAEIABBAXI2AgQgACAEaiAANgIADAgLIAYoAgQiBUEDcUEBRw0GIAVBeHEhCCAFQf8BTQRAIAVBA3YhAyAGKAIIIgAgBigCDCICRgRAQYzQAEGM0AAoAgBBfiADd3E2AgAMBwsgAiAANgIIIAAgAjYCDAwGCy\
AGKAIYIQcgBiAGKAIMIgBHBEAgACAGKAIIIgI2AgggAiAANgIMDAULIAZBFGoiAigCACIFRQRAIAYoAhAiBUUNBCAGQRBqIQILA0AgAiEDIAUiAEEUaiICKAIAIgUNACAAQRBqIQIgACgCECIFDQALIANBADYCAA\
wEC0F4IABrQQ9xIgEgAGoiByAGQThrIgMgAWsiAUEBcjYCBCAAIANqQTg2AgQgAiAFQTcgBWtBD3FqQT9rIgMgAyACQRBqSRsiA0EjNgIEQajQAEH00wAoAgA2AgBBmNAAIAE2AgBBpNAAIAc2AgAgA0EQakHU0w\
ApAgA3AgAgA0HM0wApAgA3AghB1NMAIANBCGo2AgBB0NMAIAY2AgBBzNMAIAA2AgBB2NMAQQA2AgAgA0EkaiEBA0AgAUEHNgIAIAUgAUEEaiIBSw0ACyACIANGDQAgAyADKAIEQX5xNgIEIAMgAyACayIFNgIAIA\
IgBUEBcjYCBCAFQf8BTQRAIAVBeHFBtNAAaiEAAn9BjNAAKAIAIgFBASAFQQN2dCIDcUUEQEGM0AAgASADcjYCACAADAELIAAoAggLIgEgAjYCDCAAIAI2AgggAiAANgIMIAIgATYCCAwBC0EfIQEgBUH///8HTQ\
RAIAVBJiAFQQh2ZyIAa3ZBAXEgAEEBdGtBPmohAQsgAiABNgIcIAJCADcCECABQQJ0QbzSAGohAEGQ0AAoAgAiA0EBIAF0IgZxRQRAIAAgAjYCAEGQ0AAgAyAGcjYCACACIAA2AhggAiACNgIIIAIgAjYCDAwBCy\
AFQRkgAUEBdmtBACABQR9HG3QhASAAKAIAIQMCQANAIAMiACgCBEF4cSAFRg0BIAFBHXYhAyABQQF0IQEgACADQQRxakEQaiIGKAIAIgMNAAsgBiACNgIAIAIgADYCGCACIAI2AgwgAiACNgIIDAELIAAoAggiAS\
ACNgIMIAAgAjYCCCACQQA2AhggAiAANgIMIAIgATYCCAtBmNAAKAIAIgEgBE0NAEGk0AAoAgAiACAEaiICIAEgBGsiAUEBcjYCBEGY0AAgATYCAEGk0AAgAjYCACAAIARBA3I2AgQgAEEIaiEBDAgLQQAhAUH80w\
BBMDYCAAwHC0EAIQALIAdFDQACQCAGKAIcIgJBAnRBvNIAaiIDKAIAIAZGBEAgAyAANgIAIAANAUGQ0ABBkNAAKAIAQX4gAndxNgIADAILIAdBEEEUIAcoAhAgBkYbaiAANgIAIABFDQELIAAgBzYCGCAGKAIQIg\
IEQCAAIAI2AhAgAiAANgIYCyAGQRRqKAIAIgJFDQAgAEEUaiACNgIAIAIgADYCGAsgASAIaiEBIAYgCGoiBigCBCEFCyAGIAVBfnE2AgQgASAEaiABNgIAIAQgAUEBcjYCBCABQf8BTQRAIAFBeHFBtNAAaiEAAn\
9BjNAAKAIAIgJBASABQQN2dCIBcUUEQEGM0AAgASACcjYCACAADAELIAAoAggLIgEgBDYCDCAAIAQ2AgggBCAANgIMIAQgATYCCAwBC0EfIQUgAUH///8HTQRAIAFBJiABQQh2ZyIAa3ZBAXEgAEEBdGtBPmohBQ\
sgBCAFNgIcIARCADcCECAFQQJ0QbzSAGohAEGQ0AAoAgAiAkEBIAV0IgNxRQRAIAAgBDYCAEGQ0AAgAiADcjYCACAEIAA2AhggBCAENgIIIAQgBDYCDAwBCyABQRkgBUEBdmtBACAFQR9HG3QhBSAAKAIAIQACQA\
NAIAAiAigCBEF4cSABRg0BIAVBHXYhACAFQQF0IQUgAiAAQQRxakEQaiIDKAIAIgANAAsgAyAENgIAIAQgAjYCGCAEIAQ2AgwgBCAENgIIDAELIAIoAggiACAENgIMIAIgBDYCCCAEQQA2AhggBCACNgIMIAQgAD\
YCCAsgCUEIaiEBDAILAkAgB0UNAAJAIAMoAhwiAUECdEG80gBqIgIoAgAgA0YEQCACIAA2AgAgAA0BQZDQACAIQX4gAXdxIgg2AgAMAgsgB0EQQRQgBygCECADRhtqIAA2AgAgAEUNAQsgACAHNgIYIAMoAhAiAQ\
RAIAAgATYCECABIAA2AhgLIANBFGooAgAiAUUNACAAQRRqIAE2AgAgASAANgIYCwJAIAVBD00EQCADIAQgBWoiAEEDcjYCBCAAIANqIgAgACgCBEEBcjYCBAwBCyADIARqIgIgBUEBcjYCBCADIARBA3I2AgQgAi\
AFaiAFNgIAIAVB/wFNBEAgBUF4cUG00ABqIQACf0GM0AAoAgAiAUEBIAVBA3Z0IgVxRQRAQYzQACABIAVyNgIAIAAMAQsgACgCCAsiASACNgIMIAAgAjYCCCACIAA2AgwgAiABNgIIDAELQR8hASAFQf///wdNBE\
AgBUEmIAVBCHZnIgBrdkEBcSAAQQF0a0E+aiEBCyACIAE2AhwgAkIANwIQIAFBAnRBvNIAaiEAQQEgAXQiBCAIcUUEQCAAIAI2AgBBkNAAIAQgCHI2AgAgAiAANgIYIAIgAjYCCCACIAI2AgwMAQsgBUEZIAFBAX\
ZrQQAgAUEfRxt0IQEgACgCACEEAkADQCAEIgAoAgRBeHEgBUYNASABQR12IQQgAUEBdCEBIAAgBEEEcWpBEGoiBigCACIEDQALIAYgAjYCACACIAA2AhggAiACNgIMIAIgAjYCCAwBCyAAKAIIIgEgAjYCDCAAIA\
I2AgggAkEANgIYIAIgADYCDCACIAE2AggLIANBCGohAQwBCwJAIAlFDQACQCAAKAIcIgFBAnRBvNIAaiICKAIAIABGBEAgAiADNgIAIAMNAUGQ0AAgC0F+IAF3cTYCAAwCCyAJQRBBFCAJKAIQIABGG2ogAzYCAC\
ADRQ0BCyADIAk2AhggACgCECIBBEAgAyABNgIQIAEgAzYCGAsgAEEUaigCACIBRQ0AIANBFGogATYCACABIAM2AhgLAkAgBUEPTQRAIAAgBCAFaiIBQQNyNgIEIAAgAWoiASABKAIEQQFyNgIEDAELIAAgBGoiBy\
AFQQFyNgIEIAAgBEEDcjYCBCAFIAdqIAU2AgAgCARAIAhBeHFBtNAAaiEBQaDQACgCACEDAn9BASAIQQN2dCICIAZxRQRAQYzQACACIAZyNgIAIAEMAQsgASgCCAsiAiADNgIMIAEgAzYCCCADIAE2AgwgAyACNg\
IIC0Gg0AAgBzYCAEGU0AAgBTYCAAsgAEEIaiEBCyAKQRBqJAAgAQtDACAARQRAPwBBEHQPCwJAIABB//8DcQ0AIABBAEgNACAAQRB2QAAiAEF/RgRAQfzTAEEwNgIAQX8PCyAAQRB0DwsACwvcPyIAQYAICwkBAA\
AAAgAAAAMAQZQICwUEAAAABQBBpAgLCQYAAAAHAAAACABB3AgLii1JbnZhbGlkIGNoYXIgaW4gdXJsIHF1ZXJ5AFNwYW4gY2FsbGJhY2sgZXJyb3IgaW4gb25fYm9keQBDb250ZW50LUxlbmd0aCBvdmVyZmxvdw\
BDaHVuayBzaXplIG92ZXJmbG93AFJlc3BvbnNlIG92ZXJmbG93AEludmFsaWQgbWV0aG9kIGZvciBIVFRQL3gueCByZXF1ZXN0AEludmFsaWQgbWV0aG9kIGZvciBSVFNQL3gueCByZXF1ZXN0AEV4cGVjdGVkIF\
NPVVJDRSBtZXRob2QgZm9yIElDRS94LnggcmVxdWVzdABJbnZhbGlkIGNoYXIgaW4gdXJsIGZyYWdtZW50IHN0YXJ0AEV4cGVjdGVkIGRvdABTcGFuIGNhbGxiYWNrIGVycm9yIGluIG9uX3N0YXR1cwBJbnZhbG\
lkIHJlc3BvbnNlIHN0YXR1cwBJbnZhbGlkIGNoYXJhY3RlciBpbiBjaHVuayBleHRlbnNpb25zAFVzZXIgY2FsbGJhY2sgZXJyb3IAYG9uX3Jlc2V0YCBjYWxsYmFjayBlcnJvcgBgb25fY2h1bmtfaGVhZGVyYC\
BjYWxsYmFjayBlcnJvcgBgb25fbWVzc2FnZV9iZWdpbmAgY2FsbGJhY2sgZXJyb3IAYG9uX2NodW5rX2V4dGVuc2lvbl92YWx1ZWAgY2FsbGJhY2sgZXJyb3IAYG9uX3N0YXR1c19jb21wbGV0ZWAgY2FsbGJhY2\
sgZXJyb3IAYG9uX3ZlcnNpb25fY29tcGxldGVgIGNhbGxiYWNrIGVycm9yAGBvbl91cmxfY29tcGxldGVgIGNhbGxiYWNrIGVycm9yAGBvbl9jaHVua19jb21wbGV0ZWAgY2FsbGJhY2sgZXJyb3IAYG9uX2hlYW\
Rlcl92YWx1ZV9jb21wbGV0ZWAgY2FsbGJhY2sgZXJyb3IAYG9uX21lc3NhZ2VfY29tcGxldGVgIGNhbGxiYWNrIGVycm9yAGBvbl9tZXRob2RfY29tcGxldGVgIGNhbGxiYWNrIGVycm9yAGBvbl9oZWFkZXJfZm\
llbGRfY29tcGxldGVgIGNhbGxiYWNrIGVycm9yAGBvbl9jaHVua19leHRlbnNpb25fbmFtZWAgY2FsbGJhY2sgZXJyb3IAVW5leHBlY3RlZCBjaGFyIGluIHVybCBzZXJ2ZXIASW52YWxpZCBoZWFkZXIgdmFsdW\
UgY2hhcgBJbnZhbGlkIGhlYWRlciBmaWVsZCBjaGFyAFNwYW4gY2FsbGJhY2sgZXJyb3IgaW4gb25fdmVyc2lvbgBJbnZhbGlkIG1pbm9yIHZlcnNpb24ASW52YWxpZCBtYWpvciB2ZXJzaW9uAEV4cGVjdGVkIH\
NwYWNlIGFmdGVyIHZlcnNpb24ARXhwZWN0ZWQgQ1JMRiBhZnRlciB2ZXJzaW9uAEludmFsaWQgSFRUUCB2ZXJzaW9uAEludmFsaWQgaGVhZGVyIHRva2VuAFNwYW4gY2FsbGJhY2sgZXJyb3IgaW4gb25fdXJsAE\
ludmFsaWQgY2hhcmFjdGVycyBpbiB1cmwAVW5leHBlY3RlZCBzdGFydCBjaGFyIGluIHVybABEb3VibGUgQCBpbiB1cmwARW1wdHkgQ29udGVudC1MZW5ndGgASW52YWxpZCBjaGFyYWN0ZXIgaW4gQ29udGVudC\
1MZW5ndGgARHVwbGljYXRlIENvbnRlbnQtTGVuZ3RoAEludmFsaWQgY2hhciBpbiB1cmwgcGF0aABDb250ZW50LUxlbmd0aCBjYW4ndCBiZSBwcmVzZW50IHdpdGggVHJhbnNmZXItRW5jb2RpbmcASW52YWxpZC\
BjaGFyYWN0ZXIgaW4gY2h1bmsgc2l6ZQBTcGFuIGNhbGxiYWNrIGVycm9yIGluIG9uX2hlYWRlcl92YWx1ZQBTcGFuIGNhbGxiYWNrIGVycm9yIGluIG9uX2NodW5rX2V4dGVuc2lvbl92YWx1ZQBJbnZhbGlkIG\
NoYXJhY3RlciBpbiBjaHVuayBleHRlbnNpb25zIHZhbHVlAE1pc3NpbmcgZXhwZWN0ZWQgTEYgYWZ0ZXIgaGVhZGVyIHZhbHVlAEludmFsaWQgYFRyYW5zZmVyLUVuY29kaW5nYCBoZWFkZXIgdmFsdWUASW52YW\
xpZCBjaGFyYWN0ZXIgaW4gY2h1bmsgZXh0ZW5zaW9ucyBxdW90ZSB2YWx1ZQBJbnZhbGlkIGNoYXJhY3RlciBpbiBjaHVuayBleHRlbnNpb25zIHF1b3RlZCB2YWx1ZQBQYXVzZWQgYnkgb25faGVhZGVyc19jb2\
1wbGV0ZQBJbnZhbGlkIEVPRiBzdGF0ZQBvbl9yZXNldCBwYXVzZQBvbl9jaHVua19oZWFkZXIgcGF1c2UAb25fbWVzc2FnZV9iZWdpbiBwYXVzZQBvbl9jaHVua19leHRlbnNpb25fdmFsdWUgcGF1c2UAb25fc3\
RhdHVzX2NvbXBsZXRlIHBhdXNlAG9uX3ZlcnNpb25fY29tcGxldGUgcGF1c2UAb25fdXJsX2NvbXBsZXRlIHBhdXNlAG9uX2NodW5rX2NvbXBsZXRlIHBhdXNlAG9uX2hlYWRlcl92YWx1ZV9jb21wbGV0ZSBwYX\
VzZQBvbl9tZXNzYWdlX2NvbXBsZXRlIHBhdXNlAG9uX21ldGhvZF9jb21wbGV0ZSBwYXVzZQBvbl9oZWFkZXJfZmllbGRfY29tcGxldGUgcGF1c2UAb25fY2h1bmtfZXh0ZW5zaW9uX25hbWUgcGF1c2UAVW5leH\
BlY3RlZCBzcGFjZSBhZnRlciBzdGFydCBsaW5lAFNwYW4gY2FsbGJhY2sgZXJyb3IgaW4gb25fY2h1bmtfZXh0ZW5zaW9uX25hbWUASW52YWxpZCBjaGFyYWN0ZXIgaW4gY2h1bmsgZXh0ZW5zaW9ucyBuYW1lAF\
BhdXNlIG9uIENPTk5FQ1QvVXBncmFkZQBQYXVzZSBvbiBQUkkvVXBncmFkZQBFeHBlY3RlZCBIVFRQLzIgQ29ubmVjdGlvbiBQcmVmYWNlAFNwYW4gY2FsbGJhY2sgZXJyb3IgaW4gb25fbWV0aG9kAEV4cGVjdG\
VkIHNwYWNlIGFmdGVyIG1ldGhvZABTcGFuIGNhbGxiYWNrIGVycm9yIGluIG9uX2hlYWRlcl9maWVsZABQYXVzZWQASW52YWxpZCB3b3JkIGVuY291bnRlcmVkAEludmFsaWQgbWV0aG9kIGVuY291bnRlcmVkAF\
VuZXhwZWN0ZWQgY2hhciBpbiB1cmwgc2NoZW1hAFJlcXVlc3QgaGFzIGludmFsaWQgYFRyYW5zZmVyLUVuY29kaW5nYABTV0lUQ0hfUFJPWFkAVVNFX1BST1hZAE1LQUNUSVZJVFkAVU5QUk9DRVNTQUJMRV9FTl\
RJVFkAQ09QWQBNT1ZFRF9QRVJNQU5FTlRMWQBUT09fRUFSTFkATk9USUZZAEZBSUxFRF9ERVBFTkRFTkNZAEJBRF9HQVRFV0FZAFBMQVkAUFVUAENIRUNLT1VUAEdBVEVXQVlfVElNRU9VVABSRVFVRVNUX1RJTU\
VPVVQATkVUV09SS19DT05ORUNUX1RJTUVPVVQAQ09OTkVDVElPTl9USU1FT1VUAExPR0lOX1RJTUVPVVQATkVUV09SS19SRUFEX1RJTUVPVVQAUE9TVABNSVNESVJFQ1RFRF9SRVFVRVNUAENMSUVOVF9DTE9TRU\
RfUkVRVUVTVABDTElFTlRfQ0xPU0VEX0xPQURfQkFMQU5DRURfUkVRVUVTVABCQURfUkVRVUVTVABIVFRQX1JFUVVFU1RfU0VOVF9UT19IVFRQU19QT1JUAFJFUE9SVABJTV9BX1RFQVBPVABSRVNFVF9DT05URU\
5UAE5PX0NPTlRFTlQAUEFSVElBTF9DT05URU5UAEhQRV9JTlZBTElEX0NPTlNUQU5UAEhQRV9DQl9SRVNFVABHRVQASFBFX1NUUklDVABDT05GTElDVABURU1QT1JBUllfUkVESVJFQ1QAUEVSTUFORU5UX1JFRE\
lSRUNUAENPTk5FQ1QATVVMVElfU1RBVFVTAEhQRV9JTlZBTElEX1NUQVRVUwBUT09fTUFOWV9SRVFVRVNUUwBFQVJMWV9ISU5UUwBVTkFWQUlMQUJMRV9GT1JfTEVHQUxfUkVBU09OUwBPUFRJT05TAFNXSVRDSE\
lOR19QUk9UT0NPTFMAVkFSSUFOVF9BTFNPX05FR09USUFURVMATVVMVElQTEVfQ0hPSUNFUwBJTlRFUk5BTF9TRVJWRVJfRVJST1IAV0VCX1NFUlZFUl9VTktOT1dOX0VSUk9SAFJBSUxHVU5fRVJST1IASURFTl\
RJVFlfUFJPVklERVJfQVVUSEVOVElDQVRJT05fRVJST1IAU1NMX0NFUlRJRklDQVRFX0VSUk9SAElOVkFMSURfWF9GT1JXQVJERURfRk9SAFNFVF9QQVJBTUVURVIAR0VUX1BBUkFNRVRFUgBIUEVfVVNFUgBTRU\
VfT1RIRVIASFBFX0NCX0NIVU5LX0hFQURFUgBNS0NBTEVOREFSAFNFVFVQAFdFQl9TRVJWRVJfSVNfRE9XTgBURUFSRE9XTgBIUEVfQ0xPU0VEX0NPTk5FQ1RJT04ASEVVUklTVElDX0VYUElSQVRJT04ARElTQ0\
9OTkVDVEVEX09QRVJBVElPTgBOT05fQVVUSE9SSVRBVElWRV9JTkZPUk1BVElPTgBIUEVfSU5WQUxJRF9WRVJTSU9OAEhQRV9DQl9NRVNTQUdFX0JFR0lOAFNJVEVfSVNfRlJPWkVOAEhQRV9JTlZBTElEX0hFQU\
RFUl9UT0tFTgBJTlZBTElEX1RPS0VOAEZPUkJJRERFTgBFTkhBTkNFX1lPVVJfQ0FMTQBIUEVfSU5WQUxJRF9VUkwAQkxPQ0tFRF9CWV9QQVJFTlRBTF9DT05UUk9MAE1LQ09MAEFDTABIUEVfSU5URVJOQUwAUk\
VRVUVTVF9IRUFERVJfRklFTERTX1RPT19MQVJHRV9VTk9GRklDSUFMAEhQRV9PSwBVTkxJTksAVU5MT0NLAFBSSQBSRVRSWV9XSVRIAEhQRV9JTlZBTElEX0NPTlRFTlRfTEVOR1RIAEhQRV9VTkVYUEVDVEVEX0\
NPTlRFTlRfTEVOR1RIAEZMVVNIAFBST1BQQVRDSABNLVNFQVJDSABVUklfVE9PX0xPTkcAUFJPQ0VTU0lORwBNSVNDRUxMQU5FT1VTX1BFUlNJU1RFTlRfV0FSTklORwBNSVNDRUxMQU5FT1VTX1dBUk5JTkcASF\
BFX0lOVkFMSURfVFJBTlNGRVJfRU5DT0RJTkcARXhwZWN0ZWQgQ1JMRgBIUEVfSU5WQUxJRF9DSFVOS19TSVpFAE1PVkUAQ09OVElOVUUASFBFX0NCX1NUQVRVU19DT01QTEVURQBIUEVfQ0JfSEVBREVSU19DT0\
1QTEVURQBIUEVfQ0JfVkVSU0lPTl9DT01QTEVURQBIUEVfQ0JfVVJMX0NPTVBMRVRFAEhQRV9DQl9DSFVOS19DT01QTEVURQBIUEVfQ0JfSEVBREVSX1ZBTFVFX0NPTVBMRVRFAEhQRV9DQl9DSFVOS19FWFRFTl\
NJT05fVkFMVUVfQ09NUExFVEUASFBFX0NCX0NIVU5LX0VYVEVOU0lPTl9OQU1FX0NPTVBMRVRFAEhQRV9DQl9NRVNTQUdFX0NPTVBMRVRFAEhQRV9DQl9NRVRIT0RfQ09NUExFVEUASFBFX0NCX0hFQURFUl9GSU\
VMRF9DT01QTEVURQBERUxFVEUASFBFX0lOVkFMSURfRU9GX1NUQVRFAElOVkFMSURfU1NMX0NFUlRJRklDQVRFAFBBVVNFAE5PX1JFU1BPTlNFAFVOU1VQUE9SVEVEX01FRElBX1RZUEUAR09ORQBOT1RfQUNDRV\
BUQUJMRQBTRVJWSUNFX1VOQVZBSUxBQkxFAFJBTkdFX05PVF9TQVRJU0ZJQUJMRQBPUklHSU5fSVNfVU5SRUFDSEFCTEUAUkVTUE9OU0VfSVNfU1RBTEUAUFVSR0UATUVSR0UAUkVRVUVTVF9IRUFERVJfRklFTE\
RTX1RPT19MQVJHRQBSRVFVRVNUX0hFQURFUl9UT09fTEFSR0UAUEFZTE9BRF9UT09fTEFSR0UASU5TVUZGSUNJRU5UX1NUT1JBR0UASFBFX1BBVVNFRF9VUEdSQURFAEhQRV9QQVVTRURfSDJfVVBHUkFERQBTT1\
VSQ0UAQU5OT1VOQ0UAVFJBQ0UASFBFX1VORVhQRUNURURfU1BBQ0UAREVTQ1JJQkUAVU5TVUJTQ1JJQkUAUkVDT1JEAEhQRV9JTlZBTElEX01FVEhPRABOT1RfRk9VTkQAUFJPUEZJTkQAVU5CSU5EAFJFQklORA\
BVTkFVVEhPUklaRUQATUVUSE9EX05PVF9BTExPV0VEAEhUVFBfVkVSU0lPTl9OT1RfU1VQUE9SVEVEAEFMUkVBRFlfUkVQT1JURUQAQUNDRVBURUQATk9UX0lNUExFTUVOVEVEAExPT1BfREVURUNURUQASFBFX0\
NSX0VYUEVDVEVEAEhQRV9MRl9FWFBFQ1RFRABDUkVBVEVEAElNX1VTRUQASFBFX1BBVVNFRABUSU1FT1VUX09DQ1VSRUQAUEFZTUVOVF9SRVFVSVJFRABQUkVDT05ESVRJT05fUkVRVUlSRUQAUFJPWFlfQVVUSE\
VOVElDQVRJT05fUkVRVUlSRUQATkVUV09SS19BVVRIRU5USUNBVElPTl9SRVFVSVJFRABMRU5HVEhfUkVRVUlSRUQAU1NMX0NFUlRJRklDQVRFX1JFUVVJUkVEAFVQR1JBREVfUkVRVUlSRUQAUEFHRV9FWFBJUk\
VEAFBSRUNPTkRJVElPTl9GQUlMRUQARVhQRUNUQVRJT05fRkFJTEVEAFJFVkFMSURBVElPTl9GQUlMRUQAU1NMX0hBTkRTSEFLRV9GQUlMRUQATE9DS0VEAFRSQU5TRk9STUFUSU9OX0FQUExJRUQATk9UX01PRE\
lGSUVEAE5PVF9FWFRFTkRFRABCQU5EV0lEVEhfTElNSVRfRVhDRUVERUQAU0lURV9JU19PVkVSTE9BREVEAEhFQUQARXhwZWN0ZWQgSFRUUC8AAF4TAAAmEwAAMBAAAPAXAACdEwAAFRIAADkXAADwEgAAChAAAH\
USAACtEgAAghMAAE8UAAB/EAAAoBUAACMUAACJEgAAixQAAE0VAADUEQAAzxQAABAYAADJFgAA3BYAAMERAADgFwAAuxQAAHQUAAB8FQAA5RQAAAgXAAAfEAAAZRUAAKMUAAAoFQAAAhUAAJkVAAAsEAAAixkAAE\
8PAADUDgAAahAAAM4QAAACFwAAiQ4AAG4TAAAcEwAAZhQAAFYXAADBEwAAzRMAAGwTAABoFwAAZhcAAF8XAAAiEwAAzg8AAGkOAADYDgAAYxYAAMsTAACqDgAAKBcAACYXAADFEwAAXRYAAOgRAABnEwAAZRMAAP\
IWAABzEwAAHRcAAPkWAADzEQAAzw4AAM4VAAAMEgAAsxEAAKURAABhEAAAMhcAALsTAEH5NQsBAQBBkDYL4AEBAQIBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQ\
EBAQEAAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQ\
EBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQBB/TcLAQEAQZE4C14CAwICAgICAAACAgACAgACAgICAgICAgICAAQAAAAAAAICAgICAgICAgICAgICAgICAgICAgICAgICAA\
AAAgICAgICAgICAgICAgICAgICAgICAgICAgICAgIAAgACAEH9OQsBAQBBkToLXgIAAgICAgIAAAICAAICAAICAgICAgICAgIAAwAEAAAAAgICAgICAgICAgICAgICAgICAgICAgICAgIAAAACAgICAgICAgICAg\
ICAgICAgICAgICAgICAgICAgACAAIAQfA7Cw1sb3NlZWVwLWFsaXZlAEGJPAsBAQBBoDwL4AEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQ\
EBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQ\
EBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQBBiT4LAQEAQaA+C+cBAQEBAQEBAQEBAQEBAgEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQ\
EBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQ\
EBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQFjaHVua2VkAEGwwAALXwEBAAEBAQEBAAABAQABAQABAQEBAQEBAQEBAAAAAAAAAAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAAAAQEBAQEBAQ\
EBAQEBAQEBAQEBAQEBAQEBAQEBAQEAAQABAEGQwgALIWVjdGlvbmVudC1sZW5ndGhvbnJveHktY29ubmVjdGlvbgBBwMIACy1yYW5zZmVyLWVuY29kaW5ncGdyYWRlDQoNCg0KU00NCg0KVFRQL0NFL1RTUC8AQf\
nCAAsFAQIAAQMAQZDDAAvgAQQBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAEBAQEBAQ\
EBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQ\
EBAEH5xAALBQECAAEDAEGQxQAL4AEEAQEFAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQABAQ\
EBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQ\
EBAQEBAQBB+cYACwQBAAABAEGRxwAL3wEBAQABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAA\
EBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQ\
EBAQEBAQEBAEH6yAALBAEAAAIAQZDJAAtfAwQAAAQEBAQEBAQEBAQEBQQEBAQEBAQEBAQEBAAEAAYHBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAAQABAAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAAAA\
QAQfrKAAsEAQAAAQBBkMsACwEBAEGqywALQQIAAAAAAAADAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwAAAAAAAAMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAEH6zAALBAEAAAEAQZDNAAsBAQBBms0ACwYCAA\
AAAAIAQbHNAAs6AwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMAAAAAAAADAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwBB8M4AC5YBTk9VTkNFRUNLT1VUTkVDVEVURUNSSUJFTFVTSEVURUFEU0VBUkNIUkdFQ1\
RJVklUWUxFTkRBUlZFT1RJRllQVElPTlNDSFNFQVlTVEFUQ0hHRU9SRElSRUNUT1JUUkNIUEFSQU1FVEVSVVJDRUJTQ1JJQkVBUkRPV05BQ0VJTkROS0NLVUJTQ1JJQkVIVFRQL0FEVFAv","base64")}),53434:(function(_,W,t){
const{Buffer:s}=t(4573);_.exports=s.from("AGFzbQEAAAABJwdgAX8Bf2ADf39/AX9gAX8AYAJ/fwBgBH9/f38Bf2AAAGADf39/AALLAQgDZW52GHdhc21fb25faGVhZGVyc19jb21wbGV0ZQAEA2Vudh\
V3YXNtX29uX21lc3NhZ2VfYmVnaW4AAANlbnYLd2FzbV9vbl91cmwAAQNlbnYOd2FzbV9vbl9zdGF0dXMAAQNlbnYUd2FzbV9vbl9oZWFkZXJfZmllbGQAAQNlbnYUd2FzbV9vbl9oZWFkZXJfdmFsdWUAAQNlbn\
YMd2FzbV9vbl9ib2R5AAEDZW52GHdhc21fb25fbWVzc2FnZV9jb21wbGV0ZQAAAy0sBQYAAAIAAAAAAAACAQIAAgICAAADAAAAAAMDAwMBAQEBAQEBAQEAAAIAAAAEBQFwARISBQMBAAIGCAF/AUGA1AQLB9EFIg\
ZtZW1vcnkCAAtfaW5pdGlhbGl6ZQAIGV9faW5kaXJlY3RfZnVuY3Rpb25fdGFibGUBAAtsbGh0dHBfaW5pdAAJGGxsaHR0cF9zaG91bGRfa2VlcF9hbGl2ZQAvDGxsaHR0cF9hbGxvYwALBm1hbGxvYwAxC2xsaH\
R0cF9mcmVlAAwEZnJlZQAMD2xsaHR0cF9nZXRfdHlwZQANFWxsaHR0cF9nZXRfaHR0cF9tYWpvcgAOFWxsaHR0cF9nZXRfaHR0cF9taW5vcgAPEWxsaHR0cF9nZXRfbWV0aG9kABAWbGxodHRwX2dldF9zdGF0dX\
NfY29kZQAREmxsaHR0cF9nZXRfdXBncmFkZQASDGxsaHR0cF9yZXNldAATDmxsaHR0cF9leGVjdXRlABQUbGxodHRwX3NldHRpbmdzX2luaXQAFQ1sbGh0dHBfZmluaXNoABYMbGxodHRwX3BhdXNlABcNbGxodH\
RwX3Jlc3VtZQAYG2xsaHR0cF9yZXN1bWVfYWZ0ZXJfdXBncmFkZQAZEGxsaHR0cF9nZXRfZXJybm8AGhdsbGh0dHBfZ2V0X2Vycm9yX3JlYXNvbgAbF2xsaHR0cF9zZXRfZXJyb3JfcmVhc29uABwUbGxodHRwX2\
dldF9lcnJvcl9wb3MAHRFsbGh0dHBfZXJybm9fbmFtZQAeEmxsaHR0cF9tZXRob2RfbmFtZQAfEmxsaHR0cF9zdGF0dXNfbmFtZQAgGmxsaHR0cF9zZXRfbGVuaWVudF9oZWFkZXJzACEhbGxodHRwX3NldF9sZW\
5pZW50X2NodW5rZWRfbGVuZ3RoACIdbGxodHRwX3NldF9sZW5pZW50X2tlZXBfYWxpdmUAIyRsbGh0dHBfc2V0X2xlbmllbnRfdHJhbnNmZXJfZW5jb2RpbmcAJBhsbGh0dHBfbWVzc2FnZV9uZWVkc19lb2YALg\
kXAQBBAQsRAQIDBAUKBgcrLSwqKSglJyYK77MCLBYAQYjQACgCAARAAAtBiNAAQQE2AgALFAAgABAwIAAgAjYCOCAAIAE6ACgLFAAgACAALwEyIAAtAC4gABAvEAALHgEBf0HAABAyIgEQMCABQYAINgI4IAEgAD\
oAKCABC48MAQd/AkAgAEUNACAAQQhrIgEgAEEEaygCACIAQXhxIgRqIQUCQCAAQQFxDQAgAEEDcUUNASABIAEoAgAiAGsiAUGc0AAoAgBJDQEgACAEaiEEAkACQEGg0AAoAgAgAUcEQCAAQf8BTQRAIABBA3YhAy\
ABKAIIIgAgASgCDCICRgRAQYzQAEGM0AAoAgBBfiADd3E2AgAMBQsgAiAANgIIIAAgAjYCDAwECyABKAIYIQYgASABKAIMIgBHBEAgACABKAIIIgI2AgggAiAANgIMDAMLIAFBFGoiAygCACICRQRAIAEoAhAiAk\
UNAiABQRBqIQMLA0AgAyEHIAIiAEEUaiIDKAIAIgINACAAQRBqIQMgACgCECICDQALIAdBADYCAAwCCyAFKAIEIgBBA3FBA0cNAiAFIABBfnE2AgRBlNAAIAQ2AgAgBSAENgIAIAEgBEEBcjYCBAwDC0EAIQALIA\
ZFDQACQCABKAIcIgJBAnRBvNIAaiIDKAIAIAFGBEAgAyAANgIAIAANAUGQ0ABBkNAAKAIAQX4gAndxNgIADAILIAZBEEEUIAYoAhAgAUYbaiAANgIAIABFDQELIAAgBjYCGCABKAIQIgIEQCAAIAI2AhAgAiAANg\
IYCyABQRRqKAIAIgJFDQAgAEEUaiACNgIAIAIgADYCGAsgASAFTw0AIAUoAgQiAEEBcUUNAAJAAkACQAJAIABBAnFFBEBBpNAAKAIAIAVGBEBBpNAAIAE2AgBBmNAAQZjQACgCACAEaiIANgIAIAEgAEEBcjYCBC\
ABQaDQACgCAEcNBkGU0ABBADYCAEGg0ABBADYCAAwGC0Gg0AAoAgAgBUYEQEGg0AAgATYCAEGU0ABBlNAAKAIAIARqIgA2AgAgASAAQQFyNgIEIAAgAWogADYCAAwGCyAAQXhxIARqIQQgAEH/AU0EQCAAQQN2IQ\
MgBSgCCCIAIAUoAgwiAkYEQEGM0ABBjNAAKAIAQX4gA3dxNgIADAULIAIgADYCCCAAIAI2AgwMBAsgBSgCGCEGIAUgBSgCDCIARwRAQZzQACgCABogACAFKAIIIgI2AgggAiAANgIMDAMLIAVBFGoiAygCACICRQ\
RAIAUoAhAiAkUNAiAFQRBqIQMLA0AgAyEHIAIiAEEUaiIDKAIAIgINACAAQRBqIQMgACgCECICDQALIAdBADYCAAwCCyAFIABBfnE2AgQgASAEaiAENgIAIAEgBEEBcjYCBAwDC0EAIQALIAZFDQACQCAFKAIcIg\
JBAnRBvNIAaiIDKAIAIAVGBEAgAyAANgIAIAANAUGQ0ABBkNAAKAIAQX4gAndxNgIADAILIAZBEEEUIAYoAhAgBUYbaiAANgIAIABFDQELIAAgBjYCGCAFKAIQIgIEQCAAIAI2AhAgAiAANgIYCyAFQRRqKAIAIg\
JFDQAgAEEUaiACNgIAIAIgADYCGAsgASAEaiAENgIAIAEgBEEBcjYCBCABQaDQACgCAEcNAEGU0AAgBDYCAAwBCyAEQf8BTQRAIARBeHFBtNAAaiEAAn9BjNAAKAIAIgJBASAEQQN2dCIDcUUEQEGM0AAgAiADcj\
YCACAADAELIAAoAggLIgIgATYCDCAAIAE2AgggASAANgIMIAEgAjYCCAwBC0EfIQIgBEH///8HTQRAIARBJiAEQQh2ZyIAa3ZBAXEgAEEBdGtBPmohAgsgASACNgIcIAFCADcCECACQQJ0QbzSAGohAAJAQZDQAC\
gCACIDQQEgAnQiB3FFBEAgACABNgIAQZDQACADIAdyNgIAIAEgADYCGCABIAE2AgggASABNgIMDAELIARBGSACQQF2a0EAIAJBH0cbdCECIAAoAgAhAAJAA0AgACIDKAIEQXhxIARGDQEgAkEddiEAIAJBAXQhAi\
ADIABBBHFqQRBqIgcoAgAiAA0ACyAHIAE2AgAgASADNgIYIAEgATYCDCABIAE2AggMAQsgAygCCCIAIAE2AgwgAyABNgIIIAFBADYCGCABIAM2AgwgASAANgIIC0Gs0ABBrNAAKAIAQQFrIgBBfyAAGzYCAAsLBw\
AgAC0AKAsHACAALQAqCwcAIAAtACsLBwAgAC0AKQsHACAALwEyCwcAIAAtAC4LQAEEfyAAKAIYIQEgAC0ALSECIAAtACghAyAAKAI4IQQgABAwIAAgBDYCOCAAIAM6ACggACACOgAtIAAgATYCGAu74gECB38Dfi\
ABIAJqIQQCQCAAIgIoAgwiAA0AIAIoAgQEQCACIAE2AgQLIwBBEGsiCCQAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQA\
JAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQA\
JAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQA\
JAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQA\
JAAkACQAJAAkACQAJAIAIoAhwiA0EBaw7dAdoBAdkBAgMEBQYHCAkKCwwNDtgBDxDXARES1gETFBUWFxgZGhvgAd8BHB0e1QEfICEiIyQl1AEmJygpKiss0wHSAS0u0QHQAS8wMTIzNDU2Nzg5Ojs8PT4/QEFCQ0\
RFRtsBR0hJSs8BzgFLzQFMzAFNTk9QUVJTVFVWV1hZWltcXV5fYGFiY2RlZmdoaWprbG1ub3BxcnN0dXZ3eHl6e3x9fn+AAYEBggGDAYQBhQGGAYcBiAGJAYoBiwGMAY0BjgGPAZABkQGSAZMBlAGVAZYBlwGYAZ\
kBmgGbAZwBnQGeAZ8BoAGhAaIBowGkAaUBpgGnAagBqQGqAasBrAGtAa4BrwGwAbEBsgGzAbQBtQG2AbcBywHKAbgByQG5AcgBugG7AbwBvQG+Ab8BwAHBAcIBwwHEAcUBxgEA3AELQQAMxgELQQ4MxQELQQ0MxA\
ELQQ8MwwELQRAMwgELQRMMwQELQRQMwAELQRUMvwELQRYMvgELQRgMvQELQRkMvAELQRoMuwELQRsMugELQRwMuQELQR0MuAELQQgMtwELQR4MtgELQSAMtQELQR8MtAELQQcMswELQSEMsgELQSIMsQELQSMMsA\
ELQSQMrwELQRIMrgELQREMrQELQSUMrAELQSYMqwELQScMqgELQSgMqQELQcMBDKgBC0EqDKcBC0ErDKYBC0EsDKUBC0EtDKQBC0EuDKMBC0EvDKIBC0HEAQyhAQtBMAygAQtBNAyfAQtBDAyeAQtBMQydAQtBMg\
ycAQtBMwybAQtBOQyaAQtBNQyZAQtBxQEMmAELQQsMlwELQToMlgELQTYMlQELQQoMlAELQTcMkwELQTgMkgELQTwMkQELQTsMkAELQT0MjwELQQkMjgELQSkMjQELQT4MjAELQT8MiwELQcAADIoBC0HBAAyJAQ\
tBwgAMiAELQcMADIcBC0HEAAyGAQtBxQAMhQELQcYADIQBC0EXDIMBC0HHAAyCAQtByAAMgQELQckADIABC0HKAAx/C0HLAAx+C0HNAAx9C0HMAAx8C0HOAAx7C0HPAAx6C0HQAAx5C0HRAAx4C0HSAAx3C0HTAA\
x2C0HUAAx1C0HWAAx0C0HVAAxzC0EGDHILQdcADHELQQUMcAtB2AAMbwtBBAxuC0HZAAxtC0HaAAxsC0HbAAxrC0HcAAxqC0EDDGkLQd0ADGgLQd4ADGcLQd8ADGYLQeEADGULQeAADGQLQeIADGMLQeMADGILQQ\
IMYQtB5AAMYAtB5QAMXwtB5gAMXgtB5wAMXQtB6AAMXAtB6QAMWwtB6gAMWgtB6wAMWQtB7AAMWAtB7QAMVwtB7gAMVgtB7wAMVQtB8AAMVAtB8QAMUwtB8gAMUgtB8wAMUQtB9AAMUAtB9QAMTwtB9gAMTgtB9w\
AMTQtB+AAMTAtB+QAMSwtB+gAMSgtB+wAMSQtB/AAMSAtB/QAMRwtB/gAMRgtB/wAMRQtBgAEMRAtBgQEMQwtBggEMQgtBgwEMQQtBhAEMQAtBhQEMPwtBhgEMPgtBhwEMPQtBiAEMPAtBiQEMOwtBigEMOgtBiw\
EMOQtBjAEMOAtBjQEMNwtBjgEMNgtBjwEMNQtBkAEMNAtBkQEMMwtBkgEMMgtBkwEMMQtBlAEMMAtBlQEMLwtBlgEMLgtBlwEMLQtBmAEMLAtBmQEMKwtBmgEMKgtBmwEMKQtBnAEMKAtBnQEMJwtBngEMJgtBnw\
EMJQtBoAEMJAtBoQEMIwtBogEMIgtBowEMIQtBpAEMIAtBpQEMHwtBpgEMHgtBpwEMHQtBqAEMHAtBqQEMGwtBqgEMGgtBqwEMGQtBrAEMGAtBrQEMFwtBrgEMFgtBAQwVC0GvAQwUC0GwAQwTC0GxAQwSC0GzAQ\
wRC0GyAQwQC0G0AQwPC0G1AQwOC0G2AQwNC0G3AQwMC0G4AQwLC0G5AQwKC0G6AQwJC0G7AQwIC0HGAQwHC0G8AQwGC0G9AQwFC0G+AQwEC0G/AQwDC0HAAQwCC0HCAQwBC0HBAQshAwNAAkACQAJAAkACQAJAAk\
ACQAJAIAICfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAk\
ACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAk\
ACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAgJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAk\
ACQAJAAkACQAJAAkACQAJAAkACQAJAAkACfwJAAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAk\
ACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACfwJAAkACQAJAAn8CQAJAAk\
ACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAk\
ACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCADDsYBAAECAwQFBgcICQoLDA0ODxAREhMUFR\
YXGBkaGxwdHyAhIyUmKCorLC8wMTIzNDU2Nzk6Ozw9lANAQkRFRklLTk9QUVJTVFVWWFpbXF1eX2BhYmNkZWZnaGpsb3Bxc3V2eHl6e3x/gAGBAYIBgwGEAYUBhgGHAYgBiQGKAYsBjAGNAY4BjwGQAZEBkgGTAZ\
QBlQGWAZcBmAGZAZoBmwGcAZ0BngGfAaABoQGiAaMBpAGlAaYBpwGoAakBqgGrAawBrQGuAa8BsAGxAbIBswG0AbUBtgG3AbgBuQG6AbsBvAG9Ab4BvwHAAcEBwgHDAcQBxQHGAccByAHJAcsBzAHNAc4BzwGKA4\
kDiAOHA4QDgwOAA/sC+gL5AvgC9wL0AvMC8gLLAsECsALZAQsgASAERw3wAkHdASEDDLMDCyABIARHDcgBQcMBIQMMsgMLIAEgBEcNe0H3ACEDDLEDCyABIARHDXBB7wAhAwywAwsgASAERw1pQeoAIQMMrwMLIA\
EgBEcNZUHoACEDDK4DCyABIARHDWJB5gAhAwytAwsgASAERw0aQRghAwysAwsgASAERw0VQRIhAwyrAwsgASAERw1CQcUAIQMMqgMLIAEgBEcNNEE/IQMMqQMLIAEgBEcNMkE8IQMMqAMLIAEgBEcNK0ExIQMMpw\
MLIAItAC5BAUYNnwMMwQILQQAhAAJAAkACQCACLQAqRQ0AIAItACtFDQAgAi8BMCIDQQJxRQ0BDAILIAIvATAiA0EBcUUNAQtBASEAIAItAChBAUYNACACLwEyIgVB5ABrQeQASQ0AIAVBzAFGDQAgBUGwAkYNAC\
ADQcAAcQ0AQQAhACADQYgEcUGABEYNACADQShxQQBHIQALIAJBADsBMCACQQA6AC8gAEUN3wIgAkIANwMgDOACC0EAIQACQCACKAI4IgNFDQAgAygCLCIDRQ0AIAIgAxEAACEACyAARQ3MASAAQRVHDd0CIAJBBD\
YCHCACIAE2AhQgAkGwGDYCECACQRU2AgxBACEDDKQDCyABIARGBEBBBiEDDKQDCyABQQFqIQFBACEAAkAgAigCOCIDRQ0AIAMoAlQiA0UNACACIAMRAAAhAAsgAA3ZAgwcCyACQgA3AyBBEiEDDIkDCyABIARHDR\
ZBHSEDDKEDCyABIARHBEAgAUEBaiEBQRAhAwyIAwtBByEDDKADCyACIAIpAyAiCiAEIAFrrSILfSIMQgAgCiAMWhs3AyAgCiALWA3UAkEIIQMMnwMLIAEgBEcEQCACQQk2AgggAiABNgIEQRQhAwyGAwtBCSEDDJ\
4DCyACKQMgQgBSDccBIAIgAi8BMEGAAXI7ATAMQgsgASAERw0/QdAAIQMMnAMLIAEgBEYEQEELIQMMnAMLIAFBAWohAUEAIQACQCACKAI4IgNFDQAgAygCUCIDRQ0AIAIgAxEAACEACyAADc8CDMYBC0EAIQACQC\
ACKAI4IgNFDQAgAygCSCIDRQ0AIAIgAxEAACEACyAARQ3GASAAQRVHDc0CIAJBCzYCHCACIAE2AhQgAkGCGTYCECACQRU2AgxBACEDDJoDC0EAIQACQCACKAI4IgNFDQAgAygCSCIDRQ0AIAIgAxEAACEACyAARQ\
0MIABBFUcNygIgAkEaNgIcIAIgATYCFCACQYIZNgIQIAJBFTYCDEEAIQMMmQMLQQAhAAJAIAIoAjgiA0UNACADKAJMIgNFDQAgAiADEQAAIQALIABFDcQBIABBFUcNxwIgAkELNgIcIAIgATYCFCACQZEXNgIQIA\
JBFTYCDEEAIQMMmAMLIAEgBEYEQEEPIQMMmAMLIAEtAAAiAEE7Rg0HIABBDUcNxAIgAUEBaiEBDMMBC0EAIQACQCACKAI4IgNFDQAgAygCTCIDRQ0AIAIgAxEAACEACyAARQ3DASAAQRVHDcICIAJBDzYCHCACIA\
E2AhQgAkGRFzYCECACQRU2AgxBACEDDJYDCwNAIAEtAABB8DVqLQAAIgBBAUcEQCAAQQJHDcECIAIoAgQhAEEAIQMgAkEANgIEIAIgACABQQFqIgEQLSIADcICDMUBCyAEIAFBAWoiAUcNAAtBEiEDDJUDC0EAIQ\
ACQCACKAI4IgNFDQAgAygCTCIDRQ0AIAIgAxEAACEACyAARQ3FASAAQRVHDb0CIAJBGzYCHCACIAE2AhQgAkGRFzYCECACQRU2AgxBACEDDJQDCyABIARGBEBBFiEDDJQDCyACQQo2AgggAiABNgIEQQAhAAJAIA\
IoAjgiA0UNACADKAJIIgNFDQAgAiADEQAAIQALIABFDcIBIABBFUcNuQIgAkEVNgIcIAIgATYCFCACQYIZNgIQIAJBFTYCDEEAIQMMkwMLIAEgBEcEQANAIAEtAABB8DdqLQAAIgBBAkcEQAJAIABBAWsOBMQCvQ\
IAvgK9AgsgAUEBaiEBQQghAwz8AgsgBCABQQFqIgFHDQALQRUhAwyTAwtBFSEDDJIDCwNAIAEtAABB8DlqLQAAIgBBAkcEQCAAQQFrDgTFArcCwwK4ArcCCyAEIAFBAWoiAUcNAAtBGCEDDJEDCyABIARHBEAgAk\
ELNgIIIAIgATYCBEEHIQMM+AILQRkhAwyQAwsgAUEBaiEBDAILIAEgBEYEQEEaIQMMjwMLAkAgAS0AAEENaw4UtQG/Ab8BvwG/Ab8BvwG/Ab8BvwG/Ab8BvwG/Ab8BvwG/Ab8BvwEAvwELQQAhAyACQQA2AhwgAk\
GvCzYCECACQQI2AgwgAiABQQFqNgIUDI4DCyABIARGBEBBGyEDDI4DCyABLQAAIgBBO0cEQCAAQQ1HDbECIAFBAWohAQy6AQsgAUEBaiEBC0EiIQMM8wILIAEgBEYEQEEcIQMMjAMLQgAhCgJAAkACQAJAAkACQA\
JAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAS0AAEEwaw43wQLAAgABAgMEBQYH0AHQAdAB0AHQAdAB0AEICQoLDA3QAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAd\
ABDg8QERIT0AELQgIhCgzAAgtCAyEKDL8CC0IEIQoMvgILQgUhCgy9AgtCBiEKDLwCC0IHIQoMuwILQgghCgy6AgtCCSEKDLkCC0IKIQoMuAILQgshCgy3AgtCDCEKDLYCC0INIQoMtQILQg4hCgy0AgtCDyEKDL\
MCC0IKIQoMsgILQgshCgyxAgtCDCEKDLACC0INIQoMrwILQg4hCgyuAgtCDyEKDK0CC0IAIQoCQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAEtAABBMGsON8ACvwIAAQIDBAUGB74Cvg\
K+Ar4CvgK+Ar4CCAkKCwwNvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ag4PEBESE74CC0ICIQoMvwILQgMhCgy+AgtCBCEKDL0CC0IFIQoMvAILQgYhCgy7AgtCBy\
EKDLoCC0IIIQoMuQILQgkhCgy4AgtCCiEKDLcCC0ILIQoMtgILQgwhCgy1AgtCDSEKDLQCC0IOIQoMswILQg8hCgyyAgtCCiEKDLECC0ILIQoMsAILQgwhCgyvAgtCDSEKDK4CC0IOIQoMrQILQg8hCgysAgsgAi\
ACKQMgIgogBCABa60iC30iDEIAIAogDFobNwMgIAogC1gNpwJBHyEDDIkDCyABIARHBEAgAkEJNgIIIAIgATYCBEElIQMM8AILQSAhAwyIAwtBASEFIAIvATAiA0EIcUUEQCACKQMgQgBSIQULAkAgAi0ALgRAQQ\
EhACACLQApQQVGDQEgA0HAAHFFIAVxRQ0BC0EAIQAgA0HAAHENAEECIQAgA0EIcQ0AIANBgARxBEACQCACLQAoQQFHDQAgAi0ALUEKcQ0AQQUhAAwCC0EEIQAMAQsgA0EgcUUEQAJAIAItAChBAUYNACACLwEyIg\
BB5ABrQeQASQ0AIABBzAFGDQAgAEGwAkYNAEEEIQAgA0EocUUNAiADQYgEcUGABEYNAgtBACEADAELQQBBAyACKQMgUBshAAsgAEEBaw4FvgIAsAEBpAKhAgtBESEDDO0CCyACQQE6AC8MhAMLIAEgBEcNnQJBJC\
EDDIQDCyABIARHDRxBxgAhAwyDAwtBACEAAkAgAigCOCIDRQ0AIAMoAkQiA0UNACACIAMRAAAhAAsgAEUNJyAAQRVHDZgCIAJB0AA2AhwgAiABNgIUIAJBkRg2AhAgAkEVNgIMQQAhAwyCAwsgASAERgRAQSghAw\
yCAwtBACEDIAJBADYCBCACQQw2AgggAiABIAEQKiIARQ2UAiACQSc2AhwgAiABNgIUIAIgADYCDAyBAwsgASAERgRAQSkhAwyBAwsgAS0AACIAQSBGDRMgAEEJRw2VAiABQQFqIQEMFAsgASAERwRAIAFBAWohAQ\
wWC0EqIQMM/wILIAEgBEYEQEErIQMM/wILIAEtAAAiAEEJRyAAQSBHcQ2QAiACLQAsQQhHDd0CIAJBADoALAzdAgsgASAERgRAQSwhAwz+AgsgAS0AAEEKRw2OAiABQQFqIQEMsAELIAEgBEcNigJBLyEDDPwCCw\
NAIAEtAAAiAEEgRwRAIABBCmsOBIQCiAKIAoQChgILIAQgAUEBaiIBRw0AC0ExIQMM+wILQTIhAyABIARGDfoCIAIoAgAiACAEIAFraiEHIAEgAGtBA2ohBgJAA0AgAEHwO2otAAAgAS0AACIFQSByIAUgBUHBAG\
tB/wFxQRpJG0H/AXFHDQEgAEEDRgRAQQYhAQziAgsgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAc2AgAM+wILIAJBADYCAAyGAgtBMyEDIAQgASIARg35AiAEIAFrIAIoAgAiAWohByAAIAFrQQhqIQYCQANAIAFB9D\
tqLQAAIAAtAAAiBUEgciAFIAVBwQBrQf8BcUEaSRtB/wFxRw0BIAFBCEYEQEEFIQEM4QILIAFBAWohASAEIABBAWoiAEcNAAsgAiAHNgIADPoCCyACQQA2AgAgACEBDIUCC0E0IQMgBCABIgBGDfgCIAQgAWsgAi\
gCACIBaiEHIAAgAWtBBWohBgJAA0AgAUHQwgBqLQAAIAAtAAAiBUEgciAFIAVBwQBrQf8BcUEaSRtB/wFxRw0BIAFBBUYEQEEHIQEM4AILIAFBAWohASAEIABBAWoiAEcNAAsgAiAHNgIADPkCCyACQQA2AgAgAC\
EBDIQCCyABIARHBEADQCABLQAAQYA+ai0AACIAQQFHBEAgAEECRg0JDIECCyAEIAFBAWoiAUcNAAtBMCEDDPgCC0EwIQMM9wILIAEgBEcEQANAIAEtAAAiAEEgRwRAIABBCmsOBP8B/gH+Af8B/gELIAQgAUEBai\
IBRw0AC0E4IQMM9wILQTghAwz2AgsDQCABLQAAIgBBIEcgAEEJR3EN9gEgBCABQQFqIgFHDQALQTwhAwz1AgsDQCABLQAAIgBBIEcEQAJAIABBCmsOBPkBBAT5AQALIABBLEYN9QEMAwsgBCABQQFqIgFHDQALQT\
8hAwz0AgtBwAAhAyABIARGDfMCIAIoAgAiACAEIAFraiEFIAEgAGtBBmohBgJAA0AgAEGAQGstAAAgAS0AAEEgckcNASAAQQZGDdsCIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADPQCCyACQQA2AgALQTYhAw\
zZAgsgASAERgRAQcEAIQMM8gILIAJBDDYCCCACIAE2AgQgAi0ALEEBaw4E+wHuAewB6wHUAgsgAUEBaiEBDPoBCyABIARHBEADQAJAIAEtAAAiAEEgciAAIABBwQBrQf8BcUEaSRtB/wFxIgBBCUYNACAAQSBGDQ\
ACQAJAAkACQCAAQeMAaw4TAAMDAwMDAwMBAwMDAwMDAwMDAgMLIAFBAWohAUExIQMM3AILIAFBAWohAUEyIQMM2wILIAFBAWohAUEzIQMM2gILDP4BCyAEIAFBAWoiAUcNAAtBNSEDDPACC0E1IQMM7wILIAEgBE\
cEQANAIAEtAABBgDxqLQAAQQFHDfcBIAQgAUEBaiIBRw0AC0E9IQMM7wILQT0hAwzuAgtBACEAAkAgAigCOCIDRQ0AIAMoAkAiA0UNACACIAMRAAAhAAsgAEUNASAAQRVHDeYBIAJBwgA2AhwgAiABNgIUIAJB4x\
g2AhAgAkEVNgIMQQAhAwztAgsgAUEBaiEBC0E8IQMM0gILIAEgBEYEQEHCACEDDOsCCwJAA0ACQCABLQAAQQlrDhgAAswCzALRAswCzALMAswCzALMAswCzALMAswCzALMAswCzALMAswCzALMAgDMAgsgBCABQQ\
FqIgFHDQALQcIAIQMM6wILIAFBAWohASACLQAtQQFxRQ3+AQtBLCEDDNACCyABIARHDd4BQcQAIQMM6AILA0AgAS0AAEGQwABqLQAAQQFHDZwBIAQgAUEBaiIBRw0AC0HFACEDDOcCCyABLQAAIgBBIEYN/gEgAE\
E6Rw3AAiACKAIEIQBBACEDIAJBADYCBCACIAAgARApIgAN3gEM3QELQccAIQMgBCABIgBGDeUCIAQgAWsgAigCACIBaiEHIAAgAWtBBWohBgNAIAFBkMIAai0AACAALQAAIgVBIHIgBSAFQcEAa0H/AXFBGkkbQf\
8BcUcNvwIgAUEFRg3CAiABQQFqIQEgBCAAQQFqIgBHDQALIAIgBzYCAAzlAgtByAAhAyAEIAEiAEYN5AIgBCABayACKAIAIgFqIQcgACABa0EJaiEGA0AgAUGWwgBqLQAAIAAtAAAiBUEgciAFIAVBwQBrQf8BcU\
EaSRtB/wFxRw2+AkECIAFBCUYNwgIaIAFBAWohASAEIABBAWoiAEcNAAsgAiAHNgIADOQCCyABIARGBEBByQAhAwzkAgsCQAJAIAEtAAAiAEEgciAAIABBwQBrQf8BcUEaSRtB/wFxQe4Aaw4HAL8CvwK/Ar8Cvw\
IBvwILIAFBAWohAUE+IQMMywILIAFBAWohAUE/IQMMygILQcoAIQMgBCABIgBGDeICIAQgAWsgAigCACIBaiEGIAAgAWtBAWohBwNAIAFBoMIAai0AACAALQAAIgVBIHIgBSAFQcEAa0H/AXFBGkkbQf8BcUcNvA\
IgAUEBRg2+AiABQQFqIQEgBCAAQQFqIgBHDQALIAIgBjYCAAziAgtBywAhAyAEIAEiAEYN4QIgBCABayACKAIAIgFqIQcgACABa0EOaiEGA0AgAUGiwgBqLQAAIAAtAAAiBUEgciAFIAVBwQBrQf8BcUEaSRtB/w\
FxRw27AiABQQ5GDb4CIAFBAWohASAEIABBAWoiAEcNAAsgAiAHNgIADOECC0HMACEDIAQgASIARg3gAiAEIAFrIAIoAgAiAWohByAAIAFrQQ9qIQYDQCABQcDCAGotAAAgAC0AACIFQSByIAUgBUHBAGtB/wFxQR\
pJG0H/AXFHDboCQQMgAUEPRg2+AhogAUEBaiEBIAQgAEEBaiIARw0ACyACIAc2AgAM4AILQc0AIQMgBCABIgBGDd8CIAQgAWsgAigCACIBaiEHIAAgAWtBBWohBgNAIAFB0MIAai0AACAALQAAIgVBIHIgBSAFQc\
EAa0H/AXFBGkkbQf8BcUcNuQJBBCABQQVGDb0CGiABQQFqIQEgBCAAQQFqIgBHDQALIAIgBzYCAAzfAgsgASAERgRAQc4AIQMM3wILAkACQAJAAkAgAS0AACIAQSByIAAgAEHBAGtB/wFxQRpJG0H/AXFB4wBrDh\
MAvAK8ArwCvAK8ArwCvAK8ArwCvAK8ArwCAbwCvAK8AgIDvAILIAFBAWohAUHBACEDDMgCCyABQQFqIQFBwgAhAwzHAgsgAUEBaiEBQcMAIQMMxgILIAFBAWohAUHEACEDDMUCCyABIARHBEAgAkENNgIIIAIgAT\
YCBEHFACEDDMUCC0HPACEDDN0CCwJAAkAgAS0AAEEKaw4EAZABkAEAkAELIAFBAWohAQtBKCEDDMMCCyABIARGBEBB0QAhAwzcAgsgAS0AAEEgRw0AIAFBAWohASACLQAtQQFxRQ3QAQtBFyEDDMECCyABIARHDc\
sBQdIAIQMM2QILQdMAIQMgASAERg3YAiACKAIAIgAgBCABa2ohBiABIABrQQFqIQUDQCABLQAAIABB1sIAai0AAEcNxwEgAEEBRg3KASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBjYCAAzYAgsgASAERgRAQdUAIQ\
MM2AILIAEtAABBCkcNwgEgAUEBaiEBDMoBCyABIARGBEBB1gAhAwzXAgsCQAJAIAEtAABBCmsOBADDAcMBAcMBCyABQQFqIQEMygELIAFBAWohAUHKACEDDL0CC0EAIQACQCACKAI4IgNFDQAgAygCPCIDRQ0AIA\
IgAxEAACEACyAADb8BQc0AIQMMvAILIAItAClBIkYNzwIMiQELIAQgASIFRgRAQdsAIQMM1AILQQAhAEEBIQFBASEGQQAhAwJAAn8CQAJAAkACQAJAAkACQCAFLQAAQTBrDgrFAcQBAAECAwQFBgjDAQtBAgwGC0\
EDDAULQQQMBAtBBQwDC0EGDAILQQcMAQtBCAshA0EAIQFBACEGDL0BC0EJIQNBASEAQQAhAUEAIQYMvAELIAEgBEYEQEHdACEDDNMCCyABLQAAQS5HDbgBIAFBAWohAQyIAQsgASAERw22AUHfACEDDNECCyABIA\
RHBEAgAkEONgIIIAIgATYCBEHQACEDDLgCC0HgACEDDNACC0HhACEDIAEgBEYNzwIgAigCACIAIAQgAWtqIQUgASAAa0EDaiEGA0AgAS0AACAAQeLCAGotAABHDbEBIABBA0YNswEgAEEBaiEAIAQgAUEBaiIBRw\
0ACyACIAU2AgAMzwILQeIAIQMgASAERg3OAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYDQCABLQAAIABB5sIAai0AAEcNsAEgAEECRg2vASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAzOAgtB4wAhAyABIA\
RGDc0CIAIoAgAiACAEIAFraiEFIAEgAGtBA2ohBgNAIAEtAAAgAEHpwgBqLQAARw2vASAAQQNGDa0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADM0CCyABIARGBEBB5QAhAwzNAgsgAUEBaiEBQQAhAAJAIA\
IoAjgiA0UNACADKAIwIgNFDQAgAiADEQAAIQALIAANqgFB1gAhAwyzAgsgASAERwRAA0AgAS0AACIAQSBHBEACQAJAAkAgAEHIAGsOCwABswGzAbMBswGzAbMBswGzAQKzAQsgAUEBaiEBQdIAIQMMtwILIAFBAW\
ohAUHTACEDDLYCCyABQQFqIQFB1AAhAwy1AgsgBCABQQFqIgFHDQALQeQAIQMMzAILQeQAIQMMywILA0AgAS0AAEHwwgBqLQAAIgBBAUcEQCAAQQJrDgOnAaYBpQGkAQsgBCABQQFqIgFHDQALQeYAIQMMygILIA\
FBAWogASAERw0CGkHnACEDDMkCCwNAIAEtAABB8MQAai0AACIAQQFHBEACQCAAQQJrDgSiAaEBoAEAnwELQdcAIQMMsQILIAQgAUEBaiIBRw0AC0HoACEDDMgCCyABIARGBEBB6QAhAwzIAgsCQCABLQAAIgBBCm\
sOGrcBmwGbAbQBmwGbAZsBmwGbAZsBmwGbAZsBmwGbAZsBmwGbAZsBmwGbAZsBpAGbAZsBAJkBCyABQQFqCyEBQQYhAwytAgsDQCABLQAAQfDGAGotAABBAUcNfSAEIAFBAWoiAUcNAAtB6gAhAwzFAgsgAUEBai\
ABIARHDQIaQesAIQMMxAILIAEgBEYEQEHsACEDDMQCCyABQQFqDAELIAEgBEYEQEHtACEDDMMCCyABQQFqCyEBQQQhAwyoAgsgASAERgRAQe4AIQMMwQILAkACQAJAIAEtAABB8MgAai0AAEEBaw4HkAGPAY4BAH\
wBAo0BCyABQQFqIQEMCwsgAUEBagyTAQtBACEDIAJBADYCHCACQZsSNgIQIAJBBzYCDCACIAFBAWo2AhQMwAILAkADQCABLQAAQfDIAGotAAAiAEEERwRAAkACQCAAQQFrDgeUAZMBkgGNAQAEAY0BC0HaACEDDK\
oCCyABQQFqIQFB3AAhAwypAgsgBCABQQFqIgFHDQALQe8AIQMMwAILIAFBAWoMkQELIAQgASIARgRAQfAAIQMMvwILIAAtAABBL0cNASAAQQFqIQEMBwsgBCABIgBGBEBB8QAhAwy+AgsgAC0AACIBQS9GBEAgAE\
EBaiEBQd0AIQMMpQILIAFBCmsiA0EWSw0AIAAhAUEBIAN0QYmAgAJxDfkBC0EAIQMgAkEANgIcIAIgADYCFCACQYwcNgIQIAJBBzYCDAy8AgsgASAERwRAIAFBAWohAUHeACEDDKMCC0HyACEDDLsCCyABIARGBE\
BB9AAhAwy7AgsCQCABLQAAQfDMAGotAABBAWsOA/cBcwCCAQtB4QAhAwyhAgsgASAERwRAA0AgAS0AAEHwygBqLQAAIgBBA0cEQAJAIABBAWsOAvkBAIUBC0HfACEDDKMCCyAEIAFBAWoiAUcNAAtB8wAhAwy6Ag\
tB8wAhAwy5AgsgASAERwRAIAJBDzYCCCACIAE2AgRB4AAhAwygAgtB9QAhAwy4AgsgASAERgRAQfYAIQMMuAILIAJBDzYCCCACIAE2AgQLQQMhAwydAgsDQCABLQAAQSBHDY4CIAQgAUEBaiIBRw0AC0H3ACEDDL\
UCCyABIARGBEBB+AAhAwy1AgsgAS0AAEEgRw16IAFBAWohAQxbC0EAIQACQCACKAI4IgNFDQAgAygCOCIDRQ0AIAIgAxEAACEACyAADXgMgAILIAEgBEYEQEH6ACEDDLMCCyABLQAAQcwARw10IAFBAWohAUETDH\
YLQfsAIQMgASAERg2xAiACKAIAIgAgBCABa2ohBSABIABrQQVqIQYDQCABLQAAIABB8M4Aai0AAEcNcyAAQQVGDXUgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMsQILIAEgBEYEQEH8ACEDDLECCwJAAkAgAS\
0AAEHDAGsODAB0dHR0dHR0dHR0AXQLIAFBAWohAUHmACEDDJgCCyABQQFqIQFB5wAhAwyXAgtB/QAhAyABIARGDa8CIAIoAgAiACAEIAFraiEFIAEgAGtBAmohBgJAA0AgAS0AACAAQe3PAGotAABHDXIgAEECRg\
0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADLACCyACQQA2AgAgBkEBaiEBQRAMcwtB/gAhAyABIARGDa4CIAIoAgAiACAEIAFraiEFIAEgAGtBBWohBgJAA0AgAS0AACAAQfbOAGotAABHDXEgAEEFRg0BIA\
BBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADK8CCyACQQA2AgAgBkEBaiEBQRYMcgtB/wAhAyABIARGDa0CIAIoAgAiACAEIAFraiEFIAEgAGtBA2ohBgJAA0AgAS0AACAAQfzOAGotAABHDXAgAEEDRg0BIABBAW\
ohACAEIAFBAWoiAUcNAAsgAiAFNgIADK4CCyACQQA2AgAgBkEBaiEBQQUMcQsgASAERgRAQYABIQMMrQILIAEtAABB2QBHDW4gAUEBaiEBQQgMcAsgASAERgRAQYEBIQMMrAILAkACQCABLQAAQc4Aaw4DAG8Bbw\
sgAUEBaiEBQesAIQMMkwILIAFBAWohAUHsACEDDJICCyABIARGBEBBggEhAwyrAgsCQAJAIAEtAABByABrDggAbm5ubm5uAW4LIAFBAWohAUHqACEDDJICCyABQQFqIQFB7QAhAwyRAgtBgwEhAyABIARGDakCIA\
IoAgAiACAEIAFraiEFIAEgAGtBAmohBgJAA0AgAS0AACAAQYDPAGotAABHDWwgAEECRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADKoCCyACQQA2AgAgBkEBaiEBQQAMbQtBhAEhAyABIARGDagCIAIoAg\
AiACAEIAFraiEFIAEgAGtBBGohBgJAA0AgAS0AACAAQYPPAGotAABHDWsgAEEERg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADKkCCyACQQA2AgAgBkEBaiEBQSMMbAsgASAERgRAQYUBIQMMqAILAkACQC\
ABLQAAQcwAaw4IAGtra2trawFrCyABQQFqIQFB7wAhAwyPAgsgAUEBaiEBQfAAIQMMjgILIAEgBEYEQEGGASEDDKcCCyABLQAAQcUARw1oIAFBAWohAQxgC0GHASEDIAEgBEYNpQIgAigCACIAIAQgAWtqIQUgAS\
AAa0EDaiEGAkADQCABLQAAIABBiM8Aai0AAEcNaCAAQQNGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMpgILIAJBADYCACAGQQFqIQFBLQxpC0GIASEDIAEgBEYNpAIgAigCACIAIAQgAWtqIQUgASAAa0\
EIaiEGAkADQCABLQAAIABB0M8Aai0AAEcNZyAAQQhGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMpQILIAJBADYCACAGQQFqIQFBKQxoCyABIARGBEBBiQEhAwykAgtBASABLQAAQd8ARw1nGiABQQFqIQ\
EMXgtBigEhAyABIARGDaICIAIoAgAiACAEIAFraiEFIAEgAGtBAWohBgNAIAEtAAAgAEGMzwBqLQAARw1kIABBAUYN+gEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMogILQYsBIQMgASAERg2hAiACKAIAIg\
AgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEGOzwBqLQAARw1kIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyiAgsgAkEANgIAIAZBAWohAUECDGULQYwBIQMgASAERg2gAiACKAIAIgAgBC\
ABa2ohBSABIABrQQFqIQYCQANAIAEtAAAgAEHwzwBqLQAARw1jIABBAUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyhAgsgAkEANgIAIAZBAWohAUEfDGQLQY0BIQMgASAERg2fAiACKAIAIgAgBCABa2\
ohBSABIABrQQFqIQYCQANAIAEtAAAgAEHyzwBqLQAARw1iIABBAUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAygAgsgAkEANgIAIAZBAWohAUEJDGMLIAEgBEYEQEGOASEDDJ8CCwJAAkAgAS0AAEHJAG\
sOBwBiYmJiYgFiCyABQQFqIQFB+AAhAwyGAgsgAUEBaiEBQfkAIQMMhQILQY8BIQMgASAERg2dAiACKAIAIgAgBCABa2ohBSABIABrQQVqIQYCQANAIAEtAAAgAEGRzwBqLQAARw1gIABBBUYNASAAQQFqIQAgBC\
ABQQFqIgFHDQALIAIgBTYCAAyeAgsgAkEANgIAIAZBAWohAUEYDGELQZABIQMgASAERg2cAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEGXzwBqLQAARw1fIABBAkYNASAAQQFqIQAgBCABQQ\
FqIgFHDQALIAIgBTYCAAydAgsgAkEANgIAIAZBAWohAUEXDGALQZEBIQMgASAERg2bAiACKAIAIgAgBCABa2ohBSABIABrQQZqIQYCQANAIAEtAAAgAEGazwBqLQAARw1eIABBBkYNASAAQQFqIQAgBCABQQFqIg\
FHDQALIAIgBTYCAAycAgsgAkEANgIAIAZBAWohAUEVDF8LQZIBIQMgASAERg2aAiACKAIAIgAgBCABa2ohBSABIABrQQVqIQYCQANAIAEtAAAgAEGhzwBqLQAARw1dIABBBUYNASAAQQFqIQAgBCABQQFqIgFHDQ\
ALIAIgBTYCAAybAgsgAkEANgIAIAZBAWohAUEeDF4LIAEgBEYEQEGTASEDDJoCCyABLQAAQcwARw1bIAFBAWohAUEKDF0LIAEgBEYEQEGUASEDDJkCCwJAAkAgAS0AAEHBAGsODwBcXFxcXFxcXFxcXFxcAVwLIA\
FBAWohAUH+ACEDDIACCyABQQFqIQFB/wAhAwz/AQsgASAERgRAQZUBIQMMmAILAkACQCABLQAAQcEAaw4DAFsBWwsgAUEBaiEBQf0AIQMM/wELIAFBAWohAUGAASEDDP4BC0GWASEDIAEgBEYNlgIgAigCACIAIA\
QgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIABBp88Aai0AAEcNWSAAQQFGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMlwILIAJBADYCACAGQQFqIQFBCwxaCyABIARGBEBBlwEhAwyWAgsCQAJAAkACQC\
ABLQAAQS1rDiMAW1tbW1tbW1tbW1tbW1tbW1tbW1tbW1sBW1tbW1sCW1tbA1sLIAFBAWohAUH7ACEDDP8BCyABQQFqIQFB/AAhAwz+AQsgAUEBaiEBQYEBIQMM/QELIAFBAWohAUGCASEDDPwBC0GYASEDIAEgBE\
YNlAIgAigCACIAIAQgAWtqIQUgASAAa0EEaiEGAkADQCABLQAAIABBqc8Aai0AAEcNVyAAQQRGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMlQILIAJBADYCACAGQQFqIQFBGQxYC0GZASEDIAEgBEYNkw\
IgAigCACIAIAQgAWtqIQUgASAAa0EFaiEGAkADQCABLQAAIABBrs8Aai0AAEcNViAAQQVGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMlAILIAJBADYCACAGQQFqIQFBBgxXC0GaASEDIAEgBEYNkgIgAi\
gCACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIABBtM8Aai0AAEcNVSAAQQFGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMkwILIAJBADYCACAGQQFqIQFBHAxWC0GbASEDIAEgBEYNkQIgAigCAC\
IAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIABBts8Aai0AAEcNVCAAQQFGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMkgILIAJBADYCACAGQQFqIQFBJwxVCyABIARGBEBBnAEhAwyRAgsCQAJAIA\
EtAABB1ABrDgIAAVQLIAFBAWohAUGGASEDDPgBCyABQQFqIQFBhwEhAwz3AQtBnQEhAyABIARGDY8CIAIoAgAiACAEIAFraiEFIAEgAGtBAWohBgJAA0AgAS0AACAAQbjPAGotAABHDVIgAEEBRg0BIABBAWohAC\
AEIAFBAWoiAUcNAAsgAiAFNgIADJACCyACQQA2AgAgBkEBaiEBQSYMUwtBngEhAyABIARGDY4CIAIoAgAiACAEIAFraiEFIAEgAGtBAWohBgJAA0AgAS0AACAAQbrPAGotAABHDVEgAEEBRg0BIABBAWohACAEIA\
FBAWoiAUcNAAsgAiAFNgIADI8CCyACQQA2AgAgBkEBaiEBQQMMUgtBnwEhAyABIARGDY0CIAIoAgAiACAEIAFraiEFIAEgAGtBAmohBgJAA0AgAS0AACAAQe3PAGotAABHDVAgAEECRg0BIABBAWohACAEIAFBAW\
oiAUcNAAsgAiAFNgIADI4CCyACQQA2AgAgBkEBaiEBQQwMUQtBoAEhAyABIARGDYwCIAIoAgAiACAEIAFraiEFIAEgAGtBA2ohBgJAA0AgAS0AACAAQbzPAGotAABHDU8gAEEDRg0BIABBAWohACAEIAFBAWoiAU\
cNAAsgAiAFNgIADI0CCyACQQA2AgAgBkEBaiEBQQ0MUAsgASAERgRAQaEBIQMMjAILAkACQCABLQAAQcYAaw4LAE9PT09PT09PTwFPCyABQQFqIQFBiwEhAwzzAQsgAUEBaiEBQYwBIQMM8gELIAEgBEYEQEGiAS\
EDDIsCCyABLQAAQdAARw1MIAFBAWohAQxGCyABIARGBEBBowEhAwyKAgsCQAJAIAEtAABByQBrDgcBTU1NTU0ATQsgAUEBaiEBQY4BIQMM8QELIAFBAWohAUEiDE0LQaQBIQMgASAERg2IAiACKAIAIgAgBCABa2\
ohBSABIABrQQFqIQYCQANAIAEtAAAgAEHAzwBqLQAARw1LIABBAUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyJAgsgAkEANgIAIAZBAWohAUEdDEwLIAEgBEYEQEGlASEDDIgCCwJAAkAgAS0AAEHSAG\
sOAwBLAUsLIAFBAWohAUGQASEDDO8BCyABQQFqIQFBBAxLCyABIARGBEBBpgEhAwyHAgsCQAJAAkACQAJAIAEtAABBwQBrDhUATU1NTU1NTU1NTQFNTQJNTQNNTQRNCyABQQFqIQFBiAEhAwzxAQsgAUEBaiEBQY\
kBIQMM8AELIAFBAWohAUGKASEDDO8BCyABQQFqIQFBjwEhAwzuAQsgAUEBaiEBQZEBIQMM7QELQacBIQMgASAERg2FAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHtzwBqLQAARw1IIABBAk\
YNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyGAgsgAkEANgIAIAZBAWohAUERDEkLQagBIQMgASAERg2EAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHCzwBqLQAARw1HIABBAkYNAS\
AAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyFAgsgAkEANgIAIAZBAWohAUEsDEgLQakBIQMgASAERg2DAiACKAIAIgAgBCABa2ohBSABIABrQQRqIQYCQANAIAEtAAAgAEHFzwBqLQAARw1GIABBBEYNASAAQQ\
FqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyEAgsgAkEANgIAIAZBAWohAUErDEcLQaoBIQMgASAERg2CAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHKzwBqLQAARw1FIABBAkYNASAAQQFqIQ\
AgBCABQQFqIgFHDQALIAIgBTYCAAyDAgsgAkEANgIAIAZBAWohAUEUDEYLIAEgBEYEQEGrASEDDIICCwJAAkACQAJAIAEtAABBwgBrDg8AAQJHR0dHR0dHR0dHRwNHCyABQQFqIQFBkwEhAwzrAQsgAUEBaiEBQZ\
QBIQMM6gELIAFBAWohAUGVASEDDOkBCyABQQFqIQFBlgEhAwzoAQsgASAERgRAQawBIQMMgQILIAEtAABBxQBHDUIgAUEBaiEBDD0LQa0BIQMgASAERg3/ASACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIA\
EtAAAgAEHNzwBqLQAARw1CIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyAAgsgAkEANgIAIAZBAWohAUEODEMLIAEgBEYEQEGuASEDDP8BCyABLQAAQdAARw1AIAFBAWohAUElDEILQa8BIQMgAS\
AERg39ASACKAIAIgAgBCABa2ohBSABIABrQQhqIQYCQANAIAEtAAAgAEHQzwBqLQAARw1AIABBCEYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAz+AQsgAkEANgIAIAZBAWohAUEqDEELIAEgBEYEQEGwAS\
EDDP0BCwJAAkAgAS0AAEHVAGsOCwBAQEBAQEBAQEABQAsgAUEBaiEBQZoBIQMM5AELIAFBAWohAUGbASEDDOMBCyABIARGBEBBsQEhAwz8AQsCQAJAIAEtAABBwQBrDhQAPz8/Pz8/Pz8/Pz8/Pz8/Pz8/AT8LIA\
FBAWohAUGZASEDDOMBCyABQQFqIQFBnAEhAwziAQtBsgEhAyABIARGDfoBIAIoAgAiACAEIAFraiEFIAEgAGtBA2ohBgJAA0AgAS0AACAAQdnPAGotAABHDT0gAEEDRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAi\
AFNgIADPsBCyACQQA2AgAgBkEBaiEBQSEMPgtBswEhAyABIARGDfkBIAIoAgAiACAEIAFraiEFIAEgAGtBBmohBgJAA0AgAS0AACAAQd3PAGotAABHDTwgAEEGRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNg\
IADPoBCyACQQA2AgAgBkEBaiEBQRoMPQsgASAERgRAQbQBIQMM+QELAkACQAJAIAEtAABBxQBrDhEAPT09PT09PT09AT09PT09Aj0LIAFBAWohAUGdASEDDOEBCyABQQFqIQFBngEhAwzgAQsgAUEBaiEBQZ8BIQ\
MM3wELQbUBIQMgASAERg33ASACKAIAIgAgBCABa2ohBSABIABrQQVqIQYCQANAIAEtAAAgAEHkzwBqLQAARw06IABBBUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAz4AQsgAkEANgIAIAZBAWohAUEoDD\
sLQbYBIQMgASAERg32ASACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHqzwBqLQAARw05IABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAz3AQsgAkEANgIAIAZBAWohAUEHDDoLIA\
EgBEYEQEG3ASEDDPYBCwJAAkAgAS0AAEHFAGsODgA5OTk5OTk5OTk5OTkBOQsgAUEBaiEBQaEBIQMM3QELIAFBAWohAUGiASEDDNwBC0G4ASEDIAEgBEYN9AEgAigCACIAIAQgAWtqIQUgASAAa0ECaiEGAkADQC\
ABLQAAIABB7c8Aai0AAEcNNyAAQQJGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAM9QELIAJBADYCACAGQQFqIQFBEgw4C0G5ASEDIAEgBEYN8wEgAigCACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQ\
AAIABB8M8Aai0AAEcNNiAAQQFGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAM9AELIAJBADYCACAGQQFqIQFBIAw3C0G6ASEDIAEgBEYN8gEgAigCACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIA\
BB8s8Aai0AAEcNNSAAQQFGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAM8wELIAJBADYCACAGQQFqIQFBDww2CyABIARGBEBBuwEhAwzyAQsCQAJAIAEtAABByQBrDgcANTU1NTUBNQsgAUEBaiEBQaUBIQ\
MM2QELIAFBAWohAUGmASEDDNgBC0G8ASEDIAEgBEYN8AEgAigCACIAIAQgAWtqIQUgASAAa0EHaiEGAkADQCABLQAAIABB9M8Aai0AAEcNMyAAQQdGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAM8QELIA\
JBADYCACAGQQFqIQFBGww0CyABIARGBEBBvQEhAwzwAQsCQAJAAkAgAS0AAEHCAGsOEgA0NDQ0NDQ0NDQBNDQ0NDQ0AjQLIAFBAWohAUGkASEDDNgBCyABQQFqIQFBpwEhAwzXAQsgAUEBaiEBQagBIQMM1gELIA\
EgBEYEQEG+ASEDDO8BCyABLQAAQc4ARw0wIAFBAWohAQwsCyABIARGBEBBvwEhAwzuAQsCQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCABLQAAQcEAaw4VAAECAz8EBQY/Pz8HCAkKCz8MDQ4PPwsgAU\
EBaiEBQegAIQMM4wELIAFBAWohAUHpACEDDOIBCyABQQFqIQFB7gAhAwzhAQsgAUEBaiEBQfIAIQMM4AELIAFBAWohAUHzACEDDN8BCyABQQFqIQFB9gAhAwzeAQsgAUEBaiEBQfcAIQMM3QELIAFBAWohAUH6AC\
EDDNwBCyABQQFqIQFBgwEhAwzbAQsgAUEBaiEBQYQBIQMM2gELIAFBAWohAUGFASEDDNkBCyABQQFqIQFBkgEhAwzYAQsgAUEBaiEBQZgBIQMM1wELIAFBAWohAUGgASEDDNYBCyABQQFqIQFBowEhAwzVAQsgAU\
EBaiEBQaoBIQMM1AELIAEgBEcEQCACQRA2AgggAiABNgIEQasBIQMM1AELQcABIQMM7AELQQAhAAJAIAIoAjgiA0UNACADKAI0IgNFDQAgAiADEQAAIQALIABFDV4gAEEVRw0HIAJB0QA2AhwgAiABNgIUIAJBsB\
c2AhAgAkEVNgIMQQAhAwzrAQsgAUEBaiABIARHDQgaQcIBIQMM6gELA0ACQCABLQAAQQprDgQIAAALAAsgBCABQQFqIgFHDQALQcMBIQMM6QELIAEgBEcEQCACQRE2AgggAiABNgIEQQEhAwzQAQtBxAEhAwzoAQ\
sgASAERgRAQcUBIQMM6AELAkACQCABLQAAQQprDgQBKCgAKAsgAUEBagwJCyABQQFqDAULIAEgBEYEQEHGASEDDOcBCwJAAkAgAS0AAEEKaw4XAQsLAQsLCwsLCwsLCwsLCwsLCwsLCwALCyABQQFqIQELQbABIQ\
MMzQELIAEgBEYEQEHIASEDDOYBCyABLQAAQSBHDQkgAkEAOwEyIAFBAWohAUGzASEDDMwBCwNAIAEhAAJAIAEgBEcEQCABLQAAQTBrQf8BcSIDQQpJDQEMJwtBxwEhAwzmAQsCQCACLwEyIgFBmTNLDQAgAiABQQ\
psIgU7ATIgBUH+/wNxIANB//8Dc0sNACAAQQFqIQEgAiADIAVqIgM7ATIgA0H//wNxQegHSQ0BCwtBACEDIAJBADYCHCACQcEJNgIQIAJBDTYCDCACIABBAWo2AhQM5AELIAJBADYCHCACIAE2AhQgAkHwDDYCEC\
ACQRs2AgxBACEDDOMBCyACKAIEIQAgAkEANgIEIAIgACABECYiAA0BIAFBAWoLIQFBrQEhAwzIAQsgAkHBATYCHCACIAA2AgwgAiABQQFqNgIUQQAhAwzgAQsgAigCBCEAIAJBADYCBCACIAAgARAmIgANASABQQ\
FqCyEBQa4BIQMMxQELIAJBwgE2AhwgAiAANgIMIAIgAUEBajYCFEEAIQMM3QELIAJBADYCHCACIAE2AhQgAkGXCzYCECACQQ02AgxBACEDDNwBCyACQQA2AhwgAiABNgIUIAJB4xA2AhAgAkEJNgIMQQAhAwzbAQ\
sgAkECOgAoDKwBC0EAIQMgAkEANgIcIAJBrws2AhAgAkECNgIMIAIgAUEBajYCFAzZAQtBAiEDDL8BC0ENIQMMvgELQSYhAwy9AQtBFSEDDLwBC0EWIQMMuwELQRghAwy6AQtBHCEDDLkBC0EdIQMMuAELQSAhAw\
y3AQtBISEDDLYBC0EjIQMMtQELQcYAIQMMtAELQS4hAwyzAQtBPSEDDLIBC0HLACEDDLEBC0HOACEDDLABC0HYACEDDK8BC0HZACEDDK4BC0HbACEDDK0BC0HxACEDDKwBC0H0ACEDDKsBC0GNASEDDKoBC0GXAS\
EDDKkBC0GpASEDDKgBC0GvASEDDKcBC0GxASEDDKYBCyACQQA2AgALQQAhAyACQQA2AhwgAiABNgIUIAJB8Rs2AhAgAkEGNgIMDL0BCyACQQA2AgAgBkEBaiEBQSQLOgApIAIoAgQhACACQQA2AgQgAiAAIAEQJy\
IARQRAQeUAIQMMowELIAJB+QA2AhwgAiABNgIUIAIgADYCDEEAIQMMuwELIABBFUcEQCACQQA2AhwgAiABNgIUIAJBzA42AhAgAkEgNgIMQQAhAwy7AQsgAkH4ADYCHCACIAE2AhQgAkHKGDYCECACQRU2AgxBAC\
EDDLoBCyACQQA2AhwgAiABNgIUIAJBjhs2AhAgAkEGNgIMQQAhAwy5AQsgAkEANgIcIAIgATYCFCACQf4RNgIQIAJBBzYCDEEAIQMMuAELIAJBADYCHCACIAE2AhQgAkGMHDYCECACQQc2AgxBACEDDLcBCyACQQ\
A2AhwgAiABNgIUIAJBww82AhAgAkEHNgIMQQAhAwy2AQsgAkEANgIcIAIgATYCFCACQcMPNgIQIAJBBzYCDEEAIQMMtQELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0RIAJB5QA2AhwgAiABNgIUIAIgADYCDE\
EAIQMMtAELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0gIAJB0wA2AhwgAiABNgIUIAIgADYCDEEAIQMMswELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0iIAJB0gA2AhwgAiABNgIUIAIgADYCDEEAIQMMsg\
ELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0OIAJB5QA2AhwgAiABNgIUIAIgADYCDEEAIQMMsQELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0dIAJB0wA2AhwgAiABNgIUIAIgADYCDEEAIQMMsAELIAIoAg\
QhACACQQA2AgQgAiAAIAEQJSIARQ0fIAJB0gA2AhwgAiABNgIUIAIgADYCDEEAIQMMrwELIABBP0cNASABQQFqCyEBQQUhAwyUAQtBACEDIAJBADYCHCACIAE2AhQgAkH9EjYCECACQQc2AgwMrAELIAJBADYCHC\
ACIAE2AhQgAkHcCDYCECACQQc2AgxBACEDDKsBCyACKAIEIQAgAkEANgIEIAIgACABECUiAEUNByACQeUANgIcIAIgATYCFCACIAA2AgxBACEDDKoBCyACKAIEIQAgAkEANgIEIAIgACABECUiAEUNFiACQdMANg\
IcIAIgATYCFCACIAA2AgxBACEDDKkBCyACKAIEIQAgAkEANgIEIAIgACABECUiAEUNGCACQdIANgIcIAIgATYCFCACIAA2AgxBACEDDKgBCyACQQA2AhwgAiABNgIUIAJBxgo2AhAgAkEHNgIMQQAhAwynAQsgAi\
gCBCEAIAJBADYCBCACIAAgARAlIgBFDQMgAkHlADYCHCACIAE2AhQgAiAANgIMQQAhAwymAQsgAigCBCEAIAJBADYCBCACIAAgARAlIgBFDRIgAkHTADYCHCACIAE2AhQgAiAANgIMQQAhAwylAQsgAigCBCEAIA\
JBADYCBCACIAAgARAlIgBFDRQgAkHSADYCHCACIAE2AhQgAiAANgIMQQAhAwykAQsgAigCBCEAIAJBADYCBCACIAAgARAlIgBFDQAgAkHlADYCHCACIAE2AhQgAiAANgIMQQAhAwyjAQtB1QAhAwyJAQsgAEEVRw\
RAIAJBADYCHCACIAE2AhQgAkG5DTYCECACQRo2AgxBACEDDKIBCyACQeQANgIcIAIgATYCFCACQeMXNgIQIAJBFTYCDEEAIQMMoQELIAJBADYCACAGQQFqIQEgAi0AKSIAQSNrQQtJDQQCQCAAQQZLDQBBASAAdE\
HKAHFFDQAMBQtBACEDIAJBADYCHCACIAE2AhQgAkH3CTYCECACQQg2AgwMoAELIAJBADYCACAGQQFqIQEgAi0AKUEhRg0DIAJBADYCHCACIAE2AhQgAkGbCjYCECACQQg2AgxBACEDDJ8BCyACQQA2AgALQQAhAy\
ACQQA2AhwgAiABNgIUIAJBkDM2AhAgAkEINgIMDJ0BCyACQQA2AgAgBkEBaiEBIAItAClBI0kNACACQQA2AhwgAiABNgIUIAJB0wk2AhAgAkEINgIMQQAhAwycAQtB0QAhAwyCAQsgAS0AAEEwayIAQf8BcUEKSQ\
RAIAIgADoAKiABQQFqIQFBzwAhAwyCAQsgAigCBCEAIAJBADYCBCACIAAgARAoIgBFDYYBIAJB3gA2AhwgAiABNgIUIAIgADYCDEEAIQMMmgELIAIoAgQhACACQQA2AgQgAiAAIAEQKCIARQ2GASACQdwANgIcIA\
IgATYCFCACIAA2AgxBACEDDJkBCyACKAIEIQAgAkEANgIEIAIgACAFECgiAEUEQCAFIQEMhwELIAJB2gA2AhwgAiAFNgIUIAIgADYCDAyYAQtBACEBQQEhAwsgAiADOgArIAVBAWohAwJAAkACQCACLQAtQRBxDQ\
ACQAJAAkAgAi0AKg4DAQACBAsgBkUNAwwCCyAADQEMAgsgAUUNAQsgAigCBCEAIAJBADYCBCACIAAgAxAoIgBFBEAgAyEBDAILIAJB2AA2AhwgAiADNgIUIAIgADYCDEEAIQMMmAELIAIoAgQhACACQQA2AgQgAi\
AAIAMQKCIARQRAIAMhAQyHAQsgAkHZADYCHCACIAM2AhQgAiAANgIMQQAhAwyXAQtBzAAhAwx9CyAAQRVHBEAgAkEANgIcIAIgATYCFCACQZQNNgIQIAJBITYCDEEAIQMMlgELIAJB1wA2AhwgAiABNgIUIAJByR\
c2AhAgAkEVNgIMQQAhAwyVAQtBACEDIAJBADYCHCACIAE2AhQgAkGAETYCECACQQk2AgwMlAELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0AIAJB0wA2AhwgAiABNgIUIAIgADYCDEEAIQMMkwELQckAIQMMeQ\
sgAkEANgIcIAIgATYCFCACQcEoNgIQIAJBBzYCDCACQQA2AgBBACEDDJEBCyACKAIEIQBBACEDIAJBADYCBCACIAAgARAlIgBFDQAgAkHSADYCHCACIAE2AhQgAiAANgIMDJABC0HIACEDDHYLIAJBADYCACAFIQ\
ELIAJBgBI7ASogAUEBaiEBQQAhAAJAIAIoAjgiA0UNACADKAIwIgNFDQAgAiADEQAAIQALIAANAQtBxwAhAwxzCyAAQRVGBEAgAkHRADYCHCACIAE2AhQgAkHjFzYCECACQRU2AgxBACEDDIwBC0EAIQMgAkEANg\
IcIAIgATYCFCACQbkNNgIQIAJBGjYCDAyLAQtBACEDIAJBADYCHCACIAE2AhQgAkGgGTYCECACQR42AgwMigELIAEtAABBOkYEQCACKAIEIQBBACEDIAJBADYCBCACIAAgARApIgBFDQEgAkHDADYCHCACIAA2Ag\
wgAiABQQFqNgIUDIoBC0EAIQMgAkEANgIcIAIgATYCFCACQbERNgIQIAJBCjYCDAyJAQsgAUEBaiEBQTshAwxvCyACQcMANgIcIAIgADYCDCACIAFBAWo2AhQMhwELQQAhAyACQQA2AhwgAiABNgIUIAJB8A42Ah\
AgAkEcNgIMDIYBCyACIAIvATBBEHI7ATAMZgsCQCACLwEwIgBBCHFFDQAgAi0AKEEBRw0AIAItAC1BCHFFDQMLIAIgAEH3+wNxQYAEcjsBMAwECyABIARHBEACQANAIAEtAABBMGsiAEH/AXFBCk8EQEE1IQMMbg\
sgAikDICIKQpmz5syZs+bMGVYNASACIApCCn4iCjcDICAKIACtQv8BgyILQn+FVg0BIAIgCiALfDcDICAEIAFBAWoiAUcNAAtBOSEDDIUBCyACKAIEIQBBACEDIAJBADYCBCACIAAgAUEBaiIBECoiAA0MDHcLQT\
khAwyDAQsgAi0AMEEgcQ0GQcUBIQMMaQtBACEDIAJBADYCBCACIAEgARAqIgBFDQQgAkE6NgIcIAIgADYCDCACIAFBAWo2AhQMgQELIAItAChBAUcNACACLQAtQQhxRQ0BC0E3IQMMZgsgAigCBCEAQQAhAyACQQ\
A2AgQgAiAAIAEQKiIABEAgAkE7NgIcIAIgADYCDCACIAFBAWo2AhQMfwsgAUEBaiEBDG4LIAJBCDoALAwECyABQQFqIQEMbQtBACEDIAJBADYCHCACIAE2AhQgAkHkEjYCECACQQQ2AgwMewsgAigCBCEAQQAhAy\
ACQQA2AgQgAiAAIAEQKiIARQ1sIAJBNzYCHCACIAE2AhQgAiAANgIMDHoLIAIgAi8BMEEgcjsBMAtBMCEDDF8LIAJBNjYCHCACIAE2AhQgAiAANgIMDHcLIABBLEcNASABQQFqIQBBASEBAkACQAJAAkACQCACLQ\
AsQQVrDgQDAQIEAAsgACEBDAQLQQIhAQwBC0EEIQELIAJBAToALCACIAIvATAgAXI7ATAgACEBDAELIAIgAi8BMEEIcjsBMCAAIQELQTkhAwxcCyACQQA6ACwLQTQhAwxaCyABIARGBEBBLSEDDHMLAkACQANAAk\
AgAS0AAEEKaw4EAgAAAwALIAQgAUEBaiIBRw0AC0EtIQMMdAsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQKiIARQ0CIAJBLDYCHCACIAE2AhQgAiAANgIMDHMLIAIoAgQhAEEAIQMgAkEANgIEIAIgACABECoiAE\
UEQCABQQFqIQEMAgsgAkEsNgIcIAIgADYCDCACIAFBAWo2AhQMcgsgAS0AAEENRgRAIAIoAgQhAEEAIQMgAkEANgIEIAIgACABECoiAEUEQCABQQFqIQEMAgsgAkEsNgIcIAIgADYCDCACIAFBAWo2AhQMcgsgAi\
0ALUEBcQRAQcQBIQMMWQsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQKiIADQEMZQtBLyEDDFcLIAJBLjYCHCACIAE2AhQgAiAANgIMDG8LQQAhAyACQQA2AhwgAiABNgIUIAJB8BQ2AhAgAkEDNgIMDG4LQQEhAw\
JAAkACQAJAIAItACxBBWsOBAMBAgAECyACIAIvATBBCHI7ATAMAwtBAiEDDAELQQQhAwsgAkEBOgAsIAIgAi8BMCADcjsBMAtBKiEDDFMLQQAhAyACQQA2AhwgAiABNgIUIAJB4Q82AhAgAkEKNgIMDGsLQQEhAw\
JAAkACQAJAAkACQCACLQAsQQJrDgcFBAQDAQIABAsgAiACLwEwQQhyOwEwDAMLQQIhAwwBC0EEIQMLIAJBAToALCACIAIvATAgA3I7ATALQSshAwxSC0EAIQMgAkEANgIcIAIgATYCFCACQasSNgIQIAJBCzYCDA\
xqC0EAIQMgAkEANgIcIAIgATYCFCACQf0NNgIQIAJBHTYCDAxpCyABIARHBEADQCABLQAAQSBHDUggBCABQQFqIgFHDQALQSUhAwxpC0ElIQMMaAsgAi0ALUEBcQRAQcMBIQMMTwsgAigCBCEAQQAhAyACQQA2Ag\
QgAiAAIAEQKSIABEAgAkEmNgIcIAIgADYCDCACIAFBAWo2AhQMaAsgAUEBaiEBDFwLIAFBAWohASACLwEwIgBBgAFxBEBBACEAAkAgAigCOCIDRQ0AIAMoAlQiA0UNACACIAMRAAAhAAsgAEUNBiAAQRVHDR8gAk\
EFNgIcIAIgATYCFCACQfkXNgIQIAJBFTYCDEEAIQMMZwsCQCAAQaAEcUGgBEcNACACLQAtQQJxDQBBACEDIAJBADYCHCACIAE2AhQgAkGWEzYCECACQQQ2AgwMZwsgAgJ/IAIvATBBFHFBFEYEQEEBIAItAChBAU\
YNARogAi8BMkHlAEYMAQsgAi0AKUEFRgs6AC5BACEAAkAgAigCOCIDRQ0AIAMoAiQiA0UNACACIAMRAAAhAAsCQAJAAkACQAJAIAAOFgIBAAQEBAQEBAQEBAQEBAQEBAQEBAMECyACQQE6AC4LIAIgAi8BMEHAAH\
I7ATALQSchAwxPCyACQSM2AhwgAiABNgIUIAJBpRY2AhAgAkEVNgIMQQAhAwxnC0EAIQMgAkEANgIcIAIgATYCFCACQdULNgIQIAJBETYCDAxmC0EAIQACQCACKAI4IgNFDQAgAygCLCIDRQ0AIAIgAxEAACEACy\
AADQELQQ4hAwxLCyAAQRVGBEAgAkECNgIcIAIgATYCFCACQbAYNgIQIAJBFTYCDEEAIQMMZAtBACEDIAJBADYCHCACIAE2AhQgAkGnDjYCECACQRI2AgwMYwtBACEDIAJBADYCHCACIAE2AhQgAkGqHDYCECACQQ\
82AgwMYgsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEgCqdqIgEQKyIARQ0AIAJBBTYCHCACIAE2AhQgAiAANgIMDGELQQ8hAwxHC0EAIQMgAkEANgIcIAIgATYCFCACQc0TNgIQIAJBDDYCDAxfC0IBIQoLIAFBAW\
ohAQJAIAIpAyAiC0L//////////w9YBEAgAiALQgSGIAqENwMgDAELQQAhAyACQQA2AhwgAiABNgIUIAJBrQk2AhAgAkEMNgIMDF4LQSQhAwxEC0EAIQMgAkEANgIcIAIgATYCFCACQc0TNgIQIAJBDDYCDAxcCy\
ACKAIEIQBBACEDIAJBADYCBCACIAAgARAsIgBFBEAgAUEBaiEBDFILIAJBFzYCHCACIAA2AgwgAiABQQFqNgIUDFsLIAIoAgQhAEEAIQMgAkEANgIEAkAgAiAAIAEQLCIARQRAIAFBAWohAQwBCyACQRY2AhwgAi\
AANgIMIAIgAUEBajYCFAxbC0EfIQMMQQtBACEDIAJBADYCHCACIAE2AhQgAkGaDzYCECACQSI2AgwMWQsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQLSIARQRAIAFBAWohAQxQCyACQRQ2AhwgAiAANgIMIAIgAU\
EBajYCFAxYCyACKAIEIQBBACEDIAJBADYCBAJAIAIgACABEC0iAEUEQCABQQFqIQEMAQsgAkETNgIcIAIgADYCDCACIAFBAWo2AhQMWAtBHiEDDD4LQQAhAyACQQA2AhwgAiABNgIUIAJBxgw2AhAgAkEjNgIMDF\
YLIAIoAgQhAEEAIQMgAkEANgIEIAIgACABEC0iAEUEQCABQQFqIQEMTgsgAkERNgIcIAIgADYCDCACIAFBAWo2AhQMVQsgAkEQNgIcIAIgATYCFCACIAA2AgwMVAtBACEDIAJBADYCHCACIAE2AhQgAkHGDDYCEC\
ACQSM2AgwMUwtBACEDIAJBADYCHCACIAE2AhQgAkHAFTYCECACQQI2AgwMUgsgAigCBCEAQQAhAyACQQA2AgQCQCACIAAgARAtIgBFBEAgAUEBaiEBDAELIAJBDjYCHCACIAA2AgwgAiABQQFqNgIUDFILQRshAw\
w4C0EAIQMgAkEANgIcIAIgATYCFCACQcYMNgIQIAJBIzYCDAxQCyACKAIEIQBBACEDIAJBADYCBAJAIAIgACABECwiAEUEQCABQQFqIQEMAQsgAkENNgIcIAIgADYCDCACIAFBAWo2AhQMUAtBGiEDDDYLQQAhAy\
ACQQA2AhwgAiABNgIUIAJBmg82AhAgAkEiNgIMDE4LIAIoAgQhAEEAIQMgAkEANgIEAkAgAiAAIAEQLCIARQRAIAFBAWohAQwBCyACQQw2AhwgAiAANgIMIAIgAUEBajYCFAxOC0EZIQMMNAtBACEDIAJBADYCHC\
ACIAE2AhQgAkGaDzYCECACQSI2AgwMTAsgAEEVRwRAQQAhAyACQQA2AhwgAiABNgIUIAJBgww2AhAgAkETNgIMDEwLIAJBCjYCHCACIAE2AhQgAkHkFjYCECACQRU2AgxBACEDDEsLIAIoAgQhAEEAIQMgAkEANg\
IEIAIgACABIAqnaiIBECsiAARAIAJBBzYCHCACIAE2AhQgAiAANgIMDEsLQRMhAwwxCyAAQRVHBEBBACEDIAJBADYCHCACIAE2AhQgAkHaDTYCECACQRQ2AgwMSgsgAkEeNgIcIAIgATYCFCACQfkXNgIQIAJBFT\
YCDEEAIQMMSQtBACEAAkAgAigCOCIDRQ0AIAMoAiwiA0UNACACIAMRAAAhAAsgAEUNQSAAQRVGBEAgAkEDNgIcIAIgATYCFCACQbAYNgIQIAJBFTYCDEEAIQMMSQtBACEDIAJBADYCHCACIAE2AhQgAkGnDjYCEC\
ACQRI2AgwMSAtBACEDIAJBADYCHCACIAE2AhQgAkHaDTYCECACQRQ2AgwMRwtBACEDIAJBADYCHCACIAE2AhQgAkGnDjYCECACQRI2AgwMRgsgAkEAOgAvIAItAC1BBHFFDT8LIAJBADoALyACQQE6ADRBACEDDC\
sLQQAhAyACQQA2AhwgAkHkETYCECACQQc2AgwgAiABQQFqNgIUDEMLAkADQAJAIAEtAABBCmsOBAACAgACCyAEIAFBAWoiAUcNAAtB3QEhAwxDCwJAAkAgAi0ANEEBRw0AQQAhAAJAIAIoAjgiA0UNACADKAJYIg\
NFDQAgAiADEQAAIQALIABFDQAgAEEVRw0BIAJB3AE2AhwgAiABNgIUIAJB1RY2AhAgAkEVNgIMQQAhAwxEC0HBASEDDCoLIAJBADYCHCACIAE2AhQgAkHpCzYCECACQR82AgxBACEDDEILAkACQCACLQAoQQFrDg\
IEAQALQcABIQMMKQtBuQEhAwwoCyACQQI6AC9BACEAAkAgAigCOCIDRQ0AIAMoAgAiA0UNACACIAMRAAAhAAsgAEUEQEHCASEDDCgLIABBFUcEQCACQQA2AhwgAiABNgIUIAJBpAw2AhAgAkEQNgIMQQAhAwxBCy\
ACQdsBNgIcIAIgATYCFCACQfoWNgIQIAJBFTYCDEEAIQMMQAsgASAERgRAQdoBIQMMQAsgAS0AAEHIAEYNASACQQE6ACgLQawBIQMMJQtBvwEhAwwkCyABIARHBEAgAkEQNgIIIAIgATYCBEG+ASEDDCQLQdkBIQ\
MMPAsgASAERgRAQdgBIQMMPAsgAS0AAEHIAEcNBCABQQFqIQFBvQEhAwwiCyABIARGBEBB1wEhAww7CwJAAkAgAS0AAEHFAGsOEAAFBQUFBQUFBQUFBQUFBQEFCyABQQFqIQFBuwEhAwwiCyABQQFqIQFBvAEhAw\
whC0HWASEDIAEgBEYNOSACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEGD0ABqLQAARw0DIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAw6CyACKAIEIQAgAkIANwMAIAIgACAGQQ\
FqIgEQJyIARQRAQcYBIQMMIQsgAkHVATYCHCACIAE2AhQgAiAANgIMQQAhAww5C0HUASEDIAEgBEYNOCACKAIAIgAgBCABa2ohBSABIABrQQFqIQYCQANAIAEtAAAgAEGB0ABqLQAARw0CIABBAUYNASAAQQFqIQ\
AgBCABQQFqIgFHDQALIAIgBTYCAAw5CyACQYEEOwEoIAIoAgQhACACQgA3AwAgAiAAIAZBAWoiARAnIgANAwwCCyACQQA2AgALQQAhAyACQQA2AhwgAiABNgIUIAJB2Bs2AhAgAkEINgIMDDYLQboBIQMMHAsgAk\
HTATYCHCACIAE2AhQgAiAANgIMQQAhAww0C0EAIQACQCACKAI4IgNFDQAgAygCOCIDRQ0AIAIgAxEAACEACyAARQ0AIABBFUYNASACQQA2AhwgAiABNgIUIAJBzA42AhAgAkEgNgIMQQAhAwwzC0HkACEDDBkLIA\
JB+AA2AhwgAiABNgIUIAJByhg2AhAgAkEVNgIMQQAhAwwxC0HSASEDIAQgASIARg0wIAQgAWsgAigCACIBaiEFIAAgAWtBBGohBgJAA0AgAC0AACABQfzPAGotAABHDQEgAUEERg0DIAFBAWohASAEIABBAWoiAE\
cNAAsgAiAFNgIADDELIAJBADYCHCACIAA2AhQgAkGQMzYCECACQQg2AgwgAkEANgIAQQAhAwwwCyABIARHBEAgAkEONgIIIAIgATYCBEG3ASEDDBcLQdEBIQMMLwsgAkEANgIAIAZBAWohAQtBuAEhAwwUCyABIA\
RGBEBB0AEhAwwtCyABLQAAQTBrIgBB/wFxQQpJBEAgAiAAOgAqIAFBAWohAUG2ASEDDBQLIAIoAgQhACACQQA2AgQgAiAAIAEQKCIARQ0UIAJBzwE2AhwgAiABNgIUIAIgADYCDEEAIQMMLAsgASAERgRAQc4BIQ\
MMLAsCQCABLQAAQS5GBEAgAUEBaiEBDAELIAIoAgQhACACQQA2AgQgAiAAIAEQKCIARQ0VIAJBzQE2AhwgAiABNgIUIAIgADYCDEEAIQMMLAtBtQEhAwwSCyAEIAEiBUYEQEHMASEDDCsLQQAhAEEBIQFBASEGQQ\
AhAwJAAkACQAJAAkACfwJAAkACQAJAAkACQAJAIAUtAABBMGsOCgoJAAECAwQFBggLC0ECDAYLQQMMBQtBBAwEC0EFDAMLQQYMAgtBBwwBC0EICyEDQQAhAUEAIQYMAgtBCSEDQQEhAEEAIQFBACEGDAELQQAhAU\
EBIQMLIAIgAzoAKyAFQQFqIQMCQAJAIAItAC1BEHENAAJAAkACQCACLQAqDgMBAAIECyAGRQ0DDAILIAANAQwCCyABRQ0BCyACKAIEIQAgAkEANgIEIAIgACADECgiAEUEQCADIQEMAwsgAkHJATYCHCACIAM2Ah\
QgAiAANgIMQQAhAwwtCyACKAIEIQAgAkEANgIEIAIgACADECgiAEUEQCADIQEMGAsgAkHKATYCHCACIAM2AhQgAiAANgIMQQAhAwwsCyACKAIEIQAgAkEANgIEIAIgACAFECgiAEUEQCAFIQEMFgsgAkHLATYCHC\
ACIAU2AhQgAiAANgIMDCsLQbQBIQMMEQtBACEAAkAgAigCOCIDRQ0AIAMoAjwiA0UNACACIAMRAAAhAAsCQCAABEAgAEEVRg0BIAJBADYCHCACIAE2AhQgAkGUDTYCECACQSE2AgxBACEDDCsLQbIBIQMMEQsgAk\
HIATYCHCACIAE2AhQgAkHJFzYCECACQRU2AgxBACEDDCkLIAJBADYCACAGQQFqIQFB9QAhAwwPCyACLQApQQVGBEBB4wAhAwwPC0HiACEDDA4LIAAhASACQQA2AgALIAJBADoALEEJIQMMDAsgAkEANgIAIAdBAW\
ohAUHAACEDDAsLQQELOgAsIAJBADYCACAGQQFqIQELQSkhAwwIC0E4IQMMBwsCQCABIARHBEADQCABLQAAQYA+ai0AACIAQQFHBEAgAEECRw0DIAFBAWohAQwFCyAEIAFBAWoiAUcNAAtBPiEDDCELQT4hAwwgCw\
sgAkEAOgAsDAELQQshAwwEC0E6IQMMAwsgAUEBaiEBQS0hAwwCCyACIAE6ACwgAkEANgIAIAZBAWohAUEMIQMMAQsgAkEANgIAIAZBAWohAUEKIQMMAAsAC0EAIQMgAkEANgIcIAIgATYCFCACQc0QNgIQIAJBCT\
YCDAwXC0EAIQMgAkEANgIcIAIgATYCFCACQekKNgIQIAJBCTYCDAwWC0EAIQMgAkEANgIcIAIgATYCFCACQbcQNgIQIAJBCTYCDAwVC0EAIQMgAkEANgIcIAIgATYCFCACQZwRNgIQIAJBCTYCDAwUC0EAIQMgAk\
EANgIcIAIgATYCFCACQc0QNgIQIAJBCTYCDAwTC0EAIQMgAkEANgIcIAIgATYCFCACQekKNgIQIAJBCTYCDAwSC0EAIQMgAkEANgIcIAIgATYCFCACQbcQNgIQIAJBCTYCDAwRC0EAIQMgAkEANgIcIAIgATYCFC\
ACQZwRNgIQIAJBCTYCDAwQC0EAIQMgAkEANgIcIAIgATYCFCACQZcVNgIQIAJBDzYCDAwPC0EAIQMgAkEANgIcIAIgATYCFCACQZcVNgIQIAJBDzYCDAwOC0EAIQMgAkEANgIcIAIgATYCFCACQcASNgIQIAJBCz\
YCDAwNC0EAIQMgAkEANgIcIAIgATYCFCACQZUJNgIQIAJBCzYCDAwMC0EAIQMgAkEANgIcIAIgATYCFCACQeEPNgIQIAJBCjYCDAwLC0EAIQMgAkEANgIcIAIgATYCFCACQfsPNgIQIAJBCjYCDAwKC0EAIQMgAk\
EANgIcIAIgATYCFCACQfEZNgIQIAJBAjYCDAwJC0EAIQMgAkEANgIcIAIgATYCFCACQcQUNgIQIAJBAjYCDAwIC0EAIQMgAkEANgIcIAIgATYCFCACQfIVNgIQIAJBAjYCDAwHCyACQQI2AhwgAiABNgIUIAJBnB\
o2AhAgAkEWNgIMQQAhAwwGC0EBIQMMBQtB1AAhAyABIARGDQQgCEEIaiEJIAIoAgAhBQJAAkAgASAERwRAIAVB2MIAaiEHIAQgBWogAWshACAFQX9zQQpqIgUgAWohBgNAIAEtAAAgBy0AAEcEQEECIQcMAwsgBU\
UEQEEAIQcgBiEBDAMLIAVBAWshBSAHQQFqIQcgBCABQQFqIgFHDQALIAAhBSAEIQELIAlBATYCACACIAU2AgAMAQsgAkEANgIAIAkgBzYCAAsgCSABNgIEIAgoAgwhACAIKAIIDgMBBAIACwALIAJBADYCHCACQb\
UaNgIQIAJBFzYCDCACIABBAWo2AhRBACEDDAILIAJBADYCHCACIAA2AhQgAkHKGjYCECACQQk2AgxBACEDDAELIAEgBEYEQEEiIQMMAQsgAkEJNgIIIAIgATYCBEEhIQMLIAhBEGokACADRQRAIAIoAgwhAAwBCy\
ACIAM2AhxBACEAIAIoAgQiAUUNACACIAEgBCACKAIIEQEAIgFFDQAgAiAENgIUIAIgATYCDCABIQALIAALvgIBAn8gAEEAOgAAIABB3ABqIgFBAWtBADoAACAAQQA6AAIgAEEAOgABIAFBA2tBADoAACABQQJrQQ\
A6AAAgAEEAOgADIAFBBGtBADoAAEEAIABrQQNxIgEgAGoiAEEANgIAQdwAIAFrQXxxIgIgAGoiAUEEa0EANgIAAkAgAkEJSQ0AIABBADYCCCAAQQA2AgQgAUEIa0EANgIAIAFBDGtBADYCACACQRlJDQAgAEEANg\
IYIABBADYCFCAAQQA2AhAgAEEANgIMIAFBEGtBADYCACABQRRrQQA2AgAgAUEYa0EANgIAIAFBHGtBADYCACACIABBBHFBGHIiAmsiAUEgSQ0AIAAgAmohAANAIABCADcDGCAAQgA3AxAgAEIANwMIIABCADcDAC\
AAQSBqIQAgAUEgayIBQR9LDQALCwtWAQF/AkAgACgCDA0AAkACQAJAAkAgAC0ALw4DAQADAgsgACgCOCIBRQ0AIAEoAiwiAUUNACAAIAERAAAiAQ0DC0EADwsACyAAQcMWNgIQQQ4hAQsgAQsaACAAKAIMRQRAIA\
BB0Rs2AhAgAEEVNgIMCwsUACAAKAIMQRVGBEAgAEEANgIMCwsUACAAKAIMQRZGBEAgAEEANgIMCwsHACAAKAIMCwcAIAAoAhALCQAgACABNgIQCwcAIAAoAhQLFwAgAEEkTwRAAAsgAEECdEGgM2ooAgALFwAgAE\
EuTwRAAAsgAEECdEGwNGooAgALvwkBAX9B6yghAQJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQA\
JAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIABB5ABrDvQDY2\
IAAWFhYWFhYQIDBAVhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhBgcICQoLDA0OD2FhYWFhEGFhYWFhYW\
FhYWFhEWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYRITFBUWFxgZGhthYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYW\
FhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhHB0eHyAhIiMkJSYnKCkqKywtLi8wMTIzNDU2YTc4OTphYWFhYWFhYTthYWE8YWFhYT0+P2FhYWFhYWFhQG\
FhQWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYUJDREVGR0hJSktMTU5PUFFSU2FhYWFhYWFhVFVWV1hZWlthXF1hYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFeYWFhYWFhYWFhYWFhYWFhYWFhYW\
FhYWFhYWFhYWFhYWFhYWFhX2BhC0HhJw8LQaQhDwtByywPC0H+MQ8LQcAkDwtBqyQPC0GNKA8LQeImDwtBgDAPC0G5Lw8LQdckDwtB7x8PC0HhHw8LQfofDwtB8iAPC0GoLw8LQa4yDwtBiDAPC0HsJw8LQYIiDw\
tBjh0PC0HQLg8LQcojDwtBxTIPC0HfHA8LQdIcDwtBxCAPC0HXIA8LQaIfDwtB7S4PC0GrMA8LQdQlDwtBzC4PC0H6Lg8LQfwrDwtB0jAPC0HxHQ8LQbsgDwtB9ysPC0GQMQ8LQdcxDwtBoi0PC0HUJw8LQeArDw\
tBnywPC0HrMQ8LQdUfDwtByjEPC0HeJQ8LQdQeDwtB9BwPC0GnMg8LQbEdDwtBoB0PC0G5MQ8LQbwwDwtBkiEPC0GzJg8LQeksDwtBrB4PC0HUKw8LQfcmDwtBgCYPC0GwIQ8LQf4eDwtBjSMPC0GJLQ8LQfciDw\
tBoDEPC0GuHw8LQcYlDwtB6B4PC0GTIg8LQcIvDwtBwx0PC0GLLA8LQeEdDwtBjS8PC0HqIQ8LQbQtDwtB0i8PC0HfMg8LQdIyDwtB8DAPC0GpIg8LQfkjDwtBmR4PC0G1LA8LQZswDwtBkjIPC0G2Kw8LQcIiDw\
tB+DIPC0GeJQ8LQdAiDwtBuh4PC0GBHg8LAAtB1iEhAQsgAQsWACAAIAAtAC1B/gFxIAFBAEdyOgAtCxkAIAAgAC0ALUH9AXEgAUEAR0EBdHI6AC0LGQAgACAALQAtQfsBcSABQQBHQQJ0cjoALQsZACAAIAAtAC\
1B9wFxIAFBAEdBA3RyOgAtCz4BAn8CQCAAKAI4IgNFDQAgAygCBCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABBxhE2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCCCIDRQ0AIAAgASACIAFrIAMRAQ\
AiBEF/Rw0AIABB9go2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCDCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABB7Ro2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCECIDRQ0AIAAgASACIA\
FrIAMRAQAiBEF/Rw0AIABBlRA2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCFCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABBqhs2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCGCIDRQ0AIA\
AgASACIAFrIAMRAQAiBEF/Rw0AIABB7RM2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCKCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABB9gg2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCHC\
IDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABBwhk2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCICIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABBlBQ2AhBBGCEECyAEC1kBAn8CQCAALQAoQQFGDQ\
AgAC8BMiIBQeQAa0HkAEkNACABQcwBRg0AIAFBsAJGDQAgAC8BMCIAQcAAcQ0AQQEhAiAAQYgEcUGABEYNACAAQShxRSECCyACC4wBAQJ/AkACQAJAIAAtACpFDQAgAC0AK0UNACAALwEwIgFBAnFFDQEMAgsgAC\
8BMCIBQQFxRQ0BC0EBIQIgAC0AKEEBRg0AIAAvATIiAEHkAGtB5ABJDQAgAEHMAUYNACAAQbACRg0AIAFBwABxDQBBACECIAFBiARxQYAERg0AIAFBKHFBAEchAgsgAgtzACAAQRBq/QwAAAAAAAAAAAAAAAAAAA\
AA/QsDACAA/QwAAAAAAAAAAAAAAAAAAAAA/QsDACAAQTBq/QwAAAAAAAAAAAAAAAAAAAAA/QsDACAAQSBq/QwAAAAAAAAAAAAAAAAAAAAA/QsDACAAQd0BNgIcCwYAIAAQMguaLQELfyMAQRBrIgokAEGk0AAoAg\
AiCUUEQEHk0wAoAgAiBUUEQEHw0wBCfzcCAEHo0wBCgICEgICAwAA3AgBB5NMAIApBCGpBcHFB2KrVqgVzIgU2AgBB+NMAQQA2AgBByNMAQQA2AgALQczTAEGA1AQ2AgBBnNAAQYDUBDYCAEGw0AAgBTYCAEGs0A\
BBfzYCAEHQ0wBBgKwDNgIAA0AgAUHI0ABqIAFBvNAAaiICNgIAIAIgAUG00ABqIgM2AgAgAUHA0ABqIAM2AgAgAUHQ0ABqIAFBxNAAaiIDNgIAIAMgAjYCACABQdjQAGogAUHM0ABqIgI2AgAgAiADNgIAIAFB1N\
AAaiACNgIAIAFBIGoiAUGAAkcNAAtBjNQEQcGrAzYCAEGo0ABB9NMAKAIANgIAQZjQAEHAqwM2AgBBpNAAQYjUBDYCAEHM/wdBODYCAEGI1AQhCQsCQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCAAQe\
wBTQRAQYzQACgCACIGQRAgAEETakFwcSAAQQtJGyIEQQN2IgB2IgFBA3EEQAJAIAFBAXEgAHJBAXMiAkEDdCIAQbTQAGoiASAAQbzQAGooAgAiACgCCCIDRgRAQYzQACAGQX4gAndxNgIADAELIAEgAzYCCCADIA\
E2AgwLIABBCGohASAAIAJBA3QiAkEDcjYCBCAAIAJqIgAgACgCBEEBcjYCBAwRC0GU0AAoAgAiCCAETw0BIAEEQAJAQQIgAHQiAkEAIAJrciABIAB0cWgiAEEDdCICQbTQAGoiASACQbzQAGooAgAiAigCCCIDRg\
RAQYzQACAGQX4gAHdxIgY2AgAMAQsgASADNgIIIAMgATYCDAsgAiAEQQNyNgIEIABBA3QiACAEayEFIAAgAmogBTYCACACIARqIgQgBUEBcjYCBCAIBEAgCEF4cUG00ABqIQBBoNAAKAIAIQMCf0EBIAhBA3Z0Ig\
EgBnFFBEBBjNAAIAEgBnI2AgAgAAwBCyAAKAIICyIBIAM2AgwgACADNgIIIAMgADYCDCADIAE2AggLIAJBCGohAUGg0AAgBDYCAEGU0AAgBTYCAAwRC0GQ0AAoAgAiC0UNASALaEECdEG80gBqKAIAIgAoAgRBeH\
EgBGshBSAAIQIDQAJAIAIoAhAiAUUEQCACQRRqKAIAIgFFDQELIAEoAgRBeHEgBGsiAyAFSSECIAMgBSACGyEFIAEgACACGyEAIAEhAgwBCwsgACgCGCEJIAAoAgwiAyAARwRAQZzQACgCABogAyAAKAIIIgE2Ag\
ggASADNgIMDBALIABBFGoiAigCACIBRQRAIAAoAhAiAUUNAyAAQRBqIQILA0AgAiEHIAEiA0EUaiICKAIAIgENACADQRBqIQIgAygCECIBDQALIAdBADYCAAwPC0F/IQQgAEG/f0sNACAAQRNqIgFBcHEhBEGQ0A\
AoAgAiCEUNAEEAIARrIQUCQAJAAkACf0EAIARBgAJJDQAaQR8gBEH///8HSw0AGiAEQSYgAUEIdmciAGt2QQFxIABBAXRrQT5qCyIGQQJ0QbzSAGooAgAiAkUEQEEAIQFBACEDDAELQQAhASAEQRkgBkEBdmtBAC\
AGQR9HG3QhAEEAIQMDQAJAIAIoAgRBeHEgBGsiByAFTw0AIAIhAyAHIgUNAEEAIQUgAiEBDAMLIAEgAkEUaigCACIHIAcgAiAAQR12QQRxakEQaigCACICRhsgASAHGyEBIABBAXQhACACDQALCyABIANyRQRAQQ\
AhA0ECIAZ0IgBBACAAa3IgCHEiAEUNAyAAaEECdEG80gBqKAIAIQELIAFFDQELA0AgASgCBEF4cSAEayICIAVJIQAgAiAFIAAbIQUgASADIAAbIQMgASgCECIABH8gAAUgAUEUaigCAAsiAQ0ACwsgA0UNACAFQZ\
TQACgCACAEa08NACADKAIYIQcgAyADKAIMIgBHBEBBnNAAKAIAGiAAIAMoAggiATYCCCABIAA2AgwMDgsgA0EUaiICKAIAIgFFBEAgAygCECIBRQ0DIANBEGohAgsDQCACIQYgASIAQRRqIgIoAgAiAQ0AIABBEG\
ohAiAAKAIQIgENAAsgBkEANgIADA0LQZTQACgCACIDIARPBEBBoNAAKAIAIQECQCADIARrIgJBEE8EQCABIARqIgAgAkEBcjYCBCABIANqIAI2AgAgASAEQQNyNgIEDAELIAEgA0EDcjYCBCABIANqIgAgACgCBE\
EBcjYCBEEAIQBBACECC0GU0AAgAjYCAEGg0AAgADYCACABQQhqIQEMDwtBmNAAKAIAIgMgBEsEQCAEIAlqIgAgAyAEayIBQQFyNgIEQaTQACAANgIAQZjQACABNgIAIAkgBEEDcjYCBCAJQQhqIQEMDwtBACEBIA\
QCf0Hk0wAoAgAEQEHs0wAoAgAMAQtB8NMAQn83AgBB6NMAQoCAhICAgMAANwIAQeTTACAKQQxqQXBxQdiq1aoFczYCAEH40wBBADYCAEHI0wBBADYCAEGAgAQLIgAgBEHHAGoiBWoiBkEAIABrIgdxIgJPBEBB/N\
MAQTA2AgAMDwsCQEHE0wAoAgAiAUUNAEG80wAoAgAiCCACaiEAIAAgAU0gACAIS3ENAEEAIQFB/NMAQTA2AgAMDwtByNMALQAAQQRxDQQCQAJAIAkEQEHM0wAhAQNAIAEoAgAiACAJTQRAIAAgASgCBGogCUsNAw\
sgASgCCCIBDQALC0EAEDMiAEF/Rg0FIAIhBkHo0wAoAgAiAUEBayIDIABxBEAgAiAAayAAIANqQQAgAWtxaiEGCyAEIAZPDQUgBkH+////B0sNBUHE0wAoAgAiAwRAQbzTACgCACIHIAZqIQEgASAHTQ0GIAEgA0\
sNBgsgBhAzIgEgAEcNAQwHCyAGIANrIAdxIgZB/v///wdLDQQgBhAzIQAgACABKAIAIAEoAgRqRg0DIAAhAQsCQCAGIARByABqTw0AIAFBf0YNAEHs0wAoAgAiACAFIAZrakEAIABrcSIAQf7///8HSwRAIAEhAA\
wHCyAAEDNBf0cEQCAAIAZqIQYgASEADAcLQQAgBmsQMxoMBAsgASIAQX9HDQUMAwtBACEDDAwLQQAhAAwKCyAAQX9HDQILQcjTAEHI0wAoAgBBBHI2AgALIAJB/v///wdLDQEgAhAzIQBBABAzIQEgAEF/Rg0BIA\
FBf0YNASAAIAFPDQEgASAAayIGIARBOGpNDQELQbzTAEG80wAoAgAgBmoiATYCAEHA0wAoAgAgAUkEQEHA0wAgATYCAAsCQAJAAkBBpNAAKAIAIgIEQEHM0wAhAQNAIAAgASgCACIDIAEoAgQiBWpGDQIgASgCCC\
IBDQALDAILQZzQACgCACIBQQBHIAAgAU9xRQRAQZzQACAANgIAC0EAIQFB0NMAIAY2AgBBzNMAIAA2AgBBrNAAQX82AgBBsNAAQeTTACgCADYCAEHY0wBBADYCAANAIAFByNAAaiABQbzQAGoiAjYCACACIAFBtN\
AAaiIDNgIAIAFBwNAAaiADNgIAIAFB0NAAaiABQcTQAGoiAzYCACADIAI2AgAgAUHY0ABqIAFBzNAAaiICNgIAIAIgAzYCACABQdTQAGogAjYCACABQSBqIgFBgAJHDQALQXggAGtBD3EiASAAaiICIAZBOGsiAy\
ABayIBQQFyNgIEQajQAEH00wAoAgA2AgBBmNAAIAE2AgBBpNAAIAI2AgAgACADakE4NgIEDAILIAAgAk0NACACIANJDQAgASgCDEEIcQ0AQXggAmtBD3EiACACaiIDQZjQACgCACAGaiIHIABrIgBBAXI2AgQgAS\
AFIAZqNgIEQajQAEH00wAoAgA2AgBBmNAAIAA2AgBBpNAAIAM2AgAgAiAHakE4NgIEDAELIABBnNAAKAIASQRAQZzQACAANgIACyAAIAZqIQNBzNMAIQECQAJAAkADQCADIAEoAgBHBEAgASgCCCIBDQEMAgsLIA\
EtAAxBCHFFDQELQczTACEBA0AgASgCACIDIAJNBEAgAyABKAIEaiIFIAJLDQMLIAEoAgghAQwACwALIAEgADYCACABIAEoAgQgBmo2AgQgAEF4IABrQQ9xaiIJIARBA3I2AgQgA0F4IANrQQ9xaiIGIAQgCWoiBG\
shASACIAZGBEBBpNAAIAQ2AgBBmNAAQZjQACgCACABaiIANgIAIAQgAEEBcjYCBAwIC0Gg0AAoAgAgBkYEQEGg0AAgBDYCAEGU0ABBlNAAKAIAIAFqIgA2AgAgBCAAQQFyNgIEIAAgBGogADYCAAwICyAGKAIEIg\
VBA3FBAUcNBiAFQXhxIQggBUH/AU0EQCAFQQN2IQMgBigCCCIAIAYoAgwiAkYEQEGM0ABBjNAAKAIAQX4gA3dxNgIADAcLIAIgADYCCCAAIAI2AgwMBgsgBigCGCEHIAYgBigCDCIARwRAIAAgBigCCCICNgIIIA\
IgADYCDAwFCyAGQRRqIgIoAgAiBUUEQCAGKAIQIgVFDQQgBkEQaiECCwNAIAIhAyAFIgBBFGoiAigCACIFDQAgAEEQaiECIAAoAhAiBQ0ACyADQQA2AgAMBAtBeCAAa0EPcSIBIABqIgcgBkE4ayIDIAFrIgFBAX\
I2AgQgACADakE4NgIEIAIgBUE3IAVrQQ9xakE/ayIDIAMgAkEQakkbIgNBIzYCBEGo0ABB9NMAKAIANgIAQZjQACABNgIAQaTQACAHNgIAIANBEGpB1NMAKQIANwIAIANBzNMAKQIANwIIQdTTACADQQhqNgIAQd\
DTACAGNgIAQczTACAANgIAQdjTAEEANgIAIANBJGohAQNAIAFBBzYCACAFIAFBBGoiAUsNAAsgAiADRg0AIAMgAygCBEF+cTYCBCADIAMgAmsiBTYCACACIAVBAXI2AgQgBUH/AU0EQCAFQXhxQbTQAGohAAJ/QY\
zQACgCACIBQQEgBUEDdnQiA3FFBEBBjNAAIAEgA3I2AgAgAAwBCyAAKAIICyIBIAI2AgwgACACNgIIIAIgADYCDCACIAE2AggMAQtBHyEBIAVB////B00EQCAFQSYgBUEIdmciAGt2QQFxIABBAXRrQT5qIQELIA\
IgATYCHCACQgA3AhAgAUECdEG80gBqIQBBkNAAKAIAIgNBASABdCIGcUUEQCAAIAI2AgBBkNAAIAMgBnI2AgAgAiAANgIYIAIgAjYCCCACIAI2AgwMAQsgBUEZIAFBAXZrQQAgAUEfRxt0IQEgACgCACEDAkADQC\
ADIgAoAgRBeHEgBUYNASABQR12IQMgAUEBdCEBIAAgA0EEcWpBEGoiBigCACIDDQALIAYgAjYCACACIAA2AhggAiACNgIMIAIgAjYCCAwBCyAAKAIIIgEgAjYCDCAAIAI2AgggAkEANgIYIAIgADYCDCACIAE2Ag\
gLQZjQACgCACIBIARNDQBBpNAAKAIAIgAgBGoiAiABIARrIgFBAXI2AgRBmNAAIAE2AgBBpNAAIAI2AgAgACAEQQNyNgIEIABBCGohAQwIC0EAIQFB/NMAQTA2AgAMBwtBACEACyAHRQ0AAkAgBigCHCICQQJ0Qb\
zSAGoiAygCACAGRgRAIAMgADYCACAADQFBkNAAQZDQACgCAEF+IAJ3cTYCAAwCCyAHQRBBFCAHKAIQIAZGG2ogADYCACAARQ0BCyAAIAc2AhggBigCECICBEAgACACNgIQIAIgADYCGAsgBkEUaigCACICRQ0AIA\
BBFGogAjYCACACIAA2AhgLIAEgCGohASAGIAhqIgYoAgQhBQsgBiAFQX5xNgIEIAEgBGogATYCACAEIAFBAXI2AgQgAUH/AU0EQCABQXhxQbTQAGohAAJ/QYzQACgCACICQQEgAUEDdnQiAXFFBEBBjNAAIAEgAn\
I2AgAgAAwBCyAAKAIICyIBIAQ2AgwgACAENgIIIAQgADYCDCAEIAE2AggMAQtBHyEFIAFB////B00EQCABQSYgAUEIdmciAGt2QQFxIABBAXRrQT5qIQULIAQgBTYCHCAEQgA3AhAgBUECdEG80gBqIQBBkNAAKA\
IAIgJBASAFdCIDcUUEQCAAIAQ2AgBBkNAAIAIgA3I2AgAgBCAANgIYIAQgBDYCCCAEIAQ2AgwMAQsgAUEZIAVBAXZrQQAgBUEfRxt0IQUgACgCACEAAkADQCAAIgIoAgRBeHEgAUYNASAFQR12IQAgBUEBdCEFIA\
IgAEEEcWpBEGoiAygCACIADQALIAMgBDYCACAEIAI2AhggBCAENgIMIAQgBDYCCAwBCyACKAIIIgAgBDYCDCACIAQ2AgggBEEANgIYIAQgAjYCDCAEIAA2AggLIAlBCGohAQwCCwJAIAdFDQACQCADKAIcIgFBAn\
RBvNIAaiICKAIAIANGBEAgAiAANgIAIAANAUGQ0AAgCEF+IAF3cSIINgIADAILIAdBEEEUIAcoAhAgA0YbaiAANgIAIABFDQELIAAgBzYCGCADKAIQIgEEQCAAIAE2AhAgASAANgIYCyADQRRqKAIAIgFFDQAgAE\
EUaiABNgIAIAEgADYCGAsCQCAFQQ9NBEAgAyAEIAVqIgBBA3I2AgQgACADaiIAIAAoAgRBAXI2AgQMAQsgAyAEaiICIAVBAXI2AgQgAyAEQQNyNgIEIAIgBWogBTYCACAFQf8BTQRAIAVBeHFBtNAAaiEAAn9BjN\
AAKAIAIgFBASAFQQN2dCIFcUUEQEGM0AAgASAFcjYCACAADAELIAAoAggLIgEgAjYCDCAAIAI2AgggAiAANgIMIAIgATYCCAwBC0EfIQEgBUH///8HTQRAIAVBJiAFQQh2ZyIAa3ZBAXEgAEEBdGtBPmohAQsgAi\
ABNgIcIAJCADcCECABQQJ0QbzSAGohAEEBIAF0IgQgCHFFBEAgACACNgIAQZDQACAEIAhyNgIAIAIgADYCGCACIAI2AgggAiACNgIMDAELIAVBGSABQQF2a0EAIAFBH0cbdCEBIAAoAgAhBAJAA0AgBCIAKAIEQX\
hxIAVGDQEgAUEddiEEIAFBAXQhASAAIARBBHFqQRBqIgYoAgAiBA0ACyAGIAI2AgAgAiAANgIYIAIgAjYCDCACIAI2AggMAQsgACgCCCIBIAI2AgwgACACNgIIIAJBADYCGCACIAA2AgwgAiABNgIICyADQQhqIQ\
EMAQsCQCAJRQ0AAkAgACgCHCIBQQJ0QbzSAGoiAigCACAARgRAIAIgAzYCACADDQFBkNAAIAtBfiABd3E2AgAMAgsgCUEQQRQgCSgCECAARhtqIAM2AgAgA0UNAQsgAyAJNgIYIAAoAhAiAQRAIAMgATYCECABIA\
M2AhgLIABBFGooAgAiAUUNACADQRRqIAE2AgAgASADNgIYCwJAIAVBD00EQCAAIAQgBWoiAUEDcjYCBCAAIAFqIgEgASgCBEEBcjYCBAwBCyAAIARqIgcgBUEBcjYCBCAAIARBA3I2AgQgBSAHaiAFNgIAIAgEQC\
AIQXhxQbTQAGohAUGg0AAoAgAhAwJ/QQEgCEEDdnQiAiAGcUUEQEGM0AAgAiAGcjYCACABDAELIAEoAggLIgIgAzYCDCABIAM2AgggAyABNgIMIAMgAjYCCAtBoNAAIAc2AgBBlNAAIAU2AgALIABBCGohAQsgCk\
EQaiQAIAELQwAgAEUEQD8AQRB0DwsCQCAAQf//A3ENACAAQQBIDQAgAEEQdkAAIgBBf0YEQEH80wBBMDYCAEF/DwsgAEEQdA8LAAsL3D8iAEGACAsJAQAAAAIAAAADAEGUCAsFBAAAAAUAQaQICwkGAAAABwAAAA\
gAQdwIC4otSW52YWxpZCBjaGFyIGluIHVybCBxdWVyeQBTcGFuIGNhbGxiYWNrIGVycm9yIGluIG9uX2JvZHkAQ29udGVudC1MZW5ndGggb3ZlcmZsb3cAQ2h1bmsgc2l6ZSBvdmVyZmxvdwBSZXNwb25zZSBvdm\
VyZmxvdwBJbnZhbGlkIG1ldGhvZCBmb3IgSFRUUC94LnggcmVxdWVzdABJbnZhbGlkIG1ldGhvZCBmb3IgUlRTUC94LnggcmVxdWVzdABFeHBlY3RlZCBTT1VSQ0UgbWV0aG9kIGZvciBJQ0UveC54IHJlcXVlc3\
QASW52YWxpZCBjaGFyIGluIHVybCBmcmFnbWVudCBzdGFydABFeHBlY3RlZCBkb3QAU3BhbiBjYWxsYmFjayBlcnJvciBpbiBvbl9zdGF0dXMASW52YWxpZCByZXNwb25zZSBzdGF0dXMASW52YWxpZCBjaGFyYW\
N0ZXIgaW4gY2h1bmsgZXh0ZW5zaW9ucwBVc2VyIGNhbGxiYWNrIGVycm9yAGBvbl9yZXNldGAgY2FsbGJhY2sgZXJyb3IAYG9uX2NodW5rX2hlYWRlcmAgY2FsbGJhY2sgZXJyb3IAYG9uX21lc3NhZ2VfYmVnaW\
5gIGNhbGxiYWNrIGVycm9yAGBvbl9jaHVua19leHRlbnNpb25fdmFsdWVgIGNhbGxiYWNrIGVycm9yAGBvbl9zdGF0dXNfY29tcGxldGVgIGNhbGxiYWNrIGVycm9yAGBvbl92ZXJzaW9uX2NvbXBsZXRlYCBjYW\
xsYmFjayBlcnJvcgBgb25fdXJsX2NvbXBsZXRlYCBjYWxsYmFjayBlcnJvcgBgb25fY2h1bmtfY29tcGxldGVgIGNhbGxiYWNrIGVycm9yAGBvbl9oZWFkZXJfdmFsdWVfY29tcGxldGVgIGNhbGxiYWNrIGVycm\
9yAGBvbl9tZXNzYWdlX2NvbXBsZXRlYCBjYWxsYmFjayBlcnJvcgBgb25fbWV0aG9kX2NvbXBsZXRlYCBjYWxsYmFjayBlcnJvcgBgb25faGVhZGVyX2ZpZWxkX2NvbXBsZXRlYCBjYWxsYmFjayBlcnJvcgBgb2\
5fY2h1bmtfZXh0ZW5zaW9uX25hbWVgIGNhbGxiYWNrIGVycm9yAFVuZXhwZWN0ZWQgY2hhciBpbiB1cmwgc2VydmVyAEludmFsaWQgaGVhZGVyIHZhbHVlIGNoYXIASW52YWxpZCBoZWFkZXIgZmllbGQgY2hhcg\
BTcGFuIGNhbGxiYWNrIGVycm9yIGluIG9uX3ZlcnNpb24ASW52YWxpZCBtaW5vciB2ZXJzaW9uAEludmFsaWQgbWFqb3IgdmVyc2lvbgBFeHBlY3RlZCBzcGFjZSBhZnRlciB2ZXJzaW9uAEV4cGVjdGVkIENSTE\
YgYWZ0ZXIgdmVyc2lvbgBJbnZhbGlkIEhUVFAgdmVyc2lvbgBJbnZhbGlkIGhlYWRlciB0b2tlbgBTcGFuIGNhbGxiYWNrIGVycm9yIGluIG9uX3VybABJbnZhbGlkIGNoYXJhY3RlcnMgaW4gdXJsAFVuZXhwZW\
N0ZWQgc3RhcnQgY2hhciBpbiB1cmwARG91YmxlIEAgaW4gdXJsAEVtcHR5IENvbnRlbnQtTGVuZ3RoAEludmFsaWQgY2hhcmFjdGVyIGluIENvbnRlbnQtTGVuZ3RoAER1cGxpY2F0ZSBDb250ZW50LUxlbmd0aA\
BJbnZhbGlkIGNoYXIgaW4gdXJsIHBhdGgAQ29udGVudC1MZW5ndGggY2FuJ3QgYmUgcHJlc2VudCB3aXRoIFRyYW5zZmVyLUVuY29kaW5nAEludmFsaWQgY2hhcmFjdGVyIGluIGNodW5rIHNpemUAU3BhbiBjYW\
xsYmFjayBlcnJvciBpbiBvbl9oZWFkZXJfdmFsdWUAU3BhbiBjYWxsYmFjayBlcnJvciBpbiBvbl9jaHVua19leHRlbnNpb25fdmFsdWUASW52YWxpZCBjaGFyYWN0ZXIgaW4gY2h1bmsgZXh0ZW5zaW9ucyB2YW\
x1ZQBNaXNzaW5nIGV4cGVjdGVkIExGIGFmdGVyIGhlYWRlciB2YWx1ZQBJbnZhbGlkIGBUcmFuc2Zlci1FbmNvZGluZ2AgaGVhZGVyIHZhbHVlAEludmFsaWQgY2hhcmFjdGVyIGluIGNodW5rIGV4dGVuc2lvbn\
MgcXVvdGUgdmFsdWUASW52YWxpZCBjaGFyYWN0ZXIgaW4gY2h1bmsgZXh0ZW5zaW9ucyBxdW90ZWQgdmFsdWUAUGF1c2VkIGJ5IG9uX2hlYWRlcnNfY29tcGxldGUASW52YWxpZCBFT0Ygc3RhdGUAb25fcmVzZX\
QgcGF1c2UAb25fY2h1bmtfaGVhZGVyIHBhdXNlAG9uX21lc3NhZ2VfYmVnaW4gcGF1c2UAb25fY2h1bmtfZXh0ZW5zaW9uX3ZhbHVlIHBhdXNlAG9uX3N0YXR1c19jb21wbGV0ZSBwYXVzZQBvbl92ZXJzaW9uX2\
NvbXBsZXRlIHBhdXNlAG9uX3VybF9jb21wbGV0ZSBwYXVzZQBvbl9jaHVua19jb21wbGV0ZSBwYXVzZQBvbl9oZWFkZXJfdmFsdWVfY29tcGxldGUgcGF1c2UAb25fbWVzc2FnZV9jb21wbGV0ZSBwYXVzZQBvbl\
9tZXRob2RfY29tcGxldGUgcGF1c2UAb25faGVhZGVyX2ZpZWxkX2NvbXBsZXRlIHBhdXNlAG9uX2NodW5rX2V4dGVuc2lvbl9uYW1lIHBhdXNlAFVuZXhwZWN0ZWQgc3BhY2UgYWZ0ZXIgc3RhcnQgbGluZQBTcG\
FuIGNhbGxiYWNrIGVycm9yIGluIG9uX2NodW5rX2V4dGVuc2lvbl9uYW1lAEludmFsaWQgY2hhcmFjdGVyIGluIGNodW5rIGV4dGVuc2lvbnMgbmFtZQBQYXVzZSBvbiBDT05ORUNUL1VwZ3JhZGUAUGF1c2Ugb2\
4gUFJJL1VwZ3JhZGUARXhwZWN0ZWQgSFRUUC8yIENvbm5lY3Rpb24gUHJlZmFjZQBTcGFuIGNhbGxiYWNrIGVycm9yIGluIG9uX21ldGhvZABFeHBlY3RlZCBzcGFjZSBhZnRlciBtZXRob2QAU3BhbiBjYWxsYm\
FjayBlcnJvciBpbiBvbl9oZWFkZXJfZmllbGQAUGF1c2VkAEludmFsaWQgd29yZCBlbmNvdW50ZXJlZABJbnZhbGlkIG1ldGhvZCBlbmNvdW50ZXJlZABVbmV4cGVjdGVkIGNoYXIgaW4gdXJsIHNjaGVtYQBSZX\
F1ZXN0IGhhcyBpbnZhbGlkIGBUcmFuc2Zlci1FbmNvZGluZ2AAU1dJVENIX1BST1hZAFVTRV9QUk9YWQBNS0FDVElWSVRZAFVOUFJPQ0VTU0FCTEVfRU5USVRZAENPUFkATU9WRURfUEVSTUFORU5UTFkAVE9PX0\
VBUkxZAE5PVElGWQBGQUlMRURfREVQRU5ERU5DWQBCQURfR0FURVdBWQBQTEFZAFBVVABDSEVDS09VVABHQVRFV0FZX1RJTUVPVVQAUkVRVUVTVF9USU1FT1VUAE5FVFdPUktfQ09OTkVDVF9USU1FT1VUAENPTk\
5FQ1RJT05fVElNRU9VVABMT0dJTl9USU1FT1VUAE5FVFdPUktfUkVBRF9USU1FT1VUAFBPU1QATUlTRElSRUNURURfUkVRVUVTVABDTElFTlRfQ0xPU0VEX1JFUVVFU1QAQ0xJRU5UX0NMT1NFRF9MT0FEX0JBTE\
FOQ0VEX1JFUVVFU1QAQkFEX1JFUVVFU1QASFRUUF9SRVFVRVNUX1NFTlRfVE9fSFRUUFNfUE9SVABSRVBPUlQASU1fQV9URUFQT1QAUkVTRVRfQ09OVEVOVABOT19DT05URU5UAFBBUlRJQUxfQ09OVEVOVABIUE\
VfSU5WQUxJRF9DT05TVEFOVABIUEVfQ0JfUkVTRVQAR0VUAEhQRV9TVFJJQ1QAQ09ORkxJQ1QAVEVNUE9SQVJZX1JFRElSRUNUAFBFUk1BTkVOVF9SRURJUkVDVABDT05ORUNUAE1VTFRJX1NUQVRVUwBIUEVfSU\
5WQUxJRF9TVEFUVVMAVE9PX01BTllfUkVRVUVTVFMARUFSTFlfSElOVFMAVU5BVkFJTEFCTEVfRk9SX0xFR0FMX1JFQVNPTlMAT1BUSU9OUwBTV0lUQ0hJTkdfUFJPVE9DT0xTAFZBUklBTlRfQUxTT19ORUdPVE\
lBVEVTAE1VTFRJUExFX0NIT0lDRVMASU5URVJOQUxfU0VSVkVSX0VSUk9SAFdFQl9TRVJWRVJfVU5LTk9XTl9FUlJPUgBSQUlMR1VOX0VSUk9SAElERU5USVRZX1BST1ZJREVSX0FVVEhFTlRJQ0FUSU9OX0VSUk\
9SAFNTTF9DRVJUSUZJQ0FURV9FUlJPUgBJTlZBTElEX1hfRk9SV0FSREVEX0ZPUgBTRVRfUEFSQU1FVEVSAEdFVF9QQVJBTUVURVIASFBFX1VTRVIAU0VFX09USEVSAEhQRV9DQl9DSFVOS19IRUFERVIATUtDQU\
xFTkRBUgBTRVRVUABXRUJfU0VSVkVSX0lTX0RPV04AVEVBUkRPV04ASFBFX0NMT1NFRF9DT05ORUNUSU9OAEhFVVJJU1RJQ19FWFBJUkFUSU9OAERJU0NPTk5FQ1RFRF9PUEVSQVRJT04ATk9OX0FVVEhPUklUQV\
RJVkVfSU5GT1JNQVRJT04ASFBFX0lOVkFMSURfVkVSU0lPTgBIUEVfQ0JfTUVTU0FHRV9CRUdJTgBTSVRFX0lTX0ZST1pFTgBIUEVfSU5WQUxJRF9IRUFERVJfVE9LRU4ASU5WQUxJRF9UT0tFTgBGT1JCSURERU\
4ARU5IQU5DRV9ZT1VSX0NBTE0ASFBFX0lOVkFMSURfVVJMAEJMT0NLRURfQllfUEFSRU5UQUxfQ09OVFJPTABNS0NPTABBQ0wASFBFX0lOVEVSTkFMAFJFUVVFU1RfSEVBREVSX0ZJRUxEU19UT09fTEFSR0VfVU\
5PRkZJQ0lBTABIUEVfT0sAVU5MSU5LAFVOTE9DSwBQUkkAUkVUUllfV0lUSABIUEVfSU5WQUxJRF9DT05URU5UX0xFTkdUSABIUEVfVU5FWFBFQ1RFRF9DT05URU5UX0xFTkdUSABGTFVTSABQUk9QUEFUQ0gATS\
1TRUFSQ0gAVVJJX1RPT19MT05HAFBST0NFU1NJTkcATUlTQ0VMTEFORU9VU19QRVJTSVNURU5UX1dBUk5JTkcATUlTQ0VMTEFORU9VU19XQVJOSU5HAEhQRV9JTlZBTElEX1RSQU5TRkVSX0VOQ09ESU5HAEV4cG\
VjdGVkIENSTEYASFBFX0lOVkFMSURfQ0hVTktfU0laRQBNT1ZFAENPTlRJTlVFAEhQRV9DQl9TVEFUVVNfQ09NUExFVEUASFBFX0NCX0hFQURFUlNfQ09NUExFVEUASFBFX0NCX1ZFUlNJT05fQ09NUExFVEUASF\
BFX0NCX1VSTF9DT01QTEVURQBIUEVfQ0JfQ0hVTktfQ09NUExFVEUASFBFX0NCX0hFQURFUl9WQUxVRV9DT01QTEVURQBIUEVfQ0JfQ0hVTktfRVhURU5TSU9OX1ZBTFVFX0NPTVBMRVRFAEhQRV9DQl9DSFVOS1\
9FWFRFTlNJT05fTkFNRV9DT01QTEVURQBIUEVfQ0JfTUVTU0FHRV9DT01QTEVURQBIUEVfQ0JfTUVUSE9EX0NPTVBMRVRFAEhQRV9DQl9IRUFERVJfRklFTERfQ09NUExFVEUAREVMRVRFAEhQRV9JTlZBTElEX0\
VPRl9TVEFURQBJTlZBTElEX1NTTF9DRVJUSUZJQ0FURQBQQVVTRQBOT19SRVNQT05TRQBVTlNVUFBPUlRFRF9NRURJQV9UWVBFAEdPTkUATk9UX0FDQ0VQVEFCTEUAU0VSVklDRV9VTkFWQUlMQUJMRQBSQU5HRV\
9OT1RfU0FUSVNGSUFCTEUAT1JJR0lOX0lTX1VOUkVBQ0hBQkxFAFJFU1BPTlNFX0lTX1NUQUxFAFBVUkdFAE1FUkdFAFJFUVVFU1RfSEVBREVSX0ZJRUxEU19UT09fTEFSR0UAUkVRVUVTVF9IRUFERVJfVE9PX0\
xBUkdFAFBBWUxPQURfVE9PX0xBUkdFAElOU1VGRklDSUVOVF9TVE9SQUdFAEhQRV9QQVVTRURfVVBHUkFERQBIUEVfUEFVU0VEX0gyX1VQR1JBREUAU09VUkNFAEFOTk9VTkNFAFRSQUNFAEhQRV9VTkVYUEVDVE\
VEX1NQQUNFAERFU0NSSUJFAFVOU1VCU0NSSUJFAFJFQ09SRABIUEVfSU5WQUxJRF9NRVRIT0QATk9UX0ZPVU5EAFBST1BGSU5EAFVOQklORABSRUJJTkQAVU5BVVRIT1JJWkVEAE1FVEhPRF9OT1RfQUxMT1dFRA\
BIVFRQX1ZFUlNJT05fTk9UX1NVUFBPUlRFRABBTFJFQURZX1JFUE9SVEVEAEFDQ0VQVEVEAE5PVF9JTVBMRU1FTlRFRABMT09QX0RFVEVDVEVEAEhQRV9DUl9FWFBFQ1RFRABIUEVfTEZfRVhQRUNURUQAQ1JFQV\
RFRABJTV9VU0VEAEhQRV9QQVVTRUQAVElNRU9VVF9PQ0NVUkVEAFBBWU1FTlRfUkVRVUlSRUQAUFJFQ09ORElUSU9OX1JFUVVJUkVEAFBST1hZX0FVVEhFTlRJQ0FUSU9OX1JFUVVJUkVEAE5FVFdPUktfQVVUSE\
VOVElDQVRJT05fUkVRVUlSRUQATEVOR1RIX1JFUVVJUkVEAFNTTF9DRVJUSUZJQ0FURV9SRVFVSVJFRABVUEdSQURFX1JFUVVJUkVEAFBBR0VfRVhQSVJFRABQUkVDT05ESVRJT05fRkFJTEVEAEVYUEVDVEFUSU\
9OX0ZBSUxFRABSRVZBTElEQVRJT05fRkFJTEVEAFNTTF9IQU5EU0hBS0VfRkFJTEVEAExPQ0tFRABUUkFOU0ZPUk1BVElPTl9BUFBMSUVEAE5PVF9NT0RJRklFRABOT1RfRVhURU5ERUQAQkFORFdJRFRIX0xJTU\
lUX0VYQ0VFREVEAFNJVEVfSVNfT1ZFUkxPQURFRABIRUFEAEV4cGVjdGVkIEhUVFAvAABeEwAAJhMAADAQAADwFwAAnRMAABUSAAA5FwAA8BIAAAoQAAB1EgAArRIAAIITAABPFAAAfxAAAKAVAAAjFAAAiRIAAI\
sUAABNFQAA1BEAAM8UAAAQGAAAyRYAANwWAADBEQAA4BcAALsUAAB0FAAAfBUAAOUUAAAIFwAAHxAAAGUVAACjFAAAKBUAAAIVAACZFQAALBAAAIsZAABPDwAA1A4AAGoQAADOEAAAAhcAAIkOAABuEwAAHBMAAG\
YUAABWFwAAwRMAAM0TAABsEwAAaBcAAGYXAABfFwAAIhMAAM4PAABpDgAA2A4AAGMWAADLEwAAqg4AACgXAAAmFwAAxRMAAF0WAADoEQAAZxMAAGUTAADyFgAAcxMAAB0XAAD5FgAA8xEAAM8OAADOFQAADBIAAL\
MRAAClEQAAYRAAADIXAAC7EwBB+TULAQEAQZA2C+ABAQECAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQ\
EBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQ\
EBAQEBAQEBAQEBAQEBAQEAQf03CwEBAEGROAteAgMCAgICAgAAAgIAAgIAAgICAgICAgICAgAEAAAAAAACAgICAgICAgICAgICAgICAgICAgICAgICAgAAAAICAgICAgICAgICAgICAgICAgICAgICAgICAgICAA\
IAAgBB/TkLAQEAQZE6C14CAAICAgICAAACAgACAgACAgICAgICAgICAAMABAAAAAICAgICAgICAgICAgICAgICAgICAgICAgICAAAAAgICAgICAgICAgICAgICAgICAgICAgICAgICAgIAAgACAEHwOwsNbG9zZW\
VlcC1hbGl2ZQBBiTwLAQEAQaA8C+ABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAAQ\
EBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQ\
EBAQEBAQEAQYk+CwEBAEGgPgvnAQEBAQEBAQEBAQEBAQIBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAEBAQ\
EBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQ\
EBAQEBY2h1bmtlZABBsMAAC18BAQABAQEBAQAAAQEAAQEAAQEBAQEBAQEBAQAAAAAAAAABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQAAAAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAEAAQBBkMIACy\
FlY3Rpb25lbnQtbGVuZ3Rob25yb3h5LWNvbm5lY3Rpb24AQcDCAAstcmFuc2Zlci1lbmNvZGluZ3BncmFkZQ0KDQoNClNNDQoNClRUUC9DRS9UU1AvAEH5wgALBQECAAEDAEGQwwAL4AEEAQEBAQEBAQEBAQEBAQ\
EBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQ\
EBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQBB+cQACwUBAgABAwBBkMUAC+ABBAEBBQEBAQEBAQ\
EBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQ\
EBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAQfnGAAsEAQAAAQBBkccAC98BAQEAAQEBAQ\
EBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQ\
EBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQBB+sgACwQBAAACAEGQyQALXwMEAAAEBA\
QEBAQEBAQEBAUEBAQEBAQEBAQEBAQABAAGBwQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAEAAQABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQAAAAEAEH6ygALBAEAAAEAQZDLAAsBAQBBqssAC0ECAAAAAA\
AAAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMAAAAAAAADAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwBB+swACwQBAAABAEGQzQALAQEAQZrNAAsGAgAAAAACAEGxzQALOgMDAwMDAwMDAwMDAwMDAwMDAwMDAw\
MDAwMDAAAAAAAAAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMAQfDOAAuWAU5PVU5DRUVDS09VVE5FQ1RFVEVDUklCRUxVU0hFVEVBRFNFQVJDSFJHRUNUSVZJVFlMRU5EQVJWRU9USUZZUFRJT05TQ0hTRUFZU1\
RBVENIR0VPUkRJUkVDVE9SVFJDSFBBUkFNRVRFUlVSQ0VCU0NSSUJFQVJET1dOQUNFSU5ETktDS1VCU0NSSUJFSFRUUC9BRFRQLw==","base64")}),50172:(function(_,W){Object.defineProperty(W,
"__esModule",{value:!0}),W.enumToMap=void 0;function t(s){const R={};return Object.keys(s).forEach(m=>{const p=s[m];typeof p=="number"&&(R[m]=p)}),R}W.enumToMap=
t}),47501:(function(_,W,t){const{kClients:s}=t(36443),R=t(57405),{kAgent:m,kMockAgentSet:p,kMockAgentGet:f,kDispatches:a,kIsMockActive:Q,kNetConnect:C,kGetNetConnect:e,
kOptions:d,kFactory:i}=t(91117),n=t(47365),h=t(94004),{matchValue:B,buildMockOptions:I}=t(53397),{InvalidArgumentError:k,UndiciError:U}=t(68707),N=t(30883),L=t(
91529),P=t(56142);class Y extends N{constructor(o){if(super(o),this[C]=!0,this[Q]=!0,o?.agent&&typeof o.agent.dispatch!="function")throw new k("Argument opts.ag\
ent must implement Agent");const r=o?.agent?o.agent:new R(o);this[m]=r,this[s]=r[s],this[d]=I(o)}get(o){let r=this[f](o);return r||(r=this[i](o),this[p](o,r)),r}dispatch(o,r){
return this.get(o.origin),this[m].dispatch(o,r)}async close(){await this[m].close(),this[s].clear()}deactivate(){this[Q]=!1}activate(){this[Q]=!0}enableNetConnect(o){
if(typeof o=="string"||typeof o=="function"||o instanceof RegExp)Array.isArray(this[C])?this[C].push(o):this[C]=[o];else if(typeof o>"u")this[C]=!0;else throw new k(
"Unsupported matcher. Must be one of String|Function|RegExp.")}disableNetConnect(){this[C]=!1}get isMockActive(){return this[Q]}[p](o,r){this[s].set(o,r)}[i](o){
const r=Object.assign({agent:this},this[d]);return this[d]&&this[d].connections===1?new n(o,r):new h(o,r)}[f](o){const r=this[s].get(o);if(r)return r;if(typeof o!=
"string"){const c=this[i]("http://localhost:9999");return this[p](o,c),c}for(const[c,A]of Array.from(this[s]))if(A&&typeof c!="string"&&B(c,o)){const g=this[i](
o);return this[p](o,g),g[a]=A[a],g}}[e](){return this[C]}pendingInterceptors(){const o=this[s];return Array.from(o.entries()).flatMap(([r,c])=>c[a].map(A=>({...null,...A,
origin:r}))).filter(({pending:r})=>r)}assertNoPendingInterceptors({pendingInterceptorsFormatter:o=new P}={}){const r=this.pendingInterceptors();if(r.length===0)
return;const c=new L("interceptor","interceptors").pluralize(r.length);throw new U("\n".concat(c.count," ").concat(c.noun," ").concat(c.is," pending:\n\n").concat(
o.format(r),"\n").trim())}}_.exports=Y}),47365:(function(_,W,t){const{promisify:s}=t(57975),R=t(23701),{buildMockDispatch:m}=t(53397),{kDispatches:p,kMockAgent:f,
kClose:a,kOriginalClose:Q,kOrigin:C,kOriginalDispatch:e,kConnected:d}=t(91117),{MockInterceptor:i}=t(31511),n=t(36443),{InvalidArgumentError:h}=t(68707);class B extends R{constructor(k,U){
if(super(k,U),!U||!U.agent||typeof U.agent.dispatch!="function")throw new h("Argument opts.agent must implement Agent");this[f]=U.agent,this[C]=k,this[p]=[],this[d]=
1,this[e]=this.dispatch,this[Q]=this.close.bind(this),this.dispatch=m.call(this),this.close=this[a]}get[n.kConnected](){return this[d]}intercept(k){return new i(
k,this[p])}async[a](){await s(this[Q])(),this[d]=0,this[f][n.kClients].delete(this[C])}}_.exports=B}),52429:(function(_,W,t){const{UndiciError:s}=t(68707),R=Symbol.
for("undici.error.UND_MOCK_ERR_MOCK_NOT_MATCHED");class m extends s{constructor(f){super(f),Error.captureStackTrace(this,m),this.name="MockNotMatchedError",this.
message=f||"The request does not match any registered mock dispatches",this.code="UND_MOCK_ERR_MOCK_NOT_MATCHED"}static[Symbol.hasInstance](f){return f&&f[R]===
!0}[R]=!0}_.exports={MockNotMatchedError:m}}),31511:(function(_,W,t){const{getResponseData:s,buildKey:R,addMockDispatch:m}=t(53397),{kDispatches:p,kDispatchKey:f,
kDefaultHeaders:a,kDefaultTrailers:Q,kContentLength:C,kMockDispatch:e}=t(91117),{InvalidArgumentError:d}=t(68707),{buildURL:i}=t(3440);class n{constructor(I){this[e]=
I}delay(I){if(typeof I!="number"||!Number.isInteger(I)||I<=0)throw new d("waitInMs must be a valid integer > 0");return this[e].delay=I,this}persist(){return this[e].
persist=!0,this}times(I){if(typeof I!="number"||!Number.isInteger(I)||I<=0)throw new d("repeatTimes must be a valid integer > 0");return this[e].times=I,this}}class h{constructor(I,k){
if(typeof I!="object")throw new d("opts must be an object");if(typeof I.path>"u")throw new d("opts.path must be defined");if(typeof I.method>"u"&&(I.method="GET"),
typeof I.path=="string")if(I.query)I.path=i(I.path,I.query);else{const U=new URL(I.path,"data://");I.path=U.pathname+U.search}typeof I.method=="string"&&(I.method=
I.method.toUpperCase()),this[f]=R(I),this[p]=k,this[a]={},this[Q]={},this[C]=!1}createMockScopeDispatchData({statusCode:I,data:k,responseOptions:U}){const N=s(k),
L=this[C]?{"content-length":N.length}:{},P={...null,...this[a],...L,...U.headers},Y={...null,...this[Q],...U.trailers};return{statusCode:I,data:k,headers:P,trailers:Y}}validateReplyParameters(I){
if(typeof I.statusCode>"u")throw new d("statusCode must be defined");if(typeof I.responseOptions!="object"||I.responseOptions===null)throw new d("responseOption\
s must be an object")}reply(I){if(typeof I=="function"){const L=Y=>{const V=I(Y);if(typeof V!="object"||V===null)throw new d("reply options callback must return\
 an object");const o={data:"",responseOptions:{},...V};return this.validateReplyParameters(o),{...this.createMockScopeDispatchData(o)}},P=m(this[p],this[f],L);return new n(
P)}const k={statusCode:I,data:arguments[1]===void 0?"":arguments[1],responseOptions:arguments[2]===void 0?{}:arguments[2]};this.validateReplyParameters(k);const U=this.
createMockScopeDispatchData(k),N=m(this[p],this[f],U);return new n(N)}replyWithError(I){if(typeof I>"u")throw new d("error must be defined");const k=m(this[p],this[f],
{error:I});return new n(k)}defaultReplyHeaders(I){if(typeof I>"u")throw new d("headers must be defined");return this[a]=I,this}defaultReplyTrailers(I){if(typeof I>
"u")throw new d("trailers must be defined");return this[Q]=I,this}replyContentLength(){return this[C]=!0,this}}_.exports.MockInterceptor=h,_.exports.MockScope=n}),
94004:(function(_,W,t){const{promisify:s}=t(57975),R=t(30628),{buildMockDispatch:m}=t(53397),{kDispatches:p,kMockAgent:f,kClose:a,kOriginalClose:Q,kOrigin:C,kOriginalDispatch:e,
kConnected:d}=t(91117),{MockInterceptor:i}=t(31511),n=t(36443),{InvalidArgumentError:h}=t(68707);class B extends R{constructor(k,U){if(super(k,U),!U||!U.agent||
typeof U.agent.dispatch!="function")throw new h("Argument opts.agent must implement Agent");this[f]=U.agent,this[C]=k,this[p]=[],this[d]=1,this[e]=this.dispatch,
this[Q]=this.close.bind(this),this.dispatch=m.call(this),this.close=this[a]}get[n.kConnected](){return this[d]}intercept(k){return new i(k,this[p])}async[a](){await s(
this[Q])(),this[d]=0,this[f][n.kClients].delete(this[C])}}_.exports=B}),91117:(function(_){_.exports={kAgent:Symbol("agent"),kOptions:Symbol("options"),kFactory:Symbol(
"factory"),kDispatches:Symbol("dispatches"),kDispatchKey:Symbol("dispatch key"),kDefaultHeaders:Symbol("default headers"),kDefaultTrailers:Symbol("default trail\
ers"),kContentLength:Symbol("content length"),kMockAgent:Symbol("mock agent"),kMockAgentSet:Symbol("mock agent set"),kMockAgentGet:Symbol("mock agent get"),kMockDispatch:Symbol(
"mock dispatch"),kClose:Symbol("close"),kOriginalClose:Symbol("original agent close"),kOrigin:Symbol("origin"),kIsMockActive:Symbol("is mock active"),kNetConnect:Symbol(
"net connect"),kGetNetConnect:Symbol("get net connect"),kConnected:Symbol("connected")}}),53397:(function(_,W,t){const{MockNotMatchedError:s}=t(52429),{kDispatches:R,
kMockAgent:m,kOriginalDispatch:p,kOrigin:f,kGetNetConnect:a}=t(91117),{buildURL:Q}=t(3440),{STATUS_CODES:C}=t(37067),{types:{isPromise:e}}=t(57975);function d(u,l){
return typeof u=="string"?u===l:u instanceof RegExp?u.test(l):typeof u=="function"?u(l)===!0:!1}function i(u){return Object.fromEntries(Object.entries(u).map(([
l,D])=>[l.toLocaleLowerCase(),D]))}function n(u,l){if(Array.isArray(u)){for(let D=0;D<u.length;D+=2)if(u[D].toLocaleLowerCase()===l.toLocaleLowerCase())return u[D+
1];return}else return typeof u.get=="function"?u.get(l):i(u)[l.toLocaleLowerCase()]}function h(u){const l=u.slice(),D=[];for(let q=0;q<l.length;q+=2)D.push([l[q],
l[q+1]]);return Object.fromEntries(D)}function B(u,l){if(typeof u.headers=="function")return Array.isArray(l)&&(l=h(l)),u.headers(l?i(l):{});if(typeof u.headers>
"u")return!0;if(typeof l!="object"||typeof u.headers!="object")return!1;for(const[D,q]of Object.entries(u.headers)){const T=n(l,D);if(!d(q,T))return!1}return!0}
function I(u){if(typeof u!="string")return u;const l=u.split("?");if(l.length!==2)return u;const D=new URLSearchParams(l.pop());return D.sort(),[...l,D.toString()].
join("?")}function k(u,{path:l,method:D,body:q,headers:T}){const z=d(u.path,l),H=d(u.method,D),ge=typeof u.body<"u"?d(u.body,q):!0,Be=B(u,T);return z&&H&&ge&&Be}
function U(u){return Buffer.isBuffer(u)||u instanceof Uint8Array||u instanceof ArrayBuffer?u:typeof u=="object"?JSON.stringify(u):u.toString()}function N(u,l){const D=l.
query?Q(l.path,l.query):l.path,q=typeof D=="string"?I(D):D;let T=u.filter(({consumed:z})=>!z).filter(({path:z})=>d(I(z),q));if(T.length===0)throw new s("Mock di\
spatch not matched for path '".concat(q,"'"));if(T=T.filter(({method:z})=>d(z,l.method)),T.length===0)throw new s("Mock dispatch not matched for method '".concat(
l.method,"' on path '").concat(q,"'"));if(T=T.filter(({body:z})=>typeof z<"u"?d(z,l.body):!0),T.length===0)throw new s("Mock dispatch not matched for body '".concat(
l.body,"' on path '").concat(q,"'"));if(T=T.filter(z=>B(z,l.headers)),T.length===0){const z=typeof l.headers=="object"?JSON.stringify(l.headers):l.headers;throw new s(
"Mock dispatch not matched for headers '".concat(z,"' on path '").concat(q,"'"))}return T[0]}function L(u,l,D){const q={timesInvoked:0,times:1,persist:!1,consumed:!1},
T=typeof D=="function"?{callback:D}:{...D},z={...null,...q,...l,pending:!0,data:{error:null,...T}};return u.push(z),z}function P(u,l){const D=u.findIndex(q=>q.consumed?
k(q,l):!1);D!==-1&&u.splice(D,1)}function Y(u){const{path:l,method:D,body:q,headers:T,query:z}=u;return{path:l,method:D,body:q,headers:T,query:z}}function V(u){
const l=Object.keys(u),D=[];for(let q=0;q<l.length;++q){const T=l[q],z=u[T],H=Buffer.from("".concat(T));if(Array.isArray(z))for(let ge=0;ge<z.length;++ge)D.push(
H,Buffer.from("".concat(z[ge])));else D.push(H,Buffer.from("".concat(z)))}return D}function o(u){return C[u]||"unknown"}async function r(u){const l=[];for await(const D of u)
l.push(D);return Buffer.concat(l).toString("utf8")}function c(u,l){const D=Y(u),q=N(this[R],D);q.timesInvoked++,q.data.callback&&(q.data={...null,...q.data,...q.data.callback(
u)});const{data:{statusCode:T,data:z,headers:H,trailers:ge,error:Be},delay:be,persist:ke}=q,{timesInvoked:Ne,times:Ge}=q;if(q.consumed=!ke&&Ne>=Ge,q.pending=Ne<
Ge,Be!==null)return P(this[R],D),l.onError(Be),!0;typeof be=="number"&&be>0?setTimeout(()=>{He(this[R])},be):He(this[R]);function He(ze,ue=z){const le=Array.isArray(
u.headers)?h(u.headers):u.headers,he=typeof ue=="function"?ue({...null,...u,headers:le}):ue;if(e(he)){he.then(ie=>He(ze,ie));return}const $=U(he),Te=V(H),pe=V(ge);l.onConnect?.(
ie=>l.onError(ie),null),l.onHeaders?.(T,Te,Ue,o(T)),l.onData?.(Buffer.from($)),l.onComplete?.(pe),P(ze,D)}function Ue(){}return!0}function A(){const u=this[m],l=this[f],
D=this[p];return function(T,z){if(u.isMockActive)try{c.call(this,T,z)}catch(H){if(H instanceof s){const ge=u[a]();if(ge===!1)throw new s("".concat(H.message,": \
subsequent request to origin ").concat(l," was not allowed (net.connect disabled)"));if(g(ge,l))D.call(this,T,z);else throw new s("".concat(H.message,": subsequ\
ent request to origin ").concat(l," was not allowed (net.connect is not enabled for this origin)"))}else throw H}else D.call(this,T,z)}}function g(u,l){const D=new URL(
l);return u===!0?!0:!!(Array.isArray(u)&&u.some(q=>d(q,D.host)))}function E(u){if(u){const{agent:l,...D}=u;return D}}_.exports={getResponseData:U,getMockDispatch:N,
addMockDispatch:L,deleteMockDispatch:P,buildKey:Y,generateKeyValues:V,matchValue:d,getResponse:r,getStatusText:o,mockDispatch:c,buildMockDispatch:A,checkNetConnect:g,
buildMockOptions:E,getHeaderByName:n,buildHeadersFromArray:h}}),56142:(function(_,W,t){const{Transform:s}=t(57075),{Console:R}=t(37540),m=process.versions.icu?"\
\u2705":"Y ",p=process.versions.icu?"\u274C":"N ";_.exports=class{constructor({disableColors:a}={}){this.transform=new s({transform(Q,C,e){e(null,Q)}}),this.logger=
new R({stdout:this.transform,inspectOptions:{colors:!a&&!process.env.CI}})}format(a){const Q=a.map(({method:C,path:e,data:{statusCode:d},persist:i,times:n,timesInvoked:h,
origin:B})=>({Method:C,Origin:B,Path:e,"Status code":d,Persistent:i?m:p,Invocations:h,Remaining:i?1/0:n-h}));return this.logger.table(Q),this.transform.read().toString()}}}),
91529:(function(_){const W={pronoun:"it",is:"is",was:"was",this:"this"},t={pronoun:"they",is:"are",was:"were",this:"these"};_.exports=class{constructor(R,m){this.
singular=R,this.plural=m}pluralize(R){const m=R===1,p=m?W:t,f=m?this.singular:this.plural;return{...null,...p,count:R,noun:f}}}}),96603:(function(_){let W=0;const t=1e3,
s=(t>>1)-1;let R;const m=Symbol("kFastTimer"),p=[],f=-2,a=-1,Q=0,C=1;function e(){W+=s;let n=0,h=p.length;for(;n<h;){const B=p[n];B._state===Q?(B._idleStart=W-s,
B._state=C):B._state===C&&W>=B._idleStart+B._idleTimeout&&(B._state=a,B._idleStart=-1,B._onTimeout(B._timerArg)),B._state===a?(B._state=f,--h!==0&&(p[n]=p[h])):
++n}p.length=h,p.length!==0&&d()}function d(){R?R.refresh():(clearTimeout(R),R=setTimeout(e,s),R.unref&&R.unref())}class i{[m]=!0;_state=f;_idleTimeout=-1;_idleStart=-1;_onTimeout;_timerArg;constructor(h,B,I){
this._onTimeout=h,this._idleTimeout=B,this._timerArg=I,this.refresh()}refresh(){this._state===f&&p.push(this),(!R||p.length===1)&&d(),this._state=Q}clear(){this.
_state=a,this._idleStart=-1}}_.exports={setTimeout(n,h,B){return h<=t?setTimeout(n,h,B):new i(n,h,B)},clearTimeout(n){n[m]?n.clear():clearTimeout(n)},setFastTimeout(n,h,B){
return new i(n,h,B)},clearFastTimeout(n){n.clear()},now(){return W},tick(n=0){W+=n-t+1,e(),e()},reset(){W=0,p.length=0,clearTimeout(R),R=null},kFastTimer:m}}),89634:(function(_,W,t){
const{kConstruct:s}=t(20109),{urlEquals:R,getFieldValues:m}=t(76798),{kEnumerableProperty:p,isDisturbed:f}=t(3440),{webidl:a}=t(45893),{Response:Q,cloneResponse:C,
fromInnerResponse:e}=t(99051),{Request:d,fromInnerRequest:i}=t(9967),{kState:n}=t(93627),{fetching:h}=t(54398),{urlIsHttpHttpsScheme:B,createDeferredPromise:I,readAllBytes:k}=t(
73168),U=t(34589);class N{#e;constructor(){arguments[0]!==s&&a.illegalConstructor(),a.util.markAsUncloneable(this),this.#e=arguments[1]}async match(Y,V={}){a.brandCheck(
this,N);const o="Cache.match";a.argumentLengthCheck(arguments,1,o),Y=a.converters.RequestInfo(Y,o,"request"),V=a.converters.CacheQueryOptions(V,o,"options");const r=this.#o(
Y,V,1);if(r.length!==0)return r[0]}async matchAll(Y=void 0,V={}){a.brandCheck(this,N);const o="Cache.matchAll";return Y!==void 0&&(Y=a.converters.RequestInfo(Y,
o,"request")),V=a.converters.CacheQueryOptions(V,o,"options"),this.#o(Y,V)}async add(Y){a.brandCheck(this,N);const V="Cache.add";a.argumentLengthCheck(arguments,
1,V),Y=a.converters.RequestInfo(Y,V,"request");const o=[Y];return await this.addAll(o)}async addAll(Y){a.brandCheck(this,N);const V="Cache.addAll";a.argumentLengthCheck(
arguments,1,V);const o=[],r=[];for(let q of Y){if(q===void 0)throw a.errors.conversionFailed({prefix:V,argument:"Argument 1",types:["undefined is not allowed"]});
if(q=a.converters.RequestInfo(q),typeof q=="string")continue;const T=q[n];if(!B(T.url)||T.method!=="GET")throw a.errors.exception({header:V,message:"Expected ht\
tp/s scheme when method is not GET."})}const c=[];for(const q of Y){const T=new d(q)[n];if(!B(T.url))throw a.errors.exception({header:V,message:"Expected http/s\
 scheme."});T.initiator="fetch",T.destination="subresource",r.push(T);const z=I();c.push(h({request:T,processResponse(H){if(H.type==="error"||H.status===206||H.
status<200||H.status>299)z.reject(a.errors.exception({header:"Cache.addAll",message:"Received an invalid status code or the request failed."}));else if(H.headersList.
contains("vary")){const ge=m(H.headersList.get("vary"));for(const Be of ge)if(Be==="*"){z.reject(a.errors.exception({header:"Cache.addAll",message:"invalid vary\
 field value"}));for(const be of c)be.abort();return}}},processResponseEndOfBody(H){if(H.aborted){z.reject(new DOMException("aborted","AbortError"));return}z.resolve(
H)}})),o.push(z.promise)}const g=await Promise.all(o),E=[];let u=0;for(const q of g){const T={type:"put",request:r[u],response:q};E.push(T),u++}const l=I();let D=null;
try{this.#t(E)}catch(q){D=q}return queueMicrotask(()=>{D===null?l.resolve(void 0):l.reject(D)}),l.promise}async put(Y,V){a.brandCheck(this,N);const o="Cache.put";
a.argumentLengthCheck(arguments,2,o),Y=a.converters.RequestInfo(Y,o,"request"),V=a.converters.Response(V,o,"response");let r=null;if(Y instanceof d?r=Y[n]:r=new d(
Y)[n],!B(r.url)||r.method!=="GET")throw a.errors.exception({header:o,message:"Expected an http/s scheme when method is not GET"});const c=V[n];if(c.status===206)
throw a.errors.exception({header:o,message:"Got 206 status"});if(c.headersList.contains("vary")){const T=m(c.headersList.get("vary"));for(const z of T)if(z==="*")
throw a.errors.exception({header:o,message:"Got * vary field value"})}if(c.body&&(f(c.body.stream)||c.body.stream.locked))throw a.errors.exception({header:o,message:"\
Response body is locked or disturbed"});const A=C(c),g=I();if(c.body!=null){const z=c.body.stream.getReader();k(z).then(g.resolve,g.reject)}else g.resolve(void 0);
const E=[],u={type:"put",request:r,response:A};E.push(u);const l=await g.promise;A.body!=null&&(A.body.source=l);const D=I();let q=null;try{this.#t(E)}catch(T){
q=T}return queueMicrotask(()=>{q===null?D.resolve():D.reject(q)}),D.promise}async delete(Y,V={}){a.brandCheck(this,N);const o="Cache.delete";a.argumentLengthCheck(
arguments,1,o),Y=a.converters.RequestInfo(Y,o,"request"),V=a.converters.CacheQueryOptions(V,o,"options");let r=null;if(Y instanceof d){if(r=Y[n],r.method!=="GET"&&
!V.ignoreMethod)return!1}else U(typeof Y=="string"),r=new d(Y)[n];const c=[],A={type:"delete",request:r,options:V};c.push(A);const g=I();let E=null,u;try{u=this.#t(
c)}catch(l){E=l}return queueMicrotask(()=>{E===null?g.resolve(!!u?.length):g.reject(E)}),g.promise}async keys(Y=void 0,V={}){a.brandCheck(this,N);const o="Cache\
.keys";Y!==void 0&&(Y=a.converters.RequestInfo(Y,o,"request")),V=a.converters.CacheQueryOptions(V,o,"options");let r=null;if(Y!==void 0)if(Y instanceof d){if(r=
Y[n],r.method!=="GET"&&!V.ignoreMethod)return[]}else typeof Y=="string"&&(r=new d(Y)[n]);const c=I(),A=[];if(Y===void 0)for(const g of this.#e)A.push(g[0]);else{
const g=this.#A(r,V);for(const E of g)A.push(E[0])}return queueMicrotask(()=>{const g=[];for(const E of A){const u=i(E,new AbortController().signal,"immutable");
g.push(u)}c.resolve(Object.freeze(g))}),c.promise}#t(Y){const V=this.#e,o=[...V],r=[],c=[];try{for(const A of Y){if(A.type!=="delete"&&A.type!=="put")throw a.errors.
exception({header:"Cache.#batchCacheOperations",message:'operation type does not match "delete" or "put"'});if(A.type==="delete"&&A.response!=null)throw a.errors.
exception({header:"Cache.#batchCacheOperations",message:"delete operation should not have an associated response"});if(this.#A(A.request,A.options,r).length)throw new DOMException(
"???","InvalidStateError");let g;if(A.type==="delete"){if(g=this.#A(A.request,A.options),g.length===0)return[];for(const E of g){const u=V.indexOf(E);U(u!==-1),
V.splice(u,1)}}else if(A.type==="put"){if(A.response==null)throw a.errors.exception({header:"Cache.#batchCacheOperations",message:"put operation should have an \
associated response"});const E=A.request;if(!B(E.url))throw a.errors.exception({header:"Cache.#batchCacheOperations",message:"expected http or https scheme"});if(E.
method!=="GET")throw a.errors.exception({header:"Cache.#batchCacheOperations",message:"not get method"});if(A.options!=null)throw a.errors.exception({header:"Ca\
che.#batchCacheOperations",message:"options must not be defined"});g=this.#A(A.request);for(const u of g){const l=V.indexOf(u);U(l!==-1),V.splice(l,1)}V.push([A.
request,A.response]),r.push([A.request,A.response])}c.push([A.request,A.response])}return c}catch(A){throw this.#e.length=0,this.#e=o,A}}#A(Y,V,o){const r=[],c=o??
this.#e;for(const A of c){const[g,E]=A;this.#s(Y,g,E,V)&&r.push(A)}return r}#s(Y,V,o=null,r){const c=new URL(Y.url),A=new URL(V.url);if(r?.ignoreSearch&&(A.search=
"",c.search=""),!R(c,A,!0))return!1;if(o==null||r?.ignoreVary||!o.headersList.contains("vary"))return!0;const g=m(o.headersList.get("vary"));for(const E of g){if(E===
"*")return!1;const u=V.headersList.get(E),l=Y.headersList.get(E);if(u!==l)return!1}return!0}#o(Y,V,o=1/0){let r=null;if(Y!==void 0)if(Y instanceof d){if(r=Y[n],
r.method!=="GET"&&!V.ignoreMethod)return[]}else typeof Y=="string"&&(r=new d(Y)[n]);const c=[];if(Y===void 0)for(const g of this.#e)c.push(g[1]);else{const g=this.#A(
r,V);for(const E of g)c.push(E[1])}const A=[];for(const g of c){const E=e(g,"immutable");if(A.push(E.clone()),A.length>=o)break}return Object.freeze(A)}}Object.
defineProperties(N.prototype,{[Symbol.toStringTag]:{value:"Cache",configurable:!0},match:p,matchAll:p,add:p,addAll:p,put:p,delete:p,keys:p});const L=[{key:"igno\
reSearch",converter:a.converters.boolean,defaultValue:()=>!1},{key:"ignoreMethod",converter:a.converters.boolean,defaultValue:()=>!1},{key:"ignoreVary",converter:a.
converters.boolean,defaultValue:()=>!1}];a.converters.CacheQueryOptions=a.dictionaryConverter(L),a.converters.MultiCacheQueryOptions=a.dictionaryConverter([...L,
{key:"cacheName",converter:a.converters.DOMString}]),a.converters.Response=a.interfaceConverter(Q),a.converters["sequence<RequestInfo>"]=a.sequenceConverter(a.converters.
RequestInfo),_.exports={Cache:N}}),3245:(function(_,W,t){const{kConstruct:s}=t(20109),{Cache:R}=t(89634),{webidl:m}=t(45893),{kEnumerableProperty:p}=t(3440);class f{#e=new Map;constructor(){
arguments[0]!==s&&m.illegalConstructor(),m.util.markAsUncloneable(this)}async match(Q,C={}){if(m.brandCheck(this,f),m.argumentLengthCheck(arguments,1,"CacheStor\
age.match"),Q=m.converters.RequestInfo(Q),C=m.converters.MultiCacheQueryOptions(C),C.cacheName!=null){if(this.#e.has(C.cacheName)){const e=this.#e.get(C.cacheName);
return await new R(s,e).match(Q,C)}}else for(const e of this.#e.values()){const i=await new R(s,e).match(Q,C);if(i!==void 0)return i}}async has(Q){m.brandCheck(
this,f);const C="CacheStorage.has";return m.argumentLengthCheck(arguments,1,C),Q=m.converters.DOMString(Q,C,"cacheName"),this.#e.has(Q)}async open(Q){m.brandCheck(
this,f);const C="CacheStorage.open";if(m.argumentLengthCheck(arguments,1,C),Q=m.converters.DOMString(Q,C,"cacheName"),this.#e.has(Q)){const d=this.#e.get(Q);return new R(
s,d)}const e=[];return this.#e.set(Q,e),new R(s,e)}async delete(Q){m.brandCheck(this,f);const C="CacheStorage.delete";return m.argumentLengthCheck(arguments,1,C),
Q=m.converters.DOMString(Q,C,"cacheName"),this.#e.delete(Q)}async keys(){return m.brandCheck(this,f),[...this.#e.keys()]}}Object.defineProperties(f.prototype,{[Symbol.
toStringTag]:{value:"CacheStorage",configurable:!0},match:p,has:p,open:p,delete:p,keys:p}),_.exports={CacheStorage:f}}),20109:(function(_,W,t){_.exports={kConstruct:t(
36443).kConstruct}}),76798:(function(_,W,t){const s=t(34589),{URLSerializer:R}=t(51900),{isValidHeaderName:m}=t(73168);function p(a,Q,C=!1){const e=R(a,C),d=R(Q,
C);return e===d}function f(a){s(a!==null);const Q=[];for(let C of a.split(","))C=C.trim(),m(C)&&Q.push(C);return Q}_.exports={urlEquals:p,getFieldValues:f}}),71276:(function(_){
_.exports={maxAttributeValueSize:1024,maxNameValuePairSize:4096}}),79061:(function(_,W,t){const{parseSetCookie:s}=t(11978),{stringify:R}=t(57797),{webidl:m}=t(45893),
{Headers:p}=t(60660);function f(e){m.argumentLengthCheck(arguments,1,"getCookies"),m.brandCheck(e,p,{strict:!1});const d=e.get("cookie"),i={};if(!d)return i;for(const n of d.
split(";")){const[h,...B]=n.split("=");i[h.trim()]=B.join("=")}return i}function a(e,d,i){m.brandCheck(e,p,{strict:!1});const n="deleteCookie";m.argumentLengthCheck(
arguments,2,n),d=m.converters.DOMString(d,n,"name"),i=m.converters.DeleteCookieAttributes(i),C(e,{name:d,value:"",expires:new Date(0),...i})}function Q(e){m.argumentLengthCheck(
arguments,1,"getSetCookies"),m.brandCheck(e,p,{strict:!1});const d=e.getSetCookie();return d?d.map(i=>s(i)):[]}function C(e,d){m.argumentLengthCheck(arguments,2,
"setCookie"),m.brandCheck(e,p,{strict:!1}),d=m.converters.Cookie(d);const i=R(d);i&&e.append("Set-Cookie",i)}m.converters.DeleteCookieAttributes=m.dictionaryConverter(
[{converter:m.nullableConverter(m.converters.DOMString),key:"path",defaultValue:()=>null},{converter:m.nullableConverter(m.converters.DOMString),key:"domain",defaultValue:()=>null}]),
m.converters.Cookie=m.dictionaryConverter([{converter:m.converters.DOMString,key:"name"},{converter:m.converters.DOMString,key:"value"},{converter:m.nullableConverter(
e=>typeof e=="number"?m.converters["unsigned long long"](e):new Date(e)),key:"expires",defaultValue:()=>null},{converter:m.nullableConverter(m.converters["long \
long"]),key:"maxAge",defaultValue:()=>null},{converter:m.nullableConverter(m.converters.DOMString),key:"domain",defaultValue:()=>null},{converter:m.nullableConverter(
m.converters.DOMString),key:"path",defaultValue:()=>null},{converter:m.nullableConverter(m.converters.boolean),key:"secure",defaultValue:()=>null},{converter:m.
nullableConverter(m.converters.boolean),key:"httpOnly",defaultValue:()=>null},{converter:m.converters.USVString,key:"sameSite",allowedValues:["Strict","Lax","No\
ne"]},{converter:m.sequenceConverter(m.converters.DOMString),key:"unparsed",defaultValue:()=>new Array(0)}]),_.exports={getCookies:f,deleteCookie:a,getSetCookies:Q,
setCookie:C}}),11978:(function(_,W,t){const{maxNameValuePairSize:s,maxAttributeValueSize:R}=t(71276),{isCTLExcludingHtab:m}=t(57797),{collectASequenceOfCodePointsFast:p}=t(
51900),f=t(34589);function a(C){if(m(C))return null;let e="",d="",i="",n="";if(C.includes(";")){const h={position:0};e=p(";",C,h),d=C.slice(h.position)}else e=C;
if(!e.includes("="))n=e;else{const h={position:0};i=p("=",e,h),n=e.slice(h.position+1)}return i=i.trim(),n=n.trim(),i.length+n.length>s?null:{name:i,value:n,...Q(
d)}}function Q(C,e={}){if(C.length===0)return e;f(C[0]===";"),C=C.slice(1);let d="";C.includes(";")?(d=p(";",C,{position:0}),C=C.slice(d.length)):(d=C,C="");let i="",
n="";if(d.includes("=")){const B={position:0};i=p("=",d,B),n=d.slice(B.position+1)}else i=d;if(i=i.trim(),n=n.trim(),n.length>R)return Q(C,e);const h=i.toLowerCase();
if(h==="expires"){const B=new Date(n);e.expires=B}else if(h==="max-age"){const B=n.charCodeAt(0);if((B<48||B>57)&&n[0]!=="-"||!/^\d+$/.test(n))return Q(C,e);const I=Number(
n);e.maxAge=I}else if(h==="domain"){let B=n;B[0]==="."&&(B=B.slice(1)),B=B.toLowerCase(),e.domain=B}else if(h==="path"){let B="";n.length===0||n[0]!=="/"?B="/":
B=n,e.path=B}else if(h==="secure")e.secure=!0;else if(h==="httponly")e.httpOnly=!0;else if(h==="samesite"){const B=n.toLowerCase();B==="none"?e.sameSite="None":
B==="strict"?e.sameSite="Strict":B==="lax"&&(e.sameSite="Lax")}else e.unparsed??=[],e.unparsed.push("".concat(i,"=").concat(n));return Q(C,e)}_.exports={parseSetCookie:a,
parseUnparsedAttributes:Q}}),57797:(function(_){function W(i){for(let n=0;n<i.length;++n){const h=i.charCodeAt(n);if(h>=0&&h<=8||h>=10&&h<=31||h===127)return!0}
return!1}function t(i){for(let n=0;n<i.length;++n){const h=i.charCodeAt(n);if(h<33||h>126||h===34||h===40||h===41||h===60||h===62||h===64||h===44||h===59||h===58||
h===92||h===47||h===91||h===93||h===63||h===61||h===123||h===125)throw new Error("Invalid cookie name")}}function s(i){let n=i.length,h=0;if(i[0]==='"'){if(n===
1||i[n-1]!=='"')throw new Error("Invalid cookie value");--n,++h}for(;h<n;){const B=i.charCodeAt(h++);if(B<33||B>126||B===34||B===44||B===59||B===92)throw new Error(
"Invalid cookie value")}}function R(i){for(let n=0;n<i.length;++n){const h=i.charCodeAt(n);if(h<32||h>126||h===59)throw new Error("Invalid cookie path")}}function m(i){
return i>=48&&i<=57||i>=65&&i<=90||i>=97&&i<=122}function p(i){if(i===" ")return;if(i.length>255)throw new Error("Invalid cookie domain");let n=0;for(let h=0;h<
i.length;++h){const B=i.charCodeAt(h);if(B===46){if(n===0)throw new Error("Invalid cookie domain");if(i.charCodeAt(h-1)===45)throw new Error("Invalid cookie dom\
ain");n=0;continue}if(n===0&&!m(B))throw new Error("Invalid cookie domain");if(!m(B)&&B!==45)throw new Error("Invalid cookie domain");if(++n>63)throw new Error(
"Invalid cookie domain")}if(n===0||i.charCodeAt(i.length-1)===45)throw new Error("Invalid cookie domain")}const f=["Sun","Mon","Tue","Wed","Thu","Fri","Sat"],a=[
"Jan","Feb","Mar","Apr","May","Jun","Jul","Aug","Sep","Oct","Nov","Dec"],Q=Array(61).fill(0).map((i,n)=>n.toString().padStart(2,"0"));function C(i){return typeof i==
"number"&&(i=new Date(i)),"".concat(f[i.getUTCDay()],", ").concat(Q[i.getUTCDate()]," ").concat(a[i.getUTCMonth()]," ").concat(i.getUTCFullYear()," ").concat(Q[i.
getUTCHours()],":").concat(Q[i.getUTCMinutes()],":").concat(Q[i.getUTCSeconds()]," GMT")}function e(i){if(i<0)throw new Error("Invalid cookie max-age")}function d(i){
if(i.name.length===0)return null;t(i.name),s(i.value);const n=["".concat(i.name,"=").concat(i.value)];i.name.startsWith("__Secure-")&&(i.secure=!0),i.name.startsWith(
"__Host-")&&(i.secure=!0,i.domain=null,i.path="/"),i.secure&&n.push("Secure"),i.httpOnly&&n.push("HttpOnly"),typeof i.maxAge=="number"&&(e(i.maxAge),n.push("Max\
-Age=".concat(i.maxAge))),i.domain&&(p(i.domain),n.push("Domain=".concat(i.domain))),i.path&&(R(i.path),n.push("Path=".concat(i.path))),i.expires&&i.expires.toString()!==
"Invalid Date"&&n.push("Expires=".concat(C(i.expires))),i.sameSite&&n.push("SameSite=".concat(i.sameSite));for(const h of i.unparsed){if(!h.includes("="))throw new Error(
"Invalid unparsed");const[B,...I]=h.split("="),k=B.trim(),U=I.join("=");t(k),s(U),n.push("".concat(k,"=").concat(U))}return n.join("; ")}_.exports={isCTLExcludingHtab:W,
validateCookieName:t,validateCookiePath:R,validateCookieValue:s,toIMFDate:C,stringify:d}}),24031:(function(_,W,t){const s=t(4573),{Transform:R}=t(57075),{isASCIINumber:m,
isValidLastEventId:p}=t(94811),f=[239,187,191],a=10,Q=13,C=58,e=32,d=s.kStringMaxLength,i=Buffer.from("data"),n=Buffer.from("event"),h=Buffer.from("id"),B=Buffer.
from("retry"),I=1024,k=131072,U=128;function N(o,r){if(r>=o.length)return!1;for(let c=r;c<o.length;c++)if(o[c]<48||o[c]>57)return!1;return!0}function L(o,r){for(let c=r;c<
o.length;c++)if(o[c]===0)return!1;return!0}function P(o,r,c){if(r!==c.length)return!1;for(let A=0;A<r;A++)if(o[A]!==c[A])return!1;return!0}function Y(){const o=new Error(
"EventSource message size exceeded");return o.aborted=!1,o}class V extends R{state=null;checkBOM=!0;crlfCheck=!1;eventEndCheck=!1;chunks=[];chunkIndex=0;pos=0;lineChunkIndex=0;linePos=0;lineLength=0;eventSize=0;eventFieldSizes={
data:0,event:0,id:0,retry:0};dataLineCount=0;maxEventSize;maxDataLines;maxBufferedChunks;event={data:void 0,event:void 0,id:void 0,retry:void 0};constructor(r={}){
r.readableObjectMode=!0,super(r),this.state=r.eventSourceSettings||{},this.maxEventSize=r.maxEventSize??d;const c=this.maxEventSize>0?Math.min(k,Math.max(I,Math.
floor(this.maxEventSize/U))):0;this.maxDataLines=c,this.maxBufferedChunks=c,r.push&&(this.push=r.push)}_transform(r,c,A){if(r.length===0){A();return}if(this.maxEventSize>
0&&this.chunks.length>=this.maxBufferedChunks&&r[0]!==a&&r[0]!==Q){A(Y());return}if(this.chunks.push(r),this.checkBOM&&this.handleBOM()){A();return}for(;this.hasCurrentByte();){
const g=this.currentByte();if(this.eventEndCheck){if(this.crlfCheck){if(g===a){this.crlfCheck=!1,this.consumeCurrentByte();continue}this.crlfCheck=!1}if(g===a||
g===Q){g===Q&&(this.crlfCheck=!0),this.consumeCurrentByte(),this.hasPendingEvent()&&this.processEvent(this.event),this.clearEvent();continue}this.eventEndCheck=
!1;continue}if(g===a||g===Q){g===Q&&(this.crlfCheck=!0);try{this.parseLine(this.readLine(),this.event)}catch(E){A(E);return}this.consumeCurrentByte(),this.eventEndCheck=
!0;continue}if(this.maxEventSize>0&&++this.lineLength>this.maxEventSize+7){A(Y());return}this.advanceCursor()}A()}_destroy(r,c){this.chunks.length=0,this.clearEvent(),
super._destroy(r,c)}parseLine(r,c){if(r.length===0)return;const A=r.indexOf(C);if(A===0)return;let g=r.length,E=r.length;if(A!==-1&&(g=A,E=A+1,r[E]===e&&++E),P(
r,g,i)){if(this.maxEventSize>0&&this.dataLineCount>=this.maxDataLines)throw Y();const u=r.length-E,l=this.eventFieldSizes.data+(c.data===void 0?0:1)+u;this.setEventFieldSize(
"data",l);const D=r.toString("utf8",E);c.data===void 0?c.data=D:c.data+="\n".concat(D),this.dataLineCount++;return}if(P(r,g,B)){N(r,E)&&(this.setEventFieldSize(
"retry",r.length-E),c.retry=r.toString("utf8",E));return}if(P(r,g,h)){L(r,E)&&(this.setEventFieldSize("id",r.length-E),c.id=r.toString("utf8",E));return}P(r,g,n)&&
E<r.length&&(this.setEventFieldSize("event",r.length-E),c.event=r.toString("utf8",E))}setEventFieldSize(r,c){const A=this.eventSize-this.eventFieldSizes[r]+c;if(this.
maxEventSize>0&&A>this.maxEventSize)throw Y();this.eventSize=A,this.eventFieldSizes[r]=c}processEvent(r){r.retry&&m(r.retry)&&(this.state.reconnectionTime=parseInt(
r.retry,10)),r.id&&p(r.id)&&(this.state.lastEventId=r.id),r.data!==void 0&&this.push({type:r.event||"message",options:{data:r.data,lastEventId:this.state.lastEventId,
origin:this.state.origin}})}clearEvent(){this.event.data=void 0,this.event.event=void 0,this.event.id=void 0,this.event.retry=void 0,this.eventSize=0,this.dataLineCount=
0,this.eventFieldSizes.data=0,this.eventFieldSizes.event=0,this.eventFieldSizes.id=0,this.eventFieldSizes.retry=0}hasPendingEvent(){return this.event.data!==void 0||
this.event.event!==void 0||this.event.id!==void 0||this.event.retry!==void 0}hasCurrentByte(){return this.chunkIndex<this.chunks.length&&this.pos<this.chunks[this.
chunkIndex].length}currentByte(){return this.chunks[this.chunkIndex][this.pos]}consumeCurrentByte(){this.advanceCursor(),this.syncLineStartToCursor()}advanceCursor(){
for(this.pos++;this.chunkIndex<this.chunks.length&&this.pos>=this.chunks[this.chunkIndex].length;)this.chunkIndex++,this.pos=0}syncLineStartToCursor(){this.lineChunkIndex=
this.chunkIndex,this.linePos=this.pos,this.lineLength=0,this.dropConsumedChunks()}dropConsumedChunks(){if(this.lineChunkIndex>0){const r=this.lineChunkIndex;this.
chunks.splice(0,r),this.lineChunkIndex=0,this.chunkIndex-=r}this.chunkIndex===this.chunks.length&&(this.chunks.length=0,this.chunkIndex=0,this.pos=0,this.lineChunkIndex=
0,this.linePos=0)}readLine(){if(this.lineChunkIndex===this.chunkIndex)return this.chunks[this.chunkIndex].subarray(this.linePos,this.pos);const r=[];let c=0;for(let A=this.
lineChunkIndex;A<=this.chunkIndex;A++){const g=this.chunks[A],E=A===this.lineChunkIndex?this.linePos:0,u=A===this.chunkIndex?this.pos:g.length,l=g.subarray(E,u);
c+=l.length,r.push(l)}return Buffer.concat(r,c)}peekBufferedByte(r){let c=this.lineChunkIndex,A=this.linePos;for(;c<this.chunks.length;){const g=this.chunks[c],
E=g.length-A;if(r<E)return g[A+r];r-=E,c++,A=0}}discardLeadingBytes(r){for(;r>0&&this.lineChunkIndex<this.chunks.length;){const A=this.chunks[this.lineChunkIndex].
length-this.linePos;r<A?(this.linePos+=r,r=0):(r-=A,this.lineChunkIndex++,this.linePos=0)}this.chunkIndex=this.lineChunkIndex,this.pos=this.linePos,this.dropConsumedChunks()}handleBOM(){
const r=this.peekBufferedByte(0),c=this.peekBufferedByte(1),A=this.peekBufferedByte(2);return c===void 0?(r===f[0]||(this.checkBOM=!1),!0):A===void 0?r===f[0]&&
c===f[1]?!0:(this.checkBOM=!1,!1):(r===f[0]&&c===f[1]&&A===f[2]&&this.discardLeadingBytes(3),this.checkBOM=!1,!this.hasCurrentByte())}}_.exports={EventSourceStream:V}}),
21238:(function(_,W,t){const{pipeline:s}=t(57075),{fetching:R}=t(54398),{makeRequest:m}=t(9967),{webidl:p}=t(45893),{EventSourceStream:f}=t(24031),{parseMIMEType:a}=t(
51900),{createFastMessageEvent:Q}=t(15188),{isNetworkError:C}=t(99051),{delay:e}=t(94811),{kEnumerableProperty:d}=t(3440),{environmentSettingsObject:i}=t(73168),
{getGlobalDispatcher:n}=t(32581);let h=!1;const B=3e3,I=0,k=1,U=2,N="anonymous",L="use-credentials";class P extends EventTarget{#e={open:null,error:null,message:null};#t=null;#A=!1;#s=I;#o=null;#r=null;#n;#i;constructor(o,r={}){
super(),p.util.markAsUncloneable(this);const c="EventSource constructor";p.argumentLengthCheck(arguments,1,c),h||(h=!0,process.emitWarning("EventSource is exper\
imental, expect them to change at any time.",{code:"UNDICI-ES"})),o=p.converters.USVString(o,c,"url"),r=p.converters.EventSourceInitDict(r,c,"eventSourceInitDic\
t"),this.#n=r.dispatcher,this.#i={lastEventId:"",reconnectionTime:B};const A=i;let g;try{g=new URL(o,A.settingsObject.baseUrl),this.#i.origin=g.origin}catch(l){
throw new DOMException(l,"SyntaxError")}this.#t=g.href;let E=N;r.withCredentials&&(E=L,this.#A=!0);const u={redirect:"follow",keepalive:!0,mode:"cors",credentials:E===
"anonymous"?"same-origin":"omit",referrer:"no-referrer"};u.client=i.settingsObject,u.headersList=[["accept",{name:"accept",value:"text/event-stream"}]],u.cache=
"no-store",u.initiator="other",u.urlList=[new URL(this.#t)],this.#o=m(u),this.#c()}get readyState(){return this.#s}get url(){return this.#t}get withCredentials(){
return this.#A}#c(){if(this.#s===U)return;this.#s=I;const o={request:this.#o,dispatcher:this.#n},r=c=>{C(c)&&(this.dispatchEvent(new Event("error")),this.close()),
this.#a()};o.processResponseEndOfBody=r,o.processResponse=c=>{if(C(c))if(c.aborted){this.close(),this.dispatchEvent(new Event("error"));return}else{this.#a();return}
const A=c.headersList.get("content-type",!0),g=A!==null?a(A):"failure",E=g!=="failure"&&g.essence==="text/event-stream";if(c.status!==200||E===!1){this.close(),
this.dispatchEvent(new Event("error"));return}this.#s=k,this.dispatchEvent(new Event("open")),this.#i.origin=c.urlList[c.urlList.length-1].origin;const u=new f(
{eventSourceSettings:this.#i,maxEventSize:this.#n.eventSourceOptions?.maxEventSize,push:l=>{this.dispatchEvent(Q(l.type,l.options))}});s(c.body.stream,u,l=>{l?.
aborted===!1&&(this.close(),this.dispatchEvent(new Event("error")))})},this.#r=R(o)}async#a(){this.#s!==U&&(this.#s=I,this.dispatchEvent(new Event("error")),await e(
this.#i.reconnectionTime),this.#s===I&&(this.#i.lastEventId.length&&this.#o.headersList.set("last-event-id",this.#i.lastEventId,!0),this.#c()))}close(){p.brandCheck(
this,P),this.#s!==U&&(this.#s=U,this.#r.abort(),this.#o=null)}get onopen(){return this.#e.open}set onopen(o){this.#e.open&&this.removeEventListener("open",this.#e.
open),typeof o=="function"?(this.#e.open=o,this.addEventListener("open",o)):this.#e.open=null}get onmessage(){return this.#e.message}set onmessage(o){this.#e.message&&
this.removeEventListener("message",this.#e.message),typeof o=="function"?(this.#e.message=o,this.addEventListener("message",o)):this.#e.message=null}get onerror(){
return this.#e.error}set onerror(o){this.#e.error&&this.removeEventListener("error",this.#e.error),typeof o=="function"?(this.#e.error=o,this.addEventListener("\
error",o)):this.#e.error=null}}const Y={CONNECTING:{__proto__:null,configurable:!1,enumerable:!0,value:I,writable:!1},OPEN:{__proto__:null,configurable:!1,enumerable:!0,
value:k,writable:!1},CLOSED:{__proto__:null,configurable:!1,enumerable:!0,value:U,writable:!1}};Object.defineProperties(P,Y),Object.defineProperties(P.prototype,
Y),Object.defineProperties(P.prototype,{close:d,onerror:d,onmessage:d,onopen:d,readyState:d,url:d,withCredentials:d}),p.converters.EventSourceInitDict=p.dictionaryConverter(
[{key:"withCredentials",converter:p.converters.boolean,defaultValue:()=>!1},{key:"dispatcher",converter:p.converters.any,defaultValue:()=>n()}]),_.exports={EventSource:P,
defaultReconnectionTime:B}}),94811:(function(_){function W(R){return R.indexOf("\0")===-1}function t(R){if(R.length===0)return!1;for(let m=0;m<R.length;m++)if(R.
charCodeAt(m)<48||R.charCodeAt(m)>57)return!1;return!0}function s(R){return new Promise(m=>{setTimeout(m,R).unref()})}_.exports={isValidLastEventId:W,isASCIINumber:t,
delay:s}}),84492:(function(_,W,t){const s=t(3440),{ReadableStreamFrom:R,isBlobLike:m,isReadableStreamLike:p,readableStreamClose:f,createDeferredPromise:a,fullyReadBody:Q,
extractMimeType:C,utf8DecodeBytes:e}=t(73168),{FormData:d}=t(35910),{kState:i}=t(93627),{webidl:n}=t(45893),{Blob:h}=t(4573),B=t(34589),{isErrored:I,isDisturbed:k}=t(
57075),{isArrayBuffer:U}=t(73429),{serializeAMimeType:N}=t(51900),{multipartFormDataParser:L}=t(50116);let P;try{const H=t(77598);P=ge=>H.randomInt(0,ge)}catch{
P=H=>Math.floor(Math.random(H))}const Y=new TextEncoder;function V(){}const o=globalThis.FinalizationRegistry&&process.version.indexOf("v18")!==0;let r;o&&(r=new FinalizationRegistry(
H=>{const ge=H.deref();ge&&!ge.locked&&!k(ge)&&!I(ge)&&ge.cancel("Response object has been garbage collected").catch(V)}));function c(H,ge=!1){let Be=null;H instanceof
ReadableStream?Be=H:m(H)?Be=H.stream():Be=new ReadableStream({async pull(Ue){const ze=typeof ke=="string"?Y.encode(ke):ke;ze.byteLength&&Ue.enqueue(ze),queueMicrotask(
()=>f(Ue))},start(){},type:"bytes"}),B(p(Be));let be=null,ke=null,Ne=null,Ge=null;if(typeof H=="string")ke=H,Ge="text/plain;charset=UTF-8";else if(H instanceof URLSearchParams)
ke=H.toString(),Ge="application/x-www-form-urlencoded;charset=UTF-8";else if(U(H))ke=new Uint8Array(H.slice());else if(ArrayBuffer.isView(H))ke=new Uint8Array(H.
buffer.slice(H.byteOffset,H.byteOffset+H.byteLength));else if(s.isFormDataLike(H)){const Ue="----formdata-undici-0".concat("".concat(P(1e11)).padStart(11,"0")),
ze="--".concat(Ue,"\r\nContent-Disposition: form-data");const ue=ie=>ie.replace(/\n/g,"%0A").replace(/\r/g,"%0D").replace(/"/g,"%22"),le=ie=>ie.replace(/\r?\n|\r/g,
"\r\n"),he=[],$=new Uint8Array([13,10]);Ne=0;let Te=!1;for(const[ie,ne]of H)if(typeof ne=="string"){const Ce=Y.encode(ze+'; name="'.concat(ue(le(ie)),'"')+"\r\n\r\n".
concat(le(ne),"\r\n"));he.push(Ce),Ne+=Ce.byteLength}else{const Ce=Y.encode("".concat(ze,'; name="').concat(ue(le(ie)),'"')+(ne.name?'; filename="'.concat(ue(ne.
name),'"'):"")+"\r\n"+"Content-Type: ".concat(ne.type||"application/octet-stream","\r\n\r\n"));he.push(Ce,ne,$),typeof ne.size=="number"?Ne+=Ce.byteLength+ne.size+
$.byteLength:Te=!0}const pe=Y.encode("--".concat(Ue,"--\r\n"));he.push(pe),Ne+=pe.byteLength,Te&&(Ne=null),ke=H,be=async function*(){for(const ie of he)ie.stream?
yield*ie.stream():yield ie},Ge="multipart/form-data; boundary=".concat(Ue)}else if(m(H))ke=H,Ne=H.size,H.type&&(Ge=H.type);else if(typeof H[Symbol.asyncIterator]==
"function"){if(ge)throw new TypeError("keepalive");if(s.isDisturbed(H)||H.locked)throw new TypeError("Response body object should not be disturbed or locked");Be=
H instanceof ReadableStream?H:R(H)}if((typeof ke=="string"||s.isBuffer(ke))&&(Ne=Buffer.byteLength(ke)),be!=null){let Ue;Be=new ReadableStream({async start(){Ue=
be(H)[Symbol.asyncIterator]()},async pull(ze){const{value:ue,done:le}=await Ue.next();if(le)queueMicrotask(()=>{ze.close(),ze.byobRequest?.respond(0)});else if(!I(
Be)){const he=new Uint8Array(ue);he.byteLength&&ze.enqueue(he)}return ze.desiredSize>0},async cancel(ze){await Ue.return()},type:"bytes"})}return[{stream:Be,source:ke,
length:Ne},Ge]}function A(H,ge=!1){return H instanceof ReadableStream&&(B(!s.isDisturbed(H),"The body has already been consumed."),B(!H.locked,"The stream is lo\
cked.")),c(H,ge)}function g(H,ge){const[Be,be]=ge.stream.tee();return ge.stream=Be,{stream:be,length:ge.length,source:ge.source}}function E(H){if(H.aborted)throw new DOMException(
"The operation was aborted.","AbortError")}function u(H){return{blob(){return D(this,Be=>{let be=z(this);return be===null?be="":be&&(be=N(be)),new h([Be],{type:be})},
H)},arrayBuffer(){return D(this,Be=>new Uint8Array(Be).buffer,H)},text(){return D(this,e,H)},json(){return D(this,T,H)},formData(){return D(this,Be=>{const be=z(
this);if(be!==null)switch(be.essence){case"multipart/form-data":{const ke=L(Be,be);if(ke==="failure")throw new TypeError("Failed to parse body as FormData.");const Ne=new d;
return Ne[i]=ke,Ne}case"application/x-www-form-urlencoded":{const ke=new URLSearchParams(Be.toString()),Ne=new d;for(const[Ge,He]of ke)Ne.append(Ge,He);return Ne}}
throw new TypeError('Content-Type was not one of "multipart/form-data" or "application/x-www-form-urlencoded".')},H)},bytes(){return D(this,Be=>new Uint8Array(Be),
H)}}}function l(H){Object.assign(H.prototype,u(H))}async function D(H,ge,Be){if(n.brandCheck(H,Be),q(H))throw new TypeError("Body is unusable: Body has already \
been read");E(H[i]);const be=a(),ke=Ge=>be.reject(Ge),Ne=Ge=>{try{be.resolve(ge(Ge))}catch(He){ke(He)}};return H[i].body==null?(Ne(Buffer.allocUnsafe(0)),be.promise):
(await Q(H[i].body,Ne,ke),be.promise)}function q(H){const ge=H[i].body;return ge!=null&&(ge.stream.locked||s.isDisturbed(ge.stream))}function T(H){return JSON.parse(
e(H))}function z(H){const ge=H[i].headersList,Be=C(ge);return Be==="failure"?null:Be}_.exports={extractBody:c,safelyExtractBody:A,cloneBody:g,mixinBody:l,streamRegistry:r,
hasFinalizationRegistry:o,bodyUnusable:q}}),4495:(function(_){const W=["GET","HEAD","POST"],t=new Set(W),s=[101,204,205,304],R=[301,302,303,307,308],m=new Set(R),
p=["1","7","9","11","13","15","17","19","20","21","22","23","25","37","42","43","53","69","77","79","87","95","101","102","103","104","109","110","111","113","1\
15","117","119","123","135","137","139","143","161","179","389","427","465","512","513","514","515","526","530","531","532","540","548","554","556","563","587",
"601","636","989","990","993","995","1719","1720","1723","2049","3659","4045","4190","5060","5061","6000","6566","6665","6666","6667","6668","6669","6679","6697",
"10080"],f=new Set(p),a=["","no-referrer","no-referrer-when-downgrade","same-origin","origin","strict-origin","origin-when-cross-origin","strict-origin-when-cro\
ss-origin","unsafe-url"],Q=new Set(a),C=["follow","manual","error"],e=["GET","HEAD","OPTIONS","TRACE"],d=new Set(e),i=["navigate","same-origin","no-cors","cors"],
n=["omit","same-origin","include"],h=["default","no-store","reload","no-cache","force-cache","only-if-cached"],B=["content-encoding","content-language","content\
-location","content-type","content-length"],I=["half"],k=["CONNECT","TRACE","TRACK"],U=new Set(k),N=["audio","audioworklet","font","image","manifest","paintwork\
let","script","style","track","video","xslt",""],L=new Set(N);_.exports={subresource:N,forbiddenMethods:k,requestBodyHeader:B,referrerPolicy:a,requestRedirect:C,
requestMode:i,requestCredentials:n,requestCache:h,redirectStatus:R,corsSafeListedMethods:W,nullBodyStatus:s,safeMethods:e,badPorts:p,requestDuplex:I,subresourceSet:L,
badPortsSet:f,redirectStatusSet:m,corsSafeListedMethodsSet:t,safeMethodsSet:d,forbiddenMethodsSet:U,referrerPolicySet:Q}}),51900:(function(_,W,t){const s=t(34589),
R=new TextEncoder,m=/^[!#$%&'*+\-.^_|~A-Za-z0-9]+$/,p=/[\u000A\u000D\u0009\u0020]/,f=/[\u0009\u000A\u000C\u000D\u0020]/g,a=/^[\u0009\u0020-\u007E\u0080-\u00FF]+$/;
function Q(A){s(A.protocol==="data:");let g=C(A,!0);g=g.slice(5);const E={position:0};let u=d(",",g,E);const l=u.length;if(u=V(u,!0,!0),E.position>=g.length)return"\
failure";E.position++;const D=g.slice(l+1);let q=i(D);if(/;(\u0020){0,}base64$/i.test(u)){const z=r(q);if(q=k(z),q==="failure")return"failure";u=u.slice(0,-6),u=
u.replace(/(\u0020)+$/,""),u=u.slice(0,-1)}u.startsWith(";")&&(u="text/plain"+u);let T=I(u);return T==="failure"&&(T=I("text/plain;charset=US-ASCII")),{mimeType:T,
body:q}}function C(A,g=!1){if(!g)return A.href;const E=A.href,u=A.hash.length,l=u===0?E:E.substring(0,E.length-u);return!u&&E.endsWith("#")?l.slice(0,-1):l}function e(A,g,E){
let u="";for(;E.position<g.length&&A(g[E.position]);)u+=g[E.position],E.position++;return u}function d(A,g,E){const u=g.indexOf(A,E.position),l=E.position;return u===
-1?(E.position=g.length,g.slice(l)):(E.position=u,g.slice(l,E.position))}function i(A){const g=R.encode(A);return B(g)}function n(A){return A>=48&&A<=57||A>=65&&
A<=70||A>=97&&A<=102}function h(A){return A>=48&&A<=57?A-48:(A&223)-55}function B(A){const g=A.length,E=new Uint8Array(g);let u=0;for(let l=0;l<g;++l){const D=A[l];
D!==37?E[u++]=D:D===37&&!(n(A[l+1])&&n(A[l+2]))?E[u++]=37:(E[u++]=h(A[l+1])<<4|h(A[l+2]),l+=2)}return g===u?E:E.subarray(0,u)}function I(A){A=P(A,!0,!0);const g={
position:0},E=d("/",A,g);if(E.length===0||!m.test(E)||g.position>A.length)return"failure";g.position++;let u=d(";",A,g);if(u=P(u,!1,!0),u.length===0||!m.test(u))
return"failure";const l=E.toLowerCase(),D=u.toLowerCase(),q={type:l,subtype:D,parameters:new Map,essence:"".concat(l,"/").concat(D)};for(;g.position<A.length;){
g.position++,e(H=>p.test(H),A,g);let T=e(H=>H!==";"&&H!=="=",A,g);if(T=T.toLowerCase(),g.position<A.length){if(A[g.position]===";")continue;g.position++}if(g.position>
A.length)break;let z=null;if(A[g.position]==='"')z=U(A,g,!0),d(";",A,g);else if(z=d(";",A,g),z=P(z,!1,!0),z.length===0)continue;T.length!==0&&m.test(T)&&(z.length===
0||a.test(z))&&!q.parameters.has(T)&&q.parameters.set(T,z)}return q}function k(A){A=A.replace(f,"");let g=A.length;if(g%4===0&&A.charCodeAt(g-1)===61&&(--g,A.charCodeAt(
g-1)===61&&--g),g%4===1||/[^+/0-9A-Za-z]/.test(A.length===g?A:A.substring(0,g)))return"failure";const E=Buffer.from(A,"base64");return new Uint8Array(E.buffer,E.
byteOffset,E.byteLength)}function U(A,g,E){const u=g.position;let l="";for(s(A[g.position]==='"'),g.position++;l+=e(q=>q!=='"'&&q!=="\\",A,g),!(g.position>=A.length);){
const D=A[g.position];if(g.position++,D==="\\"){if(g.position>=A.length){l+="\\";break}l+=A[g.position],g.position++}else{s(D==='"');break}}return E?l:A.slice(u,
g.position)}function N(A){s(A!=="failure");const{parameters:g,essence:E}=A;let u=E;for(let[l,D]of g.entries())u+=";",u+=l,u+="=",m.test(D)||(D=D.replace(/(\\|")/g,
"\\$1"),D='"'+D,D+='"'),u+=D;return u}function L(A){return A===13||A===10||A===9||A===32}function P(A,g=!0,E=!0){return o(A,g,E,L)}function Y(A){return A===13||
A===10||A===9||A===12||A===32}function V(A,g=!0,E=!0){return o(A,g,E,Y)}function o(A,g,E,u){let l=0,D=A.length-1;if(g)for(;l<A.length&&u(A.charCodeAt(l));)l++;if(E)
for(;D>0&&u(A.charCodeAt(D));)D--;return l===0&&D===A.length-1?A:A.slice(l,D+1)}function r(A){const g=A.length;if(65535>g)return String.fromCharCode.apply(null,
A);let E="",u=0,l=65535;for(;u<g;)u+l>g&&(l=g-u),E+=String.fromCharCode.apply(null,A.subarray(u,u+=l));return E}function c(A){switch(A.essence){case"application\
/ecmascript":case"application/javascript":case"application/x-ecmascript":case"application/x-javascript":case"text/ecmascript":case"text/javascript":case"text/ja\
vascript1.0":case"text/javascript1.1":case"text/javascript1.2":case"text/javascript1.3":case"text/javascript1.4":case"text/javascript1.5":case"text/jscript":case"\
text/livescript":case"text/x-ecmascript":case"text/x-javascript":return"text/javascript";case"application/json":case"text/json":return"application/json";case"im\
age/svg+xml":return"image/svg+xml";case"text/xml":case"application/xml":return"application/xml"}return A.subtype.endsWith("+json")?"application/json":A.subtype.
endsWith("+xml")?"application/xml":""}_.exports={dataURLProcessor:Q,URLSerializer:C,collectASequenceOfCodePoints:e,collectASequenceOfCodePointsFast:d,stringPercentDecode:i,
parseMIMEType:I,collectAnHTTPQuotedString:U,serializeAMimeType:N,removeChars:o,removeHTTPWhitespace:P,minimizeSupportedMimeType:c,HTTP_TOKEN_CODEPOINTS:m,isomorphicDecode:r}}),
66653:(function(_,W,t){const{kConnected:s,kSize:R}=t(36443);class m{constructor(a){this.value=a}deref(){return this.value[s]===0&&this.value[R]===0?void 0:this.
value}}class p{constructor(a){this.finalizer=a}register(a,Q){a.on&&a.on("disconnect",()=>{a[s]===0&&a[R]===0&&this.finalizer(Q)})}unregister(a){}}_.exports=function(){
return process.env.NODE_V8_COVERAGE&&process.version.startsWith("v18")?(process._rawDebug("Using compatibility WeakRef and FinalizationRegistry"),{WeakRef:m,FinalizationRegistry:p}):
{WeakRef,FinalizationRegistry}}}),27114:(function(_,W,t){const{Blob:s,File:R}=t(4573),{kState:m}=t(93627),{webidl:p}=t(45893);class f{constructor(C,e,d={}){const i=e,
n=d.type,h=d.lastModified??Date.now();this[m]={blobLike:C,name:i,type:n,lastModified:h}}stream(...C){return p.brandCheck(this,f),this[m].blobLike.stream(...C)}arrayBuffer(...C){
return p.brandCheck(this,f),this[m].blobLike.arrayBuffer(...C)}slice(...C){return p.brandCheck(this,f),this[m].blobLike.slice(...C)}text(...C){return p.brandCheck(
this,f),this[m].blobLike.text(...C)}get size(){return p.brandCheck(this,f),this[m].blobLike.size}get type(){return p.brandCheck(this,f),this[m].blobLike.type}get name(){
return p.brandCheck(this,f),this[m].name}get lastModified(){return p.brandCheck(this,f),this[m].lastModified}get[Symbol.toStringTag](){return"File"}}p.converters.
Blob=p.interfaceConverter(s);function a(Q){return Q instanceof R||Q&&(typeof Q.stream=="function"||typeof Q.arrayBuffer=="function")&&Q[Symbol.toStringTag]==="F\
ile"}_.exports={FileLike:f,isFileLike:a}}),50116:(function(_,W,t){const{isUSVString:s,bufferToLowerCasedHeaderName:R}=t(3440),{utf8DecodeBytes:m}=t(73168),{HTTP_TOKEN_CODEPOINTS:p,
isomorphicDecode:f}=t(51900),{isFileLike:a}=t(27114),{makeEntry:Q}=t(35910),C=t(34589),{File:e}=t(4573),d=globalThis.File??e,i=Buffer.from('form-data; name="'),
n=Buffer.from("; filename"),h=Buffer.from("--"),B=Buffer.from("--\r\n");function I(o){for(let r=0;r<o.length;++r)if((o.charCodeAt(r)&-128)!==0)return!1;return!0}
function k(o){const r=o.length;if(r<27||r>70)return!1;for(let c=0;c<r;++c){const A=o.charCodeAt(c);if(!(A>=48&&A<=57||A>=65&&A<=90||A>=97&&A<=122||A===39||A===45||
A===95))return!1}return!0}function U(o,r){C(r!=="failure"&&r.essence==="multipart/form-data");const c=r.parameters.get("boundary");if(c===void 0)return"failure";
const A=Buffer.from("--".concat(c),"utf8"),g=[],E={position:0};for(;o[E.position]===13&&o[E.position+1]===10;)E.position+=2;let u=o.length;for(;o[u-1]===10&&o[u-
2]===13;)u-=2;for(u!==o.length&&(o=o.subarray(0,u));;){if(o.subarray(E.position,E.position+A.length).equals(A))E.position+=A.length;else return"failure";if(E.position===
o.length-2&&V(o,h,E)||E.position===o.length-4&&V(o,B,E))return g;if(o[E.position]!==13||o[E.position+1]!==10)return"failure";E.position+=2;const l=N(o,E);if(l===
"failure")return"failure";let{name:D,filename:q,contentType:T,encoding:z}=l;E.position+=2;let H;{const Be=o.indexOf(A.subarray(2),E.position);if(Be===-1)return"\
failure";H=o.subarray(E.position,Be-4),E.position+=H.length,z==="base64"&&(H=Buffer.from(H.toString(),"base64"))}if(o[E.position]!==13||o[E.position+1]!==10)return"\
failure";E.position+=2;let ge;q!==null?(T??="text/plain",I(T)||(T=""),ge=new d([H],q,{type:T})):ge=m(Buffer.from(H)),C(s(D)),C(typeof ge=="string"&&s(ge)||a(ge)),
g.push(Q(D,ge,q))}}function N(o,r){let c=null,A=null,g=null,E=null;for(;;){if(o[r.position]===13&&o[r.position+1]===10)return c===null?"failure":{name:c,filename:A,
contentType:g,encoding:E};let u=P(l=>l!==10&&l!==13&&l!==58,o,r);if(u=Y(u,!0,!0,l=>l===9||l===32),!p.test(u.toString())||o[r.position]!==58)return"failure";switch(r.
position++,P(l=>l===32||l===9,o,r),R(u)){case"content-disposition":{if(c=A=null,!V(o,i,r)||(r.position+=17,c=L(o,r),c===null))return"failure";if(V(o,n,r)){let l=r.
position+n.length;if(o[l]===42&&(r.position+=1,l+=1),o[l]!==61||o[l+1]!==34||(r.position+=12,A=L(o,r),A===null))return"failure"}break}case"content-type":{let l=P(
D=>D!==10&&D!==13,o,r);l=Y(l,!1,!0,D=>D===9||D===32),g=f(l);break}case"content-transfer-encoding":{let l=P(D=>D!==10&&D!==13,o,r);l=Y(l,!1,!0,D=>D===9||D===32),
E=f(l);break}default:P(l=>l!==10&&l!==13,o,r)}if(o[r.position]!==13&&o[r.position+1]!==10)return"failure";r.position+=2}}function L(o,r){C(o[r.position-1]===34);
let c=P(A=>A!==10&&A!==13&&A!==34,o,r);return o[r.position]!==34?null:(r.position++,c=new TextDecoder().decode(c).replace(/%0A/ig,"\n").replace(/%0D/ig,"\r").replace(
/%22/g,'"'),c)}function P(o,r,c){let A=c.position;for(;A<r.length&&o(r[A]);)++A;return r.subarray(c.position,c.position=A)}function Y(o,r,c,A){let g=0,E=o.length-
1;if(r)for(;g<o.length&&A(o[g]);)g++;if(c)for(;E>0&&A(o[E]);)E--;return g===0&&E===o.length-1?o:o.subarray(g,E+1)}function V(o,r,c){if(o.length<r.length)return!1;
for(let A=0;A<r.length;A++)if(r[A]!==o[c.position+A])return!1;return!0}_.exports={multipartFormDataParser:U,validateBoundary:k}}),35910:(function(_,W,t){const{isBlobLike:s,
iteratorMixin:R}=t(73168),{kState:m}=t(93627),{kEnumerableProperty:p}=t(3440),{FileLike:f,isFileLike:a}=t(27114),{webidl:Q}=t(45893),{File:C}=t(4573),e=t(57975),
d=globalThis.File??C;class i{constructor(B){if(Q.util.markAsUncloneable(this),B!==void 0)throw Q.errors.conversionFailed({prefix:"FormData constructor",argument:"\
Argument 1",types:["undefined"]});this[m]=[]}append(B,I,k=void 0){Q.brandCheck(this,i);const U="FormData.append";if(Q.argumentLengthCheck(arguments,2,U),arguments.
length===3&&!s(I))throw new TypeError("Failed to execute 'append' on 'FormData': parameter 2 is not of type 'Blob'");B=Q.converters.USVString(B,U,"name"),I=s(I)?
Q.converters.Blob(I,U,"value",{strict:!1}):Q.converters.USVString(I,U,"value"),k=arguments.length===3?Q.converters.USVString(k,U,"filename"):void 0;const N=n(B,
I,k);this[m].push(N)}delete(B){Q.brandCheck(this,i);const I="FormData.delete";Q.argumentLengthCheck(arguments,1,I),B=Q.converters.USVString(B,I,"name"),this[m]=
this[m].filter(k=>k.name!==B)}get(B){Q.brandCheck(this,i);const I="FormData.get";Q.argumentLengthCheck(arguments,1,I),B=Q.converters.USVString(B,I,"name");const k=this[m].
findIndex(U=>U.name===B);return k===-1?null:this[m][k].value}getAll(B){Q.brandCheck(this,i);const I="FormData.getAll";return Q.argumentLengthCheck(arguments,1,I),
B=Q.converters.USVString(B,I,"name"),this[m].filter(k=>k.name===B).map(k=>k.value)}has(B){Q.brandCheck(this,i);const I="FormData.has";return Q.argumentLengthCheck(
arguments,1,I),B=Q.converters.USVString(B,I,"name"),this[m].findIndex(k=>k.name===B)!==-1}set(B,I,k=void 0){Q.brandCheck(this,i);const U="FormData.set";if(Q.argumentLengthCheck(
arguments,2,U),arguments.length===3&&!s(I))throw new TypeError("Failed to execute 'set' on 'FormData': parameter 2 is not of type 'Blob'");B=Q.converters.USVString(
B,U,"name"),I=s(I)?Q.converters.Blob(I,U,"name",{strict:!1}):Q.converters.USVString(I,U,"name"),k=arguments.length===3?Q.converters.USVString(k,U,"name"):void 0;
const N=n(B,I,k),L=this[m].findIndex(P=>P.name===B);L!==-1?this[m]=[...this[m].slice(0,L),N,...this[m].slice(L+1).filter(P=>P.name!==B)]:this[m].push(N)}[e.inspect.
custom](B,I){const k=this[m].reduce((N,L)=>(N[L.name]?Array.isArray(N[L.name])?N[L.name].push(L.value):N[L.name]=[N[L.name],L.value]:N[L.name]=L.value,N),{__proto__:null});
I.depth??=B,I.colors??=!0;const U=e.formatWithOptions(I,k);return"FormData ".concat(U.slice(U.indexOf("]")+2))}}R("FormData",i,m,"name","value"),Object.defineProperties(
i.prototype,{append:p,delete:p,get:p,getAll:p,has:p,set:p,[Symbol.toStringTag]:{value:"FormData",configurable:!0}});function n(h,B,I){if(typeof B!="string"){if(a(
B)||(B=B instanceof Blob?new d([B],"blob",{type:B.type}):new f(B,"blob",{type:B.type})),I!==void 0){const k={type:B.type,lastModified:B.lastModified};B=B instanceof
C?new d([B],I,k):new f(B,I,k)}}return{name:h,value:B}}_.exports={FormData:i,makeEntry:n}}),51059:(function(_){const W=Symbol.for("undici.globalOrigin.1");function t(){
return globalThis[W]}function s(R){if(R===void 0){Object.defineProperty(globalThis,W,{value:void 0,writable:!0,enumerable:!1,configurable:!1});return}const m=new URL(
R);if(m.protocol!=="http:"&&m.protocol!=="https:")throw new TypeError("Only http & https urls are allowed, received ".concat(m.protocol));Object.defineProperty(
globalThis,W,{value:m,writable:!0,enumerable:!1,configurable:!1})}_.exports={getGlobalOrigin:t,setGlobalOrigin:s}}),60660:(function(_,W,t){const{kConstruct:s}=t(
36443),{kEnumerableProperty:R}=t(3440),{iteratorMixin:m,isValidHeaderName:p,isValidHeaderValue:f}=t(73168),{webidl:a}=t(45893),Q=t(34589),C=t(57975),e=Symbol("h\
eaders map"),d=Symbol("headers map sorted");function i(V){return V===10||V===13||V===9||V===32}function n(V){let o=0,r=V.length;for(;r>o&&i(V.charCodeAt(r-1));)
--r;for(;r>o&&i(V.charCodeAt(o));)++o;return o===0&&r===V.length?V:V.substring(o,r)}function h(V,o){if(Array.isArray(o))for(let r=0;r<o.length;++r){const c=o[r];
if(c.length!==2)throw a.errors.exception({header:"Headers constructor",message:"expected name/value pair to be length 2, found ".concat(c.length,".")});B(V,c[0],
c[1])}else if(typeof o=="object"&&o!==null){const r=Object.keys(o);for(let c=0;c<r.length;++c)B(V,r[c],o[r[c]])}else throw a.errors.conversionFailed({prefix:"He\
aders constructor",argument:"Argument 1",types:["sequence<sequence<ByteString>>","record<ByteString, ByteString>"]})}function B(V,o,r){if(r=n(r),p(o)){if(!f(r))
throw a.errors.invalidArgument({prefix:"Headers.append",value:r,type:"header value"})}else throw a.errors.invalidArgument({prefix:"Headers.append",value:o,type:"\
header name"});if(N(V)==="immutable")throw new TypeError("immutable");return P(V).append(o,r,!1)}function I(V,o){return V[0]<o[0]?-1:1}class k{cookies=null;constructor(o){
o instanceof k?(this[e]=new Map(o[e]),this[d]=o[d],this.cookies=o.cookies===null?null:[...o.cookies]):(this[e]=new Map(o),this[d]=null)}contains(o,r){return this[e].
has(r?o:o.toLowerCase())}clear(){this[e].clear(),this[d]=null,this.cookies=null}append(o,r,c){this[d]=null;const A=c?o:o.toLowerCase(),g=this[e].get(A);if(g){const E=A===
"cookie"?"; ":", ";this[e].set(A,{name:g.name,value:"".concat(g.value).concat(E).concat(r)})}else this[e].set(A,{name:o,value:r});A==="set-cookie"&&(this.cookies??=
[]).push(r)}set(o,r,c){this[d]=null;const A=c?o:o.toLowerCase();A==="set-cookie"&&(this.cookies=[r]),this[e].set(A,{name:o,value:r})}delete(o,r){this[d]=null,r||
(o=o.toLowerCase()),o==="set-cookie"&&(this.cookies=null),this[e].delete(o)}get(o,r){return this[e].get(r?o:o.toLowerCase())?.value??null}*[Symbol.iterator](){for(const{
0:o,1:{value:r}}of this[e])yield[o,r]}get entries(){const o={};if(this[e].size!==0)for(const{name:r,value:c}of this[e].values())o[r]=c;return o}rawValues(){return this[e].
values()}get entriesList(){const o=[];if(this[e].size!==0)for(const{0:r,1:{name:c,value:A}}of this[e])if(r==="set-cookie")for(const g of this.cookies)o.push([c,
g]);else o.push([c,A]);return o}toSortedArray(){const o=this[e].size,r=new Array(o);if(o<=32){if(o===0)return r;const c=this[e][Symbol.iterator](),A=c.next().value;
r[0]=[A[0],A[1].value],Q(A[1].value!==null);for(let g=1,E=0,u=0,l=0,D=0,q,T;g<o;++g){for(T=c.next().value,q=r[g]=[T[0],T[1].value],Q(q[1]!==null),l=0,u=g;l<u;)D=
l+(u-l>>1),r[D][0]<=q[0]?l=D+1:u=D;if(g!==D){for(E=g;E>l;)r[E]=r[--E];r[l]=q}}if(!c.next().done)throw new TypeError("Unreachable");return r}else{let c=0;for(const{
0:A,1:{value:g}}of this[e])r[c++]=[A,g],Q(g!==null);return r.sort(I)}}}class U{#e;#t;constructor(o=void 0){a.util.markAsUncloneable(this),o!==s&&(this.#t=new k,
this.#e="none",o!==void 0&&(o=a.converters.HeadersInit(o,"Headers contructor","init"),h(this,o)))}append(o,r){a.brandCheck(this,U),a.argumentLengthCheck(arguments,
2,"Headers.append");const c="Headers.append";return o=a.converters.ByteString(o,c,"name"),r=a.converters.ByteString(r,c,"value"),B(this,o,r)}delete(o){if(a.brandCheck(
this,U),a.argumentLengthCheck(arguments,1,"Headers.delete"),o=a.converters.ByteString(o,"Headers.delete","name"),!p(o))throw a.errors.invalidArgument({prefix:"H\
eaders.delete",value:o,type:"header name"});if(this.#e==="immutable")throw new TypeError("immutable");this.#t.contains(o,!1)&&this.#t.delete(o,!1)}get(o){a.brandCheck(
this,U),a.argumentLengthCheck(arguments,1,"Headers.get");const r="Headers.get";if(o=a.converters.ByteString(o,r,"name"),!p(o))throw a.errors.invalidArgument({prefix:r,
value:o,type:"header name"});return this.#t.get(o,!1)}has(o){a.brandCheck(this,U),a.argumentLengthCheck(arguments,1,"Headers.has");const r="Headers.has";if(o=a.
converters.ByteString(o,r,"name"),!p(o))throw a.errors.invalidArgument({prefix:r,value:o,type:"header name"});return this.#t.contains(o,!1)}set(o,r){a.brandCheck(
this,U),a.argumentLengthCheck(arguments,2,"Headers.set");const c="Headers.set";if(o=a.converters.ByteString(o,c,"name"),r=a.converters.ByteString(r,c,"value"),r=
n(r),p(o)){if(!f(r))throw a.errors.invalidArgument({prefix:c,value:r,type:"header value"})}else throw a.errors.invalidArgument({prefix:c,value:o,type:"header na\
me"});if(this.#e==="immutable")throw new TypeError("immutable");this.#t.set(o,r,!1)}getSetCookie(){a.brandCheck(this,U);const o=this.#t.cookies;return o?[...o]:
[]}get[d](){if(this.#t[d])return this.#t[d];const o=[],r=this.#t.toSortedArray(),c=this.#t.cookies;if(c===null||c.length===1)return this.#t[d]=r;for(let A=0;A<r.
length;++A){const{0:g,1:E}=r[A];if(g==="set-cookie")for(let u=0;u<c.length;++u)o.push([g,c[u]]);else o.push([g,E])}return this.#t[d]=o}[C.inspect.custom](o,r){return r.
depth??=o,"Headers ".concat(C.formatWithOptions(r,this.#t.entries))}static getHeadersGuard(o){return o.#e}static setHeadersGuard(o,r){o.#e=r}static getHeadersList(o){
return o.#t}static setHeadersList(o,r){o.#t=r}}const{getHeadersGuard:N,setHeadersGuard:L,getHeadersList:P,setHeadersList:Y}=U;Reflect.deleteProperty(U,"getHeade\
rsGuard"),Reflect.deleteProperty(U,"setHeadersGuard"),Reflect.deleteProperty(U,"getHeadersList"),Reflect.deleteProperty(U,"setHeadersList"),m("Headers",U,d,0,1),
Object.defineProperties(U.prototype,{append:R,delete:R,get:R,has:R,set:R,getSetCookie:R,[Symbol.toStringTag]:{value:"Headers",configurable:!0},[C.inspect.custom]:{
enumerable:!1}}),a.converters.HeadersInit=function(V,o,r){if(a.util.Type(V)==="Object"){const c=Reflect.get(V,Symbol.iterator);if(!C.types.isProxy(V)&&c===U.prototype.
entries)try{return P(V).entriesList}catch{}return typeof c=="function"?a.converters["sequence<sequence<ByteString>>"](V,o,r,c.bind(V)):a.converters["record<Byte\
String, ByteString>"](V,o,r)}throw a.errors.conversionFailed({prefix:"Headers constructor",argument:"Argument 1",types:["sequence<sequence<ByteString>>","record\
<ByteString, ByteString>"]})},_.exports={fill:h,compareHeaderName:I,Headers:U,HeadersList:k,getHeadersGuard:N,setHeadersGuard:L,setHeadersList:Y,getHeadersList:P}}),
54398:(function(_,W,t){const{makeNetworkError:s,makeAppropriateNetworkError:R,filterResponse:m,makeResponse:p,fromInnerResponse:f}=t(99051),{HeadersList:a}=t(60660),
{Request:Q,cloneRequest:C}=t(9967),e=t(38522),{bytesMatch:d,makePolicyContainer:i,clonePolicyContainer:n,requestBadPort:h,TAOCheck:B,appendRequestOriginHeader:I,
responseLocationURL:k,requestCurrentURL:U,setRequestReferrerPolicyOnRedirect:N,tryUpgradeRequestToAPotentiallyTrustworthyURL:L,createOpaqueTimingInfo:P,appendFetchMetadata:Y,
corsCheck:V,crossOriginResourcePolicyCheck:o,determineRequestsReferrer:r,coarsenedSharedCurrentTime:c,createDeferredPromise:A,isBlobLike:g,sameOrigin:E,isCancelled:u,
isAborted:l,isErrorLike:D,fullyReadBody:q,readableStreamClose:T,isomorphicEncode:z,urlIsLocal:H,urlIsHttpHttpsScheme:ge,urlHasHttpsScheme:Be,clampAndCoarsenConnectionTimingInfo:be,
simpleRangeHeaderValue:ke,buildContentRange:Ne,createInflate:Ge,extractMimeType:He}=t(73168),{kState:Ue,kDispatcher:ze}=t(93627),ue=t(34589),{safelyExtractBody:le,
extractBody:he}=t(84492),{redirectStatusSet:$,nullBodyStatus:Te,safeMethodsSet:pe,requestBodyHeader:ie,subresourceSet:ne}=t(4495),Ce=t(78474),{Readable:de,pipeline:xe,
finished:st}=t(57075),{addAbortListener:Ke,isErrored:lt,isReadable:Me,bufferToLowerCasedHeaderName:qe}=t(3440),{dataURLProcessor:Pe,serializeAMimeType:Ze,minimizeSupportedMimeType:Le}=t(
51900),{getGlobalDispatcher:ht}=t(32581),{webidl:Ee}=t(45893),{STATUS_CODES:G}=t(37067),ce=["GET","HEAD"],me=typeof __UNDICI_IS_NODE__<"u"||typeof esbuildDetection<
"u"?"node":"undici";let Ye;class Ve extends Ce{constructor(Z){super(),this.dispatcher=Z,this.connection=null,this.dump=!1,this.state="ongoing"}terminate(Z){this.
state==="ongoing"&&(this.state="terminated",this.connection?.destroy(Z),this.emit("terminated",Z))}abort(Z){this.state==="ongoing"&&(this.state="aborted",Z||(Z=
new DOMException("The operation was aborted.","AbortError")),this.serializedAbortReason=Z,this.connection?.destroy(Z),this.emit("terminated",Z))}}function Fe(y){
ct(y,"fetch")}function et(y,Z=void 0){Ee.argumentLengthCheck(arguments,1,"globalThis.fetch");let j=A(),re;try{re=new Q(y,Z)}catch(je){return j.reject(je),j.promise}
const se=re[Ue];if(re.signal.aborted)return It(j,se,null,re.signal.reason),j.promise;se.client.globalObject?.constructor?.name==="ServiceWorkerGlobalScope"&&(se.
serviceWorkers="none");let ye=null,We=!1,$e=null;return Ke(re.signal,()=>{We=!0,ue($e!=null),$e.abort(re.signal.reason);const je=ye?.deref();It(j,se,je,re.signal.
reason)}),$e=kt({request:se,processResponseEndOfBody:Fe,processResponse:je=>{if(!We){if(je.aborted){It(j,se,ye,$e.serializedAbortReason);return}if(je.type==="er\
ror"){j.reject(new TypeError("fetch failed",{cause:je.error}));return}ye=new WeakRef(f(je,"immutable")),j.resolve(ye.deref()),j=null}},dispatcher:re[ze]}),j.promise}
function ct(y,Z="other"){if(y.type==="error"&&y.aborted||!y.urlList?.length)return;const j=y.urlList[0];let re=y.timingInfo,se=y.cacheState;ge(j)&&re!==null&&(y.
timingAllowPassed||(re=P({startTime:re.startTime}),se=""),re.endTime=c(),y.timingInfo=re,it(re,j.href,Z,globalThis,se))}const it=performance.markResourceTiming;
function It(y,Z,j,re){if(y&&y.reject(re),Z.body!=null&&Me(Z.body?.stream)&&Z.body.stream.cancel(re).catch(ae=>{if(ae.code!=="ERR_INVALID_STATE")throw ae}),j==null)
return;const se=j[Ue];se.body!=null&&Me(se.body?.stream)&&se.body.stream.cancel(re).catch(ae=>{if(ae.code!=="ERR_INVALID_STATE")throw ae})}function kt({request:y,
processRequestBodyChunkLength:Z,processRequestEndOfBody:j,processResponse:re,processResponseEndOfBody:se,processResponseConsumeBody:ae,useParallelQueue:ye=!1,dispatcher:We=ht()}){
ue(We);let $e=null,Oe=!1;y.client!=null&&($e=y.client.globalObject,Oe=y.client.crossOriginIsolatedCapability);const je=c(Oe),tt=P({startTime:je}),nt={controller:new Ve(
We),request:y,timingInfo:tt,processRequestBodyChunkLength:Z,processRequestEndOfBody:j,processResponse:re,processResponseConsumeBody:ae,processResponseEndOfBody:se,
taskDestination:$e,crossOriginIsolatedCapability:Oe};return ue(!y.body||y.body.stream),y.window==="client"&&(y.window=y.client?.globalObject?.constructor?.name===
"Window"?y.client:"no-window"),y.origin==="client"&&(y.origin=y.client.origin),y.policyContainer==="client"&&(y.client!=null?y.policyContainer=n(y.client.policyContainer):
y.policyContainer=i()),y.headersList.contains("accept",!0)||y.headersList.append("accept","*/*",!0),y.headersList.contains("accept-language",!0)||y.headersList.
append("accept-language","*",!0),y.priority,ne.has(y.destination),bt(nt).catch(dt=>{nt.controller.terminate(dt)}),nt.controller}async function bt(y,Z=!1){const j=y.
request;let re=null;if(j.localURLsOnly&&!H(U(j))&&(re=s("local URLs only")),L(j),h(j)==="blocked"&&(re=s("bad port")),j.referrerPolicy===""&&(j.referrerPolicy=j.
policyContainer.referrerPolicy),j.referrer!=="no-referrer"&&(j.referrer=r(j)),re===null&&(re=await(async()=>{const ae=U(j);return E(ae,j.url)&&j.responseTainting===
"basic"||ae.protocol==="data:"||j.mode==="navigate"||j.mode==="websocket"?(j.responseTainting="basic",await mt(y)):j.mode==="same-origin"?s('request mode cannot\
 be "same-origin"'):j.mode==="no-cors"?j.redirect!=="follow"?s('redirect mode cannot be "follow" for "no-cors" request'):(j.responseTainting="opaque",await mt(y)):
ge(U(j))?(j.responseTainting="cors",await Re(y)):s("URL scheme must be a HTTP(S) scheme")})()),Z)return re;re.status!==0&&!re.internalResponse&&(j.responseTainting,
j.responseTainting==="basic"?re=m(re,"basic"):j.responseTainting==="cors"?re=m(re,"cors"):j.responseTainting==="opaque"?re=m(re,"opaque"):ue(!1));let se=re.status===
0?re:re.internalResponse;if(se.urlList.length===0&&se.urlList.push(...j.urlList),j.timingAllowFailed||(re.timingAllowPassed=!0),re.type==="opaque"&&se.status===
206&&se.rangeRequested&&!j.headers.contains("range",!0)&&(re=se=s()),re.status!==0&&(j.method==="HEAD"||j.method==="CONNECT"||Te.includes(se.status))&&(se.body=
null,y.controller.dump=!0),j.integrity){const ae=We=>pt(y,s(We));if(j.responseTainting==="opaque"||re.body==null){ae(re.error);return}const ye=We=>{if(!d(We,j.integrity)){
ae("integrity mismatch");return}re.body=le(We)[0],pt(y,re)};await q(re.body,ye,ae)}else pt(y,re)}function mt(y){if(u(y)&&y.request.redirectCount===0)return Promise.
resolve(R(y));const{request:Z}=y,{protocol:j}=U(Z);switch(j){case"about:":return Promise.resolve(s("about scheme is not supported"));case"blob:":{Ye||(Ye=t(4573).
resolveObjectURL);const re=U(Z);if(re.search.length!==0)return Promise.resolve(s("NetworkError when attempting to fetch resource."));const se=Ye(re.toString());
if(Z.method!=="GET"||!g(se))return Promise.resolve(s("invalid method"));const ae=p(),ye=se.size,We=z("".concat(ye)),$e=se.type;if(Z.headersList.contains("range",
!0)){ae.rangeRequested=!0;const Oe=Z.headersList.get("range",!0),je=ke(Oe,!0);if(je==="failure")return Promise.resolve(s("failed to fetch the data URL"));let{rangeStartValue:tt,
rangeEndValue:nt}=je;if(tt===null)tt=ye-nt,nt=tt+nt-1;else{if(tt>=ye)return Promise.resolve(s("Range start is greater than the blob's size."));(nt===null||nt>=ye)&&
(nt=ye-1)}const dt=se.slice(tt,nt,$e),at=he(dt);ae.body=at[0];const Qt=z("".concat(dt.size)),wt=Ne(tt,nt,ye);ae.status=206,ae.statusText="Partial Content",ae.headersList.
set("content-length",Qt,!0),ae.headersList.set("content-type",$e,!0),ae.headersList.set("content-range",wt,!0)}else{const Oe=he(se);ae.statusText="OK",ae.body=Oe[0],
ae.headersList.set("content-length",We,!0),ae.headersList.set("content-type",$e,!0)}return Promise.resolve(ae)}case"data:":{const re=U(Z),se=Pe(re);if(se==="fai\
lure")return Promise.resolve(s("failed to fetch the data URL"));const ae=Ze(se.mimeType);return Promise.resolve(p({statusText:"OK",headersList:[["content-type",
{name:"Content-Type",value:ae}]],body:le(se.body)[0]}))}case"file:":return Promise.resolve(s("not implemented... yet..."));case"http:":case"https:":return Re(y).
catch(re=>s(re));default:return Promise.resolve(s("unknown scheme"))}}function Rt(y,Z){y.request.done=!0,y.processResponseDone!=null&&queueMicrotask(()=>y.processResponseDone(
Z))}function pt(y,Z){let j=y.timingInfo;const re=()=>{const ae=Date.now();y.request.destination==="document"&&(y.controller.fullTimingInfo=j),y.controller.reportTimingSteps=
()=>{if(y.request.url.protocol!=="https:")return;j.endTime=ae;let We=Z.cacheState;const $e=Z.bodyInfo;Z.timingAllowPassed||(j=P(j),We="");let Oe=0;if(y.request.
mode!=="navigator"||!Z.hasCrossOriginRedirects){Oe=Z.status;const je=He(Z.headersList);je!=="failure"&&($e.contentType=Le(je))}y.request.initiatorType!=null&&it(
j,y.request.url.href,y.request.initiatorType,globalThis,We,$e,Oe)};const ye=()=>{y.request.done=!0,y.processResponseEndOfBody!=null&&queueMicrotask(()=>y.processResponseEndOfBody(
Z)),y.request.initiatorType!=null&&y.controller.reportTimingSteps()};queueMicrotask(()=>ye())};y.processResponse!=null&&queueMicrotask(()=>{y.processResponse(Z),
y.processResponse=null});const se=Z.type==="error"?Z:Z.internalResponse??Z;se.body==null?re():st(se.body.stream,()=>{re()})}async function Re(y){const Z=y.request;
let j=null,re=null;const se=y.timingInfo;if(Z.serviceWorkers,j===null){if(Z.redirect==="follow"&&(Z.serviceWorkers="none"),re=j=await F(y),Z.responseTainting===
"cors"&&V(Z,j)==="failure")return s("cors failure");B(Z,j)==="failure"&&(Z.timingAllowFailed=!0)}return(Z.responseTainting==="opaque"||j.type==="opaque")&&o(Z.origin,
Z.client,Z.destination,re)==="blocked"?s("blocked"):($.has(re.status)&&(Z.redirect!=="manual"&&y.controller.connection.destroy(void 0,!1),Z.redirect==="error"?j=
s("unexpected redirect"):Z.redirect==="manual"?j=re:Z.redirect==="follow"?j=await K(y,j):ue(!1)),j.timingInfo=se,j)}function K(y,Z){const j=y.request,re=Z.internalResponse?
Z.internalResponse:Z;let se;try{if(se=k(re,U(j).hash),se==null)return Z}catch(ye){return Promise.resolve(s(ye))}if(!ge(se))return Promise.resolve(s("URL scheme \
must be a HTTP(S) scheme"));if(j.redirectCount===20)return Promise.resolve(s("redirect count exceeded"));if(j.redirectCount+=1,j.mode==="cors"&&(se.username||se.
password)&&!E(j,se))return Promise.resolve(s('cross origin not allowed for request mode "cors"'));if(j.responseTainting==="cors"&&(se.username||se.password))return Promise.
resolve(s('URL cannot contain credentials for request mode "cors"'));if(re.status!==303&&j.body!=null&&j.body.source==null)return Promise.resolve(s());if([301,302].
includes(re.status)&&j.method==="POST"||re.status===303&&!ce.includes(j.method)){j.method="GET",j.body=null;for(const ye of ie)j.headersList.delete(ye)}E(U(j),se)||
(j.headersList.delete("authorization",!0),j.headersList.delete("proxy-authorization",!0),j.headersList.delete("cookie",!0),j.headersList.delete("host",!0)),j.body!=
null&&(ue(j.body.source!=null),j.body=le(j.body.source)[0]);const ae=y.timingInfo;return ae.redirectEndTime=ae.postRedirectStartTime=c(y.crossOriginIsolatedCapability),
ae.redirectStartTime===0&&(ae.redirectStartTime=ae.startTime),j.urlList.push(se),N(j,re),bt(y,!0)}async function F(y,Z=!1,j=!1){const re=y.request;let se=null,ae=null,
ye=null;const We=null,$e=!1;re.window==="no-window"&&re.redirect==="error"?(se=y,ae=re):(ae=C(re),se={...y},se.request=ae);const Oe=re.credentials==="include"||
re.credentials==="same-origin"&&re.responseTainting==="basic",je=ae.body?ae.body.length:null;let tt=null;if(ae.body==null&&["POST","PUT"].includes(ae.method)&&(tt=
"0"),je!=null&&(tt=z("".concat(je))),tt!=null&&ae.headersList.append("content-length",tt,!0),je!=null&&ae.keepalive,ae.referrer instanceof URL&&ae.headersList.append(
"referer",z(ae.referrer.href),!0),I(ae),Y(ae),ae.headersList.contains("user-agent",!0)||ae.headersList.append("user-agent",me),ae.cache==="default"&&(ae.headersList.
contains("if-modified-since",!0)||ae.headersList.contains("if-none-match",!0)||ae.headersList.contains("if-unmodified-since",!0)||ae.headersList.contains("if-ma\
tch",!0)||ae.headersList.contains("if-range",!0))&&(ae.cache="no-store"),ae.cache==="no-cache"&&!ae.preventNoCacheCacheControlHeaderModification&&!ae.headersList.
contains("cache-control",!0)&&ae.headersList.append("cache-control","max-age=0",!0),(ae.cache==="no-store"||ae.cache==="reload")&&(ae.headersList.contains("prag\
ma",!0)||ae.headersList.append("pragma","no-cache",!0),ae.headersList.contains("cache-control",!0)||ae.headersList.append("cache-control","no-cache",!0)),ae.headersList.
contains("range",!0)&&ae.headersList.append("accept-encoding","identity",!0),ae.headersList.contains("accept-encoding",!0)||(Be(U(ae))?ae.headersList.append("ac\
cept-encoding","br, gzip, deflate",!0):ae.headersList.append("accept-encoding","gzip, deflate",!0)),ae.headersList.delete("host",!0),We==null&&(ae.cache="no-sto\
re"),ae.cache!=="no-store"&&ae.cache,ye==null){if(ae.cache==="only-if-cached")return s("only if cached");const nt=await O(se,Oe,j);!pe.has(ae.method)&&nt.status>=
200&&nt.status<=399,$e&&nt.status,ye==null&&(ye=nt)}if(ye.urlList=[...ae.urlList],ae.headersList.contains("range",!0)&&(ye.rangeRequested=!0),ye.requestIncludesCredentials=
Oe,ye.status===407)return re.window==="no-window"?s():u(y)?R(y):s("proxy authentication required");if(ye.status===421&&!j&&(re.body==null||re.body.source!=null)){
if(u(y))return R(y);y.controller.connection.destroy(),ye=await F(y,Z,!0)}return ye}async function O(y,Z=!1,j=!1){ue(!y.controller.connection||y.controller.connection.
destroyed),y.controller.connection={abort:null,destroyed:!1,destroy(at,Qt=!0){this.destroyed||(this.destroyed=!0,Qt&&this.abort?.(at??new DOMException("The oper\
ation was aborted.","AbortError")))}};const re=y.request;let se=null;const ae=y.timingInfo;null==null&&(re.cache="no-store");const We=j?"yes":"no";re.mode;let $e=null;
if(re.body==null&&y.processRequestEndOfBody)queueMicrotask(()=>y.processRequestEndOfBody());else if(re.body!=null){const at=async function*(Bt){u(y)||(yield Bt,
y.processRequestBodyChunkLength?.(Bt.byteLength))},Qt=()=>{u(y)||y.processRequestEndOfBody&&y.processRequestEndOfBody()},wt=Bt=>{u(y)||(Bt.name==="AbortError"?y.
controller.abort():y.controller.terminate(Bt))};$e=(async function*(){try{for await(const Bt of re.body.stream)yield*at(Bt);Qt()}catch(Bt){wt(Bt)}})()}try{const{
body:at,status:Qt,statusText:wt,headersList:Bt,socket:Gt}=await dt({body:$e});if(Gt)se=p({status:Qt,statusText:wt,headersList:Bt,socket:Gt});else{const Et=at[Symbol.
asyncIterator]();y.controller.next=()=>Et.next(),se=p({status:Qt,statusText:wt,headersList:Bt})}}catch(at){return at.name==="AbortError"?(y.controller.connection.
destroy(),R(y,at)):s(at)}const Oe=async()=>{await y.controller.resume()},je=at=>{u(y)||y.controller.abort(at)},tt=new ReadableStream({async start(at){y.controller.
controller=at},async pull(at){await Oe(at)},async cancel(at){await je(at)},type:"bytes"});se.body={stream:tt,source:null,length:null},y.controller.resume||y.controller.
on("terminated",nt),y.controller.resume=async()=>{for(;;){let at,Qt;try{const{done:Bt,value:Gt}=await y.controller.next();if(l(y))break;at=Bt?void 0:Gt}catch(Bt){
y.controller.ended&&!ae.encodedBodySize?at=void 0:(at=Bt,Qt=!0)}if(at===void 0){T(y.controller.controller),Rt(y,se);return}if(ae.decodedBodySize+=at?.byteLength??
0,Qt){y.controller.terminate(at);return}const wt=new Uint8Array(at);if(wt.byteLength&&y.controller.controller.enqueue(wt),lt(tt)){y.controller.terminate();return}
if(y.controller.controller.desiredSize<=0)return}};function nt(at){l(y)?(se.aborted=!0,Me(tt)&&y.controller.controller.error(y.controller.serializedAbortReason)):
Me(tt)&&y.controller.controller.error(new TypeError("terminated",{cause:D(at)?at:void 0})),y.controller.connection.destroy()}return se;function dt({body:at}){const Qt=U(
re),wt=y.controller.dispatcher;return new Promise((Bt,Gt)=>wt.dispatch({path:Qt.pathname+Qt.search,origin:Qt.origin,method:re.method,body:wt.isMockActive?re.body&&
(re.body.source||re.body.stream):at,headers:re.headersList.entries,maxRedirections:0,upgrade:re.mode==="websocket"?"websocket":void 0},{body:null,abort:null,onConnect(Et){
const{connection:yt}=y.controller;ae.finalConnectionTimingInfo=be(void 0,ae.postRedirectStartTime,y.crossOriginIsolatedCapability),yt.destroyed?Et(new DOMException(
"The operation was aborted.","AbortError")):(y.controller.on("terminated",Et),this.abort=yt.abort=Et),ae.finalNetworkRequestStartTime=c(y.crossOriginIsolatedCapability)},
onResponseStarted(){ae.finalNetworkResponseStartTime=c(y.crossOriginIsolatedCapability)},onHeaders(Et,yt,Ht,Mt){if(Et<200)return;let Dt="";const xt=new a;for(let St=0;St<
yt.length;St+=2)xt.append(qe(yt[St]),yt[St+1].toString("latin1"),!0);Dt=xt.get("location",!0);const Nt=[],Vt=Dt&&re.redirect==="follow"&&$.has(Et);if(re.method!==
"HEAD"&&re.method!=="CONNECT"&&!Te.includes(Et)&&!Vt){const St=xt.get("content-encoding",!0),Lt=St?St.toLowerCase().split(","):[],Yt=5;if(Lt.length>Yt)return this.
abort(new Error("too many content-encodings in response: ".concat(Lt.length,", maximum allowed is ").concat(Yt))),!0;for(let Jt=Lt.length-1;Jt>=0;--Jt){const Pt=Lt[Jt].
trim();if(Pt==="x-gzip"||Pt==="gzip")Nt.push(e.createGunzip({flush:e.constants.Z_SYNC_FLUSH,finishFlush:e.constants.Z_SYNC_FLUSH}));else if(Pt==="deflate")Nt.push(
Ge({flush:e.constants.Z_SYNC_FLUSH,finishFlush:e.constants.Z_SYNC_FLUSH}));else if(Pt==="br")Nt.push(e.createBrotliDecompress({flush:e.constants.BROTLI_OPERATION_FLUSH,
finishFlush:e.constants.BROTLI_OPERATION_FLUSH}));else{Nt.length=0;break}}}this.body=new de({read:Ht});const _t=this.onError.bind(this);return Bt({status:Et,statusText:Mt,
headersList:xt,body:Nt.length?xe(this.body,...Nt,St=>{St&&this.onError(St)}).on("error",_t):this.body.on("error",_t)}),!0},onData(Et){if(y.controller.dump)return;
const yt=Et;return ae.encodedBodySize+=yt.byteLength,this.body.push(yt)},onComplete(){this.abort&&y.controller.off("terminated",this.abort),y.controller.ended=!0,
this.body.push(null)},onError(Et){this.abort&&y.controller.off("terminated",this.abort),this.body?.destroy(Et),y.controller.terminate(Et),Gt(Et)},onUpgrade(Et,yt,Ht){
if(Et!==101)return;const Mt=new a;for(let Dt=0;Dt<yt.length;Dt+=2)Mt.append(qe(yt[Dt]),yt[Dt+1].toString("latin1"),!0);return Bt({status:Et,statusText:G[Et],headersList:Mt,
socket:Ht}),!0}}))}}_.exports={fetch:et,Fetch:Ve,fetching:kt,finalizeAndReportTiming:ct}}),9967:(function(_,W,t){const{extractBody:s,mixinBody:R,cloneBody:m,bodyUnusable:p}=t(
84492),{Headers:f,fill:a,HeadersList:Q,setHeadersGuard:C,getHeadersGuard:e,setHeadersList:d,getHeadersList:i}=t(60660),{FinalizationRegistry:n}=t(66653)(),h=t(3440),
B=t(57975),{isValidHTTPToken:I,sameOrigin:k,environmentSettingsObject:U}=t(73168),{forbiddenMethodsSet:N,corsSafeListedMethodsSet:L,referrerPolicy:P,requestRedirect:Y,
requestMode:V,requestCredentials:o,requestCache:r,requestDuplex:c}=t(4495),{kEnumerableProperty:A,normalizedMethodRecordsBase:g,normalizedMethodRecords:E}=h,{kHeaders:u,
kSignal:l,kState:D,kDispatcher:q}=t(93627),{webidl:T}=t(45893),{URLSerializer:z}=t(51900),{kConstruct:H}=t(36443),ge=t(34589),{getMaxListeners:Be,setMaxListeners:be,
getEventListeners:ke,defaultMaxListeners:Ne}=t(78474),Ge=Symbol("abortController"),He=new n(({signal:pe,abort:ie})=>{pe.removeEventListener("abort",ie)}),Ue=new WeakMap;
function ze(pe){return ie;function ie(){const ne=pe.deref();if(ne!==void 0){He.unregister(ie),this.removeEventListener("abort",ie),ne.abort(this.reason);const Ce=Ue.
get(ne.signal);if(Ce!==void 0){if(Ce.size!==0){for(const de of Ce){const xe=de.deref();xe!==void 0&&xe.abort(this.reason)}Ce.clear()}Ue.delete(ne.signal)}}}}let ue=!1;
class le{constructor(ie,ne={}){if(T.util.markAsUncloneable(this),ie===H)return;const Ce="Request constructor";T.argumentLengthCheck(arguments,1,Ce),ie=T.converters.
RequestInfo(ie,Ce,"input"),ne=T.converters.RequestInit(ne,Ce,"init");let de=null,xe=null;const st=U.settingsObject.baseUrl;let Ke=null;if(typeof ie=="string"){this[q]=
ne.dispatcher;let ce;try{ce=new URL(ie,st)}catch(me){throw new TypeError("Failed to parse URL from "+ie,{cause:me})}if(ce.username||ce.password)throw new TypeError(
"Request cannot be constructed from a URL that includes credentials: "+ie);de=he({urlList:[ce]}),xe="cors"}else this[q]=ne.dispatcher||ie[q],ge(ie instanceof le),
de=ie[D],Ke=ie[l];const lt=U.settingsObject.origin;let Me="client";if(de.window?.constructor?.name==="EnvironmentSettingsObject"&&k(de.window,lt)&&(Me=de.window),
ne.window!=null)throw new TypeError("'window' option '".concat(Me,"' must be null"));"window"in ne&&(Me="no-window"),de=he({method:de.method,headersList:de.headersList,
unsafeRequest:de.unsafeRequest,client:U.settingsObject,window:Me,priority:de.priority,origin:de.origin,referrer:de.referrer,referrerPolicy:de.referrerPolicy,mode:de.
mode,credentials:de.credentials,cache:de.cache,redirect:de.redirect,integrity:de.integrity,keepalive:de.keepalive,reloadNavigation:de.reloadNavigation,historyNavigation:de.
historyNavigation,urlList:[...de.urlList]});const qe=Object.keys(ne).length!==0;if(qe&&(de.mode==="navigate"&&(de.mode="same-origin"),de.reloadNavigation=!1,de.
historyNavigation=!1,de.origin="client",de.referrer="client",de.referrerPolicy="",de.url=de.urlList[de.urlList.length-1],de.urlList=[de.url]),ne.referrer!==void 0){
const ce=ne.referrer;if(ce==="")de.referrer="no-referrer";else{let me;try{me=new URL(ce,st)}catch(Ye){throw new TypeError('Referrer "'.concat(ce,'" is not a val\
id URL.'),{cause:Ye})}me.protocol==="about:"&&me.hostname==="client"||lt&&!k(me,U.settingsObject.baseUrl)?de.referrer="client":de.referrer=me}}ne.referrerPolicy!==
void 0&&(de.referrerPolicy=ne.referrerPolicy);let Pe;if(ne.mode!==void 0?Pe=ne.mode:Pe=xe,Pe==="navigate")throw T.errors.exception({header:"Request constructor",
message:"invalid request mode navigate."});if(Pe!=null&&(de.mode=Pe),ne.credentials!==void 0&&(de.credentials=ne.credentials),ne.cache!==void 0&&(de.cache=ne.cache),
de.cache==="only-if-cached"&&de.mode!=="same-origin")throw new TypeError("'only-if-cached' can be set only with 'same-origin' mode");if(ne.redirect!==void 0&&(de.
redirect=ne.redirect),ne.integrity!=null&&(de.integrity=String(ne.integrity)),ne.keepalive!==void 0&&(de.keepalive=!!ne.keepalive),ne.method!==void 0){let ce=ne.
method;const me=E[ce];if(me!==void 0)de.method=me;else{if(!I(ce))throw new TypeError("'".concat(ce,"' is not a valid HTTP method."));const Ye=ce.toUpperCase();if(N.
has(Ye))throw new TypeError("'".concat(ce,"' HTTP method is unsupported."));ce=g[Ye]??ce,de.method=ce}!ue&&de.method==="patch"&&(process.emitWarning("Using `pat\
ch` is highly likely to result in a `405 Method Not Allowed`. `PATCH` is much more likely to succeed.",{code:"UNDICI-FETCH-patch"}),ue=!0)}ne.signal!==void 0&&(Ke=
ne.signal),this[D]=de;const Ze=new AbortController;if(this[l]=Ze.signal,Ke!=null){if(!Ke||typeof Ke.aborted!="boolean"||typeof Ke.addEventListener!="function")throw new TypeError(
"Failed to construct 'Request': member signal is not of type AbortSignal.");if(Ke.aborted)Ze.abort(Ke.reason);else{this[Ge]=Ze;const ce=new WeakRef(Ze),me=ze(ce);
try{(typeof Be=="function"&&Be(Ke)===Ne||ke(Ke,"abort").length>=Ne)&&be(1500,Ke)}catch{}h.addAbortListener(Ke,me),He.register(Ze,{signal:Ke,abort:me},me)}}if(this[u]=
new f(H),d(this[u],de.headersList),C(this[u],"request"),Pe==="no-cors"){if(!L.has(de.method))throw new TypeError("'".concat(de.method," is unsupported in no-cor\
s mode."));C(this[u],"request-no-cors")}if(qe){const ce=i(this[u]),me=ne.headers!==void 0?ne.headers:new Q(ce);if(ce.clear(),me instanceof Q){for(const{name:Ye,
value:Ve}of me.rawValues())ce.append(Ye,Ve,!1);ce.cookies=me.cookies}else a(this[u],me)}const Le=ie instanceof le?ie[D].body:null;if((ne.body!=null||Le!=null)&&
(de.method==="GET"||de.method==="HEAD"))throw new TypeError("Request with GET/HEAD method cannot have body.");let ht=null;if(ne.body!=null){const[ce,me]=s(ne.body,
de.keepalive);ht=ce,me&&!i(this[u]).contains("content-type",!0)&&this[u].append("content-type",me)}const Ee=ht??Le;if(Ee!=null&&Ee.source==null){if(ht!=null&&ne.
duplex==null)throw new TypeError("RequestInit: duplex option is required when sending a body.");if(de.mode!=="same-origin"&&de.mode!=="cors")throw new TypeError(
'If request is made from ReadableStream, mode should be "same-origin" or "cors"');de.useCORSPreflightFlag=!0}let G=Ee;if(ht==null&&Le!=null){if(p(ie))throw new TypeError(
"Cannot construct a Request with a Request object that has already been used.");const ce=new TransformStream;Le.stream.pipeThrough(ce),G={source:Le.source,length:Le.
length,stream:ce.readable}}this[D].body=G}get method(){return T.brandCheck(this,le),this[D].method}get url(){return T.brandCheck(this,le),z(this[D].url)}get headers(){
return T.brandCheck(this,le),this[u]}get destination(){return T.brandCheck(this,le),this[D].destination}get referrer(){return T.brandCheck(this,le),this[D].referrer===
"no-referrer"?"":this[D].referrer==="client"?"about:client":this[D].referrer.toString()}get referrerPolicy(){return T.brandCheck(this,le),this[D].referrerPolicy}get mode(){
return T.brandCheck(this,le),this[D].mode}get credentials(){return this[D].credentials}get cache(){return T.brandCheck(this,le),this[D].cache}get redirect(){return T.
brandCheck(this,le),this[D].redirect}get integrity(){return T.brandCheck(this,le),this[D].integrity}get keepalive(){return T.brandCheck(this,le),this[D].keepalive}get isReloadNavigation(){
return T.brandCheck(this,le),this[D].reloadNavigation}get isHistoryNavigation(){return T.brandCheck(this,le),this[D].historyNavigation}get signal(){return T.brandCheck(
this,le),this[l]}get body(){return T.brandCheck(this,le),this[D].body?this[D].body.stream:null}get bodyUsed(){return T.brandCheck(this,le),!!this[D].body&&h.isDisturbed(
this[D].body.stream)}get duplex(){return T.brandCheck(this,le),"half"}clone(){if(T.brandCheck(this,le),p(this))throw new TypeError("unusable");const ie=$(this[D]),
ne=new AbortController;if(this.signal.aborted)ne.abort(this.signal.reason);else{let Ce=Ue.get(this.signal);Ce===void 0&&(Ce=new Set,Ue.set(this.signal,Ce));const de=new WeakRef(
ne);Ce.add(de),h.addAbortListener(ne.signal,ze(de))}return Te(ie,ne.signal,e(this[u]))}[B.inspect.custom](ie,ne){ne.depth===null&&(ne.depth=2),ne.colors??=!0;const Ce={
method:this.method,url:this.url,headers:this.headers,destination:this.destination,referrer:this.referrer,referrerPolicy:this.referrerPolicy,mode:this.mode,credentials:this.
credentials,cache:this.cache,redirect:this.redirect,integrity:this.integrity,keepalive:this.keepalive,isReloadNavigation:this.isReloadNavigation,isHistoryNavigation:this.
isHistoryNavigation,signal:this.signal};return"Request ".concat(B.formatWithOptions(ne,Ce))}}R(le);function he(pe){return{method:pe.method??"GET",localURLsOnly:pe.
localURLsOnly??!1,unsafeRequest:pe.unsafeRequest??!1,body:pe.body??null,client:pe.client??null,reservedClient:pe.reservedClient??null,replacesClientId:pe.replacesClientId??
"",window:pe.window??"client",keepalive:pe.keepalive??!1,serviceWorkers:pe.serviceWorkers??"all",initiator:pe.initiator??"",destination:pe.destination??"",priority:pe.
priority??null,origin:pe.origin??"client",policyContainer:pe.policyContainer??"client",referrer:pe.referrer??"client",referrerPolicy:pe.referrerPolicy??"",mode:pe.
mode??"no-cors",useCORSPreflightFlag:pe.useCORSPreflightFlag??!1,credentials:pe.credentials??"same-origin",useCredentials:pe.useCredentials??!1,cache:pe.cache??
"default",redirect:pe.redirect??"follow",integrity:pe.integrity??"",cryptoGraphicsNonceMetadata:pe.cryptoGraphicsNonceMetadata??"",parserMetadata:pe.parserMetadata??
"",reloadNavigation:pe.reloadNavigation??!1,historyNavigation:pe.historyNavigation??!1,userActivation:pe.userActivation??!1,taintedOrigin:pe.taintedOrigin??!1,redirectCount:pe.
redirectCount??0,responseTainting:pe.responseTainting??"basic",preventNoCacheCacheControlHeaderModification:pe.preventNoCacheCacheControlHeaderModification??!1,
done:pe.done??!1,timingAllowFailed:pe.timingAllowFailed??!1,urlList:pe.urlList,url:pe.urlList[0],headersList:pe.headersList?new Q(pe.headersList):new Q}}function $(pe){
const ie=he({...null,...pe,body:null});return pe.body!=null&&(ie.body=m(ie,pe.body)),ie}function Te(pe,ie,ne){const Ce=new le(H);return Ce[D]=pe,Ce[l]=ie,Ce[u]=new f(H),
d(Ce[u],pe.headersList),C(Ce[u],ne),Ce}Object.defineProperties(le.prototype,{method:A,url:A,headers:A,redirect:A,clone:A,signal:A,duplex:A,destination:A,body:A,
bodyUsed:A,isHistoryNavigation:A,isReloadNavigation:A,keepalive:A,integrity:A,cache:A,credentials:A,attribute:A,referrerPolicy:A,referrer:A,mode:A,[Symbol.toStringTag]:{
value:"Request",configurable:!0}}),T.converters.Request=T.interfaceConverter(le),T.converters.RequestInfo=function(pe,ie,ne){return typeof pe=="string"?T.converters.
USVString(pe,ie,ne):pe instanceof le?T.converters.Request(pe,ie,ne):T.converters.USVString(pe,ie,ne)},T.converters.AbortSignal=T.interfaceConverter(AbortSignal),
T.converters.RequestInit=T.dictionaryConverter([{key:"method",converter:T.converters.ByteString},{key:"headers",converter:T.converters.HeadersInit},{key:"body",
converter:T.nullableConverter(T.converters.BodyInit)},{key:"referrer",converter:T.converters.USVString},{key:"referrerPolicy",converter:T.converters.DOMString,allowedValues:P},
{key:"mode",converter:T.converters.DOMString,allowedValues:V},{key:"credentials",converter:T.converters.DOMString,allowedValues:o},{key:"cache",converter:T.converters.
DOMString,allowedValues:r},{key:"redirect",converter:T.converters.DOMString,allowedValues:Y},{key:"integrity",converter:T.converters.DOMString},{key:"keepalive",
converter:T.converters.boolean},{key:"signal",converter:T.nullableConverter(pe=>T.converters.AbortSignal(pe,"RequestInit","signal",{strict:!1}))},{key:"window",
converter:T.converters.any},{key:"duplex",converter:T.converters.DOMString,allowedValues:c},{key:"dispatcher",converter:T.converters.any}]),_.exports={Request:le,
makeRequest:he,fromInnerRequest:Te,cloneRequest:$}}),99051:(function(_,W,t){const{Headers:s,HeadersList:R,fill:m,getHeadersGuard:p,setHeadersGuard:f,setHeadersList:a}=t(
60660),{extractBody:Q,cloneBody:C,mixinBody:e,hasFinalizationRegistry:d,streamRegistry:i,bodyUnusable:n}=t(84492),h=t(3440),B=t(57975),{kEnumerableProperty:I}=h,
{isValidReasonPhrase:k,isCancelled:U,isAborted:N,isBlobLike:L,serializeJavascriptValueToJSONString:P,isErrorLike:Y,isomorphicEncode:V,environmentSettingsObject:o}=t(
73168),{redirectStatusSet:r,nullBodyStatus:c}=t(4495),{kState:A,kHeaders:g}=t(93627),{webidl:E}=t(45893),{FormData:u}=t(35910),{URLSerializer:l}=t(51900),{kConstruct:D}=t(
36443),q=t(34589),{types:T}=t(57975),z=new TextEncoder("utf-8");class H{static error(){return ze(be(),"immutable")}static json(le,he={}){E.argumentLengthCheck(arguments,
1,"Response.json"),he!==null&&(he=E.converters.ResponseInit(he));const $=z.encode(P(le)),Te=Q($),pe=ze(Be({}),"response");return Ue(pe,he,{body:Te[0],type:"appl\
ication/json"}),pe}static redirect(le,he=302){E.argumentLengthCheck(arguments,1,"Response.redirect"),le=E.converters.USVString(le),he=E.converters["unsigned sho\
rt"](he);let $;try{$=new URL(le,o.settingsObject.baseUrl)}catch(ie){throw new TypeError("Failed to parse URL from ".concat(le),{cause:ie})}if(!r.has(he))throw new RangeError(
"Invalid status code ".concat(he));const Te=ze(Be({}),"immutable");Te[A].status=he;const pe=V(l($));return Te[A].headersList.append("location",pe,!0),Te}constructor(le=null,he={}){
if(E.util.markAsUncloneable(this),le===D)return;le!==null&&(le=E.converters.BodyInit(le)),he=E.converters.ResponseInit(he),this[A]=Be({}),this[g]=new s(D),f(this[g],
"response"),a(this[g],this[A].headersList);let $=null;if(le!=null){const[Te,pe]=Q(le);$={body:Te,type:pe}}Ue(this,he,$)}get type(){return E.brandCheck(this,H),this[A].
type}get url(){E.brandCheck(this,H);const le=this[A].urlList,he=le[le.length-1]??null;return he===null?"":l(he,!0)}get redirected(){return E.brandCheck(this,H),
this[A].urlList.length>1}get status(){return E.brandCheck(this,H),this[A].status}get ok(){return E.brandCheck(this,H),this[A].status>=200&&this[A].status<=299}get statusText(){
return E.brandCheck(this,H),this[A].statusText}get headers(){return E.brandCheck(this,H),this[g]}get body(){return E.brandCheck(this,H),this[A].body?this[A].body.
stream:null}get bodyUsed(){return E.brandCheck(this,H),!!this[A].body&&h.isDisturbed(this[A].body.stream)}clone(){if(E.brandCheck(this,H),n(this))throw E.errors.
exception({header:"Response.clone",message:"Body has already been consumed."});const le=ge(this[A]);return d&&this[A].body?.stream&&i.register(this,new WeakRef(
this[A].body.stream)),ze(le,p(this[g]))}[B.inspect.custom](le,he){he.depth===null&&(he.depth=2),he.colors??=!0;const $={status:this.status,statusText:this.statusText,
headers:this.headers,body:this.body,bodyUsed:this.bodyUsed,ok:this.ok,redirected:this.redirected,type:this.type,url:this.url};return"Response ".concat(B.formatWithOptions(
he,$))}}e(H),Object.defineProperties(H.prototype,{type:I,url:I,status:I,ok:I,redirected:I,statusText:I,headers:I,clone:I,body:I,bodyUsed:I,[Symbol.toStringTag]:{
value:"Response",configurable:!0}}),Object.defineProperties(H,{json:I,redirect:I,error:I});function ge(ue){if(ue.internalResponse)return Ge(ge(ue.internalResponse),
ue.type);const le=Be({...null,...ue,body:null});return ue.body!=null&&(le.body=C(le,ue.body)),le}function Be(ue){return{aborted:!1,rangeRequested:!1,timingAllowPassed:!1,
requestIncludesCredentials:!1,type:"default",status:200,timingInfo:null,cacheState:"",statusText:"",...ue,headersList:ue?.headersList?new R(ue?.headersList):new R,
urlList:ue?.urlList?[...ue.urlList]:[]}}function be(ue){const le=Y(ue);return Be({type:"error",status:0,error:le?ue:new Error(ue&&String(ue)),aborted:ue&&ue.name===
"AbortError"})}function ke(ue){return ue.type==="error"&&ue.status===0}function Ne(ue,le){return le={internalResponse:ue,...le},new Proxy(ue,{get(he,$){return $ in
le?le[$]:he[$]},set(he,$,Te){return q(!($ in le)),he[$]=Te,!0}})}function Ge(ue,le){if(le==="basic")return Ne(ue,{type:"basic",headersList:ue.headersList});if(le===
"cors")return Ne(ue,{type:"cors",headersList:ue.headersList});if(le==="opaque")return Ne(ue,{type:"opaque",urlList:Object.freeze([]),status:0,statusText:"",body:null});
if(le==="opaqueredirect")return Ne(ue,{type:"opaqueredirect",status:0,statusText:"",headersList:[],body:null});q(!1)}function He(ue,le=null){return q(U(ue)),N(ue)?
be(Object.assign(new DOMException("The operation was aborted.","AbortError"),{cause:le})):be(Object.assign(new DOMException("Request was cancelled."),{cause:le}))}
function Ue(ue,le,he){if(le.status!==null&&(le.status<200||le.status>599))throw new RangeError('init["status"] must be in the range of 200 to 599, inclusive.');
if("statusText"in le&&le.statusText!=null&&!k(String(le.statusText)))throw new TypeError("Invalid statusText");if("status"in le&&le.status!=null&&(ue[A].status=
le.status),"statusText"in le&&le.statusText!=null&&(ue[A].statusText=le.statusText),"headers"in le&&le.headers!=null&&m(ue[g],le.headers),he){if(c.includes(ue.status))
throw E.errors.exception({header:"Response constructor",message:"Invalid response status code ".concat(ue.status)});ue[A].body=he.body,he.type!=null&&!ue[A].headersList.
contains("content-type",!0)&&ue[A].headersList.append("content-type",he.type,!0)}}function ze(ue,le){const he=new H(D);return he[A]=ue,he[g]=new s(D),a(he[g],ue.
headersList),f(he[g],le),d&&ue.body?.stream&&i.register(he,new WeakRef(ue.body.stream)),he}E.converters.ReadableStream=E.interfaceConverter(ReadableStream),E.converters.
FormData=E.interfaceConverter(u),E.converters.URLSearchParams=E.interfaceConverter(URLSearchParams),E.converters.XMLHttpRequestBodyInit=function(ue,le,he){return typeof ue==
"string"?E.converters.USVString(ue,le,he):L(ue)?E.converters.Blob(ue,le,he,{strict:!1}):ArrayBuffer.isView(ue)||T.isArrayBuffer(ue)?E.converters.BufferSource(ue,
le,he):h.isFormDataLike(ue)?E.converters.FormData(ue,le,he,{strict:!1}):ue instanceof URLSearchParams?E.converters.URLSearchParams(ue,le,he):E.converters.DOMString(
ue,le,he)},E.converters.BodyInit=function(ue,le,he){return ue instanceof ReadableStream?E.converters.ReadableStream(ue,le,he):ue?.[Symbol.asyncIterator]?ue:E.converters.
XMLHttpRequestBodyInit(ue,le,he)},E.converters.ResponseInit=E.dictionaryConverter([{key:"status",converter:E.converters["unsigned short"],defaultValue:()=>200},
{key:"statusText",converter:E.converters.ByteString,defaultValue:()=>""},{key:"headers",converter:E.converters.HeadersInit}]),_.exports={isNetworkError:ke,makeNetworkError:be,
makeResponse:Be,makeAppropriateNetworkError:He,filterResponse:Ge,Response:H,cloneResponse:ge,fromInnerResponse:ze}}),93627:(function(_){_.exports={kUrl:Symbol("\
url"),kHeaders:Symbol("headers"),kSignal:Symbol("signal"),kState:Symbol("state"),kDispatcher:Symbol("dispatcher")}}),73168:(function(_,W,t){const{Transform:s}=t(
57075),R=t(38522),{redirectStatusSet:m,referrerPolicySet:p,badPortsSet:f}=t(4495),{getGlobalOrigin:a}=t(51059),{collectASequenceOfCodePoints:Q,collectAnHTTPQuotedString:C,
removeChars:e,parseMIMEType:d}=t(51900),{performance:i}=t(643),{isBlobLike:n,ReadableStreamFrom:h,isValidHTTPToken:B,normalizedMethodRecordsBase:I}=t(3440),k=t(
34589),{isUint8Array:U}=t(73429),{webidl:N}=t(45893);let L=[],P;try{P=t(77598);const F=["sha256","sha384","sha512"];L=P.getHashes().filter(O=>F.includes(O))}catch{}
function Y(F){const O=F.urlList,y=O.length;return y===0?null:O[y-1].toString()}function V(F,O){if(!m.has(F.status))return null;let y=F.headersList.get("location",
!0);return y!==null&&l(y)&&(o(y)||(y=r(y)),y=new URL(y,Y(F))),y&&!y.hash&&(y.hash=O),y}function o(F){for(let O=0;O<F.length;++O){const y=F.charCodeAt(O);if(y>126||
y<32)return!1}return!0}function r(F){return Buffer.from(F,"binary").toString("utf8")}function c(F){return F.urlList[F.urlList.length-1]}function A(F){const O=c(
F);return Ve(O)&&f.has(O.port)?"blocked":"allowed"}function g(F){return F instanceof Error||F?.constructor?.name==="Error"||F?.constructor?.name==="DOMException"}
function E(F){for(let O=0;O<F.length;++O){const y=F.charCodeAt(O);if(!(y===9||y>=32&&y<=126||y>=128&&y<=255))return!1}return!0}const u=B;function l(F){return(F[0]===
"	"||F[0]===" "||F[F.length-1]==="	"||F[F.length-1]===" "||F.includes("\n")||F.includes("\r")||F.includes("\0"))===!1}function D(F,O){const{headersList:y}=O,Z=(y.
get("referrer-policy",!0)??"").split(",");let j="";if(Z.length>0)for(let re=Z.length;re!==0;re--){const se=Z[re-1].trim();if(p.has(se)){j=se;break}}j!==""&&(F.referrerPolicy=
j)}function q(){return"allowed"}function T(){return"success"}function z(){return"success"}function H(F){let O=null;O=F.mode,F.headersList.set("sec-fetch-mode",O,
!0)}function ge(F){let O=F.origin;if(!(O==="client"||O===void 0)){if(F.responseTainting==="cors"||F.mode==="websocket")F.headersList.append("origin",O,!0);else if(F.
method!=="GET"&&F.method!=="HEAD"){switch(F.referrerPolicy){case"no-referrer":O=null;break;case"no-referrer-when-downgrade":case"strict-origin":case"strict-orig\
in-when-cross-origin":F.origin&&Ye(F.origin)&&!Ye(c(F))&&(O=null);break;case"same-origin":Ce(F,c(F))||(O=null);break;default:}F.headersList.append("origin",O,!0)}}}
function Be(F,O){return F}function be(F,O,y){return!F?.startTime||F.startTime<O?{domainLookupStartTime:O,domainLookupEndTime:O,connectionStartTime:O,connectionEndTime:O,
secureConnectionStartTime:O,ALPNNegotiatedProtocol:F?.ALPNNegotiatedProtocol}:{domainLookupStartTime:Be(F.domainLookupStartTime,y),domainLookupEndTime:Be(F.domainLookupEndTime,
y),connectionStartTime:Be(F.connectionStartTime,y),connectionEndTime:Be(F.connectionEndTime,y),secureConnectionStartTime:Be(F.secureConnectionStartTime,y),ALPNNegotiatedProtocol:F.
ALPNNegotiatedProtocol}}function ke(F){return Be(i.now(),F)}function Ne(F){return{startTime:F.startTime??0,redirectStartTime:0,redirectEndTime:0,postRedirectStartTime:F.
startTime??0,finalServiceWorkerStartTime:0,finalNetworkResponseStartTime:0,finalNetworkRequestStartTime:0,endTime:0,encodedBodySize:0,decodedBodySize:0,finalConnectionTimingInfo:null}}
function Ge(){return{referrerPolicy:"strict-origin-when-cross-origin"}}function He(F){return{referrerPolicy:F.referrerPolicy}}function Ue(F){const O=F.referrerPolicy;
k(O);let y=null;if(F.referrer==="client"){const ae=a();if(!ae||ae.origin==="null")return"no-referrer";y=new URL(ae)}else F.referrer instanceof URL&&(y=F.referrer);
let Z=ze(y);const j=ze(y,!0);Z.toString().length>4096&&(Z=j);const re=Ce(F,Z),se=ue(Z)&&!ue(F.url);switch(O){case"origin":return j??ze(y,!0);case"unsafe-url":return Z;case"\
same-origin":return re?j:"no-referrer";case"origin-when-cross-origin":return re?Z:j;case"strict-origin-when-cross-origin":{const ae=c(F);return Ce(Z,ae)?Z:ue(Z)&&
!ue(ae)?"no-referrer":j}default:return se?"no-referrer":j}}function ze(F,O){return k(F instanceof URL),F=new URL(F),F.protocol==="file:"||F.protocol==="about:"||
F.protocol==="blank:"?"no-referrer":(F.username="",F.password="",F.hash="",O&&(F.pathname="",F.search=""),F)}function ue(F){if(!(F instanceof URL))return!1;if(F.
href==="about:blank"||F.href==="about:srcdoc"||F.protocol==="data:"||F.protocol==="file:")return!0;return O(F.origin);function O(y){if(y==null||y==="null")return!1;
const Z=new URL(y);return!!(Z.protocol==="https:"||Z.protocol==="wss:"||/^127(?:\.[0-9]+){0,2}\.[0-9]+$|^\[(?:0*:)*?:?0*1\]$/.test(Z.hostname)||Z.hostname==="lo\
calhost"||Z.hostname.includes("localhost.")||Z.hostname.endsWith(".localhost"))}}function le(F,O){if(P===void 0)return!0;const y=$(O);if(y==="no metadata"||y.length===
0)return!0;const Z=Te(y),j=pe(y,Z);for(const re of j){const se=re.algo,ae=re.hash;let ye=P.createHash(se).update(F).digest("base64");if(ye[ye.length-1]==="="&&(ye[ye.
length-2]==="="?ye=ye.slice(0,-2):ye=ye.slice(0,-1)),ie(ye,ae))return!0}return!1}const he=/(?<algo>sha256|sha384|sha512)-((?<hash>[A-Za-z0-9+/]+|[A-Za-z0-9_-]+)={0,2}(?:\s|$)( +[!-~]*)?)?/i;
function $(F){const O=[];let y=!0;for(const Z of F.split(" ")){y=!1;const j=he.exec(Z);if(j===null||j.groups===void 0||j.groups.algo===void 0)continue;const re=j.
groups.algo.toLowerCase();L.includes(re)&&O.push(j.groups)}return y===!0?"no metadata":O}function Te(F){let O=F[0].algo;if(O[3]==="5")return O;for(let y=1;y<F.length;++y){
const Z=F[y];if(Z.algo[3]==="5"){O="sha512";break}else{if(O[3]==="3")continue;Z.algo[3]==="3"&&(O="sha384")}}return O}function pe(F,O){if(F.length===1)return F;
let y=0;for(let Z=0;Z<F.length;++Z)F[Z].algo===O&&(F[y++]=F[Z]);return F.length=y,F}function ie(F,O){if(F.length!==O.length)return!1;for(let y=0;y<F.length;++y)
if(F[y]!==O[y]){if(F[y]==="+"&&O[y]==="-"||F[y]==="/"&&O[y]==="_")continue;return!1}return!0}function ne(F){}function Ce(F,O){return F.origin===O.origin&&F.origin===
"null"||F.protocol===O.protocol&&F.hostname===O.hostname&&F.port===O.port}function de(){let F,O;return{promise:new Promise((Z,j)=>{F=Z,O=j}),resolve:F,reject:O}}
function xe(F){return F.controller.state==="aborted"}function st(F){return F.controller.state==="aborted"||F.controller.state==="terminated"}function Ke(F){return I[F.
toLowerCase()]??F}function lt(F){const O=JSON.stringify(F);if(O===void 0)throw new TypeError("Value is not JSON serializable");return k(typeof O=="string"),O}const Me=Object.
getPrototypeOf(Object.getPrototypeOf([][Symbol.iterator]()));function qe(F,O,y=0,Z=1){class j{#e;#t;#A;constructor(se,ae){this.#e=se,this.#t=ae,this.#A=0}next(){
if(typeof this!="object"||this===null||!(#e in this))throw new TypeError("'next' called on an object that does not implement interface ".concat(F," Iterator."));
const se=this.#A,ae=this.#e[O],ye=ae.length;if(se>=ye)return{value:void 0,done:!0};const{[y]:We,[Z]:$e}=ae[se];this.#A=se+1;let Oe;switch(this.#t){case"key":Oe=
We;break;case"value":Oe=$e;break;case"key+value":Oe=[We,$e];break}return{value:Oe,done:!1}}}return delete j.prototype.constructor,Object.setPrototypeOf(j.prototype,
Me),Object.defineProperties(j.prototype,{[Symbol.toStringTag]:{writable:!1,enumerable:!1,configurable:!0,value:"".concat(F," Iterator")},next:{writable:!0,enumerable:!0,
configurable:!0}}),function(re,se){return new j(re,se)}}function Pe(F,O,y,Z=0,j=1){const re=qe(F,y,Z,j),se={keys:{writable:!0,enumerable:!0,configurable:!0,value:function(){
return N.brandCheck(this,O),re(this,"key")}},values:{writable:!0,enumerable:!0,configurable:!0,value:function(){return N.brandCheck(this,O),re(this,"value")}},entries:{
writable:!0,enumerable:!0,configurable:!0,value:function(){return N.brandCheck(this,O),re(this,"key+value")}},forEach:{writable:!0,enumerable:!0,configurable:!0,
value:function(ye,We=globalThis){if(N.brandCheck(this,O),N.argumentLengthCheck(arguments,1,"".concat(F,".forEach")),typeof ye!="function")throw new TypeError("F\
ailed to execute 'forEach' on '".concat(F,"': parameter 1 is not of type 'Function'."));for(const{0:$e,1:Oe}of re(this,"key+value"))ye.call(We,Oe,$e,this)}}};return Object.
defineProperties(O.prototype,{...null,...se,[Symbol.iterator]:{writable:!0,enumerable:!1,configurable:!0,value:se.entries.value}})}async function Ze(F,O,y){const Z=O,j=y;
let re;try{re=F.stream.getReader()}catch(se){j(se);return}try{Z(await ce(re))}catch(se){j(se)}}function Le(F){return F instanceof ReadableStream||F[Symbol.toStringTag]===
"ReadableStream"&&typeof F.tee=="function"}function ht(F){try{F.close(),F.byobRequest?.respond(0)}catch(O){if(!O.message.includes("Controller is already closed")&&
!O.message.includes("ReadableStream is already closed"))throw O}}const Ee=/[^\x00-\xFF]/;function G(F){return k(!Ee.test(F)),F}async function ce(F){const O=[];let y=0;
for(;;){const{done:Z,value:j}=await F.read();if(Z)return Buffer.concat(O,y);if(!U(j))throw new TypeError("Received non-Uint8Array chunk");O.push(j),y+=j.length}}
function me(F){k("protocol"in F);const O=F.protocol;return O==="about:"||O==="blob:"||O==="data:"}function Ye(F){return typeof F=="string"&&F[5]===":"&&F[0]==="\
h"&&F[1]==="t"&&F[2]==="t"&&F[3]==="p"&&F[4]==="s"||F.protocol==="https:"}function Ve(F){k("protocol"in F);const O=F.protocol;return O==="http:"||O==="https:"}function Fe(F,O){
const y=F;if(!y.startsWith("bytes"))return"failure";const Z={position:5};if(O&&Q(ye=>ye==="	"||ye===" ",y,Z),y.charCodeAt(Z.position)!==61)return"failure";Z.position++,
O&&Q(ye=>ye==="	"||ye===" ",y,Z);const j=Q(ye=>{const We=ye.charCodeAt(0);return We>=48&&We<=57},y,Z),re=j.length?Number(j):null;if(O&&Q(ye=>ye==="	"||ye===" ",
y,Z),y.charCodeAt(Z.position)!==45)return"failure";Z.position++,O&&Q(ye=>ye==="	"||ye===" ",y,Z);const se=Q(ye=>{const We=ye.charCodeAt(0);return We>=48&&We<=57},
y,Z),ae=se.length?Number(se):null;return Z.position<y.length||ae===null&&re===null||re>ae?"failure":{rangeStartValue:re,rangeEndValue:ae}}function et(F,O,y){let Z="\
bytes ";return Z+=G("".concat(F)),Z+="-",Z+=G("".concat(O)),Z+="/",Z+=G("".concat(y)),Z}class ct extends s{#e;constructor(O){super(),this.#e=O}_transform(O,y,Z){
if(!this._inflateStream){if(O.length===0){Z();return}this._inflateStream=(O[0]&15)===8?R.createInflate(this.#e):R.createInflateRaw(this.#e),this._inflateStream.
on("data",this.push.bind(this)),this._inflateStream.on("end",()=>this.push(null)),this._inflateStream.on("error",j=>this.destroy(j))}this._inflateStream.write(O,
y,Z)}_final(O){this._inflateStream&&(this._inflateStream.end(),this._inflateStream=null),O()}}function it(F){return new ct(F)}function It(F){let O=null,y=null,Z=null;
const j=bt("content-type",F);if(j===null)return"failure";for(const re of j){const se=d(re);se==="failure"||se.essence==="*/*"||(Z=se,Z.essence!==y?(O=null,Z.parameters.
has("charset")&&(O=Z.parameters.get("charset")),y=Z.essence):!Z.parameters.has("charset")&&O!==null&&Z.parameters.set("charset",O))}return Z??"failure"}function kt(F){
const O=F,y={position:0},Z=[];let j="";for(;y.position<O.length;){if(j+=Q(re=>re!=='"'&&re!==",",O,y),y.position<O.length)if(O.charCodeAt(y.position)===34){if(j+=
C(O,y),y.position<O.length)continue}else k(O.charCodeAt(y.position)===44),y.position++;j=e(j,!0,!0,re=>re===9||re===32),Z.push(j),j=""}return Z}function bt(F,O){
const y=O.get(F,!0);return y===null?null:kt(y)}const mt=new TextDecoder;function Rt(F){return F.length===0?"":(F[0]===239&&F[1]===187&&F[2]===191&&(F=F.subarray(
3)),mt.decode(F))}class pt{get baseUrl(){return a()}get origin(){return this.baseUrl?.origin}policyContainer=Ge()}class Re{settingsObject=new pt}const K=new Re;
_.exports={isAborted:xe,isCancelled:st,isValidEncodedURL:o,createDeferredPromise:de,ReadableStreamFrom:h,tryUpgradeRequestToAPotentiallyTrustworthyURL:ne,clampAndCoarsenConnectionTimingInfo:be,
coarsenedSharedCurrentTime:ke,determineRequestsReferrer:Ue,makePolicyContainer:Ge,clonePolicyContainer:He,appendFetchMetadata:H,appendRequestOriginHeader:ge,TAOCheck:z,
corsCheck:T,crossOriginResourcePolicyCheck:q,createOpaqueTimingInfo:Ne,setRequestReferrerPolicyOnRedirect:D,isValidHTTPToken:B,requestBadPort:A,requestCurrentURL:c,
responseURL:Y,responseLocationURL:V,isBlobLike:n,isURLPotentiallyTrustworthy:ue,isValidReasonPhrase:E,sameOrigin:Ce,normalizeMethod:Ke,serializeJavascriptValueToJSONString:lt,
iteratorMixin:Pe,createIterator:qe,isValidHeaderName:u,isValidHeaderValue:l,isErrorLike:g,fullyReadBody:Ze,bytesMatch:le,isReadableStreamLike:Le,readableStreamClose:ht,
isomorphicEncode:G,urlIsLocal:me,urlHasHttpsScheme:Ye,urlIsHttpHttpsScheme:Ve,readAllBytes:ce,simpleRangeHeaderValue:Fe,buildContentRange:et,parseMetadata:$,createInflate:it,
extractMimeType:It,getDecodeSplit:bt,utf8DecodeBytes:Rt,environmentSettingsObject:K}}),45893:(function(_,W,t){const{types:s,inspect:R}=t(57975),{markAsUncloneable:m}=t(
75919),{toUSVString:p}=t(3440),f={};f.converters={},f.util={},f.errors={},f.errors.exception=function(a){return new TypeError("".concat(a.header,": ").concat(a.
message))},f.errors.conversionFailed=function(a){const Q=a.types.length===1?"":" one of",C="".concat(a.argument," could not be converted to")+"".concat(Q,": ").
concat(a.types.join(", "),".");return f.errors.exception({header:a.prefix,message:C})},f.errors.invalidArgument=function(a){return f.errors.exception({header:a.
prefix,message:'"'.concat(a.value,'" is an invalid ').concat(a.type,".")})},f.brandCheck=function(a,Q,C){if(C?.strict!==!1){if(!(a instanceof Q)){const e=new TypeError(
"Illegal invocation");throw e.code="ERR_INVALID_THIS",e}}else if(a?.[Symbol.toStringTag]!==Q.prototype[Symbol.toStringTag]){const e=new TypeError("Illegal invoc\
ation");throw e.code="ERR_INVALID_THIS",e}},f.argumentLengthCheck=function({length:a},Q,C){if(a<Q)throw f.errors.exception({message:"".concat(Q," argument").concat(
Q!==1?"s":""," required, ")+"but".concat(a?" only":""," ").concat(a," found."),header:C})},f.illegalConstructor=function(){throw f.errors.exception({header:"Typ\
eError",message:"Illegal constructor"})},f.util.Type=function(a){switch(typeof a){case"undefined":return"Undefined";case"boolean":return"Boolean";case"string":return"\
String";case"symbol":return"Symbol";case"number":return"Number";case"bigint":return"BigInt";case"function":case"object":return a===null?"Null":"Object"}},f.util.
markAsUncloneable=m||(()=>{}),f.util.ConvertToInt=function(a,Q,C,e){let d,i;Q===64?(d=Math.pow(2,53)-1,C==="unsigned"?i=0:i=Math.pow(-2,53)+1):C==="unsigned"?(i=
0,d=Math.pow(2,Q)-1):(i=Math.pow(-2,Q)-1,d=Math.pow(2,Q-1)-1);let n=Number(a);if(n===0&&(n=0),e?.enforceRange===!0){if(Number.isNaN(n)||n===Number.POSITIVE_INFINITY||
n===Number.NEGATIVE_INFINITY)throw f.errors.exception({header:"Integer conversion",message:"Could not convert ".concat(f.util.Stringify(a)," to an integer.")});
if(n=f.util.IntegerPart(n),n<i||n>d)throw f.errors.exception({header:"Integer conversion",message:"Value must be between ".concat(i,"-").concat(d,", got ").concat(
n,".")});return n}return!Number.isNaN(n)&&e?.clamp===!0?(n=Math.min(Math.max(n,i),d),Math.floor(n)%2===0?n=Math.floor(n):n=Math.ceil(n),n):Number.isNaN(n)||n===
0&&Object.is(0,n)||n===Number.POSITIVE_INFINITY||n===Number.NEGATIVE_INFINITY?0:(n=f.util.IntegerPart(n),n=n%Math.pow(2,Q),C==="signed"&&n>=Math.pow(2,Q)-1?n-Math.
pow(2,Q):n)},f.util.IntegerPart=function(a){const Q=Math.floor(Math.abs(a));return a<0?-1*Q:Q},f.util.Stringify=function(a){switch(f.util.Type(a)){case"Symbol":
return"Symbol(".concat(a.description,")");case"Object":return R(a);case"String":return'"'.concat(a,'"');default:return"".concat(a)}},f.sequenceConverter=function(a){
return(Q,C,e,d)=>{if(f.util.Type(Q)!=="Object")throw f.errors.exception({header:C,message:"".concat(e," (").concat(f.util.Stringify(Q),") is not iterable.")});const i=typeof d==
"function"?d():Q?.[Symbol.iterator]?.(),n=[];let h=0;if(i===void 0||typeof i.next!="function")throw f.errors.exception({header:C,message:"".concat(e," is not it\
erable.")});for(;;){const{done:B,value:I}=i.next();if(B)break;n.push(a(I,C,"".concat(e,"[").concat(h++,"]")))}return n}},f.recordConverter=function(a,Q){return(C,e,d)=>{
if(f.util.Type(C)!=="Object")throw f.errors.exception({header:e,message:"".concat(d,' ("').concat(f.util.Type(C),'") is not an Object.')});const i={};if(!s.isProxy(
C)){const h=[...Object.getOwnPropertyNames(C),...Object.getOwnPropertySymbols(C)];for(const B of h){const I=a(B,e,d),k=Q(C[B],e,d);i[I]=k}return i}const n=Reflect.
ownKeys(C);for(const h of n)if(Reflect.getOwnPropertyDescriptor(C,h)?.enumerable){const I=a(h,e,d),k=Q(C[h],e,d);i[I]=k}return i}},f.interfaceConverter=function(a){
return(Q,C,e,d)=>{if(d?.strict!==!1&&!(Q instanceof a))throw f.errors.exception({header:C,message:"Expected ".concat(e,' ("').concat(f.util.Stringify(Q),'") to \
be an instance of ').concat(a.name,".")});return Q}},f.dictionaryConverter=function(a){return(Q,C,e)=>{const d=f.util.Type(Q),i={};if(d==="Null"||d==="Undefined")
return i;if(d!=="Object")throw f.errors.exception({header:C,message:"Expected ".concat(Q," to be one of: Null, Undefined, Object.")});for(const n of a){const{key:h,
defaultValue:B,required:I,converter:k}=n;if(I===!0&&!Object.hasOwn(Q,h))throw f.errors.exception({header:C,message:'Missing required key "'.concat(h,'".')});let U=Q[h];
const N=Object.hasOwn(n,"defaultValue");if(N&&U!==null&&(U??=B()),I||N||U!==void 0){if(U=k(U,C,"".concat(e,".").concat(h)),n.allowedValues&&!n.allowedValues.includes(
U))throw f.errors.exception({header:C,message:"".concat(U," is not an accepted type. Expected one of ").concat(n.allowedValues.join(", "),".")});i[h]=U}}return i}},
f.nullableConverter=function(a){return(Q,C,e)=>Q===null?Q:a(Q,C,e)},f.converters.DOMString=function(a,Q,C,e){if(a===null&&e?.legacyNullToEmptyString)return"";if(typeof a==
"symbol")throw f.errors.exception({header:Q,message:"".concat(C," is a symbol, which cannot be converted to a DOMString.")});return String(a)},f.converters.ByteString=
function(a,Q,C){const e=f.converters.DOMString(a,Q,C);for(let d=0;d<e.length;d++)if(e.charCodeAt(d)>255)throw new TypeError("Cannot convert argument to a ByteSt\
ring because the character at "+"index ".concat(d," has a value of ").concat(e.charCodeAt(d)," which is greater than 255."));return e},f.converters.USVString=p,
f.converters.boolean=function(a){return!!a},f.converters.any=function(a){return a},f.converters["long long"]=function(a,Q,C){return f.util.ConvertToInt(a,64,"si\
gned",void 0,Q,C)},f.converters["unsigned long long"]=function(a,Q,C){return f.util.ConvertToInt(a,64,"unsigned",void 0,Q,C)},f.converters["unsigned long"]=function(a,Q,C){
return f.util.ConvertToInt(a,32,"unsigned",void 0,Q,C)},f.converters["unsigned short"]=function(a,Q,C,e){return f.util.ConvertToInt(a,16,"unsigned",e,Q,C)},f.converters.
ArrayBuffer=function(a,Q,C,e){if(f.util.Type(a)!=="Object"||!s.isAnyArrayBuffer(a))throw f.errors.conversionFailed({prefix:Q,argument:"".concat(C,' ("').concat(
f.util.Stringify(a),'")'),types:["ArrayBuffer"]});if(e?.allowShared===!1&&s.isSharedArrayBuffer(a))throw f.errors.exception({header:"ArrayBuffer",message:"Share\
dArrayBuffer is not allowed."});if(a.resizable||a.growable)throw f.errors.exception({header:"ArrayBuffer",message:"Received a resizable ArrayBuffer."});return a},
f.converters.TypedArray=function(a,Q,C,e,d){if(f.util.Type(a)!=="Object"||!s.isTypedArray(a)||a.constructor.name!==Q.name)throw f.errors.conversionFailed({prefix:C,
argument:"".concat(e,' ("').concat(f.util.Stringify(a),'")'),types:[Q.name]});if(d?.allowShared===!1&&s.isSharedArrayBuffer(a.buffer))throw f.errors.exception({
header:"ArrayBuffer",message:"SharedArrayBuffer is not allowed."});if(a.buffer.resizable||a.buffer.growable)throw f.errors.exception({header:"ArrayBuffer",message:"\
Received a resizable ArrayBuffer."});return a},f.converters.DataView=function(a,Q,C,e){if(f.util.Type(a)!=="Object"||!s.isDataView(a))throw f.errors.exception({
header:Q,message:"".concat(C," is not a DataView.")});if(e?.allowShared===!1&&s.isSharedArrayBuffer(a.buffer))throw f.errors.exception({header:"ArrayBuffer",message:"\
SharedArrayBuffer is not allowed."});if(a.buffer.resizable||a.buffer.growable)throw f.errors.exception({header:"ArrayBuffer",message:"Received a resizable Array\
Buffer."});return a},f.converters.BufferSource=function(a,Q,C,e){if(s.isAnyArrayBuffer(a))return f.converters.ArrayBuffer(a,Q,C,{...null,...e,allowShared:!1});if(s.isTypedArray(
a))return f.converters.TypedArray(a,a.constructor,Q,C,{...null,...e,allowShared:!1});if(s.isDataView(a))return f.converters.DataView(a,Q,C,{...null,...e,allowShared:!1});throw f.
errors.conversionFailed({prefix:Q,argument:"".concat(C,' ("').concat(f.util.Stringify(a),'")'),types:["BufferSource"]})},f.converters["sequence<ByteString>"]=f.
sequenceConverter(f.converters.ByteString),f.converters["sequence<sequence<ByteString>>"]=f.sequenceConverter(f.converters["sequence<ByteString>"]),f.converters["\
record<ByteString, ByteString>"]=f.recordConverter(f.converters.ByteString,f.converters.ByteString),_.exports={webidl:f}}),22607:(function(_){function W(t){if(!t)
return"failure";switch(t.trim().toLowerCase()){case"unicode-1-1-utf-8":case"unicode11utf8":case"unicode20utf8":case"utf-8":case"utf8":case"x-unicode20utf8":return"\
UTF-8";case"866":case"cp866":case"csibm866":case"ibm866":return"IBM866";case"csisolatin2":case"iso-8859-2":case"iso-ir-101":case"iso8859-2":case"iso88592":case"\
iso_8859-2":case"iso_8859-2:1987":case"l2":case"latin2":return"ISO-8859-2";case"csisolatin3":case"iso-8859-3":case"iso-ir-109":case"iso8859-3":case"iso88593":case"\
iso_8859-3":case"iso_8859-3:1988":case"l3":case"latin3":return"ISO-8859-3";case"csisolatin4":case"iso-8859-4":case"iso-ir-110":case"iso8859-4":case"iso88594":case"\
iso_8859-4":case"iso_8859-4:1988":case"l4":case"latin4":return"ISO-8859-4";case"csisolatincyrillic":case"cyrillic":case"iso-8859-5":case"iso-ir-144":case"iso885\
9-5":case"iso88595":case"iso_8859-5":case"iso_8859-5:1988":return"ISO-8859-5";case"arabic":case"asmo-708":case"csiso88596e":case"csiso88596i":case"csisolatinara\
bic":case"ecma-114":case"iso-8859-6":case"iso-8859-6-e":case"iso-8859-6-i":case"iso-ir-127":case"iso8859-6":case"iso88596":case"iso_8859-6":case"iso_8859-6:1987":
return"ISO-8859-6";case"csisolatingreek":case"ecma-118":case"elot_928":case"greek":case"greek8":case"iso-8859-7":case"iso-ir-126":case"iso8859-7":case"iso88597":case"\
iso_8859-7":case"iso_8859-7:1987":case"sun_eu_greek":return"ISO-8859-7";case"csiso88598e":case"csisolatinhebrew":case"hebrew":case"iso-8859-8":case"iso-8859-8-e":case"\
iso-ir-138":case"iso8859-8":case"iso88598":case"iso_8859-8":case"iso_8859-8:1988":case"visual":return"ISO-8859-8";case"csiso88598i":case"iso-8859-8-i":case"logi\
cal":return"ISO-8859-8-I";case"csisolatin6":case"iso-8859-10":case"iso-ir-157":case"iso8859-10":case"iso885910":case"l6":case"latin6":return"ISO-8859-10";case"i\
so-8859-13":case"iso8859-13":case"iso885913":return"ISO-8859-13";case"iso-8859-14":case"iso8859-14":case"iso885914":return"ISO-8859-14";case"csisolatin9":case"i\
so-8859-15":case"iso8859-15":case"iso885915":case"iso_8859-15":case"l9":return"ISO-8859-15";case"iso-8859-16":return"ISO-8859-16";case"cskoi8r":case"koi":case"k\
oi8":case"koi8-r":case"koi8_r":return"KOI8-R";case"koi8-ru":case"koi8-u":return"KOI8-U";case"csmacintosh":case"mac":case"macintosh":case"x-mac-roman":return"mac\
intosh";case"iso-8859-11":case"iso8859-11":case"iso885911":case"tis-620":case"windows-874":return"windows-874";case"cp1250":case"windows-1250":case"x-cp1250":return"\
windows-1250";case"cp1251":case"windows-1251":case"x-cp1251":return"windows-1251";case"ansi_x3.4-1968":case"ascii":case"cp1252":case"cp819":case"csisolatin1":case"\
ibm819":case"iso-8859-1":case"iso-ir-100":case"iso8859-1":case"iso88591":case"iso_8859-1":case"iso_8859-1:1987":case"l1":case"latin1":case"us-ascii":case"window\
s-1252":case"x-cp1252":return"windows-1252";case"cp1253":case"windows-1253":case"x-cp1253":return"windows-1253";case"cp1254":case"csisolatin5":case"iso-8859-9":case"\
iso-ir-148":case"iso8859-9":case"iso88599":case"iso_8859-9":case"iso_8859-9:1989":case"l5":case"latin5":case"windows-1254":case"x-cp1254":return"windows-1254";case"\
cp1255":case"windows-1255":case"x-cp1255":return"windows-1255";case"cp1256":case"windows-1256":case"x-cp1256":return"windows-1256";case"cp1257":case"windows-125\
7":case"x-cp1257":return"windows-1257";case"cp1258":case"windows-1258":case"x-cp1258":return"windows-1258";case"x-mac-cyrillic":case"x-mac-ukrainian":return"x-m\
ac-cyrillic";case"chinese":case"csgb2312":case"csiso58gb231280":case"gb2312":case"gb_2312":case"gb_2312-80":case"gbk":case"iso-ir-58":case"x-gbk":return"GBK";case"\
gb18030":return"gb18030";case"big5":case"big5-hkscs":case"cn-big5":case"csbig5":case"x-x-big5":return"Big5";case"cseucpkdfmtjapanese":case"euc-jp":case"x-euc-jp":
return"EUC-JP";case"csiso2022jp":case"iso-2022-jp":return"ISO-2022-JP";case"csshiftjis":case"ms932":case"ms_kanji":case"shift-jis":case"shift_jis":case"sjis":case"\
windows-31j":case"x-sjis":return"Shift_JIS";case"cseuckr":case"csksc56011987":case"euc-kr":case"iso-ir-149":case"korean":case"ks_c_5601-1987":case"ks_c_5601-198\
9":case"ksc5601":case"ksc_5601":case"windows-949":return"EUC-KR";case"csiso2022kr":case"hz-gb-2312":case"iso-2022-cn":case"iso-2022-cn-ext":case"iso-2022-kr":case"\
replacement":return"replacement";case"unicodefffe":case"utf-16be":return"UTF-16BE";case"csunicode":case"iso-10646-ucs-2":case"ucs-2":case"unicode":case"unicodef\
eff":case"utf-16":case"utf-16le":return"UTF-16LE";case"x-user-defined":return"x-user-defined";default:return"failure"}}_.exports={getEncoding:W}}),48355:(function(_,W,t){
const{staticPropertyDescriptors:s,readOperation:R,fireAProgressEvent:m}=t(53610),{kState:p,kError:f,kResult:a,kEvents:Q,kAborted:C}=t(20961),{webidl:e}=t(45893),
{kEnumerableProperty:d}=t(3440);class i extends EventTarget{constructor(){super(),this[p]="empty",this[a]=null,this[f]=null,this[Q]={loadend:null,error:null,abort:null,
load:null,progress:null,loadstart:null}}readAsArrayBuffer(h){e.brandCheck(this,i),e.argumentLengthCheck(arguments,1,"FileReader.readAsArrayBuffer"),h=e.converters.
Blob(h,{strict:!1}),R(this,h,"ArrayBuffer")}readAsBinaryString(h){e.brandCheck(this,i),e.argumentLengthCheck(arguments,1,"FileReader.readAsBinaryString"),h=e.converters.
Blob(h,{strict:!1}),R(this,h,"BinaryString")}readAsText(h,B=void 0){e.brandCheck(this,i),e.argumentLengthCheck(arguments,1,"FileReader.readAsText"),h=e.converters.
Blob(h,{strict:!1}),B!==void 0&&(B=e.converters.DOMString(B,"FileReader.readAsText","encoding")),R(this,h,"Text",B)}readAsDataURL(h){e.brandCheck(this,i),e.argumentLengthCheck(
arguments,1,"FileReader.readAsDataURL"),h=e.converters.Blob(h,{strict:!1}),R(this,h,"DataURL")}abort(){if(this[p]==="empty"||this[p]==="done"){this[a]=null;return}
this[p]==="loading"&&(this[p]="done",this[a]=null),this[C]=!0,m("abort",this),this[p]!=="loading"&&m("loadend",this)}get readyState(){switch(e.brandCheck(this,i),
this[p]){case"empty":return this.EMPTY;case"loading":return this.LOADING;case"done":return this.DONE}}get result(){return e.brandCheck(this,i),this[a]}get error(){
return e.brandCheck(this,i),this[f]}get onloadend(){return e.brandCheck(this,i),this[Q].loadend}set onloadend(h){e.brandCheck(this,i),this[Q].loadend&&this.removeEventListener(
"loadend",this[Q].loadend),typeof h=="function"?(this[Q].loadend=h,this.addEventListener("loadend",h)):this[Q].loadend=null}get onerror(){return e.brandCheck(this,
i),this[Q].error}set onerror(h){e.brandCheck(this,i),this[Q].error&&this.removeEventListener("error",this[Q].error),typeof h=="function"?(this[Q].error=h,this.addEventListener(
"error",h)):this[Q].error=null}get onloadstart(){return e.brandCheck(this,i),this[Q].loadstart}set onloadstart(h){e.brandCheck(this,i),this[Q].loadstart&&this.removeEventListener(
"loadstart",this[Q].loadstart),typeof h=="function"?(this[Q].loadstart=h,this.addEventListener("loadstart",h)):this[Q].loadstart=null}get onprogress(){return e.
brandCheck(this,i),this[Q].progress}set onprogress(h){e.brandCheck(this,i),this[Q].progress&&this.removeEventListener("progress",this[Q].progress),typeof h=="fu\
nction"?(this[Q].progress=h,this.addEventListener("progress",h)):this[Q].progress=null}get onload(){return e.brandCheck(this,i),this[Q].load}set onload(h){e.brandCheck(
this,i),this[Q].load&&this.removeEventListener("load",this[Q].load),typeof h=="function"?(this[Q].load=h,this.addEventListener("load",h)):this[Q].load=null}get onabort(){
return e.brandCheck(this,i),this[Q].abort}set onabort(h){e.brandCheck(this,i),this[Q].abort&&this.removeEventListener("abort",this[Q].abort),typeof h=="function"?
(this[Q].abort=h,this.addEventListener("abort",h)):this[Q].abort=null}}i.EMPTY=i.prototype.EMPTY=0,i.LOADING=i.prototype.LOADING=1,i.DONE=i.prototype.DONE=2,Object.
defineProperties(i.prototype,{EMPTY:s,LOADING:s,DONE:s,readAsArrayBuffer:d,readAsBinaryString:d,readAsText:d,readAsDataURL:d,abort:d,readyState:d,result:d,error:d,
onloadstart:d,onprogress:d,onload:d,onabort:d,onerror:d,onloadend:d,[Symbol.toStringTag]:{value:"FileReader",writable:!1,enumerable:!1,configurable:!0}}),Object.
defineProperties(i,{EMPTY:s,LOADING:s,DONE:s}),_.exports={FileReader:i}}),88573:(function(_,W,t){const{webidl:s}=t(45893),R=Symbol("ProgressEvent state");class m extends Event{constructor(f,a={}){
f=s.converters.DOMString(f,"ProgressEvent constructor","type"),a=s.converters.ProgressEventInit(a??{}),super(f,a),this[R]={lengthComputable:a.lengthComputable,loaded:a.
loaded,total:a.total}}get lengthComputable(){return s.brandCheck(this,m),this[R].lengthComputable}get loaded(){return s.brandCheck(this,m),this[R].loaded}get total(){
return s.brandCheck(this,m),this[R].total}}s.converters.ProgressEventInit=s.dictionaryConverter([{key:"lengthComputable",converter:s.converters.boolean,defaultValue:()=>!1},
{key:"loaded",converter:s.converters["unsigned long long"],defaultValue:()=>0},{key:"total",converter:s.converters["unsigned long long"],defaultValue:()=>0},{key:"\
bubbles",converter:s.converters.boolean,defaultValue:()=>!1},{key:"cancelable",converter:s.converters.boolean,defaultValue:()=>!1},{key:"composed",converter:s.converters.
boolean,defaultValue:()=>!1}]),_.exports={ProgressEvent:m}}),20961:(function(_){_.exports={kState:Symbol("FileReader state"),kResult:Symbol("FileReader result"),
kError:Symbol("FileReader error"),kLastProgressEventFired:Symbol("FileReader last progress event fired timestamp"),kEvents:Symbol("FileReader events"),kAborted:Symbol(
"FileReader aborted")}}),53610:(function(_,W,t){const{kState:s,kError:R,kResult:m,kAborted:p,kLastProgressEventFired:f}=t(20961),{ProgressEvent:a}=t(88573),{getEncoding:Q}=t(
22607),{serializeAMimeType:C,parseMIMEType:e}=t(51900),{types:d}=t(57975),{StringDecoder:i}=t(13193),{btoa:n}=t(4573),h={enumerable:!0,writable:!1,configurable:!1};
function B(P,Y,V,o){if(P[s]==="loading")throw new DOMException("Invalid state","InvalidStateError");P[s]="loading",P[m]=null,P[R]=null;const c=Y.stream().getReader(),
A=[];let g=c.read(),E=!0;(async()=>{for(;!P[p];)try{const{done:u,value:l}=await g;if(E&&!P[p]&&queueMicrotask(()=>{I("loadstart",P)}),E=!1,!u&&d.isUint8Array(l))
A.push(l),(P[f]===void 0||Date.now()-P[f]>=50)&&!P[p]&&(P[f]=Date.now(),queueMicrotask(()=>{I("progress",P)})),g=c.read();else if(u){queueMicrotask(()=>{P[s]="d\
one";try{const D=k(A,V,Y.type,o);if(P[p])return;P[m]=D,I("load",P)}catch(D){P[R]=D,I("error",P)}P[s]!=="loading"&&I("loadend",P)});break}}catch(u){if(P[p])return;
queueMicrotask(()=>{P[s]="done",P[R]=u,I("error",P),P[s]!=="loading"&&I("loadend",P)});break}})()}function I(P,Y){const V=new a(P,{bubbles:!1,cancelable:!1});Y.
dispatchEvent(V)}function k(P,Y,V,o){switch(Y){case"DataURL":{let r="data:";const c=e(V||"application/octet-stream");c!=="failure"&&(r+=C(c)),r+=";base64,";const A=new i(
"latin1");for(const g of P)r+=n(A.write(g));return r+=n(A.end()),r}case"Text":{let r="failure";if(o&&(r=Q(o)),r==="failure"&&V){const c=e(V);c!=="failure"&&(r=Q(
c.parameters.get("charset")))}return r==="failure"&&(r="UTF-8"),U(P,r)}case"ArrayBuffer":return L(P).buffer;case"BinaryString":{let r="";const c=new i("latin1");
for(const A of P)r+=c.write(A);return r+=c.end(),r}}}function U(P,Y){const V=L(P),o=N(V);let r=0;o!==null&&(Y=o,r=o==="UTF-8"?3:2);const c=V.slice(r);return new TextDecoder(
Y).decode(c)}function N(P){const[Y,V,o]=P;return Y===239&&V===187&&o===191?"UTF-8":Y===254&&V===255?"UTF-16BE":Y===255&&V===254?"UTF-16LE":null}function L(P){const Y=P.
reduce((o,r)=>o+r.byteLength,0);let V=0;return P.reduce((o,r)=>(o.set(r,V),V+=r.byteLength,o),new Uint8Array(Y))}_.exports={staticPropertyDescriptors:h,readOperation:B,
fireAProgressEvent:I}}),86897:(function(_,W,t){const{uid:s,states:R,sentCloseFrameState:m,emptyBuffer:p,opcodes:f}=t(20736),{kReadyState:a,kSentClose:Q,kByteParser:C,
kReceivedClose:e,kResponse:d}=t(61216),{fireEvent:i,failWebsocketConnection:n,isConnecting:h,isClosing:B,isClosed:I,isEstablished:k,parseExtensions:U}=t(98625),
{channels:N}=t(42414),{CloseEvent:L}=t(15188),{makeRequest:P}=t(9967),{fetching:Y}=t(54398),{Headers:V,getHeadersList:o}=t(60660),{getDecodeSplit:r}=t(73168),{WebsocketFrameSend:c}=t(
3264);let A;try{A=t(77598)}catch{}function g(q,T,z,H,ge,Be){const be=q;be.protocol=q.protocol==="ws:"?"http:":"https:";const ke=P({urlList:[be],client:z,serviceWorkers:"\
none",referrer:"no-referrer",mode:"websocket",credentials:"include",cache:"no-store",redirect:"error"});if(Be.headers){const Ue=o(new V(Be.headers));ke.headersList=
Ue}const Ne=A.randomBytes(16).toString("base64");ke.headersList.append("sec-websocket-key",Ne),ke.headersList.append("sec-websocket-version","13");for(const Ue of T)
ke.headersList.append("sec-websocket-protocol",Ue);return ke.headersList.append("sec-websocket-extensions","permessage-deflate; client_max_window_bits"),Y({request:ke,
useParallelQueue:!0,dispatcher:Be.dispatcher,processResponse(Ue){if(Ue.type==="error"||Ue.status!==101){h(H)&&n(H,"Received network error or non-101 status code\
.");return}if(T.length!==0&&!Ue.headersList.get("Sec-WebSocket-Protocol")){n(H,"Server did not respond with sent protocols.");return}if(Ue.headersList.get("Upgr\
ade")?.toLowerCase()!=="websocket"){n(H,'Server did not set Upgrade header to "websocket".');return}if(Ue.headersList.get("Connection")?.toLowerCase()!=="upgrad\
e"){n(H,'Server did not set Connection header to "upgrade".');return}const ze=Ue.headersList.get("Sec-WebSocket-Accept"),ue=A.createHash("sha1").update(Ne+s).digest(
"base64");if(ze!==ue){n(H,"Incorrect hash received in Sec-WebSocket-Accept header.");return}const le=Ue.headersList.get("Sec-WebSocket-Extensions");let he;if(le!==
null&&(he=U(le),!he.has("permessage-deflate"))){n(H,"Sec-WebSocket-Extensions header does not match.");return}const $=Ue.headersList.get("Sec-WebSocket-Protocol");
if($!==null){const Te=r("sec-websocket-protocol",ke.headersList);if(Te===null||!Te.includes($)){n(H,"Protocol was not set in the opening handshake.");return}}Ue.
socket.on("data",u),Ue.socket.on("close",l),Ue.socket.on("error",D),N.open.hasSubscribers&&N.open.publish({address:Ue.socket.address(),protocol:$,extensions:le}),
ge(Ue,he)}})}function E(q,T,z,H){if(!(B(q)||I(q)))if(!k(q))n(q,"Connection was closed before it was established."),q[a]=R.CLOSING;else if(q[Q]===m.NOT_SENT){q[Q]=
m.PROCESSING;const ge=new c;T!==void 0&&z===void 0?(ge.frameData=Buffer.allocUnsafe(2),ge.frameData.writeUInt16BE(T,0)):T!==void 0&&z!==void 0?(ge.frameData=Buffer.
allocUnsafe(2+H),ge.frameData.writeUInt16BE(T,0),ge.frameData.write(z,2,"utf-8")):ge.frameData=p,q[d].socket.write(ge.createFrame(f.CLOSE)),q[Q]=m.SENT,q[a]=R.CLOSING}else
q[a]=R.CLOSING}function u(q){this.ws[C].write(q)||this.pause()}function l(){const{ws:q}=this,{[d]:T}=q;T.socket.off("data",u),T.socket.off("close",l),T.socket.off(
"error",D);const z=q[Q]===m.SENT&&q[e];let H=1005,ge="";const Be=q[C].closingInfo;Be&&!Be.error?(H=Be.code??1005,ge=Be.reason):q[e]||(H=1006),q[a]=R.CLOSED,i("c\
lose",q,(be,ke)=>new L(be,ke),{wasClean:z,code:H,reason:ge}),N.close.hasSubscribers&&N.close.publish({websocket:q,code:H,reason:ge})}function D(q){const{ws:T}=this;
T[a]=R.CLOSING,N.socketError.hasSubscribers&&N.socketError.publish(q),this.destroy()}_.exports={establishWebSocketConnection:g,closeWebSocketConnection:E}}),20736:(function(_){
const W="258EAFA5-E914-47DA-95CA-C5AB0DC85B11",t={enumerable:!0,writable:!1,configurable:!1},s={CONNECTING:0,OPEN:1,CLOSING:2,CLOSED:3},R={NOT_SENT:0,PROCESSING:1,
SENT:2},m={CONTINUATION:0,TEXT:1,BINARY:2,CLOSE:8,PING:9,PONG:10},p=2**16-1,f={INFO:0,PAYLOADLENGTH_16:2,PAYLOADLENGTH_64:3,READ_DATA:4},a=Buffer.allocUnsafe(0),
Q={string:1,typedArray:2,arrayBuffer:3,blob:4};_.exports={uid:W,sentCloseFrameState:R,staticPropertyDescriptors:t,states:s,opcodes:m,maxUnsigned16Bit:p,parserStates:f,
emptyBuffer:a,sendHints:Q}}),15188:(function(_,W,t){const{webidl:s}=t(45893),{kEnumerableProperty:R}=t(3440),{kConstruct:m}=t(36443),{MessagePort:p}=t(75919);class f extends Event{#e;constructor(i,n={}){
if(i===m){super(arguments[1],arguments[2]),s.util.markAsUncloneable(this);return}const h="MessageEvent constructor";s.argumentLengthCheck(arguments,1,h),i=s.converters.
DOMString(i,h,"type"),n=s.converters.MessageEventInit(n,h,"eventInitDict"),super(i,n),this.#e=n,s.util.markAsUncloneable(this)}get data(){return s.brandCheck(this,
f),this.#e.data}get origin(){return s.brandCheck(this,f),this.#e.origin}get lastEventId(){return s.brandCheck(this,f),this.#e.lastEventId}get source(){return s.
brandCheck(this,f),this.#e.source}get ports(){return s.brandCheck(this,f),Object.isFrozen(this.#e.ports)||Object.freeze(this.#e.ports),this.#e.ports}initMessageEvent(i,n=!1,h=!1,B=null,I="",k="",U=null,N=[]){
return s.brandCheck(this,f),s.argumentLengthCheck(arguments,1,"MessageEvent.initMessageEvent"),new f(i,{bubbles:n,cancelable:h,data:B,origin:I,lastEventId:k,source:U,
ports:N})}static createFastMessageEvent(i,n){const h=new f(m,i,n);return h.#e=n,h.#e.data??=null,h.#e.origin??="",h.#e.lastEventId??="",h.#e.source??=null,h.#e.
ports??=[],h}}const{createFastMessageEvent:a}=f;delete f.createFastMessageEvent;class Q extends Event{#e;constructor(i,n={}){const h="CloseEvent constructor";s.
argumentLengthCheck(arguments,1,h),i=s.converters.DOMString(i,h,"type"),n=s.converters.CloseEventInit(n),super(i,n),this.#e=n,s.util.markAsUncloneable(this)}get wasClean(){
return s.brandCheck(this,Q),this.#e.wasClean}get code(){return s.brandCheck(this,Q),this.#e.code}get reason(){return s.brandCheck(this,Q),this.#e.reason}}class C extends Event{#e;constructor(i,n){
const h="ErrorEvent constructor";s.argumentLengthCheck(arguments,1,h),super(i,n),s.util.markAsUncloneable(this),i=s.converters.DOMString(i,h,"type"),n=s.converters.
ErrorEventInit(n??{}),this.#e=n}get message(){return s.brandCheck(this,C),this.#e.message}get filename(){return s.brandCheck(this,C),this.#e.filename}get lineno(){
return s.brandCheck(this,C),this.#e.lineno}get colno(){return s.brandCheck(this,C),this.#e.colno}get error(){return s.brandCheck(this,C),this.#e.error}}Object.defineProperties(
f.prototype,{[Symbol.toStringTag]:{value:"MessageEvent",configurable:!0},data:R,origin:R,lastEventId:R,source:R,ports:R,initMessageEvent:R}),Object.defineProperties(
Q.prototype,{[Symbol.toStringTag]:{value:"CloseEvent",configurable:!0},reason:R,code:R,wasClean:R}),Object.defineProperties(C.prototype,{[Symbol.toStringTag]:{value:"\
ErrorEvent",configurable:!0},message:R,filename:R,lineno:R,colno:R,error:R}),s.converters.MessagePort=s.interfaceConverter(p),s.converters["sequence<MessagePort\
>"]=s.sequenceConverter(s.converters.MessagePort);const e=[{key:"bubbles",converter:s.converters.boolean,defaultValue:()=>!1},{key:"cancelable",converter:s.converters.
boolean,defaultValue:()=>!1},{key:"composed",converter:s.converters.boolean,defaultValue:()=>!1}];s.converters.MessageEventInit=s.dictionaryConverter([...e,{key:"\
data",converter:s.converters.any,defaultValue:()=>null},{key:"origin",converter:s.converters.USVString,defaultValue:()=>""},{key:"lastEventId",converter:s.converters.
DOMString,defaultValue:()=>""},{key:"source",converter:s.nullableConverter(s.converters.MessagePort),defaultValue:()=>null},{key:"ports",converter:s.converters["\
sequence<MessagePort>"],defaultValue:()=>new Array(0)}]),s.converters.CloseEventInit=s.dictionaryConverter([...e,{key:"wasClean",converter:s.converters.boolean,
defaultValue:()=>!1},{key:"code",converter:s.converters["unsigned short"],defaultValue:()=>0},{key:"reason",converter:s.converters.USVString,defaultValue:()=>""}]),
s.converters.ErrorEventInit=s.dictionaryConverter([...e,{key:"message",converter:s.converters.DOMString,defaultValue:()=>""},{key:"filename",converter:s.converters.
USVString,defaultValue:()=>""},{key:"lineno",converter:s.converters["unsigned long"],defaultValue:()=>0},{key:"colno",converter:s.converters["unsigned long"],defaultValue:()=>0},
{key:"error",converter:s.converters.any}]),_.exports={MessageEvent:f,CloseEvent:Q,ErrorEvent:C,createFastMessageEvent:a}}),3264:(function(_,W,t){const{maxUnsigned16Bit:s}=t(
20736),R=16386;let m,p=null,f=R;try{m=t(77598)}catch{m={randomFillSync:function(e,d,i){for(let n=0;n<e.length;++n)e[n]=Math.random()*255|0;return e}}}function a(){
return f===R&&(f=0,m.randomFillSync(p??=Buffer.allocUnsafe(R),0,R)),[p[f++],p[f++],p[f++],p[f++]]}class Q{constructor(e){this.frameData=e}createFrame(e){const d=this.
frameData,i=a(),n=d?.byteLength??0;let h=n,B=6;n>s?(B+=8,h=127):n>125&&(B+=2,h=126);const I=Buffer.allocUnsafe(n+B);I[0]=I[1]=0,I[0]|=128,I[0]=(I[0]&240)+e;I[B-
4]=i[0],I[B-3]=i[1],I[B-2]=i[2],I[B-1]=i[3],I[1]=h,h===126?I.writeUInt16BE(n,2):h===127&&(I[2]=I[3]=0,I.writeUIntBE(n,4,6)),I[1]|=128;for(let k=0;k<n;++k)I[B+k]=
d[k]^i[k&3];return I}}_.exports={WebsocketFrameSend:Q}}),19469:(function(_,W,t){const{createInflateRaw:s,Z_DEFAULT_WINDOWBITS:R}=t(38522),{isValidClientWindowBits:m}=t(
98625),{MessageSizeExceededError:p}=t(68707),f=Buffer.from([0,0,255,255]),a=Symbol("kBuffer"),Q=Symbol("kLength");class C{#e;#t={};#A=0;constructor(d,i){this.#t.
serverNoContextTakeover=d.has("server_no_context_takeover"),this.#t.serverMaxWindowBits=d.get("server_max_window_bits"),this.#A=i.maxPayloadSize}decompress(d,i,n){
if(!this.#e){let h=R;if(this.#t.serverMaxWindowBits){if(!m(this.#t.serverMaxWindowBits)){n(new Error("Invalid server_max_window_bits"));return}h=Number.parseInt(
this.#t.serverMaxWindowBits)}try{this.#e=s({windowBits:h})}catch(B){n(B);return}this.#e[a]=[],this.#e[Q]=0,this.#e.on("data",B=>{if(this.#e[Q]+=B.length,this.#A>
0&&this.#e[Q]>this.#A){n(new p),this.#e.removeAllListeners(),this.#e.destroy(),this.#e=null;return}this.#e[a].push(B)}),this.#e.on("error",B=>{this.#e=null,n(B)})}
this.#e.write(d),i&&this.#e.write(f),this.#e.flush(()=>{if(!this.#e)return;const h=Buffer.concat(this.#e[a],this.#e[Q]);this.#e[a].length=0,this.#e[Q]=0,n(null,
h)})}}_.exports={PerMessageDeflate:C}}),81652:(function(_,W,t){const{Writable:s}=t(57075),R=t(34589),{parserStates:m,opcodes:p,states:f,emptyBuffer:a,sentCloseFrameState:Q}=t(
20736),{kReadyState:C,kSentClose:e,kResponse:d,kReceivedClose:i}=t(61216),{channels:n}=t(42414),{isValidStatusCode:h,isValidOpcode:B,failWebsocketConnection:I,websocketMessageReceived:k,
utf8Decode:U,isControlFrame:N,isTextBinaryFrame:L,isContinuationFrame:P}=t(98625),{WebsocketFrameSend:Y}=t(3264),{closeWebSocketConnection:V}=t(86897),{PerMessageDeflate:o}=t(
19469),{MessageSizeExceededError:r}=t(68707);function c(g,E,u){V(g,E,u,Buffer.byteLength(u)),I(g,u)}class A extends s{#e=[];#t=0;#A=0;#s=!1;#o=m.INFO;#r={};#n=[];#i;#c;#a;constructor(E,u,l={}){
super(),this.ws=E,this.#i=u??new Map,this.#c=l.maxFragments??0,this.#a=l.maxPayloadSize??0,this.#i.has("permessage-deflate")&&this.#i.set("permessage-deflate",new o(
u,l))}_write(E,u,l){this.#e.push(E),this.#A+=E.length,this.#s=!0,this.run(l)}#g(){return this.#a>0&&!N(this.#r.opcode)&&this.#r.payloadLength+this.#t>this.#a?(c(
this.ws,1009,"Payload size exceeds maximum allowed size"),!1):!0}run(E){for(;this.#s;)if(this.#o===m.INFO){if(this.#A<2)return E();const u=this.consume(2),l=(u[0]&
128)!==0,D=u[0]&15,q=(u[1]&128)===128,T=!l&&D!==p.CONTINUATION,z=u[1]&127,H=u[0]&64,ge=u[0]&32,Be=u[0]&16;if(!B(D))return I(this.ws,"Invalid opcode received"),E();
if(q)return I(this.ws,"Frame cannot be masked"),E();if(H!==0&&!this.#i.has("permessage-deflate")){I(this.ws,"Expected RSV1 to be clear.");return}if(ge!==0||Be!==
0){I(this.ws,"RSV1, RSV2, RSV3 must be clear");return}if(T&&!L(D)){I(this.ws,"Invalid frame type was fragmented.");return}if(L(D)&&this.#n.length>0){I(this.ws,"\
Expected continuation frame");return}if(this.#r.fragmented&&T){I(this.ws,"Fragmented frame exceeded 125 bytes.");return}if((z>125||T)&&N(D)){I(this.ws,"Control \
frame either too large or fragmented");return}if(P(D)&&this.#n.length===0&&!this.#r.compressed){I(this.ws,"Unexpected continuation frame");return}if(z<=125){if(this.#r.
payloadLength=z,this.#o=m.READ_DATA,!this.#g())return}else z===126?this.#o=m.PAYLOADLENGTH_16:z===127&&(this.#o=m.PAYLOADLENGTH_64);L(D)&&(this.#r.binaryType=D,
this.#r.compressed=H!==0),this.#r.opcode=D,this.#r.masked=q,this.#r.fin=l,this.#r.fragmented=T}else if(this.#o===m.PAYLOADLENGTH_16){if(this.#A<2)return E();const u=this.
consume(2);if(this.#r.payloadLength=u.readUInt16BE(0),this.#o=m.READ_DATA,!this.#g())return}else if(this.#o===m.PAYLOADLENGTH_64){if(this.#A<8)return E();const u=this.
consume(8),l=u.readUInt32BE(0),D=u.readUInt32BE(4);if(l!==0||D>2**31-1){I(this.ws,"Received payload length > 2^31 bytes.");return}if(this.#r.payloadLength=D,this.#o=
m.READ_DATA,!this.#g())return}else if(this.#o===m.READ_DATA){if(this.#A<this.#r.payloadLength)return E();const u=this.consume(this.#r.payloadLength);if(N(this.#r.
opcode)){this.#s=this.parseControlFrame(u),this.#o=m.INFO;const l=this.ws[d].socket;if(this.#s&&l.writableNeedDrain){this.#s=!1,l.once("drain",()=>{this.destroyed||
(this.#s=!0,this.run(E))});return}}else if(this.#r.compressed){this.#i.get("permessage-deflate").decompress(u,this.#r.fin,(l,D)=>{if(l){const q=l instanceof r?1009:
1007;c(this.ws,q,l.message);return}if(this.writeFragments(D)){if(this.#a>0&&this.#t>this.#a){c(this.ws,1009,new r().message);return}if(!this.#r.fin){this.#o=m.INFO,
this.#s=!0,this.run(E);return}k(this.ws,this.#r.binaryType,this.consumeFragments()),this.#s=!0,this.#o=m.INFO,this.run(E)}}),this.#s=!1;break}else{if(!this.writeFragments(
u))return;if(this.#a>0&&this.#t>this.#a){c(this.ws,1009,new r().message);return}!this.#r.fragmented&&this.#r.fin&&k(this.ws,this.#r.binaryType,this.consumeFragments()),
this.#o=m.INFO}}}consume(E){if(E>this.#A)throw new Error("Called consume() before buffers satiated.");if(E===0)return a;if(this.#e[0].length===E)return this.#A-=
this.#e[0].length,this.#e.shift();const u=Buffer.allocUnsafe(E);let l=0;for(;l!==E;){const D=this.#e[0],{length:q}=D;if(q+l===E){u.set(this.#e.shift(),l);break}else if(q+
l>E){u.set(D.subarray(0,E-l),l),this.#e[0]=D.subarray(E-l);break}else u.set(this.#e.shift(),l),l+=D.length}return this.#A-=E,u}writeFragments(E){return this.#c>
0&&this.#n.length===this.#c?(c(this.ws,1008,"Too many message fragments"),!1):(this.#t+=E.length,this.#n.push(E),!0)}consumeFragments(){const E=this.#n;if(E.length===
1)return this.#t=0,E.shift();const u=Buffer.concat(E,this.#t);return this.#n=[],this.#t=0,u}parseCloseBody(E){R(E.length!==1);let u;if(E.length>=2&&(u=E.readUInt16BE(
0)),u!==void 0&&!h(u))return{code:1002,reason:"Invalid status code",error:!0};let l=E.subarray(2);l[0]===239&&l[1]===187&&l[2]===191&&(l=l.subarray(3));try{l=U(
l)}catch{return{code:1007,reason:"Invalid UTF-8",error:!0}}return{code:u,reason:l,error:!1}}parseControlFrame(E){const{opcode:u,payloadLength:l}=this.#r;if(u===
p.CLOSE){if(l===1)return I(this.ws,"Received close frame with a 1-byte body."),!1;if(this.#r.closeInfo=this.parseCloseBody(E),this.#r.closeInfo.error){const{code:D,
reason:q}=this.#r.closeInfo;return V(this.ws,D,q,q.length),I(this.ws,q),!1}if(this.ws[e]!==Q.SENT){let D=a;this.#r.closeInfo.code&&(D=Buffer.allocUnsafe(2),D.writeUInt16BE(
this.#r.closeInfo.code,0));const q=new Y(D);this.ws[d].socket.write(q.createFrame(p.CLOSE),T=>{T||(this.ws[e]=Q.SENT)})}return this.ws[C]=f.CLOSING,this.ws[i]=!0,
!1}else if(u===p.PING){if(!this.ws[i]){const D=new Y(E);this.ws[d].socket.write(D.createFrame(p.PONG)),n.ping.hasSubscribers&&n.ping.publish({payload:E})}}else u===
p.PONG&&n.pong.hasSubscribers&&n.pong.publish({payload:E});return!0}get closingInfo(){return this.#r.closeInfo}}_.exports={ByteParser:A}}),13900:(function(_,W,t){
const{WebsocketFrameSend:s}=t(3264),{opcodes:R,sendHints:m}=t(20736),p=t(64660),f=Buffer[Symbol.species];class a{#e=new p;#t=!1;#A;constructor(d){this.#A=d}add(d,i,n){
if(n!==m.blob){const B=Q(d,n);if(!this.#t)this.#A.write(B,i);else{const I={promise:null,callback:i,frame:B};this.#e.push(I)}return}const h={promise:d.arrayBuffer().
then(B=>{h.promise=null,h.frame=Q(B,n)}),callback:i,frame:null};this.#e.push(h),this.#t||this.#s()}async#s(){this.#t=!0;const d=this.#e;for(;!d.isEmpty();){const i=d.
shift();i.promise!==null&&await i.promise,this.#A.write(i.frame,i.callback),i.callback=i.frame=null}this.#t=!1}}function Q(e,d){return new s(C(e,d)).createFrame(
d===m.string?R.TEXT:R.BINARY)}function C(e,d){switch(d){case m.string:return Buffer.from(e);case m.arrayBuffer:case m.blob:return new f(e);case m.typedArray:return new f(
e.buffer,e.byteOffset,e.byteLength)}}_.exports={SendQueue:a}}),61216:(function(_){_.exports={kWebSocketURL:Symbol("url"),kReadyState:Symbol("ready state"),kController:Symbol(
"controller"),kResponse:Symbol("response"),kBinaryType:Symbol("binary type"),kSentClose:Symbol("sent close"),kReceivedClose:Symbol("received close"),kByteParser:Symbol(
"byte parser")}}),98625:(function(_,W,t){const{kReadyState:s,kController:R,kResponse:m,kBinaryType:p,kWebSocketURL:f}=t(61216),{states:a,opcodes:Q}=t(20736),{ErrorEvent:C,
CloseEvent:e,createFastMessageEvent:d}=t(15188),{isUtf8:i}=t(4573),{collectASequenceOfCodePointsFast:n,removeHTTPWhitespace:h}=t(51900);function B(T){return T[s]===
a.CONNECTING}function I(T){return T[s]===a.OPEN}function k(T){return T[s]===a.CLOSING}function U(T){return T[s]===a.CLOSED}function N(T,z,H=(Be,be)=>new Event(Be,
be),ge={}){const Be=H(T,ge);z.dispatchEvent(Be)}function L(T,z,H){if(T[s]!==a.OPEN)return;let ge;if(z===Q.TEXT)try{ge=q(H)}catch{o(T,"Received invalid UTF-8 in \
text frame.");return}else z===Q.BINARY&&(T[p]==="blob"?ge=new Blob([H]):ge=P(H));N("message",T,d,{origin:T[f].origin,data:ge})}function P(T){return T.byteLength===
T.buffer.byteLength?T.buffer:T.buffer.slice(T.byteOffset,T.byteOffset+T.byteLength)}function Y(T){if(T.length===0)return!1;for(let z=0;z<T.length;++z){const H=T.
charCodeAt(z);if(H<33||H>126||H===34||H===40||H===41||H===44||H===47||H===58||H===59||H===60||H===61||H===62||H===63||H===64||H===91||H===92||H===93||H===123||H===
125)return!1}return!0}function V(T){return T>=1e3&&T<1015?T!==1004&&T!==1005&&T!==1006:T>=3e3&&T<=4999}function o(T,z){const{[R]:H,[m]:ge}=T;H.abort(),ge?.socket&&
!ge.socket.destroyed&&ge.socket.destroy();const Be=B(T);Be&&(T[s]=a.CLOSED),z&&N("error",T,(be,ke)=>new C(be,ke),{error:new Error(z),message:z}),Be&&N("close",T,
(be,ke)=>new e(be,ke),{wasClean:!1,code:1006})}function r(T){return T===Q.CLOSE||T===Q.PING||T===Q.PONG}function c(T){return T===Q.CONTINUATION}function A(T){return T===
Q.TEXT||T===Q.BINARY}function g(T){return A(T)||c(T)||r(T)}function E(T){const z={position:0},H=new Map;for(;z.position<T.length;){const ge=n(";",T,z),[Be,be=""]=ge.
split("=");H.set(h(Be,!0,!1),h(be,!1,!0)),z.position++}return H}function u(T){if(T.length===0)return!1;for(let H=0;H<T.length;H++){const ge=T.charCodeAt(H);if(ge<
48||ge>57)return!1}const z=Number.parseInt(T,10);return z>=8&&z<=15}const l=typeof process.versions.icu=="string",D=l?new TextDecoder("utf-8",{fatal:!0}):void 0,
q=l?D.decode.bind(D):function(T){if(i(T))return T.toString("utf-8");throw new TypeError("Invalid utf-8 received.")};_.exports={isConnecting:B,isEstablished:I,isClosing:k,
isClosed:U,fireEvent:N,isValidSubprotocol:Y,isValidStatusCode:V,failWebsocketConnection:o,websocketMessageReceived:L,utf8Decode:q,isControlFrame:r,isContinuationFrame:c,
isTextBinaryFrame:A,isValidOpcode:g,parseExtensions:E,isValidClientWindowBits:u}}),13726:(function(_,W,t){const{webidl:s}=t(45893),{URLSerializer:R}=t(51900),{environmentSettingsObject:m}=t(
73168),{staticPropertyDescriptors:p,states:f,sentCloseFrameState:a,sendHints:Q}=t(20736),{kWebSocketURL:C,kReadyState:e,kController:d,kBinaryType:i,kResponse:n,
kSentClose:h,kByteParser:B}=t(61216),{isConnecting:I,isEstablished:k,isClosing:U,isValidSubprotocol:N,fireEvent:L}=t(98625),{establishWebSocketConnection:P,closeWebSocketConnection:Y}=t(
86897),{ByteParser:V}=t(81652),{kEnumerableProperty:o,isBlobLike:r}=t(3440),{getGlobalDispatcher:c}=t(32581),{types:A}=t(57975),{ErrorEvent:g,CloseEvent:E}=t(15188),
{SendQueue:u}=t(13900);class l extends EventTarget{#e={open:null,error:null,close:null,message:null};#t=0;#A="";#s="";#o;constructor(z,H=[]){super(),s.util.markAsUncloneable(
this);const ge="WebSocket constructor";s.argumentLengthCheck(arguments,1,ge);const Be=s.converters["DOMString or sequence<DOMString> or WebSocketInit"](H,ge,"op\
tions");z=s.converters.USVString(z,ge,"url"),H=Be.protocols;const be=m.settingsObject.baseUrl;let ke;try{ke=new URL(z,be)}catch(Ge){throw new DOMException(Ge,"S\
yntaxError")}if(ke.protocol==="http:"?ke.protocol="ws:":ke.protocol==="https:"&&(ke.protocol="wss:"),ke.protocol!=="ws:"&&ke.protocol!=="wss:")throw new DOMException(
"Expected a ws: or wss: protocol, got ".concat(ke.protocol),"SyntaxError");if(ke.hash||ke.href.endsWith("#"))throw new DOMException("Got fragment","SyntaxError");
if(typeof H=="string"&&(H=[H]),H.length!==new Set(H.map(Ge=>Ge.toLowerCase())).size)throw new DOMException("Invalid Sec-WebSocket-Protocol value","SyntaxError");
if(H.length>0&&!H.every(Ge=>N(Ge)))throw new DOMException("Invalid Sec-WebSocket-Protocol value","SyntaxError");this[C]=new URL(ke.href);const Ne=m.settingsObject;
this[d]=P(ke,H,Ne,this,(Ge,He)=>this.#r(Ge,He),Be),this[e]=l.CONNECTING,this[h]=a.NOT_SENT,this[i]="blob"}close(z=void 0,H=void 0){s.brandCheck(this,l);const ge="\
WebSocket.close";if(z!==void 0&&(z=s.converters["unsigned short"](z,ge,"code",{clamp:!0})),H!==void 0&&(H=s.converters.USVString(H,ge,"reason")),z!==void 0&&z!==
1e3&&(z<3e3||z>4999))throw new DOMException("invalid code","InvalidAccessError");let Be=0;if(H!==void 0&&(Be=Buffer.byteLength(H),Be>123))throw new DOMException(
"Reason must be less than 123 bytes; received ".concat(Be),"SyntaxError");Y(this,z,H,Be)}send(z){s.brandCheck(this,l);const H="WebSocket.send";if(s.argumentLengthCheck(
arguments,1,H),z=s.converters.WebSocketSendData(z,H,"data"),I(this))throw new DOMException("Sent before connected.","InvalidStateError");if(!(!k(this)||U(this)))
if(typeof z=="string"){const ge=Buffer.byteLength(z);this.#t+=ge,this.#o.add(z,()=>{this.#t-=ge},Q.string)}else A.isArrayBuffer(z)?(this.#t+=z.byteLength,this.#o.
add(z,()=>{this.#t-=z.byteLength},Q.arrayBuffer)):ArrayBuffer.isView(z)?(this.#t+=z.byteLength,this.#o.add(z,()=>{this.#t-=z.byteLength},Q.typedArray)):r(z)&&(this.#t+=
z.size,this.#o.add(z,()=>{this.#t-=z.size},Q.blob))}get readyState(){return s.brandCheck(this,l),this[e]}get bufferedAmount(){return s.brandCheck(this,l),this.#t}get url(){
return s.brandCheck(this,l),R(this[C])}get extensions(){return s.brandCheck(this,l),this.#s}get protocol(){return s.brandCheck(this,l),this.#A}get onopen(){return s.
brandCheck(this,l),this.#e.open}set onopen(z){s.brandCheck(this,l),this.#e.open&&this.removeEventListener("open",this.#e.open),typeof z=="function"?(this.#e.open=
z,this.addEventListener("open",z)):this.#e.open=null}get onerror(){return s.brandCheck(this,l),this.#e.error}set onerror(z){s.brandCheck(this,l),this.#e.error&&
this.removeEventListener("error",this.#e.error),typeof z=="function"?(this.#e.error=z,this.addEventListener("error",z)):this.#e.error=null}get onclose(){return s.
brandCheck(this,l),this.#e.close}set onclose(z){s.brandCheck(this,l),this.#e.close&&this.removeEventListener("close",this.#e.close),typeof z=="function"?(this.#e.
close=z,this.addEventListener("close",z)):this.#e.close=null}get onmessage(){return s.brandCheck(this,l),this.#e.message}set onmessage(z){s.brandCheck(this,l),this.#e.
message&&this.removeEventListener("message",this.#e.message),typeof z=="function"?(this.#e.message=z,this.addEventListener("message",z)):this.#e.message=null}get binaryType(){
return s.brandCheck(this,l),this[i]}set binaryType(z){s.brandCheck(this,l),z!=="blob"&&z!=="arraybuffer"?this[i]="blob":this[i]=z}#r(z,H){this[n]=z;const ge=this[d]?.
dispatcher?.webSocketOptions,Be=ge?.maxFragments,be=ge?.maxPayloadSize,ke=new V(this,H,{maxFragments:Be,maxPayloadSize:be});ke.on("drain",D),ke.on("error",q.bind(
this)),z.socket.ws=this,this[B]=ke,this.#o=new u(z.socket),this[e]=f.OPEN;const Ne=z.headersList.get("sec-websocket-extensions");Ne!==null&&(this.#s=Ne);const Ge=z.
headersList.get("sec-websocket-protocol");Ge!==null&&(this.#A=Ge),L("open",this)}}l.CONNECTING=l.prototype.CONNECTING=f.CONNECTING,l.OPEN=l.prototype.OPEN=f.OPEN,
l.CLOSING=l.prototype.CLOSING=f.CLOSING,l.CLOSED=l.prototype.CLOSED=f.CLOSED,Object.defineProperties(l.prototype,{CONNECTING:p,OPEN:p,CLOSING:p,CLOSED:p,url:o,readyState:o,
bufferedAmount:o,onopen:o,onerror:o,onclose:o,close:o,onmessage:o,binaryType:o,send:o,extensions:o,protocol:o,[Symbol.toStringTag]:{value:"WebSocket",writable:!1,
enumerable:!1,configurable:!0}}),Object.defineProperties(l,{CONNECTING:p,OPEN:p,CLOSING:p,CLOSED:p}),s.converters["sequence<DOMString>"]=s.sequenceConverter(s.converters.
DOMString),s.converters["DOMString or sequence<DOMString>"]=function(T,z,H){return s.util.Type(T)==="Object"&&Symbol.iterator in T?s.converters["sequence<DOMStr\
ing>"](T):s.converters.DOMString(T,z,H)},s.converters.WebSocketInit=s.dictionaryConverter([{key:"protocols",converter:s.converters["DOMString or sequence<DOMStr\
ing>"],defaultValue:()=>new Array(0)},{key:"dispatcher",converter:s.converters.any,defaultValue:()=>c()},{key:"headers",converter:s.nullableConverter(s.converters.
HeadersInit)}]),s.converters["DOMString or sequence<DOMString> or WebSocketInit"]=function(T){return s.util.Type(T)==="Object"&&!(Symbol.iterator in T)?s.converters.
WebSocketInit(T):{protocols:s.converters["DOMString or sequence<DOMString>"](T)}},s.converters.WebSocketSendData=function(T){if(s.util.Type(T)==="Object"){if(r(
T))return s.converters.Blob(T,{strict:!1});if(ArrayBuffer.isView(T)||A.isArrayBuffer(T))return s.converters.BufferSource(T)}return s.converters.USVString(T)};function D(){
this.ws[n].socket.resume()}function q(T){let z,H;T instanceof E?(z=T.reason,H=T.code):z=T.message,L("error",this,()=>new g("error",{error:T,message:z})),Y(this,
H)}_.exports={WebSocket:l}}),96421:(function(_,W,t){t.d(W,{z3:()=>Kt,pq:()=>sA,uH:()=>rA,Pq:()=>Pt,z:()=>Ce,$e:()=>Xt});var s=t(70857);function R(M){return M==null?
"":typeof M=="string"||M instanceof String?M:JSON.stringify(M)}function m(M){return Object.keys(M).length?{title:M.title,file:M.file,line:M.startLine,endLine:M.
endLine,col:M.startColumn,endColumn:M.endColumn}:{}}function p(M,b,S){const v=new Q(M,b,S);process.stdout.write(v.toString()+s.EOL)}function f(M,b=""){p(M,{},b)}
const a="::";class Q{constructor(b,S,v){b||(b="missing.command"),this.command=b,this.properties=S,this.message=v}toString(){let b=a+this.command;if(this.properties&&
Object.keys(this.properties).length>0){b+=" ";let S=!0;for(const v in this.properties)if(this.properties.hasOwnProperty(v)){const ee=this.properties[v];ee&&(S?S=
!1:b+=",",b+="".concat(v,"=").concat(e(ee)))}}return b+="".concat(a).concat(C(this.message)),b}}function C(M){return R(M).replace(/%/g,"%25").replace(/\r/g,"%0D").
replace(/\n/g,"%0A")}function e(M){return R(M).replace(/%/g,"%25").replace(/\r/g,"%0D").replace(/\n/g,"%0A").replace(/:/g,"%3A").replace(/,/g,"%2C")}var d=t(76982),
i=t(79896);function n(M,b){const S=process.env["GITHUB_".concat(M)];if(!S)throw new Error("Unable to find environment variable for file command ".concat(M));if(!i.
existsSync(S))throw new Error("Missing file at path: ".concat(S));i.appendFileSync(S,"".concat(R(b)).concat(s.EOL),{encoding:"utf8"})}function h(M,b){const S="g\
hadelimiter_".concat(d.randomUUID()),v=R(b);if(M.includes(S))throw new Error('Unexpected input: name should not contain the delimiter "'.concat(S,'"'));if(v.includes(
S))throw new Error('Unexpected input: value should not contain the delimiter "'.concat(S,'"'));return"".concat(M,"<<").concat(S).concat(s.EOL).concat(v).concat(
s.EOL).concat(S)}var B=t(16928),I=t(58611),k=t(65692);function U(M){const b=M.protocol==="https:";if(N(M))return;const S=b?process.env.https_proxy||process.env.
HTTPS_PROXY:process.env.http_proxy||process.env.HTTP_PROXY;if(S)try{return new P(S)}catch{if(!S.startsWith("http://")&&!S.startsWith("https://"))return new P("h\
ttp://".concat(S))}else return}function N(M){if(!M.hostname)return!1;const b=M.hostname;if(L(b))return!0;const S=process.env.no_proxy||process.env.NO_PROXY||"";
if(!S)return!1;let v;M.port?v=Number(M.port):M.protocol==="http:"?v=80:M.protocol==="https:"&&(v=443);const ee=[M.hostname.toUpperCase()];typeof v=="number"&&ee.
push("".concat(ee[0],":").concat(v));for(const Ae of S.split(",").map(oe=>oe.trim().toUpperCase()).filter(oe=>oe))if(Ae==="*"||ee.some(oe=>oe===Ae||oe.endsWith(
".".concat(Ae))||Ae.startsWith(".")&&oe.endsWith("".concat(Ae))))return!0;return!1}function L(M){const b=M.toLowerCase();return b==="localhost"||b.startsWith("1\
27.")||b.startsWith("[::1]")||b.startsWith("[0:0:0:0:0:0:0:1]")}class P extends URL{constructor(b,S){super(b,S),this._decodedUsername=decodeURIComponent(super.username),
this._decodedPassword=decodeURIComponent(super.password)}get username(){return this._decodedUsername}get password(){return this._decodedPassword}}var Y=t(20770),
V=t(46752),o=function(M,b,S,v){function ee(Ae){return Ae instanceof S?Ae:new S(function(oe){oe(Ae)})}return new(S||(S=Promise))(function(Ae,oe){function Se(we){
try{fe(v.next(we))}catch(_e){oe(_e)}}function ve(we){try{fe(v.throw(we))}catch(_e){oe(_e)}}function fe(we){we.done?Ae(we.value):ee(we.value).then(Se,ve)}fe((v=v.
apply(M,b||[])).next())})},r;(function(M){M[M.OK=200]="OK",M[M.MultipleChoices=300]="MultipleChoices",M[M.MovedPermanently=301]="MovedPermanently",M[M.ResourceMoved=
302]="ResourceMoved",M[M.SeeOther=303]="SeeOther",M[M.NotModified=304]="NotModified",M[M.UseProxy=305]="UseProxy",M[M.SwitchProxy=306]="SwitchProxy",M[M.TemporaryRedirect=
307]="TemporaryRedirect",M[M.PermanentRedirect=308]="PermanentRedirect",M[M.BadRequest=400]="BadRequest",M[M.Unauthorized=401]="Unauthorized",M[M.PaymentRequired=
402]="PaymentRequired",M[M.Forbidden=403]="Forbidden",M[M.NotFound=404]="NotFound",M[M.MethodNotAllowed=405]="MethodNotAllowed",M[M.NotAcceptable=406]="NotAccep\
table",M[M.ProxyAuthenticationRequired=407]="ProxyAuthenticationRequired",M[M.RequestTimeout=408]="RequestTimeout",M[M.Conflict=409]="Conflict",M[M.Gone=410]="G\
one",M[M.TooManyRequests=429]="TooManyRequests",M[M.InternalServerError=500]="InternalServerError",M[M.NotImplemented=501]="NotImplemented",M[M.BadGateway=502]=
"BadGateway",M[M.ServiceUnavailable=503]="ServiceUnavailable",M[M.GatewayTimeout=504]="GatewayTimeout"})(r||(r={}));var c;(function(M){M.Accept="accept",M.ContentType=
"content-type"})(c||(c={}));var A;(function(M){M.ApplicationJson="application/json"})(A||(A={}));function g(M){const b=pm.getProxyUrl(new URL(M));return b?b.href:
""}const E=[r.MovedPermanently,r.ResourceMoved,r.SeeOther,r.TemporaryRedirect,r.PermanentRedirect],u=[r.BadGateway,r.ServiceUnavailable,r.GatewayTimeout],l=null,
D=10,q=5;class T extends Error{constructor(b,S){super(b),this.name="HttpClientError",this.statusCode=S,Object.setPrototypeOf(this,T.prototype)}}class z{constructor(b){
this.message=b}readBody(){return o(this,void 0,void 0,function*(){return new Promise(b=>o(this,void 0,void 0,function*(){let S=Buffer.alloc(0);this.message.on("\
data",v=>{S=Buffer.concat([S,v])}),this.message.on("end",()=>{b(S.toString())})}))})}readBodyBuffer(){return o(this,void 0,void 0,function*(){return new Promise(
b=>o(this,void 0,void 0,function*(){const S=[];this.message.on("data",v=>{S.push(v)}),this.message.on("end",()=>{b(Buffer.concat(S))})}))})}}function H(M){return new URL(
M).protocol==="https:"}class ge{constructor(b,S,v){this._ignoreSslError=!1,this._allowRedirects=!0,this._allowRedirectDowngrade=!1,this._maxRedirects=50,this._allowRetries=
!1,this._maxRetries=1,this._keepAlive=!1,this._disposed=!1,this.userAgent=this._getUserAgentWithOrchestrationId(b),this.handlers=S||[],this.requestOptions=v,v&&
(v.ignoreSslError!=null&&(this._ignoreSslError=v.ignoreSslError),this._socketTimeout=v.socketTimeout,v.allowRedirects!=null&&(this._allowRedirects=v.allowRedirects),
v.allowRedirectDowngrade!=null&&(this._allowRedirectDowngrade=v.allowRedirectDowngrade),v.maxRedirects!=null&&(this._maxRedirects=Math.max(v.maxRedirects,0)),v.
keepAlive!=null&&(this._keepAlive=v.keepAlive),v.allowRetries!=null&&(this._allowRetries=v.allowRetries),v.maxRetries!=null&&(this._maxRetries=v.maxRetries))}options(b,S){
return o(this,void 0,void 0,function*(){return this.request("OPTIONS",b,null,S||{})})}get(b,S){return o(this,void 0,void 0,function*(){return this.request("GET",
b,null,S||{})})}del(b,S){return o(this,void 0,void 0,function*(){return this.request("DELETE",b,null,S||{})})}post(b,S,v){return o(this,void 0,void 0,function*(){
return this.request("POST",b,S,v||{})})}patch(b,S,v){return o(this,void 0,void 0,function*(){return this.request("PATCH",b,S,v||{})})}put(b,S,v){return o(this,void 0,
void 0,function*(){return this.request("PUT",b,S,v||{})})}head(b,S){return o(this,void 0,void 0,function*(){return this.request("HEAD",b,null,S||{})})}sendStream(b,S,v,ee){
return o(this,void 0,void 0,function*(){return this.request(b,S,v,ee)})}getJson(b){return o(this,arguments,void 0,function*(S,v={}){v[c.Accept]=this._getExistingOrDefaultHeader(
v,c.Accept,A.ApplicationJson);const ee=yield this.get(S,v);return this._processResponse(ee,this.requestOptions)})}postJson(b,S){return o(this,arguments,void 0,function*(v,ee,Ae={}){
const oe=JSON.stringify(ee,null,2);Ae[c.Accept]=this._getExistingOrDefaultHeader(Ae,c.Accept,A.ApplicationJson),Ae[c.ContentType]=this._getExistingOrDefaultContentTypeHeader(
Ae,A.ApplicationJson);const Se=yield this.post(v,oe,Ae);return this._processResponse(Se,this.requestOptions)})}putJson(b,S){return o(this,arguments,void 0,function*(v,ee,Ae={}){
const oe=JSON.stringify(ee,null,2);Ae[c.Accept]=this._getExistingOrDefaultHeader(Ae,c.Accept,A.ApplicationJson),Ae[c.ContentType]=this._getExistingOrDefaultContentTypeHeader(
Ae,A.ApplicationJson);const Se=yield this.put(v,oe,Ae);return this._processResponse(Se,this.requestOptions)})}patchJson(b,S){return o(this,arguments,void 0,function*(v,ee,Ae={}){
const oe=JSON.stringify(ee,null,2);Ae[c.Accept]=this._getExistingOrDefaultHeader(Ae,c.Accept,A.ApplicationJson),Ae[c.ContentType]=this._getExistingOrDefaultContentTypeHeader(
Ae,A.ApplicationJson);const Se=yield this.patch(v,oe,Ae);return this._processResponse(Se,this.requestOptions)})}request(b,S,v,ee){return o(this,void 0,void 0,function*(){
if(this._disposed)throw new Error("Client has already been disposed.");const Ae=new URL(S);let oe=this._prepareRequest(b,Ae,ee);const Se=this._allowRetries&&l.includes(
b)?this._maxRetries+1:1;let ve=0,fe;do{if(fe=yield this.requestRaw(oe,v),fe&&fe.message&&fe.message.statusCode===r.Unauthorized){let _e;for(const Tt of this.handlers)
if(Tt.canHandleAuthentication(fe)){_e=Tt;break}return _e?_e.handleAuthentication(this,oe,v):fe}let we=this._maxRedirects;for(;fe.message.statusCode&&E.includes(
fe.message.statusCode)&&this._allowRedirects&&we>0;){const _e=fe.message.headers.location;if(!_e)break;const Tt=new URL(_e);if(Ae.protocol==="https:"&&Ae.protocol!==
Tt.protocol&&!this._allowRedirectDowngrade)throw new Error("Redirect from HTTPS to HTTP protocol. This downgrade is not allowed for security reasons. If you wan\
t to allow this behavior, set the allowRedirectDowngrade option to true.");if(yield fe.readBody(),Tt.hostname!==Ae.hostname)for(const jt in ee)jt.toLowerCase()===
"authorization"&&delete ee[jt];oe=this._prepareRequest(b,Tt,ee),fe=yield this.requestRaw(oe,v),we--}if(!fe.message.statusCode||!u.includes(fe.message.statusCode))
return fe;ve+=1,ve<Se&&(yield fe.readBody(),yield this._performExponentialBackoff(ve))}while(ve<Se);return fe})}dispose(){this._agent&&this._agent.destroy(),this.
_disposed=!0}requestRaw(b,S){return o(this,void 0,void 0,function*(){return new Promise((v,ee)=>{function Ae(oe,Se){oe?ee(oe):Se?v(Se):ee(new Error("Unknown err\
or"))}this.requestRawWithCallback(b,S,Ae)})})}requestRawWithCallback(b,S,v){typeof S=="string"&&(b.options.headers||(b.options.headers={}),b.options.headers["Co\
ntent-Length"]=Buffer.byteLength(S,"utf8"));let ee=!1;function Ae(ve,fe){ee||(ee=!0,v(ve,fe))}const oe=b.httpModule.request(b.options,ve=>{const fe=new z(ve);Ae(
void 0,fe)});let Se;oe.on("socket",ve=>{Se=ve}),oe.setTimeout(this._socketTimeout||3*6e4,()=>{Se&&Se.end(),Ae(new Error("Request timeout: ".concat(b.options.path)))}),
oe.on("error",function(ve){Ae(ve)}),S&&typeof S=="string"&&oe.write(S,"utf8"),S&&typeof S!="string"?(S.on("close",function(){oe.end()}),S.pipe(oe)):oe.end()}getAgent(b){
const S=new URL(b);return this._getAgent(S)}getAgentDispatcher(b){const S=new URL(b),v=pm.getProxyUrl(S);if(v&&v.hostname)return this._getProxyAgentDispatcher(S,
v)}_prepareRequest(b,S,v){const ee={};ee.parsedUrl=S;const Ae=ee.parsedUrl.protocol==="https:";ee.httpModule=Ae?https:http;const oe=Ae?443:80;if(ee.options={},ee.
options.host=ee.parsedUrl.hostname,ee.options.port=ee.parsedUrl.port?parseInt(ee.parsedUrl.port):oe,ee.options.path=(ee.parsedUrl.pathname||"")+(ee.parsedUrl.search||
""),ee.options.method=b,ee.options.headers=this._mergeHeaders(v),this.userAgent!=null&&(ee.options.headers["user-agent"]=this.userAgent),ee.options.agent=this._getAgent(
ee.parsedUrl),this.handlers)for(const Se of this.handlers)Se.prepareRequest(ee.options);return ee}_mergeHeaders(b){return this.requestOptions&&this.requestOptions.
headers?Object.assign({},Be(this.requestOptions.headers),Be(b||{})):Be(b||{})}_getExistingOrDefaultHeader(b,S,v){let ee;if(this.requestOptions&&this.requestOptions.
headers){const oe=Be(this.requestOptions.headers)[S];oe&&(ee=typeof oe=="number"?oe.toString():oe)}const Ae=b[S];return Ae!==void 0?typeof Ae=="number"?Ae.toString():
Ae:ee!==void 0?ee:v}_getExistingOrDefaultContentTypeHeader(b,S){let v;if(this.requestOptions&&this.requestOptions.headers){const Ae=Be(this.requestOptions.headers)[c.
ContentType];Ae&&(typeof Ae=="number"?v=String(Ae):Array.isArray(Ae)?v=Ae.join(", "):v=Ae)}const ee=b[c.ContentType];return ee!==void 0?typeof ee=="number"?String(
ee):Array.isArray(ee)?ee.join(", "):ee:v!==void 0?v:S}_getAgent(b){let S;const v=pm.getProxyUrl(b),ee=v&&v.hostname;if(this._keepAlive&&ee&&(S=this._proxyAgent),
ee||(S=this._agent),S)return S;const Ae=b.protocol==="https:";let oe=100;if(this.requestOptions&&(oe=this.requestOptions.maxSockets||http.globalAgent.maxSockets),
v&&v.hostname){const Se={maxSockets:oe,keepAlive:this._keepAlive,proxy:Object.assign(Object.assign({},(v.username||v.password)&&{proxyAuth:"".concat(v.username,
":").concat(v.password)}),{host:v.hostname,port:v.port})};let ve;const fe=v.protocol==="https:";Ae?ve=fe?tunnel.httpsOverHttps:tunnel.httpsOverHttp:ve=fe?tunnel.
httpOverHttps:tunnel.httpOverHttp,S=ve(Se),this._proxyAgent=S}if(!S){const Se={keepAlive:this._keepAlive,maxSockets:oe};S=Ae?new https.Agent(Se):new http.Agent(
Se),this._agent=S}return Ae&&this._ignoreSslError&&(S.options=Object.assign(S.options||{},{rejectUnauthorized:!1})),S}_getProxyAgentDispatcher(b,S){let v;if(this.
_keepAlive&&(v=this._proxyAgentDispatcher),v)return v;const ee=b.protocol==="https:";return v=new ProxyAgent(Object.assign({uri:S.href,pipelining:this._keepAlive?
1:0},(S.username||S.password)&&{token:"Basic ".concat(Buffer.from("".concat(S.username,":").concat(S.password)).toString("base64"))})),this._proxyAgentDispatcher=
v,ee&&this._ignoreSslError&&(v.options=Object.assign(v.options.requestTls||{},{rejectUnauthorized:!1})),v}_getUserAgentWithOrchestrationId(b){const S=b||"action\
s/http-client",v=process.env.ACTIONS_ORCHESTRATION_ID;if(v){const ee=v.replace(/[^a-z0-9_.-]/gi,"_");return"".concat(S," actions_orchestration_id/").concat(ee)}
return S}_performExponentialBackoff(b){return o(this,void 0,void 0,function*(){b=Math.min(D,b);const S=q*Math.pow(2,b);return new Promise(v=>setTimeout(()=>v(),
S))})}_processResponse(b,S){return o(this,void 0,void 0,function*(){return new Promise((v,ee)=>o(this,void 0,void 0,function*(){const Ae=b.message.statusCode||0,
oe={statusCode:Ae,result:null,headers:{}};Ae===r.NotFound&&v(oe);function Se(we,_e){if(typeof _e=="string"){const Tt=new Date(_e);if(!isNaN(Tt.valueOf()))return Tt}
return _e}let ve,fe;try{fe=yield b.readBody(),fe&&fe.length>0&&(S&&S.deserializeDates?ve=JSON.parse(fe,Se):ve=JSON.parse(fe),oe.result=ve),oe.headers=b.message.
headers}catch{}if(Ae>299){let we;ve&&ve.message?we=ve.message:fe&&fe.length>0?we=fe:we="Failed request: (".concat(Ae,")");const _e=new T(we,Ae);_e.result=oe.result,
ee(_e)}else v(oe)}))})}}const Be=M=>Object.keys(M).reduce((b,S)=>(b[S.toLowerCase()]=M[S],b),{});var be=function(M,b,S,v){function ee(Ae){return Ae instanceof S?
Ae:new S(function(oe){oe(Ae)})}return new(S||(S=Promise))(function(Ae,oe){function Se(we){try{fe(v.next(we))}catch(_e){oe(_e)}}function ve(we){try{fe(v.throw(we))}catch(_e){
oe(_e)}}function fe(we){we.done?Ae(we.value):ee(we.value).then(Se,ve)}fe((v=v.apply(M,b||[])).next())})};class ke{constructor(b,S){this.username=b,this.password=
S}prepareRequest(b){if(!b.headers)throw Error("The request has no headers");b.headers.Authorization="Basic ".concat(Buffer.from("".concat(this.username,":").concat(
this.password)).toString("base64"))}canHandleAuthentication(){return!1}handleAuthentication(){return be(this,void 0,void 0,function*(){throw new Error("not impl\
emented")})}}class Ne{constructor(b){this.token=b}prepareRequest(b){if(!b.headers)throw Error("The request has no headers");b.headers.Authorization="Bearer ".concat(
this.token)}canHandleAuthentication(){return!1}handleAuthentication(){return be(this,void 0,void 0,function*(){throw new Error("not implemented")})}}class Ge{constructor(b){
this.token=b}prepareRequest(b){if(!b.headers)throw Error("The request has no headers");b.headers.Authorization="Basic ".concat(Buffer.from("PAT:".concat(this.token)).
toString("base64"))}canHandleAuthentication(){return!1}handleAuthentication(){return be(this,void 0,void 0,function*(){throw new Error("not implemented")})}}var He=function(M,b,S,v){
function ee(Ae){return Ae instanceof S?Ae:new S(function(oe){oe(Ae)})}return new(S||(S=Promise))(function(Ae,oe){function Se(we){try{fe(v.next(we))}catch(_e){oe(
_e)}}function ve(we){try{fe(v.throw(we))}catch(_e){oe(_e)}}function fe(we){we.done?Ae(we.value):ee(we.value).then(Se,ve)}fe((v=v.apply(M,b||[])).next())})};class Ue{static createHttpClient(b=!0,S=10){
const v={allowRetries:b,maxRetries:S};return new HttpClient("actions/oidc-client",[new BearerCredentialHandler(Ue.getRequestToken())],v)}static getRequestToken(){
const b=process.env.ACTIONS_ID_TOKEN_REQUEST_TOKEN;if(!b)throw new Error("Unable to get ACTIONS_ID_TOKEN_REQUEST_TOKEN env variable");return b}static getIDTokenUrl(){
const b=process.env.ACTIONS_ID_TOKEN_REQUEST_URL;if(!b)throw new Error("Unable to get ACTIONS_ID_TOKEN_REQUEST_URL env variable");return b}static getCall(b){return He(
this,void 0,void 0,function*(){var S;const Ae=(S=(yield Ue.createHttpClient().getJson(b).catch(oe=>{throw new Error("Failed to get ID Token. \n \n        Error Co\
de : ".concat(oe.statusCode,"\n \n        Error Message: ").concat(oe.message))})).result)===null||S===void 0?void 0:S.value;if(!Ae)throw new Error("Response js\
on body do not have ID Token field");return Ae})}static getIDToken(b){return He(this,void 0,void 0,function*(){try{let S=Ue.getIDTokenUrl();if(b){const ee=encodeURIComponent(
b);S="".concat(S,"&audience=").concat(ee)}debug("ID token url is ".concat(S));const v=yield Ue.getCall(S);return setSecret(v),v}catch(S){throw new Error("Error \
message: ".concat(S.message))}})}}var ze=function(M,b,S,v){function ee(Ae){return Ae instanceof S?Ae:new S(function(oe){oe(Ae)})}return new(S||(S=Promise))(function(Ae,oe){
function Se(we){try{fe(v.next(we))}catch(_e){oe(_e)}}function ve(we){try{fe(v.throw(we))}catch(_e){oe(_e)}}function fe(we){we.done?Ae(we.value):ee(we.value).then(
Se,ve)}fe((v=v.apply(M,b||[])).next())})};const{access:ue,appendFile:le,writeFile:he}=i.promises,$="GITHUB_STEP_SUMMARY",Te="https://docs.github.com/actions/usi\
ng-workflows/workflow-commands-for-github-actions#adding-a-job-summary";class pe{constructor(){this._buffer=""}filePath(){return ze(this,void 0,void 0,function*(){
if(this._filePath)return this._filePath;const b=process.env[$];if(!b)throw new Error("Unable to find environment variable for $".concat($,". Check if your runti\
me environment supports job summaries."));try{yield ue(b,i.constants.R_OK|i.constants.W_OK)}catch{throw new Error("Unable to access summary file: '".concat(b,"'\
. Check if the file has correct read/write permissions."))}return this._filePath=b,this._filePath})}wrap(b,S,v={}){const ee=Object.entries(v).map(([Ae,oe])=>" ".
concat(Ae,'="').concat(oe,'"')).join("");return S?"<".concat(b).concat(ee,">").concat(S,"</").concat(b,">"):"<".concat(b).concat(ee,">")}write(b){return ze(this,
void 0,void 0,function*(){const S=!!b?.overwrite,v=yield this.filePath();return yield(S?he:le)(v,this._buffer,{encoding:"utf8"}),this.emptyBuffer()})}clear(){return ze(
this,void 0,void 0,function*(){return this.emptyBuffer().write({overwrite:!0})})}stringify(){return this._buffer}isEmptyBuffer(){return this._buffer.length===0}emptyBuffer(){
return this._buffer="",this}addRaw(b,S=!1){return this._buffer+=b,S?this.addEOL():this}addEOL(){return this.addRaw(s.EOL)}addCodeBlock(b,S){const v=Object.assign(
{},S&&{lang:S}),ee=this.wrap("pre",this.wrap("code",b),v);return this.addRaw(ee).addEOL()}addList(b,S=!1){const v=S?"ol":"ul",ee=b.map(oe=>this.wrap("li",oe)).join(
""),Ae=this.wrap(v,ee);return this.addRaw(Ae).addEOL()}addTable(b){const S=b.map(ee=>{const Ae=ee.map(oe=>{if(typeof oe=="string")return this.wrap("td",oe);const{
header:Se,data:ve,colspan:fe,rowspan:we}=oe,_e=Se?"th":"td",Tt=Object.assign(Object.assign({},fe&&{colspan:fe}),we&&{rowspan:we});return this.wrap(_e,ve,Tt)}).join(
"");return this.wrap("tr",Ae)}).join(""),v=this.wrap("table",S);return this.addRaw(v).addEOL()}addDetails(b,S){const v=this.wrap("details",this.wrap("summary",b)+
S);return this.addRaw(v).addEOL()}addImage(b,S,v){const{width:ee,height:Ae}=v||{},oe=Object.assign(Object.assign({},ee&&{width:ee}),Ae&&{height:Ae}),Se=this.wrap(
"img",null,Object.assign({src:b,alt:S},oe));return this.addRaw(Se).addEOL()}addHeading(b,S){const v="h".concat(S),ee=["h1","h2","h3","h4","h5","h6"].includes(v)?
v:"h1",Ae=this.wrap(ee,b);return this.addRaw(Ae).addEOL()}addSeparator(){const b=this.wrap("hr",null);return this.addRaw(b).addEOL()}addBreak(){const b=this.wrap(
"br",null);return this.addRaw(b).addEOL()}addQuote(b,S){const v=Object.assign({},S&&{cite:S}),ee=this.wrap("blockquote",b,v);return this.addRaw(ee).addEOL()}addLink(b,S){
const v=this.wrap("a",b,{href:S});return this.addRaw(v).addEOL()}}const ie=new pe,ne=null,Ce=ie;function de(M){return M.replace(/[\\]/g,"/")}function xe(M){return M.
replace(/[/]/g,"\\")}function st(M){return M.replace(/[/\\]/g,path.sep)}var Ke=t(13193),lt=t(24434),Me=t(35317),qe=t(42613),Pe=function(M,b,S,v){function ee(Ae){
return Ae instanceof S?Ae:new S(function(oe){oe(Ae)})}return new(S||(S=Promise))(function(Ae,oe){function Se(we){try{fe(v.next(we))}catch(_e){oe(_e)}}function ve(we){
try{fe(v.throw(we))}catch(_e){oe(_e)}}function fe(we){we.done?Ae(we.value):ee(we.value).then(Se,ve)}fe((v=v.apply(M,b||[])).next())})};const{chmod:Ze,copyFile:Le,
lstat:ht,mkdir:Ee,open:G,readdir:ce,rename:me,rm:Ye,rmdir:Ve,stat:Fe,symlink:et,unlink:ct}=i.promises,it=process.platform==="win32";function It(M){return Pe(this,
void 0,void 0,function*(){const b=yield fs.promises.readlink(M);return it&&!b.endsWith("\\")?"".concat(b,"\\"):b})}const kt=268435456,bt=i.constants.O_RDONLY;function mt(M){
return Pe(this,void 0,void 0,function*(){try{yield Fe(M)}catch(b){if(b.code==="ENOENT")return!1;throw b}return!0})}function Rt(M){return Pe(this,arguments,void 0,
function*(b,S=!1){return(S?yield Fe(b):yield ht(b)).isDirectory()})}function pt(M){if(M=K(M),!M)throw new Error('isRooted() parameter "p" cannot be empty');return it?
M.startsWith("\\")||/^[A-Z]:/i.test(M):M.startsWith("/")}function Re(M,b){return Pe(this,void 0,void 0,function*(){let S;try{S=yield Fe(M)}catch(ee){ee.code!=="\
ENOENT"&&console.log("Unexpected error attempting to determine if executable file exists '".concat(M,"': ").concat(ee))}if(S&&S.isFile()){if(it){const ee=B.extname(
M).toUpperCase();if(b.some(Ae=>Ae.toUpperCase()===ee))return M}else if(F(S))return M}const v=M;for(const ee of b){M=v+ee,S=void 0;try{S=yield Fe(M)}catch(Ae){Ae.
code!=="ENOENT"&&console.log("Unexpected error attempting to determine if executable file exists '".concat(M,"': ").concat(Ae))}if(S&&S.isFile()){if(it){try{const Ae=B.
dirname(M),oe=B.basename(M).toUpperCase();for(const Se of yield ce(Ae))if(oe===Se.toUpperCase()){M=B.join(Ae,Se);break}}catch(Ae){console.log("Unexpected error \
attempting to determine the actual case of the file '".concat(M,"': ").concat(Ae))}return M}else if(F(S))return M}}return""})}function K(M){return M=M||"",it?(M=
M.replace(/\//g,"\\"),M.replace(/\\\\+/g,"\\")):M.replace(/\/\/+/g,"/")}function F(M){return(M.mode&1)>0||(M.mode&8)>0&&process.getgid!==void 0&&M.gid===process.
getgid()||(M.mode&64)>0&&process.getuid!==void 0&&M.uid===process.getuid()}function O(){var M;return(M=process.env.COMSPEC)!==null&&M!==void 0?M:"cmd.exe"}var y=function(M,b,S,v){
function ee(Ae){return Ae instanceof S?Ae:new S(function(oe){oe(Ae)})}return new(S||(S=Promise))(function(Ae,oe){function Se(we){try{fe(v.next(we))}catch(_e){oe(
_e)}}function ve(we){try{fe(v.throw(we))}catch(_e){oe(_e)}}function fe(we){we.done?Ae(we.value):ee(we.value).then(Se,ve)}fe((v=v.apply(M,b||[])).next())})};function Z(M,b){
return y(this,arguments,void 0,function*(S,v,ee={}){const{force:Ae,recursive:oe,copySourceDirectory:Se}=We(ee),ve=(yield ioUtil.exists(v))?yield ioUtil.stat(v):
null;if(ve&&ve.isFile()&&!Ae)return;const fe=ve&&ve.isDirectory()&&Se?path.join(v,path.basename(S)):v;if(!(yield ioUtil.exists(S)))throw new Error("no such file\
 or directory: ".concat(S));if((yield ioUtil.stat(S)).isDirectory())if(oe)yield $e(S,fe,0,Ae);else throw new Error("Failed to copy. ".concat(S," is a directory,\
 but tried to copy without recursive flag."));else{if(path.relative(S,fe)==="")throw new Error("'".concat(fe,"' and '").concat(S,"' are the same file"));yield Oe(
S,fe,Ae)}})}function j(M,b){return y(this,arguments,void 0,function*(S,v,ee={}){if(yield ioUtil.exists(v)){let Ae=!0;if((yield ioUtil.isDirectory(v))&&(v=path.join(
v,path.basename(S)),Ae=yield ioUtil.exists(v)),Ae)if(ee.force==null||ee.force)yield re(v);else throw new Error("Destination already exists")}yield se(path.dirname(
v)),yield ioUtil.rename(S,v)})}function re(M){return y(this,void 0,void 0,function*(){if(ioUtil.IS_WINDOWS&&/[*"<>|]/.test(M))throw new Error('File path must no\
t contain `*`, `"`, `<`, `>` or `|` on Windows');try{yield ioUtil.rm(M,{force:!0,maxRetries:3,recursive:!0,retryDelay:300})}catch(b){throw new Error("File was u\
nable to be removed ".concat(b))}})}function se(M){return y(this,void 0,void 0,function*(){ok(M,"a path argument must be provided"),yield ioUtil.mkdir(M,{recursive:!0})})}
function ae(M,b){return y(this,void 0,void 0,function*(){if(!M)throw new Error("parameter 'tool' is required");if(b){const v=yield ae(M,!1);if(!v)throw it?new Error(
"Unable to locate executable file: ".concat(M,". Please verify either the file path exists or the file can be found within a directory specified by the PATH env\
ironment variable. Also verify the file has a valid extension for an executable file.")):new Error("Unable to locate executable file: ".concat(M,". Please verif\
y either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also check the file mode to verify the fil\
e is executable."));return v}const S=yield ye(M);return S&&S.length>0?S[0]:""})}function ye(M){return y(this,void 0,void 0,function*(){if(!M)throw new Error("pa\
rameter 'tool' is required");const b=[];if(it&&process.env.PATHEXT)for(const ee of process.env.PATHEXT.split(B.delimiter))ee&&b.push(ee);if(pt(M)){const ee=yield Re(
M,b);return ee?[ee]:[]}if(M.includes(B.sep))return[];const S=[];if(process.env.PATH)for(const ee of process.env.PATH.split(B.delimiter))ee&&S.push(ee);const v=[];
for(const ee of S){const Ae=yield Re(B.join(ee,M),b);Ae&&v.push(Ae)}return v})}function We(M){const b=M.force==null?!0:M.force,S=!!M.recursive,v=M.copySourceDirectory==
null?!0:!!M.copySourceDirectory;return{force:b,recursive:S,copySourceDirectory:v}}function $e(M,b,S,v){return y(this,void 0,void 0,function*(){if(S>=255)return;
S++,yield se(b);const ee=yield ioUtil.readdir(M);for(const Ae of ee){const oe="".concat(M,"/").concat(Ae),Se="".concat(b,"/").concat(Ae);(yield ioUtil.lstat(oe)).
isDirectory()?yield $e(oe,Se,S,v):yield Oe(oe,Se,v)}yield ioUtil.chmod(b,(yield ioUtil.stat(M)).mode)})}function Oe(M,b,S){return y(this,void 0,void 0,function*(){
if((yield ioUtil.lstat(M)).isSymbolicLink()){try{yield ioUtil.lstat(b),yield ioUtil.unlink(b)}catch(ee){ee.code==="EPERM"&&(yield ioUtil.chmod(b,"0666"),yield ioUtil.
unlink(b))}const v=yield ioUtil.readlink(M);yield ioUtil.symlink(v,b,ioUtil.IS_WINDOWS?"junction":null)}else(!(yield ioUtil.exists(b))||S)&&(yield ioUtil.copyFile(
M,b))})}var je=t(53557),tt=function(M,b,S,v){function ee(Ae){return Ae instanceof S?Ae:new S(function(oe){oe(Ae)})}return new(S||(S=Promise))(function(Ae,oe){function Se(we){
try{fe(v.next(we))}catch(_e){oe(_e)}}function ve(we){try{fe(v.throw(we))}catch(_e){oe(_e)}}function fe(we){we.done?Ae(we.value):ee(we.value).then(Se,ve)}fe((v=v.
apply(M,b||[])).next())})};const nt=process.platform==="win32";class dt extends lt.EventEmitter{constructor(b,S,v){if(super(),!b)throw new Error("Parameter 'too\
lPath' cannot be null or empty.");this.toolPath=b,this.args=S||[],this.options=v||{}}_debug(b){this.options.listeners&&this.options.listeners.debug&&this.options.
listeners.debug(b)}_getCommandString(b,S){const v=this._getSpawnFileName(),ee=this._getSpawnArgs(b);let Ae=S?"":"[command]";if(nt)if(this._isCmdFile()){Ae+=v;for(const oe of ee)
Ae+=" ".concat(oe)}else if(b.windowsVerbatimArguments){Ae+='"'.concat(v,'"');for(const oe of ee)Ae+=" ".concat(oe)}else{Ae+=this._windowsQuoteCmdArg(v);for(const oe of ee)
Ae+=" ".concat(this._windowsQuoteCmdArg(oe))}else{Ae+=v;for(const oe of ee)Ae+=" ".concat(oe)}return Ae}_processLineBuffer(b,S,v){try{let ee=S+b.toString(),Ae=ee.
indexOf(s.EOL);for(;Ae>-1;){const oe=ee.substring(0,Ae);v(oe),ee=ee.substring(Ae+s.EOL.length),Ae=ee.indexOf(s.EOL)}return ee}catch(ee){return this._debug("erro\
r processing line. Failed with error ".concat(ee)),""}}_getSpawnFileName(){return nt&&this._isCmdFile()?process.env.COMSPEC||"cmd.exe":this.toolPath}_getSpawnArgs(b){
if(nt&&this._isCmdFile()){let S='/D /S /C "'.concat(this._windowsQuoteCmdArg(this.toolPath));for(const v of this.args)S+=" ",S+=b.windowsVerbatimArguments?v:this.
_windowsQuoteCmdArg(v);return S+='"',[S]}return this.args}_endsWith(b,S){return b.endsWith(S)}_isCmdFile(){const b=this.toolPath.toUpperCase();return this._endsWith(
b,".CMD")||this._endsWith(b,".BAT")}_windowsQuoteCmdArg(b){if(!this._isCmdFile())return this._uvQuoteCmdArg(b);if(!b)return'""';const S=[" ","	","&","(",")","[",
"]","{","}","^","=",";","!","'","+",",","`","~","|","<",">",'"'];let v=!1;for(const oe of b)if(S.some(Se=>Se===oe)){v=!0;break}if(!v)return b;let ee='"',Ae=!0;for(let oe=b.
length;oe>0;oe--)ee+=b[oe-1],Ae&&b[oe-1]==="\\"?ee+="\\":b[oe-1]==='"'?(Ae=!0,ee+='"'):Ae=!1;return ee+='"',ee.split("").reverse().join("")}_uvQuoteCmdArg(b){if(!b)
return'""';if(!b.includes(" ")&&!b.includes("	")&&!b.includes('"'))return b;if(!b.includes('"')&&!b.includes("\\"))return'"'.concat(b,'"');let S='"',v=!0;for(let ee=b.
length;ee>0;ee--)S+=b[ee-1],v&&b[ee-1]==="\\"?S+="\\":b[ee-1]==='"'?(v=!0,S+="\\"):v=!1;return S+='"',S.split("").reverse().join("")}_cloneExecOptions(b){b=b||{};
const S={cwd:b.cwd||process.cwd(),env:b.env||process.env,silent:b.silent||!1,windowsVerbatimArguments:b.windowsVerbatimArguments||!1,failOnStdErr:b.failOnStdErr||
!1,ignoreReturnCode:b.ignoreReturnCode||!1,delay:b.delay||1e4};return S.outStream=b.outStream||process.stdout,S.errStream=b.errStream||process.stderr,S}_getSpawnOptions(b,S){
b=b||{};const v={};return v.cwd=b.cwd,v.env=b.env,v.windowsVerbatimArguments=b.windowsVerbatimArguments||this._isCmdFile(),b.windowsVerbatimArguments&&(v.argv0=
'"'.concat(S,'"')),v}exec(){return tt(this,void 0,void 0,function*(){return!pt(this.toolPath)&&(this.toolPath.includes("/")||nt&&this.toolPath.includes("\\"))&&
(this.toolPath=B.resolve(process.cwd(),this.options.cwd||process.cwd(),this.toolPath)),this.toolPath=yield ae(this.toolPath,!0),new Promise((b,S)=>tt(this,void 0,
void 0,function*(){this._debug("exec tool: ".concat(this.toolPath)),this._debug("arguments:");for(const fe of this.args)this._debug("   ".concat(fe));const v=this.
_cloneExecOptions(this.options);!v.silent&&v.outStream&&v.outStream.write(this._getCommandString(v)+s.EOL);const ee=new Qt(v,this.toolPath);if(ee.on("debug",fe=>{
this._debug(fe)}),this.options.cwd&&!(yield mt(this.options.cwd)))return S(new Error("The cwd: ".concat(this.options.cwd," does not exist!")));const Ae=this._getSpawnFileName(),
oe=Me.spawn(Ae,this._getSpawnArgs(v),this._getSpawnOptions(this.options,Ae));let Se="";oe.stdout&&oe.stdout.on("data",fe=>{this.options.listeners&&this.options.
listeners.stdout&&this.options.listeners.stdout(fe),!v.silent&&v.outStream&&v.outStream.write(fe),Se=this._processLineBuffer(fe,Se,we=>{this.options.listeners&&
this.options.listeners.stdline&&this.options.listeners.stdline(we)})});let ve="";if(oe.stderr&&oe.stderr.on("data",fe=>{ee.processStderr=!0,this.options.listeners&&
this.options.listeners.stderr&&this.options.listeners.stderr(fe),!v.silent&&v.errStream&&v.outStream&&(v.failOnStdErr?v.errStream:v.outStream).write(fe),ve=this.
_processLineBuffer(fe,ve,we=>{this.options.listeners&&this.options.listeners.errline&&this.options.listeners.errline(we)})}),oe.on("error",fe=>{ee.processError=
fe.message,ee.processExited=!0,ee.processClosed=!0,ee.CheckComplete()}),oe.on("exit",fe=>{ee.processExitCode=fe,ee.processExited=!0,this._debug("Exit code ".concat(
fe," received from tool '").concat(this.toolPath,"'")),ee.CheckComplete()}),oe.on("close",fe=>{ee.processExitCode=fe,ee.processExited=!0,ee.processClosed=!0,this.
_debug("STDIO streams have closed for tool '".concat(this.toolPath,"'")),ee.CheckComplete()}),ee.on("done",(fe,we)=>{Se.length>0&&this.emit("stdline",Se),ve.length>
0&&this.emit("errline",ve),oe.removeAllListeners(),fe?S(fe):b(we)}),this.options.input){if(!oe.stdin)throw new Error("child process missing stdin");oe.stdin.end(
this.options.input)}}))})}}function at(M){const b=[];let S=!1,v=!1,ee="";function Ae(oe){v&&oe!=='"'&&(ee+="\\"),ee+=oe,v=!1}for(let oe=0;oe<M.length;oe++){const Se=M.
charAt(oe);if(Se==='"'){v?Ae(Se):S=!S;continue}if(Se==="\\"&&v){Ae(Se);continue}if(Se==="\\"&&S){v=!0;continue}if(Se===" "&&!S){ee.length>0&&(b.push(ee),ee="");
continue}Ae(Se)}return ee.length>0&&b.push(ee.trim()),b}class Qt extends lt.EventEmitter{constructor(b,S){if(super(),this.processClosed=!1,this.processError="",
this.processExitCode=0,this.processExited=!1,this.processStderr=!1,this.delay=1e4,this.done=!1,this.timeout=null,!S)throw new Error("toolPath must not be empty");
this.options=b,this.toolPath=S,b.delay&&(this.delay=b.delay)}CheckComplete(){this.done||(this.processClosed?this._setResult():this.processExited&&(this.timeout=
(0,je.setTimeout)(Qt.HandleTimeout,this.delay,this)))}_debug(b){this.emit("debug",b)}_setResult(){let b;this.processExited&&(this.processError?b=new Error("Ther\
e was an error when attempting to execute the process '".concat(this.toolPath,"'. This may indicate the process failed to start. Error: ").concat(this.processError)):
this.processExitCode!==0&&!this.options.ignoreReturnCode?b=new Error("The process '".concat(this.toolPath,"' failed with exit code ").concat(this.processExitCode)):
this.processStderr&&this.options.failOnStdErr&&(b=new Error("The process '".concat(this.toolPath,"' failed because one or more lines were written to the STDERR \
stream")))),this.timeout&&(clearTimeout(this.timeout),this.timeout=null),this.done=!0,this.emit("done",b,this.processExitCode)}static HandleTimeout(b){if(!b.done){
if(!b.processClosed&&b.processExited){const S="The STDIO streams did not close within ".concat(b.delay/1e3," seconds of the exit event from process '").concat(b.
toolPath,"'. This may indicate a child process inherited the STDIO streams and has not yet exited.");b._debug(S)}b._setResult()}}}var wt=function(M,b,S,v){function ee(Ae){
return Ae instanceof S?Ae:new S(function(oe){oe(Ae)})}return new(S||(S=Promise))(function(Ae,oe){function Se(we){try{fe(v.next(we))}catch(_e){oe(_e)}}function ve(we){
try{fe(v.throw(we))}catch(_e){oe(_e)}}function fe(we){we.done?Ae(we.value):ee(we.value).then(Se,ve)}fe((v=v.apply(M,b||[])).next())})};function Bt(M,b,S){return wt(
this,void 0,void 0,function*(){const v=tr.argStringToArray(M);if(v.length===0)throw new Error("Parameter 'commandLine' cannot be null or empty.");const ee=v[0];
return b=v.slice(1).concat(b||[]),new tr.ToolRunner(ee,b,S).exec()})}function Gt(M,b,S){return wt(this,void 0,void 0,function*(){var v,ee;let Ae="",oe="";const Se=new StringDecoder(
"utf8"),ve=new StringDecoder("utf8"),fe=(v=S?.listeners)===null||v===void 0?void 0:v.stdout,we=(ee=S?.listeners)===null||ee===void 0?void 0:ee.stderr,_e=qt=>{oe+=
ve.write(qt),we&&we(qt)},Tt=qt=>{Ae+=Se.write(qt),fe&&fe(qt)},jt=Object.assign(Object.assign({},S?.listeners),{stdout:Tt,stderr:_e}),eA=yield Bt(M,b,Object.assign(
Object.assign({},S),{listeners:jt}));return Ae+=Se.end(),oe+=ve.end(),{exitCode:eA,stdout:Ae,stderr:oe}})}var Et=function(M,b,S,v){function ee(Ae){return Ae instanceof
S?Ae:new S(function(oe){oe(Ae)})}return new(S||(S=Promise))(function(Ae,oe){function Se(we){try{fe(v.next(we))}catch(_e){oe(_e)}}function ve(we){try{fe(v.throw(
we))}catch(_e){oe(_e)}}function fe(we){we.done?Ae(we.value):ee(we.value).then(Se,ve)}fe((v=v.apply(M,b||[])).next())})};const yt=()=>Et(void 0,void 0,void 0,function*(){
const{stdout:M}=yield exec.getExecOutput('powershell -command "(Get-CimInstance -ClassName Win32_OperatingSystem).Version"',void 0,{silent:!0}),{stdout:b}=yield exec.
getExecOutput('powershell -command "(Get-CimInstance -ClassName Win32_OperatingSystem).Caption"',void 0,{silent:!0});return{name:b.trim(),version:M.trim()}}),Ht=()=>Et(
void 0,void 0,void 0,function*(){var M,b,S,v;const{stdout:ee}=yield exec.getExecOutput("sw_vers",void 0,{silent:!0}),Ae=(b=(M=ee.match(/ProductVersion:\s*(.+)/))===
null||M===void 0?void 0:M[1])!==null&&b!==void 0?b:"";return{name:(v=(S=ee.match(/ProductName:\s*(.+)/))===null||S===void 0?void 0:S[1])!==null&&v!==void 0?v:"",
version:Ae}}),Mt=()=>Et(void 0,void 0,void 0,function*(){const{stdout:M}=yield exec.getExecOutput("lsb_release",["-i","-r","-s"],{silent:!0}),[b,S]=M.trim().split(
"\n");return{name:b,version:S}}),Dt=s.platform(),xt=s.arch(),Nt=Dt==="win32",Vt=Dt==="darwin",_t=Dt==="linux";function St(){return Et(this,void 0,void 0,function*(){
return Object.assign(Object.assign({},yield Nt?yt():Vt?Ht():Mt()),{platform:Dt,arch:xt,isWindows:Nt,isMacOS:Vt,isLinux:_t})})}var Lt=function(M,b,S,v){function ee(Ae){
return Ae instanceof S?Ae:new S(function(oe){oe(Ae)})}return new(S||(S=Promise))(function(Ae,oe){function Se(we){try{fe(v.next(we))}catch(_e){oe(_e)}}function ve(we){
try{fe(v.throw(we))}catch(_e){oe(_e)}}function fe(we){we.done?Ae(we.value):ee(we.value).then(Se,ve)}fe((v=v.apply(M,b||[])).next())})},Yt;(function(M){M[M.Success=
0]="Success",M[M.Failure=1]="Failure"})(Yt||(Yt={}));function Jt(M,b){const S=toCommandValue(b);if(process.env[M]=S,process.env.GITHUB_ENV||"")return issueFileCommand(
"ENV",prepareKeyValueMessage(M,b));issueCommand("set-env",{name:M},S)}function Pt(M){p("add-mask",{},M)}function aA(M){process.env.GITHUB_PATH||""?issueFileCommand(
"PATH",M):issueCommand("add-path",{},M),process.env.PATH="".concat(M).concat(path.delimiter).concat(process.env.PATH)}function Wt(M,b){const S=process.env["INPU\
T_".concat(M.replace(/ /g,"_").toUpperCase())]||"";if(b&&b.required&&!S)throw new Error("Input required and not supplied: ".concat(M));return b&&b.trimWhitespace===
!1?S:S.trim()}function tA(M,b){const S=Wt(M,b).split("\n").filter(v=>v!=="");return b&&b.trimWhitespace===!1?S:S.map(v=>v.trim())}function AA(M,b){const S=["tru\
e","True","TRUE"],v=["false","False","FALSE"],ee=Wt(M,b);if(S.includes(ee))return!0;if(v.includes(ee))return!1;throw new TypeError('Input does not meet YAML 1.2\
 "Core Schema" specification: '.concat(M,"\n")+"Support boolean input list: `true | True | TRUE | false | False | FALSE`")}function rA(M,b){if(process.env.GITHUB_OUTPUT||
"")return n("OUTPUT",h(M,b));process.stdout.write(s.EOL),p("set-output",{name:M},R(b))}function cA(M){issue("echo",M?"on":"off")}function gA(M){process.exitCode=
Yt.Failure,Kt(M)}function lA(){return process.env.RUNNER_DEBUG==="1"}function uA(M){issueCommand("debug",{},M)}function Kt(M,b={}){p("error",m(b),M instanceof Error?
M.toString():M)}function Xt(M,b={}){p("warning",m(b),M instanceof Error?M.toString():M)}function EA(M,b={}){issueCommand("notice",toCommandProperties(b),M instanceof
Error?M.toString():M)}function sA(M){process.stdout.write(M+s.EOL)}function oA(M){issue("group",M)}function $t(){issue("endgroup")}function hA(M,b){return Lt(this,
void 0,void 0,function*(){oA(M);let S;try{S=yield b()}finally{$t()}return S})}function nA(M,b){if(process.env.GITHUB_STATE||"")return issueFileCommand("STATE",prepareKeyValueMessage(
M,b));issueCommand("save-state",{name:M},toCommandValue(b))}function CA(M){return process.env["STATE_".concat(M)]||""}function QA(M){return Lt(this,void 0,void 0,
function*(){return yield OidcClient.getIDToken(M)})}}),37157:(function(_,W,t){t.d(W,{o:()=>m});var s=t(79896),R=t(70857);class m{constructor(){var f,a,Q;if(this.
payload={},process.env.GITHUB_EVENT_PATH)if((0,s.existsSync)(process.env.GITHUB_EVENT_PATH))this.payload=JSON.parse((0,s.readFileSync)(process.env.GITHUB_EVENT_PATH,
{encoding:"utf8"}));else{const C=process.env.GITHUB_EVENT_PATH;process.stdout.write("GITHUB_EVENT_PATH ".concat(C," does not exist").concat(R.EOL))}this.eventName=
process.env.GITHUB_EVENT_NAME,this.sha=process.env.GITHUB_SHA,this.ref=process.env.GITHUB_REF,this.workflow=process.env.GITHUB_WORKFLOW,this.action=process.env.
GITHUB_ACTION,this.actor=process.env.GITHUB_ACTOR,this.job=process.env.GITHUB_JOB,this.runAttempt=parseInt(process.env.GITHUB_RUN_ATTEMPT,10),this.runNumber=parseInt(
process.env.GITHUB_RUN_NUMBER,10),this.runId=parseInt(process.env.GITHUB_RUN_ID,10),this.apiUrl=(f=process.env.GITHUB_API_URL)!==null&&f!==void 0?f:"https://api\
.github.com",this.serverUrl=(a=process.env.GITHUB_SERVER_URL)!==null&&a!==void 0?a:"https://github.com",this.graphqlUrl=(Q=process.env.GITHUB_GRAPHQL_URL)!==null&&
Q!==void 0?Q:"https://api.github.com/graphql"}get issue(){const f=this.payload;return Object.assign(Object.assign({},this.repo),{number:(f.issue||f.pull_request||
f).number})}get repo(){if(process.env.GITHUB_REPOSITORY){const[f,a]=process.env.GITHUB_REPOSITORY.split("/");return{owner:f,repo:a}}if(this.payload.repository)return{
owner:this.payload.repository.owner.login,repo:this.payload.repository.name};throw new Error("context.repo requires a GITHUB_REPOSITORY environment variable lik\
e 'owner/repo'")}}}),61351:(function(_,W,t){t.d(W,{Q:()=>p,_:()=>m});var s=t(37157),R=t(78665);const m=new s.o;function p(f,a,...Q){const C=R.gq.plugin(...Q);return new C(
(0,R.EG)(f,a))}}),78665:(function(_,W,t){t.d(W,{gq:()=>dA,NT:()=>BA,EG:()=>IA});var s=t(37157),R=t(89659),m=t(46752),p=function(w,x,J,X){function te(Qe){return Qe instanceof
J?Qe:new J(function(Ie){Ie(Qe)})}return new(J||(J=Promise))(function(Qe,Ie){function De(Xe){try{At(X.next(Xe))}catch(ot){Ie(ot)}}function Je(Xe){try{At(X.throw(
Xe))}catch(ot){Ie(ot)}}function At(Xe){Xe.done?Qe(Xe.value):te(Xe.value).then(De,Je)}At((X=X.apply(w,x||[])).next())})};function f(w,x){if(!w&&!x.auth)throw new Error(
"Parameter token or opts.auth is required");if(w&&x.auth)throw new Error("Parameters token and opts.auth may not both be specified");return typeof x.auth=="stri\
ng"?x.auth:"token ".concat(w)}function a(w){return new R.HttpClient().getAgent(w)}function Q(w){return new R.HttpClient().getAgentDispatcher(w)}function C(w){const x=Q(
w);return(X,te)=>p(this,void 0,void 0,function*(){return(0,m.fetch)(X,Object.assign(Object.assign({},te),{dispatcher:x}))})}function e(){return process.env.GITHUB_API_URL||
"https://api.github.com"}function d(w){var x;const J=(x=process.env.ACTIONS_ORCHESTRATION_ID)===null||x===void 0?void 0:x.trim();if(J){const X=J.replace(/[^a-z0-9_.-]/gi,
"_"),te="actions_orchestration_id/".concat(X);if(w?.includes(te))return w;const Qe=w?"".concat(w," "):"";return"".concat(Qe).concat(te)}return w}function i(){return typeof navigator==
"object"&&"userAgent"in navigator?navigator.userAgent:typeof process=="object"&&process.version!==void 0?"Node.js/".concat(process.version.substr(1)," (").concat(
process.platform,"; ").concat(process.arch,")"):"<environment undetectable>"}function n(w,x,J,X){if(typeof J!="function")throw new Error("method for before hook\
 must be a function");return X||(X={}),Array.isArray(x)?x.reverse().reduce((te,Qe)=>n.bind(null,w,Qe,te,X),J)():Promise.resolve().then(()=>w.registry[x]?w.registry[x].
reduce((te,Qe)=>Qe.hook.bind(null,te,X),J)():J(X))}function h(w,x,J,X){const te=X;w.registry[J]||(w.registry[J]=[]),x==="before"&&(X=(Qe,Ie)=>Promise.resolve().
then(te.bind(null,Ie)).then(Qe.bind(null,Ie))),x==="after"&&(X=(Qe,Ie)=>{let De;return Promise.resolve().then(Qe.bind(null,Ie)).then(Je=>(De=Je,te(De,Ie))).then(
()=>De)}),x==="error"&&(X=(Qe,Ie)=>Promise.resolve().then(Qe.bind(null,Ie)).catch(De=>te(De,Ie))),w.registry[J].push({hook:X,orig:te})}function B(w,x,J){if(!w.registry[x])
return;const X=w.registry[x].map(te=>te.orig).indexOf(J);X!==-1&&w.registry[x].splice(X,1)}const I=Function.bind,k=I.bind(I);function U(w,x,J){const X=k(B,null).
apply(null,J?[x,J]:[x]);w.api={remove:X},w.remove=X,["before","error","after","wrap"].forEach(te=>{const Qe=J?[x,te,J]:[x,te];w[te]=w.api[te]=k(h,null).apply(null,
Qe)})}function N(){const w=Symbol("Singular"),x={registry:{}},J=n.bind(null,x,w);return U(J,x,w),J}function L(){const w={registry:{}},x=n.bind(null,w);return U(
x,w),x}const P={Singular:N,Collection:L};var Y="0.0.0-development",V="octokit-endpoint.js/".concat(Y," ").concat(i()),o={method:"GET",baseUrl:"https://api.githu\
b.com",headers:{accept:"application/vnd.github.v3+json","user-agent":V},mediaType:{format:""}};function r(w){return w?Object.keys(w).reduce((x,J)=>(x[J.toLowerCase()]=
w[J],x),{}):{}}function c(w){if(typeof w!="object"||w===null||Object.prototype.toString.call(w)!=="[object Object]")return!1;const x=Object.getPrototypeOf(w);if(x===
null)return!0;const J=Object.prototype.hasOwnProperty.call(x,"constructor")&&x.constructor;return typeof J=="function"&&J instanceof J&&Function.prototype.call(
J)===Function.prototype.call(w)}function A(w,x){const J=Object.assign({},w);return Object.keys(x).forEach(X=>{c(x[X])?X in w?J[X]=A(w[X],x[X]):Object.assign(J,{
[X]:x[X]}):Object.assign(J,{[X]:x[X]})}),J}function g(w){for(const x in w)w[x]===void 0&&delete w[x];return w}function E(w,x,J){if(typeof x=="string"){let[te,Qe]=x.
split(" ");J=Object.assign(Qe?{method:te,url:Qe}:{url:te},J)}else J=Object.assign({},x);J.headers=r(J.headers),g(J),g(J.headers);const X=A(w||{},J);return J.url===
"/graphql"&&(w&&w.mediaType.previews?.length&&(X.mediaType.previews=w.mediaType.previews.filter(te=>!X.mediaType.previews.includes(te)).concat(X.mediaType.previews)),
X.mediaType.previews=(X.mediaType.previews||[]).map(te=>te.replace(/-preview/,""))),X}function u(w,x){const J=/\?/.test(w)?"&":"?",X=Object.keys(x);return X.length===
0?w:w+J+X.map(te=>te==="q"?"q="+x.q.split("+").map(encodeURIComponent).join("+"):"".concat(te,"=").concat(encodeURIComponent(x[te]))).join("&")}var l=/\{[^{}}]+\}/g;
function D(w){return w.replace(/(?:^\W+)|(?:(?<!\W)\W+$)/g,"").split(/,/)}function q(w){const x=w.match(l);return x?x.map(D).reduce((J,X)=>J.concat(X),[]):[]}function T(w,x){
const J={__proto__:null};for(const X of Object.keys(w))x.indexOf(X)===-1&&(J[X]=w[X]);return J}function z(w){return w.split(/(%[0-9A-Fa-f]{2})/g).map(function(x){
return/%[0-9A-Fa-f]/.test(x)||(x=encodeURI(x).replace(/%5B/g,"[").replace(/%5D/g,"]")),x}).join("")}function H(w){return encodeURIComponent(w).replace(/[!'()*]/g,
function(x){return"%"+x.charCodeAt(0).toString(16).toUpperCase()})}function ge(w,x,J){return x=w==="+"||w==="#"?z(x):H(x),J?H(J)+"="+x:x}function Be(w){return w!=
null}function be(w){return w===";"||w==="&"||w==="?"}function ke(w,x,J,X){var te=w[J],Qe=[];if(Be(te)&&te!=="")if(typeof te=="string"||typeof te=="number"||typeof te==
"bigint"||typeof te=="boolean")te=te.toString(),X&&X!=="*"&&(te=te.substring(0,parseInt(X,10))),Qe.push(ge(x,te,be(x)?J:""));else if(X==="*")Array.isArray(te)?te.
filter(Be).forEach(function(Ie){Qe.push(ge(x,Ie,be(x)?J:""))}):Object.keys(te).forEach(function(Ie){Be(te[Ie])&&Qe.push(ge(x,te[Ie],Ie))});else{const Ie=[];Array.
isArray(te)?te.filter(Be).forEach(function(De){Ie.push(ge(x,De))}):Object.keys(te).forEach(function(De){Be(te[De])&&(Ie.push(H(De)),Ie.push(ge(x,te[De].toString())))}),
be(x)?Qe.push(H(J)+"="+Ie.join(",")):Ie.length!==0&&Qe.push(Ie.join(","))}else x===";"?Be(te)&&Qe.push(H(J)):te===""&&(x==="&"||x==="?")?Qe.push(H(J)+"="):te===
""&&Qe.push("");return Qe}function Ne(w){return{expand:Ge.bind(null,w)}}function Ge(w,x){var J=["+","#",".","/",";","?","&"];return w=w.replace(/\{([^\{\}]+)\}|([^\{\}]+)/g,
function(X,te,Qe){if(te){let De="";const Je=[];if(J.indexOf(te.charAt(0))!==-1&&(De=te.charAt(0),te=te.substr(1)),te.split(/,/g).forEach(function(At){var Xe=/([^:\*]*)(?::(\d+)|(\*))?/.
exec(At);Je.push(...ke(x,De,Xe[1],Xe[2]||Xe[3]))}),De&&De!=="+"){var Ie=",";return De==="?"?Ie="&":De!=="#"&&(Ie=De),(Je.length!==0?De:"")+Je.join(Ie)}else return Je.
join(",")}else return z(Qe)}),w==="/"?w:w.replace(/\/$/,"")}function He(w){let x=w.method.toUpperCase(),J=(w.url||"/").replace(/:([a-z]\w+)/g,"{$1}"),X=Object.assign(
{},w.headers),te,Qe=T(w,["method","baseUrl","url","headers","request","mediaType"]);const Ie=q(J);J=Ne(J).expand(Qe),/^http/.test(J)||(J=w.baseUrl+J);const De=Object.
keys(w).filter(Xe=>Ie.includes(Xe)).concat("baseUrl"),Je=T(Qe,De);if(!/application\/octet-stream/i.test(X.accept)&&(w.mediaType.format&&(X.accept=X.accept.split(
/,/).map(Xe=>Xe.replace(/application\/vnd(\.\w+)(\.v3)?(\.\w+)?(\+json)?$/,"application/vnd$1$2.".concat(w.mediaType.format))).join(",")),J.endsWith("/graphql")&&
w.mediaType.previews?.length)){const Xe=X.accept.match(/(?<![\w-])[\w-]+(?=-preview)/g)||[];X.accept=Xe.concat(w.mediaType.previews).map(ot=>{const ut=w.mediaType.
format?".".concat(w.mediaType.format):"+json";return"application/vnd.github.".concat(ot,"-preview").concat(ut)}).join(",")}return["GET","HEAD"].includes(x)?J=u(
J,Je):"data"in Je?te=Je.data:Object.keys(Je).length&&(te=Je),!X["content-type"]&&typeof te<"u"&&(X["content-type"]="application/json; charset=utf-8"),["PATCH","\
PUT"].includes(x)&&typeof te>"u"&&(te=""),Object.assign({method:x,url:J,headers:X},typeof te<"u"?{body:te}:null,w.request?{request:w.request}:null)}function Ue(w,x,J){
return He(E(w,x,J))}function ze(w,x){const J=E(w,x),X=Ue.bind(null,J);return Object.assign(X,{DEFAULTS:J,defaults:ze.bind(null,J),merge:E.bind(null,J),parse:He})}
var ue=ze(null,o);const le=32,he=9,$=59,Te=61,pe=34,ie=92,ne=44,Ce=1,de=2,xe=4,st=8,Ke=16,lt=65280,Me=Ce|lt,qe=new Uint8Array(256);qe[he]|=de,qe[le]|=de,qe[$]|=
xe,qe[ne]|=st;for(let w=128;w<=255;w++)qe[w]|=Ce;for(const w of"!#$%&'*+-.^_`|~")qe[w.charCodeAt(0)]|=Ke;for(let w=48;w<=57;w++)qe[w]|=Ke;for(let w=65;w<=90;w++)
qe[w]|=Ce|Ke;for(let w=97;w<=122;w++)qe[w]|=Ke;const Pe=(()=>{const w=function(){};return w.prototype=Object.create(null),w})();function Ze(w,x=0,J=w.length){let X=!1;
for(let te=x;te<J;te++){const Qe=w.charCodeAt(te);if(Qe===47){if(X||te===x||te>=J-1)return!1;X=!0}else if(!ht(Qe))return!1}return X}function Le(w,x=0,J=w.length){
if(x>=J)return!1;for(let X=x;X<J;X++)if(!ht(w.charCodeAt(X)))return!1;return!0}function ht(w){return(qe[w]&Ke)!==0}function Ee(w){const x=w.length;if(x===0)return'\
""';let J=0;for(;J<x&&ht(w.charCodeAt(J));)J++;if(J===x)return w;let X='"',te=0;for(;J<x;){const Qe=w.charCodeAt(J);if(Qe!==he&&(Qe<le||Qe===127||Qe>255))throw new TypeError(
"Invalid parameter value: ".concat(w));(Qe===34||Qe===92)&&(X+="".concat(w.slice(te,J),"\\"),te=J),J++}return"".concat(X).concat(w.slice(te),'"')}function G(w){
const{type:x,parameters:J}=w;if(!x||!Ze(x))throw new TypeError("Invalid type: ".concat(x));let X=x;if(J)for(const te of Object.keys(J)){if(!Le(te))throw new TypeError(
"Invalid parameter name: ".concat(te));X+="; ".concat(te,"=").concat(Ee(J[te]))}return X}function ce(w,x){const J=xe|(x?.comma===!0?st:0),X=w.length;let te=x?.start??
0;for(;(qe[w.charCodeAt(te)]&de)!==0;)te++;let Qe=te,Ie=0,De=-1,Je=x?.parameters===!1?st:0;for(;Qe<X;){const ut=w.charCodeAt(Qe),ft=qe[ut];if((ft&J)!==0){Je|=ft&
st;break}(ft&de)!==0?De===-1&&(De=Qe):De=-1,Ie|=ut&lt|ft,Qe++}const At=De===-1?Qe:De,Xe=w.slice(te,At),ot=(Ie&Me)===0?Xe:Xe.toLowerCase();return Qe===X||Je!==0?
{type:ot,index:Qe,parameters:new Pe}:me(w,ot,Qe,X,J)}function me(w,x,J,X,te){const Qe=new Pe;e:for(;J<X;){for(J++;(qe[w.charCodeAt(J)]&de)!==0;)J++;const Ie=J;let De=0,
Je=-1;for(;J<X;){const At=w.charCodeAt(J),Xe=qe[At];if((Xe&te)!==0){if((Xe&st)!==0)break e;continue e}if(At===Te){const ot=Je===-1?J:Je,ut=w.slice(Ie,ot),ft=(De&
Me)===0?ut:ut.toLowerCase();for(J++;(qe[w.charCodeAt(J)]&de)!==0;)J++;if(J<X&&w.charCodeAt(J)===pe){const Ft=++J;let gt=!1;for(;J<X;){const Ct=w.charCodeAt(J);if(Ct===
pe){Qe[ft]===void 0&&(Qe[ft]=gt?Ye(w,Ft,J):w.slice(Ft,J)),J++;let zt=0;for(;J<X;){const Zt=w.charCodeAt(J),Ut=qe[Zt];if((Ut&te)!==0){zt=Ut&st;break}J++}if(zt!==
0)break e;continue e}if(Ct===ie&&J+1<X){gt=!0,J+=2;continue}J++}continue e}const vt=J;let Ot=0,rt=-1;for(;J<X;){const Ft=w.charCodeAt(J),gt=qe[Ft];if((gt&te)!==
0){Ot=gt&st;break}(gt&de)!==0?rt===-1&&(rt=J):rt=-1,J++}if(Qe[ft]===void 0){const Ft=rt===-1?J:rt;Qe[ft]=w.slice(vt,Ft)}if(Ot!==0)break e;continue e}(Xe&de)!==0?
Je===-1&&(Je=J):Je=-1,De|=At&lt|Xe,J++}}return{type:x,index:J,parameters:Qe}}function Ye(w,x,J){let X="";for(let te=x;te<J;te++)w.charCodeAt(te)===ie&&(X+=w.slice(
x,te),x=++te);return X+w.slice(x,J)}const Ve=/^-?\d+$/,Fe=/^-?\d+n+$/,et=JSON.stringify,ct=JSON.parse,it=/^-?\d+n$/,It=/([\[:])?"(-?\d+)n"($|\s*[,\}\]])/g,kt=/([\[:])?("-?\d+n+)n("$|"\s*[,\}\]])/g,
bt=w=>w===void 0||typeof w=="function"||typeof w=="symbol",mt=w=>typeof JSON.isRawJSON=="function"&&JSON.isRawJSON(w),Rt=w=>typeof w!="string"?w:it.test(w)?BigInt(
w.slice(0,-1)):Fe.test(w)?w.slice(0,-1):w,pt=(w,x,J,X,te)=>typeof w!="function"?X:w.call(x,J,X,te),Re=(w,x,J)=>{let X="";typeof J=="number"?X=" ".repeat(Math.min(
10,Math.max(0,Math.floor(J)))):typeof J=="string"&&(X=J.slice(0,10));const te=typeof x=="function",Qe=Array.isArray(x)?new Set(x.map(String)):null,Ie="rawJSON"in
JSON,De=(rt,Ft,gt)=>(gt!==null&&typeof gt=="object"&&typeof gt.toJSON=="function"&&(gt=gt.toJSON(Ft)),te&&(gt=x.call(rt,Ft,gt)),gt!==null&&typeof gt=="object"&&
(gt instanceof Number||gt instanceof String||gt instanceof Boolean)&&(gt=gt.valueOf()),!Ie&&typeof gt=="string"&&Fe.test(gt)?gt+"n":typeof gt=="bigint"?Ie?JSON.
rawJSON(gt.toString()):gt.toString()+"n":gt),Je=De({"":w},"",w);if(bt(Je))return;const At=Je===null||typeof Je!="object",Xe=mt(Je);if(At||Xe)return et(Je);const ot=(rt,Ft,gt)=>{
const Ct=Array.isArray(gt);return{parent:rt,key:Ft,val:gt,isArray:Ct,length:Ct?gt.length:0,keys:Ct?null:Object.keys(gt),index:0,first:!0}},ut=[];let ft=0;const vt=[
ot({"":Je},"",Je)],Ot=new WeakSet([Je]);for(;vt.length>0;){const rt=vt[vt.length-1];rt.index===0&&(ut.push(rt.isArray?"[":"{"),ft++);let Ft=!1;if(rt.isArray)if(rt.
index<rt.length){rt.first||ut.push(","),X&&ut.push("\n"+X.repeat(ft));const gt=rt.val[rt.index],Ct=De(rt.val,String(rt.index),gt);if(bt(Ct))ut.push("null"),rt.first=
!1,rt.index++;else{const zt=Ct!==null&&typeof Ct=="object",Zt=mt(Ct);if(zt&&!Zt){if(Ot.has(Ct))throw new TypeError("Converting circular structure to JSON");Ot.add(
Ct),vt.push(ot(rt.val,String(rt.index),Ct)),rt.first=!1,rt.index++}else ut.push(et(Ct)),rt.first=!1,rt.index++}}else Ft=!0;else{for(;rt.index<rt.keys.length;){const Ct=rt.
keys[rt.index++];if(Qe&&!Qe.has(Ct))continue;const Zt=rt.val[Ct],Ut=De(rt.val,Ct,Zt);if(bt(Ut))continue;rt.first||ut.push(","),X?ut.push("\n"+X.repeat(ft)+et(Ct)+
": "):ut.push(et(Ct)+":");const fA=Ut!==null&&typeof Ut=="object",pA=mt(Ut);if(fA&&!pA){if(Ot.has(Ut))throw new TypeError("Converting circular structure to JSON");
Ot.add(Ut),vt.push(ot(rt.val,Ct,Ut)),rt.first=!1;break}else ut.push(et(Ut)),rt.first=!1}rt.index>=rt.keys.length&&vt[vt.length-1]===rt&&(Ft=!0)}Ft&&(ft--,!rt.first&&
X&&ut.push("\n"+X.repeat(ft)),ut.push(rt.isArray?"]":"}"),Ot.delete(rt.val),vt.pop())}return ut.join("")},K=(w,x,J)=>{const X=typeof w=="function",te=Array.isArray(
w)?new Set(w.map(String)):null;let Qe=!0;return function(Ie,De){const Je=typeof this=="object"&&this!==null&&!Array.isArray(this),At=!Qe&&te!==null&&Je&&!te.has(
String(Ie));if(Qe=!1,!At)return X&&(De=w.call(this,Ie,De)),J&&typeof De=="string"&&Fe.test(De)?De+"n":typeof De=="bigint"?x(De):De}},F=(w,x,J)=>{try{if("rawJSON"in
JSON)return et(w,K(x,Ie=>JSON.rawJSON(Ie.toString()),!1),J);if(!w&&typeof w!="bigint")return et(w,x,J);const te=et(w,K(x,Ie=>Ie.toString()+"n",!0),J);return te===
void 0?void 0:te.replace(It,"$1$2$3").replace(kt,"$1$2$3")}catch(X){if(X instanceof RangeError){const te=Re(w,x,J);return te===void 0?void 0:"rawJSON"in JSON?te:
te.replace(It,"$1$2$3").replace(kt,"$1$2$3")}throw X}},O=new Map,y=()=>{const w=JSON.parse.toString();if(O.has(w))return O.get(w);try{const x=JSON.parse("1",(J,X,te)=>!!te?.
source&&te.source==="1");return O.set(w,x),x}catch{return O.set(w,!1),!1}},Z=function(w,x,J,X){return x=Rt(x),pt(X,this,w,x,J)},j=(w,x)=>JSON.parse(w,function(J,X,te){
const Ie=typeof X=="number"&&(X>Number.MAX_SAFE_INTEGER||X<Number.MIN_SAFE_INTEGER),Je=te!==void 0&&typeof te.source=="string"&&Ve.test(te.source);return Ie&&Je&&
(X=BigInt(te.source)),pt(x,this,J,X,te)}),re=Number.MAX_SAFE_INTEGER.toString(),se=re.length,ae=/"(?:[^"\\]|\\.)*"|-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]+)?/g,
ye=/^"-?\d+n+"$/,We=new Set([" ","	","\r","\n"]),$e=(w,x)=>{let J=x;for(;We.has(w[J]);)J++;return w[J]===":"},Oe=(w,x)=>{const J={"":w},X=[{parent:J,key:"",visited:!1}];
for(;X.length>0;){const te=X[X.length-1];if(te.visited){const{parent:Qe,key:Ie}=te;let De=Rt(Qe[Ie]);De=pt(x,Qe,Ie,De),De===void 0?Reflect.deleteProperty(Qe,Ie):
Reflect.defineProperty(Qe,Ie,{value:De,writable:!0,enumerable:!0,configurable:!0}),X.pop()}else{te.visited=!0;const Qe=te.parent[te.key];if(Qe!==null&&typeof Qe==
"object"){const De=Object.keys(Qe);for(let Je=De.length-1;Je>=0;Je--)X.push({parent:Qe,key:De[Je],visited:!1})}}}return J[""]},je=w=>w.replace(ae,(x,J,X,te,Qe)=>{
const Ie=x[0]==='"';if(Ie&&ye.test(x)){const ot=Qe+x.length;return $e(w,ot)?x:x.slice(0,-1)+'n"'}const Je=X||te,At=J&&(J.length<se||J.length===se&&J<=re);return Ie||
Je||At?x:'"'+x+'n"'}),tt=(w,x)=>typeof w!="function"?w:function(...J){try{return Reflect.apply(w,this,J)}catch(X){throw x(),X}},nt=(w,x)=>{if(typeof w!="string"||
!w)return ct(w,x);let J=!1;const X=tt(x,()=>{J=!0});try{if(y())return j(w,X);const te=je(w);return ct(te,function(Qe,Ie,De){return Z.call(this,Qe,Ie,De,X)})}catch(te){
if(te instanceof RangeError&&!J){const Qe=je(w),Ie=ct(Qe);return Oe(Ie,x)}throw te}};class dt extends Error{name;status;request;response;constructor(x,J,X){super(
x,{cause:X.cause}),this.name="HttpError",this.status=Number.parseInt(J),Number.isNaN(this.status)&&(this.status=0);"response"in X&&(this.response=X.response);const te=Object.
assign({},X.request);X.request.headers.authorization&&(te.headers=Object.assign({},X.request.headers,{authorization:X.request.headers.authorization.replace(/(?<! ) .*$/,
" [REDACTED]")})),te.url=te.url.replace(/\bclient_secret=\w+/g,"client_secret=[REDACTED]").replace(/\baccess_token=\w+/g,"access_token=[REDACTED]"),this.request=
te}}var at="10.0.19",Qt={headers:{"user-agent":"octokit-request.js/".concat(at," ").concat(i())}};function wt(w){if(typeof w!="object"||w===null||Object.prototype.
toString.call(w)!=="[object Object]")return!1;const x=Object.getPrototypeOf(w);if(x===null)return!0;const J=Object.prototype.hasOwnProperty.call(x,"constructor")&&
x.constructor;return typeof J=="function"&&J instanceof J&&Function.prototype.call(J)===Function.prototype.call(w)}var Bt=()=>"";async function Gt(w){const x=w.
request?.fetch||globalThis.fetch;if(!x)throw new Error("fetch is not set. Please pass a fetch implementation as new Octokit({ request: { fetch }}). Learn more a\
t https://github.com/octokit/octokit.js/#fetch-missing");const J=w.request?.log||console,X=w.request?.parseSuccessResponseBody!==!1,te=wt(w.body)||Array.isArray(
w.body)?F(w.body):w.body,Qe=Object.fromEntries(Object.entries(w.headers).map(([ot,ut])=>[ot,String(ut)]));let Ie;try{Ie=await x(w.url,{method:w.method,body:te,redirect:w.
request?.redirect,headers:Qe,signal:w.request?.signal,...w.body&&{duplex:"half"}})}catch(ot){let ut="Unknown Error";if(ot instanceof Error){if(ot.name==="AbortE\
rror")throw ot.status=500,ot;ut=ot.message,ot.name==="TypeError"&&"cause"in ot&&(ot.cause instanceof Error?ut=ot.cause.message:typeof ot.cause=="string"&&(ut=ot.
cause))}const ft=new dt(ut,500,{request:w});throw ft.cause=ot,ft}const De=Ie.status,Je=Ie.url,At=Object.fromEntries(Ie.headers),Xe={url:Je,status:De,headers:At,
data:""};if("deprecation"in At){const ot=At.link&&At.link.match(/<([^<>]+)>; rel="deprecation"/),ut=ot&&ot.pop();J.warn('[@octokit/request] "'.concat(w.method,"\
 ").concat(w.url,'" is deprecated. It is scheduled to be removed on ').concat(At.sunset).concat(ut?". See ".concat(ut):""))}if(De===204||De===205)return Xe;if(w.
method==="HEAD"){if(De<400)return Xe;throw new dt(Ie.statusText,De,{response:Xe,request:w})}if(De===304)throw Xe.data=await Et(Ie),new dt("Not modified",De,{response:Xe,
request:w});if(De>=400)throw Xe.data=await Et(Ie),new dt(Ht(Xe.data),De,{response:Xe,request:w});return Xe.data=X?await Et(Ie):Ie.body,Xe}async function Et(w){const x=w.
headers.get("content-type");if(!x)return w.text().catch(Bt);const J=ce(x);if(yt(J)){let X="";try{return X=await w.text(),nt(X)}catch{return X}}else return J.type.
startsWith("text/")||J.parameters.charset?.toLowerCase()==="utf-8"&&J.type!=="application/octet-stream"?w.text().catch(Bt):w.arrayBuffer().catch(()=>new ArrayBuffer(
0))}function yt(w){return w.type==="application/json"||w.type==="application/graphql-response+json"||w.type==="application/scim+json"}function Ht(w){if(typeof w==
"string")return w;if(w instanceof ArrayBuffer)return"Unknown error";if(typeof w=="object"&&w!==null&&"message"in w){const x=w,J="documentation_url"in x?" - ".concat(
x.documentation_url):"";return Array.isArray(x.errors)?"".concat(x.message,": ").concat(x.errors.map(X=>F(X)).join(", ")).concat(J):"".concat(x.message).concat(
J)}return"Unknown error: ".concat(F(w))}function Mt(w,x){const J=w.defaults(x);return Object.assign(function(te,Qe){const Ie=J.merge(te,Qe);if(!Ie.request||!Ie.
request.hook)return Gt(J.parse(Ie));const De=(Je,At)=>Gt(J.parse(J.merge(Je,At)));return Object.assign(De,{endpoint:J,defaults:Mt.bind(null,J)}),Ie.request.hook(
De,Ie)},{endpoint:J,defaults:Mt.bind(null,J)})}var Dt=Mt(ue,Qt);var xt="0.0.0-development";function Nt(w){return"Request failed due to following response errors\
:\n"+w.errors.map(x=>" - ".concat(x.message)).join("\n")}var Vt=class extends Error{constructor(w,x,J){super(Nt(J)),this.request=w,this.headers=x,this.response=
J,this.errors=J.errors,this.data=J.data,Error.captureStackTrace&&Error.captureStackTrace(this,this.constructor)}request;headers;response;name="GraphqlResponseEr\
ror";errors;data},_t=["method","baseUrl","url","headers","request","query","mediaType","operationName"],St=["query","method","url"],Lt=/\/api\/v3\/?$/;function Yt(w,x,J){
if(J){if(typeof x=="string"&&"query"in J)return Promise.reject(new Error('[@octokit/graphql] "query" cannot be used as variable name'));for(const Ie in J)if(St.
includes(Ie))return Promise.reject(new Error('[@octokit/graphql] "'.concat(Ie,'" cannot be used as variable name')))}const X=typeof x=="string"?Object.assign({query:x},
J):x,te=Object.keys(X).reduce((Ie,De)=>_t.includes(De)?(Ie[De]=X[De],Ie):(Ie.variables||(Ie.variables={}),Ie.variables[De]=X[De],Ie),{}),Qe=X.baseUrl||w.endpoint.
DEFAULTS.baseUrl;return Lt.test(Qe)&&(te.url=Qe.replace(Lt,"/api/graphql")),w(te).then(Ie=>{if(Ie.data.errors){const De={};for(const Je of Object.keys(Ie.headers))
De[Je]=Ie.headers[Je];throw new Vt(te,De,Ie.data)}return Ie.data.data})}function Jt(w,x){const J=w.defaults(x);return Object.assign((te,Qe)=>Yt(J,te,Qe),{defaults:Jt.
bind(null,J),endpoint:J.endpoint})}var Pt=Jt(Dt,{headers:{"user-agent":"octokit-graphql.js/".concat(xt," ").concat(i())},method:"POST",url:"/graphql"});function aA(w){
return Jt(w,{method:"POST",url:"/graphql"})}var Wt="(?:[a-zA-Z0-9_-]+)",tA="\\.",AA=new RegExp("^".concat(Wt).concat(tA).concat(Wt).concat(tA).concat(Wt,"$")),rA=AA.
test.bind(AA);async function cA(w){const x=rA(w),J=w.startsWith("v1.")||w.startsWith("ghs_"),X=w.startsWith("ghu_");return{type:"token",token:w,tokenType:x?"app":
J?"installation":X?"user-to-server":"oauth"}}function gA(w){return w.split(/\./).length===3?"bearer ".concat(w):"token ".concat(w)}async function lA(w,x,J,X){const te=x.
endpoint.merge(J,X);return te.headers.authorization=gA(w),x(te)}var uA=function(x){if(!x)throw new Error("[@octokit/auth-token] No token passed to createTokenAu\
th");if(typeof x!="string")throw new Error("[@octokit/auth-token] Token passed to createTokenAuth is not a string");return x=x.replace(/^(token|bearer) +/i,""),
Object.assign(cA.bind(null,x),{hook:lA.bind(null,x)})};const Kt="7.0.8",Xt=()=>{},EA=console.warn.bind(console),sA=console.error.bind(console);function oA(w={}){
return typeof w.debug!="function"&&(w.debug=Xt),typeof w.info!="function"&&(w.info=Xt),typeof w.warn!="function"&&(w.warn=EA),typeof w.error!="function"&&(w.error=
sA),w}const $t="octokit-core.js/".concat(Kt," ").concat(i());class hA{static VERSION=Kt;static defaults(x){return class extends this{constructor(...X){const te=X[0]||
{};if(typeof x=="function"){super(x(te));return}super(Object.assign({},x,te,te.userAgent&&x.userAgent?{userAgent:"".concat(te.userAgent," ").concat(x.userAgent)}:
null))}}}static plugins=[];static plugin(...x){const J=this.plugins;return class extends this{static plugins=J.concat(x.filter(te=>!J.includes(te)))}}constructor(x={}){
const J=new P.Collection,X={baseUrl:Dt.endpoint.DEFAULTS.baseUrl,headers:{},request:Object.assign({},x.request,{hook:J.bind(null,"request")}),mediaType:{previews:[],
format:""}};if(X.headers["user-agent"]=x.userAgent?"".concat(x.userAgent," ").concat($t):$t,x.baseUrl&&(X.baseUrl=x.baseUrl),x.previews&&(X.mediaType.previews=x.
previews),x.timeZone&&(X.headers["time-zone"]=x.timeZone),this.request=Dt.defaults(X),this.graphql=aA(this.request).defaults(X),this.log=oA(x.log),this.hook=J,x.
authStrategy){const{authStrategy:Qe,...Ie}=x,De=Qe(Object.assign({request:this.request,log:this.log,octokit:this,octokitOptions:Ie},x.auth));J.wrap("request",De.
hook),this.auth=De}else if(!x.auth)this.auth=async()=>({type:"unauthenticated"});else{const Qe=uA(x.auth);J.wrap("request",Qe.hook),this.auth=Qe}const te=this.constructor;
for(let Qe=0;Qe<te.plugins.length;++Qe)Object.assign(this,te.plugins[Qe](this,x))}request;graphql;log;hook;auth}const nA="17.0.0";var QA={actions:{addCustomLabelsToSelfHostedRunnerForOrg:[
"POST /orgs/{org}/actions/runners/{runner_id}/labels"],addCustomLabelsToSelfHostedRunnerForRepo:["POST /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"],
addRepoAccessToSelfHostedRunnerGroupInOrg:["PUT /orgs/{org}/actions/runner-groups/{runner_group_id}/repositories/{repository_id}"],addSelectedRepoToOrgSecret:["\
PUT /orgs/{org}/actions/secrets/{secret_name}/repositories/{repository_id}"],addSelectedRepoToOrgVariable:["PUT /orgs/{org}/actions/variables/{name}/repositorie\
s/{repository_id}"],approveWorkflowRun:["POST /repos/{owner}/{repo}/actions/runs/{run_id}/approve"],cancelWorkflowRun:["POST /repos/{owner}/{repo}/actions/runs/\
{run_id}/cancel"],createEnvironmentVariable:["POST /repos/{owner}/{repo}/environments/{environment_name}/variables"],createHostedRunnerForOrg:["POST /orgs/{org}\
/actions/hosted-runners"],createOrUpdateEnvironmentSecret:["PUT /repos/{owner}/{repo}/environments/{environment_name}/secrets/{secret_name}"],createOrUpdateOrgSecret:[
"PUT /orgs/{org}/actions/secrets/{secret_name}"],createOrUpdateRepoSecret:["PUT /repos/{owner}/{repo}/actions/secrets/{secret_name}"],createOrgVariable:["POST /\
orgs/{org}/actions/variables"],createRegistrationTokenForOrg:["POST /orgs/{org}/actions/runners/registration-token"],createRegistrationTokenForRepo:["POST /repo\
s/{owner}/{repo}/actions/runners/registration-token"],createRemoveTokenForOrg:["POST /orgs/{org}/actions/runners/remove-token"],createRemoveTokenForRepo:["POST \
/repos/{owner}/{repo}/actions/runners/remove-token"],createRepoVariable:["POST /repos/{owner}/{repo}/actions/variables"],createWorkflowDispatch:["POST /repos/{o\
wner}/{repo}/actions/workflows/{workflow_id}/dispatches"],deleteActionsCacheById:["DELETE /repos/{owner}/{repo}/actions/caches/{cache_id}"],deleteActionsCacheByKey:[
"DELETE /repos/{owner}/{repo}/actions/caches{?key,ref}"],deleteArtifact:["DELETE /repos/{owner}/{repo}/actions/artifacts/{artifact_id}"],deleteCustomImageFromOrg:[
"DELETE /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}"],deleteCustomImageVersionFromOrg:["DELETE /orgs/{org}/actions/hosted-runners/ima\
ges/custom/{image_definition_id}/versions/{version}"],deleteEnvironmentSecret:["DELETE /repos/{owner}/{repo}/environments/{environment_name}/secrets/{secret_nam\
e}"],deleteEnvironmentVariable:["DELETE /repos/{owner}/{repo}/environments/{environment_name}/variables/{name}"],deleteHostedRunnerForOrg:["DELETE /orgs/{org}/a\
ctions/hosted-runners/{hosted_runner_id}"],deleteOrgSecret:["DELETE /orgs/{org}/actions/secrets/{secret_name}"],deleteOrgVariable:["DELETE /orgs/{org}/actions/v\
ariables/{name}"],deleteRepoSecret:["DELETE /repos/{owner}/{repo}/actions/secrets/{secret_name}"],deleteRepoVariable:["DELETE /repos/{owner}/{repo}/actions/vari\
ables/{name}"],deleteSelfHostedRunnerFromOrg:["DELETE /orgs/{org}/actions/runners/{runner_id}"],deleteSelfHostedRunnerFromRepo:["DELETE /repos/{owner}/{repo}/ac\
tions/runners/{runner_id}"],deleteWorkflowRun:["DELETE /repos/{owner}/{repo}/actions/runs/{run_id}"],deleteWorkflowRunLogs:["DELETE /repos/{owner}/{repo}/action\
s/runs/{run_id}/logs"],disableSelectedRepositoryGithubActionsOrganization:["DELETE /orgs/{org}/actions/permissions/repositories/{repository_id}"],disableWorkflow:[
"PUT /repos/{owner}/{repo}/actions/workflows/{workflow_id}/disable"],downloadArtifact:["GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}/{archive_forma\
t}"],downloadJobLogsForWorkflowRun:["GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs"],downloadWorkflowRunAttemptLogs:["GET /repos/{owner}/{repo}/actions/r\
uns/{run_id}/attempts/{attempt_number}/logs"],downloadWorkflowRunLogs:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/logs"],enableSelectedRepositoryGithubActionsOrganization:[
"PUT /orgs/{org}/actions/permissions/repositories/{repository_id}"],enableWorkflow:["PUT /repos/{owner}/{repo}/actions/workflows/{workflow_id}/enable"],forceCancelWorkflowRun:[
"POST /repos/{owner}/{repo}/actions/runs/{run_id}/force-cancel"],generateRunnerJitconfigForOrg:["POST /orgs/{org}/actions/runners/generate-jitconfig"],generateRunnerJitconfigForRepo:[
"POST /repos/{owner}/{repo}/actions/runners/generate-jitconfig"],getActionsCacheList:["GET /repos/{owner}/{repo}/actions/caches"],getActionsCacheUsage:["GET /re\
pos/{owner}/{repo}/actions/cache/usage"],getActionsCacheUsageByRepoForOrg:["GET /orgs/{org}/actions/cache/usage-by-repository"],getActionsCacheUsageForOrg:["GET\
 /orgs/{org}/actions/cache/usage"],getAllowedActionsOrganization:["GET /orgs/{org}/actions/permissions/selected-actions"],getAllowedActionsRepository:["GET /rep\
os/{owner}/{repo}/actions/permissions/selected-actions"],getArtifact:["GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}"],getCustomImageForOrg:["GET /o\
rgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}"],getCustomImageVersionForOrg:["GET /orgs/{org}/actions/hosted-runners/images/custom/{image\
_definition_id}/versions/{version}"],getCustomOidcSubClaimForRepo:["GET /repos/{owner}/{repo}/actions/oidc/customization/sub"],getEnvironmentPublicKey:["GET /re\
pos/{owner}/{repo}/environments/{environment_name}/secrets/public-key"],getEnvironmentSecret:["GET /repos/{owner}/{repo}/environments/{environment_name}/secrets\
/{secret_name}"],getEnvironmentVariable:["GET /repos/{owner}/{repo}/environments/{environment_name}/variables/{name}"],getGithubActionsDefaultWorkflowPermissionsOrganization:[
"GET /orgs/{org}/actions/permissions/workflow"],getGithubActionsDefaultWorkflowPermissionsRepository:["GET /repos/{owner}/{repo}/actions/permissions/workflow"],
getGithubActionsPermissionsOrganization:["GET /orgs/{org}/actions/permissions"],getGithubActionsPermissionsRepository:["GET /repos/{owner}/{repo}/actions/permis\
sions"],getHostedRunnerForOrg:["GET /orgs/{org}/actions/hosted-runners/{hosted_runner_id}"],getHostedRunnersGithubOwnedImagesForOrg:["GET /orgs/{org}/actions/ho\
sted-runners/images/github-owned"],getHostedRunnersLimitsForOrg:["GET /orgs/{org}/actions/hosted-runners/limits"],getHostedRunnersMachineSpecsForOrg:["GET /orgs\
/{org}/actions/hosted-runners/machine-sizes"],getHostedRunnersPartnerImagesForOrg:["GET /orgs/{org}/actions/hosted-runners/images/partner"],getHostedRunnersPlatformsForOrg:[
"GET /orgs/{org}/actions/hosted-runners/platforms"],getJobForWorkflowRun:["GET /repos/{owner}/{repo}/actions/jobs/{job_id}"],getOrgPublicKey:["GET /orgs/{org}/a\
ctions/secrets/public-key"],getOrgSecret:["GET /orgs/{org}/actions/secrets/{secret_name}"],getOrgVariable:["GET /orgs/{org}/actions/variables/{name}"],getPendingDeploymentsForRun:[
"GET /repos/{owner}/{repo}/actions/runs/{run_id}/pending_deployments"],getRepoPermissions:["GET /repos/{owner}/{repo}/actions/permissions",{},{renamed:["actions",
"getGithubActionsPermissionsRepository"]}],getRepoPublicKey:["GET /repos/{owner}/{repo}/actions/secrets/public-key"],getRepoSecret:["GET /repos/{owner}/{repo}/a\
ctions/secrets/{secret_name}"],getRepoVariable:["GET /repos/{owner}/{repo}/actions/variables/{name}"],getReviewsForRun:["GET /repos/{owner}/{repo}/actions/runs/\
{run_id}/approvals"],getSelfHostedRunnerForOrg:["GET /orgs/{org}/actions/runners/{runner_id}"],getSelfHostedRunnerForRepo:["GET /repos/{owner}/{repo}/actions/ru\
nners/{runner_id}"],getWorkflow:["GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}"],getWorkflowAccessToRepository:["GET /repos/{owner}/{repo}/actions/\
permissions/access"],getWorkflowRun:["GET /repos/{owner}/{repo}/actions/runs/{run_id}"],getWorkflowRunAttempt:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/\
attempts/{attempt_number}"],getWorkflowRunUsage:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/timing"],getWorkflowUsage:["GET /repos/{owner}/{repo}/actions/\
workflows/{workflow_id}/timing"],listArtifactsForRepo:["GET /repos/{owner}/{repo}/actions/artifacts"],listCustomImageVersionsForOrg:["GET /orgs/{org}/actions/ho\
sted-runners/images/custom/{image_definition_id}/versions"],listCustomImagesForOrg:["GET /orgs/{org}/actions/hosted-runners/images/custom"],listEnvironmentSecrets:[
"GET /repos/{owner}/{repo}/environments/{environment_name}/secrets"],listEnvironmentVariables:["GET /repos/{owner}/{repo}/environments/{environment_name}/variab\
les"],listGithubHostedRunnersInGroupForOrg:["GET /orgs/{org}/actions/runner-groups/{runner_group_id}/hosted-runners"],listHostedRunnersForOrg:["GET /orgs/{org}/\
actions/hosted-runners"],listJobsForWorkflowRun:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs"],listJobsForWorkflowRunAttempt:["GET /repos/{owner}/{rep\
o}/actions/runs/{run_id}/attempts/{attempt_number}/jobs"],listLabelsForSelfHostedRunnerForOrg:["GET /orgs/{org}/actions/runners/{runner_id}/labels"],listLabelsForSelfHostedRunnerForRepo:[
"GET /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"],listOrgSecrets:["GET /orgs/{org}/actions/secrets"],listOrgVariables:["GET /orgs/{org}/actions/va\
riables"],listRepoOrganizationSecrets:["GET /repos/{owner}/{repo}/actions/organization-secrets"],listRepoOrganizationVariables:["GET /repos/{owner}/{repo}/actio\
ns/organization-variables"],listRepoSecrets:["GET /repos/{owner}/{repo}/actions/secrets"],listRepoVariables:["GET /repos/{owner}/{repo}/actions/variables"],listRepoWorkflows:[
"GET /repos/{owner}/{repo}/actions/workflows"],listRunnerApplicationsForOrg:["GET /orgs/{org}/actions/runners/downloads"],listRunnerApplicationsForRepo:["GET /r\
epos/{owner}/{repo}/actions/runners/downloads"],listSelectedReposForOrgSecret:["GET /orgs/{org}/actions/secrets/{secret_name}/repositories"],listSelectedReposForOrgVariable:[
"GET /orgs/{org}/actions/variables/{name}/repositories"],listSelectedRepositoriesEnabledGithubActionsOrganization:["GET /orgs/{org}/actions/permissions/reposito\
ries"],listSelfHostedRunnersForOrg:["GET /orgs/{org}/actions/runners"],listSelfHostedRunnersForRepo:["GET /repos/{owner}/{repo}/actions/runners"],listWorkflowRunArtifacts:[
"GET /repos/{owner}/{repo}/actions/runs/{run_id}/artifacts"],listWorkflowRuns:["GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs"],listWorkflowRunsForRepo:[
"GET /repos/{owner}/{repo}/actions/runs"],reRunJobForWorkflowRun:["POST /repos/{owner}/{repo}/actions/jobs/{job_id}/rerun"],reRunWorkflow:["POST /repos/{owner}/\
{repo}/actions/runs/{run_id}/rerun"],reRunWorkflowFailedJobs:["POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun-failed-jobs"],removeAllCustomLabelsFromSelfHostedRunnerForOrg:[
"DELETE /orgs/{org}/actions/runners/{runner_id}/labels"],removeAllCustomLabelsFromSelfHostedRunnerForRepo:["DELETE /repos/{owner}/{repo}/actions/runners/{runner\
_id}/labels"],removeCustomLabelFromSelfHostedRunnerForOrg:["DELETE /orgs/{org}/actions/runners/{runner_id}/labels/{name}"],removeCustomLabelFromSelfHostedRunnerForRepo:[
"DELETE /repos/{owner}/{repo}/actions/runners/{runner_id}/labels/{name}"],removeSelectedRepoFromOrgSecret:["DELETE /orgs/{org}/actions/secrets/{secret_name}/rep\
ositories/{repository_id}"],removeSelectedRepoFromOrgVariable:["DELETE /orgs/{org}/actions/variables/{name}/repositories/{repository_id}"],reviewCustomGatesForRun:[
"POST /repos/{owner}/{repo}/actions/runs/{run_id}/deployment_protection_rule"],reviewPendingDeploymentsForRun:["POST /repos/{owner}/{repo}/actions/runs/{run_id}\
/pending_deployments"],setAllowedActionsOrganization:["PUT /orgs/{org}/actions/permissions/selected-actions"],setAllowedActionsRepository:["PUT /repos/{owner}/{\
repo}/actions/permissions/selected-actions"],setCustomLabelsForSelfHostedRunnerForOrg:["PUT /orgs/{org}/actions/runners/{runner_id}/labels"],setCustomLabelsForSelfHostedRunnerForRepo:[
"PUT /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"],setCustomOidcSubClaimForRepo:["PUT /repos/{owner}/{repo}/actions/oidc/customization/sub"],setGithubActionsDefaultWorkflowPermissionsOrganization:[
"PUT /orgs/{org}/actions/permissions/workflow"],setGithubActionsDefaultWorkflowPermissionsRepository:["PUT /repos/{owner}/{repo}/actions/permissions/workflow"],
setGithubActionsPermissionsOrganization:["PUT /orgs/{org}/actions/permissions"],setGithubActionsPermissionsRepository:["PUT /repos/{owner}/{repo}/actions/permis\
sions"],setSelectedReposForOrgSecret:["PUT /orgs/{org}/actions/secrets/{secret_name}/repositories"],setSelectedReposForOrgVariable:["PUT /orgs/{org}/actions/var\
iables/{name}/repositories"],setSelectedRepositoriesEnabledGithubActionsOrganization:["PUT /orgs/{org}/actions/permissions/repositories"],setWorkflowAccessToRepository:[
"PUT /repos/{owner}/{repo}/actions/permissions/access"],updateEnvironmentVariable:["PATCH /repos/{owner}/{repo}/environments/{environment_name}/variables/{name}"],
updateHostedRunnerForOrg:["PATCH /orgs/{org}/actions/hosted-runners/{hosted_runner_id}"],updateOrgVariable:["PATCH /orgs/{org}/actions/variables/{name}"],updateRepoVariable:[
"PATCH /repos/{owner}/{repo}/actions/variables/{name}"]},activity:{checkRepoIsStarredByAuthenticatedUser:["GET /user/starred/{owner}/{repo}"],deleteRepoSubscription:[
"DELETE /repos/{owner}/{repo}/subscription"],deleteThreadSubscription:["DELETE /notifications/threads/{thread_id}/subscription"],getFeeds:["GET /feeds"],getRepoSubscription:[
"GET /repos/{owner}/{repo}/subscription"],getThread:["GET /notifications/threads/{thread_id}"],getThreadSubscriptionForAuthenticatedUser:["GET /notifications/th\
reads/{thread_id}/subscription"],listEventsForAuthenticatedUser:["GET /users/{username}/events"],listNotificationsForAuthenticatedUser:["GET /notifications"],listOrgEventsForAuthenticatedUser:[
"GET /users/{username}/events/orgs/{org}"],listPublicEvents:["GET /events"],listPublicEventsForRepoNetwork:["GET /networks/{owner}/{repo}/events"],listPublicEventsForUser:[
"GET /users/{username}/events/public"],listPublicOrgEvents:["GET /orgs/{org}/events"],listReceivedEventsForUser:["GET /users/{username}/received_events"],listReceivedPublicEventsForUser:[
"GET /users/{username}/received_events/public"],listRepoEvents:["GET /repos/{owner}/{repo}/events"],listRepoNotificationsForAuthenticatedUser:["GET /repos/{owne\
r}/{repo}/notifications"],listReposStarredByAuthenticatedUser:["GET /user/starred"],listReposStarredByUser:["GET /users/{username}/starred"],listReposWatchedByUser:[
"GET /users/{username}/subscriptions"],listStargazersForRepo:["GET /repos/{owner}/{repo}/stargazers"],listWatchedReposForAuthenticatedUser:["GET /user/subscript\
ions"],listWatchersForRepo:["GET /repos/{owner}/{repo}/subscribers"],markNotificationsAsRead:["PUT /notifications"],markRepoNotificationsAsRead:["PUT /repos/{ow\
ner}/{repo}/notifications"],markThreadAsDone:["DELETE /notifications/threads/{thread_id}"],markThreadAsRead:["PATCH /notifications/threads/{thread_id}"],setRepoSubscription:[
"PUT /repos/{owner}/{repo}/subscription"],setThreadSubscription:["PUT /notifications/threads/{thread_id}/subscription"],starRepoForAuthenticatedUser:["PUT /user\
/starred/{owner}/{repo}"],unstarRepoForAuthenticatedUser:["DELETE /user/starred/{owner}/{repo}"]},apps:{addRepoToInstallation:["PUT /user/installations/{install\
ation_id}/repositories/{repository_id}",{},{renamed:["apps","addRepoToInstallationForAuthenticatedUser"]}],addRepoToInstallationForAuthenticatedUser:["PUT /user\
/installations/{installation_id}/repositories/{repository_id}"],checkToken:["POST /applications/{client_id}/token"],createFromManifest:["POST /app-manifests/{co\
de}/conversions"],createInstallationAccessToken:["POST /app/installations/{installation_id}/access_tokens"],deleteAuthorization:["DELETE /applications/{client_i\
d}/grant"],deleteInstallation:["DELETE /app/installations/{installation_id}"],deleteToken:["DELETE /applications/{client_id}/token"],getAuthenticated:["GET /app"],
getBySlug:["GET /apps/{app_slug}"],getInstallation:["GET /app/installations/{installation_id}"],getOrgInstallation:["GET /orgs/{org}/installation"],getRepoInstallation:[
"GET /repos/{owner}/{repo}/installation"],getSubscriptionPlanForAccount:["GET /marketplace_listing/accounts/{account_id}"],getSubscriptionPlanForAccountStubbed:[
"GET /marketplace_listing/stubbed/accounts/{account_id}"],getUserInstallation:["GET /users/{username}/installation"],getWebhookConfigForApp:["GET /app/hook/conf\
ig"],getWebhookDelivery:["GET /app/hook/deliveries/{delivery_id}"],listAccountsForPlan:["GET /marketplace_listing/plans/{plan_id}/accounts"],listAccountsForPlanStubbed:[
"GET /marketplace_listing/stubbed/plans/{plan_id}/accounts"],listInstallationReposForAuthenticatedUser:["GET /user/installations/{installation_id}/repositories"],
listInstallationRequestsForAuthenticatedApp:["GET /app/installation-requests"],listInstallations:["GET /app/installations"],listInstallationsForAuthenticatedUser:[
"GET /user/installations"],listPlans:["GET /marketplace_listing/plans"],listPlansStubbed:["GET /marketplace_listing/stubbed/plans"],listReposAccessibleToInstallation:[
"GET /installation/repositories"],listSubscriptionsForAuthenticatedUser:["GET /user/marketplace_purchases"],listSubscriptionsForAuthenticatedUserStubbed:["GET /\
user/marketplace_purchases/stubbed"],listWebhookDeliveries:["GET /app/hook/deliveries"],redeliverWebhookDelivery:["POST /app/hook/deliveries/{delivery_id}/attem\
pts"],removeRepoFromInstallation:["DELETE /user/installations/{installation_id}/repositories/{repository_id}",{},{renamed:["apps","removeRepoFromInstallationFor\
AuthenticatedUser"]}],removeRepoFromInstallationForAuthenticatedUser:["DELETE /user/installations/{installation_id}/repositories/{repository_id}"],resetToken:["\
PATCH /applications/{client_id}/token"],revokeInstallationAccessToken:["DELETE /installation/token"],scopeToken:["POST /applications/{client_id}/token/scoped"],
suspendInstallation:["PUT /app/installations/{installation_id}/suspended"],unsuspendInstallation:["DELETE /app/installations/{installation_id}/suspended"],updateWebhookConfigForApp:[
"PATCH /app/hook/config"]},billing:{getGithubActionsBillingOrg:["GET /orgs/{org}/settings/billing/actions"],getGithubActionsBillingUser:["GET /users/{username}/\
settings/billing/actions"],getGithubBillingPremiumRequestUsageReportOrg:["GET /organizations/{org}/settings/billing/premium_request/usage"],getGithubBillingPremiumRequestUsageReportUser:[
"GET /users/{username}/settings/billing/premium_request/usage"],getGithubBillingUsageReportOrg:["GET /organizations/{org}/settings/billing/usage"],getGithubBillingUsageReportUser:[
"GET /users/{username}/settings/billing/usage"],getGithubPackagesBillingOrg:["GET /orgs/{org}/settings/billing/packages"],getGithubPackagesBillingUser:["GET /us\
ers/{username}/settings/billing/packages"],getSharedStorageBillingOrg:["GET /orgs/{org}/settings/billing/shared-storage"],getSharedStorageBillingUser:["GET /use\
rs/{username}/settings/billing/shared-storage"]},campaigns:{createCampaign:["POST /orgs/{org}/campaigns"],deleteCampaign:["DELETE /orgs/{org}/campaigns/{campaig\
n_number}"],getCampaignSummary:["GET /orgs/{org}/campaigns/{campaign_number}"],listOrgCampaigns:["GET /orgs/{org}/campaigns"],updateCampaign:["PATCH /orgs/{org}\
/campaigns/{campaign_number}"]},checks:{create:["POST /repos/{owner}/{repo}/check-runs"],createSuite:["POST /repos/{owner}/{repo}/check-suites"],get:["GET /repo\
s/{owner}/{repo}/check-runs/{check_run_id}"],getSuite:["GET /repos/{owner}/{repo}/check-suites/{check_suite_id}"],listAnnotations:["GET /repos/{owner}/{repo}/ch\
eck-runs/{check_run_id}/annotations"],listForRef:["GET /repos/{owner}/{repo}/commits/{ref}/check-runs"],listForSuite:["GET /repos/{owner}/{repo}/check-suites/{c\
heck_suite_id}/check-runs"],listSuitesForRef:["GET /repos/{owner}/{repo}/commits/{ref}/check-suites"],rerequestRun:["POST /repos/{owner}/{repo}/check-runs/{chec\
k_run_id}/rerequest"],rerequestSuite:["POST /repos/{owner}/{repo}/check-suites/{check_suite_id}/rerequest"],setSuitesPreferences:["PATCH /repos/{owner}/{repo}/c\
heck-suites/preferences"],update:["PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}"]},codeScanning:{commitAutofix:["POST /repos/{owner}/{repo}/code-scanni\
ng/alerts/{alert_number}/autofix/commits"],createAutofix:["POST /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/autofix"],createVariantAnalysis:["POST\
 /repos/{owner}/{repo}/code-scanning/codeql/variant-analyses"],deleteAnalysis:["DELETE /repos/{owner}/{repo}/code-scanning/analyses/{analysis_id}{?confirm_delet\
e}"],deleteCodeqlDatabase:["DELETE /repos/{owner}/{repo}/code-scanning/codeql/databases/{language}"],getAlert:["GET /repos/{owner}/{repo}/code-scanning/alerts/{\
alert_number}",{},{renamedParameters:{alert_id:"alert_number"}}],getAnalysis:["GET /repos/{owner}/{repo}/code-scanning/analyses/{analysis_id}"],getAutofix:["GET\
 /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/autofix"],getCodeqlDatabase:["GET /repos/{owner}/{repo}/code-scanning/codeql/databases/{language}"],getDefaultSetup:[
"GET /repos/{owner}/{repo}/code-scanning/default-setup"],getSarif:["GET /repos/{owner}/{repo}/code-scanning/sarifs/{sarif_id}"],getVariantAnalysis:["GET /repos/\
{owner}/{repo}/code-scanning/codeql/variant-analyses/{codeql_variant_analysis_id}"],getVariantAnalysisRepoTask:["GET /repos/{owner}/{repo}/code-scanning/codeql/\
variant-analyses/{codeql_variant_analysis_id}/repos/{repo_owner}/{repo_name}"],listAlertInstances:["GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number\
}/instances"],listAlertsForOrg:["GET /orgs/{org}/code-scanning/alerts"],listAlertsForRepo:["GET /repos/{owner}/{repo}/code-scanning/alerts"],listAlertsInstances:[
"GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/instances",{},{renamed:["codeScanning","listAlertInstances"]}],listCodeqlDatabases:["GET /repos/{\
owner}/{repo}/code-scanning/codeql/databases"],listRecentAnalyses:["GET /repos/{owner}/{repo}/code-scanning/analyses"],updateAlert:["PATCH /repos/{owner}/{repo}\
/code-scanning/alerts/{alert_number}"],updateDefaultSetup:["PATCH /repos/{owner}/{repo}/code-scanning/default-setup"],uploadSarif:["POST /repos/{owner}/{repo}/c\
ode-scanning/sarifs"]},codeSecurity:{attachConfiguration:["POST /orgs/{org}/code-security/configurations/{configuration_id}/attach"],attachEnterpriseConfiguration:[
"POST /enterprises/{enterprise}/code-security/configurations/{configuration_id}/attach"],createConfiguration:["POST /orgs/{org}/code-security/configurations"],createConfigurationForEnterprise:[
"POST /enterprises/{enterprise}/code-security/configurations"],deleteConfiguration:["DELETE /orgs/{org}/code-security/configurations/{configuration_id}"],deleteConfigurationForEnterprise:[
"DELETE /enterprises/{enterprise}/code-security/configurations/{configuration_id}"],detachConfiguration:["DELETE /orgs/{org}/code-security/configurations/detach"],
getConfiguration:["GET /orgs/{org}/code-security/configurations/{configuration_id}"],getConfigurationForRepository:["GET /repos/{owner}/{repo}/code-security-con\
figuration"],getConfigurationsForEnterprise:["GET /enterprises/{enterprise}/code-security/configurations"],getConfigurationsForOrg:["GET /orgs/{org}/code-securi\
ty/configurations"],getDefaultConfigurations:["GET /orgs/{org}/code-security/configurations/defaults"],getDefaultConfigurationsForEnterprise:["GET /enterprises/\
{enterprise}/code-security/configurations/defaults"],getRepositoriesForConfiguration:["GET /orgs/{org}/code-security/configurations/{configuration_id}/repositor\
ies"],getRepositoriesForEnterpriseConfiguration:["GET /enterprises/{enterprise}/code-security/configurations/{configuration_id}/repositories"],getSingleConfigurationForEnterprise:[
"GET /enterprises/{enterprise}/code-security/configurations/{configuration_id}"],setConfigurationAsDefault:["PUT /orgs/{org}/code-security/configurations/{confi\
guration_id}/defaults"],setConfigurationAsDefaultForEnterprise:["PUT /enterprises/{enterprise}/code-security/configurations/{configuration_id}/defaults"],updateConfiguration:[
"PATCH /orgs/{org}/code-security/configurations/{configuration_id}"],updateEnterpriseConfiguration:["PATCH /enterprises/{enterprise}/code-security/configuration\
s/{configuration_id}"]},codesOfConduct:{getAllCodesOfConduct:["GET /codes_of_conduct"],getConductCode:["GET /codes_of_conduct/{key}"]},codespaces:{addRepositoryForSecretForAuthenticatedUser:[
"PUT /user/codespaces/secrets/{secret_name}/repositories/{repository_id}"],addSelectedRepoToOrgSecret:["PUT /orgs/{org}/codespaces/secrets/{secret_name}/reposit\
ories/{repository_id}"],checkPermissionsForDevcontainer:["GET /repos/{owner}/{repo}/codespaces/permissions_check"],codespaceMachinesForAuthenticatedUser:["GET /\
user/codespaces/{codespace_name}/machines"],createForAuthenticatedUser:["POST /user/codespaces"],createOrUpdateOrgSecret:["PUT /orgs/{org}/codespaces/secrets/{s\
ecret_name}"],createOrUpdateRepoSecret:["PUT /repos/{owner}/{repo}/codespaces/secrets/{secret_name}"],createOrUpdateSecretForAuthenticatedUser:["PUT /user/codes\
paces/secrets/{secret_name}"],createWithPrForAuthenticatedUser:["POST /repos/{owner}/{repo}/pulls/{pull_number}/codespaces"],createWithRepoForAuthenticatedUser:[
"POST /repos/{owner}/{repo}/codespaces"],deleteForAuthenticatedUser:["DELETE /user/codespaces/{codespace_name}"],deleteFromOrganization:["DELETE /orgs/{org}/mem\
bers/{username}/codespaces/{codespace_name}"],deleteOrgSecret:["DELETE /orgs/{org}/codespaces/secrets/{secret_name}"],deleteRepoSecret:["DELETE /repos/{owner}/{\
repo}/codespaces/secrets/{secret_name}"],deleteSecretForAuthenticatedUser:["DELETE /user/codespaces/secrets/{secret_name}"],exportForAuthenticatedUser:["POST /u\
ser/codespaces/{codespace_name}/exports"],getCodespacesForUserInOrg:["GET /orgs/{org}/members/{username}/codespaces"],getExportDetailsForAuthenticatedUser:["GET\
 /user/codespaces/{codespace_name}/exports/{export_id}"],getForAuthenticatedUser:["GET /user/codespaces/{codespace_name}"],getOrgPublicKey:["GET /orgs/{org}/cod\
espaces/secrets/public-key"],getOrgSecret:["GET /orgs/{org}/codespaces/secrets/{secret_name}"],getPublicKeyForAuthenticatedUser:["GET /user/codespaces/secrets/p\
ublic-key"],getRepoPublicKey:["GET /repos/{owner}/{repo}/codespaces/secrets/public-key"],getRepoSecret:["GET /repos/{owner}/{repo}/codespaces/secrets/{secret_na\
me}"],getSecretForAuthenticatedUser:["GET /user/codespaces/secrets/{secret_name}"],listDevcontainersInRepositoryForAuthenticatedUser:["GET /repos/{owner}/{repo}\
/codespaces/devcontainers"],listForAuthenticatedUser:["GET /user/codespaces"],listInOrganization:["GET /orgs/{org}/codespaces",{},{renamedParameters:{org_id:"or\
g"}}],listInRepositoryForAuthenticatedUser:["GET /repos/{owner}/{repo}/codespaces"],listOrgSecrets:["GET /orgs/{org}/codespaces/secrets"],listRepoSecrets:["GET \
/repos/{owner}/{repo}/codespaces/secrets"],listRepositoriesForSecretForAuthenticatedUser:["GET /user/codespaces/secrets/{secret_name}/repositories"],listSecretsForAuthenticatedUser:[
"GET /user/codespaces/secrets"],listSelectedReposForOrgSecret:["GET /orgs/{org}/codespaces/secrets/{secret_name}/repositories"],preFlightWithRepoForAuthenticatedUser:[
"GET /repos/{owner}/{repo}/codespaces/new"],publishForAuthenticatedUser:["POST /user/codespaces/{codespace_name}/publish"],removeRepositoryForSecretForAuthenticatedUser:[
"DELETE /user/codespaces/secrets/{secret_name}/repositories/{repository_id}"],removeSelectedRepoFromOrgSecret:["DELETE /orgs/{org}/codespaces/secrets/{secret_na\
me}/repositories/{repository_id}"],repoMachinesForAuthenticatedUser:["GET /repos/{owner}/{repo}/codespaces/machines"],setRepositoriesForSecretForAuthenticatedUser:[
"PUT /user/codespaces/secrets/{secret_name}/repositories"],setSelectedReposForOrgSecret:["PUT /orgs/{org}/codespaces/secrets/{secret_name}/repositories"],startForAuthenticatedUser:[
"POST /user/codespaces/{codespace_name}/start"],stopForAuthenticatedUser:["POST /user/codespaces/{codespace_name}/stop"],stopInOrganization:["POST /orgs/{org}/m\
embers/{username}/codespaces/{codespace_name}/stop"],updateForAuthenticatedUser:["PATCH /user/codespaces/{codespace_name}"]},copilot:{addCopilotSeatsForTeams:["\
POST /orgs/{org}/copilot/billing/selected_teams"],addCopilotSeatsForUsers:["POST /orgs/{org}/copilot/billing/selected_users"],cancelCopilotSeatAssignmentForTeams:[
"DELETE /orgs/{org}/copilot/billing/selected_teams"],cancelCopilotSeatAssignmentForUsers:["DELETE /orgs/{org}/copilot/billing/selected_users"],copilotMetricsForOrganization:[
"GET /orgs/{org}/copilot/metrics"],copilotMetricsForTeam:["GET /orgs/{org}/team/{team_slug}/copilot/metrics"],getCopilotOrganizationDetails:["GET /orgs/{org}/co\
pilot/billing"],getCopilotSeatDetailsForUser:["GET /orgs/{org}/members/{username}/copilot"],listCopilotSeats:["GET /orgs/{org}/copilot/billing/seats"]},credentials:{
revoke:["POST /credentials/revoke"]},dependabot:{addSelectedRepoToOrgSecret:["PUT /orgs/{org}/dependabot/secrets/{secret_name}/repositories/{repository_id}"],createOrUpdateOrgSecret:[
"PUT /orgs/{org}/dependabot/secrets/{secret_name}"],createOrUpdateRepoSecret:["PUT /repos/{owner}/{repo}/dependabot/secrets/{secret_name}"],deleteOrgSecret:["DE\
LETE /orgs/{org}/dependabot/secrets/{secret_name}"],deleteRepoSecret:["DELETE /repos/{owner}/{repo}/dependabot/secrets/{secret_name}"],getAlert:["GET /repos/{ow\
ner}/{repo}/dependabot/alerts/{alert_number}"],getOrgPublicKey:["GET /orgs/{org}/dependabot/secrets/public-key"],getOrgSecret:["GET /orgs/{org}/dependabot/secre\
ts/{secret_name}"],getRepoPublicKey:["GET /repos/{owner}/{repo}/dependabot/secrets/public-key"],getRepoSecret:["GET /repos/{owner}/{repo}/dependabot/secrets/{se\
cret_name}"],listAlertsForEnterprise:["GET /enterprises/{enterprise}/dependabot/alerts"],listAlertsForOrg:["GET /orgs/{org}/dependabot/alerts"],listAlertsForRepo:[
"GET /repos/{owner}/{repo}/dependabot/alerts"],listOrgSecrets:["GET /orgs/{org}/dependabot/secrets"],listRepoSecrets:["GET /repos/{owner}/{repo}/dependabot/secr\
ets"],listSelectedReposForOrgSecret:["GET /orgs/{org}/dependabot/secrets/{secret_name}/repositories"],removeSelectedRepoFromOrgSecret:["DELETE /orgs/{org}/depen\
dabot/secrets/{secret_name}/repositories/{repository_id}"],repositoryAccessForOrg:["GET /organizations/{org}/dependabot/repository-access"],setRepositoryAccessDefaultLevel:[
"PUT /organizations/{org}/dependabot/repository-access/default-level"],setSelectedReposForOrgSecret:["PUT /orgs/{org}/dependabot/secrets/{secret_name}/repositor\
ies"],updateAlert:["PATCH /repos/{owner}/{repo}/dependabot/alerts/{alert_number}"],updateRepositoryAccessForOrg:["PATCH /organizations/{org}/dependabot/reposito\
ry-access"]},dependencyGraph:{createRepositorySnapshot:["POST /repos/{owner}/{repo}/dependency-graph/snapshots"],diffRange:["GET /repos/{owner}/{repo}/dependenc\
y-graph/compare/{basehead}"],exportSbom:["GET /repos/{owner}/{repo}/dependency-graph/sbom"]},emojis:{get:["GET /emojis"]},enterpriseTeamMemberships:{add:["PUT /\
enterprises/{enterprise}/teams/{enterprise-team}/memberships/{username}"],bulkAdd:["POST /enterprises/{enterprise}/teams/{enterprise-team}/memberships/add"],bulkRemove:[
"POST /enterprises/{enterprise}/teams/{enterprise-team}/memberships/remove"],get:["GET /enterprises/{enterprise}/teams/{enterprise-team}/memberships/{username}"],
list:["GET /enterprises/{enterprise}/teams/{enterprise-team}/memberships"],remove:["DELETE /enterprises/{enterprise}/teams/{enterprise-team}/memberships/{userna\
me}"]},enterpriseTeamOrganizations:{add:["PUT /enterprises/{enterprise}/teams/{enterprise-team}/organizations/{org}"],bulkAdd:["POST /enterprises/{enterprise}/t\
eams/{enterprise-team}/organizations/add"],bulkRemove:["POST /enterprises/{enterprise}/teams/{enterprise-team}/organizations/remove"],delete:["DELETE /enterpris\
es/{enterprise}/teams/{enterprise-team}/organizations/{org}"],getAssignment:["GET /enterprises/{enterprise}/teams/{enterprise-team}/organizations/{org}"],getAssignments:[
"GET /enterprises/{enterprise}/teams/{enterprise-team}/organizations"]},enterpriseTeams:{create:["POST /enterprises/{enterprise}/teams"],delete:["DELETE /enterp\
rises/{enterprise}/teams/{team_slug}"],get:["GET /enterprises/{enterprise}/teams/{team_slug}"],list:["GET /enterprises/{enterprise}/teams"],update:["PATCH /ente\
rprises/{enterprise}/teams/{team_slug}"]},gists:{checkIsStarred:["GET /gists/{gist_id}/star"],create:["POST /gists"],createComment:["POST /gists/{gist_id}/comme\
nts"],delete:["DELETE /gists/{gist_id}"],deleteComment:["DELETE /gists/{gist_id}/comments/{comment_id}"],fork:["POST /gists/{gist_id}/forks"],get:["GET /gists/{\
gist_id}"],getComment:["GET /gists/{gist_id}/comments/{comment_id}"],getRevision:["GET /gists/{gist_id}/{sha}"],list:["GET /gists"],listComments:["GET /gists/{g\
ist_id}/comments"],listCommits:["GET /gists/{gist_id}/commits"],listForUser:["GET /users/{username}/gists"],listForks:["GET /gists/{gist_id}/forks"],listPublic:[
"GET /gists/public"],listStarred:["GET /gists/starred"],star:["PUT /gists/{gist_id}/star"],unstar:["DELETE /gists/{gist_id}/star"],update:["PATCH /gists/{gist_i\
d}"],updateComment:["PATCH /gists/{gist_id}/comments/{comment_id}"]},git:{createBlob:["POST /repos/{owner}/{repo}/git/blobs"],createCommit:["POST /repos/{owner}\
/{repo}/git/commits"],createRef:["POST /repos/{owner}/{repo}/git/refs"],createTag:["POST /repos/{owner}/{repo}/git/tags"],createTree:["POST /repos/{owner}/{repo\
}/git/trees"],deleteRef:["DELETE /repos/{owner}/{repo}/git/refs/{ref}"],getBlob:["GET /repos/{owner}/{repo}/git/blobs/{file_sha}"],getCommit:["GET /repos/{owner\
}/{repo}/git/commits/{commit_sha}"],getRef:["GET /repos/{owner}/{repo}/git/ref/{ref}"],getTag:["GET /repos/{owner}/{repo}/git/tags/{tag_sha}"],getTree:["GET /re\
pos/{owner}/{repo}/git/trees/{tree_sha}"],listMatchingRefs:["GET /repos/{owner}/{repo}/git/matching-refs/{ref}"],updateRef:["PATCH /repos/{owner}/{repo}/git/ref\
s/{ref}"]},gitignore:{getAllTemplates:["GET /gitignore/templates"],getTemplate:["GET /gitignore/templates/{name}"]},hostedCompute:{createNetworkConfigurationForOrg:[
"POST /orgs/{org}/settings/network-configurations"],deleteNetworkConfigurationFromOrg:["DELETE /orgs/{org}/settings/network-configurations/{network_configuratio\
n_id}"],getNetworkConfigurationForOrg:["GET /orgs/{org}/settings/network-configurations/{network_configuration_id}"],getNetworkSettingsForOrg:["GET /orgs/{org}/\
settings/network-settings/{network_settings_id}"],listNetworkConfigurationsForOrg:["GET /orgs/{org}/settings/network-configurations"],updateNetworkConfigurationForOrg:[
"PATCH /orgs/{org}/settings/network-configurations/{network_configuration_id}"]},interactions:{getRestrictionsForAuthenticatedUser:["GET /user/interaction-limit\
s"],getRestrictionsForOrg:["GET /orgs/{org}/interaction-limits"],getRestrictionsForRepo:["GET /repos/{owner}/{repo}/interaction-limits"],getRestrictionsForYourPublicRepos:[
"GET /user/interaction-limits",{},{renamed:["interactions","getRestrictionsForAuthenticatedUser"]}],removeRestrictionsForAuthenticatedUser:["DELETE /user/intera\
ction-limits"],removeRestrictionsForOrg:["DELETE /orgs/{org}/interaction-limits"],removeRestrictionsForRepo:["DELETE /repos/{owner}/{repo}/interaction-limits"],
removeRestrictionsForYourPublicRepos:["DELETE /user/interaction-limits",{},{renamed:["interactions","removeRestrictionsForAuthenticatedUser"]}],setRestrictionsForAuthenticatedUser:[
"PUT /user/interaction-limits"],setRestrictionsForOrg:["PUT /orgs/{org}/interaction-limits"],setRestrictionsForRepo:["PUT /repos/{owner}/{repo}/interaction-limi\
ts"],setRestrictionsForYourPublicRepos:["PUT /user/interaction-limits",{},{renamed:["interactions","setRestrictionsForAuthenticatedUser"]}]},issues:{addAssignees:[
"POST /repos/{owner}/{repo}/issues/{issue_number}/assignees"],addBlockedByDependency:["POST /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocked_by"],
addLabels:["POST /repos/{owner}/{repo}/issues/{issue_number}/labels"],addSubIssue:["POST /repos/{owner}/{repo}/issues/{issue_number}/sub_issues"],checkUserCanBeAssigned:[
"GET /repos/{owner}/{repo}/assignees/{assignee}"],checkUserCanBeAssignedToIssue:["GET /repos/{owner}/{repo}/issues/{issue_number}/assignees/{assignee}"],create:[
"POST /repos/{owner}/{repo}/issues"],createComment:["POST /repos/{owner}/{repo}/issues/{issue_number}/comments"],createLabel:["POST /repos/{owner}/{repo}/labels"],
createMilestone:["POST /repos/{owner}/{repo}/milestones"],deleteComment:["DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}"],deleteLabel:["DELETE /repo\
s/{owner}/{repo}/labels/{name}"],deleteMilestone:["DELETE /repos/{owner}/{repo}/milestones/{milestone_number}"],get:["GET /repos/{owner}/{repo}/issues/{issue_nu\
mber}"],getComment:["GET /repos/{owner}/{repo}/issues/comments/{comment_id}"],getEvent:["GET /repos/{owner}/{repo}/issues/events/{event_id}"],getLabel:["GET /re\
pos/{owner}/{repo}/labels/{name}"],getMilestone:["GET /repos/{owner}/{repo}/milestones/{milestone_number}"],getParent:["GET /repos/{owner}/{repo}/issues/{issue_\
number}/parent"],list:["GET /issues"],listAssignees:["GET /repos/{owner}/{repo}/assignees"],listComments:["GET /repos/{owner}/{repo}/issues/{issue_number}/comme\
nts"],listCommentsForRepo:["GET /repos/{owner}/{repo}/issues/comments"],listDependenciesBlockedBy:["GET /repos/{owner}/{repo}/issues/{issue_number}/dependencies\
/blocked_by"],listDependenciesBlocking:["GET /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocking"],listEvents:["GET /repos/{owner}/{repo}/issues/{\
issue_number}/events"],listEventsForRepo:["GET /repos/{owner}/{repo}/issues/events"],listEventsForTimeline:["GET /repos/{owner}/{repo}/issues/{issue_number}/tim\
eline"],listForAuthenticatedUser:["GET /user/issues"],listForOrg:["GET /orgs/{org}/issues"],listForRepo:["GET /repos/{owner}/{repo}/issues"],listLabelsForMilestone:[
"GET /repos/{owner}/{repo}/milestones/{milestone_number}/labels"],listLabelsForRepo:["GET /repos/{owner}/{repo}/labels"],listLabelsOnIssue:["GET /repos/{owner}/\
{repo}/issues/{issue_number}/labels"],listMilestones:["GET /repos/{owner}/{repo}/milestones"],listSubIssues:["GET /repos/{owner}/{repo}/issues/{issue_number}/su\
b_issues"],lock:["PUT /repos/{owner}/{repo}/issues/{issue_number}/lock"],removeAllLabels:["DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels"],removeAssignees:[
"DELETE /repos/{owner}/{repo}/issues/{issue_number}/assignees"],removeDependencyBlockedBy:["DELETE /repos/{owner}/{repo}/issues/{issue_number}/dependencies/bloc\
ked_by/{issue_id}"],removeLabel:["DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}"],removeSubIssue:["DELETE /repos/{owner}/{repo}/issues/{issue\
_number}/sub_issue"],reprioritizeSubIssue:["PATCH /repos/{owner}/{repo}/issues/{issue_number}/sub_issues/priority"],setLabels:["PUT /repos/{owner}/{repo}/issues\
/{issue_number}/labels"],unlock:["DELETE /repos/{owner}/{repo}/issues/{issue_number}/lock"],update:["PATCH /repos/{owner}/{repo}/issues/{issue_number}"],updateComment:[
"PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}"],updateLabel:["PATCH /repos/{owner}/{repo}/labels/{name}"],updateMilestone:["PATCH /repos/{owner}/{re\
po}/milestones/{milestone_number}"]},licenses:{get:["GET /licenses/{license}"],getAllCommonlyUsed:["GET /licenses"],getForRepo:["GET /repos/{owner}/{repo}/licen\
se"]},markdown:{render:["POST /markdown"],renderRaw:["POST /markdown/raw",{headers:{"content-type":"text/plain; charset=utf-8"}}]},meta:{get:["GET /meta"],getAllVersions:[
"GET /versions"],getOctocat:["GET /octocat"],getZen:["GET /zen"],root:["GET /"]},migrations:{deleteArchiveForAuthenticatedUser:["DELETE /user/migrations/{migrat\
ion_id}/archive"],deleteArchiveForOrg:["DELETE /orgs/{org}/migrations/{migration_id}/archive"],downloadArchiveForOrg:["GET /orgs/{org}/migrations/{migration_id}\
/archive"],getArchiveForAuthenticatedUser:["GET /user/migrations/{migration_id}/archive"],getStatusForAuthenticatedUser:["GET /user/migrations/{migration_id}"],
getStatusForOrg:["GET /orgs/{org}/migrations/{migration_id}"],listForAuthenticatedUser:["GET /user/migrations"],listForOrg:["GET /orgs/{org}/migrations"],listReposForAuthenticatedUser:[
"GET /user/migrations/{migration_id}/repositories"],listReposForOrg:["GET /orgs/{org}/migrations/{migration_id}/repositories"],listReposForUser:["GET /user/migr\
ations/{migration_id}/repositories",{},{renamed:["migrations","listReposForAuthenticatedUser"]}],startForAuthenticatedUser:["POST /user/migrations"],startForOrg:[
"POST /orgs/{org}/migrations"],unlockRepoForAuthenticatedUser:["DELETE /user/migrations/{migration_id}/repos/{repo_name}/lock"],unlockRepoForOrg:["DELETE /orgs/\
{org}/migrations/{migration_id}/repos/{repo_name}/lock"]},oidc:{getOidcCustomSubTemplateForOrg:["GET /orgs/{org}/actions/oidc/customization/sub"],updateOidcCustomSubTemplateForOrg:[
"PUT /orgs/{org}/actions/oidc/customization/sub"]},orgs:{addSecurityManagerTeam:["PUT /orgs/{org}/security-managers/teams/{team_slug}",{},{deprecated:"octokit.r\
est.orgs.addSecurityManagerTeam() is deprecated, see https://docs.github.com/rest/orgs/security-managers#add-a-security-manager-team"}],assignTeamToOrgRole:["PU\
T /orgs/{org}/organization-roles/teams/{team_slug}/{role_id}"],assignUserToOrgRole:["PUT /orgs/{org}/organization-roles/users/{username}/{role_id}"],blockUser:[
"PUT /orgs/{org}/blocks/{username}"],cancelInvitation:["DELETE /orgs/{org}/invitations/{invitation_id}"],checkBlockedUser:["GET /orgs/{org}/blocks/{username}"],
checkMembershipForUser:["GET /orgs/{org}/members/{username}"],checkPublicMembershipForUser:["GET /orgs/{org}/public_members/{username}"],convertMemberToOutsideCollaborator:[
"PUT /orgs/{org}/outside_collaborators/{username}"],createArtifactStorageRecord:["POST /orgs/{org}/artifacts/metadata/storage-record"],createInvitation:["POST /\
orgs/{org}/invitations"],createIssueType:["POST /orgs/{org}/issue-types"],createWebhook:["POST /orgs/{org}/hooks"],customPropertiesForOrgsCreateOrUpdateOrganizationValues:[
"PATCH /organizations/{org}/org-properties/values"],customPropertiesForOrgsGetOrganizationValues:["GET /organizations/{org}/org-properties/values"],customPropertiesForReposCreateOrUpdateOrganizationDefinition:[
"PUT /orgs/{org}/properties/schema/{custom_property_name}"],customPropertiesForReposCreateOrUpdateOrganizationDefinitions:["PATCH /orgs/{org}/properties/schema"],
customPropertiesForReposCreateOrUpdateOrganizationValues:["PATCH /orgs/{org}/properties/values"],customPropertiesForReposDeleteOrganizationDefinition:["DELETE /\
orgs/{org}/properties/schema/{custom_property_name}"],customPropertiesForReposGetOrganizationDefinition:["GET /orgs/{org}/properties/schema/{custom_property_nam\
e}"],customPropertiesForReposGetOrganizationDefinitions:["GET /orgs/{org}/properties/schema"],customPropertiesForReposGetOrganizationValues:["GET /orgs/{org}/pr\
operties/values"],delete:["DELETE /orgs/{org}"],deleteAttestationsBulk:["POST /orgs/{org}/attestations/delete-request"],deleteAttestationsById:["DELETE /orgs/{o\
rg}/attestations/{attestation_id}"],deleteAttestationsBySubjectDigest:["DELETE /orgs/{org}/attestations/digest/{subject_digest}"],deleteIssueType:["DELETE /orgs\
/{org}/issue-types/{issue_type_id}"],deleteWebhook:["DELETE /orgs/{org}/hooks/{hook_id}"],disableSelectedRepositoryImmutableReleasesOrganization:["DELETE /orgs/\
{org}/settings/immutable-releases/repositories/{repository_id}"],enableSelectedRepositoryImmutableReleasesOrganization:["PUT /orgs/{org}/settings/immutable-rele\
ases/repositories/{repository_id}"],get:["GET /orgs/{org}"],getImmutableReleasesSettings:["GET /orgs/{org}/settings/immutable-releases"],getImmutableReleasesSettingsRepositories:[
"GET /orgs/{org}/settings/immutable-releases/repositories"],getMembershipForAuthenticatedUser:["GET /user/memberships/orgs/{org}"],getMembershipForUser:["GET /o\
rgs/{org}/memberships/{username}"],getOrgRole:["GET /orgs/{org}/organization-roles/{role_id}"],getOrgRulesetHistory:["GET /orgs/{org}/rulesets/{ruleset_id}/hist\
ory"],getOrgRulesetVersion:["GET /orgs/{org}/rulesets/{ruleset_id}/history/{version_id}"],getWebhook:["GET /orgs/{org}/hooks/{hook_id}"],getWebhookConfigForOrg:[
"GET /orgs/{org}/hooks/{hook_id}/config"],getWebhookDelivery:["GET /orgs/{org}/hooks/{hook_id}/deliveries/{delivery_id}"],list:["GET /organizations"],listAppInstallations:[
"GET /orgs/{org}/installations"],listArtifactStorageRecords:["GET /orgs/{org}/artifacts/{subject_digest}/metadata/storage-records"],listAttestationRepositories:[
"GET /orgs/{org}/attestations/repositories"],listAttestations:["GET /orgs/{org}/attestations/{subject_digest}"],listAttestationsBulk:["POST /orgs/{org}/attestat\
ions/bulk-list{?per_page,before,after}"],listBlockedUsers:["GET /orgs/{org}/blocks"],listFailedInvitations:["GET /orgs/{org}/failed_invitations"],listForAuthenticatedUser:[
"GET /user/orgs"],listForUser:["GET /users/{username}/orgs"],listInvitationTeams:["GET /orgs/{org}/invitations/{invitation_id}/teams"],listIssueTypes:["GET /org\
s/{org}/issue-types"],listMembers:["GET /orgs/{org}/members"],listMembershipsForAuthenticatedUser:["GET /user/memberships/orgs"],listOrgRoleTeams:["GET /orgs/{o\
rg}/organization-roles/{role_id}/teams"],listOrgRoleUsers:["GET /orgs/{org}/organization-roles/{role_id}/users"],listOrgRoles:["GET /orgs/{org}/organization-rol\
es"],listOrganizationFineGrainedPermissions:["GET /orgs/{org}/organization-fine-grained-permissions"],listOutsideCollaborators:["GET /orgs/{org}/outside_collabo\
rators"],listPatGrantRepositories:["GET /orgs/{org}/personal-access-tokens/{pat_id}/repositories"],listPatGrantRequestRepositories:["GET /orgs/{org}/personal-ac\
cess-token-requests/{pat_request_id}/repositories"],listPatGrantRequests:["GET /orgs/{org}/personal-access-token-requests"],listPatGrants:["GET /orgs/{org}/pers\
onal-access-tokens"],listPendingInvitations:["GET /orgs/{org}/invitations"],listPublicMembers:["GET /orgs/{org}/public_members"],listSecurityManagerTeams:["GET \
/orgs/{org}/security-managers",{},{deprecated:"octokit.rest.orgs.listSecurityManagerTeams() is deprecated, see https://docs.github.com/rest/orgs/security-manage\
rs#list-security-manager-teams"}],listWebhookDeliveries:["GET /orgs/{org}/hooks/{hook_id}/deliveries"],listWebhooks:["GET /orgs/{org}/hooks"],pingWebhook:["POST\
 /orgs/{org}/hooks/{hook_id}/pings"],redeliverWebhookDelivery:["POST /orgs/{org}/hooks/{hook_id}/deliveries/{delivery_id}/attempts"],removeMember:["DELETE /orgs\
/{org}/members/{username}"],removeMembershipForUser:["DELETE /orgs/{org}/memberships/{username}"],removeOutsideCollaborator:["DELETE /orgs/{org}/outside_collabo\
rators/{username}"],removePublicMembershipForAuthenticatedUser:["DELETE /orgs/{org}/public_members/{username}"],removeSecurityManagerTeam:["DELETE /orgs/{org}/s\
ecurity-managers/teams/{team_slug}",{},{deprecated:"octokit.rest.orgs.removeSecurityManagerTeam() is deprecated, see https://docs.github.com/rest/orgs/security-\
managers#remove-a-security-manager-team"}],reviewPatGrantRequest:["POST /orgs/{org}/personal-access-token-requests/{pat_request_id}"],reviewPatGrantRequestsInBulk:[
"POST /orgs/{org}/personal-access-token-requests"],revokeAllOrgRolesTeam:["DELETE /orgs/{org}/organization-roles/teams/{team_slug}"],revokeAllOrgRolesUser:["DEL\
ETE /orgs/{org}/organization-roles/users/{username}"],revokeOrgRoleTeam:["DELETE /orgs/{org}/organization-roles/teams/{team_slug}/{role_id}"],revokeOrgRoleUser:[
"DELETE /orgs/{org}/organization-roles/users/{username}/{role_id}"],setImmutableReleasesSettings:["PUT /orgs/{org}/settings/immutable-releases"],setImmutableReleasesSettingsRepositories:[
"PUT /orgs/{org}/settings/immutable-releases/repositories"],setMembershipForUser:["PUT /orgs/{org}/memberships/{username}"],setPublicMembershipForAuthenticatedUser:[
"PUT /orgs/{org}/public_members/{username}"],unblockUser:["DELETE /orgs/{org}/blocks/{username}"],update:["PATCH /orgs/{org}"],updateIssueType:["PUT /orgs/{org}\
/issue-types/{issue_type_id}"],updateMembershipForAuthenticatedUser:["PATCH /user/memberships/orgs/{org}"],updatePatAccess:["POST /orgs/{org}/personal-access-to\
kens/{pat_id}"],updatePatAccesses:["POST /orgs/{org}/personal-access-tokens"],updateWebhook:["PATCH /orgs/{org}/hooks/{hook_id}"],updateWebhookConfigForOrg:["PA\
TCH /orgs/{org}/hooks/{hook_id}/config"]},packages:{deletePackageForAuthenticatedUser:["DELETE /user/packages/{package_type}/{package_name}"],deletePackageForOrg:[
"DELETE /orgs/{org}/packages/{package_type}/{package_name}"],deletePackageForUser:["DELETE /users/{username}/packages/{package_type}/{package_name}"],deletePackageVersionForAuthenticatedUser:[
"DELETE /user/packages/{package_type}/{package_name}/versions/{package_version_id}"],deletePackageVersionForOrg:["DELETE /orgs/{org}/packages/{package_type}/{pa\
ckage_name}/versions/{package_version_id}"],deletePackageVersionForUser:["DELETE /users/{username}/packages/{package_type}/{package_name}/versions/{package_vers\
ion_id}"],getAllPackageVersionsForAPackageOwnedByAnOrg:["GET /orgs/{org}/packages/{package_type}/{package_name}/versions",{},{renamed:["packages","getAllPackage\
VersionsForPackageOwnedByOrg"]}],getAllPackageVersionsForAPackageOwnedByTheAuthenticatedUser:["GET /user/packages/{package_type}/{package_name}/versions",{},{renamed:[
"packages","getAllPackageVersionsForPackageOwnedByAuthenticatedUser"]}],getAllPackageVersionsForPackageOwnedByAuthenticatedUser:["GET /user/packages/{package_ty\
pe}/{package_name}/versions"],getAllPackageVersionsForPackageOwnedByOrg:["GET /orgs/{org}/packages/{package_type}/{package_name}/versions"],getAllPackageVersionsForPackageOwnedByUser:[
"GET /users/{username}/packages/{package_type}/{package_name}/versions"],getPackageForAuthenticatedUser:["GET /user/packages/{package_type}/{package_name}"],getPackageForOrganization:[
"GET /orgs/{org}/packages/{package_type}/{package_name}"],getPackageForUser:["GET /users/{username}/packages/{package_type}/{package_name}"],getPackageVersionForAuthenticatedUser:[
"GET /user/packages/{package_type}/{package_name}/versions/{package_version_id}"],getPackageVersionForOrganization:["GET /orgs/{org}/packages/{package_type}/{pa\
ckage_name}/versions/{package_version_id}"],getPackageVersionForUser:["GET /users/{username}/packages/{package_type}/{package_name}/versions/{package_version_id\
}"],listDockerMigrationConflictingPackagesForAuthenticatedUser:["GET /user/docker/conflicts"],listDockerMigrationConflictingPackagesForOrganization:["GET /orgs/\
{org}/docker/conflicts"],listDockerMigrationConflictingPackagesForUser:["GET /users/{username}/docker/conflicts"],listPackagesForAuthenticatedUser:["GET /user/p\
ackages"],listPackagesForOrganization:["GET /orgs/{org}/packages"],listPackagesForUser:["GET /users/{username}/packages"],restorePackageForAuthenticatedUser:["P\
OST /user/packages/{package_type}/{package_name}/restore{?token}"],restorePackageForOrg:["POST /orgs/{org}/packages/{package_type}/{package_name}/restore{?token\
}"],restorePackageForUser:["POST /users/{username}/packages/{package_type}/{package_name}/restore{?token}"],restorePackageVersionForAuthenticatedUser:["POST /us\
er/packages/{package_type}/{package_name}/versions/{package_version_id}/restore"],restorePackageVersionForOrg:["POST /orgs/{org}/packages/{package_type}/{packag\
e_name}/versions/{package_version_id}/restore"],restorePackageVersionForUser:["POST /users/{username}/packages/{package_type}/{package_name}/versions/{package_v\
ersion_id}/restore"]},privateRegistries:{createOrgPrivateRegistry:["POST /orgs/{org}/private-registries"],deleteOrgPrivateRegistry:["DELETE /orgs/{org}/private-\
registries/{secret_name}"],getOrgPrivateRegistry:["GET /orgs/{org}/private-registries/{secret_name}"],getOrgPublicKey:["GET /orgs/{org}/private-registries/publi\
c-key"],listOrgPrivateRegistries:["GET /orgs/{org}/private-registries"],updateOrgPrivateRegistry:["PATCH /orgs/{org}/private-registries/{secret_name}"]},projects:{
addItemForOrg:["POST /orgs/{org}/projectsV2/{project_number}/items"],addItemForUser:["POST /users/{username}/projectsV2/{project_number}/items"],deleteItemForOrg:[
"DELETE /orgs/{org}/projectsV2/{project_number}/items/{item_id}"],deleteItemForUser:["DELETE /users/{username}/projectsV2/{project_number}/items/{item_id}"],getFieldForOrg:[
"GET /orgs/{org}/projectsV2/{project_number}/fields/{field_id}"],getFieldForUser:["GET /users/{username}/projectsV2/{project_number}/fields/{field_id}"],getForOrg:[
"GET /orgs/{org}/projectsV2/{project_number}"],getForUser:["GET /users/{username}/projectsV2/{project_number}"],getOrgItem:["GET /orgs/{org}/projectsV2/{project\
_number}/items/{item_id}"],getUserItem:["GET /users/{username}/projectsV2/{project_number}/items/{item_id}"],listFieldsForOrg:["GET /orgs/{org}/projectsV2/{proj\
ect_number}/fields"],listFieldsForUser:["GET /users/{username}/projectsV2/{project_number}/fields"],listForOrg:["GET /orgs/{org}/projectsV2"],listForUser:["GET \
/users/{username}/projectsV2"],listItemsForOrg:["GET /orgs/{org}/projectsV2/{project_number}/items"],listItemsForUser:["GET /users/{username}/projectsV2/{projec\
t_number}/items"],updateItemForOrg:["PATCH /orgs/{org}/projectsV2/{project_number}/items/{item_id}"],updateItemForUser:["PATCH /users/{username}/projectsV2/{pro\
ject_number}/items/{item_id}"]},pulls:{checkIfMerged:["GET /repos/{owner}/{repo}/pulls/{pull_number}/merge"],create:["POST /repos/{owner}/{repo}/pulls"],createReplyForReviewComment:[
"POST /repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies"],createReview:["POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews"],createReviewComment:[
"POST /repos/{owner}/{repo}/pulls/{pull_number}/comments"],deletePendingReview:["DELETE /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}"],deleteReviewComment:[
"DELETE /repos/{owner}/{repo}/pulls/comments/{comment_id}"],dismissReview:["PUT /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/dismissals"],get:[
"GET /repos/{owner}/{repo}/pulls/{pull_number}"],getReview:["GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}"],getReviewComment:["GET /repos/{\
owner}/{repo}/pulls/comments/{comment_id}"],list:["GET /repos/{owner}/{repo}/pulls"],listCommentsForReview:["GET /repos/{owner}/{repo}/pulls/{pull_number}/revie\
ws/{review_id}/comments"],listCommits:["GET /repos/{owner}/{repo}/pulls/{pull_number}/commits"],listFiles:["GET /repos/{owner}/{repo}/pulls/{pull_number}/files"],
listRequestedReviewers:["GET /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers"],listReviewComments:["GET /repos/{owner}/{repo}/pulls/{pull_number}/\
comments"],listReviewCommentsForRepo:["GET /repos/{owner}/{repo}/pulls/comments"],listReviews:["GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews"],merge:["\
PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge"],removeRequestedReviewers:["DELETE /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers"],requestReviewers:[
"POST /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers"],submitReview:["POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/events"],
update:["PATCH /repos/{owner}/{repo}/pulls/{pull_number}"],updateBranch:["PUT /repos/{owner}/{repo}/pulls/{pull_number}/update-branch"],updateReview:["PUT /repo\
s/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}"],updateReviewComment:["PATCH /repos/{owner}/{repo}/pulls/comments/{comment_id}"]},rateLimit:{get:["GET\
 /rate_limit"]},reactions:{createForCommitComment:["POST /repos/{owner}/{repo}/comments/{comment_id}/reactions"],createForIssue:["POST /repos/{owner}/{repo}/iss\
ues/{issue_number}/reactions"],createForIssueComment:["POST /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions"],createForPullRequestReviewComment:["P\
OST /repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions"],createForRelease:["POST /repos/{owner}/{repo}/releases/{release_id}/reactions"],createForTeamDiscussionCommentInOrg:[
"POST /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}/reactions"],createForTeamDiscussionInOrg:["POST /orgs/{org}/teams/\
{team_slug}/discussions/{discussion_number}/reactions"],deleteForCommitComment:["DELETE /repos/{owner}/{repo}/comments/{comment_id}/reactions/{reaction_id}"],deleteForIssue:[
"DELETE /repos/{owner}/{repo}/issues/{issue_number}/reactions/{reaction_id}"],deleteForIssueComment:["DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}/\
reactions/{reaction_id}"],deleteForPullRequestComment:["DELETE /repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions/{reaction_id}"],deleteForRelease:["DE\
LETE /repos/{owner}/{repo}/releases/{release_id}/reactions/{reaction_id}"],deleteForTeamDiscussion:["DELETE /orgs/{org}/teams/{team_slug}/discussions/{discussio\
n_number}/reactions/{reaction_id}"],deleteForTeamDiscussionComment:["DELETE /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_numb\
er}/reactions/{reaction_id}"],listForCommitComment:["GET /repos/{owner}/{repo}/comments/{comment_id}/reactions"],listForIssue:["GET /repos/{owner}/{repo}/issues\
/{issue_number}/reactions"],listForIssueComment:["GET /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions"],listForPullRequestReviewComment:["GET /repo\
s/{owner}/{repo}/pulls/comments/{comment_id}/reactions"],listForRelease:["GET /repos/{owner}/{repo}/releases/{release_id}/reactions"],listForTeamDiscussionCommentInOrg:[
"GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}/reactions"],listForTeamDiscussionInOrg:["GET /orgs/{org}/teams/{tea\
m_slug}/discussions/{discussion_number}/reactions"]},repos:{acceptInvitation:["PATCH /user/repository_invitations/{invitation_id}",{},{renamed:["repos","acceptI\
nvitationForAuthenticatedUser"]}],acceptInvitationForAuthenticatedUser:["PATCH /user/repository_invitations/{invitation_id}"],addAppAccessRestrictions:["POST /r\
epos/{owner}/{repo}/branches/{branch}/protection/restrictions/apps",{},{mapToData:"apps"}],addCollaborator:["PUT /repos/{owner}/{repo}/collaborators/{username}"],
addStatusCheckContexts:["POST /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks/contexts",{},{mapToData:"contexts"}],addTeamAccessRestrictions:[
"POST /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/teams",{},{mapToData:"teams"}],addUserAccessRestrictions:["POST /repos/{owner}/{repo}/bran\
ches/{branch}/protection/restrictions/users",{},{mapToData:"users"}],cancelPagesDeployment:["POST /repos/{owner}/{repo}/pages/deployments/{pages_deployment_id}/\
cancel"],checkAutomatedSecurityFixes:["GET /repos/{owner}/{repo}/automated-security-fixes"],checkCollaborator:["GET /repos/{owner}/{repo}/collaborators/{usernam\
e}"],checkImmutableReleases:["GET /repos/{owner}/{repo}/immutable-releases"],checkPrivateVulnerabilityReporting:["GET /repos/{owner}/{repo}/private-vulnerabilit\
y-reporting"],checkVulnerabilityAlerts:["GET /repos/{owner}/{repo}/vulnerability-alerts"],codeownersErrors:["GET /repos/{owner}/{repo}/codeowners/errors"],compareCommits:[
"GET /repos/{owner}/{repo}/compare/{base}...{head}"],compareCommitsWithBasehead:["GET /repos/{owner}/{repo}/compare/{basehead}"],createAttestation:["POST /repos\
/{owner}/{repo}/attestations"],createAutolink:["POST /repos/{owner}/{repo}/autolinks"],createCommitComment:["POST /repos/{owner}/{repo}/commits/{commit_sha}/com\
ments"],createCommitSignatureProtection:["POST /repos/{owner}/{repo}/branches/{branch}/protection/required_signatures"],createCommitStatus:["POST /repos/{owner}\
/{repo}/statuses/{sha}"],createDeployKey:["POST /repos/{owner}/{repo}/keys"],createDeployment:["POST /repos/{owner}/{repo}/deployments"],createDeploymentBranchPolicy:[
"POST /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies"],createDeploymentProtectionRule:["POST /repos/{owner}/{repo}/environment\
s/{environment_name}/deployment_protection_rules"],createDeploymentStatus:["POST /repos/{owner}/{repo}/deployments/{deployment_id}/statuses"],createDispatchEvent:[
"POST /repos/{owner}/{repo}/dispatches"],createForAuthenticatedUser:["POST /user/repos"],createFork:["POST /repos/{owner}/{repo}/forks"],createInOrg:["POST /org\
s/{org}/repos"],createOrUpdateEnvironment:["PUT /repos/{owner}/{repo}/environments/{environment_name}"],createOrUpdateFileContents:["PUT /repos/{owner}/{repo}/c\
ontents/{path}"],createOrgRuleset:["POST /orgs/{org}/rulesets"],createPagesDeployment:["POST /repos/{owner}/{repo}/pages/deployments"],createPagesSite:["POST /r\
epos/{owner}/{repo}/pages"],createRelease:["POST /repos/{owner}/{repo}/releases"],createRepoRuleset:["POST /repos/{owner}/{repo}/rulesets"],createUsingTemplate:[
"POST /repos/{template_owner}/{template_repo}/generate"],createWebhook:["POST /repos/{owner}/{repo}/hooks"],customPropertiesForReposCreateOrUpdateRepositoryValues:[
"PATCH /repos/{owner}/{repo}/properties/values"],customPropertiesForReposGetRepositoryValues:["GET /repos/{owner}/{repo}/properties/values"],declineInvitation:[
"DELETE /user/repository_invitations/{invitation_id}",{},{renamed:["repos","declineInvitationForAuthenticatedUser"]}],declineInvitationForAuthenticatedUser:["DE\
LETE /user/repository_invitations/{invitation_id}"],delete:["DELETE /repos/{owner}/{repo}"],deleteAccessRestrictions:["DELETE /repos/{owner}/{repo}/branches/{br\
anch}/protection/restrictions"],deleteAdminBranchProtection:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/enforce_admins"],deleteAnEnvironment:["D\
ELETE /repos/{owner}/{repo}/environments/{environment_name}"],deleteAutolink:["DELETE /repos/{owner}/{repo}/autolinks/{autolink_id}"],deleteBranchProtection:["D\
ELETE /repos/{owner}/{repo}/branches/{branch}/protection"],deleteCommitComment:["DELETE /repos/{owner}/{repo}/comments/{comment_id}"],deleteCommitSignatureProtection:[
"DELETE /repos/{owner}/{repo}/branches/{branch}/protection/required_signatures"],deleteDeployKey:["DELETE /repos/{owner}/{repo}/keys/{key_id}"],deleteDeployment:[
"DELETE /repos/{owner}/{repo}/deployments/{deployment_id}"],deleteDeploymentBranchPolicy:["DELETE /repos/{owner}/{repo}/environments/{environment_name}/deployme\
nt-branch-policies/{branch_policy_id}"],deleteFile:["DELETE /repos/{owner}/{repo}/contents/{path}"],deleteInvitation:["DELETE /repos/{owner}/{repo}/invitations/\
{invitation_id}"],deleteOrgRuleset:["DELETE /orgs/{org}/rulesets/{ruleset_id}"],deletePagesSite:["DELETE /repos/{owner}/{repo}/pages"],deletePullRequestReviewProtection:[
"DELETE /repos/{owner}/{repo}/branches/{branch}/protection/required_pull_request_reviews"],deleteRelease:["DELETE /repos/{owner}/{repo}/releases/{release_id}"],
deleteReleaseAsset:["DELETE /repos/{owner}/{repo}/releases/assets/{asset_id}"],deleteRepoRuleset:["DELETE /repos/{owner}/{repo}/rulesets/{ruleset_id}"],deleteWebhook:[
"DELETE /repos/{owner}/{repo}/hooks/{hook_id}"],disableAutomatedSecurityFixes:["DELETE /repos/{owner}/{repo}/automated-security-fixes"],disableDeploymentProtectionRule:[
"DELETE /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules/{protection_rule_id}"],disableImmutableReleases:["DELETE /repos/{owner\
}/{repo}/immutable-releases"],disablePrivateVulnerabilityReporting:["DELETE /repos/{owner}/{repo}/private-vulnerability-reporting"],disableVulnerabilityAlerts:[
"DELETE /repos/{owner}/{repo}/vulnerability-alerts"],downloadArchive:["GET /repos/{owner}/{repo}/zipball/{ref}",{},{renamed:["repos","downloadZipballArchive"]}],
downloadTarballArchive:["GET /repos/{owner}/{repo}/tarball/{ref}"],downloadZipballArchive:["GET /repos/{owner}/{repo}/zipball/{ref}"],enableAutomatedSecurityFixes:[
"PUT /repos/{owner}/{repo}/automated-security-fixes"],enableImmutableReleases:["PUT /repos/{owner}/{repo}/immutable-releases"],enablePrivateVulnerabilityReporting:[
"PUT /repos/{owner}/{repo}/private-vulnerability-reporting"],enableVulnerabilityAlerts:["PUT /repos/{owner}/{repo}/vulnerability-alerts"],generateReleaseNotes:[
"POST /repos/{owner}/{repo}/releases/generate-notes"],get:["GET /repos/{owner}/{repo}"],getAccessRestrictions:["GET /repos/{owner}/{repo}/branches/{branch}/prot\
ection/restrictions"],getAdminBranchProtection:["GET /repos/{owner}/{repo}/branches/{branch}/protection/enforce_admins"],getAllDeploymentProtectionRules:["GET /\
repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules"],getAllEnvironments:["GET /repos/{owner}/{repo}/environments"],getAllStatusCheckContexts:[
"GET /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks/contexts"],getAllTopics:["GET /repos/{owner}/{repo}/topics"],getAppsWithAccessToProtectedBranch:[
"GET /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/apps"],getAutolink:["GET /repos/{owner}/{repo}/autolinks/{autolink_id}"],getBranch:["GET /r\
epos/{owner}/{repo}/branches/{branch}"],getBranchProtection:["GET /repos/{owner}/{repo}/branches/{branch}/protection"],getBranchRules:["GET /repos/{owner}/{repo\
}/rules/branches/{branch}"],getClones:["GET /repos/{owner}/{repo}/traffic/clones"],getCodeFrequencyStats:["GET /repos/{owner}/{repo}/stats/code_frequency"],getCollaboratorPermissionLevel:[
"GET /repos/{owner}/{repo}/collaborators/{username}/permission"],getCombinedStatusForRef:["GET /repos/{owner}/{repo}/commits/{ref}/status"],getCommit:["GET /rep\
os/{owner}/{repo}/commits/{ref}"],getCommitActivityStats:["GET /repos/{owner}/{repo}/stats/commit_activity"],getCommitComment:["GET /repos/{owner}/{repo}/commen\
ts/{comment_id}"],getCommitSignatureProtection:["GET /repos/{owner}/{repo}/branches/{branch}/protection/required_signatures"],getCommunityProfileMetrics:["GET /\
repos/{owner}/{repo}/community/profile"],getContent:["GET /repos/{owner}/{repo}/contents/{path}"],getContributorsStats:["GET /repos/{owner}/{repo}/stats/contrib\
utors"],getCustomDeploymentProtectionRule:["GET /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules/{protection_rule_id}"],getDeployKey:[
"GET /repos/{owner}/{repo}/keys/{key_id}"],getDeployment:["GET /repos/{owner}/{repo}/deployments/{deployment_id}"],getDeploymentBranchPolicy:["GET /repos/{owner\
}/{repo}/environments/{environment_name}/deployment-branch-policies/{branch_policy_id}"],getDeploymentStatus:["GET /repos/{owner}/{repo}/deployments/{deployment\
_id}/statuses/{status_id}"],getEnvironment:["GET /repos/{owner}/{repo}/environments/{environment_name}"],getLatestPagesBuild:["GET /repos/{owner}/{repo}/pages/b\
uilds/latest"],getLatestRelease:["GET /repos/{owner}/{repo}/releases/latest"],getOrgRuleSuite:["GET /orgs/{org}/rulesets/rule-suites/{rule_suite_id}"],getOrgRuleSuites:[
"GET /orgs/{org}/rulesets/rule-suites"],getOrgRuleset:["GET /orgs/{org}/rulesets/{ruleset_id}"],getOrgRulesets:["GET /orgs/{org}/rulesets"],getPages:["GET /repo\
s/{owner}/{repo}/pages"],getPagesBuild:["GET /repos/{owner}/{repo}/pages/builds/{build_id}"],getPagesDeployment:["GET /repos/{owner}/{repo}/pages/deployments/{p\
ages_deployment_id}"],getPagesHealthCheck:["GET /repos/{owner}/{repo}/pages/health"],getParticipationStats:["GET /repos/{owner}/{repo}/stats/participation"],getPullRequestReviewProtection:[
"GET /repos/{owner}/{repo}/branches/{branch}/protection/required_pull_request_reviews"],getPunchCardStats:["GET /repos/{owner}/{repo}/stats/punch_card"],getReadme:[
"GET /repos/{owner}/{repo}/readme"],getReadmeInDirectory:["GET /repos/{owner}/{repo}/readme/{dir}"],getRelease:["GET /repos/{owner}/{repo}/releases/{release_id}"],
getReleaseAsset:["GET /repos/{owner}/{repo}/releases/assets/{asset_id}"],getReleaseByTag:["GET /repos/{owner}/{repo}/releases/tags/{tag}"],getRepoRuleSuite:["GE\
T /repos/{owner}/{repo}/rulesets/rule-suites/{rule_suite_id}"],getRepoRuleSuites:["GET /repos/{owner}/{repo}/rulesets/rule-suites"],getRepoRuleset:["GET /repos/\
{owner}/{repo}/rulesets/{ruleset_id}"],getRepoRulesetHistory:["GET /repos/{owner}/{repo}/rulesets/{ruleset_id}/history"],getRepoRulesetVersion:["GET /repos/{own\
er}/{repo}/rulesets/{ruleset_id}/history/{version_id}"],getRepoRulesets:["GET /repos/{owner}/{repo}/rulesets"],getStatusChecksProtection:["GET /repos/{owner}/{r\
epo}/branches/{branch}/protection/required_status_checks"],getTeamsWithAccessToProtectedBranch:["GET /repos/{owner}/{repo}/branches/{branch}/protection/restrict\
ions/teams"],getTopPaths:["GET /repos/{owner}/{repo}/traffic/popular/paths"],getTopReferrers:["GET /repos/{owner}/{repo}/traffic/popular/referrers"],getUsersWithAccessToProtectedBranch:[
"GET /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users"],getViews:["GET /repos/{owner}/{repo}/traffic/views"],getWebhook:["GET /repos/{owner\
}/{repo}/hooks/{hook_id}"],getWebhookConfigForRepo:["GET /repos/{owner}/{repo}/hooks/{hook_id}/config"],getWebhookDelivery:["GET /repos/{owner}/{repo}/hooks/{ho\
ok_id}/deliveries/{delivery_id}"],listActivities:["GET /repos/{owner}/{repo}/activity"],listAttestations:["GET /repos/{owner}/{repo}/attestations/{subject_diges\
t}"],listAutolinks:["GET /repos/{owner}/{repo}/autolinks"],listBranches:["GET /repos/{owner}/{repo}/branches"],listBranchesForHeadCommit:["GET /repos/{owner}/{r\
epo}/commits/{commit_sha}/branches-where-head"],listCollaborators:["GET /repos/{owner}/{repo}/collaborators"],listCommentsForCommit:["GET /repos/{owner}/{repo}/\
commits/{commit_sha}/comments"],listCommitCommentsForRepo:["GET /repos/{owner}/{repo}/comments"],listCommitStatusesForRef:["GET /repos/{owner}/{repo}/commits/{r\
ef}/statuses"],listCommits:["GET /repos/{owner}/{repo}/commits"],listContributors:["GET /repos/{owner}/{repo}/contributors"],listCustomDeploymentRuleIntegrations:[
"GET /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules/apps"],listDeployKeys:["GET /repos/{owner}/{repo}/keys"],listDeploymentBranchPolicies:[
"GET /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies"],listDeploymentStatuses:["GET /repos/{owner}/{repo}/deployments/{deployme\
nt_id}/statuses"],listDeployments:["GET /repos/{owner}/{repo}/deployments"],listForAuthenticatedUser:["GET /user/repos"],listForOrg:["GET /orgs/{org}/repos"],listForUser:[
"GET /users/{username}/repos"],listForks:["GET /repos/{owner}/{repo}/forks"],listInvitations:["GET /repos/{owner}/{repo}/invitations"],listInvitationsForAuthenticatedUser:[
"GET /user/repository_invitations"],listLanguages:["GET /repos/{owner}/{repo}/languages"],listPagesBuilds:["GET /repos/{owner}/{repo}/pages/builds"],listPublic:[
"GET /repositories"],listPullRequestsAssociatedWithCommit:["GET /repos/{owner}/{repo}/commits/{commit_sha}/pulls"],listReleaseAssets:["GET /repos/{owner}/{repo}\
/releases/{release_id}/assets"],listReleases:["GET /repos/{owner}/{repo}/releases"],listTags:["GET /repos/{owner}/{repo}/tags"],listTeams:["GET /repos/{owner}/{\
repo}/teams"],listWebhookDeliveries:["GET /repos/{owner}/{repo}/hooks/{hook_id}/deliveries"],listWebhooks:["GET /repos/{owner}/{repo}/hooks"],merge:["POST /repo\
s/{owner}/{repo}/merges"],mergeUpstream:["POST /repos/{owner}/{repo}/merge-upstream"],pingWebhook:["POST /repos/{owner}/{repo}/hooks/{hook_id}/pings"],redeliverWebhookDelivery:[
"POST /repos/{owner}/{repo}/hooks/{hook_id}/deliveries/{delivery_id}/attempts"],removeAppAccessRestrictions:["DELETE /repos/{owner}/{repo}/branches/{branch}/pro\
tection/restrictions/apps",{},{mapToData:"apps"}],removeCollaborator:["DELETE /repos/{owner}/{repo}/collaborators/{username}"],removeStatusCheckContexts:["DELET\
E /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks/contexts",{},{mapToData:"contexts"}],removeStatusCheckProtection:["DELETE /repos/{ow\
ner}/{repo}/branches/{branch}/protection/required_status_checks"],removeTeamAccessRestrictions:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/restr\
ictions/teams",{},{mapToData:"teams"}],removeUserAccessRestrictions:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users",{},{mapToData:"\
users"}],renameBranch:["POST /repos/{owner}/{repo}/branches/{branch}/rename"],replaceAllTopics:["PUT /repos/{owner}/{repo}/topics"],requestPagesBuild:["POST /re\
pos/{owner}/{repo}/pages/builds"],setAdminBranchProtection:["POST /repos/{owner}/{repo}/branches/{branch}/protection/enforce_admins"],setAppAccessRestrictions:[
"PUT /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/apps",{},{mapToData:"apps"}],setStatusCheckContexts:["PUT /repos/{owner}/{repo}/branches/{b\
ranch}/protection/required_status_checks/contexts",{},{mapToData:"contexts"}],setTeamAccessRestrictions:["PUT /repos/{owner}/{repo}/branches/{branch}/protection\
/restrictions/teams",{},{mapToData:"teams"}],setUserAccessRestrictions:["PUT /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users",{},{mapToData:"\
users"}],testPushWebhook:["POST /repos/{owner}/{repo}/hooks/{hook_id}/tests"],transfer:["POST /repos/{owner}/{repo}/transfer"],update:["PATCH /repos/{owner}/{re\
po}"],updateBranchProtection:["PUT /repos/{owner}/{repo}/branches/{branch}/protection"],updateCommitComment:["PATCH /repos/{owner}/{repo}/comments/{comment_id}"],
updateDeploymentBranchPolicy:["PUT /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies/{branch_policy_id}"],updateInformationAboutPagesSite:[
"PUT /repos/{owner}/{repo}/pages"],updateInvitation:["PATCH /repos/{owner}/{repo}/invitations/{invitation_id}"],updateOrgRuleset:["PUT /orgs/{org}/rulesets/{rul\
eset_id}"],updatePullRequestReviewProtection:["PATCH /repos/{owner}/{repo}/branches/{branch}/protection/required_pull_request_reviews"],updateRelease:["PATCH /r\
epos/{owner}/{repo}/releases/{release_id}"],updateReleaseAsset:["PATCH /repos/{owner}/{repo}/releases/assets/{asset_id}"],updateRepoRuleset:["PUT /repos/{owner}\
/{repo}/rulesets/{ruleset_id}"],updateStatusCheckPotection:["PATCH /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks",{},{renamed:["repo\
s","updateStatusCheckProtection"]}],updateStatusCheckProtection:["PATCH /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks"],updateWebhook:[
"PATCH /repos/{owner}/{repo}/hooks/{hook_id}"],updateWebhookConfigForRepo:["PATCH /repos/{owner}/{repo}/hooks/{hook_id}/config"],uploadReleaseAsset:["POST /repo\
s/{owner}/{repo}/releases/{release_id}/assets{?name,label}",{baseUrl:"https://uploads.github.com"}]},search:{code:["GET /search/code"],commits:["GET /search/com\
mits"],issuesAndPullRequests:["GET /search/issues"],labels:["GET /search/labels"],repos:["GET /search/repositories"],topics:["GET /search/topics"],users:["GET /\
search/users"]},secretScanning:{createPushProtectionBypass:["POST /repos/{owner}/{repo}/secret-scanning/push-protection-bypasses"],getAlert:["GET /repos/{owner}\
/{repo}/secret-scanning/alerts/{alert_number}"],getScanHistory:["GET /repos/{owner}/{repo}/secret-scanning/scan-history"],listAlertsForOrg:["GET /orgs/{org}/sec\
ret-scanning/alerts"],listAlertsForRepo:["GET /repos/{owner}/{repo}/secret-scanning/alerts"],listLocationsForAlert:["GET /repos/{owner}/{repo}/secret-scanning/a\
lerts/{alert_number}/locations"],listOrgPatternConfigs:["GET /orgs/{org}/secret-scanning/pattern-configurations"],updateAlert:["PATCH /repos/{owner}/{repo}/secr\
et-scanning/alerts/{alert_number}"],updateOrgPatternConfigs:["PATCH /orgs/{org}/secret-scanning/pattern-configurations"]},securityAdvisories:{createFork:["POST \
/repos/{owner}/{repo}/security-advisories/{ghsa_id}/forks"],createPrivateVulnerabilityReport:["POST /repos/{owner}/{repo}/security-advisories/reports"],createRepositoryAdvisory:[
"POST /repos/{owner}/{repo}/security-advisories"],createRepositoryAdvisoryCveRequest:["POST /repos/{owner}/{repo}/security-advisories/{ghsa_id}/cve"],getGlobalAdvisory:[
"GET /advisories/{ghsa_id}"],getRepositoryAdvisory:["GET /repos/{owner}/{repo}/security-advisories/{ghsa_id}"],listGlobalAdvisories:["GET /advisories"],listOrgRepositoryAdvisories:[
"GET /orgs/{org}/security-advisories"],listRepositoryAdvisories:["GET /repos/{owner}/{repo}/security-advisories"],updateRepositoryAdvisory:["PATCH /repos/{owner\
}/{repo}/security-advisories/{ghsa_id}"]},teams:{addOrUpdateMembershipForUserInOrg:["PUT /orgs/{org}/teams/{team_slug}/memberships/{username}"],addOrUpdateRepoPermissionsInOrg:[
"PUT /orgs/{org}/teams/{team_slug}/repos/{owner}/{repo}"],checkPermissionsForRepoInOrg:["GET /orgs/{org}/teams/{team_slug}/repos/{owner}/{repo}"],create:["POST \
/orgs/{org}/teams"],createDiscussionCommentInOrg:["POST /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments"],createDiscussionInOrg:["POST /o\
rgs/{org}/teams/{team_slug}/discussions"],deleteDiscussionCommentInOrg:["DELETE /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_\
number}"],deleteDiscussionInOrg:["DELETE /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}"],deleteInOrg:["DELETE /orgs/{org}/teams/{team_slug}"],getByName:[
"GET /orgs/{org}/teams/{team_slug}"],getDiscussionCommentInOrg:["GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}"],getDiscussionInOrg:[
"GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}"],getMembershipForUserInOrg:["GET /orgs/{org}/teams/{team_slug}/memberships/{username}"],list:[
"GET /orgs/{org}/teams"],listChildInOrg:["GET /orgs/{org}/teams/{team_slug}/teams"],listDiscussionCommentsInOrg:["GET /orgs/{org}/teams/{team_slug}/discussions/\
{discussion_number}/comments"],listDiscussionsInOrg:["GET /orgs/{org}/teams/{team_slug}/discussions"],listForAuthenticatedUser:["GET /user/teams"],listMembersInOrg:[
"GET /orgs/{org}/teams/{team_slug}/members"],listPendingInvitationsInOrg:["GET /orgs/{org}/teams/{team_slug}/invitations"],listReposInOrg:["GET /orgs/{org}/team\
s/{team_slug}/repos"],removeMembershipForUserInOrg:["DELETE /orgs/{org}/teams/{team_slug}/memberships/{username}"],removeRepoInOrg:["DELETE /orgs/{org}/teams/{t\
eam_slug}/repos/{owner}/{repo}"],updateDiscussionCommentInOrg:["PATCH /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}"],
updateDiscussionInOrg:["PATCH /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}"],updateInOrg:["PATCH /orgs/{org}/teams/{team_slug}"]},users:{addEmailForAuthenticated:[
"POST /user/emails",{},{renamed:["users","addEmailForAuthenticatedUser"]}],addEmailForAuthenticatedUser:["POST /user/emails"],addSocialAccountForAuthenticatedUser:[
"POST /user/social_accounts"],block:["PUT /user/blocks/{username}"],checkBlocked:["GET /user/blocks/{username}"],checkFollowingForUser:["GET /users/{username}/f\
ollowing/{target_user}"],checkPersonIsFollowedByAuthenticated:["GET /user/following/{username}"],createGpgKeyForAuthenticated:["POST /user/gpg_keys",{},{renamed:[
"users","createGpgKeyForAuthenticatedUser"]}],createGpgKeyForAuthenticatedUser:["POST /user/gpg_keys"],createPublicSshKeyForAuthenticated:["POST /user/keys",{},
{renamed:["users","createPublicSshKeyForAuthenticatedUser"]}],createPublicSshKeyForAuthenticatedUser:["POST /user/keys"],createSshSigningKeyForAuthenticatedUser:[
"POST /user/ssh_signing_keys"],deleteAttestationsBulk:["POST /users/{username}/attestations/delete-request"],deleteAttestationsById:["DELETE /users/{username}/a\
ttestations/{attestation_id}"],deleteAttestationsBySubjectDigest:["DELETE /users/{username}/attestations/digest/{subject_digest}"],deleteEmailForAuthenticated:[
"DELETE /user/emails",{},{renamed:["users","deleteEmailForAuthenticatedUser"]}],deleteEmailForAuthenticatedUser:["DELETE /user/emails"],deleteGpgKeyForAuthenticated:[
"DELETE /user/gpg_keys/{gpg_key_id}",{},{renamed:["users","deleteGpgKeyForAuthenticatedUser"]}],deleteGpgKeyForAuthenticatedUser:["DELETE /user/gpg_keys/{gpg_ke\
y_id}"],deletePublicSshKeyForAuthenticated:["DELETE /user/keys/{key_id}",{},{renamed:["users","deletePublicSshKeyForAuthenticatedUser"]}],deletePublicSshKeyForAuthenticatedUser:[
"DELETE /user/keys/{key_id}"],deleteSocialAccountForAuthenticatedUser:["DELETE /user/social_accounts"],deleteSshSigningKeyForAuthenticatedUser:["DELETE /user/ss\
h_signing_keys/{ssh_signing_key_id}"],follow:["PUT /user/following/{username}"],getAuthenticated:["GET /user"],getById:["GET /user/{account_id}"],getByUsername:[
"GET /users/{username}"],getContextForUser:["GET /users/{username}/hovercard"],getGpgKeyForAuthenticated:["GET /user/gpg_keys/{gpg_key_id}",{},{renamed:["users",
"getGpgKeyForAuthenticatedUser"]}],getGpgKeyForAuthenticatedUser:["GET /user/gpg_keys/{gpg_key_id}"],getPublicSshKeyForAuthenticated:["GET /user/keys/{key_id}",
{},{renamed:["users","getPublicSshKeyForAuthenticatedUser"]}],getPublicSshKeyForAuthenticatedUser:["GET /user/keys/{key_id}"],getSshSigningKeyForAuthenticatedUser:[
"GET /user/ssh_signing_keys/{ssh_signing_key_id}"],list:["GET /users"],listAttestations:["GET /users/{username}/attestations/{subject_digest}"],listAttestationsBulk:[
"POST /users/{username}/attestations/bulk-list{?per_page,before,after}"],listBlockedByAuthenticated:["GET /user/blocks",{},{renamed:["users","listBlockedByAuthe\
nticatedUser"]}],listBlockedByAuthenticatedUser:["GET /user/blocks"],listEmailsForAuthenticated:["GET /user/emails",{},{renamed:["users","listEmailsForAuthentic\
atedUser"]}],listEmailsForAuthenticatedUser:["GET /user/emails"],listFollowedByAuthenticated:["GET /user/following",{},{renamed:["users","listFollowedByAuthenti\
catedUser"]}],listFollowedByAuthenticatedUser:["GET /user/following"],listFollowersForAuthenticatedUser:["GET /user/followers"],listFollowersForUser:["GET /user\
s/{username}/followers"],listFollowingForUser:["GET /users/{username}/following"],listGpgKeysForAuthenticated:["GET /user/gpg_keys",{},{renamed:["users","listGp\
gKeysForAuthenticatedUser"]}],listGpgKeysForAuthenticatedUser:["GET /user/gpg_keys"],listGpgKeysForUser:["GET /users/{username}/gpg_keys"],listPublicEmailsForAuthenticated:[
"GET /user/public_emails",{},{renamed:["users","listPublicEmailsForAuthenticatedUser"]}],listPublicEmailsForAuthenticatedUser:["GET /user/public_emails"],listPublicKeysForUser:[
"GET /users/{username}/keys"],listPublicSshKeysForAuthenticated:["GET /user/keys",{},{renamed:["users","listPublicSshKeysForAuthenticatedUser"]}],listPublicSshKeysForAuthenticatedUser:[
"GET /user/keys"],listSocialAccountsForAuthenticatedUser:["GET /user/social_accounts"],listSocialAccountsForUser:["GET /users/{username}/social_accounts"],listSshSigningKeysForAuthenticatedUser:[
"GET /user/ssh_signing_keys"],listSshSigningKeysForUser:["GET /users/{username}/ssh_signing_keys"],setPrimaryEmailVisibilityForAuthenticated:["PATCH /user/email\
/visibility",{},{renamed:["users","setPrimaryEmailVisibilityForAuthenticatedUser"]}],setPrimaryEmailVisibilityForAuthenticatedUser:["PATCH /user/email/visibilit\
y"],unblock:["DELETE /user/blocks/{username}"],unfollow:["DELETE /user/following/{username}"],updateAuthenticated:["PATCH /user"]}};const M=new Map;for(const[w,
x]of Object.entries(QA))for(const[J,X]of Object.entries(x)){const[te,Qe,Ie]=X,[De,Je]=te.split(/ /),At=Object.assign({method:De,url:Je},Qe);M.has(w)||M.set(w,new Map),
M.get(w).set(J,{scope:w,methodName:J,endpointDefaults:At,decorations:Ie})}const b={has({scope:w},x){return M.get(w).has(x)},getOwnPropertyDescriptor(w,x){return{
value:this.get(w,x),configurable:!0,writable:!0,enumerable:!0}},defineProperty(w,x,J){return Object.defineProperty(w.cache,x,J),!0},deleteProperty(w,x){return delete w.
cache[x],!0},ownKeys({scope:w}){return[...M.get(w).keys()]},set(w,x,J){return w.cache[x]=J},get({octokit:w,scope:x,cache:J},X){if(J[X])return J[X];const te=M.get(
x).get(X);if(!te)return;const{endpointDefaults:Qe,decorations:Ie}=te;return Ie?J[X]=v(w,x,X,Qe,Ie):J[X]=w.request.defaults(Qe),J[X]}};function S(w){const x={};for(const J of M.
keys())x[J]=new Proxy({octokit:w,scope:J,cache:{}},b);return x}function v(w,x,J,X,te){const Qe=w.request.defaults(X);function Ie(...De){let Je=Qe.endpoint.merge(
...De);if(te.mapToData)return Je=Object.assign({},Je,{data:Je[te.mapToData],[te.mapToData]:void 0}),Qe(Je);if(te.renamed){const[At,Xe]=te.renamed;w.log.warn("oc\
tokit.".concat(x,".").concat(J,"() has been renamed to octokit.").concat(At,".").concat(Xe,"()"))}if(te.deprecated&&w.log.warn(te.deprecated),te.renamedParameters){
const At=Qe.endpoint.merge(...De);for(const[Xe,ot]of Object.entries(te.renamedParameters))Xe in At&&(w.log.warn('"'.concat(Xe,'" parameter is deprecated for "oc\
tokit.').concat(x,".").concat(J,'()". Use "').concat(ot,'" instead')),ot in At||(At[ot]=At[Xe]),delete At[Xe]);return Qe(At)}return Qe(...De)}return Object.assign(
Ie,Qe)}function ee(w){return{rest:S(w)}}ee.VERSION=nA;function Ae(w){const x=S(w);return{...null,...x,rest:x}}Ae.VERSION=nA;var oe="0.0.0-development";function Se(w){if(!w.
data)return{...null,...w,data:[]};if(!(("total_count"in w.data||"total_commits"in w.data)&&!("url"in w.data)))return w;const J=w.data.incomplete_results,X=w.data.repository_selection,
te=w.data.total_count,Qe=w.data.total_commits;delete w.data.incomplete_results,delete w.data.repository_selection,delete w.data.total_count,delete w.data.total_commits;
const Ie=Object.keys(w.data)[0],De=w.data[Ie];return w.data=De,typeof J<"u"&&(w.data.incomplete_results=J),typeof X<"u"&&(w.data.repository_selection=X),w.data.
total_count=te,w.data.total_commits=Qe,w}function ve(w,x,J){const X=typeof x=="function"?x.endpoint(J):w.request.endpoint(x,J),te=typeof x=="function"?x:w.request,
Qe=X.method,Ie=X.headers;let De=X.url;return{[Symbol.asyncIterator]:()=>({async next(){if(!De)return{done:!0};try{const Je=await te({method:Qe,url:De,headers:Ie}),
At=Se(Je);if(De=((At.headers.link||"").match(/<([^<>]+)>;\s*rel="next"/)||[])[1],!De&&"total_commits"in At.data){const Xe=new URL(At.url),ot=Xe.searchParams,ut=parseInt(
ot.get("page")||"1",10),ft=parseInt(ot.get("per_page")||"250",10);ut*ft<At.data.total_commits&&(ot.set("page",String(ut+1)),De=Xe.toString())}return{value:At}}catch(Je){
if(Je.status!==409)throw Je;return De="",{value:{status:200,headers:{},data:[]}}}}})}}function fe(w,x,J,X){return typeof J=="function"&&(X=J,J=void 0),we(w,[],ve(
w,x,J)[Symbol.asyncIterator](),X)}function we(w,x,J,X){return J.next().then(te=>{if(te.done)return x;let Qe=!1;function Ie(){Qe=!0}return x=x.concat(X?X(te.value,
Ie):te.value.data),Qe?x:we(w,x,J,X)})}var _e=Object.assign(fe,{iterator:ve}),Tt=null;function jt(w){return typeof w=="string"?Tt.includes(w):!1}function eA(w){return{
paginate:Object.assign(fe.bind(null,w),{iterator:ve.bind(null,w)})}}eA.VERSION=oe;const qt=new s.o,iA=e(),BA={baseUrl:iA,request:{agent:a(iA),fetch:C(iA)}},dA=hA.
plugin(ee,eA).defaults(BA);function IA(w,x){const J=Object.assign({},x||{}),X=f(w,J);X&&(J.auth=X);const te=d(J.userAgent);return te&&(J.userAgent=te),J}}),39994:(function(_,W,t){
t.d(W,{Nc:()=>Q});const s=new Map([[34,"&quot;"],[38,"&amp;"],[39,"&apos;"],[60,"&lt;"],[62,"&gt;"]]),R=String.prototype.codePointAt==null?(d,i)=>(d.charCodeAt(
i)&64512)===55296?(d.charCodeAt(i)-55296)*1024+d.charCodeAt(i+1)-56320+65536:d.charCodeAt(i):(d,i)=>d.codePointAt(i),m=1342177476;function p(d){let i,n=0;const{
length:h}=d;for(let B=0;B<h;B++){const I=d.charCodeAt(B);if(I<128&&((m>>>I&1)===0||I>=64||I<32))continue;if(i===void 0?i=d.substring(0,B):n!==B&&(i+=d.substring(
n,B)),I<64){i+=s.get(I),n=B+1;continue}const k=R(d,B);i+="&#x".concat(k.toString(16),";"),k!==I&&B++,n=B+1}return i===void 0?d:(n<h&&(i+=d.substr(n)),i)}const f=null;
function a(d,i){return function(h){let B,I=0,k="";for(;B=d.exec(h);)I!==B.index&&(k+=h.substring(I,B.index)),k+=i.get(B[0].charCodeAt(0)),I=B.index+1;return k+h.
substring(I)}}const Q=a(/["&'<>]/g,s),C=a(/["&\u00A0]/g,new Map([[34,"&quot;"],[38,"&amp;"],[160,"&nbsp;"]])),e=a(/[&<>\u00A0]/g,new Map([[38,"&amp;"],[60,"&lt;"],
[62,"&gt;"],[160,"&nbsp;"]]))}),55322:(function(_,W,t){t.d(W,{Q1:()=>u});const s=161,R=1114109,m=[161,161,164,164,167,168,170,170,173,174,176,180,182,186,188,191,
198,198,208,208,215,216,222,225,230,230,232,234,236,237,240,240,242,243,247,250,252,252,254,254,257,257,273,273,275,275,283,283,294,295,299,299,305,307,312,312,
319,322,324,324,328,331,333,333,338,339,358,359,363,363,462,462,464,464,466,466,468,468,470,470,472,472,474,474,476,476,593,593,609,609,708,708,711,711,713,715,
717,717,720,720,728,731,733,733,735,735,768,879,913,929,931,937,945,961,963,969,1025,1025,1040,1103,1105,1105,8208,8208,8211,8214,8216,8217,8220,8221,8224,8226,
8228,8231,8240,8240,8242,8243,8245,8245,8251,8251,8254,8254,8308,8308,8319,8319,8321,8324,8364,8364,8451,8451,8453,8453,8457,8457,8467,8467,8470,8470,8481,8482,
8486,8486,8491,8491,8531,8532,8539,8542,8544,8555,8560,8569,8585,8585,8592,8601,8632,8633,8658,8658,8660,8660,8679,8679,8704,8704,8706,8707,8711,8712,8715,8715,
8719,8719,8721,8721,8725,8725,8730,8730,8733,8736,8739,8739,8741,8741,8743,8748,8750,8750,8756,8759,8764,8765,8776,8776,8780,8780,8786,8786,8800,8801,8804,8807,
8810,8811,8814,8815,8834,8835,8838,8839,8853,8853,8857,8857,8869,8869,8895,8895,8978,8978,9312,9449,9451,9547,9552,9587,9600,9615,9618,9621,9632,9633,9635,9641,
9650,9651,9654,9655,9660,9661,9664,9665,9670,9672,9675,9675,9678,9681,9698,9701,9711,9711,9733,9734,9737,9737,9742,9743,9756,9756,9758,9758,9792,9792,9794,9794,
9824,9825,9827,9829,9831,9834,9836,9837,9839,9839,9886,9887,9919,9919,9926,9933,9935,9939,9941,9953,9955,9955,9960,9961,9963,9969,9972,9972,9974,9977,9979,9980,
9982,9983,10045,10045,10102,10111,11094,11097,12872,12879,57344,63743,65024,65039,65533,65533,127232,127242,127248,127277,127280,127337,127344,127373,127375,127376,
127387,127404,917760,917999,983040,1048573,1048576,1114109],p=12288,f=65510,a=[12288,12288,65281,65376,65504,65510],Q=8361,C=65518,e=null,d=32,i=10630,n=null,h=4352,
B=262141,I=[4352,4447,8986,8987,9001,9002,9193,9196,9200,9200,9203,9203,9725,9726,9748,9749,9776,9783,9800,9811,9855,9855,9866,9871,9875,9875,9889,9889,9898,9899,
9917,9918,9924,9925,9934,9934,9940,9940,9962,9962,9970,9971,9973,9973,9978,9978,9981,9981,9989,9989,9994,9995,10024,10024,10060,10060,10062,10062,10067,10069,10071,
10071,10133,10135,10160,10160,10175,10175,11035,11036,11088,11088,11093,11093,11904,11929,11931,12019,12032,12245,12272,12287,12289,12350,12353,12438,12441,12543,
12549,12591,12593,12686,12688,12773,12783,12830,12832,12871,12880,42124,42128,42182,43360,43388,44032,55203,63744,64255,65040,65049,65072,65106,65108,65126,65128,
65131,94176,94180,94192,94198,94208,101594,101631,101664,101760,101874,101888,102801,102816,102866,110576,110579,110581,110587,110589,110590,110592,110888,110898,
110898,110928,110930,110933,110933,110948,110952,110960,111355,119552,119638,119648,119670,126980,126980,127183,127183,127374,127374,127377,127386,127406,127406,
127488,127490,127504,127547,127552,127560,127568,127569,127584,127589,127744,127776,127789,127797,127799,127868,127870,127891,127904,127946,127951,127955,127968,
127984,127988,127988,127992,128062,128064,128064,128066,128252,128255,128317,128331,128334,128336,128359,128378,128378,128405,128406,128420,128420,128507,128591,
128640,128709,128716,128716,128720,128722,128725,128729,128732,128735,128747,128748,128756,128764,128986,128986,128992,129003,129008,129008,129292,129338,129340,
129349,129351,129535,129648,129660,129664,129734,129736,129736,129740,129757,129759,129771,129775,129786,131072,196605,196608,262141],k=(l,D)=>{let q=0,T=Math.floor(
l.length/2)-1;for(;q<=T;){const z=Math.floor((q+T)/2),H=z*2;if(D<l[H])T=z-1;else if(D>l[H+1])q=z+1;else return!0}return!1},U=19968,[N,L]=P(I);function P(l){let D=l[0],
q=l[1];for(let T=0;T<l.length;T+=2){const z=l[T],H=l[T+1];if(U>=z&&U<=H)return[z,H];H-z>q-D&&(D=z,q=H)}return[D,q]}const Y=l=>l<s||l>R?!1:k(m,l),V=l=>l<p||l>f?!1:
k(a,l),o=l=>l<halfwidthMinimalCodePoint||l>halfwidthMaximumCodePoint?!1:isInRange(halfwidthRanges,l),r=l=>l<narrowMinimalCodePoint||l>narrowMaximumCodePoint?!1:
isInRange(narrowRanges,l),c=l=>l>=N&&l<=L?!0:l<h||l>B?!1:k(I,l);function A(l){return Y(l)?"ambiguous":V(l)?"fullwidth":o(l)?"halfwidth":r(l)?"narrow":c(l)?"wide":
"neutral"}function g(l){if(!Number.isSafeInteger(l))throw new TypeError("Expected a code point, got `".concat(typeof l,"`."))}function E(l){return g(l),getCategory(
l)}function u(l,{ambiguousAsWide:D=!1}={}){return g(l),V(l)||c(l)||D&&Y(l)?2:1}}),64377:(function(_,W,t){t.d(W,{p6:()=>p,w$:()=>m});var s=t(43759),R=t(53339);function m(Q){
return s.G1(R.You,Q)}function p(Q){return s.db(R.Brp,Q)}function f(Q){return core._isoTime(ZodISOTime,Q)}function a(Q){return core._isoDuration(ZodISODuration,Q)}})};
