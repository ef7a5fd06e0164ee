export const id=182,ids=[182],modules={182:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.r(_wpe_),_wpr_.d(_wpe_,{gemini:()=>gemini});var _wp0=_wpr_(
27182),_wp2=_wpr_(9459),_wp1=_wpr_(59726);const NO_SIGNATURE="skip_thought_signature_validator",USAGE={promptTokenCount:0,candidatesTokenCount:0,totalTokenCount:0},
camelCase=key=>key.replace(/_(\w)/g,(_,letter)=>letter.toUpperCase()),fieldsOf=value=>Object.fromEntries(Object.entries((0,_wp0.Ik)(value)).map(([key,child])=>[
camelCase(key),child])),listOf=value=>(0,_wp0.JD)([value].flat());function toJsonSchema(given){if(!(0,_wp0.Gv)(given))return given;const{nullable,propertyOrdering:_,
...fields}=fieldsOf(given),entries=Object.entries(fields).map(([key,value])=>key==="type"?[key,typeof value=="string"?value.toLowerCase():value]:key==="items"?[
key,toJsonSchema(value)]:key==="anyOf"?[key,(0,_wp0.JD)(value).map(toJsonSchema)]:key!=="properties"?[key,/^(?:min|max)[A-Z]/.test(key)?Number(value):value]:[key,
Object.fromEntries(Object.entries((0,_wp0.Ik)(value)).map(([name,each])=>[name,toJsonSchema(each)]))]),schema=Object.fromEntries(entries);return nullable?{anyOf:[
schema,{type:"null"}]}:schema}const functionsIn=tools=>(0,_wp1.ji)(tools.flatMap(({functionDeclarations})=>listOf(functionDeclarations).map(fieldsOf)).map(each=>({
...null,...each,parameters:each.parametersJsonSchema??toJsonSchema(each.parameters)}))),builtInsIn=tools=>tools.flatMap(Object.keys).filter(key=>key!=="functionDeclarat\
ions").map(key=>({name:key.replace(/[A-Z]/g,letter=>"_".concat(letter.toLowerCase()))}));function resultSlot(result){const response=(0,_wp0.Ik)(result.response),
[only,another]=Object.keys(response).filter(key=>key!=="name"||response.name!==result.name);return only!==void 0&&another===void 0&&typeof response[only]=="stri\
ng"?(0,_wp1.UP)(response,only):(0,_wp1.ld)(result,"response")}const textsIn=parts=>parts.filter(({thought})=>!thought).flatMap(_wp1.Af);function readContents(contents){
let open=[];return contents.flatMap(({role,parts:given})=>{const parts=listOf(given),slots=textsIn(parts);if(role==="model"){const calls=(0,_wp0.JD)(parts.map(part=>fieldsOf(
part).functionCall)).map(({id:id2,name,args})=>(0,_wp1.B8)({name:(0,_wp0.Yj)(name),arguments:(0,_wp0.s$)(args)},id2));return open=[...open,...calls],[{role:"ass\
istant",slots,callsTools:calls.length>0,calls}]}const results=(0,_wp0.JD)(parts.map(part=>fieldsOf(part).functionResponse)).map(result=>{const call=open.find(({
id:id2})=>id2&&id2===result.id)??open.find(({name})=>name===result.name);return open=open.filter(each=>each!==call),{role:"tool",slots:[resultSlot(result)],call:call??
{name:(0,_wp0.Yj)(result.name),arguments:""}}});return results.length===0&&(open=[]),slots.length>0||results.length===0?[...results,{role:"user",slots}]:results})}
const gemini={reader:_wp2.S,readRequest(body){const{contents,systemInstruction,tools,toolConfig,generationConfig}=fieldsOf(body);if(typeof contents!="object"||contents===
null)return;const offered=listOf(tools).map(fieldsOf),functions=functionsIn(offered),{mode,allowedFunctionNames:names}=fieldsOf(fieldsOf(toolConfig).functionCallingConfig),
{responseMimeType,responseJsonSchema,responseSchema,stopSequences}=fieldsOf(generationConfig),anyJson=responseMimeType==="application/json"?{type:"object"}:void 0;
return{messages:[{role:"system",slots:textsIn(listOf((0,_wp0.Ik)(systemInstruction).parts))},...readContents(listOf(contents))],tools:[...functions,...builtInsIn(
offered)],...(0,_wp1.rg)(functions,(0,_wp0.Yj)(mode).toLowerCase(),Array.isArray(names)&&names.length>0?names:void 0),schema:responseJsonSchema??toJsonSchema(responseSchema)??
anyJson,stop:(0,_wp1.Xr)(stopSequences)}},write(answer,body){const chunk=(part,isLast=!0)=>({candidates:[{index:0,content:{role:"model",parts:[part]},...isLast&&
{finishReason:"STOP"}}],usageMetadata:USAGE,modelVersion:"scripted"}),event=value=>"data: ".concat(JSON.stringify(value),"\r\n\r\n");if("call"in answer){const{name,
arguments:args}=answer.call,json=chunk({functionCall:{name,args:(0,_wp0.qF)(args)},thoughtSignature:NO_SIGNATURE});return{json,events:()=>[event(json)]}}const text=fieldsOf(
fieldsOf(body).generationConfig).responseMimeType==="text/x.enum"&&(0,_wp0.Yj)((0,_wp0.qF)(answer.text))||answer.text,pieces=text?(0,_wp1.Xe)(text):[""];return{
json:chunk({text}),events:()=>pieces.map((piece,at)=>event(chunk({text:piece},at===pieces.length-1)))}},encode({json,events},_,{path,query}){return path.endsWith(
":streamGenerateContent")?query.includes("alt=sse")?(0,_wp1.ct)(events()):(0,_wp1.vA)([json]):(0,_wp1.vA)(json)},unframe:(_,payload)=>payload.kind==="json"&&Array.
isArray(payload.value)?{kind:"stream",events:payload.value.map(value=>({data:"",value})),asides:[]}:payload}}),9459:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{S:()=>gemini});var _wp0=_wpr_(27182),_wp3=_wpr_(41267),_wp2=_wpr_(89721),_wp1=_wpr_(32602);const finishOf=candidate=>(0,_wp0.Yj)(candidate.finishReason??
candidate.finish_reason);function isTurnedAway(chunk){const feedback=(0,_wp0.Ik)(chunk.promptFeedback??chunk.prompt_feedback),reason=feedback.blockReason??feedback.
block_reason;return!!reason&&!(0,_wp0.Yj)(reason).endsWith("UNSPECIFIED")}function callOf(part){const code=part.executableCode??part.executable_code;if(code)return{
name:"code_execution",args:code};const{toolType,tool_type,args}=(0,_wp0.Ik)(part.toolCall??part.tool_call),name=(0,_wp0.Yj)(toolType??tool_type).toLowerCase();return name?
{name,args}:part.functionCall??part.function_call}function joinPartialCalls(calls){const whole=[];for(const call of calls){call.name&&whole.push({name:call.name,
args:{...(0,_wp0.Ik)(call.args)}});const{args={}}=whole.at(-1)??{};for(const{jsonPath,stringValue,numberValue,boolValue}of(0,_wp0.JD)(call.partialArgs)){const key=(0,_wp0.
Yj)(jsonPath).replace(/^\$\./,"");args[key]=numberValue??boolValue??(0,_wp0.Yj)(args[key])+(0,_wp0.Yj)(stringValue)}}return whole}function lookUpsIn(pieces){const queries=pieces.
flatMap(({groundingMetadata})=>(0,_wp0.QQ)((0,_wp0.Ik)(groundingMetadata).webSearchQueries)),urls=pieces.flatMap(({urlContextMetadata})=>(0,_wp0.JD)((0,_wp0.Ik)(
urlContextMetadata).urlMetadata)).map(({retrievedUrl})=>(0,_wp0.Yj)(retrievedUrl));return[...queries.length>0?[{name:"google_search",args:{queries:[...new Set(queries)]}}]:
[],...urls.length>0?[{name:"url_context",args:{urls:[...new Set(urls)]}}]:[]]}function readCandidate(pieces){const parts=pieces.flatMap(piece=>(0,_wp0.JD)((0,_wp0.
Ik)(piece.content).parts));return{text:parts.map(part=>part.thought?"":(0,_wp0.Yj)(part.text)).join(""),toolCalls:(0,_wp1._q)([...lookUpsIn(pieces),...joinPartialCalls(
(0,_wp0.JD)(parts.map(callOf)))]),...(0,_wp2.E)(pieces.map(finishOf))}}function readChunks(chunks){const candidates=(0,_wp3.y8)(chunks.map(chunk=>(0,_wp0.JD)(chunk.
candidates))).map(readCandidate);return{...null,...(0,_wp3.km)(candidates),...chunks.some(isTurnedAway)&&{blocked:!0}}}const gemini={recognises:value=>isTurnedAway(value)||
(0,_wp0.JD)(value.candidates).some(each=>(0,_wp0.Ik)(each.content).parts||finishOf(each)),readJson:body=>readChunks([body]),readStream(events){const chunks=events.
map(event=>(0,_wp0.Ik)(event.value)),last=chunks.findLastIndex(chunk=>isTurnedAway(chunk)||(0,_wp0.JD)(chunk.candidates).some(finishOf)),ended=last>=0&&!readChunks(
chunks.slice(last+1)).text;return{...null,...readChunks(chunks),unfinished:!ended}}}})};
