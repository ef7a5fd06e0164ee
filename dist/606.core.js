export const id=606,ids=[606],modules={606:(function(H,A,W){W.d(A,{Ay:()=>q});function q(e,n,t){return k(e,n,t,!1)}function J(e,n,t){return k(e,n,t,!0)}function Q(e,n,t){
return Y(e,n,t,!1)}function U(e,n,t){return Y(e,n,t,!0)}async function Y(e,n,t,r){const a=R(e);if(typeof n!="function")throw new TypeError("Mapper function is r\
equired");const l=await k(a,async([p,E])=>{try{if(E.status==="rejected")throw E.reason;const s=await n(E.value,p);return s===T||s===v?s:[p,r?{status:"fulfilled",
value:s}:s]}catch(s){if(!r)throw s;return[p,{status:"rejected",reason:s}]}},t,!1);return e instanceof Map?new Map(l):Object.setPrototypeOf(Object.fromEntries(l),
null)}async function k(e,n,{concurrency:t=Number.POSITIVE_INFINITY,stopOnError:r=!0,signal:a}={},l){return new Promise((p,E)=>{$(e,n,t);const s=[],y=[];let I=0,
f=!1,S=!1,u=Number.POSITIVE_INFINITY,g=0,w=0;const M=K(e),j=()=>{m(a.reason)},O=()=>{a?.removeEventListener("abort",j)},F=o=>{p(o),O()},m=o=>{f||(f=!0,E(o),O(),
S||C(M))};if(a){if(a.aborted){m(a.reason);return}a.addEventListener("abort",j,{once:!0})}const b=L(M),P=()=>{if(f||u===Number.POSITIVE_INFINITY)return;for(;w<u&&
(Object.hasOwn(s,w)||Object.hasOwn(y,w));)w++;if(w<u)return;if(!r){const c=[];for(let N=0;N<Math.min(u,y.length);N++)Object.hasOwn(y,N)&&c.push(y[N]);if(c.length>
0){m(new AggregateError(c));return}}f=!0,S||C(M);const o=Math.min(u,s.length);if(o===s.length&&I===0){F(s);return}F(s.slice(0,o).filter(c=>c!==T))},_=async()=>{
if(f||g>=u)return;const o=g++;let c;try{c=await b()}catch(d){if(o<u)throw d;P();return}if(c.done){u=Math.min(u,o),S=!0,P();return}(async()=>{try{const d=await c.
value;if(f||o>=u)return;const i=await n(d,o);if(o>=u)return;if(i===v){u=o;return}i===T&&I++,s[o]=l&&i!==T?{status:"fulfilled",value:i}:i}catch(d){if(o>=u)return;
if(l)s[o]={status:"rejected",reason:d};else if(r){m(d);return}else y[o]=d}finally{P()}try{await _()}catch(d){m(d)}})().then(()=>new Promise(()=>{})).then(p)};(async()=>{
for(let o=0;o<t;o++){try{await _()}catch(c){m(c);break}if(f||g>=u)break}})()})}function X(e,n,{concurrency:t=Number.POSITIVE_INFINITY,backpressure:r=t,preserveOrder:a=!0}={}){
if($(e,n,t),!D(r,t))throw new TypeError("Expected `backpressure` to be an integer from `concurrency` (".concat(t,") and up or `Infinity`, got `").concat(r,"` (").
concat(typeof r,")"));return{[Symbol.asyncIterator](){let l=!1;const p=(async function*(){const y=K(e);let I=[],f=0,S=!1,u=Number.POSITIVE_INFINITY,g=0,w=0;const M=new Map;
let j=0,O=0;const F=()=>{if(O===j){w--;return}M.get(O)(),M.delete(O++)};let m=0,b=Number.POSITIVE_INFINITY,P=0,_;const o=new Set,c=i=>{I[P++]=i,_?.(i),_=void 0},
N=L(y);function d(){if(l||S||m>b||g>=t||I.length-f>=r)return;g++;const i=m++,V=(async()=>{try{let h;try{const{done:z,value:B}=await N();if(z)return S=!0,u=Math.
min(u,i),{done:!0};d(),h=await B,w<t?w++:await new Promise(G=>{M.set(j++,G)})}finally{g--}d();let x;try{if(l||i>b)return{done:!1,value:T};x=await n(h,i)}finally{
F()}return x===v&&(b=Math.min(b,i)),{done:!1,value:x}}catch(h){return a?b=Math.min(b,i):i<u&&(l=!0),{error:h}}})();if(a){I.push(V);return}I.push(void 0),o.add(i),
V.then(h=>{if(o.delete(i)){if(h.done)for(const x of o)x>i&&(o.delete(x),c({done:!0}));c(h)}})}d();try{for(;f<I.length;){const i=await(I[f]??new Promise(x=>{_=x})),
{done:V,value:h}=i;if(I[f]=void 0,f++,f*2>=I.length&&(I=I.slice(f),P-=f,f=0),Object.hasOwn(i,"error"))throw i.error;if(V){if(a)return;continue}if(h===v)return;d(),
h!==T&&(yield h)}}finally{l=!0,S||C(y)}})(),{return:E,throw:s}=p;return p.return=y=>(l=!0,E.call(p,y)),p.throw=y=>(l=!0,s.call(p,y)),p}}}const T=Symbol("skip"),
v=Symbol("stop");function $(e,n,t){if(e?.[Symbol.iterator]===void 0&&e?.[Symbol.asyncIterator]===void 0)throw new TypeError("Expected `input` to be either an `I\
terable` or `AsyncIterable`, got (".concat(typeof e,")"));if(typeof n!="function")throw new TypeError("Mapper function is required");if(!D(t,1))throw new TypeError(
"Expected `concurrency` to be an integer from 1 and up or `Infinity`, got `".concat(t,"` (").concat(typeof t,")"))}function D(e,n){return Number.isSafeInteger(e)&&
e>=n||e===Number.POSITIVE_INFINITY}function R(e){if(e===null||typeof e!="object"&&typeof e!="function")throw new TypeError("Expected `input` to be an object, go\
t (".concat(e===null?"null":typeof e,")"));const n=[],t=(r,a)=>{n.push(Promise.resolve(a).then(l=>[r,{status:"fulfilled",value:l}],l=>[r,{status:"rejected",reason:l}]))};
if(e instanceof Map)for(const[r,a]of e)t(r,a);else for(const r of Reflect.ownKeys(e))Object.getOwnPropertyDescriptor(e,r)?.enumerable&&t(r,e[r]);return n}function K(e){
return e[Symbol.asyncIterator]===void 0?e[Symbol.iterator]():e[Symbol.asyncIterator]()}async function C(e){try{await e.return?.()}catch{}}function L(e){let n=!1;
const t=r=>{r?.done&&(n=!0)};return()=>{if(n)return{done:!0};const r=e.next();if(t(r),typeof r?.then!="function")return r;const a=Promise.resolve(r);return a.then(
t,()=>{}),a}}})};
