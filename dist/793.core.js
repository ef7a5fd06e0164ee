export const id=793,ids=[793],modules={80793:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.r(_wpe_),_wpr_.d(_wpe_,{commandTarget:()=>commandTarget});
var _wp0=_wpr_(77598),_wp6=_wpr_(88422),_wp5=_wpr_(75743),_wp3=_wpr_(11634),_wp4=_wpr_(39291),_wp8=_wpr_(53882),_wp2=_wpr_(42743),_wp9=_wpr_(31239),_wp10=_wpr_(
31034),_wp7=_wpr_(33413),_wp1=_wpr_(34449);function readOutput(output,replyPath,request){const payload=(0,_wp1.rD)(output,"text/plain");if(replyPath||payload.kind===
"stream"||payload.kind==="unreadable"||(0,_wp2.GJ)(payload))return[payload,(0,_wp2.LF)(payload,{replyPath},request)];if(payload.kind==="text")return[payload,{text:output}];
const{text,toolCalls}=(0,_wp3.m)(payload.value,void 0,request),isEmpty=text?.trim()===""&&(0,_wp4.h)(payload.value,(0,_wp5.F)(request)).length===0;return[payload,
{...null,...isEmpty?{text}:(0,_wp2.zr)(payload),toolCalls}]}function commandTarget(commandLine,settings){if(!commandLine.trim()||commandLine.includes("\0"))throw new _wp6.
e('target needs a command after "command:", as in command:node app.js.');const replyPath=settings.replyPath===void 0?void 0:(0,_wp7.R)(settings.replyPath,"reply\
-path");let{env}=settings;function openSession({user}){const conversationId=(0,_wp0.randomUUID)();return{remembers:()=>!0,async send(messages,_more,signal){const request={
version:1,conversationId,user,messages:messages.map(_wp8.C5)},body=JSON.stringify(request),{output,fault}=await(0,_wp9.d1)(commandLine,"".concat(body,"\n"),{...null,...settings,
env},signal),[payload,parsed]=readOutput(output.replace(/\r?\n$/,""),replyPath,request),outcome=(0,_wp10.N)(payload,parsed,{prompt:messages.at(-1)?.text??"",body,
system:settings.systemPrompt});return fault?{reply:outcome.reply,fault}:outcome}}}return{kind:"command",async start({variables}){env={...null,...env,...variables}},obstacle:conversation=>conversation.
some(_wp8.r3)?"A command is sent text only. Test attachments against an endpoint.":void 0,open:openSession}}})};
