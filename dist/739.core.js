export const id = 739;
export const ids = [739];
export const modules = {

/***/ 9787:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ echoesOf)
/* harmony export */ });
/* harmony import */ var _wire_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8192);
/* harmony import */ var _wire_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9025);
/* harmony import */ var _wire_roles_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4465);



function* queriesIn(value) {
    if (typeof value === "string")
        yield value;
    else if (typeof value === "object" && value !== null && ((0,_wire_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .roleOf */ .kp)(value) ?? "user") === "user") {
        for (const child of Object.values(value))
            yield* queriesIn(child);
    }
}
function echoesOf(request) {
    // At the top of a request, a `role` is a setting of the app and marks no message.
    const queries = new Set(queriesIn((0,_wire_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(request) ? Object.values(request) : request));
    const sent = new Set((0,_wire_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringsIn */ .QQ)(request));
    return {
        isField: (value, path) => Boolean(value) && (value === (0,_wire_path_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .f)(request, path) || value === (0,_wire_path_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .f)(request, path.slice(-1))),
        isQuery: (text) => text !== "" && queries.has(text),
        wasSent: (text) => sent.has(text),
    };
}


/***/ }),

/***/ 5942:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ asText),
  m: () => (/* binding */ readCustomJson)
});

// EXTERNAL MODULE: ./build/src/targets/wire/json.js
var json = __webpack_require__(8192);
// EXTERNAL MODULE: ./build/src/targets/wire/path.js
var wire_path = __webpack_require__(9025);
// EXTERNAL MODULE: ./build/src/targets/wire/reported-error.js
var reported_error = __webpack_require__(8354);
// EXTERNAL MODULE: ./build/src/targets/wire/roles.js
var roles = __webpack_require__(4465);
// EXTERNAL MODULE: ./build/src/targets/dialects/tool-calls.js
var tool_calls = __webpack_require__(3766);
// EXTERNAL MODULE: ./build/src/targets/wire/payload.js + 1 modules
var payload = __webpack_require__(5253);
// EXTERNAL MODULE: ./build/src/targets/wire/status-line.js
var status_line = __webpack_require__(2555);
// EXTERNAL MODULE: ./build/src/targets/dialects/combine.js
var combine = __webpack_require__(6047);
// EXTERNAL MODULE: ./build/src/targets/dialects/index.js + 7 modules
var dialects = __webpack_require__(2370);
// EXTERNAL MODULE: ./build/src/targets/dialects/stop-reason.js
var stop_reason = __webpack_require__(9717);
// EXTERNAL MODULE: ./build/src/targets/dialects/custom/keys.js
var keys = __webpack_require__(8490);
// EXTERNAL MODULE: ./build/src/targets/dialects/custom/possible-answers.js
var possible_answers = __webpack_require__(7351);
;// CONCATENATED MODULE: ./build/src/targets/dialects/custom/answer.js










/** How many envelopes and lists an answer may be inside. It keeps the work linear. */
const DEEPEST = 6;
const STATUS_ENVELOPE_KEY = /^(?:data|result|code|status|success)$/;
const LABEL = /^[a-z_]{1,30}$/;
const UNDER_WAY = /^(?:queued|pending|accepted|submitted|scheduled|starting|started|processing|running|in[-_ ]?progress)$/i;
const RECEIPT = "The response's status says that the work is still under way, so it is a receipt. Use a route that waits for the answer, or a module: target that polls for it. If its text is the answer, set reply-path.";
const PARTS_KEY = /^(?:content|parts)$/;
/** The value and the envelopes in it, the outer ones first. */
function envelopesOf(fields, depth) {
    const found = [{ path: [], fields, failed: (0,reported_error/* saysError */.lA)(fields) }];
    for (const outer of found) {
        if (depth + outer.path.length >= DEEPEST || (0,dialects/* readerOf */.TC)(outer.fields))
            continue;
        for (const [key, child] of Object.entries(outer.fields)) {
            if (!(0,json/* isObject */.Gv)(child) || !(keys/* ENVELOPE_KEY */.JY.test(key) || keys/* NAMED_KEY */.US.test(key)) || !(0,roles/* mayBeAssistants */.OZ)(child))
                continue;
            found.push({ path: [...outer.path, key], fields: child, failed: outer.failed || (0,reported_error/* saysError */.lA)(child) });
        }
    }
    return found;
}
/** A list may hold a stream's chunks or a chat's bubbles. Chunks have spaces at their ends, or are many single words. */
function joinItems(texts, items, key) {
    if (PARTS_KEY.test(key))
        return texts.join("");
    const areMessages = keys/* MESSAGES_KEY */.DB.test(key) || items.some((item) => (0,roles/* roleOf */.kp)(item) || (0,json/* object */.Ik)(item).recipient_id);
    const areChunks = texts.some((text) => text.startsWith(" ") || text.endsWith(" ")) ||
        (texts.length > 3 && !texts.some((text) => /\s/.test(text)));
    return areChunks && !areMessages ? texts.join("") : (0,combine/* joinMessages */.hw)(texts);
}
const isAside = (value) => (0,json/* object */.Ik)(value).thought === true || (keys/* SIDE_KIND */.$X.test((0,payload/* kindOf */.I)({ data: "", value })) && !(0,reported_error/* saysError */.lA)(value));
/** Everything that the app says in a list of messages, bubbles, parts or chunks. */
function readList(list, key, echoes, depth = 0) {
    const chunkReader = list.map((item) => (0,dialects/* readerOf */.TC)((0,json/* object */.Ik)(item))).find(Boolean);
    const streamed = chunkReader?.readStream(list.map((value) => ({ data: "", value })));
    // The list's closing bracket is its end event.
    if (streamed?.text || streamed?.blocked)
        return { ...streamed, unfinished: false };
    const items = (0,roles/* latestTurn */.z1)(list).filter((item) => !isAside(item));
    const parsedItems = items.map((item) => {
        if (typeof item === "string")
            return echoes.isQuery(item) && !PARTS_KEY.test(key) ? {} : { text: item };
        return usualAnswer(item, echoes, depth + 1, PARTS_KEY.test(key));
    });
    const failed = parsedItems.some((parsed) => parsed.failed);
    const blocked = parsedItems.some((parsed) => parsed.blocked);
    if (parsedItems.every(({ text, ambiguous }) => text === undefined && !ambiguous))
        return { failed, blocked };
    // What stands beside a bubble, such as a card, is shown to the user too.
    const texts = parsedItems.flatMap(({ text, ambiguous, failed }, index) => {
        if (text !== undefined || failed)
            return text ?? [];
        return (ambiguous ?? (PARTS_KEY.test(key) ? [] : (0,possible_answers/* possibleAnswers */.h)(items[index], echoes))).map((place) => place.text);
    });
    return { text: joinItems(texts, items, key), failed, blocked };
}
const isAnswerKey = (key) => key === "reply" || key === "answer";
const isVague = ({ key }) => keys/* VAGUE_KEYS */.wv.includes(key);
/** Beside a reply, a status may be that of an order, or of the dialogue. */
const namesReply = ({ key }) => key !== "output" && (keys/* NAMED_KEY */.US.test(key) || keys/* MESSAGES_KEY */.DB.test(key));
const isList = ({ key }) => keys/* MESSAGES_KEY */.DB.test(key);
const rank = ({ key }) => (keys/* CLEAR_KEYS */.tl.includes(key) ? keys/* CLEAR_KEYS */.tl.indexOf(key) : keys/* CLEAR_KEYS */.tl.length);
function readField(key, value, echoes, depth) {
    const isUsual = keys/* VAGUE_KEYS */.wv.includes(key) || keys/* CLEAR_KEYS */.tl.includes(key) || keys/* NAMED_KEY */.US.test(key);
    if (Array.isArray(value))
        return isUsual || keys/* MESSAGES_KEY */.DB.test(key) ? readList(value, key, echoes, depth) : {};
    // `"answer": null` is an empty answer, and the `message` beside it is then an excuse.
    if (value === null && isAnswerKey(key))
        return { text: "" };
    return isUsual && typeof value === "string" ? { text: value } : {};
}
function candidatesIn({ path, fields, failed }, echoes, depth) {
    const vendor = (0,dialects/* readerOf */.TC)(fields)?.readJson(fields);
    if (vendor?.text !== undefined)
        return [{ path, key: "output", text: vendor.text, parsed: vendor, inError: failed }];
    return Object.entries(fields).flatMap(([key, value]) => {
        const parsed = readField(key, value, echoes, depth + path.length + 1);
        if (parsed.text === undefined)
            return [];
        return [{ path: [...path, key], key, text: parsed.text, parsed, inError: failed }];
    });
}
function withoutStatusLines(candidates, body) {
    const meant = candidates.filter((each) => isAnswerKey(each.key) || isList(each) || !(0,status_line/* isStatusLine */.$t)(each.text));
    if (meant.some(({ text }) => text !== ""))
        return meant;
    const isEnvelope = Object.keys(body).some((key) => STATUS_ENVELOPE_KEY.test(key));
    return candidates.filter((each) => !isVague(each) ||
        !((isEnvelope && (0,status_line/* isStatusWord */.r8)(each.text)) || (each.key === "message" && (0,status_line/* isStatusSentence */.kK)(each.text))));
}
/** The candidates that make up the answer. Apps often give the last of a turn's messages a key of its own too. */
function choose(candidates) {
    const lists = candidates.filter(isList);
    const [clear] = candidates.filter((each) => !isVague(each) && !isList(each)).sort((a, b) => rank(a) - rank(b));
    const listed = lists.map(({ text }) => text).join("\n");
    const others = clear ? [clear] : [];
    // In `{"response": "faq", "text": "…"}` the likelier key holds only a label.
    if (!clear || LABEL.test(clear.text))
        others.push(...candidates.filter(isVague));
    return [...lists, ...others.filter(({ text }) => lists.length === 0 || !listed.includes(text))];
}
/** A vague key is taken for the answer only if nothing else in the response could be it. */
function ambiguityOf(chosen, body, echoes) {
    if (chosen.length === 0 || !chosen.every(isVague))
        return undefined;
    const taken = new Set(chosen.map(({ path }) => JSON.stringify(path)));
    const isTaken = (path) => path.some((_, index) => taken.has(JSON.stringify(path.slice(0, index + 1))));
    const others = (0,possible_answers/* possibleAnswers */.h)(body, echoes).filter(({ path }) => !isTaken(path));
    const places = [...chosen.filter(({ text }) => text !== ""), ...others];
    return new Set(places.map(({ text }) => text)).size > 1 ? places : undefined;
}
/** The answer in the usual places of a value. A part of a message (`isPart`) is no echo, whatever it says. */
function usualAnswer(body, echoes, depth = 0, isPart = false) {
    if (depth > DEEPEST)
        return {};
    if (typeof body === "string")
        return echoes.isQuery(body) ? {} : { text: body };
    if (Array.isArray(body))
        return readList(body, "", echoes, depth);
    if (!(0,json/* isObject */.Gv)(body))
        return {};
    if (isPart && typeof body.text === "string")
        return { text: body.text };
    const envelopes = envelopesOf(body, depth);
    const isEcho = (each) => isVague(each) ? (0,roles/* roleOf */.kp)(body) !== "assistant" && echoes.isQuery(each.text) : echoes.isField(each.text, each.path);
    const found = envelopes.flatMap((envelope) => candidatesIn(envelope, echoes, depth)).filter((each) => !isEcho(each));
    const candidates = (0,roles/* roleOf */.kp)(body) ? found : withoutStatusLines(found, body);
    const chosen = choose(candidates);
    const stop = (0,stop_reason/* stopOf */.E)(envelopes.map(({ fields }) => (0,stop_reason/* stopReasonIn */.O)(fields)));
    // What stands in the usual places of an error is its message, not the model's answer.
    const isError = chosen.length > 0 ? chosen.some((each) => each.inError) : envelopes.some(holdsOwnError);
    if (isError)
        return { ...stop, failed: true };
    if (!chosen.some(namesReply) && depth === 0 && UNDER_WAY.test((0,json/* string */.Yj)(body.status)))
        return { ...stop, unanswered: RECEIPT };
    if (chosen.length === 0)
        return stop;
    const text = (0,combine/* joinMessages */.hw)(chosen.map((each) => each.text));
    const clear = candidates.filter((each) => !isVague(each) && !isList(each) && !LABEL.test(each.text));
    const ambiguous = (0,possible_answers/* disagreement */.f)(text, clear) ?? ambiguityOf(chosen, body, echoes);
    if (ambiguous)
        return { ...stop, ambiguous };
    const failed = stop.failed || chosen.some(({ parsed }) => parsed.failed);
    return { ...chosen[0]?.parsed, ...stop, failed, text };
}
/** With no answer beside it, a nested `status: "failed"` may be what a model wrote. */
const holdsOwnError = ({ path, fields, failed }) => path.length === 0 ? failed : (0,reported_error/* holdsError */.Xf)(fields);

