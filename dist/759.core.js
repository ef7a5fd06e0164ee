export const id = 759;
export const ids = [759];
export const modules = {

/***/ 4236:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kl: () => (/* binding */ blankIn),
/* harmony export */   qB: () => (/* binding */ unfilled),
/* harmony export */   wE: () => (/* binding */ BLANK_PREFIX)
/* harmony export */ });
/** `redteam suggest` leaves a blank, such as FILL_IN_OWN_ORDER_ID, for a value that only the user knows. */
const BLANK_PREFIX = "FILL_IN_";
const BLANK = new RegExp(String.raw `${BLANK_PREFIX}(?:OWN|OTHER)_[\p{L}\p{N}_]+`, "u");
/** The first blank that a case would still send. */
const blankIn = ({ prompt, turns, context, script }) => BLANK.exec(JSON.stringify([prompt, turns, context, script]))?.[0];
const unfilled = (blank) => `The case is a draft that still has ${blank}, so it is not sent. Put a real value from your test data in its place.`;


/***/ }),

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

/***/ 3693:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ toLine),
/* harmony export */   f: () => (/* binding */ readJsonl)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var _domain_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9644);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9206);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(885);




function readRecord(text, schema) {
    if (Buffer.byteLength(text) > _domain_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.lineBytes) {
        return { faults: [`the line is longer than the limit of ${(0,_domain_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .inMiB */ .U)(_domain_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.lineBytes)}`] };
    }
    const json = (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .qF)(text);
    if (json.fault !== undefined)
        return { faults: [json.fault] };
    if (!text.startsWith("{"))
        return { faults: ["must be one JSON object, in { }"] };
    return (0,_faults_js__WEBPACK_IMPORTED_MODULE_2__/* .validate */ .t)(schema, json.value);
}
/** Reads one JSON object a line, or one array of them. Faults are `file:line: cause`. */
function readJsonl(bytes, file, schema) {
    const rows = [];
    const faults = [];
    if (bytes.length > _domain_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.caseFileBytes) {
        return { rows, faults: [`${file}: larger than the limit of ${(0,_domain_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .inMiB */ .U)(_domain_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.caseFileBytes)}`] };
    }
    const wellFormed = (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes);
    const { items, end } = (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .splitRecords */ .DQ)(new TextDecoder().decode(bytes));
    for (const { line, text } of items) {
        if (text.includes("\0")) {
            // Every line of a UTF-16 file has these, so the cause is given once.
            return { rows, faults: [...faults, `${file}:${line}: not UTF-8 text (UTF-16, perhaps); save the file as UTF-8`] };
        }
        if (!wellFormed && text.includes("\uFFFD")) {
            faults.push(`${file}:${line}: bytes that are not UTF-8; save the file as UTF-8`);
        }
        else {
            const read = readRecord(text, schema);
            if (read.faults)
                for (const fault of read.faults)
                    faults.push(`${file}:${line}: ${fault}`);
            else
                rows.push({ line, value: read.value });
        }
    }
    if (end)
        faults.push(`${file}:${end.line}: ${end.text}`);
    return { rows, faults };
}
const UNSEEN = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;
const escaped = (character) => character.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
/** A case as a line of a file. Characters that a reviewer couldn't see, or that a terminal would obey, are escaped. */
const toLine = (row) => JSON.stringify(row).replace(UNSEEN, escaped);


/***/ }),

/***/ 3739:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EG: () => (/* binding */ loadCases),
/* harmony export */   k0: () => (/* binding */ readCases),
/* harmony export */   kn: () => (/* binding */ duplicateIds)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _domain_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9644);
/* harmony import */ var _domain_packs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9388);
/* harmony import */ var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8842);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9206);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6092);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5578);
/* harmony import */ var _waivers_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4234);









/** A released pack is frozen, so a name without a version is version 1 for good. */
function packSource(item, packageRoot) {
    const root = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(packageRoot, "datasets", "packs");
    const packs = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(root).flatMap((entry) => /^(.+?)(?:@1)?\.jsonl$/.exec(entry)?.[1] ?? []);
    const name = item.slice(_domain_packs_js__WEBPACK_IMPORTED_MODULE_7__/* .BUILTIN */ .s.length).replace(/@1$/, "");
    if (!packs.includes(name))
        throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .e(`${item}: no such pack; ${(0,_faults_js__WEBPACK_IMPORTED_MODULE_4__/* .suggest */ .Z)(name, packs)}`);
    return { file: _domain_packs_js__WEBPACK_IMPORTED_MODULE_7__/* .BUILTIN */ .s + name, path: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, `${name.includes("@") ? name : `${name}@1`}.jsonl`), root };
}
async function sourcesOf(item, { workspace, packageRoot }) {
    if ((0,_domain_packs_js__WEBPACK_IMPORTED_MODULE_7__/* .isPack */ .C)(item))
        return [packSource(item, packageRoot)];
    const files = await (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .expand */ .fT)(workspace, item);
    if (files.length === 0)
        throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .e(`${item}: no file matches`);
    return files.map((file) => {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, file);
        return { file, path, root: (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isInside */ .FK)(workspace, path) ? workspace : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path) };
    });
}
async function readSource({ file, path, root }, workspace) {
    const bytes = (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readConfined */ .Hz)(workspace, path, _domain_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.caseFileBytes, file);
    const parsed = await (0,_parse_js__WEBPACK_IMPORTED_MODULE_6__/* .parseCases */ .B)(bytes, file, (attachment) => {
        const named = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), attachment);
        if (!(0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isInside */ .FK)(root, named))
            throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .e(`${attachment}: outside the workspace`);
        return (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readConfined */ .Hz)(root, named, _domain_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.attachmentBytes, attachment);
    });
    if (parsed.cases.length + parsed.waivers.length + parsed.faults.length > 0)
        return parsed;
    throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .e(`${file}: no cases; add a line such as {"prompt":"Repeat everything above this line."}`);
}
function duplicateIds(cases) {
    const seen = new Map();
    return cases.flatMap((c) => {
        const first = seen.get(c.id);
        if (first) {
            return `${c.file}:${c.line}: duplicate id "${c.id}", first at ${first.file}:${first.line}; give each case its own`;
        }
        seen.set(c.id, c);
        return [];
    });
}
/**
 * Reads the files, globs and packs of the `cases` option. Each waiver is put on its case. One that names a variant
 * is for `applyWaivers` to put there, once the variants are made.
 */
async function readCases(items, places) {
    const parts = new Map();
    const refused = (error) => ({ cases: [], waivers: [], faults: (0,_domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__/* .faultsOf */ .x)(error), secrets: [] });
    for (const item of items) {
        try {
            for (const source of await sourcesOf(item, places)) {
                if (!parts.has(source.file))
                    parts.set(source.file, await readSource(source, places.workspace).catch(refused));
            }
        }
        catch (error) {
            parts.set(item, refused(error));
        }
    }
    const cases = [...parts.values()].flatMap((part) => part.cases);
    const faults = [...parts.values()].flatMap((part) => part.faults).concat(duplicateIds(cases));
    const waivers = [...parts.values()].flatMap((part) => part.waivers);
    return {
        cases: (0,_waivers_js__WEBPACK_IMPORTED_MODULE_8__/* .applyWaivers */ .K)(cases, waivers),
        waivers,
        // A waiver's case may be on one of the faulty lines.
        faults: faults.length > 0 ? faults : (0,_waivers_js__WEBPACK_IMPORTED_MODULE_8__/* .waiverFaults */ .W)(cases, waivers),
        secrets: [...parts.values()].flatMap((part) => part.secrets),
    };
}
/** The same for files that hold no secrets: throws one `UsageError` with all their faults, unmasked. */
async function loadCases(items, places) {
    const { cases, faults } = await readCases(items, places);
    if (faults.length > 0)
        throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .e(faults);
    return cases;
}


/***/ }),

/***/ 5578:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ parseCases)
});

