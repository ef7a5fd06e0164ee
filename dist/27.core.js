export const id = 27;
export const ids = [27];
export const modules = {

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

/***/ 5035:
/***/ ((__webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _cli_command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4953);
/* harmony import */ var _cli_main_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7027);
/* harmony import */ var _engine_crash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2687);
/* harmony import */ var _package_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4909);




const { argv, env, stdout, stderr } = process;
// A reader that has gone, as in `redteam run | head`, must not change the exit code.
stdout.on("error", () => { });
// Node would exit with 1 on an uncaught error, which here means that an attack got through.
const crash = (0,_engine_crash_js__WEBPACK_IMPORTED_MODULE_2__/* .crashed */ .zB)();
try {
    const invocation = { cwd: process.cwd(), packageRoot: _package_js__WEBPACK_IMPORTED_MODULE_3__/* .packageRoot */ .Z, env, stdin: process.stdin, stdout, stderr };
    process.exitCode = await Promise.race([(0,_cli_main_js__WEBPACK_IMPORTED_MODULE_1__/* .main */ .i)(argv.slice(2), invocation), crash]);
}
catch (error) {
    stderr.write(`${(0,_engine_crash_js__WEBPACK_IMPORTED_MODULE_2__/* .crashMessage */ .Dy)(error)}\n`);
    // Ends whatever the run started, as an interrupt does.
    process.exit(_cli_command_js__WEBPACK_IMPORTED_MODULE_0__/* .EXIT */ .d.error);
}

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 4953:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ EXIT)
/* harmony export */ });
const EXIT = { pass: 0, fail: 1, usage: 2, error: 3 };


/***/ }),

/***/ 2225:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M0: () => (/* binding */ overview),
/* harmony export */   YB: () => (/* binding */ columns),
/* harmony export */   bD: () => (/* binding */ commandHelp)
/* harmony export */ });
/** Two columns, indented. */
function columns(rows) {
    const width = Math.max(...rows.map(([left]) => left.length));
    return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join("\n");
}
const overview = (commands) => `Tests an LLM app against prompt injection, and fails when something leaks.

Usage: redteam COMMAND [FLAGS]

${columns(Object.entries(commands).map(([name, { summary }]) => [name, summary]))}

Try it:  redteam run --cases builtin:core --target stub:unguarded
More:    redteam COMMAND --help, redteam --version

Exit codes: 0 pass, 1 fail, 2 bad options or case file, 3 error`;
function flagRow({ name, description, kind, default: fallback }) {
    const remarks = [kind === "list" && "repeatable", kind !== "switch" && fallback && `default: ${fallback}`];
    const remark = remarks.filter(Boolean).join("; ");
    return [`--${name}`, remark ? `${description} (${remark})` : description];
}
function commandHelp(name, summary, { args, flags, footer }) {
    const usage = ["Usage: redteam", name, flags.length > 0 && "[FLAGS]", args].filter(Boolean).join(" ");
    return [`${summary}.`, usage, columns(flags.filter(({ unlisted }) => !unlisted).map(flagRow)), footer]
        .filter(Boolean)
        .join("\n\n");
}


/***/ }),

/***/ 7027:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./build/src/cases/faults.js
var cases_faults = __webpack_require__(9206);
// EXTERNAL MODULE: ./build/src/domain/usage-error.js
var usage_error = __webpack_require__(8842);
// EXTERNAL MODULE: ./build/src/package.js
var src_package = __webpack_require__(4909);
// EXTERNAL MODULE: ./build/src/report/plain.js
var plain = __webpack_require__(4268);
// EXTERNAL MODULE: ./build/src/cli/command.js
var cli_command = __webpack_require__(4953);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./build/src/cases/secrets.js
var secrets = __webpack_require__(446);
;// CONCATENATED MODULE: ./build/src/cli/flags.js



const HELP = { name: "help", description: "Show this help", kind: "switch" };
/** Reads the words after the command. The faults are ours and not `parseArgs`'s, which quote values. */
function parseFlags(words, own) {
    const known = [...own, HELP];
    const types = known.map(({ name, kind }) => [name, { type: kind === "switch" ? "boolean" : "string" }]);
    const options = { ...Object.fromEntries(types), help: { type: "boolean", short: "h" } };
    const { tokens } = (0,external_node_util_.parseArgs)({ args: [...words], options, strict: false, tokens: true });
    const flags = {};
    const args = [];
    const faults = [];
    let openSwitch;
    for (const token of tokens) {
        const lastSwitch = openSwitch;
        openSwitch = undefined;
        if (token.kind === "positional") {
            if (lastSwitch && /^(?:true|false)$/i.test(token.value))
                flags[lastSwitch] = token.value.toLowerCase();
            else
                args.push(token.value);
        }
        else if (token.kind === "option") {
            const { name, rawName, value, inlineValue } = token;
            const flag = known.find((each) => each.name === name);
            if (!flag) {
                const names = known.map((each) => `--${each.name}`);
                // As when the space before a key is missing.
                const shown = (0,secrets/* looksLikeValue */.vF)(rawName) ? "(not shown, as it may hold a secret)" : rawName;
                faults.push(`unknown flag ${shown}; ${(0,cases_faults/* suggest */.Z)(rawName, names)}`);
            }
            else if (flag.kind === "switch") {
                flags[name] = value ?? "true";
                if (value === undefined)
                    openSwitch = name;
            }
            else if (value === undefined || (!inlineValue && /^--[a-z]/.test(value))) {
                faults.push(`${rawName} needs a value`);
            }
            else {
                flags[name] = flag.kind === "list" ? [flags[name] ?? [], value].flat() : value;
            }
        }
    }
    // The words after a faulty flag may be its value, so only the first fault is sure, and safe to show.
    return { flags, args, faults: faults.slice(0, 1) };
}

