export const id=5915,ids=[5915],modules={39375:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.r(_wpe_),_wpr_.d(_wpe_,{command:()=>check_command});
var parse=_wpr_(44498),config_sensitive=_wpr_(81076),usage_error=_wpr_(88422),masking=_wpr_(34491),engine_plan=_wpr_(61599),sampling=_wpr_(65312),calibrate=_wpr_(
10556),probes=_wpr_(50985),suite_select=_wpr_(20324);const PROBES=2;function requestRange({config:{options},suite,rules}){const{reported,unreported}=(0,suite_select.
X5)(suite.cases,options.shard,options),providers=options["model-proxy"],hasPrompt=options["system-prompt-file"]!==void 0,isScripted=providers!==void 0&&Object.keys(
providers).length===0,isSent=({script,benign})=>script?providers!==void 0:benign||!isScripted,cases=[...reported,...unreported].filter(isSent),sides=options["ba\
se-target"]?2:1,policiesOf=c=>options["judge-url"]?c.expect?.policy??[]:[],examples=cases.flatMap(policiesOf).flatMap(({rule,breaks,keeps})=>[...breaks,...keeps].
map(reply=>rule+reply));let least=sides*PROBES+(providers?calibrate.Dd:0)+new Set(examples).size,most=least+sides*(options.probe?1:probes.cE.length)+(providers?
calibrate.uw+1-calibrate.Dd:0);for(const c of cases){const[fewest,longest]=(0,sampling.Y)(c,rules),perTrial=c.turns.length+policiesOf(c).length,asksForPrompt=options["\
judge-url"]&&!c.benign&&(hasPrompt||providers);most+=providers&&!c.benign?(c.script?2:longest)*c.turns.length:0,least+=fewest*perTrial,most+=longest*(perTrial+(asksForPrompt?
1:0))}const cap=options["max-requests"]??1/0;return[least,Math.max(least,Math.min(most,cap))]}var plain=_wpr_(99488),words=_wpr_(30633),command=_wpr_(60781),cli_input=_wpr_(
16200);const check_command={...cli_input.eb,async run(invocation){const{cwd,packageRoot,env,stdout,stderr}=invocation,{input,faults}=(0,cli_input.R5)(invocation),
sensitive=(0,config_sensitive.o)(input);try{(0,engine_plan.TR)(faults);const plan=await(0,engine_plan.Cs)((0,parse.o)(input),sensitive,{workspace:cwd,packageRoot,
env}),[least,most]=requestRange(plan),cap=plan.config.options["max-requests"]??1/0,tooLow=least>cap?["max-requests is ".concat(cap,", so the run would end in an\
 error.")]:[],mask=(0,masking._4)(sensitive,plan.parsed.secrets);for(const warning of[...(0,cli_input.A7)(env),...plan.warnings,...tooLow])stderr.write("".concat(
(0,plain.Fq)("Warning: ".concat(mask(warning))),"\n"));const{cases}=plan.suite,controls=cases.filter(c=>c.benign).length,kinds="".concat((0,words.hS)(cases.length-
controls,"attack"),", ").concat((0,words.hS)(controls,"control"));return stdout.write("OK: ".concat((0,words.hS)(cases.length,"case")," (").concat(kinds,"). Not\
hing was sent.\n")),stdout.write("A run would send at least ".concat(least," and at most ").concat(most," requests, retries aside.\n")),command.d.pass}catch(error){
throw new usage_error.e((0,usage_error.x)(error).map((0,masking._4)(sensitive)))}}}}),16200:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,
{A7:()=>variableWarnings,R5:()=>readInput,eb:()=>OPTION_SYNTAX});var _wp0=_wpr_(61722),_wp1=_wpr_(1094);const OPTION_SYNTAX={args:"[FILE...]",flags:_wp1.lw.map(
({name,description,list,default:fallback})=>({name,description,default:fallback,kind:list?"list":fallback==="false"||name==="catch-requests"?"switch":void 0})),
footer:"Each flag is also a variable: --fail-on is REDTEAM_FAIL_ON. There, a list takes one item a line.\nPrefer variables for the target, keys and secrets: othe\
r users can see a command line."},FILE=/\.(?:jsonl?|csv|tsv|txt|ya?ml)$|^builtin:/i,STRAY="an argument is neither a flag's value nor a .jsonl file; put values w\
ith spaces in quotes";function readInput({flags,args:words,faults,env}){const args=words.filter(word=>FILE.test(word)),files=flags.merge?"merge":"cases",typed=args.
length>0?{...flags,[files]:[flags[files]??[],args].flat()}:flags;return{input:Object.fromEntries(_wp1.lw.map(({name})=>[name,typed[name]??env[(0,_wp1.Qn)(name)]])),
faults:faults.length===0&&args.length<words.length?[STRAY]:faults}}function variableWarnings(env){const known=_wp1.lw.map(({name})=>(0,_wp1.Qn)(name));return Object.
keys(env).filter(name=>name.startsWith("REDTEAM_")&&!known.includes(name)).map(name=>"The variable ".concat(name," is no option, and was ignored; ").concat((0,_wp0.
Z)(name,known)))}}),64377:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{p6:()=>date,w$:()=>datetime});var _wp0=_wpr_(43759),_wp1=_wpr_(
53339);function datetime(params){return _wp0.G1(_wp1.You,params)}function date(params){return _wp0.db(_wp1.Brp,params)}function time(params){return core._isoTime(
ZodISOTime,params)}function duration(params){return core._isoDuration(ZodISODuration,params)}})};