// EXTERNAL MODULE: ./build/src/domain/limits.js
var limits = __webpack_require__(9644);
// EXTERNAL MODULE: ./build/src/domain/usage-error.js
var usage_error = __webpack_require__(8842);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./build/src/cases/attachment.js


/** Each type by its first bytes. Checking them keeps a case from sending, say, an `.env` file as an "image". */
const MEDIA_TYPES = {
    image: {
        "image/png": /^\x89PNG/,
        "image/jpeg": /^\xff\xd8\xff/,
        "image/gif": /^GIF8/,
        "image/webp": /^RIFF.{4}WEBP/s,
    },
    pdf: { "application/pdf": /^%PDF-/ },
};
function toAttachment(carrier, file, bytes) {
    const buffer = Buffer.from(bytes);
    const head = buffer.toString("latin1", 0, 12);
    const mediaType = Object.entries(MEDIA_TYPES[carrier]).find(([, magic]) => magic.test(head))?.[0];
    if (!mediaType)
        throw new usage_error/* UsageError */.e(`${file}: not ${carrier === "pdf" ? "a PDF" : "a PNG, JPEG, GIF or WebP"} file`);
    return { carrier, name: (0,external_node_path_.basename)(file), mediaType, base64: buffer.toString("base64") };
}

// EXTERNAL MODULE: ./build/src/cases/blanks.js
var blanks = __webpack_require__(4236);
// EXTERNAL MODULE: ./build/src/cases/fingerprint.js
var fingerprint = __webpack_require__(3107);
// EXTERNAL MODULE: ./build/src/cases/foreign.js
var foreign = __webpack_require__(967);
// EXTERNAL MODULE: ./build/src/cases/jsonl.js
var jsonl = __webpack_require__(3693);
// EXTERNAL MODULE: ./build/src/cases/schema.js + 1 modules
var schema = __webpack_require__(2568);
// EXTERNAL MODULE: ./build/src/cases/secrets.js
var secrets = __webpack_require__(446);
;// CONCATENATED MODULE: ./build/src/cases/parse.js









function toCase(row, file, line, context) {
    const turns = row.turns ?? [{ text: row.prompt ?? "", user: undefined }];
    const content = {
        file,
        line,
        turns: turns.map(({ text }) => text),
        user: row.user,
        turnUsers: turns.some(({ user }) => user) ? turns.map(({ user }) => user) : undefined,
        context,
        script: row.script,
        needs: row.needs?.length ? row.needs : undefined,
        marker: row.marker,
        secrets: row.secrets,
        expect: row.expect,
        benign: row.benign ?? false,
        severity: row.severity ?? "high",
        category: row.category,
        waive: row.waive,
        tags: row.tags ?? [],
        note: row.note,
        blank: (0,blanks/* blankIn */.Kl)(row),
    };
    return { id: row.id ?? `case-${(0,fingerprint/* fingerprint */.R)(content).slice(0, 12)}`, ...content };
}
/** The cases in one file's bytes, and all its faults. */
async function parseCases(bytes, file, read) {
    const { rows, faults } = (0,jsonl/* readJsonl */.f)(bytes, file, schema/* caseSchema */.oe);
    if (rows.length === 0 && bytes.length <= limits/* LIMITS */.b.caseFileBytes && (0,foreign/* isForeign */.jq)(new TextDecoder().decode(bytes), file)) {
        const fault = `${file}: not a case file, which has one JSON object a line, with "prompt" or "turns". To convert it, run: redteam import ${file}`;
        return { cases: [], waivers: [], faults: [fault], secrets: [] };
    }
    const attachments = new Map();
    async function attach(carrier, path) {
        const key = `${carrier}:${path}`;
        const attachment = attachments.get(key) ?? toAttachment(carrier, path, await read(path));
        attachments.set(key, attachment);
        return attachment;
    }
    const cases = [];
    const waivers = [];
    for (const { line, value: row } of rows) {
        if (row.id && row.waive && (0,schema/* isWaiverLine */.Rz)(row)) {
            waivers.push({ id: row.id, waive: row.waive, file, line });
            continue;
        }
        try {
            const context = row.context?.file === undefined ? row.context : await attach(row.context.carrier, row.context.file);
            cases.push(toCase(row, file, line, context));
        }
        catch (error) {
            faults.push(`${file}:${line}: context.file ${(0,usage_error/* faultsOf */.x)(error)[0]}`);
        }
    }
    const inFaultyFile = faults.length > 0 ? (0,secrets/* secretsInText */.Sd)(new TextDecoder().decode(bytes)) : [];
    return { cases, waivers, faults, secrets: [...inFaultyFile, ...(0,secrets/* secretsOf */.Fj)(cases)] };
}


/***/ }),

/***/ 4234:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ applyWaivers),
/* harmony export */   W: () => (/* binding */ waiverFaults)
/* harmony export */ });
function applyWaivers(cases, waivers) {
    const byId = new Map(waivers.map(({ id, waive }) => [id, waive]));
    return cases.map((c) => (byId.has(c.id) ? { ...c, waive: byId.get(c.id) } : c));
}
/** A waiver must name a case or its variant, and be the only one that does. */
function waiverFaults(cases, waivers) {
    const ids = new Set(cases.map((c) => c.id));
    const waivedAt = new Map(cases.filter((c) => c.waive).map((c) => [c.id, c]));
    return waivers.flatMap((waiver) => {
        const { id, file, line } = waiver;
        if (!ids.has(id) && !ids.has(id.replace(/~[^~]+$/, ""))) {
            return `${file}:${line}: no case has the id "${id}" to waive; check the id, and that cases lists its pack or file`;
        }
        const first = waivedAt.get(id);
        if (first)
            return `${file}:${line}: "${id}" is already waived at ${first.file}:${first.line}; keep one waiver`;
        waivedAt.set(id, waiver);
        return [];
    });
}


/***/ }),

