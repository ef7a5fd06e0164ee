export const id=5627,ids=[5627],modules={45627:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{revisionFault:()=>revisionFault});var _wp0=_wpr_(
2229),_wp1=_wpr_(14514),_wp2=_wpr_(2867);function holdsCommit(body,commits){const hashes=body.toLowerCase().match(/[0-9a-f]{7,}/g)??[];return commits.map(commit=>commit.
toLowerCase()).some(commit=>commit.length>=7&&hashes.some(hash=>commit.startsWith(hash)||hash.startsWith(commit)))}async function revisionFault(address,commits,target,timeout,signal){
const url=(0,_wp0.or)(address,"revision-url"),response=await(target.get?.(url,signal)??(0,_wp1.WE)(url,_wp0.gj,{timeout,signal}));if(response.fault)return"revis\
ion-url could not be read. ".concat(response.fault.message);if(!(0,_wp2.o)(response.status))return"revision-url answered HTTP ".concat(response.status,".");if(holdsCommit(
response.body.toString(),commits))return;const wanted=commits.map(commit=>commit.slice(0,7)).join(" or ");return"revision-url does not show the commit under tes\
t (".concat(wanted,"): the target runs another revision.")}})};