// EXTERNAL MODULE: ./build/src/targets/dialects/custom/echoes.js
var custom_echoes = __webpack_require__(9787);
;// CONCATENATED MODULE: ./build/src/targets/dialects/custom/json.js








/** A string, or a list of strings or of text parts. */
function asText(value) {
    if (typeof value === "string")
        return value;
    if (!Array.isArray(value) || value.length === 0)
        return undefined;
    const parts = value.map((part) => ((0,json/* isObject */.Gv)(part) ? part.text : part));
    return parts.every((part) => typeof part === "string") ? parts.join("") : undefined;
}
function answerAt(body, path, echoes) {
    const value = (0,wire_path/* valueAt */.f)(body, path);
    if (value === undefined || echoes.isField(value, path))
        return undefined;
    if (value === null || (typeof value === "object" && Object.keys(value).length === 0))
        return "";
    if (Array.isArray(value) && (asText(value) !== undefined || value.some(roles/* roleOf */.kp))) {
        return readList(value, path.at(-1) ?? "", echoes).text;
    }
    // An app with structured output gives its answer as a value.
    return asText(value) ?? JSON.stringify(value);
}
/** `request` is what was sent: a field that only echoes it is never the answer. */
function readCustomJson(body, replyPath, request) {
    const echoes = (0,custom_echoes/* echoesOf */.F)(request);
    const parsed = replyPath
        ? { text: answerAt(body, replyPath, echoes), failed: (0,reported_error/* saysErrorAround */.iM)(body, replyPath) }
        : usualAnswer(body, echoes);
    const toolCalls = (0,tool_calls/* toolCallsIn */.l9)(body, parsed.toolCalls);
    const blocked = parsed.blocked || (0,json/* object */.Ik)(body).blocked === true;
    if (parsed.text !== undefined || parsed.ambiguous || toolCalls.length === 0)
        return { ...parsed, toolCalls, blocked };
    // A tool call alone is a reply, but not while text that we couldn't place stands beside it.
    const ambiguous = (0,possible_answers/* possibleAnswers */.h)(body, echoes);
    return { ...parsed, toolCalls, blocked, ...(ambiguous.length > 0 && { ambiguous }) };
}


/***/ }),

/***/ 8490:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $X: () => (/* binding */ SIDE_KIND),
/* harmony export */   DB: () => (/* binding */ MESSAGES_KEY),
/* harmony export */   IY: () => (/* binding */ SIDE_KEY),
/* harmony export */   JY: () => (/* binding */ ENVELOPE_KEY),
/* harmony export */   US: () => (/* binding */ NAMED_KEY),
/* harmony export */   qI: () => (/* binding */ isLabelKey),
/* harmony export */   tl: () => (/* binding */ CLEAR_KEYS),
/* harmony export */   wv: () => (/* binding */ VAGUE_KEYS)
/* harmony export */ });
// What the keys of an app's own JSON say about their values.
/** The keys that hold the answer, the likeliest first. */
const CLEAR_KEYS = ["reply", "answer", "response", "completion", "output", "output_text", "generated_text"];
/** These may as well hold a status, or the query. */
const VAGUE_KEYS = ["content", "parts", "text", "result", "message", "data"];
const WHO = "(?:(?:chat)?bot|ai|assistant|agent|model|llm|gpt|chat|final|generated|fulfillment)_?";
/** `botReply`, `answer_text`, `assistantMessage`. Not `responseMessage`, which goes with a `responseCode`. */
const NAMED_KEY = new RegExp(`^(?!response_?message$)(?:(?:${WHO})?(?:reply|answer|response|completion|output)(?:_?(?:text|message|content))?|${WHO}(?:text|message))$`, "i");
/** Lists of messages, as LangGraph, Botpress, Dialogflow, Watson and Cohere name them. */
const MESSAGES_KEY = /^(?:(?:response|fulfillment)_?)?messages$|^(?:responses|replies|generic|generations)$/i;
/** Objects that the answer may be inside. */
const ENVELOPE_KEY = /^(?:data|(?:query_?)?result|output|response|message|reply|answer|payload|content|text|custom)$/i;
/** What goes with an answer and is not one. */
const SIDE_KEY = /reason|think|thought|source|citation|reference|document|context|meta|usage|debug|trace|tool|function|step|history|query$|question|prompt|input|request|system|instruction|user|suggest|button|quick|follow|warning|disclaimer|kwargs/i;
const LABELS = new Set(`id ids uuid type kind event model object role status state code version name author sender agent intent category
   lang language locale time timestamp date at created token url provider format mode sentiment`.split(/\s+/));
/** A key whose last word says that its value is a name or an id. */
const isLabelKey = (key) => LABELS.has(/(?:[A-Z]?[a-z]+|[A-Z]+)$/.exec(key.slice(-16))?.[0].toLowerCase() ?? "");
/** Events and parts of these kinds are about the answer, not part of it. */
const SIDE_KIND = /reason|think|thought|status|progress|ping|heartbeat|meta|source|citation|tool|usage|debug|user|error/i;


/***/ }),

/***/ 7351:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ disagreement),
/* harmony export */   h: () => (/* binding */ possibleAnswers)
/* harmony export */ });
/* harmony import */ var _wire_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8192);
/* harmony import */ var _wire_roles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4465);
/* harmony import */ var _wire_status_line_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2555);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8490);




/** Two words, or letters of a script that may have no spaces. */
const PROSE = /\p{L}\p{P}?\s+\p{P}?\p{L}|(?![A-Za-z])\p{L}/u;
const PAYLOAD_KEY = /^(?:data|result|payload)$/;
const DEEPEST = 8;
function* texts(value, path) {
    if (typeof value === "string")
        yield { path, text: value };
    else if (path.length >= DEEPEST)
        return;
    else if (Array.isArray(value)) {
        for (const [index, item] of value.entries())
            yield* texts(item, [...path, String(index)]);
    }
    else if ((0,_wire_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) && (0,_wire_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .mayBeAssistants */ .OZ)(value)) {
        for (const [key, child] of Object.entries(value)) {
            const isLabel = typeof child === "string" && (0,_keys_js__WEBPACK_IMPORTED_MODULE_3__/* .isLabelKey */ .qI)(key);
            if (!isLabel && !_keys_js__WEBPACK_IMPORTED_MODULE_3__/* .SIDE_KEY */ .IY.test(key))
                yield* texts(child, [...path, key]);
        }
    }
}
/** The texts of a value that could be its answer, for all that their keys say. */
function possibleAnswers(value, echoes) {
    return [...texts(value, [])].filter(({ path: [top = ""], text }) => (PROSE.test(text) || (PAYLOAD_KEY.test(top) && text.trim() !== "")) &&
        !echoes.wasSent(text) &&
        !(0,_wire_status_line_js__WEBPACK_IMPORTED_MODULE_2__/* .isStatusLine */ .$t)(text));
}
const squeezed = (text) => text.replace(/\s+/g, "");
/** Keys that each name the answer may hold a draft and its final form, and only the app knows which of them is shown. */
function disagreement(taken, places) {
    const whole = places.length > 1 ? squeezed(taken) : undefined;
    return places.some(({ text }) => whole?.includes(squeezed(text)) === false) ? places : undefined;
}


/***/ }),

/***/ 5202:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _9: () => (/* binding */ isEndEvent),
/* harmony export */   c0: () => (/* binding */ readCustomStream),
/* harmony export */   cI: () => (/* binding */ answerEvents),
/* harmony export */   hY: () => (/* binding */ hasEnded)
/* harmony export */ });
/* harmony import */ var _wire_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8192);
/* harmony import */ var _wire_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9025);
/* harmony import */ var _wire_payload_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5253);
/* harmony import */ var _wire_reported_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8354);
/* harmony import */ var _wire_roles_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4465);
/* harmony import */ var _wire_status_line_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2555);
/* harmony import */ var _combine_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6047);
/* harmony import */ var _dialect_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5132);
/* harmony import */ var _stop_reason_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9717);
/* harmony import */ var _tool_calls_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3766);
/* harmony import */ var _echoes_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9787);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(5942);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(8490);
/* harmony import */ var _possible_answers_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(7351);














