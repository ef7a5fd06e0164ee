(function(){var et={629:(function(N){"use strict";const Ze=/^xn--/,fe=/[^\0-\x7F]/,oe=/[\x2E\u3002\uFF0E\uFF61]/g,me={overflow:"Overflow: input needs wider inte\
gers to process","not-basic":"Illegal input >= 0x80 (not a basic code point)","invalid-input":"Invalid input"},ue=35,H=Math.floor,ge=String.fromCharCode;function Q(x){
throw new RangeError(me[x])}function qe(x,F){const M=[];let y=x.length;for(;y--;)M[y]=F(x[y]);return M}function Te(x,F){const M=x.split("@");let y="";M.length>1&&
(y=M[0]+"@",x=M[1]),x=x.replace(oe,".");const j=x.split("."),P=qe(j,F).join(".");return y+P}function ze(x){const F=[];let M=0;const y=x.length;for(;M<y;){const j=x.
charCodeAt(M++);if(j>=55296&&j<=56319&&M<y){const P=x.charCodeAt(M++);(P&64512)==56320?F.push(((j&1023)<<10)+(P&1023)+65536):(F.push(j),M--)}else F.push(j)}return F}
const Ie=x=>String.fromCodePoint(...x),Se=function(x){return x>=48&&x<58?26+(x-48):x>=65&&x<91?x-65:x>=97&&x<123?x-97:36},je=function(x,F){return x+22+75*(x<26)-
((F!=0)<<5)},ke=function(x,F,M){let y=0;for(x=M?H(x/700):x>>1,x+=H(x/F);x>ue*26>>1;y+=36)x=H(x/ue);return H(y+(ue+1)*x/(x+38))},Me=function(x){const F=[],M=x.length;
let y=0,j=128,P=72,G=x.lastIndexOf("-");G<0&&(G=0);for(let $=0;$<G;++$)x.charCodeAt($)>=128&&Q("not-basic"),F.push(x.charCodeAt($));for(let $=G>0?G+1:0;$<M;){const Z=y;
for(let q=1,J=36;;J+=36){$>=M&&Q("invalid-input");const K=Se(x.charCodeAt($++));K>=36&&Q("invalid-input"),K>H((2147483647-y)/q)&&Q("overflow"),y+=K*q;const se=J<=
P?1:J>=P+26?26:J-P;if(K<se)break;const T=36-se;q>H(2147483647/T)&&Q("overflow"),q*=T}const ie=F.length+1;P=ke(y-Z,ie,Z==0),H(y/ie)>2147483647-j&&Q("overflow"),j+=
H(y/ie),y%=ie,F.splice(y++,0,j)}return String.fromCodePoint(...F)},Re=function(x){const F=[];x=ze(x);const M=x.length;let y=128,j=0,P=72;for(const Z of x)Z<128&&
F.push(ge(Z));const G=F.length;let $=G;for(G&&F.push("-");$<M;){let Z=2147483647;for(const q of x)q>=y&&q<Z&&(Z=q);const ie=$+1;Z-y>H((2147483647-j)/ie)&&Q("ove\
rflow"),j+=(Z-y)*ie,y=Z;for(const q of x)if(q<y&&++j>2147483647&&Q("overflow"),q===y){let J=j;for(let K=36;;K+=36){const se=K<=P?1:K>=P+26?26:K-P;if(J<se)break;
const T=J-se,E=36-se;F.push(ge(je(se+T%E,0))),J=H(T/E)}F.push(ge(je(J,0))),P=ke(j,ie,$===G),j=0,++$}++j,++y}return F.join("")},be={version:"2.3.1",ucs2:{decode:ze,
encode:Ie},decode:Me,encode:Re,toASCII:function(x){return Te(x,function(F){return fe.test(F)?"xn--"+Re(F):F})},toUnicode:function(x){return Te(x,function(F){return Ze.
test(F)?Me(F.slice(4).toLowerCase()):F})}};N.exports=be}),436:(function(N,X,L){N.exports=L(104).markdownLibrary}),104:(function(N,X,L){"use strict";L.d(X,{markdownLibrary:()=>$r});
var le={};L.r(le),L.d(le,{decode:()=>Be,encode:()=>oe,format:()=>me,parse:()=>be});var ye={};L.r(ye),L.d(ye,{Any:()=>x,Cc:()=>F,Cf:()=>M,P:()=>y,S:()=>j,Z:()=>P});
const Ue={};function on(e){let n=Ue[e];if(n)return n;n=Ue[e]=[];for(let t=0;t<128;t++){const i=String.fromCharCode(t);n.push(i)}for(let t=0;t<e.length;t++){const i=e.
charCodeAt(t);n[i]="%"+("0"+i.toString(16).toUpperCase()).slice(-2)}return n}function _e(e,n){typeof n!="string"&&(n=_e.defaultChars);const t=on(n);return e.replace(
/(%[a-f0-9]{2})+/gi,function(i){let r="";for(let s=0,u=i.length;s<u;s+=3){const o=parseInt(i.slice(s+1,s+3),16);if(o<128){r+=t[o];continue}if((o&224)===192&&s+3<
u){const c=parseInt(i.slice(s+4,s+6),16);if((c&192)===128){const l=o<<6&1984|c&63;l<128?r+="\uFFFD\uFFFD":r+=String.fromCharCode(l),s+=3;continue}}if((o&240)===
224&&s+6<u){const c=parseInt(i.slice(s+4,s+6),16),l=parseInt(i.slice(s+7,s+9),16);if((c&192)===128&&(l&192)===128){const f=o<<12&61440|c<<6&4032|l&63;f<2048||f>=
55296&&f<=57343?r+="\uFFFD\uFFFD\uFFFD":r+=String.fromCharCode(f),s+=6;continue}}if((o&248)===240&&s+9<u){const c=parseInt(i.slice(s+4,s+6),16),l=parseInt(i.slice(
s+7,s+9),16),f=parseInt(i.slice(s+10,s+12),16);if((c&192)===128&&(l&192)===128&&(f&192)===128){let h=o<<18&1835008|c<<12&258048|l<<6&4032|f&63;h<65536||h>1114111?
r+="\uFFFD\uFFFD\uFFFD\uFFFD":(h-=65536,r+=String.fromCharCode(55296+(h>>10),56320+(h&1023))),s+=9;continue}}r+="\uFFFD"}return r})}_e.defaultChars=";/?:@&=+$,#",
_e.componentChars="";const Be=_e,We={};function Ze(e){let n=We[e];if(n)return n;n=We[e]=[];for(let t=0;t<128;t++){const i=String.fromCharCode(t);/^[0-9a-z]$/i.test(
i)?n.push(i):n.push("%"+("0"+t.toString(16).toUpperCase()).slice(-2))}for(let t=0;t<e.length;t++)n[e.charCodeAt(t)]=e[t];return n}function fe(e,n,t){typeof n!="\
string"&&(t=n,n=fe.defaultChars),typeof t>"u"&&(t=!0);const i=Ze(n);let r="";for(let s=0,u=e.length;s<u;s++){const o=e.charCodeAt(s);if(t&&o===37&&s+2<u&&/^[0-9a-f]{2}$/i.
test(e.slice(s+1,s+3))){r+=e.slice(s,s+3),s+=2;continue}if(o<128){r+=i[o];continue}if(o>=55296&&o<=57343){if(o>=55296&&o<=56319&&s+1<u){const c=e.charCodeAt(s+1);
if(c>=56320&&c<=57343){r+=encodeURIComponent(e[s]+e[s+1]),s++;continue}}r+="%EF%BF%BD";continue}r+=encodeURIComponent(e[s])}return r}fe.defaultChars=";/?:@&=+$,\
-_.!~*'()#",fe.componentChars="-_.!~*'()";const oe=fe;function me(e){let n="";return n+=e.protocol||"",n+=e.slashes?"//":"",n+=e.auth?e.auth+"@":"",e.hostname&&
e.hostname.indexOf(":")!==-1?n+="["+e.hostname+"]":n+=e.hostname||"",n+=e.port?":"+e.port:"",n+=e.pathname||"",n+=e.search||"",n+=e.hash||"",n}function ue(){this.
protocol=null,this.slashes=null,this.auth=null,this.port=null,this.hostname=null,this.hash=null,this.search=null,this.pathname=null}const H=/^([a-z0-9.+-]+:)/i,
ge=/:[0-9]*$/,Q=/^(\/\/?(?!\/)[^\?\s]*)(\?[^\s]*)?$/,qe=["<",">",'"',"`"," ","\r","\n","	"],Te=["{","}","|","\\","^","`"].concat(qe),ze=["'"].concat(Te),Ie=["%",
"/","?",";","#"].concat(ze),Se=["/","?","#"],je=255,ke=/^[+a-z0-9A-Z_-]{0,63}$/,Me=/^([+a-z0-9A-Z_-]{0,63})(.*)$/,Re={javascript:!0,"javascript:":!0},Xe={http:!0,
https:!0,ftp:!0,gopher:!0,file:!0,"http:":!0,"https:":!0,"ftp:":!0,"gopher:":!0,"file:":!0};function un(e,n){if(e&&e instanceof ue)return e;const t=new ue;return t.
parse(e,n),t}ue.prototype.parse=function(e,n){let t,i,r,s=e;if(s=s.trim(),!n&&e.split("#").length===1){const l=Q.exec(s);if(l)return this.pathname=l[1],l[2]&&(this.
search=l[2]),this}let u=H.exec(s);if(u&&(u=u[0],t=u.toLowerCase(),this.protocol=u,s=s.substr(u.length)),(n||u||s.match(/^\/\/[^@\/]+@[^@\/]+/))&&(r=s.substr(0,2)===
"//",r&&!(u&&Re[u])&&(s=s.substr(2),this.slashes=!0)),!Re[u]&&(r||u&&!Xe[u])){let l=-1;for(let a=0;a<Se.length;a++)i=s.indexOf(Se[a]),i!==-1&&(l===-1||i<l)&&(l=
i);let f,h;l===-1?h=s.lastIndexOf("@"):h=s.lastIndexOf("@",l),h!==-1&&(f=s.slice(0,h),s=s.slice(h+1),this.auth=f),l=-1;for(let a=0;a<Ie.length;a++)i=s.indexOf(Ie[a]),
i!==-1&&(l===-1||i<l)&&(l=i);l===-1&&(l=s.length),s[l-1]===":"&&l--;const p=s.slice(0,l);s=s.slice(l),this.parseHost(p),this.hostname=this.hostname||"";const d=this.
hostname[0]==="["&&this.hostname[this.hostname.length-1]==="]";if(!d){const a=this.hostname.split(/\./);for(let R=0,_=a.length;R<_;R++){const g=a[R];if(g&&!g.match(
ke)){let D="";for(let m=0,v=g.length;m<v;m++)g.charCodeAt(m)>127?D+="x":D+=g[m];if(!D.match(ke)){const m=a.slice(0,R),v=a.slice(R+1),k=g.match(Me);k&&(m.push(k[1]),
v.unshift(k[2])),v.length&&(s=v.join(".")+s),this.hostname=m.join(".");break}}}}this.hostname.length>je&&(this.hostname=""),d&&(this.hostname=this.hostname.substr(
1,this.hostname.length-2))}const o=s.indexOf("#");o!==-1&&(this.hash=s.substr(o),s=s.slice(0,o));const c=s.indexOf("?");return c!==-1&&(this.search=s.substr(c),
s=s.slice(0,c)),s&&(this.pathname=s),Xe[t]&&this.hostname&&!this.pathname&&(this.pathname=""),this},ue.prototype.parseHost=function(e){let n=ge.exec(e);n&&(n=n[0],
n!==":"&&(this.port=n.substr(1)),e=e.substr(0,e.length-n.length)),e&&(this.hostname=e)};const be=un,x=/[\0-\uD7FF\uE000-\uFFFF]|[\uD800-\uDBFF][\uDC00-\uDFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/,
F=/[\0-\x1F\x7F-\x9F]/,M=/[\xAD\u0600-\u0605\u061C\u06DD\u070F\u0890\u0891\u08E2\u180E\u200B-\u200F\u202A-\u202E\u2060-\u2064\u2066-\u206F\uFEFF\uFFF9-\uFFFB]|\uD804[\uDCBD\uDCCD]|\uD80D[\uDC30-\uDC3F]|\uD82F[\uDCA0-\uDCA3]|\uD834[\uDD73-\uDD7A]|\uDB40[\uDC01\uDC20-\uDC7F]/,
y=/[!-#%-\*,-\/:;\?@\[-\]_\{\}\xA1\xA7\xAB\xB6\xB7\xBB\xBF\u037E\u0387\u055A-\u055F\u0589\u058A\u05BE\u05C0\u05C3\u05C6\u05F3\u05F4\u0609\u060A\u060C\u060D\u061B\u061D-\u061F\u066A-\u066D\u06D4\u0700-\u070D\u07F7-\u07F9\u0830-\u083E\u085E\u0964\u0965\u0970\u09FD\u0A76\u0AF0\u0C77\u0C84\u0DF4\u0E4F\u0E5A\u0E5B\u0F04-\u0F12\u0F14\u0F3A-\u0F3D\u0F85\u0FD0-\u0FD4\u0FD9\u0FDA\u104A-\u104F\u10FB\u1360-\u1368\u1400\u166E\u169B\u169C\u16EB-\u16ED\u1735\u1736\u17D4-\u17D6\u17D8-\u17DA\u1800-\u180A\u1944\u1945\u1A1E\u1A1F\u1AA0-\u1AA6\u1AA8-\u1AAD\u1B4E\u1B4F\u1B5A-\u1B60\u1B7D-\u1B7F\u1BFC-\u1BFF\u1C3B-\u1C3F\u1C7E\u1C7F\u1CC0-\u1CC7\u1CD3\u2010-\u2027\u2030-\u2043\u2045-\u2051\u2053-\u205E\u207D\u207E\u208D\u208E\u2308-\u230B\u2329\u232A\u2768-\u2775\u27C5\u27C6\u27E6-\u27EF\u2983-\u2998\u29D8-\u29DB\u29FC\u29FD\u2CF9-\u2CFC\u2CFE\u2CFF\u2D70\u2E00-\u2E2E\u2E30-\u2E4F\u2E52-\u2E5D\u3001-\u3003\u3008-\u3011\u3014-\u301F\u3030\u303D\u30A0\u30FB\uA4FE\uA4FF\uA60D-\uA60F\uA673\uA67E\uA6F2-\uA6F7\uA874-\uA877\uA8CE\uA8CF\uA8F8-\uA8FA\uA8FC\uA92E\uA92F\uA95F\uA9C1-\uA9CD\uA9DE\uA9DF\uAA5C-\uAA5F\uAADE\uAADF\uAAF0\uAAF1\uABEB\uFD3E\uFD3F\uFE10-\uFE19\uFE30-\uFE52\uFE54-\uFE61\uFE63\uFE68\uFE6A\uFE6B\uFF01-\uFF03\uFF05-\uFF0A\uFF0C-\uFF0F\uFF1A\uFF1B\uFF1F\uFF20\uFF3B-\uFF3D\uFF3F\uFF5B\uFF5D\uFF5F-\uFF65]|\uD800[\uDD00-\uDD02\uDF9F\uDFD0]|\uD801\uDD6F|\uD802[\uDC57\uDD1F\uDD3F\uDE50-\uDE58\uDE7F\uDEF0-\uDEF6\uDF39-\uDF3F\uDF99-\uDF9C]|\uD803[\uDD6E\uDEAD\uDED0\uDF55-\uDF59\uDF86-\uDF89]|\uD804[\uDC47-\uDC4D\uDCBB\uDCBC\uDCBE-\uDCC1\uDD40-\uDD43\uDD74\uDD75\uDDC5-\uDDC8\uDDCD\uDDDB\uDDDD-\uDDDF\uDE38-\uDE3D\uDEA9\uDFD4\uDFD5\uDFD7\uDFD8]|\uD805[\uDC4B-\uDC4F\uDC5A\uDC5B\uDC5D\uDCC6\uDDC1-\uDDD7\uDE41-\uDE43\uDE60-\uDE6C\uDEB9\uDF3C-\uDF3E]|\uD806[\uDC3B\uDD44-\uDD46\uDDE2\uDE3F-\uDE46\uDE9A-\uDE9C\uDE9E-\uDEA2\uDF00-\uDF09\uDFE1]|\uD807[\uDC41-\uDC45\uDC70\uDC71\uDEF7\uDEF8\uDF43-\uDF4F\uDFFF]|\uD809[\uDC70-\uDC74]|\uD80B[\uDFF1\uDFF2]|\uD81A[\uDE6E\uDE6F\uDEF5\uDF37-\uDF3B\uDF44]|\uD81B[\uDD6D-\uDD6F\uDE97-\uDE9A\uDFE2]|\uD82F\uDC9F|\uD836[\uDE87-\uDE8B]|\uD839\uDDFF|\uD83A[\uDD5E\uDD5F]/,
j=/[\$\+<->\^`\|~\xA2-\xA6\xA8\xA9\xAC\xAE-\xB1\xB4\xB8\xD7\xF7\u02C2-\u02C5\u02D2-\u02DF\u02E5-\u02EB\u02ED\u02EF-\u02FF\u0375\u0384\u0385\u03F6\u0482\u058D-\u058F\u0606-\u0608\u060B\u060E\u060F\u06DE\u06E9\u06FD\u06FE\u07F6\u07FE\u07FF\u0888\u09F2\u09F3\u09FA\u09FB\u0AF1\u0B70\u0BF3-\u0BFA\u0C7F\u0D4F\u0D79\u0E3F\u0F01-\u0F03\u0F13\u0F15-\u0F17\u0F1A-\u0F1F\u0F34\u0F36\u0F38\u0FBE-\u0FC5\u0FC7-\u0FCC\u0FCE\u0FCF\u0FD5-\u0FD8\u109E\u109F\u1390-\u1399\u166D\u17DB\u1940\u19DE-\u19FF\u1B61-\u1B6A\u1B74-\u1B7C\u1FBD\u1FBF-\u1FC1\u1FCD-\u1FCF\u1FDD-\u1FDF\u1FED-\u1FEF\u1FFD\u1FFE\u2044\u2052\u207A-\u207C\u208A-\u208C\u20A0-\u20C1\u2100\u2101\u2103-\u2106\u2108\u2109\u2114\u2116-\u2118\u211E-\u2123\u2125\u2127\u2129\u212E\u213A\u213B\u2140-\u2144\u214A-\u214D\u214F\u218A\u218B\u2190-\u2307\u230C-\u2328\u232B-\u2429\u2440-\u244A\u249C-\u24E9\u2500-\u2767\u2794-\u27C4\u27C7-\u27E5\u27F0-\u2982\u2999-\u29D7\u29DC-\u29FB\u29FE-\u2B73\u2B76-\u2BFF\u2CE5-\u2CEA\u2E50\u2E51\u2E80-\u2E99\u2E9B-\u2EF3\u2F00-\u2FD5\u2FF0-\u2FFF\u3004\u3012\u3013\u3020\u3036\u3037\u303E\u303F\u309B\u309C\u3190\u3191\u3196-\u319F\u31C0-\u31E5\u31EF\u3200-\u321E\u322A-\u3247\u3250\u3260-\u327F\u328A-\u32B0\u32C0-\u33FF\u4DC0-\u4DFF\uA490-\uA4C6\uA700-\uA716\uA720\uA721\uA789\uA78A\uA828-\uA82B\uA836-\uA839\uAA77-\uAA79\uAB5B\uAB6A\uAB6B\uFB29\uFBB2-\uFBD2\uFD40-\uFD4F\uFD90\uFD91\uFDC8-\uFDCF\uFDFC-\uFDFF\uFE62\uFE64-\uFE66\uFE69\uFF04\uFF0B\uFF1C-\uFF1E\uFF3E\uFF40\uFF5C\uFF5E\uFFE0-\uFFE6\uFFE8-\uFFEE\uFFFC\uFFFD]|\uD800[\uDD37-\uDD3F\uDD79-\uDD89\uDD8C-\uDD8E\uDD90-\uDD9C\uDDA0\uDDD0-\uDDFC]|\uD802[\uDC77\uDC78\uDEC8]|\uD803[\uDD8E\uDD8F\uDED1-\uDED8]|\uD805\uDF3F|\uD807[\uDFD5-\uDFF1]|\uD81A[\uDF3C-\uDF3F\uDF45]|\uD82F\uDC9C|\uD833[\uDC00-\uDCEF\uDCFA-\uDCFC\uDD00-\uDEB3\uDEBA-\uDED0\uDEE0-\uDEF0\uDF50-\uDFC3]|\uD834[\uDC00-\uDCF5\uDD00-\uDD26\uDD29-\uDD64\uDD6A-\uDD6C\uDD83\uDD84\uDD8C-\uDDA9\uDDAE-\uDDEA\uDE00-\uDE41\uDE45\uDF00-\uDF56]|\uD835[\uDEC1\uDEDB\uDEFB\uDF15\uDF35\uDF4F\uDF6F\uDF89\uDFA9\uDFC3]|\uD836[\uDC00-\uDDFF\uDE37-\uDE3A\uDE6D-\uDE74\uDE76-\uDE83\uDE85\uDE86]|\uD838[\uDD4F\uDEFF]|\uD83B[\uDCAC\uDCB0\uDD2E\uDEF0\uDEF1]|\uD83C[\uDC00-\uDC2B\uDC30-\uDC93\uDCA0-\uDCAE\uDCB1-\uDCBF\uDCC1-\uDCCF\uDCD1-\uDCF5\uDD0D-\uDDAD\uDDE6-\uDE02\uDE10-\uDE3B\uDE40-\uDE48\uDE50\uDE51\uDE60-\uDE65\uDF00-\uDFFF]|\uD83D[\uDC00-\uDED8\uDEDC-\uDEEC\uDEF0-\uDEFC\uDF00-\uDFD9\uDFE0-\uDFEB\uDFF0]|\uD83E[\uDC00-\uDC0B\uDC10-\uDC47\uDC50-\uDC59\uDC60-\uDC87\uDC90-\uDCAD\uDCB0-\uDCBB\uDCC0\uDCC1\uDCD0-\uDCD8\uDD00-\uDE57\uDE60-\uDE6D\uDE70-\uDE7C\uDE80-\uDE8A\uDE8E-\uDEC6\uDEC8\uDECD-\uDEDC\uDEDF-\uDEEA\uDEEF-\uDEF8\uDF00-\uDF92\uDF94-\uDFEF\uDFFA]/,
P=/[ \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000]/,G=[8364,0,8218,402,8222,8230,8224,8225,710,8240,352,8249,338,0,381,0,0,8216,8217,8220,8221,8226,8211,
8212,732,8482,353,8250,339,0,382,376];function $(e){return e===0||e>=55296&&e<=57343||e>1114111}function Z(e){return $(e)?65533:e>=128&&e<=159&&G[e-128]||e}function ie(e){
return $(e)?65533:e}function q(e){return e-1>>>0<127||e-160>>>0<55136?String.fromCharCode(e):String.fromCodePoint(Z(e))}const J=(()=>{const e=new Uint8Array(127);
let n=0;for(let t=33;t<=126;t++)t!==34&&t!==36&&t!==92&&(e[t]=n++);return e})();function K(e,n,t,i,r,s){const o=e.length,c=s*90;let l=0;const f=()=>{const w=J[e.
charCodeAt(l++)];return w<s?w:w*91-c+J[e.charCodeAt(l++)]},h=t-i,p=t+r,d=new Int32Array(p);d.fill(-1,i,s),d.fill(-1,s+h,p);const a=new Int32Array(p),R=new Int32Array(
p);function _(w,S){let B=0,O=S;const V=S+w;for(;O<V;){const Y=J[e.charCodeAt(l++)];if(Y<89)B+=Y,d[O++]=B;else if(Y===89){let W=J[e.charCodeAt(l++)]+2;for(;W--;)
d[O++]=++B}else{const W=J[e.charCodeAt(l++)];B+=89+(W<90?W*91+J[e.charCodeAt(l++)]:J[e.charCodeAt(l++)]*8281+J[e.charCodeAt(l++)]*91+J[e.charCodeAt(l++)]),d[O++]=
B}}}_(i,0),_(h,s);const g=new Int32Array(r*2);let D=0,m=0;function v(w,S){for(let B=0;B<w;B++){const O=S+B,V=f(),Y=f();g[m*2]=V,g[m*2+1]=Y,m+=1,a[O]=D;const W=(d[V]<
0?R[V]:1)+(d[Y]<0?R[Y]:1);R[O]=W,D+=W}}v(r-s+i,s+h),v(s-i,i);const k=new Uint16Array(D);let b=0;for(let w=0;w<m;w++)for(let S=0;S<2;S++){const B=g[w*2+S],O=d[B];
if(O<0){let V=a[B];const Y=V+R[B];for(;V<Y;)k[b++]=k[V++]}else k[b++]=O}const A=new Uint16Array(n);let I=0;for(;l<o;){let w=J[e.charCodeAt(l++)];w>=s&&(w=w*91-c+
J[e.charCodeAt(l++)]);const S=d[w];if(S<0){let B=a[w];const O=B+R[w];for(;B<O;)A[I++]=k[B++]}else A[I++]=S}return A}const se=K("!}.&u%}'&}*'~!6*)%&,~!J~!J~%L~y<\
~!R,~~%Lu~~#GD~~#|)1#%}^%}2%+#.##%##%}&%##%'#%##&%#%#'%#&#%#&#'#%%#&#%##%#)%''%&%#%#'%#%%#%%}%%%#%#&(23#%%#&-%0%('1#(##%#'##+%'*.:1}#%#6-+(%'%%#%%%}#L'2351&('%}\
&/N'(0(/*-%(%%}#'+&T%7.2}#&%&#%#36/5##%&%%#&#%%#))2%%##%&&'0~!#*+&'%1~!%).'3q?&%'1~!.##%6(~!+%%%(Gw'rT~!E#<nA%#jZ~!H%(~!42##~!*31&~!G%U~#)5~#`3~!J~!Z~%]~%Y~%C~!\
q~!u~#kz~%#~!6'~!D~!U~!?~#T~!c%~!G#'~%7|~!G~!J~!G&~#pb~(Df}#%}*&}#%##%##%##&#-}&'#'&%#.++}%mI,#,@&(}*%}*'%&##&#%##%}&0}#.},U},%}+%}&%}#%##&}B%(}(%}+%)})%##%#&}&\
%##%&}<%}>%#%&}*%}(%}9%}/%})%}*%}*%}?&}&%}3%}&*#%})%#%#)}#&#-#+*%E%%'%'#%}#*V##&##I}#&&##%&%#&&Qf%%))w/0+&%#(#.%-''''++++7}>%4'',##1,#%#&%##&#'##&#*#9)%&%}#*}%,\
#+P(%A&%#'&##wSD',9E00#y#@}(+}&%&>~!#~!X}#*}(&&}(&}(,%}%&#+&}#&}I%#%}%)#(},'%#*}4%%#%}(''}#/##(##),%-##%%)#&}(.}&%#&}%%}*&#%},&&}&%}#%*'#%})%}D&}&%}-&}6&#&}-,%}\
#%})-(~+`~,=?~I9'9%~!,#%})%})%}@%}?%}(~!?~#<~#pP~#BG~#=1#%K+~#?#~%;)~#A~#mF1~#A'~'X%'~#lR~#N~'N~#r~#m#-~#i'?%#'%~#B%##%,%#~#_%#0%~#]732~,w~2+#:&#%&'0%&>%}#>##F+\
)#%&&#(+_}4&}-%}(&}@&}O7Fdf0@+/v4}&WU##&/0#&'('B#%}.%}'+#%}#%%&#&%#%##+#&#)#6#'#.},%}c%},%#%##%&#&%#&~#>'*-.%##%##%}#%%}%'~#)D1}#%*&~#_%%'(~#S2%'.}#~#=##*'*-%}&\
'%'##&&~'E%.#&~#M4}%%##&'%#~#O1##%&#'+~#<B%##%%'%+~#;#@%}#&%#&&%#(~#H1}'%'##&&~#?A}&'~#D#%32}'&&&&~#[}'(#%}'~#;C})&}%%#%~#=&%,3}%'(#%%~#^'#&&)#%'~#Y%-~#d-%'~#^%\
%&#&&&}#~#b~2t*&'~&(~&@~0%~e~3}%*''0})&}+~!9##-}#%-hD*)1fC#%/&/fB#40~!+#)*4~!+~!K'&:~!/*7~!.#~!H~!L':~%x&~!H#~!*~%1~!I#~!+A~#p'~!F~~#-#~,,(~.Z~!V~%;'B'mq-W~!N~%\
I%#&&#&}#%},%%}'%}+X#%}#&}(%}'%}<%}#%}%%'}'%}:~![)9@~%>~#UA%-%##&~!C%~!-.9:~!1~!-^2/:a~!y,D*J#-5)/4~%23,~#G~!L1~!0X3`~!2+~!!0-~&E~!W~!o,>Y&]~%cZx_&~#O*9#A#'#+I'\
%#)~!0B*-5A+-((F&*M#)(-7-5+'-3a5Vi~!Y~!?+[)%3),ERHm~!+:D,VG.+)?fB%%*(%)'(#&80%1'8`K8?`+'Z#&O&'H5#*9)A%%5&3))0%39+.*7#()&&*=4@**L)<'_&*+..;(#*+)./&0#3)%')-8(4ixD\
(&.}%,('aI:,)%,k2231T)I'#/-W7,/'Q#.'Y24+h')37</31&83##&0#),H(?'&?/1##%#&&#%''-%&&&#(&''&#.-'%#%%(,')*'&#&#'##%(%(#%('#&##%%%%('%#%#%%#%#&%##h>w+v<ayvyvcg.uuhKr}\
g/v|g>u9i[~>g5uI~=RvdwEg;v/g;uk!!TTSx]@RT!U!#!@VBRUU!'UTe-d0c`e&gSdicedFcrdTaqb.kYcAohdYd@a3e+d}dMdtd.aJ#bqcK`dle/e.e'dwdPdodddjbEb}ogd^ofdpduc6j?l%d{drdqc)d7ba\
cOdQ%T#Y)X.sR[yH>6Vyv3[xwLu>vo'!*.[yBacahoj>6Rew3[xqdZa#!a&#^(X-[yG>6Vyu3[xvg3sEr|g.u/Ri9db0T#^(Xa)!-[y;>6Vylg4wKs{JwNZt3@3r=c4Z([xlg;wKt!cpq's@v7A'*a(a+!-a#[y<\
3Dt?3Dt'>6Vym3[xmg9rxsNJwLZt4~?r?db1T#`-!(Xa,!0[yS>6Vz%NuQs.g4wKtnJwNZtS@3r>c4Z([y%g;wKtrdga8!a(!#&T*Y-Xa#!a0<or[yc3Dtq>6Vz43[y3JwNZtf@3s!Ju}!%Dti:pm3c_%X#tjB5p\
kd6q!r]u?voC'*-a.a2!0a&a+[yI3DtI3Ds~3DtH>6Vyw3[xx;:s#~<5pKJwNZtE@3r~d`a)!a2T#a.(!+U.X1[yT3Dt`3Dtv>6Vz&3[y&g9rxwzcxstPu.<rAJwLZtT~?r@dZa%!a.&^*Za(/Reu[ya>6Vz23[y\
1g3sEr}wkg{NuQRg{ci(U#5@b`~,cg#U(2WnH5wugcRh7dX#T(Y,a'Ta!!a,[yZ<]mj>6Vz,3[y+Pv#5ReZKu+=,%!H}7ABwkaS?Rh:BcW(X#<]mrj:ubv/ARekdg%!(!a.*Ta(Y.X1!#sP>Rl*Dt6[y>>6Vyo3W\
f*jOvuumvuRgRJuq*!:9<B@bX~3jVv&v@s@5Re[d/rQt{uAvo&a&a*)a2!,0Wf!3Dt0=Bs'>6Re}3[xy~<5s%JwJZt1~Gs)c;&!#2sJkNuXvzq7rxu,Re8dka4!a8(aEZ+a@Y.X1Xa)[yd=Bs(3DtP>6Vz53[y4c\
X#X&Re:avRe9~<5s&JwJZtQ~Gs*i^rzvdRg+Jv{%!2sbB@bX}kdga,!Za?&^*T1/!a'Dt+[y6>6Vyf3Wf%g/u;s4hGu6?Rh-JvZ,!c%#&RoX54Rivj7uyvf8RgTKvZB%*!2sGh<vu5Rgq<=C::9bb~#dZ#T&Ta6Y\
.X*Dt>[y93Wf)coZ(T,6VyifluvRgC@95@B@bX~/hFu34cC#T,k/unq8w8Q5RkUklwQuzunq8w8Q5Rk8d/rJu?v8w9)-&!a0a;a&aIWejg3sEr/h1s<DtDJvyZqY5aws3Jvy!&Wei~Hr1:au5@Bag>23E~5c:Z&b\
X};kKv?w&unuVu5Rjc;>bs)#~@:Rh.=ay<a]C;b`}Vd6s/t{uAvoaxa()!a,a7%-a#a2Dt,[yF2Wo[>6Vyt3[xuNuPRi&NuPwpi#RoWh?vf8Ri%Jv]!%Ri:KvxD!.'2WeAjZu`q9rxu,Re7woeAg-unLq(qA_/*2\
Wg_g3u5q^9:4E}/jTrxrzv=Wkkd~0UX#^^Xa-a1a5T&a=U1a'*aEa]!a*aPaA-adok[y54Rn>;:p3~Dp5g9rpsFNvZqjg3uJp4~<5p0Pw;5qlJwNZt*@3p1Pw:5p/Ou!5p2JvG'!6Vye=<qnJvh_[xhg3v,Rh3kO\
wOw-sDuev/Re^dha[a%!%!a+#Ta7)-5TaCaO!aka!a)sf[yb2>Rl!9ARiq5E}Qg=ucRkBE|oJrJ_@Wk~@Wk{JrJ_@Wk|@WkyJrJ_@Wk}@WkzJvO_[y2g-vMRmiKuYC!)&>Ri;>Ri<@3RkNc](X#@9Rk=g5vuRmhK\
vDB!+'=]meg3u4Rmgd)#Y'Vz3CARmfd`a+!%T'!+#Ta1Ta6TaM-sTDt9[yA9sYd'%Y#s[[xpj:ueunaXRgEjRq,v-vuqdd2'`#6Rev<32@5>:2<E}5xIo9a*X#Y(;5RePJvD_g>vyRgNj8w)v8<wggs:RgXiZt|v\
jx,hSq3ah!-(~@:Ro/Ou!5RhWj^v(pyw8unRhUdx-UY#^Ua.a3a70!)%UX1TaDa)'omRiRRhE[y:3Dsz=Br,>6Vyj3[xkg6ruwjcqsrPw;5r*Ku]D'Zt-@3r(~?r.i[vwv]dU1a--U#`a4(g/vsRhPOu!5RhLj:r\
mu9Wo!~@:wdh@g/vsRiTjXuvvNr}:RhBj^v(pyw8unRn]dz1UYa'a+^Y(!aETZalaRY.Ta?a4[yDJw1!#qLsW>6Vyrfzq-pLflpwRe|Js>%!Dt@3Dt&Jvy_[xs~HrnjMuwpsw'RecKu+D#'!t<~Grl~?rjg5u-x,\
gwp{ah!-(~@:Rg~Ou!5Rh'jXuvvNr}:Rh#cW#X/c;&!#2sLi[v7u7RgpJv)(!iLrxu,Re6j7v@s@5Se[e7d`aW!Za(a`T.a#!a3!&aDa-!9)Dt_=6s+3[x~~DR|h~DS6avhGun5RkZj3w)v-]mkKunB!&*]kb97R\
|i<ARk<c:Z(6Vy}Juh'!wziMRoS:F|vkLuauJv5vtvQRh1d='T+Y#VyO~DR|jcF#T'7R|g97R|kJv3'!ay<Rj,Jvh&!:ReXcsa6*a+#a#_aIRf9aLRf?c,Z&Rf5Rf7c.Z&Rf;Rf>cQ#%T'p-Rf8Rf=ct#%'(*!,p\
,Rf4p+Rf6Rf:Rf<d~'Ua%U*^UYa(!a,-!#a4YaTalaEX0a8a<Weo3Dt/3Dsx=Br93Wen~Dr;~<5p<JwNZt2@3p=Pw:5p;Ou!5r3c7&!#:p>3Ds}KvGB)_6Vyk2sM=<r7x'eovA(!hFu1ARf}cV#X&@r5j6rvwQa^\
Rf3c=Za'wkghJv__g;unRggA53B9=b^}%j6uduo5Jq;!(hIv%2Re`Ou4ARe_e%a#^^^Xa&!a*a2!&a6YaP!*ad!#a:aE/5Rn?[y@>6Vyp;:pE~DrY~<5pBJwNZt8@3pCh=rt3rWPw:5pAJup_[xoNuPpF9c!#'45\
pD5ARn)d8#X'X*3@rU72s]h>v<<sSjJpqvewOJq/(!hNw'5ReBk0s2u3w/w'5ReE5@Jq.!a+JQ!&WeU23d(#Y&RjG5]jBk!u7w&u0udARjEe#+^^^Ub#!a2/a`Z(agT1!a-a;|@TaG!aS[yV=Re~fow'RguNuPRe\
?bz#'>RoUWeL>:Cbb|?JwPZtVg6ruRmzJvD'!6Vz(g/vmRh~Jvy_[y(g9voRgyx*cy(#2>Ri2B9b]~9kIw9u7rluJu3Rg]dI#a%UY'@=p%CAx.gQZ&RhwwygtRm{x5g_Z'+ABqR9Woa=Bp&dV#^*Xa'!&@o{g4v]\
Rk;Jv{!%Rk[wkkiA5RkiwwfUB=x,fUuqC&*!>RfTg8v0RfV~ARfSd;rJsAuAv9wR'ae+/aO!a@aza/a#[yQ@Wg!2Wemg3sEr0JvB_g>uvReWg2v+Re=KupB_+[y!2AbY~-~Hr2AJwD!(h<~El>h<~El?Kun@+_:9\
b`}Kg-v/Ri3g;vtwyk_9]k_d=&T#*U.6qh@Ab`|K9:H|CJv[!&3Dtex'fDwC%!Rf[9WlMd[(^X,!a%Z06Vz!@WgBg=v~Rgvg,QRe@awd,#Y+jTv|Q~EfWj]uNr|~FRfXdy#Y&^Ua%!aO.!(a)Ua;=!a@aKap!a-,\
a!Ta]a[rSa]p?[y82sK=Bq~;:p:~<5p8Pw:5p7d'#Y'Wf(;RnRi[u4w&RgJJvG'!6Vyh=<r#ijuuv/sIKuYD'ZtG@3p9~Gr&d2#`(g<vtRgFj`u5w&rqpxRf2CJuY!+:wfnTOu!5Rg}jNs1ucv&RfwJvA!&3@q|B\
DcC#T,k/unq8w8Q5RkTklwQuzunq8w8Q5Rk9dga#!a'!a=#a0!:+Tb*b@aO.a4!aba8aFJv^}?!VyR~Dr<g;u%Rn.~<5p[x'e`wNZtR@3p]Pw:5pZhNvjBp.woe_g5u-r4JwF!%DtO3:ooc7&!#:p^3DtpLuGw(!\
+%)Dtk6Vz#2sd=<r8d'#Y([y#<x3gJt`w@!)%}MRiowzikRij=]ilxAf3,U(#B2Rf#g0v-Rm[ck{`U#]giKv3>)!&6Ri154s,KuGB_%@r68r:dJ|t`#X(9<E|u2@H|rx3gJu?w'!+'1Nu7Reg4=H~+9<wxgY95Rm\
]xLggZ-`(X}U2:Ri4h<uOawRmsJv__5@bb{jbV~3dka#a'a]!,#a+U=a>b6a3b%!/aKa/)!arwve^VyJ;:pR~DpTg3uJpS~<5pOPw;5qmPw:5pNOu!5pQJvG'!6Vyx=<qoJvA!{~Jup!%@qk7Rn/KvyD!}''[xz;\
>wkh'?Rh,x8gyt`w5D!&),(SgyccRgztJ@3pPB5p#d'(Y#<]mmifubw&RgoJvE&!82s^JvF&!8Rf,ADb]~;x=h'rNu]vK!,%'*0RnORh)4Rh*AqQg-vaRnNg;wHwkh'ba~4cE#Ta*x3gctyw@'!+%RnFRnD<4Rn@\
hFvK5RnCxWg[#`&a0Ua()`1Rm75Rg[c]%X#qi8Rg^NvdRj>BwzgZauwji7Rm6A4wgg]d1#&(*,.0a#Rm;Rm<Rm=Rm>Rm?Rm@RmARmBe%#^^^Xaea?aC/b+(,!a+a#!a/!>a&Ta<aKbD!2wphBRnk[yPw}hE|.=Br\
-3Dtm>6Vy~g6urRf.x,hPrNav!%'RnqRo%Ro#Nu;q[Pw;5r+JwNZtM@3r)d'#Y'Weh;xChL#`&RnmRnoKu}>%(!Rne~Bs-;2wjcussJv+'!aYSO}6@B<5?ba~8LrNvj!.%*ROwungw~ng~:9;Ri^>wtnig;wHRni\
xDh@|(UZ.x1h@|)!#:2<H|*xHn]#-UX'3Ro)z=iT}6ARns=Bwsn_wpnaRncw]aR(#UXa&Ua*a/=]iPd'#Y&Ro'WnXf{QRm2hNvj]nZd`'T~&1`{|`#9b]{}c:'!#Wl{>@=be}]?cl{{U#:5Abb}Jds#^YaF!a*b4\
a#a3aPa>&Tb!bH!*a_!Eau?/a&RjY<]gj>6Vz*;:pe~DrZg,QRj1JwNZtX@wihspcJvZ&!VyX9WmOJu|!|N2WmHJvh&!]ht~Bpbcn&T(!#RmQ<s7Nu;padH#X'`+WmJ@>RmKCARhnKup=!)&Wf+:RhqNuPpf9c!#\
'45pd5AwghpARn(Ls@w!%,)!RmP@Wfe<E|IJva!&WmNg8vsRmLd`*.`#Y'Xa!axRn*]hrA8Rhug5s@rXg8u!RmMd8#X'X*3@rV72smdI*#UY&RmICARho~GsgxVgd)Ta'U-Y&Xa!T#RnEWnA@Wffg1uDRi0hFvK5\
RnBxGnG&#`%owp)@wsf+bX}Ze-*1!a*^^^Ua|!#a.aq&Ya2!a>.a6!a:aO`aJDtL[y`@Wg#>6Vz12@wzoYRoZNuPRi!NuPRhzg=ucRi,@=b`{Yg=ucRi-ACJvB!&Sh[ebSh]ebi`wUuFRm4Jw2_[y0JvB!.<Ju(!\
&SoG}6Shd}6<Ju(!&SoH}6She}6Kur@._g5vHRieJvx!{L2G{Kx6gd'T#?Rh82Wi5cZ#X(g1w)Rm5dW-Y(Ta#!a)!#aYa=wnfE=su2>>bU{0j9udv:<svj8uQv-7RgHdE%#^'sq9sp=>Bb_{TJv`!&g/r|snj6v(\
us5d,#Y(56H}[978H}]Jw5!&g1rushJvB!+j;v{u5?zDhd}6}bj;v{u5?zDhe}6}ce*#`(^^^a[aea!=!a6a*aoXb1a.!aAbL!b>,b'aL!aV@Wf|2Wlg3[y/JwNZt^@3piPw:5pgJunZou3@rsJva&!Vy_g<v~Rm\
#JvG'!6Vz0=<r{Ju{%!:pj@WfsiXuJu3Rm:JvZ&!WfA~Bph@c4Z&Dtwax5rubx(#:awRk1@d,#Y&RfjRfid1#,Y(@Wfp2Wlrg5s@ryKu[@!,'=]ig9wlk?Rk>g5u-rqJvy'!@9RkQcH(T#=>Ri~@<wkj(Wj(KuZB\
*!&<7rw@9RkRcH(T#=>Ri}@<wkj)Wj)dg(Ta2Xa9X#`-!a*CARhg@@=I}d9x;c~#X%so=<sj>2@@=aybb}XjWv0Q~EfEj3vLv;<d,#Y(56H}`978H}_dgaPaFa'a/!#a3Y0a_a;a|!1(a7-[yE3[xt;:pJNvZrrg\
3uJrvJwNZt=@3pIh=rt3rxPw:5pGOu!5rpJvG'!6Vys=<rz@c4Z&Dt(ax5rtJvZ!&~BpH@wsfNg-vaRlNci*U#=<wei<F}a5@Jq.!a*JQ!%@qZ23d(#Y&RjH5]jCk!u7w&u0udARjFd/prq=tyvpaEa(a:.!a1aZ\
(@@=I}:9wpd%=<sX55w_h}@@=I{t=ay<aU@@=I}T=ay<2@@=I})?C9:9au@9Cb]}DP~=x-fAZ(2Wl1=ay<aU@@=I}>5@d##Y+jTv|vV~EfFj]uNpn~FRfGdgaK!Z2&!a8a-Tb({E!acTbM*!a(DtY[yYd'%Y#sl[\
y*hHvh>Re5x2c{Z}.j4uCvcawRiMd+#X+_x&d!},<5RkX;2Hzw@x,gavfB-!{CcF&T#Roe;RodwWbBg5urRgaKvHC*_6Vz+<4opieuew&Rmq@d]&Y)X,T#X0Rh}<BqP=4qS9:ReMg/ujReNJw0!/<Jui%!bd{kaw\
wnemRelAxUa?a3#*.&UX(Ya+a/RhvRnQ<o}9Wmtd-#Y&RgSRmw9;Rmxay=Rmyg-vaRmuxEhSrNu,v-voC!%(aR.a(a7+1Ro1>Ro5CE{A9b]{@;5x#eO{:g;urRi+KrNA!%(Ro3>Ro79;Ri_Ku@>{;&!x%gX|{Kun\
A_+g5QRj/g3u5Rj#g>uERj%wio/xRhS&!,!#^1U}wba{8>>@=be}qC@:D5ba{7Ku+A&!}x?ba}t>>@=be}se(aA^^^Uat!b0#{pa+awUazbGa#aLb9bgaWac'a5TbS=Br!d1#`%scp_Jvl!#rT>Re0JvX&!VyN=H\
{Fcm#U&:pY=ReaJv2&!]h0=]nUJvG'!6Vy|=<r%JrM_=]h2@Wlud'#)U'Wf'b]{i=]h/Jvh!&~BpWg=v]RnMx+ny#'Nu;pVwjnu=]nwxJnx,T#`&Reqwjnt=]nvieu9vrRjLLuYwP(#+!th@wih5pX~Gr'g5v/Rh\
4KunA'!-CARnP@wwiN:Rm_9x'cvw>!|l=<saKvAA!0&3@q}>w^e1bp#&Re2Re3BDx7gH#T|f5H|eKuZ>!%(:qNAH{]Jv6!+3B2B9=b^{X<5<B92:E{ZLvhwA(a;a%!igQuyRmad+#Y}m@3Rh5d8#X'X*:AqUAHzm\
axwbh<aXRnVcF}RT#Nw&cj#U(BWnug/vsRntdka)(a3+.Zb7aYYan1!bVa@Xa}[y^@b[{G=H{+hFu73Rj&Pv#5ReQcK%T#sig1v{Rj'Ku+D#'!t]~Grm~?rkKuMB!01d5#`'Vy.ta3Dtu~Hroc8#'{^45s85AwZb\
P&!#Rn!wghxWn#KvEA!)&2RlA2RlBx:h|#(T,=]j09Wobz>x]z/@awRoTd+#Y(az]hFhCrm4d,#Y+jTv|Q~EfMj]uNr|~FRfOdCa!Xa9_X#@<plJvf!%b`{(9;Rgwc;.!#2x7cw#T|UDb]|T5Ju={(!=@E{&Jv)&\
!Ab`{'awJvf!~*>>@=be{#KuY>!+&4Ezyi[ugv&RjIdea+T)#UXa&T-T&a!Rh9auRmW=]kLg5vuRn+g3u4Rn-Ow6ARn,hHus5xNk?#UX(U~)/g8v0RkD~AwkkF?Ri.OuNBwkkA?Ri/d|a2`a*^UYa.!aBTZaTa'X\
a;!(!2!-a#b2[yC>6Vyq3[xr2Wi?g1rusVh%s?DtF~<5rbJs;%!DtBfswKtCj[uvuSsEu3RgVx3o:u+wN'*Zt;@3rd~Grh~?rfg8w)Lq)qE&-a%!>bI|`jWv0vV~EfCjTv|vV~Ef@j]uNpn~FRfBcK#T']gWNu7x\
,k7q4ai(0!hHv8<RhmkMu9vrsBuev/RhlCJvB!,g<v{wchh~@:Rhji[vrv{wchi~@:RhkdS&a5UY#Ta!RgPwwiI5BwciI~@:Rh`x'iJvj'!5]iJPu8Bwch]~@:Rhach)U#h3rp]gLh@t|Ax,hTq3ah!-(~@:Ro0O\
u!5RhXj^v(pyw8unRhVd|)`,^UYas!a?/a2Z'a^Ta{Tb7Ta(a#!a,Wf&9sZ3DtAadamov=Bqt3[xig8vsRm~>waiL2b`{QJv*_Ouv2qgj<v]v2BqfdR'X*X#Y-@3qr~Gqv~?p6hHv-]glPup5Lq+q?_%*b_{qF{n\
9b^{rOu4ARhpKvCD!+&~Bqp:5Dbb}nwoiKl&unuTuBv]v+ueunaXRf0=Jvh!0nKufu8v1w&w7q%w&uHrz:Rgnj5w,uxDJq/(!hNw'5ReCk0s2u3w/w'5ReFd>Za&!*UaA=<wkgsRnSJv^!%Refifw3vyRgOKu_B'\
!,<]gkiiu:w&Rh<=C@a^<B57@2F{[<B5@aW:=3away9A5aW=<B=C@a^<B57@2F{Ie-#`(^^^bCara.b8aza6!/bZ,!adTbnTbOb+aFaS!aAT9@Wf~2Wli3Dtl2@d,#Y&RfnRfmJwJZtN~GqyJva&!VyMg<v~Rm%i\
XuJu3Rm9Jv[_=]ih9wlkDRkCd1#`(@Wg>2Wls3cH#T(@<Rj*=>Ri|b~'#23s9h<~El.d'#Y&Dtxi^rzvdRl#d*#U%(o|B2s`hJwSaxRmDKv4B&!1:Rmdd5#`'Vx}to~Hq{x'f1v3(!BA5ba|bJv_&!Wfug1v]ReI\
dO+U/Y#&G}-8wze=Rh{g1v]ReHg/uQRf/by#)ibQwERl/cH#T(@<Rj+=>Ri{cNu+vlax-!(#a0qa9<Rii2;;bU{H;x<i=&X#Rk`<4wwi=C9H~8xAI(Y#<azRi@45wXI<B9;5bb~7dL(X#Xa(+!aL6Vy{g5QqOau:\
5au2@ay547EzbxOcU(UX-T#Ta#:Cbb|A?wjh/b_|SOw6ARgtihr}u7Rhy<d1#T)X1@@=I|~=ay<2@@=aybb}Sj3vLv;<d,#Y(56H}A978H}@dGpvs@uAu`vcw9*!aFa+ai%(b!aXa8.a?a[ozWey=sU2@G}Nch&U\
#Rf_WexKu+D#'!t:~Gr`~?r^j]uNr|~FRg*j^psurwJt|RmcKv)@&!)7Rkv~Br[@wxfO:Rl3co#U'6Rezj_q#vIuavjRltwzeyh@vr5JqD0!>aY?C9:9au@9Cb]}9cl#U*5;5<H||jbuus1ucv&Rfvg1v~d/pppz\
qFr^a--a~!aMat1(hFv;Wiz@@=Izoj5uuv-7Rix~Cw`fk2WlVcZ#X,k)u3vWs@u2]ktg;wEx'fBq(_2Wg/jTv|vV~EfoJv]!15x'hzqG!(P~EfU~CRl_j6v(us5x4i-#T(2WmZ?C2F|d>Kq<aj1!*jTqIsBv=Wl`\
~Cw`fi2WlWj`v0u*~>RlR=c>Z,k#u3vWs@u2]kr<c1Z+jTqIsBv=Wla~Cw`fm2WlXdmb3!a{(arZa`bkTa%TbQTa-a9+c'!aM!/[yL=Bqug.w'RifhFvyDRj.g>vgwyk^9]k^Jv3_@WfbAARkhJw2_[x|JvB_wko\
IRoKwkoJRoLd'(Y#<]gm=<9<H|yd'%_X#skDtb3awwqkgNulRkgdB#^',9:p'hJwSaxRmEBwVb8@4=H|qLu+w50&!)@3qs~?pU>Awwn;;Rn=c:Z'ARn<=<qwKvC@!/&~BqqJv6!&]eVb^z^xRge'/a%+^`#Sge}6\
<4Rn3=]n0Pw2>Rn8Jw0!&>Rn:>Rn6cY#a7+!a&=<wkaNw~h3z_c5Z{=wjh#=]nLKv^D!&)Vyz=bW|swYb<WetcG#T(2wxa@qVx@gD#Y&b^|V5JwG&!5bb|pg/w&RgD@x=kHs=uAvn!a%%/'+RmSRh694Ro`g-vaR\
mRhHv-]mlxCcS#`&ba~.5cD#Ta)P~=d,#Y(56H{>978H{Dd_#{2^Y%_+qbbb{6g3sERhsbU{?dfa.,`a(Xa<!aiX#(55RiG54RiHcI#T'WiU3RiVNvdwtfcRlKNvdd,#Y&RlHRlExQgf.1*^T'X#Sgf}6Wn4=]hf\
Prk>Rn7Jw0!&>Rn5>Rn9Lunw?&a2!,5<oq@@wqfdRlJj5Q~=d,#Y(~ARfcOuN]fdDKw;ay(}i!547E}j?cI#T(@5bV}iCbV}hdv(^^Tb?a40,b##Tbo!a*bR!a<b|a/!aKai!aU[yK=]o^g:v>ReGJwPZtK<7Rh+\
h<~El,Pv#5ReR@awwxjCg,ulRjDJv6&!]j!z?aQeeg>w=Sh<eeJw;!&axEzOg,Qosc!#*:wkeJ]eJ>x'h-u(!%Ro.w~h.zPdNZ(X,Ya![x{;9ReY;wkgxRiF:x?ap#Y&RmUg<s2Rkod]+UY0TZ'!a&A9sw<=bczL\
Nvuw{gqzNhJwSaxRmCKuLay!#&s_Rf-55b^{uJvZa!!c%#(55Ri654wmiu5RiuawLu,vp!+}^%b_}Y9;wkgxba}o>A9:=b^}zKuh=a''!3awRk3c*'!#aHRk6c+Z&Rk5Rk4Jv)&!awRjSawd9*`#0?C2@EzMj8u<\
uJ5RmbjQrquJu3x,k>uq@_+=ayb^|W~ARkEOuN]k@7dhzV^X/X&a-#zRzSb`zXcJzTT#2WkVKvDBzW!%FzY9;5bbzWjQrquJu3Jw3%!b`zU=ayb^zQd:#X(T-a!6Vyywxh}=b]{Jg=u1RiAdGp~qHtzv!w(wA+a+\
a;<!aJaYai'anasb(=azRmV:Cbb{MLq2vb!%')RjuRjrRjtRjqx3jnqCw3!%')Rk(Rk+Rk&Rk)Lq2vb!%')Rj{RjxRjzRjwLq2vb!%')RjsRjpRjfRjex3jcqCw3!%')Rk'Rk*RjkRjl9<CbbzfOu4ARhxLq2vb!\
%')RjyRjvRjhRjgx=joq*uKvb!%')+-Rk.Rk%Rj~Rk-Rk#Rj}x=jdq*uKvb!%')+-Rk,Rk!Rj|RjmRjjRjidAq&qKs@uAv8Aa.'*-a@a&0!aM@a5[y73Dsy3Ds|3Dt):wxgI2sHJwJZt.~Gqxwsf0ikrzt}Rl0Jv\
y_[xj~HqzKv_A|D!&WfP8axRoVcf,U#k(v]v+ueunaXRf1Ju}'!g8u#Ri=jQw!sCunLprq>!,')~<5qeGzq9F{W=c##%s5au:5aU3CBE|;d4#X(D!a&6Vygx(b;#(=]ed?C2F{N<capoq2r[a&!aPa9,'Pw;5s:@\
@=I|,55w_h|@@=IzcP~=x'fCqB_2Wl2>aU@@=I|1OuNBc1Z+jTqIsBv=Wlc~Cw`fl2WlZ~AcTa%!Z+jTqIsBv=Wlb~Cw`fh2WlYk+uNqJsBv=WlSg,u3dca3#UXaMYa)TaB-=cM|7T#<bI}l5@B932:aV2G{BOuN\
BJq:|M!5Ezt=<B=C@a^<B57@2F{v>cB{/T#=ay<bI{3Jv6!a.6BKq0ah&+!5E}HP~Ef{978BaU@@=Iza<7d#.Y#978BaU@@=IzH~AJq0!(@@=IzG978BaU@@=IzFe,aU*Y&^^^bvJb,b:bFad!a,c2Ta>aL.bo6!\
a#CbTa'T#Re{2Wlh2@G{yg6t~Ro_NvdRfticuRQRllJv3&!x&c|zs@Jw3!%RflwpfkRlpKuL;%(!Re<@G|C2GzdhIvuBwgjAg-u0RjAKQB%!(GzZ@G|5NuuRl7d='T+Y#Vy[g<v~Rm!==G|>JvA!)@wma=]m1ifu\
aw&RmnLs@vT'!|/+[y,g:v>ReTJw1!#qX=x!eC{bLu+wT&)ZtZauq_~Graci&U#F|89:r_Lupvq!.)&2RlG8RfaC=x!eF{_h?rpWlmd&'!#X|&]k::xJey#`'T|+<E|&2@H|%dE#(^,g;u.RiEg6vjRiC9xCkA{O\
|zY#g=ucRmXKs0@!&*@G|m@awRknJuh!,3d(}gY}eJvj!%Rm):Jw3!%Rm+Rm-Ls0w(&!a(a#@b[|6cZ#X'7RkxWgAOu4ARn'dH'U#Y*Vz-Wm'CARm}d]*#a%^a*T'aK!a<9bV{PC=p*Jw4!&SgxcbB5r]idw(wBR\
mF7xFkt#&`(Rm/Rm8E|!JuY_9:Rl5=wrgr2:bbxd@xXfB(a*#T+!.X0X1Ta/a'T&RlDRfL>RlyARl9b[z[>RfZ:RlL:RfRwlg/ARl;9;RlxKv,A/!%7s69<74=BA5ba{-8Bde#`a<XaKYa1,a'P~=wxfB2bZ}}?C\
972@@=I}r8@55B9;5bb}G978B2@@=aybb}3j3vLv;<Jw3&!>Rfk=ayb^}4~Ad1#`*@@=aybb{w2@>==<bbz]dx+UY#^UaF!a9!bB'Ya1.!ajXa#%olRhD[y=3Dt#Ov5BrHKuMB%!(Rf^Wep~HrJwkiQjKr|~FRg)\
Ku+D#'!t5~GrF~?rDdV)UY,Z/_7RkuG{<~BrBg,rlsO:235B@bX}|d?a1!#`(6Vyn5@d##Y+jTv|vV~EfIj]uNpn~FRfH7Lq2vb1!a9-978BaU@@=Iz9978BbU}#~AJq0!(@@=Iz8978BaU@@=Iz7~AJQ|}!978B\
bU}!JvkaK!AdUa21-U#`a+(g/vsRn~Ou!5RPj:rmu9WhOjXuvvNr}:RhAj^v(pyw8unRn[kPr}p|u7vwv]RiSBd;pppzq@qHQa?(b.!a.a`@.|xa(hFv;Wiyj5uuv-7Riw~Cw`fg2WlU978BbU|wOuNBJqG!(P~E\
fD~CRlQcZ#X,k)u3vWs@u2]ksg;wEx'f@q1_2Wg.j]uNpn~FRfqJv]!15x'h{qG!(@@=IzK~CRl^j6v(us5x4i,#T(2WmY?C2F{1>Kq<aj1!*jTqIsBv=Wld~Cw`fj2Wl[j`v0u*~>RlT=c>Z,k#u3vWs@u2]kq<\
c1Z+jTqIsBv=Wle~Cw`fn2Wl]dn1#c(a(b^a2!b/bAT(bj!aDa7bu,a_a{c0!2T0g:v>ReD2@G{42@G{5~DpM~<5rc=Bx6i>{RT#RnI@zCx]y]z:2Jv[!zr5Awyk]9]k]dD(Y+X#6Vz.g=wKtgwhaCwgmTWj2Lu,\
w%_+/[y-B;b^xeg3u3Rj-2@bX{*KrJ<!+'@Wg(g?QRlC@Jv`!%b[zIwsfII}8JQ_@w|kW|=Jv(%!AqcOuNBJvEzh!bYzjLs@wP#(0!oy@>RkdJwMZtc3Dtd@BcG#T'9bWxg2@2Fznd*#Y+;2x'c}w<zizixNgwa#\
Z'U+!/!a'!a+w~g~z6wcn{Rn}wcnzRn|5Rh%=]nJg5vuRmvNvdRlvcprJu}w*az*a#!%.a.'Bot9qT]kj@Wg'ay2Gzv@Jv`!%b[zEwsfHI}1;ck#Ux`<Cbbx_Lu+w!a&0*!wko*wwo,So,}6Juqxf!E}PigQuyRm\
`d3(`#8>Rn%:A5B;bZ~%KvhCa!a2!x>k7#Uxb@b{#xaRk7Jw0!)>wwhlShl}6>wwhmShm}6CJvB!.x'hhvj{!!5Bwkhhbaz}x'hivjz~!5Bwkhibaz|xEhTrNu,v-vpD!a%&/)a3a.,%Ro2t[CE{)@3re9b]{%wj\
o09:rgc:Z&Ro6=<riifuaw&RmoKrNA!%(Ro4>Ro89;Ri`dSaL'UYzxZb)7Rka3xRhT&!,!#^1U}vbaz{>>@=be}yC@:D5bazzKu+A&!}{?ba}y>>@=be}wxBh[t`u~vJvr!%a!a()a,a0a4RoC=]o;Ju(!%RoGRh\
dwjh`=]oAg>w#Ro?g5vuRo=NvdRl|Ku]C.!&;RoEJvB!%RoORoMBx'h[v+_?w~h`}~5?w~hd~!xKh]oiptu-utv.vp!#%&a30a@a'a+(a/aOp(o~p!RoDJu(!%RoHRhewjha=]oBNvdRl}g>w#Ro@g5vuRo>c[#X\
']o<CauRoRAd-#Y':RkpauRoQKu]C.!&;RoFJvB!%RoNRoPBx'h]v+_?w~ha}t5?w~he}ue!/UbhYacXaW^Tc&a;b:a-c/#b&aja1(!cL+!bKbt!bmcRc9aIc?8[yW3Dtt94Rg`Jv}!&SiRMzBhEebShEMNuPRe>\
x7gL#TzuwjirRipc<Z&>on;>z=h-MSh.Mwqczx'a7vj&!>Re4@=ResJt__NuPRi*NuPRi)j]uNr|~FRfzKrJ>_+@Wfy@Wf]2WocKrJ<!+'@Wg%g/QRl@@Jv`!&awRl<wsfFIzgLu(w*!.*&ShBMwvhIRhI9;RhNx\
1hK'!#Sn]Mx1hK~0!#:2<H~7cNu+w7D*'1ZtW>Rn1~?rOc:Z&Rn2=<rQ<7wjh&=BSnLMc]#X(6Vz)w[b=a!U#9wzgMc3#&(RgMRitRis<x,gKt`ax!&+SioM=BSilMc3#&(RgKRinRimKurB,!&SiQMzBhDebShD\
M6BJQ!(P~Efx978B2@@=I}WLrJw!!,a*&@G}O@9wkibRid@@x'fKwC!&SlDMSfLMjUv~Q~EfKKv3@a+!(hFv-]mpx/hYZ(C5RiWz<o/MwkhY?So/M@x,gbvfB*&!SgEM:SoeeehFu3:Rgbda(,^TZa)X/7Sg[eb:\
2RgI~BrMC@wgkc:wwkcRerx3h(uUvK!&*,SnOM4Sh*MArRg;wHRh(x=h;rJvPwI!a4',a'0@Wg&=BSh/Mg>w=Rh=g3w*wwgGRgGcW(X#;Sg}M2Gzk@Jv`!&awRl=wsfGIz`dKZ*T'Y-:RhR7RhQg5u-p`j6v(us5\
d,#Y+~Awkia?RicOuNBwkibba}Ld6p~tyu_vbAa'a+!a/'a3aEa8a!>Sh,ebJv{!&Sh@ebSaReb9;SgwebNuPRi(NvdRl)NuPRi'hHu^<Rm^Jvv_@Wl(g;u1Si/ebKu'B&!*Sh?eb@Wl'z@aPeb95Si.ebcpputy\
vjB)!,&a+0a%ShAMWeK@G}C@WfJ9;RhMwvhH9w{ia}ix,hJvRA1(!zAn[MRhHx1hJ~*!#hFv(BSn[MBJQ!(@@=I~'978B2@@=I}2db.Ua<'X}+T#a0XaG2G}E;wkg|wuh!Rh!x,hZu,@)!&So0MVy)C5RiXACJvB\
!&5RiY5RiZg8w)cG}*T#2@bU}=KsA>(!a.3wkhZba~(x,h^u(A!&(SoCMRhb5Bz=h[eb?w~hb~6x,h_u(A!&(SoDMRhc5Bz=h]eb?w~hc~6e)aA1T#T,^^^c-bMb&blcPaP(a/!0!bA=b5c@a(!bfbrc#2afwmhA\
RnjwchORnp2Wlf3DtsNvdRl-2@wpa<]m0bx(#:awRk2@Jw3!%RfhwpfgRlnKQB%!(G{V@G|'NuuRl6d='T+Y#VyUg<v~Rl~==G|<Jv+'!aYShC}6@B<5?ba~8@Jw3'!g2QRljhLrpWlOd+#Y'g.w'rIg>w*wgj@g\
-u0Rj@Lu+wT&)ZtUauq]~GrGci&U#F|39:rELrNvj!.%*RhCwunfw~nf~:9;Ri]>wtnhg;wHRnhx3hDs@v~!/+'@Wfr@9RkSNu&Rlo=@<5GzoKs0@_+@Wl+@awRkmJuh!-3d(}pY#qWJvj!%Rm(:Jw3!%Rm,Rm*d\
e&!1U-U#`)Re;@G|.@9Ri82@wjfvRlq=@<5GzpLvOvr!).&2RlF8Rf`C=x!eE{.Jw3_g2QRlkhLrpWlPde(!#U{s,UXa*Ta'[y'g:v>ReS;x0PZ&RnlRnn~HrKJw1}f!=x!eB|2w]aP(#Xa&a*Ta.Ua2a7=]iOd'\
#Y&Ro&WnWg;u.RiDg6vjRiBNvdRlzhNvj]nYJuW_2Wm3x)kFze{9d])!a.!,Y01!#&aC!a3RndC=ox~BrC@2b^{pg,rlse7x'ksuq!%Rm.E{xidw(wBRmGx9o+)X#wwo-So-}69:Rl4@xSf@a#XZ'X)X,Ta(/ARl\
8b[xc>RfY:RlI:RfQwlg.ARl:9;Rlwdn'#^XafaQa1X1TaHTa)@b[{zcZ#X'7RkwWg@Ou4ARn&x)kG#{,g7u/RkGdH'U#Y*Vz'Wm&CARm|bx#(A]gUbUzJj9Q~=d,#Y(56H}l978H{U7d,0#U*2>ABb_xZ978BbU\
{e~AJQ{g!978BbU{hxMh?ad{oUYZ.x1h?{l!#:2<H{mx3n[t{vl!,&a%3Ro(z=iS}6ARnr=Bwsn^wvn`Rnbd`*T}B0!#^X'BG{c9b]{a>>@=be}F?JvS!&BG{d7BG}(Bde#`a1X,Ya@!a'P~=wxf@2bZ}I56B2@@\
=aybb}08@55B9;5bb}<j3vLv;<Jw3&!>Rfg=ayb^}&OuNBKuLA!)a!P~=x#fD{f2@>==<bbzl?C972@@=Ix^d6rSu,v7w*C(0a)a6#B+a%!sQ[y?3Dt%3[xn~<5rLOu!5p@Ku+D#'!t7~GrP~?rNKvlaya7'!h+v\
-5qMg=t|cd,U#5AAaa5Abb{S@52B5@a[@52B5Gx[iXueu;d<#`a(!/549C;ag>23ExY5@Dah89b^~689Jv)!~2b[~1Lv'w(%*!a#bX|aPrmawRe]keu7uhv-q6rxu,q`xTo]/a5aU!bNaDXbi!b-!ao!b<bwA!#5\
@B932:aV2G|:d-)Y#hJrL>RhG<7@C5<H|_=Cau:5aj5@B932:bJ|ng>vIbs)#?C2F|9jPv0w.vISh-MKvUaz(.!9ABbb|[5;5<H|Eg>unwfh;9:4E|YjQsBt|vjx'hYq3!(?C2F|J:2<BaY?C2F|GOu!5x,g|p{a\
h!-(?C2F|c9:4E|OjXuvvNr}:Rh&i[w*t|cd+U#jJvsu)vsSn~Mkfrmu9p}u7vwv]So!McW#Xa!ax5@A5aY:5;5<H|>kJv~vYrquJu3x4ib#T)2@SmZM?C2F|Bj:rmu9@xPhI(a*a#U#`a3-5Abb|L~@:RhK9:4E\
|0@52B5G|#C::aY?C2F|-:2<BaY?C2F|.5Jvk!a)javYrquJu3x4ia#T)2@SmYM?C2F|HAxPhH(!a#U#`a*-5Abb|4~@:RhJ9:4E|R@52B5G|F:2<BaY?C2F|Sc^#Xa2j=Qq5CJvB!-g<v{z;hhM?C2F|Zi[vrv{\
z;hiM?C2F|XKsA>!a)-g<v{z;h[eb?C2F|]i[vrv{z;h]eb?C2F|^iZu.vix,hZq3ah!.(?C2F|QOu!5ShXM:2<BaY?C2F|P",13494,2713,49,25,61);var T;(function(e){e[e.VALUE_LENGTH=49152]=
"VALUE_LENGTH",e[e.FLAG13=8192]="FLAG13",e[e.BRANCH_LENGTH=8064]="BRANCH_LENGTH",e[e.JUMP_TABLE=127]="JUMP_TABLE",e[e.VALUE_MASK=8191]="VALUE_MASK"})(T||(T={}));
var E;(function(e){e[e.AMP=38]="AMP",e[e.NUM=35]="NUM",e[e.SEMI=59]="SEMI",e[e.EQUALS=61]="EQUALS",e[e.ZERO=48]="ZERO",e[e.NINE=57]="NINE",e[e.LOWER_A=97]="LOWE\
R_A",e[e.LOWER_X=120]="LOWER_X"})(E||(E={}));const de=32,cn=21,ln=2097151,He=2047;let an=0;function hn(e){const n=e>>>cn;return n===He?an:n}function Ye(e){return e-
E.ZERO>>>0<=9}function fn(e){return(e|de)-E.LOWER_A>>>0<=5}function dn(e){return(e|de)-E.LOWER_A>>>0<=25}function pn(e){return e===E.EQUALS||dn(e)||Ye(e)}var U;
(function(e){e[e.EntityStart=0]="EntityStart",e[e.NumericStart=1]="NumericStart",e[e.NumericDecimal=2]="NumericDecimal",e[e.NumericHex=3]="NumericHex",e[e.NamedEntity=
4]="NamedEntity"})(U||(U={}));var ee;(function(e){e[e.Legacy=0]="Legacy",e[e.Strict=1]="Strict",e[e.Attribute=2]="Attribute"})(ee||(ee={}));class Wr{decodeTree;emitCodePoint;errors;state=U.
EntityStart;consumed=1;result=0;treeIndex=0;excess=1;decodeMode=ee.Strict;runConsumed=0;constructor(n,t,i){this.decodeTree=n,this.emitCodePoint=t,this.errors=i}startEntity(n){
this.decodeMode=n,this.state=U.EntityStart,this.result=0,this.treeIndex=0,this.excess=1,this.consumed=1,this.runConsumed=0}write(n,t){switch(this.state){case U.
EntityStart:return n.charCodeAt(t)===E.NUM?(this.state=U.NumericStart,this.consumed+=1,this.stateNumericStart(n,t+1)):(this.state=U.NamedEntity,this.stateNamedEntity(
n,t));case U.NumericStart:return this.stateNumericStart(n,t);case U.NumericDecimal:return this.stateNumericDecimal(n,t);case U.NumericHex:return this.stateNumericHex(
n,t);default:return this.stateNamedEntity(n,t)}}stateNumericStart(n,t){return t>=n.length?-1:(n.charCodeAt(t)|de)===E.LOWER_X?(this.state=U.NumericHex,this.consumed+=
1,this.stateNumericHex(n,t+1)):(this.state=U.NumericDecimal,this.stateNumericDecimal(n,t))}stateNumericHex(n,t){const i=n.length;let{result:r}=this,{consumed:s}=this;
for(;t<i;){const u=n.charCodeAt(t);if(Ye(u)||fn(u)){const o=u<=E.NINE?u-E.ZERO:(u|de)-E.LOWER_A+10;r=r*16+o,s+=1,t+=1}else return this.result=r,this.consumed=s,
this.emitNumericEntity(u,3)}return this.result=r,this.consumed=s,-1}stateNumericDecimal(n,t){const i=n.length;let{result:r}=this,{consumed:s}=this;for(;t<i;){const u=n.
charCodeAt(t)-E.ZERO;if(u>>>0>9)return this.result=r,this.consumed=s,this.emitNumericEntity(u+E.ZERO,2);r=r*10+u,s+=1,t+=1}return this.result=r,this.consumed=s,
-1}emitNumericEntity(n,t){if(this.consumed<=t)return this.errors?.absenceOfDigitsInNumericCharacterReference(this.consumed),0;if(n===E.SEMI)this.consumed+=1;else if(this.
decodeMode===ee.Strict)return 0;return this.emitCodePoint((this.decodeTree===xmlDecodeTree?replaceCodePointXML:replaceCodePoint)(this.result),this.consumed),this.
errors&&(n!==E.SEMI&&this.errors.missingSemicolonAfterCharacterReference(),this.errors.validateNumericCharacterReference(this.result)),this.consumed}flushAndEmitLegacyOrReject(n,t,i,r){
return this.consumed=n,this.excess=t,this.result===0||this.decodeMode===ee.Attribute&&(r===0||t>1||pn(i))?0:this.emitNotTerminatedNamedEntity()}stateNamedEntity(n,t){
const{decodeTree:i}=this,r=n.length,s=this.decodeMode===ee.Strict;let{treeIndex:u}=this,{excess:o}=this,{consumed:c}=this,l=i[u];for(;t<r;){for(;(l&(BinTrieFlags.
VALUE_LENGTH|BinTrieFlags.FLAG13))===0&&(l&BinTrieFlags.JUMP_TABLE)!==0;){const d=n.charCodeAt(t),a=l&BinTrieFlags.JUMP_TABLE,R=(l&BinTrieFlags.BRANCH_LENGTH)>>
7;if(R===0){if(d!==a)return this.flushAndEmitLegacyOrReject(c,o,d,0);u+=1}else{const _=d-a;if(_>>>0>=R)return this.flushAndEmitLegacyOrReject(c,o,d,0);const g=i[u+
1+_];if(g===0)return this.flushAndEmitLegacyOrReject(c,o,d,0);u=u+R+g&65535}if(l=i[u],t+=1,o+=1,t>=r)break}if(t>=r)break;if((l&(BinTrieFlags.VALUE_LENGTH|BinTrieFlags.
FLAG13))===BinTrieFlags.FLAG13){const d=(l&BinTrieFlags.BRANCH_LENGTH)>>7;let{runConsumed:a}=this;if(a===0){const R=n.charCodeAt(t);if(R!==(l&BinTrieFlags.JUMP_TABLE))
return this.flushAndEmitLegacyOrReject(c,o,R,0);t+=1,o+=1,a=1}for(;a<d;){if(t>=r)return this.treeIndex=u,this.excess=o,this.consumed=c,this.runConsumed=a,-1;const R=a-
1,g=i[u+1+(R>>1)]>>((R&1)<<3)&255,D=n.charCodeAt(t);if(D!==g)return this.runConsumed=0,this.flushAndEmitLegacyOrReject(c,o,D,0);t+=1,o+=1,a+=1}this.runConsumed=
0,u+=1+(d>>1),l=i[u];continue}const f=l>>>14,h=n.charCodeAt(t);if(f!==0){if(!s&&(l&BinTrieFlags.FLAG13)===0&&(this.result=u,c+=o-1,o=1),h===E.SEMI)return this.emitNamedEntityData(
u,f,c+o);if(f===1)return this.flushAndEmitLegacyOrReject(c,o,h,f)}const p=_n(i,l,u+(f||1),h);if(p<0)return this.flushAndEmitLegacyOrReject(c,o,h,f);u=p,l=i[u],t+=
1,o+=1}return!s&&l>>>14&&(l&BinTrieFlags.FLAG13)===0&&(this.result=u,c+=o-1,o=1),this.treeIndex=u,this.excess=o,this.consumed=c,-1}emitNotTerminatedNamedEntity(){
const{result:n,decodeTree:t}=this,i=t[n]>>>14;return this.emitNamedEntityData(n,i,this.consumed),this.errors?.missingSemicolonAfterCharacterReference(),this.consumed}emitNamedEntityData(n,t,i){
const{decodeTree:r}=this;return this.emitCodePoint(t===1?r[n]&BinTrieFlags.VALUE_MASK:r[n+1],i),t===3&&this.emitCodePoint(r[n+2],i),i}end(){switch(this.state){case U.
NamedEntity:return this.result!==0&&(this.decodeMode!==ee.Attribute||this.result===this.treeIndex)?this.emitNotTerminatedNamedEntity():0;case U.NumericDecimal:return this.
emitNumericEntity(0,2);case U.NumericHex:return this.emitNumericEntity(0,3);case U.NumericStart:return this.errors?.absenceOfDigitsInNumericCharacterReference(this.
consumed),0;default:return 0}}}function _n(e,n,t,i){const r=(n&T.BRANCH_LENGTH)>>7,s=n&T.JUMP_TABLE;if(s){if(r===0)return i===s?t:-1;const c=i-s;if(c>>>0>=r)return-1;
const l=e[t+c];return l===0?-1:t+r+l-1&65535}if(r===0)return-1;const u=r+1>>1,o=t+u+r;for(let c=0;c<r;c++){const f=e[t+(c>>1)]>>((c&1)<<3)&255;if(f===i){const h=t+
u+c;return o+e[h]&65535}if(f>i)return-1}return-1}function mn(e,n,t){return t===1?String.fromCharCode(e[n]&T.VALUE_MASK):t===2?String.fromCharCode(e[n+1]):String.
fromCharCode(e[n+1],e[n+2])}function gn(e,n,t){let i=n+1,r=0,s=i;if(i<t&&(e.charCodeAt(i)|de)===E.LOWER_X)for(i+=1,s=i;i<t;){const o=e.charCodeAt(i);if(Ye(o))r=
r*16+(o-E.ZERO);else if(fn(o))r=r*16+((o|de)-E.LOWER_A+10);else break;i+=1}else for(;i<t;){const o=e.charCodeAt(i)-E.ZERO;if(o>>>0>9)break;r=r*10+o,i+=1}if(i===
s)return 0;i<t&&e.charCodeAt(i)===E.SEMI&&(i+=1),r>1114111&&(r=1114112);let u=i-n;return u>=He&&(an=u,u=He),u<<cn|r}function Ge(e,n,t){const i=se;let r=e.indexOf(
"&");if(r<0)return e;const s=e.length;let u=0,o="";const c=i[0],l=c&T.JUMP_TABLE,f=(c&T.BRANCH_LENGTH)>>7;do{const h=r+1,p=e.charCodeAt(h);let d,a;if(p===E.NUM){
const R=gn(e,h,s);d=hn(R),n&&d>0&&e.charCodeAt(h+d-1)!==E.SEMI&&(d=0),a=d===0?"":q(R&ln)}else if(dn(p)){d=0,a="";const R=p-l;let _;if(R>>>0<f){const k=i[1+R];_=
k===0?-1:f+k&65535}else _=-1;let g=0,D=0,m=_<0?0:i[_],v=h+1;e:for(;v<s;){for(;(m&(T.VALUE_LENGTH|T.FLAG13))===0&&(m&T.JUMP_TABLE)!==0;){const I=m&T.JUMP_TABLE,w=(m&
T.BRANCH_LENGTH)>>7;if(w===0){if(e.charCodeAt(v)!==I)break e;_+=1}else{const S=e.charCodeAt(v)-I;if(S>>>0>=w)break e;const B=i[_+1+S];if(B===0)break e;_=_+w+B&65535}
if(m=i[_],v+=1,v>=s)break e}if((m&(T.VALUE_LENGTH|T.FLAG13))===T.FLAG13){const I=(m&T.BRANCH_LENGTH)>>7;if(e.charCodeAt(v)!==(m&T.JUMP_TABLE))break;v+=1;const w=I-
1;let S=_+1,B=0;for(;B+1<w;B+=2){const O=i[S];if(e.charCodeAt(v)!==(O&255)||(v+=1,e.charCodeAt(v)!==(O>>8&255)))break e;v+=1,S+=1}if(B<w){if(e.charCodeAt(v)!==(i[S]&
255))break;v+=1}_+=1+(I>>1),m=i[_];continue}const k=m>>>14,b=e.charCodeAt(v);if(k!==0){if(b===E.SEMI){d=v-h+1,a=k===1?String.fromCharCode(m&T.VALUE_MASK):mn(i,_,
k);break}if(!n&&(m&T.FLAG13)===0&&(d=v-h,g=_,D=k),k===1)break}const A=_n(i,m,_+(k||1),b);if(A<0)break;_=A,m=i[_],v+=1}if(a===""){const k=m>>>14;k!==0&&!n&&(m&T.
FLAG13)===0&&(d=v-h,g=_,D=k),d>0&&(a=mn(i,g,D))}}else d=0,a="";d===0||t&&p!==E.NUM&&e.charCodeAt(h+d-1)!==E.SEMI&&h+d<s&&pn(e.charCodeAt(h+d))?r=h:(u<r&&(o+=e.slice(
u,r)),o+=a,r=u=h+d),e.charCodeAt(r)!==E.AMP&&(r=e.indexOf("&",r))}while(r>=0);return o+e.slice(u)}function Zr(e,n=ee.Legacy){return Ge(e,n===ee.Strict,n===ee.Attribute)}
function qr(e){return Ge(e,!1,!0)}function kn(e){return Ge(e,!0,!1)}function Xr(e){let n=e.indexOf("&");if(n<0)return e;let t=0,i="";do{const r=n+1;let s=0,u="";
const o=e.charCodeAt(r);if(o===E.NUM){const c=gn(e,r,e.length);if(s=hn(c),s===0||e.charCodeAt(r+s-1)!==E.SEMI)s=0;else{const l=c&ln;u=l-1>>>0<55295?String.fromCharCode(
l):String.fromCodePoint(replaceCodePointXML(l))}}else switch(o){case 108:case 103:{e.charCodeAt(r+1)===116&&e.charCodeAt(r+2)===E.SEMI&&(s=3,u=o===108?"<":">");
break}case 97:{const c=e.charCodeAt(r+1);c===109&&e.charCodeAt(r+2)===112&&e.charCodeAt(r+3)===E.SEMI?(s=4,u="&"):c===112&&e.charCodeAt(r+2)===111&&e.charCodeAt(
r+3)===115&&e.charCodeAt(r+4)===E.SEMI&&(s=5,u="'");break}case 113:{e.charCodeAt(r+1)===117&&e.charCodeAt(r+2)===111&&e.charCodeAt(r+3)===116&&e.charCodeAt(r+4)===
E.SEMI&&(s=5,u='"');break}}s>0?(t<n&&(i+=e.slice(t,n)),i+=u,n=t=r+s):n=r,n=e.charCodeAt(n)===E.AMP?n:e.indexOf("&",n)}while(n>=0);return i+e.slice(t)}var tt=class{src_Any=x.
source;src_Cc=F.source;src_Z=P.source;src_P=y.source;src_ZPCc=[this.src_Z,this.src_P,this.src_Cc].join("|");src_ZCc=[this.src_Z,this.src_Cc].join("|");cache={};opts={
maxLength:1e4,urlAuth:!1,schema_names:[]};constructor(e={}){this.opts={...null,...this.opts,...e}}set(e={}){return this.opts={...null,...this.opts,...e},this.cache={},this}escapeRE(e){
return e.replace(/[.?*+^$[\]\\(){}|-]/g,"\\$&")}nestedPairRE(e,n,t=4){const i=this.escapeRE(e),r=this.escapeRE(n),s="(?:(?!".concat(this.src_ZCc,"|").concat(i,"\
|").concat(r,").)");let u="".concat(i).concat(s,"{0,1000}").concat(r);for(let o=2;o<=t;o++)u="".concat(i,"(?:").concat(s,"|").concat(u,"){0,1000}").concat(r);return u}get_text_separators(){
return this.cache.text_separators??=/[><\uff5c]/}get_pseudo_letter(){return this.cache.src_pseudo_letter??=new RegExp("(?:(?!".concat(this.get_text_separators().
source,"|").concat(this.src_ZPCc,")(?:").concat(this.src_Any,"))"))}get_ipv4_addr(){return this.cache.src_ip4??=new RegExp("(?:(?:25[0-5]|2[0-4][0-9]|1[0-9]{2}|\
[1-9][0-9]|[0-9])[.]){3}(?:25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9][0-9]|[0-9])")}get_ipv6_addr(){const e="[0-9A-Fa-f]{1,4}",n="(?:(?:".concat(e,":").concat(e,")|").
concat(this.get_ipv4_addr().source,")");return this.cache.src_ip6_addr??=new RegExp("(?:(?:".concat(e,":){6}").concat(n,"|::(?:").concat(e,":){5}").concat(n,"|(\
?:").concat(e,")?::(?:").concat(e,":){4}").concat(n,"|(?:(?:").concat(e,":){0,1}").concat(e,")?::(?:").concat(e,":){3}").concat(n,"|(?:(?:").concat(e,":){0,2}").
concat(e,")?::(?:").concat(e,":){2}").concat(n,"|(?:(?:").concat(e,":){0,3}").concat(e,")?::").concat(e,":").concat(n,"|(?:(?:").concat(e,":){0,4}").concat(e,")\
?::").concat(n,"|(?:(?:").concat(e,":){0,5}").concat(e,")?::").concat(e,"|(?:(?:").concat(e,":){0,6}").concat(e,")?::)"))}get_ipv6_url_host(){return this.cache.
src_ip6_host??=new RegExp("\\[".concat(this.get_ipv6_addr().source,"\\]"))}get_ipv6_mail_host(){return this.cache.src_ipv6_mail_host??=new RegExp("\\[IPv6:".concat(
this.get_ipv6_addr().source,"\\]"))}get_auth(){return this.cache.src_auth??=new RegExp("(?:(?:(?!".concat(this.src_ZCc,"|[@/\\[\\]()]).){1,50}@)?"))}get_port(){
return this.cache.src_port??=new RegExp("(?::(?:6(?:[0-4]\\d{3}|5(?:[0-4]\\d{2}|5(?:[0-2]\\d|3[0-5])))|[1-5]?\\d{1,4}))?")}get_host_terminator(){return this.cache.
src_host_terminator??=new RegExp("(?=$|".concat(this.get_text_separators().source,"|").concat(this.src_ZPCc,")(?!").concat(this.opts["---"]?"-(?!--)|":"-|","_|:\
\\d|\\.-|\\.(?!$|").concat(this.src_ZPCc,"))"))}get_path_terminator(){return this.cache.src_path_terminator??=new RegExp("".concat(this.src_ZPCc,"|").concat(this.
get_text_separators().source))}get_path(){return this.cache.src_path??=new RegExp("(?:[/?#](?:".concat(this.nestedPairRE("[","]"),"|").concat(this.nestedPairRE(
"(",")"),"|").concat(this.nestedPairRE("{","}"),'|\\"(?:(?!').concat(this.src_ZCc,'|["]).){1,100}\\"|\\\'(?:(?!').concat(this.src_ZCc,"|[']).){1,100}\\'|\\'(?=").
concat(this.get_pseudo_letter().source,"|[-]|:[a-zA-Z0-9])|\\.{2,20}[:]?[a-zA-Z0-9%/&]|\\.(?!").concat(this.src_ZCc,"|[.)]|$)|")+(this.opts["---"]?"\\-(?!--(?:[^\
-]|$))(?:-{0,19})|":"\\-{1,20}|")+",(?!".concat(this.src_ZCc,"|$)|;(?!").concat(this.src_ZCc,"|$)|\\!{1,20}(?!").concat(this.src_ZCc,"|[!]|$)|\\?(?!").concat(this.
src_ZCc,"|[?]|$)|")+this.get_path_extra().source+"[\\\\/:%@#&=_~*]|(?!".concat(this.get_path_terminator().source,").){1,").concat(this.opts.maxLength,"}|\\/)?"))}get_mail_name(){
return this.cache.src_mail_name??=new RegExp("[-!#$%&'*+/=?^_`{|}~a-zA-Z0-9](?:[-!#$%&'*+/=?^_`{|}~a-zA-Z0-9]|[.](?=[-!#$%&'*+/=?^_`{|}~a-zA-Z0-9])){0,63}")}get_xn(){
return this.cache.src_xn??=new RegExp("xn--[a-z0-9\\-]{1,59}")}get_tld(){if(this.cache.tld)return this.cache.tld;const e=[...new Set(this.opts.tlds||[])].sort().
reverse().join("|");return this.cache.tld=new RegExp("".concat(e||"$#none#$","|").concat(this.get_xn().source)),this.cache.tld}get_domain_root(){return this.cache.
src_domain_root??=new RegExp("(?:"+this.get_xn().source+"|".concat(this.get_pseudo_letter().source,"{1,63})"))}get_domain(){return this.cache.src_domain??=new RegExp(
"(?:(?:".concat(this.get_pseudo_letter().source,")|(?:").concat(this.get_pseudo_letter().source,"(?:-|").concat(this.get_pseudo_letter().source,"){0,61}").concat(
this.get_pseudo_letter().source,"))"))}get_url_host_port(){return this.cache.url_host_port??=new RegExp("(?:"+this.get_ipv6_url_host().source+"|(?:(?:(?:".concat(
this.get_domain().source,")\\.){0,10}").concat(this.get_domain().source,"))")+this.get_port().source+this.get_host_terminator().source)}get_fuzzy_url_host(){return this.
cache.fuzzy_url_host??=new RegExp("(?:(?:".concat(this.get_domain().source,")\\.){1,10}(?:").concat(this.get_tld().source,")")+this.get_host_terminator().source,
"i")}get_mail_host(){return this.cache.src_mail_host??=new RegExp("(?:"+this.get_ipv6_mail_host().source+"|(?:(?:(?:".concat(this.get_domain().source,")\\.){0,4}").
concat(this.get_domain().source,"))")+this.get_host_terminator().source)}get_fuzzy_mail_host(){return this.cache.src_fuzzy_mail_host??=new RegExp("(?:"+this.get_ipv6_mail_host().
source+"|(?:(?:(?:".concat(this.get_domain().source,")[.]){1,4}").concat(this.get_domain_root().source,"))")+this.get_host_terminator().source)}get_path_extra(){
return this.cache.src_path_extra??=new RegExp("")}get_fuzzy_mail_host_search(){return this.cache.mail_fuzzy_host_search??=new RegExp("@".concat(this.get_fuzzy_mail_host().
source),"ig")}get_tld_search(){return this.cache.tld_search??=new RegExp("\\.(?:".concat(this.get_tld().source,")")+this.get_host_terminator().source,"ig")}get_fuzzy_ipv4_search(){
return this.cache.fuzzy_ipv4_search??=new RegExp("(?:^|(?![.:/\\-_@])(?:[$+<=>^`|\uFF5C]|".concat(this.src_ZPCc,"))(").concat(this.get_ipv4_addr().source,")")+this.
get_host_terminator().source,"ig")}get_fuzzy_link_host_validator(){return this.cache.fuzzy_link_host_validator??=new RegExp("(?![.:/\\-_@])(?:[$+<=>^`|\uFF5C]|".
concat(this.src_ZPCc,")((?![$+<=>^`|\uFF5C])").concat(this.get_fuzzy_url_host().source,")$"),"i")}get_fuzzy_link_host_at_start_validator(){return this.cache.fuzzy_link_host_at_start_validator??=
new RegExp("(?:^|(?![.:/\\-_@])(?:[$+<=>^`|\uFF5C]|".concat(this.src_ZPCc,"))((?![$+<=>^`|\uFF5C])").concat(this.get_fuzzy_url_host().source,")$"),"i")}get_path_validator(){
return this.cache.path_validator??=new RegExp(this.get_path().source,"iy")}get_http_validator(){return this.cache.http_validator??=new RegExp("\\/\\/"+(this.opts.
urlAuth?this.get_auth().source:"")+this.get_url_host_port().source+this.get_path().source,"iy")}get_relative_proto_validator(){return this.cache.relative_proto_validator??=
new RegExp((this.opts.urlAuth?this.get_auth().source:"")+"(?:localhost|".concat(this.get_ipv6_url_host().source,"|(?:(?:").concat(this.get_domain().source,")[.]\
){1,10}").concat(this.get_domain_root().source,")")+this.get_port().source+this.get_host_terminator().source+this.get_path().source,"iy")}get_mail_name_validator(){
return this.cache.mail_name_validator??=new RegExp("(?:^|".concat(this.get_text_separators().source,'|"|\\(|').concat(this.src_ZCc,")(").concat(this.get_mail_name().
source,")$"))}get_mailto_validator(){return this.cache.mailto_validator??=new RegExp("".concat(this.get_mail_name().source,"@").concat(this.get_mail_host().source),
"iy")}get_schema_names(){return this.cache.schema_names??=new RegExp((this.opts.schema_names||[]).map(e=>this.escapeRE(e)).join("|"))}get_schema_search(){return this.
cache.schema_search??=new RegExp("(^|(?!_)(?:[><\uFF5C]|".concat(this.src_ZPCc,"))(").concat(this.get_schema_names().source,")"),"ig")}get_schema_at_start(){return this.
cache.schema_at_start??=new RegExp("^".concat(this.get_schema_search().source),"i")}},Ke={validate:(e,n,t)=>{const i=t.re.get_http_validator();i.lastIndex=n;const r=i.
exec(e);return r?r[0].length:0},normalize:(e,n)=>n.normalize(e)},rt={"http:":Ke,"https:":Ke,"ftp:":Ke,"//":{validate:function(e,n,t){if(n>=3&&(e[n-3]===":"||e[n-
3]==="/"))return 0;const i=t.re.get_relative_proto_validator();i.lastIndex=n;const r=i.exec(e);return r?r[0].length:0},normalize:(e,n)=>n.normalize(e)},"mailto:":{
validate:function(e,n,t){const i=t.re.get_mailto_validator();i.lastIndex=n;const r=i.exec(e);return r?r[0].length:0},normalize:(e,n)=>n.normalize(e)}},it="a:cde\
fgilmnoqrstuwxz|b:abdefghijmnorstvwyz|c:acdfghiklmnoruvwxyz|d:ejkmoz|e:cegrstu|f:ijkmor|g:abdefghilmnpqrstuwy|h:kmnrtu|i:delmnoqrst|j:emop|k:eghimnprwyz|l:abcik\
rstuvy|m:acdeghklmnopqrstuvwxyz|n:acefgilopruz|o:m|p:aefghklmnrstwy|q:a|r:eosuw|s:abcdeghijklmnortuvxyz|t:cdfghjklmnortvwz|u:agksyz|v:aceginu|w:fs|y:et|z:amw",st="\
biz|com|edu|gov|net|org|pro|web|xxx|aero|asia|coop|info|museum|name|shop|\u0440\u0444";function ot(){const e=st.split("|");return it.split("|").forEach(n=>{const t=n.
indexOf(":"),i=n.slice(0,t);for(const r of n.slice(t+1))e.push(i+r)}),e}var ut={fuzzyLink:!1,fuzzyEmail:!0,fuzzyIP:!1,"---":!1,tlds:ot(),urlAuth:!1,maxLength:1e4},
Rn=class{schema;index;lastIndex;raw;text;url;constructor(e,n,t,i){const r=e.slice(t,i);this.schema=n.toLowerCase(),this.index=t,this.lastIndex=i,this.raw=r,this.
text=r,this.url=r}},bn=class{__opts__;__schemas__;re;constructor(e={}){const{rebuilder:n,...t}=e;this.__opts__={...null,...ut,...t},this.__schemas__={...rt},this.re=n||
new tt,this.re.set({...null,...this.__opts__,schema_names:Object.keys(this.__schemas__)})}add(e,n=null){if(!n)delete this.__schemas__[e];else{const t={normalize:(i,r)=>r.
normalize(i),...n};this.__schemas__[e]=t}return this.re.set({...null,...this.__opts__,schema_names:Object.keys(this.__schemas__)}),this}set(e={}){return this.__opts__={
...null,...this.__opts__,...e},this.re.set({...null,...this.__opts__,schema_names:Object.keys(this.__schemas__)}),this}test(e){if(!e.length)return!1;let n,t;for(t=this.re.get_schema_search(),
t.lastIndex=0;(n=t.exec(e))!==null;)if(this.testSchemaAt(e,n[2],t.lastIndex))return!0;if(this.__opts__.fuzzyLink&&this.__schemas__["http:"]&&(this.__opts__.fuzzyIP&&
(t=this.re.get_fuzzy_ipv4_search(),t.lastIndex=0,t.test(e))||this.findFuzzyLinkHost(e,0)))return!0;if(this.__opts__.fuzzyEmail&&this.__schemas__["mailto:"]&&e.indexOf(
"@")>=0){const i=this.re.get_fuzzy_mail_host_search(),r=this.re.get_mail_name_validator();for(i.lastIndex=0;(n=i.exec(e))!==null;){const s=e.slice(Math.max(0,n.
index-65),n.index);if(r.test(s))return!0}}return!1}findFuzzyLinkHost(e,n){const t=this.re.get_tld_search();t.lastIndex=n;let i;for(;(i=t.exec(e))!==null;){let r=Math.
max(0,n-2,i.index-64);r>0&&e.charCodeAt(r)>=56320&&e.charCodeAt(r)<=57343&&e.charCodeAt(r-1)>=55296&&e.charCodeAt(r-1)<=56319&&r--;const s=(r===0?this.re.get_fuzzy_link_host_at_start_validator():
this.re.get_fuzzy_link_host_validator()).exec(e.slice(r,t.lastIndex));if(!s)continue;const u=t.lastIndex-s[1].length;if(!(u<n)){if(this.__opts__["---"]&&e[t.lastIndex]===
"-"){const o=this.re.get_fuzzy_url_host().exec(e.slice(u));if(o&&o[0].length>s[1].length)continue}return{schema:"",index:u,lastIndex:t.lastIndex}}}}testSchemaAt(e,n,t){
return this.__schemas__[n.toLowerCase()]?this.__schemas__[n.toLowerCase()].validate(e.slice(0,t+this.__opts__.maxLength),t,this):0}match(e){const n=[],t=this.re.
get_schema_search();let i,r,s,u,o,c,l,f,h=!1,p=!this.__opts__.fuzzyLink||!this.__schemas__["http:"],d=p||!this.__opts__.fuzzyIP,a=!1,R=0;if(!e.length)return null;
for(t.lastIndex=0,d||(i=this.re.get_fuzzy_ipv4_search(),i.lastIndex=0),this.__opts__.fuzzyEmail&&this.__schemas__["mailto:"]&&(r=this.re.get_fuzzy_mail_host_search(),
r.lastIndex=0,s=this.re.get_mail_name_validator());;){const _=Math.max(R-1,0);if(r&&s&&!a&&(!l||l.index<R))for(r.lastIndex<_&&(r.lastIndex=_);;){const k=r.exec(
e);if(!k){a=!0,l=void 0;break}const b=s.exec(e.slice(Math.max(0,k.index-65),k.index));if(b){if(l={schema:"mailto:",index:k.index-b[1].length,lastIndex:k.index+k[0].
length},l.index>=R)break;r.lastIndex<_&&(r.lastIndex=_)}}if((!p||!d)&&(!c||c.index<R)){if(!p&&(!u||u.index<R)&&(u=this.findFuzzyLinkHost(e,R),u||(p=!0)),i&&!d&&
(!o||o.index<R))for(i.lastIndex<R-2&&(i.lastIndex=R-2);;){const k=i.exec(e);if(!k){d=!0,o=void 0;break}if(o={schema:"",index:i.lastIndex-k[1].length,lastIndex:i.
lastIndex},o.index>=R)break}c=u,o&&(!c||o.index<=c.index)&&(c=o)}let g=l;(!g||c&&c.index<g.index)&&(g=c);let D;if(!h)for(;;){if(!f){t.lastIndex<_&&(t.lastIndex=
_);const A=t.exec(e);if(!A){h=!0;break}f={schema:A[2],index:A.index+A[1].length,lastIndex:A.index+A[0].length}}if(f.index<R){f=void 0;continue}if(g&&f.index>g.index)
break;const k=f;f=void 0;const b=this.testSchemaAt(e,k.schema,k.lastIndex);if(b){D={schema:k.schema,index:k.index,lastIndex:k.lastIndex+b};break}}let m=D;if((!m||
l&&(l.index<m.index||l.index===m.index&&l.lastIndex>m.lastIndex))&&(m=l),c&&(!m||c.index<=m.index)){const k=this.re.get_path_validator();k.lastIndex=c.lastIndex;
const b=k.exec(e);c={schema:"",index:c.index,lastIndex:b?k.lastIndex:c.lastIndex}}if((!m||c&&(c.index<m.index||c.index===m.index&&c.lastIndex>m.lastIndex))&&(m=
c),!m)break;m===l?l=void 0:m===c&&(c=void 0);const v=new Rn(e,m.schema,m.index,m.lastIndex);v.schema?this.__schemas__[v.schema].normalize(v,this):this.normalize(
v),n.push(v),R=m.lastIndex}return n.length?n:null}matchAtStart(e){if(!e.length)return null;const n=this.re.get_schema_at_start().exec(e);if(!n)return null;const t=this.
testSchemaAt(e,n[2],n[0].length);if(!t)return null;const i=new Rn(e,n[2],n.index+n[1].length,n.index+n[0].length+t);return this.__schemas__[i.schema].normalize(
i,this),i}tlds(e,n=!1){return e=Array.isArray(e)?e:[e],n?this.__opts__.tlds=this.__opts__.tlds.concat(e):this.__opts__.tlds=e,this.re.set({...null,...this.__opts__,schema_names:Object.
keys(this.__schemas__)}),this}normalize(e){e.schema||(e.url="http://".concat(e.url)),e.schema==="mailto:"&&!/^mailto:/i.test(e.url)&&(e.url="mailto:".concat(e.url))}};
function Hr(e={}){return new bn(e)}var xn=L(629);var Cn=Object.defineProperty,vn=(e,n)=>{let t=Object.setPrototypeOf({},null);for(var i in e)Cn(t,i,{get:e[i],enumerable:!0});
return n&1||Cn(t,Symbol.toStringTag,{value:"Module"}),n&2?t:Object.preventExtensions(t)},ct=vn({arrayReplaceAt:()=>lt,asciiTrim:()=>De,callable:()=>Dn,escapeHtml:()=>ce,
escapeRE:()=>Rt,fromCodePoint:()=>xe,isMdAsciiPunct:()=>Je,isPunctChar:()=>wn,isPunctCharCode:()=>ve,isSpace:()=>z,isValidEntityCode:()=>Ve,isWhiteSpace:()=>Ce,
lib:()=>bt,normalizeReference:()=>Le,unescapeAll:()=>pe,unescapeMd:()=>dt});function Dn(e){const n=function(...t){return Reflect.construct(e,t,new.target&&new.target!==
n?new.target:e)};return Object.defineProperty(n,"name",{value:e.name}),Object.setPrototypeOf(n,e),n.prototype=e.prototype,n}function lt(e,n,t){return[].concat(e.
slice(0,n),t,e.slice(n+1))}function Ve(e){return!(e>=55296&&e<=57343||e>=64976&&e<=65007||(e&65535)===65535||(e&65535)===65534||e>=0&&e<=8||e===11||e>=14&&e<=31||
e>=127&&e<=159||e>1114111)}function xe(e){if(e>65535){e-=65536;const n=55296+(e>>10),t=56320+(e&1023);return String.fromCharCode(n,t)}return String.fromCharCode(
e)}var An=/\\([!"#$%&'()*+,\-./:;<=>?@[\\\]^_`{|}~])/g,at=new RegExp("".concat(An.source,"|").concat(/&([a-z#][a-z0-9]{1,31});/gi.source),"gi"),ht=/^#((?:x[a-f0-9]{1,8}|[0-9]{1,8}))$/i;
function ft(e,n){if(n.charCodeAt(0)===35&&ht.test(n)){const i=n[1].toLowerCase()==="x"?parseInt(n.slice(2),16):parseInt(n.slice(1),10);return Ve(i)?xe(i):e}const t=kn(
e);return t!==e?t:e}function dt(e){return e.indexOf("\\")<0?e:e.replace(An,"$1")}function pe(e){return e.indexOf("\\")<0&&e.indexOf("&")<0?e:e.replace(at,function(n,t,i){
return t||ft(n,i)})}var pt=/[&<>"]/,_t=/[&<>"]/g,mt={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function gt(e){return mt[e]}function ce(e){return pt.test(e)?
e.replace(_t,gt):e}var kt=/[.?*+^$[\]\\(){}|-]/g;function Rt(e){return e.replace(kt,"\\$&")}function z(e){switch(e){case 9:case 32:return!0}return!1}function Ce(e){
if(e>=8192&&e<=8202)return!0;switch(e){case 9:case 10:case 11:case 12:case 13:case 32:case 160:case 5760:case 8239:case 8287:case 12288:return!0}return!1}function wn(e){
return y.test(e)||j.test(e)}function ve(e){return e<128?Je(e):wn(xe(e))}function Je(e){switch(e){case 33:case 34:case 35:case 36:case 37:case 38:case 39:case 40:case 41:case 42:case 43:case 44:case 45:case 46:case 47:case 58:case 59:case 60:case 61:case 62:case 63:case 64:case 91:case 92:case 93:case 94:case 95:case 96:case 123:case 124:case 125:case 126:
return!0;default:return!1}}function Le(e){return e=De(e).replace(/[ \t\n\r]+/g," "),e.toLowerCase().toUpperCase()}function En(e){return e===32||e===9||e===10||e===
13}function De(e){let n=0;for(;n<e.length&&En(e.charCodeAt(n));n++);let t=e.length-1;for(;t>=n&&En(e.charCodeAt(t));t--);return e.slice(n,t+1)}var bt={mdurl:le,
ucmicro:ye};function xt(e,n,t){var i,r;const s=t?(i=e.linkLabelEnds)!==null&&i!==void 0?i:e.linkLabelEnds=new Map:(r=e.imageLabelEnds)!==null&&r!==void 0?r:e.imageLabelEnds=
new Map,u=e.posMax,o=s.get(n);if(o!==void 0)return o<u?o:-1;const c=e.pos;let l=-1,f=1;for(e.pos=n+1;e.pos<u;){var h;const p=e.src.charCodeAt(e.pos);if(p===93&&
(f--,f===0)){l=e.pos;break}const d=e.pos;if(e.md.inline.skipToken(e),p!==91)continue;if(e.pos!==d+1){if(t)break;continue}const a=s.get(d);if(a===-1)break;const R=a??
((h=e.linkLabelEnds)===null||h===void 0?void 0:h.get(d));R!==void 0&&R>=0&&(e.pos=R),f++}return e.pos=c,(l>=0||u===e.src.length)&&s.set(n,l),l}function Ct(e,n,t){
let i,r=n;const s={ok:!1,pos:0,str:""};if(e.charCodeAt(r)===60){for(r++;r<t;){if(i=e.charCodeAt(r),i===10||i===60)return s;if(i===62)return s.pos=r+1,s.str=pe(e.
slice(n+1,r)),s.ok=!0,s;if(i===92&&r+1<t&&Je(e.charCodeAt(r+1))){r+=2;continue}r++}return s}let u=0;for(;r<t&&(i=e.charCodeAt(r),!(i===32||i<32||i===127));){if(i===
92&&r+1<t&&Je(e.charCodeAt(r+1))){r+=2;continue}if(i===40&&(u++,u>32))return s;if(i===41){if(u===0)break;u--}r++}return n===r||u!==0||(s.str=pe(e.slice(n,r)),s.
pos=r,s.ok=!0),s}function vt(e,n,t,i){let r,s=n;const u={ok:!1,can_continue:!1,pos:0,str:"",marker:0};if(i)u.str=i.str,u.marker=i.marker;else{if(s>=t)return u;let o=e.
charCodeAt(s);if(o!==34&&o!==39&&o!==40)return u;n++,s++,o===40&&(o=41),u.marker=o}for(;s<t;){if(r=e.charCodeAt(s),r===u.marker)return u.pos=s+1,u.str+=pe(e.slice(
n,s)),u.ok=!0,u;if(r===40&&u.marker===41)return u;r===92&&s+1<t&&s++,s++}return u.can_continue=!0,u.str+=pe(e.slice(n,s)),u}var Dt=vn({parseLinkDestination:()=>Ct,
parseLinkLabel:()=>xt,parseLinkTitle:()=>vt}),ae=class{constructor(e,n,t){this.map=null,this.level=0,this.children=null,this.content="",this.markup="",this.info=
"",this.block=!1,this.hidden=!1,this.type=e,this.tag=n,this.attrs=null,this.nesting=t,this.meta=null}attrIndex(e){if(!this.attrs)return-1;const n=this.attrs;for(let t=0,
i=n.length;t<i;t++)if(n[t][0]===e)return t;return-1}attrPush(e){this.attrs?this.attrs.push(e):this.attrs=[e]}attrSet(e,n){const t=this.attrIndex(e),i=[e,n];t<0?
this.attrPush(i):this.attrs[t]=i}attrGet(e){const n=this.attrIndex(e);let t=null;return n>=0&&(t=this.attrs[n][1]),t}attrJoin(e,n){const t=this.attrIndex(e);t<0?
this.attrPush([e,n]):this.attrs[t][1]="".concat(this.attrs[t][1]," ").concat(n)}};function Ae(e){"@babel/helpers - typeof";return Ae=typeof Symbol=="function"&&
typeof Symbol.iterator=="symbol"?function(n){return typeof n}:function(n){return n&&typeof Symbol=="function"&&n.constructor===Symbol&&n!==Symbol.prototype?"sym\
bol":typeof n},Ae(e)}function At(e,n){if(Ae(e)!="object"||!e)return e;var t;if(typeof Symbol<"u"&&(t=e[Symbol.toPrimitive])!==void 0){var i=t.call(e,n||"default");
if(Ae(i)!="object")return i;throw new TypeError("@@toPrimitive must return a primitive value.")}return(n==="string"?String:Number)(e)}function wt(e){var n=At(e,
"string");return Ae(n)=="symbol"?n:n+""}function C(e,n,t){return(n=wt(n))in e?Object.defineProperty(e,n,{value:t,enumerable:!0,configurable:!0,writable:!0}):e[n]=
t,e}var we=class{constructor(){C(this,"__rules__",[]),C(this,"__cache__",null)}__find__(e){for(let n=0;n<this.__rules__.length;n++)if(this.__rules__[n].name===e)
return n;return-1}__compile__(){const e=new Set;this.__rules__.forEach(n=>{n.enabled&&n.alt.forEach(t=>{t&&e.add(t)})}),this.__cache__=Object.create(null),this.
__cache__[""]=[],this.__rules__.forEach(n=>{n.enabled&&this.__cache__[""].push(n.fn)}),e.forEach(n=>{this.__cache__[n]=[],this.__rules__.forEach(t=>{t.enabled&&
t.alt.indexOf(n)>=0&&this.__cache__[n].push(t.fn)})})}at(e,n,t={}){const i=this.__find__(e);if(i===-1)throw new Error("Parser rule not found: ".concat(e));this.
__rules__[i].fn=n,this.__rules__[i].alt=t.alt||[],this.__cache__=null}before(e,n,t,i={}){const r=this.__find__(e);if(r===-1)throw new Error("Parser rule not fou\
nd: ".concat(e));this.__rules__.splice(r,0,{name:n,enabled:!0,fn:t,alt:i.alt||[]}),this.__cache__=null}after(e,n,t,i={}){const r=this.__find__(e);if(r===-1)throw new Error(
"Parser rule not found: ".concat(e));this.__rules__.splice(r+1,0,{name:n,enabled:!0,fn:t,alt:i.alt||[]}),this.__cache__=null}push(e,n,t={}){this.__rules__.push(
{name:e,enabled:!0,fn:n,alt:t.alt||[]}),this.__cache__=null}enable(e,n=!1){Array.isArray(e)||(e=[e]);const t=[];return e.forEach(i=>{const r=this.__find__(i);if(r<
0){if(n)return;throw new Error("Rules manager: invalid rule name ".concat(i))}this.__rules__[r].enabled=!0,t.push(i)}),this.__cache__=null,t}enableOnly(e,n=!1){
Array.isArray(e)||(e=[e]),this.__rules__.forEach(t=>{t.enabled=!1}),this.enable(e,n)}disable(e,n=!1){Array.isArray(e)||(e=[e]);const t=[];return e.forEach(i=>{const r=this.
__find__(i);if(r<0){if(n)return;throw new Error("Rules manager: invalid rule name ".concat(i))}this.__rules__[r].enabled=!1,t.push(i)}),this.__cache__=null,t}getRules(e){
return this.__cache__||this.__compile__(),this.__cache__[e]||[]}},ne={};ne.code_inline=function(e,n,t,i,r){const s=e[n];return"<code".concat(r.renderAttrs(s),">").
concat(ce(s.content),"</code>")},ne.code_block=function(e,n,t,i,r){const s=e[n];return"<pre".concat(r.renderAttrs(s),"><code>").concat(ce(e[n].content),"</code>\
</pre>\n")},ne.fence=function(e,n,t,i,r){const s=e[n],u=s.info?pe(s.info).trim():"";let o="",c="";if(u){const f=u.split(/(\s+)/g);o=f[0],c=f.slice(2).join("")}let l;
if(t.highlight?l=t.highlight(s.content,o,c)||ce(s.content):l=ce(s.content),l.indexOf("<pre")===0)return l+"\n";if(u){const f=s.attrIndex("class"),h=s.attrs?s.attrs.
slice():[];f<0?h.push(["class","".concat(t.langPrefix).concat(o)]):(h[f]=[h[f][0],h[f][1]],h[f][1]+=" ".concat(t.langPrefix).concat(o));const p={attrs:h};return"\
<pre><code".concat(r.renderAttrs(p),">").concat(l,"</code></pre>\n")}return"<pre><code".concat(r.renderAttrs(s),">").concat(l,"</code></pre>\n")},ne.image=function(e,n,t,i,r){
const s=e[n];return s.attrs[s.attrIndex("alt")][1]=r.renderInlineAsText(s.children,t,i),r.renderToken(e,n,t)},ne.hardbreak=function(e,n,t){return t.xhtmlOut?"<b\
r />\n":"<br>\n"},ne.softbreak=function(e,n,t){return t.breaks?t.xhtmlOut?"<br />\n":"<br>\n":"\n"},ne.text=function(e,n){return ce(e[n].content)},ne.html_block=
function(e,n){return e[n].content},ne.html_inline=function(e,n){return e[n].content};var Fn=class{constructor(){C(this,"rules",Object.assign({},ne))}renderAttrs(e){
let n,t,i;if(!e.attrs)return"";for(i="",n=0,t=e.attrs.length;n<t;n++)i+=" ".concat(ce(e.attrs[n][0]),'="').concat(ce(String(e.attrs[n][1])),'"');return i}renderToken(e,n,t){
const i=e[n];let r="";if(i.hidden)return"";let s=n-1;for(;s>=0&&e[s].hidden&&e[s].nesting===0;)s--;i.block&&i.nesting!==-1&&s>=0&&e[s].hidden&&e[s].nesting===-1&&
(r+="\n"),r+=(i.nesting===-1?"</":"<")+i.tag,r+=this.renderAttrs(i),i.nesting===0&&t.xhtmlOut&&(r+=" /");let u=!1;if(i.block&&(u=!0,i.nesting===1)){let o=n+1;for(;o<
e.length&&e[o].hidden&&e[o].nesting===0;)o++;if(o<e.length){const c=e[o];(c.type==="inline"||c.hidden||c.nesting===-1&&c.tag===i.tag)&&(u=!1)}}return r+=u?">\n":
">",r}renderInline(e,n,t){let i="";const r=this.rules;for(let s=0,u=e.length;s<u;s++){const o=e[s].type;typeof r[o]<"u"?i+=r[o](e,s,n,t,this):i+=this.renderToken(
e,s,n)}return i}renderInlineAsText(e,n,t){let i="";for(let r=0,s=e.length;r<s;r++)switch(e[r].type){case"text":case"code_inline":i+=e[r].content;break;case"imag\
e":i+=this.renderInlineAsText(e[r].children,n,t);break;case"html_inline":case"html_block":i+=e[r].content;break;case"softbreak":case"hardbreak":i+="\n"}return i}render(e,n,t){
let i="";const r=this.rules;for(let s=0,u=e.length;s<u;s++){const o=e[s].type;o==="inline"?i+=this.renderInline(e[s].children,n,t):typeof r[o]<"u"?i+=r[o](e,s,n,
t,this):i+=this.renderToken(e,s,n)}return i}},yn=class{constructor(e,n,t){C(this,"tokens",[]),C(this,"inlineMode",!1),C(this,"Token",ae),this.src=e,this.env=t,this.
md=n}},Et=/\r\n?/g,Ft=/\0/g;function yt(e){let n=e.src;n.indexOf("\r")>=0&&(n=n.replace(Et,"\n")),n.indexOf("\0")>=0&&(n=n.replace(Ft,"\uFFFD")),e.src=n}function Bt(e){
let n;e.inlineMode?(n=new e.Token("inline","",0),n.content=e.src,n.map=[0,1],n.children=[],e.tokens.push(n)):e.md.block.parse(e.src,e.md,e.env,e.tokens)}function Tt(e){
const n=e.tokens;let t=0;for(let i=0;i<n.length;i++)n[i].type!=="reference_definition"&&(i!==t&&(n[t]=n[i]),t++);n.length!==t&&(n.length=t)}function zt(e){var n;
const t=e.tokens;!((n=e.env)===null||n===void 0)&&n.references&&(e.env.referenceBudget=Math.max(1e5,e.src.length));for(let i=0,r=t.length;i<r;i++){const s=t[i];
s.type==="inline"&&e.md.inline.parse(s.content,e.md,e.env,s.children)}}function It(e){return/^<a[>\s]/i.test(e)}function St(e){return/^<\/a\s*>/i.test(e)}function jt(e){
const n=e.tokens;if(e.md.options.linkify)for(let t=0,i=n.length;t<i;t++){if(n[t].type!=="inline"||!e.md.linkify.test(n[t].content))continue;const r=n[t].children,
s=[];let u=0;for(let o=r.length-1;o>=0;o--){const c=r[o];if(c.type==="link_close"){for(o--;r[o].level!==c.level&&r[o].type!=="link_open";)o--;continue}if(c.type===
"html_inline"&&(It(c.content)&&u>0&&u--,St(c.content)&&u++),!(u>0)&&c.type==="text"&&e.md.linkify.test(c.content)){const l=c.content;let f=e.md.linkify.match(l);
const h=[];let p=c.level,d=0;f.length>0&&f[0].index===0&&o>0&&r[o-1].type==="text_special"&&(f=f.slice(1));for(let a=0;a<f.length;a++){const R=f[a].url,_=e.md.normalizeLink(
R);if(!e.md.validateLink(_))continue;let g=f[a].text;f[a].schema?f[a].schema==="mailto:"&&!/^mailto:/i.test(g)?g=e.md.normalizeLinkText("mailto:".concat(g)).replace(
/^mailto:/,""):g=e.md.normalizeLinkText(g):g=e.md.normalizeLinkText("http://".concat(g)).replace(/^http:\/\//,"");const D=f[a].index;if(D>d){const b=new e.Token(
"text","",0);b.content=l.slice(d,D),b.level=p,h.push(b)}const m=new e.Token("link_open","a",1);m.attrs=[["href",_]],m.level=p++,m.markup="linkify",m.info="auto",
h.push(m);const v=new e.Token("text","",0);v.content=g,v.level=p,h.push(v);const k=new e.Token("link_close","a",-1);k.level=--p,k.markup="linkify",k.info="auto",
h.push(k),d=f[a].lastIndex}if(d<l.length){const a=new e.Token("text","",0);a.content=l.slice(d),a.level=p,h.push(a)}s.push({index:o,nodes:h})}}if(s.length>0){let o=r.
length;for(const h of s)o+=h.nodes.length-1;const c=new Array(o);let l=0,f=0;s.reverse();for(let h=0;h<r.length;h++){const p=s[l];if(p?.index===h){for(const d of p.
nodes)c[f++]=d;l++}else c[f++]=r[h]}n[t].children=c}}}var Bn=/\+-|\.\.|\?\?\?\?|!!!!|,,|--/,Mt=/\((c|tm|r)\)/i,Jt=/\((c|tm|r)\)/gi,Lt={c:"\xA9",r:"\xAE",tm:"\u2122"};
function Nt(e,n){return Lt[n.toLowerCase()]}function Pt(e){let n=0;for(let t=e.length-1;t>=0;t--){const i=e[t];i.type==="text"&&!n&&(i.content=i.content.replace(
Jt,Nt)),i.type==="link_open"&&i.info==="auto"&&n--,i.type==="link_close"&&i.info==="auto"&&n++}}function Ot(e){let n=0;for(let t=e.length-1;t>=0;t--){const i=e[t];
i.type==="text"&&!n&&Bn.test(i.content)&&(i.content=i.content.replace(/\+-/g,"\xB1").replace(/\.{2,}/g,"\u2026").replace(/([?!])\u2026/g,"$1..").replace(/([?!]){4,}/g,
"$1$1$1").replace(/,{2,}/g,",").replace(/(^|[^-])---(?=[^-]|$)/gm,"$1\u2014").replace(/(^|\s)--(?=\s|$)/gm,"$1\u2013").replace(/(^|[^-\s])--(?=[^-\s]|$)/gm,"$1\u2013")),
i.type==="link_open"&&i.info==="auto"&&n--,i.type==="link_close"&&i.info==="auto"&&n++}}function $t(e){let n;if(e.md.options.typographer)for(n=e.tokens.length-1;n>=
0;n--)e.tokens[n].type==="inline"&&(Mt.test(e.tokens[n].content)&&Pt(e.tokens[n].children),Bn.test(e.tokens[n].content)&&Ot(e.tokens[n].children))}var Ut=/['"]/,
Tn=/['"]/g,zn="\u2019",Wt=1e3;function In(e,n,t){for(;e.length>t;){const i=e.pop();i.isSingleQuote?n.single=i.prevSameQuoteIdx:n.double=i.prevSameQuoteIdx}}function Ne(e,n,t,i){
e[n]||(e[n]=[]),e[n].push({pos:t,ch:i})}function Zt(e,n){let t="",i=0;n.sort((r,s)=>r.pos-s.pos);for(let r=0;r<n.length;r++){const s=n[r];t+=e.slice(i,s.pos)+s.
ch,i=s.pos+1}return t+e.slice(i)}function qt(e,n){let t;const i=[],r={single:-1,double:-1},s={};for(let u=0;u<e.length;u++){const o=e[u],c=e[u].level;for(t=i.length-
1;t>=0&&!(i[t].level<=c);t--);if(In(i,r,t+1),o.type!=="text")continue;const l=o.content;let f=0;const h=l.length;e:for(;f<h;){Tn.lastIndex=f;const p=Tn.exec(l);
if(!p)break;let d=!0,a=!0;f=p.index+1;const R=p[0]==="'";let _=32;if(p.index-1>=0)_=l.charCodeAt(p.index-1);else for(t=u-1;t>=0&&!(e[t].type==="softbreak"||e[t].
type==="hardbreak");t--)if(e[t].content){_=e[t].content.charCodeAt(e[t].content.length-1);break}let g=32;if(f<h)g=l.charCodeAt(f);else for(t=u+1;t<e.length&&!(e[t].
type==="softbreak"||e[t].type==="hardbreak");t++)if(e[t].content){g=e[t].content.charCodeAt(0);break}const D=ve(_),m=ve(g),v=Ce(_),k=Ce(g);if(k?d=!1:m&&(v||D||(d=
!1)),v?a=!1:D&&(k||m||(a=!1)),g===34&&p[0]==='"'&&_>=48&&_<=57&&(a=d=!1),d&&a&&(d=D,a=m),!d&&!a){R&&Ne(s,u,p.index,zn);continue}if(a&&(t=R?r.single:r.double,t>=
0&&i[t].level===c)){const b=i[t];let A,I;R?(A=n.md.options.quotes[2],I=n.md.options.quotes[3]):(A=n.md.options.quotes[0],I=n.md.options.quotes[1]),Ne(s,u,p.index,
I),Ne(s,b.tokenIdx,b.contentPos,A),In(i,r,t);continue e}if(d){if(i.length>=Wt)return;i.push({tokenIdx:u,contentPos:p.index,isSingleQuote:R,level:c,prevSameQuoteIdx:R?
r.single:r.double}),R?r.single=i.length-1:r.double=i.length-1}else a&&R&&Ne(s,u,p.index,zn)}}Object.keys(s).forEach(function(u){const o=Number(u);e[o].content=Zt(
e[o].content,s[u])})}function Xt(e){if(e.md.options.typographer)for(let n=e.tokens.length-1;n>=0;n--)e.tokens[n].type!=="inline"||!Ut.test(e.tokens[n].content)||
qt(e.tokens[n].children,e)}function Ht(e){let n,t;const i=e.length;for(n=0;n<i;n++)e[n].type==="text_special"&&(e[n].type="text");for(n=t=0;n<i;n++)e[n].type===
"text"&&n+1<i&&e[n+1].type==="text"?e[n+1].content=e[n].content+e[n+1].content:(n!==t&&(e[t]=e[n]),t++);n!==t&&(e.length=t)}function Yt(e){let n,t;const i=e.tokens,
r=i.length;for(let s=0;s<r;s++){if(i[s].type!=="inline")continue;const u=i[s].children,o=u.length;for(n=0;n<o;n++)u[n].type==="text_special"&&(u[n].type="text"),
u[n].children&&Ht(u[n].children);for(n=t=0;n<o;n++)u[n].type==="text"&&n+1<o&&u[n+1].type==="text"?u[n+1].content=u[n].content+u[n+1].content:(n!==t&&(u[t]=u[n]),
t++);n!==t&&(u.length=t)}}var Qe=[["normalize",yt],["block",Bt],["strip_references",Tt],["inline",zt],["linkify",jt],["replacements",$t],["smartquotes",Xt],["te\
xt_join",Yt]],Sn=class{constructor(){C(this,"ruler",new we),C(this,"State",yn);for(let e=0;e<Qe.length;e++)this.ruler.push(Qe[e][0],Qe[e][1])}process(e){const n=this.
ruler.getRules("");for(let t=0,i=n.length;t<i;t++)n[t](e)}},jn=class{constructor(e,n,t,i){C(this,"bMarks",[]),C(this,"eMarks",[]),C(this,"tShift",[]),C(this,"sC\
ount",[]),C(this,"bsCount",[]),C(this,"blkIndent",0),C(this,"line",0),C(this,"lineMax",0),C(this,"tight",!1),C(this,"listIndent",-1),C(this,"afterReference",!1),
C(this,"parentType","root"),C(this,"level",0),C(this,"Token",ae),this.src=e,this.md=n,this.env=t,this.tokens=i;const r=this.src;for(let s=0,u=0,o=0,c=0,l=r.length,
f=!1;u<l;u++){const h=r.charCodeAt(u);if(!f)if(z(h)){o++,h===9?c+=4-c%4:c++;continue}else f=!0;(h===10||u===l-1)&&(h!==10&&u++,this.bMarks.push(s),this.eMarks.push(
u),this.tShift.push(o),this.sCount.push(c),this.bsCount.push(0),f=!1,o=0,c=0,s=u+1)}this.bMarks.push(r.length),this.eMarks.push(r.length),this.tShift.push(0),this.
sCount.push(0),this.bsCount.push(0),this.lineMax=this.bMarks.length-1}push(e,n,t){const i=new ae(e,n,t);return i.block=!0,t<0&&this.level--,i.level=this.level,t>
0&&this.level++,this.tokens.push(i),i}isEmpty(e){return this.bMarks[e]+this.tShift[e]>=this.eMarks[e]}skipEmptyLines(e){for(let n=this.lineMax;e<n&&!(this.bMarks[e]+
this.tShift[e]<this.eMarks[e]);e++);return e}skipSpaces(e){for(let n=this.src.length;e<n&&z(this.src.charCodeAt(e));e++);return e}skipSpacesBack(e,n){if(e<=n)return e;
for(;e>n;)if(!z(this.src.charCodeAt(--e)))return e+1;return e}skipChars(e,n){for(let t=this.src.length;e<t&&this.src.charCodeAt(e)===n;e++);return e}skipCharsBack(e,n,t){
if(e<=t)return e;for(;e>t;)if(n!==this.src.charCodeAt(--e))return e+1;return e}getLines(e,n,t,i){if(e>=n)return"";const r=new Array(n-e);for(let s=0,u=e;u<n;u++,
s++){let o=0;const c=this.bMarks[u];let l=c,f;for(u+1<n||i?f=this.eMarks[u]+1:f=this.eMarks[u];l<f&&o<t;){const h=this.src.charCodeAt(l);if(z(h))h===9?o+=4-(o+this.
bsCount[u])%4:o++;else if(l-c<this.tShift[u])o++;else break;l++}o>t?r[s]=new Array(o-t+1).join(" ")+this.src.slice(l,f):r[s]=this.src.slice(l,f)}return r.join("")}};
function en(e,n){const t=e.bMarks[n]+e.tShift[n],i=e.eMarks[n];return e.src.slice(t,i)}function Mn(e){const n=[],t=e.length;let i=0,r=e.charCodeAt(i),s=!1,u=0,o="";
for(;i<t;)r===124&&(s?(o+=e.substring(u,i-1),u=i):(n.push(o+e.substring(u,i)),o="",u=i+1)),s=r===92,i++,r=e.charCodeAt(i);return n.push(o+e.substring(u)),n}function Gt(e,n,t,i){
var r,s,u;if(e.afterReference&&!i||n+2>t)return!1;let o=n+1;if(e.sCount[o]<e.blkIndent||e.sCount[o]-e.blkIndent>=4)return!1;let c=e.bMarks[o]+e.tShift[o];if(c>=
e.eMarks[o])return!1;const l=e.src.charCodeAt(c++);if(l!==124&&l!==45&&l!==58||c>=e.eMarks[o])return!1;const f=e.src.charCodeAt(c++);if(f!==124&&f!==45&&f!==58&&
!z(f)||l===45&&z(f))return!1;for(;c<e.eMarks[o];){const b=e.src.charCodeAt(c);if(b!==124&&b!==45&&b!==58&&!z(b))return!1;c++}let h=en(e,n+1),p=h.split("|");const d=[];
for(let b=0;b<p.length;b++){const A=p[b].trim();if(!A){if(b===0||b===p.length-1)continue;return!1}if(!/^:?-+:?$/.test(A))return!1;A.charCodeAt(A.length-1)===58?
d.push(A.charCodeAt(0)===58?"center":"right"):A.charCodeAt(0)===58?d.push("left"):d.push("")}if(h=en(e,n).trim(),h.indexOf("|")===-1||e.sCount[n]-e.blkIndent>=4)
return!1;p=Mn(h),p.length&&p[0]===""&&p.shift(),p.length&&p[p.length-1]===""&&p.pop();const a=p.length;if(a===0||a!==d.length)return!1;if(i)return!0;(r=e.env)!==
null&&r!==void 0||(e.env={}),(u=(s=e.env).tableCellBudget)!==null&&u!==void 0||(s.tableCellBudget=1e5);const R=e.parentType;e.parentType="table";const _=e.md.block.
ruler.getRules("blockquote"),g=e.push("table_open","table",1),D=[n,0];g.map=D;const m=e.push("thead_open","thead",1);m.map=[n,n+1];const v=e.push("tr_open","tr",
1);v.map=[n,n+1];for(let b=0;b<p.length;b++){const A=e.push("th_open","th",1);d[b]&&(A.attrs=[["style","text-align:".concat(d[b])]]);const I=e.push("inline","",
0);I.content=p[b].trim(),I.children=[],e.push("th_close","th",-1)}e.push("tr_close","tr",-1),e.push("thead_close","thead",-1);let k;for(o=n+2;o<t&&!(e.sCount[o]<
e.blkIndent);o++){let b=!1;for(let w=0,S=_.length;w<S;w++)if(_[w](e,o,t,!0)){b=!0;break}if(b||(h=en(e,o).trim(),!h)||e.sCount[o]-e.blkIndent>=4)break;p=Mn(h),p.
length&&p[0]===""&&p.shift(),p.length&&p[p.length-1]===""&&p.pop();const A=Math.max(0,a-p.length);if(A>e.env.tableCellBudget)break;if(e.env.tableCellBudget-=A,o===
n+2){const w=e.push("tbody_open","tbody",1);w.map=k=[n+2,0]}const I=e.push("tr_open","tr",1);I.map=[o,o+1];for(let w=0;w<a;w++){const S=e.push("td_open","td",1);
d[w]&&(S.attrs=[["style","text-align:".concat(d[w])]]);const B=e.push("inline","",0);B.content=p[w]?p[w].trim():"",B.children=[],e.push("td_close","td",-1)}e.push(
"tr_close","tr",-1)}return k&&(e.push("tbody_close","tbody",-1),k[1]=o),e.push("table_close","table",-1),D[1]=o,e.parentType=R,e.line=o,!0}function Kt(e,n,t,i){
if(e.afterReference&&!i||e.sCount[n]-e.blkIndent<4)return!1;let r=n+1,s=r;for(;r<t;){if(e.isEmpty(r)){r++;continue}if(e.sCount[r]-e.blkIndent>=4){r++,s=r;continue}
break}e.line=s;const u=e.push("code_block","code",0);return u.content=e.getLines(n,s,4+e.blkIndent,!1)+"\n",u.map=[n,e.line],!0}function Vt(e,n,t,i){if(e.afterReference&&
!i)return!1;let r=e.bMarks[n]+e.tShift[n],s=e.eMarks[n];if(e.sCount[n]-e.blkIndent>=4||r+3>s)return!1;const u=e.src.charCodeAt(r);if(u!==126&&u!==96)return!1;let o=r;
r=e.skipChars(r,u);let c=r-o;if(c<3)return!1;const l=e.src.slice(o,r),f=e.src.slice(r,s);if(u===96&&f.indexOf(String.fromCharCode(u))>=0)return!1;if(i)return!0;
let h=n,p=!1;for(;h++,!(h>=t||(r=o=e.bMarks[h]+e.tShift[h],s=e.eMarks[h],r<s&&e.sCount[h]<e.blkIndent));)if(e.src.charCodeAt(r)===u&&!(e.sCount[h]-e.blkIndent>=
4)&&(r=e.skipChars(r,u),!(r-o<c)&&(r=e.skipSpaces(r),!(r<s)))){p=!0;break}c=e.sCount[n],e.line=h+(p?1:0);const d=e.push("fence","code",0);return d.info=f,d.content=
e.getLines(n+1,h,c,!0),d.markup=l,d.map=[n,e.line],!0}function Qt(e,n,t,i){let r=e.bMarks[n]+e.tShift[n],s=e.eMarks[n];const u=e.lineMax;if(e.sCount[n]<0||e.sCount[n]-
e.blkIndent>=4||e.src.charCodeAt(r)!==62)return!1;if(i)return!0;const o=[],c=[],l=[],f=[],h=e.md.block.ruler.getRules("blockquote"),p=e.parentType;e.parentType=
"blockquote";let d=!1,a;for(a=n;a<t;a++){const m=e.sCount[a]-e.blkIndent;if(r=e.bMarks[a]+e.tShift[a],s=e.eMarks[a],r>=s)break;if(e.src.charCodeAt(r++)===62&&m>=
0&&m<4){let k=e.sCount[a]+1,b,A;e.src.charCodeAt(r)===32?(r++,k++,A=!1,b=!0):e.src.charCodeAt(r)===9?(b=!0,(e.bsCount[a]+k)%4===3?(r++,k++,A=!1):A=!0):b=!1;let I=k;
for(o.push(e.bMarks[a]),e.bMarks[a]=r;r<s;){const w=e.src.charCodeAt(r);if(z(w))w===9?I+=4-(I+e.bsCount[a]+(A?1:0))%4:I++;else break;r++}d=r>=s,c.push(e.bsCount[a]),
e.bsCount[a]=e.sCount[a]+1+(b?1:0),l.push(e.sCount[a]),e.sCount[a]=I-k,f.push(e.tShift[a]),e.tShift[a]=r-e.bMarks[a];continue}if(d)break;let v=!1;for(let k=0,b=h.
length;k<b;k++)if(h[k](e,a,t,!0)){v=!0;break}if(v){e.lineMax=a,e.blkIndent!==0&&(o.push(e.bMarks[a]),c.push(e.bsCount[a]),f.push(e.tShift[a]),l.push(e.sCount[a]),
e.sCount[a]-=e.blkIndent);break}o.push(e.bMarks[a]),c.push(e.bsCount[a]),f.push(e.tShift[a]),l.push(e.sCount[a]),e.sCount[a]=-1}const R=e.blkIndent;e.blkIndent=
0;const _=e.push("blockquote_open","blockquote",1);_.markup=">";const g=[n,0];_.map=g,e.md.block.tokenize(e,n,a);const D=e.push("blockquote_close","blockquote",
-1);D.markup=">",e.lineMax=u,e.parentType=p,g[1]=e.line;for(let m=0;m<f.length;m++)e.bMarks[m+n]=o[m],e.tShift[m+n]=f[m],e.sCount[m+n]=l[m],e.bsCount[m+n]=c[m];
return e.blkIndent=R,!0}function er(e,n,t,i){if(e.afterReference&&!i)return!1;const r=e.eMarks[n];if(e.sCount[n]-e.blkIndent>=4)return!1;let s=e.bMarks[n]+e.tShift[n];
const u=e.src.charCodeAt(s++);if(u!==42&&u!==45&&u!==95)return!1;let o=1;for(;s<r;){const l=e.src.charCodeAt(s++);if(l!==u&&!z(l))return!1;l===u&&o++}if(o<3)return!1;
if(i)return!0;e.line=n+1;const c=e.push("hr","hr",0);return c.map=[n,e.line],c.markup=Array(o+1).join(String.fromCharCode(u)),!0}function Jn(e,n){const t=e.eMarks[n];
let i=e.bMarks[n]+e.tShift[n];const r=e.src.charCodeAt(i++);return r!==42&&r!==45&&r!==43||i<t&&!z(e.src.charCodeAt(i))?-1:i}function Ln(e,n){const t=e.bMarks[n]+
e.tShift[n],i=e.eMarks[n];let r=t;if(r+1>=i)return-1;let s=e.src.charCodeAt(r++);if(s<48||s>57)return-1;for(;;){if(r>=i)return-1;if(s=e.src.charCodeAt(r++),s>=48&&
s<=57){if(r-t>=10)return-1;continue}if(s===41||s===46)break;return-1}return r<i&&(s=e.src.charCodeAt(r),!z(s))?-1:r}function nr(e,n){const t=e.level+2;for(let i=n+
2,r=e.tokens.length-2;i<r;i++)e.tokens[i].level===t&&e.tokens[i].type==="paragraph_open"&&(e.tokens[i+2].hidden=!0,e.tokens[i].hidden=!0,i+=2)}function tr(e,n,t,i){
if(e.afterReference&&!i)return!1;let r,s,u,o,c=n,l=!0;if(e.sCount[c]-e.blkIndent>=4||e.listIndent>=0&&e.sCount[c]-e.listIndent>=4&&e.sCount[c]<e.blkIndent)return!1;
let f=!1;i&&(e.parentType==="paragraph"||e.parentType==="reference")&&e.sCount[c]>=e.blkIndent&&(f=!0);let h,p,d;if((d=Ln(e,c))>=0){if(h=!0,u=e.bMarks[c]+e.tShift[c],
p=Number(e.src.slice(u,d-1)),f&&p!==1)return!1}else if((d=Jn(e,c))>=0)h=!1;else return!1;if(f&&e.skipSpaces(d)>=e.eMarks[c])return!1;if(i)return!0;const a=e.src.
charCodeAt(d-1),R=e.tokens.length;h?(o=e.push("ordered_list_open","ol",1),p!==1&&(o.attrs=[["start",p]])):o=e.push("bullet_list_open","ul",1);const _=[c,0];o.map=
_,o.markup=String.fromCharCode(a);let g=!1;const D=e.md.block.ruler.getRules("list"),m=e.parentType;for(e.parentType="list";c<t;){s=d,r=e.eMarks[c];const v=e.sCount[c]+
d-(e.bMarks[c]+e.tShift[c]);let k=v;for(;s<r;){const W=e.src.charCodeAt(s);if(W===9)k+=4-(k+e.bsCount[c])%4;else if(W===32)k++;else break;s++}const b=s;let A;b>=
r?A=1:A=k-v,A>4&&(A=1);const I=v+A;o=e.push("list_item_open","li",1),o.markup=String.fromCharCode(a);const w=[c,0];o.map=w,h&&(o.info=e.src.slice(u,d-1));const S=e.
tight,B=e.tShift[c],O=e.sCount[c],V=e.listIndent;if(e.listIndent=e.blkIndent,e.blkIndent=I,e.tight=!0,e.tShift[c]=b-e.bMarks[c],e.sCount[c]=k,b>=r&&e.isEmpty(c+
1)?e.line=Math.min(e.line+2,t):e.md.block.tokenize(e,c,t),(!e.tight||g)&&(l=!1),g=e.line-c>1&&e.isEmpty(e.line-1),e.blkIndent=e.listIndent,e.listIndent=V,e.tShift[c]=
B,e.sCount[c]=O,e.tight=S,o=e.push("list_item_close","li",-1),o.markup=String.fromCharCode(a),c=e.line,w[1]=c,c>=t||e.sCount[c]<e.blkIndent||e.sCount[c]-e.blkIndent>=
4)break;let Y=!1;for(let W=0,Ur=D.length;W<Ur;W++)if(D[W](e,c,t,!0)){Y=!0;break}if(Y)break;if(h){if(d=Ln(e,c),d<0)break;u=e.bMarks[c]+e.tShift[c]}else if(d=Jn(e,
c),d<0)break;if(a!==e.src.charCodeAt(d-1))break}return h?o=e.push("ordered_list_close","ol",-1):o=e.push("bullet_list_close","ul",-1),o.markup=String.fromCharCode(
a),_[1]=c,e.line=c,e.parentType=m,l&&nr(e,R),!0}var nn=999;function rr(e){let n=e.length;for(let t=0;t<e.length-1;t++){const i=e.charCodeAt(t);if(i<55296||i>56319)
continue;const r=e.charCodeAt(t+1);r>=56320&&r<=57343&&(n--,t++)}return n}function Ee(e,n){return Math.min(e.eMarks[n]+1,e.src.length)}function Pe(e,n){const t=e.
lineMax;if(n>=t||e.isEmpty(n))return-1;let i=!1;if(e.sCount[n]-e.blkIndent>3&&(i=!0),e.sCount[n]<0&&(i=!0),!i){const r=e.md.block.ruler.getRules("reference"),s=e.
parentType;e.parentType="reference";let u=!1;for(let o=0,c=r.length;o<c;o++)if(r[o](e,n,t,!0)){u=!0;break}if(e.parentType=s,u)return-1}return e.bMarks[n]+e.tShift[n]}
function Nn(e,n,t,i){const r=e.src;let s=e.bMarks[n]+e.tShift[n],u=n+1;if(e.sCount[n]-e.blkIndent>=4&&(i||!e.afterReference)||r.charCodeAt(s)!==91)return!1;let o=Ee(
e,n),c="",l=-1,f=++s;for(;s<o;){if(c.length+s-f>nn*2)return!1;let b=r.charCodeAt(s);if(b===91)return!1;if(b===93){l=s;break}if(b===92&&(b=r.charCodeAt(++s)),b===
10&&s<o){const A=Pe(e,u);if(A<0)return!1;c+=r.slice(f,o),s=f=A,o=Ee(e,u++);continue}s++}if(l<0||r.charCodeAt(l+1)!==58||(c+=r.slice(f,l),c.length>nn&&rr(c)>nn))
return!1;for(s=l+2;s<o;){const b=r.charCodeAt(s);if(b===10){const A=Pe(e,u);if(A<0)break;s=A,o=Ee(e,u++)}else if(z(b))s++;else break}const h=e.md.helpers.parseLinkDestination(
r,s,o);if(!h.ok)return!1;const p=e.md.normalizeLink(h.str);if(!e.md.validateLink(p))return!1;s=h.pos;const d=s,a=o,R=u;for(;s<o;){const b=r.charCodeAt(s);if(b===
10){const A=Pe(e,u);if(A<0)break;s=A,o=Ee(e,u++)}else if(z(b))s++;else break}const _=s;let g=e.md.helpers.parseLinkTitle(r,s,o);for(;g.can_continue;){const b=Pe(
e,u);if(b<0)break;s=b,o=Ee(e,u++),g=e.md.helpers.parseLinkTitle(r,s,o,g)}let D;for(_!==d&&g.ok?(D=g.str,s=g.pos):(D="",s=d,o=a,u=R);s<o&&z(r.charCodeAt(s));)s++;
if(s<o&&r.charCodeAt(s)!==10&&D)for(D="",s=d,o=a,u=R;s<o&&z(r.charCodeAt(s));)s++;if(s<o&&r.charCodeAt(s)!==10)return!1;const m=Le(c);if(!m)return!1;if(i)return!0;
typeof e.env.references>"u"&&(e.env.references={}),typeof e.env.references[m]>"u"&&(e.env.references[m]={title:D,href:p});const v=e.push("reference_definition",
"",0);v.map=[n,u],v.hidden=!0;const k=Object.create(null);return k.label=m,v.meta=k,e.line=u,!0}var ir=["address","article","aside","base","basefont","blockquot\
e","body","caption","center","col","colgroup","dd","details","dialog","dir","div","dl","dt","fieldset","figcaption","figure","footer","form","frame","frameset",
"h1","h2","h3","h4","h5","h6","head","header","hr","html","iframe","legend","li","link","main","menu","menuitem","nav","noframes","ol","optgroup","option","p","\
param","search","section","summary","table","tbody","td","tfoot","th","thead","title","tr","track","ul"],sr="[a-zA-Z_:][a-zA-Z0-9:._-]*",or="(?:[^\"'=<>`\\x00-\\x2\
0]+|'[^']*'|\"[^\"]*\")",Fe="[ \\t\\n\\r]",Pn="<[A-Za-z][A-Za-z0-9\\-]*".concat("(?:".concat(Fe,"+").concat(sr,"(?:").concat(Fe,"*=").concat(Fe,"*").concat(or,"\
)?)"),"*").concat(Fe,"*\\/?>"),On="<\\/[A-Za-z][A-Za-z0-9\\-]*".concat(Fe,"*>");new RegExp("^(?:".concat(Pn,"|").concat(On,"|<!---?>|<!--(?:[^-]|-[^-]|--[^>])*-\
->|<[?][\\s\\S]*?[?]>|<![A-Za-z][^>]*>|<!\\[CDATA\\[[\\s\\S]*?\\]\\]>)"));var $n=new RegExp("^(?:".concat(Pn,"|").concat(On,")")),he=[[/^<(script|pre|style|textarea)(?=([ \t]|>|$))/i,
/<\/(script|pre|style|textarea)>/i,!0],[/^<!--/,/-->/,!0],[/^<\?/,/\?>/,!0],[/^<![A-Za-z]/,/>/,!0],[/^<!\[CDATA\[/,/\]\]>/,!0],[new RegExp("^</?(".concat(ir.join(
"|"),")(?=([ \\t]|/?>|$))"),"i"),/^$/,!0],[new RegExp("".concat($n.source,"[ \\t]*$")),/^$/,!1]];function ur(e,n,t,i){if(e.afterReference&&!i)return!1;let r=e.bMarks[n]+
e.tShift[n],s=e.eMarks[n];if(e.sCount[n]-e.blkIndent>=4||!e.md.options.html||e.src.charCodeAt(r)!==60)return!1;let u=e.src.slice(r,s),o=0;for(;o<he.length&&!he[o][0].
test(u);o++);if(o===he.length)return!1;if(i)return he[o][2];let c=n+1;const l=he[o][1].test("");if(!he[o][1].test(u)){for(;c<t&&!(e.sCount[c]<e.blkIndent&&(l||!e.
isEmpty(c)));c++)if(r=e.bMarks[c]+e.tShift[c],s=e.eMarks[c],u=e.src.slice(r,s),he[o][1].test(u)){u.length!==0&&c++;break}}e.line=c;const f=e.push("html_block","",
0);return f.map=[n,c],f.content=e.getLines(n,c,e.blkIndent,!0),!0}function cr(e,n,t,i){if(e.afterReference&&!i)return!1;let r=e.bMarks[n]+e.tShift[n],s=e.eMarks[n];
if(e.sCount[n]-e.blkIndent>=4)return!1;let u=e.src.charCodeAt(r);if(u!==35||r>=s)return!1;let o=1;for(u=e.src.charCodeAt(++r);u===35&&r<s&&o<=6;)o++,u=e.src.charCodeAt(
++r);if(o>6||r<s&&!z(u))return!1;if(i)return!0;s=e.skipSpacesBack(s,r);const c=e.skipCharsBack(s,35,r);c>r&&z(e.src.charCodeAt(c-1))&&(s=c),e.line=n+1;const l=e.
push("heading_open","h".concat(o),1);l.markup="########".slice(0,o),l.map=[n,e.line];const f=e.push("inline","",0);f.content=De(e.src.slice(r,s)),f.map=[n,e.line],
f.children=[];const h=e.push("heading_close","h".concat(o),-1);return h.markup="########".slice(0,o),!0}function Un(e,n){if(e.sCount[n]<e.blkIndent)return 0;const t=e.
bMarks[n]+e.tShift[n],i=e.src.charCodeAt(t);return i!==45&&i!==61?0:e.skipSpaces(e.skipChars(t,i))>=e.eMarks[n]?i:0}function lr(e,n,t,i){if(i)return Un(e,n)!==0;
if(e.sCount[n]-e.blkIndent>=4&&!e.afterReference)return!1;const r=e.md.block.ruler.getRules("paragraph"),s=e.parentType;e.parentType="paragraph";let u=0,o=n+1;for(;o<
t&&!e.isEmpty(o);o++){if(e.sCount[o]-e.blkIndent>3)continue;if(u=Un(e,o),u)break;if(e.sCount[o]<0)continue;let d=!1;for(let a=0,R=r.length;a<R;a++)if(r[a](e,o,t,
!0)){d=!0;break}if(d)break}if(!u)return e.parentType=s,!1;const c=u===61?1:2,l=De(e.getLines(n,o,e.blkIndent,!1));e.line=o+1;const f=e.push("heading_open","h".concat(
c),1);f.markup=String.fromCharCode(u),f.map=[n,e.line];const h=e.push("inline","",0);h.content=l,h.map=[n,e.line-1],h.children=[];const p=e.push("heading_close",
"h".concat(c),-1);return p.markup=f.markup,e.parentType=s,!0}function ar(e,n,t){const i=e.md.block.ruler.getRules("paragraph"),r=e.parentType;let s=n+1;for(e.parentType=
"paragraph";s<t&&!e.isEmpty(s);s++){if(e.sCount[s]-e.blkIndent>3||e.sCount[s]<0)continue;let l=!1;for(let f=0,h=i.length;f<h;f++)if(i[f](e,s,t,!0)){l=!0;break}if(l)
break}const u=De(e.getLines(n,s,e.blkIndent,!1));e.line=s;const o=e.push("paragraph_open","p",1);o.map=[n,e.line];const c=e.push("inline","",0);return c.content=
u,c.map=[n,e.line],c.children=[],e.push("paragraph_close","p",-1),e.parentType=r,!0}var Oe=[["table",Gt,["paragraph","reference"]],["code",Kt],["fence",Vt,["par\
agraph","reference","blockquote","list"]],["blockquote",Qt,["paragraph","reference","blockquote","list"]],["hr",er,["paragraph","reference","blockquote","list"]],
["list",tr,["paragraph","reference","blockquote"]],["reference",Nn],["html_block",ur,["paragraph","reference","blockquote"]],["heading",cr,["paragraph","referen\
ce","blockquote"]],["lheading",lr,["reference"]],["paragraph",ar]],Wn=class{constructor(){C(this,"ruler",new we),C(this,"State",jn);for(let e=0;e<Oe.length;e++)
this.ruler.push(Oe[e][0],Oe[e][1],{alt:(Oe[e][2]||[]).slice()})}tokenize(e,n,t){const i=this.ruler.getRules(""),r=i.length,s=e.md.options.maxNesting,u=e.afterReference;
e.afterReference=!1;let o=n,c=!1;for(;o<t&&(e.line=o=e.skipEmptyLines(o),!(o>=t));){if(e.afterReference&&e.sCount[o]>=0&&e.sCount[o]-e.blkIndent<4){const h=this.
ruler.getRules("paragraph"),p=e.parentType;e.parentType="paragraph";for(let d=0;d<h.length;d++)if(h[d](e,o,t,!0)){e.afterReference=!1;break}e.parentType=p}if(e.
sCount[o]<e.blkIndent&&!e.afterReference)break;if(e.level>=s){e.line=t;break}const l=e.line;let f=!1;for(let h=0;h<r;h++)if(f=i[h](e,o,t,!1),f){if(l>=e.line)throw new Error(
"block rule didn't increment state.line");e.afterReference=i[h]===Nn&&e.line<t&&!e.isEmpty(e.line);break}if(!f)throw new Error("none of the block rules matched");
e.tight=!c,e.isEmpty(e.line-1)&&(c=!0),o=e.line,o<t&&e.isEmpty(o)&&(c=!0,o++,e.line=o)}e.afterReference=u}parse(e,n,t,i){if(!e)return;const r=new this.State(e,n,
t,i);this.tokenize(r,r.line,r.lineMax)}},Zn=class{constructor(e,n,t,i){C(this,"pos",0),C(this,"level",0),C(this,"pending",""),C(this,"pendingLevel",0),C(this,"c\
ache",{}),C(this,"linkLabelEnds",void 0),C(this,"imageLabelEnds",void 0),C(this,"backticks",{}),C(this,"backticksScanned",!1),C(this,"linkLevel",0),C(this,"deli\
miters",[]),C(this,"_prev_delimiters",[]),C(this,"Token",ae),this.src=e,this.env=t,this.md=n,this.tokens=i,this.tokens_meta=Array(i.length),this.posMax=e.length,
this.htmlCommentEnd=e.length,this.htmlCdataEnd=e.length,this.htmlPiEnd=e.length,this.htmlDeclarationEnd=e.length}pushPending(){const e=new ae("text","",0);return e.
content=this.pending,e.level=this.pendingLevel,this.tokens.push(e),this.pending="",e}push(e,n,t){this.pending&&this.pushPending();const i=new ae(e,n,t);let r;return t<
0&&(this.level--,this.delimiters=this._prev_delimiters.pop()),i.level=this.level,t>0&&(this.level++,this._prev_delimiters.push(this.delimiters),this.delimiters=
[],r={delimiters:this.delimiters}),this.pendingLevel=this.level,this.tokens.push(i),this.tokens_meta.push(r),i}scanDelims(e,n){const t=this.posMax,i=this.src.charCodeAt(
e);let r;if(e===0)r=32;else if(e===1)r=this.src.charCodeAt(0),(r&63488)===55296&&(r=65533);else if(r=this.src.charCodeAt(e-1),(r&64512)===56320){const a=this.src.
charCodeAt(e-2);r=(a&64512)===55296?65536+(a-55296<<10)+(r-56320):65533}else(r&64512)===55296&&(r=65533);let s=e;for(;s<t&&this.src.charCodeAt(s)===i;)s++;const u=s-
e;let o=s<t?this.src.charCodeAt(s):32;if((o&64512)===55296){const a=this.src.charCodeAt(s+1);o=(a&64512)===56320?65536+(o-55296<<10)+(a-56320):65533}else(o&64512)===
56320&&(o=65533);const c=ve(r),l=ve(o),f=Ce(r),h=Ce(o),p=!h&&(!l||f||c),d=!f&&(!c||h||l);return{can_open:p&&(n||!d||c),can_close:d&&(n||!p||l),length:u}}};function hr(e){
switch(e){case 10:case 33:case 35:case 36:case 37:case 38:case 42:case 43:case 45:case 58:case 60:case 61:case 62:case 64:case 91:case 92:case 93:case 94:case 95:case 96:case 123:case 125:case 126:
return!0;default:return!1}}function fr(e,n){let t=e.pos;for(;t<e.posMax&&!hr(e.src.charCodeAt(t));)t++;return t===e.pos?!1:(n||(e.pending+=e.src.slice(e.pos,t)),
e.pos=t,!0)}function dr(e){return e>=65&&e<=90||e>=97&&e<=122}function pr(e){return e>=65&&e<=90||e>=97&&e<=122||e>=48&&e<=57||e===43||e===45||e===46}function _r(e,n){
if(n||!e.md.options.linkify||e.linkLevel>0)return!1;const t=e.pos,i=e.posMax;if(t+3>i||e.src.charCodeAt(t)!==58||e.src.charCodeAt(t+1)!==47||e.src.charCodeAt(t+
2)!==47)return!1;const r=t-Math.min(10,e.pending.length,t);let s=t;for(;s>r&&pr(e.src.charCodeAt(s-1));)s--;if(s===t||!dr(e.src.charCodeAt(s)))return!1;const u=t-
s,o=e.md.linkify.matchAtStart(e.src.slice(s,i));if(!o)return!1;let c=o.url;if(c.length<=u)return!1;let l=c.length;for(;l>0&&c.charCodeAt(l-1)===42;)l--;l!==c.length&&
(c=c.slice(0,l));const f=e.md.normalizeLink(c);if(!e.md.validateLink(f))return!1;e.pending=e.pending.slice(0,-u);const h=e.push("link_open","a",1);h.attrs=[["hr\
ef",f]],h.markup="linkify",h.info="auto";const p=e.push("text","",0);p.content=e.md.normalizeLinkText(c);const d=e.push("link_close","a",-1);return d.markup="li\
nkify",d.info="auto",e.pos+=c.length-u,!0}function mr(e,n){let t=e.pos;if(e.src.charCodeAt(t)!==10)return!1;const i=e.pending.length-1,r=e.posMax;if(!n)if(i>=0&&
e.pending.charCodeAt(i)===32)if(i>=1&&e.pending.charCodeAt(i-1)===32){let s=i-1;for(;s>=1&&e.pending.charCodeAt(s-1)===32;)s--;e.pending=e.pending.slice(0,s),e.
push("hardbreak","br",0)}else e.pending=e.pending.slice(0,-1),e.push("softbreak","br",0);else e.push("softbreak","br",0);for(t++;t<r&&z(e.src.charCodeAt(t));)t++;
return e.pos=t,!0}var tn=[];for(let e=0;e<256;e++)tn.push(0);"\\!\"#$%&'()*+,./:;<=>?@[]^_`{|}~-".split("").forEach(function(e){tn[e.charCodeAt(0)]=1});function gr(e,n){
let t=e.pos;const i=e.posMax;if(e.src.charCodeAt(t)!==92||(t++,t>=i))return!1;let r=e.src.charCodeAt(t);if(r===10){for(n||e.push("hardbreak","br",0),t++;t<i&&(r=
e.src.charCodeAt(t),!!z(r));)t++;return e.pos=t,!0}if(r===32){if(!n){const o=e.push("text_special","",0);o.content="\\",o.markup="\\",o.info="escape"}return e.pos=
t,!0}let s=e.src[t];if(r>=55296&&r<=56319&&t+1<i){const o=e.src.charCodeAt(t+1);o>=56320&&o<=57343&&(s+=e.src[t+1],t++)}const u="\\"+s;if(!n){const o=e.push("te\
xt_special","",0);r<256&&tn[r]!==0?o.content=s:o.content=u,o.markup=u,o.info="escape"}return e.pos=t+1,!0}function kr(e){const n={};let t=0;for(;(t=e.indexOf("`",
t))!==-1;){const i=t;for(;e.charCodeAt(++t)===96;);n[t-i]=i}return n}function Rr(e,n){var t;const i=e.pos;if(e.src.charCodeAt(i)!==96)return!1;const r=e.posMax;
let s=i+1;for(;s<r&&e.src.charCodeAt(s)===96;)s++;const u=e.src.slice(i,s),o=u.length;if(e.backticksScanned||(e.backticks=kr(e.src),e.backticksScanned=!0),((t=e.
backticks[o])!==null&&t!==void 0?t:-1)>=s){let c=s,l;for(;(l=e.src.indexOf("`",c))!==-1&&l<r;){for(c=l+1;e.src.charCodeAt(c)===96;)c++;if(c>r)break;if(c-l===o){
if(!n){const f=e.push("code_inline","code",0);f.markup=u;let h=e.src.slice(s,l).replace(/\n/g," ");h.startsWith(" ")&&h.endsWith(" ")&&/[^ ]/.test(h)&&(h=h.slice(
1,-1)),f.content=h}return e.pos=c,!0}}}return n||(e.pending+=u),e.pos=s,!0}function br(e,n){const t=e.pos,i=e.src.charCodeAt(t);if(n||i!==126)return!1;const r=e.
scanDelims(e.pos,!0);let s=r.length;const u=String.fromCharCode(i);if(s<2)return!1;let o;s%2&&(o=e.push("text","",0),o.content=u,s--);for(let c=0;c<s;c+=2)o=e.push(
"text","",0),o.content=u+u,e.delimiters.push({marker:i,length:0,token:e.tokens.length-1,end:-1,open:r.can_open,close:r.can_close});return e.pos+=r.length,!0}function qn(e,n){
let t;const i=[],r=n.length;for(let s=0;s<r;s++){const u=n[s];if(u.marker!==126||u.end===-1)continue;const o=n[u.end];t=e.tokens[u.token],t.type="s_open",t.tag=
"s",t.nesting=1,t.markup="~~",t.content="",t=e.tokens[o.token],t.type="s_close",t.tag="s",t.nesting=-1,t.markup="~~",t.content="",e.tokens[o.token-1].type==="te\
xt"&&e.tokens[o.token-1].content==="~"&&i.push(o.token-1)}for(;i.length;){const s=i.pop();let u=s+1;for(;u<e.tokens.length&&e.tokens[u].type==="s_close";)u++;u--,
s!==u&&(t=e.tokens[u],e.tokens[u]=e.tokens[s],e.tokens[s]=t)}}function xr(e){const n=e.tokens_meta,t=e.tokens_meta.length;qn(e,e.delimiters);for(let r=0;r<t;r++){
var i;const s=(i=n[r])===null||i===void 0?void 0:i.delimiters;s&&qn(e,s)}}var Xn={tokenize:br,postProcess:xr};function Cr(e,n){const t=e.pos,i=e.src.charCodeAt(
t);if(n||i!==95&&i!==42)return!1;const r=e.scanDelims(e.pos,i===42);for(let s=0;s<r.length;s++){const u=e.push("text","",0);u.content=String.fromCharCode(i),e.delimiters.
push({marker:i,length:r.length,token:e.tokens.length-1,end:-1,open:r.can_open,close:r.can_close})}return e.pos+=r.length,!0}function Hn(e,n){const t=n.length;for(let i=t-
1;i>=0;i--){const r=n[i];if(r.marker!==95&&r.marker!==42||r.end===-1)continue;const s=n[r.end],u=i>0&&n[i-1].end===r.end+1&&n[i-1].marker===r.marker&&n[i-1].token===
r.token-1&&n[r.end+1].token===s.token+1,o=String.fromCharCode(r.marker),c=e.tokens[r.token];c.type=u?"strong_open":"em_open",c.tag=u?"strong":"em",c.nesting=1,c.
markup=u?o+o:o,c.content="";const l=e.tokens[s.token];l.type=u?"strong_close":"em_close",l.tag=u?"strong":"em",l.nesting=-1,l.markup=u?o+o:o,l.content="",u&&(e.
tokens[n[i-1].token].content="",e.tokens[n[r.end+1].token].content="",i--)}}function vr(e){const n=e.tokens_meta,t=e.tokens_meta.length;Hn(e,e.delimiters);for(let r=0;r<
t;r++){var i;const s=(i=n[r])===null||i===void 0?void 0:i.delimiters;s&&Hn(e,s)}}var Yn={tokenize:Cr,postProcess:vr};function Dr(e,n){let t,i,r,s,u="",o="",c=e.
pos,l=!0;if(e.src.charCodeAt(e.pos)!==91)return!1;const f=e.pos,h=e.posMax,p=e.pos+1,d=e.md.helpers.parseLinkLabel(e,e.pos,!0);if(d<0)return!1;let a=d+1;if(a<h&&
e.src.charCodeAt(a)===40){for(a++;a<h&&(t=e.src.charCodeAt(a),!(!z(t)&&t!==10));a++);if(c=a,r=e.md.helpers.parseLinkDestination(e.src,a,e.posMax),r.ok){for(u=e.
md.normalizeLink(r.str),e.md.validateLink(u)?a=r.pos:u="",c=a;a<h&&(t=e.src.charCodeAt(a),!(!z(t)&&t!==10));a++);if(r=e.md.helpers.parseLinkTitle(e.src,a,e.posMax),
a<h&&c!==a&&r.ok)for(o=r.str,a=r.pos;a<h&&(t=e.src.charCodeAt(a),!(!z(t)&&t!==10));a++);}a<h&&e.src.charCodeAt(a)===41?(a++,l=!1):a=d+1}if(l){if(typeof e.env.references>
"u")return!1;if(a<h&&e.src.charCodeAt(a)===91){let _=a+1,g=!1;for(let D=0;_<h&&D<=999&&(t=e.src.charCodeAt(_),!(!g&&t===91));D++){if(!g&&t===93){i=e.src.slice(a+
1,_),a=_+1;break}if(g=!g&&t===92,_++,t>=55296&&t<=56319&&_<h){const m=e.src.charCodeAt(_);m>=56320&&m<=57343&&_++}}}if(!i){if(d-p>1998)return!1;if(d-p>999){let _=0;
for(let g=p;g<d;g++){if(++_>999)return!1;e.src.codePointAt(g)>65535&&g++}}i=e.src.slice(p,d)}if(i=Le(i),s=e.env.references[i],!s)return e.pos=f,!1;if(u=s.href,o=
s.title,e.env.referenceBudget!==void 0){var R;const _=u.length+((R=o?.length)!==null&&R!==void 0?R:0);if(_>e.env.referenceBudget)return e.pos=f,!1;n||(e.env.referenceBudget-=
_)}}if(!n){e.pos=p,e.posMax=d;const _=e.push("link_open","a",1),g=[["href",u]];if(_.attrs=g,o&&g.push(["title",o]),i){const D=Object.create(null);D.label=i,_.meta=
D}e.linkLevel++,e.md.inline.tokenize(e),e.linkLevel--,e.push("link_close","a",-1)}return e.pos=a,e.posMax=h,!0}function Ar(e,n){let t,i,r,s,u="",o="",c=e.pos,l=!0;
if(e.src.charCodeAt(e.pos)!==33||e.src.charCodeAt(e.pos+1)!==91)return!1;const f=e.pos,h=e.posMax,p=e.pos+2,d=e.md.helpers.parseLinkLabel(e,e.pos+1,!1);if(d<0)return!1;
let a=d+1;if(a<h&&e.src.charCodeAt(a)===40){for(a++;a<h&&(t=e.src.charCodeAt(a),!(!z(t)&&t!==10));a++);if(c=a,r=e.md.helpers.parseLinkDestination(e.src,a,e.posMax),
r.ok){for(u=e.md.normalizeLink(r.str),e.md.validateLink(u)?a=r.pos:u="",c=a;a<h&&(t=e.src.charCodeAt(a),!(!z(t)&&t!==10));a++);if(r=e.md.helpers.parseLinkTitle(
e.src,a,e.posMax),a<h&&c!==a&&r.ok)for(o=r.str,a=r.pos;a<h&&(t=e.src.charCodeAt(a),!(!z(t)&&t!==10));a++);}a<h&&e.src.charCodeAt(a)===41?(a++,l=!1):a=d+1}if(l){
if(typeof e.env.references>"u")return!1;if(a<h&&e.src.charCodeAt(a)===91){let _=a+1,g=!1;for(let D=0;_<h&&D<=999&&(t=e.src.charCodeAt(_),!(!g&&t===91));D++){if(!g&&
t===93){i=e.src.slice(a+1,_),a=_+1;break}if(g=!g&&t===92,_++,t>=55296&&t<=56319&&_<h){const m=e.src.charCodeAt(_);m>=56320&&m<=57343&&_++}}}if(!i){if(d-p>1998)return!1;
if(d-p>999){let _=0;for(let g=p;g<d;g++){if(++_>999)return!1;e.src.codePointAt(g)>65535&&g++}}i=e.src.slice(p,d)}if(i=Le(i),s=e.env.references[i],!s)return e.pos=
f,!1;if(u=s.href,o=s.title,e.env.referenceBudget!==void 0){var R;const _=u.length+((R=o?.length)!==null&&R!==void 0?R:0);if(_>e.env.referenceBudget)return e.pos=
f,!1;n||(e.env.referenceBudget-=_)}}if(!n){const _=e.push("image","img",0),g=[["src",u],["alt",""]];if(_.attrs=g,_.children=[],_.content=e.src.slice(p,d),p<d){const{
tokens:D,tokens_meta:m,delimiters:v,_prev_delimiters:k,level:b,linkLevel:A}=e;e.pos=p,e.posMax=d,e.tokens=_.children,e.tokens_meta=[],e.delimiters=[],e._prev_delimiters=
[],e.level=e.pendingLevel=0,e.linkLevel=0,e.md.inline.tokenize(e);for(const I of e.md.inline.ruler2.getRules(""))I(e);e.tokens=D,e.tokens_meta=m,e.delimiters=v,
e._prev_delimiters=k,e.level=e.pendingLevel=b,e.linkLevel=A}if(o&&g.push(["title",o]),i){const D=Object.create(null);D.label=i,_.meta=D}}return e.pos=a,e.posMax=
h,!0}var wr=/^([a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*)$/,Er=/^([a-zA-Z][a-zA-Z0-9+.-]{1,31}):([^<>\x00-\x20]*)$/;
function Fr(e,n){let t=e.pos;if(e.src.charCodeAt(t)!==60)return!1;const i=e.pos,r=e.posMax;for(;;){if(++t>=r)return!1;const u=e.src.charCodeAt(t);if(u===60)return!1;
if(u===62)break}const s=e.src.slice(i+1,t);if(Er.test(s)){const u=e.md.normalizeLink(s);if(!e.md.validateLink(u))return!1;if(!n){const o=e.push("link_open","a",
1);o.attrs=[["href",u]],o.markup="autolink",o.info="auto";const c=e.push("text","",0);c.content=e.md.normalizeLinkText(s);const l=e.push("link_close","a",-1);l.
markup="autolink",l.info="auto"}return e.pos+=s.length+2,!0}if(wr.test(s)){const u=e.md.normalizeLink("mailto:".concat(s));if(!e.md.validateLink(u))return!1;if(!n){
const o=e.push("link_open","a",1);o.attrs=[["href",u]],o.markup="autolink",o.info="auto";const c=e.push("text","",0);c.content=e.md.normalizeLinkText(s);const l=e.
push("link_close","a",-1);l.markup="autolink",l.info="auto"}return e.pos+=s.length+2,!0}return!1}function yr(e){return/^<a[>\s]/i.test(e)}function Br(e){return/^<\/a\s*>/i.
test(e)}function Gn(e){const n=e|32;return n>=97&&n<=122}function Tr(e,n){const t=e.src;if(t.startsWith("<!--",n)){const i=n+4;if(t.startsWith(">",i))return i+1;
if(t.startsWith("->",i))return i+2;if(i>e.htmlCommentEnd)return-1;const r=t.indexOf("-->",i);if(r>=0)return r+3;e.htmlCommentEnd=t.lastIndexOf("-->",i-1)}else if(t.
startsWith("<![CDATA[",n)){const i=n+9;if(i>e.htmlCdataEnd)return-1;const r=t.indexOf("]]>",i);if(r>=0)return r+3;e.htmlCdataEnd=t.lastIndexOf("]]>",i-1)}else if(t.
charCodeAt(n+1)===63){const i=n+2;if(i>e.htmlPiEnd)return-1;const r=t.indexOf("?>",i);if(r>=0)return r+2;e.htmlPiEnd=t.lastIndexOf("?>",i-1)}else if(Gn(t.charCodeAt(
n+2))){const i=n+3;if(i>e.htmlDeclarationEnd)return-1;const r=t.indexOf(">",i);if(r>=0)return r+1;e.htmlDeclarationEnd=t.lastIndexOf(">",i-1)}return-1}function zr(e,n){
if(!e.md.options.html)return!1;const t=e.posMax,i=e.pos;if(e.src.charCodeAt(i)!==60||i+2>=t)return!1;let r;const s=e.src.charCodeAt(i+1);if(s===33||s===63)r=Tr(
e,i);else if(s===47||Gn(s)){const u=e.src.slice(i).match($n);r=u?i+u[0].length:-1}else return!1;if(r<0)return!1;if(!n){const u=e.push("html_inline","",0);u.content=
e.src.slice(i,r),yr(u.content)&&e.linkLevel++,Br(u.content)&&e.linkLevel--}return e.pos=r,!0}var Ir=/^&#((?:x[a-f0-9]{1,6}|[0-9]{1,7}));/i,Sr=/^&([a-z][a-z0-9]{1,31});/i;
function jr(e,n){const t=e.pos,i=e.posMax;if(e.src.charCodeAt(t)!==38||t+1>=i)return!1;if(e.src.charCodeAt(t+1)===35){const r=e.src.slice(t).match(Ir);if(r){if(!n){
const s=r[1][0].toLowerCase()==="x"?parseInt(r[1].slice(1),16):parseInt(r[1],10),u=e.push("text_special","",0);u.content=Ve(s)?xe(s):xe(65533),u.markup=r[0],u.info=
"entity"}return e.pos+=r[0].length,!0}}else{const r=e.src.slice(t).match(Sr);if(r){const s=kn(r[0]);if(s!==r[0]){if(!n){const u=e.push("text_special","",0);u.content=
s,u.markup=r[0],u.info="entity"}return e.pos+=r[0].length,!0}}}return!1}function Kn(e){const n={},t=e.length;if(!t)return;let i=0,r=-2;const s=[];for(let u=0;u<
t;u++){const o=e[u];if(s.push(0),(e[i].marker!==o.marker||r!==o.token-1)&&(i=u),r=o.token,o.length=o.length||0,!o.close)continue;n.hasOwnProperty(o.marker)||(n[o.
marker]=[-1,-1,-1,-1,-1,-1]);const c=n[o.marker][(o.open?3:0)+o.length%3];let l=i-s[i]-1,f=l;for(;l>c;l-=s[l]+1){const h=e[l];if(h.marker===o.marker&&h.open&&h.
end<0){let p=!1;if((h.close||o.open)&&(h.length+o.length)%3===0&&(h.length%3!==0||o.length%3!==0)&&(p=!0),!p){const d=l>0&&!e[l-1].open?s[l-1]+1:0;s[u]=u-l+d,s[l]=
d,o.open=!1,h.end=u,h.close=!1,f=-1,r=-2;break}}}f!==-1&&(n[o.marker][(o.open?3:0)+(o.length||0)%3]=f)}}function Mr(e){const n=e.tokens_meta,t=e.tokens_meta.length;
Kn(e.delimiters);for(let r=0;r<t;r++){var i;const s=(i=n[r])===null||i===void 0?void 0:i.delimiters;s&&Kn(s)}}function Jr(e){let n,t,i=0;const r=e.tokens,s=e.tokens.
length;for(n=t=0;n<s;n++)r[n].nesting<0&&i--,r[n].level=i,r[n].nesting>0&&i++,r[n].type==="text"&&n+1<s&&r[n+1].type==="text"?r[n+1].content=r[n].content+r[n+1].
content:(n!==t&&(r[t]=r[n]),t++);n!==t&&(r.length=t)}var rn=[["text",fr],["linkify",_r],["newline",mr],["escape",gr],["backticks",Rr],["strikethrough",Xn.tokenize],
["emphasis",Yn.tokenize],["link",Dr],["image",Ar],["autolink",Fr],["html_inline",zr],["entity",jr]],sn=[["balance_pairs",Mr],["strikethrough",Xn.postProcess],["\
emphasis",Yn.postProcess],["fragments_join",Jr]],Vn=class{constructor(){C(this,"ruler",new we),C(this,"ruler2",new we),C(this,"State",Zn);for(let e=0;e<rn.length;e++)
this.ruler.push(rn[e][0],rn[e][1]);for(let e=0;e<sn.length;e++)this.ruler2.push(sn[e][0],sn[e][1])}skipToken(e){const n=e.pos,t=this.ruler.getRules(""),i=t.length,
r=e.md.options.maxNesting,s=e.cache;if(typeof s[n]<"u"){e.pos=s[n];return}let u=!1;if(e.level<r){for(let o=0;o<i;o++)if(e.level++,u=t[o](e,!0),e.level--,u){if(n>=
e.pos)throw new Error("inline rule didn't increment state.pos");break}}else e.pos=e.posMax;u||e.pos++,s[n]=e.pos}tokenize(e){const n=this.ruler.getRules(""),t=n.
length,i=e.posMax,r=e.md.options.maxNesting;for(;e.pos<i;){const s=e.pos;let u=!1;if(e.level<r){for(let o=0;o<t;o++)if(u=n[o](e,!1),u){if(s>=e.pos)throw new Error(
"inline rule didn't increment state.pos");break}}if(u){if(e.pos>=i)break;continue}e.pending+=e.src[e.pos++]}e.pending&&e.pushPending()}parse(e,n,t,i){if(!e)return;
const r=new this.State(e,n,t,i);this.tokenize(r);const s=this.ruler2.getRules(""),u=s.length;for(let o=0;o<u;o++)s[o](r)}},Lr={default:{options:{html:!1,xhtmlOut:!1,
breaks:!1,langPrefix:"language-",linkify:!1,typographer:!1,quotes:"\u201C\u201D\u2018\u2019",highlight:null,maxNesting:100},components:{core:{},block:{},inline:{}}},
zero:{options:{html:!1,xhtmlOut:!1,breaks:!1,langPrefix:"language-",linkify:!1,typographer:!1,quotes:"\u201C\u201D\u2018\u2019",highlight:null,maxNesting:20},components:{
core:{rules:["normalize","block","strip_references","inline","text_join"]},block:{rules:["paragraph"]},inline:{rules:["text"],rules2:["balance_pairs","fragments\
_join"]}}},commonmark:{options:{html:!0,xhtmlOut:!0,breaks:!1,langPrefix:"language-",linkify:!1,typographer:!1,quotes:"\u201C\u201D\u2018\u2019",highlight:null,
maxNesting:20},components:{core:{rules:["normalize","block","strip_references","inline","text_join"]},block:{rules:["blockquote","code","fence","heading","hr","\
html_block","lheading","list","reference","paragraph"]},inline:{rules:["autolink","backticks","emphasis","entity","escape","html_inline","image","link","newline",
"text"],rules2:["balance_pairs","emphasis","fragments_join"]}}}},Nr=/^(vbscript|javascript|file|data):/,Pr=/^data:image\/(gif|png|jpeg|webp);/,Qn=["http:","http\
s:","mailto:"],te=class{validateLink(e){const n=e.trim().toLowerCase();return Nr.test(n)?Pr.test(n):!0}normalizeLink(e){const n=be(e,!0);if(n.hostname&&(!n.protocol||
Qn.indexOf(n.protocol)>=0))try{n.hostname=xn.toASCII(n.hostname)}catch{}return n.auth&&(n.auth=oe(n.auth)),n.hostname&&(n.hostname=oe(n.hostname)),n.pathname&&(n.
pathname=oe(n.pathname)),n.search&&(n.search=oe(n.search)),n.hash&&(n.hash=oe(n.hash)),me(n)}normalizeLinkText(e){const n=be(e,!0);if(n.hostname&&(!n.protocol||
Qn.indexOf(n.protocol)>=0))try{n.hostname=xn.toUnicode(n.hostname)}catch{}return Be(me(n),Be.defaultChars+"%")}constructor(...e){C(this,"inline",new Vn),C(this,
"block",new Wn),C(this,"core",new Sn),C(this,"renderer",new Fn),C(this,"linkify",new bn),C(this,"utils",ct),C(this,"helpers",Object.assign({},Dt));const[n,t]=e;
typeof n=="string"?(this.configure(n),t&&this.set(t)):(this.configure("default"),this.set(n||{}))}set(e){return Object.assign(this.options,e),this}configure(e){
let n;if(typeof e=="string"){const r=e;if(n=Lr[r],!n)throw new Error("Wrong 'markdown-it' preset \"".concat(r,'", check name'))}else n=e;if(!n)throw new Error("\
Wrong `markdown-it` preset, can't be empty");n.options&&(this.options={...n.options});const t=n.components;if(t){var i;["core","block","inline"].forEach(s=>{var u;
const o=(u=t[s])===null||u===void 0?void 0:u.rules;o&&this[s].ruler.enableOnly(o)});const r=(i=t.inline)===null||i===void 0?void 0:i.rules2;r&&this.inline.ruler2.
enableOnly(r)}return this}enable(e,n=!1){let t=[];Array.isArray(e)||(e=[e]),["core","block","inline"].forEach(r=>{t=t.concat(this[r].ruler.enable(e,!0))}),t=t.concat(
this.inline.ruler2.enable(e,!0));const i=e.filter(r=>t.indexOf(r)<0);if(i.length&&!n)throw new Error("MarkdownIt. Failed to enable unknown rule(s): ".concat(i));
return this}disable(e,n=!1){let t=[];Array.isArray(e)||(e=[e]),["core","block","inline"].forEach(r=>{t=t.concat(this[r].ruler.disable(e,!0))}),t=t.concat(this.inline.
ruler2.disable(e,!0));const i=e.filter(r=>t.indexOf(r)<0);if(i.length&&!n)throw new Error("MarkdownIt. Failed to disable unknown rule(s): ".concat(i));return this}use(e,...n){
return e.apply(e,[this,...n]),this}parse(e,n){if(typeof e!="string")throw new Error("Input data should be a String");const t=new this.core.State(e,this,n);return this.
core.process(t),t.tokens}render(e,n={}){return this.renderer.render(this.parse(e,n),this.options,n)}parseInline(e,n){const t=new this.core.State(e,this,n);return t.
inlineMode=!0,this.core.process(t),t.tokens}renderInline(e,n={}){return this.renderer.render(this.parseInline(e,n),this.options,n)}};C(te,"Token",ae),C(te,"Rule\
r",we),C(te,"Renderer",Fn),C(te,"ParserCore",Sn),C(te,"StateCore",yn),C(te,"ParserBlock",Wn),C(te,"StateBlock",jn),C(te,"ParserInline",Vn),C(te,"StateInline",Zn);
var Or=Dn(te);const $r=()=>Or})},$e={};function re(N){var X=$e[N];if(X!==void 0)return X.exports;var L=$e[N]={exports:{}},le=!0;try{et[N](L,L.exports,re),le=!1}finally{
le&&delete $e[N]}return L.exports}typeof re<"u"&&(re.ab=""),re.d=(N,X)=>{for(var L in X)re.o(X,L)&&!re.o(N,L)&&Object.defineProperty(N,L,{enumerable:!0,get:X[L]})},
re.o=(N,X)=>Object.prototype.hasOwnProperty.call(N,X),re.r=N=>{typeof Symbol<"u"&&Symbol.toStringTag&&Object.defineProperty(N,Symbol.toStringTag,{value:"Module"}),
Object.defineProperty(N,"__esModule",{value:!0})};var nt=re(436);module.exports=nt})();
