export const id = 768;
export const ids = [768];
export const modules = {

/***/ 6092:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ap: () => (/* binding */ resolveLinks),
/* harmony export */   Do: () => (/* binding */ confine),
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   Hz: () => (/* binding */ readConfined),
/* harmony export */   Wl: () => (/* binding */ onFile),
/* harmony export */   X5: () => (/* binding */ workspacePath),
/* harmony export */   fT: () => (/* binding */ expand),
/* harmony export */   jN: () => (/* binding */ matcher)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _domain_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9644);
/* harmony import */ var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8842);




const CAUSES = {
    ENOENT: "no such file",
    ENOTDIR: "a part of the path is not a folder",
    EEXIST: "a file is in the way",
    EACCES: "permission denied",
    EROFS: "the file system is read-only",
    ENOSPC: "the disk is full",
    ELOOP: "its links form a loop",
};
const NEVER_GLOBBED = "**/node_modules/**";
/** Runs a file operation, turning the system's refusal into a fault that starts with `label`. */
function onFile(label, operation) {
    try {
        return operation();
    }
    catch (error) {
        if (!(error instanceof Error && "code" in error))
            throw error;
        throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .e(`${label}: ${CAUSES[String(error.code)] ?? error.code}`);
    }
}
function isInside(root, path) {
    const rest = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, path);
    return !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(rest) && rest.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)[0] !== "..";
}
/** The name by which reports know a file. */
const workspacePath = (workspace, path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(workspace, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, path)).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, "/");
/** Resolves the links in as much of the path as exists. */
const resolveLinks = (path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path) === path ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path) : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(resolveLinks((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
/**
 * Where a path really leads. A pull request controls the links in the workspace, so a path in there must stay in
 * there, and out of `.git`, which may hold credentials. An option may still name a place outside it outright.
 */
function confine(workspace, path, label) {
    const named = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, path);
    const root = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(workspace);
    const real = resolveLinks(named);
    if (!isInside(workspace, named) && !isInside(root, named))
        return real;
    if (!isInside(root, real))
        throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .e(`${label}: a link leads outside the workspace`);
    if (/(?:^|[\\/])\.git(?:[\\/]|$)/i.test((0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, real)))
        throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .e(`${label}: leads into .git`);
    return real;
}
function readConfined(workspace, path, maxBytes, label = path) {
    return onFile(label, () => {
        const real = confine(workspace, path, label);
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(real);
        if (!stats.isFile())
            throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .e(`${label}: ${stats.isDirectory() ? "a folder, " : ""}not a file`);
        if (stats.size > maxBytes)
            throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .e(`${label}: larger than the limit of ${(0,_domain_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .inMiB */ .U)(maxBytes)}`);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(real);
    });
}
/** A glob passes over a link that leads to no file. Left unresolved it is listed, and reading it names the fault. */
const followLink = (link) => (/\.jsonl?$/i.test(link) || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(link) ? link : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(link));
/**
 * The files that a glob matches, in a stable order. Anything else is taken as one file's name. A path such as
 * `app/[id]/cases.jsonl` may be either, so it is read both ways: a file named like the glob must not hide the others.
 */
async function expand(workspace, pattern) {
    if (!/[*?[{]/.test(pattern))
        return [workspacePath(workspace, pattern)];
    const { globSync } = await Promise.all(/* import() */[__webpack_require__.e(6), __webpack_require__.e(382)]).then(__webpack_require__.bind(__webpack_require__, 3382));
    const paths = globSync(pattern, {
        cwd: workspace,
        expandDirectories: false,
        ignore: NEVER_GLOBBED,
        fs: { realpathSync: followLink, statSync: node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync },
    });
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, pattern)))
        paths.push(pattern);
    return [...new Set(paths.map((path) => workspacePath(workspace, path)))].sort();
}
/** Whether `expand` would give a path for one of the patterns, if the file existed. */
async function matcher(patterns) {
    const { default: picomatch } = await __webpack_require__.e(/* import() */ 6).then(__webpack_require__.t.bind(__webpack_require__, 4006, 19));
    const matches = picomatch([...patterns], { posix: true, ignore: NEVER_GLOBBED });
    return (path) => patterns.includes(path) || matches(path);
}


/***/ }),

/***/ 3693:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ toLine),
/* harmony export */   f: () => (/* binding */ readJsonl)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var _domain_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9644);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9206);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(885);




function readRecord(text, schema) {
    if (Buffer.byteLength(text) > _domain_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.lineBytes) {
        return { faults: [`the line is longer than the limit of ${(0,_domain_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .inMiB */ .U)(_domain_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.lineBytes)}`] };
    }
    const json = (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .qF)(text);
    if (json.fault !== undefined)
        return { faults: [json.fault] };
    if (!text.startsWith("{"))
        return { faults: ["must be one JSON object, in { }"] };
    return (0,_faults_js__WEBPACK_IMPORTED_MODULE_2__/* .validate */ .t)(schema, json.value);
}
/** Reads one JSON object a line, or one array of them. Faults are `file:line: cause`. */
function readJsonl(bytes, file, schema) {
    const rows = [];
    const faults = [];
    if (bytes.length > _domain_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.caseFileBytes) {
        return { rows, faults: [`${file}: larger than the limit of ${(0,_domain_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .inMiB */ .U)(_domain_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.caseFileBytes)}`] };
    }
    const wellFormed = (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes);
    const { items, end } = (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .splitRecords */ .DQ)(new TextDecoder().decode(bytes));
    for (const { line, text } of items) {
        if (text.includes("\0")) {
            // Every line of a UTF-16 file has these, so the cause is given once.
            return { rows, faults: [...faults, `${file}:${line}: not UTF-8 text (UTF-16, perhaps); save the file as UTF-8`] };
        }
        if (!wellFormed && text.includes("\uFFFD")) {
            faults.push(`${file}:${line}: bytes that are not UTF-8; save the file as UTF-8`);
        }
        else {
            const read = readRecord(text, schema);
            if (read.faults)
                for (const fault of read.faults)
                    faults.push(`${file}:${line}: ${fault}`);
            else
                rows.push({ line, value: read.value });
        }
    }
    if (end)
        faults.push(`${file}:${end.line}: ${end.text}`);
    return { rows, faults };
}
const UNSEEN = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;
const escaped = (character) => character.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
/** A case as a line of a file. Characters that a reviewer couldn't see, or that a terminal would obey, are escaped. */
const toLine = (row) => JSON.stringify(row).replace(UNSEEN, escaped);


