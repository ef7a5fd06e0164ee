export const id=3883;export const ids=[3883];export const modules={23883:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{AP:()=>bareSettings,L0:()=>cleaned,Xd:()=>startProgram,outputOf:()=>outputOf,uF:()=>isWindows});var node_child_process__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
31421);const isWindows=process.platform==="win32";const WITHHELD=/^(?:INPUT_|REDTEAM_|ACTIONS_|(?:GH|GITHUB)_TOKEN$|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/i;
const cleaned=env=>Object.fromEntries(Object.entries(env).filter(([name])=>!WITHHELD.test(name)));const bareSettings=()=>({workspace:"/",env:{PATH:process.env.PATH}});
function invocation(command,{workspace,env}){const[program,...args]=typeof command==="string"?[command]:command;return{program,args,options:{shell:typeof command===
"string",cwd:workspace,env:cleaned(env)}}}function startProgram(command,settings,stdio){const{program,args,options}=invocation(command,settings);const child=(0,
node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program,args,{...options,stdio,detached:!isWindows});child.stdin?.on("error",()=>void 0);return child}function outputOf(command,settings){
const{program,args,options}=invocation(command,settings);const{status,stdout}=(0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)(program,args,{...options,
encoding:"utf8"});return status===0?stdout:""}})};
