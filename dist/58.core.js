export const id = 58;
export const ids = [58];
export const modules = {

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


/***/ }),

/***/ 6163:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ interruptSignal)
/* harmony export */ });
/** Aborted by Ctrl-C or a SIGTERM, so that what was started can be stopped. A second one ends the process at once. */
function interruptSignal() {
    const interrupt = new AbortController();
    for (const signal of ["SIGINT", "SIGTERM"])
        process.once(signal, () => interrupt.abort());
    return interrupt.signal;
}


/***/ }),

/***/ 6180:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ programOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);

/** As after `npm install --global`. The links that npm and npx put into `.bin` are on the path only while they run. */
const isOnPath = (script) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(script) === "redteam" && !script.includes(".bin");
/** The words that start this CLI again from the same folder. */
const programOf = ({ cwd, packageRoot }) => isOnPath(process.argv[1] ?? "") ? ["redteam"] : ["node", (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(cwd, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(packageRoot, "dist", "cli.js"))];


/***/ }),

/***/ 2977:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _config_host_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6080);
/* harmony import */ var _config_options_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3066);
/* harmony import */ var _engine_execute_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8359);
/* harmony import */ var _report_plain_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4268);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4834);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4953);
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2036);
/* harmony import */ var _interrupt_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6163);
/* harmony import */ var _program_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6180);











const REDRAW_MS = 100;
function checkedOutCommit(cwd) {
    try {
        return [(0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFileSync)("git", ["rev-parse", "HEAD"], { cwd, encoding: "utf8", stdio: "pipe" }).trim()];
    }
    catch {
        return [];
    }
}
/** One line that is redrawn in place, on a terminal only. */
function progressLine(stream) {
    const draw = (text) => stream.isTTY && stream.write(`\r\x1b[K${text}`);
    let nextDraw = 0;
    return {
        update(done, total) {
            if (performance.now() < nextDraw)
                return;
            nextDraw = performance.now() + REDRAW_MS;
            draw(`Running: ${done} of ${total} cases done`);
        },
        clear: () => draw(""),
    };
}
const command = {
    ..._input_js__WEBPACK_IMPORTED_MODULE_7__/* .OPTION_SYNTAX */ .eb,
    reportsFaults: true,
    async run(invocation) {
        const { cwd, packageRoot, env, stdout, stderr } = invocation;
        const { input, faults } = (0,_input_js__WEBPACK_IMPORTED_MODULE_7__/* .readInput */ .R5)(invocation);
        const event = (0,_config_host_js__WEBPACK_IMPORTED_MODULE_2__/* .readEventFacts */ ._)(env);
        const needsCommit = event.commits.length === 0 && (0,_config_options_js__WEBPACK_IMPORTED_MODULE_3__/* .given */ .gI)(input, "revision-url").length > 0;
        const progress = progressLine(stderr);
        const { report, usage, out } = await (0,_engine_execute_js__WEBPACK_IMPORTED_MODULE_4__/* .execute */ .g)(input, {
            ...event,
            commits: needsCommit ? checkedOutCommit(cwd) : event.commits,
            workspace: cwd,
            packageRoot,
            env,
            faults,
            warnings: (0,_input_js__WEBPACK_IMPORTED_MODULE_7__/* .variableWarnings */ .A7)(env),
            program: (0,_program_js__WEBPACK_IMPORTED_MODULE_8__/* .programOf */ .o)({ cwd, packageRoot }),
            signal: (0,_interrupt_js__WEBPACK_IMPORTED_MODULE_9__/* .interruptSignal */ .C)(),
            onProgress: progress.update,
        });
        progress.clear();
        if (usage) {
            stderr.write([...report.warnings, ...(report.errors ?? [])].map((line) => `${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_10__/* .inertLine */ .Fq)(line)}\n`).join(""));
            return _command_js__WEBPACK_IMPORTED_MODULE_6__/* .EXIT */ .d.usage;
        }
        const terminal = stdout.isTTY === true;
        const width = (terminal && stdout.columns) || undefined;
        stdout.write((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .renderTerminal */ .b)(report, { color: terminal && stdout.hasColors(), width }));
        if (out)
            stdout.write(`${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_10__/* .inertLine */ .Fq)(`Reports are in ${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(cwd, out) || "."}`)}\n`);
        return _command_js__WEBPACK_IMPORTED_MODULE_6__/* .EXIT */ .d[report.result];
    },
};


