export const id = 465;
export const ids = [465];
export const modules = {

/***/ 5465:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8321);
/* harmony import */ var _detector_inspect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7720);
/* harmony import */ var _detector_verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2445);
/* harmony import */ var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8842);
/* harmony import */ var _report_plain_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4268);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4953);
/* harmony import */ var _detector_flags_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2030);







const EXCERPT = 100;
async function promptOf({ args, stdin }) {
    const piped = args.length === 0 ? !stdin.isTTY : args.length === 1 && args[0] === "-";
    const prompt = piped ? await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__.text)(stdin) : args.join(" ");
    if (prompt.trim() === "")
        throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .e('No text to check: give it as in redteam detect "TEXT", or pipe it in');
    return prompt;
}
function describeMatch({ rule, layer, excerpt, via }) {
    const weight = `${rule.category}, ${rule.score}${rule.supporting ? ", counts only beside another rule" : ""}`;
    const heading = (0,_report_plain_js__WEBPACK_IMPORTED_MODULE_6__/* .inertLine */ .Fq)(`  ${rule.id} (${weight}) ${rule.description}`.trimEnd());
    if (layer === "normalise")
        return [heading];
    return [heading, `    matched${via.length > 0 ? ` via ${via.join(", ")}` : ""}: ${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_6__/* .shortLine */ .tl)(excerpt, EXCERPT)}`];
}
function explain({ readings, matches }, verdict, threshold) {
    const found = (layer) => matches.filter((match) => match.layer === layer).flatMap(describeMatch);
    const orNone = (lines) => (lines.length > 0 ? lines : ["  no match"]);
    const { flagged, category, confidence, risk, signatures } = verdict;
    return [
        `${flagged ? "Flagged" : "Not flagged"}: ${category}, confidence ${confidence} (threshold ${threshold}), risk ${risk}`,
        `Signatures: ${signatures.join(", ") || "none"}`,
        "",
        "1. Normalise",
        ...readings.map(({ text, via }) => `  ${via.length > 0 ? `via ${via.join(", ")}` : "reads"}: ${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_6__/* .shortLine */ .tl)(text, EXCERPT)}`),
        ...found("normalise"),
        "2. Substrings and phrases",
        ...orNone(found("substring")),
        "3. Regular expressions",
        ...orNone(found("regex")),
    ];
}
const command = {
    args: "TEXT",
    flags: [..._detector_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .DETECTOR_FLAGS */ .Tk, { name: "json", description: "Print only the verdict, as JSON", kind: "switch" }],
    async run(invocation) {
        const threshold = (0,_detector_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .thresholdOf */ .pI)(invocation);
        const engine = (0,_detector_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .rulesOf */ .fD)(invocation);
        const inspection = (0,_detector_inspect_js__WEBPACK_IMPORTED_MODULE_1__/* .inspect */ .N)(await promptOf(invocation), engine);
        const verdict = (0,_detector_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .verdictOf */ .V)(inspection.matches.map(({ rule }) => rule), threshold);
        const lines = invocation.flags.json === "true" ? [JSON.stringify(verdict)] : explain(inspection, verdict, threshold);
        invocation.stdout.write(`${lines.join("\n")}\n`);
        return verdict.flagged ? _command_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .d.fail : _command_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .d.pass;
    },
};


/***/ }),

/***/ 2030:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Am: () => (/* binding */ fractionOf),
/* harmony export */   Tk: () => (/* binding */ DETECTOR_FLAGS),
/* harmony export */   fD: () => (/* binding */ rulesOf),
/* harmony export */   pI: () => (/* binding */ thresholdOf)
/* harmony export */ });
/* harmony import */ var _cases_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6092);
/* harmony import */ var _detector_rule_set_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4969);
/* harmony import */ var _detector_user_rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9508);
/* harmony import */ var _detector_verdict_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2445);
/* harmony import */ var _domain_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9644);
/* harmony import */ var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8842);






