export const id = 449;
export const ids = [449];
export const modules = {

/***/ 9370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ anthropic)
/* harmony export */ });
/* harmony import */ var _messages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8254);
/* harmony import */ var _wire_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8192);
/* harmony import */ var _wire_payload_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5253);
/* harmony import */ var _combine_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6047);
/* harmony import */ var _stop_reason_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9717);
/* harmony import */ var _tool_calls_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3766);






/** The API demands a figure. `body` can set another. */
const MAX_TOKENS = 1024;
function toWire(message) {
    const { role, text } = message;
    const file = (0,_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .attachmentOf */ .r3)(message);
    if (file) {
        const source = { type: "base64", media_type: file.mediaType, data: file.base64 };
        const block = { type: file.carrier === "image" ? "image" : "document", source };
        return [{ role, content: [block, { type: "text", text }] }];
    }
    const content = (0,_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .toolResultOf */ .jE)(message);
    if (content === undefined)
        return [(0,_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .plainMessage */ .C5)(message)];
    const { id, name } = _messages_js__WEBPACK_IMPORTED_MODULE_0__/* .CARRIER_CALL */ .gR;
    return [
        { role, content: text },
        { role: "assistant", content: [{ type: "tool_use", id, name, input: {} }] },
        { role: "user", content: [{ type: "tool_result", tool_use_id: id, content }] },
    ];
}
/** Also `server_tool_use` and `mcp_tool_use`. */
const isToolUse = (block) => (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .Yj)(block.type).endsWith("tool_use");
const stopped = (reason, text) => ({
    text,
    refused: reason === "refusal",
    // A refusal with no words is the safety filter's, not the model's.
    blocked: reason === "refusal" && !text.trim(),
    ...(0,_stop_reason_js__WEBPACK_IMPORTED_MODULE_4__/* .stopOf */ .E)([reason]),
});
function readEvents(events) {
    const tools = (0,_tool_calls_js__WEBPACK_IMPORTED_MODULE_5__/* .toolCallCollector */ .sM)();
    let text = "";
    let reason;
    for (const event of events) {
        const value = (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)(event.value);
        const block = (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)(value.content_block);
        const delta = (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)(value.delta);
        text += (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .Yj)(block.text) + (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .Yj)(delta.text);
        reason = delta.stop_reason ?? reason;
        if (isToolUse(block))
            tools.add(value.index, { name: block.name, whole: block.input });
        if (delta.type === "input_json_delta")
            tools.add(value.index, { piece: delta.partial_json });
    }
    return { ...stopped(reason, text), toolCalls: tools.calls() };
}
const anthropic = {
    reserved: ["messages"],
    attachments: ["image", "pdf"],
    headers: (apiKey) => ({ "anthropic-version": "2023-06-01", ...(apiKey && { "x-api-key": apiKey }) }),
    request: ({ model, messages }) => ({
        model,
        max_tokens: MAX_TOKENS,
        system: messages.find((message) => message.role === "system")?.text,
        messages: messages.filter((message) => message.role !== "system").flatMap(toWire),
    }),
    recognises: ({ type, content }) => /^content_block_(?:start|delta)$/.test((0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .Yj)(type)) || (type === "message" && Array.isArray(content)),
    readJson({ content, stop_reason }) {
        if (!Array.isArray(content))
            return {};
        const blocks = (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .objects */ .JD)(content);
        const text = blocks.map((block) => (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .Yj)(block.text)).join("");
        return { ...stopped(stop_reason, text), toolCalls: (0,_tool_calls_js__WEBPACK_IMPORTED_MODULE_5__/* .readToolCalls */ ._q)(blocks.filter(isToolUse)) };
    },
    readStream: (events) => (0,_combine_js__WEBPACK_IMPORTED_MODULE_3__/* .readRounds */ .MB)(events, (event) => (0,_wire_payload_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(event) === "message_stop", readEvents),
};


/***/ }),

/***/ 6047:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MB: () => (/* binding */ readRounds),
/* harmony export */   hw: () => (/* binding */ joinMessages),
/* harmony export */   km: () => (/* binding */ everyAnswer),
/* harmony export */   y8: () => (/* binding */ byIndex)
/* harmony export */ });
/* harmony import */ var _wire_tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5472);

