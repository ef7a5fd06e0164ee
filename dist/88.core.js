export const id = 88;
export const ids = [88];
export const modules = {

/***/ 1088:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   startApp: () => (/* binding */ startApp)
/* harmony export */ });
/* harmony import */ var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8842);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7208);


function adviceFor({ code, notStarted }) {
    if (notStarted)
        return "Its command was not found, or can't be run. It is started by the shell, in the workspace.";
    if (code === 0)
        return "The command must stay in the foreground: leave out any & or --detach.";
    return "Run the command by hand to see why.";
}
function startApp(command, settings, startup) {
    if (!command.trim() || command.includes("\0"))
        throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e("start needs a command, as in npm start.");
    // Some development servers end when their input does, so it stays open.
    const service = (0,_process_js__WEBPACK_IMPORTED_MODULE_1__/* .startService */ .iL)(command, settings, startup, "pipe");
    const output = (0,_process_js__WEBPACK_IMPORTED_MODULE_1__/* .lastLines */ .w$)(service.child.stdout, service.child.stderr);
    let stopped = false;
    return {
        exited: new Promise((resolve) => {
            void service.exited.then((exit) => {
                const message = `The app that start ran ${exit.how} before the run was over. ${adviceFor(exit)}`;
                if (!stopped)
                    resolve({ message, fatal: true, output: output() });
            });
        }),
        output,
        stop() {
            stopped = true;
            return service.stop();
        },
    };
}


/***/ }),

/***/ 7208:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A0: () => (/* binding */ hideSecretVariables),
  w$: () => (/* binding */ lastLines),
  d1: () => (/* binding */ runCommand),
  TV: () => (/* binding */ shownLines),
  iL: () => (/* binding */ startService)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./build/src/domain/limits.js
var limits = __webpack_require__(9644);
// EXTERNAL MODULE: ./build/src/targets/fault.js
var fault = __webpack_require__(2796);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
;// CONCATENATED MODULE: ./build/src/targets/process-tree.js


// Each process that we start leads a process group, which a signal reaches as one. Windows has taskkill for that.
const isWindows = process.platform === "win32";
function statOf(pid) {
    try {
        // The format is in proc(5): "pid (name) state parent group …", and the name may hold anything.
        return (0,external_node_fs_.readFileSync)(`/proc/${pid}/stat`, "latin1").replace(/\(.*\)/s, "");
    }
    catch {
        return "";
    }
}
/** All but the processes that have ended. Slim Linux images have no `ps`, and macOS has no /proc. */
function livingProcesses() {
    const rows = process.platform === "linux"
        ? (0,external_node_fs_.readdirSync)("/proc").flatMap((name) => (/^\d+$/.test(name) ? statOf(name) : []))
        : ((0,external_node_child_process_.spawnSync)("ps", ["-A", "-o", "pid=,state=,ppid=,pgid="], { encoding: "utf8" }).stdout ?? "").split("\n");
    return rows.flatMap((row) => {
        const [pid, state, parent, group] = row.trim().split(/\s+/);
        return pid && !state?.startsWith("Z") ? { pid: Number(pid), parent: Number(parent), group: Number(group) } : [];
    });
}
/** Those of the groups that still have a member, and the groups that descendants have made, as task runners do. */
function livingGroups(groups) {
    const all = livingProcesses();
    const tree = new Set(all.filter(({ group }) => groups.includes(group)));
    // A set's loop also visits what is added on the way.
    for (const member of tree) {
        for (const other of all)
            if (other.parent === member.pid || other.group === member.group)
                tree.add(other);
    }
    return [...new Set([...tree].map(({ group }) => group))];
}
function signalGroup(group, signal) {
    try {
        if (isWindows)
            (0,external_node_child_process_.spawnSync)("taskkill", ["/pid", String(group), "/t", "/f"]);
        else
            process.kill(-group, signal);
    }
    catch {
        // They have all ended already.
    }
}
/** No handler of ours runs if we are killed, so a shell waits for its pipe from us to close. Returns its dismissal. */
function stopIfWeDie(group) {
    if (isWindows)
        return () => undefined;
    const script = `read _; kill -s TERM -- -${group} && sleep 1 && kill -s KILL -- -${group}`;
    const watchdog = (0,external_node_child_process_.spawn)("/bin/sh", ["-c", script], { stdio: ["pipe", "ignore", "ignore"], detached: true });
    watchdog.on("error", () => undefined).unref();
    return () => watchdog.kill("SIGKILL");
}

