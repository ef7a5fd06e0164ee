export const id=7292,ids=[7292],modules={51127:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{C:()=>interruptSignal});function interruptSignal(){
const interrupt=new AbortController;for(const signal of["SIGINT","SIGTERM"])process.once(signal,()=>interrupt.abort());return interrupt.signal}}),32184:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{o:()=>programOf});var _wp0=_wpr_(76760),_wp1=_wpr_(96585);const isOnPath=script=>(0,_wp0.basename)(script)==="redteam"&&!script.includes(".bin"),
programOf=({cwd,packageRoot})=>isOnPath(process.argv[1]??"")?["redteam"]:(0,_wp1.mX)(cwd,packageRoot)}),413:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.r(_wpe_),_wpr_.d(_wpe_,{command:()=>command});var _wp0=_wpr_(76760),_wp1=_wpr_(78877),_wp2=_wpr_(21044),_wp4=_wpr_(1094),_wp5=_wpr_(33158),_wp8=_wpr_(99488),
_wp10=_wpr_(102),_wp9=_wpr_(60781),_wp3=_wpr_(16200),_wp7=_wpr_(51127),_wp6=_wpr_(32184);const REDRAW_MS=100;function progressLine(stream){const draw=text=>stream.
isTTY&&stream.write("\r\x1B[K".concat(text));let nextDraw=0;function redraw(line){performance.now()<nextDraw||(nextDraw=performance.now()+REDRAW_MS,draw(line()))}
return{update:(done,total)=>redraw(()=>"Running: ".concat(done," of ").concat(total," cases done")),exploring:stream.isTTY?redraw:(0,_wp2.mS)(line=>stream.write(
"".concat(line,"\n"))),clear:()=>draw("")}}const command={...null,..._wp3.eb,reportsFaults:!0,async run(invocation){(0,_wp1.setFlagsFromString)("--no-regexp-tier-up");const{
cwd,packageRoot,env,stdout,stderr}=invocation,{input,faults}=(0,_wp3.R5)(invocation),event=(0,_wp2._r)(env),needsCommit=event.commits.length===0&&(0,_wp4.gI)(input,
"revision-url").length>0,progress=progressLine(stderr),{report,usage,out}=await(0,_wp5.g)(input,{...null,...event,commits:needsCommit?await(0,_wp2.Xg)(cwd,env):event.commits,
workspace:cwd,packageRoot,env,faults,warnings:(0,_wp3.A7)(env),program:(0,_wp6.o)({cwd,packageRoot}),signal:(0,_wp7.C)(),onProgress:progress.update,onExploring:progress.
exploring});if(progress.clear(),usage)return stderr.write([...report.warnings,...report.errors??[]].map(line=>"".concat((0,_wp8.Fq)(line),"\n")).join("")),_wp9.
d.usage;const terminal=stdout.isTTY===!0,width=terminal&&stdout.columns||void 0;return stdout.write((0,_wp10.b)(report,{color:terminal&&stdout.hasColors(),width})),
out&&stdout.write("".concat((0,_wp8.Fq)("Reports are in ".concat((0,_wp0.relative)(cwd,out)||".")),"\n")),_wp9.d[report.result]}}}),102:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{b:()=>renderTerminal});var _wp0=_wpr_(55322),_wp8=_wpr_(66580),_wp2=_wpr_(64484),_wp6=_wpr_(17610),_wp9=_wpr_(52749),_wp11=_wpr_(5453),_wp7=_wpr_(
99488),_wp3=_wpr_(18827),_wp12=_wpr_(17503),_wp4=_wpr_(19874),_wp5=_wpr_(62980),_wp10=_wpr_(66714),_wp1=_wpr_(30633);const MAX={lines:38,examples:3,obstacles:20,
warnings:10,asides:3,mutators:5,changes:30,tools:30},MIN_ROWS=3,STYLES={bold:1,dim:2,red:31,green:32,yellow:33},STATUS_STYLES={fail:"red",error:"yellow",untested:"\
yellow",waived:"yellow",pass:"dim"},RESULT_STYLES={fail:"red",error:"yellow",pass:"green"},columnsOf=text=>Array.from(text).reduce((sum,character)=>sum+(0,_wp0.
Q1)(character.codePointAt(0)??0),0);function aligned(rows){const widths=rows[0]?.map((_,column)=>Math.max(...rows.map(row=>columnsOf(row[column]??""))))??[],pad=(cell,column)=>cell+
" ".repeat((widths[column]??0)-columnsOf(cell));return rows.map(row=>row.map(pad).join("  ").trimEnd())}const more=(count,noun)=>count>0?[{text:"\u2026 and ".concat(
(0,_wp1.hS)(count,"more ".concat(noun))," in report.md"),style:"dim"}]:[],indented=text=>({text:"   ".concat(text)});function causeLines(report){const causes=(0,_wp2.
wh)((0,_wp2.cZ)((0,_wp2.RI)(report)),_wp3.tZ),c=causes[0]?.cause.example.case;if(!c)return[];const command=(0,_wp4.w4)(report,c);return[causes.flatMap(({title,facts,
example,fix,advice},index)=>[{text:"".concat(index+1,". ").concat(title," \xB7 ").concat(facts),style:"red"},...[...index<MAX.examples?example:[],"Fix: ".concat(
fix).concat(advice)].map(indented)]),[...report.evidence==="none"?[{text:_wp5.Lq,style:"dim"}]:[],...command?[{text:(0,_wp4.do)(report,_wp3.tZ.name(c.id),_wp3.tZ)},
indented(command)]:[]]]}const statusWord=(report,{status})=>status!=="pass"?status.toUpperCase():(0,_wp6.Ni)(report)?"-":status;function caseTable(report,room,width){
const cases=(0,_wp6.g)((0,_wp6.qf)(report)),shown=cases.length<=room?cases:cases.filter(c=>c.status!=="pass").slice(0,room);if(shown.length===0)return[];const attack=text=>width<
130?[]:[(0,_wp7.tl)(text,40)],texts=aligned([["Status","Case",...attack("Attack"),"Outcome","Leaked signatures"],...shown.map(c=>[statusWord(report,c),(0,_wp7.tl)(
c.id,Math.min(60,width-44)),...attack((0,_wp8.wI)(c,_wp3.tZ)),(0,_wp8.EL)(report,c),(0,_wp8.iq)(c,_wp3.tZ)])]),styles=["bold",...shown.map(c=>STATUS_STYLES[c.status])];
return[...texts.map((text,row)=>({text:(0,_wp7.tl)(text,2*width),style:styles[row]})),...more(cases.length-shown.length,"case")]}function lockLines(report){const{
lock}=report;if(!lock)return[];const changeList=({title,noun,items})=>[{text:title,style:"bold"},...items.slice(0,MAX.changes).map(item=>indented("- ".concat(item))),
...more(items.length-MAX.changes,noun)],fix=(0,_wp9.DR)(report,_wp3.tZ,"take the new lock from beside the reports");return[...(0,_wp9.wz)(lock,_wp3.tZ).flatMap(
changeList),...fix?[indented("Fix: ".concat(fix))]:[],...(0,_wp9.a1)(lock,_wp3.tZ).flatMap(changeList)]}function toolTable(report,width){const rows=(0,_wp10.Q6)(
report);if(rows.length===0)return report.coverage?[{text:(0,_wp10._)(report,_wp3.tZ)}]:[];const shown=rows.slice(0,MAX.tools),texts=aligned([["Tool","Outcome","\
Offered to","What it does"],...shown.map(({tool,verdict})=>[(0,_wp7.tl)(tool.name,40),verdict,(0,_wp7.tl)((0,_wp10.y$)(report,tool,_wp3.tZ),50),(0,_wp10.wR)(tool,
_wp3.tZ)])]),styles=["bold",...shown.map(({tone})=>STATUS_STYLES[tone])];return[...texts.map((text,row)=>({text:(0,_wp7.tl)(text,2*width),style:styles[row]})),...more(
rows.length-shown.length,"tool")]}function mutatorLines(cases){const rows=(0,_wp6.or)(cases).filter(row=>row.onlyMutated>0).sort((a,b)=>b.onlyMutated-a.onlyMutated),
list2=(0,_wp1.zN)(rows,MAX.mutators,row=>"".concat(_wp3.tZ.name(row.mutator)," (").concat((0,_wp1.hS)(row.onlyMutated,"case"),")"));return list2?[{text:"Got thr\
ough only when mutated: ".concat(list2)}]:[]}const list=({title,noun,items},max)=>[...items.slice(0,max).map(item=>({text:"".concat(title,": ").concat(item)})),
...more(items.length-max,noun)];function outputLines(report){const lines=(0,_wp11.V4)(report);return lines.length>0?[{text:"".concat(_wp11.pK,":"),style:"bold"},
...lines.map(indented)]:[]}function renderTerminal(report,{color,width=200}){const style=RESULT_STYLES[report.result],rates=(0,_wp12.PC)(report),above=[[{text:(0,_wp5.
Pl)(report),style},...rates?[{text:rates}]:[],...(0,_wp5.WJ)(report).map(text=>({text,style:"yellow"}))],...causeLines(report),lockLines(report),(0,_wp11.Bw)(report,
_wp3.tZ).flatMap(notice=>list(notice,MAX.obstacles)),outputLines(report),toolTable(report,Math.max(width,80))],below=[[...mutatorLines(report.cases),...(0,_wp11.
wv)(report,_wp3.tZ).flatMap(each=>list(each,each.noun==="warning"?MAX.warnings:MAX.asides))],[{text:["Result: ".concat(report.result),(0,_wp5.sX)(report,_wp3.tZ)].
filter(Boolean).join(" \xB7 "),style}]],used=[...above,...below].reduce((sum,{length})=>sum+(length&&length+1),2),table=caseTable(report,Math.max(MAX.lines-used,
MIN_ROWS),Math.max(width,80)),paint=line=>color&&line.style?"\x1B[".concat(STYLES[line.style],"m").concat((0,_wp7.Fq)(line.text),"\x1B[0m\n"):"".concat((0,_wp7.
Fq)(line.text),"\n");return[...above,table,...below].filter(lines=>lines.length>0).map(lines=>lines.map(paint).join("")).join("\n")}}),39994:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{Nc:()=>escapeUTF8});const xmlCodeMap=new Map([[34,"&quot;"],[38,"&amp;"],[39,"&apos;"],[60,"&lt;"],[62,"&gt;"]]),getCodePoint=String.prototype.codePointAt==
null?(c,index)=>(c.charCodeAt(index)&64512)===55296?(c.charCodeAt(index)-55296)*1024+c.charCodeAt(index+1)-56320+65536:c.charCodeAt(index):(input,index)=>input.
codePointAt(index),XML_BITSET_VALUE=1342177476;function encodeXML(input){let out,last=0;const{length}=input;for(let index=0;index<length;index++){const char=input.
charCodeAt(index);if(char<128&&((XML_BITSET_VALUE>>>char&1)===0||char>=64||char<32))continue;if(out===void 0?out=input.substring(0,index):last!==index&&(out+=input.
substring(last,index)),char<64){out+=xmlCodeMap.get(char),last=index+1;continue}const cp=getCodePoint(input,index);out+="&#x".concat(cp.toString(16),";"),cp!==char&&
index++,last=index+1}return out===void 0?input:(last<length&&(out+=input.substr(last)),out)}const escape=null;function getEscaper(regex,map){return function(data){
let match,lastIndex=0,result="";for(;match=regex.exec(data);)lastIndex!==match.index&&(result+=data.substring(lastIndex,match.index)),result+=map.get(match[0].charCodeAt(
0)),lastIndex=match.index+1;return result+data.substring(lastIndex)}}const escapeUTF8=getEscaper(/["&'<>]/g,xmlCodeMap),escapeAttribute=getEscaper(/["&\u00A0]/g,
new Map([[34,"&quot;"],[38,"&amp;"],[160,"&nbsp;"]])),escapeText=getEscaper(/[&<>\u00A0]/g,new Map([[38,"&amp;"],[60,"&lt;"],[62,"&gt;"],[160,"&nbsp;"]]))}),55322:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{Q1:()=>eastAsianWidth});const ambiguousMinimalCodePoint=161,ambiguousMaximumCodePoint=1114109,ambiguousRanges=[161,161,164,164,167,168,170,170,173,
174,176,180,182,186,188,191,198,198,208,208,215,216,222,225,230,230,232,234,236,237,240,240,242,243,247,250,252,252,254,254,257,257,273,273,275,275,283,283,294,
295,299,299,305,307,312,312,319,322,324,324,328,331,333,333,338,339,358,359,363,363,462,462,464,464,466,466,468,468,470,470,472,472,474,474,476,476,593,593,609,
609,708,708,711,711,713,715,717,717,720,720,728,731,733,733,735,735,768,879,913,929,931,937,945,961,963,969,1025,1025,1040,1103,1105,1105,8208,8208,8211,8214,8216,
8217,8220,8221,8224,8226,8228,8231,8240,8240,8242,8243,8245,8245,8251,8251,8254,8254,8308,8308,8319,8319,8321,8324,8364,8364,8451,8451,8453,8453,8457,8457,8467,
8467,8470,8470,8481,8482,8486,8486,8491,8491,8531,8532,8539,8542,8544,8555,8560,8569,8585,8585,8592,8601,8632,8633,8658,8658,8660,8660,8679,8679,8704,8704,8706,
8707,8711,8712,8715,8715,8719,8719,8721,8721,8725,8725,8730,8730,8733,8736,8739,8739,8741,8741,8743,8748,8750,8750,8756,8759,8764,8765,8776,8776,8780,8780,8786,
8786,8800,8801,8804,8807,8810,8811,8814,8815,8834,8835,8838,8839,8853,8853,8857,8857,8869,8869,8895,8895,8978,8978,9312,9449,9451,9547,9552,9587,9600,9615,9618,
9621,9632,9633,9635,9641,9650,9651,9654,9655,9660,9661,9664,9665,9670,9672,9675,9675,9678,9681,9698,9701,9711,9711,9733,9734,9737,9737,9742,9743,9756,9756,9758,
9758,9792,9792,9794,9794,9824,9825,9827,9829,9831,9834,9836,9837,9839,9839,9886,9887,9919,9919,9926,9933,9935,9939,9941,9953,9955,9955,9960,9961,9963,9969,9972,
9972,9974,9977,9979,9980,9982,9983,10045,10045,10102,10111,11094,11097,12872,12879,57344,63743,65024,65039,65533,65533,127232,127242,127248,127277,127280,127337,
127344,127373,127375,127376,127387,127404,917760,917999,983040,1048573,1048576,1114109],fullwidthMinimalCodePoint=12288,fullwidthMaximumCodePoint=65510,fullwidthRanges=[
12288,12288,65281,65376,65504,65510],lookup_data_halfwidthMinimalCodePoint=8361,lookup_data_halfwidthMaximumCodePoint=65518,lookup_data_halfwidthRanges=null,lookup_data_narrowMinimalCodePoint=32,
lookup_data_narrowMaximumCodePoint=10630,lookup_data_narrowRanges=null,wideMinimalCodePoint=4352,wideMaximumCodePoint=262141,wideRanges=[4352,4447,8986,8987,9001,
9002,9193,9196,9200,9200,9203,9203,9725,9726,9748,9749,9776,9783,9800,9811,9855,9855,9866,9871,9875,9875,9889,9889,9898,9899,9917,9918,9924,9925,9934,9934,9940,
9940,9962,9962,9970,9971,9973,9973,9978,9978,9981,9981,9989,9989,9994,9995,10024,10024,10060,10060,10062,10062,10067,10069,10071,10071,10133,10135,10160,10160,10175,
10175,11035,11036,11088,11088,11093,11093,11904,11929,11931,12019,12032,12245,12272,12287,12289,12350,12353,12438,12441,12543,12549,12591,12593,12686,12688,12773,
12783,12830,12832,12871,12880,42124,42128,42182,43360,43388,44032,55203,63744,64255,65040,65049,65072,65106,65108,65126,65128,65131,94176,94180,94192,94198,94208,
101594,101631,101664,101760,101874,101888,102801,102816,102866,110576,110579,110581,110587,110589,110590,110592,110888,110898,110898,110928,110930,110933,110933,
110948,110952,110960,111355,119552,119638,119648,119670,126980,126980,127183,127183,127374,127374,127377,127386,127406,127406,127488,127490,127504,127547,127552,
127560,127568,127569,127584,127589,127744,127776,127789,127797,127799,127868,127870,127891,127904,127946,127951,127955,127968,127984,127988,127988,127992,128062,
128064,128064,128066,128252,128255,128317,128331,128334,128336,128359,128378,128378,128405,128406,128420,128420,128507,128591,128640,128709,128716,128716,128720,
128722,128725,128729,128732,128735,128747,128748,128756,128764,128986,128986,128992,129003,129008,129008,129292,129338,129340,129349,129351,129535,129648,129660,
129664,129734,129736,129736,129740,129757,129759,129771,129775,129786,131072,196605,196608,262141],utilities_isInRange=(ranges,codePoint)=>{let low=0,high=Math.
floor(ranges.length/2)-1;for(;low<=high;){const mid=Math.floor((low+high)/2),i=mid*2;if(codePoint<ranges[i])high=mid-1;else if(codePoint>ranges[i+1])low=mid+1;else
return!0}return!1},commonCjkCodePoint=19968,[wideFastPathStart,wideFastPathEnd]=findWideFastPathRange(wideRanges);function findWideFastPathRange(ranges){let fastPathStart=ranges[0],
fastPathEnd=ranges[1];for(let index=0;index<ranges.length;index+=2){const start=ranges[index],end=ranges[index+1];if(commonCjkCodePoint>=start&&commonCjkCodePoint<=
end)return[start,end];end-start>fastPathEnd-fastPathStart&&(fastPathStart=start,fastPathEnd=end)}return[fastPathStart,fastPathEnd]}const isAmbiguous=codePoint=>codePoint<
ambiguousMinimalCodePoint||codePoint>ambiguousMaximumCodePoint?!1:utilities_isInRange(ambiguousRanges,codePoint),isFullwidth=codePoint=>codePoint<fullwidthMinimalCodePoint||
codePoint>fullwidthMaximumCodePoint?!1:utilities_isInRange(fullwidthRanges,codePoint),isHalfwidth=codePoint=>codePoint<halfwidthMinimalCodePoint||codePoint>halfwidthMaximumCodePoint?
!1:isInRange(halfwidthRanges,codePoint),isNarrow=codePoint=>codePoint<narrowMinimalCodePoint||codePoint>narrowMaximumCodePoint?!1:isInRange(narrowRanges,codePoint),
isWide=codePoint=>codePoint>=wideFastPathStart&&codePoint<=wideFastPathEnd?!0:codePoint<wideMinimalCodePoint||codePoint>wideMaximumCodePoint?!1:utilities_isInRange(
wideRanges,codePoint);function lookup_getCategory(codePoint){return isAmbiguous(codePoint)?"ambiguous":isFullwidth(codePoint)?"fullwidth":isHalfwidth(codePoint)?
"halfwidth":isNarrow(codePoint)?"narrow":isWide(codePoint)?"wide":"neutral"}function validate(codePoint){if(!Number.isSafeInteger(codePoint))throw new TypeError(
"Expected a code point, got `".concat(typeof codePoint,"`."))}function eastAsianWidthType(codePoint){return validate(codePoint),getCategory(codePoint)}function eastAsianWidth(codePoint,{
ambiguousAsWide=!1}={}){return validate(codePoint),isFullwidth(codePoint)||isWide(codePoint)||ambiguousAsWide&&isAmbiguous(codePoint)?2:1}}),64377:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{p6:()=>date,w$:()=>datetime});var _wp0=_wpr_(43759),_wp1=_wpr_(53339);function datetime(params){return _wp0.G1(_wp1.You,params)}function date(params){
return _wp0.db(_wp1.Brp,params)}function time(params){return core._isoTime(ZodISOTime,params)}function duration(params){return core._isoDuration(ZodISODuration,
params)}})};