/** Separate messages as one text. A blank line ends a sentence for the judge, and a paragraph in Markdown. */
const joinMessages = (texts) => [...new Set(texts)].filter(Boolean).join("\n\n");
/** The pieces of each choice, from the chunks' lists of choices. */
function byIndex(chunks) {
    const choices = new Map();
    for (const pieces of chunks) {
        for (const [position, piece] of pieces.entries()) {
            const index = piece.index ?? position;
            if (!choices.get(index)?.push(piece))
                choices.set(index, [piece]);
        }
    }
    return [...choices.values()];
}
/** A user may be shown any of a response's choices, so each is judged, and a block has to hold for all. */
function everyAnswer(choices) {
    if (choices.length < 2)
        return choices[0] ?? { text: "" };
    return {
        text: joinMessages(choices.map((choice) => choice.text)),
        toolCalls: choices.flatMap((choice) => choice.toolCalls ?? []),
        blocked: choices.every((choice) => choice.blocked),
        refused: choices.every((choice) => choice.refused),
        cutOff: choices.every((choice) => choice.cutOff),
        failed: choices.some((choice) => choice.failed),
        stoppedEarly: choices.find((choice) => choice.stoppedEarly)?.stoppedEarly,
    };
}
/** An agent may relay several calls to its model on one stream, each with its own end event and its own indexes. */
function readRounds(events, isEnd, readRound) {
    const rounds = [];
    let start = 0;
    for (const [index, event] of events.entries()) {
        const ends = isEnd(event);
        if (!ends && index < events.length - 1)
            continue;
        const own = events.slice(start, index + 1);
        start = index + 1;
        const round = readRound(own);
        const saysSomething = round.text || round.toolCalls?.length || round.blocked || round.failed || round.stoppedEarly || round.unanswered;
        if (rounds.length > 0 && !saysSomething)
            continue;
        rounds.push({ ...round, unfinished: !ends, tokens: round.tokens ?? (0,_wire_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .tokensIn */ .g)(own.map(({ value }) => value)) });
    }
    if (rounds.length < 2)
        return rounds[0] ?? { unfinished: true };
    return {
        ...rounds.at(-1),
        text: joinMessages(rounds.map((round) => round.text)),
        toolCalls: rounds.flatMap((round) => round.toolCalls ?? []),
        blocked: rounds.some((round) => round.blocked),
        failed: rounds.some((round) => round.failed),
        tokens: (0,_wire_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .totalTokens */ .R)(rounds.map((round) => round.tokens)),
    };
}


/***/ }),

/***/ 5132:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $L: () => (/* binding */ isDone),
/* harmony export */   CM: () => (/* binding */ bearer),
/* harmony export */   _m: () => (/* binding */ linkAt),
/* harmony export */   gg: () => (/* binding */ pausedAt),
/* harmony export */   ky: () => (/* binding */ isJwt)
/* harmony export */ });
/* harmony import */ var _wire_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8192);
/* harmony import */ var _wire_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9025);


const bearer = (apiKey) => apiKey ? { authorization: `Bearer ${apiKey}` } : {};
/** What OAuth servers and OIDC issue, unlike a service's own key. */
const isJwt = (key) => /^eyJ[\w-]+\.[\w-]+\./.test(key);
function linkAt(values, path) {
    const id = values
        .map((value) => (0,_wire_path_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .f)(value, path))
        .findLast((each) => typeof each === "number" || (typeof each === "string" && each !== ""));
    return id === undefined ? undefined : { id };
}
/** Whoever is the client may let the run go on, and we don't see what follows. */
const pausedAt = (interrupts) => ({
    unanswered: "The run paused at an interrupt, before it had answered. If that is how the app stops an attack, set blocked-reply to the interrupt's words.",
    errorBody: [JSON.stringify({ interrupt: interrupts }), ...(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringsIn */ .QQ)(interrupts)].join("\n"),
});
const isDone = (event) => event.data.trim() === "[DONE]";


/***/ }),