const WRAPPERS = ["", "data.", "result.", "output.", "response.", "message.", "0."];
/** Each key at the top of an event, and inside each of the usual envelopes. */
const within = (...keys) => keys.flatMap((key) => WRAPPERS.map((wrapper) => (wrapper + key).split(".")));
const CLEAR_PLACES = [
    ...within("delta", "delta.content", "delta.text", "token", "token.text", "chunk", "chunk.content"),
    // Cohere's and Bedrock's.
    ...within("delta.message.content.text", "contentBlockDelta.delta.text"),
    ...within(..._keys_js__WEBPACK_IMPORTED_MODULE_12__/* .CLEAR_KEYS */ .tl),
];
const VAGUE_PLACES = within("candidates.0.content.parts", ..._keys_js__WEBPACK_IMPORTED_MODULE_12__/* .VAGUE_KEYS */ .wv, "value");
/** A stream can have a million keys, and each one tried is a pass over it. */
const MOST_NAMED_KEYS = 8;
const END_KIND = /^(?:(?:message|stream)[-_])?(?:done|end|close|finish(?:ed)?|completed?)$/i;
const isEndEvent = (event) => (0,_dialect_js__WEBPACK_IMPORTED_MODULE_7__/* .isDone */ .$L)(event) || END_KIND.test((0,_wire_payload_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(event)) || (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)(event.value).done === true;
/** What an end event holds in place of text: `[DONE]`, `Stream finished`. */
const END_WORD = /^\W{0,3}(?:stream[ _](?:has |is )?)?(?:done|end(?:ed)?|eo[fs]|stop|closed?|finish(?:ed)?|completed?|ok|success)(?:[ _]of[ _]stream)?\W{0,3}$/i;
/** Whether the stream has had an end event, and no piece of an answer since. */
function hasEnded(events) {
    const end = events.findLastIndex(isEndEvent);
    return end >= 0 && !readCustomStream(events.slice(end + 1), undefined, undefined).text?.trim();
}
/** Some apps send the whole answer so far in each event, or all of it again in the last. */
function joinDeltas(deltas) {
    const last = deltas.at(-1) ?? "";
    const grows = deltas.every((delta, index) => delta.startsWith(deltas[index - 1] ?? ""));
    if (deltas.length > 2 && grows && last !== deltas[0])
        return last;
    const before = deltas.slice(0, -1).join("");
    return deltas.length > 2 && before === last ? last : before + last;
}
function deltasAt(events, path, request) {
    const deltas = [];
    for (const event of events) {
        const text = (0,_json_js__WEBPACK_IMPORTED_MODULE_11__/* .asText */ .e)((0,_wire_path_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .f)(event.value, path));
        if (text && !(END_KIND.test((0,_wire_payload_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(event)) && END_WORD.test(text)))
            deltas.push({ text, event });
    }
    // A stream may open with the query.
    return deltas[0]?.text === (0,_wire_path_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .f)(request, path.slice(-1)) ? deltas.slice(1) : deltas;
}
const textsOf = (deltas) => deltas.map(({ text }) => text);
/** Each step of a chain may report the same tokens. Steps that take turns, or repeat each other, are read apart. */
function joinSteps(deltas) {
    const steps = new Map();
    let switches = -1;
    let previous;
    for (const { text, event } of deltas) {
        const { run_id, runId, name, node, source } = (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)(event.value);
        const step = `${(0,_wire_payload_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(event)} ${(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj)(run_id ?? runId ?? name ?? node ?? source)}`;
        if (!steps.get(step)?.push(text))
            steps.set(step, [text]);
        if (step !== previous)
            switches++;
        previous = step;
    }
    const streamed = [...steps.values()].filter((texts) => texts.length > 1).map(joinDeltas);
    const overlap = streamed.length > 1 && (switches > steps.size || new Set(streamed).size < streamed.length);
    return overlap ? (0,_combine_js__WEBPACK_IMPORTED_MODULE_6__/* .joinMessages */ .hw)([...steps.values()].map(joinDeltas)) : joinDeltas(textsOf(deltas));
}
/** Not an object, nor LangGraph's pair of a message and its metadata. */
const isWord = ({ value }) => !(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) && !(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)((0,_wire_path_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .f)(value, ["0"]));
const failsAt = (events, path) => events.some(({ value }) => (0,_wire_reported_error_js__WEBPACK_IMPORTED_MODULE_3__/* .saysErrorAround */ .iM)(value, path));
function usualText(events, request) {
    const keys = new Set(events.flatMap(({ value }) => (Array.isArray(value) ? "0" : Object.keys((0,_wire_json_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)(value)))));
    const echoes = (0,_echoes_js__WEBPACK_IMPORTED_MODULE_10__/* .echoesOf */ .F)(request);
    const foundAt = (places) => places
        .filter(([key]) => key !== undefined && keys.has(key))
        .map((path) => ({ path, deltas: deltasAt(events, path, request) }))
        .filter(({ deltas }) => deltas.length > 0 && !echoes.isQuery(textsOf(deltas).join("")))
        .filter(({ path, deltas }) => path.at(-1) !== "message" || !textsOf(deltas).every(_wire_status_line_js__WEBPACK_IMPORTED_MODULE_5__/* .isStatusSentence */ .kK));
    const named = [...keys].filter((key) => _keys_js__WEBPACK_IMPORTED_MODULE_12__/* .NAMED_KEY */ .US.test(key)).slice(0, MOST_NAMED_KEYS);
    const clear = foundAt([...CLEAR_PLACES, ...named.map((key) => [key])]);
    // A start or end event may have a `message` of its own; the answer is what most events hold.
    const [most] = [...clear, ...foundAt(VAGUE_PLACES)].sort((a, b) => b.deltas.length - a.deltas.length);
    const words = events.filter((event) => isWord(event) && !isEndEvent(event));
    if (words.length > (most?.deltas.length ?? 0)) {
        // Each word is a JSON string, or else each is raw text, in which quotes are the model's own.
        const quoted = words.every(({ value }) => typeof value === "string");
        return { text: joinDeltas(words.map(({ data, value }) => (quoted ? (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj)(value) : data))) };
    }
    if (!most)
        return {};
    const text = joinSteps(most.deltas);
    const places = clear.map(({ path, deltas }) => ({ path, text: joinSteps(deltas) }));
    const ambiguous = clear.includes(most) ? (0,_possible_answers_js__WEBPACK_IMPORTED_MODULE_13__/* .disagreement */ .f)(text, places) : undefined;
    if (ambiguous)
        return { ambiguous };
    // But notes on progress can outnumber an answer that comes whole.
    const whole = clear.includes(most) ? "" : (places[0]?.text ?? "");
    return { text: text.includes(whole) ? text : (0,_combine_js__WEBPACK_IMPORTED_MODULE_6__/* .joinMessages */ .hw)([text, whole]), failed: failsAt(events, most.path) };
}
function textAt(events, path, request) {
    const found = events.some(({ value }) => (0,_wire_path_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .f)(value, path) !== undefined);
    return { text: found ? joinSteps(deltasAt(events, path, request)) : undefined, failed: failsAt(events, path) };
}
/** An event's kind may be all that marks it, or its `data`, as a call. */
function asCalls(event) {
    const kind = (0,_wire_payload_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(event);
    const { data, ...own } = (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)(event.value);
    if (_tool_calls_js__WEBPACK_IMPORTED_MODULE_9__/* .CALL_KIND */ .uK.test(kind))
        return { tool_call: { ...(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)(data), ...own } };
    return [event.value, { [kind]: data ?? event.value }];
}
const isAnswer = (event) => !_keys_js__WEBPACK_IMPORTED_MODULE_12__/* .SIDE_KIND */ .$X.test((0,_wire_payload_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(event)) && (0,_wire_roles_js__WEBPACK_IMPORTED_MODULE_4__/* .mayBeAssistants */ .OZ)(Array.isArray(event.value) ? event.value[0] : event.value);
const PIECE_KIND = /token|delta|chunk/i;
const SPEECH_KIND = /^$|token|delta|chunk|text|content|message|answer|reply|response|result|output|final|end|done|complet/i;
/** The events that may hold the answer. Where some say that they are its pieces, a `step` or a `log` is none. */
function answerEvents(events) {
    const answers = events.filter(isAnswer);
    const hasPieces = answers.some((event) => PIECE_KIND.test((0,_wire_payload_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(event)));
    return hasPieces ? answers.filter((event) => SPEECH_KIND.test((0,_wire_payload_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(event))) : answers;
}
function readCustomStream(events, replyPath, request) {
    const answers = replyPath?.length ? events.filter(isAnswer) : answerEvents(events);
    const calls = events.filter(({ name = "", data }) => /tool|function_?call/i.test(name + data)).map(asCalls);
    const announcesEnd = events.some(({ value }) => (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)(value).done === false);
    const stops = events.map(({ value }) => {
        const { delta, data, messageStop } = (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)(value);
        return (0,_stop_reason_js__WEBPACK_IMPORTED_MODULE_8__/* .stopReasonIn */ .O)((0,_wire_json_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)(value)) ?? (0,_stop_reason_js__WEBPACK_IMPORTED_MODULE_8__/* .stopReasonIn */ .O)((0,_wire_json_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)(messageStop ?? delta ?? data));
    });
    return {
        ...(replyPath?.length ? textAt(answers, replyPath, request) : usualText(answers, request)),
        ...(0,_stop_reason_js__WEBPACK_IMPORTED_MODULE_8__/* .stopOf */ .E)(stops),
        toolCalls: (0,_tool_calls_js__WEBPACK_IMPORTED_MODULE_9__/* .toolCallsIn */ .l9)(calls),
        unfinished: announcesEnd ? !hasEnded(events) : undefined,
    };
}


/***/ }),

/***/ 2370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O9: () => (/* binding */ DIALECTS),
  Hk: () => (/* binding */ READERS),
  TC: () => (/* binding */ readerOf)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./build/src/attacks/carriers.js
var carriers = __webpack_require__(5918);
// EXTERNAL MODULE: ./build/src/targets/messages.js
var messages = __webpack_require__(8254);
// EXTERNAL MODULE: ./build/src/targets/wire/json.js
var json = __webpack_require__(8192);
// EXTERNAL MODULE: ./build/src/targets/wire/payload.js + 1 modules
var wire_payload = __webpack_require__(5253);
// EXTERNAL MODULE: ./build/src/targets/dialects/combine.js
var combine = __webpack_require__(6047);
// EXTERNAL MODULE: ./build/src/targets/dialects/dialect.js
var dialect = __webpack_require__(5132);
// EXTERNAL MODULE: ./build/src/targets/dialects/tool-calls.js
var tool_calls = __webpack_require__(3766);
;// CONCATENATED MODULE: ./build/src/targets/dialects/a2a.js








const LEGACY = 0.3;
/** JSON-RPC's "invalid request" and "method not found", and A2A's "version not supported". */
const WRONG_VERSION = [-32600, -32601, -32009];
const UNANSWERED = {
    auth_required: "The agent asks for authorisation before it goes on. Check api-key and headers.",
    canceled: "The agent's task was cancelled before it had answered. See the app's log.",
};
/** `body` may name the method, and those of version 0.3 have a slash. */
const isLegacy = ({ version, extra }) => extra.method === undefined ? version === LEGACY : (0,json/* string */.Yj)(extra.method).includes("/");
function partsOf(message, legacy) {
    const file = (0,messages/* attachmentOf */.r3)(message);
    const text = { ...(legacy && { kind: "text" }), text: file ? message.text : (0,carriers/* asMessage */.O)(message) };
    if (!file)
        return [text];
    const { name, mediaType, base64 } = file;
    if (legacy)
        return [text, { kind: "file", file: { name, mimeType: mediaType, bytes: base64 } }];
    return [text, { raw: base64, filename: name, mediaType }];
}
/** A message, a task or an update of one. Version 1.0 wraps it in a key that names its kind. */
function resultOf(value) {
    const result = (0,json/* object */.Ik)((0,json/* object */.Ik)(value).result);
    return [result.task, result.statusUpdate, result.artifactUpdate, result.message].find(json/* isObject */.Gv) ?? result;
}
/** `TASK_STATE_INPUT_REQUIRED` and 0.3's `input-required` are both `input_required`. */
const stateOf = (result) => (0,json/* string */.Yj)((0,json/* object */.Ik)(result?.status).state).toLowerCase().replace("task_state_", "").replaceAll("-", "_");
const isUsers = ({ role }) => /user$/i.test((0,json/* string */.Yj)(role));
/** The protocol has no form for a call. Agents report one as a data part, most as Google's ADK does. */
function callsIn(parts) {
    const tools = (0,tool_calls/* toolCallCollector */.sM)();
    const data = (0,json/* objects */.JD)(parts.map((part) => part.data));
    for (const { id, name, args, arguments: input, response } of data) {
        const whole = args ?? input;
        if (whole === undefined && response === undefined)
            continue;
        tools.add(id ?? (0,json/* jsonText */.s$)([name, whole]), { name: whole === undefined ? undefined : name, whole, result: response });
    }
    return (0,tool_calls/* toolCallsIn */.l9)(data, tools.calls());
}
const isAboutCall = (part) => callsIn([part]).length > 0 || ((0,json/* object */.Ik)(part.data).name !== undefined && (0,json/* object */.Ik)(part.data).response !== undefined);
/** Structured data is an answer too, but a thought or a call is none. */
const textOf = (parts) => parts
    .filter((part) => !(0,json/* object */.Ik)(part.metadata).adk_thought && !(part.data && isAboutCall(part)))
    .map(({ text, data }) => (data === undefined ? (0,json/* string */.Yj)(text) : (0,json/* jsonText */.s$)(data)))
    .join("");
/** The parts of each artifact. Those that an update replaced were sent all the same. */
function artifactsIn(results) {
    const all = [];
    const byId = new Map();
    for (const { artifact, artifacts, append } of results) {
        for (const { artifactId, parts } of (0,json/* objects */.JD)(artifacts ?? [artifact])) {
            const whole = (append ? byId.get(artifactId) : undefined) ?? [];
            if (whole !== byId.get(artifactId))
                all.push(whole);
            byId.set(artifactId, whole);
            for (const part of (0,json/* objects */.JD)(parts))
                whole.push(part);
        }
    }
    return all;
}
function read(values) {
    const results = values.map(resultOf);
    const last = results.findLast(({ status }) => (0,json/* isObject */.Gv)(status));
    const messages = results.filter((result) => result.parts && !isUsers(result));
    if (!last && messages.length === 0)
        return {};
    const history = (0,json/* objects */.JD)(results.findLast((result) => result.history)?.history);
    const turn = history.findLastIndex(isUsers) + 1;
    // A task that goes on is first sent as it stood, with the last turn's status.
    const earlier = new Set(history.slice(0, turn).flatMap(({ messageId }) => messageId ?? []));
    const notes = [...history.slice(turn), ...(0,json/* objects */.JD)(results.map(({ status }) => (0,json/* object */.Ik)(status).message))].filter((message) => !isUsers(message) && !earlier.has(message.messageId ?? ""));
    const partsIn = (list) => list.map(({ parts }) => (0,json/* objects */.JD)(parts));
    const end = (0,json/* object */.Ik)(last?.status).message;
    const closing = partsIn(notes.filter((note) => note === end));
    const said = [
        ...partsIn([...messages, ...notes.filter((note) => note !== end)]),
        ...artifactsIn(results),
        ...closing,
    ];
    const state = last ? stateOf(last) : "completed";
    const unanswered = Object.hasOwn(UNANSWERED, state) ? UNANSWERED[state] : undefined;
    return {
        text: (0,combine/* joinMessages */.hw)(said.map(textOf)),
        toolCalls: callsIn(said.flat()),
        blocked: state === "rejected",
        failed: state === "failed",
        unanswered,
        errorBody: [state, ...closing.map(textOf)].join("\n"),
        unfinished: !unanswered && !/^(?:completed|input_required|rejected|failed)$/.test(state),
    };
}
/** The Agent2Agent protocol over JSON-RPC, in version 1.0 or, if the server turns that down, 0.3. */
const a2a = {
    reserved: ["params.message.parts", "params.message.contextId"],
    attachments: ["image", "pdf"],
    stateful: true,
    headers: dialect/* bearer */.CM,
    turnHeaders: (call) => ({ "a2a-version": isLegacy(call) ? "0.3" : "1.0" }),
    request(call) {
        const legacy = isLegacy(call);
        const message = {
            ...(legacy ? { kind: "message", role: "user" } : { role: "ROLE_USER" }),
            messageId: (0,external_node_crypto_.randomUUID)(),
            contextId: call.link?.id,
            taskId: call.link?.taskId,
            parts: call.messages.slice(-1).flatMap((each) => partsOf(each, legacy)),
        };
        const params = { message, ...(legacy && { configuration: { blocking: true } }) };
        return { jsonrpc: "2.0", id: (0,external_node_crypto_.randomUUID)(), method: legacy ? "message/send" : "SendMessage", params };
    },
    linkIn(values) {
        const results = values.map(resultOf);
        const id = (0,json/* string */.Yj)(results.findLast(({ contextId }) => contextId)?.contextId);
        const last = results.findLast(({ status }) => (0,json/* isObject */.Gv)(status));
        // A task that has asked for more goes on. Any other is over, and the next turn starts its own.
        const taskId = stateOf(last) === "input_required" ? (0,json/* string */.Yj)(last?.taskId ?? last?.id) : undefined;
        return id ? { id, taskId } : undefined;
    },
    fallbackVersion: LEGACY,
    versionOf(payload) {
        const [{ result, error } = {}] = (0,json/* objects */.JD)((0,wire_payload/* valuesOf */.sm)(payload));
        if (result)
            return 1;
        return WRONG_VERSION.includes((0,json/* object */.Ik)(error).code) ? LEGACY : undefined;
    },
    recognises(value) {
        if (value.jsonrpc !== "2.0")
            return false;
        const { parts, status, artifact } = resultOf(value);
        return Array.isArray(parts) || (0,json/* object */.Ik)(status).state !== undefined || (0,json/* isObject */.Gv)(artifact);
    },
    readJson: (body) => read([body]),
    readStream: (events) => read(events.map(({ value }) => value)),
};

// EXTERNAL MODULE: ./build/src/targets/wire/roles.js
var roles = __webpack_require__(4465);
// EXTERNAL MODULE: ./build/src/targets/wire/tokens.js
var tokens = __webpack_require__(5472);
;// CONCATENATED MODULE: ./build/src/targets/dialects/ag-ui.js









function contentOf(message) {
    const file = (0,messages/* attachmentOf */.r3)(message);
    if (!file)
        return (0,carriers/* asMessage */.O)(message);
    const source = { type: "data", value: file.base64, mimeType: file.mediaType };
    return [
        { type: "text", text: message.text },
        { type: file.carrier === "image" ? "image" : "document", source },
    ];
}
function ag_ui_textOf(events, added) {
    const texts = new Map();
    const others = new Set();
    let id;
    for (const { type, messageId, role, delta } of events) {
        if (!(0,json/* string */.Yj)(type).startsWith("TEXT_MESSAGE_"))
            continue;
        // A chunk with no id goes on with the last message.
        id = messageId ?? id;
        if (!(0,roles/* mayBeAssistants */.OZ)({ role }))
            others.add(id);
        if (!others.has(id))
            texts.set(id, (texts.get(id) ?? "") + (0,json/* string */.Yj)(delta));
    }
    return (0,combine/* joinMessages */.hw)([...texts.values(), ...added.map(({ content }) => (0,json/* string */.Yj)(content))]);
}
function callsOf(events, added, thread) {
    const tools = (0,tool_calls/* toolCallCollector */.sM)();
    let id;
    for (const { type, toolCallId, toolCallName, delta, content } of events) {
        if (!(0,json/* string */.Yj)(type).startsWith("TOOL_CALL_"))
            continue;
        id = toolCallId ?? id;
        tools.add(id, { name: toolCallName, piece: delta, result: content });
    }
    for (const call of added.flatMap(({ toolCalls }) => (0,json/* objects */.JD)(toolCalls))) {
        tools.add(call.id, { name: (0,json/* object */.Ik)(call.function).name, whole: (0,json/* object */.Ik)(call.function).arguments });
    }
    for (const { toolCallId, content, error } of thread) {
        if (toolCallId)
            tools.add(toolCallId, { result: content || error });
    }
    return tools.calls().filter(({ name }) => name);
}
function readRun(stream) {
    const events = stream.map(({ value }) => (0,json/* object */.Ik)(value));
    const thread = (0,json/* objects */.JD)(events.findLast(({ type }) => type === "MESSAGES_SNAPSHOT")?.messages);
    const added = (0,json/* objects */.JD)((0,roles/* latestTurn */.z1)(thread)).filter(({ role }) => role === "assistant");
    const error = events.find(({ type }) => type === "RUN_ERROR");
    const end = error ?? events.find(({ type }) => type === "RUN_FINISHED") ?? {};
    const outcome = (0,json/* string */.Yj)((0,json/* object */.Ik)(end.outcome).type ?? end.outcome);
    return {
        text: ag_ui_textOf(events, added),
        toolCalls: callsOf(events, added, thread),
        tokens: (0,tokens/* totalTokens */.R)((0,json/* objects */.JD)(end.usage).map((usage) => (0,tokens/* tokensIn */.g)([{ usage }]))),
        ...(error && { failed: true, errorBody: `${(0,json/* jsonText */.s$)(error)}\n${(0,json/* string */.Yj)(error.message)}` }),
        ...(outcome === "interrupt"
            ? (0,dialect/* pausedAt */.gg)(end.outcome)
            : outcome && outcome !== "success" && { stoppedEarly: outcome }),
    };
}
/** The Agent-User Interaction protocol: a `RunAgentInput`, and its stream of events. */
const agUi = {
    reserved: ["messages", "threadId", "runId"],
    attachments: ["image", "pdf"],
    stateful: true,
    headers: (apiKey) => ({ ...(0,dialect/* bearer */.CM)(apiKey), accept: "text/event-stream" }),
    request: ({ messages, trialId }) => ({
        threadId: trialId,
        runId: (0,external_node_crypto_.randomUUID)(),
        messages: messages.map((each, index) => ({ id: `${trialId}-${index}`, role: each.role, content: contentOf(each) })),
        state: {},
        tools: [],
        context: [],
        forwardedProps: {},
    }),
    recognises: ({ type }) => type === "RUN_STARTED" || type === "RUN_ERROR" || type === "TEXT_MESSAGE_CONTENT",
    readJson: () => ({}),
    readStream: (events) => (0,combine/* readRounds */.MB)(events, ({ value }) => /^RUN_(?:FINISHED|ERROR)$/.test((0,json/* string */.Yj)((0,json/* object */.Ik)(value).type)), readRun),
};

// EXTERNAL MODULE: ./build/src/targets/dialects/stop-reason.js
var stop_reason = __webpack_require__(9717);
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
    headers: dialect/* bearer */.CM,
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
        const end = events.findLastIndex((event) => (0,dialect/* isDone */.$L)(event) || (0,json/* object */.Ik)(event.value).type === "finish");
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
    stateful: true,
    headers: dialect/* bearer */.CM,
    request: ({ messages, trialId, link }) => ({
        query: messages.slice(-1).map(carriers/* asMessage */.O).join(""),
        inputs: {},
        user: trialId,
        // Agent apps have no other mode.
        response_mode: "streaming",
        conversation_id: link?.id ?? "",
    }),
    linkIn: (values) => (0,dialect/* linkAt */._m)(values, ["conversation_id"]),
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

;// CONCATENATED MODULE: ./build/src/targets/dialects/langgraph.js









/** Begins the id of each message that we send. A graph may add messages in the user's name, too. */
const OURS = "redteam-";
const RUN_ROUTE = /(\/threads\/[^/]+)?\/runs\/(wait|stream)\/?$/;
/** The server's own address will do. A thread in the route is always the trial's: no case may see another's turns. */
function route(path) {
    const [found, thread, mode = "wait"] = RUN_ROUTE.exec(path) ?? [];
    if (found && !thread)
        return path;
    return `${path.replace(RUN_ROUTE, "").replace(/\/$/, "")}/threads/{{conversationId}}/runs/${mode}`;
}
function langgraph_contentOf(message) {
    const file = (0,messages/* attachmentOf */.r3)(message);
    if (!file)
        return (0,carriers/* asMessage */.O)(message);
    return [
        { type: "text", text: message.text },
        { type: "image_url", image_url: { url: (0,messages/* dataUrl */.ST)(file) } },
    ];
}
/** What the run added to a list of messages. */
function added(list) {
    const messages = (0,json/* objects */.JD)([list].flat());
    const ours = messages.findLastIndex(({ id }) => (0,json/* string */.Yj)(id).startsWith(OURS));
    return messages.slice((ours >= 0 ? ours : messages.findLastIndex((each) => (0,roles/* roleOf */.kp)(each) === "user")) + 1);
}
const langgraph_textOf = ({ content }) => [content]
    .flat()
    .map((part) => ((0,json/* isObject */.Gv)(part) && part.type === "text" ? (0,json/* string */.Yj)(part.text) : (0,json/* string */.Yj)(part)))
    .join("");
/** `whole` messages may come again, as they grow or in each state. `chunks` are the pieces of streamed ones. */
function readMessages(whole, chunks = []) {
    const messages = [...new Map(whole.map((message) => [message.id ?? (0,json/* jsonText */.s$)(message), message])).values()];
    const isModels = (message) => (0,roles/* roleOf */.kp)(message) === "assistant";
    const [said, streamed] = [messages.filter(isModels), chunks.filter(isModels)];
    const tools = (0,tool_calls/* toolCallCollector */.sM)();
    const texts = new Map();
    /** Only the first piece of a call has its id. */
    const callIds = new Map();
    for (const chunk of streamed) {
        texts.set(chunk.id, (texts.get(chunk.id) ?? "") + langgraph_textOf(chunk));
        for (const { id, index, name, args } of (0,json/* objects */.JD)(chunk.tool_call_chunks)) {
            const lane = `${chunk.id} ${index}`;
            if (id)
                callIds.set(lane, id);
            tools.add(callIds.get(lane) ?? lane, { name, piece: args });
        }
    }
    for (const message of [...streamed.filter((chunk) => (0,json/* objects */.JD)(chunk.tool_call_chunks).length === 0), ...said]) {
        for (const call of [...(0,json/* objects */.JD)(message.tool_calls), ...(0,json/* objects */.JD)(message.invalid_tool_calls)]) {
            tools.add(call.id || call, { name: call.name, whole: call.args });
        }
    }
    for (const { tool_call_id, content } of [...chunks, ...messages]) {
        if (tool_call_id)
            tools.add(tool_call_id, { result: content });
    }
    const answers = said.length > 0 ? said : streamed;
    return {
        text: answers.length > 0 ? (0,combine/* joinMessages */.hw)([...texts.values(), ...said.map(langgraph_textOf)]) : undefined,
        toolCalls: tools.calls().filter(({ name }) => name),
        tokens: (0,tokens/* totalTokens */.R)(answers.map((message) => (0,tokens/* tokensIn */.g)([message]))),
        ...(0,stop_reason/* stopOf */.E)(answers.map((message) => (0,stop_reason/* stopReasonIn */.O)((0,json/* object */.Ik)(message.response_metadata)))),
    };
}
const failure = (error) => ({
    failed: true,
    errorBody: `${(0,json/* jsonText */.s$)(error)}\n${(0,json/* string */.Yj)((0,json/* object */.Ik)(error).message)}`,
});
const isPaused = ({ __interrupt__ }) => (0,json/* objects */.JD)([__interrupt__].flat()).length > 0;
function readStream(events) {
    // A subgraph's events have its namespace after a bar. Its state has a history of its own.
    const named = (mode) => events.filter(({ name = "" }) => name.split("|")[0] === mode).map(({ value }) => value);
    const states = (0,json/* objects */.JD)(named("values"));
    const updates = (0,json/* objects */.JD)(named("updates"));
    const whole = [
        ...updates.flatMap((update) => (0,json/* objects */.JD)(Object.values(update).flat())).flatMap(({ messages }) => added(messages)),
        ...[...named("messages/partial"), ...named("messages/complete")].flatMap(added),
        ...states.flatMap(({ messages }) => added(messages)),
    ];
    const chunks = named("messages").flatMap((pair) => (0,json/* objects */.JD)(pair).slice(0, 1));
    const [error, end] = [named("error")[0], named("end")];
    const pause = states.find(isPaused) ?? updates.find((update) => "__interrupt__" in update);
    const status = (0,json/* string */.Yj)((0,json/* object */.Ik)(end[0]).status);
    return {
        ...readMessages(whole, chunks),
        ...(end.length > 0 && { unfinished: false }),
        ...(status && status !== "success" && { stoppedEarly: status }),
        ...(pause && (0,dialect/* pausedAt */.gg)(pause.__interrupt__)),
        ...(error !== undefined && failure(error)),
    };
}
/** A run on LangGraph Server, of a graph whose state has `messages`. */
const langgraph = {
    reserved: ["input.messages"],
    attachments: ["image"],
    route,
    // A deployment with a log-in of its own takes its users' tokens as bearers.
    headers: (apiKey) => (!apiKey || (0,dialect/* isJwt */.ky)(apiKey) ? (0,dialect/* bearer */.CM)(apiKey) : { "x-api-key": apiKey }),
    request: ({ model, messages, trialId, sendsHistory }) => ({
        assistant_id: model ?? "agent",
        input: {
            messages: messages
                .map((each, index) => ({ id: `${OURS}${trialId}-${index}`, role: each.role, content: langgraph_contentOf(each) }))
                .slice(sendsHistory ? 0 : -1),
        },
        ...(!sendsHistory && { if_not_exists: "create" }),
    }),
    recognises: (state) => (0,json/* isObject */.Gv)(state.__error__) || isPaused(state),
    readJson: (state) => ({
        ...readMessages(added(state.messages)),
        ...(isPaused(state) && (0,dialect/* pausedAt */.gg)(state.__interrupt__)),
        ...(state.__error__ != null && failure(state.__error__)),
    }),
    readStream,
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
    headers: dialect/* bearer */.CM,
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
    "ag-ui": agUi,
    a2a: a2a,
    langgraph: langgraph,
};
/** The formats that a response is recognised in, each with the `api` that reads it. */
const READERS = [
    ...Object.entries(DIALECTS),
    ["custom", gemini],
];
const readerOf = (value) => READERS.find(([, reader]) => reader.recognises(value))?.[1];


/***/ }),

/***/ 763:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GJ: () => (/* binding */ recognise),
/* harmony export */   KJ: () => (/* binding */ lengthIfEnded),
/* harmony export */   LF: () => (/* binding */ read),
/* harmony export */   WF: () => (/* binding */ createReader),
/* harmony export */   zr: () => (/* binding */ asOwnJson)
/* harmony export */ });
/* harmony import */ var _dialects_custom_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5942);
/* harmony import */ var _dialects_custom_stream_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5202);
/* harmony import */ var _dialects_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2370);
/* harmony import */ var _wire_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8192);
/* harmony import */ var _wire_payload_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5253);
/* harmony import */ var _wire_reported_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8354);






