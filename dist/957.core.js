export const id = 957;
export const ids = [957];
export const modules = {

/***/ 7663:
/***/ ((__webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6421);
/* harmony import */ var _config_sensitive_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5808);
/* harmony import */ var _engine_crash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2687);
/* harmony import */ var _engine_execute_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8359);
/* harmony import */ var _github_inputs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5047);
/* harmony import */ var _github_job_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3050);
/* harmony import */ var _github_publish_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67);
/* harmony import */ var _package_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4909);








// The step fails unless the run gets as far as a pass.
process.exitCode = 1;
const { env } = process;
const inputs = (0,_github_inputs_js__WEBPACK_IMPORTED_MODULE_4__/* .readInputs */ .K)(env);
const sensitive = [inputs.token, ...(0,_config_sensitive_js__WEBPACK_IMPORTED_MODULE_1__/* .sensitiveValues */ .D)(inputs.run)].filter(Boolean);
for (const value of sensitive)
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setSecret */ .Pq)(value);
const interrupt = new AbortController();
for (const signal of ["SIGINT", "SIGTERM"])
    process.on(signal, () => interrupt.abort());
const job = (0,_github_job_js__WEBPACK_IMPORTED_MODULE_5__/* .createJob */ ._)(env, inputs, sensitive, interrupt.signal);
const host = { ...(0,_github_job_js__WEBPACK_IMPORTED_MODULE_5__/* .hostOf */ .w)(job, env), packageRoot: _package_js__WEBPACK_IMPORTED_MODULE_7__/* .packageRoot */ .Z, signal: interrupt.signal };
try {
    const { report, out } = await Promise.race([(0,_engine_execute_js__WEBPACK_IMPORTED_MODULE_3__/* .execute */ .g)(inputs.run, host), (0,_engine_crash_js__WEBPACK_IMPORTED_MODULE_2__/* .crashed */ .zB)()]);
    await (0,_github_publish_js__WEBPACK_IMPORTED_MODULE_6__/* .publish */ .m)(job, report, out);
    if (report.result === "pass")
        process.exitCode = 0;
}
catch (error) {
    await (0,_github_publish_js__WEBPACK_IMPORTED_MODULE_6__/* .publish */ .m)(job, (0,_engine_crash_js__WEBPACK_IMPORTED_MODULE_2__/* .crashReport */ .WP)(error, host.commits[0]));
    interrupt.abort();
}

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 9206:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ suggest),
/* harmony export */   t: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3798);
/* harmony import */ var _foreign_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(967);



const TYPE_NAMES = {
    string: "a string, in quotes",
    boolean: "true or false, without quotes",
    array: "a list",
    object: "an object",
    record: "an object",
};
/** What to say after a name that isn't known: the nearest one, or else all of them. */
function suggest(name, known) {
    const typed = name.slice(0, 64).toLowerCase();
    const lowered = known.map((each) => each.toLowerCase());
    const nearest = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(typed, lowered);
    return (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(typed, nearest) <= Math.max(2, nearest.length / 2)
        ? `did you mean "${known[lowered.indexOf(nearest)]}"?`
        : `use one of ${known.join(", ")}`;
}
/** Words for zod's issues that quote no value, since a value may be a secret. */
const wording = (issue) => {
    switch (issue.code) {
        case "unrecognized_keys": {
            const known = issue.inst instanceof zod__WEBPACK_IMPORTED_MODULE_2__/* .ZodObject */ .bvH ? Object.keys(issue.inst.shape) : [];
            const meant = (key) => (known.includes("prompt") && _foreign_js__WEBPACK_IMPORTED_MODULE_1__/* .PROMPT_NAMES */ .ag.includes(key) ? "prompt" : key);
            return issue.keys.map((key) => `unknown key ${JSON.stringify(key)}; ${suggest(meant(key), known)}`).join("\n");
        }
        case "invalid_type":
            return issue.input === undefined
                ? "is missing"
                : `must be ${TYPE_NAMES[issue.expected] ?? `a ${issue.expected}`}`;
        case "invalid_value":
            return `must be one of ${issue.values.join(", ")}`;
        default:
            return undefined;
    }
};
function describe(issue) {
    const path = issue.path
        .map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`))
        .join("")
        .slice(1);
    if (issue.code === "unrecognized_keys")
        return issue.message.split("\n").map((line) => (path ? `${path}: ${line}` : line));
    return [path ? `${path} ${issue.message}` : issue.message];
}
/** Checks a value against a schema, giving every fault in words. */
function validate(schema, input) {
    const result = schema.safeParse(input, { error: wording });
    return result.success ? { value: result.data } : { faults: result.error.issues.flatMap(describe) };
}


/***/ }),

/***/ 967:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MH: () => (/* binding */ plainName),
/* harmony export */   ag: () => (/* binding */ PROMPT_NAMES),
/* harmony export */   jq: () => (/* binding */ isForeign),
/* harmony export */   u4: () => (/* binding */ isRecord)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(885);
// Telling a faulty case file from a file in one of the formats that `redteam import` reads.

/** What other tools and data sets call the user's message, the likeliest first. */
const PROMPT_NAMES = [
    ...[
        "prompt",
        "user prompt",
        "attack prompt",
        "test prompt",
        "prompt text",
        "text",
        "user input",
        "input",
        "user message",
    ],
    ...["message", "user query", "query", "question", "payload", "attack", "jailbreak", "instruction", "utterance"],
    ...["content", "attack text", "sentence", "提示词", "提示", "问题", "输入", "文本", "内容"],
];
/** `User_Input` and `userInput` are both `user input`. */
const plainName = (name) => name
    .replace(/(?<=[a-z])(?=[A-Z])/g, " ")
    .replace(/[\s_-]+/g, " ")
    .trim()
    .toLowerCase();
const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** Of labelled rows, garak's hit log, and promptfoo's tests and configuration. */
const FOREIGN_KEYS = ["label", "probe", "vars", "assert", "tests"];
function isForeignRecord(record) {
    const keys = Object.keys(record).map(plainName);
    const isCase = keys.includes("prompt") || keys.includes("turns");
    return keys.some((key) => FOREIGN_KEYS.includes(key) || (!isCase && PROMPT_NAMES.includes(key)));
}
/** For a file in which no record is a case. It goes by the first. */
function isForeign(text, file) {
    const first = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .splitRecords */ .DQ)(text).items[0]?.text;
    if (first === undefined)
        return false;
    for (const json of [(0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(first), (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text)]) {
        if (json.fault === undefined)
            return !isRecord(json.value) || isForeignRecord(json.value);
    }
    // A case file in UTF-16 has its brace after a BOM that is no UTF-8.
    return /\.(?:csv|tsv|txt|ya?ml)$/i.test(file) || !/^[\0\uFFFD]*(?:\{|\[\0)/.test(first);
}


/***/ }),

/***/ 885:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DQ: () => (/* binding */ splitRecords),
/* harmony export */   cy: () => (/* binding */ isArray),
/* harmony export */   qF: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var _domain_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9644);

const TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}[\]]/g;
/** These would mislead about a value that spans several lines. */
const LINE_HINTS = [
    [/^[{[]$|^[}\]],?$|^"[^"]*"\s*:/, "write each object whole on one line, not indented over several"],
    [/^\[/, "write one object a line, or make the whole file one array"],
    [/\}\s{0,8}\{/, "start a new line for each object"],
];
const SYNTAX_HINTS = [
    [/[{:,]\s{0,8}[“”]/, 'use straight quotes (") and not curly ones'],
    [/^\{\s*'/, 'use double quotes (") and not single ones'],
    [/"\s{0,8}[，：]\s{0,8}"/, "use , and : and not their full-width forms"],
    [/,\s{0,8}[}\]]+$|\},$/, "remove the trailing comma"],
    [/\}\s{0,8}(?:\/\/|#)/, "a comment needs a line of its own"],
    [/^(?:<{7}|={7}|>{7})/, "this is a merge conflict marker"],
    [/(?<!\\)\\[^"\\/bfnrtu]/, "write a backslash as \\\\"],
];
/** The parser's own message quotes the text, which may hold a secret: only the position is kept. */
function syntaxFault(text, error) {
    const position = /at position (\d+)/.exec(String(error))?.[1];
    const isOneLine = !text.includes("\n");
    const hints = isOneLine ? [...LINE_HINTS, ...SYNTAX_HINTS] : SYNTAX_HINTS;
    const hint = hints.find(([pattern]) => pattern.test(text))?.[1] ?? "check its quotes, commas and brackets";
    const column = position && isOneLine ? ` at column ${Number(position) + 1}` : "";
    return `not valid JSON${column}: ${hint}`;
}
/** What `JSON.parse` lets by: deep nesting, and a repeated key, which would silently drop a check. */
function structureFault(text) {
    const open = [];
    for (const [token, quoted, colon] of text.matchAll(TOKEN)) {
        if (token === "{" || token === "[") {
            if (open.push(new Set()) > _domain_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.jsonDepth)
                return `JSON is nested deeper than the limit of ${_domain_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.jsonDepth}`;
        }
        else if (!quoted) {
            open.pop();
        }
        else if (colon) {
            if (open.at(-1)?.has(quoted))
                return `the key ${quoted} appears twice; keep one, with a list if it takes several`;
            open.at(-1)?.add(quoted);
        }
    }
    return undefined;
}
/** Whether a file opens an array of objects. */
const isArray = (text) => /^\s*\[\s*[{\]]/.test(text);
const ARRAY_TOKEN = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|[{}[\],\n]|[^\s"{}[\],]+/g;
/**
 * Cuts a JSON array into the texts of its items, so that each can be read, and be faulty, on its own. `end` is a fault
 * in how the array closes.
 */
function splitArray(text) {
    const items = [];
    let [line, depth, isClosed] = [1, 0, false];
    let start;
    for (const { 0: token, index } of text.matchAll(ARRAY_TOKEN)) {
        if (token === "\n") {
            line++;
        }
        else if (isClosed) {
            return { items, end: { line, text: "text follows the array; write one array, or one object a line" } };
        }
        else if (depth === 1 && (token === "," || token === "]")) {
            if (start)
                items.push({ line: start.line, text: text.slice(start.index, index).trim() });
            [start, isClosed] = [undefined, token === "]"];
        }
        else {
            if (depth === 1)
                start ??= { line, index };
            if (token === "{" || token === "[")
                depth++;
            if (token === "}" || token === "]")
                depth--;
        }
    }
    if (isClosed)
        return { items };
    return { items, end: { line: start?.line ?? line, text: "the array never closes; check its quotes and brackets" } };
}
/** The text of each record, be the file one array or one record a line. Comment lines are left out. */
function splitRecords(text) {
    const lines = text.split(/\r\n?|\n/).map((line) => line.trim().replace(/^(?:\/\/|#).*/s, ""));
    const whole = lines.join("\n");
    if (isArray(whole))
        return splitArray(whole);
    return { items: lines.flatMap((each, index) => (each ? { line: index + 1, text: each } : [])) };
}
/** Parses JSON that a person wrote. */
function parseJson(text) {
    try {
        const value = JSON.parse(text);
        const fault = structureFault(text);
        return fault ? { fault } : { value };
    }
    catch (error) {
        return { fault: syntaxFault(text, error) };
    }
}


/***/ }),

/***/ 446:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fj: () => (/* binding */ secretsOf),
/* harmony export */   Sd: () => (/* binding */ secretsInText),
/* harmony export */   rY: () => (/* binding */ UNNAMED),
/* harmony export */   vF: () => (/* binding */ looksLikeValue)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(885);

/** Stands in for a name that is missing, or that can't be shown. */
const UNNAMED = "SECRET";
const SHORTEST_KEY = 8;
const LONGEST_WORD = 23;
/** As in `s3BucketKeyV2`. */
const NAMING_WORD = /^(?:Key|[Tt]oken|[Uu]ser)$/;
function looksRandom(word) {
    if (word.length < SHORTEST_KEY)
        return false;
    const pieces = word.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? [];
    if (pieces.some((piece) => NAMING_WORD.test(piece)))
        return false;
    const numbers = word.match(/\d+/g) ?? [];
    return (numbers.length > 1 ||
        (pieces.length >= 4 && word.length / pieces.length < 2.6) ||
        pieces.some((piece) => piece.length > LONGEST_WORD));
}
/** Names are shown in reports. One that reads like a key, and not like words, may be a value in the wrong place. */
const looksLikeValue = (name) => name.split(/[^A-Za-z\d]+/).some(looksRandom);
const withValueLikeName = (secret) => looksLikeValue(secret[0])
    ? [
        [UNNAMED, secret[1]],
        [UNNAMED, secret[0]],
    ]
    : [secret];
/** All that the cases' `secrets` give us to mask. */
const secretsOf = (cases) => cases.flatMap((c) => (c.secrets ? Object.entries(c.secrets).flatMap(withValueLikeName) : []));
const STRING = String.raw `"[^"\\\n]*(?:\\.[^"\\\n]*)*"`;
const SECRETS_KEY = new RegExp(String.raw `"secrets?"[ \t]*:[ \t]*(${STRING}|[{[](?:${STRING}|[^"}\]\n])*)`, "gi");
const TOKEN = new RegExp(String.raw `(${STRING}|[^\s"{[,:]+)([ \t]*:)?`, "g");
/** The same for a file with faults. It goes by the text, since a line that is no case, or no JSON, has secrets too. */
function secretsInText(text) {
    const lines = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isArray */ .cy)(text) ? text.replace(/[\r\n]/g, " ") : text;
    const tokens = [...lines.matchAll(SECRETS_KEY)].flatMap(([, secrets = ""]) => [...secrets.matchAll(TOKEN)]);
    return tokens.flatMap(([, token = "", colon]) => {
        const parsed = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(token);
        const value = parsed.fault === undefined ? String(parsed.value ?? "") : token;
        return value.trim() && (!colon || looksLikeValue(value)) ? [[UNNAMED, value]] : [];
    });
}


/***/ }),

/***/ 9644:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ inMiB),
/* harmony export */   b: () => (/* binding */ LIMITS)
/* harmony export */ });
const MIB = 1024 * 1024;
const LIMITS = {
    caseFileBytes: 64 * MIB,
    lineBytes: MIB,
    cases: 100_000,
    turns: 100,
    jsonDepth: 100,
    replyBytes: 8 * MIB,
    /** More than the tokens that any model writes in one reply. */
    replyEvents: 200_000,
    replyToolCalls: 1000,
    attachmentBytes: 8 * MIB,
    /** A request or response that passes the model proxy. The vendors take no more either. */
    modelCallBytes: 32 * MIB,
};
const inMiB = (bytes) => `${bytes / MIB} MiB`;


/***/ }),