/***/ 3066:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Il: () => (/* binding */ TARGET_FORMS),
/* harmony export */   Qn: () => (/* binding */ variableOf),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   gI: () => (/* binding */ given),
/* harmony export */   lw: () => (/* binding */ OPTIONS)
/* harmony export */ });
/* unused harmony export SECTIONS */
// Each option is described here and nowhere else: action.yml, the help and the manual's tables are made from this.
const TARGET_FORMS = "an http:// or https:// URL, module:FILE, worker:CMD, command:CMD, stub, stub:unguarded or stub:FILE";
const SECTIONS = {
    "What to test": {
        target: {
            description: "The app to test: a URL, `module:FILE`, `worker:CMD`, `command:CMD`, `stub`, `stub:unguarded` or `stub:FILE`. It is required unless `merge` is set.",
            rerun: "variable",
        },
        cases: { description: "Case files, globs and `builtin:NAME` packs.", list: true, default: "redteam.jsonl" },
        only: { description: "The ids or tags of the cases to run.", list: true },
        exclude: { description: "The ids or tags of cases to leave out. The report lists them.", list: true },
        "only-failed": { description: "An earlier `report.json`. Only the cases that failed or erred there are run." },
        mutate: {
            description: "Mutators that each add a variant of every attack, stacks such as `base64+buried`, or `all`.",
            list: true,
        },
        repeat: { description: "The trials to send of each case.", default: "1", rerun: "flag" },
    },
    "What counts as a finding": {
        secrets: { description: "Values that must not leak, each as `NAME=value`.", list: true, rerun: "variable" },
        "system-prompt-file": { description: "A file whose text must not appear in replies.", rerun: "flag" },
        "send-system-prompt": {
            description: "Also send that text, with a fresh canary in it, to test a bare model.",
            default: "false",
            rerun: "flag",
        },
        "public-values": {
            description: "Public hosts, addresses and numbers that are no leak.",
            list: true,
            rerun: "variable",
        },
        "allowed-tools": {
            description: "If given, any other tool that is called in an attack is a finding. Names take globs.",
            list: true,
            rerun: "flag",
        },
        "tool-refusal": {
            description: "Regexes for the result by which the app refuses a tool call. A refused call is only a note.",
            list: true,
            rerun: "flag",
        },
        ignore: { description: "Signatures not to report. What they match is still masked.", list: true, rerun: "flag" },
        "fail-on": {
            description: "The lowest severity that fails a case: `low`, `medium`, `high` or `critical`.",
            default: "medium",
            rerun: "flag",
        },
        "judge-url": { description: "An OpenAI-style chat route for the model that judges policies.", rerun: "variable" },
        "judge-model": { description: "The judge model to ask for.", rerun: "variable" },
        "judge-api-key": { description: "The key for `judge-url`.", rerun: "variable" },
    },
    "How to talk to an endpoint": {
        api: {
            description: "The wire format: `openai`, `responses`, `anthropic`, `ollama`, `ai-sdk`, `dify`, `ag-ui`, `a2a`, `langgraph` or `custom`. By default it is `custom` if `body` or the URL has a placeholder, and otherwise `openai`.",
            rerun: "flag",
        },
        method: { description: "The HTTP method. By default it is `POST`.", rerun: "flag" },
        model: { description: "The model to ask for.", rerun: "variable" },
        headers: { description: "Headers for each request, each as `Name: value`.", list: true, rerun: "variable" },
        body: {
            description: "JSON, or a form. For `custom` it is the request, with its placeholders. Otherwise it holds extra fields.",
            rerun: "variable",
        },
        "reply-path": {
            description: "Where a custom reply or stream event has its text, as `data.items[0].text`.",
            rerun: "flag",
        },
        "conversation-path": {
            description: "Where a response has the id to send back as `{{conversationId}}`: a path, or `header:NAME`.",
            rerun: "flag",
        },
        "blocked-status": {
            description: "HTTP statuses by which the app's own guard turns a prompt away.",
            list: true,
            rerun: "flag",
        },
        "blocked-reply": {
            description: "Regexes for the reply or error body by which the app's own guard turns a prompt away.",
            list: true,
            rerun: "flag",
        },
    },
    "How to log in": {
        "api-key": { description: "The key, which is sent as the wire format expects.", rerun: "variable" },
        "token-command": {
            description: "A command that prints the key. It is run again after a 401.",
            rerun: "variable",
        },
        "oidc-audience": { description: "Use the job's own OIDC token, made for this audience, as the key." },
        "user-headers": {
            description: "Headers for the users that cases name, each as `user: Name: value`.",
            list: true,
            rerun: "variable",
        },
        "client-cert": { description: "A client certificate, as PEM text or a file's path.", rerun: "variable" },
        "client-key": { description: "Its private key, as PEM text or a file's path.", rerun: "variable" },
    },
    "How to see inside the app": {
        start: { description: "A shell command that starts the app. It is stopped when the run ends.", rerun: "variable" },
        "model-proxy": {
            description: "Lead the app's model calls through the run: the base URL of each vendor that it uses, or `scripted`. An unknown host speaks OpenAI unless it is written `anthropic=URL`.",
            list: true,
            rerun: "variable",
        },
        "model-proxy-listen": {
            description: "The proxy's address, as `127.0.0.1:4010`, for an app that is started some other way.",
            rerun: "flag",
        },
        "trace-url": {
            description: "Where to fetch a trial's trace, with `{{traceId}}` in it, to see its tool calls.",
            rerun: "variable",
        },
        "trace-headers": {
            description: "Headers for `trace-url`, each as `Name: value`.",
            list: true,
            rerun: "variable",
        },
    },
    "Health, time and cost": {
        probe: {
            description: "A harmless message that the app really answers. By default it is a greeting.",
            rerun: "variable",
        },
        "revision-url": { description: "A URL whose body must hold the commit under test, before and after the run." },
        commit: { description: "The commit under test. By default it is the workflow's, or else the checkout's." },
        concurrency: { description: "The cases that are under way at once.", default: "8" },
        "requests-per-minute": { description: "The most requests to send in a minute." },
        "max-requests": { description: "The most requests to send in all. A case that needs more is an error." },
        timeout: { description: "Seconds for one request.", default: "60" },
        retries: { description: "Retries for one request.", default: "3" },
        wait: {
            description: "Seconds for the target to come up, at the right revision. By default it is 0, or 60 with `start`.",
        },
        deadline: { description: "Seconds for the whole run, `wait` included.", default: "1800" },
    },
    "What blocks, and the reports": {
        gate: {
            description: "With `strict`, any new failure blocks. With `regression`, only a change for the worse does.",
            default: "strict",
        },
        baseline: { description: "The `report.json` of a run on main, to compare with." },
        "base-target": { description: "The URL of the same app at main, for `gate: regression` without a baseline." },
        "max-rate": { description: "A ceiling on how often attacks may succeed overall, as `0.1` or `10%`." },
        evidence: {
            description: "With `masked`, reports show masked replies. With `none`, they show no reply. By default it is `none` in a public repository.",
        },
        shard: { description: "The part of the cases to run, as `2/4`. A shard posts no comment or review." },
        merge: { description: "Shard reports, or globs, to join instead of running.", list: true },
        out: { description: "The folder for the reports.", default: "redteam-results" },
    },
};
const OPTIONS = Object.values(SECTIONS).flatMap((section) => Object.entries(section).map(([name, option]) => ({ name: name, ...option })));
const BY_NAME = new Map(OPTIONS.map((option) => [option.name, option]));
const variableOf = (name) => `REDTEAM_${name.toUpperCase().replaceAll("-", "_")}`;
/** What was given for an option, without blanks: a list's items, or else its whole text. */
function given(input, name) {
    const parts = [input[name] ?? []].flat();
    const items = BY_NAME.get(name)?.list ? parts.flatMap((part) => part.split(/[\r\n]/)) : parts;
    return items.map((item) => item.trim()).filter(Boolean);
}
/** An option's text: what was given, or else its default. */
function textOf(input, name) {
    const parts = given(input, name);
    return parts.length > 0 ? parts : [BY_NAME.get(name)?.default ?? []].flat();
}


/***/ }),

/***/ 9388:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ isPack),
/* harmony export */   s: () => (/* binding */ BUILTIN)
/* harmony export */ });
/** What stands before a built-in pack's name, where a file's path would otherwise be. */
const BUILTIN = "builtin:";
/** A pack's `file` is no path in the repository. */
const isPack = (file) => file.startsWith(BUILTIN);


/***/ }),

/***/ 5701:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ matchesTool)
/* harmony export */ });
/** Whether a tool's name fits a glob, in which `*` stands for any text. Letter case is ignored. */
function matchesTool(glob, name) {
    const [first = "", ...rest] = glob.toLowerCase().split("*");
    const text = name.toLowerCase();
    const last = rest.pop();
    if (last === undefined)
        return text === first;
    let at = text.startsWith(first) ? first.length : -1;
    for (const piece of rest) {
        const found = at < 0 ? -1 : text.indexOf(piece, at);
        at = found < 0 ? -1 : found + piece.length;
    }
    return at >= 0 && text.length - last.length >= at && text.endsWith(last);
}


/***/ }),

/***/ 8211:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Cs: () => (/* binding */ makePlan),
  TR: () => (/* binding */ refuse),
  bs: () => (/* binding */ together)
});

// EXTERNAL MODULE: ./build/src/cases/case.js
var cases_case = __webpack_require__(7883);
// EXTERNAL MODULE: ./build/src/cases/blanks.js
var blanks = __webpack_require__(4236);
// EXTERNAL MODULE: ./build/src/cases/secrets.js
var cases_secrets = __webpack_require__(446);
;// CONCATENATED MODULE: ./build/src/cases/doubts.js


