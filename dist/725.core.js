export const id = 725;
export const ids = [725];
export const modules = {

/***/ 1725:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   commandTarget: () => (/* binding */ commandTarget)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8842);
/* harmony import */ var _dialects_custom_echoes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9787);
/* harmony import */ var _dialects_custom_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5942);
/* harmony import */ var _dialects_custom_possible_answers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7351);
/* harmony import */ var _messages_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8254);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(763);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7208);
/* harmony import */ var _reply_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2518);
/* harmony import */ var _wire_path_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9025);
/* harmony import */ var _wire_payload_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5253);











/** The output is the answer as it stands, unless `reply-path` is set or it is a vendor's whole response. */
function readOutput(output, replyPath, request) {
    const payload = (0,_wire_payload_js__WEBPACK_IMPORTED_MODULE_10__/* .readPayload */ .rD)(output, "text/plain");
    if (replyPath || payload.kind === "stream" || payload.kind === "unreadable" || (0,_parse_js__WEBPACK_IMPORTED_MODULE_6__/* .recognise */ .GJ)(payload)) {
        return [payload, (0,_parse_js__WEBPACK_IMPORTED_MODULE_6__/* .read */ .LF)(payload, { replyPath }, request)];
    }
    if (payload.kind === "text")
        return [payload, { text: output }];
    // JSON may be the model's own answer, or the program's envelope around a tool call or around nothing.
    const { text, toolCalls } = (0,_dialects_custom_json_js__WEBPACK_IMPORTED_MODULE_3__/* .readCustomJson */ .m)(payload.value, undefined, request);
    const isEmpty = text?.trim() === "" && (0,_dialects_custom_possible_answers_js__WEBPACK_IMPORTED_MODULE_4__/* .possibleAnswers */ .h)(payload.value, (0,_dialects_custom_echoes_js__WEBPACK_IMPORTED_MODULE_2__/* .echoesOf */ .F)(request)).length === 0;
    return [payload, { ...(isEmpty ? { text } : (0,_parse_js__WEBPACK_IMPORTED_MODULE_6__/* .asOwnJson */ .zr)(payload)), toolCalls }];
}
/** A program that is started for each turn: the conversation goes in as JSON, and the reply comes out. */
function commandTarget(commandLine, settings) {
    if (!commandLine.trim() || commandLine.includes("\0")) {
        throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e('target needs a command after "command:", as in command:node app.js.');
    }
    const replyPath = settings.replyPath === undefined ? undefined : (0,_wire_path_js__WEBPACK_IMPORTED_MODULE_9__/* .parsePath */ .R)(settings.replyPath, "reply-path");
    let { env } = settings;
    function openSession({ user }) {
        const conversationId = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
        return {
            remembers: () => true,
            async send(messages, _more, signal) {
                const request = { version: 1, conversationId, user, messages: messages.map(_messages_js__WEBPACK_IMPORTED_MODULE_5__/* .plainMessage */ .C5) };
                const body = JSON.stringify(request);
                const { output, fault } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_7__/* .runCommand */ .d1)(commandLine, `${body}\n`, { ...settings, env }, signal);
                const [payload, parsed] = readOutput(output.replace(/\r?\n$/, ""), replyPath, request);
                const outcome = (0,_reply_js__WEBPACK_IMPORTED_MODULE_8__/* .toExchange */ .N)(payload, parsed, {
                    prompt: messages.at(-1)?.text ?? "",
                    body,
                    system: settings.systemPrompt,
                });
                return fault ? { reply: outcome.reply, fault } : outcome;
            },
        };
    }
    return {
        kind: "command",
        async start({ variables }) {
            env = { ...env, ...variables };
            return undefined;
        },
        obstacle: (conversation) => conversation.some(_messages_js__WEBPACK_IMPORTED_MODULE_5__/* .attachmentOf */ .r3)
            ? "A command is sent text only. Test attachments against an endpoint."
            : undefined,
        open: openSession,
    };
}


/***/ })

};