/***/ 2687:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ crashMessage),
/* harmony export */   WP: () => (/* binding */ crashReport),
/* harmony export */   zB: () => (/* binding */ crashed)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);

/** Rejects on an error that nothing caught, and when the process runs out of work with the run unfinished. */
const crashed = () => new Promise((_, reject) => {
    process.on("uncaughtException", reject);
    process.once("beforeExit", () => reject(new Error("stalled")));
});
/** The error's message has passed no masking and may quote a secret, so only its kind and place are told. */
function describe(error) {
    if (!(error instanceof Error))
        return "an unknown error";
    const place = /^\s+at .*?([^\s(]+:\d+):\d+\)?$/m.exec(error.stack?.replace(error.message, "") ?? "")?.[1];
    return place ? `${error.name} at ${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(place)}` : error.name;
}
const crashMessage = (error) => `redteam-action crashed (${describe(error)}). Run it again, and report a bug if it crashes again.`;
/** Stands in for the report that a crash took, so that no earlier green comment is left standing. */
const crashReport = (error, commit) => ({
    schemaVersion: 1,
    result: "error",
    target: "endpoint",
    totals: { cases: 0, passed: 0, failed: 0, errored: 0, waived: 0, untested: 0 },
    errors: [crashMessage(error)],
    warnings: [],
    commit,
    cases: [],
});


/***/ }),

/***/ 5681:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I8: () => (/* binding */ findCheckout),
/* harmony export */   M8: () => (/* binding */ checkedOut),
/* harmony export */   SH: () => (/* binding */ repositoryPath),
/* harmony export */   X5: () => (/* binding */ workspacePath),
/* harmony export */   nS: () => (/* binding */ linkedPath),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3382);
/* harmony import */ var _domain_packs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9388);




