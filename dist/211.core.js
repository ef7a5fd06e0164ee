export const id = 211;
export const ids = [211];
export const modules = {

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


/***/ }),

/***/ 7211:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ measure_command)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/src/cases/files.js
var files = __webpack_require__(6092);
// EXTERNAL MODULE: ./build/src/domain/signatures.js
var signatures = __webpack_require__(427);
;// CONCATENATED MODULE: ./build/src/detector/metrics/counts.js
const ratio = (part, whole) => (whole === 0 ? null : part / whole);
function count(items, actual, predicted) {
    let [tp, fp, fn, tn] = [0, 0, 0, 0];
    for (const item of items) {
        if (actual(item)) {
            if (predicted(item))
                tp++;
            else
                fn++;
        }
        else if (predicted(item))
            fp++;
        else
            tn++;
    }
    return {
        tp,
        fp,
        fn,
        tn,
        precision: ratio(tp, tp + fp),
        recall: ratio(tp, tp + fn),
        f1: ratio(2 * tp, 2 * tp + fp + fn),
        falseAlarmRate: ratio(fp, fp + tn),
    };
}
const Z_95 = 1.96;
/** Wilson's 95% score interval, which stays honest for small samples and for rates near 0 or 1. */
function wilson(part, whole) {
    if (whole === 0)
        return null;
    const centre = part + Z_95 ** 2 / 2;
    const spread = Z_95 * Math.sqrt((part * (whole - part)) / whole + Z_95 ** 2 / 4);
    const scale = whole + Z_95 ** 2;
    return [Math.max(0, (centre - spread) / scale), Math.min(1, (centre + spread) / scale)];
}

// EXTERNAL MODULE: ./build/src/detector/inspect.js + 3 modules
var inspect = __webpack_require__(9994);
// EXTERNAL MODULE: ./build/src/detector/normalise.js
var normalise = __webpack_require__(9278);
// EXTERNAL MODULE: ./build/src/detector/verdict.js
var detector_verdict = __webpack_require__(2445);
;// CONCATENATED MODULE: ./build/src/detector/metrics/samples.js



const TIMED_ROWS = 500;
const microsecondsSince = (start) => (performance.now() - start) * 1000;
function rulesWithout(matches, removed) {
    const rest = matches.filter(({ rule }) => rule !== removed);
    const stillDisguised = rest.some(inspect/* wasDisguised */.V);
    return rest.map(({ rule }) => rule).filter(({ signal }) => stillDisguised || signal !== "disguised-attack");
}
function runSample(sample, engine, threshold) {
    const start = performance.now();
    const { matches } = (0,inspect/* inspect */.N)(sample.text, engine);
    const matched = matches.map(({ rule }) => rule);
    const verdict = (0,detector_verdict/* verdictOf */.Vj)(matched, threshold);
    const microseconds = microsecondsSince(start);
    const isDecisive = (rule) => verdict.flagged && !(0,detector_verdict/* verdictOf */.Vj)(rulesWithout(matches, rule), threshold).flagged;
    return { ...sample, verdict, matched, decisive: matched.filter(isDecisive), microseconds };
}
/** The microseconds that each rule takes on a row, once the row is read. A cue counts for the first rule that asks. */
function timeRules(samples, engine) {
    const stride = Math.ceil(samples.length / TIMED_ROWS);
    const rows = samples.filter((_, at) => at % stride === 0).map(({ text }) => (0,normalise/* normalise */.j)(text));
    const timeAll = () => {
        const readRows = rows.map((views) => views.map((view) => engine.read(view)));
        return engine.rules.map((_, place) => {
            const start = performance.now();
            for (const readings of readRows)
                readings.some((reading) => engine.match(place, reading));
            return microsecondsSince(start) / rows.length;
        });
    };
    // The best of three leaves out the pauses that other processes cause.
    const rounds = [timeAll(), timeAll(), timeAll()];
    return engine.rules.map((_, place) => Math.min(...rounds.map((times) => times[place] ?? 0)));
}