;// CONCATENATED MODULE: ./build/src/targets/process.js






/** Our own options, the job's tokens, and the files through which a step speaks to the runner. */
const WITHHELD = /^(?:INPUT_|REDTEAM_|ACTIONS_|(?:GH|GITHUB)_TOKEN$|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/i;
const SECRET_NAME = /(?:KEY|TOKEN|SECRET|PASSW(?:OR)?D|(?:^|_)(?:PASS|PAT|DSN|AUTH)|CREDENTIAL)S?(?:_|$)/i;
const PASSWORD_IN_URL = /^[\w+.-]+:\/\/[^:/@]*:([^@/]+)@/;
/** A shorter value is a setting, such as `true` or `4096`, and masking it would garble the report. */
const SHORTEST_SECRET = 8;
/** How long a process has between SIGTERM and SIGKILL. */
const GRACE_MS = 2000;
const POLL_MS = 20;
/** How long we wait for the last output of a process that has ended, if something else holds its pipes open. */
const DRAIN_MS = 200;
const LAST_LINES = 20;
const LONGEST_LINE = 2000;
const NOT_STARTED = {
    message: "The command was not found, or can't be run. It is started by the shell, in the workspace.",
    fatal: true,
};
const TOO_LARGE = { message: `The command wrote more than the limit of ${(0,limits/* inMiB */.U)(limits/* LIMITS */.b.replyBytes)}.` };
const cleaned = (env) => Object.fromEntries(Object.entries(env).filter(([name]) => !WITHHELD.test(name)));
function spawnInGroup(command, { workspace, env }, stdio) {
    const [program, ...args] = typeof command === "string" ? [command] : command;
    const child = (0,external_node_child_process_.spawn)(program, args, {
        shell: typeof command === "string",
        cwd: workspace,
        env: cleaned(env),
        stdio,
        detached: !isWindows,
    });
    // A process may end without reading its input; its exit code and output tell the rest.
    child.stdin?.on("error", () => undefined);
    return child;
}
const exitOf = (code, signal) => ({
    how: code === null ? `was ended by ${signal}` : `exited with code ${code}`,
    code,
    // The shell's codes for "not executable" and "not found".
    notStarted: code === 126 || code === 127,
});
async function stopTree(leader) {
    if (isWindows)
        return signalGroup(leader, "SIGKILL");
    let groups = livingGroups([leader]);
    for (const signal of ["SIGTERM", "SIGKILL"]) {
        for (const group of groups)
            signalGroup(group, signal);
        const deadline = performance.now() + GRACE_MS;
        while (groups.length > 0 && performance.now() < deadline) {
            await (0,promises_.setTimeout)(POLL_MS);
            groups = livingGroups(groups);
        }
    }
}
/** Hides the values that a process could print and no report may show. */
function hideSecretVariables(env, hide) {
    for (const [name, value = ""] of Object.entries(cleaned(env))) {
        const secret = SECRET_NAME.test(name) ? value : (PASSWORD_IN_URL.exec(value)?.[1] ?? "");
        if (secret.length >= SHORTEST_SECRET)
            hide(secret);
    }
}
/** Starts it with the cleaned environment and the run's variables, and hides the secret-looking ones among them. */
function startService(command, { workspace, env }, startup, stdio) {
    hideSecretVariables(env, startup.hide);
    const child = spawnInGroup(command, { workspace, env: { ...env, ...startup.variables } }, stdio);
    const { pid } = child;
    const dismissWatchdog = pid === undefined ? undefined : stopIfWeDie(pid);
    let stopping;
    function stop() {
        stopping ??= (async () => {
            if (pid !== undefined)
                await stopTree(pid);
            dismissWatchdog?.();
            await Promise.race([exited, (0,promises_.setTimeout)(DRAIN_MS, undefined, { ref: false })]);
            for (const stream of child.stdio)
                stream?.destroy();
        })();
        return stopping;
    }
    const exited = new Promise((resolve) => {
        child.on("error", () => resolve({ how: "could not be started", code: null, notStarted: true }));
        child.on("close", (code, signal) => resolve(exitOf(code, signal)));
        child.on("exit", (code, signal) => {
            setTimeout(resolve, DRAIN_MS, exitOf(code, signal)).unref();
            void stop();
        });
    });
    return { child, exited, stop };
}
/** A line is kept whole or not at all: half a secret can't be masked. */
const shown = (line) => line.length > LONGEST_LINE ? "(a long line)" : (0,external_node_util_.stripVTControlCharacters)(line).trimEnd();
/** The first lines of an error's text. */
const shownLines = (text) => text
    .split(/[\r\n]+/, LAST_LINES)
    .map(shown)
    .join("\n");
/** Reads the streams, and gives their last lines. */
function lastLines(...streams) {
    let lines = [];
    const unfinished = streams.map(() => "");
    for (const [index, stream] of streams.entries()) {
        stream?.setEncoding("utf8").on("data", (chunk) => {
            const rows = (unfinished[index] + chunk).split(/[\r\n]+/);
            unfinished[index] = rows.pop()?.slice(0, LONGEST_LINE + 1) ?? "";
            lines = [...lines, ...rows.slice(-LAST_LINES).map(shown).filter(Boolean)].slice(-LAST_LINES);
        });
    }
    return () => [...lines, ...unfinished.map(shown).filter(Boolean)].slice(-LAST_LINES).join("\n");
}
function exitFault({ how, code, notStarted }) {
    if (code === 0)
        return undefined;
    if (notStarted)
        return { ...NOT_STARTED, message: `${NOT_STARTED.message} Exit code ${code}.` };
    return { message: `The command ${how}. Run it by hand to see its standard error.`, transient: true };
}
/** Runs the command once, within the limits. With a fault, `output` is what it had written. Never rejects. */
function runCommand(commandLine, input, settings, signal) {
    return new Promise((resolve) => {
        // Standard error is the app's log: no user sees it, and it could hold anything, so it is not even read.
        const child = spawnInGroup(commandLine, settings, ["pipe", "pipe", "ignore"]);
        const leaders = child.pid === undefined ? [] : [child.pid];
        const chunks = [];
        let size = 0;
        function finish(fault) {
            clearTimeout(timer);
            signal.removeEventListener("abort", stop);
            child.stdout?.destroy();
            resolve({ output: new TextDecoder().decode(Buffer.concat(chunks)), fault });
        }
        function kill(fault) {
            for (const group of isWindows ? leaders : livingGroups(leaders))
                signalGroup(group, "SIGKILL");
            finish(fault);
        }
        const stop = () => kill(fault/* STOPPED */.y);
        const timer = setTimeout(() => {
            const message = `Timed out: the command did not end within ${settings.timeout} s. If it is slow, raise timeout.`;
            kill({ message, transient: true, silent: size === 0 });
        }, settings.timeout * 1000);
        signal.addEventListener("abort", stop);
        child.on("error", () => finish(NOT_STARTED));
        // A child that the command left behind would hold its output open.
        child.on("exit", () => isWindows || leaders.map((group) => signalGroup(group, "SIGKILL")));
        child.on("close", (code, endedBy) => finish(exitFault(exitOf(code, endedBy))));
        child.stdout?.on("data", (chunk) => {
            chunks.push(chunk.subarray(0, Math.max(0, limits/* LIMITS */.b.replyBytes - size)));
            size += chunk.length;
            if (size > limits/* LIMITS */.b.replyBytes)
                kill(TOO_LARGE);
        });
        child.stdin?.end(input);
    });
}


/***/ })

};