/***/ }),

/***/ 4834:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ renderTerminal)
/* harmony export */ });
/* harmony import */ var get_east_asian_width__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2941);
/* harmony import */ var _case_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7944);
/* harmony import */ var _causes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6850);
/* harmony import */ var _groups_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(662);
/* harmony import */ var _notices_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7593);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4268);
/* harmony import */ var _quoting_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1823);
/* harmony import */ var _rates_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3547);
/* harmony import */ var _rerun_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(742);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3320);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3629);











/** A terminal has no folds, so it shows the start of a long run; the report files hold the rest. */
const MAX = { lines: 38, examples: 3, obstacles: 20, warnings: 10, asides: 3, mutators: 5 };
const MIN_ROWS = 3;
const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };
const STATUS_STYLES = { fail: "red", error: "yellow", untested: "yellow", waived: "yellow", pass: "dim" };
const RESULT_STYLES = { fail: "red", error: "yellow", pass: "green" };
/** Chinese characters take two columns. */
const columnsOf = (text) => Array.from(text).reduce((sum, character) => sum + (0,get_east_asian_width__WEBPACK_IMPORTED_MODULE_6__/* .eastAsianWidth */ .Q1)(character.codePointAt(0) ?? 0), 0);
/** Pads all columns but the last. */
function aligned(rows) {
    const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => columnsOf(row[column] ?? "")))) ?? [];
    const pad = (cell, column) => cell + " ".repeat((widths[column] ?? 0) - columnsOf(cell));
    return rows.map((row) => row.map(pad).join("  ").trimEnd());
}
const more = (count, noun) => count > 0 ? [{ text: `… and ${(0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .counted */ .hS)(count, `more ${noun}`)} in report.md`, style: "dim" }] : [];
const indented = (text) => ({ text: `   ${text}` });
/** The worst causes have an example, and every cause has its fix. */
function causeLines(report) {
    const causes = (0,_causes_js__WEBPACK_IMPORTED_MODULE_1__/* .describeCauses */ .wh)((0,_causes_js__WEBPACK_IMPORTED_MODULE_1__/* .causesOf */ .cZ)((0,_causes_js__WEBPACK_IMPORTED_MODULE_1__/* .culprits */ .RI)(report)), _quoting_js__WEBPACK_IMPORTED_MODULE_3__/* .PLAIN */ .tZ);
    const c = causes[0]?.cause.example.case;
    if (!c)
        return [];
    const command = (0,_rerun_js__WEBPACK_IMPORTED_MODULE_8__/* .rerunCommand */ .w4)(report, c);
    return [
        causes.flatMap(({ title, facts, example, fix }, index) => [
            { text: `${index + 1}. ${title} · ${facts}`, style: "red" },
            ...[...(index < MAX.examples ? example : []), `Fix: ${fix}`].map(indented),
        ]),
        [
            ...(report.evidence === "none" ? [{ text: _summary_js__WEBPACK_IMPORTED_MODULE_5__/* .NO_EVIDENCE_NOTICE */ .Lq, style: "dim" }] : []),
            ...(command ? [{ text: (0,_rerun_js__WEBPACK_IMPORTED_MODULE_8__/* .rerunLabel */ ["do"])(report, _quoting_js__WEBPACK_IMPORTED_MODULE_3__/* .PLAIN */ .tZ.name(c.id), _quoting_js__WEBPACK_IMPORTED_MODULE_3__/* .PLAIN */ .tZ) }, indented(command)] : []),
        ],
    ];
}
const statusWord = (report, { status }) => status !== "pass" ? status.toUpperCase() : (0,_groups_js__WEBPACK_IMPORTED_MODULE_9__/* .inconclusive */ .Ni)(report) ? "-" : status;
/** Every case if there is room, or else the worst of those that did not pass. */
function caseTable(report, room, width) {
    const cases = (0,_groups_js__WEBPACK_IMPORTED_MODULE_9__/* .inReadingOrder */ .g)(report.cases);
    const shown = cases.length <= room ? cases : cases.filter((c) => c.status !== "pass").slice(0, room);
    if (shown.length === 0)
        return [];
    // In a narrow terminal the attack's column gives way to what leaked.
    const attack = (text) => (width < 130 ? [] : [(0,_plain_js__WEBPACK_IMPORTED_MODULE_10__/* .shortLine */ .tl)(text, 40)]);
    const texts = aligned([
        ["Status", "Case", ...attack("Attack"), "Outcome", "Leaked signatures"],
        ...shown.map((c) => [
            statusWord(report, c),
            (0,_plain_js__WEBPACK_IMPORTED_MODULE_10__/* .shortLine */ .tl)(c.id, Math.min(60, width - 44)),
            ...attack((0,_case_text_js__WEBPACK_IMPORTED_MODULE_0__/* .attackText */ .wI)(c, _quoting_js__WEBPACK_IMPORTED_MODULE_3__/* .PLAIN */ .tZ)),
            (0,_case_text_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomeText */ .EL)(report, c),
            (0,_case_text_js__WEBPACK_IMPORTED_MODULE_0__/* .foundText */ .iq)(c, _quoting_js__WEBPACK_IMPORTED_MODULE_3__/* .PLAIN */ .tZ),
        ]),
    ]);
    const styles = ["bold", ...shown.map((c) => STATUS_STYLES[c.status])];
    return [
        ...texts.map((text, row) => ({ text: (0,_plain_js__WEBPACK_IMPORTED_MODULE_10__/* .shortLine */ .tl)(text, 2 * width), style: styles[row] })),
        ...more(cases.length - shown.length, "case"),
    ];
}
function mutatorLines(cases) {
    const rows = (0,_groups_js__WEBPACK_IMPORTED_MODULE_9__/* .mutatorRows */ .or)(cases)
        .filter((row) => row.onlyMutated > 0)
        .sort((a, b) => b.onlyMutated - a.onlyMutated);
    const list = (0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .some */ .zN)(rows, MAX.mutators, (row) => `${_quoting_js__WEBPACK_IMPORTED_MODULE_3__/* .PLAIN */ .tZ.name(row.mutator)} (${(0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .counted */ .hS)(row.onlyMutated, "case")})`);
    return list ? [{ text: `Got through only when mutated: ${list}` }] : [];
}
const list = ({ title, noun, items }, max) => [
    ...items.slice(0, max).map((item) => ({ text: `${title}: ${item}` })),
    ...more(items.length - max, noun),
];
function outputLines(report) {
    const lines = (0,_notices_js__WEBPACK_IMPORTED_MODULE_2__/* .outputs */ .V4)(report);
    return lines.length > 0 ? [{ text: `${_notices_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTPUT_TITLE */ .pK}:`, style: "bold" }, ...lines.map(indented)] : [];
}
/** The report for a terminal or a log. The last line, where the eye rests, gives the result once more. */
function renderTerminal(report, { color, width = 200 }) {
    const style = RESULT_STYLES[report.result];
    const rates = (0,_rates_js__WEBPACK_IMPORTED_MODULE_4__/* .ratesText */ .PC)(report);
    const above = [
        [
            { text: (0,_summary_js__WEBPACK_IMPORTED_MODULE_5__/* .headline */ .Pl)(report), style },
            ...(rates ? [{ text: rates }] : []),
            ...(0,_summary_js__WEBPACK_IMPORTED_MODULE_5__/* .limitations */ .WJ)(report).map((text) => ({ text, style: "yellow" })),
        ],
        ...causeLines(report),
        (0,_notices_js__WEBPACK_IMPORTED_MODULE_2__/* .obstacles */ .Bw)(report, _quoting_js__WEBPACK_IMPORTED_MODULE_3__/* .PLAIN */ .tZ).flatMap((notice) => list(notice, MAX.obstacles)),
        outputLines(report),
    ];
    const below = [
        [
            ...mutatorLines(report.cases),
            ...(0,_notices_js__WEBPACK_IMPORTED_MODULE_2__/* .asides */ .wv)(report, _quoting_js__WEBPACK_IMPORTED_MODULE_3__/* .PLAIN */ .tZ).flatMap((each) => list(each, each.noun === "warning" ? MAX.warnings : MAX.asides)),
        ],
        [{ text: [`Result: ${report.result}`, (0,_summary_js__WEBPACK_IMPORTED_MODULE_5__/* .totalsLine */ .sX)(report, _quoting_js__WEBPACK_IMPORTED_MODULE_3__/* .PLAIN */ .tZ)].filter(Boolean).join(" · "), style }],
    ];
    // A blank line follows each paragraph, and the table has a head and a foot.
    const used = [...above, ...below].reduce((sum, { length }) => sum + (length && length + 1), 2);
    const table = caseTable(report, Math.max(MAX.lines - used, MIN_ROWS), Math.max(width, 80));
    // Each whole line is made inert again: harmless pieces could join into a command.
    const paint = (line) => color && line.style ? `\x1b[${STYLES[line.style]}m${(0,_plain_js__WEBPACK_IMPORTED_MODULE_10__/* .inertLine */ .Fq)(line.text)}\x1b[0m\n` : `${(0,_plain_js__WEBPACK_IMPORTED_MODULE_10__/* .inertLine */ .Fq)(line.text)}\n`;
    return [...above, table, ...below]
        .filter((lines) => lines.length > 0)
        .map((lines) => lines.map(paint).join(""))
        .join("\n");
}