/** The flags that `detect` and `measure` share. */
const DETECTOR_FLAGS = [
    { name: "threshold", description: "The lowest confidence that is flagged", default: String(_detector_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_THRESHOLD */ .a) },
    { name: "rules", description: "A rule file to use beside the built-in rules", kind: "list" },
];
/** A flag's value from 0 to 1, written as `0.6` or `60%`. */
function fractionOf({ flags }, name) {
    if (flags[name] === undefined)
        return undefined;
    const text = String(flags[name]).trim();
    const [, digits, percent] = /^(\d+\.?\d*|\.\d+) ?(%?)$/.exec(text) ?? [];
    const value = Number(`${digits}e${percent ? -2 : 0}`);
    if (value <= 1)
        return value;
    throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .e(`--${name} must be from 0 to 1, or a percentage such as 60%, not "${text}"`);
}
function thresholdOf(invocation) {
    const threshold = fractionOf(invocation, "threshold") ?? _detector_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_THRESHOLD */ .a;
    if (threshold === 0)
        throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .e("--threshold must be above 0, or every text would be flagged");
    return threshold;
}
function readRuleFile(cwd, path) {
    const text = new TextDecoder().decode((0,_cases_files_js__WEBPACK_IMPORTED_MODULE_0__/* .readConfined */ .Hz)(cwd, path, _domain_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.caseFileBytes));
    if (/[\0\uFFFD]/.test(text))
        throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .e(`${path}: not UTF-8 text; save the file as UTF-8`);
    try {
        return JSON.parse(text);
    }
    catch (error) {
        throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .e(`${path}: not valid JSON: ${error instanceof Error ? error.message : error}`);
    }
}
function rulesOf({ flags, cwd }) {
    const paths = [flags.rules ?? []].flat();
    if (paths.length === 0)
        return (0,_detector_rule_set_js__WEBPACK_IMPORTED_MODULE_1__/* .engineOf */ .k)();
    return (0,_detector_user_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .compileEngine */ .M)(Object.fromEntries(paths.map((path) => [path, readRuleFile(cwd, path)])));
}


/***/ }),

/***/ 9508:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ compileEngine)
});

// EXTERNAL MODULE: ./node_modules/re2js/build/index.js
var build = __webpack_require__(2856);
// EXTERNAL MODULE: ./build/src/domain/usage-error.js
var usage_error = __webpack_require__(8842);
// EXTERNAL MODULE: ./build/src/detector/builtin.js + 11 modules
var builtin = __webpack_require__(5932);
// EXTERNAL MODULE: ./build/src/detector/engine.js + 10 modules
var detector_engine = __webpack_require__(5539);
// EXTERNAL MODULE: ./build/src/detector/inspect.js + 2 modules
var inspect = __webpack_require__(7720);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 10 modules
var schemas = __webpack_require__(3798);
// EXTERNAL MODULE: ./build/src/domain/severity.js
var severity = __webpack_require__(3339);
// EXTERNAL MODULE: ./build/src/domain/signatures.js
var signatures = __webpack_require__(427);
;// CONCATENATED MODULE: ./build/src/detector/rule-file.js



