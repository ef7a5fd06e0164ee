export const id=3382,ids=[3382],modules={73382:(function(ye,J,b){b.d(J,{globSync:()=>de});var w=b(79896),tt=b.t(w,2),f=b(16928),et=b(87016),st=b(73339),$=(0,st.
createRequire)(import.meta.url);function nt(t){let e=(0,f.normalize)(t);return e.length>1&&e[e.length-1]===f.sep&&(e=e.substring(0,e.length-1)),e}const rt=/[\\/]/g;
function O(t,e){return t.replace(rt,e)}const it=/^[a-z]:[\\/]$/i;function ot(t){return t==="/"||it.test(t)}function F(t,e){const{resolvePaths:s,normalizePath:n,
pathSeparator:r}=e,i=process.platform==="win32"&&t.includes("/")||t.startsWith(".");if(s&&(t=(0,f.resolve)(t)),(n||i)&&(t=nt(t)),t===".")return"";const o=t[t.length-
1]!==r;return O(o?t+r:t,r)}function W(t,e){return e+t}function lt(t,e){return function(s,n){return n.startsWith(t)?n.slice(t.length)+s:O((0,f.relative)(t,n),e.pathSeparator)+
e.pathSeparator+s}}function ut(t){return t}function ct(t,e,s){return e+t+s}function at(t,e){const{relativePaths:s,includeBasePath:n}=e;return s&&t?lt(t,e):n?W:ut}
function ht(t){return function(e,s){s.push(e.substring(t.length)||".")}}function ft(t){return function(e,s,n){const r=e.substring(t.length)||".";n.every(i=>i(r,
!0))&&s.push(r)}}const pt=(t,e)=>{e.push(t||".")},gt=(t,e,s)=>{const n=t||".";s.every(r=>r(n,!0))&&e.push(n)},dt=()=>{};function yt(t,e){const{includeDirs:s,filters:n,
relativePaths:r}=e;return s?r?n&&n.length?ft(t):ht(t):n&&n.length?gt:pt:dt}const mt=(t,e,s,n)=>{n.every(r=>r(t,!1))&&s.files++},St=(t,e,s,n)=>{n.every(r=>r(t,!1))&&
e.push(t)},vt=(t,e,s,n)=>{s.files++},Pt=(t,e)=>{e.push(t)},bt=()=>{};function wt(t){const{excludeFiles:e,filters:s,onlyCounts:n}=t;return e?bt:s&&s.length?n?mt:
St:n?vt:Pt}const kt=t=>t,xt=()=>[""].slice(0,0);function Dt(t){return t.group?xt:kt}const _t=(t,e,s)=>{t.push({directory:e,files:s,dir:e})},Et=()=>{};function Ft(t){
return t.group?_t:Et}const At=function(t,e,s){const{queue:n,fs:r,options:{suppressErrors:i}}=e;n.enqueue(),r.realpath(t,(o,l)=>{if(o)return n.dequeue(i?null:o,e);
r.stat(l,(p,c)=>{if(p)return n.dequeue(i?null:p,e);if(c.isDirectory()&&q(t,l,e))return n.dequeue(null,e);s(c,l),n.dequeue(null,e)})})},Rt=function(t,e,s){const{
queue:n,fs:r,options:{suppressErrors:i}}=e;n.enqueue();try{const o=r.realpathSync(t),l=r.statSync(o);if(l.isDirectory()&&q(t,o,e))return;s(l,o)}catch(o){if(!i)throw o}};
function Ct(t,e){return!t.resolveSymlinks||t.excludeSymlinks?null:e?Rt:At}function q(t,e,s){if(s.options.useRealPaths)return $t(e,s);let n=(0,f.dirname)(t),r=1;
for(;n!==s.root&&r<2;){const i=s.symlinks.get(n);!!i&&(i===e||i.startsWith(e)||e.startsWith(i))?r++:n=(0,f.dirname)(n)}return s.symlinks.set(t,e),r>1}function $t(t,e){
return e.visited.includes(t+e.options.pathSeparator)}const Ot=t=>t.counts,Wt=t=>t.groups,qt=t=>t.paths,Tt=t=>t.paths.slice(0,t.options.maxFiles),Bt=(t,e,s)=>(_(
e,s,t.counts,t.options.suppressErrors),null),Lt=(t,e,s)=>(_(e,s,t.paths,t.options.suppressErrors),null),jt=(t,e,s)=>(_(e,s,t.paths.slice(0,t.options.maxFiles),t.
options.suppressErrors),null),It=(t,e,s)=>(_(e,s,t.groups,t.options.suppressErrors),null);function _(t,e,s,n){e(t&&!n?t:null,s)}function Mt(t,e){const{onlyCounts:s,
group:n,maxFiles:r}=t;return s?e?Ot:Bt:n?e?Wt:It:r?e?Tt:jt:e?qt:Lt}const T={withFileTypes:!0},Nt=(t,e,s,n,r)=>{if(t.queue.enqueue(),n<0)return t.queue.dequeue(null,
t);const{fs:i}=t;t.visited.push(e),t.counts.directories++,i.readdir(e||".",T,(o,l=[])=>{r(l,s,n),t.queue.dequeue(t.options.suppressErrors?null:o,t)})},zt=(t,e,s,n,r)=>{
const{fs:i}=t;if(n<0)return;t.visited.push(e),t.counts.directories++;let o=[];try{o=i.readdirSync(e||".",T)}catch(l){if(!t.options.suppressErrors)throw l}r(o,s,
n)};function Gt(t){return t?zt:Nt}var Yt=class{count=0;constructor(t){this.onQueueEmpty=t}enqueue(){return this.count++,this.count}dequeue(t,e){this.onQueueEmpty&&
(--this.count<=0||t)&&(this.onQueueEmpty(t,e),t&&(e.controller.abort(),this.onQueueEmpty=void 0))}},Ut=class{_files=0;_directories=0;set files(t){this._files=t}get files(){
return this._files}set directories(t){this._directories=t}get directories(){return this._directories}get dirs(){return this._directories}},Ht=class{aborted=!1;abort(){
this.aborted=!0}},B=class{root;isSynchronous;state;joinPath;pushDirectory;pushFile;getArray;groupFiles;resolveSymlink;walkDirectory;callbackInvoker;constructor(t,e,s){
this.isSynchronous=!s,this.callbackInvoker=Mt(e,this.isSynchronous),this.root=F(t,e),this.state={root:ot(this.root)?this.root:this.root.slice(0,-1),paths:[""].slice(
0,0),groups:[],counts:new Ut,options:e,queue:new Yt((n,r)=>this.callbackInvoker(r,n,s)),symlinks:new Map,visited:[""].slice(0,0),controller:new Ht,fs:e.fs||tt},
this.joinPath=at(this.root,e),this.pushDirectory=yt(this.root,e),this.pushFile=wt(e),this.getArray=Dt(e),this.groupFiles=Ft(e),this.resolveSymlink=Ct(e,this.isSynchronous),
this.walkDirectory=Gt(this.isSynchronous)}start(){return this.pushDirectory(this.root,this.state.paths,this.state.options.filters),this.walkDirectory(this.state,
this.root,this.root,this.state.options.maxDepth,this.walk),this.isSynchronous?this.callbackInvoker(this.state,null):null}walk=(t,e,s)=>{const{paths:n,options:{filters:r,
resolveSymlinks:i,excludeSymlinks:o,exclude:l,maxFiles:p,signal:c,useRealPaths:S,pathSeparator:u},controller:a}=this.state;if(a.aborted||c&&c.aborted||p&&n.length>
p)return;const h=this.getArray(this.state.paths);for(let g=0;g<t.length;++g){const v=t[g];if(v.isFile()||v.isSymbolicLink()&&!i&&!o){const d=this.joinPath(v.name,
e);this.pushFile(d,h,this.state.counts,r)}else if(v.isDirectory()){let d=ct(v.name,e,this.state.options.pathSeparator);if(l&&l(v.name,d))continue;this.pushDirectory(
d,n,r),this.walkDirectory(this.state,d,d,s-1,this.walk)}else if(this.resolveSymlink&&v.isSymbolicLink()){let d=W(v.name,e);this.resolveSymlink(d,this.state,(R,y)=>{
if(R.isDirectory()){if(y=F(y,this.state.options),l&&l(v.name,S?y:d+u))return;this.walkDirectory(this.state,y,S?y:d+u,s-1,this.walk)}else{y=S?y:d;const E=(0,f.basename)(
y),C=F((0,f.dirname)(y),this.state.options);y=this.joinPath(E,C),this.pushFile(y,h,this.state.counts,r)}})}}this.groupFiles(this.state.groups,e,h)}};function Qt(t,e){
return new Promise((s,n)=>{L(t,e,(r,i)=>{if(r)return n(r);s(i)})})}function L(t,e,s){new B(t,e,s).start()}function Kt(t,e){return new B(t,e).start()}var j=class{constructor(t,e){
this.root=t,this.options=e}withPromise(){return Qt(this.root,this.options)}withCallback(t){L(this.root,this.options,t)}sync(){return Kt(this.root,this.options)}};
let I=null;try{$.resolve("picomatch"),I=$("picomatch")}catch{}var Xt=class{globCache={};options={maxDepth:1/0,suppressErrors:!0,pathSeparator:f.sep,filters:[]};globFunction;constructor(t){
this.options={...null,...this.options,...t},this.globFunction=this.options.globFunction}group(){return this.options.group=!0,this}withPathSeparator(t){return this.options.
pathSeparator=t,this}withBasePath(){return this.options.includeBasePath=!0,this}withRelativePaths(){return this.options.relativePaths=!0,this}withDirs(){return this.
options.includeDirs=!0,this}withMaxDepth(t){return this.options.maxDepth=t,this}withMaxFiles(t){return this.options.maxFiles=t,this}withFullPaths(){return this.
options.resolvePaths=!0,this.options.includeBasePath=!0,this}withErrors(){return this.options.suppressErrors=!1,this}withSymlinks({resolvePaths:t=!0}={}){return this.
options.resolveSymlinks=!0,this.options.useRealPaths=t,this.withFullPaths()}withAbortSignal(t){return this.options.signal=t,this}normalize(){return this.options.
normalizePath=!0,this}filter(t){return this.options.filters.push(t),this}onlyDirs(){return this.options.excludeFiles=!0,this.options.includeDirs=!0,this}exclude(t){
return this.options.exclude=t,this}onlyCounts(){return this.options.onlyCounts=!0,this}crawl(t){return new j(t||".",this.options)}withGlobFunction(t){return this.
globFunction=t,this}crawlWithOptions(t,e){return this.options={...null,...this.options,...e},new j(t||".",this.options)}glob(...t){return this.globFunction?this.globWithOptions(
t):this.globWithOptions(t,{dot:!0})}globWithOptions(t,...e){const s=this.globFunction||I;if(!s)throw new Error("Please specify a glob function to use glob match\
ing.");var n=this.globCache[t.join("\0")];return n||(n=s(t,...e),this.globCache[t.join("\0")]=n),this.options.filters.push(r=>n(r)),this}},x=b(14006);const Vt=Array.
isArray,M=/\\/g,Zt=/^[A-Za-z]:$/,N=process.platform==="win32",Jt=/^(\/?\.\.)+$/;function te(t,e={}){const s=t.length,n=Array(s),r=Array(s);let i,o;for(i=0;i<s;i++){
const l=Y(t[i]);n[i]=l;const p=l.length,c=Array(p);for(o=0;o<p;o++)c[o]=x(l[o],e);r[i]=c}return l=>{const p=l.split("/");if(p[0]===".."&&Jt.test(l))return!0;for(i=
0;i<s;i++){const c=n[i],S=r[i],u=p.length,a=Math.min(u,c.length);for(o=0;o<a;){const h=c[o];if(h.includes("/"))return!0;if(!S[o](p[o]))break;if(!e.noglobstar&&h===
"**")return!0;o++}if(o===u)return!0}return!1}}const ee=/^[A-Z]:\/$/i,se=N?t=>ee.test(t):t=>t==="/";function z(t,e,s){if(t===e||e.startsWith("".concat(t,"/"))){if(s){
const r=t.length+ +!se(t);return(i,o)=>i.slice(r,o?-1:void 0)||"."}const n=e.slice(t.length+1);return n?(r,i)=>{if(r===".")return n;const o="".concat(n,"/").concat(
r);return i?o.slice(0,-1):o}:(r,i)=>i&&r!=="."?r.slice(0,-1):r}return s?n=>f.posix.relative(t,n)||".":n=>f.posix.relative(t,"".concat(e,"/").concat(n))||"."}function ne(t,e){
if(e.startsWith("".concat(t,"/"))){const s=e.slice(t.length+1);return n=>"".concat(s,"/").concat(n)}return s=>{const n=f.posix.relative(t,"".concat(e,"/").concat(
s));return s[s.length-1]==="/"&&n!==""?"".concat(n,"/"):n||"."}}function G(t){return t.replace(Zt,e=>"".concat(e,"/"))}const re={parts:!0};function Y(t){var e;const s=x.
scan(t,re);return!((e=s.parts)===null||e===void 0)&&e.length?s.parts:[t]}const ie=/\\(?![()[\]{}!+@])/g;function me(t){return U(t)}function Se(t){return H(t).replace(
ie,"/")}const ve=null,oe=/(?<!\\)([()[\]{}*?|]|^!|[!+@](?=\()|\\(?![()[\]{}!*+?@|]))/g,le=/(?<!\\)([()[\]{}]|^!|[!+@](?=\())/g,U=t=>t.replace(oe,"\\$&"),H=t=>t.
replace(le,"\\$&"),ue=N?H:U;function ce(t,e){if(e?.caseSensitiveMatch===!1)return!0;const s=x.scan(t);return s.isGlob||s.negated}function D(...t){console.log("[\
tinyglobby ".concat(new Date().toLocaleTimeString("es"),"]"),...t)}function Q(t){return typeof t=="string"?[t]:t??[]}const ae=/^(\/?\.\.)+/,he=/\\(?=[()[\]{}!*+?@|])/g;
function A(t,e,s,n){var r;const i=e.cwd;let o=t;t[t.length-1]==="/"&&(o=t.slice(0,-1)),o[o.length-1]!=="*"&&e.expandDirectories&&(o+="/**");const l=ue(i);o=(0,f.
isAbsolute)(o.replace(he,""))?f.posix.relative(l,o):f.posix.normalize(o);const p=(r=ae.exec(o))===null||r===void 0?void 0:r[0],c=Y(o);if(p){const u=(p.length+1)/
3;let a=0;const h=l.split("/");for(;a<u&&c[a+u]===h[h.length+a-u];)o=o.slice(0,(u-a-1)*3)+o.slice((u-a)*3+c[a+u].length+1)||".",a++;const g=f.posix.join(i,p.slice(
a*3));g[0]!=="."&&s.root.length>g.length&&(s.root=G(g),s.depthOffset=-u+a)}if(!n&&s.depthOffset>=0){var S;(S=s.commonPath)!==null&&S!==void 0||(s.commonPath=c);
const u=[],a=Math.min(s.commonPath.length,c.length);for(let h=0;h<a;h++){const g=c[h];if(g==="**"&&!c[h+1]){u.pop();break}if(h===c.length-1||g!==s.commonPath[h]||
ce(g))break;u.push(g)}s.depthOffset=u.length,s.commonPath=u,s.root=G(u.length>0?f.posix.join(i,...u):i)}return o}function fe(t,e,s){const n=[],r=[];for(const i of t.
ignore)i&&(i[0]!=="!"||i[1]==="(")&&r.push(A(i,t,s,!0));for(const i of e)i&&(i[0]!=="!"||i[1]==="("?n.push(A(i,t,s,!1)):(i[1]!=="!"||i[2]==="(")&&r.push(A(i.slice(
1),t,s,!0)));return{match:n,ignore:r}}function pe(t,e){const s=t.cwd,n={root:s,depthOffset:0},r=fe(t,e,n);t.debug&&D("internal processing patterns:",r);const{absolute:i,
caseSensitiveMatch:o,debug:l,dot:p,followSymbolicLinks:c,onlyDirectories:S}=t,u=n.root.replace(M,""),a={dot:p,nobrace:t.braceExpansion===!1,nocase:!o,noextglob:t.
extglob===!1,noglobstar:t.globstar===!1,posix:!0},h=x(r.match,a),g=x(r.ignore,a),v=te(r.match,a),d=z(s,u,i),R=i?d:z(s,u,!0),y=(k,P)=>{const m=R(P,!0);return m!==
"."&&!v(m)||g(m)};let E;t.deep!==void 0&&(E=Math.round(t.deep-n.depthOffset));const C=new Xt({filters:[l?(k,P)=>{const m=d(k,P),Z=h(m)&&!g(m);return Z&&D("match\
ed ".concat(m)),Z}:(k,P)=>{const m=d(k,P);return h(m)&&!g(m)}],exclude:l?(k,P)=>{const m=y(k,P);return D("".concat(m?"skipped":"crawling"," ").concat(P)),m}:y,fs:t.
fs,pathSeparator:"/",relativePaths:!i,resolvePaths:i,includeBasePath:i,resolveSymlinks:c,excludeSymlinks:!c,excludeFiles:S,includeDirs:S||!t.onlyFiles,maxDepth:E,
signal:t.signal}).crawl(u);return t.debug&&D("internal properties:",{...null,...n,root:u}),[C,s!==u&&!i&&ne(s,u)]}function K(t,e){if(e)for(let s=t.length-1;s>=0;s--)t[s]=
e(t[s]);return t}const X={caseSensitiveMatch:!0,debug:!!process.env.TINYGLOBBY_DEBUG,expandDirectories:!0,followSymbolicLinks:!0,onlyFiles:!0};function ge(t){const e=Object.
assign({},t);for(const s in X)e[s]===void 0&&Object.assign(e,{[s]:X[s]});return e.cwd=(e.cwd instanceof URL?(0,et.fileURLToPath)(e.cwd):(0,f.resolve)(e.cwd||process.
cwd())).replace(M,"/"),e.ignore=Q(e.ignore),e.fs&&(e.fs={readdir:e.fs.readdir||w.readdir,readdirSync:e.fs.readdirSync||w.readdirSync,realpath:e.fs.realpath||w.realpath,
realpathSync:e.fs.realpathSync||w.realpathSync,stat:e.fs.stat||w.stat,statSync:e.fs.statSync||w.statSync}),e.debug&&D("globbing with options:",e),e}function V(t,e={}){
var s;if(t&&e?.patterns)throw new Error("Cannot pass patterns as both an argument and an option");const n=Vt(t)||typeof t=="string",r=Q((s=n?t:t.patterns)!==null&&
s!==void 0?s:"**/*"),i=ge(n?e:t);return r.length>0?pe(i,r):[]}async function Pe(t,e){const[s,n]=V(t,e);return s?K(await s.withPromise(),n):[]}function de(t,e){const[
s,n]=V(t,e);return s?K(s.sync(),n):[]}})};
