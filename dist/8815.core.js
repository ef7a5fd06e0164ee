export const id=8815,ids=[8815],modules={57349:(function(E,S,u){var p=u(41127),y=u(63301),g=u(84454),m=u(92223),h=u(87103),f=u(90334),c=u(13142);function l(i,t,n,e,s,r){
const o=n.type==="block-map"?h.resolveBlockMap(i,t,n,e,r):n.type==="block-seq"?f.resolveBlockSeq(i,t,n,e,r):c.resolveFlowCollection(i,t,n,e,r),d=o.constructor;return s===
"!"||s===d.tagName?(o.tag=d.tagName,o):(s&&(o.tag=s),o)}function a(i,t,n,e,s){const r=e.tag,o=r?t.directives.tagName(r.source,w=>s(r,"TAG_RESOLVE_FAILED",w)):null;
if(n.type==="block-seq"){const{anchor:w,newlineAfterProp:O}=e,L=w&&r?w.offset>r.offset?w:r:w??r;L&&(!O||O.offset<L.offset)&&s(L,"MISSING_CHAR","Missing newline \
after block sequence props")}const d=n.type==="block-map"?"map":n.type==="block-seq"?"seq":n.start.source==="{"?"map":"seq";if(!r||!o||o==="!"||o===g.YAMLMap.tagName&&
d==="map"||o===m.YAMLSeq.tagName&&d==="seq")return l(i,t,n,s,o);let b=t.schema.tags.find(w=>w.tag===o&&w.collection===d);if(!b){const w=t.schema.knownTags[o];if(w?.
collection===d)t.schema.tags.push(Object.assign({},w,{default:!1})),b=w;else return w?s(r,"BAD_COLLECTION_TYPE","".concat(w.tag," used for ").concat(d," collect\
ion, but expects ").concat(w.collection??"scalar"),!0):s(r,"TAG_RESOLVE_FAILED","Unresolved tag: ".concat(o),!0),l(i,t,n,s,o)}const v=l(i,t,n,s,o,b),k=b.resolve?.(
v,w=>s(r,"TAG_RESOLVE_FAILED",w),t.options)??v,N=p.isNode(k)?k:new y.Scalar(k);return N.range=v.range,N.tag=o,b?.format&&(N.format=b.format),N}S.composeCollection=
a}),23683:(function(E,S,u){var p=u(3021),y=u(45937),g=u(17788),m=u(34631);function h(f,c,{offset:l,start:a,value:i,end:t},n){const e=Object.assign({_directives:c},
f),s=new p.Document(void 0,e),r={atKey:!1,atRoot:!0,directives:s.directives,options:s.options,schema:s.schema},o=m.resolveProps(a,{indicator:"doc-start",next:i??
t?.[0],offset:l,onError:n,parentIndent:0,startOnNewline:!0});o.found&&(s.directives.docStart=!0,i&&(i.type==="block-map"||i.type==="block-seq")&&!o.hasNewline&&
n(o.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),s.contents=i?y.composeNode(r,i,o,n):y.composeEmptyNode(r,o.end,
a,null,o,n);const d=s.contents.range[2],b=g.resolveEnd(t,d,!1,n);return b.comment&&(s.comment=b.comment),s.range=[l,d,b.offset],s}S.composeDoc=h}),45937:(function(E,S,u){
var p=u(4065),y=u(41127),g=u(57349),m=u(5413),h=u(17788),f=u(22599);const c={composeNode:l,composeEmptyNode:a};function l(t,n,e,s){const r=t.atKey,{spaceBefore:o,
comment:d,anchor:b,tag:v}=e;let k,N=!0;switch(n.type){case"alias":k=i(t,n,s),(b||v)&&s(n,"ALIAS_PROPS","An alias node must not specify any properties");break;case"\
scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"block-scalar":k=m.composeScalar(t,n,v,s),b&&(k.anchor=b.source.substring(1));break;case"block\
-map":case"block-seq":case"flow-collection":try{k=g.composeCollection(c,t,n,e,s),b&&(k.anchor=b.source.substring(1))}catch(w){const O=w instanceof Error?w.message:
String(w);s(n,"RESOURCE_EXHAUSTION",O)}break;default:{const w=n.type==="error"?n.message:"Unsupported token (type: ".concat(n.type,")");s(n,"UNEXPECTED_TOKEN",w),
N=!1}}return k??(k=a(t,n.offset,void 0,null,e,s)),b&&k.anchor===""&&s(b,"BAD_ALIAS","Anchor cannot be an empty string"),r&&t.options.stringKeys&&(!y.isScalar(k)||
typeof k.value!="string"||k.tag&&k.tag!=="tag:yaml.org,2002:str")&&s(v??n,"NON_STRING_KEY","With stringKeys, all keys must be strings"),o&&(k.spaceBefore=!0),d&&
(n.type==="scalar"&&n.source===""?k.comment=d:k.commentBefore=d),t.options.keepSourceTokens&&N&&(k.srcToken=n),k}function a(t,n,e,s,{spaceBefore:r,comment:o,anchor:d,
tag:b,end:v},k){const N={type:"scalar",offset:f.emptyScalarPosition(n,e,s),indent:-1,source:""},w=m.composeScalar(t,N,b,k);return d&&(w.anchor=d.source.substring(
1),w.anchor===""&&k(d,"BAD_ALIAS","Anchor cannot be an empty string")),r&&(w.spaceBefore=!0),o&&(w.comment=o,w.range[2]=v),w}function i({options:t},{offset:n,source:e,
end:s},r){const o=new p.Alias(e.substring(1));o.source===""&&r(n,"BAD_ALIAS","Alias cannot be an empty string"),o.source.endsWith(":")&&r(n+e.length-1,"BAD_ALIA\
S","Alias ending in : is ambiguous",!0);const d=n+e.length,b=h.resolveEnd(s,d,t.strict,r);return o.range=[n,d,b.offset],b.comment&&(o.comment=b.comment),o}S.composeEmptyNode=
a,S.composeNode=l}),5413:(function(E,S,u){var p=u(41127),y=u(63301),g=u(48913),m=u(76842);function h(l,a,i,t){const{value:n,type:e,comment:s,range:r}=a.type==="\
block-scalar"?g.resolveBlockScalar(l,a,t):m.resolveFlowScalar(a,l.options.strict,t),o=i?l.directives.tagName(i.source,v=>t(i,"TAG_RESOLVE_FAILED",v)):null;let d;
l.options.stringKeys&&l.atKey?d=l.schema[p.SCALAR]:o?d=f(l.schema,n,o,i,t):a.type==="scalar"?d=c(l,n,a,t):d=l.schema[p.SCALAR];let b;try{const v=d.resolve(n,k=>t(
i??a,"TAG_RESOLVE_FAILED",k),l.options);b=p.isScalar(v)?v:new y.Scalar(v)}catch(v){const k=v instanceof Error?v.message:String(v);t(i??a,"TAG_RESOLVE_FAILED",k),
b=new y.Scalar(n)}return b.range=r,b.source=n,e&&(b.type=e),o&&(b.tag=o),d.format&&(b.format=d.format),s&&(b.comment=s),b}function f(l,a,i,t,n){if(i==="!")return l[p.
SCALAR];const e=[];for(const r of l.tags)if(!r.collection&&r.tag===i)if(r.default&&r.test)e.push(r);else return r;for(const r of e)if(r.test?.test(a))return r;const s=l.
knownTags[i];return s&&!s.collection?(l.tags.push(Object.assign({},s,{default:!1,test:void 0})),s):(n(t,"TAG_RESOLVE_FAILED","Unresolved tag: ".concat(i),i!=="t\
ag:yaml.org,2002:str"),l[p.SCALAR])}function c({atKey:l,directives:a,schema:i},t,n,e){const s=i.tags.find(r=>(r.default===!0||l&&r.default==="key")&&r.test?.test(
t))||i[p.SCALAR];if(i.compat){const r=i.compat.find(o=>o.default&&o.test?.test(t))??i[p.SCALAR];if(s.tag!==r.tag){const o=a.tagString(s.tag),d=a.tagString(r.tag),
b="Value may be parsed as either ".concat(o," or ").concat(d);e(n,"TAG_RESOLVE_FAILED",b,!0)}}return s}S.composeScalar=h}),89984:(function(E,S,u){var p=u(932),y=u(
61342),g=u(3021),m=u(91464),h=u(41127),f=u(23683),c=u(17788);function l(t){if(typeof t=="number")return[t,t+1];if(Array.isArray(t))return t.length===2?t:[t[0],t[1]];
const{offset:n,source:e}=t;return[n,n+(typeof e=="string"?e.length:1)]}function a(t){let n="",e=!1,s=!1;for(let r=0;r<t.length;++r){const o=t[r];switch(o[0]){case"\
#":n+=(n===""?"":s?"\n\n":"\n")+(o.substring(1)||" "),e=!0,s=!1;break;case"%":t[r+1]?.[0]!=="#"&&(r+=1),e=!1;break;default:e||(s=!0),e=!1}}return{comment:n,afterEmptyLine:s}}
class i{constructor(n={}){this.doc=null,this.atDirectives=!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(e,s,r,o)=>{const d=l(e);o?this.warnings.
push(new m.YAMLWarning(d,s,r)):this.errors.push(new m.YAMLParseError(d,s,r))},this.directives=new y.Directives({version:n.version||"1.2"}),this.options=n}decorate(n,e){
const{comment:s,afterEmptyLine:r}=a(this.prelude);if(s){const o=n.contents;if(e)n.comment=n.comment?"".concat(n.comment,"\n").concat(s):s;else if(r||n.directives.
docStart||!o)n.commentBefore=s;else if(h.isCollection(o)&&!o.flow&&o.items.length>0){let d=o.items[0];h.isPair(d)&&(d=d.key);const b=d.commentBefore;d.commentBefore=
b?"".concat(s,"\n").concat(b):s}else{const d=o.commentBefore;o.commentBefore=d?"".concat(s,"\n").concat(d):s}}if(e){for(let o=0;o<this.errors.length;++o)n.errors.
push(this.errors[o]);for(let o=0;o<this.warnings.length;++o)n.warnings.push(this.warnings[o])}else n.errors=this.errors,n.warnings=this.warnings;this.prelude=[],
this.errors=[],this.warnings=[]}streamInfo(){return{comment:a(this.prelude).comment,directives:this.directives,errors:this.errors,warnings:this.warnings}}*compose(n,e=!1,s=-1){
for(const r of n)yield*this.next(r);yield*this.end(e,s)}*next(n){switch(p.env.LOG_STREAM&&console.dir(n,{depth:null}),n.type){case"directive":this.directives.add(
n.source,(e,s,r)=>{const o=l(n);o[0]+=e,this.onError(o,"BAD_DIRECTIVE",s,r)}),this.prelude.push(n.source),this.atDirectives=!0;break;case"document":{const e=f.composeDoc(
this.options,this.directives,n,this.onError);this.atDirectives&&!e.directives.docStart&&this.onError(n,"MISSING_CHAR","Missing directives-end/doc-start indicato\
r line"),this.decorate(e,!1),this.doc&&(yield this.doc),this.doc=e,this.atDirectives=!1;break}case"byte-order-mark":case"space":break;case"comment":case"newline":
this.prelude.push(n.source);break;case"error":{const e=n.source?"".concat(n.message,": ").concat(JSON.stringify(n.source)):n.message,s=new m.YAMLParseError(l(n),
"UNEXPECTED_TOKEN",e);this.atDirectives||!this.doc?this.errors.push(s):this.doc.errors.push(s);break}case"doc-end":{if(!this.doc){const s="Unexpected doc-end wi\
thout preceding document";this.errors.push(new m.YAMLParseError(l(n),"UNEXPECTED_TOKEN",s));break}this.doc.directives.docEnd=!0;const e=c.resolveEnd(n.end,n.offset+
n.source.length,this.doc.options.strict,this.onError);if(this.decorate(this.doc,!0),e.comment){const s=this.doc.comment;this.doc.comment=s?"".concat(s,"\n").concat(
e.comment):e.comment}this.doc.range[2]=e.offset;break}default:this.errors.push(new m.YAMLParseError(l(n),"UNEXPECTED_TOKEN","Unsupported token ".concat(n.type)))}}*end(n=!1,e=-1){
if(this.doc)this.decorate(this.doc,!0),yield this.doc,this.doc=null;else if(n){const s=Object.assign({_directives:this.directives},this.options),r=new g.Document(
void 0,s);this.atDirectives&&this.onError(e,"MISSING_CHAR","Missing directives-end indicator line"),r.range=[0,e,e],this.decorate(r,!1),yield r}}}S.Composer=i}),
87103:(function(E,S,u){var p=u(57165),y=u(84454),g=u(34631),m=u(9499),h=u(74051),f=u(81187);const c="All mapping items must start at the same column";function l({
composeNode:a,composeEmptyNode:i},t,n,e,s){const r=s?.nodeClass??y.YAMLMap,o=new r(t.schema);t.atRoot&&(t.atRoot=!1);let d=n.offset,b=null;for(const v of n.items){
const{start:k,key:N,sep:w,value:O}=v,L=g.resolveProps(k,{indicator:"explicit-key-ind",next:N??w?.[0],offset:d,onError:e,parentIndent:n.indent,startOnNewline:!0}),
A=!L.found;if(A){if(N&&(N.type==="block-seq"?e(d,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in N&&N.indent!==n.indent&&
e(d,"BAD_INDENT",c)),!L.anchor&&!L.tag&&!w){b=L.end,L.comment&&(o.comment?o.comment+="\n"+L.comment:o.comment=L.comment);continue}(L.newlineAfterProp||m.containsNewline(
N))&&e(N??k[k.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else L.found?.indent!==n.indent&&e(d,"BAD_INDENT",c);t.atKey=!0;const T=L.
end,C=N?a(t,N,L,e):i(t,T,k,null,L,e);t.schema.compat&&h.flowIndentCheck(n.indent,N,e),t.atKey=!1,f.mapIncludes(t,o.items,C)&&e(T,"DUPLICATE_KEY","Map keys must \
be unique");const I=g.resolveProps(w??[],{indicator:"map-value-ind",next:O,offset:C.range[2],onError:e,parentIndent:n.indent,startOnNewline:!N||N.type==="block-\
scalar"});if(d=I.end,I.found){A&&(O?.type==="block-map"&&!I.hasNewline&&e(d,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact mappings"),t.options.
strict&&L.start<I.found.offset-1024&&e(C.range,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit block mapping ke\
y"));const P=O?a(t,O,I,e):i(t,d,w,null,I,e);t.schema.compat&&h.flowIndentCheck(n.indent,O,e),d=P.range[2];const _=new p.Pair(C,P);t.options.keepSourceTokens&&(_.
srcToken=v),o.items.push(_)}else{A&&e(C.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),I.comment&&(C.comment?C.comment+="\n"+I.comment:
C.comment=I.comment);const P=new p.Pair(C);t.options.keepSourceTokens&&(P.srcToken=v),o.items.push(P)}}return b&&b<d&&e(b,"IMPOSSIBLE","Map comment with trailin\
g content"),o.range=[n.offset,d,b??d],o}S.resolveBlockMap=l}),48913:(function(E,S,u){var p=u(63301);function y(h,f,c){const l=f.offset,a=g(f,h.options.strict,c);
if(!a)return{value:"",type:null,comment:"",range:[l,l,l]};const i=a.mode===">"?p.Scalar.BLOCK_FOLDED:p.Scalar.BLOCK_LITERAL,t=f.source?m(f.source):[];let n=t.length;
for(let k=t.length-1;k>=0;--k){const N=t[k][1];if(N===""||N==="\r")n=k;else break}if(n===0){const k=a.chomp==="+"&&t.length>0?"\n".repeat(Math.max(1,t.length-1)):
"";let N=l+a.length;return f.source&&(N+=f.source.length),{value:k,type:i,comment:a.comment,range:[l,N,N]}}let e=f.indent+a.indent,s=f.offset+a.length,r=0;for(let k=0;k<
n;++k){const[N,w]=t[k];if(w===""||w==="\r")a.indent===0&&N.length>e&&(e=N.length);else{N.length<e&&c(s+N.length,"MISSING_CHAR","Block scalars with more-indented\
 leading empty lines must use an explicit indentation indicator"),a.indent===0&&(e=N.length),r=k,e===0&&!h.atRoot&&c(s,"BAD_INDENT","Block scalar values in coll\
ections must be indented");break}s+=N.length+w.length+1}for(let k=t.length-1;k>=n;--k)t[k][0].length>e&&(n=k+1);let o="",d="",b=!1;for(let k=0;k<r;++k)o+=t[k][0].
slice(e)+"\n";for(let k=r;k<n;++k){let[N,w]=t[k];s+=N.length+w.length+1;const O=w[w.length-1]==="\r";if(O&&(w=w.slice(0,-1)),w&&N.length<e){const L=a.indent?"ex\
plicit indentation indicator":"first line",A="Block scalar lines must not be less indented than their ".concat(L);c(s-w.length-(O?2:1),"BAD_INDENT",A),N=""}i===
p.Scalar.BLOCK_LITERAL?(o+=d+N.slice(e)+w,d="\n"):N.length>e||w[0]==="	"?(d===" "?d="\n":!b&&d==="\n"&&(d="\n\n"),o+=d+N.slice(e)+w,d="\n",b=!0):w===""?d==="\n"?
o+="\n":d="\n":(o+=d+w,d=" ",b=!1)}switch(a.chomp){case"-":break;case"+":for(let k=n;k<t.length;++k)o+="\n"+t[k][0].slice(e);o[o.length-1]!=="\n"&&(o+="\n");break;default:
o+="\n"}const v=l+a.length+f.source.length;return{value:o,type:i,comment:a.comment,range:[l,v,v]}}function g({offset:h,props:f},c,l){if(f[0].type!=="block-scala\
r-header")return l(f[0],"IMPOSSIBLE","Block scalar header not found"),null;const{source:a}=f[0],i=a[0];let t=0,n="",e=-1;for(let d=1;d<a.length;++d){const b=a[d];
if(!n&&(b==="-"||b==="+"))n=b;else{const v=Number(b);!t&&v?t=v:e===-1&&(e=h+d)}}e!==-1&&l(e,"UNEXPECTED_TOKEN","Block scalar header includes extra characters: ".
concat(a));let s=!1,r="",o=a.length;for(let d=1;d<f.length;++d){const b=f[d];switch(b.type){case"space":s=!0;case"newline":o+=b.source.length;break;case"comment":
c&&!s&&l(b,"MISSING_CHAR","Comments must be separated from other tokens by white space characters"),o+=b.source.length,r=b.source.substring(1);break;case"error":
l(b,"UNEXPECTED_TOKEN",b.message),o+=b.source.length;break;default:{const v="Unexpected token in block scalar header: ".concat(b.type);l(b,"UNEXPECTED_TOKEN",v);
const k=b.source;k&&typeof k=="string"&&(o+=k.length)}}}return{mode:i,indent:t,chomp:n,comment:r,length:o}}function m(h){const f=h.split(/\n( *)/),c=f[0],l=c.match(
/^( *)/),i=[l?.[1]?[l[1],c.slice(l[1].length)]:["",c]];for(let t=1;t<f.length;t+=2)i.push([f[t],f[t+1]]);return i}S.resolveBlockScalar=y}),90334:(function(E,S,u){
var p=u(92223),y=u(34631),g=u(74051);function m({composeNode:h,composeEmptyNode:f},c,l,a,i){const t=i?.nodeClass??p.YAMLSeq,n=new t(c.schema);c.atRoot&&(c.atRoot=
!1),c.atKey&&(c.atKey=!1);let e=l.offset,s=null;for(const{start:r,value:o}of l.items){const d=y.resolveProps(r,{indicator:"seq-item-ind",next:o,offset:e,onError:a,
parentIndent:l.indent,startOnNewline:!0});if(!d.found)if(d.anchor||d.tag||o)o?.type==="block-seq"?a(d.end,"BAD_INDENT","All sequence items must start at the sam\
e column"):a(e,"MISSING_CHAR","Sequence item without - indicator");else{s=d.end,d.comment&&(n.comment=d.comment);continue}const b=o?h(c,o,d,a):f(c,d.end,r,null,
d,a);c.schema.compat&&g.flowIndentCheck(l.indent,o,a),e=b.range[2],n.items.push(b)}return n.range=[l.offset,e,s??e],n}S.resolveBlockSeq=m}),17788:(function(E,S){
function u(p,y,g,m){let h="";if(p){let f=!1,c="";for(const l of p){const{source:a,type:i}=l;switch(i){case"space":f=!0;break;case"comment":{g&&!f&&m(l,"MISSING_\
CHAR","Comments must be separated from other tokens by white space characters");const t=a.substring(1)||" ";h?h+=c+t:h=t,c="";break}case"newline":h&&(c+=a),f=!0;
break;default:m(l,"UNEXPECTED_TOKEN","Unexpected ".concat(i," at node end"))}y+=a.length}}return{comment:h,offset:y}}S.resolveEnd=u}),13142:(function(E,S,u){var p=u(
41127),y=u(57165),g=u(84454),m=u(92223),h=u(17788),f=u(34631),c=u(9499),l=u(81187);const a="Block collections are not allowed within flow collections",i=n=>n&&(n.
type==="block-map"||n.type==="block-seq");function t({composeNode:n,composeEmptyNode:e},s,r,o,d){const b=r.start.source==="{",v=b?"flow map":"flow sequence",k=d?.
nodeClass??(b?g.YAMLMap:m.YAMLSeq),N=new k(s.schema);N.flow=!0;const w=s.atRoot;w&&(s.atRoot=!1),s.atKey&&(s.atKey=!1);let O=r.offset+r.start.source.length;for(let I=0;I<
r.items.length;++I){const P=r.items[I],{start:_,key:D,sep:K,value:B}=P,M=f.resolveProps(_,{flow:v,indicator:"explicit-key-ind",next:D??K?.[0],offset:O,onError:o,
parentIndent:r.indent,startOnNewline:!1});if(!M.found){if(!M.anchor&&!M.tag&&!K&&!B){I===0&&M.comma?o(M.comma,"UNEXPECTED_TOKEN","Unexpected , in ".concat(v)):I<
r.items.length-1&&o(M.start,"UNEXPECTED_TOKEN","Unexpected empty item in ".concat(v)),M.comment&&(N.comment?N.comment+="\n"+M.comment:N.comment=M.comment),O=M.end;
continue}!b&&s.options.strict&&c.containsNewline(D)&&o(D,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line")}if(I===0)M.
comma&&o(M.comma,"UNEXPECTED_TOKEN","Unexpected , in ".concat(v));else if(M.comma||o(M.start,"MISSING_CHAR","Missing , between ".concat(v," items")),M.comment){
let q="";e:for(const $ of _)switch($.type){case"comma":case"space":break;case"comment":q=$.source.substring(1);break e;default:break e}if(q){let $=N.items[N.items.
length-1];p.isPair($)&&($=$.value??$.key),$.comment?$.comment+="\n"+q:$.comment=q,M.comment=M.comment.substring(q.length+1)}}if(!b&&!K&&!M.found){const q=B?n(s,
B,M,o):e(s,M.end,K,null,M,o);N.items.push(q),O=q.range[2],i(B)&&o(q.range,"BLOCK_IN_FLOW",a)}else{s.atKey=!0;const q=M.end,$=D?n(s,D,M,o):e(s,q,_,null,M,o);i(D)&&
o($.range,"BLOCK_IN_FLOW",a),s.atKey=!1;const j=f.resolveProps(K??[],{flow:v,indicator:"map-value-ind",next:B,offset:$.range[2],onError:o,parentIndent:r.indent,
startOnNewline:!1});if(j.found){if(!b&&!M.found&&s.options.strict){if(K)for(const F of K){if(F===j.found)break;if(F.type==="newline"){o(F,"MULTILINE_IMPLICIT_KE\
Y","Implicit keys of flow sequence pairs need to be on a single line");break}}M.start<j.found.offset-1024&&o(j.found,"KEY_OVER_1024_CHARS","The : indicator must\
 be at most 1024 chars after the start of an implicit flow sequence key")}}else B&&("source"in B&&B.source?.[0]===":"?o(B,"MISSING_CHAR","Missing space after : \
in ".concat(v)):o(j.start,"MISSING_CHAR","Missing , or : between ".concat(v," items")));const R=B?n(s,B,j,o):j.found?e(s,j.end,K,null,j,o):null;R?i(B)&&o(R.range,
"BLOCK_IN_FLOW",a):j.comment&&($.comment?$.comment+="\n"+j.comment:$.comment=j.comment);const Y=new y.Pair($,R);if(s.options.keepSourceTokens&&(Y.srcToken=P),b){
const F=N;l.mapIncludes(s,F.items,$)&&o(q,"DUPLICATE_KEY","Map keys must be unique"),F.items.push(Y)}else{const F=new g.YAMLMap(s.schema);F.flow=!0,F.items.push(
Y);const U=(R??$).range;F.range=[$.range[0],U[1],U[2]],N.items.push(F)}O=R?R.range[2]:j.end}}const L=b?"}":"]",[A,...T]=r.end;let C=O;if(A?.source===L)C=A.offset+
A.source.length;else{const I=v[0].toUpperCase()+v.substring(1),P=w?"".concat(I," must end with a ").concat(L):"".concat(I," in block collection must be sufficie\
ntly indented and end with a ").concat(L);o(O,w?"MISSING_CHAR":"BAD_INDENT",P),A&&A.source.length!==1&&T.unshift(A)}if(T.length>0){const I=h.resolveEnd(T,C,s.options.
strict,o);I.comment&&(N.comment?N.comment+="\n"+I.comment:N.comment=I.comment),N.range=[r.offset,C,I.offset]}else N.range=[r.offset,C,C];return N}S.resolveFlowCollection=
t}),76842:(function(E,S,u){var p=u(63301),y=u(17788);function g(t,n,e){const{offset:s,type:r,source:o,end:d}=t;let b,v;const k=(O,L,A)=>e(s+O,L,A);switch(r){case"\
scalar":b=p.Scalar.PLAIN,v=m(o,k);break;case"single-quoted-scalar":b=p.Scalar.QUOTE_SINGLE,v=h(o,k);break;case"double-quoted-scalar":b=p.Scalar.QUOTE_DOUBLE,v=c(
o,k);break;default:return e(t,"UNEXPECTED_TOKEN","Expected a flow scalar value, but found: ".concat(r)),{value:"",type:null,comment:"",range:[s,s+o.length,s+o.length]}}
const N=s+o.length,w=y.resolveEnd(d,N,n,e);return{value:v,type:b,comment:w.comment,range:[s,N,w.offset]}}function m(t,n){let e="";switch(t[0]){case"	":e="a tab \
character";break;case",":e="flow indicator character ,";break;case"%":e="directive indicator character %";break;case"|":case">":{e="block scalar indicator ".concat(
t[0]);break}case"@":case"`":{e="reserved character ".concat(t[0]);break}}return e&&n(0,"BAD_SCALAR_START","Plain value cannot start with ".concat(e)),f(t)}function h(t,n){
return(t[t.length-1]!=="'"||t.length===1)&&n(t.length,"MISSING_CHAR","Missing closing 'quote"),f(t.slice(1,-1)).replace(/''/g,"'")}function f(t){const n=/(.*?)\r?\n/sy;
let e=n.exec(t);if(!e)return t;let s,r;try{s=new RegExp("(?<![ 	])[ 	]+$"),r=new RegExp("^[ 	]+|(?<![ 	])[ 	]+$","g")}catch{s=/[ \t]+$/,r=/^[ \t]+|[ \t]+$/g}let o=e[1].
replace(s,""),d=" ",b=n.lastIndex;for(;e=n.exec(t);){const k=e[1].replace(r,"");k===""?d==="\n"?o+=d:d="\n":(o+=d+k,d=" "),b=n.lastIndex}const v=/[ \t]*(.*)/sy;
return v.lastIndex=b,e=v.exec(t),o+d+(e?.[1]??"")}function c(t,n){let e="";for(let s=1;s<t.length-1;++s){const r=t[s];if(!(r==="\r"&&t[s+1]==="\n"))if(r==="\n"){
const{fold:o,offset:d}=l(t,s);e+=o,s=d}else if(r==="\\"){let o=t[++s];const d=a[o];if(d)e+=d;else if(o==="\n")for(o=t[s+1];o===" "||o==="	";)o=t[++s+1];else if(o===
"\r"&&t[s+1]==="\n")for(o=t[++s+1];o===" "||o==="	";)o=t[++s+1];else if(o==="x"||o==="u"||o==="U"){const b=o==="x"?2:o==="u"?4:8;e+=i(t,s+1,b,n),s+=b}else{const b=t.
substr(s-1,2);n(s-1,"BAD_DQ_ESCAPE","Invalid escape sequence ".concat(b)),e+=b}}else if(r===" "||r==="	"){const o=s;let d=t[s+1];for(;d===" "||d==="	";)d=t[++s+
1];d!=="\n"&&!(d==="\r"&&t[s+2]==="\n")&&(e+=s>o?t.slice(o,s+1):r)}else e+=r}return(t[t.length-1]!=='"'||t.length===1)&&n(t.length,"MISSING_CHAR",'Missing closi\
ng "quote'),e}function l(t,n){let e="",s=t[n+1];for(;(s===" "||s==="	"||s==="\n"||s==="\r")&&!(s==="\r"&&t[n+2]!=="\n");)s==="\n"&&(e+="\n"),n+=1,s=t[n+1];return e||
(e=" "),{fold:e,offset:n}}const a={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:"\n",r:"\r",t:"	",v:"\v",N:"\x85",_:"\xA0",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"\
/","\\":"\\","	":"	"};function i(t,n,e,s){const r=t.substr(n,e),d=r.length===e&&/^[0-9a-fA-F]+$/.test(r)?parseInt(r,16):NaN;try{return String.fromCodePoint(d)}catch{
const b=t.substr(n-2,e+2);return s(n-2,"BAD_DQ_ESCAPE","Invalid escape sequence ".concat(b)),b}}S.resolveFlowScalar=g}),34631:(function(E,S){function u(p,{flow:y,
indicator:g,next:m,offset:h,onError:f,parentIndent:c,startOnNewline:l}){let a=!1,i=l,t=l,n="",e="",s=!1,r=!1,o=null,d=null,b=null,v=null,k=null,N=null,w=null;for(const A of p)
switch(r&&(A.type!=="space"&&A.type!=="newline"&&A.type!=="comma"&&f(A.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white sp\
ace"),r=!1),o&&(i&&A.type!=="comment"&&A.type!=="newline"&&f(o,"TAB_AS_INDENT","Tabs are not allowed as indentation"),o=null),A.type){case"space":!y&&(g!=="doc-\
start"||m?.type!=="flow-collection")&&A.source.includes("	")&&(o=A),t=!0;break;case"comment":{t||f(A,"MISSING_CHAR","Comments must be separated from other token\
s by white space characters");const T=A.source.substring(1)||" ";n?n+=e+T:n=T,e="",i=!1;break}case"newline":i?n?n+=A.source:(!N||g!=="seq-item-ind")&&(a=!0):e+=
A.source,i=!0,s=!0,(d||b)&&(v=A),t=!0;break;case"anchor":d&&f(A,"MULTIPLE_ANCHORS","A node can have at most one anchor"),A.source.endsWith(":")&&f(A.offset+A.source.
length-1,"BAD_ALIAS","Anchor ending in : is ambiguous",!0),d=A,w??(w=A.offset),i=!1,t=!1,r=!0;break;case"tag":{b&&f(A,"MULTIPLE_TAGS","A node can have at most o\
ne tag"),b=A,w??(w=A.offset),i=!1,t=!1,r=!0;break}case g:(d||b)&&f(A,"BAD_PROP_ORDER","Anchors and tags must be after the ".concat(A.source," indicator")),N&&f(
A,"UNEXPECTED_TOKEN","Unexpected ".concat(A.source," in ").concat(y??"collection")),N=A,i=g==="seq-item-ind"||g==="explicit-key-ind",t=!1;break;case"comma":if(y){
k&&f(A,"UNEXPECTED_TOKEN","Unexpected , in ".concat(y)),k=A,i=!1,t=!1;break}default:f(A,"UNEXPECTED_TOKEN","Unexpected ".concat(A.type," token")),i=!1,t=!1}const O=p[p.
length-1],L=O?O.offset+O.source.length:h;return r&&m&&m.type!=="space"&&m.type!=="newline"&&m.type!=="comma"&&(m.type!=="scalar"||m.source!=="")&&f(m.offset,"MI\
SSING_CHAR","Tags and anchors must be separated from the next token by white space"),o&&(i&&o.indent<=c||m?.type==="block-map"||m?.type==="block-seq")&&f(o,"TAB\
_AS_INDENT","Tabs are not allowed as indentation"),{comma:k,found:N,spaceBefore:a,comment:n,hasNewline:s,anchor:d,tag:b,newlineAfterProp:v,end:L,start:w??L}}S.resolveProps=
u}),9499:(function(E,S){function u(p){if(!p)return null;switch(p.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(p.source.
includes("\n"))return!0;if(p.end){for(const y of p.end)if(y.type==="newline")return!0}return!1;case"flow-collection":for(const y of p.items){for(const g of y.start)
if(g.type==="newline")return!0;if(y.sep){for(const g of y.sep)if(g.type==="newline")return!0}if(u(y.key)||u(y.value))return!0}return!1;default:return!0}}S.containsNewline=
u}),22599:(function(E,S){function u(p,y,g){if(y){g??(g=y.length);for(let m=g-1;m>=0;--m){let h=y[m];switch(h.type){case"space":case"comment":case"newline":p-=h.
source.length;continue}for(h=y[++m];h?.type==="space";)p+=h.source.length,h=y[++m];break}}return p}S.emptyScalarPosition=u}),74051:(function(E,S,u){var p=u(9499);
function y(g,m,h){if(m?.type==="flow-collection"){const f=m.end[0];f.indent===g&&(f.source==="]"||f.source==="}")&&p.containsNewline(m)&&h(f,"BAD_INDENT","Flow \
end indicator should be more indented than parent",!0)}}S.flowIndentCheck=y}),81187:(function(E,S,u){var p=u(41127);function y(g,m,h){const{uniqueKeys:f}=g.options;
if(f===!1)return!1;const c=typeof f=="function"?f:(l,a)=>l===a||p.isScalar(l)&&p.isScalar(a)&&l.value===a.value;return m.some(l=>c(l.key,h))}S.mapIncludes=y}),3021:(function(E,S,u){
var p=u(4065),y=u(40101),g=u(41127),m=u(57165),h=u(74043),f=u(45840),c=u(6829),l=u(71596),a=u(83661),i=u(42404),t=u(61342);class n{constructor(r,o,d){this.commentBefore=
null,this.comment=null,this.errors=[],this.warnings=[],Object.defineProperty(this,g.NODE_TYPE,{value:g.DOC});let b=null;typeof o=="function"||Array.isArray(o)?b=
o:d===void 0&&o&&(d=o,o=void 0);const v=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,logLevel:"warn",prettyErrors:!0,strict:!0,stringKeys:!1,uniqueKeys:!0,
version:"1.2"},d);this.options=v;let{version:k}=v;d?._directives?(this.directives=d._directives.atDocument(),this.directives.yaml.explicit&&(k=this.directives.yaml.
version)):this.directives=new t.Directives({version:k}),this.setSchema(k,d),this.contents=r===void 0?null:this.createNode(r,b,d)}clone(){const r=Object.create(n.
prototype,{[g.NODE_TYPE]:{value:g.DOC}});return r.commentBefore=this.commentBefore,r.comment=this.comment,r.errors=this.errors.slice(),r.warnings=this.warnings.
slice(),r.options=Object.assign({},this.options),this.directives&&(r.directives=this.directives.clone()),r.schema=this.schema.clone(),r.contents=g.isNode(this.contents)?
this.contents.clone(r.schema):this.contents,this.range&&(r.range=this.range.slice()),r}add(r){e(this.contents)&&this.contents.add(r)}addIn(r,o){e(this.contents)&&
this.contents.addIn(r,o)}createAlias(r,o){if(!r.anchor){const d=l.anchorNames(this);r.anchor=!o||d.has(o)?l.findNewAnchor(o||"a",d):o}return new p.Alias(r.anchor)}createNode(r,o,d){
let b;if(typeof o=="function")r=o.call({"":r},"",r),b=o;else if(Array.isArray(o)){const _=K=>typeof K=="number"||K instanceof String||K instanceof Number,D=o.filter(
_).map(String);D.length>0&&(o=o.concat(D)),b=o}else d===void 0&&o&&(d=o,o=void 0);const{aliasDuplicateObjects:v,anchorPrefix:k,flow:N,keepUndefined:w,onTagObj:O,
tag:L}=d??{},{onAnchor:A,setAnchors:T,sourceObjects:C}=l.createNodeAnchors(this,k||"a"),I={aliasDuplicateObjects:v??!0,keepUndefined:w??!1,onAnchor:A,onTagObj:O,
replacer:b,schema:this.schema,sourceObjects:C},P=i.createNode(r,L,I);return N&&g.isCollection(P)&&(P.flow=!0),T(),P}createPair(r,o,d={}){const b=this.createNode(
r,null,d),v=this.createNode(o,null,d);return new m.Pair(b,v)}delete(r){return e(this.contents)?this.contents.delete(r):!1}deleteIn(r){return y.isEmptyPath(r)?this.
contents==null?!1:(this.contents=null,!0):e(this.contents)?this.contents.deleteIn(r):!1}get(r,o){return g.isCollection(this.contents)?this.contents.get(r,o):void 0}getIn(r,o){
return y.isEmptyPath(r)?!o&&g.isScalar(this.contents)?this.contents.value:this.contents:g.isCollection(this.contents)?this.contents.getIn(r,o):void 0}has(r){return g.
isCollection(this.contents)?this.contents.has(r):!1}hasIn(r){return y.isEmptyPath(r)?this.contents!==void 0:g.isCollection(this.contents)?this.contents.hasIn(r):
!1}set(r,o){this.contents==null?this.contents=y.collectionFromPath(this.schema,[r],o):e(this.contents)&&this.contents.set(r,o)}setIn(r,o){y.isEmptyPath(r)?this.
contents=o:this.contents==null?this.contents=y.collectionFromPath(this.schema,Array.from(r),o):e(this.contents)&&this.contents.setIn(r,o)}setSchema(r,o={}){typeof r==
"number"&&(r=String(r));let d;switch(r){case"1.1":this.directives?this.directives.yaml.version="1.1":this.directives=new t.Directives({version:"1.1"}),d={resolveKnownTags:!1,
schema:"yaml-1.1"};break;case"1.2":case"next":this.directives?this.directives.yaml.version=r:this.directives=new t.Directives({version:r}),d={resolveKnownTags:!0,
schema:"core"};break;case null:this.directives&&delete this.directives,d=null;break;default:{const b=JSON.stringify(r);throw new Error("Expected '1.1', '1.2' or\
 null as first argument, but found: ".concat(b))}}if(o.schema instanceof Object)this.schema=o.schema;else if(d)this.schema=new f.Schema(Object.assign(d,o));else
throw new Error("With a null YAML version, the { schema: Schema } option is required")}toJS({json:r,jsonArg:o,mapAsMap:d,maxAliasCount:b,onAnchor:v,reviver:k}={}){
const N={anchors:new Map,doc:this,keep:!r,mapAsMap:d===!0,mapKeyWarned:!1,maxAliasCount:typeof b=="number"?b:100},w=h.toJS(this.contents,o??"",N);if(typeof v=="\
function")for(const{count:O,res:L}of N.anchors.values())v(L,O);return typeof k=="function"?a.applyReviver(k,{"":w},"",w):w}toJSON(r,o){return this.toJS({json:!0,
jsonArg:r,mapAsMap:!1,onAnchor:o})}toString(r={}){if(this.errors.length>0)throw new Error("Document with errors cannot be stringified");if("indent"in r&&(!Number.
isInteger(r.indent)||Number(r.indent)<=0)){const o=JSON.stringify(r.indent);throw new Error('"indent" option must be a positive integer, not '.concat(o))}return c.
stringifyDocument(this,r)}}function e(s){if(g.isCollection(s))return!0;throw new Error("Expected a YAML collection as document contents")}S.Document=n}),71596:(function(E,S,u){
var p=u(41127),y=u(10204);function g(c){if(/[\x00-\x19\s,[\]{}]/.test(c)){const l=JSON.stringify(c),a="Anchor must not contain whitespace or control characters:\
 ".concat(l);throw new Error(a)}return!0}function m(c){const l=new Set;return y.visit(c,{Value(a,i){i.anchor&&l.add(i.anchor)}}),l}function h(c,l){for(let a=1;;++a){
const i="".concat(c).concat(a);if(!l.has(i))return i}}function f(c,l){const a=[],i=new Map;let t=null;return{onAnchor:n=>{a.push(n),t??(t=m(c));const e=h(l,t);return t.
add(e),e},setAnchors:()=>{for(const n of a){const e=i.get(n);if(typeof e=="object"&&e.anchor&&(p.isScalar(e.node)||p.isCollection(e.node)))e.node.anchor=e.anchor;else{
const s=new Error("Failed to resolve repeated object (this should not happen)");throw s.source=n,s}}},sourceObjects:i}}S.anchorIsValid=g,S.anchorNames=m,S.createNodeAnchors=
f,S.findNewAnchor=h}),83661:(function(E,S){function u(p,y,g,m){if(m&&typeof m=="object")if(Array.isArray(m))for(let h=0,f=m.length;h<f;++h){const c=m[h],l=u(p,m,
String(h),c);l===void 0?delete m[h]:l!==c&&(m[h]=l)}else if(m instanceof Map)for(const h of Array.from(m.keys())){const f=m.get(h),c=u(p,m,h,f);c===void 0?m.delete(
h):c!==f&&m.set(h,c)}else if(m instanceof Set)for(const h of Array.from(m)){const f=u(p,m,h,h);f===void 0?m.delete(h):f!==h&&(m.delete(h),m.add(f))}else for(const[
h,f]of Object.entries(m)){const c=u(p,m,h,f);c===void 0?delete m[h]:c!==f&&(m[h]=c)}return p.call(y,g,m)}S.applyReviver=u}),42404:(function(E,S,u){var p=u(4065),
y=u(41127),g=u(63301);const m="tag:yaml.org,2002:";function h(c,l,a){if(l){const i=a.filter(n=>n.tag===l),t=i.find(n=>!n.format)??i[0];if(!t)throw new Error("Ta\
g ".concat(l," not found"));return t}return a.find(i=>i.identify?.(c)&&!i.format)}function f(c,l,a){if(y.isDocument(c)&&(c=c.contents),y.isNode(c))return c;if(y.
isPair(c)){const b=a.schema[y.MAP].createNode?.(a.schema,null,a);return b.items.push(c),b}(c instanceof String||c instanceof Number||c instanceof Boolean||typeof BigInt<
"u"&&c instanceof BigInt)&&(c=c.valueOf());const{aliasDuplicateObjects:i,onAnchor:t,onTagObj:n,schema:e,sourceObjects:s}=a;let r;if(i&&c&&typeof c=="object"){if(r=
s.get(c),r)return r.anchor??(r.anchor=t(c)),new p.Alias(r.anchor);r={anchor:null,node:null},s.set(c,r)}l?.startsWith("!!")&&(l=m+l.slice(2));let o=h(c,l,e.tags);
if(!o){if(c&&typeof c.toJSON=="function"&&(c=c.toJSON()),!c||typeof c!="object"){const b=new g.Scalar(c);return r&&(r.node=b),b}o=c instanceof Map?e[y.MAP]:Symbol.
iterator in Object(c)?e[y.SEQ]:e[y.MAP]}n&&(n(o),delete a.onTagObj);const d=o?.createNode?o.createNode(a.schema,c,a):typeof o?.nodeClass?.from=="function"?o.nodeClass.
from(a.schema,c,a):new g.Scalar(c);return l?d.tag=l:o.default||(d.tag=o.tag),r&&(r.node=d),d}S.createNode=f}),61342:(function(E,S,u){var p=u(41127),y=u(10204);const g={
"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},m=f=>f.replace(/[!,[\]{}]/g,c=>g[c]);class h{constructor(c,l){this.docStart=null,this.docEnd=!1,this.
yaml=Object.assign({},h.defaultYaml,c),this.tags=Object.assign({},h.defaultTags,l)}clone(){const c=new h(this.yaml,this.tags);return c.docStart=this.docStart,c}atDocument(){
const c=new h(this.yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.yaml={explicit:h.defaultYaml.
explicit,version:"1.2"},this.tags=Object.assign({},h.defaultTags);break}return c}add(c,l){this.atNextDocument&&(this.yaml={explicit:h.defaultYaml.explicit,version:"\
1.1"},this.tags=Object.assign({},h.defaultTags),this.atNextDocument=!1);const a=c.trim().split(/[ \t]+/),i=a.shift();switch(i){case"%TAG":{if(a.length!==2&&(l(0,
"%TAG directive should contain exactly two parts"),a.length<2))return!1;const[t,n]=a;return this.tags[t]=n,!0}case"%YAML":{if(this.yaml.explicit=!0,a.length!==1)
return l(0,"%YAML directive should contain exactly one part"),!1;const[t]=a;if(t==="1.1"||t==="1.2")return this.yaml.version=t,!0;{const n=/^\d+\.\d+$/.test(t);
return l(6,"Unsupported YAML version ".concat(t),n),!1}}default:return l(0,"Unknown directive ".concat(i),!0),!1}}tagName(c,l){if(c==="!")return"!";if(c[0]!=="!")
return l("Not a valid tag: ".concat(c)),null;if(c[1]==="<"){const n=c.slice(2,-1);return n==="!"||n==="!!"?(l("Verbatim tags aren't resolved, so ".concat(c," is\
 invalid.")),null):(c[c.length-1]!==">"&&l("Verbatim tags must end with a >"),n)}const[,a,i]=c.match(/^(.*!)([^!]*)$/s);i||l("The ".concat(c," tag has no suffix"));
const t=this.tags[a];if(t)try{return t+decodeURIComponent(i)}catch(n){return l(String(n)),null}return a==="!"?c:(l("Could not resolve tag: ".concat(c)),null)}tagString(c){
for(const[l,a]of Object.entries(this.tags))if(c.startsWith(a))return l+m(c.substring(a.length));return c[0]==="!"?c:"!<".concat(c,">")}toString(c){const l=this.
yaml.explicit?["%YAML ".concat(this.yaml.version||"1.2")]:[],a=Object.entries(this.tags);let i;if(c&&a.length>0&&p.isNode(c.contents)){const t={};y.visit(c.contents,
(n,e)=>{p.isNode(e)&&e.tag&&(t[e.tag]=!0)}),i=Object.keys(t)}else i=[];for(const[t,n]of a)t==="!!"&&n==="tag:yaml.org,2002:"||(!c||i.some(e=>e.startsWith(n)))&&
l.push("%TAG ".concat(t," ").concat(n));return l.join("\n")}}h.defaultYaml={explicit:!1,version:"1.2"},h.defaultTags={"!!":"tag:yaml.org,2002:"},S.Directives=h}),
91464:(function(E,S){class u extends Error{constructor(h,f,c,l){super(),this.name=h,this.code=c,this.message=l,this.pos=f}}class p extends u{constructor(h,f,c){
super("YAMLParseError",h,f,c)}}class y extends u{constructor(h,f,c){super("YAMLWarning",h,f,c)}}const g=(m,h)=>f=>{if(f.pos[0]===-1)return;f.linePos=f.pos.map(t=>h.
linePos(t));const{line:c,col:l}=f.linePos[0];f.message+=" at line ".concat(c,", column ").concat(l);let a=l-1,i=m.substring(h.lineStarts[c-1],h.lineStarts[c]).replace(
/[\n\r]+$/,"");if(a>=60&&i.length>80){const t=Math.min(a-39,i.length-79);i="\u2026"+i.substring(t),a-=t-1}if(i.length>80&&(i=i.substring(0,79)+"\u2026"),c>1&&/^ *$/.
test(i.substring(0,a))){let t=m.substring(h.lineStarts[c-2],h.lineStarts[c-1]);t.length>80&&(t=t.substring(0,79)+"\u2026\n"),i=t+i}if(/[^ ]/.test(i)){let t=1;const n=f.
linePos[1];n?.line===c&&n.col>l&&(t=Math.max(1,Math.min(n.col-l,80-a)));const e=" ".repeat(a)+"^".repeat(t);f.message+=":\n\n".concat(i,"\n").concat(e,"\n")}};S.
YAMLError=u,S.YAMLParseError=p,S.YAMLWarning=y,S.prettifyError=g}),38815:(function(E,S,u){var p,y=u(89984),g=u(3021),m=u(45840),h=u(91464),f=u(4065),c=u(41127),
l=u(57165),a=u(63301),i=u(84454),t=u(92223),n=u(3461),e=u(40361),s=u(66628),r=u(3456),o=u(84047),d=u(10204);p=y.Composer,p=g.Document,p=m.Schema,p=h.YAMLError,p=
h.YAMLParseError,p=h.YAMLWarning,p=f.Alias,p=c.isAlias,p=c.isCollection,p=c.isDocument,p=c.isMap,S.isNode=c.isNode,p=c.isPair,p=c.isScalar,p=c.isSeq,p=l.Pair,p=
a.Scalar,p=i.YAMLMap,p=t.YAMLSeq,p=n,S.Lexer=e.Lexer,S.LineCounter=s.LineCounter,p=r.Parser,p=o.parse,p=o.parseAllDocuments,S.parseDocument=o.parseDocument,p=o.
stringify,p=d.visit,p=d.visitAsync}),57249:(function(E,S,u){var p=u(932);function y(m,...h){m==="debug"&&console.log(...h)}function g(m,h){(m==="debug"||m==="wa\
rn")&&(typeof p.emitWarning=="function"?p.emitWarning(h):console.warn(h))}S.debug=y,S.warn=g}),4065:(function(E,S,u){var p=u(71596),y=u(10204),g=u(41127),m=u(66673),
h=u(74043);class f extends m.NodeBase{constructor(a){super(g.ALIAS),this.source=a,Object.defineProperty(this,"tag",{set(){throw new Error("Alias nodes cannot ha\
ve tags")}})}resolve(a,i){if(i?.maxAliasCount===0)throw new ReferenceError("Alias resolution is disabled");let t;i?.aliasResolveCache?t=i.aliasResolveCache:(t=[],
y.visit(a,{Node:(e,s)=>{(g.isAlias(s)||g.hasAnchor(s))&&t.push(s)}}),i&&(i.aliasResolveCache=t));let n;for(const e of t){if(e===this)break;e.anchor===this.source&&
(n=e)}if(n&&i){const{anchors:e,doc:s,maxAliasCount:r}=i;let o=e.get(n);if(o||(h.toJS(n,null,i),o=e.get(n)),o?.res===void 0){const d="This should not happen: Ali\
as anchor was not resolved?";throw new ReferenceError(d)}if(r>=0&&(o.count+=1,o.aliasCount===0&&(o.aliasCount=c(s,n,e)),o.count*o.aliasCount>r)){const d="Excess\
ive alias count indicates a resource exhaustion attack";throw new ReferenceError(d)}}return n}toJSON(a,i){if(!i)return{source:this.source};const t=this.resolve(
i.doc,i);if(!t){const n="Unresolved alias (the anchor must be set before the alias): ".concat(this.source);throw new ReferenceError(n)}return i.anchors.get(t).res}toString(a,i,t){
const n="*".concat(this.source);if(a){if(p.anchorIsValid(this.source),a.options.verifyAliasOrder&&!a.anchors.has(this.source)){const e="Unresolved alias (the an\
chor must be set before the alias): ".concat(this.source);throw new Error(e)}if(a.implicitKey)return"".concat(n," ")}return n}}function c(l,a,i){if(g.isAlias(a)){
const t=a.resolve(l),n=i&&t&&i.get(t);return n?n.count*n.aliasCount:0}else if(g.isCollection(a)){let t=0;for(const n of a.items){const e=c(l,n,i);e>t&&(t=e)}return t}else if(g.
isPair(a)){const t=c(l,a.key,i),n=c(l,a.value,i);return Math.max(t,n)}return 1}S.Alias=f}),40101:(function(E,S,u){var p=u(42404),y=u(41127),g=u(66673);function m(c,l,a){
let i=a;for(let t=l.length-1;t>=0;--t){const n=l[t];if(typeof n=="number"&&Number.isInteger(n)&&n>=0){const e=[];e[n]=i,i=e}else i=new Map([[n,i]])}return p.createNode(
i,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:c,sourceObjects:new Map})}
const h=c=>c==null||typeof c=="object"&&!!c[Symbol.iterator]().next().done;class f extends g.NodeBase{constructor(l,a){super(l),Object.defineProperty(this,"sche\
ma",{value:a,configurable:!0,enumerable:!1,writable:!0})}clone(l){const a=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return l&&
(a.schema=l),a.items=a.items.map(i=>y.isNode(i)||y.isPair(i)?i.clone(l):i),this.range&&(a.range=this.range.slice()),a}addIn(l,a){if(h(l))this.add(a);else{const[
i,...t]=l,n=this.get(i,!0);if(y.isCollection(n))n.addIn(t,a);else if(n===void 0&&this.schema)this.set(i,m(this.schema,t,a));else throw new Error("Expected YAML \
collection at ".concat(i,". Remaining path: ").concat(t))}}deleteIn(l){const[a,...i]=l;if(i.length===0)return this.delete(a);const t=this.get(a,!0);if(y.isCollection(
t))return t.deleteIn(i);throw new Error("Expected YAML collection at ".concat(a,". Remaining path: ").concat(i))}getIn(l,a){const[i,...t]=l,n=this.get(i,!0);return t.
length===0?!a&&y.isScalar(n)?n.value:n:y.isCollection(n)?n.getIn(t,a):void 0}hasAllNullValues(l){return this.items.every(a=>{if(!y.isPair(a))return!1;const i=a.
value;return i==null||l&&y.isScalar(i)&&i.value==null&&!i.commentBefore&&!i.comment&&!i.tag})}hasIn(l){const[a,...i]=l;if(i.length===0)return this.has(a);const t=this.
get(a,!0);return y.isCollection(t)?t.hasIn(i):!1}setIn(l,a){const[i,...t]=l;if(t.length===0)this.set(i,a);else{const n=this.get(i,!0);if(y.isCollection(n))n.setIn(
t,a);else if(n===void 0&&this.schema)this.set(i,m(this.schema,t,a));else throw new Error("Expected YAML collection at ".concat(i,". Remaining path: ").concat(t))}}}
S.Collection=f,S.collectionFromPath=m,S.isEmptyPath=h}),66673:(function(E,S,u){var p=u(83661),y=u(41127),g=u(74043);class m{constructor(f){Object.defineProperty(
this,y.NODE_TYPE,{value:f})}clone(){const f=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return this.range&&(f.range=this.range.
slice()),f}toJS(f,{mapAsMap:c,maxAliasCount:l,onAnchor:a,reviver:i}={}){if(!y.isDocument(f))throw new TypeError("A document argument is required");const t={anchors:new Map,
doc:f,keep:!0,mapAsMap:c===!0,mapKeyWarned:!1,maxAliasCount:typeof l=="number"?l:100},n=g.toJS(this,"",t);if(typeof a=="function")for(const{count:e,res:s}of t.anchors.
values())a(s,e);return typeof i=="function"?p.applyReviver(i,{"":n},"",n):n}}S.NodeBase=m}),57165:(function(E,S,u){var p=u(42404),y=u(59748),g=u(97104),m=u(41127);
function h(c,l,a){const i=p.createNode(c,void 0,a),t=p.createNode(l,void 0,a);return new f(i,t)}class f{constructor(l,a=null){Object.defineProperty(this,m.NODE_TYPE,
{value:m.PAIR}),this.key=l,this.value=a}clone(l){let{key:a,value:i}=this;return m.isNode(a)&&(a=a.clone(l)),m.isNode(i)&&(i=i.clone(l)),new f(a,i)}toJSON(l,a){const i=a?.
mapAsMap?new Map:{};return g.addPairToJSMap(a,i,this)}toString(l,a,i){return l?.doc?y.stringifyPair(this,l,a,i):JSON.stringify(this)}}S.Pair=f,S.createPair=h}),
63301:(function(E,S,u){var p=u(41127),y=u(66673),g=u(74043);const m=f=>!f||typeof f!="function"&&typeof f!="object";class h extends y.NodeBase{constructor(c){super(
p.SCALAR),this.value=c}toJSON(c,l){return l?.keep?this.value:g.toJS(this.value,c,l)}toString(){return String(this.value)}}h.BLOCK_FOLDED="BLOCK_FOLDED",h.BLOCK_LITERAL=
"BLOCK_LITERAL",h.PLAIN="PLAIN",h.QUOTE_DOUBLE="QUOTE_DOUBLE",h.QUOTE_SINGLE="QUOTE_SINGLE",S.Scalar=h,S.isScalarValue=m}),84454:(function(E,S,u){var p=u(61212),
y=u(97104),g=u(40101),m=u(41127),h=u(57165),f=u(63301);function c(a,i){const t=m.isScalar(i)?i.value:i;for(const n of a)if(m.isPair(n)&&(n.key===i||n.key===t||m.
isScalar(n.key)&&n.key.value===t))return n}class l extends g.Collection{static get tagName(){return"tag:yaml.org,2002:map"}constructor(i){super(m.MAP,i),this.items=
[]}static from(i,t,n){const{keepUndefined:e,replacer:s}=n,r=new this(i),o=(d,b)=>{if(typeof s=="function")b=s.call(t,d,b);else if(Array.isArray(s)&&!s.includes(
d))return;(b!==void 0||e)&&r.items.push(h.createPair(d,b,n))};if(t instanceof Map)for(const[d,b]of t)o(d,b);else if(t&&typeof t=="object")for(const d of Object.
keys(t))o(d,t[d]);return typeof i.sortMapEntries=="function"&&r.items.sort(i.sortMapEntries),r}add(i,t){let n;m.isPair(i)?n=i:!i||typeof i!="object"||!("key"in i)?
n=new h.Pair(i,i?.value):n=new h.Pair(i.key,i.value);const e=c(this.items,n.key),s=this.schema?.sortMapEntries;if(e){if(!t)throw new Error("Key ".concat(n.key,"\
 already set"));m.isScalar(e.value)&&f.isScalarValue(n.value)?e.value.value=n.value:e.value=n.value}else if(s){const r=this.items.findIndex(o=>s(n,o)<0);r===-1?
this.items.push(n):this.items.splice(r,0,n)}else this.items.push(n)}delete(i){const t=c(this.items,i);return t?this.items.splice(this.items.indexOf(t),1).length>
0:!1}get(i,t){const e=c(this.items,i)?.value;return(!t&&m.isScalar(e)?e.value:e)??void 0}has(i){return!!c(this.items,i)}set(i,t){this.add(new h.Pair(i,t),!0)}toJSON(i,t,n){
const e=n?new n:t?.mapAsMap?new Map:{};t?.onCreate&&t.onCreate(e);for(const s of this.items)y.addPairToJSMap(t,e,s);return e}toString(i,t,n){if(!i)return JSON.stringify(
this);for(const e of this.items)if(!m.isPair(e))throw new Error("Map items must all be pairs; found ".concat(JSON.stringify(e)," instead"));return!i.allNullValues&&
this.hasAllNullValues(!1)&&(i=Object.assign({},i,{allNullValues:!0})),p.stringifyCollection(this,i,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:i.
indent||"",onChompKeep:n,onComment:t})}}S.YAMLMap=l,S.findPair=c}),92223:(function(E,S,u){var p=u(42404),y=u(61212),g=u(40101),m=u(41127),h=u(63301),f=u(74043);
class c extends g.Collection{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(i){super(m.SEQ,i),this.items=[]}add(i){this.items.push(i)}delete(i){
const t=l(i);return typeof t!="number"?!1:this.items.splice(t,1).length>0}get(i,t){const n=l(i);if(typeof n!="number")return;const e=this.items[n];return!t&&m.isScalar(
e)?e.value:e}has(i){const t=l(i);return typeof t=="number"&&t<this.items.length}set(i,t){const n=l(i);if(typeof n!="number")throw new Error("Expected a valid in\
dex, not ".concat(i,"."));const e=this.items[n];m.isScalar(e)&&h.isScalarValue(t)?e.value=t:this.items[n]=t}toJSON(i,t){const n=[];t?.onCreate&&t.onCreate(n);let e=0;
for(const s of this.items)n.push(f.toJS(s,String(e++),t));return n}toString(i,t,n){return i?y.stringifyCollection(this,i,{blockItemPrefix:"- ",flowChars:{start:"\
[",end:"]"},itemIndent:(i.indent||"")+"  ",onChompKeep:n,onComment:t}):JSON.stringify(this)}static from(i,t,n){const{replacer:e}=n,s=new this(i);if(t&&Symbol.iterator in
Object(t)){let r=0;for(let o of t){if(typeof e=="function"){const d=t instanceof Set?o:String(r++);o=e.call(t,d,o)}s.items.push(p.createNode(o,void 0,n))}}return s}}
function l(a){let i=m.isScalar(a)?a.value:a;return i&&typeof i=="string"&&(i=Number(i)),typeof i=="number"&&Number.isInteger(i)&&i>=0?i:null}S.YAMLSeq=c}),97104:(function(E,S,u){
var p=u(57249),y=u(90452),g=u(2148),m=u(41127),h=u(74043);function f(l,a,{key:i,value:t}){if(m.isNode(i)&&i.addToJSMap)i.addToJSMap(l,a,t);else if(y.isMergeKey(
l,i))y.addMergeToJSMap(l,a,t);else{const n=h.toJS(i,"",l);if(a instanceof Map)a.set(n,h.toJS(t,n,l));else if(a instanceof Set)a.add(n);else{const e=c(i,n,l),s=h.
toJS(t,e,l);e in a?Object.defineProperty(a,e,{value:s,writable:!0,enumerable:!0,configurable:!0}):a[e]=s}}return a}function c(l,a,i){if(a===null)return"";if(typeof a!=
"object")return String(a);if(m.isNode(l)&&i?.doc){const t=g.createStringifyContext(i.doc,{});t.anchors=new Set;for(const e of i.anchors.keys())t.anchors.add(e.anchor);
t.inFlow=!0,t.inStringifyKey=!0;const n=l.toString(t);if(!i.mapKeyWarned){let e=JSON.stringify(n);e.length>40&&(e=e.substring(0,36)+'..."'),p.warn(i.doc.options.
logLevel,"Keys with collection values will be stringified due to JS Object restrictions: ".concat(e,". Set mapAsMap: true to use object keys.")),i.mapKeyWarned=
!0}return n}return JSON.stringify(a)}S.addPairToJSMap=f}),41127:(function(E,S){const u=Symbol.for("yaml.alias"),p=Symbol.for("yaml.document"),y=Symbol.for("yaml\
.map"),g=Symbol.for("yaml.pair"),m=Symbol.for("yaml.scalar"),h=Symbol.for("yaml.seq"),f=Symbol.for("yaml.node.type"),c=o=>!!o&&typeof o=="object"&&o[f]===u,l=o=>!!o&&
typeof o=="object"&&o[f]===p,a=o=>!!o&&typeof o=="object"&&o[f]===y,i=o=>!!o&&typeof o=="object"&&o[f]===g,t=o=>!!o&&typeof o=="object"&&o[f]===m,n=o=>!!o&&typeof o==
"object"&&o[f]===h;function e(o){if(o&&typeof o=="object")switch(o[f]){case y:case h:return!0}return!1}function s(o){if(o&&typeof o=="object")switch(o[f]){case u:case y:case m:case h:
return!0}return!1}const r=o=>(t(o)||e(o))&&!!o.anchor;S.ALIAS=u,S.DOC=p,S.MAP=y,S.NODE_TYPE=f,S.PAIR=g,S.SCALAR=m,S.SEQ=h,S.hasAnchor=r,S.isAlias=c,S.isCollection=
e,S.isDocument=l,S.isMap=a,S.isNode=s,S.isPair=i,S.isScalar=t,S.isSeq=n}),74043:(function(E,S,u){var p=u(41127);function y(g,m,h){if(Array.isArray(g))return g.map(
(f,c)=>y(f,String(c),h));if(g&&typeof g.toJSON=="function"){if(!h||!p.hasAnchor(g))return g.toJSON(m,h);const f={aliasCount:0,count:1,res:void 0};h.anchors.set(
g,f),h.onCreate=l=>{f.res=l,delete h.onCreate};const c=g.toJSON(m,h);return h.onCreate&&h.onCreate(c),c}return typeof g=="bigint"&&!h?.keep?Number(g):g}S.toJS=y}),
60110:(function(E,S,u){var p=u(48913),y=u(76842),g=u(91464),m=u(83069);function h(t,n=!0,e){if(t){const s=(r,o,d)=>{const b=typeof r=="number"?r:Array.isArray(r)?
r[0]:r.offset;if(e)e(b,o,d);else throw new g.YAMLParseError([b,b+1],o,d)};switch(t.type){case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return y.
resolveFlowScalar(t,n,s);case"block-scalar":return p.resolveBlockScalar({options:{strict:n}},t,s)}}return null}function f(t,n){const{implicitKey:e=!1,indent:s,inFlow:r=!1,
offset:o=-1,type:d="PLAIN"}=n,b=m.stringifyString({type:d,value:t},{implicitKey:e,indent:s>0?" ".repeat(s):"",inFlow:r,options:{blockQuote:!0,lineWidth:-1}}),v=n.
end??[{type:"newline",offset:-1,indent:s,source:"\n"}];switch(b[0]){case"|":case">":{const k=b.indexOf("\n"),N=b.substring(0,k),w=b.substring(k+1)+"\n",O=[{type:"\
block-scalar-header",offset:o,indent:s,source:N}];return a(O,v)||O.push({type:"newline",offset:-1,indent:s,source:"\n"}),{type:"block-scalar",offset:o,indent:s,
props:O,source:w}}case'"':return{type:"double-quoted-scalar",offset:o,indent:s,source:b,end:v};case"'":return{type:"single-quoted-scalar",offset:o,indent:s,source:b,
end:v};default:return{type:"scalar",offset:o,indent:s,source:b,end:v}}}function c(t,n,e={}){let{afterKey:s=!1,implicitKey:r=!1,inFlow:o=!1,type:d}=e,b="indent"in
t?t.indent:null;if(s&&typeof b=="number"&&(b+=2),!d)switch(t.type){case"single-quoted-scalar":d="QUOTE_SINGLE";break;case"double-quoted-scalar":d="QUOTE_DOUBLE";
break;case"block-scalar":{const k=t.props[0];if(k.type!=="block-scalar-header")throw new Error("Invalid block scalar header");d=k.source[0]===">"?"BLOCK_FOLDED":
"BLOCK_LITERAL";break}default:d="PLAIN"}const v=m.stringifyString({type:d,value:n},{implicitKey:r||b===null,indent:b!==null&&b>0?" ".repeat(b):"",inFlow:o,options:{
blockQuote:!0,lineWidth:-1}});switch(v[0]){case"|":case">":l(t,v);break;case'"':i(t,v,"double-quoted-scalar");break;case"'":i(t,v,"single-quoted-scalar");break;default:
i(t,v,"scalar")}}function l(t,n){const e=n.indexOf("\n"),s=n.substring(0,e),r=n.substring(e+1)+"\n";if(t.type==="block-scalar"){const o=t.props[0];if(o.type!=="\
block-scalar-header")throw new Error("Invalid block scalar header");o.source=s,t.source=r}else{const{offset:o}=t,d="indent"in t?t.indent:-1,b=[{type:"block-scal\
ar-header",offset:o,indent:d,source:s}];a(b,"end"in t?t.end:void 0)||b.push({type:"newline",offset:-1,indent:d,source:"\n"});for(const v of Object.keys(t))v!=="\
type"&&v!=="offset"&&delete t[v];Object.assign(t,{type:"block-scalar",indent:d,props:b,source:r})}}function a(t,n){if(n)for(const e of n)switch(e.type){case"spa\
ce":case"comment":t.push(e);break;case"newline":return t.push(e),!0}return!1}function i(t,n,e){switch(t.type){case"scalar":case"double-quoted-scalar":case"singl\
e-quoted-scalar":t.type=e,t.source=n;break;case"block-scalar":{const s=t.props.slice(1);let r=n.length;t.props[0].type==="block-scalar-header"&&(r-=t.props[0].source.
length);for(const o of s)o.offset+=r;delete t.props,Object.assign(t,{type:e,source:n,end:s});break}case"block-map":case"block-seq":{const r={type:"newline",offset:t.
offset+n.length,indent:t.indent,source:"\n"};delete t.items,Object.assign(t,{type:e,source:n,end:[r]});break}default:{const s="indent"in t?t.indent:-1,r="end"in
t&&Array.isArray(t.end)?t.end.filter(o=>o.type==="space"||o.type==="comment"||o.type==="newline"):[];for(const o of Object.keys(t))o!=="type"&&o!=="offset"&&delete t[o];
Object.assign(t,{type:e,indent:s,source:n,end:r})}}}S.createScalarToken=f,S.resolveAsScalar=h,S.setScalarValue=c}),91733:(function(E,S){const u=g=>"type"in g?p(
g):y(g);function p(g){switch(g.type){case"block-scalar":{let m="";for(const h of g.props)m+=p(h);return m+g.source}case"block-map":case"block-seq":{let m="";for(const h of g.
items)m+=y(h);return m}case"flow-collection":{let m=g.start.source;for(const h of g.items)m+=y(h);for(const h of g.end)m+=h.source;return m}case"document":{let m=y(
g);if(g.end)for(const h of g.end)m+=h.source;return m}default:{let m=g.source;if("end"in g&&g.end)for(const h of g.end)m+=h.source;return m}}}function y({start:g,
key:m,sep:h,value:f}){let c="";for(const l of g)c+=l.source;if(m&&(c+=p(m)),h)for(const l of h)c+=l.source;return f&&(c+=p(f)),c}S.stringify=u}),97715:(function(E,S){
const u=Symbol("break visit"),p=Symbol("skip children"),y=Symbol("remove item");function g(h,f){"type"in h&&h.type==="document"&&(h={start:h.start,value:h.value}),
m(Object.freeze([]),h,f)}g.BREAK=u,g.SKIP=p,g.REMOVE=y,g.itemAtPath=(h,f)=>{let c=h;for(const[l,a]of f){const i=c?.[l];if(i&&"items"in i)c=i.items[a];else return}
return c},g.parentCollection=(h,f)=>{const c=g.itemAtPath(h,f.slice(0,-1)),l=f[f.length-1][0],a=c?.[l];if(a&&"items"in a)return a;throw new Error("Parent collec\
tion not found")};function m(h,f,c){let l=c(f,h);if(typeof l=="symbol")return l;for(const a of["key","value"]){const i=f[a];if(i&&"items"in i){for(let t=0;t<i.items.
length;++t){const n=m(Object.freeze(h.concat([[a,t]])),i.items[t],c);if(typeof n=="number")t=n-1;else{if(n===u)return u;n===y&&(i.items.splice(t,1),t-=1)}}typeof l==
"function"&&a==="key"&&(l=l(f,h))}}return typeof l=="function"?l(f,h):l}S.visit=g}),3461:(function(E,S,u){var p=u(60110),y=u(91733),g=u(97715);const m="\uFEFF",
h="",f="",c="",l=n=>!!n&&"items"in n,a=n=>!!n&&(n.type==="scalar"||n.type==="single-quoted-scalar"||n.type==="double-quoted-scalar"||n.type==="block-scalar");
function i(n){switch(n){case m:return"<BOM>";case h:return"<DOC>";case f:return"<FLOW_END>";case c:return"<SCALAR>";default:return JSON.stringify(n)}}function t(n){
switch(n){case m:return"byte-order-mark";case h:return"doc-mode";case f:return"flow-error-end";case c:return"scalar";case"---":return"doc-start";case"...":return"\
doc-end";case"":case"\n":case"\r\n":return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"f\
low-map-start";case"}":return"flow-map-end";case"[":return"flow-seq-start";case"]":return"flow-seq-end";case",":return"comma"}switch(n[0]){case" ":case"	":return"\
space";case"#":return"comment";case"%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"tag";case"'":return"single-quoted-scal\
ar";case'"':return"double-quoted-scalar";case"|":case">":return"block-scalar-header"}return null}S.createScalarToken=p.createScalarToken,S.resolveAsScalar=p.resolveAsScalar,
S.setScalarValue=p.setScalarValue,S.stringify=y.stringify,S.visit=g.visit,S.BOM=m,S.DOCUMENT=h,S.FLOW_END=f,S.SCALAR=c,S.isCollection=l,S.isScalar=a,S.prettyToken=
i,S.tokenType=t}),40361:(function(E,S,u){var p=u(3461);function y(a){switch(a){case void 0:case" ":case"\n":case"\r":case"	":return!0;default:return!1}}const g=new Set(
"0123456789ABCDEFabcdef"),m=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),h=new Set(",[]{}"),f=new Set(" ,[]{}\n\r	"),
c=a=>!a||f.has(a);class l{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,this.indentNext=
0,this.indentValue=0,this.lineEndPos=null,this.next=null,this.pos=0}*lex(i,t=!1){if(i){if(typeof i!="string")throw TypeError("source is not a string");this.buffer=
this.buffer?this.buffer+i:i,this.lineEndPos=null}this.atEnd=!t;let n=this.next??"stream";for(;n&&(t||this.hasChars(1));)n=yield*this.parseNext(n)}atLineEnd(){let i=this.
pos,t=this.buffer[i];for(;t===" "||t==="	";)t=this.buffer[++i];return!t||t==="#"||t==="\n"?!0:t==="\r"?this.buffer[i+1]==="\n":!1}charAt(i){return this.buffer[this.
pos+i]}continueScalar(i){let t=this.buffer[i];if(this.indentNext>0){let n=0;for(;t===" ";)t=this.buffer[++n+i];if(t==="\r"){const e=this.buffer[n+i+1];if(e==="\n"||
!e&&!this.atEnd)return i+n+1}return t==="\n"||n>=this.indentNext||!t&&!this.atEnd?i+n:-1}if(t==="-"||t==="."){const n=this.buffer.substr(i,3);if((n==="---"||n===
"...")&&y(this.buffer[i+3]))return-1}return i}getLine(){let i=this.lineEndPos;return(typeof i!="number"||i!==-1&&i<this.pos)&&(i=this.buffer.indexOf("\n",this.pos),
this.lineEndPos=i),i===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[i-1]==="\r"&&(i-=1),this.buffer.substring(this.pos,i))}hasChars(i){return this.
pos+i<=this.buffer.length}setNext(i){return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=i,null}peek(i){return this.buffer.
substr(this.pos,i)}*parseNext(i){switch(i){case"stream":return yield*this.parseStream();case"line-start":return yield*this.parseLineStart();case"block-start":return yield*this.
parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"quoted-scalar":return yield*this.parseQuotedScalar();case"\
block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let i=this.getLine();if(i===null)return this.
setNext("stream");if(i[0]===p.BOM&&(yield*this.pushCount(1),i=i.substring(1)),i[0]==="%"){let t=i.length,n=i.indexOf("#");for(;n!==-1;){const s=i[n-1];if(s===" "||
s==="	"){t=n-1;break}else n=i.indexOf("#",n+1)}for(;;){const s=i[t-1];if(s===" "||s==="	")t-=1;else break}const e=(yield*this.pushCount(t))+(yield*this.pushSpaces(
!0));return yield*this.pushCount(i.length-e),this.pushNewline(),"stream"}if(this.atLineEnd()){const t=yield*this.pushSpaces(!0);return yield*this.pushCount(i.length-
t),yield*this.pushNewline(),"stream"}return yield p.DOCUMENT,yield*this.parseLineStart()}*parseLineStart(){const i=this.charAt(0);if(!i&&!this.atEnd)return this.
setNext("line-start");if(i==="-"||i==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");const t=this.peek(3);if((t==="---"||t==="...")&&y(
this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,t==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.
indentNext>this.indentValue&&!y(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){const[i,t]=this.peek(2);if(!t&&
!this.atEnd)return this.setNext("block-start");if((i==="-"||i==="?"||i===":")&&y(t)){const n=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=
this.indentValue+1,this.indentValue+=n,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(!0);const i=this.getLine();if(i===null)return this.setNext(
"doc");let t=yield*this.pushIndicators();switch(i[t]){case"#":yield*this.pushCount(i.length-t);case void 0:return yield*this.pushNewline(),yield*this.parseLineStart();case"\
{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.
pushUntil(c),"doc";case'"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return t+=yield*this.parseBlockScalarHeader(),t+=yield*this.pushSpaces(
!0),yield*this.pushCount(i.length-t),yield*this.pushNewline(),yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){
let i,t,n=-1;do i=yield*this.pushNewline(),i>0?(t=yield*this.pushSpaces(!1),this.indentValue=n=t):t=0,t+=yield*this.pushSpaces(!0);while(i+t>0);const e=this.getLine();
if(e===null)return this.setNext("flow");if((n!==-1&&n<this.indentNext&&e[0]!=="#"||n===0&&(e.startsWith("---")||e.startsWith("..."))&&y(e[3]))&&!(n===this.indentNext-
1&&this.flowLevel===1&&(e[0]==="]"||e[0]==="}")))return this.flowLevel=0,yield p.FLOW_END,yield*this.parseLineStart();let s=0;for(;e[s]===",";)s+=yield*this.pushCount(
1),s+=yield*this.pushSpaces(!0),this.flowKey=!1;switch(s+=yield*this.pushIndicators(),e[s]){case void 0:return"flow";case"#":return yield*this.pushCount(e.length-
s),"flow";case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,
this.flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(c),"flow";case'"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case"\
:":{const r=this.charAt(1);if(this.flowKey||y(r)||r===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(!0),"flow"}default:return this.flowKey=
!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){const i=this.charAt(0);let t=this.buffer.indexOf(i,this.pos+1);if(i==="'")for(;t!==-1&&this.buffer[t+1]===
"'";)t=this.buffer.indexOf("'",t+2);else for(;t!==-1;){let s=0;for(;this.buffer[t-1-s]==="\\";)s+=1;if(s%2===0)break;t=this.buffer.indexOf('"',t+1)}const n=this.
buffer.substring(0,t);let e=n.indexOf("\n",this.pos);if(e!==-1){for(;e!==-1;){const s=this.continueScalar(e+1);if(s===-1)break;e=n.indexOf("\n",s)}e!==-1&&(t=e-
(n[e-1]==="\r"?2:1))}if(t===-1){if(!this.atEnd)return this.setNext("quoted-scalar");t=this.buffer.length}return yield*this.pushToIndex(t+1,!1),this.flowLevel?"f\
low":"doc"}*parseBlockScalarHeader(){this.blockScalarIndent=-1,this.blockScalarKeep=!1;let i=this.pos;for(;;){const t=this.buffer[++i];if(t==="+")this.blockScalarKeep=
!0;else if(t>"0"&&t<="9")this.blockScalarIndent=Number(t)-1;else if(t!=="-")break}return yield*this.pushUntil(t=>y(t)||t==="#")}*parseBlockScalar(){let i=this.pos-
1,t=0,n;e:for(let s=this.pos;n=this.buffer[s];++s)switch(n){case" ":t+=1;break;case"\n":i=s,t=0;break;case"\r":{const r=this.buffer[s+1];if(!r&&!this.atEnd)return this.
setNext("block-scalar");if(r==="\n")break}default:break e}if(!n&&!this.atEnd)return this.setNext("block-scalar");if(t>=this.indentNext){this.blockScalarIndent===
-1?this.indentNext=t:this.indentNext=this.blockScalarIndent+(this.indentNext===0?1:this.indentNext);do{const s=this.continueScalar(i+1);if(s===-1)break;i=this.buffer.
indexOf("\n",s)}while(i!==-1);if(i===-1){if(!this.atEnd)return this.setNext("block-scalar");i=this.buffer.length}}let e=i+1;for(n=this.buffer[e];n===" ";)n=this.
buffer[++e];if(n==="	"){for(;n==="	"||n===" "||n==="\r"||n==="\n";)n=this.buffer[++e];i=e-1}else if(!this.blockScalarKeep)do{let s=i-1,r=this.buffer[s];r==="\r"&&
(r=this.buffer[--s]);const o=s;for(;r===" ";)r=this.buffer[--s];if(r==="\n"&&s>=this.pos&&s+1+t>o)i=s;else break}while(!0);return yield p.SCALAR,yield*this.pushToIndex(
i+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){const i=this.flowLevel>0;let t=this.pos-1,n=this.pos-1,e;for(;e=this.buffer[++n];)if(e===":"){const s=this.
buffer[n+1];if(y(s)||i&&h.has(s))break;t=n}else if(y(e)){let s=this.buffer[n+1];if(e==="\r"&&(s==="\n"?(n+=1,e="\n",s=this.buffer[n+1]):t=n),s==="#"||i&&h.has(s))
break;if(e==="\n"){const r=this.continueScalar(n+1);if(r===-1)break;n=Math.max(n,r-2)}}else{if(i&&h.has(e))break;t=n}return!e&&!this.atEnd?this.setNext("plain-s\
calar"):(yield p.SCALAR,yield*this.pushToIndex(t+1,!0),i?"flow":"doc")}*pushCount(i){return i>0?(yield this.buffer.substr(this.pos,i),this.pos+=i,i):0}*pushToIndex(i,t){
const n=this.buffer.slice(this.pos,i);return n?(yield n,this.pos+=n.length,n.length):(t&&(yield""),0)}*pushIndicators(){let i=0;e:for(;;){switch(this.charAt(0)){case"\
!":i+=yield*this.pushTag(),i+=yield*this.pushSpaces(!0);continue e;case"&":i+=yield*this.pushUntil(c),i+=yield*this.pushSpaces(!0);continue e;case"-":case"?":case"\
:":{const t=this.flowLevel>0,n=this.charAt(1);if(y(n)||t&&h.has(n)){t?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,i+=yield*this.pushCount(
1),i+=yield*this.pushSpaces(!0);continue e}}}break e}return i}*pushTag(){if(this.charAt(1)==="<"){let i=this.pos+2,t=this.buffer[i];for(;!y(t)&&t!==">";)t=this.
buffer[++i];return yield*this.pushToIndex(t===">"?i+1:i,!1)}else{let i=this.pos+1,t=this.buffer[i];for(;t;)if(m.has(t))t=this.buffer[++i];else if(t==="%"&&g.has(
this.buffer[i+1])&&g.has(this.buffer[i+2]))t=this.buffer[i+=3];else break;return yield*this.pushToIndex(i,!1)}}*pushNewline(){const i=this.buffer[this.pos];return i===
"\n"?yield*this.pushCount(1):i==="\r"&&this.charAt(1)==="\n"?yield*this.pushCount(2):0}*pushSpaces(i){let t=this.pos-1,n;do n=this.buffer[++t];while(n===" "||i&&
n==="	");const e=t-this.pos;return e>0&&(yield this.buffer.substr(this.pos,e),this.pos=t),e}*pushUntil(i){let t=this.pos,n=this.buffer[t];for(;!i(n);)n=this.buffer[++t];
return yield*this.pushToIndex(t,!1)}}S.Lexer=l}),66628:(function(E,S){class u{constructor(){this.lineStarts=[],this.addNewLine=y=>this.lineStarts.push(y),this.linePos=
y=>{let g=0,m=this.lineStarts.length;for(;g<m;){const f=g+m>>1;this.lineStarts[f]<y?g=f+1:m=f}if(this.lineStarts[g]===y)return{line:g+1,col:1};if(g===0)return{line:0,
col:y};const h=this.lineStarts[g-1];return{line:g,col:y-h+1}}}}S.LineCounter=u}),3456:(function(E,S,u){var p=u(932),y=u(3461),g=u(40361);function m(n,e){for(let s=0;s<
n.length;++s)if(n[s].type===e)return!0;return!1}function h(n){for(let e=0;e<n.length;++e)switch(n[e].type){case"space":case"comment":case"newline":break;default:
return e}return-1}function f(n){switch(n?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"flow-collection":return!0;default:
return!1}}function c(n){switch(n.type){case"document":return n.start;case"block-map":{const e=n.items[n.items.length-1];return e.sep??e.start}case"block-seq":return n.
items[n.items.length-1].start;default:return[]}}function l(n){if(n.length===0)return[];let e=n.length;e:for(;--e>=0;)switch(n[e].type){case"doc-start":case"expl\
icit-key-ind":case"map-value-ind":case"seq-item-ind":case"newline":break e}for(;n[++e]?.type==="space";);return n.splice(e,n.length)}function a(n,e){if(e.length<
1e5)Array.prototype.push.apply(n,e);else for(let s=0;s<e.length;++s)n.push(e[s])}function i(n){if(n.start.type==="flow-seq-start")for(const e of n.items)e.sep&&
!e.value&&!m(e.start,"explicit-key-ind")&&!m(e.sep,"map-value-ind")&&(e.key&&(e.value=e.key),delete e.key,f(e.value)?e.value.end?a(e.value.end,e.sep):e.value.end=
e.sep:a(e.start,e.sep),delete e.sep)}class t{constructor(e){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=0,this.onKeyLine=!1,this.stack=[],this.
source="",this.type="",this.lexer=new g.Lexer,this.onNewLine=e}*parse(e,s=!1){this.onNewLine&&this.offset===0&&this.onNewLine(0);for(const r of this.lexer.lex(e,
s))yield*this.next(r);s||(yield*this.end())}*next(e){if(this.source=e,p.env.LOG_TOKENS&&console.log("|",y.prettyToken(e)),this.atScalar){this.atScalar=!1,yield*this.
step(),this.offset+=e.length;return}const s=y.tokenType(e);if(s)if(s==="scalar")this.atNewLine=!1,this.atScalar=!0,this.type="scalar";else{switch(this.type=s,yield*this.
step(),s){case"newline":this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(this.offset+e.length);break;case"space":this.atNewLine&&e[0]===" "&&(this.
indent+=e.length);break;case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=e.length);break;case"doc-mode":case"flow-err\
or-end":return;default:this.atNewLine=!1}this.offset+=e.length}else{const r="Not a YAML token: ".concat(e);yield*this.pop({type:"error",offset:this.offset,message:r,
source:e}),this.offset+=e.length}}*end(){for(;this.stack.length>0;)yield*this.pop()}get sourceToken(){return{type:this.type,offset:this.offset,indent:this.indent,
source:this.source}}*step(){const e=this.peek(1);if(this.type==="doc-end"&&e?.type!=="doc-end"){for(;this.stack.length>0;)yield*this.pop();this.stack.push({type:"\
doc-end",offset:this.offset,source:this.source});return}if(!e)return yield*this.stream();switch(e.type){case"document":return yield*this.document(e);case"alias":case"\
scalar":case"single-quoted-scalar":case"double-quoted-scalar":return yield*this.scalar(e);case"block-scalar":return yield*this.blockScalar(e);case"block-map":return yield*this.
blockMap(e);case"block-seq":return yield*this.blockSequence(e);case"flow-collection":return yield*this.flowCollection(e);case"doc-end":return yield*this.documentEnd(
e)}yield*this.pop()}peek(e){return this.stack[this.stack.length-e]}*pop(e){const s=e??this.stack.pop();if(!s)yield{type:"error",offset:this.offset,source:"",message:"\
Tried to pop an empty stack"};else if(this.stack.length===0)yield s;else{const r=this.peek(1);switch(s.type==="block-scalar"?s.indent="indent"in r?r.indent:0:s.
type==="flow-collection"&&r.type==="document"&&(s.indent=0),s.type==="flow-collection"&&i(s),r.type){case"document":r.value=s;break;case"block-scalar":r.props.push(
s);break;case"block-map":{const o=r.items[r.items.length-1];if(o.value){r.items.push({start:[],key:s,sep:[]}),this.onKeyLine=!0;return}else if(o.sep)o.value=s;else{
Object.assign(o,{key:s,sep:[]}),this.onKeyLine=!o.explicitKey;return}break}case"block-seq":{const o=r.items[r.items.length-1];o.value?r.items.push({start:[],value:s}):
o.value=s;break}case"flow-collection":{const o=r.items[r.items.length-1];!o||o.value?r.items.push({start:[],key:s,sep:[]}):o.sep?o.value=s:Object.assign(o,{key:s,
sep:[]});return}default:yield*this.pop(),yield*this.pop(s)}if((r.type==="document"||r.type==="block-map"||r.type==="block-seq")&&(s.type==="block-map"||s.type===
"block-seq")){const o=s.items[s.items.length-1];o&&!o.sep&&!o.value&&o.start.length>0&&h(o.start)===-1&&(s.indent===0||o.start.every(d=>d.type!=="comment"||d.indent<
s.indent))&&(r.type==="document"?r.end=o.start:r.items.push({start:o.start}),s.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{type:"\
directive",offset:this.offset,source:this.source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mo\
de":case"doc-start":{const e={type:"document",offset:this.offset,start:[]};this.type==="doc-start"&&e.start.push(this.sourceToken),this.stack.push(e);return}}yield{
type:"error",offset:this.offset,message:"Unexpected ".concat(this.type," token in YAML stream"),source:this.source}}*document(e){if(e.value)return yield*this.lineEnd(
e);switch(this.type){case"doc-start":{h(e.start)!==-1?(yield*this.pop(),yield*this.step()):e.start.push(this.sourceToken);return}case"anchor":case"tag":case"spa\
ce":case"comment":case"newline":e.start.push(this.sourceToken);return}const s=this.startBlockValue(e);s?this.stack.push(s):yield{type:"error",offset:this.offset,
message:"Unexpected ".concat(this.type," token in YAML document"),source:this.source}}*scalar(e){if(this.type==="map-value-ind"){const s=c(this.peek(2)),r=l(s);
let o;e.end?(o=e.end,o.push(this.sourceToken),delete e.end):o=[this.sourceToken];const d={type:"block-map",offset:e.offset,indent:e.indent,items:[{start:r,key:e,
sep:o}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=d}else yield*this.lineEnd(e)}*blockScalar(e){switch(this.type){case"space":case"comment":case"newline":
e.props.push(this.sourceToken);return;case"scalar":if(e.source=this.source,this.atNewLine=!0,this.indent=0,this.onNewLine){let s=this.source.indexOf("\n")+1;for(;s!==
0;)this.onNewLine(this.offset+s),s=this.source.indexOf("\n",s)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(e){const s=e.items[e.
items.length-1];switch(this.type){case"newline":if(this.onKeyLine=!1,s.value){const r="end"in s.value?s.value.end:void 0;(Array.isArray(r)?r[r.length-1]:void 0)?.
type==="comment"?r?.push(this.sourceToken):e.items.push({start:[this.sourceToken]})}else s.sep?s.sep.push(this.sourceToken):s.start.push(this.sourceToken);return;case"\
space":case"comment":if(s.value)e.items.push({start:[this.sourceToken]});else if(s.sep)s.sep.push(this.sourceToken);else{if(this.atIndentedComment(s.start,e.indent)){
const o=e.items[e.items.length-2]?.value?.end;if(Array.isArray(o)){a(o,s.start),o.push(this.sourceToken),e.items.pop();return}}s.start.push(this.sourceToken)}return}
if(this.indent>=e.indent){const r=!this.onKeyLine&&this.indent===e.indent,o=r&&(s.sep||s.explicitKey)&&this.type!=="seq-item-ind";let d=[];if(o&&s.sep&&!s.value){
const b=[];for(let v=0;v<s.sep.length;++v){const k=s.sep[v];switch(k.type){case"newline":b.push(v);break;case"space":break;case"comment":k.indent>e.indent&&(b.length=
0);break;default:b.length=0}}b.length>=2&&(d=s.sep.splice(b[1]))}switch(this.type){case"anchor":case"tag":o||s.value?(d.push(this.sourceToken),e.items.push({start:d}),
this.onKeyLine=!0):s.sep?s.sep.push(this.sourceToken):s.start.push(this.sourceToken);return;case"explicit-key-ind":!s.sep&&!s.explicitKey?(s.start.push(this.sourceToken),
s.explicitKey=!0):o||s.value?(d.push(this.sourceToken),e.items.push({start:d,explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.
indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),this.onKeyLine=!0;return;case"map-value-ind":if(s.explicitKey)if(s.sep)if(s.value)e.items.push({start:[],
key:null,sep:[this.sourceToken]});else if(m(s.sep,"map-value-ind"))this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:d,key:null,
sep:[this.sourceToken]}]});else if(f(s.key)&&!m(s.sep,"newline")){const b=l(s.start),v=s.key,k=s.sep;k.push(this.sourceToken),delete s.key,delete s.sep,this.stack.
push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:b,key:v,sep:k}]})}else d.length>0?s.sep=s.sep.concat(d,this.sourceToken):s.sep.push(this.
sourceToken);else if(m(s.start,"newline"))Object.assign(s,{key:null,sep:[this.sourceToken]});else{const b=l(s.start);this.stack.push({type:"block-map",offset:this.
offset,indent:this.indent,items:[{start:b,key:null,sep:[this.sourceToken]}]})}else s.sep?s.value||o?e.items.push({start:d,key:null,sep:[this.sourceToken]}):m(s.
sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[],key:null,sep:[this.sourceToken]}]}):s.sep.push(this.
sourceToken):Object.assign(s,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-\
scalar":{const b=this.flowScalar(this.type);o||s.value?(e.items.push({start:d,key:b,sep:[]}),this.onKeyLine=!0):s.sep?this.stack.push(b):(Object.assign(s,{key:b,
sep:[]}),this.onKeyLine=!0);return}default:{const b=this.startBlockValue(e);if(b){if(b.type==="block-seq"){if(!s.explicitKey&&s.sep&&!m(s.sep,"newline")){yield*this.
pop({type:"error",offset:this.offset,message:"Unexpected block-seq-ind on same line with key",source:this.source});return}}else r&&e.items.push({start:d});this.
stack.push(b);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(e){const s=e.items[e.items.length-1];switch(this.type){case"newline":if(s.value){const r="\
end"in s.value?s.value.end:void 0;(Array.isArray(r)?r[r.length-1]:void 0)?.type==="comment"?r?.push(this.sourceToken):e.items.push({start:[this.sourceToken]})}else
s.start.push(this.sourceToken);return;case"space":case"comment":if(s.value)e.items.push({start:[this.sourceToken]});else{if(this.atIndentedComment(s.start,e.indent)){
const o=e.items[e.items.length-2]?.value?.end;if(Array.isArray(o)){a(o,s.start),o.push(this.sourceToken),e.items.pop();return}}s.start.push(this.sourceToken)}return;case"\
anchor":case"tag":if(s.value||this.indent<=e.indent)break;s.start.push(this.sourceToken);return;case"seq-item-ind":if(this.indent!==e.indent)break;s.value||m(s.
start,"seq-item-ind")?e.items.push({start:[this.sourceToken]}):s.start.push(this.sourceToken);return}if(this.indent>e.indent){const r=this.startBlockValue(e);if(r){
this.stack.push(r);return}}yield*this.pop(),yield*this.step()}*flowCollection(e){const s=e.items[e.items.length-1];if(this.type==="flow-error-end"){let r;do yield*this.
pop(),r=this.peek(1);while(r?.type==="flow-collection")}else if(e.end.length===0){switch(this.type){case"comma":case"explicit-key-ind":!s||s.sep?e.items.push({start:[
this.sourceToken]}):s.start.push(this.sourceToken);return;case"map-value-ind":!s||s.value?e.items.push({start:[],key:null,sep:[this.sourceToken]}):s.sep?s.sep.push(
this.sourceToken):Object.assign(s,{key:null,sep:[this.sourceToken]});return;case"space":case"comment":case"newline":case"anchor":case"tag":!s||s.value?e.items.push(
{start:[this.sourceToken]}):s.sep?s.sep.push(this.sourceToken):s.start.push(this.sourceToken);return;case"alias":case"scalar":case"single-quoted-scalar":case"do\
uble-quoted-scalar":{const o=this.flowScalar(this.type);!s||s.value?e.items.push({start:[],key:o,sep:[]}):s.sep?this.stack.push(o):Object.assign(s,{key:o,sep:[]});
return}case"flow-map-end":case"flow-seq-end":e.end.push(this.sourceToken);return}const r=this.startBlockValue(e);r?this.stack.push(r):(yield*this.pop(),yield*this.
step())}else{const r=this.peek(2);if(r.type==="block-map"&&(this.type==="map-value-ind"&&r.indent===e.indent||this.type==="newline"&&!r.items[r.items.length-1].
sep))yield*this.pop(),yield*this.step();else if(this.type==="map-value-ind"&&r.type!=="flow-collection"){const o=c(r),d=l(o);i(e);const b=e.end.splice(1,e.end.length);
b.push(this.sourceToken);const v={type:"block-map",offset:e.offset,indent:e.indent,items:[{start:d,key:e,sep:b}]};this.onKeyLine=!0,this.stack[this.stack.length-
1]=v}else yield*this.lineEnd(e)}}flowScalar(e){if(this.onNewLine){let s=this.source.indexOf("\n")+1;for(;s!==0;)this.onNewLine(this.offset+s),s=this.source.indexOf(
"\n",s)+1}return{type:e,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(e){switch(this.type){case"alias":case"scalar":case"single-quot\
ed-scalar":case"double-quoted-scalar":return this.flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,
props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,
items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"explicit-key-ind":{this.
onKeyLine=!0;const s=c(e),r=l(s);return r.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:r,explicitKey:!0}]}}case"\
map-value-ind":{this.onKeyLine=!0;const s=c(e),r=l(s);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:r,key:null,sep:[this.sourceToken]}]}}}
return null}atIndentedComment(e,s){return this.type!=="comment"||this.indent<=s?!1:e.every(r=>r.type==="newline"||r.type==="space")}*documentEnd(e){this.type!==
"doc-mode"&&(e.end?e.end.push(this.sourceToken):e.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop()))}*lineEnd(e){switch(this.type){case"comma":case"\
doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newline":this.onKeyLine=!1;default:
e.end?e.end.push(this.sourceToken):e.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}}S.Parser=t}),84047:(function(E,S,u){var p=u(89984),y=u(3021),
g=u(91464),m=u(57249),h=u(41127),f=u(66628),c=u(3456);function l(e){const s=e.prettyErrors!==!1;return{lineCounter:e.lineCounter||s&&new f.LineCounter||null,prettyErrors:s}}
function a(e,s={}){const{lineCounter:r,prettyErrors:o}=l(s),d=new c.Parser(r?.addNewLine),b=new p.Composer(s),v=Array.from(b.compose(d.parse(e)));if(o&&r)for(const k of v)
k.errors.forEach(g.prettifyError(e,r)),k.warnings.forEach(g.prettifyError(e,r));return v.length>0?v:Object.assign([],{empty:!0},b.streamInfo())}function i(e,s={}){
const{lineCounter:r,prettyErrors:o}=l(s),d=new c.Parser(r?.addNewLine),b=new p.Composer(s);let v=null;for(const k of b.compose(d.parse(e),!0,e.length))if(!v)v=k;else if(v.
options.logLevel!=="silent"){v.errors.push(new g.YAMLParseError(k.range.slice(0,2),"MULTIPLE_DOCS","Source contains multiple documents; please use YAML.parseAll\
Documents()"));break}return o&&r&&(v.errors.forEach(g.prettifyError(e,r)),v.warnings.forEach(g.prettifyError(e,r))),v}function t(e,s,r){let o;typeof s=="functio\
n"?o=s:r===void 0&&s&&typeof s=="object"&&(r=s);const d=i(e,r);if(!d)return null;if(d.warnings.forEach(b=>m.warn(d.options.logLevel,b)),d.errors.length>0){if(d.
options.logLevel!=="silent")throw d.errors[0];d.errors=[]}return d.toJS(Object.assign({reviver:o},r))}function n(e,s,r){let o=null;if(typeof s=="function"||Array.
isArray(s)?o=s:r===void 0&&s&&(r=s),typeof r=="string"&&(r=r.length),typeof r=="number"){const d=Math.round(r);r=d<1?void 0:d>8?{indent:8}:{indent:d}}if(e===void 0){
const{keepUndefined:d}=r??s??{};if(!d)return}return h.isDocument(e)&&!o?e.toString(r):new y.Document(e,o,r).toString(r)}S.parse=t,S.parseAllDocuments=a,S.parseDocument=
i,S.stringify=n}),45840:(function(E,S,u){var p=u(41127),y=u(47451),g=u(1706),m=u(66464),h=u(90018);const f=(l,a)=>l.key<a.key?-1:l.key>a.key?1:0;class c{constructor({
compat:a,customTags:i,merge:t,resolveKnownTags:n,schema:e,sortMapEntries:s,toStringDefaults:r}){this.compat=Array.isArray(a)?h.getTags(a,"compat"):a?h.getTags(null,
a):null,this.name=typeof e=="string"&&e||"core",this.knownTags=n?h.coreKnownTags:{},this.tags=h.getTags(i,this.name,t),this.toStringOptions=r??null,Object.defineProperty(
this,p.MAP,{value:y.map}),Object.defineProperty(this,p.SCALAR,{value:m.string}),Object.defineProperty(this,p.SEQ,{value:g.seq}),this.sortMapEntries=typeof s=="f\
unction"?s:s===!0?f:null}clone(){const a=Object.create(c.prototype,Object.getOwnPropertyDescriptors(this));return a.tags=this.tags.slice(),a}}S.Schema=c}),47451:(function(E,S,u){
var p=u(41127),y=u(84454);const g={collection:"map",default:!0,nodeClass:y.YAMLMap,tag:"tag:yaml.org,2002:map",resolve(m,h){return p.isMap(m)||h("Expected a map\
ping for this tag"),m},createNode:(m,h,f)=>y.YAMLMap.from(m,h,f)};S.map=g}),73632:(function(E,S,u){var p=u(63301);const y={identify:g=>g==null,createNode:()=>new p.
Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new p.Scalar(null),stringify:({source:g},m)=>typeof g=="string"&&y.
test.test(g)?g:m.options.nullStr};S.nullTag=y}),1706:(function(E,S,u){var p=u(41127),y=u(92223);const g={collection:"seq",default:!0,nodeClass:y.YAMLSeq,tag:"ta\
g:yaml.org,2002:seq",resolve(m,h){return p.isSeq(m)||h("Expected a sequence for this tag"),m},createNode:(m,h,f)=>y.YAMLSeq.from(m,h,f)};S.seq=g}),66464:(function(E,S,u){
var p=u(83069);const y={identify:g=>typeof g=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:g=>g,stringify(g,m,h,f){return m=Object.assign({actualString:!0},
m),p.stringifyString(g,m,h,f)}};S.string=y}),73959:(function(E,S,u){var p=u(63301);const y={identify:g=>typeof g=="boolean",default:!0,tag:"tag:yaml.org,2002:bo\
ol",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:g=>new p.Scalar(g[0]==="t"||g[0]==="T"),stringify({source:g,value:m},h){if(g&&y.test.test(g)){const f=g[0]===
"t"||g[0]==="T";if(m===f)return g}return m?h.options.trueStr:h.options.falseStr}};S.boolTag=y}),38405:(function(E,S,u){var p=u(63301),y=u(28689);const g={identify:f=>typeof f==
"number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:f=>f.slice(-3).toLowerCase()==="nan"?NaN:f[0]===
"-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:y.stringifyNumber},m={identify:f=>typeof f=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"\
EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,resolve:f=>parseFloat(f),stringify(f){const c=Number(f.value);return isFinite(c)?c.toExponential():
y.stringifyNumber(f)}},h={identify:f=>typeof f=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,resolve(f){const c=new p.
Scalar(parseFloat(f)),l=f.indexOf(".");return l!==-1&&f[f.length-1]==="0"&&(c.minFractionDigits=f.length-l-1),c},stringify:y.stringifyNumber};S.float=h,S.floatExp=
m,S.floatNaN=g}),59874:(function(E,S,u){var p=u(28689);const y=l=>typeof l=="bigint"||Number.isInteger(l),g=(l,a,i,{intAsBigInt:t})=>t?BigInt(l):parseInt(l.substring(
a),i);function m(l,a,i){const{value:t}=l;return y(t)&&t>=0?i+t.toString(a):p.stringifyNumber(l)}const h={identify:l=>y(l)&&l>=0,default:!0,tag:"tag:yaml.org,200\
2:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(l,a,i)=>g(l,2,8,i),stringify:l=>m(l,8,"0o")},f={identify:y,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,
resolve:(l,a,i)=>g(l,0,10,i),stringify:p.stringifyNumber},c={identify:l=>y(l)&&l>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^0x[0-9a-fA-F]+$/,
resolve:(l,a,i)=>g(l,2,16,i),stringify:l=>m(l,16,"0x")};S.int=f,S.intHex=c,S.intOct=h}),70896:(function(E,S,u){var p=u(47451),y=u(73632),g=u(1706),m=u(66464),h=u(
73959),f=u(38405),c=u(59874);const l=[p.map,g.seq,m.string,y.nullTag,h.boolTag,c.intOct,c.int,c.intHex,f.floatNaN,f.floatExp,f.float];S.schema=l}),33559:(function(E,S,u){
var p=u(63301),y=u(47451),g=u(1706);function m(a){return typeof a=="bigint"||Number.isInteger(a)}const h=({value:a})=>JSON.stringify(a),f=[{identify:a=>typeof a==
"string",default:!0,tag:"tag:yaml.org,2002:str",resolve:a=>a,stringify:h},{identify:a=>a==null,createNode:()=>new p.Scalar(null),default:!0,tag:"tag:yaml.org,20\
02:null",test:/^null$/,resolve:()=>null,stringify:h},{identify:a=>typeof a=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:a=>a===
"true",stringify:h},{identify:m,default:!0,tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(a,i,{intAsBigInt:t})=>t?BigInt(a):parseInt(a,10),stringify:({
value:a})=>m(a)?a.toString():JSON.stringify(a)},{identify:a=>typeof a=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,
resolve:a=>parseFloat(a),stringify:h}],c={default:!0,tag:"",test:/^/,resolve(a,i){return i("Unresolved plain scalar ".concat(JSON.stringify(a))),a}},l=[y.map,g.
seq].concat(f,c);S.schema=l}),90018:(function(E,S,u){var p=u(47451),y=u(73632),g=u(1706),m=u(66464),h=u(73959),f=u(38405),c=u(59874),l=u(70896),a=u(33559),i=u(56083),
t=u(90452),n=u(50303),e=u(18385),s=u(35913),r=u(81528),o=u(24371);const d=new Map([["core",l.schema],["failsafe",[p.map,g.seq,m.string]],["json",a.schema],["yam\
l11",s.schema],["yaml-1.1",s.schema]]),b={binary:i.binary,bool:h.boolTag,float:f.float,floatExp:f.floatExp,floatNaN:f.floatNaN,floatTime:o.floatTime,int:c.int,intHex:c.
intHex,intOct:c.intOct,intTime:o.intTime,map:p.map,merge:t.merge,null:y.nullTag,omap:n.omap,pairs:e.pairs,seq:g.seq,set:r.set,timestamp:o.timestamp},v={"tag:yam\
l.org,2002:binary":i.binary,"tag:yaml.org,2002:merge":t.merge,"tag:yaml.org,2002:omap":n.omap,"tag:yaml.org,2002:pairs":e.pairs,"tag:yaml.org,2002:set":r.set,"t\
ag:yaml.org,2002:timestamp":o.timestamp};function k(N,w,O){const L=d.get(w);if(L&&!N)return O&&!L.includes(t.merge)?L.concat(t.merge):L.slice();let A=L;if(!A)if(Array.
isArray(N))A=[];else{const T=Array.from(d.keys()).filter(C=>C!=="yaml11").map(C=>JSON.stringify(C)).join(", ");throw new Error('Unknown schema "'.concat(w,'"; u\
se one of ').concat(T," or define customTags array"))}if(Array.isArray(N))for(const T of N)A=A.concat(T);else typeof N=="function"&&(A=N(A.slice()));return O&&(A=
A.concat(t.merge)),A.reduce((T,C)=>{const I=typeof C=="string"?b[C]:C;if(!I){const P=JSON.stringify(C),_=Object.keys(b).map(D=>JSON.stringify(D)).join(", ");throw new Error(
"Unknown custom tag ".concat(P,"; use one of ").concat(_))}return T.includes(I)||T.push(I),T},[])}S.coreKnownTags=v,S.getTags=k}),56083:(function(E,S,u){var p=u(
20181),y=u(63301),g=u(83069);const m={identify:h=>h instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(h,f){if(typeof p.Buffer=="function")
return p.Buffer.from(h,"base64");if(typeof atob=="function"){const c=atob(h.replace(/[\n\r]/g,"")),l=new Uint8Array(c.length);for(let a=0;a<c.length;++a)l[a]=c.
charCodeAt(a);return l}else return f("This environment does not support reading binary tags; either Buffer or atob is required"),h},stringify({comment:h,type:f,
value:c},l,a,i){if(!c)return"";const t=c;let n;if(typeof p.Buffer=="function")n=t instanceof p.Buffer?t.toString("base64"):p.Buffer.from(t.buffer).toString("bas\
e64");else if(typeof btoa=="function"){let e="";for(let s=0;s<t.length;++s)e+=String.fromCharCode(t[s]);n=btoa(e)}else throw new Error("This environment does no\
t support writing binary tags; either Buffer or btoa is required");if(f??(f=y.Scalar.BLOCK_LITERAL),f!==y.Scalar.QUOTE_DOUBLE){const e=Math.max(l.options.lineWidth-
l.indent.length,l.options.minContentWidth),s=Math.ceil(n.length/e),r=new Array(s);for(let o=0,d=0;o<s;++o,d+=e)r[o]=n.substr(d,e);n=r.join(f===y.Scalar.BLOCK_LITERAL?
"\n":" ")}return g.stringifyString({comment:h,type:f,value:n},l,a,i)}};S.binary=m}),88398:(function(E,S,u){var p=u(63301);function y({value:h,source:f},c){return f&&
(h?g:m).test.test(f)?f:h?c.options.trueStr:c.options.falseStr}const g={identify:h=>h===!0,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,
resolve:()=>new p.Scalar(!0),stringify:y},m={identify:h=>h===!1,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,resolve:()=>new p.
Scalar(!1),stringify:y};S.falseTag=m,S.trueTag=g}),35782:(function(E,S,u){var p=u(63301),y=u(28689);const g={identify:f=>typeof f=="number",default:!0,tag:"tag:\
yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:f=>f.slice(-3).toLowerCase()==="nan"?NaN:f[0]==="-"?Number.NEGATIVE_INFINITY:
Number.POSITIVE_INFINITY,stringify:y.stringifyNumber},m={identify:f=>typeof f=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
resolve:f=>parseFloat(f.replace(/_/g,"")),stringify(f){const c=Number(f.value);return isFinite(c)?c.toExponential():y.stringifyNumber(f)}},h={identify:f=>typeof f==
"number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(f){const c=new p.Scalar(parseFloat(f.replace(/_/g,""))),l=f.indexOf(
".");if(l!==-1){const a=f.substring(l+1).replace(/_/g,"");a[a.length-1]==="0"&&(c.minFractionDigits=a.length)}return c},stringify:y.stringifyNumber};S.float=h,S.
floatExp=m,S.floatNaN=g}),10873:(function(E,S,u){var p=u(28689);const y=a=>typeof a=="bigint"||Number.isInteger(a);function g(a,i,t,{intAsBigInt:n}){const e=a[0];
if((e==="-"||e==="+")&&(i+=1),a=a.substring(i).replace(/_/g,""),n){switch(t){case 2:a="0b".concat(a);break;case 8:a="0o".concat(a);break;case 16:a="0x".concat(a);
break}const r=BigInt(a);return e==="-"?BigInt(-1)*r:r}const s=parseInt(a,t);return e==="-"?-1*s:s}function m(a,i,t){const{value:n}=a;if(y(n)){const e=n.toString(
i);return n<0?"-"+t+e.substr(1):t+e}return p.stringifyNumber(a)}const h={identify:y,default:!0,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,
resolve:(a,i,t)=>g(a,2,2,t),stringify:a=>m(a,2,"0b")},f={identify:y,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(a,i,t)=>g(
a,1,8,t),stringify:a=>m(a,8,"0")},c={identify:y,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9][0-9_]*$/,resolve:(a,i,t)=>g(a,0,10,t),stringify:p.stringifyNumber},
l={identify:y,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(a,i,t)=>g(a,2,16,t),stringify:a=>m(a,16,"0x")};S.int=c,
S.intBin=h,S.intHex=l,S.intOct=f}),90452:(function(E,S,u){var p=u(41127),y=u(63301);const g="<<",m={identify:a=>a===g||typeof a=="symbol"&&a.description===g,default:"\
key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.assign(new y.Scalar(Symbol(g)),{addToJSMap:f}),stringify:()=>g},h=(a,i)=>(m.identify(i)||p.isScalar(
i)&&(!i.type||i.type===y.Scalar.PLAIN)&&m.identify(i.value))&&a?.doc.schema.tags.some(t=>t.tag===m.tag&&t.default);function f(a,i,t){const n=l(a,t);if(p.isSeq(n))
for(const e of n.items)c(a,i,e);else if(Array.isArray(n))for(const e of n)c(a,i,e);else c(a,i,n)}function c(a,i,t){const n=l(a,t);if(!p.isMap(n))throw new Error(
"Merge sources must be maps or map aliases");const e=n.toJSON(null,a,Map);for(const[s,r]of e)i instanceof Map?i.has(s)||i.set(s,r):i instanceof Set?i.add(s):Object.
prototype.hasOwnProperty.call(i,s)||Object.defineProperty(i,s,{value:r,writable:!0,enumerable:!0,configurable:!0});return i}function l(a,i){return a&&p.isAlias(
i)?i.resolve(a.doc,a):i}S.addMergeToJSMap=f,S.isMergeKey=h,S.merge=m}),50303:(function(E,S,u){var p=u(41127),y=u(74043),g=u(84454),m=u(92223),h=u(18385);class f extends m.
YAMLSeq{constructor(){super(),this.add=g.YAMLMap.prototype.add.bind(this),this.delete=g.YAMLMap.prototype.delete.bind(this),this.get=g.YAMLMap.prototype.get.bind(
this),this.has=g.YAMLMap.prototype.has.bind(this),this.set=g.YAMLMap.prototype.set.bind(this),this.tag=f.tag}toJSON(a,i){if(!i)return super.toJSON(a);const t=new Map;
i?.onCreate&&i.onCreate(t);for(const n of this.items){let e,s;if(p.isPair(n)?(e=y.toJS(n.key,"",i),s=y.toJS(n.value,e,i)):e=y.toJS(n,"",i),t.has(e))throw new Error(
"Ordered maps must not include duplicate keys");t.set(e,s)}return t}static from(a,i,t){const n=h.createPairs(a,i,t),e=new this;return e.items=n.items,e}}f.tag="\
tag:yaml.org,2002:omap";const c={collection:"seq",identify:l=>l instanceof Map,nodeClass:f,default:!1,tag:"tag:yaml.org,2002:omap",resolve(l,a){const i=h.resolvePairs(
l,a),t=[];for(const{key:n}of i.items)p.isScalar(n)&&(t.includes(n.value)?a("Ordered maps must not include duplicate keys: ".concat(n.value)):t.push(n.value));return Object.
assign(new f,i)},createNode:(l,a,i)=>f.from(l,a,i)};S.YAMLOMap=f,S.omap=c}),18385:(function(E,S,u){var p=u(41127),y=u(57165),g=u(63301),m=u(92223);function h(l,a){
if(p.isSeq(l))for(let i=0;i<l.items.length;++i){let t=l.items[i];if(!p.isPair(t)){if(p.isMap(t)){t.items.length>1&&a("Each pair must have its own sequence indic\
ator");const n=t.items[0]||new y.Pair(new g.Scalar(null));if(t.commentBefore&&(n.key.commentBefore=n.key.commentBefore?"".concat(t.commentBefore,"\n").concat(n.
key.commentBefore):t.commentBefore),t.comment){const e=n.value??n.key;e.comment=e.comment?"".concat(t.comment,"\n").concat(e.comment):t.comment}t=n}l.items[i]=p.
isPair(t)?t:new y.Pair(t)}}else a("Expected a sequence for this tag");return l}function f(l,a,i){const{replacer:t}=i,n=new m.YAMLSeq(l);n.tag="tag:yaml.org,2002\
:pairs";let e=0;if(a&&Symbol.iterator in Object(a))for(let s of a){typeof t=="function"&&(s=t.call(a,String(e++),s));let r,o;if(Array.isArray(s))if(s.length===2)
r=s[0],o=s[1];else throw new TypeError("Expected [key, value] tuple: ".concat(s));else if(s&&s instanceof Object){const d=Object.keys(s);if(d.length===1)r=d[0],
o=s[r];else throw new TypeError("Expected tuple with one key, not ".concat(d.length," keys"))}else r=s;n.items.push(y.createPair(r,o,i))}return n}const c={collection:"\
seq",default:!1,tag:"tag:yaml.org,2002:pairs",resolve:h,createNode:f};S.createPairs=f,S.pairs=c,S.resolvePairs=h}),35913:(function(E,S,u){var p=u(47451),y=u(73632),
g=u(1706),m=u(66464),h=u(56083),f=u(88398),c=u(35782),l=u(10873),a=u(90452),i=u(50303),t=u(18385),n=u(81528),e=u(24371);const s=[p.map,g.seq,m.string,y.nullTag,
f.trueTag,f.falseTag,l.intBin,l.intOct,l.int,l.intHex,c.floatNaN,c.floatExp,c.float,h.binary,a.merge,i.omap,t.pairs,n.set,e.intTime,e.floatTime,e.timestamp];S.schema=
s}),81528:(function(E,S,u){var p=u(41127),y=u(57165),g=u(84454);class m extends g.YAMLMap{constructor(c){super(c),this.tag=m.tag}add(c){let l;p.isPair(c)?l=c:c&&
typeof c=="object"&&"key"in c&&"value"in c&&c.value===null?l=new y.Pair(c.key,null):l=new y.Pair(c,null),g.findPair(this.items,l.key)||this.items.push(l)}get(c,l){
const a=g.findPair(this.items,c);return!l&&p.isPair(a)?p.isScalar(a.key)?a.key.value:a.key:a}set(c,l){if(typeof l!="boolean")throw new Error("Expected boolean v\
alue for set(key, value) in a YAML set, not ".concat(typeof l));const a=g.findPair(this.items,c);a&&!l?this.items.splice(this.items.indexOf(a),1):!a&&l&&this.items.
push(new y.Pair(c))}toJSON(c,l){return super.toJSON(c,l,Set)}toString(c,l,a){if(!c)return JSON.stringify(this);if(this.hasAllNullValues(!0))return super.toString(
Object.assign({},c,{allNullValues:!0}),l,a);throw new Error("Set items must all have null values")}static from(c,l,a){const{replacer:i}=a,t=new this(c);if(l&&Symbol.
iterator in Object(l))for(let n of l)typeof i=="function"&&(n=i.call(l,n,n)),t.items.push(y.createPair(n,null,a));return t}}m.tag="tag:yaml.org,2002:set";const h={
collection:"map",identify:f=>f instanceof Set,nodeClass:m,default:!1,tag:"tag:yaml.org,2002:set",createNode:(f,c,l)=>m.from(f,c,l),resolve(f,c){if(p.isMap(f)){if(f.
hasAllNullValues(!0))return Object.assign(new m,f);c("Set items must all have null values")}else c("Expected a mapping for this tag");return f}};S.YAMLSet=m,S.set=
h}),24371:(function(E,S,u){var p=u(28689);function y(c,l){const a=c[0],i=a==="-"||a==="+"?c.substring(1):c,t=e=>l?BigInt(e):Number(e),n=i.replace(/_/g,"").split(
":").reduce((e,s)=>e*t(60)+t(s),t(0));return a==="-"?t(-1)*n:n}function g(c){let{value:l}=c,a=e=>e;if(typeof l=="bigint")a=e=>BigInt(e);else if(isNaN(l)||!isFinite(
l))return p.stringifyNumber(c);let i="";l<0&&(i="-",l*=a(-1));const t=a(60),n=[l%t];return l<60?n.unshift(0):(l=(l-n[0])/t,n.unshift(l%t),l>=60&&(l=(l-n[0])/t,n.
unshift(l))),i+n.map(e=>String(e).padStart(2,"0")).join(":").replace(/000000\d*$/,"")}const m={identify:c=>typeof c=="bigint"||Number.isInteger(c),default:!0,tag:"\
tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,resolve:(c,l,{intAsBigInt:a})=>y(c,a),stringify:g},h={identify:c=>typeof c=="nu\
mber",default:!0,tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,resolve:c=>y(c,!1),stringify:g},f={identify:c=>c instanceof
Date,default:!0,tag:"tag:yaml.org,2002:timestamp",test:RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-\
9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(c){const l=c.match(f.test);if(!l)throw new Error("!!timestamp expects a date, starting with yyy\
y-mm-dd");const[,a,i,t,n,e,s]=l.map(Number),r=l[7]?Number((l[7]+"00").substr(1,3)):0;let o=Date.UTC(a,i-1,t,n||0,e||0,s||0,r);const d=l[8];if(d&&d!=="Z"){let b=y(
d,!1);Math.abs(b)<30&&(b*=60),o-=6e4*b}return new Date(o)},stringify:({value:c})=>c?.toISOString().replace(/(T00:00:00)?\.000Z$/,"")??""};S.floatTime=h,S.intTime=
m,S.timestamp=f}),34475:(function(E,S){const u="flow",p="block",y="quoted";function g(h,f,c="flow",{indentAtStart:l,lineWidth:a=80,minContentWidth:i=20,onFold:t,
onOverflow:n}={}){if(!a||a<0)return h;a<i&&(i=0);const e=Math.max(1+i,1+a-f.length);if(h.length<=e)return h;const s=[],r={};let o=a-f.length;typeof l=="number"&&
(l>a-Math.max(2,i)?s.push(0):o=a-l);let d,b,v=!1,k=-1,N=-1,w=-1;c===p&&(k=m(h,k,f.length),k!==-1&&(o=k+e));for(let L;L=h[k+=1];){if(c===y&&L==="\\"){switch(N=k,
h[k+1]){case"x":k+=3;break;case"u":k+=5;break;case"U":k+=9;break;default:k+=1}w=k}if(L==="\n")c===p&&(k=m(h,k,f.length)),o=k+f.length+e,d=void 0;else{if(L===" "&&
b&&b!==" "&&b!=="\n"&&b!=="	"){const A=h[k+1];A&&A!==" "&&A!=="\n"&&A!=="	"&&(d=k)}if(k>=o)if(d)s.push(d),o=d+e,d=void 0;else if(c===y){for(;b===" "||b==="	";)b=
L,L=h[k+=1],v=!0;const A=k>w+1?k-2:N-1;if(r[A])return h;s.push(A),r[A]=!0,o=A+e,d=void 0}else v=!0}b=L}if(v&&n&&n(),s.length===0)return h;t&&t();let O=h.slice(0,
s[0]);for(let L=0;L<s.length;++L){const A=s[L],T=s[L+1]||h.length;A===0?O="\n".concat(f).concat(h.slice(0,T)):(c===y&&r[A]&&(O+="".concat(h[A],"\\")),O+="\n".concat(
f).concat(h.slice(A+1,T)))}return O}function m(h,f,c){let l=f,a=f+1,i=h[a];for(;i===" "||i==="	";)if(f<a+c)i=h[++f];else{do i=h[++f];while(i&&i!=="\n");l=f,a=f+
1,i=h[a]}return l}S.FOLD_BLOCK=p,S.FOLD_FLOW=u,S.FOLD_QUOTED=y,S.foldFlowLines=g}),2148:(function(E,S,u){var p=u(71596),y=u(41127),g=u(59799),m=u(83069);function h(a,i){
const t=Object.assign({blockQuote:!0,commentString:g.stringifyComment,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,
falseStr:"false",flowCollectionPadding:!0,indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,trueStr:"t\
rue",verifyAliasOrder:!0},a.schema.toStringOptions,i);let n;switch(t.collectionStyle){case"block":n=!1;break;case"flow":n=!0;break;default:n=null}return{anchors:new Set,
doc:a,flowCollectionPadding:t.flowCollectionPadding?" ":"",indent:"",indentStep:typeof t.indent=="number"?" ".repeat(t.indent):"  ",inFlow:n,options:t}}function f(a,i){
if(i.tag){const e=a.filter(s=>s.tag===i.tag);if(e.length>0)return e.find(s=>s.format===i.format)??e[0]}let t,n;if(y.isScalar(i)){n=i.value;let e=a.filter(s=>s.identify?.(
n));if(e.length>1){const s=e.filter(r=>r.test);s.length>0&&(e=s)}t=e.find(s=>s.format===i.format)??e.find(s=>!s.format)}else n=i,t=a.find(e=>e.nodeClass&&n instanceof
e.nodeClass);if(!t){const e=n?.constructor?.name??(n===null?"null":typeof n);throw new Error("Tag not resolved for ".concat(e," value"))}return t}function c(a,i,{
anchors:t,doc:n}){if(!n.directives)return"";const e=[],s=(y.isScalar(a)||y.isCollection(a))&&a.anchor;s&&p.anchorIsValid(s)&&(t.add(s),e.push("&".concat(s)));const r=a.
tag??(i.default?null:i.tag);return r&&e.push(n.directives.tagString(r)),e.join(" ")}function l(a,i,t,n){if(y.isPair(a))return a.toString(i,t,n);if(y.isAlias(a)){
if(i.doc.directives)return a.toString(i);if(i.resolvedAliases?.has(a))throw new TypeError("Cannot stringify circular structure without alias nodes");i.resolvedAliases?
i.resolvedAliases.add(a):i.resolvedAliases=new Set([a]),a=a.resolve(i.doc)}let e;const s=y.isNode(a)?a:i.doc.createNode(a,{onTagObj:d=>e=d});e??(e=f(i.doc.schema.
tags,s));const r=c(s,e,i);r.length>0&&(i.indentAtStart=(i.indentAtStart??0)+r.length+1);const o=typeof e.stringify=="function"?e.stringify(s,i,t,n):y.isScalar(s)?
m.stringifyString(s,i,t,n):s.toString(i,t,n);return r?y.isScalar(s)||o[0]==="{"||o[0]==="["?"".concat(r," ").concat(o):"".concat(r,"\n").concat(i.indent).concat(
o):o}S.createStringifyContext=h,S.stringify=l}),61212:(function(E,S,u){var p=u(41127),y=u(2148),g=u(59799);function m(l,a,i){return(a.inFlow??l.flow?f:h)(l,a,i)}
function h({comment:l,items:a},i,{blockItemPrefix:t,flowChars:n,itemIndent:e,onChompKeep:s,onComment:r}){const{indent:o,options:{commentString:d}}=i,b=Object.assign(
{},i,{indent:e,type:null});let v=!1;const k=[];for(let w=0;w<a.length;++w){const O=a[w];let L=null;if(p.isNode(O))!v&&O.spaceBefore&&k.push(""),c(i,k,O.commentBefore,
v),O.comment&&(L=O.comment);else if(p.isPair(O)){const T=p.isNode(O.key)?O.key:null;T&&(!v&&T.spaceBefore&&k.push(""),c(i,k,T.commentBefore,v))}v=!1;let A=y.stringify(
O,b,()=>L=null,()=>v=!0);L&&(A+=g.lineComment(A,e,d(L))),v&&L&&(v=!1),k.push(t+A)}let N;if(k.length===0)N=n.start+n.end;else{N=k[0];for(let w=1;w<k.length;++w){
const O=k[w];N+=O?"\n".concat(o).concat(O):"\n"}}return l?(N+="\n"+g.indentComment(d(l),o),r&&r()):v&&s&&s(),N}function f({items:l},a,{flowChars:i,itemIndent:t}){
const{indent:n,indentStep:e,flowCollectionPadding:s,options:{commentString:r}}=a;t+=e;const o=Object.assign({},a,{indent:t,inFlow:!0,type:null});let d=!1,b=0;const v=[];
for(let w=0;w<l.length;++w){const O=l[w];let L=null;if(p.isNode(O))O.spaceBefore&&v.push(""),c(a,v,O.commentBefore,!1),O.comment&&(L=O.comment);else if(p.isPair(
O)){const T=p.isNode(O.key)?O.key:null;T&&(T.spaceBefore&&v.push(""),c(a,v,T.commentBefore,!1),T.comment&&(d=!0));const C=p.isNode(O.value)?O.value:null;C?(C.comment&&
(L=C.comment),C.commentBefore&&(d=!0)):O.value==null&&T?.comment&&(L=T.comment)}L&&(d=!0);let A=y.stringify(O,o,()=>L=null);d||(d=v.length>b||A.includes("\n")),
w<l.length-1?A+=",":a.options.trailingComma&&(a.options.lineWidth>0&&(d||(d=v.reduce((T,C)=>T+C.length+2,2)+(A.length+2)>a.options.lineWidth)),d&&(A+=",")),L&&(A+=
g.lineComment(A,t,r(L))),v.push(A),b=v.length}const{start:k,end:N}=i;if(v.length===0)return k+N;if(!d){const w=v.reduce((O,L)=>O+L.length+2,2);d=a.options.lineWidth>
0&&w>a.options.lineWidth}if(d){let w=k;for(const O of v)w+=O?"\n".concat(e).concat(n).concat(O):"\n";return"".concat(w,"\n").concat(n).concat(N)}else return"".concat(
k).concat(s).concat(v.join(" ")).concat(s).concat(N)}function c({indent:l,options:{commentString:a}},i,t,n){if(t&&n&&(t=t.replace(/^\n+/,"")),t){const e=g.indentComment(
a(t),l);i.push(e.trimStart())}}S.stringifyCollection=m}),59799:(function(E,S){const u=g=>g.replace(/^(?!$)(?: $)?/gm,"#");function p(g,m){return/^\n+$/.test(g)?
g.substring(1):m?g.replace(/^(?! *$)/gm,m):g}const y=(g,m,h)=>g.endsWith("\n")?p(h,m):h.includes("\n")?"\n"+p(h,m):(g.endsWith(" ")?"":" ")+h;S.indentComment=p,
S.lineComment=y,S.stringifyComment=u}),6829:(function(E,S,u){var p=u(41127),y=u(2148),g=u(59799);function m(h,f){const c=[];let l=f.directives===!0;if(f.directives!==
!1&&h.directives){const e=h.directives.toString(h);e?(c.push(e),l=!0):h.directives.docStart&&(l=!0)}l&&c.push("---");const a=y.createStringifyContext(h,f),{commentString:i}=a.
options;if(h.commentBefore){c.length!==1&&c.unshift("");const e=i(h.commentBefore);c.unshift(g.indentComment(e,""))}let t=!1,n=null;if(h.contents){if(p.isNode(h.
contents)){if(h.contents.spaceBefore&&l&&c.push(""),h.contents.commentBefore){const r=i(h.contents.commentBefore);c.push(g.indentComment(r,""))}a.forceBlockIndent=
!!h.comment,n=h.contents.comment}const e=n?void 0:()=>t=!0;let s=y.stringify(h.contents,a,()=>n=null,e);n&&(s+=g.lineComment(s,"",i(n))),(s[0]==="|"||s[0]===">")&&
c[c.length-1]==="---"?c[c.length-1]="--- ".concat(s):c.push(s)}else c.push(y.stringify(h.contents,a));if(h.directives?.docEnd)if(h.comment){const e=i(h.comment);
e.includes("\n")?(c.push("..."),c.push(g.indentComment(e,""))):c.push("... ".concat(e))}else c.push("...");else{let e=h.comment;e&&t&&(e=e.replace(/^\n+/,"")),e&&
((!t||n)&&c[c.length-1]!==""&&c.push(""),c.push(g.indentComment(i(e),"")))}return c.join("\n")+"\n"}S.stringifyDocument=m}),28689:(function(E,S){function u({format:p,
minFractionDigits:y,tag:g,value:m}){if(typeof m=="bigint")return String(m);const h=typeof m=="number"?m:Number(m);if(!isFinite(h))return isNaN(h)?".nan":h<0?"-.\
inf":".inf";let f=Object.is(m,-0)?"-0":JSON.stringify(m);if(!p&&y&&(!g||g==="tag:yaml.org,2002:float")&&/^-?\d/.test(f)&&!f.includes("e")){let c=f.indexOf(".");
c<0&&(c=f.length,f+=".");let l=y-(f.length-c-1);for(;l-- >0;)f+="0"}return f}S.stringifyNumber=u}),59748:(function(E,S,u){var p=u(41127),y=u(63301),g=u(2148),m=u(
59799);function h({key:f,value:c},l,a,i){const{allNullValues:t,doc:n,indent:e,indentStep:s,options:{commentString:r,indentSeq:o,simpleKeys:d}}=l;let b=p.isNode(
f)&&f.comment||null;if(d){if(b)throw new Error("With simple keys, key nodes cannot have comments");if(p.isCollection(f)||!p.isNode(f)&&typeof f=="object"){const P="\
With simple keys, collection cannot be used as a key value";throw new Error(P)}}let v=!d&&(!f||b&&c==null&&!l.inFlow||p.isCollection(f)||(p.isScalar(f)?f.type===
y.Scalar.BLOCK_FOLDED||f.type===y.Scalar.BLOCK_LITERAL:typeof f=="object"));l=Object.assign({},l,{allNullValues:!1,implicitKey:!v&&(d||!t),indent:e+s});let k=!1,
N=!1,w=g.stringify(f,l,()=>k=!0,()=>N=!0);if(!v&&!l.inFlow&&w.length>1024){if(d)throw new Error("With simple keys, single line scalar must not span more than 10\
24 characters");v=!0}if(l.inFlow){if(t||c==null)return k&&a&&a(),w===""?"?":v?"? ".concat(w):w}else if(t&&!d||c==null&&v)return w="? ".concat(w),b&&!k?w+=m.lineComment(
w,l.indent,r(b)):N&&i&&i(),w;k&&(b=null),v?(b&&(w+=m.lineComment(w,l.indent,r(b))),w="? ".concat(w,"\n").concat(e,":")):(w="".concat(w,":"),b&&(w+=m.lineComment(
w,l.indent,r(b))));let O,L,A;p.isNode(c)?(O=!!c.spaceBefore,L=c.commentBefore,A=c.comment):(O=!1,L=null,A=null,c&&typeof c=="object"&&(c=n.createNode(c))),l.implicitKey=
!1,!v&&!b&&p.isScalar(c)&&(l.indentAtStart=w.length+1),N=!1,!o&&s.length>=2&&!l.inFlow&&!v&&p.isSeq(c)&&!c.flow&&!c.tag&&!c.anchor&&(l.indent=l.indent.substring(
2));let T=!1;const C=g.stringify(c,l,()=>T=!0,()=>N=!0);let I=" ";if(b||O||L){if(I=O?"\n":"",L){const P=r(L);I+="\n".concat(m.indentComment(P,l.indent))}C===""&&
!l.inFlow?I==="\n"&&A&&(I="\n\n"):I+="\n".concat(l.indent)}else if(!v&&p.isCollection(c)){const P=C[0],_=C.indexOf("\n"),D=_!==-1,K=l.inFlow??c.flow??c.items.length===
0;if(D||!K){let B=!1;if(D&&(P==="&"||P==="!")){let M=C.indexOf(" ");P==="&"&&M!==-1&&M<_&&C[M+1]==="!"&&(M=C.indexOf(" ",M+1)),(M===-1||_<M)&&(B=!0)}B||(I="\n".
concat(l.indent))}}else(C===""||C[0]==="\n")&&(I="");return w+=I+C,l.inFlow?T&&a&&a():A&&!T?w+=m.lineComment(w,l.indent,r(A)):N&&i&&i(),w}S.stringifyPair=h}),83069:(function(E,S,u){
var p=u(63301),y=u(34475);const g=(e,s)=>({indentAtStart:s?e.indent.length:e.indentAtStart,lineWidth:e.options.lineWidth,minContentWidth:e.options.minContentWidth}),
m=e=>/^(%|---|\.\.\.)/m.test(e);function h(e,s,r){if(!s||s<0)return!1;const o=s-r,d=e.length;if(d<=o)return!1;for(let b=0,v=0;b<d;++b)if(e[b]==="\n"){if(b-v>o)return!0;
if(v=b+1,d-v<=o)return!1}return!0}function f(e,s){const r=JSON.stringify(e);if(s.options.doubleQuotedAsJSON)return r;const{implicitKey:o}=s,d=s.options.doubleQuotedMinMultiLineLength,
b=s.indent||(m(e)?"  ":"");let v="",k=0;for(let N=0,w=r[N];w;w=r[++N])if(w===" "&&r[N+1]==="\\"&&r[N+2]==="n"&&(v+=r.slice(k,N)+"\\ ",N+=1,k=N,w="\\"),w==="\\")
switch(r[N+1]){case"u":{v+=r.slice(k,N);const O=r.substr(N+2,4);switch(O){case"0000":v+="\\0";break;case"0007":v+="\\a";break;case"000b":v+="\\v";break;case"001\
b":v+="\\e";break;case"0085":v+="\\N";break;case"00a0":v+="\\_";break;case"2028":v+="\\L";break;case"2029":v+="\\P";break;default:O.substr(0,2)==="00"?v+="\\x"+
O.substr(2):v+=r.substr(N,6)}N+=5,k=N+1}break;case"n":if(o||r[N+2]==='"'||r.length<d)N+=1;else{for(v+=r.slice(k,N)+"\n\n";r[N+2]==="\\"&&r[N+3]==="n"&&r[N+4]!==
'"';)v+="\n",N+=2;v+=b,r[N+2]===" "&&(v+="\\"),N+=1,k=N+1}break;default:N+=1}return v=k?v+r.slice(k):r,o?v:y.foldFlowLines(v,b,y.FOLD_QUOTED,g(s,!1))}function c(e,s){
if(s.options.singleQuote===!1||s.implicitKey&&e.includes("\n")||/[ \t]\n|\n[ \t]/.test(e))return f(e,s);const r=s.indent||(m(e)?"  ":""),o="'"+e.replace(/'/g,"'\
'").replace(/\n+/g,"$&\n".concat(r))+"'";return s.implicitKey?o:y.foldFlowLines(o,r,y.FOLD_FLOW,g(s,!1))}function l(e,s){const{singleQuote:r}=s.options;let o;if(r===
!1)o=f;else{const d=e.includes('"'),b=e.includes("'");d&&!b?o=c:b&&!d?o=f:o=r?c:f}return o(e,s)}let a;try{a=new RegExp("(^|(?<!\n))\n+(?!\n|$)","g")}catch{a=/\n+(?!\n|$)/g}
function i({comment:e,type:s,value:r},o,d,b){const{blockQuote:v,commentString:k,lineWidth:N}=o.options;if(!v||/\n[\t ]+$/.test(r))return l(r,o);const w=o.indent||
(o.forceBlockIndent||m(r)?"  ":""),O=v==="literal"?!0:v==="folded"||s===p.Scalar.BLOCK_FOLDED?!1:s===p.Scalar.BLOCK_LITERAL?!0:!h(r,N,w.length);if(!r)return O?"\
|\n":">\n";let L,A;for(A=r.length;A>0;--A){const M=r[A-1];if(M!=="\n"&&M!=="	"&&M!==" ")break}let T=r.substring(A);const C=T.indexOf("\n");C===-1?L="-":r===T||C!==
T.length-1?(L="+",b&&b()):L="",T&&(r=r.slice(0,-T.length),T[T.length-1]==="\n"&&(T=T.slice(0,-1)),T=T.replace(a,"$&".concat(w)));let I=!1,P,_=-1;for(P=0;P<r.length;++P){
const M=r[P];if(M===" ")I=!0;else if(M==="\n")_=P;else break}let D=r.substring(0,_<P?_+1:P);D&&(r=r.substring(D.length),D=D.replace(/\n+/g,"$&".concat(w)));let B=(I?
w?"2":"1":"")+L;if(e&&(B+=" "+k(e.replace(/ ?[\r\n]+/g," ")),d&&d()),!O){const M=r.replace(/\n+/g,"\n$&").replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,
"$1$2").replace(/\n+/g,"$&".concat(w));let q=!1;const $=g(o,!0);v!=="folded"&&s!==p.Scalar.BLOCK_FOLDED&&($.onOverflow=()=>{q=!0});const j=y.foldFlowLines("".concat(
D).concat(M).concat(T),w,y.FOLD_BLOCK,$);if(!q)return">".concat(B,"\n").concat(w).concat(j)}return r=r.replace(/\n+/g,"$&".concat(w)),"|".concat(B,"\n").concat(
w).concat(D).concat(r).concat(T)}function t(e,s,r,o){const{type:d,value:b}=e,{actualString:v,implicitKey:k,indent:N,indentStep:w,inFlow:O}=s;if(k&&b.includes("\n")||
O&&/[[\]{},]/.test(b))return l(b,s);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(b))return k||O||!b.includes("\n")?
l(b,s):i(e,s,r,o);if(!k&&!O&&d!==p.Scalar.PLAIN&&b.includes("\n"))return i(e,s,r,o);if(m(b)){if(N==="")return s.forceBlockIndent=!0,i(e,s,r,o);if(k&&N===w)return l(
b,s)}const L=b.replace(/\n+/g,"$&\n".concat(N));if(v){const A=I=>I.default&&I.tag!=="tag:yaml.org,2002:str"&&I.test?.test(L),{compat:T,tags:C}=s.doc.schema;if(C.
some(A)||T?.some(A))return l(b,s)}return k?L:y.foldFlowLines(L,N,y.FOLD_FLOW,g(s,!1))}function n(e,s,r,o){const{implicitKey:d,inFlow:b}=s,v=typeof e.value=="str\
ing"?e:Object.assign({},e,{value:String(e.value)});let{type:k}=e;k!==p.Scalar.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.test(v.value)&&(k=
p.Scalar.QUOTE_DOUBLE);const N=O=>{switch(O){case p.Scalar.BLOCK_FOLDED:case p.Scalar.BLOCK_LITERAL:return d||b?l(v.value,s):i(v,s,r,o);case p.Scalar.QUOTE_DOUBLE:
return f(v.value,s);case p.Scalar.QUOTE_SINGLE:return c(v.value,s);case p.Scalar.PLAIN:return t(v,s,r,o);default:return null}};let w=N(k);if(w===null){const{defaultKeyType:O,
defaultStringType:L}=s.options,A=d&&O||L;if(w=N(A),w===null)throw new Error("Unsupported default string type ".concat(A))}return w}S.stringifyString=n}),10204:(function(E,S,u){
var p=u(41127);const y=Symbol("break visit"),g=Symbol("skip children"),m=Symbol("remove node");function h(n,e){const s=a(e);p.isDocument(n)?f(null,n.contents,s,
Object.freeze([n]))===m&&(n.contents=null):f(null,n,s,Object.freeze([]))}h.BREAK=y,h.SKIP=g,h.REMOVE=m;function f(n,e,s,r){const o=i(n,e,s,r);if(p.isNode(o)||p.
isPair(o))return t(n,r,o),f(n,o,s,r);if(typeof o!="symbol"){if(p.isCollection(e)){r=Object.freeze(r.concat(e));for(let d=0;d<e.items.length;++d){const b=f(d,e.items[d],
s,r);if(typeof b=="number")d=b-1;else{if(b===y)return y;b===m&&(e.items.splice(d,1),d-=1)}}}else if(p.isPair(e)){r=Object.freeze(r.concat(e));const d=f("key",e.
key,s,r);if(d===y)return y;d===m&&(e.key=null);const b=f("value",e.value,s,r);if(b===y)return y;b===m&&(e.value=null)}}return o}async function c(n,e){const s=a(
e);p.isDocument(n)?await l(null,n.contents,s,Object.freeze([n]))===m&&(n.contents=null):await l(null,n,s,Object.freeze([]))}c.BREAK=y,c.SKIP=g,c.REMOVE=m;async function l(n,e,s,r){
const o=await i(n,e,s,r);if(p.isNode(o)||p.isPair(o))return t(n,r,o),l(n,o,s,r);if(typeof o!="symbol"){if(p.isCollection(e)){r=Object.freeze(r.concat(e));for(let d=0;d<
e.items.length;++d){const b=await l(d,e.items[d],s,r);if(typeof b=="number")d=b-1;else{if(b===y)return y;b===m&&(e.items.splice(d,1),d-=1)}}}else if(p.isPair(e)){
r=Object.freeze(r.concat(e));const d=await l("key",e.key,s,r);if(d===y)return y;d===m&&(e.key=null);const b=await l("value",e.value,s,r);if(b===y)return y;b===m&&
(e.value=null)}}return o}function a(n){return typeof n=="object"&&(n.Collection||n.Node||n.Value)?Object.assign({Alias:n.Node,Map:n.Node,Scalar:n.Node,Seq:n.Node},
n.Value&&{Map:n.Value,Scalar:n.Value,Seq:n.Value},n.Collection&&{Map:n.Collection,Seq:n.Collection},n):n}function i(n,e,s,r){if(typeof s=="function")return s(n,
e,r);if(p.isMap(e))return s.Map?.(n,e,r);if(p.isSeq(e))return s.Seq?.(n,e,r);if(p.isPair(e))return s.Pair?.(n,e,r);if(p.isScalar(e))return s.Scalar?.(n,e,r);if(p.
isAlias(e))return s.Alias?.(n,e,r)}function t(n,e,s){const r=e[e.length-1];if(p.isCollection(r))r.items[n]=s;else if(p.isPair(r))n==="key"?r.key=s:r.value=s;else if(p.
isDocument(r))r.contents=s;else{const o=p.isAlias(r)?"alias":"scalar";throw new Error("Cannot replace node with ".concat(o," parent"))}}S.visit=h,S.visitAsync=c})};
