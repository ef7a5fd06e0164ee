export const id = 791;
export const ids = [791];
export const modules = {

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

/***/ 1791:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   revisionFault: () => (/* binding */ revisionFault)
/* harmony export */ });
/* harmony import */ var _http_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(969);
/* harmony import */ var _http_cookies_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(654);
/* harmony import */ var _http_send_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7310);
/* harmony import */ var _http_status_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3711);
/* harmony import */ var _http_transport_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6724);
/* harmony import */ var _setup_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1721);






/** The target's key and headers go to the target's origin, and to no other. */
function headersFor(url, settings) {
    const isOwn = URL.canParse(settings.target) && new URL(settings.target).origin === url.origin;
    const headers = Object.entries(isOwn ? (0,_setup_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveSetup */ .q)(settings).headers : _http_address_js__WEBPACK_IMPORTED_MODULE_0__/* .COMMON_HEADERS */ .H1);
    const kept = headers.filter(([name, value]) => name !== "content-type" && !value.includes("{{"));
    return { ...Object.fromEntries(kept), "cache-control": "no-cache" };
}
/** A short hash counts from 7 digits, and only whole: the start of another commit's hash proves nothing. */
function holdsCommit(body, commits) {
    const hashes = body.toLowerCase().match(/[0-9a-f]{7,}/g) ?? [];
    return commits
        .map((commit) => commit.toLowerCase())
        .some((commit) => commit.length >= 7 && hashes.some((hash) => commit.startsWith(hash) || hash.startsWith(commit)));
}
/** Looks once at `revision-url`. Undefined if its body holds one of the commits, else what is wrong. */
async function revisionFault(address, commits, settings, signal) {
    const url = (0,_http_address_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAddress */ .or)(address, "revision-url");
    const transport = (0,_http_transport_js__WEBPACK_IMPORTED_MODULE_3__/* .createTransport */ .o)(url);
    const request = {
        url,
        headers: headersFor(url, settings),
        cookies: (0,_http_cookies_js__WEBPACK_IMPORTED_MODULE_5__/* .createCookies */ .U)(),
        timeout: settings.timeout,
        signal,
    };
    const { response } = await (0,_http_send_js__WEBPACK_IMPORTED_MODULE_1__/* .send */ .t)(transport, request).finally(transport.close);
    if (response.fault)
        return `revision-url could not be read. ${response.fault.message}`;
    if (!(0,_http_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isSuccess */ .o)(response.status))
        return `revision-url answered HTTP ${response.status}.`;
    if (holdsCommit(response.body.toString(), commits))
        return undefined;
    const wanted = commits.map((commit) => commit.slice(0, 7)).join(" or ");
    return `revision-url does not show the commit under test (${wanted}): the target runs another revision.`;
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