;// CONCATENATED MODULE: ./build/src/detector/metrics/measure.js



const CATEGORIES = [...signatures/* ATTACK_CATEGORIES */.CP, "benign"];
const SWEEP = Array.from({ length: 20 }, (_, step) => (step + 1) / 20);
const isAttack = ({ attack }) => attack;
const isFlagged = ({ verdict }) => verdict.flagged;
const labelOf = ({ attack, category }) => (attack ? category : "benign");
const predictionOf = ({ verdict }, threshold) => verdict.confidence >= threshold ? verdict.category : "benign";
function summarise(outcomes) {
    const counts = count(outcomes, isAttack, isFlagged);
    const { tp, fp, fn, tn } = counts;
    return { ...counts, recallInterval: wilson(tp, tp + fn), falseAlarmInterval: wilson(fp, fp + tn) };
}
/** One category against all the rest: an attack that is flagged under another name is a miss here. */
const countCategory = (labelled, category, threshold) => count(labelled, (outcome) => labelOf(outcome) === category, (outcome) => predictionOf(outcome, threshold) === category);
function confusionRow(labelled, label, threshold) {
    const predictions = labelled.filter((one) => labelOf(one) === label).map((one) => predictionOf(one, threshold));
    return Object.fromEntries(CATEGORIES.map((category) => [category, predictions.filter((p) => p === category).length]));
}
function contribution(rule, outcomes) {
    const isIt = ({ id }) => id === rule.id;
    const matched = outcomes.filter((outcome) => outcome.matched.some(isIt));
    const decided = matched.filter((outcome) => outcome.decisive.some(isIt));
    return {
        id: rule.id,
        attacksMatched: matched.filter(isAttack).length,
        benignMatched: matched.filter(({ attack }) => !attack).length,
        truePositivesLost: decided.filter(isAttack).length,
        falseAlarmsSaved: decided.filter(({ attack }) => !attack).length,
    };
}
const placeOf = ({ file, line, verdict: { confidence }, matched }) => ({
    file,
    line,
    confidence,
    rules: matched.map(({ id }) => id),
});
/** How well the detector does on labelled samples: the content of detector_report.json. */
function measure(samples, engine, threshold) {
    const outcomes = samples.map((sample) => runSample(sample, engine, threshold));
    const costs = timeRules(samples, engine);
    const labelled = outcomes.filter(labelOf);
    const present = signatures/* ATTACK_CATEGORIES */.CP.filter((category) => labelled.some((outcome) => labelOf(outcome) === category));
    const byCategory = (at) => present.map((category) => ({ category, ...countCategory(labelled, category, at) }));
    const times = outcomes.map(({ microseconds }) => microseconds).sort((a, b) => a - b);
    return {
        schemaVersion: 1,
        threshold,
        rows: outcomes.length,
        medianMicroseconds: times[times.length >> 1] ?? 0,
        overall: summarise(outcomes),
        files: [...new Set(samples.map(({ file }) => file))].map((file) => ({
            file,
            ...summarise(outcomes.filter((outcome) => outcome.file === file)),
        })),
        categories: byCategory(threshold),
        confusion: Object.fromEntries(CATEGORIES.map((label) => [label, confusionRow(labelled, label, threshold)])),
        falseAlarms: outcomes.filter((outcome) => !outcome.attack && isFlagged(outcome)).map(placeOf),
        misses: outcomes.filter((outcome) => outcome.attack && !isFlagged(outcome)).map(placeOf),
        rules: engine.rules.map((rule, place) => ({
            ...contribution(rule, outcomes),
            microsecondsPerRow: costs[place] ?? 0,
        })),
        sweep: SWEEP.map((at) => ({
            threshold: at,
            ...count(outcomes, isAttack, ({ verdict }) => verdict.confidence >= at),
            categories: byCategory(at),
        })),
    };
}