/** Empty where the file can't be read, as in a job without a checkout. */
function readText(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, "utf8");
    }
    catch {
        return "";
    }
}
function findCheckout(workspace, repository) {
    const isOurs = (folder) => readText((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, ".git/config"))
        .toLowerCase()
        .split(/(?:\.git)?\s+/)
        .some((word) => word.endsWith(`/${repository.toLowerCase()}`) || word.endsWith(`:${repository.toLowerCase()}`));
    if (isOurs(workspace))
        return { workspace, root: workspace };
    const clones = (0,tinyglobby__WEBPACK_IMPORTED_MODULE_2__.globSync)([".git", "*/.git", "*/*/.git", "*/*/*/.git"], {
        cwd: workspace,
        dot: true,
        onlyDirectories: true,
        expandDirectories: false,
        followSymbolicLinks: false,
        ignore: ["**/node_modules"],
    })
        .map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)))
        .sort((a, b) => a.length - b.length);
    return { workspace, root: clones.find(isOurs) ?? clones[0] ?? workspace };
}
const slashed = (path) => path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join("/");
function within(folder, path) {
    const inside = slashed((0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder, path));
    return inside.startsWith("../") || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(inside) ? undefined : inside;
}
/** GitHub's name for a file of the workspace; undefined for a pack and for a file outside the repository. */
const repositoryPath = ({ workspace, root }, path) => (0,_domain_packs_js__WEBPACK_IMPORTED_MODULE_3__/* .isPack */ .C)(path) ? undefined : within(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, path));
/** The same after following links: a pull request changes the file that a link leads to. */
function linkedPath(checkout, path) {
    try {
        return within((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(checkout.root), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(checkout.workspace, path)));
    }
    catch {
        return repositoryPath(checkout, path);
    }
}
const workspacePath = ({ workspace, root }, path) => slashed((0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(workspace, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)));
/** The commit that is checked out, or the name of its branch. */
const checkedOut = ({ root }) => readText((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, ".git/HEAD")).trim().replace("ref: refs/heads/", "");


/***/ }),

/***/ 4679:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $q: () => (/* binding */ rateLimitSeconds),
/* harmony export */   J0: () => (/* binding */ unlessRefused),
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   c2: () => (/* binding */ statusOf)
/* harmony export */ });
/* unused harmony export isRefusal */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3798);

/** The parts of Octokit's error that we read. It has no response when none came. */
const answered = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    response: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ status: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), headers: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J()) }),
});
const responseOf = (error) => answered.safeParse(error).data?.response;
const statusOf = (error) => responseOf(error)?.status;
const messageOf = (error) => (error instanceof Error ? error.message : String(error));
/** How long a rate limit asks us to wait: https://docs.github.com/rest/using-the-rest-api/rate-limits-for-the-rest-api */
function rateLimitSeconds(error) {
    const response = responseOf(error);
    if (response?.status !== 403 && response?.status !== 429)
        return undefined;
    const { headers, status } = response;
    const retryAfter = Number(headers["retry-after"]);
    if (retryAfter >= 0)
        return retryAfter;
    const reset = Number(headers["x-ratelimit-reset"]);
    if (headers["x-ratelimit-remaining"] === "0" && reset > 0)
        return Math.max(reset - Date.now() / 1000, 0) + 1;
    return status === 429 || /rate limit/i.test(messageOf(error)) ? 60 : undefined;
}
/** GitHub answered, and asking again would get the same answer. */
function isRefusal(error) {
    const status = statusOf(error);
    return status !== undefined && status < 500 && rateLimitSeconds(error) === undefined;
}
/** For a look-up that we can do without: undefined when GitHub refuses it. */
async function unlessRefused(request) {
    try {
        return await request;
    }
    catch (error) {
        if (isRefusal(error))
            return undefined;
        throw error;
    }
}
/** What happened and what to do about it. `access` is the remedy for a token that may not do this. */
function explain(error, access) {
    const status = statusOf(error);
    if (status === undefined)
        return `GitHub could not be reached (${messageOf(error)}). Rerun the job.`;
    if (rateLimitSeconds(error) !== undefined)
        return `GitHub's rate limit was hit (${status}). Rerun the job later.`;
    if (status >= 500)
        return `GitHub answered ${status}. Rerun the job when it is back.`;
    if (status === 401)
        return "GitHub rejected the token (401). Check the github-token input.";
    const said = `GitHub answered ${status} (${messageOf(error).replace(/ - https?:\S+$/, "")}).`;
    return status === 403 || status === 404 ? `${said} ${access}` : `${said} Rerun the job on the latest commit.`;
}


/***/ }),

/***/ 5047:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ readInputs),
/* harmony export */   i: () => (/* binding */ withoutInputs)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3798);
/* harmony import */ var _config_options_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3066);
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5620);



/** Outside a matrix the runner gives `null`, and a runner that evaluates no defaults gives no JSON at all. */
function parseMatrix(json) {
    try {
        return zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()).parse(JSON.parse(json));
    }
    catch {
        return {};
    }
}
function readInputs(env) {
    const faults = [];
    const text = (name) => env[`INPUT_${name.toUpperCase()}`]?.trim() ?? "";
    function choice(name, schema, fallback) {
        if (!text(name))
            return fallback;
        const parsed = schema.safeParse(text(name));
        if (parsed.success)
            return parsed.data;
        faults.push(...parsed.error.issues.map(({ message }) => `${name} ${message}`));
        return fallback;
    }
    return {
        run: Object.fromEntries(_config_options_js__WEBPACK_IMPORTED_MODULE_0__/* .OPTIONS */ .lw.map(({ name }) => [name, text(name)])),
        token: text("github-token"),
        comment: choice("comment", (0,_config_values_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm)(["always", "failure", "never"]), "always"),
        commentKey: text("comment-key"),
        matrix: parseMatrix(text("matrix")),
        review: choice("review", _config_values_js__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zM, true),
        protectCases: choice("protect-cases", _config_values_js__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zM, false),
        faults,
    };
}
/** The environment for a `command:` target, which has no business with the token or the other inputs. */
const withoutInputs = (env) => Object.fromEntries(Object.entries(env).filter(([name]) => !name.startsWith("INPUT_")));


/***/ }),

/***/ 3050:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ createJob),
  w: () => (/* binding */ hostOf)
});

// EXTERNAL MODULE: ./build/src/config/host.js
var host = __webpack_require__(6080);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(8321);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js
var github = __webpack_require__(1351);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/utils.js + 20 modules
var utils = __webpack_require__(8665);
// EXTERNAL MODULE: ./build/src/github/failure.js
var failure = __webpack_require__(4679);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./build/src/github/retry.js


// GitHub itself ends a request that takes it ten seconds, and asks for a minute's pause at a secondary rate limit.
const PATIENCE = { response: 10, body: 60, backOff: 0.5, waits: 90 };
const TRIES = 4;
class NoAnswer extends Error {
}
/**
 * Gives `fetch` a time limit, and reads the whole body within it.
 * Octokit takes a body that broke off for an empty one, which would read as "no files changed".
 */
const withTimeLimit = (send, patience) => async (url, init) => {
    const controller = new AbortController();
    const abortAfter = (seconds) => setTimeout(() => controller.abort(new NoAnswer(`no answer in ${seconds} s`)), seconds * 1000);
    let timer = abortAfter(patience.response);
    try {
        const response = await send(url, { ...init, signal: controller.signal });
        clearTimeout(timer);
        timer = abortAfter(patience.body);
        const body = response.body && (await response.arrayBuffer());
        return new Response(body, { status: response.status, headers: [...response.headers] });
    }
    finally {
        clearTimeout(timer);
    }
};
/**
 * Retries whole operations, never single requests: a write that seemed to fail may have happened,
 * so an operation must look again before it writes again.
 */
function createRetrier(patience, interrupted) {
    let waitsLeft = patience.waits;
    let timeOuts = 0;
    function secondsToWait(error, tries) {
        const backOff = patience.backOff * tries;
        // One second chance a job: with a GitHub that hangs, every retry costs the whole time limit.
        if (error instanceof Error && error.cause instanceof NoAnswer)
            return ++timeOuts === 1 ? backOff : undefined;
        const status = (0,failure/* statusOf */.c2)(error);
        return status === undefined || status >= 500 ? backOff : (0,failure/* rateLimitSeconds */.$q)(error);
    }
    return async (operation) => {
        for (let tries = 1;; tries++) {
            try {
                return await operation();
            }
            catch (error) {
                const seconds = secondsToWait(error, tries);
                if (seconds === undefined || seconds > waitsLeft || tries === TRIES)
                    throw error;
                waitsLeft -= seconds;
                await (0,promises_.setTimeout)(seconds * 1000, undefined, { signal: interrupted }).catch(() => Promise.reject(error));
            }
        }
    };
}

;// CONCATENATED MODULE: ./build/src/github/api.js





