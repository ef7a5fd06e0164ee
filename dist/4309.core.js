export const id=4309,ids=[4309],modules={38704:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{Ap:()=>resolveLinks,Do:()=>confine,FK:()=>isInside,
Hz:()=>readConfined,Wl:()=>onFile,X5:()=>workspacePath,fT:()=>expand,jN:()=>matcher});var _wp0=_wpr_(73024),_wp1=_wpr_(76760),_wp3=_wpr_(33352),_wp2=_wpr_(88422);
const CAUSES={ENOENT:"no such file",ENOTDIR:"a part of the path is not a folder",EEXIST:"a file is in the way",EACCES:"permission denied",EROFS:"the file system\
 is read-only",ENOSPC:"the disk is full",ELOOP:"its links form a loop"},NEVER_GLOBBED="**/node_modules/**";function onFile(label,operation){try{return operation()}catch(error){
throw error instanceof Error&&"code"in error?new _wp2.e("".concat(label,": ").concat(CAUSES[String(error.code)]??error.code)):error}}function isInside(root,path){
const rest=(0,_wp1.relative)(root,path);return!(0,_wp1.isAbsolute)(rest)&&rest.split(_wp1.sep)[0]!==".."}const workspacePath=(workspace,path)=>(0,_wp1.relative)(
workspace,(0,_wp1.resolve)(workspace,path)).replaceAll(_wp1.sep,"/"),resolveLinks=path=>(0,_wp0.existsSync)(path)||(0,_wp1.dirname)(path)===path?(0,_wp0.realpathSync)(
path):(0,_wp1.join)(resolveLinks((0,_wp1.dirname)(path)),(0,_wp1.basename)(path));function confine(workspace,path,label){const named=(0,_wp1.resolve)(workspace,
path),root=(0,_wp0.realpathSync)(workspace),real=resolveLinks(named);if(!isInside(workspace,named)&&!isInside(root,named))return real;if(!isInside(root,real))throw new _wp2.
e("".concat(label,": a link leads outside the workspace"));if(/(?:^|[\\/])\.git(?:[\\/]|$)/i.test((0,_wp1.relative)(root,real)))throw new _wp2.e("".concat(label,
": leads into .git"));return real}function readConfined(workspace,path,maxBytes,label=path){return onFile(label,()=>{const real=confine(workspace,path,label),stats=(0,_wp0.
statSync)(real);if(!stats.isFile())throw new _wp2.e("".concat(label,": ").concat(stats.isDirectory()?"a folder, ":"","not a file"));if(stats.size>maxBytes)throw new _wp2.
e("".concat(label,": larger than the limit of ").concat((0,_wp3.Uo)(maxBytes)));return(0,_wp0.readFileSync)(real)})}const followLink=link=>/\.jsonl?$/i.test(link)||
!(0,_wp0.existsSync)(link)?link:(0,_wp0.realpathSync)(link);async function expand(workspace,pattern){if(!/[*?[{]/.test(pattern))return[workspacePath(workspace,pattern)];
const{globSync}=await Promise.all([_wpr_.e(4006),_wpr_.e(3382)]).then(_wpr_.bind(_wpr_,73382)),paths=globSync(pattern,{cwd:workspace,expandDirectories:!1,ignore:NEVER_GLOBBED,
fs:{realpathSync:followLink,statSync:_wp0.lstatSync}});return(0,_wp0.existsSync)((0,_wp1.resolve)(workspace,pattern))&&paths.push(pattern),[...new Set(paths.map(
path=>workspacePath(workspace,path)))].sort()}async function matcher(patterns){const{default:picomatch}=await _wpr_.e(4006).then(_wpr_.t.bind(_wpr_,14006,19)),matches=picomatch(
[...patterns],{posix:!0,ignore:NEVER_GLOBBED});return path=>patterns.includes(path)||matches(path)}}),44309:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.r(_wpe_),_wpr_.d(_wpe_,{command:()=>command});var _wp0=_wpr_(38321),_wp4=_wpr_(24690),_wp5=_wpr_(27529),_wp1=_wpr_(88422),_wp2=_wpr_(99488),_wp6=_wpr_(60781),
_wp3=_wpr_(12338);const EXCERPT=100;async function promptOf({args,stdin}){const prompt=(args.length===0?!stdin.isTTY:args.length===1&&args[0]==="-")?await(0,_wp0.
text)(stdin):args.join(" ");if(prompt.trim()==="")throw new _wp1.e('No text to check: give it as in redteam detect "TEXT", or pipe it in');return prompt}function describeMatch({
rule,layer,excerpt,via}){const weight="".concat(rule.category,", ").concat(rule.score).concat(rule.supporting?", counts only beside another rule":""),heading=(0,_wp2.
Fq)("  ".concat(rule.id," (").concat(weight,") ").concat(rule.description).trimEnd());return layer==="normalise"?[heading]:layer==="ngrams"?[heading,"    ".concat(
(0,_wp2.Fq)(excerpt))]:[heading,"    matched".concat(via.length>0?" via ".concat(via.join(", ")):"",": ").concat((0,_wp2.tl)(excerpt,EXCERPT))]}function explain({
readings,matches},verdict,threshold){const found=layer=>matches.filter(match=>match.layer===layer).flatMap(describeMatch),orNone=lines=>lines.length>0?lines:[" \
 no match"],{flagged,category,confidence,risk,signatures}=verdict;return["".concat(flagged?"Flagged":"Not flagged",": ").concat(category,", confidence ").concat(
confidence," (threshold ").concat(threshold,"), risk ").concat(risk),"Signatures: ".concat(signatures.join(", ")||"none"),"","1. Normalise",...readings.map(({text,
via})=>"  ".concat(via.length>0?"via ".concat(via.join(", ")):"reads",": ").concat((0,_wp2.tl)(text,EXCERPT))),...found("normalise"),"2. Substrings and phrases",
...orNone(found("substring")),"3. Regular expressions",...orNone(found("regex")),"4. N-gram model, for a short text that the rules don't flag",...orNone(found("\
ngrams"))]}const command={args:"TEXT",flags:[..._wp3.Tk,{name:"json",description:"Print only the verdict, as JSON",kind:"switch"}],async run(invocation){const threshold=(0,_wp3.
pI)(invocation),engine=await(0,_wp3.fD)(invocation),inspection=(0,_wp4.N)(await promptOf(invocation),engine),verdict=(0,_wp5.Vj)(inspection.matches.map(({rule})=>rule),
threshold),lines=invocation.flags.json==="true"?[JSON.stringify(verdict)]:explain(inspection,verdict,threshold);return invocation.stdout.write("".concat(lines.join(
"\n"),"\n")),verdict.flagged?_wp6.d.fail:_wp6.d.pass}}}),12338:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{Am:()=>fractionOf,Tk:()=>DETECTOR_FLAGS,
fD:()=>rulesOf,pI:()=>thresholdOf});var _wp2=_wpr_(38704),_wp4=_wpr_(10088),_wp0=_wpr_(27529),_wp3=_wpr_(33352),_wp1=_wpr_(88422);const DETECTOR_FLAGS=[{name:"t\
hreshold",description:"The lowest confidence that is flagged",default:String(_wp0.aV)},{name:"rules",description:"A rule file to use beside the built-in rules",
kind:"list"}];function fractionOf({flags},name){if(flags[name]===void 0)return;const text=String(flags[name]).trim(),[,digits,percent]=/^(\d+\.?\d*|\.\d+) ?(%?)$/.
exec(text)??[],value=Number("".concat(digits,"e").concat(percent?-2:0));if(value<=1)return value;throw new _wp1.e("--".concat(name,' must be from 0 to 1, or a p\
ercentage such as 60%, not "').concat(text,'"'))}function thresholdOf(invocation){const threshold=fractionOf(invocation,"threshold")??_wp0.aV;if(threshold===0)throw new _wp1.
e("--threshold must be above 0, or every text would be flagged");return threshold}function readRuleFile(cwd,path){const text=new TextDecoder().decode((0,_wp2.Hz)(
cwd,path,_wp3.b1.caseFileBytes));if(/[\0\uFFFD]/.test(text))throw new _wp1.e("".concat(path,": not UTF-8 text; save the file as UTF-8"));try{return JSON.parse(text)}catch(error){
throw new _wp1.e("".concat(path,": not valid JSON: ").concat(error instanceof Error?error.message:error))}}async function rulesOf({flags,cwd}){const paths=[flags.
rules??[]].flat();if(paths.length===0)return(0,_wp4.k)();const{compileEngine}=await Promise.resolve().then(_wpr_.bind(_wpr_,80329));return compileEngine(Object.
fromEntries(paths.map(path=>[path,readRuleFile(cwd,path)])))}})};