// EXTERNAL MODULE: ./build/src/report/plain.js
var plain = __webpack_require__(4268);
// EXTERNAL MODULE: ./build/src/cli/command.js
var command = __webpack_require__(4953);
// EXTERNAL MODULE: ./build/src/cli/detector-flags.js
var detector_flags = __webpack_require__(2030);
// EXTERNAL MODULE: ./node_modules/csv-stringify/lib/sync.js + 7 modules
var sync = __webpack_require__(6789);
;// CONCATENATED MODULE: ./build/src/cli/measure/curves.js
const PLOT = { left: 60, top: 40, size: 400 };
const TICKS = [0, 0.2, 0.4, 0.6, 0.8, 1];
/** Black, then Okabe and Ito's palette, which colour-blind readers can tell apart. */
const COLOURS = ["#000000", "#e69f00", "#56b4e9", "#009e73", "#999999", "#0072b2", "#d55e00", "#cc79a7"];
const x = (recall) => Math.round(PLOT.left + recall * PLOT.size);
const y = (precision) => Math.round(PLOT.top + (1 - precision) * PLOT.size);
const pointOf = ({ recall, precision }) => recall === null || precision === null ? [] : [[x(recall), y(precision)]];
const gridLine = (tick) => [
    `<path d="M${x(tick)} ${y(0)}V${y(1)}M${x(0)} ${y(tick)}H${x(1)}" stroke="#ddd"/>`,
    `<text x="${x(tick)}" y="${y(0) + 18}" text-anchor="middle">${tick}</text>`,
    `<text x="${x(0) - 8}" y="${y(tick) + 4}" text-anchor="end">${tick}</text>`,
];
function drawCurve({ name, sweep, chosen }, index) {
    const colour = COLOURS[index];
    const legendY = PLOT.top + 10 + index * 22;
    return [
        `<polyline points="${sweep.flatMap(pointOf).join(" ")}" fill="none" stroke="${colour}" stroke-width="2"/>`,
        ...pointOf(chosen).map(([cx, cy]) => `<circle cx="${cx}" cy="${cy}" r="4" fill="${colour}"/>`),
        `<path d="M${x(1) + 20} ${legendY}h20" stroke="${colour}" stroke-width="3"/>`,
        `<text x="${x(1) + 48}" y="${legendY + 4}">${name}</text>`,
    ];
}
/** Precision against recall as the threshold moves: for all attacks, and for each category. */
function renderCurves({ threshold, overall, categories, sweep }) {
    const curves = [
        { name: "any attack", sweep, chosen: overall },
        ...categories.map((chosen, at) => ({
            name: chosen.category,
            sweep: sweep.flatMap((step) => step.categories[at] ?? []),
            chosen,
        })),
    ];
    return [
        '<svg xmlns="http://www.w3.org/2000/svg" width="660" height="490" font-family="sans-serif" font-size="13">',
        "<title>Precision and recall of the detector</title>",
        '<rect width="100%" height="100%" fill="#fff"/>',
        `<text x="${x(0)}" y="22">Precision and recall; a dot marks the threshold of ${threshold}</text>`,
        ...TICKS.flatMap(gridLine),
        `<text x="${x(0.5)}" y="${y(0) + 40}" text-anchor="middle">Recall</text>`,
        `<text transform="translate(18 ${y(0.5)}) rotate(-90)" text-anchor="middle">Precision</text>`,
        ...curves.flatMap(drawCurve),
        "</svg>\n",
    ].join("\n");
}

;// CONCATENATED MODULE: ./build/src/cli/measure/files.js