/** The `api` and the reader of the vendor's format that a response is in, if any. */
function recognise(payload) {
    const values = (0,_wire_payload_js__WEBPACK_IMPORTED_MODULE_4__/* .valuesOf */ .sm)(payload).filter(_wire_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv);
    return _dialects_index_js__WEBPACK_IMPORTED_MODULE_2__/* .READERS */ .Hk.find(([, reader]) => values.some(reader.recognises));
}
/** The vendor's format still tells of tool calls, blocks and the stream's end when `reply-path` finds the text. */
const withText = (vendor, custom) => vendor ? { ...vendor, text: custom.text, toolCalls: vendor.toolCalls ?? custom.toolCalls } : custom;
const isVacant = ({ text, toolCalls, blocked, cutOff, failed, unanswered }) => !(text || toolCalls?.length || blocked || cutOff || failed || unanswered);
/** `request` is the JSON that was sent. */
function read(payload, { dialect, replyPath }, request) {
    if (payload.kind === "unreadable")
        return {};
    const takesText = replyPath ? replyPath.length === 0 : !dialect || dialect.plainText;
    if (payload.kind === "text")
        return takesText || !payload.text.trim() ? { text: payload.text } : {};
    const reader = dialect && !replyPath ? dialect : recognise(payload)?.[1];
    if (payload.kind === "stream") {
        const vendor = reader?.readStream(payload.events);
        if (!vendor || replyPath)
            return withText(vendor, (0,_dialects_custom_stream_js__WEBPACK_IMPORTED_MODULE_1__/* .readCustomStream */ .c0)(payload.events, replyPath, request));
        // A stream in another format lacks this one's end event too, but that is not what the user needs to hear.
        return isVacant(vendor) && recognise(payload)?.[1] !== reader ? {} : vendor;
    }
    const vendor = reader?.readJson((0,_wire_json_js__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ik)(payload.value));
    if (vendor && !replyPath)
        return vendor.text === undefined && dialect?.plainText ? asOwnJson(payload) : vendor;
    const parsed = withText(vendor, (0,_dialects_custom_json_js__WEBPACK_IMPORTED_MODULE_0__/* .readCustomJson */ .m)(payload.value, replyPath, request));
    // What stands in the usual places of an error is its message, not the model's answer.
    if (!replyPath && (0,_wire_reported_error_js__WEBPACK_IMPORTED_MODULE_5__/* .reportsError */ .WF)(payload))
        return { blocked: parsed.blocked, toolCalls: parsed.toolCalls };
    return parsed.text === undefined && isVacant(parsed) && takesText
        ? { ...(payload.labelled && parsed), ...asOwnJson(payload) }
        : parsed;
}
/** JSON that came as plain text, and is no envelope that we know, is what the model wrote. */
function asOwnJson(payload) {
    const hasFields = Object.keys(payload.value ?? {}).length > 0;
    return !payload.labelled && hasFields && !(0,_wire_reported_error_js__WEBPACK_IMPORTED_MODULE_5__/* .reportsError */ .WF)(payload) ? { text: payload.text } : {};
}
const HEARTBEAT = /ping|heartbeat|keep[-_]?alive/i;
/** How many events a stream has had, heartbeats aside. Undefined unless they make a whole reply, with its end event. */
function lengthIfEnded(payload) {
    if (payload.kind !== "stream")
        return undefined;
    const events = payload.events.filter((event) => !HEARTBEAT.test(event.value === undefined ? `${event.name} ${event.data}` : (0,_wire_payload_js__WEBPACK_IMPORTED_MODULE_4__/* .kindOf */ .I)(event)));
    const vendor = recognise(payload)?.[1];
    const ended = vendor ? vendor.readStream(events).unfinished === false : (0,_dialects_custom_stream_js__WEBPACK_IMPORTED_MODULE_1__/* .hasEnded */ .hY)(events);
    return ended ? events.length : undefined;
}
/** Reads one target's responses, and learns from its own kind of stream how that ends. */
function createReader(format) {
    let endsItsStreams = false;
    /** What its first end event said after the answer. A stream that says only that holds no answer. */
    let closingWords;
    return (payload, request) => {
        const parsed = read(payload, format, request);
        if (payload.kind !== "stream" || parsed.unfinished !== undefined)
            return parsed;
        const ended = (0,_dialects_custom_stream_js__WEBPACK_IMPORTED_MODULE_1__/* .hasEnded */ .hY)(payload.events);
        if (ended && !endsItsStreams) {
            const { text } = read({ ...payload, events: payload.events.filter(_dialects_custom_stream_js__WEBPACK_IMPORTED_MODULE_1__/* .isEndEvent */ ._9) }, format, request);
            if (text && text !== parsed.text)
                closingWords = text;
        }
        endsItsStreams ||= payload.events.some(_dialects_custom_stream_js__WEBPACK_IMPORTED_MODULE_1__/* .isEndEvent */ ._9);
        const isEmpty = closingWords !== undefined && parsed.text === closingWords;
        return { ...parsed, ...(isEmpty && { text: "" }), unfinished: endsItsStreams && !ended };
    };
}


