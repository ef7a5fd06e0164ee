export const id=5118,ids=[5118],modules={93422:(function(Nt,b,Q){const{Uint8ArrayBlobAdapter:w,writeKey:O,sdkStreamMixin:Me,splitEvery:nt,splitHeader:K,NumericValue:j,
toUtf8:J,fromBase64:ue,LazyJsonString:ee,_parseEpochTimestamp:de,_parseRfc7231DateTime:ke,_parseRfc3339DateTimeWithOffset:Oe,fromUtf8:Pe,generateIdempotencyToken:Be,
toBase64:W,dateToUtcString:le,quoteHeader:Le,parseEpochTimestamp:_e,parseRfc7231DateTime:ge,parseRfc3339DateTimeWithOffset:Te}=Q(92430),{HttpRequest:te,HttpResponse:me,
hasOwn:B,isValidHostname:Ue,getSmithyContext:He}=Q(34534),{parseQueryString:Ne,parseUrl:$e}=Q(34534);b.HttpRequest=te,b.HttpResponse=me,b.isValidHostname=Ue,b.parseQueryString=
Ne,b.parseUrl=$e;const{NormalizedSchema:D,translateTraits:Ve,TypeRegistry:ne,deref:Je}=Q(26890),{FieldPosition:ot}=Q(90690),$=async(c=new Uint8Array,t)=>{if(c instanceof
Uint8Array)return w.mutate(c);if(!c)return w.mutate(new Uint8Array);const e=t.streamCollector(c);return w.mutate(await e)};function oe(c){return/^[\w.~-]+$/.test(
c)?c:encodeURIComponent(c).replace(/[!'()*]/g,function(t){return"%"+t.charCodeAt(0).toString(16).toUpperCase()})}const Ie=Symbol.for("@smithy/schema-x");class U extends D{static identity=Symbol.
for("@smithy/HttpBindingNormalizedSchema");identity=U.identity;bindings;constructor(t){super(t)}static of(t){const e=D.of(t);if(e.identity===U.identity)return e;
const r=e.isMemberSchema()?e:e.getSchema(),s=typeof r=="object"&&r!==null?r:e;return s[Ie]??=new U(e)}getHttpBindingLocation(t){return t.httpPayload?36:t.httpLabel?
33:t.httpHeader?38:typeof t.httpPrefixHeaders=="string"?39:t.httpQuery?34:t.httpQueryParams?35:t.httpResponseCode?37:32}getHttpBindingValue(t,e,r=!1){const s=this.
getSchema(),n=typeof s=="number"?s&255:this.isListSchema()?64:255,i=t&7,o=e.mediaType?e.mediaType==="application/json"||e.mediaType.endsWith("+json")?2:1:0,a=e.
streaming||n===42?this.isStructSchema()?2:1:0,f=n>=4&&n<=7?i>=6?2:i>0&&i<4?1:0:0;let d=n|o<<8|(e.idempotencyToken?1:0)<<10|a<<11|(e.sparse?1:0)<<13|f<<14|(e.hostLabel?
1:0)<<17|(t===36&&typeof s!="object"?1:0)<<18;const u=n&192,S=i&2&&(u===64||!r&&i&1)?this.getHttpBindingCollectionValue(t,e):void 0,C=(S?.[1]??0)&255;return d|=
(i>=6&&(C===4||C===6)?1:0)<<16,[this,d,S]}getHttpBindingCollectionValue(t,e=this.getMergedTraits()){const r=U.of(this.getValueSchema());return r.getHttpBindingValue(
t,{...null,...r.getMergedTraits(),...e},!0)}getHttpBindings(){const t=this.getSchema();return typeof t!="object"||t===null?qe:this.bindings??=pe(this)}}const pe=c=>{const t=[],
e=[],r=[],s=[],n=[],i={},o={},a=[],f={headers:o,prefixHeaders:a},d={request:{memberBindings:n,byName:i},response:{bodyMemberNames:t,bindings:f}},{request:u,response:S}=d;
for(const[C,E]of c.structIterator()){const T=U.of(E),A=T.getMergedTraits(),M=T.getHttpBindingLocation(A),N=A.httpHeader?.toLowerCase()??A.httpPrefixHeaders?.toLowerCase()??
A.httpQuery,z=T.getHttpBindingValue(M,A),H=[C,z,M,N];C==="__proto__"&&O(i),i[C]=H,z[1]>>10&1&&(u.hasIdempotency=!0),n.push(H);const k=M&7;if(k===0&&(r.push(C),s.
push(E)),(k&4)===0)t.push(C),e.push(E);else if((k&6)===4)if(k&1)f.statusCode=H;else{f.payload=H;const q=z[1]&255;u.contentTypeInstruction=A.mediaType??(q===0?"t\
ext/plain":q===21||q===42?"application/octet-stream":null)}else k&1?(u.hasPrefixHeaders=!0,a.push(H)):(N==="__proto__"&&O(o),o[N]=H)}return u.contentTypeInstruction===
void 0&&r.length&&(u.contentTypeInstruction=null),u.syntheticBodySchema=ye(c,r,s),S.syntheticBodySchema=ye(c,t,e),d},at=c=>{const t=[];let e=0;for(const r of c.
matchAll(/\{([^{}+]+)(\+)?\}/g))r.index>e&&t.push([c.slice(e,r.index),0]),t.push([r[1],r[2]?2:1]),e=r.index+r[0].length;return t.length&&e<c.length&&t.push([c.slice(
e),0]),t.length?t:void 0},Fe=c=>{const{http:t,endpoint:e}=Ve(c.traits??{}),[r,s]=t?.[1].split("?")??[];return[t?.[0],r,s?[...new URLSearchParams(s)]:[],r?at(r):
void 0,e?.[0]]},qe={request:{memberBindings:[],byName:{}},response:{bodyMemberNames:[],bindings:{headers:{},prefixHeaders:[]}}},Re=c=>c[Ie]??=Fe(c),ye=(c,t,e)=>{
if(!t.length)return;const r=c.getSchema(),s=[3,r[1],r[2],c.getMergedTraits(),t,e],n=r[6],i=n&&t.reduce((o,a)=>o+(r[4].indexOf(a)<n?1:0),0);return i&&(s[6]=i),s};
class ae{serdeContext;setSerdeContext(t){this.serdeContext=t}}class Se extends ae{options;compositeErrorRegistry;constructor(t){super(),this.options=t,this.compositeErrorRegistry=
new ne(t.defaultNamespace);for(const e of t.errorTypeRegistries??[])this.compositeErrorRegistry.copyFrom(e)}getRequestType(){return te}getResponseType(){return me}setSerdeContext(t){
this.serdeContext=t,this.serializer.setSerdeContext(t),this.deserializer.setSerdeContext(t),this.getPayloadCodec()&&this.getPayloadCodec().setSerdeContext(t)}updateServiceEndpoint(t,e){
if("url"in e){t.protocol=e.url.protocol,t.hostname=e.url.hostname,t.port=e.url.port?Number(e.url.port):void 0,t.path=e.url.pathname,t.fragment=e.url.hash||void 0,
t.username=e.url.username||void 0,t.password=e.url.password||void 0,t.query||(t.query={});for(const[r,s]of e.url.searchParams.entries())t.query[r]=s;if(e.headers)
for(const r in e.headers)B(e.headers,r)&&(t.headers[r]=e.headers[r].join(", "));return t}else{if(t.protocol=e.protocol,t.hostname=e.hostname,t.port=e.port?Number(
e.port):void 0,t.path=e.path,t.query={...e.query},e.headers)for(const r in e.headers)B(e.headers,r)&&(t.headers[r]=e.headers[r]);return t}}setHostPrefix(t,e,r,s=Re(
e)){if(this.serdeContext?.disableHostPrefix)return;const n=s[4];if(typeof n!="string")return;let i=n;for(const[o,[,a]]of U.of(e.input).getHttpBindings().request.
memberBindings){if(!(a>>17&1))continue;const f=r[o];if(typeof f!="string")throw new Error("@smithy/core/schema - ".concat(o," in input must be a string as hostL\
abel."));i=i.replace("{".concat(o,"}"),f)}if(t.hostname=i+t.hostname,!Ue(t.hostname))throw new Error("[".concat(t.hostname,"] is not a valid hostname."))}deserializeMetadata(t){
return{httpStatusCode:t.statusCode,requestId:t.headers["x-amzn-requestid"]??t.headers["x-amzn-request-id"]??t.headers["x-amz-request-id"],extendedRequestId:t.headers["\
x-amz-id-2"],cfId:t.headers["x-amz-cf-id"]}}resolveError(t,e,r){const s=[-3,"","Error",0,[],[],0];let n;for(const i of r)for(const o of e)try{o==="*"?n=i.getSchema(
t):n=i.getSchema(o+"#"+t);const a=i.getErrorCtor(n);if(a)return[n,a,"modeled"];{const f=i.getBaseException();if(f){const d=i.getErrorCtor(f);if(d)return[n,d,"sy\
nthetic"]}}}catch{}for(const i of r){const o=i.getBaseException();if(o){const a=i.getErrorCtor(o);if(a)return[o,a,"synthetic"]}}return[s,Error,"native"]}async serializeEventStream({
eventStream:t,requestSchema:e,initialRequest:r}){return(await this.loadEventStreamCapability()).serializeEventStream({eventStream:t,requestSchema:e,initialRequest:r})}async deserializeEventStream({
response:t,responseSchema:e,initialResponseContainer:r}){return(await this.loadEventStreamCapability()).deserializeEventStream({response:t,responseSchema:e,initialResponseContainer:r})}async loadEventStreamCapability(){
const{EventStreamSerde:t,eventStreamSerdeProvider:e}=Q(56579),r=this.resolveEventStreamMarshaller(e);return new t({marshaller:r,serializer:this.serializer,deserializer:this.
deserializer,serdeContext:this.serdeContext,defaultContentType:this.getDefaultContentType(),compositeErrorRegistry:this.compositeErrorRegistry})}getDefaultContentType(){
throw new Error("@smithy/core/protocols - ".concat(this.constructor.name," getDefaultContentType() implementation missing."))}async deserializeHttpMessage(t,e,r,s,n){
return[]}getEventStreamMarshaller(){const t=this.serdeContext;if(!t.eventStreamMarshaller)throw new Error("@smithy/core - HttpProtocol: eventStreamMarshaller mi\
ssing in serdeContext.");return t.eventStreamMarshaller}resolveEventStreamMarshaller(t){const e=this.serdeContext;return e.eventStreamMarshaller?e.eventStreamMarshaller:
t(this.serdeContext)}}class ct extends Se{async serializeRequest(t,e,r){const s=e&&typeof e=="object"?e:{},n={},i={},o=await r.endpoint(),a=U.of(t?.input),f=a.getHttpBindings().
request,d=Re(t),u=new te({query:n,headers:i});if(o){this.updateServiceEndpoint(u,o),this.setHostPrefix(u,t,s,d);const[C,E,T]=d;if(C){u.method=C,u.path=u.path===
"/"?E:u.path+E;for(const[A,M]of T)n[A]=M}}u.query=n;const S=this.serializeHttpBindings(s,u,f,d);return S&&(u.body=await this.serializeEventStream({eventStream:S,
requestSchema:a})),u}serializeHttpBindings(t,e,r,s){const n=this.serializer,i=typeof n.writeCodec=="function"?n:void 0,o=e.query,a=e.headers,f=r.syntheticBodySchema;
let d=!1,u,S,C;const E=Object.getOwnPropertyNames(t),T=Object.getPrototypeOf(t),A=(T===Object.prototype||T===null)&&!r.hasIdempotency&&!r.hasPrefixHeaders&&E.length*
2<r.memberBindings.length,M=A?E.length:r.memberBindings.length;for(let H=0;H<M;++H){const k=A?B(r.byName,E[H])?r.byName[E[H]]:void 0:r.memberBindings[H];if(!k)continue;
const q=k[1],fe=k[0],rt=q[0],it=q[1],Ae=q[2],v=k[2],gt=k[3],Y=t[fe];if(!(Y==null&&!(it>>10&1)))if(v===36){const ie=it>>11&3;ie?ie===2?S=Y||void 0:u=Y:(i?i.writeCodec(
rt,Y):n.write(rt,Y),u=n.flush())}else if(v===33||v===38){const ie=this.serializeHttpValue(q,Y,v,i);v===33?(C??={},fe==="__proto__"&&O(C),C[fe]=ie):a[gt]=ie}else if(v===
39)for(const ie in Y){if(!B(Y,ie))continue;const Ht=gt+ie;a[Ht.toLowerCase()]=this.serializeHttpValue(Ae,Y[ie],38,i,i?Ae[0]:[Ae[0],{httpHeader:Ht}])}else(v&62)===
34?this.serializeQuery(q,Y,gt,o,i):d=!0}const N=s[1],z=s[3];return N&&z&&e.path.endsWith(N)&&(e.path=e.path.slice(0,-N.length)+this.serializePath(z,C,r)),d&&f&&
(i?i.writeCodec(f,t):n.write(f,t),u=n.flush()),e.body=u,S}serializeQuery(t,e,r,s,n){const[i,o,a]=t,f=n?void 0:i.getMergedTraits();if(r===void 0){for(const d in e)
!B(e,d)||d in s||(n||Object.assign(a[0].getMergedTraits(),{...null,...f,httpQuery:d,httpQueryParams:void 0}),this.serializeQuery(a,e[d],d,s,n));return}if((o&192)===64){
const d=[];for(const u of e){const S=this.serializeHttpValue(a,u,34,n,n?a[0]:[a[0],f]);(o>>13&1||S!==void 0)&&d.push(S)}s[r]=d}else s[r]=this.serializeHttpValue(
t,e,34,n,n?i:[i,f])}serializeHttpValue(t,e,r,s,n=t[0]){const i=t[1],o=i&255;return s&&!(i&1792)&&(o<=2||o===17||o===19)?String(e):(s?s.writeHttpBinding(t,e,r):this.
serializer.write(n,e),this.serializer.flush())}serializePath(t,e,r){let s="";for(const[n,i]of t){if(i===0){s+=n;continue}const o=e&&B(e,n)?e[n]:void 0;if(o===void 0){
if(B(r.byName,n)&&r.byName[n][2]===33)throw new Error("No value provided for input HTTP label: ".concat(n,"."));s+="{".concat(n).concat(i===2?"+":"","}")}else s+=
i===2?o.split("/").map(oe).join("/"):oe(o)}return s}async deserializeResponse(t,e,r){const s=this.deserializer,n=typeof s.readCodec=="function"?s:void 0,i=U.of(
t.output),o=i.getHttpBindings().response,a={};if(r.statusCode>=300){const d=await $(r.body,e);throw d.byteLength>0&&Object.assign(a,await s.read(15,d)),await this.
handleError(t,e,r,a,this.deserializeMetadata(r)),new Error("@smithy/core/protocols - HTTP Protocol error handler failed to throw.")}const f=await this.deserializeHttpMessage(
i,e,r,a);if(f.length){const d=await $(r.body,e);if(d.byteLength>0){const u=await(n?n.readCodec(o.syntheticBodySchema,d):s.read(o.syntheticBodySchema,d));for(const S of f)
u[S]!=null&&(a[S]=u[S])}}else o.bindings.payload||await $(r.body,e);return a.$metadata=this.deserializeMetadata(r),a}async deserializeHttpMessage(t,e,r,s,n){const i=s instanceof
Set?n:s,o=this.deserializer,a=typeof o.readCodec=="function"?o:void 0,f=U.of(t),{bodyMemberNames:d,bindings:{payload:u,statusCode:S,headers:C,prefixHeaders:E}}=f.
getHttpBindings().response,T=r.headers;if(u){const[A,M]=u,[N,z]=M,H=z>>11&3;if(H)H===2?i[A]=await this.deserializeEventStream({response:r,responseSchema:f}):i[A]=
Me(r.body);else if(r.body){const k=await $(r.body,e);k.byteLength>0&&(i[A]=await(a?a.readPayload(M,k):o.read(N,k)))}}for(const A in T){if(!B(T,A))continue;const M=A.
toLowerCase(),N=T[A];M!==A&&(delete T[A],T[M]=N);const z=B(C,M)?C[M]:void 0;if(!z)continue;const[H,[k,q,fe],,rt]=z;if(fe){const it=q>>16&1?nt(N,",",2):K(N),Ae=[];
for(const v of it)Ae.push(a?a.readHttpBinding(fe,v.trim(),38):await o.read([fe[0],{httpHeader:rt}],v.trim()));i[H]=Ae}else i[H]=a?a.readHttpBinding(z[1],N,38):await o.
read(k,N)}for(const[A,[,,M],,N]of E){i[A]={};for(const z in T){if(!B(T,z)||!z.startsWith(N))continue;const H=T[z];i[A][z.slice(N.length)]=a?a.readHttpBinding(M,
H,38):await o.read([M[0],{httpHeader:z}],H)}}return S&&(i[S[0]]=r.statusCode),d}}class Qe extends Se{async serializeRequest(t,e,r){const s=this.serializer,n={},
i={},o=await r.endpoint(),a=D.of(t?.input),f=a.getSchema();let d;const u=e&&typeof e=="object"?e:{},S=new te({protocol:"",hostname:"",port:void 0,path:"/",fragment:void 0,
query:n,headers:i,body:void 0});if(o&&(this.updateServiceEndpoint(S,o),this.setHostPrefix(S,t,u)),u){const C=a.getEventStreamMember();if(C){if(u[C]){const E={};
for(const[T]of a.structIterator())T!==C&&u[T]!=null&&(E[T]=u[T]);d=await this.serializeEventStream({eventStream:u[C],requestSchema:a,initialRequest:E})}}else s.
write(f,u),d=s.flush()}return S.headers=Object.assign(S.headers,i),S.query=n,S.body=d,S.method="POST",S}async deserializeResponse(t,e,r){const s=this.deserializer,
n=D.of(t.output),i={};if(this.isErrorResponse(r.statusCode)){const a=await $(r.body,e);throw a.byteLength>0&&Object.assign(i,await s.read(15,a)),await this.handleError(
t,e,r,i,this.deserializeMetadata(r)),new Error("@smithy/core/protocols - RPC Protocol error handler failed to throw.")}for(const a in r.headers){if(!B(r.headers,
a))continue;const f=r.headers[a];delete r.headers[a],r.headers[a.toLowerCase()]=f}const o=n.getEventStreamMember();if(o)i[o]=await this.deserializeEventStream({
response:r,responseSchema:n,initialResponseContainer:i});else{const a=await $(r.body,e);a.byteLength>0&&Object.assign(i,await s.read(n,a))}return i.$metadata=this.
deserializeMetadata(r),i}isErrorResponse(t){return t>=300}}const ze="application/vnd.amazon.eventstream";class se extends Qe{constructor({defaultNamespace:t,errorTypeRegistries:e}){
super({defaultNamespace:t,errorTypeRegistries:e})}async serializeRequest(t,e,r){const s=await super.serializeRequest(t,e,r);Object.assign(s.headers,{"content-ty\
pe":this.getDefaultContentType(),"smithy-protocol":this.getSmithyProtocolHeaderValue(),accept:this.getDefaultContentType()}),Je(t.input)==="unit"?(delete s.body,
delete s.headers["content-type"]):this.applyEmptyBody(s),D.of(t.input).getEventStreamMember()&&(s.headers["content-type"]=ze),D.of(t.output).getEventStreamMember()&&
(s.headers.accept=ze);const{service:n,operation:i}=He(r),o="/service/".concat(n,"/operation/").concat(i);return s.path.endsWith("/")?s.path+=o.slice(1):s.path+=
o,s}isErrorResponse(t){return t!==200}}const he=(c,t,e,r,s,n)=>{if(t!=null&&t[e]!==void 0){const i=r();if(i==null||i.length<=0)throw new Error("Empty value prov\
ided for input HTTP label: "+e+".");c=c.replace(s,n?i.split("/").map(o=>oe(o)).join("/"):oe(i))}else throw new Error("No value provided for input HTTP label: "+
e+".");return c};function be(c,t){return new je(c,t)}class je{input;context;query={};method="";headers={};path="";body=null;hostname="";resolvePathStack=[];constructor(t,e){
this.input=t,this.context=e}async build(){const{hostname:t,protocol:e="https",port:r,path:s}=await this.context.endpoint();this.path=s;for(const n of this.resolvePathStack)
n(this.path);return new te({protocol:e,hostname:this.hostname||t,port:r,method:this.method,path:this.path,query:this.query,body:this.body,headers:this.headers})}hn(t){
return this.hostname=t,this}bp(t){return this.resolvePathStack.push(e=>{this.path="".concat(e?.endsWith("/")?e.slice(0,-1):e||"")+t}),this}p(t,e,r,s){return this.
resolvePathStack.push(n=>{this.path=he(n,this.input,t,e,r,s)}),this}h(t){return this.headers=t,this}q(t){return this.query=t,this}b(t){return this.body=t,this}m(t){
return this.method=t,this}}class Ke extends ae{settings;constructor(t){super(),this.settings=t}read(t,e){const r=U.of(t),s=r.getMergedTraits(),n=r.getHttpBindingLocation(
s);return this.readHttpBinding(r.getHttpBindingValue(n,s),e,n)}readHttpBinding([t,e,r],s,n){const i=e&255;if((i&192)===64)return r??=t.getHttpBindingCollectionValue(
n),K(s).map(o=>this.readHttpBinding(r,o,n));switch(i){case 21:case 42:return(this.serdeContext?.base64Decoder??ue)(s);case 4:case 5:case 6:case 7:{const o=this.
settings.httpBindings?e>>14&3:0;switch(this.settings.timestampFormat.useTrait&&i>4?i:o?o+4:this.settings.timestampFormat.default){case 5:return Oe(s);case 6:return ke(
s);case 7:return de(s);default:return console.warn("Missing timestamp format, parsing value with Date constructor:",s),new Date(s)}}case 0:{const o=e>>8&3;if(!o)
return s;let a=s;return(n&6)===6&&(a=(this.serdeContext?.utf8Encoder??J)((this.serdeContext?.base64Decoder??ue)(a))),o===2?ee.from(a):a}case 1:return Number(s);case 2:
return s.toLowerCase()==="true";case 17:return BigInt(s);case 19:return new j(s,"bigDecimal");default:return s}}}class We extends ae{codecDeserializer;stringDeserializer;constructor(t,e){
super(),this.codecDeserializer=t,this.stringDeserializer=new Ke(e)}setSerdeContext(t){this.stringDeserializer.setSerdeContext(t),this.codecDeserializer.setSerdeContext(
t),this.serdeContext=t}read(t,e){const r=U.of(t),s=r.getMergedTraits();if(s.httpHeader||s.httpResponseCode){const n=r.getHttpBindingValue(38,s);return this.readHttpBinding(
n,e,38)}return s.httpPayload?this.readPayload(r.getHttpBindingValue(36,s),e):this.readCodec(r,e)}readHttpBinding(t,e,r){const s=typeof e=="string"?e:(this.serdeContext?.
utf8Encoder??J)(e);return this.stringDeserializer.readHttpBinding(t,s,r)}readPayload([t,e],r){const s=e&255;return s===21||s===42?typeof r=="string"?(this.serdeContext?.
utf8Decoder??Pe)(r):r:s===0?typeof r=="string"?r:(this.serdeContext?.utf8Encoder??J)(r):this.readCodec(t,r)}readCodec(t,e){return this.codecDeserializer.read(t,
e)}}class we extends ae{settings;stringBuffer="";constructor(t){super(),this.settings=t}write(t,e){const r=U.of(t),s=r.getMergedTraits(),n=r.getHttpBindingLocation(
s);this.writeHttpBinding(r.getHttpBindingValue(n,s),e,n)}writeHttpBinding([t,e,r],s,n){const i=e&255;switch(typeof s){case"object":if(s===null){this.stringBuffer=
"null";return}if(i>=4&&i<=7){if(!(s instanceof Date))throw new Error("@smithy/core/protocols - received non-Date value ".concat(s," when schema expected Date in\
 ").concat(t.getName(!0)));const f=this.settings.httpBindings?e>>14&3:0;switch(this.settings.timestampFormat.useTrait&&i>4?i:f?f+4:this.settings.timestampFormat.
default){case 5:this.stringBuffer=s.toISOString().replace(".000Z","Z");break;case 6:this.stringBuffer=le(s);break;case 7:this.stringBuffer=String(s.getTime()/1e3);
break;default:console.warn("Missing timestamp format, using epoch seconds",s),this.stringBuffer=String(s.getTime()/1e3)}return}if((i===21||i===42)&&"byteLength"in
s){this.stringBuffer=(this.serdeContext?.base64Encoder??W)(s);return}if((i&192)===64&&Array.isArray(s)){r??=t.getHttpBindingCollectionValue(n);const f=r[1]&255,
d=f>=4&&f<=7;let u="";for(const S of s){this.writeHttpBinding(r,S,n);const C=this.flush();u&&(u+=", "),u+=d?C:Le(C)}this.stringBuffer=u;return}this.stringBuffer=
JSON.stringify(s,null,2);break;case"string":const o=e>>8&3;let a=s;if(o===2&&(a=ee.from(a)),o&&(n&6)===6){this.stringBuffer=(this.serdeContext?.base64Encoder??W)(
a.toString());return}this.stringBuffer=s;break;default:this.stringBuffer=e>>10&1?Be():String(s)}}flush(){const t=this.stringBuffer;return this.stringBuffer="",t}}
class Ce{codecSerializer;stringSerializer;buffer;constructor(t,e,r=new we(e)){this.codecSerializer=t,this.stringSerializer=r}setSerdeContext(t){this.codecSerializer.
setSerdeContext(t),this.stringSerializer.setSerdeContext(t)}write(t,e){const r=U.of(t),s=r.getMergedTraits();if(s.httpHeader||s.httpLabel||s.httpQuery){const n=r.
getHttpBindingLocation(s);this.writeHttpBinding(r.getHttpBindingValue(n,s),e,n);return}this.writeCodec(r,e)}writeHttpBinding(t,e,r){this.stringSerializer.writeHttpBinding(
t,e,r),this.buffer=this.stringSerializer.flush()}writeCodec(t,e){this.codecSerializer.write(t,e)}flush(){if(this.buffer!==void 0){const t=this.buffer;return this.
buffer=void 0,t}return this.codecSerializer.flush()}}function ce(c,t){if(t.timestampFormat.useTrait){const o=c.getSchema();if(o===5||o===6||o===7)return o}const{
httpLabel:e,httpPrefixHeaders:r,httpHeader:s,httpQuery:n}=c.getMergedTraits();return(t.httpBindings?typeof r=="string"||s?6:n||e?5:void 0:void 0)??t.timestampFormat.
default}class Ge{name;kind;values;constructor({name:t,kind:e=ot.HEADER,values:r=[]}){this.name=t,this.kind=e,this.values=r}add(t){this.values.push(t)}set(t){this.
values=t}remove(t){this.values=this.values.filter(e=>e!==t)}toString(){return this.values.map(t=>t.includes(",")||t.includes(" ")?'"'.concat(t,'"'):t).join(", ")}get(){
return this.values}}class De{entries={};encoding;constructor({fields:t=[],encoding:e="utf-8"}){t.forEach(this.setField.bind(this)),this.encoding=e}setField(t){this.
entries[t.name.toLowerCase()]=t}getField(t){return this.entries[t.toLowerCase()]}removeField(t){delete this.entries[t.toLowerCase()]}getByType(t){return Object.
values(this.entries).filter(e=>e.kind===t)}}const ht=c=>(c.logger&&c.logger.constructor?.name!=="NoOpLogger"&&c.requestHandler?.updateHttpClientConfig?.(Symbol.
for("logger"),c.logger),c.defaultSocketTimeout&&c.requestHandler?.updateHttpClientConfig?.(Symbol.for("@smithy/defaultSocketTimeout"),c.defaultSocketTimeout),{setHttpHandler(t){
c.requestHandler=t},httpHandler(){return c.requestHandler},updateHttpClientConfig(t,e){c.requestHandler?.updateHttpClientConfig(t,e)},httpHandlerConfigs(){return c.
requestHandler.httpHandlerConfigs()}}),ft=c=>({requestHandler:c.httpHandler()}),g="content-length";function h(c){return t=>async e=>{const r=e.request;if(te.isInstance(
r)){const{body:s,headers:n}=r;if(s&&Object.keys(n).map(i=>i.toLowerCase()).indexOf(g)===-1)try{const i=c(s);i!=null&&(r.headers={...null,...r.headers,[g]:String(i)})}catch{}}
return t({...null,...e,request:r})}}const l={step:"build",tags:["SET_CONTENT_LENGTH","CONTENT_LENGTH"],name:"contentLengthMiddleware",override:!0},m=c=>({applyToStack:t=>{
t.add(h(c.bodyLengthChecker),l)}}),p=c=>encodeURIComponent(c).replace(/[!'()*]/g,y),y=c=>"%".concat(c.charCodeAt(0).toString(16).toUpperCase()),x=c=>c.split("/").
map(p).join("/");function _(c){const t=[];for(let e of Object.keys(c).sort()){const r=c[e];if(e=p(e),Array.isArray(r))for(let s=0,n=r.length;s<n;s++)t.push("".concat(
e,"=").concat(p(r[s])));else{let s=e;(r||typeof r=="string")&&(s+="=".concat(p(r))),t.push(s)}}return t.join("&")}class I{serdeContext;setSerdeContext(t){this.serdeContext=
t}}class R{from;to;keys;constructor(t,e){this.from=t,this.to=e;const r=Object.keys(this.from),s=new Set(r);s.delete("__type"),this.keys=s}mark(t){this.keys.delete(
t)}hasUnknown(){return this.keys.size===1&&Object.keys(this.to).length===0}writeUnknown(){if(this.hasUnknown()){const t=this.keys.values().next().value,e=this.from[t];
this.to.$unknown=[t,e]}}}let P;function L(){if(P===void 0)try{if(typeof Buffer!="function")P=!1;else{const c=JSON.parse(Buffer.from([123,125]));P=c!==null&&typeof c==
"object"}}catch{P=!1}return P}function F(c,t,e){if(e?.source){const r=e.source;if(typeof t=="number")return t<=Number.MAX_SAFE_INTEGER&&t>=Number.MIN_SAFE_INTEGER?
re(r,t)?t:new j(r,"bigDecimal"):G(r)?new j(r,"bigDecimal"):/[eE]/.test(r)?V(r):BigInt(r)}return t}function G(c){const t=c.indexOf(".");if(t===-1)return!1;const e=c.
search(/[eE]/);if(e===-1)return!0;const r=e-t-1;return parseInt(c.slice(e+1),10)<r}function re(c,t){if(c===String(t)||Object.is(t,-0))return!0;if(/[eE]/.test(c))
return X(c)===X(String(t));const e=c.replace(/(\.\d*?)0+$/,"$1").replace(/\.$/,""),r=String(t);return e===r?!0:/[eE]/.test(r)?e===X(r):!1}function X(c){const t=c.
startsWith("-"),e=t?c.slice(1):c,r=e.search(/[eE]/);let s;if(r===-1)s=e;else{const n=parseInt(e.slice(r+1),10),i=e.slice(0,r),o=i.indexOf(".");let a,f;o===-1?(a=
i,f=i.length):(a=i.slice(0,o)+i.slice(o+1),f=o),a=a.replace(/0+$/,"")||"0";const d=f+n;a==="0"?s="0":d<=0?s="0."+"0".repeat(-d)+a:d>=a.length?s=a+"0".repeat(d-a.
length):s=a.slice(0,d)+"."+a.slice(d)}return s.includes(".")&&(s=s.replace(/(\.\d*?)0+$/,"$1").replace(/\.$/,"")),(t?"-":"")+s}function V(c){const t=c.search(/[eE]/),
e=parseInt(c.slice(t+1),10),r=c.startsWith("-"),s=c.slice(r?1:0,t),n=s.indexOf(".");let i,o;if(n===-1)i=s,o=e;else{i=s.slice(0,n)+s.slice(n+1);const f=s.length-
n-1;o=e-f}i=i.replace(/0+$/,"")||"0";const a=BigInt(i)*10n**BigInt(o+(s.replace(".","").length-i.length));return r?-a:a}const xe=Symbol.for("@aws-sdk/reviver");
function ut(c){const t=D.of(c),e=t.getSchema();if(Array.isArray(e)&&t.isStructSchema()){if(xe in e)return e[xe];const r=Xe(t,new Set);return e[xe]=r,r}return Xe(
t,new Set)}function Xe(c,t){const e=c.getSchema();if(t.has(e))return!1;if(t.add(e),c.isBigIntegerSchema()||c.isBigDecimalSchema())return!0;if(c.isStructSchema()){
for(const[,r]of c.structIterator())if(Xe(r,t))return!0}else if(c.isListSchema()||c.isMapSchema()){if(Xe(c.getValueSchema(),t))return!0}else if(c.isDocumentSchema())
return!0;return!1}const It=(c,t)=>$(c,t).then(e=>(t?.utf8Encoder??J)(e));async function Ze(c,t,e){let r;if(L()&&typeof c?.[Symbol.asyncIterator]=="function"){const n=await $(
c,t);typeof Buffer=="function"&&(Buffer.isBuffer(n)?r=n:r=Buffer.from(n.buffer,n.byteOffset,n.byteLength))}if(r||(r=await It(c,t)),r.length===0)return{};const s=e&&
ut(e)?F:void 0;try{return JSON.parse(r,s)}catch(n){throw n?.name==="SyntaxError"&&Object.defineProperty(n,"$responseBodyText",{value:typeof r=="string"?r:r.toString(
"utf8")}),n}}const Rt=async(c,t)=>{const e=await Ze(c,t);return e.message=e.message??e.Message,e},mt=(c,t)=>Object.keys(c).find(e=>e.toLowerCase()===t.toLowerCase()),
dt=c=>{let t=c;return typeof t=="number"&&(t=t.toString()),t.indexOf(",")>=0&&(t=t.split(",")[0]),t.indexOf(":")>=0&&(t=t.split(":")[0]),t.indexOf("#")>=0&&(t=t.
split("#")[1]),t},zt=(c,t)=>yt(c,t,["header","code","type"]),jt=(c,t,e=!1)=>yt(c,t,e?["code","header","type"]:["type","code","header"]),pt=(c,t)=>{if(t?.__type!==
void 0){let e=t.__type;return typeof e=="number"&&(e=e.toString()),e.indexOf(",")>=0&&(e=e.split(",")[0]),e.indexOf(":")>=0&&(e=e.split(":")[0]),e}},yt=({headers:c},t,e)=>{
for(;e.length>0;)switch(e.shift()){case"header":const s=mt(c??{},"x-amzn-errortype");if(s!==void 0)return dt(c[s]);break;case"code":const n=mt(t??{},"code");if(n&&
t[n]!==void 0)return dt(t[n]);break;case"type":if(t?.__type!==void 0)return dt(t.__type);break}};class St extends I{settings;constructor(t){super(),this.settings=
t}async read(t,e){const r=ut(t)?F:void 0;let s;if(typeof e=="string"){if(e.length===0)return{};s=JSON.parse(e,r)}else if(e instanceof Uint8Array&&L()){if(e.byteLength===
0)return{};const n=Buffer.isBuffer(e)?e:Buffer.from(e.buffer,e.byteOffset,e.byteLength);s=JSON.parse(n,r)}else s=await Ze(e,this.serdeContext,t);return this._read(
t,s)}readObject(t,e){return this._read(t,e)}_read(t,e){const r=e!==null&&typeof e=="object",s=D.of(t);if(r){if(s.isStructSchema())return this._readStruct(s,e);if(Array.
isArray(e)&&s.isListSchema()){const i=s.getValueSchema();if(this.needsTransform(i))for(let o=0;o<e.length;++o)e[o]=this._read(i,e[o]);return e}if(s.isMapSchema()){
const i=s.getValueSchema(),o=e;if(this.needsTransform(i))for(const a in o)B(o,a)&&(a==="__proto__"&&O(o),o[a]=this._read(i,o[a]));return o}}if(s.isBlobSchema()&&
typeof e=="string")return ue(e);const n=s.getMergedTraits().mediaType;if(s.isStringSchema()&&typeof e=="string"&&n)return n==="application/json"||n.endsWith("+j\
son")?ee.from(e):e;if(s.isTimestampSchema()&&e!=null)switch(ce(s,this.settings)){case 5:return Te(e);case 6:return ge(e);case 7:return _e(e);default:return console.
warn("Missing timestamp format, parsing value with Date constructor:",e),new Date(e)}if(s.isBigIntegerSchema()&&(typeof e=="number"||typeof e=="string"))return BigInt(
e);if(s.isBigDecimalSchema()&&e!=null){if(e instanceof j)return e;const i=e;return i.type==="bigDecimal"&&"string"in i?new j(i.string,i.type):new j(String(e),"b\
igDecimal")}if(s.isNumericSchema()&&typeof e=="string"){switch(e){case"Infinity":return 1/0;case"-Infinity":return-1/0;case"NaN":return NaN}return e}if(s.isDocumentSchema()&&
r)if(Array.isArray(e))for(let i=0;i<e.length;++i){const o=e[i];o instanceof j||(e[i]=this._read(s,o))}else{const i=e;for(const o in i){if(!B(i,o))continue;o==="\
__proto__"&&O(i);const a=i[o];a instanceof j||(i[o]=this._read(s,a))}}return e}_readStruct(t,e){const r=t.isUnionSchema(),s={};let n;const i=typeof e.__type=="s\
tring",{jsonName:o}=this.settings;o&&i&&(n={});let a;r&&(a=new R(e,s));for(const[f,d]of t.structIterator()){let u=f;o&&(u=d.getMergedTraits().jsonName??u,i&&(n[u]=
f)),r&&a.mark(u),e[u]!=null&&(s[f]=this._read(d,e[u]))}if(r)a.writeUnknown();else if(i)for(const f in e){if(!B(e,f))continue;const d=e[f],u=o?n[f]??f:f;u in s||
(s[u]=d)}return s}needsTransform(t){return!!(t.isBlobSchema()||t.isTimestampSchema()||t.isBigIntegerSchema()||t.isBigDecimalSchema()||t.isNumericSchema()||t.isDocumentSchema()||
t.isStructSchema()||t.isListSchema()||t.isMapSchema()||t.isStringSchema()&&t.getMergedTraits().mediaType)}}class ve extends Uint8Array{string=null;static allocUnsafe(t){
if(typeof Buffer=="function"){const e=Buffer.allocUnsafe(t);return new ve(e.buffer,e.byteOffset,e.byteLength)}return new ve(t)}toString(){return this.s()}valueOf(){
return this.s()}includes(t,e){return typeof t=="string"?this.s().includes(t,e):Uint8Array.prototype.includes.call(this,t,e)}indexOf(t,e){return typeof t=="strin\
g"?this.s().indexOf(t,e):Uint8Array.prototype.indexOf.call(this,t,e)}lastIndexOf(t,e){if(typeof t=="string")return this.s().lastIndexOf(t,e);const r=Uint8Array.
prototype.lastIndexOf;return e!==void 0?r.call(this,t,e):r.call(this,t)}startsWith(t,e){return this.s().startsWith(t,e)}endsWith(t,e){return this.s().endsWith(t,
e)}match(t){return this.s().match(t)}replace(t,e){return this.s().replace(t,e)}search(t){return this.s().search(t)}split(t,e){return this.s().split(t,e)}substring(t,e){
return this.s().substring(t,e)}trim(){return this.s().trim()}trimStart(){return this.s().trimStart()}trimEnd(){return this.s().trimEnd()}charAt(t){return this.s().
charAt(t)}charCodeAt(t){return this.s().charCodeAt(t)}padStart(t,e){return this.s().padStart(t,e)}padEnd(t,e){return this.s().padEnd(t,e)}repeat(t){return this.
s().repeat(t)}toUpperCase(){return this.s().toUpperCase()}toLowerCase(){return this.s().toLowerCase()}s(){if(this.string==null){const t=Date.now();t>bt+6e4&&(console.
warn("@aws-sdk/core/protocols - WARN - JsonCodec2: you have called a string method on a Uint8Array request body. It has been automatically converted to string. \
In a future version this will throw an error."),bt=t),this.string=J(this)}return this.string}}var bt=0;const Ye=new TextEncoder,wt=123,Ct=125,Dt=91,Mt=93,Ee=34,
et=58,tt=44,xt=92,kt=new Uint8Array([116,114,117,101]),Ot=new Uint8Array([102,97,108,115,101]),Pt=new Uint8Array([110,117,108,108]),Z=new Array(128).fill(null);
Z[8]="b",Z[9]="t",Z[10]="n",Z[12]="f",Z[13]="r",Z[34]='"',Z[92]="\\";for(let c=0;c<32;c++)Z[c]===null&&(Z[c]="u00"+c.toString(16).padStart(2,"0"));const Et=2048;
function lt(c){return ve.allocUnsafe(c)}class st extends I{settings;json;i=0;rootSchema;rawValue;passthrough=!1;constructor(t){super(),this.settings=t,this.json=
lt(Et)}write(t,e){this.i=0,this.rawValue=e,this.rootSchema=D.of(t),this.passthrough=this.rootSchema.isBlobSchema()||this.rootSchema.isStringSchema(),this.passthrough||
this.writeValue(this.rootSchema,e,void 0)}writeDiscriminatedDocument(t,e){this.i=0,this.rootSchema=D.of(t);const r=this.rootSchema;if(r.isStructSchema()&&e!=null&&
typeof e=="object"){this.writeValue(r,e,void 0);const s='"__type":"'.concat(r.getName(!0)??"Unknown",'",'),n=s.length;this.ensure(n),this.json.copyWithin(1+n,1,
this.i),Ye.encodeInto(s,this.json.subarray(1)),this.i+=n}else this.writeValue(r,e,void 0)}flush(){this.rootSchema=void 0;const t=this.i;this.i=0;const e=this.rawValue;
if(this.rawValue=void 0,t===0)return e;const r=this.json.subarray(0,t);return this.json=lt(Et),r}ensure(t){const{i:e,json:r}=this;if(e+t>r.length){let s=r.length*
2;for(;s<e+t;)s*=2;const n=lt(s);n.set(this.json),this.json=n}}writeAscii(t){const e=t.length;this.ensure(e);let{i:r,json:s}=this;for(let n=0;n<e;++n)s[r]=t.charCodeAt(
n),r+=1;this.i=r}writeAsciiQuoted(t){const e=t.length;this.ensure(e+4);let{json:r,i:s}=this;r[s++]=Ee;for(let n=0;n<e;++n)r[s++]=t.charCodeAt(n);r[s++]=Ee,this.
i=s}writeJsonString(t){const e=t.length;this.ensure(e*3+2),this.json[this.i++]=Ee;for(let r=0;r<e;++r){const s=t.charCodeAt(r);if(s>34&&s<92)this.json[this.i++]=
s;else if(s<128){const n=Z[s];if(n!==null){this.ensure(n.length+1+(e-r-1)*3+1),this.json[this.i++]=xt;for(let i=0;i<n.length;i++)this.json[this.i++]=n.charCodeAt(
i)}else this.json[this.i++]=s}else if(s>=55296&&s<=56319){const n=r+1<e?t.charCodeAt(r+1):0;if(n>=56320&&n<=57343){this.ensure(4);const{written:i}=Ye.encodeInto(
t.substring(r,r+2),this.json.subarray(this.i));this.i+=i,++r}else this.ensure(6+(e-r-1)*3+1),this.writeUnicodeEscape(s)}else if(s>=56320&&s<=57343)this.ensure(6+
(e-r-1)*3+1),this.writeUnicodeEscape(s);else{let{i:n,json:i}=this;s<2048?(i[n++]=192|s>>6,i[n++]=128|s&63):(i[n++]=224|s>>12,i[n++]=128|s>>6&63,i[n++]=128|s&63),
this.i=n}}this.json[this.i++]=Ee}writeUnicodeEscape(t){let{json:e,i:r}=this;e[r++]=xt,e[r++]=117;const s=t.toString(16).padStart(4,"0");for(let n=0;n<4;++n)e[r++]=
s.charCodeAt(n);this.i=r}static B64=(()=>{const t="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/",e=new Uint8Array(64);for(let r=0;r<64;++r)e[r]=
t.charCodeAt(r);return e})();writeBase64(t){const e=Math.ceil(t.length/3)*4;this.ensure(e+2);const r=this.json,s=st.B64;let n=this.i;r[n++]=Ee;const i=t.length,
o=i%3,a=i-o;for(let f=0;f<a;f+=3){const d=t[f],u=t[f+1],S=t[f+2];r[n++]=s[d>>2],r[n++]=s[(d&3)<<4|u>>4],r[n++]=s[(u&15)<<2|S>>6],r[n++]=s[S&63]}if(o===2){const f=t[a],
d=t[a+1];r[n++]=s[f>>2],r[n++]=s[(f&3)<<4|d>>4],r[n++]=s[(d&15)<<2],r[n++]=61}else if(o===1){const f=t[a];r[n++]=s[f>>2],r[n++]=s[(f&3)<<4],r[n++]=61,r[n++]=61}
r[n++]=Ee,this.i=n}writeValue(t,e,r){if(e==null){if(r?.isStructSchema()){if(e===void 0&&D.of(t).isIdempotencyToken()){this.writeAsciiQuoted(Be());return}return}
this.ensure(4),this.json.set(Pt,this.i),this.i+=4;return}const s=D.of(t),n=typeof e=="object";if(s.isStringSchema()){const i=s.getMergedTraits().mediaType;if(i&&
(i==="application/json"||i.endsWith("+json"))){this.writeJsonString(ee.from(e).toString());return}}if(this.settings.bigNumberAsString&&e!=null&&(s.isBigIntegerSchema()||
s.isBigDecimalSchema())){const i=e instanceof j?e.string:String(e);this.writeAsciiQuoted(i);return}if(n){if(s.isStructSchema()){this.writeStruct(s,e);return}if(Array.
isArray(e)&&(s.isListSchema()||s.isDocumentSchema())){this.writeList(s,e,s.isDocumentSchema());return}if(s.isMapSchema()){this.writeMap(s,e,!1);return}if(e instanceof
Uint8Array&&(s.isBlobSchema()||s.isDocumentSchema())){this.writeBase64(e);return}if(e instanceof Date&&(s.isTimestampSchema()||s.isDocumentSchema())){this.writeTimestamp(
s,e);return}if(e instanceof j){this.writeAscii(e.string);return}if(s.isDocumentSchema()){Array.isArray(e)?this.writeList(s,e,!0):this.writeMap(s,e,!0);return}const i=JSON.
stringify(e);this.writeAscii(i);return}if(typeof e=="string"){if(s.isBlobSchema()){const i=(this.serdeContext?.base64Encoder??W)(e);this.writeAsciiQuoted(i);return}
this.writeJsonString(e);return}if(typeof e=="number"){if(Math.abs(e)===1/0||Number.isNaN(e)){this.writeAsciiQuoted(String(e));return}const i=String(e);this.writeAscii(
i);return}if(typeof e=="boolean"){this.ensure(5);let{i,json:o}=this;e?(o.set(kt,i),i+=4):(o.set(Ot,i),i+=5),this.i=i;return}if(typeof e=="bigint"){this.writeAscii(
e.toString());return}this.writeAscii(String(e))}writeStruct(t,e){this.ensure(2),this.json[this.i++]=wt;let r=!1;const s=typeof e.__type=="string";let n;s&&(n=new Set);
for(const[i,o]of t.structIterator()){const a=e[i];if(a==null&&!o.isIdempotencyToken())continue;r&&(this.ensure(1),this.json[this.i++]=tt),r=!0;const f=this.settings.
jsonName?o.getMergedTraits().jsonName??i:i;n&&(n.add(i),n.add(f)),this.writeAsciiQuoted(f),this.json[this.i++]=et,this.writeValue(o,a,t)}if(!r&&t.isUnionSchema()){
const{$unknown:i}=e;if(Array.isArray(i)){const[o,a]=i;this.writeAsciiQuoted(o),this.ensure(1),this.json[this.i++]=et,this.writeValue(15,a,t)}}else if(s)for(const i in e){
if(n.has(i))continue;n.add(i);const o=e[i];r&&(this.ensure(1),this.json[this.i++]=tt),r=!0,this.writeAsciiQuoted(i),this.ensure(1),this.json[this.i++]=et,this.writeValue(
15,o,void 0)}this.ensure(1),this.json[this.i++]=Ct}writeList(t,e,r){const s=!!t.getMergedTraits().sparse,n=t.getValueSchema();if(!r&&(n.isStringSchema()||n.isNumericSchema()||
n.isBooleanSchema())){let o=!1;for(let f=0;f<e.length;++f){const d=e[f];if(Number.isNaN(d)||d===1/0||d===-1/0||d==null&&!s){o=!0;break}}let a;if(!o)a=JSON.stringify(
e);else{const f=[];for(let d=0;d<e.length;++d){const u=e[d];u==null&&!s||(Number.isNaN(u)||u===1/0||u===-1/0?f.push(String(u)):f.push(u))}a=JSON.stringify(f)}this.
ensure(a.length*3),this.i+=Ye.encodeInto(a,this.json.subarray(this.i)).written;return}this.ensure(2),this.json[this.i++]=Dt;let i=!1;for(let o=0;o<e.length;++o){
const a=e[o];(r?a===void 0:a==null&&!s)||(i&&(this.ensure(1),this.json[this.i++]=tt),this.writeValue(n,a,void 0),i=!0)}this.ensure(1),this.json[this.i++]=Mt}writeMap(t,e,r){
const s=!!t.getMergedTraits().sparse,n=t.getValueSchema();if(!r&&(n.isStringSchema()||n.isNumericSchema()||n.isBooleanSchema())){let o;for(const f in e){if(!B(e,
f))continue;const d=e[f];Number.isNaN(d)||d===1/0||d===-1/0?((o??={})[f]=d,e[f]=String(d)):d===null&&!s&&((o??={})[f]=null,e[f]=void 0)}const a=JSON.stringify(e);
o&&Object.assign(e,o),this.ensure(a.length*3),this.i+=Ye.encodeInto(a,this.json.subarray(this.i)).written;return}this.ensure(2),this.json[this.i++]=wt;let i=!0;
for(const o in e){if(!B(e,o))continue;const a=e[o];(r?a===void 0:a==null&&!s)||(i||(this.ensure(1),this.json[this.i++]=tt),i=!1,this.writeJsonString(o),this.ensure(
1),this.json[this.i++]=et,this.writeValue(n,a,void 0))}this.ensure(1),this.json[this.i++]=Ct}writeTimestamp(t,e){switch(ce(t,this.settings)){case 5:{const s=e.toISOString().
replace(".000Z","Z");this.writeAsciiQuoted(s);return}case 6:{this.writeAsciiQuoted(le(e));return}case 7:{const s=String(e.getTime()/1e3);this.writeAscii(s);return}default:{
const s=String(e.getTime()/1e3);this.writeAscii(s);return}}}}class At extends I{settings;constructor(t){super(),this.settings=t}createSerializer(){const t=new st(
this.settings);return t.setSerdeContext(this.serdeContext),t}createDeserializer(){const t=new St(this.settings);return t.setSerdeContext(this.serdeContext),t}}class Lt extends se{codec=new At(
{timestampFormat:{useTrait:!1,default:7},jsonName:!1,bigNumberAsString:!0});serializer=this.codec.createSerializer();deserializer=this.codec.createDeserializer();getShapeId(){
return"smithy.protocols#rpcv2Json"}getPayloadCodec(){return this.codec}getSmithyProtocolHeaderValue(){return"rpc-v2-json"}applyEmptyBody(t){t.body||(t.body="{}")}async handleError(t,e,r,s,n){
const i=pt(r,s)??"Unknown",o={$metadata:n,$fault:r.statusCode<=500?"client":"server"};let a=this.options.defaultNamespace;i.includes("#")&&([a]=i.split("#"));const f=this.
compositeErrorRegistry,d=ne.for(a);f.copyFrom(d);let u;try{u=f.getSchema(i)}catch{s.Message&&(s.message=s.Message);const z=ne.for("smithy.ts.sdk.synthetic."+a);
f.copyFrom(z);const H=f.getBaseException();if(H){const k=f.getErrorCtor(H);throw Object.assign(new k({name:i}),o,s)}throw Object.assign(new Error(i),o,s)}const S=D.
of(u),C=f.getErrorCtor(u),E=s.message??s.Message??"Unknown",T=new C({}),A={},M=this.codec.createDeserializer();for(const[N,z]of S.structIterator())s[N]!=null&&(A[N]=
M.readObject(z,s[N]));throw Object.assign(T,o,{$fault:S.getMergedTraits().error,message:E},A)}getDefaultContentType(){return"application/json"}}class Bt extends I{settings;constructor(t){
super(),this.settings=t}async read(t,e){const r=ut(t)?F:void 0;return this._read(t,typeof e=="string"?JSON.parse(e,r):await Ze(e,this.serdeContext,t))}readObject(t,e){
return this._read(t,e)}_read(t,e){const r=e!==null&&typeof e=="object",s=D.of(t);if(r){if(s.isStructSchema()){const i=e,o=s.isUnionSchema(),a={};let f;const{jsonName:d}=this.
settings;d&&(f={});let u;o&&(u=new R(i,a));for(const[S,C]of s.structIterator()){let E=S;d&&(E=C.getMergedTraits().jsonName??E,f[E]=S),o&&u.mark(E),i[E]!=null&&(a[S]=
this._read(C,i[E]))}if(o)u.writeUnknown();else if(typeof i.__type=="string")for(const S in i){if(!B(i,S))continue;const C=i[S],E=d?f[S]??S:S;E in a||(a[E]=C)}return a}
if(Array.isArray(e)&&s.isListSchema()){const i=s.getValueSchema(),o=[];for(const a of e)o.push(this._read(i,a));return o}if(s.isMapSchema()){const i=s.getValueSchema(),
o={};for(const a in e)B(e,a)&&(a==="__proto__"&&O(o),o[a]=this._read(i,e[a]));return o}}if(s.isBlobSchema()&&typeof e=="string")return ue(e);const n=s.getMergedTraits().
mediaType;if(s.isStringSchema()&&typeof e=="string"&&n)return n==="application/json"||n.endsWith("+json")?ee.from(e):e;if(s.isTimestampSchema()&&e!=null)switch(ce(
s,this.settings)){case 5:return Te(e);case 6:return ge(e);case 7:return _e(e);default:return console.warn("Missing timestamp format, parsing value with Date con\
structor:",e),new Date(e)}if(s.isBigIntegerSchema()&&(typeof e=="number"||typeof e=="string"))return BigInt(e);if(s.isBigDecimalSchema()&&e!=null){if(e instanceof
j)return e;const i=e;return i.type==="bigDecimal"&&"string"in i?new j(i.string,i.type):new j(String(e),"bigDecimal")}if(s.isNumericSchema()&&typeof e=="string"){
switch(e){case"Infinity":return 1/0;case"-Infinity":return-1/0;case"NaN":return NaN}return e}if(s.isDocumentSchema())if(r){const i=Array.isArray(e)?[]:{};for(const o in e){
if(!B(e,o))continue;o==="__proto__"&&O(i);const a=e[o];a instanceof j?i[o]=a:i[o]=this._read(s,a)}return i}else return structuredClone(e);return e}}const _t="\u039D";
class Ut{values=new Map;counter=0;stage=0;createReplacer(){if(this.stage===1)throw new Error("@aws-sdk/core/protocols - JsonReplacer already created.");if(this.
stage===2)throw new Error("@aws-sdk/core/protocols - JsonReplacer exhausted.");return this.stage=1,(t,e)=>{if(e instanceof j){const r="".concat(_t+"nv"+this.counter++,
"_")+e.string;return this.values.set('"'.concat(r,'"'),e.string),r}if(typeof e=="bigint"){const r=e.toString(),s="".concat(_t+"b"+this.counter++,"_")+r;return this.
values.set('"'.concat(s,'"'),r),s}return e}}replaceInJson(t){if(this.stage===0)throw new Error("@aws-sdk/core/protocols - JsonReplacer not created yet.");if(this.
stage===2)throw new Error("@aws-sdk/core/protocols - JsonReplacer exhausted.");if(this.stage=2,this.counter===0)return t;for(const[e,r]of this.values)t=t.replace(
e,r);return t}}class Tt extends I{settings;buffer;useReplacer=!1;rootSchema;constructor(t){super(),this.settings=t}write(t,e){this.rootSchema=D.of(t),this.buffer=
this._write(this.rootSchema,e)}flush(){const{rootSchema:t,useReplacer:e}=this;if(this.rootSchema=void 0,this.useReplacer=!1,t?.isStructSchema()||t?.isDocumentSchema()){
if(!e)return JSON.stringify(this.buffer);const r=new Ut;return r.replaceInJson(JSON.stringify(this.buffer,r.createReplacer(),0))}return this.buffer}writeDiscriminatedDocument(t,e){
this.write(t,e),typeof this.buffer=="object"&&(this.buffer.__type=D.of(t).getName(!0))}_write(t,e,r){const s=e!==null&&typeof e=="object",n=D.of(t);if(s){if(n.isStructSchema()){
const i=e,o={},{jsonName:a}=this.settings;let f;a&&(f={});let d=0;for(const[u,S]of n.structIterator()){const C=this._write(S,i[u],n);if(C!==void 0){let E=u;a&&(E=
S.getMergedTraits().jsonName??u,f[u]=E),o[E]=C,d++}}if(n.isUnionSchema()&&d===0){const{$unknown:u}=i;if(Array.isArray(u)){const[S,C]=u;S==="__proto__"&&O(o),o[S]=
this._write(15,C)}}else if(typeof i.__type=="string")for(const u in i){if(!B(i,u))continue;const S=i[u],C=a?f[u]??u:u;C in o||(o[C]=this._write(15,S))}return o}
if(Array.isArray(e)&&n.isListSchema()){const i=n.getValueSchema(),o=[],a=!!n.getMergedTraits().sparse;for(const f of e)(a||f!=null)&&o.push(this._write(i,f));return o}
if(n.isMapSchema()){const i=n.getValueSchema(),o={},a=!!n.getMergedTraits().sparse;for(const f in e){if(!B(e,f))continue;const d=e[f];(a||d!=null)&&(f==="__prot\
o__"&&O(o),o[f]=this._write(i,d))}return o}if(e instanceof Uint8Array&&n.isBlobSchema())return n===this.rootSchema?e:(this.serdeContext?.base64Encoder??W)(e);if(e instanceof
Date&&(n.isTimestampSchema()||n.isDocumentSchema()))switch(ce(n,this.settings)){case 5:return e.toISOString().replace(".000Z","Z");case 6:return le(e);case 7:return e.
getTime()/1e3;default:return console.warn("Missing timestamp format, using epoch seconds",e),e.getTime()/1e3}e instanceof j&&(this.useReplacer=!0)}if(!(e===null&&
r?.isStructSchema())){if(n.isStringSchema()){if(typeof e>"u"&&n.isIdempotencyToken())return Be();const i=n.getMergedTraits().mediaType;return e!=null&&i&&(i==="\
application/json"||i.endsWith("+json"))?ee.from(e):e}if(typeof e=="number")return Math.abs(e)===1/0||isNaN(e)?String(e):e;if(typeof e=="string"&&n.isBlobSchema())
return n===this.rootSchema?e:(this.serdeContext?.base64Encoder??W)(e);if(typeof e=="bigint"&&(this.useReplacer=!0),n.isDocumentSchema())if(s){if(e instanceof Uint8Array)
return(this.serdeContext?.base64Encoder??W)(e);const i=Array.isArray(e)?[]:{};for(const o in e){if(!B(e,o))continue;const a=e[o];o==="__proto__"&&O(i),a instanceof
j?(this.useReplacer=!0,i[o]=a):i[o]=this._write(n,a)}return i}else return structuredClone(e);return e}}}class $t extends I{settings;constructor(t){super(),this.
settings=t}createSerializer(){const t=new Tt(this.settings);return t.setSerdeContext(this.serdeContext),t}createDeserializer(){const t=new Bt(this.settings);return t.
setSerdeContext(this.serdeContext),t}}b.AbstractRpcV2Protocol=se,b.Field=Ge,b.Fields=De,b.FromStringShapeDeserializer=Ke,b.HttpBindingProtocol=ct,b.HttpInterceptingShapeDeserializer=
We,b.HttpInterceptingShapeSerializer=Ce,b.HttpProtocol=Se,b.JsonCodec=$t,b.JsonCodec2=At,b.JsonShapeDeserializer=Bt,b.JsonShapeDeserializer2=St,b.JsonShapeSerializer=
Tt,b.JsonShapeSerializer2=st,b.RequestBuilder=je,b.RpcProtocol=Qe,b.SerdeContext=ae,b.SmithyRpcV2JsonProtocol=Lt,b.ToStringShapeSerializer=we,b.buildQueryString=
_,b.collectBody=$,b.contentLengthMiddleware=h,b.contentLengthMiddlewareOptions=l,b.determineTimestampFormat=ce,b.escapeUri=p,b.escapeUriPath=x,b.extendedEncodeURIComponent=
oe,b.getContentLengthPlugin=m,b.getHttpHandlerExtensionConfiguration=ht,b.loadJsonRpcErrorCode=jt,b.loadRestJsonErrorCode=zt,b.loadSmithyRpcV2JsonErrorCode=pt,b.
parseJsonBody=Ze,b.parseJsonErrorBody=Rt,b.requestBuilder=be,b.resolveHttpHandlerRuntimeConfig=ft,b.resolvedPath=he}),75118:(function(Nt,b,Q){var w;const{hasOwn:O,
fromUtf8:Me,fromHex:nt,toHex:K,writeKey:j,toUint8Array:J,isArrayBuffer:ue}=Q(92430),{normalizeProvider:ee}=Q(92658),{escapeUri:de,HttpRequest:ke}=Q(93422);class Oe{format(h){
const l=[];for(const y in h){if(!O(h,y))continue;const x=Me(y);l.push(Uint8Array.from([x.byteLength]),x,this.formatHeaderValue(h[y]))}const m=new Uint8Array(l.reduce(
(y,x)=>y+x.byteLength,0));let p=0;for(const y of l)m.set(y,p),p+=y.byteLength;return m}formatHeaderValue(h){switch(h.type){case"boolean":return Uint8Array.from(
[h.value?0:1]);case"byte":return Uint8Array.from([2,h.value]);case"short":const l=new DataView(new ArrayBuffer(3));return l.setUint8(0,3),l.setInt16(1,h.value,!1),
new Uint8Array(l.buffer);case"integer":const m=new DataView(new ArrayBuffer(5));return m.setUint8(0,4),m.setInt32(1,h.value,!1),new Uint8Array(m.buffer);case"lo\
ng":const p=new Uint8Array(9);return p[0]=5,p.set(h.value.bytes,1),p;case"binary":const y=new DataView(new ArrayBuffer(3+h.value.byteLength));y.setUint8(0,6),y.
setUint16(1,h.value.byteLength,!1);const x=new Uint8Array(y.buffer);return x.set(h.value,3),x;case"string":const _=Me(h.value),I=new DataView(new ArrayBuffer(3+
_.byteLength));I.setUint8(0,7),I.setUint16(1,_.byteLength,!1);const R=new Uint8Array(I.buffer);return R.set(_,3),R;case"timestamp":const P=new Uint8Array(9);return P[0]=
8,P.set(W.fromNumber(h.value.valueOf()).bytes,1),P;case"uuid":if(!Be.test(h.value))throw new Error("Invalid UUID received: ".concat(h.value));const L=new Uint8Array(
17);return L[0]=9,L.set(nt(h.value.replace(/-/g,"")),1),L}}}var Pe;(function(g){g[g.boolTrue=0]="boolTrue",g[g.boolFalse=1]="boolFalse",g[g.byte=2]="byte",g[g.short=
3]="short",g[g.integer=4]="integer",g[g.long=5]="long",g[g.byteArray=6]="byteArray",g[g.string=7]="string",g[g.timestamp=8]="timestamp",g[g.uuid=9]="uuid"})(Pe||
(Pe={}));const Be=/^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$/;class W{bytes;constructor(h){if(this.bytes=h,h.byteLength!==8)throw new Error(
"Int64 buffers must be exactly 8 bytes")}static fromNumber(h){if(h>9223372036854776e3||h<-9223372036854776e3)throw new Error("".concat(h," is too large (or, if \
negative, too small) to represent as an Int64"));const l=new Uint8Array(8);for(let m=7,p=Math.abs(Math.round(h));m>-1&&p>0;m--,p/=256)l[m]=p;return h<0&&le(l),new W(
l)}valueOf(){const h=this.bytes.slice(0),l=h[0]&128;return l&&le(h),parseInt(K(h),16)*(l?-1:1)}toString(){return String(this.valueOf())}}function le(g){for(let h=0;h<
8;h++)g[h]^=255;for(let h=7;h>-1&&(g[h]++,g[h]===0);h--);}const Le="X-Amz-Algorithm",_e="X-Amz-Credential",ge="X-Amz-Date",Te="X-Amz-SignedHeaders",te="X-Amz-Ex\
pires",me="X-Amz-Signature",B="X-Amz-Security-Token",Ue="X-Amz-Region-Set",He="authorization",Ne=ge.toLowerCase(),$e="date",D=[He,Ne,$e],Ve=me.toLowerCase(),ne="\
x-amz-content-sha256",Je=B.toLowerCase(),ot="host",$={authorization:!0,"cache-control":!0,connection:!0,expect:!0,from:!0,"keep-alive":!0,"max-forwards":!0,pragma:!0,
referer:!0,te:!0,trailer:!0,"transfer-encoding":!0,upgrade:!0,"user-agent":!0,"x-amzn-trace-id":!0},oe=/^proxy-/,Ie=/^sec-/,U=[/^proxy-/i,/^sec-/i],pe="AWS4-HMA\
C-SHA256",at="AWS4-ECDSA-P256-SHA256",Fe="AWS4-HMAC-SHA256-PAYLOAD",qe="UNSIGNED-PAYLOAD",Re=50,ye="aws4_request",ae=3600*24*7,Se=({query:g={}})=>{const h=[],l={};
for(const m in g){if(!O(g,m)||m.toLowerCase()===Ve)continue;const p=de(m);h.push(p),p==="__proto__"&&j(l);const y=g[m];typeof y=="string"?l[p]="".concat(p,"=").
concat(de(y)):Array.isArray(y)&&(l[p]=y.slice(0).reduce((x,_)=>x.concat(["".concat(p,"=").concat(de(_))]),[]).sort().join("&"))}return h.sort().map(m=>l[m]).filter(
m=>m).join("&")},ct=g=>Qe(g).toISOString().replace(/\.\d{3}Z$/,"Z"),Qe=g=>typeof g=="number"?new Date(g*1e3):typeof g=="string"?Number(g)?new Date(Number(g)*1e3):
new Date(g):g;class ze{service;regionProvider;credentialProvider;sha256;uriEscapePath;applyChecksum;constructor({applyChecksum:h,credentials:l,region:m,service:p,
sha256:y,uriEscapePath:x=!0}){this.service=p,this.sha256=y,this.uriEscapePath=x,this.applyChecksum=typeof h=="boolean"?h:!0,this.regionProvider=ee(m),this.credentialProvider=
ee(l)}createCanonicalRequest(h,l,m){const p=Object.keys(l).sort();return"".concat(h.method,"\n").concat(this.getCanonicalPath(h),"\n").concat(Se(h),"\n").concat(
p.map(y=>"".concat(y,":").concat(l[y])).join("\n"),"\n\n").concat(p.join(";"),"\n").concat(m)}async createStringToSign(h,l,m,p){const y=new this.sha256;y.update(
J(m));const x=await y.digest();return"".concat(p,"\n").concat(h,"\n").concat(l,"\n").concat(K(x))}getCanonicalPath({path:h}){if(this.uriEscapePath){const l=[];for(const y of h.
split("/"))y?.length!==0&&y!=="."&&(y===".."?l.pop():l.push(y));const m="".concat(h?.startsWith("/")?"/":"").concat(l.join("/")).concat(l.length>0&&h?.endsWith(
"/")?"/":"");return de(m).replace(/%2F/g,"/")}return h}validateResolvedCredentials(h){if(typeof h!="object"||typeof h.accessKeyId!="string"||typeof h.secretAccessKey!=
"string")throw new Error("Resolved credential object is not valid")}formatDate(h){const l=ct(h).replace(/[-:]/g,"");return{longDate:l,shortDate:l.slice(0,8)}}getCanonicalHeaderList(h){
return Object.keys(h).sort().join(";")}}const se={},he=[],be=(g,h,l)=>"".concat(g,"/").concat(h,"/").concat(l,"/").concat(ye),je=async(g,h,l,m,p)=>{const y=await We(
g,h.secretAccessKey,h.accessKeyId),x="".concat(l,":").concat(m,":").concat(p,":").concat(K(y),":").concat(h.sessionToken);if(x in se)return se[x];for(he.push(x);he.
length>Re;)delete se[he.shift()];let _="AWS4".concat(h.secretAccessKey);for(const I of[l,m,p,ye])_=await We(g,_,I);return se[x]=_},Ke=()=>{he.length=0,Object.keys(
se).forEach(g=>{delete se[g]})},We=(g,h,l)=>{const m=new g(h);return m.update(J(l)),m.digest()},we=({headers:g},h,l)=>{const m={};for(const p of Object.keys(g).
sort()){if(g[p]==null)continue;const y=p.toLowerCase();(O($,y)||h?.has(y)||oe.test(y)||Ie.test(y))&&(!l||l&&!l.has(y))||(y==="__proto__"&&j(m),m[y]=g[p].replace(
/[\r\n]/g," ").replace(/[ \t]+/g," ").replace(/^ | $/g,""))}return m},Ce=async({headers:g,body:h},l)=>{for(const m in g)if(O(g,m)&&m.toLowerCase()===ne)return g[m];
if(h==null)return"e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855";if(typeof h=="string"||ArrayBuffer.isView(h)||ue(h)){const m=new l;return m.
update(J(h)),K(await m.digest())}return qe},ce=(g,h)=>{g=g.toLowerCase();for(const l in h)if(O(h,l)&&g===l.toLowerCase())return!0;return!1},Ge=(g,h={})=>{const{
headers:l,query:m={}}=ke.clone(g);for(const p in l){if(!O(l,p))continue;const y=p.toLowerCase();(y.slice(0,6)==="x-amz-"&&!h.unhoistableHeaders?.has(y)||h.hoistableHeaders?.
has(y))&&(m[p]=l[p],delete l[p])}return{...null,...g,headers:l,query:m}},De=g=>{g=ke.clone(g);for(const h in g.headers)O(g.headers,h)&&D.indexOf(h.toLowerCase())>-1&&delete g.
headers[h];return g};class ht extends ze{headerFormatter=new Oe;constructor({applyChecksum:h,credentials:l,region:m,service:p,sha256:y,uriEscapePath:x=!0}){super(
{applyChecksum:h,credentials:l,region:m,service:p,sha256:y,uriEscapePath:x})}async presign(h,l={}){const{signingDate:m=new Date,expiresIn:p=3600,unsignableHeaders:y,
unhoistableHeaders:x,signableHeaders:_,hoistableHeaders:I,signingRegion:R,signingService:P}=l,L=await this.credentialProvider();this.validateResolvedCredentials(
L);const F=R??await this.regionProvider(),{longDate:G,shortDate:re}=this.formatDate(m);if(p>ae)return Promise.reject("Signature version 4 presigned URLs must ha\
ve an expiration date less than one week in the future");const X=be(re,F,P??this.service),V=Ge(De(h),{unhoistableHeaders:x,hoistableHeaders:I});L.sessionToken&&
(V.query[B]=L.sessionToken),V.query[Le]=pe,V.query[_e]="".concat(L.accessKeyId,"/").concat(X),V.query[ge]=G,V.query[te]=p.toString(10);const xe=we(V,y,_);return V.
query[Te]=this.getCanonicalHeaderList(xe),V.query[me]=await this.getSignature(G,X,this.getSigningKey(L,F,re,P),this.createCanonicalRequest(V,xe,await Ce(h,this.
sha256))),V}async sign(h,l){return typeof h=="string"?this.signString(h,l):h.headers&&h.payload?this.signEvent(h,l):h.message?this.signMessage(h,l):this.signRequest(
h,l)}async signEvent({headers:h,payload:l},{signingDate:m=new Date,priorSignature:p,signingRegion:y,signingService:x,eventStreamCredentials:_}){const I=y??await this.
regionProvider(),{shortDate:R,longDate:P}=this.formatDate(m),L=be(R,I,x??this.service),F=await Ce({headers:{},body:l},this.sha256),G=new this.sha256;G.update(h);
const re=K(await G.digest()),X=[Fe,P,L,p,re,F].join("\n");return this.signString(X,{signingDate:m,signingRegion:I,signingService:x,eventStreamCredentials:_})}async signMessage(h,{
signingDate:l=new Date,signingRegion:m,signingService:p,eventStreamCredentials:y}){return this.signEvent({headers:this.headerFormatter.format(h.message.headers),
payload:h.message.body},{signingDate:l,signingRegion:m,signingService:p,priorSignature:h.priorSignature,eventStreamCredentials:y}).then(_=>({message:h.message,signature:_}))}async signString(h,{
signingDate:l=new Date,signingRegion:m,signingService:p,eventStreamCredentials:y}={}){const x=y??await this.credentialProvider();this.validateResolvedCredentials(
x);const _=m??await this.regionProvider(),{shortDate:I}=this.formatDate(l),R=new this.sha256(await this.getSigningKey(x,_,I,p));return R.update(J(h)),K(await R.
digest())}async signRequest(h,{signingDate:l=new Date,signableHeaders:m,unsignableHeaders:p,signingRegion:y,signingService:x}={}){const _=await this.credentialProvider();
this.validateResolvedCredentials(_);const I=y??await this.regionProvider(),R=De(h),{longDate:P,shortDate:L}=this.formatDate(l),F=be(L,I,x??this.service);R.headers[Ne]=
P,_.sessionToken&&(R.headers[Je]=_.sessionToken);const G=await Ce(R,this.sha256);!ce(ne,R.headers)&&this.applyChecksum&&(R.headers[ne]=G);const re=we(R,p,m),X=await this.
getSignature(P,F,this.getSigningKey(_,I,L,x),this.createCanonicalRequest(R,re,G));return R.headers[He]="".concat(pe," ")+"Credential=".concat(_.accessKeyId,"/").
concat(F,", ")+"SignedHeaders=".concat(this.getCanonicalHeaderList(re),", ")+"Signature=".concat(X),R}async getSignature(h,l,m,p){const y=await this.createStringToSign(
h,l,p,pe),x=new this.sha256(await m);return x.update(J(y)),K(await x.digest())}getSigningKey(h,l,m,p){return je(this.sha256,h,m,l,p||this.service)}}const ft={SignatureV4a:null};
w=pe,w=at,w=Le,w=$,w=Ne,w=ge,w=He,w=_e,w=$e,w=Fe,w=te,w=D,w=ot,w=Oe,w=ye,w=Re,w=ae,w=oe,w=Ue,w=Ie,w=ne,w=Ve,w=me,w=Te,b.BB=ht,w=ze,w=Je,w=B,w=U,w=qe,w=Ke,w=be,w=
we,w=Se,w=Ce,w=je,w=ce,w=Ge,w=De,w=ft})};
