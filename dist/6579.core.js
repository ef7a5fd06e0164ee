export const id=6579,ids=[6579],modules={99542:(function(bt,r,ce){const{createReadStream:Fe}=ce(73024),{Writable:Je}=ce(57075),{toUint8Array:ye,concatBytes:xe}=ce(
92430),{createHash:Ae,createHmac:Ke}=ce(77598),Me=ce(38522);async function Re(_,f,n=1024*1024){const c=_.size;let m=0;for(;m<c;){const E=_.slice(m,Math.min(c,m+
n));f(new Uint8Array(await E.arrayBuffer())),m+=E.size}}const Ee=async function(f,n){const c=new f;return await Re(n,m=>{c.update(m)}),c.digest()};class we extends Je{hash;constructor(f,n){
super(n),this.hash=f}_write(f,n,c){try{this.hash.update(ye(f))}catch(m){return c(m)}c()}}const ze=(_,f)=>new Promise((n,c)=>{if(!K(f)){c(new Error("Unable to ca\
lculate hash for non-file streams."));return}const m=Fe(f.path,{start:f.start,end:f.end}),E=new _,O=new we(E);m.pipe(O),m.on("error",N=>{O.end(),c(N)}),O.on("er\
ror",c),O.on("finish",function(){E.digest().then(n).catch(c)})}),K=_=>typeof _.path=="string",Le=(_,f)=>{if(f.readableFlowing!==null)throw new Error("Unable to \
calculate hash for flowing readable stream");const n=new _,c=new we(n);return f.pipe(c),new Promise((m,E)=>{f.on("error",O=>{c.end(),E(O)}),c.on("error",E),c.on(
"finish",()=>{n.digest().then(m).catch(E)})})};class G{digestLength=16;state=Uint32Array.from(U);writeBuffer=new DataView(new ArrayBuffer(64));bufferLength=0;bytesHashed=0;update(f){
const n=ye(f);let c=0,m=n.byteLength;for(this.bytesHashed+=m;m>0;)this.writeBuffer.setUint8(this.bufferLength++,n[c++]),--m,this.bufferLength===64&&(ke(this.state,
this.writeBuffer),this.bufferLength=0)}async digest(){const f=Uint32Array.from(this.state),n=new DataView(this.writeBuffer.buffer.slice(0));let c=this.bufferLength;
const m=this.bytesHashed*8;if(n.setUint8(c++,128),this.bufferLength%64>=56){for(let N=c;N<64;++N)n.setUint8(N,0);ke(f,n),c=0}for(let N=c;N<56;++N)n.setUint8(N,0);
n.setUint32(56,m>>>0,!0),n.setUint32(60,Math.floor(m/2**32),!0),ke(f,n);const E=new Uint8Array(16),O=new DataView(E.buffer);for(let N=0;N<4;++N)O.setUint32(N*4,
f[N],!0);return E}reset(){this.state.set(U),this.writeBuffer=new DataView(new ArrayBuffer(64)),this.bufferLength=0,this.bytesHashed=0}}const U=[1732584193,4023233417,
2562383102,271733878],Q=4294967295,re=Uint8Array.of(7,12,17,22,5,9,14,20,4,11,16,23,6,10,15,21),Te=Array.from({length:64},(_,f)=>Math.abs(Math.sin(f+1))*2**32>>>
0);function ke(_,f){let n=_[0],c=_[1],m=_[2],E=_[3];for(let O=0;O<64;++O){let N,H;O<16?(N=c&m|~c&E,H=O):O<32?(N=E&c|m&~E,H=(5*O+1)%16):O<48?(N=c^m^E,H=(3*O+5)%16):
(N=m^(c|~E),H=7*O%16);const se=f.getUint32(H*4,!0),fe=E;E=m,m=c;const me=re[(O>>4)*4+(O&3)],ne=(n+N&Q)+(se+Te[O]&Q)&Q;c=c+((ne<<me|ne>>>32-me)>>>0)&Q,n=fe}_[0]=
_[0]+n&Q,_[1]=_[1]+c&Q,_[2]=_[2]+m&Q,_[3]=_[3]+E&Q}const st=(()=>{try{return Ae("md5"),!0}catch{return!1}})()?Ie():G;function Ie(){return class{digestLength=16;hash=Ae(
"md5");update(f){this.hash.update(ye(f))}async digest(){const f=this.hash.copy().digest();return new Uint8Array(f.buffer,f.byteOffset,f.byteLength)}reset(){this.
hash=Ae("md5")}}}const at=new Uint32Array(256);for(let _=0;_<256;++_){let f=_;for(let n=0;n<8;++n)f=f&1?3988292384^f>>>1:f>>>1;at[_]=f>>>0}const nt=4294967295;class je{digestLength=4;checksum=nt;update(f){
let n=this.checksum;for(let c=0;c<f.length;++c)n=n>>>8^at[(n^f[c])&255];this.checksum=n}digestSync(){return(this.checksum^nt)>>>0}async digest(){const f=this.digestSync(),
n=new Uint8Array(4);return new DataView(n.buffer).setUint32(0,f,!1),n}reset(){this.checksum=nt}}const Xe=typeof Me.crc32=="function"?Me.crc32:void 0,De=Xe?tt(Xe):
je;function tt(_){return class{digestLength=4;value=0;update(n){this.value=_(n,this.value)}digestSync(){return this.value>>>0}async digest(){const n=new Uint8Array(
4);return new DataView(n.buffer).setUint32(0,this.digestSync(),!1),n}reset(){this.value=0}}}const de=64,Ge=32,He=2**53-1;class $e{digestLength=Ge;state=Int32Array.
from(rt);w;buffer=new Uint8Array(64);bufferLength=0;bytesHashed=0;finished=!1;inner;outer;constructor(f){if(f){const n=$e.normalizeKey(f);this.inner=new $e,this.
outer=new $e;const{inner:c,outer:m}=this,E=new Uint8Array(de*2);for(let O=0;O<de;++O)E[O]=54^n[O],E[O+de]=92^n[O];c.update(E.subarray(0,de)),m.update(E.subarray(
de))}}update(f){if(this.finished)throw new Error("Attempted to update an already finished HMAC.");if(this.inner){this.inner.update(f);return}const n=ye(f);let c=0,
{byteLength:m}=n;if(this.bytesHashed+=m,this.bytesHashed*8>He)throw new Error("Cannot hash more than 2^53 - 1 bits");for(;m>0;)this.buffer[this.bufferLength++]=
n[c++],m--,this.bufferLength===de&&(this.hashBuffer(),this.bufferLength=0)}async digest(){const{inner:f,outer:n}=this;if(f&&n){if(this.finished)throw new Error(
"Attempted to digest an already finished HMAC.");this.finished=!0;const c=f.digestSync();return n.update(c),n.digestSync()}return this.digestSync()}reset(){this.
state=Int32Array.from(rt),this.buffer=new Uint8Array(64),this.bufferLength=0,this.bytesHashed=0}digestSync(){const f=this.state.slice(),n=this.buffer.slice();let c=this.
bufferLength;const m=this.bytesHashed*8,E=new DataView(n.buffer,n.byteOffset,n.byteLength);if(E.setUint8(c++,128),(c-1)%de>=de-8){for(let N=c;N<de;++N)E.setUint8(
N,0);this.hashBufferWith(f,n),c=0}for(let N=c;N<de-8;++N)E.setUint8(N,0);E.setUint32(de-8,Math.floor(m/4294967296),!1),E.setUint32(de-4,m,!1),this.hashBufferWith(
f,n);const O=new Uint8Array(Ge);for(let N=0;N<8;++N)O[N*4]=f[N]>>>24&255,O[N*4+1]=f[N]>>>16&255,O[N*4+2]=f[N]>>>8&255,O[N*4+3]=f[N]>>>0&255;return O}static normalizeKey(f){
const n=ye(f);if(n.byteLength>de){const c=new $e;c.update(n);const m=c.digestSync(),E=new Uint8Array(de);return E.set(m),E}if(n.byteLength<de){const c=new Uint8Array(
de);return c.set(n),c}return n}hashBuffer(){this.hashBufferWith(this.state,this.buffer)}hashBufferWith(f,n){const c=this.w??=new Int32Array(64);let m=f[0],E=f[1],
O=f[2],N=f[3],H=f[4],se=f[5],fe=f[6],me=f[7];for(let ne=0;ne<de;++ne){if(ne<16)c[ne]=(n[ne*4]&255)<<24|(n[ne*4+1]&255)<<16|(n[ne*4+2]&255)<<8|n[ne*4+3]&255;else{
let ue=c[ne-2];const Ne=(ue>>>17|ue<<15)^(ue>>>19|ue<<13)^ue>>>10;ue=c[ne-15];const Ce=(ue>>>7|ue<<25)^(ue>>>18|ue<<14)^ue>>>3;c[ne]=(Ne+c[ne-7]|0)+(Ce+c[ne-16]|
0)}const he=(((H>>>6|H<<26)^(H>>>11|H<<21)^(H>>>25|H<<7))+(H&se^~H&fe)|0)+(me+(ct[ne]+c[ne]|0)|0)|0,le=((m>>>2|m<<30)^(m>>>13|m<<19)^(m>>>22|m<<10))+(m&E^m&O^E&
O)|0;me=fe,fe=se,se=H,H=N+he|0,N=O,O=E,E=m,m=he+le|0}f[0]+=m,f[1]+=E,f[2]+=O,f[3]+=N,f[4]+=H,f[5]+=se,f[6]+=fe,f[7]+=me}}const rt=new Int32Array([1779033703,3144134277,
1013904242,2773480762,1359893119,2600822924,528734635,1541459225]),ct=new Int32Array([1116352408,1899447441,3049323471,3921009573,961987163,1508970993,2453635748,
2870763221,3624381080,310598401,607225278,1426881987,1925078388,2162078206,2614888103,3248222580,3835390401,4022224774,264347078,604807628,770255983,1249150122,
1555081692,1996064986,2554220882,2821834349,2952996808,3210313671,3336571891,3584528711,113926993,338241895,666307205,773529912,1294757372,1396182291,1695183700,
1986661051,2177026350,2456956037,2730485921,2820302411,3259730800,3345764771,3516065817,3600352804,4094571909,275423344,430227734,506948616,659060556,883997877,
958139571,1322822218,1537002063,1747873779,1955562222,2024104815,2227730452,2361852424,2428436474,2756734187,3204031479,3329325298]),it=(()=>{try{return Ae("sha\
256"),!0}catch{return!1}})()?ot():$e;function ot(){return class{digestLength=32;secret;hash;isHmac;finished=!1;constructor(f){this.secret=f,this.isHmac=!!f,this.
hash=this.createHash()}update(f){if(this.finished)throw new Error("Attempted to update an already finished hash.");this.hash.update(f)}async digest(){let f;return this.
isHmac?(this.finished=!0,f=this.hash.digest()):f=this.hash.copy().digest(),new Uint8Array(f.buffer,f.byteOffset,f.byteLength)}reset(){this.hash=this.createHash(),
this.finished=!1}createHash(){return this.secret?Ke("sha256",ft(this.secret)):Ae("sha256")}}}function ft(_){return typeof _=="string"?_:ArrayBuffer.isView(_)?Buffer.
from(_.buffer,_.byteOffset,_.byteLength):Buffer.from(_)}const Ze={maxPendingBytes:8*1024*1024},z=(_={})=>({maxPendingBytes:_.maxPendingBytes??Ze.maxPendingBytes}),
{digest:u,sign:T,importKey:C}=globalThis?.crypto?.subtle??{},P=typeof u=="function"&&typeof T=="function"&&typeof C=="function"?globalThis.crypto.subtle:void 0;
class Y{digestLength=32;secret;pending=[];pendingBytes=0;fallback;finished=!1;options;static withOptions(f){const n=z(f);return class extends this{constructor(c){
super(c,n)}}}constructor(f,n){f&&(this.secret=ye(f)),this.options=z(n)}update(f){if(this.finished)throw new Error("Attempted to update an already finished HMAC.");
if(this.fallback){this.fallback.update(f);return}this.pending.push(f.slice()),this.pendingBytes+=f.byteLength,this.pendingBytes>=this.options.maxPendingBytes&&this.
switchToFallback()}async digest(){if(this.fallback)return this.fallback.digest();if(this.secret&&this.finished)throw new Error("Attempted to digest an already f\
inished HMAC.");const f=xe(this.pending);if(P){if(this.secret){this.finished=!0;const m=await P.importKey("raw",this.secret,{name:"HMAC",hash:"SHA-256"},!1,["si\
gn"]),E=await P.sign("HMAC",m,f);return new Uint8Array(E)}const c=await P.digest("SHA-256",f);return new Uint8Array(c)}const n=new $e(this.secret);return n.update(
f),n.digest()}reset(){this.pending=[],this.pendingBytes=0,this.fallback=void 0,this.finished=!1}switchToFallback(){const f=new $e(this.secret);for(const n of this.
pending)f.update(n);this.fallback=f,this.pending=[],this.pendingBytes=0}}r.Crc32=De,r.Crc32Js=je,r.Crc32Node=De,r.Md5=st,r.Md5Js=G,r.Md5Node=st,r.Sha256=it,r.Sha256Js=
$e,r.Sha256Node=it,r.Sha256WebCrypto=Y,r.blobHasher=Ee,r.blobReader=Re,r.fileStreamHasher=ze,r.readableStreamHasher=Le,r.resolveShaWebCryptoOptions=z}),92658:(function(bt,r,ce){
const{hasOwn:Fe}=ce(34534),{getSmithyContext:Je,normalizeProvider:ye}=ce(34534);r.getSmithyContext=Je,r.normalizeProvider=ye;const{SMITHY_CONTEXT_KEY:xe,AlgorithmId:Ae}=ce(
90690);r.AlgorithmId=Ae;const{NormalizedSchema:Ke}=ce(26890),Me=(i,o)=>{const p=[];if(i&&p.push(i),o)for(const S of o)p.push(S);return p},Re=(i,o)=>"".concat(i||
"anonymous").concat(o&&o.length>0?" (a.k.a. ".concat(o.join(","),")"):""),Ee=()=>{let i=[],o=[],p=!1;const S=new Set,L=J=>J.sort((W,ie)=>we[ie.step]-we[W.step]||
ze[ie.priority||"normal"]-ze[W.priority||"normal"]),F=J=>{let W=!1;const ie=ve=>{const ge=Me(ve.name,ve.aliases);if(ge.includes(J)){W=!0;for(const te of ge)S.delete(
te);return!1}return!0};return i=i.filter(ie),o=o.filter(ie),W},V=J=>{let W=!1;const ie=ve=>{if(ve.middleware===J){W=!0;for(const ge of Me(ve.name,ve.aliases))S.
delete(ge);return!1}return!0};return i=i.filter(ie),o=o.filter(ie),W},Z=J=>(i.forEach(W=>{J.add(W.middleware,{...W})}),o.forEach(W=>{J.addRelativeTo(W.middleware,
{...W})}),J.identifyOnResolve?.(Pe.identifyOnResolve()),J),ee=J=>{const W=[];return J.before.forEach(ie=>{ie.before.length===0&&ie.after.length===0?W.push(ie):W.
push(...ee(ie))}),W.push(J),J.after.reverse().forEach(ie=>{ie.before.length===0&&ie.after.length===0?W.push(ie):W.push(...ee(ie))}),W},_e=(J=!1)=>{const W=[],ie=[],
ve={};return i.forEach(te=>{const oe={...null,...te,before:[],after:[]};for(const pe of Me(oe.name,oe.aliases))ve[pe]=oe;W.push(oe)}),o.forEach(te=>{const oe={...null,...te,before:[],
after:[]};for(const pe of Me(oe.name,oe.aliases))ve[pe]=oe;ie.push(oe)}),ie.forEach(te=>{if(te.toMiddleware){const oe=ve[te.toMiddleware];if(oe===void 0){if(J)return;
throw new Error("".concat(te.toMiddleware," is not found when adding ")+"".concat(Re(te.name,te.aliases)," ")+"middleware ".concat(te.relation," ").concat(te.toMiddleware))}
te.relation==="after"&&oe.after.push(te),te.relation==="before"&&oe.before.push(te)}}),L(W).map(ee).reduce((te,oe)=>(te.push(...oe),te),[])},Pe={add:(J,W={})=>{
const{name:ie,override:ve,aliases:ge}=W,te={step:"initialize",priority:"normal",middleware:J,...W},oe=Me(ie,ge);if(oe.length>0){if(oe.some(pe=>S.has(pe))){if(!ve)
throw new Error("Duplicate middleware name '".concat(Re(ie,ge),"'"));for(const pe of oe){const Ye=i.findIndex(ut=>ut.name===pe||ut.aliases?.some(yt=>yt===pe));if(Ye===
-1)continue;const We=i[Ye];if(We.step!==te.step||te.priority!==We.priority)throw new Error('"'.concat(Re(We.name,We.aliases),'" middleware with ')+"".concat(We.
priority," priority in ").concat(We.step," step cannot ")+'be overridden by "'.concat(Re(ie,ge),'" middleware with ')+"".concat(te.priority," priority in ").concat(
te.step," step."));i.splice(Ye,1)}}for(const pe of oe)S.add(pe)}i.push(te)},addRelativeTo:(J,W)=>{const{name:ie,override:ve,aliases:ge}=W,te={middleware:J,...W},
oe=Me(ie,ge);if(oe.length>0){if(oe.some(pe=>S.has(pe))){if(!ve)throw new Error("Duplicate middleware name '".concat(Re(ie,ge),"'"));for(const pe of oe){const Ye=o.
findIndex(ut=>ut.name===pe||ut.aliases?.some(yt=>yt===pe));if(Ye===-1)continue;const We=o[Ye];if(We.toMiddleware!==te.toMiddleware||We.relation!==te.relation)throw new Error(
'"'.concat(Re(We.name,We.aliases),'" middleware ')+"".concat(We.relation,' "').concat(We.toMiddleware,'" middleware cannot be overridden ')+'by "'.concat(Re(ie,
ge),'" middleware ').concat(te.relation," ")+'"'.concat(te.toMiddleware,'" middleware.'));o.splice(Ye,1)}}for(const pe of oe)S.add(pe)}o.push(te)},clone:()=>Z(Ee()),
use:J=>{J.applyToStack(Pe)},remove:J=>typeof J=="string"?F(J):V(J),removeByTag:J=>{let W=!1;const ie=ve=>{const{tags:ge,name:te,aliases:oe}=ve;if(ge&&ge.includes(
J)){const pe=Me(te,oe);for(const Ye of pe)S.delete(Ye);return W=!0,!1}return!0};return i=i.filter(ie),o=o.filter(ie),W},concat:J=>{const W=Z(Ee());return W.use(
J),W.identifyOnResolve(p||W.identifyOnResolve()||(J.identifyOnResolve?.()??!1)),W},applyToStack:Z,identify:()=>_e(!0).map(J=>{const W=J.step??J.relation+" "+J.toMiddleware;
return Re(J.name,J.aliases)+" - "+W}),identifyOnResolve(J){return typeof J=="boolean"&&(p=J),p},resolve:(J,W)=>{for(const ie of _e().map(ve=>ve.middleware).reverse())
J=ie(J,W);return p&&console.log(Pe.identify()),J}};return Pe},we={initialize:5,serialize:4,build:3,finalizeRequest:2,deserialize:1},ze={high:3,normal:2,low:1},K=i=>()=>{
throw new Error(i)},Le=i=>()=>Promise.reject(i),G=()=>{const i=new WeakSet;return(o,p)=>{if(typeof p=="object"&&p!==null){if(i.has(p))return"[Circular]";i.add(p)}
return p}},U=i=>new Promise(o=>setTimeout(o,i*1e3)),Q={minDelay:2,maxDelay:120};var re;(function(i){i.ABORTED="ABORTED",i.FAILURE="FAILURE",i.SUCCESS="SUCCESS",
i.RETRY="RETRY",i.TIMEOUT="TIMEOUT"})(re||(re={}));const Te=i=>{if(i.state===re.ABORTED){const o=new Error("".concat(JSON.stringify({...null,...i,reason:"Request was ab\
orted"},G())));throw o.name="AbortError",o}else if(i.state===re.TIMEOUT){const o=new Error("".concat(JSON.stringify({...null,...i,reason:"Waiter has timed out"},G())));
throw o.name="TimeoutError",o}else if(i.state!==re.SUCCESS)throw new Error("".concat(JSON.stringify(i,G())));return i},ke=async({minDelay:i,maxDelay:o,maxWaitTime:p,
abortController:S,client:L,abortSignal:F},V,Z)=>{const ee={},[_e,Pe]=[i*1e3,o*1e3];let J=0;const W=Date.now()+p*1e3,ie=Date.now()+6e4;let ve=!1;for(;;){if(J>0){
const oe=Ie(_e,Pe,J,W);if(S?.signal?.aborted||F?.aborted){const pe="AbortController signal aborted.";return ee[pe]|=0,ee[pe]+=1,{state:re.ABORTED,observedResponses:ee}}
if(Date.now()+oe>W)return{state:re.TIMEOUT,observedResponses:ee};await U(oe/1e3)}const{state:ge,reason:te}=await Z(L,V);if(te){const oe=st(te);ee[oe]|=0,ee[oe]+=
1}if(ge!==re.RETRY)return{state:ge,reason:te,final:te,observedResponses:ee};J+=1,!ve&&Date.now()>=ie&&(Qe(ee,L),ve=!0)}},Qe=(i={},o)=>{const p=Object.keys(i);let S=0;
for(const V of p){const Z=i[V]|0;V.startsWith("403:")&&(S+=Z)}const L=o?.config?.logger,F=typeof L?.warn=="function"&&!L.constructor?.name?.includes?.("NoOpLogg\
er")?L:console;(S>=3||p[p.length-1]?.startsWith("403:"))&&F.warn("@smithy/util-waiter WARN - 403 status code encountered during waiter polling.")},st=i=>{const o=i?.
$response?.statusCode??i?.$metadata?.httpStatusCode;return i?.$responseBodyText?"".concat(o?o+": ":"","Deserialization error for body: ").concat(i.$responseBodyText):
o?i?.$response||i?.message?"".concat(o??"Unknown",": ").concat(i?.message):"".concat(o,": OK"):String(i?.message??JSON.stringify(i,G())??"Unknown")},Ie=(i,o,p,S)=>{
const L=Math.log(o/i)/Math.log(2)+1;if(p>L)return o;const F=i*2**(p-1),V=Math.min(F,o),Z=at(i,V);if(Date.now()+Z>S){const ee=S-Date.now();return Math.max(0,ee-500)}
return Z},at=(i,o)=>i+Math.random()*(o-i),nt=i=>{if(i.maxWaitTime<=0)throw new Error("WaiterConfiguration.maxWaitTime must be greater than 0");if(i.minDelay<=0)
throw new Error("WaiterConfiguration.minDelay must be greater than 0");if(i.maxDelay<=0)throw new Error("WaiterConfiguration.maxDelay must be greater than 0");if(i.
maxWaitTime<=i.minDelay)throw new Error("WaiterConfiguration.maxWaitTime [".concat(i.maxWaitTime,"] must be greater than WaiterConfiguration.minDelay [").concat(
i.minDelay,"] for this waiter"));if(i.maxDelay<i.minDelay)throw new Error("WaiterConfiguration.maxDelay [".concat(i.maxDelay,"] must be greater than WaiterConfi\
guration.minDelay [").concat(i.minDelay,"] for this waiter"))},je=i=>{let o;const p=new Promise(S=>{o=()=>S({state:re.ABORTED}),typeof i.addEventListener=="func\
tion"?i.addEventListener("abort",o):i.onabort=o});return{clearListener(){typeof i.removeEventListener=="function"&&i.removeEventListener("abort",o)},aborted:p}},
Xe=async(i,o,p)=>{const S={...null,...Q,...i};nt(S);const L=[ke(S,o,p)],F=[];if(i.abortSignal){const{aborted:V,clearListener:Z}=je(i.abortSignal);F.push(Z),L.push(V)}if(i.
abortController?.signal){const{aborted:V,clearListener:Z}=je(i.abortController.signal);F.push(Z),L.push(V)}return Promise.race(L).then(V=>{for(const Z of F)Z();
return V})};class De{config;middlewareStack=Ee();initConfig;handlers;constructor(o){this.config=o;const{protocol:p,protocolSettings:S}=o;S&&typeof p=="function"&&
(o.protocol=new p(S))}send(o,p,S){const L=typeof p!="function"?p:void 0,F=typeof p=="function"?p:S,V=L===void 0&&this.config.cacheMiddleware===!0;let Z;if(V){this.
handlers||(this.handlers=new WeakMap);const ee=this.handlers;ee.has(o.constructor)?Z=ee.get(o.constructor):(Z=o.resolveMiddleware(this.middlewareStack,this.config,
L),ee.set(o.constructor,Z))}else delete this.handlers,Z=o.resolveMiddleware(this.middlewareStack,this.config,L);if(F)Z(o).then(ee=>F(null,ee.output),ee=>F(ee)).
catch(()=>{});else return Z(o).then(ee=>ee.output)}destroy(){this.config?.requestHandler?.destroy?.(),delete this.handlers}}const tt="***SensitiveInformation***";
function de(i,o){if(o==null)return o;const p=Ke.of(i);if(p.getMergedTraits().sensitive)return tt;if(p.isListSchema()){const S=p.getValueSchema();if(S.getMergedTraits().
sensitive)return tt;if(Array.isArray(o))return o.map(L=>de(S,L))}else if(p.isMapSchema()){const S=p.getValueSchema();if(p.getKeySchema().getMergedTraits().sensitive||
S.getMergedTraits().sensitive)return tt;if(typeof o=="object")return Object.fromEntries(Object.entries(o).map(([L,F])=>[L,de(S,F)]))}else if(p.isStructSchema()&&
typeof o=="object"){const S=o,L={};for(const[F,V]of p.structIterator())S[F]!=null&&(L[F]=de(V,S[F]));return L}return o}const Ge=Symbol.for("@smithy/op-event-str\
eam");class He{middlewareStack=Ee();schema;static classBuilder(){return new $e}resolveMiddlewareWithContext(o,p,S,{middlewareFn:L,clientName:F,commandName:V,inputFilterSensitiveLog:Z,
outputFilterSensitiveLog:ee,smithyContext:_e,additionalContext:Pe,CommandCtor:J}){for(const ut of L.bind(this)(J,o,p,S))this.middlewareStack.use(ut);const W=o.concat(
this.middlewareStack),{logger:ie}=p,ve=Pe[xe],ge={logger:ie,clientName:F,commandName:V,inputFilterSensitiveLog:Z,outputFilterSensitiveLog:ee,...Pe,[xe]:{...null,...ve,commandInstance:this,
..._e,...S?.metricsRecorder===void 0?{}:{metricsRecorder:S.metricsRecorder},...S?.abortSignal===void 0?{}:{abortSignal:S.abortSignal}}},{requestHandler:te}=p;let oe=S??
{};oe.metricsRecorder&&(oe={...oe},delete oe.metricsRecorder);let pe;const Ye=this.schema,We=Ye?.[Ge];if(We!==void 0)pe=We;else if(Ye&&Array.isArray(Ye)&&Ye[0]===
9){const[,,,,ut,yt]=Ye;pe=Ye[Ge]=!!(Ke.of(ut).getEventStreamMember()||Ke.of(yt).getEventStreamMember())}return pe&&(oe={isEventStream:pe,...oe}),W.resolve(ut=>te.
handle(ut.request,oe),ge)}}class $e{_init=()=>{};_ep={};_middlewareFn=()=>[];_commandName="";_clientName="";_additionalContext={};_smithyContext={};_inputFilterSensitiveLog=void 0;_outputFilterSensitiveLog=void 0;_serializer=null;_deserializer=null;_operationSchema;init(o){
this._init=o}ep(o){return this._ep=o,this}m(o){return this._middlewareFn=o,this}s(o,p,S={}){return this._smithyContext={service:o,operation:p,...S},this}c(o={}){
return this._additionalContext=o,this}n(o,p){return this._clientName=o,this._commandName=p,this}f(o=S=>S,p=S=>S){return this._inputFilterSensitiveLog=o,this._outputFilterSensitiveLog=
p,this}ser(o){return this._serializer=o,this}de(o){return this._deserializer=o,this}sc(o){return this._operationSchema=o,this._smithyContext.operationSchema=o,this}build(){
const o=this;let p;return p=class extends He{input;static getEndpointParameterInstructions(){return o._ep}constructor(...[S]){super(),this.input=S??{},o._init(this),
this.schema=o._operationSchema}resolveMiddleware(S,L,F){const V=o._operationSchema,Z=V?.[4]??V?.input,ee=V?.[5]??V?.output;return this.resolveMiddlewareWithContext(
S,L,F,{CommandCtor:p,middlewareFn:o._middlewareFn,clientName:o._clientName,commandName:o._commandName,inputFilterSensitiveLog:o._inputFilterSensitiveLog??(V?de.
bind(null,Z):_e=>_e),outputFilterSensitiveLog:o._outputFilterSensitiveLog??(V?de.bind(null,ee):_e=>_e),smithyContext:o._smithyContext,additionalContext:o._additionalContext})}serialize=o.
_serializer;deserialize=o._deserializer}}}const rt="***SensitiveInformation***",ct=(i,o,p)=>{for(const[F,V]of Object.entries(i)){const Z=async function(_e,Pe,J){
const W=new V(_e);if(typeof Pe=="function")this.send(W,Pe);else if(typeof J=="function"){if(typeof Pe!="object")throw new Error("Expected http options but got ".
concat(typeof Pe));this.send(W,Pe||{},J)}else return this.send(W,Pe)},ee=(F[0].toLowerCase()+F.slice(1)).replace(/Command$/,"");o.prototype[ee]=Z}const{paginators:S={},
waiters:L={}}=p??{};for(const[F,V]of Object.entries(S))o.prototype[F]===void 0&&(o.prototype[F]=function(Z={},ee,..._e){return V({...null,...ee,client:this},Z,..._e)});
for(const[F,V]of Object.entries(L))o.prototype[F]===void 0&&(o.prototype[F]=async function(Z={},ee,..._e){let Pe=ee;return typeof ee=="number"&&(Pe={maxWaitTime:ee}),
V({...null,...Pe,client:this},Z,..._e)})};class Ve extends Error{static shapeId="smithy.ts.sdk.synthetic.nonamespace.client#ServiceException";$fault;$response;$retryable;$metadata;constructor(o){
super(o.message),Object.setPrototypeOf(this,Object.getPrototypeOf(this).constructor.prototype),this.name=o.name,this.$fault=o.$fault,this.$metadata=o.$metadata}static isInstance(o){
if(!o)return!1;const p=o;return Ve.prototype.isPrototypeOf(p)||!!p.$fault&&!!p.$metadata&&(p.$fault==="client"||p.$fault==="server")}static[Symbol.hasInstance](o){
if(!o)return!1;const p=o;if(this===Ve)return Ve.isInstance(o);if(Ve.isInstance(o)){if(this.prototype.isPrototypeOf(o))return!0;const S=Object.prototype.hasOwnProperty.
call(this,"shapeId")?this.shapeId:void 0;let L=!1;if(S){let V=Object.getPrototypeOf(p);for(;V&&V!==Object.prototype;){const Z=V.constructor,ee=Z!==Ve&&Object.prototype.
hasOwnProperty.call(Z,"shapeId")?Z?.shapeId:void 0;if(ee&&(L=!0,ee===S))return!0;V=Object.getPrototypeOf(V)}}if(S&&L)return!1;const F=this.name;if(F&&F.length>=
6){if(p.name===F)return!0;let V=Object.getPrototypeOf(p);for(;V&&V!==Object.prototype;){const Z=V.constructor?.name;if(Z&&Z!=="Error"&&Z===F)return!0;V=Object.getPrototypeOf(
V)}}}return!1}}const it=(i,o={})=>{Object.entries(o).filter(([,S])=>S!==void 0).forEach(([S,L])=>{(i[S]==null||i[S]==="")&&(i[S]=L)});const p=i.message||i.Message||
"UnknownError";return i.message=p,delete i.Message,i},ot=({output:i,parsedBody:o,exceptionCtor:p,errorCode:S})=>{const L=Ze(i),F=L.httpStatusCode?L.httpStatusCode+
"":void 0,V=new p({name:o?.code||o?.Code||S||F||"UnknownError",$fault:"client",$metadata:L});throw it(V,o)},ft=i=>({output:o,parsedBody:p,errorCode:S})=>{ot({output:o,
parsedBody:p,exceptionCtor:i,errorCode:S})},Ze=i=>({httpStatusCode:i.statusCode,requestId:i.headers["x-amzn-requestid"]??i.headers["x-amzn-request-id"]??i.headers["\
x-amz-request-id"],extendedRequestId:i.headers["x-amz-id-2"],cfId:i.headers["x-amz-cf-id"]}),z=i=>{switch(i){case"standard":return{retryMode:"standard",connectionTimeout:3100};case"\
in-region":return{retryMode:"standard",connectionTimeout:1100};case"cross-region":return{retryMode:"standard",connectionTimeout:3100};case"mobile":return{retryMode:"\
standard",connectionTimeout:3e4};default:return{}}};let u=!1;const T=i=>{i&&!u&&parseInt(i.substring(1,i.indexOf(".")))<16&&(u=!0)},C=Object.values(Ae),P=i=>{const o=[];
for(const p in Ae){if(!Fe(Ae,p))continue;const S=Ae[p];i[S]!==void 0&&o.push({algorithmId:()=>S,checksumConstructor:()=>i[S]})}for(const[p,S]of Object.entries(i.
checksumAlgorithms??{}))o.push({algorithmId:()=>p,checksumConstructor:()=>S});return{addChecksumAlgorithm(p){i.checksumAlgorithms=i.checksumAlgorithms??{};const S=p.
algorithmId(),L=p.checksumConstructor();C.includes(S)?i.checksumAlgorithms[S.toUpperCase()]=L:i.checksumAlgorithms[S]=L,o.push(p)},checksumAlgorithms(){return o}}},
Y=i=>{const o={};return i.checksumAlgorithms().forEach(p=>{const S=p.algorithmId();C.includes(S)&&(o[S]=p.checksumConstructor())}),o},_=i=>({setRetryStrategy(o){
i.retryStrategy=o},retryStrategy(){return i.retryStrategy}}),f=i=>{const o={};return o.retryStrategy=i.retryStrategy(),o},n=i=>Object.assign(P(i),_(i)),c=n,m=i=>Object.
assign(Y(i),f(i)),E=i=>Array.isArray(i)?i:[i],O=i=>{const o="#text";for(const p in i)Fe(i,p)&&(i[p][o]!==void 0?i[p]=i[p][o]:typeof i[p]=="object"&&i[p]!==null&&
(i[p]=O(i[p])));return i},N=i=>i!=null;class H{trace(){}debug(){}info(){}warn(){}error(){}}function se(i,o,p){let S,L,F;if(typeof o>"u"&&typeof p>"u")S={},F=i;else{
if(S=i,typeof o=="function")return L=o,F=p,ne(S,L,F);F=o}for(const V in F)if(Fe(F,V)){if(!Array.isArray(F[V])){S[V]=F[V];continue}he(S,null,F,V)}return S}const fe=i=>{
const o={};for(const[p,S]of Object.entries(i||{}))o[p]=[,S];return o},me=(i,o)=>{const p={};for(const S in o)Fe(o,S)&&he(p,i,o,S);return p},ne=(i,o,p)=>se(i,Object.
entries(p).reduce((S,[L,F])=>(Array.isArray(F)?S[L]=F:typeof F=="function"?S[L]=[o,F()]:S[L]=[o,F],S),{})),he=(i,o,p,S)=>{if(o!==null){let V=p[S];typeof V=="fun\
ction"&&(V=[,V]);const[Z=le,ee=ue,_e=S]=V;(typeof Z=="function"&&Z(o[_e])||typeof Z!="function"&&Z)&&(i[S]=ee(o[_e]));return}let[L,F]=p[S];if(typeof F=="functio\
n"){let V;const Z=L===void 0&&(V=F())!=null,ee=typeof L=="function"&&!!L(void 0)||typeof L!="function"&&!!L;Z?i[S]=V:ee&&(i[S]=F())}else{const V=L===void 0&&F!=
null,Z=typeof L=="function"&&!!L(F)||typeof L!="function"&&!!L;(V||Z)&&(i[S]=F)}},le=i=>i!=null,ue=i=>i,Ne=i=>{if(i!==i)return"NaN";switch(i){case 1/0:return"In\
finity";case-1/0:return"-Infinity";default:return i}},Ce=i=>i.toISOString().replace(".000Z","Z"),et=i=>{if(i==null)return{};if(Array.isArray(i))return i.filter(
o=>o!=null).map(et);if(typeof i=="object"){const o={};for(const p in i)Fe(i,p)&&i[p]!=null&&(o[p]=et(i[p]));return o}return i};function lt(i,o,p,S){return function(F,V,Z,ee,_e={}){
const Pe=Object.assign({},i,F);return He.classBuilder().ep(Pe).m(function(J,W,ie,ve){const ge=V.call(this,J,W,ie,ve);return ge.unshift(S(ie,J.getEndpointParameterInstructions())),
ge}).s(o,Z,_e).n(p,Z.charAt(0).toUpperCase()+Z.slice(1)+"Command").sc(ee).build()}}r.Client=De,r.Command=He,r.NoOpLogger=H,r.SENSITIVE_STRING=rt,r.ServiceException=
Ve,r.WaiterState=re,r._json=et,r.checkExceptions=Te,r.constructStack=Ee,r.convertMap=fe,r.createAggregatedClient=ct,r.createWaiter=Xe,r.decorateServiceException=
it,r.emitWarningIfUnsupportedVersion=T,r.getArrayIfSingleItem=E,r.getChecksumConfiguration=P,r.getDefaultClientConfiguration=c,r.getDefaultExtensionConfiguration=
n,r.getRetryConfiguration=_,r.getValueFromTextNode=O,r.invalidFunction=K,r.invalidProvider=Le,r.isSerializableHeaderValue=N,r.loadConfigsForDefaultMode=z,r.makeBuilder=
lt,r.map=se,r.resolveChecksumRuntimeConfig=Y,r.resolveDefaultRuntimeConfig=m,r.resolveRetryRuntimeConfig=f,r.schemaLogFilter=de,r.serializeDateTime=Ce,r.serializeFloat=
Ne,r.take=me,r.throwDefaultError=ot,r.waiterServiceDefaults=Q,r.withBaseException=ft}),47291:(function(bt,r,ce){const{homedir:Fe}=ce(48161),{sep:Je,join:ye}=ce(
76760),{createHash:xe}=ce(77598),{readFile:Ae}=ce(51455),{IniSectionType:Ke}=ce(90690),{normalizeProvider:Me}=ce(92658),{isValidHostLabel:Re}=ce(34534);class Ee extends Error{name="\
ProviderError";tryNextLink;constructor(h,y=!0){let v,j=!0;typeof y=="boolean"?(v=void 0,j=y):y!=null&&typeof y=="object"&&(v=y.logger,j=y.tryNextLink??!0),super(
h),this.tryNextLink=j,Object.setPrototypeOf(this,Ee.prototype),v?.debug?.("@smithy/property-provider ".concat(j?"->":"(!)"," ").concat(h))}static from(h,y=!0){return Object.
assign(new this(h.message,y),h)}}class we extends Ee{name="CredentialsProviderError";constructor(h,y=!0){super(h,y),Object.setPrototypeOf(this,we.prototype)}}class ze extends Ee{name="\
TokenProviderError";constructor(h,y=!0){super(h,y),Object.setPrototypeOf(this,ze.prototype)}}const K=(...s)=>async()=>{if(s.length===0)throw new Ee("No provider\
s in chain");let h;for(const y of s)try{return await y()}catch(v){if(h=v,v?.tryNextLink)continue;throw v}throw h},Le=s=>()=>Promise.resolve(s),G=(s,h,y)=>{let v,
j,ae,Ue=!1;const be=async()=>{j||(j=s());try{v=await j,ae=!0,Ue=!1}finally{j=void 0}return v};return h===void 0?async Be=>((!ae||Be?.forceRefresh)&&(v=await be()),
v):async Be=>((!ae||Be?.forceRefresh)&&(v=await be()),Ue?v:y&&!y(v)?(Ue=!0,v):(h(v)&&await be(),v))},U=(s,h,y)=>{if(h in s){if(s[h]==="true")return!0;if(s[h]===
"false")return!1;throw new Error("Cannot load ".concat(y,' "').concat(h,'". Expected "true" or "false", got ').concat(s[h],"."))}},Q=(s,h,y)=>{if(!(h in s))return;
const v=parseInt(s[h],10);if(Number.isNaN(v))throw new TypeError("Cannot load ".concat(y," '").concat(h,"'. Expected number, got '").concat(s[h],"'."));return v};
var re;(function(s){s.ENV="env",s.CONFIG="shared config entry"})(re||(re={}));const Te={},ke=()=>process&&process.geteuid?"".concat(process.geteuid()):"DEFAULT",
Qe=()=>{const{HOME:s,USERPROFILE:h,HOMEPATH:y,HOMEDRIVE:v="C:".concat(Je)}=process.env;if(s)return s;if(h)return h;if(y)return"".concat(v).concat(y);const j=ke();
return Te[j]||(Te[j]=Fe()),Te[j]},st="AWS_PROFILE",Ie="default",at=s=>s.profile||process.env[st]||Ie,nt=s=>{const y=xe("sha1").update(s).digest("hex");return ye(
Qe(),".aws","sso","cache","".concat(y,".json"))},je={},Xe=async s=>{if(je[s])return je[s];const h=nt(s),y=await Ae(h,"utf8");return JSON.parse(y)},De=".",tt=s=>Object.
entries(s).filter(([h])=>{const y=h.indexOf(De);return y===-1?!1:Object.values(Ke).includes(h.substring(0,y))}).reduce((h,[y,v])=>{const j=y.indexOf(De),ae=y.substring(
0,j)===Ke.PROFILE?y.substring(j+1):y;return h[ae]=v,h},{...s.default&&{default:s.default}}),de="AWS_CONFIG_FILE",Ge=()=>process.env[de]||ye(Qe(),".aws","config"),
He="AWS_SHARED_CREDENTIALS_FILE",$e=()=>process.env[He]||ye(Qe(),".aws","credentials"),rt=/^([\w-]+)\s(["'])?([\w-@+.%:/]+)\2$/,ct=["__proto__","profile __proto\
__"],Ve=s=>{const h={};let y,v;for(const j of s.split(/\r?\n/)){const ae=j.split(/(^|\s)[;#]/)[0].trim();if(ae[0]==="["&&ae[ae.length-1]==="]"){y=void 0,v=void 0;
const be=ae.substring(1,ae.length-1),Be=rt.exec(be);if(Be){const[,dt,,ht]=Be;Object.values(Ke).includes(dt)&&(y=[dt,ht].join(De))}else y=be;if(ct.includes(be))throw new Error(
'Found invalid profile name "'.concat(be,'"'))}else if(y){const be=ae.indexOf("=");if(![0,-1].includes(be)){const[Be,dt]=[ae.substring(0,be).trim(),ae.substring(
be+1).trim()];if(dt==="")v=Be;else{v&&j.trimStart()===j&&(v=void 0),h[y]=h[y]||{};const ht=v?[v,Be].join(De):Be;h[y][ht]=dt}}}}return h},it={},ot={},ft=(s,h)=>ot[s]!==
void 0?ot[s]:((!it[s]||h?.ignoreCache)&&(it[s]=Ae(s,"utf8")),it[s]),Ze=()=>({}),z=async(s={})=>{const{filepath:h=$e(),configFilepath:y=Ge()}=s,v=Qe(),j="~/";let ae=h;
h.startsWith(j)&&(ae=ye(v,h.slice(2)));let Ue=y;y.startsWith(j)&&(Ue=ye(v,y.slice(2)));const be=await Promise.all([ft(Ue,{ignoreCache:s.ignoreCache}).then(Ve).then(
tt).catch(Ze),ft(ae,{ignoreCache:s.ignoreCache}).then(Ve).catch(Ze)]);return{configFile:be[0],credentialsFile:be[1]}},u=s=>Object.entries(s).filter(([h])=>h.startsWith(
Ke.SSO_SESSION+De)).reduce((h,[y,v])=>({...null,...h,[y.substring(y.indexOf(De)+1)]:v}),{}),T=()=>({}),C=async(s={})=>ft(s.configFilepath??Ge()).then(Ve).then(u).catch(
T),P=(...s)=>{const h={};for(const y of s)for(const[v,j]of Object.entries(y))h[v]!==void 0?Object.assign(h[v],j):h[v]=j;return h},Y=async s=>{const h=await z(s);
return P(h.configFile,h.credentialsFile)},_={getFileRecord(){return ot},interceptFile(s,h){ot[s]=Promise.resolve(h)},getTokenRecord(){return je},interceptToken(s,h){
je[s]=h}};function f(s){try{const h=new Set(Array.from(s.match(/([A-Z_]){3,}/g)??[]));return h.delete("CONFIG"),h.delete("CONFIG_PREFIX_SEPARATOR"),h.delete("EN\
V"),[...h].join(", ")}catch{return s}}const n=(s,h)=>async()=>{try{const y=s(process.env,h);if(y===void 0)throw new Error;return y}catch(y){throw new we(y.message||
"Not found in ENV: ".concat(f(s.toString())),{logger:h?.logger})}},c=(s,{preferredFile:h="config",...y}={})=>async()=>{const v=at(y),{configFile:j,credentialsFile:ae}=await z(
y),Ue=ae[v]||{},be=j[v]||{},Be=h==="config"?{...null,...Ue,...be}:{...null,...be,...Ue};try{const ht=s(Be,h==="config"?j:ae);if(ht===void 0)throw new Error;return ht}catch(dt){
throw new we(dt.message||"Not found in config files w/ profile [".concat(v,"]: ").concat(f(s.toString())),{logger:y.logger})}},m=s=>typeof s=="function",E=s=>m(
s)?async()=>await s():Le(s),O=({environmentVariableSelector:s,configFileSelector:h,default:y},v={})=>{const{signingName:j,logger:ae}=v;return G(K(n(s,{signingName:j,
logger:ae}),c(h,v),E(y)))},N="AWS_USE_DUALSTACK_ENDPOINT",H="use_dualstack_endpoint",se=!1,fe={environmentVariableSelector:s=>U(s,N,re.ENV),configFileSelector:s=>U(
s,H,re.CONFIG),default:!1},me={environmentVariableSelector:s=>U(s,N,re.ENV),configFileSelector:s=>U(s,H,re.CONFIG),default:void 0},ne="AWS_USE_FIPS_ENDPOINT",he="\
use_fips_endpoint",le=!1,ue={environmentVariableSelector:s=>U(s,ne,re.ENV),configFileSelector:s=>U(s,he,re.CONFIG),default:!1},Ne={environmentVariableSelector:s=>U(
s,ne,re.ENV),configFileSelector:s=>U(s,he,re.CONFIG),default:void 0},Ce=s=>{const{tls:h,endpoint:y,urlParser:v,useDualstackEndpoint:j}=s;return Object.assign(s,
{tls:h??!0,endpoint:Me(typeof y=="string"?v(y):y),isCustomEndpoint:!0,useDualstackEndpoint:Me(j??!1)})},et=async s=>{const{tls:h=!0}=s,y=await s.region();if(!new RegExp(
/^([a-zA-Z0-9]|[a-zA-Z0-9][a-zA-Z0-9-]{0,61}[a-zA-Z0-9])$/).test(y))throw new Error("Invalid region in client config");const j=await s.useDualstackEndpoint(),ae=await s.
useFipsEndpoint(),{hostname:Ue}=await s.regionInfoProvider(y,{useDualstackEndpoint:j,useFipsEndpoint:ae})??{};if(!Ue)throw new Error("Cannot resolve hostname fr\
om client config");return s.urlParser("".concat(h?"https:":"http:","//").concat(Ue))},lt=s=>{const h=Me(s.useDualstackEndpoint??!1),{endpoint:y,useFipsEndpoint:v,
urlParser:j,tls:ae}=s;return Object.assign(s,{tls:ae??!0,endpoint:y?Me(typeof y=="string"?j(y):y):()=>et({...null,...s,useDualstackEndpoint:h,useFipsEndpoint:v}),isCustomEndpoint:!!y,
useDualstackEndpoint:h})},i="AWS_EXECUTION_ENV",o="AWS_REGION",p="AWS_DEFAULT_REGION",S="AWS_EC2_METADATA_DISABLED",L=["in-region","cross-region","mobile","stan\
dard","legacy"],F="/latest/meta-data/placement/region",V="/latest/api/token",Z="x-aws-ec2-metadata-token",ee="x-aws-ec2-metadata-token-ttl-seconds",_e=1e3,Pe=6e4;
let J=0;const W=async()=>{if(!process.env[S]&&!(Date.now()<J))try{const s=ve(),h=(await ge({...null,...s,path:V,method:"PUT",headers:{[ee]:"21600"}})).toString();return(await ge(
{...null,...s,path:F,method:"GET",headers:{[Z]:h}})).toString().trim()||ie()}catch{return ie()}},ie=()=>{J=Date.now()+Pe},ve=()=>{const s=process.env.AWS_EC2_METADATA_SERVICE_ENDPOINT;
if(s){const h=new URL(s);return{hostname:h.hostname.replace(/^\[(.+)]$/,"$1"),port:h.port?Number(h.port):void 0}}return process.env.AWS_EC2_METADATA_SERVICE_ENDPOINT_MODE===
"IPv6"?{hostname:"fd00:ec2::254"}:{hostname:"169.254.169.254"}},ge=async s=>{const{request:h}=ce(37067);return new Promise((y,v)=>{const j=h({hostname:s.hostname,
port:s.port,path:s.path,method:s.method,headers:s.headers,timeout:_e,signal:AbortSignal.timeout(_e)});j.on("error",ae=>{v(ae),j.destroy()}),j.on("timeout",()=>{
v(new Error("TimeoutError from instance metadata service")),j.destroy()}),j.on("response",ae=>{const{statusCode:Ue=400}=ae;if(Ue<200||Ue>=300){v(Object.assign(new Error(
"Error response received from instance metadata service"),{statusCode:Ue})),j.destroy();return}const be=[];ae.on("data",Be=>be.push(Be)),ae.on("end",()=>{y(Buffer.
concat(be)),j.destroy()})}),j.end()})},te="AWS_REGION",oe="region",pe={environmentVariableSelector:s=>s[te],configFileSelector:s=>s[oe],default:async()=>{const s=await W();
if(s)return s;throw new Error("Region is missing")}},Ye={preferredFile:"credentials"},We=new Set,ut=(s,h=Re)=>{if(!We.has(s)&&!h(s))if(s==="*")console.warn('@sm\
ithy/config-resolver WARN - Please use the caller region instead of "*". See "sigv4a" in https://github.com/aws/aws-sdk-js-v3/blob/main/supplemental-docs/CLIENT\
S.md.');else throw new Error('Region not accepted: region="'.concat(s,'" is not a valid hostname component.'));else We.add(s)},yt=s=>typeof s=="string"&&(s.startsWith(
"fips-")||s.endsWith("-fips")),It=s=>yt(s)?["fips-aws-global","aws-fips"].includes(s)?"us-east-1":s.replace(/fips-(dkr-|prod-)?|-fips/,""):s,Ot=s=>{const{region:h,
useFipsEndpoint:y}=s;if(!h)throw new Error("Region is missing");return Object.assign(s,{region:async()=>{const v=typeof h=="function"?await h():h,j=It(v);return ut(
j),j},useFipsEndpoint:async()=>{const v=typeof h=="string"?h:await h();return yt(v)?!0:typeof y!="function"?Promise.resolve(!!y):y()}})},St=(s=[],{useFipsEndpoint:h,
useDualstackEndpoint:y})=>s.find(({tags:v})=>h===v.includes("fips")&&y===v.includes("dualstack"))?.hostname,At=(s,{regionHostname:h,partitionHostname:y})=>h||(y?
y.replace("{region}",s):void 0),a=(s,{partitionHash:h})=>Object.keys(h||{}).find(y=>h[y].regions.includes(s))??"aws",l=(s,{signingRegion:h,regionRegex:y,useFipsEndpoint:v})=>{
if(h)return h;if(v){const j=y.replace("\\\\","\\").replace(/^\^/g,"\\.").replace(/\$$/g,"\\."),ae=s.match(j);if(ae)return ae[0].slice(1,-1)}},d=(s,{useFipsEndpoint:h=!1,
useDualstackEndpoint:y=!1,signingService:v,regionHash:j,partitionHash:ae})=>{const Ue=a(s,{partitionHash:ae}),be=s in j?s:ae[Ue]?.endpoint??s,Be={useFipsEndpoint:h,
useDualstackEndpoint:y},dt=St(j[be]?.variants,Be),ht=St(ae[Ue]?.variants,Be),Et=At(be,{regionHostname:dt,partitionHostname:ht});if(Et===void 0)throw new Error("\
Endpoint resolution failed for: ".concat({resolvedRegion:be,useFipsEndpoint:h,useDualstackEndpoint:y}));const Nt=l(Et,{signingRegion:j[be]?.signingRegion,regionRegex:ae[Ue].
regionRegex,useFipsEndpoint:h});return{partition:Ue,signingService:v,hostname:Et,...Nt&&{signingRegion:Nt},...j[be]?.signingService&&{signingService:j[be].signingService}}},
b="AWS_DEFAULTS_MODE",D="defaults_mode",A={environmentVariableSelector:s=>s[b],configFileSelector:s=>s[D],default:"legacy"},M=({region:s=O(pe),defaultsMode:h=O(
A)}={})=>G(async()=>{const y=typeof h=="function"?await h():h;switch(y?.toLowerCase()){case"auto":return B(s);case"in-region":case"cross-region":case"mobile":case"\
standard":case"legacy":return Promise.resolve(y?.toLocaleLowerCase());case void 0:return Promise.resolve("legacy");default:throw new Error('Invalid parameter fo\
r "defaultsMode", expect '.concat(L.join(", "),", got ").concat(y))}}),B=async s=>{if(s){const h=typeof s=="function"?await s():s,y=await k();return y?h===y?"in\
-region":"cross-region":"standard"}return"standard"},k=async()=>process.env[i]&&(process.env[o]||process.env[p])?process.env[o]??process.env[p]:W();r.CONFIG_PREFIX_SEPARATOR=
De,r.CONFIG_USE_DUALSTACK_ENDPOINT=H,r.CONFIG_USE_FIPS_ENDPOINT=he,r.CredentialsProviderError=we,r.DEFAULT_PROFILE=Ie,r.DEFAULT_USE_DUALSTACK_ENDPOINT=se,r.DEFAULT_USE_FIPS_ENDPOINT=
le,r.ENV_PROFILE=st,r.ENV_USE_DUALSTACK_ENDPOINT=N,r.ENV_USE_FIPS_ENDPOINT=ne,r.NODE_REGION_CONFIG_FILE_OPTIONS=Ye,r.NODE_REGION_CONFIG_OPTIONS=pe,r.NODE_USE_DUALSTACK_ENDPOINT_CONFIG_OPTIONS=
fe,r.NODE_USE_FIPS_ENDPOINT_CONFIG_OPTIONS=ue,r.ProviderError=Ee,r.REGION_ENV_NAME=te,r.REGION_INI_NAME=oe,r.SelectorType=re,r.TokenProviderError=ze,r.booleanSelector=
U,r.chain=K,r.externalDataInterceptor=_,r.fromStatic=E,r.fromValue=Le,r.getHomeDir=Qe,r.getProfileName=at,r.getRegionInfo=d,r.getSSOTokenFilepath=nt,r.getSSOTokenFromFile=
Xe,r.loadConfig=O,r.loadSharedConfigFiles=z,r.loadSsoSessionData=C,r.memoize=G,r.nodeDualstackConfigSelectors=me,r.nodeFipsConfigSelectors=Ne,r.numberSelector=Q,
r.parseKnownFiles=Y,r.readFile=ft,r.resolveCustomEndpointsConfig=Ce,r.resolveDefaultsModeConfig=M,r.resolveEndpointsConfig=lt,r.resolveRegionConfig=Ot}),62085:(function(bt,r,ce){
const{CONFIG_PREFIX_SEPARATOR:Fe,booleanSelector:Je,SelectorType:ye,loadConfig:xe}=ce(47291),{toEndpointV1:Ae,getSmithyContext:Ke,normalizeProvider:Me,isValidHostLabel:Re,
hasOwn:Ee}=ce(34534);r.isValidHostLabel=Re,r.middlewareEndpointToEndpointV1=Ae,r.toEndpointV1=Ae;const{EndpointURLScheme:we}=ce(90690),ze="AWS_ENDPOINT_URL",K="\
endpoint_url",Le=a=>({environmentVariableSelector:l=>{const d=a.split(" ").map(A=>A.toUpperCase()),b=l[[ze,...d].join("_")];if(b)return b;const D=l[ze];if(D)return D},
configFileSelector:(l,d)=>{if(l.services){const D=["services",l.services].join(Fe);if(!d||!d[D])throw new Error('The services section "'.concat(l.services,'" sp\
ecified in the profile is not present in the shared configuration file.'));const A=d[D],M=a.split(" ").map(k=>k.toLowerCase()),B=A[[M.join("_"),K].join(Fe)];if(B)
return B}const b=l[K];if(b)return b},default:void 0}),G="AWS_IGNORE_CONFIGURED_ENDPOINT_URLS",U="ignore_configured_endpoint_urls",Q={environmentVariableSelector:a=>Je(
a,G,ye.ENV),configFileSelector:a=>Je(a,U,ye.CONFIG),default:!1},re=async a=>{if(!await xe(Q)())return xe(Le(a??""))()},Te=Symbol.for("@smithy/core/endpoints/key\
Hint"),ke=async a=>{const l=a?.Bucket||"",d=Ie(l);if(typeof a.Bucket=="string"&&(a.Bucket=d.encoded),d.isArn){if(a.ForcePathStyle===!0)throw new Error("Path-sty\
le addressing cannot be used with ARN buckets")}else(!d.isDnsCompatible||d.hasDot&&!String(a.Endpoint).startsWith("http:")||d.hasUpperCase||l.length<3)&&(a.ForcePathStyle=
!0);return a.DisableMultiRegionAccessPoints&&(a.disableMultiRegionAccessPoints=!0,a.DisableMRAP=!0),a},Qe=200,st=new Map;function Ie(a){let l=st.get(a);return l||
(l={encoded:a.replace(/#/g,encodeURIComponent("#")).replace(/\?/g,encodeURIComponent("?")),isArn:De(a),isDnsCompatible:Xe(a),hasDot:a.indexOf(".")!==-1,hasUpperCase:a.
toLowerCase()!==a},st.size>=Qe&&st.clear(),st.set(a,l)),l}const at=/^[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]$/,nt=/(\d+\.){3}\d+/,je=/\.\./,Xe=a=>at.test(a)&&!nt.test(
a)&&!je.test(a),De=a=>{const[l,d,b,,,D]=a.split(":"),A=l==="arn"&&a.split(":").length>=6,M=!!(A&&d&&b&&D);if(A&&!M)throw new Error("Invalid ARN: ".concat(a," wa\
s an invalid ARN."));return M},tt=(a,l,d,b=!1)=>{const D=async()=>{let A;return b?A=d.clientContextParams?.[a]??d[a]??d[l]:A=d[a]??d[l],typeof A=="function"?A():
A};return a==="credentialScope"||l==="CredentialScope"?async()=>{const A=typeof d.credentials=="function"?await d.credentials():d.credentials;return A?.credentialScope??
A?.CredentialScope}:a==="accountId"||l==="AccountId"?async()=>{const A=typeof d.credentials=="function"?await d.credentials():d.credentials;return A?.accountId??
A?.AccountId}:a==="endpoint"||l==="endpoint"?async()=>{if(d.isCustomEndpoint===!1)return;const A=await D();if(A&&typeof A=="object"){if("url"in A)return A.url.href;
if("hostname"in A){const{protocol:M,hostname:B,port:k,path:s}=A;return"".concat(M,"//").concat(B).concat(k?":"+k:"").concat(s)}}return A}:D};function de(a){return async(l,d,b,D)=>{
if(!b.isCustomEndpoint&&!b.ignoreConfiguredEndpointUrls){let B;if(b.serviceConfiguredEndpoint?B=await b.serviceConfiguredEndpoint():B=await a(b.serviceId),B){let k=$e.
get(b);if(!k){const s=Object.create(b);s.endpoint=()=>Promise.resolve(Ae(B)),s.isCustomEndpoint=!0,rt.add(s),k=s,b.serviceConfiguredEndpoint&&$e.set(b,k)}b=k,D?.
logger?.debug?.("@smithy/core/endpoints - resolved endpoint from config: ".concat(B))}}const A=await Ge(l,d,b,D);if(typeof b.endpointProvider!="function")throw new Error(
"config.endpointProvider is not set.");const M=b.endpointProvider(A,D);if(b.isCustomEndpoint&&b.endpoint){const B=await Ze(b);if(B){M.headers??={};for(const[k,s]of Object.
entries(B))M.headers[k]=Array.isArray(s)?s:[s]}}return M}}const Ge=async(a,l,d,b)=>{const D=l?.getEndpointParameterInstructions?.()||{},A=d.cacheEndpoints===!0?
b?.commandName:void 0;let M,B;const k=A?He.get(d)?.get(A):void 0;if(k?.operationEndpointParamsResolved&&k.instructions===D&&k.endpoint===d.endpoint&&k.isCustomEndpoint===
d.isCustomEndpoint){B=k,M={...k.resolved};for(const[s,h]of k.refreshed)M[s]=await ft(s,h,d);for(const[s,h]of k.contextParams)M[s]=a[h.name];for(const[s,h]of k.operationContextParams)
M[s]=h.get(a)}else B=await ot(a,D,d,A),M=B.firstParams,B.firstParams=void 0;if(B.operationEndpointParamsResolved){const{hintNames:s}=B,h=new Array(s.length);for(let v=0;v<
s.length;++v)h[v]=M[s[v]];const y={prefix:B.hintPrefix,names:s,values:h};M[Te]=y}return String(d.serviceId).toLowerCase()==="s3"&&await ke(M),M},He=new WeakMap,
$e=new WeakMap,rt=new WeakSet,ct=new WeakMap,Ve=new Set(["Region","AccountId","CredentialScope"]),it=new Set(["region","accountId","credentialScope"]);async function ot(a,l,d,b){
const D={},A={},M=[],B=[],k=[];for(const[y,v]of Object.entries(l))switch(v.type){case"staticContextParams":D[y]=A[y]=v.value;break;case"contextParams":D[y]=a[v.
name],B.push([y,v]);break;case"clientContextParams":case"builtInParams":{const j=await ft(y,v,d);D[y]=j,Ve.has(y)||it.has(v.name)?M.push([y,v]):A[y]=j;break}case"\
operationContextParams":D[y]=v.get(a),k.push([y,v]);break;default:throw new Error("Unrecognized endpoint parameter instruction: "+JSON.stringify(v))}const s=[...M.
map(([y])=>y),...B.map(([y])=>y),...k.map(([y])=>y)],h={operationEndpointParamsResolved:!1,instructions:l,resolved:A,refreshed:M,contextParams:B,operationContextParams:k,
endpoint:d.endpoint,isCustomEndpoint:d.isCustomEndpoint,hintNames:s,hintPrefix:b?JSON.stringify([Object.entries(A),s]):"",firstParams:D};if(Object.keys(l).length===
0)rt.has(d)&&Object.assign(D,Object.getPrototypeOf(d)),Object.assign(D,d);else if(b){h.operationEndpointParamsResolved=!0;let y=He.get(d);y||(y=new Map,He.set(d,
y)),y.set(b,h)}return h}function ft(a,l,d){return tt(l.name,a,d,l.type!=="builtInParams")()}async function Ze(a){const l=a.cacheEndpoints===!0,d=l?ct.get(a):void 0;
if(d&&d.source===a.endpoint)return d.headers;const b=(await a.endpoint())?.headers;return l&&ct.set(a,{source:a.endpoint,headers:b}),b}function z(a,l,d){a.__smithy_context?
a.__smithy_context.features||(a.__smithy_context.features={}):a.__smithy_context={features:{}},a.__smithy_context.features[l]=d}function u(a){const l=de(a);return({
config:d,instructions:b})=>(D,A)=>async M=>{d.isCustomEndpoint&&z(A,"ENDPOINT_OVERRIDE","N");const B=await l(M.input,{getEndpointParameterInstructions(){return b}},
d,A);A.endpointV2=B,A.authSchemes=B.properties?.authSchemes;const k=A.authSchemes?.[0];if(k){A.signing_region=k.signingRegion,A.signing_service=k.signingName;const h=Ke(
A)?.selectedHttpAuthScheme?.httpAuthOption;h&&(h.signingProperties=Object.assign(h.signingProperties||{},{signing_region:k.signingRegion,signingRegion:k.signingRegion,
signing_service:k.signingName,signingName:k.signingName,signingRegionSet:k.signingRegionSet},k.properties))}return D({...M})}}const C={step:"serialize",tags:["E\
NDPOINT_PARAMETERS","ENDPOINT_V2","ENDPOINT"],name:"endpointV2Middleware",override:!0,relation:"before",toMiddleware:{name:"serializerMiddleware"}.name};function P(a){
const l=u(a);return(d,b)=>({applyToStack:D=>{D.addRelativeTo(l({config:d,instructions:b}),C)}})}function Y(a){return l=>{const d=l.tls??!0,{endpoint:b,useDualstackEndpoint:D,
useFipsEndpoint:A}=l,M=b!=null?async()=>Ae(await Me(b)()):void 0,k=Object.assign(l,{endpoint:M,tls:d,isCustomEndpoint:!!b,useDualstackEndpoint:Me(D??!1),useFipsEndpoint:Me(
A??!1),ignoreConfiguredEndpointUrls:!!l.ignoreConfiguredEndpointUrls,cacheEndpoints:l.cacheEndpoints??!1});let s;return k.serviceConfiguredEndpoint=async()=>(l.
serviceId&&!s&&(s=a(l.serviceId)),s),k}}class _{nodes;root;conditions;results;constructor(l,d,b,D){this.nodes=l,this.root=d,this.conditions=b,this.results=D}static from(l,d,b,D){
return new _(l,d,b,D)}}class f{capacity;data=new Map;parameters=[];selections=new WeakMap;areas=new Map;constructor({size:l,params:d}){this.capacity=l??50,d&&(this.
parameters=d)}get(l,d){const b=this.getHinted(l,d);if(b!==void 0)return b;const D=this.hash(l);if(D===!1)return d();if(!this.data.has(D)){if(this.data.size>this.
capacity+10){const A=this.data.keys();let M=0;for(;;){const{value:B,done:k}=A.next();if(this.data.delete(B),k||++M>10)break}}this.data.set(D,d())}return this.data.
get(D)}size(){let l=this.data.size;for(const d of this.areas.values())l+=d.size;return l}getHinted(l,d){const b=l[Te];if(b===void 0||this.parameters.length===0)
return;let D=this.selections.get(b.names);if(!D){D=[];for(let k=0;k<b.names.length;++k)this.parameters.includes(b.names[k])&&D.push(k);this.selections.set(b.names,
D)}let A="";for(const k of D){const s=b.values[k];if(l[b.names[k]]!==s)return;const h=s==null?"\0":String(s);if(h.includes("|;"))return;A+=h+"|;"}let M=this.areas.
get(b.prefix);M||(this.areas.size>this.capacity&&this.areas.delete(this.areas.keys().next().value),M=new Map,this.areas.set(b.prefix,M));let B=M.get(A);if(B===void 0){
if(M.size>this.capacity+10){let k=0;for(const s of M.keys())if(M.delete(s),++k>10)break}B=d(),M.set(A,B)}return B}hash(l){let d="";const{parameters:b}=this;if(b.
length===0)return!1;for(const D of b){const A=l[D],M=A==null?"\0":String(A);if(M.includes("|;"))return!1;d+=M+"|;"}return d}}class n extends Error{constructor(l){
super(l),this.name="EndpointError"}}const c="endpoints";function m(a){return typeof a!="object"||a==null?a:"ref"in a?"$".concat(m(a.ref)):"fn"in a?"".concat(a.fn,
"(").concat((a.argv||[]).map(m).join(", "),")"):JSON.stringify(a,null,2)}const E={},O=(a,l)=>a===l;function N(...a){for(const l of a)if(l!=null)return l}const H=a=>{
const l=a.split("."),d=[];for(const b of l){const D=b.indexOf("[");if(D!==-1){if(b.indexOf("]")!==b.length-1)throw new n("Path: '".concat(a,"' does not end with\
 ']'"));const A=b.slice(D+1,-1);if(Number.isNaN(parseInt(A)))throw new n("Invalid array index: '".concat(A,"' in path: '").concat(a,"'"));D!==0&&d.push(b.slice(
0,D)),d.push(A)}else d.push(b)}return d},se=(a,l)=>H(l).reduce((d,b)=>{if(typeof d!="object")throw new n("Index '".concat(b,"' in '").concat(l,"' not found in '").
concat(JSON.stringify(a),"'"));if(Array.isArray(d)){const D=parseInt(b);return d[D<0?d.length+D:D]}return d[b]},a),fe=a=>a!=null;function me(a,l,d){return a?l:d}
const ne=a=>!a,he=new RegExp("^(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]\\d|\\d)(?:\\.(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]\\d|\\d)){3}$"),le=a=>he.test(a)||a.startsWith(
"[")&&a.endsWith("]"),ue={[we.HTTP]:80,[we.HTTPS]:443},Ne=a=>{const l=(()=>{try{if(a instanceof URL)return a;if(typeof a=="object"&&"hostname"in a){const{hostname:v,
port:j,protocol:ae="",path:Ue="",query:be={}}=a,Be=new URL("".concat(ae,"//").concat(v).concat(j?":".concat(j):"").concat(Ue));return Be.search=Object.entries(be).
map(([dt,ht])=>"".concat(dt,"=").concat(ht)).join("&"),Be}return new URL(a)}catch{return null}})();if(!l)return console.error("Unable to parse ".concat(JSON.stringify(
a)," as a whatwg URL.")),null;const d=l.href,{host:b,hostname:D,pathname:A,protocol:M,search:B}=l;if(B)return null;const k=M.slice(0,-1);if(!Object.values(we).includes(
k))return null;const s=le(D),h=d.includes("".concat(b,":").concat(ue[k]))||typeof a=="string"&&a.includes("".concat(b,":").concat(ue[k])),y="".concat(b).concat(
h?":".concat(ue[k]):"");return{scheme:k,authority:y,path:A,normalizedPath:A.endsWith("/")?A:"".concat(A,"/"),isIp:s}};function Ce(a,l,d){if(d===1)return[a];if(a===
"")return[""];const b=a.split(l);return d===0?b:b.slice(0,d-1).concat(b.slice(1).join(l))}const o={booleanEquals:O,coalesce:N,getAttr:se,isSet:fe,isValidHostLabel:Re,
ite:me,not:ne,parseURL:Ne,split:Ce,stringEquals:(a,l)=>a===l,substring:(a,l,d,b)=>a==null||l>=d||a.length<d||/[^\u0000-\u007f]/.test(a)?null:b?a.substring(a.length-
d,a.length-l):a.substring(l,d),uriEncode:a=>encodeURIComponent(a).replace(/[!*'()]/g,l=>"%".concat(l.charCodeAt(0).toString(16).toUpperCase()))},p=(a,l)=>{const d=[],
{referenceRecord:b,endpointParams:D}=l;let A=0;for(;A<a.length;){const M=a.indexOf("{",A);if(M===-1){d.push(a.slice(A));break}d.push(a.slice(A,M));const B=a.indexOf(
"}",M);if(B===-1){d.push(a.slice(M));break}a[M+1]==="{"&&a[B+1]==="}"&&(d.push(a.slice(M+1,B)),A=B+2);const k=a.substring(M+1,B);if(k.includes("#")){const[s,h]=k.
split("#");d.push(se(b[s]??D[s],h))}else d.push(b[k]??D[k]);A=B+1}return d.join("")},S=({ref:a},l)=>l.referenceRecord[a]??l.endpointParams[a],L=(a,l,d)=>{if(typeof a==
"string")return p(a,d);if(a.fn)return V.callFunction(a,d);if(a.ref)return S(a,d);throw new n("'".concat(l,"': ").concat(String(a)," is not a string, function or\
 reference."))},F=({fn:a,argv:l},d)=>{const b=Array(l.length);for(let M=0;M<b.length;++M){const B=l[M];typeof B=="boolean"||typeof B=="number"?b[M]=B:b[M]=V.evaluateExpression(
B,"arg",d)}const D=a.indexOf(".");if(D!==-1){const B=E[a.slice(0,D)]?.[a.slice(D+1)];if(typeof B=="function")return B(...b)}const A=o[a];if(typeof A=="function")
return A(...b);throw new Error("function ".concat(a," not loaded in endpointFunctions."))},V={evaluateExpression:L,callFunction:F},Z=(a,l)=>{const{assign:d}=a;if(d&&
d in l.referenceRecord)throw new n("'".concat(d,"' is already defined in Reference Record."));const b=F(a,l);l.logger?.debug?.("".concat(c," evaluateCondition: ").
concat(m(a)," = ").concat(m(b)));const D=b===""?!0:!!b;return d!=null?{result:D,toAssign:{name:d,value:b}}:{result:D}},ee=(a,l)=>Object.entries(a??{}).reduce((d,[
b,D])=>(d[b]=D.map(A=>{const M=L(A,"Header value entry",l);if(typeof M!="string")throw new n("Header '".concat(b,"' value '").concat(M,"' is not a string"));return M}),
d),{}),_e=(a,l)=>Object.entries(a).reduce((d,[b,D])=>(d[b]=J.getEndpointProperty(D,l),d),{}),Pe=(a,l)=>{if(Array.isArray(a))return a.map(d=>Pe(d,l));switch(typeof a){case"\
string":return p(a,l);case"object":if(a===null)throw new n("Unexpected endpoint property: ".concat(a));return J.getEndpointProperties(a,l);case"boolean":return a;default:
throw new n("Unexpected endpoint property type: ".concat(typeof a))}},J={getEndpointProperty:Pe,getEndpointProperties:_e},W=(a,l)=>{const d=L(a,"Endpoint URL",l);
if(typeof d=="string")try{return new URL(d)}catch(b){throw console.error("Failed to construct URL with ".concat(d),b),b}throw new n("Endpoint URL must be a stri\
ng, got ".concat(typeof d))},ie=1e8,ve=(a,l)=>{const{nodes:d,root:b,results:D,conditions:A}=a;let M=b;const B={},k={referenceRecord:B,endpointParams:l.endpointParams,
logger:l.logger};for(;M!==1&&M!==-1&&M<ie;){const s=3*(Math.abs(M)-1),[h,y,v]=[d[s],d[s+1],d[s+2]],[j,ae,Ue]=A[h],be=Z({fn:j,assign:Ue,argv:ae},k);if(be.toAssign){
const{name:Be,value:dt}=be.toAssign;B[Be]=dt}M=M>=0===be.result?y:v}if(M>=ie){const s=D[M-ie];if(s[0]===-1){const[,j]=s;throw new n(L(j,"Error",k))}const[h,y,v]=s;
return{url:W(h,k),properties:_e(y,k),headers:ee(v??{},k)}}throw new n("No matching endpoint.")},ge=(a=[],l)=>{const d={},b={...null,...l,referenceRecord:{...l.referenceRecord}};
let D=!1;for(const A of a){const{result:M,toAssign:B}=Z(A,b);if(!M)return{result:M};B&&(D=!0,d[B.name]=B.value,b.referenceRecord[B.name]=B.value,l.logger?.debug?.(
"".concat(c," assign: ").concat(B.name," := ").concat(m(B.value))))}return D?{result:!0,referenceRecord:d}:{result:!0}},te=(a,l)=>{const{conditions:d,endpoint:b}=a,
{result:D,referenceRecord:A}=ge(d,l);if(!D)return;const M=A?{...null,...l,referenceRecord:{...null,...l.referenceRecord,...A}}:l,{url:B,properties:k,headers:s}=b;l.logger?.debug?.(
"".concat(c," Resolving endpoint from template: ").concat(m(b)));const h={url:W(B,M)};return s!=null&&(h.headers=ee(s,M)),k!=null&&(h.properties=_e(k,M)),h},oe=(a,l)=>{
const{conditions:d,error:b}=a,{result:D,referenceRecord:A}=ge(d,l);if(!D)return;const M=A?{...null,...l,referenceRecord:{...null,...l.referenceRecord,...A}}:l;throw new n(L(b,"\
Error",M))},pe=(a,l)=>{for(const d of a)if(d.type==="endpoint"){const b=te(d,l);if(b)return b}else if(d.type==="error")oe(d,l);else if(d.type==="tree"){const b=We.
evaluateTreeRule(d,l);if(b)return b}else throw new n("Unknown endpoint rule: ".concat(d));throw new n("Rules evaluation failed")},We={evaluateRules:pe,evaluateTreeRule:(a,l)=>{
const{conditions:d,rules:b}=a,{result:D,referenceRecord:A}=ge(d,l);if(!D)return;const M=A?{...null,...l,referenceRecord:{...null,...l.referenceRecord,...A}}:l;return We.evaluateRules(
b,M)}},ut=(a,l)=>{const{endpointParams:d,logger:b}=l,{parameters:D,rules:A}=a;l.logger?.debug?.("".concat(c," Initial EndpointParams: ").concat(m(d)));for(const B in D){
if(!Ee(D,B))continue;const k=D[B],s=d[B];if(s==null&&k.default!=null){d[B]=k.default;continue}if(k.required&&s==null)throw new n("Missing required parameter: '".
concat(B,"'"))}const M=pe(A,{endpointParams:d,logger:b,referenceRecord:{}});return l.logger?.debug?.("".concat(c," Resolved endpoint: ").concat(m(M))),M},yt=a=>{
const{endpoint:l}=a;return l===void 0&&(a.endpoint=async()=>{throw new Error("@smithy/middleware-endpoint: (default endpointRuleSet) endpoint is not set - you m\
ust configure an endpoint.")}),a},It=de(re),Ot=Y(re),St=u(re),At=P(re);r.BinaryDecisionDiagram=_,r.EndpointCache=f,r.EndpointError=n,r.customEndpointFunctions=E,
r.decideEndpoint=ve,r.endpointMiddleware=St,r.endpointMiddlewareOptions=C,r.getEndpointFromInstructions=It,r.getEndpointPlugin=At,r.isIpAddress=le,r.resolveEndpoint=
ut,r.resolveEndpointConfig=Ot,r.resolveEndpointRequiredConfig=yt,r.resolveParams=Ge}),56579:(function(bt,r,ce){const{Crc32:Fe}=ce(99542),{hasOwn:Je}=ce(34534),{
toHex:ye,fromHex:xe,toUtf8:Ae,fromUtf8:Ke}=ce(92430),{Readable:Me}=ce(57075),{TypeRegistry:Re}=ce(26890);class Ee{bytes;constructor(n){if(this.bytes=n,n.byteLength!==
8)throw new Error("Int64 buffers must be exactly 8 bytes")}static fromNumber(n){if(!Number.isFinite(n))throw new Error("".concat(n," must be finite to represent\
 as an Int64"));if(n>=2**63||n<-9223372036854776e3)throw new Error("".concat(n," is too large (or, if negative, too small) to represent as an Int64"));const c=new Uint8Array(
8);for(let m=7,E=Math.abs(Math.round(n));m>-1&&E>0;m--,E/=256)c[m]=E;return n<0&&we(c),new Ee(c)}valueOf(){const n=this.bytes.slice(0),c=n[0]&128;return c&&we(n),
parseInt(ye(n),16)*(c?-1:1)}toString(){return String(this.valueOf())}}function we(f){for(let n=0;n<8;n++)f[n]^=255;for(let n=7;n>-1&&(f[n]++,f[n]===0);n--);}class ze{toUtf8;fromUtf8;constructor(n,c){
this.toUtf8=n,this.fromUtf8=c}format(n){const c=[];for(const O in n){if(!Je(n,O))continue;const N=this.fromUtf8(O);if(N.byteLength>255)throw new Error("@smithy/\
core/event-streams - header name exceeds 255 bytes: ".concat(N.byteLength));c.push(Uint8Array.from([N.byteLength]),N,this.formatHeaderValue(n[O]))}const m=new Uint8Array(
c.reduce((O,N)=>O+N.byteLength,0));let E=0;for(const O of c)m.set(O,E),E+=O.byteLength;return m}formatHeaderValue(n){switch(n.type){case"boolean":return Uint8Array.
from([n.value?0:1]);case"byte":return Uint8Array.from([2,n.value]);case"short":const c=new DataView(new ArrayBuffer(3));return c.setUint8(0,3),c.setInt16(1,n.value,
!1),new Uint8Array(c.buffer);case"integer":const m=new DataView(new ArrayBuffer(5));return m.setUint8(0,4),m.setInt32(1,n.value,!1),new Uint8Array(m.buffer);case"\
long":const E=new Uint8Array(9);return E[0]=5,E.set(n.value.bytes,1),E;case"binary":if(n.value.byteLength>at)throw new Error("@smithy/core/event-streams - heade\
r value (binary) exceeds ".concat(at," bytes: ").concat(n.value.byteLength));const O=new DataView(new ArrayBuffer(3+n.value.byteLength));O.setUint8(0,6),O.setUint16(
1,n.value.byteLength,!1);const N=new Uint8Array(O.buffer);return N.set(n.value,3),N;case"string":const H=this.fromUtf8(n.value);if(H.byteLength>at)throw new Error(
"@smithy/core/event-streams - header value (string) exceeds ".concat(at," bytes: ").concat(H.byteLength));const se=new DataView(new ArrayBuffer(3+H.byteLength));
se.setUint8(0,7),se.setUint16(1,H.byteLength,!1);const fe=new Uint8Array(se.buffer);return fe.set(H,3),fe;case"timestamp":const me=new Uint8Array(9);return me[0]=
8,me.set(Ee.fromNumber(n.value.valueOf()).bytes,1),me;case"uuid":if(!Ie.test(n.value))throw new Error("Invalid UUID received: ".concat(n.value));const ne=new Uint8Array(
17);return ne[0]=9,ne.set(xe(n.value.replace(/-/g,"")),1),ne}}parse(n){const c={};let m=0;const E=O=>{if(m+O>n.byteLength)throw new Error("@smithy/core/event-st\
reams - header extends past the end of the header section");return new Uint8Array(n.buffer,n.byteOffset+m,O)};for(;m<n.byteLength;){const O=n.getUint8(m++),N=this.
toUtf8(E(O));switch(m+=O,n.getUint8(m++)){case 0:c[N]={type:Le,value:!0};break;case 1:c[N]={type:Le,value:!1};break;case 2:c[N]={type:G,value:n.getInt8(m++)};break;case 3:
c[N]={type:U,value:n.getInt16(m,!1)},m+=2;break;case 4:c[N]={type:Q,value:n.getInt32(m,!1)},m+=4;break;case 5:c[N]={type:re,value:new Ee(E(8))},m+=8;break;case 6:
const H=n.getUint16(m,!1);m+=2,c[N]={type:Te,value:E(H)},m+=H;break;case 7:const se=n.getUint16(m,!1);m+=2,c[N]={type:ke,value:this.toUtf8(E(se))},m+=se;break;case 8:
c[N]={type:Qe,value:new Date(new Ee(E(8)).valueOf())},m+=8;break;case 9:const fe=E(16);m+=16,c[N]={type:st,value:"".concat(ye(fe.subarray(0,4)),"-").concat(ye(fe.
subarray(4,6)),"-").concat(ye(fe.subarray(6,8)),"-").concat(ye(fe.subarray(8,10)),"-").concat(ye(fe.subarray(10)))};break;default:throw new Error("Unrecognized \
header type tag")}}return c}}var K;(function(f){f[f.boolTrue=0]="boolTrue",f[f.boolFalse=1]="boolFalse",f[f.byte=2]="byte",f[f.short=3]="short",f[f.integer=4]="\
integer",f[f.long=5]="long",f[f.byteArray=6]="byteArray",f[f.string=7]="string",f[f.timestamp=8]="timestamp",f[f.uuid=9]="uuid"})(K||(K={}));const Le="boolean",
G="byte",U="short",Q="integer",re="long",Te="binary",ke="string",Qe="timestamp",st="uuid",Ie=/^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$/,at=32767,
nt=4,je=nt*2,Xe=4,De=je+Xe*2;function tt({byteLength:f,byteOffset:n,buffer:c}){if(f<De)throw new Error("Provided message too short to accommodate event stream m\
essage overhead");const m=new DataView(c,n,f),E=m.getUint32(0,!1);if(f!==E)throw new Error("Reported message length does not match received message length");const O=m.
getUint32(nt,!1),N=m.getUint32(je,!1),H=m.getUint32(f-Xe,!1),se=new Fe;if(se.update(new Uint8Array(c,n,je)),N!==se.digestSync())throw new Error("The prelude che\
cksum specified in the message (".concat(N,") does not match the calculated CRC32 checksum (").concat(se.digestSync(),")"));if(se.update(new Uint8Array(c,n+je,f-
(je+Xe))),H!==se.digestSync())throw new Error("The message checksum (".concat(se.digestSync(),") did not match the expected value of ").concat(H));return{headers:new DataView(
c,n+je+Xe,O),body:new Uint8Array(c,n+je+Xe+O,E-O-(je+Xe+Xe))}}class de{headerMarshaller;messageBuffer;isEndOfStream;constructor(n,c){this.headerMarshaller=new ze(
n,c),this.messageBuffer=[],this.isEndOfStream=!1}feed(n){this.messageBuffer.push(this.decode(n))}endOfStream(){this.isEndOfStream=!0}getMessage(){const n=this.messageBuffer.
pop(),c=this.isEndOfStream;return{getMessage(){return n},isEndOfStream(){return c}}}getAvailableMessages(){const n=this.messageBuffer;this.messageBuffer=[];const c=this.
isEndOfStream;return{getMessages(){return n},isEndOfStream(){return c}}}encode({headers:n,body:c}){const m=this.headerMarshaller.format(n),E=m.byteLength+c.byteLength+
16,O=new Uint8Array(E),N=new DataView(O.buffer,O.byteOffset,O.byteLength),H=new Fe;return N.setUint32(0,E,!1),N.setUint32(4,m.byteLength,!1),H.update(O.subarray(
0,8)),N.setUint32(8,H.digestSync(),!1),O.set(m,12),O.set(c,m.byteLength+12),H.update(O.subarray(8,E-4)),N.setUint32(E-4,H.digestSync(),!1),O}decode(n){const{headers:c,
body:m}=tt(n);return{headers:this.headerMarshaller.parse(c),body:m}}formatHeaders(n){return this.headerMarshaller.format(n)}}class Ge{options;constructor(n){this.
options=n}[Symbol.asyncIterator](){return this.asyncIterator()}async*asyncIterator(){for await(const n of this.options.inputStream)yield this.options.decoder.decode(
n)}}class He{options;constructor(n){this.options=n}[Symbol.asyncIterator](){return this.asyncIterator()}async*asyncIterator(){for await(const n of this.options.
messageStream)yield this.options.encoder.encode(n);this.options.includeEndFrame&&(yield new Uint8Array(0))}}class $e{options;constructor(n){this.options=n}[Symbol.
asyncIterator](){return this.asyncIterator()}async*asyncIterator(){for await(const n of this.options.messageStream){const c=await this.options.deserializer(n);c!==
void 0&&(yield c)}}}class rt{options;constructor(n){this.options=n}[Symbol.asyncIterator](){return this.asyncIterator()}async*asyncIterator(){for await(const n of this.
options.inputStream)yield this.options.serializer(n)}}function ct(f){let n=0,c=0,m=null,E=null;const O=H=>{if(typeof H!="number")throw new Error("Attempted to a\
llocate an event message where size was not a number: "+H);n=H,c=4,m=new Uint8Array(H),new DataView(m.buffer).setUint32(0,H,!1)},N=async function*(){const H=f[Symbol.
asyncIterator]();for(;;){const{value:se,done:fe}=await H.next();if(fe){if(n)if(n===c)yield m;else throw new Error("Truncated event message received.");else return;
return}const me=se.length;let ne=0;for(;ne<me;){if(!m){const le=me-ne;E||(E=new Uint8Array(4));const ue=Math.min(4-c,le);if(E.set(se.slice(ne,ne+ue),c),c+=ue,ne+=
ue,c<4)break;O(new DataView(E.buffer).getUint32(0,!1)),E=null}const he=Math.min(n-c,me-ne);m.set(se.slice(ne,ne+he),c),c+=he,ne+=he,n&&n===c&&(yield m,m=null,n=
0,c=0)}}};return{[Symbol.asyncIterator]:N}}function Ve(f,n){const c=it(n.deserializer,n.toUtf8);return{[Symbol.asyncIterator]:async function*(){for await(const m of f){
const E=n.eventStreamCodec.decode(m),O=await c(E);O!==void 0&&(yield O)}}}}function it(f,n){return async function(c){const{value:m}=c.headers[":message-type"];if(m===
"error"){const E=new Error(c.headers[":error-message"].value||"UnknownError");throw E.name=c.headers[":error-code"].value,E}else if(m==="exception"){const E=c.headers["\
:exception-type"].value,O={[E]:c},N=await f(O);if(N.$unknown){const H=new Error(n(c.body));throw H.name=E,H}throw N[E]}else if(m==="event"){const E={[c.headers["\
:event-type"].value]:c},O=await f(E);return O.$unknown?void 0:O}else throw Error("Unrecognizable event type: ".concat(c.headers[":event-type"].value))}}let ot=class{eventStreamCodec;utfEncoder;constructor({
utf8Encoder:n,utf8Decoder:c}){this.eventStreamCodec=new de(n,c),this.utfEncoder=n}deserialize(n,c){const m=ct(n);return new $e({messageStream:new Ge({inputStream:m,
decoder:this.eventStreamCodec}),deserializer:it(c,this.utfEncoder)})}serialize(n,c){return new He({messageStream:new rt({inputStream:n,serializer:c}),encoder:this.
eventStreamCodec,includeEndFrame:!0})}};const ft=f=>new ot(f);class Ze{universalMarshaller;constructor({utf8Encoder:n,utf8Decoder:c}){this.universalMarshaller=new ot(
{utf8Decoder:c,utf8Encoder:n})}deserialize(n,c){const m=typeof n[Symbol.asyncIterator]=="function"?n:u(n);return this.universalMarshaller.deserialize(m,c)}serialize(n,c){
return Me.from(this.universalMarshaller.serialize(n,c))}}const z=f=>new Ze(f);async function*u(f){let n=!1,c=!1;const m=new Array;for(f.on("error",E=>{if(n||(n=
!0),E)throw E}),f.on("data",E=>{m.push(E)}),f.on("end",()=>{n=!0});!c;){const E=await new Promise(O=>setTimeout(()=>O(m.shift()),0));E&&(yield E),c=n&&m.length===
0}}const T=f=>({[Symbol.asyncIterator]:async function*(){const n=f.getReader();try{for(;;){const{done:c,value:m}=await n.read();if(c)return;yield m}}finally{n.releaseLock()}}}),
C=f=>{const n=f[Symbol.asyncIterator]();return new ReadableStream({async pull(c){const{done:m,value:E}=await n.next();if(m)return c.close();c.enqueue(E)}})},P=f=>Object.
assign(f,{eventStreamMarshaller:f.eventStreamSerdeProvider(f)});class Y{marshaller;serializer;deserializer;serdeContext;defaultContentType;compositeErrorRegistry;constructor({
marshaller:n,serializer:c,deserializer:m,serdeContext:E,defaultContentType:O,compositeErrorRegistry:N}){this.marshaller=n,this.serializer=c,this.deserializer=m,
this.serdeContext=E,this.defaultContentType=O,this.compositeErrorRegistry=N}async serializeEventStream({eventStream:n,requestSchema:c,initialRequest:m,initialMessageType:E}){
const O=this.marshaller,N=c.getEventStreamMember(),H=c.getMemberSchema(N),se=this.serializer,fe=this.defaultContentType,me=Symbol("initialRequestMarker"),ne={async*[Symbol.
asyncIterator](){if(m){const he={":event-type":{type:"string",value:E??"initial-request"},":message-type":{type:"string",value:"event"},":content-type":{type:"s\
tring",value:fe}};se.write(c,m);const le=se.flush();yield{[me]:!0,headers:he,body:le}}for await(const he of n)yield he}};return O.serialize(ne,he=>{if(he[me])return{
headers:he.headers,body:he.body};let le="";for(const S in he)if(Je(he,S)&&S!=="__type"){le=S;break}const{additionalHeaders:ue,body:Ne,eventType:Ce,explicitPayloadContentType:et,
hasPayload:lt}=this.writeEventBody(le,H,he),i=H.getMemberSchemas()[le];return{headers:{...null,...!!(i?.isStructSchema()&&i.getMergedTraits().error)?{":message-type":{type:"\
string",value:"exception"},":exception-type":{type:"string",value:Ce}}:{":event-type":{type:"string",value:Ce},":message-type":{type:"string",value:"event"}},...lt?
{":content-type":{type:"string",value:et??fe}}:{},...ue},body:Ne}})}async deserializeEventStream({response:n,responseSchema:c,initialResponseContainer:m,initialMessageType:E}){
const O=this.marshaller,N=c.getEventStreamMember(),se=c.getMemberSchema(N).getMemberSchemas(),fe=Symbol("initialResponseMarker"),me=O.deserialize(n.body,async le=>{
let ue="";for(const Ce in le)if(Je(le,Ce)&&Ce!=="__type"){ue=Ce;break}const Ne=le[ue].body;if(ue===(E??"initial-response")){const Ce=await this.deserializer.read(
c,Ne);return delete Ce[N],{[fe]:!0,...Ce}}else if(ue in se){const Ce=se[ue];if(Ce.isStructSchema()){const et={};let lt=!1,i=!1;for(const[o,p]of Ce.structIterator()){
const{eventHeader:S,eventPayload:L}=p.getMergedTraits();if(lt=lt||!!(S||L),i=i||!!L,L)p.isBlobSchema()?et[o]=Ne:p.isStringSchema()?et[o]=(this.serdeContext?.utf8Encoder??
Ae)(Ne):p.isStructSchema()&&(et[o]=await this.deserializer.read(p,Ne));else if(S){const F=le[ue].headers[o]?.value;F!=null&&(p.isNumericSchema()?F&&typeof F=="o\
bject"&&"bytes"in F?et[o]=BigInt(F.toString()):et[o]=Number(F):et[o]=F)}}if(lt&&!i&&Ne.byteLength>0){const o=await this.deserializer.read(Ce,Ne);Object.assign(et,
{...null,...o,...et})}return{[ue]:await this.readEventMember(Ce,Ne,lt,et)}}return{[ue]:await this.deserializer.read(Ce,Ne)}}else return{$unknown:le}}),ne=me[Symbol.asyncIterator](),
he=await ne.next();if(he.done)return me;if(he.value?.[fe]){if(!c)throw new Error("@smithy::core/protocols - initial-response event encountered in event stream b\
ut no response schema given.");for(const le in he.value)Je(he.value,le)&&(m[le]=he.value[le])}return{async*[Symbol.asyncIterator](){for(he?.value?.[fe]||(yield he.
value);;){const{done:le,value:ue}=await ne.next();if(le)break;yield ue}}}}async readEventMember(n,c,m,E){let O;const N=n.getSchema();if(Array.isArray(N)&&N[0]===
-3){const se=N[1],fe=Re.for(se);this.compositeErrorRegistry?.copyFrom(fe),O=(this.compositeErrorRegistry??fe)?.getErrorCtor(N)}const H=m?E:c.byteLength===0?{}:await this.
deserializer.read(n,c);if(O){const se=H.message??H.Message??"Unknown",fe={},me=n.getMergedTraits().error;return me&&(fe.$fault=me),Object.assign(new O({}),fe,{message:se},
H)}return H}writeEventBody(n,c,m){const E=this.serializer;let O=n,N=null,H,se=!0;const fe=c.getSchema()[4].includes(n),me={};if(fe){const le=c.getMemberSchema(n);
if(le.isStructSchema()){for(const[Ne,Ce]of le.structIterator()){const{eventHeader:et,eventPayload:lt}=Ce.getMergedTraits();if(lt)N=Ne;else if(et){const i=m[n][Ne];
let o="binary",p=i;Ce.isNumericSchema()?(-2)**31<=i&&i<=2**31-1?(o="integer",p=Number(i)):(o="long",p=i==null?i:_(i)):Ce.isTimestampSchema()?o="timestamp":Ce.isStringSchema()?
o="string":Ce.isBooleanSchema()&&(o="boolean"),i!=null&&(me[Ne]={type:o,value:p},delete m[n][Ne])}}let ue=!1;for(const[,Ne]of le.structIterator())if(!Ne.getMergedTraits().
eventHeader){ue=!0;break}if(!ue)se=!1;else if(N!==null){const Ne=le.getMemberSchema(N);Ne.isBlobSchema()?H="application/octet-stream":Ne.isStringSchema()&&(H="t\
ext/plain"),E.write(Ne,m[n][N])}else E.write(le,m[n])}else if(le.isUnitSchema())E.write(le,{});else throw new Error("@smithy/core/event-streams - non-struct mem\
ber not supported in event stream union.")}else{const[le,ue]=m[n];O=le,E.write(15,ue)}const ne=se?E.flush()??new Uint8Array:new Uint8Array;return{body:typeof ne==
"string"?(this.serdeContext?.utf8Decoder??Ke)(ne):ne,eventType:O,explicitPayloadContentType:H,additionalHeaders:me,hasPayload:se}}}function _(f){if(typeof f=="b\
igint"){const n=new Uint8Array(8);return new DataView(n.buffer).setBigInt64(0,f),new Ee(n)}return Ee.fromNumber(f)}r.EventStreamCodec=de,r.EventStreamMarshaller=
Ze,r.EventStreamSerde=Y,r.HeaderMarshaller=ze,r.Int64=Ee,r.MessageDecoderStream=Ge,r.MessageEncoderStream=He,r.SmithyMessageDecoderStream=$e,r.SmithyMessageEncoderStream=
rt,r.UniversalEventStreamMarshaller=ot,r.eventStreamSerdeProvider=z,r.getChunkedStream=ct,r.getMessageUnmarshaller=it,r.getUnmarshalledStream=Ve,r.iterableToReadableStream=
C,r.readableStreamToIterable=T,r.resolveEventStreamSerdeConfig=P,r.universalEventStreamSerdeProvider=ft}),26890:(function(bt,r,ce){const{getSmithyContext:Fe,HttpResponse:Je,
toEndpointV1:ye}=ce(34534),xe=z=>typeof z=="function"?z():z,Ae=(z,u,T,C,P)=>({name:u,namespace:z,traits:T,input:C,output:P}),Ke=z=>{const[,u,T,C,P,Y]=z??[];return z?
z[Me]??=Ae(u,T,C,P,Y):Ae(u,T,C,P,Y)},Me=Symbol.for("@smithy/schema-op-obj"),Re=(z,u,T)=>{const C=Object.assign(Object.create(z),u);return T&&(C.endpoint=T),C},Ee=z=>(u,T)=>async C=>{
const{response:P}=await u(C),{operationSchema:Y}=Fe(T);try{const _=await z.protocol.deserializeResponse(Ke(Y),Re(z,T),P);return{response:P,output:_}}catch(_){if(Object.
defineProperty(_,"$response",{value:P,enumerable:!1,writable:!1,configurable:!1}),!("$metadata"in _)){const f="Deserialization error: to see the raw response, i\
nspect the hidden field {error}.$response on this object.";try{_.message+="\n  "+f}catch{!T.logger||T.logger?.constructor?.name==="NoOpLogger"?console.warn(f):T.
logger?.warn?.(f)}typeof _.$responseBodyText<"u"&&_.$response&&(_.$response.body=_.$responseBodyText);try{if(Je.isInstance(P)){const{headers:n={},statusCode:c}=P,
m=Object.entries(n);_.$metadata={httpStatusCode:c,requestId:we(/^x-[\w-]+-request-?id$/,m),extendedRequestId:we(/^x-[\w-]+-id-2$/,m),cfId:we(/^x-[\w-]+-cf-id$/,
m)}}}catch{}}throw _}},we=(z,u)=>(u.find(([T])=>T.match(z))||[void 0,void 0])[1],ze=z=>(u,T)=>async C=>{const{operationSchema:P}=Fe(T),Y=T.endpointV2?async()=>ye(
T.endpointV2):z.endpoint,_=await z.protocol.serializeRequest(Ke(P),C.input,Re(z,T,Y));return u({...null,...C,request:_})},K={name:"deserializerMiddleware",step:"deseria\
lize",tags:["DESERIALIZER"],override:!0},Le={name:"serializerMiddleware",step:"serialize",tags:["SERIALIZER"],override:!0};function G(z){return{applyToStack:u=>{
u.add(ze(z),Le),u.add(Ee(z),K),z.protocol.setSerdeContext(z)}}}class U{name;namespace;traits;static assign(u,T){return Object.assign(u,T)}static[Symbol.hasInstance](u){
const T=this.prototype.isPrototypeOf(u);return!T&&typeof u=="object"&&u!==null?u.symbol===this.symbol:T}getName(){return this.namespace+"#"+this.name}}class Q extends U{static symbol=Symbol.
for("@smithy/lis");valueSchema;symbol=Q.symbol}const re=(z,u,T,C)=>U.assign(new Q,{name:u,namespace:z,traits:T,valueSchema:C});class Te extends U{static symbol=Symbol.
for("@smithy/map");keySchema;valueSchema;symbol=Te.symbol}const ke=(z,u,T,C,P)=>U.assign(new Te,{name:u,namespace:z,traits:T,keySchema:C,valueSchema:P});class Qe extends U{static symbol=Symbol.
for("@smithy/ope");input;output;symbol=Qe.symbol}const st=(z,u,T,C,P)=>U.assign(new Qe,{name:u,namespace:z,traits:T,input:C,output:P});class Ie extends U{static symbol=Symbol.
for("@smithy/str");memberNames;memberList;symbol=Ie.symbol}const at=(z,u,T,C,P)=>U.assign(new Ie,{name:u,namespace:z,traits:T,memberNames:C,memberList:P});class nt extends Ie{static symbol=Symbol.
for("@smithy/err");ctor;symbol=nt.symbol}const je=(z,u,T,C,P,Y)=>U.assign(new nt,{name:u,namespace:z,traits:T,memberNames:C,memberList:P,ctor:null}),Xe=[];function De(z){
if(typeof z=="object")return z;if(z=z|0,Xe[z])return Xe[z];const u={};let T=0;for(const C of["httpLabel","idempotent","idempotencyToken","sensitive","httpPayloa\
d","httpResponseCode","httpQueryParams"])(z>>T++&1)===1&&(u[C]=1);return Xe[z]=u}const tt={it:Symbol.for("@smithy/nor-struct-it"),ns:Symbol.for("@smithy/ns"),ms:Symbol.
for("@smithy/nor-struct-ms")},de=[],Ge={};class He{ref;memberName;static symbol=Symbol.for("@smithy/nor");symbol=He.symbol;name;schema;_isMemberSchema;traits;memberTraits;normalizedTraits;constructor(u,T){
this.ref=u,this.memberName=T;const C=[];let P=u,Y=u;for(this._isMemberSchema=!1;rt(P);)C.push(P[1]),P=P[0],Y=xe(P),this._isMemberSchema=!0;if(C.length>0){this.memberTraits=
{};for(let _=C.length-1;_>=0;--_){const f=C[_];Object.assign(this.memberTraits,De(f))}}else this.memberTraits=0;if(Y instanceof He){const _=this.memberTraits;Object.
assign(this,Y),this.memberTraits=Object.assign({},_,Y.getMemberTraits(),this.getMemberTraits()),this.normalizedTraits=void 0,this.memberName=T??Y.memberName;return}
if(this.schema=xe(Y),ct(this.schema)?(this.name="".concat(this.schema[1],"#").concat(this.schema[2]),this.traits=this.schema[3]):(this.name=this.memberName??String(
Y),this.traits=0),this._isMemberSchema&&!T)throw new Error("@smithy/core/schema - NormalizedSchema member init ".concat(this.getName(!0)," missing member name."))}static[Symbol.
hasInstance](u){const T=this.prototype.isPrototypeOf(u);return!T&&typeof u=="object"&&u!==null?u.symbol===this.symbol:T}static of(u){const T=typeof u=="function"||
typeof u=="object"&&u!==null;if(typeof u=="number"){if(de[u])return de[u]}else if(typeof u=="string"){if(Ge[u])return Ge[u]}else if(T&&u[tt.ns])return u[tt.ns];
const C=xe(u);if(C instanceof He)return C;if(rt(C)){const[Y,_]=C;if(Y instanceof He)return Object.assign(Y.getMergedTraits(),De(_)),Y;throw new Error("@smithy/c\
ore/schema - may not init unwrapped member schema=".concat(JSON.stringify(u,null,2),"."))}const P=new He(C);return T?u[tt.ns]=P:typeof C=="string"?Ge[C]=P:typeof C==
"number"?de[C]=P:P}getSchema(){const u=this.schema;return Array.isArray(u)&&u[0]===0?u[4]:u}getName(u=!1){const{name:T}=this;return!u&&T&&T.includes("#")?T.split(
"#")[1]:T||void 0}getMemberName(){return this.memberName}isMemberSchema(){return this._isMemberSchema}isListSchema(){const u=this.getSchema();return typeof u=="\
number"?u>=64&&u<128:u[0]===1}isMapSchema(){const u=this.getSchema();return typeof u=="number"?u>=128&&u<=255:u[0]===2}isStructSchema(){const u=this.getSchema();
if(typeof u!="object")return!1;const T=u[0];return T===3||T===-3||T===4}isUnionSchema(){const u=this.getSchema();return typeof u!="object"?!1:u[0]===4}isBlobSchema(){
const u=this.getSchema();return u===21||u===42}isTimestampSchema(){const u=this.getSchema();return typeof u=="number"&&u>=4&&u<=7}isUnitSchema(){return this.getSchema()===
"unit"}isDocumentSchema(){return this.getSchema()===15}isStringSchema(){return this.getSchema()===0}isBooleanSchema(){return this.getSchema()===2}isNumericSchema(){
return this.getSchema()===1}isBigIntegerSchema(){return this.getSchema()===17}isBigDecimalSchema(){return this.getSchema()===19}isStreaming(){const{streaming:u}=this.
getMergedTraits();return!!u||this.getSchema()===42}isIdempotencyToken(){return!!this.getMergedTraits().idempotencyToken}getMergedTraits(){return this.normalizedTraits??
(this.normalizedTraits={...null,...this.getOwnTraits(),...this.getMemberTraits()})}getMemberTraits(){return De(this.memberTraits)}getOwnTraits(){return De(this.traits)}getKeySchema(){
const[u,T]=[this.isDocumentSchema(),this.isMapSchema()];if(!u&&!T)throw new Error("@smithy/core/schema - cannot get key for non-map: ".concat(this.getName(!0)));
const C=this.getSchema(),P=u?15:C[4]??0;return $e([P,0],"key")}getValueSchema(){const u=this.getSchema(),[T,C,P]=[this.isDocumentSchema(),this.isMapSchema(),this.
isListSchema()],Y=typeof u=="number"?63&u:u&&typeof u=="object"&&(C||P)?u[3+u[0]]:T?15:void 0;if(Y!=null)return $e([Y,0],C?"value":"member");throw new Error("@s\
mithy/core/schema - ".concat(this.getName(!0)," has no value member."))}getMemberSchema(u){const T=this.getSchema();if(this.isStructSchema()&&T[4].includes(u)){
const C=T[4].indexOf(u),P=T[5][C];return $e(rt(P)?P:[P,0],u)}if(this.isDocumentSchema())return $e([15,0],u);throw new Error("@smithy/core/schema - ".concat(this.
getName(!0)," has no member=").concat(u,"."))}getMemberSchemas(){const u=this.getSchema(),T=this.isStructSchema(),C=T?u[tt.ms]:void 0;if(C)return C;const P={};try{
for(const[Y,_]of this.structIterator())P[Y]=_}catch{}return T&&(u[tt.ms]=P),P}getEventStreamMember(){if(this.isStructSchema()){for(const[u,T]of this.structIterator())
if(T.isStreaming()&&T.isStructSchema())return u}return""}*structIterator(){if(this.isUnitSchema())return;if(!this.isStructSchema())throw new Error("@smithy/core\
/schema - cannot iterate non-struct schema.");const u=this.getSchema(),T=u[4].length;let C=u[tt.it];if(C&&T===C.length){yield*C;return}C=Array(T);for(let P=0;P<
T;++P){const Y=u[4][P],_=$e([u[5][P],0],Y);yield C[P]=[Y,_]}u[tt.it]=C}}function $e(z,u){if(z instanceof He)return Object.assign(z,{memberName:u,_isMemberSchema:!0});
const T=He;return new T(z,u)}const rt=z=>Array.isArray(z)&&z.length===2,ct=z=>Array.isArray(z)&&z.length>=5;class Ve extends U{static symbol=Symbol.for("@smithy\
/sim");schemaRef;symbol=Ve.symbol}const it=(z,u,T,C)=>U.assign(new Ve,{name:u,namespace:z,traits:C,schemaRef:T}),ot=(z,u,T,C)=>U.assign(new Ve,{name:u,namespace:z,
traits:T,schemaRef:C}),ft={BLOB:21,STREAMING_BLOB:42,BOOLEAN:2,STRING:0,NUMERIC:1,BIG_INTEGER:17,BIG_DECIMAL:19,DOCUMENT:15,TIMESTAMP_DEFAULT:4,TIMESTAMP_DATE_TIME:5,
TIMESTAMP_HTTP_DATE:6,TIMESTAMP_EPOCH_SECONDS:7,LIST_MODIFIER:64,MAP_MODIFIER:128};class Ze{namespace;schemas;exceptions;static registries=new Map;constructor(u,T=new Map,C=new Map){
this.namespace=u,this.schemas=T,this.exceptions=C,Ze.registries.has(u)||Ze.registries.set(u,this)}static for(u){return Ze.registries.get(u)??new Ze(u)}copyFrom(u){
const{schemas:T,exceptions:C}=this;for(const[P,Y]of u.schemas)T.has(P)||T.set(P,Y);for(const[P,Y]of u.exceptions)C.has(P)||C.set(P,Y)}register(u,T){const C=this.
normalizeShapeId(u);for(const P of[this,Ze.for(C.split("#")[0])])P.schemas.has(C)||P.schemas.set(C,T)}getSchema(u){const T=this.normalizeShapeId(u);if(!this.schemas.
has(T)){if(!u.includes("#")){const C="#"+u,P=[];for(const[Y,_]of this.schemas.entries())Y.endsWith(C)&&P.push(_);if(P.length===1)return P[0]}throw new Error("@s\
mithy/core/schema - schema not found for ".concat(T))}return this.schemas.get(T)}registerError(u,T){const C=u,P=C[1],Y=P+"#"+C[2];T.hasOwnProperty?.("shapeId")||
(T.shapeId=Y);for(const _ of[this,Ze.for(P)])!_.schemas.has(Y)&&!_.exceptions.has(C)&&(_.schemas.set(Y,C),_.exceptions.set(C,T))}getErrorCtor(u){const T=u;return this.
exceptions.has(T)?this.exceptions.get(T):Ze.for(T[1]).exceptions.get(T)}getBaseException(){for(const u of this.exceptions.keys())if(Array.isArray(u)){const[,T,C]=u,
P=T+"#"+C;if(P.startsWith("smithy.ts.sdk.synthetic.")&&P.endsWith("ServiceException"))return u}}find(u){for(const T of this.schemas.values())if(u(T))return T}clear(){
this.schemas.clear(),this.exceptions.clear()}normalizeShapeId(u){return u.includes("#")?u:this.namespace+"#"+u}}r.ErrorSchema=nt,r.ListSchema=Q,r.MapSchema=Te,r.
NormalizedSchema=He,r.OperationSchema=Qe,r.SCHEMA=ft,r.Schema=U,r.SimpleSchema=Ve,r.StructureSchema=Ie,r.TypeRegistry=Ze,r.deref=xe,r.deserializerMiddlewareOption=
K,r.error=je,r.getSchemaSerdePlugin=G,r.isStaticSchema=ct,r.list=re,r.map=ke,r.op=st,r.operation=Ae,r.serializerMiddlewareOption=Le,r.sim=it,r.simAdapter=ot,r.simpleSchemaCacheN=
de,r.simpleSchemaCacheS=Ge,r.struct=at,r.traitsCache=Xe,r.translateTraits=De}),92430:(function(bt,r,ce){const{createHmac:Fe,createHash:Je,getRandomValues:ye}=ce(
77598),{hasOwn:xe,HttpResponse:Ae}=ce(34534);r.hasOwn=xe;const{ReadStream:Ke,lstatSync:Me,fstatSync:Re}=ce(73024),{toEndpointV1:Ee}=ce(62085),{Readable:we,Writable:ze,
PassThrough:K}=ce(57075),Le=e=>typeof ArrayBuffer=="function"&&e instanceof ArrayBuffer||Object.prototype.toString.call(e)==="[object ArrayBuffer]",G=(e,t=0,g=e.
byteLength-t)=>{if(!Le(e))throw new TypeError('The "input" argument must be ArrayBuffer. Received type '.concat(typeof e," (").concat(e,")"));return Buffer.from(
e,t,g)},U=(e,t)=>{if(typeof e!="string")throw new TypeError('The "input" argument must be of type string. Received type '.concat(typeof e," (").concat(e,")"));return t?
Buffer.from(e,t):Buffer.from(e)},Q=/^[A-Za-z0-9+/]*={0,2}$/,re=e=>{if(e.length*3%4!==0)throw new TypeError("Incorrect padding on base64 string.");if(!Q.exec(e))
throw new TypeError("Invalid base64 string.");const t=U(e,"base64");return new Uint8Array(t.buffer,t.byteOffset,t.byteLength)},Te=e=>{const t=U(e,"utf8");return new Uint8Array(
t.buffer,t.byteOffset,t.byteLength/Uint8Array.BYTES_PER_ELEMENT)},ke=e=>{let t;if(typeof e=="string"?t=Te(e):t=e,typeof t!="object"||typeof t.byteOffset!="numbe\
r"||typeof t.byteLength!="number")throw new Error("@smithy/util-base64: toBase64 encoder function only accepts string | Uint8Array.");return G(t.buffer,t.byteOffset,
t.byteLength).toString("base64")};function Qe(e,t,g,w){return class vt extends Uint8Array{static fromString(R,$="utf-8"){if(typeof R=="string")return $==="base6\
4"?vt.mutate(w(R)):vt.mutate(t(R));throw new Error("Unsupported conversion from ".concat(typeof R," to Uint8ArrayBlobAdapter."))}static mutate(R){return Object.
setPrototypeOf(R,vt.prototype),R}transformToString(R="utf-8"){return R==="base64"?g(this):e(this)}}}const st=e=>{if(typeof e=="string")return e;if(typeof e!="ob\
ject"||typeof e.byteOffset!="number"||typeof e.byteLength!="number")throw new Error("@smithy/util-utf8: toUtf8 encoder function only accepts string | Uint8Array\
.");return G(e.buffer,e.byteOffset,e.byteLength).toString("utf8")},Ie=Array.from({length:256},(e,t)=>t.toString(16).padStart(2,"0"));function at(e){return typeof crypto<
"u"&&typeof crypto.randomUUID=="function"?()=>crypto.randomUUID():()=>{const t=new Uint8Array(16);return e(t),t[6]=t[6]&15|64,t[8]=t[8]&63|128,Ie[t[0]]+Ie[t[1]]+
Ie[t[2]]+Ie[t[3]]+"-"+Ie[t[4]]+Ie[t[5]]+"-"+Ie[t[6]]+Ie[t[7]]+"-"+Ie[t[8]]+Ie[t[9]]+"-"+Ie[t[10]]+Ie[t[11]]+Ie[t[12]]+Ie[t[13]]+Ie[t[14]]+Ie[t[15]]}}const nt=(e,t,g=w=>w)=>e,
je=e=>{switch(e){case"true":return!0;case"false":return!1;default:throw new Error('Unable to parse boolean value "'.concat(e,'"'))}},Xe=e=>{if(e!=null){if(typeof e==
"number"){if((e===0||e===1)&&me.warn(fe("Expected boolean, got ".concat(typeof e,": ").concat(e))),e===0)return!1;if(e===1)return!0}if(typeof e=="string"){const t=e.
toLowerCase();if((t==="false"||t==="true")&&me.warn(fe("Expected boolean, got ".concat(typeof e,": ").concat(e))),t==="false")return!1;if(t==="true")return!0}if(typeof e==
"boolean")return e;throw new TypeError("Expected boolean, got ".concat(typeof e,": ").concat(e))}},De=e=>{if(e!=null){if(typeof e=="string"){const t=parseFloat(
e);if(!Number.isNaN(t))return String(t)!==String(e)&&me.warn(fe("Expected number but observed string: ".concat(e))),t}if(typeof e=="number")return e;throw new TypeError(
"Expected number, got ".concat(typeof e,": ").concat(e))}},tt=Math.ceil(2**127*(2-2**-23)),de=e=>{const t=De(e);if(t!==void 0&&!Number.isNaN(t)&&t!==1/0&&t!==-1/0&&
Math.abs(t)>tt)throw new TypeError("Expected 32-bit float, got ".concat(e));return t},Ge=e=>{if(e!=null){if(Number.isInteger(e)&&!Number.isNaN(e))return e;throw new TypeError(
"Expected integer, got ".concat(typeof e,": ").concat(e))}},He=Ge,$e=e=>Ve(e,32),rt=e=>Ve(e,16),ct=e=>Ve(e,8),Ve=(e,t)=>{const g=Ge(e);if(g!==void 0&&it(g,t)!==
g)throw new TypeError("Expected ".concat(t,"-bit integer, got ").concat(e));return g},it=(e,t)=>{switch(t){case 32:return Int32Array.of(e)[0];case 16:return Int16Array.
of(e)[0];case 8:return Int8Array.of(e)[0]}},ot=(e,t)=>{if(e==null)throw t?new TypeError("Expected a non-null value for ".concat(t)):new TypeError("Expected a no\
n-null value");return e},ft=e=>{if(e==null)return;if(typeof e=="object"&&!Array.isArray(e))return e;const t=Array.isArray(e)?"array":typeof e;throw new TypeError(
"Expected object, got ".concat(t,": ").concat(e))},Ze=e=>{if(e!=null){if(typeof e=="string")return e;if(["boolean","number","bigint"].includes(typeof e))return me.
warn(fe("Expected string, got ".concat(typeof e,": ").concat(e))),String(e);throw new TypeError("Expected string, got ".concat(typeof e,": ").concat(e))}},z=e=>{
if(e==null)return;const t=ft(e),g=[];for(const w in t)xe(t,w)&&t[w]!=null&&g.push(w);if(g.length===0)throw new TypeError("Unions must have exactly one non-null \
member. None were found.");if(g.length>1)throw new TypeError("Unions must have exactly one non-null member. Keys ".concat(g," were not null."));return t},u=e=>De(
typeof e=="string"?Y(e):e),T=u,C=e=>de(typeof e=="string"?Y(e):e),P=/(-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?)|(-?Infinity)|(NaN)/g,Y=e=>{const t=e.match(P);
if(t===null||t[0].length!==e.length)throw new TypeError("Expected real number, got implicit NaN");return parseFloat(e)},_=e=>typeof e=="string"?m(e):De(e),f=_,n=_,
c=e=>typeof e=="string"?m(e):de(e),m=e=>{switch(e){case"NaN":return NaN;case"Infinity":return 1/0;case"-Infinity":return-1/0;default:throw new Error("Unable to \
parse float value: ".concat(e))}},E=e=>Ge(typeof e=="string"?Y(e):e),O=E,N=e=>$e(typeof e=="string"?Y(e):e),H=e=>rt(typeof e=="string"?Y(e):e),se=e=>ct(typeof e==
"string"?Y(e):e),fe=e=>String(new TypeError(e).stack||e).split("\n").slice(0,5).filter(t=>!t.includes("stackTraceWarning")).join("\n"),me={warn:console.warn},ne=[
"Sun","Mon","Tue","Wed","Thu","Fri","Sat"],he=["Jan","Feb","Mar","Apr","May","Jun","Jul","Aug","Sep","Oct","Nov","Dec"];function le(e){const t=e.getUTCFullYear(),
g=e.getUTCMonth(),w=e.getUTCDay(),I=e.getUTCDate(),R=e.getUTCHours(),$=e.getUTCMinutes(),x=e.getUTCSeconds(),q=I<10?"0".concat(I):"".concat(I),X=R<10?"0".concat(
R):"".concat(R),Se=$<10?"0".concat($):"".concat($),Oe=x<10?"0".concat(x):"".concat(x);return"".concat(ne[w],", ").concat(q," ").concat(he[g]," ").concat(t," ").
concat(X,":").concat(Se,":").concat(Oe," GMT")}const ue=new RegExp(/^(\d{4})-(\d{2})-(\d{2})[tT](\d{2}):(\d{2}):(\d{2})(?:\.(\d+))?[zZ]$/),Ne=e=>{if(e==null)return;
if(typeof e!="string")throw new TypeError("RFC-3339 date-times must be expressed as strings");const t=ue.exec(e);if(!t)throw new TypeError("Invalid RFC-3339 dat\
e-time value");const[g,w,I,R,$,x,q,X]=t,Se=H(ge(w)),Oe=W(I,"month",1,12),qe=W(R,"day",1,31);return L(Se,Oe,qe,{hours:$,minutes:x,seconds:q,fractionalMilliseconds:X})},
Ce=new RegExp(/^(\d{4})-(\d{2})-(\d{2})[tT](\d{2}):(\d{2}):(\d{2})(?:\.(\d+))?(([-+]\d{2}:\d{2})|[zZ])$/),et=e=>{if(e==null)return;if(typeof e!="string")throw new TypeError(
"RFC-3339 date-times must be expressed as strings");const t=Ce.exec(e);if(!t)throw new TypeError("Invalid RFC-3339 date-time value");const[g,w,I,R,$,x,q,X,Se]=t,
Oe=H(ge(w)),qe=W(I,"month",1,12),mt=W(R,"day",1,31),gt=L(Oe,qe,mt,{hours:$,minutes:x,seconds:q,fractionalMilliseconds:X});return Se.toUpperCase()!="Z"&&gt.setTime(
gt.getTime()-ve(Se)),gt},lt=new RegExp(/^(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun), (\d{2}) (Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) (\d{4}) (\d{1,2}):(\d{2}):(\d{2})(?:\.(\d+))? GMT$/),
i=new RegExp(/^(?:Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday), (\d{2})-(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)-(\d{2}) (\d{1,2}):(\d{2}):(\d{2})(?:\.(\d+))? GMT$/),
o=new RegExp(/^(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun) (Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) ( [1-9]|\d{2}) (\d{1,2}):(\d{2}):(\d{2})(?:\.(\d+))? (\d{4})$/),
p=e=>{if(e==null)return;if(typeof e!="string")throw new TypeError("RFC-7231 date-times must be expressed as strings");let t=lt.exec(e);if(t){const[g,w,I,R,$,x,q,
X]=t;return L(H(ge(R)),ee(I),W(w,"day",1,31),{hours:$,minutes:x,seconds:q,fractionalMilliseconds:X})}if(t=i.exec(e),t){const[g,w,I,R,$,x,q,X]=t;return Z(L(F(R),
ee(I),W(w,"day",1,31),{hours:$,minutes:x,seconds:q,fractionalMilliseconds:X}))}if(t=o.exec(e),t){const[g,w,I,R,$,x,q,X]=t;return L(H(ge(X)),ee(w),W(I.trimLeft(),
"day",1,31),{hours:R,minutes:$,seconds:x,fractionalMilliseconds:q})}throw new TypeError("Invalid RFC-7231 date-time value")},S=e=>{if(e==null)return;let t;if(typeof e==
"number")t=e;else if(typeof e=="string")t=u(e);else if(typeof e=="object"&&e.tag===1)t=e.value;else throw new TypeError("Epoch timestamps must be expressed as f\
loating point numbers or their string representation");if(Number.isNaN(t)||t===1/0||t===-1/0)throw new TypeError("Epoch timestamps must be valid, non-Infinite, \
non-NaN numerics");return new Date(Math.round(t*1e3))},L=(e,t,g,w)=>{const I=t-1;return Pe(e,I,g),new Date(Date.UTC(e,I,g,W(w.hours,"hour",0,23),W(w.minutes,"mi\
nute",0,59),W(w.seconds,"seconds",0,60),ie(w.fractionalMilliseconds)))},F=e=>{const t=new Date().getUTCFullYear(),g=Math.floor(t/100)*100+H(ge(e));return g<t?g+
100:g},V=50*365*24*60*60*1e3,Z=e=>e.getTime()-new Date().getTime()>V?new Date(Date.UTC(e.getUTCFullYear()-100,e.getUTCMonth(),e.getUTCDate(),e.getUTCHours(),e.getUTCMinutes(),
e.getUTCSeconds(),e.getUTCMilliseconds())):e,ee=e=>{const t=he.indexOf(e);if(t<0)throw new TypeError("Invalid month: ".concat(e));return t+1},_e=[31,28,31,30,31,
30,31,31,30,31,30,31],Pe=(e,t,g)=>{let w=_e[t];if(t===1&&J(e)&&(w=29),g>w)throw new TypeError("Invalid day for ".concat(he[t]," in ").concat(e,": ").concat(g))},
J=e=>e%4===0&&(e%100!==0||e%400===0),W=(e,t,g,w)=>{const I=se(ge(e));if(I<g||I>w)throw new TypeError("".concat(t," must be between ").concat(g," and ").concat(w,
", inclusive"));return I},ie=e=>e==null?0:C("0."+e)*1e3,ve=e=>{const t=e[0];let g=1;if(t=="+")g=1;else if(t=="-")g=-1;else throw new TypeError("Offset direction\
, ".concat(t,', must be "+" or "-"'));const w=Number(e.substring(1,3)),I=Number(e.substring(4,6));return g*(w*60+I)*60*1e3},ge=e=>{let t=0;for(;t<e.length-1&&e.
charAt(t)==="0";)t++;return t===0?e:e.slice(t)},te=function(t){return Object.assign(new String(t),{deserializeJSON(){return JSON.parse(String(t))},toString(){return String(
t)},toJSON(){return String(t)}})};te.from=e=>e&&typeof e=="object"&&(e instanceof te||"deserializeJSON"in e)?e:typeof e=="string"||Object.getPrototypeOf(e)===String.
prototype?te(String(e)):te(JSON.stringify(e)),te.fromObject=te.from;function oe(e){return(e.includes(",")||e.includes('"'))&&(e='"'.concat(e.replace(/\\/g,"\\\\").
replace(/"/g,'\\"'),'"')),e}const pe="(?:(?:Mon|Fri|Sun)(?:day)?|Tue(?:sday)?|Wed(?:nesday)?|Thu(?:rsday)?|Sat(?:urday)?)",Ye="(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|\
Sep|Oct|Nov|Dec)",We="(\\d?\\d):(\\d{2}):(\\d{2})(?:\\.(\\d+))?",ut="(\\d?\\d)",yt="(\\d{4})",It=new RegExp(/^(\d{4})-(\d\d)-(\d\d)[tT](\d\d):(\d\d):(\d\d)(\.(\d+))?(([-+]\d\d:\d\d)|[zZ])$/),
Ot=/^(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun), (?:0[1-9]|[12]\d|3[01]) (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) [1-9]\d{3} (?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d GMT$/,
St=new RegExp("^".concat(pe,", ").concat(ut," ").concat(Ye," ").concat(yt," ").concat(We," GMT$")),At=new RegExp("^".concat(pe,", ").concat(ut,"-").concat(Ye,"-\
(\\d\\d) ").concat(We," GMT$")),a=new RegExp("^".concat(pe," ").concat(Ye," ( [1-9]|\\d\\d) ").concat(We," ").concat(yt,"$")),l=["Jan","Feb","Mar","Apr","May","\
Jun","Jul","Aug","Sep","Oct","Nov","Dec"],d=e=>{if(e==null)return;let t=NaN;if(typeof e=="number")t=e;else if(typeof e=="string"){if(!/^-?\d*\.?\d+$/.test(e))throw new TypeError(
"parseEpochTimestamp - numeric string invalid.");t=Number.parseFloat(e)}else typeof e=="object"&&e.tag===1&&(t=e.value);if(isNaN(t)||Math.abs(t)===1/0)throw new TypeError(
"Epoch timestamps must be valid finite numbers.");return new Date(Math.round(t*1e3))},b=e=>{if(e==null)return;if(typeof e!="string")throw new TypeError("RFC3339\
 timestamps must be strings");const t=It.exec(e);if(!t)throw new TypeError("Invalid RFC3339 timestamp format ".concat(e));const[,g,w,I,R,$,x,,q,X]=t;A(w,1,12),A(
I,1,31),A(R,0,23),A($,0,59),A(x,0,60);const Se=new Date(Date.UTC(Number(g),Number(w)-1,Number(I),Number(R),Number($),Number(x),Number(q)?Math.round(parseFloat("\
0.".concat(q))*1e3):0));if(Se.setUTCFullYear(Number(g)),X.toUpperCase()!="Z"){const[,Oe,qe,mt]=/([+-])(\d\d):(\d\d)/.exec(X)||[void 0,"+",0,0],gt=Oe==="-"?1:-1;
Se.setTime(Se.getTime()+gt*(Number(qe)*60*60*1e3+Number(mt)*60*1e3))}return Se},D=e=>{if(e==null)return;if(typeof e!="string")throw new TypeError("RFC7231 times\
tamps must be strings.");if(Ot.test(e))return new Date(e);let t,g,w,I,R,$,x,q;if(q=St.exec(e))[,t,g,w,I,R,$,x]=q;else if(q=At.exec(e)){[,t,g,w,I,R,$,x]=q;const X=new Date().
getUTCFullYear()+50;w=(X-(X-Number(w))%100).toString()}else(q=a.exec(e))&&([,g,t,I,R,$,x,w]=q);if(w&&$){const X=Date.UTC(Number(w),l.indexOf(g),Number(t),Number(
I),Number(R),Number($),x?Math.round(parseFloat("0.".concat(x))*1e3):0);A(t,1,31),A(I,0,23),A(R,0,59),A($,0,60);const Se=new Date(X);return Se.setUTCFullYear(Number(
w)),Se}throw new TypeError("Invalid RFC7231 date-time value ".concat(e,"."))};function A(e,t,g){const w=Number(e);if(w<t||w>g)throw new Error("Value ".concat(w,
" out of range [").concat(t,", ").concat(g,"]"))}function M(e,t,g){if(g<=0||!Number.isInteger(g))throw new Error("Invalid number of delimiters ("+g+") for split\
Every.");const w=e.split(t);if(g===1)return w;const I=[];let R="";for(let $=0;$<w.length;$++)R===""?R=w[$]:R+=t+w[$],($+1)%g===0&&(I.push(R),R="");return R!==""&&
I.push(R),I}const B=e=>{const t=e.length,g=[];let w=!1,I=!1,R=0;for(let $=0;$<t;++$){const x=e[$];switch(x){case'"':I||(w=!w);break;case",":w||(g.push(e.slice(R,
$)),R=$+1);break}I=x==="\\"&&!I}return g.push(e.slice(R)),g.map($=>{$=$.trim();const x=$.length;return x<2?$:$[0]==='"'&&$[x-1]==='"'?($=$.slice(1,x-1),$.replace(
/\\(["\\])/g,"$1")):$.replace(/\\"/g,'"')})},k=/^-?((0|[1-9]\d*)(\.\d+)?|\.\d+)([eE][+-]?\d+)?$/;class s{string;type;constructor(t,g){if(this.string=t,this.type=
g,!k.test(t))throw new Error('@smithy/core/serde - NumericValue string must conform to the Smithy bigDecimal format. Received: "'.concat(t,'"'))}toString(){return this.
string}static[Symbol.hasInstance](t){if(!t||typeof t!="object")return!1;const g=t;return s.prototype.isPrototypeOf(t)||g.type==="bigDecimal"&&k.test(g.string)}}
function h(e){return new s(String(e),"bigDecimal")}const y={},v={};for(let e=0;e<256;e++){let t=e.toString(16).toLowerCase();t.length===1&&(t="0".concat(t)),y[e]=
t,v[t]=e}function j(e){if(e.length%2!==0)throw new Error("Hex encoded strings must have an even number length");const t=new Uint8Array(e.length/2);for(let g=0;g<
e.length;g+=2){const w=e.slice(g,g+2).toLowerCase();if(w in v)t[g/2]=v[w];else throw new Error("Cannot decode unrecognized sequence ".concat(w," as hexadecimal"))}
return t}function ae(e){let t="";for(let g=0;g<e.byteLength;g++)t+=y[e[g]];return t}const Ue=e=>{if(!e)return 0;if(typeof e=="string")return Buffer.byteLength(e);
if(typeof e.byteLength=="number")return e.byteLength;if(typeof e.size=="number")return e.size;if(typeof e.start=="number"&&typeof e.end=="number")return e.end+1-
e.start;if(e instanceof Ke){if(e.path!=null)return Me(e.path).size;if(typeof e.fd=="number")return Re(e.fd).size}throw new Error("Body Length computation failed\
 for ".concat(e))},be=e=>e instanceof Uint8Array?e:typeof e=="string"?Te(e):ArrayBuffer.isView(e)?new Uint8Array(e.buffer,e.byteOffset,e.byteLength/Uint8Array.BYTES_PER_ELEMENT):
new Uint8Array(e);function Be(e,t){if(t===void 0){t=0;for(const I of e)t+=I.byteLength}const g=new Uint8Array(t);let w=0;for(const I of e)g.set(I,w),w+=I.byteLength;
return g}const dt=(e,t)=>(g,w)=>async I=>{const{response:R}=await g(I);try{const $=await t(R,e);return{response:R,output:$}}catch($){if(Object.defineProperty($,
"$response",{value:R,enumerable:!1,writable:!1,configurable:!1}),!("$metadata"in $)){const x="Deserialization error: to see the raw response, inspect the hidden\
 field {error}.$response on this object.";try{$.message+="\n  "+x}catch{!w.logger||w.logger?.constructor?.name==="NoOpLogger"?console.warn(x):w.logger?.warn?.(x)}
typeof $.$responseBodyText<"u"&&$.$response&&($.$response.body=$.$responseBodyText);try{if(Ae.isInstance(R)){const{headers:q={}}=R,X=Object.entries(q);$.$metadata=
{httpStatusCode:R.statusCode,requestId:ht(/^x-[\w-]+-request-?id$/,X),extendedRequestId:ht(/^x-[\w-]+-id-2$/,X),cfId:ht(/^x-[\w-]+-cf-id$/,X)}}}catch{}}throw $}},
ht=(e,t)=>(t.find(([g])=>g.match(e))||[void 0,void 0])[1],Et=(e,t)=>(g,w)=>async I=>{const R=e,$=w.endpointV2?async()=>Ee(w.endpointV2):R.endpoint;if(!$)throw new Error(
"No valid endpoint provider available.");const x=await t(I.input,{...null,...e,endpoint:$});return g({...null,...I,request:x})},Nt={name:"deserializerMiddleware",step:"deserial\
ize",tags:["DESERIALIZER"],override:!0},$t={name:"serializerMiddleware",step:"serialize",tags:["SERIALIZER"],override:!0};function qt(e,t,g){return{applyToStack:w=>{
w.add(dt(e,g),Nt),w.add(Et(e,t),$t)}}}class Jt{algorithmIdentifier;secret;hash;constructor(t,g){this.algorithmIdentifier=t,this.secret=g,this.reset()}update(t,g){
this.hash.update(be(Ut(t,g)))}digest(){return Promise.resolve(this.hash.digest())}reset(){this.hash=this.secret?Fe(this.algorithmIdentifier,Ut(this.secret)):Je(
this.algorithmIdentifier)}}function Ut(e,t){return Buffer.isBuffer(e)?e:typeof e=="string"?U(e,t):ArrayBuffer.isView(e)?G(e.buffer,e.byteOffset,e.byteLength):G(
e)}let Dt=class extends we{expectedChecksum;checksumSourceLocation;checksum;source;base64Encoder;constructor({expectedChecksum:t,checksum:g,source:w,checksumSourceLocation:I,
base64Encoder:R}){if(super(),typeof w.pipe!="function")throw new Error("@smithy/util-stream: unsupported source type ".concat(w?.constructor?.name??w," in Check\
sumStream."));this.source=w,this.base64Encoder=R??ke,this.expectedChecksum=t,this.checksum=g,this.checksumSourceLocation=I,this.source.on("data",this.onSourceData),
this.source.on("end",this.onSourceEnd),this.source.on("error",this.onSourceError),this.source.on("close",this.onSourceClose),this.source.pause()}onSourceData=t=>{
if(!this.destroyed){try{this.checksum.update(t)}catch(g){this.destroy(g);return}this.push(t)||this.source.pause()}};onSourceEnd=async()=>{if(!this.destroyed){try{
const t=await this.checksum.digest(),g=this.base64Encoder(t);if(this.expectedChecksum!==g){this.destroy(new Error('Checksum mismatch: expected "'.concat(this.expectedChecksum,
'" but received "').concat(g,'"')+' in response header "'.concat(this.checksumSourceLocation,'".')));return}}catch(t){this.destroy(t);return}this.push(null)}};onSourceError=t=>{
this.destroy(t)};onSourceClose=()=>{!this.destroyed&&!this.source.readableEnded&&this.destroy(new Error("Connection lost or stream closed before all data was re\
ceived."))};_read(t){this.source.resume()}_destroy(t,g){this.source?.removeListener("data",this.onSourceData),this.source?.removeListener("end",this.onSourceEnd),
this.source?.removeListener("error",this.onSourceError),this.source?.removeListener("close",this.onSourceClose),this.source?.destroy(),g(t)}};const pt=e=>typeof ReadableStream==
"function"&&(e?.constructor?.name===ReadableStream.name||e instanceof ReadableStream),Ct=e=>typeof Blob=="function"&&(e?.constructor?.name===Blob.name||e instanceof
Blob),Kt=e=>new TextEncoder().encode(e),Pt="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";Object.entries(Pt).reduce((e,[t,g])=>(e[g]=Number(
t),e),{});const Xt=Pt.split(""),Rt=6,Ft=8,Zt=63;function Lt(e){let t;typeof e=="string"?t=Kt(e):t=e;const g=typeof t=="object"&&typeof t.length=="number",w=typeof t==
"object"&&typeof t.byteOffset=="number"&&typeof t.byteLength=="number";if(!g&&!w)throw new Error("@smithy/util-base64: toBase64 encoder function only accepts st\
ring | Uint8Array.");let I="";for(let R=0;R<t.length;R+=3){let $=0,x=0;for(let X=R,Se=Math.min(R+3,t.length);X<Se;X++)$|=t[X]<<(Se-X-1)*Ft,x+=Ft;const q=Math.ceil(
x/Rt);$<<=q*Rt-x;for(let X=1;X<=q;X++){const Se=(q-X)*Rt;I+=Xt[($&Zt<<Se)>>Se]}I+="==".slice(0,4-q)}return I}const Yt=typeof ReadableStream=="function"?ReadableStream:
function(){};class Qt extends Yt{}const en=({expectedChecksum:e,checksum:t,source:g,checksumSourceLocation:w,base64Encoder:I})=>{if(!pt(g))throw new Error("@smi\
thy/util-stream: unsupported source type ".concat(g?.constructor?.name??g," in ChecksumStream."));const R=I??Lt;if(typeof TransformStream!="function")throw new Error(
"@smithy/util-stream: unable to instantiate ChecksumStream because API unavailable: ReadableStream/TransformStream.");const $=new TransformStream({start(){},async transform(q,X){
t.update(q),X.enqueue(q)},async flush(q){const X=await t.digest(),Se=R(X);if(e!==Se){const Oe=new Error('Checksum mismatch: expected "'.concat(e,'" but received\
 "').concat(Se,'"')+' in response header "'.concat(w,'".'));q.error(Oe)}else q.terminate()}});g.pipeThrough($);const x=$.readable;return Object.setPrototypeOf(x,
Qt.prototype),x};function tn(e){return typeof ReadableStream=="function"&&pt(e.source)?en(e):new Dt(e)}class _t{allocByteArray;byteLength=0;byteArrays=[];constructor(t){
this.allocByteArray=t}push(t){this.byteArrays.push(t),this.byteLength+=t.byteLength}flush(){if(this.byteArrays.length===1){const w=this.byteArrays[0];return this.
reset(),w}const t=this.allocByteArray(this.byteLength);let g=0;for(let w=0;w<this.byteArrays.length;++w){const I=this.byteArrays[w];t.set(I,g),g+=I.byteLength}return this.
reset(),t}reset(){this.byteArrays=[],this.byteLength=0}}function nn(e,t,g){const w=e.getReader();let I=!1,R=0;const $=["",new _t(X=>new Uint8Array(X))];let x=-1;
const q=async X=>{const{value:Se,done:Oe}=await w.read(),qe=Se;if(Oe){if(x!==-1){const mt=Tt($,x);wt(mt)>0&&X.enqueue(mt)}X.close()}else{const mt=Bt(qe,!1);if(x!==
mt&&(x>=0&&X.enqueue(Tt($,x)),x=mt),x===-1){X.enqueue(qe);return}const gt=wt(qe);R+=gt;const Mt=wt($[x]);if(gt>=t&&Mt===0)X.enqueue(qe);else{const En=kt($,x,qe);
!I&&R>t*2&&(I=!0,g?.warn("@smithy/util-stream - stream chunk size ".concat(gt," is below threshold of ").concat(t,", automatically buffering."))),En>=t?X.enqueue(
Tt($,x)):await q(X)}}};return new ReadableStream({pull:q})}function kt(e,t,g){switch(t){case 0:return e[0]+=g,wt(e[0]);case 1:case 2:return e[t].push(g),wt(e[t])}}
function Tt(e,t){switch(t){case 0:const g=e[0];return e[0]="",g;case 1:case 2:return e[t].flush()}throw new Error("@smithy/util-stream - invalid index ".concat(
t," given to flush()"))}function wt(e){return e?.byteLength??e?.length??0}function Bt(e,t=!0){return t&&typeof Buffer<"u"&&e instanceof Buffer?2:e instanceof Uint8Array?
1:typeof e=="string"?0:-1}function rn(e,t,g){if(pt(e))return nn(e,t,g);const w=new we({read(){}});let I=!1,R=0;const $=["",new _t(q=>new Uint8Array(q)),new _t(q=>Buffer.
from(new Uint8Array(q)))];let x=-1;return e.on("data",q=>{const X=Bt(q,!0);if(x!==X&&(x>=0&&w.push(Tt($,x)),x=X),x===-1){w.push(q);return}const Se=wt(q);R+=Se;const Oe=wt(
$[x]);if(Se>=t&&Oe===0)w.push(q);else{const qe=kt($,x,q);!I&&R>t*2&&(I=!0,g?.warn("@smithy/util-stream - stream chunk size ".concat(Se," is below threshold of ").
concat(t,", automatically buffering."))),qe>=t&&w.push(Tt($,x))}}),e.on("end",()=>{if(x!==-1){const q=Tt($,x);wt(q)>0&&w.push(q)}w.push(null)}),w}const sn=(e,t)=>{
if(e instanceof Uint8Array)return e;if(typeof e=="string")return t.encode(e);throw new TypeError("aws-chunked encoding: unsupported stream chunk type ".concat(e?.
constructor?.name??typeof e))},on=(e,t)=>{const{base64Encoder:g,bodyLengthChecker:w,checksumAlgorithmFn:I,checksumLocationName:R,streamHasher:$}=t,x=g!==void 0&&
w!==void 0&&I!==void 0&&R!==void 0&&$!==void 0,q=x?new I:void 0,X=new TextEncoder,Se=e.getReader();return new ReadableStream({async pull(Oe){for(;;){const{value:qe,
done:mt}=await Se.read();if(mt){if(Oe.enqueue(X.encode("0\r\n")),x){const Mt=g(await q.digest());Oe.enqueue(X.encode("".concat(R,":").concat(Mt,"\r\n\r\n")))}Oe.
close();return}const gt=sn(qe,X);if(gt.byteLength!==0){q?.update(gt),Oe.enqueue(X.encode("".concat(gt.byteLength.toString(16),"\r\n"))),Oe.enqueue(gt),Oe.enqueue(
X.encode("\r\n"));return}}},async cancel(Oe){await Se.cancel(Oe)}})};function an(e,t){const g=e,w=e;if(pt(w))return on(w,t);const{base64Encoder:I,bodyLengthChecker:R,
checksumAlgorithmFn:$,checksumLocationName:x,streamHasher:q}=t,X=I!==void 0&&$!==void 0&&x!==void 0&&q!==void 0,Se=X?q($,g):void 0;Promise.resolve(Se).catch(()=>{});
const Oe=new we({read(){g.resume()}});return g.on("data",qe=>{const mt=R(qe)||0;mt!==0&&(Oe.push("".concat(mt.toString(16),"\r\n")),Oe.push(qe),Oe.push("\r\n")||
g.pause())}),g.on("error",qe=>{Oe.destroy(qe)}),g.pause(),g.on("end",async()=>{try{if(Oe.push("0\r\n"),X){const qe=I(await Se);Oe.push("".concat(x,":").concat(qe,
"\r\n")),Oe.push("\r\n")}Oe.push(null)}catch(qe){Oe.destroy(qe)}}),Oe}async function cn(e,t){let g=0;const w=[],I=e.getReader();let R=!1;for(;!R;){const{done:q,
value:X}=await I.read();if(X&&(w.push(X),g+=X?.byteLength??0),g>=t)break;R=q}I.releaseLock();const $=new Uint8Array(Math.min(t,g));let x=0;for(const q of w){if(q.
byteLength>$.byteLength-x){$.set(q.subarray(0,$.byteLength-x),x);break}else $.set(q,x);x+=q.length}return $}const fn=(e,t)=>pt(e)?cn(e,t):new Promise((g,w)=>{const I=new un;
I.limit=t,e.pipe(I),e.on("error",R=>{I.end(),w(R)}),I.on("error",w),I.on("finish",function(){const R=Be(this.buffers);g(R)})});let un=class extends ze{buffers=[];limit=1/0;bytesBuffered=0;_write(t,g,w){
if(this.buffers.push(t),this.bytesBuffered+=t.byteLength??0,this.bytesBuffered>=this.limit){const I=this.bytesBuffered-this.limit,R=this.buffers[this.buffers.length-
1];this.buffers[this.buffers.length-1]=R.subarray(0,R.byteLength-I),this.emit("finish")}w()}};const dn=e=>{if(typeof e=="string")return e;if(typeof e!="object"||
typeof e.byteOffset!="number"||typeof e.byteLength!="number")throw new Error("@smithy/util-utf8: toUtf8 encoder function only accepts string | Uint8Array.");return new TextDecoder(
"utf-8").decode(e)},ln=async e=>Ct(e)?xt(e):zt(e);async function xt(e){return e.arrayBuffer().then(t=>new Uint8Array(t))}async function zt(e){const t=[],g=e.getReader();
let w=0;for(;;){const{done:I,value:R}=await g.read();if(R&&(t.push(R),w+=R.length),I)break}return Be(t,w)}const Ht="The stream has already been transformed.",hn=e=>{
if(!Vt(e)&&!pt(e)){const I=e?.__proto__?.constructor?.name||e;throw new Error("Unexpected stream implementation, expect Blob or ReadableStream, got ".concat(I))}
let t=!1;const g=async()=>{if(t)throw new Error(Ht);return t=!0,await ln(e)},w=I=>{if(typeof I.stream!="function")throw new Error("Cannot transform payload Blob\
 to web stream. Please make sure the Blob.stream() is polyfilled.\nIf you are using React Native, this API is not yet supported, see: https://react-native.canny.\
io/feature-requests/p/fetch-streaming-body");return I.stream()};return Object.assign(e,{transformToByteArray:g,transformToString:async I=>{const R=await g();if(I===
"base64")return Lt(R);if(I==="hex")return ae(R);if(I===void 0||I==="utf8"||I==="utf-8")return dn(R);if(typeof TextDecoder=="function")return new TextDecoder(I).
decode(R);throw new Error("TextDecoder is not available, please make sure polyfill is provided.")},transformToWebStream:()=>{if(t)throw new Error(Ht);if(t=!0,Vt(
e))return w(e);if(pt(e))return e;throw new Error("Cannot transform payload to web stream, got ".concat(e))}})},Vt=e=>typeof Blob=="function"&&e instanceof Blob,
Wt=e=>{if(Ct(e))return xt(e);if(pt(e))return zt(e);const t=e;return t.readableLength===0&&t._readableState?.ended?t.readableEnded?Promise.resolve(new Uint8Array):
new Promise((g,w)=>{t.once("end",()=>g(new Uint8Array)),t.once("error",w),t.resume()}):new Promise((g,w)=>{const I=new mn;t.pipe(I),t.on("error",R=>{I.end(),w(R)}),
I.on("error",w),I.on("finish",function(){const R=Be(this.bufferedBytes);g(R)})})};class mn extends ze{bufferedBytes=[];_write(t,g,w){this.bufferedBytes.push(t),
w()}}const jt="The stream has already been transformed.",gn=e=>{if(!(e instanceof we))try{return hn(e)}catch{const I=e?.__proto__?.constructor?.name||e;throw new Error(
"Unexpected stream implementation, expect Stream.Readable instance, got ".concat(I))}let t=!1;const g=async()=>{if(t)throw new Error(jt);return t=!0,await Wt(e)};
return Object.assign(e,{transformToByteArray:g,transformToString:async w=>{const I=await g();return w===void 0||Buffer.isEncoding(w)?G(I.buffer,I.byteOffset,I.byteLength).
toString(w):new TextDecoder(w).decode(I)},transformToWebStream:()=>{if(t)throw new Error(jt);if(e.readableFlowing!==null)throw new Error("The stream has been co\
nsumed by other callbacks.");if(typeof we.toWeb!="function")throw new Error("Readable.toWeb() is not supported. Please ensure a polyfill is available.");return t=
!0,we.toWeb(e)}})};async function yn(e){return typeof e.stream=="function"&&(e=e.stream()),e.tee()}async function pn(e){if(pt(e)||Ct(e))return yn(e);const t=new K,
g=new K;return e.pipe(t),e.pipe(g),[t,g]}function bn(e){Object.defineProperty(e,"__proto__",{value:void 0,writable:!0,enumerable:!0,configurable:!0})}class wn extends Qe(
st,Te,ke,re){}const Gt=at(ye),Sn=Gt;r.ChecksumStream=Dt,r.Hash=Jt,r.LazyJsonString=te,r.NumericValue=s,r.Uint8ArrayBlobAdapter=wn,r._parseEpochTimestamp=d,r._parseRfc3339DateTimeWithOffset=
b,r._parseRfc7231DateTime=D,r.calculateBodyLength=Ue,r.concatBytes=Be,r.copyDocumentWithTransform=nt,r.createBufferedReadable=rn,r.createChecksumStream=tn,r.dateToUtcString=
le,r.deserializerMiddleware=dt,r.deserializerMiddlewareOption=Nt,r.expectBoolean=Xe,r.expectByte=ct,r.expectFloat32=de,r.expectInt=He,r.expectInt32=$e,r.expectLong=
Ge,r.expectNonNull=ot,r.expectNumber=De,r.expectObject=ft,r.expectShort=rt,r.expectString=Ze,r.expectUnion=z,r.fromArrayBuffer=G,r.fromBase64=re,r.fromHex=j,r.fromString=
U,r.fromUtf8=Te,r.generateIdempotencyToken=Sn,r.getAwsChunkedEncodingStream=an,r.getSerdePlugin=qt,r.handleFloat=f,r.headStream=fn,r.isArrayBuffer=Le,r.isBlob=Ct,
r.isReadableStream=pt,r.limitedParseDouble=_,r.limitedParseFloat=n,r.limitedParseFloat32=c,r.logger=me,r.nv=h,r.parseBoolean=je,r.parseEpochTimestamp=S,r.parseRfc3339DateTime=
Ne,r.parseRfc3339DateTimeWithOffset=et,r.parseRfc7231DateTime=p,r.quoteHeader=oe,r.sdkStreamMixin=gn,r.serializerMiddleware=Et,r.serializerMiddlewareOption=$t,r.
splitEvery=M,r.splitHeader=B,r.splitStream=pn,r.streamCollector=Wt,r.strictParseByte=se,r.strictParseDouble=u,r.strictParseFloat=T,r.strictParseFloat32=C,r.strictParseInt=
O,r.strictParseInt32=N,r.strictParseLong=E,r.strictParseShort=H,r.toBase64=ke,r.toHex=ae,r.toUint8Array=be,r.toUtf8=st,r.v4=Gt,r.writeKey=bn}),34534:(function(bt,r,ce){
const{SMITHY_CONTEXT_KEY:Fe}=ce(90690),Je=G=>G[Fe]||(G[Fe]={});function ye(G,U){return Object.prototype.hasOwnProperty.call(G,U)}class xe{method;protocol;hostname;port;path;query;headers;username;password;fragment;body;constructor(U){
this.method=U.method||"GET",this.hostname=U.hostname||"localhost",this.port=U.port,this.query=U.query||{},this.headers=U.headers||{},this.body=U.body,this.protocol=
U.protocol?U.protocol.slice(-1)!==":"?"".concat(U.protocol,":"):U.protocol:"https:",this.path=U.path?U.path.charAt(0)!=="/"?"/".concat(U.path):U.path:"/",this.username=
U.username,this.password=U.password,this.fragment=U.fragment}static clone(U){const Q=new xe({...null,...U,headers:{...U.headers}});return Q.query&&(Q.query=Ae(Q.query)),
Q}static isInstance(U){if(!U)return!1;const Q=U;return"method"in Q&&"protocol"in Q&&"hostname"in Q&&"path"in Q&&typeof Q.query=="object"&&typeof Q.headers=="obj\
ect"}clone(){return xe.clone(this)}}function Ae(G){return Object.keys(G).reduce((U,Q)=>{const re=G[Q];return{...null,...U,[Q]:Array.isArray(re)?[...re]:re}},{})}class Ke{statusCode;reason;headers;body;constructor(U){
this.statusCode=U.statusCode,this.reason=U.reason,this.headers=U.headers||{},this.body=U.body}static isInstance(U){if(!U)return!1;const Q=U;return typeof Q.statusCode==
"number"&&typeof Q.headers=="object"}}const Me=new RegExp("^(?!.*-$)(?!-)[a-zA-Z0-9-]{1,63}$"),Re=(G,U=!1)=>{if(!U)return Me.test(G);const Q=G.split(".");for(const re of Q)
if(!Re(re))return!1;return!0};function Ee(G){return/^[a-z0-9][a-z0-9.-]*[a-z0-9]$/.test(G)}const we=G=>{if(typeof G=="function")return G;const U=Promise.resolve(
G);return()=>U};function ze(G){const U={};if(G=G.replace(/^\?/,""),G)for(const Q of G.split("&")){const re=Q.indexOf("=");let Te=re<0?Q:Q.slice(0,re),ke=re<0?null:
Q.slice(re+1);Te=decodeURIComponent(Te),ke&&(ke=decodeURIComponent(ke)),Te in U?Array.isArray(U[Te])?U[Te].push(ke):U[Te]=[U[Te],ke]:U[Te]=ke}return U}const K=G=>{
if(typeof G=="string")return K(new URL(G));const{hostname:U,pathname:Q,port:re,protocol:Te,search:ke}=G;let Qe;return ke&&(Qe=ze(ke)),{hostname:U,port:re?parseInt(
re):void 0,protocol:Te,path:Q,query:Qe}},Le=G=>{if(typeof G=="object"){if("url"in G){const U=K(G.url);if(G.headers){U.headers={};for(const Q in G.headers)ye(G.headers,
Q)&&(U.headers[Q.toLowerCase()]=G.headers[Q].join(", "))}return U}return G}return K(G)};r.HttpRequest=xe,r.HttpResponse=Ke,r.getSmithyContext=Je,r.hasOwn=ye,r.isValidHostLabel=
Re,r.isValidHostname=Ee,r.normalizeProvider=we,r.parseQueryString=ze,r.parseUrl=K,r.toEndpointV1=Le}),90690:(function(bt,r){var ce;(function(K){K.HEADER="header",
K.QUERY="query"})(ce||(ce={}));var Fe;(function(K){K.HEADER="header",K.QUERY="query"})(Fe||(Fe={}));var Je;(function(K){K.HTTP="http",K.HTTPS="https"})(Je||(Je=
{}));var ye;(function(K){K.MD5="md5",K.CRC32="crc32",K.CRC32C="crc32c",K.SHA1="sha1",K.SHA256="sha256"})(ye||(ye={}));const xe=K=>{const Le=[];return K.sha256!==
void 0&&Le.push({algorithmId:()=>ye.SHA256,checksumConstructor:()=>K.sha256}),K.md5!=null&&Le.push({algorithmId:()=>ye.MD5,checksumConstructor:()=>K.md5}),{addChecksumAlgorithm(G){
Le.push(G)},checksumAlgorithms(){return Le}}},Ae=K=>{const Le={};return K.checksumAlgorithms().forEach(G=>{Le[G.algorithmId()]=G.checksumConstructor()}),Le},Ke=K=>xe(
K),Me=K=>Ae(K);var Re;(function(K){K[K.HEADER=0]="HEADER",K[K.TRAILER=1]="TRAILER"})(Re||(Re={}));const Ee="__smithy_context";var we;(function(K){K.PROFILE="pro\
file",K.SSO_SESSION="sso-session",K.SERVICES="services"})(we||(we={}));var ze;(function(K){K.HTTP_0_9="http/0.9",K.HTTP_1_0="http/1.0",K.TDS_8_0="tds/8.0"})(ze||
(ze={})),r.AlgorithmId=ye,r.EndpointURLScheme=Je,r.FieldPosition=Re,r.HttpApiKeyAuthLocation=Fe,r.HttpAuthLocation=ce,r.IniSectionType=we,r.RequestHandlerProtocol=
ze,r.SMITHY_CONTEXT_KEY=Ee,r.getDefaultClientConfiguration=Ke,r.resolveDefaultRuntimeConfig=Me})};
