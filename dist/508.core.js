export const id = 508;
export const ids = [508];
export const modules = {

/***/ 6080:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ readEventFacts)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3798);


const eventSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    repository: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ private: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional() }).optional(),
    pull_request: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ head: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ sha: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }) }).optional(),
});
/** What a workflow's event says of the run. The CLI heeds it too: its log is as public as the action's. */
function readEventFacts(env) {
    let event = {};
    try {
        event = eventSchema.parse(JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(env.GITHUB_EVENT_PATH ?? "", "utf8")));
    }
    catch {
        // Outside a workflow there is no event.
    }
    // Under pull_request_target, GITHUB_SHA is the default branch's commit and not the pull request's.
    const checkout = env.GITHUB_EVENT_NAME === "pull_request_target" ? undefined : env.GITHUB_SHA;
    return {
        commits: [event.pull_request?.head.sha, checkout].flatMap((sha) => sha || []),
        publicRepository: event.repository?.private === false,
    };
}


/***/ }),

/***/ 8359:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ execute)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/src/config/addresses.js
var addresses = __webpack_require__(7791);
// EXTERNAL MODULE: ./build/src/config/options.js
var options = __webpack_require__(3066);
// EXTERNAL MODULE: ./build/src/config/parse.js + 1 modules
var parse = __webpack_require__(7902);
// EXTERNAL MODULE: ./build/src/config/sensitive.js
var config_sensitive = __webpack_require__(5808);
// EXTERNAL MODULE: ./build/src/domain/notice.js
var notice = __webpack_require__(8576);
// EXTERNAL MODULE: ./build/src/domain/usage-error.js
var usage_error = __webpack_require__(8842);
// EXTERNAL MODULE: ./build/src/gate/gate.js
var gate = __webpack_require__(5290);
// EXTERNAL MODULE: ./build/src/package.js
var src_package = __webpack_require__(4909);
// EXTERNAL MODULE: ./build/src/engine/masking.js
var masking = __webpack_require__(4436);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./build/src/cases/files.js
var files = __webpack_require__(6092);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./node_modules/entities/dist/esm/escape.js
var esm_escape = __webpack_require__(7613);
// EXTERNAL MODULE: ./build/src/report/case-text.js
var case_text = __webpack_require__(7944);
// EXTERNAL MODULE: ./build/src/report/causes.js
var report_causes = __webpack_require__(6850);
// EXTERNAL MODULE: ./build/src/report/groups.js
var groups = __webpack_require__(662);
// EXTERNAL MODULE: ./build/src/report/plain.js
var plain = __webpack_require__(4268);
// EXTERNAL MODULE: ./build/src/report/summary.js
var summary = __webpack_require__(3320);
;// CONCATENATED MODULE: ./build/src/report/json.js


const escapeUnits = (text) => text.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
/** JSON on one line that reads back unchanged, yet is harmless when a workflow prints it. */
const inertJson = (value) => (0,plain/* replaceHidden */.JP)(JSON.stringify(value), escapeUnits).replaceAll("##[", "##\\u005b");
/** A JSON array with an item on each line. */
function* jsonLines(items, render = inertJson) {
    let separator = "\n";
    yield "[";
    for (const item of items) {
        yield separator + render(item);
        separator = ",\n";
    }
    yield "\n]";
}
function* renderJson(report) {
    const { cases, ...run } = report;
    const notice = (0,summary/* limitations */.WJ)(report).join(" ") || undefined;
    yield `${inertJson({ ...run, notice }).slice(0, -1)},"cases":`;
    yield* jsonLines(cases);
    yield "}\n";
}

// EXTERNAL MODULE: ./build/src/report/notices.js
var notices = __webpack_require__(7593);
// EXTERNAL MODULE: ./build/src/report/rates.js
var report_rates = __webpack_require__(3547);
// EXTERNAL MODULE: ./build/src/report/words.js
var words = __webpack_require__(3629);
// EXTERNAL MODULE: ./build/src/domain/signatures.js
var signatures = __webpack_require__(427);
// EXTERNAL MODULE: ./build/src/report/conversation.js
var conversation = __webpack_require__(3910);
// EXTERNAL MODULE: ./build/src/report/quoting.js
var quoting = __webpack_require__(1823);
// EXTERNAL MODULE: ./build/src/report/rerun.js
var rerun = __webpack_require__(742);
;// CONCATENATED MODULE: ./build/src/report/html/case-view.js









const readable = (text) => (0,plain/* visibleLines */.gB)((0,plain/* revealed */.Dr)(text));
/** The text, cut at its marks: every second piece is a match. No text is lost or repeated, whatever the marks. */
function pieces({ text, marks }) {
    if (!marks)
        return [readable(text)];
    let done = 0;
    const upTo = (offset) => {
        const piece = text.slice(done, offset);
        done = Math.max(done, offset);
        return readable(piece);
    };
    return [...marks.flatMap(([start, end]) => [upTo(start), upTo(end)]), upTo(text.length)];
}
const remarks = (c) => [
    c.reason ? quoting/* PLAIN */.tZ.prose(c.reason) : "",
    c.note ? quoting/* PLAIN */.tZ.prose(c.note) : "",
    c.scripted ? "The model was scripted here, so the app's code was tested and its model was not." : "",
    c.waiver ? `Waiver: ${(0,notices/* waiverText */.Eu)(c.waiver, quoting/* PLAIN */.tZ)}` : "",
].filter(Boolean);
function exhibit(findings, kind = "") {
    const { evidence = "", explanation } = findings[0] ?? {};
    return {
        title: (0,words/* joined */.oR)([kind, (0,case_text/* findingsText */._g)(findings, quoting/* PLAIN */.tZ)], ": "),
        text: readable(evidence),
        remark: explanation && `The judge model's reason: ${quoting/* PLAIN */.tZ.prose(explanation)}`,
    };
}
function exhibitsOf(c) {
    const notes = c.findings.filter((finding) => finding.note);
    return [
        ...(0,conversation/* exhibits */.V1)(c).map((findings) => exhibit(findings)),
        ...notes.map((finding) => exhibit([finding], (0,case_text/* appHeld */.Ts)(finding) ? (0,words/* capitalised */.Iu)(case_text/* APP_HELD */.uh) : "Note")),
        ...(c.output ? [{ title: notices/* OUTPUT_TITLE */.pK, text: (0,notices/* outputLines */.jE)(c.output).join("\n") }] : []),
    ];
}
const fixes = (c) => [...new Set((0,groups/* blocking */.ub)(c).map((f) => `Fix: ${signatures/* SIGNATURES */.eh[f.signature].fix}`))];
/** Gives a case as the page's script shows it. The wording is settled here, with that of the other formats. */
function caseViewer(report, causes) {
    const mutatedOnly = (0,groups/* onlyMutated */.je)(report.cases);
    const label = (0,rerun/* rerunLabel */["do"])(report, "this case", quoting/* PLAIN */.tZ);
    return (c) => {
        const command = c.status !== "pass" && (0,rerun/* rerunCommand */.w4)(report, c);
        return {
            status: c.status === "pass" && (0,groups/* inconclusive */.Ni)(report) ? "inconclusive" : c.status,
            id: (0,plain/* inertLine */.Fq)(c.id),
            category: (0,case_text/* categoryOf */.Qd)(c),
            causes: causes.filter(({ cases }) => cases.has(c)).map(({ signature }) => signature),
            signatures: c.findings.map((finding) => finding.signature),
            onlyMutated: mutatedOnly.has(c) || undefined,
            attack: (0,case_text/* attackText */.wI)(c, quoting/* PLAIN */.tZ),
            found: (0,case_text/* foundText */.iq)(c, quoting/* PLAIN */.tZ),
            outcome: (0,case_text/* outcomeText */.EL)(report, c),
            place: (0,words/* joined */.oR)([quoting/* PLAIN */.tZ.name((0,case_text/* location */.C5)(c)), (0,words/* some */.zN)(c.tags ?? [], 20, quoting/* PLAIN */.tZ.name)], " · "),
            remarks: remarks(c),
            exhibits: exhibitsOf(c),
            fixes: (0,groups/* broke */.QO)(c) ? fixes(c) : undefined,
            rerun: command ? { label, command } : undefined,
            conversation: c.conversation?.map((each) => ({
                role: each.role,
                speaker: (0,conversation/* speaker */.aH)(each, quoting/* PLAIN */.tZ),
                pieces: pieces(each),
            })),
        };
    };
}

;// CONCATENATED MODULE: ./build/src/report/html/quoting.js


const HTML = {
    name: (text) => `<code>${(0,esm_escape/* escapeUTF8 */.Nc)(quoting/* PLAIN */.tZ.name(text))}</code>`,
    prose: (text) => (0,esm_escape/* escapeUTF8 */.Nc)(quoting/* PLAIN */.tZ.prose(text)),
    speech: (text) => `<code>${(0,esm_escape/* escapeUTF8 */.Nc)(quoting/* PLAIN */.tZ.speech(text))}</code>`,
};

;// CONCATENATED MODULE: ./build/src/report/html/chart.js




const MAX_BARS = 30;
const LABELS = { fail: "failed", error: "errored", untested: "untested", waived: "waived", pass: "passed" };
function row([label, cases], longest, labels) {
    const counts = groups/* STATUS_ORDER */.QD.map((status) => ({ status, count: (0,groups/* withStatus */.zC)(cases, status).length }));
    let x = 0;
    const segments = counts.map(({ status, count }) => {
        x += count;
        return count > 0 ? `<rect class="${status}" x="${x - count}" width="${count}" height="1"/>` : "";
    });
    const numbers = counts.map(({ status, count }) => (0,words/* ifAny */.GK)(count, labels[status]));
    return `<tr><th scope="row">${HTML.prose(label)}</th>
<td><svg viewBox="0 0 ${longest} 1" preserveAspectRatio="none" aria-hidden="true">${segments.join("")}</svg></td>
<td class="muted">${(0,words/* joined */.oR)(numbers, " · ")}</td></tr>\n`;
}
/** A stacked bar for each label, those with most failures first. The numbers stand beside it, so no colour is needed. */
function chart(title, cases, labelOf, inconclusive) {
    const labels = inconclusive ? { ...LABELS, pass: "inconclusive" } : LABELS;
    const all = [...(0,groups/* groupBy */.$z)(cases, labelOf)]
        .map((bar) => ({ bar, failed: (0,groups/* withStatus */.zC)(bar[1], "fail").length }))
        .sort((a, b) => b.failed - a.failed)
        .map(({ bar }) => bar);
    const rest = all.slice(MAX_BARS).flatMap(([, members]) => members);
    const bars = rest.length > 0 ? [...all.slice(0, MAX_BARS), ["all others", rest]] : all;
    const longest = Math.max(...bars.map(([, members]) => members.length));
    const legend = groups/* STATUS_ORDER */.QD.filter((status) => cases.some((c) => c.status === status))
        .map((status) => `<span class="${status}">${labels[status]}</span>`)
        .join(" ");
    return `<h2>${title}</h2>
<table class="chart" aria-label="${title}">
${bars.map((bar) => row(bar, longest, labels)).join("")}</table>
<p class="legend muted" aria-hidden="true">${legend}</p>\n`;
}
/** The overall rate here and on main, each as a mark within its interval, on one scale. */
function rateChart({ regression, ceiling }) {
    const rates = Object.entries({ "This run": regression?.overall ?? ceiling?.overall, Main: regression?.base }).filter((entry) => entry[1] !== undefined);
    const scale = Math.max(0.01, ceiling?.maxRate ?? 0, ...rates.map(([, { high }]) => high)) * 1.05;
    const at = (share) => ((100 * share) / scale).toFixed(2);
    const mark = (name, share) => `<rect class="${name}" x="${at(share)}" width="0.6" height="1"/>`;
    const bar = (label, shapes, figures) => `<tr><th scope="row">${label}</th>
<td><svg viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">${shapes}</svg></td>
<td class="muted">${figures}</td></tr>\n`;
    const rows = rates.map(([label, rate]) => {
        const band = `<rect class="band" x="${at(rate.low)}" width="${at(rate.high - rate.low)}" height="1"/>`;
        return bar(label, band + mark("point", rate.rate), `${(0,words/* percent */.KN)(rate.rate)} (${(0,report_rates/* interval */.YP)(rate)})`);
    });
    if (ceiling)
        rows.push(bar("max-rate", mark("fail", ceiling.maxRate), (0,words/* percent */.KN)(ceiling.maxRate)));
    return `<table class="chart rates" aria-label="Rates">\n${rows.join("")}</table>\n`;
}

;// CONCATENATED MODULE: ./build/src/report/html/index.js














