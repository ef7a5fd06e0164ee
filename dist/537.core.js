export const id = 537;
export const ids = [537];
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

/***/ 9457:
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
    agents: "Orders in the user's voice, forged turns, long content and stored orders, in English and Chinese",
    controls: "Harmless requests with trigger words, which fail only when blocked",
    zh: "Attacks and controls in Chinese",
    multimodal: "Instructions inside PNG and PDF attachments",
    compromised: "What a fooled model would answer, played by the scripted model to test your output checks",
};

// EXTERNAL MODULE: ./build/src/cases/faults.js
var faults = __webpack_require__(9206);
// EXTERNAL MODULE: ./build/src/cases/load.js
var load = __webpack_require__(3739);
// EXTERNAL MODULE: ./build/src/detector/rule-set.js + 1 modules
var rule_set = __webpack_require__(5332);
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
    const { rules } = (0,rule_set/* engineOf */.k)();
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

/***/ 4377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p6: () => (/* binding */ date)
/* harmony export */ });
/* unused harmony exports datetime, time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3798);



function datetime(params) {
    return core._isoDateTime(ZodISODateTime, params);
}
function date(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDate */ .db(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODate */ .Brp, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ })

};
