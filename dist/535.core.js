export const id=535,ids=[535],modules={10535:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.r(_wpe_),_wpr_.d(_wpe_,{isTable:()=>isTable,readTable:()=>readTable});
var _wp0=_wpr_(25175),_wp3=_wpr_(88422),_wp2=_wpr_(8914),_wp4=_wpr_(31494),_wp1=_wpr_(44290);const SEPARATORS=[",","	",";","|"],NO_SEPARATOR="\0",MOST_TITLE_LINES=50,
SENTENCE=/\s.*[.?!]$|[\u3002\uff1f\uff01]$|^.{80}/,options=delimiter=>({delimiter,record_delimiter:"\n",ltrim:!0,relax_quotes:!0,relax_column_count:!0,cast:(cell,{quoting})=>quoting?
cell:cell.trim()});function cellsOf(text,separator,more){try{return(0,_wp0.qg)(text,{...null,...options(separator),...more})[0]??[]}catch{return}}const width=({names})=>names.
filter(Boolean).length,possibleHeaders=lines=>lines.slice(0,MOST_TITLE_LINES).map((line,index)=>[NO_SEPARATOR,...SEPARATORS].map(separator=>({index,separator,names:(cellsOf(
line,separator)??[]).map(name=>name.trim())})).reduce((best,each)=>each.names.length>best.names.length?each:best));function findHeader(lines,column){const all=possibleHeaders(
lines),first=all.find(each=>width(each)>1),naming=all.filter(header=>{const name=(0,_wp1.mM)(header.names,column);return name===void 0?!1:header===first||column||
!((0,_wp2.oP)(name)||header.names.some(each=>SENTENCE.test(each)))});return naming.find(each=>width(each)>1)??naming[0]}function isTable(text,column){const lines=text.
split("\n"),header=findHeader(lines,column);if(!header||header.names.length<2)return!1;const below=lines.slice(header.index+1).join("\n");return cellsOf(below,header.
separator,{to:1,skip_empty_lines:!0})?.length===header.names.length}function readCells(lines,from,separator,file){const rows=[];let line=from+1;const unclosed=()=>new _wp3.
e("".concat(file,":").concat(line,": a quote is not closed; put the cell in quotes, and double each quote inside it")),keep=value=>{const breaks=value.join("").
split("\n").length-1,raw=lines.slice(line-1,line+breaks).join("\n");if(breaks>0&&!cellsOf(raw,separator,{relax_quotes:!1,rtrim:!0}))throw unclosed();return value.
every(_wp1.z3)||(0,_wp4.X3)(rows.push({line,value}),file),line+=breaks+1,null};try{(0,_wp0.qg)(lines.slice(from).join("\n"),{...null,...options(separator),on_record:keep})}catch(error){
throw error instanceof _wp0.J$?unclosed():error}return rows}function withoutHeader(lines,{file,column,note}){const wide=possibleHeaders(lines).filter(each=>width(
each)>1);if(column!==void 0||wide.length>0){const{names=lines.filter(Boolean).slice(0,1)}=wide.find(each=>width(each)===width(wide.at(-1)??each))??{};throw new _wp3.
e("".concat(file,": ").concat((0,_wp1.OG)(names,column),". A table needs a header; a plain list, a name in .txt"))}const rows=readCells(lines,0,NO_SEPARATOR,file);
return rows[0]&&note(rows[0].line,"read as a prompt; if it is a header, name it with --column"),rows.map(({line,value})=>({line,value:{prompt:value[0]}}))}function readTable(text,source){
const{file,note}=source,lines=text.split("\n"),header=findHeader(lines,source.column);if(!header)return withoutHeader(lines,source);for(const[index,title]of lines.
slice(0,header.index).entries())/[\p{L}\p{N}]/u.test(title)&&note(index+1,"left out, as it stands above the header");const prompt=(0,_wp1.mM)(header.names,source.
column)??"",names=header.names.map((name,index,all)=>name&&all.indexOf(name)===index?name:"".concat(name||"column"," ").concat(index+1));return readCells(lines,
header.index+1,header.separator,file).flatMap(({line,value:cells})=>{if(!cells.slice(names.length).every(_wp1.z3))throw new _wp3.e("".concat(file,":").concat(line,
": more cells than the header has; put a cell that holds the separator in quotes"));if(header.names.every((name,index)=>name===(cells[index]??"")))return note(line,
"left out, as it repeats the header"),[];const filled=names.map((name,index)=>[name,cells[index]]).filter(([,cell])=>!(0,_wp1.z3)(cell));return{line,value:Object.
fromEntries([[prompt,""],...filled])}})}})};
