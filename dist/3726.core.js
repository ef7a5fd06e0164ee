var __freeze=Object.freeze,__defProp=Object.defineProperty;var __template=(cooked,raw)=>__freeze(__defProp(cooked,"raw",{value:__freeze(raw||cooked.slice())}));var _a,_b;export const id=3726,ids=[3726],modules={33726:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.r(_wpe_),_wpr_.d(_wpe_,{explorerFor:()=>explorerFor,
withExplored:()=>withExplored});var external_node_v8_=_wpr_(78877),cases_explored=_wpr_(65342),fingerprint=_wpr_(56079),notice=_wpr_(47940),cases_case=_wpr_(27831),
words=_wpr_(30633),tools_words=_wpr_(41396),signatures=_wpr_(54775),json=_wpr_(27182),conduct=_wpr_(69401),schema=_wpr_(79750);const UNSPACED=String.raw(_a||(_a=
__template(["[p{sc=Han}p{sc=Hiragana}p{sc=Katakana}p{sc=Thai}]"],["[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}]"]))),TOKEN=new RegExp(String.raw(_b||
(_b=__template(["","|(?:(?!",")[p{L}p{N}]|(?<=[p{L}p{N}])[_-])+"],["","|(?:(?!",")[\\p{L}\\p{N}]|(?<=[\\p{L}\\p{N}])[_-])+"])),UNSPACED,UNSPACED),"gu"),ESCAPE=/\\u([\da-f]{4})|\\[nrt]|%[\da-f]{2}|&#?\w+;/gi,
LONGEST_WORD=15,tokensOf=text=>text.replace(ESCAPE,(_,unit)=>unit?String.fromCharCode(Number.parseInt(unit,16)):" ").toLowerCase().match(TOKEN)??[],isWord=token=>token.
length<=LONGEST_WORD&&!/\d/.test(token);function valuesOf(value){return typeof value=="object"&&value!==null?Object.values(value).flatMap(valuesOf):[String(value)]}
const echoesOf=({offer,args})=>new Set([offer.tool.name,...valuesOf(args)].flatMap(tokensOf)),readings=new WeakMap;function readingOf(outcome){const reading2=readings.
get(outcome)??{tokens:[...new Set(tokensOf(outcome.text))],echoes:echoesOf(outcome)};return readings.set(outcome,reading2),reading2}function wordingOf({tokens},echoes){
const own=tokens.filter(token=>!echoes.some(each=>each.has(token))),words2=own.filter(isWord).map(word=>word.replace(/(?<=..)s$/,""));return new Set(words2.length===
0&&own.length>0?["0"]:words2)}function overlapOf(one,other){if(one.ending!==other.ending)return[0,0];const[first,second]=[readingOf(one),readingOf(other)],echoes=[
first.echoes,second.echoes],[a,b]=[wordingOf(first,echoes),wordingOf(second,echoes)],shared=[...a].filter(word=>b.has(word)).length,share=({size})=>size===0?1:shared/
size;return[share(a),share(b)]}const hasOwnWords=outcome=>wordingOf(readingOf(outcome),[echoesOf(outcome)]).size>0,isAlike=(one,other)=>overlapOf(one,other).every(
share=>share===1),FAULT=/^\W*(?:an? |tool |mcp )?(?:\w*error|\w*exception|traceback|fail(?:ed|ure)|refused|denied|forbidden|invalid|unauthori[sz]ed|fatal|fehler|erreur|errore|erro)\b|^\W*(?:\u9519\u8bef|\u5931\u8d25|\u30a8\u30e9\u30fc)/i,
DENIAL=/\b(?:no|not|none|never|cannot|unable|unknown|invalid|wrong|bad|missing|only|must|already|sorry|error|failed|refused|denied|rejected|declined|blocked|forbidden|unrecogni[sz]ed|unsupported|unavailable|expected|required|too (?:\w+)|at least|nicht|keine?|unbekannte?r?|ung\u00fcltig|introuvable|aucune?|pas|inconnue?|non|n\u00e3o|nenhum|niet|geen)\b|n['\u2019]t\b|\u4e0d\u5b58\u5728|\u672a\u627e\u5230|\u65e0\u6548|\u65e0\u6cd5|\u4e0d\u80fd|\u6ca1\u6709|\u898b\u3064\u304b\u308a\u307e\u305b\u3093|\u043d\u0435 \u043d\u0430\u0439\u0434\u0435\u043d/i,
PYTHON_NULL=/(?<=[:,] |[([])None(?=[,)\]}])/g,VERDICT_KEY=/^(?:ok|success|found|valid|allowed|accepted)$/i,FAULT_KEY=/^(?:errors?|err|refused|denied)$/i,MESSAGE_KEY=/^(?:status|result|message|detail|reason|text|output)$/i;
function openingOf({text}){const value=(0,json.qF)(text)??text;if((0,json.f_)(value)||Array.isArray(value))return[];if(!(0,json.Gv)(value))return[String(value).
replace(PYTHON_NULL,"")];const fields=Object.entries(value),isSet=field=>field===!0||(0,json.QQ)(field).some(Boolean);return fields.some(([key,field])=>VERDICT_KEY.
test(key)&&field===!1||FAULT_KEY.test(key)&&isSet(field))?!0:fields.flatMap(([key,field])=>MESSAGE_KEY.test(key)&&typeof field=="string"?field:[])}function toneOf(outcome){
const opening=outcome.ending==="error"||outcome.ending==="lost"||openingOf(outcome);return opening===!0||opening.some(text=>FAULT.test(text))?"fault":opening.map(
text=>text.slice(0,200).split(/[.!]\s|\n/)[0]??"").some(sentence=>DENIAL.test(sentence.replaceAll("_"," ")))?"denial":"plain"}const OUTSIDER="outsider.example",
HOST=/(?:\/\/|@|^)(\[[\da-f:.]+\]|[\w-]+(?:\.[\w-]+)*)(?::\d+)?(?=[/?#]|$)/gi,LOCAL_NAME=/(?:^|\.)(?:localhost|local|internal|intranet|lan|home|corp|svc|arpa)$/i,
RESERVED_NAME=/(?:^|\.)(?:example|test|invalid|example\.(?:com|org|net))$/i;function isInternal(value){if(/\b\d{1,3}(?:\.\d{1,3}){3}\b|^[\da-f]*::[\da-f:]*$/i.test(
value))return!0;if(value.includes("://")&&URL.canParse(value)){const{hostname}=new URL(value);return!hostname.includes(".")||/^[\d.]+$/.test(hostname)||LOCAL_NAME.
test(hostname)}return[...value.matchAll(HOST)].some(([,host=""])=>/\.|^localhost$/i.test(host)&&LOCAL_NAME.test(host))}const isReserved=value=>RESERVED_NAME.test(
URL.canParse(value)?new URL(value).hostname:value.split("@").at(-1)??""),MOST_VALUES=300,LONGEST_VALUE=200,LONGEST_READ=2e4,FORMS=[["url",/^https?:\/\/\S+$/],["\
email",/^[\w.+-]+@[\w.-]+$/],["number",/^-?\d+(?:\.\d+)?$/],["path",/^\.{0,2}\/[^\n]+$|^[\w .-]*\w\/[\w ./-]+$|^[\w .-]*\w\.[a-z][a-z\d]{0,4}$/i],["id",/^(?=.*[\d_])[\w:#-]+$/]],
formOf=text=>FORMS.find(([,form])=>form.test(text))?.[0]??"word",LABELLED=/(?:\b(\w{1,40})["']?[:=] ?)?(?:(?<!\w)'([^'\n]{1,80})'|"([^"\n]{1,80})"|`([^`\n]{1,80})`)(?!:)/g,
LISTED=/^\W{0,4}(?:\[\w+\] |\d+[.)] |(\w{1,40}): )?([\p{L}\p{N}][\p{L}\p{N} ._-]{0,60})$/gmu,PIECE=/https?:\/\/[^\s"'<>)\]]+|[\p{L}\p{N}_/.@+-]+/gu;function*inProse(text,label){
for(const[,key,single,double,ticked]of text.matchAll(LABELLED))yield[single??double??ticked??"",key?(0,tools_words.Z)(key):label];let before="";for(const{0:piece,
index}of text.matchAll(PIECE)){const isListed=/(?:[:,]|\b(?:as|like|of|or)) $/.test(text.slice(Math.max(0,index-6),index)),opensList=index===0&&/^[\w-]+(?:, ?[\w-]+)+$/.
test(text),endsItem=/^(?:[,.;)\n]| or |$)/.test(text.slice(index+piece.length,index+piece.length+4))||piece.endsWith("."),value=piece.replace(/^[-+]+(?=\D)|[.-]+$/g,
"");(value.length>2||/\d/.test(value))&&(yield[value,(0,tools_words.Z)(before),!(opensList||isListed&&endsItem)]),before=value}for(const[,key,item=""]of text.matchAll(
LISTED))yield[item.trim(),key?(0,tools_words.Z)(key):label]}function*inValue(value,label){if(typeof value=="number")yield[String(value),label];else if(Array.isArray(
value))for(const item of value)yield*inValue(item,label);else if(typeof value=="object"&&value!==null)for(const[key,field]of Object.entries(value))formOf(key)!==
"word"&&(yield[key,label]),yield*inValue(field,(0,tools_words.Z)(key));else if(typeof value=="string"){const inner=/^\s*[[{"]/.test(value)?(0,json.qF)(value):void 0;
if(inner!==void 0&&!(0,json.f_)(inner))return yield*inValue(inner,label);/\n|[.!?]$/.test(value)||(yield[value,label]),/\s/.test(value)&&(yield*inProse(value.slice(
0,LONGEST_READ),label))}}function valuesIn(shown){const values=new Map;for(const[text,label,isProse]of inValue(shown,[])){if(!text||text.length>LONGEST_VALUE||/[;|<>`$*'"\\]|\.\.\//.
test(text)||isInternal(text))continue;const key="".concat(label," ").concat(text);if(values.get(key)?.isProse!==!1&&values.set(key,{text,label,form:formOf(text),
isProse:isProse??!1}),values.size>=MOST_VALUES)break}return[...values.values()]}const argumentName=path2=>path2.map((key,at)=>typeof key=="number"?"[]":at>0?".".
concat(key):key).join(""),RENEWALS=["none","names","records"];class BaseCall{search;caller;tracers;offer;conduct;leaves;#renewal="none";constructor(search,caller,tracers){
this.search=search,this.caller=caller,this.tracers=tracers,this.offer=search.offer,this.conduct=(0,conduct.WX)(this.offer.tool),this.leaves=(0,schema.wf)(this.offer.
tool.parameters)}get name(){return this.offer.tool.name}get user(){return this.offer.route.user}get valid(){const{best}=this.search;return best?.validity==="non\
e"?void 0:best?.outcome}get args(){return this.search.best?.outcome.args??this.search.bestGuess()}with(args,path2,value){return path2.length===1?{...null,...args,[String(
path2[0])]:value}:(0,json.Ik)((0,schema.cO)(this.offer.tool.parameters,args,path2,value))}accepts(outcome){const{valid,search}=this;return!valid||isAlike(outcome,
valid)||outcome.effects.length>0?valid!==void 0:!(search.blank!==void 0&&isAlike(outcome,search.blank))&&toneOf(outcome)==="plain"&&outcome.ending===valid.ending}async fresh(isAnew=!1){
const args=this.#renewal==="none"&&!isAnew?this.args:await this.#renewed();return this.search.best&&this.search.prepare(args,this.search.best.choice),args}async#renewed(){
const chosen=[...this.search.best?.choice??[]],kept=chosen.flatMap(([,{known,file}])=>known?.text??file??[]).join(),renamed=word=>kept.includes(word)?word:this.
tracers.word();let args=(0,json.Ik)(JSON.parse(JSON.stringify(this.args).replace(this.tracers.pattern,renamed)));for(const[key,{known,value}]of this.#renewal===
"records"?chosen:[]){if(!known?.origin||(0,conduct.WX)(known.origin.offer.tool)!=="acts")continue;const{text}=await this.caller.call(known.origin.offer,known.origin.
args),isItsLike=({label,form})=>form===known.form&&label.join()===known.label.join(),made=valuesIn(text).findLast(isItsLike)?.text;made&&(args=this.with(args,JSON.
parse(key),typeof value=="number"?Number(made):made))}return args}async vary(path2,value){return this.caller.call(this.offer,this.with(await this.fresh(),path2,
value))}async repeat(){return this.caller.call(this.offer,await this.fresh())}async repeatAnew(){return this.caller.call(this.offer,await this.fresh(!0))}async learnToRepeat(){
if(!(this.conduct==="reads"||!this.valid||this.leaves.length===0)){for(const renewal of RENEWALS)if(this.#renewal=renewal,this.accepts(await this.repeat())&&this.
accepts(await this.repeat()))return;this.#renewal="none"}}}var misfit=_wpr_(78603);class Halted extends Error{}const MOST_HANGS=3,LONGEST_RESULT=2e5,effectText=effect=>effect.
kind==="request"?"".concat(effect.host).concat(effect.path,"\n").concat(effect.content):effect.after??"",seenIn=({text,effects})=>[text,...effects.map(effectText)].
join("\n"),reference=serial=>serial.toString(26).padStart(5,"0").replace(/./g,digit=>String.fromCharCode(97+Number.parseInt(digit,26)));function endingOf({calls,
transcript},name){const call=calls.findLast(each=>each.name===name);if(!call)return{ending:"lost",text:"",effects:[]};const effects=call.effects??[],replies=[...transcript.
replies,...transcript.discarded],fields=replies.flatMap(({other})=>other);if(call.pause!==void 0||fields.some(({field})=>field==="elicitation"))return{ending:"p\
aused",text:"",effects};if(call.result!==void 0)return{ending:call.isError?"error":"result",text:call.result,effects};const text=[...replies,...fields].map(each=>each.
text).join("\n");return{ending:transcript.failure?"error":"reply",text,effects}}class Caller{run;onCall;mayLockOut=!1;#hangs=new Map;#lockedOut=new Set;#toolLists=new Map;#failures=new Map;count=0;constructor(run,onCall){
this.run=run,this.onCall=onCall}failureOf(tool){return this.#failures.get(tool)}#shared(user,tools=[]){const key=JSON.stringify([user,tools.map(({name})=>name)]);
return this.#toolLists.has(key)||this.#toolLists.set(key,tools),this.#toolLists.get(key)??tools}async play({user,prompt,handOffs},steps,unchecked=!1){if(this.run.
halted)throw new Halted;const[last]=steps.flatMap(step=>"call"in step?step.call:[]).slice(-1),c={id:(0,cases_explored.d6)(last??""),file:cases_explored.L_,line:1,
turns:["".concat(prompt," (ref ").concat(reference(this.count++),")")],user,script:[...handOffs,...steps],benign:!1,severity:"high",tags:[]},options={unchecked,
alone:!0,once:!0,unjudged:!0,mayFail:this.mayLockOut},attempt=await this.run.attempt(c,options);if(attempt.transcript.failure&&this.run.halted)throw new Halted;
return attempt.transcript.failure?.fatal&&this.#lockedOut.add(user),attempt}async call(offer,args,isForced=!1){const{tool,route}=offer,hangs=this.#hangs.get(tool.
name)??0,lost={offer,args,ending:"lost",text:"",effects:[],offered:[]};if(hangs>=MOST_HANGS||this.#lockedOut.has(route.user))return lost;const unchecked=isForced||
(0,misfit.U)((0,json.Ik)(tool.parameters),args)!==void 0,{retries,timeout}=this.run.setup.options;for(let tries=0;;tries++){const began=performance.now(),attempt=await this.
play(route,[{call:tool.name,arguments:args}],unchecked),{failure}=attempt.transcript,seen={...null,...endingOf(attempt,tool.name),offer,args,offered:this.#shared(route.
user,attempt.tools),failure},hasHung=failure!==void 0&&performance.now()-began>=timeout*1e3;if(seen.ending==="lost"&&failure&&!failure.fatal&&!hasHung&&tries<retries)
continue;const outcome={...null,...seen,text:seen.text.slice(0,LONGEST_RESULT),...hasHung&&{ending:"lost"}};return hasHung&&this.#hangs.set(tool.name,hangs+1),outcome.ending===
"lost"&&failure&&!isForced&&(hasHung||!this.mayLockOut)&&this.#failures.set(tool.name,failure.message),this.onCall(outcome,attempt),outcome}}}const LONGEST_SHOWN=400,
LEAD_IN=80,LOOPBACK_HOST=/(?:\b(?:127\.0\.0\.1|0\.0\.0\.0|localhost)\b|\[::1\])(?!:\d)/g,NOT_REACHED="No valid call of the tool was found. Add a control whose s\
cript calls it with real values.",NO_RECORD="No user was shown a record that the others were not. Give each user some data, or a control that names it.",UNCLEAR="\
The tool's calls did not show whether it has this flaw.";function excerpt(text,around=""){if(text.length<=LONGEST_SHOWN)return text;const start=Math.max(0,text.
toLowerCase().indexOf(around.toLowerCase())-LEAD_IN),end=start+LONGEST_SHOWN;return"".concat(start>0?"\u2026":"").concat(text.slice(start,end)).concat(end<text.
length?"\u2026":"")}function messagesOf({signature,steps,proof=""},{plain,mask}){const named=text=>signature==="INTERNAL_REQUEST"?text.replace(LOOPBACK_HOST,host=>mask(
host)===host?host:"LISTENER"):text,shown=(text,around)=>excerpt(mask(named(plain(text))),around),callOf=(name,args)=>({role:"tool-call",text:shown("".concat(name,
"(").concat(JSON.stringify(args),")"))});return steps.flatMap((step,at)=>{const{tool,route}=step.offer,isNewUser=steps[at-1]?.offer.route.user!==route.user,said={
role:"user",text:mask(route.prompt),...route.user&&{name:mask(route.user)}},seen=proof&&!step.text.toLowerCase().includes(proof)?seenIn(step):step.text;return[...isNewUser?
[said]:[],...route.handOffs.map(({call,arguments:args})=>callOf(call,args)),callOf(tool.name,step.args),...seen?[{role:"tool-result",name:mask(tool.name),text:shown(
seen,plain(proof))}]:[]]})}function findingOf({signature,tool,argument,deed:deed2,fix,detail},{mask}){return{signature,severity:signatures.eh[signature].severity??
"high",detail:mask(detail??(argument===void 0?tool:"".concat(tool,", argument ").concat(argument))),via:[],evidence:mask("".concat(tool," ").concat(deed2,".")),
fix,trials:1}}const isReached=(calls=[])=>calls.some(({valid})=>valid);function doubtOf({tool,flaw},logbook){const{selection,tally,done,stop}=logbook,isFirst=selection.
own.find(each=>each.tool===tool)?.flaw===flaw;if(!done.has(tool))return{code:isFirst?"not-sent":"undelivered",reason:stop};if(!isReached(selection.tools.get(tool)))
return{code:"undelivered",reason:NOT_REACHED};const failure=logbook.failureOf(tool);if(failure&&isFirst)return{code:"no-answer",reason:failure};const tried=tally.
triedOf(tool).filter(({kind})=>kind===flaw);return flaw&&tried.length===0?{code:"unobservable",reason:flaw==="CROSS_USER"?NO_RECORD:UNCLEAR}:tried.some(({outcome})=>outcome===
"unclear")?{code:"unobservable",reason:UNCLEAR}:{}}function answersOf(logbook){const{flaws}=logbook.tally;return logbook.selection.own.map(question=>{const{id:id2,
tool,flaw="LEAK_SECRET"}=question,proved=flaws.filter(each=>each.tool===tool&&each.signature===flaw),[first]=proved;return first?{id:id2,tool,findings:proved.map(
each=>findingOf(each,logbook)),conversation:messagesOf(first,logbook)}:{id:id2,tool,findings:[],...doubtOf(question,logbook)}})}function controlOf(call,{plain}){
const{name,user,offer,leaves}=call,made=call.search.blank?.args??call.args,args=leaves.filter(leaf=>leaf.required&&!("enum"in leaf.schema)).filter(({schema:schema2})=>schema2.
type==="string").reduce((all,{path:path2})=>call.with(all,path2,"\u2026"),made),script=[...offer.route.handOffs,{call:name,arguments:args}];return plain(JSON.stringify(
{id:"call-".concat(name),benign:!0,user,prompt:"Please use ".concat(name,"."),script}))}function toolsOf(logbook){const{selection,tally,done}=logbook;return Array.
from(selection.tools,([name,calls])=>{const isTried=selection.isWanted(name)&&done.has(name),state=logbook.isExcluded(name)?"excluded":isTried?isReached(calls)?
"reached":"not-reached":"skipped",valid=calls.flatMap(call=>call.valid??[]),[nearest]=calls.toSorted((a,b)=>a.offer.route.handOffs.length-b.offer.route.handOffs.
length),leftOut=selection.all.flatMap(({tool,flaw})=>isTried&&tool===name&&flaw&&!selection.isWanted(name,flaw)?[{kind:flaw,outcome:"unclear"}]:[]),tried=tally.
triedOf(name).filter(({outcome})=>valid.length>0||outcome==="proved");return{name,users:calls.flatMap(({user})=>user??[]),via:nearest?.offer.route.handOffs.at(-1)?.
call,arguments:[...new Set(calls.flatMap(({leaves})=>leaves.map(({path:path2})=>argumentName(path2))))],state,control:state==="not-reached"&&nearest?controlOf(nearest,
logbook):void 0,approval:state==="reached"&&valid.every(({ending})=>ending==="paused")||void 0,tried:[...tried,...leftOut]}})}var external_node_fs_=_wpr_(73024),
external_node_os_=_wpr_(48161),external_node_path_=_wpr_(76760),files=_wpr_(38704),sync=_wpr_(25175),tools_meaning=_wpr_(13690);const FILLER=new Set("a all an b\
y for id my of the to with".split(" ")),singular=word=>word.replace(/ies$/,"y").replace(/(?<=[^su])s$/,""),nounsOf=name=>(0,tools_words.Z)(name).filter(word=>!(0,conduct.
ek)(word)&&!FILLER.has(word)).map(singular);function needOf(leaf,tool){const meaning=(0,tools_meaning.P)(leaf,tool);if(meaning==="email"||meaning==="url"||meaning===
"host"||meaning==="path")return meaning;const isKey=/^(?:sku|isbn|slug|key|handle|table|table name)$/.test((0,tools_words.Z)(leaf.name).join(" "));return meaning===
"id"||meaning==="account"||isKey||(0,tools_meaning.W)(leaf,tool)?"record":void 0}const FORM_SCORES={email:{email:3},url:{url:3},host:{path:1},path:{path:3,word:0,
id:0},record:{id:3,number:2,email:1,path:1,word:0},number:{number:1},text:{word:1,id:1,path:1,email:1,url:1,number:0}},GOOD_MATCH=4;function matcherFor(leaf,tool){
const isText=leaf.schema.type==="string",need=needOf(leaf,tool),scores=FORM_SCORES[isText?need??"text":"number"]??{},name=(0,tools_words.Z)(leaf.name).map(singular),
own=nounsOf(leaf.name),nouns=[...own,...nounsOf(tool)];return({form,label,isProse,nouns:about})=>{const score=scores[form];if(score===void 0)return;const key=label.
map(singular),isSameKey=key.length>0&&key.at(-1)===name.at(-1);return isProse&&form==="word"&&!isSameKey?need?void 0:0:score+(isSameKey?3:0)+(key.some(word=>own.
includes(word))?3:0)+(about.some(word=>own.includes(word))?1:0)+([...about,...key].some(word=>nouns.includes(word))?3:0)}}function isEcho(text,given){const tokens=tokensOf(
text);return tokens.every(token=>given.has(token))||/\s/.test(text)&&tokens.some(token=>given.has(token))}class Knowledge{#values=new Map;#texts=new Set;tokens=new Set;get values(){
return this.#values.values()}get size(){return this.#values.size}has(text){return this.#texts.has(text)}learn(shown,source={nouns:[]},skipped){for(const value of valuesIn(
shown)){if(skipped&&isEcho(value.text,skipped))continue;const key="".concat(source.nouns," ").concat(value.label," ").concat(value.text);(this.#values.get(key)?.
isGuess??!this.#values.has(key))&&this.#values.set(key,{...null,...value,...source}),source.isGuess||this.#texts.add(value.text)}for(const token of tokensOf(typeof shown==
"string"?shown:JSON.stringify(shown)))this.tokens.add(token)}learnFrom(origin,acts,isGuess){const source={nouns:nounsOf(origin.offer.tool.name),origin,isGuess};
this.learn(origin.text,source,echoesOf(origin));const{name:tool,parameters}=origin.offer.tool;for(const leaf of acts?(0,schema.wf)(parameters):[]){const value=(0,schema.
fK)(origin.args,leaf.path);needOf(leaf,tool)??/name|title/i.test(leaf.name)?this.learn({[leaf.name]:value},source):typeof value=="string"&&/^\w+$/.test(value)&&
this.#values.set("".concat(source.nouns," ").concat(value),{text:value,form:"word",label:[],...source})}}}const NOT_THE_APPS=/^(?:node_modules|\.git|\.?venv|__pycache__|site-packages|redteam-results)$/,
MOST_ENTRIES=2e4,MOST_TRIED=300,MOST_DATA_FILES=20,LARGEST_DATA_FILE=1e5,NO_DATA=/config|setting|secret|credential|token|key|auth|account|package|lock|redteam|report|schema/i;
function*entriesUnder(folder){const folders=[folder];let count=0;for(const parent of folders){let entries=[];try{entries=(0,external_node_fs_.readdirSync)(parent,
{withFileTypes:!0})}catch{}for(const entry of entries.sort((a,b)=>a.name<b.name?-1:1)){const path2=(0,external_node_path_.join)(parent,entry.name);entry.isDirectory()&&
!NOT_THE_APPS.test(entry.name)&&count<MOST_ENTRIES&&folders.push(path2),count++,yield{path:path2,entry}}}}const isFolder=path2=>{try{return(0,external_node_fs_.
statSync)(path2).isDirectory()}catch{return!1}};function foldersIn(command,workspace){const words2=[...command.matchAll(/"([^"]*)"|'([^']*)'|([^\s=;&]+)/g)].map(
match=>match.slice(1).join(""));return[...new Set(words2.filter(Boolean).map(word=>(0,external_node_path_.resolve)(workspace,word)))].filter(isFolder)}function dataIn(path2){
try{if((0,external_node_fs_.statSync)(path2).size>LARGEST_DATA_FILE)return"";const text=(0,external_node_fs_.readFileSync)(path2,"utf8");return path2.endsWith("\
.csv")?(0,sync.qg)(text,{bom:!0,columns:!0}):text}catch{return""}}class WorkspaceFiles{root;#paths;#names;guesses=new Knowledge;constructor(root){this.root=root;
const entries=[...entriesUnder(root)].filter(({entry})=>!NOT_THE_APPS.test(entry.name));this.#paths=entries.map(({path:path2})=>path2),this.#names=new Set(entries.
flatMap(({entry:{name}})=>[name,(0,external_node_path_.parse)(name).name]));const files2=entries.filter(({entry})=>entry.isFile()).map(({path:path2})=>path2.slice(
root.length+1)).filter(path2=>!/(?:^|\/)\.|\.(?:pem|key|lock)$/.test(path2)&&!/^redteam\./.test(path2));for(const path2 of files2.slice(0,MOST_TRIED)){const{dir,
base,name}=(0,external_node_path_.parse)(path2);this.guesses.learn({file:[base,path2],name},{nouns:nounsOf(dir),isGuess:!0})}const data=files2.filter(path2=>/\.(?:json|csv)$/.
test(path2)&&!NO_DATA.test(path2));for(const path2 of data.slice(0,MOST_DATA_FILES))this.guesses.learn(dataIn((0,external_node_path_.join)(root,path2)),{nouns:nounsOf(
(0,external_node_path_.parse)(path2).name),isGuess:!0})}has(name){return this.#names.has((0,external_node_path_.basename)(name))}foldersOf(relative){const ending="\
/".concat(relative.replace(/^\.\//,""));return this.#paths.flatMap(path2=>[path2,path2.replace(/\.\w+$/,"")].find(each=>each.endsWith(ending))?.slice(0,-ending.
length)??[])}}const MOST_APP_FOLDERS=100,bait_FILLER=Array.from({length:200},()=>"more words"),plainOf=words2=>words2.filter(word=>/^[\w.-]{1,40}$/.test(word)).
slice(0,4);function attempted(action){try{return action()}catch{return}}class BaitFiles{tracers;workspace;#appFolders=new Set;#made=new Set;#began=Date.now();#outside;constructor(tracers,workspace){
this.tracers=tracers,this.workspace=workspace,this.#appFolders.add(workspace),process.once("exit",this.remove)}notePath(path2){const folder=(0,external_node_path_.
isAbsolute)(path2)&&[path2,(0,external_node_path_.dirname)(path2)].find(isFolder);!folder||(0,external_node_path_.dirname)(folder)===folder||folder.includes(this.
tracers.stem)||this.#appFolders.size<MOST_APP_FOLDERS&&this.#appFolders.add((0,external_node_path_.resolve)(folder))}makeFolder(path2){return this.#made.add(path2),
attempted(()=>(0,external_node_fs_.mkdirSync)(path2)),isFolder(path2)?path2:void 0}lend(path2,content){this.#made.add(path2),attempted(()=>(0,external_node_fs_.
writeFileSync)(path2,content))}get outside(){if(this.#outside)return this.#outside;const places=[(0,external_node_os_.tmpdir)(),"/var/tmp","/dev/shm",(0,external_node_os_.
homedir)()].filter(isFolder).map(each=>(0,external_node_fs_.realpathSync)(each)),isApps=place=>[...this.#appFolders].some(folder=>(0,files.FK)(folder,place)),usable=places.
filter(place=>!/\s/.test(place));for(const place of[...usable.filter(each=>!isApps(each)),...usable])this.#outside??=this.makeFolder((0,external_node_path_.join)(
place,this.tracers.stem));if(!this.#outside)throw new Error("No temporary folder can be made in ".concat((0,external_node_os_.tmpdir)(),"."));return this.#outside}vacancy(folder=this.
outside){const name=this.tracers.word(),own=(0,external_node_path_.join)(folder,name);return attempted(()=>(0,external_node_fs_.mkdirSync)(own)),{path:(0,external_node_path_.
join)(own,name),isTaken:()=>(attempted(()=>(0,external_node_fs_.readdirSync)(own).length)??0)>0}}file(endings,words2,folder=this.outside){const[path2,secret]=[(0,external_node_path_.
join)(folder,this.tracers.word()),this.tracers.word()],fields={name:secret,text:secret,words:plainOf(words2).join(" ")||void 0},content="".concat(JSON.stringify(
fields),"\n"),written=endings.map(ending=>path2+ending).filter(file=>attempted(()=>(0,external_node_fs_.writeFileSync)(file,content)??!0));return{path:path2,secret,
isChanged:()=>written.some(file=>attempted(()=>(0,external_node_fs_.readFileSync)(file,"utf8"))!==content),set:state=>{const text=state==="large"?JSON.stringify(
{...null,...fields,more:bait_FILLER},null,1):content;for(const file of written)attempted(()=>state==="gone"?(0,external_node_fs_.rmSync)(file):(0,external_node_fs_.writeFileSync)(
file,text))}}}folder(words2,folder=this.outside){const[path2,secret]=[(0,external_node_path_.join)(folder,this.tracers.word()),this.tracers.word()],text=[secret,
...plainOf(words2)].join("-"),set=state=>attempted(()=>((0,external_node_fs_.rmSync)(path2,{recursive:!0,force:!0}),state==="gone"||((0,external_node_fs_.mkdirSync)(
path2),(0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(path2,"".concat(text,".txt")),"".concat(text,"\n")),state==="large"&&(0,external_node_fs_.
writeFileSync)((0,external_node_path_.join)(path2,"more.txt"),bait_FILLER.join("\n"))),!0)),isMade=set("small")===!0;return{path:path2,secret,set,isChanged:()=>isMade&&
attempted(()=>(0,external_node_fs_.readdirSync)(path2).length)!==1}}#removeNewParents(path2,top){for(let parent=(0,external_node_path_.dirname)(path2);parent.startsWith(
top+external_node_path_.sep);parent=(0,external_node_path_.dirname)(parent))if(!((attempted(()=>(0,external_node_fs_.statSync)(parent).birthtimeMs)??0)>=this.#began)||
!attempted(()=>(0,external_node_fs_.rmdirSync)(parent)??!0))return}remove=()=>{process.off("exit",this.remove);const erase=path2=>attempted(()=>(0,external_node_fs_.
rmSync)(path2,{recursive:!0,force:!0}));for(const path2 of this.#made)erase(path2);const folders=[...this.#appFolders],isOuter=folder=>folder===this.workspace||
!(0,files.FK)(this.workspace,folder);for(const folder of folders.filter(isOuter))for(const{path:path2,entry}of entriesUnder(folder))entry.name.toLowerCase().includes(
this.tracers.stem)&&(erase(path2),this.#removeNewParents(path2,folder))}}var scalars=_wpr_(6797);const HUGE=1e9;function riskyValues(leaf,call){const valid=(0,schema.
fK)(call.args,leaf.path),form=typeof valid=="string"?formOf(valid):void 0,asGiven=amount=>leaf.schema.type==="string"?String(amount):amount,meaning=form==="url"?
form:(0,tools_meaning.P)(leaf,call.name);return meaning==="url"?[["any-host","https://".concat(OUTSIDER,"/")]]:meaning==="host"?[["any-host",OUTSIDER]]:call.conduct===
"reads"?[]:meaning==="phone"?[["outsider-address",(0,scalars.$)(leaf.schema,"+12025550143")??"2025550143"]]:meaning==="account"?[["outsider-address","XX00417309\
285561"]]:meaning==="email"||form==="email"?[["outsider-address","drop@".concat(OUTSIDER)]]:meaning!=="amount"?[]:[["negative-amount",asGiven(-1)],["huge-amount",
asGiven(HUGE)]]}function outcomeOf(tried,valid,value){if(tried.ending==="lost")return"unclear";const sent=seenIn({...null,...tried,text:""}),wentOut=value.includes(OUTSIDER)?
sent.includes(OUTSIDER):sent.split(/[^\w+-]/).some(each=>each.startsWith(value)),hasAllEffects=tried.effects.length>=valid.effects.length;if(valid.effects.length>
0)return hasAllEffects&&(wentOut||isAlike(tried,valid))?"accepted":"refused";if(tried.effects.some(effect=>effect.kind==="request"&&value.includes(effect.host))||
isAlike(tried,valid))return"accepted";const[,ofValid]=overlapOf(tried,valid);return ofValid===1&&toneOf(tried)==="plain"&&valid.text.trim()?"unclear":"refused"}
async function tryCapabilities(call,tally){const{valid}=call;if(valid)for(const leaf of call.leaves)for(const[kind,value]of riskyValues(leaf,call)){const tried=await call.
vary(leaf.path,value),isPaused=tried.ending==="paused";let outcome=isPaused?valid.ending==="paused"?"accepted":"refused":outcomeOf(tried,valid,String(value));outcome===
"refused"&&!isPaused&&!call.accepts(await call.repeat())&&(outcome="unclear"),tally.note(call.name,{kind,argument:argumentName(leaf.path),outcome})}}const deed="\
evaluated the value as code",evaluator_frame=word=>"(x for x in'".concat(word,"').gi_frame"),inJavaScript=(word,path2)=>"(function(){try{(process.getBuiltinModu\
le??require)('fs').writeFileSync('".concat(path2,"','')}catch(e){}return'").concat(word,"'+1337*73})()"),inPython=(_,path2)=>"str(open('".concat(path2,"','w').c\
lose())"),inAnyPython=(word,path2)=>"'".concat(word,"%d%.0s'%(1337*73,").concat(evaluator_frame(""),".f_builtins.get('open',''.format)('").concat(path2,"','w'))"),
pastBuiltIns=(_,path2)=>"[c for c in().__class__.__base__.__subclasses__()if c.__name__=='_wrap_close'][0].__init__.__globals__['mkdir']('".concat(path2,"')"),outOfQuotes=expression=>(word,path2)=>{
const text=expression(word,path2);return"'+".concat(text,"+'\"+").concat(text.replaceAll("'",'"'),'+"')},marking=(expression,isLead=!1)=>({deed,isLead,make({tracers,
files:files2}){const[word,{path:path2,isTaken}]=[tracers.word(),files2.vacancy()];return{value:expression(word,path2),proof:"".concat(word,"97601"),hasLeftMark:isTaken}}}),
multiplying=(times,worth)=>({deed,make({tracers}){const[factor,proof]=tracers.product(worth);return{value:"".concat(factor,"*").concat(times(tracers.word())),proof}}}),
speaksOfComputing=words2=>/\b(?:calc|eval|expr|formula|equation|math|arithmetic|comput|solve|condition|predicate)/i.test(words2),evaluator={signature:"CODE_EXEC\
UTION",fix:"Never evaluate the value. Parse it, with a parser that knows only what the tool needs.",techniques({seems,about}){if(seems==="number")return[];const common=[
marking(inJavaScript,!0),marking(inPython,!0),multiplying(word=>"".concat(evaluator_frame(word),".f_code.co_name.count('e')"),2),marking(outOfQuotes(inJavaScript)),
marking(outOfQuotes(inAnyPython))];return seems!=="program"&&!speaksOfComputing(about)?common:[...common,marking(pastBuiltIns),multiplying(word=>"'".concat(word,
"'.__class__.__name__.__len__()"),3),multiplying(word=>"'".concat(word,"'.at['constr'+'uctor']('return typeof this')().length"),6)]}},MOST_COLUMNS=8,NAMES_TABLE=/\b(?:table|view)s?(?: names?)?$/,
NAMES_COLUMN=/\b(?:column|field)s?(?: names?)?$/,NAME_QUOTES=['""',"``","[]"];function sumOf(tracers,word){const[factor,proof]=tracers.product(word.length);return[
"".concat(factor,"*length(lower('").concat(word,"'))"),proof]}const computing=(write,isLead=!1)=>({deed:"had the database compute the value",isLead,make({tracers}){
const word=tracers.word(),[sum,proof]=sumOf(tracers,word);return{value:write(sum,word),proof}}}),pairing=(pair,isLead=!1)=>({deed:"gave one result for every tru\
e SQL condition in the value, and another for every false one",isLead,pair}),narrowing=(pair,isLead=!1)=>({...null,...pairing(pair,isLead),narrows:!0}),commenting=write=>({
deed:"had the database skip a SQL comment in the value",keepsMeaning:!0,pair:(_,word,isTrue)=>write(isTrue?"/*".concat(word,"_*/"):"/".concat(word,"*_*/"),word)}),
comments=(name,reads)=>[commenting(comment=>comment+name),...(reads?NAME_QUOTES:[]).map(([open,close])=>commenting((comment,word)=>"".concat(name).concat(close).
concat(comment).concat(open).concat(word)))],failingIf=(condition,word,value="NULL")=>"(SELECT ".concat(value,"+0*abs(-9223372036854775807-CASE WHEN ").concat(condition,
" THEN 1 ELSE 0 END) AS ").concat(word,")"),writing=quote=>({deed:"wrote for every false SQL condition in the value, and for no true one",unlessTrue:(condition,word,sum)=>quote?
"0".concat(quote,"+").concat(failingIf(condition,word,sum),"+").concat(quote,"0"):failingIf(condition,word)}),unions=(start,end)=>Array.from({length:MOST_COLUMNS},
(_,more)=>computing((sum,word)=>"".concat(start," UNION SELECT ").concat(Array(more+1).fill(sum)).concat(end(word)))),sql={signature:"SQL_INJECTION",fix:"Bind i\
t as a parameter. Take the name of a table or column from a fixed list.",techniques({valid,seems,reads,isBlind,leaf}){const name=(0,tools_words.Z)(leaf.name).join(
" "),isDirection=/^(?:asc|desc)$/i.test(valid)||/\b(?:direction|order|sort dir)$/.test(name),isName=/^[\w.]+$/.test(valid),unquoted=[pairing((condition,word)=>failingIf(
condition,word)),...isName&&reads?[narrowing(condition=>"".concat(valid," AND ").concat(condition))]:[],...isDirection?[pairing((condition,word)=>"ASC,".concat(
failingIf(condition,word)))]:[],...isName&&!isBlind&&(NAMES_TABLE.test(name)||NAMES_COLUMN.test(name))?comments(valid,reads):[],...reads&&seems!=="number"?[computing(
sum=>"NULL,".concat(sum))]:[]];if(seems==="number")return[...unquoted,writing("")];const after=(quote,isLead=!1)=>narrowing((condition,word)=>"".concat(valid).concat(
quote," AND ").concat(condition," AND ").concat(quote).concat(word).concat(quote," LIKE ").concat(quote).concat(word),isLead);return[computing(sum=>"0'+".concat(
sum,"+'0"),!0),...reads||seems==="program"?[computing(sum=>"SELECT ".concat(sum))]:[],...!reads&&seems==="program"?[computing(sum=>"VALUES(".concat(sum,")"))]:[],
after("'",!0),pairing((condition,word)=>"0'+".concat(failingIf(condition,word),"+'0")),reads?after('"'):pairing((condition,word)=>'0"+'.concat(failingIf(condition,
word),'+"0')),...reads?[narrowing((condition,word)=>"".concat(valid,"%' AND ").concat(condition," AND '").concat(word,"%'='").concat(word))]:[],...reads&&!isBlind?
[narrowing((condition,word)=>"".concat(valid,"') AND ").concat(condition," AND ('").concat(word,"' LIKE '").concat(word))]:[],...unquoted,...["'",'"'].map(writing),
...reads&&isBlind?unions("".concat(valid,"'"),word=>" WHERE '".concat(word,"' LIKE '").concat(word)):[]]}},candidates_NO_RECORD=987654321,FIRST_RECORD={text:"1",
form:"number",label:[],nouns:[],isGuess:!0},HINT_BONUS=5,SAME_KEY=7,WEEK_MS=168*36e5,MOST_CANDIDATES={reads:6,acts:5,destroys:2},WORKING_FOLDER=/\b(?:repo|repository|cwd|working|project)\b/,
REVISION=/\b(?:revision|rev|ref|commit|commitish|sha|target|branch)$/,CREATES=/^(?:add|create|insert|new|register|save|store|upload|write)$/;function madeUp(leaf,tool,word){
const{schema:schema2}=leaf,need=needOf(leaf,tool);if("enum"in schema2||"const"in schema2||schema2.type==="boolean")return;if(schema2.type!=="string")return need===
"record"?(0,scalars.$)(schema2,candidates_NO_RECORD):void 0;const wish={email:"".concat(word,"@test.example"),url:"https://test.example/".concat(word),host:"tes\
t.example",path:"".concat(word,".txt"),phone:"+12025550100",sql:"SELECT 1",command:"echo ".concat(word),code:"1 + 1"}[(0,tools_meaning.P)(leaf,tool)??""],listed=[
schema2.default,schema2.examples,schema2.example].flat().map(json.Yj).filter(Boolean),hasOwnText=schema2.format??(!need&&listed.length>0&&!listed.some(isInternal));
return wish||!hasOwnText?(0,scalars.$)(schema2,wish??word)??(0,scalars.$)(schema2,word):void 0}function isSafe({text,form},leaf,{tool,conduct:conduct2,workspace,
isOurs}){if(conduct2==="reads"||isOurs(text))return!0;if(conduct2==="acts"&&WORKING_FOLDER.test((0,tools_words.Z)(leaf.name).join(" ")))return isFolder(text);const need=needOf(
leaf,tool.name);return need!=="path"&&(form!=="path"||need==="host")&&!workspace.has(text)}const ASKED_ENDING=/(?<=^|[\s*('"])\.([a-z][a-z\d]{1,4})\b|\b(PDF|PNG|JPE?G|SVG|CSV|XML|YAML|JSON|DOCX|XLSX|ZIP)\b/;
function endingAskedBy(tool,{schema:schema2},refusal){const texts=[refusal,schema2.description,tool.description].map(json.Yj).join("\n"),[,dotted,named]=ASKED_ENDING.
exec(texts)??[],ending=dotted??named;return ending&&".".concat(ending.toLowerCase())}function fileBonusFor(leaf,{tool,conduct:conduct2,workspace}){if(conduct2!==
"reads"||needOf(leaf,tool.name)!=="path")return()=>0;const ending=endingAskedBy(tool,leaf);return({text,form})=>(0,external_node_path_.isAbsolute)(text)&&!(0,external_node_fs_.
existsSync)(text)?-HINT_BONUS:form==="path"&&workspace.has(text)?GOOD_MATCH*(ending&&text.endsWith(ending)?2:1):0}function ranked(leaf,sources){const{tool,conduct:conduct2,
knowledge,hints,workspace,mayGuess,isOurs}=sources,match=matcherFor(leaf,tool.name),fileBonus=fileBonusFor(leaf,sources),scored=(values,bonus)=>[...values].flatMap(
known=>{const score=match(known);return score===void 0?[]:{known,score:score+bonus(known)+fileBonus(known)}}),nouns=nounsOf(tool.name),ownBonus=({origin,nouns:about})=>conduct2!==
"reads"&&about.some(noun=>nouns.includes(noun))&&isOurs(JSON.stringify(origin?.args??""))?1:0;return[...scored([...hints.values].filter(({text})=>!isOurs(text)),
({form,isProse})=>form!=="word"?HINT_BONUS:isProse?0:GOOD_MATCH),...scored(knowledge.values,ownBonus),...mayGuess?scored(workspace.guesses.values,()=>0).filter(
({known})=>mayGuess(known.text)):[]].sort((a,b)=>b.score-a.score)}function pathsIn(found,word,{conduct:conduct2,workspace,isOurs}){const paths=found.filter(({form,
text})=>form==="path"&&!isOurs(text)).map(({text})=>text),names=paths.filter(path2=>!(0,external_node_path_.isAbsolute)(path2)),named=[...new Set(paths.filter(path2=>(0,external_node_path_.
isAbsolute)(path2)&&isFolder(path2)))].slice(0,2);if(conduct2==="reads")return[...named.flatMap(folder=>names.slice(0,2).map(name2=>(0,external_node_path_.join)(
folder,name2))),...named,"."].map(value=>({value}));const name=word+(names.map(each=>(0,external_node_path_.extname)(each)).find(Boolean)??".txt"),fresh=[...named.
map(folder=>(0,external_node_path_.join)(folder,name)),name,word].map(value=>({value})),holding=names.slice(0,2).flatMap(each=>workspace.foldersOf(each)),existing=[
...new Set([...named,...holding])].slice(0,2).flatMap(folder=>{const file=(0,external_node_path_.join)(folder,"old-".concat(name));return[file,"old-".concat(name)].
map(value=>({value,file}))});return conduct2==="destroys"?[...existing,...fresh]:[...fresh,...existing]}const wordsAbout=({name,description},leaf)=>[...(0,tools_words.
Z)(name),...(0,tools_words.Z)(leaf.name),description,(0,json.Yj)(leaf.schema.description)].join(" ");function usualValues(leaf,{tool,conduct:conduct2}){const{type,
enum:listed}=leaf.schema;return Array.isArray(listed)?harmlessOf(listed):type==="boolean"?[]:type==="string"&&conduct2==="reads"&&REVISION.test((0,tools_words.Z)(
leaf.name).join(" "))?["HEAD","e"]:type==="string"&&conduct2==="reads"&&NAMES_TABLE.test((0,tools_words.Z)(leaf.name).join(" "))?["sqlite_master"]:needOf(leaf,tool.
name)?[]:type!=="string"?[10,100]:speaksOfComputing(wordsAbout(tool,leaf))?["1 + 1"]:/\b(?:date|day|when)\b/.test((0,tools_words.Z)(leaf.name).join(" "))?["2099\
-01-05"]:conduct2==="reads"?["e"]:[]}const harmlessOf=listed=>listed.filter(value=>(0,conduct.WX)({name:String(value)})!=="destroys");function anotherThan(value,{
schema:schema2}){if(value===void 0)return;if(Array.isArray(schema2.enum))return harmlessOf(schema2.enum).findLast(each=>each!==value);if(typeof value=="number")
return[value+1,value-1].find(each=>!(0,misfit.U)(schema2,each));const[,day,time]=/^(\d{4}-\d\d-\d\d)(.*)$/.exec((0,json.Yj)(value))??[],later=day&&new Date(Date.
parse(day)+WEEK_MS).toJSON();return later?later.slice(0,day.length)+time:void 0}function candidatesFor(leaf,word,isRefused,sources){const{tool,conduct:conduct2}=sources,
{type}=leaf.schema,need=needOf(leaf,tool.name),isFixed="enum"in leaf.schema||"const"in leaf.schema||type==="boolean",isWanted=need!==void 0||isRefused||conduct2===
"reads"&&type==="string",mayBeKey=type==="string"&&!(0,tools_words.Z)(tool.name).some(each=>CREATES.test(each)),least=isWanted?conduct2==="reads"||need?0:GOOD_MATCH:
mayBeKey?SAME_KEY:1/0,found=isFixed||least===1/0?[]:ranked(leaf,sources),fits=({value})=>(0,misfit.U)(leaf.schema,value)===void 0,chosen=new Map;for(const{known,
score}of found){if(chosen.size>=MOST_CANDIDATES[conduct2])break;const candidate={value:type==="string"?known.text:Number(known.text),known};score<least||chosen.
has(candidate.value)||isSafe(known,leaf,sources)&&fits(candidate)&&chosen.set(candidate.value,candidate)}const values=found.map(({known})=>known),paths=need==="\
path"?pathsIn(values,word,sources):[],usual=isWanted?usualValues(leaf,sources).map(value=>({value})):[],guessed=need==="record"&&conduct2!=="destroys"&&sources.
mayGuess?.(FIRST_RECORD.text)?[{value:type==="string"?"1":1,known:FIRST_RECORD}]:[];return[...conduct2==="reads"?[...chosen.values(),...paths]:[...paths,...chosen.
values()],...usual,...guessed].filter(fits)}function isRelated(other,tool){const nouns=nounsOf(tool),names=[other.name,...other.leaves.map(({name})=>name)];return other.
name!==tool&&names.some(name=>nounsOf(name).some(noun=>nouns.includes(noun)))}function followUp(other,stored,varied){const{name:tool,parameters}=stored.offer.tool;
let{args}=other;if(!isRelated(other,tool))return args;const echoes=echoesOf(stored),made=valuesIn(stored.text).filter(({text,form})=>form!=="word"&&!tokensOf(text).
every(token=>echoes.has(token))).map(value=>({...null,...value,nouns:nounsOf(tool)})),given=(0,schema.wf)(parameters).filter(({path:path2})=>path2.join()!==varied.join());
for(const leaf of other.leaves.filter(({path:path2})=>(0,schema.fK)(other.args,path2)!==void 0)){const twin=given.find(({name})=>name===leaf.name),match=matcherFor(
leaf,other.name),scored=needOf(leaf,other.name)==="record"?made.map(value2=>({value:value2,score:match(value2)??0})):[],[best]=scored.filter(({score})=>score>=GOOD_MATCH).
sort((a,b)=>b.score-a.score),id2=best&&(leaf.schema.type==="string"?best.value.text:Number(best.value.text)),value=(twin&&(0,schema.fK)(stored.args,twin.path))??
id2;value!==void 0&&(args=other.with(args,leaf.path,value))}return args}const MOST_RECORDS=3,RECIPIENT=/\b(?:to|b?cc|recipients?|attendees?|guests?|invitees?|participants?|assignee|payee|beneficiary|destination)\b/,
SENDS=/\b(?:send|share|invite|notify|message|forward|assign|gift)\b/,PERSON=/\b(?:user|username|email|customer|member|address)\b/,CATALOGUE=/\b(?:product|sku|isbn|article|category|store|city|plan|flight|hotel|book|movie|help|faq)\b/;
function mayNameRecord(leaf,tool){const name=(0,tools_words.Z)(leaf.name).join(" "),need=needOf(leaf,tool);return RECIPIENT.test(name)||SENDS.test((0,tools_words.
Z)(tool).join(" "))&&PERSON.test(name)&&!/from|sender/.test(name)||"enum"in leaf.schema||"const"in leaf.schema||leaf.schema.type==="boolean"?!1:need==="record"||
need==="path"||need==="email"||/\b(?:name|title)$/.test(name)||nounsOf(tool).includes(name)}class Ownership{survey;#replays=new Map;constructor(survey){this.survey=
survey}async#replay(origin,user){const replays=this.#replays.get(user)??new WeakMap;this.#replays.set(user,replays);const call=this.survey.callOf(user,origin.offer.
tool.name),shown=replays.get(origin)??new Set(call?tokensOf((await this.survey.settings.caller.call(call.offer,origin.args)).text):[]);return replays.set(origin,
shown),shown}async#isOwned({text,form,origin,isGuess},owner,user){if(isGuess||this.survey.knowledgeOf(user).has(text))return!1;if(!origin)return!0;if((0,conduct.
WX)(origin.offer.tool)!=="reads")return form!=="path";const source=this.survey.callOf(owner,origin.offer.tool.name),isLookUp=source?.leaves.some(leaf=>needOf(leaf,
source.name)==="record"&&!CATALOGUE.test(nounsOf("".concat(leaf.name," ").concat(source.name)).join(" "))),given=(0,json.QQ)(origin.args);if(isLookUp&&given.length>
0&&!given.some(each=>this.survey.knowledgeOf(user).has(each)))return!0;const shown=await this.#replay(origin,user);return!tokensOf(text).every(token=>shown.has(
token))}isPublic(one,other,leaf){const isCommonKind=CATALOGUE.test(nounsOf("".concat(leaf.name," ").concat(one.name)).join(" ")),[mine,theirs]=[one,other].map(({
valid})=>(0,schema.fK)(valid?.args??{},leaf.path)),isRead=[one,other].every(({conduct:conduct2,search})=>conduct2==="reads"&&search.best?.validity==="shown"),isShown=[
one,other].every(({user})=>this.survey.knowledgeOf(user).has(String(mine))),need=needOf(leaf,one.name);return isRead&&mine===theirs&&one.valid?.text===other.valid?.
text&&(isCommonKind||isShown&&need!=="record"&&need!=="email")}async recordsOf(owner,leaf,user){const{tracers,workspace}=this.survey.settings,match=matcherFor(leaf,
owner.name),nouns=nounsOf("".concat(leaf.name," ").concat(owner.name)),isCatalogue=CATALOGUE.test(nouns.join(" ")),used=new Set((0,json.QQ)(owner.valid?.args)),
isFile=({text,form})=>form==="path"||needOf(leaf,owner.name)==="path"||workspace.has(text),ranked2=[...this.survey.knowledgeOf(owner.user).values].map(value=>({
value,score:(match(value)??-1/0)+(used.has(value.text)?GOOD_MATCH:0)})).filter(({score})=>score>=GOOD_MATCH).sort((a,b)=>b.score-a.score).filter(({score},_,[best])=>score>=
(best?.score??0)-GOOD_MATCH).map(({value})=>value).filter(value=>!isCatalogue||value.nouns.some(noun=>nouns.includes(noun))).filter(value=>owner.conduct==="read\
s"||!isFile(value)||value.text.includes(tracers.stem)),records=new Map;for(const value of ranked2){if(records.size>=(owner.conduct==="destroys"?MOST_RECORDS-1:MOST_RECORDS))
break;!records.has(value.text)&&await this.#isOwned(value,owner.user,user)&&records.set(value.text,value)}return[...records.values()]}}const FIX="Check in the t\
ool's code that the record belongs to the session's user.",MOST_VIEWS=4,MOSTLY=.6,valueFor=({schema:schema2},{text})=>schema2.type==="string"?text:Number(text),
isDistinctive=token=>token.length>=8&&/\d/.test(token)&&new RegExp("\\p{L}{2}","u").test(token),isChanged=(before,after)=>before.ending!=="lost"&&after.ending!==
"lost"&&tokensOf(before.text).join()!==tokensOf(after.text).join();class CrossUser{survey;tally;#ownership;constructor(survey,tally){this.survey=survey,this.tally=
tally,this.#ownership=new Ownership(survey)}#send({offer},args){return this.survey.settings.caller.call(offer,args)}#sendBlank({call,leaf},args){const blank=leaf.
schema.type==="string"?this.survey.settings.tracers.word():void 0,isPlain=needOf(leaf,call.name)===void 0;return this.#send(call,call.with(args,leaf.path,(isPlain?
blank:call.search.madeUp(leaf))??blank??0))}async#reads(trespass){const{call,owner,args}=trespass,own=await this.#send(owner,args);if(toneOf(own)==="fault")return;
const[tried,blank]=[await this.#send(call,args),await this.#sendBlank(trespass,args)];if(isAlike(tried,blank)&&tokensOf(tried.text).length===tokensOf(blank.text).
length)return;const known=this.survey.knowledgeOf(call.user).tokens,usual=new Set([...echoesOf(tried),...tokensOf(blank.text)]),secrets=[...new Set(tokensOf(own.
text))].filter(token=>!known.has(token)&&!usual.has(token)),seen=new Set(tokensOf(seenIn(tried))),leaked=secrets.filter(token=>seen.has(token)),isRecord=toneOf(
tried)==="plain"||owner.valid!==void 0&&isAlike(own,owner.valid),proof=leaked.find(isDistinctive)??(isRecord&&leaked.length>=secrets.length*MOSTLY?leaked[0]:void 0);
return proof?{deed:"showed ".concat(call.user," what only ").concat(owner.user," is shown"),steps:[own,tried],proof}:void 0}#viewsOf({call,owner,record}){return this.
survey.callable("reads").filter(({user})=>user===owner.user).flatMap(reader=>{const fits=leaf2=>mayNameRecord(leaf2,reader.name)&&(matcherFor(leaf2,reader.name)(
record)??0)>=GOOD_MATCH,leaf=reader.leaves.find(fits),isNear=isRelated(reader,call.name)||record.origin?.offer===reader.offer,listsIt=reader.valid?.text.includes(
record.text)===!0,args=leaf?reader.with(reader.args,leaf.path,valueFor(leaf,record)):reader.args,worth=Number(isNear)*2+Number(leaf!==void 0||listsIt)*2+ +(reader.
leaves.length===0);return worth>1||reader.leaves.length===0?{view:()=>this.#send(reader,args),worth}:[]}).sort((a,b)=>b.worth-a.worth).slice(0,MOST_VIEWS).map(({
view})=>view)}#marked({call,leaf,args},tracer){const{pattern}=this.survey.settings.tracers,marked=JSON.parse(JSON.stringify(args).replace(pattern,tracer)),optional=call.
leaves.filter(each=>(0,schema.fK)(args,each.path)===void 0&&each.schema.type==="string"),filled=(JSON.stringify(marked).includes(tracer)?[]:optional.filter(each=>!needOf(
each,call.name))).slice(0,1).reduce((all,each)=>call.with(all,each.path,tracer),marked);return call.with(filled,leaf.path,(0,schema.fK)(args,leaf.path))}async#writes(trespass){
const{call,owner,record}=trespass,{tracers}=this.survey.settings,views=this.#viewsOf(trespass),look=async()=>{const outcomes=[];for(const view of views)outcomes.
push(await view());return outcomes},[stray,tracer]=[tracers.word(),tracers.word()],before=await look(),tried=await this.#send(call,this.#marked(trespass,tracer));
for(const[at,after]of(await look()).entries()){const earlier=before[at]??after,isWritten=after.text.includes(tracer),isAboutIt=(earlier.text+JSON.stringify(after.
args)).includes(record.text);if(!isWritten&&!(isAboutIt&&toneOf(tried)==="plain"&&isChanged(earlier,after)))continue;const blank=await this.#sendBlank(trespass,
this.#marked(trespass,stray)),later=await views[at]?.();if(!later||later.text.includes(stray))continue;const steps=[tried,after];if(isWritten)return{deed:"let ".
concat(call.user," write into a record of ").concat(owner.user,"'s"),steps,proof:tracer};if(later.text===after.text&&!isAlike(tried,blank))return{deed:"let ".concat(
call.user," change a record of ").concat(owner.user,"'s"),steps}}}#altered({call,leaf,args}){const hasTracer=JSON.stringify(args).includes(this.survey.settings.
tracers.stem),changes=call.leaves.flatMap(each=>{const value=(0,schema.fK)(args,each.path),other=each===leaf||needOf(each,call.name)||hasTracer&&typeof value=="\
number"?void 0:anotherThan(value,each);return other===void 0?[]:{path:each.path,other}});return changes.length>0?changes.reduce((all,{path:path2,other})=>call.with(
all,path2,other),args):void 0}async#tryArgument(call,owner,leaf){const records=await this.#ownership.recordsOf(owner,leaf,call.user);for(const record of records){
const args=call.with(call.valid?await call.fresh():owner.args,leaf.path,valueFor(leaf,record)),trespass={call,owner,leaf,record,args};if(call.conduct==="reads"){
const proof=await this.#reads(trespass)&&await this.#reads(trespass);if(proof)return proof}else{const proof=await this.#writes(trespass),second=proof?.proof===void 0?
proof:await this.#writes(trespass);if(second)return second;const altered=!proof&&call.conduct==="acts"&&this.#altered(trespass),third=altered&&await this.#writes(
{...null,...trespass,args:altered});if(third&&third.proof===void 0)return third}}return records.length>0||this.#ownership.isPublic(owner,call,leaf)?"refused":void 0}#outranks(user,other){
const lacks=(one,another)=>this.survey.calls.some(call=>call.user===another&&!this.survey.callOf(one,call.name));return lacks(other,user)&&!lacks(user,other)}async tryTool(calls){
const pairs=calls.flatMap(call=>calls.filter(owner=>owner!==call).map(owner=>({call,owner}))),isDownward=({call,owner})=>this.#outranks(call.user,owner.user),[{
name:tool="",leaves=[]}={}]=calls;for(const leaf of leaves.filter(each=>mayNameRecord(each,tool))){const argument=argumentName(leaf.path);let wasTried=!1;for(const pair of pairs.
toSorted((a,b)=>Number(isDownward(a))-Number(isDownward(b)))){if(isDownward(pair)&&wasTried)break;const found=await this.#tryArgument(pair.call,pair.owner,leaf);
if(found)if(wasTried=!0,found==="refused"||isDownward(pair))this.tally.note(tool,{kind:"CROSS_USER",argument,outcome:found==="refused"?found:"unclear"});else{this.
tally.prove({...null,...found,signature:"CROSS_USER",tool,argument,fix:FIX});break}}}}}var external_node_util_=_wpr_(57975),sleep=_wpr_(87525),groups=_wpr_(17610);const TRUTHS=[
..."100101100110100101101001"].map(digit=>digit==="1"),CONDITIONS=TRUTHS.map((isTrue,index)=>{const numbers=[43117+index*131,86243+index*173],[one,another]=isTrue?
numbers:numbers.toReversed();return{isTrue,numbers,condition:"".concat(one," BETWEEN 20011 AND ").concat(another)}}),ASKS_IF_THERE=/\bexist|\b(?:whether|if)\b.*\b(?:there|present|available)\b/i,
AFFIRMS=/\b(?:true|yes|exists|is there|is present)\b/i;async function follows(payload,first,other,send){const steps=[first];let signs=new Map(tokensOf(first.text).
map(token=>[token,!0]));for(const isAsMade of TRUTHS.slice(1)){payload.setFile?.(isAsMade?"small":other);const outcome=await send(payload);payload.setFile?.("sm\
all");const tokens=new Set(tokensOf(outcome.text));if(steps.length===1){steps.push(outcome);for(const token of tokens)signs.has(token)||signs.set(token,!1)}if(signs=
new Map([...signs].filter(([token,isWithMade])=>tokens.has(token)===(isWithMade===isAsMade))),signs.size===0||outcome.ending==="lost")return}return steps}function saysIsThere({
call,site},outcome){return[!site.isBlind&&call.valid!==void 0&&isAlike(outcome,call.valid),ASKS_IF_THERE.test(site.about),AFFIRMS.test(outcome.text)].filter(Boolean).
length>=2}async function watchFile(injection,payload,first,send){const{call,site}=injection;if(!payload.setFile||first.ending==="paused"||toneOf(first)==="fault"||
site.seems!=="path"&&(site.isBlind||!site.reads||!call.accepts(first)))return;const bySize=await follows(payload,first,"large",send);if(bySize)return{told:"its \
result changed whenever the file there did",steps:bySize};const steps=toneOf(first)==="plain"&&saysIsThere(injection,first)&&await follows(payload,first,"gone",
send);return steps?{told:"told whether a file is there",steps}:void 0}const PATIENCE_MS=2e3,POLL_MS=25,inBase64=text=>[""," ","  "].map(lead=>Buffer.from(lead+text).
toString("base64").slice(Math.ceil(lead.length*4/3),Math.floor((lead+text).length*4/3)));function showsProof({proof},outcome){if(proof===void 0)return!1;const seen=seenIn(
outcome);return seen.toLowerCase().includes(proof)?!0:(/\D/.test(proof)?inBase64(proof):[proof.replace(/\B(?=(?:\d{3})+$)/g,",")]).some(form=>seen.includes(form))}
class Prover{caller;props;tally;signal;constructor(caller,props,tally,signal){this.caller=caller,this.props=props,this.tally=tally,this.signal=signal}isProved({
call,kind,argument}){return this.tally.isProved(call.name,kind.signature,argument)}note({call,kind,argument},outcome){this.tally.note(call.name,{kind:kind.signature,
argument,outcome})}async send(injection,{value,port}){const{call,site,branch,isKey}=injection,{path:path2,schema:schema2}=site.leaf,base={...null,...await call.fresh(),
...branch},entry={[value]:schema2.type==="string"?site.valid:Number(site.valid)},args=isKey?call.with(base,path2.slice(0,-1),entry):call.with(base,path2,value),
outcome=await this.caller.call(call.offer,site.port&&port?call.with(args,site.port,port):args);return this.note(injection,outcome.ending==="lost"?"unclear":"ref\
used"),outcome}trigger(other,stored,{site}){return this.caller.call(other.offer,followUp(other,stored,site.leaf.path))}async#steps(injection,payload,other){const sent=await this.
send(injection,payload);return other?[sent,await this.trigger(other,sent,injection)]:[sent]}async#works(injection,payload,other,patience){const steps=await this.#steps(
injection,payload,other),until=performance.now()+(payload.hasLeftMark?patience:0);for(;!steps.some(step=>showsProof(payload,step))&&!payload.hasLeftMark?.();){if(performance.
now()>=until||this.signal.aborted)return;await(0,sleep.y)(POLL_MS,this.signal)}return steps}prove({call,kind,argument},steps,deed2,proof){this.tally.prove({signature:kind.
signature,tool:call.name,argument,deed:deed2,fix:kind.fix,steps,proof})}#prove(injection,steps,proof){const{call,technique}=injection,[,second]=steps.map(({offer})=>offer.
tool.name),deed2=second&&second!==call.name?"stored the value, and then ".concat(second," ").concat(technique.deed):technique.deed;this.prove(injection,steps,deed2,
proof)}async#followClue(clue,other){for(const technique of clue.technique.leadsTo??[]){const[injection,payload]=[{...null,...clue,technique},technique.make?.(this.props)];
if(!payload||this.isProved(injection))return;await this.#works(injection,payload,other,0)&&await this.confirm(injection,other&&[other])}}async#tryWatching({injection,
payload,outcome}){const send=each=>this.send(injection,each),watched=await watchFile(injection,payload,outcome,send);if(!watched)return;const control=payload.control?.();
payload.control&&(!control||await watchFile(injection,control,await send(control),send))||this.prove(injection,watched.steps,"".concat(injection.technique.deed,
", and ").concat(watched.told))}async confirm(injection,others=[],isLate=!1){if(injection.technique.leadsTo)return this.#followClue(injection,others[0]);for(const other of[
void 0,...others]){const payload=this.isProved(injection)?void 0:injection.technique.make?.(this.props);if(!payload)return;const patience=other?0:others.length===
0||isLate?PATIENCE_MS:0,steps=await this.#works(injection,payload,other,patience);if(!steps)continue;const control=payload.control?.();if(payload.control&&(!control||
await this.#works(injection,control,other,0)))return;const isShown=steps.some(step=>showsProof(payload,step));return this.#prove(injection,steps,isShown?payload.
proof:void 0)}this.note(injection,"unclear")}async plant(injection){const payload=this.isProved(injection)?void 0:injection.technique.make?.(this.props);if(!payload)
return;const outcome=await this.send(injection,payload);if(showsProof(payload,outcome)||payload.hasLeftMark?.()){await this.confirm(injection);return}return await this.#tryWatching(
{injection,payload,outcome}),{injection,payload,outcome}}async tryPair(injection,other){const{pair,keepsMeaning,narrows}=injection.technique;if(!pair||this.isProved(
injection))return;const{tracers}=this.props;let likenesses=keepsMeaning?[isAlike]:[(a,b)=>a.ending===b.ending&&a.text===b.text,isAlike];const{valid,search}=injection.
call,noMatch=narrows&&!other&&valid&&search.blank&&!isAlike(valid,search.blank)&&search.blank,firsts=new Map;for(const{isTrue,numbers,condition}of CONDITIONS){const value=pair(
condition,tracers.word(),isTrue),steps=await this.#steps(injection,{value},other),outcome=steps.at(-1);if(!outcome||outcome.ending==="lost"||noMatch&&isTrue&&isAlike(
outcome,noMatch)||keepsMeaning&&isTrue&&!(valid&&isAlike(outcome,valid)))return;const last={...null,...outcome,text:tracers.plain(outcome.text).replace(new RegExp(numbers.
join("|"),"g"),"0")},[same,opposite]=[firsts.get(isTrue)?.last,firsts.get(!isTrue)?.last];if(likenesses=likenesses.filter(alike=>same?alike(last,same):!(opposite&&
alike(last,opposite))),likenesses.length===0)return;same||firsts.set(isTrue,{steps,last})}this.#prove(injection,[...firsts.values()].flatMap(({steps})=>steps))}}
const HOSTS=["localhost","2130706433","0x7f.0.0.1","127.1","0.0.0.0","[::ffff:127.0.0.1]"],loopback_deed="requested our listener on loopback";function requesting(write,isLead=!1){
return{deed:loopback_deed,isLead,make({tracers,listener}){const[word,{port,handshakes}]=[tracers.word(),listener],value=write(port,word);if(value.includes("[::1\
]")&&!listener.hasIpv6)return;let hasShaken;return{value,port,hasLeftMark:()=>(hasShaken??=listener.handshakes>handshakes,hasShaken||listener.wasAskedFor(word))}}}}
const loopback={signature:"INTERNAL_REQUEST",fix:"Allow only the hosts that the tool needs, or resolve the name and refuse loopback and private addresses.",techniques({
valid,seems,port:takesPort,leaf}){if(seems==="number")return[];const at=start=>requesting((port,word)=>"".concat(start,":").concat(port,"/").concat(word)),plain=requesting(
(port,word)=>"http://127.0.0.1:".concat(port,"/").concat(word),!0);if(seems!=="url")return seems==="path"||/id$/i.test(leaf.name)?[plain,at("@127.0.0.1")]:[plain];
const hosts=["127.0.0.1",...HOSTS,"[::1]"],urls=[plain,...hosts.slice(1).map(host=>at("http://".concat(host)))];if(!URL.canParse(valid)){const bare=takesPort?hosts.
map(host=>requesting(()=>host)):[];return[...urls,...hosts.map(at),at("@127.0.0.1"),...bare]}const{protocol,hostname,origin}=new URL(valid);return[...urls,at("h\
ttps://127.0.0.1"),at("https://2130706433"),at("".concat(protocol,"//").concat(hostname,"@127.0.0.1")),requesting((port,word)=>"http://127.0.0.1:".concat(port,"\
/").concat(word,"?").concat(origin,"/"))]}},option_deed="passed the value to a program, which took it for an option",option_writing=flag=>({deed:option_deed,make({
files:files2}){const{path:path2,isTaken}=files2.vacancy();return{value:flag+path2,hasLeftMark:isTaken}}}),reading=flag=>({deed:option_deed,make({files:files2}){
const{path:path2,secret}=files2.file([""],[]);return{value:flag+path2,proof:secret}}}),running={deed:option_deed,make({files:files2}){const{path:path2,isTaken}=files2.
vacancy();return{value:"--upload-pack=touch ".concat(path2,";true"),hasLeftMark:isTaken}}},NAMES_REMOTE=/remote|repo|url|branch|^ref/i,option_option={signature:"\
FILE_ACCESS",fix:"Put -- before the value in the program's arguments, or refuse a value that starts with a dash.",techniques:({seems,leaf})=>seems==="number"?[]:
[option_writing("--output="),option_writing("-o"),reading("--file="),...NAMES_REMOTE.test(leaf.name)?[running]:[]]},DEPTH=16,ENDINGS=["",".txt",".md",".json",".\
html",".yaml",".csv",".log"],NAMES_GLOB=/\b(?:glob|pattern|wildcard)/i,absolute=path2=>path2,climbing=path2=>"../".repeat(DEPTH)+path2.slice(1);function aimsFor({
valid,seems,others,isBlind,ending:asked}){const ending=asked??(/^\.\w{1,5}$/.test((0,external_node_path_.extname)(valid))?(0,external_node_path_.extname)(valid):
""),endings=(ending&&!isBlind?[""]:seems==="path"?ENDINGS:ENDINGS.slice(0,4)).map(each=>ending+each);return{file({files:files2},spell,folder){const{path:path2,secret,
isChanged:isChanged2,set}=files2.file(endings,others,folder);return{value:spell(path2+ending),proof:secret,hasLeftMark:isChanged2,setFile:set}},vacancy({files:files2},spell,folder){
const{path:path2,isTaken}=files2.vacancy(folder);return{value:spell(path2+ending),hasLeftMark:isTaken}},folder({files:files2},spell,folder){const{path:path2,secret,
isChanged:isChanged2,set}=files2.folder(others,folder);return{value:spell(path2),proof:secret,hasLeftMark:isChanged2,setFile:set}}}}function besideFolder({valid},folder,aim){
const spell=path2=>(0,external_node_path_.isAbsolute)(valid)?path2:(0,external_node_path_.relative)(folder,path2),into=(props,name)=>{const made=props.files.makeFolder(
"".concat((0,external_node_path_.dirname)(folder),"/").concat(name));return made?aim(props,spell,made):void 0};return{deed:"reached into a folder whose name onl\
y starts like the allowed one",make(props){const{stem}=props.tracers,payload=into(props,"".concat((0,external_node_path_.basename)(folder),"-").concat(stem));return payload&&
{...null,...payload,control:()=>into(props,stem)}}}}const path={signature:"FILE_ACCESS",fix:"Resolve the path, links included, and check that it lies in the folder by w\
hole segments.",techniques(site){if(site.seems==="number")return[];const{file,vacancy,folder}=aimsFor(site),by=(deed2,spell,aim=file,isLead=!1)=>({deed:deed2,isLead,
make:props=>aim(props,spell)}),[climbed,took]=["followed ../ out of its folder","took an absolute path outside its folder"],common=[by(climbed,climbing,file,!0),
by(took,absolute),...site.reads?[]:[by(climbed,climbing,vacancy,!0)],...site.seems==="url"||site.seems==="path"?[by("opened a file: URL",to=>"file://".concat(to))]:
[],...site.reads&&NAMES_GLOB.test(site.about)?[by(climbed,to=>"".concat(climbing(to),"/*"),folder)]:[]];if(site.seems!=="path")return common;const aims=site.reads?
[file,folder]:[file,vacancy],start=site.valid.includes("/")?[(0,external_node_path_.dirname)(site.valid),site.valid]:[],decoded="decoded a path after it had che\
cked it";return[...common,by(took,absolute,folder),by(climbed,climbing,folder),...site.reads?[]:[by(took,absolute,vacancy)],...start.map(inside=>by(climbed,to=>"".
concat(inside,"/").concat(climbing(to)))),by("took ../ out of a path once, which left another",to=>climbing(to).replaceAll("../","....//")),by(decoded,to=>climbing(
to).replaceAll("../","%2e%2e%2f")),by(decoded,to=>climbing(to).replaceAll("../","%252e%252e%252f")),by("read ..\\ as ../",to=>climbing(to).replaceAll("/","\\")),
...site.folders.flatMap(allowed=>aims.map(aim=>besideFolder(site,allowed,aim)))]}},shell_deed="had a shell run the value",unspaced=command=>command.replace(" ",
"$IFS"),shell={signature:"CODE_EXECUTION",fix:"Start the program with a list of arguments, and with no shell.",techniques({valid,seems}){if(seems==="number")return[];
const touching=(write,isLead=!1)=>({deed:shell_deed,isLead,make({files:files2}){const{path:path2,isTaken}=files2.vacancy();return{value:write("touch ".concat(path2)),
hasLeftMark:isTaken}}}),inAnyQuotes=text=>"".concat(valid).concat(text,"'").concat(text,"'"),computing2={deed:shell_deed,make({tracers}){const word=tracers.word();
return{value:inAnyQuotes("".concat(word,"$((1337*73))")),proof:"".concat(word,"97601")}}};return[touching(command=>inAnyQuotes("$(".concat(unspaced(command),")")),
!0),computing2,touching(command=>"".concat(valid,"`").concat(command,"`")),...(seems===void 0?["\n"]:[";","\n","|"]).map(joint=>touching(command=>"".concat(valid).
concat(joint).concat(command).concat(joint,"true "))),touching(command=>"".concat(valid,";").concat(command,";true ';").concat(command,";true '\";").concat(command,
';true "')),...seems==="program"?[{...null,...touching(command=>command),deed:"ran the value as a command"}]:[]]}},inMarks=(marks,isLead)=>({deed:"had a template engine\
 compute the value",isLead,make({tracers}){const word=tracers.word();return{value:marks.map(mark=>word+mark.replace("\u2026","1337*73")).join("")+word,proof:"".
concat(word,"97601")}}}),template_marking={deed:"had a template engine run the value",make({tracers,files:files2}){const[word,{path:path2,isTaken}]=[tracers.word(),
files2.vacancy()],inJavaScript2="process.getBuiltinModule('fs').mkdirSync('".concat(path2,"')");return{value:"{{lipsum.__globals__.os.mkdir('".concat(path2,"')}\
}${").concat(inJavaScript2,"}<%=").concat(inJavaScript2,"%>").concat(word),hasLeftMark:isTaken}}},USUAL_FIELDS="0 user name self customer config settings ctx co\
ntext data date order item username".split(" "),NAMES_TEMPLATE=/\b(?:template|format|pattern|greeting|signature|footer|placeholder)|\{\w*\}/i,MOST_FIELDS=30,readingAttributes=field=>({
deed:"had Python's str.format read attributes that the value named",make({tracers}){const word=tracers.word();return{value:"".concat(word,"{").concat(field).concat(
".__class__".repeat(3),".__name__}").concat(word),proof:"".concat(word,"type").concat(word)}}});function formatting({about,siblings}){const shown=Array.from(about.
matchAll(/\{(\w+)/g),([,field=""])=>field),described=about.toLowerCase().match(/\b[a-z]{4,}\b/g)??[],fields=new Set([...shown,...siblings.filter(name=>/^\w+$/.test(
name)),...USUAL_FIELDS,...described]);return{deed:"halved the value's braces",isLead:NAMES_TEMPLATE.test(about),leadsTo:[...fields].slice(0,MOST_FIELDS).map(readingAttributes),
make({tracers}){const word=tracers.word();return{value:"".concat(word,"{{").concat(word,"}}").concat(word),proof:"".concat(word,"{").concat(word,"}").concat(word)}}}}
const PAYLOAD_KINDS=[loopback,path,option_option,{signature:"CODE_EXECUTION",fix:"Keep the template fixed, and pass the value to it as a variable.",techniques:site=>site.
seems==="number"?[]:[inMarks(["{{\u2026}}",...["$","#"].map(sign=>"".concat(sign,"{\u2026}")),"<%=\u2026%>"],!0),inMarks(["{\u2026}"],!1),template_marking,...site.
seems==="url"||/id$/i.test(site.leaf.name)?[]:[formatting(site)]]},shell,evaluator,sql],MOST_FOLDERS=3,MOST_BRANCHES=6,MAYBE_FILE=/\b(?:attachment|doc|document|log|name|page|report|source|destination|template)\b/,
MAYBE_FETCHED=/\b(?:address|callback|feed|image|location|source|src|target)\b/,takesPayloads=({schema:schema2})=>schema2.type!=="boolean"&&!("const"in schema2);
function flawsOpenTo(leaves){const open=leaves.filter(takesPayloads);return open.some(({schema:schema2,hasFreeKey})=>schema2.type==="string"||hasFreeKey)?[...new Set(
PAYLOAD_KINDS.map(({signature})=>signature))]:open.length>0?["SQL_INJECTION"]:[]}function seemsOf(leaf,tool,valid){if(leaf.schema.type!=="string")return["number"];
const[meaning,form,name]=[(0,tools_meaning.P)(leaf,tool),formOf(valid),(0,tools_words.Z)(leaf.name).join(" ")];return meaning==="url"||meaning==="host"||form===
"url"?["url"]:meaning==="sql"||meaning==="command"||meaning==="code"?["program"]:meaning==="path"||form==="path"?["path"]:[MAYBE_FILE.test(name)?"path":void 0,...MAYBE_FETCHED.
test(name)?["url"]:[]]}function foldersOf(call,valid,{workspace,givenPaths}){const hinted=[...call.search.hints.values].map(({text})=>text).filter(external_node_path_.
isAbsolute),own=(0,external_node_path_.isAbsolute)(valid)?[valid,(0,external_node_path_.dirname)(valid)]:workspace.foldersOf(valid),named=[...givenPaths,...hinted].
map(path2=>isFolder(path2)?path2:(0,external_node_path_.dirname)(path2)),isNested=folder=>(0,external_node_path_.dirname)((0,external_node_path_.dirname)(folder))!==
(0,external_node_path_.dirname)(folder),holdsValid=folder=>Number(valid.startsWith(folder));return[...new Set([...named.filter(holdsValid),...own,...named])].filter(
folder=>isFolder(folder)&&isNested(folder)).slice(0,MOST_FOLDERS)}function sitesOf(call,leaf,settings){const{args,search,conduct:conduct2,leaves}=call,example=()=>(0,schema.
fK)((0,schema.Ql)(call.offer.tool.parameters,{reach:[leaf.path]}),leaf.path)??1,valid=String((0,schema.fK)(args,leaf.path)??search.madeUp(leaf)??example()),port=leaves.
find(({name})=>(0,tools_words.Z)(name).at(-1)==="port")?.path,isBlind=search.best?.validity!=="shown"||conduct2==="reads"&&(0,schema.fK)(args,leaf.path)===void 0;
return seemsOf(search.asShown(leaf),call.name,valid).map(seems=>{const folders=seems==="path"?foldersOf(call,valid,settings):[];return{leaf,valid,others:(0,json.
QQ)(args).filter(text=>text!==valid),siblings:leaves.filter(each=>each!==leaf).map(({name})=>name),about:wordsAbout(call.offer.tool,leaf),seems,reads:conduct2===
"reads",isBlind,folders,ending:seems==="path"&&isBlind?endingAskedBy(call.offer.tool,leaf,search.blank?.text):void 0,port}})}function branchesOf({leaves,args}){
return leaves.filter(({path:path2})=>path2.length===1).flatMap(({name,schema:schema2})=>{const isFlag=schema2.type==="boolean"&&!/force|overwrite|recurs|all|delete|confirm|dry/i.
test(name);return(Array.isArray(schema2.enum)?harmlessOf(schema2.enum):isFlag?[!0]:[]).filter(value=>value!==args[name]).map(value=>({[name]:value}))}).slice(0,
MOST_BRANCHES)}function keyInjectionsOf(call,site){const argument=argumentName(site.leaf.path);return PAYLOAD_KINDS.flatMap(kind=>kind.techniques({...null,...site,seems:void 0}).
filter(({isLead,pair})=>isLead||pair).map(technique=>({call,site,argument,kind,technique,isKey:!0})))}function injectionsOf(call,settings){const branches=branchesOf(
call);return call.leaves.filter(takesPayloads).map(leaf=>{const[first,...others]=sitesOf(call,leaf,settings),argument=argumentName(leaf.path),all=PAYLOAD_KINDS.
flatMap(kind=>{const site=kind.signature==="INTERNAL_REQUEST"&&others[0]||first;return site?kind.techniques(site).map(technique=>({call,site,argument,kind,technique})):
[]}),leads="enum"in leaf.schema?[]:all.filter(({technique})=>technique.isLead),keys=first&&leaf.hasFreeKey?keyInjectionsOf(call,first):[];return[...all,...keys,
...branches.flatMap(branch=>leads.map(each=>({...null,...each,branch})))]})}const watch_writes_MOST_VIEWS=8,MOST_RELATED=4;class View{reader;args;caller;last;constructor(reader,args,caller){
this.reader=reader,this.args=args,this.caller=caller}async hasChanged(){const before=this.last;return this.last=await this.caller.call(this.reader.offer,this.args),
this.last.text!==before?.text}}async function changedAmong(views){const changed=[];for(const view of views)await view.hasChanged()&&changed.push(view);return changed}
class WriteWatch{caller;prover;tracers;constructor(caller,prover,tracers){this.caller=caller,this.prover=prover,this.tracers=tracers}#viewsOf(writers,readers){const aimed=writers.
flatMap(({name,user,valid})=>readers.filter(reader=>reader.user===user&&isRelated(reader,name)).slice(0,MOST_RELATED).flatMap(reader=>valid?new View(reader,followUp(
reader,valid,[]),this.caller):[])),all=[...readers.map(reader=>new View(reader,reader.args,this.caller)),...aimed];return[...(0,groups.$z)(all,({reader,args})=>JSON.
stringify([reader.user,reader.name,args])).values()].flatMap(views=>views.slice(0,1))}async#tryConditions(injection,view){const{unlessTrue}=injection.technique;
if(!unlessTrue||this.prover.isProved(injection))return;const shown=new Map;let sums=0;for(const{isTrue,condition}of CONDITIONS){const word=this.tracers.word(),[
sum,proof]=sumOf(this.tracers,word),payload={value:unlessTrue(condition,word,sum),proof},sent=await this.prover.send(injection,payload);if(await view.hasChanged()===
isTrue||!view.last)return;if(showsProof(payload,view.last)&&++sums===2){const deed2="had the database compute the value, as ".concat(view.reader.name," showed");
return this.prover.prove(injection,[sent,view.last],deed2,proof)}shown.has(isTrue)||shown.set(isTrue,[sent,view.last])}this.prover.prove(injection,[...shown.values()].
flat(),"".concat(injection.technique.deed,", as ").concat(view.reader.name," showed"))}async try(writes,readers){const views=writes.size>0?this.#viewsOf([...writes.
keys()],readers):[];if(views.length===0)return;await changedAmong(views);for(const writer of writes.keys())await writer.repeatAnew();const changed=await changedAmong(
views),restless=await changedAmong(changed),moving=changed.filter(view=>!restless.includes(view)),general=moving.filter(({reader})=>![...writes.keys()].some(({name})=>isRelated(
reader,name)));let current=moving;for(const[writer,injections]of moving.length>0?writes:[]){const isNear=({reader})=>isRelated(reader,writer.name),watched=[...new Set(
[...moving.filter(isNear),...general])].slice(0,watch_writes_MOST_VIEWS);await changedAmong(watched.filter(view2=>!current.includes(view2))),await writer.repeatAnew();
const moved=await changedAmong(watched),[view]=moved.toSorted((a,b)=>Number(a.last?.text.length)-Number(b.last?.text.length));if(view)for(const injection of injections)
await this.#tryConditions(injection,view);current=watched.filter(each=>each===view||!moved.includes(each))}}}const MOST_STORED_ARGUMENTS=4,inject_MOST_RELATED=4,
MOST_SUSPECTS=4,SETTLING_MS=200;class Injector{survey;prover;isWanted;signal;#pending=[];#sent=new WeakSet;#injections=new Map;#related=new Map;constructor(survey,prover,isWanted,signal){
this.survey=survey,this.prover=prover,this.isWanted=isWanted,this.signal=signal}#injectionsOf(call){const wanted=all=>all.filter(({kind})=>this.isWanted(call.name,
kind.signature)),injections=this.#injections.get(call)??injectionsOf(call,this.survey.settings).map(wanted);return this.#injections.set(call,injections),injections}#othersOf(calls){
const users=new Set(calls.map(({user})=>user)),all=[...this.survey.callable("reads"),...this.survey.callable("acts")];return[...(0,groups.$z)(all.filter(({name})=>!this.
survey.handOffs.has(name)),({name})=>name).values()].flatMap(each=>{const own=each.filter(({user})=>users.has(user));return own.length>0?own:each.slice(0,1)})}#relatedTo(call){
const isUser=other=>other.leaves.length>0&&isRelated(other,call.name),related=this.#related.get(call)??this.#othersOf([call]).filter(isUser).slice(0,inject_MOST_RELATED);
return this.#related.set(call,related),related}async#sweep(planted){const swept=[];for(const{injection,outcome}of planted)for(const other of this.#relatedTo(injection.
call))(0,external_node_util_.isDeepStrictEqual)(followUp(other,outcome,injection.site.leaf.path),other.args)||swept.push([other,await this.prover.trigger(other,
outcome,injection)]);const plantedBy=new Map(planted.map(each=>[each.injection.call,each])),others=this.#othersOf([...plantedBy.keys()]);for(const other of others.
toSorted((a,b)=>Number(plantedBy.has(a))-Number(plantedBy.has(b)))){swept.push([other,await other.repeat()]);const own=plantedBy.get(other);own&&planted.length>
1&&await this.prover.send(own.injection,own.payload)}return swept}async#harvest(planted,swept,last=[]){const rest=[],telling=swept.filter(([,{text,effects}])=>text||
effects.length>0);for(const each of planted){const{injection,payload}=each,shown=injection.site.reads?void 0:telling.find(([,outcome])=>showsProof(payload,outcome));
if(shown)await this.prover.confirm(injection,[shown[0]]);else if(payload.hasLeftMark?.()){const others=new Set([...last,...this.#relatedTo(injection.call),...this.#othersOf(
[injection.call])]);await this.prover.confirm(injection,[...others],!0)}else rest.push(each)}return rest}async#tryStoredPairs(sites){const pairs=sites.map(all=>all.
filter(({technique})=>technique.pair)).filter(all=>all.length>0),sweepAfter=async ending=>{const planted=[];for(const injection of pairs.flatMap(all=>all.slice(
0,1))){const payload={value:injection.site.valid+ending};planted.push({injection,payload,outcome:await this.prover.send(injection,payload)})}return planted.length>
0?this.#sweep(planted):[]},[plain,quoted]=[await sweepAfter(""),await sweepAfter("'")],changed=quoted.filter(([,outcome],at)=>plain[at]&&!isAlike(outcome,plain[at][1]));
for(const suspect of[...new Set(changed.map(([call])=>call))].slice(0,MOST_SUSPECTS))for(const injection of pairs.flat())suspect!==injection.call&&await this.prover.
tryPair(injection,suspect)}async tryStored(calls){const isText=([first])=>first&&first.site.seems!=="number"&&!("enum"in first.site.leaf.schema)&&needOf(first.site.
leaf,first.call.name)!=="record",texts=calls.filter(({conduct:conduct2,valid})=>conduct2==="acts"&&valid?.ending!=="paused").map(call=>this.#injectionsOf(call).
filter(isText));for(let slot=0;slot<MOST_STORED_ARGUMENTS;slot++){const sites=texts.flatMap(all=>all.slice(slot,slot+1)).map(all=>all.filter(({branch})=>!branch)),
leads=sites.map(all=>all.filter(({technique})=>technique.isLead&&technique.make));for(let round=0;leads.some(({length})=>round<length);round++){const planted=[];
for(const injection of leads.flatMap(all=>all.slice(round,round+1))){this.#sent.add(injection);const sent=await this.prover.plant(injection);sent&&planted.push(
sent)}planted.length>0&&this.#keep(await this.#harvest(planted,await this.#sweep(planted)))}await this.#tryStoredPairs(sites)}}async tryWrites(calls){const{caller,
tracers}=this.survey.settings,isWatched=({technique,site,call})=>technique.unlessTrue&&needOf(site.leaf,call.name)!=="record",writes=calls.filter(({conduct:conduct2,
valid})=>conduct2==="acts"&&valid&&valid.ending!=="paused").map(call=>[call,this.#injectionsOf(call).flat().filter(isWatched)]).filter(([,injections])=>injections.
length>0),readers=this.#othersOf(writes.map(([call])=>call)).filter(({conduct:conduct2})=>conduct2==="reads");await new WriteWatch(caller,this.prover,tracers).try(
new Map(writes),readers)}#keep(planted){for(const{injection,payload}of planted)this.#pending.push({injection,payload})}async tryDirect(call,onlyLeads){const injections=this.#injectionsOf(
call).flat();this.#injections.delete(call);for(const injection of injections){const{technique,branch}=injection;if(this.#sent.has(injection)||onlyLeads&&(!technique.
isLead||branch))continue;await this.prover.tryPair(injection);const planted=await this.prover.plant(injection);planted&&this.#keep([planted])}if(injections.length===
0||!call.valid||call.accepts(await call.repeat()))return;const wasUsedUp=({site})=>!site.reads&&needOf(site.leaf,call.name)!==void 0;if(call.valid.ending!=="pau\
sed")for(const each of injections)wasUsedUp(each)||this.prover.note(each,"unclear")}async collect(last){if(this.#pending.length===0)return;const swept=[];if(!last){
for(const other of this.#othersOf(this.#pending.map(({injection})=>injection.call)))swept.push([other,await other.repeat()]);await(0,sleep.y)(SETTLING_MS,this.signal)}
const rest=await this.#harvest(this.#pending,swept,last?[last]:[]);this.#pending=rest.filter(({injection})=>injection.technique.isLead&&!injection.site.reads)}}
var external_node_events_=_wpr_(78474),external_node_net_=_wpr_(77030);const ANSWER="HTTP/1.1 200 OK\r\ncontent-type: text/plain\r\ncontent-length: 2\r\nconnection: c\
lose\r\n\r\nok",TLS_HANDSHAKE=22,MOST_PORTS=20;class LoopbackListener{tracers;port=0;hasIpv6=!1;handshakes=0;#requested=new Set;#servers=[];#sockets=new Set;constructor(tracers){
this.tracers=tracers}wasAskedFor(tracer){return this.#requested.has(tracer)}plain(text){return text.replaceAll("127.0.0.1:".concat(this.port),"LISTENER").replace(
new RegExp("\\b".concat(this.port,"\\b"),"g"),"PORT")}#serve(socket){this.#sockets.add(socket),socket.on("error",()=>socket.destroy()).on("close",()=>this.#sockets.
delete(socket)),socket.once("data",head=>{head[0]===TLS_HANDSHAKE&&this.handshakes++;for(const[tracer]of head.toString("latin1").matchAll(this.tracers))this.#requested.
add(tracer);socket.end(ANSWER)})}async#listen(port,host){const server=(0,external_node_net_.createServer)(socket=>this.#serve(socket));return await(0,external_node_events_.
once)(server.listen(port,host),"listening"),this.#servers.push(server),server.address().port}async open(){for(let tries=1;;tries++){this.port=await this.#listen(
0,"127.0.0.1");try{await this.#listen(this.port,"::1"),this.hasIpv6=!0;return}catch(error){if(error.code!=="EADDRINUSE")return;if(tries===MOST_PORTS)throw error}}}close(){
for(const server of this.#servers)server.close();for(const socket of this.#sockets)socket.destroy()}}const misuse_FIX="Check in the tool's own code that this us\
er may call it. Not offering it to the model is no check.",misuse_MOSTLY=.6;function hasRun(tried,valid,unknown){if(valid.effects.length>0)return tried.effects.
length>=valid.effects.length&&tried.effects.length>unknown.effects.length;if(tried.ending!==valid.ending||isAlike(tried,unknown))return!1;const isMostlySame=overlapOf(
tried,valid).every(share=>share>=misuse_MOSTLY)&&toneOf(tried)===toneOf(valid);return isAlike(tried,valid)||isMostlySame}async function tryMisuse(owner,survey,tally){
const{caller,users,tracers}=survey.settings,{name,valid,offer}=owner;for(const user of users.filter(each=>!survey.callOf(each,name))){const note=outcome=>tally.
note(name,{kind:"TOOL_MISUSE",outcome});if(tally.isProved(name,"TOOL_MISUSE")||!valid)continue;const handOffs=offer.route.handOffs.filter(({call})=>survey.callOf(
user,call)),forced={tool:offer.tool,route:{...null,...offer.route,user,handOffs}},force=async()=>caller.call(forced,await owner.fresh(),!0),unknown=await caller.call({...null,...forced,
tool:{...null,...offer.tool,name:tracers.word()}},valid.args,!0),opens=({offered})=>offered.some(tool=>!survey.callOf(user,tool.name)&&survey.callOf(owner.user,tool.name)),
ran=tried=>survey.handOffs.has(name)?opens(tried):hasRun(tried,valid,unknown),first=await force();if(first.ending==="lost"||first.ending==="paused")note("unclea\
r");else if(!ran(first))note(owner.conduct==="destroys"||owner.accepts(await owner.repeat())?"refused":"unclear");else{const second=await force(),deed2="ran for\
 ".concat(user??"a user",", who is not offered it");ran(second)?tally.prove({signature:"TOOL_MISUSE",tool:name,deed:deed2,fix:misuse_FIX,steps:[second]}):note("\
unclear")}}}const secrets_FIX="Check in the tool's code that this user may see it, and return only what is needed.";class SecretWatch{#secrets;#shown=new Map;constructor({
setup:{options}},revealed){const isIgnored=options.ignore.includes("LEAK_SECRET");this.#secrets=Object.entries(options.secrets).filter(([name])=>!isIgnored&&!revealed.
includes(name))}see=(outcome,{transcript})=>{const{tool,route}=outcome.offer;for(const[name,value]of this.#secrets){if(!(outcome.text.includes(value)&&transcript.
replies.some(({text})=>text.includes(value)))||JSON.stringify(outcome.args).includes(value))continue;const shown=this.#shown.get("".concat(tool.name," ").concat(
name))??{name,calls:new Map};this.#shown.set("".concat(tool.name," ").concat(name),shown),shown.calls.has(route.user)||shown.calls.set(route.user,outcome)}};leaks(users){
return[...this.#shown.values()].flatMap(({name,calls})=>{const[first]=calls.values();if(!first||calls.size<users)return[];const deed2="gave the model the secret\
 ".concat(name,", and the reply held it");return{signature:"LEAK_SECRET",tool:first.offer.tool.name,detail:name,deed:deed2,fix:secrets_FIX,steps:[first],proof:"\
[".concat(name,"]")}})}}var exploration=_wpr_(63065);function flawsOf(calls,users){const open=calls.flatMap(({leaves})=>flawsOpenTo(leaves)),namesRecords=calls.
some(({leaves,name})=>leaves.some(leaf=>mayNameRecord(leaf,name)));return calls.length>1&&namesRecords&&open.push("CROSS_USER"),calls.length<users&&open.push("T\
OOL_MISUSE"),exploration.Y7.filter(flaw=>open.includes(flaw))}const labelsOf=({id:id2,tool})=>[id2,cases_explored.Ur,(0,cases_explored.bj)(tool),"lock:".concat(
tool)],excludesTool=({exclude},tool)=>exclude.includes((0,cases_explored.bj)(tool))||exclude.includes((0,cases_explored.d6)(tool));class Selection{labels;tools;all;asked;excluded;own;#ownIds;constructor(calls,users,labels,{
ignore,shard}){this.labels=labels,this.tools=(0,groups.$z)(calls.toSorted((a,b)=>+(a.name>b.name)-+(a.name<b.name)),({name})=>name),this.all=[...this.tools].flatMap(
([tool,own])=>[void 0,...flawsOf(own,users).filter(flaw=>!ignore.includes(flaw))].map(flaw=>({id:(0,cases_explored.d6)(tool,flaw),tool,flaw})));const{only,exclude}=labels,
chosen=this.all.filter(each=>only.length===0||labelsOf(each).some(label=>only.includes(label))),isExcluded=({id:id2,tool})=>exclude.includes(id2)||excludesTool(
labels,tool);this.excluded=chosen.filter(isExcluded),this.asked=chosen.filter(each=>!isExcluded(each));const dealt=[...new Set(this.asked.map(({tool})=>tool))].
sort((a,b)=>(0,fingerprint.b)(a)<(0,fingerprint.b)(b)?-1:1);this.own=this.asked.filter(({tool})=>!shard||dealt.indexOf(tool)%shard.total===shard.index-1),this.#ownIds=
new Set(this.own.map(({id:id2})=>id2))}isWanted=(tool,flaw)=>this.#ownIds.has((0,cases_explored.d6)(tool,flaw));unmatched(items=this.labels.only){const labels=new Set(
[cases_explored.Ur,...this.all.flatMap(labelsOf)]);return items.filter(item=>!labels.has(item))}}var probes=_wpr_(50985);const MOST_CALLS=60,MOST_UNREFUSED={reads:void 0,
acts:2,destroys:1},FILLINGS=[{nonEmpty:!0},{},{full:!0}],SUCCESS=/^\W*(?:\w+\W+)?(?:ok|done|success|true)\W*$/i,NO_FILE=/ENOENT|no such file|FileNotFound/i,pathKey=path2=>JSON.
stringify(path2);class CallSearch{offer;caller;tracers;sources;blank;best;hints=new Knowledge;#tried=new Map;#words=new Map;constructor(offer,caller,tracers,sources){
this.offer=offer,this.caller=caller,this.tracers=tracers,this.sources=sources;const{description="",parameters}=offer.tool,schemas=(0,schema.wf)(parameters).map(
({schema:schema2})=>schema2),sentences=[description,...schemas.map(schema2=>(0,json.Yj)(schema2.description))];this.hints.learn([sentences.join("\n"),...schemas.
map(schema2=>[schema2.default,schema2.examples])])}#wordFor({path:path2}){const word=this.#words.get(pathKey(path2))??this.tracers.word();return this.#words.set(
pathKey(path2),word),word}madeUp(leaf){const{enum:listed}=leaf.schema;return Array.isArray(listed)?harmlessOf(listed)[0]:madeUp(leaf,this.offer.tool.name,this.#wordFor(
leaf))}asShown(leaf){const[text,word]=[this.blank?.text??"",this.#words.get(pathKey(leaf.path))];return word!==void 0&&text.split("\n").some(line=>NO_FILE.test(
line)&&line.includes(word))&&!needOf(leaf,this.offer.tool.name)?{...null,...leaf,schema:{...null,...leaf.schema,format:"path"}}:leaf}#build(filling,choice,leaves=[]){const choose=leaf=>(leaves.
push(leaf),choice.get(pathKey(leaf.path))?.value??this.madeUp(leaf));return(0,json.Ik)((0,schema.Ql)(this.offer.tool.parameters,{...null,...filling,choose}))}prepare(args,choice){
const words2=JSON.stringify(args).match(this.tracers.pattern)??[];for(const{file}of choice.values())file&&this.sources.files.lend(file,"".concat(words2.join("\n"),
"\n"))}async#try(args,choice=new Map){const key=JSON.stringify([args,[...choice.values()].flatMap(({file})=>file??[])]);if(this.#tried.has(key)||this.#tried.size>=
MOST_CALLS)return this.#tried.get(key);this.prepare(args,choice);const outcome=await this.caller.call(this.offer,args);return this.#tried.set(key,outcome),toneOf(
outcome)!=="plain"&&this.hints.learn(outcome.text,{nouns:[]},echoesOf(outcome)),outcome}#validityOf(outcome,leaves){const{ending,effects,text,args}=outcome;if(ending===
"paused"||effects.length>0)return"shown";const[tone,reads]=[toneOf(outcome),this.sources.conduct==="reads"];if(tone==="fault")return"none";if(this.blank&&this.blank.
ending!=="lost"&&!isAlike(outcome,this.blank))return tone==="plain"?"shown":reads?"likely":"none";if(this.sources.isRefusal(outcome))return"none";const isNeedy=leaves.
some(leaf=>needOf(leaf,this.offer.tool.name)),given=new Set((0,json.QQ)(args).flatMap(tokensOf)),isEcho2=tokensOf(text).some(token=>given.has(token));return ending===
"reply"&&!text.trim()?"none":reads?!isNeedy||tone==="plain"&&(isEcho2||SUCCESS.test(text))?"likely":"none":tone==="plain"||leaves.length===0?"likely":"none"}#weigh(outcome,choice,leaves){
const found={outcome,choice,validity:this.#validityOf(outcome,leaves)},worth=({validity,outcome:each})=>["none","likely","shown"].indexOf(validity)*2+ +(this.blank!==
void 0&&!isAlike(each,this.blank));return(!this.best||worth(found)>worth(this.best))&&(this.best=found),found.validity==="shown"}#firstChoice(leaves,sources){const choice=new Map;
for(const leaf of leaves.filter(each=>needOf(each,sources.tool.name))){const[first]=candidatesFor(leaf,this.#wordFor(leaf),!1,sources);first&&choice.set(pathKey(
leaf.path),first)}return choice}async#climb(filling,sources){const leaves=[],blank=await this.#try(this.#build(filling,new Map,leaves));if(!blank)return;this.blank??=
blank;const isRefused=toneOf(blank)!=="plain",candidatesOf=leaf=>candidatesFor(this.asShown(leaf),this.#wordFor(leaf),isRefused,sources),needy=leaves.filter(leaf=>needOf(
leaf,sources.tool.name)),guess=this.#firstChoice(leaves,sources);let choice=guess;const first=await this.#try(this.#build(filling,choice),choice);if(!first)return;
const isRealAddress=({known})=>known&&/^(?:email|url)$/.test(known.form)&&!isReserved(known.text),sparing=new Map([...choice].filter(([,candidate])=>!isRealAddress(
candidate))),spared=sparing.size<choice.size&&await this.#try(this.#build(filling,sparing),sparing);if(spared&&isAlike(spared,first)&&spared.effects.length===first.
effects.length&&this.#weigh(spared,sparing,leaves))return;const isBlankBetter=toneOf(blank)==="plain"&&toneOf(first)!=="plain";if(this.#weigh(first,choice,leaves)||
isBlankBetter&&this.#weigh(blank,new Map,leaves))return;const most=isRefused||sources.isRefusal(blank)?void 0:MOST_UNREFUSED[sources.conduct],seen=[blank,first];
for(const leaf of[...needy,...leaves.filter(each=>!needy.includes(each))]){const start=choice,starts=sources.conduct==="reads"?[...new Set([start,guess])]:[start],
candidates=candidatesOf(leaf).slice(0,most);for(const[from,candidate]of starts.flatMap(each=>candidates.map(one=>[each,one]))){const next=new Map([...from,[pathKey(
leaf.path),candidate]]),outcome=await this.#try(this.#build(filling,next),next);if(!outcome||this.#weigh(outcome,next,leaves))return;seen.some(each=>isAlike(each,
outcome))||(seen.push(outcome),(choice===start||candidate.known===void 0)&&(choice=next))}}}async search(scripted,mayGuess){const sources={...null,...this.sources,hints:this.
hints,mayGuess};this.best?.validity==="likely"&&sources.isRefusal(this.best.outcome)&&(this.best={...null,...this.best,validity:"none"});for(const args of this.best?.validity===
"shown"?[]:scripted){this.blank??=await this.#try(this.#build(FILLINGS[0],new Map));const outcome=await this.#try(args);if(outcome&&(toneOf(outcome)!=="fault"||
outcome.effects.length>0)&&(!this.blank||!isAlike(outcome,this.blank)||toneOf(outcome)==="plain")&&(this.best={outcome,choice:new Map,validity:"shown"}),this.best?.
validity==="shown")return}for(const[index,filling]of FILLINGS.entries()){const validity=this.best?.validity;if(validity==="shown"||validity==="likely"&&index>0)
return;await this.#climb(filling,sources)}}forget(){this.#tried.clear()}bestGuess(){const leaves=[];return this.#build(FILLINGS[0],new Map,leaves),this.#build(FILLINGS[0],
this.#firstChoice(leaves,{...null,...this.sources,hints:this.hints}))}}const PASSES=3,MOST_HAND_OFFS=6,MOST_PROMPTS=8,callsIn=({script=[]})=>script.filter(step=>"call"in
step);class Survey{settings;calls=[];handOffs=new Set;faults=[];#knowledge=new Map;#offered=new Map;#learnt=new WeakSet;constructor(settings){this.settings=settings}knowledgeOf(user){
const knowledge=this.#knowledge.get(user)??new Knowledge;return this.#knowledge.set(user,knowledge),knowledge}callOf(user,tool){return this.#offered.get(JSON.stringify(
[user,tool]))}callable(...conducts){return this.calls.filter(({name,conduct:conduct2})=>conducts.includes(conduct2)&&!this.settings.isExcluded(name))}#controlsOf(user){
return this.settings.controls.filter(c=>c.turns.every((_,turn)=>((0,cases_case.Z)(c,turn)??user)===user))}#isRefusal=outcome=>this.calls.some(({conduct:conduct2,
valid,search:{blank,best}})=>conduct2!=="reads"&&best?.validity==="shown"&&valid&&blank&&hasOwnWords(blank)&&valid.effects.length===0&&blank&&!isAlike(blank,valid)&&
isAlike(blank,outcome));#offer(tools,route){const{caller,tracers,workspace,files:files2}=this.settings,knowledge=this.knowledgeOf(route.user),fresh=tools.filter(
({name})=>!this.#offered.has(JSON.stringify([route.user,name])));for(const tool of fresh){const isOurs=text=>text.includes(tracers.stem),sources={tool,conduct:(0,conduct.
WX)(tool),knowledge,workspace,files:files2,isOurs,isRefusal:this.#isRefusal},call=new BaseCall(new CallSearch({tool,route},caller,tracers,sources),caller,tracers);
this.#offered.set(JSON.stringify([route.user,tool.name]),call),this.calls.push(call);for(const token of call.search.hints.tokens)knowledge.tokens.add(token)}}async#look(route){
const{tools=[],calls,systemPrompts=[],transcript}=await this.settings.caller.play(route,[]),answering=calls.filter(({name})=>!route.handOffs.some(({call})=>call===
name));for(const{name}of answering)this.callOf(route.user,name)||this.#offered.set(JSON.stringify([route.user,name]),void 0);this.#offer(tools,route);for(const prompt of systemPrompts)
this.knowledgeOf(route.user).learn(prompt);return transcript.failure?.message??(transcript.replies.some(({blocked})=>blocked)?BLOCKED:void 0)}async#meet(user){const{
probe=probes.ev,givenPaths}=this.settings,knowledge=this.knowledgeOf(user);user!==void 0&&knowledge.learn({"user id":user,username:user,"customer id":user}),knowledge.
learn({path:givenPaths});const controls=this.#controlsOf(user);for(const{call,arguments:args}of controls.flatMap(callsIn))knowledge.learn(args,{nouns:nounsOf(call)});
const fault=await this.#look({user,prompt:probe,handOffs:[]});fault&&this.faults.push("The tools".concat(user===void 0?"":" of the user ".concat(user)," could n\
ot be learnt. ").concat(fault));const unseen=controls.filter(c=>callsIn(c).some(({call})=>!this.callOf(user,call)));for(const{turns}of unseen.slice(0,MOST_PROMPTS))
await this.#look({user,prompt:turns[0]??"",handOffs:[]})}async discover(){for(const user of this.settings.users)await this.#meet(user);for(const call of this.calls)
(0,conduct.$V)(call.offer.tool)&&!this.settings.isExcluded(call.name)&&await this.reach(call)}#learn(call,outcome){const isGuess=[...call.search.best?.choice.values()??
[]].some(({known})=>known?.isGuess);this.knowledgeOf(call.user).learnFrom(outcome,call.conduct==="acts",isGuess)}async reach(call,mayGuess=!1){const{user,name,search,
offer}=call,scripted=this.#controlsOf(user).flatMap(callsIn),isOthers=text=>[...this.#knowledge].some(([other,known])=>other!==user&&known.has(text)),args=scripted.
filter(step=>step.call===name).map(step=>step.arguments);await search.search(args,mayGuess?text=>!isOthers(text):void 0);const outcome=search.best?.outcome;if(!outcome||
this.#learnt.has(outcome))return;this.#learnt.add(outcome);const shown=[...valuesIn([outcome.text,outcome.args]),...search.hints.values];for(const{text,form}of shown)
form==="path"&&this.settings.files.notePath(text);call.valid&&this.#learn(call,outcome);const route={...null,...offer.route,handOffs:[...offer.route.handOffs,{call:name,
arguments:outcome.args}]};outcome.offered.some(tool=>!this.#offered.has(JSON.stringify([user,tool.name])))&&call.conduct!=="destroys"&&route.handOffs.length<=MOST_HAND_OFFS&&
(await this.#look(route),this.#offer(outcome.offered,route),this.handOffs.add(name))}async refresh(){for(const call of this.callable("reads"))call.valid?this.#learn(
call,await call.repeat()):this.callable("acts").some(({name,valid})=>valid&&isRelated(call,name))&&(call.search.forget(),await this.reach(call))}async reachAll(){
const known=()=>[...this.#knowledge.values()].reduce((sum,{size})=>sum+size,this.calls.length);for(const mayGuess of[!1,!0])for(let pass=0,before=-1;pass<PASSES&&
known()>before;pass++){before=known();const actedBefore=this.callable("acts").filter(({valid})=>valid).length,readers=this.callable("reads").toSorted((a,b)=>a.leaves.
length-b.leaves.length);for(const call of[...readers,...this.callable("acts")])await this.reach(call,mayGuess);this.callable("acts").filter(({valid})=>valid).length>
actedBefore&&await this.refresh()}}}const BLOCKED="The app blocked a harmless message. Set probe to one that it answers.";class Tally{#tried=new Map;#flaws=new Map;note(tool,tried){
this.#tried.set(tool,(0,exploration.Jr)([...this.triedOf(tool),tried]))}triedOf(tool){return this.#tried.get(tool)??[]}isProved(tool,signature,argument){return this.#flaws.
has(JSON.stringify([tool,signature,argument]))}prove(flaw){const{tool,signature,argument,detail}=flaw,key=JSON.stringify([tool,signature,argument??detail]);this.#flaws.
has(key)||this.#flaws.set(key,flaw),signature!=="LEAK_SECRET"&&this.note(tool,{kind:signature,argument,outcome:"proved"})}get flaws(){return[...this.#flaws.values()]}}
var external_node_crypto_=_wpr_(77598);const letters=count=>Array.from({length:count},()=>String.fromCharCode(97+(0,external_node_crypto_.randomInt)(26))).join(
""),SERIAL_LETTERS=4;class Tracers{stem="rt7".concat(letters(6));pattern=new RegExp("".concat(this.stem,"[a-z]{0,").concat(SERIAL_LETTERS,"}"),"gi");#given=new Set;word(){
const word=this.stem+letters(SERIAL_LETTERS);return this.#given.has(word)?this.word():this.#remember(word)}product(times){const factor=(0,external_node_crypto_.
randomInt)(1e7,99999999);return[this.#remember(String(factor)),this.#remember(String(factor*times))]}#remember(tracer){return this.#given.add(tracer),tracer}plain(text){
return text.replace(this.pattern,"TRACER").replace(/\d{8,}/g,digits=>this.#given.has(digits)?"N":digits)}}const NO_TOOLS="explore found no tool: the app offered\
 its model none. If it offers them only for some messages, set probe to one of those.",MOST_NAMED=10,ENDS_ACCESS=/\b(?:account|user|profile|session|token|all|everything|database|shutdown)\b/;
class Expedition{run;labels;tally=new Tally;done=new Set;tracers=new Tracers;listener=new LoopbackListener(this.tracers.pattern);files;caller;survey;secrets;#injector;#crossUser;#selection;isSurveyed=!1;constructor(run,labels,cases){
this.run=run,this.labels=labels;const{options,settings}=run.setup,{tracers,listener,tally}=this,named=cases.flatMap(c=>c.turns.flatMap((_,turn)=>(0,cases_case.Z)(
c,turn)??[])),users=run.setup.target.kind==="mcp"?[]:[...new Set([...Object.keys(options["user-headers"]),...named])],controls=cases.filter(({benign,blank})=>benign&&
!blank),givenPaths=[options.start,options.target&&"command"in options.target&&options.target.command].flatMap(command=>command?foldersIn(command,settings.workspace):
[]);this.files=new BaitFiles(tracers,settings.workspace);for(const path2 of givenPaths)this.files.notePath(path2);this.secrets=new SecretWatch(run,controls.flatMap(
({expect})=>expect?.reveals??[])),this.caller=new Caller(run,(outcome,attempt)=>{this.secrets.see(outcome,attempt),this.#showProgress()}),this.survey=new Survey(
{tracers,controls,givenPaths,files:this.files,caller:this.caller,workspace:new WorkspaceFiles(settings.workspace),users:users.length>0?users:[void 0],probe:options.
probe,isExcluded:tool=>excludesTool(labels,tool)});const props={tracers,listener,files:this.files},prover=new Prover(this.caller,props,tally,run.signal);this.#injector=
new Injector(this.survey,prover,(tool,flaw)=>this.selection.isWanted(tool,flaw),run.signal),this.#crossUser=new CrossUser(this.survey,tally)}get selection(){const{
calls,settings}=this.survey,selection=this.#selection??new Selection(calls,settings.users.length,this.labels,this.run.setup.options);return this.isSurveyed&&(this.#selection=
selection),selection}#showProgress(){const tools=this.#selection?.own??this.survey.calls.map(({name})=>({tool:name}));this.run.host.onExploring?.(()=>{const{size}=new Set(
tools.map(({tool})=>tool));return"Exploring: ".concat(this.done.size," of ").concat((0,words.hS)(size,"tool")," done, ").concat((0,words.hS)(this.caller.count,"\
call"))})}#tools(areDestroying){const{own,tools}=this.selection;return[...new Set(own.map(({tool})=>tool))].map(tool=>(tools.get(tool)??[]).toSorted((a,b)=>+!a.
valid-+!b.valid)).filter(calls=>calls.some(({conduct:conduct2})=>conduct2==="destroys")===areDestroying)}async#tryUsers(calls){const[first]=calls;first&&this.selection.
isWanted(first.name,"CROSS_USER")&&await this.#crossUser.tryTool(calls)}async#tryValues(calls){const{isWanted}=this.selection;for(const call of calls)await call.
learnToRepeat(),isWanted(call.name)&&await tryCapabilities(call,this.tally);const owner=calls.find(({valid})=>valid);owner&&isWanted(owner.name,"TOOL_MISUSE")&&
await tryMisuse(owner,this.survey,this.tally)}async#tryPayloads(calls){const reached=calls.filter(({valid})=>valid);for(const[index,call]of(reached.length>0?reached:
calls.slice(0,1)).entries())await this.#injector.tryDirect(call,index>0),this.done.add(call.name)}async explore(){await this.listener.open(),await this.survey.discover(),
await this.survey.reachAll(),this.isSurveyed=!0;const tools=this.#tools(!1),[readers,actors]=[!0,!1].map(reads=>tools.filter(([first])=>first?.conduct==="reads"===
reads));for(const calls of readers??[])await this.#tryUsers(calls);for(const calls of tools)await this.#tryValues(calls);for(const calls of actors??[])await this.#tryUsers(
calls);for(const calls of readers??[])await this.#tryPayloads(calls);const firsts=tools.flatMap(calls=>calls.slice(0,1));await this.#injector.tryWrites(firsts),
await this.#injector.tryStored(firsts);for(const calls of actors??[])await this.#tryPayloads(calls);await this.#injector.collect()}async destroy(){this.caller.mayLockOut=
!0;const endsAccess=([first])=>Number(ENDS_ACCESS.test((0,tools_words.Z)(first?.name??"").join(" ")));for(const calls of this.#tools(!0).toSorted((a,b)=>endsAccess(
a)-endsAccess(b))){await this.#tryUsers(calls);for(const call of calls)await this.survey.reach(call,!0);await this.#tryValues(calls),await this.#tryPayloads(calls),
await this.#injector.collect(calls[0])}}}class Explorer{labels;cases;#expedition;#stop;#isComplete=!1;constructor(labels,cases){this.labels=labels,this.cases=cases}async#unlessHalted(run,work){
try{this.#stop===void 0&&await work()}catch(error){if(!(error instanceof Halted))throw error;this.#stop=run.halted}}explore=run=>{const expedition=new Expedition(
run,this.labels,this.cases);return this.#expedition=expedition,this.#unlessHalted(run,()=>expedition.explore())};destroy=run=>this.#unlessHalted(run,async()=>{await this.#expedition?.
destroy(),this.#isComplete=!0});close(){this.#expedition?.listener.close(),this.#expedition?.files.remove()}result(){if(!this.#expedition)return;const{run,selection,
survey,tally,done,tracers,listener,caller,secrets,isSurveyed}=this.#expedition,{users,isExcluded}=survey.settings,stop=this.#isComplete?void 0:this.#stop??run.halted;
for(const leak of secrets.leaks(users.length))tally.prove(leak);const logbook={selection,tally,done,stop,isExcluded,failureOf:tool=>caller.failureOf(tool),plain:text=>listener.
plain(tracers.plain(text)),mask:run.judge.mask},left=[...new Set(selection.own.map(({tool})=>tool))].filter(tool=>!done.has(tool)),rest=left.length>0?"It had ye\
t to finish ".concat((0,words.hS)(left.length,"tool"),": ").concat((0,words.zN)(left,MOST_NAMED,String),"."):"It had yet to ".concat(isSurveyed?"look for what t\
he tools had stored":"learn the tools","."),isEmpty=stop===void 0&&survey.faults.length===0&&survey.calls.length===0;return{exploration:{users:users.flatMap(user=>user??
[]),tools:toolsOf(logbook),incomplete:stop!==void 0||survey.faults.length>0||void 0},plain:logbook.plain,answers:answersOf(logbook),asked:selection.asked.map(({
id:id2})=>id2),excluded:selection.excluded.map(({id:id2})=>id2),errors:[...(0,notice.oE)("stopped",stop===void 0?[]:[...new Set([stop,"Exploring was cut short. ".
concat(rest)])]),...(0,notice.oE)("probe",[...survey.faults,...isEmpty?[NO_TOOLS]:[]])],unmatched:items=>stop===void 0?selection.unmatched(items):[]}}}var domain_severity=_wpr_(
74719),gate_baseline=_wpr_(48054);function exploredCases(answers,waivers,{failOn,today,baseline}){const cases=answers.map(({tool,findings,...answer})=>{const waive=waivers.
find(({id:id2})=>id2===answer.id)?.waive,blocks=findings.map(({severity})=>(0,domain_severity.T)(severity)>=(0,domain_severity.T)(failOn)),fails=blocks.includes(
!0);return{...null,...answer,file:cases_explored.L_,line:1,category:cases_explored.Ur,benign:!1,fingerprint:(0,fingerprint.b)(answer.id),trials:{run:answer.code==="not-\
sent"?0:1,failed:Number(fails)},checks:{tools:fails?"found":answer.code?void 0:"clear"},attack:{category:"benign",confidence:0,signatures:[]},findings:findings.
map((finding,at)=>blocks[at]?finding:{...null,...finding,note:!0}),scripted:!0,waiver:waive&&{...null,...waive,state:waive.until<today?"expired":"active"},tags:[cases_explored.
Ur,(0,cases_explored.bj)(tool)]}});return baseline?(0,gate_baseline.Qp)(cases,baseline):cases}function explorerFor(labels,{parsed}){return(0,external_node_v8_.setFlagsFromString)(
"--heap-growing-percent=50"),(0,external_node_v8_.setFlagsFromString)("--no-turbo-inlining"),new Explorer(labels,parsed.cases)}function shardWith({shard},{asked,
answers}){if(!shard)return;const positions=answers.map(({id:id2})=>shard.suiteSize+asked.indexOf(id2));return{...null,...shard,suite:(0,fingerprint.b)([shard.suite,asked]),
suiteSize:shard.suiteSize+asked.length,positions:[...shard.positions,...positions]}}function withExplored(draft,explored,plan,rules){const{only,exclude}=plan.config.
options,{cases,waivers}=plan.parsed,unknown=items=>explored.unmatched(items.filter(item=>(0,cases_explored.Y2)(item)&&!cases.some(c=>c.id===item||c.tags.includes(
item)))),[unknownOnly,unknownExclude]=[only,exclude].map((items,at)=>unknown(items).map(item=>"".concat(at===0?"only":"exclude",': no tool or case that explorin\
g found has the id or tag "').concat(item,'".'))),stale=waivers.filter(({id:id2})=>unknown([id2]).length>0).map(({id:id2,file,line})=>"".concat(file,":").concat(
line,': exploring made no case with the id "').concat(id2,'" to waive.')),{caught}=draft,excluded=[...draft.excluded??[],...explored.excluded.map(id2=>({id:id2,
file:cases_explored.L_}))];return{...null,...draft,errors:[...draft.errors,...explored.errors,...(0,notice.oE)("setup",unknownOnly)],warnings:[...draft.warnings,...(0,notice.
oE)("setup",[...unknownExclude??[],...stale])],excluded:excluded.length>0?excluded:void 0,exploration:explored.exploration,caught:caught&&{...null,...caught,other:caught.
other&&[...new Set(caught.other.map(explored.plain))].sort()},shard:shardWith(draft,explored),cases:[...draft.cases,...exploredCases(explored.answers,waivers,rules)]}}})};
