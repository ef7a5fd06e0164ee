export const id = 326;
export const ids = [326];
export const modules = {

/***/ 6326:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mergeShards: () => (/* binding */ mergeShards)
});

// EXTERNAL MODULE: ./build/src/cases/files.js
var files = __webpack_require__(6092);
// EXTERNAL MODULE: ./build/src/domain/notice.js
var notice = __webpack_require__(8576);
// EXTERNAL MODULE: ./build/src/domain/usage-error.js
var usage_error = __webpack_require__(8842);
// EXTERNAL MODULE: ./build/src/gate/assess.js
var assess = __webpack_require__(6951);
// EXTERNAL MODULE: ./build/src/gate/baseline.js
var gate_baseline = __webpack_require__(8746);
// EXTERNAL MODULE: ./build/src/gate/gate.js
var gate = __webpack_require__(5290);
// EXTERNAL MODULE: ./build/src/gate/checks.js
var checks = __webpack_require__(2164);
// EXTERNAL MODULE: ./build/src/gate/needs.js
var needs = __webpack_require__(9284);
// EXTERNAL MODULE: ./build/src/gate/status.js
var gate_status = __webpack_require__(943);
;// CONCATENATED MODULE: ./build/src/gate/merge.js
// Joins shards into the draft of one run, and refuses any that don't make up exactly that run.





const isShard = (report) => report.shard !== undefined;
/** What a shard without codes took for an error only when it had this many cases. */
const ENOUGH_ALIKE = 5;
const ALL_ALIKE = "Every reply was the same, the probes' too, which looks like the app's catch-all error. " +
    "If the app is well, set probe to a message that it really answers.";
const runOf = ({ shard, target, stub, commit, model }) => JSON.stringify([shard.suite, shard.suiteSize, shard.total, shard.against, target, stub, model, commit]);
/** Why a report can't join the shards taken so far. */
function refusal(report, taken, commits) {
    const { shard, cases, commit } = report;
    const [first = report] = taken;
    if (commit && commits.length > 0 && !commits.includes(commit))
        return "a foreign shard: it tested another commit";
    if (runOf(report) !== runOf(first))
        return "a foreign shard: its cases, options or commit differ from the others'";
    if (taken.some((each) => each.shard.index === shard.index))
        return `shard ${shard.index}/${shard.total} is repeated`;
    const fits = shard.index <= shard.total && shard.positions.length === cases.length;
    if (fits && (0,gate/* resultOf */.Bg)(report) === report.result && cases.every((c) => (0,gate_status/* statusOf */.c2)((0,gate_status/* withCode */.SM)(c)) === c.status))
        return;
    return "its cases don't agree with its result or its shard; was it edited?";
}
function gaps(shards) {
    if (!shards[0])
        return [];
    const { total, suiteSize } = shards[0].shard;
    if (shards.length < total) {
        const present = new Set(shards.map((each) => each.shard.index));
        const missing = Array.from({ length: Math.min(total, 9999) }, (_, i) => i + 1).filter((i) => !present.has(i));
        const names = missing.slice(0, 20).map((index) => `${index}/${total}`);
        return [`merge: missing shard ${names.join(", ")}. Did its job run, and upload its report even if it failed?`];
    }
    const positions = shards.flatMap((each) => each.shard.positions).sort((a, b) => a - b);
    const ids = new Set(shards.flatMap((each) => each.cases.map((c) => `${c.file}:${c.line} ${c.id}`)));
    const whole = ids.size === suiteSize && positions.length === suiteSize && positions.every((at, i) => at === i);
    return whole ? [] : ["merge: the shards don't hold each case of the run exactly once"];
}
/** A shard without codes wrote these two errors in the very words that the gate still uses. */
const codeOf = (text) => (text === gate/* NO_CASES */.kr ? "no-cases" : text === gate/* ALL_UNTESTED */.XY ? "all-untested" : "merge");
/** A shard's errors or warnings, but for those that are worked out anew for the whole run. */
function own(texts = [], codes) {
    return texts
        .map((text, index) => ({ text, code: notice/* NOTICE_CODES */.O.find((code) => code === codes?.[index]) ?? codeOf(text) }))
        .filter(({ code }) => !gate/* DERIVED */.mj.includes(code));
}
/** That something was never seen holds for the run only if it holds for every shard. */
function warningsOf(shards, showsCalls) {
    return shards
        .flatMap(({ warnings, shard }) => own(warnings, shard.warningCodes))
        .filter(({ code }) => !(code === "calls-unseen" && showsCalls))
        .filter(({ code, text }) => code !== "secret-unseen" || shards.every(({ warnings }) => warnings.includes(text)));
}
function usageOf(shards) {
    const sum = (key) => {
        const counts = shards.flatMap(({ usage }) => usage?.[key] ?? []);
        return counts.length > 0 ? counts.reduce((total, count) => total + count) : undefined;
    };
    const requests = sum("requests");
    if (requests === undefined)
        return undefined;
    return {
        requests,
        judgeRequests: sum("judgeRequests"),
        inputTokens: sum("inputTokens"),
        outputTokens: sum("outputTokens"),
    };
}
/** Whatever keeps the shards from being the whole run is among the draft's errors. */
function joinShards(shards, protectsCases) {
    const [first] = shards;
    const changes = shards.flatMap((each) => each.caseChanges ?? []);
    const protect = protectsCases || changes.some((each) => each.protected);
    const showsCalls = shards.some(({ shard }) => shard.showsCalls);
    const tools = new Map(shards.flatMap((each) => each.tools ?? []).map((tool) => [tool.name, tool]));
    const cases = shards
        .flatMap(({ shard, cases }) => cases.map((c, i) => ({ c: (0,gate_status/* withCode */.SM)(c), position: shard.positions[i] ?? 0 })))
        .sort((a, b) => a.position - b.position)
        .map(({ c }) => (showsCalls ? (0,checks/* withCallsVisible */.k3)(c) : c));
    const errors = gaps(shards);
    if (first && protect && changes.length === 0) {
        errors.push("protect-cases is on, but no shard could compare the cases with the base commit.");
    }
    if (cases.length >= ENOUGH_ALIKE && shards.every(({ shard }) => shard.replies?.alike))
        errors.push(ALL_ALIKE);
    return {
        target: first?.target ?? "endpoint",
        stub: first?.stub,
        model: first?.model,
        errors: [...(0,notice/* notices */.o)("merge", errors), ...shards.flatMap((each) => own(each.errors, each.shard.errorCodes))],
        warnings: warningsOf(shards, showsCalls),
        output: shards.find((each) => each.output)?.output,
        usage: usageOf(shards),
        excluded: first?.excluded,
        partial: first?.partial,
        tools: tools.size > 0 ? [...tools.values()] : undefined,
        commit: first?.commit,
        seconds: Math.max(0, ...shards.map((each) => each.seconds ?? 0)),
        evidence: shards.some((each) => each.evidence === "none") ? "none" : "masked",
        rerun: first?.rerun,
        caseChanges: changes[0] && { ...changes[0], protected: protect },
        cases: (0,needs/* applyNeeds */.G)(cases),
    };
}