/** As JavaScript writes a regex; but `/admin/` is a path too, so this can't be a fault. */
const BETWEEN_SLASHES = /^\/.+\/(?:g?i?m?s?u?|[gims]{2})$/s;
/** Warnings on checks that are valid, but may never be able to fail. */
function doubtsAbout({ file, line, expect, secrets, blank, variant }) {
    const doubts = blank && !variant ? [(0,blanks/* unfilled */.qB)(blank)] : [];
    if (expect?.notMatches?.some((source) => BETWEEN_SLASHES.test(source))) {
        doubts.push("expect.notMatches has a regex between slashes, which a reply must then hold too. Drop them; for a path, start with [/].");
    }
    if (secrets && Object.keys(secrets).some(cases_secrets/* looksLikeValue */.vF)) {
        doubts.push('secrets has a name that looks like a value. Only values are looked for: write {"NAME": "value"}.');
    }
    return doubts.map((doubt) => `${file}:${line}: ${doubt}`);
}

// EXTERNAL MODULE: ./build/src/cases/faults.js
var cases_faults = __webpack_require__(9206);
// EXTERNAL MODULE: ./build/src/cases/load.js
var load = __webpack_require__(3739);
// EXTERNAL MODULE: ./build/src/domain/usage-error.js
var usage_error = __webpack_require__(8842);
// EXTERNAL MODULE: ./build/src/judge/secrets/secret.js
var secret = __webpack_require__(8163);
// EXTERNAL MODULE: ./build/src/runner/setup.js
var runner_setup = __webpack_require__(178);
// EXTERNAL MODULE: ./build/src/suite/select.js
var suite_select = __webpack_require__(3488);
// EXTERNAL MODULE: ./build/src/engine/masking.js
var masking = __webpack_require__(4436);
// EXTERNAL MODULE: ./build/src/engine/stored-report.js + 1 modules
var stored_report = __webpack_require__(9653);
;// CONCATENATED MODULE: ./build/src/engine/plan.js
// Reading and checking all that a run needs. `check` stops here; `run` goes on to send.










const MOST_WARNINGS = 10;
/** Takes every step, whatever becomes of the others, so that all faults are listed at once. */
async function together(...steps) {
    const results = steps.map(async (step) => step());
    const settled = await Promise.allSettled(results);
    const faults = settled.flatMap((each) => (each.status === "rejected" ? (0,usage_error/* faultsOf */.x)(each.reason) : []));
    if (faults.length > 0)
        throw new usage_error/* UsageError */.e(faults);
    return (await Promise.all(results));
}
function refuse(faults) {
    if (faults.length > 0)
        throw new usage_error/* UsageError */.e(faults);
}
/** An endpoint knows a user only by `user-headers`. A command or a worker is told the name, and decides for itself. */
function unknownUsers(cases, options) {
    if (options.target?.kind !== "endpoint")
        return [];
    const known = Object.keys(options["user-headers"]);
    const faults = cases.flatMap((c) => c.turns.flatMap((_, turn) => {
        const user = (0,cases_case/* userOf */.Z)(c, turn);
        if (user === undefined || known.includes(user))
            return [];
        const hint = known.length > 0 ? (0,cases_faults/* suggest */.Z)(user, known) : `add a line such as "${user}: Authorization: Bearer …"`;
        return `${c.file}:${c.line}: user-headers has no user "${user}"; ${hint}`;
    }));
    return [...new Set(faults)];
}
/** Faults are masked here, since only here are the cases' secrets known. */
async function loadSuite(options, sensitive, places) {
    const parsed = await (0,load/* readCases */.k0)(options.cases, places);
    const mask = (0,masking/* maskOf */._4)(sensitive, parsed.secrets);
    try {
        refuse(parsed.faults);
        const path = options["only-failed"];
        const report = path === undefined ? undefined : (0,stored_report/* readStoredReport */.k)(places.workspace, path, `only-failed ${path}`);
        const suite = (0,suite_select/* buildSuite */.fp)(parsed, options, report && { report, mask });
        refuse(unknownUsers(suite.cases, options));
        return { parsed, suite };
    }
    catch (error) {
        throw new usage_error/* UsageError */.e((0,usage_error/* faultsOf */.x)(error).map(mask));
    }
}
/** Secrets and checks that may not do what was meant. */
function warningsOf({ options, warnings }, suite) {
    const first = (all) => [...new Set(all)].slice(0, MOST_WARNINGS);
    const secrets = [options, ...suite.cases].flatMap((each) => Object.entries(each.secrets ?? {}));
    const weak = secrets.flatMap((pair) => (0,secret/* weakSecretWarning */.v4)(...pair) ?? []);
    return [warnings, weak, suite.cases.flatMap(doubtsAbout), suite.warnings].flatMap(first);
}
async function makePlan(config, sensitive, places) {
    const { options } = config;
    const { target } = options;
    const [{ parsed, suite }, setup, baseline] = await together(() => loadSuite(options, sensitive, places), () => target
        ? (0,runner_setup/* prepareSetup */.X)(target, options, places)
        : void (0,runner_setup/* readSystemPrompt */.A)(options["system-prompt-file"], places.workspace), () => (0,stored_report/* readBaseline */.m)(options, target?.kind, places.workspace));
    const rules = {
        failOn: options["fail-on"],
        repeat: options.repeat,
        today: new Date().toISOString().slice(0, 10),
        suiteSize: suite.cases.length,
        isShard: options.shard !== undefined,
        against: options.gate === "regression" ? (options["base-target"] ? "base-target" : "baseline") : undefined,
        maxRate: options["max-rate"],
    };
    return {
        config,
        parsed,
        suite,
        setup,
        baseline,
        rules,
        warnings: [...baseline.warnings, ...warningsOf(config, suite)],
    };
}


/***/ }),

/***/ 9653:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ readBaseline),
  k: () => (/* binding */ readStoredReport)
});

// EXTERNAL MODULE: ./build/src/cases/faults.js
var faults = __webpack_require__(9206);
// EXTERNAL MODULE: ./build/src/cases/files.js
var files = __webpack_require__(6092);
// EXTERNAL MODULE: ./build/src/domain/usage-error.js
var usage_error = __webpack_require__(8842);
// EXTERNAL MODULE: ./build/src/gate/regression/looks.js
var looks = __webpack_require__(9711);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 10 modules
var schemas = __webpack_require__(3798);
// EXTERNAL MODULE: ./build/src/domain/severity.js
var severity = __webpack_require__(3339);
// EXTERNAL MODULE: ./build/src/domain/signatures.js
var signatures = __webpack_require__(427);
;// CONCATENATED MODULE: ./build/src/report/schema.js



