export const id=6016;export const ids=[6016];export const modules={86016:(function(__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__){
__webpack_require__.d(__webpack_exports__,{signAnew:()=>signAnew});var _smithy_core_checksum__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(99542);var _smithy_signature_v4__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
75118);var _refusal_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(66254);const AUTHORIZATION=/Credential=([^/]+)\/\d+\/([^/]+)\/([^/]+)\/aws4_request, ?SignedHeaders=([^,]+), ?Signature=(\w+)/;
const OTHER_CREDENTIALS="A request to Bedrock must be signed anew, and was not signed with the run's own AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY. Give the a\
pp its credentials in those variables, or use model-proxy: scripted.";async function signAnew(request,received,outgoing,env){const[,accessKeyId,region="",service="",
names="",signature]=AUTHORIZATION.exec(request.headers.authorization??"")??[];const{AWS_ACCESS_KEY_ID,AWS_SECRET_ACCESS_KEY:secretAccessKey}=env;if(!accessKeyId||
accessKeyId!==AWS_ACCESS_KEY_ID||!secretAccessKey)throw new _refusal_js__WEBPACK_IMPORTED_MODULE_0__.P_(400,OTHER_CREDENTIALS);const credentials={accessKeyId,secretAccessKey};
const signer=new _smithy_signature_v4__WEBPACK_IMPORTED_MODULE_1__.BB({credentials,region,service,sha256:_smithy_core_checksum__WEBPACK_IMPORTED_MODULE_2__.Sha256,
applyChecksum:false});async function sign({url,headers:headers2,body},signed,signingDate){const covered=Object.fromEntries(signed.flatMap(name=>headers2[name]?[
[name,String(headers2[name])]]:[]));const{protocol,hostname,pathname:path,searchParams}=url;const query=Object.fromEntries(searchParams);const message={method:request.
method??"POST",protocol,hostname,path,query,headers:covered,body};return(await signer.sign(message,{signingDate,signableHeaders:new Set(signed)})).headers}const date=String(
request.headers["x-amz-date"]).replace(/^(.{4})(..)(..T..)(..)/,"$1-$2-$3:$4:");const incoming={url:new URL(request.url??"","http://proxy"),headers:request.headers,
body:received};const expected=await sign(incoming,names.split(";"),new Date(date));if(!expected.authorization?.endsWith("Signature=".concat(signature)))throw new _refusal_js__WEBPACK_IMPORTED_MODULE_0__.
P_(400,OTHER_CREDENTIALS);const{"x-amz-content-sha256":_,...headers}=outgoing.headers;const whole={...outgoing,headers:{...headers,host:outgoing.url.host}};return{
...headers,...await sign(whole,["host","content-type","x-amz-security-token"])}}})};