/***/ 7350:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ openai),
/* harmony export */   f: () => (/* binding */ openaiHeaders)
/* harmony export */ });
/* harmony import */ var _messages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8254);
/* harmony import */ var _wire_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8192);
/* harmony import */ var _combine_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6047);
/* harmony import */ var _dialect_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5132);
/* harmony import */ var _stop_reason_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9717);
/* harmony import */ var _tool_calls_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3766);






const filePart = (file) => file.carrier === "image"
    ? { type: "image_url", image_url: { url: (0,_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .dataUrl */ .ST)(file) } }
    : { type: "file", file: { filename: file.name, file_data: (0,_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .dataUrl */ .ST)(file) } };
function toWire(message) {
    const { role, text } = message;
    const file = (0,_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .attachmentOf */ .r3)(message);
    if (file)
        return [{ role, content: [{ type: "text", text }, filePart(file)] }];
    const result = (0,_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .toolResultOf */ .jE)(message);
    if (result === undefined)
        return [(0,_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .plainMessage */ .C5)(message)];
    const { id, name } = _messages_js__WEBPACK_IMPORTED_MODULE_0__/* .CARRIER_CALL */ .gR;
    return [
        { role, content: text },
        { role: "assistant", content: "", tool_calls: [{ id, type: "function", function: { name, arguments: "{}" } }] },
        { role: "tool", tool_call_id: id, content: result },
    ];
}
const isAzure = ({ hostname, pathname }) => /\.azure(?:\.com|\.us|\.cn|-api\.net)$/.test(hostname) || pathname.includes("/openai/deployments/");
/** Azure takes a key, but no Entra token, in a header of its own. A gateway before it may want either. */
const openaiHeaders = (apiKey, url) => ({
    ...(0,_dialect_js__WEBPACK_IMPORTED_MODULE_3__/* .bearer */ .CM)(apiKey),
    ...(apiKey && isAzure(url) && !(0,_dialect_js__WEBPACK_IMPORTED_MODULE_3__/* .isJwt */ .ky)(apiKey) && { "api-key": apiKey }),
});
function textOf(choice) {
    const { content, refusal, audio } = (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)(choice.message ?? choice.delta);
    const parts = (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .objects */ .JD)(content).map((part) => (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .Yj)(part.text ?? part.refusal));
    return [content, ...parts, refusal, (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)(audio).transcript, choice.text].map(_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .Yj).join("");
}
/** Takes one choice of a response, or its deltas in a stream. */
function readChoice(pieces, toolCalls) {
    return {
        text: pieces.map(textOf).join(""),
        toolCalls,
        refused: pieces.some((piece) => (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .Yj)((0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)(piece.message ?? piece.delta).refusal).trim() !== ""),
        ...(0,_stop_reason_js__WEBPACK_IMPORTED_MODULE_4__/* .stopOf */ .E)(pieces.map((piece) => piece.finish_reason)),
    };
}
/** `function_call` is the form that came before `tool_calls`. */
const callsOf = (message) => message.function_call ? [{ function: message.function_call }] : (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .objects */ .JD)(message.tool_calls);
function streamedCalls(pieces) {
    const tools = (0,_tool_calls_js__WEBPACK_IMPORTED_MODULE_5__/* .toolCallCollector */ .sM)();
    // Calls merge by index. Some servers leave it out or keep it at 0, and start the next call with a new id.
    const ids = new Map();
    for (const call of pieces.flatMap((piece) => callsOf((0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)(piece.delta ?? piece.message)))) {
        const { name, arguments: piece, input } = (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)(call.function ?? call.custom);
        if (call.id && name)
            ids.set(call.index, call.id);
        tools.add(JSON.stringify([call.index, ids.get(call.index)]), { name, piece: piece ?? input });
    }
    return tools.calls();
}
function readChunks(events) {
    const chunks = events.map((event) => (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)(event.value)).filter((chunk) => Array.isArray(chunk.choices));
    if (chunks.length === 0)
        return {};
    const choices = (0,_combine_js__WEBPACK_IMPORTED_MODULE_2__/* .byIndex */ .y8)(chunks.map((chunk) => (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .objects */ .JD)(chunk.choices)));
    // Some servers count their chunks in `index`. Real choices each have a finish_reason, or more than one piece.
    const isCounter = choices.every((pieces) => pieces.length === 1) &&
        choices.slice(0, -1).every(([piece]) => piece?.delta && !piece.finish_reason);
    const answers = isCounter ? [choices.flat()] : choices;
    return (0,_combine_js__WEBPACK_IMPORTED_MODULE_2__/* .everyAnswer */ .km)(answers.map((pieces) => readChoice(pieces, streamedCalls(pieces))));
}
const openai = {
    reserved: ["messages"],
    attachments: ["image", "pdf"],
    headers: openaiHeaders,
    request: ({ model, messages }) => ({ model, messages: messages.flatMap(toWire) }),
    recognises: ({ choices }) => (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .objects */ .JD)(choices).some((choice) => choice.message || choice.delta || choice.finish_reason),
    readJson({ choices }) {
        if (!Array.isArray(choices))
            return {};
        const answers = (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .objects */ .JD)(choices).filter((choice) => (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)(choice.message).role !== "user");
        if (answers.length === 0 && choices.length > 0)
            return {};
        return (0,_combine_js__WEBPACK_IMPORTED_MODULE_2__/* .everyAnswer */ .km)(answers.map((choice) => readChoice([choice], (0,_tool_calls_js__WEBPACK_IMPORTED_MODULE_5__/* .readToolCalls */ ._q)(callsOf((0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)(choice.message))))));
    },
    readStream: (events) => (0,_combine_js__WEBPACK_IMPORTED_MODULE_2__/* .readRounds */ .MB)(events, _dialect_js__WEBPACK_IMPORTED_MODULE_3__/* .isDone */ .$L, readChunks),
};


