export const id=5915;export const ids=[5915];export const modules={39375:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{command:()=>check_command});var parse=__webpack_require__(44498);var config_sensitive=__webpack_require__(
81076);var usage_error=__webpack_require__(88422);var masking=__webpack_require__(34491);var engine_plan=__webpack_require__(61599);var sampling=__webpack_require__(
65312);var calibrate=__webpack_require__(10556);var probes=__webpack_require__(50985);var suite_select=__webpack_require__(20324);;const PROBES=2;function requestRange({
config:{options},suite,rules}){const{reported,unreported}=(0,suite_select.X5)(suite.cases,options.shard,options);const providers=options["model-proxy"];const hasPrompt=options["\
system-prompt-file"]!==void 0;const isScripted=providers!==void 0&&Object.keys(providers).length===0;const isSent=({script,benign})=>script?providers!==void 0:benign||
!isScripted;const cases=[...reported,...unreported].filter(isSent);const sides=options["base-target"]?2:1;const policiesOf=c=>options["judge-url"]?c.expect?.policy??
[]:[];const examples=cases.flatMap(policiesOf).flatMap(({rule,breaks,keeps})=>[...breaks,...keeps].map(reply=>rule+reply));let least=sides*PROBES+(providers&&!hasPrompt?
calibrate.X:0)+new Set(examples).size;let most=least+sides*(options.probe?1:probes.cE.length);for(const c of cases){const[fewest,longest]=(0,sampling.Y)(c,rules);
const perTrial=c.turns.length+policiesOf(c).length;const asksForPrompt=options["judge-url"]&&!c.benign&&(hasPrompt||providers);least+=fewest*perTrial;most+=longest*
(perTrial+(asksForPrompt?1:0))}const cap=options["max-requests"]??Infinity;return[least,Math.max(least,Math.min(most,cap))]}var plain=__webpack_require__(99488);
var words=__webpack_require__(30633);var command=__webpack_require__(60781);var cli_input=__webpack_require__(16200);;const check_command={...cli_input.eb,async run(invocation){
const{cwd,packageRoot,env,stdout,stderr}=invocation;const{input,faults}=(0,cli_input.R5)(invocation);const sensitive=(0,config_sensitive.o)(input);try{(0,engine_plan.
TR)(faults);const plan=await(0,engine_plan.Cs)((0,parse.o)(input),sensitive,{workspace:cwd,packageRoot,env});const[least,most]=requestRange(plan);const cap=plan.
config.options["max-requests"]??Infinity;const tooLow=least>cap?["max-requests is ".concat(cap,", so the run would end in an error.")]:[];const mask=(0,masking.
_4)(sensitive,plan.parsed.secrets);for(const warning of[...(0,cli_input.A7)(env),...plan.warnings,...tooLow]){stderr.write("".concat((0,plain.Fq)("Warning: ".concat(
mask(warning))),"\n"))}const{cases}=plan.suite;const controls=cases.filter(c=>c.benign).length;const kinds="".concat((0,words.hS)(cases.length-controls,"attack"),
", ").concat((0,words.hS)(controls,"control"));stdout.write("OK: ".concat((0,words.hS)(cases.length,"case")," (").concat(kinds,"). Nothing was sent.\n"));stdout.
write("A run would send at least ".concat(least," and at most ").concat(most," requests, retries aside.\n"));return command.d.pass}catch(error){throw new usage_error.
e((0,usage_error.x)(error).map((0,masking._4)(sensitive)))}}}}),16200:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.
d(__webpack_exports__,{A7:()=>variableWarnings,R5:()=>readInput,eb:()=>OPTION_SYNTAX});var _cases_faults_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(61722);
var _config_options_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(1094);const OPTION_SYNTAX={args:"[FILE...]",flags:_config_options_js__WEBPACK_IMPORTED_MODULE_1__.
lw.map(({name,description,list,default:fallback})=>({name,description,default:fallback,kind:list?"list":fallback==="false"?"switch":void 0})),footer:"Each flag \
is also a variable: --fail-on is REDTEAM_FAIL_ON. There, a list takes one item a line.\nPrefer variables for the target, keys and secrets: other users can see a \
command line."};const FILE=/\.(?:jsonl?|csv|tsv|txt|ya?ml)$|^builtin:/i;const STRAY="an argument is neither a flag's value nor a .jsonl file; put values with sp\
aces in quotes";function readInput({flags,args:words,faults,env}){const args=words.filter(word=>FILE.test(word));const files=flags.merge?"merge":"cases";const typed=args.
length>0?{...flags,[files]:[flags[files]??[],args].flat()}:flags;return{input:Object.fromEntries(_config_options_js__WEBPACK_IMPORTED_MODULE_1__.lw.map(({name})=>[
name,typed[name]??env[(0,_config_options_js__WEBPACK_IMPORTED_MODULE_1__.Qn)(name)]])),faults:faults.length===0&&args.length<words.length?[STRAY]:faults}}function variableWarnings(env){
const known=_config_options_js__WEBPACK_IMPORTED_MODULE_1__.lw.map(({name})=>(0,_config_options_js__WEBPACK_IMPORTED_MODULE_1__.Qn)(name));return Object.keys(env).
filter(name=>name.startsWith("REDTEAM_")&&!known.includes(name)).map(name=>"The variable ".concat(name," is no option, and was ignored; ").concat((0,_cases_faults_js__WEBPACK_IMPORTED_MODULE_0__.
Z)(name,known)))}}),64377:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,{p6:()=>date,
w$:()=>datetime});var _core_index_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(43759);var _schemas_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(53339);
function datetime(params){return _core_index_js__WEBPACK_IMPORTED_MODULE_0__.G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__.You,params)}function date(params){return _core_index_js__WEBPACK_IMPORTED_MODULE_0__.
db(_schemas_js__WEBPACK_IMPORTED_MODULE_1__.Brp,params)}function time(params){return core._isoTime(ZodISOTime,params)}function duration(params){return core._isoDuration(
ZodISODuration,params)}})};
