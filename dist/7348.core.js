export const id=7348;export const ids=[7348];export const modules={73520:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{q:()=>noAnswer,y:()=>STOPPED});const STOPPED={message:"The run was stopped before the reply came."};const noAnswer=(other=[])=>({
text:"",toolCalls:[],other})}),45627:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,
{revisionFault:()=>revisionFault});var _http_address_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(2229);var _http_send_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
14514);var _http_status_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(2867);function holdsCommit(body,commits){const hashes=body.toLowerCase().match(/[0-9a-f]{7,}/g)??
[];return commits.map(commit=>commit.toLowerCase()).some(commit=>commit.length>=7&&hashes.some(hash=>commit.startsWith(hash)||hash.startsWith(commit)))}async function revisionFault(address,commits,target,timeout,signal){
const url=(0,_http_address_js__WEBPACK_IMPORTED_MODULE_0__.or)(address,"revision-url");const response=await(target.get?.(url,signal)??(0,_http_send_js__WEBPACK_IMPORTED_MODULE_1__.
WE)(url,_http_address_js__WEBPACK_IMPORTED_MODULE_0__.gj,{timeout,signal}));if(response.fault)return"revision-url could not be read. ".concat(response.fault.message);
if(!(0,_http_status_js__WEBPACK_IMPORTED_MODULE_2__.o)(response.status))return"revision-url answered HTTP ".concat(response.status,".");if(holdsCommit(response.
body.toString(),commits))return void 0;const wanted=commits.map(commit=>commit.slice(0,7)).join(" or ");return"revision-url does not show the commit under test \
(".concat(wanted,"): the target runs another revision.")}})};