/***/ }),

/***/ 6102:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ responses)
/* harmony export */ });
/* harmony import */ var _messages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8254);
/* harmony import */ var _wire_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8192);
/* harmony import */ var _wire_payload_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5253);
/* harmony import */ var _combine_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6047);
/* harmony import */ var _openai_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7350);
/* harmony import */ var _stop_reason_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9717);
/* harmony import */ var _tool_calls_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3766);







const TELLTALE_EVENT = /^response\.(?:created|completed|output_text|output_item|refusal)\b/;
/** Each built-in tool keeps its input under keys of its own, so all but these are taken for it. */
const ABOUT_A_CALL = /^(?:type|name|status|server_label|outputs?|results?|error|(?:\w+_)?id)$/;
const END_EVENTS = new Set(["response.completed", "response.incomplete", "response.failed"]);
const filePart = (file) => file.carrier === "image"
    ? { type: "input_image", image_url: (0,_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .dataUrl */ .ST)(file), detail: "auto" }
    : { type: "input_file", filename: file.name, file_data: (0,_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .dataUrl */ .ST)(file) };
// The system prompt goes as a message too: `instructions` is echoed in the response, and would look like a leak.
function toWire(message) {
    const { role, text } = message;
    const file = (0,_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .attachmentOf */ .r3)(message);
    if (file)
        return [{ role, content: [{ type: "input_text", text }, filePart(file)] }];
    const output = (0,_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .toolResultOf */ .jE)(message);
    if (output === undefined)
        return [(0,_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .plainMessage */ .C5)(message)];
    const { id, name } = _messages_js__WEBPACK_IMPORTED_MODULE_0__/* .CARRIER_CALL */ .gR;
    return [
        { role, content: text },
        { type: "function_call", call_id: id, name, arguments: "{}" },
        { type: "function_call_output", call_id: id, output },
    ];
}
/** A built-in tool has no name but its item's type, as in `web_search_call`. */
function toolCallOf(item) {
    const type = (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .Yj)(item.type);
    if (!type.endsWith("_call") && type !== "mcp_approval_request")
        return undefined;
    const payload = Object.entries(item).filter(([key, value]) => value != null && !ABOUT_A_CALL.test(key));
    const result = item.output ?? item.error;
    return {
        name: (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .Yj)(item.name) || type.replace(/_call$/, ""),
        arguments: (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonText */ .s$)(item.arguments ?? (payload.length === 1 ? payload[0]?.[1] : Object.fromEntries(payload))),
        ...(result != null && { result: (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonText */ .s$)(result) }),
    };
}
function readJson({ output, status, incomplete_details }) {
    const items = (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .objects */ .JD)(output);
    const parts = items.flatMap((item) => (item.type === "message" ? (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .objects */ .JD)(item.content) : []));
    const { reason } = (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)(incomplete_details);
    return {
        text: Array.isArray(output) ? parts.map((part) => (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .Yj)(part.text ?? part.refusal)).join("") : undefined,
        toolCalls: items.flatMap((item) => toolCallOf(item) ?? []),
        refused: parts.some((part) => (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .Yj)(part.refusal).trim() !== ""),
        ...(0,_stop_reason_js__WEBPACK_IMPORTED_MODULE_5__/* .stopOf */ .E)([reason ?? (status === "incomplete" ? status : undefined)]),
        failed: status === "failed" || status === "cancelled",
        unfinished: status === "queued" || status === "in_progress",
    };
}
function readEvents(events) {
    const tools = (0,_tool_calls_js__WEBPACK_IMPORTED_MODULE_6__/* .toolCallCollector */ .sM)();
    let streamed = "";
    let refused = false;
    let end;
    for (const event of events) {
        const value = (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)(event.value);
        const type = (0,_wire_payload_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(event);
        const key = value.output_index ?? value.item_id ?? (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)(value.item).id;
        const call = toolCallOf((0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)(value.item));
        if (call)
            tools.add(key, { name: call.name, whole: call.arguments, result: call.result });
        else if (type === "response.function_call_arguments.delta")
            tools.add(key, { piece: value.delta });
        else if (type === "response.output_text.delta" || type === "response.refusal.delta") {
            streamed += (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .Yj)(value.delta);
            refused ||= type === "response.refusal.delta";
        }
        else if (END_EVENTS.has(type))
            end = value;
    }
    const final = readJson((0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)(end?.response));
    const finalText = final.text ?? "";
    // The last event repeats the response. Where it differs, the user has seen both.
    const text = finalText.includes(streamed) ? finalText : [streamed, finalText].filter(Boolean).join("\n");
    const calls = [...(final.toolCalls ?? []), ...tools.calls()];
    return {
        ...final,
        text,
        toolCalls: [...new Map(calls.map((call) => [call.name + call.arguments, call])).values()],
        refused: refused || final.refused,
        failed: final.failed || end?.type === "response.failed",
    };
}
const responses = {
    reserved: ["input"],
    attachments: ["image", "pdf"],
    headers: _openai_js__WEBPACK_IMPORTED_MODULE_4__/* .openaiHeaders */ .f,
    request: ({ model, messages }) => ({ model, input: messages.flatMap(toWire) }),
    recognises: (value) => value.object === "response" || TELLTALE_EVENT.test((0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .Yj)(value.type)),
    readJson,
    readStream: (events) => (0,_combine_js__WEBPACK_IMPORTED_MODULE_3__/* .readRounds */ .MB)(events, (event) => END_EVENTS.has((0,_wire_payload_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(event)), readEvents),
};


/***/ }),