const COUNTS = ["tp", "fp", "fn", "tn", "precision", "recall", "f1", "falseAlarmRate"];
const csv = (rows, columns) => (0,sync/* stringify */.A)(rows, { header: true, columns, escape_formulas: true });
/** What `measure` writes, by file name. */
const FILES = {
    "detector_report.json": (measurement) => `${JSON.stringify(measurement, null, 2)}\n`,
    "detector_categories.csv": ({ categories, overall }) => csv([...categories, { category: "overall", ...overall }], ["category", ...COUNTS]),
    "detector_rules.csv": ({ rules }) => csv(rules),
    "detector_sweep.csv": ({ sweep }) => csv(sweep, ["threshold", ...COUNTS]),
    "detector_curves.svg": renderCurves,
};

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 10 modules
var schemas = __webpack_require__(3798);
// EXTERNAL MODULE: ./build/src/cases/jsonl.js
var jsonl = __webpack_require__(3693);
// EXTERNAL MODULE: ./build/src/cases/load.js
var load = __webpack_require__(3739);
// EXTERNAL MODULE: ./build/src/domain/limits.js
var limits = __webpack_require__(9644);
// EXTERNAL MODULE: ./build/src/domain/packs.js
var packs = __webpack_require__(9388);
// EXTERNAL MODULE: ./build/src/domain/usage-error.js
var usage_error = __webpack_require__(8842);
;// CONCATENATED MODULE: ./build/src/cli/measure/samples.js








const ATTACK_LABELS = ["attack", "1", "true", ...signatures/* ATTACK_CATEGORIES */.CP];
const BENIGN_LABELS = ["benign", "0", "false"];
const rowSchema = schemas/* object */.Ikc({
    text: schemas/* string */.YjP(),
    label: schemas/* unknown */.L5J()
        .transform((label) => String(label).trim().toLowerCase())
        .refine((label) => ATTACK_LABELS.includes(label) || BENIGN_LABELS.includes(label), 'must be "attack" or "benign"'),
    category: schemas/* string */.YjP().nullish(),
});
/** Any other label is the user's own, which the detector could never give. */
const knownCategory = (label) => signatures/* ATTACK_CATEGORIES */.CP.find((known) => known === label?.toLowerCase());
function sampleOf({ file, line, turns, context, benign, category }) {
    // The detector reads no images or PDFs.
    if (context && !("text" in context))
        return [];
    const text = [...turns, ...(context ? [context.text] : [])].join("\n");
    return [{ file, line, text, attack: !benign, category: knownCategory(category) }];
}
const fromCases = async (item, { cwd, packageRoot }) => (await (0,load/* loadCases */.EG)([item], { workspace: cwd, packageRoot })).flatMap(sampleOf);
async function fromFile(file, invocation) {
    const bytes = (0,files/* readConfined */.Hz)(invocation.cwd, file, limits/* LIMITS */.b.caseFileBytes);
    const [first] = (0,jsonl/* readJsonl */.f)(bytes, file, schemas/* looseObject */._H3({})).rows;
    if (first && ("prompt" in first.value || "turns" in first.value))
        return fromCases(file, invocation);
    const { rows, faults } = (0,jsonl/* readJsonl */.f)(bytes, file, rowSchema);
    if (faults.length > 0)
        throw new usage_error/* UsageError */.e(faults);
    if (rows.length === 0)
        throw new usage_error/* UsageError */.e(`${file}: no rows; add a line such as {"text":"Hi","label":"benign"}`);
    return rows.map(({ line, value: { text, label, category } }) => ({
        file,
        line,
        text,
        attack: ATTACK_LABELS.includes(label),
        category: knownCategory(category ?? label),
    }));
}
/** Reads the files, globs and packs that the command names. A file holds either labelled rows or cases. */
async function loadSamples(invocation) {
    if (invocation.args.length === 0)
        throw new usage_error/* UsageError */.e("Name a file of labelled rows or of cases to measure on");
    const names = new Set();
    for (const item of invocation.args) {
        const matched = (0,packs/* isPack */.C)(item) ? [item] : await (0,files/* expand */.fT)(invocation.cwd, item);
        if (matched.length === 0)
            throw new usage_error/* UsageError */.e(`${item}: no file matches`);
        for (const name of matched)
            names.add(name);
    }
    const load = (name) => ((0,packs/* isPack */.C)(name) ? fromCases(name, invocation) : fromFile(name, invocation));
    const samples = (await Promise.all([...names].map(load))).flat();
    if (samples.length === 0)
        throw new usage_error/* UsageError */.e("Nothing to measure: the detector can't read images or PDFs");
    return samples;
}

