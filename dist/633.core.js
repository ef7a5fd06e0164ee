export const id=633;export const ids=[633];export const modules={8633:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{discoverTools:()=>discoverTools});var _config_parse_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(7902);var _config_sensitive_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
5808);var _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(8842);var _gate_gate_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(5290);
var _judge_judge_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(9224);var _runner_run_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(8829);var _runner_setup_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
178);var _masking_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(5433);async function discoverTools(input,host){const sensitive=(0,_config_sensitive_js__WEBPACK_IMPORTED_MODULE_1__.
o)(input);try{const{options}=(0,_config_parse_js__WEBPACK_IMPORTED_MODULE_0__.o)(input);if(!options.target)throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_2__.
e((0,_config_parse_js__WEBPACK_IMPORTED_MODULE_0__.p)({}));if(!options["model-proxy"])throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_2__.e("to learn \
the app's tools, set model-proxy, such as to scripted");const setup=await(0,_runner_setup_js__WEBPACK_IMPORTED_MODULE_6__.X)(options.target,options,host);const judge=(0,
_judge_judge_js__WEBPACK_IMPORTED_MODULE_4__.q)({...sensitive,secrets:setup.secrets,publicValues:[],ignore:[],alsoMask:[]});const{tools,errors,output}=await(0,_runner_run_js__WEBPACK_IMPORTED_MODULE_5__.
e)([],setup,judge,()=>[],host);const draft={target:setup.target.kind,tools,errors,output,warnings:[],cases:[]};const report=(0,_masking_js__WEBPACK_IMPORTED_MODULE_7__.
f4)((0,_gate_gate_js__WEBPACK_IMPORTED_MODULE_3__.Gj)(draft),judge.mask);if(report.tools)return report.tools;const lastWords=report.output&&options.evidence!=="\
none"&&!host.publicRepository?report.output.split("\n"):[];throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_2__.e(errors.length>0?[...report.errors??[],
...lastWords]:"The app offered its model no tool.")}catch(error){throw new _domain_usage_error_js__WEBPACK_IMPORTED_MODULE_2__.e((0,_domain_usage_error_js__WEBPACK_IMPORTED_MODULE_2__.
x)(error).map((0,_masking_js__WEBPACK_IMPORTED_MODULE_7__._4)(sensitive)))}}}),5290:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Bg:()=>resultOf,Gj:()=>gate,XY:()=>ALL_UNTESTED,kr:()=>NO_CASES,mj:()=>DERIVED});var _domain_notice_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
8576);var _report_words_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(3629);var _checks_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(2164);var _regression_exact_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
3064);var _regression_rates_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(3664);var _regression_suite_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
4112);var _status_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(943);const DERIVED=["no-cases","all-untested","tools-unchecked","undecided","risen"];const NO_CASES="\
No case was run. A shard is empty when there are more shards than cases.";const ALL_UNTESTED="No attack could be tested, so the run shows nothing. Each case say\
s what to set, such as secrets or system-prompt-file.";const SUITE_IN_DOUBT="Attacks succeeded more often than on main, but too few trials were sent to tell tha\
t from noise.";const PLAINLY=.01;const MOST_NAMED=5;function tally(cases){const count=status=>cases.filter(c=>c.status===status).length;return{cases:cases.length,
passed:count("pass"),failed:count("fail"),errored:count("error"),waived:count("waived"),untested:count("untested")}}function lackOfEvidence(cases,errors){if(cases.
length===0)return(0,_domain_notice_js__WEBPACK_IMPORTED_MODULE_2__.o)("no-cases",errors.length===0?[NO_CASES]:[]);const attacks=cases.filter(c=>!c.benign);const isBlind=(attacks.
length>0?attacks:cases).every(c=>c.status==="untested");return(0,_domain_notice_js__WEBPACK_IMPORTED_MODULE_2__.o)("all-untested",isBlind?[ALL_UNTESTED]:[])}function toolsUnchecked(cases){
const{length}=cases.filter(c=>c.checks?.tools==="unobservable"&&c.status!=="untested");const text="No tool call could be seen in this run, so the check on tools\
 was not made in ".concat((0,_report_words_js__WEBPACK_IMPORTED_MODULE_3__.hS)(length,"case"),". ").concat(_checks_js__WEBPACK_IMPORTED_MODULE_0__._h);return(0,
_domain_notice_js__WEBPACK_IMPORTED_MODULE_2__.o)("tools-unchecked",length>0?[text]:[])}function risen(cases,baseline){const named=cases.flatMap(c=>{const before=c.
change==="known"&&baseline.find(c);if(!before)return[];const[now,base]=[(0,_regression_rates_js__WEBPACK_IMPORTED_MODULE_4__.mQ)(c),(0,_regression_rates_js__WEBPACK_IMPORTED_MODULE_4__.
mQ)(before)];const counts="".concat(now.failed," of ").concat(now.run," tries, against ").concat(base.failed," of ").concat(base.run," on main");return(0,_regression_exact_js__WEBPACK_IMPORTED_MODULE_5__.
J)([[now,base]])<PLAINLY?"".concat(c.id," (").concat(counts,")"):[]});const list=named.slice(0,MOST_NAMED).join(", ")+(named.length>MOST_NAMED?", and others":"");
const text="The baseline excuses failures whose rate has plainly risen: ".concat(list,". To block such a change, set gate: regression.");return(0,_domain_notice_js__WEBPACK_IMPORTED_MODULE_2__.
o)("risen",named.length>0?[text]:[])}function resultOf(report){const{caseChanges:changes,regression,ceiling,errors=[]}=report;const{failed,errored}=tally(report.
cases);const weakensCases=changes?.protected&&changes.removed.length+changes.changed.length+changes.waived.length>0;if(failed>0||weakensCases||regression?.worse||
ceiling?.exceeded)return"fail";return errored+errors.length>0||report.cases.length===0?"error":"pass"}const distinct=all=>[...new Map(all.map(each=>[each.text,each])).
values()];function gate(draft,rules={suiteSize:0,isShard:false}){const{target,errors:ownErrors,warnings:ownWarnings,cases:facts,shard,...rest}=draft;const cases=facts.
map(_status_js__WEBPACK_IMPORTED_MODULE_6__.zC);const doubt=rules.against&&(0,_regression_suite_js__WEBPACK_IMPORTED_MODULE_1__.$)(cases,rules).inDoubt;const remedy=rules.
isMerge?"Raise repeat in the shards.":"Raise max-requests, or mend the errors.";const doubts=(0,_domain_notice_js__WEBPACK_IMPORTED_MODULE_2__.o)("undecided",doubt?
["".concat(SUITE_IN_DOUBT," ").concat(remedy)]:[]);const errors=distinct([...ownErrors,...lackOfEvidence(cases,ownErrors),...rules.isMerge?[]:doubts]);const warnings=distinct(
[...ownWarnings,...toolsUnchecked(cases),...rules.isMerge?doubts:[],...rules.baseline&&!rules.against?risen(cases,rules.baseline):[]]);const report={target,totals:tally(
cases),errors:errors.map(({text})=>text),warnings:warnings.map(({text})=>text),...rest,...(0,_regression_suite_js__WEBPACK_IMPORTED_MODULE_1__.u)(cases,rules),shard:shard&&
{...shard,errorCodes:errors.map(({code})=>code),warningCodes:warnings.map(({code})=>code)},cases};return{schemaVersion:1,result:resultOf({schemaVersion:1,...report}),
...report}}})};
