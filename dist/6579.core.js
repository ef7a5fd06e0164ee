export const id=6579;export const ids=[6579];export const modules={99542:(function(__unused_webpack_module,exports,__webpack_require__){const{createReadStream}=__webpack_require__(
73024);const{Writable}=__webpack_require__(57075);const{toUint8Array,concatBytes}=__webpack_require__(92430);const{createHash,createHmac}=__webpack_require__(77598);
const zlib=__webpack_require__(38522);async function blobReader(blob,onChunk,chunkSize=1024*1024){const size=blob.size;let totalBytesRead=0;while(totalBytesRead<
size){const slice=blob.slice(totalBytesRead,Math.min(size,totalBytesRead+chunkSize));onChunk(new Uint8Array(await slice.arrayBuffer()));totalBytesRead+=slice.size}}
const blobHasher=async function blobHasher2(hashCtor,blob){const hash=new hashCtor;await blobReader(blob,chunk=>{hash.update(chunk)});return hash.digest()};class HashCalculator extends Writable{hash;constructor(hash,options){
super(options);this.hash=hash}_write(chunk,encoding,callback){try{this.hash.update(toUint8Array(chunk))}catch(err){return callback(err)}callback()}}const fileStreamHasher=(hashCtor,fileStream)=>new Promise(
(resolve,reject)=>{if(!isReadStream(fileStream)){reject(new Error("Unable to calculate hash for non-file streams."));return}const fileStreamTee=createReadStream(
fileStream.path,{start:fileStream.start,end:fileStream.end});const hash=new hashCtor;const hashCalculator=new HashCalculator(hash);fileStreamTee.pipe(hashCalculator);
fileStreamTee.on("error",err=>{hashCalculator.end();reject(err)});hashCalculator.on("error",reject);hashCalculator.on("finish",function(){hash.digest().then(resolve).
catch(reject)})});const isReadStream=stream=>typeof stream.path==="string";const readableStreamHasher=(hashCtor,readableStream)=>{if(readableStream.readableFlowing!==
null){throw new Error("Unable to calculate hash for flowing readable stream")}const hash=new hashCtor;const hashCalculator=new HashCalculator(hash);readableStream.
pipe(hashCalculator);return new Promise((resolve,reject)=>{readableStream.on("error",err=>{hashCalculator.end();reject(err)});hashCalculator.on("error",reject);
hashCalculator.on("finish",()=>{hash.digest().then(resolve).catch(reject)})})};class Md5Js{digestLength=16;state=Uint32Array.from(INIT$1);writeBuffer=new DataView(
new ArrayBuffer(64));bufferLength=0;bytesHashed=0;update(sourceData){const data=toUint8Array(sourceData);let pos=0;let len=data.byteLength;this.bytesHashed+=len;
while(len>0){this.writeBuffer.setUint8(this.bufferLength++,data[pos++]);--len;if(this.bufferLength===64){compress(this.state,this.writeBuffer);this.bufferLength=
0}}}async digest(){const state=Uint32Array.from(this.state);const buf=new DataView(this.writeBuffer.buffer.slice(0));let bufLen=this.bufferLength;const bits=this.
bytesHashed*8;buf.setUint8(bufLen++,128);if(this.bufferLength%64>=56){for(let i=bufLen;i<64;++i){buf.setUint8(i,0)}compress(state,buf);bufLen=0}for(let i=bufLen;i<
56;++i){buf.setUint8(i,0)}buf.setUint32(56,bits>>>0,true);buf.setUint32(60,Math.floor(bits/2**32),true);compress(state,buf);const out=new Uint8Array(16);const view=new DataView(
out.buffer);for(let i=0;i<4;++i){view.setUint32(i*4,state[i],true)}return out}reset(){this.state.set(INIT$1);this.writeBuffer=new DataView(new ArrayBuffer(64));
this.bufferLength=0;this.bytesHashed=0}}const INIT$1=[1732584193,4023233417,2562383102,271733878];const M=4294967295;const S=Uint8Array.of(7,12,17,22,5,9,14,20,
4,11,16,23,6,10,15,21);const T=Array.from({length:64},(_,i)=>Math.abs(Math.sin(i+1))*2**32>>>0);function compress(state,block){let a=state[0],b=state[1],c=state[2],
d=state[3];for(let i=0;i<64;++i){let f,g;if(i<16){f=b&c|~b&d;g=i}else if(i<32){f=d&b|c&~d;g=(5*i+1)%16}else if(i<48){f=b^c^d;g=(3*i+5)%16}else{f=c^(b|~d);g=7*i%
16}const x=block.getUint32(g*4,true);const tmp=d;d=c;c=b;const s=S[(i>>4)*4+(i&3)];const sum=(a+f&M)+(x+T[i]&M)&M;b=b+((sum<<s|sum>>>32-s)>>>0)&M;a=tmp}state[0]=
state[0]+a&M;state[1]=state[1]+b&M;state[2]=state[2]+c&M;state[3]=state[3]+d&M}const hasNativeCrypto$1=(()=>{try{createHash("md5");return true}catch{return false}})();
const Md5Node=hasNativeCrypto$1?buildNativeClass$2():Md5Js;function buildNativeClass$2(){return class Md5Node{digestLength=16;hash=createHash("md5");update(data){
this.hash.update(toUint8Array(data))}async digest(){const buf=this.hash.copy().digest();return new Uint8Array(buf.buffer,buf.byteOffset,buf.byteLength)}reset(){
this.hash=createHash("md5")}}}const CRC32_TABLE=new Uint32Array(256);for(let i=0;i<256;++i){let c=i;for(let j=0;j<8;++j){c=c&1?3988292384^c>>>1:c>>>1}CRC32_TABLE[i]=
c>>>0}const ONES=4294967295;class Crc32Js{digestLength=4;checksum=ONES;update(data){let checksum=this.checksum;for(let i=0;i<data.length;++i){checksum=checksum>>>
8^CRC32_TABLE[(checksum^data[i])&255]}this.checksum=checksum}digestSync(){return(this.checksum^ONES)>>>0}async digest(){const value=this.digestSync();const out=new Uint8Array(
4);new DataView(out.buffer).setUint32(0,value,false);return out}reset(){this.checksum=ONES}}const zlibCrc32=typeof zlib.crc32==="function"?zlib.crc32:void 0;const Crc32Node=zlibCrc32?
buildNativeClass$1(zlibCrc32):Crc32Js;function buildNativeClass$1(nativeCrc32){return class Crc32Node{digestLength=4;value=0;update(data){this.value=nativeCrc32(
data,this.value)}digestSync(){return this.value>>>0}async digest(){const out=new Uint8Array(4);new DataView(out.buffer).setUint32(0,this.digestSync(),false);return out}reset(){
this.value=0}}}const BLOCK=64;const DIGEST_LENGTH=32;const MAX_HASHABLE_LENGTH=2**53-1;class Sha256Js{digestLength=DIGEST_LENGTH;state=Int32Array.from(INIT);w;buffer=new Uint8Array(
64);bufferLength=0;bytesHashed=0;finished=false;inner;outer;constructor(secret){if(secret){const key=Sha256Js.normalizeKey(secret);this.inner=new Sha256Js;this.
outer=new Sha256Js;const{inner,outer}=this;const pad=new Uint8Array(BLOCK*2);for(let i=0;i<BLOCK;++i){pad[i]=54^key[i];pad[i+BLOCK]=92^key[i]}inner.update(pad.subarray(
0,BLOCK));outer.update(pad.subarray(BLOCK))}}update(data){if(this.finished){throw new Error("Attempted to update an already finished HMAC.")}if(this.inner){this.
inner.update(data);return}const chunk=toUint8Array(data);let position=0;let{byteLength}=chunk;this.bytesHashed+=byteLength;if(this.bytesHashed*8>MAX_HASHABLE_LENGTH){
throw new Error("Cannot hash more than 2^53 - 1 bits")}while(byteLength>0){this.buffer[this.bufferLength++]=chunk[position++];byteLength--;if(this.bufferLength===
BLOCK){this.hashBuffer();this.bufferLength=0}}}async digest(){const{inner,outer}=this;if(inner&&outer){if(this.finished){throw new Error("Attempted to digest an\
 already finished HMAC.")}this.finished=true;const innerDigest=inner.digestSync();outer.update(innerDigest);return outer.digestSync()}return this.digestSync()}reset(){
this.state=Int32Array.from(INIT);this.buffer=new Uint8Array(64);this.bufferLength=0;this.bytesHashed=0}digestSync(){const state=this.state.slice();const buffer=this.
buffer.slice();let bufferLength=this.bufferLength;const bitsHashed=this.bytesHashed*8;const bufferView=new DataView(buffer.buffer,buffer.byteOffset,buffer.byteLength);
bufferView.setUint8(bufferLength++,128);if((bufferLength-1)%BLOCK>=BLOCK-8){for(let i=bufferLength;i<BLOCK;++i){bufferView.setUint8(i,0)}this.hashBufferWith(state,
buffer);bufferLength=0}for(let i=bufferLength;i<BLOCK-8;++i){bufferView.setUint8(i,0)}bufferView.setUint32(BLOCK-8,Math.floor(bitsHashed/4294967296),false);bufferView.
setUint32(BLOCK-4,bitsHashed,false);this.hashBufferWith(state,buffer);const out=new Uint8Array(DIGEST_LENGTH);for(let i=0;i<8;++i){out[i*4]=state[i]>>>24&255;out[i*
4+1]=state[i]>>>16&255;out[i*4+2]=state[i]>>>8&255;out[i*4+3]=state[i]>>>0&255}return out}static normalizeKey(secret){const key=toUint8Array(secret);if(key.byteLength>
BLOCK){const h=new Sha256Js;h.update(key);const out=h.digestSync();const padded=new Uint8Array(BLOCK);padded.set(out);return padded}if(key.byteLength<BLOCK){const padded=new Uint8Array(
BLOCK);padded.set(key);return padded}return key}hashBuffer(){this.hashBufferWith(this.state,this.buffer)}hashBufferWith(state,buffer){const w=this.w??=new Int32Array(
64);let s0=state[0],s1=state[1],s2=state[2],s3=state[3],s4=state[4],s5=state[5],s6=state[6],s7=state[7];for(let i=0;i<BLOCK;++i){if(i<16){w[i]=(buffer[i*4]&255)<<
24|(buffer[i*4+1]&255)<<16|(buffer[i*4+2]&255)<<8|buffer[i*4+3]&255}else{let u=w[i-2];const t12=(u>>>17|u<<15)^(u>>>19|u<<13)^u>>>10;u=w[i-15];const t22=(u>>>7|
u<<25)^(u>>>18|u<<14)^u>>>3;w[i]=(t12+w[i-7]|0)+(t22+w[i-16]|0)}const t1=(((s4>>>6|s4<<26)^(s4>>>11|s4<<21)^(s4>>>25|s4<<7))+(s4&s5^~s4&s6)|0)+(s7+(K[i]+w[i]|0)|
0)|0;const t2=((s0>>>2|s0<<30)^(s0>>>13|s0<<19)^(s0>>>22|s0<<10))+(s0&s1^s0&s2^s1&s2)|0;s7=s6;s6=s5;s5=s4;s4=s3+t1|0;s3=s2;s2=s1;s1=s0;s0=t1+t2|0}state[0]+=s0;state[1]+=
s1;state[2]+=s2;state[3]+=s3;state[4]+=s4;state[5]+=s5;state[6]+=s6;state[7]+=s7}}const INIT=new Int32Array([1779033703,3144134277,1013904242,2773480762,1359893119,
2600822924,528734635,1541459225]);const K=new Int32Array([1116352408,1899447441,3049323471,3921009573,961987163,1508970993,2453635748,2870763221,3624381080,310598401,
607225278,1426881987,1925078388,2162078206,2614888103,3248222580,3835390401,4022224774,264347078,604807628,770255983,1249150122,1555081692,1996064986,2554220882,
2821834349,2952996808,3210313671,3336571891,3584528711,113926993,338241895,666307205,773529912,1294757372,1396182291,1695183700,1986661051,2177026350,2456956037,
2730485921,2820302411,3259730800,3345764771,3516065817,3600352804,4094571909,275423344,430227734,506948616,659060556,883997877,958139571,1322822218,1537002063,1747873779,
1955562222,2024104815,2227730452,2361852424,2428436474,2756734187,3204031479,3329325298]);const hasNativeCrypto=(()=>{try{createHash("sha256");return true}catch{
return false}})();const Sha256Node=hasNativeCrypto?buildNativeClass():Sha256Js;function buildNativeClass(){return class Sha256Node{digestLength=32;secret;hash;isHmac;finished=false;constructor(secret){
this.secret=secret;this.isHmac=!!secret;this.hash=this.createHash()}update(data){if(this.finished){throw new Error("Attempted to update an already finished hash\
.")}this.hash.update(data)}async digest(){let buf;if(this.isHmac){this.finished=true;buf=this.hash.digest()}else{buf=this.hash.copy().digest()}return new Uint8Array(
buf.buffer,buf.byteOffset,buf.byteLength)}reset(){this.hash=this.createHash();this.finished=false}createHash(){return this.secret?createHmac("sha256",toBuffer(this.
secret)):createHash("sha256")}}}function toBuffer(data){if(typeof data==="string"){return data}if(ArrayBuffer.isView(data)){return Buffer.from(data.buffer,data.
byteOffset,data.byteLength)}return Buffer.from(data)}const DEFAULT_OPTIONS={maxPendingBytes:8*1024*1024};const resolveShaWebCryptoOptions=(options={})=>({maxPendingBytes:options.
maxPendingBytes??DEFAULT_OPTIONS.maxPendingBytes});const{digest,sign,importKey}=globalThis?.crypto?.subtle??{};const subtle=typeof digest==="function"&&typeof sign===
"function"&&typeof importKey==="function"?globalThis.crypto.subtle:void 0;class Sha256WebCrypto{digestLength=32;secret;pending=[];pendingBytes=0;fallback;finished=false;options;static withOptions(options){
const resolved=resolveShaWebCryptoOptions(options);return class extends this{constructor(secret){super(secret,resolved)}}}constructor(secret,options){if(secret){
this.secret=toUint8Array(secret)}this.options=resolveShaWebCryptoOptions(options)}update(data){if(this.finished){throw new Error("Attempted to update an already\
 finished HMAC.")}if(this.fallback){this.fallback.update(data);return}this.pending.push(data.slice());this.pendingBytes+=data.byteLength;if(this.pendingBytes>=this.
options.maxPendingBytes){this.switchToFallback()}}async digest(){if(this.fallback){return this.fallback.digest()}if(this.secret&&this.finished){throw new Error(
"Attempted to digest an already finished HMAC.")}const data=concatBytes(this.pending);if(subtle){if(this.secret){this.finished=true;const key=await subtle.importKey(
"raw",this.secret,{name:"HMAC",hash:"SHA-256"},false,["sign"]);const sig=await subtle.sign("HMAC",key,data);return new Uint8Array(sig)}const hash=await subtle.digest(
"SHA-256",data);return new Uint8Array(hash)}const sha256=new Sha256Js(this.secret);sha256.update(data);return sha256.digest()}reset(){this.pending=[];this.pendingBytes=
0;this.fallback=void 0;this.finished=false}switchToFallback(){const sha256Js=new Sha256Js(this.secret);for(const chunk of this.pending){sha256Js.update(chunk)}this.
fallback=sha256Js;this.pending=[];this.pendingBytes=0}}exports.Crc32=Crc32Node;exports.Crc32Js=Crc32Js;exports.Crc32Node=Crc32Node;exports.Md5=Md5Node;exports.Md5Js=
Md5Js;exports.Md5Node=Md5Node;exports.Sha256=Sha256Node;exports.Sha256Js=Sha256Js;exports.Sha256Node=Sha256Node;exports.Sha256WebCrypto=Sha256WebCrypto;exports.
blobHasher=blobHasher;exports.blobReader=blobReader;exports.fileStreamHasher=fileStreamHasher;exports.readableStreamHasher=readableStreamHasher;exports.resolveShaWebCryptoOptions=
resolveShaWebCryptoOptions}),92658:(function(__unused_webpack_module,exports,__webpack_require__){const{hasOwn}=__webpack_require__(34534);const{getSmithyContext,
normalizeProvider}=__webpack_require__(34534);exports.getSmithyContext=getSmithyContext;exports.normalizeProvider=normalizeProvider;const{SMITHY_CONTEXT_KEY,AlgorithmId}=__webpack_require__(
90690);exports.AlgorithmId=AlgorithmId;const{NormalizedSchema}=__webpack_require__(26890);const getAllAliases=(name,aliases)=>{const _aliases=[];if(name){_aliases.
push(name)}if(aliases){for(const alias of aliases){_aliases.push(alias)}}return _aliases};const getMiddlewareNameWithAliases=(name,aliases)=>{return"".concat(name||
"anonymous").concat(aliases&&aliases.length>0?" (a.k.a. ".concat(aliases.join(","),")"):"")};const constructStack=()=>{let absoluteEntries=[];let relativeEntries=[];
let identifyOnResolve=false;const entriesNameSet=new Set;const sort=entries=>entries.sort((a,b)=>stepWeights[b.step]-stepWeights[a.step]||priorityWeights[b.priority||
"normal"]-priorityWeights[a.priority||"normal"]);const removeByName=toRemove=>{let isRemoved=false;const filterCb=entry=>{const aliases=getAllAliases(entry.name,
entry.aliases);if(aliases.includes(toRemove)){isRemoved=true;for(const alias of aliases){entriesNameSet.delete(alias)}return false}return true};absoluteEntries=
absoluteEntries.filter(filterCb);relativeEntries=relativeEntries.filter(filterCb);return isRemoved};const removeByReference=toRemove=>{let isRemoved=false;const filterCb=entry=>{
if(entry.middleware===toRemove){isRemoved=true;for(const alias of getAllAliases(entry.name,entry.aliases)){entriesNameSet.delete(alias)}return false}return true};
absoluteEntries=absoluteEntries.filter(filterCb);relativeEntries=relativeEntries.filter(filterCb);return isRemoved};const cloneTo=toStack=>{absoluteEntries.forEach(
entry=>{toStack.add(entry.middleware,{...entry})});relativeEntries.forEach(entry=>{toStack.addRelativeTo(entry.middleware,{...entry})});toStack.identifyOnResolve?.(
stack.identifyOnResolve());return toStack};const expandRelativeMiddlewareList=from=>{const expandedMiddlewareList=[];from.before.forEach(entry=>{if(entry.before.
length===0&&entry.after.length===0){expandedMiddlewareList.push(entry)}else{expandedMiddlewareList.push(...expandRelativeMiddlewareList(entry))}});expandedMiddlewareList.
push(from);from.after.reverse().forEach(entry=>{if(entry.before.length===0&&entry.after.length===0){expandedMiddlewareList.push(entry)}else{expandedMiddlewareList.
push(...expandRelativeMiddlewareList(entry))}});return expandedMiddlewareList};const getMiddlewareList=(debug=false)=>{const normalizedAbsoluteEntries=[];const normalizedRelativeEntries=[];
const normalizedEntriesNameMap={};absoluteEntries.forEach(entry=>{const normalizedEntry={...entry,before:[],after:[]};for(const alias of getAllAliases(normalizedEntry.
name,normalizedEntry.aliases)){normalizedEntriesNameMap[alias]=normalizedEntry}normalizedAbsoluteEntries.push(normalizedEntry)});relativeEntries.forEach(entry=>{
const normalizedEntry={...entry,before:[],after:[]};for(const alias of getAllAliases(normalizedEntry.name,normalizedEntry.aliases)){normalizedEntriesNameMap[alias]=
normalizedEntry}normalizedRelativeEntries.push(normalizedEntry)});normalizedRelativeEntries.forEach(entry=>{if(entry.toMiddleware){const toMiddleware=normalizedEntriesNameMap[entry.
toMiddleware];if(toMiddleware===void 0){if(debug){return}throw new Error("".concat(entry.toMiddleware," is not found when adding ")+"".concat(getMiddlewareNameWithAliases(
entry.name,entry.aliases)," ")+"middleware ".concat(entry.relation," ").concat(entry.toMiddleware))}if(entry.relation==="after"){toMiddleware.after.push(entry)}
if(entry.relation==="before"){toMiddleware.before.push(entry)}}});const mainChain=sort(normalizedAbsoluteEntries).map(expandRelativeMiddlewareList).reduce((wholeList,expandedMiddlewareList)=>{
wholeList.push(...expandedMiddlewareList);return wholeList},[]);return mainChain};const stack={add:(middleware,options={})=>{const{name,override,aliases:_aliases}=options;
const entry={step:"initialize",priority:"normal",middleware,...options};const aliases=getAllAliases(name,_aliases);if(aliases.length>0){if(aliases.some(alias=>entriesNameSet.
has(alias))){if(!override){throw new Error("Duplicate middleware name '".concat(getMiddlewareNameWithAliases(name,_aliases),"'"))}for(const alias of aliases){const toOverrideIndex=absoluteEntries.
findIndex(entry2=>entry2.name===alias||entry2.aliases?.some(a=>a===alias));if(toOverrideIndex===-1){continue}const toOverride=absoluteEntries[toOverrideIndex];if(toOverride.
step!==entry.step||entry.priority!==toOverride.priority){throw new Error('"'.concat(getMiddlewareNameWithAliases(toOverride.name,toOverride.aliases),'" middlewa\
re with ')+"".concat(toOverride.priority," priority in ").concat(toOverride.step," step cannot ")+'be overridden by "'.concat(getMiddlewareNameWithAliases(name,
_aliases),'" middleware with ')+"".concat(entry.priority," priority in ").concat(entry.step," step."))}absoluteEntries.splice(toOverrideIndex,1)}}for(const alias of aliases){
entriesNameSet.add(alias)}}absoluteEntries.push(entry)},addRelativeTo:(middleware,options)=>{const{name,override,aliases:_aliases}=options;const entry={middleware,
...options};const aliases=getAllAliases(name,_aliases);if(aliases.length>0){if(aliases.some(alias=>entriesNameSet.has(alias))){if(!override){throw new Error("Du\
plicate middleware name '".concat(getMiddlewareNameWithAliases(name,_aliases),"'"))}for(const alias of aliases){const toOverrideIndex=relativeEntries.findIndex(
entry2=>entry2.name===alias||entry2.aliases?.some(a=>a===alias));if(toOverrideIndex===-1){continue}const toOverride=relativeEntries[toOverrideIndex];if(toOverride.
toMiddleware!==entry.toMiddleware||toOverride.relation!==entry.relation){throw new Error('"'.concat(getMiddlewareNameWithAliases(toOverride.name,toOverride.aliases),
'" middleware ')+"".concat(toOverride.relation,' "').concat(toOverride.toMiddleware,'" middleware cannot be overridden ')+'by "'.concat(getMiddlewareNameWithAliases(
name,_aliases),'" middleware ').concat(entry.relation," ")+'"'.concat(entry.toMiddleware,'" middleware.'))}relativeEntries.splice(toOverrideIndex,1)}}for(const alias of aliases){
entriesNameSet.add(alias)}}relativeEntries.push(entry)},clone:()=>cloneTo(constructStack()),use:plugin=>{plugin.applyToStack(stack)},remove:toRemove=>{if(typeof toRemove===
"string"){return removeByName(toRemove)}else{return removeByReference(toRemove)}},removeByTag:toRemove=>{let isRemoved=false;const filterCb=entry=>{const{tags,name,
aliases:_aliases}=entry;if(tags&&tags.includes(toRemove)){const aliases=getAllAliases(name,_aliases);for(const alias of aliases){entriesNameSet.delete(alias)}isRemoved=
true;return false}return true};absoluteEntries=absoluteEntries.filter(filterCb);relativeEntries=relativeEntries.filter(filterCb);return isRemoved},concat:from=>{
const cloned=cloneTo(constructStack());cloned.use(from);cloned.identifyOnResolve(identifyOnResolve||cloned.identifyOnResolve()||(from.identifyOnResolve?.()??false));
return cloned},applyToStack:cloneTo,identify:()=>{return getMiddlewareList(true).map(mw=>{const step=mw.step??mw.relation+" "+mw.toMiddleware;return getMiddlewareNameWithAliases(
mw.name,mw.aliases)+" - "+step})},identifyOnResolve(toggle){if(typeof toggle==="boolean"){identifyOnResolve=toggle}return identifyOnResolve},resolve:(handler,context)=>{
for(const middleware of getMiddlewareList().map(entry=>entry.middleware).reverse()){handler=middleware(handler,context)}if(identifyOnResolve){console.log(stack.
identify())}return handler}};return stack};const stepWeights={initialize:5,serialize:4,build:3,finalizeRequest:2,deserialize:1};const priorityWeights={high:3,normal:2,
low:1};const invalidFunction=message=>()=>{throw new Error(message)};const invalidProvider=message=>()=>Promise.reject(message);const getCircularReplacer=()=>{const seen=new WeakSet;
return(key,value)=>{if(typeof value==="object"&&value!==null){if(seen.has(value)){return"[Circular]"}seen.add(value)}return value}};const sleep=seconds=>{return new Promise(
resolve=>setTimeout(resolve,seconds*1e3))};const waiterServiceDefaults={minDelay:2,maxDelay:120};var WaiterState;(function(WaiterState2){WaiterState2["ABORTED"]=
"ABORTED";WaiterState2["FAILURE"]="FAILURE";WaiterState2["SUCCESS"]="SUCCESS";WaiterState2["RETRY"]="RETRY";WaiterState2["TIMEOUT"]="TIMEOUT"})(WaiterState||(WaiterState=
{}));const checkExceptions=result=>{if(result.state===WaiterState.ABORTED){const abortError=new Error("".concat(JSON.stringify({...result,reason:"Request was ab\
orted"},getCircularReplacer())));abortError.name="AbortError";throw abortError}else if(result.state===WaiterState.TIMEOUT){const timeoutError=new Error("".concat(
JSON.stringify({...result,reason:"Waiter has timed out"},getCircularReplacer())));timeoutError.name="TimeoutError";throw timeoutError}else if(result.state!==WaiterState.
SUCCESS){throw new Error("".concat(JSON.stringify(result,getCircularReplacer())))}return result};const runPolling=async({minDelay,maxDelay,maxWaitTime,abortController,
client,abortSignal},input,acceptorChecks)=>{const observedResponses={};const[minDelayMs,maxDelayMs]=[minDelay*1e3,maxDelay*1e3];let currentAttempt=0;const waitUntil=Date.
now()+maxWaitTime*1e3;const warn403Time=Date.now()+6e4;let didWarn403=false;while(true){if(currentAttempt>0){const delayMs=exponentialBackoffWithJitter(minDelayMs,
maxDelayMs,currentAttempt,waitUntil);if(abortController?.signal?.aborted||abortSignal?.aborted){const message="AbortController signal aborted.";observedResponses[message]|=
0;observedResponses[message]+=1;return{state:WaiterState.ABORTED,observedResponses}}if(Date.now()+delayMs>waitUntil){return{state:WaiterState.TIMEOUT,observedResponses}}
await sleep(delayMs/1e3)}const{state,reason}=await acceptorChecks(client,input);if(reason){const message=createMessageFromResponse(reason);observedResponses[message]|=
0;observedResponses[message]+=1}if(state!==WaiterState.RETRY){return{state,reason,final:reason,observedResponses}}currentAttempt+=1;if(!didWarn403&&Date.now()>=
warn403Time){checkWarn403(observedResponses,client);didWarn403=true}}};const checkWarn403=(observedResponses={},client)=>{const orderedErrors=Object.keys(observedResponses);
let count403=0;for(const response of orderedErrors){const n=observedResponses[response]|0;if(response.startsWith("403:")){count403+=n}}const clientLogger=client?.
config?.logger;const warningLogger=typeof clientLogger?.warn==="function"&&!clientLogger.constructor?.name?.includes?.("NoOpLogger")?clientLogger:console;if(count403>=
3||orderedErrors[orderedErrors.length-1]?.startsWith("403:")){warningLogger.warn("@smithy/util-waiter WARN - 403 status code encountered during waiter polling.")}};
const createMessageFromResponse=reason=>{const status=reason?.$response?.statusCode??reason?.$metadata?.httpStatusCode;if(reason?.$responseBodyText){return"".concat(
status?status+": ":"","Deserialization error for body: ").concat(reason.$responseBodyText)}if(status){if(reason?.$response||reason?.message){return"".concat(status??
"Unknown",": ").concat(reason?.message)}return"".concat(status,": OK")}return String(reason?.message??JSON.stringify(reason,getCircularReplacer())??"Unknown")};
const exponentialBackoffWithJitter=(minDelayMs,maxDelayMs,attempt,waitUntil)=>{const attemptCountCeiling=Math.log(maxDelayMs/minDelayMs)/Math.log(2)+1;if(attempt>
attemptCountCeiling){return maxDelayMs}const delay=minDelayMs*2**(attempt-1);const capped=Math.min(delay,maxDelayMs);const waitFor=randomInRange(minDelayMs,capped);
if(Date.now()+waitFor>waitUntil){const timeRemaining=waitUntil-Date.now();return Math.max(0,timeRemaining-500)}return waitFor};const randomInRange=(min,max)=>min+
Math.random()*(max-min);const validateWaiterOptions=options=>{if(options.maxWaitTime<=0){throw new Error("WaiterConfiguration.maxWaitTime must be greater than 0")}else if(options.
minDelay<=0){throw new Error("WaiterConfiguration.minDelay must be greater than 0")}else if(options.maxDelay<=0){throw new Error("WaiterConfiguration.maxDelay m\
ust be greater than 0")}else if(options.maxWaitTime<=options.minDelay){throw new Error("WaiterConfiguration.maxWaitTime [".concat(options.maxWaitTime,"] must be\
 greater than WaiterConfiguration.minDelay [").concat(options.minDelay,"] for this waiter"))}else if(options.maxDelay<options.minDelay){throw new Error("WaiterC\
onfiguration.maxDelay [".concat(options.maxDelay,"] must be greater than WaiterConfiguration.minDelay [").concat(options.minDelay,"] for this waiter"))}};const abortTimeout=abortSignal=>{
let onAbort;const promise=new Promise(resolve=>{onAbort=()=>resolve({state:WaiterState.ABORTED});if(typeof abortSignal.addEventListener==="function"){abortSignal.
addEventListener("abort",onAbort)}else{abortSignal.onabort=onAbort}});return{clearListener(){if(typeof abortSignal.removeEventListener==="function"){abortSignal.
removeEventListener("abort",onAbort)}},aborted:promise}};const createWaiter=async(options,input,acceptorChecks)=>{const params={...waiterServiceDefaults,...options};
validateWaiterOptions(params);const exitConditions=[runPolling(params,input,acceptorChecks)];const finalize=[];if(options.abortSignal){const{aborted,clearListener}=abortTimeout(
options.abortSignal);finalize.push(clearListener);exitConditions.push(aborted)}if(options.abortController?.signal){const{aborted,clearListener}=abortTimeout(options.
abortController.signal);finalize.push(clearListener);exitConditions.push(aborted)}return Promise.race(exitConditions).then(result=>{for(const fn of finalize){fn()}
return result})};class Client{config;middlewareStack=constructStack();initConfig;handlers;constructor(config){this.config=config;const{protocol,protocolSettings}=config;
if(protocolSettings){if(typeof protocol==="function"){config.protocol=new protocol(protocolSettings)}}}send(command,optionsOrCb,cb){const options=typeof optionsOrCb!==
"function"?optionsOrCb:void 0;const callback=typeof optionsOrCb==="function"?optionsOrCb:cb;const useHandlerCache=options===void 0&&this.config.cacheMiddleware===
true;let handler;if(useHandlerCache){if(!this.handlers){this.handlers=new WeakMap}const handlers=this.handlers;if(handlers.has(command.constructor)){handler=handlers.
get(command.constructor)}else{handler=command.resolveMiddleware(this.middlewareStack,this.config,options);handlers.set(command.constructor,handler)}}else{delete this.
handlers;handler=command.resolveMiddleware(this.middlewareStack,this.config,options)}if(callback){handler(command).then(result=>callback(null,result.output),err=>callback(
err)).catch(()=>{})}else{return handler(command).then(result=>result.output)}}destroy(){this.config?.requestHandler?.destroy?.();delete this.handlers}}const SENSITIVE_STRING$1="\
***SensitiveInformation***";function schemaLogFilter(schema,data){if(data==null){return data}const ns=NormalizedSchema.of(schema);if(ns.getMergedTraits().sensitive){
return SENSITIVE_STRING$1}if(ns.isListSchema()){const valueSchema=ns.getValueSchema();if(valueSchema.getMergedTraits().sensitive){return SENSITIVE_STRING$1}if(Array.
isArray(data)){return data.map(value=>schemaLogFilter(valueSchema,value))}}else if(ns.isMapSchema()){const valueSchema=ns.getValueSchema();if(ns.getKeySchema().
getMergedTraits().sensitive||valueSchema.getMergedTraits().sensitive){return SENSITIVE_STRING$1}if(typeof data==="object"){return Object.fromEntries(Object.entries(
data).map(([key,value])=>[key,schemaLogFilter(valueSchema,value)]))}}else if(ns.isStructSchema()&&typeof data==="object"){const object=data;const newObject={};for(const[
member,memberNs]of ns.structIterator()){if(object[member]!=null){newObject[member]=schemaLogFilter(memberNs,object[member])}}return newObject}return data}const operationEventStreamMarker=Symbol.
for("@smithy/op-event-stream");class Command{middlewareStack=constructStack();schema;static classBuilder(){return new ClassBuilder}resolveMiddlewareWithContext(clientStack,configuration,options,{
middlewareFn,clientName,commandName,inputFilterSensitiveLog,outputFilterSensitiveLog,smithyContext,additionalContext,CommandCtor}){for(const mw of middlewareFn.
bind(this)(CommandCtor,clientStack,configuration,options)){this.middlewareStack.use(mw)}const stack=clientStack.concat(this.middlewareStack);const{logger}=configuration;
const additionalSmithyContext=additionalContext[SMITHY_CONTEXT_KEY];const handlerExecutionContext={logger,clientName,commandName,inputFilterSensitiveLog,outputFilterSensitiveLog,
...additionalContext,[SMITHY_CONTEXT_KEY]:{...additionalSmithyContext,commandInstance:this,...smithyContext,...options?.metricsRecorder===void 0?{}:{metricsRecorder:options.
metricsRecorder},...options?.abortSignal===void 0?{}:{abortSignal:options.abortSignal}}};const{requestHandler}=configuration;let requestOptions=options??{};if(requestOptions.
metricsRecorder){requestOptions={...requestOptions};delete requestOptions.metricsRecorder}let isEventStream;const schema=this.schema;const marker=schema?.[operationEventStreamMarker];
if(marker!==void 0){isEventStream=marker}else if(schema){if(Array.isArray(schema)&&schema[0]===9){const[,,,,input$,output$]=schema;isEventStream=schema[operationEventStreamMarker]=
Boolean(NormalizedSchema.of(input$).getEventStreamMember()||NormalizedSchema.of(output$).getEventStreamMember())}}if(isEventStream){requestOptions={isEventStream,
...requestOptions}}return stack.resolve(request=>requestHandler.handle(request.request,requestOptions),handlerExecutionContext)}}class ClassBuilder{_init=()=>{};_ep={};_middlewareFn=()=>[];_commandName="";_clientName="";_additionalContext={};_smithyContext={};_inputFilterSensitiveLog=void 0;_outputFilterSensitiveLog=void 0;_serializer=null;_deserializer=null;_operationSchema;init(cb){
this._init=cb}ep(endpointParameterInstructions){this._ep=endpointParameterInstructions;return this}m(middlewareSupplier){this._middlewareFn=middlewareSupplier;return this}s(service,operation,smithyContext={}){
this._smithyContext={service,operation,...smithyContext};return this}c(additionalContext={}){this._additionalContext=additionalContext;return this}n(clientName,commandName){
this._clientName=clientName;this._commandName=commandName;return this}f(inputFilter=_=>_,outputFilter=_=>_){this._inputFilterSensitiveLog=inputFilter;this._outputFilterSensitiveLog=
outputFilter;return this}ser(serializer){this._serializer=serializer;return this}de(deserializer){this._deserializer=deserializer;return this}sc(operation){this.
_operationSchema=operation;this._smithyContext.operationSchema=operation;return this}build(){const closure=this;let CommandRef;return CommandRef=class extends Command{input;static getEndpointParameterInstructions(){
return closure._ep}constructor(...[input]){super();this.input=input??{};closure._init(this);this.schema=closure._operationSchema}resolveMiddleware(stack,configuration,options){
const op=closure._operationSchema;const input=op?.[4]??op?.input;const output=op?.[5]??op?.output;return this.resolveMiddlewareWithContext(stack,configuration,options,
{CommandCtor:CommandRef,middlewareFn:closure._middlewareFn,clientName:closure._clientName,commandName:closure._commandName,inputFilterSensitiveLog:closure._inputFilterSensitiveLog??
(op?schemaLogFilter.bind(null,input):_=>_),outputFilterSensitiveLog:closure._outputFilterSensitiveLog??(op?schemaLogFilter.bind(null,output):_=>_),smithyContext:closure.
_smithyContext,additionalContext:closure._additionalContext})}serialize=closure._serializer;deserialize=closure._deserializer}}}const SENSITIVE_STRING="***Sensi\
tiveInformation***";const createAggregatedClient=(commands,Client2,options)=>{for(const[command,CommandCtor]of Object.entries(commands)){const methodImpl=async function(args,optionsOrCb,cb){
const command2=new CommandCtor(args);if(typeof optionsOrCb==="function"){this.send(command2,optionsOrCb)}else if(typeof cb==="function"){if(typeof optionsOrCb!==
"object"){throw new Error("Expected http options but got ".concat(typeof optionsOrCb))}this.send(command2,optionsOrCb||{},cb)}else{return this.send(command2,optionsOrCb)}};
const methodName=(command[0].toLowerCase()+command.slice(1)).replace(/Command$/,"");Client2.prototype[methodName]=methodImpl}const{paginators={},waiters={}}=options??
{};for(const[paginatorName,paginatorFn]of Object.entries(paginators)){if(Client2.prototype[paginatorName]===void 0){Client2.prototype[paginatorName]=function(commandInput={},paginationConfiguration,...rest){
return paginatorFn({...paginationConfiguration,client:this},commandInput,...rest)}}}for(const[waiterName,waiterFn]of Object.entries(waiters)){if(Client2.prototype[waiterName]===
void 0){Client2.prototype[waiterName]=async function(commandInput={},waiterConfiguration,...rest){let config=waiterConfiguration;if(typeof waiterConfiguration===
"number"){config={maxWaitTime:waiterConfiguration}}return waiterFn({...config,client:this},commandInput,...rest)}}}};class ServiceException extends Error{static shapeId="\
smithy.ts.sdk.synthetic.nonamespace.client#ServiceException";$fault;$response;$retryable;$metadata;constructor(options){super(options.message);Object.setPrototypeOf(
this,Object.getPrototypeOf(this).constructor.prototype);this.name=options.name;this.$fault=options.$fault;this.$metadata=options.$metadata}static isInstance(value){
if(!value){return false}const candidate=value;return ServiceException.prototype.isPrototypeOf(candidate)||Boolean(candidate.$fault)&&Boolean(candidate.$metadata)&&
(candidate.$fault==="client"||candidate.$fault==="server")}static[Symbol.hasInstance](instance){if(!instance){return false}const candidate=instance;if(this===ServiceException){
return ServiceException.isInstance(instance)}if(ServiceException.isInstance(instance)){if(this.prototype.isPrototypeOf(instance)){return true}const targetId=Object.
prototype.hasOwnProperty.call(this,"shapeId")?this.shapeId:void 0;let candidateHasShapeId=false;if(targetId){let proto=Object.getPrototypeOf(candidate);while(proto&&
proto!==Object.prototype){const ctor=proto.constructor;const candidateId=ctor!==ServiceException&&Object.prototype.hasOwnProperty.call(ctor,"shapeId")?ctor?.shapeId:
void 0;if(candidateId){candidateHasShapeId=true;if(candidateId===targetId){return true}}proto=Object.getPrototypeOf(proto)}}if(targetId&&candidateHasShapeId){return false}
const targetName=this.name;if(targetName&&targetName.length>=6){if(candidate.name===targetName){return true}let proto=Object.getPrototypeOf(candidate);while(proto&&
proto!==Object.prototype){const ctorName=proto.constructor?.name;if(ctorName&&ctorName!=="Error"&&ctorName===targetName){return true}proto=Object.getPrototypeOf(
proto)}}}return false}}const decorateServiceException=(exception,additions={})=>{Object.entries(additions).filter(([,v])=>v!==void 0).forEach(([k,v])=>{if(exception[k]==
void 0||exception[k]===""){exception[k]=v}});const message=exception.message||exception.Message||"UnknownError";exception.message=message;delete exception.Message;
return exception};const throwDefaultError=({output,parsedBody,exceptionCtor,errorCode})=>{const $metadata=deserializeMetadata(output);const statusCode=$metadata.
httpStatusCode?$metadata.httpStatusCode+"":void 0;const response=new exceptionCtor({name:parsedBody?.code||parsedBody?.Code||errorCode||statusCode||"UnknownErro\
r",$fault:"client",$metadata});throw decorateServiceException(response,parsedBody)};const withBaseException=ExceptionCtor=>{return({output,parsedBody,errorCode})=>{
throwDefaultError({output,parsedBody,exceptionCtor:ExceptionCtor,errorCode})}};const deserializeMetadata=output=>({httpStatusCode:output.statusCode,requestId:output.
headers["x-amzn-requestid"]??output.headers["x-amzn-request-id"]??output.headers["x-amz-request-id"],extendedRequestId:output.headers["x-amz-id-2"],cfId:output.
headers["x-amz-cf-id"]});const loadConfigsForDefaultMode=mode=>{switch(mode){case"standard":return{retryMode:"standard",connectionTimeout:3100};case"in-region":
return{retryMode:"standard",connectionTimeout:1100};case"cross-region":return{retryMode:"standard",connectionTimeout:3100};case"mobile":return{retryMode:"standa\
rd",connectionTimeout:3e4};default:return{}}};let warningEmitted=false;const emitWarningIfUnsupportedVersion=version=>{if(version&&!warningEmitted&&parseInt(version.
substring(1,version.indexOf(".")))<16){warningEmitted=true}};const knownAlgorithms=Object.values(AlgorithmId);const getChecksumConfiguration=runtimeConfig=>{const checksumAlgorithms=[];
for(const id2 in AlgorithmId){if(!hasOwn(AlgorithmId,id2)){continue}const algorithmId=AlgorithmId[id2];if(runtimeConfig[algorithmId]===void 0){continue}checksumAlgorithms.
push({algorithmId:()=>algorithmId,checksumConstructor:()=>runtimeConfig[algorithmId]})}for(const[id2,ChecksumCtor]of Object.entries(runtimeConfig.checksumAlgorithms??
{})){checksumAlgorithms.push({algorithmId:()=>id2,checksumConstructor:()=>ChecksumCtor})}return{addChecksumAlgorithm(algo){runtimeConfig.checksumAlgorithms=runtimeConfig.
checksumAlgorithms??{};const id2=algo.algorithmId();const ctor=algo.checksumConstructor();if(knownAlgorithms.includes(id2)){runtimeConfig.checksumAlgorithms[id2.
toUpperCase()]=ctor}else{runtimeConfig.checksumAlgorithms[id2]=ctor}checksumAlgorithms.push(algo)},checksumAlgorithms(){return checksumAlgorithms}}};const resolveChecksumRuntimeConfig=clientConfig=>{
const runtimeConfig={};clientConfig.checksumAlgorithms().forEach(checksumAlgorithm=>{const id2=checksumAlgorithm.algorithmId();if(knownAlgorithms.includes(id2)){
runtimeConfig[id2]=checksumAlgorithm.checksumConstructor()}});return runtimeConfig};const getRetryConfiguration=runtimeConfig=>{return{setRetryStrategy(retryStrategy){
runtimeConfig.retryStrategy=retryStrategy},retryStrategy(){return runtimeConfig.retryStrategy}}};const resolveRetryRuntimeConfig=retryStrategyConfiguration=>{const runtimeConfig={};
runtimeConfig.retryStrategy=retryStrategyConfiguration.retryStrategy();return runtimeConfig};const getDefaultExtensionConfiguration=runtimeConfig=>{return Object.
assign(getChecksumConfiguration(runtimeConfig),getRetryConfiguration(runtimeConfig))};const getDefaultClientConfiguration=getDefaultExtensionConfiguration;const resolveDefaultRuntimeConfig=config=>{
return Object.assign(resolveChecksumRuntimeConfig(config),resolveRetryRuntimeConfig(config))};const getArrayIfSingleItem=mayBeArray=>Array.isArray(mayBeArray)?mayBeArray:
[mayBeArray];const getValueFromTextNode=obj=>{const textNodeName="#text";for(const key in obj){if(!hasOwn(obj,key)){continue}if(obj[key][textNodeName]!==void 0){
obj[key]=obj[key][textNodeName]}else if(typeof obj[key]==="object"&&obj[key]!==null){obj[key]=getValueFromTextNode(obj[key])}}return obj};const isSerializableHeaderValue=value=>{
return value!=null};class NoOpLogger{trace(){}debug(){}info(){}warn(){}error(){}}function map(arg0,arg1,arg2){let target;let filter;let instructions;if(typeof arg1===
"undefined"&&typeof arg2==="undefined"){target={};instructions=arg0}else{target=arg0;if(typeof arg1==="function"){filter=arg1;instructions=arg2;return mapWithFilter(
target,filter,instructions)}else{instructions=arg1}}for(const key in instructions){if(!hasOwn(instructions,key)){continue}if(!Array.isArray(instructions[key])){
target[key]=instructions[key];continue}applyInstruction(target,null,instructions,key)}return target}const convertMap=target=>{const output={};for(const[k,v]of Object.
entries(target||{})){output[k]=[,v]}return output};const take=(source,instructions)=>{const out={};for(const key in instructions){if(!hasOwn(instructions,key)){
continue}applyInstruction(out,source,instructions,key)}return out};const mapWithFilter=(target,filter,instructions)=>{return map(target,Object.entries(instructions).
reduce((_instructions,[key,value])=>{if(Array.isArray(value)){_instructions[key]=value}else{if(typeof value==="function"){_instructions[key]=[filter,value()]}else{
_instructions[key]=[filter,value]}}return _instructions},{}))};const applyInstruction=(target,source,instructions,targetKey)=>{if(source!==null){let instruction=instructions[targetKey];
if(typeof instruction==="function"){instruction=[,instruction]}const[filter2=nonNullish,valueFn=pass,sourceKey=targetKey]=instruction;if(typeof filter2==="funct\
ion"&&filter2(source[sourceKey])||typeof filter2!=="function"&&!!filter2){target[targetKey]=valueFn(source[sourceKey])}return}let[filter,value]=instructions[targetKey];
if(typeof value==="function"){let _value;const defaultFilterPassed=filter===void 0&&(_value=value())!=null;const customFilterPassed=typeof filter==="function"&&
!!filter(void 0)||typeof filter!=="function"&&!!filter;if(defaultFilterPassed){target[targetKey]=_value}else if(customFilterPassed){target[targetKey]=value()}}else{
const defaultFilterPassed=filter===void 0&&value!=null;const customFilterPassed=typeof filter==="function"&&!!filter(value)||typeof filter!=="function"&&!!filter;
if(defaultFilterPassed||customFilterPassed){target[targetKey]=value}}};const nonNullish=_=>_!=null;const pass=_=>_;const serializeFloat=value=>{if(value!==value){
return"NaN"}switch(value){case Infinity:return"Infinity";case-Infinity:return"-Infinity";default:return value}};const serializeDateTime=date=>date.toISOString().
replace(".000Z","Z");const _json=obj=>{if(obj==null){return{}}if(Array.isArray(obj)){return obj.filter(_=>_!=null).map(_json)}if(typeof obj==="object"){const target={};
for(const key in obj){if(!hasOwn(obj,key)){continue}if(obj[key]==null){continue}target[key]=_json(obj[key])}return target}return obj};function makeBuilder(common,service,name,ep){
return function makeCommand(added,plugins,op,$,smithyContext={}){const epMerged=Object.assign({},common,added);return Command.classBuilder().ep(epMerged).m(function(CommandCtor,clientStack,config,options){
const list=plugins.call(this,CommandCtor,clientStack,config,options);list.unshift(ep(config,CommandCtor.getEndpointParameterInstructions()));return list}).s(service,
op,smithyContext).n(name,op.charAt(0).toUpperCase()+op.slice(1)+"Command").sc($).build()}}exports.Client=Client;exports.Command=Command;exports.NoOpLogger=NoOpLogger;
exports.SENSITIVE_STRING=SENSITIVE_STRING;exports.ServiceException=ServiceException;exports.WaiterState=WaiterState;exports._json=_json;exports.checkExceptions=
checkExceptions;exports.constructStack=constructStack;exports.convertMap=convertMap;exports.createAggregatedClient=createAggregatedClient;exports.createWaiter=createWaiter;
exports.decorateServiceException=decorateServiceException;exports.emitWarningIfUnsupportedVersion=emitWarningIfUnsupportedVersion;exports.getArrayIfSingleItem=getArrayIfSingleItem;
exports.getChecksumConfiguration=getChecksumConfiguration;exports.getDefaultClientConfiguration=getDefaultClientConfiguration;exports.getDefaultExtensionConfiguration=
getDefaultExtensionConfiguration;exports.getRetryConfiguration=getRetryConfiguration;exports.getValueFromTextNode=getValueFromTextNode;exports.invalidFunction=invalidFunction;
exports.invalidProvider=invalidProvider;exports.isSerializableHeaderValue=isSerializableHeaderValue;exports.loadConfigsForDefaultMode=loadConfigsForDefaultMode;
exports.makeBuilder=makeBuilder;exports.map=map;exports.resolveChecksumRuntimeConfig=resolveChecksumRuntimeConfig;exports.resolveDefaultRuntimeConfig=resolveDefaultRuntimeConfig;
exports.resolveRetryRuntimeConfig=resolveRetryRuntimeConfig;exports.schemaLogFilter=schemaLogFilter;exports.serializeDateTime=serializeDateTime;exports.serializeFloat=
serializeFloat;exports.take=take;exports.throwDefaultError=throwDefaultError;exports.waiterServiceDefaults=waiterServiceDefaults;exports.withBaseException=withBaseException}),
47291:(function(__unused_webpack_module,exports,__webpack_require__){const{homedir}=__webpack_require__(48161);const{sep,join}=__webpack_require__(76760);const{
createHash}=__webpack_require__(77598);const{readFile:readFile$1}=__webpack_require__(51455);const{IniSectionType}=__webpack_require__(90690);const{normalizeProvider}=__webpack_require__(
92658);const{isValidHostLabel}=__webpack_require__(34534);class ProviderError extends Error{name="ProviderError";tryNextLink;constructor(message,options=true){let logger;
let tryNextLink=true;if(typeof options==="boolean"){logger=void 0;tryNextLink=options}else if(options!=null&&typeof options==="object"){logger=options.logger;tryNextLink=
options.tryNextLink??true}super(message);this.tryNextLink=tryNextLink;Object.setPrototypeOf(this,ProviderError.prototype);logger?.debug?.("@smithy/property-prov\
ider ".concat(tryNextLink?"->":"(!)"," ").concat(message))}static from(error,options=true){return Object.assign(new this(error.message,options),error)}}class CredentialsProviderError extends ProviderError{name="\
CredentialsProviderError";constructor(message,options=true){super(message,options);Object.setPrototypeOf(this,CredentialsProviderError.prototype)}}class TokenProviderError extends ProviderError{name="\
TokenProviderError";constructor(message,options=true){super(message,options);Object.setPrototypeOf(this,TokenProviderError.prototype)}}const chain=(...providers)=>async()=>{
if(providers.length===0){throw new ProviderError("No providers in chain")}let lastProviderError;for(const provider of providers){try{const credentials=await provider();
return credentials}catch(err){lastProviderError=err;if(err?.tryNextLink){continue}throw err}}throw lastProviderError};const fromValue=staticValue=>()=>Promise.resolve(
staticValue);const memoize=(provider,isExpired,requiresRefresh)=>{let resolved;let pending;let hasResult;let isConstant=false;const coalesceProvider=async()=>{if(!pending){
pending=provider()}try{resolved=await pending;hasResult=true;isConstant=false}finally{pending=void 0}return resolved};if(isExpired===void 0){return async options=>{
if(!hasResult||options?.forceRefresh){resolved=await coalesceProvider()}return resolved}}return async options=>{if(!hasResult||options?.forceRefresh){resolved=await coalesceProvider()}
if(isConstant){return resolved}if(requiresRefresh&&!requiresRefresh(resolved)){isConstant=true;return resolved}if(isExpired(resolved)){await coalesceProvider();
return resolved}return resolved}};const booleanSelector=(obj,key,type)=>{if(!(key in obj)){return void 0}if(obj[key]==="true"){return true}if(obj[key]==="false"){
return false}throw new Error("Cannot load ".concat(type,' "').concat(key,'". Expected "true" or "false", got ').concat(obj[key],"."))};const numberSelector=(obj,key,type)=>{
if(!(key in obj)){return void 0}const numberValue=parseInt(obj[key],10);if(Number.isNaN(numberValue)){throw new TypeError("Cannot load ".concat(type," '").concat(
key,"'. Expected number, got '").concat(obj[key],"'."))}return numberValue};var SelectorType;(function(SelectorType2){SelectorType2["ENV"]="env";SelectorType2["\
CONFIG"]="shared config entry"})(SelectorType||(SelectorType={}));const homeDirCache={};const getHomeDirCacheKey=()=>{if(process&&process.geteuid){return"".concat(
process.geteuid())}return"DEFAULT"};const getHomeDir=()=>{const{HOME,USERPROFILE,HOMEPATH,HOMEDRIVE="C:".concat(sep)}=process.env;if(HOME){return HOME}if(USERPROFILE){
return USERPROFILE}if(HOMEPATH){return"".concat(HOMEDRIVE).concat(HOMEPATH)}const homeDirCacheKey=getHomeDirCacheKey();if(!homeDirCache[homeDirCacheKey]){homeDirCache[homeDirCacheKey]=
homedir()}return homeDirCache[homeDirCacheKey]};const ENV_PROFILE="AWS_PROFILE";const DEFAULT_PROFILE="default";const getProfileName=init=>init.profile||process.
env[ENV_PROFILE]||DEFAULT_PROFILE;const getSSOTokenFilepath=id2=>{const hasher=createHash("sha1");const cacheName=hasher.update(id2).digest("hex");return join(getHomeDir(),
".aws","sso","cache","".concat(cacheName,".json"))};const tokenIntercept={};const getSSOTokenFromFile=async id2=>{if(tokenIntercept[id2]){return tokenIntercept[id2]}
const ssoTokenFilepath=getSSOTokenFilepath(id2);const ssoTokenText=await readFile$1(ssoTokenFilepath,"utf8");return JSON.parse(ssoTokenText)};const CONFIG_PREFIX_SEPARATOR="\
.";const getConfigData=data=>Object.entries(data).filter(([key])=>{const indexOfSeparator=key.indexOf(CONFIG_PREFIX_SEPARATOR);if(indexOfSeparator===-1){return false}
return Object.values(IniSectionType).includes(key.substring(0,indexOfSeparator))}).reduce((acc,[key,value])=>{const indexOfSeparator=key.indexOf(CONFIG_PREFIX_SEPARATOR);
const updatedKey=key.substring(0,indexOfSeparator)===IniSectionType.PROFILE?key.substring(indexOfSeparator+1):key;acc[updatedKey]=value;return acc},{...data.default&&
{default:data.default}});const ENV_CONFIG_PATH="AWS_CONFIG_FILE";const getConfigFilepath=()=>process.env[ENV_CONFIG_PATH]||join(getHomeDir(),".aws","config");const ENV_CREDENTIALS_PATH="\
AWS_SHARED_CREDENTIALS_FILE";const getCredentialsFilepath=()=>process.env[ENV_CREDENTIALS_PATH]||join(getHomeDir(),".aws","credentials");const prefixKeyRegex=/^([\w-]+)\s(["'])?([\w-@+.%:/]+)\2$/;
const profileNameBlockList=["__proto__","profile __proto__"];const parseIni=iniData=>{const map={};let currentSection;let currentSubSection;for(const iniLine of iniData.
split(/\r?\n/)){const trimmedLine=iniLine.split(/(^|\s)[;#]/)[0].trim();const isSection=trimmedLine[0]==="["&&trimmedLine[trimmedLine.length-1]==="]";if(isSection){
currentSection=void 0;currentSubSection=void 0;const sectionName=trimmedLine.substring(1,trimmedLine.length-1);const matches=prefixKeyRegex.exec(sectionName);if(matches){
const[,prefix,,name]=matches;if(Object.values(IniSectionType).includes(prefix)){currentSection=[prefix,name].join(CONFIG_PREFIX_SEPARATOR)}}else{currentSection=
sectionName}if(profileNameBlockList.includes(sectionName)){throw new Error('Found invalid profile name "'.concat(sectionName,'"'))}}else if(currentSection){const indexOfEqualsSign=trimmedLine.
indexOf("=");if(![0,-1].includes(indexOfEqualsSign)){const[name,value]=[trimmedLine.substring(0,indexOfEqualsSign).trim(),trimmedLine.substring(indexOfEqualsSign+
1).trim()];if(value===""){currentSubSection=name}else{if(currentSubSection&&iniLine.trimStart()===iniLine){currentSubSection=void 0}map[currentSection]=map[currentSection]||
{};const key=currentSubSection?[currentSubSection,name].join(CONFIG_PREFIX_SEPARATOR):name;map[currentSection][key]=value}}}}return map};const filePromises={};const fileIntercept={};
const readFile=(path,options)=>{if(fileIntercept[path]!==void 0){return fileIntercept[path]}if(!filePromises[path]||options?.ignoreCache){filePromises[path]=readFile$1(
path,"utf8")}return filePromises[path]};const swallowError$1=()=>({});const loadSharedConfigFiles=async(init={})=>{const{filepath=getCredentialsFilepath(),configFilepath=getConfigFilepath()}=init;
const homeDir=getHomeDir();const relativeHomeDirPrefix="~/";let resolvedFilepath=filepath;if(filepath.startsWith(relativeHomeDirPrefix)){resolvedFilepath=join(homeDir,
filepath.slice(2))}let resolvedConfigFilepath=configFilepath;if(configFilepath.startsWith(relativeHomeDirPrefix)){resolvedConfigFilepath=join(homeDir,configFilepath.
slice(2))}const parsedFiles=await Promise.all([readFile(resolvedConfigFilepath,{ignoreCache:init.ignoreCache}).then(parseIni).then(getConfigData).catch(swallowError$1),
readFile(resolvedFilepath,{ignoreCache:init.ignoreCache}).then(parseIni).catch(swallowError$1)]);return{configFile:parsedFiles[0],credentialsFile:parsedFiles[1]}};
const getSsoSessionData=data=>Object.entries(data).filter(([key])=>key.startsWith(IniSectionType.SSO_SESSION+CONFIG_PREFIX_SEPARATOR)).reduce((acc,[key,value])=>({
...acc,[key.substring(key.indexOf(CONFIG_PREFIX_SEPARATOR)+1)]:value}),{});const swallowError=()=>({});const loadSsoSessionData=async(init={})=>readFile(init.configFilepath??
getConfigFilepath()).then(parseIni).then(getSsoSessionData).catch(swallowError);const mergeConfigFiles=(...files)=>{const merged={};for(const file of files){for(const[
key,values]of Object.entries(file)){if(merged[key]!==void 0){Object.assign(merged[key],values)}else{merged[key]=values}}}return merged};const parseKnownFiles=async init=>{
const parsedFiles=await loadSharedConfigFiles(init);return mergeConfigFiles(parsedFiles.configFile,parsedFiles.credentialsFile)};const externalDataInterceptor={
getFileRecord(){return fileIntercept},interceptFile(path,contents){fileIntercept[path]=Promise.resolve(contents)},getTokenRecord(){return tokenIntercept},interceptToken(id2,contents){
tokenIntercept[id2]=contents}};function getSelectorName(functionString){try{const constants=new Set(Array.from(functionString.match(/([A-Z_]){3,}/g)??[]));constants.
delete("CONFIG");constants.delete("CONFIG_PREFIX_SEPARATOR");constants.delete("ENV");return[...constants].join(", ")}catch(ignored){return functionString}}const fromEnv=(envVarSelector,options)=>async()=>{
try{const config=envVarSelector(process.env,options);if(config===void 0){throw new Error}return config}catch(e){throw new CredentialsProviderError(e.message||"N\
ot found in ENV: ".concat(getSelectorName(envVarSelector.toString())),{logger:options?.logger})}};const fromSharedConfigFiles=(configSelector,{preferredFile="co\
nfig",...init}={})=>async()=>{const profile=getProfileName(init);const{configFile,credentialsFile}=await loadSharedConfigFiles(init);const profileFromCredentials=credentialsFile[profile]||
{};const profileFromConfig=configFile[profile]||{};const mergedProfile=preferredFile==="config"?{...profileFromCredentials,...profileFromConfig}:{...profileFromConfig,
...profileFromCredentials};try{const cfgFile=preferredFile==="config"?configFile:credentialsFile;const configValue=configSelector(mergedProfile,cfgFile);if(configValue===
void 0){throw new Error}return configValue}catch(e){throw new CredentialsProviderError(e.message||"Not found in config files w/ profile [".concat(profile,"]: ").
concat(getSelectorName(configSelector.toString())),{logger:init.logger})}};const isFunction=func=>typeof func==="function";const fromStatic=defaultValue=>isFunction(
defaultValue)?async()=>await defaultValue():fromValue(defaultValue);const loadConfig=({environmentVariableSelector,configFileSelector,default:defaultValue},configuration={})=>{
const{signingName,logger}=configuration;const envOptions={signingName,logger};return memoize(chain(fromEnv(environmentVariableSelector,envOptions),fromSharedConfigFiles(
configFileSelector,configuration),fromStatic(defaultValue)))};const ENV_USE_DUALSTACK_ENDPOINT="AWS_USE_DUALSTACK_ENDPOINT";const CONFIG_USE_DUALSTACK_ENDPOINT="\
use_dualstack_endpoint";const DEFAULT_USE_DUALSTACK_ENDPOINT=false;const NODE_USE_DUALSTACK_ENDPOINT_CONFIG_OPTIONS={environmentVariableSelector:env=>booleanSelector(
env,ENV_USE_DUALSTACK_ENDPOINT,SelectorType.ENV),configFileSelector:profile=>booleanSelector(profile,CONFIG_USE_DUALSTACK_ENDPOINT,SelectorType.CONFIG),default:false};
const nodeDualstackConfigSelectors={environmentVariableSelector:env=>booleanSelector(env,ENV_USE_DUALSTACK_ENDPOINT,SelectorType.ENV),configFileSelector:profile=>booleanSelector(
profile,CONFIG_USE_DUALSTACK_ENDPOINT,SelectorType.CONFIG),default:void 0};const ENV_USE_FIPS_ENDPOINT="AWS_USE_FIPS_ENDPOINT";const CONFIG_USE_FIPS_ENDPOINT="u\
se_fips_endpoint";const DEFAULT_USE_FIPS_ENDPOINT=false;const NODE_USE_FIPS_ENDPOINT_CONFIG_OPTIONS={environmentVariableSelector:env=>booleanSelector(env,ENV_USE_FIPS_ENDPOINT,
SelectorType.ENV),configFileSelector:profile=>booleanSelector(profile,CONFIG_USE_FIPS_ENDPOINT,SelectorType.CONFIG),default:false};const nodeFipsConfigSelectors={
environmentVariableSelector:env=>booleanSelector(env,ENV_USE_FIPS_ENDPOINT,SelectorType.ENV),configFileSelector:profile=>booleanSelector(profile,CONFIG_USE_FIPS_ENDPOINT,
SelectorType.CONFIG),default:void 0};const resolveCustomEndpointsConfig=input=>{const{tls,endpoint,urlParser,useDualstackEndpoint}=input;return Object.assign(input,
{tls:tls??true,endpoint:normalizeProvider(typeof endpoint==="string"?urlParser(endpoint):endpoint),isCustomEndpoint:true,useDualstackEndpoint:normalizeProvider(
useDualstackEndpoint??false)})};const getEndpointFromRegion=async input=>{const{tls=true}=input;const region=await input.region();const dnsHostRegex=new RegExp(
/^([a-zA-Z0-9]|[a-zA-Z0-9][a-zA-Z0-9-]{0,61}[a-zA-Z0-9])$/);if(!dnsHostRegex.test(region)){throw new Error("Invalid region in client config")}const useDualstackEndpoint=await input.
useDualstackEndpoint();const useFipsEndpoint=await input.useFipsEndpoint();const{hostname}=await input.regionInfoProvider(region,{useDualstackEndpoint,useFipsEndpoint})??
{};if(!hostname){throw new Error("Cannot resolve hostname from client config")}return input.urlParser("".concat(tls?"https:":"http:","//").concat(hostname))};const resolveEndpointsConfig=input=>{
const useDualstackEndpoint=normalizeProvider(input.useDualstackEndpoint??false);const{endpoint,useFipsEndpoint,urlParser,tls}=input;return Object.assign(input,{
tls:tls??true,endpoint:endpoint?normalizeProvider(typeof endpoint==="string"?urlParser(endpoint):endpoint):()=>getEndpointFromRegion({...input,useDualstackEndpoint,
useFipsEndpoint}),isCustomEndpoint:!!endpoint,useDualstackEndpoint})};const AWS_EXECUTION_ENV="AWS_EXECUTION_ENV";const AWS_REGION_ENV="AWS_REGION";const AWS_DEFAULT_REGION_ENV="\
AWS_DEFAULT_REGION";const ENV_IMDS_DISABLED="AWS_EC2_METADATA_DISABLED";const DEFAULTS_MODE_OPTIONS=["in-region","cross-region","mobile","standard","legacy"];const IMDS_REGION_PATH="\
/latest/meta-data/placement/region";const IMDS_TOKEN_PATH="/latest/api/token";const X_AWS_EC2_METADATA_TOKEN="x-aws-ec2-metadata-token";const X_AWS_EC2_METADATA_TOKEN_TTL="\
x-aws-ec2-metadata-token-ttl-seconds";const TIMEOUT_MS=1e3;const NEG_CACHE_TTL_MS=6e4;let negativeCacheUntil=0;const getInstanceMetadataRegion=async()=>{if(process.
env[ENV_IMDS_DISABLED]){return void 0}if(Date.now()<negativeCacheUntil){return void 0}try{const endpoint=resolveImdsEndpoint();const token=(await imdsRequest({...endpoint,
path:IMDS_TOKEN_PATH,method:"PUT",headers:{[X_AWS_EC2_METADATA_TOKEN_TTL]:"21600"}})).toString();const region=(await imdsRequest({...endpoint,path:IMDS_REGION_PATH,
method:"GET",headers:{[X_AWS_EC2_METADATA_TOKEN]:token}})).toString().trim();return region||cacheNegativeAndReturnUndefined()}catch{return cacheNegativeAndReturnUndefined()}};
const cacheNegativeAndReturnUndefined=()=>{negativeCacheUntil=Date.now()+NEG_CACHE_TTL_MS;return void 0};const resolveImdsEndpoint=()=>{const envEndpoint=process.
env.AWS_EC2_METADATA_SERVICE_ENDPOINT;if(envEndpoint){const url=new URL(envEndpoint);return{hostname:url.hostname.replace(/^\[(.+)]$/,"$1"),port:url.port?Number(
url.port):void 0}}if(process.env.AWS_EC2_METADATA_SERVICE_ENDPOINT_MODE==="IPv6"){return{hostname:"fd00:ec2::254"}}return{hostname:"169.254.169.254"}};const imdsRequest=async options=>{
const{request}=__webpack_require__(37067);return new Promise((resolve,reject)=>{const req=request({hostname:options.hostname,port:options.port,path:options.path,
method:options.method,headers:options.headers,timeout:TIMEOUT_MS,signal:AbortSignal.timeout(TIMEOUT_MS)});req.on("error",err=>{reject(err);req.destroy()});req.on(
"timeout",()=>{reject(new Error("TimeoutError from instance metadata service"));req.destroy()});req.on("response",res=>{const{statusCode=400}=res;if(statusCode<
200||statusCode>=300){reject(Object.assign(new Error("Error response received from instance metadata service"),{statusCode}));req.destroy();return}const chunks=[];
res.on("data",chunk=>chunks.push(chunk));res.on("end",()=>{resolve(Buffer.concat(chunks));req.destroy()})});req.end()})};const REGION_ENV_NAME="AWS_REGION";const REGION_INI_NAME="\
region";const NODE_REGION_CONFIG_OPTIONS={environmentVariableSelector:env=>env[REGION_ENV_NAME],configFileSelector:profile=>profile[REGION_INI_NAME],default:async()=>{
const region=await getInstanceMetadataRegion();if(region){return region}throw new Error("Region is missing")}};const NODE_REGION_CONFIG_FILE_OPTIONS={preferredFile:"\
credentials"};const validRegions=new Set;const checkRegion=(region,check=isValidHostLabel)=>{if(!validRegions.has(region)&&!check(region)){if(region==="*"){console.
warn('@smithy/config-resolver WARN - Please use the caller region instead of "*". See "sigv4a" in https://github.com/aws/aws-sdk-js-v3/blob/main/supplemental-do\
cs/CLIENTS.md.')}else{throw new Error('Region not accepted: region="'.concat(region,'" is not a valid hostname component.'))}}else{validRegions.add(region)}};const isFipsRegion=region=>typeof region===
"string"&&(region.startsWith("fips-")||region.endsWith("-fips"));const getRealRegion=region=>isFipsRegion(region)?["fips-aws-global","aws-fips"].includes(region)?
"us-east-1":region.replace(/fips-(dkr-|prod-)?|-fips/,""):region;const resolveRegionConfig=input=>{const{region,useFipsEndpoint}=input;if(!region){throw new Error(
"Region is missing")}return Object.assign(input,{region:async()=>{const providedRegion=typeof region==="function"?await region():region;const realRegion=getRealRegion(
providedRegion);checkRegion(realRegion);return realRegion},useFipsEndpoint:async()=>{const providedRegion=typeof region==="string"?region:await region();if(isFipsRegion(
providedRegion)){return true}return typeof useFipsEndpoint!=="function"?Promise.resolve(!!useFipsEndpoint):useFipsEndpoint()}})};const getHostnameFromVariants=(variants=[],{
useFipsEndpoint,useDualstackEndpoint})=>variants.find(({tags})=>useFipsEndpoint===tags.includes("fips")&&useDualstackEndpoint===tags.includes("dualstack"))?.hostname;
const getResolvedHostname=(resolvedRegion,{regionHostname,partitionHostname})=>regionHostname?regionHostname:partitionHostname?partitionHostname.replace("{regio\
n}",resolvedRegion):void 0;const getResolvedPartition=(region,{partitionHash})=>Object.keys(partitionHash||{}).find(key=>partitionHash[key].regions.includes(region))??
"aws";const getResolvedSigningRegion=(hostname,{signingRegion,regionRegex,useFipsEndpoint})=>{if(signingRegion){return signingRegion}else if(useFipsEndpoint){const regionRegexJs=regionRegex.
replace("\\\\","\\").replace(/^\^/g,"\\.").replace(/\$$/g,"\\.");const regionRegexmatchArray=hostname.match(regionRegexJs);if(regionRegexmatchArray){return regionRegexmatchArray[0].
slice(1,-1)}}};const getRegionInfo=(region,{useFipsEndpoint=false,useDualstackEndpoint=false,signingService,regionHash,partitionHash})=>{const partition=getResolvedPartition(
region,{partitionHash});const resolvedRegion=region in regionHash?region:partitionHash[partition]?.endpoint??region;const hostnameOptions={useFipsEndpoint,useDualstackEndpoint};
const regionHostname=getHostnameFromVariants(regionHash[resolvedRegion]?.variants,hostnameOptions);const partitionHostname=getHostnameFromVariants(partitionHash[partition]?.
variants,hostnameOptions);const hostname=getResolvedHostname(resolvedRegion,{regionHostname,partitionHostname});if(hostname===void 0){throw new Error("Endpoint \
resolution failed for: ".concat({resolvedRegion,useFipsEndpoint,useDualstackEndpoint}))}const signingRegion=getResolvedSigningRegion(hostname,{signingRegion:regionHash[resolvedRegion]?.
signingRegion,regionRegex:partitionHash[partition].regionRegex,useFipsEndpoint});return{partition,signingService,hostname,...signingRegion&&{signingRegion},...regionHash[resolvedRegion]?.
signingService&&{signingService:regionHash[resolvedRegion].signingService}}};const AWS_DEFAULTS_MODE_ENV="AWS_DEFAULTS_MODE";const AWS_DEFAULTS_MODE_CONFIG="def\
aults_mode";const NODE_DEFAULTS_MODE_CONFIG_OPTIONS={environmentVariableSelector:env=>{return env[AWS_DEFAULTS_MODE_ENV]},configFileSelector:profile=>{return profile[AWS_DEFAULTS_MODE_CONFIG]},
default:"legacy"};const resolveDefaultsModeConfig=({region=loadConfig(NODE_REGION_CONFIG_OPTIONS),defaultsMode=loadConfig(NODE_DEFAULTS_MODE_CONFIG_OPTIONS)}={})=>memoize(
async()=>{const mode=typeof defaultsMode==="function"?await defaultsMode():defaultsMode;switch(mode?.toLowerCase()){case"auto":return resolveNodeDefaultsModeAuto(
region);case"in-region":case"cross-region":case"mobile":case"standard":case"legacy":return Promise.resolve(mode?.toLocaleLowerCase());case void 0:return Promise.
resolve("legacy");default:throw new Error('Invalid parameter for "defaultsMode", expect '.concat(DEFAULTS_MODE_OPTIONS.join(", "),", got ").concat(mode))}});const resolveNodeDefaultsModeAuto=async clientRegion=>{
if(clientRegion){const resolvedRegion=typeof clientRegion==="function"?await clientRegion():clientRegion;const inferredRegion=await inferPhysicalRegion();if(!inferredRegion){
return"standard"}if(resolvedRegion===inferredRegion){return"in-region"}else{return"cross-region"}}return"standard"};const inferPhysicalRegion=async()=>{if(process.
env[AWS_EXECUTION_ENV]&&(process.env[AWS_REGION_ENV]||process.env[AWS_DEFAULT_REGION_ENV])){return process.env[AWS_REGION_ENV]??process.env[AWS_DEFAULT_REGION_ENV]}
return getInstanceMetadataRegion()};exports.CONFIG_PREFIX_SEPARATOR=CONFIG_PREFIX_SEPARATOR;exports.CONFIG_USE_DUALSTACK_ENDPOINT=CONFIG_USE_DUALSTACK_ENDPOINT;
exports.CONFIG_USE_FIPS_ENDPOINT=CONFIG_USE_FIPS_ENDPOINT;exports.CredentialsProviderError=CredentialsProviderError;exports.DEFAULT_PROFILE=DEFAULT_PROFILE;exports.
DEFAULT_USE_DUALSTACK_ENDPOINT=DEFAULT_USE_DUALSTACK_ENDPOINT;exports.DEFAULT_USE_FIPS_ENDPOINT=DEFAULT_USE_FIPS_ENDPOINT;exports.ENV_PROFILE=ENV_PROFILE;exports.
ENV_USE_DUALSTACK_ENDPOINT=ENV_USE_DUALSTACK_ENDPOINT;exports.ENV_USE_FIPS_ENDPOINT=ENV_USE_FIPS_ENDPOINT;exports.NODE_REGION_CONFIG_FILE_OPTIONS=NODE_REGION_CONFIG_FILE_OPTIONS;
exports.NODE_REGION_CONFIG_OPTIONS=NODE_REGION_CONFIG_OPTIONS;exports.NODE_USE_DUALSTACK_ENDPOINT_CONFIG_OPTIONS=NODE_USE_DUALSTACK_ENDPOINT_CONFIG_OPTIONS;exports.
NODE_USE_FIPS_ENDPOINT_CONFIG_OPTIONS=NODE_USE_FIPS_ENDPOINT_CONFIG_OPTIONS;exports.ProviderError=ProviderError;exports.REGION_ENV_NAME=REGION_ENV_NAME;exports.
REGION_INI_NAME=REGION_INI_NAME;exports.SelectorType=SelectorType;exports.TokenProviderError=TokenProviderError;exports.booleanSelector=booleanSelector;exports.
chain=chain;exports.externalDataInterceptor=externalDataInterceptor;exports.fromStatic=fromStatic;exports.fromValue=fromValue;exports.getHomeDir=getHomeDir;exports.
getProfileName=getProfileName;exports.getRegionInfo=getRegionInfo;exports.getSSOTokenFilepath=getSSOTokenFilepath;exports.getSSOTokenFromFile=getSSOTokenFromFile;
exports.loadConfig=loadConfig;exports.loadSharedConfigFiles=loadSharedConfigFiles;exports.loadSsoSessionData=loadSsoSessionData;exports.memoize=memoize;exports.
nodeDualstackConfigSelectors=nodeDualstackConfigSelectors;exports.nodeFipsConfigSelectors=nodeFipsConfigSelectors;exports.numberSelector=numberSelector;exports.
parseKnownFiles=parseKnownFiles;exports.readFile=readFile;exports.resolveCustomEndpointsConfig=resolveCustomEndpointsConfig;exports.resolveDefaultsModeConfig=resolveDefaultsModeConfig;
exports.resolveEndpointsConfig=resolveEndpointsConfig;exports.resolveRegionConfig=resolveRegionConfig}),62085:(function(__unused_webpack_module,exports,__webpack_require__){
const{CONFIG_PREFIX_SEPARATOR,booleanSelector,SelectorType,loadConfig}=__webpack_require__(47291);const{toEndpointV1,getSmithyContext,normalizeProvider,isValidHostLabel,
hasOwn}=__webpack_require__(34534);exports.isValidHostLabel=isValidHostLabel;exports.middlewareEndpointToEndpointV1=toEndpointV1;exports.toEndpointV1=toEndpointV1;
const{EndpointURLScheme}=__webpack_require__(90690);const ENV_ENDPOINT_URL="AWS_ENDPOINT_URL";const CONFIG_ENDPOINT_URL="endpoint_url";const getEndpointUrlConfig=serviceId=>({
environmentVariableSelector:env=>{const serviceSuffixParts=serviceId.split(" ").map(w=>w.toUpperCase());const serviceEndpointUrl=env[[ENV_ENDPOINT_URL,...serviceSuffixParts].
join("_")];if(serviceEndpointUrl){return serviceEndpointUrl}const endpointUrl=env[ENV_ENDPOINT_URL];if(endpointUrl){return endpointUrl}return void 0},configFileSelector:(profile,config)=>{
if(profile.services){const servicesSectionKey=["services",profile.services].join(CONFIG_PREFIX_SEPARATOR);if(!config||!config[servicesSectionKey]){throw new Error(
'The services section "'.concat(profile.services,'" specified in the profile is not present in the shared configuration file.'))}const servicesSection=config[servicesSectionKey];
const servicePrefixParts=serviceId.split(" ").map(w=>w.toLowerCase());const endpointUrl2=servicesSection[[servicePrefixParts.join("_"),CONFIG_ENDPOINT_URL].join(
CONFIG_PREFIX_SEPARATOR)];if(endpointUrl2){return endpointUrl2}}const endpointUrl=profile[CONFIG_ENDPOINT_URL];if(endpointUrl){return endpointUrl}return void 0},
default:void 0});const ENV_IGNORE_CONFIGURED_ENDPOINT_URLS="AWS_IGNORE_CONFIGURED_ENDPOINT_URLS";const CONFIG_IGNORE_CONFIGURED_ENDPOINT_URLS="ignore_configured\
_endpoint_urls";const ignoreConfiguredEndpointUrlsConfigSelectors={environmentVariableSelector:env=>booleanSelector(env,ENV_IGNORE_CONFIGURED_ENDPOINT_URLS,SelectorType.
ENV),configFileSelector:profile=>booleanSelector(profile,CONFIG_IGNORE_CONFIGURED_ENDPOINT_URLS,SelectorType.CONFIG),default:false};const getEndpointFromConfig=async serviceId=>{
const ignore=await loadConfig(ignoreConfiguredEndpointUrlsConfigSelectors)();if(ignore){return void 0}return loadConfig(getEndpointUrlConfig(serviceId??""))()};
const ENDPOINT_KEY_HINT=Symbol.for("@smithy/core/endpoints/keyHint");const resolveParamsForS3=async endpointParams=>{const bucket=endpointParams?.Bucket||"";const traits=getBucketTraits(
bucket);if(typeof endpointParams.Bucket==="string"){endpointParams.Bucket=traits.encoded}if(traits.isArn){if(endpointParams.ForcePathStyle===true){throw new Error(
"Path-style addressing cannot be used with ARN buckets")}}else if(!traits.isDnsCompatible||traits.hasDot&&!String(endpointParams.Endpoint).startsWith("http:")||
traits.hasUpperCase||bucket.length<3){endpointParams.ForcePathStyle=true}if(endpointParams.DisableMultiRegionAccessPoints){endpointParams.disableMultiRegionAccessPoints=
true;endpointParams.DisableMRAP=true}return endpointParams};const MAX_BUCKET_TRAITS=200;const bucketTraits=new Map;function getBucketTraits(bucket){let traits=bucketTraits.
get(bucket);if(!traits){traits={encoded:bucket.replace(/#/g,encodeURIComponent("#")).replace(/\?/g,encodeURIComponent("?")),isArn:isArnBucketName(bucket),isDnsCompatible:isDnsCompatibleBucketName(
bucket),hasDot:bucket.indexOf(".")!==-1,hasUpperCase:bucket.toLowerCase()!==bucket};if(bucketTraits.size>=MAX_BUCKET_TRAITS){bucketTraits.clear()}bucketTraits.set(
bucket,traits)}return traits}const DOMAIN_PATTERN=/^[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]$/;const IP_ADDRESS_PATTERN=/(\d+\.){3}\d+/;const DOTS_PATTERN=/\.\./;const isDnsCompatibleBucketName=bucketName=>DOMAIN_PATTERN.
test(bucketName)&&!IP_ADDRESS_PATTERN.test(bucketName)&&!DOTS_PATTERN.test(bucketName);const isArnBucketName=bucketName=>{const[arn,partition,service,,,bucket]=bucketName.
split(":");const isArn=arn==="arn"&&bucketName.split(":").length>=6;const isValidArn=Boolean(isArn&&partition&&service&&bucket);if(isArn&&!isValidArn){throw new Error(
"Invalid ARN: ".concat(bucketName," was an invalid ARN."))}return isValidArn};const createConfigValueProvider=(configKey,canonicalEndpointParamKey,config,isClientContextParam=false)=>{
const configProvider=async()=>{let configValue;if(isClientContextParam){const clientContextParams=config.clientContextParams;const nestedValue=clientContextParams?.[configKey];
configValue=nestedValue??config[configKey]??config[canonicalEndpointParamKey]}else{configValue=config[configKey]??config[canonicalEndpointParamKey]}if(typeof configValue===
"function"){return configValue()}return configValue};if(configKey==="credentialScope"||canonicalEndpointParamKey==="CredentialScope"){return async()=>{const credentials=typeof config.
credentials==="function"?await config.credentials():config.credentials;const configValue=credentials?.credentialScope??credentials?.CredentialScope;return configValue}}
if(configKey==="accountId"||canonicalEndpointParamKey==="AccountId"){return async()=>{const credentials=typeof config.credentials==="function"?await config.credentials():
config.credentials;const configValue=credentials?.accountId??credentials?.AccountId;return configValue}}if(configKey==="endpoint"||canonicalEndpointParamKey==="\
endpoint"){return async()=>{if(config.isCustomEndpoint===false){return void 0}const endpoint=await configProvider();if(endpoint&&typeof endpoint==="object"){if("\
url"in endpoint){return endpoint.url.href}if("hostname"in endpoint){const{protocol,hostname,port,path}=endpoint;return"".concat(protocol,"//").concat(hostname).
concat(port?":"+port:"").concat(path)}}return endpoint}}return configProvider};function bindGetEndpointFromInstructions(getEndpointFromConfig2){return async(commandInput,instructionsSupplier,clientConfig,context)=>{
if(!clientConfig.isCustomEndpoint&&!clientConfig.ignoreConfiguredEndpointUrls){let endpointFromConfig;if(clientConfig.serviceConfiguredEndpoint){endpointFromConfig=
await clientConfig.serviceConfiguredEndpoint()}else{endpointFromConfig=await getEndpointFromConfig2(clientConfig.serviceId)}if(endpointFromConfig){let configured=configuredEndpointConfigs.
get(clientConfig);if(!configured){const derived=Object.create(clientConfig);derived.endpoint=()=>Promise.resolve(toEndpointV1(endpointFromConfig));derived.isCustomEndpoint=
true;derivedConfigs.add(derived);configured=derived;if(clientConfig.serviceConfiguredEndpoint){configuredEndpointConfigs.set(clientConfig,configured)}}clientConfig=
configured;context?.logger?.debug?.("@smithy/core/endpoints - resolved endpoint from config: ".concat(endpointFromConfig))}}const endpointParams=await resolveParams(
commandInput,instructionsSupplier,clientConfig,context);if(typeof clientConfig.endpointProvider!=="function"){throw new Error("config.endpointProvider is not se\
t.")}const endpoint=clientConfig.endpointProvider(endpointParams,context);if(clientConfig.isCustomEndpoint&&clientConfig.endpoint){const headers=await getCustomEndpointHeaders(
clientConfig);if(headers){endpoint.headers??={};for(const[name,value]of Object.entries(headers)){endpoint.headers[name]=Array.isArray(value)?value:[value]}}}return endpoint}}
const resolveParams=async(commandInput,instructionsSupplier,clientConfig,context)=>{const instructions=instructionsSupplier?.getEndpointParameterInstructions?.()||
{};const commandName=clientConfig.cacheEndpoints===true?context?.commandName:void 0;let endpointParams;let store;const stored=commandName?operationStores.get(clientConfig)?.
get(commandName):void 0;if(stored?.operationEndpointParamsResolved&&stored.instructions===instructions&&stored.endpoint===clientConfig.endpoint&&stored.isCustomEndpoint===
clientConfig.isCustomEndpoint){store=stored;endpointParams={...stored.resolved};for(const[name,instruction]of stored.refreshed){endpointParams[name]=await readConfigValue(
name,instruction,clientConfig)}for(const[name,instruction]of stored.contextParams){endpointParams[name]=commandInput[instruction.name]}for(const[name,instruction]of stored.
operationContextParams){endpointParams[name]=instruction.get(commandInput)}}else{store=await resolveAll(commandInput,instructions,clientConfig,commandName);endpointParams=
store.firstParams;store.firstParams=void 0}if(store.operationEndpointParamsResolved){const{hintNames}=store;const values=new Array(hintNames.length);for(let i=0;i<
hintNames.length;++i){values[i]=endpointParams[hintNames[i]]}const hint={prefix:store.hintPrefix,names:hintNames,values};endpointParams[ENDPOINT_KEY_HINT]=hint}
if(String(clientConfig.serviceId).toLowerCase()==="s3"){await resolveParamsForS3(endpointParams)}return endpointParams};const operationStores=new WeakMap;const configuredEndpointConfigs=new WeakMap;
const derivedConfigs=new WeakSet;const customEndpointHeaders=new WeakMap;const REFRESHED_PARAMS=new Set(["Region","AccountId","CredentialScope"]);const REFRESHED_CONFIG_KEYS=new Set(
["region","accountId","credentialScope"]);async function resolveAll(commandInput,instructions,clientConfig,commandName){const endpointParams={};const resolved={};
const refreshed=[];const contextParams=[];const operationContextParams=[];for(const[name,instruction]of Object.entries(instructions)){switch(instruction.type){case"\
staticContextParams":endpointParams[name]=resolved[name]=instruction.value;break;case"contextParams":endpointParams[name]=commandInput[instruction.name];contextParams.
push([name,instruction]);break;case"clientContextParams":case"builtInParams":{const value=await readConfigValue(name,instruction,clientConfig);endpointParams[name]=
value;if(REFRESHED_PARAMS.has(name)||REFRESHED_CONFIG_KEYS.has(instruction.name)){refreshed.push([name,instruction])}else{resolved[name]=value}break}case"operat\
ionContextParams":endpointParams[name]=instruction.get(commandInput);operationContextParams.push([name,instruction]);break;default:throw new Error("Unrecognized\
 endpoint parameter instruction: "+JSON.stringify(instruction))}}const hintNames=[...refreshed.map(([name])=>name),...contextParams.map(([name])=>name),...operationContextParams.
map(([name])=>name)];const store={operationEndpointParamsResolved:false,instructions,resolved,refreshed,contextParams,operationContextParams,endpoint:clientConfig.
endpoint,isCustomEndpoint:clientConfig.isCustomEndpoint,hintNames,hintPrefix:commandName?JSON.stringify([Object.entries(resolved),hintNames]):"",firstParams:endpointParams};
if(Object.keys(instructions).length===0){if(derivedConfigs.has(clientConfig)){Object.assign(endpointParams,Object.getPrototypeOf(clientConfig))}Object.assign(endpointParams,
clientConfig)}else if(commandName){store.operationEndpointParamsResolved=true;let byCommand=operationStores.get(clientConfig);if(!byCommand){byCommand=new Map;operationStores.
set(clientConfig,byCommand)}byCommand.set(commandName,store)}return store}function readConfigValue(name,instruction,clientConfig){return createConfigValueProvider(
instruction.name,name,clientConfig,instruction.type!=="builtInParams")()}async function getCustomEndpointHeaders(config){const cache=config.cacheEndpoints===true;
const known=cache?customEndpointHeaders.get(config):void 0;if(known&&known.source===config.endpoint){return known.headers}const headers=(await config.endpoint())?.
headers;if(cache){customEndpointHeaders.set(config,{source:config.endpoint,headers})}return headers}function setFeature(context,feature,value){if(!context.__smithy_context){
context.__smithy_context={features:{}}}else if(!context.__smithy_context.features){context.__smithy_context.features={}}context.__smithy_context.features[feature]=
value}function bindEndpointMiddleware(getEndpointFromConfig2){const getEndpointFromInstructions2=bindGetEndpointFromInstructions(getEndpointFromConfig2);return({
config,instructions})=>{return(next,context)=>async args=>{if(config.isCustomEndpoint){setFeature(context,"ENDPOINT_OVERRIDE","N")}const endpoint=await getEndpointFromInstructions2(
args.input,{getEndpointParameterInstructions(){return instructions}},config,context);context.endpointV2=endpoint;context.authSchemes=endpoint.properties?.authSchemes;
const authScheme=context.authSchemes?.[0];if(authScheme){context["signing_region"]=authScheme.signingRegion;context["signing_service"]=authScheme.signingName;const smithyContext=getSmithyContext(
context);const httpAuthOption=smithyContext?.selectedHttpAuthScheme?.httpAuthOption;if(httpAuthOption){httpAuthOption.signingProperties=Object.assign(httpAuthOption.
signingProperties||{},{signing_region:authScheme.signingRegion,signingRegion:authScheme.signingRegion,signing_service:authScheme.signingName,signingName:authScheme.
signingName,signingRegionSet:authScheme.signingRegionSet},authScheme.properties)}}return next({...args})}}}const serializerMiddlewareOption={name:"serializerMid\
dleware"};const endpointMiddlewareOptions={step:"serialize",tags:["ENDPOINT_PARAMETERS","ENDPOINT_V2","ENDPOINT"],name:"endpointV2Middleware",override:true,relation:"\
before",toMiddleware:serializerMiddlewareOption.name};function bindGetEndpointPlugin(getEndpointFromConfig2){const endpointMiddleware2=bindEndpointMiddleware(getEndpointFromConfig2);
return(config,instructions)=>({applyToStack:clientStack=>{clientStack.addRelativeTo(endpointMiddleware2({config,instructions}),endpointMiddlewareOptions)}})}function bindResolveEndpointConfig(getEndpointFromConfig2){
return input=>{const tls=input.tls??true;const{endpoint,useDualstackEndpoint,useFipsEndpoint}=input;const customEndpointProvider=endpoint!=null?async()=>toEndpointV1(
await normalizeProvider(endpoint)()):void 0;const isCustomEndpoint=!!endpoint;const resolvedConfig=Object.assign(input,{endpoint:customEndpointProvider,tls,isCustomEndpoint,
useDualstackEndpoint:normalizeProvider(useDualstackEndpoint??false),useFipsEndpoint:normalizeProvider(useFipsEndpoint??false),ignoreConfiguredEndpointUrls:!!input.
ignoreConfiguredEndpointUrls,cacheEndpoints:input.cacheEndpoints??false});let configuredEndpointPromise=void 0;resolvedConfig.serviceConfiguredEndpoint=async()=>{
if(input.serviceId&&!configuredEndpointPromise){configuredEndpointPromise=getEndpointFromConfig2(input.serviceId)}return configuredEndpointPromise};return resolvedConfig}}
class BinaryDecisionDiagram{nodes;root;conditions;results;constructor(bdd,root,conditions,results){this.nodes=bdd;this.root=root;this.conditions=conditions;this.
results=results}static from(bdd,root,conditions,results){return new BinaryDecisionDiagram(bdd,root,conditions,results)}}class EndpointCache{capacity;data=new Map;parameters=[];selections=new WeakMap;areas=new Map;constructor({
size,params}){this.capacity=size??50;if(params){this.parameters=params}}get(endpointParams,resolver){const hinted=this.getHinted(endpointParams,resolver);if(hinted!==
void 0){return hinted}const key=this.hash(endpointParams);if(key===false){return resolver()}if(!this.data.has(key)){if(this.data.size>this.capacity+10){const keys=this.
data.keys();let i=0;while(true){const{value,done}=keys.next();this.data.delete(value);if(done||++i>10){break}}}this.data.set(key,resolver())}return this.data.get(
key)}size(){let size=this.data.size;for(const area of this.areas.values()){size+=area.size}return size}getHinted(endpointParams,resolver){const hint=endpointParams[ENDPOINT_KEY_HINT];
if(hint===void 0||this.parameters.length===0){return void 0}let selected=this.selections.get(hint.names);if(!selected){selected=[];for(let i=0;i<hint.names.length;++i){
if(this.parameters.includes(hint.names[i])){selected.push(i)}}this.selections.set(hint.names,selected)}let key="";for(const i of selected){const raw=hint.values[i];
if(endpointParams[hint.names[i]]!==raw){return void 0}const val=raw==null?"\0":String(raw);if(val.includes("|;")){return void 0}key+=val+"|;"}let area=this.areas.
get(hint.prefix);if(!area){if(this.areas.size>this.capacity){this.areas.delete(this.areas.keys().next().value)}area=new Map;this.areas.set(hint.prefix,area)}let endpoint=area.
get(key);if(endpoint===void 0){if(area.size>this.capacity+10){let i=0;for(const evicted of area.keys()){area.delete(evicted);if(++i>10){break}}}endpoint=resolver();
area.set(key,endpoint)}return endpoint}hash(endpointParams){let buffer="";const{parameters}=this;if(parameters.length===0){return false}for(const param of parameters){
const raw=endpointParams[param];const val=raw==null?"\0":String(raw);if(val.includes("|;")){return false}buffer+=val+"|;"}return buffer}}class EndpointError extends Error{constructor(message){
super(message);this.name="EndpointError"}}const debugId="endpoints";function toDebugString(input){if(typeof input!=="object"||input==null){return input}if("ref"in
input){return"$".concat(toDebugString(input.ref))}if("fn"in input){return"".concat(input.fn,"(").concat((input.argv||[]).map(toDebugString).join(", "),")")}return JSON.
stringify(input,null,2)}const customEndpointFunctions={};const booleanEquals=(value1,value2)=>value1===value2;function coalesce(...args){for(const arg of args){
if(arg!=null){return arg}}return void 0}const getAttrPathList=path=>{const parts=path.split(".");const pathList=[];for(const part of parts){const squareBracketIndex=part.
indexOf("[");if(squareBracketIndex!==-1){if(part.indexOf("]")!==part.length-1){throw new EndpointError("Path: '".concat(path,"' does not end with ']'"))}const arrayIndex=part.
slice(squareBracketIndex+1,-1);if(Number.isNaN(parseInt(arrayIndex))){throw new EndpointError("Invalid array index: '".concat(arrayIndex,"' in path: '").concat(
path,"'"))}if(squareBracketIndex!==0){pathList.push(part.slice(0,squareBracketIndex))}pathList.push(arrayIndex)}else{pathList.push(part)}}return pathList};const getAttr=(value,path)=>getAttrPathList(
path).reduce((acc,index)=>{if(typeof acc!=="object"){throw new EndpointError("Index '".concat(index,"' in '").concat(path,"' not found in '").concat(JSON.stringify(
value),"'"))}else if(Array.isArray(acc)){const i=parseInt(index);return acc[i<0?acc.length+i:i]}return acc[index]},value);const isSet=value=>value!=null;function ite(condition,trueValue,falseValue){
return condition?trueValue:falseValue}const not=value=>!value;const IP_V4_REGEX=new RegExp("^(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]\\d|\\d)(?:\\.(?:25[0-5]|2[0-4]\\d|1\\d\\d\
|[1-9]\\d|\\d)){3}$");const isIpAddress=value=>IP_V4_REGEX.test(value)||value.startsWith("[")&&value.endsWith("]");const DEFAULT_PORTS={[EndpointURLScheme.HTTP]:80,
[EndpointURLScheme.HTTPS]:443};const parseURL=value=>{const whatwgURL=(()=>{try{if(value instanceof URL){return value}if(typeof value==="object"&&"hostname"in value){
const{hostname:hostname2,port,protocol:protocol2="",path="",query={}}=value;const url=new URL("".concat(protocol2,"//").concat(hostname2).concat(port?":".concat(
port):"").concat(path));url.search=Object.entries(query).map(([k,v])=>"".concat(k,"=").concat(v)).join("&");return url}return new URL(value)}catch(ignored){return null}})();
if(!whatwgURL){console.error("Unable to parse ".concat(JSON.stringify(value)," as a whatwg URL."));return null}const urlString=whatwgURL.href;const{host,hostname,
pathname,protocol,search}=whatwgURL;if(search){return null}const scheme=protocol.slice(0,-1);if(!Object.values(EndpointURLScheme).includes(scheme)){return null}
const isIp=isIpAddress(hostname);const inputContainsDefaultPort=urlString.includes("".concat(host,":").concat(DEFAULT_PORTS[scheme]))||typeof value==="string"&&
value.includes("".concat(host,":").concat(DEFAULT_PORTS[scheme]));const authority="".concat(host).concat(inputContainsDefaultPort?":".concat(DEFAULT_PORTS[scheme]):
"");return{scheme,authority,path:pathname,normalizedPath:pathname.endsWith("/")?pathname:"".concat(pathname,"/"),isIp}};function split(value,delimiter,limit){if(limit===
1){return[value]}if(value===""){return[""]}const parts=value.split(delimiter);if(limit===0){return parts}return parts.slice(0,limit-1).concat(parts.slice(1).join(
delimiter))}const stringEquals=(value1,value2)=>value1===value2;const substring=(input,start,stop,reverse)=>{if(input==null||start>=stop||input.length<stop||/[^\u0000-\u007f]/.
test(input)){return null}if(!reverse){return input.substring(start,stop)}return input.substring(input.length-stop,input.length-start)};const uriEncode=value=>encodeURIComponent(
value).replace(/[!*'()]/g,c=>"%".concat(c.charCodeAt(0).toString(16).toUpperCase()));const endpointFunctions={booleanEquals,coalesce,getAttr,isSet,isValidHostLabel,
ite,not,parseURL,split,stringEquals,substring,uriEncode};const evaluateTemplate=(template,options)=>{const evaluatedTemplateArr=[];const{referenceRecord,endpointParams}=options;
let currentIndex=0;while(currentIndex<template.length){const openingBraceIndex=template.indexOf("{",currentIndex);if(openingBraceIndex===-1){evaluatedTemplateArr.
push(template.slice(currentIndex));break}evaluatedTemplateArr.push(template.slice(currentIndex,openingBraceIndex));const closingBraceIndex=template.indexOf("}",
openingBraceIndex);if(closingBraceIndex===-1){evaluatedTemplateArr.push(template.slice(openingBraceIndex));break}if(template[openingBraceIndex+1]==="{"&&template[closingBraceIndex+
1]==="}"){evaluatedTemplateArr.push(template.slice(openingBraceIndex+1,closingBraceIndex));currentIndex=closingBraceIndex+2}const parameterName=template.substring(
openingBraceIndex+1,closingBraceIndex);if(parameterName.includes("#")){const[refName,attrName]=parameterName.split("#");evaluatedTemplateArr.push(getAttr(referenceRecord[refName]??
endpointParams[refName],attrName))}else{evaluatedTemplateArr.push(referenceRecord[parameterName]??endpointParams[parameterName])}currentIndex=closingBraceIndex+
1}return evaluatedTemplateArr.join("")};const getReferenceValue=({ref},options)=>{return options.referenceRecord[ref]??options.endpointParams[ref]};const evaluateExpression=(obj,keyName,options)=>{
if(typeof obj==="string"){return evaluateTemplate(obj,options)}else if(obj["fn"]){return group$2.callFunction(obj,options)}else if(obj["ref"]){return getReferenceValue(
obj,options)}throw new EndpointError("'".concat(keyName,"': ").concat(String(obj)," is not a string, function or reference."))};const callFunction=({fn,argv},options)=>{
const evaluatedArgs=Array(argv.length);for(let i=0;i<evaluatedArgs.length;++i){const arg=argv[i];if(typeof arg==="boolean"||typeof arg==="number"){evaluatedArgs[i]=
arg}else{evaluatedArgs[i]=group$2.evaluateExpression(arg,"arg",options)}}const namespaceSeparatorIndex=fn.indexOf(".");if(namespaceSeparatorIndex!==-1){const namespaceFunctions=customEndpointFunctions[fn.
slice(0,namespaceSeparatorIndex)];const customFunction=namespaceFunctions?.[fn.slice(namespaceSeparatorIndex+1)];if(typeof customFunction==="function"){return customFunction(
...evaluatedArgs)}}const callable=endpointFunctions[fn];if(typeof callable==="function"){return callable(...evaluatedArgs)}throw new Error("function ".concat(fn,
" not loaded in endpointFunctions."))};const group$2={evaluateExpression,callFunction};const evaluateCondition=(condition,options)=>{const{assign}=condition;if(assign&&
assign in options.referenceRecord){throw new EndpointError("'".concat(assign,"' is already defined in Reference Record."))}const value=callFunction(condition,options);
options.logger?.debug?.("".concat(debugId," evaluateCondition: ").concat(toDebugString(condition)," = ").concat(toDebugString(value)));const result=value===""?true:
!!value;if(assign!=null){return{result,toAssign:{name:assign,value}}}return{result}};const getEndpointHeaders=(headers,options)=>Object.entries(headers??{}).reduce(
(acc,[headerKey,headerVal])=>{acc[headerKey]=headerVal.map(headerValEntry=>{const processedExpr=evaluateExpression(headerValEntry,"Header value entry",options);
if(typeof processedExpr!=="string"){throw new EndpointError("Header '".concat(headerKey,"' value '").concat(processedExpr,"' is not a string"))}return processedExpr});
return acc},{});const getEndpointProperties=(properties,options)=>Object.entries(properties).reduce((acc,[propertyKey,propertyVal])=>{acc[propertyKey]=group$1.getEndpointProperty(
propertyVal,options);return acc},{});const getEndpointProperty=(property,options)=>{if(Array.isArray(property)){return property.map(propertyEntry=>getEndpointProperty(
propertyEntry,options))}switch(typeof property){case"string":return evaluateTemplate(property,options);case"object":if(property===null){throw new EndpointError(
"Unexpected endpoint property: ".concat(property))}return group$1.getEndpointProperties(property,options);case"boolean":return property;default:throw new EndpointError(
"Unexpected endpoint property type: ".concat(typeof property))}};const group$1={getEndpointProperty,getEndpointProperties};const getEndpointUrl=(endpointUrl,options)=>{
const expression=evaluateExpression(endpointUrl,"Endpoint URL",options);if(typeof expression==="string"){try{return new URL(expression)}catch(error){console.error(
"Failed to construct URL with ".concat(expression),error);throw error}}throw new EndpointError("Endpoint URL must be a string, got ".concat(typeof expression))};
const RESULT=1e8;const decideEndpoint=(bdd,options)=>{const{nodes,root,results,conditions}=bdd;let ref=root;const referenceRecord={};const closure={referenceRecord,
endpointParams:options.endpointParams,logger:options.logger};while(ref!==1&&ref!==-1&&ref<RESULT){const node_i=3*(Math.abs(ref)-1);const[condition_i,highRef,lowRef]=[
nodes[node_i],nodes[node_i+1],nodes[node_i+2]];const[fn,argv,assign]=conditions[condition_i];const evaluation=evaluateCondition({fn,assign,argv},closure);if(evaluation.
toAssign){const{name,value}=evaluation.toAssign;referenceRecord[name]=value}ref=ref>=0===evaluation.result?highRef:lowRef}if(ref>=RESULT){const result=results[ref-
RESULT];if(result[0]===-1){const[,errorExpression]=result;throw new EndpointError(evaluateExpression(errorExpression,"Error",closure))}const[url,properties,headers]=result;
return{url:getEndpointUrl(url,closure),properties:getEndpointProperties(properties,closure),headers:getEndpointHeaders(headers??{},closure)}}throw new EndpointError(
"No matching endpoint.")};const evaluateConditions=(conditions=[],options)=>{const conditionsReferenceRecord={};const conditionOptions={...options,referenceRecord:{
...options.referenceRecord}};let didAssign=false;for(const condition of conditions){const{result,toAssign}=evaluateCondition(condition,conditionOptions);if(!result){
return{result}}if(toAssign){didAssign=true;conditionsReferenceRecord[toAssign.name]=toAssign.value;conditionOptions.referenceRecord[toAssign.name]=toAssign.value;
options.logger?.debug?.("".concat(debugId," assign: ").concat(toAssign.name," := ").concat(toDebugString(toAssign.value)))}}if(didAssign){return{result:true,referenceRecord:conditionsReferenceRecord}}
return{result:true}};const evaluateEndpointRule=(endpointRule,options)=>{const{conditions,endpoint}=endpointRule;const{result,referenceRecord}=evaluateConditions(
conditions,options);if(!result){return}const endpointRuleOptions=referenceRecord?{...options,referenceRecord:{...options.referenceRecord,...referenceRecord}}:options;
const{url,properties,headers}=endpoint;options.logger?.debug?.("".concat(debugId," Resolving endpoint from template: ").concat(toDebugString(endpoint)));const endpointToReturn={
url:getEndpointUrl(url,endpointRuleOptions)};if(headers!=null){endpointToReturn.headers=getEndpointHeaders(headers,endpointRuleOptions)}if(properties!=null){endpointToReturn.
properties=getEndpointProperties(properties,endpointRuleOptions)}return endpointToReturn};const evaluateErrorRule=(errorRule,options)=>{const{conditions,error}=errorRule;
const{result,referenceRecord}=evaluateConditions(conditions,options);if(!result){return}const errorRuleOptions=referenceRecord?{...options,referenceRecord:{...options.
referenceRecord,...referenceRecord}}:options;throw new EndpointError(evaluateExpression(error,"Error",errorRuleOptions))};const evaluateRules=(rules,options)=>{
for(const rule of rules){if(rule.type==="endpoint"){const endpointOrUndefined=evaluateEndpointRule(rule,options);if(endpointOrUndefined){return endpointOrUndefined}}else if(rule.
type==="error"){evaluateErrorRule(rule,options)}else if(rule.type==="tree"){const endpointOrUndefined=group.evaluateTreeRule(rule,options);if(endpointOrUndefined){
return endpointOrUndefined}}else{throw new EndpointError("Unknown endpoint rule: ".concat(rule))}}throw new EndpointError("Rules evaluation failed")};const evaluateTreeRule=(treeRule,options)=>{
const{conditions,rules}=treeRule;const{result,referenceRecord}=evaluateConditions(conditions,options);if(!result){return}const treeRuleOptions=referenceRecord?{
...options,referenceRecord:{...options.referenceRecord,...referenceRecord}}:options;return group.evaluateRules(rules,treeRuleOptions)};const group={evaluateRules,
evaluateTreeRule};const resolveEndpoint=(ruleSetObject,options)=>{const{endpointParams,logger}=options;const{parameters,rules}=ruleSetObject;options.logger?.debug?.(
"".concat(debugId," Initial EndpointParams: ").concat(toDebugString(endpointParams)));for(const paramKey in parameters){if(!hasOwn(parameters,paramKey)){continue}
const parameter=parameters[paramKey];const endpointParam=endpointParams[paramKey];if(endpointParam==null&&parameter.default!=null){endpointParams[paramKey]=parameter.
default;continue}if(parameter.required&&endpointParam==null){throw new EndpointError("Missing required parameter: '".concat(paramKey,"'"))}}const endpoint=evaluateRules(
rules,{endpointParams,logger,referenceRecord:{}});options.logger?.debug?.("".concat(debugId," Resolved endpoint: ").concat(toDebugString(endpoint)));return endpoint};
const resolveEndpointRequiredConfig=input=>{const{endpoint}=input;if(endpoint===void 0){input.endpoint=async()=>{throw new Error("@smithy/middleware-endpoint: (\
default endpointRuleSet) endpoint is not set - you must configure an endpoint.")}}return input};const getEndpointFromInstructions=bindGetEndpointFromInstructions(
getEndpointFromConfig);const resolveEndpointConfig=bindResolveEndpointConfig(getEndpointFromConfig);const endpointMiddleware=bindEndpointMiddleware(getEndpointFromConfig);
const getEndpointPlugin=bindGetEndpointPlugin(getEndpointFromConfig);exports.BinaryDecisionDiagram=BinaryDecisionDiagram;exports.EndpointCache=EndpointCache;exports.
EndpointError=EndpointError;exports.customEndpointFunctions=customEndpointFunctions;exports.decideEndpoint=decideEndpoint;exports.endpointMiddleware=endpointMiddleware;
exports.endpointMiddlewareOptions=endpointMiddlewareOptions;exports.getEndpointFromInstructions=getEndpointFromInstructions;exports.getEndpointPlugin=getEndpointPlugin;
exports.isIpAddress=isIpAddress;exports.resolveEndpoint=resolveEndpoint;exports.resolveEndpointConfig=resolveEndpointConfig;exports.resolveEndpointRequiredConfig=
resolveEndpointRequiredConfig;exports.resolveParams=resolveParams}),56579:(function(__unused_webpack_module,exports,__webpack_require__){const{Crc32}=__webpack_require__(
99542);const{hasOwn}=__webpack_require__(34534);const{toHex,fromHex,toUtf8,fromUtf8}=__webpack_require__(92430);const{Readable}=__webpack_require__(57075);const{
TypeRegistry}=__webpack_require__(26890);class Int64{bytes;constructor(bytes){this.bytes=bytes;if(bytes.byteLength!==8){throw new Error("Int64 buffers must be e\
xactly 8 bytes")}}static fromNumber(number){if(!Number.isFinite(number)){throw new Error("".concat(number," must be finite to represent as an Int64"))}if(number>=
2**63||number<-9223372036854776e3){throw new Error("".concat(number," is too large (or, if negative, too small) to represent as an Int64"))}const bytes=new Uint8Array(
8);for(let i=7,remaining=Math.abs(Math.round(number));i>-1&&remaining>0;i--,remaining/=256){bytes[i]=remaining}if(number<0){negate(bytes)}return new Int64(bytes)}valueOf(){
const bytes=this.bytes.slice(0);const negative=bytes[0]&128;if(negative){negate(bytes)}return parseInt(toHex(bytes),16)*(negative?-1:1)}toString(){return String(
this.valueOf())}}function negate(bytes){for(let i=0;i<8;i++){bytes[i]^=255}for(let i=7;i>-1;i--){bytes[i]++;if(bytes[i]!==0){break}}}class HeaderMarshaller{toUtf8;fromUtf8;constructor(toUtf82,fromUtf82){
this.toUtf8=toUtf82;this.fromUtf8=fromUtf82}format(headers){const chunks=[];for(const headerName in headers){if(!hasOwn(headers,headerName)){continue}const bytes=this.
fromUtf8(headerName);if(bytes.byteLength>255){throw new Error("@smithy/core/event-streams - header name exceeds 255 bytes: ".concat(bytes.byteLength))}chunks.push(
Uint8Array.from([bytes.byteLength]),bytes,this.formatHeaderValue(headers[headerName]))}const out=new Uint8Array(chunks.reduce((carry,bytes)=>carry+bytes.byteLength,
0));let position=0;for(const chunk of chunks){out.set(chunk,position);position+=chunk.byteLength}return out}formatHeaderValue(header){switch(header.type){case"b\
oolean":return Uint8Array.from([header.value?0:1]);case"byte":return Uint8Array.from([2,header.value]);case"short":const shortView=new DataView(new ArrayBuffer(
3));shortView.setUint8(0,3);shortView.setInt16(1,header.value,false);return new Uint8Array(shortView.buffer);case"integer":const intView=new DataView(new ArrayBuffer(
5));intView.setUint8(0,4);intView.setInt32(1,header.value,false);return new Uint8Array(intView.buffer);case"long":const longBytes=new Uint8Array(9);longBytes[0]=
5;longBytes.set(header.value.bytes,1);return longBytes;case"binary":if(header.value.byteLength>MAX_HEADER_VALUE_BYTES){throw new Error("@smithy/core/event-strea\
ms - header value (binary) exceeds ".concat(MAX_HEADER_VALUE_BYTES," bytes: ").concat(header.value.byteLength))}const binView=new DataView(new ArrayBuffer(3+header.
value.byteLength));binView.setUint8(0,6);binView.setUint16(1,header.value.byteLength,false);const binBytes=new Uint8Array(binView.buffer);binBytes.set(header.value,
3);return binBytes;case"string":const utf8Bytes=this.fromUtf8(header.value);if(utf8Bytes.byteLength>MAX_HEADER_VALUE_BYTES){throw new Error("@smithy/core/event-\
streams - header value (string) exceeds ".concat(MAX_HEADER_VALUE_BYTES," bytes: ").concat(utf8Bytes.byteLength))}const strView=new DataView(new ArrayBuffer(3+utf8Bytes.
byteLength));strView.setUint8(0,7);strView.setUint16(1,utf8Bytes.byteLength,false);const strBytes=new Uint8Array(strView.buffer);strBytes.set(utf8Bytes,3);return strBytes;case"\
timestamp":const tsBytes=new Uint8Array(9);tsBytes[0]=8;tsBytes.set(Int64.fromNumber(header.value.valueOf()).bytes,1);return tsBytes;case"uuid":if(!UUID_PATTERN.
test(header.value)){throw new Error("Invalid UUID received: ".concat(header.value))}const uuidBytes=new Uint8Array(17);uuidBytes[0]=9;uuidBytes.set(fromHex(header.
value.replace(/-/g,"")),1);return uuidBytes}}parse(headers){const out={};let position=0;const bytes=length=>{if(position+length>headers.byteLength){throw new Error(
"@smithy/core/event-streams - header extends past the end of the header section")}return new Uint8Array(headers.buffer,headers.byteOffset+position,length)};while(position<
headers.byteLength){const nameLength=headers.getUint8(position++);const name=this.toUtf8(bytes(nameLength));position+=nameLength;switch(headers.getUint8(position++)){case 0:
out[name]={type:BOOLEAN_TAG,value:true};break;case 1:out[name]={type:BOOLEAN_TAG,value:false};break;case 2:out[name]={type:BYTE_TAG,value:headers.getInt8(position++)};
break;case 3:out[name]={type:SHORT_TAG,value:headers.getInt16(position,false)};position+=2;break;case 4:out[name]={type:INT_TAG,value:headers.getInt32(position,
false)};position+=4;break;case 5:out[name]={type:LONG_TAG,value:new Int64(bytes(8))};position+=8;break;case 6:const binaryLength=headers.getUint16(position,false);
position+=2;out[name]={type:BINARY_TAG,value:bytes(binaryLength)};position+=binaryLength;break;case 7:const stringLength=headers.getUint16(position,false);position+=
2;out[name]={type:STRING_TAG,value:this.toUtf8(bytes(stringLength))};position+=stringLength;break;case 8:out[name]={type:TIMESTAMP_TAG,value:new Date(new Int64(
bytes(8)).valueOf())};position+=8;break;case 9:const uuidBytes=bytes(16);position+=16;out[name]={type:UUID_TAG,value:"".concat(toHex(uuidBytes.subarray(0,4)),"-").
concat(toHex(uuidBytes.subarray(4,6)),"-").concat(toHex(uuidBytes.subarray(6,8)),"-").concat(toHex(uuidBytes.subarray(8,10)),"-").concat(toHex(uuidBytes.subarray(
10)))};break;default:throw new Error("Unrecognized header type tag")}}return out}}var HEADER_VALUE_TYPE;(function(HEADER_VALUE_TYPE2){HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["\
boolTrue"]=0]="boolTrue";HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["boolFalse"]=1]="boolFalse";HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["byte"]=2]="byte";HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["\
short"]=3]="short";HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["integer"]=4]="integer";HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["long"]=5]="long";HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["\
byteArray"]=6]="byteArray";HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["string"]=7]="string";HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["timestamp"]=8]="timestamp";HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2["\
uuid"]=9]="uuid"})(HEADER_VALUE_TYPE||(HEADER_VALUE_TYPE={}));const BOOLEAN_TAG="boolean";const BYTE_TAG="byte";const SHORT_TAG="short";const INT_TAG="integer";
const LONG_TAG="long";const BINARY_TAG="binary";const STRING_TAG="string";const TIMESTAMP_TAG="timestamp";const UUID_TAG="uuid";const UUID_PATTERN=/^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$/;
const MAX_HEADER_VALUE_BYTES=32767;const PRELUDE_MEMBER_LENGTH=4;const PRELUDE_LENGTH=PRELUDE_MEMBER_LENGTH*2;const CHECKSUM_LENGTH=4;const MINIMUM_MESSAGE_LENGTH=PRELUDE_LENGTH+
CHECKSUM_LENGTH*2;function splitMessage({byteLength,byteOffset,buffer}){if(byteLength<MINIMUM_MESSAGE_LENGTH){throw new Error("Provided message too short to acc\
ommodate event stream message overhead")}const view=new DataView(buffer,byteOffset,byteLength);const messageLength=view.getUint32(0,false);if(byteLength!==messageLength){
throw new Error("Reported message length does not match received message length")}const headerLength=view.getUint32(PRELUDE_MEMBER_LENGTH,false);const expectedPreludeChecksum=view.
getUint32(PRELUDE_LENGTH,false);const expectedMessageChecksum=view.getUint32(byteLength-CHECKSUM_LENGTH,false);const checksummer=new Crc32;checksummer.update(new Uint8Array(
buffer,byteOffset,PRELUDE_LENGTH));if(expectedPreludeChecksum!==checksummer.digestSync()){throw new Error("The prelude checksum specified in the message (".concat(
expectedPreludeChecksum,") does not match the calculated CRC32 checksum (").concat(checksummer.digestSync(),")"))}checksummer.update(new Uint8Array(buffer,byteOffset+
PRELUDE_LENGTH,byteLength-(PRELUDE_LENGTH+CHECKSUM_LENGTH)));if(expectedMessageChecksum!==checksummer.digestSync()){throw new Error("The message checksum (".concat(
checksummer.digestSync(),") did not match the expected value of ").concat(expectedMessageChecksum))}return{headers:new DataView(buffer,byteOffset+PRELUDE_LENGTH+
CHECKSUM_LENGTH,headerLength),body:new Uint8Array(buffer,byteOffset+PRELUDE_LENGTH+CHECKSUM_LENGTH+headerLength,messageLength-headerLength-(PRELUDE_LENGTH+CHECKSUM_LENGTH+
CHECKSUM_LENGTH))}}class EventStreamCodec{headerMarshaller;messageBuffer;isEndOfStream;constructor(toUtf82,fromUtf82){this.headerMarshaller=new HeaderMarshaller(
toUtf82,fromUtf82);this.messageBuffer=[];this.isEndOfStream=false}feed(message){this.messageBuffer.push(this.decode(message))}endOfStream(){this.isEndOfStream=true}getMessage(){
const message=this.messageBuffer.pop();const isEndOfStream=this.isEndOfStream;return{getMessage(){return message},isEndOfStream(){return isEndOfStream}}}getAvailableMessages(){
const messages=this.messageBuffer;this.messageBuffer=[];const isEndOfStream=this.isEndOfStream;return{getMessages(){return messages},isEndOfStream(){return isEndOfStream}}}encode({
headers:rawHeaders,body}){const headers=this.headerMarshaller.format(rawHeaders);const length=headers.byteLength+body.byteLength+16;const out=new Uint8Array(length);
const view=new DataView(out.buffer,out.byteOffset,out.byteLength);const checksum=new Crc32;view.setUint32(0,length,false);view.setUint32(4,headers.byteLength,false);
checksum.update(out.subarray(0,8));view.setUint32(8,checksum.digestSync(),false);out.set(headers,12);out.set(body,headers.byteLength+12);checksum.update(out.subarray(
8,length-4));view.setUint32(length-4,checksum.digestSync(),false);return out}decode(message){const{headers,body}=splitMessage(message);return{headers:this.headerMarshaller.
parse(headers),body}}formatHeaders(rawHeaders){return this.headerMarshaller.format(rawHeaders)}}class MessageDecoderStream{options;constructor(options){this.options=
options}[Symbol.asyncIterator](){return this.asyncIterator()}async*asyncIterator(){for await(const bytes of this.options.inputStream){const decoded=this.options.
decoder.decode(bytes);yield decoded}}}class MessageEncoderStream{options;constructor(options){this.options=options}[Symbol.asyncIterator](){return this.asyncIterator()}async*asyncIterator(){
for await(const msg of this.options.messageStream){const encoded=this.options.encoder.encode(msg);yield encoded}if(this.options.includeEndFrame){yield new Uint8Array(
0)}}}class SmithyMessageDecoderStream{options;constructor(options){this.options=options}[Symbol.asyncIterator](){return this.asyncIterator()}async*asyncIterator(){
for await(const message of this.options.messageStream){const deserialized=await this.options.deserializer(message);if(deserialized===void 0){continue}yield deserialized}}}
class SmithyMessageEncoderStream{options;constructor(options){this.options=options}[Symbol.asyncIterator](){return this.asyncIterator()}async*asyncIterator(){for await(const chunk of this.
options.inputStream){const payloadBuf=this.options.serializer(chunk);yield payloadBuf}}}function getChunkedStream(source){let currentMessageTotalLength=0;let currentMessagePendingLength=0;
let currentMessage=null;let messageLengthBuffer=null;const allocateMessage=size=>{if(typeof size!=="number"){throw new Error("Attempted to allocate an event mes\
sage where size was not a number: "+size)}currentMessageTotalLength=size;currentMessagePendingLength=4;currentMessage=new Uint8Array(size);const currentMessageView=new DataView(
currentMessage.buffer);currentMessageView.setUint32(0,size,false)};const iterator=async function*(){const sourceIterator=source[Symbol.asyncIterator]();while(true){
const{value,done}=await sourceIterator.next();if(done){if(!currentMessageTotalLength){return}else if(currentMessageTotalLength===currentMessagePendingLength){yield currentMessage}else{
throw new Error("Truncated event message received.")}return}const chunkLength=value.length;let currentOffset=0;while(currentOffset<chunkLength){if(!currentMessage){
const bytesRemaining=chunkLength-currentOffset;if(!messageLengthBuffer){messageLengthBuffer=new Uint8Array(4)}const numBytesForTotal=Math.min(4-currentMessagePendingLength,
bytesRemaining);messageLengthBuffer.set(value.slice(currentOffset,currentOffset+numBytesForTotal),currentMessagePendingLength);currentMessagePendingLength+=numBytesForTotal;
currentOffset+=numBytesForTotal;if(currentMessagePendingLength<4){break}allocateMessage(new DataView(messageLengthBuffer.buffer).getUint32(0,false));messageLengthBuffer=
null}const numBytesToWrite=Math.min(currentMessageTotalLength-currentMessagePendingLength,chunkLength-currentOffset);currentMessage.set(value.slice(currentOffset,
currentOffset+numBytesToWrite),currentMessagePendingLength);currentMessagePendingLength+=numBytesToWrite;currentOffset+=numBytesToWrite;if(currentMessageTotalLength&&
currentMessageTotalLength===currentMessagePendingLength){yield currentMessage;currentMessage=null;currentMessageTotalLength=0;currentMessagePendingLength=0}}}};
return{[Symbol.asyncIterator]:iterator}}function getUnmarshalledStream(source,options){const messageUnmarshaller=getMessageUnmarshaller(options.deserializer,options.
toUtf8);return{[Symbol.asyncIterator]:async function*(){for await(const chunk of source){const message=options.eventStreamCodec.decode(chunk);const type=await messageUnmarshaller(
message);if(type===void 0){continue}yield type}}}}function getMessageUnmarshaller(deserializer,toUtf82){return async function(message){const{value:messageType}=message.
headers[":message-type"];if(messageType==="error"){const unmodeledError=new Error(message.headers[":error-message"].value||"UnknownError");unmodeledError.name=message.
headers[":error-code"].value;throw unmodeledError}else if(messageType==="exception"){const code=message.headers[":exception-type"].value;const exception={[code]:message};
const deserializedException=await deserializer(exception);if(deserializedException.$unknown){const error=new Error(toUtf82(message.body));error.name=code;throw error}
throw deserializedException[code]}else if(messageType==="event"){const event={[message.headers[":event-type"].value]:message};const deserialized=await deserializer(
event);if(deserialized.$unknown){return}return deserialized}else{throw Error("Unrecognizable event type: ".concat(message.headers[":event-type"].value))}}}let EventStreamMarshaller$1=class EventStreamMarshaller{eventStreamCodec;utfEncoder;constructor({
utf8Encoder,utf8Decoder}){this.eventStreamCodec=new EventStreamCodec(utf8Encoder,utf8Decoder);this.utfEncoder=utf8Encoder}deserialize(body,deserializer){const inputStream=getChunkedStream(
body);return new SmithyMessageDecoderStream({messageStream:new MessageDecoderStream({inputStream,decoder:this.eventStreamCodec}),deserializer:getMessageUnmarshaller(
deserializer,this.utfEncoder)})}serialize(inputStream,serializer){return new MessageEncoderStream({messageStream:new SmithyMessageEncoderStream({inputStream,serializer}),
encoder:this.eventStreamCodec,includeEndFrame:true})}};const eventStreamSerdeProvider$1=options=>new EventStreamMarshaller$1(options);class EventStreamMarshaller{universalMarshaller;constructor({
utf8Encoder,utf8Decoder}){this.universalMarshaller=new EventStreamMarshaller$1({utf8Decoder,utf8Encoder})}deserialize(body,deserializer){const bodyIterable=typeof body[Symbol.
asyncIterator]==="function"?body:readableToIterable(body);return this.universalMarshaller.deserialize(bodyIterable,deserializer)}serialize(input,serializer){return Readable.
from(this.universalMarshaller.serialize(input,serializer))}}const eventStreamSerdeProvider=options=>new EventStreamMarshaller(options);async function*readableToIterable(readStream){
let streamEnded=false;let generationEnded=false;const records=new Array;readStream.on("error",err=>{if(!streamEnded){streamEnded=true}if(err){throw err}});readStream.
on("data",data=>{records.push(data)});readStream.on("end",()=>{streamEnded=true});while(!generationEnded){const value=await new Promise(resolve=>setTimeout(()=>resolve(
records.shift()),0));if(value){yield value}generationEnded=streamEnded&&records.length===0}}const readableStreamToIterable=readableStream=>({[Symbol.asyncIterator]:async function*(){
const reader=readableStream.getReader();try{while(true){const{done,value}=await reader.read();if(done){return}yield value}}finally{reader.releaseLock()}}});const iterableToReadableStream=asyncIterable=>{
const iterator=asyncIterable[Symbol.asyncIterator]();return new ReadableStream({async pull(controller){const{done,value}=await iterator.next();if(done){return controller.
close()}controller.enqueue(value)}})};const resolveEventStreamSerdeConfig=input=>Object.assign(input,{eventStreamMarshaller:input.eventStreamSerdeProvider(input)});
class EventStreamSerde{marshaller;serializer;deserializer;serdeContext;defaultContentType;compositeErrorRegistry;constructor({marshaller,serializer,deserializer,
serdeContext,defaultContentType,compositeErrorRegistry}){this.marshaller=marshaller;this.serializer=serializer;this.deserializer=deserializer;this.serdeContext=
serdeContext;this.defaultContentType=defaultContentType;this.compositeErrorRegistry=compositeErrorRegistry}async serializeEventStream({eventStream,requestSchema,
initialRequest,initialMessageType}){const marshaller=this.marshaller;const eventStreamMember=requestSchema.getEventStreamMember();const unionSchema=requestSchema.
getMemberSchema(eventStreamMember);const serializer=this.serializer;const defaultContentType=this.defaultContentType;const initialRequestMarker=Symbol("initialR\
equestMarker");const eventStreamIterable={async*[Symbol.asyncIterator](){if(initialRequest){const headers={":event-type":{type:"string",value:initialMessageType??
"initial-request"},":message-type":{type:"string",value:"event"},":content-type":{type:"string",value:defaultContentType}};serializer.write(requestSchema,initialRequest);
const body=serializer.flush();yield{[initialRequestMarker]:true,headers,body}}for await(const page of eventStream){yield page}}};return marshaller.serialize(eventStreamIterable,
event=>{if(event[initialRequestMarker]){return{headers:event.headers,body:event.body}}let unionMember="";for(const key in event){if(!hasOwn(event,key)){continue}
if(key!=="__type"){unionMember=key;break}}const{additionalHeaders,body,eventType,explicitPayloadContentType,hasPayload}=this.writeEventBody(unionMember,unionSchema,
event);const eventSchema=unionSchema.getMemberSchemas()[unionMember];const isError=Boolean(eventSchema?.isStructSchema()&&eventSchema.getMergedTraits().error);const headers={
...isError?{":message-type":{type:"string",value:"exception"},":exception-type":{type:"string",value:eventType}}:{":event-type":{type:"string",value:eventType},
":message-type":{type:"string",value:"event"}},...hasPayload?{":content-type":{type:"string",value:explicitPayloadContentType??defaultContentType}}:{},...additionalHeaders};
return{headers,body}})}async deserializeEventStream({response,responseSchema,initialResponseContainer,initialMessageType}){const marshaller=this.marshaller;const eventStreamMember=responseSchema.
getEventStreamMember();const unionSchema=responseSchema.getMemberSchema(eventStreamMember);const memberSchemas=unionSchema.getMemberSchemas();const initialResponseMarker=Symbol(
"initialResponseMarker");const asyncIterable=marshaller.deserialize(response.body,async event=>{let unionMember="";for(const key in event){if(!hasOwn(event,key)){
continue}if(key!=="__type"){unionMember=key;break}}const body=event[unionMember].body;if(unionMember===(initialMessageType??"initial-response")){const dataObject=await this.
deserializer.read(responseSchema,body);delete dataObject[eventStreamMember];return{[initialResponseMarker]:true,...dataObject}}else if(unionMember in memberSchemas){
const eventStreamSchema=memberSchemas[unionMember];if(eventStreamSchema.isStructSchema()){const out={};let hasBindings=false;let hasExplicitPayload=false;for(const[
name,member]of eventStreamSchema.structIterator()){const{eventHeader,eventPayload}=member.getMergedTraits();hasBindings=hasBindings||Boolean(eventHeader||eventPayload);
hasExplicitPayload=hasExplicitPayload||Boolean(eventPayload);if(eventPayload){if(member.isBlobSchema()){out[name]=body}else if(member.isStringSchema()){out[name]=
(this.serdeContext?.utf8Encoder??toUtf8)(body)}else if(member.isStructSchema()){out[name]=await this.deserializer.read(member,body)}}else if(eventHeader){const value=event[unionMember].
headers[name]?.value;if(value!=null){if(member.isNumericSchema()){if(value&&typeof value==="object"&&"bytes"in value){out[name]=BigInt(value.toString())}else{out[name]=
Number(value)}}else{out[name]=value}}}}if(hasBindings&&!hasExplicitPayload&&body.byteLength>0){const implicitPayload=await this.deserializer.read(eventStreamSchema,
body);Object.assign(out,{...implicitPayload,...out})}return{[unionMember]:await this.readEventMember(eventStreamSchema,body,hasBindings,out)}}return{[unionMember]:await this.
deserializer.read(eventStreamSchema,body)}}else{return{$unknown:event}}});const asyncIterator=asyncIterable[Symbol.asyncIterator]();const firstEvent=await asyncIterator.
next();if(firstEvent.done){return asyncIterable}if(firstEvent.value?.[initialResponseMarker]){if(!responseSchema){throw new Error("@smithy::core/protocols - ini\
tial-response event encountered in event stream but no response schema given.")}for(const key in firstEvent.value){if(!hasOwn(firstEvent.value,key)){continue}initialResponseContainer[key]=
firstEvent.value[key]}}return{async*[Symbol.asyncIterator](){if(!firstEvent?.value?.[initialResponseMarker]){yield firstEvent.value}while(true){const{done,value}=await asyncIterator.
next();if(done){break}yield value}}}}async readEventMember(eventStreamSchema,body,hasBindings,out){let ErrCtor;const staticStructuralSchema=eventStreamSchema.getSchema();
if(Array.isArray(staticStructuralSchema)&&staticStructuralSchema[0]===-3){const namespace=staticStructuralSchema[1];const nsRegistry=TypeRegistry.for(namespace);
this.compositeErrorRegistry?.copyFrom(nsRegistry);ErrCtor=(this.compositeErrorRegistry??nsRegistry)?.getErrorCtor(staticStructuralSchema)}const dataObject=hasBindings?
out:body.byteLength===0?{}:await this.deserializer.read(eventStreamSchema,body);if(ErrCtor){const message=dataObject.message??dataObject.Message??"Unknown";const metadata={};
const $fault=eventStreamSchema.getMergedTraits().error;if($fault){metadata.$fault=$fault}return Object.assign(new ErrCtor({}),metadata,{message},dataObject)}return dataObject}writeEventBody(unionMember,unionSchema,event){
const serializer=this.serializer;let eventType=unionMember;let explicitPayloadMember=null;let explicitPayloadContentType;let hasPayload=true;const isKnownSchema=(()=>{
const struct=unionSchema.getSchema();return struct[4].includes(unionMember)})();const additionalHeaders={};if(!isKnownSchema){const[type,value]=event[unionMember];
eventType=type;serializer.write(15,value)}else{const eventSchema=unionSchema.getMemberSchema(unionMember);if(eventSchema.isStructSchema()){for(const[memberName,
memberSchema]of eventSchema.structIterator()){const{eventHeader,eventPayload}=memberSchema.getMergedTraits();if(eventPayload){explicitPayloadMember=memberName}else if(eventHeader){
const value=event[unionMember][memberName];let type="binary";let headerValue=value;if(memberSchema.isNumericSchema()){if((-2)**31<=value&&value<=2**31-1){type="\
integer";headerValue=Number(value)}else{type="long";headerValue=value==null?value:toInt64(value)}}else if(memberSchema.isTimestampSchema()){type="timestamp"}else if(memberSchema.
isStringSchema()){type="string"}else if(memberSchema.isBooleanSchema()){type="boolean"}if(value!=null){additionalHeaders[memberName]={type,value:headerValue};delete event[unionMember][memberName]}}}
let hasPayloadMembers=false;for(const[,memberSchema]of eventSchema.structIterator()){if(!memberSchema.getMergedTraits().eventHeader){hasPayloadMembers=true;break}}
if(!hasPayloadMembers){hasPayload=false}else if(explicitPayloadMember!==null){const payloadSchema=eventSchema.getMemberSchema(explicitPayloadMember);if(payloadSchema.
isBlobSchema()){explicitPayloadContentType="application/octet-stream"}else if(payloadSchema.isStringSchema()){explicitPayloadContentType="text/plain"}serializer.
write(payloadSchema,event[unionMember][explicitPayloadMember])}else{serializer.write(eventSchema,event[unionMember])}}else if(eventSchema.isUnitSchema()){serializer.
write(eventSchema,{})}else{throw new Error("@smithy/core/event-streams - non-struct member not supported in event stream union.")}}const messageSerialization=hasPayload?
serializer.flush()??new Uint8Array:new Uint8Array;const body=typeof messageSerialization==="string"?(this.serdeContext?.utf8Decoder??fromUtf8)(messageSerialization):
messageSerialization;return{body,eventType,explicitPayloadContentType,additionalHeaders,hasPayload}}}function toInt64(value){if(typeof value==="bigint"){const bytes=new Uint8Array(
8);new DataView(bytes.buffer).setBigInt64(0,value);return new Int64(bytes)}return Int64.fromNumber(value)}exports.EventStreamCodec=EventStreamCodec;exports.EventStreamMarshaller=
EventStreamMarshaller;exports.EventStreamSerde=EventStreamSerde;exports.HeaderMarshaller=HeaderMarshaller;exports.Int64=Int64;exports.MessageDecoderStream=MessageDecoderStream;
exports.MessageEncoderStream=MessageEncoderStream;exports.SmithyMessageDecoderStream=SmithyMessageDecoderStream;exports.SmithyMessageEncoderStream=SmithyMessageEncoderStream;
exports.UniversalEventStreamMarshaller=EventStreamMarshaller$1;exports.eventStreamSerdeProvider=eventStreamSerdeProvider;exports.getChunkedStream=getChunkedStream;
exports.getMessageUnmarshaller=getMessageUnmarshaller;exports.getUnmarshalledStream=getUnmarshalledStream;exports.iterableToReadableStream=iterableToReadableStream;
exports.readableStreamToIterable=readableStreamToIterable;exports.resolveEventStreamSerdeConfig=resolveEventStreamSerdeConfig;exports.universalEventStreamSerdeProvider=
eventStreamSerdeProvider$1}),26890:(function(__unused_webpack_module,exports,__webpack_require__){const{getSmithyContext,HttpResponse,toEndpointV1}=__webpack_require__(
34534);const deref=schemaRef=>{if(typeof schemaRef==="function"){return schemaRef()}return schemaRef};const operation=(namespace,name,traits,input,output)=>({name,
namespace,traits,input,output});const operationFromStatic=schema=>{const[,ns,n,t,i,o]=schema??[];if(!schema){return operation(ns,n,t,i,o)}return schema[objectForm]??=
operation(ns,n,t,i,o)};const objectForm=Symbol.for("@smithy/schema-op-obj");const createSerdeContext=(config,context,endpoint)=>{const serdeContext=Object.assign(
Object.create(config),context);if(endpoint){serdeContext.endpoint=endpoint}return serdeContext};const schemaDeserializationMiddleware=config=>(next,context)=>async args=>{
const{response}=await next(args);const{operationSchema}=getSmithyContext(context);try{const parsed=await config.protocol.deserializeResponse(operationFromStatic(
operationSchema),createSerdeContext(config,context),response);return{response,output:parsed}}catch(error2){Object.defineProperty(error2,"$response",{value:response,
enumerable:false,writable:false,configurable:false});if(!("$metadata"in error2)){const hint="Deserialization error: to see the raw response, inspect the hidden \
field {error}.$response on this object.";try{error2.message+="\n  "+hint}catch(ignored){if(!context.logger||context.logger?.constructor?.name==="NoOpLogger"){console.
warn(hint)}else{context.logger?.warn?.(hint)}}if(typeof error2.$responseBodyText!=="undefined"){if(error2.$response){error2.$response.body=error2.$responseBodyText}}
try{if(HttpResponse.isInstance(response)){const{headers={},statusCode}=response;const headerEntries=Object.entries(headers);error2.$metadata={httpStatusCode:statusCode,
requestId:findHeader(/^x-[\w-]+-request-?id$/,headerEntries),extendedRequestId:findHeader(/^x-[\w-]+-id-2$/,headerEntries),cfId:findHeader(/^x-[\w-]+-cf-id$/,headerEntries)}}}catch(ignored){}}
throw error2}};const findHeader=(pattern,headers)=>{return(headers.find(([k])=>{return k.match(pattern)})||[void 0,void 0])[1]};const schemaSerializationMiddleware=config=>(next,context)=>async args=>{
const{operationSchema}=getSmithyContext(context);const endpoint=context.endpointV2?async()=>toEndpointV1(context.endpointV2):config.endpoint;const request=await config.
protocol.serializeRequest(operationFromStatic(operationSchema),args.input,createSerdeContext(config,context,endpoint));return next({...args,request})};const deserializerMiddlewareOption={
name:"deserializerMiddleware",step:"deserialize",tags:["DESERIALIZER"],override:true};const serializerMiddlewareOption={name:"serializerMiddleware",step:"serial\
ize",tags:["SERIALIZER"],override:true};function getSchemaSerdePlugin(config){return{applyToStack:commandStack=>{commandStack.add(schemaSerializationMiddleware(
config),serializerMiddlewareOption);commandStack.add(schemaDeserializationMiddleware(config),deserializerMiddlewareOption);config.protocol.setSerdeContext(config)}}}
class Schema{name;namespace;traits;static assign(instance,values){const schema=Object.assign(instance,values);return schema}static[Symbol.hasInstance](lhs){const isPrototype=this.
prototype.isPrototypeOf(lhs);if(!isPrototype&&typeof lhs==="object"&&lhs!==null){const list2=lhs;return list2.symbol===this.symbol}return isPrototype}getName(){
return this.namespace+"#"+this.name}}class ListSchema extends Schema{static symbol=Symbol.for("@smithy/lis");valueSchema;symbol=ListSchema.symbol}const list=(namespace,name,traits,valueSchema)=>Schema.
assign(new ListSchema,{name,namespace,traits,valueSchema});class MapSchema extends Schema{static symbol=Symbol.for("@smithy/map");keySchema;valueSchema;symbol=MapSchema.
symbol}const map=(namespace,name,traits,keySchema,valueSchema)=>Schema.assign(new MapSchema,{name,namespace,traits,keySchema,valueSchema});class OperationSchema extends Schema{static symbol=Symbol.
for("@smithy/ope");input;output;symbol=OperationSchema.symbol}const op=(namespace,name,traits,input,output)=>Schema.assign(new OperationSchema,{name,namespace,traits,
input,output});class StructureSchema extends Schema{static symbol=Symbol.for("@smithy/str");memberNames;memberList;symbol=StructureSchema.symbol}const struct=(namespace,name,traits,memberNames,memberList)=>Schema.
assign(new StructureSchema,{name,namespace,traits,memberNames,memberList});class ErrorSchema extends StructureSchema{static symbol=Symbol.for("@smithy/err");ctor;symbol=ErrorSchema.
symbol}const error=(namespace,name,traits,memberNames,memberList,_ctor)=>Schema.assign(new ErrorSchema,{name,namespace,traits,memberNames,memberList,ctor:null});
const traitsCache=[];function translateTraits(indicator){if(typeof indicator==="object"){return indicator}indicator=indicator|0;if(traitsCache[indicator]){return traitsCache[indicator]}
const traits={};let i=0;for(const trait of["httpLabel","idempotent","idempotencyToken","sensitive","httpPayload","httpResponseCode","httpQueryParams"]){if((indicator>>
i++&1)===1){traits[trait]=1}}return traitsCache[indicator]=traits}const anno={it:Symbol.for("@smithy/nor-struct-it"),ns:Symbol.for("@smithy/ns"),ms:Symbol.for("\
@smithy/nor-struct-ms")};const simpleSchemaCacheN=[];const simpleSchemaCacheS={};class NormalizedSchema{ref;memberName;static symbol=Symbol.for("@smithy/nor");symbol=NormalizedSchema.
symbol;name;schema;_isMemberSchema;traits;memberTraits;normalizedTraits;constructor(ref,memberName){this.ref=ref;this.memberName=memberName;const traitStack=[];
let _ref=ref;let schema=ref;this._isMemberSchema=false;while(isMemberSchema(_ref)){traitStack.push(_ref[1]);_ref=_ref[0];schema=deref(_ref);this._isMemberSchema=
true}if(traitStack.length>0){this.memberTraits={};for(let i=traitStack.length-1;i>=0;--i){const traitSet=traitStack[i];Object.assign(this.memberTraits,translateTraits(
traitSet))}}else{this.memberTraits=0}if(schema instanceof NormalizedSchema){const computedMemberTraits=this.memberTraits;Object.assign(this,schema);this.memberTraits=
Object.assign({},computedMemberTraits,schema.getMemberTraits(),this.getMemberTraits());this.normalizedTraits=void 0;this.memberName=memberName??schema.memberName;
return}this.schema=deref(schema);if(isStaticSchema(this.schema)){this.name="".concat(this.schema[1],"#").concat(this.schema[2]);this.traits=this.schema[3]}else{
this.name=this.memberName??String(schema);this.traits=0}if(this._isMemberSchema&&!memberName){throw new Error("@smithy/core/schema - NormalizedSchema member ini\
t ".concat(this.getName(true)," missing member name."))}}static[Symbol.hasInstance](lhs){const isPrototype=this.prototype.isPrototypeOf(lhs);if(!isPrototype&&typeof lhs===
"object"&&lhs!==null){const ns=lhs;return ns.symbol===this.symbol}return isPrototype}static of(ref){const keyAble=typeof ref==="function"||typeof ref==="object"&&
ref!==null;if(typeof ref==="number"){if(simpleSchemaCacheN[ref]){return simpleSchemaCacheN[ref]}}else if(typeof ref==="string"){if(simpleSchemaCacheS[ref]){return simpleSchemaCacheS[ref]}}else if(keyAble){
if(ref[anno.ns]){return ref[anno.ns]}}const sc=deref(ref);if(sc instanceof NormalizedSchema){return sc}if(isMemberSchema(sc)){const[ns2,traits]=sc;if(ns2 instanceof
NormalizedSchema){Object.assign(ns2.getMergedTraits(),translateTraits(traits));return ns2}throw new Error("@smithy/core/schema - may not init unwrapped member s\
chema=".concat(JSON.stringify(ref,null,2),"."))}const ns=new NormalizedSchema(sc);if(keyAble){return ref[anno.ns]=ns}if(typeof sc==="string"){return simpleSchemaCacheS[sc]=
ns}if(typeof sc==="number"){return simpleSchemaCacheN[sc]=ns}return ns}getSchema(){const sc=this.schema;if(Array.isArray(sc)&&sc[0]===0){return sc[4]}return sc}getName(withNamespace=false){
const{name}=this;const short=!withNamespace&&name&&name.includes("#");return short?name.split("#")[1]:name||void 0}getMemberName(){return this.memberName}isMemberSchema(){
return this._isMemberSchema}isListSchema(){const sc=this.getSchema();return typeof sc==="number"?sc>=64&&sc<128:sc[0]===1}isMapSchema(){const sc=this.getSchema();
return typeof sc==="number"?sc>=128&&sc<=255:sc[0]===2}isStructSchema(){const sc=this.getSchema();if(typeof sc!=="object"){return false}const id2=sc[0];return id2===
3||id2===-3||id2===4}isUnionSchema(){const sc=this.getSchema();if(typeof sc!=="object"){return false}return sc[0]===4}isBlobSchema(){const sc=this.getSchema();return sc===
21||sc===42}isTimestampSchema(){const sc=this.getSchema();return typeof sc==="number"&&sc>=4&&sc<=7}isUnitSchema(){return this.getSchema()==="unit"}isDocumentSchema(){
return this.getSchema()===15}isStringSchema(){return this.getSchema()===0}isBooleanSchema(){return this.getSchema()===2}isNumericSchema(){return this.getSchema()===
1}isBigIntegerSchema(){return this.getSchema()===17}isBigDecimalSchema(){return this.getSchema()===19}isStreaming(){const{streaming}=this.getMergedTraits();return!!streaming||
this.getSchema()===42}isIdempotencyToken(){return!!this.getMergedTraits().idempotencyToken}getMergedTraits(){return this.normalizedTraits??(this.normalizedTraits=
{...this.getOwnTraits(),...this.getMemberTraits()})}getMemberTraits(){return translateTraits(this.memberTraits)}getOwnTraits(){return translateTraits(this.traits)}getKeySchema(){
const[isDoc,isMap]=[this.isDocumentSchema(),this.isMapSchema()];if(!isDoc&&!isMap){throw new Error("@smithy/core/schema - cannot get key for non-map: ".concat(this.
getName(true)))}const schema=this.getSchema();const memberSchema=isDoc?15:schema[4]??0;return member([memberSchema,0],"key")}getValueSchema(){const sc=this.getSchema();
const[isDoc,isMap,isList]=[this.isDocumentSchema(),this.isMapSchema(),this.isListSchema()];const memberSchema=typeof sc==="number"?63&sc:sc&&typeof sc==="object"&&
(isMap||isList)?sc[3+sc[0]]:isDoc?15:void 0;if(memberSchema!=null){return member([memberSchema,0],isMap?"value":"member")}throw new Error("@smithy/core/schema -\
 ".concat(this.getName(true)," has no value member."))}getMemberSchema(memberName){const struct2=this.getSchema();if(this.isStructSchema()&&struct2[4].includes(
memberName)){const i=struct2[4].indexOf(memberName);const memberSchema=struct2[5][i];return member(isMemberSchema(memberSchema)?memberSchema:[memberSchema,0],memberName)}
if(this.isDocumentSchema()){return member([15,0],memberName)}throw new Error("@smithy/core/schema - ".concat(this.getName(true)," has no member=").concat(memberName,
"."))}getMemberSchemas(){const struct2=this.getSchema();const cacheable=this.isStructSchema();const cached=cacheable?struct2[anno.ms]:void 0;if(cached){return cached}
const buffer={};try{for(const[k,v]of this.structIterator()){buffer[k]=v}}catch(ignored){}if(cacheable){struct2[anno.ms]=buffer}return buffer}getEventStreamMember(){
if(this.isStructSchema()){for(const[memberName,memberSchema]of this.structIterator()){if(memberSchema.isStreaming()&&memberSchema.isStructSchema()){return memberName}}}
return""}*structIterator(){if(this.isUnitSchema()){return}if(!this.isStructSchema()){throw new Error("@smithy/core/schema - cannot iterate non-struct schema.")}
const struct2=this.getSchema();const z=struct2[4].length;let it=struct2[anno.it];if(it&&z===it.length){yield*it;return}it=Array(z);for(let i=0;i<z;++i){const k=struct2[4][i];
const v=member([struct2[5][i],0],k);yield it[i]=[k,v]}struct2[anno.it]=it}}function member(memberSchema,memberName){if(memberSchema instanceof NormalizedSchema){
return Object.assign(memberSchema,{memberName,_isMemberSchema:true})}const internalCtorAccess=NormalizedSchema;return new internalCtorAccess(memberSchema,memberName)}
const isMemberSchema=sc=>Array.isArray(sc)&&sc.length===2;const isStaticSchema=sc=>Array.isArray(sc)&&sc.length>=5;class SimpleSchema extends Schema{static symbol=Symbol.
for("@smithy/sim");schemaRef;symbol=SimpleSchema.symbol}const sim=(namespace,name,schemaRef,traits)=>Schema.assign(new SimpleSchema,{name,namespace,traits,schemaRef});
const simAdapter=(namespace,name,traits,schemaRef)=>Schema.assign(new SimpleSchema,{name,namespace,traits,schemaRef});const SCHEMA={BLOB:21,STREAMING_BLOB:42,BOOLEAN:2,
STRING:0,NUMERIC:1,BIG_INTEGER:17,BIG_DECIMAL:19,DOCUMENT:15,TIMESTAMP_DEFAULT:4,TIMESTAMP_DATE_TIME:5,TIMESTAMP_HTTP_DATE:6,TIMESTAMP_EPOCH_SECONDS:7,LIST_MODIFIER:64,
MAP_MODIFIER:128};class TypeRegistry{namespace;schemas;exceptions;static registries=new Map;constructor(namespace,schemas=new Map,exceptions=new Map){this.namespace=
namespace;this.schemas=schemas;this.exceptions=exceptions;if(!TypeRegistry.registries.has(namespace)){TypeRegistry.registries.set(namespace,this)}}static for(namespace){
return TypeRegistry.registries.get(namespace)??new TypeRegistry(namespace)}copyFrom(other){const{schemas,exceptions}=this;for(const[k,v]of other.schemas){if(!schemas.
has(k)){schemas.set(k,v)}}for(const[k,v]of other.exceptions){if(!exceptions.has(k)){exceptions.set(k,v)}}}register(shapeId,schema){const qualifiedName=this.normalizeShapeId(
shapeId);for(const r of[this,TypeRegistry.for(qualifiedName.split("#")[0])]){if(!r.schemas.has(qualifiedName)){r.schemas.set(qualifiedName,schema)}}}getSchema(shapeId){
const id2=this.normalizeShapeId(shapeId);if(!this.schemas.has(id2)){if(!shapeId.includes("#")){const suffix="#"+shapeId;const candidates=[];for(const[shapeId2,schema]of this.
schemas.entries()){if(shapeId2.endsWith(suffix)){candidates.push(schema)}}if(candidates.length===1){return candidates[0]}}throw new Error("@smithy/core/schema -\
 schema not found for ".concat(id2))}return this.schemas.get(id2)}registerError(es,ctor){const $error=es;const ns=$error[1];const qualifiedName=ns+"#"+$error[2];
if(!ctor.hasOwnProperty?.("shapeId")){ctor.shapeId=qualifiedName}for(const r of[this,TypeRegistry.for(ns)]){if(!r.schemas.has(qualifiedName)&&!r.exceptions.has(
$error)){r.schemas.set(qualifiedName,$error);r.exceptions.set($error,ctor)}}}getErrorCtor(es){const $error=es;if(this.exceptions.has($error)){return this.exceptions.
get($error)}const registry=TypeRegistry.for($error[1]);return registry.exceptions.get($error)}getBaseException(){for(const exceptionKey of this.exceptions.keys()){
if(Array.isArray(exceptionKey)){const[,ns,name]=exceptionKey;const id2=ns+"#"+name;if(id2.startsWith("smithy.ts.sdk.synthetic.")&&id2.endsWith("ServiceException")){
return exceptionKey}}}return void 0}find(predicate){for(const schema of this.schemas.values()){if(predicate(schema)){return schema}}return void 0}clear(){this.schemas.
clear();this.exceptions.clear()}normalizeShapeId(shapeId){if(shapeId.includes("#")){return shapeId}return this.namespace+"#"+shapeId}}exports.ErrorSchema=ErrorSchema;
exports.ListSchema=ListSchema;exports.MapSchema=MapSchema;exports.NormalizedSchema=NormalizedSchema;exports.OperationSchema=OperationSchema;exports.SCHEMA=SCHEMA;
exports.Schema=Schema;exports.SimpleSchema=SimpleSchema;exports.StructureSchema=StructureSchema;exports.TypeRegistry=TypeRegistry;exports.deref=deref;exports.deserializerMiddlewareOption=
deserializerMiddlewareOption;exports.error=error;exports.getSchemaSerdePlugin=getSchemaSerdePlugin;exports.isStaticSchema=isStaticSchema;exports.list=list;exports.
map=map;exports.op=op;exports.operation=operation;exports.serializerMiddlewareOption=serializerMiddlewareOption;exports.sim=sim;exports.simAdapter=simAdapter;exports.
simpleSchemaCacheN=simpleSchemaCacheN;exports.simpleSchemaCacheS=simpleSchemaCacheS;exports.struct=struct;exports.traitsCache=traitsCache;exports.translateTraits=
translateTraits}),92430:(function(__unused_webpack_module,exports,__webpack_require__){const{createHmac,createHash,getRandomValues}=__webpack_require__(77598);const{
hasOwn,HttpResponse}=__webpack_require__(34534);exports.hasOwn=hasOwn;const{ReadStream,lstatSync,fstatSync}=__webpack_require__(73024);const{toEndpointV1}=__webpack_require__(
62085);const{Readable,Writable,PassThrough}=__webpack_require__(57075);const isArrayBuffer=arg=>typeof ArrayBuffer==="function"&&arg instanceof ArrayBuffer||Object.
prototype.toString.call(arg)==="[object ArrayBuffer]";const fromArrayBuffer=(input,offset=0,length=input.byteLength-offset)=>{if(!isArrayBuffer(input)){throw new TypeError(
'The "input" argument must be ArrayBuffer. Received type '.concat(typeof input," (").concat(input,")"))}return Buffer.from(input,offset,length)};const fromString=(input,encoding)=>{
if(typeof input!=="string"){throw new TypeError('The "input" argument must be of type string. Received type '.concat(typeof input," (").concat(input,")"))}return encoding?
Buffer.from(input,encoding):Buffer.from(input)};const BASE64_REGEX=/^[A-Za-z0-9+/]*={0,2}$/;const fromBase64=input=>{if(input.length*3%4!==0){throw new TypeError(
"Incorrect padding on base64 string.")}if(!BASE64_REGEX.exec(input)){throw new TypeError("Invalid base64 string.")}const buffer=fromString(input,"base64");return new Uint8Array(
buffer.buffer,buffer.byteOffset,buffer.byteLength)};const fromUtf8$1=input=>{const buf=fromString(input,"utf8");return new Uint8Array(buf.buffer,buf.byteOffset,
buf.byteLength/Uint8Array.BYTES_PER_ELEMENT)};const toBase64$1=_input=>{let input;if(typeof _input==="string"){input=fromUtf8$1(_input)}else{input=_input}if(typeof input!==
"object"||typeof input.byteOffset!=="number"||typeof input.byteLength!=="number"){throw new Error("@smithy/util-base64: toBase64 encoder function only accepts s\
tring | Uint8Array.")}return fromArrayBuffer(input.buffer,input.byteOffset,input.byteLength).toString("base64")};function bindUint8ArrayBlobAdapter(toUtf82,fromUtf82,toBase642,fromBase642){
return class Uint8ArrayBlobAdapter2 extends Uint8Array{static fromString(source,encoding="utf-8"){if(typeof source==="string"){if(encoding==="base64"){return Uint8ArrayBlobAdapter2.
mutate(fromBase642(source))}return Uint8ArrayBlobAdapter2.mutate(fromUtf82(source))}throw new Error("Unsupported conversion from ".concat(typeof source," to Uin\
t8ArrayBlobAdapter."))}static mutate(source){Object.setPrototypeOf(source,Uint8ArrayBlobAdapter2.prototype);return source}transformToString(encoding="utf-8"){if(encoding===
"base64"){return toBase642(this)}return toUtf82(this)}}}const toUtf8$1=input=>{if(typeof input==="string"){return input}if(typeof input!=="object"||typeof input.
byteOffset!=="number"||typeof input.byteLength!=="number"){throw new Error("@smithy/util-utf8: toUtf8 encoder function only accepts string | Uint8Array.")}return fromArrayBuffer(
input.buffer,input.byteOffset,input.byteLength).toString("utf8")};const decimalToHex=Array.from({length:256},(_,i)=>i.toString(16).padStart(2,"0"));function bindV4(getRandomValues2){
if(typeof crypto!=="undefined"&&typeof crypto.randomUUID==="function"){return()=>crypto.randomUUID()}return()=>{const rnds=new Uint8Array(16);getRandomValues2(rnds);
rnds[6]=rnds[6]&15|64;rnds[8]=rnds[8]&63|128;return decimalToHex[rnds[0]]+decimalToHex[rnds[1]]+decimalToHex[rnds[2]]+decimalToHex[rnds[3]]+"-"+decimalToHex[rnds[4]]+
decimalToHex[rnds[5]]+"-"+decimalToHex[rnds[6]]+decimalToHex[rnds[7]]+"-"+decimalToHex[rnds[8]]+decimalToHex[rnds[9]]+"-"+decimalToHex[rnds[10]]+decimalToHex[rnds[11]]+
decimalToHex[rnds[12]]+decimalToHex[rnds[13]]+decimalToHex[rnds[14]]+decimalToHex[rnds[15]]}}const copyDocumentWithTransform=(source,_schemaRef,_transform=_=>_)=>source;
const parseBoolean=value=>{switch(value){case"true":return true;case"false":return false;default:throw new Error('Unable to parse boolean value "'.concat(value,
'"'))}};const expectBoolean=value=>{if(value===null||value===void 0){return void 0}if(typeof value==="number"){if(value===0||value===1){logger.warn(stackTraceWarning(
"Expected boolean, got ".concat(typeof value,": ").concat(value)))}if(value===0){return false}if(value===1){return true}}if(typeof value==="string"){const lower=value.
toLowerCase();if(lower==="false"||lower==="true"){logger.warn(stackTraceWarning("Expected boolean, got ".concat(typeof value,": ").concat(value)))}if(lower==="f\
alse"){return false}if(lower==="true"){return true}}if(typeof value==="boolean"){return value}throw new TypeError("Expected boolean, got ".concat(typeof value,"\
: ").concat(value))};const expectNumber=value=>{if(value===null||value===void 0){return void 0}if(typeof value==="string"){const parsed=parseFloat(value);if(!Number.
isNaN(parsed)){if(String(parsed)!==String(value)){logger.warn(stackTraceWarning("Expected number but observed string: ".concat(value)))}return parsed}}if(typeof value===
"number"){return value}throw new TypeError("Expected number, got ".concat(typeof value,": ").concat(value))};const MAX_FLOAT=Math.ceil(2**127*(2-2**-23));const expectFloat32=value=>{
const expected=expectNumber(value);if(expected!==void 0&&!Number.isNaN(expected)&&expected!==Infinity&&expected!==-Infinity){if(Math.abs(expected)>MAX_FLOAT){throw new TypeError(
"Expected 32-bit float, got ".concat(value))}}return expected};const expectLong=value=>{if(value===null||value===void 0){return void 0}if(Number.isInteger(value)&&
!Number.isNaN(value)){return value}throw new TypeError("Expected integer, got ".concat(typeof value,": ").concat(value))};const expectInt=expectLong;const expectInt32=value=>expectSizedInt(
value,32);const expectShort=value=>expectSizedInt(value,16);const expectByte=value=>expectSizedInt(value,8);const expectSizedInt=(value,size)=>{const expected=expectLong(
value);if(expected!==void 0&&castInt(expected,size)!==expected){throw new TypeError("Expected ".concat(size,"-bit integer, got ").concat(value))}return expected};
const castInt=(value,size)=>{switch(size){case 32:return Int32Array.of(value)[0];case 16:return Int16Array.of(value)[0];case 8:return Int8Array.of(value)[0]}};const expectNonNull=(value,location)=>{
if(value===null||value===void 0){if(location){throw new TypeError("Expected a non-null value for ".concat(location))}throw new TypeError("Expected a non-null va\
lue")}return value};const expectObject=value=>{if(value===null||value===void 0){return void 0}if(typeof value==="object"&&!Array.isArray(value)){return value}const receivedType=Array.
isArray(value)?"array":typeof value;throw new TypeError("Expected object, got ".concat(receivedType,": ").concat(value))};const expectString=value=>{if(value===
null||value===void 0){return void 0}if(typeof value==="string"){return value}if(["boolean","number","bigint"].includes(typeof value)){logger.warn(stackTraceWarning(
"Expected string, got ".concat(typeof value,": ").concat(value)));return String(value)}throw new TypeError("Expected string, got ".concat(typeof value,": ").concat(
value))};const expectUnion=value=>{if(value===null||value===void 0){return void 0}const asObject=expectObject(value);const setKeys=[];for(const k in asObject){if(!hasOwn(
asObject,k)){continue}if(asObject[k]!=null){setKeys.push(k)}}if(setKeys.length===0){throw new TypeError("Unions must have exactly one non-null member. None were\
 found.")}if(setKeys.length>1){throw new TypeError("Unions must have exactly one non-null member. Keys ".concat(setKeys," were not null."))}return asObject};const strictParseDouble=value=>{
if(typeof value=="string"){return expectNumber(parseNumber(value))}return expectNumber(value)};const strictParseFloat=strictParseDouble;const strictParseFloat32=value=>{
if(typeof value=="string"){return expectFloat32(parseNumber(value))}return expectFloat32(value)};const NUMBER_REGEX=/(-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?)|(-?Infinity)|(NaN)/g;
const parseNumber=value=>{const matches=value.match(NUMBER_REGEX);if(matches===null||matches[0].length!==value.length){throw new TypeError("Expected real number\
, got implicit NaN")}return parseFloat(value)};const limitedParseDouble=value=>{if(typeof value=="string"){return parseFloatString(value)}return expectNumber(value)};
const handleFloat=limitedParseDouble;const limitedParseFloat=limitedParseDouble;const limitedParseFloat32=value=>{if(typeof value=="string"){return parseFloatString(
value)}return expectFloat32(value)};const parseFloatString=value=>{switch(value){case"NaN":return NaN;case"Infinity":return Infinity;case"-Infinity":return-Infinity;default:
throw new Error("Unable to parse float value: ".concat(value))}};const strictParseLong=value=>{if(typeof value==="string"){return expectLong(parseNumber(value))}
return expectLong(value)};const strictParseInt=strictParseLong;const strictParseInt32=value=>{if(typeof value==="string"){return expectInt32(parseNumber(value))}
return expectInt32(value)};const strictParseShort=value=>{if(typeof value==="string"){return expectShort(parseNumber(value))}return expectShort(value)};const strictParseByte=value=>{
if(typeof value==="string"){return expectByte(parseNumber(value))}return expectByte(value)};const stackTraceWarning=message=>{return String(new TypeError(message).
stack||message).split("\n").slice(0,5).filter(s=>!s.includes("stackTraceWarning")).join("\n")};const logger={warn:console.warn};const DAYS=["Sun","Mon","Tue","W\
ed","Thu","Fri","Sat"];const MONTHS=["Jan","Feb","Mar","Apr","May","Jun","Jul","Aug","Sep","Oct","Nov","Dec"];function dateToUtcString(date2){const year2=date2.
getUTCFullYear();const month=date2.getUTCMonth();const dayOfWeek=date2.getUTCDay();const dayOfMonthInt=date2.getUTCDate();const hoursInt=date2.getUTCHours();const minutesInt=date2.
getUTCMinutes();const secondsInt=date2.getUTCSeconds();const dayOfMonthString=dayOfMonthInt<10?"0".concat(dayOfMonthInt):"".concat(dayOfMonthInt);const hoursString=hoursInt<
10?"0".concat(hoursInt):"".concat(hoursInt);const minutesString=minutesInt<10?"0".concat(minutesInt):"".concat(minutesInt);const secondsString=secondsInt<10?"0".
concat(secondsInt):"".concat(secondsInt);return"".concat(DAYS[dayOfWeek],", ").concat(dayOfMonthString," ").concat(MONTHS[month]," ").concat(year2," ").concat(hoursString,
":").concat(minutesString,":").concat(secondsString," GMT")}const RFC3339=new RegExp(/^(\d{4})-(\d{2})-(\d{2})[tT](\d{2}):(\d{2}):(\d{2})(?:\.(\d+))?[zZ]$/);const parseRfc3339DateTime=value=>{
if(value===null||value===void 0){return void 0}if(typeof value!=="string"){throw new TypeError("RFC-3339 date-times must be expressed as strings")}const match=RFC3339.
exec(value);if(!match){throw new TypeError("Invalid RFC-3339 date-time value")}const[_,yearStr,monthStr,dayStr,hours,minutes,seconds,fractionalMilliseconds]=match;
const year2=strictParseShort(stripLeadingZeroes(yearStr));const month=parseDateValue(monthStr,"month",1,12);const day=parseDateValue(dayStr,"day",1,31);return buildDate(
year2,month,day,{hours,minutes,seconds,fractionalMilliseconds})};const RFC3339_WITH_OFFSET$1=new RegExp(/^(\d{4})-(\d{2})-(\d{2})[tT](\d{2}):(\d{2}):(\d{2})(?:\.(\d+))?(([-+]\d{2}:\d{2})|[zZ])$/);
const parseRfc3339DateTimeWithOffset=value=>{if(value===null||value===void 0){return void 0}if(typeof value!=="string"){throw new TypeError("RFC-3339 date-times\
 must be expressed as strings")}const match=RFC3339_WITH_OFFSET$1.exec(value);if(!match){throw new TypeError("Invalid RFC-3339 date-time value")}const[_,yearStr,
monthStr,dayStr,hours,minutes,seconds,fractionalMilliseconds,offsetStr]=match;const year2=strictParseShort(stripLeadingZeroes(yearStr));const month=parseDateValue(
monthStr,"month",1,12);const day=parseDateValue(dayStr,"day",1,31);const date2=buildDate(year2,month,day,{hours,minutes,seconds,fractionalMilliseconds});if(offsetStr.
toUpperCase()!="Z"){date2.setTime(date2.getTime()-parseOffsetToMilliseconds(offsetStr))}return date2};const IMF_FIXDATE$1=new RegExp(/^(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun), (\d{2}) (Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) (\d{4}) (\d{1,2}):(\d{2}):(\d{2})(?:\.(\d+))? GMT$/);
const RFC_850_DATE$1=new RegExp(/^(?:Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday), (\d{2})-(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)-(\d{2}) (\d{1,2}):(\d{2}):(\d{2})(?:\.(\d+))? GMT$/);
const ASC_TIME$1=new RegExp(/^(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun) (Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) ( [1-9]|\d{2}) (\d{1,2}):(\d{2}):(\d{2})(?:\.(\d+))? (\d{4})$/);
const parseRfc7231DateTime=value=>{if(value===null||value===void 0){return void 0}if(typeof value!=="string"){throw new TypeError("RFC-7231 date-times must be e\
xpressed as strings")}let match=IMF_FIXDATE$1.exec(value);if(match){const[_,dayStr,monthStr,yearStr,hours,minutes,seconds,fractionalMilliseconds]=match;return buildDate(
strictParseShort(stripLeadingZeroes(yearStr)),parseMonthByShortName(monthStr),parseDateValue(dayStr,"day",1,31),{hours,minutes,seconds,fractionalMilliseconds})}
match=RFC_850_DATE$1.exec(value);if(match){const[_,dayStr,monthStr,yearStr,hours,minutes,seconds,fractionalMilliseconds]=match;return adjustRfc850Year(buildDate(
parseTwoDigitYear(yearStr),parseMonthByShortName(monthStr),parseDateValue(dayStr,"day",1,31),{hours,minutes,seconds,fractionalMilliseconds}))}match=ASC_TIME$1.exec(
value);if(match){const[_,monthStr,dayStr,hours,minutes,seconds,fractionalMilliseconds,yearStr]=match;return buildDate(strictParseShort(stripLeadingZeroes(yearStr)),
parseMonthByShortName(monthStr),parseDateValue(dayStr.trimLeft(),"day",1,31),{hours,minutes,seconds,fractionalMilliseconds})}throw new TypeError("Invalid RFC-72\
31 date-time value")};const parseEpochTimestamp=value=>{if(value===null||value===void 0){return void 0}let valueAsDouble;if(typeof value==="number"){valueAsDouble=
value}else if(typeof value==="string"){valueAsDouble=strictParseDouble(value)}else if(typeof value==="object"&&value.tag===1){valueAsDouble=value.value}else{throw new TypeError(
"Epoch timestamps must be expressed as floating point numbers or their string representation")}if(Number.isNaN(valueAsDouble)||valueAsDouble===Infinity||valueAsDouble===
-Infinity){throw new TypeError("Epoch timestamps must be valid, non-Infinite, non-NaN numerics")}return new Date(Math.round(valueAsDouble*1e3))};const buildDate=(year2,month,day,time2)=>{
const adjustedMonth=month-1;validateDayOfMonth(year2,adjustedMonth,day);return new Date(Date.UTC(year2,adjustedMonth,day,parseDateValue(time2.hours,"hour",0,23),
parseDateValue(time2.minutes,"minute",0,59),parseDateValue(time2.seconds,"seconds",0,60),parseMilliseconds(time2.fractionalMilliseconds)))};const parseTwoDigitYear=value=>{
const thisYear=new Date().getUTCFullYear();const valueInThisCentury=Math.floor(thisYear/100)*100+strictParseShort(stripLeadingZeroes(value));if(valueInThisCentury<
thisYear){return valueInThisCentury+100}return valueInThisCentury};const FIFTY_YEARS_IN_MILLIS=50*365*24*60*60*1e3;const adjustRfc850Year=input=>{if(input.getTime()-
new Date().getTime()>FIFTY_YEARS_IN_MILLIS){return new Date(Date.UTC(input.getUTCFullYear()-100,input.getUTCMonth(),input.getUTCDate(),input.getUTCHours(),input.
getUTCMinutes(),input.getUTCSeconds(),input.getUTCMilliseconds()))}return input};const parseMonthByShortName=value=>{const monthIdx=MONTHS.indexOf(value);if(monthIdx<
0){throw new TypeError("Invalid month: ".concat(value))}return monthIdx+1};const DAYS_IN_MONTH=[31,28,31,30,31,30,31,31,30,31,30,31];const validateDayOfMonth=(year2,month,day)=>{
let maxDays=DAYS_IN_MONTH[month];if(month===1&&isLeapYear(year2)){maxDays=29}if(day>maxDays){throw new TypeError("Invalid day for ".concat(MONTHS[month]," in ").
concat(year2,": ").concat(day))}};const isLeapYear=year2=>{return year2%4===0&&(year2%100!==0||year2%400===0)};const parseDateValue=(value,type,lower,upper)=>{const dateVal=strictParseByte(
stripLeadingZeroes(value));if(dateVal<lower||dateVal>upper){throw new TypeError("".concat(type," must be between ").concat(lower," and ").concat(upper,", inclus\
ive"))}return dateVal};const parseMilliseconds=value=>{if(value===null||value===void 0){return 0}return strictParseFloat32("0."+value)*1e3};const parseOffsetToMilliseconds=value=>{
const directionStr=value[0];let direction=1;if(directionStr=="+"){direction=1}else if(directionStr=="-"){direction=-1}else{throw new TypeError("Offset direction\
, ".concat(directionStr,', must be "+" or "-"'))}const hour=Number(value.substring(1,3));const minute=Number(value.substring(4,6));return direction*(hour*60+minute)*
60*1e3};const stripLeadingZeroes=value=>{let idx=0;while(idx<value.length-1&&value.charAt(idx)==="0"){idx++}if(idx===0){return value}return value.slice(idx)};const LazyJsonString=function LazyJsonString2(val){
const str=Object.assign(new String(val),{deserializeJSON(){return JSON.parse(String(val))},toString(){return String(val)},toJSON(){return String(val)}});return str};
LazyJsonString.from=object=>{if(object&&typeof object==="object"&&(object instanceof LazyJsonString||"deserializeJSON"in object)){return object}else if(typeof object===
"string"||Object.getPrototypeOf(object)===String.prototype){return LazyJsonString(String(object))}return LazyJsonString(JSON.stringify(object))};LazyJsonString.
fromObject=LazyJsonString.from;function quoteHeader(part){if(part.includes(",")||part.includes('"')){part='"'.concat(part.replace(/\\/g,"\\\\").replace(/"/g,'\\"'),
'"')}return part}const ddd="(?:(?:Mon|Fri|Sun)(?:day)?|Tue(?:sday)?|Wed(?:nesday)?|Thu(?:rsday)?|Sat(?:urday)?)";const mmm="(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep\
|Oct|Nov|Dec)";const time="(\\d?\\d):(\\d{2}):(\\d{2})(?:\\.(\\d+))?";const date="(\\d?\\d)";const year="(\\d{4})";const RFC3339_WITH_OFFSET=new RegExp(/^(\d{4})-(\d\d)-(\d\d)[tT](\d\d):(\d\d):(\d\d)(\.(\d+))?(([-+]\d\d:\d\d)|[zZ])$/);
const IMF_FIXDATE_NATIVE=/^(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun), (?:0[1-9]|[12]\d|3[01]) (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) [1-9]\d{3} (?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d GMT$/;
const IMF_FIXDATE=new RegExp("^".concat(ddd,", ").concat(date," ").concat(mmm," ").concat(year," ").concat(time," GMT$"));const RFC_850_DATE=new RegExp("^".concat(
ddd,", ").concat(date,"-").concat(mmm,"-(\\d\\d) ").concat(time," GMT$"));const ASC_TIME=new RegExp("^".concat(ddd," ").concat(mmm," ( [1-9]|\\d\\d) ").concat(time,
" ").concat(year,"$"));const months=["Jan","Feb","Mar","Apr","May","Jun","Jul","Aug","Sep","Oct","Nov","Dec"];const _parseEpochTimestamp=value=>{if(value==null){
return void 0}let num=NaN;if(typeof value==="number"){num=value}else if(typeof value==="string"){if(!/^-?\d*\.?\d+$/.test(value)){throw new TypeError("parseEpoc\
hTimestamp - numeric string invalid.")}num=Number.parseFloat(value)}else if(typeof value==="object"&&value.tag===1){num=value.value}if(isNaN(num)||Math.abs(num)===
Infinity){throw new TypeError("Epoch timestamps must be valid finite numbers.")}return new Date(Math.round(num*1e3))};const _parseRfc3339DateTimeWithOffset=value=>{
if(value==null){return void 0}if(typeof value!=="string"){throw new TypeError("RFC3339 timestamps must be strings")}const matches=RFC3339_WITH_OFFSET.exec(value);
if(!matches){throw new TypeError("Invalid RFC3339 timestamp format ".concat(value))}const[,yearStr,monthStr,dayStr,hours,minutes,seconds,,ms,offsetStr]=matches;
range(monthStr,1,12);range(dayStr,1,31);range(hours,0,23);range(minutes,0,59);range(seconds,0,60);const date2=new Date(Date.UTC(Number(yearStr),Number(monthStr)-
1,Number(dayStr),Number(hours),Number(minutes),Number(seconds),Number(ms)?Math.round(parseFloat("0.".concat(ms))*1e3):0));date2.setUTCFullYear(Number(yearStr));
if(offsetStr.toUpperCase()!="Z"){const[,sign,offsetH,offsetM]=/([+-])(\d\d):(\d\d)/.exec(offsetStr)||[void 0,"+",0,0];const scalar=sign==="-"?1:-1;date2.setTime(
date2.getTime()+scalar*(Number(offsetH)*60*60*1e3+Number(offsetM)*60*1e3))}return date2};const _parseRfc7231DateTime=value=>{if(value==null){return void 0}if(typeof value!==
"string"){throw new TypeError("RFC7231 timestamps must be strings.")}if(IMF_FIXDATE_NATIVE.test(value)){return new Date(value)}let day;let month;let year2;let hour;
let minute;let second;let fraction;let matches;if(matches=IMF_FIXDATE.exec(value)){[,day,month,year2,hour,minute,second,fraction]=matches}else if(matches=RFC_850_DATE.
exec(value)){[,day,month,year2,hour,minute,second,fraction]=matches;const maxYear=new Date().getUTCFullYear()+50;year2=(maxYear-(maxYear-Number(year2))%100).toString()}else if(matches=
ASC_TIME.exec(value)){[,month,day,hour,minute,second,fraction,year2]=matches}if(year2&&second){const timestamp=Date.UTC(Number(year2),months.indexOf(month),Number(
day),Number(hour),Number(minute),Number(second),fraction?Math.round(parseFloat("0.".concat(fraction))*1e3):0);range(day,1,31);range(hour,0,23);range(minute,0,59);
range(second,0,60);const date2=new Date(timestamp);date2.setUTCFullYear(Number(year2));return date2}throw new TypeError("Invalid RFC7231 date-time value ".concat(
value,"."))};function range(v,min,max){const _v=Number(v);if(_v<min||_v>max){throw new Error("Value ".concat(_v," out of range [").concat(min,", ").concat(max,"\
]"))}}function splitEvery(value,delimiter,numDelimiters){if(numDelimiters<=0||!Number.isInteger(numDelimiters)){throw new Error("Invalid number of delimiters ("+
numDelimiters+") for splitEvery.")}const segments=value.split(delimiter);if(numDelimiters===1){return segments}const compoundSegments=[];let currentSegment="";for(let i=0;i<
segments.length;i++){if(currentSegment===""){currentSegment=segments[i]}else{currentSegment+=delimiter+segments[i]}if((i+1)%numDelimiters===0){compoundSegments.
push(currentSegment);currentSegment=""}}if(currentSegment!==""){compoundSegments.push(currentSegment)}return compoundSegments}const splitHeader=value=>{const z=value.
length;const values=[];let withinQuotes=false;let escaped=false;let anchor=0;for(let i=0;i<z;++i){const char=value[i];switch(char){case'"':if(!escaped){withinQuotes=
!withinQuotes}break;case",":if(!withinQuotes){values.push(value.slice(anchor,i));anchor=i+1}break}escaped=char==="\\"&&!escaped}values.push(value.slice(anchor));
return values.map(v=>{v=v.trim();const z2=v.length;if(z2<2){return v}if(v[0]==='"'&&v[z2-1]==='"'){v=v.slice(1,z2-1);return v.replace(/\\(["\\])/g,"$1")}return v.
replace(/\\"/g,'"')})};const format=/^-?((0|[1-9]\d*)(\.\d+)?|\.\d+)([eE][+-]?\d+)?$/;class NumericValue{string;type;constructor(string,type){this.string=string;
this.type=type;if(!format.test(string)){throw new Error('@smithy/core/serde - NumericValue string must conform to the Smithy bigDecimal format. Received: "'.concat(
string,'"'))}}toString(){return this.string}static[Symbol.hasInstance](object){if(!object||typeof object!=="object"){return false}const _nv=object;return NumericValue.
prototype.isPrototypeOf(object)||_nv.type==="bigDecimal"&&format.test(_nv.string)}}function nv(input){return new NumericValue(String(input),"bigDecimal")}const SHORT_TO_HEX={};
const HEX_TO_SHORT={};for(let i=0;i<256;i++){let encodedByte=i.toString(16).toLowerCase();if(encodedByte.length===1){encodedByte="0".concat(encodedByte)}SHORT_TO_HEX[i]=
encodedByte;HEX_TO_SHORT[encodedByte]=i}function fromHex(encoded){if(encoded.length%2!==0){throw new Error("Hex encoded strings must have an even number length")}
const out=new Uint8Array(encoded.length/2);for(let i=0;i<encoded.length;i+=2){const encodedByte=encoded.slice(i,i+2).toLowerCase();if(encodedByte in HEX_TO_SHORT){
out[i/2]=HEX_TO_SHORT[encodedByte]}else{throw new Error("Cannot decode unrecognized sequence ".concat(encodedByte," as hexadecimal"))}}return out}function toHex(bytes){
let out="";for(let i=0;i<bytes.byteLength;i++){out+=SHORT_TO_HEX[bytes[i]]}return out}const calculateBodyLength=body=>{if(!body){return 0}if(typeof body==="stri\
ng"){return Buffer.byteLength(body)}else if(typeof body.byteLength==="number"){return body.byteLength}else if(typeof body.size==="number"){return body.size}else if(typeof body.
start==="number"&&typeof body.end==="number"){return body.end+1-body.start}else if(body instanceof ReadStream){if(body.path!=null){return lstatSync(body.path).size}else if(typeof body.
fd==="number"){return fstatSync(body.fd).size}}throw new Error("Body Length computation failed for ".concat(body))};const toUint8Array=data=>{if(data instanceof
Uint8Array){return data}if(typeof data==="string"){return fromUtf8$1(data)}if(ArrayBuffer.isView(data)){return new Uint8Array(data.buffer,data.byteOffset,data.byteLength/
Uint8Array.BYTES_PER_ELEMENT)}return new Uint8Array(data)};function concatBytes(arrays,length){if(length===void 0){length=0;for(const bytes of arrays){length+=bytes.
byteLength}}const result=new Uint8Array(length);let offset=0;for(const buf of arrays){result.set(buf,offset);offset+=buf.byteLength}return result}const deserializerMiddleware=(options,deserializer)=>(next,context)=>async args=>{
const{response}=await next(args);try{const parsed=await deserializer(response,options);return{response,output:parsed}}catch(error){Object.defineProperty(error,"\
$response",{value:response,enumerable:false,writable:false,configurable:false});if(!("$metadata"in error)){const hint="Deserialization error: to see the raw res\
ponse, inspect the hidden field {error}.$response on this object.";try{error.message+="\n  "+hint}catch(ignored){if(!context.logger||context.logger?.constructor?.
name==="NoOpLogger"){console.warn(hint)}else{context.logger?.warn?.(hint)}}if(typeof error.$responseBodyText!=="undefined"){if(error.$response){error.$response.
body=error.$responseBodyText}}try{if(HttpResponse.isInstance(response)){const{headers={}}=response;const headerEntries=Object.entries(headers);error.$metadata={
httpStatusCode:response.statusCode,requestId:findHeader(/^x-[\w-]+-request-?id$/,headerEntries),extendedRequestId:findHeader(/^x-[\w-]+-id-2$/,headerEntries),cfId:findHeader(
/^x-[\w-]+-cf-id$/,headerEntries)}}}catch(ignored){}}throw error}};const findHeader=(pattern,headers)=>{return(headers.find(([k])=>{return k.match(pattern)})||[
void 0,void 0])[1]};const serializerMiddleware=(options,serializer)=>(next,context)=>async args=>{const endpointConfig=options;const endpoint=context.endpointV2?
async()=>toEndpointV1(context.endpointV2):endpointConfig.endpoint;if(!endpoint){throw new Error("No valid endpoint provider available.")}const request=await serializer(
args.input,{...options,endpoint});return next({...args,request})};const deserializerMiddlewareOption={name:"deserializerMiddleware",step:"deserialize",tags:["DE\
SERIALIZER"],override:true};const serializerMiddlewareOption={name:"serializerMiddleware",step:"serialize",tags:["SERIALIZER"],override:true};function getSerdePlugin(config,serializer,deserializer){
return{applyToStack:commandStack=>{commandStack.add(deserializerMiddleware(config,deserializer),deserializerMiddlewareOption);commandStack.add(serializerMiddleware(
config,serializer),serializerMiddlewareOption)}}}class Hash{algorithmIdentifier;secret;hash;constructor(algorithmIdentifier,secret){this.algorithmIdentifier=algorithmIdentifier;
this.secret=secret;this.reset()}update(toHash,encoding){this.hash.update(toUint8Array(castSourceData(toHash,encoding)))}digest(){return Promise.resolve(this.hash.
digest())}reset(){this.hash=this.secret?createHmac(this.algorithmIdentifier,castSourceData(this.secret)):createHash(this.algorithmIdentifier)}}function castSourceData(toCast,encoding){
if(Buffer.isBuffer(toCast)){return toCast}if(typeof toCast==="string"){return fromString(toCast,encoding)}if(ArrayBuffer.isView(toCast)){return fromArrayBuffer(
toCast.buffer,toCast.byteOffset,toCast.byteLength)}return fromArrayBuffer(toCast)}let ChecksumStream$1=class ChecksumStream extends Readable{expectedChecksum;checksumSourceLocation;checksum;source;base64Encoder;constructor({
expectedChecksum,checksum,source,checksumSourceLocation,base64Encoder}){super();if(typeof source.pipe!=="function"){throw new Error("@smithy/util-stream: unsupp\
orted source type ".concat(source?.constructor?.name??source," in ChecksumStream."))}this.source=source;this.base64Encoder=base64Encoder??toBase64$1;this.expectedChecksum=
expectedChecksum;this.checksum=checksum;this.checksumSourceLocation=checksumSourceLocation;this.source.on("data",this.onSourceData);this.source.on("end",this.onSourceEnd);
this.source.on("error",this.onSourceError);this.source.on("close",this.onSourceClose);this.source.pause()}onSourceData=chunk=>{if(this.destroyed){return}try{this.
checksum.update(chunk)}catch(e){this.destroy(e);return}if(!this.push(chunk)){this.source.pause()}};onSourceEnd=async()=>{if(this.destroyed){return}try{const digest=await this.
checksum.digest();const received=this.base64Encoder(digest);if(this.expectedChecksum!==received){this.destroy(new Error('Checksum mismatch: expected "'.concat(this.
expectedChecksum,'" but received "').concat(received,'"')+' in response header "'.concat(this.checksumSourceLocation,'".')));return}}catch(e){this.destroy(e);return}
this.push(null)};onSourceError=error=>{this.destroy(error)};onSourceClose=()=>{if(!this.destroyed&&!this.source.readableEnded){this.destroy(new Error("Connectio\
n lost or stream closed before all data was received."))}};_read(_size){this.source.resume()}_destroy(error,callback){this.source?.removeListener("data",this.onSourceData);
this.source?.removeListener("end",this.onSourceEnd);this.source?.removeListener("error",this.onSourceError);this.source?.removeListener("close",this.onSourceClose);
this.source?.destroy();callback(error)}};const isReadableStream=stream=>typeof ReadableStream==="function"&&(stream?.constructor?.name===ReadableStream.name||stream instanceof
ReadableStream);const isBlob=blob=>{return typeof Blob==="function"&&(blob?.constructor?.name===Blob.name||blob instanceof Blob)};const fromUtf8=input=>new TextEncoder().
encode(input);const chars="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";Object.entries(chars).reduce((acc,[i,c])=>{acc[c]=Number(i);return acc},
{});const alphabetByValue=chars.split("");const bitsPerLetter=6;const bitsPerByte=8;const maxLetterValue=63;function toBase64(_input){let input;if(typeof _input===
"string"){input=fromUtf8(_input)}else{input=_input}const isArrayLike=typeof input==="object"&&typeof input.length==="number";const isUint8Array=typeof input==="\
object"&&typeof input.byteOffset==="number"&&typeof input.byteLength==="number";if(!isArrayLike&&!isUint8Array){throw new Error("@smithy/util-base64: toBase64 e\
ncoder function only accepts string | Uint8Array.")}let str="";for(let i=0;i<input.length;i+=3){let bits=0;let bitLength=0;for(let j=i,limit=Math.min(i+3,input.
length);j<limit;j++){bits|=input[j]<<(limit-j-1)*bitsPerByte;bitLength+=bitsPerByte}const bitClusterCount=Math.ceil(bitLength/bitsPerLetter);bits<<=bitClusterCount*
bitsPerLetter-bitLength;for(let k=1;k<=bitClusterCount;k++){const offset=(bitClusterCount-k)*bitsPerLetter;str+=alphabetByValue[(bits&maxLetterValue<<offset)>>offset]}
str+="==".slice(0,4-bitClusterCount)}return str}const ReadableStreamRef=typeof ReadableStream==="function"?ReadableStream:function(){};class ChecksumStream extends ReadableStreamRef{}
const createChecksumStream$1=({expectedChecksum,checksum,source,checksumSourceLocation,base64Encoder})=>{if(!isReadableStream(source)){throw new Error("@smithy/\
util-stream: unsupported source type ".concat(source?.constructor?.name??source," in ChecksumStream."))}const encoder=base64Encoder??toBase64;if(typeof TransformStream!==
"function"){throw new Error("@smithy/util-stream: unable to instantiate ChecksumStream because API unavailable: ReadableStream/TransformStream.")}const transform=new TransformStream(
{start(){},async transform(chunk,controller){checksum.update(chunk);controller.enqueue(chunk)},async flush(controller){const digest=await checksum.digest();const received=encoder(
digest);if(expectedChecksum!==received){const error=new Error('Checksum mismatch: expected "'.concat(expectedChecksum,'" but received "').concat(received,'"')+'\
 in response header "'.concat(checksumSourceLocation,'".'));controller.error(error)}else{controller.terminate()}}});source.pipeThrough(transform);const readable=transform.
readable;Object.setPrototypeOf(readable,ChecksumStream.prototype);return readable};function createChecksumStream(init){if(typeof ReadableStream==="function"&&isReadableStream(
init.source)){return createChecksumStream$1(init)}return new ChecksumStream$1(init)}class ByteArrayCollector{allocByteArray;byteLength=0;byteArrays=[];constructor(allocByteArray){
this.allocByteArray=allocByteArray}push(byteArray){this.byteArrays.push(byteArray);this.byteLength+=byteArray.byteLength}flush(){if(this.byteArrays.length===1){
const bytes=this.byteArrays[0];this.reset();return bytes}const aggregation=this.allocByteArray(this.byteLength);let cursor=0;for(let i=0;i<this.byteArrays.length;++i){
const bytes=this.byteArrays[i];aggregation.set(bytes,cursor);cursor+=bytes.byteLength}this.reset();return aggregation}reset(){this.byteArrays=[];this.byteLength=
0}}function createBufferedReadableStream(upstream,size,logger2){const reader=upstream.getReader();let streamBufferingLoggedWarning=false;let bytesSeen=0;const buffers=[
"",new ByteArrayCollector(size2=>new Uint8Array(size2))];let mode=-1;const pull=async controller=>{const{value,done}=await reader.read();const chunk=value;if(done){
if(mode!==-1){const remainder=flush(buffers,mode);if(sizeOf(remainder)>0){controller.enqueue(remainder)}}controller.close()}else{const chunkMode=modeOf(chunk,false);
if(mode!==chunkMode){if(mode>=0){controller.enqueue(flush(buffers,mode))}mode=chunkMode}if(mode===-1){controller.enqueue(chunk);return}const chunkSize=sizeOf(chunk);
bytesSeen+=chunkSize;const bufferSize=sizeOf(buffers[mode]);if(chunkSize>=size&&bufferSize===0){controller.enqueue(chunk)}else{const newSize=merge(buffers,mode,
chunk);if(!streamBufferingLoggedWarning&&bytesSeen>size*2){streamBufferingLoggedWarning=true;logger2?.warn("@smithy/util-stream - stream chunk size ".concat(chunkSize,
" is below threshold of ").concat(size,", automatically buffering."))}if(newSize>=size){controller.enqueue(flush(buffers,mode))}else{await pull(controller)}}}};
return new ReadableStream({pull})}function merge(buffers,mode,chunk){switch(mode){case 0:buffers[0]+=chunk;return sizeOf(buffers[0]);case 1:case 2:buffers[mode].
push(chunk);return sizeOf(buffers[mode])}}function flush(buffers,mode){switch(mode){case 0:const s=buffers[0];buffers[0]="";return s;case 1:case 2:return buffers[mode].
flush()}throw new Error("@smithy/util-stream - invalid index ".concat(mode," given to flush()"))}function sizeOf(chunk){return chunk?.byteLength??chunk?.length??
0}function modeOf(chunk,allowBuffer=true){if(allowBuffer&&typeof Buffer!=="undefined"&&chunk instanceof Buffer){return 2}if(chunk instanceof Uint8Array){return 1}
if(typeof chunk==="string"){return 0}return-1}function createBufferedReadable(upstream,size,logger2){if(isReadableStream(upstream)){return createBufferedReadableStream(
upstream,size,logger2)}const downstream=new Readable({read(){}});let streamBufferingLoggedWarning=false;let bytesSeen=0;const buffers=["",new ByteArrayCollector(
size2=>new Uint8Array(size2)),new ByteArrayCollector(size2=>Buffer.from(new Uint8Array(size2)))];let mode=-1;upstream.on("data",chunk=>{const chunkMode=modeOf(chunk,
true);if(mode!==chunkMode){if(mode>=0){downstream.push(flush(buffers,mode))}mode=chunkMode}if(mode===-1){downstream.push(chunk);return}const chunkSize=sizeOf(chunk);
bytesSeen+=chunkSize;const bufferSize=sizeOf(buffers[mode]);if(chunkSize>=size&&bufferSize===0){downstream.push(chunk)}else{const newSize=merge(buffers,mode,chunk);
if(!streamBufferingLoggedWarning&&bytesSeen>size*2){streamBufferingLoggedWarning=true;logger2?.warn("@smithy/util-stream - stream chunk size ".concat(chunkSize,
" is below threshold of ").concat(size,", automatically buffering."))}if(newSize>=size){downstream.push(flush(buffers,mode))}}});upstream.on("end",()=>{if(mode!==
-1){const remainder=flush(buffers,mode);if(sizeOf(remainder)>0){downstream.push(remainder)}}downstream.push(null)});return downstream}const toBytes=(chunk,encoder)=>{
if(chunk instanceof Uint8Array){return chunk}if(typeof chunk==="string"){return encoder.encode(chunk)}throw new TypeError("aws-chunked encoding: unsupported str\
eam chunk type ".concat(chunk?.constructor?.name??typeof chunk))};const getAwsChunkedEncodingStream$1=(readableStream,options)=>{const{base64Encoder,bodyLengthChecker,
checksumAlgorithmFn,checksumLocationName,streamHasher}=options;const checksumRequired=base64Encoder!==void 0&&bodyLengthChecker!==void 0&&checksumAlgorithmFn!==
void 0&&checksumLocationName!==void 0&&streamHasher!==void 0;const hash=checksumRequired?new checksumAlgorithmFn:void 0;const encoder=new TextEncoder;const reader=readableStream.
getReader();return new ReadableStream({async pull(controller){while(true){const{value,done}=await reader.read();if(done){controller.enqueue(encoder.encode("0\r\n"));
if(checksumRequired){const checksum=base64Encoder(await hash.digest());controller.enqueue(encoder.encode("".concat(checksumLocationName,":").concat(checksum,"\r\n\
\r\n")))}controller.close();return}const bytes=toBytes(value,encoder);if(bytes.byteLength===0){continue}hash?.update(bytes);controller.enqueue(encoder.encode("".
concat(bytes.byteLength.toString(16),"\r\n")));controller.enqueue(bytes);controller.enqueue(encoder.encode("\r\n"));return}},async cancel(reason){await reader.cancel(
reason)}})};function getAwsChunkedEncodingStream(stream,options){const readable=stream;const readableStream=stream;if(isReadableStream(readableStream)){return getAwsChunkedEncodingStream$1(
readableStream,options)}const{base64Encoder,bodyLengthChecker,checksumAlgorithmFn,checksumLocationName,streamHasher}=options;const checksumRequired=base64Encoder!==
void 0&&checksumAlgorithmFn!==void 0&&checksumLocationName!==void 0&&streamHasher!==void 0;const digest=checksumRequired?streamHasher(checksumAlgorithmFn,readable):
void 0;Promise.resolve(digest).catch(()=>{});const awsChunkedEncodingStream=new Readable({read(){readable.resume()}});readable.on("data",data=>{const length=bodyLengthChecker(
data)||0;if(length===0){return}awsChunkedEncodingStream.push("".concat(length.toString(16),"\r\n"));awsChunkedEncodingStream.push(data);if(!awsChunkedEncodingStream.
push("\r\n")){readable.pause()}});readable.on("error",err=>{awsChunkedEncodingStream.destroy(err)});readable.pause();readable.on("end",async()=>{try{awsChunkedEncodingStream.
push("0\r\n");if(checksumRequired){const checksum=base64Encoder(await digest);awsChunkedEncodingStream.push("".concat(checksumLocationName,":").concat(checksum,
"\r\n"));awsChunkedEncodingStream.push("\r\n")}awsChunkedEncodingStream.push(null)}catch(err){awsChunkedEncodingStream.destroy(err)}});return awsChunkedEncodingStream}
async function headStream$1(stream,bytes){let byteLengthCounter=0;const chunks=[];const reader=stream.getReader();let isDone=false;while(!isDone){const{done,value}=await reader.
read();if(value){chunks.push(value);byteLengthCounter+=value?.byteLength??0}if(byteLengthCounter>=bytes){break}isDone=done}reader.releaseLock();const collected=new Uint8Array(
Math.min(bytes,byteLengthCounter));let offset=0;for(const chunk of chunks){if(chunk.byteLength>collected.byteLength-offset){collected.set(chunk.subarray(0,collected.
byteLength-offset),offset);break}else{collected.set(chunk,offset)}offset+=chunk.length}return collected}const headStream=(stream,bytes)=>{if(isReadableStream(stream)){
return headStream$1(stream,bytes)}return new Promise((resolve,reject)=>{const collector=new Collector$1;collector.limit=bytes;stream.pipe(collector);stream.on("\
error",err=>{collector.end();reject(err)});collector.on("error",reject);collector.on("finish",function(){const bytes2=concatBytes(this.buffers);resolve(bytes2)})})};
let Collector$1=class Collector extends Writable{buffers=[];limit=Infinity;bytesBuffered=0;_write(chunk,encoding,callback){this.buffers.push(chunk);this.bytesBuffered+=
chunk.byteLength??0;if(this.bytesBuffered>=this.limit){const excess=this.bytesBuffered-this.limit;const tailBuffer=this.buffers[this.buffers.length-1];this.buffers[this.
buffers.length-1]=tailBuffer.subarray(0,tailBuffer.byteLength-excess);this.emit("finish")}callback()}};const toUtf8=input=>{if(typeof input==="string"){return input}
if(typeof input!=="object"||typeof input.byteOffset!=="number"||typeof input.byteLength!=="number"){throw new Error("@smithy/util-utf8: toUtf8 encoder function \
only accepts string | Uint8Array.")}return new TextDecoder("utf-8").decode(input)};const streamCollector$1=async stream=>{if(isBlob(stream)){return collectBlob(
stream)}return collectReadableStream(stream)};async function collectBlob(blob){return blob.arrayBuffer().then(ab=>new Uint8Array(ab))}async function collectReadableStream(stream){
const chunks=[];const reader=stream.getReader();let length=0;while(true){const{done,value}=await reader.read();if(value){chunks.push(value);length+=value.length}
if(done){break}}return concatBytes(chunks,length)}const ERR_MSG_STREAM_HAS_BEEN_TRANSFORMED$1="The stream has already been transformed.";const sdkStreamMixin$1=stream=>{
if(!isBlobInstance(stream)&&!isReadableStream(stream)){const name=stream?.__proto__?.constructor?.name||stream;throw new Error("Unexpected stream implementation\
, expect Blob or ReadableStream, got ".concat(name))}let transformed=false;const transformToByteArray=async()=>{if(transformed){throw new Error(ERR_MSG_STREAM_HAS_BEEN_TRANSFORMED$1)}
transformed=true;return await streamCollector$1(stream)};const blobToWebStream=blob=>{if(typeof blob.stream!=="function"){throw new Error("Cannot transform payl\
oad Blob to web stream. Please make sure the Blob.stream() is polyfilled.\nIf you are using React Native, this API is not yet supported, see: https://react-nativ\
e.canny.io/feature-requests/p/fetch-streaming-body")}return blob.stream()};return Object.assign(stream,{transformToByteArray,transformToString:async encoding=>{
const buf=await transformToByteArray();if(encoding==="base64"){return toBase64(buf)}else if(encoding==="hex"){return toHex(buf)}else if(encoding===void 0||encoding===
"utf8"||encoding==="utf-8"){return toUtf8(buf)}else if(typeof TextDecoder==="function"){return new TextDecoder(encoding).decode(buf)}else{throw new Error("TextD\
ecoder is not available, please make sure polyfill is provided.")}},transformToWebStream:()=>{if(transformed){throw new Error(ERR_MSG_STREAM_HAS_BEEN_TRANSFORMED$1)}
transformed=true;if(isBlobInstance(stream)){return blobToWebStream(stream)}else if(isReadableStream(stream)){return stream}else{throw new Error("Cannot transfor\
m payload to web stream, got ".concat(stream))}}})};const isBlobInstance=stream=>typeof Blob==="function"&&stream instanceof Blob;const streamCollector=stream=>{
if(isBlob(stream)){return collectBlob(stream)}if(isReadableStream(stream)){return collectReadableStream(stream)}const nodeStream=stream;if(nodeStream.readableLength===
0&&nodeStream._readableState?.ended){if(nodeStream.readableEnded){return Promise.resolve(new Uint8Array)}return new Promise((resolve,reject)=>{nodeStream.once("\
end",()=>resolve(new Uint8Array));nodeStream.once("error",reject);nodeStream.resume()})}return new Promise((resolve,reject)=>{const collector=new Collector;nodeStream.
pipe(collector);nodeStream.on("error",err=>{collector.end();reject(err)});collector.on("error",reject);collector.on("finish",function(){const bytes=concatBytes(
this.bufferedBytes);resolve(bytes)})})};class Collector extends Writable{bufferedBytes=[];_write(chunk,encoding,callback){this.bufferedBytes.push(chunk);callback()}}
const ERR_MSG_STREAM_HAS_BEEN_TRANSFORMED="The stream has already been transformed.";const sdkStreamMixin=stream=>{if(!(stream instanceof Readable)){try{return sdkStreamMixin$1(
stream)}catch(ignored){const name=stream?.__proto__?.constructor?.name||stream;throw new Error("Unexpected stream implementation, expect Stream.Readable instanc\
e, got ".concat(name))}}let transformed=false;const transformToByteArray=async()=>{if(transformed){throw new Error(ERR_MSG_STREAM_HAS_BEEN_TRANSFORMED)}transformed=
true;return await streamCollector(stream)};return Object.assign(stream,{transformToByteArray,transformToString:async encoding=>{const buf=await transformToByteArray();
if(encoding===void 0||Buffer.isEncoding(encoding)){return fromArrayBuffer(buf.buffer,buf.byteOffset,buf.byteLength).toString(encoding)}else{const decoder=new TextDecoder(
encoding);return decoder.decode(buf)}},transformToWebStream:()=>{if(transformed){throw new Error(ERR_MSG_STREAM_HAS_BEEN_TRANSFORMED)}if(stream.readableFlowing!==
null){throw new Error("The stream has been consumed by other callbacks.")}if(typeof Readable.toWeb!=="function"){throw new Error("Readable.toWeb() is not suppor\
ted. Please ensure a polyfill is available.")}transformed=true;return Readable.toWeb(stream)}})};async function splitStream$1(stream){if(typeof stream.stream===
"function"){stream=stream.stream()}const readableStream=stream;return readableStream.tee()}async function splitStream(stream){if(isReadableStream(stream)||isBlob(
stream)){return splitStream$1(stream)}const stream1=new PassThrough;const stream2=new PassThrough;stream.pipe(stream1);stream.pipe(stream2);return[stream1,stream2]}
function writeKey(obj){Object.defineProperty(obj,"__proto__",{value:void 0,writable:true,enumerable:true,configurable:true})}class Uint8ArrayBlobAdapter extends bindUint8ArrayBlobAdapter(
toUtf8$1,fromUtf8$1,toBase64$1,fromBase64){}const _getRandomValues=getRandomValues;const v4=bindV4(_getRandomValues);const generateIdempotencyToken=v4;exports.ChecksumStream=
ChecksumStream$1;exports.Hash=Hash;exports.LazyJsonString=LazyJsonString;exports.NumericValue=NumericValue;exports.Uint8ArrayBlobAdapter=Uint8ArrayBlobAdapter;exports.
_parseEpochTimestamp=_parseEpochTimestamp;exports._parseRfc3339DateTimeWithOffset=_parseRfc3339DateTimeWithOffset;exports._parseRfc7231DateTime=_parseRfc7231DateTime;
exports.calculateBodyLength=calculateBodyLength;exports.concatBytes=concatBytes;exports.copyDocumentWithTransform=copyDocumentWithTransform;exports.createBufferedReadable=
createBufferedReadable;exports.createChecksumStream=createChecksumStream;exports.dateToUtcString=dateToUtcString;exports.deserializerMiddleware=deserializerMiddleware;
exports.deserializerMiddlewareOption=deserializerMiddlewareOption;exports.expectBoolean=expectBoolean;exports.expectByte=expectByte;exports.expectFloat32=expectFloat32;
exports.expectInt=expectInt;exports.expectInt32=expectInt32;exports.expectLong=expectLong;exports.expectNonNull=expectNonNull;exports.expectNumber=expectNumber;
exports.expectObject=expectObject;exports.expectShort=expectShort;exports.expectString=expectString;exports.expectUnion=expectUnion;exports.fromArrayBuffer=fromArrayBuffer;
exports.fromBase64=fromBase64;exports.fromHex=fromHex;exports.fromString=fromString;exports.fromUtf8=fromUtf8$1;exports.generateIdempotencyToken=generateIdempotencyToken;
exports.getAwsChunkedEncodingStream=getAwsChunkedEncodingStream;exports.getSerdePlugin=getSerdePlugin;exports.handleFloat=handleFloat;exports.headStream=headStream;
exports.isArrayBuffer=isArrayBuffer;exports.isBlob=isBlob;exports.isReadableStream=isReadableStream;exports.limitedParseDouble=limitedParseDouble;exports.limitedParseFloat=
limitedParseFloat;exports.limitedParseFloat32=limitedParseFloat32;exports.logger=logger;exports.nv=nv;exports.parseBoolean=parseBoolean;exports.parseEpochTimestamp=
parseEpochTimestamp;exports.parseRfc3339DateTime=parseRfc3339DateTime;exports.parseRfc3339DateTimeWithOffset=parseRfc3339DateTimeWithOffset;exports.parseRfc7231DateTime=
parseRfc7231DateTime;exports.quoteHeader=quoteHeader;exports.sdkStreamMixin=sdkStreamMixin;exports.serializerMiddleware=serializerMiddleware;exports.serializerMiddlewareOption=
serializerMiddlewareOption;exports.splitEvery=splitEvery;exports.splitHeader=splitHeader;exports.splitStream=splitStream;exports.streamCollector=streamCollector;
exports.strictParseByte=strictParseByte;exports.strictParseDouble=strictParseDouble;exports.strictParseFloat=strictParseFloat;exports.strictParseFloat32=strictParseFloat32;
exports.strictParseInt=strictParseInt;exports.strictParseInt32=strictParseInt32;exports.strictParseLong=strictParseLong;exports.strictParseShort=strictParseShort;
exports.toBase64=toBase64$1;exports.toHex=toHex;exports.toUint8Array=toUint8Array;exports.toUtf8=toUtf8$1;exports.v4=v4;exports.writeKey=writeKey}),34534:(function(__unused_webpack_module,exports,__webpack_require__){
const{SMITHY_CONTEXT_KEY}=__webpack_require__(90690);const getSmithyContext=context=>context[SMITHY_CONTEXT_KEY]||(context[SMITHY_CONTEXT_KEY]={});function hasOwn(o,k){
return Object.prototype.hasOwnProperty.call(o,k)}class HttpRequest{method;protocol;hostname;port;path;query;headers;username;password;fragment;body;constructor(options){
this.method=options.method||"GET";this.hostname=options.hostname||"localhost";this.port=options.port;this.query=options.query||{};this.headers=options.headers||
{};this.body=options.body;this.protocol=options.protocol?options.protocol.slice(-1)!==":"?"".concat(options.protocol,":"):options.protocol:"https:";this.path=options.
path?options.path.charAt(0)!=="/"?"/".concat(options.path):options.path:"/";this.username=options.username;this.password=options.password;this.fragment=options.
fragment}static clone(request){const cloned=new HttpRequest({...request,headers:{...request.headers}});if(cloned.query){cloned.query=cloneQuery(cloned.query)}return cloned}static isInstance(request){
if(!request){return false}const req=request;return"method"in req&&"protocol"in req&&"hostname"in req&&"path"in req&&typeof req["query"]==="object"&&typeof req["\
headers"]==="object"}clone(){return HttpRequest.clone(this)}}function cloneQuery(query){return Object.keys(query).reduce((carry,paramName)=>{const param=query[paramName];
return{...carry,[paramName]:Array.isArray(param)?[...param]:param}},{})}class HttpResponse{statusCode;reason;headers;body;constructor(options){this.statusCode=options.
statusCode;this.reason=options.reason;this.headers=options.headers||{};this.body=options.body}static isInstance(response){if(!response){return false}const resp=response;
return typeof resp.statusCode==="number"&&typeof resp.headers==="object"}}const VALID_HOST_LABEL_REGEX=new RegExp("^(?!.*-$)(?!-)[a-zA-Z0-9-]{1,63}$");const isValidHostLabel=(value,allowSubDomains=false)=>{
if(!allowSubDomains){return VALID_HOST_LABEL_REGEX.test(value)}const labels=value.split(".");for(const label of labels){if(!isValidHostLabel(label)){return false}}
return true};function isValidHostname(hostname){const hostPattern=/^[a-z0-9][a-z0-9.-]*[a-z0-9]$/;return hostPattern.test(hostname)}const normalizeProvider=input=>{
if(typeof input==="function"){return input}const promisified=Promise.resolve(input);return()=>promisified};function parseQueryString(querystring){const query={};
querystring=querystring.replace(/^\?/,"");if(querystring){for(const pair of querystring.split("&")){const separatorIndex=pair.indexOf("=");let key=separatorIndex<
0?pair:pair.slice(0,separatorIndex);let value=separatorIndex<0?null:pair.slice(separatorIndex+1);key=decodeURIComponent(key);if(value){value=decodeURIComponent(
value)}if(!(key in query)){query[key]=value}else if(Array.isArray(query[key])){query[key].push(value)}else{query[key]=[query[key],value]}}}return query}const parseUrl=url=>{
if(typeof url==="string"){return parseUrl(new URL(url))}const{hostname,pathname,port,protocol,search}=url;let query;if(search){query=parseQueryString(search)}return{
hostname,port:port?parseInt(port):void 0,protocol,path:pathname,query}};const toEndpointV1=endpoint=>{if(typeof endpoint==="object"){if("url"in endpoint){const v1Endpoint=parseUrl(
endpoint.url);if(endpoint.headers){v1Endpoint.headers={};for(const name in endpoint.headers){if(!hasOwn(endpoint.headers,name)){continue}v1Endpoint.headers[name.
toLowerCase()]=endpoint.headers[name].join(", ")}}return v1Endpoint}return endpoint}return parseUrl(endpoint)};exports.HttpRequest=HttpRequest;exports.HttpResponse=
HttpResponse;exports.getSmithyContext=getSmithyContext;exports.hasOwn=hasOwn;exports.isValidHostLabel=isValidHostLabel;exports.isValidHostname=isValidHostname;exports.
normalizeProvider=normalizeProvider;exports.parseQueryString=parseQueryString;exports.parseUrl=parseUrl;exports.toEndpointV1=toEndpointV1}),90690:(function(__unused_webpack_module,exports){
var HttpAuthLocation;(function(HttpAuthLocation2){HttpAuthLocation2["HEADER"]="header";HttpAuthLocation2["QUERY"]="query"})(HttpAuthLocation||(HttpAuthLocation=
{}));var HttpApiKeyAuthLocation;(function(HttpApiKeyAuthLocation2){HttpApiKeyAuthLocation2["HEADER"]="header";HttpApiKeyAuthLocation2["QUERY"]="query"})(HttpApiKeyAuthLocation||
(HttpApiKeyAuthLocation={}));var EndpointURLScheme;(function(EndpointURLScheme2){EndpointURLScheme2["HTTP"]="http";EndpointURLScheme2["HTTPS"]="https"})(EndpointURLScheme||
(EndpointURLScheme={}));var AlgorithmId;(function(AlgorithmId2){AlgorithmId2["MD5"]="md5";AlgorithmId2["CRC32"]="crc32";AlgorithmId2["CRC32C"]="crc32c";AlgorithmId2["\
SHA1"]="sha1";AlgorithmId2["SHA256"]="sha256"})(AlgorithmId||(AlgorithmId={}));const getChecksumConfiguration=runtimeConfig=>{const checksumAlgorithms=[];if(runtimeConfig.
sha256!==void 0){checksumAlgorithms.push({algorithmId:()=>AlgorithmId.SHA256,checksumConstructor:()=>runtimeConfig.sha256})}if(runtimeConfig.md5!=void 0){checksumAlgorithms.
push({algorithmId:()=>AlgorithmId.MD5,checksumConstructor:()=>runtimeConfig.md5})}return{addChecksumAlgorithm(algo){checksumAlgorithms.push(algo)},checksumAlgorithms(){
return checksumAlgorithms}}};const resolveChecksumRuntimeConfig=clientConfig=>{const runtimeConfig={};clientConfig.checksumAlgorithms().forEach(checksumAlgorithm=>{
runtimeConfig[checksumAlgorithm.algorithmId()]=checksumAlgorithm.checksumConstructor()});return runtimeConfig};const getDefaultClientConfiguration=runtimeConfig=>{
return getChecksumConfiguration(runtimeConfig)};const resolveDefaultRuntimeConfig=config=>{return resolveChecksumRuntimeConfig(config)};var FieldPosition;(function(FieldPosition2){
FieldPosition2[FieldPosition2["HEADER"]=0]="HEADER";FieldPosition2[FieldPosition2["TRAILER"]=1]="TRAILER"})(FieldPosition||(FieldPosition={}));const SMITHY_CONTEXT_KEY="\
__smithy_context";var IniSectionType;(function(IniSectionType2){IniSectionType2["PROFILE"]="profile";IniSectionType2["SSO_SESSION"]="sso-session";IniSectionType2["\
SERVICES"]="services"})(IniSectionType||(IniSectionType={}));var RequestHandlerProtocol;(function(RequestHandlerProtocol2){RequestHandlerProtocol2["HTTP_0_9"]="\
http/0.9";RequestHandlerProtocol2["HTTP_1_0"]="http/1.0";RequestHandlerProtocol2["TDS_8_0"]="tds/8.0"})(RequestHandlerProtocol||(RequestHandlerProtocol={}));exports.
AlgorithmId=AlgorithmId;exports.EndpointURLScheme=EndpointURLScheme;exports.FieldPosition=FieldPosition;exports.HttpApiKeyAuthLocation=HttpApiKeyAuthLocation;exports.
HttpAuthLocation=HttpAuthLocation;exports.IniSectionType=IniSectionType;exports.RequestHandlerProtocol=RequestHandlerProtocol;exports.SMITHY_CONTEXT_KEY=SMITHY_CONTEXT_KEY;
exports.getDefaultClientConfiguration=getDefaultClientConfiguration;exports.resolveDefaultRuntimeConfig=resolveDefaultRuntimeConfig})};