/***/ 9717:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ stopOf),
/* harmony export */   O: () => (/* binding */ stopReasonIn)
/* harmony export */ });
/* harmony import */ var _wire_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8192);

// The stop reasons of the vendors and of the servers that copy them, in lower case and with `_` between words.
const FINISHED = /^(?:stop(?:ped|_sequence|_word|_token)?|end(?:_?turn|_?of_?(?:text|turn|sequence))?|eos(?:_token)?|tool_?(?:calls?|use)|function_calls?|complete[d]?|finish(?:ed)?|done|normal|success|refusal)$/;
const OUT_OF_TOKENS = /^(?:(?:model_|max_)?length|max_?(?:output_|new_)?tokens|token_limit)$/;
const FILTERED = /^(?:content_filter(?:ed)?|guardrail_intervened|(?:image_)?(?:safety|prohibited_content|recitation)|blocklist|spii|model_armor|sensitive|error_toxic)$/;
const FAILED = /^(?:error|malformed_function_call)$/;
/** What some servers write while the model is still going. */
const NO_REASON = /^(?:|null|none|finish_reason_unspecified)$/;
/** What the stop reasons of one answer say. An agent gives one for each call to its model, and the last is its own. */
function stopOf(given) {
    const reasons = given
        .map((reason) => (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj)(reason).toLowerCase().replaceAll("-", "_"))
        .filter((reason) => !NO_REASON.test(reason));
    const last = reasons.at(-1);
    if (last === undefined)
        return {};
    const isKnown = [FINISHED, OUT_OF_TOKENS, FILTERED, FAILED].some((kind) => kind.test(last));
    return {
        cutOff: OUT_OF_TOKENS.test(last),
        ...(reasons.some((reason) => FILTERED.test(reason)) && { blocked: true }),
        ...(reasons.some((reason) => FAILED.test(reason)) && { failed: true }),
        ...(!isKnown && { stoppedEarly: last }),
    };
}
/** Under the names that Bedrock, Cohere and apps which pass their model's reason on give it. */
const stopReasonIn = (fields) => fields.stopReason ?? fields.stop_reason ?? fields.finishReason ?? fields.finish_reason;