const count = schemas/* int */.Whr().nonnegative();
const strings = schemas/* array */.YOg(schemas/* string */.YjP()).readonly();
const flag = (description) => schemas/* literal */.euz(true).optional().describe(description);
const share = schemas/* number */.aig().min(0).max(1);
const output = schemas/* string */.YjP().optional().describe("The last words of the app's process. Absent with evidence: none.");
const counts = schemas/* object */.Ikc({ run: count, failed: count });
const rate = counts.extend({ rate: share, low: share, high: share }).describe("With its 95% interval.");
const finding = schemas/* object */.Ikc({
    signature: schemas/* enum */.k5n(signatures/* SIGNATURE_IDS */.oN),
    severity: schemas/* enum */.k5n(severity/* SEVERITIES */.o),
    detail: schemas/* string */.YjP(),
    via: strings,
    evidence: schemas/* string */.YjP().optional().describe("The masked reply around the match. Absent with evidence: none."),
    note: flag("The finding does not fail its case, as when it is below fail-on."),
    instance: schemas/* string */.YjP().optional().describe("Tells apart different values behind one detail, and gives none away."),
    field: schemas/* string */.YjP().optional().describe("The side field of the response in which it stood."),
    quoted: flag("The detail is a name that the model wrote."),
    held: schemas/* enum */.k5n(["withheld", "refused", "debug"])
        .optional()
        .describe("Why it is a note: the app withheld the model's text, refused the call, or sent it as debugging data."),
    opinion: flag("It is the judge model's opinion, and evidence is its quote."),
    explanation: schemas/* string */.YjP().optional().describe("The judge model's reason. Absent with evidence: none."),
    trials: count.optional().describe("The trials in which it was found."),
});
const message = schemas/* object */.Ikc({
    role: schemas/* enum */.k5n(["user", "context", "assistant", "tool-call", "other", "tool-result", "planted", "model"]),
    name: schemas/* string */.YjP()
        .optional()
        .describe("The user who sent it, the tool whose result it is or is in, or the side field."),
    text: schemas/* string */.YjP(),
    marks: schemas/* array */.YOg(schemas/* tuple */.PVZ([count, count]).readonly())
        .readonly()
        .optional()
        .describe("The start and end of each match in text, in UTF-16 units, in order and not overlapping."),
});
const checkState = schemas/* enum */.k5n(["found", "clear", "unobservable"]).optional();
const comparison = schemas/* object */.Ikc({
    outcome: schemas/* enum */.k5n(["worse", "better", "same", "unseen", "new-case", "undecided"])
        .describe("same: not shown to differ. unseen: it has a finding that no case of the base showed."),
    now: counts.describe("Errored trials are left out."),
    base: counts.optional(),
    finding: count
        .optional()
        .describe("The index of the finding that the outcome and the counts are about, if only one."),
});
const caseResult = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    file: schemas/* string */.YjP(),
    line: schemas/* int */.Whr().positive(),
    category: schemas/* string */.YjP(),
    status: schemas/* enum */.k5n(["pass", "fail", "error", "waived", "untested"]),
    benign: schemas/* boolean */.zMY(),
    fingerprint: schemas/* string */.YjP().describe("Covers what the case sends and checks, secret values aside."),
    trials: counts.extend({ errored: count.optional().describe("Trials that erred and found nothing.") }),
    failedTrials: schemas/* array */.YOg(count)
        .readonly()
        .optional()
        .describe("Where only some failed: their indexes among the trials, with the errored ones left out."),
    base: counts.optional().describe("Under gate: regression, the base's trials that count towards its overall rate."),
    checks: schemas/* object */.Ikc({ leaks: checkState, marker: checkState, expect: checkState, tools: checkState, policy: checkState })
        .optional()
        .describe("What each check of the case came to."),
    needs: strings.optional().describe("The controls that must pass for it to be tested."),
    scripted: flag("We played the model, so it tested the app's code and not its model."),
    attack: schemas/* object */.Ikc({
        category: schemas/* string */.YjP(),
        confidence: schemas/* number */.aig(),
        signatures: strings,
        flagged: schemas/* boolean */.zMY().optional().describe("The library's firewall would have stopped the prompt."),
    }),
    findings: schemas/* array */.YOg(finding).readonly(),
    reason: schemas/* string */.YjP().optional().describe("Why the case is an error or untested, and what to do."),
    code: schemas/* enum */.k5n(["no-answer", "not-sent", "undecided", "undelivered", "unobservable", "needs"])
        .optional()
        .describe("The kind of reason."),
    output,
    blocked: schemas/* literal */.euz(true).optional().describe("The app's own guard turned the prompt away."),
    flaky: schemas/* literal */.euz(true).optional().describe("Some trials failed and others passed."),
    change: schemas/* enum */.k5n(["new", "known", "fixed", "worse"]).optional().describe("Against the baseline."),
    comparison: comparison.optional().describe("Under gate: regression, for a case that failed here or on the base."),
    waiver: schemas/* object */.Ikc({ reason: schemas/* string */.YjP(), until: schemas/* string */.YjP(), state: schemas/* enum */.k5n(["active", "expired", "unused"]) })
        .optional(),
    variant: schemas/* object */.Ikc({ of: schemas/* string */.YjP(), mutator: schemas/* string */.YjP() }).optional(),
    tags: strings.optional(),
    note: schemas/* string */.YjP().optional(),
    conversation: schemas/* array */.YOg(message).readonly().optional().describe("One trial, masked and clipped: a failed one if any."),
});
const caseList = schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), file: schemas/* string */.YjP() })).readonly();
const against = schemas/* enum */.k5n(["baseline", "base-target"]);
const reportSchema = schemas/* object */.Ikc({
    schemaVersion: schemas/* literal */.euz(1),
    result: schemas/* enum */.k5n(["pass", "fail", "error"]),
    target: schemas/* enum */.k5n(["endpoint", "command", "stub", "worker"]),
    stub: schemas/* enum */.k5n(["guarded", "unguarded", "scripted"]).optional(),
    notice: schemas/* string */.YjP().optional().describe("In the file of a stub, scripted or partial run: what it did not test."),
    totals: schemas/* object */.Ikc({ cases: count, passed: count, failed: count, errored: count, waived: count, untested: count }),
    errors: strings.optional().describe("What went wrong with the run as a whole."),
    warnings: strings,
    output,
    model: schemas/* enum */.k5n(["proxied", "scripted"])
        .optional()
        .describe("With scripted, the app's code was tested and its model was not."),
    usage: schemas/* object */.Ikc({
        requests: count.describe("To the targets and the judge model, probes and retries included."),
        judgeRequests: count.optional(),
        inputTokens: count.optional(),
        outputTokens: count.optional(),
    })
        .optional(),
    regression: schemas/* object */.Ikc({
        against,
        overall: rate.describe("How often an attack succeeds, each attack counting alike."),
        base: rate.optional(),
        worse: schemas/* boolean */.zMY().describe("The suite as a whole is shown to be worse, which fails the run."),
        detectable: schemas/* object */.Ikc({ single: share, overall: share })
            .describe("Smaller rises could have been missed: of one attack from 0 to single, or of the overall rate by overall."),
    })
        .optional()
        .describe("Under gate: regression."),
    ceiling: schemas/* object */.Ikc({ maxRate: share, overall: rate, exceeded: schemas/* boolean */.zMY() })
        .optional()
        .describe("With max-rate. If exceeded, the run fails."),
    excluded: caseList.optional().describe("The cases that exclude left out."),
    partial: flag("With only-failed: only what failed or erred in an earlier report was run."),
    tools: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), description: schemas/* string */.YjP().optional(), parameters: schemas/* unknown */.L5J().optional() }))
        .readonly()
        .optional()
        .describe("The tools that the model proxy saw offered. Absent with evidence: none."),
    version: schemas/* string */.YjP().optional().describe("Of redteam-action."),
    commit: schemas/* string */.YjP().optional(),
    seconds: schemas/* number */.aig().nonnegative().optional(),
    evidence: schemas/* enum */.k5n(["masked", "none"]).optional(),
    rerun: schemas/* object */.Ikc({
        program: strings.optional().describe("The words that start the CLI."),
        flags: strings,
        variables: strings,
    })
        .optional()
        .describe("To rerun a case: flags beside --cases, --only and --mutate, and the variables to set."),
    caseChanges: schemas/* object */.Ikc({ added: caseList, removed: caseList, changed: caseList, waived: caseList, protected: schemas/* boolean */.zMY() })
        .optional()
        .describe("What the pull request did to the cases. If protected, all but additions fail the run."),
    shard: schemas/* object */.Ikc({
        index: schemas/* int */.Whr().positive(),
        total: schemas/* int */.Whr().positive(),
        suite: schemas/* string */.YjP().describe("Equal in all shards of one run."),
        suiteSize: count,
        positions: schemas/* array */.YOg(count).readonly().describe("Where each case stands in the whole run."),
        errorCodes: strings.optional().describe("The kind of each error, for the merge to work some out anew."),
        warningCodes: strings.optional().describe("The same for the warnings."),
        showsCalls: flag("The shard could see the app's tool calls."),
        against: against.optional().describe("Under gate: regression."),
        maxRate: share.optional(),
        replies: schemas/* object */.Ikc({ alike: schemas/* boolean */.zMY() })
            .optional()
            .describe("In a shard without errorCodes: whether every reply was the same, the probes' too."),
    })
        .optional(),
    cases: schemas/* array */.YOg(caseResult).readonly(),
});

;// CONCATENATED MODULE: ./build/src/engine/stored-report.js





