export const id=4113,ids=[4113],modules={60207:(function(At,nt,at){at.d(nt,{D:()=>de});function N(s){return encodeURI(Fe(s)).replace(/#/g,"%23")}function Fe(s){
return s.replace(/~/g,"~0").replace(/\//g,"~1")}const me=/^[A-Za-z0-9._~!$&'()*+,;=:@/?-]$/,ge=/^%[0-9A-Fa-f]{2}$/,ot=/^[A-Za-z0-9._~-]$/;function ze(s){let l="";
for(let h=0;h<s.length;){const p=s[h],f=s.slice(h,h+3);if(p==="%"&&ge.test(f)){const o=String.fromCharCode(parseInt(f.slice(1),16));l+=ot.test(o)?o:f.toUpperCase(),
h+=3;continue}const C=String.fromCodePoint(s.codePointAt(h));l+=me.test(C)?C:encodeURIComponent(C),h+=C.length}return l}function ne(s,l){const h=new URL(s,l.href);
return h.hash=h.hash?ze(h.hash.slice(1)):"",h}const yt={additionalItems:!0,unevaluatedItems:!0,items:!0,contains:!0,additionalProperties:!0,unevaluatedProperties:!0,
propertyNames:!0,not:!0,if:!0,then:!0,else:!0},ht={prefixItems:!0,items:!0,allOf:!0,anyOf:!0,oneOf:!0},ut={$defs:!0,definitions:!0,properties:!0,patternProperties:!0,
dependentSchemas:!0},He={id:!0,$id:!0,$ref:!0,$schema:!0,$anchor:!0,$vocabulary:!0,$comment:!0,default:!0,enum:!0,const:!0,required:!0,dependentRequired:!0,type:!0,
maximum:!0,minimum:!0,exclusiveMaximum:!0,exclusiveMinimum:!0,multipleOf:!0,maxLength:!0,minLength:!0,pattern:!0,format:!0,maxItems:!0,minItems:!0,uniqueItems:!0,
maxProperties:!0,minProperties:!0};let qe=typeof self<"u"&&self.location&&self.location.origin!=="null"?new URL(self.location.origin+self.location.pathname+location.
search):new URL("https://github.com/cfworker");function O(s,l=Object.create(null),h=qe,p="",f=!0){if(s&&typeof s=="object"&&!Array.isArray(s)){const o=s.$id||s.
id;if(o&&f){const _=ne(o,h);_.hash.length>1?l[_.href]=s:(_.hash="",p===""?h=_:(O(s,l,h),f=!1))}}else if(s!==!0&&s!==!1)return l;const C=h.href+(p?"#"+p:"");if(l[C]!==
void 0&&l[C]!==s)throw new Error('Duplicate schema URI "'.concat(C,'".'));if(l[C]=s,s===!0||s===!1)return l;if(s.__absolute_uri__===void 0&&Object.defineProperty(
s,"__absolute_uri__",{enumerable:!1,value:C}),s.$ref&&s.__absolute_ref__===void 0){const o=ne(s.$ref,h);Object.defineProperty(s,"__absolute_ref__",{enumerable:!1,
value:o.href})}if(s.$recursiveRef&&s.__absolute_recursive_ref__===void 0){const o=ne(s.$recursiveRef,h);Object.defineProperty(s,"__absolute_recursive_ref__",{enumerable:!1,
value:o.href})}if(s.$anchor&&f){const o=ne("#"+s.$anchor,h);l[o.href]=s}for(let o in s){if(He[o])continue;const _="".concat(p,"/").concat(N(o)),v=s[o];if(Array.
isArray(v)){if(ht[o]){const D=v.length;for(let I=0;I<D;I++)O(v[I],l,h,"".concat(_,"/").concat(I),f)}}else if(ut[o])for(let D in v)O(v[D],l,h,"".concat(_,"/").concat(
N(D)),f);else O(v,l,h,_,f)}return l}function ae(s,l){const h=typeof s;if(h!==typeof l)return!1;const p=Array.isArray(s),f=Array.isArray(l);if(p!==f)return!1;if(p){
const C=s.length;if(C!==l.length)return!1;for(let o=0;o<C;o++)if(!ae(s[o],l[o]))return!1;return!0}if(h==="object"){if(!s||!l)return s===l;const C=Object.keys(s),
o=Object.keys(l);if(C.length!==o.length)return!1;for(const v of C)if(!Object.prototype.hasOwnProperty.call(l,v)||!ae(s[v],l[v]))return!1;return!0}return s===l}const lt=/^(\d\d\d\d)-(\d\d)-(\d\d)$/,
dt=[0,31,28,31,30,31,30,31,31,30,31,30,31],J=/^(\d\d):(\d\d):(\d\d)(\.\d+)?(z|([+-])(\d\d):(\d\d))?$/i,Ce=/^(?=.{1,253}$)[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?(?:\.[a-z0-9](?:[-0-9a-z]{0,61}[0-9a-z])?)*$/i,
ct=/^(?:[a-z][a-z0-9+\-.]*:)?(?:\/\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:]|%[0-9a-f]{2})*@)?(?:\[(?:(?:(?:(?:[0-9a-f]{1,4}:){6}|::(?:[0-9a-f]{1,4}:){5}|(?:[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){4}|(?:(?:[0-9a-f]{1,4}:){0,1}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){3}|(?:(?:[0-9a-f]{1,4}:){0,2}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){2}|(?:(?:[0-9a-f]{1,4}:){0,3}[0-9a-f]{1,4})?::[0-9a-f]{1,4}:|(?:(?:[0-9a-f]{1,4}:){0,4}[0-9a-f]{1,4})?::)(?:[0-9a-f]{1,4}:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?))|(?:(?:[0-9a-f]{1,4}:){0,5}[0-9a-f]{1,4})?::[0-9a-f]{1,4}|(?:(?:[0-9a-f]{1,4}:){0,6}[0-9a-f]{1,4})?::)|[Vv][0-9a-f]+\.[a-z0-9\-._~!$&'()*+,;=:]+)\]|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)|(?:[a-z0-9\-._~!$&'"()*+,;=]|%[0-9a-f]{2})*)(?::\d*)?(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*|\/(?:(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*)?|(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*)?(?:\?(?:[a-z0-9\-._~!$&'"()*+,;=:@/?]|%[0-9a-f]{2})*)?(?:#(?:[a-z0-9\-._~!$&'"()*+,;=:@/?]|%[0-9a-f]{2})*)?$/i,
Ke=/^(?:(?:[^\x00-\x20\x7f"<>%\\^`{|}]|%[0-9a-f]{2})|\{[+#./;?&=,!@|]?(?:[a-z0-9_]|%[0-9a-f]{2})+(?:\.(?:[a-z0-9_]|%[0-9a-f]{2})+)*(?::[1-9][0-9]{0,3}|\*)?(?:,(?:[a-z0-9_]|%[0-9a-f]{2})+(?:\.(?:[a-z0-9_]|%[0-9a-f]{2})+)*(?::[1-9][0-9]{0,3}|\*)?)*\})*$/i,
ft=/^(?:(?:https?|ftp):\/\/)(?:\S+(?::\S*)?@)?(?:(?!10(?:\.\d{1,3}){3})(?!127(?:\.\d{1,3}){3})(?!169\.254(?:\.\d{1,3}){2})(?!192\.168(?:\.\d{1,3}){2})(?!172\.(?:1[6-9]|2\d|3[0-1])(?:\.\d{1,3}){2})(?:[1-9]\d?|1\d\d|2[01]\d|22[0-3])(?:\.(?:1?\d{1,2}|2[0-4]\d|25[0-5])){2}(?:\.(?:[1-9]\d?|1\d\d|2[0-4]\d|25[0-4]))|(?:(?:[a-z\u{00a1}-\u{ffff}0-9]+-?)*[a-z\u{00a1}-\u{ffff}0-9]+)(?:\.(?:[a-z\u{00a1}-\u{ffff}0-9]+-?)*[a-z\u{00a1}-\u{ffff}0-9]+)*(?:\.(?:[a-z\u{00a1}-\u{ffff}]{2,})))(?::\d{2,5})?(?:\/[^\s]*)?$/iu,
_t=/^[0-9a-f]{8}-(?:[0-9a-f]{4}-){3}[0-9a-f]{12}$/i,Qe=/^(?:\/(?:[^~/]|~0|~1)*)*$/,pt=/^#(?:\/(?:[a-z0-9_\-.!$&'()*+,;:=@]|%[0-9a-f]{2}|~0|~1)*)*$/i,We=/^(?:0|[1-9][0-9]*)(?:#|(?:\/(?:[^~/]|~0|~1)*)*)$/,
mt=/^("(?:[\x20-\x21\x23-\x5b\x5d-\x7e]|\\[\x20-\x7e])*"|[a-z0-9.!#$%&'*+/=?^_`{|}~-]+)@(.+)$/i,gt=s=>{const l=s.match(mt);if(!l)return!1;const h=l[1],p=l[2];if(!h||
!p||h.length>64||p.length>253||h[0]!=='"'&&(h[0]==="."||h.endsWith(".")||h.includes("..")))return!1;if(p.startsWith("[")&&p.endsWith("]")){const f=p.slice(1,-1);
return/^ipv6:/i.test(f)?oe.test(f.slice(5)):Le.test(f)}return Ce.test(p)},Le=/^(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)$/,oe=/^((([0-9a-f]{1,4}:){7}([0-9a-f]{1,4}|:))|(([0-9a-f]{1,4}:){6}(:[0-9a-f]{1,4}|((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3})|:))|(([0-9a-f]{1,4}:){5}(((:[0-9a-f]{1,4}){1,2})|:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3})|:))|(([0-9a-f]{1,4}:){4}(((:[0-9a-f]{1,4}){1,3})|((:[0-9a-f]{1,4})?:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){3}(((:[0-9a-f]{1,4}){1,4})|((:[0-9a-f]{1,4}){0,2}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){2}(((:[0-9a-f]{1,4}){1,5})|((:[0-9a-f]{1,4}){0,3}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){1}(((:[0-9a-f]{1,4}){1,6})|((:[0-9a-f]{1,4}){0,4}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(:(((:[0-9a-f]{1,4}){1,7})|((:[0-9a-f]{1,4}){0,5}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:)))$/i,
Ze=s=>/^P(?:\d+W|(?:(?:\d+Y(?:\d+M(?:\d+D)?)?|\d+M(?:\d+D)?|\d+D)(?:T(?:\d+H(?:\d+M(?:\d+S)?)?|\d+M(?:\d+S)?|\d+S))?|T(?:\d+H(?:\d+M(?:\d+S)?)?|\d+M(?:\d+S)?|\d+S)))$/.
test(s);function L(s){return s.test.bind(s)}const $e={date:G,time:B.bind(void 0,!0),"date-time":Ee,duration:Ze,uri:ye,"uri-reference":L(ct),"uri-template":L(Ke),
url:L(ft),email:gt,hostname:L(Ce),ipv4:L(Le),ipv6:L(oe),regex:F,uuid:L(_t),"json-pointer":L(Qe),"json-pointer-uri-fragment":L(pt),"relative-json-pointer":L(We)};
function q(s){return s%4===0&&(s%100!==0||s%400===0)}function G(s){const l=s.match(lt);if(!l)return!1;const h=l[1],p=l[2],f=l[3];if(!h||!p||!f)return!1;const C=+h,
o=+p,_=+f,v=o==2&&q(C)?29:dt[o];return o>=1&&o<=12&&_>=1&&v!==void 0&&_<=v}function B(s,l){const h=l.match(J);if(!h)return!1;const p=h[1],f=h[2],C=h[3];if(!p||!f||
!C)return!1;const o=+p,_=+f,v=+C,D=h[5],I=h[6],Q=+(h[7]??0),X=+(h[8]??0);if(o>23||_>59||v>60||Q>23||X>59||s&&D===void 0)return!1;if(v<60)return!0;const U=I==="+"?
1:I==="-"?-1:0;return(o*60+_-U*(Q*60+X)+1440)%1440===1439}const he=/t|\s/i;function Ee(s){const[l,h,p]=s.split(he);return l!==void 0&&h!==void 0&&p===void 0&&G(
l)&&B(!0,h)}const Te=/\/|:/,T=/^(?:[a-z][a-z0-9+\-.]*:)(?:\/\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:]|%[0-9a-f]{2})*@)?(?:\[(?:(?:(?:(?:[0-9a-f]{1,4}:){6}|::(?:[0-9a-f]{1,4}:){5}|(?:[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){4}|(?:(?:[0-9a-f]{1,4}:){0,1}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){3}|(?:(?:[0-9a-f]{1,4}:){0,2}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){2}|(?:(?:[0-9a-f]{1,4}:){0,3}[0-9a-f]{1,4})?::[0-9a-f]{1,4}:|(?:(?:[0-9a-f]{1,4}:){0,4}[0-9a-f]{1,4})?::)(?:[0-9a-f]{1,4}:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?))|(?:(?:[0-9a-f]{1,4}:){0,5}[0-9a-f]{1,4})?::[0-9a-f]{1,4}|(?:(?:[0-9a-f]{1,4}:){0,6}[0-9a-f]{1,4})?::)|[Vv][0-9a-f]+\.[a-z0-9\-._~!$&'()*+,;=:]+)\]|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)|(?:[a-z0-9\-._~!$&'()*+,;=]|%[0-9a-f]{2})*)(?::\d*)?(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*|\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)?|(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)(?:\?(?:[a-z0-9\-._~!$&'()*+,;=:@/?]|%[0-9a-f]{2})*)?(?:#(?:[a-z0-9\-._~!$&'()*+,;=:@/?]|%[0-9a-f]{2})*)?$/i;
function ye(s){return Te.test(s)&&T.test(s)}const ue=/[^\\]\\Z/;function F(s){if(ue.test(s))return!1;try{return new RegExp(s,"u"),!0}catch{return!1}}function Ct(s){
let l=0,h=s.length,p=0,f;for(;p<h;)l++,f=s.charCodeAt(p++),f>=55296&&f<=56319&&p<h&&(f=s.charCodeAt(p),(f&64512)==56320&&p++);return l}function K(s,l){return Object.
prototype.hasOwnProperty.call(s,l)}function le(s){const l=Math.abs(s).toString().split("e"),h=l[0],p=l[1]??"0",f=h.indexOf("."),C=f===-1?0:h.length-f-1;return[BigInt(
h.replace(".","")),Number(p)-C]}function Se(s,l){if(!Number.isFinite(s)||!Number.isFinite(l)||l<=0)return!1;const[h,p]=le(s),[f,C]=le(l),o=p-C;return o>=0?h*10n**
BigInt(o)%f===0n:h%(f*10n**BigInt(-o))===0n}function A(s,l,h="2019-09",p=O(l),f=!0,C=null,o="#",_="#",v=Object.create(null)){if(l===!0)return{valid:!0,errors:[]};
if(l===!1)return{valid:!1,errors:[{instanceLocation:o,keyword:"false",keywordLocation:o,error:"False boolean schema."}]};const D=typeof s;let I;switch(D){case"b\
oolean":case"number":case"string":I=D;break;case"object":s===null?I="null":Array.isArray(s)?I="array":I="object";break;default:throw new Error('Instances of "'.
concat(D,'" type are not supported.'))}const{$ref:Q,$recursiveRef:X,$recursiveAnchor:U,type:M,const:V,enum:W,required:we,not:Me,anyOf:ve,allOf:Re,oneOf:xe,if:Ye,
then:Je,else:Xe,format:Ie,properties:ce,patternProperties:et,additionalProperties:fe,unevaluatedProperties:Ae,minProperties:Ne,maxProperties:Oe,propertyNames:De,
dependentRequired:Ve,dependentSchemas:z,dependencies:P,prefixItems:R,items:j,additionalItems:je,unevaluatedItems:H,contains:ee,minContains:$,maxContains:Pe,minItems:Ue,
maxItems:Ge,uniqueItems:Et,minimum:Z,maximum:Y,exclusiveMinimum:_e,exclusiveMaximum:te,multipleOf:ie,minLength:be,maxLength:pe,pattern:tt,__absolute_ref__:ke,__absolute_recursive_ref__:Be}=l,
c=[];if(U===!0&&C===null&&(C=l),X==="#"){const y=C===null?p[Be]:C,g="".concat(_,"/$recursiveRef"),w=A(s,C===null?l:C,h,p,f,y,o,g,v);w.valid||c.push({instanceLocation:o,
keyword:"$recursiveRef",keywordLocation:g,error:"A subschema had errors."},...w.errors)}if(Q!==void 0){const g=p[ke||Q];if(g===void 0){let d='Unresolved $ref "'.
concat(Q,'".');throw ke&&ke!==Q&&(d+='  Absolute URI "'.concat(ke,'".')),d+="\nKnown schemas:\n- ".concat(Object.keys(p).join("\n- ")),new Error(d)}const w="".concat(
_,"/$ref"),m=A(s,g,h,p,f,C,o,w,v);if(m.valid||c.push({instanceLocation:o,keyword:"$ref",keywordLocation:w,error:"A subschema had errors."},...m.errors),h==="4"||
h==="7")return{valid:c.length===0,errors:c}}if(Array.isArray(M)){let y=M.length,g=!1;for(let w=0;w<y;w++)if(I===M[w]||M[w]==="integer"&&I==="number"&&s%1===0&&s===
s){g=!0;break}g||c.push({instanceLocation:o,keyword:"type",keywordLocation:"".concat(_,"/type"),error:'Instance type "'.concat(I,'" is invalid. Expected "').concat(
M.join('", "'),'".')})}else M==="integer"?(I!=="number"||s%1||s!==s)&&c.push({instanceLocation:o,keyword:"type",keywordLocation:"".concat(_,"/type"),error:'Inst\
ance type "'.concat(I,'" is invalid. Expected "').concat(M,'".')}):M!==void 0&&I!==M&&c.push({instanceLocation:o,keyword:"type",keywordLocation:"".concat(_,"/ty\
pe"),error:'Instance type "'.concat(I,'" is invalid. Expected "').concat(M,'".')});if(V!==void 0&&(I==="object"||I==="array"?ae(s,V)||c.push({instanceLocation:o,
keyword:"const",keywordLocation:"".concat(_,"/const"),error:"Instance does not match ".concat(JSON.stringify(V),".")}):s!==V&&c.push({instanceLocation:o,keyword:"\
const",keywordLocation:"".concat(_,"/const"),error:"Instance does not match ".concat(JSON.stringify(V),".")})),W!==void 0&&(I==="object"||I==="array"?W.some(y=>ae(
s,y))||c.push({instanceLocation:o,keyword:"enum",keywordLocation:"".concat(_,"/enum"),error:"Instance does not match any of ".concat(JSON.stringify(W),".")}):W.
some(y=>s===y)||c.push({instanceLocation:o,keyword:"enum",keywordLocation:"".concat(_,"/enum"),error:"Instance does not match any of ".concat(JSON.stringify(W),
".")})),Me!==void 0){const y="".concat(_,"/not");A(s,Me,h,p,f,C,o,y).valid&&c.push({instanceLocation:o,keyword:"not",keywordLocation:y,error:'Instance matched "\
not" schema.'})}let re=[];if(ve!==void 0){const y="".concat(_,"/anyOf"),g=c.length;let w=!1;for(const[m,d]of ve.entries()){const S=Object.create(v),E=A(s,d,h,p,
f,U===!0?C:null,o,"".concat(y,"/").concat(m),S);c.push(...E.errors),w=w||E.valid,E.valid&&re.push(S)}w?c.length=g:c.splice(g,0,{instanceLocation:o,keyword:"anyO\
f",keywordLocation:y,error:"Instance does not match any subschemas."})}if(Re!==void 0){const y="".concat(_,"/allOf"),g=c.length;let w=!0;for(const[m,d]of Re.entries()){
const S=Object.create(v),E=A(s,d,h,p,f,U===!0?C:null,o,"".concat(y,"/").concat(m),S);c.push(...E.errors),w=w&&E.valid,E.valid&&re.push(S)}w?c.length=g:c.splice(
g,0,{instanceLocation:o,keyword:"allOf",keywordLocation:y,error:"Instance does not match every subschema."})}if(xe!==void 0){const y="".concat(_,"/oneOf"),g=c.length,
w=xe.filter((m,d)=>{const S=Object.create(v),E=A(s,m,h,p,f,U===!0?C:null,o,"".concat(y,"/").concat(d),S);return c.push(...E.errors),E.valid&&re.push(S),E.valid}).
length;w===1?c.length=g:c.splice(g,0,{instanceLocation:o,keyword:"oneOf",keywordLocation:y,error:"Instance does not match exactly one subschema (".concat(w," ma\
tches).")})}if((I==="object"||I==="array")&&Object.assign(v,...re),Ye!==void 0){const y="".concat(_,"/if"),g=Object.create(null);if(A(s,Ye,h,p,f,C,o,y,g).valid){
if(Object.assign(v,g),Je!==void 0){const m=A(s,Je,h,p,f,C,o,"".concat(_,"/then"),v);m.valid||c.push({instanceLocation:o,keyword:"if",keywordLocation:y,error:'In\
stance does not match "then" schema.'},...m.errors)}}else if(Xe!==void 0){const m=A(s,Xe,h,p,f,C,o,"".concat(_,"/else"),v);m.valid||c.push({instanceLocation:o,keyword:"\
if",keywordLocation:y,error:'Instance does not match "else" schema.'},...m.errors)}}if(I==="object"){if(we!==void 0)for(const m of we)K(s,m)||c.push({instanceLocation:o,
keyword:"required",keywordLocation:"".concat(_,"/required"),error:'Instance does not have required property "'.concat(m,'".')});const y=Object.keys(s);if(Ne!==void 0&&
y.length<Ne&&c.push({instanceLocation:o,keyword:"minProperties",keywordLocation:"".concat(_,"/minProperties"),error:"Instance does not have at least ".concat(Ne,
" properties.")}),Oe!==void 0&&y.length>Oe&&c.push({instanceLocation:o,keyword:"maxProperties",keywordLocation:"".concat(_,"/maxProperties"),error:"Instance doe\
s not have at least ".concat(Oe," properties.")}),De!==void 0){const m="".concat(_,"/propertyNames");for(const d in s){const S="".concat(o,"/").concat(N(d)),E=A(
d,De,h,p,f,C,S,m);E.valid||c.push({instanceLocation:o,keyword:"propertyNames",keywordLocation:m,error:'Property name "'.concat(d,'" does not match schema.')},...E.
errors)}}if(Ve!==void 0){const m="".concat(_,"/dependantRequired");for(const d in Ve)if(K(s,d)){const S=Ve[d];for(const E of S)K(s,E)||c.push({instanceLocation:o,
keyword:"dependentRequired",keywordLocation:m,error:'Instance has "'.concat(d,'" but does not have "').concat(E,'".')})}}if(z!==void 0)for(const[m,d]of Object.entries(
z)){const S="".concat(_,"/dependentSchemas");if(K(s,m)){const E=A(s,d,h,p,f,C,o,"".concat(S,"/").concat(N(m)),v);E.valid||c.push({instanceLocation:o,keyword:"de\
pendentSchemas",keywordLocation:S,error:'Instance has "'.concat(m,'" but does not match dependant schema.')},...E.errors)}}if(P!==void 0){const m="".concat(_,"/\
dependencies");for(const d in P)if(K(s,d)){const S=P[d];if(Array.isArray(S))for(const E of S)K(s,E)||c.push({instanceLocation:o,keyword:"dependencies",keywordLocation:m,
error:'Instance has "'.concat(d,'" but does not have "').concat(E,'".')});else{const E=A(s,S,h,p,f,C,o,"".concat(m,"/").concat(N(d)));E.valid||c.push({instanceLocation:o,
keyword:"dependencies",keywordLocation:m,error:'Instance has "'.concat(d,'" but does not match dependant schema.')},...E.errors)}}}const g=Object.create(null);let w=!1;
if(ce!==void 0){const m="".concat(_,"/properties");for(const[d,S]of Object.entries(ce)){if(!K(s,d))continue;const E="".concat(o,"/").concat(N(d)),k=A(s[d],S,h,p,
f,C,E,"".concat(m,"/").concat(N(d)));if(g[d]=!0,k.valid)v[d]=!0;else if(w=f,c.push({instanceLocation:o,keyword:"properties",keywordLocation:m,error:'Property "'.
concat(d,'" does not match schema.')},...k.errors),w)break}}if(!w&&et!==void 0){const m="".concat(_,"/patternProperties");for(const[d,S]of Object.entries(et)){const E=new RegExp(
d,"u");for(const k in s){if(!E.test(k))continue;const it="".concat(o,"/").concat(N(k)),rt=A(s[k],S,h,p,f,C,it,"".concat(m,"/").concat(N(d)));g[k]=!0,rt.valid?v[k]=
!0:(w=f,c.push({instanceLocation:o,keyword:"patternProperties",keywordLocation:m,error:'Property "'.concat(k,'" matches pattern "').concat(d,'" but does not mat\
ch associated schema.')},...rt.errors))}}}if(!w&&fe!==void 0){const m="".concat(_,"/additionalProperties");for(const d in s){if(g[d])continue;const S="".concat(
o,"/").concat(N(d)),E=A(s[d],fe,h,p,f,C,S,m);E.valid?v[d]=!0:(w=f,c.push({instanceLocation:o,keyword:"additionalProperties",keywordLocation:m,error:'Property "'.
concat(d,'" does not match additional properties schema.')},...E.errors))}}else if(!w&&Ae!==void 0){const m="".concat(_,"/unevaluatedProperties");for(const d in s)
if(!v[d]){const S="".concat(o,"/").concat(N(d)),E=A(s[d],Ae,h,p,f,C,S,m);E.valid?v[d]=!0:c.push({instanceLocation:o,keyword:"unevaluatedProperties",keywordLocation:m,
error:'Property "'.concat(d,'" does not match unevaluated properties schema.')},...E.errors)}}}else if(I==="array"){Ge!==void 0&&s.length>Ge&&c.push({instanceLocation:o,
keyword:"maxItems",keywordLocation:"".concat(_,"/maxItems"),error:"Array has too many items (".concat(s.length," > ").concat(Ge,").")}),Ue!==void 0&&s.length<Ue&&
c.push({instanceLocation:o,keyword:"minItems",keywordLocation:"".concat(_,"/minItems"),error:"Array has too few items (".concat(s.length," < ").concat(Ue,").")});
const y=s.length;let g=0,w=!1;if(R!==void 0){const m="".concat(_,"/prefixItems"),d=Math.min(R.length,y);for(;g<d;g++){const S=A(s[g],R[g],h,p,f,C,"".concat(o,"/").
concat(g),"".concat(m,"/").concat(g));if(v[g]=!0,!S.valid&&(w=f,c.push({instanceLocation:o,keyword:"prefixItems",keywordLocation:m,error:"Items did not match sc\
hema."},...S.errors),w))break}}if(j!==void 0){const m="".concat(_,"/items");if(Array.isArray(j)){const d=Math.min(j.length,y);for(;g<d;g++){const S=A(s[g],j[g],
h,p,f,C,"".concat(o,"/").concat(g),"".concat(m,"/").concat(g));if(v[g]=!0,!S.valid&&(w=f,c.push({instanceLocation:o,keyword:"items",keywordLocation:m,error:"Ite\
ms did not match schema."},...S.errors),w))break}}else for(;g<y;g++){const d=A(s[g],j,h,p,f,C,"".concat(o,"/").concat(g),m);if(v[g]=!0,!d.valid&&(w=f,c.push({instanceLocation:o,
keyword:"items",keywordLocation:m,error:"Items did not match schema."},...d.errors),w))break}if(!w&&je!==void 0){const d="".concat(_,"/additionalItems");for(;g<
y;g++){const S=A(s[g],je,h,p,f,C,"".concat(o,"/").concat(g),d);v[g]=!0,S.valid||(w=f,c.push({instanceLocation:o,keyword:"additionalItems",keywordLocation:d,error:"\
Items did not match additional items schema."},...S.errors))}}}if(ee!==void 0)if(y===0&&$===void 0)c.push({instanceLocation:o,keyword:"contains",keywordLocation:"".
concat(_,"/contains"),error:"Array is empty. It must contain at least one item matching the schema."});else if($!==void 0&&y<$)c.push({instanceLocation:o,keyword:"\
minContains",keywordLocation:"".concat(_,"/minContains"),error:"Array has less items (".concat(y,") than minContains (").concat($,").")});else{const m="".concat(
_,"/contains"),d=c.length;let S=0;for(let E=0;E<y;E++){const k=A(s[E],ee,h,p,f,C,"".concat(o,"/").concat(E),m);k.valid?(v[E]=!0,S++):c.push(...k.errors)}S>=($||
0)&&(c.length=d),$===void 0&&S===0?c.splice(d,0,{instanceLocation:o,keyword:"contains",keywordLocation:m,error:"Array does not contain item matching schema."}):
$!==void 0&&S<$?c.push({instanceLocation:o,keyword:"minContains",keywordLocation:"".concat(_,"/minContains"),error:"Array must contain at least ".concat($," ite\
ms matching schema. Only ").concat(S," items were found.")}):Pe!==void 0&&S>Pe&&c.push({instanceLocation:o,keyword:"maxContains",keywordLocation:"".concat(_,"/m\
axContains"),error:"Array may contain at most ".concat(Pe," items matching schema. ").concat(S," items were found.")})}if(!w&&H!==void 0){const m="".concat(_,"/\
unevaluatedItems");for(g;g<y;g++){if(v[g])continue;const d=A(s[g],H,h,p,f,C,"".concat(o,"/").concat(g),m);v[g]=!0,d.valid||c.push({instanceLocation:o,keyword:"u\
nevaluatedItems",keywordLocation:m,error:"Items did not match unevaluated items schema."},...d.errors)}}if(Et)for(let m=0;m<y;m++){const d=s[m],S=typeof d=="obj\
ect"&&d!==null;for(let E=0;E<y;E++){if(m===E)continue;const k=s[E];(d===k||S&&(typeof k=="object"&&k!==null)&&ae(d,k))&&(c.push({instanceLocation:o,keyword:"uni\
queItems",keywordLocation:"".concat(_,"/uniqueItems"),error:"Duplicate items at indexes ".concat(m," and ").concat(E,".")}),m=Number.MAX_SAFE_INTEGER,E=Number.MAX_SAFE_INTEGER)}}}else if(I===
"number")h==="4"?(Z!==void 0&&(_e===!0&&s<=Z||s<Z)&&c.push({instanceLocation:o,keyword:"minimum",keywordLocation:"".concat(_,"/minimum"),error:"".concat(s," is \
less than ").concat(_e?"or equal to ":""," ").concat(Z,".")}),Y!==void 0&&(te===!0&&s>=Y||s>Y)&&c.push({instanceLocation:o,keyword:"maximum",keywordLocation:"".
concat(_,"/maximum"),error:"".concat(s," is greater than ").concat(te?"or equal to ":""," ").concat(Y,".")})):(Z!==void 0&&s<Z&&c.push({instanceLocation:o,keyword:"\
minimum",keywordLocation:"".concat(_,"/minimum"),error:"".concat(s," is less than ").concat(Z,".")}),Y!==void 0&&s>Y&&c.push({instanceLocation:o,keyword:"maximu\
m",keywordLocation:"".concat(_,"/maximum"),error:"".concat(s," is greater than ").concat(Y,".")}),_e!==void 0&&s<=_e&&c.push({instanceLocation:o,keyword:"exclus\
iveMinimum",keywordLocation:"".concat(_,"/exclusiveMinimum"),error:"".concat(s," is less than ").concat(_e,".")}),te!==void 0&&s>=te&&c.push({instanceLocation:o,
keyword:"exclusiveMaximum",keywordLocation:"".concat(_,"/exclusiveMaximum"),error:"".concat(s," is greater than or equal to ").concat(te,".")})),ie!==void 0&&(Se(
s,ie)||c.push({instanceLocation:o,keyword:"multipleOf",keywordLocation:"".concat(_,"/multipleOf"),error:"".concat(s," is not a multiple of ").concat(ie,".")}));else if(I===
"string"){const y=be===void 0&&pe===void 0?0:Ct(s);be!==void 0&&y<be&&c.push({instanceLocation:o,keyword:"minLength",keywordLocation:"".concat(_,"/minLength"),error:"\
String is too short (".concat(y," < ").concat(be,").")}),pe!==void 0&&y>pe&&c.push({instanceLocation:o,keyword:"maxLength",keywordLocation:"".concat(_,"/maxLeng\
th"),error:"String is too long (".concat(y," > ").concat(pe,").")}),tt!==void 0&&!new RegExp(tt,"u").test(s)&&c.push({instanceLocation:o,keyword:"pattern",keywordLocation:"".
concat(_,"/pattern"),error:"String does not match pattern."}),Ie!==void 0&&$e[Ie]&&!$e[Ie](s)&&c.push({instanceLocation:o,keyword:"format",keywordLocation:"".concat(
_,"/format"),error:'String does not match format "'.concat(Ie,'".')})}return{valid:c.length===0,errors:c}}class de{schema;draft;shortCircuit;lookup;constructor(l,h="\
2019-09",p=!0){this.schema=l,this.draft=h,this.shortCircuit=p,this.lookup=O(l)}validate(l){return A(l,this.schema,this.draft,this.lookup,this.shortCircuit)}addSchema(l,h){
h&&(l={...null,...l,$id:h}),O(l,this.lookup)}}}),91895:(function(At,nt,at){at.d(nt,{Qf:()=>Ft});var N=Object.freeze({__proto__:null});const Fe=2025;let me,ge;function ot(n){
return n<65?!1:n<91?!0:n<97?!1:n<123?!0:ne(n)}function ze(n){return n<48?!1:n<58?!0:n<65?!1:n<91||n===95?!0:n<97?!1:n<123?!0:ne(n)||yt(n)}function ne(n){return He(
n,me??(me=ht()))}function yt(n){return He(n,ge??(ge=ut()))}function ht(){return qe("4q 0 b 0 5 0 6 m 2 u 2 cp 5 b f 4 8 0 2 0 3m 4 2 1 3 3 2 0 7 0 2 2 2 0 2 j 2\
 2a 2 3u 9 4l 2 11 2 1 7 14 3 1 1w q 5 3 1a 16 10 1 2 2q 2 0 g 1 8 1 b 2 3 0 h 0 2 t u 2g c 0 p w a 1 5 0 6 l 5 0 a 0 4 0 o o 8 a 6 n 2 6 h 15 1n 1h 4 0 j 0 8 9\
 g f 5 7 3 1 3 l 2 6 2 0 4 3 4 0 h 0 e 1 2 2 f 1 b 0 9 5 5 1 3 l 2 6 2 1 2 1 2 1 w 3 2 0 k 2 h 8 2 2 2 l 2 6 2 1 2 4 4 0 j 0 g 1 o 0 c 7 3 1 3 l 2 6 2 1 2 4 4 0\
 v 1 2 2 g 0 i 0 2 5 4 2 2 3 4 1 2 0 2 1 4 1 4 2 4 b n 0 1h 7 2 2 2 m 2 f 4 0 r 2 2 1 3 1 v 0 5 7 2 2 2 m 2 9 2 4 4 0 v 2 2 1 g 1 i 8 2 2 2 14 3 0 h 0 6 2 9 2 p\
 5 6 h 4 n 2 8 2 0 3 6 1n 1b 2 1 d 6 1n 1 2 0 2 4 2 n 2 0 2 9 2 1 a 0 3 4 2 0 m 3 x 0 1s 7 2 z s 4 38 16 l 0 h 5 5 3 4 0 4 1 8 2 5 c d 0 i 11 2 0 6 0 3 16 2 98 \
2 3 3 6 2 0 2 3 3 14 2 3 3 w 2 3 3 6 2 0 2 3 3 e 2 1k 2 3 3 1u 12 f h 2d 3 5 4 h7 3 g 2 p 6 22 4 a 8 h e i f h f c 2 2 g 1f 10 0 5 0 1w 2g 8 14 2 0 6 1x b u 1e \
t 3 4 c 17 5 p 1j m a 1g 2b 0 2m 1a i 7 1j t e 1 b 17 r z 16 2 b z 3 a 6 16 3 2 16 3 2 5 2 1 4 0 6 5b 1t 7p 3 5 3 11 3 5 3 7 2 0 2 0 2 0 2 u 3 1g 2 6 2 0 4 2 2 \
6 4 3 3 5 5 c 6 2 2 6 39 0 e 0 g g 2r 0 5 0 3 9 2 0 3 5 7 0 2 0 2 0 2 f 3 3 6 4 5 0 i 14 22g 6c 7 3 4 1 d 11 2 0 6 0 3 1j 8 0 h m a 6 2 6 2 6 2 6 2 6 2 6 2 6 2 \
6 fb 2 q 8 8 4 3 4 5 2d 5 4 2 2h 2 3 6 16 2 2l i v 1d f e9 533 1t h3g 1w 19 3 7g 4 f b 1 l 1a h u 3 27 14 8 3 2u 3 2a 5 0 f g 2 2 2 3 2 m u 1f f 1d 1r 5 4 0 2 1\
 c r b m q s 8 1a t 0 h 4 2 9 b 4 2 14 o 2 2 7 l m 4 0 4 1d 2 0 4 1 3 4 3 0 2 0 p 2 3 a 8 2 d 5 3 5 3 5 a 6 2 6 2 16 2 d 3 1 3 36 u 8mb d m 5 1c 6it a5 3 2x 13 \
6 d 4 6 0 2 9 2 c 2 4 2 0 2 1 2 1 2 2z y a2 j 1r 3 1h 15 b 39 4 2 3q 11 p 7 p c 2g 4 5 3 5 3 5 3 2 10 b 2 p 2 i 2 1 2 e 3 d z 3e 1y 1g 7g s 4 1c 1c v e t 6 11 b\
 t 3 z 5 7 2 4 17 4d j z 5 z 5 13 9 1f d a 2 e 2 6 2 1 2 a 2 e 2 6 2 1 4 1f d 8m a l b 7 p 5 2 15 2 d 1t 5 3 0 2 17 2 1 4 0 3 m b m a u 1u i 2 1 b l b p 7 p 13 \
1j 7 1 1t 0 g 3 2 2 2 s 17 s 4 s 10 7 2 r s 1h b l b i e h 33 20 1k 1e e 1e e z 13 r a m 6z 15 7 1 h 5 i l i s b 0 9 l 17 h 1b k s m d 1g 1m 1 3 0 e 18 x o r z \
u 0 3 0 9 y 4 0 d 1b f 3 m 0 2 0 10 h 2 o k 1 1s 6 2 0 2 3 2 e 2 9 8 1a 13 7 3 1 3 l 2 6 2 1 2 4 4 0 j 0 d 4 v 9 2 0 3 0 2 11 2 0 q 0 2 0 19 1g j 3 l 2 v 1b l 1\
 2 0 55 1a 16 3 11 1b l 0 1o 16 e 0 20 q 12 6 56 17 39 1r w 7 3 0 3 7 2 1 2 n g 0 2 0 2n 7 3 12 h 0 2 0 t 0 b 13 8 0 m 0 c 19 k 0 j 20 i 0 52 w w 8 2 10 i 0 1e \
t 35 6 2 1 2 11 m 0 q 5 2 1 2 v f 0 o 17 m 0 6n i g 0 2 c 2 x 3h 0 28 pl 2v 33 6 5q d 8m 1sa 2o g tr i 5 q 32y 6 g6 5a2 t 1cz fs 8 u i 26 i t j 1b h 3 w k 6 i c\
1 18 5w 1r x o 3 o 19 22 6 0 1v c 1t 1 2 0 f 4 a 5p6 11 x 2o 36 e pd f 1e 5y6 3 2 6 2 1 2 88 a 0 u 2 3 0 f 4 8 az 1s5 2y 6 c 4 8 8 9 4mf 2c 2 1y 2 1 3 0 3 1 3 3\
 2 b 2 0 2 6 2 1s 2 3 3 7 2 6 2 r 2 3 2 4 2 0 4 6 2 9g 2 o 2 o 2 u 2 o 2 u 2 o 2 u 2 o 2 u 2 o 2 7 1f9 3l f 6 1j 1e 1d 1p 43 18 b 6 h 0 8y t j 17 dh r 6d t 3 0 \
5s u 2 2 2 1 2 6 3 4 a 1 69 6 2 3 2 1 2 e 2 5g 1o 1v 8 0 xh 3 2 q 2 1 2 0 3 0 2 9 2 3 2 0 2 0 7 0 5 0 2 0 2 0 2 2 2 1 2 0 3 0 2 0 2 0 2 0 2 0 2 1 2 0 3 3 2 6 2 \
3 2 3 2 0 2 9 2 g 6 2 2 4 2 g 3et wyn x 3dq 2 4gd 3 5rk g h9 1wj f1 15v 3t6 6 6jt upz 8qn")}function ut(){return qe("53 0 g9 33 o 0 70 4 7e 18 2 0 2 1 2 1 2 2 1\
z a 1d u 7 0 2u 6 3 5 3 1 2 3 3 9 o 0 v q 2k a g 9 y 8 a 0 p 3 2 8 2 2 2 4 18 2 1o 8 17 n 2 w 1j 2 2 h 2 6 b 1 3 9 i 2 1l 0 2 6 3 1 3 2 a 0 b 1 3 9 f 0 3 2 1l 0\
 2 4 5 1 3 2 4 0 l b 4 0 c 2 1l 0 2 7 2 2 2 2 l 1 3 9 b 5 2 2 1l 0 2 6 3 1 3 2 6 4 b 1 3 9 j 0 1o 4 4 2 2 3 a 0 f 9 h 4 1k 0 2 6 2 2 2 3 8 1 c 1 3 9 i 2 1l 0 2 \
6 2 2 2 3 8 1 c 1 3 9 4 0 d 3 1k 1 2 6 2 2 2 3 a 0 b 1 3 9 i 2 1z 0 5 5 2 0 2 7 7 9 3 1 1q 0 3 6 d 7 2 9 2g 0 3 8 c 6 2 9 1r 1 7 9 c 0 2 0 2 0 5 1 1e j 2 1 6 a \
2 z a 0 2t j 2 9 d 3 5 2 2 2 3 6 4 3 e b 2 e jk 2 a 8 pt 3 t 2 u 1 v 1 1t v a 0 3 9 y 2 2 a 40 0 3b b 5 b b 9 3l a 1p 4 1m 9 2 s 3 a 7 9 n d 2 1d g 4 1c g c 9 i\
 8 d 2 v c 3 9 19 d 1d j 9 9 7 9 3b 2 2 k 5 0 7 0 3 2 5j 1r el 1 1e 1 k 0 3g c 5 0 4 b 2db 2 3y 0 2p v ff 5 2y 1 2p 0 n51 9 1y 0 5 9 x 1 29 1 7l 0 4 0 5 0 o 4 5\
 0 2c 1 1f h b 9 7 h e a t 7 q c 19 3 1c d g 9 c 0 b 9 1c d d 0 9 1 3 9 y 2 1f 0 2 2 3 1 6 1 2 0 16 4 6 1 6l 7 2 1 3 9 fmt 0 ki f h f 4 1 p 2 5d 9 12 0 12 0 ig \
0 6b 0 46 4 86 9 120 2 2 1 6 3 15 2 5 0 4m 1 fy 3 9 9 7 9 w 4 8u 1 v 4 x f 1z a 1e 3 3f 2 1i e w a 3 1 b 3 1a a 8 0 1a 9 7 2 11 d 2 9 6 1 19 0 d 2 1d d 9 3 2 b \
2b b 7 0 3 0 4e b 6 9 7 3 1k 1 2 6 3 1 3 2 a 0 b 1 3 6 4 4 1w 8 2 0 3 0 2 3 2 4 2 0 f 1 2b h a 9 5 0 2a j d 9 5y 6 3 8 s 1 2b g g 9 2a c 9 9 7 j 1m e 5 9 6r e 4\
m 9 1z 5 2 1 3 3 2 0 2 1 d 9 3c 6 3 6 4 0 t 9 15 6 2 3 9 0 a a 1b f 5j 7 3t 9 1i 7 2 7 h 9 1l l 2 d 3f 5 4 0 2 1 2 6 2 0 9 9 1d 4 2 1 2 4 9 9 1j 9 7 0 77 3 a 1 \
2 0 1d 6 4 4 e a 44m 0 7 e 8uh r 1t3 9 2f 9 13 4 1o 6 q 9 ev 9 d2 0 2 1i 8 3 2a 0 c 1 f58 1 382 9 ef 19 3 m dd 1 1p 4 4 5 9 7 3 6 v 3 45 2 c 2 9 1 3 0 x 1 11p 1\
d e9 1i 5 1d 9 0 f 0 n 4 2 e 11t 6 2 g 3 6 2 1 2 4 2t 0 4h 6 a 9 9x 0 1q d dv d 6t 1 2 9 6h 0 3 0 8 1 6 0 d7 6 32 6 6 9 3o7 9 gvt3 6n")}function He(n,e){let t=0,
i=e.length/2|0,r=0,a=0,u=0;for(;t<i;)if(r=(t+i)/2|0,a=e[2*r],u=e[2*r+1],n<a)i=r;else if(n>u)t=r+1;else return!0;return!1}function qe(n){let e=0;return n.split("\
 ").map(t=>e+=parseInt(t,36)|0)}class O{constructor(e,t,i,r,a,u,x,b,se){this._raw2018=e,this._raw2019=t,this._raw2020=i,this._raw2021=r,this._raw2022=a,this._raw2023=
u,this._raw2024=x,this._raw2025=b,this._raw2026=se}get es2018(){var e;return(e=this._set2018)!==null&&e!==void 0?e:this._set2018=new Set(this._raw2018.split(" "))}get es2019(){
var e;return(e=this._set2019)!==null&&e!==void 0?e:this._set2019=new Set(this._raw2019.split(" "))}get es2020(){var e;return(e=this._set2020)!==null&&e!==void 0?
e:this._set2020=new Set(this._raw2020.split(" "))}get es2021(){var e;return(e=this._set2021)!==null&&e!==void 0?e:this._set2021=new Set(this._raw2021.split(" "))}get es2022(){
var e;return(e=this._set2022)!==null&&e!==void 0?e:this._set2022=new Set(this._raw2022.split(" "))}get es2023(){var e;return(e=this._set2023)!==null&&e!==void 0?
e:this._set2023=new Set(this._raw2023.split(" "))}get es2024(){var e;return(e=this._set2024)!==null&&e!==void 0?e:this._set2024=new Set(this._raw2024.split(" "))}get es2025(){
var e;return(e=this._set2025)!==null&&e!==void 0?e:this._set2025=new Set(this._raw2025.split(" "))}get es2026(){var e;return(e=this._set2026)!==null&&e!==void 0?
e:this._set2026=new Set(this._raw2026.split(" "))}}const ae=new Set(["General_Category","gc"]),lt=new Set(["Script","Script_Extensions","sc","scx"]),dt=new O("C\
 Cased_Letter Cc Cf Close_Punctuation Cn Co Combining_Mark Connector_Punctuation Control Cs Currency_Symbol Dash_Punctuation Decimal_Number Enclosing_Mark Final\
_Punctuation Format Initial_Punctuation L LC Letter Letter_Number Line_Separator Ll Lm Lo Lowercase_Letter Lt Lu M Mark Math_Symbol Mc Me Mn Modifier_Letter Mod\
ifier_Symbol N Nd Nl No Nonspacing_Mark Number Open_Punctuation Other Other_Letter Other_Number Other_Punctuation Other_Symbol P Paragraph_Separator Pc Pd Pe Pf\
 Pi Po Private_Use Ps Punctuation S Sc Separator Sk Sm So Space_Separator Spacing_Mark Surrogate Symbol Titlecase_Letter Unassigned Uppercase_Letter Z Zl Zp Zs \
cntrl digit punct","","","","","","","",""),J=new O("Adlam Adlm Aghb Ahom Anatolian_Hieroglyphs Arab Arabic Armenian Armi Armn Avestan Avst Bali Balinese Bamu B\
amum Bass Bassa_Vah Batak Batk Beng Bengali Bhaiksuki Bhks Bopo Bopomofo Brah Brahmi Brai Braille Bugi Buginese Buhd Buhid Cakm Canadian_Aboriginal Cans Cari Ca\
rian Caucasian_Albanian Chakma Cham Cher Cherokee Common Copt Coptic Cprt Cuneiform Cypriot Cyrillic Cyrl Deseret Deva Devanagari Dsrt Dupl Duployan Egyp Egypti\
an_Hieroglyphs Elba Elbasan Ethi Ethiopic Geor Georgian Glag Glagolitic Gonm Goth Gothic Gran Grantha Greek Grek Gujarati Gujr Gurmukhi Guru Han Hang Hangul Han\
i Hano Hanunoo Hatr Hatran Hebr Hebrew Hira Hiragana Hluw Hmng Hung Imperial_Aramaic Inherited Inscriptional_Pahlavi Inscriptional_Parthian Ital Java Javanese K\
aithi Kali Kana Kannada Katakana Kayah_Li Khar Kharoshthi Khmer Khmr Khoj Khojki Khudawadi Knda Kthi Lana Lao Laoo Latin Latn Lepc Lepcha Limb Limbu Lina Linb L\
inear_A Linear_B Lisu Lyci Lycian Lydi Lydian Mahajani Mahj Malayalam Mand Mandaic Mani Manichaean Marc Marchen Masaram_Gondi Meetei_Mayek Mend Mende_Kikakui Me\
rc Mero Meroitic_Cursive Meroitic_Hieroglyphs Miao Mlym Modi Mong Mongolian Mro Mroo Mtei Mult Multani Myanmar Mymr Nabataean Narb Nbat New_Tai_Lue Newa Nko Nko\
o Nshu Nushu Ogam Ogham Ol_Chiki Olck Old_Hungarian Old_Italic Old_North_Arabian Old_Permic Old_Persian Old_South_Arabian Old_Turkic Oriya Orkh Orya Osage Osge \
Osma Osmanya Pahawh_Hmong Palm Palmyrene Pau_Cin_Hau Pauc Perm Phag Phags_Pa Phli Phlp Phnx Phoenician Plrd Prti Psalter_Pahlavi Qaac Qaai Rejang Rjng Runic Run\
r Samaritan Samr Sarb Saur Saurashtra Sgnw Sharada Shavian Shaw Shrd Sidd Siddham SignWriting Sind Sinh Sinhala Sora Sora_Sompeng Soyo Soyombo Sund Sundanese Sy\
lo Syloti_Nagri Syrc Syriac Tagalog Tagb Tagbanwa Tai_Le Tai_Tham Tai_Viet Takr Takri Tale Talu Tamil Taml Tang Tangut Tavt Telu Telugu Tfng Tglg Thaa Thaana Th\
ai Tibetan Tibt Tifinagh Tirh Tirhuta Ugar Ugaritic Vai Vaii Wara Warang_Citi Xpeo Xsux Yi Yiii Zanabazar_Square Zanb Zinh Zyyy","Dogr Dogra Gong Gunjala_Gondi \
Hanifi_Rohingya Maka Makasar Medefaidrin Medf Old_Sogdian Rohg Sogd Sogdian Sogo","Elym Elymaic Hmnp Nand Nandinagari Nyiakeng_Puachue_Hmong Wancho Wcho","Chora\
smian Chrs Diak Dives_Akuru Khitan_Small_Script Kits Yezi Yezidi","Cpmn Cypro_Minoan Old_Uyghur Ougr Tangsa Tnsa Toto Vith Vithkuqi","Berf Beria_Erfe Gara Garay\
 Gukh Gurung_Khema Hrkt Jurc Jurchen Katakana_Or_Hiragana Kawi Kirat_Rai Krai Nag_Mundari Nagm Ol_Onal Onao Pcun Proto_Cuneiform Seal Sidetic Sidt Sunu Sunuwar \
Tai_Yo Tayo Todhri Todr Tolong_Siki Tols Tulu_Tigalari Tutg Unknown Zzzz","","",""),Ce=new O("AHex ASCII ASCII_Hex_Digit Alpha Alphabetic Any Assigned Bidi_C Bi\
di_Control Bidi_M Bidi_Mirrored CI CWCF CWCM CWKCF CWL CWT CWU Case_Ignorable Cased Changes_When_Casefolded Changes_When_Casemapped Changes_When_Lowercased Chan\
ges_When_NFKC_Casefolded Changes_When_Titlecased Changes_When_Uppercased DI Dash Default_Ignorable_Code_Point Dep Deprecated Dia Diacritic Emoji Emoji_Component\
 Emoji_Modifier Emoji_Modifier_Base Emoji_Presentation Ext Extender Gr_Base Gr_Ext Grapheme_Base Grapheme_Extend Hex Hex_Digit IDC IDS IDSB IDST IDS_Binary_Oper\
ator IDS_Trinary_Operator ID_Continue ID_Start Ideo Ideographic Join_C Join_Control LOE Logical_Order_Exception Lower Lowercase Math NChar Noncharacter_Code_Poi\
nt Pat_Syn Pat_WS Pattern_Syntax Pattern_White_Space QMark Quotation_Mark RI Radical Regional_Indicator SD STerm Sentence_Terminal Soft_Dotted Term Terminal_Pun\
ctuation UIdeo Unified_Ideograph Upper Uppercase VS Variation_Selector White_Space XIDC XIDS XID_Continue XID_Start space","Extended_Pictographic","","EBase ECo\
mp EMod EPres ExtPict","","","","",""),ct=new O("","","","","","","Basic_Emoji Emoji_Keycap_Sequence RGI_Emoji RGI_Emoji_Flag_Sequence RGI_Emoji_Modifier_Sequen\
ce RGI_Emoji_Tag_Sequence RGI_Emoji_ZWJ_Sequence","","");function Ke(n,e,t){return ae.has(e)?n>=2018&&dt.es2018.has(t):lt.has(e)?n>=2018&&J.es2018.has(t)||n>=2019&&
J.es2019.has(t)||n>=2020&&J.es2020.has(t)||n>=2021&&J.es2021.has(t)||n>=2022&&J.es2022.has(t)||n>=2023&&J.es2023.has(t):!1}function ft(n,e){return n>=2018&&Ce.es2018.
has(e)||n>=2019&&Ce.es2019.has(e)||n>=2021&&Ce.es2021.has(e)}function _t(n,e){return n>=2024&&ct.es2024.has(e)}const Qe=8,pt=9,We=10,mt=11,gt=12,Le=13,oe=33,Ze=35,
L=36,$e=37,q=38,G=40,B=41,he=42,Ee=43,Te=44,T=45,ye=46,ue=47,F=48,Ct=49,K=55,le=57,Se=58,A=59,de=60,s=61,l=62,h=63,p=64,f=65,C=66,o=68,_=70,v=80,D=83,I=87,Q=90,
X=95,U=97,M=98,V=99,W=100,we=102,Me=103,ve=105,Re=107,xe=109,Ye=110,Je=112,Xe=113,Ie=114,ce=115,et=116,fe=117,Ae=118,Ne=119,Oe=120,De=121,Ve=122,z=91,P=92,R=93,
j=94,je=96,H=123,ee=124,$=125,Pe=126,Ue=8204,Ge=8205,Et=8232,Z=8233,Y=0,_e=1114111;function te(n){return n>=f&&n<=Q||n>=U&&n<=Ve}function ie(n){return n>=F&&n<=
le}function be(n){return n>=F&&n<=K}function pe(n){return n>=F&&n<=le||n>=f&&n<=_||n>=U&&n<=we}function tt(n){return n===We||n===Le||n===Et||n===Z}function ke(n){
return n>=Y&&n<=_e}function Be(n){return n>=U&&n<=we?n-U+10:n>=f&&n<=_?n-f+10:n-F}function c(n){return n>=55296&&n<=56319}function re(n){return n>=56320&&n<=57343}
function y(n,e){return(n-55296)*1024+(e-56320)+65536}class g{constructor(){this.groupName=new Set}clear(){this.groupName.clear()}isEmpty(){return!this.groupName.
size}hasInPattern(e){return this.groupName.has(e)}hasInScope(e){return this.hasInPattern(e)}addToScope(e){this.groupName.add(e)}enterDisjunction(){}enterAlternative(){}leaveDisjunction(){}}
class w{constructor(e,t){this.mark=null,this.markedChild=null,this.parent=e,this.base=t??this}static areSeparated(e,t){var i;let r=null;for(let a=e;a;a=a.parent)
a.mark=e,a.markedChild=r,r=a;r=null;for(let a=t;a;a=a.parent){if(a.mark===e)return r!==null&&((i=a.markedChild)===null||i===void 0?void 0:i.base)===r.base;r=a}return!1}child(){
return new w(this,null)}sibling(){return new w(this.parent,this.base)}}class m{constructor(){this.branchID=new w(null,null),this.groupNames=new Map}clear(){this.
branchID=new w(null,null),this.groupNames.clear()}isEmpty(){return!this.groupNames.size}enterDisjunction(){this.branchID=this.branchID.child()}enterAlternative(e){
e!==0&&(this.branchID=this.branchID.sibling())}leaveDisjunction(){this.branchID=this.branchID.parent}hasInPattern(e){return this.groupNames.has(e)}hasInScope(e){
const t=this.groupNames.get(e);if(!t)return!1;for(const i of t)if(!w.areSeparated(i,this.branchID))return!0;return!1}addToScope(e){const t=this.groupNames.get(e);
if(t){t.push(this.branchID);return}this.groupNames.set(e,[this.branchID])}}const d={at(n,e,t){return t<e?n.charCodeAt(t):-1},width(n){return 1}},S={at(n,e,t){return t<
e?n.codePointAt(t):-1},width(n){return n>65535?2:1}};class E{constructor(){this._impl=d,this._s="",this._i=0,this._end=0,this._cp1=-1,this._w1=1,this._cp2=-1,this.
_w2=1,this._cp3=-1,this._w3=1,this._cp4=-1}get source(){return this._s}get index(){return this._i}get currentCodePoint(){return this._cp1}get nextCodePoint(){return this.
_cp2}get nextCodePoint2(){return this._cp3}get nextCodePoint3(){return this._cp4}reset(e,t,i,r){this._impl=r?S:d,this._s=e,this._end=i,this.rewind(t)}rewind(e){
const t=this._impl;this._i=e,this._cp1=t.at(this._s,this._end,e),this._w1=t.width(this._cp1),this._cp2=t.at(this._s,this._end,e+this._w1),this._w2=t.width(this.
_cp2),this._cp3=t.at(this._s,this._end,e+this._w1+this._w2),this._w3=t.width(this._cp3),this._cp4=t.at(this._s,this._end,e+this._w1+this._w2+this._w3)}advance(){
if(this._cp1!==-1){const e=this._impl;this._i+=this._w1,this._cp1=this._cp2,this._w1=this._w2,this._cp2=this._cp3,this._w2=e.width(this._cp2),this._cp3=this._cp4,
this._w3=e.width(this._cp3),this._cp4=e.at(this._s,this._end,this._i+this._w1+this._w2+this._w3)}}eat(e){return this._cp1===e?(this.advance(),!0):!1}eat2(e,t){return this.
_cp1===e&&this._cp2===t?(this.advance(),this.advance(),!0):!1}eat3(e,t,i){return this._cp1===e&&this._cp2===t&&this._cp3===i?(this.advance(),this.advance(),this.
advance(),!0):!1}}class k extends SyntaxError{constructor(e,t){super(e),this.index=t}}function it(n,e,t,i){let r="";if(n.kind==="literal"){const a=n.source.slice(
n.start,n.end);a&&(r=": ".concat(a))}else if(n.kind==="pattern"){const a=n.source.slice(n.start,n.end),u="".concat(e.unicode?"u":"").concat(e.unicodeSets?"v":"");
r=": /".concat(a,"/").concat(u)}return new k("Invalid regular expression".concat(r,": ").concat(i),t)}const rt=new Set([j,L,P,ye,he,Ee,h,G,B,z,R,H,$,ee]),Pt=new Set(
[q,oe,Ze,L,$e,he,Ee,Te,ye,Se,A,de,s,l,h,p,j,je,Pe]),bt=new Set([G,B,z,R,H,$,ue,T,P,ee]),kt=new Set([q,T,oe,Ze,$e,Te,Se,A,de,s,l,p,je,Pe]),St={global:Me,ignoreCase:ve,
multiline:xe,unicode:fe,sticky:De,dotAll:ce,hasIndices:W,unicodeSets:Ae},Lt=Object.fromEntries(Object.entries(St).map(([n,e])=>[e,n]));function wt(n){return rt.
has(n)}function vt(n){return Pt.has(n)}function $t(n){return bt.has(n)}function Tt(n){return kt.has(n)}function Mt(n){return ot(n)||n===L||n===X}function Rt(n){
return ze(n)||n===L||n===Ue||n===Ge}function xt(n){return te(n)||n===X}function Nt(n){return xt(n)||ie(n)}function Ot(n){return n===ve||n===xe||n===ce}class It{constructor(e){
this._reader=new E,this._unicodeMode=!1,this._unicodeSetsMode=!1,this._nFlag=!1,this._lastIntValue=0,this._lastRange={min:0,max:Number.POSITIVE_INFINITY},this._lastStrValue=
"",this._lastAssertionIsQuantifiable=!1,this._numCapturingParens=0,this._backreferenceNames=new Set,this._srcCtx=null,this._options=e??{},this._groupSpecifiers=
this.ecmaVersion>=2025?new m:new g}validateLiteral(e,t=0,i=e.length){if(this._srcCtx={source:e,start:t,end:i,kind:"literal"},this._unicodeSetsMode=this._unicodeMode=
this._nFlag=!1,this.reset(e,t,i),this.onLiteralEnter(t),this.eat(ue)&&this.eatRegExpBody()&&this.eat(ue)){const r=this.index,a=e.includes("u",r),u=e.includes("v",
r);this.validateFlagsInternal(e,r,i),this.validatePatternInternal(e,t+1,r-1,{unicode:a,unicodeSets:u})}else if(t>=i)this.raise("Empty");else{const r=String.fromCodePoint(
this.currentCodePoint);this.raise("Unexpected character '".concat(r,"'"))}this.onLiteralLeave(t,i)}validateFlags(e,t=0,i=e.length){this._srcCtx={source:e,start:t,
end:i,kind:"flags"},this.validateFlagsInternal(e,t,i)}validatePattern(e,t=0,i=e.length,r=void 0){this._srcCtx={source:e,start:t,end:i,kind:"pattern"},this.validatePatternInternal(
e,t,i,r)}validatePatternInternal(e,t=0,i=e.length,r=void 0){const a=this._parseFlagsOptionToMode(r,i);this._unicodeMode=a.unicodeMode,this._nFlag=a.nFlag,this._unicodeSetsMode=
a.unicodeSetsMode,this.reset(e,t,i),this.consumePattern(),!this._nFlag&&this.ecmaVersion>=2018&&!this._groupSpecifiers.isEmpty()&&(this._nFlag=!0,this.rewind(t),
this.consumePattern())}validateFlagsInternal(e,t,i){const r=this.parseFlags(e,t,i);this.onRegExpFlags(t,i,r)}_parseFlagsOptionToMode(e,t){let i=!1,r=!1;e&&this.
ecmaVersion>=2015&&(typeof e=="object"?(i=!!e.unicode,this.ecmaVersion>=2024&&(r=!!e.unicodeSets)):i=e),i&&r&&this.raise("Invalid regular expression flags",{index:t+
1,unicode:i,unicodeSets:r});const a=i||r,u=i&&this.ecmaVersion>=2018||r||!!(this._options.strict&&this.ecmaVersion>=2023);return{unicodeMode:a,nFlag:u,unicodeSetsMode:r}}get strict(){
return!!this._options.strict||this._unicodeMode}get ecmaVersion(){var e;return(e=this._options.ecmaVersion)!==null&&e!==void 0?e:Fe}onLiteralEnter(e){this._options.
onLiteralEnter&&this._options.onLiteralEnter(e)}onLiteralLeave(e,t){this._options.onLiteralLeave&&this._options.onLiteralLeave(e,t)}onRegExpFlags(e,t,i){this._options.
onRegExpFlags&&this._options.onRegExpFlags(e,t,i),this._options.onFlags&&this._options.onFlags(e,t,i.global,i.ignoreCase,i.multiline,i.unicode,i.sticky,i.dotAll,
i.hasIndices)}onPatternEnter(e){this._options.onPatternEnter&&this._options.onPatternEnter(e)}onPatternLeave(e,t){this._options.onPatternLeave&&this._options.onPatternLeave(
e,t)}onDisjunctionEnter(e){this._options.onDisjunctionEnter&&this._options.onDisjunctionEnter(e)}onDisjunctionLeave(e,t){this._options.onDisjunctionLeave&&this.
_options.onDisjunctionLeave(e,t)}onAlternativeEnter(e,t){this._options.onAlternativeEnter&&this._options.onAlternativeEnter(e,t)}onAlternativeLeave(e,t,i){this.
_options.onAlternativeLeave&&this._options.onAlternativeLeave(e,t,i)}onGroupEnter(e){this._options.onGroupEnter&&this._options.onGroupEnter(e)}onGroupLeave(e,t){
this._options.onGroupLeave&&this._options.onGroupLeave(e,t)}onModifiersEnter(e){this._options.onModifiersEnter&&this._options.onModifiersEnter(e)}onModifiersLeave(e,t){
this._options.onModifiersLeave&&this._options.onModifiersLeave(e,t)}onAddModifiers(e,t,i){this._options.onAddModifiers&&this._options.onAddModifiers(e,t,i)}onRemoveModifiers(e,t,i){
this._options.onRemoveModifiers&&this._options.onRemoveModifiers(e,t,i)}onCapturingGroupEnter(e,t){this._options.onCapturingGroupEnter&&this._options.onCapturingGroupEnter(
e,t)}onCapturingGroupLeave(e,t,i){this._options.onCapturingGroupLeave&&this._options.onCapturingGroupLeave(e,t,i)}onQuantifier(e,t,i,r,a){this._options.onQuantifier&&
this._options.onQuantifier(e,t,i,r,a)}onLookaroundAssertionEnter(e,t,i){this._options.onLookaroundAssertionEnter&&this._options.onLookaroundAssertionEnter(e,t,i)}onLookaroundAssertionLeave(e,t,i,r){
this._options.onLookaroundAssertionLeave&&this._options.onLookaroundAssertionLeave(e,t,i,r)}onEdgeAssertion(e,t,i){this._options.onEdgeAssertion&&this._options.
onEdgeAssertion(e,t,i)}onWordBoundaryAssertion(e,t,i,r){this._options.onWordBoundaryAssertion&&this._options.onWordBoundaryAssertion(e,t,i,r)}onAnyCharacterSet(e,t,i){
this._options.onAnyCharacterSet&&this._options.onAnyCharacterSet(e,t,i)}onEscapeCharacterSet(e,t,i,r){this._options.onEscapeCharacterSet&&this._options.onEscapeCharacterSet(
e,t,i,r)}onUnicodePropertyCharacterSet(e,t,i,r,a,u,x){this._options.onUnicodePropertyCharacterSet&&this._options.onUnicodePropertyCharacterSet(e,t,i,r,a,u,x)}onCharacter(e,t,i){
this._options.onCharacter&&this._options.onCharacter(e,t,i)}onBackreference(e,t,i){this._options.onBackreference&&this._options.onBackreference(e,t,i)}onCharacterClassEnter(e,t,i){
this._options.onCharacterClassEnter&&this._options.onCharacterClassEnter(e,t,i)}onCharacterClassLeave(e,t,i){this._options.onCharacterClassLeave&&this._options.
onCharacterClassLeave(e,t,i)}onCharacterClassRange(e,t,i,r){this._options.onCharacterClassRange&&this._options.onCharacterClassRange(e,t,i,r)}onClassIntersection(e,t){
this._options.onClassIntersection&&this._options.onClassIntersection(e,t)}onClassSubtraction(e,t){this._options.onClassSubtraction&&this._options.onClassSubtraction(
e,t)}onClassStringDisjunctionEnter(e){this._options.onClassStringDisjunctionEnter&&this._options.onClassStringDisjunctionEnter(e)}onClassStringDisjunctionLeave(e,t){
this._options.onClassStringDisjunctionLeave&&this._options.onClassStringDisjunctionLeave(e,t)}onStringAlternativeEnter(e,t){this._options.onStringAlternativeEnter&&
this._options.onStringAlternativeEnter(e,t)}onStringAlternativeLeave(e,t,i){this._options.onStringAlternativeLeave&&this._options.onStringAlternativeLeave(e,t,i)}get index(){
return this._reader.index}get currentCodePoint(){return this._reader.currentCodePoint}get nextCodePoint(){return this._reader.nextCodePoint}get nextCodePoint2(){
return this._reader.nextCodePoint2}get nextCodePoint3(){return this._reader.nextCodePoint3}reset(e,t,i){this._reader.reset(e,t,i,this._unicodeMode)}rewind(e){this.
_reader.rewind(e)}advance(){this._reader.advance()}eat(e){return this._reader.eat(e)}eat2(e,t){return this._reader.eat2(e,t)}eat3(e,t,i){return this._reader.eat3(
e,t,i)}raise(e,t){var i,r,a;throw it(this._srcCtx,{unicode:(i=t?.unicode)!==null&&i!==void 0?i:this._unicodeMode&&!this._unicodeSetsMode,unicodeSets:(r=t?.unicodeSets)!==
null&&r!==void 0?r:this._unicodeSetsMode},(a=t?.index)!==null&&a!==void 0?a:this.index,e)}eatRegExpBody(){const e=this.index;let t=!1,i=!1;for(;;){const r=this.
currentCodePoint;if(r===-1||tt(r)){const a=t?"character class":"regular expression";this.raise("Unterminated ".concat(a))}if(i)i=!1;else if(r===P)i=!0;else if(r===
z)t=!0;else if(r===R)t=!1;else if(r===ue&&!t||r===he&&this.index===e)break;this.advance()}return this.index!==e}consumePattern(){const e=this.index;this._numCapturingParens=
this.countCapturingParens(),this._groupSpecifiers.clear(),this._backreferenceNames.clear(),this.onPatternEnter(e),this.consumeDisjunction();const t=this.currentCodePoint;
if(this.currentCodePoint!==-1){t===B&&this.raise("Unmatched ')'"),t===P&&this.raise("\\ at end of pattern"),(t===R||t===$)&&this.raise("Lone quantifier brackets");
const i=String.fromCodePoint(t);this.raise("Unexpected character '".concat(i,"'"))}for(const i of this._backreferenceNames)this._groupSpecifiers.hasInPattern(i)||
this.raise("Invalid named capture referenced");this.onPatternLeave(e,this.index)}countCapturingParens(){const e=this.index;let t=!1,i=!1,r=0,a=0;for(;(a=this.currentCodePoint)!==
-1;)i?i=!1:a===P?i=!0:a===z?t=!0:a===R?t=!1:a===G&&!t&&(this.nextCodePoint!==h||this.nextCodePoint2===de&&this.nextCodePoint3!==s&&this.nextCodePoint3!==oe)&&(r+=
1),this.advance();return this.rewind(e),r}consumeDisjunction(){const e=this.index;let t=0;this._groupSpecifiers.enterDisjunction(),this.onDisjunctionEnter(e);do
this.consumeAlternative(t++);while(this.eat(ee));this.consumeQuantifier(!0)&&this.raise("Nothing to repeat"),this.eat(H)&&this.raise("Lone quantifier brackets"),
this.onDisjunctionLeave(e,this.index),this._groupSpecifiers.leaveDisjunction()}consumeAlternative(e){const t=this.index;for(this._groupSpecifiers.enterAlternative(
e),this.onAlternativeEnter(t,e);this.currentCodePoint!==-1&&this.consumeTerm(););this.onAlternativeLeave(t,this.index,e)}consumeTerm(){return this._unicodeMode||
this.strict?this.consumeAssertion()||this.consumeAtom()&&this.consumeOptionalQuantifier():this.consumeAssertion()&&(!this._lastAssertionIsQuantifiable||this.consumeOptionalQuantifier())||
this.consumeExtendedAtom()&&this.consumeOptionalQuantifier()}consumeOptionalQuantifier(){return this.consumeQuantifier(),!0}consumeAssertion(){const e=this.index;
if(this._lastAssertionIsQuantifiable=!1,this.eat(j))return this.onEdgeAssertion(e,this.index,"start"),!0;if(this.eat(L))return this.onEdgeAssertion(e,this.index,
"end"),!0;if(this.eat2(P,C))return this.onWordBoundaryAssertion(e,this.index,"word",!0),!0;if(this.eat2(P,M))return this.onWordBoundaryAssertion(e,this.index,"w\
ord",!1),!0;if(this.eat2(G,h)){const t=this.ecmaVersion>=2018&&this.eat(de);let i=!1;if(this.eat(s)||(i=this.eat(oe))){const r=t?"lookbehind":"lookahead";return this.
onLookaroundAssertionEnter(e,r,i),this.consumeDisjunction(),this.eat(B)||this.raise("Unterminated group"),this._lastAssertionIsQuantifiable=!t&&!this.strict,this.
onLookaroundAssertionLeave(e,this.index,r,i),!0}this.rewind(e)}return!1}consumeQuantifier(e=!1){const t=this.index;let i=0,r=0,a=!1;if(this.eat(he))i=0,r=Number.
POSITIVE_INFINITY;else if(this.eat(Ee))i=1,r=Number.POSITIVE_INFINITY;else if(this.eat(h))i=0,r=1;else if(this.eatBracedQuantifier(e))({min:i,max:r}=this._lastRange);else
return!1;return a=!this.eat(h),e||this.onQuantifier(t,this.index,i,r,a),!0}eatBracedQuantifier(e){const t=this.index;if(this.eat(H)){if(this.eatDecimalDigits()){
const i=this._lastIntValue;let r=i;if(this.eat(Te)&&(r=this.eatDecimalDigits()?this._lastIntValue:Number.POSITIVE_INFINITY),this.eat($))return!e&&r<i&&this.raise(
"numbers out of order in {} quantifier"),this._lastRange={min:i,max:r},!0}!e&&(this._unicodeMode||this.strict)&&this.raise("Incomplete quantifier"),this.rewind(
t)}return!1}consumeAtom(){return this.consumePatternCharacter()||this.consumeDot()||this.consumeReverseSolidusAtomEscape()||!!this.consumeCharacterClass()||this.
consumeCapturingGroup()||this.consumeUncapturingGroup()}consumeDot(){return this.eat(ye)?(this.onAnyCharacterSet(this.index-1,this.index,"any"),!0):!1}consumeReverseSolidusAtomEscape(){
const e=this.index;if(this.eat(P)){if(this.consumeAtomEscape())return!0;this.rewind(e)}return!1}consumeUncapturingGroup(){const e=this.index;return this.eat2(G,
h)?(this.onGroupEnter(e),this.ecmaVersion>=2025&&this.consumeModifiers(),this.eat(Se)||(this.rewind(e+1),this.raise("Invalid group")),this.consumeDisjunction(),
this.eat(B)||this.raise("Unterminated group"),this.onGroupLeave(e,this.index),!0):!1}consumeModifiers(){const e=this.index,t=this.eatModifiers(),i=this.index,r=this.
eat(T);if(!t&&!r)return!1;this.onModifiersEnter(e);const a=this.parseModifiers(e,i);if(this.onAddModifiers(e,i,a),r){const u=this.index;!this.eatModifiers()&&!t&&
this.currentCodePoint===Se&&this.raise("Invalid empty flags");const x=this.parseModifiers(u,this.index);for(const[b]of Object.entries(x).filter(([,se])=>se))a[b]&&
this.raise("Duplicated flag '".concat(String.fromCodePoint(St[b]),"'"));this.onRemoveModifiers(u,this.index,x)}return this.onModifiersLeave(e,this.index),!0}consumeCapturingGroup(){
const e=this.index;if(this.eat(G)){let t=null;if(this.ecmaVersion>=2018){if(this.consumeGroupSpecifier())t=this._lastStrValue;else if(this.currentCodePoint===h)
return this.rewind(e),!1}else if(this.currentCodePoint===h)return this.rewind(e),!1;return this.onCapturingGroupEnter(e,t),this.consumeDisjunction(),this.eat(B)||
this.raise("Unterminated group"),this.onCapturingGroupLeave(e,this.index,t),!0}return!1}consumeExtendedAtom(){return this.consumeDot()||this.consumeReverseSolidusAtomEscape()||
this.consumeReverseSolidusFollowedByC()||!!this.consumeCharacterClass()||this.consumeCapturingGroup()||this.consumeUncapturingGroup()||this.consumeInvalidBracedQuantifier()||
this.consumeExtendedPatternCharacter()}consumeReverseSolidusFollowedByC(){const e=this.index;return this.currentCodePoint===P&&this.nextCodePoint===V?(this._lastIntValue=
this.currentCodePoint,this.advance(),this.onCharacter(e,this.index,P),!0):!1}consumeInvalidBracedQuantifier(){return this.eatBracedQuantifier(!0)&&this.raise("N\
othing to repeat"),!1}consumePatternCharacter(){const e=this.index,t=this.currentCodePoint;return t!==-1&&!wt(t)?(this.advance(),this.onCharacter(e,this.index,t),
!0):!1}consumeExtendedPatternCharacter(){const e=this.index,t=this.currentCodePoint;return t!==-1&&t!==j&&t!==L&&t!==P&&t!==ye&&t!==he&&t!==Ee&&t!==h&&t!==G&&t!==
B&&t!==z&&t!==ee?(this.advance(),this.onCharacter(e,this.index,t),!0):!1}consumeGroupSpecifier(){const e=this.index;if(this.eat(h)){if(this.eatGroupName()){if(!this.
_groupSpecifiers.hasInScope(this._lastStrValue))return this._groupSpecifiers.addToScope(this._lastStrValue),!0;this.raise("Duplicate capture group name")}this.rewind(
e)}return!1}consumeAtomEscape(){return this.consumeBackreference()||this.consumeCharacterClassEscape()||this.consumeCharacterEscape()||this._nFlag&&this.consumeKGroupName()?
!0:((this.strict||this._unicodeMode)&&this.raise("Invalid escape"),!1)}consumeBackreference(){const e=this.index;if(this.eatDecimalEscape()){const t=this._lastIntValue;
if(t<=this._numCapturingParens)return this.onBackreference(e-1,this.index,t),!0;(this.strict||this._unicodeMode)&&this.raise("Invalid escape"),this.rewind(e)}return!1}consumeCharacterClassEscape(){
var e;const t=this.index;if(this.eat(W))return this._lastIntValue=-1,this.onEscapeCharacterSet(t-1,this.index,"digit",!1),{};if(this.eat(o))return this._lastIntValue=
-1,this.onEscapeCharacterSet(t-1,this.index,"digit",!0),{};if(this.eat(ce))return this._lastIntValue=-1,this.onEscapeCharacterSet(t-1,this.index,"space",!1),{};
if(this.eat(D))return this._lastIntValue=-1,this.onEscapeCharacterSet(t-1,this.index,"space",!0),{};if(this.eat(Ne))return this._lastIntValue=-1,this.onEscapeCharacterSet(
t-1,this.index,"word",!1),{};if(this.eat(I))return this._lastIntValue=-1,this.onEscapeCharacterSet(t-1,this.index,"word",!0),{};let i=!1;if(this._unicodeMode&&this.
ecmaVersion>=2018&&(this.eat(Je)||(i=this.eat(v)))){this._lastIntValue=-1;let r=null;if(this.eat(H)&&(r=this.eatUnicodePropertyValueExpression())&&this.eat($))return i&&
r.strings&&this.raise("Invalid property name"),this.onUnicodePropertyCharacterSet(t-1,this.index,"property",r.key,r.value,i,(e=r.strings)!==null&&e!==void 0?e:!1),
{mayContainStrings:r.strings};this.raise("Invalid property name")}return null}consumeCharacterEscape(){const e=this.index;return this.eatControlEscape()||this.eatCControlLetter()||
this.eatZero()||this.eatHexEscapeSequence()||this.eatRegExpUnicodeEscapeSequence()||!this.strict&&!this._unicodeMode&&this.eatLegacyOctalEscapeSequence()||this.
eatIdentityEscape()?(this.onCharacter(e-1,this.index,this._lastIntValue),!0):!1}consumeKGroupName(){const e=this.index;if(this.eat(Re)){if(this.eatGroupName()){
const t=this._lastStrValue;return this._backreferenceNames.add(t),this.onBackreference(e-1,this.index,t),!0}this.raise("Invalid named reference")}return!1}consumeCharacterClass(){
const e=this.index;if(this.eat(z)){const t=this.eat(j);this.onCharacterClassEnter(e,t,this._unicodeSetsMode);const i=this.consumeClassContents();return this.eat(
R)||(this.currentCodePoint===-1&&this.raise("Unterminated character class"),this.raise("Invalid character in character class")),t&&i.mayContainStrings&&this.raise(
"Negated character class may contain strings"),this.onCharacterClassLeave(e,this.index,t),i}return null}consumeClassContents(){if(this._unicodeSetsMode)return this.
currentCodePoint===R?{}:this.consumeClassSetExpression();const e=this.strict||this._unicodeMode;for(;;){const t=this.index;if(!this.consumeClassAtom())break;const i=this.
_lastIntValue;if(!this.eat(T))continue;if(this.onCharacter(this.index-1,this.index,T),!this.consumeClassAtom())break;const r=this._lastIntValue;if(i===-1||r===-1){
e&&this.raise("Invalid character class");continue}i>r&&this.raise("Range out of order in character class"),this.onCharacterClassRange(t,this.index,i,r)}return{}}consumeClassAtom(){
const e=this.index,t=this.currentCodePoint;if(t!==-1&&t!==P&&t!==R)return this.advance(),this._lastIntValue=t,this.onCharacter(e,this.index,this._lastIntValue),
!0;if(this.eat(P)){if(this.consumeClassEscape())return!0;if(!this.strict&&this.currentCodePoint===V)return this._lastIntValue=P,this.onCharacter(e,this.index,this.
_lastIntValue),!0;(this.strict||this._unicodeMode)&&this.raise("Invalid escape"),this.rewind(e)}return!1}consumeClassEscape(){const e=this.index;if(this.eat(M))
return this._lastIntValue=Qe,this.onCharacter(e-1,this.index,this._lastIntValue),!0;if(this._unicodeMode&&this.eat(T))return this._lastIntValue=T,this.onCharacter(
e-1,this.index,this._lastIntValue),!0;let t=0;return!this.strict&&!this._unicodeMode&&this.currentCodePoint===V&&(ie(t=this.nextCodePoint)||t===X)?(this.advance(),
this.advance(),this._lastIntValue=t%32,this.onCharacter(e-1,this.index,this._lastIntValue),!0):!!this.consumeCharacterClassEscape()||this.consumeCharacterEscape()}consumeClassSetExpression(){
const e=this.index;let t=!1,i=null;if(this.consumeClassSetCharacter()){if(this.consumeClassSetRangeFromOperator(e))return this.consumeClassUnionRight({}),{};t=!1}else if(i=
this.consumeClassSetOperand())t=i.mayContainStrings;else{const r=this.currentCodePoint;r===P&&(this.advance(),this.raise("Invalid escape")),r===this.nextCodePoint&&
vt(r)&&this.raise("Invalid set operation in character class"),this.raise("Invalid character in character class")}if(this.eat2(q,q)){for(;this.currentCodePoint!==
q&&(i=this.consumeClassSetOperand());)if(this.onClassIntersection(e,this.index),i.mayContainStrings||(t=!1),!this.eat2(q,q))return{mayContainStrings:t};this.raise(
"Invalid character in character class")}if(this.eat2(T,T)){for(;this.consumeClassSetOperand();)if(this.onClassSubtraction(e,this.index),!this.eat2(T,T))return{mayContainStrings:t};
this.raise("Invalid character in character class")}return this.consumeClassUnionRight({mayContainStrings:t})}consumeClassUnionRight(e){let t=e.mayContainStrings;
for(;;){const i=this.index;if(this.consumeClassSetCharacter()){this.consumeClassSetRangeFromOperator(i);continue}const r=this.consumeClassSetOperand();if(r){r.mayContainStrings&&
(t=!0);continue}break}return{mayContainStrings:t}}consumeClassSetRangeFromOperator(e){const t=this.index,i=this._lastIntValue;if(this.eat(T)){if(this.consumeClassSetCharacter()){
const r=this._lastIntValue;return(i===-1||r===-1)&&this.raise("Invalid character class"),i>r&&this.raise("Range out of order in character class"),this.onCharacterClassRange(
e,this.index,i,r),!0}this.rewind(t)}return!1}consumeClassSetOperand(){let e=null;return(e=this.consumeNestedClass())||(e=this.consumeClassStringDisjunction())?e:
this.consumeClassSetCharacter()?{}:null}consumeNestedClass(){const e=this.index;if(this.eat(z)){const t=this.eat(j);this.onCharacterClassEnter(e,t,!0);const i=this.
consumeClassContents();return this.eat(R)||this.raise("Unterminated character class"),t&&i.mayContainStrings&&this.raise("Negated character class may contain st\
rings"),this.onCharacterClassLeave(e,this.index,t),i}if(this.eat(P)){const t=this.consumeCharacterClassEscape();if(t)return t;this.rewind(e)}return null}consumeClassStringDisjunction(){
const e=this.index;if(this.eat3(P,Xe,H)){this.onClassStringDisjunctionEnter(e);let t=0,i=!1;do this.consumeClassString(t++).mayContainStrings&&(i=!0);while(this.
eat(ee));if(this.eat($))return this.onClassStringDisjunctionLeave(e,this.index),{mayContainStrings:i};this.raise("Unterminated class string disjunction")}return null}consumeClassString(e){
const t=this.index;let i=0;for(this.onStringAlternativeEnter(t,e);this.currentCodePoint!==-1&&this.consumeClassSetCharacter();)i++;return this.onStringAlternativeLeave(
t,this.index,e),{mayContainStrings:i!==1}}consumeClassSetCharacter(){const e=this.index,t=this.currentCodePoint;if((t!==this.nextCodePoint||!vt(t))&&t!==-1&&!$t(
t))return this._lastIntValue=t,this.advance(),this.onCharacter(e,this.index,this._lastIntValue),!0;if(this.eat(P)){if(this.consumeCharacterEscape())return!0;if(Tt(
this.currentCodePoint))return this._lastIntValue=this.currentCodePoint,this.advance(),this.onCharacter(e,this.index,this._lastIntValue),!0;if(this.eat(M))return this.
_lastIntValue=Qe,this.onCharacter(e,this.index,this._lastIntValue),!0;this.rewind(e)}return!1}eatGroupName(){if(this.eat(de)){if(this.eatRegExpIdentifierName()&&
this.eat(l))return!0;this.raise("Invalid capture group name")}return!1}eatRegExpIdentifierName(){if(this.eatRegExpIdentifierStart()){for(this._lastStrValue=String.
fromCodePoint(this._lastIntValue);this.eatRegExpIdentifierPart();)this._lastStrValue+=String.fromCodePoint(this._lastIntValue);return!0}return!1}eatRegExpIdentifierStart(){
const e=this.index,t=!this._unicodeMode&&this.ecmaVersion>=2020;let i=this.currentCodePoint;return this.advance(),i===P&&this.eatRegExpUnicodeEscapeSequence(t)?
i=this._lastIntValue:t&&c(i)&&re(this.currentCodePoint)&&(i=y(i,this.currentCodePoint),this.advance()),Mt(i)?(this._lastIntValue=i,!0):(this.index!==e&&this.rewind(
e),!1)}eatRegExpIdentifierPart(){const e=this.index,t=!this._unicodeMode&&this.ecmaVersion>=2020;let i=this.currentCodePoint;return this.advance(),i===P&&this.eatRegExpUnicodeEscapeSequence(
t)?i=this._lastIntValue:t&&c(i)&&re(this.currentCodePoint)&&(i=y(i,this.currentCodePoint),this.advance()),Rt(i)?(this._lastIntValue=i,!0):(this.index!==e&&this.
rewind(e),!1)}eatCControlLetter(){const e=this.index;if(this.eat(V)){if(this.eatControlLetter())return!0;this.rewind(e)}return!1}eatZero(){return this.currentCodePoint===
F&&!ie(this.nextCodePoint)?(this._lastIntValue=0,this.advance(),!0):!1}eatControlEscape(){return this.eat(we)?(this._lastIntValue=gt,!0):this.eat(Ye)?(this._lastIntValue=
We,!0):this.eat(Ie)?(this._lastIntValue=Le,!0):this.eat(et)?(this._lastIntValue=pt,!0):this.eat(Ae)?(this._lastIntValue=mt,!0):!1}eatControlLetter(){const e=this.
currentCodePoint;return te(e)?(this.advance(),this._lastIntValue=e%32,!0):!1}eatRegExpUnicodeEscapeSequence(e=!1){const t=this.index,i=e||this._unicodeMode;if(this.
eat(fe)){if(i&&this.eatRegExpUnicodeSurrogatePairEscape()||this.eatFixedHexDigits(4)||i&&this.eatRegExpUnicodeCodePointEscape())return!0;(this.strict||i)&&this.
raise("Invalid unicode escape"),this.rewind(t)}return!1}eatRegExpUnicodeSurrogatePairEscape(){const e=this.index;if(this.eatFixedHexDigits(4)){const t=this._lastIntValue;
if(c(t)&&this.eat(P)&&this.eat(fe)&&this.eatFixedHexDigits(4)){const i=this._lastIntValue;if(re(i))return this._lastIntValue=y(t,i),!0}this.rewind(e)}return!1}eatRegExpUnicodeCodePointEscape(){
const e=this.index;return this.eat(H)&&this.eatHexDigits()&&this.eat($)&&ke(this._lastIntValue)?!0:(this.rewind(e),!1)}eatIdentityEscape(){const e=this.currentCodePoint;
return this.isValidIdentityEscape(e)?(this._lastIntValue=e,this.advance(),!0):!1}isValidIdentityEscape(e){return e===-1?!1:this._unicodeMode?wt(e)||e===ue:this.
strict?!ze(e):this._nFlag?!(e===V||e===Re):e!==V}eatDecimalEscape(){this._lastIntValue=0;let e=this.currentCodePoint;if(e>=Ct&&e<=le){do this._lastIntValue=10*this.
_lastIntValue+(e-F),this.advance();while((e=this.currentCodePoint)>=F&&e<=le);return!0}return!1}eatUnicodePropertyValueExpression(){const e=this.index;if(this.eatUnicodePropertyName()&&
this.eat(s)){const t=this._lastStrValue;if(this.eatUnicodePropertyValue()){const i=this._lastStrValue;if(Ke(this.ecmaVersion,t,i))return{key:t,value:i||null};this.
raise("Invalid property name")}}if(this.rewind(e),this.eatLoneUnicodePropertyNameOrValue()){const t=this._lastStrValue;if(Ke(this.ecmaVersion,"General_Category",
t))return{key:"General_Category",value:t||null};if(ft(this.ecmaVersion,t))return{key:t,value:null};if(this._unicodeSetsMode&&_t(this.ecmaVersion,t))return{key:t,
value:null,strings:!0};this.raise("Invalid property name")}return null}eatUnicodePropertyName(){for(this._lastStrValue="";xt(this.currentCodePoint);)this._lastStrValue+=
String.fromCodePoint(this.currentCodePoint),this.advance();return this._lastStrValue!==""}eatUnicodePropertyValue(){for(this._lastStrValue="";Nt(this.currentCodePoint);)
this._lastStrValue+=String.fromCodePoint(this.currentCodePoint),this.advance();return this._lastStrValue!==""}eatLoneUnicodePropertyNameOrValue(){return this.eatUnicodePropertyValue()}eatHexEscapeSequence(){
const e=this.index;if(this.eat(Oe)){if(this.eatFixedHexDigits(2))return!0;(this._unicodeMode||this.strict)&&this.raise("Invalid escape"),this.rewind(e)}return!1}eatDecimalDigits(){
const e=this.index;for(this._lastIntValue=0;ie(this.currentCodePoint);)this._lastIntValue=10*this._lastIntValue+Be(this.currentCodePoint),this.advance();return this.
index!==e}eatHexDigits(){const e=this.index;for(this._lastIntValue=0;pe(this.currentCodePoint);)this._lastIntValue=16*this._lastIntValue+Be(this.currentCodePoint),
this.advance();return this.index!==e}eatLegacyOctalEscapeSequence(){if(this.eatOctalDigit()){const e=this._lastIntValue;if(this.eatOctalDigit()){const t=this._lastIntValue;
e<=3&&this.eatOctalDigit()?this._lastIntValue=e*64+t*8+this._lastIntValue:this._lastIntValue=e*8+t}else this._lastIntValue=e;return!0}return!1}eatOctalDigit(){const e=this.
currentCodePoint;return be(e)?(this.advance(),this._lastIntValue=e-F,!0):(this._lastIntValue=0,!1)}eatFixedHexDigits(e){const t=this.index;this._lastIntValue=0;
for(let i=0;i<e;++i){const r=this.currentCodePoint;if(!pe(r))return this.rewind(t),!1;this._lastIntValue=16*this._lastIntValue+Be(r),this.advance()}return!0}eatModifiers(){
let e=!1;for(;Ot(this.currentCodePoint);)this.advance(),e=!0;return e}parseModifiers(e,t){const{ignoreCase:i,multiline:r,dotAll:a}=this.parseFlags(this._reader.
source,e,t);return{ignoreCase:i,multiline:r,dotAll:a}}parseFlags(e,t,i){const r={global:!1,ignoreCase:!1,multiline:!1,unicode:!1,sticky:!1,dotAll:!1,hasIndices:!1,
unicodeSets:!1},a=new Set;a.add(Me),a.add(ve),a.add(xe),this.ecmaVersion>=2015&&(a.add(fe),a.add(De),this.ecmaVersion>=2018&&(a.add(ce),this.ecmaVersion>=2022&&
(a.add(W),this.ecmaVersion>=2024&&a.add(Ae))));for(let u=t;u<i;++u){const x=e.charCodeAt(u);if(a.has(x)){const b=Lt[x];r[b]&&this.raise("Duplicated flag '".concat(
e[u],"'"),{index:t}),r[b]=!0}else this.raise("Invalid flag '".concat(e[u],"'"),{index:t})}return r}}const Dt={},Vt={},jt={};function st(n){return n.type==="Char\
acter"||n.type==="CharacterSet"||n.type==="CharacterClass"||n.type==="ExpressionCharacterClass"||n.type==="ClassStringDisjunction"}class Ut{constructor(e){var t;
this._node=Dt,this._expressionBufferMap=new Map,this._flags=Vt,this._backreferences=[],this._capturingGroups=[],this.source="",this.strict=!!e?.strict,this.ecmaVersion=
(t=e?.ecmaVersion)!==null&&t!==void 0?t:Fe}get pattern(){if(this._node.type!=="Pattern")throw new Error("UnknownError");return this._node}get flags(){if(this._flags.
type!=="Flags")throw new Error("UnknownError");return this._flags}onRegExpFlags(e,t,{global:i,ignoreCase:r,multiline:a,unicode:u,sticky:x,dotAll:b,hasIndices:se,
unicodeSets:zt}){this._flags={type:"Flags",parent:null,start:e,end:t,raw:this.source.slice(e,t),global:i,ignoreCase:r,multiline:a,unicode:u,sticky:x,dotAll:b,hasIndices:se,
unicodeSets:zt}}onPatternEnter(e){this._node={type:"Pattern",parent:null,start:e,end:e,raw:"",alternatives:[]},this._backreferences.length=0,this._capturingGroups.
length=0}onPatternLeave(e,t){this._node.end=t,this._node.raw=this.source.slice(e,t);for(const i of this._backreferences){const r=i.ref,a=typeof r=="number"?[this.
_capturingGroups[r-1]]:this._capturingGroups.filter(u=>u.name===r);if(a.length===1){const u=a[0];i.ambiguous=!1,i.resolved=u}else i.ambiguous=!0,i.resolved=a;for(const u of a)
u.references.push(i)}}onAlternativeEnter(e){const t=this._node;if(t.type!=="Assertion"&&t.type!=="CapturingGroup"&&t.type!=="Group"&&t.type!=="Pattern")throw new Error(
"UnknownError");this._node={type:"Alternative",parent:t,start:e,end:e,raw:"",elements:[]},t.alternatives.push(this._node)}onAlternativeLeave(e,t){const i=this._node;
if(i.type!=="Alternative")throw new Error("UnknownError");i.end=t,i.raw=this.source.slice(e,t),this._node=i.parent}onGroupEnter(e){const t=this._node;if(t.type!==
"Alternative")throw new Error("UnknownError");const i={type:"Group",parent:t,start:e,end:e,raw:"",modifiers:null,alternatives:[]};this._node=i,t.elements.push(this.
_node)}onGroupLeave(e,t){const i=this._node;if(i.type!=="Group"||i.parent.type!=="Alternative")throw new Error("UnknownError");i.end=t,i.raw=this.source.slice(e,
t),this._node=i.parent}onModifiersEnter(e){const t=this._node;if(t.type!=="Group")throw new Error("UnknownError");this._node={type:"Modifiers",parent:t,start:e,
end:e,raw:"",add:null,remove:null},t.modifiers=this._node}onModifiersLeave(e,t){const i=this._node;if(i.type!=="Modifiers"||i.parent.type!=="Group")throw new Error(
"UnknownError");i.end=t,i.raw=this.source.slice(e,t),this._node=i.parent}onAddModifiers(e,t,{ignoreCase:i,multiline:r,dotAll:a}){const u=this._node;if(u.type!==
"Modifiers")throw new Error("UnknownError");u.add={type:"ModifierFlags",parent:u,start:e,end:t,raw:this.source.slice(e,t),ignoreCase:i,multiline:r,dotAll:a}}onRemoveModifiers(e,t,{
ignoreCase:i,multiline:r,dotAll:a}){const u=this._node;if(u.type!=="Modifiers")throw new Error("UnknownError");u.remove={type:"ModifierFlags",parent:u,start:e,end:t,
raw:this.source.slice(e,t),ignoreCase:i,multiline:r,dotAll:a}}onCapturingGroupEnter(e,t){const i=this._node;if(i.type!=="Alternative")throw new Error("UnknownEr\
ror");this._node={type:"CapturingGroup",parent:i,start:e,end:e,raw:"",name:t,alternatives:[],references:[]},i.elements.push(this._node),this._capturingGroups.push(
this._node)}onCapturingGroupLeave(e,t){const i=this._node;if(i.type!=="CapturingGroup"||i.parent.type!=="Alternative")throw new Error("UnknownError");i.end=t,i.
raw=this.source.slice(e,t),this._node=i.parent}onQuantifier(e,t,i,r,a){const u=this._node;if(u.type!=="Alternative")throw new Error("UnknownError");const x=u.elements.
pop();if(x==null||x.type==="Quantifier"||x.type==="Assertion"&&x.kind!=="lookahead")throw new Error("UnknownError");const b={type:"Quantifier",parent:u,start:x.
start,end:t,raw:this.source.slice(x.start,t),min:i,max:r,greedy:a,element:x};u.elements.push(b),x.parent=b}onLookaroundAssertionEnter(e,t,i){const r=this._node;
if(r.type!=="Alternative")throw new Error("UnknownError");const a=this._node={type:"Assertion",parent:r,start:e,end:e,raw:"",kind:t,negate:i,alternatives:[]};r.
elements.push(a)}onLookaroundAssertionLeave(e,t){const i=this._node;if(i.type!=="Assertion"||i.parent.type!=="Alternative")throw new Error("UnknownError");i.end=
t,i.raw=this.source.slice(e,t),this._node=i.parent}onEdgeAssertion(e,t,i){const r=this._node;if(r.type!=="Alternative")throw new Error("UnknownError");r.elements.
push({type:"Assertion",parent:r,start:e,end:t,raw:this.source.slice(e,t),kind:i})}onWordBoundaryAssertion(e,t,i,r){const a=this._node;if(a.type!=="Alternative")
throw new Error("UnknownError");a.elements.push({type:"Assertion",parent:a,start:e,end:t,raw:this.source.slice(e,t),kind:i,negate:r})}onAnyCharacterSet(e,t,i){const r=this.
_node;if(r.type!=="Alternative")throw new Error("UnknownError");r.elements.push({type:"CharacterSet",parent:r,start:e,end:t,raw:this.source.slice(e,t),kind:i})}onEscapeCharacterSet(e,t,i,r){
const a=this._node;if(a.type!=="Alternative"&&a.type!=="CharacterClass")throw new Error("UnknownError");a.elements.push({type:"CharacterSet",parent:a,start:e,end:t,
raw:this.source.slice(e,t),kind:i,negate:r})}onUnicodePropertyCharacterSet(e,t,i,r,a,u,x){const b=this._node;if(b.type!=="Alternative"&&b.type!=="CharacterClass")
throw new Error("UnknownError");const se={type:"CharacterSet",parent:null,start:e,end:t,raw:this.source.slice(e,t),kind:i,strings:null,key:r};if(x){if(b.type===
"CharacterClass"&&!b.unicodeSets||u||a!==null)throw new Error("UnknownError");b.elements.push(Object.assign(Object.assign({},se),{parent:b,strings:x,value:a,negate:u}))}else
b.elements.push(Object.assign(Object.assign({},se),{parent:b,strings:x,value:a,negate:u}))}onCharacter(e,t,i){const r=this._node;if(r.type!=="Alternative"&&r.type!==
"CharacterClass"&&r.type!=="StringAlternative")throw new Error("UnknownError");r.elements.push({type:"Character",parent:r,start:e,end:t,raw:this.source.slice(e,
t),value:i})}onBackreference(e,t,i){const r=this._node;if(r.type!=="Alternative")throw new Error("UnknownError");const a={type:"Backreference",parent:r,start:e,
end:t,raw:this.source.slice(e,t),ref:i,ambiguous:!1,resolved:jt};r.elements.push(a),this._backreferences.push(a)}onCharacterClassEnter(e,t,i){const r=this._node,
a={type:"CharacterClass",parent:r,start:e,end:e,raw:"",unicodeSets:i,negate:t,elements:[]};if(r.type==="Alternative"){const u=Object.assign(Object.assign({},a),
{parent:r});this._node=u,r.elements.push(u)}else if(r.type==="CharacterClass"&&r.unicodeSets&&i){const u=Object.assign(Object.assign({},a),{parent:r,unicodeSets:i});
this._node=u,r.elements.push(u)}else throw new Error("UnknownError")}onCharacterClassLeave(e,t){const i=this._node;if(i.type!=="CharacterClass"||i.parent.type!==
"Alternative"&&i.parent.type!=="CharacterClass")throw new Error("UnknownError");const r=i.parent;i.end=t,i.raw=this.source.slice(e,t),this._node=r;const a=this.
_expressionBufferMap.get(i);if(!a)return;if(i.elements.length>0)throw new Error("UnknownError");this._expressionBufferMap.delete(i);const u={type:"ExpressionCha\
racterClass",parent:r,start:i.start,end:i.end,raw:i.raw,negate:i.negate,expression:a};if(a.parent=u,i!==r.elements.pop())throw new Error("UnknownError");r.elements.
push(u)}onCharacterClassRange(e,t){const i=this._node;if(i.type!=="CharacterClass")throw new Error("UnknownError");const r=i.elements,a=r.pop();if(!a||a.type!==
"Character")throw new Error("UnknownError");if(!i.unicodeSets){const b=r.pop();if(!b||b.type!=="Character"||b.value!==T)throw new Error("UnknownError")}const u=r.
pop();if(!u||u.type!=="Character")throw new Error("UnknownError");const x={type:"CharacterClassRange",parent:i,start:e,end:t,raw:this.source.slice(e,t),min:u,max:a};
u.parent=x,a.parent=x,r.push(x)}onClassIntersection(e,t){var i;const r=this._node;if(r.type!=="CharacterClass"||!r.unicodeSets)throw new Error("UnknownError");const a=r.
elements.pop(),u=(i=this._expressionBufferMap.get(r))!==null&&i!==void 0?i:r.elements.pop();if(!u||!a||u.type==="ClassSubtraction"||u.type!=="ClassIntersection"&&
!st(u)||!st(a))throw new Error("UnknownError");const x={type:"ClassIntersection",parent:r,start:e,end:t,raw:this.source.slice(e,t),left:u,right:a};u.parent=x,a.
parent=x,this._expressionBufferMap.set(r,x)}onClassSubtraction(e,t){var i;const r=this._node;if(r.type!=="CharacterClass"||!r.unicodeSets)throw new Error("Unkno\
wnError");const a=r.elements.pop(),u=(i=this._expressionBufferMap.get(r))!==null&&i!==void 0?i:r.elements.pop();if(!u||!a||u.type==="ClassIntersection"||u.type!==
"ClassSubtraction"&&!st(u)||!st(a))throw new Error("UnknownError");const x={type:"ClassSubtraction",parent:r,start:e,end:t,raw:this.source.slice(e,t),left:u,right:a};
u.parent=x,a.parent=x,this._expressionBufferMap.set(r,x)}onClassStringDisjunctionEnter(e){const t=this._node;if(t.type!=="CharacterClass"||!t.unicodeSets)throw new Error(
"UnknownError");this._node={type:"ClassStringDisjunction",parent:t,start:e,end:e,raw:"",alternatives:[]},t.elements.push(this._node)}onClassStringDisjunctionLeave(e,t){
const i=this._node;if(i.type!=="ClassStringDisjunction"||i.parent.type!=="CharacterClass")throw new Error("UnknownError");i.end=t,i.raw=this.source.slice(e,t),this.
_node=i.parent}onStringAlternativeEnter(e){const t=this._node;if(t.type!=="ClassStringDisjunction")throw new Error("UnknownError");this._node={type:"StringAlter\
native",parent:t,start:e,end:e,raw:"",elements:[]},t.alternatives.push(this._node)}onStringAlternativeLeave(e,t){const i=this._node;if(i.type!=="StringAlternati\
ve")throw new Error("UnknownError");i.end=t,i.raw=this.source.slice(e,t),this._node=i.parent}}class Gt{constructor(e){this._state=new Ut(e),this._validator=new It(
this._state)}parseLiteral(e,t=0,i=e.length){this._state.source=e,this._validator.validateLiteral(e,t,i);const r=this._state.pattern,a=this._state.flags,u={type:"\
RegExpLiteral",parent:null,start:t,end:i,raw:e,pattern:r,flags:a};return r.parent=u,a.parent=u,u}parseFlags(e,t=0,i=e.length){return this._state.source=e,this._validator.
validateFlags(e,t,i),this._state.flags}parsePattern(e,t=0,i=e.length,r=void 0){return this._state.source=e,this._validator.validatePattern(e,t,i,r),this._state.
pattern}}class Bt{constructor(e){this._handlers=e}visit(e){switch(e.type){case"Alternative":this.visitAlternative(e);break;case"Assertion":this.visitAssertion(e);
break;case"Backreference":this.visitBackreference(e);break;case"CapturingGroup":this.visitCapturingGroup(e);break;case"Character":this.visitCharacter(e);break;case"\
CharacterClass":this.visitCharacterClass(e);break;case"CharacterClassRange":this.visitCharacterClassRange(e);break;case"CharacterSet":this.visitCharacterSet(e);
break;case"ClassIntersection":this.visitClassIntersection(e);break;case"ClassStringDisjunction":this.visitClassStringDisjunction(e);break;case"ClassSubtraction":
this.visitClassSubtraction(e);break;case"ExpressionCharacterClass":this.visitExpressionCharacterClass(e);break;case"Flags":this.visitFlags(e);break;case"Group":
this.visitGroup(e);break;case"Modifiers":this.visitModifiers(e);break;case"ModifierFlags":this.visitModifierFlags(e);break;case"Pattern":this.visitPattern(e);break;case"\
Quantifier":this.visitQuantifier(e);break;case"RegExpLiteral":this.visitRegExpLiteral(e);break;case"StringAlternative":this.visitStringAlternative(e);break;default:
throw new Error("Unknown type: ".concat(e.type))}}visitAlternative(e){this._handlers.onAlternativeEnter&&this._handlers.onAlternativeEnter(e),e.elements.forEach(
this.visit,this),this._handlers.onAlternativeLeave&&this._handlers.onAlternativeLeave(e)}visitAssertion(e){this._handlers.onAssertionEnter&&this._handlers.onAssertionEnter(
e),(e.kind==="lookahead"||e.kind==="lookbehind")&&e.alternatives.forEach(this.visit,this),this._handlers.onAssertionLeave&&this._handlers.onAssertionLeave(e)}visitBackreference(e){
this._handlers.onBackreferenceEnter&&this._handlers.onBackreferenceEnter(e),this._handlers.onBackreferenceLeave&&this._handlers.onBackreferenceLeave(e)}visitCapturingGroup(e){
this._handlers.onCapturingGroupEnter&&this._handlers.onCapturingGroupEnter(e),e.alternatives.forEach(this.visit,this),this._handlers.onCapturingGroupLeave&&this.
_handlers.onCapturingGroupLeave(e)}visitCharacter(e){this._handlers.onCharacterEnter&&this._handlers.onCharacterEnter(e),this._handlers.onCharacterLeave&&this._handlers.
onCharacterLeave(e)}visitCharacterClass(e){this._handlers.onCharacterClassEnter&&this._handlers.onCharacterClassEnter(e),e.elements.forEach(this.visit,this),this.
_handlers.onCharacterClassLeave&&this._handlers.onCharacterClassLeave(e)}visitCharacterClassRange(e){this._handlers.onCharacterClassRangeEnter&&this._handlers.onCharacterClassRangeEnter(
e),this.visitCharacter(e.min),this.visitCharacter(e.max),this._handlers.onCharacterClassRangeLeave&&this._handlers.onCharacterClassRangeLeave(e)}visitCharacterSet(e){
this._handlers.onCharacterSetEnter&&this._handlers.onCharacterSetEnter(e),this._handlers.onCharacterSetLeave&&this._handlers.onCharacterSetLeave(e)}visitClassIntersection(e){
this._handlers.onClassIntersectionEnter&&this._handlers.onClassIntersectionEnter(e),this.visit(e.left),this.visit(e.right),this._handlers.onClassIntersectionLeave&&
this._handlers.onClassIntersectionLeave(e)}visitClassStringDisjunction(e){this._handlers.onClassStringDisjunctionEnter&&this._handlers.onClassStringDisjunctionEnter(
e),e.alternatives.forEach(this.visit,this),this._handlers.onClassStringDisjunctionLeave&&this._handlers.onClassStringDisjunctionLeave(e)}visitClassSubtraction(e){
this._handlers.onClassSubtractionEnter&&this._handlers.onClassSubtractionEnter(e),this.visit(e.left),this.visit(e.right),this._handlers.onClassSubtractionLeave&&
this._handlers.onClassSubtractionLeave(e)}visitExpressionCharacterClass(e){this._handlers.onExpressionCharacterClassEnter&&this._handlers.onExpressionCharacterClassEnter(
e),this.visit(e.expression),this._handlers.onExpressionCharacterClassLeave&&this._handlers.onExpressionCharacterClassLeave(e)}visitFlags(e){this._handlers.onFlagsEnter&&
this._handlers.onFlagsEnter(e),this._handlers.onFlagsLeave&&this._handlers.onFlagsLeave(e)}visitGroup(e){this._handlers.onGroupEnter&&this._handlers.onGroupEnter(
e),e.modifiers&&this.visit(e.modifiers),e.alternatives.forEach(this.visit,this),this._handlers.onGroupLeave&&this._handlers.onGroupLeave(e)}visitModifiers(e){this.
_handlers.onModifiersEnter&&this._handlers.onModifiersEnter(e),e.add&&this.visit(e.add),e.remove&&this.visit(e.remove),this._handlers.onModifiersLeave&&this._handlers.
onModifiersLeave(e)}visitModifierFlags(e){this._handlers.onModifierFlagsEnter&&this._handlers.onModifierFlagsEnter(e),this._handlers.onModifierFlagsLeave&&this.
_handlers.onModifierFlagsLeave(e)}visitPattern(e){this._handlers.onPatternEnter&&this._handlers.onPatternEnter(e),e.alternatives.forEach(this.visit,this),this._handlers.
onPatternLeave&&this._handlers.onPatternLeave(e)}visitQuantifier(e){this._handlers.onQuantifierEnter&&this._handlers.onQuantifierEnter(e),this.visit(e.element),
this._handlers.onQuantifierLeave&&this._handlers.onQuantifierLeave(e)}visitRegExpLiteral(e){this._handlers.onRegExpLiteralEnter&&this._handlers.onRegExpLiteralEnter(
e),this.visitPattern(e.pattern),this.visitFlags(e.flags),this._handlers.onRegExpLiteralLeave&&this._handlers.onRegExpLiteralLeave(e)}visitStringAlternative(e){this.
_handlers.onStringAlternativeEnter&&this._handlers.onStringAlternativeEnter(e),e.elements.forEach(this.visit,this),this._handlers.onStringAlternativeLeave&&this.
_handlers.onStringAlternativeLeave(e)}}function Ft(n,e){return new Gt(e).parseLiteral(String(n))}function Ht(n,e){new It(e).validateLiteral(n)}function qt(n,e){
new Bt(e).visit(n)}})};
