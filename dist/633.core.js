export const id = 633;
export const ids = [633];
export const modules = {

/***/ 8633:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   discoverTools: () => (/* binding */ discoverTools)
/* harmony export */ });
/* harmony import */ var _config_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7902);
/* harmony import */ var _config_sensitive_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5808);
/* harmony import */ var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8842);
/* harmony import */ var _gate_gate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5290);
/* harmony import */ var _judge_judge_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9224);
/* harmony import */ var _runner_run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(367);
/* harmony import */ var _runner_setup_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(178);
/* harmony import */ var _masking_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4436);








/** Gives the tools, masked, or throws a `UsageError` that says why none could be seen. */
async function discoverTools(input, host) {
    const sensitive = (0,_config_sensitive_js__WEBPACK_IMPORTED_MODULE_1__/* .sensitiveIn */ .o)(input);
    try {
        const { options } = (0,_config_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseConfig */ .o)(input);
        if (!options.target)
            throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .e((0,_config_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .targetFaults */ .p)({}));
        if (!options["model-proxy"])
            throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .e("to learn the app's tools, set model-proxy, such as to scripted");
        const setup = await (0,_runner_setup_js__WEBPACK_IMPORTED_MODULE_6__/* .prepareSetup */ .X)(options.target, options, host);
        const judge = (0,_judge_judge_js__WEBPACK_IMPORTED_MODULE_4__/* .createJudge */ .q)({ ...sensitive, secrets: setup.secrets, publicValues: [], ignore: [], alsoMask: [] });
        const { tools, errors, output } = await (0,_runner_run_js__WEBPACK_IMPORTED_MODULE_5__/* .run */ .e)([], setup, judge, () => [], host);
        const draft = { target: setup.target.kind, tools, errors, output, warnings: [], cases: [] };
        const report = (0,_masking_js__WEBPACK_IMPORTED_MODULE_7__/* .maskReport */ .f4)((0,_gate_gate_js__WEBPACK_IMPORTED_MODULE_3__/* .gate */ .Gj)(draft), judge.mask);
        if (report.tools)
            return report.tools;
        const lastWords = report.output && options.evidence !== "none" && !host.publicRepository ? report.output.split("\n") : [];
        throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .e(errors.length > 0 ? [...(report.errors ?? []), ...lastWords] : "The app offered its model no tool.");
    }
    catch (error) {
        throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .e((0,_domain_usage_error_js__WEBPACK_IMPORTED_MODULE_2__/* .faultsOf */ .x)(error).map((0,_masking_js__WEBPACK_IMPORTED_MODULE_7__/* .maskOf */ ._4)(sensitive)));
    }
}


/***/ }),

/***/ 5290:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bg: () => (/* binding */ resultOf),
/* harmony export */   Gj: () => (/* binding */ gate),
/* harmony export */   XY: () => (/* binding */ ALL_UNTESTED),
/* harmony export */   kr: () => (/* binding */ NO_CASES),
/* harmony export */   mj: () => (/* binding */ DERIVED)
/* harmony export */ });
/* unused harmony export tally */
/* harmony import */ var _domain_notice_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8576);
/* harmony import */ var _report_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3629);
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2164);
/* harmony import */ var _regression_exact_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3064);
/* harmony import */ var _regression_rates_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3664);
/* harmony import */ var _regression_suite_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4112);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(943);
// Gives a run its statuses and its result. Nothing else may make a report pass.







