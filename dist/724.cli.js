export const id = 724;
export const ids = [724];
export const modules = {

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