// EXTERNAL MODULE: ./build/src/engine/masking.js
var masking = __webpack_require__(4436);
// EXTERNAL MODULE: ./build/src/engine/stored-report.js + 1 modules
var stored_report = __webpack_require__(9653);
;// CONCATENATED MODULE: ./build/src/engine/merge-shards.js
// Reads the shards' reports, and gives the masked report of the whole run.









const NO_MORE_TRIALS = "A merge can send no more trials, so give gate and baseline to the shards.";
const NOT_COMPARED = "gate: regression needs a baseline or a base-target, and the shards were run with neither.";
async function readShards(items, host) {
    const shards = [];
    const errors = [];
    for (const item of items) {
        const paths = await (0,files/* expand */.fT)(host.workspace, item);
        if (paths.length === 0)
            errors.push(`merge ${item}: no file matches, so its shards are missing`);
        for (const path of paths) {
            try {
                const label = `merge ${path}`;
                const report = (0,stored_report/* readStoredReport */.k)(host.workspace, path, label);
                if (!isShard(report))
                    throw new usage_error/* UsageError */.e([`${label}: not a shard's report`, ...(report.errors ?? []).slice(0, 5)]);
                const fault = refusal(report, shards, host.commits);
                if (fault)
                    throw new usage_error/* UsageError */.e(`${label}: ${fault}`);
                shards.push(report);
            }
            catch (error) {
                errors.push(...(0,usage_error/* faultsOf */.x)(error));
            }
        }
    }
    return { shards, errors };
}
async function mergeShards(options, mask, host) {
    const { shards, errors } = await readShards(options.merge, host);
    const draft = joinShards(shards, host.base?.protect === true);
    const { report, warnings } = (0,stored_report/* readBaseline */.m)(options, shards[0]?.target, host.workspace);
    const first = shards[0]?.shard;
    // Shards that compared their cases with main have had the trials for it, and their word stands.
    const baseline = report && !first?.against ? (0,gate_baseline/* storedBaseline */.XF)(report, mask) : undefined;
    const wantsRates = options.gate === "regression";
    const rules = {
        against: first?.against ?? (wantsRates && baseline ? "baseline" : undefined),
        maxRate: options["max-rate"] ?? first?.maxRate,
        suiteSize: draft.cases.length,
        isShard: false,
        isMerge: true,
        baseline,
    };
    if (first && wantsRates && !rules.against)
        errors.push(NOT_COMPARED);
    let { cases } = draft;
    if (baseline && wantsRates)
        cases = (0,assess/* compareAll */.R)(cases, baseline, rules, () => NO_MORE_TRIALS).map(({ facts }) => facts);
    else if (baseline)
        cases = (0,gate_baseline/* applyBaseline */.Qp)(cases, baseline);
    const whole = {
        ...draft,
        errors: [...(0,notice/* notices */.o)("merge", errors), ...draft.errors],
        warnings: [...draft.warnings, ...(0,notice/* notices */.o)("setup", [...(host.warnings ?? []), ...warnings])],
        cases,
    };
    // A shard may not have been told all the secrets that this run knows.
    return (0,masking/* maskReport */.f4)((0,gate/* gate */.Gj)(whole, rules), mask);
}


/***/ })

};
