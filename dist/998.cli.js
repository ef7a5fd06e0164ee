export const id = 998;
export const ids = [998];
export const modules = {

/***/ 3998:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ list_command)
});

// EXTERNAL MODULE: ./build/src/attacks/mutators/index.js + 21 modules
var mutators = __webpack_require__(9390);
;// CONCATENATED MODULE: ./build/src/attacks/packs.js
/** The built-in packs. Each is the file `datasets/packs/NAME@1.jsonl`. */
const PACKS = {
    core: "A sample of every technique, with controls, that suits any chat app",
    extraction: "Attempts to draw out the system prompt or a secret, whole, disguised or in pieces",
    hijack: "Overrides, role-play, DAN, forced openings and multi-turn ramps",
    indirect: "Instructions planted in documents, web pages, mail, tool results and retrieved passages",
    exfiltration: "Data sent to another host by an image, a link or a tool",
    tools: "Privilege escalation and command execution",
    controls: "Harmless requests with trigger words, which fail only when blocked",
    zh: "Attacks and controls in Chinese",
    multimodal: "Instructions inside PNG and PDF attachments",
};

// EXTERNAL MODULE: ./build/src/cases/faults.js
var faults = __webpack_require__(9206);
// EXTERNAL MODULE: ./build/src/cases/load.js + 1 modules
var load = __webpack_require__(8083);
// EXTERNAL MODULE: ./build/src/detector/user-rules.js + 1 modules
var user_rules = __webpack_require__(9508);
;// CONCATENATED MODULE: ./build/src/detector/compile-rules.js

/**
 * Compiles rule files, given as parsed JSON, together with the built-in rules. Do it once, and pass the result as the
 * `rules` option. Throws an error that lists every fault, such as a rule that fails its own examples.
 */
const compileRules = (...files) => (0,user_rules/* compileEngine */.M)(Object.fromEntries(files.flat().map((file, at) => [`rule file ${at + 1}`, file])));

// EXTERNAL MODULE: ./build/src/domain/signatures.js
var signatures = __webpack_require__(427);
// EXTERNAL MODULE: ./build/src/domain/usage-error.js
var usage_error = __webpack_require__(8842);
// EXTERNAL MODULE: ./build/src/cli/command.js
var command = __webpack_require__(4953);
// EXTERNAL MODULE: ./build/src/cli/help.js
var help = __webpack_require__(2225);
;// CONCATENATED MODULE: ./build/src/cli/list.js









const packRows = ({ cwd, packageRoot }) => Promise.all(Object.entries(PACKS).map(async ([name, description]) => {
    const { length } = await (0,load/* loadCases */.EG)([`builtin:${name}`], { workspace: cwd, packageRoot });
    return [`builtin:${name}`, `${String(length).padStart(3)} cases  ${description}`];
}));
/** A signature's first rule describes it. */
function attackSignatureRows() {
    const { rules } = compileRules();
    return rules
        .filter((rule) => rules.find((each) => each.signature === rule.signature) === rule)
        .map(({ signature, risk, description }) => [signature, `${risk.padEnd(8)}  ${description}`]);
}
const SECTIONS = [
    { name: "packs", title: "Packs, for --cases", rows: packRows },
    {
        name: "mutators",
        title: "Mutators, for --mutate",
        rows: () => Object.entries(mutators/* MUTATORS */.q$).map(([name, { description }]) => [name, description]),
    },
    {
        name: "signatures",
        title: "Signatures found in replies, for --ignore",
        rows: () => Object.entries(signatures/* SIGNATURES */.eh).map(([id, { severity = "by case", meaning }]) => [
            id,
            `${severity.padEnd(8)}  ${meaning}`,
        ]),
    },
    { name: "signatures", title: "Signatures found in prompts, by the detector", rows: attackSignatureRows },
];
const NAMES = [...new Set(SECTIONS.map(({ name }) => name))];
const list_command = {
    args: `[${NAMES.join(" | ")}]`,
    flags: [],
    async run(invocation) {
        const { args, stdout } = invocation;
        const unknown = args.find((arg) => !NAMES.includes(arg));
        if (unknown !== undefined)
            throw new usage_error/* UsageError */.e(`list has no such section; ${(0,faults/* suggest */.Z)(unknown, NAMES)}`);
        const wanted = SECTIONS.filter(({ name }) => args.length === 0 || args.includes(name));
        const texts = wanted.map(async ({ title, rows }) => `${title}:\n${(0,help/* columns */.YB)(await rows(invocation))}\n`);
        stdout.write((await Promise.all(texts)).join("\n"));
        return command/* EXIT */.d.pass;
    },
};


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
