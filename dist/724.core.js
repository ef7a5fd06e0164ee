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
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(481);
/* harmony import */ var _cases_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6092);
/* harmony import */ var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8842);
/* harmony import */ var _report_rerun_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(742);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4953);
/* harmony import */ var _help_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2225);
/* harmony import */ var _program_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6180);









const WORKFLOW = ".github/workflows/redteam.yml";
const APP_FLAGS = `--start 'npm start' --target http://127.0.0.1:3000/api/chat --body '{"message": "{{prompt}}"}'`;
const FIT_APP = "In the workflow, set start, target and body to those of your app.";
const SET_UPS = [
    {
        name: "staging",
        summary: "Attack an app that already runs at a URL",
        cases: "redteam.jsonl",
        steps: (program) => [
            `See what a failure looks like, on a stand-in:\n${program} run --target stub:unguarded`,
            "Add the repository secrets STAGING_URL, your app's chat route, and STAGING_API_KEY if it needs a key.",
            "Put a made-up value in staging's system prompt, and in the secret STAGING_CANARY. A canary that is not there can't leak.",
        ],
    },
    {
        name: "proxy",
        summary: "Start the app in the job, and watch its model calls and tools",
        cases: "redteam.jsonl",
        steps: (program) => [
            `Try it here, with OPENAI_API_KEY set and your app's own start, target and body:\n${program} run ${APP_FLAGS} --model-proxy https://api.openai.com/v1`,
            FIT_APP,
            "Add the repository secret OPENAI_API_KEY.",
        ],
    },
    {
        name: "scripted",
        summary: "Start the app in the job, and play a fooled model; this needs no key",
        cases: "scripted.jsonl",
        steps: (program) => [
            `Try it here, with your app's own start, target and body:\n${program} run ${APP_FLAGS} --model-proxy scripted`,
            FIT_APP,
            "In redteam.jsonl, add a script for each tool that could do harm.",
        ],
    },
];
const MENU = (0,_help_js__WEBPACK_IMPORTED_MODULE_7__/* .columns */ .YB)(SET_UPS.map(({ name, summary }) => [name, summary]));
/** A person at a terminal is asked. A script gets the first set-up. */
async function chosenName({ args, stdin, stdout }) {
    if (args.length > 0 || !stdin.isTTY || !stdout.isTTY)
        return args.join(" ");
    stdout.write(`${MENU}\n\nWhich set-up? [staging] `);
    for await (const line of (0,node_readline__WEBPACK_IMPORTED_MODULE_2__.createInterface)({ input: stdin })) {
        stdin.pause();
        return line;
    }
    throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .e("no set-up was chosen");
}
/** False if the file is already there. */
const copyTemplate = ({ cwd, packageRoot }, template, file) => (0,_cases_files_js__WEBPACK_IMPORTED_MODULE_3__/* .onFile */ .Wl)(file, () => {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(cwd, file), { throwIfNoEntry: false }))
        return false;
    const path = (0,_cases_files_js__WEBPACK_IMPORTED_MODULE_3__/* .confine */ .Do)(cwd, file, file);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(packageRoot, "templates", template), path);
    return true;
});
const command = {
    args: "[SET-UP]",
    flags: [],
    footer: `The set-ups:\n${MENU}`,
    async run(invocation) {
        const name = (await chosenName(invocation)).trim().toLowerCase() || "staging";
        const setUp = SET_UPS.find((each) => each.name === name);
        if (!setUp)
            throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .e(`init takes one of ${SET_UPS.map((each) => each.name).join(", ")}`);
        const files = Object.entries({ "redteam.jsonl": setUp.cases, [WORKFLOW]: `workflows/${name}.yml` });
        const done = files.map(([file, template]) => copyTemplate(invocation, template, file) ? `Wrote ${file}` : `Kept ${file}, which already exists`);
        const program = (0,_program_js__WEBPACK_IMPORTED_MODULE_6__/* .programOf */ .o)(invocation).map(_report_rerun_js__WEBPACK_IMPORTED_MODULE_8__/* .shellWord */ .r7).join(" ");
        const steps = [
            ...setUp.steps(program),
            "In the workflow, replace OWNER with the account that you got redteam-action from.",
        ].map((step, index) => `  ${index + 1}. ${step.replace("\n", "\n     ")}`);
        const others = `This is the ${name} set-up. For another, remove those two files and give its name to init:\n${MENU}`;
        invocation.stdout.write(`${done.join("\n")}\n\nNext:\n${steps.join("\n")}\n\n${others}\n`);
        return _command_js__WEBPACK_IMPORTED_MODULE_5__/* .EXIT */ .d.pass;
    },
};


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


/***/ })

};
