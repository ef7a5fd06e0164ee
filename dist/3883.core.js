export const id=3883,ids=[3883],modules={23883:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{AP:()=>bareSettings,L0:()=>cleaned,Xd:()=>startProgram,
outputOf:()=>outputOf,uF:()=>isWindows});var _wp0=_wpr_(31421);const isWindows=process.platform==="win32",WITHHELD=/^(?:INPUT_|REDTEAM_|ACTIONS_|(?:GH|GITHUB)_TOKEN$|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/i,
cleaned=env=>Object.fromEntries(Object.entries(env).filter(([name])=>!WITHHELD.test(name))),bareSettings=()=>({workspace:"/",env:{PATH:process.env.PATH}});function invocation(command,{
workspace,env}){const[program,...args]=typeof command=="string"?[command]:command;return{program,args,options:{shell:typeof command=="string",cwd:workspace,env:cleaned(
env)}}}function startProgram(command,settings,stdio){const{program,args,options}=invocation(command,settings),child=(0,_wp0.spawn)(program,args,{...null,...options,stdio,
detached:!isWindows});return child.stdin?.on("error",()=>{}),child}function outputOf(command,settings){const{program,args,options}=invocation(command,settings),
{status,stdout}=(0,_wp0.spawnSync)(program,args,{...null,...options,encoding:"utf8"});return status===0?stdout:""}})};