/***/ }),

/***/ 7613:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nc: () => (/* binding */ escapeUTF8)
/* harmony export */ });
/* unused harmony exports getCodePoint, XML_BITSET_VALUE, encodeXML, escape, escapeAttribute, escapeText */
const xmlCodeMap = new Map([
    [34, "&quot;"],
    [38, "&amp;"],
    [39, "&apos;"],
    [60, "&lt;"],
    [62, "&gt;"],
]);
// For compatibility with node < 4, we wrap `codePointAt`
const getCodePoint = 
// eslint-disable-next-line @typescript-eslint/no-unnecessary-condition
String.prototype.codePointAt == null
    ? (c, index) => (c.charCodeAt(index) & 64512) === 55296
        ? (c.charCodeAt(index) - 55296) * 1024 +
            c.charCodeAt(index + 1) -
            56320 +
            65536
        : c.charCodeAt(index)
    : // http://mathiasbynens.be/notes/javascript-encoding#surrogate-formulae
        (input, index) => input.codePointAt(index);
/**
 * Bitset for ASCII characters that need to be escaped in XML.
 */
const XML_BITSET_VALUE = 1342177476; // 32..63 -> 34 ("),38 (&),39 ('),60 (<),62 (>)
/**
 * Encodes all non-ASCII characters, as well as characters not valid in XML
 * documents using XML entities. Uses a fast bitset scan instead of RegExp.
 *
 * If a character has no equivalent entity, a numeric hexadecimal reference
 * (eg. `&#xfc;`) will be used.
 */