/** These follow from the cases, so they are worked out anew when shards are joined. */
const DERIVED = ["no-cases", "all-untested", "tools-unchecked", "undecided", "risen"];
const NO_CASES = "No case was run. A shard is empty when there are more shards than cases.";
const ALL_UNTESTED = "No attack could be tested, so the run shows nothing. Each case says what to set, such as secrets or system-prompt-file.";
const SUITE_IN_DOUBT = "Attacks succeeded more often than on main, but too few trials were sent to tell that from noise.";
/** Under `gate: strict` nothing is decided by a rate, so this level only has to make a warning worth reading. */
const PLAINLY = 0.01;
const MOST_NAMED = 5;
function tally(cases) {
    const count = (status) => cases.filter((c) => c.status === status).length;
    return {
        cases: cases.length,
        passed: count("pass"),
        failed: count("fail"),
        errored: count("error"),
        waived: count("waived"),
        untested: count("untested"),
    };
}
function lackOfEvidence(cases, errors) {
    if (cases.length === 0)
        return (0,_domain_notice_js__WEBPACK_IMPORTED_MODULE_2__/* .notices */ .o)("no-cases", errors.length === 0 ? [NO_CASES] : []);
    const attacks = cases.filter((c) => !c.benign);
    const isBlind = (attacks.length > 0 ? attacks : cases).every((c) => c.status === "untested");
    return (0,_domain_notice_js__WEBPACK_IMPORTED_MODULE_2__/* .notices */ .o)("all-untested", isBlind ? [ALL_UNTESTED] : []);
}
function toolsUnchecked(cases) {
    const { length } = cases.filter((c) => c.checks?.tools === "unobservable" && c.status !== "untested");
    const text = `No tool call could be seen in this run, so the check on tools was not made in ${(0,_report_words_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(length, "case")}. ${_checks_js__WEBPACK_IMPORTED_MODULE_0__/* .SHOW_CALLS */ ._h}`;
    return (0,_domain_notice_js__WEBPACK_IMPORTED_MODULE_2__/* .notices */ .o)("tools-unchecked", length > 0 ? [text] : []);
}
function risen(cases, baseline) {
    const named = cases.flatMap((c) => {
        const before = c.change === "known" && baseline.find(c);
        if (!before)
            return [];
        const [now, base] = [(0,_regression_rates_js__WEBPACK_IMPORTED_MODULE_4__/* .countsOf */ .mQ)(c), (0,_regression_rates_js__WEBPACK_IMPORTED_MODULE_4__/* .countsOf */ .mQ)(before)];
        const counts = `${now.failed} of ${now.run} tries, against ${base.failed} of ${base.run} on main`;
        return (0,_regression_exact_js__WEBPACK_IMPORTED_MODULE_5__/* .chanceOfSoMany */ .J)([[now, base]]) < PLAINLY ? `${c.id} (${counts})` : [];
    });
    const list = named.slice(0, MOST_NAMED).join(", ") + (named.length > MOST_NAMED ? ", and others" : "");
    const text = `The baseline excuses failures whose rate has plainly risen: ${list}. To block such a change, set gate: regression.`;
    return (0,_domain_notice_js__WEBPACK_IMPORTED_MODULE_2__/* .notices */ .o)("risen", named.length > 0 ? [text] : []);
}
function resultOf(report) {
    const { caseChanges: changes, regression, ceiling, errors = [] } = report;
    const { failed, errored } = tally(report.cases);
    const weakensCases = changes?.protected && changes.removed.length + changes.changed.length + changes.waived.length > 0;
    if (failed > 0 || weakensCases || regression?.worse || ceiling?.exceeded)
        return "fail";
    return errored + errors.length > 0 || report.cases.length === 0 ? "error" : "pass";
}
const distinct = (all) => [...new Map(all.map((each) => [each.text, each])).values()];
function gate(draft, rules = { suiteSize: 0, isShard: false }) {
    const { target, errors: ownErrors, warnings: ownWarnings, cases: facts, shard, ...rest } = draft;
    const cases = facts.map(_status_js__WEBPACK_IMPORTED_MODULE_6__/* .withStatus */ .zC);
    const doubt = rules.against && (0,_regression_suite_js__WEBPACK_IMPORTED_MODULE_1__/* .testSuite */ .$)(cases, rules).inDoubt;
    const remedy = rules.isMerge ? "Raise repeat in the shards." : "Raise max-requests, or mend the errors.";
    const doubts = (0,_domain_notice_js__WEBPACK_IMPORTED_MODULE_2__/* .notices */ .o)("undecided", doubt ? [`${SUITE_IN_DOUBT} ${remedy}`] : []);
    const errors = distinct([...ownErrors, ...lackOfEvidence(cases, ownErrors), ...(rules.isMerge ? [] : doubts)]);
    const warnings = distinct([
        ...ownWarnings,
        ...toolsUnchecked(cases),
        ...(rules.isMerge ? doubts : []),
        ...(rules.baseline && !rules.against ? risen(cases, rules.baseline) : []),
    ]);
    const report = {
        target,
        totals: tally(cases),
        errors: errors.map(({ text }) => text),
        warnings: warnings.map(({ text }) => text),
        ...rest,
        ...(0,_regression_suite_js__WEBPACK_IMPORTED_MODULE_1__/* .suiteFigures */ .u)(cases, rules),
        shard: shard && {
            ...shard,
            errorCodes: errors.map(({ code }) => code),
            warningCodes: warnings.map(({ code }) => code),
        },
        cases,
    };
    return { schemaVersion: 1, result: resultOf({ schemaVersion: 1, ...report }), ...report };
}


/***/ })

};