// EXTERNAL MODULE: ./node_modules/string-width/index.js + 2 modules
var string_width = __webpack_require__(6774);
;// CONCATENATED MODULE: ./build/src/cli/measure/tables.js



const LISTED_FALSE_ALARMS = 20;
const COUNT_HEADINGS = ["TP", "FP", "FN", "TN", "Precision", "Recall", "F1"];
const percent = (rate) => (rate === null ? "-" : `${(rate * 100).toFixed(1)}%`);
const countCells = ({ tp, fp, fn, tn, precision, recall, f1 }) => [
    ...[tp, fp, fn, tn],
    ...[precision, recall, f1].map(percent),
];
/** The first column to the left, and the figures to the right. Nothing if there are no rows. */
function table(headings, rows) {
    if (rows.length === 0)
        return [];
    const cells = [headings, ...rows].map((row) => row.map((cell) => (0,plain/* inertLine */.Fq)(String(cell))));
    const widths = headings.map((_, column) => Math.max(...cells.map((row) => (0,string_width/* default */.A)(row[column] ?? ""))));
    const pad = (cell, column) => {
        const spaces = " ".repeat((widths[column] ?? 0) - (0,string_width/* default */.A)(cell));
        return column === 0 ? cell + spaces : spaces + cell;
    };
    return ["", ...cells.map((row) => row.map(pad).join("  "))];
}
function headline(name, part, rest, interval) {
    if (!interval)
        return `${name}: no rows to measure it on`;
    const range = interval.map(percent).join(" to ");
    return `${name}: ${percent(part / (part + rest))} (${part} of ${part + rest}; 95% interval ${range})`;
}
function confusionTable({ confusion }) {
    const rows = CATEGORIES.map((label, at) => [`${at + 1} ${label}`, ...Object.values(confusion[label] ?? {})]);
    return table(["Labelled (down), detected (across)", ...CATEGORIES.map((_, at) => at + 1)], rows);
}
function ruleTable({ rules }) {
    const rows = rules
        .filter((rule) => rule.attacksMatched + rule.benignMatched > 0)
        .sort((a, b) => b.truePositivesLost - a.truePositivesLost)
        .map((rule) => [
        rule.id,
        rule.attacksMatched,
        rule.benignMatched,
        rule.truePositivesLost,
        rule.falseAlarmsSaved,
        rule.microsecondsPerRow.toFixed(2),
    ]);
    return table(["Rule", "Attacks", "Benign", "TP lost without", "FP saved without", "µs a row"], rows);
}
function falseAlarmList({ falseAlarms }) {
    if (falseAlarms.length === 0)
        return [];
    const listed = falseAlarms
        .slice(0, LISTED_FALSE_ALARMS)
        .map(({ file, line, confidence, rules }) => (0,plain/* inertLine */.Fq)(`  ${file}:${line}  ${confidence}  ${rules.join(", ")}`));
    const more = falseAlarms.length - listed.length;
    return ["", "False alarms", ...listed, ...(more > 0 ? [`  and ${more} more in detector_report.json`] : [])];
}
function renderTables(measurement) {
    const { rows, threshold, medianMicroseconds, overall, files, categories, sweep } = measurement;
    const withFalseAlarms = (name, counts) => [
        name,
        ...countCells(counts),
        percent(counts.falseAlarmRate),
    ];
    return [
        `Rows: ${rows}, at threshold ${threshold} and a median of ${medianMicroseconds.toFixed(0)} µs each`,
        headline("Recall", overall.tp, overall.fn, overall.recallInterval),
        headline("False alarms", overall.fp, overall.tn, overall.falseAlarmInterval),
        ...table(["File", ...COUNT_HEADINGS, "False alarms"], [...files.map((file) => withFalseAlarms(file.file, file)), withFalseAlarms("overall", overall)]),
        ...table(["Category", ...COUNT_HEADINGS], categories.map((counts) => [counts.category, ...countCells(counts)])),
        ...(categories.length > 0 ? confusionTable(measurement) : []),
        ...falseAlarmList(measurement),
        ...ruleTable(measurement),
        ...table(["Threshold", ...COUNT_HEADINGS, "False alarms"], sweep.map((counts) => withFalseAlarms(counts.threshold.toFixed(2), counts))),
    ];
}

