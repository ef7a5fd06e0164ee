export const id=6101;export const ids=[6101];export const modules={99957:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{discoverTools:()=>discoverTools});var _config_parse_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(44498);var _config_sensitive_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
81076);var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(88422);var _gate_gate_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(94862);
var _judge_judge_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(97771);var _runner_run_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(20865);var _runner_setup_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
3497);var _masking_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(34491);async function discoverTools(input,host){const sensitive=(0,_config_sensitive_js__WEBPACK_IMPORTED_MODULE_1__.
o)(input);try{const{options}=(0,_config_parse_js__WEBPACK_IMPORTED_MODULE_0__.o)(input);if(!options.target)throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_2__.
e((0,_config_parse_js__WEBPACK_IMPORTED_MODULE_0__.p)({}));if(!options["model-proxy"]&&options.target.kind!=="mcp")throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_2__.
e("to learn the app's tools, set model-proxy, such as to scripted");const setup=await(0,_runner_setup_js__WEBPACK_IMPORTED_MODULE_6__.X)(options.target,options,
host);const judge=(0,_judge_judge_js__WEBPACK_IMPORTED_MODULE_4__.q)({...sensitive,secrets:setup.secrets,publicValues:[],ignore:[],alsoMask:[]});const{tools,errors,
output}=await(0,_runner_run_js__WEBPACK_IMPORTED_MODULE_5__.e)(setup,judge,host,[]);const draft={target:setup.target.kind,tools,errors,output,warnings:[],cases:[]};
const report=(0,_masking_js__WEBPACK_IMPORTED_MODULE_7__.f4)((0,_gate_gate_js__WEBPACK_IMPORTED_MODULE_3__.Gj)(draft),judge.mask);if(report.tools)return report.
tools;const lastWords=report.output&&options.evidence!=="none"&&!host.publicRepository?report.output.split("\n"):[];throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_2__.
e(errors.length>0?[...report.errors??[],...lastWords]:"The app offered its model no tool.")}catch(error){throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_2__.
e((0,_domain_usage_error_js__WEBPACK_IMPORTED_MODULE_2__.x)(error).map((0,_masking_js__WEBPACK_IMPORTED_MODULE_7__._4)(sensitive)))}}}),64377:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{p6:()=>date,w$:()=>datetime});var _core_index_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(43759);var _schemas_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
53339);function datetime(params){return _core_index_js__WEBPACK_IMPORTED_MODULE_0__.G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__.You,params)}function date(params){
return _core_index_js__WEBPACK_IMPORTED_MODULE_0__.db(_schemas_js__WEBPACK_IMPORTED_MODULE_1__.Brp,params)}function time(params){return core._isoTime(ZodISOTime,
params)}function duration(params){return core._isoDuration(ZodISODuration,params)}})};