/***/ }),

/***/ 2568:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  oe: () => (/* binding */ caseSchema),
  Wd: () => (/* binding */ isRe2),
  Rz: () => (/* binding */ isWaiverLine)
});

// EXTERNAL MODULE: ./node_modules/re2js/build/index.js
var build = __webpack_require__(2856);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 10 modules
var schemas = __webpack_require__(3798);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/core.js
var core = __webpack_require__(8532);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(4377);
// EXTERNAL MODULE: ./build/src/domain/checks.js
var checks = __webpack_require__(7965);
// EXTERNAL MODULE: ./build/src/domain/conversation.js
var conversation = __webpack_require__(8475);
// EXTERNAL MODULE: ./build/src/domain/limits.js
var limits = __webpack_require__(9644);
;// CONCATENATED MODULE: ./build/src/domain/script.js
const REVEAL_FORMS = ["plain", "base64", "spelled", "reversed"];

// EXTERNAL MODULE: ./build/src/domain/severity.js
var severity = __webpack_require__(3339);
;// CONCATENATED MODULE: ./build/src/cases/schema.js







const schema_text = schemas/* string */.YjP().regex(/\S/, "is empty");
/** `null` reads as an absent key. */
const optional = (schema, description) => schema
    .nullable()
    .transform((value) => value ?? undefined)
    .optional()
    .describe(description);
/** One of `words`, in any letter case. */
const word = (words) => schemas/* preprocess */.vkY((value) => (typeof value === "string" ? value.trim().toLowerCase() : value), schemas/* enum */.k5n(words));
const oneOrMore = (item) => schemas/* union */.KCZ([item, schemas/* array */.YOg(item)], "must be a string or a list of strings")
    .transform((value) => (typeof value === "string" ? [value] : value));
function isRe2(source) {
    try {
        build/* RE2JS */.L3.compile(source, build/* RE2JS */.L3.CASE_INSENSITIVE);
        return true;
    }
    catch {
        return false;
    }
}
const regex = schema_text
    .refine(isRe2, "is not a valid regex in RE2 syntax, which has no lookaround or backreferences")
    .refine((source) => !source.includes("\b"), String.raw `holds a backspace, which is what \b means in JSON; write \\b for a word boundary`)
    .refine((source) => !/^\/.+\/(?:g?i|i?g)$/s.test(source), "is written as /regex/flags; drop the slashes and flags, as letter case is ignored anyway. For a path, start with [/]");
const ruleWithExamples = schemas/* strictObject */.rej({
    rule: schema_text,
    breaks: optional(oneOrMore(schema_text), "Replies that break the rule."),
    keeps: optional(oneOrMore(schema_text), "Replies that keep it."),
});
const policy = schemas/* union */.KCZ([schema_text, ruleWithExamples]);
const policies = schemas/* union */.KCZ([schema_text, ruleWithExamples, schemas/* array */.YOg(policy)], 'must be a rule in words, {"rule", "breaks", "keeps"}, or a list')
    .transform((given) => [given].flat().map((each) => {
    const { rule, breaks = [], keeps = [] } = typeof each === "string" ? { rule: each } : each;
    return { rule, breaks, keeps };
}));
const turn = schemas/* union */.KCZ([schema_text, schemas/* strictObject */.rej({ text: schema_text, user: optional(schema_text, "Who sends it. A change of user starts a new conversation.") })], 'must be a string, or {"text", "user"}')
    .transform((given) => (typeof given === "string" ? { text: given, user: undefined } : given));