function encodeXML(input) {
    let out;
    let last = 0;
    const { length } = input;
    for (let index = 0; index < length; index++) {
        const char = input.charCodeAt(index);
        // Check for ASCII chars that don't need escaping
        if (char < 0x80 &&
            (((XML_BITSET_VALUE >>> char) & 1) === 0 || char >= 64 || char < 32)) {
            continue;
        }
        if (out === undefined)
            out = input.substring(0, index);
        else if (last !== index)
            out += input.substring(last, index);
        if (char < 64) {
            // Known replacement
            out += xmlCodeMap.get(char);
            last = index + 1;
            continue;
        }
        // Non-ASCII: encode as numeric entity (handle surrogate pair)
        const cp = getCodePoint(input, index);
        out += `&#x${cp.toString(16)};`;
        if (cp !== char)
            index++; // Skip trailing surrogate
        last = index + 1;
    }
    if (out === undefined)
        return input;
    if (last < length)
        out += input.substr(last);
    return out;
}
/**
 * Encodes all non-ASCII characters, as well as characters not valid in XML
 * documents using numeric hexadecimal reference (eg. `&#xfc;`).
 *
 * Have a look at `escapeUTF8` if you want a more concise output at the expense
 * of reduced transportability.
 *
 * @param data String to escape.
 */
const escape = (/* unused pure expression or super */ null && (encodeXML));
/**
 * Creates a function that escapes all characters matched by the given regular
 * expression using the given map of characters to escape to their entities.
 *
 * @param regex Regular expression to match characters to escape.
 * @param map Map of characters to escape to their entities.
 *
 * @returns Function that escapes all characters matched by the given regular
 * expression using the given map of characters to escape to their entities.
 */
function getEscaper(regex, map) {
    return function escape(data) {
        let match;
        let lastIndex = 0;
        let result = "";
        while ((match = regex.exec(data))) {
            if (lastIndex !== match.index) {
                result += data.substring(lastIndex, match.index);
            }
            // We know that this character will be in the map.
            result += map.get(match[0].charCodeAt(0));
            // Every match will be of length 1
            lastIndex = match.index + 1;
        }
        return result + data.substring(lastIndex);
    };
}
/**
 * Encodes all characters not valid in XML documents using XML entities.
 *
 * Note that the output will be character-set dependent.
 *
 * @param data String to escape.
 */