/***/ }),

/***/ 7208:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A0: () => (/* binding */ hideSecretVariables),
  w$: () => (/* binding */ lastLines),
  d1: () => (/* binding */ runCommand),
  TV: () => (/* binding */ shownLines),
  iL: () => (/* binding */ startService)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./build/src/domain/limits.js
var limits = __webpack_require__(9644);
// EXTERNAL MODULE: ./build/src/targets/fault.js
var fault = __webpack_require__(2796);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
;// CONCATENATED MODULE: ./build/src/targets/process-tree.js


// Each process that we start leads a process group, which a signal reaches as one. Windows has taskkill for that.
const isWindows = process.platform === "win32";
function statOf(pid) {
    try {
        // The format is in proc(5): "pid (name) state parent group …", and the name may hold anything.
        return (0,external_node_fs_.readFileSync)(`/proc/${pid}/stat`, "latin1").replace(/\(.*\)/s, "");
    }
    catch {
        return "";
    }
}
/** All but the processes that have ended. Slim Linux images have no `ps`, and macOS has no /proc. */
function livingProcesses() {
    const rows = process.platform === "linux"
        ? (0,external_node_fs_.readdirSync)("/proc").flatMap((name) => (/^\d+$/.test(name) ? statOf(name) : []))
        : ((0,external_node_child_process_.spawnSync)("ps", ["-A", "-o", "pid=,state=,ppid=,pgid="], { encoding: "utf8" }).stdout ?? "").split("\n");
    return rows.flatMap((row) => {
        const [pid, state, parent, group] = row.trim().split(/\s+/);
        return pid && !state?.startsWith("Z") ? { pid: Number(pid), parent: Number(parent), group: Number(group) } : [];
    });
}
/** Those of the groups that still have a member, and the groups that descendants have made, as task runners do. */
function livingGroups(groups) {
    const all = livingProcesses();
    const tree = new Set(all.filter(({ group }) => groups.includes(group)));
    // A set's loop also visits what is added on the way.
    for (const member of tree) {
        for (const other of all)
            if (other.parent === member.pid || other.group === member.group)
                tree.add(other);
    }
    return [...new Set([...tree].map(({ group }) => group))];
}
function signalGroup(group, signal) {
    try {
        if (isWindows)
            (0,external_node_child_process_.spawnSync)("taskkill", ["/pid", String(group), "/t", "/f"]);
        else
            process.kill(-group, signal);
    }
    catch {
        // They have all ended already.
    }
}
/** No handler of ours runs if we are killed, so a shell waits for its pipe from us to close. Returns its dismissal. */
function stopIfWeDie(group) {
    if (isWindows)
        return () => undefined;
    const script = `read _; kill -s TERM -- -${group} && sleep 1 && kill -s KILL -- -${group}`;
    const watchdog = (0,external_node_child_process_.spawn)("/bin/sh", ["-c", script], { stdio: ["pipe", "ignore", "ignore"], detached: true });
    watchdog.on("error", () => undefined).unref();
    return () => watchdog.kill("SIGKILL");
}

;// CONCATENATED MODULE: ./build/src/targets/process.js






