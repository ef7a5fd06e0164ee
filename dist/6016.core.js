export const id=6016,ids=[6016],modules={86016:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{signAnew:()=>signAnew});var _wp2=_wpr_(
99542),_wp1=_wpr_(75118),_wp0=_wpr_(66254);const AUTHORIZATION=/Credential=([^/]+)\/\d+\/([^/]+)\/([^/]+)\/aws4_request, ?SignedHeaders=([^,]+), ?Signature=(\w+)/,
OTHER_CREDENTIALS="A request to Bedrock must be signed anew, and was not signed with the run's own AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY. Give the app its\
 credentials in those variables, or use model-proxy: scripted.";async function signAnew(request,received,outgoing,env){const[,accessKeyId,region="",service="",names="",
signature]=AUTHORIZATION.exec(request.headers.authorization??"")??[],{AWS_ACCESS_KEY_ID,AWS_SECRET_ACCESS_KEY:secretAccessKey}=env;if(!accessKeyId||accessKeyId!==
AWS_ACCESS_KEY_ID||!secretAccessKey)throw new _wp0.P_(400,OTHER_CREDENTIALS);const credentials={accessKeyId,secretAccessKey},signer=new _wp1.BB({credentials,region,
service,sha256:_wp2.Sha256,applyChecksum:!1});async function sign({url,headers:headers2,body},signed,signingDate){const covered=Object.fromEntries(signed.flatMap(
name=>headers2[name]?[[name,String(headers2[name])]]:[])),{protocol,hostname,pathname:path,searchParams}=url,query=Object.fromEntries(searchParams),message={method:request.
method??"POST",protocol,hostname,path,query,headers:covered,body};return(await signer.sign(message,{signingDate,signableHeaders:new Set(signed)})).headers}const date=String(
request.headers["x-amz-date"]).replace(/^(.{4})(..)(..T..)(..)/,"$1-$2-$3:$4:"),incoming={url:new URL(request.url??"","http://proxy"),headers:request.headers,body:received};
if(!(await sign(incoming,names.split(";"),new Date(date))).authorization?.endsWith("Signature=".concat(signature)))throw new _wp0.P_(400,OTHER_CREDENTIALS);const{
"x-amz-content-sha256":_,...headers}=outgoing.headers,whole={...null,...outgoing,headers:{...null,...headers,host:outgoing.url.host}};return{...null,...headers,...await sign(whole,["ho\
st","content-type","x-amz-security-token"])}}})};