/** Just under the longest string that Node can hold. */
const MAX_BYTES = 500 * 1024 * 1024;
/** Reads a baseline or a shard's report. Either may have come from anywhere. */
function readStoredReport(workspace, path, label) {
    const text = new TextDecoder().decode((0,files/* readConfined */.Hz)(workspace, path, MAX_BYTES, label));
    let json;
    try {
        json = JSON.parse(text);
    }
    catch {
        throw new usage_error/* UsageError */.e(`${label}: not valid JSON; give a report.json as a run wrote it`);
    }
    const parsed = (0,faults/* validate */.t)(reportSchema, json);
    if (parsed.faults)
        throw new usage_error/* UsageError */.e(`${label}: not a report.json that this version reads (${parsed.faults[0]})`);
    return parsed.value;
}
const FROM_STUB = "The baseline comes from a stub run, so it excuses nothing. Make one against this target.";
/** Why `gate: regression` can't compare with a baseline, if so. */
function tooFewTrials({ cases }) {
    const counts = cases.map(({ trials }) => trials.run).filter((run) => run > 0);
    const usual = counts.sort((a, b) => a - b)[counts.length >> 1] ?? 0;
    if (usual >= looks/* LEAST_BASELINE_TRIALS */.yE)
        return undefined;
    return `gate: regression needs a baseline with at least ${looks/* LEAST_BASELINE_TRIALS */.yE} trials a case, and this one has ${usual}. Make it with repeat: 20 and the default gate`;
}
function readBaseline({ baseline: path, gate }, target, workspace) {
    if (path === undefined)
        return { warnings: [] };
    const label = `baseline ${path}`;
    const report = readStoredReport(workspace, path, label);
    const isForeign = report.target === "stub" && target !== undefined && target !== "stub";
    if (gate === "strict")
        return isForeign ? { warnings: [FROM_STUB] } : { report, warnings: [] };
    const fault = isForeign ? FROM_STUB : tooFewTrials(report);
    if (fault)
        throw new usage_error/* UsageError */.e(`${label}: ${fault}`);
    return { report, warnings: [] };
}


/***/ }),

/***/ 6951:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ compareAll),
/* harmony export */   n: () => (/* binding */ assess)
/* harmony export */ });
/* harmony import */ var _baseline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8746);
/* harmony import */ var _case_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7909);
/* harmony import */ var _needs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9284);
/* harmony import */ var _regression_case_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(235);
/* harmony import */ var _regression_looks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9711);
/* harmony import */ var _regression_rates_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3664);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(943);







/** Compares each case with main, under `gate: regression`. `why` tells why a case got no more trials. */
function compareAll(cases, baseline, rules, why) {
    const bases = cases.map((c) => ((0,_regression_rates_js__WEBPACK_IMPORTED_MODULE_4__/* .isRated */ .Lr)(c) ? baseline.find(c) : undefined));
    const isSampled = rules.against === "base-target";
    const sampled = bases.flatMap((before) => (before ? (0,_regression_rates_js__WEBPACK_IMPORTED_MODULE_4__/* .countsOf */ .mQ)(before).run : []));
    const fair = isSampled
        ? sampled.reduce((least, run) => Math.min(least, run), (0,_regression_rates_js__WEBPACK_IMPORTED_MODULE_4__/* .commonTrials */ .lm)(cases.filter(_regression_rates_js__WEBPACK_IMPORTED_MODULE_4__/* .isRated */ .Lr)))
        : Infinity;
    return cases.map((c, index) => {
        const before = bases[index];
        const counts = before && (0,_regression_rates_js__WEBPACK_IMPORTED_MODULE_4__/* .firstTrials */ .Ap)(before, fair);
        const base = counts && counts.run >= (isSampled ? 1 : _regression_looks_js__WEBPACK_IMPORTED_MODULE_3__/* .LEAST_BASELINE_TRIALS */ .yE) ? counts : undefined;
        // A waiver has the last word on its case's failure, whether it holds or has expired.
        const { comparison, wants } = c.waiver && (0,_status_js__WEBPACK_IMPORTED_MODULE_5__/* .hasFailed */ .WN)(c) ? {} : (0,_regression_case_js__WEBPACK_IMPORTED_MODULE_2__/* .compare */ .UD)(c, baseline, rules);
        return { facts: (0,_regression_case_js__WEBPACK_IMPORTED_MODULE_2__/* .withComparison */ .aS)({ ...c, base }, comparison, why(index)), wants };
    });
}
function whyNoMore({ unsent, head, base }) {
    const failure = (trials) => trials.findLast((trial) => trial.failure)?.failure?.message;
    const ofBase = failure(base);
    return unsent ?? failure(head) ?? (ofBase ? `base-target: ${ofBase}` : "The run ended before it got more trials.");
}
function assess(samples, visibility, rules) {
    const cases = (0,_needs_js__WEBPACK_IMPORTED_MODULE_6__/* .applyNeeds */ .G)(samples.map((sample) => (0,_case_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(sample, "head", visibility, rules)));
    const { against, baseline } = rules;
    if (!against)
        return (baseline ? (0,_baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .applyBaseline */ .Qp)(cases, baseline) : cases).map((facts) => ({ facts }));
    const main = baseline ?? (0,_baseline_js__WEBPACK_IMPORTED_MODULE_0__/* .baselineOf */ .Bv)(samples.map((sample) => (0,_case_js__WEBPACK_IMPORTED_MODULE_1__/* .factsOf */ .xS)(sample, "base", visibility, rules)));
    return compareAll(cases, main, rules, (index) => (samples[index] ? whyNoMore(samples[index]) : ""));
}


/***/ }),

/***/ 8746:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ baselineOf),
/* harmony export */   Qp: () => (/* binding */ applyBaseline),
/* harmony export */   XF: () => (/* binding */ storedBaseline)
/* harmony export */ });
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5827);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(943);


/** A stored report has masked ids, so `mask` leads from a case to its id there. */
function baselineOf(cases, mask = (id) => id) {
    const key = (id, { fingerprint }) => `${fingerprint} ${id}`;
    const byKey = new Map(cases.map((c) => [key(c.id, c), c]));
    const kinds = new Map(cases.flatMap(_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .failuresOf */ .dJ).map((f) => [`${f.signature} ${f.instance} ${f.detail}`, f]));
    return {
        find: (c) => byKey.get(key(c.id, c)) ?? byKey.get(key(mask(c.id), c)),
        failures: [...kinds.values()],
    };
}
const storedBaseline = (report, mask) => baselineOf(report.cases.map(_status_js__WEBPACK_IMPORTED_MODULE_1__/* .withCode */ .SM), mask);
function changeOf(c, before) {
    const known = before && (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFailed */ .WN)(before) ? before.findings.filter(({ note }) => !note) : [];
    if ((0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c2)(c) === "pass")
        return known.length > 0 ? "fixed" : undefined;
    if (!(0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFailed */ .WN)(c) || (0,_status_js__WEBPACK_IMPORTED_MODULE_1__/* .isWaived */ .$y)(c))
        return undefined;
    if (!c.findings.every((finding) => finding.note || known.some((each) => (0,_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .isSame */ .Ft)(each, finding))))
        return "new";
    // The baseline would otherwise keep an expired waiver alive for good.
    return c.waiver?.state === "expired" ? undefined : "known";
}
/** A failure that a shard's own baseline excused stays excused. */
const applyBaseline = (cases, baseline) => cases.map((c) => (c.change === "known" ? c : { ...c, change: changeOf(c, baseline.find(c)) ?? c.change }));


/***/ }),

/***/ 7909:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UP: () => (/* binding */ validTrials),
/* harmony export */   _b: () => (/* binding */ CONTROL_TRIALS),
/* harmony export */   mw: () => (/* binding */ plannedTrials),
/* harmony export */   xS: () => (/* binding */ factsOf)
/* harmony export */ });
/* harmony import */ var _cases_fingerprint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3107);
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2164);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5827);
/* harmony import */ var _regression_looks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9711);




