export const id=7380,ids=[7380],modules={20935:(function(__unused_webpack_module,exports){var __webpack_unused_export__;function shareSameDomainSuffix(hostname,vhost){
return hostname.endsWith(vhost)?hostname.length===vhost.length||hostname[hostname.length-vhost.length-1]===".":!1}function extractDomainWithSuffix(hostname,publicSuffix){
const publicSuffixIndex=hostname.length-publicSuffix.length-2,lastDotBeforeSuffixIndex=hostname.lastIndexOf(".",publicSuffixIndex);return lastDotBeforeSuffixIndex===
-1?hostname:hostname.slice(lastDotBeforeSuffixIndex+1)}function getDomain$1(suffix,hostname,options){if(options.validHosts!==null){const validHosts=options.validHosts;
for(const vhost of validHosts)if(shareSameDomainSuffix(hostname,vhost))return vhost}let numberOfLeadingDots=0;if(hostname.startsWith("."))for(;numberOfLeadingDots<
hostname.length&&hostname[numberOfLeadingDots]===".";)numberOfLeadingDots+=1;return suffix.length===hostname.length-numberOfLeadingDots?null:extractDomainWithSuffix(
hostname,suffix)}function getDomainWithoutSuffix$1(domain,suffix){return domain.slice(0,-suffix.length-1)}const charCodeAt$2=String.prototype.charCodeAt,CONTROL_CHARS=/[\t\n\r]/g,
HAS_CONTROL_CHAR=/[\t\n\r]/,FORBIDDEN_DOMAIN_CHAR=/[\x00-\x20#%/:<>?@[\\\]^|\x7f]/;let extractedHostnameValidated=!1,extractedBracketedHost=!1;function isValidHostnameChar(code){
return code>=97&&code<=122||code>=48&&code<=57||code>127||code>=65&&code<=90||code===45||code===95}function noHostname(url,urlIsValidHostname,validate){return HAS_CONTROL_CHAR.
test(url)?extractHostname(url.replace(CONTROL_CHARS,""),urlIsValidHostname,validate):null}function isSchemeChar(code){return(code|32)>=97&&(code|32)<=122||code>=
48&&code<=57||code===46||code===45||code===43}function decodeHostname(hostname){let decoded;try{decoded=decodeURIComponent(hostname)}catch{return null}if(FORBIDDEN_DOMAIN_CHAR.
test(decoded))return null;let end=decoded.length;for(;end>1&&charCodeAt$2.call(decoded,end-1)===46;)end-=1;return decoded.slice(0,end).toLowerCase()}function isScheme(url,start,end){
const first=charCodeAt$2.call(url,start)|32;if(start===end||first<97||first>122)return!1;for(let i=start+1;i<end;i+=1)if(!isSchemeChar(charCodeAt$2.call(url,i)))
return!1;return!0}function getSpecialScheme(url,schemeStart,colonIndex){const length=colonIndex-schemeStart,c0=charCodeAt$2.call(url,schemeStart)|32;if(length===
2)return c0===119&&(charCodeAt$2.call(url,schemeStart+1)|32)===115?1:0;if(length===3){const c1=charCodeAt$2.call(url,schemeStart+1)|32,c2=charCodeAt$2.call(url,
schemeStart+2)|32;return c0===119&&c1===115&&c2===115||c0===102&&c1===116&&c2===112?1:0}else if(length===4){const c1=charCodeAt$2.call(url,schemeStart+1)|32,c2=charCodeAt$2.
call(url,schemeStart+2)|32,c3=charCodeAt$2.call(url,schemeStart+3)|32;return c0===104&&c1===116&&c2===116&&c3===112?1:c0===102&&c1===105&&c2===108&&c3===101?2:0}else if(length===
5)return c0===104&&(charCodeAt$2.call(url,schemeStart+1)|32)===116&&(charCodeAt$2.call(url,schemeStart+2)|32)===116&&(charCodeAt$2.call(url,schemeStart+3)|32)===
112&&(charCodeAt$2.call(url,schemeStart+4)|32)===115?1:0;return 0}function extractHostname(url,urlIsValidHostname,validate=!1){let start=0,end=url.length,hasUpper=!1,
failedValidation=!1,isSpecial=!0;if(extractedHostnameValidated=!1,extractedBracketedHost=!1,!urlIsValidHostname){for(;start<url.length&&charCodeAt$2.call(url,start)<=
32;)start+=1;if(charCodeAt$2.call(url,start+4)===58&&(charCodeAt$2.call(url,start)|32)===100&&(charCodeAt$2.call(url,start+1)|32)===97&&(charCodeAt$2.call(url,start+
2)|32)===116&&(charCodeAt$2.call(url,start+3)|32)===97||charCodeAt$2.call(url,start+10)===58&&(charCodeAt$2.call(url,start)|32)===106&&(charCodeAt$2.call(url,start+
1)|32)===97&&(charCodeAt$2.call(url,start+2)|32)===118&&(charCodeAt$2.call(url,start+3)|32)===97&&(charCodeAt$2.call(url,start+4)|32)===115&&(charCodeAt$2.call(
url,start+5)|32)===99&&(charCodeAt$2.call(url,start+6)|32)===114&&(charCodeAt$2.call(url,start+7)|32)===105&&(charCodeAt$2.call(url,start+8)|32)===112&&(charCodeAt$2.
call(url,start+9)|32)===116)return null;for(;end>start+1&&charCodeAt$2.call(url,end-1)<=32;)end-=1;if((charCodeAt$2.call(url,start)===47||charCodeAt$2.call(url,
start)===92)&&(charCodeAt$2.call(url,start+1)===47||charCodeAt$2.call(url,start+1)===92))for(start+=2;charCodeAt$2.call(url,start)===47||charCodeAt$2.call(url,start)===
92;)start+=1;else{let indexOfProtocol=charCodeAt$2.call(url,start+4)===115?start+5:start+4;if((charCodeAt$2.call(url,start)!==104||charCodeAt$2.call(url,start+1)!==
116||charCodeAt$2.call(url,start+2)!==116||charCodeAt$2.call(url,start+3)!==112||charCodeAt$2.call(url,indexOfProtocol)!==58||charCodeAt$2.call(url,indexOfProtocol+
1)!==47)&&(indexOfProtocol=url.indexOf(":/",start)),indexOfProtocol!==-1){const special=getSpecialScheme(url,start,indexOfProtocol);if(special===1)for(start=indexOfProtocol+
2;charCodeAt$2.call(url,start)===47||charCodeAt$2.call(url,start)===92;)start+=1;else if(special===2){start=indexOfProtocol+1;let slashes=0;for(;(charCodeAt$2.call(
url,start)===47||charCodeAt$2.call(url,start)===92)&&slashes<2;)start+=1,slashes+=1;if(slashes<2)return noHostname(url,urlIsValidHostname,validate)}else if(!isScheme(
url,start,start+1))indexOfProtocol=-1;else{for(let i=start;i<indexOfProtocol;i+=1){const code=charCodeAt$2.call(url,i);if(!isSchemeChar(code)){if(code===9||code===
10||code===13)return extractHostname(url.replace(CONTROL_CHARS,""),urlIsValidHostname,validate);if(code===58&&getSpecialScheme(url,start,i)!==1){for(let j=i;j<indexOfProtocol;j+=
1){const c=charCodeAt$2.call(url,j);if(c===47||c===92||c===63||c===35){indexOfProtocol=-1;break}}if(indexOfProtocol!==-1)return noHostname(url,urlIsValidHostname,
validate)}indexOfProtocol=-1;break}}if(indexOfProtocol!==-1)if(charCodeAt$2.call(url,indexOfProtocol+2)===47)isSpecial=!1,start=indexOfProtocol+3;else return noHostname(
url,urlIsValidHostname,validate)}}if(indexOfProtocol===-1&&charCodeAt$2.call(url,start)!==91){let indexOfColon=-1;for(let i=start;i<end;i+=1){const code=charCodeAt$2.
call(url,i);if(code===9||code===10||code===13)return extractHostname(url.replace(CONTROL_CHARS,""),urlIsValidHostname,validate);if(code===58){indexOfColon=i;break}
if(code===47||code===92||code===63||code===35)break}if(indexOfColon!==-1){const special=getSpecialScheme(url,start,indexOfColon);let hasIdentifier=!1;for(let i=special===
2?end:indexOfColon+1;i<end;i+=1){const code=charCodeAt$2.call(url,i);if(code===47||code===92||code===63||code===35)break;if(code===64){hasIdentifier=!0;break}}if(!hasIdentifier){
let allDigits=special===0,i=indexOfColon+1;for(;i<end;i+=1){const code=charCodeAt$2.call(url,i);if(code===47||code===92||code===63||code===35)break;if(code<48||
code>57){allDigits=!1;break}}if(i===indexOfColon+1&&(allDigits=!1),!allDigits)if(special===0){let isBareIpv6=!1;for(let j=indexOfColon+1;j<end;j+=1){const code=charCodeAt$2.
call(url,j);if(code===47||code===92||code===63||code===35)break;if(code===58){isBareIpv6=!0;break}}const next=charCodeAt$2.call(url,i);if(!isBareIpv6&&(isScheme(
url,start,indexOfColon)||i<end&&next!==47&&next!==92&&next!==63&&next!==35))return noHostname(url,urlIsValidHostname,validate)}else if(start=indexOfColon+1,special===
2){let slashes=0;for(;(charCodeAt$2.call(url,start)===47||charCodeAt$2.call(url,start)===92)&&slashes<2;)start+=1,slashes+=1;if(slashes<2)return noHostname(url,
urlIsValidHostname,validate)}else for(;charCodeAt$2.call(url,start)===47||charCodeAt$2.call(url,start)===92;)start+=1}}}}let indexOfIdentifier=-1,indexOfPort=-1,
indexOfFirstColon=-1,hasControl=!1,vValid=validate,vLastDot=start-1,vLastCode=-1;if(validate&&start<end){const c0=charCodeAt$2.call(url,start);(!(isValidHostnameChar(
c0)||c0===46||c0===95)||c0===45)&&(vValid=!1)}for(let i=start;i<end;i+=1){const code=charCodeAt$2.call(url,i);if(code<64)if(code===47||code===35||code===63){end=
i;break}else code===58?(indexOfFirstColon===-1&&(indexOfFirstColon=i),indexOfPort=i):code===9||code===10||code===13?hasControl=!0:validate&&(code===46?((i-vLastDot>
64||vLastCode===46||vLastCode===45)&&(vValid=!1),vLastDot=i):(code<48||code>57)&&(code!==45||vLastCode===46)&&(vValid=!1));else if(isSpecial&&code===92){end=i;break}else
code===64?(indexOfIdentifier=i,indexOfFirstColon=-1):code>=65&&code<=90?hasUpper=!0:validate&&!isValidHostnameChar(code)&&(vValid=!1);validate&&(vLastCode=code)}
if(hasControl)return extractHostname(url.replace(CONTROL_CHARS,""),urlIsValidHostname,validate);if(indexOfIdentifier!==-1&&indexOfIdentifier>=start&&indexOfIdentifier<
end&&(start=indexOfIdentifier+1),charCodeAt$2.call(url,start)===91){const closingBracket=url.indexOf("]",start);return closingBracket!==-1&&closingBracket<end&&
(closingBracket+1===end||charCodeAt$2.call(url,closingBracket+1)===58)?(extractedBracketedHost=!0,url.slice(start+1,closingBracket).toLowerCase()):null}else indexOfPort!==
-1&&indexOfPort>start&&indexOfPort<end&&indexOfFirstColon===indexOfPort&&(end=indexOfPort);if(start>=end)return noHostname(url,urlIsValidHostname,validate);validate&&
vValid&&indexOfIdentifier===-1&&indexOfPort===-1&&charCodeAt$2.call(url,end-1)!==46&&end-start<=255&&end-vLastDot-1<=63&&vLastCode!==45&&(extractedHostnameValidated=
!0),failedValidation=validate&&!vValid}for(;end>start+1&&charCodeAt$2.call(url,end-1)===46;)end-=1;const hostname=start!==0||end!==url.length?url.slice(start,end):
url;return failedValidation&&isSpecial&&hostname.includes("%")?decodeHostname(hostname):hasUpper?hostname.toLowerCase():hostname}const ipMappingFirst=new Uint32Array(
[170,173,178,185,739,847,4447,6068,6155,7468,7470,7472,7491,7495,7496,7580,7584,8203,8288,8298,8304,8308,8320,8336,8337,8339,8450,8492,8495,8496,8517,8518,8553,
8557,8569,8573,9312,9321,9398,9421,9424,9447,9450,12290,12644,12881,12977,13170,13252,13253,13256,42994,42995,64256,65024,65279,65294,65296,65313,65336,65345,65368,
65377,65440,113824,117974,117997,118e3,119155,119808,119831,119834,119857,119860,119883,119886,119909,119912,119935,119938,119961,119964,119966,119987,119990,119995,
120013,120016,120039,120042,120065,120068,120071,120091,120094,120117,120120,120123,120143,120146,120169,120172,120195,120198,120221,120224,120247,120250,120273,
120276,120299,120302,120325,120328,120351,120354,120377,120380,120403,120406,120429,120432,120455,120458,120481,120782,120792,120802,120812,120822,127275,127277,
127280,127303,130032,917760]),ipMappingLast=new Uint32Array([170,173,179,185,739,847,4448,6069,6159,7468,7470,7473,7491,7495,7497,7580,7584,8203,8292,8303,8304,
8313,8329,8336,8337,8339,8450,8493,8495,8497,8517,8519,8553,8558,8569,8574,9320,9331,9403,9421,9429,9447,9450,12290,12644,12895,12991,13170,13252,13253,13256,42994,
42995,64256,65039,65279,65294,65305,65318,65336,65350,65368,65377,65440,113827,117979,117997,118009,119162,119813,119831,119839,119857,119865,119883,119891,119909,
119917,119935,119943,119961,119964,119967,119987,119993,119995,120013,120021,120039,120047,120065,120069,120073,120091,120099,120117,120121,120125,120143,120151,
120169,120177,120195,120203,120221,120229,120247,120255,120273,120281,120299,120307,120325,120333,120351,120359,120377,120385,120403,120411,120429,120437,120455,
120463,120481,120791,120801,120811,120821,120831,127275,127277,127285,127303,130041,917999]),ipMappingValue=new Uint16Array([97,0,50,49,120,0,0,0,0,97,98,100,97,
98,100,99,102,0,0,0,48,52,48,97,101,120,99,98,101,101,100,100,120,99,120,99,49,1010,97,120,97,120,48,46,0,1021,1036,25697,25443,25444,25698,99,102,26214,0,0,46,
48,97,120,97,120,46,0,0,97,120,48,0,97,120,97,120,97,120,97,120,97,120,97,120,97,99,120,97,102,120,97,120,97,120,97,100,120,97,120,97,100,120,97,120,97,120,97,120,
97,120,97,120,97,120,97,120,97,120,97,120,97,120,97,120,97,120,97,120,48,48,48,48,48,99,25444,97,120,48,0]),ipMappingBlocks=new Uint32Array([562167821,983059,0,
0,0,128,0,3355443200]);function hexValue(code){if(code>=48&&code<=57)return code-48;const letter=code|32;return letter>=97&&letter<=102?letter-87:16}function isIpv4(hostname){
const end=hostname.length;let i=0;for(let numbers=1;numbers<=4;numbers+=1){let radix=10;i+1<end&&hostname.charCodeAt(i)===48&&(radix=8,(hostname.charCodeAt(i+1)|
32)===120&&(radix=16,i+=2));const start=i;let value=0;for(;i<end;i+=1){const code=hostname.charCodeAt(i);if(code===46)break;const digit=hexValue(code);if(digit>=
radix)return!1;value=value*radix+digit}if(i===start&&radix!==16)return!1;if(i===end)return value<=4294967295>>>8*(numbers-1);if(value>255)return!1;i+=1}return!1}
function isDottedDecimal(hostname,i,end){for(let numbers=1;numbers<=4;numbers+=1){const start=i;let value=0;for(;i<end;i+=1){const digit=hostname.charCodeAt(i)-
48;if(digit<0||digit>9)break;if(value=value*10+digit,value>255||value<10&&i!==start)return!1}if(i===start)return!1;if(numbers<4){if(hostname.charCodeAt(i)!==46)
return!1;i+=1}}return i===end}function isIpv6(hostname){let i=0,end=hostname.length;if(hostname.charCodeAt(0)===91){if(hostname.charCodeAt(end-1)!==93)return!1;
i=1,end-=1}if(i<end&&hostname.charCodeAt(i)===58){if(i+1===end||hostname.charCodeAt(i+1)!==58)return!1;i+=1}let groups=0,compressed=!1;for(;i<end&&groups<8;){if(hostname.
charCodeAt(i)===58){if(compressed)return!1;compressed=!0,groups+=1,i+=1;continue}const start=i;for(;i<end&&i-start<4&&hexValue(hostname.charCodeAt(i))!==16;)i+=
1;if(i===start)return!1;if(i===end)return compressed||groups===7;if(hostname.charCodeAt(i)===46)return(compressed?groups<=6:groups===6)&&isDottedDecimal(hostname,
start,end);if(hostname.charCodeAt(i)!==58||i+1===end)return!1;groups+=1,i+=1}return compressed&&i===end}function mapCodePoint(cp){if(cp<65536&&(ipMappingBlocks[cp>>
13]>>>(cp>>8&31)&1)===0)return"g";let low=0,high=ipMappingFirst.length-1;for(;low<=high;){const mid=low+high>>>1;if(cp<ipMappingFirst[mid])high=mid-1;else if(cp>
ipMappingLast[mid])low=mid+1;else{const value=ipMappingValue[mid],offset=cp-ipMappingFirst[mid];return value===0?"":value<128?String.fromCharCode(value+offset):
value<2e3?String(value-1e3+offset):String.fromCharCode(value>>8,value&255)}}return"g"}function isMappedIp(hostname){for(let i=hostname.length-1;i>=0;i-=1){let cp=hostname.
charCodeAt(i);if(cp===46)break;if(cp<128){if(hexValue(cp)===16&&(cp|32)!==120)return!1;continue}if(cp<55296&&(ipMappingBlocks[cp>>13]>>>(cp>>8&31)&1)===0)return!1;
if(cp>=56320&&cp<=57343&&i>0){const high=hostname.charCodeAt(i-1);high>=55296&&high<=56319&&(cp=(high-55296)*1024+(cp-56320)+65536,i-=1)}const mapped=mapCodePoint(
cp);if(mapped==="g")return!1;if(mapped===".")break}if(hostname.includes(":"))return!1;let ascii="";for(let i=0;i<hostname.length;i+=1){const code=hostname.charCodeAt(
i);if(code<128)ascii+=hostname.charAt(i);else{let cp=code;if(code>=55296&&code<=56319){const low=hostname.charCodeAt(i+1);low>=56320&&low<=57343&&(cp=(code-55296)*
1024+(low-56320)+65536,i+=1)}ascii+=mapCodePoint(cp)}}let end=ascii.length;for(;end>1&&ascii.charCodeAt(end-1)===46;)end-=1;return isIp(ascii.slice(0,end))}function isNonAsciiIp(hostname){
for(let i=0;i<hostname.length;i+=1)if(hostname.charCodeAt(i)>=128)return isMappedIp(hostname);return null}function isIp(hostname){const last=hostname.length-1;let i=last,
code=hostname.charCodeAt(i);for(;code>=48&&code<=57;)i-=1,code=hostname.charCodeAt(i);const decimal=i;for(;hexValue(code)!==16;)i-=1,code=hostname.charCodeAt(i);
return code===58||code===93?isIpv6(hostname):i===decimal&&i!==last&&(code===46||i===-1)||(code|32)===120&&hostname.charCodeAt(i-1)===48&&(i===1||hostname.charCodeAt(
i-2)===46)?isIpv4(hostname)||isIpv6(hostname)?!0:isNonAsciiIp(hostname):code>=128||(code|32)===120&&(hostname.charCodeAt(i-1)>=128||hostname.charCodeAt(i-2)>=128)?
isMappedIp(hostname):!1}const SPECIAL_USE_DOMAINS=["test","localhost","invalid","example","example.com","example.net","example.org","local","onion","alt","home.\
arpa","ipv4only.arpa","resolver.arpa","service.arpa","6tisch.arpa","eap.arpa"];function isSpecialUse(hostname){for(const name of SPECIAL_USE_DOMAINS)if(hostname.
endsWith(name)&&(hostname.length===name.length||hostname.charCodeAt(hostname.length-name.length-1)===46))return!0;return!1}const charCodeAt$1=String.prototype.charCodeAt;
function isValidAscii(code){return code>=97&&code<=122||code>=48&&code<=57||code>127}function isValidHostname(hostname){if(hostname.length>255||hostname.length===
0||!isValidAscii(charCodeAt$1.call(hostname,0))&&charCodeAt$1.call(hostname,0)!==46&&charCodeAt$1.call(hostname,0)!==95)return!1;let lastDotIndex=-1,lastCharCode=-1;
const len=hostname.length;for(let i=0;i<len;i+=1){const code=charCodeAt$1.call(hostname,i);if(code===46){if(i-lastDotIndex>64||lastCharCode===46||lastCharCode===
45)return!1;lastDotIndex=i}else if(!(isValidAscii(code)||code===45||code===95)||code===45&&lastCharCode===46)return!1;lastCharCode=code}return len-lastDotIndex-
1<=63&&lastCharCode!==45}function extraSuffixLookup(hostname,options,isException,out){const suffix=out.publicSuffix;if(suffix===null)return;const none=hostname.
length+1;let exception=none,exceptionIsIcann=!1,rule=none,ruleIsIcann=!1;const extra=options.extraSuffixes;for(let section=0;section<2;section+=1){const isIcann=section===
0,rules=isIcann?options.allowIcannDomains&&extra.icann:options.allowPrivateDomains&&extra.private;if(Array.isArray(rules))for(const r of rules){if(typeof r!="st\
ring")continue;const exceptionRule=r.startsWith("!"),wildcard=r.startsWith("*."),body=exceptionRule?r.slice(1):wildcard?r.slice(2):r;if(body===""||exceptionRule&&
!body.includes(".")||!shareSameDomainSuffix(hostname,body))continue;let start=hostname.length-body.length;if(exceptionRule){start<exception&&(exception=start,exceptionIsIcann=
isIcann);continue}wildcard&&start>1&&hostname.charCodeAt(start-2)!==46&&(start=hostname.lastIndexOf(".",start-2)+1),start<rule&&(rule=start,ruleIsIcann=isIcann)}}
const suffixStart=hostname.length-suffix.length,builtin=isException?hostname.lastIndexOf(".",suffixStart-2)+1:suffixStart;exception<=rule&&(isException?exception<
builtin:exception<=builtin)?(out.publicSuffix=hostname.slice(hostname.indexOf(".",exception)+1),out.isIcann=exceptionIsIcann,out.isPrivate=!exceptionIsIcann):(rule<
builtin||rule===builtin&&!out.isIcann&&!out.isPrivate)&&(out.publicSuffix=hostname.slice(rule),out.isIcann=ruleIsIcann,out.isPrivate=!ruleIsIcann)}function setDefaultsImpl({
allowIcannDomains=!0,allowPrivateDomains=!1,detectIp=!0,detectSpecialUse=!1,extraSuffixes=null,extractHostname:extractHostname2=!0,mixedInputs=!0,validHosts=null,
validateHostname=!0}){return{allowIcannDomains,allowPrivateDomains,detectIp,detectSpecialUse,extraSuffixes,extractHostname:extractHostname2,mixedInputs,validHosts,
validateHostname}}const DEFAULT_OPTIONS=setDefaultsImpl({});function setDefaults(options){return options==null?DEFAULT_OPTIONS:setDefaultsImpl(options)}function getSubdomain$1(hostname,domain){
return domain.length===hostname.length?"":hostname.slice(0,-domain.length-1)}function getEmptyResult(){return{domain:null,domainWithoutSuffix:null,hostname:null,
isIcann:null,isIp:null,isPrivate:null,isSpecialUse:null,publicSuffix:null,subdomain:null}}function resetResult(result){result.domain=null,result.domainWithoutSuffix=
null,result.hostname=null,result.isIcann=null,result.isIp=null,result.isPrivate=null,result.isSpecialUse=null,result.publicSuffix=null,result.subdomain=null}function parseImpl(url,step,suffixLookup2,partialOptions,result){
const options=setDefaults(partialOptions);if(typeof url!="string")return result;let urlIsValid=!1;if(options.extractHostname)options.mixedInputs?(urlIsValid=isValidHostname(
url),result.hostname=extractHostname(url,urlIsValid,options.validateHostname)):result.hostname=extractHostname(url,!1,options.validateHostname);else{let end=url.
length;for(;end>1&&url.charCodeAt(end-1)===46;)end-=1;result.hostname=end===url.length?url:url.slice(0,end)}if(options.extractHostname&&extractedBracketedHost&&
result.hostname!==null){if(isIp(result.hostname)!==!0||!result.hostname.includes(":"))return result.hostname=null,result;if(options.detectIp)return result.isIp=
!0,result}if(options.detectIp&&result.hostname!==null){const isIpAddress=isIp(result.hostname);if(result.isIp=isIpAddress===!0,result.isIp)return result;if(isIpAddress===
null&&options.validateHostname&&options.extractHostname)return result.hostname=null,result}if(options.validateHostname&&options.extractHostname&&result.hostname!==
null&&!(urlIsValid&&result.hostname===url)&&!extractedHostnameValidated&&!isValidHostname(result.hostname))return result.hostname=null,result;if(step===0||result.
hostname===null)return result;step===5&&options.detectSpecialUse&&(result.isSpecialUse=isSpecialUse(result.hostname));const isException=suffixLookup2(result.hostname,
options,result);return options.extraSuffixes!==null&&extraSuffixLookup(result.hostname,options,isException===!0,result),step===2||result.publicSuffix===null||(result.
domain=getDomain$1(result.publicSuffix,result.hostname,options),step===3||result.domain===null)||(result.subdomain=getSubdomain$1(result.hostname,result.domain),
step===4)||(result.domainWithoutSuffix=getDomainWithoutSuffix$1(result.domain,result.publicSuffix)),result}function fastPathLookup(hostname,options,out){if(!options.
allowPrivateDomains&&options.allowIcannDomains&&hostname.length>3){const last=hostname.length-1,c3=hostname.charCodeAt(last),c2=hostname.charCodeAt(last-1),c1=hostname.
charCodeAt(last-2),c0=hostname.charCodeAt(last-3);if(c3===109&&c2===111&&c1===99&&c0===46)return out.isIcann=!0,out.isPrivate=!1,out.publicSuffix="com",!0;if(c3===
103&&c2===114&&c1===111&&c0===46)return out.isIcann=!0,out.isPrivate=!1,out.publicSuffix="org",!0;if(c3===117&&c2===100&&c1===101&&c0===46)return out.isIcann=!0,
out.isPrivate=!1,out.publicSuffix="edu",!0;if(c3===118&&c2===111&&c1===103&&c0===46)return out.isIcann=!0,out.isPrivate=!1,out.publicSuffix="gov",!0;if(c3===116&&
c2===101&&c1===110&&c0===46)return out.isIcann=!0,out.isPrivate=!1,out.publicSuffix="net",!0;if(c3===101&&c2===100&&c1===46)return out.isIcann=!0,out.isPrivate=
!1,out.publicSuffix="de",!0}return!1}const nodeFlags=new Uint8Array([1,2,1,1,1,1,1,1,2,0,1,1,1,1,2,2,2,0,2,2,2,2,0,2,2,2,2,0,1,2,2,2,1,1,1,1,1,1,1,0,2,0,1,0,1,1,
1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,1,1,1,1,1,0,0,2,1,1,1,1,1,1,1,1,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,0,1,0,1,1,0,1,1,0,0,2,0,0,0,1,1,1,0,2,0,0,0,0,0,0,0,2,0,
2,2,0,0,2,2,0,0,0,0,0,0,1,1,1,0,0,0,0,0,0,0,0,0,0,0,1,0,1,1,0,2,1,1,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,2,0,2,0,2,0,0,2,0,0,2,0,0,
2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,2,2,0,1,1,1,1,1,1,1,1,1,0,1,1,0,0,0,0,1,0,2,2,0,0,0,2,0,1,1,0,2,0,
2,2,2,2,0,0,1,1,1,1,1,1,1,1,0,1,1,1,0,1,1,1,1,0,0,0,0,1,0,1,1,1,1,0,1,1,1,1,1,1,1,1,1,1,1,1,2,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,0,
0,0,0,0,2,2,0,2,2,0,0,0,0,0,1,1,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,0,0,1,1,1,1,1,1,1,1,1,0,1,1,1,1,1,1,1,1,1,1,1,1,
1,1,1,1,1,1,0,1,1,1,1,1,1,1,1,1,1,1,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,0,1,1,0,2,2,0,2,2,2,2,0,0,0,0,2,0,0,0,0,0,0,0,2,2,0,0,0,2,2,1,1,1,1,1,2,1,1,1,1,1,0,0,0,
0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,0,0,0,2,2,0,0,2,1,1,1,2,1,1,1,1,1,1,1,1,1,1,2,1,1,1,1,0,1,1,1,1,1,1,1,1,1,1,1,1,1,0,2,2,1,0,2,0,1,1,1,2,1,1,1,1,1,0,1,1,1,1,2,
1,1,1,1,2,1,1,1,1,1,1,1,1,1,1,1,2,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,0,1,0,1,1,1,1,1,2,1,1,1,1,2,1,1,1,1,1,1,1,1,2,1,1,1,1,1,1,1,1,1,0,1,1,1,1,1,1,1,
1,0,0,0,0,0]),edgeStart=new Uint16Array([0,0,0,11,12,19,107,112,118,119,120,131,137,144,153,154,155,156,157,158,160,161,163,164,165,167,169,171,175,278,291,293,
294,295,310,312,319,320,323,324,325,328,330,349,350,352,361,366,383,384,387,388,390,392,428,429,431,434,435,439,441,445,448,480,483,496,497,505,506,508,518,532,
533,534,535,544,545,582,587,603,623,629,671,673,674,675,676,703,730,731,879,885,890,891,892,900,905,914,936,937,938,939,940,941,942,964,969,970,973,975,976,978,
980,995,1012,1017,1018,1022,1023,1024,1025,1026,1028,1031,1036,1037,1038,1040,1041,1044,1047,1048,1049,1062,1064,1076,1087,1095,1097,1141,1144,1148,1149,1151,1154,
1165,1167,1177,1179,1185,1187,1188,1190,1193,1194,1195,1248,1250,1252,1273,1274,1275,1276,1278,1289,1320,1331,1332,1345,1355,1364,1372,1373,1378,1392,1403,1415,
1427,1441,1442,1453,1487,1488,1489,1505,1521,1533,1606,1607,1609,1610,1646,1665,1666,1667,1668,1670,1671,1672,1673,1676,1680,1683,1685,1719,1720,1728,1729,1730,
1731,1732,1734,1736,1738,1739,1743,1744,1745,1747,1749,1750,1752,1753,1754,1765,1766,1768,1769,1773,1774,1777,1784,1785,1790,1794,1795,1797,1798,1799,1800,1801,
1802,1803,1805,1806,1807,1808,1809,1810,1811,1812,1813,1815,1816,1817,1818,1819,2294,2297,2298,2300,2307,2314,2324,2328,2339,2340,2341,2353,2354,2356,2358,2359,
2367,2368,2370,2371,2373,2374,2375,2376,2377,2452,2454,2475,2476,2477,2479,2480,2482,2486,2487,2488,2552,2553,2554,2561,2567,2577,2587,2640,2641,2642,2652,2666,
2667,2670,2677,2678,2686,2688,2689,2690,2691,2702,2703,2704,2706,2707,2709,2710,2719,2731,2737,2739,2771,2772,2776,2778,2779,2781,2782,2794,2795,2797,2805,2812,
2818,2823,2824,2830,2833,2839,2846,2853,2861,2862,2863,2901,2907,2911,2929,2930,2935,2953,2984,3002,3004,3007,3015,3017,3024,3076,3100,3101,3102,3103,3104,3105,
3106,3107,3108,3115,3116,3117,3118,3119,3120,3122,3123,3127,3214,3227,3228,3665,3669,3683,3735,3763,3785,3843,3865,3880,3943,3994,4032,4068,4093,4235,4281,4332,
4351,4385,4400,4420,4450,4481,4504,4535,4565,4597,4624,4699,4721,4759,4769,4803,4822,4848,4890,4940,4966,5035,5036,5038,5061,5084,5120,5151,5168,5225,5238,5262,
5291,5293,5327,5343,5371,5676,5685,5696,5703,5720,5724,5730,5731,5772,5774,5781,5788,5797,5804,5805,5806,5820,5824,5839,5840,5849,5850,5859,5868,5874,5876,5877,
5878,5917,5918,5920,5928,5935,5948,5952,5954,5955,5961,5968,5982,5992,5997,6005,6013,6019,6020,6024,6026,6027,6039,6111,6112,6113,6114,6116,6117,6120,6122,6125,
6129,6130,6131,6137,6138,6139,6141,6143,6145,6146,6147,6150,6152,6155,6156,6158,6358,6365,6366,6367,6377,6382,6399,6413,6414,6423,6424,6425,6429,6430,6432,6434,
6440,6441,6444,6445,6447,6448,6449,7349,7352,7356,7374,7383,7386,7393,7394,7396,7397,7398,7400,7452,7453,7456,7457,7576,7577,7588,7589,7619,7626,7629,7638,7639,
7640,7656,7711,7903,7905,7907,7908,7910,7915,7928,7929,7945,7952,7961,7964,7967,7974,7982,7987,7988,7989,8003,8008,8017,8018,8019,8023,8057,8058,8059,8061,8087,
8094,8102,8103,8108,8116,8160,8161,8167,8170,8185,8190,8191,8194,8196,8245,8246,8252,8260,8261,8272,8281,8296,8300,8302,8354,8355,8360,8361,8364,8366,8367,8370,
8371,8380,8394,8402,8416,8426,8427,8429,8430,8452,8463,8469,8470,8482,8494,8581,8593,8600,8603,8609,8636,8639,8640,8641,8642,8644,8647,8650,8661,8663,8665,8693,
8768,8775,8779,8780,8789,8811,8812,8817,8818,8900,8902,8903,8904,8905,8914,8918,8924,8930,8936,8946,8951,8953,8971,8982,8988,8993,9003,9009,9013,9019,9025,10631,
10632,10633,10640,10642]),edgeLength=new Uint8Array([2,3,3,3,3,3,3,3,3,5,8,8,2,2,3,3,3,3,3,8,5,5,5,5,5,3,3,5,5,9,12,19,8,19,8,11,9,9,8,7,7,6,8,9,16,10,7,7,11,8,
6,6,9,7,11,7,14,4,4,4,4,4,4,10,7,6,6,6,6,10,10,6,10,10,22,11,9,10,10,10,9,10,8,7,7,7,8,21,13,11,11,9,10,9,13,10,8,8,9,12,9,7,10,7,7,13,7,3,3,3,3,3,2,3,3,3,3,3,1,
4,5,3,3,3,3,3,8,10,7,4,6,3,3,3,3,3,3,2,5,3,3,3,3,7,2,2,2,2,2,2,3,3,3,1,7,8,5,2,2,7,4,5,7,2,2,1,4,1,11,2,2,17,10,7,13,2,9,9,5,5,8,5,5,5,5,5,5,5,5,5,3,3,3,3,3,5,5,
5,5,11,9,9,8,9,8,11,9,9,7,9,9,13,7,7,14,7,7,6,6,6,6,7,6,6,6,6,6,6,10,9,7,11,9,7,4,4,4,4,4,4,4,6,6,6,6,7,10,13,6,6,8,7,7,7,10,10,9,9,7,8,9,8,8,9,8,7,10,6,9,9,9,6,
10,7,9,10,7,8,1,9,10,12,12,12,10,9,9,10,10,9,9,1,1,5,3,3,3,3,3,3,3,3,3,3,3,3,6,6,6,4,2,3,3,3,3,7,4,4,4,3,3,6,7,3,4,1,2,2,2,6,1,2,2,2,2,2,12,5,3,8,9,13,4,4,13,9,
9,11,7,3,12,9,2,2,2,3,3,3,3,3,8,2,2,3,3,3,2,2,2,2,2,3,3,3,3,3,3,3,3,3,3,3,4,3,7,10,15,15,7,15,20,15,9,10,10,12,14,14,14,12,12,12,12,12,14,14,10,10,10,10,14,9,9,
9,9,10,14,14,14,13,13,14,9,9,9,9,9,9,7,8,6,8,8,6,8,13,8,8,6,13,8,11,13,8,6,13,8,6,9,10,10,12,14,14,14,12,12,12,12,14,14,10,10,10,10,9,9,9,10,14,14,11,13,13,9,9,
9,9,9,9,2,6,9,2,2,3,3,3,3,3,3,3,3,3,4,4,4,2,3,3,3,3,3,3,7,7,2,3,2,2,5,3,3,3,3,3,3,4,2,2,2,2,2,2,3,3,3,3,3,3,3,4,5,7,4,2,2,12,8,10,8,10,7,18,4,1,1,1,1,1,1,1,1,1,
1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,5,2,2,3,3,3,5,5,3,8,8,6,8,6,6,4,6,7,7,7,10,11,2,5,5,3,3,3,3,3,3,5,5,6,11,10,7,7,7,4,4,4,2,3,3,3,3,3,2,2,7,
5,5,3,3,3,3,3,3,3,3,7,7,7,11,7,6,9,6,6,8,10,8,6,8,13,4,4,4,4,4,10,8,11,8,8,8,10,10,7,5,4,4,4,10,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,
2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,1,1,2,2,2,2,2,2,5,5,5,5,5,5,5,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,
3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,7,10,13,7,8,7,11,8,8,6,9,8,8,6,6,6,8,8,6,6,6,6,6,9,7,6,4,4,4,4,
4,4,4,6,6,6,9,7,8,10,8,8,2,3,3,3,3,3,2,8,9,4,4,9,2,2,2,2,5,3,3,3,4,2,3,3,3,9,2,2,3,3,3,3,3,3,5,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,12,5,5,3,5,4,2,3,2,4,3,9,2,2,2,2,
2,5,5,3,3,3,5,8,8,13,6,10,9,4,7,9,9,11,1,2,2,3,3,7,3,3,4,1,3,4,2,9,3,3,12,5,3,7,10,10,7,4,4,6,14,7,9,7,13,2,2,2,2,2,2,2,3,3,3,3,3,3,8,15,4,4,2,3,3,3,7,4,12,14,9,
9,2,3,3,3,5,3,2,2,7,2,7,6,6,7,2,4,2,2,2,2,2,2,8,8,8,9,5,2,3,3,3,3,3,3,10,7,4,4,4,4,3,4,2,3,3,3,3,3,10,7,4,4,4,4,2,3,3,3,3,10,7,4,4,4,4,3,9,6,6,6,9,13,9,2,2,2,8,
7,9,5,3,3,3,5,5,13,12,9,10,7,7,8,7,6,8,6,11,12,7,10,4,4,4,7,8,8,11,6,7,9,8,7,10,8,9,15,7,11,8,5,4,7,2,3,3,3,2,14,10,2,14,10,2,14,3,9,13,13,10,14,16,17,11,2,14,2,
14,3,9,13,10,14,16,17,11,14,10,14,2,7,3,10,7,14,10,2,14,10,9,9,17,6,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,3,3,3,10,
10,10,12,9,4,10,10,11,8,8,8,7,9,5,3,3,3,3,3,3,3,3,5,15,8,4,4,4,4,4,4,6,16,3,3,14,3,14,2,14,9,13,10,10,14,16,17,11,6,9,10,10,12,14,14,14,12,12,12,12,14,14,10,10,
10,10,14,9,9,9,10,14,14,14,9,9,9,9,9,9,2,14,9,13,10,10,14,16,17,11,6,14,2,14,9,17,13,10,10,14,17,16,17,11,6,2,14,9,13,10,14,17,16,17,11,2,14,9,13,10,14,16,17,11,
2,14,9,13,10,17,16,11,17,2,14,10,19,7,2,14,9,13,10,19,10,7,14,17,16,17,11,6,2,14,9,13,10,19,7,14,16,17,11,2,14,9,13,10,10,14,17,16,17,11,6,2,14,9,13,10,10,14,17,
16,17,11,6,2,14,9,13,17,13,10,10,14,17,16,17,11,6,3,2,14,9,13,10,10,14,16,17,11,6,9,10,12,14,14,14,12,12,12,12,12,14,14,14,10,10,10,14,9,9,9,9,14,14,14,13,13,14,
9,9,9,9,9,9,4,11,2,14,9,13,17,13,10,19,10,7,14,17,16,17,11,6,2,14,9,13,17,13,10,19,10,7,14,17,16,17,11,6,2,14,9,13,10,19,7,14,17,16,17,11,2,9,10,10,7,17,3,3,12,
12,16,15,15,12,14,14,14,20,20,13,12,12,12,12,12,12,20,25,14,14,12,12,10,10,10,10,14,9,9,9,25,4,9,17,10,7,14,16,21,13,13,14,20,14,13,17,24,9,12,13,25,13,21,20,17,
9,9,9,9,9,9,12,17,4,4,9,9,9,10,10,12,14,14,14,12,12,12,12,12,14,14,10,10,10,10,14,9,9,9,9,10,14,14,14,13,13,14,9,9,9,9,9,9,9,10,14,12,12,14,14,10,9,9,9,10,14,14,
14,9,9,9,9,2,1,5,1,6,5,5,8,7,11,11,1,3,3,3,5,3,3,4,8,9,10,10,12,14,14,14,12,12,12,12,14,14,10,10,10,10,14,9,9,9,10,14,14,14,13,13,14,9,9,9,9,9,9,7,4,4,4,4,4,4,4,
4,10,2,2,6,7,6,2,3,2,3,6,2,7,6,10,7,4,9,12,6,14,4,12,7,2,2,1,2,7,6,4,4,4,6,8,8,7,3,2,2,13,2,2,2,2,6,2,8,12,2,7,7,6,8,10,12,2,2,2,3,3,13,2,2,3,3,6,7,6,4,5,6,3,3,
3,2,3,3,3,4,16,8,5,4,3,3,3,5,7,2,4,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,11,12,11,7,7,13,9,10,17,12,9,7,17,17,5,12,10,13,14,5,5,5,13,5,5,3,3,3,5,16,5,5,5,5,7,12,14,8,12,
8,10,12,9,11,7,9,7,7,13,13,9,7,8,17,7,7,16,10,13,13,8,10,10,14,17,7,16,16,15,15,8,10,10,13,12,17,17,7,17,14,7,10,17,8,7,7,7,8,15,15,7,14,10,10,10,11,11,7,7,13,8,
10,7,16,7,8,7,14,17,12,10,11,21,8,8,9,7,13,9,8,6,13,6,12,7,6,13,10,10,10,8,18,9,17,13,10,12,6,13,6,11,8,13,10,13,18,10,13,11,13,8,16,7,10,8,16,12,10,8,8,14,11,8,
15,8,8,7,7,12,7,8,9,14,15,8,10,9,9,15,7,8,8,12,13,12,6,9,10,15,13,7,10,10,20,19,6,9,6,6,6,14,11,14,11,16,12,9,10,16,16,12,7,11,28,8,11,10,7,21,8,7,9,9,4,4,4,9,11,
17,7,8,6,9,6,6,13,6,6,6,6,18,20,14,8,11,11,12,9,10,13,15,15,19,8,9,12,7,10,16,12,9,9,9,14,12,11,10,9,12,11,18,9,9,9,10,7,7,16,8,9,7,13,12,10,14,18,7,8,11,10,7,7,
8,8,13,7,7,7,11,15,13,11,7,8,15,11,7,8,18,8,14,13,18,15,10,12,12,9,7,11,11,8,7,10,8,14,12,10,18,7,10,9,7,8,13,10,14,10,8,8,23,7,7,11,12,12,17,7,7,11,11,17,16,16,
25,7,8,11,14,14,8,10,7,15,7,16,16,13,9,11,17,9,15,15,11,11,7,7,14,7,9,7,7,16,10,13,10,11,14,7,11,10,11,7,11,10,11,15,10,11,15,10,12,10,14,13,11,11,12,13,10,7,13,
16,12,21,15,9,10,10,7,11,14,17,7,7,8,11,13,12,8,15,14,14,8,17,12,10,10,7,9,19,11,7,10,7,11,18,7,11,7,12,11,8,8,14,12,7,8,15,3,7,7,5,2,9,2,2,2,2,2,2,2,3,3,3,3,3,
3,3,2,5,3,3,3,3,3,3,4,4,3,3,3,3,3,3,5,11,6,4,7,10,7,7,11,1,10,2,2,3,3,3,3,3,3,3,3,5,7,3,5,6,3,3,5,2,2,5,3,4,8,13,11,3,3,6,3,5,14,2,2,3,8,2,2,12,5,18,5,3,3,3,3,16,
5,5,5,10,7,13,12,13,9,12,14,19,9,9,21,9,9,10,6,9,6,15,10,6,12,8,6,10,15,4,4,6,6,9,9,12,16,14,23,7,7,7,14,9,7,7,11,14,10,7,10,10,10,12,6,11,10,13,11,15,11,7,12,10,
3,7,1,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,4,3,7,5,1,5,2,5,3,4,2,2,2,2,5,5,5,5,5,5,5,5,3,3,3,3,3,5,5,13,10,9,11,8,7,8,7,6,12,8,9,7,6,13,8,11,6,13,7,9,11,9,
4,4,4,4,4,6,10,7,8,13,11,8,8,8,9,14,7,14,10,7,9,7,7,9,6,9,2,12,5,3,3,13,4,2,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,2,3,3,3,3,3,3,3,3,4,5,5,5,3,3,3,3,3,3,3,3,3,3,3,3,3,3,
3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,8,4,4,4,4,4,4,4,4,4,4,4,4,9,3,3,3,3,3,3,3,3,3,3,4,2,2,2,5,3,3,3,3,3,3,3,3,4,4,1,7,6,4,12,3,3,3,3,3,8,7,3,3,3,3,3,3,
4,4,11,15,14,2,8,3,5,5,8,10,8,6,4,7,17,7,4,5,2,6,3,5,4,2,2,12,5,5,3,15,13,8,11,2,2,3,3,3,3,3,3,3,3,4,4,5,3,3,3,3,4,2,3,18,2,12,5,3,3,3,3,3,5,16,8,8,9,6,6,4,4,4,
4,31,6,6,10,11,21,10,9,7,10,7,7,5,2,4,4,4,4,6,5,3,3,4,3,3,3,3,3,3,3,3,3,6,6,4,6,2,2,2,5,3,3,3,7,7,4,3,3,3,3,3,3,3,3,3,3,3,3,3,2,3,3,3,3,8,2,3,3,3,3,3,5,9,11,3,3,
3,3,4,4,3,3,3,3,3,5,10,3,3,3,3,3,3,3,3,3,3,3,3,3,4,4,2,3,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3,11,10,10,10,10,10,11,10,11,10,11,10,9,9,11,3,3,3,3,3,3,2,
2,3,3,5,5,5,3,7,8,7,6,6,6,11,4,4,4,4,7,8,9,9,2,3,7,4,4,2,5,5,3,3,3,3,3,3,3,3,3,4,4,4,4,4,4,2,2,5,5,5,5,5,3,3,5,5,5,7,7,6,6,6,4,4,4,4,4,4,4,4,4,4,6,6,8,8,1,2,2,2,
2,2,2,3,3,3,3,3,3,3,4,4,6,9,12,3,7,10,7,2,2,3,3,3,3,3,4,3,3,2,2,2,2,3,3,3,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,5,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,5,5,8,8,6,6,8,6,
7,4,4,4,4,4,4,6,7,5,5,20,19,8,10,9,7,10,6,8,11,6,6,6,6,13,12,8,6,7,14,11,9,4,2,5,3,6,2,2,3,2,2,2,2,2,2,2,5,4,3,7,6,4,7,4,3,6,4,7,2,2,7,7,7,5,5,5,5,3,3,3,3,3,3,3,
3,3,5,9,10,10,10,11,7,8,20,7,9,8,9,8,12,6,6,6,8,9,8,12,6,6,8,13,10,12,6,9,6,7,7,9,6,4,4,4,4,4,4,4,4,10,6,6,6,7,14,11,10,7,8,10,8,11,14,11,11,9,7,9,8,11,13,9,17,
10,9,2,2,2,9,3,3,3,3,15,14,9,5,5,2,8,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,
2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,15,12,22,19,17,18,18,19,21,7,16,16,5,5,5,5,5,5,5,5,5,5,5,7,5,5,
5,5,5,5,5,5,5,5,5,9,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,5,7,16,11,11,7,7,7,7,17,7,8,12,15,9,19,7,19,8,21,11,12,19,14,22,7,7,7,7,7,7,7,7,7,7,7,16,16,19,
24,12,7,14,7,12,7,8,10,10,13,7,12,12,7,7,10,18,15,12,16,7,14,12,17,10,16,17,12,17,25,7,7,7,13,6,9,6,9,18,6,6,11,20,10,6,6,6,6,6,6,17,6,6,6,15,6,6,6,6,6,8,14,11,
12,11,15,13,19,17,21,7,18,8,13,13,8,12,8,6,6,13,6,15,15,16,6,6,16,6,6,6,14,6,18,6,6,6,17,18,9,13,15,8,19,8,15,15,18,14,16,4,4,4,4,4,4,4,4,4,4,4,4,6,11,10,11,6,21,
23,12,17,12,11,14,13,22,15,15,11,12,14,12,7,12,8,12,14,12,18,10,8,16,19,17,12,14,15,8,19,17,12,13,13,15,18,13,23,24,23,21,17,24,8,21,8,14,14,16,20,14,8,8,15,20,
8,19,21,9,8,13,12,13,15,11,8,11,9,9,8,11,8,21,14,21,15,15,13,7,19,7,7,7,7,7,7,16,12,17,18,7,7,11,11,7,9,9,2,2,3,3,2,2,2,3,3,3,3,3,3,3,3,3,3,4,5,5,5,5,5,5,5,5,3,
3,10,10,7,9,7,7,7,6,8,6,6,6,6,6,6,6,7,6,8,6,6,9,7,7,7,4,4,4,4,4,4,4,4,8,9,8,7,8,7,8,10,7,5,5,5,5,5,5,3,9,7,7,8,6,6,6,6,6,6,6,6,9,6,6,9,11,13,7,8,9,9,5,5,5,7,8,6,
6,6,6,6,6,6,7,8,9,7,10,9,10,7,8,5,5,5,5,5,5,7,7,9,8,7,7,6,6,6,6,6,6,10,6,6,6,6,6,6,6,6,6,6,6,9,10,4,4,4,4,8,7,7,10,10,9,8,8,15,9,8,8,8,8,8,9,10,9,10,7,8,13,5,5,
5,5,5,3,3,7,7,8,6,6,6,4,4,11,9,7,8,9,10,7,5,5,5,5,5,3,3,7,6,6,13,7,9,8,7,5,5,5,5,5,5,5,5,3,3,3,3,7,8,7,8,13,6,6,6,6,6,6,6,6,6,6,6,6,6,6,8,8,6,6,6,6,7,6,7,6,6,9,
7,4,4,4,4,4,4,4,7,8,7,8,9,8,8,8,7,10,7,8,5,5,5,5,5,5,5,5,3,7,7,7,7,9,7,10,9,6,6,6,6,6,8,8,6,6,6,7,6,6,6,9,9,4,4,13,7,10,9,9,12,7,8,8,10,8,8,8,8,8,8,5,5,5,5,3,7,
7,11,7,9,8,8,6,6,10,6,8,8,8,6,7,6,6,12,4,4,4,4,4,4,4,4,4,9,8,8,16,8,9,8,7,5,5,5,5,5,3,3,7,7,7,10,15,8,9,8,9,9,6,6,6,6,6,6,7,4,8,7,8,8,7,8,11,8,5,5,5,5,5,3,7,7,6,
11,16,7,6,4,4,4,4,9,9,8,8,8,13,12,8,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,11,7,8,8,9,13,7,7,7,9,8,8,9,12,7,12,7,12,8,7,10,12,9,9,6,6,8,8,6,6,6,6,6,6,6,9,8,9,11,8,
6,6,6,6,6,12,7,6,6,6,9,7,7,6,6,6,6,6,11,9,6,6,6,6,6,7,9,4,4,4,4,4,4,4,4,9,9,9,9,7,7,7,7,7,11,7,7,8,8,8,8,8,8,9,8,9,9,7,7,11,11,7,12,8,8,8,8,8,7,8,8,8,8,8,13,12,
8,8,8,8,7,7,7,9,5,5,5,5,5,5,5,3,3,7,7,11,7,8,8,8,6,6,6,6,6,6,6,6,6,6,6,10,11,6,7,9,4,4,4,4,4,4,9,9,8,9,8,8,8,7,7,5,5,5,5,5,5,5,5,5,5,3,3,11,7,7,7,9,6,6,11,8,10,
6,6,6,12,8,8,7,6,6,8,7,4,4,4,4,4,4,4,4,9,10,9,9,8,10,9,11,8,5,5,5,7,6,6,8,7,4,4,4,4,8,7,7,8,7,8,8,5,5,5,5,7,7,8,8,8,6,6,6,6,6,10,8,9,13,6,7,6,6,8,7,8,4,4,4,4,11,
8,8,8,10,5,5,8,7,8,13,8,7,6,8,6,9,7,8,7,5,5,5,5,5,5,3,3,7,8,9,6,4,8,10,10,8,12,9,13,2,7,5,5,5,5,5,7,7,10,6,6,6,6,6,6,6,8,4,4,9,8,8,8,14,8,8,8,9,8,5,5,5,5,5,3,3,
9,6,6,6,6,10,12,6,6,6,6,6,6,6,4,4,4,4,11,8,7,8,8,8,5,5,3,3,3,3,7,7,6,8,6,8,11,7,6,6,6,7,4,8,11,9,10,5,5,5,3,3,3,7,7,8,9,8,15,9,6,6,6,6,6,6,11,11,4,4,4,4,4,7,9,9,
10,8,7,5,5,5,5,5,5,3,3,8,6,6,6,6,6,6,6,6,6,9,7,4,4,4,4,4,9,9,8,8,10,13,5,5,5,3,17,7,7,7,7,7,8,6,8,13,6,6,6,6,6,6,6,6,4,4,4,9,10,8,8,8,5,5,5,5,3,7,7,7,8,8,6,6,6,
8,8,8,9,10,8,4,8,10,9,8,8,8,9,13,10,5,5,5,5,5,5,5,5,5,5,3,3,7,8,9,9,7,7,7,10,9,9,8,9,8,8,8,6,6,6,6,6,6,6,6,6,6,6,6,6,8,12,6,6,6,6,6,6,6,6,6,12,4,4,4,4,4,4,4,4,4,
4,4,11,8,8,9,9,10,8,9,7,7,5,5,5,5,5,5,3,7,8,7,6,6,8,6,6,10,4,7,8,9,12,8,7,7,5,5,5,5,5,5,3,3,7,14,7,9,8,8,6,6,8,12,12,6,6,7,7,10,4,4,4,4,4,9,9,14,9,13,8,7,5,5,5,
6,6,6,7,4,8,7,5,5,5,5,5,5,5,5,3,3,7,7,7,8,6,6,6,6,6,6,12,6,6,6,6,4,4,9,9,8,8,11,7,7,7,5,5,5,3,9,8,6,6,7,4,4,4,4,4,4,8,8,11,5,5,5,7,7,7,9,6,6,6,6,6,6,9,8,4,4,4,4,
7,12,9,8,8,8,7,10,10,5,5,5,5,5,5,5,3,11,14,8,7,8,8,6,6,6,6,6,8,7,6,6,6,7,6,8,9,4,4,4,7,8,9,7,9,7,7,9,8,5,5,5,5,5,5,5,5,5,11,3,9,7,7,12,14,8,6,6,12,11,8,6,6,6,6,
6,6,6,6,6,15,7,4,4,4,16,9,9,9,8,9,9,9,9,9,8,8,8,13,11,8,5,5,5,5,3,7,6,6,8,8,8,6,6,7,10,7,4,4,4,4,9,7,8,7,7,7,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,3,7,7,7,9,6,6,6,6,6,8,
8,7,7,9,6,6,6,7,6,6,6,6,6,15,4,4,4,4,4,8,8,7,8,12,9,8,8,8,8,8,9,8,8,10,8,8,8,8,16,9,10,2,5,5,5,5,5,5,5,9,7,6,8,9,4,4,4,4,4,7,8,8,8,9,8,11,10,5,5,5,5,3,7,8,6,6,6,
6,6,8,6,6,6,6,4,12,10,12,7,7,7,7,7,7,7,5,5,5,5,3,3,7,7,10,8,9,7,6,10,7,6,6,4,4,8,9,7,9,9,9,9,8,8,8,8,10,5,5,5,5,5,5,8,7,6,6,6,10,6,7,10,7,4,4,4,4,4,4,4,12,9,10,
7,7,10,8,10,5,12,9,6,6,6,6,6,7,6,4,4,4,10,9,9,8,7,7,5,5,5,5,5,5,3,3,13,7,7,9,7,7,7,8,9,9,7,8,6,6,6,6,6,6,6,6,6,6,6,6,6,7,13,9,15,15,4,4,4,4,4,10,10,9,8,9,8,8,9,
7,8,7,8,5,5,7,6,6,6,4,4,4,7,8,11,8,5,5,5,5,5,5,5,7,6,6,6,6,6,6,9,11,10,7,4,4,4,9,8,8,5,5,5,5,5,9,9,6,6,6,6,6,6,6,9,9,4,4,4,4,8,8,8,9,9,8,8,8,13,2,4,2,7,5,5,5,5,
5,5,9,9,6,6,6,6,10,8,8,8,6,6,6,4,4,9,8,10,8,9,8,8,8,9,8,8,5,3,3,3,11,6,6,6,7,6,6,6,4,4,9,8,5,5,5,5,5,3,11,8,6,6,6,6,6,9,7,4,4,14,10,9,8,12,8,8,8,11,15,8,2,2,2,2,
2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,11,11,11,10,10,7,7,3,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,
5,5,5,5,5,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,5,5,5,5,5,5,5,5,5,5,3,3,3,7,11,7,7,11,11,7,8,9,10,7,7,9,9,9,9,7,7,10,8,13,8,8,8,8,11,10,6,6,8,10,11,14,14,
6,6,6,6,6,6,9,11,7,7,6,8,12,11,11,6,6,10,6,6,6,6,6,10,7,7,6,6,11,6,6,6,11,8,9,7,6,10,11,9,10,11,7,11,8,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,8,
6,6,8,9,10,9,6,6,6,10,6,6,6,6,11,10,11,10,9,8,7,7,7,7,11,14,8,10,9,9,8,8,7,11,8,8,8,11,11,10,10,9,10,8,11,10,8,11,9,12,8,10,8,11,8,9,9,11,11,10,11,13,8,7,8,8,9,
7,8,8,8,8,7,8,2,2,2,2,2,2,2,4,4,2,2,2,2,2,3,3,3,3,3,3,3,3,3,3,3,3,4,2,3,3,3,3,3,3,3,3,8,6,4,4,4,11,7,11,3,3,3,3,3,3,3,3,3,3,6,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,5,
5,5,5,3,3,3,3,3,8,7,7,8,8,4,4,8,7,7,7,9,7,8,9,8,2,3,3,3,3,3,3,3,3,3,3,3,3,3,3,6,3,3,3,3,3,3,3,3,4,2,2,3,3,3,3,3,3,4,5,5,3,3,8,6,8,6,9,4,4,4,10,7,3,3,3,7,2,5,3,3,
3,3,3,3,3,3,3,3,3,3,4,3,2,2,2,3,3,3,3,3,4,10,2,3,3,3,3,3,3,3,4,2,3,3,3,3,3,3,3,3,2,2,3,3,3,5,2,4,2,6,2,2,9,5,5,3,3,3,3,3,3,3,3,5,5,5,9,8,7,9,6,6,11,4,4,4,4,4,4,
4,4,6,6,7,7,11,8,8,11,6,5,11,2,3,3,3,3,3,3,3,3,3,3,3,3,3,4,2,2,3,3,3,3,3,3,6,4,4,4,4,3,3,3,3,5,7,2,3,3,3,3,3,8,2,2,2,3,3,3,3,3,3,3,3,3,3,3,3,3,6,4,4,4,4,2,2,3,3,
3,3,3,3,3,4,3,3,3,3,3,3,3,3,3,3,3,3,4,2,2,3,3,3,3,3,3,2,3,3,3,3,3,6,3,3,8,10,3,4,4,1,1,1,1,1,1,1,8,9,10,7,7,1,14,18,13,18,13,10,10,16,13,18,16,13,16,18,13,22,16,
16,16,14,21,16,9,14,16,9,9,14,10,10,14,12,14,19,12,11,18,13,17,15,15,15,15,16,14,13,19,18,15,19,18,12,18,12,11,20,14,15,10,17,17,16,19,20,21,15,13,16,15,15,15,1,
1,3,8,7,7,8,8,8,1,6,1,1,6,3,3,4,7,3,3,5,5,4,4,4,4,4,2,7,7,8,12,3,4,5,1,3,4,4,10,4,3,3,3,8,7,7,2,2,2,2,2,2,2,2,2,12,9,20,7,5,5,5,9,13,5,5,5,5,5,3,3,3,3,16,5,5,5,
13,7,8,8,11,8,7,9,7,11,12,9,9,8,8,11,10,14,7,12,10,11,13,7,9,11,17,17,14,13,7,8,7,10,10,7,16,13,7,8,17,12,9,8,6,7,10,6,6,12,6,8,10,8,8,8,6,8,6,14,6,6,6,13,6,10,
6,6,7,14,8,6,6,10,11,10,9,9,7,7,6,6,6,9,9,7,9,10,9,13,12,4,4,4,4,4,4,4,4,4,4,6,6,6,8,8,6,8,9,10,9,7,10,10,8,7,8,7,10,12,9,8,10,15,8,7,8,8,7,7,15,13,7,10,9,14,18,
16,7,24,7,8,10,11,16,8,14,7,9,9,9,13,19,14,15,14,11,7,13,9,10,7,13,9,10,11,12,8,9,2,3,5,8,7,4,4,15,10,5,3,3,3,3,3,5,4,4,4,2,2,2,2,2,1,3,3,3,3,3,3,3,3,3,3,3,3,3,
4,4,4,2,2,2,3,3,3,3,3,3,3,3,3,3,4,3,2,12,5,3,8,10,15,6,7,2,3,2,5,5,12,2,5,5,5,5,2,2,5,5,12,9,5,2,2,9,5,5,12,12,5,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,
2,9,12,5,8,8,9,5,5,5,8,19,7,16,15,14,9,9,9,9,7,11,11,11,7,14,10,10,5,5,5,5,5,5,5,5,5,15,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,
5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,9,9,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,14,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,15,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,5,5,5,5,5,5,
5,12,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,9,9,12,9,9,12,12,12,15,7,11,7,14,11,18,13,8,18,15,18,12,14,12,8,8,8,8,9,9,9,12,7,10,10,8,8,12,12,12,7,12,12,9,7,7,7,
7,7,8,15,12,9,10,10,7,10,10,13,11,10,9,22,11,9,8,8,8,8,8,13,18,13,9,15,19,9,7,7,10,7,7,7,11,8,13,17,7,7,10,10,10,7,20,16,7,7,7,7,7,7,11,21,12,12,13,11,14,16,8,8,
13,11,7,7,13,7,7,14,15,15,6,6,6,6,6,6,6,6,6,6,13,10,18,6,6,6,6,6,6,6,6,6,11,8,8,12,12,11,11,8,12,9,9,9,13,13,9,9,9,9,9,9,6,10,12,6,6,6,6,17,11,7,7,7,7,14,14,12,
6,7,7,6,6,15,10,13,10,6,8,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,7,13,9,9,15,13,6,12,12,6,19,11,10,7,7,16,8,19,17,9,9,9,9,9,6,6,6,10,8,16,8,6,6,9,6,6,6,6,6,6,6,6,
8,8,8,6,7,6,6,6,6,6,6,6,6,6,6,6,14,6,6,6,6,20,6,9,6,14,9,9,9,6,9,8,8,12,9,8,8,8,8,7,8,12,7,8,8,8,6,8,6,6,6,6,6,6,6,9,8,8,6,6,13,9,12,13,12,14,13,12,11,11,6,8,8,
8,6,13,12,11,11,12,6,11,12,11,13,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,15,6,6,6,6,6,6,6,13,6,6,6,6,6,6,6,
6,6,6,6,6,6,8,8,8,8,6,18,6,12,13,13,13,9,10,15,9,12,6,6,6,6,6,6,6,6,9,15,10,9,10,13,9,19,8,18,17,10,10,8,8,6,6,6,6,6,6,10,14,8,16,16,9,8,15,8,8,10,12,14,7,7,8,8,
7,7,7,7,8,13,13,11,9,9,9,12,10,17,8,11,9,7,7,14,8,14,14,7,7,7,7,7,7,14,7,7,7,7,7,10,10,8,14,7,7,7,7,8,8,8,8,8,17,9,7,15,7,8,12,7,9,14,7,7,7,9,13,8,14,7,16,18,13,
15,14,12,13,10,15,9,7,7,7,10,13,15,15,9,9,9,9,19,11,7,11,11,13,8,8,8,8,7,12,19,17,9,9,13,7,7,7,9,7,7,7,12,13,15,10,8,8,14,15,12,13,13,8,12,14,7,11,7,14,15,13,12,
8,8,8,8,11,13,15,15,8,13,12,8,8,8,13,10,16,14,11,8,8,12,12,9,15,15,12,12,13,8,8,9,12,13,9,8,8,8,8,8,8,8,8,8,8,8,11,12,11,7,14,7,13,13,13,12,18,16,7,12,11,10,10,
15,9,9,9,21,7,7,7,11,16,8,8,11,11,7,7,7,7,7,19,7,7,7,7,7,7,7,7,7,12,8,9,12,14,11,9,9,9,22,12,3,3,4,8,8,15,4,2,2,5,5,3,3,3,3,3,3,6,6,4,4,4,12,7,10,2,3,3,3,3,3,3,
3,6,7,3,7,5,14,4,4,4,7,10,4,1,3,3,6,2,4,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,4,2,2,5,3,4,2,2,2,
2,2,2,2,11,5,5,5,11,5,5,3,5,5,5,5,11,14,13,9,11,9,12,8,11,11,8,11,16,9,9,7,10,9,12,8,15,6,6,7,6,6,13,10,8,11,8,6,6,6,12,16,6,11,7,8,9,18,6,6,9,4,4,6,13,6,6,6,6,
8,8,9,16,7,7,14,7,8,8,8,7,7,7,7,7,7,15,13,7,10,7,7,10,12,16,15,7,9,9,14,11,11,10,9,10,8,12,7,8,7,7,10,12,7,12,8,7,2,3,3,3,3,3,3,3,3,3,3,3,5,5,5,5,5,5,3,3,5,5,5,
10,8,8,6,6,6,7,4,4,4,4,4,8,7,10,9,7,9,9,3,3,3,3,3,3,3,3,3,3,1,3,3,3,3,3,3,3,7,4,5,2,3,3,3,3,3,3,3,3,3,3,3,3,3,3,4,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,5,5,5,3,3,3,3,3,
3,3,3,3,3,3,3,3,3,3,3,5,6,6,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,9,8,2,2,2,8,12,7,7,5,5,5,5,5,5,5,5,5,5,5,5,8,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,3,3,3,3,3,3,3,3,3,3,3,
3,3,3,3,3,3,3,3,5,5,5,7,11,9,8,8,8,7,8,9,7,7,9,7,7,7,10,7,7,10,9,10,6,6,6,6,6,6,15,7,8,9,9,8,6,6,10,9,6,8,13,9,7,6,6,6,6,6,6,12,6,6,7,6,7,6,6,6,10,10,7,6,6,6,4,
4,4,4,4,4,4,4,4,4,4,4,4,4,4,6,14,6,6,7,7,9,6,6,6,6,9,9,8,9,10,9,8,9,12,7,7,7,8,7,10,12,11,9,10,7,7,7,9,10,10,8,12,9,7,7,9,8,8,8,10,7,7,8,9,9,7,7,7,8,2,4,2,4,6,3,
4,2,3,3,3,3,2,3,3,3,3,3,3,3,3,4,4,4,4,4,5,5,3,3,3,3,3,3,3,3,5,5,8,6,4,7,3,3,3,3,3,3,3,12,3,3,3,3,3,3,4,4,2,3,5,3,4,7,3,3,3,3,3,3,4,3,3,3,3,3,3,3,4,3,3,3,6,4,3,4,
2,2,2,5,3,3,3,3,3,5,4,4,4,4,2,7,6,8,9,2,2,2,2,3,3,3,5,7,2,3,3,8,7,7,2,2,8,5,3,3,3,3,3,3,3,3,3,3,3,3,3,5,5,8,7,7,6,10,6,9,7,11,4,6,8,8,7,8,7,4,5,4,2,7,5,5,5,5,3,
3,3,11,8,8,9,6,6,8,7,4,4,4,4,7,6,8,7,7,2,2,3,3,3,3,4,3,3,3,3,3,3,3,3,7,2,2,5,3,3,2,3,3,3,3,3,3,4,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,12,5,5,
3,3,3,5,10,12,6,15,4,6,6,7,14,9,3,3,3,3,3,8,2,2,3,5,5,5,3,3,3,3,3,3,8,8,4,6,8,7,5,8,4,6,11,2,2,4,7,3,3,2,9,8,8,5,5,5,3,3,3,3,5,5,5,9,9,7,7,6,6,10,6,8,8,6,8,9,7,
4,4,4,4,4,7,6,6,8,7,7,9,10,9,9,7,8,11,8,7,7,3,3,3,3,3,4,4,2,3,3,3,3,3,4,7,6,2,5,5,11,6,7,6,4,8,9,11,2,2,3,3,3,3,3,3,3,2,2,5,3,3,3,3,3,9,9,6,4,8,7,7,5,9,8,6,2,6,
8,7,8,5,5,5,5,5,3,3,3,16,8,7,7,7,8,7,7,7,7,9,6,9,6,10,7,7,7,6,10,8,9,11,11,8,4,4,10,8,8,6,9,6,11,8,8,8,15,7,8,9,5,3,3,3,3,3,5,2,2,3,8,9,3,9,10,7,3,2,2,2,2,2,2,3,
6,4,2,2,3,3,3,3,3,3,3,3,3,3,4,4,2,3,3,3,3,3,3,3,11,5,3,3,3,3,3,3,3,3,6,7,4,4,2,3,3,3,3,3,3,3,12,7,12,4,6,4,2,2,2,2,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,4,4,2,3,3,3,3,
3,3,3,3,4,4,11,10,6,4,6,10,8,3,3,3,3,3,3,3,3,5,4,4,4,2,2,2,2,2,2,2,2,5,3,4,4,1,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,10,5,5,5,5,5,5,3,3,
3,3,3,3,3,3,7,8,8,7,13,12,10,10,8,8,7,7,9,12,11,6,6,8,8,9,7,7,7,10,15,10,4,4,4,4,4,11,8,8,9,7,9,14,14,12,2,2,2,2,2,2,2,3,3,3,3,3,12,5,5,11,10,7,9,3,8,7,3,15,13,
11,4,4,2,2,2,19,7,5,5,3,3,3,3,3,3,3,3,5,22,18,6,14,17,4,4,4,19,16,18,2,3,3,7,2,3,2,3,3,6,4,2,3,3,2,5,3,3,3,3,3,3,3,9,9,2,3,2,2,2,3,3,3,5,7,14,7,7,12,9,13,6,11,6,
10,9,7,7,8,12,12,8,8,8,10,7,7,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,3,3,5,10,7,8,11,
8,12,9,4,4,14,7,7,9,13,2,3,3,3,3,3,3,2,3,3,3,1,2,2,3,3,3,3,3,3,5,2,2,5,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,8,4,4,4,3,2,3,3,3,3,5,2,2,2,2,2,2,2,5,5,5,5,3,3,3,3,3,3,3,3,
3,7,7,7,7,7,8,8,8,8,8,12,9,8,8,9,8,6,17,6,6,6,8,8,6,6,6,6,6,6,6,6,6,6,6,7,4,4,8,8,9,9,9,7,7,7,7,7,7,7,9,9,9,7,8,8,8,10,7,13,10,8,9,3,3,5,3,5,3,3,3,3,3,7,7,6,6,10,
13,11,11,8,8,9,8,9,9,10,10,10,11,10,10,13,13,16,15,11,12,9,9,10,9,11,10,9,9,14,7,8,3,10,7,7,3,3,2,2,2,5,3,3,3,3,3,3,3,3,3,3,3,3,6,7,2,2,3,3,3,3,3,3,3,3,4,11,6,6,
7,4,6,2,2,3,3,3,1,3,3,3,3,3,3,6,4,4,2,2,2,3,3,3,3,4,4,6,6,6,6,5,4,4,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,
2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,
2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,
2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,
2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,9,11,6,10,9,12,7,7,11,14,9,7,12,3,3,7,12,11,12,7,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,9,5,5,5,5,5,5,5,
5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,3,3,3,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,
11,5,5,5,5,5,5,5,5,11,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,
3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,
3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,
3,3,5,5,5,5,5,5,5,3,3,3,5,5,5,5,5,5,5,5,5,5,5,3,3,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,6,5,5,5,5,5,5,5,5,5,5,5,5,5,3,10,3,3,3,11,3,5,9,11,8,12,14,9,7,8,7,7,11,11,7,7,10,
9,8,10,9,7,7,7,7,7,7,8,8,7,11,8,8,8,7,7,10,8,7,13,12,7,17,10,8,8,11,7,11,11,14,7,11,7,8,6,9,20,8,7,9,16,7,10,6,11,10,8,9,7,16,11,11,9,8,9,8,8,8,11,8,15,8,8,9,7,
8,8,11,10,7,5,7,10,10,15,7,7,7,8,7,8,8,10,11,10,10,10,11,11,7,8,6,8,8,10,6,8,6,6,7,8,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,16,6,15,6,7,11,11,7,9,10,11,13,10,6,16,8,10,
12,11,6,6,6,6,6,6,6,10,6,10,7,7,7,11,7,11,6,6,6,6,6,6,17,7,7,6,6,12,22,6,6,6,6,6,8,6,6,6,6,7,6,6,5,6,6,8,11,6,9,14,11,9,11,7,7,8,6,6,6,8,10,9,6,6,6,6,9,7,6,6,6,
6,6,15,6,4,4,4,6,4,17,8,11,6,6,9,6,6,6,6,6,6,6,6,6,6,6,6,6,7,6,6,6,6,10,6,10,6,6,6,6,12,8,6,6,6,6,6,6,6,6,6,9,6,6,6,6,18,6,6,6,8,9,10,7,8,9,10,11,7,13,6,8,8,6,6,
14,7,7,7,7,10,7,14,9,6,6,9,15,9,7,14,6,11,14,13,7,12,8,7,7,7,7,7,12,7,10,9,16,6,8,6,5,17,6,8,10,4,6,4,10,15,17,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,
4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,
4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,
4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,8,4,4,11,7,4,4,7,7,7,6,6,6,6,6,6,6,6,6,6,6,6,19,17,6,10,11,6,6,6,6,18,6,6,11,4,4,4,5,6,6,6,9,5,6,4,6,6,4,6,6,
6,6,10,6,6,4,6,6,10,6,10,6,6,6,6,11,6,6,10,6,6,8,6,6,6,8,6,11,4,11,9,10,9,11,4,8,4,11,12,7,9,8,6,7,7,8,12,12,11,13,10,11,7,7,7,9,7,11,10,7,7,7,16,11,10,11,17,9,
9,8,8,7,7,7,9,7,7,7,14,7,13,9,11,10,14,10,10,12,11,10,7,10,5,14,8,8,8,9,7,8,7,7,9,8,7,8,7,7,7,7,7,7,7,11,8,10,8,7,8,14,11,8,9,9,9,8,24,10,10,12,7,7,15,11,8,8,12,
11,8,9,9,7,8,9,10,11,10,11,7,12,7,7,11,9,8,14,13,12,8,11,10,8,8,7,7,14,9,10,8,9,11,7,14,8,8,13,8,8,12,7,10,14,14,11,9,10,9,9,7,7,11,11,13,9,13,5,5,5,7,9,5,11,12,
14,8,7,7,11,10,9,7,8,8,7,10,11,11,5,5,7,5,5,5,7,7,15,7,7,8,7,15,12,12,10,7,8,7,11,7,7,7,23,11,8,8,11,10,7,8,11,7,19,7,7,6,9,9,9,11,3,4,7,8,6,6,4,10,8,2,2]),edgeChild=new Uint16Array(
[1,0,0,0,1,0,0,0,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,8,0,0,0,0,1,1,1,8,9,1,0,0,0,0,0,0,0,1,8,0,0,0,0,0,0,0,0,0,0,0,0,0,8,1,1,1,1,1,18,
1,1,1,1,1,1,8,1,8,1,1,1,1,1,1,1,1,8,14,1,1,27,1,1,8,1,1,8,1,1,1,1,1,15,24,1,1,1,1,1,1,1,1,1,1,1,21,1,1,1,1,1,1,1,1,22,1,8,1,1,1,1,1,1,1,1,1,23,1,1,1,1,17,1,19,1,
1,8,16,1,1,1,1,1,8,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,25,1,1,1,1,1,8,1,1,1,1,8,1,26,1,1,20,1,1,8,8,8,8,8,8,8,8,8,8,8,8,1,29,30,31,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,
0,0,0,0,0,0,0,1,1,1,0,1,1,8,8,8,8,1,38,0,0,0,1,1,1,1,41,40,1,1,1,1,1,39,1,1,1,1,43,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,44,0,0,0,0,45,46,0,0,0,0,8,1,1,1,8,
1,1,1,49,51,51,51,49,51,49,49,50,51,49,51,49,49,49,49,49,49,51,49,49,50,49,49,49,49,51,52,52,50,51,49,49,49,49,49,8,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,55,57,
55,55,55,57,55,56,55,58,55,56,56,55,55,55,56,58,56,58,55,56,56,8,60,60,59,61,56,58,55,55,53,54,62,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,65,1,1,1,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,0,1,1,72,73,8,1,1,71,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,1,1,1,1,1,
1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,8,8,
82,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,87,0,0,0,0,0,0,0,0,0,0,0,0,0,85,88,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,86,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,
1,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,1,8,1,1,1,1,98,1,100,1,1,1,1,1,1,1,1,103,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,0,1,106,106,1,1,8,1,109,1,1,1,1,1,1,1,107,
1,108,1,110,1,1,1,1,1,111,0,0,0,0,0,1,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,119,120,1,1,1,1,1,1,122,122,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,130,131,1,
1,1,1,1,1,1,1,1,1,1,1,1,131,1,1,1,1,1,1,1,1,1,1,131,1,1,1,1,1,1,1,1,1,135,132,134,129,1,133,1,1,123,1,1,1,1,126,1,136,1,1,1,1,1,1,128,1,1,117,1,118,1,8,137,115,
121,1,1,8,1,1,8,1,116,124,1,8,8,8,127,125,1,1,1,1,1,1,1,0,0,0,0,1,8,8,1,1,1,1,1,8,143,1,1,1,1,1,1,1,1,1,1,1,8,145,1,1,1,1,1,1,1,1,146,147,8,8,144,142,51,51,149,
55,55,148,151,150,1,1,0,0,0,0,0,0,0,0,0,0,0,0,154,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,152,0,0,0,0,1,0,153,141,1,0,1,1,8,8,1,1,1,1,1,0,0,0,0,0,
0,0,1,1,157,156,23,1,1,8,8,1,23,8,8,1,1,1,1,1,143,1,1,161,1,1,1,1,162,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,1,1,145,1,1,161,1,1,1,1,162,
1,1,1,143,1,1,1,161,1,166,1,1,1,162,1,1,143,1,1,1,166,1,1,1,1,1,143,1,1,1,1,1,1,1,1,143,1,1,166,1,1,166,1,1,1,1,1,1,1,172,1,1,1,161,1,1,166,1,1,1,162,1,1,172,1,
1,1,1,1,1,1,1,1,1,145,1,1,161,1,166,1,1,1,162,1,1,143,1,1,161,1,166,1,1,1,162,1,1,143,1,1,1,1,161,1,166,1,1,1,162,1,1,1,143,1,1,161,1,1,1,1,178,8,8,8,8,8,8,8,8,
8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,1,181,1,1,172,1,1,1,1,1,161,1,1,166,1,1,1,162,1,1,172,1,1,1,1,1,161,1,1,166,1,1,1,162,1,1,172,1,1,1,1,1,166,
1,1,1,1,176,168,168,8,1,8,180,1,1,1,1,1,169,169,169,163,1,1,1,167,169,173,179,1,1,1,1,167,167,1,1,165,163,176,167,171,184,175,184,1,1,182,1,175,164,167,1,1,1,1,
167,1,170,1,1,1,8,1,185,1,174,1,1,1,174,173,177,183,165,176,1,1,1,1,1,1,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,188,187,187,
188,187,187,187,187,189,189,187,187,188,187,188,187,187,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,191,8,1,1,8,1,1,8,8,8,8,1,8,8,8,8,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,206,1,208,209,207,206,206,1,1,212,1,213,211,1,8,1,1,1,1,1,1,8,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
225,206,206,206,206,225,1,1,1,1,228,229,227,1,1,1,1,1,1,231,231,1,1,1,231,231,233,234,232,1,236,1,1,1,9,241,9,1,8,244,245,246,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,8,1,1,1,210,214,1,1,1,160,1,1,1,1,1,1,1,1,1,1,239,1,1,1,9,1,1,1,1,252,1,1,249,1,1,1,1,1,1,1,1,8,1,1,1,1,1,1,1,1,8,1,1,1,1,1,8,1,1,
1,196,1,1,1,1,1,1,197,221,1,1,1,217,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,204,1,1,1,1,1,1,1,222,1,1,1,1,238,1,224,1,1,1,186,1,226,1,220,1,1,1,223,1,1,1,8,1,1,1,1,
1,1,1,1,1,1,1,1,202,1,8,1,1,1,8,1,1,1,1,205,1,1,1,219,1,8,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,8,1,254,1,1,1,1,1,194,1,1,1,1,1,1,1,1,1,242,1,1,1,1,1,1,237,1,1,1,1,1,1,
8,1,1,1,1,1,1,1,1,193,195,1,1,1,1,199,8,1,204,1,1,1,1,1,1,1,243,1,1,1,1,1,1,1,1,1,1,255,198,1,1,1,1,1,1,1,248,1,1,1,203,1,1,1,218,1,195,1,235,215,8,1,1,1,1,1,1,
1,1,1,1,222,1,1,1,1,201,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,190,1,1,1,1,1,1,1,1,1,1,1,216,1,1,1,1,1,1,1,1,1,1,1,250,1,1,1,1,1,1,1,1,1,1,8,1,251,1,1,195,1,1,1,1,200,1,
1,1,216,1,1,1,1,8,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,8,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,8,1,1,1,240,1,1,1,192,1,1,1,1,1,1,1,
1,1,1,1,230,1,1,1,8,8,1,1,1,1,1,1,1,253,1,1,247,1,1,8,1,1,1,8,1,1,1,1,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,1,0,1,1,1,1,1,
1,1,1,1,1,265,0,0,0,0,0,266,0,0,0,0,0,0,1,8,1,1,1,270,1,1,1,0,271,1,268,269,1,1,1,1,1,1,276,1,278,1,1,1,1,1,1,1,1,1,1,1,1,274,1,1,1,1,1,280,1,1,8,1,8,1,1,1,1,1,
1,1,1,1,1,1,1,1,1,1,1,279,1,1,1,8,1,1,1,1,275,1,1,1,273,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,277,1,1,1,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,1,8,1,1,1,1,
8,1,1,1,1,1,1,1,286,1,1,14,1,1,1,1,1,8,8,283,284,1,1,1,1,1,285,1,1,1,1,8,1,1,1,1,1,1,1,290,1,288,1,1,8,1,17,1,1,1,1,1,1,291,1,1,1,287,289,8,8,1,1,1,1,1,1,1,291,
8,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,
0,0,0,0,0,0,0,0,0,0,1,300,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,304,304,1,0,0,0,0,0,1,8,0,0,0,0,0,0,0,0,187,1,309,310,1,8,1,1,1,1,8,312,1,1,311,1,
1,314,1,1,1,1,1,1,1,1,0,1,1,1,319,1,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,8,1,1,1,0,1,0,0,0,0,1,0,1,0,1,1,1,1,1,0,1,0,1,1,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,0,
0,1,0,0,0,0,0,0,0,0,0,0,0,1,1,1,8,0,332,0,0,333,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,1,8,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,349,1,1,1,1,1,1,0,0,65,0,0,1,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,1,1,1,0,357,0,0,0,0,0,0,0,
0,0,359,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
1,1,1,1,1,1,0,1,1,1,1,1,8,1,1,1,1,1,1,1,1,1,8,1,1,1,1,1,377,377,378,377,0,1,216,1,1,14,373,1,371,0,0,0,0,0,0,0,374,1,1,379,1,1,249,1,1,1,1,372,1,1,368,1,375,1,366,
1,376,1,367,1,1,1,1,1,1,1,8,1,1,1,1,1,8,370,370,1,1,1,369,1,9,1,1,8,1,1,1,1,1,1,1,1,1,1,8,1,1,1,1,8,1,1,1,1,1,365,1,0,0,0,1,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,
0,0,0,382,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,1,1,1,1,1,1,314,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,422,422,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,414,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,1,1,1,0,1,390,401,1,1,389,424,1,395,1,1,387,419,1,1,405,386,391,1,1,1,398,429,407,1,1,1,
1,1,1,408,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,0,0,0,1,0,417,421,0,0,88,1,1,0,415,392,428,393,396,403,1,418,0,1,0,88,412,410,1,0,0,1,1,1,0,
0,0,0,431,1,1,402,1,88,1,0,1,1,1,434,1,0,0,88,409,0,1,388,1,1,1,0,1,1,411,1,0,1,1,1,0,1,436,399,1,1,0,1,0,0,427,0,1,1,1,88,420,1,1,416,413,1,1,1,1,1,1,1,1,1,1,1,
394,1,1,1,1,1,1,1,1,1,1,1,426,0,88,1,1,1,1,0,1,1,1,1,1,1,0,0,1,1,430,1,1,1,0,0,433,0,0,0,1,406,1,0,88,432,1,0,0,0,0,435,1,1,0,0,1,0,1,0,404,0,400,0,1,1,1,0,1,1,
0,423,397,425,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0,0,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,
0,444,0,0,0,0,0,0,0,0,0,0,1,0,1,1,1,0,0,0,1,0,1,0,1,0,0,0,0,0,0,0,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,8,1,1,1,8,452,452,1,1,1,8,8,
1,1,452,1,1,8,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,1,1,1,1,1,0,0,0,0,0,1,1,1,1,1,
1,1,1,1,1,1,1,1,464,1,1,0,1,1,1,1,249,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,1,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,482,482,1,1,0,0,366,1,1,1,1,1,1,1,1,1,1,1,1,8,1,1,1,1,1,1,1,1,1,1,
1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,495,1,494,
1,1,1,1,1,1,1,1,1,499,1,8,8,1,1,1,1,1,8,1,1,1,1,507,1,1,1,509,1,1,1,1,1,1,1,1,1,1,506,1,501,1,1,1,1,488,1,1,1,1,1,1,1,1,1,502,8,1,1,1,1,508,1,1,1,503,497,1,1,1,
1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,366,1,485,1,1,8,505,1,1,366,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,490,1,1,1,1,1,1,1,1,1,1,
1,508,1,1,1,1,366,1,504,1,1,1,498,492,1,1,1,1,1,493,1,510,496,1,1,1,1,1,491,1,1,1,1,1,1,1,1,1,1,486,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,500,1,1,1,1,1,1,1,1,1,
1,1,1,489,1,1,1,1,1,487,1,265,511,1,1,1,1,1,8,1,1,1,1,8,1,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,0,1,0,0,1,0,1,0,1,1,0,0,0,517,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,
1,8,1,73,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,522,0,522,522,522,522,522,522,522,0,522,522,522,522,522,1,522,522,522,0,522,522,0,1,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,527,526,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
531,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,524,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,525,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,533,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,522,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,530,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,523,0,0,534,529,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,528,0,0,0,0,0,0,0,0,0,0,0,0,0,522,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,523,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,522,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,532,0,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,8,1,1,1,1,1,1,1,1,1,1,1,1,544,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,243,243,1,548,1,1,1,547,1,1,1,1,1,543,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,545,1,1,1,1,1,1,1,1,1,1,1,1,1,
1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,549,1,1,546,1,1,1,1,1,1,1,1,422,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,550,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,554,1,1,1,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,1,0,0,0,0,1,0,0,1,0,0,0,0,1,0,1,0,0,0,0,0,0,0,1,0,0,0,562,0,0,0,0,0,0,0,0,0,1,1,1,1,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,1,1,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,
0,0,1,0,1,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,1,0,1,0,0,0,1,0,0,0,1,0,0,1,0,0,1,1,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,
0,1,0,0,0,0,0,0,1,0,1,0,0,1,1,8,1,565,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,570,1,1,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,8,8,1,0,1,1,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,0,1,1,0,1,0,0,0,0,0,0,0,1,0,0,1,0,1,1,1,1,1,0,0,0,1,0,0,0,1,65,1,1,8,8,8,8,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,585,1,1,1,1,1,1,
586,1,1,1,1,1,1,1,584,1,1,1,1,1,1,1,8,1,1,589,284,1,1,1,588,8,8,1,1,8,1,8,1,8,1,1,1,1,1,590,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,594,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,1,1,0,0,0,1,0,0,0,1,0,0,0,0,0,1,1,1,1,1,1,1,0,0,0,0,0,1,1,1,8,1,600,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
1,1,141,1,1,1,8,605,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,116,1,1,1,1,8,1,1,1,1,1,8,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,610,1,1,1,1,1,1,1,1,1,1,0,0,0,
0,0,0,0,0,0,8,0,0,0,0,0,0,0,0,0,1,1,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
0,0,0,0,0,1,0,0,0,1,1,1,622,1,1,1,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,153,1,1,273,1,8,36,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,0,0,1,636,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,
0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,1,1,1,1,265,1,378,1,1,1,1,1,1,1,1,1,0,0,641,1,1,1,1,1,0,643,0,88,0,642,0,1,1,1,0,1,1,1,1,1,1,1,8,0,0,0,1,0,1,0,0,0,0,0,0,650,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,
0,0,1,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,645,645,0,649,647,645,645,645,645,645,651,645,645,655,645,645,645,645,645,645,645,645,645,645,652,649,645,
645,649,645,645,645,645,645,645,645,645,645,645,645,645,645,647,645,645,645,645,645,653,645,645,645,645,645,645,0,0,0,1,654,1,1,1,648,1,1,1,1,1,1,646,1,1,1,1,1,
0,0,0,0,0,0,0,0,0,0,1,8,659,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,668,0,0,0,0,0,1,8,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,8,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,8,1,1,8,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,105,70,329,355,463,596,0,4,74,281,302,331,356,384,438,465,0,556,578,597,661,11,0,66,97,449,
461,481,639,0,553,577,593,678,0,36,6,0,516,557,666,624,76,0,7,334,303,439,518,468,599,88,662,0,640,358,470,521,11,114,337,563,6,36,0,360,88,441,88,539,12,6,140,
296,322,0,679,567,0,627,0,69,6,6,299,104,2,484,450,462,660,0,6,0,6,335,112,6,625,558,601,0,519,440,320,336,10,77,113,663,604,442,361,348,471,155,80,339,608,568,
665,628,385,380,535,6,81,158,13,323,297,581,609,629,573,613,634,677,42,6,308,343,383,353,263,36,587,616,263,47,261,313,344,354,458,475,537,321,0,79,626,0,455,469,
347,88,295,88,0,644,607,561,341,473,88,443,437,0,0,0,11,618,635,262,0,476,459,592,575,637,681,94,263,48,345,447,477,633,0,569,342,324,88,260,89,33,440,36,6,445,
381,352,670,656,583,612,572,0,306,90,36,457,474,0,36,478,0,264,657,576,11,460,479,263,296,95,267,658,638,620,538,480,448,298,272,96,64,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,686,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,466,0,0,0,0,0,0,0,0,91,669,138,0,0,564,611,0,0,0,0,0,0,0,32,0,614,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,520,0,466,0,0,0,0,560,0,305,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,294,0,0,0,0,0,0,0,683,0,0,0,0,0,682,0,0,0,0,0,0,0,0,0,0,0,0,0,0,446,0,0,0,540,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,75,0,0,0,363,0,0,551,
0,0,0,0,0,0,456,0,0,0,0,0,0,0,0,0,0,0,0,0,256,0,0,0,0,0,0,0,0,0,0,0,574,0,0,0,0,0,0,0,0,0,0,0,0,552,0,0,0,0,0,0,0,0,0,0,0,0,0,0,317,330,0,0,0,0,0,591,326,0,0,0,
0,0,0,0,0,0,0,0,0,0,571,0,0,0,0,0,0,0,0,0,0,0,512,0,0,0,364,0,0,0,0,83,0,301,0,0,0,0,0,0,28,0,0,0,0,632,0,0,0,0,664,580,0,0,0,0,292,0,0,0,0,0,0,514,0,0,536,0,0,
0,0,0,67,0,0,0,315,63,0,0,0,0,0,0,0,0,0,0,84,0,0,0,0,0,0,0,294,0,0,0,0,0,328,676,0,78,0,0,0,0,0,0,0,0,0,685,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,159,0,327,0,0,0,0,0,0,
631,0,0,0,0,0,0,582,0,0,0,0,0,0,0,0,0,630,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,68,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,258,0,0,0,0,
0,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,93,0,559,0,0,0,0,0,617,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,93,92,0,0,0,0,0,0,0,0,0,0,0,542,0,
541,0,0,0,0,0,0,0,0,0,0,307,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,513,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,338,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,598,0,0,0,0,0,0,0,0,346,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,75,282,0,0,0,0,0,0,0,0,0,93,0,672,0,0,615,0,0,0,0,0,0,0,0,0,293,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,675,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,579,0,0,0,93,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,325,0,555,0,680,0,0,483,0,0,0,0,0,0,0,0,0,0,0,0,454,0,0,0,606,0,102,0,0,0,0,0,0,0,0,0,0,37,0,0,0,0,0,0,35,101,0,0,0,0,0,0,
0,0,0,0,0,0,340,0,0,0,259,0,0,0,0,0,0,621,0,0,0,0,139,0,0,0,0,0,623,0,0,0,0,0,0,0,466,472,0,0,0,0,0,0,0,0,0,0,0,0,0,0,451,0,362,0,0,0,0,0,5,0,0,0,0,318,0,0,350,
0,0,0,0,0,0,0,0,0,0,0,0,0,595,0,0,0,467,0,0,453,0,0,0,0,0,0,667,0,0,0,602,0,0,99,0,603,0,0,0,0,0,0,0,0,0,0,566,515,0,0,0,0,0,0,0,0,0,0,34,0,0,34,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,316,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,466,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,674,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,673,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,684,0,0,0,0,0,619,0,0,0,0,0,0,0,0,0,
0,351,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,671,0,0,257,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,689,689,
689,689,689,689,689,688,690]),labelText="zzorgmilcomschnetedugovdrrformsfeedbackofficialaccoorgmilschnetgovmagazinemediaunioncargopilotgroupcaarespressworksaero\
dromeworkinggroupair-traffic-controlaircraftaccident-preventioneducatormarketplaceambulanceinsurancecateringairportrepbodyenginesoftwaremodellingair-surveillanc\
econsultingchartertrainermaintenanceservicesdesignflightskydivingfreightassociationstudentgroundhandlingdgcafuelclubtaxicrewshowballooningexpresstraderbrokeraut\
horagentsairtrafficjournalistsafetyconsultantmicrolightaccident-investigationparachutingequipmentproductionfederationrecreationscientistnavigationengineertradin\
gglidingleasingresearchpassenger-associationentertainmentparaglidinghangglidingaerobaticrotorcraftemergencycertificationgovernmentaeroclubexchangelogisticschamp\
ionshiphomebuiltcouncilconferencecontrolairlinecivilaviationjournalorgcomnetedugovcoorgcomnomnetobj*appslitngofforgcomnetuwukiloappsrelumesiteairoappdevsframero\
rgmilcomnetedugovcoradio2naorgcomnetcommuneedogpbcoitgvorgedugovspreviewfrontendrelayononstagingauthcloudsandboxupid*mtls*privatelinkeuuseditor-canvas-devproduc\
tionstagingeditor-canvasuktypedreamdeveloperbravemochawindsurfwewebaivenmirenupsunneolownextbegetngrokclerkwale2bwebcsbrunsoftrputercrbtsone9xflutterflowcloudzy\
roplurabasecodigatespawnbasesliplanethefusebasemodelencelambforgemysoftrstatikcmsshiptodaymagicpatternsnetlifyhostneyondigitaloceanrailwayrigawayhostedclaudepym\
aiahasurabotdashretoolvercelgithubluyanigadgetreplitcloudflarebrainercetelebitedgecomputeevervaultagent37exponyatnoopstrwencrfrmrpplxzeaburwasmerframerzeropsona\
kuruaiwebinfrarocketpreviewmythexconvexmedusajsspritesgetadriwithampagilevibesonherculeseasypanelstreamlitglideosabasthansnowflakefastedgemesserliloginlinehackc\
lubcodepennorthflankbase44corespeedfoundablestaticrunloop32ngrok-freevesenceblacktopsclerkstagelovableon-fleek*us-west-3ap-south-2us-central-2us-central-1eu-cen\
tral-1ap-south-1us-west-2us-east-2eu-north-1ap-north-1us-west-1us-east-1*rcloudintsegorgmilcomgobbetnetintedugovturmusicasenasamutualcoopv6dnsip6uriurnin-addre1\
64homeirisgovdixdaemoncloudnssthwien*inexexkunden4accogvormymyspreadshop4lima2ixortsinfofuturecmsfuturehosting12hpprivfuturemailinglima-cityfunkfeuer123webseite\
dnshomemelmyspreadshopcloudletswasantqldvicactnswtascatholicwasaqldvictasidwasantozqldorgcomvicasnactnetedugovnswtasconfcomairflowlambda-urltransfer-webapptrans\
fer-webappairflowtransfer-webapptransfer-webapp-fipstransfer-webappeu-west-3ap-south-2eu-south-2eu-central-2ap-southeast-3ap-southeast-4ap-northeast-3eu-central\
-1mx-central-1me-central-1ca-central-1il-central-1ap-northeast-1ap-southeast-1me-south-1af-south-1eu-south-1ap-south-1ap-southeast-7us-west-2eu-west-2ap-east-2u\
s-east-2eu-north-1ap-southeast-2ap-northeast-2ap-southeast-5us-gov-west-1us-gov-east-1ap-southeast-6ca-west-1us-west-1eu-west-1us-east-1ap-east-1sa-east-1privat\
enotebookstudiolabelingnotebookstudionotebooknotebook-fipslabelingnotebookstudionotebook-fipsnotebookstudio-fipsnotebook-fipsnotebookstudionotebook-fipsnotebook\
studioeu-west-3ap-south-2eu-south-2eu-central-2ap-southeast-3ap-southeast-4ap-northeast-3eu-central-1me-central-1ca-central-1il-central-1ap-northeast-1ap-southe\
ast-1me-south-1af-south-1eu-south-1ap-south-1us-west-2eu-west-2us-east-2eu-north-1ap-southeast-2ap-northeast-2experimentsus-gov-west-1us-gov-east-1ca-west-1us-w\
est-1eu-west-1us-east-1ap-east-1sa-east-1onrepostsagemakercopporgmilcompronetintedugovbiznameinfoshoprsorgmilcomnetedugovbrendlyresolvenzauscotvstoreorgcomneted\
ugovbizinfoidacaicoittvorgmilcomschnetedugovinfocloudezproxysiteacmymyspreadshopkuleuvenwebhostingtransurl123websitecloudnsinterhostsolutionsddns5476103298edgfa\
cbmlonihkjutwvqpsryxzbarsycoororgcomedumyftpno-iporxcloud-ipfor-somemmafanfor-morewebhopselfipjozidyndnscloudnsdscloudfor-thefor-betteractivetrailcoeconorestoot\
eorgcomeconeteduassurmoneyafricaarchitectesrestaurantloisirstourismavocatsinfoagrounivcoorgcomnetedugoviatvdeportesaludtksatorgmilcomwebgobnetinteducienciaboliv\
iarevistacooperativaempresanombreindustriamusicapatriamedicinademocraciapoliticapuebloindigenaplurinacionalarteblogwikiinfoagrotransportenoticiasprofesionalacad\
emiaeconomiaecologiamovimientotecnologianaturalpagesappsgroksailsimplesitecepesebamapadfmgalampbacscpirngorotomtrjspaprrprrsesmscepesebamapadfmgalampbacscpirngo\
rotomtrjspaprrprrsesms*biaamfmtcmptvfeirasampajampanatalbelemananiradiog12medindfndbmdtrdthepoaggfjdfdefinfenflegsegongengcngorgzlgslglogppgmillelqslcimcomnomad\
mjabimbbibbsbabcrectecsjcetcpscpvhudieticriapipsiecnbiorioecogeoteoodoproatoartfstmatvetdetbetnetcntnotfotgrueduajuespappreptmpemparqsrvadvdevgovntrturagrjorfar\
jusmusdesvixxyzcozfozslzbhzmaringasantamariacampinagrandegoianiasorocabafloripasaobernardocuritibaboavistarecifeaparecidasaogoncasalvadorcuiabamorenamacapalondr\
inacontagemsocialfortalmaceioleilaoosascoriobranconiteroi9guacutcheblogflogvlogwikitaxicoopmanauspalmascaxiasjoinvillebaruericampinassantoandreribeiraoriopretow\
eorgcomnetedugovv0windsurfshiptodaypathfrmrcloudsitecomeaccoagricorgnetgovshopofmilcomgovmediatechzacoorgcomnetedugsjgovmydnspenfnlabnbmbgcbcqconcontnuyksknsmys\
preadshopno-ipawdevboxbarsyonidatemfuinabusavinstanceseceuguukussryzespawnpvfloccsxhidnscloud-ipmyphotosfantasyleaguetwmailcleverappsscrappingccwucloudnsftpacce\
sslocalhostgame-serverleeccbotgovobjectsrmalpgcust*svcalp1aeappenginermalpgmyspreadshop4lima2ixsquare7cloudscale123websitefirenet12hpflowgotdnslinkyard-cloudclo\
udnslima-citydnskingobjectstorageedaccogooruskzorgcomnetinteduxyza\xE9roportxn--aroport-byaassogouvcomilgobgovcloudnses-1ca-central-1ap-southeast-2eu-west-1us-east\
-1euvipit1eurarubait1s3lbwebsites3websiteru-spbru-mskelasticcsrunstnukukcaukusnl-ams-1fr-par-1fr-par-2functionsnodess3ddlwhmrdbfnck8sifrs3-websitecockpitscblmgd\
bdtwhkafkpubprivs3ddlwhmrdbk8sifrs3-websitecockpitscblmgdbdtwhkafks3ddlrdbk8sifrs3-websitecockpitscblmgdbdtwhkafkk8sscalebookpl-wawfr-parnl-amsbaremetalsmartlab\
elinginstancesdechk2kuleuvenlaravelvoorloperurownoxazapscwhstgrvaporonline-serverobservablehqelementorantagonistreclaimhostneyjoteluluencowaycodarajelasticmatla\
bmagentositetrendhostingaxarnetjenv-arubajelejotehostravendbemergentherculestrafficplexconvexkeliwebserveboltbegetcdnstaticson-rancherprimetelonstackitunison-se\
rvicesdnshomeinfusion-ailinkyardbarsyjelecloudnscocomnetgovmycn-northwest-1cn-north-1s3s3-accesspoints3-websites3s3-accesspointrdsdualstacks3-deprecatedemrappui\
-prods3-websiteemrstudio-prods3-object-lambdaemrnotebooks-prodexecute-apis3s3-accesspoints3s3-accesspointrdsdualstackemrappui-prods3-websiteemrstudio-prods3-obj\
ect-lambdaemrnotebooks-prodexecute-apicn-northwest-1cn-north-1cn-northwest-1ebcomputeelbcn-north-1airflowcn-northwest-1cn-north-1oncn-northwest-1cn-north-1amazo\
nawssagemakeramazonwebservicesdirectasgdsdhehahljlnmhbacscahqhshhihnlnynsnmofjbjzjxjtjhkcqtwgsjssxnxjxgxxzgz\u7DB2\u7D61\u7F51\u7EDC\u516C\u53F8orgmilcomnetedugovxn--55qx5dcanva-appsxn--io0a\
7iquickconnectcanvasitekhsjxn--od0algcanva-codemyqnapcloudsrvrlessclustersrealtimestorageleadpagescarrdcrdorgmilcomnomnetedugovhidnsmazeusercontentsupabaserdpar\
eplmypiumsoxmitotaplpagesfirewalledreplitowodevwebview-assetsvfswebview-assetss3s3-accesspointdualstackemrappui-prods3-websiteaws-cloud9emrstudio-prods3-object-\
lambdaemrnotebooks-prodexecute-apicloud9eu-west-3ap-south-2eu-south-2eu-central-2ap-southeast-3ap-southeast-4ap-northeast-3eu-central-1me-central-1ca-central-1i\
l-central-1ap-northeast-1ap-southeast-1me-south-1af-south-1eu-south-1ap-south-1ap-southeast-7us-west-2eu-west-2us-east-2eu-north-1ap-southeast-2ap-northeast-2ap\
-southeast-5ca-west-1us-west-1eu-west-1us-east-1ap-east-1sa-east-1s3s3-accesspointdualstackemrappui-prods3-websiteaws-cloud9emrstudio-prods3-object-lambdaemrnot\
ebooks-prodexecute-apicloud9consent-portals3s3-accesspointdualstackanalytics-gatewayemrappui-prods3-websiteaws-cloud9emrstudio-prodbedrock-agentcores3-object-la\
mbdaemrnotebooks-prodexecute-apicloud9s3s3-accesspointdualstackemrappui-prods3-websiteemrstudio-prodbedrock-agentcores3-object-lambdaemrnotebooks-prodexecute-ap\
is3s3-accesspointdualstackemrappui-prods3-websiteemrstudio-prods3-object-lambdaemrnotebooks-prodexecute-apis3s3-accesspointdualstacks3-deprecateds3-websitebedro\
ck-agentcores3-object-lambdaexecute-apibedrock-agentcores3s3-accesspoints3-websites3-accesspoint-fipss3-fipss3s3-accesspointdualstackemrappui-prods3-websites3-a\
ccesspoint-fipsaws-cloud9s3-fipsemrstudio-prodbedrock-agentcores3-object-lambdaemrnotebooks-prodexecute-apicloud9s3s3-accesspointdualstackemrappui-prods3-websit\
es3-accesspoint-fipss3-fipsemrstudio-prods3-object-lambdaemrnotebooks-prodexecute-apis3s3-accesspointdualstackemrappui-prods3-websiteaws-cloud9emrstudio-prodbed\
rock-agentcores3-object-lambdaemrnotebooks-prodexecute-apicloud9s3s3-accesspointdualstackemrappui-prods3-websiteaws-cloud9emrstudio-prodbedrock-agentcores3-obje\
ct-lambdaemrnotebooks-prodexecute-apicloud9s3s3-accesspointdualstacks3-deprecatedanalytics-gatewayemrappui-prods3-websiteaws-cloud9emrstudio-prodbedrock-agentco\
res3-object-lambdaemrnotebooks-prodexecute-apicloud9vfss3s3-accesspointdualstackemrappui-prods3-websiteaws-cloud9emrstudio-prods3-object-lambdaemrnotebooks-prod\
execute-apicloud9eu-west-3ap-south-2eu-central-2ap-southeast-3ap-southeast-4ap-northeast-3eu-central-1mx-central-1me-central-1ca-central-1il-central-1ap-northea\
st-1us-northeast-1ap-southeast-1me-south-1af-south-1ap-south-1ap-southeast-7us-west-2eu-west-2ap-east-2us-east-2ap-southeast-2ap-northeast-2ap-southeast-5us-gov\
-west-1us-gov-east-1ap-southeast-6ca-west-1us-west-1eu-west-1us-east-1ap-east-1sa-east-1mrapaccesspoints3s3-accesspointdualstacks3-deprecatedanalytics-gatewayem\
rappui-prods3-websites3-accesspoint-fipsaws-cloud9s3-fipsemrstudio-prodbedrock-agentcores3-object-lambdaemrnotebooks-prodexecute-apicloud9s3s3-accesspointdualst\
acks3-deprecatedanalytics-gatewayemrappui-prods3-websites3-accesspoint-fipsaws-cloud9s3-fipsemrstudio-prodbedrock-agentcores3-object-lambdaemrnotebooks-prodexec\
ute-apicloud9s3s3-accesspointdualstackemrappui-prods3-websites3-accesspoint-fipss3-fipsemrstudio-prodbedrock-agentcores3-object-lambdaemrnotebooks-prodexecute-a\
pis3eu-west-3ap-south-2eu-south-2computes3-ap-northeast-2elbrdss3-ap-east-1s3-sa-east-1s3-us-gov-west-1s3-eu-central-1s3-ca-central-1eu-central-2ap-southeast-3a\
p-southeast-4ap-northeast-3s3-website-us-west-2s3-website-eu-west-1s3-external-1eu-central-1me-central-1ca-central-1il-central-1s3-us-west-1s3-eu-west-1s3-websi\
te-sa-east-1s3-website-ap-southeast-2ap-northeast-1ap-southeast-1s3-us-west-2s3-eu-west-2me-south-1af-south-1eu-south-1ap-south-1ap-southeast-7us-west-2eu-west-\
2us-east-2s3-website-ap-southeast-1s3-1s3-globals3-ap-northeast-3eu-north-1airflowap-southeast-2s3-us-gov-east-1s3-fips-us-gov-east-1s3-me-south-1s3-ap-south-1a\
p-northeast-2s3-website-us-west-1ap-southeast-5s3-eu-north-1s3-ap-southeast-1s3-website-us-gov-west-1compute-1s3-eu-west-3us-gov-west-1s3-website-ap-northeast-1\
us-gov-east-1s3-fips-us-gov-west-1s3-website-us-east-1s3-ap-southeast-2ca-west-1us-west-1eu-west-1us-east-1ap-east-1sa-east-1s3-us-east-2s3-ap-northeast-1authau\
thauth-fipsauth-fipseu-west-3ap-south-2eu-south-2eu-central-2ap-southeast-3ap-southeast-4ap-northeast-3eu-central-1mx-central-1me-central-1ca-central-1il-centra\
l-1ap-northeast-1ap-southeast-1me-south-1af-south-1eu-south-1ap-south-1ap-southeast-7us-west-2eu-west-2ap-east-2us-east-2eu-north-1ap-southeast-2ap-northeast-2a\
p-southeast-5us-gov-west-1us-gov-east-1ap-southeast-6ca-west-1us-west-1eu-west-1us-east-1ap-east-1sa-east-1eu-west-3eu-south-2ap-southeast-3eu-central-1ca-centr\
al-1ap-northeast-1ap-southeast-1ap-south-1us-west-2eu-west-2us-east-2eu-north-1ap-southeast-2ap-northeast-2ap-southeast-5eu-west-1us-east-1ap-east-1sa-east-1csr\
sites*sharedframeframeservicesbuilderstg-builderdev-builder*ociocpocsazuregcpawsdemoinstanceeu-west-3ap-south-2eu-south-2eu-central-2ap-southeast-3ap-southeast-\
4ap-northeast-3eu-central-1me-central-1ca-central-1il-central-1ap-northeast-1ap-southeast-1me-south-1af-south-1eu-south-1ap-south-1ap-southeast-7us-west-2eu-wes\
t-2us-east-2eu-north-1ap-southeast-2ap-northeast-2ap-southeast-5us-gov-west-1us-gov-east-1ap-southeast-6ca-west-1us-west-1eu-west-1us-east-1ap-east-1sa-east-1pr\
evieweu-4us-4us-1eu-1us-2eu-2us-3eu-3s3-websitekrkrobjectprivateobjectkrkrskrkrsobjectkrprivateobjectkr-privatecomputepaasrag-cloudrag-cloud-chjcloudjcloud-ver-\
jpcdemonodebalancermembersipeuxvsoncillaocelotonzayalilynxsphinxfentigercustomercaracalapisgkrobjectstoragedesgkrusobjectkrkr-naverkr-naver-devkrprivatewebsiteo\
bjectkr-naverkr-privatekr-naver-devjpjpkrjp4jp5s3-website-jpjpkrjp4jp5objectprivateobjecto365cloudstaticxendevaosqaaosapp001testcode-builder-stgplatformmediasit\
eprojedrydpagesstagingjsbkk1x0desazacncoitrueu4uhkukgrbrushatenadiarymyspreadshopcutveysitesfrom-flfrom-wvwebspace-hosttheworkpchatenablogcursorusercontentserve\
sarcasmsakuratanwixsitefin-ncloudstoragegov-ncloudstoragegiizeis-into-carsdnsiskinkyadobeaemcloudis-a-therapistpgfogmyvncdojinis-an-actressfldrvkozowqa2jpnmexpr\
gmrfirewall-gatewaydynnscafjsfbsbxooguyfrom-gawoltlab-demois-a-anarchistwiardwebteaches-yogadattowebtb-hostinglive-websiteservegamegotpantheonfrom-nhsubsc-payfr\
om-ohfrom-cadyndns-officeztna-dingtalkhomelinuxfrom-maservebbsstreakusercontentfrom-okfrom-wyfastly-terrariumis-a-llamaqualyhqportalserveexchangeon-vaporvivenus\
hopciscofreakgrayjayleaguesmetaaiusercontentfrom-iais-a-libertariansaves-the-whalesawenusercontenttaveusercontentyolasiteoperaunitepoint2thisframersandboxis-a-c\
atererclaudeusercontentlinodeusercontentfrom-vagithubusercontentsells-for-lesshosteurcanva-appsplaystation-cloudddnsfreefrom-pafrom-prfrom-waddnskingoutsystemsc\
loudhotelwithflightmydattois-a-nascarfanmydbserverminiserverdamnserverservehumouris-a-playerfrom-nvfrom-nmemergentagentgentappsamplifyappfrom-kyis-an-accountant\
nfshostserveircfrom-akpythonanywherestackhero-networkpostman-echolikescandydyndns-mailobservableusercontentserveftpmyxcladefreeboxosfrom-utcdn77-storageamazonaw\
sneat-urlnclouddyndns-serverlinodeis-a-teacherfrom-vtgleezemythic-beastsus1-pleniteu1-plenitla1-plenitpaywhirlservecounterstrikejdevcloudhealth-carereformis-int\
o-animegoogleapisis-a-painterafricaisa-hockeynutatmetais-an-actora2hostedis-a-democratdatadetectest-le-patrondigitaloceanspacesonhomemadeis-a-designeris-a-hunte\
rlinodeobjectstemp-dnsissmarterthanyoufrom-arsimplesiteevennodetownnews-stagingis-a-liberalgooglecodejelasticservemp3qualyhqpartnerdyndns-free1cooldnsest-a-la-m\
asiondrayddnsdynuddnsfrom-orfrom-miis-a-bloggerfrom-himydobisscanvacodeis-an-engineerest-a-la-maisonupsunappfreshasitedevinappsmyasustorwpenginepoweredfrom-ctse\
rvep2psame-appmyshopblocksthingdustdataaspirethemesbbrootlikes-piediscordsezis-with-thebandlpusercontentis-leetshopitsite3utilitiesis-a-personaltrainerquanticxu\
sercontentladeskis-a-chefkgdroplogoipselfipbase44-sandboxnospamproxyalibabacloudcsmesswithdnsphronusercontentauthgearappsiamallamawithgooglelutrausercontentmoch\
ausercontentframercanvasmytabitdyndns-homew-credentialless-staticblitzcpserverdiscordsaysis-a-nurseappspotatlassian-isolated-3premotewdfrom-mtwixstudiohtml2site\
code0emm180rvekrunappvisordeploymyactivedirectoryawsappsmytuleapdnsabrpolyspaceqbuserrenderbuiltwithdarkboutirgotdnsabrdnsdopaascanva-hosted-embedawsglobalaccel\
eratorhomesecuritypcmyiphostditchyouripxverstorageclever-clouddyndns-ipon-aptibleis-a-musicianhosted-by-filessecuritytacticsappspaceusercontenthomeunixstrapiapp\
same-previewcf-ipfsmycloudnaselasticbeanstalkis-certifieddontexistkasserverik-serverdrive-platformatlassian-3pfirebaseappncpstorageherokuappawsapprunnerbarsycen\
teris-a-cubicle-slaveservehttpmyshopifyis-a-guruquicksytessiiitesorsitesmagicpatternsappis-a-cpameteorappfrom-wiis-a-rockstarbumbleshrimpdattolocaldatabricksapp\
sreadthedocs-hostedfrom-rifamilydsdyndns-picsmyoxypagesplesknsbplaceddnsaliasdynaliasdyndns-remotedoomdnsip-ddnsblogdnsis-a-doctorroutingthecloudamazoncognitoba\
rsyonlinedsmynasddnsgurucloudflare-ipfsdeus-canvasfrom-idsmushcdnpagespeedmobilizergcorecdndyndns-at-homeunusualpersonhosted-by-previderis-a-republicandyn-o-sau\
rstreamlitappworkisboringonthewificprapidqualifioappis-uberleetis-slickgetmyipwpdevcloudtypeformdyndns-at-workgentlentapismynascloudw-corp-staticblitzfrom-ingee\
kgalaxyservebeerfrom-mdonrenderspace-to-rentaivencloudappspacehostedwafaicloudcodespotblogspotatlassian-3p-us-gov-modfrom-ndfrom-msis-a-techieis-a-studentcustom\
er-ociis-a-photographerdurumisfrom-ksmassivegriddyndns-wikiis-an-entertaineris-a-hard-workermysecuritycameraprairielearn-user-contentfrom-mnrackmazedyndns-blogi\
s-a-bulls-fanwritesthisblogfreemyipsimple-urlfrom-sdninjaneer-sitesreservdauthgear-stagingest-mon-blogueuris-into-gamesrice-labsxtooldevicebigscoots-stagingsaku\
rawebis-an-anarchistoraclecloudappsdyndns-worksells-for-urhcloudfrom-dcfastvps-serverwpmucdnis-a-geekscrysecfrom-txis-into-cartoonsmodelscapetrycloudflarelocalt\
onetstreak-linkbalena-devicesfrom-njforgeblocksfreebox-oswebadorsitefrom-ncdoesntexisthobby-sitestreaklinkshomesecuritymacshipstaticownprovidertuleap-partnersda\
ttorelaywphostedmailservequakeis-a-socialistservehalflifepivohostingdynuhostingquipelementsw-staticblitzdyndns-webfrom-deproject-studyis-not-certifiedhercules-d\
evis-a-financialadvisoramazonlightsailservepicsis-a-greenloseyouripfrom-ilwithyoutubemwcloudnonprodwiredbladehostingdnsdojofrom-tnpixolinomyqnapcloudncloudstora\
geis-an-artisthostedpiis-a-landscaperauiusercontentoaiusercontenton-forgeis-a-conservativedreamhostersnet-freaksapps-1and1is-goneencoreapiwordsmithmcpcontentfas\
tly-edgefrom-nesalesforcefrom-scdeployagentoraclegovcloudappsfrom-alis-a-lawyercechirevultrobjectsstufftoreadisa-geekddnsgeeklovableprojecttry-snowplowfrom-mobl\
ogsyteis-a-bookkeepernogmyforumravendbmyboxdeelementoredsaacficogoorinforgcomgobnatneteduidstoreorgcomnetintedudevnomepublorgcomneteduathgovtestscalculatorspayn\
owinfoquizzesresearchedcloudnsfunnelsassessmentsjscaleforcetmacltdorgmilcompronetgovbizpresseklogesrsccloudcustomfltusrcloude4corealmgovmunipdaspacecontentproxy\
9metacentrumdyndyndyndnsdynpagespages-researchitionoccustomercomymyspreadshopipv64diskussionsbereich4limacomrubgov2ixfirewall-gatewayddnssspdnsbarsykeymachinesq\
uare7myhome-serverspeedpartnercommunity-proschuldockxenonconnectg\xFCnstigliefernbwcloud-os-instancedyndnssecmy-routerxn--gnstigliefern-wobin-butterl-o-g-i-nistein\
geekin-dslin-berlinin-brbfuettertdasnetzleitungsenin-vpnlcube-serverdyn-ip24logoipdyn-berlinruhr-uni-bochum12hpgoipsrvdnsfruskygit-repossvn-reposinternet-dnsg\xFCn\
stigbestellenhome-webserverxn--gnstigbestellen-zvbbplacedheimdnscosidnswebspaceconfiglima-citydyndns1istmeinvirtualuserschulplattformmy-gatewayddnsseclebtimnetz\
test-iservmein-iservvirtual-userhome64iservschuletaifun-dnstraeumtgeradeschulserverdynamisches-dns123webseitednshomehs-heilbronndnsupdaterbssgraphicdwadpdwdaepe\
weaawapaafpfwfabwbpbacwcpcciwebuserapiobjectssites*teamseuazureawsapacont3r2lpuncldabymebravepanelshipongrokonampiservstglclcrmerpflypagesbarsythreadedstackvive\
nushoplocalcertlocalplayerbearbloglancertdraftbitgatewaywolkiedeno-stagingis-not-ais-a-goodbotdashvercelmocha-sandboxspaceappplatter-appreplitgithubpreviewworke\
rsinbrowserdigicomputeevervaultis-ahrsndenoxmitmodxmyaddrstorageapipayloadgrebedocruncontainersreliantlabssmithboxstgstagelclstageloginlineis-a-fullstackcodepen\
reliantpreviewngrok-freeis-coolpagelemonstoragewebharemediatechlibp2pdiscoursecomyspreadshopstoreregbiz123hjemmesidefirmcoorgcomnetedugovsldorgmilcomwebgobartne\
tedugovtmorgpolcomsocartnetedugovassoagrondiscoodontk12medcuegyecpaabgengorgmilgalsaltulcomadmesmgobpubdocmonfindgnriouioproartlatvetnetfotedulojgovntrturibrbar\
xxxofficialbasechefprofmktgpsictechinfoarqtcontdentrrpppsiqgit-pagesritmedfieorgcomlibprieduaipgovriikmeactvsportorgmilcomscieunnetedugovnameinfopintouchtawktot\
awkmyspreadshoporgcomnomgobedu123miwebcomputeorgcomnetedugovbiznameinfocognito-idptransfer-webappeusc-de-east-1onjelasticnxaspdnsbarsydirectwpdeuxfleurstransurl\
dogadoprvwcloudnsamazonwebservicesdnshomeuserpartycokoobinmkmspaceviewfidymyspreadshopalandkapsiikixn--hkkinen-5wacloudplatformh\xE4kkinen123kotisivuidacorgmilcomp\
ronetedugovbiznameinforadioorgcomneteduusercocomexperts-comptablestmmyspreadshopgretaprdcomnomynhccifbxoshuissier-justicenotairesaeroportfreeboxoson-webavocatas\
soportgouvkdnschirurgiens-dentistes-en-franceavouesfbx-os123sitewebveterinairechirurgiens-dentistespharmacienchambagrimedecinfreebox-osdediboxgoupilexportmszicp\
yicpvicppleysheezypagesedugovcnpyorgcomcybllcpvtnetedugovtnxonlineschoolddnsdaemond6atcopanelorgnetplybotdashstackitkaasorgmilcomnetedugovbizmodltdorgcomedugovc\
oorgcomneteduappwriteacorgcomnetedugovcloudtranslateusercontentorgcomnetedumobiassoorgcomnetedugovbarsysimplesiteindorgmilcomgobneteduorgcomwebnetedugovguaminfo\
nxhra\u6559\u80B2\u654E\u80B2\u7DB2\u7D61\u7F51\u7D61\u7EC4\u7E54\u7D44\u7E54\u7F51\u7EDC\u7DB2\u7EDC\u7EC4\u7EC7\u7D44\u7EC7\u516C\u53F8\u653F\u5E9C\u500B\u4EBA\u4E2A\u4EBA\u7B87\u4EBAltdorgcomincneteduidvgovxn--uc0ay4axn--55qx5dxn--mk0axixn--io0a7ixn--uc0atvxn--zf0avxxn--lcvr32dxn--od0algxn--wcvs22dxn--gmqw\
5axn--od0aq3bxn--mxtq1mxn--ciqpnxn--tn0agxn--gmq050iorgmilcomgobnetedufngocdnappvoatixportiservwp2tempurlfreesitewpmudevlifedbmyfastgadgetcloudaccessjeleambahal\
fboltfastvpsemergenteasypanelopencraftizcombrendlynamefromrtpersoadultmedorgpolrelcomproartnetedufirminfoassoshopcoopgouvtmcomediahotelforumvideosportorgsexagra\
rgameslakaseroticaerotikatozsdereklamcasino2000filmsuliinfoboltshopprivnewsszexcityutazasjogaszkonyveloingatlaneacaicogoormy\u1B29\u1B2E\u1B36milwebschnetkopbizzonedesaponpesx\
n--9tfkymyspreadshopgovmytabittabitorderravpageaccok12idforgnetgovmuniltdplcaccotttvorgcomnetmeca6g5gpgamubacaicniocoukuptverdruscsdelhiindorgmilcomwebnicfingen\
pronetintedugovresbizbiharbarsyinternetbusinessschooltravelsupabasealumnigujaratfirminfoaeropostbankcoopindevscloudnsno-ipbarsybarrell-of-knowledgebarrel-of-kno\
wledgensupdategroks-thisdnsupdatefor-ourknowsitalldvrcammittwalddynamic-dnsv-infowebhopselfipdyndnshere-for-moreilovecollegemayfirstforumzcloudnsmittwaldservert\
ypo3servergroks-thelumieusekd1cdndyndnsidisrawsainaueuapjpusstagemocksysdevicesclientcustreservdcustdevdisrecprodtestingcowzbeebyteutwenteboxfusebravepstmndedyn\
ngrokorgmilcomnomnetedugovqcxqzzbarsythingdustmailerpagemo-siemensrb-hostingfh-muenstergitbookbluebitecloudbeesusercontentnodeartterramindkiloappsforgerockdarkl\
angresinstagingapigeebubbleb-datascryptedhypernodedappnodepantheonsitegitlabgithubkeeneticvirtualservercleverappshostyhostingon-riohere-appsedugitticketstelebit\
wixstudioon-k3sicp0icp12038ctfdjelehereqotolairbubbleappsmyaddrstolosmyrdbxwebflowdrive-platformbeagleboardhasura-applolipopdefinimavaporcloudmusicianwebflowtes\
tazurecontainerresindevicereadthedocsloginlineeditorxmoonscalesandcatsbasicserversubscribepagewebthingsbrowsersafetymarkbeebyteappbitbucketidaccovistablogorgsch\
netgovxn--mgba3a4f16axn--mgba3a4fraarvanedge\u0627\u064A\u0631\u0627\u0646\u0627\u06CC\u0631\u0627\u0646jclaspeziapdudcefegelemeperetevebacanatavaparasabgagfgogrgpgalclblimfmrmcbmbvbfclcmcvcrcpcchlimifibicivipi\
risimncnbnanenrnpntnnolomobocoaogorosopotoptvtatctbtmtltotpusulunutpspapaqsvpvvvtvavvrtrsrprgrfrcrbrarorkrvstsssbscsmsispzczbzbozen-suedtirolmyspreadshopxn--bul\
san-sdtirol-nsbxn--valledaoste-ebbtrentinoaltoadigetrentin-sued-tirolxn--forlcesena-c8axn--forl-cesena-fcbxn--bozen-sdtirol-2obtriestetrentinsuedtiroltrentino-s\
-tirollecceudineaostesienaparmaluccapaviagenoapaduaaostamonzaabruzzoternirietiturinmilanbozenlaziofermoleccocuneonuoropratola-speziavdataaligfvgpugmolcalcamlomu\
mbsicpmnvenvaoedugovabrsarmaremrbastoslazibxosfirenzetrentinos\xFCdtirolval-d-aostavalle-aostamessinacremonaravennatoscanatrentin-suedtirolbolognacalabriaurbinopes\
arofriuli-v-giuliaogliastraxn--valle-aoste-ebblaquilaandriatranibarlettasyncloudxn--valle-d-aoste-ehbaostavalleyvalled-aostatrentino-alto-adigevallee-d-aostexn-\
-balsan-sdtirol-nsbpistoiasicilialucaniacataniaiserniaperugiabresciaveneziagorizialiguriaimperiabulsan-suedtirolbalsan-suedtirolbarlettatraniandriaxn--trentino-\
sdtirol-szbforl\xEC-cesenatuscanyvall\xE9e-d-aostemantovavall\xE9e-aostecasertapiemontevalleaostaval-daostafriulivgiuliatrevisoforli-cesenavall\xE9edaosteferrarapescaravald\
-aostatrentino-altoadigefriuli-vegiuliavallee-aostecarboniaiglesiastarantomediocampidanovalleedaostetrentinosud-tirolcampobassotrentins\xFCd-tiroltrentinos\xFCd-tirol\
monzabrianzatrentino-s\xFCdtirolxn--trentino-sd-tirol-c3bpotenzacosenzavicenzaemiliaromagnavenicefrosinonemarchepordenonetrentinosued-tirolvaresemolisevall\xE9eaostef\
riuli-veneziagiuliabasilicatalatinaanconasavonaveronamodenabiellabolzano-altoadigepugliafoggiaumbriatrentino-stirolgenovapadovamateranovararagusapiacenzatrentin\
ostirolvalleeaostetempio-olbiasudsardegnatrentinsudtirolmassa-carrarafriuliveneziagiuliatrentinosuedtirolandria-barletta-tranitrapanixn--cesenaforl-i8amaceratac\
altanissettaascoli-picenobrindisicarraramassacagliaririmininapolivibo-valentiachietibulsan-sudtirolbalsan-sudtiroltrentino-a-adigebulsanbalsaniglesiascarboniami\
lanotorinoteramodell-ogliastraarezzotrentinoalto-adigerovigotrentovenetoiglesias-carboniatrentino-sud-tirolaltoadigereggio-emiliareggio-calabriasardegnatranibar\
lettaandriapiedmontxn--sdtirol-n2amedio-campidanotrentino-s\xFCd-tirolfriuli-vgiuliafriuli-ve-giuliaromeennaromapisa32-b16-b64-blodiastibarineencomonaplesforlicese\
nailiadboxosalessandriasicilytrani-barletta-andriaxn--trentin-sdtirol-7vbpesarourbinotrentinsued-tirolcesena-forliforl\xECcesenaemilia-romagnamonzaebrianzaxn--tren\
tinsdtirol-nsbtrentinos-tiroltrentins\xFCdtirolvalledaostaolbia-tempiocampidanomediovibovalentiasassarivalle-daostalombardysud-sardegnafriulivegiuliareggioemiliamo\
nzaedellabrianzaalto-adigevercellitrentin-sudtiroltraniandriabarlettatrentino-sudtirolascolipicenobozen-s\xFCdtirolfriulive-giuliaflorencexn--cesena-forl-mcbcarbon\
ia-iglesiasaosta-valleycarrara-massadellogliastratrentinoa-adigexn--valleaoste-e7apesaro-urbinoxn--trentinosdtirol-7vbxn--trentin-sd-tirol-rzbxn--trentinsd-tiro\
l-6vbtrani-andria-barlettatrentin-s\xFCd-tirolxn--trentinosd-tirol-rzbgrossetomonza-e-della-brianzas\xFCdtirolreggiocalabriatrentinoaadigetrentin-s\xFCdtirolverbano-cusi\
o-ossolafriuliv-giuliaverbaniacampaniatrentino-aadigefriulivenezia-giuliasardiniaandriabarlettatranibarletta-trani-andriacatanzarooristanourbino-pesarocesena-fo\
rl\xECvalle-d-aostacampidano-medio123homepagesiracusatempioolbiasuedtirollombardiaavellinocesenaforl\xECtrentinofriuli-venezia-giuliabozen-sudtirolandria-trani-barlet\
tabulsan-s\xFCdtirolbalsan-s\xFCdtirolmonza-brianzabolzanotrentino-sued-tirolbellunosalernolivornocrotonesondriodnshometrentinsud-tirolmassacarraratrentin-sud-tiroltr\
entino-suedtirolviterbobergamocesenaforliolbiatempiopalermobeneventoagrigentoofcoorgnetfmaitvphdengorgmilcomschnetedugovperagrikanieasukehandachitatokaiaisaikon\
anoharuamaobuhigashiuraowariasahiinuyamatobishimaiwakurashitarainazawatoyonegamagorimihamatoyotataharakariyayatomioguchikomakimiyoshinishiotokonamekiyosuchiryut\
oyohashiokazakiisshikikasugaikotakiratoeianjotogofusosetohazutsushimashinshirotakahamanisshinshikatsuhekinantoyokawaichinomiyatoyoakeodateogataakitaikawakyowaho\
njoogayurihonjonoshirokamiokakatagamimitanegojomeyokotekosakadaisenkazunonikahohonjyomoriyoshimisatohappoukamikoanihachirogatahigashinarusesembokufujisatokitaak\
itaitayanagiowanitakkomutsutsurutahirosakigonoheoirasetowadamisawanohejiaomorishingohiranairokunohehashikamitsugarushichinohehachinohenakadomarisannohekuroishis\
akaeisumiasahiotakiinzaiabikomatsudoyachiyomutsuzawakujukuriomigawakashiwatoganemihamanaritasakuranagaramobarahanamigawachoshishiroichoseikozakishisuikatorimido\
richonankyonanfuttsuonjukufunabashinagareyamanodasosatakochuotohnoshourayasukimitsuyokaichibayotsukaidosodegauratateyamakamagayayokoshibahikariyachimatakatsuura\
tomisatokisarazukamogawaichikawanarashinoichinomiyashimofusaminamibososhirakoichiharaoamishirasatoikatahonaiainansaijoseiyoiyoozuuwajimaniihamanamikatamasakiuch\
ikokihokutobetoonshikokuchuomatsuyamaimabarikamijimakumakogenyawatahamamatsunosabaeikedaobamasakaifukuiohionotsurugamihamawakasaminamiechizeneiheijikatsuyamatak\
ahamaechizensoedaukihaomutaokawanishiogoribuzenonojosueumiokiotochikugosasagurisaigawamizumakishinyoshitomikurumekurateyamadakasuganakamamiyamanogatatakatahakat\
aiizukakawaratagawakasuyaashiyainatsukimunakataminamitsuikishonaikurogifukuchikeisenhigashimiyakoshinguyukuhashiokagakiyamekogaongausuikahotohochuotoyotsumiyawa\
kadazaifuhisayamatachiaraiyanagawanakagawahirokawachikujochikushinochikuhochikuzennamieotamaokumashowateneiiwakikoorinangoononishigoshimogoomotegomishimafukushi\
maasakawakagamiishishirakawaiitatefutabahiratayugawahanawakitakatakawamatakunimiyabukibandaihigashihironoyamatomiharuyamatsuriaizubangedatesomaaizuwakamatsuyana\
izuaizumisatonishiaizuizumizakikitashiobarataishinkaneyamakoriyamainawashirotanagurafurudonosamegawasukagawaishikawatamakawaikedaogakitaruiginanenahashimahichis\
onakatsugawaibigawashirakawamizunamiminokamomitakekawauesekigaharatomikasakahogikitagatayamagatatajimianpachimotosuyaotsukakamigaharahidakanisekitokigujominogod\
oyorogifukasamatsutakayamawanouchihigashishirakawakasaharashimonitatsumagoichiyodakannakanrashowameiwakiryuotaoratomiokafujiokaitakuranaganoharahigashiagatsumat\
akasakishibukawaminakamikatashinatsukiyonokawabanumataannakaoizumimidorishintoisesakiuenoyoshiokakusatsutakayamanakanojonanmokutamamuratatebayashimaebashiotakek\
aitadaiwahongofuchukuietajimashobaramiharahatsukaichihigashihiroshimamiyoshikumanokurenakasakaseraseranishiasaminamifukuyamashinichionomichiosakikamijimajinseki\
kogentakeharaotobenanaeikedatohmaozoraobiraabirakyowaeniwataikibibaisharirebunerimohiroooketootarupippunishiokoppechitosefurubirahakodateshiranukakitahiroshimak\
ushiroobihironanporoiwamizawaniikappukunneppufukushimanakasatsunaitoyourakuromatsunaiakabirakamisunagawashibechaurakawakamifuranonakatombetsuasahikawashimokawak\
ayabeokoppebiratoriabashirisaromaatsumanumatahidakabifukamukawamikasahorokanaitoyotomisarufutsuhigashikawaishikarikitamiyoichiesashiiwanaitomariminamifuranoakke\
shifuranotoyakoyakumootoineppushikaoishiraoinemuronayorohaboroashorobihororishirifujiutashinaihokutotakasuebetsuurausuassabukikonaishimamakinaiedatetoyabieiniki\
esanuryuoumuteshikagarikubetsuashibetsukimobetsuaibetsutobetsusobetsuembetsushimizuchippubetsurishirihokuryuhoronobeshintokutsubetsushibetsuhonbetsumombetsutsuk\
igatakuriyamakoshimizushiriuchikutchanmurorannoboribetsukamishihorowassamushinshinotsukembuchiwakkanaikamoenaikiyosatotakinoueshikabesunagawafukagawanakagawatak\
ikawakamikawahigashikagurahamatonbetsumatsumaemoseushirankoshishakotanimakanemashikeotofuketomakomaisandatambaitamiawajikasaiasagoshisoonoakoyashirotoyookaminam\
iawajiinagawafukusakitakasagokamigorikasugaharimayokawaashiyahimejiakashitaishiaogakisannantakinosumototakarazukanishinomiyashingugoshikinishiwakiyokatakaaioimi\
kisayoyabukawanishiamagasakisasayamashinonsenkakogawaichikawakamikawatatsunotsukubaiwamaogawaasahisakaitokaioaraiitakobandodaigosuifuinaamikasumigaurakashimaomi\
tamayachiyoshimodatetomobetoridehitachinakainashikisakuragawakasamayawaramoriyahitachiomiyanamegatayamagatahitachikamisuushikutakahagiibarakitonekoganakasowayuk\
imihojosomitoryugasakishimotsumafujishirotsuchiurachikuseihitachiotashirosatotamatsukuriuchiharashikahakuinanaotsubatawajimakahokukawakitatsurugikaganominotosuz\
uuchinadakomatsuanamizunakanotohakusannonoichikanazawaiwateshiwafudaikawaimoriokaofunatohanamakikuzumakikitakamininohekunoheyamadayahabasumitaichinosekitanohata\
hiraizumirikuzentakatajobojiotsuchihironomiyakoiwaizumikarumaiichinohenodakujitonooshushizukuishifujisawamizusawakamaishikanegasakimannoutazukotohiraayagawazent\
sujihigashikagawauchinomikanonjisanukimarugamemitoyotakamatsutadotsunaoshimatonoshoakuneamamiizumihiokiyusuikinkoisasookouyamanakatanekagoshimakanoyaisenkawanab\
eminamitanemakurazakitarumizunishinoomotematsumotosatsumasendaioimatsudaayaseebinamiurazushinakaiodawaraiseharasagamiharahakoneaikawakaiseiatsugitsukuihadanoyam\
atoyamakitazamaoisochigasakininomiyayokosukakamakuraminamiashigarafujisawasamukawakiyokawahiratsukayugawaraokawaumajikochitsunootoyoakiinonishitosayasudahidakam\
iharasakawaniyodogawahigashitsunokagamigeiseisusakiotsukinaharisukumomurototosakamiochitoyotosashimizumotoyamanankokunakamurakitagawayusuharaogunichoyoukiasouto\
ozugyokutoamakusamifunetakamoriyamagaminamataminamiogunikikuchisumotoyamatonagasumashikiaraokumamotokamiamakusanishiharayatsushiroayabeseikasakyoideineujinakagy\
okameokakyotangokyotanabekyotambaminamiyamashiroyamashinatanabeyawatawazukaminaminantanmiyazuhigashiyamafukuchiyamakitamukokamojoyokizumaizuruujitawaraoyamazaki\
nagaokakyokumiyamakawagoeinabeshimameiwaasahitaikiudonoisetsukisosakikuwanamihamamiyamasuzukatamakimisuginabarikumanokomonominamiisewataraitobakiwatakikihotadom\
atsusakayokkaichikameyamaureshinoishinomakishichikashukuohirataiwaosakizaohigashimatsushimashikamaiwanumashibataogawaraonagawakawasakiseminemarumoriminamisanrik\
ukakudamuratawakuyatomiyanatoriwataritagajomisatotomekamirifushiroishimatsushimayamamotoshiogamafurukawahyugaebinotsunosaitoayakushimanobeokakitauramiyazakitaka\
zakigokaseshiibamimatashintomikunitomikitakatakobayashikawaminamitakaharukijotakanabemiyakonojonishimeranichinankitagawakadogawamorotsukakisofukushimaminamimaki\
sakaeobuseikedaogawamiasaokayaasahiotakiotarichinoinaomichikumakomaganechikuhokukaruizawayasuokaooshikaikusakaminamiaikitogakushimatsukawakawakamitateshinatakam\
orikitaaikishiojirimiyadahakubaiizunaiijimaiiyamamiyotasuzakayasakatoguraookuwanagawaminowahirayayamagataminamiminowafujimiomachisakakitakaginaganonakanosakuhok\
omoronagisoshinanomachiwadauedaiidaharasuwatomiachiaokianankisosakunozawaonsenagematsutakayamashimosuwamatsumotoyamanouchinakagawamochizukiazuminotatsunoobamaom\
uraseihiunzenosetofutsuikichijiwanagasakiisahayahasamisaikaikawatanasasebohiradokuchinotsugototogitsutsushimashimabarashinkamigotomatsuurayamazoekashibaikomakaw\
aitenrioyodosangokoryoudaojiikarugayamatokoriyamatenkawakatsuragikurotakikawakamimiyakemitsuetakatorikamikitayamayamatotakadahegurishinjokanmakisakuraitawaramot\
ogoseoudanarasoniandokawanishishimoichihigashiyoshinokashiharashimokitayamanosegawayoshinomintsivorytopazsakuragehirnsumomoaseinetopalmail-boxmokurenyoitamuikao\
jiyagosensanjoaganomyokoseiroagaomishibataniigatanagaokamurakamiuonumayuzawakariwatagamitainaitsunanminamiuonumatochioyahikojoetsuseiroukamosadoizumozakitokamac\
hiitoigawasekikawakashiwazakitsubamemitsukekokonoesaikiusukibeppuusahimeshimakunisakihasamataketatsukumihitaoitahijikusuyufukujukamitsuebungoonobungotakadaibara\
niimibizentsuyamaokayamakasaokahayashimayakagemaniwaakaiwamisakishinjotamanotakahashikibichuowakesojanagishookumenannishiawakurakurashikiasakuchisetouchikagamin\
osatoshotomigusukunakagusukuyaeseizenaurumaiheyaaguniogiminanjokinminamidaitokitanakagusukuyonaguniokinawaishigakikunigamiurasoekadenataramahiraraginozataketomi\
shimojizamamitonakiitomanhigashimotobuyonabarugushikamionnanahanagohaebarukumejimakitadaitonakijinnishiharayomitanginowantokashikiishikawaikedasuitaminohizumini\
shisakaikananabenodaitoosakasayamayaokishiwadatadaokakaizukatondabayashichihayaakasakakumatorikadomasayamahigashiosakashijonawatehirakatataishimisakitajirihanna\
nsennankatanotoyonominatosettsuhigashiyodogawaibarakinosekitachuohigashisumiyoshifujiiderakashiwaraizumiotsutoyonakamatsubaramoriguchiizumisanoshimamototakatsuk\
ineyagawahabikinotakaishikawachinaganoyoshinogarikamiminearitaouchiimarihizenogikashimaariakekiyamafukudomikitagatakitahataomachigenkaikanzakinishiaritakyuragis\
agataratosutakushiroishikaratsuhamatamakouhokukawagoeyoshidasatteogoseirumaasakaurawaogawaniizaomiyayoriiotakishikihonjooganohannohanyuinasaitamaokegawaarakaway\
oshikawayokozehasudasayamahidakafukayachichibuiwatsukiryokamiyoshimikamiizumifujimiwarabiranzanmiyoshiminanoyashiosakadosugitomisatohigashichichibutodasokakukiy\
onokazoshiraokakasukabekounosukawajimatsurugashimamiyashirokitamotohatoyamamoroyamahatogayakumagayakawaguchinagatorokamisatomatsubushinamegawatokigawakamikawafu\
jiminohigashimatsuyamakoshigayatokorozawas3isk01isk02ryuohkoseikonanaishorittotakashimamaibarahikonetorahimenishiazaikokagamokotoyasuotsukusatsunagahamamoriyama\
toyosatotakatsukinotogawaomihachimanhigashiomiakagiunnanizumogotsuamayatsukakakinokimatsuehamadamasudahikawahikimiokuizumoyasugiyakumomisatotamayuohdahigashiizu\
mookinoshimanishinoshimatsuwanoshimaneshimadafujiedayoshidashimodagotembaiwataatamikosaiyaizuitoizumishimahaibaramakinoharaomaezakikawanehonkannamisusonohigashi\
izufukuroinumazukawazufujiaraishizuokahamamatsushimizuizunokunimatsuzakimorimachiminamiizunishiizukikugawakakegawafujikawafujinomiyaujiietsugaoyamayaitaohiranik\
koashikagakuroisokanumasakurashioyakarasuyamamotegiichikaikaminokawatochigihagamokanogisanobatonasumibunasushiobaranishikatautsunomiyaiwafunemashikoshimotsukeoh\
tawaratakanezawaitanokomatsushimatokushimaichibaminamiaizumiwajikikainanmiyoshinarutomimamugiananmatsushigesanagochishishikuinakagawamachidachiyodakomaefussaina\
gitaitochofufuchuomeotahigashiyamatotoshimaokutamaaogashimakodairaedogawaarakawahachiojishinagawatachikawashibuyasuginamihinodekiyosesumidaoshimanerimamitakaham\
uraadachinakanomizuhobunkyomegurominatokoganeihigashikurumekokubunjihigashimurayamamusashimurayamatamakitahinochuokotokatsushikakouzushimaogasawaraakishimakunit\
achishinjukusetagayamusashinohachijoitabashiakirunohinoharachizunanbukotouramisasawakasayonagokogehinoyazutottorinichinansakaiminatokawaharaoyabetairainamiasahi\
nantoimizufuchutakaokakurobeyamadajohanatoyamatonaminyuzenfunahashinakaniikawanamerikawaunazukitogahimiuozufukumitsutateyamakamiichiiwadearidayuasainamitaijikat\
suragiaridagawatanabemihamahidakakainankiminomisatoshingushirahamakamitondayurakozakoyagobokitayamawakayamakudoyamahashimotokushimotokozagawahirogawakinokawanac\
hikatsuurarsuseroeoishidasagaeoguniasahinagaitendonanyoobanazawanishikawasakataohkuratozawamikawamamurogawayamagatafunagatatakahatashonaishinjokahokuiideyuzakaw\
anishitsuruokakaminoyamayamanobeshiratakamurayamanakayamakaneyamahigashineyonezawasakegawamitouubeyuuabushimonosekitabuseoshimatoyotaiwakunihikarishunannagatoha\
gihofukudamatsutokuyamashowadoshitsurunanbukoshukaiminami-alpsnirasakikosugeotsukioshinohokutominobuyamanashifuefukichuokofuichikawamisatoyamanakakonakamichitab\
ayamanishikatsuranarusawafujikawahayakawafujiyoshidafujikawaguchikouenohara\u9577\u91CE\u4EAC\u90FD\u5C90\u961C\u5927\u962A\u4E09\u91CD\u7FA4\u99AC\u5343\u8449\u6ECB\u8CC0\u4F50\u8CC0\u5948\u826Fadednelgaccogogror\u79CB\u7530\u611B\u77E5\u9AD8\u77E5\u57FC\u7389\u6C96\u7E04\u6803\u6728\u718A\u672C\u5CA9\u624B\u9752\u68EE\u5C71\u68A8\u65B0\u6F5F\u5CF6\u6839\u9CE5\u53D6\u9577\u5D0E\u9999\u5DDD\u5BAE\u57CE\u77F3\u5DDD\u5927\u5206\u5BAE\u5D0E\u8328\u57CE\u5C71\u53E3\u5175\u5EAB\u5C71\u5F62\u5FB3\
\u5CF6\u5E83\u5CF6\u798F\u5CF6\u798F\u5CA1\u5CA1\u5C71\u5BCC\u5C71\u9759\u5CA1\u611B\u5A9B\u798F\u4E95\u6771\u4EACxn--4it168dhatenadiaryxn--vgu402ckawaiishophatenablogcocottenamaste\u5317\u6D77\u9053penneehimeiwateversestabachibashigagonnagunmapermahaccaakitaosakauh-ohb\
lushkochiaichifukuikuroncapooitigohyogotokyokyotopunyuthickcheap0t00g00j0mie2-ddaapyawjg0amfemsubxiiboomoobutchueekpgwrgrherskrboyrdyupperunderflierchipsmydnshe\
avyangryhippygirlyrulez\u795E\u5948\u5DDD\u9E7F\u5150\u5CF6\u548C\u6B4C\u5C71bambinaxn--nit225kokayamasaitamaxn--k7yn95exn--1lqs03nsapporoparasitelolipopmcxn--efvn9sniigatafukuokatokushimafukushimahiroshim\
akagoshimafakefurokinawaxn--8pvr4ucoolblogxn--0trq7p7nnkawasakinagasakimiyazakichilloutxn--8ltr62kxn--klty5xpeeweezombiecutegirlxn--rny31hxn--uuwu58axn--ntso0iq\
x3axn--djrs72d6uytoyamanikitanyantakagawamimozanagoyaboyfriendxn--2m4a15egreaterchowderegoismyamagatafashionstorexn--elqq16hxn--pssu33lsendaimiyagixn--rht27zpec\
oriaomorisaloonwatsonvivianxn--djty4knobushipigboatnaganopinokoxn--f6qx53asadistvelvetsecretxn--5js045dchicappayamanashiibarakidigickgirlfriendxn--1lqs71dmongol\
ianxn--c3s14mxn--qqqt11mtochigixn--5rtq34kparallelo0o0mondkobesagabonadecaoitanarafoolkilldecimainhiholomosblokilociaoundopupugifutankcrapflopnooroopsmodsholyje\
ezstripperpepperbittershizuokaxn--rht3dkitakyushureadymadeicurusversusmatrixxn--rht61ehungryfloppygloomycrankyhandcraftedlittlestarxn--klt787dxn--kltx9awhitesno\
wsunnydaytottorilovepoptheshopbuyshopxn--5rtp49cxn--d5qv7z876cwebaccelxn--kbrq7oxn--4pvxsxn--1ctwolovesickkumamotocatfoodxn--tor131oyokohamawakayamatonkotsuxn--\
ehqz56nxn--uist22hxn--6btw5axn--kltp7dyamaguchifrenchkisspussycatxn--4it797kxn--uisz3gbabybluexn--zbx025dnetgamersxn--7t0a264ckanagawaxn--6orx2rishikawaxn--ntsq\
17ghalfmoonschoolbusjellybeanxn--mkru45iusercontentlolitapunkxn--32vp30hsakurastoragehokkaidoshimanecandypopbabymilksupersaleweblikeraindropbackdropwebsozaikiki\
rarahateblodaynightmeneacsccogoormobiinfoaefjusfsxxorgmilcomnetedugovorgcomnetedugovbizinfotmprdorgmilcomnomedugovassnotairespresseassocoopgouvveterinairemedeci\
npharmaciensorgnetedugovtraorgcomedurepgovipdiskmeneperekgacscaiiocogoitoresmshsseoulbusanulsandaeguc01milvkizzommvchungnamjeonnamjeonbukeliv-dnsgyeonggic-omjej\
ueliv-cdnincheondaejeongangwongyeongbukgwangjuchungbukgyeongnameliv-apicoeduindorgcomembnetedugovorgmilcomnetedugovjcloudorgcomnetintedugovperbnrinfocooyorgcomn\
etedugovethipfscanvamypepethw3sstorachafaablekeeneticjoinmcinbrowserdwebcyonfrmrnftstoragemyfritzaemewphlxspheronachotelltdorgcomwebsocschngonetintedugrpgovassn\
omgacsccoorgnetedugovbizinfo123websiteidorgmilcomasnnetedugovconfidmedorgcomplcschnetedugovaccoorgnetgovpresstmassoirseproxaccosoundcasthoptocraftvp4c66orgneted\
ugovitsxwxmcdirmyboxbarsyedgestacksynologylogintoopencloudnohostwebhopdiskstationi234tcp4hoocgroknoipprivmydsddnsdnsforlohmustransipdscloudfilegear-sgbrasiliafi\
legearusercontentframerbarsybarsyonlinecoprdorgmilcomnomedugovinforgcomnetedugovnameacprorgcomartnetedugovpresseinfoassoinstgouvorgnycedugovbarsydscloudjuorgcom\
netedugovminisiteaccoororgcomnetgovorgmilcompronetintedugovbizmuseumnameinfoaerocoopaccoorgcomnetintedugovbizcooporgcomgobneteduorgmilcomnetedugovbiznameaccoorg\
milneteduadvgovcoorgcomnetaltgovforgotherhiskeeneticispmanagernomassoprod5476132eastasiacentraluswesteuropewestus2eastus2pnortheurope-01newzealandnorth-01southi\
ndia-01southcentralus2-01norwaywest-01eastus2-01westus2-01australiaeast-01italynorth-01israelnorthwest-01swedencentral-01westeurope-01centraluseuap-01taiwannort\
hwest-01uaecentral-01northcentralusstage-01israelcentral-01mexicocentral-01canadacentral-01austriaeast-01germanywestcentral-01francecentral-01ukwest-01denmarkea\
st-01polandcentral-01eastus-01westus-01swedensouth-01eastus3-01westus3-01brazilsouth-01centralus-01francesouth-01australiacentral-01westindia-01uaenorth-01jioin\
diacentral-01canadaeast-01belgiumcentral-01spaincentral-01koreacentral-01chilecentral-01qatarcentral-01westcentralus-01eastus2euap-01norwayeast-01southafricanor\
th-01brazilsoutheast-01germanynorth-01switzerlandnorth-01switzerlandwest-01japanwest-01southafricawest-01japaneast-01eastasia-01indiasouthcentral-01taiwannorth-\
01centralindia-01uksouth-01southcentralus-01northcentralus-01eastasiastage-01indonesiacentral-01australiacentral2-01australiasoutheast-01malaysiawest-01koreasou\
th-01southeastasia-01southeastus5-01northeastus5-01jioindiawest-01rucdnwest1-usfra1-desandboxjls-sto1jls-sto3jls-sto2aglobalabglobalsslmapprodfreetlsmapvpslon-1\
lon-2ny-1fr-1sg-1ny-2paassnwebpaashostingjelasticnordeste-idcsocuserpagescwebfileblobservicebuscoreatlricnjsjelasticwebsitestoragesezagbinruhuukjptsmyspreadshop\
mynetnameakamaiorigin-stagingfrom-coipv64dynv6cdn77serveblogadobeaemcloudhicamsprytdnsupno-ipownipbg5de5ovhicpfirewall-gatewaysytesmypsxbarsyusgovcloudapimyamaz\
emyradwebakamaihdsaveincloudfastlylbfrom-lasubsc-paysquare7in-the-bandblackbaudcdnhomelinuxoninfernoctfcloudservebbsdns-dynamiccloudfrontakamai-stagingipifonyha\
m-radio-opsenseeringclickrisingcommunity-profrom-nylocalcertgrafana-devedgesuite-stagingcloudflareanycasteating-organicatlassian-devmydattofeste-iplocaltotorpro\
jectknx-serveredgekeycloudflareglobalcloudyclustercasacamserveftpakamaized-stagingakamaiorigindns-cloudmyeffectboomlabotdashbuyshousestwmailhetemlazure-mobilein\
-dslthruhereredirectmedynuddnsbouncemesupabaseluyanicloudappakamaicloudfunctionsdebiannhlfanpgafanstatic-accessin-vpnmysynologymafeloappudohomeftptrafficmanager\
siteleafseidatmemsetcloudflarecloudaccesskeyword-onazure-apiis-a-chefdoes-itgets-itwebhopselfiphomeipkicks-assedgesuitewindowsserver-ontunnelmolemydissentscrapp\
er-sitecloudflarecnuni5srcfggffiobbzabchrsndenodynuopikddnsvpndnsakadnselastxkinghostvps-hostfastlyhomeunixazureedgeshopselectdontexistmyfritzcloudjiffyalwaysda\
tasells-itsquaresbroke-itazurefddattolocalat-band-campmeinforumfamilydsentrypagesazurestaticappsdefinimabplaceddnsaliasdynaliasnow-dnsblogdnsroutingthecloudendo\
finternetdsmynasakamaiedgemymediapcadobeio-staticakamaiedge-stagingakamaihd-stagingddns-ipprivatizehealthinsurancelive-onkrellianschokokeksmassivegridmysecurity\
camerarackmazeserveminecraftfrom-azis-a-geekakamaizedmoonscaleoffice-on-theusgovtrafficmanageradobeioruntimeedgekey-stagingreserve-onlinechannelsdvrdnsdojousgov\
cloudappcdn77-sslapps-1and1podzoneazurewebsitesdynathomescaleforceyandexcloudvusercontentisa-geekcdn-edgescoaemalcesappwriteazimuthtlonarvobuiltwithrocketnotice\
ablestorecomwebrecnetperotherfirminfoartslgdloncogoiltdorgmilcolcomplcschgenngonetedugovbiznamefirmmobiacincoorgmilcomnomwebgobnetintedubizinfodyncomyspreadshop\
demongovtransurl123websitehosting-clusterkhplaycistrongsnesosvalerv\xE5lerxn--vler-qoaossandeheroysandeher\xF8yb\xF8boheroyher\xF8yxn--hery-iraxn--b-5gavalerb\xF8boxn--b-5gasa\
ndesandexn--hery-iraxn--vler-qoav\xE5lerh\xE5re\xE5laahavaofsfvfhlolnlalrlhmfmtmahcostntbu\xE5strmreigersundmyspreadshopg\xE1ls\xE1eidsvolltingvollgildeskalflor\xF8vads\xF8vard\xF8vanylve\
nxn--bhccavuotna-k7astrandaxn--kvnangen-k0axn--sknland-fxaxn--mosjen-eyarakkestadhyllestadnannestadvevelstadvaapstenordre-landsondre-lands\xF8ndre-landtjieltexn--v\
rggt-xqads\xF8r-aurdalsor-aurdalheradstordmoldefordef\xF8rdeseljefedjeryggehemnexn--krehamn-dxasognegranes\xF8gnebrynetjomevallebykletokkegiskedovretj\xF8mehob\xF8lvoldasaudat\
olgas\xF8mnaviknad\xF8nnasomnadonnatranafrananesnaraumasmolatr\xE6nafr\xE6nalesjasm\xF8la\xF8rstaorstahitrafloraaukraloppafr\xF8yarissasnasahalsagalsaromsaraisar\xE1isafroyasn\xE5sagrongh\
obolfjelltydal\xE5rdalardalaskimharamkraanghkekr\xE5anghkesorumbarumhurumb\xE6rums\xF8rummodums\xE1l\xE1tb\xE1l\xE1tfrognbjugnv\xE5ganvagangulenskienl\xF8tenlotenstrynvefsnxn--merker-kuaskau\
nsveiob\xF8mlobomloskj\xE5kvardoflorovadsosalatbalats\xE1latkl\xE6buklabuselbubarduulvikskjakkleppris\xF8rxn--nttery-byaefl\xE5eidflahofmilgolholsellomskifetvikdepvgsfhsaskerriso\
rhamarasnes\xE5snesr\xF8rosrorosxn--slat-5namasoynaroyvaroyluroydyroyaskoyradoyandoyrodoymeloyrad\xF8yand\xF8yr\xF8d\xF8ymel\xF8yask\xF8ylur\xF8ydyr\xF8ym\xE5s\xF8yv\xE6r\xF8yn\xE6r\xF8yhoylandeth\xF8ylandetdivt\
asvuodnal\xF8renskoglorenskognesoddtangenxn--tjme-hraxn--smla-hraxn--stjrdal-s1aunjargalillehammerunj\xE1rgaxn--hamary-fyadavvenjargaxn--bearalvhki-y4a123hjemmesidegj\
erdrumxn--brnnysund-m8acxn--tnsberg-q1axn--mlatvuopmi-s4axn--snsa-roaxn--skierv-utaxn--brum-voatysfjordkvafjordeidfjordkv\xE6fjordsongdalenmjondalenmj\xF8ndalenxn--gl\
s-elackragerog\xE1\u014Bgaviikagangaviikas\xF8rreisasorreisas\xF8r-varangersor-varangerxn--risr-iraskiervaxn--frna-woaxn--trna-woakvinesdalleksvikleirvikr\xF8yrvikroyrviksvelvik\
venneslaevje-og-hornnessandnessj\xF8enmarnardalvindafjordsandefjordenebakksnillfjordullensvangxn--trany-yuabr\xF8nn\xF8ysundnamsskoganaustevollxn--stjrdalshalsen-sqbnord\
-aurdalnord-frontr\xF8gstadtrogstadgrimstadflakstadgjerstadxn--sandy-yuaxn--leagaviika-52bnore-og-uvdalvegarsheixn--rlingen-mxaxn--ggaviika-8ya47hveg\xE5rsheikarlsoyk\
vitsoymasfjordenhamaroyinderoyosteroydavvenj\xE1rgasauheradguovdageaidnuxn--vre-eiker-k8abronnoysiellakkr\xF8dsheradkrodsheradkvinnheradbr\xF8nn\xF8yxn--mtta-vrjjat-k7afxn-\
-lrenskog-54akvits\xF8yv\xE1rgg\xE1tkarls\xF8yoster\xF8yinder\xF8yhamar\xF8ybronnoysundxn--aurskog-hland-jnbbahccavuotnab\xE1hccavuotnagiehtavuoatnastor-elvdalmidtre-gauldalxn--gildesk\
l-g0akarasjokevenassixn--bievt-0qaxn--yer-znalebesbynessebyxn--hbmer-xqamalselvm\xE5lselvxn--unjrga-rtam\xF8re-og-romsdalmore-og-romsdalhareidmeland\xF8rlandorlandstrand\
\xE5lg\xE5rdsolundalgardafjord\xE5fjorddielddanuorrikautokeinoxn--stre-toten-zcbskodjeaejriestangeliernebamblestokkefauskesn\xE5asesnaasekongsvingerlangevagberlevagxn--flor\
-jrahattfjelldalostre-toten\xF8stre-totenvestfoldxn--mely-ira\xE1laheadjualaheadjunordreisaxn--troms-zuaxn--lgrd-poacporsangerflatangerstavangerleikangerbremangersamn\
angergieldakarasjohkaxn--rdy-0nabfrostautsirasnoasatromsaxn--sr-aurdal-l8aflekkefjordj\xF8lsterjolsteraremarkhedmarkn\xE5\xE5mesjevuemienaamesjevuemiexn--vard-jrarollagm\
er\xE5kermerakerorskog\xF8rskogxn--bdddj-mrabd\xE1k\u014Boluoktaxn--osyro-wuaaknoluoktatrysilskjerv\xF8ymandaljondalbindalrindalmeldalsuldalorkdalsigdalalvdall\xE6rdalhurdalsirdalv\
erdallerdallardaloppdal\xE5seralaseralhadselkrager\xF8divttasvuotnaoverhallasteinkjerxn--hnefoss-q1askedsmokorsettroms\xF8xn--dyry-iravestre-totenmuseumxn--sandnessjen-o\
gbrahkkeravjufylkesbiblb\xE1jddarbajddarxn--laheadju-7yarennes\xF8yxn--koluokta-7ya57hxn--hgebostad-g3aleirfjordstorfjordbalsfjordb\xE5tsfjordbatsfjordmuos\xE1tbiev\xE1tloab\xE1t\
k\xE1r\xE1\u0161johkan\xF8tter\xF8yxn--mjndalen-64anordkappl\xE1hppilahppialstahaugsiljanverranr\xF8ykenroykenhaldenlyngenbergenhortenh\xF8nefosshonefosstroandinbeiarnvarggatosoyroos\xF8yro\
tromsoidrettmuosatbievatruovatloabatvoagattynsetnessetxn--indery-fyask\xE1nitskanitraholtr\xE5holtxn--ystre-slidre-ujbandebusarpsborgbearduxn--karlsy-fyahordalandjorp\
elandj\xF8rpelanddeatnuringsakers\xF8r-odalsor-odalxn--slt-elabringerikeaudnedalnittedalnissedalhemsedalslattumsurnadalxn--blt-elabelverumstj\xF8rdalnaustdalhjartdalgj\xF8v\
ikfyresdalhasviknarviklarvikgjovikmalvikgamviklenvikporsgrunnstjordalengerdaldrobakdr\xF8bakxn--msy-ula0hvestvagoyxn--vgan-qoaxn--ryken-vuaxn--lten-graxn--stfold-9\
xaxn--hpmir-xqaxn--lury-iram\xE1latvuopmimalatvuopmitysv\xE6rkirkenesbirkenesmoskenesb\xE1id\xE1rxn--fjord-lraxn--rdal-poabahcavuotnab\xE1hcavuotnaxn--frde-gralind\xE5sbearalvahk\
ixn--hobl-irar\xE1hkker\xE1vjuxn--loabt-0qav\xE5g\xE5\xE1lt\xE1bod\xF8sundlundrader\xE5deetnetimeholeauregrueoddavagavegaranatanaarnasolasulaaltalekafusavangbergkvam\xE5mliamlibokntinnroa\
ngranosenoslobodor\xF8stroststat\xE5motamotivgupriv\xF8yeroyerliermossvossxn--nvuotna-hwalusterlunnermarkerh\xE1bmerhabmerhvalerfjalerxn--rholt-mratysvarbaidarfitjargaularh\
\xE1pmirhapmirmelhusfosnes\xF8ksnesoksnestysneshemnesevenesflesbergeidsbergtonsbergt\xF8nsberglindasxn--sndre-land-0cbnamsosxn--srum-gra\xF8ystre-slidreoystre-slidrevestre-\
slidretrondheimbalestrandxn--langevg-jxaaustrheimxn--skjk-soavagsoyaveroysandoykarmoyfinnoytranoyvestbytranbysykkylvenxn--hyanger-q1aspjelkavikandasuoloxn--fl-z\
iaxn--drbak-wuastathellexn--sr-varanger-ggbtelemarkxn--bhcavuotna-s4axn--porsgu-sta26f\u010D\xE1hcesuolocahcesuoloakrehamn\xE5krehamnsand\xF8ykarm\xF8yfinn\xF8ytran\xF8yv\xE5gs\xF8yaver\xF8yna\
mdalseidxn--lesund-huabadaddjaxn--vegrshei-c0axn--btsfjord-9zagildesk\xE5lporsanguxn--trgstad-r1an\xE1vuotnanavuotnahammerfestxn--sgne-graxn--brnny-wuacibestadharstad\
narviikaeven\xE1\u0161\u0161ivestnesgjemnessandnesagdenesrennesoyxn--avery-yuaxn--tysvr-vrabearalv\xE1hkikongsbergspydebergrandabergxn--andy-iradavvesiidaxn--krdsherad-m8apors\xE1\
\u014Bgufredrikstadbjerkreimringeburennebuaurskog-holandnotteroyxn--vgsy-qoa0jxn--rmskog-byaskierv\xE1ivelandbyglandfrolandaurlandforsandxn--bjddar-ptamidsund\xE5lesundale\
sundfetsundfarsundovre-eiker\xF8vre-eikerakershusxn--moreke-juas\xF8rfold\xF8stfoldostfoldsorfoldh\xF8yangerhoyangerlevangerorkangertanangerxn--vestvgy-ixa6olillesandulstei\
nxn--rennesy-v1agranvinskjervoyxn--klbu-woalavagisxn--h-2faxn--ryrvik-byakafjordk\xE5fjordseljordfolkebiblxn--gjvik-wuajevnakerxn--kfjord-iuabudejjuxn--kranghke-b0\
axn--davvenjrga-y4axn--rland-uuaxn--ldingen-q1axn--mlselv-iuaxn--rady-iraxn--linds-prabrumunddalxn--ygarden-p1amo-i-ranaeidskogr\xF8mskogromskoghjelmelandxn--finny\
-yuaxn--sr-odal-q1axn--skjervy-v1aballangenkvanangenkv\xE6nangengratangenxn--hmmrfeasta-s4acvossevangensuohkanxn--rde-ulaxn--mli-tlaxn--ksnes-uuanordlandskanlandsk\
\xE5nlandsortlandfuoiskuxn--rros-graxn--hcesuolo-7ya35bxn--eveni-0qa01gagaivuotnag\xE1ivuotnaxn--seral-lradrammenmodalenmosjoenjan-mayentorskensteigengloppenxn--snes-\
poamatta-varjjatxn--sr-fron-q1aomasvuotnajessheimb\xE5d\xE5ddj\xE5xn--krager-gyaxn--kvfjord-nxaxn--asky-iraxn--snase-nraxn--bidr-5nacholt\xE5lenxn--vads-jraxn--jlster-byamo\
sj\xF8enxn--rst-0nastavernxn--ostery-fyaxn--oppegrd-ixaxn--sknit-yqaxn--risa-5naoppeg\xE5rdskiptvetrendalenholtalenxn--mot-tlaxn--lhppi-xqaxn--holtlen-hxaxn--srreisa-\
q1akopervikxn--muost-0qaxn--bmlo-grahokksundkvalsundegersundxn--karmy-yuaullensakerxn--hylandet-54axn--kvitsy-fyaxn--bod-2nalangev\xE5gberlev\xE5gkristiansandxn--rsta\
-frahornindalstj\xF8rdalshalsenstjordalshalsensandnessjoenh\xE1mm\xE1rfeastaxn--lrdal-sras\xF8r-fronsor-fronnord-odalkristiansundm\xE1tta-v\xE1rjjatvestv\xE5g\xF8ynesoddennotoddenbuske\
rud\xF8ygardenoygardensalangenlavangenralingenr\xE6lingenlodingenl\xF8dingenlea\u014Bgaviikalaakesvuemieleangaviikauenorgexn--srfold-byaaskvollxn--rskog-uuaxn--nry-yla5gxn--v\
ry-yla5ghammarfeastaxn--rhkkervju-01afxn--givuotna-8yakommunekrokstadelvanedre-eikerhagebostadh\xE6gebostadxn--berlevg-jxakviteseidxn--s-1faxn--l-1faxn--nmesjevuem\
ie-tcbafuosskomo\xE5rekemoarekexn--lt-liacxn--jrpeland-54asvalbardoppegardholmestrandtvedestrandsogndalsokndalarendalsunndalfolldalxn--krjohka-hwab49jlyngdaletneda\
lnorddalsaltdalgausdalskedsmovaksdalgjesdalstordalxn--frya-hraaarbortedrangedalxn--smna-graaurskog-h\xF8landxn--vg-yiabtjeldsundhaugesundlindesnesxn--mre-og-romsda\
l-qqbxn--dnna-gradyntmpheremerseineshacknetenterprisecloudmineaccomaorim\u0101oriorgmilcriiwigennetschoolhealthkiwigovtgeekxn--mori-qsacloudnsparliamentcomedorgcompr\
onetedugovmuseumwebsitekinservicebarsywebsitebuildereerobooktnasheimdnseero-stagetechcrscsslorigingohomecdbedeeeiemesecabgngilnlalplchfisiincnnoroptatitmtltruau\
hulumkdkukskjplvtrgrfrkrhrusesismycynzcznetinteduassoososcloudstgbetaaezaeuhkusjswzhatenadiarycdn77hoptozaptois-a-knightmyftpno-ipjpnddnssdpdnsspdnsbarsysweetpe\
pperis-a-bruinsfanis-very-sweetservegameis-a-soxfanhomelinuxcdn77-secureservebbsmisconfusedwebredirectblogsitefreedesktopcouchpotatofriestoolforgeaccesscamis-lo\
streadmyblogsmall-webfedorapeopleserveftpis-a-celticsfaniptimemywirepotagertwmailin-dslsellsyourhomeread-booksfreeddnscable-modemis-savednflfanufcfanmlbfanstuff\
-4-saleendoftheinternetin-vpnmy-firewallhomeftpis-localis-a-chefboldlygoingnowherewebhopselfipkicks-assroxatunkcamdvrfedoraprojectgotdnsdvrdnsdyndnspubtlspimien\
tahomeunixdontexistfedorainfracloudwmflabsfspagesbmoattachmentsteckidsfamilydsdnsaliasdynaliasnow-dnscloudnsdoomdnsduckdnsblogdnshomednsroutingthecloudendofinte\
rnetdsmynasip-dynamicpoivronhttpbinmyfirewallis-very-evilmysecuritycamerais-a-linux-userwmcloudis-a-geektuxfamilyis-a-candidatedoesntexistis-very-badhobby-siteg\
ame-hostaltervistais-foundis-a-patsfandnsdojohepforgepodzonedynservcollegefanis-very-goodfrom-meis-very-niceisa-geeknerdpolacmedsldingorgcomnomgobabonetedutungi\
ntasuddnmydoobontonanoupleskaemhlxmyboxrockyprvcydeuxfleurssolidresdraftbitflypodlivemeunrentvibekitdeedprodomgscanspdnscodebergheyflowstatichostlinkyhostmymagi\
cmeetsurgeblacktopsorgmilcomnomgobneteduorgcomeduiorgmilcomngonetedugovcloudns1337ngrokacorggogfamcomwebgobnetedugokgopgkpgovgosbiz1solpasaugumicsopozpapuwmwsrp\
rusiskwpspkppspkmpspokeoiawsawifoumsdnskokwpmuppuppsppiwwiwoowuzswkzoschrzpisdnwzmiuwwitdpssewsseumigugimoirmpinbwinbwiihupporzgwgriwupowwskrwioswuozstarostwoko\
nsulattmpccopruszkowmyspreadshopostrodakartuzyopolegminamediaustkazgorajgoraolawailawalomzawloclradombytomjaworznotargilubinkoninzagantorunkutnokepnonakloczests\
opotsanokturekplockslasksklepzarowlukowmedaidgdaorgmilrelcomnomatmgsmartneteduelkgovwawsossexbiztgorysejnytychypomorzeboleslawiechomesklepsdscloudunicloudzakopa\
nelegnicarawa-mazbydgoszczswidnikkrasnikwloclawekbielawamragowograjeworealestatebeskidykaszubymalopolskaprzeworskswiebodzinlecznadfirmaszkolawarmiagdyniamiastak\
azimierz-dolnymalborkswidnicadlugolekaostrolekapodlasieelblagtravelsimplesitezachpomormielecszczecinnieruchomosciwalbrzychlezajsklublinbedzinpoznanwielunmielnoo\
leckostarachowicedkontopowiatwroclawrybniksuwalkileborkslupskgdanskostrowwlkptarnobrzegtourismwegrowkrakowglogowyou2pilanysamailwrocinfoagroautobeepshoppriviqhs\
lapypiszlodzcfolksecommerce-shopmazurypulawyskoczowrzeszowpomorskiezgierzkaliszolkuszlowiczostrowiecsosnowiecmazowszewodzislawbialowiezazgorzeleckatowicepabiani\
cejelenia-gorawolominkarpaczsieradznowarudaczeladzkonskowolaskierniewiceswinoujscieturystykabieszczadycieszynketrzynolsztynbialystokbabia-goraprochowicewarszawa\
stalowa-wolapolkowicegorlicegliwiceponiatowalimanowalubartowaugustowkobierzyceopocznognieznoszczytnokolobrzegshoparenapodhalebielskoklodzkostargardcoshipatwithp\
layitownnamecoorgnetedugovacorgcomproestnetedugovbiznameislaprofinfoprodrechtngrokmedaaaacacpaenglawjurbarenterbarsykeeneticavocatacctcloudnsorgcomsecplonetedug\
ov123paginaweborgcomnetintedugovnomepublidkinbarsygovx443cloudnsorgmilcomnetedugovcooporgmilcomschnetedugovnamecomcanvarnetlibassoaemclantmcontstoreorgcomnomrec\
wwwbarsyfirminfoshopartsv6stackitmyddnswebspacelima-cityacincooxorgedugovbarsybrendlyhbvpsvpsspectrumlandinghostingacppmordoviamcprecbgorgmilcomspbnetintedumskn\
ovgovbirrasmcdirmytisvladimirnalchikadygeyamarinepyatigorskmyjinobashkiriaeurodirvladikavkazna4ugroznykustanaikalmykiacldmaildagestanhostingirancloudappssmferri\
tebuildcloudcanvaliaravalrwxwixdevelopmentagentlabappwritemigrationneedleverceldatabasestackitcodereplxverfrmrravendbsanityonporterlovablemistralaccoorgmilnetgo\
vcoopmedorgcompubschnetedugovservicemecomygovorggovtvmedorgcomnetedugovinfoedgfacbmlonihkutwpsryxzbdtmacfhppmyspreadshopbrandpartiorgcomfhvpress123minsidaitcoul\
dbeworlanbibkommunalforbundfhskiopsyskomvuxkomforbnaturbruksgymnloginlineorgcomnetedugovenscaledeuusentsurgebotdaxportorgmilcomnetgovnowteleporthashbangsboxbear\
lyplatformlovablebarsyshopwarebasehoplixbarsyonlinemsf5is-agitpagewawamscofigma-govgreybullcaffeinefigmacanvaceeroelfsoltstscwputernippybarsywirechunkapplipplis\
upportchatgptsquareomniweopensocialcpanelplaycodefusebasenotionnovecorewpsquaredpreviewjelecyonbyensrhtklivfastvpspieboxconvexmedusajsjouwwebheyflowskyscribepla\
tformshdocsflowyloginlineartifenmadethissourcecraftclouderarunableagentalorgorgcomartedugouvunivmeorgcomnetedugovzitesurveysstatichfheiyumanusdeepdynamicxs4allp\
rojectmyfastubervibehostapp-ionosdeployagentmecoorgcomschnetedugovbizcncostoreorgmilcomneteduembaixadaconsuladokiraranohoprincipesaotomeheliohobarsystorebasesho\
pwaresellfyaisanityabkhaziavologdamordoviapenzalenugsochinavoiexnetspbmsknovnorth-kazakhstanashgabadkareliaarmeniageorgiavladimirnalchikivanovobukharaadygeyakha\
kassiakalugakrasnodarjambylaktyubinsktroitskbryanskobninskkurganazerbaijanpokrovskbashkiriatselinogradvladikavkazmurmansktulatuvamangyshlaktashkentchimkentgrozn\
ykaragandatermezarkhangelskkustanaikalmykiabalashoveast-kazakhstankaracoldagestantogliattibarsyredorgcomgobedumirenaccoorgjelasticdiscourseapplayerbasecleverapp\
srunableschacmiincogoornetonlineshopcogoorgmilcomwebnicnetintedugovbiznametestcoorgmilcomnomnetedugovorangecloudpersoindorgcomfinnatnetgovensmincomtourismintlin\
fox0611orgmilcomnetedugovquickconnectvpnplusprequalifymeaddrmyaddrwadlnctvavdrk12orgmilpolbeltelcomwebgennetedutskkepgovbbsbiznameinfocoorgmilcompronetedugovbiz\
nameinfobetter-thanworse-thansakurafromdyndnson-the-webmymailerorgmilurlcomneteduidvgovmydnsgameclubebizmeneacsccogotvorhotelmilmobiinfovodteiflgplkmsmsbcckhinc\
ndnvncoztltmkckppzpdprvcvkvlvcrkrkscxuzchernovtsyrivneyaltaodesavolynrovnolutskltdinforgcomnetedugovbizvinnicazhitomirternopilpoltavakropyvnytskyizaporizhzhiase\
vastopolsebastopoluzhgoroduzhhorodkharkovkharkivvinnytsiakhmelnytskyizaporizhzhecrimeaodessazhytomyrnikolaevcherkassydonetskluganskluhanskkirovogradivano-franki\
vskchernivtsikrymkievkyivlvivsumyzakarpattiamykolaivcherkasychernigovkhersonchernihivdnipropetrovskdnepropetrovskkhmelnitskiyneacsccogoorusorgmilcomedugovmyspre\
adshopno-ipbarsybarsyonlinelayershiftnh-servretrosnubapicampaignservicelugaffinitylotteryweeklylotteryraffleentrygluglugsmeaccoindependent-inquestnimsitecopropy\
mntkk5ltdorgplcschnetgovnhsbarsyindependent-commissionindependent-reviewpolicepublic-inquiryindependent-panelconnhospwwxxindependent-inquiryroyal-commissionorac\
legovcloudappscck12libaws-govccphxcclibpvtparochchtrcck12libcceatonk12coglibtecgendstmusann-arborwashtenawcck12glghcck12sealibforksolympiabainbridge-islkeyporth\
oquiamyarrow-pointcentraliaport-townsendsequimport-ludlowrentonsilverdalebremertonredmondsheltonbellevueport-orchardport-angeleskingstonchehalisaberdeengig-harb\
orseattlepoulsboidmdndsddemenegacalamaiavawapailalflnmdcncscohnhmihiviwiriinmntnmocoutvtctmtgunjokakwvnvprarorasmskstxwynykyazisadninsnngosrvis-byservernamepoin\
ttoenscaledland-4-salefreeddnsstuff-4-saleazure-apic-omnoipdatabricksappscloudnsgolffanheliohostazurewebsitesgvorgmilcomgubneteducoorgcomnetd0egvorgmilcomnetedu\
govmydnsiacostoree12orgmilcomnomwebgobbibrectecnetintedugovraremprendefirminfoartseducok12orgcomnethidnsadidacaionioapsonlahanamhanoicamauhueorgcompronetintedug\
ovbizbacninhtayninhhoabinhnamdinhtravinhhaiphongvinhlonghaiduongquangnamquangtrithuathienhuequangninhbacgianghaugiangquangbinhsoctrangbentrethanhphohochiminhdan\
angkontumhatinhkhanhhoathanhhoahealthgialailaocaiyenbaibackanngheanlonganphuyenphuthocanthodaklakdongnainameinfovinhphucdongthapkiengiangtiengiangquangngailaich\
aulangsonlamdongdaknonghagiangangiangcaobangbinhduongninhthuanbinhthuanbaclieuthaibinhninhbinhbinhdinhtuyenquanghungyenbaria-vungtauthainguyendienbienbinhphuocs\
chbizputerpubatomsorgcomnetedugovcloud66advisormypetsdyndnsxn--8dbq2axn--4dbgdty6cxn--5dbhl8dxn--hebda8bxn--80auxn--d1atxn--c1avgxn--o1acxn--o1achxn--90azhxn--5\
5qx5dxn--uc0atvxn--od0algxn--wcvs22dxn--gmqw5axn--mxtq1mxn--12c1fe0brxn--h3cuzk1dixn--12co0c3b4evaxn--12cfi8ixb8lxn--o3cyx2axn--m3ch0j3axn--j1adpxn--90amcxn--90\
a1afxn--h1ahnxn--j1ael8bxn--h1alizxn--c1avgxn--j1aefxn--80aaa0cvacxn--41acaffeineexeopentunnelbotdashtelebitorginttmaccoagricorgmilnomwebnicngonetaltedugovlawni\
sschoolgrondaraccoorgmilcomschnetedugovbizinfoprg1-zeropseurekatritonstackitlimazeropsaccoorgmilgov\u044F\u0441\u043F\u0431\u043E\u0440\u0433\u043A\u043E\u043C\u043C\u0441\u043A\u0431\u0438\u0437\u043C\u0438\u0440\u0441\u0430\u043C\u0430\u0440\u0430\u043A\u0440\u044B\u043C\u0441\u043E\u0447\u0438\u0430\u043A\u043E\u0434\u043F\u0440\u043E\u0440\u0433\u043E\u0431\u0440\u0443\u043F\u0440\u05E6\u05D4\u05DC\u05DE\u05DE\u05E9\u05DC\u05D9\u05E9\u05D5\u05D1\u05D0\u05E7\
\u05D3\u05DE\u05D9\u05D4\u0E2D\u0E07\u0E04\u0E4C\u0E01\u0E23\u0E18\u0E38\u0E23\u0E01\u0E34\u0E08\u0E23\u0E31\u0E10\u0E1A\u0E32\u0E25\u0E28\u0E36\u0E01\u0E29\u0E32\u0E17\u0E2B\u0E32\u0E23\u0E40\u0E19\u0E47\u0E15\u6559\u80B2\u7DB2\u7D61\u7D44\u7E54\u516C\u53F8\u653F\u5E9C\u500B\u4EBA\uB2F7\uB137\uD55C\uAD6D\u6FB3\u95E8\u65B0\u95FB\u6FB3\u9580\u8054\u901A\u5BB6\u96FB\u5609\u91CC\u62DB\u8058\u901A\u8CA9\uB2F7\uCEF4\uC0BC\uC131\u30B3\u30E0\u10D2\u10D4\u0431\u0433\u0440\u0444\u0435\u044Eadcdbdgdidmdsdtdaebedeeegeiejekemenepereseveyegabacalamanauavapaqasazacfbfafgfn\
fpfwftfbgcgagggegkgngmgsgpgvgtgugilmlnlalclglplsltlhmimjmkmmmomambmcmdmfmgmzmpmsmtmgbbblbsbecccacnclcmcvctcscmhkhghchbhthphshlinikifigiaibicivisikninhnmncnbngns\
npnvntnjoionomobocoaofodorosotoptstttytatbtetgtithtmtltrusuvuaucueuguhulumunufjdjbjtjsjlkmkhkfkdkcktkukskpkgpmpnpkpjpgqaqmqiqsvtvcvbvmvlvrwpwtwzwbwcwawgwkwmwtrs\
rprgrfrercrbrarnrmrlrkrirhrwsusrssspsgsesbsaslsmsissxmxaxcxuypysylymykygybycyuztzsznzmzkzdzczbzaz\u03B5\u03BB\u03B5\u03C5\u4E16\u754C\u53F0\u7063\u8D2D\u7269\u516C\u76CA\u70B9\u770B\u81FA\u7063\u7F51\u7EDC\u66F8\u7C4D\u5728\u7EBF\u7F51\u7AD9\u624B\u673A\u673A\u6784\u5927\u62FF\u6E38\u620F\u4FE1\u606F\u53F0\u6E7E\u8C37\u6B4C\u6148\u5584\u5546\u6807\u9999\u6E2F\u4E2D\u56FD\u9910\u5385\u7F51\u5740\u4E2D\u570B\u5546\u57CE\u98DF\u54C1\u5FAE\u535A\u653F\u52A1\u79FB\u52A8\u96C6\
\u56E2\u516C\u53F8\u516B\u5366\u5546\u5E97\u5065\u5EB7\u7F51\u5E97\u653F\u5E9C\u65F6\u5C1A\u4F5B\u5C71\u4E2D\u4FE1\u5A31\u4E50\u5E7F\u4E1C\u4F01\u4E1Ahomedepotengineering\u0627\u0645\u0627\u0631\u0627\u062Arepublicankuokgroupversicherungchannelcitadelxn--pgbs0dhxn--b4w605ferdstatebankwebsitexn--mgb9awbf\u4E9A\u9A6C\u900A\u6DE1\u9A6C\u9521aliba\
baxn--ngbc5azdxn--mgbbh1axn--45br5cyltoshibabuildworldcloudtradeguideplacespacedancemoviephoneprimesmilebiblestyleappleazurestoreskypegripexn--l1accdrivelotteho\
rsehouseleasechasereisestadahondaomegaaetnaamicaninjanokiamediadeltavodkaedekaosakapizzaslingemailgmailtirolshelltmallfinallegaltotalhotelamfamforumrehabmusicci\
ticricohcoachwatchboschearthfaithirishmiamiarchidubaiguccipraxi\u307F\u3093\u306A\u30B9\u30C8\u30A2\u30BB\u30FC\u30EBcanonsalononionnikonepsonkoelngreensevencrownikanoradioaudioweiboglobopromogalloyahoocis\
corodeovideomangobingotokyovolvolottokyotophotosmartsportquesttrusthyattjetztadultcymrubaidutushuxn--kprw13dubankclickblackmerckgroupsharpcheapnowtvxn--h2brj9c\u05E7\
\u05D5\u05DD\u0570\u0561\u0575\u043E\u0440\u0433\u0441\u0440\u0431\u043C\u043E\u043D\u043A\u043E\u043C\u0431\u0435\u043B\u043C\u043A\u0434\u049B\u0430\u0437\u0440\u0443\u0441\u0443\u043A\u0440\u0645\u0635\u0631\u0642\u0637\u0631\u0639\u0631\u0628\u0643\u0648\u0645dadcfdmedwedredphdthdbidpidkrdmsdltdiceonewmeglemoerwecfageacbanbambaaaammakianraspacpaaxawtfbcgaegongingaigvigorgdo\
gdhlmilrilonlaolloluoljllcalgalnflafltelsrlfrllplkimibmcamcombommomifmabbjcbscbwebcabnabtabmlbpubabcbbcnecincpncllcstcwtcpwcnyckfhbzhovhmoiskiobisbitcifyituipin\
vinwinxincbnbcnmanfangdnmenrenkpnmtnyunrunfununobiojioriohbogmofooboooooacoecoceongoproartistottnttbbtcateatlatvetpetbetnethktmitfitintjothotgotdotbotprueduicuj\
njyouinknhktdkappsapgapmapdnptopgopllpjmpzipvipripesqtrvdtvitvdevmovgovhivnrwlawsewnewbmwwownowhowdvrftrmtrsfrbarcartvscrseusawsupsubssbsadsddsldssasbmsmlsxxxbo\
xfoxgmxtjxsextaxbuyflydiysoyjoyskypaydaygayxyzanzbizwebersenerpokerlameractortatarsolar\u0EA5\u0EB2\u0EA7\u0E04\u0E2D\u0E21\u0E44\u0E17\u0E22tourslocusnexuslexusgiftsbeatsboatspartspressglassswiss\u0915\u0949\u092E\u0928\u0947\u091Ftir\
esgivescodeshomesgamestunesshoescardswalesloansvegastoolsdealsautosparis\u30D5\u30A1\u30C3\u30B7\u30E7\u30F3workssucksrocksxeroxforexfedexpartylillymoneystudyrugbytoraytoday\u4E2D\u6587\u7F51xn--unup4y\u5929\u4E3B\u6559\u98DE\
\u5229\u6D66\u65B0\u52A0\u5761enterprises\u6211\u7231\u4F60\u5609\u91CC\u5927\u9152\u5E97christmasxn--fct429kholdingsxn--8y0a063axn--mgbx4cd0ablifestyleabogadoallstatenetbank\u0643\u0627\u062B\u0648\u0644\u064A\u0643xn--s9brj9cxn--gk3at1ebestbuycharityxn--55qx\
5dmicrosoftpropertybasketballhomegoodscorsicajewelrygallerygrocerysurgerycountrybrusselsverisignferreroxn--czr694bhdfcbankcommbanksoftbank\u067E\u0627\u0643\u0633\u062A\u0627\u0646\u067E\u0627\u06A9\u0633\u062A\u0627\u0646nextdire\
ct\u0627\u0644\u0633\u0639\u0648\u062F\u064A\u0647\u0627\u0644\u0639\u0644\u064A\u0627\u0646xn--h2brj9c8cxn--80adxhksshikshaxn--mgbai9azgqp6jcuisinellabarclayscatholicxn--kpry57dcompanyxn--xhq521bblackfridayxn--mgba3a3ejtsandvikxn--d1a\
cj3bacademydownload\u0645\u0644\u064A\u0633\u064A\u0627xn--j1amhxn--w4r85el8fhu5dnraipirangaathletaxn--fhbeixn--mgbqly7cvafrzuerichxn--c2br7g\u0B87\u0BB2\u0B99\u0BCD\u0B95\u0BC8contractorsxn--io0a7igraphicsinsurancetemas\
ekxn--xkc2al3hye2amotorcyclesphotographydirectoryplumbingxn--vhquvclothingtrainingcleaningwilliamhilllightingxn--mgba3a4f16ashoppingcateringeducationokinawapict\
uresventuresproductionsxn--9et52uwalmart\u0D2D\u0D3E\u0D30\u0D24\u0D02supportrealestatecapitalonexn--nqv7fs00emaauspostfloristdentistxn--qxamgodaddybradescobargainsmitsubishikerryhotels\
xn--9dbq2axn--3pxu8kimmobilienxn--fjq720axn--mgbtx2bholidaymckinseymadridbusinessbuildersxn--4gbrim\u043C\u043E\u0441\u043A\u0432\u0430\u0627\u0644\u0633\u0639\u0648\u062F\u06CC\u0629coffeedegreelacaixapartnersalsaceofficeabbvievo\
yageorangegeorgeonlinechromemobilekindlegoogleoraclecircleschulesecureinsurexn--mgba7c0bbn0aestatexn--mgbc0a9azcgcruisehangoutxn--vuq861bxn--42c2d9arexrothfires\
toneuniversityxn--nnx388alifeinsuranceextraspace\u043E\u043D\u043B\u0430\u0439\u043Dverm\xF6gensberatersoftwarexn--fiqs8sxn--mgbab2bdxn--w4rs40ltienda\u092D\u093E\u0930\u0924\u092E\u094Dafricatoyotaotsukasakuracameracreditc\
ardnagoyaconsultingnetworktheatermonsterprogressivepioneerxn--55qw42gracingdatingvotingvikinglivinggivingxn--bck1b9a5dre4cbrotherweatherjoburg\u0641\u0644\u0633\u0637\u064A\u0646lplfinancial\
xn--clchc0ea0b2g2a9gcdfutbolschoolsocialglobaldentalwoodsidechanelairtelmatteltravelrealtorwebcamstream\u0C2D\u0C3E\u0C30\u0C24\u0C4Dunicomalstomxn--nodexn--6frz82gmuseumfurniturexn--rv\
c1e0am3exn--mix891faccenturexn--11b4c3dismailineustardiscountquebeccomsecclinicservicesxn--y9a3aqxn--c1avgswatchchurchsearch\u0627\u0644\u0627\u0631\u062F\u0646marketingcontacthealthmonashsh\
oujisanofitaipeiamericanexpresssuzuki\u30A2\u30DE\u30BE\u30F3\u30AF\u30E9\u30A6\u30C9\u30DD\u30A4\u30F3\u30C8bharti\u30B0\u30FC\u30B0\u30EBxn--mgberp4a5d4armemorialxn--1qqw23alondonmormoninstitutevisionbostonnortoncouponmaisonamazonvirginbe\
rlindesigndurbanolayannissananquanhitachikaufengardenreisenbayerntechnologydatsunxn--90a3aclatinocasinostudiophysioxn--ngbe9e0apharmacytattootaobaoaramcoexpertr\
eportabbottdirectselectimamatfairwindspictettargetmarketintuittravelersinsurancecreditdupontryukyusuppliesxn--tckwebnpparibasschmidtmerckmsdyodobashirestaurantb\
ridgestonecricketxn--fpcrj9c3dbostikbroadwayattorneylefrakemerckxn--fiq228c5hscareersfarmerswinnersflowersxn--wgbh1cguitarsxn--54b7fta0ccxn--p1acfmakeupgallupla\
ndroverxn--kcrx77d1x4agoldpointbauhausxn--mgbayh7gpahiphopplaystationxn--mgba3a4fraxn--eckvdtc9dhyundaixn--gckr3f0fistanbulticketsmarketsflightschintaireviewsxn\
--3e0b707ewindowsxn--fiqz9sfinancialxn--fzys8d69uvgm\u0627\u0628\u0648\u0638\u0628\u064Adiscoverreview\u09AC\u09BE\u0982\u09B2\u09BExn--5su34j936bgsgmoscowobserverapartments\u0434\u0435\u0442\u0438\u0627\u0631\u0627\u0645\u0643\u0648\u0441\u0430\u0439\u0442eurovisionxn--i1b6b1a6a2exn-\
-xkc2dl3a5ee0h\u062A\u0648\u0646\u0633\u0645\u0648\u0642\u0639\u0628\u0627\u0631\u062A\u0680\u0627\u0631\u062A\u0634\u0628\u0643\u0629\u0639\u0645\u0627\u0646\u0628\u064A\u062A\u0643\u0639\u0631\u0627\u0642readkredbondlandbandfundfoodprodgoldfordtubecafesafelifeggeeieeefreefagepagegugezonewinememenamegamesaleablebikeni\
kelikecarecbreherefiresaveloveliveblueartedatesitevotecaseluxebofamodaltdaasdatiaayogasinavanashiaasiajavabbvatevavivadatazaraarpacasavisasncfprofmaifsurfgolfdv\
agsongbingpingwangkpmggoogblogpohlfailcooldellcalldeallidlsarlfilmteamroomfarmimdbarabclubhdfcicbchsbcgmbhrichtechfishdishcashminiernikddiaudiwikimobitaxicitiki\
widesiqponskinloanakdnwienopenporncerntownimmolimoolloinfonicofidolegosaxozeroaerovivoautovotomotofastbestresthostpostnextlgbtchatseatgiftmeetdietreitmintrentge\
ntspotscotguruitausohumenucyoubanklinkpinkdclktalksilkbookseekworkrsvpaarpjeepshopcoophelpcamppccwshowbeerstarruhrflirweirhaircarsparsjprshausplusnewstipstoysjo\
bskidsfanspicsdocsxboxamexsexynavycitysonyarmyallybabyplaydeliverybuzzgbizlamborghiniphilips\u0DBD\u0D82\u0D9A\u0DCF\u0CAD\u0CBE\u0CB0\u0CA4fitnessexpresslanxesspfizercenterwalterlawyersoccercareerkos\
herbrokerlockerdealerdoctorauthorxn--mgbqly7c0a67fbcverm\xF6gensberatungjaguarxn--pssy2uxn--hxt814eflickrrepairrogersairbusxn--mgbai9a5eva00beventsyachtsxn--t60b56\
a\u09AD\u09BE\u09F0\u09A4\u09AD\u09BE\u09B0\u09A4\u092D\u093E\u0930\u0924\u092D\u093E\u0930\u094B\u0924viajeshermeshughesxn--j1aef\u0938\u0902\u0917\u0920\u0928villas\u0B2D\u0B3E\u0B30\u0B24claimshotels\u0AAD\u0ABE\u0AB0\u0AA4zapposphotosjuegoscondostatamotorsgratistennis\u0A2D\u0A3E\u0A30\u0A24tkmaxxtjmaxxschaeffleryandexxn--80\
aswgrealtysafetybeautyluxuryxn--3ds443gsupplyfamilyxn--o3cw4hhockeysydneyxn--90aenissayalipayenergycomputeragencyxn--rovu88b\u96FB\u8A0A\u76C8\u79D1xn--gecrj9cstatefarmaccountantaq\
uarelleolayangroup\u9999\u683C\u91CC\u62C9xn--p1ai\u7EC4\u7EC7\u673A\u6784xn--1ck2e1bxn--mgbt3dhdschwarz\u0645\u0648\u0631\u064A\u062A\u0627\u0646\u064A\u0627abudhabinowruzkomatsufujitsuhospitalxn--80asehdbxn--mgbtf8flxn--j6w193gxn--yfro4i67opru\
dentialxn--flw351ecruisescoursesrecipesxn--e1a4cferrarixn--ses554gxn--wgbl6awatchesstaplessinglesxn--mgbcpq6gpa1axn--otu796dpropertiescreditunionxn--mgbah1a3hjk\
rdstockholmhisamitsu\u0627\u0644\u0633\u0639\u0648\u062F\u064A\u0629stcgroupdomainsoriginscouponsbloombergclubmedfroganslimitedxn--80aqecdr1aexposedinternationalequipmentbarclaycardxn--q7ce6axn--mgbi4\
ecexpprotectionassociatesconstructionxn--cck2b3bxn--45q11candroidfoundation\u05D9\u05E9\u05E8\u05D0\u05DCxn--mgbca7dzdocliniqueboutiqueengineerxn--qxa6asystemsfirmdalefashionauctionxn--\
nqv7finfinitirentalsreliancetradingweddingfishinghostinggentingbookingcookingxn--3hcrj9cgraingerxn--czrs0tdemocratsamsungyokohamaxn--h2breg3evexn--nyqy26alundbe\
ckmelbournevacationssolutionsfrontierxn--vermgensberatung-pwbmanagementxn--cg4bkixn--mgb2ddeslincolnhamburgsandvikcoromantblockbusterairforcebarefootxn--4dbrk0c\
einvestmentsfeedbackcommunityxn--ngbrx\u0627\u0644\u0628\u062D\u0631\u064A\u0646diamondsamsterdamhealthcareredumbrellaxn--mxtq1mxn--2scrj9cagakhanxn--mgbpl2fh\u043A\u0430\u0442\u043E\u043B\u0438\u043Acaravan\u0B9A\u0BBF\u0B99\u0BCD\u0B95\u0BAA\u0BCD\u0BAA\u0BC2\u0BB0\u0BCDrichardlimor\
tgageamericanfamilyxn--fzc2c9e2cscholarshipssaarlandxn--imr513nvlaanderensamsclubgoodyearkitchen\u0B87\u0BA8\u0BCD\u0BA4\u0BBF\u0BAF\u0BBEweatherchannelallfinanzxn--kput3i\u0627\u0644\u0633\u0639\u0648\u062F\u06CC\u06C3xn--90aisxn--efv\
y88h\u0627\u0644\u062C\u0632\u0627\u0626\u0631xn--mgbaam7a8hexchangejpmorganxn--tiq49xqyjfidelitysecurityxn--mk1bu44cwanggouxn--fiq64bxn--6qq986b3xlxn--mgbbh1a71exn--80ao21amarshallsxn--5tzm5gtra\
velerspanasoniclatrobeyoutubeaccountantsxn--rhqv96gxn--cckwcxetdanalyticsxn--ygbi2ammx\u0628\u0627\u0632\u0627\u0631\u0628\u06BE\u0627\u0631\u062A\u0633\u0648\u0631\u064A\u0629organicfresenius\u0633\u0648\u0631\u064A\u0627xn--9krt00axn--qcka1pmcxn--jlq480n2rgd\
eloittesciencefinancexn--jvr189mxn--30rr7yhomesensehotmailbaseballfootballleclercboehringerxn--q9jyb4cxn--mix082f\u0627\u0644\u064A\u0645\u0646\u0647\u0645\u0631\u0627\u0647politie\u0633\u0648\u062F\u0627\u0646\u0627\u064A\u0631\u0627\u0646\u0627\u06CC\u0631\u0627\u0646netflixyamaxunx\
n--lgbbat1ad8jcollegestoragecapetowncolognekerrypropertiesxn--mgbgu82axn--ogbpf8flxn--czru2dwhoswhociprianilasallexn--g2xx48cforsalebanamexaudiblexn--vermgensbe\
rater-ctbxn--zfr164bericssonvanguardxn--45brj9cindustriestheatremarriottxn--3bst00mcomparexn--mgberp4a5d4a87gcapitaldigital\u0627\u0644\u0645\u063A\u0631\u0628barcelonashangrilaxn--d1alfcalv\
inkleinwwwcitysapporokawasakinagoyasendaikobekitakyushuyokohamackjp",rulesRoot=687,exceptionsRoot=691,charCodeAt=String.prototype.charCodeAt,numberOfNodes=nodeFlags.
length,numberOfEdges=edgeLength.length,edgeOffset=new Uint32Array(numberOfEdges),edgeHash=new Uint32Array(numberOfEdges),wildcardEdge=new Int32Array(numberOfNodes).
fill(-1);for(let node=0,offset=0;node<numberOfNodes;node+=1)for(let edge=edgeStart[node];edge<edgeStart[node+1];edge+=1){edgeOffset[edge]=offset;const end=offset+
edgeLength[edge];let hash=5381;for(let i=end-1;i>=offset;i-=1)hash=hash*33^labelText.charCodeAt(i);edgeHash[edge]=hash>>>0,edgeLength[edge]===1&&labelText.charCodeAt(
offset)===42&&(wildcardEdge[node]=edge),offset=end}let matchNode=-1,matchStart=0,matchEnd=0;function labelEquals(edge,hostname,start,length){if(edgeLength[edge]!==
length)return!1;const offset=edgeOffset[edge];for(let i=0;i<length;i+=1)if(labelText.charCodeAt(offset+i)!==hostname.charCodeAt(start+i))return!1;return!0}function findEdge(node,hash,hostname,start,length){
let lo=edgeStart[node],hi=edgeStart[node+1];for(;lo<hi;){const mid=lo+hi>>>1,value=edgeHash[mid];if(value<hash)lo=mid+1;else if(value>hash)hi=mid;else{for(let e=mid;e>=
lo&&edgeHash[e]===hash;e-=1)if(labelEquals(e,hostname,start,length))return e;for(let e=mid+1;e<hi&&edgeHash[e]===hash;e+=1)if(labelEquals(e,hostname,start,length))
return e;return-1}}return-1}function walk(hostname,root,allowedMask){let node=root,end=hostname.length,hash=5381;matchNode=-1;for(let i=hostname.length-1;i>=0;i-=
1){const code=charCodeAt.call(hostname,i);if(code===46){const start=i+1;let edge2=findEdge(node,hash>>>0,hostname,start,end-start);if(edge2===-1&&end!==start&&(edge2=
wildcardEdge[node]),edge2===-1)return matchNode!==-1;node=edgeChild[edge2],(nodeFlags[node]&allowedMask)!==0&&(matchNode=node,matchStart=start,matchEnd=end),end=
i,hash=5381}else hash=hash*33^code}let edge=findEdge(node,hash>>>0,hostname,0,end);return edge===-1&&end!==0&&(edge=wildcardEdge[node]),edge!==-1&&(node=edgeChild[edge],
(nodeFlags[node]&allowedMask)!==0&&(matchNode=node,matchStart=0,matchEnd=end)),matchNode!==-1}function suffixLookup(hostname,options,out){if(fastPathLookup(hostname,
options,out))return!1;const allowedMask=(options.allowPrivateDomains?2:0)|(options.allowIcannDomains?1:0);if(walk(hostname,exceptionsRoot,allowedMask))return out.
isIcann=(nodeFlags[matchNode]&1)!==0,out.isPrivate=(nodeFlags[matchNode]&2)!==0,out.publicSuffix=hostname.slice(matchEnd+1),!0;if(walk(hostname,rulesRoot,allowedMask))
return out.isIcann=(nodeFlags[matchNode]&1)!==0,out.isPrivate=(nodeFlags[matchNode]&2)!==0,out.publicSuffix=hostname.slice(matchStart),!1;out.isIcann=!1,out.isPrivate=
!1;const lastDot=hostname.lastIndexOf(".");return out.publicSuffix=lastDot===-1?hostname:hostname.slice(lastDot+1),!1}const RESULT=getEmptyResult();function parse(url,options){
return parseImpl(url,5,suffixLookup,options,getEmptyResult())}function getHostname(url,options){return resetResult(RESULT),parseImpl(url,0,suffixLookup,options,
RESULT).hostname}function getPublicSuffix(url,options){return resetResult(RESULT),parseImpl(url,2,suffixLookup,options,RESULT).publicSuffix}function getDomain(url,options){
return resetResult(RESULT),parseImpl(url,3,suffixLookup,options,RESULT).domain}function getFullDomain(url,options){resetResult(RESULT);const result=parseImpl(url,
3,suffixLookup,options,RESULT);return result.domain===null?null:result.hostname}function getSubdomain(url,options){return resetResult(RESULT),parseImpl(url,4,suffixLookup,
options,RESULT).subdomain}function getDomainWithoutSuffix(url,options){return resetResult(RESULT),parseImpl(url,5,suffixLookup,options,RESULT).domainWithoutSuffix}
exports.FB=getDomain,__webpack_unused_export__=getDomainWithoutSuffix,__webpack_unused_export__=getFullDomain,__webpack_unused_export__=getHostname,__webpack_unused_export__=
getPublicSuffix,__webpack_unused_export__=getSubdomain,__webpack_unused_export__=parse}),77380:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.
r(_wpe_),_wpr_.d(_wpe_,{Cookie:()=>Cookie,CookieJar:()=>CookieJar,MemoryCookieStore:()=>MemoryCookieStore,ParameterError:()=>ParameterError,PrefixSecurityEnum:()=>PrefixSecurityEnum,
Store:()=>Store,canonicalDomain:()=>canonicalDomain,cookieCompare:()=>cookieCompare,defaultPath:()=>defaultPath,domainMatch:()=>domainMatch,formatDate:()=>formatDate,
fromJSON:()=>fromJSON2,getPublicSuffix:()=>getPublicSuffix,parse:()=>parse2,parseDate:()=>parseDate,pathMatch:()=>pathMatch,permuteDomain:()=>permuteDomain,permutePath:()=>permutePath,
version:()=>version});var _wp0=_wpr_(20935);function pathMatch(reqPath,cookiePath){return!!(cookiePath===reqPath||reqPath.indexOf(cookiePath)===0&&(cookiePath[cookiePath.
length-1]==="/"||reqPath.startsWith(cookiePath)&&reqPath[cookiePath.length]==="/"))}var SPECIAL_USE_DOMAINS=["local","example","invalid","localhost","test"],SPECIAL_TREATMENT_DOMAINS=[
"localhost","invalid"],defaultGetPublicSuffixOptions={allowSpecialUseDomain:!1,ignoreError:!1};function getPublicSuffix(domain,options={}){options={...defaultGetPublicSuffixOptions,
...options};const domainParts=domain.split("."),topLevelDomain=domainParts[domainParts.length-1],allowSpecialUseDomain=!!options.allowSpecialUseDomain,ignoreError=!!options.
ignoreError;if(allowSpecialUseDomain&&topLevelDomain!==void 0&&SPECIAL_USE_DOMAINS.includes(topLevelDomain)){if(domainParts.length>1){const secondLevelDomain=domainParts[domainParts.
length-2];return"".concat(secondLevelDomain,".").concat(topLevelDomain)}else if(SPECIAL_TREATMENT_DOMAINS.includes(topLevelDomain))return topLevelDomain}if(!ignoreError&&
topLevelDomain!==void 0&&SPECIAL_USE_DOMAINS.includes(topLevelDomain))throw new Error('Cookie has domain set to the public suffix "'.concat(topLevelDomain,'" wh\
ich is a special use domain. To allow this, configure your CookieJar with {allowSpecialUseDomain: true, rejectPublicSuffixes: false}.'));const publicSuffix=(0,_wp0.
FB)(domain,{allowIcannDomains:!0,allowPrivateDomains:!0});if(publicSuffix)return publicSuffix}function permuteDomain(domain,allowSpecialUseDomain){const pubSuf=getPublicSuffix(
domain,{allowSpecialUseDomain,ignoreError:!0});if(!pubSuf)return;if(pubSuf==domain)return[domain];domain.slice(-1)=="."&&(domain=domain.slice(0,-1));const parts=domain.
slice(0,-(pubSuf.length+1)).split(".").reverse();let cur=pubSuf;const permutations=[cur];for(;parts.length;){const part=parts.shift();cur="".concat(part,".").concat(
cur),permutations.push(cur)}return permutations}var Store=class{constructor(){this.synchronous=!1}findCookie(_domain,_path,_key,_callback){throw new Error("find\
Cookie is not implemented")}findCookies(_domain,_path,_allowSpecialUseDomain=!1,_callback){throw new Error("findCookies is not implemented")}putCookie(_cookie,_callback){
throw new Error("putCookie is not implemented")}updateCookie(_oldCookie,_newCookie,_callback){throw new Error("updateCookie is not implemented")}removeCookie(_domain,_path,_key,_callback){
throw new Error("removeCookie is not implemented")}removeCookies(_domain,_path,_callback){throw new Error("removeCookies is not implemented")}removeAllCookies(_callback){
throw new Error("removeAllCookies is not implemented")}getAllCookies(_callback){throw new Error("getAllCookies is not implemented (therefore jar cannot be seria\
lized)")}},objectToString=obj=>Object.prototype.toString.call(obj),safeArrayToString=(arr,seenArrays)=>typeof arr.join!="function"?objectToString(arr):(seenArrays.
add(arr),arr.map(val=>val==null||seenArrays.has(val)?"":safeToStringImpl(val,seenArrays)).join()),safeToStringImpl=(val,seenArrays=new WeakSet)=>typeof val!="ob\
ject"||val===null?String(val):typeof val.toString=="function"?Array.isArray(val)?safeArrayToString(val,seenArrays):String(val):objectToString(val),safeToString=val=>safeToStringImpl(
val);function createPromiseCallback(cb){let callback,resolve,reject;const promise=new Promise((_resolve,_reject)=>{resolve=_resolve,reject=_reject});return typeof cb==
"function"?callback=(err,result)=>{try{err?cb(err):cb(null,result)}catch(e){reject(e instanceof Error?e:new Error)}}:callback=(err,result)=>{try{err?reject(err):
resolve(result)}catch(e){reject(e instanceof Error?e:new Error)}},{promise,callback,resolve:value=>(callback(null,value),promise),reject:error=>(callback(error),
promise)}}function inOperator(k,o){return k in o}var MemoryCookieStore=class extends Store{constructor(){super(),this.synchronous=!0,this.idx=Object.create(null)}findCookie(domain,path,key,callback){
const promiseCallback=createPromiseCallback(callback);if(domain==null||path==null||key==null)return promiseCallback.resolve(void 0);const result=this.idx[domain]?.[path]?.[key];
return promiseCallback.resolve(result)}findCookies(domain,path,allowSpecialUseDomain=!1,callback){typeof allowSpecialUseDomain=="function"&&(callback=allowSpecialUseDomain,
allowSpecialUseDomain=!0);const results=[],promiseCallback=createPromiseCallback(callback);if(!domain)return promiseCallback.resolve([]);let pathMatcher;path?pathMatcher=
function(domainIndex){for(const cookiePath in domainIndex)if(pathMatch(path,cookiePath)){const pathIndex=domainIndex[cookiePath];for(const key in pathIndex){const value=pathIndex[key];
value&&results.push(value)}}}:pathMatcher=function(domainIndex){for(const curPath in domainIndex){const pathIndex=domainIndex[curPath];for(const key in pathIndex){
const value=pathIndex[key];value&&results.push(value)}}};const domains=permuteDomain(domain,allowSpecialUseDomain)||[domain],idx=this.idx;return domains.forEach(
curDomain=>{const domainIndex=idx[curDomain];domainIndex&&pathMatcher(domainIndex)}),promiseCallback.resolve(results)}putCookie(cookie,callback){const promiseCallback=createPromiseCallback(
callback),{domain,path,key}=cookie;if(domain==null||path==null||key==null)return promiseCallback.resolve(void 0);const domainEntry=this.idx[domain]??Object.create(
null);this.idx[domain]=domainEntry;const pathEntry=domainEntry[path]??Object.create(null);return domainEntry[path]=pathEntry,pathEntry[key]=cookie,promiseCallback.
resolve(void 0)}updateCookie(_oldCookie,newCookie,callback){if(callback)this.putCookie(newCookie,callback);else return this.putCookie(newCookie)}removeCookie(domain,path,key,callback){
const promiseCallback=createPromiseCallback(callback);return delete this.idx[domain]?.[path]?.[key],promiseCallback.resolve(void 0)}removeCookies(domain,path,callback){
const promiseCallback=createPromiseCallback(callback),domainEntry=this.idx[domain];return domainEntry&&(path?delete domainEntry[path]:delete this.idx[domain]),promiseCallback.
resolve(void 0)}removeAllCookies(callback){const promiseCallback=createPromiseCallback(callback);return this.idx=Object.create(null),promiseCallback.resolve(void 0)}getAllCookies(callback){
const promiseCallback=createPromiseCallback(callback),cookies=[],idx=this.idx;return Object.keys(idx).forEach(domain=>{const domainEntry=idx[domain]??{};Object.
keys(domainEntry).forEach(path=>{const pathEntry=domainEntry[path]??{};Object.keys(pathEntry).forEach(key=>{const keyEntry=pathEntry[key];keyEntry!=null&&cookies.
push(keyEntry)})})}),cookies.sort((a,b)=>(a.creationIndex||0)-(b.creationIndex||0)),promiseCallback.resolve(cookies)}};function isNonEmptyString(data){return isString(
data)&&data!==""}function isEmptyString(data){return data===""||data instanceof String&&data.toString()===""}function isString(data){return typeof data=="string"||
data instanceof String}function isObject(data){return objectToString(data)==="[object Object]"}function validate(bool,cbOrMessage,message){if(bool)return;const cb=typeof cbOrMessage==
"function"?cbOrMessage:void 0;let options=typeof cbOrMessage=="function"?message:cbOrMessage;isObject(options)||(options="[object Object]");const err=new ParameterError(
safeToString(options));if(cb)cb(err);else throw err}var ParameterError=class extends Error{},version="6.1.1",PrefixSecurityEnum={SILENT:"silent",STRICT:"strict",
DISABLED:"unsafe-disabled"};Object.freeze(PrefixSecurityEnum);var IP_V6_REGEX="\n\\[?(?:\n(?:[a-fA-F\\d]{1,4}:){7}(?:[a-fA-F\\d]{1,4}|:)|\n(?:[a-fA-F\\d]{1,4}:){6}(?:(\
?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]\\d|\\d)(?:\\.(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]\\d|\\d)){3}|:[a-fA-F\\d]{1,4}|:)|\n(?:[a-fA-F\\d]{1,4}:){5}(?::(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-\
9]\\d|\\d)(?:\\.(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]\\d|\\d)){3}|(?::[a-fA-F\\d]{1,4}){1,2}|:)|\n(?:[a-fA-F\\d]{1,4}:){4}(?:(?::[a-fA-F\\d]{1,4}){0,1}:(?:25[0-5]|2[0-4]\\d|1\\d\
\\d|[1-9]\\d|\\d)(?:\\.(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]\\d|\\d)){3}|(?::[a-fA-F\\d]{1,4}){1,3}|:)|\n(?:[a-fA-F\\d]{1,4}:){3}(?:(?::[a-fA-F\\d]{1,4}){0,2}:(?:25[0-5]|2[0-4]\
\\d|1\\d\\d|[1-9]\\d|\\d)(?:\\.(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]\\d|\\d)){3}|(?::[a-fA-F\\d]{1,4}){1,4}|:)|\n(?:[a-fA-F\\d]{1,4}:){2}(?:(?::[a-fA-F\\d]{1,4}){0,3}:(?:25[0-5]|\
2[0-4]\\d|1\\d\\d|[1-9]\\d|\\d)(?:\\.(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]\\d|\\d)){3}|(?::[a-fA-F\\d]{1,4}){1,5}|:)|\n(?:[a-fA-F\\d]{1,4}:){1}(?:(?::[a-fA-F\\d]{1,4}){0,4}:(?:25\
[0-5]|2[0-4]\\d|1\\d\\d|[1-9]\\d|\\d)(?:\\.(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]\\d|\\d)){3}|(?::[a-fA-F\\d]{1,4}){1,6}|:)|\n(?::(?:(?::[a-fA-F\\d]{1,4}){0,5}:(?:25[0-5]|2[0-4]\\\
d|1\\d\\d|[1-9]\\d|\\d)(?:\\.(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]\\d|\\d)){3}|(?::[a-fA-F\\d]{1,4}){1,7}|:))\n)(?:%[0-9a-zA-Z]{1,})?\\]?\n".replace(/\s*\/\/.*$/gm,
"").replace(/\n/g,"").trim(),IP_V6_REGEX_OBJECT=new RegExp("^".concat(IP_V6_REGEX,"$")),IP_V4_REGEX="(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\\.){\
3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])",IP_V4_REGEX_OBJECT=new RegExp("^".concat(IP_V4_REGEX,"$"));function domainToASCII(domain){return new URL(
"http://".concat(domain)).hostname}function canonicalDomain(domainName){if(domainName==null)return;let str=domainName.trim().replace(/^\./,"");return IP_V6_REGEX_OBJECT.
test(str)?(str.startsWith("[")||(str="["+str),str.endsWith("]")||(str=str+"]"),domainToASCII(str).slice(1,-1)):/[^\u0001-\u007f]/.test(str)?domainToASCII(str):str.
toLowerCase()}function formatDate(date){return date.toUTCString()}var INVALID_TOKEN_CHARACTER=/[^\x21\x23-\x27\x2A\x2B\x2D\x2E\x30-\x39\x41-\x5A\x5E-\x7A\x7C\x7E]/,
CookieName={parse(input){if(!(input.length===0||INVALID_TOKEN_CHARACTER.test(input)))return input}};function parseDate(cookieDate){if(!cookieDate)return;const flags={
foundTime:void 0,foundDayOfMonth:void 0,foundMonth:void 0,foundYear:void 0},dateTokens=cookieDate.split(DELIMITER).filter(token=>token.length>0);for(const dateToken of dateTokens){
if(flags.foundTime===void 0){const[,hours,minutes,seconds]=TIME.exec(dateToken)||[];if(hours!=null&&minutes!=null&&seconds!=null){const parsedHours=parseInt(hours,
10),parsedMinutes=parseInt(minutes,10),parsedSeconds=parseInt(seconds,10);if(!isNaN(parsedHours)&&!isNaN(parsedMinutes)&&!isNaN(parsedSeconds)){flags.foundTime=
{hours:parsedHours,minutes:parsedMinutes,seconds:parsedSeconds};continue}}}if(flags.foundDayOfMonth===void 0&&DAY_OF_MONTH.test(dateToken)){const dayOfMonth=parseInt(
dateToken,10);if(!isNaN(dayOfMonth)){flags.foundDayOfMonth=dayOfMonth;continue}}if(flags.foundMonth===void 0&&MONTH.test(dateToken)){const month=months.indexOf(
dateToken.substring(0,3).toLowerCase());if(month>=0&&month<=11){flags.foundMonth=month;continue}}if(flags.foundYear===void 0&&YEAR.test(dateToken)){const parsedYear=parseInt(
dateToken,10);if(!isNaN(parsedYear)){flags.foundYear=parsedYear;continue}}}if(flags.foundYear!==void 0&&flags.foundYear>=70&&flags.foundYear<=99&&(flags.foundYear+=
1900),flags.foundYear!==void 0&&flags.foundYear>=0&&flags.foundYear<=69&&(flags.foundYear+=2e3),flags.foundDayOfMonth===void 0||flags.foundMonth===void 0||flags.
foundYear===void 0||flags.foundTime===void 0||flags.foundDayOfMonth<1||flags.foundDayOfMonth>31||flags.foundYear<1601||flags.foundTime.hours>23||flags.foundTime.
minutes>59||flags.foundTime.seconds>59)return;const date=new Date(Date.UTC(flags.foundYear,flags.foundMonth,flags.foundDayOfMonth,flags.foundTime.hours,flags.foundTime.
minutes,flags.foundTime.seconds));if(!(date.getUTCFullYear()!==flags.foundYear||date.getUTCMonth()!==flags.foundMonth||date.getUTCDate()!==flags.foundDayOfMonth))
return date}var months=["jan","feb","mar","apr","may","jun","jul","aug","sep","oct","nov","dec"],DELIMITER=/[\x09\x20-\x2F\x3B-\x40\x5B-\x60\x7B-\x7E]/,TIME=/^(\d{1,2}):(\d{1,2}):(\d{1,2})(?:[\x00-\x2F\x3A-\xFF][\x00-\xFF]*)?$/,
DAY_OF_MONTH=/^[0-9]{1,2}(?:[\x00-\x2F\x3A-\xFF][\x00-\xFF]*)?$/,MONTH=/^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[\x00-\xFF]*$/i,YEAR=/^[\x30-\x39]{2,4}(?:[\x00-\x2F\x3A-\xFF][\x00-\xFF]*)?$/,
COOKIE_OCTETS=/^[\x21\x23-\x2B\x2D-\x3A\x3C-\x5B\x5D-\x7E]+$/,PATH_VALUE=/[\x20-\x3A\x3C-\x7E]+/,CONTROL_CHARS=/[\x00-\x1F]/,TERMINATORS=["\n","\r","\0"];function trimTerminator(str){
if(isEmptyString(str))return str;for(let t=0;t<TERMINATORS.length;t++){const terminator=TERMINATORS[t],terminatorIdx=terminator?str.indexOf(terminator):-1;terminatorIdx!==
-1&&(str=str.slice(0,terminatorIdx))}return str}function parseCookiePair(cookiePair,looseMode){cookiePair=trimTerminator(cookiePair);let firstEq=cookiePair.indexOf(
"=");if(looseMode)firstEq===0&&(cookiePair=cookiePair.substring(1),firstEq=cookiePair.indexOf("="));else if(firstEq<=0)return;let cookieName,cookieValue;if(firstEq<=
0?(cookieName="",cookieValue=cookiePair.trim()):(cookieName=cookiePair.slice(0,firstEq).trim(),cookieValue=cookiePair.slice(firstEq+1).trim()),CONTROL_CHARS.test(
cookieName)||CONTROL_CHARS.test(cookieValue))return;const c=new Cookie;return c.key=cookieName,c.value=cookieValue,c}function parse(str,options){if(isEmptyString(
str)||!isString(str))return;str=str.trim();const firstSemi=str.indexOf(";"),cookiePair=firstSemi===-1?str:str.slice(0,firstSemi),c=parseCookiePair(cookiePair,options?.
loose??!1);if(!c)return;if(firstSemi===-1)return c;const unparsed=str.slice(firstSemi+1).trim();if(unparsed.length===0)return c;const cookie_avs=unparsed.split(
";");for(const cookie_av of cookie_avs){const av=cookie_av.trim();if(av.length===0)continue;const av_sep=av.indexOf("=");let av_key,av_value;switch(av_sep===-1?
(av_key=av,av_value=null):(av_key=av.slice(0,av_sep),av_value=av.slice(av_sep+1)),av_key=av_key.trim().toLowerCase(),av_value&&(av_value=av_value.trim()),av_key){case"\
expires":if(av_value){const exp=parseDate(av_value);exp&&(c.expires=exp)}break;case"max-age":if(av_value&&/^-?[0-9]+$/.test(av_value)){const delta=parseInt(av_value,
10);c.setMaxAge(delta)}break;case"domain":if(av_value){const domain=av_value.trim().replace(/^\./,"");domain&&(c.domain=domain.toLowerCase())}break;case"path":c.
path=av_value&&av_value[0]==="/"?av_value:null;break;case"secure":c.secure=!0;break;case"httponly":c.httpOnly=!0;break;case"samesite":switch(av_value?av_value.toLowerCase():
""){case"strict":c.sameSite="strict";break;case"lax":c.sameSite="lax";break;case"none":c.sameSite="none";break;default:c.sameSite=void 0;break}break;default:c.extensions=
c.extensions||[],c.extensions.push(av);break}}return c}function fromJSON(str){if(!str||isEmptyString(str))return;let obj;if(typeof str=="string")try{obj=JSON.parse(
str)}catch{return}else obj=str;const c=new Cookie;return Cookie.serializableProperties.forEach(prop=>{if(obj&&typeof obj=="object"&&inOperator(prop,obj)){const val=obj[prop];
if(val===void 0||inOperator(prop,cookieDefaults)&&val===cookieDefaults[prop])return;switch(prop){case"key":case"value":case"sameSite":typeof val=="string"&&(c[prop]=
val);break;case"expires":case"creation":case"lastAccessed":typeof val=="number"||typeof val=="string"||val instanceof Date?c[prop]=!(val instanceof Date)&&val==
"Infinity"?"Infinity":new Date(val):val===null&&(c[prop]=null);break;case"maxAge":(typeof val=="number"||val==="Infinity"||val==="-Infinity")&&(c[prop]=val);break;case"\
domain":case"path":(typeof val=="string"||val===null)&&(c[prop]=val);break;case"secure":case"httpOnly":typeof val=="boolean"&&(c[prop]=val);break;case"extension\
s":Array.isArray(val)&&val.every(item=>typeof item=="string")&&(c[prop]=val);break;case"hostOnly":case"pathIsDefault":(typeof val=="boolean"||val===null)&&(c[prop]=
val);break}}}),c}var cookieDefaults={key:"",value:"",expires:"Infinity",maxAge:null,domain:null,path:null,secure:!1,httpOnly:!1,extensions:null,hostOnly:null,pathIsDefault:null,
creation:null,lastAccessed:null,sameSite:void 0},_Cookie=class _Cookie2{constructor(options={}){this.key=options.key??cookieDefaults.key,this.value=options.value??
cookieDefaults.value,this.expires=options.expires??cookieDefaults.expires,this.maxAge=options.maxAge??cookieDefaults.maxAge,this.domain=options.domain??cookieDefaults.
domain,this.path=options.path??cookieDefaults.path,this.secure=options.secure??cookieDefaults.secure,this.httpOnly=options.httpOnly??cookieDefaults.httpOnly,this.
extensions=options.extensions??cookieDefaults.extensions,this.creation=options.creation??cookieDefaults.creation,this.hostOnly=options.hostOnly??cookieDefaults.
hostOnly,this.pathIsDefault=options.pathIsDefault??cookieDefaults.pathIsDefault,this.lastAccessed=options.lastAccessed??cookieDefaults.lastAccessed,this.sameSite=
options.sameSite??cookieDefaults.sameSite,this.creation=options.creation??new Date,Object.defineProperty(this,"creationIndex",{configurable:!1,enumerable:!1,writable:!0,
value:++_Cookie2.cookiesCreated}),this.creationIndex=_Cookie2.cookiesCreated}[Symbol.for("nodejs.util.inspect.custom")](){const now=Date.now(),hostOnly=this.hostOnly!=
null?this.hostOnly.toString():"?",createAge=this.creation&&this.creation!=="Infinity"?"".concat(String(now-this.creation.getTime()),"ms"):"?",accessAge=this.lastAccessed&&
this.lastAccessed!=="Infinity"?"".concat(String(now-this.lastAccessed.getTime()),"ms"):"?";return'Cookie="'.concat(this.toString(),"; hostOnly=").concat(hostOnly,
"; aAge=").concat(accessAge,"; cAge=").concat(createAge,'"')}toJSON(){const obj={};for(const prop of _Cookie2.serializableProperties){const val=this[prop];if(val!==
cookieDefaults[prop])switch(prop){case"key":case"value":case"sameSite":typeof val=="string"&&(obj[prop]=val);break;case"expires":case"creation":case"lastAccesse\
d":typeof val=="number"||typeof val=="string"||val instanceof Date?obj[prop]=!(val instanceof Date)&&val=="Infinity"?"Infinity":new Date(val).toISOString():val===
null&&(obj[prop]=null);break;case"maxAge":(typeof val=="number"||val==="Infinity"||val==="-Infinity")&&(obj[prop]=val);break;case"domain":case"path":(typeof val==
"string"||val===null)&&(obj[prop]=val);break;case"secure":case"httpOnly":typeof val=="boolean"&&(obj[prop]=val);break;case"extensions":Array.isArray(val)&&(obj[prop]=
val);break;case"hostOnly":case"pathIsDefault":(typeof val=="boolean"||val===null)&&(obj[prop]=val);break}}return obj}clone(){return fromJSON(this.toJSON())}validate(){
if(CookieName.parse(this.key)===void 0||!this.value||!COOKIE_OCTETS.test(this.value)||!(this.expires instanceof Date)&&this.expires!="Infinity"&&!parseDate(this.
expires)||this.maxAge!=null&&this.maxAge!=="Infinity"&&(this.maxAge==="-Infinity"||this.maxAge<=0)||this.path!=null&&!PATH_VALUE.test(this.path))return!1;const cdomain=this.
cdomain();return!(cdomain&&(cdomain.match(/\.$/)||getPublicSuffix(cdomain)==null&&!IP_V4_REGEX_OBJECT.test(cdomain)&&!IP_V6_REGEX_OBJECT.test(cdomain)))}setExpires(exp){
exp instanceof Date?this.expires=exp:this.expires=parseDate(exp)||"Infinity"}setMaxAge(age){age===1/0?this.maxAge="Infinity":age===-1/0?this.maxAge="-Infinity":
this.maxAge=age}cookieString(){const val=this.value||"";return this.key?"".concat(this.key,"=").concat(val):val}toString(){let str=this.cookieString();return this.
expires instanceof Date&&(str+="; Expires=".concat(formatDate(this.expires))),this.maxAge!=null&&this.maxAge!=1/0&&(str+="; Max-Age=".concat(String(this.maxAge))),
this.domain&&!this.hostOnly&&(str+="; Domain=".concat(this.domain)),this.path&&(str+="; Path=".concat(this.path)),this.secure&&(str+="; Secure"),this.httpOnly&&
(str+="; HttpOnly"),this.sameSite&&(this.sameSite.toLowerCase()===_Cookie2.sameSiteCanonical.lax.toLowerCase()?str+="; SameSite=".concat(_Cookie2.sameSiteCanonical.
lax):this.sameSite.toLowerCase()===_Cookie2.sameSiteCanonical.strict.toLowerCase()?str+="; SameSite=".concat(_Cookie2.sameSiteCanonical.strict):this.sameSite.toLowerCase()===
_Cookie2.sameSiteCanonical.none.toLowerCase()?str+="; SameSite=".concat(_Cookie2.sameSiteCanonical.none):str+="; SameSite=".concat(this.sameSite)),this.extensions&&
this.extensions.forEach(ext=>{str+="; ".concat(ext)}),str}TTL(now=Date.now()){if(this.maxAge!=null&&typeof this.maxAge=="number")return this.maxAge<=0?0:this.maxAge*
1e3;const expires=this.expires;return expires==="Infinity"?1/0:(expires?.getTime()??now)-(now||Date.now())}expiryTime(now){if(this.maxAge!=null){if(this.maxAge===
"Infinity")return 1/0;const relativeTo=now||this.lastAccessed||new Date,maxAge=typeof this.maxAge=="number"?this.maxAge:-1/0,age=maxAge<=0?-1/0:maxAge*1e3;return relativeTo===
"Infinity"?1/0:relativeTo.getTime()+age}return this.expires=="Infinity"?1/0:this.expires?this.expires.getTime():void 0}expiryDate(now){const millisec=this.expiryTime(
now);return millisec==1/0?new Date(2147483647e3):millisec==-1/0?new Date(0):millisec==null?void 0:new Date(millisec)}isPersistent(){return this.maxAge!=null||this.
expires!="Infinity"}canonicalizedDomain(){return canonicalDomain(this.domain)}cdomain(){return canonicalDomain(this.domain)}static parse(str,options){return parse(
str,options)}static fromJSON(str){return fromJSON(str)}};_Cookie.cookiesCreated=0,_Cookie.sameSiteLevel={strict:3,lax:2,none:1},_Cookie.sameSiteCanonical={strict:"\
Strict",lax:"Lax",none:"None"},_Cookie.serializableProperties=["key","value","expires","maxAge","domain","path","secure","httpOnly","extensions","hostOnly","pat\
hIsDefault","creation","lastAccessed","sameSite"];var Cookie=_Cookie,MAX_TIME=2147483647e3;function cookieCompare(a,b){let cmp;const aPathLen=a.path?a.path.length:
0;if(cmp=(b.path?b.path.length:0)-aPathLen,cmp!==0)return cmp;const aTime=a.creation&&a.creation instanceof Date?a.creation.getTime():MAX_TIME,bTime=b.creation&&
b.creation instanceof Date?b.creation.getTime():MAX_TIME;return cmp=aTime-bTime,cmp!==0||(cmp=(a.creationIndex||0)-(b.creationIndex||0)),cmp}function defaultPath(path){
if(!path||path.slice(0,1)!=="/")return"/";if(path==="/")return path;const rightSlash=path.lastIndexOf("/");return rightSlash===0?"/":path.slice(0,rightSlash)}var IP_REGEX_LOWERCASE=/(?:^(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}$)|(?:^(?:(?:[a-f\d]{1,4}:){7}(?:[a-f\d]{1,4}|:)|(?:[a-f\d]{1,4}:){6}(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}|:[a-f\d]{1,4}|:)|(?:[a-f\d]{1,4}:){5}(?::(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}|(?::[a-f\d]{1,4}){1,2}|:)|(?:[a-f\d]{1,4}:){4}(?:(?::[a-f\d]{1,4}){0,1}:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}|(?::[a-f\d]{1,4}){1,3}|:)|(?:[a-f\d]{1,4}:){3}(?:(?::[a-f\d]{1,4}){0,2}:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}|(?::[a-f\d]{1,4}){1,4}|:)|(?:[a-f\d]{1,4}:){2}(?:(?::[a-f\d]{1,4}){0,3}:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}|(?::[a-f\d]{1,4}){1,5}|:)|(?:[a-f\d]{1,4}:){1}(?:(?::[a-f\d]{1,4}){0,4}:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}|(?::[a-f\d]{1,4}){1,6}|:)|(?::(?:(?::[a-f\d]{1,4}){0,5}:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}|(?::[a-f\d]{1,4}){1,7}|:)))$)/;
function domainMatch(domain,cookieDomain,canonicalize){if(domain==null||cookieDomain==null)return;let _str,_domStr;if(canonicalize!==!1?(_str=canonicalDomain(domain),
_domStr=canonicalDomain(cookieDomain)):(_str=domain,_domStr=cookieDomain),_str==null||_domStr==null)return;if(_str==_domStr)return!0;const idx=_str.lastIndexOf(
_domStr);return idx<=0||_str.length!==_domStr.length+idx||_str.substring(idx-1,idx)!=="."?!1:!IP_REGEX_LOWERCASE.test(_str)}function isLoopbackV4(address){const octets=address.
split(".");return octets.length===4&&octets[0]!==void 0&&parseInt(octets[0],10)===127}function isLoopbackV6(address){return address==="::1"}function isNormalizedLocalhostTLD(lowerHost){
return lowerHost.endsWith(".localhost")}function isLocalHostname(host){const lowerHost=host.toLowerCase();return lowerHost==="localhost"||isNormalizedLocalhostTLD(
lowerHost)}function hostNoBrackets(host){return host.length>=2&&host.startsWith("[")&&host.endsWith("]")?host.substring(1,host.length-1):host}function trimTrailingDots(host){
let end=host.length;for(;end>0&&host[end-1]===".";)end--;return host.slice(0,end)}function isPotentiallyTrustworthy(inputUrl,allowSecureOnLocal=!0){let url;if(typeof inputUrl==
"string")try{url=new URL(inputUrl)}catch{return!1}else url=inputUrl;const scheme=url.protocol.replace(":","").toLowerCase(),hostname=trimTrailingDots(hostNoBrackets(
url.hostname));return scheme==="https"||scheme==="wss"?!0:allowSecureOnLocal?IP_V4_REGEX_OBJECT.test(hostname)?isLoopbackV4(hostname):IP_V6_REGEX_OBJECT.test(hostname)?
isLoopbackV6(hostname):isLocalHostname(hostname):!1}var defaultSetCookieOptions={loose:!1,sameSiteContext:void 0,ignoreError:!1,http:!0},defaultGetCookieOptions={
http:!0,expire:!0,allPaths:!1,sameSiteContext:void 0,sort:void 0},SAME_SITE_CONTEXT_VAL_ERR='Invalid sameSiteContext option for getCookies(); expected one of "s\
trict", "lax", or "none"';function getCookieContext(url){if(url&&typeof url=="object"&&"hostname"in url&&typeof url.hostname=="string"&&"pathname"in url&&typeof url.
pathname=="string"&&"protocol"in url&&typeof url.protocol=="string"){let pathname=url.pathname;try{pathname=decodeURI(pathname)}catch{}return{hostname:url.hostname,
pathname,protocol:url.protocol}}else if(typeof url=="string"){const parsed=new URL(url);let pathname=parsed.pathname;try{pathname=decodeURI(pathname)}catch{}return{
hostname:parsed.hostname,pathname,protocol:parsed.protocol}}else throw new ParameterError("`url` argument is not a string or URL.")}function checkSameSiteContext(value){
const context=value.toLowerCase();if(context==="none"||context==="lax"||context==="strict")return context}function isSecurePrefixConditionMet(cookie){return!(typeof cookie.
key=="string"&&cookie.key.toLowerCase().startsWith("__secure-"))||cookie.secure}function isHostPrefixConditionMet(cookie){return!(typeof cookie.key=="string"&&cookie.
key.toLowerCase().startsWith("__host-"))||!!(cookie.secure&&cookie.hostOnly&&cookie.path!=null&&cookie.path==="/"&&!cookie.pathIsDefault)}function getNormalizedPrefixSecurity(prefixSecurity){
const normalizedPrefixSecurity=prefixSecurity.toLowerCase();switch(normalizedPrefixSecurity){case PrefixSecurityEnum.STRICT:case PrefixSecurityEnum.SILENT:case PrefixSecurityEnum.
DISABLED:return normalizedPrefixSecurity;default:return PrefixSecurityEnum.SILENT}}var CookieJar=class _CookieJar{constructor(store,options){typeof options=="bo\
olean"&&(options={rejectPublicSuffixes:options}),this.rejectPublicSuffixes=options?.rejectPublicSuffixes??!0,this.enableLooseMode=options?.looseMode??!1,this.allowSpecialUseDomain=
options?.allowSpecialUseDomain??!0,this.allowSecureOnLocal=options?.allowSecureOnLocal??!0,this.enforceSecureOriginOnStorage=options?.enforceSecureOriginOnStorage??
!0,this.prefixSecurity=getNormalizedPrefixSecurity(options?.prefixSecurity??"silent"),this.store=store??new MemoryCookieStore}callSync(fn){if(!this.store.synchronous)
throw new Error("CookieJar store is not synchronous; use async API instead.");let syncErr=null,syncResult,called=!1;try{fn.call(this,(error,result)=>{called=!0,
syncErr=error,syncResult=result})}catch(err){syncErr=err}if(syncErr)throw syncErr;if(!called)throw new Error("Store is marked synchronous but did not invoke its\
 callback synchronously");return syncResult}setCookie(cookie,url,options,callback){typeof options=="function"&&(callback=options,options=void 0);const promiseCallback=createPromiseCallback(
callback),cb=promiseCallback.callback;let context;try{if(typeof url=="string"&&validate(isNonEmptyString(url),callback,safeToString(options)),context=getCookieContext(
url),typeof url=="function")return promiseCallback.reject(new Error("No URL was specified"));if(typeof options=="function"&&(options=defaultSetCookieOptions),validate(
typeof cb=="function",cb),!isNonEmptyString(cookie)&&!isObject(cookie)&&cookie instanceof String&&cookie.length==0)return promiseCallback.resolve(void 0)}catch(err){
return promiseCallback.reject(err)}const host=canonicalDomain(context.hostname)??null,loose=options?.loose||this.enableLooseMode;let sameSiteContext=null;if(options?.
sameSiteContext&&(sameSiteContext=checkSameSiteContext(options.sameSiteContext),!sameSiteContext))return promiseCallback.reject(new Error(SAME_SITE_CONTEXT_VAL_ERR));
if(typeof cookie=="string"||cookie instanceof String){const parsedCookie=Cookie.parse(cookie.toString(),{loose});if(!parsedCookie){const err=new Error("Cookie f\
ailed to parse");return options?.ignoreError?promiseCallback.resolve(void 0):promiseCallback.reject(err)}cookie=parsedCookie}else if(!(cookie instanceof Cookie)){
const err=new Error("First argument to setCookie must be a Cookie object or string");return options?.ignoreError?promiseCallback.resolve(void 0):promiseCallback.
reject(err)}const now=options?.now||new Date;if(this.rejectPublicSuffixes&&cookie.domain)try{const cdomain=cookie.cdomain();if((typeof cdomain=="string"?getPublicSuffix(
cdomain,{allowSpecialUseDomain:this.allowSpecialUseDomain,ignoreError:options?.ignoreError}):null)==null&&!IP_V4_REGEX_OBJECT.test(cdomain??"")&&!IP_V6_REGEX_OBJECT.
test(cdomain??"")){const err=new Error("Cookie has domain set to a public suffix");return options?.ignoreError?promiseCallback.resolve(void 0):promiseCallback.reject(
err)}}catch(err){return options?.ignoreError?promiseCallback.resolve(void 0):promiseCallback.reject(err)}if(cookie.domain){if(!domainMatch(host??void 0,cookie.cdomain()??
void 0,!1)){const err=new Error("Cookie not in this host's domain. Cookie:".concat(cookie.cdomain()??"null"," Request:").concat(host??"null"));return options?.ignoreError?
promiseCallback.resolve(void 0):promiseCallback.reject(err)}cookie.hostOnly==null&&(cookie.hostOnly=!1)}else cookie.hostOnly=!0,cookie.domain=host;if((!cookie.path||
cookie.path[0]!=="/")&&(cookie.path=defaultPath(context.pathname),cookie.pathIsDefault=!0),this.enforceSecureOriginOnStorage&&cookie.secure&&!isPotentiallyTrustworthy(
url,this.allowSecureOnLocal)){const err=new Error("Cookie is Secure but this is not a secure connection");return options?.ignoreError?promiseCallback.resolve(void 0):
promiseCallback.reject(err)}if(options?.http===!1&&cookie.httpOnly){const err=new Error("Cookie is HttpOnly and this isn't an HTTP API");return options.ignoreError?
promiseCallback.resolve(void 0):promiseCallback.reject(err)}if(cookie.sameSite!=="none"&&cookie.sameSite!==void 0&&sameSiteContext&&sameSiteContext==="none"){const err=new Error(
"Cookie is SameSite but this is a cross-origin request");return options?.ignoreError?promiseCallback.resolve(void 0):promiseCallback.reject(err)}const ignoreErrorForPrefixSecurity=this.
prefixSecurity===PrefixSecurityEnum.SILENT;if(!(this.prefixSecurity===PrefixSecurityEnum.DISABLED)){let errorFound=!1,errorMsg;if(isSecurePrefixConditionMet(cookie)?
isHostPrefixConditionMet(cookie)||(errorFound=!0,errorMsg="Cookie has __Host prefix but either Secure or HostOnly attribute is not set or Path is not '/'"):(errorFound=
!0,errorMsg="Cookie has __Secure prefix but Secure attribute is not set"),errorFound)return options?.ignoreError||ignoreErrorForPrefixSecurity?promiseCallback.resolve(
void 0):promiseCallback.reject(new Error(errorMsg))}const store=this.store;store.updateCookie||(store.updateCookie=async function(_oldCookie,newCookie,cb2){return this.
putCookie(newCookie).then(()=>cb2?.(null),error=>cb2?.(error))});const withCookie=function(err,oldCookie){if(err){cb(err);return}const next=function(err2){err2?
cb(err2):typeof cookie=="string"?cb(null,void 0):cb(null,cookie)};if(oldCookie){if(options&&"http"in options&&options.http===!1&&oldCookie.httpOnly){err=new Error(
"old Cookie is HttpOnly and this isn't an HTTP API"),options.ignoreError?cb(null,void 0):cb(err);return}cookie instanceof Cookie&&(cookie.creation=oldCookie.creation,
cookie.creationIndex=oldCookie.creationIndex,cookie.lastAccessed=now,store.updateCookie(oldCookie,cookie,next))}else cookie instanceof Cookie&&(cookie.creation=
cookie.lastAccessed=now,store.putCookie(cookie,next))};return store.findCookie(cookie.domain,cookie.path,cookie.key,withCookie),promiseCallback.promise}setCookieSync(cookie,url,options){
const setCookieFn=options?this.setCookie.bind(this,cookie,url,options):this.setCookie.bind(this,cookie,url);return this.callSync(setCookieFn)}getCookies(url,options,callback){
typeof options=="function"?(callback=options,options=defaultGetCookieOptions):options===void 0&&(options=defaultGetCookieOptions);const promiseCallback=createPromiseCallback(
callback),cb=promiseCallback.callback;let context;try{typeof url=="string"&&validate(isNonEmptyString(url),cb,url),context=getCookieContext(url),validate(isObject(
options),cb,safeToString(options)),validate(typeof cb=="function",cb)}catch(parameterError){return promiseCallback.reject(parameterError)}const host=canonicalDomain(
context.hostname),path=context.pathname||"/",potentiallyTrustworthy=isPotentiallyTrustworthy(url,this.allowSecureOnLocal);let sameSiteLevel=0;if(options.sameSiteContext){
const sameSiteContext=checkSameSiteContext(options.sameSiteContext);if(sameSiteContext==null)return promiseCallback.reject(new Error(SAME_SITE_CONTEXT_VAL_ERR));
if(sameSiteLevel=Cookie.sameSiteLevel[sameSiteContext],!sameSiteLevel)return promiseCallback.reject(new Error(SAME_SITE_CONTEXT_VAL_ERR))}const http=options.http??
!0,now=Date.now(),expireCheck=options.expire??!0,allPaths=options.allPaths??!1,store=this.store;function matchingCookie(c){if(c.hostOnly){if(c.domain!=host)return!1}else if(!domainMatch(
host??void 0,c.domain??void 0,!1))return!1;if(!allPaths&&typeof c.path=="string"&&!pathMatch(path,c.path)||c.secure&&!potentiallyTrustworthy||c.httpOnly&&!http)
return!1;if(sameSiteLevel){let cookieLevel;if(c.sameSite==="lax"?cookieLevel=Cookie.sameSiteLevel.lax:c.sameSite==="strict"?cookieLevel=Cookie.sameSiteLevel.strict:
cookieLevel=Cookie.sameSiteLevel.none,cookieLevel>sameSiteLevel)return!1}const expiryTime=c.expiryTime();return expireCheck&&expiryTime!=null&&expiryTime<=now?(store.
removeCookie(c.domain,c.path,c.key,()=>{}),!1):!0}return store.findCookies(host,allPaths?null:path,this.allowSpecialUseDomain,(err,cookies)=>{if(err){cb(err);return}
if(cookies==null){cb(null,[]);return}cookies=cookies.filter(matchingCookie),"sort"in options&&options.sort!==!1&&(cookies=cookies.sort(cookieCompare));const now2=new Date;
for(const cookie of cookies)cookie.lastAccessed=now2;cb(null,cookies)}),promiseCallback.promise}getCookiesSync(url,options){return this.callSync(this.getCookies.
bind(this,url,options))}getCookieString(url,options,callback){typeof options=="function"&&(callback=options,options=void 0);const promiseCallback=createPromiseCallback(
callback),next=function(err,cookies){err?promiseCallback.callback(err):promiseCallback.callback(null,cookies?.sort(cookieCompare).map(c=>c.cookieString()).join(
"; "))};return this.getCookies(url,options,next),promiseCallback.promise}getCookieStringSync(url,options){return this.callSync(options?this.getCookieString.bind(
this,url,options):this.getCookieString.bind(this,url))??""}getSetCookieStrings(url,options,callback){typeof options=="function"&&(callback=options,options=void 0);
const promiseCallback=createPromiseCallback(callback),next=function(err,cookies){err?promiseCallback.callback(err):promiseCallback.callback(null,cookies?.map(c=>c.
toString()))};return this.getCookies(url,options,next),promiseCallback.promise}getSetCookieStringsSync(url,options={}){return this.callSync(this.getSetCookieStrings.
bind(this,url,options))??[]}serialize(callback){const promiseCallback=createPromiseCallback(callback);let type=this.store.constructor.name;isObject(type)&&(type=
null);const serialized={version:"tough-cookie@".concat(version),storeType:type,rejectPublicSuffixes:this.rejectPublicSuffixes,enableLooseMode:this.enableLooseMode,
allowSpecialUseDomain:this.allowSpecialUseDomain,allowSecureOnLocal:this.allowSecureOnLocal,enforceSecureOriginOnStorage:this.enforceSecureOriginOnStorage,prefixSecurity:getNormalizedPrefixSecurity(
this.prefixSecurity),cookies:[]};return typeof this.store.getAllCookies!="function"?promiseCallback.reject(new Error("store does not support getAllCookies and c\
annot be serialized")):(this.store.getAllCookies((err,cookies)=>{if(err){promiseCallback.callback(err);return}if(cookies==null){promiseCallback.callback(null,serialized);
return}serialized.cookies=cookies.map(cookie=>{const serializedCookie=cookie.toJSON();return delete serializedCookie.creationIndex,serializedCookie}),promiseCallback.
callback(null,serialized)}),promiseCallback.promise)}serializeSync(){return this.callSync(callback=>{this.serialize(callback)})}toJSON(){return this.serializeSync()}async _importCookies(serialized){
let cookies;if(serialized&&typeof serialized=="object"&&inOperator("cookies",serialized)&&Array.isArray(serialized.cookies)&&(cookies=serialized.cookies),!cookies)
throw new Error("serialized jar has no cookies array");for(const json of cookies){const cookie=Cookie.fromJSON(json);if(cookie){const promiseCallback=createPromiseCallback();
this.store.putCookie(cookie,promiseCallback.callback),await promiseCallback.promise}}}_importCookiesSync(serialized){let cookies;if(serialized&&typeof serialized==
"object"&&inOperator("cookies",serialized)&&Array.isArray(serialized.cookies)&&(cookies=serialized.cookies),!cookies)throw new Error("serialized jar has no cook\
ies array");for(const json of cookies){const cookie=Cookie.fromJSON(json);cookie&&this.callSync(callback=>{this.store.putCookie(cookie,callback)})}}clone(newStore,callback){
typeof newStore=="function"&&(callback=newStore,newStore=void 0);const promiseCallback=createPromiseCallback(callback),cb=promiseCallback.callback;return this.serialize(
(err,serialized)=>err?promiseCallback.reject(err):_CookieJar.deserialize(serialized??"",newStore,cb)),promiseCallback.promise}_cloneSync(newStore){const serialized=this.
serializeSync();return _CookieJar.deserializeSync(serialized,newStore)}cloneSync(newStore){if(newStore&&!newStore.synchronous)throw new Error("CookieJar clone d\
estination store is not synchronous; use async API instead.");const serialized=this.serializeSync();return newStore?_CookieJar.deserializeSync(serialized,newStore):
_CookieJar.deserializeSync(serialized)}removeAllCookies(callback){const promiseCallback=createPromiseCallback(callback),cb=promiseCallback.callback,store=this.store;
return typeof store.removeAllCookies=="function"&&store.removeAllCookies!==Store.prototype.removeAllCookies?(store.removeAllCookies(cb),promiseCallback.promise):
(store.getAllCookies((err,cookies)=>{if(err){cb(err);return}if(cookies||(cookies=[]),cookies.length===0){cb(null,void 0);return}let completedCount=0;const removeErrors=[],
removeCookieCb=function(removeErr){if(removeErr&&removeErrors.push(removeErr),completedCount++,completedCount===cookies.length){removeErrors[0]?cb(removeErrors[0]):
cb(null,void 0);return}};cookies.forEach(cookie=>{store.removeCookie(cookie.domain,cookie.path,cookie.key,removeCookieCb)})}),promiseCallback.promise)}removeAllCookiesSync(){
this.callSync(callback=>{this.removeAllCookies(callback)})}static deserialize(strOrObj,store,callback){typeof store=="function"&&(callback=store,store=void 0);const promiseCallback=createPromiseCallback(
callback);let serialized;if(typeof strOrObj=="string")try{serialized=JSON.parse(strOrObj)}catch(e){return promiseCallback.reject(e instanceof Error?e:new Error)}else
serialized=strOrObj;const readSerializedProperty=property=>serialized&&typeof serialized=="object"&&inOperator(property,serialized)?serialized[property]:void 0,
readSerializedBoolean=property=>{const value=readSerializedProperty(property);return typeof value=="boolean"?value:void 0},readSerializedString=property=>{const value=readSerializedProperty(
property);return typeof value=="string"?value:void 0},jar=new _CookieJar(store,{rejectPublicSuffixes:readSerializedBoolean("rejectPublicSuffixes"),looseMode:readSerializedBoolean(
"enableLooseMode"),allowSpecialUseDomain:readSerializedBoolean("allowSpecialUseDomain"),allowSecureOnLocal:readSerializedBoolean("allowSecureOnLocal"),enforceSecureOriginOnStorage:readSerializedBoolean(
"enforceSecureOriginOnStorage"),prefixSecurity:getNormalizedPrefixSecurity(readSerializedString("prefixSecurity")??"silent")});return jar._importCookies(serialized).
then(()=>{promiseCallback.callback(null,jar)},err=>{promiseCallback.callback(err)}),promiseCallback.promise}static deserializeSync(strOrObj,store){const serialized=typeof strOrObj==
"string"?JSON.parse(strOrObj):strOrObj,readSerializedProperty=property=>serialized&&typeof serialized=="object"&&inOperator(property,serialized)?serialized[property]:
void 0,readSerializedBoolean=property=>{const value=readSerializedProperty(property);return typeof value=="boolean"?value:void 0},readSerializedString=property=>{
const value=readSerializedProperty(property);return typeof value=="string"?value:void 0},jar=new _CookieJar(store,{rejectPublicSuffixes:readSerializedBoolean("r\
ejectPublicSuffixes"),looseMode:readSerializedBoolean("enableLooseMode"),allowSpecialUseDomain:readSerializedBoolean("allowSpecialUseDomain"),allowSecureOnLocal:readSerializedBoolean(
"allowSecureOnLocal"),enforceSecureOriginOnStorage:readSerializedBoolean("enforceSecureOriginOnStorage"),prefixSecurity:getNormalizedPrefixSecurity(readSerializedString(
"prefixSecurity")??"silent")});if(!jar.store.synchronous)throw new Error("CookieJar store is not synchronous; use async API instead.");return jar._importCookiesSync(
serialized),jar}static fromJSON(jsonString,store){return _CookieJar.deserializeSync(jsonString,store)}};function permutePath(path){if(path==="/")return["/"];const permutations=[
path];for(;path.length>1;){const lindex=path.lastIndexOf("/");if(lindex===0)break;path=path.slice(0,lindex),permutations.push(path)}return permutations.push("/"),
permutations}function parse2(str,options){return Cookie.parse(str,options)}function fromJSON2(str){return Cookie.fromJSON(str)}})};