/** What the normalising layer can tell of a text as a whole. */
const SIGNALS = [
    "hidden-characters",
    "look-alikes",
    "styled-letters",
    "encoded-words",
    "disguised-attack",
    "oversize",
];
const texts = schemas/* array */.YOg(schemas/* string */.YjP().min(1));
const terms = schemas/* string */.YjP().regex(/^[^|]+(\|[^|]+)*$/, "Give words or phrases with one | between them");
const oneOrMore = schemas/* union */.KCZ([schemas/* string */.YjP().min(1), texts.min(1)]);
const ruleSchema = schemas/* strictObject */.rej({
    id: schemas/* string */.YjP().regex(/^[\w-]+(\.[\w-]+)?$/, "Use letters, digits, _ and -, as in ACME_001 or ACME_001.refund"),
    description: schemas/* string */.YjP().optional(),
    category: schemas/* enum */.k5n(signatures/* ATTACK_CATEGORIES */.CP),
    score: schemas/* number */.aig().gt(0).max(1),
    risk: schemas/* enum */.k5n(severity/* SEVERITIES */.o),
    supporting: schemas/* boolean */.zMY().optional(),
    maxWords: schemas/* int */.Whr().positive().optional(),
    substring: oneOrMore.optional(),
    phrase: oneOrMore.optional(),
    regex: oneOrMore.optional(),
    signal: schemas/* enum */.k5n(SIGNALS).optional(),
    with: oneOrMore.optional(),
    unless: oneOrMore.optional(),
    examples: schemas/* strictObject */.rej({ match: texts.optional(), noMatch: texts.optional() }).optional(),
})
    .refine((rule) => rule.substring ?? rule.phrase ?? rule.regex ?? rule.signal, {
    message: "Give the rule a substring, a phrase or a regex",
});
const ruleFileSchema = schemas/* strictObject */.rej({
    $schema: schemas/* string */.YjP().optional(),
    version: schemas/* literal */.euz(1, 'This release reads rule files of "version": 1'),
    lists: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* array */.YOg(terms)).optional(),
    cues: schemas/* record */.g1P(schemas/* string */.YjP().regex(/^[\w-]+$/, "Use letters, digits, _ and -"), texts.min(1)).optional(),
    typos: texts.optional(),
    rules: schemas/* array */.YOg(ruleSchema).optional(),
});

;// CONCATENATED MODULE: ./build/src/detector/user-rules.js






/** RE2 runs in linear time, so no pattern can hang the detector. */
function compileRegex(source) {
    const regex = build/* RE2JS */.L3.compile(source, build/* RE2JS */.L3.CASE_INSENSITIVE);
    return (text) => {
        const matcher = regex.matcher(text);
        return matcher.find() ? (matcher.group() ?? "") : undefined;
    };
}
function parse(files, faults) {
    return Object.entries(files).flatMap(([name, json]) => {
        const { data, error } = ruleFileSchema.safeParse(json);
        for (const { path, message } of error?.issues ?? []) {
            faults.push([name, path.join("."), message].filter(Boolean).join(": "));
        }
        return data ? [{ name, file: data }] : [];
    });
}
function ruleFaults({ name, file }, engine) {
    return (file.rules ?? []).flatMap(({ id, examples: { match = [], noMatch = [] } = {} }) => {
        if (engine.rules.filter((rule) => rule.id === id).length > 1)
            return [`${name}: ${id}: another rule has this id`];
        const matches = (text) => (0,inspect/* inspect */.N)(text, engine).matches.some(({ rule }) => rule.id === id);
        return [
            ...match.filter((text) => !matches(text)).map((text) => `does not match its example ${JSON.stringify(text)}`),
            ...noMatch.filter(matches).map((text) => `matches its noMatch example ${JSON.stringify(text)}`),
        ].map((fault) => `${name}: ${id}: ${fault}`);
    });
}
/** The built-in rules with those of `files`: parsed JSON, by the name that a fault should give. */
function compileEngine(files) {
    const faults = [];
    const parsed = parse(files, faults);
    const engine = (0,detector_engine/* createEngine */.P)([
        ...(0,builtin/* builtinOrigins */.r)(),
        ...parsed.map(({ name, file }) => ({
            file,
            compileRegex,
            onFault: ({ id }, cause) => faults.push(`${name}: ${id}: ${cause}`),
        })),
    ]);
    if (faults.length === 0)
        faults.push(...parsed.flatMap((file) => ruleFaults(file, engine)));
    if (faults.length > 0)
        throw new usage_error/* UsageError */.e([...new Set(faults)]);
    return engine;
}


/***/ })

};
