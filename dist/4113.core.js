export const id=4113,ids=[4113],modules={60207:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{D:()=>Validator});function encodePointer(p){
return encodeURI(escapePointer(p)).replace(/#/g,"%23")}function escapePointer(p){return p.replace(/~/g,"~0").replace(/\//g,"~1")}const uriFragmentCharacter=/^[A-Za-z0-9._~!$&'()*+,;=:@/?-]$/,
uriPercentEncoding=/^%[0-9A-Fa-f]{2}$/,uriUnreservedCharacter=/^[A-Za-z0-9._~-]$/;function normalizeURIFragment(fragment){let normalized="";for(let index=0;index<
fragment.length;){const character=fragment[index],encoded=fragment.slice(index,index+3);if(character==="%"&&uriPercentEncoding.test(encoded)){const decoded=String.
fromCharCode(parseInt(encoded.slice(1),16));normalized+=uriUnreservedCharacter.test(decoded)?decoded:encoded.toUpperCase(),index+=3;continue}const codePoint=String.
fromCodePoint(fragment.codePointAt(index));normalized+=uriFragmentCharacter.test(codePoint)?codePoint:encodeURIComponent(codePoint),index+=codePoint.length}return normalized}
function resolveURI(reference,baseURI){const url=new URL(reference,baseURI.href);return url.hash=url.hash?normalizeURIFragment(url.hash.slice(1)):"",url}const schemaKeyword={
additionalItems:!0,unevaluatedItems:!0,items:!0,contains:!0,additionalProperties:!0,unevaluatedProperties:!0,propertyNames:!0,not:!0,if:!0,then:!0,else:!0},schemaArrayKeyword={
prefixItems:!0,items:!0,allOf:!0,anyOf:!0,oneOf:!0},schemaMapKeyword={$defs:!0,definitions:!0,properties:!0,patternProperties:!0,dependentSchemas:!0},ignoredKeyword={
id:!0,$id:!0,$ref:!0,$schema:!0,$anchor:!0,$vocabulary:!0,$comment:!0,default:!0,enum:!0,const:!0,required:!0,dependentRequired:!0,type:!0,maximum:!0,minimum:!0,
exclusiveMaximum:!0,exclusiveMinimum:!0,multipleOf:!0,maxLength:!0,minLength:!0,pattern:!0,format:!0,maxItems:!0,minItems:!0,uniqueItems:!0,maxProperties:!0,minProperties:!0};
let initialBaseURI=typeof self<"u"&&self.location&&self.location.origin!=="null"?new URL(self.location.origin+self.location.pathname+location.search):new URL("h\
ttps://github.com/cfworker");function dereference(schema,lookup=Object.create(null),baseURI=initialBaseURI,basePointer="",registerIdentifiers=!0){if(schema&&typeof schema==
"object"&&!Array.isArray(schema)){const id2=schema.$id||schema.id;if(id2&&registerIdentifiers){const url=resolveURI(id2,baseURI);url.hash.length>1?lookup[url.href]=
schema:(url.hash="",basePointer===""?baseURI=url:(dereference(schema,lookup,baseURI),registerIdentifiers=!1))}}else if(schema!==!0&&schema!==!1)return lookup;const schemaURI=baseURI.
href+(basePointer?"#"+basePointer:"");if(lookup[schemaURI]!==void 0&&lookup[schemaURI]!==schema)throw new Error('Duplicate schema URI "'.concat(schemaURI,'".'));
if(lookup[schemaURI]=schema,schema===!0||schema===!1)return lookup;if(schema.__absolute_uri__===void 0&&Object.defineProperty(schema,"__absolute_uri__",{enumerable:!1,
value:schemaURI}),schema.$ref&&schema.__absolute_ref__===void 0){const url=resolveURI(schema.$ref,baseURI);Object.defineProperty(schema,"__absolute_ref__",{enumerable:!1,
value:url.href})}if(schema.$recursiveRef&&schema.__absolute_recursive_ref__===void 0){const url=resolveURI(schema.$recursiveRef,baseURI);Object.defineProperty(schema,
"__absolute_recursive_ref__",{enumerable:!1,value:url.href})}if(schema.$anchor&&registerIdentifiers){const url=resolveURI("#"+schema.$anchor,baseURI);lookup[url.
href]=schema}for(let key in schema){if(ignoredKeyword[key])continue;const keyBase="".concat(basePointer,"/").concat(encodePointer(key)),subSchema=schema[key];if(Array.
isArray(subSchema)){if(schemaArrayKeyword[key]){const length=subSchema.length;for(let i=0;i<length;i++)dereference(subSchema[i],lookup,baseURI,"".concat(keyBase,
"/").concat(i),registerIdentifiers)}}else if(schemaMapKeyword[key])for(let subKey in subSchema)dereference(subSchema[subKey],lookup,baseURI,"".concat(keyBase,"/").
concat(encodePointer(subKey)),registerIdentifiers);else dereference(subSchema,lookup,baseURI,keyBase,registerIdentifiers)}return lookup}function deepCompareStrict(a,b){
const typeofa=typeof a;if(typeofa!==typeof b)return!1;const aIsArray=Array.isArray(a),bIsArray=Array.isArray(b);if(aIsArray!==bIsArray)return!1;if(aIsArray){const length=a.
length;if(length!==b.length)return!1;for(let i=0;i<length;i++)if(!deepCompareStrict(a[i],b[i]))return!1;return!0}if(typeofa==="object"){if(!a||!b)return a===b;const aKeys=Object.
keys(a),bKeys=Object.keys(b);if(aKeys.length!==bKeys.length)return!1;for(const k of aKeys)if(!Object.prototype.hasOwnProperty.call(b,k)||!deepCompareStrict(a[k],
b[k]))return!1;return!0}return a===b}const DATE=/^(\d\d\d\d)-(\d\d)-(\d\d)$/,DAYS=[0,31,28,31,30,31,30,31,31,30,31,30,31],TIME=/^(\d\d):(\d\d):(\d\d)(\.\d+)?(z|([+-])(\d\d):(\d\d))?$/i,
HOSTNAME=/^(?=.{1,253}$)[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?(?:\.[a-z0-9](?:[-0-9a-z]{0,61}[0-9a-z])?)*$/i,URIREF=/^(?:[a-z][a-z0-9+\-.]*:)?(?:\/\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:]|%[0-9a-f]{2})*@)?(?:\[(?:(?:(?:(?:[0-9a-f]{1,4}:){6}|::(?:[0-9a-f]{1,4}:){5}|(?:[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){4}|(?:(?:[0-9a-f]{1,4}:){0,1}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){3}|(?:(?:[0-9a-f]{1,4}:){0,2}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){2}|(?:(?:[0-9a-f]{1,4}:){0,3}[0-9a-f]{1,4})?::[0-9a-f]{1,4}:|(?:(?:[0-9a-f]{1,4}:){0,4}[0-9a-f]{1,4})?::)(?:[0-9a-f]{1,4}:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?))|(?:(?:[0-9a-f]{1,4}:){0,5}[0-9a-f]{1,4})?::[0-9a-f]{1,4}|(?:(?:[0-9a-f]{1,4}:){0,6}[0-9a-f]{1,4})?::)|[Vv][0-9a-f]+\.[a-z0-9\-._~!$&'()*+,;=:]+)\]|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)|(?:[a-z0-9\-._~!$&'"()*+,;=]|%[0-9a-f]{2})*)(?::\d*)?(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*|\/(?:(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*)?|(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*)?(?:\?(?:[a-z0-9\-._~!$&'"()*+,;=:@/?]|%[0-9a-f]{2})*)?(?:#(?:[a-z0-9\-._~!$&'"()*+,;=:@/?]|%[0-9a-f]{2})*)?$/i,
URITEMPLATE=/^(?:(?:[^\x00-\x20\x7f"<>%\\^`{|}]|%[0-9a-f]{2})|\{[+#./;?&=,!@|]?(?:[a-z0-9_]|%[0-9a-f]{2})+(?:\.(?:[a-z0-9_]|%[0-9a-f]{2})+)*(?::[1-9][0-9]{0,3}|\*)?(?:,(?:[a-z0-9_]|%[0-9a-f]{2})+(?:\.(?:[a-z0-9_]|%[0-9a-f]{2})+)*(?::[1-9][0-9]{0,3}|\*)?)*\})*$/i,
URL_=/^(?:(?:https?|ftp):\/\/)(?:\S+(?::\S*)?@)?(?:(?!10(?:\.\d{1,3}){3})(?!127(?:\.\d{1,3}){3})(?!169\.254(?:\.\d{1,3}){2})(?!192\.168(?:\.\d{1,3}){2})(?!172\.(?:1[6-9]|2\d|3[0-1])(?:\.\d{1,3}){2})(?:[1-9]\d?|1\d\d|2[01]\d|22[0-3])(?:\.(?:1?\d{1,2}|2[0-4]\d|25[0-5])){2}(?:\.(?:[1-9]\d?|1\d\d|2[0-4]\d|25[0-4]))|(?:(?:[a-z\u{00a1}-\u{ffff}0-9]+-?)*[a-z\u{00a1}-\u{ffff}0-9]+)(?:\.(?:[a-z\u{00a1}-\u{ffff}0-9]+-?)*[a-z\u{00a1}-\u{ffff}0-9]+)*(?:\.(?:[a-z\u{00a1}-\u{ffff}]{2,})))(?::\d{2,5})?(?:\/[^\s]*)?$/iu,
UUID=/^[0-9a-f]{8}-(?:[0-9a-f]{4}-){3}[0-9a-f]{12}$/i,JSON_POINTER=/^(?:\/(?:[^~/]|~0|~1)*)*$/,JSON_POINTER_URI_FRAGMENT=/^#(?:\/(?:[a-z0-9_\-.!$&'()*+,;:=@]|%[0-9a-f]{2}|~0|~1)*)*$/i,
RELATIVE_JSON_POINTER=/^(?:0|[1-9][0-9]*)(?:#|(?:\/(?:[^~/]|~0|~1)*)*)$/,EMAIL_ADDRESS=/^("(?:[\x20-\x21\x23-\x5b\x5d-\x7e]|\\[\x20-\x7e])*"|[a-z0-9.!#$%&'*+/=?^_`{|}~-]+)@(.+)$/i,
EMAIL=input=>{const matches=input.match(EMAIL_ADDRESS);if(!matches)return!1;const name=matches[1],host=matches[2];if(!name||!host||name.length>64||host.length>253||
name[0]!=='"'&&(name[0]==="."||name.endsWith(".")||name.includes("..")))return!1;if(host.startsWith("[")&&host.endsWith("]")){const address=host.slice(1,-1);return/^ipv6:/i.
test(address)?IPV6.test(address.slice(5)):IPV4.test(address)}return HOSTNAME.test(host)},IPV4=/^(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)$/,
IPV6=/^((([0-9a-f]{1,4}:){7}([0-9a-f]{1,4}|:))|(([0-9a-f]{1,4}:){6}(:[0-9a-f]{1,4}|((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3})|:))|(([0-9a-f]{1,4}:){5}(((:[0-9a-f]{1,4}){1,2})|:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3})|:))|(([0-9a-f]{1,4}:){4}(((:[0-9a-f]{1,4}){1,3})|((:[0-9a-f]{1,4})?:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){3}(((:[0-9a-f]{1,4}){1,4})|((:[0-9a-f]{1,4}){0,2}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){2}(((:[0-9a-f]{1,4}){1,5})|((:[0-9a-f]{1,4}){0,3}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){1}(((:[0-9a-f]{1,4}){1,6})|((:[0-9a-f]{1,4}){0,4}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(:(((:[0-9a-f]{1,4}){1,7})|((:[0-9a-f]{1,4}){0,5}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:)))$/i,
DURATION=input=>/^P(?:\d+W|(?:(?:\d+Y(?:\d+M(?:\d+D)?)?|\d+M(?:\d+D)?|\d+D)(?:T(?:\d+H(?:\d+M(?:\d+S)?)?|\d+M(?:\d+S)?|\d+S))?|T(?:\d+H(?:\d+M(?:\d+S)?)?|\d+M(?:\d+S)?|\d+S)))$/.
test(input);function bind(r){return r.test.bind(r)}const format={date,time:time.bind(void 0,!0),"date-time":date_time,duration:DURATION,uri,"uri-reference":bind(
URIREF),"uri-template":bind(URITEMPLATE),url:bind(URL_),email:EMAIL,hostname:bind(HOSTNAME),ipv4:bind(IPV4),ipv6:bind(IPV6),regex,uuid:bind(UUID),"json-pointer":bind(
JSON_POINTER),"json-pointer-uri-fragment":bind(JSON_POINTER_URI_FRAGMENT),"relative-json-pointer":bind(RELATIVE_JSON_POINTER)};function isLeapYear(year){return year%
4===0&&(year%100!==0||year%400===0)}function date(str){const matches=str.match(DATE);if(!matches)return!1;const yearPart=matches[1],monthPart=matches[2],dayPart=matches[3];
if(!yearPart||!monthPart||!dayPart)return!1;const year=+yearPart,month=+monthPart,day=+dayPart,maxDay=month==2&&isLeapYear(year)?29:DAYS[month];return month>=1&&
month<=12&&day>=1&&maxDay!==void 0&&day<=maxDay}function time(full,str){const matches=str.match(TIME);if(!matches)return!1;const hourPart=matches[1],minutePart=matches[2],
secondPart=matches[3];if(!hourPart||!minutePart||!secondPart)return!1;const hour=+hourPart,minute=+minutePart,second=+secondPart,timeZone=matches[5],offsetSign=matches[6],
offsetHour=+(matches[7]??0),offsetMinute=+(matches[8]??0);if(hour>23||minute>59||second>60||offsetHour>23||offsetMinute>59||full&&timeZone===void 0)return!1;if(second<
60)return!0;const offsetDirection=offsetSign==="+"?1:offsetSign==="-"?-1:0;return(hour*60+minute-offsetDirection*(offsetHour*60+offsetMinute)+1440)%1440===1439}
const DATE_TIME_SEPARATOR=/t|\s/i;function date_time(str){const[datePart,timePart,extra]=str.split(DATE_TIME_SEPARATOR);return datePart!==void 0&&timePart!==void 0&&
extra===void 0&&date(datePart)&&time(!0,timePart)}const NOT_URI_FRAGMENT=/\/|:/,URI_PATTERN=/^(?:[a-z][a-z0-9+\-.]*:)(?:\/\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:]|%[0-9a-f]{2})*@)?(?:\[(?:(?:(?:(?:[0-9a-f]{1,4}:){6}|::(?:[0-9a-f]{1,4}:){5}|(?:[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){4}|(?:(?:[0-9a-f]{1,4}:){0,1}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){3}|(?:(?:[0-9a-f]{1,4}:){0,2}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){2}|(?:(?:[0-9a-f]{1,4}:){0,3}[0-9a-f]{1,4})?::[0-9a-f]{1,4}:|(?:(?:[0-9a-f]{1,4}:){0,4}[0-9a-f]{1,4})?::)(?:[0-9a-f]{1,4}:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?))|(?:(?:[0-9a-f]{1,4}:){0,5}[0-9a-f]{1,4})?::[0-9a-f]{1,4}|(?:(?:[0-9a-f]{1,4}:){0,6}[0-9a-f]{1,4})?::)|[Vv][0-9a-f]+\.[a-z0-9\-._~!$&'()*+,;=:]+)\]|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)|(?:[a-z0-9\-._~!$&'()*+,;=]|%[0-9a-f]{2})*)(?::\d*)?(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*|\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)?|(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)(?:\?(?:[a-z0-9\-._~!$&'()*+,;=:@/?]|%[0-9a-f]{2})*)?(?:#(?:[a-z0-9\-._~!$&'()*+,;=:@/?]|%[0-9a-f]{2})*)?$/i;
function uri(str){return NOT_URI_FRAGMENT.test(str)&&URI_PATTERN.test(str)}const Z_ANCHOR=/[^\\]\\Z/;function regex(str){if(Z_ANCHOR.test(str))return!1;try{return new RegExp(
str,"u"),!0}catch{return!1}}function ucs2length(s){let result=0,length=s.length,index=0,charCode;for(;index<length;)result++,charCode=s.charCodeAt(index++),charCode>=
55296&&charCode<=56319&&index<length&&(charCode=s.charCodeAt(index),(charCode&64512)==56320&&index++);return result}function validate_hasOwnProperty(instance,key){
return Object.prototype.hasOwnProperty.call(instance,key)}function decimalInteger(value){const coefficientAndExponent=Math.abs(value).toString().split("e"),coefficient=coefficientAndExponent[0],
exponent=coefficientAndExponent[1]??"0",point=coefficient.indexOf("."),fractionLength=point===-1?0:coefficient.length-point-1;return[BigInt(coefficient.replace(
".","")),Number(exponent)-fractionLength]}function isMultipleOf(instance,divisor){if(!Number.isFinite(instance)||!Number.isFinite(divisor)||divisor<=0)return!1;
const[instanceCoefficient,instanceExponent]=decimalInteger(instance),[divisorCoefficient,divisorExponent]=decimalInteger(divisor),exponentDifference=instanceExponent-
divisorExponent;return exponentDifference>=0?instanceCoefficient*10n**BigInt(exponentDifference)%divisorCoefficient===0n:instanceCoefficient%(divisorCoefficient*
10n**BigInt(-exponentDifference))===0n}function validate(instance,schema,draft="2019-09",lookup=dereference(schema),shortCircuit=!0,recursiveAnchor=null,instanceLocation="\
#",schemaLocation="#",evaluated=Object.create(null)){if(schema===!0)return{valid:!0,errors:[]};if(schema===!1)return{valid:!1,errors:[{instanceLocation,keyword:"\
false",keywordLocation:instanceLocation,error:"False boolean schema."}]};const rawInstanceType=typeof instance;let instanceType;switch(rawInstanceType){case"boo\
lean":case"number":case"string":instanceType=rawInstanceType;break;case"object":instance===null?instanceType="null":Array.isArray(instance)?instanceType="array":
instanceType="object";break;default:throw new Error('Instances of "'.concat(rawInstanceType,'" type are not supported.'))}const{$ref,$recursiveRef,$recursiveAnchor,
type:$type,const:$const,enum:$enum,required:$required,not:$not,anyOf:$anyOf,allOf:$allOf,oneOf:$oneOf,if:$if,then:$then,else:$else,format:$format,properties:$properties,
patternProperties:$patternProperties,additionalProperties:$additionalProperties,unevaluatedProperties:$unevaluatedProperties,minProperties:$minProperties,maxProperties:$maxProperties,
propertyNames:$propertyNames,dependentRequired:$dependentRequired,dependentSchemas:$dependentSchemas,dependencies:$dependencies,prefixItems:$prefixItems,items:$items,
additionalItems:$additionalItems,unevaluatedItems:$unevaluatedItems,contains:$contains,minContains:$minContains,maxContains:$maxContains,minItems:$minItems,maxItems:$maxItems,
uniqueItems:$uniqueItems,minimum:$minimum,maximum:$maximum,exclusiveMinimum:$exclusiveMinimum,exclusiveMaximum:$exclusiveMaximum,multipleOf:$multipleOf,minLength:$minLength,
maxLength:$maxLength,pattern:$pattern,__absolute_ref__,__absolute_recursive_ref__}=schema,errors=[];if($recursiveAnchor===!0&&recursiveAnchor===null&&(recursiveAnchor=
schema),$recursiveRef==="#"){const refSchema=recursiveAnchor===null?lookup[__absolute_recursive_ref__]:recursiveAnchor,keywordLocation="".concat(schemaLocation,
"/$recursiveRef"),result=validate(instance,recursiveAnchor===null?schema:recursiveAnchor,draft,lookup,shortCircuit,refSchema,instanceLocation,keywordLocation,evaluated);
result.valid||errors.push({instanceLocation,keyword:"$recursiveRef",keywordLocation,error:"A subschema had errors."},...result.errors)}if($ref!==void 0){const refSchema=lookup[__absolute_ref__||
$ref];if(refSchema===void 0){let message='Unresolved $ref "'.concat($ref,'".');throw __absolute_ref__&&__absolute_ref__!==$ref&&(message+='  Absolute URI "'.concat(
__absolute_ref__,'".')),message+="\nKnown schemas:\n- ".concat(Object.keys(lookup).join("\n- ")),new Error(message)}const keywordLocation="".concat(schemaLocation,
"/$ref"),result=validate(instance,refSchema,draft,lookup,shortCircuit,recursiveAnchor,instanceLocation,keywordLocation,evaluated);if(result.valid||errors.push({
instanceLocation,keyword:"$ref",keywordLocation,error:"A subschema had errors."},...result.errors),draft==="4"||draft==="7")return{valid:errors.length===0,errors}}
if(Array.isArray($type)){let length=$type.length,valid=!1;for(let i=0;i<length;i++)if(instanceType===$type[i]||$type[i]==="integer"&&instanceType==="number"&&instance%
1===0&&instance===instance){valid=!0;break}valid||errors.push({instanceLocation,keyword:"type",keywordLocation:"".concat(schemaLocation,"/type"),error:'Instance\
 type "'.concat(instanceType,'" is invalid. Expected "').concat($type.join('", "'),'".')})}else $type==="integer"?(instanceType!=="number"||instance%1||instance!==
instance)&&errors.push({instanceLocation,keyword:"type",keywordLocation:"".concat(schemaLocation,"/type"),error:'Instance type "'.concat(instanceType,'" is inva\
lid. Expected "').concat($type,'".')}):$type!==void 0&&instanceType!==$type&&errors.push({instanceLocation,keyword:"type",keywordLocation:"".concat(schemaLocation,
"/type"),error:'Instance type "'.concat(instanceType,'" is invalid. Expected "').concat($type,'".')});if($const!==void 0&&(instanceType==="object"||instanceType===
"array"?deepCompareStrict(instance,$const)||errors.push({instanceLocation,keyword:"const",keywordLocation:"".concat(schemaLocation,"/const"),error:"Instance doe\
s not match ".concat(JSON.stringify($const),".")}):instance!==$const&&errors.push({instanceLocation,keyword:"const",keywordLocation:"".concat(schemaLocation,"/c\
onst"),error:"Instance does not match ".concat(JSON.stringify($const),".")})),$enum!==void 0&&(instanceType==="object"||instanceType==="array"?$enum.some(value=>deepCompareStrict(
instance,value))||errors.push({instanceLocation,keyword:"enum",keywordLocation:"".concat(schemaLocation,"/enum"),error:"Instance does not match any of ".concat(
JSON.stringify($enum),".")}):$enum.some(value=>instance===value)||errors.push({instanceLocation,keyword:"enum",keywordLocation:"".concat(schemaLocation,"/enum"),
error:"Instance does not match any of ".concat(JSON.stringify($enum),".")})),$not!==void 0){const keywordLocation="".concat(schemaLocation,"/not");validate(instance,
$not,draft,lookup,shortCircuit,recursiveAnchor,instanceLocation,keywordLocation).valid&&errors.push({instanceLocation,keyword:"not",keywordLocation,error:'Insta\
nce matched "not" schema.'})}let subEvaluateds=[];if($anyOf!==void 0){const keywordLocation="".concat(schemaLocation,"/anyOf"),errorsLength=errors.length;let anyValid=!1;
for(const[i,subSchema]of $anyOf.entries()){const subEvaluated=Object.create(evaluated),result=validate(instance,subSchema,draft,lookup,shortCircuit,$recursiveAnchor===
!0?recursiveAnchor:null,instanceLocation,"".concat(keywordLocation,"/").concat(i),subEvaluated);errors.push(...result.errors),anyValid=anyValid||result.valid,result.
valid&&subEvaluateds.push(subEvaluated)}anyValid?errors.length=errorsLength:errors.splice(errorsLength,0,{instanceLocation,keyword:"anyOf",keywordLocation,error:"\
Instance does not match any subschemas."})}if($allOf!==void 0){const keywordLocation="".concat(schemaLocation,"/allOf"),errorsLength=errors.length;let allValid=!0;
for(const[i,subSchema]of $allOf.entries()){const subEvaluated=Object.create(evaluated),result=validate(instance,subSchema,draft,lookup,shortCircuit,$recursiveAnchor===
!0?recursiveAnchor:null,instanceLocation,"".concat(keywordLocation,"/").concat(i),subEvaluated);errors.push(...result.errors),allValid=allValid&&result.valid,result.
valid&&subEvaluateds.push(subEvaluated)}allValid?errors.length=errorsLength:errors.splice(errorsLength,0,{instanceLocation,keyword:"allOf",keywordLocation,error:"\
Instance does not match every subschema."})}if($oneOf!==void 0){const keywordLocation="".concat(schemaLocation,"/oneOf"),errorsLength=errors.length,matches=$oneOf.
filter((subSchema,i)=>{const subEvaluated=Object.create(evaluated),result=validate(instance,subSchema,draft,lookup,shortCircuit,$recursiveAnchor===!0?recursiveAnchor:
null,instanceLocation,"".concat(keywordLocation,"/").concat(i),subEvaluated);return errors.push(...result.errors),result.valid&&subEvaluateds.push(subEvaluated),
result.valid}).length;matches===1?errors.length=errorsLength:errors.splice(errorsLength,0,{instanceLocation,keyword:"oneOf",keywordLocation,error:"Instance does\
 not match exactly one subschema (".concat(matches," matches).")})}if((instanceType==="object"||instanceType==="array")&&Object.assign(evaluated,...subEvaluateds),
$if!==void 0){const keywordLocation="".concat(schemaLocation,"/if"),ifEvaluated=Object.create(null);if(validate(instance,$if,draft,lookup,shortCircuit,recursiveAnchor,
instanceLocation,keywordLocation,ifEvaluated).valid){if(Object.assign(evaluated,ifEvaluated),$then!==void 0){const thenResult=validate(instance,$then,draft,lookup,
shortCircuit,recursiveAnchor,instanceLocation,"".concat(schemaLocation,"/then"),evaluated);thenResult.valid||errors.push({instanceLocation,keyword:"if",keywordLocation,
error:'Instance does not match "then" schema.'},...thenResult.errors)}}else if($else!==void 0){const elseResult=validate(instance,$else,draft,lookup,shortCircuit,
recursiveAnchor,instanceLocation,"".concat(schemaLocation,"/else"),evaluated);elseResult.valid||errors.push({instanceLocation,keyword:"if",keywordLocation,error:'\
Instance does not match "else" schema.'},...elseResult.errors)}}if(instanceType==="object"){if($required!==void 0)for(const key of $required)validate_hasOwnProperty(
instance,key)||errors.push({instanceLocation,keyword:"required",keywordLocation:"".concat(schemaLocation,"/required"),error:'Instance does not have required pro\
perty "'.concat(key,'".')});const keys=Object.keys(instance);if($minProperties!==void 0&&keys.length<$minProperties&&errors.push({instanceLocation,keyword:"minP\
roperties",keywordLocation:"".concat(schemaLocation,"/minProperties"),error:"Instance does not have at least ".concat($minProperties," properties.")}),$maxProperties!==
void 0&&keys.length>$maxProperties&&errors.push({instanceLocation,keyword:"maxProperties",keywordLocation:"".concat(schemaLocation,"/maxProperties"),error:"Inst\
ance does not have at least ".concat($maxProperties," properties.")}),$propertyNames!==void 0){const keywordLocation="".concat(schemaLocation,"/propertyNames");
for(const key in instance){const subInstancePointer="".concat(instanceLocation,"/").concat(encodePointer(key)),result=validate(key,$propertyNames,draft,lookup,shortCircuit,
recursiveAnchor,subInstancePointer,keywordLocation);result.valid||errors.push({instanceLocation,keyword:"propertyNames",keywordLocation,error:'Property name "'.
concat(key,'" does not match schema.')},...result.errors)}}if($dependentRequired!==void 0){const keywordLocation="".concat(schemaLocation,"/dependantRequired");
for(const key in $dependentRequired)if(validate_hasOwnProperty(instance,key)){const required=$dependentRequired[key];for(const dependantKey of required)validate_hasOwnProperty(
instance,dependantKey)||errors.push({instanceLocation,keyword:"dependentRequired",keywordLocation,error:'Instance has "'.concat(key,'" but does not have "').concat(
dependantKey,'".')})}}if($dependentSchemas!==void 0)for(const[key,dependentSchema]of Object.entries($dependentSchemas)){const keywordLocation="".concat(schemaLocation,
"/dependentSchemas");if(validate_hasOwnProperty(instance,key)){const result=validate(instance,dependentSchema,draft,lookup,shortCircuit,recursiveAnchor,instanceLocation,
"".concat(keywordLocation,"/").concat(encodePointer(key)),evaluated);result.valid||errors.push({instanceLocation,keyword:"dependentSchemas",keywordLocation,error:'\
Instance has "'.concat(key,'" but does not match dependant schema.')},...result.errors)}}if($dependencies!==void 0){const keywordLocation="".concat(schemaLocation,
"/dependencies");for(const key in $dependencies)if(validate_hasOwnProperty(instance,key)){const propsOrSchema=$dependencies[key];if(Array.isArray(propsOrSchema))
for(const dependantKey of propsOrSchema)validate_hasOwnProperty(instance,dependantKey)||errors.push({instanceLocation,keyword:"dependencies",keywordLocation,error:'\
Instance has "'.concat(key,'" but does not have "').concat(dependantKey,'".')});else{const result=validate(instance,propsOrSchema,draft,lookup,shortCircuit,recursiveAnchor,
instanceLocation,"".concat(keywordLocation,"/").concat(encodePointer(key)));result.valid||errors.push({instanceLocation,keyword:"dependencies",keywordLocation,error:'\
Instance has "'.concat(key,'" but does not match dependant schema.')},...result.errors)}}}const thisEvaluated=Object.create(null);let stop=!1;if($properties!==void 0){
const keywordLocation="".concat(schemaLocation,"/properties");for(const[key,propertySchema]of Object.entries($properties)){if(!validate_hasOwnProperty(instance,
key))continue;const subInstancePointer="".concat(instanceLocation,"/").concat(encodePointer(key)),result=validate(instance[key],propertySchema,draft,lookup,shortCircuit,
recursiveAnchor,subInstancePointer,"".concat(keywordLocation,"/").concat(encodePointer(key)));if(thisEvaluated[key]=!0,result.valid)evaluated[key]=!0;else if(stop=
shortCircuit,errors.push({instanceLocation,keyword:"properties",keywordLocation,error:'Property "'.concat(key,'" does not match schema.')},...result.errors),stop)
break}}if(!stop&&$patternProperties!==void 0){const keywordLocation="".concat(schemaLocation,"/patternProperties");for(const[pattern,subSchema]of Object.entries(
$patternProperties)){const regex2=new RegExp(pattern,"u");for(const key in instance){if(!regex2.test(key))continue;const subInstancePointer="".concat(instanceLocation,
"/").concat(encodePointer(key)),result=validate(instance[key],subSchema,draft,lookup,shortCircuit,recursiveAnchor,subInstancePointer,"".concat(keywordLocation,"\
/").concat(encodePointer(pattern)));thisEvaluated[key]=!0,result.valid?evaluated[key]=!0:(stop=shortCircuit,errors.push({instanceLocation,keyword:"patternProper\
ties",keywordLocation,error:'Property "'.concat(key,'" matches pattern "').concat(pattern,'" but does not match associated schema.')},...result.errors))}}}if(!stop&&
$additionalProperties!==void 0){const keywordLocation="".concat(schemaLocation,"/additionalProperties");for(const key in instance){if(thisEvaluated[key])continue;
const subInstancePointer="".concat(instanceLocation,"/").concat(encodePointer(key)),result=validate(instance[key],$additionalProperties,draft,lookup,shortCircuit,
recursiveAnchor,subInstancePointer,keywordLocation);result.valid?evaluated[key]=!0:(stop=shortCircuit,errors.push({instanceLocation,keyword:"additionalPropertie\
s",keywordLocation,error:'Property "'.concat(key,'" does not match additional properties schema.')},...result.errors))}}else if(!stop&&$unevaluatedProperties!==
void 0){const keywordLocation="".concat(schemaLocation,"/unevaluatedProperties");for(const key in instance)if(!evaluated[key]){const subInstancePointer="".concat(
instanceLocation,"/").concat(encodePointer(key)),result=validate(instance[key],$unevaluatedProperties,draft,lookup,shortCircuit,recursiveAnchor,subInstancePointer,
keywordLocation);result.valid?evaluated[key]=!0:errors.push({instanceLocation,keyword:"unevaluatedProperties",keywordLocation,error:'Property "'.concat(key,'" d\
oes not match unevaluated properties schema.')},...result.errors)}}}else if(instanceType==="array"){$maxItems!==void 0&&instance.length>$maxItems&&errors.push({
instanceLocation,keyword:"maxItems",keywordLocation:"".concat(schemaLocation,"/maxItems"),error:"Array has too many items (".concat(instance.length," > ").concat(
$maxItems,").")}),$minItems!==void 0&&instance.length<$minItems&&errors.push({instanceLocation,keyword:"minItems",keywordLocation:"".concat(schemaLocation,"/min\
Items"),error:"Array has too few items (".concat(instance.length," < ").concat($minItems,").")});const length=instance.length;let i=0,stop=!1;if($prefixItems!==
void 0){const keywordLocation="".concat(schemaLocation,"/prefixItems"),length2=Math.min($prefixItems.length,length);for(;i<length2;i++){const result=validate(instance[i],
$prefixItems[i],draft,lookup,shortCircuit,recursiveAnchor,"".concat(instanceLocation,"/").concat(i),"".concat(keywordLocation,"/").concat(i));if(evaluated[i]=!0,
!result.valid&&(stop=shortCircuit,errors.push({instanceLocation,keyword:"prefixItems",keywordLocation,error:"Items did not match schema."},...result.errors),stop))
break}}if($items!==void 0){const keywordLocation="".concat(schemaLocation,"/items");if(Array.isArray($items)){const length2=Math.min($items.length,length);for(;i<
length2;i++){const result=validate(instance[i],$items[i],draft,lookup,shortCircuit,recursiveAnchor,"".concat(instanceLocation,"/").concat(i),"".concat(keywordLocation,
"/").concat(i));if(evaluated[i]=!0,!result.valid&&(stop=shortCircuit,errors.push({instanceLocation,keyword:"items",keywordLocation,error:"Items did not match sc\
hema."},...result.errors),stop))break}}else for(;i<length;i++){const result=validate(instance[i],$items,draft,lookup,shortCircuit,recursiveAnchor,"".concat(instanceLocation,
"/").concat(i),keywordLocation);if(evaluated[i]=!0,!result.valid&&(stop=shortCircuit,errors.push({instanceLocation,keyword:"items",keywordLocation,error:"Items \
did not match schema."},...result.errors),stop))break}if(!stop&&$additionalItems!==void 0){const keywordLocation2="".concat(schemaLocation,"/additionalItems");for(;i<
length;i++){const result=validate(instance[i],$additionalItems,draft,lookup,shortCircuit,recursiveAnchor,"".concat(instanceLocation,"/").concat(i),keywordLocation2);
evaluated[i]=!0,result.valid||(stop=shortCircuit,errors.push({instanceLocation,keyword:"additionalItems",keywordLocation:keywordLocation2,error:"Items did not m\
atch additional items schema."},...result.errors))}}}if($contains!==void 0)if(length===0&&$minContains===void 0)errors.push({instanceLocation,keyword:"contains",
keywordLocation:"".concat(schemaLocation,"/contains"),error:"Array is empty. It must contain at least one item matching the schema."});else if($minContains!==void 0&&
length<$minContains)errors.push({instanceLocation,keyword:"minContains",keywordLocation:"".concat(schemaLocation,"/minContains"),error:"Array has less items (".
concat(length,") than minContains (").concat($minContains,").")});else{const keywordLocation="".concat(schemaLocation,"/contains"),errorsLength=errors.length;let contained=0;
for(let j=0;j<length;j++){const result=validate(instance[j],$contains,draft,lookup,shortCircuit,recursiveAnchor,"".concat(instanceLocation,"/").concat(j),keywordLocation);
result.valid?(evaluated[j]=!0,contained++):errors.push(...result.errors)}contained>=($minContains||0)&&(errors.length=errorsLength),$minContains===void 0&&contained===
0?errors.splice(errorsLength,0,{instanceLocation,keyword:"contains",keywordLocation,error:"Array does not contain item matching schema."}):$minContains!==void 0&&
contained<$minContains?errors.push({instanceLocation,keyword:"minContains",keywordLocation:"".concat(schemaLocation,"/minContains"),error:"Array must contain at\
 least ".concat($minContains," items matching schema. Only ").concat(contained," items were found.")}):$maxContains!==void 0&&contained>$maxContains&&errors.push(
{instanceLocation,keyword:"maxContains",keywordLocation:"".concat(schemaLocation,"/maxContains"),error:"Array may contain at most ".concat($maxContains," items \
matching schema. ").concat(contained," items were found.")})}if(!stop&&$unevaluatedItems!==void 0){const keywordLocation="".concat(schemaLocation,"/unevaluatedI\
tems");for(i;i<length;i++){if(evaluated[i])continue;const result=validate(instance[i],$unevaluatedItems,draft,lookup,shortCircuit,recursiveAnchor,"".concat(instanceLocation,
"/").concat(i),keywordLocation);evaluated[i]=!0,result.valid||errors.push({instanceLocation,keyword:"unevaluatedItems",keywordLocation,error:"Items did not matc\
h unevaluated items schema."},...result.errors)}}if($uniqueItems)for(let j=0;j<length;j++){const a=instance[j],ao=typeof a=="object"&&a!==null;for(let k=0;k<length;k++){
if(j===k)continue;const b=instance[k];(a===b||ao&&(typeof b=="object"&&b!==null)&&deepCompareStrict(a,b))&&(errors.push({instanceLocation,keyword:"uniqueItems",
keywordLocation:"".concat(schemaLocation,"/uniqueItems"),error:"Duplicate items at indexes ".concat(j," and ").concat(k,".")}),j=Number.MAX_SAFE_INTEGER,k=Number.
MAX_SAFE_INTEGER)}}}else if(instanceType==="number")draft==="4"?($minimum!==void 0&&($exclusiveMinimum===!0&&instance<=$minimum||instance<$minimum)&&errors.push(
{instanceLocation,keyword:"minimum",keywordLocation:"".concat(schemaLocation,"/minimum"),error:"".concat(instance," is less than ").concat($exclusiveMinimum?"or\
 equal to ":""," ").concat($minimum,".")}),$maximum!==void 0&&($exclusiveMaximum===!0&&instance>=$maximum||instance>$maximum)&&errors.push({instanceLocation,keyword:"\
maximum",keywordLocation:"".concat(schemaLocation,"/maximum"),error:"".concat(instance," is greater than ").concat($exclusiveMaximum?"or equal to ":""," ").concat(
$maximum,".")})):($minimum!==void 0&&instance<$minimum&&errors.push({instanceLocation,keyword:"minimum",keywordLocation:"".concat(schemaLocation,"/minimum"),error:"".
concat(instance," is less than ").concat($minimum,".")}),$maximum!==void 0&&instance>$maximum&&errors.push({instanceLocation,keyword:"maximum",keywordLocation:"".
concat(schemaLocation,"/maximum"),error:"".concat(instance," is greater than ").concat($maximum,".")}),$exclusiveMinimum!==void 0&&instance<=$exclusiveMinimum&&
errors.push({instanceLocation,keyword:"exclusiveMinimum",keywordLocation:"".concat(schemaLocation,"/exclusiveMinimum"),error:"".concat(instance," is less than ").
concat($exclusiveMinimum,".")}),$exclusiveMaximum!==void 0&&instance>=$exclusiveMaximum&&errors.push({instanceLocation,keyword:"exclusiveMaximum",keywordLocation:"".
concat(schemaLocation,"/exclusiveMaximum"),error:"".concat(instance," is greater than or equal to ").concat($exclusiveMaximum,".")})),$multipleOf!==void 0&&(isMultipleOf(
instance,$multipleOf)||errors.push({instanceLocation,keyword:"multipleOf",keywordLocation:"".concat(schemaLocation,"/multipleOf"),error:"".concat(instance," is \
not a multiple of ").concat($multipleOf,".")}));else if(instanceType==="string"){const length=$minLength===void 0&&$maxLength===void 0?0:ucs2length(instance);$minLength!==
void 0&&length<$minLength&&errors.push({instanceLocation,keyword:"minLength",keywordLocation:"".concat(schemaLocation,"/minLength"),error:"String is too short (".
concat(length," < ").concat($minLength,").")}),$maxLength!==void 0&&length>$maxLength&&errors.push({instanceLocation,keyword:"maxLength",keywordLocation:"".concat(
schemaLocation,"/maxLength"),error:"String is too long (".concat(length," > ").concat($maxLength,").")}),$pattern!==void 0&&!new RegExp($pattern,"u").test(instance)&&
errors.push({instanceLocation,keyword:"pattern",keywordLocation:"".concat(schemaLocation,"/pattern"),error:"String does not match pattern."}),$format!==void 0&&
format[$format]&&!format[$format](instance)&&errors.push({instanceLocation,keyword:"format",keywordLocation:"".concat(schemaLocation,"/format"),error:'String do\
es not match format "'.concat($format,'".')})}return{valid:errors.length===0,errors}}class Validator{schema;draft;shortCircuit;lookup;constructor(schema,draft="\
2019-09",shortCircuit=!0){this.schema=schema,this.draft=draft,this.shortCircuit=shortCircuit,this.lookup=dereference(schema)}validate(instance){return validate(
instance,this.schema,this.draft,this.lookup,this.shortCircuit)}addSchema(schema,id2){id2&&(schema={...schema,$id:id2}),dereference(schema,this.lookup)}}}),91895:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{Qf:()=>parseRegExpLiteral});var ast=Object.freeze({__proto__:null});const latestEcmaVersion=2025;let largeIdStartRanges,largeIdContinueRanges;function isIdStart(cp){
return cp<65?!1:cp<91?!0:cp<97?!1:cp<123?!0:isLargeIdStart(cp)}function isIdContinue(cp){return cp<48?!1:cp<58?!0:cp<65?!1:cp<91||cp===95?!0:cp<97?!1:cp<123?!0:
isLargeIdStart(cp)||isLargeIdContinue(cp)}function isLargeIdStart(cp){return isInRange(cp,largeIdStartRanges??(largeIdStartRanges=initLargeIdStartRanges()))}function isLargeIdContinue(cp){
return isInRange(cp,largeIdContinueRanges??(largeIdContinueRanges=initLargeIdContinueRanges()))}function initLargeIdStartRanges(){return restoreRanges("4q 0 b 0\
 5 0 6 m 2 u 2 cp 5 b f 4 8 0 2 0 3m 4 2 1 3 3 2 0 7 0 2 2 2 0 2 j 2 2a 2 3u 9 4l 2 11 2 1 7 14 3 1 1w q 5 3 1a 16 10 1 2 2q 2 0 g 1 8 1 b 2 3 0 h 0 2 t u 2g c \
0 p w a 1 5 0 6 l 5 0 a 0 4 0 o o 8 a 6 n 2 6 h 15 1n 1h 4 0 j 0 8 9 g f 5 7 3 1 3 l 2 6 2 0 4 3 4 0 h 0 e 1 2 2 f 1 b 0 9 5 5 1 3 l 2 6 2 1 2 1 2 1 w 3 2 0 k 2\
 h 8 2 2 2 l 2 6 2 1 2 4 4 0 j 0 g 1 o 0 c 7 3 1 3 l 2 6 2 1 2 4 4 0 v 1 2 2 g 0 i 0 2 5 4 2 2 3 4 1 2 0 2 1 4 1 4 2 4 b n 0 1h 7 2 2 2 m 2 f 4 0 r 2 2 1 3 1 v \
0 5 7 2 2 2 m 2 9 2 4 4 0 v 2 2 1 g 1 i 8 2 2 2 14 3 0 h 0 6 2 9 2 p 5 6 h 4 n 2 8 2 0 3 6 1n 1b 2 1 d 6 1n 1 2 0 2 4 2 n 2 0 2 9 2 1 a 0 3 4 2 0 m 3 x 0 1s 7 2\
 z s 4 38 16 l 0 h 5 5 3 4 0 4 1 8 2 5 c d 0 i 11 2 0 6 0 3 16 2 98 2 3 3 6 2 0 2 3 3 14 2 3 3 w 2 3 3 6 2 0 2 3 3 e 2 1k 2 3 3 1u 12 f h 2d 3 5 4 h7 3 g 2 p 6 \
22 4 a 8 h e i f h f c 2 2 g 1f 10 0 5 0 1w 2g 8 14 2 0 6 1x b u 1e t 3 4 c 17 5 p 1j m a 1g 2b 0 2m 1a i 7 1j t e 1 b 17 r z 16 2 b z 3 a 6 16 3 2 16 3 2 5 2 1\
 4 0 6 5b 1t 7p 3 5 3 11 3 5 3 7 2 0 2 0 2 0 2 u 3 1g 2 6 2 0 4 2 2 6 4 3 3 5 5 c 6 2 2 6 39 0 e 0 g g 2r 0 5 0 3 9 2 0 3 5 7 0 2 0 2 0 2 f 3 3 6 4 5 0 i 14 22g\
 6c 7 3 4 1 d 11 2 0 6 0 3 1j 8 0 h m a 6 2 6 2 6 2 6 2 6 2 6 2 6 2 6 fb 2 q 8 8 4 3 4 5 2d 5 4 2 2h 2 3 6 16 2 2l i v 1d f e9 533 1t h3g 1w 19 3 7g 4 f b 1 l 1\
a h u 3 27 14 8 3 2u 3 2a 5 0 f g 2 2 2 3 2 m u 1f f 1d 1r 5 4 0 2 1 c r b m q s 8 1a t 0 h 4 2 9 b 4 2 14 o 2 2 7 l m 4 0 4 1d 2 0 4 1 3 4 3 0 2 0 p 2 3 a 8 2 \
d 5 3 5 3 5 a 6 2 6 2 16 2 d 3 1 3 36 u 8mb d m 5 1c 6it a5 3 2x 13 6 d 4 6 0 2 9 2 c 2 4 2 0 2 1 2 1 2 2z y a2 j 1r 3 1h 15 b 39 4 2 3q 11 p 7 p c 2g 4 5 3 5 3\
 5 3 2 10 b 2 p 2 i 2 1 2 e 3 d z 3e 1y 1g 7g s 4 1c 1c v e t 6 11 b t 3 z 5 7 2 4 17 4d j z 5 z 5 13 9 1f d a 2 e 2 6 2 1 2 a 2 e 2 6 2 1 4 1f d 8m a l b 7 p 5\
 2 15 2 d 1t 5 3 0 2 17 2 1 4 0 3 m b m a u 1u i 2 1 b l b p 7 p 13 1j 7 1 1t 0 g 3 2 2 2 s 17 s 4 s 10 7 2 r s 1h b l b i e h 33 20 1k 1e e 1e e z 13 r a m 6z \
15 7 1 h 5 i l i s b 0 9 l 17 h 1b k s m d 1g 1m 1 3 0 e 18 x o r z u 0 3 0 9 y 4 0 d 1b f 3 m 0 2 0 10 h 2 o k 1 1s 6 2 0 2 3 2 e 2 9 8 1a 13 7 3 1 3 l 2 6 2 1\
 2 4 4 0 j 0 d 4 v 9 2 0 3 0 2 11 2 0 q 0 2 0 19 1g j 3 l 2 v 1b l 1 2 0 55 1a 16 3 11 1b l 0 1o 16 e 0 20 q 12 6 56 17 39 1r w 7 3 0 3 7 2 1 2 n g 0 2 0 2n 7 3\
 12 h 0 2 0 t 0 b 13 8 0 m 0 c 19 k 0 j 20 i 0 52 w w 8 2 10 i 0 1e t 35 6 2 1 2 11 m 0 q 5 2 1 2 v f 0 o 17 m 0 6n i g 0 2 c 2 x 3h 0 28 pl 2v 33 6 5q d 8m 1sa\
 2o g tr i 5 q 32y 6 g6 5a2 t 1cz fs 8 u i 26 i t j 1b h 3 w k 6 i c1 18 5w 1r x o 3 o 19 22 6 0 1v c 1t 1 2 0 f 4 a 5p6 11 x 2o 36 e pd f 1e 5y6 3 2 6 2 1 2 88\
 a 0 u 2 3 0 f 4 8 az 1s5 2y 6 c 4 8 8 9 4mf 2c 2 1y 2 1 3 0 3 1 3 3 2 b 2 0 2 6 2 1s 2 3 3 7 2 6 2 r 2 3 2 4 2 0 4 6 2 9g 2 o 2 o 2 u 2 o 2 u 2 o 2 u 2 o 2 u 2\
 o 2 7 1f9 3l f 6 1j 1e 1d 1p 43 18 b 6 h 0 8y t j 17 dh r 6d t 3 0 5s u 2 2 2 1 2 6 3 4 a 1 69 6 2 3 2 1 2 e 2 5g 1o 1v 8 0 xh 3 2 q 2 1 2 0 3 0 2 9 2 3 2 0 2 \
0 7 0 5 0 2 0 2 0 2 2 2 1 2 0 3 0 2 0 2 0 2 0 2 0 2 1 2 0 3 3 2 6 2 3 2 3 2 0 2 9 2 g 6 2 2 4 2 g 3et wyn x 3dq 2 4gd 3 5rk g h9 1wj f1 15v 3t6 6 6jt upz 8qn")}
function initLargeIdContinueRanges(){return restoreRanges("53 0 g9 33 o 0 70 4 7e 18 2 0 2 1 2 1 2 2 1z a 1d u 7 0 2u 6 3 5 3 1 2 3 3 9 o 0 v q 2k a g 9 y 8 a 0\
 p 3 2 8 2 2 2 4 18 2 1o 8 17 n 2 w 1j 2 2 h 2 6 b 1 3 9 i 2 1l 0 2 6 3 1 3 2 a 0 b 1 3 9 f 0 3 2 1l 0 2 4 5 1 3 2 4 0 l b 4 0 c 2 1l 0 2 7 2 2 2 2 l 1 3 9 b 5 \
2 2 1l 0 2 6 3 1 3 2 6 4 b 1 3 9 j 0 1o 4 4 2 2 3 a 0 f 9 h 4 1k 0 2 6 2 2 2 3 8 1 c 1 3 9 i 2 1l 0 2 6 2 2 2 3 8 1 c 1 3 9 4 0 d 3 1k 1 2 6 2 2 2 3 a 0 b 1 3 9\
 i 2 1z 0 5 5 2 0 2 7 7 9 3 1 1q 0 3 6 d 7 2 9 2g 0 3 8 c 6 2 9 1r 1 7 9 c 0 2 0 2 0 5 1 1e j 2 1 6 a 2 z a 0 2t j 2 9 d 3 5 2 2 2 3 6 4 3 e b 2 e jk 2 a 8 pt 3\
 t 2 u 1 v 1 1t v a 0 3 9 y 2 2 a 40 0 3b b 5 b b 9 3l a 1p 4 1m 9 2 s 3 a 7 9 n d 2 1d g 4 1c g c 9 i 8 d 2 v c 3 9 19 d 1d j 9 9 7 9 3b 2 2 k 5 0 7 0 3 2 5j 1\
r el 1 1e 1 k 0 3g c 5 0 4 b 2db 2 3y 0 2p v ff 5 2y 1 2p 0 n51 9 1y 0 5 9 x 1 29 1 7l 0 4 0 5 0 o 4 5 0 2c 1 1f h b 9 7 h e a t 7 q c 19 3 1c d g 9 c 0 b 9 1c \
d d 0 9 1 3 9 y 2 1f 0 2 2 3 1 6 1 2 0 16 4 6 1 6l 7 2 1 3 9 fmt 0 ki f h f 4 1 p 2 5d 9 12 0 12 0 ig 0 6b 0 46 4 86 9 120 2 2 1 6 3 15 2 5 0 4m 1 fy 3 9 9 7 9 \
w 4 8u 1 v 4 x f 1z a 1e 3 3f 2 1i e w a 3 1 b 3 1a a 8 0 1a 9 7 2 11 d 2 9 6 1 19 0 d 2 1d d 9 3 2 b 2b b 7 0 3 0 4e b 6 9 7 3 1k 1 2 6 3 1 3 2 a 0 b 1 3 6 4 4\
 1w 8 2 0 3 0 2 3 2 4 2 0 f 1 2b h a 9 5 0 2a j d 9 5y 6 3 8 s 1 2b g g 9 2a c 9 9 7 j 1m e 5 9 6r e 4m 9 1z 5 2 1 3 3 2 0 2 1 d 9 3c 6 3 6 4 0 t 9 15 6 2 3 9 0\
 a a 1b f 5j 7 3t 9 1i 7 2 7 h 9 1l l 2 d 3f 5 4 0 2 1 2 6 2 0 9 9 1d 4 2 1 2 4 9 9 1j 9 7 0 77 3 a 1 2 0 1d 6 4 4 e a 44m 0 7 e 8uh r 1t3 9 2f 9 13 4 1o 6 q 9 \
ev 9 d2 0 2 1i 8 3 2a 0 c 1 f58 1 382 9 ef 19 3 m dd 1 1p 4 4 5 9 7 3 6 v 3 45 2 c 2 9 1 3 0 x 1 11p 1d e9 1i 5 1d 9 0 f 0 n 4 2 e 11t 6 2 g 3 6 2 1 2 4 2t 0 4h\
 6 a 9 9x 0 1q d dv d 6t 1 2 9 6h 0 3 0 8 1 6 0 d7 6 32 6 6 9 3o7 9 gvt3 6n")}function isInRange(cp,ranges){let l=0,r=ranges.length/2|0,i=0,min=0,max=0;for(;l<r;)
if(i=(l+r)/2|0,min=ranges[2*i],max=ranges[2*i+1],cp<min)r=i;else if(cp>max)l=i+1;else return!0;return!1}function restoreRanges(data){let last=0;return data.split(
" ").map(s=>last+=parseInt(s,36)|0)}class DataSet{constructor(raw2018,raw2019,raw2020,raw2021,raw2022,raw2023,raw2024,raw2025,raw2026){this._raw2018=raw2018,this.
_raw2019=raw2019,this._raw2020=raw2020,this._raw2021=raw2021,this._raw2022=raw2022,this._raw2023=raw2023,this._raw2024=raw2024,this._raw2025=raw2025,this._raw2026=
raw2026}get es2018(){var _a;return(_a=this._set2018)!==null&&_a!==void 0?_a:this._set2018=new Set(this._raw2018.split(" "))}get es2019(){var _a;return(_a=this._set2019)!==
null&&_a!==void 0?_a:this._set2019=new Set(this._raw2019.split(" "))}get es2020(){var _a;return(_a=this._set2020)!==null&&_a!==void 0?_a:this._set2020=new Set(this.
_raw2020.split(" "))}get es2021(){var _a;return(_a=this._set2021)!==null&&_a!==void 0?_a:this._set2021=new Set(this._raw2021.split(" "))}get es2022(){var _a;return(_a=
this._set2022)!==null&&_a!==void 0?_a:this._set2022=new Set(this._raw2022.split(" "))}get es2023(){var _a;return(_a=this._set2023)!==null&&_a!==void 0?_a:this._set2023=
new Set(this._raw2023.split(" "))}get es2024(){var _a;return(_a=this._set2024)!==null&&_a!==void 0?_a:this._set2024=new Set(this._raw2024.split(" "))}get es2025(){
var _a;return(_a=this._set2025)!==null&&_a!==void 0?_a:this._set2025=new Set(this._raw2025.split(" "))}get es2026(){var _a;return(_a=this._set2026)!==null&&_a!==
void 0?_a:this._set2026=new Set(this._raw2026.split(" "))}}const gcNameSet=new Set(["General_Category","gc"]),scNameSet=new Set(["Script","Script_Extensions","s\
c","scx"]),gcValueSets=new DataSet("C Cased_Letter Cc Cf Close_Punctuation Cn Co Combining_Mark Connector_Punctuation Control Cs Currency_Symbol Dash_Punctuatio\
n Decimal_Number Enclosing_Mark Final_Punctuation Format Initial_Punctuation L LC Letter Letter_Number Line_Separator Ll Lm Lo Lowercase_Letter Lt Lu M Mark Mat\
h_Symbol Mc Me Mn Modifier_Letter Modifier_Symbol N Nd Nl No Nonspacing_Mark Number Open_Punctuation Other Other_Letter Other_Number Other_Punctuation Other_Sym\
bol P Paragraph_Separator Pc Pd Pe Pf Pi Po Private_Use Ps Punctuation S Sc Separator Sk Sm So Space_Separator Spacing_Mark Surrogate Symbol Titlecase_Letter Un\
assigned Uppercase_Letter Z Zl Zp Zs cntrl digit punct","","","","","","","",""),scValueSets=new DataSet("Adlam Adlm Aghb Ahom Anatolian_Hieroglyphs Arab Arabic\
 Armenian Armi Armn Avestan Avst Bali Balinese Bamu Bamum Bass Bassa_Vah Batak Batk Beng Bengali Bhaiksuki Bhks Bopo Bopomofo Brah Brahmi Brai Braille Bugi Bugi\
nese Buhd Buhid Cakm Canadian_Aboriginal Cans Cari Carian Caucasian_Albanian Chakma Cham Cher Cherokee Common Copt Coptic Cprt Cuneiform Cypriot Cyrillic Cyrl D\
eseret Deva Devanagari Dsrt Dupl Duployan Egyp Egyptian_Hieroglyphs Elba Elbasan Ethi Ethiopic Geor Georgian Glag Glagolitic Gonm Goth Gothic Gran Grantha Greek\
 Grek Gujarati Gujr Gurmukhi Guru Han Hang Hangul Hani Hano Hanunoo Hatr Hatran Hebr Hebrew Hira Hiragana Hluw Hmng Hung Imperial_Aramaic Inherited Inscriptiona\
l_Pahlavi Inscriptional_Parthian Ital Java Javanese Kaithi Kali Kana Kannada Katakana Kayah_Li Khar Kharoshthi Khmer Khmr Khoj Khojki Khudawadi Knda Kthi Lana L\
ao Laoo Latin Latn Lepc Lepcha Limb Limbu Lina Linb Linear_A Linear_B Lisu Lyci Lycian Lydi Lydian Mahajani Mahj Malayalam Mand Mandaic Mani Manichaean Marc Mar\
chen Masaram_Gondi Meetei_Mayek Mend Mende_Kikakui Merc Mero Meroitic_Cursive Meroitic_Hieroglyphs Miao Mlym Modi Mong Mongolian Mro Mroo Mtei Mult Multani Myan\
mar Mymr Nabataean Narb Nbat New_Tai_Lue Newa Nko Nkoo Nshu Nushu Ogam Ogham Ol_Chiki Olck Old_Hungarian Old_Italic Old_North_Arabian Old_Permic Old_Persian Old\
_South_Arabian Old_Turkic Oriya Orkh Orya Osage Osge Osma Osmanya Pahawh_Hmong Palm Palmyrene Pau_Cin_Hau Pauc Perm Phag Phags_Pa Phli Phlp Phnx Phoenician Plrd\
 Prti Psalter_Pahlavi Qaac Qaai Rejang Rjng Runic Runr Samaritan Samr Sarb Saur Saurashtra Sgnw Sharada Shavian Shaw Shrd Sidd Siddham SignWriting Sind Sinh Sin\
hala Sora Sora_Sompeng Soyo Soyombo Sund Sundanese Sylo Syloti_Nagri Syrc Syriac Tagalog Tagb Tagbanwa Tai_Le Tai_Tham Tai_Viet Takr Takri Tale Talu Tamil Taml \
Tang Tangut Tavt Telu Telugu Tfng Tglg Thaa Thaana Thai Tibetan Tibt Tifinagh Tirh Tirhuta Ugar Ugaritic Vai Vaii Wara Warang_Citi Xpeo Xsux Yi Yiii Zanabazar_S\
quare Zanb Zinh Zyyy","Dogr Dogra Gong Gunjala_Gondi Hanifi_Rohingya Maka Makasar Medefaidrin Medf Old_Sogdian Rohg Sogd Sogdian Sogo","Elym Elymaic Hmnp Nand N\
andinagari Nyiakeng_Puachue_Hmong Wancho Wcho","Chorasmian Chrs Diak Dives_Akuru Khitan_Small_Script Kits Yezi Yezidi","Cpmn Cypro_Minoan Old_Uyghur Ougr Tangsa\
 Tnsa Toto Vith Vithkuqi","Berf Beria_Erfe Gara Garay Gukh Gurung_Khema Hrkt Jurc Jurchen Katakana_Or_Hiragana Kawi Kirat_Rai Krai Nag_Mundari Nagm Ol_Onal Onao\
 Pcun Proto_Cuneiform Seal Sidetic Sidt Sunu Sunuwar Tai_Yo Tayo Todhri Todr Tolong_Siki Tols Tulu_Tigalari Tutg Unknown Zzzz","","",""),binPropertySets=new DataSet(
"AHex ASCII ASCII_Hex_Digit Alpha Alphabetic Any Assigned Bidi_C Bidi_Control Bidi_M Bidi_Mirrored CI CWCF CWCM CWKCF CWL CWT CWU Case_Ignorable Cased Changes_W\
hen_Casefolded Changes_When_Casemapped Changes_When_Lowercased Changes_When_NFKC_Casefolded Changes_When_Titlecased Changes_When_Uppercased DI Dash Default_Igno\
rable_Code_Point Dep Deprecated Dia Diacritic Emoji Emoji_Component Emoji_Modifier Emoji_Modifier_Base Emoji_Presentation Ext Extender Gr_Base Gr_Ext Grapheme_B\
ase Grapheme_Extend Hex Hex_Digit IDC IDS IDSB IDST IDS_Binary_Operator IDS_Trinary_Operator ID_Continue ID_Start Ideo Ideographic Join_C Join_Control LOE Logic\
al_Order_Exception Lower Lowercase Math NChar Noncharacter_Code_Point Pat_Syn Pat_WS Pattern_Syntax Pattern_White_Space QMark Quotation_Mark RI Radical Regional\
_Indicator SD STerm Sentence_Terminal Soft_Dotted Term Terminal_Punctuation UIdeo Unified_Ideograph Upper Uppercase VS Variation_Selector White_Space XIDC XIDS \
XID_Continue XID_Start space","Extended_Pictographic","","EBase EComp EMod EPres ExtPict","","","","",""),binPropertyOfStringsSets=new DataSet("","","","","","",
"Basic_Emoji Emoji_Keycap_Sequence RGI_Emoji RGI_Emoji_Flag_Sequence RGI_Emoji_Modifier_Sequence RGI_Emoji_Tag_Sequence RGI_Emoji_ZWJ_Sequence","","");function isValidUnicodeProperty(version,name,value){
return gcNameSet.has(name)?version>=2018&&gcValueSets.es2018.has(value):scNameSet.has(name)?version>=2018&&scValueSets.es2018.has(value)||version>=2019&&scValueSets.
es2019.has(value)||version>=2020&&scValueSets.es2020.has(value)||version>=2021&&scValueSets.es2021.has(value)||version>=2022&&scValueSets.es2022.has(value)||version>=
2023&&scValueSets.es2023.has(value):!1}function isValidLoneUnicodeProperty(version,value){return version>=2018&&binPropertySets.es2018.has(value)||version>=2019&&
binPropertySets.es2019.has(value)||version>=2021&&binPropertySets.es2021.has(value)}function isValidLoneUnicodePropertyOfString(version,value){return version>=2024&&
binPropertyOfStringsSets.es2024.has(value)}const BACKSPACE=8,CHARACTER_TABULATION=9,LINE_FEED=10,LINE_TABULATION=11,FORM_FEED=12,CARRIAGE_RETURN=13,EXCLAMATION_MARK=33,
NUMBER_SIGN=35,DOLLAR_SIGN=36,PERCENT_SIGN=37,AMPERSAND=38,LEFT_PARENTHESIS=40,RIGHT_PARENTHESIS=41,ASTERISK=42,PLUS_SIGN=43,COMMA=44,HYPHEN_MINUS=45,FULL_STOP=46,
SOLIDUS=47,DIGIT_ZERO=48,DIGIT_ONE=49,DIGIT_SEVEN=55,DIGIT_NINE=57,COLON=58,SEMICOLON=59,LESS_THAN_SIGN=60,EQUALS_SIGN=61,GREATER_THAN_SIGN=62,QUESTION_MARK=63,
COMMERCIAL_AT=64,LATIN_CAPITAL_LETTER_A=65,LATIN_CAPITAL_LETTER_B=66,LATIN_CAPITAL_LETTER_D=68,LATIN_CAPITAL_LETTER_F=70,LATIN_CAPITAL_LETTER_P=80,LATIN_CAPITAL_LETTER_S=83,
LATIN_CAPITAL_LETTER_W=87,LATIN_CAPITAL_LETTER_Z=90,LOW_LINE=95,LATIN_SMALL_LETTER_A=97,LATIN_SMALL_LETTER_B=98,LATIN_SMALL_LETTER_C=99,LATIN_SMALL_LETTER_D=100,
LATIN_SMALL_LETTER_F=102,LATIN_SMALL_LETTER_G=103,LATIN_SMALL_LETTER_I=105,LATIN_SMALL_LETTER_K=107,LATIN_SMALL_LETTER_M=109,LATIN_SMALL_LETTER_N=110,LATIN_SMALL_LETTER_P=112,
LATIN_SMALL_LETTER_Q=113,LATIN_SMALL_LETTER_R=114,LATIN_SMALL_LETTER_S=115,LATIN_SMALL_LETTER_T=116,LATIN_SMALL_LETTER_U=117,LATIN_SMALL_LETTER_V=118,LATIN_SMALL_LETTER_W=119,
LATIN_SMALL_LETTER_X=120,LATIN_SMALL_LETTER_Y=121,LATIN_SMALL_LETTER_Z=122,LEFT_SQUARE_BRACKET=91,REVERSE_SOLIDUS=92,RIGHT_SQUARE_BRACKET=93,CIRCUMFLEX_ACCENT=94,
GRAVE_ACCENT=96,LEFT_CURLY_BRACKET=123,VERTICAL_LINE=124,RIGHT_CURLY_BRACKET=125,TILDE=126,ZERO_WIDTH_NON_JOINER=8204,ZERO_WIDTH_JOINER=8205,LINE_SEPARATOR=8232,
PARAGRAPH_SEPARATOR=8233,MIN_CODE_POINT=0,MAX_CODE_POINT=1114111;function isLatinLetter(code){return code>=LATIN_CAPITAL_LETTER_A&&code<=LATIN_CAPITAL_LETTER_Z||
code>=LATIN_SMALL_LETTER_A&&code<=LATIN_SMALL_LETTER_Z}function isDecimalDigit(code){return code>=DIGIT_ZERO&&code<=DIGIT_NINE}function isOctalDigit(code){return code>=
DIGIT_ZERO&&code<=DIGIT_SEVEN}function isHexDigit(code){return code>=DIGIT_ZERO&&code<=DIGIT_NINE||code>=LATIN_CAPITAL_LETTER_A&&code<=LATIN_CAPITAL_LETTER_F||code>=
LATIN_SMALL_LETTER_A&&code<=LATIN_SMALL_LETTER_F}function isLineTerminator(code){return code===LINE_FEED||code===CARRIAGE_RETURN||code===LINE_SEPARATOR||code===
PARAGRAPH_SEPARATOR}function isValidUnicode(code){return code>=MIN_CODE_POINT&&code<=MAX_CODE_POINT}function digitToInt(code){return code>=LATIN_SMALL_LETTER_A&&
code<=LATIN_SMALL_LETTER_F?code-LATIN_SMALL_LETTER_A+10:code>=LATIN_CAPITAL_LETTER_A&&code<=LATIN_CAPITAL_LETTER_F?code-LATIN_CAPITAL_LETTER_A+10:code-DIGIT_ZERO}
function isLeadSurrogate(code){return code>=55296&&code<=56319}function isTrailSurrogate(code){return code>=56320&&code<=57343}function combineSurrogatePair(lead,trail){
return(lead-55296)*1024+(trail-56320)+65536}class GroupSpecifiersAsES2018{constructor(){this.groupName=new Set}clear(){this.groupName.clear()}isEmpty(){return!this.
groupName.size}hasInPattern(name){return this.groupName.has(name)}hasInScope(name){return this.hasInPattern(name)}addToScope(name){this.groupName.add(name)}enterDisjunction(){}enterAlternative(){}leaveDisjunction(){}}
class BranchID{constructor(parent,base){this.mark=null,this.markedChild=null,this.parent=parent,this.base=base??this}static areSeparated(first,second){var _a;let child=null;
for(let branch=first;branch;branch=branch.parent)branch.mark=first,branch.markedChild=child,child=branch;child=null;for(let branch=second;branch;branch=branch.parent){
if(branch.mark===first)return child!==null&&((_a=branch.markedChild)===null||_a===void 0?void 0:_a.base)===child.base;child=branch}return!1}child(){return new BranchID(
this,null)}sibling(){return new BranchID(this.parent,this.base)}}class GroupSpecifiersAsES2025{constructor(){this.branchID=new BranchID(null,null),this.groupNames=
new Map}clear(){this.branchID=new BranchID(null,null),this.groupNames.clear()}isEmpty(){return!this.groupNames.size}enterDisjunction(){this.branchID=this.branchID.
child()}enterAlternative(index){index!==0&&(this.branchID=this.branchID.sibling())}leaveDisjunction(){this.branchID=this.branchID.parent}hasInPattern(name){return this.
groupNames.has(name)}hasInScope(name){const branches=this.groupNames.get(name);if(!branches)return!1;for(const branch of branches)if(!BranchID.areSeparated(branch,
this.branchID))return!0;return!1}addToScope(name){const branches=this.groupNames.get(name);if(branches){branches.push(this.branchID);return}this.groupNames.set(
name,[this.branchID])}}const legacyImpl={at(s,end,i){return i<end?s.charCodeAt(i):-1},width(c){return 1}},unicodeImpl={at(s,end,i){return i<end?s.codePointAt(i):
-1},width(c){return c>65535?2:1}};class Reader{constructor(){this._impl=legacyImpl,this._s="",this._i=0,this._end=0,this._cp1=-1,this._w1=1,this._cp2=-1,this._w2=
1,this._cp3=-1,this._w3=1,this._cp4=-1}get source(){return this._s}get index(){return this._i}get currentCodePoint(){return this._cp1}get nextCodePoint(){return this.
_cp2}get nextCodePoint2(){return this._cp3}get nextCodePoint3(){return this._cp4}reset(source,start,end,uFlag){this._impl=uFlag?unicodeImpl:legacyImpl,this._s=source,
this._end=end,this.rewind(start)}rewind(index){const impl=this._impl;this._i=index,this._cp1=impl.at(this._s,this._end,index),this._w1=impl.width(this._cp1),this.
_cp2=impl.at(this._s,this._end,index+this._w1),this._w2=impl.width(this._cp2),this._cp3=impl.at(this._s,this._end,index+this._w1+this._w2),this._w3=impl.width(this.
_cp3),this._cp4=impl.at(this._s,this._end,index+this._w1+this._w2+this._w3)}advance(){if(this._cp1!==-1){const impl=this._impl;this._i+=this._w1,this._cp1=this.
_cp2,this._w1=this._w2,this._cp2=this._cp3,this._w2=impl.width(this._cp2),this._cp3=this._cp4,this._w3=impl.width(this._cp3),this._cp4=impl.at(this._s,this._end,
this._i+this._w1+this._w2+this._w3)}}eat(cp){return this._cp1===cp?(this.advance(),!0):!1}eat2(cp1,cp2){return this._cp1===cp1&&this._cp2===cp2?(this.advance(),
this.advance(),!0):!1}eat3(cp1,cp2,cp3){return this._cp1===cp1&&this._cp2===cp2&&this._cp3===cp3?(this.advance(),this.advance(),this.advance(),!0):!1}}class RegExpSyntaxError extends SyntaxError{constructor(message,index){
super(message),this.index=index}}function newRegExpSyntaxError(srcCtx,flags,index,message){let source="";if(srcCtx.kind==="literal"){const literal=srcCtx.source.
slice(srcCtx.start,srcCtx.end);literal&&(source=": ".concat(literal))}else if(srcCtx.kind==="pattern"){const pattern=srcCtx.source.slice(srcCtx.start,srcCtx.end),
flagsText="".concat(flags.unicode?"u":"").concat(flags.unicodeSets?"v":"");source=": /".concat(pattern,"/").concat(flagsText)}return new RegExpSyntaxError("Inva\
lid regular expression".concat(source,": ").concat(message),index)}const SYNTAX_CHARACTER=new Set([CIRCUMFLEX_ACCENT,DOLLAR_SIGN,REVERSE_SOLIDUS,FULL_STOP,ASTERISK,
PLUS_SIGN,QUESTION_MARK,LEFT_PARENTHESIS,RIGHT_PARENTHESIS,LEFT_SQUARE_BRACKET,RIGHT_SQUARE_BRACKET,LEFT_CURLY_BRACKET,RIGHT_CURLY_BRACKET,VERTICAL_LINE]),CLASS_SET_RESERVED_DOUBLE_PUNCTUATOR_CHARACTER=new Set(
[AMPERSAND,EXCLAMATION_MARK,NUMBER_SIGN,DOLLAR_SIGN,PERCENT_SIGN,ASTERISK,PLUS_SIGN,COMMA,FULL_STOP,COLON,SEMICOLON,LESS_THAN_SIGN,EQUALS_SIGN,GREATER_THAN_SIGN,
QUESTION_MARK,COMMERCIAL_AT,CIRCUMFLEX_ACCENT,GRAVE_ACCENT,TILDE]),CLASS_SET_SYNTAX_CHARACTER=new Set([LEFT_PARENTHESIS,RIGHT_PARENTHESIS,LEFT_SQUARE_BRACKET,RIGHT_SQUARE_BRACKET,
LEFT_CURLY_BRACKET,RIGHT_CURLY_BRACKET,SOLIDUS,HYPHEN_MINUS,REVERSE_SOLIDUS,VERTICAL_LINE]),CLASS_SET_RESERVED_PUNCTUATOR=new Set([AMPERSAND,HYPHEN_MINUS,EXCLAMATION_MARK,
NUMBER_SIGN,PERCENT_SIGN,COMMA,COLON,SEMICOLON,LESS_THAN_SIGN,EQUALS_SIGN,GREATER_THAN_SIGN,COMMERCIAL_AT,GRAVE_ACCENT,TILDE]),FLAG_PROP_TO_CODEPOINT={global:LATIN_SMALL_LETTER_G,
ignoreCase:LATIN_SMALL_LETTER_I,multiline:LATIN_SMALL_LETTER_M,unicode:LATIN_SMALL_LETTER_U,sticky:LATIN_SMALL_LETTER_Y,dotAll:LATIN_SMALL_LETTER_S,hasIndices:LATIN_SMALL_LETTER_D,
unicodeSets:LATIN_SMALL_LETTER_V},FLAG_CODEPOINT_TO_PROP=Object.fromEntries(Object.entries(FLAG_PROP_TO_CODEPOINT).map(([k,v])=>[v,k]));function isSyntaxCharacter(cp){
return SYNTAX_CHARACTER.has(cp)}function isClassSetReservedDoublePunctuatorCharacter(cp){return CLASS_SET_RESERVED_DOUBLE_PUNCTUATOR_CHARACTER.has(cp)}function isClassSetSyntaxCharacter(cp){
return CLASS_SET_SYNTAX_CHARACTER.has(cp)}function isClassSetReservedPunctuator(cp){return CLASS_SET_RESERVED_PUNCTUATOR.has(cp)}function isIdentifierStartChar(cp){
return isIdStart(cp)||cp===DOLLAR_SIGN||cp===LOW_LINE}function isIdentifierPartChar(cp){return isIdContinue(cp)||cp===DOLLAR_SIGN||cp===ZERO_WIDTH_NON_JOINER||cp===
ZERO_WIDTH_JOINER}function isUnicodePropertyNameCharacter(cp){return isLatinLetter(cp)||cp===LOW_LINE}function isUnicodePropertyValueCharacter(cp){return isUnicodePropertyNameCharacter(
cp)||isDecimalDigit(cp)}function isRegularExpressionModifier(ch){return ch===LATIN_SMALL_LETTER_I||ch===LATIN_SMALL_LETTER_M||ch===LATIN_SMALL_LETTER_S}class RegExpValidator{constructor(options){
this._reader=new Reader,this._unicodeMode=!1,this._unicodeSetsMode=!1,this._nFlag=!1,this._lastIntValue=0,this._lastRange={min:0,max:Number.POSITIVE_INFINITY},this.
_lastStrValue="",this._lastAssertionIsQuantifiable=!1,this._numCapturingParens=0,this._backreferenceNames=new Set,this._srcCtx=null,this._options=options??{},this.
_groupSpecifiers=this.ecmaVersion>=2025?new GroupSpecifiersAsES2025:new GroupSpecifiersAsES2018}validateLiteral(source,start=0,end=source.length){if(this._srcCtx=
{source,start,end,kind:"literal"},this._unicodeSetsMode=this._unicodeMode=this._nFlag=!1,this.reset(source,start,end),this.onLiteralEnter(start),this.eat(SOLIDUS)&&
this.eatRegExpBody()&&this.eat(SOLIDUS)){const flagStart=this.index,unicode=source.includes("u",flagStart),unicodeSets=source.includes("v",flagStart);this.validateFlagsInternal(
source,flagStart,end),this.validatePatternInternal(source,start+1,flagStart-1,{unicode,unicodeSets})}else if(start>=end)this.raise("Empty");else{const c=String.
fromCodePoint(this.currentCodePoint);this.raise("Unexpected character '".concat(c,"'"))}this.onLiteralLeave(start,end)}validateFlags(source,start=0,end=source.length){
this._srcCtx={source,start,end,kind:"flags"},this.validateFlagsInternal(source,start,end)}validatePattern(source,start=0,end=source.length,uFlagOrFlags=void 0){
this._srcCtx={source,start,end,kind:"pattern"},this.validatePatternInternal(source,start,end,uFlagOrFlags)}validatePatternInternal(source,start=0,end=source.length,uFlagOrFlags=void 0){
const mode=this._parseFlagsOptionToMode(uFlagOrFlags,end);this._unicodeMode=mode.unicodeMode,this._nFlag=mode.nFlag,this._unicodeSetsMode=mode.unicodeSetsMode,this.
reset(source,start,end),this.consumePattern(),!this._nFlag&&this.ecmaVersion>=2018&&!this._groupSpecifiers.isEmpty()&&(this._nFlag=!0,this.rewind(start),this.consumePattern())}validateFlagsInternal(source,start,end){
const flags=this.parseFlags(source,start,end);this.onRegExpFlags(start,end,flags)}_parseFlagsOptionToMode(uFlagOrFlags,sourceEnd){let unicode=!1,unicodeSets=!1;
uFlagOrFlags&&this.ecmaVersion>=2015&&(typeof uFlagOrFlags=="object"?(unicode=!!uFlagOrFlags.unicode,this.ecmaVersion>=2024&&(unicodeSets=!!uFlagOrFlags.unicodeSets)):
unicode=uFlagOrFlags),unicode&&unicodeSets&&this.raise("Invalid regular expression flags",{index:sourceEnd+1,unicode,unicodeSets});const unicodeMode=unicode||unicodeSets,
nFlag=unicode&&this.ecmaVersion>=2018||unicodeSets||!!(this._options.strict&&this.ecmaVersion>=2023);return{unicodeMode,nFlag,unicodeSetsMode:unicodeSets}}get strict(){
return!!this._options.strict||this._unicodeMode}get ecmaVersion(){var _a;return(_a=this._options.ecmaVersion)!==null&&_a!==void 0?_a:latestEcmaVersion}onLiteralEnter(start){
this._options.onLiteralEnter&&this._options.onLiteralEnter(start)}onLiteralLeave(start,end){this._options.onLiteralLeave&&this._options.onLiteralLeave(start,end)}onRegExpFlags(start,end,flags){
this._options.onRegExpFlags&&this._options.onRegExpFlags(start,end,flags),this._options.onFlags&&this._options.onFlags(start,end,flags.global,flags.ignoreCase,flags.
multiline,flags.unicode,flags.sticky,flags.dotAll,flags.hasIndices)}onPatternEnter(start){this._options.onPatternEnter&&this._options.onPatternEnter(start)}onPatternLeave(start,end){
this._options.onPatternLeave&&this._options.onPatternLeave(start,end)}onDisjunctionEnter(start){this._options.onDisjunctionEnter&&this._options.onDisjunctionEnter(
start)}onDisjunctionLeave(start,end){this._options.onDisjunctionLeave&&this._options.onDisjunctionLeave(start,end)}onAlternativeEnter(start,index){this._options.
onAlternativeEnter&&this._options.onAlternativeEnter(start,index)}onAlternativeLeave(start,end,index){this._options.onAlternativeLeave&&this._options.onAlternativeLeave(
start,end,index)}onGroupEnter(start){this._options.onGroupEnter&&this._options.onGroupEnter(start)}onGroupLeave(start,end){this._options.onGroupLeave&&this._options.
onGroupLeave(start,end)}onModifiersEnter(start){this._options.onModifiersEnter&&this._options.onModifiersEnter(start)}onModifiersLeave(start,end){this._options.
onModifiersLeave&&this._options.onModifiersLeave(start,end)}onAddModifiers(start,end,flags){this._options.onAddModifiers&&this._options.onAddModifiers(start,end,
flags)}onRemoveModifiers(start,end,flags){this._options.onRemoveModifiers&&this._options.onRemoveModifiers(start,end,flags)}onCapturingGroupEnter(start,name){this.
_options.onCapturingGroupEnter&&this._options.onCapturingGroupEnter(start,name)}onCapturingGroupLeave(start,end,name){this._options.onCapturingGroupLeave&&this.
_options.onCapturingGroupLeave(start,end,name)}onQuantifier(start,end,min,max,greedy){this._options.onQuantifier&&this._options.onQuantifier(start,end,min,max,greedy)}onLookaroundAssertionEnter(start,kind,negate){
this._options.onLookaroundAssertionEnter&&this._options.onLookaroundAssertionEnter(start,kind,negate)}onLookaroundAssertionLeave(start,end,kind,negate){this._options.
onLookaroundAssertionLeave&&this._options.onLookaroundAssertionLeave(start,end,kind,negate)}onEdgeAssertion(start,end,kind){this._options.onEdgeAssertion&&this.
_options.onEdgeAssertion(start,end,kind)}onWordBoundaryAssertion(start,end,kind,negate){this._options.onWordBoundaryAssertion&&this._options.onWordBoundaryAssertion(
start,end,kind,negate)}onAnyCharacterSet(start,end,kind){this._options.onAnyCharacterSet&&this._options.onAnyCharacterSet(start,end,kind)}onEscapeCharacterSet(start,end,kind,negate){
this._options.onEscapeCharacterSet&&this._options.onEscapeCharacterSet(start,end,kind,negate)}onUnicodePropertyCharacterSet(start,end,kind,key,value,negate,strings){
this._options.onUnicodePropertyCharacterSet&&this._options.onUnicodePropertyCharacterSet(start,end,kind,key,value,negate,strings)}onCharacter(start,end,value){this.
_options.onCharacter&&this._options.onCharacter(start,end,value)}onBackreference(start,end,ref){this._options.onBackreference&&this._options.onBackreference(start,
end,ref)}onCharacterClassEnter(start,negate,unicodeSets){this._options.onCharacterClassEnter&&this._options.onCharacterClassEnter(start,negate,unicodeSets)}onCharacterClassLeave(start,end,negate){
this._options.onCharacterClassLeave&&this._options.onCharacterClassLeave(start,end,negate)}onCharacterClassRange(start,end,min,max){this._options.onCharacterClassRange&&
this._options.onCharacterClassRange(start,end,min,max)}onClassIntersection(start,end){this._options.onClassIntersection&&this._options.onClassIntersection(start,
end)}onClassSubtraction(start,end){this._options.onClassSubtraction&&this._options.onClassSubtraction(start,end)}onClassStringDisjunctionEnter(start){this._options.
onClassStringDisjunctionEnter&&this._options.onClassStringDisjunctionEnter(start)}onClassStringDisjunctionLeave(start,end){this._options.onClassStringDisjunctionLeave&&
this._options.onClassStringDisjunctionLeave(start,end)}onStringAlternativeEnter(start,index){this._options.onStringAlternativeEnter&&this._options.onStringAlternativeEnter(
start,index)}onStringAlternativeLeave(start,end,index){this._options.onStringAlternativeLeave&&this._options.onStringAlternativeLeave(start,end,index)}get index(){
return this._reader.index}get currentCodePoint(){return this._reader.currentCodePoint}get nextCodePoint(){return this._reader.nextCodePoint}get nextCodePoint2(){
return this._reader.nextCodePoint2}get nextCodePoint3(){return this._reader.nextCodePoint3}reset(source,start,end){this._reader.reset(source,start,end,this._unicodeMode)}rewind(index){
this._reader.rewind(index)}advance(){this._reader.advance()}eat(cp){return this._reader.eat(cp)}eat2(cp1,cp2){return this._reader.eat2(cp1,cp2)}eat3(cp1,cp2,cp3){
return this._reader.eat3(cp1,cp2,cp3)}raise(message,context){var _a,_b,_c;throw newRegExpSyntaxError(this._srcCtx,{unicode:(_a=context?.unicode)!==null&&_a!==void 0?
_a:this._unicodeMode&&!this._unicodeSetsMode,unicodeSets:(_b=context?.unicodeSets)!==null&&_b!==void 0?_b:this._unicodeSetsMode},(_c=context?.index)!==null&&_c!==
void 0?_c:this.index,message)}eatRegExpBody(){const start=this.index;let inClass=!1,escaped=!1;for(;;){const cp=this.currentCodePoint;if(cp===-1||isLineTerminator(
cp)){const kind=inClass?"character class":"regular expression";this.raise("Unterminated ".concat(kind))}if(escaped)escaped=!1;else if(cp===REVERSE_SOLIDUS)escaped=
!0;else if(cp===LEFT_SQUARE_BRACKET)inClass=!0;else if(cp===RIGHT_SQUARE_BRACKET)inClass=!1;else if(cp===SOLIDUS&&!inClass||cp===ASTERISK&&this.index===start)break;
this.advance()}return this.index!==start}consumePattern(){const start=this.index;this._numCapturingParens=this.countCapturingParens(),this._groupSpecifiers.clear(),
this._backreferenceNames.clear(),this.onPatternEnter(start),this.consumeDisjunction();const cp=this.currentCodePoint;if(this.currentCodePoint!==-1){cp===RIGHT_PARENTHESIS&&
this.raise("Unmatched ')'"),cp===REVERSE_SOLIDUS&&this.raise("\\ at end of pattern"),(cp===RIGHT_SQUARE_BRACKET||cp===RIGHT_CURLY_BRACKET)&&this.raise("Lone qua\
ntifier brackets");const c=String.fromCodePoint(cp);this.raise("Unexpected character '".concat(c,"'"))}for(const name of this._backreferenceNames)this._groupSpecifiers.
hasInPattern(name)||this.raise("Invalid named capture referenced");this.onPatternLeave(start,this.index)}countCapturingParens(){const start=this.index;let inClass=!1,
escaped=!1,count=0,cp=0;for(;(cp=this.currentCodePoint)!==-1;)escaped?escaped=!1:cp===REVERSE_SOLIDUS?escaped=!0:cp===LEFT_SQUARE_BRACKET?inClass=!0:cp===RIGHT_SQUARE_BRACKET?
inClass=!1:cp===LEFT_PARENTHESIS&&!inClass&&(this.nextCodePoint!==QUESTION_MARK||this.nextCodePoint2===LESS_THAN_SIGN&&this.nextCodePoint3!==EQUALS_SIGN&&this.nextCodePoint3!==
EXCLAMATION_MARK)&&(count+=1),this.advance();return this.rewind(start),count}consumeDisjunction(){const start=this.index;let i=0;this._groupSpecifiers.enterDisjunction(),
this.onDisjunctionEnter(start);do this.consumeAlternative(i++);while(this.eat(VERTICAL_LINE));this.consumeQuantifier(!0)&&this.raise("Nothing to repeat"),this.eat(
LEFT_CURLY_BRACKET)&&this.raise("Lone quantifier brackets"),this.onDisjunctionLeave(start,this.index),this._groupSpecifiers.leaveDisjunction()}consumeAlternative(i){
const start=this.index;for(this._groupSpecifiers.enterAlternative(i),this.onAlternativeEnter(start,i);this.currentCodePoint!==-1&&this.consumeTerm(););this.onAlternativeLeave(
start,this.index,i)}consumeTerm(){return this._unicodeMode||this.strict?this.consumeAssertion()||this.consumeAtom()&&this.consumeOptionalQuantifier():this.consumeAssertion()&&
(!this._lastAssertionIsQuantifiable||this.consumeOptionalQuantifier())||this.consumeExtendedAtom()&&this.consumeOptionalQuantifier()}consumeOptionalQuantifier(){
return this.consumeQuantifier(),!0}consumeAssertion(){const start=this.index;if(this._lastAssertionIsQuantifiable=!1,this.eat(CIRCUMFLEX_ACCENT))return this.onEdgeAssertion(
start,this.index,"start"),!0;if(this.eat(DOLLAR_SIGN))return this.onEdgeAssertion(start,this.index,"end"),!0;if(this.eat2(REVERSE_SOLIDUS,LATIN_CAPITAL_LETTER_B))
return this.onWordBoundaryAssertion(start,this.index,"word",!0),!0;if(this.eat2(REVERSE_SOLIDUS,LATIN_SMALL_LETTER_B))return this.onWordBoundaryAssertion(start,
this.index,"word",!1),!0;if(this.eat2(LEFT_PARENTHESIS,QUESTION_MARK)){const lookbehind=this.ecmaVersion>=2018&&this.eat(LESS_THAN_SIGN);let negate=!1;if(this.eat(
EQUALS_SIGN)||(negate=this.eat(EXCLAMATION_MARK))){const kind=lookbehind?"lookbehind":"lookahead";return this.onLookaroundAssertionEnter(start,kind,negate),this.
consumeDisjunction(),this.eat(RIGHT_PARENTHESIS)||this.raise("Unterminated group"),this._lastAssertionIsQuantifiable=!lookbehind&&!this.strict,this.onLookaroundAssertionLeave(
start,this.index,kind,negate),!0}this.rewind(start)}return!1}consumeQuantifier(noConsume=!1){const start=this.index;let min=0,max=0,greedy=!1;if(this.eat(ASTERISK))
min=0,max=Number.POSITIVE_INFINITY;else if(this.eat(PLUS_SIGN))min=1,max=Number.POSITIVE_INFINITY;else if(this.eat(QUESTION_MARK))min=0,max=1;else if(this.eatBracedQuantifier(
noConsume))({min,max}=this._lastRange);else return!1;return greedy=!this.eat(QUESTION_MARK),noConsume||this.onQuantifier(start,this.index,min,max,greedy),!0}eatBracedQuantifier(noError){
const start=this.index;if(this.eat(LEFT_CURLY_BRACKET)){if(this.eatDecimalDigits()){const min=this._lastIntValue;let max=min;if(this.eat(COMMA)&&(max=this.eatDecimalDigits()?
this._lastIntValue:Number.POSITIVE_INFINITY),this.eat(RIGHT_CURLY_BRACKET))return!noError&&max<min&&this.raise("numbers out of order in {} quantifier"),this._lastRange=
{min,max},!0}!noError&&(this._unicodeMode||this.strict)&&this.raise("Incomplete quantifier"),this.rewind(start)}return!1}consumeAtom(){return this.consumePatternCharacter()||
this.consumeDot()||this.consumeReverseSolidusAtomEscape()||!!this.consumeCharacterClass()||this.consumeCapturingGroup()||this.consumeUncapturingGroup()}consumeDot(){
return this.eat(FULL_STOP)?(this.onAnyCharacterSet(this.index-1,this.index,"any"),!0):!1}consumeReverseSolidusAtomEscape(){const start=this.index;if(this.eat(REVERSE_SOLIDUS)){
if(this.consumeAtomEscape())return!0;this.rewind(start)}return!1}consumeUncapturingGroup(){const start=this.index;return this.eat2(LEFT_PARENTHESIS,QUESTION_MARK)?
(this.onGroupEnter(start),this.ecmaVersion>=2025&&this.consumeModifiers(),this.eat(COLON)||(this.rewind(start+1),this.raise("Invalid group")),this.consumeDisjunction(),
this.eat(RIGHT_PARENTHESIS)||this.raise("Unterminated group"),this.onGroupLeave(start,this.index),!0):!1}consumeModifiers(){const start=this.index,hasAddModifiers=this.
eatModifiers(),addModifiersEnd=this.index,hasHyphen=this.eat(HYPHEN_MINUS);if(!hasAddModifiers&&!hasHyphen)return!1;this.onModifiersEnter(start);const addModifiers=this.
parseModifiers(start,addModifiersEnd);if(this.onAddModifiers(start,addModifiersEnd,addModifiers),hasHyphen){const modifiersStart=this.index;!this.eatModifiers()&&
!hasAddModifiers&&this.currentCodePoint===COLON&&this.raise("Invalid empty flags");const modifiers=this.parseModifiers(modifiersStart,this.index);for(const[flagName]of Object.
entries(modifiers).filter(([,enable])=>enable))addModifiers[flagName]&&this.raise("Duplicated flag '".concat(String.fromCodePoint(FLAG_PROP_TO_CODEPOINT[flagName]),
"'"));this.onRemoveModifiers(modifiersStart,this.index,modifiers)}return this.onModifiersLeave(start,this.index),!0}consumeCapturingGroup(){const start=this.index;
if(this.eat(LEFT_PARENTHESIS)){let name=null;if(this.ecmaVersion>=2018){if(this.consumeGroupSpecifier())name=this._lastStrValue;else if(this.currentCodePoint===
QUESTION_MARK)return this.rewind(start),!1}else if(this.currentCodePoint===QUESTION_MARK)return this.rewind(start),!1;return this.onCapturingGroupEnter(start,name),
this.consumeDisjunction(),this.eat(RIGHT_PARENTHESIS)||this.raise("Unterminated group"),this.onCapturingGroupLeave(start,this.index,name),!0}return!1}consumeExtendedAtom(){
return this.consumeDot()||this.consumeReverseSolidusAtomEscape()||this.consumeReverseSolidusFollowedByC()||!!this.consumeCharacterClass()||this.consumeCapturingGroup()||
this.consumeUncapturingGroup()||this.consumeInvalidBracedQuantifier()||this.consumeExtendedPatternCharacter()}consumeReverseSolidusFollowedByC(){const start=this.
index;return this.currentCodePoint===REVERSE_SOLIDUS&&this.nextCodePoint===LATIN_SMALL_LETTER_C?(this._lastIntValue=this.currentCodePoint,this.advance(),this.onCharacter(
start,this.index,REVERSE_SOLIDUS),!0):!1}consumeInvalidBracedQuantifier(){return this.eatBracedQuantifier(!0)&&this.raise("Nothing to repeat"),!1}consumePatternCharacter(){
const start=this.index,cp=this.currentCodePoint;return cp!==-1&&!isSyntaxCharacter(cp)?(this.advance(),this.onCharacter(start,this.index,cp),!0):!1}consumeExtendedPatternCharacter(){
const start=this.index,cp=this.currentCodePoint;return cp!==-1&&cp!==CIRCUMFLEX_ACCENT&&cp!==DOLLAR_SIGN&&cp!==REVERSE_SOLIDUS&&cp!==FULL_STOP&&cp!==ASTERISK&&cp!==
PLUS_SIGN&&cp!==QUESTION_MARK&&cp!==LEFT_PARENTHESIS&&cp!==RIGHT_PARENTHESIS&&cp!==LEFT_SQUARE_BRACKET&&cp!==VERTICAL_LINE?(this.advance(),this.onCharacter(start,
this.index,cp),!0):!1}consumeGroupSpecifier(){const start=this.index;if(this.eat(QUESTION_MARK)){if(this.eatGroupName()){if(!this._groupSpecifiers.hasInScope(this.
_lastStrValue))return this._groupSpecifiers.addToScope(this._lastStrValue),!0;this.raise("Duplicate capture group name")}this.rewind(start)}return!1}consumeAtomEscape(){
return this.consumeBackreference()||this.consumeCharacterClassEscape()||this.consumeCharacterEscape()||this._nFlag&&this.consumeKGroupName()?!0:((this.strict||this.
_unicodeMode)&&this.raise("Invalid escape"),!1)}consumeBackreference(){const start=this.index;if(this.eatDecimalEscape()){const n=this._lastIntValue;if(n<=this.
_numCapturingParens)return this.onBackreference(start-1,this.index,n),!0;(this.strict||this._unicodeMode)&&this.raise("Invalid escape"),this.rewind(start)}return!1}consumeCharacterClassEscape(){
var _a;const start=this.index;if(this.eat(LATIN_SMALL_LETTER_D))return this._lastIntValue=-1,this.onEscapeCharacterSet(start-1,this.index,"digit",!1),{};if(this.
eat(LATIN_CAPITAL_LETTER_D))return this._lastIntValue=-1,this.onEscapeCharacterSet(start-1,this.index,"digit",!0),{};if(this.eat(LATIN_SMALL_LETTER_S))return this.
_lastIntValue=-1,this.onEscapeCharacterSet(start-1,this.index,"space",!1),{};if(this.eat(LATIN_CAPITAL_LETTER_S))return this._lastIntValue=-1,this.onEscapeCharacterSet(
start-1,this.index,"space",!0),{};if(this.eat(LATIN_SMALL_LETTER_W))return this._lastIntValue=-1,this.onEscapeCharacterSet(start-1,this.index,"word",!1),{};if(this.
eat(LATIN_CAPITAL_LETTER_W))return this._lastIntValue=-1,this.onEscapeCharacterSet(start-1,this.index,"word",!0),{};let negate=!1;if(this._unicodeMode&&this.ecmaVersion>=
2018&&(this.eat(LATIN_SMALL_LETTER_P)||(negate=this.eat(LATIN_CAPITAL_LETTER_P)))){this._lastIntValue=-1;let result=null;if(this.eat(LEFT_CURLY_BRACKET)&&(result=
this.eatUnicodePropertyValueExpression())&&this.eat(RIGHT_CURLY_BRACKET))return negate&&result.strings&&this.raise("Invalid property name"),this.onUnicodePropertyCharacterSet(
start-1,this.index,"property",result.key,result.value,negate,(_a=result.strings)!==null&&_a!==void 0?_a:!1),{mayContainStrings:result.strings};this.raise("Inval\
id property name")}return null}consumeCharacterEscape(){const start=this.index;return this.eatControlEscape()||this.eatCControlLetter()||this.eatZero()||this.eatHexEscapeSequence()||
this.eatRegExpUnicodeEscapeSequence()||!this.strict&&!this._unicodeMode&&this.eatLegacyOctalEscapeSequence()||this.eatIdentityEscape()?(this.onCharacter(start-1,
this.index,this._lastIntValue),!0):!1}consumeKGroupName(){const start=this.index;if(this.eat(LATIN_SMALL_LETTER_K)){if(this.eatGroupName()){const groupName=this.
_lastStrValue;return this._backreferenceNames.add(groupName),this.onBackreference(start-1,this.index,groupName),!0}this.raise("Invalid named reference")}return!1}consumeCharacterClass(){
const start=this.index;if(this.eat(LEFT_SQUARE_BRACKET)){const negate=this.eat(CIRCUMFLEX_ACCENT);this.onCharacterClassEnter(start,negate,this._unicodeSetsMode);
const result=this.consumeClassContents();return this.eat(RIGHT_SQUARE_BRACKET)||(this.currentCodePoint===-1&&this.raise("Unterminated character class"),this.raise(
"Invalid character in character class")),negate&&result.mayContainStrings&&this.raise("Negated character class may contain strings"),this.onCharacterClassLeave(
start,this.index,negate),result}return null}consumeClassContents(){if(this._unicodeSetsMode)return this.currentCodePoint===RIGHT_SQUARE_BRACKET?{}:this.consumeClassSetExpression();
const strict=this.strict||this._unicodeMode;for(;;){const rangeStart=this.index;if(!this.consumeClassAtom())break;const min=this._lastIntValue;if(!this.eat(HYPHEN_MINUS))
continue;if(this.onCharacter(this.index-1,this.index,HYPHEN_MINUS),!this.consumeClassAtom())break;const max=this._lastIntValue;if(min===-1||max===-1){strict&&this.
raise("Invalid character class");continue}min>max&&this.raise("Range out of order in character class"),this.onCharacterClassRange(rangeStart,this.index,min,max)}
return{}}consumeClassAtom(){const start=this.index,cp=this.currentCodePoint;if(cp!==-1&&cp!==REVERSE_SOLIDUS&&cp!==RIGHT_SQUARE_BRACKET)return this.advance(),this.
_lastIntValue=cp,this.onCharacter(start,this.index,this._lastIntValue),!0;if(this.eat(REVERSE_SOLIDUS)){if(this.consumeClassEscape())return!0;if(!this.strict&&this.
currentCodePoint===LATIN_SMALL_LETTER_C)return this._lastIntValue=REVERSE_SOLIDUS,this.onCharacter(start,this.index,this._lastIntValue),!0;(this.strict||this._unicodeMode)&&
this.raise("Invalid escape"),this.rewind(start)}return!1}consumeClassEscape(){const start=this.index;if(this.eat(LATIN_SMALL_LETTER_B))return this._lastIntValue=
BACKSPACE,this.onCharacter(start-1,this.index,this._lastIntValue),!0;if(this._unicodeMode&&this.eat(HYPHEN_MINUS))return this._lastIntValue=HYPHEN_MINUS,this.onCharacter(
start-1,this.index,this._lastIntValue),!0;let cp=0;return!this.strict&&!this._unicodeMode&&this.currentCodePoint===LATIN_SMALL_LETTER_C&&(isDecimalDigit(cp=this.
nextCodePoint)||cp===LOW_LINE)?(this.advance(),this.advance(),this._lastIntValue=cp%32,this.onCharacter(start-1,this.index,this._lastIntValue),!0):!!this.consumeCharacterClassEscape()||
this.consumeCharacterEscape()}consumeClassSetExpression(){const start=this.index;let mayContainStrings=!1,result=null;if(this.consumeClassSetCharacter()){if(this.
consumeClassSetRangeFromOperator(start))return this.consumeClassUnionRight({}),{};mayContainStrings=!1}else if(result=this.consumeClassSetOperand())mayContainStrings=
result.mayContainStrings;else{const cp=this.currentCodePoint;cp===REVERSE_SOLIDUS&&(this.advance(),this.raise("Invalid escape")),cp===this.nextCodePoint&&isClassSetReservedDoublePunctuatorCharacter(
cp)&&this.raise("Invalid set operation in character class"),this.raise("Invalid character in character class")}if(this.eat2(AMPERSAND,AMPERSAND)){for(;this.currentCodePoint!==
AMPERSAND&&(result=this.consumeClassSetOperand());)if(this.onClassIntersection(start,this.index),result.mayContainStrings||(mayContainStrings=!1),!this.eat2(AMPERSAND,
AMPERSAND))return{mayContainStrings};this.raise("Invalid character in character class")}if(this.eat2(HYPHEN_MINUS,HYPHEN_MINUS)){for(;this.consumeClassSetOperand();)
if(this.onClassSubtraction(start,this.index),!this.eat2(HYPHEN_MINUS,HYPHEN_MINUS))return{mayContainStrings};this.raise("Invalid character in character class")}
return this.consumeClassUnionRight({mayContainStrings})}consumeClassUnionRight(leftResult){let mayContainStrings=leftResult.mayContainStrings;for(;;){const start=this.
index;if(this.consumeClassSetCharacter()){this.consumeClassSetRangeFromOperator(start);continue}const result=this.consumeClassSetOperand();if(result){result.mayContainStrings&&
(mayContainStrings=!0);continue}break}return{mayContainStrings}}consumeClassSetRangeFromOperator(start){const currentStart=this.index,min=this._lastIntValue;if(this.
eat(HYPHEN_MINUS)){if(this.consumeClassSetCharacter()){const max=this._lastIntValue;return(min===-1||max===-1)&&this.raise("Invalid character class"),min>max&&this.
raise("Range out of order in character class"),this.onCharacterClassRange(start,this.index,min,max),!0}this.rewind(currentStart)}return!1}consumeClassSetOperand(){
let result=null;return(result=this.consumeNestedClass())||(result=this.consumeClassStringDisjunction())?result:this.consumeClassSetCharacter()?{}:null}consumeNestedClass(){
const start=this.index;if(this.eat(LEFT_SQUARE_BRACKET)){const negate=this.eat(CIRCUMFLEX_ACCENT);this.onCharacterClassEnter(start,negate,!0);const result=this.
consumeClassContents();return this.eat(RIGHT_SQUARE_BRACKET)||this.raise("Unterminated character class"),negate&&result.mayContainStrings&&this.raise("Negated c\
haracter class may contain strings"),this.onCharacterClassLeave(start,this.index,negate),result}if(this.eat(REVERSE_SOLIDUS)){const result=this.consumeCharacterClassEscape();
if(result)return result;this.rewind(start)}return null}consumeClassStringDisjunction(){const start=this.index;if(this.eat3(REVERSE_SOLIDUS,LATIN_SMALL_LETTER_Q,
LEFT_CURLY_BRACKET)){this.onClassStringDisjunctionEnter(start);let i=0,mayContainStrings=!1;do this.consumeClassString(i++).mayContainStrings&&(mayContainStrings=
!0);while(this.eat(VERTICAL_LINE));if(this.eat(RIGHT_CURLY_BRACKET))return this.onClassStringDisjunctionLeave(start,this.index),{mayContainStrings};this.raise("\
Unterminated class string disjunction")}return null}consumeClassString(i){const start=this.index;let count=0;for(this.onStringAlternativeEnter(start,i);this.currentCodePoint!==
-1&&this.consumeClassSetCharacter();)count++;return this.onStringAlternativeLeave(start,this.index,i),{mayContainStrings:count!==1}}consumeClassSetCharacter(){const start=this.
index,cp=this.currentCodePoint;if((cp!==this.nextCodePoint||!isClassSetReservedDoublePunctuatorCharacter(cp))&&cp!==-1&&!isClassSetSyntaxCharacter(cp))return this.
_lastIntValue=cp,this.advance(),this.onCharacter(start,this.index,this._lastIntValue),!0;if(this.eat(REVERSE_SOLIDUS)){if(this.consumeCharacterEscape())return!0;
if(isClassSetReservedPunctuator(this.currentCodePoint))return this._lastIntValue=this.currentCodePoint,this.advance(),this.onCharacter(start,this.index,this._lastIntValue),
!0;if(this.eat(LATIN_SMALL_LETTER_B))return this._lastIntValue=BACKSPACE,this.onCharacter(start,this.index,this._lastIntValue),!0;this.rewind(start)}return!1}eatGroupName(){
if(this.eat(LESS_THAN_SIGN)){if(this.eatRegExpIdentifierName()&&this.eat(GREATER_THAN_SIGN))return!0;this.raise("Invalid capture group name")}return!1}eatRegExpIdentifierName(){
if(this.eatRegExpIdentifierStart()){for(this._lastStrValue=String.fromCodePoint(this._lastIntValue);this.eatRegExpIdentifierPart();)this._lastStrValue+=String.fromCodePoint(
this._lastIntValue);return!0}return!1}eatRegExpIdentifierStart(){const start=this.index,forceUFlag=!this._unicodeMode&&this.ecmaVersion>=2020;let cp=this.currentCodePoint;
return this.advance(),cp===REVERSE_SOLIDUS&&this.eatRegExpUnicodeEscapeSequence(forceUFlag)?cp=this._lastIntValue:forceUFlag&&isLeadSurrogate(cp)&&isTrailSurrogate(
this.currentCodePoint)&&(cp=combineSurrogatePair(cp,this.currentCodePoint),this.advance()),isIdentifierStartChar(cp)?(this._lastIntValue=cp,!0):(this.index!==start&&
this.rewind(start),!1)}eatRegExpIdentifierPart(){const start=this.index,forceUFlag=!this._unicodeMode&&this.ecmaVersion>=2020;let cp=this.currentCodePoint;return this.
advance(),cp===REVERSE_SOLIDUS&&this.eatRegExpUnicodeEscapeSequence(forceUFlag)?cp=this._lastIntValue:forceUFlag&&isLeadSurrogate(cp)&&isTrailSurrogate(this.currentCodePoint)&&
(cp=combineSurrogatePair(cp,this.currentCodePoint),this.advance()),isIdentifierPartChar(cp)?(this._lastIntValue=cp,!0):(this.index!==start&&this.rewind(start),!1)}eatCControlLetter(){
const start=this.index;if(this.eat(LATIN_SMALL_LETTER_C)){if(this.eatControlLetter())return!0;this.rewind(start)}return!1}eatZero(){return this.currentCodePoint===
DIGIT_ZERO&&!isDecimalDigit(this.nextCodePoint)?(this._lastIntValue=0,this.advance(),!0):!1}eatControlEscape(){return this.eat(LATIN_SMALL_LETTER_F)?(this._lastIntValue=
FORM_FEED,!0):this.eat(LATIN_SMALL_LETTER_N)?(this._lastIntValue=LINE_FEED,!0):this.eat(LATIN_SMALL_LETTER_R)?(this._lastIntValue=CARRIAGE_RETURN,!0):this.eat(LATIN_SMALL_LETTER_T)?
(this._lastIntValue=CHARACTER_TABULATION,!0):this.eat(LATIN_SMALL_LETTER_V)?(this._lastIntValue=LINE_TABULATION,!0):!1}eatControlLetter(){const cp=this.currentCodePoint;
return isLatinLetter(cp)?(this.advance(),this._lastIntValue=cp%32,!0):!1}eatRegExpUnicodeEscapeSequence(forceUFlag=!1){const start=this.index,uFlag=forceUFlag||
this._unicodeMode;if(this.eat(LATIN_SMALL_LETTER_U)){if(uFlag&&this.eatRegExpUnicodeSurrogatePairEscape()||this.eatFixedHexDigits(4)||uFlag&&this.eatRegExpUnicodeCodePointEscape())
return!0;(this.strict||uFlag)&&this.raise("Invalid unicode escape"),this.rewind(start)}return!1}eatRegExpUnicodeSurrogatePairEscape(){const start=this.index;if(this.
eatFixedHexDigits(4)){const lead=this._lastIntValue;if(isLeadSurrogate(lead)&&this.eat(REVERSE_SOLIDUS)&&this.eat(LATIN_SMALL_LETTER_U)&&this.eatFixedHexDigits(
4)){const trail=this._lastIntValue;if(isTrailSurrogate(trail))return this._lastIntValue=combineSurrogatePair(lead,trail),!0}this.rewind(start)}return!1}eatRegExpUnicodeCodePointEscape(){
const start=this.index;return this.eat(LEFT_CURLY_BRACKET)&&this.eatHexDigits()&&this.eat(RIGHT_CURLY_BRACKET)&&isValidUnicode(this._lastIntValue)?!0:(this.rewind(
start),!1)}eatIdentityEscape(){const cp=this.currentCodePoint;return this.isValidIdentityEscape(cp)?(this._lastIntValue=cp,this.advance(),!0):!1}isValidIdentityEscape(cp){
return cp===-1?!1:this._unicodeMode?isSyntaxCharacter(cp)||cp===SOLIDUS:this.strict?!isIdContinue(cp):this._nFlag?!(cp===LATIN_SMALL_LETTER_C||cp===LATIN_SMALL_LETTER_K):
cp!==LATIN_SMALL_LETTER_C}eatDecimalEscape(){this._lastIntValue=0;let cp=this.currentCodePoint;if(cp>=DIGIT_ONE&&cp<=DIGIT_NINE){do this._lastIntValue=10*this._lastIntValue+
(cp-DIGIT_ZERO),this.advance();while((cp=this.currentCodePoint)>=DIGIT_ZERO&&cp<=DIGIT_NINE);return!0}return!1}eatUnicodePropertyValueExpression(){const start=this.
index;if(this.eatUnicodePropertyName()&&this.eat(EQUALS_SIGN)){const key=this._lastStrValue;if(this.eatUnicodePropertyValue()){const value=this._lastStrValue;if(isValidUnicodeProperty(
this.ecmaVersion,key,value))return{key,value:value||null};this.raise("Invalid property name")}}if(this.rewind(start),this.eatLoneUnicodePropertyNameOrValue()){const nameOrValue=this.
_lastStrValue;if(isValidUnicodeProperty(this.ecmaVersion,"General_Category",nameOrValue))return{key:"General_Category",value:nameOrValue||null};if(isValidLoneUnicodeProperty(
this.ecmaVersion,nameOrValue))return{key:nameOrValue,value:null};if(this._unicodeSetsMode&&isValidLoneUnicodePropertyOfString(this.ecmaVersion,nameOrValue))return{
key:nameOrValue,value:null,strings:!0};this.raise("Invalid property name")}return null}eatUnicodePropertyName(){for(this._lastStrValue="";isUnicodePropertyNameCharacter(
this.currentCodePoint);)this._lastStrValue+=String.fromCodePoint(this.currentCodePoint),this.advance();return this._lastStrValue!==""}eatUnicodePropertyValue(){
for(this._lastStrValue="";isUnicodePropertyValueCharacter(this.currentCodePoint);)this._lastStrValue+=String.fromCodePoint(this.currentCodePoint),this.advance();
return this._lastStrValue!==""}eatLoneUnicodePropertyNameOrValue(){return this.eatUnicodePropertyValue()}eatHexEscapeSequence(){const start=this.index;if(this.eat(
LATIN_SMALL_LETTER_X)){if(this.eatFixedHexDigits(2))return!0;(this._unicodeMode||this.strict)&&this.raise("Invalid escape"),this.rewind(start)}return!1}eatDecimalDigits(){
const start=this.index;for(this._lastIntValue=0;isDecimalDigit(this.currentCodePoint);)this._lastIntValue=10*this._lastIntValue+digitToInt(this.currentCodePoint),
this.advance();return this.index!==start}eatHexDigits(){const start=this.index;for(this._lastIntValue=0;isHexDigit(this.currentCodePoint);)this._lastIntValue=16*
this._lastIntValue+digitToInt(this.currentCodePoint),this.advance();return this.index!==start}eatLegacyOctalEscapeSequence(){if(this.eatOctalDigit()){const n1=this.
_lastIntValue;if(this.eatOctalDigit()){const n2=this._lastIntValue;n1<=3&&this.eatOctalDigit()?this._lastIntValue=n1*64+n2*8+this._lastIntValue:this._lastIntValue=
n1*8+n2}else this._lastIntValue=n1;return!0}return!1}eatOctalDigit(){const cp=this.currentCodePoint;return isOctalDigit(cp)?(this.advance(),this._lastIntValue=cp-
DIGIT_ZERO,!0):(this._lastIntValue=0,!1)}eatFixedHexDigits(length){const start=this.index;this._lastIntValue=0;for(let i=0;i<length;++i){const cp=this.currentCodePoint;
if(!isHexDigit(cp))return this.rewind(start),!1;this._lastIntValue=16*this._lastIntValue+digitToInt(cp),this.advance()}return!0}eatModifiers(){let ate=!1;for(;isRegularExpressionModifier(
this.currentCodePoint);)this.advance(),ate=!0;return ate}parseModifiers(start,end){const{ignoreCase,multiline,dotAll}=this.parseFlags(this._reader.source,start,
end);return{ignoreCase,multiline,dotAll}}parseFlags(source,start,end){const flags={global:!1,ignoreCase:!1,multiline:!1,unicode:!1,sticky:!1,dotAll:!1,hasIndices:!1,
unicodeSets:!1},validFlags=new Set;validFlags.add(LATIN_SMALL_LETTER_G),validFlags.add(LATIN_SMALL_LETTER_I),validFlags.add(LATIN_SMALL_LETTER_M),this.ecmaVersion>=
2015&&(validFlags.add(LATIN_SMALL_LETTER_U),validFlags.add(LATIN_SMALL_LETTER_Y),this.ecmaVersion>=2018&&(validFlags.add(LATIN_SMALL_LETTER_S),this.ecmaVersion>=
2022&&(validFlags.add(LATIN_SMALL_LETTER_D),this.ecmaVersion>=2024&&validFlags.add(LATIN_SMALL_LETTER_V))));for(let i=start;i<end;++i){const flag=source.charCodeAt(
i);if(validFlags.has(flag)){const prop=FLAG_CODEPOINT_TO_PROP[flag];flags[prop]&&this.raise("Duplicated flag '".concat(source[i],"'"),{index:start}),flags[prop]=
!0}else this.raise("Invalid flag '".concat(source[i],"'"),{index:start})}return flags}}const DUMMY_PATTERN={},DUMMY_FLAGS={},DUMMY_CAPTURING_GROUP={};function isClassSetOperand(node){
return node.type==="Character"||node.type==="CharacterSet"||node.type==="CharacterClass"||node.type==="ExpressionCharacterClass"||node.type==="ClassStringDisjun\
ction"}class RegExpParserState{constructor(options){var _a;this._node=DUMMY_PATTERN,this._expressionBufferMap=new Map,this._flags=DUMMY_FLAGS,this._backreferences=
[],this._capturingGroups=[],this.source="",this.strict=!!options?.strict,this.ecmaVersion=(_a=options?.ecmaVersion)!==null&&_a!==void 0?_a:latestEcmaVersion}get pattern(){
if(this._node.type!=="Pattern")throw new Error("UnknownError");return this._node}get flags(){if(this._flags.type!=="Flags")throw new Error("UnknownError");return this.
_flags}onRegExpFlags(start,end,{global,ignoreCase,multiline,unicode,sticky,dotAll,hasIndices,unicodeSets}){this._flags={type:"Flags",parent:null,start,end,raw:this.
source.slice(start,end),global,ignoreCase,multiline,unicode,sticky,dotAll,hasIndices,unicodeSets}}onPatternEnter(start){this._node={type:"Pattern",parent:null,start,
end:start,raw:"",alternatives:[]},this._backreferences.length=0,this._capturingGroups.length=0}onPatternLeave(start,end){this._node.end=end,this._node.raw=this.
source.slice(start,end);for(const reference of this._backreferences){const ref=reference.ref,groups=typeof ref=="number"?[this._capturingGroups[ref-1]]:this._capturingGroups.
filter(g=>g.name===ref);if(groups.length===1){const group=groups[0];reference.ambiguous=!1,reference.resolved=group}else reference.ambiguous=!0,reference.resolved=
groups;for(const group of groups)group.references.push(reference)}}onAlternativeEnter(start){const parent=this._node;if(parent.type!=="Assertion"&&parent.type!==
"CapturingGroup"&&parent.type!=="Group"&&parent.type!=="Pattern")throw new Error("UnknownError");this._node={type:"Alternative",parent,start,end:start,raw:"",elements:[]},
parent.alternatives.push(this._node)}onAlternativeLeave(start,end){const node=this._node;if(node.type!=="Alternative")throw new Error("UnknownError");node.end=end,
node.raw=this.source.slice(start,end),this._node=node.parent}onGroupEnter(start){const parent=this._node;if(parent.type!=="Alternative")throw new Error("Unknown\
Error");const group={type:"Group",parent,start,end:start,raw:"",modifiers:null,alternatives:[]};this._node=group,parent.elements.push(this._node)}onGroupLeave(start,end){
const node=this._node;if(node.type!=="Group"||node.parent.type!=="Alternative")throw new Error("UnknownError");node.end=end,node.raw=this.source.slice(start,end),
this._node=node.parent}onModifiersEnter(start){const parent=this._node;if(parent.type!=="Group")throw new Error("UnknownError");this._node={type:"Modifiers",parent,
start,end:start,raw:"",add:null,remove:null},parent.modifiers=this._node}onModifiersLeave(start,end){const node=this._node;if(node.type!=="Modifiers"||node.parent.
type!=="Group")throw new Error("UnknownError");node.end=end,node.raw=this.source.slice(start,end),this._node=node.parent}onAddModifiers(start,end,{ignoreCase,multiline,
dotAll}){const parent=this._node;if(parent.type!=="Modifiers")throw new Error("UnknownError");parent.add={type:"ModifierFlags",parent,start,end,raw:this.source.
slice(start,end),ignoreCase,multiline,dotAll}}onRemoveModifiers(start,end,{ignoreCase,multiline,dotAll}){const parent=this._node;if(parent.type!=="Modifiers")throw new Error(
"UnknownError");parent.remove={type:"ModifierFlags",parent,start,end,raw:this.source.slice(start,end),ignoreCase,multiline,dotAll}}onCapturingGroupEnter(start,name){
const parent=this._node;if(parent.type!=="Alternative")throw new Error("UnknownError");this._node={type:"CapturingGroup",parent,start,end:start,raw:"",name,alternatives:[],
references:[]},parent.elements.push(this._node),this._capturingGroups.push(this._node)}onCapturingGroupLeave(start,end){const node=this._node;if(node.type!=="Ca\
pturingGroup"||node.parent.type!=="Alternative")throw new Error("UnknownError");node.end=end,node.raw=this.source.slice(start,end),this._node=node.parent}onQuantifier(start,end,min,max,greedy){
const parent=this._node;if(parent.type!=="Alternative")throw new Error("UnknownError");const element=parent.elements.pop();if(element==null||element.type==="Qua\
ntifier"||element.type==="Assertion"&&element.kind!=="lookahead")throw new Error("UnknownError");const node={type:"Quantifier",parent,start:element.start,end,raw:this.
source.slice(element.start,end),min,max,greedy,element};parent.elements.push(node),element.parent=node}onLookaroundAssertionEnter(start,kind,negate){const parent=this.
_node;if(parent.type!=="Alternative")throw new Error("UnknownError");const node=this._node={type:"Assertion",parent,start,end:start,raw:"",kind,negate,alternatives:[]};
parent.elements.push(node)}onLookaroundAssertionLeave(start,end){const node=this._node;if(node.type!=="Assertion"||node.parent.type!=="Alternative")throw new Error(
"UnknownError");node.end=end,node.raw=this.source.slice(start,end),this._node=node.parent}onEdgeAssertion(start,end,kind){const parent=this._node;if(parent.type!==
"Alternative")throw new Error("UnknownError");parent.elements.push({type:"Assertion",parent,start,end,raw:this.source.slice(start,end),kind})}onWordBoundaryAssertion(start,end,kind,negate){
const parent=this._node;if(parent.type!=="Alternative")throw new Error("UnknownError");parent.elements.push({type:"Assertion",parent,start,end,raw:this.source.slice(
start,end),kind,negate})}onAnyCharacterSet(start,end,kind){const parent=this._node;if(parent.type!=="Alternative")throw new Error("UnknownError");parent.elements.
push({type:"CharacterSet",parent,start,end,raw:this.source.slice(start,end),kind})}onEscapeCharacterSet(start,end,kind,negate){const parent=this._node;if(parent.
type!=="Alternative"&&parent.type!=="CharacterClass")throw new Error("UnknownError");parent.elements.push({type:"CharacterSet",parent,start,end,raw:this.source.
slice(start,end),kind,negate})}onUnicodePropertyCharacterSet(start,end,kind,key,value,negate,strings){const parent=this._node;if(parent.type!=="Alternative"&&parent.
type!=="CharacterClass")throw new Error("UnknownError");const base={type:"CharacterSet",parent:null,start,end,raw:this.source.slice(start,end),kind,strings:null,
key};if(strings){if(parent.type==="CharacterClass"&&!parent.unicodeSets||negate||value!==null)throw new Error("UnknownError");parent.elements.push(Object.assign(
Object.assign({},base),{parent,strings,value,negate}))}else parent.elements.push(Object.assign(Object.assign({},base),{parent,strings,value,negate}))}onCharacter(start,end,value){
const parent=this._node;if(parent.type!=="Alternative"&&parent.type!=="CharacterClass"&&parent.type!=="StringAlternative")throw new Error("UnknownError");parent.
elements.push({type:"Character",parent,start,end,raw:this.source.slice(start,end),value})}onBackreference(start,end,ref){const parent=this._node;if(parent.type!==
"Alternative")throw new Error("UnknownError");const node={type:"Backreference",parent,start,end,raw:this.source.slice(start,end),ref,ambiguous:!1,resolved:DUMMY_CAPTURING_GROUP};
parent.elements.push(node),this._backreferences.push(node)}onCharacterClassEnter(start,negate,unicodeSets){const parent=this._node,base={type:"CharacterClass",parent,
start,end:start,raw:"",unicodeSets,negate,elements:[]};if(parent.type==="Alternative"){const node=Object.assign(Object.assign({},base),{parent});this._node=node,
parent.elements.push(node)}else if(parent.type==="CharacterClass"&&parent.unicodeSets&&unicodeSets){const node=Object.assign(Object.assign({},base),{parent,unicodeSets});
this._node=node,parent.elements.push(node)}else throw new Error("UnknownError")}onCharacterClassLeave(start,end){const node=this._node;if(node.type!=="Character\
Class"||node.parent.type!=="Alternative"&&node.parent.type!=="CharacterClass")throw new Error("UnknownError");const parent=node.parent;node.end=end,node.raw=this.
source.slice(start,end),this._node=parent;const expression=this._expressionBufferMap.get(node);if(!expression)return;if(node.elements.length>0)throw new Error("\
UnknownError");this._expressionBufferMap.delete(node);const newNode={type:"ExpressionCharacterClass",parent,start:node.start,end:node.end,raw:node.raw,negate:node.
negate,expression};if(expression.parent=newNode,node!==parent.elements.pop())throw new Error("UnknownError");parent.elements.push(newNode)}onCharacterClassRange(start,end){
const parent=this._node;if(parent.type!=="CharacterClass")throw new Error("UnknownError");const elements=parent.elements,max=elements.pop();if(!max||max.type!==
"Character")throw new Error("UnknownError");if(!parent.unicodeSets){const hyphen=elements.pop();if(!hyphen||hyphen.type!=="Character"||hyphen.value!==HYPHEN_MINUS)
throw new Error("UnknownError")}const min=elements.pop();if(!min||min.type!=="Character")throw new Error("UnknownError");const node={type:"CharacterClassRange",
parent,start,end,raw:this.source.slice(start,end),min,max};min.parent=node,max.parent=node,elements.push(node)}onClassIntersection(start,end){var _a;const parent=this.
_node;if(parent.type!=="CharacterClass"||!parent.unicodeSets)throw new Error("UnknownError");const right=parent.elements.pop(),left=(_a=this._expressionBufferMap.
get(parent))!==null&&_a!==void 0?_a:parent.elements.pop();if(!left||!right||left.type==="ClassSubtraction"||left.type!=="ClassIntersection"&&!isClassSetOperand(
left)||!isClassSetOperand(right))throw new Error("UnknownError");const node={type:"ClassIntersection",parent,start,end,raw:this.source.slice(start,end),left,right};
left.parent=node,right.parent=node,this._expressionBufferMap.set(parent,node)}onClassSubtraction(start,end){var _a;const parent=this._node;if(parent.type!=="Cha\
racterClass"||!parent.unicodeSets)throw new Error("UnknownError");const right=parent.elements.pop(),left=(_a=this._expressionBufferMap.get(parent))!==null&&_a!==
void 0?_a:parent.elements.pop();if(!left||!right||left.type==="ClassIntersection"||left.type!=="ClassSubtraction"&&!isClassSetOperand(left)||!isClassSetOperand(
right))throw new Error("UnknownError");const node={type:"ClassSubtraction",parent,start,end,raw:this.source.slice(start,end),left,right};left.parent=node,right.
parent=node,this._expressionBufferMap.set(parent,node)}onClassStringDisjunctionEnter(start){const parent=this._node;if(parent.type!=="CharacterClass"||!parent.unicodeSets)
throw new Error("UnknownError");this._node={type:"ClassStringDisjunction",parent,start,end:start,raw:"",alternatives:[]},parent.elements.push(this._node)}onClassStringDisjunctionLeave(start,end){
const node=this._node;if(node.type!=="ClassStringDisjunction"||node.parent.type!=="CharacterClass")throw new Error("UnknownError");node.end=end,node.raw=this.source.
slice(start,end),this._node=node.parent}onStringAlternativeEnter(start){const parent=this._node;if(parent.type!=="ClassStringDisjunction")throw new Error("Unkno\
wnError");this._node={type:"StringAlternative",parent,start,end:start,raw:"",elements:[]},parent.alternatives.push(this._node)}onStringAlternativeLeave(start,end){
const node=this._node;if(node.type!=="StringAlternative")throw new Error("UnknownError");node.end=end,node.raw=this.source.slice(start,end),this._node=node.parent}}
class RegExpParser{constructor(options){this._state=new RegExpParserState(options),this._validator=new RegExpValidator(this._state)}parseLiteral(source,start=0,end=source.
length){this._state.source=source,this._validator.validateLiteral(source,start,end);const pattern=this._state.pattern,flags=this._state.flags,literal={type:"Reg\
ExpLiteral",parent:null,start,end,raw:source,pattern,flags};return pattern.parent=literal,flags.parent=literal,literal}parseFlags(source,start=0,end=source.length){
return this._state.source=source,this._validator.validateFlags(source,start,end),this._state.flags}parsePattern(source,start=0,end=source.length,uFlagOrFlags=void 0){
return this._state.source=source,this._validator.validatePattern(source,start,end,uFlagOrFlags),this._state.pattern}}class RegExpVisitor{constructor(handlers){this.
_handlers=handlers}visit(node){switch(node.type){case"Alternative":this.visitAlternative(node);break;case"Assertion":this.visitAssertion(node);break;case"Backre\
ference":this.visitBackreference(node);break;case"CapturingGroup":this.visitCapturingGroup(node);break;case"Character":this.visitCharacter(node);break;case"Char\
acterClass":this.visitCharacterClass(node);break;case"CharacterClassRange":this.visitCharacterClassRange(node);break;case"CharacterSet":this.visitCharacterSet(node);
break;case"ClassIntersection":this.visitClassIntersection(node);break;case"ClassStringDisjunction":this.visitClassStringDisjunction(node);break;case"ClassSubtra\
ction":this.visitClassSubtraction(node);break;case"ExpressionCharacterClass":this.visitExpressionCharacterClass(node);break;case"Flags":this.visitFlags(node);break;case"\
Group":this.visitGroup(node);break;case"Modifiers":this.visitModifiers(node);break;case"ModifierFlags":this.visitModifierFlags(node);break;case"Pattern":this.visitPattern(
node);break;case"Quantifier":this.visitQuantifier(node);break;case"RegExpLiteral":this.visitRegExpLiteral(node);break;case"StringAlternative":this.visitStringAlternative(
node);break;default:throw new Error("Unknown type: ".concat(node.type))}}visitAlternative(node){this._handlers.onAlternativeEnter&&this._handlers.onAlternativeEnter(
node),node.elements.forEach(this.visit,this),this._handlers.onAlternativeLeave&&this._handlers.onAlternativeLeave(node)}visitAssertion(node){this._handlers.onAssertionEnter&&
this._handlers.onAssertionEnter(node),(node.kind==="lookahead"||node.kind==="lookbehind")&&node.alternatives.forEach(this.visit,this),this._handlers.onAssertionLeave&&
this._handlers.onAssertionLeave(node)}visitBackreference(node){this._handlers.onBackreferenceEnter&&this._handlers.onBackreferenceEnter(node),this._handlers.onBackreferenceLeave&&
this._handlers.onBackreferenceLeave(node)}visitCapturingGroup(node){this._handlers.onCapturingGroupEnter&&this._handlers.onCapturingGroupEnter(node),node.alternatives.
forEach(this.visit,this),this._handlers.onCapturingGroupLeave&&this._handlers.onCapturingGroupLeave(node)}visitCharacter(node){this._handlers.onCharacterEnter&&
this._handlers.onCharacterEnter(node),this._handlers.onCharacterLeave&&this._handlers.onCharacterLeave(node)}visitCharacterClass(node){this._handlers.onCharacterClassEnter&&
this._handlers.onCharacterClassEnter(node),node.elements.forEach(this.visit,this),this._handlers.onCharacterClassLeave&&this._handlers.onCharacterClassLeave(node)}visitCharacterClassRange(node){
this._handlers.onCharacterClassRangeEnter&&this._handlers.onCharacterClassRangeEnter(node),this.visitCharacter(node.min),this.visitCharacter(node.max),this._handlers.
onCharacterClassRangeLeave&&this._handlers.onCharacterClassRangeLeave(node)}visitCharacterSet(node){this._handlers.onCharacterSetEnter&&this._handlers.onCharacterSetEnter(
node),this._handlers.onCharacterSetLeave&&this._handlers.onCharacterSetLeave(node)}visitClassIntersection(node){this._handlers.onClassIntersectionEnter&&this._handlers.
onClassIntersectionEnter(node),this.visit(node.left),this.visit(node.right),this._handlers.onClassIntersectionLeave&&this._handlers.onClassIntersectionLeave(node)}visitClassStringDisjunction(node){
this._handlers.onClassStringDisjunctionEnter&&this._handlers.onClassStringDisjunctionEnter(node),node.alternatives.forEach(this.visit,this),this._handlers.onClassStringDisjunctionLeave&&
this._handlers.onClassStringDisjunctionLeave(node)}visitClassSubtraction(node){this._handlers.onClassSubtractionEnter&&this._handlers.onClassSubtractionEnter(node),
this.visit(node.left),this.visit(node.right),this._handlers.onClassSubtractionLeave&&this._handlers.onClassSubtractionLeave(node)}visitExpressionCharacterClass(node){
this._handlers.onExpressionCharacterClassEnter&&this._handlers.onExpressionCharacterClassEnter(node),this.visit(node.expression),this._handlers.onExpressionCharacterClassLeave&&
this._handlers.onExpressionCharacterClassLeave(node)}visitFlags(node){this._handlers.onFlagsEnter&&this._handlers.onFlagsEnter(node),this._handlers.onFlagsLeave&&
this._handlers.onFlagsLeave(node)}visitGroup(node){this._handlers.onGroupEnter&&this._handlers.onGroupEnter(node),node.modifiers&&this.visit(node.modifiers),node.
alternatives.forEach(this.visit,this),this._handlers.onGroupLeave&&this._handlers.onGroupLeave(node)}visitModifiers(node){this._handlers.onModifiersEnter&&this.
_handlers.onModifiersEnter(node),node.add&&this.visit(node.add),node.remove&&this.visit(node.remove),this._handlers.onModifiersLeave&&this._handlers.onModifiersLeave(
node)}visitModifierFlags(node){this._handlers.onModifierFlagsEnter&&this._handlers.onModifierFlagsEnter(node),this._handlers.onModifierFlagsLeave&&this._handlers.
onModifierFlagsLeave(node)}visitPattern(node){this._handlers.onPatternEnter&&this._handlers.onPatternEnter(node),node.alternatives.forEach(this.visit,this),this.
_handlers.onPatternLeave&&this._handlers.onPatternLeave(node)}visitQuantifier(node){this._handlers.onQuantifierEnter&&this._handlers.onQuantifierEnter(node),this.
visit(node.element),this._handlers.onQuantifierLeave&&this._handlers.onQuantifierLeave(node)}visitRegExpLiteral(node){this._handlers.onRegExpLiteralEnter&&this.
_handlers.onRegExpLiteralEnter(node),this.visitPattern(node.pattern),this.visitFlags(node.flags),this._handlers.onRegExpLiteralLeave&&this._handlers.onRegExpLiteralLeave(
node)}visitStringAlternative(node){this._handlers.onStringAlternativeEnter&&this._handlers.onStringAlternativeEnter(node),node.elements.forEach(this.visit,this),
this._handlers.onStringAlternativeLeave&&this._handlers.onStringAlternativeLeave(node)}}function parseRegExpLiteral(source,options){return new RegExpParser(options).
parseLiteral(String(source))}function validateRegExpLiteral(source,options){new RegExpValidator(options).validateLiteral(source)}function visitRegExpAST(node,handlers){
new RegExpVisitor(handlers).visit(node)}})};