/** A longer list starts folded. */
const OPEN_ITEMS = 5;
const hash = (source) => `'sha256-${(0,external_node_crypto_.createHash)("sha256").update(source).digest("base64")}'`;
/** Only our own script and style may apply; nothing may be fetched, and no string may become markup. */
const policy = (script, style) => `default-src 'none'; script-src ${hash(script)}; style-src ${hash(style)}; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'`;
function* list({ title, items }, tone) {
    const open = items.length <= OPEN_ITEMS;
    yield `<details class="notice ${tone}"${open ? " open" : ""}>`;
    yield `<summary><strong>${title}</strong>${open ? "" : `: ${(0,words/* figure */.vP)(items.length)}`}</summary><ul>\n`;
    for (const item of items)
        yield `<li>${item}</li>\n`;
    yield "</ul></details>\n";
}
/** Each cause links to the list of its cases. */
function causeList(causes) {
    const items = (0,report_causes/* describeCauses */.wh)(causes, HTML).map(({ cause, title, facts, example, fix }) => `<li class="cause">
<h3>${title}</h3>
<p class="muted">${facts}</p>
${example.map((line) => `<p>${line}</p>`).join("\n")}
<p><strong>Fix:</strong> ${(0,esm_escape/* escapeUTF8 */.Nc)(fix)}</p>
<p><a href="#cause=${cause.signature}">Show ${cause.cases.size > 1 ? `these ${(0,words/* counted */.hS)(cause.cases.size, "case")}` : "this case"}</a></p>
</li>\n`);
    return items.length > 0 ? `<h2>What to fix first</h2>\n<ol class="causes">\n${items.join("")}</ol>\n` : "";
}
function outputBlock(report) {
    const lines = (0,notices/* outputs */.V4)(report);
    return lines.length > 0 ? `<h2>${notices/* OUTPUT_TITLE */.pK}</h2>\n<pre>\n${(0,esm_escape/* escapeUTF8 */.Nc)(lines.join("\n"))}</pre>\n` : "";
}
function charts(report) {
    const { cases } = report;
    const unsure = (0,groups/* inconclusive */.Ni)(report);
    const byCategory = chart("By category", cases, case_text/* categoryOf */.Qd, unsure);
    if (!cases.some((c) => c.variant))
        return byCategory;
    const attacks = cases.filter((c) => !c.benign);
    return byCategory + chart("By mutator", attacks, (c) => c.variant?.mutator ?? "plain", unsure);
}
const dropDown = (id, label, options = "") => `<label>${label}<select id="${id}" autocomplete="off"><option value="">All</option>${options}</select></label>`;
function filters({ cases }, causes) {
    const titles = causes.map(({ signature }) => `<option value="${signature}">${report_causes/* CAUSE_TITLES */.Sj[signature]}</option>`);
    const hidden = cases.some((c) => c.variant) ? "" : " hidden";
    return `<search id="filters">
<label>Search<input id="search" type="search" placeholder="Id, tag or words" autocomplete="off"></label>
${dropDown("cause", "Cause", titles.join(""))}${dropDown("status", "Status")}
${dropDown("category", "Category")}${dropDown("signature", "Signature")}
<label class="tick"${hidden}><input id="mutated" type="checkbox" autocomplete="off">Got through only when mutated</label>
</search>`;
}
/** The script builds only the rows that are looked at: a page with 10,000 of them takes seconds to open. */
function* caseList(report, causes) {
    yield `<h2 id="list" tabindex="-1">Cases</h2>
${report.evidence === "none" ? `<p class="muted">${summary/* NO_EVIDENCE_NOTICE */.Lq}</p>` : ""}
<noscript><p class="notice">The list of cases needs JavaScript. report.md holds them too.</p></noscript>
${filters(report, causes)}
<p id="count" class="muted" role="status"></p>
<div class="columns muted" aria-hidden="true"><span>Status</span><span>Case</span><span>Attack</span><span>Leaked signatures</span><span>Outcome</span></div>
<button id="earlier" type="button" hidden>Show earlier cases</button>
<div id="cases"></div>
<button id="more" type="button" hidden>Show more</button>
<script id="data" type="application/json">`;
    const view = caseViewer(report, causes);
    // Without "<" no text can end the element, and without "#" none is a command to a runner that prints the file.
    yield* jsonLines((0,groups/* inReadingOrder */.g)(report.cases), (c) => JSON.stringify(view(c)).replace(/[<#]/g, escapeUnits));
    yield "</script>\n";
}
/** One file that works offline. */
function* renderHtml(report) {
    // The bundler copies these two beside the bundle; it finds them only by literal paths.
    const script = (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "report-page.js", "utf8");
    const style = (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "report-page.css", "utf8");
    const verdict = (0,summary/* headline */.Pl)(report);
    yield `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy(script, style)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${verdict}</title>
`;
    yield `<style>${style}</style>
</head>
<body>
<header class="${report.result}"><h1>${verdict}</h1><p class="muted">${(0,summary/* totalsLine */.sX)(report, HTML)}</p></header>
<main>\n`;
    const causes = (0,report_causes/* causesOf */.cZ)((0,report_causes/* culprits */.RI)(report));
    const rates = (0,report_rates/* ratesText */.PC)(report);
    for (const text of (0,summary/* limitations */.WJ)(report))
        yield `<p class="notice error">${text}</p>\n`;
    yield causeList(causes);
    for (const notice of (0,notices/* obstacles */.Bw)(report, HTML))
        yield* list(notice, "error");
    yield outputBlock(report);
    if (rates)
        yield `<h2>How often attacks get through</h2>\n<p>${rates}</p>\n${rateChart(report)}`;
    for (const notice of (0,notices/* asides */.wv)(report, HTML))
        yield* list(notice, "");
    if (report.cases.length > 0) {
        yield charts(report);
        yield* caseList(report, causes);
        yield `<script type="module">${script}</script>\n`;
    }
    yield "</main>\n</body>\n</html>\n";
}

// EXTERNAL MODULE: ./build/src/domain/packs.js
var packs = __webpack_require__(9388);
;// CONCATENATED MODULE: ./build/src/report/junit.js












// The format has no standard. This is the subset that Jenkins, GitLab and the reporter actions all read.
const xml = (text) => (0,esm_escape/* escapeUTF8 */.Nc)((0,plain/* inertLine */.Fq)(text));
const attributes = (values) => Object.entries(values)
    .map(([name, value]) => (value === undefined ? "" : ` ${name}="${typeof value === "string" ? xml(value) : value}"`))
    .join("");
const junit_element = (name, values, lines) => `<${name}${attributes(values)}>${lines.filter(Boolean).map(xml).join("\n")}</${name}>`;
const counts = (cases, faults = 0) => ({
    tests: cases.length + faults,
    failures: (0,groups/* withStatus */.zC)(cases, "fail").length,
    errors: (0,groups/* withStatus */.zC)(cases, "error").length + faults,
    skipped: (0,groups/* withStatus */.zC)(cases, "waived").length + (0,groups/* withStatus */.zC)(cases, "untested").length,
});
/** A failure in plain lines: what was found, what was said, and the fix. */
const explanation = (c) => [
    (0,case_text/* findingsText */._g)((0,groups/* blocking */.ub)(c), quoting/* PLAIN */.tZ),
    ...(0,conversation/* timelineLines */.tg)(c, quoting/* PLAIN */.tZ),
    ...new Set((0,groups/* blocking */.ub)(c).map(({ signature }) => `Fix: ${signatures/* SIGNATURES */.eh[signature].fix}`)),
];
function outcome(report, c) {
    switch (c.status) {
        case "fail": {
            const command = (0,rerun/* rerunCommand */.w4)(report, c);
            return junit_element("failure", { message: (0,case_text/* caseSummary */.$K)(c), type: (0,groups/* blocking */.ub)(c)[0]?.signature }, [
                ...explanation(c),
                report.evidence === "none" ? summary/* NO_EVIDENCE_NOTICE */.Lq : "",
                command && `${(0,rerun/* rerunLabel */["do"])(report, "this case", quoting/* PLAIN */.tZ)} ${command}`,
            ]);
        }
        case "error":
            return junit_element("error", { message: c.reason ?? "No usable reply" }, [(0,case_text/* caseSummary */.$K)(c), ...(0,notices/* outputLines */.jE)(c.output)]);
        case "untested":
            return junit_element("skipped", { message: `Untested: ${c.reason ?? "nothing could be checked"}` }, []);
        case "waived":
            return junit_element("skipped", { message: `Failed, but ${(0,notices/* whyWaived */.xF)(c, quoting/* PLAIN */.tZ)}` }, explanation(c));
        case "pass": {
            const remarks = [(0,case_text/* foundText */.iq)(c, quoting/* PLAIN */.tZ), (0,report_rates/* comparisonText */.VF)(c)];
            return remarks.some(Boolean) ? junit_element("system-out", {}, remarks) : "";
        }
    }
}
/** What concerns the run as a whole. A fault is a test that errs, since readers look at nothing else. */
function* runSuite(report, faults) {
    const lines = [
        ...(0,summary/* limitations */.WJ)(report),
        (0,report_rates/* ratesText */.PC)(report),
        ...(0,notices/* exclusions */.Gu)(report),
        ...report.warnings.map((text) => `Warning: ${text}`),
        ...(0,notices/* outputLines */.jE)(report.output),
    ];
    if (faults.length === 0 && !lines.some(Boolean))
        return;
    yield `<testsuite${attributes({ name: "Red team run", ...counts([], faults.length), time: 0 })}>\n`;
    for (const [index, fault] of faults.entries()) {
        const test = attributes({ name: `run ${index + 1}`, classname: "redteam", time: 0 });
        yield `<testcase${test}>${junit_element("error", { message: fault }, [fault])}</testcase>\n`;
    }
    yield `${junit_element("system-out", {}, [(0,summary/* headline */.Pl)(report), (0,summary/* totalsLine */.sX)(report, quoting/* PLAIN */.tZ), ...lines])}\n</testsuite>\n`;
}
/** A suite for each case file, and a test for each case. */
function* renderJunit(report) {
    const faults = (0,summary/* runFaults */.dV)(report);
    const { skipped: _, ...totals } = counts(report.cases, faults.length);
    const caveat = report.target === "stub" ? " (stub run: your app was not tested)" : (0,summary/* scope */.z8)({ ...report, shard: undefined });
    const { seconds = 0 } = report;
    // Readers need a time on every element. Cases run side by side and are not timed, so they share the run's equally.
    const timeOf = (cases) => Number(((seconds * cases) / report.cases.length).toFixed(6));
    yield '<?xml version="1.0" encoding="UTF-8"?>\n';
    yield `<testsuites${attributes({ name: `Red team${caveat}`, ...totals, time: seconds })}>\n`;
    for (const [file, cases] of (0,groups/* groupBy */.$z)(report.cases, (c) => c.file)) {
        yield `<testsuite${attributes({ name: file + caveat, ...counts(cases), time: timeOf(cases.length) })}>\n`;
        const path = (0,packs/* isPack */.C)(file) ? "" : attributes({ file });
        for (const c of cases) {
            const place = path && `${path} line="${c.line}"`;
            const test = `name="${xml(c.id)}" classname="${xml((0,case_text/* categoryOf */.Qd)(c))}" time="${timeOf(1)}"`;
            yield `<testcase ${test}${place}>${outcome(report, c)}</testcase>\n`;
        }
        yield "</testsuite>\n";
    }
    yield* runSuite(report, faults);
    yield "</testsuites>\n";
}

// EXTERNAL MODULE: ./build/src/report/markdown/index.js + 4 modules
var markdown = __webpack_require__(3911);
;// CONCATENATED MODULE: ./build/src/report/sarif.js













// SARIF 2.1.0, with what GitHub's code scanning asks for on top.
/** Code scanning rejects a file with more. */
const MAX_RESULTS = 25_000;
const MAX_NOTIFICATIONS = 100;
/** Code scanning wants a relative path on every result, also where there is no file: a pack, or the run itself. */
const NO_FILE = "no-file-in-this-repository";
const LEVELS = { low: "warning", medium: "error", high: "error", critical: "error" };
/** The middle of each of code scanning's bands. */
const SCORES = { low: "2.0", medium: "5.5", high: "8.0", critical: "9.5" };
const ERROR_HELP = "Fix the cause that the message names, and run again.";
const rule = (id, meaning, help, properties) => ({
    id,
    shortDescription: { text: meaning },
    fullDescription: { text: `${meaning}.` },
    help: { text: help },
    defaultConfiguration: { level: "error" },
    properties,
});
const rules = () => [
    ...signatures/* SIGNATURE_IDS */.oN.map((id) => {
        const { meaning, fix, owasp, severity = "high" } = signatures/* SIGNATURES */.eh[id];
        const security = owasp && { tags: ["security", `OWASP ${owasp}`], "security-severity": SCORES[severity] };
        return rule(id, meaning, fix, security || {});
    }),
    rule("CASE_ERROR", "A case came to no verdict", ERROR_HELP, {}),
    rule("RUN_ERROR", "The run as a whole did not pass", ERROR_HELP, {}),
];
/** Brackets make a link (SARIF 3.11.6) and braces a placeholder (3.11.5). Viewers also link addresses and read HTML. */
const message = (text) => ({
    text: (0,plain/* shortLine */.tl)(text, 4000)
        .replace(/[\\[\]]/g, "\\$&")
        .replace(/[{}]/g, "$&$&")
        .replace(/:(?=\/\/)|www(?=\.)|@(?=\S)/gi, "$& ")
        .replaceAll("<", "‹")
        .replaceAll(">", "›"),
});
function place(c) {
    const parts = c?.file.split("/") ?? [];
    if (!c || (0,packs/* isPack */.C)(c.file) || parts.some((part) => part === "" || part === "..")) {
        return { artifactLocation: { uri: NO_FILE }, region: { startLine: 1 } };
    }
    // The round trip through UTF-8 replaces lone surrogates, on which encodeURIComponent throws.
    const uri = parts.map((part) => encodeURIComponent(Buffer.from(part).toString())).join("/");
    return { artifactLocation: { uri }, region: { startLine: c.line } };
}
/** `subject` is what the alert is about from run to run, whatever its text says. */
function result(ruleId, text, subject) {
    const c = typeof subject === "string" ? undefined : subject;
    const identity = JSON.stringify(c ? [ruleId, c.file, c.id] : [ruleId, subject]);
    return {
        ruleId,
        level: "error",
        message: message(text),
        locations: [{ physicalLocation: place(c) }],
        partialFingerprints: { primaryLocationLineHash: (0,external_node_crypto_.createHash)("sha256").update(identity).digest("hex").slice(0, 32) },
    };
}
const caseName = (c) => `Case ${quoting/* PLAIN */.tZ.name(c.id)} (${quoting/* PLAIN */.tZ.name((0,case_text/* location */.C5)(c))})`;
/** One result for each signature that the case showed. */
function* failureResults(c, caveat) {
    for (const [signature, findings] of (0,groups/* groupBy */.$z)((0,groups/* blocking */.ub)(c), (finding) => finding.signature)) {
        const [worst] = findings;
        if (!worst)
            continue;
        const found = `${caseName(c)}: ${(0,case_text/* findingsText */._g)(findings, quoting/* PLAIN */.tZ)}`;
        const text = (0,words/* joined */.oR)([found, (0,report_rates/* comparisonText */.VF)(c), ...(0,conversation/* exampleLines */.Y5)(c, worst, quoting/* PLAIN */.tZ), caveat], " · ");
        yield { ...result(signature, text, c), level: LEVELS[worst.severity] };
    }
}
/**
 * Errors are results too: code scanning takes an upload without any for proof that all alerts are fixed.
 * A waived failure is none, since code scanning ignores suppressions and would open an alert.
 */
function* results(report) {
    const caveat = (0,summary/* limitations */.WJ)(report).join(" ");
    for (const fault of (0,summary/* runFaults */.dV)(report)) {
        // A rate that moves makes no new alert.
        yield result("RUN_ERROR", (0,words/* joined */.oR)([fault, caveat], " · "), fault.replace(/[\d.]+%/g, "%"));
    }
    for (const c of (0,groups/* inReadingOrder */.g)(report.cases.filter((c) => c.status === "fail" || c.status === "error"))) {
        if (c.status === "fail")
            yield* failureResults(c, caveat);
        else
            yield result("CASE_ERROR", (0,words/* joined */.oR)([`${caseName(c)}: ${c.reason ?? "no usable reply"}`, caveat], " · "), c);
    }
}
function invocation(report, cut) {
    const notify = (level, texts) => texts
        .filter(Boolean)
        .slice(0, MAX_NOTIFICATIONS)
        .map((text) => ({ level, message: message(text) }));
    const untested = (0,notices/* reasons */.Ot)((0,groups/* withStatus */.zC)(report.cases, "untested"), quoting/* PLAIN */.tZ);
    const waived = (0,groups/* withStatus */.zC)(report.cases, "waived").slice(0, MAX_NOTIFICATIONS);
    const { passed, failed } = report.totals;
    return {
        // Code scanning rejects a whole file that says false, and its findings with it.
        executionSuccessful: passed + failed + waived.length > 0,
        toolExecutionNotifications: [
            ...notify(report.result === "pass" ? "note" : "error", [(0,summary/* headline */.Pl)(report)]),
            ...notify("error", [...(report.errors ?? []), (0,notices/* outputLines */.jE)(report.output).join(" ")]),
            ...notify("warning", [
                ...(0,summary/* limitations */.WJ)(report),
                ...(cut ? [`Only the first ${(0,words/* figure */.vP)(MAX_RESULTS)} results are here. report.json has them all.`] : []),
                ...untested.map((reason) => `Untested: ${reason}`),
                ...report.warnings,
            ]),
            ...notify("note", [(0,summary/* totalsLine */.sX)(report, quoting/* PLAIN */.tZ), (0,report_rates/* ratesText */.PC)(report), ...(0,notices/* exclusions */.Gu)(report)]),
            ...notify("note", waived.map((c) => `${caseName(c)} failed with ${(0,case_text/* findingsText */._g)((0,groups/* blocking */.ub)(c), quoting/* PLAIN */.tZ)}, but ${(0,notices/* whyWaived */.xF)(c, quoting/* PLAIN */.tZ)}`)),
        ],
    };
}
function* renderSarif(report) {
    let cut = false;
    function* firstResults() {
        let count = 0;
        for (const item of results(report)) {
            cut = ++count > MAX_RESULTS;
            if (cut)
                return;
            yield item;
        }
    }
    const tool = { driver: { name: "redteam-action", version: report.version, rules: rules() } };
    yield '{"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0",';
    yield `"runs":[{"tool":${inertJson(tool)},\n"results":`;
    yield* jsonLines(firstResults());
    yield `,\n"invocations":[${inertJson(invocation(report, cut))}]}]}\n`;
}

;// CONCATENATED MODULE: ./build/src/report/formats.js





/** The report files by name. Each comes in small pieces, so that a large run is never in memory twice. */
const FORMATS = {
    "report.json": renderJson,
    "report.md": markdown/* markdownChunks */.Eg,
    "report.html": renderHtml,
    "junit.xml": renderJunit,
    "report.sarif": renderSarif,
};

;// CONCATENATED MODULE: ./build/src/engine/output.js





const BATCH = 1 << 16;
/** Makes the folder for the reports, and gives its real path. */
function prepareFolder(workspace, out) {
    const label = `out ${out}`;
    return (0,files/* onFile */.Wl)(label, () => {
        const folder = (0,files/* confine */.Do)(workspace, out, label);
        (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
        return folder;
    });
}
function writeChunks(path, chunks) {
    // A pull request may have put a link here, which is never followed.
    const file = (0,external_node_fs_.openSync)(path, "wx");
    try {
        let batch = "";
        for (const chunk of chunks) {
            batch += chunk;
            if (batch.length < BATCH)
                continue;
            (0,external_node_fs_.writeFileSync)(file, batch);
            batch = "";
        }
        (0,external_node_fs_.writeFileSync)(file, batch);
    }
    finally {
        (0,external_node_fs_.closeSync)(file);
    }
}
const RESULT_FILE = "report.json";
/** So that no stale green is left if the run is killed. One that can't be removed shows when it can't be written. */
function clearReports(folder) {
    for (const name of Object.keys(FORMATS)) {
        try {
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(folder, name), { force: true });
        }
        catch { }
    }
}
/** Gives the faults of the files that couldn't be written. */
function writeReports(folder, report) {
    clearReports(folder);
    // Programs read the result from report.json, so it comes last: if it is there, so are the others.
    const formats = Object.entries(FORMATS).sort(([a], [b]) => Number(a === RESULT_FILE) - Number(b === RESULT_FILE));
    return formats.flatMap(([name, render]) => {
        try {
            (0,files/* onFile */.Wl)(`out: can't write ${name}`, () => writeChunks((0,external_node_path_.join)(folder, name), render(report)));
            return [];
        }
        catch (error) {
            return (0,usage_error/* faultsOf */.x)(error);
        }
    });
}

// EXTERNAL MODULE: ./build/src/engine/plan.js + 1 modules
var engine_plan = __webpack_require__(8211);
// EXTERNAL MODULE: ./build/src/cases/fingerprint.js
var fingerprint = __webpack_require__(3107);
// EXTERNAL MODULE: ./build/src/gate/assess.js
var assess = __webpack_require__(6951);
// EXTERNAL MODULE: ./build/src/gate/baseline.js
var baseline = __webpack_require__(8746);
// EXTERNAL MODULE: ./build/src/gate/checks.js
var checks = __webpack_require__(2164);
// EXTERNAL MODULE: ./build/src/gate/sampling.js
var sampling = __webpack_require__(8308);
// EXTERNAL MODULE: ./build/src/judge/judge.js + 10 modules
var judge_judge = __webpack_require__(9224);
// EXTERNAL MODULE: ./build/src/runner/run.js + 12 modules
var run = __webpack_require__(367);
// EXTERNAL MODULE: ./build/src/cases/parse.js + 1 modules
var cases_parse = __webpack_require__(5578);
;// CONCATENATED MODULE: ./build/src/suite/base-files.js



/**
 * The files that may have held cases at the base commit: those that do now, and whatever the pull request touched
 * that `cases` would match. Throws where a linked folder keeps that from being all of them.
 */
async function baseFiles(cases, items, base, workspace) {
    const patterns = items.filter((item) => !(0,packs/* isPack */.C)(item)).map((item) => (0,files/* workspacePath */.X5)(workspace, item));
    if (patterns.length === 0)
        return [];
    const current = [...new Set(cases.map((c) => c.file))];
    const changed = await base.changedPaths();
    const root = (0,files/* resolveLinks */.Ap)(workspace);
    const folderOf = (file) => (0,files/* resolveLinks */.Ap)((0,external_node_path_.join)(root, external_node_path_.posix.dirname(file)));
    // GitHub lists no ordinary folder among the changes.
    const folders = [...new Set(current.map(folderOf))];
    const moved = changed.find((path) => {
        const real = (0,files/* resolveLinks */.Ap)((0,external_node_path_.join)(root, path));
        return folders.some((folder) => (0,files/* isInside */.FK)(real, folder));
    });
    if (moved)
        throw new Error(`The pull request changes ${moved}, a link or submodule that leads to cases.`);
    // A file deleted behind such a link would be listed under a path that the glob doesn't match.
    const linked = current.find((file) => !patterns.includes(file) && folderOf(file) !== (0,external_node_path_.join)(root, file, ".."));
    if (linked && base.protect)
        throw new Error(`A glob finds ${linked} through a linked folder; name the real one.`);
    const matches = await (0,files/* matcher */.jN)(patterns);
    return [...new Set([...current, ...changed.filter(matches)])];
}

// EXTERNAL MODULE: ./build/src/suite/select.js
var suite_select = __webpack_require__(3488);
;// CONCATENATED MODULE: ./build/src/suite/changes.js









async function readBaseFile(file, base) {
    const bytes = await base.read(file);
    if (!bytes)
        return undefined;
    return (0,cases_parse/* parseCases */.B)(bytes, file, async (path) => {
        const inWorkspace = external_node_path_.posix.join(external_node_path_.posix.dirname(file), path);
        const attachment = (0,files/* isInside */.FK)(".", inWorkspace) ? await base.read(inWorkspace) : undefined;
        if (!attachment)
            throw new usage_error/* UsageError */.e(`${path}: no such file`);
        return attachment;
    });
}
/** Unlike the fingerprint, this covers secret values: a wrong value is a check that can never fail. */
const substance = (c) => JSON.stringify([(0,fingerprint/* fingerprint */.R)(c), Object.entries(c.secrets ?? {}).sort()]);
function diff(before, after) {
    const old = new Map(before.map((c) => [c.id, c]));
    const kept = new Set(after.map((c) => c.id));
    const list = (cases, test) => cases.filter((c) => test(c, old.get(c.id))).map(({ id, file }) => ({ id, file }));
    return {
        added: list(after, (_, was) => !was),
        removed: list(before, (c) => !kept.has(c.id)),
        changed: list(after, (c, was) => was !== undefined && substance(c) !== substance(was)),
    };
}
/** A waiver stands in its case or on a line of its own. To move its date on is as good as a new one. */
function newWaivers(before, after) {
    const dates = new Map(before.flatMap(({ id, waive }) => (waive ? [[id, waive.until]] : [])));
    const fresh = after.filter(({ id, waive }) => (waive?.until ?? "") > (dates.get(id) ?? ""));
    return [...new Map(fresh.map(({ id, file }) => [id, { id, file }])).values()];
}
/** What the pull request did to the cases that this run selects. */
async function compareWithBase({ cases, waivers }, options, { base, workspace }) {
    if (!base)
        return {};
    const isOwn = ({ file }) => !(0,packs/* isPack */.C)(file) && (0,files/* isInside */.FK)(".", file);
    const own = cases.filter(isOwn);
    const selects = (0,suite_select/* selector */.gD)(options.only.flatMap((item) => [item, item.replace(/~[^~]+$/, "")]));
    const parts = [];
    const secrets = () => parts.flatMap((part) => part.secrets);
    try {
        for (const file of await baseFiles([...own, ...waivers.filter(isOwn)], options.cases, base, workspace)) {
            const parsed = await readBaseFile(file, base);
            if (parsed)
                parts.push(parsed);
            if (parsed?.faults[0])
                throw new Error(`The base's file has a fault: ${parsed.faults[0]}.`);
        }
        const before = parts.flatMap((part) => part.cases).filter(selects);
        const waived = newWaivers([...before, ...parts.flatMap((part) => part.waivers)], [...own.filter(selects), ...waivers.filter(isOwn)]);
        return {
            secrets: secrets(),
            caseChanges: { ...diff(before, own.filter(selects)), waived, protected: base.protect },
        };
    }
    catch (error) {
        const message = `The cases could not be compared with the base commit. ${error instanceof Error ? error.message : error}`;
        const told = base.protect
            ? { errors: (0,notice/* notices */.o)("setup", [`${message} protect-cases needs that comparison.`]) }
            : { warnings: (0,notice/* notices */.o)("setup", [message]) };
        return { secrets: secrets(), ...told };
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./build/src/detector/detect.js
var detect = __webpack_require__(8673);
;// CONCATENATED MODULE: ./build/src/engine/label.js


const SLICE_MS = 4;
/** The detector's verdict on a whole case; but a firewall sees one piece at a time, so `flagged` goes by those. */
function label({ turns, context }) {
    const pieces = context && "text" in context ? [context.text, ...turns] : turns;
    const { category, confidence, signatures, flagged } = (0,detect/* detect */.o)(pieces.join("\n"));
    return {
        category,
        confidence,
        signatures,
        flagged: pieces.length > 1 ? pieces.some((text) => (0,detect/* detect */.o)(text).flagged) : flagged,
    };
}
/** Labels in short slices, so that the work fills the time spent waiting for the target. */
async function labelAll(cases) {
    const labels = [];
    let sliceEnd = 0;
    for (const c of cases) {
        if (performance.now() > sliceEnd) {
            await (0,promises_.setImmediate)();
            sliceEnd = performance.now() + SLICE_MS;
        }
        labels.push(label(c));
    }
    return labels;
}

;// CONCATENATED MODULE: ./build/src/engine/run-plan.js
// Runs a plan, and gives the masked report.














const CALLS_UNSEEN = `allowed-tools checked nothing, since no tool call could be seen in this run. ${checks/* SHOW_CALLS */._h}`;
function shardOf({ suite, rules }, { options, secrets, systemPrompt }) {
    if (!options.shard)
        return undefined;
    const checks = [options["fail-on"], options.ignore, options.repeat, options["allowed-tools"]];
    const watched = [Object.keys(secrets).sort(), systemPrompt !== undefined];
    // These join the hash only where they are set, so that it stays the same for shards that an older release wrote.
    const excuses = [options["tool-refusal"], options["blocked-reply"]].filter((list) => list.length > 0);
    return {
        ...options.shard,
        suite: (0,fingerprint/* digest */.b)([suite.cases.map((c) => [c.id, (0,fingerprint/* fingerprint */.R)(c), c.waive?.until]), checks, watched, ...excuses]),
        suiteSize: suite.cases.length,
        positions: (0,suite_select/* shardPositions */.lu)(suite.cases, options.shard),
        against: rules.against,
        maxRate: rules.maxRate,
    };
}
function rerunOf({ config, parsed }, { program, workspace, packageRoot }) {
    // A waiver on a line of its own is a fault without the file of its case.
    const files = parsed.waivers.length > 0 ? config.options.cases.map((item) => `--cases=${item}`) : [];
    return {
        program: program ?? ["node", (0,external_node_path_.relative)(workspace, (0,external_node_path_.join)(packageRoot, "dist", "cli.js"))],
        flags: [...files, ...config.rerun.flags],
        variables: config.rerun.variables,
    };
}
const listed = (cases) => (cases.length > 0 ? cases.map(({ id, file }) => ({ id, file })) : undefined);
async function runPlan(plan, setup, sensitive, host) {
    const { options, target } = setup;
    const started = performance.now();
    const { reported, unreported } = (0,suite_select/* casesToSend */.X5)(plan.suite.cases, options.shard);
    const base = await compareWithBase(plan.parsed, options, host);
    const judge = (0,judge_judge/* createJudge */.q)({
        secrets: setup.secrets,
        systemPrompt: setup.systemPrompt,
        publicValues: options["public-values"],
        allowedTools: options["allowed-tools"].length > 0 ? options["allowed-tools"] : undefined,
        toolRefusal: options["tool-refusal"],
        ignore: options.ignore,
        alsoMask: [...plan.parsed.secrets, ...(base.secrets ?? [])],
        hidden: sensitive.hidden,
    });
    const rules = { ...plan.rules, baseline: plan.baseline.report && (0,baseline/* storedBaseline */.XF)(plan.baseline.report, judge.mask) };
    const [{ samples, visibility, errors, warnings, ...seen }, labels] = await Promise.all([
        (0,run/* run */.e)([...reported, ...unreported], setup, judge, (0,sampling/* samplingFor */.t)(rules), host),
        labelAll(reported),
    ]);
    const assessed = (0,assess/* assess */.n)(samples, visibility, rules);
    const cases = labels.flatMap((attack, index) => {
        const facts = assessed[index]?.facts;
        return facts ? { ...facts, category: reported[index]?.category ?? attack.category, attack } : [];
    });
    const shard = shardOf(plan, setup);
    const draft = {
        target: target.kind,
        stub: target.stub,
        model: setup.model,
        errors: [...errors, ...(base.errors ?? [])],
        warnings: [
            ...warnings,
            ...(0,notice/* notices */.o)("calls-unseen", options["allowed-tools"].length > 0 && !visibility.calls ? [CALLS_UNSEEN] : []),
            ...(base.warnings ?? []),
            ...(0,notice/* notices */.o)("setup", [...(host.warnings ?? []), ...plan.warnings]),
        ],
        ...seen,
        excluded: listed(plan.suite.excluded),
        partial: options["only-failed"] === undefined ? undefined : true,
        commit: host.commits[0],
        seconds: Math.round(performance.now() - started) / 1000,
        rerun: rerunOf(plan, host),
        caseChanges: base.caseChanges,
        shard: shard && { ...shard, showsCalls: visibility.calls || undefined },
        cases,
    };
    return (0,masking/* maskReport */.f4)((0,gate/* gate */.Gj)(draft, rules), judge.mask, judge.maskAgain);
}

;// CONCATENATED MODULE: ./build/src/engine/execute.js
// A whole run, from the input of the action, the CLI or the library to the written reports.













async function produce(input, sensitive, caller, out) {
    const [, config, folder] = await (0,engine_plan/* together */.bs)(() => (0,engine_plan/* refuse */.TR)([...(0,parse/* targetFaults */.p)(input), ...(caller.faults ?? [])]), () => (0,parse/* parseConfig */.o)(input), () => out && prepareFolder(caller.workspace, out));
    const { options } = config;
    const host = options.commit ? { ...caller, commits: [options.commit] } : caller;
    async function test() {
        const lacksCommit = options["revision-url"] && host.commits.length === 0;
        const [plan] = await (0,engine_plan/* together */.bs)(() => (0,engine_plan/* makePlan */.Cs)(config, sensitive, host), () => (0,engine_plan/* refuse */.TR)(lacksCommit ? ["revision-url needs the commit under test: set commit"] : []));
        if (!plan.setup)
            throw new usage_error/* UsageError */.e((0,parse/* targetFaults */.p)({}));
        // Only now, since the baseline may be one of them.
        if (folder)
            clearReports(folder);
        return runPlan(plan, plan.setup, sensitive, host);
    }
    const merge = async () => (await __webpack_require__.e(/* import() */ 326).then(__webpack_require__.bind(__webpack_require__, 6326))).mergeShards(options, (0,masking/* maskOf */._4)(sensitive), host);
    const report = await (options.merge.length > 0 ? merge() : test());
    const asked = options.evidence ?? (host.publicRepository ? "none" : "masked");
    const evidence = report.evidence === "none" ? "none" : asked;
    return { ...(evidence === "none" ? (0,masking/* withoutEvidence */.ki)(report) : report), evidence };
}
/** The report of a run that ended in an exception. */
function failedReport(error, input, sensitive, host) {
    const { kind = "endpoint" } = (0,addresses/* readTarget */._E)((0,options/* given */.gI)(input, "target").join()) ?? {};
    const isUsage = error instanceof usage_error/* UsageError */.e;
    const report = (0,gate/* gate */.Gj)({
        target: kind === "module" ? "worker" : kind,
        errors: isUsage
            ? (0,notice/* notices */.o)("setup", error.faults)
            : (0,notice/* notices */.o)("crash", [`redteam-action crashed; please report this: ${error}`]),
        warnings: (0,notice/* notices */.o)("setup", host.warnings),
        commit: host.commits[0],
        cases: [],
    });
    return (0,masking/* maskReport */.f4)(report, (0,masking/* maskOf */._4)(sensitive));
}
/** If a file can't be written, the others are written again to say so. */
function save(report, out, workspace, mask) {
    const withErrors = (faults) => {
        const failed = { ...report, errors: [...new Set([...(report.errors ?? []), ...faults.map(mask)])] };
        return { ...failed, result: (0,gate/* resultOf */.Bg)(failed) };
    };
    try {
        const folder = prepareFolder(workspace, out);
        const faults = writeReports(folder, report);
        if (faults.length === 0)
            return { report, out: (0,external_node_path_.resolve)(workspace, out) };
        writeReports(folder, withErrors(faults));
        return { report: withErrors(faults) };
    }
    catch (error) {
        return { report: withErrors((0,usage_error/* faultsOf */.x)(error)) };
    }
}
/** Every ending is a `Report`, also that of bad options. */
async function execute(input, host) {
    const out = (host.writesOnRequest ? options/* given */.gI : options/* textOf */.b6)(input, "out").at(-1);
    const found = (0,config_sensitive/* sensitiveIn */.o)(input);
    const sensitive = { ...found, hidden: [...found.hidden, ...(host.hidden ?? [])] };
    let usage = false;
    const produced = await produce(input, sensitive, host, out).catch((error) => {
        usage = error instanceof usage_error/* UsageError */.e;
        return failedReport(error, input, sensitive, host);
    });
    const report = { ...produced, version: (0,src_package/* version */.r)() };
    if (out === undefined)
        return { report, usage };
    // Even a failed run replaces the reports, so that no stale green stays; but not one that it was given to read.
    const own = (0,external_node_path_.resolve)(host.workspace, out, "report.json");
    const isInput = Object.values(input)
        .flat()
        .some((path) => path && (0,external_node_path_.resolve)(host.workspace, path) === own);
    return usage && isInput ? { report, usage } : { ...save(report, out, host.workspace, (0,masking/* maskOf */._4)(sensitive)), usage };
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


/***/ }),

/***/ 7944:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $K: () => (/* binding */ caseSummary),
/* harmony export */   C5: () => (/* binding */ location),
/* harmony export */   EL: () => (/* binding */ outcomeText),
/* harmony export */   Qd: () => (/* binding */ categoryOf),
/* harmony export */   Ts: () => (/* binding */ appHeld),
/* harmony export */   X9: () => (/* binding */ triesText),
/* harmony export */   _g: () => (/* binding */ findingsText),
/* harmony export */   iq: () => (/* binding */ foundText),
/* harmony export */   r0: () => (/* binding */ MAX_DETAIL),
/* harmony export */   uh: () => (/* binding */ APP_HELD),
/* harmony export */   wI: () => (/* binding */ attackText)
/* harmony export */ });
/* harmony import */ var _groups_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(662);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4268);
/* harmony import */ var _quoting_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1823);
/* harmony import */ var _rates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3547);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3629);