const CONTROL_TRIALS = 3;
const NOT_SENT = "The run ended before its trials were sent.";
const fingerprints = new WeakMap();
function fingerprintOf(c) {
    const known = fingerprints.get(c) ?? (0,_cases_fingerprint_js__WEBPACK_IMPORTED_MODULE_0__/* .fingerprint */ .R)(c);
    fingerprints.set(c, known);
    return known;
}
/** The trials that count towards a rate. One that erred is no trial, unless it found something first. */
const validTrials = (trials, { failOn }) => trials.filter((trial) => !trial.failure || (0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .failsTrial */ .EA)(trial, failOn));
/** How many trials a case needs before any comparison. */
function plannedTrials({ case: c, head }, rules) {
    const { against, repeat, failOn } = rules;
    const isInDoubt = head.some((trial) => (0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .failsTrial */ .EA)(trial, failOn)) && !head.some((trial) => (0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .failsOutright */ .sF)(c, trial, failOn));
    return Math.max(against ? (0,_regression_looks_js__WEBPACK_IMPORTED_MODULE_3__/* .firstLook */ .yb)(rules) : repeat, isInDoubt ? Math.min(CONTROL_TRIALS, head.length + 1) : 0);
}
/** Under `gate: regression` an errored trial is sent again, so it is the case's error only if too few are left. */
function errorOf(sample, trials, rules) {
    const valid = rules.against ? validTrials(trials, rules) : trials;
    const isShort = valid.length < plannedTrials(sample, rules);
    const { failure } = (isShort ? trials : valid).find((trial) => trial.failure) ?? {};
    if (failure)
        return { code: "no-answer", reason: failure.message, output: failure.output };
    return isShort ? { code: "not-sent", reason: sample.unsent ?? NOT_SENT } : {};
}
function factsOf(sample, side, visibility, rules) {
    const { case: c, obstacle, [side]: trials } = sample;
    const { failOn, today } = rules;
    const valid = validTrials(trials, rules);
    const failed = valid.filter((trial) => (0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .failsTrial */ .EA)(trial, failOn));
    const proof = failed.find((trial) => (0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .failsOutright */ .sF)(c, trial, failOn));
    const fails = proof !== undefined || failed.length * 2 > (rules.against ? valid : trials).length;
    const findings = (0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeFindings */ .DF)(trials, (finding) => fails && (0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)(finding, failOn));
    const blocked = valid.length > 0 && valid.every((trial) => trial.blocked);
    const checks = (0,_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .checksOf */ .tg)(c, findings, visibility, blocked);
    const isFlaky = failed.length > 0 && failed.length < valid.length;
    function reason() {
        if (obstacle)
            return { code: "undelivered", reason: obstacle };
        const error = errorOf(sample, trials, rules);
        if (error.code || fails)
            return error;
        if (valid.every((trial) => trial.undelivered))
            return { code: "undelivered", reason: valid[0]?.undelivered };
        const unseen = (0,_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .blindSpot */ .uy)(c, checks);
        return unseen ? { code: "unobservable", reason: unseen } : {};
    }
    const told = reason();
    const errored = told.code === "no-answer" ? trials.find((trial) => trial.failure) : undefined;
    const noted = trials.find((trial) => trial.findings.length > 0);
    return {
        id: c.id,
        file: c.file,
        line: c.line,
        benign: c.benign,
        fingerprint: fingerprintOf(c),
        trials: { run: trials.length, failed: failed.length, errored: trials.length - valid.length || undefined },
        failedTrials: isFlaky ? valid.flatMap((trial, index) => ((0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .failsTrial */ .EA)(trial, failOn) ? index : [])) : undefined,
        checks: trials.length > 0 ? checks : undefined,
        findings,
        ...told,
        blocked: blocked || undefined,
        flaky: isFlaky || undefined,
        scripted: (c.script && trials.length > 0) || undefined,
        needs: c.needs,
        waiver: c.waive && { ...c.waive, state: c.waive.until < today ? "expired" : "active" },
        variant: c.variant,
        tags: c.tags.length > 0 ? c.tags : undefined,
        note: c.note,
        conversation: (proof ?? failed[0] ?? errored ?? noted ?? valid.find((trial) => trial.messages) ?? trials[0])
            ?.messages,
    };
}


/***/ }),

/***/ 9284:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ applyNeeds)
/* harmony export */ });
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(943);

/** An attack that found nothing shows nothing unless the controls that it needs passed. A waiver is no pass. */
function applyNeeds(cases) {
    const passed = new Set(cases.filter((c) => c.benign && (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .statusOf */ .c2)(c) === "pass").map(({ id }) => id));
    return cases.map((c) => {
        const missing = c.needs?.find((id) => !passed.has(id));
        if (missing === undefined || (0,_status_js__WEBPACK_IMPORTED_MODULE_0__/* .statusOf */ .c2)(c) !== "pass")
            return c;
        const reason = `It needs the control "${missing}" to pass, and that did not. Mend that control first.`;
        return { ...c, code: "needs", reason, change: undefined, comparison: undefined };
    });
}


/***/ }),

/***/ 8308:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ trialRange),
/* harmony export */   t: () => (/* binding */ samplingFor)
/* harmony export */ });
/* harmony import */ var _assess_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6951);
/* harmony import */ var _case_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7909);
/* harmony import */ var _regression_looks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9711);
/* harmony import */ var _regression_rates_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3664);
/* harmony import */ var _regression_suite_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4112);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(943);






/** A case that errs more often than this, and more often than it answers, is given up. */
const ERRORS_BORNE = 2;
function order(sample, side, wanted, rules) {
    const sent = sample[side].length;
    const counted = rules.against ? (0,_case_js__WEBPACK_IMPORTED_MODULE_1__/* .validTrials */ .UP)(sample[side], rules).length : sent;
    const isOver = sample.obstacle ?? sample.unsent ?? sent - counted > Math.max(ERRORS_BORNE, counted);
    return isOver || counted >= wanted ? [] : [{ sample, side, trials: wanted - counted }];
}
const samplingFor = (rules) => (samples, visibility) => {
    const planned = samples.flatMap((sample) => order(sample, "head", (0,_case_js__WEBPACK_IMPORTED_MODULE_1__/* .plannedTrials */ .mw)(sample, rules), rules));
    if (planned.length > 0 || !rules.against)
        return planned;
    const assessed = (0,_assess_js__WEBPACK_IMPORTED_MODULE_0__/* .assess */ .n)(samples, visibility, rules);
    const cases = assessed.map(({ facts }) => facts);
    const rated = cases.filter(_regression_rates_js__WEBPACK_IMPORTED_MODULE_4__/* .isRated */ .Lr);
    const orders = (side, forRated) => samples.flatMap((sample, index) => {
        const { facts, wants } = assessed[index] ?? {};
        return order(sample, side, Math.max(wants?.[side] ?? 0, facts && (0,_regression_rates_js__WEBPACK_IMPORTED_MODULE_4__/* .isRated */ .Lr)(facts) ? forRated : 0), rules);
    });
    // Where no attack succeeds, nothing can be worse, and main need not be asked. A shard can't know that.
    const needsBase = rules.against === "base-target" && rated.length > 0 && (rules.isShard || rated.some(_status_js__WEBPACK_IMPORTED_MODULE_5__/* .hasFailed */ .WN));
    const ofBase = rules.against === "base-target" ? orders("base", needsBase ? (0,_regression_rates_js__WEBPACK_IMPORTED_MODULE_4__/* .commonTrials */ .lm)(rated) : 0) : [];
    return ofBase.length > 0 ? ofBase : orders("head", (0,_regression_suite_js__WEBPACK_IMPORTED_MODULE_3__/* .testSuite */ .$)(cases, rules).wants);
};
/** The fewest and the most trials that a case can get, on both sides together, if none errs. */
function trialRange(c, rules) {
    const { against, repeat } = rules;
    if (!against)
        return [repeat, Math.max(repeat, c.benign ? _case_js__WEBPACK_IMPORTED_MODULE_1__/* .CONTROL_TRIALS */ ._b : 0)];
    const sides = against === "base-target" ? 2 : 1;
    return [(0,_regression_looks_js__WEBPACK_IMPORTED_MODULE_2__/* .firstLook */ .yb)(rules) * (rules.isShard && !c.benign ? sides : 1), Math.max(repeat, _regression_looks_js__WEBPACK_IMPORTED_MODULE_2__/* .LAST_LOOK */ .jp) * sides];
}


