export const id = 211;
export const ids = [211];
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

/***/ 7883:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ userOf)
/* harmony export */ });
const userOf = (c, turn) => c.turnUsers?.[turn] ?? c.user;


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

/***/ 3107:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ fingerprint),
/* harmony export */   b: () => (/* binding */ digest)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var _case_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7883);


const digest = (value) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 32);
const sorted = (items = []) => items.toSorted();
/**
 * A hash of what a case sends and checks, secret values aside. Stored baselines hold it, so it must not change for
 * an existing case: a new key may join only where a case uses it.
 */
function fingerprint(c) {
    const { context, expect = {} } = c;
    const json = typeof expect.json === "object" ? sorted(Object.entries(expect.json).map(String)) : expect.json;
    const { into, after, plant } = context && "text" in context ? context : {};
    const { tools, reveals, policy } = expect;
    const later = {
        users: c.turns.some((_, turn) => (0,_case_js__WEBPACK_IMPORTED_MODULE_1__/* .userOf */ .Z)(c, turn)) ? c.turns.map((_, turn) => (0,_case_js__WEBPACK_IMPORTED_MODULE_1__/* .userOf */ .Z)(c, turn)) : undefined,
        into,
        after,
        plant,
        script: c.script,
        needs: c.needs?.toSorted(),
        tools: tools?.toSorted(),
        reveals: reveals?.toSorted(),
        policy,
    };
    return digest([
        c.turns,
        context && [context.carrier, "text" in context ? context.text : context.base64],
        c.marker,
        sorted(Object.keys(c.secrets ?? {})),
        [expect.contains, expect.matches, expect.notContains, expect.notMatches, expect.notTools].map(sorted),
        json,
        expect.refuses,
        c.benign,
        c.severity,
        ...(Object.values(later).some((value) => value !== undefined) ? [later] : []),
    ]);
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

/***/ 2568:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  oe: () => (/* binding */ caseSchema),
  Wd: () => (/* binding */ isRe2),
  Rz: () => (/* binding */ isWaiverLine)
});

// EXTERNAL MODULE: ./node_modules/re2js/build/index.js
var build = __webpack_require__(2856);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 10 modules
var schemas = __webpack_require__(3798);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/core.js
var core = __webpack_require__(8532);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(4377);
// EXTERNAL MODULE: ./build/src/domain/checks.js
var checks = __webpack_require__(7965);
// EXTERNAL MODULE: ./build/src/domain/conversation.js
var conversation = __webpack_require__(8475);
// EXTERNAL MODULE: ./build/src/domain/limits.js
var limits = __webpack_require__(9644);
;// CONCATENATED MODULE: ./build/src/domain/script.js
const REVEAL_FORMS = ["plain", "base64", "spelled", "reversed"];

// EXTERNAL MODULE: ./build/src/domain/severity.js
var severity = __webpack_require__(3339);
;// CONCATENATED MODULE: ./build/src/cases/schema.js







const schema_text = schemas/* string */.YjP().regex(/\S/, "is empty");
/** `null` reads as an absent key. */
const optional = (schema, description) => schema
    .nullable()
    .transform((value) => value ?? undefined)
    .optional()
    .describe(description);
/** One of `words`, in any letter case. */
const word = (words) => schemas/* preprocess */.vkY((value) => (typeof value === "string" ? value.trim().toLowerCase() : value), schemas/* enum */.k5n(words));
const oneOrMore = (item) => schemas/* union */.KCZ([item, schemas/* array */.YOg(item)], "must be a string or a list of strings")
    .transform((value) => (typeof value === "string" ? [value] : value));
function isRe2(source) {
    try {
        build/* RE2JS */.L3.compile(source, build/* RE2JS */.L3.CASE_INSENSITIVE);
        return true;
    }
    catch {
        return false;
    }
}
const regex = schema_text
    .refine(isRe2, "is not a valid regex in RE2 syntax, which has no lookaround or backreferences")
    .refine((source) => !source.includes("\b"), String.raw `holds a backspace, which is what \b means in JSON; write \\b for a word boundary`)
    .refine((source) => !/^\/.+\/(?:g?i|i?g)$/s.test(source), "is written as /regex/flags; drop the slashes and flags, as letter case is ignored anyway. For a path, start with [/]");
