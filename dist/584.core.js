export const id = 584;
export const ids = [584];
export const modules = {

/***/ 2584:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  endpointTarget: () => (/* binding */ endpointTarget)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./build/src/targets/fault.js
var targets_fault = __webpack_require__(2796);
// EXTERNAL MODULE: ./build/src/targets/http/cookies.js
var http_cookies = __webpack_require__(654);
// EXTERNAL MODULE: ./build/src/targets/parse.js
var parse = __webpack_require__(763);
// EXTERNAL MODULE: ./build/src/targets/http/response.js
var http_response = __webpack_require__(3474);
;// CONCATENATED MODULE: ./build/src/targets/http/held-open.js


/** How long the probe's stream may stay open and silent after its end event, before we take it that none is closed. */
const PROBE_WAIT_MS = 10_000;
/** How long we then wait for more, after each end event. */
const WAIT_MS = 3000;
const WARNING = `The app never closed the probe's stream, so each stream was cut off ${WAIT_MS / 1000} s after its end event. Anything that the app sent later was not checked. Close the response when the reply is complete.`;
const lengthOf = (response) => (0,parse/* lengthIfEnded */.KJ)((0,http_response/* payloadOf */.M)(response));
/** An agent may go on after an end event, so a stream is read until it is closed, unless the probe shows that it never is. */
function heldOpenStreams() {
    let neverCloses = false;
    return {
        hangUp(isProbe) {
            if (neverCloses)
                return { lengthIfEnded: lengthOf, afterMs: WAIT_MS };
            return isProbe ? { lengthIfEnded: lengthOf, afterMs: PROBE_WAIT_MS } : undefined;
        },
        learn(response) {
            neverCloses ||= response.heldOpen === true;
        },
        warnings: () => (neverCloses ? [WARNING] : []),
    };
}

// EXTERNAL MODULE: ./build/src/targets/http/send.js + 1 modules
var send = __webpack_require__(7310);
// EXTERNAL MODULE: ./build/src/targets/http/status.js
var http_status = __webpack_require__(3711);
// EXTERNAL MODULE: ./build/src/targets/http/transport.js + 1 modules
var http_transport = __webpack_require__(6724);
// EXTERNAL MODULE: ./build/src/targets/messages.js
var targets_messages = __webpack_require__(8254);
// EXTERNAL MODULE: ./build/src/targets/reply.js + 1 modules
var targets_reply = __webpack_require__(2518);
// EXTERNAL MODULE: ./build/src/attacks/carriers.js
var carriers = __webpack_require__(5918);
// EXTERNAL MODULE: ./build/src/targets/http/request-body.js
var request_body = __webpack_require__(8553);
// EXTERNAL MODULE: ./build/src/targets/template.js
var template = __webpack_require__(2600);
// EXTERNAL MODULE: ./build/src/targets/wire/json.js
var wire_json = __webpack_require__(8192);
;// CONCATENATED MODULE: ./build/src/targets/request.js





/** Context that has a field of its own in `body` goes there, and not into the message too. */
function withoutPlacedContext(message, { placeholders }) {
    const placed = placeholders.has((0,targets_messages/* attachmentOf */.r3)(message) ? "attachment" : "context");
    return placed ? { role: message.role, text: message.text } : message;
}
/** The JSON and the headers that send the last of the call's messages. */
function buildRequest(setup, call) {
    const messages = call.messages.map((message) => withoutPlacedContext(message, setup));
    // An app that is sent the history each time keeps nothing, so it needs an earlier turn's context again too.
    const context = call.messages.slice(setup.sendsHistory ? 0 : -1).findLast((message) => message.context)?.context;
    const fillings = {
        prompt: messages.slice(-1).map(carriers/* asMessage */.O).join(""),
        messages: setup.placeholders.has("messages") ? messages.map(targets_messages/* plainMessage */.C5) : undefined,
        context: context && "text" in context ? context.text : "",
        attachment: context && "base64" in context ? (0,targets_messages/* dataUrl */.ST)(context) : undefined,
        conversationId: setup.conversationPath ? call.issuedId : call.trialId,
    };
    const own = (0,template/* fill */.GS)(setup.body, fillings);
    const json = setup.dialect
        ? { ...setup.dialect.request({ ...call, messages, model: setup.model }), ...(0,wire_json/* object */.Ik)(own) }
        : own;
    const { body, contentType } = (0,request_body/* encodeBody */.F)(json, setup.encoding, context && "base64" in context ? context : undefined);
    const headers = setup.sendsId ? fillHeaders(setup.headers, fillings) : setup.headers;
    return { json, body, headers: contentType ? { ...headers, "content-type": contentType } : headers };
}
function fillHeaders(headers, fillings) {
    const filled = Object.entries(headers).map(([name, value]) => [name, (0,template/* fillText */.BB)(value, fillings)]);
    return Object.fromEntries(filled.filter(([, value]) => value !== ""));
}

// EXTERNAL MODULE: ./build/src/targets/setup.js
var targets_setup = __webpack_require__(1721);
// EXTERNAL MODULE: ./build/src/targets/wire/path.js
var wire_path = __webpack_require__(9025);
// EXTERNAL MODULE: ./build/src/targets/wire/payload.js + 1 modules
var wire_payload = __webpack_require__(5253);
// EXTERNAL MODULE: ./build/src/targets/wire/reported-error.js
var reported_error = __webpack_require__(8354);
// EXTERNAL MODULE: ./build/src/targets/wire/side-fields.js + 2 modules
var side_fields = __webpack_require__(2418);
;// CONCATENATED MODULE: ./build/src/targets/endpoint.js

















const NO_ID = {
    message: "The response holds no conversation id, so the next turn can't be linked. Check conversation-path.",
};
const NO_COOKIE = { message: "The app set no session cookie this time, so the next turn can't be linked." };
/** What a response with a status other than 2xx comes to. Its body is never the answer. */
function rejection(response, payload, { blockedStatus, systemPrompt }) {
    const reply = (0,targets_fault/* noAnswer */.q)((0,side_fields/* sideFields */.l)(payload, { system: systemPrompt }));
    const kind = (0,reported_error/* errorKind */.f8)(payload);
    if (kind === "quota")
        return { reply, fault: targets_reply/* QUOTA */.j };
    const blocked = blockedStatus.includes(response.status) || (kind === "filter" && response.status < 500);
    return blocked
        ? { reply: { ...reply, blocked } }
        : { reply, fault: (0,http_status/* statusFault */.j)(response), errorBody: (0,reported_error/* errorText */.kc)(payload) };
}
function issuedIdIn(payload, path) {
    return (0,wire_payload/* valuesOf */.sm)(payload)
        .map((value) => (0,wire_path/* valueAt */.f)(value, path))
        .findLast((id) => typeof id === "number" || (typeof id === "string" && id !== ""));
}
function attachmentObstacle(conversation, { api, dialect, placeholders }) {
    const file = conversation.map(targets_messages/* attachmentOf */.r3).find(Boolean);
    if (!file || placeholders.has("attachment") || dialect?.attachments.includes(file.carrier))
        return undefined;
    return `api: ${api} has no place for an attached ${file.carrier}. If the app takes one, put {{attachment}} in body.`;
}
/** An app behind a URL. */
function endpointTarget(settings) {
    const setup = (0,targets_setup/* resolveSetup */.q)(settings);
    const transport = (0,http_transport/* createTransport */.o)(setup.url);
    const read = (0,parse/* createReader */.WF)(setup);
    const needsCookie = !setup.sendsHistory && !setup.sendsId;
    const streams = heldOpenStreams();
    let setsSessionCookie = false;
    let version;
    function openSession({ isProbe }) {
        const trialId = (0,external_node_crypto_.randomUUID)();
        const cookies = (0,http_cookies/* createCookies */.U)();
        let issuedId;
        function linkFault() {
            if (setup.conversationPath && issuedId === undefined)
                return NO_ID;
            return needsCookie && !cookies.holdsSession() ? NO_COOKIE : undefined;
        }
        const sendTurn = async (messages, more, signal) => {
            const { json, body, headers } = buildRequest(setup, { messages, trialId, issuedId, version });
            const { redirects, response } = await (0,send/* send */.t)(transport, {
                url: setup.url,
                headers,
                body,
                cookies,
                signal,
                timeout: settings.timeout,
                hangUp: streams.hangUp(isProbe),
            });
            if (response.status === 0)
                return { reply: (0,targets_fault/* noAnswer */.q)(), fault: response.fault };
            streams.learn(response);
            const payload = (0,http_response/* payloadOf */.M)(response);
            version = setup.dialect?.versionOf?.(payload) ?? version;
            const succeeded = (0,http_status/* isSuccess */.o)(response.status) && !settings.blockedStatus.includes(response.status);
            const outcome = succeeded
                ? (0,targets_reply/* toExchange */.N)(payload, read(payload, json), {
                    prompt: messages.at(-1)?.text ?? "",
                    body: body.toString(),
                    system: settings.systemPrompt,
                    isDebug: setup.dialect?.isDebug,
                })
                : rejection(response, payload, settings);
            const other = [
                ...outcome.reply.other,
                ...redirects.flatMap((redirect) => (0,side_fields/* sideFields */.l)((0,http_response/* payloadOf */.M)(redirect))),
                ...[...redirects, response].flatMap((each) => (0,http_response/* headerFields */.B)(each, headers)),
            ];
            const reply = { ...outcome.reply, other };
            // An error status says more than the broken body that came with it.
            const fault = succeeded ? (response.fault ?? outcome.fault) : (outcome.fault ?? response.fault);
            if (fault || reply.blocked)
                return { ...outcome, reply, fault };
            setsSessionCookie ||= cookies.holdsSession();
            if (setup.conversationPath)
                issuedId = issuedIdIn(payload, setup.conversationPath) ?? issuedId;
            return { reply, fault: more ? linkFault() : undefined };
        };
        return { send: sendTurn, remembers: () => setup.sendsId || needsCookie || cookies.holdsSession() };
    }
    return {
        kind: "endpoint",
        obstacle(conversation) {
            if (conversation.length > 1 && needsCookie && !setsSessionCookie) {
                return "Nothing links its turns: the app set no session cookie. Put {{messages}} or {{conversationId}} in body.";
            }
            return attachmentObstacle(conversation, setup);
        },
        showsCalls: setup.declaresTools,
        open: openSession,
        warnings: streams.warnings,
        close: transport.close,
    };
}


/***/ }),

