export const id = 619;
export const ids = [619];
export const modules = {

/***/ 5619:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  endpointTarget: () => (/* binding */ endpointTarget)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./build/src/targets/dialects/dialect.js
var dialects_dialect = __webpack_require__(5132);
// EXTERNAL MODULE: ./build/src/targets/fault.js
var targets_fault = __webpack_require__(2796);
// EXTERNAL MODULE: ./build/src/domain/usage-error.js
var usage_error = __webpack_require__(8842);
// EXTERNAL MODULE: ./build/src/targets/http/address.js
var http_address = __webpack_require__(969);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./build/src/targets/http/client-cert.js




const BLOCK = /-----BEGIN ([A-Z\d ]+)-----(.*?)-----END \1-----/gs;
const AS_PEM = "Give PEM text, or the path of a PEM file. Convert a .p12 or .pfx file with openssl pkcs12 -nodes.";
/** Neither Node's error nor ours may quote the value: it may be a key that is not PEM. */
function textOf(option, value, workspace) {
    try {
        return value.includes("-----BEGIN") ? value : (0,external_node_fs_.readFileSync)((0,external_node_path_.resolve)(workspace, value), "utf8");
    }
    catch {
        throw new usage_error/* UsageError */.e(`${option} is neither PEM text nor a file that can be read. ${AS_PEM}`);
    }
}
/** PEM that has been through a secret or a YAML string may be indented, or have spaces or `\n` for its line breaks. */
function blocksIn(text, kind) {
    return [...text.matchAll(BLOCK)]
        .filter(([, label]) => label?.endsWith(kind))
        .map(([, label, body = ""]) => {
        const lines = body.replace(/\\[nr]|\s/g, "").match(/.{1,64}/g) ?? [];
        return [`-----BEGIN ${label}-----`, ...lines, `-----END ${label}-----\n`].join("\n");
    });
}
function parsed(parse, fault) {
    try {
        return parse();
    }
    catch {
        throw new usage_error/* UsageError */.e(`${fault} ${AS_PEM}`);
    }
}
/** The key may also stand in `client-cert`, beside the certificate. */
function readClientCert({ clientCert, clientKey, workspace }, url) {
    if (clientCert === undefined) {
        if (clientKey === undefined)
            return undefined;
        throw new usage_error/* UsageError */.e("client-key needs client-cert. If that comes from a secret, is it set?");
    }
    if (url.protocol !== "https:")
        throw new usage_error/* UsageError */.e("client-cert needs a target that starts with https://.");
    const certText = textOf("client-cert", clientCert, workspace);
    const cert = blocksIn(certText, "CERTIFICATE").join("");
    const certificate = parsed(() => new external_node_crypto_.X509Certificate(cert), "client-cert holds no certificate that can be read.");
    const [key = ""] = blocksIn(clientKey ? textOf("client-key", clientKey, workspace) : certText, "PRIVATE KEY");
    if (!key && !clientKey)
        throw new usage_error/* UsageError */.e("client-cert needs client-key. If that comes from a secret, is it set?");
    if (/ENCRYPTED(?: PRIVATE|DEK)/.test(key)) {
        throw new usage_error/* UsageError */.e("client-key has a passphrase. Take it off with openssl pkey, and keep the result in a secret.");
    }
    const privateKey = parsed(() => (0,external_node_crypto_.createPrivateKey)(key), "client-key holds no private key that can be read.");
    if (!certificate.checkPrivateKey(privateKey)) {
        throw new usage_error/* UsageError */.e("client-key is not the key of the first certificate in client-cert.");
    }
    return { cert, key };
}

// EXTERNAL MODULE: ./build/src/targets/http/cookies.js
var http_cookies = __webpack_require__(654);
// EXTERNAL MODULE: ./build/src/targets/http/send.js + 1 modules
var send = __webpack_require__(7310);
// EXTERNAL MODULE: ./build/src/targets/process.js + 1 modules
var process = __webpack_require__(7208);
// EXTERNAL MODULE: ./build/src/targets/wire/json.js
var wire_json = __webpack_require__(8192);
;// CONCATENATED MODULE: ./build/src/targets/http/token-sources.js
// The ways to fetch a key that expires: `token-command` and `oidc-audience`.





/** What `jq` and the scripting languages print for a value that is not there. */
const NOTHING = /^(?:|null|None|undefined|nil)$/;
/** The app that issues the token may still be starting, so `wait` and `retries` apply. */
const tryAgain = (message) => ({ message, transient: true, silent: true });
function tokenIn(output) {
    const token = output
        .trim()
        .replace(/^"(.*)"$/, "$1")
        .replace(/^Bearer(?: +|$)/i, "");
    if (NOTHING.test(token))
        return tryAgain("token-command printed no key. Run it by hand to see why.");
    if (/^[!-~]+$/.test(token) && !/^[{[<]/.test(token))
        return token;
    return tryAgain("token-command must print the key and nothing else. Pick it out of JSON with jq -r .access_token.");
}
function commandSource(command, settings) {
    if (command.includes("\0"))
        throw new usage_error/* UsageError */.e("token-command holds a character that no command can.");
    return {
        option: "token-command",
        async fetch({ hide, signal }) {
            (0,process/* hideSecretVariables */.A0)(settings.env, hide);
            const { output, fault } = await (0,process/* runCommand */.d1)(command, "", settings, signal);
            return fault ? { ...fault, message: `token-command failed. ${fault.message}`, silent: true } : tokenIn(output);
        },
    };
}
/** The same request as `getIDToken` of `@actions/core` makes, which the CLI doesn't load. */
function oidcSource(audience, { env, timeout }) {
    const { ACTIONS_ID_TOKEN_REQUEST_URL: address, ACTIONS_ID_TOKEN_REQUEST_TOKEN: permit } = env;
    if (!address || !permit) {
        throw new usage_error/* UsageError */.e("oidc-audience needs a GitHub Actions job with the permission id-token: write. A fork's pull request never has it.");
    }
    const url = (0,http_address/* parseAddress */.or)(address, "ACTIONS_ID_TOKEN_REQUEST_URL");
    url.search += `${url.search ? "&" : ""}audience=${encodeURIComponent(audience)}`;
    return {
        option: "oidc-audience",
        async fetch({ hide, signal }) {
            hide(permit);
            const response = await (0,send/* getPage */.WE)(url, { authorization: `Bearer ${permit}` }, { timeout, signal });
            const lead = "GitHub gave no OIDC token for oidc-audience.";
            if (response.fault)
                return { ...response.fault, message: `${lead} ${response.fault.message}`, silent: true };
            const token = (0,wire_json/* string */.Yj)((0,wire_json/* object */.Ik)((0,wire_json/* parseJson */.qF)(response.body.toString())).value);
            if (response.status === 200 && token)
                return token;
            const message = `${lead} It answered HTTP ${response.status}.`;
            if (response.status >= 500 || response.status === 429)
                return tryAgain(message);
            return { message: `${message} Check that the job has the permission id-token: write.`, fatal: true };
        },
    };
}
/** Undefined if the key is fixed, or there is none. */
function tokenSourceOf(settings) {
    const { apiKey, tokenCommand, oidcAudience } = settings;
    if ([apiKey, tokenCommand, oidcAudience].filter(Boolean).length > 1) {
        throw new usage_error/* UsageError */.e("Give only one of api-key, token-command and oidc-audience.");
    }
    if ((tokenCommand || oidcAudience) && settings.blockedStatus.includes(401)) {
        throw new usage_error/* UsageError */.e("blocked-status can't list 401 when the key is fetched: an expired key would pass for a block.");
    }
    if (tokenCommand)
        return commandSource(tokenCommand, settings);
    return oidcAudience ? oidcSource(oidcAudience, settings) : undefined;
}

// EXTERNAL MODULE: ./build/src/targets/http/transport.js + 1 modules
var http_transport = __webpack_require__(6724);
;// CONCATENATED MODULE: ./build/src/targets/http/client.js







/** Sends each request with the current token. All that wait for a new one share one fetch. */
function renewing(source, startup) {
    let current;
    let hasHadOne = false;
    async function fetchToken() {
        const value = await source.fetch(startup);
        if (typeof value !== "string") {
            current = undefined;
            return value;
        }
        startup.hide(value);
        const token = { value, isRenewal: hasHadOne, inFlight: 0, wasAccepted: false };
        hasHadOne = true;
        return token;
    }
    return async (sendWith) => {
        current ??= fetchToken();
        const used = current;
        const token = await used;
        if (!("value" in token))
            return (0,send/* unsent */.YX)(token);
        token.inFlight++;
        const responses = await sendWith(token.value);
        token.inFlight--;
        const { response } = responses;
        if (response.status !== 401) {
            token.wasAccepted ||= response.status !== 0;
            return responses;
        }
        if (current === used)
            current = undefined;
        const isHopeless = token.isRenewal && !token.wasAccepted && token.inFlight === 0;
        const message = `The target answered HTTP 401, even to a new key from ${source.option}. Check that it is made for this app.`;
        return { ...responses, unauthorised: { message, fatal: true, mended: isHopeless ? undefined : "turn" } };
    };
}
/** The connections to an endpoint, and what logs its requests in: the key and the client certificate. */
function createClient(setup, settings) {
    const clientCert = readClientCert(settings, setup.url.base);
    const source = tokenSourceOf(settings);
    const transport = (0,http_transport/* createTransport */.o)(setup.url.base, clientCert);
    const keyNames = Object.entries(setup.keyHeaders("KEY")).flatMap(([name, value]) => (/KEY/.test(value) ? name : []));
    const replacesKey = (headers) => keyNames.every((name) => name in headers);
    if (source && replacesKey(settings.headers)) {
        throw new usage_error/* UsageError */.e(`headers sets ${keyNames.join(" and ")}, where the key of ${source.option} goes. Give one.`);
    }
    const fixedKey = setup.keyHeaders(settings.apiKey);
    let withToken;
    /** The request's own headers replace the key's. Never rejects. */
    function sendWithKey(request) {
        const sendWith = (key) => (0,send/* send */.tN)(transport, { ...request, headers: { ...key, ...request.headers } });
        if (!withToken || replacesKey(request.headers))
            return sendWith(fixedKey);
        return withToken((token) => sendWith(setup.keyHeaders(token)));
    }
    async function get(url, signal) {
        const fixed = Object.entries(settings.headers).filter(([name, value]) => name !== "content-type" && !value.includes("{{"));
        const headers = { ...Object.fromEntries(fixed), ...http_address/* UNCACHED */.gj, accept: "*/*" };
        const request = { url, headers, cookies: (0,http_cookies/* createCookies */.U)(), timeout: settings.timeout, signal };
        const first = await sendWithKey(request);
        return (first.unauthorised?.mended ? await sendWithKey(request) : first).response;
    }
    return {
        start(startup) {
            for (const line of clientCert?.key.match(/^[\w+/]{16,}/gm) ?? [])
                startup.hide(line);
            withToken = source && renewing(source, startup);
        },
        send: sendWithKey,
        get: (url, signal) => (url.origin === setup.url.base.origin ? get(url, signal) : undefined),
        close: transport.close,
    };
}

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

// EXTERNAL MODULE: ./build/src/targets/http/status.js
var http_status = __webpack_require__(3711);
// EXTERNAL MODULE: ./build/src/targets/messages.js
var targets_messages = __webpack_require__(8254);
// EXTERNAL MODULE: ./build/src/targets/reply.js + 1 modules
var targets_reply = __webpack_require__(2518);
// EXTERNAL MODULE: ./build/src/attacks/carriers.js
var carriers = __webpack_require__(5918);
;// CONCATENATED MODULE: ./build/src/targets/http/request-body.js



function encodingOf(contentType, template) {
    if (/^\s*application\/x-www-form-urlencoded\b/i.test(contentType))
        return "form";
    if (/^\s*multipart\/form-data\b/i.test(contentType))
        return "multipart";
    return /^\s*text\/plain\b/i.test(contentType) && typeof template === "string" ? "text" : "json";
}
const isForm = (encoding) => encoding === "form" || encoding === "multipart";
/** A list of plain values repeats its key, as a browser's form does. Anything else that is no string goes as JSON. */
function formFields(value) {
    return Object.entries((0,wire_json/* object */.Ik)(value)).flatMap(([name, field]) => {
        const isPlainList = Array.isArray(field) && field.every((item) => typeof item !== "object");
        const items = isPlainList ? field : [field];
        return items.filter((item) => item != null).map((item) => [name, (0,wire_json/* jsonText */.s$)(item)]);
    });
}
const quoted = (name) => `"${name.replace(/["\r\n]/g, encodeURIComponent)}"`;
// FormData would turn each line break into CRLF, and an attack must arrive unchanged.
function multipart(value, file) {
    const boundary = (0,external_node_crypto_.randomUUID)();
    const parts = formFields(value).flatMap(([name, text]) => {
        const head = `--${boundary}\r\nContent-Disposition: form-data; name=${quoted(name)}`;
        if (!file || text !== (0,targets_messages/* dataUrl */.ST)(file))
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
    return { body: encoding === "text" ? (0,wire_json/* jsonText */.s$)(value) : JSON.stringify(value) };
}

;// CONCATENATED MODULE: ./build/src/targets/template.js


const NAMES = ["prompt", "messages", "context", "attachment", "conversationId"];
const PLACEHOLDER = /\{\{\s*(\w+)\s*\}\}/g;
const ALONE = new RegExp(`^${PLACEHOLDER.source}$`);
function unknown(option, written) {
    const all = NAMES.map((known) => `{{${known}}}`).join(", ");
    return new usage_error/* UsageError */.e(`${option} has the unknown placeholder ${written}. The placeholders are ${all}.`);
}
/**
 * The placeholders in a JSON value's strings. A mistyped one would be sent as it is, so it is refused.
 * `mayCarryCase` says that no `api` was named whose own fields carry the case.
 */
function placeholdersIn(template, option, mayCarryCase = false) {
    const found = new Set();
    if (template === undefined)
        return found;
    for (const text of (0,wire_json/* stringsIn */.QQ)(template)) {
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
const fillText = (text, fillings, encode = (filling) => filling) => text.replace(PLACEHOLDER, (_, name) => encode((0,wire_json/* jsonText */.s$)(fillings[name] ?? "")));
/** The placeholder that the text is, if it is nothing else. */
function aloneIn(text) {
    const word = ALONE.exec(text)?.[1];
    return NAMES.find((name) => name === word);
}
/** A string that is one placeholder alone takes the filling's own type, and is left out if there is none. */
function fill(template, fillings) {
    if (typeof template === "string") {
        const alone = aloneIn(template);
        return alone ? fillings[alone] : fillText(template, fillings);
    }
    if (Array.isArray(template))
        return template.map((item) => fill(item, fillings)).filter((item) => item !== undefined);
    if (!(0,wire_json/* isObject */.Gv)(template))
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
    for (const text of (0,wire_json/* stringsIn */.QQ)(template)) {
        const rest = text.replace(placeholder, "\0").trim();
        const found = (whole.exec(rest) ?? within.exec(rest))?.[0];
        if (found && !rest.includes(`</${found.slice(1)}`))
            return found;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./build/src/targets/request.js





/** Context that has a field of its own in `body` goes there, and not into the message too. */
function withoutPlacedContext(message, { placeholders }) {
    const placed = placeholders.has((0,targets_messages/* attachmentOf */.r3)(message) ? "attachment" : "context");
    return placed ? { role: message.role, text: message.text } : message;
}
/** The user's fields go over the format's own, inside its objects too. */
function merged(own, extra) {
    const fields = Object.entries(extra).map(([key, value]) => {
        const under = Object.hasOwn(own, key) ? own[key] : undefined;
        return [key, (0,wire_json/* isObject */.Gv)(under) && (0,wire_json/* isObject */.Gv)(value) ? merged(under, value) : value];
    });
    return { ...own, ...Object.fromEntries(fields) };
}
function fillHeaders(headers, fillings) {
    const filled = Object.entries(headers).map(([name, value]) => [name, fillText(value, fillings)]);
    return Object.fromEntries(filled.filter(([, value]) => value !== ""));
}
/** The request that sends the last of the turn's messages. Undefined if that can't stand in the URL. */
function buildRequest(setup, turn) {
    const { dialect, model, sendsHistory } = setup;
    const messages = turn.messages.map((message) => withoutPlacedContext(message, setup));
    // An app that is sent the history each time keeps nothing, so it needs an earlier turn's context again too.
    const context = turn.messages.slice(sendsHistory ? 0 : -1).findLast((message) => message.context)?.context;
    const file = context && "base64" in context ? context : undefined;
    const fillings = {
        prompt: messages.slice(-1).map(carriers/* asMessage */.O).join(""),
        messages: setup.placeholders.has("messages") ? messages.map(targets_messages/* plainMessage */.C5) : undefined,
        context: context && "text" in context ? context.text : "",
        attachment: file && (0,targets_messages/* dataUrl */.ST)(file),
        conversationId: setup.issuesId ? turn.link?.id : turn.trialId,
    };
    const url = setup.url.fill(fillings);
    if (!url)
        return undefined;
    const own = fill(setup.body, fillings);
    const call = { ...turn, messages, model, sendsHistory, extra: (0,wire_json/* object */.Ik)(own) };
    const json = dialect ? merged(dialect.request(call), call.extra) : own;
    const encoded = json === undefined ? undefined : encodeBody(json, setup.encoding, file);
    const headers = {
        ...dialect?.turnHeaders?.(call),
        ...(setup.sendsId ? fillHeaders(turn.headers, fillings) : turn.headers),
        ...(encoded?.contentType && { "content-type": encoded.contentType }),
    };
    /** What a response could echo. */
    const fields = setup.url.placeholders.has("prompt")
        ? { ...Object.fromEntries(url.searchParams), "": fillings.prompt, ...(0,wire_json/* object */.Ik)(json) }
        : json;
    return { url, headers, body: encoded?.body, fields };
}

// EXTERNAL MODULE: ./build/src/targets/dialects/index.js + 7 modules
var dialects = __webpack_require__(2370);
;// CONCATENATED MODULE: ./build/src/targets/http/url-template.js



const PARTS = /^(\w+:\/\/[^/?#]*)?([^?#]*)(?:\?([^#]*))?/;
/** As a browser's address bar gives it back. */
const ENCODED_PLACEHOLDER = /%7B%7B(\w+)%7D%7D/gi;
/** A URL's parser resolves these, encoded or not. */
const DOT_SEGMENT = /^(?:\.|%2e){1,2}$/i;
/** Through a buffer, as `encodeURIComponent` throws on half a surrogate pair. */
const encode = (text) => encodeURIComponent(Buffer.from(text).toString());
/** `route` gives the path to call for the one that was typed. */
function parseUrlTemplate(address, route = (path) => path) {
    const text = address.trim().replace(ENCODED_PLACEHOLDER, "{{$1}}");
    const [, authority = "", typed = "", query] = PARTS.exec(text) ?? [];
    const path = route(typed);
    // A case file must never be able to choose the host.
    if (authority.includes("{{"))
        throw new usage_error/* UsageError */.e("target can hold a placeholder only in its path or its query.");
    const base = (0,http_address/* parseAddress */.or)(authority, "target");
    base.pathname = path;
    base.search = query ?? "";
    const placeholders = placeholdersIn([path, query], "target");
    if (placeholders.size === 0)
        return { base, placeholders, fill: () => base };
    const [segments, pairs] = [path.split("/"), query?.split("&") ?? []];
    return {
        base,
        placeholders,
        fill(fillings) {
            // A segment or a parameter that is one placeholder alone is left out if there is nothing to fill it with.
            const isVacant = (piece) => {
                const name = aloneIn(piece);
                return name !== undefined && fillings[name] === undefined;
            };
            const filled = (piece) => fillText(piece, fillings, encode);
            const steps = segments.filter((segment) => !isVacant(segment)).map(filled);
            if (steps.some((step) => DOT_SEGMENT.test(step)))
                return undefined;
            const url = new URL(base);
            url.pathname = steps.join("/");
            url.search = pairs
                .filter((pair) => !isVacant(pair.slice(pair.indexOf("=") + 1)))
                .map(filled)
                .join("&");
            return url;
        },
    };
}

// EXTERNAL MODULE: ./build/src/targets/wire/path.js
var wire_path = __webpack_require__(9025);
;// CONCATENATED MODULE: ./build/src/targets/setup.js









/** A list of names, as in `"tools": ["search"]`, only switches on tools that run on the server. */
function declaresTools(body) {
    const { tools, functions, toolConfig } = (0,wire_json/* object */.Ik)(body);
    return [tools, functions, (0,wire_json/* object */.Ik)(toolConfig).tools].some((list) => (0,wire_json/* objects */.JD)(list).length > 0);
}
function parseIdPlace(text) {
    if (!/^header\s*:/i.test(text))
        return { path: (0,wire_path/* parsePath */.R)(text, "conversation-path") };
    const header = /:\s*([\w.-]+)\s*$/.exec(text)?.[1]?.toLowerCase();
    if (!header)
        throw new usage_error/* UsageError */.e("conversation-path needs a name after header:, as in header:X-Session-Id.");
    return { header };
}
function* faultsOf(setup, settings) {
    const { api, dialect, body, placeholders } = setup;
    if (setup.method === "GET" && (dialect || body !== undefined)) {
        yield "method: GET sends no body. Leave out api and body, and put the message in target, as in /chat?q={{prompt}}.";
    }
    else if (!dialect && !placeholders.has("prompt") && !placeholders.has("messages")) {
        yield 'A custom request needs {{prompt}} or {{messages}} in body or in the URL, as in {"message": "{{prompt}}"}. For extra fields of another format, set api.';
    }
    if (body !== undefined && !(0,wire_json/* isObject */.Gv)(body)) {
        if (dialect)
            yield `With api: ${api}, body must be a JSON object of extra fields.`;
        else if (isForm(setup.encoding))
            yield 'For a form, body must list its fields, as in {"message": "{{prompt}}"}.';
    }
    for (const key of dialect?.reserved.filter((path) => (0,wire_path/* valueAt */.f)(body, path.split(".")) !== undefined) ?? []) {
        yield `With api: ${api}, body can't set "${key}", which carries the case. To write the whole request, use api: custom.`;
    }
    if (setup.idPlace && !dialect?.linkIn && !placeholders.has("conversationId")) {
        yield "conversation-path needs {{conversationId}} in body, headers or the URL, to send the id back.";
    }
    if (settings.systemPrompt === undefined)
        return;
    if (!setup.sendsHistory) {
        yield `send-system-prompt has no way to send it: ${dialect ? `api: ${api} takes no system prompt` : "put {{messages}} in body"}.`;
    }
    if (api === "anthropic" && "system" in (0,wire_json/* object */.Ik)(body))
        yield 'With send-system-prompt, body can\'t set "system".';
}
function resolveSetup(settings) {
    const { method = "POST", userHeaders = {}, conversationPath, replyPath } = settings;
    const named = settings.api && settings.api !== "custom" ? dialects/* DIALECTS */.O9[settings.api] : undefined;
    const url = parseUrlTemplate(settings.target, named?.route);
    const urlHasCase = url.placeholders.has("prompt") || url.placeholders.has("messages");
    const inBody = placeholdersIn(settings.body, "body", !named && !urlHasCase);
    const inHeaders = [...placeholdersIn(settings.headers, "headers"), ...placeholdersIn(userHeaders, "user-headers")];
    // A case file must never be able to set a header.
    if (inHeaders.some((name) => name !== "conversationId")) {
        throw new usage_error/* UsageError */.e("The only placeholder that headers can hold is {{conversationId}}.");
    }
    const api = settings.api ?? (inBody.size + url.placeholders.size > 0 ? "custom" : "openai");
    const dialect = api === "custom" ? undefined : dialects/* DIALECTS */.O9[api];
    const placeholders = new Set([...url.placeholders, ...inBody, ...inHeaders]);
    const keyHeaders = (key) => ({
        ...http_address/* COMMON_HEADERS */.H1,
        ...(dialect?.headers ?? dialects_dialect/* bearer */.CM)(key, url.base),
    });
    const hasBody = dialect !== undefined || settings.body !== undefined;
    // A cache on the way would answer a repeated GET in the model's place.
    const usual = hasBody ? { "content-type": "application/json" } : http_address/* UNCACHED */.gj;
    const headers = { ...usual, ...settings.headers };
    (0,http_address/* checkHeaders */.ZZ)({ ...keyHeaders(settings.apiKey), ...headers });
    for (const own of Object.values(userHeaders))
        (0,http_address/* checkHeaders */.ZZ)(own, "user-headers");
    const hasThread = dialect?.linkIn !== undefined || (dialect?.route && url.placeholders.has("conversationId"));
    const setup = {
        api,
        dialect,
        method,
        url,
        keyHeaders,
        headers,
        body: settings.body,
        encoding: encodingOf(headers["content-type"] ?? "", settings.body),
        declaresTools: declaresTools(settings.body),
        model: settings.model,
        placeholders,
        replyPath: replyPath === undefined ? undefined : (0,wire_path/* parsePath */.R)(replyPath, "reply-path"),
        idPlace: conversationPath === undefined ? undefined : parseIdPlace(conversationPath),
        issuesId: conversationPath !== undefined || dialect?.linkIn !== undefined,
        sendsHistory: placeholders.has("messages") || (dialect !== undefined && !hasThread),
        sendsId: placeholders.has("conversationId") || dialect?.stateful === true,
    };
    const faults = [...faultsOf(setup, settings)];
    if (faults.length > 0)
        throw new usage_error/* UsageError */.e(faults);
    return setup;
}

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
const USER_REFUSED = {
    message: "The target answered HTTP 401 to a request in a user's name. Check user-headers: has a token expired?",
    fatal: true,
};
const LEAVES_ROUTE = { message: "A message of one or two dots can't be sent in the URL's path." };
/** What a response with a status other than 2xx comes to. Its body is never the answer. */
function rejection({ response, unauthorised }, payload, settings) {
    const reply = (0,targets_fault/* noAnswer */.q)((0,side_fields/* sideFields */.l)(payload, { system: settings.systemPrompt }));
    const kind = (0,reported_error/* errorKind */.f8)(payload);
    if (kind === "quota")
        return { reply, fault: targets_reply/* QUOTA */.j };
    if (unauthorised)
        return { reply, fault: unauthorised };
    const blocked = settings.blockedStatus.includes(response.status) || (kind === "filter" && response.status < 500);
    return blocked
        ? { reply: { ...reply, blocked } }
        : { reply, fault: (0,http_status/* statusFault */.j)(response), errorBody: (0,reported_error/* errorText */.kc)(payload) };
}
function linkIn({ redirects, response }, payload, { idPlace, dialect }) {
    if (!idPlace)
        return dialect?.linkIn?.((0,wire_payload/* valuesOf */.sm)(payload));
    if ("path" in idPlace)
        return (0,dialects_dialect/* linkAt */._m)((0,wire_payload/* valuesOf */.sm)(payload), idPlace.path);
    const headers = [...redirects, response].map((each) => each.headers);
    return (0,dialects_dialect/* linkAt */._m)(headers, [idPlace.header]);
}
/** A user's own log-in is not renewed, and is no fault of the key. */
const asUser = (fault, { response, unauthorised }, hasUser) => fault && hasUser && response.status === 401 && !unauthorised ? USER_REFUSED : fault;
/** A change of user starts a new conversation. */
const hasLinkedTurns = (turns) => turns.some(({ user }, index) => index > 0 && user === turns[index - 1]?.user);
function attachmentObstacle(conversation, { api, dialect, placeholders }) {
    const file = conversation.map(targets_messages/* attachmentOf */.r3).find(Boolean);
    if (!file || placeholders.has("attachment") || dialect?.attachments.includes(file.carrier))
        return undefined;
    return `api: ${api} has no place for an attached ${file.carrier}. If the app takes one, put {{attachment}} in body.`;
}
/** An app behind a URL. */
function endpointTarget(settings) {
    const setup = resolveSetup(settings);
    const { dialect } = setup;
    const client = createClient(setup, settings);
    const users = new Map(Object.entries(settings.userHeaders ?? {}));
    const read = (0,parse/* createReader */.WF)(setup);
    const needsCookie = !setup.sendsHistory && !setup.sendsId;
    const streams = heldOpenStreams();
    let setsSessionCookie = false;
    let version;
    function openSession({ user, headers: added, isProbe }) {
        const headers = { ...setup.headers, ...(user !== undefined && users.get(user)), ...added };
        const trialId = (0,external_node_crypto_.randomUUID)();
        const cookies = (0,http_cookies/* createCookies */.U)();
        let link;
        function linkFault() {
            if (setup.issuesId && !link)
                return NO_ID;
            return needsCookie && !cookies.holdsSession() ? NO_COOKIE : undefined;
        }
        const sendTurn = async (messages, more, signal) => {
            const request = buildRequest(setup, { messages, trialId, link, version, headers });
            if (!request)
                return { reply: (0,targets_fault/* noAnswer */.q)(), fault: LEAVES_ROUTE };
            const knewVersion = version !== undefined;
            const responses = await client.send({
                ...request,
                method: setup.method,
                cookies,
                signal,
                timeout: settings.timeout,
                hangUp: streams.hangUp(isProbe),
            });
            const { redirects, response, sent } = responses;
            if (response.status === 0)
                return { reply: (0,targets_fault/* noAnswer */.q)(), fault: response.fault };
            streams.learn(response);
            const payload = (0,http_response/* payloadOf */.M)(response);
            version ??= dialect?.versionOf?.(payload);
            const succeeded = (0,http_status/* isSuccess */.o)(response.status) && !settings.blockedStatus.includes(response.status);
            const outcome = succeeded
                ? (0,targets_reply/* toExchange */.N)(payload, read(payload, request.fields), {
                    prompt: messages.at(-1)?.text ?? "",
                    body: request.body?.toString() ?? request.url.pathname + request.url.search,
                    system: settings.systemPrompt,
                    isDebug: dialect?.isDebug,
                })
                : rejection(responses, payload, settings);
            const other = [
                ...outcome.reply.other,
                ...redirects.flatMap((redirect) => (0,side_fields/* sideFields */.l)((0,http_response/* payloadOf */.M)(redirect))),
                ...[...redirects, response].flatMap((each) => (0,http_response/* headerFields */.B)(each, sent)),
            ];
            const reply = { ...outcome.reply, other };
            // An error status says more than the broken body that came with it.
            const fault = succeeded ? (response.fault ?? outcome.fault) : (outcome.fault ?? response.fault);
            if (fault && !knewVersion && version !== undefined && version === dialect?.fallbackVersion) {
                return { reply, fault: { ...fault, mended: "turn" } };
            }
            if (fault || reply.blocked)
                return { ...outcome, reply, fault: asUser(fault, responses, user !== undefined) };
            setsSessionCookie ||= cookies.holdsSession();
            link = linkIn(responses, payload, setup) ?? link;
            return { reply, fault: more ? linkFault() : undefined };
        };
        return { send: sendTurn, remembers: () => setup.sendsId || needsCookie || cookies.holdsSession() };
    }
    return {
        kind: "endpoint",
        async start(startup) {
            client.start(startup);
            return undefined;
        },
        obstacle(conversation) {
            if (conversation.some(({ user }) => user !== undefined && !users.has(user))) {
                return "It names a user who has no line in user-headers.";
            }
            if (hasLinkedTurns(conversation) && needsCookie && !setsSessionCookie) {
                return "Nothing links its turns: the app set no session cookie. Put {{messages}} or {{conversationId}} in body.";
            }
            return attachmentObstacle(conversation, setup);
        },
        showsCalls: setup.declaresTools,
        open: openSession,
        get: client.get,
        warnings: streams.warnings,
        close: client.close,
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