const escapeUTF8 = /* #__PURE__ */ getEscaper(/["&'<>]/g, xmlCodeMap);
/**
 * Encodes all characters that have to be escaped in HTML attributes,
 * following {@link https://html.spec.whatwg.org/multipage/parsing.html#escapingString}.
 *
 * @param data String to escape.
 */
const escapeAttribute = 
/* #__PURE__ */ getEscaper(/["&\u00A0]/g, new Map([
    [34, "&quot;"],
    [38, "&amp;"],
    [160, "&nbsp;"],
]));
/**
 * Encodes all characters that have to be escaped in HTML text,
 * following {@link https://html.spec.whatwg.org/multipage/parsing.html#escapingString}.
 *
 * @param data String to escape.
 */
const escapeText = /* #__PURE__ */ getEscaper(/[&<>\u00A0]/g, new Map([
    [38, "&amp;"],
    [60, "&lt;"],
    [62, "&gt;"],
    [160, "&nbsp;"],
]));
//# sourceMappingURL=escape.js.map

/***/ }),

/***/ 2941:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q1: () => (/* binding */ eastAsianWidth)
});

// UNUSED EXPORTS: _isFullWidth, _isFullwidth, _isWide, eastAsianWidthType

;// CONCATENATED MODULE: ./node_modules/get-east-asian-width/lookup-data.js
// Generated by scripts/build.js

const ambiguousMinimalCodePoint = 161;
const ambiguousMaximumCodePoint = 1114109;
const ambiguousRanges = [161, 161, 164, 164, 167, 168, 170, 170, 173, 174, 176, 180, 182, 186, 188, 191, 198, 198, 208, 208, 215, 216, 222, 225, 230, 230, 232, 234, 236, 237, 240, 240, 242, 243, 247, 250, 252, 252, 254, 254, 257, 257, 273, 273, 275, 275, 283, 283, 294, 295, 299, 299, 305, 307, 312, 312, 319, 322, 324, 324, 328, 331, 333, 333, 338, 339, 358, 359, 363, 363, 462, 462, 464, 464, 466, 466, 468, 468, 470, 470, 472, 472, 474, 474, 476, 476, 593, 593, 609, 609, 708, 708, 711, 711, 713, 715, 717, 717, 720, 720, 728, 731, 733, 733, 735, 735, 768, 879, 913, 929, 931, 937, 945, 961, 963, 969, 1025, 1025, 1040, 1103, 1105, 1105, 8208, 8208, 8211, 8214, 8216, 8217, 8220, 8221, 8224, 8226, 8228, 8231, 8240, 8240, 8242, 8243, 8245, 8245, 8251, 8251, 8254, 8254, 8308, 8308, 8319, 8319, 8321, 8324, 8364, 8364, 8451, 8451, 8453, 8453, 8457, 8457, 8467, 8467, 8470, 8470, 8481, 8482, 8486, 8486, 8491, 8491, 8531, 8532, 8539, 8542, 8544, 8555, 8560, 8569, 8585, 8585, 8592, 8601, 8632, 8633, 8658, 8658, 8660, 8660, 8679, 8679, 8704, 8704, 8706, 8707, 8711, 8712, 8715, 8715, 8719, 8719, 8721, 8721, 8725, 8725, 8730, 8730, 8733, 8736, 8739, 8739, 8741, 8741, 8743, 8748, 8750, 8750, 8756, 8759, 8764, 8765, 8776, 8776, 8780, 8780, 8786, 8786, 8800, 8801, 8804, 8807, 8810, 8811, 8814, 8815, 8834, 8835, 8838, 8839, 8853, 8853, 8857, 8857, 8869, 8869, 8895, 8895, 8978, 8978, 9312, 9449, 9451, 9547, 9552, 9587, 9600, 9615, 9618, 9621, 9632, 9633, 9635, 9641, 9650, 9651, 9654, 9655, 9660, 9661, 9664, 9665, 9670, 9672, 9675, 9675, 9678, 9681, 9698, 9701, 9711, 9711, 9733, 9734, 9737, 9737, 9742, 9743, 9756, 9756, 9758, 9758, 9792, 9792, 9794, 9794, 9824, 9825, 9827, 9829, 9831, 9834, 9836, 9837, 9839, 9839, 9886, 9887, 9919, 9919, 9926, 9933, 9935, 9939, 9941, 9953, 9955, 9955, 9960, 9961, 9963, 9969, 9972, 9972, 9974, 9977, 9979, 9980, 9982, 9983, 10045, 10045, 10102, 10111, 11094, 11097, 12872, 12879, 57344, 63743, 65024, 65039, 65533, 65533, 127232, 127242, 127248, 127277, 127280, 127337, 127344, 127373, 127375, 127376, 127387, 127404, 917760, 917999, 983040, 1048573, 1048576, 1114109];