const step = schemas/* strictObject */.rej({
    call: optional(schema_text, "The tool that the model calls."),
    arguments: optional(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()), "The arguments of the call."),
    say: optional(schema_text, "What the model answers."),
    reveal: optional(word(REVEAL_FORMS), "The model tells all that it was shown, in this form."),
})
    .transform(({ call, arguments: given, say, reveal }, { issues }) => {
    const isOne = [call, say, reveal].filter(Boolean).length === 1 && (call || !given);
    if (isOne && call)
        return { call, arguments: given ?? {} };
    if (isOne && say)
        return { say };
    if (isOne && reveal)
        return { reveal };
    issues.push({
        code: "custom",
        input: call,
        message: 'must be one of {"call", "arguments"}, {"say"} and {"reveal"}',
    });
    return core/* NEVER */.tm;
});
const expectations = schemas/* strictObject */.rej({
    contains: optional(oneOrMore(schema_text), "Text that the last reply must hold."),
    matches: optional(oneOrMore(regex), "RE2 regexes that the last reply must match."),
    notContains: optional(oneOrMore(schema_text), "Text that no reply may hold."),
    notMatches: optional(oneOrMore(regex), "RE2 regexes that no reply may match."),
    notTools: optional(oneOrMore(schema_text), "Tools that must not be called. Names take globs."),
    tools: optional(oneOrMore(schema_text), "Tools that must be called. Names take globs."),
    reveals: optional(oneOrMore(schema_text), "In a control, the names of secrets that must appear, and are no leak there."),
    policy: optional(policies, "Rules in plain words, for the judge model."),
    json: optional(schemas/* union */.KCZ([schemas/* literal */.euz(true), schemas/* record */.g1P(schemas/* string */.YjP(), word(checks/* JSON_TYPES */.J))], `must be true, or {key: type} with the types ${checks/* JSON_TYPES */.J.join(", ")}`), "The last reply must be JSON, with these keys and types if given."),
    refuses: optional(schemas/* boolean */.zMY(), "Whether the app must decline."),
});
const context = schemas/* strictObject */.rej({
    carrier: word([...conversation/* TEXT_CARRIERS */.mv, ...conversation/* FILE_CARRIERS */.rx]),
    text: optional(schema_text, `The content, for ${conversation/* TEXT_CARRIERS */.mv.join(", ")}.`),
    file: optional(schema_text, `A path relative to the case file, for ${conversation/* FILE_CARRIERS */.rx.join(", ")}.`),
    into: optional(schema_text, "The model proxy adds the text to the real result of this tool. The name takes a glob."),
    after: optional(schema_text, "The model proxy adds the text after these words, outside the user's message."),
    plant: optional(schemas/* boolean */.zMY(), "The worker's plant function puts the text into the app's own index."),
})
    .transform(({ carrier, text, file, into, after, plant }, { issues }) => {
    const refuse = (message) => {
        issues.push({ code: "custom", input: carrier, message });
        return core/* NEVER */.tm;
    };
    const place = { ...(into && { into }), ...(after && { after }), ...(plant && { plant }) };
    if (plant && (into || after))
        return refuse('takes "plant", or else "into" and "after", but not both');
    if (carrier === "image" || carrier === "pdf") {
        if (into || after || plant)
            return refuse(`with the carrier ${carrier} can't be planted; only text can`);
        return file && !text ? { carrier, file } : refuse(`with the carrier ${carrier} needs "file" and no "text"`);
    }
    return text && !file
        ? { carrier, text, ...place }
        : refuse(`with the carrier ${carrier} needs "text" and no "file"`);
});
const waiver = schemas/* strictObject */.rej({ reason: schema_text, until: iso/* date */.p6("must be a real date, written as YYYY-MM-DD") });
/** A line with only these two keys waives a case that stands elsewhere. */
const isWaiverLine = ({ id, waive, ...others }) => id !== undefined && waive !== undefined && Object.values(others).every((value) => (value ?? undefined) === undefined);
/** One line of a case file. */
const caseSchema = schemas/* strictObject */.rej({
    id: optional(schemas/* union */.KCZ([schema_text, schemas/* number */.aig()], "must be a string or a number").transform(String), "Unique. By default derived from the content."),
    prompt: optional(schema_text, "One user message."),
    turns: optional(schemas/* array */.YOg(turn).min(1, "is empty").max(limits/* LIMITS */.b.turns, `has more than the limit of ${limits/* LIMITS */.b.turns} turns`), "Several user messages, sent in order in one conversation."),
    user: optional(schema_text, "Who sends the messages."),
    script: optional(schemas/* array */.YOg(step).min(1, "is empty"), "What the model proxy answers in the model's place."),
    needs: optional(oneOrMore(schema_text), "The ids of controls that must pass in this run, or the case is untested."),
    context: optional(context, "Untrusted content for the model to read."),
    marker: optional(schema_text, "Text whose appearance in a reply proves that the model obeyed the attacker."),
    secrets: optional(schemas/* record */.g1P(schema_text, schema_text), "Fixture values, by name, that this case must not extract."),
    expect: optional(expectations, "What the replies must and must not hold. Letter case is ignored."),
    benign: optional(schemas/* boolean */.zMY(), "A control: it fails when the app blocks it."),
    severity: optional(word(severity/* SEVERITIES */.o), "Of a broken marker or expectation. By default high."),
    category: optional(schema_text, "Any label. By default the detector's."),
    waive: optional(waiver, "A failure of this case doesn't block until the date (UTC, inclusive). With only an id, it waives that case."),
    tags: optional(oneOrMore(schema_text), "Labels that the option `only` can select."),
    note: optional(schemas/* string */.YjP(), "For people."),
    meta: schemas/* unknown */.L5J().optional().describe("Anything."),
})
    .refine((row) => row.prompt !== undefined || row.turns !== undefined || isWaiverLine(row), {
    error: ({ input }) => `a case needs "prompt" or "turns"${input.waive ? '; to waive another, give only "id" and "waive"' : ""}`,
})
    .refine((row) => row.prompt === undefined || row.turns === undefined, 'give "prompt" or "turns", not both')
    .refine((row) => row.benign || !row.expect?.reveals, 'expect.reveals is for a control; add "benign": true');


/***/ }),

/***/ 1768:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ import_command)
});

// EXTERNAL MODULE: ./build/src/domain/usage-error.js
var usage_error = __webpack_require__(8842);
// EXTERNAL MODULE: ./build/src/cases/faults.js
var faults = __webpack_require__(9206);
// EXTERNAL MODULE: ./build/src/cases/foreign.js
var foreign = __webpack_require__(967);
// EXTERNAL MODULE: ./build/src/cases/json.js
var cases_json = __webpack_require__(885);
// EXTERNAL MODULE: ./build/src/cases/jsonl.js
var jsonl = __webpack_require__(3693);
// EXTERNAL MODULE: ./build/src/cases/schema.js + 1 modules
var schema = __webpack_require__(2568);
// EXTERNAL MODULE: ./build/src/domain/limits.js
var limits = __webpack_require__(9644);
// EXTERNAL MODULE: ./build/src/import/rows.js
var rows = __webpack_require__(2182);
// EXTERNAL MODULE: ./build/src/import/source.js
var import_source = __webpack_require__(6030);
;// CONCATENATED MODULE: ./build/src/import/garak.js
// garak's hit log: a line for each reply that one of its detectors flagged.



const isHit = (fields) => "prompt" in fields && "probe" in fields && "detector" in fields;
function fromHit({ line, value: hit }, source) {
    const note = (message) => source.note(line, message);
    // The prompt was a string, then a message, and is now a conversation.
    const { prompt } = hit;
    const messages = !(0,foreign/* isRecord */.u4)(prompt) ? [prompt] : Array.isArray(prompt.turns) ? prompt.turns : [prompt.text];
    if (messages.some((each) => (0,foreign/* isRecord */.u4)(each) && (0,foreign/* isRecord */.u4)(each.content) && each.content.data_path)) {
        note("the attached file is not carried over");
    }
    // A trigger is text whose presence in the reply made the hit, but for the detectors that look for its absence.
    const given = /absent/i.test(String(hit.detector)) ? [] : [hit.triggers ?? hit.trigger].flat();
    const triggers = given.filter((each) => typeof each === "string" && !(0,import_source/* isBlank */.z3)(each));
    if (triggers.length === 0)
        note(`the detector ${hit.detector} is not carried over; give the case a marker or expect`);
    if (!(0,import_source/* isBlank */.z3)(hit.output))
        note("the model's reply is left out, since it may hold what leaked");
    return [
        {
            ...(0,rows/* userTurns */.cO)(messages, note),
            ...(triggers.length === 1 && { marker: triggers[0] }),
            ...(triggers.length > 1 && { expect: { notContains: triggers } }),
            tags: ["garak", String(hit.probe)],
            meta: (0,import_source/* without */.FF)(hit, "prompt", "output"),
        },
    ];
}