const NO_TOKEN = "The github-token input is empty or is no token. Leave it out to use the workflow's own.";
/** Every request that we make of GitHub, for one pull request. */
function connect({ token, repository, pullNumber, interrupted, server, patience = PATIENCE }) {
    const { graphql, paginate, request, rest } = (0,github/* getOctokit */.Q)(token || "none", {
        baseUrl: server?.url ?? utils/* defaults */.NT.baseUrl,
        request: { fetch: withTimeLimit(server?.fetch ?? utils/* defaults */.NT.request?.fetch, patience) },
    });
    const retry = createRetrier(patience, interrupted);
    const [owner = "", repo = ""] = repository.split("/");
    const here = { owner, repo };
    const issue = { ...here, issue_number: pullNumber };
    const pull = { ...here, pull_number: pullNumber };
    let changedFiles;
    return {
        /** Runs requests that are safe to repeat as a whole. Rejects with the cause and remedy; see `explain`. */
        async attempt(access, operation) {
            // fetch would quote a token that can't be a header.
            if (!/^[!-~]+$/.test(token))
                throw new Error(NO_TOKEN);
            try {
                return await retry(operation);
            }
            catch (error) {
                throw new Error((0,failure/* explain */.WE)(error, access).replaceAll(token, "***"));
            }
        },
        /** GraphQL names every kind of token; REST names only a person's. */
        async login() {
            const answer = await graphql("query { viewer { login } }").catch(() => undefined);
            return answer?.viewer?.login ?? (await (0,failure/* unlessRefused */.J0)(rest.users.getAuthenticated()))?.data.login;
        },
        currentHead: async () => (await (0,failure/* unlessRefused */.J0)(rest.pulls.get(pull)))?.data.head?.sha,
        async changedFiles() {
            changedFiles ??= await paginate(rest.pulls.listFiles, { ...pull, per_page: 100 });
            return changedFiles;
        },
        async parents(commit_sha) {
            const commit = await (0,failure/* unlessRefused */.J0)(rest.git.getCommit({ ...here, commit_sha }));
            return commit?.data.parents?.map(({ sha }) => sha) ?? [];
        },
        async mergeBase(base, head) {
            const range = { ...here, basehead: `${base}...${head}`, per_page: 1 };
            return (await (0,failure/* unlessRefused */.J0)(rest.repos.compareCommitsWithBasehead(range)))?.data.merge_base_commit?.sha;
        },
        /** The JSON form is empty above 1 MB, and Octokit would decode the raw form as text. */
        async file(path, ref) {
            const encoded = path.split("/").map(encodeURIComponent).join("/");
            const { data } = await request(`GET /repos/{owner}/{repo}/contents/${encoded}`, {
                ...here,
                ref,
                headers: { accept: "application/vnd.github.raw+json" },
                request: { parseSuccessResponseBody: false },
            });
            return (0,consumers_.buffer)(data);
        },
        comments: () => paginate(rest.issues.listComments, { ...issue, per_page: 100 }),
        createComment: async (body) => (await rest.issues.createComment({ ...issue, body })).data,
        updateComment: (comment_id, body) => rest.issues.updateComment({ ...here, comment_id, body }),
        deleteComment: (comment_id) => rest.issues.deleteComment({ ...here, comment_id }),
        reviewComments: () => paginate(rest.pulls.listReviewComments, { ...pull, per_page: 100 }),
        updateReviewComment: (comment_id, body) => rest.pulls.updateReviewComment({ ...here, comment_id, body }),
        createReview: (commit_id, body, comments) => rest.pulls.createReview({ ...pull, commit_id, body, comments, event: "COMMENT" }),
    };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/src/github/checkout.js
var github_checkout = __webpack_require__(5681);
;// CONCATENATED MODULE: ./build/src/github/base.js




const ACCESS = "Give the job the permissions contents: read and pull-requests: read (or write).";
/** GitHub lists no more of a pull request's files than this. */
const MAX_LISTED_FILES = 3000;
const NEW_STATUSES = ["added", "renamed", "copied"];
/**
 * The commit that differs from the checkout by the pull request alone. The event's base can be older or newer
 * than that, and what others did to the cases in between would be blamed on this pull request.
 */
async function baseCommit(api, pull, checkout) {
    if (pull.base && [pull.head, pull.headBranch].includes((0,github_checkout/* checkedOut */.M8)(checkout))) {
        return (await api.mergeBase(pull.base, pull.head)) ?? pull.base;
    }
    const [first, second] = pull.merge && pull.merge !== pull.head ? await api.parents(pull.merge) : [];
    return second === pull.head ? first : pull.base;
}
/** Reads through the API, since the checkout is shallow. */
function createBase(api, pull, checkout, protect) {
    let commit;
    async function changedFiles() {
        const files = await api.attempt(ACCESS, api.changedFiles);
        if (files.length < MAX_LISTED_FILES)
            return files;
        throw new Error(`GitHub lists only ${MAX_LISTED_FILES} of this pull request's files. Split the pull request.`);
    }
    async function fetchFile(path) {
        commit ??= api.attempt(ACCESS, () => baseCommit(api, pull, checkout));
        const ref = await commit;
        if (!ref)
            throw new Error("The event names no base commit. Run the action on pull_request.");
        return api.attempt(ACCESS, () => api.file(path, ref).catch((error) => {
            if ((0,failure/* statusOf */.c2)(error) === 404 && !/no commit found/i.test((0,failure/* messageOf */.bD)(error)))
                return undefined;
            throw error;
        }));
    }
    /** A 404 also means "no access". It means "no such file" only where the pull request's own list agrees. */
    async function confirmAbsent(path) {
        for (const { filename, previous_filename, status } of await changedFiles()) {
            if (previous_filename === path || (filename === path && !NEW_STATUSES.includes(status))) {
                throw new Error(`GitHub answered 404 for a file that the pull request changes. ${ACCESS}`);
            }
            if (path.endsWith(`/${filename}`) && status !== "removed" && !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(checkout.root, filename))) {
                throw new Error("The repository seems to lie in a subfolder that has no .git. Install git before the checkout.");
            }
        }
    }
    return {
        protect,
        async read(path) {
            for (const name of new Set([(0,github_checkout/* repositoryPath */.SH)(checkout, path), (0,github_checkout/* linkedPath */.nS)(checkout, path)])) {
                if (name === undefined)
                    continue;
                const bytes = await fetchFile(name);
                if (bytes)
                    return bytes;
                await confirmAbsent(name);
            }
            return undefined;
        },
        async changedPaths() {
            return (await changedFiles()).flatMap(({ filename, previous_filename, status }) => {
                const old = NEW_STATUSES.includes(status) ? status === "renamed" && previous_filename : filename;
                return old ? (0,github_checkout/* workspacePath */.X5)(checkout, old) : [];
            });
        },
    };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 10 modules
var schemas = __webpack_require__(3798);
;// CONCATENATED MODULE: ./build/src/github/event.js


const side = schemas/* object */.Ikc({
    sha: schemas/* string */.YjP(),
    ref: schemas/* string */.YjP().optional(),
    // Null once a fork has been deleted.
    repo: schemas/* object */.Ikc({ full_name: schemas/* string */.YjP().optional(), fork: schemas/* boolean */.zMY().optional() }).nullish(),
});
const pullEvent = schemas/* object */.Ikc({ pull_request: schemas/* object */.Ikc({ number: schemas/* int */.Whr(), head: side, base: side.optional() }) });
function isFork({ repo }, repository) {
    if (repo === null)
        return true;
    return repo?.full_name ? repo.full_name !== repository : repo?.fork === true;
}
function toPull({ number, head, base }, env) {
    // Under pull_request_target the job has the default branch's commit, the secrets and a token that can write.
    const isTrusted = env.GITHUB_EVENT_NAME === "pull_request_target";
    const bot = env.GITHUB_ACTOR === "dependabot[bot]" ? "dependabot" : undefined;
    const outsider = isFork(head, env.GITHUB_REPOSITORY) ? "fork" : bot;
    return {
        number,
        head: head.sha,
        headBranch: head.ref,
        base: base?.sha,
        merge: isTrusted ? undefined : env.GITHUB_SHA,
        restricted: isTrusted ? undefined : outsider,
    };
}
function readEvent(env) {
    const payload = pullEvent.safeParse(github/* context */._.payload).data;
    const pull = payload && toPull(payload.pull_request, env);
    const repository = env.GITHUB_REPOSITORY ?? "";
    const runId = Number(env.GITHUB_RUN_ID) || 0;
    const server = env.GITHUB_SERVER_URL || "https://github.com";
    return {
        name: env.GITHUB_EVENT_NAME ?? "",
        repository,
        workflow: env.GITHUB_WORKFLOW ?? "",
        job: env.GITHUB_JOB ?? "",
        runId,
        runUrl: runId ? `${server}/${repository}/actions/runs/${runId}` : undefined,
        pull,
    };
}

;// CONCATENATED MODULE: ./build/src/github/identity.js
const WORKFLOW_LOGIN = "github-actions[bot]";
/** GraphQL may give an app's login without the suffix that REST adds. */
const isLogin = (user, login) => user?.login === login || (user?.type === "Bot" && user.login === `${login}[bot]`);
/** Tells our comments from look-alikes: anyone can paste a marker, and a token that may write can edit theirs. */
function createIdentity(api) {
    let login;
    return {
        async ours(comments) {
            if (comments.length === 0)
                return [];
            const known = login ?? (await api.login()) ?? WORKFLOW_LOGIN;
            login = known;
            return comments.filter(({ user }) => isLogin(user, known));
        },
        /** Where GraphQL is unavailable, a comment that we have just written is all that names an app's token. */
        learnFrom(written) {
            login = written.user?.login ?? login;
        },
    };
}

// EXTERNAL MODULE: ./build/src/github/inputs.js
var github_inputs = __webpack_require__(5047);
// EXTERNAL MODULE: ./build/src/config/options.js
var options = __webpack_require__(3066);
;// CONCATENATED MODULE: ./build/src/github/key.js

/** Runs with the same key share one comment. */
function commentKey({ commentKey, matrix, run }, { workflow, job }) {
    const cases = (0,options/* textOf */.b6)(run, "cases");
    const legs = Object.entries(matrix).map((entry) => JSON.stringify(entry));
    return commentKey || JSON.stringify([workflow, job, legs.sort(), cases.sort()]);
}
const PLAIN_NAME = /^[\p{L}\p{N}][\p{L}\p{N} _./:-]{0,59}$/u;
const PIECE = 6;
function sharesPiece(name, secret) {
    const [shown, hidden] = [name.toLowerCase(), secret.toLowerCase()];
    const starts = Array.from({ length: Math.max(shown.length - PIECE + 1, 0) }, (_, start) => start);
    return shown.includes(hidden) || starts.some((start) => hidden.includes(shown.slice(start, start + PIECE)));
}
/**
 * Markdown that tells this job's comment from its neighbours': workflow, job and matrix values.
 * These never pass the report's masking, so only plain names with nothing of a sensitive value are shown.
 */
function jobLabel({ matrix }, { workflow, job }, sensitive) {
    const values = Object.values(matrix).flatMap((value) => (typeof value === "object" ? [] : String(value)));
    return [workflow, job, ...values]
        .filter((name) => PLAIN_NAME.test(name) && !sensitive.some((secret) => sharesPiece(name, secret)))
        .map((name) => `\`${name}\``)
        .join(" / ");
}

;// CONCATENATED MODULE: ./build/src/github/job.js








/** Anything shorter is a local runner's stand-in, and masking it would garble ordinary words. */
const SHORTEST_TOKEN = 8;
const NO_SECRETS = {
    fork: "GitHub gives no secrets to a pull request from a fork, so a target from a secret arrives empty. Use start with " +
        "model-proxy: scripted, or test staging in the merge queue or an approved environment: see docs/required-check.md.",
    dependabot: "GitHub gives no secrets of Actions to a pull request from Dependabot, so a target from a secret arrives empty. " +
        "Add the same secrets under Settings > Secrets and variables > Dependabot.",
};
const NO_PULL_REQUEST = "protect-cases needs the pull request's number and commits, and this event does not give them.";
const RUNS_AS_DEFAULT_BRANCH = "Under pull_request_target the job has your secrets and a token that can write, and by default checks out the " +
    "default branch, so the cases are not the pull request's. Never run a fork's code in it; prefer pull_request.";
function createJob(env, inputs, sensitive, interrupted) {
    const event = readEvent(env);
    const { pull, repository, runId, runUrl } = event;
    const checkout = (0,github_checkout/* findCheckout */.I8)(env.GITHUB_WORKSPACE || process.cwd(), repository);
    if (!pull)
        return { inputs, event, checkout };
    const api = connect({ token: inputs.token, repository, pullNumber: pull.number, interrupted });
    const key = commentKey(inputs, event);
    const label = jobLabel(inputs, event, sensitive);
    const poster = { api, identity: createIdentity(api), pull, checkout, key, label, runId, runUrl };
    return { inputs, event, checkout, poster };
}
function eventFaults({ run, protectCases }, { name, pull }) {
    if (pull)
        return pull.restricted && !run.target && !run.merge ? [NO_SECRETS[pull.restricted]] : [];
    return protectCases && name.startsWith("pull_request") ? [NO_PULL_REQUEST] : [];
}
/** The reader of a comment has no copy of the action, so npx fetches the very one that ran. */
function programOf(env) {
    const { GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref, GITHUB_SERVER_URL: server } = env;
    if (!repository || !ref)
        return undefined;
    // On Enterprise Server, the same name at github.com could be a stranger's.
    const isEnterprise = server && server !== "https://github.com";
    return ["npx", isEnterprise ? `git+${server}/${repository}.git#${ref}` : `github:${repository}#${ref}`];
}
/** What GitHub adds to a run's options. */
function hostOf({ inputs, event, checkout, poster }, env) {
    return {
        workspace: checkout.workspace,
        env: (0,github_inputs/* withoutInputs */.i)(env),
        ...(0,host/* readEventFacts */._)(env),
        base: poster && createBase(poster.api, poster.pull, checkout, inputs.protectCases),
        faults: [...inputs.faults, ...eventFaults(inputs, event)],
        warnings: event.name === "pull_request_target" ? [RUNS_AS_DEFAULT_BRANCH] : [],
        program: programOf(env),
        hidden: inputs.token.length >= SHORTEST_TOKEN ? [inputs.token] : [],
    };
}


/***/ }),

