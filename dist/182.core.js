export const id=182;export const ids=[182];export const modules={182:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{gemini:()=>gemini});var _domain_json_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(27182);
var _targets_dialects_gemini_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(9459);var _format_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(59726);const NO_SIGNATURE="\
skip_thought_signature_validator";const USAGE={promptTokenCount:0,candidatesTokenCount:0,totalTokenCount:0};const camelCase=key=>key.replace(/_(\w)/g,(_,letter)=>letter.
toUpperCase());const fieldsOf=value=>Object.fromEntries(Object.entries((0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.Ik)(value)).map(([key,child])=>[camelCase(
key),child]));const listOf=value=>(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.JD)([value].flat());function toJsonSchema(given){if(!(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.
Gv)(given))return given;const{nullable,propertyOrdering:_,...fields}=fieldsOf(given);const entries=Object.entries(fields).map(([key,value])=>{if(key==="type")return[
key,typeof value==="string"?value.toLowerCase():value];if(key==="items")return[key,toJsonSchema(value)];if(key==="anyOf")return[key,(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.
JD)(value).map(toJsonSchema)];if(key!=="properties")return[key,/^(?:min|max)[A-Z]/.test(key)?Number(value):value];return[key,Object.fromEntries(Object.entries((0,
_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.Ik)(value)).map(([name,each])=>[name,toJsonSchema(each)]))]});const schema=Object.fromEntries(entries);return nullable?
{anyOf:[schema,{type:"null"}]}:schema}const functionsIn=tools=>(0,_format_js__WEBPACK_IMPORTED_MODULE_2__.ji)(tools.flatMap(({functionDeclarations})=>listOf(functionDeclarations).
map(fieldsOf)).map(each=>({...each,parameters:each.parametersJsonSchema??toJsonSchema(each.parameters)})));const builtInsIn=tools=>tools.flatMap(Object.keys).filter(
key=>key!=="functionDeclarations").map(key=>({name:key.replace(/[A-Z]/g,letter=>"_".concat(letter.toLowerCase()))}));function resultSlot(result){const response=(0,
_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.Ik)(result.response);const[only,another]=Object.keys(response).filter(key=>key!=="name"||response.name!==result.name);
const isWrapped=only!==void 0&&another===void 0&&typeof response[only]==="string";return isWrapped?(0,_format_js__WEBPACK_IMPORTED_MODULE_2__.UP)(response,only):
(0,_format_js__WEBPACK_IMPORTED_MODULE_2__.ld)(result,"response")}const textsIn=parts=>parts.filter(({thought})=>!thought).flatMap(_format_js__WEBPACK_IMPORTED_MODULE_2__.
Af);function readContents(contents){let open=[];return contents.flatMap(({role,parts:given})=>{const parts=listOf(given);const slots=textsIn(parts);if(role==="m\
odel"){const calls=(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.JD)(parts.map(part=>fieldsOf(part).functionCall)).map(({id:id2,name,args})=>(0,_format_js__WEBPACK_IMPORTED_MODULE_2__.
B8)({name:(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.Yj)(name),arguments:(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.s$)(args)},id2));open=[...open,...calls];
return[{role:"assistant",slots,callsTools:calls.length>0,calls}]}const results=(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.JD)(parts.map(part=>fieldsOf(part).
functionResponse)).map(result=>{const call=open.find(({id:id2})=>id2&&id2===result.id)??open.find(({name})=>name===result.name);open=open.filter(each=>each!==call);
return{role:"tool",slots:[resultSlot(result)],call:call??{name:(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.Yj)(result.name),arguments:""}}});if(results.length===
0)open=[];return slots.length>0||results.length===0?[...results,{role:"user",slots}]:results})}const gemini={reader:_targets_dialects_gemini_js__WEBPACK_IMPORTED_MODULE_1__.
S,readRequest(body){const{contents,systemInstruction,tools,toolConfig,generationConfig}=fieldsOf(body);if(typeof contents!=="object"||contents===null)return void 0;
const offered=listOf(tools).map(fieldsOf);const functions=functionsIn(offered);const{mode,allowedFunctionNames:names}=fieldsOf(fieldsOf(toolConfig).functionCallingConfig);
const{responseMimeType,responseJsonSchema,responseSchema,stopSequences}=fieldsOf(generationConfig);const anyJson=responseMimeType==="application/json"?{type:"ob\
ject"}:void 0;return{messages:[{role:"system",slots:textsIn(listOf((0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.Ik)(systemInstruction).parts))},...readContents(
listOf(contents))],tools:[...functions,...builtInsIn(offered)],...(0,_format_js__WEBPACK_IMPORTED_MODULE_2__.rg)(functions,(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.
Yj)(mode).toLowerCase(),Array.isArray(names)&&names.length>0?names:void 0),schema:responseJsonSchema??toJsonSchema(responseSchema)??anyJson,stop:(0,_format_js__WEBPACK_IMPORTED_MODULE_2__.
Xr)(stopSequences)}},write(answer,body){const chunk=(part,isLast=true)=>({candidates:[{index:0,content:{role:"model",parts:[part]},...isLast&&{finishReason:"STO\
P"}}],usageMetadata:USAGE,modelVersion:"scripted"});const event=value=>"data: ".concat(JSON.stringify(value),"\r\n\r\n");if("call"in answer){const{name,arguments:args}=answer.
call;const json=chunk({functionCall:{name,args:(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.qF)(args)},thoughtSignature:NO_SIGNATURE});return{json,events:()=>[
event(json)]}}const isEnum=fieldsOf(fieldsOf(body).generationConfig).responseMimeType==="text/x.enum";const text=isEnum&&(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.
Yj)((0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.qF)(answer.text))||answer.text;const pieces=text?(0,_format_js__WEBPACK_IMPORTED_MODULE_2__.Xe)(text):[""];return{
json:chunk({text}),events:()=>pieces.map((piece,at)=>event(chunk({text:piece},at===pieces.length-1)))}},encode({json,events},_,{path,query}){if(!path.endsWith("\
:streamGenerateContent"))return(0,_format_js__WEBPACK_IMPORTED_MODULE_2__.vA)(json);return query.includes("alt=sse")?(0,_format_js__WEBPACK_IMPORTED_MODULE_2__.
ct)(events()):(0,_format_js__WEBPACK_IMPORTED_MODULE_2__.vA)([json])},unframe:(_,payload)=>payload.kind==="json"&&Array.isArray(payload.value)?{kind:"stream",events:payload.
value.map(value=>({data:"",value})),asides:[]}:payload}}),9459:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.
d(__webpack_exports__,{S:()=>gemini});var _domain_json_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(27182);var _combine_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
41267);var _stop_reason_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(89721);var _tool_calls_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(32602);const finishOf=candidate=>(0,
_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.Yj)(candidate.finishReason??candidate.finish_reason);function isTurnedAway(chunk){const feedback=(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.
Ik)(chunk.promptFeedback??chunk.prompt_feedback);const reason=feedback.blockReason??feedback.block_reason;return Boolean(reason)&&!(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.
Yj)(reason).endsWith("UNSPECIFIED")}function callOf(part){const code=part.executableCode??part.executable_code;if(code)return{name:"code_execution",args:code};const{
toolType,tool_type,args}=(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.Ik)(part.toolCall??part.tool_call);const name=(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.
Yj)(toolType??tool_type).toLowerCase();return name?{name,args}:part.functionCall??part.function_call}function joinPartialCalls(calls){const whole=[];for(const call of calls){
if(call.name)whole.push({name:call.name,args:{...(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.Ik)(call.args)}});const{args={}}=whole.at(-1)??{};for(const{jsonPath,
stringValue,numberValue,boolValue}of(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.JD)(call.partialArgs)){const key=(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.
Yj)(jsonPath).replace(/^\$\./,"");args[key]=numberValue??boolValue??(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.Yj)(args[key])+(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.
Yj)(stringValue)}}return whole}function lookUpsIn(pieces){const queries=pieces.flatMap(({groundingMetadata})=>(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.QQ)(
(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.Ik)(groundingMetadata).webSearchQueries));const pages=pieces.flatMap(({urlContextMetadata})=>(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.
JD)((0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.Ik)(urlContextMetadata).urlMetadata));const urls=pages.map(({retrievedUrl})=>(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.
Yj)(retrievedUrl));return[...queries.length>0?[{name:"google_search",args:{queries:[...new Set(queries)]}}]:[],...urls.length>0?[{name:"url_context",args:{urls:[
...new Set(urls)]}}]:[]]}function readCandidate(pieces){const parts=pieces.flatMap(piece=>(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.JD)((0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.
Ik)(piece.content).parts));return{text:parts.map(part=>part.thought?"":(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.Yj)(part.text)).join(""),toolCalls:(0,_tool_calls_js__WEBPACK_IMPORTED_MODULE_3__.
_q)([...lookUpsIn(pieces),...joinPartialCalls((0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.JD)(parts.map(callOf)))]),...(0,_stop_reason_js__WEBPACK_IMPORTED_MODULE_2__.
E)(pieces.map(finishOf))}}function readChunks(chunks){const candidates=(0,_combine_js__WEBPACK_IMPORTED_MODULE_1__.y8)(chunks.map(chunk=>(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.
JD)(chunk.candidates))).map(readCandidate);return{...(0,_combine_js__WEBPACK_IMPORTED_MODULE_1__.km)(candidates),...chunks.some(isTurnedAway)&&{blocked:true}}}const gemini={
recognises:value=>isTurnedAway(value)||(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.JD)(value.candidates).some(each=>(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.
Ik)(each.content).parts||finishOf(each)),readJson:body=>readChunks([body]),readStream(events){const chunks=events.map(event=>(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.
Ik)(event.value));const last=chunks.findLastIndex(chunk=>isTurnedAway(chunk)||(0,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.JD)(chunk.candidates).some(finishOf));
const ended=last>=0&&!readChunks(chunks.slice(last+1)).text;return{...readChunks(chunks),unfinished:!ended}}}})};
