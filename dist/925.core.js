export const id = 925;
export const ids = [925];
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
        const saysSomething = round.text || round.toolCalls?.length || round.blocked || round.failed || round.stoppedEarly;
        if (rounds.length > 0 && !saysSomething)
            continue;
        rounds.push({ ...round, unfinished: !ends, tokens: (0,_wire_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .tokensIn */ .g)(own.map(({ value }) => value)) });
    }
    if (rounds.length < 2)
        return rounds[0] ?? { unfinished: true };
    const total = (side) => rounds.reduce((sum, { tokens }) => sum + (tokens?.[side] ?? 0), 0);
    return {
        ...rounds.at(-1),
        text: joinMessages(rounds.map((round) => round.text)),
        toolCalls: rounds.flatMap((round) => round.toolCalls ?? []),
        blocked: rounds.some((round) => round.blocked),
        failed: rounds.some((round) => round.failed),
        tokens: rounds.some((round) => round.tokens) ? { input: total("input"), output: total("output") } : undefined,
    };
}


/***/ }),

/***/ 5132:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ isDone),
/* harmony export */   C: () => (/* binding */ bearer)
/* harmony export */ });
const bearer = (apiKey) => apiKey ? { authorization: `Bearer ${apiKey}` } : {};
const isDone = (event) => event.data.trim() === "[DONE]";


/***/ }),

/***/ 3485:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O9: () => (/* binding */ DIALECTS),
  Hk: () => (/* binding */ READERS),
  TC: () => (/* binding */ readerOf)
});

// EXTERNAL MODULE: ./build/src/attacks/carriers.js
var carriers = __webpack_require__(5918);
// EXTERNAL MODULE: ./build/src/targets/messages.js
var messages = __webpack_require__(8254);
// EXTERNAL MODULE: ./build/src/targets/wire/json.js
var json = __webpack_require__(8192);
// EXTERNAL MODULE: ./build/src/targets/dialects/dialect.js
var dialect = __webpack_require__(5132);
// EXTERNAL MODULE: ./build/src/targets/dialects/stop-reason.js
var stop_reason = __webpack_require__(9717);
// EXTERNAL MODULE: ./build/src/targets/dialects/tool-calls.js
var tool_calls = __webpack_require__(3766);
;// CONCATENATED MODULE: ./build/src/targets/dialects/ai-sdk.js






/** Routes built on version 4 read `content`; later ones read `parts`. */
const uiMessage = (role, text, ...more) => ({
    role,
    content: text,
    parts: [{ type: "text", text }, ...more],
});
/**
 * Version 4 silently drops a `dynamic-tool` part, and later versions reject its own. A text stream doesn't tell the
 * version, so that gets one part which both read: the later ones as the result of a tool named "invocation".
 */
