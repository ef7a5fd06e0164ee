export const id = 791;
export const ids = [791];
export const modules = {

/***/ 1791:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   revisionFault: () => (/* binding */ revisionFault)
/* harmony export */ });
/* harmony import */ var _http_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(969);
/* harmony import */ var _http_send_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7310);
/* harmony import */ var _http_status_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3711);



/** A short hash counts from 7 digits, and only whole: the start of another commit's hash proves nothing. */
function holdsCommit(body, commits) {
    const hashes = body.toLowerCase().match(/[0-9a-f]{7,}/g) ?? [];
    return commits
        .map((commit) => commit.toLowerCase())
        .some((commit) => commit.length >= 7 && hashes.some((hash) => commit.startsWith(hash) || hash.startsWith(commit)));
}
/** Looks once at `revision-url`. Undefined if its body holds one of the commits, else what is wrong. */
async function revisionFault(address, commits, target, timeout, signal) {
    const url = (0,_http_address_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAddress */ .or)(address, "revision-url");
    const response = await (target.get?.(url, signal) ?? (0,_http_send_js__WEBPACK_IMPORTED_MODULE_1__/* .getPage */ .WE)(url, _http_address_js__WEBPACK_IMPORTED_MODULE_0__/* .UNCACHED */ .gj, { timeout, signal }));
    if (response.fault)
        return `revision-url could not be read. ${response.fault.message}`;
    if (!(0,_http_status_js__WEBPACK_IMPORTED_MODULE_2__/* .isSuccess */ .o)(response.status))
        return `revision-url answered HTTP ${response.status}.`;
    if (holdsCommit(response.body.toString(), commits))
        return undefined;
    const wanted = commits.map((commit) => commit.slice(0, 7)).join(" or ");
    return `revision-url does not show the commit under test (${wanted}): the target runs another revision.`;
}


/***/ })

};