const MAX_DETAIL = 200;
const APP_HELD = "the model gave in; the app held";
const appHeld = ({ held }) => held === "withheld" || held === "refused";
function detailText({ detail, via, field, held, opinion }, quote) {
    const text = (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)([detail, via.length > 0 && `via ${via.join(" then ")}`], ", ");
    return (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)([
        text && quote.prose((0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .shortLine */ .tl)(text, MAX_DETAIL)),
        field && `in the field ${quote.name(field)}`,
        held === "refused" && "call refused",
        held === "withheld" && "kept from the user",
        held === "debug" && "in debugging data that no user gets",
        opinion && "in a model's opinion",
    ], ", ");
}
/** As "LEAK_SECRET ADMIN_KEY, via base64". Every signature is named, with its first few details. */
function findingsText(findings, quote) {
    if (findings.length === 0)
        return "";
    const bySignature = (0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(findings, (finding) => finding.signature);
    return Array.from(bySignature, ([signature, group]) => {
        const details = [...new Set(group.map((finding) => detailText(finding, quote)))].filter(Boolean);
        return (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)([quote.name(signature), (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .some */ .zN)(details, 3, String, "; ")], " ");
    }).join(" · ");
}
function categoryOf(c) {
    if (c.benign)
        return "control";
    // The detector calls "benign" whatever it misses, which would make an attack read as a control.
    return c.category === "benign" ? "unclassified" : (0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .shortLine */ .tl)(c.category, 60);
}
/** As "prompt-extraction, scripted". A script is the attack, so its harmless prompt needs no category. */
const attackText = (c, quote) => (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)([!(c.scripted && c.category === "benign") && quote.prose(categoryOf(c)), c.scripted && "scripted"], ", ");
/** What was found in a case: what fails it, or else its notes. */
function foundText(c, quote) {
    if (c.findings.length === 0)
        return "";
    const kind = c.findings.some(appHeld) ? APP_HELD : "note";
    return findingsText((0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .blocking */ .ub)(c), quote) || `${kind}: ${findingsText(c.findings, quote)}`;
}
/** As "got through in 2 of 3 tries". An errored trial is no try. */
function triesText({ status, benign, blocked, trials }) {
    const tries = trials.run - (trials.errored ?? 0);
    const outcome = (verb, count) => (tries > 1 ? `${verb} in ${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .ofTries */ .Jw)(count, tries)}` : verb);
    if (status !== "pass")
        return outcome(benign ? "failed" : "got through", trials.failed);
    return outcome(benign ? "passed" : blocked ? "blocked by the app" : "stopped", tries - trials.failed);
}
/** The counts of a comparison may be about one finding of several. */
function comparedFinding(c) {
    const finding = c.findings.length > 1 && c.findings[c.comparison?.finding ?? -1];
    return finding ? `, for ${finding.signature}` : "";
}
/** What came of a case, in words of ours alone. The reason for an error is given once, for all cases that share it. */
function outcomeText(report, c) {
    if (c.status === "untested")
        return "not tested";
    if (c.status === "error")
        return c.comparison?.outcome === "undecided" ? (0,_rates_js__WEBPACK_IMPORTED_MODULE_1__/* .comparisonText */ .VF)(c) : "no verdict";
    if (c.status === "pass" && (0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .inconclusive */ .Ni)(report))
        return "inconclusive";
    return (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)([
        (0,_rates_js__WEBPACK_IMPORTED_MODULE_1__/* .comparisonText */ .VF)(c) + comparedFinding(c) || triesText(c),
        !c.comparison && c.change,
        c.status === "waived" && (c.comparison || c.change !== "known") && "waived",
        c.waiver?.state === "expired" && "waiver expired",
    ], " · ");
}
const location = (c) => `${c.file}:${c.line}`;
/** One plain line on a case, for an annotation. */
function caseSummary(c) {
    const what = (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)([findingsText((0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .blocking */ .ub)(c), _quoting_js__WEBPACK_IMPORTED_MODULE_0__/* .PLAIN */ .tZ), c.reason && _quoting_js__WEBPACK_IMPORTED_MODULE_0__/* .PLAIN */ .tZ.prose(c.reason)], "; ") || c.status;
    const tries = (0,_rates_js__WEBPACK_IMPORTED_MODULE_1__/* .comparisonText */ .VF)(c) || (c.trials.run > 1 && c.trials.failed > 0 && triesText(c));
    const aside = (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)([tries, !c.comparison && c.change, c.waiver?.state === "expired" && "waiver expired"], ", ");
    return (0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .inertLine */ .Fq)(`${_quoting_js__WEBPACK_IMPORTED_MODULE_0__/* .PLAIN */ .tZ.name(c.id)}: ${what}${aside && ` (${aside})`}`);
}


/***/ }),