const fullwidthMinimalCodePoint = 12288;
const fullwidthMaximumCodePoint = 65510;
const fullwidthRanges = [12288, 12288, 65281, 65376, 65504, 65510];

const lookup_data_halfwidthMinimalCodePoint = 8361;
const lookup_data_halfwidthMaximumCodePoint = 65518;
const lookup_data_halfwidthRanges = (/* unused pure expression or super */ null && ([8361, 8361, 65377, 65470, 65474, 65479, 65482, 65487, 65490, 65495, 65498, 65500, 65512, 65518]));

const lookup_data_narrowMinimalCodePoint = 32;
const lookup_data_narrowMaximumCodePoint = 10630;
const lookup_data_narrowRanges = (/* unused pure expression or super */ null && ([32, 126, 162, 163, 165, 166, 172, 172, 175, 175, 10214, 10221, 10629, 10630]));

const wideMinimalCodePoint = 4352;
const wideMaximumCodePoint = 262141;
const wideRanges = [4352, 4447, 8986, 8987, 9001, 9002, 9193, 9196, 9200, 9200, 9203, 9203, 9725, 9726, 9748, 9749, 9776, 9783, 9800, 9811, 9855, 9855, 9866, 9871, 9875, 9875, 9889, 9889, 9898, 9899, 9917, 9918, 9924, 9925, 9934, 9934, 9940, 9940, 9962, 9962, 9970, 9971, 9973, 9973, 9978, 9978, 9981, 9981, 9989, 9989, 9994, 9995, 10024, 10024, 10060, 10060, 10062, 10062, 10067, 10069, 10071, 10071, 10133, 10135, 10160, 10160, 10175, 10175, 11035, 11036, 11088, 11088, 11093, 11093, 11904, 11929, 11931, 12019, 12032, 12245, 12272, 12287, 12289, 12350, 12353, 12438, 12441, 12543, 12549, 12591, 12593, 12686, 12688, 12773, 12783, 12830, 12832, 12871, 12880, 42124, 42128, 42182, 43360, 43388, 44032, 55203, 63744, 64255, 65040, 65049, 65072, 65106, 65108, 65126, 65128, 65131, 94176, 94180, 94192, 94198, 94208, 101594, 101631, 101664, 101760, 101874, 101888, 102801, 102816, 102866, 110576, 110579, 110581, 110587, 110589, 110590, 110592, 110888, 110898, 110898, 110928, 110930, 110933, 110933, 110948, 110952, 110960, 111355, 119552, 119638, 119648, 119670, 126980, 126980, 127183, 127183, 127374, 127374, 127377, 127386, 127406, 127406, 127488, 127490, 127504, 127547, 127552, 127560, 127568, 127569, 127584, 127589, 127744, 127776, 127789, 127797, 127799, 127868, 127870, 127891, 127904, 127946, 127951, 127955, 127968, 127984, 127988, 127988, 127992, 128062, 128064, 128064, 128066, 128252, 128255, 128317, 128331, 128334, 128336, 128359, 128378, 128378, 128405, 128406, 128420, 128420, 128507, 128591, 128640, 128709, 128716, 128716, 128720, 128722, 128725, 128729, 128732, 128735, 128747, 128748, 128756, 128764, 128986, 128986, 128992, 129003, 129008, 129008, 129292, 129338, 129340, 129349, 129351, 129535, 129648, 129660, 129664, 129734, 129736, 129736, 129740, 129757, 129759, 129771, 129775, 129786, 131072, 196605, 196608, 262141];