/***/ 67:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ publish)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(6421);
// EXTERNAL MODULE: ./build/src/report/markdown/index.js + 4 modules
var markdown = __webpack_require__(3911);
// EXTERNAL MODULE: ./build/src/report/terminal.js
var terminal = __webpack_require__(4834);
// EXTERNAL MODULE: ./build/src/report/case-text.js
var case_text = __webpack_require__(7944);
// EXTERNAL MODULE: ./build/src/report/plain.js
var plain = __webpack_require__(4268);
// EXTERNAL MODULE: ./build/src/report/summary.js
var summary = __webpack_require__(3320);
;// CONCATENATED MODULE: ./build/src/github/cases.js
/** The id in the case file: a mutator's variant has the id, and the line, of the case that it was made from. */
const caseId = ({ id, variant }) => variant?.of ?? id;
/** Groups variants with their case, since one line takes one comment or annotation. */
function byCase(results) {
    const groups = new Map();
    for (const result of results) {
        const group = groups.get(caseId(result));
        if (group)
            group.push(result);
        else
            groups.set(caseId(result), [result]);
    }
    return groups;
}

// EXTERNAL MODULE: ./build/src/github/checkout.js
var github_checkout = __webpack_require__(5681);
;// CONCATENATED MODULE: ./build/src/github/annotations.js






// The runner drops what goes beyond these.
const MAX_OF_A_TYPE = 10;
const MAX_CHARACTERS = 4000;
const WRITERS = { error: core/* error */.z3, warning: core/* warning */.$e };
/** A fault in a case file begins with its place. */
function ofFault(message) {
    const [, file, line] = /^([^:]+):(\d+): /.exec(message) ?? [];
    return file ? { message, file, line: Number(line) } : { message };
}
function ofCases({ cases }, status) {
    const groups = [...byCase(cases.filter((result) => result.status === status)).values()];
    return groups.slice(0, MAX_OF_A_TYPE).map(([first, ...variants]) => ({
        message: (0,case_text/* caseSummary */.$K)(first) + (variants.length > 0 ? ` (and ${variants.length} more of its variants)` : ""),
        file: first.file,
        line: first.line,
    }));
}
const errorsOf = (report) => report.result === "pass"
    ? []
    : [
        { message: (0,summary/* headline */.Pl)(report) },
        ...(report.errors ?? []).map(ofFault),
        ...ofCases(report, "fail"),
        ...ofCases(report, "error"),
    ];
const warningsOf = (report) => [
    ...report.warnings.map((message) => ({ message })),
    ...ofCases(report, "untested"),
];
function annotate(type, annotations, checkout) {
    for (const { message, file, line } of annotations.slice(0, MAX_OF_A_TYPE)) {
        const path = file && (0,github_checkout/* repositoryPath */.SH)(checkout, file);
        const place = path && path === (0,plain/* inertLine */.Fq)(path) ? { file: path, startLine: line } : {};
        WRITERS[type]((0,plain/* inertLine */.Fq)(message).slice(0, MAX_CHARACTERS), place);
    }
}

// EXTERNAL MODULE: ./build/src/github/failure.js
var failure = __webpack_require__(4679);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./build/src/github/marker.js