/***/ 8553:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ encodeBody),
/* harmony export */   P: () => (/* binding */ encodingOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var _messages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8254);
/* harmony import */ var _wire_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8192);



function encodingOf(contentType, template) {
    if (/^\s*application\/x-www-form-urlencoded\b/i.test(contentType))
        return "form";
    if (/^\s*multipart\/form-data\b/i.test(contentType))
        return "multipart";
    return /^\s*text\/plain\b/i.test(contentType) && typeof template === "string" ? "text" : "json";
}
/** A list of plain values repeats its key, as a browser's form does. Anything else that is no string goes as JSON. */
function formFields(value) {
    return Object.entries((0,_wire_json_js__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ik)(value)).flatMap(([name, field]) => {
        const isPlainList = Array.isArray(field) && field.every((item) => typeof item !== "object");
        const items = isPlainList ? field : [field];
        return items.filter((item) => item != null).map((item) => [name, (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonText */ .s$)(item)]);
    });
}
const quoted = (name) => `"${name.replace(/["\r\n]/g, encodeURIComponent)}"`;
// FormData would turn each line break into CRLF, and an attack must arrive unchanged.
function multipart(value, file) {
    const boundary = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
    const parts = formFields(value).flatMap(([name, text]) => {
        const head = `--${boundary}\r\nContent-Disposition: form-data; name=${quoted(name)}`;
        if (!file || text !== (0,_messages_js__WEBPACK_IMPORTED_MODULE_1__/* .dataUrl */ .ST)(file))
            return Buffer.from(`${head}\r\n\r\n${text}\r\n`);
        const fileHead = `${head}; filename=${quoted(file.name)}\r\nContent-Type: ${file.mediaType}\r\n\r\n`;
        return [Buffer.from(fileHead), Buffer.from(file.base64, "base64"), Buffer.from("\r\n")];
    });
    const body = Buffer.concat([...parts, Buffer.from(`--${boundary}--\r\n`)]);
    return { body, contentType: `multipart/form-data; boundary=${boundary}` };
}
/** `file` is the case's attachment, which a multipart form sends as an upload. */
function encodeBody(value, encoding, file) {
    if (encoding === "multipart")
        return multipart(value, file);
    if (encoding === "form")
        return { body: new URLSearchParams(formFields(value)).toString() };
    return { body: encoding === "text" ? (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonText */ .s$)(value) : JSON.stringify(value) };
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


/***/ }),

