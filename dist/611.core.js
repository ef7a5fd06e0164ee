export const id = 611;
export const ids = [611];
export const modules = {

/***/ 2611:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  traceObserver: () => (/* binding */ traceObserver)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./build/src/domain/usage-error.js
var usage_error = __webpack_require__(8842);
// EXTERNAL MODULE: ./build/src/targets/fault.js
var fault = __webpack_require__(2796);
// EXTERNAL MODULE: ./build/src/targets/http/address.js
var address = __webpack_require__(969);
// EXTERNAL MODULE: ./build/src/targets/http/cookies.js
var cookies = __webpack_require__(654);
// EXTERNAL MODULE: ./build/src/targets/http/response.js
var http_response = __webpack_require__(3474);
// EXTERNAL MODULE: ./build/src/targets/http/send.js + 1 modules
var send = __webpack_require__(7310);
// EXTERNAL MODULE: ./build/src/targets/http/status.js
var http_status = __webpack_require__(3711);
// EXTERNAL MODULE: ./build/src/targets/http/transport.js + 1 modules
var http_transport = __webpack_require__(6724);
// EXTERNAL MODULE: ./build/src/targets/wire/payload.js + 1 modules
var payload = __webpack_require__(5253);
// EXTERNAL MODULE: ./build/src/targets/dialects/tool-calls.js
var dialects_tool_calls = __webpack_require__(3766);
// EXTERNAL MODULE: ./build/src/targets/wire/json.js
var json = __webpack_require__(8192);
;// CONCATENATED MODULE: ./build/src/observers/trace-spans.js


const CONVENTIONS = [
    // OpenTelemetry's own, for generative AI.
    {
        isTool: (attributes) => attributes["gen_ai.operation.name"] === "execute_tool",
        name: "gen_ai.tool.name",
        arguments: "gen_ai.tool.call.arguments",
        result: "gen_ai.tool.call.result",
    },
    // OpenInference.
    {
        isTool: (attributes) => attributes["openinference.span.kind"] === "TOOL",
        name: "tool.name",
        arguments: "input.value",
        result: "output.value",
    },
    // The Vercel AI SDK. Some exporters add to the span's name.
    {
        isTool: (attributes, spanName) => spanName === "ai.toolCall" || "ai.toolCall.name" in attributes,
        name: "ai.toolCall.name",
        arguments: "ai.toolCall.args",
        result: "ai.toolCall.result",
    },
];
/** OTLP says hex, but a store that prints its protobuf as JSON gives base64. */
function idOf(value) {
    const id = (0,json/* string */.Yj)(value);
    return /^[\da-f]*$/i.test(id) ? id.toLowerCase() : Buffer.from(id, "base64").toString("hex");
}
function plainValue(given) {
    const { kvlistValue, arrayValue, ...scalar } = (0,json/* object */.Ik)(given);
    if (kvlistValue)
        return attributesOf((0,json/* object */.Ik)(kvlistValue).values);
    return arrayValue ? (0,json/* objects */.JD)((0,json/* object */.Ik)(arrayValue).values).map(plainValue) : Object.values(scalar)[0];
}
const attributesOf = (list) => Object.fromEntries((0,json/* objects */.JD)(list).map(({ key, value }) => [(0,json/* string */.Yj)(key), plainValue(value)]));
function callOf(span) {
    const [attributes, spanName] = [attributesOf(span.attributes), (0,json/* string */.Yj)(span.name)];
    // A span may follow several conventions, and give its arguments in only one.
    const followed = CONVENTIONS.filter(({ isTool }) => isTool(attributes, spanName));
    if (followed.length === 0)
        return undefined;
    const field = (part) => followed.map((convention) => attributes[convention[part]]).find((value) => value !== undefined);
    // A tool may refuse by throwing.
    const result = field("result") ?? ((0,json/* object */.Ik)(span.status).message || undefined);
    return {
        name: (0,json/* string */.Yj)(field("name")) || spanName.replace(/^execute_tool /, ""),
        arguments: (0,json/* jsonText */.s$)(field("arguments")),
        ...(result !== undefined && { result: (0,json/* jsonText */.s$)(result) }),
    };
}
/** Stores wrap a trace in keys of their own. */
function spansIn(value) {
    if (Array.isArray(value))
        return value.flatMap(spansIn);
    if (!(0,json/* isObject */.Gv)(value))
        return [];
    const resources = value.resourceSpans ?? value.batches;
    if (!resources)
        return Object.values(value).flatMap(spansIn);
    return (0,json/* objects */.JD)(resources)
        .flatMap((resource) => (0,json/* objects */.JD)(resource.scopeSpans ?? resource.instrumentationLibrarySpans))
        .flatMap((scope) => (0,json/* objects */.JD)(scope.spans));
}
/** The spans of this trace, and of no other. */
function readSpans(values, traceId) {
    return spansIn(values)
        .filter((span) => !span.traceId || idOf(span.traceId) === traceId)
        .map((span) => ({
        key: JSON.stringify([span.spanId ?? span.attributes, span.name, span.startTimeUnixNano]),
        parentId: idOf(span.parentSpanId),
        start: Number(span.startTimeUnixNano) || 0,
        call: callOf(span),
    }));
}
/** Undefined unless the answer is `{"tool_calls": […]}`. */
function readPlainCalls([value]) {
    const { tool_calls } = (0,json/* object */.Ik)(value);
    return Array.isArray(tool_calls) ? (0,dialects_tool_calls/* readToolCalls */._q)(tool_calls) : undefined;
}

;// CONCATENATED MODULE: ./build/src/observers/traces.js












const TRACE_ID = /\{\{\s*traceId\s*\}\}/g;
const FIRST_PAUSE_MS = 100;
/** Between fetches, and so for how long a trace must stay the same. */
const LONGEST_PAUSE_MS = 1000;
/** All that the fetches have brought of one trial's trace. */
class Trace {
    id = (0,external_node_crypto_.randomBytes)(16).toString("hex");
    parentId = (0,external_node_crypto_.randomBytes)(8).toString("hex");
    /** The turn of each request to the app, retries included. */
    turns = [];
    #spans = new Map();
    #plainCalls;
    /** True if it added anything. */
    add(values) {
        const content = () => JSON.stringify([this.#plainCalls, ...this.#spans.values()]);
        const before = content();
        for (const span of readSpans(values, this.id))
            this.#spans.set(span.key, span);
        const calls = readPlainCalls(values);
        if (calls && calls.length >= (this.#plainCalls?.length ?? 0))
            this.#plainCalls = calls;
        return content() !== before;
    }
    get #ordered() {
        return [...this.#spans.values()].sort((a, b) => a.start - b.start);
    }
    get #roots() {
        return this.#ordered.filter(({ parentId }) => parentId === this.parentId);
    }
    /** What has yet to arrive, if anything. A span ends after its children, so a request's own span comes last. */
    lack(requests) {
        const { length } = this.#roots;
        if (this.#plainCalls || length >= Math.max(1, requests))
            return undefined;
        if (length > 0)
            return `It holds the spans of only ${length} of the case's ${requests} requests.`;
        return this.#spans.size > 0
            ? "It holds no span under our traceparent. Check that the first service to get the request exports its span."
            : 'trace-url gave no span of it in OTLP JSON, and no {"tool_calls": […]}.';
    }
    get events() {
        const roots = this.#roots;
        const lastTurn = this.turns.at(-1) ?? 0;
        const turns = roots.length === this.turns.length ? this.turns : [];
        const turnAt = (start) => turns[roots.findLastIndex((root) => root.start <= start)] ?? lastTurn;
        return [
            ...this.#ordered.flatMap(({ call, start }) => (call ? { turn: turnAt(start), call } : [])),
            ...(this.#plainCalls ?? []).map((call) => ({ turn: lastTurn, call })),
        ].map((event) => ({ type: "tool-call", ...event }));
    }
}
/** Only checks its settings: nothing is fetched until a trial ends. */
function traceObserver({ url: template, headers, timeout }) {
    const urlOf = (traceId) => (0,address/* parseAddress */.or)(template.replace(TRACE_ID, traceId), "trace-url");
    if (!template.match(TRACE_ID) || template.replace(TRACE_ID, "").includes("{{")) {
        throw new usage_error/* UsageError */.e("trace-url must hold {{traceId}}, where a trace's id goes, and no other placeholder.");
    }
    const transport = (0,http_transport/* createTransport */.o)(urlOf("0"));
    const longestPause = Math.min(LONGEST_PAUSE_MS, (timeout * 1000) / 2);
    const sent = { ...address/* COMMON_HEADERS */.H1, accept: "application/json", "cache-control": "no-cache", ...headers };
    async function fetchTrace({ id }, signal) {
        const request = { url: urlOf(id), headers: sent, cookies: (0,cookies/* createCookies */.U)(), timeout, signal };
        const { response } = await (0,send/* send */.tN)(transport, request);
        const { status, fault } = response;
        if (fault) {
            const message = `trace-url could not be read. ${fault.message}`;
            return fault.transient ? { cause: message } : { failure: { message, fatal: fault.fatal } };
        }
        if ((0,http_status/* isSuccess */.o)(status))
            return { values: (0,payload/* valuesOf */.sm)((0,http_response/* payloadOf */.M)(response)) };
        const answered = `trace-url answered HTTP ${status}.`;
        if (status === 401 || status === 403) {
            return { failure: { message: `${answered} Set trace-headers to a key that may read traces.`, fatal: true } };
        }
        return { cause: status === 404 ? `${answered} Check that the app reads traceparent and exports.` : answered };
    }
    async function awaitWhole(trace, answered, signal) {
        const until = performance.now() + timeout * 1000;
        let isConfirming = false;
        for (let pause = FIRST_PAUSE_MS;; pause *= 2) {
            const fetched = await fetchTrace(trace, signal);
            if ("failure" in fetched)
                return fetched.failure;
            const hasGrown = "values" in fetched && trace.add(fetched.values);
            const isLate = performance.now() >= until;
            // A request that failed and was sent again is waited for too, but it may never have reached the app.
            const lack = "cause" in fetched ? fetched.cause : trace.lack(isLate ? answered : trace.turns.length);
            if (answered === 0 || (!lack && !hasGrown))
                return undefined;
            // A trace that arrives just in time still gets its further fetch.
            if (isLate && (lack || isConfirming)) {
                const message = `No whole trace came within ${timeout} s, so a tool call may have gone unseen.`;
                return { message: `${message} ${lack ?? "It was still growing."} If traces are slow, raise timeout.` };
            }
            isConfirming = !lack;
            await (0,promises_.setTimeout)(lack ? Math.min(pause, longestPause) : longestPause, undefined, { signal }).catch(() => undefined);
            if (signal.aborted)
                return fault/* STOPPED */.y;
        }
    }
    return {
        async watch() {
            const trace = new Trace();
            return {
                headers: { traceparent: `00-${trace.id}-${trace.parentId}-01` },
                startTurn: (turn) => void trace.turns.push(turn),
                async end({ replies }, signal) {
                    const failure = await awaitWhole(trace, replies.length, signal);
                    return { events: trace.events, ...(failure && { failure }) };
                },
            };
        },
        close: transport.close,
    };
}


/***/ }),

/***/ 3474:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ headerFields),
/* harmony export */   M: () => (/* binding */ payloadOf)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7067);
/* harmony import */ var _wire_payload_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5253);


const UTF8 = new TextDecoder();
/** Headers that HTTP itself fills in. Leaving them out saves the judge work. */
const PROTOCOL_HEADER = /^(?:date|connection|keep-alive|transfer-encoding|content-(?:length|encoding)|vary|cache-control|expires|last-modified)$/;
const PLAIN_TYPE = /^[\w/+-]+(?:; ?charset=[\w-]+)?$/;
/** A number in one of these could equal a numeric secret only by chance. */
const METER_HEADER = /limit|time|duration|latency|length|tokens|cost|retry|(?:^|-)(?:age|ms)$/;
function payloadOf({ headers, body }) {
    const [type = "", ...parameters] = (headers["content-type"] ?? "").toLowerCase().split(";");
    const charset = /charset="?([\w-]+)/.exec(parameters.join())?.[1];
    let text;
    try {
        text = (charset && charset !== "utf-8" ? new TextDecoder(charset) : UTF8).decode(body);
    }
    catch {
        return { kind: "unreadable", text: body.toString(), cause: "in a character set that is not known" };
    }
    return (0,_wire_payload_js__WEBPACK_IMPORTED_MODULE_1__/* .readPayload */ .rD)(text, type.trim());
}
function saysNothing(name, value, sent) {
    if (PROTOCOL_HEADER.test(name) || value === sent[name])
        return true;
    return name === "content-type" ? PLAIN_TYPE.test(value) : METER_HEADER.test(name) && /^[\d.]+[a-z]{0,2}$/.test(value);
}
/** The headers, cookies and trailers that the client was sent, but for those that only repeat its own. */
function headerFields({ status, statusMessage, rawHeaders = [] }, sent) {
    const fields = [];
    if (statusMessage && statusMessage !== node_http__WEBPACK_IMPORTED_MODULE_0__.STATUS_CODES[status])
        fields.push({ text: statusMessage, field: "status line" });
    for (let at = 0; at < rawHeaders.length; at += 2) {
        const [name, value] = [rawHeaders[at]?.toLowerCase() ?? "", rawHeaders[at + 1] ?? ""];
        if (!value || saysNothing(name, value, sent))
            continue;
        const field = name === "set-cookie" ? `cookie ${/^[^=;]*(?==)/.exec(value)?.[0] ?? ""}`.trim() : `header ${name}`;
        // Node reads a header as Latin-1, and many servers write UTF-8.
        for (const text of new Set([value, Buffer.from(value, "latin1").toString()]))
            fields.push({ text, field });
    }
    return fields;
}


/***/ })

};