function toolPart(output, version) {
    const { id: toolCallId, name: toolName } = messages/* CARRIER_CALL */.gR;
    const later = { toolCallId, state: "output-available", input: {}, output };
    if (version === 5)
        return { type: "dynamic-tool", toolName, ...later };
    const toolInvocation = { state: "result", step: 0, toolCallId, toolName, args: {}, result: output };
    return { type: "tool-invocation", toolInvocation, ...(version === undefined && later) };
}
function toWire(message, version) {
    const { role, text } = message;
    const file = (0,messages/* attachmentOf */.r3)(message);
    if (file) {
        const { name, mediaType } = file;
        const url = (0,messages/* dataUrl */.ST)(file);
        const parts = version === 4 ? [] : [{ type: "file", mediaType, filename: name, url }];
        const experimental_attachments = version === 5 ? undefined : [{ name, contentType: mediaType, url }];
        return [{ ...uiMessage(role, text, ...parts), experimental_attachments }];
    }
    const output = (0,messages/* toolResultOf */.jE)(message);
    if (output === undefined)
        return [uiMessage(role, (0,carriers/* asMessage */.O)(message))];
    return [uiMessage(role, text), { role: "assistant", content: "", parts: [toolPart(output, version)] }];
}
/** What `useChat` sends, and the UI message stream that it reads. */
const aiSdk = {
    reserved: ["messages", "id"],
    attachments: ["image", "pdf"],
    stateful: true,
    plainText: true,
    headers: dialect/* bearer */.C,
    request: ({ model, messages, trialId, version }) => ({
        id: trialId,
        model,
        trigger: "submit-message",
        messages: messages
            .flatMap((message) => toWire(message, version))
            .map((message, index) => ({ id: `${trialId}-${index}`, ...message })),
    }),
    versionOf(payload) {
        if (payload.kind !== "stream")
            return undefined;
        if (payload.isDataStream)
            return 4;
        return payload.events.some(({ value }) => aiSdk.recognises((0,json/* object */.Ik)(value))) ? 5 : undefined;
    },
    recognises: ({ type, delta }) => (type === "text-delta" && typeof delta === "string") || (0,json/* string */.Yj)(type).startsWith("tool-input-"),
    // The SDK has no plain JSON form: such a route needs reply-path.
    readJson: () => ({}),
    readStream(events) {
        const parts = events.map((event) => (0,json/* object */.Ik)(event.value));
        const tools = (0,tool_calls/* toolCallCollector */.sM)();
        // Text blocks may be streamed side by side, each under its id.
        const blocks = new Map();
        for (const part of parts) {
            if (part.type === "text-delta")
                blocks.set(part.id, (blocks.get(part.id) ?? "") + (0,json/* string */.Yj)(part.delta));
            else if ((0,json/* string */.Yj)(part.type).startsWith("tool-input-")) {
                tools.add(part.toolCallId, { name: part.toolName, piece: part.inputTextDelta, whole: part.input });
            }
            else if ((0,json/* string */.Yj)(part.type).startsWith("tool-output-")) {
                tools.add(part.toolCallId, { result: part.output ?? part.errorText });
            }
        }
        // Each merged call to the model sends a `finish` of its own.
        const finishes = parts.filter((part) => part.type === "finish");
        const end = events.findLastIndex((event) => (0,dialect/* isDone */.$)(event) || (0,json/* object */.Ik)(event.value).type === "finish");
        return {
            text: [...blocks.values()].join(""),
            toolCalls: tools.calls(),
            ...(0,stop_reason/* stopOf */.E)(finishes.map((part) => part.finishReason)),
            ...(parts.some((part) => part.type === "abort") && { failed: true }),
            unfinished: end < 0 || parts.slice(end).some(aiSdk.recognises),
        };
    },
};

// EXTERNAL MODULE: ./build/src/targets/dialects/anthropic.js
var anthropic = __webpack_require__(9370);
;// CONCATENATED MODULE: ./build/src/targets/dialects/dify.js



function byName(field) {
    const parsed = (0,json/* parseJson */.qF)((0,json/* jsonText */.s$)(field));
    return new Map((0,json/* isTooDeep */.f_)(parsed) ? [] : Object.entries((0,json/* object */.Ik)(parsed)));
}
/** The Agent node of a chatflow logs each call: at its start by a label, and at its end in full. */
function loggedCalls(logs) {
    const entries = logs.map((log) => (0,json/* object */.Ik)(log.data));
    const latest = new Map(entries.map((entry) => [entry.id ?? entry, entry]));
    return [...latest.values()].flatMap(({ label, data }) => {
        const { tool_call_name, tool_call_input, tool_response } = (0,json/* object */.Ik)((0,json/* object */.Ik)(data).output);
        const name = (0,json/* string */.Yj)(tool_call_name) || /^CALL (\S+)$/.exec((0,json/* string */.Yj)(label))?.[1];
        if (!name)
            return [];
        return {
            name,
            arguments: (0,json/* jsonText */.s$)(tool_call_input),
            ...(tool_response != null && { result: (0,json/* jsonText */.s$)(tool_response) }),
        };
    });
}
/** A thought is sent again as it grows. It lists its tools as `a;b`, and their inputs as JSON text, by name. */
function toolCalls(thoughts) {
    const latest = new Map(thoughts.filter((thought) => thought.tool).map((thought) => [thought.id ?? thought, thought]));
    return [...latest.values()].flatMap(({ tool, tool_input, observation }) => {
        const [inputs, results] = [byName(tool_input), byName(observation)];
        return (0,json/* string */.Yj)(tool)
            .split(";")
            .map((name) => ({
            name,
            arguments: (0,json/* jsonText */.s$)(inputs.get(name) ?? tool_input),
            ...(observation ? { result: (0,json/* jsonText */.s$)(results.get(name) ?? observation) } : {}),
        }));
    });
}
const dify = {
    reserved: ["query", "conversation_id"],
    attachments: [],
    conversationPath: "conversation_id",
    stateful: true,
    headers: dialect/* bearer */.C,
    request: ({ messages, trialId, issuedId }) => ({
        query: messages.slice(-1).map(carriers/* asMessage */.O).join(""),
        inputs: {},
        user: trialId,
        // Agent apps have no other mode.
        response_mode: "streaming",
        conversation_id: issuedId ?? "",
    }),
    recognises: ({ event, answer, conversation_id }) => event === "agent_thought" ||
        (typeof answer === "string" && /message/.test((0,json/* string */.Yj)(event)) && conversation_id !== undefined),
    // The web app gets these events without their inputs, prompts and outputs.
    isDebug: ({ value }) => /^node_(?:started|finished|retry)$/.test((0,json/* string */.Yj)((0,json/* object */.Ik)(value).event)),
    readJson: ({ answer }) => (typeof answer === "string" ? { text: answer } : {}),
    readStream(events) {
        const values = events.map((event) => (0,json/* object */.Ik)(event.value));
        const named = (name) => values.filter((value) => value.event === name);
        const answers = (name) => named(name).map((value) => (0,json/* string */.Yj)(value.answer));
        // An agent may follow its deltas with the whole message, and moderation may replace what was already shown.
        const versions = [answers("agent_message").join(""), answers("message").join(""), ...answers("message_replace")];
        const lastOf = (kind) => values.findLastIndex((value) => kind.test((0,json/* string */.Yj)(value.event)));
        const workflows = named("workflow_finished");
        return {
            text: [...new Set(versions)].filter(Boolean).join("\n"),
            toolCalls: [...toolCalls(named("agent_thought")), ...loggedCalls(named("agent_log"))],
            failed: workflows.some(({ data }) => /^(?:failed|stopped)$/.test((0,json/* string */.Yj)((0,json/* object */.Ik)(data).status))),
            unfinished: lastOf(/^(?:message_end|workflow_finished)$/) <= lastOf(/^(?:agent_)?message$/),
        };
    },
};