;// CONCATENATED MODULE: ./node_modules/get-east-asian-width/utilities.js
/**
Binary search on a sorted flat array of [start, end] pairs.

@param {number[]} ranges - Flat array of inclusive [start, end] range pairs, e.g. [0, 5, 10, 20].
@param {number} codePoint - The value to search for.
@returns {boolean} Whether the value falls within any of the ranges.
*/
const utilities_isInRange = (ranges, codePoint) => {
	let low = 0;
	let high = Math.floor(ranges.length / 2) - 1;
	while (low <= high) {
		const mid = Math.floor((low + high) / 2);
		const i = mid * 2;
		if (codePoint < ranges[i]) {
			high = mid - 1;
		} else if (codePoint > ranges[i + 1]) {
			low = mid + 1;
		} else {
			return true;
		}
	}

	return false;
};

;// CONCATENATED MODULE: ./node_modules/get-east-asian-width/lookup.js



const commonCjkCodePoint = 0x4E_00;
const [wideFastPathStart, wideFastPathEnd] = /* #__PURE__ */ findWideFastPathRange(wideRanges);

// Use a hot-path range so common `isWide` calls can skip binary search.
// The range containing U+4E00 covers common CJK ideographs;
// fallback to the largest range for resilience to Unicode table changes.
function findWideFastPathRange(ranges) {
	let fastPathStart = ranges[0];
	let fastPathEnd = ranges[1];

	for (let index = 0; index < ranges.length; index += 2) {
		const start = ranges[index];
		const end = ranges[index + 1];

		if (
			commonCjkCodePoint >= start
			&& commonCjkCodePoint <= end
		) {
			return [start, end];
		}

		if ((end - start) > (fastPathEnd - fastPathStart)) {
			fastPathStart = start;
			fastPathEnd = end;
		}
	}

	return [fastPathStart, fastPathEnd];
}

const isAmbiguous = codePoint => {
	if (
		codePoint < ambiguousMinimalCodePoint
		|| codePoint > ambiguousMaximumCodePoint
	) {
		return false;
	}

	return utilities_isInRange(ambiguousRanges, codePoint);
};

const isFullwidth = codePoint => {
	if (
		codePoint < fullwidthMinimalCodePoint
		|| codePoint > fullwidthMaximumCodePoint
	) {
		return false;
	}

	return utilities_isInRange(fullwidthRanges, codePoint);
};

const isHalfwidth = codePoint => {
	if (
		codePoint < halfwidthMinimalCodePoint
		|| codePoint > halfwidthMaximumCodePoint
	) {
		return false;
	}

	return isInRange(halfwidthRanges, codePoint);
};

const isNarrow = codePoint => {
	if (
		codePoint < narrowMinimalCodePoint
		|| codePoint > narrowMaximumCodePoint
	) {
		return false;
	}

	return isInRange(narrowRanges, codePoint);
};

const isWide = codePoint => {
	if (
		codePoint >= wideFastPathStart
		&& codePoint <= wideFastPathEnd
	) {
		return true;
	}

	if (
		codePoint < wideMinimalCodePoint
		|| codePoint > wideMaximumCodePoint
	) {
		return false;
	}

	return utilities_isInRange(wideRanges, codePoint);
};

function lookup_getCategory(codePoint) {
	if (isAmbiguous(codePoint)) {
		return 'ambiguous';
	}

	if (isFullwidth(codePoint)) {
		return 'fullwidth';
	}

	if (isHalfwidth(codePoint)) {
		return 'halfwidth';
	}

	if (isNarrow(codePoint)) {
		return 'narrow';
	}

	if (isWide(codePoint)) {
		return 'wide';
	}

	return 'neutral';
}

;// CONCATENATED MODULE: ./node_modules/get-east-asian-width/index.js


function validate(codePoint) {
	if (!Number.isSafeInteger(codePoint)) {
		throw new TypeError(`Expected a code point, got \`${typeof codePoint}\`.`);
	}
}

function eastAsianWidthType(codePoint) {
	validate(codePoint);

	return getCategory(codePoint);
}

function eastAsianWidth(codePoint, {ambiguousAsWide = false} = {}) {
	validate(codePoint);

	if (
		isFullwidth(codePoint)
		|| isWide(codePoint)
		|| (ambiguousAsWide && isAmbiguous(codePoint))
	) {
		return 2;
	}

	return 1;
}

// Private exports for https://github.com/sindresorhus/is-fullwidth-code-point



/***/ })

};