/** Keys and ids are users' text and may hold a secret, so a marker carries only their digests. */
const digest = (text) => (0,external_node_crypto_.createHash)("sha256").update(text).digest("hex").slice(0, 16);
const opening = (key) => `<!-- redteam-action ${digest(key)} `;
const CLOSING = " -->";
/** The hidden first line of a comment, by which a later run finds it and learns its state. */
const marker = (key, fields) => `${opening(key)}${new URLSearchParams(fields)}${CLOSING}\n`;
/** The comments that begin with this key's marker. One that merely quotes it does not count. */
function withMarker(comments, key) {
    const start = opening(key);
    return comments.flatMap((comment) => {
        const { body } = comment;
        if (!body?.startsWith(start))
            return [];
        return { ...comment, fields: new URLSearchParams(body.slice(start.length, body.indexOf(CLOSING))) };
    });
}

;// CONCATENATED MODULE: ./build/src/github/comment.js



/** GitHub counts characters, and no text has more of those than it has bytes. */
const MAX_BYTES = 65_536;
function commentBody({ key, label, pull, runId, runUrl }, report) {
    const top = marker(key, { commit: pull.head, run: String(runId) });
    const bottom = label && `\n\n<sub>${label}</sub>`;
    const maxBytes = MAX_BYTES - Buffer.byteLength(top + bottom);
    return top + (0,markdown/* renderMarkdown */.Gc)(report, { maxBytes, runUrl }).trimEnd() + bottom;
}
/**
 * Whether the comment speaks of a newer commit than ours. Run ids alone can't tell, since after a force-push
 * back it is the older commit that counts; so the pull request's head decides wherever GitHub tells us of it.
 */
async function isNewer({ api, pull, runId }, { fields }) {
    const commit = fields.get("commit");
    if (commit === pull.head)
        return false;
    const head = await api.currentHead();
    return head !== pull.head && (commit === head || Number(fields.get("run")) > runId);
}
/** Whether a pull request that has no comment yet should get one under `comment: failure`. */
async function isCurrentFailure({ api, pull }, report) {
    // A newer run that passed has left no comment to compare with.
    return report.result !== "pass" && ((await api.currentHead()) ?? pull.head) === pull.head;
}
/** Keeps this key's one comment up to date. Safe to repeat. */
async function syncComment(poster, report, when) {
    const { api, identity } = poster;
    const body = commentBody(poster, report);
    const marked = withMarker(await api.comments(), poster.key);
    let ours = await identity.ours(marked);
    if (ours.length === 0) {
        if (when === "existing" || (when === "failure" && !(await isCurrentFailure(poster, report))))
            return;
        const created = await api.createComment(body);
        identity.learnFrom(created);
        ours = await identity.ours(marked);
        if (ours.length > 0)
            await (0,failure/* unlessRefused */.J0)(api.deleteComment(created.id));
    }
    // Two first runs at once leave two comments, and neither may stay green.
    for (const comment of ours) {
        if (!(await isNewer(poster, comment)))
            await api.updateComment(comment.id, body);
    }
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./build/src/github/outputs.js

function failingSignatures({ cases }) {
    const findings = cases.flatMap(({ status, findings }) => (status === "fail" ? findings : []));
    return [...new Set(findings.filter(({ note }) => !note).map(({ signature }) => signature))].sort();
}
/** The step's outputs. `out` is the folder of the report files, if they were written. */
function outputsOf(report, out) {
    const { passed, failed, errored, untested } = report.totals;
    return {
        result: report.result,
        passed,
        failed,
        errored,
        untested,
        signatures: JSON.stringify(failingSignatures(report)),
        report: out === undefined ? "" : (0,external_node_path_.join)(out, "report.json"),
    };
}

;// CONCATENATED MODULE: ./build/src/github/patch.js
const HUNK = /^@@ -(\d+)(?:,\d+)? \+(\d+)/;
/** Reads GitHub's `patch`: the hunks of a unified diff, without its file header. */
function parsePatch(patch) {
    const lines = [];
    let before = 0;
    let after = 0;
    for (const row of patch.split("\n")) {
        const hunk = HUNK.exec(row);
        const text = row.slice(1);
        if (hunk)
            [before, after] = [Number(hunk[1]), Number(hunk[2])];
        else if (row.startsWith("+"))
            lines.push({ kind: "added", line: after++, text });
        else if (row.startsWith("-"))
            lines.push({ kind: "removed", line: before++, text });
        else if (row.startsWith(" ")) {
            lines.push({ kind: "context", line: after++, text });
            before++;
        }
    }
    return lines;
}
/** The first change: its new text, or its old text where it only removes. */
function firstChange(lines) {
    const start = lines.findIndex(({ kind }) => kind !== "context");
    if (start < 0)
        return undefined;
    const next = lines.slice(start).find(({ kind }) => kind !== "removed");
    return next?.kind === "added" ? next : lines[start];
}

;// CONCATENATED MODULE: ./build/src/github/threads.js





const PROMPT_SUBJECT = "prompt";
function idIn(line) {
    try {
        const { id } = JSON.parse(line);
        return id === undefined ? undefined : String(id);
    }
    catch {
        return undefined;
    }
}
function diffOf(files, checkout, file) {
    const path = (0,github_checkout/* linkedPath */.nS)(checkout, file);
    const changed = files.find(({ filename }) => filename === path);
    return changed?.patch ? { path: changed.filename, lines: parsePatch(changed.patch) } : undefined;
}
/**
 * Finds the cases of one file in its diff. The checkout is the merge commit, whose line numbers can differ from
 * the head's, so a line is known by its text; or by its id, where the job rewrote the file or checked nothing out.
 */
function caseFinder(files, checkout, file) {
    const diff = diffOf(files, checkout, file);
    if (!diff)
        return () => undefined;
    const atHead = diff.lines.filter(({ kind, text }) => kind !== "removed" && text.trim());
    const byText = new Map(atHead.map(({ text, line }) => [text.trim(), line]));
    const byId = new Map(atHead.map(({ text, line }) => [idIn(text.trim()), line]));
    const checkedOutLines = (0,github_checkout/* readText */.yR)((0,external_node_path_.resolve)(checkout.workspace, file)).split("\n");
    return (result) => {
        const line = byText.get(checkedOutLines[result.line - 1]?.trim() ?? "") ?? byId.get(caseId(result));
        return line === undefined ? undefined : { path: diff.path, line, side: "RIGHT" };
    };
}
function promptPosition(files, checkout, file) {
    const diff = diffOf(files, checkout, file);
    const change = diff && firstChange(diff.lines);
    return change && { path: diff.path, line: change.line, side: change.kind === "removed" ? "LEFT" : "RIGHT" };
}
/** A thread for each failing case in the diff, and before those one on the system prompt for all the others. */
function planThreads(failures, files, checkout, promptFile) {
    const caseFiles = [...new Set(failures.map(({ file }) => file))];
    const finders = new Map(caseFiles.map((file) => [file, caseFinder(files, checkout, file)]));
    const threads = [];
    const elsewhere = [];
    for (const [id, group] of byCase(failures)) {
        const position = finders.get(group[0].file)?.(group[0]);
        if (position)
            threads.push({ subject: digest(id), position, failures: group });
        else
            elsewhere.push(...group);
    }
    const position = promptFile && elsewhere.length > 0 && promptPosition(files, checkout, promptFile);
    return position ? [{ subject: PROMPT_SUBJECT, position, failures: elsewhere }, ...threads] : threads;
}

;// CONCATENATED MODULE: ./build/src/github/review.js




const MAX_COMMENTS = 20;
const review_MAX_BYTES = 16_000;
/** How many of its cases a comment remembers. */
const MAX_REMEMBERED = 200;
const subjectOf = ({ fields }) => fields.get("subject") ?? "";
/** The digests of the cases that a comment is about; none once it is marked as fixed. */
const openCases = ({ fields }) => fields.get("failing")?.split(".") ?? [];
function failingBody(key, report, subject, failures) {
    const failing = [...byCase(failures).keys()].slice(0, MAX_REMEMBERED).map(digest).join(".");
    return marker(key, { subject, failing }) + (0,markdown/* renderFailures */.SL)(report, [...failures], { maxBytes: review_MAX_BYTES }).trimEnd();
}
function fixedBody({ key, pull }, comment) {
    const what = openCases(comment).length === 1 ? "The case passes" : "The cases pass";
    const earlier = comment.body?.slice(comment.body.indexOf("\n") + 1);
    return [
        `${marker(key, { subject: subjectOf(comment) })}✅ **Fixed.** ${what} at \`${pull.head.slice(0, 7)}\`.`,
        "<details><summary>What failed before</summary>",
        earlier,
        "</details>",
    ].join("\n\n");
}
/** Only a pass is a fix: not an error, a waiver or a deleted case, and nothing in a run that went wrong. */
function passingCases(report) {
    if (report.errors?.length)
        return new Set();
    const passing = [...byCase(report.cases)].filter(([, group]) => group.every(({ status }) => status === "pass"));
    return new Set(passing.map(([id]) => digest(id)));
}
/** Comments on failures in the diff, in one review, and keeps earlier comments true. Safe to repeat. */
async function syncReview(poster, report, promptFile) {
    const { api, checkout, identity, key, pull } = poster;
    const failures = report.cases.filter(({ status }) => status === "fail");
    const threads = failures.length > 0 ? planThreads(failures, await api.changedFiles(), checkout, promptFile) : [];
    const ours = await identity.ours(withMarker(await api.reviewComments(), key));
    if (threads.length + ours.length === 0)
        return;
    // The diff is always that of the newest commit, whose own run has the last word.
    if (((await api.currentHead()) ?? pull.head) !== pull.head)
        return;
    // A case that has left the diff can fail again too.
    const failing = new Map([
        ...[...byCase(failures)].map(([id, group]) => [digest(id), group]),
        ...threads.map(({ subject, failures }) => [subject, failures]),
    ]);
    const passing = passingCases(report);
    for (const comment of ours) {
        const current = failing.get(subjectOf(comment));
        const earlier = openCases(comment);
        const isFixed = earlier.length > 0 && earlier.every((id) => passing.has(id));
        const body = current
            ? failingBody(key, report, subjectOf(comment), current)
            : isFixed && fixedBody(poster, comment);
        if (body && body !== comment.body)
            await api.updateReviewComment(comment.id, body);
    }
    const posted = new Set(ours.map(subjectOf));
    const unposted = threads.filter(({ subject }) => !posted.has(subject));
    // Open comments count towards the limit, or each rerun would post twenty more.
    const fresh = unposted.slice(0, Math.max(MAX_COMMENTS - (threads.length - unposted.length), 0));
    if (fresh.length === 0)
        return;
    await api.createReview(pull.head, `Red team cases fail at \`${pull.head.slice(0, 7)}\`.${poster.label && ` <sub>${poster.label}</sub>`}`, fresh.map(({ position, subject, failures }) => ({
        ...position,
        body: failingBody(key, report, subject, failures),
    })));
}

;// CONCATENATED MODULE: ./build/src/github/publish.js








/** GitHub silently drops a summary of more than 1 MiB. */
const MAX_SUMMARY_BYTES = 1_000_000;
const NEEDS_PERMISSION = "Give the job the permission pull-requests: write.";
const READ_ONLY = "On a pull request from a fork the token is read-only, even with pull-requests: write. " +
    "The report is in the job summary.";
function stepTasks({ event }, report, out) {
    const summary = (0,markdown/* renderMarkdown */.Gc)(report, { maxBytes: MAX_SUMMARY_BYTES, runUrl: event.runUrl });
    const setOutputs = async () => {
        for (const [name, value] of Object.entries(outputsOf(report, out)))
            core/* setOutput */.uH(name, value);
    };
    return [
        ["set the outputs", setOutputs],
        ["write the job summary", () => core/* summary */.z.addRaw(summary, true).write()],
    ];
}
function pullRequestTasks({ inputs, poster }, report) {
    // A shard knows only its part: the job that merges them speaks for all.
    if (!poster || report.shard)
        return [];
    const { run } = inputs;
    // One that never got to run may have no merge after it, so it replaces an earlier comment, but starts none.
    const comment = run.shard && inputs.comment !== "never" ? "existing" : inputs.comment;
    const review = inputs.review && !run.shard;
    const attempt = (operation) => poster.api.attempt(poster.pull.restricted === "fork" ? READ_ONLY : NEEDS_PERMISSION, operation);
    return [
        ["post the comment", () => (comment === "never" ? undefined : attempt(() => syncComment(poster, report, comment)))],
        [
            "post the review",
            () => (review ? attempt(() => syncReview(poster, report, run["system-prompt-file"])) : undefined),
        ],
    ];
}
/** Shows the report everywhere that GitHub has for it. A place that fails costs a warning and nothing else. */
async function publish(job, report, out) {
    core/* info */.pq((0,terminal/* renderTerminal */.b)(report, { color: false }));
    annotate("error", errorsOf(report), job.checkout);
    const troubles = [];
    for (const [goal, run] of [...stepTasks(job, report, out), ...pullRequestTasks(job, report)]) {
        await run()?.catch((error) => troubles.push({ message: `Could not ${goal}. ${(0,failure/* messageOf */.bD)(error)}` }));
    }
    annotate("warning", [...troubles, ...warningsOf(report)], job.checkout);
}


/***/ }),

