export const id=9750,ids=[9750],modules={78603:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{K:()=>portablePattern,U:()=>misfitOf});
var _wp0=_wpr_(30714),_wp3=_wpr_(60207),_wp1=_wpr_(27182),_wp2=_wpr_(61067);const LONGEST_MS=1e3,UNCHECKED="the schema is too complex to check",SCHEMA_MAPS=new Set(
["properties","patternProperties","dependentSchemas","$defs","definitions"]),DATA=new Set(["const","enum","default","examples","required","type","dependentRequi\
red"]),FAULTS={type:"has the wrong type",const:"is not the one value allowed",enum:"is not among the values allowed",pattern:"does not match its pattern",format:"\
does not have its format",minLength:"is too short",maxLength:"is too long",minimum:"is too small",exclusiveMinimum:"is too small",maximum:"is too large",exclusiveMaximum:"\
is too large",minItems:"has too few items",maxItems:"has too many items",uniqueItems:"has an item twice",anyOf:"fits none of its alternatives",oneOf:"does not f\
it exactly one of its alternatives",additionalProperties:"has a field that the schema does not list"},WRAPPERS=new Set(["properties","items","prefixItems","allO\
f","$ref","if"]);function portablePattern(pattern){const source=pattern.replace(/\\([^\w\s])|\\([_ ])|\\[\s\S]/g,(whole,sign="",other="")=>sign||other?/[\^$\\.*+?()[\]{}|/]/.
test(sign)?whole:"\\u{".concat((sign||other).codePointAt(0).toString(16),"}"):whole==="\\A"?"^":/^\\z$/i.test(whole)?"$":whole).replaceAll("(?P<","(?<").replace(
/(\\[wds])-(?!\])/gi,"$1\\u{2d}");try{return new RegExp(source,"u"),source}catch{return}}function readable(part,root){if(Array.isArray(part))return part.map(each=>readable(
each,root));if(!(0,_wp1.Gv)(part))return part;const{$id,id:id2,$ref,pattern,...rest}=(0,_wp2.FD)(part),inner=(key,value)=>SCHEMA_MAPS.has(key)?Object.fromEntries(
Object.entries((0,_wp1.Ik)(value)).map(([name,each])=>[name,readable(each,root)])):readable(value,root),copy={...null,...Object.fromEntries(Object.entries(rest).map(([key,
value])=>[key,DATA.has(key)?value:inner(key,value)])),...typeof $ref=="string"&&(0,_wp2.qE)(root,$ref)!==void 0&&{$ref},...typeof pattern=="string"&&{pattern:portablePattern(
pattern)}};return part.nullable===!0&&rest.type===void 0?{anyOf:[{type:"null"},copy]}:copy}let sandbox;function withinTime(task){return sandbox??={script:new _wp0.
Script("task()"),context:(0,_wp0.createContext)({})},sandbox.context.task=task,sandbox.script.runInContext(sandbox.context,{timeout:LONGEST_MS})}function phrase({
keyword,instanceLocation,error}){const path=instanceLocation.split("/").slice(1).map(decodeURIComponent),missing=keyword==="required"?/"(.*)"/s.exec(error)?.[1]:
void 0;return missing!==void 0?"".concat([...path,missing].join(".")," is missing"):"".concat(path.join(".")||"the value"," ").concat(FAULTS[keyword]??"breaks t\
he schema's ".concat(keyword))}function checkFor(schema){if((0,_wp1.f_)(schema))return()=>UNCHECKED;const canRunLong=/"(?:pattern|patternProperties|format|\$ref)":/.
test(JSON.stringify(schema));let validator,isStuck=!1;return value=>{if(isStuck)return UNCHECKED;try{validator??=new _wp3.D((0,_wp1.Ik)(readable(schema,schema)),
"2020-12");const validate=validator.validate.bind(validator,value),{errors}=canRunLong?withinTime(validate):validate(),error=errors.find(({keyword})=>!WRAPPERS.
has(keyword))??errors[0];return error&&phrase(error)}catch(error){return isStuck=(0,_wp1.Yj)(Object(error).code)==="ERR_SCRIPT_EXECUTION_TIMEOUT",UNCHECKED}}}const checks=new WeakMap;
function misfitOf(schema,value){if(!(0,_wp1.Gv)(schema))return;const check=checks.get(schema)??checkFor(schema);return checks.set(schema,check),check(value)}}),
6797:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{_:()=>candidatesFor,$:()=>fitted});var json=_wpr_(27182),misfit=_wpr_(78603),regexpp=_wpr_(
91895);const MOST_STEPS=2e4,LONGEST_PATTERN=4e3,KINDS=["abcdefghijklmnopqrstuvwxyz","ABCDEFGHIJKLMNOPQRSTUVWXYZ","1234567890","!@#$%&*_-.+/:, \u4E2D\u044F\u03B1\xE9\u3042"];
function characterOf(set,turn){const named=(set.type==="CharacterClass"?set.elements:[]).flatMap(each=>each.type==="Character"?each.value:each.type==="Character\
ClassRange"?each.min.value:[]),first=turn%KINDS.length,candidates=[...KINDS.slice(first),...KINDS,String.fromCodePoint(...named)].join("");return new RegExp(set.
raw,"u").exec(candidates)?.[0]??""}function write(pattern,spare,pick,mixesKinds){const groups=new Map;let steps=0,turn=0,left=spare;function repeated({element,min,
max}){let text="";for(let count=0;count<max&&(count<min||left>0)&&steps<MOST_STEPS;count++){const piece=textOf(element);count>=min&&(left-=piece.length||1),text+=
piece}return text}function textOf(node){if(++steps>MOST_STEPS)return"";switch(node.type){case"Pattern":case"Group":case"CapturingGroup":{const text=node.alternatives[pick%
node.alternatives.length]?.elements.map(textOf).join("")??"";return groups.set(node,text),text}case"Quantifier":return repeated(node);case"Character":return String.
fromCodePoint(node.value);case"CharacterClass":case"CharacterSet":return characterOf(node,mixesKinds?turn++:0);case"Backreference":{const text=groups.get([node.
resolved].flat()[0]??node)??"";return steps+=text.length,text}default:return""}}return textOf(pattern)}function*textsMatching(source,least){const portable=source.
length>LONGEST_PATTERN?void 0:(0,misfit.K)(source);if(portable===void 0)return;const{pattern}=(0,regexpp.Qf)(new RegExp(portable,"u"));for(const pick of[0,1,2]){
const shortest2=write(pattern,0,pick,!1),lacking=Math.max(0,Math.max(least,1)-shortest2.length);yield write(pattern,lacking,pick,!1),yield write(pattern,lacking,
pick,!0),yield write(pattern,lacking+12,pick,!0),yield shortest2.padEnd(least,"a")}}var shapes=_wpr_(61067);const LONGEST_TEXT=1e4,FORMATS={"date-time":nth=>"".
concat(2025+nth,"-01-01T00:00:00Z"),date:nth=>"".concat(2025+nth,"-01-01"),time:nth=>"".concat(String(nth%24).padStart(2,"0"),":00:00Z"),duration:nth=>"P".concat(
nth+1,"D"),email:nth=>"user".concat(nth||"","@test.example"),hostname:nth=>"test".concat(nth||"",".example"),ipv4:nth=>"192.0.2.".concat(nth%254+1),ipv6:nth=>"2\
001:db8::".concat(nth+1),uri:nth=>"https://test.example/".concat(nth||""),url:nth=>"https://test.example/".concat(nth||""),uuid:nth=>"00000000-0000-4000-8000-".
concat(String(nth).padStart(12,"0")),"json-pointer":nth=>"/".concat(nth),byte:nth=>btoa("test".concat(nth||""))},shortest=schema=>Math.min((0,shapes.rl)(schema.
minLength)??0,LONGEST_TEXT);function*texts(schema,nth){const format=(0,json.Yj)(schema.format);if(Object.hasOwn(FORMATS,format)&&(yield FORMATS[format]?.(nth)??
""),yield"".concat(nth||"","test").padEnd(shortest(schema),"x").slice(0,(0,shapes.rl)(schema.maxLength)),typeof schema.pattern=="string")for(const text of textsMatching(
schema.pattern,shortest(schema)))yield text.replace(/[a-z\d](?=[^a-z\d]*$)/i,last=>String.fromCharCode(last.charCodeAt(0)+nth))}function numbers(schema,nth){const low=Math.
max((0,shapes.rl)(schema.minimum)??-1/0,(0,shapes.rl)(schema.exclusiveMinimum)??-1/0),high=Math.min((0,shapes.rl)(schema.maximum)??1/0,(0,shapes.rl)(schema.exclusiveMaximum)??
1/0),step=(0,shapes.rl)(schema.multipleOf)||1,nearest=Math.ceil(Math.min(Math.max(1,low),high)/step);return[...[nth,nth+1,-nth-1,-nth-2].map(offset=>Number(((nearest+
offset)*step).toPrecision(15))),low+(high-low)/(nth+2),low,high].filter(Number.isFinite)}function*candidatesFor(schema,nth){"const"in schema&&(yield schema.const);
const listed=[schema.default,...(0,shapes.c3)(schema.examples),schema.example,...(0,shapes.c3)(schema.enum)];yield*[...new Set(listed)].filter(value=>value!=null&&
value!=="").slice(nth),schema.type==="string"?yield*texts(schema,nth):schema.type==="boolean"?yield nth%2===1:yield*numbers(schema,nth)}function fitted(schema,wish){
const value=typeof wish=="string"?wish.padEnd(shortest(schema),"."):wish;return(0,misfit.U)(schema,value)===void 0?value:void 0}}),79750:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{Ql:()=>exampleOf,cO:()=>withValue,fK:()=>valueAt,wf:()=>leavesOf});var _wp1=_wpr_(27182),_wp3=_wpr_(78603),_wp2=_wpr_(6797),_wp0=_wpr_(61067);const MOST_PLACES=2e3,
DEEPEST=16,CHECKING_MS=3e3,FREE_KEY="field",top=part=>({part,path:[],name:"",required:!0,refs:[]}),startsWith=(path,start)=>start.every((key,at)=>path[at]===key),
isScalar=({type})=>type!=="object"&&type!=="array",recurs=({refs},place)=>refs.some(ref=>place.refs.includes(ref));function leafAt({path,name,required,description,
hasFreeKey},{schema}){const described=description===void 0?schema:{description,...schema};return{path,name,required,schema:described,...hasFreeKey&&{hasFreeKey}}}
function childrenOf(place,{type,schema,refs}){const child=(key,part,required)=>({part,required,path:[...place.path,key],name:typeof key=="string"?key:place.name,
description:typeof key=="string"?void 0:schema.description??place.description,refs:[...place.refs,...refs]});if(type==="array"){const fixed=(0,_wp0.c3)(schema.prefixItems??
schema.items),rest=Array.isArray(schema.items)?schema.additionalItems:schema.items??schema.contains,least=Math.max((0,_wp0.rl)(schema.minItems)??0,fixed.length,
schema.contains?1:0),length=Math.min(Math.max(least,1),(0,_wp0.rl)(schema.maxItems)??MOST_PLACES,MOST_PLACES);return Array.from({length},(_,at)=>child(at,fixed[at]??
rest,at<least))}const fields=new Map(Object.entries((0,_wp1.Ik)(schema.properties))),needed=new Set((0,_wp0.c3)(schema.required).map(_wp1.Yj)),isOpen=place.path.
length>0?schema.additionalProperties!==!1:(0,_wp1.Gv)(schema.additionalProperties),isMap=fields.size===0&&needed.size===0&&isOpen;for(const key of isMap?[FREE_KEY]:
needed)fields.has(key)||fields.set(key,schema.additionalProperties);const short=((0,_wp0.rl)(schema.minProperties)??0)-needed.size;for(const key of[...fields.keys()].
filter(each=>!needed.has(each)).slice(0,Math.max(0,short)))needed.add(key);const children=[...fields].slice(0,MOST_PLACES).map(([key,part])=>child(key,part,needed.
has(key)));return isMap?children.map(each=>({...null,...each,hasFreeKey:!0})):children}function leavesOf(root){const read=(0,_wp0.X$)(root),leaves=new Map;let places=0;
function visit(place){if(++places>MOST_PLACES||place.path.length>DEEPEST)return;const shapes=read(place.part,place.path.length===0?"object":"string"),required=place.
required&&shapes.every(({type})=>type!=="null"),usable=shapes.filter(shape=>shape.type!=="null"&&!recurs(shape,place)),key=JSON.stringify(place.path),scalar=usable.
find(isScalar);scalar&&!leaves.has(key)&&leaves.set(key,leafAt({...null,...place,required},scalar));const families=usable.map(shape=>isScalar(shape)?[]:childrenOf(place,
shape)),needs=families.map(family=>new Set(family.flatMap(each=>each.required?each.path.at(-1):[])));for(const family of families)for(const child of family.filter(
({part},at)=>at===0||!isSameItem(family[at-1],part)))visit({...null,...child,required:required&&needs.every(keys=>keys.has(child.path.at(-1)))})}return visit(top(root)),
[...leaves.values()]}const isSameItem=(before,part)=>typeof before?.path.at(-1)=="number"&&before.part===part;function exampleOf(root,options={}){const{full=!1,
nonEmpty=full,reach=[],choose}=options,read=(0,_wp0.X$)(root),checksUntil=performance.now()+CHECKING_MS;let places=0;const isOnTheWay=({path})=>reach.some(goal=>startsWith(
goal,path));function shapeFor(place){const shapes=read(place.part,place.path.length===0?"object":"string"),empty=shapes.find(({type})=>type==="null");if(empty&&
!nonEmpty&&place.path.length>0&&!isOnTheWay(place))return empty;const fresh=shapes.filter(shape=>shape.type!=="null"&&!recurs(shape,place)),goals=reach.filter(goal=>startsWith(
goal,place.path)),has=(shape,goal)=>isScalar(shape)?goal.length===place.path.length:childrenOf(place,shape).some(({path})=>startsWith(goal,path));return fresh.find(
shape=>goals.every(goal=>has(shape,goal)))??fresh[0]??(place.required?empty??shapes[0]:void 0)}function scalarFor(leaf,nth){let first;for(const value of(0,_wp2.
_)(leaf.schema,nth)){if(performance.now()>checksUntil||(0,_wp3.U)(leaf.schema,value)===void 0)return value;first??=value}return first}function exampleAt(place,isNeeded,nth){
const shape=++places>MOST_PLACES||place.path.length>DEEPEST?void 0:shapeFor(place);if(!shape)return place.required?null:void 0;if(shape.type==="null")return null;
if(isScalar(shape)){const leaf=leafAt({...null,...place,required:isNeeded},shape),chosen=choose?.(leaf);return chosen===void 0?scalarFor(leaf,nth):chosen}const[listed]="\
const"in shape.schema?[shape.schema.const]:(0,_wp0.c3)(shape.schema.enum);if(listed!==void 0)return listed;const entries=childrenOf(place,shape).filter(child=>child.
required||(shape.type==="array"?nonEmpty:full)||isOnTheWay(child)).map((child,at)=>[child.name,exampleAt(child,isNeeded&&child.required,shape.schema.uniqueItems?
at:nth)]).filter(([,value])=>value!==void 0);return shape.type==="array"?entries.map(([,value])=>value):Object.fromEntries(entries)}return exampleAt(top(root),!0,
0)}const childAt=(value,key)=>Reflect.get(Object(value),key),valueAt=(value,path)=>path.reduce(childAt,value);function withValue(root,base,path,value){const tags=leavesOf(
root).filter(({schema})=>"const"in schema||(0,_wp0.c3)(schema.enum).length===1);function put(given,made,depth){const key=path[depth];if(key===void 0)return value;
const kept=tags.some(({path:tag,name})=>tag.length===depth+1&&startsWith(path,tag.slice(0,-1))&&childAt(made,name)!==void 0&&childAt(made,name)!==childAt(given,
name))&&childAt(given,key)===void 0?void 0:given,child=put(childAt(kept,key),childAt(made,key),depth+1);return typeof key=="string"?{...null,...(0,_wp1.Ik)(made),...(0,_wp1.
Ik)(kept),[key]:child}:Object.assign([...(0,_wp0.c3)(made)],(0,_wp0.c3)(kept),{[key]:child})}return put(base,exampleOf(root,{reach:[path]}),0)}}),61067:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{FD:()=>modernised,X$:()=>shapeReader,c3:()=>listOf,qE:()=>resolveRef,rl:()=>numberOf});var _wp0=_wpr_(41792),_wp1=_wpr_(27182);const MOST_SHAPES=32,
DEEPEST=32,MOST_STEPS=5e4,TYPE=/^(?:object|array|string|number|integer|boolean|null)$/,LOWER_BOUNDS=["minimum","exclusiveMinimum","minLength","minItems","minPro\
perties"],UPPER_BOUNDS=["maximum","exclusiveMaximum","maxLength","maxItems","maxProperties"],listOf=value=>Array.isArray(value)?value:[],numberOf=value=>typeof value==
"number"?value:void 0;function resolveRef(root,ref){return ref!=="#"&&!ref.startsWith("#/")?void 0:ref.split("/").slice(1).reduce((at,escaped)=>{const key=(0,_wp0.
unescape)(escaped).replaceAll("~1","/").replaceAll("~0","~");return typeof at=="object"&&at!==null&&Object.hasOwn(at,key)?Reflect.get(at,key):void 0},root)}function modernised(schema){
const{type,nullable,...rest}=schema,types=[type].flat().flatMap(each=>(0,_wp1.Yj)(each).toLowerCase().match(TYPE)??[]);types.length>0&&(rest.type=types);for(const[
flag,bound]of[["exclusiveMinimum","minimum"],["exclusiveMaximum","maximum"]])typeof rest[flag]=="boolean"&&(rest[flag]=rest[flag]?rest[bound]:void 0);for(const key of[
...LOWER_BOUNDS,...UPPER_BOUNDS]){const bound=typeof rest[key]=="string"?Number(rest[key]):rest[key];Number.isFinite(bound)?rest[key]=bound:delete rest[key]}return Array.
isArray(rest.required)||delete rest.required,nullable!==!0||(types.length>0&&(rest.type=[...types,"null"]),Array.isArray(rest.enum)&&(rest.enum=[...rest.enum,null])),
rest}function commonTypes(first,second){const allows=(types,type)=>types.includes(type)||type==="integer"&&types.includes("number");return[...new Set([...first,
...second])].filter(type=>allows(first,type)&&allows(second,type))}function joined(key,first,second){if(LOWER_BOUNDS.includes(key))return Math.max(Number(first),
Number(second));if(UPPER_BOUNDS.includes(key))return Math.min(Number(first),Number(second));if(key==="type")return commonTypes(listOf(first),listOf(second));if(key===
"required")return[...new Set([...listOf(first),...listOf(second)])];if(key==="enum"){const allowed=new Set(listOf(second));return listOf(first).filter(value=>allowed.
has(value))}return key==="items"&&(0,_wp1.Gv)(first)&&(0,_wp1.Gv)(second)?{allOf:[first,second]}:key==="properties"?merged((0,_wp1.Ik)(first),(0,_wp1.Ik)(second),
(_,...allOf)=>({allOf})):first}function merged(first,second,join){const shared=Object.keys(second).filter(key=>Object.hasOwn(first,key));return{...null,...first,...second,
...Object.fromEntries(shared.map(key=>[key,join(key,first[key],second[key])]))}}function typeOfValue(value){return value===null?"null":Array.isArray(value)?"arr\
ay":typeof value}function typesOf(schema,fallback){const values="const"in schema?[schema.const]:Array.isArray(schema.enum)?schema.enum:void 0;return Array.isArray(
schema.type)?schema.type.filter(type=>type!=="null"||(values?.includes(null)??!0)):values?[...new Set(values.map(typeOfValue))]:schema.properties||schema.required||
schema.additionalProperties?["object"]:schema.items||schema.prefixItems?["array"]:["minimum"in schema||"maximum"in schema?"number":fallback]}function shapeReader(root){
let steps=0;function both(firsts,seconds){return firsts.flatMap(first=>seconds.map(second=>[first,second])).slice(0,MOST_SHAPES).map(([first,second])=>(steps+=Object.
keys((0,_wp1.Ik)(first.schema.properties)).length,{schema:merged(first.schema,second.schema,joined),refs:[...first.refs,...second.refs]}))}function partsOf(given,depth){
if(given===!1||depth>DEEPEST||++steps>MOST_STEPS)return[];const{$ref,allOf,anyOf,oneOf,$defs,definitions,...own}=modernised((0,_wp1.Ik)(given)),inner=part=>partsOf(
part,depth+1);return[...typeof $ref=="string"?[(ref=>both([{schema:{},refs:[ref]}],inner(resolveRef(root,ref))))($ref)]:[],...listOf(allOf).map(inner),...[anyOf,
oneOf].filter(Array.isArray).map(options=>options.flatMap(inner))].reduce(both,[{schema:own,refs:[]}])}return(part,fallback="string")=>partsOf(part,0).flatMap(({
schema,refs})=>typesOf(schema,fallback).map(type=>({type:(0,_wp1.Yj)(type),schema:{...null,...schema,type},refs})))}})};
