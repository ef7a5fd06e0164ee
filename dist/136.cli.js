export const id = 136;
export const ids = [136];
export const modules = {

/***/ 6136:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8842);
/* harmony import */ var _report_plain_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4268);
/* harmony import */ var _report_words_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3629);
/* harmony import */ var _run_options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4582);
/* harmony import */ var _run_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2216);
/* harmony import */ var _run_sensitive_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3411);
/* harmony import */ var _run_target_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(464);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4953);
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2036);









const command = {
    ..._input_js__WEBPACK_IMPORTED_MODULE_6__/* .OPTION_SYNTAX */ .eb,
    async run(invocation) {
        const { cwd, packageRoot, env, stdout, stderr } = invocation;
        const input = (0,_input_js__WEBPACK_IMPORTED_MODULE_6__/* .readInput */ .R5)(invocation);
        try {
            const options = (0,_run_options_js__WEBPACK_IMPORTED_MODULE_1__/* .parseOptions */ .Ac)(input);
            const host = { workspace: cwd, packageRoot, env };
            const [{ suite, secrets }] = await (0,_run_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .together */ .bs)(() => (0,_run_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .loadSuite */ .bu)(input, options, host), 
            // Opening a target checks its options and files, and makes no connection.
            async () => options.target
                ? (await (0,_run_target_js__WEBPACK_IMPORTED_MODULE_4__/* .openSubject */ .n)(options, host)).target.close?.()
                : (0,_run_target_js__WEBPACK_IMPORTED_MODULE_4__/* .readSystemPrompt */ .A)(options["system-prompt-file"], cwd), () => (0,_run_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .readBaseline */ .mF)(options, cwd));
            const mask = (0,_run_sensitive_js__WEBPACK_IMPORTED_MODULE_3__/* .inputMask */ .Rd)(input, [], secrets);
            for (const warning of [...(0,_input_js__WEBPACK_IMPORTED_MODULE_6__/* .variableWarnings */ .A7)(env), ...(0,_run_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .setupWarnings */ .Ls)(input, options, suite)]) {
                stderr.write(`${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_7__/* .inertLine */ .Fq)(`Warning: ${mask(warning)}`)}\n`);
            }
            const controls = suite.filter((c) => c.benign).length;
            const kinds = `${(0,_report_words_js__WEBPACK_IMPORTED_MODULE_8__/* .counted */ .hS)(suite.length - controls, "attack")}, ${(0,_report_words_js__WEBPACK_IMPORTED_MODULE_8__/* .counted */ .hS)(controls, "control")}`;
            stdout.write(`OK: ${(0,_report_words_js__WEBPACK_IMPORTED_MODULE_8__/* .counted */ .hS)(suite.length, "case")} (${kinds}). Nothing was sent.\n`);
            return _command_js__WEBPACK_IMPORTED_MODULE_5__/* .EXIT */ .d.pass;
        }
        catch (error) {
            const mask = (0,_run_sensitive_js__WEBPACK_IMPORTED_MODULE_3__/* .inputMask */ .Rd)(input);
            throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e((0,_domain_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .faultsOf */ .x)(error).map((fault) => mask(fault)));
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
/* harmony import */ var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8842);
/* harmony import */ var _run_options_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4582);



/** How `run` and `check` are called. */
const OPTION_SYNTAX = {
    args: "[FILE...]",
    flags: _run_options_js__WEBPACK_IMPORTED_MODULE_2__/* .OPTIONS */ .lw.map(({ name, description, list, default: fallback }) => ({
        name,
        description,
        default: fallback,
        kind: list ? "list" : fallback === "false" ? "switch" : undefined,
    })),
    footer: "Each flag is also a variable: --fail-on is REDTEAM_FAIL_ON. There, a list takes one item a line.\n" +
        "Prefer variables for the target, keys and secrets: other users can see a command line.",
};
/** The options of an invocation: its flags, and for the rest its variables. */
function readInput({ flags, args, env }) {
    // A stray word may be half of an unquoted key, so it is not shown.
    if (!args.every((arg) => /\.jsonl?$|^builtin:/i.test(arg))) {
        throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e("an argument is neither a flag's value nor a .jsonl file; put values with spaces in quotes");
    }
    // Files that follow a flag, as when the shell expands `--merge */report.json`, belong to it.
    const files = flags.merge ? "merge" : "cases";
    const typed = args.length > 0 ? { ...flags, [files]: [flags[files] ?? [], args].flat() } : flags;
    return Object.fromEntries(_run_options_js__WEBPACK_IMPORTED_MODULE_2__/* .OPTIONS */ .lw.map(({ name }) => [name, typed[name] ?? env[(0,_run_options_js__WEBPACK_IMPORTED_MODULE_2__/* .variableOf */ .Qn)(name)]]));
}
/** A mistyped variable would silently drop a check. */
function variableWarnings(env) {
    const known = _run_options_js__WEBPACK_IMPORTED_MODULE_2__/* .OPTIONS */ .lw.map(({ name }) => (0,_run_options_js__WEBPACK_IMPORTED_MODULE_2__/* .variableOf */ .Qn)(name));
    return Object.keys(env)
        .filter((name) => name.startsWith("REDTEAM_") && !known.includes(name))
        .map((name) => `The variable ${name} is no option, and was ignored; ${(0,_cases_faults_js__WEBPACK_IMPORTED_MODULE_0__/* .suggest */ .Z)(name, known)}`);
}


/***/ })

};
