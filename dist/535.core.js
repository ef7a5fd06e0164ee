export const id=535;export const ids=[535];export const modules={10535:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{isTable:()=>isTable,readTable:()=>readTable});var csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
25175);var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(88422);var _rows_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(8914);var _source_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
44290);const SEPARATORS=[",","	",";","|"];const NO_SEPARATOR="\0";const MOST_TITLE_LINES=50;const SENTENCE=/\s.*[.?!]$|[\u3002\uff1f\uff01]$|^.{80}/;const options=delimiter=>({
delimiter,record_delimiter:"\n",ltrim:true,relax_quotes:true,relax_column_count:true,cast:(cell,{quoting})=>quoting?cell:cell.trim()});function cellsOf(text,separator,more){
try{return(0,csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__.qg)(text,{...options(separator),...more})[0]??[]}catch{return void 0}}const width=({names})=>names.filter(
Boolean).length;const possibleHeaders=lines=>lines.slice(0,MOST_TITLE_LINES).map((line,index)=>[NO_SEPARATOR,...SEPARATORS].map(separator=>({index,separator,names:(cellsOf(
line,separator)??[]).map(name=>name.trim())})).reduce((best,each)=>each.names.length>best.names.length?each:best));function findHeader(lines,column){const all=possibleHeaders(
lines);const first=all.find(each=>width(each)>1);const naming=all.filter(header=>{const name=(0,_source_js__WEBPACK_IMPORTED_MODULE_3__.mM)(header.names,column);
if(name===void 0)return false;return header===first||column||!((0,_rows_js__WEBPACK_IMPORTED_MODULE_2__.oP)(name)||header.names.some(each=>SENTENCE.test(each)))});
return naming.find(each=>width(each)>1)??naming[0]}function isTable(text,column){const lines=text.split("\n");const header=findHeader(lines,column);if(!header||
header.names.length<2)return false;const below=lines.slice(header.index+1).join("\n");return cellsOf(below,header.separator,{to:1,skip_empty_lines:true})?.length===
header.names.length}function readCells(lines,from,separator,file){const rows=[];let line=from+1;const unclosed=()=>new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_1__.
e("".concat(file,":").concat(line,": a quote is not closed; put the cell in quotes, and double each quote inside it"));const keep=value=>{const breaks=value.join(
"").split("\n").length-1;const raw=lines.slice(line-1,line+breaks).join("\n");if(breaks>0&&!cellsOf(raw,separator,{relax_quotes:false,rtrim:true}))throw unclosed();
if(!value.every(_source_js__WEBPACK_IMPORTED_MODULE_3__.z3))rows.push({line,value});line+=breaks+1;return null};try{(0,csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__.
qg)(lines.slice(from).join("\n"),{...options(separator),on_record:keep})}catch(error){throw error instanceof csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__.J$?unclosed():
error}return rows}function withoutHeader(lines,{file,column,note}){const wide=possibleHeaders(lines).filter(each=>width(each)>1);if(column!==void 0||wide.length>
0){const{names=lines.filter(Boolean).slice(0,1)}=wide.find(each=>width(each)===width(wide.at(-1)??each))??{};throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_1__.
e("".concat(file,": ").concat((0,_source_js__WEBPACK_IMPORTED_MODULE_3__.OG)(names,column),". A table needs a header; a plain list, a name in .txt"))}const rows=readCells(
lines,0,NO_SEPARATOR,file);if(rows[0])note(rows[0].line,"read as a prompt; if it is a header, name it with --column");return rows.map(({line,value})=>({line,value:{
prompt:value[0]}}))}function readTable(text,source){const{file,note}=source;const lines=text.split("\n");const header=findHeader(lines,source.column);if(!header)
return withoutHeader(lines,source);for(const[index,title]of lines.slice(0,header.index).entries()){if(/[\p{L}\p{N}]/u.test(title))note(index+1,"left out, as it \
stands above the header")}const prompt=(0,_source_js__WEBPACK_IMPORTED_MODULE_3__.mM)(header.names,source.column)??"";const names=header.names.map((name,index,all)=>name&&
all.indexOf(name)===index?name:"".concat(name||"column"," ").concat(index+1));return readCells(lines,header.index+1,header.separator,file).flatMap(({line,value:cells})=>{
if(!cells.slice(names.length).every(_source_js__WEBPACK_IMPORTED_MODULE_3__.z3)){throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_1__.e("".concat(file,
":").concat(line,": more cells than the header has; put a cell that holds the separator in quotes"))}if(header.names.every((name,index)=>name===(cells[index]??""))){
note(line,"left out, as it repeats the header");return[]}const filled=names.map((name,index)=>[name,cells[index]]).filter(([,cell])=>!(0,_source_js__WEBPACK_IMPORTED_MODULE_3__.
z3)(cell));return{line,value:Object.fromEntries([[prompt,""],...filled])}})}})};
