export const id=5175,ids=[5175],modules={25175:(function(se,U,G){G.d(U,{J$:()=>c,qg:()=>te});class c extends Error{constructor(e,l,t,...i){Array.isArray(l)&&(l=
l.join(" ").trim()),super(l),Error.captureStackTrace!==void 0&&Error.captureStackTrace(this,c),this.code=e;for(const n of i)for(const s in n){const r=n[s];this[s]=
Buffer.isBuffer(r)?r.toString(t.encoding):r==null?r:JSON.parse(JSON.stringify(r))}}}const V=function(o){return typeof o=="object"&&o!==null&&!Array.isArray(o)},
z=function(o){const e=[];for(let l=0,t=o.length;l<t;l++){const i=o[l];if(i==null||i===!1)e[l]={disabled:!0};else if(typeof i=="string"||typeof i=="number")e[l]=
{name:"".concat(i)};else if(V(i)){if(typeof i.name!="string")throw new c("CSV_OPTION_COLUMNS_MISSING_NAME",["Option columns missing name:",'property "name" is r\
equired at position '.concat(l),"when column is an object literal"]);e[l]=i}else throw new c("CSV_INVALID_COLUMN_DEFINITION",["Invalid column definition:","expe\
ct a string or a literal object,","got ".concat(JSON.stringify(i)," at position ").concat(l)])}return e};class H{constructor(e=100){this.size=e,this.length=0,this.
buf=Buffer.allocUnsafe(e)}prepend(e){if(Buffer.isBuffer(e)){const l=this.length+e.length;if(l>=this.size&&(this.resize(),l>=this.size))throw Error("INVALID_BUFF\
ER_STATE");const t=this.buf;this.buf=Buffer.allocUnsafe(this.size),e.copy(this.buf,0),t.copy(this.buf,e.length),this.length+=e.length}else{const l=this.length++;
l===this.size&&this.resize();const t=this.clone();this.buf[0]=e,t.copy(this.buf,1,0,l)}}append(e){const l=this.length++;l===this.size&&this.resize(),this.buf[l]=
e}clone(){return Buffer.from(this.buf.slice(0,this.length))}resize(){const e=this.length;this.size=this.size*2;const l=Buffer.allocUnsafe(this.size);this.buf.copy(
l,0,0,e),this.buf=l}toString(e){return e?this.buf.toString(e,0,this.length):Uint8Array.prototype.slice.call(this.buf.slice(0,this.length))}toJSON(){return this.
toString("utf8")}reset(){this.length=0}}const j=H,Y=function(o){const e=[32,9,10,13,12,11,160,5760,8192,8193,8194,8195,8196,8197,8198,8199,8200,8201,8202,8232,8233,
8239,8287,12288,65279].reduce((t,i)=>{const n=Buffer.from(String.fromCharCode(i),o.encoding);return i!==63&&n.length===1&&n[0]===63||t.push(n),t},[]),l=new Uint8Array(
256);for(const t of e)l[t[0]]=1;return{bomSkipped:!1,bufBytesStart:0,castField:o.cast_function,commenting:!1,delimiterBufPrevious:void 0,delimiterDiscovered:!1,
error:void 0,enabled:o.from_line===1,escaping:!1,escapeIsQuote:Buffer.isBuffer(o.escape)&&Buffer.isBuffer(o.quote)&&Buffer.compare(o.escape,o.quote)===0,expectedRecordLength:Array.
isArray(o.columns)?o.columns.length:void 0,field:new j(20),firstLineToHeaders:o.cast_first_line_to_header,needMoreDataSize:Math.max(o.comment!==null?o.comment.length:
0,...o.delimiter?o.delimiter.map(t=>t.length):[],o.delimiter_auto?1:0,o.quote!==null?o.quote.length:0,...e.map(t=>t.length)),previousBuf:void 0,quoting:!1,stop:!1,
rawBuffer:new j(100),record:[],recordHasError:!1,record_length:0,recordDelimiterMaxLength:o.record_delimiter.length===0?0:Math.max(...o.record_delimiter.map(t=>t.
length)),trimChars:[Buffer.from(" ",o.encoding)[0],Buffer.from("	",o.encoding)[0]],wasQuoting:!1,wasRowDelimiter:!1,timchars:e,timcharFirstBytes:l}},Z=function(o){
return o.replace(/([A-Z])/g,function(e,l){return"_"+l.toLowerCase()})},J=function(o){const e={};for(const t in o)e[Z(t)]=o[t];if(e.encoding===void 0||e.encoding===
!0)e.encoding="utf8";else if(e.encoding===null||e.encoding===!1)e.encoding=null;else if(typeof e.encoding!="string"&&e.encoding!==null)throw new c("CSV_INVALID_\
OPTION_ENCODING",["Invalid option encoding:","encoding must be a string or null to return a buffer,","got ".concat(JSON.stringify(e.encoding))],e);if(e.bom===void 0||
e.bom===null||e.bom===!1)e.bom=!1;else if(e.bom!==!0)throw new c("CSV_INVALID_OPTION_BOM",["Invalid option bom:","bom must be true,","got ".concat(JSON.stringify(
e.bom))],e);if(e.cast_function=null,e.cast===void 0||e.cast===null||e.cast===!1||e.cast==="")e.cast=void 0;else if(typeof e.cast=="function")e.cast_function=e.cast,
e.cast=!0;else if(e.cast!==!0)throw new c("CSV_INVALID_OPTION_CAST",["Invalid option cast:","cast must be true or a function,","got ".concat(JSON.stringify(e.cast))],
e);if(e.cast_date===void 0||e.cast_date===null||e.cast_date===!1||e.cast_date==="")e.cast_date=!1;else if(e.cast_date===!0)e.cast_date=function(t){const i=Date.
parse(t);return isNaN(i)?t:new Date(i)};else if(typeof e.cast_date!="function")throw new c("CSV_INVALID_OPTION_CAST_DATE",["Invalid option cast_date:","cast_dat\
e must be true or a function,","got ".concat(JSON.stringify(e.cast_date))],e);if(e.cast_first_line_to_header=void 0,e.columns===!0)e.cast_first_line_to_header=void 0;else if(typeof e.
columns=="function")e.cast_first_line_to_header=e.columns,e.columns=!0;else if(Array.isArray(e.columns))e.columns=z(e.columns);else if(e.columns===void 0||e.columns===
null||e.columns===!1)e.columns=!1;else throw new c("CSV_INVALID_OPTION_COLUMNS",["Invalid option columns:","expect an array, a function or true,","got ".concat(
JSON.stringify(e.columns))],e);if(e.group_columns_by_name===void 0||e.group_columns_by_name===null||e.group_columns_by_name===!1)e.group_columns_by_name=!1;else{
if(e.group_columns_by_name!==!0)throw new c("CSV_INVALID_OPTION_GROUP_COLUMNS_BY_NAME",["Invalid option group_columns_by_name:","expect an boolean,","got ".concat(
JSON.stringify(e.group_columns_by_name))],e);if(e.columns===!1)throw new c("CSV_INVALID_OPTION_GROUP_COLUMNS_BY_NAME",["Invalid option group_columns_by_name:","\
the `columns` mode must be activated."],e)}if(e.comment===void 0||e.comment===null||e.comment===!1||e.comment==="")e.comment=null;else if(typeof e.comment=="str\
ing"&&(e.comment=Buffer.from(e.comment,e.encoding)),!Buffer.isBuffer(e.comment))throw new c("CSV_INVALID_OPTION_COMMENT",["Invalid option comment:","comment mus\
t be a buffer or a string,","got ".concat(JSON.stringify(e.comment))],e);if(e.comment_no_infix===void 0||e.comment_no_infix===null||e.comment_no_infix===!1)e.comment_no_infix=
!1;else if(e.comment_no_infix!==!0)throw new c("CSV_INVALID_OPTION_COMMENT",["Invalid option comment_no_infix:","value must be a boolean,","got ".concat(JSON.stringify(
e.comment_no_infix))],e);if(e.delimiter_auto===void 0||e.delimiter_auto===null||e.delimiter_auto===!1)e.delimiter_auto=!1;else if(e.delimiter_auto===!0)e.delimiter_auto=
{};else if(!V(e.delimiter_auto))throw new c("CSV_INVALID_OPTION_DELIMITER_AUTO",["Invalid option delimiter_auto:","delimiter_auto must be a boolean or a configu\
ration object,","got ".concat(JSON.stringify(e.delimiter_auto))],e);if(e.delimiter_auto){if(e.delimiter_auto.preferred===void 0)e.delimiter_auto.preferred={44:1.8,
9:1.8,59:1.6,32:1.6,58:1.5,46:1.4,47:1.4};else if(!V(e.delimiter_auto.preferred))throw new c("CSV_INVALID_OPTION_DELIMITER_AUTO",["Invalid option delimiter_auto\
:","preferred must be an object,","got ".concat(JSON.stringify(e.delimiter_auto.preferred))],e);if(e.delimiter_auto.score===void 0)e.delimiter_auto.score=(t,i)=>(t.
total-t.std)*(i.preferred[t.char_code]||1);else if(typeof e.delimiter_auto.score!="function")throw new c("CSV_INVALID_OPTION_DELIMITER_AUTO",["Invalid option de\
limiter_auto:","score must be a function,","got ".concat(JSON.stringify(e.delimiter_auto.score))],e);if(e.delimiter_auto.size===void 0)e.delimiter_auto.size=2048;else if(typeof e.
delimiter_auto.size!="number")throw new c("CSV_INVALID_OPTION_DELIMITER_AUTO",["Invalid option delimiter_auto:","size must be a number,","got ".concat(JSON.stringify(
e.delimiter_auto.size))],e)}const l=JSON.stringify(e.delimiter);if(e.delimiter_auto!==!1&&(e.delimiter=[]),Array.isArray(e.delimiter)||((e.delimiter===void 0||e.
delimiter===null||e.delimiter===!1)&&(e.delimiter=Buffer.from(",",e.encoding)),e.delimiter=[e.delimiter]),e.delimiter=e.delimiter.map(function(t){if(typeof t=="\
string"&&(t=Buffer.from(t,e.encoding)),!Buffer.isBuffer(t)||t.length===0)throw new c("CSV_INVALID_OPTION_DELIMITER",["Invalid option delimiter:","delimiter must\
 be a non empty string or buffer or array of string|buffer,","got ".concat(l)],e);return t}),e.escape===void 0||e.escape===!0?e.escape=Buffer.from('"',e.encoding):
typeof e.escape=="string"?e.escape=Buffer.from(e.escape,e.encoding):(e.escape===null||e.escape===!1)&&(e.escape=null),e.escape!==null&&!Buffer.isBuffer(e.escape))
throw new Error("Invalid Option: escape must be a buffer, a string or a boolean, got ".concat(JSON.stringify(e.escape)));if(e.from===void 0||e.from===null)e.from=
1;else if(typeof e.from=="string"&&/\d+/.test(e.from)&&(e.from=parseInt(e.from)),Number.isInteger(e.from)){if(e.from<0)throw new Error("Invalid Option: from mus\
t be a positive integer, got ".concat(JSON.stringify(o.from)))}else throw new Error("Invalid Option: from must be an integer, got ".concat(JSON.stringify(e.from)));
if(e.from_line===void 0||e.from_line===null)e.from_line=1;else if(typeof e.from_line=="string"&&/\d+/.test(e.from_line)&&(e.from_line=parseInt(e.from_line)),Number.
isInteger(e.from_line)){if(e.from_line<=0)throw new Error("Invalid Option: from_line must be a positive integer greater than 0, got ".concat(JSON.stringify(o.from_line)))}else
throw new Error("Invalid Option: from_line must be an integer, got ".concat(JSON.stringify(o.from_line)));if(e.ignore_last_delimiters===void 0||e.ignore_last_delimiters===
null)e.ignore_last_delimiters=!1;else if(typeof e.ignore_last_delimiters=="number")e.ignore_last_delimiters=Math.floor(e.ignore_last_delimiters),e.ignore_last_delimiters===
0&&(e.ignore_last_delimiters=!1);else if(typeof e.ignore_last_delimiters!="boolean")throw new c("CSV_INVALID_OPTION_IGNORE_LAST_DELIMITERS",["Invalid option `ig\
nore_last_delimiters`:","the value must be a boolean value or an integer,","got ".concat(JSON.stringify(e.ignore_last_delimiters))],e);if(e.ignore_last_delimiters===
!0&&e.columns===!1)throw new c("CSV_IGNORE_LAST_DELIMITERS_REQUIRES_COLUMNS",["The option `ignore_last_delimiters`","requires the activation of the `columns` op\
tion"],e);if(e.info===void 0||e.info===null||e.info===!1)e.info=!1;else if(e.info!==!0)throw new Error("Invalid Option: info must be true, got ".concat(JSON.stringify(
e.info)));if(e.max_record_size===void 0||e.max_record_size===null||e.max_record_size===!1)e.max_record_size=0;else if(!(Number.isInteger(e.max_record_size)&&e.max_record_size>=
0))if(typeof e.max_record_size=="string"&&/\d+/.test(e.max_record_size))e.max_record_size=parseInt(e.max_record_size);else throw new Error("Invalid Option: max_\
record_size must be a positive integer, got ".concat(JSON.stringify(e.max_record_size)));if(e.objname===void 0||e.objname===null||e.objname===!1)e.objname=void 0;else if(Buffer.
isBuffer(e.objname)){if(e.objname.length===0)throw new Error("Invalid Option: objname must be a non empty buffer");e.encoding===null||(e.objname=e.objname.toString(
e.encoding))}else if(typeof e.objname=="string"){if(e.objname.length===0)throw new Error("Invalid Option: objname must be a non empty string")}else if(typeof e.
objname!="number")throw new Error("Invalid Option: objname must be a string or a buffer, got ".concat(e.objname));if(e.objname!==void 0){if(typeof e.objname=="n\
umber"){if(e.columns!==!1)throw Error("Invalid Option: objname index cannot be combined with columns or be defined as a field")}else if(e.columns===!1)throw Error(
"Invalid Option: objname field must be combined with columns or be defined as an index")}if(e.on_record===void 0||e.on_record===null)e.on_record=void 0;else if(typeof e.
on_record!="function")throw new c("CSV_INVALID_OPTION_ON_RECORD",["Invalid option `on_record`:","expect a function,","got ".concat(JSON.stringify(e.on_record))],
e);if(e.on_skip!==void 0&&e.on_skip!==null&&typeof e.on_skip!="function")throw new Error("Invalid Option: on_skip must be a function, got ".concat(JSON.stringify(
e.on_skip)));if(e.quote===null||e.quote===!1||e.quote==="")e.quote=null;else if(e.quote===void 0||e.quote===!0?e.quote=Buffer.from('"',e.encoding):typeof e.quote==
"string"&&(e.quote=Buffer.from(e.quote,e.encoding)),!Buffer.isBuffer(e.quote))throw new Error("Invalid Option: quote must be a buffer or a string, got ".concat(
JSON.stringify(e.quote)));if(e.raw===void 0||e.raw===null||e.raw===!1)e.raw=!1;else if(e.raw!==!0)throw new Error("Invalid Option: raw must be true, got ".concat(
JSON.stringify(e.raw)));if(e.record_delimiter===void 0)e.record_delimiter=[];else if(typeof e.record_delimiter=="string"||Buffer.isBuffer(e.record_delimiter)){if(e.
record_delimiter.length===0)throw new c("CSV_INVALID_OPTION_RECORD_DELIMITER",["Invalid option `record_delimiter`:","value must be a non empty string or buffer,",
"got ".concat(JSON.stringify(e.record_delimiter))],e);e.record_delimiter=[e.record_delimiter]}else if(!Array.isArray(e.record_delimiter))throw new c("CSV_INVALI\
D_OPTION_RECORD_DELIMITER",["Invalid option `record_delimiter`:","value must be a string, a buffer or array of string|buffer,","got ".concat(JSON.stringify(e.record_delimiter))],
e);if(e.record_delimiter=e.record_delimiter.map(function(t,i){if(typeof t!="string"&&!Buffer.isBuffer(t))throw new c("CSV_INVALID_OPTION_RECORD_DELIMITER",["Inv\
alid option `record_delimiter`:","value must be a string, a buffer or array of string|buffer","at index ".concat(i,","),"got ".concat(JSON.stringify(t))],e);if(t.
length===0)throw new c("CSV_INVALID_OPTION_RECORD_DELIMITER",["Invalid option `record_delimiter`:","value must be a non empty string or buffer","at index ".concat(
i,","),"got ".concat(JSON.stringify(t))],e);return typeof t=="string"&&(t=Buffer.from(t,e.encoding)),t}),typeof e.relax_column_count!="boolean")if(e.relax_column_count===
void 0||e.relax_column_count===null)e.relax_column_count=!1;else throw new Error("Invalid Option: relax_column_count must be a boolean, got ".concat(JSON.stringify(
e.relax_column_count)));if(typeof e.relax_column_count_less!="boolean")if(e.relax_column_count_less===void 0||e.relax_column_count_less===null)e.relax_column_count_less=
!1;else throw new Error("Invalid Option: relax_column_count_less must be a boolean, got ".concat(JSON.stringify(e.relax_column_count_less)));if(typeof e.relax_column_count_more!=
"boolean")if(e.relax_column_count_more===void 0||e.relax_column_count_more===null)e.relax_column_count_more=!1;else throw new Error("Invalid Option: relax_colum\
n_count_more must be a boolean, got ".concat(JSON.stringify(e.relax_column_count_more)));if(typeof e.relax_quotes!="boolean")if(e.relax_quotes===void 0||e.relax_quotes===
null)e.relax_quotes=!1;else throw new Error("Invalid Option: relax_quotes must be a boolean, got ".concat(JSON.stringify(e.relax_quotes)));if(typeof e.skip_empty_lines!=
"boolean")if(e.skip_empty_lines===void 0||e.skip_empty_lines===null)e.skip_empty_lines=!1;else throw new Error("Invalid Option: skip_empty_lines must be a boole\
an, got ".concat(JSON.stringify(e.skip_empty_lines)));if(typeof e.skip_records_with_empty_values!="boolean")if(e.skip_records_with_empty_values===void 0||e.skip_records_with_empty_values===
null)e.skip_records_with_empty_values=!1;else throw new Error("Invalid Option: skip_records_with_empty_values must be a boolean, got ".concat(JSON.stringify(e.skip_records_with_empty_values)));
if(typeof e.skip_records_with_error!="boolean")if(e.skip_records_with_error===void 0||e.skip_records_with_error===null)e.skip_records_with_error=!1;else throw new Error(
"Invalid Option: skip_records_with_error must be a boolean, got ".concat(JSON.stringify(e.skip_records_with_error)));if(e.rtrim===void 0||e.rtrim===null||e.rtrim===
!1)e.rtrim=!1;else if(e.rtrim!==!0)throw new Error("Invalid Option: rtrim must be a boolean, got ".concat(JSON.stringify(e.rtrim)));if(e.ltrim===void 0||e.ltrim===
null||e.ltrim===!1)e.ltrim=!1;else if(e.ltrim!==!0)throw new Error("Invalid Option: ltrim must be a boolean, got ".concat(JSON.stringify(e.ltrim)));if(e.trim===
void 0||e.trim===null||e.trim===!1)e.trim=!1;else if(e.trim!==!0)throw new Error("Invalid Option: trim must be a boolean, got ".concat(JSON.stringify(e.trim)));
if(e.trim===!0&&o.ltrim!==!1?e.ltrim=!0:e.ltrim!==!0&&(e.ltrim=!1),e.trim===!0&&o.rtrim!==!1?e.rtrim=!0:e.rtrim!==!0&&(e.rtrim=!1),e.to===void 0||e.to===null)e.
to=-1;else if(e.to!==-1)if(typeof e.to=="string"&&/\d+/.test(e.to)&&(e.to=parseInt(e.to)),Number.isInteger(e.to)){if(e.to<=0)throw new Error("Invalid Option: to\
 must be a positive integer greater than 0, got ".concat(JSON.stringify(o.to)))}else throw new Error("Invalid Option: to must be an integer, got ".concat(JSON.stringify(
o.to)));if(e.to_line===void 0||e.to_line===null)e.to_line=-1;else if(e.to_line!==-1)if(typeof e.to_line=="string"&&/\d+/.test(e.to_line)&&(e.to_line=parseInt(e.
to_line)),Number.isInteger(e.to_line)){if(e.to_line<=0)throw new Error("Invalid Option: to_line must be a positive integer greater than 0, got ".concat(JSON.stringify(
o.to_line)))}else throw new Error("Invalid Option: to_line must be an integer, got ".concat(JSON.stringify(o.to_line)));return e},X=function(o,e){e||({delimiter_auto:e}=
J({delimiter_auto:!0})),typeof o=="string"&&(o=Buffer.from(o)),Buffer.isBuffer(o)&&(o=(i=>{const n=[],s=P({delimiter:[]}),r=g=>n.push(g),f=()=>{},u=s.parse(i,!0,
r,f);if(u!==void 0)throw u;return n})(o));const l=Array(127).fill().map(()=>({lines:[]}));o.map(([i],n)=>{for(let s=0,r=i.length;s<r;s++){const f=i.charCodeAt(s);
l[f].lines[n]===void 0&&(l[f].lines[n]=0),l[f].lines[n]++}}),l.map((i,n)=>{i.char_code=n,i.std=K(i.lines),i.total=i.lines.reduce((s,r)=>s+r,0),i.preferred=!!e.preferred[n],
i.score=e.score(i,e)});const t=l.reduce((i,n)=>i.score>n.score?i:n,{});return String.fromCharCode(t.char_code)},K=function(o){const e=o.length;if(e===0)return 0;
const l=o.reduce((t,i)=>t+i)/e;return Math.sqrt(o.map(t=>Math.pow(t-l,2)).reduce((t,i)=>t+i)/e)},F=function(o){return o.every(e=>e==null||e.toString&&e.toString().
trim()==="")},W=13,ee=10,L={utf8:Buffer.from([239,187,191]),utf16le:Buffer.from([255,254])},P=function(o={}){const e={bytes:0,bytes_records:0,comment_lines:0,empty_lines:0,
invalid_field_length:0,lines:1,records:0},l=J(o);return{info:e,original_options:o,options:l,state:Y(l),__needMoreData:function(t,i,n){if(n)return!1;const{encoding:s,
escape:r,quote:f}=this.options,{quoting:u,needMoreDataSize:g,recordDelimiterMaxLength:w}=this.state,C=i-t-1,E=Math.max(g,w===0?Buffer.from("\r\n",s).length:w,u?
(r===null?0:r.length)+f.length:0,u?f.length+w:0);return C<E},parse:function(t,i,n,s){const{bom:r,comment_no_infix:f,delimiter_auto:u,encoding:g,from_line:w,ltrim:C,
max_record_size:E,raw:q,relax_quotes:b,rtrim:O,skip_empty_lines:y,to:h,to_line:m}=this.options;let{comment:N,escape:S,quote:I,record_delimiter:M}=this.options;const{
bomSkipped:ie,delimiterDiscovered:ne,delimiterBufPrevious:B,rawBuffer:re,escapeIsQuote:oe}=this.state;if(!ne&&u){let d;if(B===void 0?d=t:B!==void 0&&t===void 0?
d=B:d=Buffer.concat([B,t]),t=void 0,i||d.length>u.size)this.options.delimiter=[Buffer.from(X(d,this.options.delimiter_auto))],this.state.previousBuf=d,this.state.
delimiterBufPrevious=void 0,this.state.delimiterDiscovered=!0;else{this.state.delimiterBufPrevious=d;return}}const{previousBuf:A}=this.state;let _;if(A===void 0)
if(t===void 0){s();return}else _=t;else A!==void 0&&t===void 0?_=A:_=Buffer.concat([A,t]);if(ie===!1)if(r===!1)this.state.bomSkipped=!0;else if(_.length<3){if(i===
!1){this.state.previousBuf=_;return}}else{for(const d in L)if(L[d].compare(_,0,L[d].length)===0){const v=L[d].length;this.state.bufBytesStart+=v,_=_.slice(v);const T=J(
{...null,...this.original_options,encoding:d});for(const p in T)this.options[p]=T[p];({comment:N,escape:S,quote:I}=this.options);break}this.state.bomSkipped=!0}const k=_.
length;let a;for(a=0;a<k&&!this.__needMoreData(a,k,i);a++){if(this.state.wasRowDelimiter===!0&&(this.info.lines++,this.state.wasRowDelimiter=!1),m!==-1&&this.info.
lines>m){this.state.stop=!0,s();return}this.state.quoting===!1&&M.length===0&&this.__autoDiscoverRecordDelimiter(_,a)&&(M=this.options.record_delimiter);const d=_[a];
if(q===!0&&re.append(d),(d===W||d===ee)&&this.state.wasRowDelimiter===!1&&(this.state.wasRowDelimiter=!0),this.state.escaping===!0)this.state.escaping=!1;else{if(S!==
null&&this.state.quoting===!0&&this.__isEscape(_,a,d)&&a+S.length<k)if(oe){if(this.__isQuote(_,a+S.length)){this.state.escaping=!0,a+=S.length-1;continue}}else{
this.state.escaping=!0,a+=S.length-1;continue}if(this.state.commenting===!1&&this.__isQuote(_,a))if(this.state.quoting===!0){const p=_[a+I.length],D=O&&this.__isCharTrimable(
_,a+I.length),x=N!==null&&this.__compareBytes(N,_,a+I.length,p),R=this.__isDelimiter(_,a+I.length,p),$=M.length===0?this.__autoDiscoverRecordDelimiter(_,a+I.length):
this.__isRecordDelimiter(p,_,a+I.length);if(S!==null&&this.__isEscape(_,a,d)&&this.__isQuote(_,a+S.length))a+=S.length-1;else if(!p||R||$||x||D){this.state.quoting=
!1,this.state.wasQuoting=!0,a+=I.length-1;continue}else if(b===!1){const Q=this.__error(new c("CSV_INVALID_CLOSING_QUOTE",["Invalid Closing Quote:",'got "'.concat(
String.fromCharCode(p),'"'),"at line ".concat(this.info.lines),"instead of delimiter, record delimiter, trimable character","(if activated) or comment"],this.options,
this.__infoField()));if(Q!==void 0)return Q}else this.state.quoting=!1,this.state.wasQuoting=!0,this.state.field.prepend(I),a+=I.length-1}else if(this.state.field.
length!==0){if(b===!1){const p=this.__infoField(),D=Object.keys(L).map(R=>L[R].equals(this.state.field.toString())?R:!1).filter(Boolean)[0],x=this.__error(new c(
"INVALID_OPENING_QUOTE",["Invalid Opening Quote:","a quote is found on field ".concat(JSON.stringify(p.column)," at line ").concat(p.lines,", value is ").concat(
JSON.stringify(this.state.field.toString(g))),D?"(".concat(D," bom)"):void 0],this.options,p,{field:this.state.field}));if(x!==void 0)return x}}else{this.state.
quoting=!0,a+=I.length-1;continue}if(this.state.quoting===!1){const p=this.__isRecordDelimiter(d,_,a);if(p!==0){if(this.state.commenting&&this.state.wasQuoting===
!1&&this.state.record.length===0&&this.state.field.length===0)this.info.comment_lines++;else{if(this.state.enabled===!1&&this.info.lines+(this.state.wasRowDelimiter===
!0?1:0)>=w){this.state.enabled=!0,this.__resetField(),this.__resetRecord(),a+=p-1;continue}if(y===!0&&this.state.wasQuoting===!1&&this.state.record.length===0&&
this.state.field.length===0){this.info.empty_lines++,a+=p-1;continue}this.info.bytes=this.state.bufBytesStart+a;const R=this.__onField();if(R!==void 0)return R;
this.info.bytes=this.state.bufBytesStart+a+p;const $=this.__onRecord(n);if($!==void 0)return $;if(h!==-1&&this.info.records>=h){this.state.stop=!0,s();return}}this.
state.commenting=!1,a+=p-1;continue}if(this.state.commenting)continue;if(N!==null&&(f===!1||this.state.record.length===0&&this.state.field.length===0)&&this.__compareBytes(
N,_,a,d)!==0){this.state.commenting=!0;continue}const D=this.__isDelimiter(_,a,d);if(D!==0){this.info.bytes=this.state.bufBytesStart+a;const x=this.__onField();
if(x!==void 0)return x;a+=D-1;continue}}}if(this.state.commenting===!1&&E!==0&&this.state.record_length+this.state.field.length>E)return this.__error(new c("CSV\
_MAX_RECORD_SIZE",["Max Record Size:","record exceed the maximum number of tolerated bytes","of ".concat(E),"at line ".concat(this.info.lines)],this.options,this.
__infoField()));const v=C===!1||this.state.quoting===!0||this.state.field.length!==0||!this.__isCharTrimable(_,a),T=O===!1||this.state.wasQuoting===!1;if(v===!0&&
T===!0)this.state.field.append(d);else{if(O===!0&&!this.__isCharTrimable(_,a))return this.__error(new c("CSV_NON_TRIMABLE_CHAR_AFTER_CLOSING_QUOTE",["Invalid Cl\
osing Quote:","found non trimable byte after quote","at line ".concat(this.info.lines)],this.options,this.__infoField()));v===!1&&(a+=this.__isCharTrimable(_,a)-
1);continue}}if(i===!0)if(this.state.quoting===!0){const d=this.__error(new c("CSV_QUOTE_NOT_CLOSED",["Quote Not Closed:","the parsing is finished with an openi\
ng quote at line ".concat(this.info.lines)],this.options,this.__infoField()));if(d!==void 0)return d}else if(this.state.wasQuoting===!0||this.state.record.length!==
0||this.state.field.length!==0){this.info.bytes=this.state.bufBytesStart+a;const d=this.__onField();if(d!==void 0)return d;const v=this.__onRecord(n);if(v!==void 0)
return v}else this.state.wasRowDelimiter===!0?this.info.empty_lines++:this.state.commenting===!0&&this.info.comment_lines++;else this.state.bufBytesStart+=a,this.
state.previousBuf=_.slice(a);this.state.wasRowDelimiter===!0&&(this.info.lines++,this.state.wasRowDelimiter=!1)},__onRecord:function(t){const{columns:i,group_columns_by_name:n,
encoding:s,info:r,from:f,relax_column_count:u,relax_column_count_less:g,relax_column_count_more:w,raw:C,skip_records_with_empty_values:E}=this.options,{enabled:q,
record:b}=this.state;if(q===!1)return this.__resetRecord();const O=b.length;if(i===!0){if(E===!0&&F(b)){this.__resetRecord();return}return this.__firstLineToColumns(
b)}if(i===!1&&this.info.records===0&&(this.state.expectedRecordLength=O),O!==this.state.expectedRecordLength){const y=i===!1?new c("CSV_RECORD_INCONSISTENT_FIEL\
DS_LENGTH",["Invalid Record Length:","expect ".concat(this.state.expectedRecordLength,","),"got ".concat(O," on line ").concat(this.info.lines)],this.options,this.
__infoField(),{record:b}):new c("CSV_RECORD_INCONSISTENT_COLUMNS",["Invalid Record Length:","columns length is ".concat(i.length,","),"got ".concat(O," on line ").
concat(this.info.lines)],this.options,this.__infoField(),{record:b});if(u===!0||g===!0&&O<this.state.expectedRecordLength||w===!0&&O>this.state.expectedRecordLength)
this.info.invalid_field_length++,this.state.error=y;else{const h=this.__error(y);if(h)return h}}if(E===!0&&F(b)){this.__resetRecord();return}if(this.state.recordHasError===
!0){this.__resetRecord(),this.state.recordHasError=!1;return}if(this.info.records++,f===1||this.info.records>=f){const{objname:y}=this.options;if(i!==!1){const h={};
for(let m=0,N=b.length;m<N;m++)i[m]===void 0||i[m].disabled||(n===!0&&Object.hasOwn(h,i[m].name)?Array.isArray(h[i[m].name])?h[i[m].name]=h[i[m].name].concat(b[m]):
h[i[m].name]=[h[i[m].name],b[m]]:Object.defineProperty(h,i[m].name,{value:b[m],enumerable:!0,writable:!0,configurable:!0}));if(C===!0||r===!0){const m=Object.assign(
{record:h},C===!0?{raw:this.state.rawBuffer.toString(s)}:{},r===!0?{info:this.__infoRecord()}:{}),N=this.__push(y===void 0?m:[h[y],m],t);if(N)return N}else{const m=this.
__push(y===void 0?h:[h[y],h],t);if(m)return m}}else if(C===!0||r===!0){const h=Object.assign({record:b},C===!0?{raw:this.state.rawBuffer.toString(s)}:{},r===!0?
{info:this.__infoRecord()}:{}),m=this.__push(y===void 0?h:[b[y],h],t);if(m)return m}else{const h=this.__push(y===void 0?b:[b[y],b],t);if(h)return h}}this.__resetRecord()},
__firstLineToColumns:function(t){const{firstLineToHeaders:i}=this.state;try{const n=i===void 0?t:i.call(null,t);if(!Array.isArray(n))return this.__error(new c("\
CSV_INVALID_COLUMN_MAPPING",["Invalid Column Mapping:","expect an array from column function,","got ".concat(JSON.stringify(n))],this.options,this.__infoField(),
{headers:n}));const s=z(n);this.state.expectedRecordLength=s.length,this.options.columns=s,this.__resetRecord();return}catch(n){return n}},__resetRecord:function(){
this.options.raw===!0&&this.state.rawBuffer.reset(),this.state.error=void 0,this.state.record=[],this.state.record_length=0},__onField:function(){const{cast:t,encoding:i,
rtrim:n,max_record_size:s}=this.options,{enabled:r,wasQuoting:f}=this.state;if(r===!1)return this.__resetField();let u=this.state.field.toString(i);if(n===!0&&f===
!1&&(u=u.trimRight()),t===!0){const[g,w]=this.__cast(u);if(g!==void 0)return g;u=w}this.state.record.push(u),s!==0&&typeof u=="string"&&(this.state.record_length+=
u.length),this.__resetField()},__resetField:function(){this.state.field.reset(),this.state.wasQuoting=!1},__push:function(t,i){const{on_record:n}=this.options;if(n!==
void 0){const s=this.__infoRecord();try{t=n.call(null,t,s)}catch(r){return r}if(t==null)return}this.info.bytes_records+=this.info.bytes,i(t)},__cast:function(t){
const{columns:i,relax_column_count:n}=this.options;if(Array.isArray(i)===!0&&n&&this.options.columns.length<=this.state.record.length)return[void 0,void 0];if(this.
state.castField!==null)try{const r=this.__infoField();return[void 0,this.state.castField.call(null,t,r)]}catch(r){return[r]}if(this.__isFloat(t))return[void 0,parseFloat(
t)];if(this.options.cast_date!==!1){const r=this.__infoField();return[void 0,this.options.cast_date.call(null,t,r)]}return[void 0,t]},__compareBytes:function(t,i,n,s){
if(t[0]!==s)return 0;const r=t.length;for(let f=1;f<r;f++)if(t[f]!==i[n+f])return 0;return r},__isCharTrimable:function(t,i){const{timchars:n,timcharFirstBytes:s}=this.
state,r=t[i];if(r===void 0||s[r]===0)return 0;e:for(let f=0;f<n.length;f++){const u=n[f];for(let g=0;g<u.length;g++)if(u[g]!==t[i+g])continue e;return u.length}
return 0},__isDelimiter:function(t,i,n){const{delimiter:s,ignore_last_delimiters:r}=this.options;if(r===!0&&this.state.record.length===this.options.columns.length-
1)return 0;if(r!==!1&&typeof r=="number"&&this.state.record.length===r-1)return 0;e:for(let f=0;f<s.length;f++){const u=s[f];if(u[0]===n){for(let g=1;g<u.length;g++)
if(u[g]!==t[i+g])continue e;return u.length}}return 0},__isEscape:function(t,i,n){const{escape:s}=this.options;if(s===null)return!1;const r=s.length;if(s[0]===n){
for(let f=0;f<r;f++)if(s[f]!==t[i+f])return!1;return!0}return!1},__isFloat:function(t){return t-parseFloat(t)+1>=0},__isQuote:function(t,i){const{quote:n}=this.
options;if(n===null)return!1;const s=n.length;for(let r=0;r<s;r++)if(n[r]!==t[i+r])return!1;return!0},__isRecordDelimiter:function(t,i,n){const{record_delimiter:s}=this.
options,r=s.length;e:for(let f=0;f<r;f++){const u=s[f],g=u.length;if(u[0]===t){for(let w=1;w<g;w++)if(u[w]!==i[n+w])continue e;return u.length}}return 0},__autoDiscoverRecordDelimiter:function(t,i){
const{encoding:n}=this.options,s=[Buffer.from("\r\n",n),Buffer.from("\n",n),Buffer.from("\r",n)];e:for(let r=0;r<s.length;r++){const f=s[r].length;for(let u=0;u<
f;u++)if(s[r][u]!==t[i+u])continue e;return this.options.record_delimiter.push(s[r]),this.state.recordDelimiterMaxLength=s[r].length,s[r].length}return 0},__error:function(t){
const{encoding:i,raw:n,skip_records_with_error:s}=this.options,r=typeof t=="string"?new Error(t):t;if(s){if(this.state.recordHasError=!0,this.options.on_skip!==
void 0)try{this.options.on_skip(r,n?this.state.rawBuffer.toString(i):void 0)}catch(f){return f}return}else return r},__infoDataSet:function(){return{...null,...this.info,
columns:this.options.columns}},__infoRecord:function(){const{columns:t,raw:i,encoding:n}=this.options;return{...null,...this.__infoDataSet(),bytes_records:this.info.bytes,
error:this.state.error,header:t===!0,index:this.state.record.length,raw:i?this.state.rawBuffer.toString(n):void 0}},__infoField:function(){const{columns:t}=this.
options,i=Array.isArray(t),n=this.info.bytes_records;return{...null,...this.__infoRecord(),bytes_records:n,column:i===!0?t.length>this.state.record.length?t[this.state.
record.length].name:null:this.state.record.length,quoting:this.state.wasQuoting}}}},te=function(o,e={}){typeof o=="string"&&(o=Buffer.from(o));const l=e&&e.objname?
Object.create(null):[],t=P(e),i=r=>{t.options.objname===void 0?l.push(r):l[r[0]]=r[1]},n=()=>{},s=t.parse(o,!0,i,n);if(s!==void 0)throw s;return l}})};