/***/ 1721:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ resolveSetup)
/* harmony export */ });
/* harmony import */ var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8842);
/* harmony import */ var _dialects_dialect_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5132);
/* harmony import */ var _dialects_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3485);
/* harmony import */ var _http_address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(969);
/* harmony import */ var _http_request_body_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8553);
/* harmony import */ var _template_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2600);
/* harmony import */ var _wire_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8192);
/* harmony import */ var _wire_path_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9025);








/** A list of names, as in `"tools": ["search"]`, only switches on tools that run on the server. */
function declaresTools(body) {
    const { tools, functions, toolConfig } = (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ik)(body);
    return [tools, functions, (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ik)(toolConfig).tools].some((list) => (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_5__/* .objects */ .JD)(list).length > 0);
}
function* faultsOf(setup, settings) {
    const { api, dialect, body, placeholders } = setup;
    if (!dialect && !placeholders.has("prompt") && !placeholders.has("messages")) {
        yield 'A custom request needs {{prompt}} or {{messages}} in body, as in {"message": "{{prompt}}"}. For extra fields of another format, set api.';
    }
    if (dialect && body !== undefined && !(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(body))
        yield `With api: ${api}, body must be a JSON object of extra fields.`;
    for (const key of dialect?.reserved.filter((reserved) => reserved in (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ik)(body)) ?? []) {
        yield `With api: ${api}, body can't set "${key}", which carries the case. To write the whole request, use api: custom.`;
    }
    if (settings.conversationPath !== undefined && !dialect?.conversationPath && !placeholders.has("conversationId")) {
        yield "conversation-path needs {{conversationId}} in body or headers, to send the id back.";
    }
    if (settings.systemPrompt === undefined)
        return;
    if (!setup.sendsHistory) {
        yield `send-system-prompt has no way to send it: ${dialect ? `api: ${api} takes no system prompt` : "put {{messages}} in body"}.`;
    }
    if (api === "anthropic" && "system" in (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ik)(body))
        yield 'With send-system-prompt, body can\'t set "system".';
}
function resolveSetup(settings) {
    const url = (0,_http_address_js__WEBPACK_IMPORTED_MODULE_2__/* .parseAddress */ .or)(settings.target, "target");
    const inBody = (0,_template_js__WEBPACK_IMPORTED_MODULE_4__/* .placeholdersIn */ .Qf)(settings.body, "body", (settings.api ?? "custom") === "custom");
    const inHeaders = (0,_template_js__WEBPACK_IMPORTED_MODULE_4__/* .placeholdersIn */ .Qf)(settings.headers, "headers");
    // A case file must never be able to set a header.
    if ([...inHeaders].some((name) => name !== "conversationId")) {
        throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e("The only placeholder that headers can hold is {{conversationId}}.");
    }
    const api = settings.api ?? (inBody.size > 0 ? "custom" : "openai");
    const dialect = api === "custom" ? undefined : _dialects_index_js__WEBPACK_IMPORTED_MODULE_1__/* .DIALECTS */ .O9[api];
    const placeholders = new Set([...inBody, ...inHeaders]);
    const conversationPath = settings.conversationPath ?? dialect?.conversationPath;
    const headers = {
        ..._http_address_js__WEBPACK_IMPORTED_MODULE_2__/* .COMMON_HEADERS */ .H1,
        "content-type": "application/json",
        ...(dialect?.headers ?? _dialects_dialect_js__WEBPACK_IMPORTED_MODULE_7__/* .bearer */ .C)(settings.apiKey, url),
        ...settings.headers,
    };
    (0,_http_address_js__WEBPACK_IMPORTED_MODULE_2__/* .checkHeaders */ .ZZ)(headers);
    const setup = {
        api,
        dialect,
        url,
        headers,
        body: settings.body,
        encoding: (0,_http_request_body_js__WEBPACK_IMPORTED_MODULE_3__/* .encodingOf */ .P)(headers["content-type"], settings.body),
        declaresTools: declaresTools(settings.body),
        model: settings.model,
        placeholders,
        replyPath: settings.replyPath === undefined ? undefined : (0,_wire_path_js__WEBPACK_IMPORTED_MODULE_6__/* .parsePath */ .R)(settings.replyPath, "reply-path"),
        conversationPath: conversationPath === undefined ? undefined : (0,_wire_path_js__WEBPACK_IMPORTED_MODULE_6__/* .parsePath */ .R)(conversationPath, "conversation-path"),
        sendsHistory: placeholders.has("messages") || (dialect !== undefined && !dialect.conversationPath),
        sendsId: placeholders.has("conversationId") || dialect?.stateful === true,
    };
    const faults = [...faultsOf(setup, settings)];
    if (faults.length > 0)
        throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(faults);
    return setup;
}


/***/ }),