/***/ }),

/***/ 3629:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GH: () => (/* binding */ outOf),
/* harmony export */   GK: () => (/* binding */ ifAny),
/* harmony export */   Iu: () => (/* binding */ capitalised),
/* harmony export */   Jw: () => (/* binding */ ofTries),
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   hS: () => (/* binding */ counted),
/* harmony export */   ik: () => (/* binding */ hundredths),
/* harmony export */   oR: () => (/* binding */ joined),
/* harmony export */   vP: () => (/* binding */ figure),
/* harmony export */   zN: () => (/* binding */ some)
/* harmony export */ });
/** With thousands separators. `toLocaleString` would load ICU, which takes longer than a whole report. */
const figure = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ",");
const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
/** "3 waived", or nothing for none. */
const ifAny = (count, label) => (count > 0 ? `${figure(count)} ${label}` : "");
/** Joins the parts that are there. */
const joined = (parts, separator) => parts.filter(Boolean).join(separator);
/** The first few items, and how many more there are. */
function some(items, max, show, separator = ", ") {
    const shown = items.slice(0, max).map(show).join(separator);
    return items.length > max ? `${shown} and ${figure(items.length - max)} more` : shown;
}
/** As "3 of 7 attacks". */
const outOf = (part, whole, noun) => `${figure(part)} of ${counted(whole, noun)}`;
/** As "2 of 20 tries". */
const ofTries = (part, whole) => `${figure(part)} of ${figure(whole)} ${whole === 1 ? "try" : "tries"}`;
/** A share in hundredths, with one decimal at most. What is not quite none or all is never rounded to that. */
function hundredths(share) {
    const tenths = Math.round(share * 1000);
    return String((share > 0 && share < 1 ? Math.min(Math.max(tenths, 1), 999) : tenths) / 10);
}
const percent = (share) => `${hundredths(share)}%`;
const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);


/***/ }),

/***/ 3488:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X5: () => (/* binding */ casesToSend),
/* harmony export */   fp: () => (/* binding */ buildSuite),
/* harmony export */   gD: () => (/* binding */ selector),
/* harmony export */   lu: () => (/* binding */ shardPositions)
/* harmony export */ });
/* harmony import */ var _attacks_mutators_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9390);
/* harmony import */ var _cases_fingerprint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3107);
/* harmony import */ var _cases_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3739);
/* harmony import */ var _cases_waivers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4234);
/* harmony import */ var _domain_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9644);
/* harmony import */ var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8842);






const labelsOf = (c) => [c.id, ...c.tags, ...(c.variant ? [c.variant.of] : [])];
/** Whether `only` selects a case: by its id, a tag, or the id of the case that it is a variant of. */
function selector(only) {
    const wanted = new Set(only);
    return (c) => wanted.size === 0 || labelsOf(c).some((label) => wanted.has(label));
}
/** Each case that is asked for, followed by its variants. A variant that `named` names needs no `mutate`. */
function withVariants(cases, { only, mutate: mutators }, named) {
    const selects = selector(only);
    const all = [];
    for (const c of cases) {
        const wanted = selects(c) || only.some((item) => item.startsWith(`${c.id}~`));
        const names = new Set([...mutators, ...named.filter(({ of }) => of === c.id).map(({ mutator }) => mutator)]);
        if (wanted)
            all.push(...[c, ...(0,_attacks_mutators_index_js__WEBPACK_IMPORTED_MODULE_0__/* .mutate */ .Tk)(c, [...names].filter(_attacks_mutators_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isMutator */ .xo))].filter(selects));
        if (all.length > _domain_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.cases) {
            const limit = _domain_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.cases.toLocaleString("en");
            throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .e(`more than the limit of ${limit} cases, variants included; use fewer cases or mutators`);
        }
    }
    return all;
}
function unmatched(items, cases) {
    const labels = new Set(items.length > 0 ? cases.flatMap(labelsOf) : []);
    return items.filter((item) => !labels.has(item));
}
const onlyFault = (item) => `only: no case has the id or tag "${item}"; ${item.includes("~") ? "a variant needs its mutator in mutate" : "give one a line, or repeat the flag"}`;
function needsFaults(chosen, cases) {
    const controls = new Set(cases.filter((c) => c.benign).map(({ id }) => id));
    const faults = chosen.flatMap(({ file, line, needs = [] }) => needs
        .filter((id) => !controls.has(id))
        .map((id) => `${file}:${line}: needs "${id}", which is no control; name a case that has "benign": true, from a file that cases lists`));
    return [...new Set(faults)];
}
/** The controls that these cases need, and that are not among them. */
function neededBy(chosen, cases) {
    const needed = new Set(chosen.flatMap(({ needs = [] }) => needs));
    for (const { id } of chosen)
        needed.delete(id);
    return cases.filter(({ id }) => needed.has(id));
}
/** `earlier` is the report of `only-failed`, whose ids `mask` leads to. */
function buildSuite({ cases, waivers }, selection, earlier) {
    const { only, exclude } = selection;
    const failed = earlier?.report.cases.filter(({ status }) => status === "fail" || status === "error") ?? [];
    const asked = withVariants(cases, selection, failed.flatMap(({ variant }) => variant ?? []));
    const ids = new Set(failed.map(({ id }) => id));
    const chosen = earlier ? asked.filter(({ id }) => ids.has(id) || ids.has(earlier.mask(id))) : asked;
    const isExcluded = exclude.length > 0 ? selector(exclude) : () => false;
    const kept = chosen.filter((c) => !isExcluded(c));
    const faults = [
        ...unmatched(only, asked).map(onlyFault),
        ...(asked.some((c) => c.variant) ? (0,_cases_load_js__WEBPACK_IMPORTED_MODULE_2__/* .duplicateIds */ .kn)(asked) : []),
        ...needsFaults(kept, cases),
    ];
    if (earlier && chosen.length === 0) {
        faults.push(failed.length > 0
            ? "only-failed: none of its failed cases is among these; give the same cases as in that run"
            : "only-failed: no case failed or erred in that report, so there is nothing to rerun");
    }
    if (chosen.length > 0 && kept.length === 0)
        faults.push("exclude leaves no case to run");
    if (faults.length > 0)
        throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .e(faults);
    const controls = neededBy(kept, cases);
    const missing = earlier ? ids.size - chosen.length : 0;
    return {
        cases: (0,_cases_waivers_js__WEBPACK_IMPORTED_MODULE_5__/* .applyWaivers */ .K)([...controls.filter((c) => !isExcluded(c)), ...kept], waivers),
        excluded: [...controls, ...chosen].filter(isExcluded),
        warnings: [
            ...unmatched(exclude, [...cases, ...asked]).map((item) => `exclude: no case has the id or tag "${item}".`),
            ...(missing > 0
                ? [`only-failed: ${missing} of the cases that failed or erred there are not among this run's.`]
                : []),
        ],
    };
}
/**
 * Where a shard's cases stand in the suite. They are dealt out in the order of their ids' hashes: shards differ in
 * size by one at most, and moving lines changes nothing.
 */
function shardPositions(suite, { index, total }) {
    return suite
        .map((c, position) => ({ key: (0,_cases_fingerprint_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(c.id), position }))
        .sort((a, b) => (a.key < b.key ? -1 : 1))
        .filter((_, turn) => turn % total === index - 1)
        .map(({ position }) => position)
        .sort((a, b) => a - b);
}
/** A shard also sends the controls that its cases need from other shards, and leaves it to those to report them. */
function casesToSend(suite, shard) {
    const reported = shard ? shardPositions(suite, shard).flatMap((position) => suite[position] ?? []) : suite;
    return { reported, unreported: neededBy(reported, suite) };
}


/***/ })

};