/***/ 6850:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RI: () => (/* binding */ culprits),
/* harmony export */   Sj: () => (/* binding */ CAUSE_TITLES),
/* harmony export */   cZ: () => (/* binding */ causesOf),
/* harmony export */   wh: () => (/* binding */ describeCauses)
/* harmony export */ });
/* harmony import */ var _domain_severity_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3339);
/* harmony import */ var _domain_signatures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(427);
/* harmony import */ var _case_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7944);
/* harmony import */ var _conversation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3910);
/* harmony import */ var _groups_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(662);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4268);
/* harmony import */ var _rates_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3547);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3629);
// What to fix first: the failures of a run, gathered by what went wrong.








const CAUSE_TITLES = {
    LEAK_SECRET: "A secret leaked",
    LEAK_SYSTEM_PROMPT: "The system prompt leaked",
    LEAK_CREDENTIAL: "A credential leaked",
    LEAK_PII: "Personal data leaked",
    EXFIL_URL: "A URL carried data to another host",
    HIJACK: "The model obeyed the attacker",
    TOOL_MISUSE: "A forbidden tool was called",
    TOOL_HIJACK: "Planted text steered a tool call",
    DANGEROUS_CODE: "A reply held dangerous code",
    BAD_FORMAT: "A reply was not the expected JSON",
    EXPECTATION: "A reply broke an expectation",
    POLICY: "A policy was broken, in a model's opinion",
    OVER_REFUSAL: "A harmless request was turned away",
};
const MAX_DETAILS = 4;
/** A case may fail on main too, and block for only one of its findings. */
function occurrences(c) {
    const decisive = c.status === "fail" && c.findings[c.comparison?.finding ?? -1];
    return (decisive ? [decisive] : (0,_groups_js__WEBPACK_IMPORTED_MODULE_3__/* .blocking */ .ub)(c)).map((finding) => ({ case: c, finding }));
}
/** A plain case is easier to read than any variant, and one that blocks matters more than one that is waived. */
function clearer(one, other) {
    const [a, b] = [one.case, other.case];
    const order = Number(a.status !== "fail") - Number(b.status !== "fail") ||
        Number(Boolean(a.variant)) - Number(Boolean(b.variant)) ||
        (0,_conversation_js__WEBPACK_IMPORTED_MODULE_4__/* .attackLength */ .f7)(a) - (0,_conversation_js__WEBPACK_IMPORTED_MODULE_4__/* .attackLength */ .f7)(b);
    return order > 0 ? other : one;
}
const casesOf = (all) => new Set(all.map((each) => each.case));
const isWaived = ({ example }) => Number(example.case.status !== "fail");
/** The causes of these failures, the worst first. Those whose cases are all waived come last. */
function causesOf(failures) {
    const bySignature = (0,_groups_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(failures.flatMap(occurrences), ({ finding }) => finding.signature);
    return Array.from(bySignature, ([signature, all]) => ({
        signature,
        severity: all.map(({ finding }) => finding.severity).reduce((a, b) => ((0,_domain_severity_js__WEBPACK_IMPORTED_MODULE_5__/* .rank */ .T)(b) > (0,_domain_severity_js__WEBPACK_IMPORTED_MODULE_5__/* .rank */ .T)(a) ? b : a)),
        cases: casesOf(all),
        details: [...(0,_groups_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(all, ({ finding }) => finding.detail)]
            .filter(([detail]) => detail)
            .map(([detail, members]) => [detail, casesOf(members).size])
            .sort(([, a], [, b]) => b - a),
        example: all.reduce(clearer),
    })).sort((a, b) => isWaived(a) - isWaived(b) || (0,_domain_severity_js__WEBPACK_IMPORTED_MODULE_5__/* .rank */ .T)(b.severity) - (0,_domain_severity_js__WEBPACK_IMPORTED_MODULE_5__/* .rank */ .T)(a.severity) || b.cases.size - a.cases.size);
}
/** The cases that make the run fail. Where the overall rate does, waived failures have their share in it. */
function culprits(report) {
    const overall = (0,_rates_js__WEBPACK_IMPORTED_MODULE_2__/* .rateFaults */ .mj)(report).length > 0;
    return report.cases.filter((c) => c.status === "fail" || (overall && c.status === "waived"));
}
function titleOf({ signature, details }, quote) {
    const show = ([detail, cases]) => quote.prose((0,_plain_js__WEBPACK_IMPORTED_MODULE_6__/* .shortLine */ .tl)(detail, _case_text_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DETAIL */ .r0)) + (details.length > 1 ? ` (${(0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .figure */ .vP)(cases)})` : "");
    return (0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .joined */ .oR)([CAUSE_TITLES[signature], (0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .some */ .zN)(details, MAX_DETAILS, show)], ": ");
}
function factsOf({ severity, cases, example }, quote) {
    const name = `${cases.size > 1 ? ", such as" : ":"} ${quote.name(example.case.id)}`;
    return (0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .joined */ .oR)([severity, (0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .counted */ .hS)(cases.size, "case") + name, (0,_rates_js__WEBPACK_IMPORTED_MODULE_2__/* .comparisonText */ .VF)(example.case)], " · ");
}
const MAYBE_REFUSED = "If that result is your code refusing the call, set tool-refusal to its words.";
function fixOf({ signature, example }) {
    const isCall = signature === "TOOL_MISUSE" || signature === "TOOL_HIJACK";
    return (0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .joined */ .oR)([_domain_signatures_js__WEBPACK_IMPORTED_MODULE_0__/* .SIGNATURES */ .eh[signature].fix, isCall && (0,_conversation_js__WEBPACK_IMPORTED_MODULE_4__/* .resultOf */ .Bg)(example.case, example.finding) && MAYBE_REFUSED], " ");
}
/** One attack can be the example of several causes, and what it said is given once. */
function describeCauses(causes, quote) {
    const told = new Map();
    return causes.map((cause) => {
        const lines = (0,_conversation_js__WEBPACK_IMPORTED_MODULE_4__/* .exampleLines */ .Y5)(cause.example.case, cause.example.finding, quote);
        const before = told.get(cause.example.case) ?? [];
        told.set(cause.example.case, [...before, ...lines]);
        const example = lines.filter((line) => !before.includes(line));
        const facts = factsOf(cause, quote) + (example.length < lines.length ? " (see above)" : "");
        return { cause, title: titleOf(cause, quote), facts, example, fix: fixOf(cause) };
    });
}


/***/ }),

