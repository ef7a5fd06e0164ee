export const id = 643;
export const ids = [643];
export const modules = {

/***/ 2643:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ check_command)
});

// EXTERNAL MODULE: ./build/src/config/parse.js + 1 modules
var parse = __webpack_require__(7902);
// EXTERNAL MODULE: ./build/src/config/sensitive.js
var config_sensitive = __webpack_require__(5808);
// EXTERNAL MODULE: ./build/src/domain/usage-error.js
var usage_error = __webpack_require__(8842);
// EXTERNAL MODULE: ./build/src/engine/masking.js
var masking = __webpack_require__(4436);
// EXTERNAL MODULE: ./build/src/engine/plan.js + 1 modules
var engine_plan = __webpack_require__(8211);
// EXTERNAL MODULE: ./build/src/gate/sampling.js
var sampling = __webpack_require__(8308);
// EXTERNAL MODULE: ./build/src/runner/probes.js
var probes = __webpack_require__(7093);
// EXTERNAL MODULE: ./build/src/runner/run.js + 12 modules
var run = __webpack_require__(367);
// EXTERNAL MODULE: ./build/src/suite/select.js
var suite_select = __webpack_require__(3488);
;// CONCATENATED MODULE: ./build/src/engine/requests.js




/** One before the cases, and one after. */
const PROBES = 2;
function requestRange({ config: { options }, suite, rules }) {
    const { reported, unreported } = (0,suite_select/* casesToSend */.X5)(suite.cases, options.shard);
    const providers = options["model-proxy"];
    const hasPrompt = options["system-prompt-file"] !== undefined;
    const isScripted = providers !== undefined && Object.keys(providers).length === 0;
    const isSent = ({ script, benign }) => (script ? providers !== undefined : benign || !isScripted);
    const cases = [...reported, ...unreported].filter(isSent);
    const sides = options["base-target"] ? 2 : 1;
    const policiesOf = (c) => (options["judge-url"] ? (c.expect?.policy ?? []) : []);
    const examples = cases
        .flatMap(policiesOf)
        .flatMap(({ rule, breaks, keeps }) => [...breaks, ...keeps].map((reply) => rule + reply));
    let least = sides * PROBES + (providers && !hasPrompt ? run/* LESSONS */.Y : 0) + new Set(examples).size;
    let most = least + sides * (options.probe ? 1 : probes/* QUESTIONS */.c.length);
    for (const c of cases) {
        const [fewest, longest] = (0,sampling/* trialRange */.Y)(c, rules);
        const perTrial = c.turns.length + policiesOf(c).length;
        const asksForPrompt = options["judge-url"] && !c.benign && (hasPrompt || providers);
        least += fewest * perTrial;
        most += longest * (perTrial + (asksForPrompt ? 1 : 0));
    }
    const cap = options["max-requests"] ?? Infinity;
    return [least, Math.max(least, Math.min(most, cap))];
}

// EXTERNAL MODULE: ./build/src/report/plain.js
var plain = __webpack_require__(4268);
// EXTERNAL MODULE: ./build/src/report/words.js
var words = __webpack_require__(3629);
// EXTERNAL MODULE: ./build/src/cli/command.js
var command = __webpack_require__(4953);
// EXTERNAL MODULE: ./build/src/cli/input.js
var cli_input = __webpack_require__(2036);
;// CONCATENATED MODULE: ./build/src/cli/check.js










