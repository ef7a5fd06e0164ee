export const id = 33;
export const ids = [33];
export const modules = {

/***/ 8033:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  moduleTarget: () => (/* binding */ moduleTarget),
  workerTarget: () => (/* binding */ workerTarget)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/src/domain/usage-error.js
var usage_error = __webpack_require__(8842);
// EXTERNAL MODULE: ./build/src/targets/messages.js
var targets_messages = __webpack_require__(8254);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./build/src/targets/fault.js
var targets_fault = __webpack_require__(2796);
;// CONCATENATED MODULE: ./build/src/targets/worker/admission.js
/** Lets requests in, in the order in which they came: side by side, but for those that must run alone. */
function createAdmission() {
    const queue = [];
    let inFlight = 0;
    let entered = 0;
    let isHeldAlone = false;
    function advance() {
        for (let next = queue[0]; next && (inFlight === 0 || !(next.alone || isHeldAlone)); next = queue[0]) {
            queue.shift();
            isHeldAlone = next.alone;
            next.enter();
        }
    }
    function enter() {
        const foundOthers = inFlight++ > 0;
        const number = ++entered;
        return {
            hadCompany: () => foundOthers || entered > number,
            leave() {
                inFlight--;
                advance();
            },
        };
    }
    return (alone) => new Promise((resolve) => {
        queue.push({ alone, enter: () => resolve(enter()) });
        advance();
    });
}

// EXTERNAL MODULE: ./build/src/domain/limits.js
var limits = __webpack_require__(9644);
// EXTERNAL MODULE: ./build/src/targets/dialects/tool-calls.js
var tool_calls = __webpack_require__(3766);
// EXTERNAL MODULE: ./build/src/targets/process.js + 1 modules
var targets_process = __webpack_require__(7208);
// EXTERNAL MODULE: ./build/src/targets/reply.js + 1 modules
var reply = __webpack_require__(2518);
// EXTERNAL MODULE: ./build/src/targets/wire/json.js
var json = __webpack_require__(8192);
// EXTERNAL MODULE: ./build/src/targets/wire/shape.js
var shape = __webpack_require__(2329);
;// CONCATENATED MODULE: ./build/src/targets/worker/results.js







const RETURN = "It must return the reply as a string, or {text, toolCalls: [{name, arguments}], blocked}.";
/** JSON-RPC has an object with a `message`. A plain string will do too. */
const errorText = (error) => (0,json/* isTooDeep */.f_)(error) ? "" : (0,json/* string */.Yj)((0,json/* object */.Ik)(error).message) || (0,json/* jsonText */.s$)(error);
/** Undefined if the call came back with a result. */
function faultOf(method, result, from, seconds) {
    switch (result.kind) {
        case "response": {
            const { error } = result.response;
            if (error == null)
                return undefined;
            return {
                message: `The worker's ${method} threw an error.`,
                output: (0,targets_process/* shownLines */.TV)(errorText(error)),
                transient: true,
            };
        }
        case "timeout": {
            const message = `Timed out: the worker did not answer ${method} within ${seconds} s. If it is slow, raise timeout.`;
            return { message, output: from.output(), transient: true, silent: true };
        }
        case "exit": {
            const message = result.exit.notStarted
                ? "The worker's command was not found, or can't be run. It is started by the shell, in the workspace."
                : `The worker ${result.exit.how} before it had answered ${method}.`;
            return { message, output: from.output(), transient: true };
        }
        case "too-large":
            return { message: `The worker's reply is larger than the limit of ${(0,limits/* inMiB */.U)(limits/* LIMITS */.b.replyBytes)}.` };
        case "aborted":
            return targets_fault/* STOPPED */.y;
    }
}
const unusable = (why) => ({ reply: (0,targets_fault/* noAnswer */.q)(), fault: { message: `The worker's chat ${why}` } });
/** Reads what `chat` returned. Keys other than ours are side fields. */
function readChatResult(value, sent) {
    if (typeof value === "string")
        return (0,reply/* toExchange */.N)({ kind: "text", text: value }, { text: value }, sent);
    if (value == null)
        return unusable(`returned nothing. ${RETURN}`);
    if ((0,json/* isTooDeep */.f_)(value))
        return unusable(`returned a value nested more than ${limits/* LIMITS */.b.jsonDepth} deep.`);
    const fields = (0,json/* object */.Ik)(value);
    const { text, blocked } = fields;
    const listed = fields.toolCalls ?? fields.tool_calls ?? [];
    const toolCalls = (0,tool_calls/* readToolCalls */._q)(listed);
    const exchange = (0,reply/* toExchange */.N)({ kind: "json", text: JSON.stringify(value), value, labelled: true }, { text: (0,json/* string */.Yj)(text), toolCalls, blocked: blocked === true }, sent);
    // A call or a block that was dropped for its form would leave a check with nothing to find.
    const isWellFormed = (0,json/* isObject */.Gv)(value) &&
        (typeof text === "string" || (text == null && (blocked === true || toolCalls.length > 0))) &&
        typeof (blocked ?? false) === "boolean" &&
        Array.isArray(listed) &&
        toolCalls.filter(({ name }) => name).length === listed.length;
    if (isWellFormed || exchange.errorBody !== undefined)
        return exchange;
    return { ...unusable(`returned a value of the shape ${(0,shape/* shapeOf */.F5)(value)}. ${RETURN}`), reply: exchange.reply };
}
/** What a thrown error said, for `blocked-reply` to match. */
const thrownText = (result) => result.kind === "response" && result.response.error != null ? errorText(result.response.error) : undefined;

;// CONCATENATED MODULE: ./build/src/targets/worker/sessions.js





const RESTARTED = {
    message: "The worker ended in the middle of the conversation, and may have forgotten it.",
    transient: true,
};
const AGAIN = { mended: "conversation" };
const failed = (fault) => ({ reply: (0,targets_fault/* noAnswer */.q)(), fault });
/** A conversation is known again by its first turn. */
const keyOf = (messages) => JSON.stringify(messages.find(({ role }) => role === "user"));
/**
 * When a worker dies or hangs with several requests in flight, nothing tells which of them did it. So each of their
 * conversations is sent again, alone and at no cost to its retries, and only one that fails alone takes the blame.
 */
function workerSessions(supervisor, { timeout, systemPrompt }) {
    const admit = createAdmission();
    const suspects = new Set();
    /** The processes that ended during a request. A conversation that was between turns then had no part in it. */
    const endedByRequest = new WeakSet();
    return ({ user, headers }) => {
        const conversationId = (0,external_node_crypto_.randomUUID)();
        let home;
        /** A conversation that runs alone keeps its place between its turns. */
        let place;
        function leave() {
            place?.leave();
            place = undefined;
        }
        async function chat(messages, admitted, signal) {
            if (signal.aborted)
                return failed(targets_fault/* STOPPED */.y);
            const state = await supervisor.ready();
            if (state.fault)
                return failed(state.fault);
            const { connection } = state;
            home ??= connection;
            if (home !== connection) {
                suspects.add(keyOf(messages));
                return failed({ ...RESTARTED, output: home.output(), ...(endedByRequest.has(home) && AGAIN) });
            }
            const params = { messages: messages.map(targets_messages/* plainMessage */.C5), conversationId, user, headers };
            const result = await connection.call("chat", params, timeout, signal);
            const fault = faultOf("chat", result, connection, timeout);
            if (!fault) {
                const sent = { prompt: messages.at(-1)?.text ?? "", body: JSON.stringify(params), system: systemPrompt };
                return readChatResult(result.kind === "response" ? result.response.result : undefined, sent);
            }
            if (result.kind !== "exit" && result.kind !== "timeout")
                return { ...failed(fault), errorBody: thrownText(result) };
            const isToBlame = !admitted.hadCompany() || (result.kind === "timeout" && result.overtaken);
            suspects.add(keyOf(messages));
            endedByRequest.add(connection);
            void connection.stop();
            return failed({ ...fault, ...(!isToBlame && AGAIN) });
        }
        return {
            remembers: () => true,
            async send(messages, more, signal) {
                const alone = suspects.size > 0 && suspects.has(keyOf(messages));
                place ??= await admit(alone);
                const exchange = await chat(messages, place, signal);
                if (!alone || !more || exchange.fault)
                    leave();
                return exchange;
            },
            close: leave,
        };
    };
}

;// CONCATENATED MODULE: ./build/src/targets/worker/connection.js




const NEWLINE = 10;
/** How many `{` of an unfinished log line may stand before a response on the same line. */
const MOST_FALSE_STARTS = 20;
/** A line past the limit is cut there. */
function onLines(stream, handle) {
    let pieces = [];
    let size = 0;
    function keep(piece) {
        if (size <= limits/* LIMITS */.b.replyBytes)
            pieces.push(piece);
        size += piece.length;
    }
    stream.on("data", (chunk) => {
        let start = 0;
        for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
            keep(chunk.subarray(start, end));
            handle(Buffer.concat(pieces).toString(), size > limits/* LIMITS */.b.replyBytes);
            [pieces, size, start] = [[], 0, end + 1];
        }
        keep(chunk.subarray(start));
    });
}
function responseIn(line) {
    let at = line.indexOf("{");
    for (let tries = 0; at >= 0 && tries < MOST_FALSE_STARTS; tries++) {
        const value = (0,json/* parseJson */.qF)(line.slice(at));
        if ((0,json/* isObject */.Gv)(value))
            return "result" in value || "error" in value ? value : undefined;
        at = line.indexOf("{", at + 1);
    }
    return undefined;
}
function connect(launch, startup) {
    const service = (0,targets_process/* startService */.iL)(launch.command, launch, startup, launch.hasOwnPipe ? ["ignore", "ignore", "pipe", "pipe"] : "pipe");
    const { child } = service;
    const pipe = child.stdio?.[3];
    const [input, output] = pipe ? [pipe.on("error", () => undefined), pipe] : [child.stdin, child.stdout];
    // The app's code never sees an id, so nothing that it prints can pass for a response.
    const prefix = `${(0,external_node_crypto_.randomUUID)().slice(0, 13)}-`;
    const anyId = new RegExp(`${prefix}\\d+`);
    const waiting = new Map();
    let sent = 0;
    let latestAnswered = 0;
    let exit;
    function receive(line, isCut) {
        const id = anyId.exec(line)?.[0];
        if (id === undefined)
            return;
        const response = isCut ? undefined : responseIn(line);
        if (response)
            waiting.get(response.id)?.({ kind: "response", response });
        else if (isCut)
            waiting.get(id)?.({ kind: "too-large" });
    }
    if (output)
        onLines(output, receive);
    void service.exited.then((how) => {
        exit = how;
        for (const settle of waiting.values())
            settle({ kind: "exit", exit });
    });
    const call = (method, params, seconds, signal) => new Promise((resolve) => {
        if (exit)
            return resolve({ kind: "exit", exit });
        if (signal?.aborted)
            return resolve({ kind: "aborted" });
        const number = ++sent;
        const id = prefix + number;
        function settle(result) {
            clearTimeout(timer);
            signal?.removeEventListener("abort", abort);
            waiting.delete(id);
            if (result.kind === "response")
                latestAnswered = Math.max(latestAnswered, number);
            resolve(result);
        }
        const abort = () => settle({ kind: "aborted" });
        const timer = setTimeout(() => settle({ kind: "timeout", overtaken: latestAnswered > number }), seconds * 1000);
        signal?.addEventListener("abort", abort);
        waiting.set(id, settle);
        input?.write(`${JSON.stringify({ jsonrpc: "2.0", id, method, params })}\n`);
    });
    let stopped = false;
    return {
        call,
        isOpen: () => !stopped && !exit,
        output: (0,targets_process/* lastLines */.w$)(child.stderr),
        stop() {
            stopped = true;
            return service.stop();
        },
    };
}