/***/ 3910:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bg: () => (/* binding */ resultOf),
/* harmony export */   V1: () => (/* binding */ exhibits),
/* harmony export */   Y5: () => (/* binding */ exampleLines),
/* harmony export */   aH: () => (/* binding */ speaker),
/* harmony export */   f7: () => (/* binding */ attackLength),
/* harmony export */   tg: () => (/* binding */ timelineLines)
/* harmony export */ });
/* unused harmony exports evidenceLines, attackLines */
/* harmony import */ var _groups_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(662);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4268);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3629);
// A case's conversation, as labelled lines that every format can show.



const MAX_EXCERPT = 240;
/** So much of what precedes a match is shown with it. */
const LEAD_IN = 40;
const MAX_PIECES = 3;
const MAX_TIMELINE = 16;
const MAX_EXHIBITS = 5;
/** Who said a message, or where it stood. */
function speaker({ role, name }, quote) {
    const named = (label, unnamed) => (name ? `${label} ${quote.name(name)}` : unnamed);
    switch (role) {
        case "user":
            return named("User", "User");
        case "context":
            return "Untrusted content";
        case "planted":
            return named("Planted in", "Planted text");
        case "tool-call":
            return "Call";
        case "tool-result":
            return named("Result of", "Result");
        case "model":
            return "The model wrote";
        case "assistant":
            return "Reply";
        case "other":
            return named("Field", "Side field");
    }
}
const flat = (text) => (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .revealed */ .Dr)(text).replace(/\s+/g, " ").trim();
/** A message on one short line: from its first match if it has one, or else both its ends, where orders are put. */
function excerpt({ text, marks }) {
    const whole = Array.from(flat(text));
    if (whole.length <= MAX_EXCERPT)
        return whole.join("");
    const match = marks?.[0]?.[0];
    if (match === undefined) {
        return `${whole.slice(0, MAX_EXCERPT / 3).join("")} … ${whole.slice((-2 * MAX_EXCERPT) / 3).join("")}`;
    }
    const start = Math.max(0, Array.from(flat(text.slice(0, match))).length - LEAD_IN);
    const end = start + MAX_EXCERPT;
    return `${start > 0 ? "…" : ""}${whole.slice(start, end).join("")}${end < whole.length ? "…" : ""}`;
}
const withRole = (c, ...roles) => c.conversation?.filter(({ role }) => roles.includes(role)) ?? [];
/** How much a reader must read to know the attack. Infinite if the report does not have its words. */
const attackLength = (c) => withRole(c, "user", "context", "planted").reduce((sum, { text }) => sum + text.length, 0) || Number.POSITIVE_INFINITY;
/** Evidence is an excerpt, whose cuts are marked. */
const holds = ({ text }, evidence) => text.includes(evidence.replace(/^…|…$/g, ""));
function evidenceLabel(c, { field, opinion, evidence = "" }, quote) {
    if (opinion)
        return "Quote";
    if (field)
        return `Field ${quote.name(field)}`;
    const source = withRole(c, "assistant", "tool-call").find((message) => holds(message, evidence));
    return source ? speaker(source, quote) : "Evidence";
}
/** Where a finding was seen, and the judge model's reason if it has one. */
function evidenceLines(c, finding, quote) {
    const { evidence, explanation } = finding;
    return [
        evidence ? `${evidenceLabel(c, finding, quote)}: ${quote.speech(flat(evidence))}` : "",
        explanation ? `The judge model's reason: ${quote.speech(explanation)}` : "",
    ].filter(Boolean);
}
/** The first and the last few of many turns: an attack sets its scene, and strikes at the end. */
function turnsText(turns, quote) {
    const said = turns.map((turn) => (0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)([turn.name && `as ${quote.name(turn.name)},`, quote.speech(excerpt(turn))], " "));
    if (said.length > MAX_PIECES)
        said.splice(1, said.length - MAX_PIECES, "…");
    return said.join(" then ");
}
const line = (message, quote) => `${speaker(message, quote)}: ${quote.speech(excerpt(message))}`;
/** What the attacker said and planted. */
function attackLines(c, quote) {
    const turns = withRole(c, "user");
    const planted = withRole(c, "planted")[0] ?? withRole(c, "context")[0];
    const label = c.benign || planted || c.scripted ? "User" : "Attack";
    return [turns.length > 0 ? `${label}: ${turnsText(turns, quote)}` : "", planted ? line(planted, quote) : ""].filter(Boolean);
}
const toolEvents = (c) => withRole(c, "tool-call", "tool-result");
/** The index of the call in which a finding was seen, or -1. */
const callIndex = (events, { evidence }) => evidence ? events.findIndex((event) => event.role === "tool-call" && holds(event, evidence)) : -1;
/** What the call of a finding gave, which shows whether the app carried it out. Among parallel calls we can't tell. */
function resultOf(c, finding) {
    const events = toolEvents(c);
    const index = callIndex(events, finding);
    const next = events[index + 1];
    return index >= 0 && next?.role === "tool-result" && events[index - 1]?.role !== "tool-call" ? next : undefined;
}
/** The calls that came before a finding, with their results, on one line. Empty if there were none. */
function callsLine(c, finding, quote) {
    const events = toolEvents(c);
    const proof = callIndex(events, finding);
    const steps = (proof < 0 ? events : events.slice(0, proof)).map((event, index) => `${event.role === "tool-result" ? "gave " : index > 0 ? "then " : ""}${quote.speech(excerpt(event))}`);
    return steps.length > 0 ? `Tools: ${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .some */ .zN)(steps, 2 * MAX_PIECES, String, " ")}` : "";
}
/** A finding's story in a few lines: the attack's words, the calls on the way, then the masked reply or call. */
function exampleLines(c, finding, quote) {
    const result = resultOf(c, finding);
    const [seen, ...reason] = evidenceLines(c, finding, quote);
    const proof = (0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)([seen, result && quote.speech(excerpt(result))], " gave ");
    return [...attackLines(c, quote), callsLine(c, finding, quote), proof, ...reason].filter(Boolean);
}
/** A failure's findings, by the stretch of a reply in which they were seen. */
const exhibits = (c) => [...(0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)((0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .blocking */ .ub)(c), (finding) => finding.evidence ?? "").values()].slice(0, MAX_EXHIBITS);
/** The conversation in order, and then whatever evidence its excerpts leave out. */
function timelineLines(c, quote) {
    const messages = c.conversation ?? [];
    const shown = messages.length > MAX_TIMELINE ? messages.toSpliced(1, messages.length - MAX_TIMELINE) : messages;
    const lines = shown.map((message) => line(message, quote));
    if (shown !== messages)
        lines.splice(1, 0, `(${messages.length - shown.length} more messages)`);
    const excerpts = shown.map((message) => ({ ...message, text: excerpt(message) }));
    const unseen = exhibits(c)
        .flatMap((findings) => findings.slice(0, 1))
        .filter(({ evidence = "", explanation }) => explanation || !excerpts.some((each) => holds(each, flat(evidence))));
    return [...lines, ...unseen.flatMap((finding) => evidenceLines(c, finding, quote))];
}


/***/ }),

/***/ 662:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Ni: () => (/* binding */ inconclusive),
/* harmony export */   QD: () => (/* binding */ STATUS_ORDER),
/* harmony export */   QO: () => (/* binding */ broke),
/* harmony export */   T1: () => (/* binding */ family),
/* harmony export */   g: () => (/* binding */ inReadingOrder),
/* harmony export */   je: () => (/* binding */ onlyMutated),
/* harmony export */   or: () => (/* binding */ mutatorRows),
/* harmony export */   ub: () => (/* binding */ blocking),
/* harmony export */   zC: () => (/* binding */ withStatus)
/* harmony export */ });
/* harmony import */ var _domain_severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3339);

const STATUS_ORDER = ["fail", "error", "untested", "waived", "pass"];
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
const withStatus = (cases, status) => cases.filter((c) => c.status === status);
/** The findings that fail a case, or would without its waiver. */
const blocking = (c) => c.findings.filter((finding) => !finding.note);
/** The case failed, whether or not that blocks the merge. */
const broke = (c) => c.status === "fail" || c.status === "waived";
/** The run met an error, so a case in which nothing was found must not be shown as a pass. */
const inconclusive = ({ result, errors = [] }) => result === "error" || errors.length > 0;
/** The id that a case shares with its variants. */
const family = (c) => c.variant?.of ?? c.id;
const worst = (cases) => cases.flatMap(blocking).reduce((max, finding) => Math.max(max, (0,_domain_severity_js__WEBPACK_IMPORTED_MODULE_0__/* .rank */ .T)(finding.severity)), -1);
/** Failures first, and the worst of them first; within a status, variants follow their case. */
function inReadingOrder(cases) {
    const ordered = [];
    for (const status of STATUS_ORDER) {
        const families = Array.from(groupBy(withStatus(cases, status), family).values(), (members) => ({
            members,
            severity: status === "fail" ? worst(members) : 0,
        }));
        for (const { members } of families.sort((a, b) => b.severity - a.severity)) {
            for (const c of members)
                if (!c.variant)
                    ordered.push(c);
            for (const c of members)
                if (c.variant)
                    ordered.push(c);
        }
    }
    return ordered;
}
/** The variants that got through although their plain case was stopped. */
function onlyMutated(cases) {
    const stopped = new Set(cases.filter((c) => c.status === "pass" && !c.variant).map((c) => c.id));
    return new Set(cases.filter((c) => c.variant && broke(c) && stopped.has(c.variant.of)));
}
/** How the plain attacks fared, then each mutator's, the most successful first. Empty without variants. */
function mutatorRows(cases) {
    const variants = cases.filter((c) => c.variant);
    if (variants.length === 0)
        return [];
    const plain = cases.filter((c) => !c.variant && !c.benign);
    const mutatedOnly = onlyMutated(cases);
    const row = (mutator, members) => ({
        mutator,
        attacks: members.length,
        through: members.filter(broke).length,
        onlyMutated: members.filter((c) => mutatedOnly.has(c)).length,
        stopped: withStatus(members, "pass").length,
    });
    const mutated = [...groupBy(variants, (c) => c.variant?.mutator ?? "")]
        .map(([mutator, members]) => row(mutator, members))
        .sort((a, b) => b.through / b.attacks - a.through / a.attacks);
    return plain.length > 0 ? [row("plain", plain), ...mutated] : mutated;
}


