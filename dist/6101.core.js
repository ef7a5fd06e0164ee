export const id=6101,ids=[6101],modules={99957:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{discoverTools:()=>discoverTools});var _wp0=_wpr_(
44498),_wp1=_wpr_(81076),_wp2=_wpr_(88422),_wp3=_wpr_(24441),_wp4=_wpr_(4887),_wp5=_wpr_(90251),_wp6=_wpr_(3497),_wp7=_wpr_(34491);async function discoverTools(input,host){
const sensitive=(0,_wp1.o)(input);try{const{options}=(0,_wp0.o)(input);if(!options.target)throw new _wp2.e((0,_wp0.p)({}));if(!options["model-proxy"]&&options.target.
kind!=="mcp")throw new _wp2.e("to learn the app's tools, set model-proxy, such as to scripted");const setup=await(0,_wp6.X)(options.target,options,host),judge=(0,_wp4.
q)({...sensitive,secrets:setup.secrets,publicValues:[],ignore:[],alsoMask:[]}),{tools,errors,output}=await(0,_wp5.e)(setup,judge,host,[]),draft={target:setup.target.
kind,tools,errors,output,warnings:[],cases:[]},report=(0,_wp7.f4)((0,_wp3.Gj)(draft),judge.mask,judge.mask,judge.maskOurs);if(report.tools)return report.tools;const lastWords=report.
output&&options.evidence!=="none"&&!host.publicRepository?report.output.split("\n"):[];throw new _wp2.e(errors.length>0?[...report.errors??[],...lastWords]:"The\
 app offered its model no tool.")}catch(error){throw new _wp2.e((0,_wp2.x)(error).map((0,_wp7._4)(sensitive)))}}}),64377:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{p6:()=>date,w$:()=>datetime});var _wp0=_wpr_(43759),_wp1=_wpr_(53339);function datetime(params){return _wp0.G1(_wp1.You,params)}function date(params){
return _wp0.db(_wp1.Brp,params)}function time(params){return core._isoTime(ZodISOTime,params)}function duration(params){return core._isoDuration(ZodISODuration,
params)}})};