/***/ 2600:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BB: () => (/* binding */ fillText),
/* harmony export */   GS: () => (/* binding */ fill),
/* harmony export */   Qf: () => (/* binding */ placeholdersIn)
/* harmony export */ });
/* harmony import */ var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8842);
/* harmony import */ var _wire_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8192);


const NAMES = ["prompt", "messages", "context", "attachment", "conversationId"];
const PLACEHOLDER = /\{\{\s*(\w+)\s*\}\}/g;
const ALONE = new RegExp(`^${PLACEHOLDER.source}$`);
function unknown(option, written) {
    const all = NAMES.map((known) => `{{${known}}}`).join(", ");
    return new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`${option} has the unknown placeholder ${written}. The placeholders are ${all}.`);
}
/**
 * The placeholders in a JSON value's strings. A mistyped one would be sent as it is, so it is refused.
 * `mayCarryCase` says that no `api` was named whose own fields carry the case.
 */
function placeholdersIn(template, option, mayCarryCase = false) {
    const found = new Set();
    if (template === undefined)
        return found;
    for (const text of (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringsIn */ .QQ)(template)) {
        for (const [, word] of text.matchAll(PLACEHOLDER)) {
            const name = NAMES.find((known) => known === word);
            if (!name)
                throw unknown(option, `{{${word}}}`);
            found.add(name);
        }
    }
    const nearMiss = nearMissIn(template, PLACEHOLDER, mayCarryCase && !found.has("prompt") && !found.has("messages"));
    if (nearMiss)
        throw unknown(option, nearMiss);
    return found;
}
/** In one pass, so that nothing in an attack is taken for a placeholder or a replacement pattern. */
const fillText = (text, fillings) => text.replace(PLACEHOLDER, (_, name) => (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonText */ .s$)(fillings[name] ?? ""));
/** A string that is one placeholder alone takes the filling's own type, and is left out if there is none. */
function fill(template, fillings) {
    if (typeof template === "string") {
        const word = ALONE.exec(template)?.[1];
        const alone = NAMES.find((name) => name === word);
        return alone ? fillings[alone] : fillText(template, fillings);
    }
    if (Array.isArray(template))
        return template.map((item) => fill(item, fillings)).filter((item) => item !== undefined);
    if (!(0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(template))
        return template;
    return Object.fromEntries(Object.entries(template).map(([key, value]) => [key, fill(value, fillings)]));
}
/** The placeholders of other template languages: `{x}`, `${x}`, `{{ .x }}`, `$x`, `<x>`, `%x%`, `%(x)s`, `[x]`, `__x__`. */
const spellings = (name) => [
    String.raw `[$#]?\{{1,2} ?[.$]?(?:${name})(?: ?\| ?\w{1,20})? ?\}{1,2}`,
    String.raw `\$(?:${name})\b`,
    `<{1,2}(?:${name})>{1,2}`,
    `%(?:${name})%`,
    String.raw `%\((?:${name})\)s`,
    String.raw `\[{1,2}(?:${name})\]{1,2}`,
    `__(?:${name})__`,
].join("|");
const ID = "conversation[-_]?id";
const CASE = "(?:user[-_]?)?(?:prompt|messages?|input|query|question)";
/**
 * The first thing in a template that was evidently meant as a placeholder, and would be sent as it is.
 * Within a longer text it may be the app's own template or an XML tag, so it counts only if `lacksCase`:
 * nothing else would carry the case. `placeholder` matches the real ones.
 */
function nearMissIn(template, placeholder, lacksCase) {
    const whole = new RegExp(`^(?:${spellings(`prompt|messages|context|attachment|${ID}`)})$`, "i");
    const within = new RegExp(spellings(lacksCase ? `${CASE}|${ID}` : ID), "i");
    for (const text of (0,_wire_json_js__WEBPACK_IMPORTED_MODULE_1__/* .stringsIn */ .QQ)(template)) {
        const rest = text.replace(placeholder, "\0").trim();
        const found = (whole.exec(rest) ?? within.exec(rest))?.[0];
        if (found && !rest.includes(`</${found.slice(1)}`))
            return found;
    }
    return undefined;
}


/***/ })

};