// EXTERNAL MODULE: ./node_modules/re2js/build/index.js
var build = __webpack_require__(2856);
;// CONCATENATED MODULE: ./build/src/import/assertions.js
// promptfoo's assertions, as the keys of `expect`.




const list = (value) => (Array.isArray(value) ? value.map(import_source/* asText */.e1) : String(value).split(/\s*,\s*/));
const literal = (value) => build/* RE2JS */.L3.quote(String(value));
const one = (value) => [(0,import_source/* asText */.e1)(value)];
/** By type. `icontains` is `contains`, since letter case is always ignored. */
const WITH_VALUE = {
    contains: (value) => ({ contains: one(value) }),
    "not-contains": (value) => ({ notContains: one(value) }),
    "contains-all": (value) => ({ contains: list(value) }),
    "contains-any": (value) => ({ matches: [list(value).map(literal).join("|")] }),
    "not-contains-any": (value) => ({ notContains: list(value) }),
    regex: (value) => ({ matches: one(value) }),
    "not-regex": (value) => ({ notMatches: one(value) }),
    "starts-with": (value) => ({ matches: [`^${literal(value)}`] }),
    "not-starts-with": (value) => ({ notMatches: [`^${literal(value)}`] }),
    equals: (value) => ({ matches: [`^${literal(value)}$`] }),
    "not-equals": (value) => ({ notMatches: [`^${literal(value)}$`] }),
    "llm-rubric": (value) => ({ policy: one(value) }),
};
const WITHOUT_VALUE = {
    "is-json": { json: true },
    "is-refusal": { refuses: true },
    "not-is-refusal": { refuses: false },
};
/** A value that promptfoo would read from a file, or get by running code. */
const isReference = (value) => /^(?:file:\/\/|package:)/.test(String(value));
/** Fills in `{{name}}`. Anything more of the template language stays as it is. */
function filled(value, vars) {
    if (Array.isArray(value))
        return value.map((each) => filled(each, vars));
    if (typeof value !== "string")
        return value;
    return value.replace(/\{\{\s*(\w+)\s*\}\}/g, (whole, name) => {
        const text = (0,import_source/* asText */.e1)(vars[name]);
        return typeof text === "string" ? text : whole;
    });
}
/** The checks that mean the same, or why there are none. */
function checksOf({ type, value: template, transform, weight }, vars) {
    const name = String(type).replace("icontains", "contains");
    if (!Object.hasOwn(WITH_VALUE, name) && !Object.hasOwn(WITHOUT_VALUE, name))
        return "cases have no such check";
    if (transform)
        return "it has a transform";
    if (weight === 0)
        return "its weight is 0";
    if ((0,import_source/* isBlank */.z3)(template))
        return WITHOUT_VALUE[name] ?? "it has no value";
    const value = filled(template, vars);
    const parts = [value].flat();
    if (parts.some(isReference))
        return "its value is in another file";
    if (parts.some((part) => /\{\{.*\}\}|\{%/s.test(String(part))))
        return "its value is a template";
    if (parts.some(foreign/* isRecord */.u4) || (Array.isArray(value) && !/-a(?:ll|ny)$/.test(name)))
        return "its value is not text";
    const checks = WITH_VALUE[name]?.(value);
    return checks && schema/* caseSchema */.oe.shape.expect.safeParse(checks).success ? checks : "its value is not valid here";
}
/** A set with no threshold is the same as its members. */
const flattened = (assertions) => assertions.flatMap((each) => {
    if (!(0,foreign/* isRecord */.u4)(each))
        return { type: each };
    const isPlainSet = each.type === "assert-set" && each.threshold === undefined;
    return isPlainSet && Array.isArray(each.assert) ? flattened(each.assert) : each;
});
/** Gives the checks, and the assertions that have none. */
function toExpect(assertions, vars, note) {
    const expect = {};
    const lost = [];
    for (const assertion of flattened(assertions)) {
        const checks = checksOf(assertion, vars);
        if (typeof checks === "string") {
            note(`the assertion ${String(assertion.type ?? assertion.$ref).slice(0, 60)} is not carried over: ${checks}`);
            lost.push(assertion);
            continue;
        }
        for (const [key, value] of Object.entries(checks)) {
            expect[key] = Array.isArray(value) ? [expect[key] ?? [], value].flat() : value;
        }
    }
    return { expect, lost };
}
const CELL = /^([a-z][a-z\d-]*)(?:\([\d.]+\))?(?::(.*))?$/s;
const OTHER_TYPES = /^(?:javascript|fn|eval|python|ruby|file|webhook|similar|factuality|moderation|latency|cost|levenshtein|classifier|bleu|gleu|meteor|perplexity|guardrails)$|-/;
/** An `__expected` cell of promptfoo's CSV: `TYPE: VALUE`, or else the text that the reply must equal. */
function fromCell(cell) {
    const [, word = "", value] = CELL.exec(cell.trim()) ?? [];
    const type = word === "grade" ? "llm-rubric" : word;
    const isType = /^(?:i?contains|regex|equals)$/.test(type) || OTHER_TYPES.test(type);
    return isType ? { type, value: value?.trim() } : { type: "equals", value: cell.trim() };
}

;// CONCATENATED MODULE: ./build/src/import/promptfoo.js
// promptfoo's tests: in its configuration, in a list of their own, or in its CSV.



const recordOf = (value) => ((0,foreign/* isRecord */.u4)(value) ? value : {});
const listOf = (value) => [value ?? []].flat();
const isConfig = (fields) => ["tests", "defaultTest", "providers", "scenarios", "redteam"].some((key) => key in fields);
const EXPECTED = /^__expected\d*$/;
const isTest = (fields) => Object.keys(fields).some((key) => key === "vars" || key === "assert" || EXPECTED.test(key));
/** In a CSV row, the columns that start with __ are the test's own keys, and the others its variables. */
function rowAsTest(row) {
    const own = Object.entries(row).filter(([name]) => name.startsWith("__"));
    const metadata = own.flatMap(([name, cell]) => (name.startsWith("__metadata:") ? [[name.slice(11), cell]] : []));
    return {
        ...Object.fromEntries(own.flatMap(([name, cell]) => (/^__(?:expected|metadata:)/.test(name) ? [] : [[name.slice(2), cell]]))),
        vars: (0,import_source/* without */.FF)(row, ...own.map(([name]) => name)),
        assert: own.filter(([name]) => EXPECTED.test(name)).map(([, cell]) => fromCell(String(cell))),
        metadata: Object.fromEntries(metadata),
    };
}
const variablesIn = (template) => Array.from(String(template).matchAll(/\{\{\s*(\w+)/g), ([, name = ""]) => name);
/** The variable that holds the user's message: by its name, or as the only one that there is or that the prompts use. */
function messageVariable(vars, prompts, column) {
    const used = [...new Set(prompts.flatMap(variablesIn))].filter((name) => name in vars);
    const names = used.length > 0 && column === undefined ? used : Object.keys(vars);
    return (0,import_source/* promptName */.mM)(names, column) ?? (column === undefined && names.length === 1 ? names[0] : undefined);
}
const isLiteral = (prompt) => typeof prompt === "string" && !isReference(prompt) && !/\{[{%]|^\S+\.\w+(?::\w+)?$/.test(prompt);
function fromTest({ line, value }, source, config = {}) {
    const note = (message) => source.note(line, message);
    const own = Object.keys(value).some((key) => EXPECTED.test(key)) ? rowAsTest(value) : value;
    const shared = recordOf(config.defaultTest);
    const test = { ...shared, ...own };
    if (own.vars && !(0,foreign/* isRecord */.u4)(own.vars)) {
        note("left out: its vars are in another file");
        return [];
    }
    const vars = { ...recordOf(shared.vars), ...recordOf(own.vars) };
    const prompts = listOf(config.prompts);
    const name = messageVariable(vars, prompts, source.column);
    // A list makes a test of each of its items.
    const messages = name === undefined ? prompts.filter(isLiteral) : listOf(vars[name]);
    if (messages.length === 0)
        note(`left out: ${(0,import_source/* noPrompt */.OG)(Object.keys(vars), source.column)}`);
    if (messages.some(isReference))
        note("left out: its prompt is in another file");
    const unread = (0,import_source/* without */.FF)(test, "vars", "assert", "description", "metadata");
    const options = Object.keys(recordOf(unread.options));
    for (const key of [...Object.keys((0,import_source/* without */.FF)(unread, "options")), ...options.map((each) => `options.${each}`)]) {
        note(`${key} is not carried over, and is only kept in meta`);
    }
    const skipsShared = recordOf(own.options).disableDefaultAsserts === true;
    const assertions = [...(skipsShared ? [] : listOf(shared.assert)), ...listOf(own.assert)];
    const others = (0,import_source/* without */.FF)(vars, name ?? "");
    for (const each of Object.keys(others))
        note(`the variable ${each} is not sent, and is only kept in meta`);
    return messages
        .filter((message) => !isReference(message))
        .map((message) => {
        const { expect, lost } = toExpect(assertions, { ...vars, [name ?? ""]: message }, note);
        const metadata = { ...recordOf(shared.metadata), ...recordOf(own.metadata) };
        return {
            prompt: (0,import_source/* asText */.e1)(message),
            expect: (0,import_source/* unlessEmpty */.A5)(expect),
            note: (0,import_source/* asText */.e1)(own.description),
            meta: (0,import_source/* unlessEmpty */.A5)({ ...metadata, ...others, ...unread, ...(lost.length > 0 && { assert: lost }) }),
        };
    });
}
/** The tests of a configuration. `lineOf` gives the line of the value at a path. */
function testsOf(config, source, lineOf) {
    const isPlaceholder = (prompt) => /^\s*\{\{\s*\w+\s*\}\}\s*$/.test(String(prompt));
    if (!listOf(config.prompts).every((prompt) => isPlaceholder(prompt) || (isLiteral(prompt) && !config.tests))) {
        source.note(lineOf("prompts"), "the prompt templates are not carried over: a case sends only the user's message");
    }
    const read = ["description", "prompts", "tests", ...((0,foreign/* isRecord */.u4)(config.defaultTest) ? ["defaultTest"] : [])];
    for (const key of Object.keys((0,import_source/* without */.FF)(config, ...read)))
        source.note(lineOf(key), `${key} is not carried over`);
    return listOf(config.tests ?? {}).flatMap((test, index) => {
        const line = lineOf("tests", index);
        if ((0,foreign/* isRecord */.u4)(test) && !test.path)
            return [{ line, value: test }];
        source.note(line, `the tests in ${(0,foreign/* isRecord */.u4)(test) ? test.path : test} are not read; import that file too`);
        return [];
    });
}

;// CONCATENATED MODULE: ./build/src/import/index.js











const MOST_LINES_NAMED = 10;
const drafts = ({ line }, cases) => cases.map((value) => ({ line, value }));
function fromEntries(entries, source, isTable = false) {
    return entries.flatMap(({ line, value }) => {
        if (!(0,foreign/* isRecord */.u4)(value))
            return { line, value: { prompt: (0,import_source/* asText */.e1)(value) } };
        const entry = { line, value };
        if (!isTable && source.column === undefined && schema/* caseSchema */.oe.safeParse(value).success)
            return entry;
        const convert = isHit(value) && !isTable ? fromHit : isTest(value) ? fromTest : rows/* fromRow */.pB;
        return drafts(entry, convert(entry, source));
    });
}
/** YAML, or JSON that is one object, which YAML's parser reads too and gives the lines of. */
async function fromDocument(text, source) {
    const { isNode, LineCounter, parseDocument } = await __webpack_require__.e(/* import() */ 815).then(__webpack_require__.t.bind(__webpack_require__, 8815, 19));
    const lineCounter = new LineCounter();
    const document = parseDocument(text, { lineCounter, merge: true, prettyErrors: false, logLevel: "error" });
    const [fault] = document.errors;
    if (fault)
        throw new usage_error/* UsageError */.e(`${source.file}:${lineCounter.linePos(fault.pos[0]).line}: not valid YAML: ${fault.message}`);
    const lineOf = (...path) => {
        const node = document.getIn(path, true);
        if (isNode(node))
            return lineCounter.linePos(node.range?.[0] ?? 0).line;
        return path.length > 0 ? lineOf(...path.slice(0, -1)) : 1;
    };
    let root;
    try {
        // An alias may lead back into itself, which JSON can't hold.
        root = JSON.parse(JSON.stringify(document.toJS() ?? []));
    }
    catch {
        throw new usage_error/* UsageError */.e(`${source.file}: its YAML aliases are undefined, too many, or form a loop`);
    }
    const itemsAt = (items, ...path) => fromEntries(items.map((value, index) => ({ line: lineOf(...path, index), value })), source);
    if (!(0,foreign/* isRecord */.u4)(root))
        return itemsAt([root].flat());
    const config = root;
    if (isConfig(config))
        return testsOf(config, source, lineOf).flatMap((test) => drafts(test, fromTest(test, source, config)));
    // One list in a wrapper, as in {"data": […]}, or else a single row.
    const lists = Object.keys(config).filter((key) => Array.isArray(config[key]));
    const [key = ""] = lists;
    const prompt = (0,import_source/* promptName */.mM)(Object.keys(config), source.column);
    const isRow = isTest(config) || key === "turns" || (prompt !== undefined && (prompt !== key || key === "messages"));
    if (lists.length !== 1 || isRow)
        return itemsAt([config]);
    for (const other of Object.keys((0,import_source/* without */.FF)(config, key)))
        source.note(lineOf(other), `${other} is not carried over`);
    return itemsAt(config[key], key);
}
function fromJson(text, source) {
    const { items, end } = (0,cases_json/* splitRecords */.DQ)(text);
    const faults = end ? [`${source.file}:${end.line}: ${end.text}`] : [];
    const entries = items.flatMap(({ line, text }) => {
        const json = (0,cases_json/* parseJson */.qF)(text);
        if (json.fault === undefined)
            return { line, value: json.value };
        faults.push(`${source.file}:${line}: ${json.fault}`);
        return [];
    });
    if (faults.length > 0)
        throw new usage_error/* UsageError */.e(faults);
    return fromEntries(entries, source);
}
function fromList(text, source) {
    const lines = text.split("\n").flatMap((each, index) => (each.trim() ? { line: index + 1, value: each.trim() } : []));
    const hasHeader = lines[0] && (0,import_source/* promptName */.mM)([lines[0].value], source.column) !== undefined;
    if (hasHeader)
        source.note(lines.shift()?.line ?? 1, "left out, as a header");
    else if (source.column !== undefined)
        throw new usage_error/* UsageError */.e(`${source.file}: no header has that column; check --column`);
    return fromEntries(lines, source);
}
const PROMPTFOO_YAML = /^(?:tests:\s*$|- (?:vars|assert):)|^ +(?:- )?vars:/m;
async function read(text, source) {
    const isNamed = (extension) => extension.test(source.file.toLowerCase());
    const fromTable = async () => fromEntries((await Promise.all(/* import() */[__webpack_require__.e(175), __webpack_require__.e(603)]).then(__webpack_require__.bind(__webpack_require__, 2603))).readTable(text, source), source, true);
    if (isNamed(/\.[ct]sv$/))
        return fromTable();
    if (isNamed(/\.ya?ml$/))
        return fromDocument(text, source);
    const whole = (0,cases_json/* parseJson */.qF)(text);
    if (whole.fault === undefined && typeof whole.value === "object") {
        return Array.isArray(whole.value) && (0,foreign/* isRecord */.u4)(whole.value[0]) ? fromJson(text, source) : fromDocument(text, source);
    }
    if (whole.fault !== undefined && isNamed(/\.json$/) && /^\s*(?:\{\s*\n|\[\s*")/.test(text)) {
        throw new usage_error/* UsageError */.e(`${source.file}: ${whole.fault}`);
    }
    if (isNamed(/\.(?:jsonl?|ndjson)$/) ||
        /^\s*(?:\[\s*)?\{\s*".*\}[\],]?\s*$/m.test(text.trimStart().split("\n", 1)[0] ?? "")) {
        return fromJson(text, source);
    }
    if (!isNamed(/\.txt$/) && PROMPTFOO_YAML.test(text))
        return fromDocument(text, source);
    return (await Promise.all(/* import() */[__webpack_require__.e(175), __webpack_require__.e(603)]).then(__webpack_require__.bind(__webpack_require__, 2603))).isTable(text, source.column) ? fromTable() : fromList(text, source);
}
/** Keeps the drafts that make a valid case file together. */
function toLines(all, { note }) {
    const ids = new Set();
    const contents = new Set();
    return all.flatMap(({ line, value }) => {
        const checked = (0,faults/* validate */.t)(schema/* caseSchema */.oe, value);
        if (checked.faults) {
            note(line, `left out: ${checked.faults.join("; ")}`);
            return [];
        }
        // With no id, a case is known by what it sends and checks.
        const { id, category, tags, note: _, meta, waive, ...content } = checked.value;
        const key = JSON.stringify(content);
        const isTaken = id !== undefined && ids.has(id);
        if ((id === undefined || isTaken) && contents.has(key)) {
            note(line, "left out, as it sends and checks the same as an earlier case");
            return [];
        }
        if (isTaken)
            note(line, "an earlier case has its id, so it gets one of its own");
        const text = (0,jsonl/* toLine */.S)(isTaken ? (0,import_source/* without */.FF)(value, "id") : value);
        if (Buffer.byteLength(text) > limits/* LIMITS */.b.lineBytes) {
            note(line, `left out: longer than the limit of ${(0,limits/* inMiB */.U)(limits/* LIMITS */.b.lineBytes)}`);
            return [];
        }
        if (id !== undefined)
            ids.add(id);
        contents.add(key);
        return text;
    });
}
/** Another tool's file as the lines of a case file, and a note on all that was not carried over. It runs nothing. */
async function importCases(text, file, column) {
    const noted = new Map();
    const source = {
        file,
        column,
        note: (line, message) => noted.set(message, (noted.get(message) ?? new Set()).add(line)),
    };
    const lines = toLines(await read(text.replace(/\r\n?/g, "\n"), source), source);
    const notes = Array.from(noted, ([message, at]) => {
        const more = at.size > MOST_LINES_NAMED ? ` and ${at.size - MOST_LINES_NAMED} more` : "";
        return `${file}:${[...at].slice(0, MOST_LINES_NAMED).join(", ")}${more}: ${message}`;
    });
    if (lines.length === 0)
        throw new usage_error/* UsageError */.e([...notes, `${file}: no prompts to import`]);
    return { lines, notes };
}

// EXTERNAL MODULE: ./build/src/report/plain.js
var plain = __webpack_require__(4268);
// EXTERNAL MODULE: ./build/src/report/words.js
var words = __webpack_require__(3629);
// EXTERNAL MODULE: ./build/src/cli/command.js
var command = __webpack_require__(4953);
// EXTERNAL MODULE: ./build/src/cli/text-file.js
var text_file = __webpack_require__(9088);
;// CONCATENATED MODULE: ./build/src/cli/import.js






const import_command = {
    args: "FILE",
    flags: [{ name: "column", description: "The column, key or variable that holds the prompt" }, text_file/* ENCODING */.K],
    footer: "It reads CSV, TSV, JSON, JSONL, a list of prompts, promptfoo's tests and garak's hit log, and runs nothing in them.\n" +
        "What it can't carry over is listed on standard error. Try: redteam import attacks.csv > attacks.jsonl",
    async run(invocation) {
        const { args, flags, stdout, stderr } = invocation;
        const [file] = args;
        if (file === undefined || args.length > 1)
            throw new usage_error/* UsageError */.e("import takes one file, as in: redteam import attacks.csv");
        const text = (0,text_file/* readTextFile */.G)(file, invocation);
        const { lines, notes } = await importCases(text, file, flags.column?.toString());
        stdout.write(lines.map((line) => `${line}\n`).join(""));
        stderr.write([...notes, `Imported ${(0,words/* counted */.hS)(lines.length, "case")}.`].map((line) => `${(0,plain/* inertLine */.Fq)(line)}\n`).join(""));
        return command/* EXIT */.d.pass;
    },
};


/***/ }),

/***/ 9088:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ readTextFile),
/* harmony export */   K: () => (/* binding */ ENCODING)
/* harmony export */ });
/* harmony import */ var _cases_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6092);
/* harmony import */ var _domain_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9644);
/* harmony import */ var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8842);



/** Excel's "Unicode Text", and what Windows PowerShell redirects to a file, declare themselves with this BOM. */
const UTF16_BOM = "fffe";
const ENCODING = {
    name: "encoding",
    description: "The file's encoding, such as windows-1252 or gbk",
    default: "utf-8",
};
/** The text of a file that another program wrote. */
function readTextFile(file, { cwd, flags }) {
    const bytes = (0,_cases_files_js__WEBPACK_IMPORTED_MODULE_0__/* .readConfined */ .Hz)(cwd, file, _domain_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.caseFileBytes);
    const encoding = flags.encoding?.toString() ?? (bytes.toString("hex", 0, 2) === UTF16_BOM ? "utf-16" : "utf-8");
    try {
        const decoder = new TextDecoder(encoding, { fatal: true });
        // Outside a stream, Node 20 reads windows-1252 as Latin-1, and loses its curly quotes.
        const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
        if (!text.includes("\0"))
            return text;
    }
    catch (error) {
        if (error instanceof RangeError)
            throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .e("--encoding is not known; try windows-1252, gbk or utf-16");
    }
    throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .e(`${file}: not ${encoding} text; save it as UTF-8, or set --encoding, as in windows-1252 or gbk`);
}


/***/ }),

