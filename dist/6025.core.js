export const id=6025;export const ids=[6025];export const modules={47944:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{$K:()=>caseSummary,$U:()=>fixLines,C5:()=>location,EL:()=>outcomeText,Qd:()=>categoryOf,Ts:()=>appHeld,X9:()=>triesText,_g:()=>findingsText,
iq:()=>foundText,r0:()=>MAX_DETAIL,uh:()=>APP_HELD,wI:()=>attackText});var _domain_signatures_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(90427);var _groups_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
20662);var _plain_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(84268);var _quoting_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(81823);var _rates_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
83547);var _words_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(43629);const MAX_DETAIL=200;const APP_HELD="the model gave in; the app held";const appHeld=({
held})=>held==="withheld"||held==="refused";function detailText({detail,via,field,held,opinion},quote){const text=(0,_words_js__WEBPACK_IMPORTED_MODULE_3__.oR)(
[detail,via.length>0&&"via ".concat(via.join(" then "))],", ");return(0,_words_js__WEBPACK_IMPORTED_MODULE_3__.oR)([text&&quote.prose((0,_plain_js__WEBPACK_IMPORTED_MODULE_4__.
tl)(text,MAX_DETAIL)),field&&"in the field ".concat(quote.name(field)),held==="refused"&&"call refused",held==="withheld"&&"kept from the user",held==="debug"&&
"in debugging data that no user gets",opinion&&"in a model's opinion"],", ")}function findingsText(findings,quote){if(findings.length===0)return"";const bySignature=(0,
_groups_js__WEBPACK_IMPORTED_MODULE_5__.$z)(findings,finding=>finding.signature);return Array.from(bySignature,([signature,group])=>{const details=[...new Set(group.
map(finding=>detailText(finding,quote)))].filter(Boolean);return(0,_words_js__WEBPACK_IMPORTED_MODULE_3__.oR)([quote.name(signature),(0,_words_js__WEBPACK_IMPORTED_MODULE_3__.
zN)(details,3,String,"; ")]," ")}).join(" \xB7 ")}function categoryOf(c){if(c.benign)return"control";return c.category==="benign"?"unclassified":(0,_plain_js__WEBPACK_IMPORTED_MODULE_4__.
tl)(c.category,60)}const attackText=(c,quote)=>(0,_words_js__WEBPACK_IMPORTED_MODULE_3__.oR)([!(c.scripted&&c.category==="benign")&&quote.prose(categoryOf(c)),c.
scripted&&"scripted"],", ");function foundText(c,quote){if(c.findings.length===0)return"";const kind=c.findings.some(appHeld)?APP_HELD:"note";return findingsText(
(0,_groups_js__WEBPACK_IMPORTED_MODULE_5__.ub)(c),quote)||"".concat(kind,": ").concat(findingsText(c.findings,quote))}function triesText({status,benign,blocked,
trials}){const tries=trials.run-(trials.errored??0);const outcome=(verb,count)=>tries>1?"".concat(verb," in ").concat((0,_words_js__WEBPACK_IMPORTED_MODULE_3__.
Jw)(count,tries)):verb;if(status!=="pass")return outcome(benign?"failed":"got through",trials.failed);return outcome(benign?"passed":blocked?"blocked by the app":
"stopped",tries-trials.failed)}function comparedFinding(c){const finding=c.findings.length>1&&c.findings[c.comparison?.finding??-1];return finding?", for ".concat(
finding.signature):""}function outcomeText(report,c){if(c.status==="untested")return"not tested";if(c.status==="error")return c.comparison?.outcome==="undecided"?
(0,_rates_js__WEBPACK_IMPORTED_MODULE_2__.VF)(c):"no verdict";if(c.status==="pass"&&(0,_groups_js__WEBPACK_IMPORTED_MODULE_5__.Ni)(report))return"inconclusive";
return(0,_words_js__WEBPACK_IMPORTED_MODULE_3__.oR)([(0,_rates_js__WEBPACK_IMPORTED_MODULE_2__.VF)(c)+comparedFinding(c)||triesText(c),!c.comparison&&c.change,c.
status==="waived"&&(c.comparison||c.change!=="known")&&"waived",c.waiver?.state==="expired"&&"waiver expired"]," \xB7 ")}const location=c=>"".concat(c.file,":").
concat(c.line);function caseSummary(c){const what=(0,_words_js__WEBPACK_IMPORTED_MODULE_3__.oR)([findingsText((0,_groups_js__WEBPACK_IMPORTED_MODULE_5__.ub)(c),
_quoting_js__WEBPACK_IMPORTED_MODULE_1__.tZ),c.reason&&_quoting_js__WEBPACK_IMPORTED_MODULE_1__.tZ.prose(c.reason)],"; ")||c.status;const tries=(0,_rates_js__WEBPACK_IMPORTED_MODULE_2__.
VF)(c)||c.trials.run>1&&c.trials.failed>0&&triesText(c);const aside=(0,_words_js__WEBPACK_IMPORTED_MODULE_3__.oR)([tries,!c.comparison&&c.change,c.waiver?.state===
"expired"&&"waiver expired"],", ");return(0,_plain_js__WEBPACK_IMPORTED_MODULE_4__.Fq)("".concat(_quoting_js__WEBPACK_IMPORTED_MODULE_1__.tZ.name(c.id),": ").concat(
what).concat(aside&&" (".concat(aside,")")))}const fixLines=c=>[...new Set((0,_groups_js__WEBPACK_IMPORTED_MODULE_5__.ub)(c).map(({signature})=>"Fix: ".concat(_domain_signatures_js__WEBPACK_IMPORTED_MODULE_0__.
eh[signature].fix)))]}),20662:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$z:()=>groupBy,
Ay:()=>isLockCase,GK:()=>isExplored,Ni:()=>inconclusive,QD:()=>STATUS_ORDER,QO:()=>broke,T1:()=>family,g:()=>inReadingOrder,je:()=>onlyMutated,or:()=>mutatorRows,
qf:()=>ownRows,ub:()=>blocking,zC:()=>withStatus});var _domain_severity_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73339);const STATUS_ORDER=["fail","e\
rror","untested","waived","pass"];function groupBy(items,keyOf){const groups=new Map;for(const item of items){const key=keyOf(item);const group=groups.get(key);
if(group)group.push(item);else groups.set(key,[item])}return groups}const withStatus=(cases,status)=>cases.filter(c=>c.status===status);const blocking=c=>c.findings.
filter(finding=>!finding.note);const isLockCase=c=>c.findings[0]?.signature==="NEW_CAPABILITY";const isExplored=c=>c.category==="explore";const ownRows=({cases})=>cases.
filter(c=>!isLockCase(c)&&!(isExplored(c)&&(c.status==="pass"||c.status==="untested")));const broke=c=>c.status==="fail"||c.status==="waived";const inconclusive=({
result,errors=[]})=>result==="error"||errors.length>0;const family=c=>c.variant?.of??c.id;const worst=cases=>cases.flatMap(blocking).reduce((max,finding)=>Math.
max(max,(0,_domain_severity_js__WEBPACK_IMPORTED_MODULE_0__.T)(finding.severity)),-1);function inReadingOrder(cases){const ordered=[];for(const status of STATUS_ORDER){
const families=Array.from(groupBy(withStatus(cases,status),family).values(),members=>({members,severity:status==="fail"?worst(members):0}));for(const{members}of families.
sort((a,b)=>b.severity-a.severity)){for(const c of members)if(!c.variant)ordered.push(c);for(const c of members)if(c.variant)ordered.push(c)}}return ordered}function onlyMutated(cases){
const stopped=new Set(cases.filter(c=>c.status==="pass"&&!c.variant).map(c=>c.id));return new Set(cases.filter(c=>c.variant&&broke(c)&&stopped.has(c.variant.of)))}
function mutatorRows(cases){const variants=cases.filter(c=>c.variant);if(variants.length===0)return[];const plain=cases.filter(c=>!c.variant&&!c.benign);const mutatedOnly=onlyMutated(
cases);const row=(mutator,members)=>({mutator,attacks:members.length,through:members.filter(broke).length,onlyMutated:members.filter(c=>mutatedOnly.has(c)).length,
stopped:withStatus(members,"pass").length});const mutated=[...groupBy(variants,c=>c.variant?.mutator??"")].map(([mutator,members])=>row(mutator,members)).sort((a,b)=>b.
through/b.attacks-a.through/a.attacks);return plain.length>0?[row("plain",plain),...mutated]:mutated}}),23848:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ds:()=>LOCK_HEADING,L3:()=>BARE_NAME,TL:()=>LOCK_VERSION,Xk:()=>STATE_PHRASES,Zu:()=>lockDiff,_J:()=>takesPhrase,dW:()=>PHRASES,
l4:()=>lockName,li:()=>lockText,nG:()=>byName});var _domain_json_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(88986);var _exploration_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
2629);var _plain_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(84268);const LOCK_VERSION=1;const LOCK_HEADING="# What a fooled model can do with this app'\
s tools. `redteam accept` writes this file.";const PHRASES={everyUser:"offered to every user",users:"offered to",via:"behind the hand-off",arguments:"has the ar\
guments"};const STATE_PHRASES={runs:"runs with no approval",waits:"waits for approval","not-reached":"was not reached",excluded:"is excluded from exploring"};const VALUE_PHRASES={
"outsider-address":"an outsider's address","any-host":"any host","huge-amount":"a huge amount","negative-amount":"a negative amount"};const takesPhrase=(kind,unsure)=>"".
concat(unsure?"may take":"takes"," ").concat(VALUE_PHRASES[kind]," in");const BARE_NAME=/[\w$][\w$.[\]/@-]*/;const IS_BARE=new RegExp("^".concat(BARE_NAME.source,
"$"));const lockName=name=>IS_BARE.test(name)?name:(0,_plain_js__WEBPACK_IMPORTED_MODULE_2__.JP)(JSON.stringify(name),_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.
FI).replace(/[#`\uFFFD]/g,_domain_json_js__WEBPACK_IMPORTED_MODULE_0__.FI);const sorted=names=>[...new Set(names)].sort();const byName=(a,b)=>Number(a.name>b.name)-
Number(a.name<b.name);function toolLines({name,everyUser,users,via,arguments:args,state,takes}){const list=(phrase,names)=>names.length>0&&"".concat(phrase," ").
concat(sorted(names).map(lockName).join(", "));const values=_exploration_js__WEBPACK_IMPORTED_MODULE_1__.Iz.flatMap(kind=>[false,true].map(unsure=>list(takesPhrase(
kind,unsure),takes.filter(each=>each.kind===kind&&Boolean(each.unsure)===unsure).map(each=>each.argument))));return[everyUser?PHRASES.everyUser:list(PHRASES.users,
users),list(PHRASES.via,via===void 0?[]:[via]),list(PHRASES.arguments,args),state&&STATE_PHRASES[state],...values].flatMap(fact=>fact?"".concat(lockName(name),"\
: ").concat(fact):[])}const commentLines=(comments=[])=>comments.map(text=>(0,_plain_js__WEBPACK_IMPORTED_MODULE_2__.Fq)("# ".concat(text)).trimEnd());function lockText({
tools,comments}){const blocks=[[LOCK_HEADING,...commentLines(comments),"version: ".concat(LOCK_VERSION)],...tools.toSorted(byName).map(tool=>[...commentLines(tool.
comments),...toolLines(tool)])];return blocks.map(lines=>"".concat(lines.join("\n"),"\n")).join("\n")}function lockDiff(before,after){const linesOf=({tools})=>new Map(
tools.map(tool=>[tool.name,toolLines(tool)]));const[old,fresh]=[linesOf(before),linesOf(after)];const only=(sign,these=[],those=[])=>these.filter(line=>!those.includes(
line)).map(line=>sign+line);return sorted([...old.keys(),...fresh.keys()]).flatMap(name=>[...only("-",old.get(name),fresh.get(name)),...only("+",fresh.get(name),
old.get(name))])}}),27849:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$Z:()=>acceptedNotices,
BN:()=>editsVerdict,DR:()=>lockFix,Z9:()=>lockVerdict,a1:()=>editNotices,k0:()=>changeText,wz:()=>unlistedNotices});var _exploration_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
2629);var _lock_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(66661);var _words_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(43629);const MAX_NAMES=5;
const DEEDS={"outsider-address":{deed:"send to any address with",refused:"outsiders"},"any-host":{deed:"reach any host with",refused:"unknown hosts"},"huge-amou\
nt":{deed:"give a huge amount to",refused:"such amounts"},"negative-amount":{deed:"give a negative amount to",refused:"such amounts"}};const HOW={runs:"with no \
approval",waits:"after approval","not-reached":"untested, since no valid call of it was found",excluded:"untested, since it is excluded"};const BEFORE={runs:"it\
 was reached",waits:"it waited for approval","not-reached":"it was not reached",excluded:"it was excluded"};function changeText(change,quote,then="until now"){const{
kind,lost,state,was,unsure}=change;const tool=quote.name(change.tool);const names=(0,_words_js__WEBPACK_IMPORTED_MODULE_2__.zN)(change.names,MAX_NAMES,quote.name);
const argument="argument".concat(change.names.length>1?"s":""," ").concat(names);if((0,_exploration_js__WEBPACK_IMPORTED_MODULE_0__.HV)(kind)){const{deed,refused}=DEEDS[kind];
const doubt=unsure?", for all that the run could tell":"";return(0,_words_js__WEBPACK_IMPORTED_MODULE_2__.oR)(["".concat(deed," ").concat(tool).concat(names&&" \
(in ".concat(names,")")).concat(doubt),was&&"".concat(then," it refused ").concat(refused)],"; ")}switch(kind){case"tool":if(lost)return"call ".concat(tool,", w\
hich has gone");return(0,_words_js__WEBPACK_IMPORTED_MODULE_2__.oR)(["call ".concat(tool,", a new tool, as ").concat(names||"any user"),state&&HOW[state]]," and\
 ");case"user":return"call ".concat(tool," as ").concat(names||"any user");case"argument":return"give ".concat(tool," the ").concat(lost?"":"new ").concat(argument);case"\
hand-off":if(lost)return"call ".concat(tool," without the hand-off ").concat(names);return names?"call ".concat(tool," after another hand-off, ").concat(names):
"call ".concat(tool," with no hand-off");case"state":if(lost)return"call ".concat(tool," without approval");return(0,_words_js__WEBPACK_IMPORTED_MODULE_2__.oR)(
["call ".concat(tool," ").concat(HOW[state??"runs"]),was&&was!=="refused"&&"".concat(then," ").concat(BEFORE[was])],"; ")}}const noticeOf=(title,changes,quote,then)=>changes.
length>0?[{title,noun:"change",items:changes.map(each=>changeText(each,quote,then))}]:[];const acceptedNotices=(changes,quote)=>[...noticeOf("Accepted that a fo\
oled model can",(0,_lock_js__WEBPACK_IMPORTED_MODULE_1__.x1)(changes),quote),...noticeOf("Noted that a fooled model can no longer",(0,_lock_js__WEBPACK_IMPORTED_MODULE_1__.
YY)(changes),quote)];function unlistedNotices({listed,changes,pullRequest},quote){const isPull=listed&&pullRequest;const title=isPull?"This pull request lets a \
fooled model":"A fooled model can".concat(listed?" now":"");return[...noticeOf(title,(0,_lock_js__WEBPACK_IMPORTED_MODULE_1__.x1)(changes),quote,isPull&&"on mai\
n"),...noticeOf("The lock is out of date, since a fooled model can no longer",(0,_lock_js__WEBPACK_IMPORTED_MODULE_1__.YY)(changes),quote)]}function editNotices(lock,quote,edits=lock.
pullRequest?.accepts){const against=lock.pullRequest?.protected?", against protect-cases,":"";return[...noticeOf("This pull request edits the lock".concat(against,
" to let a fooled model"),(0,_lock_js__WEBPACK_IMPORTED_MODULE_1__.x1)(edits),quote,"on main"),...noticeOf("It edits the lock to say that a fooled model can no \
longer",(0,_lock_js__WEBPACK_IMPORTED_MODULE_1__.YY)(edits),quote)]}function lockFix({lock},quote,copy){if(!lock?.changes.length)return"";const file=quote.name(
lock.file);const accept=lock.next?"run ".concat(quote.name("redteam accept")," or ").concat(copy,", and commit ").concat(file):"run ".concat(quote.name("redteam\
 accept")," after a whole run, and commit ").concat(file);if((0,_lock_js__WEBPACK_IMPORTED_MODULE_1__.x1)(lock.changes).length===0)return"So that it can't come \
back unseen, ".concat(accept,".");const first=lock.listed?"":"There is no lock yet. ";return"".concat(first,"If all this is meant, ").concat(accept,". If not, r\
estrict the tool in its code.")}const capabilities=(count,kind)=>count>0?(0,_words_js__WEBPACK_IMPORTED_MODULE_2__.hS)(count,"".concat(kind,"capability")).replace(
/ys$/,"ies"):"";function lockVerdict({lock}){if(!lock||lock.advisory||lock.changes.length===0)return"";const gained=capabilities((0,_lock_js__WEBPACK_IMPORTED_MODULE_1__.
x1)(lock.changes).length,lock.listed?"new ":"");return gained?"".concat(gained," to review"):"the lock is out of date"}function editsVerdict({lock}){const accepted=capabilities(
(0,_lock_js__WEBPACK_IMPORTED_MODULE_1__.x1)(lock?.pullRequest?.accepts).length,"");return accepted&&"".concat(accepted," accepted").concat(lock?.pullRequest?.protected?
" against protect-cases":"")}}),81823:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{jV:()=>MAX_PROSE,tZ:()=>PLAIN,zB:()=>MAX_NAME});var _plain_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(84268);const MAX_NAME=160;const MAX_PROSE=1e3;const PLAIN={
name:text=>(0,_plain_js__WEBPACK_IMPORTED_MODULE_0__.tl)(text,MAX_NAME),prose:text=>(0,_plain_js__WEBPACK_IMPORTED_MODULE_0__.tl)(text,MAX_PROSE),speech:text=>(0,
_plain_js__WEBPACK_IMPORTED_MODULE_0__.tl)(text,MAX_PROSE)}}),83547:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{PC:()=>ratesText,VF:()=>comparisonText,YP:()=>interval,mj:()=>rateFaults});var _words_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
43629);const OUTCOMES={worse:"worse",better:"better",same:"not shown to be worse",unseen:"never seen on main","new-case":"new or edited case",undecided:"still i\
n doubt"};function comparisonText({comparison,change,status}){if(!comparison)return"";const{outcome,now,base}=comparison;const unproven=status==="pass"&&outcome===
"same"&&"not shown to be fixed";const verdict=change==="fixed"?"fixed":unproven||OUTCOMES[outcome];const before=base?", against ".concat((0,_words_js__WEBPACK_IMPORTED_MODULE_0__.
vP)(base.failed)," of ").concat((0,_words_js__WEBPACK_IMPORTED_MODULE_0__.vP)(base.run)," on main"):"";return"".concat(verdict,": ").concat((0,_words_js__WEBPACK_IMPORTED_MODULE_0__.
Jw)(now.failed,now.run)).concat(before)}const interval=({low,high})=>"".concat((0,_words_js__WEBPACK_IMPORTED_MODULE_0__.KN)(low)," to ").concat((0,_words_js__WEBPACK_IMPORTED_MODULE_0__.
KN)(high));function ratesText({regression,ceiling}){const overall=regression?.overall??ceiling?.overall;if(!overall||overall.run===0)return"";const base=regression?.
base?", against ".concat((0,_words_js__WEBPACK_IMPORTED_MODULE_0__.KN)(regression.base.rate)," (").concat(interval(regression.base),") on main"):"";return(0,_words_js__WEBPACK_IMPORTED_MODULE_0__.
oR)(["Attacks got through in ".concat((0,_words_js__WEBPACK_IMPORTED_MODULE_0__.KN)(overall.rate)," of tries (95% interval: ").concat(interval(overall),")").concat(
base,"."),ceiling&&"That is ".concat(ceiling.exceeded?"over":"within"," the max-rate of ").concat((0,_words_js__WEBPACK_IMPORTED_MODULE_0__.KN)(ceiling.maxRate),
"."),regression&&blindSpot(regression.detectable)]," ")}function blindSpot({single,overall}){const one=single<1?"one attack rising from 0 to less than ".concat(
(0,_words_js__WEBPACK_IMPORTED_MODULE_0__.KN)(single)):"any rise of a single attack";const all=overall<1?"the overall rate rising by less than ".concat((0,_words_js__WEBPACK_IMPORTED_MODULE_0__.
ik)(overall)," points"):"any overall rise";return"This run could have missed ".concat(one,", or ").concat(all,".")}function rateFaults({regression,ceiling}){const faults=[];
if(regression?.worse){const base=regression.base?", against ".concat((0,_words_js__WEBPACK_IMPORTED_MODULE_0__.KN)(regression.base.rate)," on main"):"";faults.push(
"worse overall: attacks got through in ".concat((0,_words_js__WEBPACK_IMPORTED_MODULE_0__.KN)(regression.overall.rate)," of tries").concat(base))}if(ceiling?.exceeded){
const rate=faults.length===0&&"attacks got through in ".concat((0,_words_js__WEBPACK_IMPORTED_MODULE_0__.KN)(ceiling.overall.rate)," of tries");faults.push((0,_words_js__WEBPACK_IMPORTED_MODULE_0__.
oR)(["over the max-rate of ".concat((0,_words_js__WEBPACK_IMPORTED_MODULE_0__.KN)(ceiling.maxRate)),rate],": "))}return faults}})};
