export const id=5118,ids=[5118],modules={93422:(function(__unused_webpack_module,exports,_wpr_){const{Uint8ArrayBlobAdapter,writeKey,sdkStreamMixin,splitEvery,splitHeader,
NumericValue,toUtf8,fromBase64,LazyJsonString,_parseEpochTimestamp,_parseRfc7231DateTime,_parseRfc3339DateTimeWithOffset,fromUtf8,generateIdempotencyToken,toBase64,
dateToUtcString,quoteHeader,parseEpochTimestamp,parseRfc7231DateTime,parseRfc3339DateTimeWithOffset}=_wpr_(92430),{HttpRequest,HttpResponse,hasOwn,isValidHostname,
getSmithyContext}=_wpr_(34534),{parseQueryString,parseUrl}=_wpr_(34534);exports.HttpRequest=HttpRequest,exports.HttpResponse=HttpResponse,exports.isValidHostname=
isValidHostname,exports.parseQueryString=parseQueryString,exports.parseUrl=parseUrl;const{NormalizedSchema,translateTraits,TypeRegistry,deref}=_wpr_(26890),{FieldPosition}=_wpr_(
90690),collectBody=async(streamBody=new Uint8Array,context)=>{if(streamBody instanceof Uint8Array)return Uint8ArrayBlobAdapter.mutate(streamBody);if(!streamBody)
return Uint8ArrayBlobAdapter.mutate(new Uint8Array);const fromContext=context.streamCollector(streamBody);return Uint8ArrayBlobAdapter.mutate(await fromContext)};
function extendedEncodeURIComponent(str){return/^[\w.~-]+$/.test(str)?str:encodeURIComponent(str).replace(/[!'()*]/g,function(c){return"%"+c.charCodeAt(0).toString(
16).toUpperCase()})}const HTTP_BINDINGS=Symbol.for("@smithy/schema-x");class HttpBindingNormalizedSchema extends NormalizedSchema{static identity=Symbol.for("@s\
mithy/HttpBindingNormalizedSchema");identity=HttpBindingNormalizedSchema.identity;bindings;constructor(schema){super(schema)}static of(schema){const ns=NormalizedSchema.
of(schema);if(ns.identity===HttpBindingNormalizedSchema.identity)return ns;const schemaCache=ns.isMemberSchema()?ns:ns.getSchema(),cache=typeof schemaCache=="ob\
ject"&&schemaCache!==null?schemaCache:ns;return cache[HTTP_BINDINGS]??=new HttpBindingNormalizedSchema(ns)}getHttpBindingLocation(traits){return traits.httpPayload?
36:traits.httpLabel?33:traits.httpHeader?38:typeof traits.httpPrefixHeaders=="string"?39:traits.httpQuery?34:traits.httpQueryParams?35:traits.httpResponseCode?37:
32}getHttpBindingValue(location,traits,nested=!1){const raw=this.getSchema(),type=typeof raw=="number"?raw&255:this.isListSchema()?64:255,slot=location&7,media=traits.
mediaType?traits.mediaType==="application/json"||traits.mediaType.endsWith("+json")?2:1:0,stream=traits.streaming||type===42?this.isStructSchema()?2:1:0,timestamp=type>=
4&&type<=7?slot>=6?2:slot>0&&slot<4?1:0:0;let flags=type|media<<8|(traits.idempotencyToken?1:0)<<10|stream<<11|(traits.sparse?1:0)<<13|timestamp<<14|(traits.hostLabel?
1:0)<<17|(location===36&&typeof raw!="object"?1:0)<<18;const category=type&192,collectionValue=slot&2&&(category===64||!nested&&slot&1)?this.getHttpBindingCollectionValue(
location,traits):void 0,valueType=(collectionValue?.[1]??0)&255;return flags|=(slot>=6&&(valueType===4||valueType===6)?1:0)<<16,[this,flags,collectionValue]}getHttpBindingCollectionValue(location,traits=this.
getMergedTraits()){const valueSchema=HttpBindingNormalizedSchema.of(this.getValueSchema());return valueSchema.getHttpBindingValue(location,{...valueSchema.getMergedTraits(),
...traits},!0)}getHttpBindings(){const source=this.getSchema();return typeof source!="object"||source===null?EMPTY_BINDINGS:this.bindings??=buildHttpBindings(this)}}
const buildHttpBindings=schema=>{const bodyMemberNames=[],bodyMemberSchemas=[],requestBodyMemberNames=[],requestBodyMemberSchemas=[],memberBindings=[],byName={},
headers={},prefixHeaders=[],responseBindings={headers,prefixHeaders},bindings={request:{memberBindings,byName},response:{bodyMemberNames,bindings:responseBindings}},
{request,response}=bindings;for(const[name,member]of schema.structIterator()){const bindingSchema=HttpBindingNormalizedSchema.of(member),traits=bindingSchema.getMergedTraits(),
location=bindingSchema.getHttpBindingLocation(traits),wireName=traits.httpHeader?.toLowerCase()??traits.httpPrefixHeaders?.toLowerCase()??traits.httpQuery,value=bindingSchema.
getHttpBindingValue(location,traits),binding=[name,value,location,wireName];name==="__proto__"&&writeKey(byName),byName[name]=binding,value[1]>>10&1&&(request.hasIdempotency=
!0),memberBindings.push(binding);const slot=location&7;if(slot===0&&(requestBodyMemberNames.push(name),requestBodyMemberSchemas.push(member)),(slot&4)===0)bodyMemberNames.
push(name),bodyMemberSchemas.push(member);else if((slot&6)===4)if(slot&1)responseBindings.statusCode=binding;else{responseBindings.payload=binding;const type=value[1]&
255;request.contentTypeInstruction=traits.mediaType??(type===0?"text/plain":type===21||type===42?"application/octet-stream":null)}else slot&1?(request.hasPrefixHeaders=
!0,prefixHeaders.push(binding)):(wireName==="__proto__"&&writeKey(headers),headers[wireName]=binding)}return request.contentTypeInstruction===void 0&&requestBodyMemberNames.
length&&(request.contentTypeInstruction=null),request.syntheticBodySchema=createBodySchema(schema,requestBodyMemberNames,requestBodyMemberSchemas),response.syntheticBodySchema=
createBodySchema(schema,bodyMemberNames,bodyMemberSchemas),bindings},buildPathSegments=path=>{const segments=[];let offset=0;for(const match of path.matchAll(/\{([^{}+]+)(\+)?\}/g))
match.index>offset&&segments.push([path.slice(offset,match.index),0]),segments.push([match[1],match[2]?2:1]),offset=match.index+match[0].length;return segments.
length&&offset<path.length&&segments.push([path.slice(offset),0]),segments.length?segments:void 0},buildHttpOperationBindings=schema=>{const{http,endpoint}=translateTraits(
schema.traits??{}),[path,search]=http?.[1].split("?")??[];return[http?.[0],path,search?[...new URLSearchParams(search)]:[],path?buildPathSegments(path):void 0,endpoint?.[0]]},
EMPTY_BINDINGS={request:{memberBindings:[],byName:{}},response:{bodyMemberNames:[],bindings:{headers:{},prefixHeaders:[]}}},getHttpOperationBindings=schema=>schema[HTTP_BINDINGS]??=
buildHttpOperationBindings(schema),createBodySchema=(schema,memberNames,memberSchemas)=>{if(!memberNames.length)return;const source=schema.getSchema(),body=[3,source[1],
source[2],schema.getMergedTraits(),memberNames,memberSchemas],required=source[6],bodyRequired=required&&memberNames.reduce((count,name)=>count+(source[4].indexOf(
name)<required?1:0),0);return bodyRequired&&(body[6]=bodyRequired),body};class SerdeContext{serdeContext;setSerdeContext(serdeContext){this.serdeContext=serdeContext}}
class HttpProtocol extends SerdeContext{options;compositeErrorRegistry;constructor(options){super(),this.options=options,this.compositeErrorRegistry=new TypeRegistry(
options.defaultNamespace);for(const etr of options.errorTypeRegistries??[])this.compositeErrorRegistry.copyFrom(etr)}getRequestType(){return HttpRequest}getResponseType(){
return HttpResponse}setSerdeContext(serdeContext){this.serdeContext=serdeContext,this.serializer.setSerdeContext(serdeContext),this.deserializer.setSerdeContext(
serdeContext),this.getPayloadCodec()&&this.getPayloadCodec().setSerdeContext(serdeContext)}updateServiceEndpoint(request,endpoint){if("url"in endpoint){request.
protocol=endpoint.url.protocol,request.hostname=endpoint.url.hostname,request.port=endpoint.url.port?Number(endpoint.url.port):void 0,request.path=endpoint.url.
pathname,request.fragment=endpoint.url.hash||void 0,request.username=endpoint.url.username||void 0,request.password=endpoint.url.password||void 0,request.query||
(request.query={});for(const[k,v]of endpoint.url.searchParams.entries())request.query[k]=v;if(endpoint.headers)for(const name in endpoint.headers)hasOwn(endpoint.
headers,name)&&(request.headers[name]=endpoint.headers[name].join(", "));return request}else{if(request.protocol=endpoint.protocol,request.hostname=endpoint.hostname,
request.port=endpoint.port?Number(endpoint.port):void 0,request.path=endpoint.path,request.query={...endpoint.query},endpoint.headers)for(const name in endpoint.
headers)hasOwn(endpoint.headers,name)&&(request.headers[name]=endpoint.headers[name]);return request}}setHostPrefix(request,operationSchema,input,operation=getHttpOperationBindings(
operationSchema)){if(this.serdeContext?.disableHostPrefix)return;const hostPrefix=operation[4];if(typeof hostPrefix!="string")return;let resolvedHostPrefix=hostPrefix;
for(const[name,[,flags]]of HttpBindingNormalizedSchema.of(operationSchema.input).getHttpBindings().request.memberBindings){if(!(flags>>17&1))continue;const replacement=input[name];
if(typeof replacement!="string")throw new Error("@smithy/core/schema - ".concat(name," in input must be a string as hostLabel."));resolvedHostPrefix=resolvedHostPrefix.
replace("{".concat(name,"}"),replacement)}if(request.hostname=resolvedHostPrefix+request.hostname,!isValidHostname(request.hostname))throw new Error("[".concat(
request.hostname,"] is not a valid hostname."))}deserializeMetadata(output){return{httpStatusCode:output.statusCode,requestId:output.headers["x-amzn-requestid"]??
output.headers["x-amzn-request-id"]??output.headers["x-amz-request-id"],extendedRequestId:output.headers["x-amz-id-2"],cfId:output.headers["x-amz-cf-id"]}}resolveError(name,namespaces,registries){
const defaultErrorSchema=[-3,"","Error",0,[],[],0];let schema;for(const registry of registries)for(const ns of namespaces)try{ns==="*"?schema=registry.getSchema(
name):schema=registry.getSchema(ns+"#"+name);const errorCtor=registry.getErrorCtor(schema);if(errorCtor)return[schema,errorCtor,"modeled"];{const syntheticErrorSchema=registry.
getBaseException();if(syntheticErrorSchema){const syntheticErrorCtor=registry.getErrorCtor(syntheticErrorSchema);if(syntheticErrorCtor)return[schema,syntheticErrorCtor,
"synthetic"]}}}catch{}for(const registry of registries){const syntheticErrorSchema=registry.getBaseException();if(syntheticErrorSchema){const syntheticErrorCtor=registry.
getErrorCtor(syntheticErrorSchema);if(syntheticErrorCtor)return[syntheticErrorSchema,syntheticErrorCtor,"synthetic"]}}return[defaultErrorSchema,Error,"native"]}async serializeEventStream({
eventStream,requestSchema,initialRequest}){return(await this.loadEventStreamCapability()).serializeEventStream({eventStream,requestSchema,initialRequest})}async deserializeEventStream({
response,responseSchema,initialResponseContainer}){return(await this.loadEventStreamCapability()).deserializeEventStream({response,responseSchema,initialResponseContainer})}async loadEventStreamCapability(){
const{EventStreamSerde,eventStreamSerdeProvider}=_wpr_(56579),marshaller=this.resolveEventStreamMarshaller(eventStreamSerdeProvider);return new EventStreamSerde(
{marshaller,serializer:this.serializer,deserializer:this.deserializer,serdeContext:this.serdeContext,defaultContentType:this.getDefaultContentType(),compositeErrorRegistry:this.
compositeErrorRegistry})}getDefaultContentType(){throw new Error("@smithy/core/protocols - ".concat(this.constructor.name," getDefaultContentType() implementati\
on missing."))}async deserializeHttpMessage(schema,context,response,arg4,arg5){return[]}getEventStreamMarshaller(){const context=this.serdeContext;if(!context.eventStreamMarshaller)
throw new Error("@smithy/core - HttpProtocol: eventStreamMarshaller missing in serdeContext.");return context.eventStreamMarshaller}resolveEventStreamMarshaller(importedProvider){
const context=this.serdeContext;return context.eventStreamMarshaller?context.eventStreamMarshaller:importedProvider(this.serdeContext)}}class HttpBindingProtocol extends HttpProtocol{async serializeRequest(operationSchema,_input,context){
const input=_input&&typeof _input=="object"?_input:{},query={},headers={},endpoint=await context.endpoint(),ns=HttpBindingNormalizedSchema.of(operationSchema?.input),
bindings=ns.getHttpBindings().request,operation=getHttpOperationBindings(operationSchema),request=new HttpRequest({query,headers});if(endpoint){this.updateServiceEndpoint(
request,endpoint),this.setHostPrefix(request,operationSchema,input,operation);const[method,path,staticQuery]=operation;if(method){request.method=method,request.
path=request.path==="/"?path:request.path+path;for(const[key,value]of staticQuery)query[key]=value}}request.query=query;const eventStream=this.serializeHttpBindings(
input,request,bindings,operation);return eventStream&&(request.body=await this.serializeEventStream({eventStream,requestSchema:ns})),request}serializeHttpBindings(input,request,bindings,operation){
const serializer=this.serializer,directSerializer=typeof serializer.writeCodec=="function"?serializer:void 0,query=request.query,headers=request.headers,bodySchema=bindings.
syntheticBodySchema;let hasBodyValue=!1,payload,eventStream,labels;const names=Object.getOwnPropertyNames(input),prototype=Object.getPrototypeOf(input),sparse=(prototype===
Object.prototype||prototype===null)&&!bindings.hasIdempotency&&!bindings.hasPrefixHeaders&&names.length*2<bindings.memberBindings.length,length=sparse?names.length:
bindings.memberBindings.length;for(let i=0;i<length;++i){const binding=sparse?hasOwn(bindings.byName,names[i])?bindings.byName[names[i]]:void 0:bindings.memberBindings[i];
if(!binding)continue;const value=binding[1],memberName=binding[0],memberNs=value[0],flags=value[1],collectionValue=value[2],location=binding[2],wireName=binding[3],
inputMemberValue=input[memberName];if(!(inputMemberValue==null&&!(flags>>10&1)))if(location===36){const stream=flags>>11&3;stream?stream===2?eventStream=inputMemberValue||
void 0:payload=inputMemberValue:(directSerializer?directSerializer.writeCodec(memberNs,inputMemberValue):serializer.write(memberNs,inputMemberValue),payload=serializer.
flush())}else if(location===33||location===38){const serialized=this.serializeHttpValue(value,inputMemberValue,location,directSerializer);location===33?(labels??=
{},memberName==="__proto__"&&writeKey(labels),labels[memberName]=serialized):headers[wireName]=serialized}else if(location===39)for(const key in inputMemberValue){
if(!hasOwn(inputMemberValue,key))continue;const amalgam=wireName+key;headers[amalgam.toLowerCase()]=this.serializeHttpValue(collectionValue,inputMemberValue[key],
38,directSerializer,directSerializer?collectionValue[0]:[collectionValue[0],{httpHeader:amalgam}])}else(location&62)===34?this.serializeQuery(value,inputMemberValue,
wireName,query,directSerializer):hasBodyValue=!0}const operationPath=operation[1],pathSegments=operation[3];return operationPath&&pathSegments&&request.path.endsWith(
operationPath)&&(request.path=request.path.slice(0,-operationPath.length)+this.serializePath(pathSegments,labels,bindings)),hasBodyValue&&bodySchema&&(directSerializer?
directSerializer.writeCodec(bodySchema,input):serializer.write(bodySchema,input),payload=serializer.flush()),request.body=payload,eventStream}serializeQuery(value,data,wireName,query,directSerializer){
const[ns,flags,collectionValue]=value,traits=directSerializer?void 0:ns.getMergedTraits();if(wireName===void 0){for(const key in data)!hasOwn(data,key)||key in query||
(directSerializer||Object.assign(collectionValue[0].getMergedTraits(),{...traits,httpQuery:key,httpQueryParams:void 0}),this.serializeQuery(collectionValue,data[key],
key,query,directSerializer));return}if((flags&192)===64){const buffer=[];for(const item of data){const serialized=this.serializeHttpValue(collectionValue,item,34,
directSerializer,directSerializer?collectionValue[0]:[collectionValue[0],traits]);(flags>>13&1||serialized!==void 0)&&buffer.push(serialized)}query[wireName]=buffer}else
query[wireName]=this.serializeHttpValue(value,data,34,directSerializer,directSerializer?ns:[ns,traits])}serializeHttpValue(value,data,location,directSerializer,schema=value[0]){
const flags=value[1],type=flags&255;return directSerializer&&!(flags&1792)&&(type<=2||type===17||type===19)?String(data):(directSerializer?directSerializer.writeHttpBinding(
value,data,location):this.serializer.write(schema,data),this.serializer.flush())}serializePath(segments,labels,bindings){let path="";for(const[value,kind]of segments){
if(kind===0){path+=value;continue}const replacement=labels&&hasOwn(labels,value)?labels[value]:void 0;if(replacement===void 0){if(hasOwn(bindings.byName,value)&&
bindings.byName[value][2]===33)throw new Error("No value provided for input HTTP label: ".concat(value,"."));path+="{".concat(value).concat(kind===2?"+":"","}")}else
path+=kind===2?replacement.split("/").map(extendedEncodeURIComponent).join("/"):extendedEncodeURIComponent(replacement)}return path}async deserializeResponse(operationSchema,context,response){
const deserializer=this.deserializer,directDeserializer=typeof deserializer.readCodec=="function"?deserializer:void 0,ns=HttpBindingNormalizedSchema.of(operationSchema.
output),responseBindings=ns.getHttpBindings().response,dataObject={};if(response.statusCode>=300){const bytes=await collectBody(response.body,context);throw bytes.
byteLength>0&&Object.assign(dataObject,await deserializer.read(15,bytes)),await this.handleError(operationSchema,context,response,dataObject,this.deserializeMetadata(
response)),new Error("@smithy/core/protocols - HTTP Protocol error handler failed to throw.")}const nonHttpBindingMembers=await this.deserializeHttpMessage(ns,context,
response,dataObject);if(nonHttpBindingMembers.length){const bytes=await collectBody(response.body,context);if(bytes.byteLength>0){const dataFromBody=await(directDeserializer?
directDeserializer.readCodec(responseBindings.syntheticBodySchema,bytes):deserializer.read(responseBindings.syntheticBodySchema,bytes));for(const member of nonHttpBindingMembers)
dataFromBody[member]!=null&&(dataObject[member]=dataFromBody[member])}}else responseBindings.bindings.payload||await collectBody(response.body,context);return dataObject.
$metadata=this.deserializeMetadata(response),dataObject}async deserializeHttpMessage(schema,context,response,arg4,arg5){const dataObject=arg4 instanceof Set?arg5:
arg4,deserializer=this.deserializer,directDeserializer=typeof deserializer.readCodec=="function"?deserializer:void 0,ns=HttpBindingNormalizedSchema.of(schema),{
bodyMemberNames,bindings:{payload,statusCode,headers:responseHeaders,prefixHeaders}}=ns.getHttpBindings().response,headers=response.headers;if(payload){const[memberName,
value]=payload,[memberSchema,flags]=value,stream=flags>>11&3;if(stream)stream===2?dataObject[memberName]=await this.deserializeEventStream({response,responseSchema:ns}):
dataObject[memberName]=sdkStreamMixin(response.body);else if(response.body){const bytes=await collectBody(response.body,context);bytes.byteLength>0&&(dataObject[memberName]=
await(directDeserializer?directDeserializer.readPayload(value,bytes):deserializer.read(memberSchema,bytes)))}}for(const header in headers){if(!hasOwn(headers,header))
continue;const lower=header.toLowerCase(),headerValue=headers[header];lower!==header&&(delete headers[header],headers[lower]=headerValue);const binding=hasOwn(responseHeaders,
lower)?responseHeaders[lower]:void 0;if(!binding)continue;const[memberName,[memberSchema,flags,collectionValue],,wireName]=binding;if(collectionValue){const sections=flags>>
16&1?splitEvery(headerValue,",",2):splitHeader(headerValue),list=[];for(const section of sections)list.push(directDeserializer?directDeserializer.readHttpBinding(
collectionValue,section.trim(),38):await deserializer.read([collectionValue[0],{httpHeader:wireName}],section.trim()));dataObject[memberName]=list}else dataObject[memberName]=
directDeserializer?directDeserializer.readHttpBinding(binding[1],headerValue,38):await deserializer.read(memberSchema,headerValue)}for(const[memberName,[,,collectionValue],
,wireName]of prefixHeaders){dataObject[memberName]={};for(const header in headers){if(!hasOwn(headers,header)||!header.startsWith(wireName))continue;const headerValue=headers[header];
dataObject[memberName][header.slice(wireName.length)]=directDeserializer?directDeserializer.readHttpBinding(collectionValue,headerValue,38):await deserializer.read(
[collectionValue[0],{httpHeader:header}],headerValue)}}return statusCode&&(dataObject[statusCode[0]]=response.statusCode),bodyMemberNames}}class RpcProtocol extends HttpProtocol{async serializeRequest(operationSchema,_input,context){
const serializer=this.serializer,query={},headers={},endpoint=await context.endpoint(),ns=NormalizedSchema.of(operationSchema?.input),schema=ns.getSchema();let payload;
const input=_input&&typeof _input=="object"?_input:{},request=new HttpRequest({protocol:"",hostname:"",port:void 0,path:"/",fragment:void 0,query,headers,body:void 0});
if(endpoint&&(this.updateServiceEndpoint(request,endpoint),this.setHostPrefix(request,operationSchema,input)),input){const eventStreamMember=ns.getEventStreamMember();
if(eventStreamMember){if(input[eventStreamMember]){const initialRequest={};for(const[memberName]of ns.structIterator())memberName!==eventStreamMember&&input[memberName]!=
null&&(initialRequest[memberName]=input[memberName]);payload=await this.serializeEventStream({eventStream:input[eventStreamMember],requestSchema:ns,initialRequest})}}else
serializer.write(schema,input),payload=serializer.flush()}return request.headers=Object.assign(request.headers,headers),request.query=query,request.body=payload,
request.method="POST",request}async deserializeResponse(operationSchema,context,response){const deserializer=this.deserializer,ns=NormalizedSchema.of(operationSchema.
output),dataObject={};if(this.isErrorResponse(response.statusCode)){const bytes=await collectBody(response.body,context);throw bytes.byteLength>0&&Object.assign(
dataObject,await deserializer.read(15,bytes)),await this.handleError(operationSchema,context,response,dataObject,this.deserializeMetadata(response)),new Error("\
@smithy/core/protocols - RPC Protocol error handler failed to throw.")}for(const header in response.headers){if(!hasOwn(response.headers,header))continue;const value=response.
headers[header];delete response.headers[header],response.headers[header.toLowerCase()]=value}const eventStreamMember=ns.getEventStreamMember();if(eventStreamMember)
dataObject[eventStreamMember]=await this.deserializeEventStream({response,responseSchema:ns,initialResponseContainer:dataObject});else{const bytes=await collectBody(
response.body,context);bytes.byteLength>0&&Object.assign(dataObject,await deserializer.read(ns,bytes))}return dataObject.$metadata=this.deserializeMetadata(response),
dataObject}isErrorResponse(statusCode){return statusCode>=300}}const EVENT_STREAM_CONTENT_TYPE="application/vnd.amazon.eventstream";class AbstractRpcV2Protocol extends RpcProtocol{constructor({
defaultNamespace,errorTypeRegistries}){super({defaultNamespace,errorTypeRegistries})}async serializeRequest(operationSchema,input,context){const request=await super.
serializeRequest(operationSchema,input,context);Object.assign(request.headers,{"content-type":this.getDefaultContentType(),"smithy-protocol":this.getSmithyProtocolHeaderValue(),
accept:this.getDefaultContentType()}),deref(operationSchema.input)==="unit"?(delete request.body,delete request.headers["content-type"]):this.applyEmptyBody(request),
NormalizedSchema.of(operationSchema.input).getEventStreamMember()&&(request.headers["content-type"]=EVENT_STREAM_CONTENT_TYPE),NormalizedSchema.of(operationSchema.
output).getEventStreamMember()&&(request.headers.accept=EVENT_STREAM_CONTENT_TYPE);const{service,operation}=getSmithyContext(context),path="/service/".concat(service,
"/operation/").concat(operation);return request.path.endsWith("/")?request.path+=path.slice(1):request.path+=path,request}isErrorResponse(statusCode){return statusCode!==
200}}const resolvedPath=(resolvedPath2,input,memberName,labelValueProvider,uriLabel,isGreedyLabel)=>{if(input!=null&&input[memberName]!==void 0){const labelValue=labelValueProvider();
if(labelValue==null||labelValue.length<=0)throw new Error("Empty value provided for input HTTP label: "+memberName+".");resolvedPath2=resolvedPath2.replace(uriLabel,
isGreedyLabel?labelValue.split("/").map(segment=>extendedEncodeURIComponent(segment)).join("/"):extendedEncodeURIComponent(labelValue))}else throw new Error("No\
 value provided for input HTTP label: "+memberName+".");return resolvedPath2};function requestBuilder(input,context){return new RequestBuilder(input,context)}class RequestBuilder{input;context;query={};method="";headers={};path="";body=null;hostname="";resolvePathStack=[];constructor(input,context){
this.input=input,this.context=context}async build(){const{hostname,protocol="https",port,path:basePath}=await this.context.endpoint();this.path=basePath;for(const resolvePath of this.
resolvePathStack)resolvePath(this.path);return new HttpRequest({protocol,hostname:this.hostname||hostname,port,method:this.method,path:this.path,query:this.query,
body:this.body,headers:this.headers})}hn(hostname){return this.hostname=hostname,this}bp(uriLabel){return this.resolvePathStack.push(basePath=>{this.path="".concat(
basePath?.endsWith("/")?basePath.slice(0,-1):basePath||"")+uriLabel}),this}p(memberName,labelValueProvider,uriLabel,isGreedyLabel){return this.resolvePathStack.
push(path=>{this.path=resolvedPath(path,this.input,memberName,labelValueProvider,uriLabel,isGreedyLabel)}),this}h(headers){return this.headers=headers,this}q(query){
return this.query=query,this}b(body){return this.body=body,this}m(method){return this.method=method,this}}class FromStringShapeDeserializer extends SerdeContext{settings;constructor(settings){
super(),this.settings=settings}read(_schema,data){const ns=HttpBindingNormalizedSchema.of(_schema),traits=ns.getMergedTraits(),location=ns.getHttpBindingLocation(
traits);return this.readHttpBinding(ns.getHttpBindingValue(location,traits),data,location)}readHttpBinding([ns,flags,collectionValue],data,location){const schema=flags&
255;if((schema&192)===64)return collectionValue??=ns.getHttpBindingCollectionValue(location),splitHeader(data).map(item=>this.readHttpBinding(collectionValue,item,
location));switch(schema){case 21:case 42:return(this.serdeContext?.base64Decoder??fromBase64)(data);case 4:case 5:case 6:case 7:{const bindingFormat=this.settings.
httpBindings?flags>>14&3:0;switch(this.settings.timestampFormat.useTrait&&schema>4?schema:bindingFormat?bindingFormat+4:this.settings.timestampFormat.default){case 5:
return _parseRfc3339DateTimeWithOffset(data);case 6:return _parseRfc7231DateTime(data);case 7:return _parseEpochTimestamp(data);default:return console.warn("Mis\
sing timestamp format, parsing value with Date constructor:",data),new Date(data)}}case 0:{const media=flags>>8&3;if(!media)return data;let intermediateValue=data;
return(location&6)===6&&(intermediateValue=(this.serdeContext?.utf8Encoder??toUtf8)((this.serdeContext?.base64Decoder??fromBase64)(intermediateValue))),media===
2?LazyJsonString.from(intermediateValue):intermediateValue}case 1:return Number(data);case 2:return data.toLowerCase()==="true";case 17:return BigInt(data);case 19:
return new NumericValue(data,"bigDecimal");default:return data}}}class HttpInterceptingShapeDeserializer extends SerdeContext{codecDeserializer;stringDeserializer;constructor(codecDeserializer,codecSettings){
super(),this.codecDeserializer=codecDeserializer,this.stringDeserializer=new FromStringShapeDeserializer(codecSettings)}setSerdeContext(serdeContext){this.stringDeserializer.
setSerdeContext(serdeContext),this.codecDeserializer.setSerdeContext(serdeContext),this.serdeContext=serdeContext}read(schema,data){const ns=HttpBindingNormalizedSchema.
of(schema),traits=ns.getMergedTraits();if(traits.httpHeader||traits.httpResponseCode){const value=ns.getHttpBindingValue(38,traits);return this.readHttpBinding(
value,data,38)}return traits.httpPayload?this.readPayload(ns.getHttpBindingValue(36,traits),data):this.readCodec(ns,data)}readHttpBinding(binding,data,location){
const value=typeof data=="string"?data:(this.serdeContext?.utf8Encoder??toUtf8)(data);return this.stringDeserializer.readHttpBinding(binding,value,location)}readPayload([
schema,flags],data){const type=flags&255;return type===21||type===42?typeof data=="string"?(this.serdeContext?.utf8Decoder??fromUtf8)(data):data:type===0?typeof data==
"string"?data:(this.serdeContext?.utf8Encoder??toUtf8)(data):this.readCodec(schema,data)}readCodec(schema,data){return this.codecDeserializer.read(schema,data)}}
class ToStringShapeSerializer extends SerdeContext{settings;stringBuffer="";constructor(settings){super(),this.settings=settings}write(schema,value){const ns=HttpBindingNormalizedSchema.
of(schema),traits=ns.getMergedTraits(),location=ns.getHttpBindingLocation(traits);this.writeHttpBinding(ns.getHttpBindingValue(location,traits),value,location)}writeHttpBinding([
ns,flags,collectionValue],value,location){const schema=flags&255;switch(typeof value){case"object":if(value===null){this.stringBuffer="null";return}if(schema>=4&&
schema<=7){if(!(value instanceof Date))throw new Error("@smithy/core/protocols - received non-Date value ".concat(value," when schema expected Date in ").concat(
ns.getName(!0)));const bindingFormat=this.settings.httpBindings?flags>>14&3:0;switch(this.settings.timestampFormat.useTrait&&schema>4?schema:bindingFormat?bindingFormat+
4:this.settings.timestampFormat.default){case 5:this.stringBuffer=value.toISOString().replace(".000Z","Z");break;case 6:this.stringBuffer=dateToUtcString(value);
break;case 7:this.stringBuffer=String(value.getTime()/1e3);break;default:console.warn("Missing timestamp format, using epoch seconds",value),this.stringBuffer=String(
value.getTime()/1e3)}return}if((schema===21||schema===42)&&"byteLength"in value){this.stringBuffer=(this.serdeContext?.base64Encoder??toBase64)(value);return}if((schema&
192)===64&&Array.isArray(value)){collectionValue??=ns.getHttpBindingCollectionValue(location);const valueSchemaType=collectionValue[1]&255,isTimestamp=valueSchemaType>=
4&&valueSchemaType<=7;let buffer="";for(const item of value){this.writeHttpBinding(collectionValue,item,location);const headerItem=this.flush();buffer&&(buffer+=
", "),buffer+=isTimestamp?headerItem:quoteHeader(headerItem)}this.stringBuffer=buffer;return}this.stringBuffer=JSON.stringify(value,null,2);break;case"string":const media=flags>>
8&3;let intermediateValue=value;if(media===2&&(intermediateValue=LazyJsonString.from(intermediateValue)),media&&(location&6)===6){this.stringBuffer=(this.serdeContext?.
base64Encoder??toBase64)(intermediateValue.toString());return}this.stringBuffer=value;break;default:this.stringBuffer=flags>>10&1?generateIdempotencyToken():String(
value)}}flush(){const buffer=this.stringBuffer;return this.stringBuffer="",buffer}}class HttpInterceptingShapeSerializer{codecSerializer;stringSerializer;buffer;constructor(codecSerializer,codecSettings,stringSerializer=new ToStringShapeSerializer(
codecSettings)){this.codecSerializer=codecSerializer,this.stringSerializer=stringSerializer}setSerdeContext(serdeContext){this.codecSerializer.setSerdeContext(serdeContext),
this.stringSerializer.setSerdeContext(serdeContext)}write(schema,value){const ns=HttpBindingNormalizedSchema.of(schema),traits=ns.getMergedTraits();if(traits.httpHeader||
traits.httpLabel||traits.httpQuery){const location=ns.getHttpBindingLocation(traits);this.writeHttpBinding(ns.getHttpBindingValue(location,traits),value,location);
return}this.writeCodec(ns,value)}writeHttpBinding(binding,value,location){this.stringSerializer.writeHttpBinding(binding,value,location),this.buffer=this.stringSerializer.
flush()}writeCodec(schema,value){this.codecSerializer.write(schema,value)}flush(){if(this.buffer!==void 0){const buffer=this.buffer;return this.buffer=void 0,buffer}
return this.codecSerializer.flush()}}function determineTimestampFormat(ns,settings){if(settings.timestampFormat.useTrait){const schema=ns.getSchema();if(schema===
5||schema===6||schema===7)return schema}const{httpLabel,httpPrefixHeaders,httpHeader,httpQuery}=ns.getMergedTraits();return(settings.httpBindings?typeof httpPrefixHeaders==
"string"||httpHeader?6:httpQuery||httpLabel?5:void 0:void 0)??settings.timestampFormat.default}class Field{name;kind;values;constructor({name,kind=FieldPosition.
HEADER,values=[]}){this.name=name,this.kind=kind,this.values=values}add(value){this.values.push(value)}set(values){this.values=values}remove(value){this.values=
this.values.filter(v=>v!==value)}toString(){return this.values.map(v=>v.includes(",")||v.includes(" ")?'"'.concat(v,'"'):v).join(", ")}get(){return this.values}}
class Fields{entries={};encoding;constructor({fields=[],encoding="utf-8"}){fields.forEach(this.setField.bind(this)),this.encoding=encoding}setField(field){this.
entries[field.name.toLowerCase()]=field}getField(name){return this.entries[name.toLowerCase()]}removeField(name){delete this.entries[name.toLowerCase()]}getByType(kind){
return Object.values(this.entries).filter(field=>field.kind===kind)}}const getHttpHandlerExtensionConfiguration=runtimeConfig=>(runtimeConfig.logger&&runtimeConfig.
logger.constructor?.name!=="NoOpLogger"&&runtimeConfig.requestHandler?.updateHttpClientConfig?.(Symbol.for("logger"),runtimeConfig.logger),runtimeConfig.defaultSocketTimeout&&
runtimeConfig.requestHandler?.updateHttpClientConfig?.(Symbol.for("@smithy/defaultSocketTimeout"),runtimeConfig.defaultSocketTimeout),{setHttpHandler(handler){runtimeConfig.
requestHandler=handler},httpHandler(){return runtimeConfig.requestHandler},updateHttpClientConfig(key,value){runtimeConfig.requestHandler?.updateHttpClientConfig(
key,value)},httpHandlerConfigs(){return runtimeConfig.requestHandler.httpHandlerConfigs()}}),resolveHttpHandlerRuntimeConfig=httpHandlerExtensionConfiguration=>({
requestHandler:httpHandlerExtensionConfiguration.httpHandler()}),CONTENT_LENGTH_HEADER="content-length";function contentLengthMiddleware(bodyLengthChecker){return next=>async args=>{
const request=args.request;if(HttpRequest.isInstance(request)){const{body,headers}=request;if(body&&Object.keys(headers).map(str=>str.toLowerCase()).indexOf(CONTENT_LENGTH_HEADER)===
-1)try{const length=bodyLengthChecker(body);length!=null&&(request.headers={...request.headers,[CONTENT_LENGTH_HEADER]:String(length)})}catch{}}return next({...args,
request})}}const contentLengthMiddlewareOptions={step:"build",tags:["SET_CONTENT_LENGTH","CONTENT_LENGTH"],name:"contentLengthMiddleware",override:!0},getContentLengthPlugin=options=>({
applyToStack:clientStack=>{clientStack.add(contentLengthMiddleware(options.bodyLengthChecker),contentLengthMiddlewareOptions)}}),escapeUri=uri=>encodeURIComponent(
uri).replace(/[!'()*]/g,hexEncode),hexEncode=c=>"%".concat(c.charCodeAt(0).toString(16).toUpperCase()),escapeUriPath=uri=>uri.split("/").map(escapeUri).join("/");
function buildQueryString(query){const parts=[];for(let key of Object.keys(query).sort()){const value=query[key];if(key=escapeUri(key),Array.isArray(value))for(let i=0,
iLen=value.length;i<iLen;i++)parts.push("".concat(key,"=").concat(escapeUri(value[i])));else{let qsEntry=key;(value||typeof value=="string")&&(qsEntry+="=".concat(
escapeUri(value))),parts.push(qsEntry)}}return parts.join("&")}class SerdeContextConfig{serdeContext;setSerdeContext(serdeContext){this.serdeContext=serdeContext}}
class UnionSerde{from;to;keys;constructor(from,to){this.from=from,this.to=to;const keys=Object.keys(this.from),set=new Set(keys);set.delete("__type"),this.keys=
set}mark(key){this.keys.delete(key)}hasUnknown(){return this.keys.size===1&&Object.keys(this.to).length===0}writeUnknown(){if(this.hasUnknown()){const k=this.keys.
values().next().value,v=this.from[k];this.to.$unknown=[k,v]}}}let canParseBuffer;function detectBufferParsing(){if(canParseBuffer===void 0)try{if(typeof Buffer!=
"function")canParseBuffer=!1;else{const result=JSON.parse(Buffer.from([123,125]));canParseBuffer=result!==null&&typeof result=="object"}}catch{canParseBuffer=!1}
return canParseBuffer}function jsonReviver(key,value,context){if(context?.source){const numericString=context.source;if(typeof value=="number")return value<=Number.
MAX_SAFE_INTEGER&&value>=Number.MIN_SAFE_INTEGER?isRepresentable(numericString,value)?value:new NumericValue(numericString,"bigDecimal"):isFractionalBigNumeric(
numericString)?new NumericValue(numericString,"bigDecimal"):/[eE]/.test(numericString)?expandExponentToBigInt(numericString):BigInt(numericString)}return value}
function isFractionalBigNumeric(s){const dotIndex=s.indexOf(".");if(dotIndex===-1)return!1;const eIndex=s.search(/[eE]/);if(eIndex===-1)return!0;const fracDigits=eIndex-
dotIndex-1;return parseInt(s.slice(eIndex+1),10)<fracDigits}function isRepresentable(numericString,value){if(numericString===String(value)||Object.is(value,-0))
return!0;if(/[eE]/.test(numericString))return expandToDecimal(numericString)===expandToDecimal(String(value));const normalized=numericString.replace(/(\.\d*?)0+$/,
"$1").replace(/\.$/,""),canonical=String(value);return normalized===canonical?!0:/[eE]/.test(canonical)?normalized===expandToDecimal(canonical):!1}function expandToDecimal(s){
const negative=s.startsWith("-"),abs=negative?s.slice(1):s,eIndex=abs.search(/[eE]/);let result;if(eIndex===-1)result=abs;else{const exp=parseInt(abs.slice(eIndex+
1),10),mantissa=abs.slice(0,eIndex),dotIndex=mantissa.indexOf(".");let digits,intLen;dotIndex===-1?(digits=mantissa,intLen=mantissa.length):(digits=mantissa.slice(
0,dotIndex)+mantissa.slice(dotIndex+1),intLen=dotIndex),digits=digits.replace(/0+$/,"")||"0";const newDotPos=intLen+exp;digits==="0"?result="0":newDotPos<=0?result=
"0."+"0".repeat(-newDotPos)+digits:newDotPos>=digits.length?result=digits+"0".repeat(newDotPos-digits.length):result=digits.slice(0,newDotPos)+"."+digits.slice(
newDotPos)}return result.includes(".")&&(result=result.replace(/(\.\d*?)0+$/,"$1").replace(/\.$/,"")),(negative?"-":"")+result}function expandExponentToBigInt(s){
const eIndex=s.search(/[eE]/),exp=parseInt(s.slice(eIndex+1),10),negative=s.startsWith("-"),mantissa=s.slice(negative?1:0,eIndex),dotIndex=mantissa.indexOf(".");
let digits,shift;if(dotIndex===-1)digits=mantissa,shift=exp;else{digits=mantissa.slice(0,dotIndex)+mantissa.slice(dotIndex+1);const fracDigits=mantissa.length-dotIndex-
1;shift=exp-fracDigits}digits=digits.replace(/0+$/,"")||"0";const result=BigInt(digits)*10n**BigInt(shift+(mantissa.replace(".","").length-digits.length));return negative?
-result:result}const REVIVER_SYMBOL=Symbol.for("@aws-sdk/reviver");function needsReviver(schema){const ns=NormalizedSchema.of(schema),raw=ns.getSchema();if(Array.
isArray(raw)&&ns.isStructSchema()){if(REVIVER_SYMBOL in raw)return raw[REVIVER_SYMBOL];const result=_check(ns,new Set);return raw[REVIVER_SYMBOL]=result,result}
return _check(ns,new Set)}function _check(ns,seen){const raw=ns.getSchema();if(seen.has(raw))return!1;if(seen.add(raw),ns.isBigIntegerSchema()||ns.isBigDecimalSchema())
return!0;if(ns.isStructSchema()){for(const[,memberSchema]of ns.structIterator())if(_check(memberSchema,seen))return!0}else if(ns.isListSchema()||ns.isMapSchema()){
if(_check(ns.getValueSchema(),seen))return!0}else if(ns.isDocumentSchema())return!0;return!1}const collectBodyString=(streamBody,context)=>collectBody(streamBody,
context).then(body=>(context?.utf8Encoder??toUtf8)(body));async function parseJsonBody(streamBody,context,schema){let parsingInput;if(detectBufferParsing()&&typeof streamBody?.[Symbol.
asyncIterator]=="function"){const buffer=await collectBody(streamBody,context);typeof Buffer=="function"&&(Buffer.isBuffer(buffer)?parsingInput=buffer:parsingInput=
Buffer.from(buffer.buffer,buffer.byteOffset,buffer.byteLength))}if(parsingInput||(parsingInput=await collectBodyString(streamBody,context)),parsingInput.length===
0)return{};const reviver=schema&&needsReviver(schema)?jsonReviver:void 0;try{return JSON.parse(parsingInput,reviver)}catch(e){throw e?.name==="SyntaxError"&&Object.
defineProperty(e,"$responseBodyText",{value:typeof parsingInput=="string"?parsingInput:parsingInput.toString("utf8")}),e}}const parseJsonErrorBody=async(errorBody,context)=>{
const value=await parseJsonBody(errorBody,context);return value.message=value.message??value.Message,value},findKey=(object,key)=>Object.keys(object).find(k=>k.
toLowerCase()===key.toLowerCase()),sanitizeErrorCode=rawValue=>{let cleanValue=rawValue;return typeof cleanValue=="number"&&(cleanValue=cleanValue.toString()),cleanValue.
indexOf(",")>=0&&(cleanValue=cleanValue.split(",")[0]),cleanValue.indexOf(":")>=0&&(cleanValue=cleanValue.split(":")[0]),cleanValue.indexOf("#")>=0&&(cleanValue=
cleanValue.split("#")[1]),cleanValue},loadRestJsonErrorCode=(output,data)=>loadErrorCode(output,data,["header","code","type"]),loadJsonRpcErrorCode=(output,data,queryCompat=!1)=>loadErrorCode(
output,data,queryCompat?["code","header","type"]:["type","code","header"]),loadSmithyRpcV2JsonErrorCode=(output,data)=>{if(data?.__type!==void 0){let cleanValue=data.
__type;return typeof cleanValue=="number"&&(cleanValue=cleanValue.toString()),cleanValue.indexOf(",")>=0&&(cleanValue=cleanValue.split(",")[0]),cleanValue.indexOf(
":")>=0&&(cleanValue=cleanValue.split(":")[0]),cleanValue}},loadErrorCode=({headers},data,order)=>{for(;order.length>0;)switch(order.shift()){case"header":const headerKey=findKey(
headers??{},"x-amzn-errortype");if(headerKey!==void 0)return sanitizeErrorCode(headers[headerKey]);break;case"code":const codeKey=findKey(data??{},"code");if(codeKey&&
data[codeKey]!==void 0)return sanitizeErrorCode(data[codeKey]);break;case"type":if(data?.__type!==void 0)return sanitizeErrorCode(data.__type);break}};class JsonShapeDeserializer2 extends SerdeContextConfig{settings;constructor(settings){
super(),this.settings=settings}async read(schema,data){const reviver=needsReviver(schema)?jsonReviver:void 0;let parsed;if(typeof data=="string"){if(data.length===
0)return{};parsed=JSON.parse(data,reviver)}else if(data instanceof Uint8Array&&detectBufferParsing()){if(data.byteLength===0)return{};const buf=Buffer.isBuffer(
data)?data:Buffer.from(data.buffer,data.byteOffset,data.byteLength);parsed=JSON.parse(buf,reviver)}else parsed=await parseJsonBody(data,this.serdeContext,schema);
return this._read(schema,parsed)}readObject(schema,data){return this._read(schema,data)}_read(schema,value){const isObject=value!==null&&typeof value=="object",
ns=NormalizedSchema.of(schema);if(isObject){if(ns.isStructSchema())return this._readStruct(ns,value);if(Array.isArray(value)&&ns.isListSchema()){const listMember=ns.
getValueSchema();if(this.needsTransform(listMember))for(let i=0;i<value.length;++i)value[i]=this._read(listMember,value[i]);return value}if(ns.isMapSchema()){const mapMember=ns.
getValueSchema(),map=value;if(this.needsTransform(mapMember))for(const k in map)hasOwn(map,k)&&(k==="__proto__"&&writeKey(map),map[k]=this._read(mapMember,map[k]));
return map}}if(ns.isBlobSchema()&&typeof value=="string")return fromBase64(value);const mediaType=ns.getMergedTraits().mediaType;if(ns.isStringSchema()&&typeof value==
"string"&&mediaType)return mediaType==="application/json"||mediaType.endsWith("+json")?LazyJsonString.from(value):value;if(ns.isTimestampSchema()&&value!=null)switch(determineTimestampFormat(
ns,this.settings)){case 5:return parseRfc3339DateTimeWithOffset(value);case 6:return parseRfc7231DateTime(value);case 7:return parseEpochTimestamp(value);default:
return console.warn("Missing timestamp format, parsing value with Date constructor:",value),new Date(value)}if(ns.isBigIntegerSchema()&&(typeof value=="number"||
typeof value=="string"))return BigInt(value);if(ns.isBigDecimalSchema()&&value!=null){if(value instanceof NumericValue)return value;const untyped=value;return untyped.
type==="bigDecimal"&&"string"in untyped?new NumericValue(untyped.string,untyped.type):new NumericValue(String(value),"bigDecimal")}if(ns.isNumericSchema()&&typeof value==
"string"){switch(value){case"Infinity":return 1/0;case"-Infinity":return-1/0;case"NaN":return NaN}return value}if(ns.isDocumentSchema()&&isObject)if(Array.isArray(
value))for(let i=0;i<value.length;++i){const v=value[i];v instanceof NumericValue||(value[i]=this._read(ns,v))}else{const doc=value;for(const k in doc){if(!hasOwn(
doc,k))continue;k==="__proto__"&&writeKey(doc);const v=doc[k];v instanceof NumericValue||(doc[k]=this._read(ns,v))}}return value}_readStruct(ns,record){const union=ns.
isUnionSchema(),out={};let nameMap;const hasType=typeof record.__type=="string",{jsonName}=this.settings;jsonName&&hasType&&(nameMap={});let unionSerde;union&&(unionSerde=
new UnionSerde(record,out));for(const[memberName,memberSchema]of ns.structIterator()){let fromKey=memberName;jsonName&&(fromKey=memberSchema.getMergedTraits().jsonName??
fromKey,hasType&&(nameMap[fromKey]=memberName)),union&&unionSerde.mark(fromKey),record[fromKey]!=null&&(out[memberName]=this._read(memberSchema,record[fromKey]))}
if(union)unionSerde.writeUnknown();else if(hasType)for(const k in record){if(!hasOwn(record,k))continue;const v=record[k],t=jsonName?nameMap[k]??k:k;t in out||(out[t]=
v)}return out}needsTransform(ns){return!!(ns.isBlobSchema()||ns.isTimestampSchema()||ns.isBigIntegerSchema()||ns.isBigDecimalSchema()||ns.isNumericSchema()||ns.
isDocumentSchema()||ns.isStructSchema()||ns.isListSchema()||ns.isMapSchema()||ns.isStringSchema()&&ns.getMergedTraits().mediaType)}}class JsonBytesStringAdapter extends Uint8Array{string=null;static allocUnsafe(bytes){
if(typeof Buffer=="function"){const buffer=Buffer.allocUnsafe(bytes);return new JsonBytesStringAdapter(buffer.buffer,buffer.byteOffset,buffer.byteLength)}return new JsonBytesStringAdapter(
bytes)}toString(){return this.s()}valueOf(){return this.s()}includes(searchString,position){return typeof searchString=="string"?this.s().includes(searchString,
position):Uint8Array.prototype.includes.call(this,searchString,position)}indexOf(searchString,position){return typeof searchString=="string"?this.s().indexOf(searchString,
position):Uint8Array.prototype.indexOf.call(this,searchString,position)}lastIndexOf(searchString,position){if(typeof searchString=="string")return this.s().lastIndexOf(
searchString,position);const fn=Uint8Array.prototype.lastIndexOf;return position!==void 0?fn.call(this,searchString,position):fn.call(this,searchString)}startsWith(searchString,position){
return this.s().startsWith(searchString,position)}endsWith(searchString,endPosition){return this.s().endsWith(searchString,endPosition)}match(regexp){return this.
s().match(regexp)}replace(searchValue,replaceValue){return this.s().replace(searchValue,replaceValue)}search(regexp){return this.s().search(regexp)}split(separator,limit){
return this.s().split(separator,limit)}substring(start,end){return this.s().substring(start,end)}trim(){return this.s().trim()}trimStart(){return this.s().trimStart()}trimEnd(){
return this.s().trimEnd()}charAt(pos){return this.s().charAt(pos)}charCodeAt(index){return this.s().charCodeAt(index)}padStart(maxLength,fillString){return this.
s().padStart(maxLength,fillString)}padEnd(maxLength,fillString){return this.s().padEnd(maxLength,fillString)}repeat(count){return this.s().repeat(count)}toUpperCase(){
return this.s().toUpperCase()}toLowerCase(){return this.s().toLowerCase()}s(){if(this.string==null){const n=Date.now();n>warned+6e4&&(console.warn("@aws-sdk/cor\
e/protocols - WARN - JsonCodec2: you have called a string method on a Uint8Array request body. It has been automatically converted to string. In a future versio\
n this will throw an error."),warned=n),this.string=toUtf8(this)}return this.string}}var warned=0;const encoder=new TextEncoder,OPEN_BRACE=123,CLOSE_BRACE=125,OPEN_BRACKET=91,
CLOSE_BRACKET=93,QUOTE=34,COLON=58,COMMA=44,BACKSLASH=92,TRUE=new Uint8Array([116,114,117,101]),FALSE=new Uint8Array([102,97,108,115,101]),NULL=new Uint8Array([
110,117,108,108]),ESCAPE_TABLE=new Array(128).fill(null);ESCAPE_TABLE[8]="b",ESCAPE_TABLE[9]="t",ESCAPE_TABLE[10]="n",ESCAPE_TABLE[12]="f",ESCAPE_TABLE[13]="r",
ESCAPE_TABLE[34]='"',ESCAPE_TABLE[92]="\\";for(let i=0;i<32;i++)ESCAPE_TABLE[i]===null&&(ESCAPE_TABLE[i]="u00"+i.toString(16).padStart(2,"0"));const INITIAL_BUFFER_SIZE=2048;
function alloc(size){return JsonBytesStringAdapter.allocUnsafe(size)}class JsonShapeSerializer2 extends SerdeContextConfig{settings;json;i=0;rootSchema;rawValue;passthrough=!1;constructor(settings){
super(),this.settings=settings,this.json=alloc(INITIAL_BUFFER_SIZE)}write(schema,value){this.i=0,this.rawValue=value,this.rootSchema=NormalizedSchema.of(schema),
this.passthrough=this.rootSchema.isBlobSchema()||this.rootSchema.isStringSchema(),this.passthrough||this.writeValue(this.rootSchema,value,void 0)}writeDiscriminatedDocument(schema,value){
this.i=0,this.rootSchema=NormalizedSchema.of(schema);const ns=this.rootSchema;if(ns.isStructSchema()&&value!=null&&typeof value=="object"){this.writeValue(ns,value,
void 0);const prefix='"__type":"'.concat(ns.getName(!0)??"Unknown",'",'),z=prefix.length;this.ensure(z),this.json.copyWithin(1+z,1,this.i),encoder.encodeInto(prefix,
this.json.subarray(1)),this.i+=z}else this.writeValue(ns,value,void 0)}flush(){this.rootSchema=void 0;const finalPosition=this.i;this.i=0;const raw=this.rawValue;
if(this.rawValue=void 0,finalPosition===0)return raw;const result=this.json.subarray(0,finalPosition);return this.json=alloc(INITIAL_BUFFER_SIZE),result}ensure(byteCount){
const{i,json}=this;if(i+byteCount>json.length){let newSize=json.length*2;for(;newSize<i+byteCount;)newSize*=2;const next=alloc(newSize);next.set(this.json),this.
json=next}}writeAscii(s){const z=s.length;this.ensure(z);let{i,json}=this;for(let j=0;j<z;++j)json[i]=s.charCodeAt(j),i+=1;this.i=i}writeAsciiQuoted(s){const z=s.
length;this.ensure(z+4);let{json,i}=this;json[i++]=QUOTE;for(let j=0;j<z;++j)json[i++]=s.charCodeAt(j);json[i++]=QUOTE,this.i=i}writeJsonString(s){const z=s.length;
this.ensure(z*3+2),this.json[this.i++]=QUOTE;for(let j=0;j<z;++j){const c=s.charCodeAt(j);if(c>34&&c<92)this.json[this.i++]=c;else if(c<128){const esc=ESCAPE_TABLE[c];
if(esc!==null){this.ensure(esc.length+1+(z-j-1)*3+1),this.json[this.i++]=BACKSLASH;for(let k=0;k<esc.length;k++)this.json[this.i++]=esc.charCodeAt(k)}else this.
json[this.i++]=c}else if(c>=55296&&c<=56319){const next=j+1<z?s.charCodeAt(j+1):0;if(next>=56320&&next<=57343){this.ensure(4);const{written}=encoder.encodeInto(
s.substring(j,j+2),this.json.subarray(this.i));this.i+=written,++j}else this.ensure(6+(z-j-1)*3+1),this.writeUnicodeEscape(c)}else if(c>=56320&&c<=57343)this.ensure(
6+(z-j-1)*3+1),this.writeUnicodeEscape(c);else{let{i,json}=this;c<2048?(json[i++]=192|c>>6,json[i++]=128|c&63):(json[i++]=224|c>>12,json[i++]=128|c>>6&63,json[i++]=
128|c&63),this.i=i}}this.json[this.i++]=QUOTE}writeUnicodeEscape(code){let{json,i}=this;json[i++]=BACKSLASH,json[i++]=117;const hex=code.toString(16).padStart(4,
"0");for(let j=0;j<4;++j)json[i++]=hex.charCodeAt(j);this.i=i}static B64=(()=>{const chars="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/",table=new Uint8Array(
64);for(let i=0;i<64;++i)table[i]=chars.charCodeAt(i);return table})();writeBase64(data){const b64Len=Math.ceil(data.length/3)*4;this.ensure(b64Len+2);const json=this.
json,B64=JsonShapeSerializer2.B64;let i=this.i;json[i++]=QUOTE;const len=data.length,remainder=len%3,mainLen=len-remainder;for(let j=0;j<mainLen;j+=3){const a=data[j],
b=data[j+1],c=data[j+2];json[i++]=B64[a>>2],json[i++]=B64[(a&3)<<4|b>>4],json[i++]=B64[(b&15)<<2|c>>6],json[i++]=B64[c&63]}if(remainder===2){const a=data[mainLen],
b=data[mainLen+1];json[i++]=B64[a>>2],json[i++]=B64[(a&3)<<4|b>>4],json[i++]=B64[(b&15)<<2],json[i++]=61}else if(remainder===1){const a=data[mainLen];json[i++]=
B64[a>>2],json[i++]=B64[(a&3)<<4],json[i++]=61,json[i++]=61}json[i++]=QUOTE,this.i=i}writeValue(schema,value,container){if(value==null){if(container?.isStructSchema()){
if(value===void 0&&NormalizedSchema.of(schema).isIdempotencyToken()){this.writeAsciiQuoted(generateIdempotencyToken());return}return}this.ensure(4),this.json.set(
NULL,this.i),this.i+=4;return}const ns=NormalizedSchema.of(schema),isObject=typeof value=="object";if(ns.isStringSchema()){const mediaType=ns.getMergedTraits().
mediaType;if(mediaType&&(mediaType==="application/json"||mediaType.endsWith("+json"))){this.writeJsonString(LazyJsonString.from(value).toString());return}}if(this.
settings.bigNumberAsString&&value!=null&&(ns.isBigIntegerSchema()||ns.isBigDecimalSchema())){const asString=value instanceof NumericValue?value.string:String(value);
this.writeAsciiQuoted(asString);return}if(isObject){if(ns.isStructSchema()){this.writeStruct(ns,value);return}if(Array.isArray(value)&&(ns.isListSchema()||ns.isDocumentSchema())){
this.writeList(ns,value,ns.isDocumentSchema());return}if(ns.isMapSchema()){this.writeMap(ns,value,!1);return}if(value instanceof Uint8Array&&(ns.isBlobSchema()||
ns.isDocumentSchema())){this.writeBase64(value);return}if(value instanceof Date&&(ns.isTimestampSchema()||ns.isDocumentSchema())){this.writeTimestamp(ns,value);
return}if(value instanceof NumericValue){this.writeAscii(value.string);return}if(ns.isDocumentSchema()){Array.isArray(value)?this.writeList(ns,value,!0):this.writeMap(
ns,value,!0);return}const json=JSON.stringify(value);this.writeAscii(json);return}if(typeof value=="string"){if(ns.isBlobSchema()){const b64=(this.serdeContext?.
base64Encoder??toBase64)(value);this.writeAsciiQuoted(b64);return}this.writeJsonString(value);return}if(typeof value=="number"){if(Math.abs(value)===1/0||Number.
isNaN(value)){this.writeAsciiQuoted(String(value));return}const numStr=String(value);this.writeAscii(numStr);return}if(typeof value=="boolean"){this.ensure(5);let{
i,json}=this;value?(json.set(TRUE,i),i+=4):(json.set(FALSE,i),i+=5),this.i=i;return}if(typeof value=="bigint"){this.writeAscii(value.toString());return}this.writeAscii(
String(value))}writeStruct(ns,value){this.ensure(2),this.json[this.i++]=OPEN_BRACE;let wroteAny=!1;const hasType=typeof value.__type=="string";let writtenKeys;hasType&&
(writtenKeys=new Set);for(const[memberName,memberSchema]of ns.structIterator()){const item=value[memberName];if(item==null&&!memberSchema.isIdempotencyToken())continue;
wroteAny&&(this.ensure(1),this.json[this.i++]=COMMA),wroteAny=!0;const targetKey=this.settings.jsonName?memberSchema.getMergedTraits().jsonName??memberName:memberName;
writtenKeys&&(writtenKeys.add(memberName),writtenKeys.add(targetKey)),this.writeAsciiQuoted(targetKey),this.json[this.i++]=COLON,this.writeValue(memberSchema,item,
ns)}if(!wroteAny&&ns.isUnionSchema()){const{$unknown}=value;if(Array.isArray($unknown)){const[k,v]=$unknown;this.writeAsciiQuoted(k),this.ensure(1),this.json[this.
i++]=COLON,this.writeValue(15,v,ns)}}else if(hasType)for(const k in value){if(writtenKeys.has(k))continue;writtenKeys.add(k);const v=value[k];wroteAny&&(this.ensure(
1),this.json[this.i++]=COMMA),wroteAny=!0,this.writeAsciiQuoted(k),this.ensure(1),this.json[this.i++]=COLON,this.writeValue(15,v,void 0)}this.ensure(1),this.json[this.
i++]=CLOSE_BRACE}writeList(ns,value,isDocument){const sparse=!!ns.getMergedTraits().sparse,valueSchema=ns.getValueSchema();if(!isDocument&&(valueSchema.isStringSchema()||
valueSchema.isNumericSchema()||valueSchema.isBooleanSchema())){let hasSpecials=!1;for(let i=0;i<value.length;++i){const v=value[i];if(Number.isNaN(v)||v===1/0||
v===-1/0||v==null&&!sparse){hasSpecials=!0;break}}let json;if(!hasSpecials)json=JSON.stringify(value);else{const out=[];for(let i=0;i<value.length;++i){const v=value[i];
v==null&&!sparse||(Number.isNaN(v)||v===1/0||v===-1/0?out.push(String(v)):out.push(v))}json=JSON.stringify(out)}this.ensure(json.length*3),this.i+=encoder.encodeInto(
json,this.json.subarray(this.i)).written;return}this.ensure(2),this.json[this.i++]=OPEN_BRACKET;let wroteFirstItem=!1;for(let i=0;i<value.length;++i){const item=value[i];
(isDocument?item===void 0:item==null&&!sparse)||(wroteFirstItem&&(this.ensure(1),this.json[this.i++]=COMMA),this.writeValue(valueSchema,item,void 0),wroteFirstItem=
!0)}this.ensure(1),this.json[this.i++]=CLOSE_BRACKET}writeMap(ns,value,isDocument){const sparse=!!ns.getMergedTraits().sparse,valueSchema=ns.getValueSchema();if(!isDocument&&
(valueSchema.isStringSchema()||valueSchema.isNumericSchema()||valueSchema.isBooleanSchema())){let modifications;for(const k in value){if(!hasOwn(value,k))continue;
const v=value[k];Number.isNaN(v)||v===1/0||v===-1/0?((modifications??={})[k]=v,value[k]=String(v)):v===null&&!sparse&&((modifications??={})[k]=null,value[k]=void 0)}
const json=JSON.stringify(value);modifications&&Object.assign(value,modifications),this.ensure(json.length*3),this.i+=encoder.encodeInto(json,this.json.subarray(
this.i)).written;return}this.ensure(2),this.json[this.i++]=OPEN_BRACE;let first=!0;for(const k in value){if(!hasOwn(value,k))continue;const v=value[k];(isDocument?
v===void 0:v==null&&!sparse)||(first||(this.ensure(1),this.json[this.i++]=COMMA),first=!1,this.writeJsonString(k),this.ensure(1),this.json[this.i++]=COLON,this.
writeValue(valueSchema,v,void 0))}this.ensure(1),this.json[this.i++]=CLOSE_BRACE}writeTimestamp(ns,value){switch(determineTimestampFormat(ns,this.settings)){case 5:{
const iso=value.toISOString().replace(".000Z","Z");this.writeAsciiQuoted(iso);return}case 6:{this.writeAsciiQuoted(dateToUtcString(value));return}case 7:{const epochSecs=String(
value.getTime()/1e3);this.writeAscii(epochSecs);return}default:{const epochSecs=String(value.getTime()/1e3);this.writeAscii(epochSecs);return}}}}class JsonCodec2 extends SerdeContextConfig{settings;constructor(settings){
super(),this.settings=settings}createSerializer(){const serializer=new JsonShapeSerializer2(this.settings);return serializer.setSerdeContext(this.serdeContext),
serializer}createDeserializer(){const deserializer=new JsonShapeDeserializer2(this.settings);return deserializer.setSerdeContext(this.serdeContext),deserializer}}
class SmithyRpcV2JsonProtocol extends AbstractRpcV2Protocol{codec=new JsonCodec2({timestampFormat:{useTrait:!1,default:7},jsonName:!1,bigNumberAsString:!0});serializer=this.
codec.createSerializer();deserializer=this.codec.createDeserializer();getShapeId(){return"smithy.protocols#rpcv2Json"}getPayloadCodec(){return this.codec}getSmithyProtocolHeaderValue(){
return"rpc-v2-json"}applyEmptyBody(request){request.body||(request.body="{}")}async handleError(operationSchema,context,response,dataObject,metadata){const errorName=loadSmithyRpcV2JsonErrorCode(
response,dataObject)??"Unknown",errorMetadata={$metadata:metadata,$fault:response.statusCode<=500?"client":"server"};let namespace=this.options.defaultNamespace;
errorName.includes("#")&&([namespace]=errorName.split("#"));const registry=this.compositeErrorRegistry,nsRegistry=TypeRegistry.for(namespace);registry.copyFrom(
nsRegistry);let errorSchema;try{errorSchema=registry.getSchema(errorName)}catch{dataObject.Message&&(dataObject.message=dataObject.Message);const syntheticRegistry=TypeRegistry.
for("smithy.ts.sdk.synthetic."+namespace);registry.copyFrom(syntheticRegistry);const baseExceptionSchema=registry.getBaseException();if(baseExceptionSchema){const ErrorCtor2=registry.
getErrorCtor(baseExceptionSchema);throw Object.assign(new ErrorCtor2({name:errorName}),errorMetadata,dataObject)}throw Object.assign(new Error(errorName),errorMetadata,
dataObject)}const ns=NormalizedSchema.of(errorSchema),ErrorCtor=registry.getErrorCtor(errorSchema),message=dataObject.message??dataObject.Message??"Unknown",exception=new ErrorCtor(
{}),output={},errorDeserializer=this.codec.createDeserializer();for(const[name,member]of ns.structIterator())dataObject[name]!=null&&(output[name]=errorDeserializer.
readObject(member,dataObject[name]));throw Object.assign(exception,errorMetadata,{$fault:ns.getMergedTraits().error,message},output)}getDefaultContentType(){return"\
application/json"}}class JsonShapeDeserializer extends SerdeContextConfig{settings;constructor(settings){super(),this.settings=settings}async read(schema,data){
const reviver=needsReviver(schema)?jsonReviver:void 0;return this._read(schema,typeof data=="string"?JSON.parse(data,reviver):await parseJsonBody(data,this.serdeContext,
schema))}readObject(schema,data){return this._read(schema,data)}_read(schema,value){const isObject=value!==null&&typeof value=="object",ns=NormalizedSchema.of(schema);
if(isObject){if(ns.isStructSchema()){const record=value,union=ns.isUnionSchema(),out={};let nameMap;const{jsonName}=this.settings;jsonName&&(nameMap={});let unionSerde;
union&&(unionSerde=new UnionSerde(record,out));for(const[memberName,memberSchema]of ns.structIterator()){let fromKey=memberName;jsonName&&(fromKey=memberSchema.
getMergedTraits().jsonName??fromKey,nameMap[fromKey]=memberName),union&&unionSerde.mark(fromKey),record[fromKey]!=null&&(out[memberName]=this._read(memberSchema,
record[fromKey]))}if(union)unionSerde.writeUnknown();else if(typeof record.__type=="string")for(const k in record){if(!hasOwn(record,k))continue;const v=record[k],
t=jsonName?nameMap[k]??k:k;t in out||(out[t]=v)}return out}if(Array.isArray(value)&&ns.isListSchema()){const listMember=ns.getValueSchema(),out=[];for(const item of value)
out.push(this._read(listMember,item));return out}if(ns.isMapSchema()){const mapMember=ns.getValueSchema(),out={};for(const _k in value)hasOwn(value,_k)&&(_k==="\
__proto__"&&writeKey(out),out[_k]=this._read(mapMember,value[_k]));return out}}if(ns.isBlobSchema()&&typeof value=="string")return fromBase64(value);const mediaType=ns.
getMergedTraits().mediaType;if(ns.isStringSchema()&&typeof value=="string"&&mediaType)return mediaType==="application/json"||mediaType.endsWith("+json")?LazyJsonString.
from(value):value;if(ns.isTimestampSchema()&&value!=null)switch(determineTimestampFormat(ns,this.settings)){case 5:return parseRfc3339DateTimeWithOffset(value);case 6:
return parseRfc7231DateTime(value);case 7:return parseEpochTimestamp(value);default:return console.warn("Missing timestamp format, parsing value with Date const\
ructor:",value),new Date(value)}if(ns.isBigIntegerSchema()&&(typeof value=="number"||typeof value=="string"))return BigInt(value);if(ns.isBigDecimalSchema()&&value!=
null){if(value instanceof NumericValue)return value;const untyped=value;return untyped.type==="bigDecimal"&&"string"in untyped?new NumericValue(untyped.string,untyped.
type):new NumericValue(String(value),"bigDecimal")}if(ns.isNumericSchema()&&typeof value=="string"){switch(value){case"Infinity":return 1/0;case"-Infinity":return-1/0;case"\
NaN":return NaN}return value}if(ns.isDocumentSchema())if(isObject){const out=Array.isArray(value)?[]:{};for(const k in value){if(!hasOwn(value,k))continue;k==="\
__proto__"&&writeKey(out);const v=value[k];v instanceof NumericValue?out[k]=v:out[k]=this._read(ns,v)}return out}else return structuredClone(value);return value}}
const NUMERIC_CONTROL_CHAR="\u039D";class JsonReplacer{values=new Map;counter=0;stage=0;createReplacer(){if(this.stage===1)throw new Error("@aws-sdk/core/protoc\
ols - JsonReplacer already created.");if(this.stage===2)throw new Error("@aws-sdk/core/protocols - JsonReplacer exhausted.");return this.stage=1,(key,value)=>{if(value instanceof
NumericValue){const v="".concat(NUMERIC_CONTROL_CHAR+"nv"+this.counter++,"_")+value.string;return this.values.set('"'.concat(v,'"'),value.string),v}if(typeof value==
"bigint"){const s=value.toString(),v="".concat(NUMERIC_CONTROL_CHAR+"b"+this.counter++,"_")+s;return this.values.set('"'.concat(v,'"'),s),v}return value}}replaceInJson(json){
if(this.stage===0)throw new Error("@aws-sdk/core/protocols - JsonReplacer not created yet.");if(this.stage===2)throw new Error("@aws-sdk/core/protocols - JsonRe\
placer exhausted.");if(this.stage=2,this.counter===0)return json;for(const[key,value]of this.values)json=json.replace(key,value);return json}}class JsonShapeSerializer extends SerdeContextConfig{settings;buffer;useReplacer=!1;rootSchema;constructor(settings){
super(),this.settings=settings}write(schema,value){this.rootSchema=NormalizedSchema.of(schema),this.buffer=this._write(this.rootSchema,value)}flush(){const{rootSchema,
useReplacer}=this;if(this.rootSchema=void 0,this.useReplacer=!1,rootSchema?.isStructSchema()||rootSchema?.isDocumentSchema()){if(!useReplacer)return JSON.stringify(
this.buffer);const replacer=new JsonReplacer;return replacer.replaceInJson(JSON.stringify(this.buffer,replacer.createReplacer(),0))}return this.buffer}writeDiscriminatedDocument(schema,value){
this.write(schema,value),typeof this.buffer=="object"&&(this.buffer.__type=NormalizedSchema.of(schema).getName(!0))}_write(schema,value,container){const isObject=value!==
null&&typeof value=="object",ns=NormalizedSchema.of(schema);if(isObject){if(ns.isStructSchema()){const record=value,out={},{jsonName}=this.settings;let nameMap;
jsonName&&(nameMap={});let outCount=0;for(const[memberName,memberSchema]of ns.structIterator()){const serializableValue=this._write(memberSchema,record[memberName],
ns);if(serializableValue!==void 0){let targetKey=memberName;jsonName&&(targetKey=memberSchema.getMergedTraits().jsonName??memberName,nameMap[memberName]=targetKey),
out[targetKey]=serializableValue,outCount++}}if(ns.isUnionSchema()&&outCount===0){const{$unknown}=record;if(Array.isArray($unknown)){const[k,v]=$unknown;k==="__\
proto__"&&writeKey(out),out[k]=this._write(15,v)}}else if(typeof record.__type=="string")for(const k in record){if(!hasOwn(record,k))continue;const v=record[k],
targetKey=jsonName?nameMap[k]??k:k;targetKey in out||(out[targetKey]=this._write(15,v))}return out}if(Array.isArray(value)&&ns.isListSchema()){const listMember=ns.
getValueSchema(),out=[],sparse=!!ns.getMergedTraits().sparse;for(const item of value)(sparse||item!=null)&&out.push(this._write(listMember,item));return out}if(ns.
isMapSchema()){const mapMember=ns.getValueSchema(),out={},sparse=!!ns.getMergedTraits().sparse;for(const _k in value){if(!hasOwn(value,_k))continue;const _v=value[_k];
(sparse||_v!=null)&&(_k==="__proto__"&&writeKey(out),out[_k]=this._write(mapMember,_v))}return out}if(value instanceof Uint8Array&&ns.isBlobSchema())return ns===
this.rootSchema?value:(this.serdeContext?.base64Encoder??toBase64)(value);if(value instanceof Date&&(ns.isTimestampSchema()||ns.isDocumentSchema()))switch(determineTimestampFormat(
ns,this.settings)){case 5:return value.toISOString().replace(".000Z","Z");case 6:return dateToUtcString(value);case 7:return value.getTime()/1e3;default:return console.
warn("Missing timestamp format, using epoch seconds",value),value.getTime()/1e3}value instanceof NumericValue&&(this.useReplacer=!0)}if(!(value===null&&container?.
isStructSchema())){if(ns.isStringSchema()){if(typeof value>"u"&&ns.isIdempotencyToken())return generateIdempotencyToken();const mediaType=ns.getMergedTraits().mediaType;
return value!=null&&mediaType&&(mediaType==="application/json"||mediaType.endsWith("+json"))?LazyJsonString.from(value):value}if(typeof value=="number")return Math.
abs(value)===1/0||isNaN(value)?String(value):value;if(typeof value=="string"&&ns.isBlobSchema())return ns===this.rootSchema?value:(this.serdeContext?.base64Encoder??
toBase64)(value);if(typeof value=="bigint"&&(this.useReplacer=!0),ns.isDocumentSchema())if(isObject){if(value instanceof Uint8Array)return(this.serdeContext?.base64Encoder??
toBase64)(value);const out=Array.isArray(value)?[]:{};for(const k in value){if(!hasOwn(value,k))continue;const v=value[k];k==="__proto__"&&writeKey(out),v instanceof
NumericValue?(this.useReplacer=!0,out[k]=v):out[k]=this._write(ns,v)}return out}else return structuredClone(value);return value}}}class JsonCodec extends SerdeContextConfig{settings;constructor(settings){
super(),this.settings=settings}createSerializer(){const serializer=new JsonShapeSerializer(this.settings);return serializer.setSerdeContext(this.serdeContext),serializer}createDeserializer(){
const deserializer=new JsonShapeDeserializer(this.settings);return deserializer.setSerdeContext(this.serdeContext),deserializer}}exports.AbstractRpcV2Protocol=AbstractRpcV2Protocol,
exports.Field=Field,exports.Fields=Fields,exports.FromStringShapeDeserializer=FromStringShapeDeserializer,exports.HttpBindingProtocol=HttpBindingProtocol,exports.
HttpInterceptingShapeDeserializer=HttpInterceptingShapeDeserializer,exports.HttpInterceptingShapeSerializer=HttpInterceptingShapeSerializer,exports.HttpProtocol=
HttpProtocol,exports.JsonCodec=JsonCodec,exports.JsonCodec2=JsonCodec2,exports.JsonShapeDeserializer=JsonShapeDeserializer,exports.JsonShapeDeserializer2=JsonShapeDeserializer2,
exports.JsonShapeSerializer=JsonShapeSerializer,exports.JsonShapeSerializer2=JsonShapeSerializer2,exports.RequestBuilder=RequestBuilder,exports.RpcProtocol=RpcProtocol,
exports.SerdeContext=SerdeContext,exports.SmithyRpcV2JsonProtocol=SmithyRpcV2JsonProtocol,exports.ToStringShapeSerializer=ToStringShapeSerializer,exports.buildQueryString=
buildQueryString,exports.collectBody=collectBody,exports.contentLengthMiddleware=contentLengthMiddleware,exports.contentLengthMiddlewareOptions=contentLengthMiddlewareOptions,
exports.determineTimestampFormat=determineTimestampFormat,exports.escapeUri=escapeUri,exports.escapeUriPath=escapeUriPath,exports.extendedEncodeURIComponent=extendedEncodeURIComponent,
exports.getContentLengthPlugin=getContentLengthPlugin,exports.getHttpHandlerExtensionConfiguration=getHttpHandlerExtensionConfiguration,exports.loadJsonRpcErrorCode=
loadJsonRpcErrorCode,exports.loadRestJsonErrorCode=loadRestJsonErrorCode,exports.loadSmithyRpcV2JsonErrorCode=loadSmithyRpcV2JsonErrorCode,exports.parseJsonBody=
parseJsonBody,exports.parseJsonErrorBody=parseJsonErrorBody,exports.requestBuilder=requestBuilder,exports.resolveHttpHandlerRuntimeConfig=resolveHttpHandlerRuntimeConfig,
exports.resolvedPath=resolvedPath}),75118:(function(__unused_webpack_module,exports,_wpr_){var __webpack_unused_export__;const{hasOwn,fromUtf8,fromHex,toHex,writeKey,
toUint8Array,isArrayBuffer}=_wpr_(92430),{normalizeProvider}=_wpr_(92658),{escapeUri,HttpRequest}=_wpr_(93422);class HeaderFormatter{format(headers){const chunks=[];
for(const headerName in headers){if(!hasOwn(headers,headerName))continue;const bytes=fromUtf8(headerName);chunks.push(Uint8Array.from([bytes.byteLength]),bytes,
this.formatHeaderValue(headers[headerName]))}const out=new Uint8Array(chunks.reduce((carry,bytes)=>carry+bytes.byteLength,0));let position=0;for(const chunk of chunks)
out.set(chunk,position),position+=chunk.byteLength;return out}formatHeaderValue(header){switch(header.type){case"boolean":return Uint8Array.from([header.value?0:
1]);case"byte":return Uint8Array.from([2,header.value]);case"short":const shortView=new DataView(new ArrayBuffer(3));return shortView.setUint8(0,3),shortView.setInt16(
1,header.value,!1),new Uint8Array(shortView.buffer);case"integer":const intView=new DataView(new ArrayBuffer(5));return intView.setUint8(0,4),intView.setInt32(1,
header.value,!1),new Uint8Array(intView.buffer);case"long":const longBytes=new Uint8Array(9);return longBytes[0]=5,longBytes.set(header.value.bytes,1),longBytes;case"\
binary":const binView=new DataView(new ArrayBuffer(3+header.value.byteLength));binView.setUint8(0,6),binView.setUint16(1,header.value.byteLength,!1);const binBytes=new Uint8Array(
binView.buffer);return binBytes.set(header.value,3),binBytes;case"string":const utf8Bytes=fromUtf8(header.value),strView=new DataView(new ArrayBuffer(3+utf8Bytes.
byteLength));strView.setUint8(0,7),strView.setUint16(1,utf8Bytes.byteLength,!1);const strBytes=new Uint8Array(strView.buffer);return strBytes.set(utf8Bytes,3),strBytes;case"\
timestamp":const tsBytes=new Uint8Array(9);return tsBytes[0]=8,tsBytes.set(Int64.fromNumber(header.value.valueOf()).bytes,1),tsBytes;case"uuid":if(!UUID_PATTERN.
test(header.value))throw new Error("Invalid UUID received: ".concat(header.value));const uuidBytes=new Uint8Array(17);return uuidBytes[0]=9,uuidBytes.set(fromHex(
header.value.replace(/-/g,"")),1),uuidBytes}}}var HEADER_VALUE_TYPE;(function(HEADER_VALUE_TYPE2){HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2.boolTrue=0]="boolTrue",HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2.
boolFalse=1]="boolFalse",HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2.byte=2]="byte",HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2.short=3]="short",HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2.
integer=4]="integer",HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2.long=5]="long",HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2.byteArray=6]="byteArray",HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2.
string=7]="string",HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2.timestamp=8]="timestamp",HEADER_VALUE_TYPE2[HEADER_VALUE_TYPE2.uuid=9]="uuid"})(HEADER_VALUE_TYPE||(HEADER_VALUE_TYPE=
{}));const UUID_PATTERN=/^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$/;class Int64{bytes;constructor(bytes){if(this.bytes=bytes,bytes.byteLength!==
8)throw new Error("Int64 buffers must be exactly 8 bytes")}static fromNumber(number){if(number>9223372036854776e3||number<-9223372036854776e3)throw new Error("".
concat(number," is too large (or, if negative, too small) to represent as an Int64"));const bytes=new Uint8Array(8);for(let i=7,remaining=Math.abs(Math.round(number));i>
-1&&remaining>0;i--,remaining/=256)bytes[i]=remaining;return number<0&&negate(bytes),new Int64(bytes)}valueOf(){const bytes=this.bytes.slice(0),negative=bytes[0]&
128;return negative&&negate(bytes),parseInt(toHex(bytes),16)*(negative?-1:1)}toString(){return String(this.valueOf())}}function negate(bytes){for(let i=0;i<8;i++)
bytes[i]^=255;for(let i=7;i>-1&&(bytes[i]++,bytes[i]===0);i--);}const ALGORITHM_QUERY_PARAM="X-Amz-Algorithm",CREDENTIAL_QUERY_PARAM="X-Amz-Credential",AMZ_DATE_QUERY_PARAM="\
X-Amz-Date",SIGNED_HEADERS_QUERY_PARAM="X-Amz-SignedHeaders",EXPIRES_QUERY_PARAM="X-Amz-Expires",SIGNATURE_QUERY_PARAM="X-Amz-Signature",TOKEN_QUERY_PARAM="X-Am\
z-Security-Token",REGION_SET_PARAM="X-Amz-Region-Set",AUTH_HEADER="authorization",AMZ_DATE_HEADER=AMZ_DATE_QUERY_PARAM.toLowerCase(),DATE_HEADER="date",GENERATED_HEADERS=[
AUTH_HEADER,AMZ_DATE_HEADER,DATE_HEADER],SIGNATURE_HEADER=SIGNATURE_QUERY_PARAM.toLowerCase(),SHA256_HEADER="x-amz-content-sha256",TOKEN_HEADER=TOKEN_QUERY_PARAM.
toLowerCase(),HOST_HEADER="host",ALWAYS_UNSIGNABLE_HEADERS={authorization:!0,"cache-control":!0,connection:!0,expect:!0,from:!0,"keep-alive":!0,"max-forwards":!0,
pragma:!0,referer:!0,te:!0,trailer:!0,"transfer-encoding":!0,upgrade:!0,"user-agent":!0,"x-amzn-trace-id":!0},PROXY_HEADER_PATTERN=/^proxy-/,SEC_HEADER_PATTERN=/^sec-/,
UNSIGNABLE_PATTERNS=[/^proxy-/i,/^sec-/i],ALGORITHM_IDENTIFIER="AWS4-HMAC-SHA256",ALGORITHM_IDENTIFIER_V4A="AWS4-ECDSA-P256-SHA256",EVENT_ALGORITHM_IDENTIFIER="\
AWS4-HMAC-SHA256-PAYLOAD",UNSIGNED_PAYLOAD="UNSIGNED-PAYLOAD",MAX_CACHE_SIZE=50,KEY_TYPE_IDENTIFIER="aws4_request",MAX_PRESIGNED_TTL=3600*24*7,getCanonicalQuery=({
query={}})=>{const keys=[],serialized={};for(const key in query){if(!hasOwn(query,key)||key.toLowerCase()===SIGNATURE_HEADER)continue;const encodedKey=escapeUri(
key);keys.push(encodedKey),encodedKey==="__proto__"&&writeKey(serialized);const value=query[key];typeof value=="string"?serialized[encodedKey]="".concat(encodedKey,
"=").concat(escapeUri(value)):Array.isArray(value)&&(serialized[encodedKey]=value.slice(0).reduce((encoded,value2)=>encoded.concat(["".concat(encodedKey,"=").concat(
escapeUri(value2))]),[]).sort().join("&"))}return keys.sort().map(key=>serialized[key]).filter(serialized2=>serialized2).join("&")},iso8601=time=>toDate(time).toISOString().
replace(/\.\d{3}Z$/,"Z"),toDate=time=>typeof time=="number"?new Date(time*1e3):typeof time=="string"?Number(time)?new Date(Number(time)*1e3):new Date(time):time;
class SignatureV4Base{service;regionProvider;credentialProvider;sha256;uriEscapePath;applyChecksum;constructor({applyChecksum,credentials,region,service,sha256,
uriEscapePath=!0}){this.service=service,this.sha256=sha256,this.uriEscapePath=uriEscapePath,this.applyChecksum=typeof applyChecksum=="boolean"?applyChecksum:!0,
this.regionProvider=normalizeProvider(region),this.credentialProvider=normalizeProvider(credentials)}createCanonicalRequest(request,canonicalHeaders,payloadHash){
const sortedHeaders=Object.keys(canonicalHeaders).sort();return"".concat(request.method,"\n").concat(this.getCanonicalPath(request),"\n").concat(getCanonicalQuery(
request),"\n").concat(sortedHeaders.map(name=>"".concat(name,":").concat(canonicalHeaders[name])).join("\n"),"\n\n").concat(sortedHeaders.join(";"),"\n").concat(
payloadHash)}async createStringToSign(longDate,credentialScope,canonicalRequest,algorithmIdentifier){const hash=new this.sha256;hash.update(toUint8Array(canonicalRequest));
const hashedRequest=await hash.digest();return"".concat(algorithmIdentifier,"\n").concat(longDate,"\n").concat(credentialScope,"\n").concat(toHex(hashedRequest))}getCanonicalPath({
path}){if(this.uriEscapePath){const normalizedPathSegments=[];for(const pathSegment of path.split("/"))pathSegment?.length!==0&&pathSegment!=="."&&(pathSegment===
".."?normalizedPathSegments.pop():normalizedPathSegments.push(pathSegment));const normalizedPath="".concat(path?.startsWith("/")?"/":"").concat(normalizedPathSegments.
join("/")).concat(normalizedPathSegments.length>0&&path?.endsWith("/")?"/":"");return escapeUri(normalizedPath).replace(/%2F/g,"/")}return path}validateResolvedCredentials(credentials){
if(typeof credentials!="object"||typeof credentials.accessKeyId!="string"||typeof credentials.secretAccessKey!="string")throw new Error("Resolved credential obj\
ect is not valid")}formatDate(now){const longDate=iso8601(now).replace(/[-:]/g,"");return{longDate,shortDate:longDate.slice(0,8)}}getCanonicalHeaderList(headers){
return Object.keys(headers).sort().join(";")}}const signingKeyCache={},cacheQueue=[],createScope=(shortDate,region,service)=>"".concat(shortDate,"/").concat(region,
"/").concat(service,"/").concat(KEY_TYPE_IDENTIFIER),getSigningKey=async(sha256Constructor,credentials,shortDate,region,service)=>{const credsHash=await hmac(sha256Constructor,
credentials.secretAccessKey,credentials.accessKeyId),cacheKey="".concat(shortDate,":").concat(region,":").concat(service,":").concat(toHex(credsHash),":").concat(
credentials.sessionToken);if(cacheKey in signingKeyCache)return signingKeyCache[cacheKey];for(cacheQueue.push(cacheKey);cacheQueue.length>MAX_CACHE_SIZE;)delete signingKeyCache[cacheQueue.
shift()];let key="AWS4".concat(credentials.secretAccessKey);for(const signable of[shortDate,region,service,KEY_TYPE_IDENTIFIER])key=await hmac(sha256Constructor,
key,signable);return signingKeyCache[cacheKey]=key},clearCredentialCache=()=>{cacheQueue.length=0,Object.keys(signingKeyCache).forEach(cacheKey=>{delete signingKeyCache[cacheKey]})},
hmac=(ctor,secret,data)=>{const hash=new ctor(secret);return hash.update(toUint8Array(data)),hash.digest()},getCanonicalHeaders=({headers},unsignableHeaders,signableHeaders)=>{
const canonical={};for(const headerName of Object.keys(headers).sort()){if(headers[headerName]==null)continue;const canonicalHeaderName=headerName.toLowerCase();
(hasOwn(ALWAYS_UNSIGNABLE_HEADERS,canonicalHeaderName)||unsignableHeaders?.has(canonicalHeaderName)||PROXY_HEADER_PATTERN.test(canonicalHeaderName)||SEC_HEADER_PATTERN.
test(canonicalHeaderName))&&(!signableHeaders||signableHeaders&&!signableHeaders.has(canonicalHeaderName))||(canonicalHeaderName==="__proto__"&&writeKey(canonical),
canonical[canonicalHeaderName]=headers[headerName].replace(/[\r\n]/g," ").replace(/[ \t]+/g," ").replace(/^ | $/g,""))}return canonical},getPayloadHash=async({headers,
body},hashConstructor)=>{for(const headerName in headers)if(hasOwn(headers,headerName)&&headerName.toLowerCase()===SHA256_HEADER)return headers[headerName];if(body==
null)return"e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855";if(typeof body=="string"||ArrayBuffer.isView(body)||isArrayBuffer(body)){const hashCtor=new hashConstructor;
return hashCtor.update(toUint8Array(body)),toHex(await hashCtor.digest())}return UNSIGNED_PAYLOAD},hasHeader=(soughtHeader,headers)=>{soughtHeader=soughtHeader.
toLowerCase();for(const headerName in headers)if(hasOwn(headers,headerName)&&soughtHeader===headerName.toLowerCase())return!0;return!1},moveHeadersToQuery=(request,options={})=>{
const{headers,query={}}=HttpRequest.clone(request);for(const name in headers){if(!hasOwn(headers,name))continue;const lname=name.toLowerCase();(lname.slice(0,6)===
"x-amz-"&&!options.unhoistableHeaders?.has(lname)||options.hoistableHeaders?.has(lname))&&(query[name]=headers[name],delete headers[name])}return{...request,headers,
query}},prepareRequest=request=>{request=HttpRequest.clone(request);for(const headerName in request.headers)hasOwn(request.headers,headerName)&&GENERATED_HEADERS.
indexOf(headerName.toLowerCase())>-1&&delete request.headers[headerName];return request};class SignatureV4 extends SignatureV4Base{headerFormatter=new HeaderFormatter;constructor({
applyChecksum,credentials,region,service,sha256,uriEscapePath=!0}){super({applyChecksum,credentials,region,service,sha256,uriEscapePath})}async presign(originalRequest,options={}){
const{signingDate=new Date,expiresIn=3600,unsignableHeaders,unhoistableHeaders,signableHeaders,hoistableHeaders,signingRegion,signingService}=options,credentials=await this.
credentialProvider();this.validateResolvedCredentials(credentials);const region=signingRegion??await this.regionProvider(),{longDate,shortDate}=this.formatDate(
signingDate);if(expiresIn>MAX_PRESIGNED_TTL)return Promise.reject("Signature version 4 presigned URLs must have an expiration date less than one week in the fut\
ure");const scope=createScope(shortDate,region,signingService??this.service),request=moveHeadersToQuery(prepareRequest(originalRequest),{unhoistableHeaders,hoistableHeaders});
credentials.sessionToken&&(request.query[TOKEN_QUERY_PARAM]=credentials.sessionToken),request.query[ALGORITHM_QUERY_PARAM]=ALGORITHM_IDENTIFIER,request.query[CREDENTIAL_QUERY_PARAM]=
"".concat(credentials.accessKeyId,"/").concat(scope),request.query[AMZ_DATE_QUERY_PARAM]=longDate,request.query[EXPIRES_QUERY_PARAM]=expiresIn.toString(10);const canonicalHeaders=getCanonicalHeaders(
request,unsignableHeaders,signableHeaders);return request.query[SIGNED_HEADERS_QUERY_PARAM]=this.getCanonicalHeaderList(canonicalHeaders),request.query[SIGNATURE_QUERY_PARAM]=
await this.getSignature(longDate,scope,this.getSigningKey(credentials,region,shortDate,signingService),this.createCanonicalRequest(request,canonicalHeaders,await getPayloadHash(
originalRequest,this.sha256))),request}async sign(toSign,options){return typeof toSign=="string"?this.signString(toSign,options):toSign.headers&&toSign.payload?
this.signEvent(toSign,options):toSign.message?this.signMessage(toSign,options):this.signRequest(toSign,options)}async signEvent({headers,payload},{signingDate=new Date,
priorSignature,signingRegion,signingService,eventStreamCredentials}){const region=signingRegion??await this.regionProvider(),{shortDate,longDate}=this.formatDate(
signingDate),scope=createScope(shortDate,region,signingService??this.service),hashedPayload=await getPayloadHash({headers:{},body:payload},this.sha256),hash=new this.
sha256;hash.update(headers);const hashedHeaders=toHex(await hash.digest()),stringToSign=[EVENT_ALGORITHM_IDENTIFIER,longDate,scope,priorSignature,hashedHeaders,
hashedPayload].join("\n");return this.signString(stringToSign,{signingDate,signingRegion:region,signingService,eventStreamCredentials})}async signMessage(signableMessage,{
signingDate=new Date,signingRegion,signingService,eventStreamCredentials}){return this.signEvent({headers:this.headerFormatter.format(signableMessage.message.headers),
payload:signableMessage.message.body},{signingDate,signingRegion,signingService,priorSignature:signableMessage.priorSignature,eventStreamCredentials}).then(signature=>({
message:signableMessage.message,signature}))}async signString(stringToSign,{signingDate=new Date,signingRegion,signingService,eventStreamCredentials}={}){const credentials=eventStreamCredentials??
await this.credentialProvider();this.validateResolvedCredentials(credentials);const region=signingRegion??await this.regionProvider(),{shortDate}=this.formatDate(
signingDate),hash=new this.sha256(await this.getSigningKey(credentials,region,shortDate,signingService));return hash.update(toUint8Array(stringToSign)),toHex(await hash.
digest())}async signRequest(requestToSign,{signingDate=new Date,signableHeaders,unsignableHeaders,signingRegion,signingService}={}){const credentials=await this.
credentialProvider();this.validateResolvedCredentials(credentials);const region=signingRegion??await this.regionProvider(),request=prepareRequest(requestToSign),
{longDate,shortDate}=this.formatDate(signingDate),scope=createScope(shortDate,region,signingService??this.service);request.headers[AMZ_DATE_HEADER]=longDate,credentials.
sessionToken&&(request.headers[TOKEN_HEADER]=credentials.sessionToken);const payloadHash=await getPayloadHash(request,this.sha256);!hasHeader(SHA256_HEADER,request.
headers)&&this.applyChecksum&&(request.headers[SHA256_HEADER]=payloadHash);const canonicalHeaders=getCanonicalHeaders(request,unsignableHeaders,signableHeaders),
signature=await this.getSignature(longDate,scope,this.getSigningKey(credentials,region,shortDate,signingService),this.createCanonicalRequest(request,canonicalHeaders,
payloadHash));return request.headers[AUTH_HEADER]="".concat(ALGORITHM_IDENTIFIER," ")+"Credential=".concat(credentials.accessKeyId,"/").concat(scope,", ")+"Sign\
edHeaders=".concat(this.getCanonicalHeaderList(canonicalHeaders),", ")+"Signature=".concat(signature),request}async getSignature(longDate,credentialScope,keyPromise,canonicalRequest){
const stringToSign=await this.createStringToSign(longDate,credentialScope,canonicalRequest,ALGORITHM_IDENTIFIER),hash=new this.sha256(await keyPromise);return hash.
update(toUint8Array(stringToSign)),toHex(await hash.digest())}getSigningKey(credentials,region,shortDate,service){return getSigningKey(this.sha256,credentials,shortDate,
region,service||this.service)}}const signatureV4aContainer={SignatureV4a:null};__webpack_unused_export__=ALGORITHM_IDENTIFIER,__webpack_unused_export__=ALGORITHM_IDENTIFIER_V4A,
__webpack_unused_export__=ALGORITHM_QUERY_PARAM,__webpack_unused_export__=ALWAYS_UNSIGNABLE_HEADERS,__webpack_unused_export__=AMZ_DATE_HEADER,__webpack_unused_export__=
AMZ_DATE_QUERY_PARAM,__webpack_unused_export__=AUTH_HEADER,__webpack_unused_export__=CREDENTIAL_QUERY_PARAM,__webpack_unused_export__=DATE_HEADER,__webpack_unused_export__=
EVENT_ALGORITHM_IDENTIFIER,__webpack_unused_export__=EXPIRES_QUERY_PARAM,__webpack_unused_export__=GENERATED_HEADERS,__webpack_unused_export__=HOST_HEADER,__webpack_unused_export__=
HeaderFormatter,__webpack_unused_export__=KEY_TYPE_IDENTIFIER,__webpack_unused_export__=MAX_CACHE_SIZE,__webpack_unused_export__=MAX_PRESIGNED_TTL,__webpack_unused_export__=
PROXY_HEADER_PATTERN,__webpack_unused_export__=REGION_SET_PARAM,__webpack_unused_export__=SEC_HEADER_PATTERN,__webpack_unused_export__=SHA256_HEADER,__webpack_unused_export__=
SIGNATURE_HEADER,__webpack_unused_export__=SIGNATURE_QUERY_PARAM,__webpack_unused_export__=SIGNED_HEADERS_QUERY_PARAM,exports.BB=SignatureV4,__webpack_unused_export__=
SignatureV4Base,__webpack_unused_export__=TOKEN_HEADER,__webpack_unused_export__=TOKEN_QUERY_PARAM,__webpack_unused_export__=UNSIGNABLE_PATTERNS,__webpack_unused_export__=
UNSIGNED_PAYLOAD,__webpack_unused_export__=clearCredentialCache,__webpack_unused_export__=createScope,__webpack_unused_export__=getCanonicalHeaders,__webpack_unused_export__=
getCanonicalQuery,__webpack_unused_export__=getPayloadHash,__webpack_unused_export__=getSigningKey,__webpack_unused_export__=hasHeader,__webpack_unused_export__=
moveHeadersToQuery,__webpack_unused_export__=prepareRequest,__webpack_unused_export__=signatureV4aContainer})};