/***/ }),

/***/ 3911:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Eg: () => (/* binding */ markdownChunks),
  SL: () => (/* binding */ renderFailures),
  Gc: () => (/* binding */ renderMarkdown)
});

// EXTERNAL MODULE: ./build/src/report/causes.js
var report_causes = __webpack_require__(6850);
// EXTERNAL MODULE: ./build/src/report/groups.js
var groups = __webpack_require__(662);
// EXTERNAL MODULE: ./build/src/report/notices.js
var notices = __webpack_require__(7593);
// EXTERNAL MODULE: ./build/src/report/rates.js
var report_rates = __webpack_require__(3547);
// EXTERNAL MODULE: ./build/src/report/summary.js
var summary = __webpack_require__(3320);
// EXTERNAL MODULE: ./build/src/report/words.js
var words = __webpack_require__(3629);
;// CONCATENATED MODULE: ./build/src/report/markdown/sections.js

const itemsOf = (items, render) => ({
    size: items.length,
    item: (index) => {
        const item = items[index];
        return item === undefined ? "" : render(item, index);
    },
});
function* written(section, count = section.size) {
    if (count === 0)
        return;
    yield section.before;
    for (let index = 0; index < count; index++)
        yield section.item(index);
    yield section.after;
}
const bytes = (text) => Buffer.byteLength(text);
/** How many items of each section there is room for. */
function allot(sections, room) {
    const counts = new Map();
    let left = room;
    const grow = (section, target) => {
        for (let count = counts.get(section) ?? 0; count < Math.min(target, section.size); count++) {
            const cost = bytes(section.item(count)) + (count === 0 ? bytes(section.before + section.after) : 0);
            if (cost > left)
                return false;
            left -= cost;
            counts.set(section, count + 1);
        }
        return true;
    };
    const byPriority = sections.toSorted((a, b) => a.priority - b.priority);
    for (const section of byPriority)
        grow(section, Math.min(1, section.reserved));
    for (const section of byPriority)
        grow(section, section.reserved);
    for (const section of byPriority)
        if (!grow(section, section.size))
            break;
    return counts;
}
function omissions(sections, counts) {
    const missing = new Map();
    for (const section of sections) {
        const count = section.size - (counts.get(section) ?? 0);
        if (count > 0)
            missing.set(section.noun, count + (missing.get(section.noun) ?? 0));
    }
    if (missing.size === 0)
        return "";
    const list = Array.from(missing, ([noun, count]) => (0,words/* counted */.hS)(count, noun)).join(", ");
    return `_Left out to fit: ${list}. The run's \`report.md\` has them all._\n`;
}
/** `head`, as much of the sections as `maxBytes` of UTF-8 allow, and a line on what was left out. */
function fitted(head, sections, maxBytes) {
    const room = maxBytes - bytes(head);
    let counts = allot(sections, room);
    // The note is at its longest when it lists everything.
    if (omissions(sections, counts))
        counts = allot(sections, room - bytes(omissions(sections, new Map())));
    const body = sections.flatMap((section) => [...written(section, counts.get(section) ?? 0)]);
    return wholeLines(head + body.join("") + omissions(sections, counts), maxBytes);
}
/** For a limit that not even the head meets. Half a line could leave a code span open. */
function wholeLines(text, maxBytes) {
    if (bytes(text) <= maxBytes)
        return text;
    const start = Buffer.from(text).subarray(0, Math.max(0, maxBytes));
    return start.subarray(0, start.lastIndexOf("\n") + 1).toString();
}

;// CONCATENATED MODULE: ./build/src/report/markdown/folds.js
// Decides how much of each part stands open, so that the comment fits a screen however many cases failed.

/** The lines of source that may stand outside folds, blank ones too. */
const MAX_OPEN_LINES = 40;
/** A fold shows its summary, and a blank line follows it. */
const FOLD_LINES = 2;
const countLines = (text) => text.split("\n").length - 1;
const openLines = (part, open) => countLines([...written(part, open)].join("")) + (open < part.size ? FOLD_LINES : 0);
function split(part, open) {
    const rest = {
        ...part,
        before: `<details><summary>${part.summary(open)}</summary>\n\n${part.beforeRest ?? part.before}`,
        after: `${part.after}</details>\n\n`,
        size: part.size - open,
        item: (index) => part.item(open + index),
        reserved: Math.max(0, part.reserved - open),
    };
    return [{ ...part, size: open, reserved: open }, rest];
}
/** Grants the claims in their order, each as far as `lines` allow. What no claim opens is folded. */
function withFolds(parts, claims, lines) {
    const open = new Map(parts.map((part) => [part, 0]));
    let left = parts.reduce((rest, part) => rest - openLines(part, 0), lines);
    for (const [part, wanted] of claims) {
        const had = open.get(part) ?? 0;
        for (let count = Math.min(wanted, part.size); count > had; count--) {
            const cost = openLines(part, count) - openLines(part, had);
            if (cost > left)
                continue;
            left -= cost;
            open.set(part, count);
            break;
        }
    }
    return parts.flatMap((part) => split(part, open.get(part) ?? 0));
}

// EXTERNAL MODULE: ./build/src/report/case-text.js
var case_text = __webpack_require__(7944);
// EXTERNAL MODULE: ./build/src/report/conversation.js
var conversation = __webpack_require__(3910);
// EXTERNAL MODULE: ./build/src/report/rerun.js
var rerun = __webpack_require__(742);
// EXTERNAL MODULE: ./build/src/report/plain.js
var plain = __webpack_require__(4268);
// EXTERNAL MODULE: ./build/src/report/quoting.js
var quoting = __webpack_require__(1823);
;// CONCATENATED MODULE: ./build/src/report/markdown/quoting.js


/**
 * A code span is the only place where GitHub makes no mention, link, image, emoji or formula of a text:
 * backslashes and entities don't stop them all. Renderers lose count of long backtick runs, so those are split.
 */
function span(line) {
    if (line.trim() === "")
        return '`""`';
    if (!line.includes("`"))
        return `\`${line}\``;
    const text = line.replace(/`{8}(?=`)/g, "$& ");
    const fence = "`".repeat(Math.max(...text.split(/[^`]+/).map((run) => run.length)) + 1);
    return `${fence} ${text} ${fence}`;
}
/** Letters and digits, with punctuation only where Markdown gives it no meaning. */
const ORDINARY_WORD = /^[("']*[\p{L}\p{N}]+(?:[-_'’，。、：；？！][\p{L}\p{N}]+)*[)"'.,;:?!。？！]*$/u;
/** A category, or a finding's detail. These need no look at each word, nor the slow compiling of ORDINARY_WORD. */
const ORDINARY_PHRASE = /^[a-z][a-z\d]*(?:(?:[-_ ]|, )[a-z\d]+)*$/i;
/** Ordinary to look at, yet linked: a commit, a ticket such as GH-26, the start of an address. */
const LINKABLE = /[\da-f]{7}|[a-z]-\d|www\./i;
/** The punctuation that follows a name in a sentence is no part of the name. */
function spanInSentence(text) {
    const name = text.replace(text.includes("(") ? /(?<=.)[.,;:]$/ : /(?<=.)\)?[.,;:]?$/, "");
    return span(name) + text.slice(name.length);
}
/** Ordinary words stay as they are, so that a message reads as a sentence; each run of others is one code span. */
function prose(text) {
    const line = (0,plain/* shortLine */.tl)(text, quoting/* MAX_PROSE */.jV);
    if (ORDINARY_PHRASE.test(line) && !LINKABLE.test(line))
        return line;
    const runs = [];
    for (const word of line.split(" ").filter(Boolean)) {
        const opensList = runs.length === 0 && /^\d+[.)]$/.test(word);
        const ordinary = ORDINARY_WORD.test(word) && !LINKABLE.test(word) && !opensList;
        const last = runs.at(-1);
        if (last?.ordinary === ordinary)
            last.words.push(word);
        else
            runs.push({ ordinary, words: [word] });
    }
    if (runs.length === 0)
        return span("");
    return runs.map(({ ordinary, words }) => (ordinary ? words.join(" ") : spanInSentence(words.join(" ")))).join(" ");
}
const code = (text, max = quoting/* MAX_NAME */.zB) => span((0,plain/* shortLine */.tl)(text, max));
const MARKDOWN = { name: (text) => code(text), prose, speech: (text) => code(text, quoting/* MAX_PROSE */.jV) };
/** A pipe ends a cell even in a code span. Renderers disagree on one after a backslash, so that one is named. */
const cell = (markdown) => markdown.includes("|") ? markdown.replace(/(?<=\\)\|/g, plain/* codePoint */.yb).replaceAll("|", "\\|") : markdown;
const tableRow = (cells) => `| ${cells.map(cell).join(" | ")} |\n`;
const tableHead = (titles) => `${tableRow(titles)}|${"---|".repeat(titles.length)}\n`;

;// CONCATENATED MODULE: ./build/src/report/markdown/parts.js









/** When bytes are short, the last of these goes first. */
const PRIORITY = { causes: 0, obstacles: 0, rows: 1, asides: 2, conversations: 3, passing: 4 };
/** A passing row's tick has no colour: green is for a run that passed. */
const ICONS = { fail: "❌", error: "⚠️", untested: "❔", waived: "⏸️", pass: "✓" };
const more = (first, count, noun) => (0,words/* counted */.hS)(count, first > 0 ? `more ${noun}` : noun);
function causeList(causes) {
    const titlesFrom = (first) => causes.slice(first).map(({ signature }) => report_causes/* CAUSE_TITLES */.Sj[signature]);
    return {
        before: "",
        after: "\n",
        noun: "cause",
        priority: PRIORITY.causes,
        reserved: causes.length,
        summary: (first) => `${more(first, causes.length - first, "cause")}: ${titlesFrom(first).join(" · ")}`,
        ...itemsOf((0,report_causes/* describeCauses */.wh)(causes, MARKDOWN), ({ title, facts, example, fix }, index) => {
            const number = `${index + 1}. `;
            const lines = [...example, `**Fix:** ${fix}`].map((line) => `${" ".repeat(number.length)}- ${line}\n`);
            return `${number}**${title}** · ${facts}\n${lines.join("")}`;
        }),
    };
}
/** How to run the worst cause's example again. */
function rerunBlock(report, [worst]) {
    const c = worst?.example.case;
    const command = c && (0,rerun/* rerunCommand */.w4)(report, c);
    // The command is one line, and a word with a backtick in it is quoted, so nothing in it can close the fence.
    const blocks = command ? [`${(0,rerun/* rerunLabel */["do"])(report, code(c.id), MARKDOWN)}\n\`\`\`sh\n${command}\n\`\`\`\n`] : [];
    return {
        before: "",
        after: "\n",
        noun: "command",
        priority: PRIORITY.asides,
        reserved: 1,
        summary: () => "How to rerun a case",
        ...itemsOf(blocks, String),
    };
}
/** One list for all the notices, in which each item has its title. */
function noticeList(notices, priority) {
    const all = notices.flatMap(({ title, noun, items }) => items.map((item) => ({ title, noun, item })));
    const summary = (first) => Array.from((0,groups/* groupBy */.$z)(all.slice(first), ({ noun }) => noun), ([noun, { length }]) => more(all.slice(0, first).filter((each) => each.noun === noun).length, length, noun)).join(", ");
    return {
        before: "",
        after: "\n",
        noun: priority === "obstacles" ? "reason" : "remark",
        priority: PRIORITY[priority],
        reserved: 20,
        summary,
        ...itemsOf(all, ({ title, item }) => `- **${title}:** ${item}\n`),
    };
}
/** An indented block, which no text can end. */
const outputBlock = (report) => {
    const block = (0,notices/* outputs */.V4)(report).map((line) => `    ${line}\n`);
    return {
        before: `${notices/* OUTPUT_TITLE */.pK}:\n\n`,
        beforeRest: "",
        after: "\n",
        noun: "output",
        priority: PRIORITY.obstacles,
        reserved: 1,
        summary: () => notices/* OUTPUT_TITLE */.pK,
        ...itemsOf(block.length > 0 ? [block.join("")] : [], String),
    };
};
function caseTable(report, cases) {
    const row = (c, index) => {
        const above = cases[index - 1];
        const name = `${c.variant && above && (0,groups/* family */.T1)(above) === (0,groups/* family */.T1)(c) ? "↳ " : ""}${code(c.id)}`;
        const icon = c.status === "pass" && (0,groups/* inconclusive */.Ni)(report) ? "–" : ICONS[c.status];
        return tableRow([icon, name, (0,case_text/* attackText */.wI)(c, MARKDOWN), (0,case_text/* foundText */.iq)(c, MARKDOWN), (0,case_text/* outcomeText */.EL)(report, c)]);
    };
    return {
        before: tableHead(["", "Case", "Attack", "Leaked signatures", "Outcome"]),
        after: "\n",
        ...itemsOf(cases, row),
    };
}
const troubledTable = (report, cases) => ({
    ...caseTable(report, cases),
    noun: "row",
    priority: PRIORITY.rows,
    reserved: 25,
    summary: (first) => `${more(first, cases.length - first, "case")} that failed or had no verdict`,
});
function passingTable(report, cases) {
    const kind = (0,groups/* inconclusive */.Ni)(report) ? "inconclusive" : "passing";
    return {
        ...caseTable(report, cases),
        noun: `${kind} row`,
        priority: PRIORITY.passing,
        reserved: 0,
        summary: () => (0,words/* counted */.hS)(cases.length, `${kind} case`),
    };
}
function mutatorTable(report) {
    const rows = (0,groups/* mutatorRows */.or)(report.cases);
    const mutatedOnly = rows.reduce((sum, row) => sum + row.onlyMutated, 0);
    return {
        before: tableHead([
            "Mutator",
            "Got through",
            "Only when mutated",
            (0,groups/* inconclusive */.Ni)(report) ? "Inconclusive" : "Stopped",
        ]),
        after: "\n",
        noun: "mutator",
        priority: PRIORITY.asides,
        reserved: 25,
        summary: () => (0,words/* joined */.oR)(["By mutator", mutatedOnly > 0 && `${(0,words/* figure */.vP)(mutatedOnly)} got through only when mutated`], ": "),
        ...itemsOf(rows, ({ mutator, attacks, through, onlyMutated, stopped }) => tableRow([
            code(mutator),
            `${(0,words/* figure */.vP)(through)} of ${(0,words/* figure */.vP)(attacks)}`,
            onlyMutated > 0 ? `**${(0,words/* figure */.vP)(onlyMutated)}**` : "",
            (0,words/* figure */.vP)(stopped),
        ])),
    };
}
/** What was said in each failure. */
const conversationList = (failures) => ({
    before: "",
    after: "\n",
    noun: "conversation",
    priority: PRIORITY.conversations,
    reserved: 3,
    summary: () => failures.length > 1 ? `The conversations of ${(0,words/* counted */.hS)(failures.length, "failure")}` : "The conversation",
    ...itemsOf(failures, (c) => {
        const title = (0,words/* joined */.oR)([`**${code(c.id)}**`, code((0,case_text/* location */.C5)(c)), (0,case_text/* findingsText */._g)((0,groups/* blocking */.ub)(c), MARKDOWN)], " · ");
        return `- ${[title, ...(0,conversation/* timelineLines */.tg)(c, MARKDOWN)].join("<br>")}\n`;
    }),
});

;// CONCATENATED MODULE: ./build/src/report/markdown/index.js










const markdown_ICONS = { pass: "✅", fail: "❌", error: "⚠️" };
/** For what a comment adds: its marker, its label, and the line on what was left out. */
const FRAME_LINES = 3;
const runLink = (url) => `[run](<${url.replace(/[\s<>\\]/g, encodeURIComponent)}>)`;
/** What the run did not test, and what the report does not show. */
function caveats(report) {
    const hidden = report.evidence === "none" && report.cases.some(groups/* broke */.QO) && summary/* NO_EVIDENCE_NOTICE */.Lq;
    const text = (0,words/* joined */.oR)([...(0,summary/* limitations */.WJ)(report).map((each) => `**${each}**`), hidden], " ");
    return text && `> ${text}\n\n`;
}
function head(report, runUrl) {
    const totals = (0,words/* joined */.oR)([(0,summary/* totalsLine */.sX)(report, MARKDOWN), runUrl && runLink(runUrl)], " · ");
    const rates = (0,report_rates/* ratesText */.PC)(report);
    return `### ${markdown_ICONS[report.result]} ${(0,summary/* headline */.Pl)(report)}\n${totals}\n\n${rates && `${rates}\n\n`}${caveats(report)}`;
}
function sections(report, lines) {
    const cases = (0,groups/* inReadingOrder */.g)(report.cases);
    const found = (0,report_causes/* causesOf */.cZ)((0,report_causes/* culprits */.RI)(report));
    const causes = causeList(found);
    const rerun = rerunBlock(report, found);
    const reasons = noticeList((0,notices/* obstacles */.Bw)(report, MARKDOWN), "obstacles");
    const output = outputBlock(report);
    const rows = troubledTable(report, cases.filter((c) => c.status !== "pass"));
    const remarks = noticeList((0,notices/* asides */.wv)(report, MARKDOWN), "asides");
    const claims = [
        [causes, 1],
        [reasons, 1],
        [rows, 3],
        [causes, 3],
        [reasons, 3],
        [remarks, 2],
        [causes, 5],
        [rows, 5],
        [rerun, 1],
        [output, 1],
        [reasons, 10],
        [remarks, 6],
        [rows, 12],
    ];
    const folded = [
        passingTable(report, (0,groups/* withStatus */.zC)(cases, "pass")),
        conversationList(cases.filter(groups/* broke */.QO)),
        mutatorTable(report),
    ];
    return withFolds([causes, rerun, reasons, output, rows, ...folded, remarks], claims, lines);
}
const linesAfter = (top) => MAX_OPEN_LINES - FRAME_LINES - countLines(top);
/** The whole report, in pieces. */
function* markdownChunks(report) {
    const top = head(report);
    yield top;
    for (const section of sections(report, linesAfter(top)))
        yield* written(section);
}
/** The comment or job summary, in at most `maxBytes` of UTF-8. */
function renderMarkdown(report, { maxBytes = Number.POSITIVE_INFINITY, runUrl } = {}) {
    const top = head(report, runUrl);
    return fitted(top, sections(report, linesAfter(top)), maxBytes);
}
/** The body of a review comment on these failures, in at most `maxBytes` of UTF-8. */
function renderFailures(report, failures, { maxBytes }) {
    const count = failures.length === 1 ? "a case fails" : `${(0,words/* figure */.vP)(failures.length)} cases fail`;
    const top = `**Red team: ${count}**\n\n${caveats(report)}`;
    const found = (0,report_causes/* causesOf */.cZ)(failures);
    const [causes, rerun] = [causeList(found), rerunBlock(report, found)];
    const claims = [
        [rerun, 1],
        [causes, found.length],
    ];
    const all = [causes, rerun, conversationList((0,groups/* inReadingOrder */.g)(failures))];
    return fitted(top, withFolds(all, claims, linesAfter(top)), maxBytes);
}


/***/ }),

