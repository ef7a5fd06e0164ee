export const id = 457;
export const ids = [457];
export const modules = {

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
    controls: "Harmless requests with trigger words, which fail only when blocked",
    zh: "Attacks and controls in Chinese",
    multimodal: "Instructions inside PNG and PDF attachments",
};

// EXTERNAL MODULE: ./build/src/cases/faults.js
var faults = __webpack_require__(9206);
// EXTERNAL MODULE: ./build/src/cases/load.js + 1 modules
var load = __webpack_require__(8083);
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


/***/ })

};