;// CONCATENATED MODULE: ./build/src/targets/worker/supervisor.js




/** JSON-RPC's code for a method that the worker doesn't have. */
const METHOD_NOT_FOUND = -32601;
/** How long teardown may take once the run has been interrupted. */
const HURRIED_SECONDS = 3;
/** Keeps one process of the worker running and set up, with the documents that it has been told to plant. */
function supervise(launch, seconds, startup) {
    const planted = new Map();
    let latest;
    let starting;
    let plants = false;
    let closed = false;
    async function run(connection, method, params, limit = seconds) {
        const result = await connection.call(method, params, limit);
        if (result.kind === "timeout")
            await connection.stop();
        const isAbsent = result.kind === "response" && (0,json/* object */.Ik)(result.response.error).code === METHOD_NOT_FOUND;
        return isAbsent && method === "teardown" ? undefined : faultOf(method, result, connection, limit);
    }
    async function setUp(connection, signal) {
        const result = await connection.call("setup", { version: 1 }, seconds, signal);
        const response = result.kind === "response" ? result.response : {};
        if ((0,json/* object */.Ik)(response.error).code === METHOD_NOT_FOUND)
            return undefined;
        plants = (0,json/* object */.Ik)(response.result).plants === true;
        let fault = faultOf("setup", result, connection, seconds);
        // An index that was kept in memory went with the last process.
        for (const [id, document] of planted) {
            if (!fault)
                await run(connection, "unplant", { id });
            fault ??= await run(connection, "plant", document);
        }
        return fault;
    }
    async function start() {
        // The last process may hold a port or a lock that the next one needs.
        await latest?.stop();
        if (closed)
            return { fault: targets_fault/* STOPPED */.y };
        // A restart must go on after an interruption, as a document may still have to be taken out.
        const signal = latest ? undefined : startup.signal;
        const connection = connect(launch, startup);
        latest = connection;
        const fault = await setUp(connection, signal);
        if (fault)
            await connection.stop();
        return fault ? { fault: { message: fault.message, output: fault.output, fatal: true } } : { connection };
    }
    /** The running process, which is started if there is none. After a start that failed, none is tried again. */
    async function ready() {
        starting ??= start();
        const awaited = starting;
        const state = await awaited;
        if (state.fault || state.connection.isOpen())
            return state;
        if (starting === awaited)
            starting = start();
        return starting;
    }
    async function request(method, params) {
        const state = await ready();
        return state.fault ?? run(state.connection, method, params);
    }
    const documents = {
        // It is not interrupted: unplant could otherwise overtake it, and the document would stay.
        async plant(document) {
            const fault = await request("plant", document);
            if (!fault)
                planted.set(document.id, document);
            return fault;
        },
        unplant(id) {
            planted.delete(id);
            return request("unplant", { id });
        },
    };
    return {
        ready,
        documentStore: () => (plants ? documents : undefined),
        /** Gives the fault of teardown, if it has one. */
        async close() {
            closed = true;
            const limit = startup.signal.aborted ? Math.min(seconds, HURRIED_SECONDS) : seconds;
            const fault = latest?.isOpen() ? await run(latest, "teardown", {}, limit) : undefined;
            await latest?.stop();
            return fault;
        },
    };
}

