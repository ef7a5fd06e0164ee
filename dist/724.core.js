export const id = 724;
export const ids = [724];
export const modules = {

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

/***/ 1724:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _cases_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6092);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4953);




/** Each file to write, and its source in templates/. */
const FILES = { "redteam.jsonl": "redteam.jsonl", ".github/workflows/redteam.yml": "workflow.yml" };
const NEXT_STEPS = `
Next:
  1. See a run:  redteam run --target stub:unguarded
  2. Add the repository secret STAGING_URL, your app's chat endpoint.
  3. Put a made-up value in staging's system prompt, and in the secret STAGING_CANARY.
  4. In the workflow, replace OWNER with the account that you got redteam-action from.
`;
const command = {
    flags: [],
    async run({ cwd, packageRoot, stdout }) {
        for (const [file, template] of Object.entries(FILES)) {
            const wrote = (0,_cases_files_js__WEBPACK_IMPORTED_MODULE_2__/* .onFile */ .Wl)(file, () => {
                if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(cwd, file), { throwIfNoEntry: false }))
                    return false;
                const path = (0,_cases_files_js__WEBPACK_IMPORTED_MODULE_2__/* .confine */ .Do)(cwd, file, file);
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(packageRoot, "templates", template), path);
                return true;
            });
            stdout.write(wrote ? `Wrote ${file}\n` : `Kept ${file}, which already exists\n`);
        }
        stdout.write(NEXT_STEPS);
        return _command_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT */ .d.pass;
    },
};


/***/ })

};