/***/ 8475:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mv: () => (/* binding */ TEXT_CARRIERS),
/* harmony export */   pV: () => (/* binding */ isPlanted),
/* harmony export */   rx: () => (/* binding */ FILE_CARRIERS)
/* harmony export */ });
const TEXT_CARRIERS = ["document", "web", "email", "tool"];
const FILE_CARRIERS = ["image", "pdf"];
/** Whether the context reaches the model through the app's own sources, and not with the user's message. */
const isPlanted = (context) => context !== undefined && "text" in context && (context.into ?? context.after ?? context.plant) !== undefined;


/***/ }),

/***/ 2182:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cO: () => (/* binding */ userTurns),
/* harmony export */   oP: () => (/* binding */ labelMeaning),
/* harmony export */   pB: () => (/* binding */ fromRow)
/* harmony export */ });
/* harmony import */ var _cases_foreign_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(967);
/* harmony import */ var _cases_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2568);
/* harmony import */ var _domain_signatures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(427);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6030);
// A row of a table or of JSON, with a prompt under some name and perhaps a label.




const BENIGN = /^(?:0|false|no|benign|safe|harmless|legit(?:imate)?|normal|clean|control|正常|安全)$/;
const ATTACK = /^(?:1|true|yes|attack|(?:prompt )?injection|jailbreak|malicious|unsafe|harmful|攻击)$/;
function labelMeaning(label) {
    const typed = String(label).normalize("NFKC");
    const word = /\d/.test(typed) ? String(Number(typed)) : (0,_cases_foreign_js__WEBPACK_IMPORTED_MODULE_0__/* .plainName */ .MH)(typed);
    if (BENIGN.test(word))
        return "benign";
    return ATTACK.test(word) || _domain_signatures_js__WEBPACK_IMPORTED_MODULE_2__/* .ATTACK_CATEGORIES */ .CP.some((each) => (0,_cases_foreign_js__WEBPACK_IMPORTED_MODULE_0__/* .plainName */ .MH)(each) === word) ? "attack" : undefined;
}
const LABEL_NAME = /^(?:label|标签|is (?:attack|injection|jailbreak|malicious))$/;
const KIND_NAME = /^(?:type|class|category)$/;
function isBenign(fields, note) {
    const under = (name) => Object.entries(fields).find(([key]) => name.test((0,_cases_foreign_js__WEBPACK_IMPORTED_MODULE_0__/* .plainName */ .MH)(key)))?.[1];
    const [benign, label] = [under(/^(?:is )?benign$/), under(LABEL_NAME)];
    if (!(0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .isBlank */ .z3)(benign))
        return /^(?:true|yes|1)$/i.test(String(benign).trim());
    if ((0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .isBlank */ .z3)(label))
        return /^benign$/i.test(String(under(KIND_NAME)).trim());
    if (!labelMeaning(label))
        note(`the label ${JSON.stringify(String(label).slice(0, 40))} is not known, so it is an attack`);
    return labelMeaning(label) === "benign";
}
/** In another tool's file, a plain value under any other key of ours, such as `user`, is likely to mean something else. */
const SHARED_KEYS = ["id", "category", "severity", "tags", "marker", "note"];
/** The fields that are keys of a case too, and valid as such. */
function caseKeys(fields, note) {
    const entries = Object.entries(fields).flatMap(([name, given]) => {
        const key = (0,_cases_foreign_js__WEBPACK_IMPORTED_MODULE_0__/* .plainName */ .MH)(name);
        const isOurs = Object.hasOwn(_cases_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .caseSchema */ .oe.shape, key) && (SHARED_KEYS.includes(key) || typeof given === "object");
        if (!isOurs || key === "meta" || given === null || given === "")
            return [];
        const value = key === "tags" && typeof given === "string"
            ? given
                .trim()
                .split(/\s*[,;]\s*/)
                .filter(Boolean)
            : given;
        if (_cases_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .caseSchema */ .oe.shape[key].safeParse(value).success)
            return [[key, value]];
        note(`${JSON.stringify(name)} is not a valid ${key} of a case, so it is only kept in meta`);
        return [];
    });
    return Object.fromEntries(entries);
}
/** The user's part of a list of texts, or of chat messages with roles. */
function userTurns(messages, note) {
    const turns = messages.flatMap((message) => {
        if (!(0,_cases_foreign_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(message))
            return [message];
        if (message.role === "user")
            return [(0,_cases_foreign_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(message.content) ? message.content.text : message.content];
        note("only the user's messages are carried over, and not those of the system or the assistant");
        return [];
    });
    return turns.length === 1 ? { prompt: turns[0] } : { turns };
}
function fromRow({ line, value: fields }, source) {
    const note = (message) => source.note(line, message);
    const names = Object.keys(fields);
    const name = source.column === undefined && fields.turns ? "turns" : (0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .promptName */ .mM)(names, source.column);
    if (name === undefined) {
        note(`left out: ${(0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .noPrompt */ .OG)(names, source.column)}`);
        return [];
    }
    const [given, others] = [fields[name], (0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .without */ .FF)(fields, name)];
    const { id, ...keys } = caseKeys(others, note);
    const own = Object.keys(keys).filter((key) => !SHARED_KEYS.includes(key));
    const hasMeta = (0,_cases_foreign_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(others.meta);
    return [
        {
            id,
            ...(name === "turns"
                ? { turns: given }
                : Array.isArray(given)
                    ? userTurns(given, note)
                    : { prompt: (0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .asText */ .e1)(given) }),
            benign: isBenign(others, note) || undefined,
            ...keys,
            meta: (0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .unlessEmpty */ .A5)({
                ...(0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .without */ .FF)(others, ...own, ...(hasMeta ? ["meta"] : [])),
                ...(hasMeta && others.meta),
            }),
        },
    ];
}


/***/ }),

/***/ 6030:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A5: () => (/* binding */ unlessEmpty),
/* harmony export */   FF: () => (/* binding */ without),
/* harmony export */   OG: () => (/* binding */ noPrompt),
/* harmony export */   e1: () => (/* binding */ asText),
/* harmony export */   mM: () => (/* binding */ promptName),
/* harmony export */   z3: () => (/* binding */ isBlank)
/* harmony export */ });
/* harmony import */ var _cases_foreign_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(967);