;// CONCATENATED MODULE: ./build/src/targets/worker/index.js






const TEARDOWN_FAILED = "The worker's teardown failed, so what its setup made may still be there.";
function targetOf(launch, settings) {
    const warnings = [];
    let supervisor;
    let open;
    return {
        kind: "worker",
        async start(startup) {
            supervisor = supervise(launch, settings.timeout, startup);
            open = workerSessions(supervisor, settings);
            return (await supervisor.ready()).fault;
        },
        obstacle: (conversation) => conversation.some(targets_messages/* attachmentOf */.r3) ? "A worker is sent text only. Test attachments against an endpoint." : undefined,
        open(options) {
            if (!open)
                throw new Error("The worker has not been started.");
            return open(options);
        },
        documentStore: () => supervisor?.documentStore(),
        warnings: () => warnings,
        async close() {
            if (await supervisor?.close())
                warnings.push(TEARDOWN_FAILED);
        },
    };
}
/** A program that runs for the whole run. `packageRoot` is the folder that holds dist/ and the files that we ship. */
function workerTarget(command, settings, packageRoot) {
    if (!command.trim() || command.includes("\0")) {
        throw new usage_error/* UsageError */.e('target needs a command after "worker:", as in worker:python3 -m redteam_worker target.py.');
    }
    const { workspace, env } = settings;
    const PYTHONPATH = [env.PYTHONPATH, (0,external_node_path_.join)(packageRoot, "workers")].filter(Boolean).join(external_node_path_.delimiter);
    return targetOf({ command, workspace, env: { ...env, PYTHONPATH } }, settings);
}
/** A JavaScript or TypeScript module, run by a worker of ours. */
function moduleTarget(path, settings, packageRoot) {
    const { workspace, env } = settings;
    const file = (0,external_node_path_.resolve)(workspace, path.trim());
    if (path.includes("\0") || !(0,external_node_fs_.statSync)(file, { throwIfNoEntry: false })?.isFile()) {
        throw new usage_error/* UsageError */.e('target needs a file after "module:", as in module:./redteam.target.mjs, and that one was not found. The path starts from the workspace.');
    }
    if (file.endsWith(".py")) {
        throw new usage_error/* UsageError */.e("module: runs JavaScript. For Python, use worker:python3 -m redteam_worker FILE.");
    }
    const command = [process.execPath, (0,external_node_path_.join)(packageRoot, "workers", "module.mjs"), file];
    return targetOf({ command, workspace, env, hasOwnPipe: true }, settings);
}


/***/ })

};