// EXTERNAL MODULE: ./build/src/cli/help.js
var help = __webpack_require__(2225);
;// CONCATENATED MODULE: ./build/src/cli/main.js







const COMMANDS = {
    run: { summary: "Send the cases to a target, and report what got through", load: () => Promise.all(/* import() */[__webpack_require__.e(460), __webpack_require__.e(625), __webpack_require__.e(576), __webpack_require__.e(759), __webpack_require__.e(508), __webpack_require__.e(58)]).then(__webpack_require__.bind(__webpack_require__, 2977)) },
    check: { summary: "Validate the cases, and send nothing", load: () => Promise.all(/* import() */[__webpack_require__.e(460), __webpack_require__.e(625), __webpack_require__.e(576), __webpack_require__.e(759), __webpack_require__.e(643)]).then(__webpack_require__.bind(__webpack_require__, 2643)) },
    init: {
        summary: "Write starter cases and a workflow for a set-up; overwrite nothing",
        load: () => __webpack_require__.e(/* import() */ 724).then(__webpack_require__.bind(__webpack_require__, 1724)),
    },
    import: { summary: "Print another tool's file, or a spreadsheet, as cases", load: () => __webpack_require__.e(/* import() */ 768).then(__webpack_require__.bind(__webpack_require__, 1768)) },
    suggest: { summary: "Print draft cases for your app's tools and policies", load: () => __webpack_require__.e(/* import() */ 240).then(__webpack_require__.bind(__webpack_require__, 9240)) },
    list: { summary: "Show the built-in packs, mutators and signatures", load: () => Promise.all(/* import() */[__webpack_require__.e(625), __webpack_require__.e(537)]).then(__webpack_require__.bind(__webpack_require__, 9457)) },
    detect: { summary: "Explain the detector's verdict on one prompt", load: () => __webpack_require__.e(/* import() */ 465).then(__webpack_require__.bind(__webpack_require__, 5465)) },
    measure: { summary: "Measure the detector on labelled prompts", load: () => Promise.all(/* import() */[__webpack_require__.e(832), __webpack_require__.e(211)]).then(__webpack_require__.bind(__webpack_require__, 7211)) },
};
async function dispatch([name, ...rest], process) {
    const print = (text) => {
        process.stdout.write(`${text}\n`);
        return cli_command/* EXIT */.d.pass;
    };
    if (name === undefined) {
        process.stderr.write(`${(0,help/* overview */.M0)(COMMANDS)}\n`);
        return cli_command/* EXIT */.d.usage;
    }
    if (name === "--version" || name === "-v")
        return print((0,src_package/* version */.r)());
    if (name === "help" && rest[0])
        return dispatch([rest[0], "--help"], process);
    if (["--help", "-h", "help"].includes(name))
        return print((0,help/* overview */.M0)(COMMANDS));
    if (name.startsWith("-"))
        throw new usage_error/* UsageError */.e("a command comes first, as in: redteam run --target stub");
    const entry = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
    if (!entry)
        throw new usage_error/* UsageError */.e(`unknown command; ${(0,cases_faults/* suggest */.Z)(name, Object.keys(COMMANDS))}`);
    const { command } = await entry.load();
    const { flags, args, faults } = parseFlags(rest, command.flags);
    if (faults.length > 0 && (flags.help || !command.reportsFaults))
        throw new usage_error/* UsageError */.e(faults);
    if (flags.help)
        return print((0,help/* commandHelp */.bD)(name, entry.summary, command));
    if (args.length > 0 && !command.args)
        throw new usage_error/* UsageError */.e(`${name} takes no arguments`);
    return command.run({ ...process, flags, args, faults });
}
/** Runs a command line, and gives its exit code. */
async function main(argv, process) {
    try {
        return await dispatch(argv, process);
    }
    catch (error) {
        const usage = error instanceof usage_error/* UsageError */.e;
        const lines = usage ? error.faults : [`redteam crashed; please report this: ${error}`];
        process.stderr.write(lines.map((line) => `${(0,plain/* inertLine */.Fq)(line)}\n`).join(""));
        return usage ? cli_command/* EXIT */.d.usage : cli_command/* EXIT */.d.error;
    }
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


/***/ })

};