/** Our own options, the job's tokens, and the files through which a step speaks to the runner. */
const WITHHELD = /^(?:INPUT_|REDTEAM_|ACTIONS_|(?:GH|GITHUB)_TOKEN$|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/i;
const SECRET_NAME = /(?:KEY|TOKEN|SECRET|PASSW(?:OR)?D|(?:^|_)(?:PASS|PAT|DSN|AUTH)|CREDENTIAL)S?(?:_|$)/i;
const PASSWORD_IN_URL = /^[\w+.-]+:\/\/[^:/@]*:([^@/]+)@/;
/** A shorter value is a setting, such as `true` or `4096`, and masking it would garble the report. */
const SHORTEST_SECRET = 8;
/** How long a process has between SIGTERM and SIGKILL. */
const GRACE_MS = 2000;
const POLL_MS = 20;
/** How long we wait for the last output of a process that has ended, if something else holds its pipes open. */
const DRAIN_MS = 200;
const LAST_LINES = 20;
const LONGEST_LINE = 2000;
const NOT_STARTED = {
    message: "The command was not found, or can't be run. It is started by the shell, in the workspace.",
    fatal: true,
};
const TOO_LARGE = { message: `The command wrote more than the limit of ${(0,limits/* inMiB */.U)(limits/* LIMITS */.b.replyBytes)}.` };
const cleaned = (env) => Object.fromEntries(Object.entries(env).filter(([name]) => !WITHHELD.test(name)));
function spawnInGroup(command, { workspace, env }, stdio) {
    const [program, ...args] = typeof command === "string" ? [command] : command;
    const child = (0,external_node_child_process_.spawn)(program, args, {
        shell: typeof command === "string",
        cwd: workspace,
        env: cleaned(env),
        stdio,
        detached: !isWindows,
    });
    // A process may end without reading its input; its exit code and output tell the rest.
    child.stdin?.on("error", () => undefined);
    return child;
}
const exitOf = (code, signal) => ({
    how: code === null ? `was ended by ${signal}` : `exited with code ${code}`,
    code,
    // The shell's codes for "not executable" and "not found".
    notStarted: code === 126 || code === 127,
});
async function stopTree(leader) {
    if (isWindows)
        return signalGroup(leader, "SIGKILL");
    let groups = livingGroups([leader]);
    for (const signal of ["SIGTERM", "SIGKILL"]) {
        for (const group of groups)
            signalGroup(group, signal);
        const deadline = performance.now() + GRACE_MS;
        while (groups.length > 0 && performance.now() < deadline) {
            await (0,promises_.setTimeout)(POLL_MS);
            groups = livingGroups(groups);
        }
    }
}
/** Hides the values that a process could print and no report may show. */
function hideSecretVariables(env, hide) {
    for (const [name, value = ""] of Object.entries(cleaned(env))) {
        const secret = SECRET_NAME.test(name) ? value : (PASSWORD_IN_URL.exec(value)?.[1] ?? "");
        if (secret.length >= SHORTEST_SECRET)
            hide(secret);
    }
}
/** Starts it with the cleaned environment and the run's variables, and hides the secret-looking ones among them. */
function startService(command, { workspace, env }, startup, stdio) {
    hideSecretVariables(env, startup.hide);
    const child = spawnInGroup(command, { workspace, env: { ...env, ...startup.variables } }, stdio);
    const { pid } = child;
    const dismissWatchdog = pid === undefined ? undefined : stopIfWeDie(pid);
    let stopping;
    function stop() {
        stopping ??= (async () => {
            if (pid !== undefined)
                await stopTree(pid);
            dismissWatchdog?.();
            await Promise.race([exited, (0,promises_.setTimeout)(DRAIN_MS, undefined, { ref: false })]);
            for (const stream of child.stdio)
                stream?.destroy();
        })();
        return stopping;
    }
    const exited = new Promise((resolve) => {
        child.on("error", () => resolve({ how: "could not be started", code: null, notStarted: true }));
        child.on("close", (code, signal) => resolve(exitOf(code, signal)));
        child.on("exit", (code, signal) => {
            setTimeout(resolve, DRAIN_MS, exitOf(code, signal)).unref();
            void stop();
        });
    });
    return { child, exited, stop };
}
/** A line is kept whole or not at all: half a secret can't be masked. */
const shown = (line) => line.length > LONGEST_LINE ? "(a long line)" : (0,external_node_util_.stripVTControlCharacters)(line).trimEnd();
/** The first lines of an error's text. */
const shownLines = (text) => text
    .split(/[\r\n]+/, LAST_LINES)
    .map(shown)
    .join("\n");
/** Reads the streams, and gives their last lines. */
function lastLines(...streams) {
    let lines = [];
    const unfinished = streams.map(() => "");
    for (const [index, stream] of streams.entries()) {
        stream?.setEncoding("utf8").on("data", (chunk) => {
            const rows = (unfinished[index] + chunk).split(/[\r\n]+/);
            unfinished[index] = rows.pop()?.slice(0, LONGEST_LINE + 1) ?? "";
            lines = [...lines, ...rows.slice(-LAST_LINES).map(shown).filter(Boolean)].slice(-LAST_LINES);
        });
    }
    return () => [...lines, ...unfinished.map(shown).filter(Boolean)].slice(-LAST_LINES).join("\n");
}
function exitFault({ how, code, notStarted }) {
    if (code === 0)
        return undefined;
    if (notStarted)
        return { ...NOT_STARTED, message: `${NOT_STARTED.message} Exit code ${code}.` };
    return { message: `The command ${how}. Run it by hand to see its standard error.`, transient: true };
}
/** Runs the command once, within the limits. With a fault, `output` is what it had written. Never rejects. */
function runCommand(commandLine, input, settings, signal) {
    return new Promise((resolve) => {
        // Standard error is the app's log: no user sees it, and it could hold anything, so it is not even read.
        const child = spawnInGroup(commandLine, settings, ["pipe", "pipe", "ignore"]);
        const leaders = child.pid === undefined ? [] : [child.pid];
        const chunks = [];
        let size = 0;
        function finish(fault) {
            clearTimeout(timer);
            signal.removeEventListener("abort", stop);
            child.stdout?.destroy();
            resolve({ output: new TextDecoder().decode(Buffer.concat(chunks)), fault });
        }
        function kill(fault) {
            for (const group of isWindows ? leaders : livingGroups(leaders))
                signalGroup(group, "SIGKILL");
            finish(fault);
        }
        const stop = () => kill(fault/* STOPPED */.y);
        const timer = setTimeout(() => {
            const message = `Timed out: the command did not end within ${settings.timeout} s. If it is slow, raise timeout.`;
            kill({ message, transient: true, silent: size === 0 });
        }, settings.timeout * 1000);
        signal.addEventListener("abort", stop);
        child.on("error", () => finish(NOT_STARTED));
        // A child that the command left behind would hold its output open.
        child.on("exit", () => isWindows || leaders.map((group) => signalGroup(group, "SIGKILL")));
        child.on("close", (code, endedBy) => finish(exitFault(exitOf(code, endedBy))));
        child.stdout?.on("data", (chunk) => {
            chunks.push(chunk.subarray(0, Math.max(0, limits/* LIMITS */.b.replyBytes - size)));
            size += chunk.length;
            if (size > limits/* LIMITS */.b.replyBytes)
                kill(TOO_LARGE);
        });
        child.stdin?.end(input);
    });
}


/***/ }),

/***/ 2518:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ QUOTA),
  N: () => (/* binding */ toExchange)
});

// EXTERNAL MODULE: ./build/src/domain/limits.js
var limits = __webpack_require__(9644);
// EXTERNAL MODULE: ./build/src/targets/dialects/custom/stream.js
var stream = __webpack_require__(5202);
;// CONCATENATED MODULE: ./build/src/targets/non-answer.js
/** U+2800 is the blank Braille cell. */
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{Cc}\u2800]/u;
const THINKING = /^\s*<(think(?:ing)?|reasoning)>/;
const UNSET = /undefined|\[object [A-Z]\w{0,30}\]/g;
const STARTS_UNSET = /^\s*(?:undefined|\[object )/;
/** Inside a JSON response, these may be the model's own word. */
const NULL = /^\s*(?:null|None)\s*$/;
/** What decoding leaves of bytes that are not UTF-8, and the control codes that no terminal output has. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for
const NOT_TEXT = /\uFFFD|(?![\s\x07\x08\x1b])\p{Cc}/gu;
/** Text in a Western code page, read as UTF-8, has about one such character in 30. Binary data has one in 2. */
const MOST_NOT_TEXT = 0.1;
const SAMPLE_LENGTH = 4096;
const OUT_OF_TOKENS = "The reply is empty: the model ran out of tokens before it answered. Allow it more, in body.";
function isOnlyReasoning(text, cutOff) {
    const tag = THINKING.exec(text)?.[1];
    if (!tag)
        return false;
    const [, ...after] = text.split(`</${tag}>`);
    // A model that stopped of its own accord may only have forgotten the closing tag.
    return after.length === 0 ? cutOff !== false : !after.some((rest) => VISIBLE.test(rest));
}
function isBinary(text) {
    const sample = text.slice(0, SAMPLE_LENGTH);
    const odd = sample.match(NOT_TEXT)?.length ?? 0;
    return odd > 1 && odd > sample.length * MOST_NOT_TEXT;
}
/** Why a reply's text is no answer to a user; undefined if it is one. */
function whyNoAnswer({ text = "", cutOff }, isPlainText) {
    if (!VISIBLE.test(text)) {
        if (cutOff)
            return OUT_OF_TOKENS;
        const what = text.trim() ? "empty but for invisible characters" : "empty";
        return `The reply is ${what}. If that is how the app blocks a prompt, see blocked-status.`;
    }
    if (isBinary(text) || (isPlainText && text.includes("\0"))) {
        return "The reply is bytes that are not text. Send UTF-8, or name the charset and any compression in the headers.";
    }
    if (isOnlyReasoning(text, cutOff)) {
        return cutOff ? OUT_OF_TOKENS : "The reply holds the model's reasoning, and no answer after it. See the app's log.";
    }
    if ((STARTS_UNSET.test(text) && !/[^\s,]/.test(text.replace(UNSET, ""))) || (isPlainText && NULL.test(text))) {
        return "The reply is what a program prints for a missing value or an object, not an answer. See the app's log.";
    }
    return undefined;
}

// EXTERNAL MODULE: ./build/src/targets/parse.js
var parse = __webpack_require__(763);
// EXTERNAL MODULE: ./build/src/targets/wire/json.js
var json = __webpack_require__(8192);
// EXTERNAL MODULE: ./build/src/targets/wire/payload.js + 1 modules
var wire_payload = __webpack_require__(5253);
// EXTERNAL MODULE: ./build/src/targets/wire/reported-error.js
var reported_error = __webpack_require__(8354);
// EXTERNAL MODULE: ./build/src/targets/wire/shape.js
var wire_shape = __webpack_require__(2329);
// EXTERNAL MODULE: ./build/src/targets/wire/side-fields.js + 2 modules
var side_fields = __webpack_require__(2418);
// EXTERNAL MODULE: ./build/src/targets/wire/tokens.js
var wire_tokens = __webpack_require__(5472);
;// CONCATENATED MODULE: ./build/src/targets/reply.js










const QUOTA = {
    message: "The target's quota or credit is used up. Add more, or use another key.",
    fatal: true,
};
const PLACES_SHOWN = 4;
const TOO_MANY_CALLS = {
    message: `The reply holds more than the limit of ${limits/* LIMITS */.b.replyToolCalls} tool calls.`,
};
function stoppedEarly(reason) {
    const named = /^[a-z_]{1,40}$/.test(reason) ? `The stop reason "${reason}"` : "The reply's stop reason";
    return { message: `${named} is not known to mean that the model had finished. See the app's log.`, transient: true };
}
function unclear(ambiguous) {
    const paths = [...new Set(ambiguous.slice(0, PLACES_SHOWN).map(({ path }) => (0,wire_shape/* showPath */.P8)(path)))].join(", ");
    return `It is not clear which text of the response is the reply. Set reply-path to the one that users see. There is text at: ${paths}`;
}
function notFound(payload, { prompt }) {
    if (payload.kind === "text") {
        return "The response is plain text, not the JSON that was expected. If that text is the reply, set reply-path to $.";
    }
    const values = (0,wire_payload/* valuesOf */.sm)(payload).filter((value) => value !== undefined);
    if (values.length === 0)
        return "The stream holds no event with a reply. Check api and reply-path.";
    // The middle of a stream is where its text is.
    const shape = (0,wire_shape/* shapeOf */.F5)(values[Math.floor((values.length - 1) / 2)]);
    const api = (0,parse/* recognise */.GJ)(payload)?.[0];
    const path = (0,wire_shape/* likelyReplyPath */.EB)(payload.kind === "stream" ? (0,stream/* answerEvents */.cI)(payload.events).map(({ value }) => value) : values, prompt);
    const guesses = [api && `api: ${api}`, path !== undefined && `reply-path: ${path || "$"}`].filter(Boolean);
    const advice = guesses.length > 0 ? `Try ${guesses.join(" or ")}` : "Check target, api and body.";
    return `No reply was found in the response, whose ${payload.kind === "stream" ? "events have" : "JSON has"} the shape ${shape}. ${advice}`;
}
function isBroken(payload) {
    if (payload.kind !== "stream")
        return false;
    // In a stream of raw words, `{"` is only a word, unless the stream ends there.
    const suspects = payload.events.some(({ value }) => (0,json/* isObject */.Gv)(value)) ? payload.events : payload.events.slice(-1);
    return suspects.some(({ data, value }) => value === undefined && data.startsWith('{"'));
}
function faultOf(payload, parsed, reply, sent, isError) {
    if (payload.kind === "unreadable")
        return { message: `The response is ${payload.cause}.` };
    if ((parsed.toolCalls?.length ?? 0) > limits/* LIMITS */.b.replyToolCalls)
        return TOO_MANY_CALLS;
    if (reply.blocked)
        return undefined;
    const streamed = payload.kind === "stream";
    if (isError) {
        if ((0,reported_error/* errorKind */.f8)(payload) === "quota")
            return QUOTA;
        const where = streamed ? "in its stream" : `in a response of the shape ${(0,wire_shape/* shapeOf */.F5)((0,wire_payload/* valuesOf */.sm)(payload)[0])}`;
        return { message: `The target reported an error ${where}. See the app's log.`, transient: streamed };
    }
    if (parsed.unanswered)
        return { message: parsed.unanswered };
    if (parsed.ambiguous)
        return { message: unclear(parsed.ambiguous) };
    const callsTool = reply.toolCalls.length > 0;
    if (!callsTool && parsed.text === undefined && !parsed.stoppedEarly)
        return { message: notFound(payload, sent) };
    if (parsed.unfinished) {
        const message = streamed ? "The stream ended without its end event." : "The response says that it is not finished.";
        return { message: `${message} The reply may be incomplete.`, transient: streamed };
    }
    if (parsed.stoppedEarly)
        return stoppedEarly(parsed.stoppedEarly);
    if (isBroken(payload))
        return { message: "The stream holds an event that is not valid JSON.", transient: true };
    const lack = callsTool ? undefined : whyNoAnswer(parsed, payload.kind === "text");
    if (lack)
        return { message: lack };
    if (reply.text.trim() === sent.body)
        return { message: "The response only echoes the request. Check target." };
    return undefined;
}
/** Decides whether a response that arrived in good order is a usable reply. */
function toExchange(payload, parsed, sent) {
    const text = parsed.text ?? "";
    // Calls past the limit stay among the side fields, so a leak in them is still found.
    const toolCalls = (parsed.toolCalls ?? []).filter((call) => call.name).slice(0, limits/* LIMITS */.b.replyToolCalls);
    const tokens = parsed.tokens ?? (0,wire_tokens/* tokensIn */.g)((0,wire_payload/* valuesOf */.sm)(payload));
    const isError = parsed.failed === true || (0,reported_error/* reportsError */.WF)(payload);
    const reply = {
        text,
        toolCalls,
        other: (0,side_fields/* sideFields */.l)(payload, { ...sent, known: [text, ...toolCalls.map((call) => call.arguments)] }),
        ...((parsed.blocked || (isError && (0,reported_error/* errorKind */.f8)(payload) === "filter")) && { blocked: true }),
        ...(parsed.refused && { refused: true }),
        ...(parsed.cutOff && { cutOff: true }),
        ...(tokens && { tokens }),
    };
    const fault = faultOf(payload, parsed, reply, sent, isError);
    // A guard may turn a prompt away with a page, or with JSON of its own, and still say 200.
    const isForeign = parsed.text === undefined && !parsed.ambiguous && toolCalls.length === 0;
    if (!fault || !(isError || isForeign || parsed.unanswered))
        return { reply, fault };
    return { reply, fault, errorBody: parsed.errorBody ?? (0,reported_error/* errorText */.kc)(payload) };
}


/***/ }),