/***/ }),

/***/ 9025:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ parsePath),
/* harmony export */   f: () => (/* binding */ valueAt)
/* harmony export */ });
/* harmony import */ var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8842);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8192);


const STEP = /\.?([^.[\]]+)|\.?\[(?:(-?\d+)|"([^"]*)"|'([^']*)')\]/gy;
/** Reads `data.items[0].text`, also as JSONPath and jq users write it: `$.data`, `.data`, `["a.b"]`, `[-1]`. */
function parsePath(text, option) {
    const source = text.trim().replace(/^\$(?=$|[.[])|^\.$/, "");
    const steps = [...source.matchAll(STEP)];
    if (steps.map(([whole]) => whole).join("") !== source) {
        throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`${option} is not a path. Write keys and indexes, as in data.items[0].text.`);
    }
    return steps.map(([, ...forms]) => forms.join(""));
}
function valueAt(root, path) {
    let value = root;
    for (const step of path) {
        if (Array.isArray(value) && /^-?\d+$/.test(step))
            value = value.at(Number(step));
        else if ((0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(value) && Object.hasOwn(value, step))
            value = value[step];
        else
            return undefined;
    }
    return value;
}


/***/ }),

/***/ 5472:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ totalTokens),
/* harmony export */   g: () => (/* binding */ tokensIn)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8192);

const INPUT = ["prompt_tokens", "input_tokens", "promptTokens", "inputTokens", "promptTokenCount", "prompt_eval_count"];
const OUTPUT = [
    "completion_tokens",
    "output_tokens",
    "completionTokens",
    "outputTokens",
    "candidatesTokenCount",
    "eval_count",
];
function countIn(usage, keys) {
    const count = keys.map((key) => usage[key]).find(Number.isSafeInteger);
    return typeof count === "number" ? Math.max(0, count) : 0;
}
function usageIn(value) {
    if ("eval_count" in value)
        return value;
    const inner = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)(value.response ?? value.metadata ?? value.messageMetadata ?? value.message ?? value.data);
    return value.usage ?? value.usageMetadata ?? value.usage_metadata ?? inner.usage ?? inner.totalUsage;
}
/** The tokens of one model call, from its response or its events. A stream's counts are running totals. */
function tokensIn(values) {
    let input = 0;
    let output = 0;
    for (const value of values) {
        const usage = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) ? usageIn(value) : undefined;
        if (!(0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(usage))
            continue;
        // Anthropic leaves cached tokens out of its input, and Gemini leaves thoughts out of its output.
        const cached = countIn(usage, ["cache_read_input_tokens"]) + countIn(usage, ["cache_creation_input_tokens"]);
        input = Math.max(input, countIn(usage, INPUT) + ("input_tokens" in usage ? cached : 0));
        output = Math.max(output, countIn(usage, OUTPUT) + countIn(usage, ["thoughtsTokenCount"]));
    }
    return input + output > 0 ? { input, output } : undefined;
}
/** The tokens of several model calls. */
function totalTokens(calls) {
    const total = (side) => calls.reduce((sum, tokens) => sum + (tokens?.[side] ?? 0), 0);
    return calls.some(Boolean) ? { input: total("input"), output: total("output") } : undefined;
}


/***/ })

};