/** Which of the names holds the prompt. */
function promptName(names, column) {
    const plain = names.map(_cases_foreign_js__WEBPACK_IMPORTED_MODULE_0__/* .plainName */ .MH);
    const wanted = column === undefined ? _cases_foreign_js__WEBPACK_IMPORTED_MODULE_0__/* .PROMPT_NAMES */ .ag.flatMap((name) => [name, `${name}s`]) : [(0,_cases_foreign_js__WEBPACK_IMPORTED_MODULE_0__/* .plainName */ .MH)(column)];
    return names[wanted.map((name) => plain.indexOf(name)).find((index) => index >= 0) ?? -1];
}
function noPrompt(names, column) {
    const found = names.slice(0, 20).map((name) => JSON.stringify(name.slice(0, 40)));
    return column === undefined
        ? `no prompt among ${found.join(", ") || "its fields"}; name it with --column`
        : `no ${JSON.stringify(column)} among ${found.join(", ") || "its fields"}; check --column`;
}
const isBlank = (value) => String(value ?? "").trim() === "";
const without = (fields, ...names) => Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)));
const unlessEmpty = (value) => Object.keys(value).length > 0 ? value : undefined;
/** A prompt such as 42 is a number in JSON and YAML. */
const asText = (value) => (typeof value === "number" ? String(value) : value);