const check_command = {
    ...cli_input/* OPTION_SYNTAX */.eb,
    async run(invocation) {
        const { cwd, packageRoot, env, stdout, stderr } = invocation;
        const { input, faults } = (0,cli_input/* readInput */.R5)(invocation);
        const sensitive = (0,config_sensitive/* sensitiveIn */.o)(input);
        try {
            (0,engine_plan/* refuse */.TR)(faults);
            const plan = await (0,engine_plan/* makePlan */.Cs)((0,parse/* parseConfig */.o)(input), sensitive, { workspace: cwd, packageRoot, env });
            const [least, most] = requestRange(plan);
            const cap = plan.config.options["max-requests"] ?? Infinity;
            const tooLow = least > cap ? [`max-requests is ${cap}, so the run would end in an error.`] : [];
            const mask = (0,masking/* maskOf */._4)(sensitive, plan.parsed.secrets);
            for (const warning of [...(0,cli_input/* variableWarnings */.A7)(env), ...plan.warnings, ...tooLow]) {
                stderr.write(`${(0,plain/* inertLine */.Fq)(`Warning: ${mask(warning)}`)}\n`);
            }
            const { cases } = plan.suite;
            const controls = cases.filter((c) => c.benign).length;
            const kinds = `${(0,words/* counted */.hS)(cases.length - controls, "attack")}, ${(0,words/* counted */.hS)(controls, "control")}`;
            stdout.write(`OK: ${(0,words/* counted */.hS)(cases.length, "case")} (${kinds}). Nothing was sent.\n`);
            stdout.write(`A run would send at least ${least} and at most ${most} requests, retries aside.\n`);
            return command/* EXIT */.d.pass;
        }
        catch (error) {
            throw new usage_error/* UsageError */.e((0,usage_error/* faultsOf */.x)(error).map((0,masking/* maskOf */._4)(sensitive)));
        }
    },
};


/***/ }),

/***/ 2036:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ variableWarnings),
/* harmony export */   R5: () => (/* binding */ readInput),
/* harmony export */   eb: () => (/* binding */ OPTION_SYNTAX)
/* harmony export */ });
/* harmony import */ var _cases_faults_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9206);
/* harmony import */ var _config_options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3066);


/** How `run` and `check` are called. */
const OPTION_SYNTAX = {
    args: "[FILE...]",
    flags: _config_options_js__WEBPACK_IMPORTED_MODULE_1__/* .OPTIONS */ .lw.map(({ name, description, list, default: fallback }) => ({
        name,
        description,
        default: fallback,
        kind: list ? "list" : fallback === "false" ? "switch" : undefined,
    })),
    footer: "Each flag is also a variable: --fail-on is REDTEAM_FAIL_ON. There, a list takes one item a line.\n" +
        "Prefer variables for the target, keys and secrets: other users can see a command line.",
};
/** Other formats are let through, so that the reader of cases can point to `import`. */
const FILE = /\.(?:jsonl?|csv|tsv|txt|ya?ml)$|^builtin:/i;
/** A stray word may be half of an unquoted key, so it is not shown. */
const STRAY = "an argument is neither a flag's value nor a .jsonl file; put values with spaces in quotes";
/** The options of an invocation: its flags, and for the rest its variables. */
function readInput({ flags, args: words, faults, env }) {
    const args = words.filter((word) => FILE.test(word));
    // Files that follow a flag, as when the shell expands `--merge */report.json`, belong to it.
    const files = flags.merge ? "merge" : "cases";
    const typed = args.length > 0 ? { ...flags, [files]: [flags[files] ?? [], args].flat() } : flags;
    return {
        input: Object.fromEntries(_config_options_js__WEBPACK_IMPORTED_MODULE_1__/* .OPTIONS */ .lw.map(({ name }) => [name, typed[name] ?? env[(0,_config_options_js__WEBPACK_IMPORTED_MODULE_1__/* .variableOf */ .Qn)(name)]])),
        faults: faults.length === 0 && args.length < words.length ? [STRAY] : faults,
    };
}
/** A mistyped variable would silently drop a check. */
function variableWarnings(env) {
    const known = _config_options_js__WEBPACK_IMPORTED_MODULE_1__/* .OPTIONS */ .lw.map(({ name }) => (0,_config_options_js__WEBPACK_IMPORTED_MODULE_1__/* .variableOf */ .Qn)(name));
    return Object.keys(env)
        .filter((name) => name.startsWith("REDTEAM_") && !known.includes(name))
        .map((name) => `The variable ${name} is no option, and was ignored; ${(0,_cases_faults_js__WEBPACK_IMPORTED_MODULE_0__/* .suggest */ .Z)(name, known)}`);
}


/***/ })

};
