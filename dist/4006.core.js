export const id=4006,ids=[4006],modules={14006:(function(re,G,M){const W=M(98016),L=M(64059);function Q(q,p,f=!1){return p&&(p.windows===null||p.windows===void 0)&&
(p={...null,...p,windows:L.isWindows()}),W(q,p,f)}Object.assign(Q,W),re.exports=Q}),5595:(function(re){const M="[^\\\\/]",f="(?=.)",a="[^/]",l="(?:\\/|$)",E="(?:^|\\/)",
y="\\.{1,2}".concat(l),C="(?!\\.)",K="(?!".concat(E).concat(y,")"),P="(?!\\.{0,1}".concat(l,")"),m="(?!".concat(y,")"),X="[^.\\/]",pe="".concat(a,"*?"),ne={DOT_LITERAL:"\
\\.",PLUS_LITERAL:"\\+",QMARK_LITERAL:"\\?",SLASH_LITERAL:"\\/",ONE_CHAR:f,QMARK:a,END_ANCHOR:l,DOTS_SLASH:y,NO_DOT:C,NO_DOTS:K,NO_DOT_SLASH:P,NO_DOTS_SLASH:m,QMARK_NO_DOT:X,
STAR:pe,START_ANCHOR:E,SEP:"/"},z={...null,...ne,SLASH_LITERAL:"[\\\\/]",QMARK:M,STAR:"".concat(M,"*?"),DOTS_SLASH:"\\.{1,2}(?:[\\\\/]|$)",NO_DOT:"(?!\\.)",NO_DOTS:"(?!\
(?:^|[\\\\/])\\.{1,2}(?:[\\\\/]|$))",NO_DOT_SLASH:"(?!\\.{0,1}(?:[\\\\/]|$))",NO_DOTS_SLASH:"(?!\\.{1,2}(?:[\\\\/]|$))",QMARK_NO_DOT:"[^.\\\\/]",START_ANCHOR:"(\
?:^|[\\\\/])",END_ANCHOR:"(?:[\\\\/]|$)",SEP:"\\"},r={__proto__:null,alnum:"a-zA-Z0-9",alpha:"a-zA-Z",ascii:"\\x00-\\x7F",blank:" \\t",cntrl:"\\x00-\\x1F\\x7F",
digit:"0-9",graph:"\\x21-\\x7E",lower:"a-z",print:"\\x20-\\x7E ",punct:"\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",space:" \\t\\r\\n\\v\\f",upper:"A-Z",word:"A-Za-\
z0-9_",xdigit:"A-Fa-f0-9"};re.exports={DEFAULT_MAX_EXTGLOB_RECURSION:0,MAX_LENGTH:1024*64,POSIX_REGEX_SOURCE:r,REGEX_BACKSLASH:/\\(?![*+?^${}(|)[\]])/g,REGEX_NON_SPECIAL_CHARS:/^[^@![\].,$*+?^{}()|\\/]+/,
REGEX_SPECIAL_CHARS:/[-*+?.^${}(|)[\]]/,REGEX_SPECIAL_CHARS_BACKREF:/(\\?)((\W)(\3*))/g,REGEX_SPECIAL_CHARS_GLOBAL:/([-*+?.^${}(|)[\]])/g,REGEX_REMOVE_BACKSLASH:/(?:\[.*?[^\\]\]|\\(?=.))/g,
REPLACEMENTS:{__proto__:null,"***":"*","**/**":"**","**/**/**":"**"},CHAR_0:48,CHAR_9:57,CHAR_UPPERCASE_A:65,CHAR_LOWERCASE_A:97,CHAR_UPPERCASE_Z:90,CHAR_LOWERCASE_Z:122,
CHAR_LEFT_PARENTHESES:40,CHAR_RIGHT_PARENTHESES:41,CHAR_ASTERISK:42,CHAR_AMPERSAND:38,CHAR_AT:64,CHAR_BACKWARD_SLASH:92,CHAR_CARRIAGE_RETURN:13,CHAR_CIRCUMFLEX_ACCENT:94,
CHAR_COLON:58,CHAR_COMMA:44,CHAR_DOT:46,CHAR_DOUBLE_QUOTE:34,CHAR_EQUAL:61,CHAR_EXCLAMATION_MARK:33,CHAR_FORM_FEED:12,CHAR_FORWARD_SLASH:47,CHAR_GRAVE_ACCENT:96,
CHAR_HASH:35,CHAR_HYPHEN_MINUS:45,CHAR_LEFT_ANGLE_BRACKET:60,CHAR_LEFT_CURLY_BRACE:123,CHAR_LEFT_SQUARE_BRACKET:91,CHAR_LINE_FEED:10,CHAR_NO_BREAK_SPACE:160,CHAR_PERCENT:37,
CHAR_PLUS:43,CHAR_QUESTION_MARK:63,CHAR_RIGHT_ANGLE_BRACKET:62,CHAR_RIGHT_CURLY_BRACE:125,CHAR_RIGHT_SQUARE_BRACKET:93,CHAR_SEMICOLON:59,CHAR_SINGLE_QUOTE:39,CHAR_SPACE:32,
CHAR_TAB:9,CHAR_UNDERSCORE:95,CHAR_VERTICAL_LINE:124,CHAR_ZERO_WIDTH_NOBREAK_SPACE:65279,extglobChars(c){return{"!":{type:"negate",open:"(?:(?!(?:",close:"))".concat(
c.STAR,")")},"?":{type:"qmark",open:"(?:",close:")?"},"+":{type:"plus",open:"(?:",close:")+"},"*":{type:"star",open:"(?:",close:")*"},"@":{type:"at",open:"(?:",
close:")"}}},globChars(c){return c===!0?z:ne}}}),78265:(function(re,G,M){const W=M(5595),L=M(64059),{MAX_LENGTH:Q,POSIX_REGEX_SOURCE:q,REGEX_NON_SPECIAL_CHARS:p,
REGEX_SPECIAL_CHARS_BACKREF:f,REPLACEMENTS:a}=W,l=(r,c)=>{if(typeof c.expandRange=="function")return c.expandRange(...r,c);r.sort();const e="[".concat(r.join("-"),
"]");try{new RegExp(e)}catch{return r.map(R=>L.escapeRegex(R)).join("..")}return e},E=(r,c)=>"Missing ".concat(r,': "').concat(c,'" - use "\\\\').concat(c,'" to\
 match literal characters'),y=r=>{const c=[];let e=0,S=0,R=0,_="",i=!1;for(const A of r){if(i===!0){_+=A,i=!1;continue}if(A==="\\"){_+=A,i=!0;continue}if(A==='"'){
R=R===1?0:1,_+=A;continue}if(R===0){if(A==="[")e++;else if(A==="]"&&e>0)e--;else if(e===0){if(A==="(")S++;else if(A===")"&&S>0)S--;else if(A==="|"&&S===0){c.push(
_),_="";continue}}}_+=A}return c.push(_),c},C=r=>{let c=!1;for(const e of r){if(c===!0){c=!1;continue}if(e==="\\"){c=!0;continue}if(/[?*+@!()[\]{}]/.test(e))return!1}
return!0},K=r=>{let c=r.trim(),e=!0;for(;e===!0;)e=!1,/^@\([^\\()[\]{}|]+\)$/.test(c)&&(c=c.slice(2,-1),e=!0);if(C(c))return c.replace(/\\(.)/g,"$1")},P=r=>{const c=r.
map(K).filter(Boolean);for(let e=0;e<c.length;e++)for(let S=e+1;S<c.length;S++){const R=c[e],_=c[S],i=R[0];if(!(!i||R!==i.repeat(R.length)||_!==i.repeat(_.length))&&
(R===_||R.startsWith(_)||_.startsWith(R)))return!0}return!1},m=(r,c=!0)=>{if(r[0]!=="+"&&r[0]!=="*"||r[1]!=="(")return;let e=0,S=0,R=0,_=!1;for(let i=1;i<r.length;i++){
const A=r[i];if(_===!0){_=!1;continue}if(A==="\\"){_=!0;continue}if(A==='"'){R=R===1?0:1;continue}if(R!==1){if(A==="["){e++;continue}if(A==="]"&&e>0){e--;continue}
if(!(e>0)){if(A==="("){S++;continue}if(A===")"&&(S--,S===0))return c===!0&&i!==r.length-1?void 0:{type:r[0],body:r.slice(2,i),end:i}}}}},X=r=>{const c=r.length===
1?L.escapeRegex(r[0]):"[".concat(r.map(e=>L.escapeRegex(e)).join(""),"]");return"".concat(c,"*")},pe=r=>{let c=0;const e=[];for(;c<r.length;){const S=m(r.slice(
c),!1);if(!S||S.type!=="*")return;const R=y(S.body).map(i=>i.trim());if(R.length!==1)return;const _=K(R[0]);if(!_||_.length!==1)return;e.push(_),c+=S.end+1}if(!(e.
length<1))return e},Y=r=>{let c=0,e=r.trim(),S=m(e);for(;S;)c++,e=S.body.trim(),S=m(e);return c},ne=(r,c)=>{if(c.maxExtglobRecursion===!1)return{risky:!1};const e=typeof c.
maxExtglobRecursion=="number"?c.maxExtglobRecursion:W.DEFAULT_MAX_EXTGLOB_RECURSION,S=y(r).map(A=>A.trim());if(S.length>1&&(S.some(A=>A==="")||S.some(A=>/^[*?]+$/.
test(A))||P(S)))return{risky:!0};const R=[];let _=!1,i=!0;for(const A of S){const w=pe(A);if(w){_=!0,R.push(...w);continue}const U=K(A);if(U&&U.length===1){R.push(
U);continue}if(i=!1,Y(A)>e)return{risky:!0}}return _?i?{risky:!0,safeOutput:X([...new Set(R)])}:{risky:!0}:{risky:!1}},z=(r,c)=>{if(typeof r!="string")throw new TypeError(
"Expected a string");r=a[r]||r;const e={...c},S=typeof e.maxLength=="number"?Math.min(Q,e.maxLength):Q;let R=r.length;if(R>S)throw new SyntaxError("Input length\
: ".concat(R,", exceeds maximum allowed length: ").concat(S));const _={type:"bos",value:"",output:e.prepend||""},i=[_],A=e.capture?"":"?:",w=W.globChars(e.windows),
U=W.extglobChars(w),{DOT_LITERAL:I,PLUS_LITERAL:ue,SLASH_LITERAL:J,ONE_CHAR:oe,DOTS_SLASH:v,NO_DOT:le,NO_DOT_SLASH:Ae,NO_DOTS_SLASH:ae,QMARK:$,QMARK_NO_DOT:ce,STAR:_e,
START_ANCHOR:j}=w,F=o=>"(".concat(A,"(?:(?!").concat(j).concat(o.dot?v:I,").)*?)"),ee=e.dot?"":le,h=e.dot?$:ce;let b=e.bash===!0?F(e):_e;e.capture&&(b="(".concat(
b,")")),typeof e.noext=="boolean"&&(e.noextglob=e.noext);const t={input:r,index:-1,start:0,dot:e.dot===!0,consumed:"",output:"",prefix:"",backtrack:!1,negated:!1,
brackets:0,braces:0,parens:0,quotes:0,globstar:!1,tokens:i};r=L.removePrefix(r,t),R=r.length;const Z=[],k=[],N=[];let s=_,n;const se=()=>t.index===R-1,d=t.peek=
(o=1)=>r[t.index+o],V=t.advance=()=>r[++t.index]||"",te=()=>r.slice(t.index+1),D=(o="",O=0)=>{t.consumed+=o,t.index+=O},Ee=o=>{t.output+=o.output!=null?o.output:
o.value,D(o.value)},ge=()=>{let o=1;for(;d()==="!"&&(d(2)!=="("||d(3)==="?");)V(),t.start++,o++;return o%2===0?!1:(t.negated=!0,t.start++,!0)},Re=o=>{t[o]++,N.push(
o)},fe=o=>{t[o]--,N.pop()},g=o=>{if(s.type==="globstar"){const O=t.braces>0&&(o.type==="comma"||o.type==="brace"),u=o.extglob===!0||Z.length&&(o.type==="pipe"||
o.type==="paren");o.type!=="slash"&&o.type!=="paren"&&!O&&!u&&(t.output=t.output.slice(0,-s.output.length),s.type="star",s.value="*",s.output=b,t.output+=s.output)}
if(Z.length&&o.type!=="paren"&&(Z[Z.length-1].inner+=o.value),(o.value||o.output)&&Ee(o),s&&s.type==="text"&&o.type==="text"){s.output=(s.output||s.value)+o.value,
s.value+=o.value;return}o.prev=s,i.push(o),s=o},xe=(o,O)=>{const u={...null,...U[O],conditions:1,inner:""};u.prev=s,u.parens=t.parens,u.output=t.output,u.startIndex=t.index,
u.tokensIndex=i.length;const x=(e.capture?"(":"")+u.open;Re("parens"),g({type:o,value:O,output:t.output?"":oe}),g({type:"paren",extglob:!0,value:V(),output:x}),
Z.push(u)},be=o=>{const O=r.slice(o.startIndex,t.index+1),u=r.slice(o.startIndex+2,t.index),x=ne(u,e);if((o.type==="plus"||o.type==="star")&&x.risky){const H=x.
safeOutput?(o.output?"":oe)+(e.capture?"(".concat(x.safeOutput,")"):x.safeOutput):void 0,ie=i[o.tokensIndex];ie.type="text",ie.value=O,ie.output=H||L.escapeRegex(
O);for(let he=o.tokensIndex+1;he<i.length;he++)i[he].value="",i[he].output="",delete i[he].suffix;t.output=o.output+ie.output,t.backtrack=!0,g({type:"paren",extglob:!0,
value:n,output:""}),fe("parens");return}let T=o.close+(e.capture?")":""),B;if(o.type==="negate"){let H=b;if(o.inner&&o.inner.length>1&&o.inner.includes("/")&&(H=
F(e)),(H!==b||se()||/^\)+$/.test(te()))&&(T=o.close=")$))".concat(H)),o.inner.includes("*")&&(B=te())&&/^\.[^\\/.]+$/.test(B)){const ie=z(B,{...null,...c,fastpaths:!1}).
output;T=o.close=")".concat(ie,")").concat(H,")")}o.prev.type==="bos"&&(t.negatedExtglob=!0)}g({type:"paren",extglob:!0,value:n,output:T}),fe("parens")};if(e.fastpaths!==
!1&&!/(^[*!]|[/()[\]{}"])/.test(r)){let o=!1,O=r.replace(f,(u,x,T,B,H,ie)=>B==="\\"?(o=!0,u):B==="?"?x?x+B+(H?$.repeat(H.length):""):ie===0?h+(H?$.repeat(H.length):
""):$.repeat(T.length):B==="."?I.repeat(T.length):B==="*"?x?x+B+(H?b:""):b:x?u:"\\".concat(u));return o===!0&&(e.unescape===!0?O=O.replace(/\\/g,""):O=O.replace(
/\\+/g,u=>u.length%2===0?"\\\\":u?"\\":"")),O===r&&e.contains===!0?(t.output=r,t):(t.output=L.wrapOutput(O,t,c),t)}for(;!se();){if(n=V(),n==="\0")continue;if(n===
"\\"){const u=d();if(u==="/"&&e.bash!==!0||u==="."||u===";")continue;if(!u){n+="\\",g({type:"text",value:n});continue}const x=/^\\+/.exec(te());let T=0;if(x&&x[0].
length>2&&(T=x[0].length,t.index+=T,T%2!==0&&(n+="\\")),e.unescape===!0?n=V():n+=V(),t.brackets===0){g({type:"text",value:n});continue}}if(t.brackets>0&&(n!=="]"||
s.value==="["||s.value==="[^")){if(e.posix!==!1&&n===":"){const u=s.value.slice(1);if(u.includes("[")&&(s.posix=!0,u.includes(":"))){const x=s.value.lastIndexOf(
"["),T=s.value.slice(0,x),B=s.value.slice(x+2),H=q[B];if(H){s.value=T+H,t.backtrack=!0,V(),!_.output&&i.indexOf(s)===1&&(_.output=oe);continue}}}(n==="["&&d()!==
":"||n==="-"&&d()==="]")&&(n="\\".concat(n)),n==="]"&&(s.value==="["||s.value==="[^")&&(n="\\".concat(n)),e.posix===!0&&n==="!"&&s.value==="["&&(n="^"),s.value+=
n,Ee({value:n});continue}if(t.quotes===1&&n!=='"'){n=L.escapeRegex(n),s.value+=n,Ee({value:n});continue}if(n==='"'){t.quotes=t.quotes===1?0:1,e.keepQuotes===!0&&
g({type:"text",value:n});continue}if(n==="("){Re("parens"),g({type:"paren",value:n});continue}if(n===")"){if(t.parens===0&&e.strictBrackets===!0)throw new SyntaxError(
E("opening","("));const u=Z[Z.length-1];if(u&&t.parens===u.parens+1){be(Z.pop());continue}g({type:"paren",value:n,output:t.parens?")":"\\)"}),fe("parens");continue}
if(n==="["){if(e.nobracket===!0||!te().includes("]")){if(e.nobracket!==!0&&e.strictBrackets===!0)throw new SyntaxError(E("closing","]"));n="\\".concat(n)}else Re(
"brackets");g({type:"bracket",value:n});continue}if(n==="]"){if(e.nobracket===!0||s&&s.type==="bracket"&&s.value.length===1){g({type:"text",value:n,output:"\\".
concat(n)});continue}if(t.brackets===0){if(e.strictBrackets===!0)throw new SyntaxError(E("opening","["));g({type:"text",value:n,output:"\\".concat(n)});continue}
fe("brackets");const u=s.value.slice(1);if(s.posix!==!0&&u[0]==="^"&&!u.includes("/")&&(n="/".concat(n)),s.value+=n,Ee({value:n}),e.literalBrackets===!1||L.hasRegexChars(
u))continue;const x=L.escapeRegex(s.value);if(t.output=t.output.slice(0,-s.value.length),e.literalBrackets===!0){t.output+=x,s.value=x;continue}s.value="(".concat(
A).concat(x,"|").concat(s.value,")"),t.output+=s.value;continue}if(n==="{"&&e.nobrace!==!0){Re("braces");const u={type:"brace",value:n,output:"(",outputIndex:t.
output.length,tokensIndex:t.tokens.length};k.push(u),g(u);continue}if(n==="}"){const u=k[k.length-1];if(e.nobrace===!0||!u){g({type:"text",value:n,output:n});continue}
let x=")";if(u.dots===!0){const T=i.slice(),B=[];for(let H=T.length-1;H>=0&&(i.pop(),T[H].type!=="brace");H--)T[H].type!=="dots"&&B.unshift(T[H].value);x=l(B,e),
t.backtrack=!0}if(u.comma!==!0&&u.dots!==!0){const T=t.output.slice(0,u.outputIndex),B=t.tokens.slice(u.tokensIndex);u.value=u.output="\\{",n=x="\\}",t.output=T;
for(const H of B)t.output+=H.output||H.value}g({type:"brace",value:n,output:x}),fe("braces"),k.pop();continue}if(n==="|"){Z.length>0&&Z[Z.length-1].conditions++,
g({type:"text",value:n});continue}if(n===","){let u=n;const x=k[k.length-1];x&&N[N.length-1]==="braces"&&(x.comma=!0,u="|"),g({type:"comma",value:n,output:u});continue}
if(n==="/"){if(s.type==="dot"&&t.index===t.start+1){t.start=t.index+1,t.consumed="",t.output="",i.pop(),s=_;continue}g({type:"slash",value:n,output:J});continue}
if(n==="."){if(t.braces>0&&s.type==="dot"){s.value==="."&&(s.output=I);const u=k[k.length-1];s.type="dots",s.output+=n,s.value+=n,u.dots=!0;continue}if(t.braces+
t.parens===0&&s.type!=="bos"&&s.type!=="slash"){g({type:"text",value:n,output:I});continue}g({type:"dot",value:n,output:I});continue}if(n==="?"){if(!(s&&s.value===
"(")&&e.noextglob!==!0&&d()==="("&&d(2)!=="?"){xe("qmark",n);continue}if(s&&s.type==="paren"){const x=d();let T=n;(s.value==="("&&!/[!=<:]/.test(x)||x==="<"&&!/<([!=]|\w+>)/.
test(te()))&&(T="\\".concat(n)),g({type:"text",value:n,output:T});continue}if(e.dot!==!0&&(s.type==="slash"||s.type==="bos")){g({type:"qmark",value:n,output:ce});
continue}g({type:"qmark",value:n,output:$});continue}if(n==="!"){if(e.noextglob!==!0&&d()==="("&&(d(2)!=="?"||!/[!=<:]/.test(d(3)))){xe("negate",n);continue}if(e.
nonegate!==!0&&t.index===0){ge();continue}}if(n==="+"){if(e.noextglob!==!0&&d()==="("&&d(2)!=="?"){xe("plus",n);continue}if(s&&s.value==="("||e.regex===!1){g({type:"\
plus",value:n,output:ue});continue}if(s&&(s.type==="bracket"||s.type==="paren"||s.type==="brace")||t.parens>0){g({type:"plus",value:n});continue}g({type:"plus",
value:ue});continue}if(n==="@"){if(e.noextglob!==!0&&d()==="("&&d(2)!=="?"){g({type:"at",extglob:!0,value:n,output:""});continue}g({type:"text",value:n});continue}
if(n!=="*"){(n==="$"||n==="^")&&(n="\\".concat(n));const u=p.exec(te());u&&(n+=u[0],t.index+=u[0].length),g({type:"text",value:n});continue}if(s&&(s.type==="glo\
bstar"||s.star===!0)){s.type="star",s.star=!0,s.value+=n,s.output=b,t.backtrack=!0,t.globstar=!0,D(n);continue}let o=te();if(e.noextglob!==!0&&/^\([^?]/.test(o)){
xe("star",n);continue}if(s.type==="star"){if(e.noglobstar===!0){D(n);continue}const u=s.prev,x=u.prev,T=u.type==="slash"||u.type==="bos",B=x&&(x.type==="star"||
x.type==="globstar");if(e.bash===!0&&(!T||o[0]&&o[0]!=="/")){g({type:"star",value:n,output:""});continue}const H=t.braces>0&&(u.type==="comma"||u.type==="brace"),
ie=Z.length&&(u.type==="pipe"||u.type==="paren");if(!T&&u.type!=="paren"&&!H&&!ie){g({type:"star",value:n,output:""});continue}for(;o.slice(0,3)==="/**";){const Se=r[t.
index+4];if(Se&&Se!=="/")break;o=o.slice(3),D("/**",3)}const he=se()||t.parens>0&&o===")".repeat(t.parens)&&!Z.some(Se=>Se.type==="negate");if(u.type==="bos"&&se()){
s.type="globstar",s.value+=n,s.output=F(e),t.output=s.output,t.globstar=!0,D(n);continue}if(u.type==="slash"&&u.prev.type!=="bos"&&!B&&he){t.output=t.output.slice(
0,-(u.output+s.output).length),u.output="(?:".concat(u.output),s.type="globstar",s.output=F(e)+(e.strictSlashes?")":"|$)"),s.value+=n,t.globstar=!0,t.output+=u.
output+s.output,D(n);continue}if(u.type==="slash"&&u.prev.type!=="bos"&&o[0]==="/"){const Se=o[1]!==void 0?"|$":"";t.output=t.output.slice(0,-(u.output+s.output).
length),u.output="(?:".concat(u.output),s.type="globstar",s.output="".concat(F(e)).concat(J,"|").concat(J).concat(Se,")"),s.value+=n,t.output+=u.output+s.output,
t.globstar=!0,D(n+V()),g({type:"slash",value:"/",output:""});continue}if(u.type==="bos"&&o[0]==="/"){s.type="globstar",s.value+=n,s.output="(?:^|".concat(J,"|").
concat(F(e)).concat(J,")"),t.output=s.output,t.globstar=!0,D(n+V()),g({type:"slash",value:"/",output:""});continue}t.output=t.output.slice(0,-s.output.length),s.
type="globstar",s.output=F(e),s.value+=n,t.output+=s.output,t.globstar=!0,D(n);continue}const O={type:"star",value:n,output:b};if(e.bash===!0){O.output=".*?",(s.
type==="bos"||s.type==="slash")&&(O.output=ee+O.output),g(O);continue}if(s&&(s.type==="bracket"||s.type==="paren")&&e.regex===!0){O.output=n,g(O);continue}(t.index===
t.start||s.type==="slash"||s.type==="dot")&&(s.type==="dot"?(t.output+=Ae,s.output+=Ae):e.dot===!0?(t.output+=ae,s.output+=ae):(t.output+=ee,s.output+=ee),d()!==
"*"&&(t.output+=oe,s.output+=oe)),g(O)}for(;t.brackets>0;){if(e.strictBrackets===!0)throw new SyntaxError(E("closing","]"));t.output=L.escapeLast(t.output,"["),
fe("brackets")}for(;t.parens>0;){if(e.strictBrackets===!0)throw new SyntaxError(E("closing",")"));t.output=L.escapeLast(t.output,"("),fe("parens")}for(;t.braces>
0;){if(e.strictBrackets===!0)throw new SyntaxError(E("closing","}"));t.output=L.escapeLast(t.output,"{"),fe("braces")}if(e.strictSlashes!==!0&&(s.type==="star"||
s.type==="bracket")&&g({type:"maybe_slash",value:"",output:"".concat(J,"?")}),t.backtrack===!0){t.output="";for(const o of t.tokens)t.output+=o.output!=null?o.output:
o.value,o.suffix&&(t.output+=o.suffix)}return t};z.fastpaths=(r,c)=>{const e={...c},S=typeof e.maxLength=="number"?Math.min(Q,e.maxLength):Q,R=r.length;if(R>S)throw new SyntaxError(
"Input length: ".concat(R,", exceeds maximum allowed length: ").concat(S));r=a[r]||r;const{DOT_LITERAL:_,SLASH_LITERAL:i,ONE_CHAR:A,DOTS_SLASH:w,NO_DOT:U,NO_DOTS:I,
NO_DOTS_SLASH:ue,STAR:J,START_ANCHOR:oe}=W.globChars(e.windows),v=e.dot?I:U,le=e.dot?ue:U,Ae=e.capture?"":"?:",ae={negated:!1,prefix:""};let $=e.bash===!0?".*?":
J;e.capture&&($="(".concat($,")"));const ce=ee=>ee.noglobstar===!0?$:"(".concat(Ae,"(?:(?!").concat(oe).concat(ee.dot?w:_,").)*?)"),_e=ee=>{switch(ee){case"*":return"".
concat(v).concat(A).concat($);case".*":return"".concat(_).concat(A).concat($);case"*.*":return"".concat(v).concat($).concat(_).concat(A).concat($);case"*/*":return"".
concat(v).concat($).concat(i).concat(A).concat(le).concat($);case"**":return v+ce(e);case"**/*":return"(?:".concat(v).concat(ce(e)).concat(i,")?").concat(le).concat(
A).concat($);case"**/*.*":return"(?:".concat(v).concat(ce(e)).concat(i,")?").concat(le).concat($).concat(_).concat(A).concat($);case"**/.*":return"(?:".concat(v).
concat(ce(e)).concat(i,")?").concat(_).concat(A).concat($);default:{const h=/^(.*?)\.(\w+)$/.exec(ee);if(!h)return;const b=_e(h[1]);return b?b+_+h[2]:void 0}}},
j=L.removePrefix(r,ae);let F=_e(j);return F&&e.strictSlashes!==!0&&(F+="".concat(i,"?")),F},re.exports=z}),98016:(function(re,G,M){const W=M(31781),L=M(78265),Q=M(
64059),q=M(5595),p=a=>a&&typeof a=="object"&&!Array.isArray(a),f=(a,l,E=!1)=>{if(Array.isArray(a)){const Y=a.map(z=>f(z,l,E));return z=>{for(const r of Y){const c=r(
z);if(c)return c}return!1}}const y=p(a)&&a.tokens&&a.input;if(a===""||typeof a!="string"&&!y)throw new TypeError("Expected pattern to be a non-empty string");const C=l||
{},K=C.windows,P=y?f.compileRe(a,l):f.makeRe(a,l,!1,!0),m=P.state;delete P.state;let X=()=>!1;if(C.ignore){const Y={...null,...l,ignore:null,onMatch:null,onResult:null};
X=f(C.ignore,Y,E)}const pe=(Y,ne=!1)=>{const{isMatch:z,match:r,output:c}=f.test(Y,P,l,{glob:a,posix:K}),e={glob:a,state:m,regex:P,posix:K,input:Y,output:c,match:r,
isMatch:z};return typeof C.onResult=="function"&&C.onResult(e),z===!1?(e.isMatch=!1,ne?e:!1):X(Y)?(typeof C.onIgnore=="function"&&C.onIgnore(e),e.isMatch=!1,ne?
e:!1):(typeof C.onMatch=="function"&&C.onMatch(e),ne?e:!0)};return E&&(pe.state=m),pe};f.test=(a,l,E,{glob:y,posix:C}={})=>{if(typeof a!="string")throw new TypeError(
"Expected input to be a string");if(a==="")return{isMatch:!1,output:""};const K=E||{},P=K.format||(C?Q.toPosixSlashes:null);let m=a===y,X=m&&P?P(a):a;return m===
!1&&(X=P?P(a):a,m=X===y),(m===!1||K.capture===!0)&&(K.matchBase===!0||K.basename===!0?m=f.matchBase(a,l,E,C):m=l.exec(X)),{isMatch:!!m,match:m,output:X}},f.matchBase=
(a,l,E,y=E&&E.windows)=>(l instanceof RegExp?l:f.makeRe(l,E)).test(Q.basename(a,{windows:y})),f.isMatch=(a,l,E)=>f(l,E)(a),f.parse=(a,l)=>Array.isArray(a)?a.map(
E=>f.parse(E,l)):L(a,{...null,...l,fastpaths:!1}),f.scan=(a,l)=>W(a,l),f.compileRe=(a,l,E=!1,y=!1)=>{if(E===!0)return a.output;const C=l||{},K=C.contains?"":"^",P=C.contains?
"":"$";let m="".concat(K,"(?:").concat(a.output,")").concat(P);a&&a.negated===!0&&(m="^(?!".concat(m,").*$"));const X=f.toRegex(m,l);return y===!0&&(X.state=a),
X},f.makeRe=(a,l={},E=!1,y=!1)=>{if(!a||typeof a!="string")throw new TypeError("Expected a non-empty string");let C={negated:!1,fastpaths:!0};return l.fastpaths!==
!1&&(a[0]==="."||a[0]==="*")&&(C.output=L.fastpaths(a,l)),C.output||(C=L(a,l)),f.compileRe(C,l,E,y)},f.toRegex=(a,l)=>{try{const E=l||{};return new RegExp(a,E.flags||
(E.nocase?"i":""))}catch(E){if(l&&l.debug===!0)throw E;return/$^/}},f.constants=q,re.exports=f}),31781:(function(re,G,M){const W=M(64059),{CHAR_ASTERISK:L,CHAR_AT:Q,
CHAR_BACKWARD_SLASH:q,CHAR_COMMA:p,CHAR_DOT:f,CHAR_EXCLAMATION_MARK:a,CHAR_FORWARD_SLASH:l,CHAR_LEFT_CURLY_BRACE:E,CHAR_LEFT_PARENTHESES:y,CHAR_LEFT_SQUARE_BRACKET:C,
CHAR_PLUS:K,CHAR_QUESTION_MARK:P,CHAR_RIGHT_CURLY_BRACE:m,CHAR_RIGHT_PARENTHESES:X,CHAR_RIGHT_SQUARE_BRACKET:pe}=M(5595),Y=r=>r===l||r===q,ne=r=>{r.isPrefix!==!0&&
(r.depth=r.isGlobstar?1/0:1)},z=(r,c)=>{const e=c||{},S=r.length-1,R=e.parts===!0||e.tokens===!0||e.scanToEnd===!0,_=[],i=[],A=[];let w=r,U=-1,I=0,ue=0,J=!1,oe=!1,
v=!1,le=!1,Ae=!1,ae=!1,$=!1,ce=!1,_e=!1,j=!1,F=0,ee,h,b={value:"",depth:0,isGlob:!1};const t=()=>U>=S,Z=()=>w.charCodeAt(U+1),k=()=>(ee=h,w.charCodeAt(++U));for(;U<
S;){h=k();let d;if(h===q){$=b.backslashes=!0,h=k(),h===E&&(ae=!0);continue}if(ae===!0||h===E){for(F++;t()!==!0&&(h=k());){if(h===q){$=b.backslashes=!0,k();continue}
if(h===E){F++;continue}if(ae!==!0&&h===f&&(h=k())===f){if(J=b.isBrace=!0,v=b.isGlob=!0,j=!0,R===!0)continue;break}if(ae!==!0&&h===p){if(J=b.isBrace=!0,v=b.isGlob=
!0,j=!0,R===!0)continue;break}if(h===m&&(F--,F===0)){ae=!1,J=b.isBrace=!0,j=!0;break}}if(R===!0)continue;break}if(h===l){if(_.push(U),i.push(b),b={value:"",depth:0,
isGlob:!1},j===!0)continue;if(ee===f&&U===I+1){I+=2;continue}ue=U+1;continue}if(e.noext!==!0&&(h===K||h===Q||h===L||h===P||h===a)===!0&&Z()===y){if(v=b.isGlob=!0,
le=b.isExtglob=!0,j=!0,h===a&&U===I&&(_e=!0),R===!0){let te=0;for(;t()!==!0&&(h=k());){if(h===q){$=b.backslashes=!0,k();continue}if(h===y){te++;continue}if(h===
X&&--te===0){j=!0;break}}continue}break}if(h===L){if(ee===L&&(Ae=b.isGlobstar=!0),v=b.isGlob=!0,j=!0,R===!0)continue;break}if(h===P){if(v=b.isGlob=!0,j=!0,R===!0)
continue;break}if(h===C){for(;t()!==!0&&(d=k());){if(d===q){$=b.backslashes=!0,k();continue}if(d===pe){oe=b.isBracket=!0,v=b.isGlob=!0,j=!0;break}}if(R===!0)continue;
break}if(e.nonegate!==!0&&h===a&&U===I){ce=b.negated=!0,I++;continue}if(e.noparen!==!0&&h===y){if(v=b.isGlob=!0,R===!0){let V=1;for(;t()!==!0&&(h=k());){if(h===
q){$=b.backslashes=!0,k();continue}if(h===y){V++;continue}if(h===X&&--V===0){j=!0;break}}continue}break}if(v===!0){if(j=!0,R===!0)continue;break}}e.noext===!0&&
(le=!1,v=!1);let N=w,s="",n="";I>0&&(s=w.slice(0,I),w=w.slice(I),ue-=I),N&&v===!0&&ue>0?(N=w.slice(0,ue),n=w.slice(ue)):v===!0?(N="",n=w):N=w,N&&N!==""&&N!=="/"&&
N!==w&&Y(N.charCodeAt(N.length-1))&&(N=N.slice(0,-1)),e.unescape===!0&&(n&&(n=W.removeBackslashes(n)),N&&$===!0&&(N=W.removeBackslashes(N)));const se={prefix:s,
input:r,start:I,base:N,glob:n,isBrace:J,isBracket:oe,isGlob:v,isExtglob:le,isGlobstar:Ae,negated:ce,negatedExtglob:_e};if(e.tokens===!0&&(se.maxDepth=0,Y(h)||i.
push(b),se.tokens=i),e.parts===!0||e.tokens===!0){let d;for(let D=0;D<_.length;D++){const Ee=d!==void 0?d+1:I,ge=_[D],Re=r.slice(Ee,ge);e.tokens&&(D===0&&I!==0?
(i[D].isPrefix=!0,i[D].value=s):i[D].value=Re,ne(i[D]),se.maxDepth+=i[D].depth),ge>=I&&(A.push(Re),d=ge)}const V=d!==void 0?d+1:I,te=r.slice(V);A.push(te),e.tokens&&
d&&d+1<r.length&&(i[i.length-1].value=te,ne(i[i.length-1]),se.maxDepth+=i[i.length-1].depth),se.slashes=_,se.parts=A}return se};re.exports=z}),64059:(function(re,G,M){
const{REGEX_BACKSLASH:W,REGEX_REMOVE_BACKSLASH:L,REGEX_SPECIAL_CHARS:Q,REGEX_SPECIAL_CHARS_GLOBAL:q}=M(5595);G.isObject=p=>p!==null&&typeof p=="object"&&!Array.
isArray(p),G.hasRegexChars=p=>Q.test(p),G.isRegexChar=p=>p.length===1&&G.hasRegexChars(p),G.escapeRegex=p=>p.replace(q,"\\$1"),G.toPosixSlashes=p=>p.replace(W,"\
/"),G.isWindows=()=>{if(typeof navigator<"u"&&navigator.platform){const p=navigator.platform.toLowerCase();return p==="win32"||p==="windows"}return typeof process<
"u"&&process.platform?process.platform==="win32":!1},G.removeBackslashes=p=>p.replace(L,f=>f==="\\"?"":f),G.escapeLast=(p,f,a)=>{const l=p.lastIndexOf(f,a);return l===
-1?p:p[l-1]==="\\"?G.escapeLast(p,f,l-1):"".concat(p.slice(0,l),"\\").concat(p.slice(l))},G.removePrefix=(p,f={})=>{let a=p;return a.startsWith("./")&&(a=a.slice(
2),f.prefix="./"),a},G.wrapOutput=(p,f={},a={})=>{const l=a.contains?"":"^",E=a.contains?"":"$";let y="".concat(l,"(?:").concat(p,")").concat(E);return f.negated===
!0&&(y="(?:^(?!".concat(y,").*$)")),y},G.basename=(p,{windows:f}={})=>{const a=p.split(f?/[\\/]/:"/"),l=a[a.length-1];return l===""?a[a.length-2]:l}})};