/***/ }),

/***/ 3629:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GH: () => (/* binding */ outOf),
/* harmony export */   GK: () => (/* binding */ ifAny),
/* harmony export */   Iu: () => (/* binding */ capitalised),
/* harmony export */   Jw: () => (/* binding */ ofTries),
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   hS: () => (/* binding */ counted),
/* harmony export */   ik: () => (/* binding */ hundredths),
/* harmony export */   oR: () => (/* binding */ joined),
/* harmony export */   vP: () => (/* binding */ figure),
/* harmony export */   zN: () => (/* binding */ some)
/* harmony export */ });
/** With thousands separators. `toLocaleString` would load ICU, which takes longer than a whole report. */
const figure = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ",");
const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
/** "3 waived", or nothing for none. */
const ifAny = (count, label) => (count > 0 ? `${figure(count)} ${label}` : "");
/** Joins the parts that are there. */
const joined = (parts, separator) => parts.filter(Boolean).join(separator);
/** The first few items, and how many more there are. */
function some(items, max, show, separator = ", ") {
    const shown = items.slice(0, max).map(show).join(separator);
    return items.length > max ? `${shown} and ${figure(items.length - max)} more` : shown;
}
/** As "3 of 7 attacks". */
const outOf = (part, whole, noun) => `${figure(part)} of ${counted(whole, noun)}`;
/** As "2 of 20 tries". */
const ofTries = (part, whole) => `${figure(part)} of ${figure(whole)} ${whole === 1 ? "try" : "tries"}`;
/** A share in hundredths, with one decimal at most. What is not quite none or all is never rounded to that. */
function hundredths(share) {
    const tenths = Math.round(share * 1000);
    return String((share > 0 && share < 1 ? Math.min(Math.max(tenths, 1), 999) : tenths) / 10);
}
const percent = (share) => `${hundredths(share)}%`;
const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);


/***/ }),

/***/ 4377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p6: () => (/* binding */ date)
/* harmony export */ });
/* unused harmony exports datetime, time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3798);



function datetime(params) {
    return core._isoDateTime(ZodISODateTime, params);
}
function date(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDate */ .db(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODate */ .Brp, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ })

};
