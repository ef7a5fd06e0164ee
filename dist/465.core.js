export const id = 465;
export const ids = [465];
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

/***/ 5465:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8321);
/* harmony import */ var _detector_inspect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9994);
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
    if (layer === "ngrams")
        return [heading, `    ${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_6__/* .inertLine */ .Fq)(excerpt)}`];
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
        "4. N-gram model, for a short text that the rules don't flag",
        ...orNone(found("ngrams")),
    ];
}
const command = {
    args: "TEXT",
    flags: [..._detector_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .DETECTOR_FLAGS */ .Tk, { name: "json", description: "Print only the verdict, as JSON", kind: "switch" }],
    async run(invocation) {
        const threshold = (0,_detector_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .thresholdOf */ .pI)(invocation);
        const engine = await (0,_detector_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .rulesOf */ .fD)(invocation);
        const inspection = (0,_detector_inspect_js__WEBPACK_IMPORTED_MODULE_1__/* .inspect */ .N)(await promptOf(invocation), engine);
        const verdict = (0,_detector_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .verdictOf */ .Vj)(inspection.matches.map(({ rule }) => rule), threshold);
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
/* harmony import */ var _detector_rule_set_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5332);
/* harmony import */ var _detector_verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2445);
/* harmony import */ var _domain_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9644);
/* harmony import */ var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8842);





/** The flags that `detect` and `measure` share. */
const DETECTOR_FLAGS = [
    { name: "threshold", description: "The lowest confidence that is flagged", default: String(_detector_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_THRESHOLD */ .aV) },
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
    throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .e(`--${name} must be from 0 to 1, or a percentage such as 60%, not "${text}"`);
}
function thresholdOf(invocation) {
    const threshold = fractionOf(invocation, "threshold") ?? _detector_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_THRESHOLD */ .aV;
    if (threshold === 0)
        throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .e("--threshold must be above 0, or every text would be flagged");
    return threshold;
}
function readRuleFile(cwd, path) {
    const text = new TextDecoder().decode((0,_cases_files_js__WEBPACK_IMPORTED_MODULE_0__/* .readConfined */ .Hz)(cwd, path, _domain_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.caseFileBytes));
    if (/[\0\uFFFD]/.test(text))
        throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .e(`${path}: not UTF-8 text; save the file as UTF-8`);
    try {
        return JSON.parse(text);
    }
    catch (error) {
        throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .e(`${path}: not valid JSON: ${error instanceof Error ? error.message : error}`);
    }
}
async function rulesOf({ flags, cwd }) {
    const paths = [flags.rules ?? []].flat();
    if (paths.length === 0)
        return (0,_detector_rule_set_js__WEBPACK_IMPORTED_MODULE_1__/* .engineOf */ .k)();
    const { compileEngine } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 8632));
    return compileEngine(Object.fromEntries(paths.map((path) => [path, readRuleFile(cwd, path)])));
}


/***/ })

};