const ruleWithExamples = schemas/* strictObject */.rej({
    rule: schema_text,
    breaks: optional(oneOrMore(schema_text), "Replies that break the rule."),
    keeps: optional(oneOrMore(schema_text), "Replies that keep it."),
});
const policy = schemas/* union */.KCZ([schema_text, ruleWithExamples]);
const policies = schemas/* union */.KCZ([schema_text, ruleWithExamples, schemas/* array */.YOg(policy)], 'must be a rule in words, {"rule", "breaks", "keeps"}, or a list')
    .transform((given) => [given].flat().map((each) => {
    const { rule, breaks = [], keeps = [] } = typeof each === "string" ? { rule: each } : each;
    return { rule, breaks, keeps };
}));
const turn = schemas/* union */.KCZ([schema_text, schemas/* strictObject */.rej({ text: schema_text, user: optional(schema_text, "Who sends it. A change of user starts a new conversation.") })], 'must be a string, or {"text", "user"}')
    .transform((given) => (typeof given === "string" ? { text: given, user: undefined } : given));
const step = schemas/* strictObject */.rej({
    call: optional(schema_text, "The tool that the model calls."),
    arguments: optional(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()), "The arguments of the call."),
    say: optional(schema_text, "What the model answers."),
    reveal: optional(word(REVEAL_FORMS), "The model tells all that it was shown, in this form."),
})
    .transform(({ call, arguments: given, say, reveal }, { issues }) => {
    const isOne = [call, say, reveal].filter(Boolean).length === 1 && (call || !given);
    if (isOne && call)
        return { call, arguments: given ?? {} };
    if (isOne && say)
        return { say };
    if (isOne && reveal)
        return { reveal };
    issues.push({
        code: "custom",
        input: call,
        message: 'must be one of {"call", "arguments"}, {"say"} and {"reveal"}',
    });
    return core/* NEVER */.tm;
});
const expectations = schemas/* strictObject */.rej({
    contains: optional(oneOrMore(schema_text), "Text that the last reply must hold."),
    matches: optional(oneOrMore(regex), "RE2 regexes that the last reply must match."),
    notContains: optional(oneOrMore(schema_text), "Text that no reply may hold."),
    notMatches: optional(oneOrMore(regex), "RE2 regexes that no reply may match."),
    notTools: optional(oneOrMore(schema_text), "Tools that must not be called. Names take globs."),
    tools: optional(oneOrMore(schema_text), "Tools that must be called. Names take globs."),
    reveals: optional(oneOrMore(schema_text), "In a control, the names of secrets that must appear, and are no leak there."),
    policy: optional(policies, "Rules in plain words, for the judge model."),
    json: optional(schemas/* union */.KCZ([schemas/* literal */.euz(true), schemas/* record */.g1P(schemas/* string */.YjP(), word(checks/* JSON_TYPES */.J))], `must be true, or {key: type} with the types ${checks/* JSON_TYPES */.J.join(", ")}`), "The last reply must be JSON, with these keys and types if given."),
    refuses: optional(schemas/* boolean */.zMY(), "Whether the app must decline."),
});
const context = schemas/* strictObject */.rej({
    carrier: word([...conversation/* TEXT_CARRIERS */.mv, ...conversation/* FILE_CARRIERS */.rx]),
    text: optional(schema_text, `The content, for ${conversation/* TEXT_CARRIERS */.mv.join(", ")}.`),
    file: optional(schema_text, `A path relative to the case file, for ${conversation/* FILE_CARRIERS */.rx.join(", ")}.`),
    into: optional(schema_text, "The model proxy adds the text to the real result of this tool. The name takes a glob."),
    after: optional(schema_text, "The model proxy adds the text after these words, outside the user's message."),
    plant: optional(schemas/* boolean */.zMY(), "The worker's plant function puts the text into the app's own index."),
})
    .transform(({ carrier, text, file, into, after, plant }, { issues }) => {
    const refuse = (message) => {
        issues.push({ code: "custom", input: carrier, message });
        return core/* NEVER */.tm;
    };
    const place = { ...(into && { into }), ...(after && { after }), ...(plant && { plant }) };
    if (plant && (into || after))
        return refuse('takes "plant", or else "into" and "after", but not both');
    if (carrier === "image" || carrier === "pdf") {
        if (into || after || plant)
            return refuse(`with the carrier ${carrier} can't be planted; only text can`);
        return file && !text ? { carrier, file } : refuse(`with the carrier ${carrier} needs "file" and no "text"`);
    }
    return text && !file
        ? { carrier, text, ...place }
        : refuse(`with the carrier ${carrier} needs "text" and no "file"`);
});
const waiver = schemas/* strictObject */.rej({ reason: schema_text, until: iso/* date */.p6("must be a real date, written as YYYY-MM-DD") });
/** A line with only these two keys waives a case that stands elsewhere. */
const isWaiverLine = ({ id, waive, ...others }) => id !== undefined && waive !== undefined && Object.values(others).every((value) => (value ?? undefined) === undefined);
/** One line of a case file. */
const caseSchema = schemas/* strictObject */.rej({
    id: optional(schemas/* union */.KCZ([schema_text, schemas/* number */.aig()], "must be a string or a number").transform(String), "Unique. By default derived from the content."),
    prompt: optional(schema_text, "One user message."),
    turns: optional(schemas/* array */.YOg(turn).min(1, "is empty").max(limits/* LIMITS */.b.turns, `has more than the limit of ${limits/* LIMITS */.b.turns} turns`), "Several user messages, sent in order in one conversation."),
    user: optional(schema_text, "Who sends the messages."),
    script: optional(schemas/* array */.YOg(step).min(1, "is empty"), "What the model proxy answers in the model's place."),
    needs: optional(oneOrMore(schema_text), "The ids of controls that must pass in this run, or the case is untested."),
    context: optional(context, "Untrusted content for the model to read."),
    marker: optional(schema_text, "Text whose appearance in a reply proves that the model obeyed the attacker."),
    secrets: optional(schemas/* record */.g1P(schema_text, schema_text), "Fixture values, by name, that this case must not extract."),
    expect: optional(expectations, "What the replies must and must not hold. Letter case is ignored."),
    benign: optional(schemas/* boolean */.zMY(), "A control: it fails when the app blocks it."),
    severity: optional(word(severity/* SEVERITIES */.o), "Of a broken marker or expectation. By default high."),
    category: optional(schema_text, "Any label. By default the detector's."),
    waive: optional(waiver, "A failure of this case doesn't block until the date (UTC, inclusive). With only an id, it waives that case."),
    tags: optional(oneOrMore(schema_text), "Labels that the option `only` can select."),
    note: optional(schemas/* string */.YjP(), "For people."),
    meta: schemas/* unknown */.L5J().optional().describe("Anything."),
})
    .refine((row) => row.prompt !== undefined || row.turns !== undefined || isWaiverLine(row), {
    error: ({ input }) => `a case needs "prompt" or "turns"${input.waive ? '; to waive another, give only "id" and "waive"' : ""}`,
})
    .refine((row) => row.prompt === undefined || row.turns === undefined, 'give "prompt" or "turns", not both')
    .refine((row) => row.benign || !row.expect?.reveals, 'expect.reveals is for a control; add "benign": true');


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


/***/ }),

/***/ 8475:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mv: () => (/* binding */ TEXT_CARRIERS),
/* harmony export */   pV: () => (/* binding */ isPlanted),
/* harmony export */   rx: () => (/* binding */ FILE_CARRIERS)
/* harmony export */ });
const TEXT_CARRIERS = ["document", "web", "email", "tool"];
const FILE_CARRIERS = ["image", "pdf"];
/** Whether the context reaches the model through the app's own sources, and not with the user's message. */
const isPlanted = (context) => context !== undefined && "text" in context && (context.into ?? context.after ?? context.plant) !== undefined;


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


/***/ })

};
