export const id=793;export const ids=[793];export const modules={80793:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{commandTarget:()=>commandTarget});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
77598);var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(88422);var _dialects_custom_echoes_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
75743);var _dialects_custom_json_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(11634);var _dialects_custom_possible_answers_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
39291);var _messages_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(53882);var _parse_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(42743);var _process_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
31239);var _reply_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(31034);var _wire_path_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(33413);var _wire_payload_js__WEBPACK_IMPORTED_MODULE_10__=__webpack_require__(
34449);function readOutput(output,replyPath,request){const payload=(0,_wire_payload_js__WEBPACK_IMPORTED_MODULE_10__.rD)(output,"text/plain");if(replyPath||payload.
kind==="stream"||payload.kind==="unreadable"||(0,_parse_js__WEBPACK_IMPORTED_MODULE_6__.GJ)(payload)){return[payload,(0,_parse_js__WEBPACK_IMPORTED_MODULE_6__.LF)(
payload,{replyPath},request)]}if(payload.kind==="text")return[payload,{text:output}];const{text,toolCalls}=(0,_dialects_custom_json_js__WEBPACK_IMPORTED_MODULE_3__.
m)(payload.value,void 0,request);const isEmpty=text?.trim()===""&&(0,_dialects_custom_possible_answers_js__WEBPACK_IMPORTED_MODULE_4__.h)(payload.value,(0,_dialects_custom_echoes_js__WEBPACK_IMPORTED_MODULE_2__.
F)(request)).length===0;return[payload,{...isEmpty?{text}:(0,_parse_js__WEBPACK_IMPORTED_MODULE_6__.zr)(payload),toolCalls}]}function commandTarget(commandLine,settings){
if(!commandLine.trim()||commandLine.includes("\0")){throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_1__.e('target needs a command after "command:", as\
 in command:node app.js.')}const replyPath=settings.replyPath===void 0?void 0:(0,_wire_path_js__WEBPACK_IMPORTED_MODULE_9__.R)(settings.replyPath,"reply-path");
let{env}=settings;function openSession({user}){const conversationId=(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();return{remembers:()=>true,async send(messages,_more,signal){
const request={version:1,conversationId,user,messages:messages.map(_messages_js__WEBPACK_IMPORTED_MODULE_5__.C5)};const body=JSON.stringify(request);const{output,
fault}=await(0,_process_js__WEBPACK_IMPORTED_MODULE_7__.d1)(commandLine,"".concat(body,"\n"),{...settings,env},signal);const[payload,parsed]=readOutput(output.replace(
/\r?\n$/,""),replyPath,request);const outcome=(0,_reply_js__WEBPACK_IMPORTED_MODULE_8__.N)(payload,parsed,{prompt:messages.at(-1)?.text??"",body,system:settings.
systemPrompt});return fault?{reply:outcome.reply,fault}:outcome}}}return{kind:"command",async start({variables}){env={...env,...variables};return void 0},obstacle:conversation=>conversation.
some(_messages_js__WEBPACK_IMPORTED_MODULE_5__.r3)?"A command is sent text only. Test attachments against an endpoint.":void 0,open:openSession}}})};