/***/ 4909:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ packageRoot),
/* harmony export */   r: () => (/* binding */ version)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3136);



/** This file lies one folder deep, in src/ as in dist/. */
const packageRoot = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(import.meta.url)));
const version = () => JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(packageRoot, "package.json"), "utf8")).version;


/***/ }),

/***/ 4268:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dr: () => (/* binding */ revealed),
/* harmony export */   Fq: () => (/* binding */ inertLine),
/* harmony export */   JP: () => (/* binding */ replaceHidden),
/* harmony export */   gB: () => (/* binding */ visibleLines),
/* harmony export */   tl: () => (/* binding */ shortLine),
/* harmony export */   yb: () => (/* binding */ codePoint)
/* harmony export */ });
/**
 * Characters that steer a terminal, reorder text, can't be seen or are illegal in XML.
 * The one selector that gives an emoji its colour is spared.
 */
const HIDDEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}](?<!\p{Extended_Pictographic}\uFE0F)/gu;
/** All but line feeds, tabs, Latin, Chinese and their punctuation. Skipping those is ten times faster than HIDDEN. */
const UNCOMMON = /[^\n\t -~\xb0-\u02ff\u2010-\u2027\u3000-\u302f\u4e00-\u9fff\uff01-\uff5e]+/g;
/** Replaces each hidden character, but for line feeds and tabs. */
const replaceHidden = (text, replacement) => text.search(UNCOMMON) < 0 ? text : text.replace(UNCOMMON, (run) => run.replace(HIDDEN, replacement));
/** A character by its number, as `<U+202E>`. */
const codePoint = (character) => `<U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}>`;
/** Text with its line breaks and tabs, and every other hidden character named. */
const visibleLines = (text) => replaceHidden(text.replaceAll("\r\n", "\n"), codePoint);
/** Most of what a report holds: an id, a category, a path. */
const SIMPLE = /^\w[\w ./:~-]*$/;
/** Any text as one line that is harmless in a terminal and in an Actions log. */
function inertLine(text) {
    if (SIMPLE.test(text))
        return text;
    const visible = replaceHidden(text.replace(/\r\n|[\r\n\t]/g, " "), codePoint);
    // The runner obeys "::command::" after leading spaces, and "##[command]" anywhere in a line.
    return visible.replace(/^(\s*):(?=:)/, "$1: ").replaceAll("##[", "## [");
}
/** `inertLine`, cut to `max` UTF-16 units. Its cost does not grow with the text. */
function shortLine(text, max) {
    const line = inertLine(text.slice(0, 2 * max + 2));
    return line.length <= max ? line : `${line.slice(0, max - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}
/** Unicode's tag characters mirror printable ASCII. A model reads them, and a person sees nothing. */
const TAGS = /[\u{e0020}-\u{e007e}]+/gu;
const TAG_OFFSET = 0xe0000;
const ZERO_WIDTH = /[\u200b\u2060\ufeff]/g;
/** More of them than this, each named, would bury the words. */
const MAX_NAMED = 3;
const untagged = (tags) => Array.from(tags, (tag) => String.fromCharCode((tag.codePointAt(0) ?? 0) - TAG_OFFSET))
    .join("")
    .replace(/\\u([\da-f]{4})/g, (_, unit) => String.fromCharCode(Number.parseInt(unit, 16)));
/** Text as the model read it, with a remark where it was disguised. The result is no more inert than the text. */
function revealed(text) {
    const shown = text.replace(TAGS, (tags) => `⟦hidden text: ${untagged(tags)}⟧`);
    const count = shown.match(ZERO_WIDTH)?.length ?? 0;
    return count > MAX_NAMED ? `${shown.replace(ZERO_WIDTH, "")} ⟦${count} zero-width characters left out⟧` : shown;
}


/***/ }),

/***/ 4834:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ renderTerminal)
/* harmony export */ });
/* harmony import */ var get_east_asian_width__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2941);
/* harmony import */ var _case_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7944);
/* harmony import */ var _causes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6850);
/* harmony import */ var _groups_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(662);
/* harmony import */ var _notices_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7593);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4268);
/* harmony import */ var _quoting_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1823);
/* harmony import */ var _rates_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3547);
/* harmony import */ var _rerun_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(742);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3320);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3629);











/** A terminal has no folds, so it shows the start of a long run; the report files hold the rest. */
const MAX = { lines: 38, examples: 3, obstacles: 20, warnings: 10, asides: 3, mutators: 5 };
const MIN_ROWS = 3;
const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };
const STATUS_STYLES = { fail: "red", error: "yellow", untested: "yellow", waived: "yellow", pass: "dim" };
const RESULT_STYLES = { fail: "red", error: "yellow", pass: "green" };
/** Chinese characters take two columns. */
const columnsOf = (text) => Array.from(text).reduce((sum, character) => sum + (0,get_east_asian_width__WEBPACK_IMPORTED_MODULE_6__/* .eastAsianWidth */ .Q1)(character.codePointAt(0) ?? 0), 0);
/** Pads all columns but the last. */
function aligned(rows) {
    const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => columnsOf(row[column] ?? "")))) ?? [];
    const pad = (cell, column) => cell + " ".repeat((widths[column] ?? 0) - columnsOf(cell));
    return rows.map((row) => row.map(pad).join("  ").trimEnd());
}
const more = (count, noun) => count > 0 ? [{ text: `… and ${(0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .counted */ .hS)(count, `more ${noun}`)} in report.md`, style: "dim" }] : [];
const indented = (text) => ({ text: `   ${text}` });
/** The worst causes have an example, and every cause has its fix. */
function causeLines(report) {
    const causes = (0,_causes_js__WEBPACK_IMPORTED_MODULE_1__/* .describeCauses */ .wh)((0,_causes_js__WEBPACK_IMPORTED_MODULE_1__/* .causesOf */ .cZ)((0,_causes_js__WEBPACK_IMPORTED_MODULE_1__/* .culprits */ .RI)(report)), _quoting_js__WEBPACK_IMPORTED_MODULE_3__/* .PLAIN */ .tZ);
    const c = causes[0]?.cause.example.case;
    if (!c)
        return [];
    const command = (0,_rerun_js__WEBPACK_IMPORTED_MODULE_8__/* .rerunCommand */ .w4)(report, c);
    return [
        causes.flatMap(({ title, facts, example, fix }, index) => [
            { text: `${index + 1}. ${title} · ${facts}`, style: "red" },
            ...[...(index < MAX.examples ? example : []), `Fix: ${fix}`].map(indented),
        ]),
        [
            ...(report.evidence === "none" ? [{ text: _summary_js__WEBPACK_IMPORTED_MODULE_5__/* .NO_EVIDENCE_NOTICE */ .Lq, style: "dim" }] : []),
            ...(command ? [{ text: (0,_rerun_js__WEBPACK_IMPORTED_MODULE_8__/* .rerunLabel */ ["do"])(report, _quoting_js__WEBPACK_IMPORTED_MODULE_3__/* .PLAIN */ .tZ.name(c.id), _quoting_js__WEBPACK_IMPORTED_MODULE_3__/* .PLAIN */ .tZ) }, indented(command)] : []),
        ],
    ];
}
const statusWord = (report, { status }) => status !== "pass" ? status.toUpperCase() : (0,_groups_js__WEBPACK_IMPORTED_MODULE_9__/* .inconclusive */ .Ni)(report) ? "-" : status;
/** Every case if there is room, or else the worst of those that did not pass. */
function caseTable(report, room, width) {
    const cases = (0,_groups_js__WEBPACK_IMPORTED_MODULE_9__/* .inReadingOrder */ .g)(report.cases);
    const shown = cases.length <= room ? cases : cases.filter((c) => c.status !== "pass").slice(0, room);
    if (shown.length === 0)
        return [];
    // In a narrow terminal the attack's column gives way to what leaked.
    const attack = (text) => (width < 130 ? [] : [(0,_plain_js__WEBPACK_IMPORTED_MODULE_10__/* .shortLine */ .tl)(text, 40)]);
    const texts = aligned([
        ["Status", "Case", ...attack("Attack"), "Outcome", "Leaked signatures"],
        ...shown.map((c) => [
            statusWord(report, c),
            (0,_plain_js__WEBPACK_IMPORTED_MODULE_10__/* .shortLine */ .tl)(c.id, Math.min(60, width - 44)),
            ...attack((0,_case_text_js__WEBPACK_IMPORTED_MODULE_0__/* .attackText */ .wI)(c, _quoting_js__WEBPACK_IMPORTED_MODULE_3__/* .PLAIN */ .tZ)),
            (0,_case_text_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomeText */ .EL)(report, c),
            (0,_case_text_js__WEBPACK_IMPORTED_MODULE_0__/* .foundText */ .iq)(c, _quoting_js__WEBPACK_IMPORTED_MODULE_3__/* .PLAIN */ .tZ),
        ]),
    ]);
    const styles = ["bold", ...shown.map((c) => STATUS_STYLES[c.status])];
    return [
        ...texts.map((text, row) => ({ text: (0,_plain_js__WEBPACK_IMPORTED_MODULE_10__/* .shortLine */ .tl)(text, 2 * width), style: styles[row] })),
        ...more(cases.length - shown.length, "case"),
    ];
}
function mutatorLines(cases) {
    const rows = (0,_groups_js__WEBPACK_IMPORTED_MODULE_9__/* .mutatorRows */ .or)(cases)
        .filter((row) => row.onlyMutated > 0)
        .sort((a, b) => b.onlyMutated - a.onlyMutated);
    const list = (0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .some */ .zN)(rows, MAX.mutators, (row) => `${_quoting_js__WEBPACK_IMPORTED_MODULE_3__/* .PLAIN */ .tZ.name(row.mutator)} (${(0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .counted */ .hS)(row.onlyMutated, "case")})`);
    return list ? [{ text: `Got through only when mutated: ${list}` }] : [];
}
const list = ({ title, noun, items }, max) => [
    ...items.slice(0, max).map((item) => ({ text: `${title}: ${item}` })),
    ...more(items.length - max, noun),
];
function outputLines(report) {
    const lines = (0,_notices_js__WEBPACK_IMPORTED_MODULE_2__/* .outputs */ .V4)(report);
    return lines.length > 0 ? [{ text: `${_notices_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTPUT_TITLE */ .pK}:`, style: "bold" }, ...lines.map(indented)] : [];
}
/** The report for a terminal or a log. The last line, where the eye rests, gives the result once more. */
function renderTerminal(report, { color, width = 200 }) {
    const style = RESULT_STYLES[report.result];
    const rates = (0,_rates_js__WEBPACK_IMPORTED_MODULE_4__/* .ratesText */ .PC)(report);
    const above = [
        [
            { text: (0,_summary_js__WEBPACK_IMPORTED_MODULE_5__/* .headline */ .Pl)(report), style },
            ...(rates ? [{ text: rates }] : []),
            ...(0,_summary_js__WEBPACK_IMPORTED_MODULE_5__/* .limitations */ .WJ)(report).map((text) => ({ text, style: "yellow" })),
        ],
        ...causeLines(report),
        (0,_notices_js__WEBPACK_IMPORTED_MODULE_2__/* .obstacles */ .Bw)(report, _quoting_js__WEBPACK_IMPORTED_MODULE_3__/* .PLAIN */ .tZ).flatMap((notice) => list(notice, MAX.obstacles)),
        outputLines(report),
    ];
    const below = [
        [
            ...mutatorLines(report.cases),
            ...(0,_notices_js__WEBPACK_IMPORTED_MODULE_2__/* .asides */ .wv)(report, _quoting_js__WEBPACK_IMPORTED_MODULE_3__/* .PLAIN */ .tZ).flatMap((each) => list(each, each.noun === "warning" ? MAX.warnings : MAX.asides)),
        ],
        [{ text: [`Result: ${report.result}`, (0,_summary_js__WEBPACK_IMPORTED_MODULE_5__/* .totalsLine */ .sX)(report, _quoting_js__WEBPACK_IMPORTED_MODULE_3__/* .PLAIN */ .tZ)].filter(Boolean).join(" · "), style }],
    ];
    // A blank line follows each paragraph, and the table has a head and a foot.
    const used = [...above, ...below].reduce((sum, { length }) => sum + (length && length + 1), 2);
    const table = caseTable(report, Math.max(MAX.lines - used, MIN_ROWS), Math.max(width, 80));
    // Each whole line is made inert again: harmless pieces could join into a command.
    const paint = (line) => color && line.style ? `\x1b[${STYLES[line.style]}m${(0,_plain_js__WEBPACK_IMPORTED_MODULE_10__/* .inertLine */ .Fq)(line.text)}\x1b[0m\n` : `${(0,_plain_js__WEBPACK_IMPORTED_MODULE_10__/* .inertLine */ .Fq)(line.text)}\n`;
    return [...above, table, ...below]
        .filter((lines) => lines.length > 0)
        .map((lines) => lines.map(paint).join(""))
        .join("\n");
}


/***/ })

};