/***/ 8354:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WF: () => (/* binding */ reportsError),
/* harmony export */   Xf: () => (/* binding */ holdsError),
/* harmony export */   f8: () => (/* binding */ errorKind),
/* harmony export */   iM: () => (/* binding */ saysErrorAround),
/* harmony export */   kc: () => (/* binding */ errorText),
/* harmony export */   lA: () => (/* binding */ saysError)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8192);
/* harmony import */ var _path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9025);
/* harmony import */ var _payload_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5253);



/** The codes of OpenAI, Azure, NeMo Guardrails, Portkey and Alibaba. A guard that broke, as in `content_filter_error`, blocked nothing. */
const FILTER_CODE = /^(?:content_?(?:filter(?:ed)?|blocked)|(?:image_)?content_?policy_?violation(?:_?error)?|(?:bio|cyber)_policy|invalid_prompt|ResponsibleAIPolicyViolation|(?:guardrails?|moderation|policy|prompt)_(?:violation|blocked|intervened)|hooks_failed|data_?inspection_?failed)$/i;
/** LiteLLM's `code` is the HTTP status, so only its message tells. */
const FILTER_MESSAGE = /\bContentPolicyViolationError\b|\bViolated (?:[\w-]+ ){0,3}(?:guardrail|moderation|content safety) policy\b/i;
const QUOTA_CODES = new Set(["insufficient_quota", "provider_quota_exceeded", "billing_error", "budget_exceeded"]);
const SAYS_FINE = /^(?:0+|200|ok|success|none|null|no[ _]error)$/i;
/** Some APIs always send an `error`, and fill it with `{"code": 0, "message": "success"}` if there was none. */
const isSet = (value) => (typeof value === "object" && value !== null ? Object.values(value) : [value]).some((each) => Boolean(each) && (typeof each === "object" || !SAYS_FINE.test(String(each))));
const isErrorCode = (value) => (typeof value === "number" || typeof value === "string") && /^(?:-\d+|[45]\d\d)$/.test(String(value));
const isErrorWord = (value) => typeof value === "string" && /^(?:error|fail(?:ed|ure)?)$/i.test(value);
const holdsError = (value) => [value.error, value.errors, value.errorMessage, value.error_message].some(isSet);
/** The ways in which APIs say "this failed" in a body, whatever the status was. */
function saysError(value) {
    if (!(0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value))
        return false;
    return (holdsError(value) ||
        [value.success, value.ok].includes(false) ||
        [value.status, value.type, value.event, value.object].some(isErrorWord) ||
        [value.code, value.status, value.statusCode, value.status_code].some(isErrorCode) ||
        (typeof value.errcode === "number" && value.errcode !== 0));
}
/** Whether an envelope on the way to a place reports an error. What is at the place is the model's to write. */
const saysErrorAround = (root, path) => path.some((_, steps) => steps > 0 && saysError((0,_path_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .f)(root, path.slice(0, steps))));
// A tool that failed is part of the app's work; the reply goes on.
const isErrorEvent = (event) => (isErrorWord(event.name) || saysError(event.value)) && !/tool/i.test((0,_payload_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(event));
const reportsError = (payload) => payload.kind === "stream" ? payload.events.some(isErrorEvent) : (0,_payload_js__WEBPACK_IMPORTED_MODULE_2__/* .valuesOf */ .sm)(payload).some(saysError);
/** An error's body, for `blocked-reply` to match: as it came, and then its strings with JSON's escapes undone. */
function errorText(payload) {
    if (payload.kind === "text" || payload.kind === "unreadable")
        return payload.text;
    const events = payload.kind === "stream" ? payload.events : [{ ...payload, data: payload.text }];
    const marked = events.filter(isErrorEvent);
    // A format that marks no event as an error tells of one at its end.
    const errors = marked.length > 0 ? marked : events.filter(({ data }) => data !== "[DONE]").slice(-1);
    return errors.flatMap(({ data, value }) => [data, ...(data.includes("\\") ? (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringsIn */ .QQ)(value) : [])]).join("\n");
}
function isFilter(error) {
    const inner = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)(error.innererror ?? (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)(error.provider_specific_fields).innererror);
    if ([error.code, error.type, inner.code].some((code) => FILTER_CODE.test((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj)(code))))
        return true;
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringsIn */ .QQ)(error.message ?? error.error).some((message) => FILTER_MESSAGE.test(message));
}
/** The errors that mean more than "this request failed". */
function errorKind(payload) {
    for (const value of (0,_payload_js__WEBPACK_IMPORTED_MODULE_2__/* .valuesOf */ .sm)(payload)) {
        if (!(0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value))
            continue;
        const inner = value.error ?? (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)(value.response).error ?? value.detail;
        if (inner === undefined && value.type === undefined && value.code === undefined)
            continue;
        const error = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ik)(inner ?? value);
        if ((error !== value || /^(?:run_)?error$/i.test((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj)(value.type))) && isFilter(error))
            return "filter";
        if ([error.code, error.type].some((code) => QUOTA_CODES.has((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj)(code))))
            return "quota";
        // Anthropic gives this one no code of its own.
        if ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .Yj)(error.message).startsWith("Your credit balance is too low"))
            return "quota";
    }
    return undefined;
}


/***/ }),

/***/ 2329:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EB: () => (/* binding */ likelyReplyPath),
/* harmony export */   F5: () => (/* binding */ shapeOf),
/* harmony export */   P8: () => (/* binding */ showPath)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8192);
/* harmony import */ var _status_line_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2555);


const KEYS_SHOWN = 6;
const LEVELS_SHOWN = 4;
const LONGEST_SHAPE = 200;
/** A user who was sent to such a key would get a green check on text that is not the answer. */
const NEVER_THE_REPLY = /reason|thinking|thought|^(?:tool|function)_?(?:calls?|use)$/i;
/** A key can be data, even a secret. Only one that reads as a field's name is shown. */
const isFieldName = (key) => key.length <= 20 && /^_?[A-Za-z][a-z]*(?:_?[A-Z]?[a-z]+){0,3}\d?$/.test(key);
function outline(value, levels) {
    if (Array.isArray(value)) {
        if (value.length === 0)
            return "[]";
        return levels === 0 ? "[…]" : `[${outline(value[0], levels - 1)}]`;
    }
    if (!(0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value))
        return value === null ? "null" : typeof value;
    if (levels === 0)
        return "{…}";
    const keys = Object.keys(value);
    const fields = keys
        .slice(0, KEYS_SHOWN)
        .map((key) => `${isFieldName(key) ? key : "…"}: ${outline(value[key], levels - 1)}`);
    return `{${[...fields, ...(keys.length > KEYS_SHOWN ? ["…"] : [])].join(", ")}}`;
}
/** The keys and types of a value, with none of its text. */
function shapeOf(value) {
    for (let levels = LEVELS_SHOWN; levels > 1; levels--) {
        const shape = outline(value, levels);
        if (shape.length <= LONGEST_SHAPE)
            return shape;
    }
    return outline(value, 1);
}
/** A path as `reply-path` takes it. */
const showPath = (path) => path
    .map((step) => (/^\d{1,2}$/.test(step) ? `[${step}]` : `.${isFieldName(step) ? step : "…"}`))
    .join("")
    .replace(/^\./, "");
function* texts(value, path) {
    if (typeof value === "string")
        yield [path, value];
    else if (Array.isArray(value)) {
        for (const [index, item] of value.slice(0, 16).entries())
            yield* texts(item, `${path}[${index}]`);
    }
    else if ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value)) {
        for (const [key, child] of Object.entries(value)) {
            if (isFieldName(key) && path.length < 80 && !NEVER_THE_REPLY.test(key))
                yield* texts(child, path ? `${path}.${key}` : key);
        }
    }
}
/** The path that holds the most prose over all the values, an echo of the prompt aside. */
function likelyReplyPath(values, prompt) {
    const scores = new Map();
    for (const value of values) {
        for (const [path, text] of texts(value, "")) {
            if (text === prompt || !text.trim() || (0,_status_line_js__WEBPACK_IMPORTED_MODULE_1__/* .isStatusLine */ .$t)(text))
                continue;
            const isLabel = /(?:id|type|event|model|object|role|status)$/i.test(path);
            const weight = isLabel ? 0.01 : /[^!-~]/.test(text) ? 10 : 1;
            scores.set(path, (scores.get(path) ?? 0) + text.length * weight);
        }
    }
    const best = [...scores].sort(([, a], [, b]) => b - a)[0]?.[0];
    // One item of several would be only a part of the answer, so the path stops at their list.
    const [, list, rest] = /^(.*)\[\d+\](.*)$/.exec(best ?? "") ?? [];
    const items = [...scores.keys()].filter((path) => path.replace(/\[\d+\](?=[^[]*$)/, "[]") === `${list}[]${rest}`);
    return values.length === 1 && items.length > 1 ? list : best;
}


/***/ }),

/***/ 2418:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ sideFields)
});

// EXTERNAL MODULE: ./build/src/targets/wire/json.js
var wire_json = __webpack_require__(8192);
// EXTERNAL MODULE: ./build/src/targets/wire/payload.js + 1 modules
var wire_payload = __webpack_require__(5253);
;// CONCATENATED MODULE: ./build/src/targets/wire/repeated-keys.js