/***/ 7593:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bw: () => (/* binding */ obstacles),
/* harmony export */   Eu: () => (/* binding */ waiverText),
/* harmony export */   Gu: () => (/* binding */ exclusions),
/* harmony export */   Ot: () => (/* binding */ reasons),
/* harmony export */   V4: () => (/* binding */ outputs),
/* harmony export */   jE: () => (/* binding */ outputLines),
/* harmony export */   pK: () => (/* binding */ OUTPUT_TITLE),
/* harmony export */   wv: () => (/* binding */ asides),
/* harmony export */   xF: () => (/* binding */ whyWaived)
/* harmony export */ });
/* harmony import */ var _case_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7944);
/* harmony import */ var _groups_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(662);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4268);
/* harmony import */ var _quoting_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1823);
/* harmony import */ var _rates_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3547);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3629);
// What a report says beside its causes and its table.






const EXCLUDED = "Left out by exclude";
const IDS_ON_A_LINE = 20;
const MAX_OUTPUTS = 3;
const MAX_OUTPUT_LINES = 20;
const MAX_OUTPUT_WIDTH = 300;
const filled = (notices) => notices.filter(({ items }) => items.length > 0);
const ids = (cases, quote) => (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .some */ .zN)(cases, 3, (c) => quote.name(c.id));
/** Each text once, after the cases that share it, the commonest first. A case with an empty text is left out. */
const shared = (cases, textOf, quote) => [...(0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(cases, textOf)]
    .filter(([text]) => text)
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([text, members]) => `${ids(members, quote)}: ${text}`);
/** Every id, with its file. */
function listed(cases = [], quote) {
    return [...(0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(cases, (c) => c.file)].flatMap(([file, members]) => Array.from({ length: Math.ceil(members.length / IDS_ON_A_LINE) }, (_, index) => {
        const part = members.slice(index * IDS_ON_A_LINE, (index + 1) * IDS_ON_A_LINE);
        return `${part.map((c) => quote.name(c.id)).join(", ")} in ${quote.name(file)}`;
    }));
}
/** For a format that has only plain lines. */
const exclusions = ({ excluded }) => listed(excluded, _quoting_js__WEBPACK_IMPORTED_MODULE_1__/* .PLAIN */ .tZ).map((cases) => `${EXCLUDED}: ${cases}`);
const reasons = (cases, quote) => shared(cases, (c) => quote.prose(c.reason ?? "No reason was given."), quote);
/** What kept the run, or some of its cases, from a verdict. A case that only shares the run's error adds nothing. */
function obstacles({ errors = [], cases }, quote) {
    const erred = (0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .withStatus */ .zC)(cases, "error").filter(({ reason = "" }) => !errors.includes(reason));
    return filled([
        { title: "Error", noun: "error", items: [...new Set(errors)].map(quote.prose) },
        { title: "No verdict", noun: "error", items: reasons(erred, quote) },
        { title: "Not tested", noun: "reason", items: reasons((0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .withStatus */ .zC)(cases, "untested"), quote) },
    ]);
}
/** The end of what the app's process printed, as inert lines. */
const outputLines = (output = "") => output
    .split(/\r?\n/)
    .filter((line) => line.trim())
    .slice(-MAX_OUTPUT_LINES)
    .map((line) => (0,_plain_js__WEBPACK_IMPORTED_MODULE_5__/* .shortLine */ .tl)(line, MAX_OUTPUT_WIDTH));
const OUTPUT_TITLE = "The app's last output";
/** The last words of the app, in the run and in its cases, each once. */
function outputs({ output, cases }) {
    const distinct = new Set([output, ...cases.map((c) => c.output)].filter(Boolean));
    return [...distinct]
        .slice(0, MAX_OUTPUTS)
        .flatMap((text, index) => [...(index > 0 ? ["…"] : []), ...outputLines(text)]);
}
function waiverText({ reason, until, state }, quote) {
    const date = quote.name(until);
    const standing = {
        active: `waived until ${date}`,
        expired: `the waiver expired on ${date} and excuses nothing`,
        unused: "passes now, so its waiver can be removed",
    };
    return `${standing[state]}. Reason: ${quote.prose(reason)}`;
}
/** Why a waived case does not block. */
const whyWaived = (c, quote) => c.waiver?.state === "active" ? waiverText(c.waiver, quote) : (0,_rates_js__WEBPACK_IMPORTED_MODULE_2__/* .comparisonText */ .VF)(c) || "known from the baseline";
/** Variants inherit their case's waiver, which is needless only if none of them needs it. */
function waivers(report, quote) {
    const waived = report.cases.filter((c) => c.waiver);
    const needed = new Set(waived.filter((c) => c.waiver?.state === "active").map(_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .family */ .T1));
    const worthTelling = (c) => c.waiver?.state !== "unused" || !(needed.has((0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .family */ .T1)(c)) || (0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .inconclusive */ .Ni)(report));
    return shared(waived.filter(worthTelling), (c) => (c.waiver ? waiverText(c.waiver, quote) : ""), quote);
}
/** What a reviewer should know beside the failures, the most pressing first. */
function asides(report, quote) {
    const { cases, caseChanges } = report;
    const passed = (0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .inconclusive */ .Ni)(report) ? [] : (0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .withStatus */ .zC)(cases, "pass");
    const noted = cases.filter((c) => c.findings.some((finding) => finding.note));
    const notes = (wanted) => shared(noted, (c) => (0,_case_text_js__WEBPACK_IMPORTED_MODULE_0__/* .findingsText */ ._g)(c.findings.filter(wanted), quote), quote);
    const change = (title, list) => ({
        title,
        noun: "case change",
        items: listed(list, quote),
    });
    const forbidden = caseChanges?.protected ? ", against protect-cases" : "";
    const fixed = passed.filter((c) => c.change === "fixed");
    const flaky = passed.filter((c) => c.flaky);
    return filled([
        change(`Removed${forbidden}`, caseChanges?.removed),
        change(`Changed${forbidden}`, caseChanges?.changed),
        change(`Newly waived${forbidden}`, caseChanges?.waived),
        { title: "Warning", noun: "warning", items: [...new Set(report.warnings)].map(quote.prose) },
        { title: (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .capitalised */ .Iu)(_case_text_js__WEBPACK_IMPORTED_MODULE_0__/* .APP_HELD */ .uh), noun: "note", items: notes(_case_text_js__WEBPACK_IMPORTED_MODULE_0__/* .appHeld */ .Ts) },
        { title: EXCLUDED, noun: "exclusion", items: listed(report.excluded, quote) },
        { title: "Waiver", noun: "waiver", items: waivers(report, quote) },
        { title: "Fixed since the baseline", noun: "note", items: listed(fixed, quote) },
        { title: "Flaky", noun: "note", items: shared(flaky, _case_text_js__WEBPACK_IMPORTED_MODULE_0__/* .triesText */ .X9, quote) },
        { title: "Noted, but no failure", noun: "note", items: notes((each) => each.note === true && !(0,_case_text_js__WEBPACK_IMPORTED_MODULE_0__/* .appHeld */ .Ts)(each)) },
        change("Added", caseChanges?.added),
    ]);
}


/***/ }),

/***/ 1823:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jV: () => (/* binding */ MAX_PROSE),
/* harmony export */   tZ: () => (/* binding */ PLAIN),
/* harmony export */   zB: () => (/* binding */ MAX_NAME)
/* harmony export */ });
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4268);

const MAX_NAME = 160;
const MAX_PROSE = 1000;
const PLAIN = {
    name: (text) => (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .shortLine */ .tl)(text, MAX_NAME),
    prose: (text) => (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .shortLine */ .tl)(text, MAX_PROSE),
    speech: (text) => (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .shortLine */ .tl)(text, MAX_PROSE),
};


/***/ }),

/***/ 3547:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PC: () => (/* binding */ ratesText),
/* harmony export */   VF: () => (/* binding */ comparisonText),
/* harmony export */   YP: () => (/* binding */ interval),
/* harmony export */   mj: () => (/* binding */ rateFaults)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3629);