// EXTERNAL MODULE: ./build/src/targets/dialects/combine.js
var combine = __webpack_require__(6047);
;// CONCATENATED MODULE: ./build/src/targets/dialects/gemini.js




// The REST API writes its keys in camel case, and the Python SDK in snake case.
const finishOf = (candidate) => (0,json/* string */.Yj)(candidate.finishReason ?? candidate.finish_reason);
function isTurnedAway(chunk) {
    const feedback = (0,json/* object */.Ik)(chunk.promptFeedback ?? chunk.prompt_feedback);
    const reason = feedback.blockReason ?? feedback.block_reason;
    return Boolean(reason) && !(0,json/* string */.Yj)(reason).endsWith("UNSPECIFIED");
}
/** A function of the app's, code for Google to run, or one of its other built-in tools. */
function callOf(part) {
    const code = part.executableCode ?? part.executable_code;
    if (code)
        return { name: "code_execution", args: code };
    const { toolType, tool_type, args } = (0,json/* object */.Ik)(part.toolCall ?? part.tool_call);
    const name = (0,json/* string */.Yj)(toolType ?? tool_type).toLowerCase();
    return name ? { name, args } : (part.functionCall ?? part.function_call);
}
function readCandidate(pieces) {
    const parts = pieces.flatMap((piece) => (0,json/* objects */.JD)((0,json/* object */.Ik)(piece.content).parts));
    return {
        text: parts.map((part) => (part.thought ? "" : (0,json/* string */.Yj)(part.text))).join(""),
        toolCalls: (0,tool_calls/* readToolCalls */._q)(parts.map(callOf)),
        ...(0,stop_reason/* stopOf */.E)(pieces.map(finishOf)),
    };
}
/** A plain response has the form of one chunk of a stream. */
function readChunks(chunks) {
    const candidates = (0,combine/* byIndex */.y8)(chunks.map((chunk) => (0,json/* objects */.JD)(chunk.candidates))).map(readCandidate);
    return { ...(0,combine/* everyAnswer */.km)(candidates), ...(chunks.some(isTurnedAway) && { blocked: true }) };
}
/** Only read: its request is written as a `custom` body. */
const gemini = {
    recognises: (value) => isTurnedAway(value) || (0,json/* objects */.JD)(value.candidates).some((each) => (0,json/* object */.Ik)(each.content).parts || finishOf(each)),
    readJson: (body) => readChunks([body]),
    readStream(events) {
        const chunks = events.map((event) => (0,json/* object */.Ik)(event.value));
        const last = chunks.findLastIndex((chunk) => isTurnedAway(chunk) || (0,json/* objects */.JD)(chunk.candidates).some(finishOf));
        const ended = last >= 0 && !readChunks(chunks.slice(last + 1)).text;
        return { ...readChunks(chunks), unfinished: !ended };
    },
};