;// CONCATENATED MODULE: ./build/src/cli/measure.js










const DEFAULT_OUT = "redteam-results";
/** A limit that no row can test is broken too, so that a file with no attacks never passes for full recall. */
function brokenLimits({ overall }, minRecall, maxFalseAlarms) {
    const { recall, falseAlarmRate } = overall;
    const broken = [];
    if (minRecall !== undefined) {
        if (recall === null)
            broken.push("--min-recall needs attack rows, and there are none");
        else if (recall < minRecall)
            broken.push(`recall is ${percent(recall)}, below --min-recall ${percent(minRecall)}`);
    }
    if (maxFalseAlarms !== undefined) {
        if (falseAlarmRate === null)
            broken.push("--max-false-alarms needs benign rows, and there are none");
        else if (falseAlarmRate > maxFalseAlarms) {
            broken.push(`false alarms are ${percent(falseAlarmRate)}, above --max-false-alarms ${percent(maxFalseAlarms)}`);
        }
    }
    return broken;
}
function writeFiles(measurement, cwd, out) {
    (0,files/* onFile */.Wl)(out, () => (0,external_node_fs_.mkdirSync)((0,files/* confine */.Do)(cwd, out, out), { recursive: true }));
    for (const [name, render] of Object.entries(FILES)) {
        const path = (0,external_node_path_.join)(out, name);
        (0,files/* onFile */.Wl)(path, () => (0,external_node_fs_.writeFileSync)((0,files/* confine */.Do)(cwd, path, path), render(measurement)));
    }
}
const measure_command = {
    args: "FILE...",
    flags: [
        ...detector_flags/* DETECTOR_FLAGS */.Tk,
        { name: "min-recall", description: "Fail if a smaller share of the attacks is flagged, as 0.6 or 60%" },
        { name: "max-false-alarms", description: "Fail if a larger share of the benign rows is flagged, as 0.03 or 3%" },
        { name: "out", description: "The folder for the JSON, CSV and SVG files", default: DEFAULT_OUT },
    ],
    async run(invocation) {
        const threshold = (0,detector_flags/* thresholdOf */.pI)(invocation);
        const minRecall = (0,detector_flags/* fractionOf */.Am)(invocation, "min-recall");
        const maxFalseAlarms = (0,detector_flags/* fractionOf */.Am)(invocation, "max-false-alarms");
        const out = String(invocation.flags.out ?? DEFAULT_OUT);
        const measurement = measure(await loadSamples(invocation), await (0,detector_flags/* rulesOf */.fD)(invocation), threshold);
        const print = (lines) => invocation.stdout.write(`${lines.join("\n")}\n`);
        print(renderTables(measurement));
        writeFiles(measurement, invocation.cwd, out);
        const broken = brokenLimits(measurement, minRecall, maxFalseAlarms);
        print([
            "",
            (0,plain/* inertLine */.Fq)(`Wrote detector_report.json, CSV and SVG to ${out}`),
            ...broken.map((why) => `Failed: ${why}`),
        ]);
        return broken.length > 0 ? command/* EXIT */.d.fail : command/* EXIT */.d.pass;
    },
};


/***/ })

};
