export const id=7171,ids=[7171],modules={15183:(function(p,i,a){var C=this&&this.__createBinding||(Object.create?(function(r,n,e,t){t===void 0&&(t=e);var o=Object.
getOwnPropertyDescriptor(n,e);(!o||("get"in o?!n.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return n[e]}}),Object.defineProperty(
r,t,o)}):(function(r,n,e,t){t===void 0&&(t=e),r[t]=n[e]})),d=this&&this.__setModuleDefault||(Object.create?(function(r,n){Object.defineProperty(r,"default",{enumerable:!0,
value:n})}):function(r,n){r.default=n}),l=this&&this.__importStar||function(r){if(r&&r.__esModule)return r;var n={};if(r!=null)for(var e in r)e!=="default"&&Object.
prototype.hasOwnProperty.call(r,e)&&C(n,r,e);return d(n,r),n};Object.defineProperty(i,"__esModule",{value:!0}),i.req=i.json=i.toBuffer=void 0;const s=l(a(58611)),
g=l(a(65692));async function m(r){let n=0;const e=[];for await(const t of r)n+=t.length,e.push(t);return Buffer.concat(e,n)}i.toBuffer=m;async function u(r){const e=(await m(
r)).toString("utf8");try{return JSON.parse(e)}catch(t){const o=t;throw o.message+=" (input: ".concat(e,")"),o}}i.json=u;function f(r,n={}){const t=((typeof r=="\
string"?r:r.href).startsWith("https:")?g:s).request(r,n),o=new Promise((c,h)=>{t.once("response",c).once("error",h).end()});return t.then=o.then.bind(o),t}i.req=
f}),98894:(function(p,i,a){var C=this&&this.__createBinding||(Object.create?(function(n,e,t,o){o===void 0&&(o=t);var c=Object.getOwnPropertyDescriptor(e,t);(!c||
("get"in c?!e.__esModule:c.writable||c.configurable))&&(c={enumerable:!0,get:function(){return e[t]}}),Object.defineProperty(n,o,c)}):(function(n,e,t,o){o===void 0&&
(o=t),n[o]=e[t]})),d=this&&this.__setModuleDefault||(Object.create?(function(n,e){Object.defineProperty(n,"default",{enumerable:!0,value:e})}):function(n,e){n.default=
e}),l=this&&this.__importStar||function(n){if(n&&n.__esModule)return n;var e={};if(n!=null)for(var t in n)t!=="default"&&Object.prototype.hasOwnProperty.call(n,
t)&&C(e,n,t);return d(e,n),e},s=this&&this.__exportStar||function(n,e){for(var t in n)t!=="default"&&!Object.prototype.hasOwnProperty.call(e,t)&&C(e,n,t)};Object.
defineProperty(i,"__esModule",{value:!0}),i.Agent=void 0;const g=l(a(69278)),m=l(a(58611)),u=a(65692);s(a(15183),i);const f=Symbol("AgentBaseInternalState");class r extends m.
Agent{constructor(e){super(e),this[f]={}}isSecureEndpoint(e){if(e){if(typeof e.secureEndpoint=="boolean")return e.secureEndpoint;if(typeof e.protocol=="string")
return e.protocol==="https:"}const{stack:t}=new Error;return typeof t!="string"?!1:t.split("\n").some(o=>o.indexOf("(https.js:")!==-1||o.indexOf("node:https:")!==
-1)}incrementSockets(e){if(this.maxSockets===1/0&&this.maxTotalSockets===1/0)return null;this.sockets[e]||(this.sockets[e]=[]);const t=new g.Socket({writable:!1});
return this.sockets[e].push(t),this.totalSocketCount++,t}decrementSockets(e,t){if(!this.sockets[e]||t===null)return;const o=this.sockets[e],c=o.indexOf(t);c!==-1&&
(o.splice(c,1),this.totalSocketCount--,o.length===0&&delete this.sockets[e])}getName(e){return this.isSecureEndpoint(e)?u.Agent.prototype.getName.call(this,e):super.
getName(e)}createSocket(e,t,o){const c={...null,...t,secureEndpoint:this.isSecureEndpoint(t)},h=this.getName(c),b=this.incrementSockets(h);Promise.resolve().then(()=>this.
connect(e,c)).then(y=>{if(this.decrementSockets(h,b),y instanceof m.Agent)try{return y.addRequest(e,c)}catch(F){return o(F)}this[f].currentSocket=y,super.createSocket(
e,t,o)},y=>{this.decrementSockets(h,b),o(y)})}createConnection(){const e=this[f].currentSocket;if(this[f].currentSocket=void 0,!e)throw new Error("No socket was\
 returned in the `connect()` function");return e}get defaultPort(){return this[f].defaultPort??(this.protocol==="https:"?443:80)}set defaultPort(e){this[f]&&(this[f].
defaultPort=e)}get protocol(){return this[f].protocol??(this.isSecureEndpoint()?"https:":"http:")}set protocol(e){this[f]&&(this[f].protocol=e)}}i.Agent=r}),6110:(function(p,i,a){
i.formatArgs=d,i.save=l,i.load=s,i.useColors=C,i.storage=g(),i.destroy=(()=>{let u=!1;return()=>{u||(u=!0,console.warn("Instance method `debug.destroy()` is dep\
recated and no longer does anything. It will be removed in the next major version of `debug`."))}})(),i.colors=["#0000CC","#0000FF","#0033CC","#0033FF","#0066CC",
"#0066FF","#0099CC","#0099FF","#00CC00","#00CC33","#00CC66","#00CC99","#00CCCC","#00CCFF","#3300CC","#3300FF","#3333CC","#3333FF","#3366CC","#3366FF","#3399CC",
"#3399FF","#33CC00","#33CC33","#33CC66","#33CC99","#33CCCC","#33CCFF","#6600CC","#6600FF","#6633CC","#6633FF","#66CC00","#66CC33","#9900CC","#9900FF","#9933CC",
"#9933FF","#99CC00","#99CC33","#CC0000","#CC0033","#CC0066","#CC0099","#CC00CC","#CC00FF","#CC3300","#CC3333","#CC3366","#CC3399","#CC33CC","#CC33FF","#CC6600",
"#CC6633","#CC9900","#CC9933","#CCCC00","#CCCC33","#FF0000","#FF0033","#FF0066","#FF0099","#FF00CC","#FF00FF","#FF3300","#FF3333","#FF3366","#FF3399","#FF33CC",
"#FF33FF","#FF6600","#FF6633","#FF9900","#FF9933","#FFCC00","#FFCC33"];function C(){if(typeof window<"u"&&window.process&&(window.process.type==="renderer"||window.
process.__nwjs))return!0;if(typeof navigator<"u"&&navigator.userAgent&&navigator.userAgent.toLowerCase().match(/(edge|trident)\/(\d+)/))return!1;let u;return typeof document<
"u"&&document.documentElement&&document.documentElement.style&&document.documentElement.style.WebkitAppearance||typeof window<"u"&&window.console&&(window.console.
firebug||window.console.exception&&window.console.table)||typeof navigator<"u"&&navigator.userAgent&&(u=navigator.userAgent.toLowerCase().match(/firefox\/(\d+)/))&&
parseInt(u[1],10)>=31||typeof navigator<"u"&&navigator.userAgent&&navigator.userAgent.toLowerCase().match(/applewebkit\/(\d+)/)}function d(u){if(u[0]=(this.useColors?
"%c":"")+this.namespace+(this.useColors?" %c":" ")+u[0]+(this.useColors?"%c ":" ")+"+"+p.exports.humanize(this.diff),!this.useColors)return;const f="color: "+this.
color;u.splice(1,0,f,"color: inherit");let r=0,n=0;u[0].replace(/%[a-zA-Z%]/g,e=>{e!=="%%"&&(r++,e==="%c"&&(n=r))}),u.splice(n,0,f)}i.log=console.debug||console.
log||(()=>{});function l(u){try{u?i.storage.setItem("debug",u):i.storage.removeItem("debug")}catch{}}function s(){let u;try{u=i.storage.getItem("debug")||i.storage.
getItem("DEBUG")}catch{}return!u&&typeof process<"u"&&"env"in process&&(u=process.env.DEBUG),u}function g(){try{return localStorage}catch{}}p.exports=a(40897)(i);
const{formatters:m}=p.exports;m.j=function(u){try{return JSON.stringify(u)}catch(f){return"[UnexpectedJSONParseError]: "+f.message}}}),40897:(function(p,i,a){function C(d){
s.debug=s,s.default=s,s.coerce=n,s.disable=f,s.enable=m,s.enabled=r,s.humanize=a(70744),s.destroy=e,Object.keys(d).forEach(t=>{s[t]=d[t]}),s.names=[],s.skips=[],
s.formatters={};function l(t){let o=0;for(let c=0;c<t.length;c++)o=(o<<5)-o+t.charCodeAt(c),o|=0;return s.colors[Math.abs(o)%s.colors.length]}s.selectColor=l;function s(t){
let o,c=null,h,b;function y(...F){if(!y.enabled)return;const O=y,v=Number(new Date),S=v-(o||v);O.diff=S,O.prev=o,O.curr=v,o=v,F[0]=s.coerce(F[0]),typeof F[0]!="\
string"&&F.unshift("%O");let w=0;F[0]=F[0].replace(/%([a-zA-Z%])/g,(_,I)=>{if(_==="%%")return"%";w++;const E=s.formatters[I];if(typeof E=="function"){const A=F[w];
_=E.call(O,A),F.splice(w,1),w--}return _}),s.formatArgs.call(O,F),(O.log||s.log).apply(O,F)}return y.namespace=t,y.useColors=s.useColors(),y.color=s.selectColor(
t),y.extend=g,y.destroy=s.destroy,Object.defineProperty(y,"enabled",{enumerable:!0,configurable:!1,get:()=>c!==null?c:(h!==s.namespaces&&(h=s.namespaces,b=s.enabled(
t)),b),set:F=>{c=F}}),typeof s.init=="function"&&s.init(y),y}function g(t,o){const c=s(this.namespace+(typeof o>"u"?":":o)+t);return c.log=this.log,c}function m(t){
s.save(t),s.namespaces=t,s.names=[],s.skips=[];const o=(typeof t=="string"?t:"").trim().replace(/\s+/g,",").split(",").filter(Boolean);for(const c of o)c[0]==="\
-"?s.skips.push(c.slice(1)):s.names.push(c)}function u(t,o){let c=0,h=0,b=-1,y=0;for(;c<t.length;)if(h<o.length&&(o[h]===t[c]||o[h]==="*"))o[h]==="*"?(b=h,y=c,h++):
(c++,h++);else if(b!==-1)h=b+1,y++,c=y;else return!1;for(;h<o.length&&o[h]==="*";)h++;return h===o.length}function f(){const t=[...s.names,...s.skips.map(o=>"-"+
o)].join(",");return s.enable(""),t}function r(t){for(const o of s.skips)if(u(t,o))return!1;for(const o of s.names)if(u(t,o))return!0;return!1}function n(t){return t instanceof
Error?t.stack||t.message:t}function e(){console.warn("Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the nex\
t major version of `debug`.")}return s.enable(s.load()),s}p.exports=C}),2830:(function(p,i,a){typeof process>"u"||process.type==="renderer"||process.browser===!0||
process.__nwjs?p.exports=a(6110):p.exports=a(95108)}),95108:(function(p,i,a){const C=a(52018),d=a(39023);i.init=r,i.log=m,i.formatArgs=s,i.save=u,i.load=f,i.useColors=
l,i.destroy=d.deprecate(()=>{},"Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the next major version of `de\
bug`."),i.colors=[6,2,3,4,5,1];try{const e=a(21450);e&&(e.stderr||e).level>=2&&(i.colors=[20,21,26,27,32,33,38,39,40,41,42,43,44,45,56,57,62,63,68,69,74,75,76,77,
78,79,80,81,92,93,98,99,112,113,128,129,134,135,148,149,160,161,162,163,164,165,166,167,168,169,170,171,172,173,178,179,184,185,196,197,198,199,200,201,202,203,
204,205,206,207,208,209,214,215,220,221])}catch{}i.inspectOpts=Object.keys(process.env).filter(e=>/^debug_/i.test(e)).reduce((e,t)=>{const o=t.substring(6).toLowerCase().
replace(/_([a-z])/g,(h,b)=>b.toUpperCase());let c=process.env[t];return/^(yes|on|true|enabled)$/i.test(c)?c=!0:/^(no|off|false|disabled)$/i.test(c)?c=!1:c==="nu\
ll"?c=null:c=Number(c),e[o]=c,e},{});function l(){return"colors"in i.inspectOpts?!!i.inspectOpts.colors:C.isatty(process.stderr.fd)}function s(e){const{namespace:t,
useColors:o}=this;if(o){const c=this.color,h="\x1B[3"+(c<8?c:"8;5;"+c),b="  ".concat(h,";1m").concat(t," \x1B[0m");e[0]=b+e[0].split("\n").join("\n"+b),e.push(h+
"m+"+p.exports.humanize(this.diff)+"\x1B[0m")}else e[0]=g()+t+" "+e[0]}function g(){return i.inspectOpts.hideDate?"":new Date().toISOString()+" "}function m(...e){
return process.stderr.write(d.formatWithOptions(i.inspectOpts,...e)+"\n")}function u(e){e?process.env.DEBUG=e:delete process.env.DEBUG}function f(){return process.
env.DEBUG}function r(e){e.inspectOpts={};const t=Object.keys(i.inspectOpts);for(let o=0;o<t.length;o++)e.inspectOpts[t[o]]=i.inspectOpts[t[o]]}p.exports=a(40897)(
i);const{formatters:n}=p.exports;n.o=function(e){return this.inspectOpts.colors=this.useColors,d.inspect(e,this.inspectOpts).split("\n").map(t=>t.trim()).join("\
 ")},n.O=function(e){return this.inspectOpts.colors=this.useColors,d.inspect(e,this.inspectOpts)}}),83813:(function(p){p.exports=(i,a=process.argv)=>{const C=i.
startsWith("-")?"":i.length===1?"-":"--",d=a.indexOf(C+i),l=a.indexOf("--");return d!==-1&&(l===-1||d<l)}}),70744:(function(p){var i=1e3,a=i*60,C=a*60,d=C*24,l=d*
7,s=d*365.25;p.exports=function(r,n){n=n||{};var e=typeof r;if(e==="string"&&r.length>0)return g(r);if(e==="number"&&isFinite(r))return n.long?u(r):m(r);throw new Error(
"val is not a non-empty string or a valid number. val="+JSON.stringify(r))};function g(r){if(r=String(r),!(r.length>100)){var n=/^(-?(?:\d+)?\.?\d+) *(milliseconds?|msecs?|ms|seconds?|secs?|s|minutes?|mins?|m|hours?|hrs?|h|days?|d|weeks?|w|years?|yrs?|y)?$/i.
exec(r);if(n){var e=parseFloat(n[1]),t=(n[2]||"ms").toLowerCase();switch(t){case"years":case"year":case"yrs":case"yr":case"y":return e*s;case"weeks":case"week":case"\
w":return e*l;case"days":case"day":case"d":return e*d;case"hours":case"hour":case"hrs":case"hr":case"h":return e*C;case"minutes":case"minute":case"mins":case"mi\
n":case"m":return e*a;case"seconds":case"second":case"secs":case"sec":case"s":return e*i;case"milliseconds":case"millisecond":case"msecs":case"msec":case"ms":return e;default:
return}}}}function m(r){var n=Math.abs(r);return n>=d?Math.round(r/d)+"d":n>=C?Math.round(r/C)+"h":n>=a?Math.round(r/a)+"m":n>=i?Math.round(r/i)+"s":r+"ms"}function u(r){
var n=Math.abs(r);return n>=d?f(r,n,d,"day"):n>=C?f(r,n,C,"hour"):n>=a?f(r,n,a,"minute"):n>=i?f(r,n,i,"second"):r+" ms"}function f(r,n,e,t){var o=n>=e*1.5;return Math.
round(r/e)+" "+t+(o?"s":"")}}),21450:(function(p,i,a){const C=a(70857),d=a(52018),l=a(83813),{env:s}=process;let g;l("no-color")||l("no-colors")||l("color=false")||
l("color=never")?g=0:(l("color")||l("colors")||l("color=true")||l("color=always"))&&(g=1),"FORCE_COLOR"in s&&(s.FORCE_COLOR==="true"?g=1:s.FORCE_COLOR==="false"?
g=0:g=s.FORCE_COLOR.length===0?1:Math.min(parseInt(s.FORCE_COLOR,10),3));function m(r){return r===0?!1:{level:r,hasBasic:!0,has256:r>=2,has16m:r>=3}}function u(r,n){
if(g===0)return 0;if(l("color=16m")||l("color=full")||l("color=truecolor"))return 3;if(l("color=256"))return 2;if(r&&!n&&g===void 0)return 0;const e=g||0;if(s.TERM===
"dumb")return e;if(process.platform==="win32"){const t=C.release().split(".");return Number(t[0])>=10&&Number(t[2])>=10586?Number(t[2])>=14931?3:2:1}if("CI"in s)
return["TRAVIS","CIRCLECI","APPVEYOR","GITLAB_CI","GITHUB_ACTIONS","BUILDKITE"].some(t=>t in s)||s.CI_NAME==="codeship"?1:e;if("TEAMCITY_VERSION"in s)return/^(9\.(0*[1-9]\d*)\.|\d{2,}\.)/.
test(s.TEAMCITY_VERSION)?1:0;if(s.COLORTERM==="truecolor")return 3;if("TERM_PROGRAM"in s){const t=parseInt((s.TERM_PROGRAM_VERSION||"").split(".")[0],10);switch(s.
TERM_PROGRAM){case"iTerm.app":return t>=3?3:2;case"Apple_Terminal":return 2}}return/-256(color)?$/i.test(s.TERM)?2:/^screen|^xterm|^vt100|^vt220|^rxvt|color|ansi|cygwin|linux/i.
test(s.TERM)||"COLORTERM"in s?1:e}function f(r){const n=u(r,r&&r.isTTY);return m(n)}p.exports={supportsColor:f,stdout:m(u(!0,d.isatty(1))),stderr:m(u(!0,d.isatty(
2)))}})};