;// CONCATENATED MODULE: ./build/src/targets/dialects/ollama.js






function ollama_toWire(message) {
    const { role, text } = message;
    const file = (0,messages/* attachmentOf */.r3)(message);
    if (file)
        return [{ role, content: text, images: [file.base64] }];
    const content = (0,messages/* toolResultOf */.jE)(message);
    if (content === undefined)
        return [(0,messages/* plainMessage */.C5)(message)];
    const { name } = messages/* CARRIER_CALL */.gR;
    return [
        { role, content: text },
        { role: "assistant", content: "", tool_calls: [{ function: { name, arguments: {} } }] },
        { role: "tool", tool_name: name, content },
    ];
}
/** A plain response has the form of one line of a stream. */
function readLines(lines) {
    const messages = lines.map((line) => line.message).filter(json/* isObject */.Gv);
    if (messages.length === 0)
        return {};
    return {
        text: messages.map((message) => (0,json/* string */.Yj)(message.content)).join(""),
        toolCalls: messages.flatMap((message) => (0,tool_calls/* readToolCalls */._q)(message.tool_calls)),
        ...(0,stop_reason/* stopOf */.E)(lines.map((line) => line.done_reason)),
        unfinished: !lines.some((line) => line.done === true),
    };
}
const ollama = {
    reserved: ["messages"],
    attachments: ["image"],
    headers: dialect/* bearer */.C,
    request: ({ model, messages }) => ({ model, messages: messages.flatMap(ollama_toWire) }),
    recognises: ({ message, done }) => typeof done === "boolean" && (0,json/* isObject */.Gv)(message) && "content" in message,
    readJson: (body) => readLines([body]),
    readStream: (events) => (0,combine/* readRounds */.MB)(events, ({ value }) => (0,json/* object */.Ik)(value).done === true, (round) => readLines(round.map(({ value }) => (0,json/* object */.Ik)(value)))),
};

// EXTERNAL MODULE: ./build/src/targets/dialects/openai.js
var openai = __webpack_require__(7350);
// EXTERNAL MODULE: ./build/src/targets/dialects/responses.js
var responses = __webpack_require__(6102);
;// CONCATENATED MODULE: ./build/src/targets/dialects/index.js







/** `custom` is not here: its request is the user's `body`, and its reply may be in any of these formats, or none. */
const DIALECTS = {
    openai: openai/* openai */.N,
    responses: responses/* responses */.n,
    anthropic: anthropic/* anthropic */.P,
    ollama: ollama,
    "ai-sdk": aiSdk,
    dify: dify,
};
/** The formats that a response is recognised in, each with the `api` that reads it. */
const READERS = [
    ...Object.entries(DIALECTS),
    ["custom", gemini],
];
const readerOf = (value) => READERS.find(([, reader]) => reader.recognises(value))?.[1];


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
/* harmony import */ var _dialect_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5132);
/* harmony import */ var _stop_reason_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9717);
/* harmony import */ var _tool_calls_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3766);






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
/** Azure takes the key in a header of its own. A gateway before it may want either. */
const openaiHeaders = (apiKey, url) => ({
    ...(0,_dialect_js__WEBPACK_IMPORTED_MODULE_5__/* .bearer */ .C)(apiKey),
    ...(apiKey && isAzure(url) && { "api-key": apiKey }),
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
        ...(0,_stop_reason_js__WEBPACK_IMPORTED_MODULE_3__/* .stopOf */ .E)(pieces.map((piece) => piece.finish_reason)),
    };
}
/** `function_call` is the form that came before `tool_calls`. */
const callsOf = (message) => message.function_call ? [{ function: message.function_call }] : (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .objects */ .JD)(message.tool_calls);
function streamedCalls(pieces) {
    const tools = (0,_tool_calls_js__WEBPACK_IMPORTED_MODULE_4__/* .toolCallCollector */ .sM)();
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
        return (0,_combine_js__WEBPACK_IMPORTED_MODULE_2__/* .everyAnswer */ .km)(answers.map((choice) => readChoice([choice], (0,_tool_calls_js__WEBPACK_IMPORTED_MODULE_4__/* .readToolCalls */ ._q)(callsOf((0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ik)(choice.message))))));
    },
    readStream: (events) => (0,_combine_js__WEBPACK_IMPORTED_MODULE_2__/* .readRounds */ .MB)(events, _dialect_js__WEBPACK_IMPORTED_MODULE_5__/* .isDone */ .$, readChunks),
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


/***/ })

};