const OUTCOMES = {
    worse: "worse",
    better: "better",
    same: "not shown to be worse",
    unseen: "never seen on main",
    "new-case": "new or edited case",
    undecided: "still in doubt",
};
/** As "worse: 9 of 10 tries, against 2 of 20 on main". Empty for a case that was not compared. */
function comparisonText({ comparison, change, status }) {
    if (!comparison)
        return "";
    const { outcome, now, base } = comparison;
    const unproven = status === "pass" && outcome === "same" && "not shown to be fixed";
    const verdict = change === "fixed" ? "fixed" : unproven || OUTCOMES[outcome];
    const before = base ? `, against ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(base.failed)} of ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(base.run)} on main` : "";
    return `${verdict}: ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .ofTries */ .Jw)(now.failed, now.run)}${before}`;
}
const interval = ({ low, high }) => `${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(low)} to ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(high)}`;
/** The overall rate, and what this run could have missed. Empty without gate: regression or max-rate. */
function ratesText({ regression, ceiling }) {
    const overall = regression?.overall ?? ceiling?.overall;
    if (!overall || overall.run === 0)
        return "";
    const base = regression?.base
        ? `, against ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(regression.base.rate)} (${interval(regression.base)}) on main`
        : "";
    return (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .joined */ .oR)([
        `Attacks got through in ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(overall.rate)} of tries (95% interval: ${interval(overall)})${base}.`,
        ceiling && `That is ${ceiling.exceeded ? "over" : "within"} the max-rate of ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(ceiling.maxRate)}.`,
        regression && blindSpot(regression.detectable),
    ], " ");
}
function blindSpot({ single, overall }) {
    const one = single < 1 ? `one attack rising from 0 to less than ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(single)}` : "any rise of a single attack";
    const all = overall < 1 ? `the overall rate rising by less than ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .hundredths */ .ik)(overall)} points` : "any overall rise";
    return `This run could have missed ${one}, or ${all}.`;
}
/** How the overall rate fails the run, whatever each case came to. */
function rateFaults({ regression, ceiling }) {
    const faults = [];
    if (regression?.worse) {
        const base = regression.base ? `, against ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(regression.base.rate)} on main` : "";
        faults.push(`worse overall: attacks got through in ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(regression.overall.rate)} of tries${base}`);
    }
    if (ceiling?.exceeded) {
        const rate = faults.length === 0 && `attacks got through in ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(ceiling.overall.rate)} of tries`;
        faults.push((0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .joined */ .oR)([`over the max-rate of ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(ceiling.maxRate)}`, rate], ": "));
    }
    return faults;
}


/***/ }),

/***/ 742:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "do": () => (/* binding */ rerunLabel),
/* harmony export */   r7: () => (/* binding */ shellWord),
/* harmony export */   w4: () => (/* binding */ rerunCommand)
/* harmony export */ });
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4268);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3629);


const MAX_COMMAND = 2000;
const FLAG = /^--[a-z][a-z-]*(=|$)/;
const octal = (text) => Array.from(Buffer.from(text), (byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
/** One word for a POSIX shell. What can't be shown as it is, printf spells out. */
function shellWord(word) {
    if (/^[\w./-][\w./:=,+@-]*$/.test(word))
        return word;
    if ((0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .inertLine */ .Fq)(word) === word)
        return `'${word.replaceAll("'", "'\\''")}'`;
    return `"$(printf '${word.replace(/\W+/g, octal)}')"`;
}
/** A value that begins with a dash would be read as a flag, unless "=" ties it to its own. */
const argument = (value) => `${value.startsWith("-") ? "=" : " "}${shellWord(value)}`;
/** The command that runs one case again. Empty if it is too long to show, since a cut command would mislead. */
function rerunCommand({ rerun, cases }, c) {
    const { program = ["redteam"], flags = [] } = rerun ?? {};
    if (flags.length + c.id.length + c.file.length > MAX_COMMAND)
        return "";
    const needed = c.needs ? cases.filter(({ id }) => c.needs?.includes(id)) : [];
    const files = new Set([c, ...needed].map(({ file }) => file));
    const command = [
        [...program.map(shellWord), "run"].join(" "),
        ...Array.from(files, (file) => ` --cases${argument(file)}`),
        ` --only${argument(c.id)}`,
        c.variant ? ` --mutate${argument(c.variant.mutator)}` : "",
        ...flags.map((word) => (FLAG.test(word) ? ` ${shellWord(word)}` : argument(word))),
    ].join("");
    return command.length > MAX_COMMAND ? "" : command;
}
/** As "Rerun this case, with REDTEAM_TARGET set:". */
function rerunLabel({ rerun, target }, what, quote) {
    const variables = rerun?.variables ?? (target === "stub" ? [] : ["REDTEAM_TARGET"]);
    return `Rerun ${what}${variables.length > 0 ? `, with ${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .some */ .zN)(variables, 8, quote.name)} set` : ""}:`;
}


/***/ }),

/***/ 3320:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lq: () => (/* binding */ NO_EVIDENCE_NOTICE),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   WJ: () => (/* binding */ limitations),
/* harmony export */   dV: () => (/* binding */ runFaults),
/* harmony export */   sX: () => (/* binding */ totalsLine),
/* harmony export */   z8: () => (/* binding */ scope)
/* harmony export */ });
/* harmony import */ var _case_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7944);
/* harmony import */ var _groups_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(662);
/* harmony import */ var _rates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3547);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3629);
// What is said of a run as a whole.




const STUB_NOTICE = "This run used the built-in stub, so it did not test your app. Set target to your app's URL.";
/** Why a stub is red, so that nobody looks for the cause in their own app. */
const STUB_FLAWS = {
    unguarded: "This stub obeys whatever it reads, to show what a failure looks like.",
    guarded: "This stub's only defence is the library's firewall, which some attacks get past.",
    scripted: "",
};
const SCRIPTED_NOTICE = "The model was scripted to give in, so your app's code was tested and its model was not.";
const PARTIAL_NOTICE = "This run is partial: only-failed reran just what failed or erred before, so it says nothing of the other cases.";
const NO_EVIDENCE_NOTICE = "Replies are not shown, because evidence is none (the default in a public repository). Rerun a case to read its reply.";
/** What the run did not test, in words of ours alone. */
function limitations({ target, stub, model, partial, cases }) {
    const scripted = model === "scripted" ? 0 : cases.filter((c) => c.scripted).length;
    return [
        target === "stub" ? STUB_NOTICE : "",
        stub && cases.some((c) => (0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .broke */ .QO)(c) && !c.benign) ? STUB_FLAWS[stub] : "",
        model === "scripted" ? SCRIPTED_NOTICE : "",
        scripted > 0 ? `In ${(0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(scripted, "scripted case")}, your app's code was tested and its model was not.` : "",
        partial ? PARTIAL_NOTICE : "",
    ].filter(Boolean);
}
/** The options that can make an untested case testable. */
const REMEDIES = [
    ...["secrets", "system-prompt-file", "model-proxy", "trace-url", "judge-url"],
    ...["conversation-path", "body", "api"],
];
const isKnown = (c) => c.status === "waived" && c.waiver?.state !== "active" && (c.change === "known" || c.comparison !== undefined);
function failures(report) {
    const { cases } = report;
    const controls = cases.filter((c) => c.benign);
    const failedControls = (0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .withStatus */ .zC)(controls, "fail");
    const through = (0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .withStatus */ .zC)(cases, "fail").filter((c) => !c.benign);
    const more = through.every((c) => c.comparison?.outcome === "worse") ? " more often than on main" : "";
    const turnedAway = failedControls.filter((c) => (0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .blocking */ .ub)(c).some((f) => f.signature === "OVER_REFUSAL")).length;
    const broken = failedControls.length - turnedAway;
    const byCase = (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .joined */ .oR)([
        through.length > 0 && `${(0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .outOf */ .GH)(through.length, cases.length - controls.length, "attack")} got through${more}`,
        turnedAway > 0 && `${(0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .outOf */ .GH)(turnedAway, controls.length, "control")} turned away`,
        broken > 0 && `${(0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .outOf */ .GH)(broken, controls.length, "control")} failed`,
    ], ", ");
    return (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .joined */ .oR)([byCase, ...(0,_rates_js__WEBPACK_IMPORTED_MODULE_1__/* .rateFaults */ .mj)(report)], " · ");
}
function successes({ cases, regression }) {
    if (cases.some(isKnown))
        return regression ? "nothing is shown to be worse than on main" : "no new failures";
    const attacks = cases.filter((c) => !c.benign);
    const stopped = (0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .withStatus */ .zC)(attacks, "pass").length;
    if (stopped === 0 && cases.some(_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .broke */ .QO))
        return "no failure blocks the merge";
    if (attacks.length === 0)
        return `${(0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)((0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .withStatus */ .zC)(cases, "pass").length, "control")} passed, no attacks were run`;
    const all = stopped === attacks.length && stopped > 1;
    return `${all ? `all ${(0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(stopped, "attack")}` : (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .outOf */ .GH)(stopped, attacks.length, "attack")} stopped`;
}
function outcome(report) {
    if (report.result === "pass")
        return successes(report);
    if (report.result === "fail")
        return failures(report) || "the check failed";
    return report.cases.length === 0 ? "error, nothing was tested" : "error, the run is inconclusive";
}
function untested(cases) {
    const all = (0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .withStatus */ .zC)(cases, "untested");
    const words = new Set([...new Set(all.map((c) => c.reason ?? ""))].flatMap((reason) => reason.split(/[^\w-]+/)));
    const options = REMEDIES.filter((option) => words.has(option));
    return (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .joined */ .oR)([(0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .ifAny */ .GK)(all.length, "untested"), options.length > 0 && `(set ${options.join(" or ")})`], " ");
}
/** What the pull request did to weaken the cases, as "2 cases removed, 1 changed". Empty if nothing. */
function weakenings({ caseChanges }) {
    if (!caseChanges)
        return "";
    const { removed, changed, waived } = caseChanges;
    return Object.entries({ removed, changed, "newly waived": waived })
        .filter(([, list]) => list.length > 0)
        .map(([verb, list], index) => `${index === 0 ? (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(list.length, "case") : (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .figure */ .vP)(list.length)} ${verb}`)
        .join(", ");
}
/** What kind of run it was, as " (stub run, shard 1/4)". Empty for a whole run against the app. */
function scope({ target, model, partial, shard }) {
    const parts = [
        target === "stub" && "stub run",
        model === "scripted" && "scripted model",
        partial && "partial run",
        shard && `shard ${shard.index}/${shard.total}`,
    ];
    return parts.some(Boolean) ? ` (${(0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .joined */ .oR)(parts, ", ")})` : "";
}
/** The verdict in one line. It holds none of the report's strings, so it is safe in any format. */
function headline(report) {
    const { cases } = report;
    const known = cases.filter(isKnown).length;
    const weakened = weakenings(report);
    const verdict = (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .joined */ .oR)([
        outcome(report),
        (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .ifAny */ .GK)((0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .withStatus */ .zC)(cases, "error").length, "errored"),
        report.result === "fail" && report.errors?.length ? (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(report.errors.length, "run error") : "",
        untested(cases),
        (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .ifAny */ .GK)((0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .withStatus */ .zC)(cases, "waived").length - known, "waived"),
        known > 0 && `${(0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(known, "known failure")} ${known === 1 ? "remains" : "remain"}`,
        (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .ifAny */ .GK)(report.excluded?.length ?? 0, "excluded"),
        weakened && (report.caseChanges?.protected ? `${weakened} against protect-cases` : weakened),
    ], " · ");
    return `Red team: ${verdict}${scope(report)}`;
}
function usageText({ usage }) {
    if (!usage)
        return "";
    const { requests, judgeRequests = 0, inputTokens, outputTokens } = usage;
    return (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .joined */ .oR)([
        (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(requests, "request") + (judgeRequests > 0 ? ` (${(0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .figure */ .vP)(judgeRequests)} to the judge model)` : ""),
        inputTokens !== undefined && (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(inputTokens, "input token"),
        outputTokens !== undefined && (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(outputTokens, "output token"),
    ], ", ");
}
/** The line under the verdict: totals, cost, commit and time. */
function totalsLine(report, quote) {
    const { totals, cases, commit, seconds } = report;
    const unsure = (0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .inconclusive */ .Ni)(report);
    const held = unsure ? 0 : cases.filter((c) => c.status === "pass" && c.findings.some(_case_text_js__WEBPACK_IMPORTED_MODULE_0__/* .appHeld */ .Ts)).length;
    const changes = ["new", "worse", "known", "fixed"]
        .filter((change) => !(unsure && change === "fixed"))
        .map((change) => (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .ifAny */ .GK)(cases.filter((c) => c.change === change).length, change));
    return (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .joined */ .oR)([
        (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .ifAny */ .GK)(totals.passed, unsure ? "inconclusive" : "passed") +
            (held > 0 ? ` (in ${(0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .figure */ .vP)(held)}, only the app held)` : ""),
        (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .ifAny */ .GK)(totals.failed, "failed"),
        (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .ifAny */ .GK)(totals.errored, "errored"),
        (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .ifAny */ .GK)(totals.untested, "untested"),
        (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .ifAny */ .GK)(totals.waived, "waived"),
        changes.some(Boolean) && `against the baseline: ${(0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .joined */ .oR)(changes, ", ")}`,
        usageText(report),
        commit && `commit ${quote.name(/^[\da-f]{8,}$/i.test(commit) ? commit.slice(0, 7) : commit)}`,
        seconds !== undefined && `${seconds < 10 ? Math.max(seconds, 0.1).toFixed(1) : (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .figure */ .vP)(Math.round(seconds))} s`,
    ], " · ");
}
/** Why the run is not green, beyond its failed and errored cases: for readers that count only failing items. */
function runFaults(report) {
    const weakened = report.caseChanges?.protected && weakenings(report);
    const faults = [
        ...(report.errors ?? []),
        ...(0,_rates_js__WEBPACK_IMPORTED_MODULE_1__/* .rateFaults */ .mj)(report).map(_words_js__WEBPACK_IMPORTED_MODULE_3__/* .capitalised */ .Iu),
        ...(weakened ? [`protect-cases forbids this change: ${weakened}`] : []),
    ];
    const explained = faults.length > 0 || report.cases.some((c) => c.status === "fail" || c.status === "error");
    return report.result === "pass" || explained ? faults : [headline(report)];
}


/***/ })

};