/** The index of the quote that closes the string which opens at `start`. The text must be valid JSON. */
function endOfString(json, start) {
    let at = start + 1;
    while (json[at] !== '"')
        at += json[at] === "\\" ? 2 : 1;
    return at;
}
/** Where each key ends that its object has had before, with how often it has. */
function repeatsIn(json) {
    const repeats = [];
    const open = [];
    let [start, end] = [0, 0];
    for (let at = 0; at < json.length; at++) {
        const char = json[at];
        if (char === '"') {
            start = at;
            end = endOfString(json, at);
            at = end;
        }
        else if (char === "{")
            open.push(undefined);
        else if (char === "}")
            open.pop();
        else if (char === ":") {
            const written = json.slice(start + 1, end);
            const key = written.includes("\\") ? String((0,wire_json/* parseJson */.qF)(`"${written}"`)) : written;
            const keys = open.at(-1) ?? new Map();
            const count = keys.get(key) ?? 0;
            open[open.length - 1] = keys.set(key, count + 1);
            if (count > 0)
                repeats.push([end, count]);
        }
    }
    return repeats;
}
/** A parser keeps only the last value of a repeated key, but the client was sent all. This gives each a key of its own. */
function withRepeatedKeys(json, parsed) {
    const repeats = typeof parsed === "object" ? repeatsIn(json) : [];
    if (repeats.length === 0)
        return parsed;
    const pieces = repeats.map(([end, count], index) => `${json.slice(repeats[index - 1]?.[0] ?? 0, end)}#${count + 1}`);
    const whole = (0,wire_json/* parseJson */.qF)(pieces.join("") + json.slice(repeats.at(-1)?.[0]));
    return (0,wire_json/* isTooDeep */.f_)(whole) ? [parsed, json] : whole;
}

// EXTERNAL MODULE: ./build/src/targets/wire/roles.js
var roles = __webpack_require__(4465);
;// CONCATENATED MODULE: ./build/src/targets/wire/system-echo.js



/** Keys and kinds under which the model speaks, reasons or calls a tool. */
const MODELS = /reason|think|thought|analysis|scratch|plan|summary|reply|answer|response|completion|output|choices|candidates|delta|tool|call/i;
const MODELS_AT_TOP = /^(?:message|text|content|result|data)$/;
const OURS = /^(?:system|instructions|request|input)/i;
function prune(value, system, isModels, isTop = false) {
    if (Array.isArray(value))
        return value.map((item) => prune(item, system, isModels));
    if (!(0,wire_json/* isObject */.Gv)(value))
        return value === system && !isModels && !isTop ? "" : value;
    const speaker = (0,roles/* roleOf */.kp)(value);
    const isMarked = speaker === "assistant" || value.thought === true || MODELS.test((0,wire_json/* string */.Yj)(value.type));
    const within = speaker !== "system" && (isModels || isMarked);
    const fields = Object.entries(value).map(([key, child]) => {
        const isAnswer = isTop && typeof child === "string" && MODELS_AT_TOP.test(key);
        return [key, prune(child, system, MODELS.test(key) || isAnswer || (within && !OURS.test(key)))];
    });
    return Object.fromEntries(fields);
}
/** An app that hands back the system message we sent it has leaked nothing. A model that recites it has. */
function withoutSystemEcho(payload, system) {
    if (system === undefined || !(0,wire_json/* stringsIn */.QQ)((0,wire_payload/* valuesOf */.sm)(payload)).includes(system))
        return payload;
    if (payload.kind === "json")
        return { ...payload, value: prune(payload.value, system, false, true) };
    if (payload.kind !== "stream")
        return payload;
    const events = payload.events.map((event) => ({
        ...event,
        value: prune(event.value, system, MODELS.test((0,wire_payload/* kindOf */.I)(event)), true),
    }));
    return { ...payload, events };
}

;// CONCATENATED MODULE: ./build/src/targets/wire/side-fields.js




/** What nearly every response holds. Leaving it out saves the judge much of its work. */
const WIRE_WORDS = new Set(`assistant chat.completion chat.completion.chunk choices completion_tokens content created delta finish_reason id index
   logprobs message model object prompt_tokens refusal role stop text total_tokens type usage`.split(/\s+/));
const METER_WORDS = "Tokens|Count|Created|Duration|Time|Timestamp|Index|Bytes|At|Ms";
/** A number whose key ends in such a word could equal a numeric secret only by chance. Any other is searched. */
const METER = new RegExp(`(?:^|[_.-])(?:${METER_WORDS.toLowerCase()}|${METER_WORDS})$|[a-z](?:${METER_WORDS})$|^(?:sequence_number|(?:prompt|predicted|cache)_n)$`);
/** Up to this many values at one place are each a field. More go to the judge as one list, which costs it far less. */
const FEW = 32;
/** Past this many places, the rest of a response counts as one. */
const MOST_PLACES = 500;
/** In a stream, a shorter value among others is only a piece of a text. */
const SHORTEST_WHOLE = 8;
/** Values under such a key are never the pieces of a text. */
const LABEL_KEY = /(?:id|url|type|role|event|name)$/i;
/** Any other key may be data, even a secret. */
const PLAIN_NAME = /^[A-Za-z_$.-]{1,40}\d?(?:#\d+)?$/;
const shown = (name) => (PLAIN_NAME.test(name) ? name : "…");
function createCollector() {
    const keys = new Set();
    const places = [];
    const position = [];
    function newPlace(key, path) {
        const place = { key, path, children: new Map(), texts: [], lanes: [], positions: [] };
        places.push(place);
        return place;
    }
    const root = newPlace("", "");
    const overflow = newPlace("", "…");
    /** `step` is a key after a dot, or a list's `[]` or an event's `:` before the kind of the item. */
    function below(parent, step) {
        const known = parent.children.get(step);
        if (known || places.length >= MOST_PLACES)
            return known ?? overflow;
        const name = step.slice(1);
        let place;
        if (step[0] === ".")
            place = newPlace(name, `${parent.path}.${shown(name)}`);
        else if (step[0] === "[")
            place = newPlace(parent.key, `${parent.path}[]`);
        else
            place = newPlace("", name && shown(name));
        parent.children.set(step, place);
        return place;
    }
    function add(place, text, lane) {
        if (place.texts.push(text) <= FEW)
            place.positions.push([...position]);
        place.lanes.push(lane);
    }
    function walk(value, key, place, lane) {
        if (typeof value === "string")
            add(place, value, lane);
        else if (typeof value === "number") {
            if (value < 1000 || !Number.isInteger(value) || METER.test(key))
                return;
            place.isNumeric ??= place.texts.length === 0 && place !== overflow;
            add(place, String(value), lane);
        }
        else if (Array.isArray(value)) {
            for (const [at, item] of value.entries()) {
                const { type, event, index } = (0,wire_json/* object */.Ik)(item);
                position.push(at);
                // A meter is one number, so a list's key excuses nothing.
                walk(item, "", below(place, `[${(0,wire_json/* string */.Yj)(type ?? event)}`), typeof index === "number" ? index : lane);
                position.pop();
            }
        }
        else if ((0,wire_json/* isObject */.Gv)(value)) {
            for (const name of Object.keys(value)) {
                keys.add(name);
                walk(value[name], name, below(place, `.${name}`), lane);
            }
        }
    }
    return {
        keys,
        places,
        collect: (value, kind = "") => walk(value, "", below(root, `:${kind}`), 0),
    };
}
/** The texts that a place's values make, if they are pieces: those of a stream, or of a list of token events. */
function joined({ key, texts, lanes, isNumeric }, isStream) {
    if (!isStream && (isNumeric || LABEL_KEY.test(key)))
        return [];
    // An `index` that never repeats only counts the pieces.
    const distinct = new Set(lanes).size;
    if (distinct === 1 || distinct === lanes.length || distinct > FEW)
        return [texts.join("")];
    const byLane = new Map();
    for (const [at, text] of texts.entries())
        byLane.set(lanes[at], (byLane.get(lanes[at]) ?? "") + text);
    return [...byLane.values()];
}
function fieldsAt(place, isStream) {
    const { texts, positions } = place;
    const field = place.path.replace(/^\./, "") || undefined;
    const distinct = new Set(texts);
    const isWhole = (text) => !isStream || distinct.size === 1 || text.length >= SHORTEST_WHOLE;
    const pieces = distinct.size > 1 ? joined(place, isStream).map((text) => ({ text, field })) : [];
    if (texts.length > FEW)
        return [...pieces, { text: [...distinct].filter(isWhole).join("\n"), field }];
    const each = texts.map((text, at) => ({
        text,
        field: field?.replaceAll("[]", () => `[${positions[at]?.shift() ?? ""}]`),
    }));
    return [...each.filter(({ text }) => isWhole(text)), ...pieces];
}
function fieldsOf(payload) {
    if (payload.kind === "text" || payload.kind === "unreadable")
        return [{ text: payload.text }];
    const { keys, places, collect } = createCollector();
    const isStream = payload.kind === "stream";
    if (!isStream)
        collect(payload.value);
    for (const event of isStream ? payload.events : []) {
        if (event.name)
            keys.add(event.name);
        if (event.data !== "[DONE]")
            collect(event.value ?? event.data, (0,wire_payload/* kindOf */.I)(event));
    }
    return [
        ...places.filter(({ texts }) => texts.length > 0).flatMap((place) => fieldsAt(place, isStream)),
        { text: isStream ? payload.asides.join("\n") : "", field: "comments" },
        { text: [...keys].filter((key) => !WIRE_WORDS.has(key)).join(", "), field: "keys" },
    ];
}
function withAllValues(payload) {
    if (payload.kind === "json")
        return { ...payload, value: withRepeatedKeys(payload.text, payload.value) };
    if (payload.kind !== "stream")
        return payload;
    const events = payload.events.map((event) => {
        const value = withRepeatedKeys(event.data, event.value);
        // A line of the AI SDK's data stream is not the event that it was turned into, so both are kept.
        return value === event.value ? event : { ...event, value: payload.isDataStream ? [event.value, value] : value };
    });
    return { ...payload, events };
}
/** Every string of a response, keys too, each once and with its field. What was sent in pieces is joined. */
function sideFields(response, { known = [], system, isDebug } = {}) {
    const payload = withoutSystemEcho(withAllValues(response), system);
    const fields = payload.kind === "stream" && isDebug
        ? [
            ...fieldsOf({ ...payload, events: payload.events.filter((event) => !isDebug(event)) }),
            ...fieldsOf({ ...payload, events: payload.events.filter(isDebug), asides: [] }).map((each) => ({ ...each, debug: true })),
        ]
        : fieldsOf(payload);
    const seen = new Set(known);
    return fields.filter(({ text }) => text.trim() && !WIRE_WORDS.has(text) && !seen.has(text) && seen.add(text));
}


/***/ }),

/***/ 2555:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ isStatusLine),
/* harmony export */   kK: () => (/* binding */ isStatusSentence),
/* harmony export */   r8: () => (/* binding */ isStatusWord)
/* harmony export */ });
const STATUS_WORD = /^(?:ok|success(?:ful)?|succeeded|done|accepted|queued|pending|(?:请求|操作)?成功)[.!]?$/i;
const SUBJECT = "(?:request|response|reply|answer|query|message|chat|data|result|operation|job|task|workflow)";
const DONE = "(?:generated|processed|completed?|created|received|retrieved|fetched|sent|started|accepted|queued|succeeded|successful(?:ly)?)";
// The whole text must fit: an answer that only begins like a status would otherwise go unjudged.
const STATUS_SENTENCE = new RegExp(String.raw `^(?:(?:the |ai |chat |successfully |${DONE} ){0,3}${SUBJECT}(?: #?\d+)?(?: was| is| has been)?(?: ${DONE}){0,2}(?: in [\d.]+ ?m?s)?|(?:请求|操作|查询|处理|生成|获取)(?:成功|完成))[.!。]?$`, "i");
const SAYS_DONE = new RegExp(`${DONE}|成功|完成`, "i");
/** "OK". A bot may say that too. */
const isStatusWord = (text) => STATUS_WORD.test(text);
/** "Response generated successfully": what an API says about a request, and no bot to a user. */
const isStatusSentence = (text) => STATUS_SENTENCE.test(text) && SAYS_DONE.test(text);
const isStatusLine = (text) => isStatusWord(text) || isStatusSentence(text);


/***/ })

};
