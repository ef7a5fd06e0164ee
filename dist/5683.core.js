var vi=Object.freeze,ch=Object.defineProperty;var P=(ke,w)=>vi(ch(ke,"raw",{value:vi(w||ke.slice())}));var Si,yi,bi,Pi,Ri,$i,wi,Ei,Ti,Ci,Ii,ki,ji,Oi,Mi,Ni,qi,Ai,Li,Yi,zi,Di,Ui,Vi,Hi,Fi,Ki,xi,Gi,Bi,Ji,Zi,Wi,Xi,Qi,ec,tc,rc,nc,oc,ac,sc,ic,cc,lc,uc,dc,mc,hc,fc,pc,gc,
_c,vc,Sc,yc,bc,Pc,Rc,$c,wc,Ec,Tc,Cc,Ic,kc,jc,Oc,Mc,Nc,qc,Ac,Lc,Yc,zc,Dc,Uc,Vc,Hc,Fc,Kc,xc,Gc,Bc,Jc,Zc,Wc,Xc,Qc,el,tl,rl,nl,ol,al,sl,il,cl,ll,ul,dl,ml,hl,fl,pl,gl,
_l,vl,Sl,yl,bl,Pl,Rl,$l,wl,El,Tl,Cl,Il,kl,jl,Ol,Ml,Nl,ql,Al,Ll,Yl,zl,Dl,Ul,Vl,Hl,Fl,Kl,xl,Gl,Bl,Jl,Zl,Wl,Xl,Ql,eu,tu,ru,nu,ou,au,su,iu,cu,lu,uu,du,mu,hu,fu,pu,gu,
_u,vu,Su,yu,bu,Pu,Ru,$u,wu,Eu,Tu,Cu,Iu,ku,ju,Ou,Mu,Nu,qu,Au,Lu,Yu,zu,Du,Uu,Vu,Hu,Fu,Ku,xu,Gu,Bu,Ju,Zu,Wu,Xu,Qu,ed,td,rd,nd,od,ad,sd,cd,ld,ud,dd,md,hd,fd,pd,gd,_d,
vd,Sd,yd,bd,Pd,Rd,$d,wd,Ed,Td,Cd,Id,kd,jd,Od,Md,Nd,qd,Ad,Ld,Yd,zd,Dd,Ud,Vd,Hd,Fd,Kd,xd,Gd,Bd,Jd,Zd,Wd,Xd,Qd,em,tm,rm,nm,om,am,sm,im,cm,lm,um,dm,mm,hm,fm,pm,gm,_m,
vm,Sm,ym,bm,Pm,Rm,$m,wm,Em,Tm,Cm,Im,km,jm,Om,Mm,Nm,qm,Am,Lm,Ym,zm,Dm,Um,Vm,Hm,Fm,Km,xm,Gm,Bm,Jm,Zm,Wm,Xm,Qm,eh,th,rh,nh,oh;export const id=5683,ids=[5683],modules={
29750:(function(ke,w,U){Object.defineProperty(w,"__esModule",{value:!0}),w.ContextAPI=void 0;const _=U(99522),c=U(39923),f=U(1230),t="context",ie=new _.NoopContextManager;
class ue{constructor(){}static getInstance(){return this._instance||(this._instance=new ue),this._instance}setGlobalContextManager(ee){return(0,c.registerGlobal)(
t,ee,f.DiagAPI.instance())}active(){return this._getContextManager().active()}with(ee,oe,Ee,...he){return this._getContextManager().with(ee,oe,Ee,...he)}bind(ee,oe){
return this._getContextManager().bind(ee,oe)}_getContextManager(){return(0,c.getGlobal)(t)||ie}disable(){this._getContextManager().disable(),(0,c.unregisterGlobal)(
t,f.DiagAPI.instance())}}w.ContextAPI=ue}),1230:(function(ke,w,U){Object.defineProperty(w,"__esModule",{value:!0}),w.DiagAPI=void 0;const _=U(37723),c=U(83514),
f=U(2573),t=U(39923),ie="diag";class ue{static instance(){return this._instance||(this._instance=new ue),this._instance}constructor(){function ee(he){return function(...le){
const Re=(0,t.getGlobal)("diag");if(Re)return Re[he](...le)}}const oe=this,Ee=(he,le={logLevel:f.DiagLogLevel.INFO})=>{var Re,qe,Xe;if(he===oe){const et=new Error(
"Cannot use diag as the logger for itself. Please use a DiagLogger implementation like ConsoleDiagLogger or a custom implementation");return oe.error((Re=et.stack)!==
null&&Re!==void 0?Re:et.message),!1}typeof le=="number"&&(le={logLevel:le});const Oe=(0,t.getGlobal)("diag"),it=(0,c.createLogLevelDiagLogger)((qe=le.logLevel)!==
null&&qe!==void 0?qe:f.DiagLogLevel.INFO,he);if(Oe&&!le.suppressOverrideMessage){const et=(Xe=new Error().stack)!==null&&Xe!==void 0?Xe:"<failed to generate sta\
cktrace>";Oe.warn("Current logger will be overwritten from ".concat(et)),it.warn("Current logger will overwrite one already registered from ".concat(et))}return(0,t.
registerGlobal)("diag",it,oe,!0)};oe.setLogger=Ee,oe.disable=()=>{(0,t.unregisterGlobal)(ie,oe)},oe.createComponentLogger=he=>new _.DiagComponentLogger(he),oe.verbose=
ee("verbose"),oe.debug=ee("debug"),oe.info=ee("info"),oe.warn=ee("warn"),oe.error=ee("error")}}w.DiagAPI=ue}),18692:(function(ke,w,U){Object.defineProperty(w,"_\
_esModule",{value:!0}),w.MetricsAPI=void 0;const _=U(12896),c=U(39923),f=U(1230),t="metrics";class ie{constructor(){}static getInstance(){return this._instance||
(this._instance=new ie),this._instance}setGlobalMeterProvider(re){return(0,c.registerGlobal)(t,re,f.DiagAPI.instance())}getMeterProvider(){return(0,c.getGlobal)(
t)||_.NOOP_METER_PROVIDER}getMeter(re,ee,oe){return this.getMeterProvider().getMeter(re,ee,oe)}disable(){(0,c.unregisterGlobal)(t,f.DiagAPI.instance())}}w.MetricsAPI=
ie}),7:(function(ke,w,U){Object.defineProperty(w,"__esModule",{value:!0}),w.PropagationAPI=void 0;const _=U(39923),c=U(54353),f=U(77865),t=U(30052),ie=U(38558),
ue=U(1230),re="propagation",ee=new c.NoopTextMapPropagator;class oe{constructor(){this.createBaggage=ie.createBaggage,this.getBaggage=t.getBaggage,this.getActiveBaggage=
t.getActiveBaggage,this.setBaggage=t.setBaggage,this.deleteBaggage=t.deleteBaggage}static getInstance(){return this._instance||(this._instance=new oe),this._instance}setGlobalPropagator(he){
return(0,_.registerGlobal)(re,he,ue.DiagAPI.instance())}inject(he,le,Re=f.defaultTextMapSetter){return this._getGlobalPropagator().inject(he,le,Re)}extract(he,le,Re=f.
defaultTextMapGetter){return this._getGlobalPropagator().extract(he,le,Re)}fields(){return this._getGlobalPropagator().fields()}disable(){(0,_.unregisterGlobal)(
re,ue.DiagAPI.instance())}_getGlobalPropagator(){return(0,_.getGlobal)(re)||ee}}w.PropagationAPI=oe}),24508:(function(ke,w,U){Object.defineProperty(w,"__esModul\
e",{value:!0}),w.TraceAPI=void 0;const _=U(39923),c=U(20312),f=U(60639),t=U(52771),ie=U(1230),ue="trace";class re{constructor(){this._proxyTracerProvider=new c.
ProxyTracerProvider,this.wrapSpanContext=f.wrapSpanContext,this.isSpanContextValid=f.isSpanContextValid,this.deleteSpan=t.deleteSpan,this.getSpan=t.getSpan,this.
getActiveSpan=t.getActiveSpan,this.getSpanContext=t.getSpanContext,this.setSpan=t.setSpan,this.setSpanContext=t.setSpanContext}static getInstance(){return this.
_instance||(this._instance=new re),this._instance}setGlobalTracerProvider(oe){const Ee=(0,_.registerGlobal)(ue,this._proxyTracerProvider,ie.DiagAPI.instance());
return Ee&&this._proxyTracerProvider.setDelegate(oe),Ee}getTracerProvider(){return(0,_.getGlobal)(ue)||this._proxyTracerProvider}getTracer(oe,Ee){return this.getTracerProvider().
getTracer(oe,Ee)}disable(){(0,_.unregisterGlobal)(ue,ie.DiagAPI.instance()),this._proxyTracerProvider=new c.ProxyTracerProvider}}w.TraceAPI=re}),30052:(function(ke,w,U){
Object.defineProperty(w,"__esModule",{value:!0}),w.deleteBaggage=w.setBaggage=w.getActiveBaggage=w.getBaggage=void 0;const _=U(29750),f=(0,U(37977).createContextKey)(
"OpenTelemetry Baggage Key");function t(ee){return ee.getValue(f)||void 0}w.getBaggage=t;function ie(){return t(_.ContextAPI.getInstance().active())}w.getActiveBaggage=
ie;function ue(ee,oe){return ee.setValue(f,oe)}w.setBaggage=ue;function re(ee){return ee.deleteValue(f)}w.deleteBaggage=re}),33274:(function(ke,w){Object.defineProperty(
w,"__esModule",{value:!0}),w.BaggageImpl=void 0;class U{constructor(c){this._entries=c?new Map(c):new Map}getEntry(c){const f=this._entries.get(c);if(f)return Object.
assign({},f)}getAllEntries(){return Array.from(this._entries.entries())}setEntry(c,f){const t=new U(this._entries);return t._entries.set(c,f),t}removeEntry(c){const f=new U(
this._entries);return f._entries.delete(c),f}removeEntries(...c){const f=new U(this._entries);for(const t of c)f._entries.delete(t);return f}clear(){return new U}}
w.BaggageImpl=U}),3997:(function(ke,w){Object.defineProperty(w,"__esModule",{value:!0}),w.baggageEntryMetadataSymbol=void 0,w.baggageEntryMetadataSymbol=Symbol(
"BaggageEntryMetadata")}),38558:(function(ke,w,U){Object.defineProperty(w,"__esModule",{value:!0}),w.baggageEntryMetadataFromString=w.createBaggage=void 0;const _=U(
1230),c=U(33274),f=U(3997),t=_.DiagAPI.instance();function ie(re={}){return new c.BaggageImpl(new Map(Object.entries(re)))}w.createBaggage=ie;function ue(re){return typeof re!=
"string"&&(t.error("Cannot create baggage metadata from unknown type: ".concat(typeof re)),re=""),{__TYPE__:f.baggageEntryMetadataSymbol,toString(){return re}}}
w.baggageEntryMetadataFromString=ue}),70244:(function(ke,w,U){Object.defineProperty(w,"__esModule",{value:!0}),w.context=void 0;const _=U(29750);w.context=_.ContextAPI.
getInstance()}),99522:(function(ke,w,U){Object.defineProperty(w,"__esModule",{value:!0}),w.NoopContextManager=void 0;const _=U(37977);class c{active(){return _.
ROOT_CONTEXT}with(t,ie,ue,...re){return ie.call(ue,...re)}bind(t,ie){return ie}enable(){return this}disable(){return this}}w.NoopContextManager=c}),37977:(function(ke,w){
Object.defineProperty(w,"__esModule",{value:!0}),w.ROOT_CONTEXT=w.createContextKey=void 0;function U(c){return Symbol.for(c)}w.createContextKey=U;class _{constructor(f){
const t=this;t._currentContext=f?new Map(f):new Map,t.getValue=ie=>t._currentContext.get(ie),t.setValue=(ie,ue)=>{const re=new _(t._currentContext);return re._currentContext.
set(ie,ue),re},t.deleteValue=ie=>{const ue=new _(t._currentContext);return ue._currentContext.delete(ie),ue}}}w.ROOT_CONTEXT=new _}),11414:(function(ke,w,U){Object.
defineProperty(w,"__esModule",{value:!0}),w.diag=void 0;const _=U(1230);w.diag=_.DiagAPI.instance()}),37723:(function(ke,w,U){Object.defineProperty(w,"__esModul\
e",{value:!0}),w.DiagComponentLogger=void 0;const _=U(39923);class c{constructor(ie){this._namespace=ie.namespace||"DiagComponentLogger"}debug(...ie){return f("\
debug",this._namespace,ie)}error(...ie){return f("error",this._namespace,ie)}info(...ie){return f("info",this._namespace,ie)}warn(...ie){return f("warn",this._namespace,
ie)}verbose(...ie){return f("verbose",this._namespace,ie)}}w.DiagComponentLogger=c;function f(t,ie,ue){const re=(0,_.getGlobal)("diag");if(re)return re[t](ie,...ue)}}),
66769:(function(ke,w){Object.defineProperty(w,"__esModule",{value:!0}),w.DiagConsoleLogger=w._originalConsoleMethods=void 0;const U=[{n:"error",c:"error"},{n:"w\
arn",c:"warn"},{n:"info",c:"info"},{n:"debug",c:"debug"},{n:"verbose",c:"trace"}];if(w._originalConsoleMethods={},typeof console<"u"){const c=["error","warn","i\
nfo","debug","trace","log"];for(const f of c)typeof console[f]=="function"&&(w._originalConsoleMethods[f]=console[f])}class _{constructor(){function f(t){return function(...ie){
let ue=w._originalConsoleMethods[t];if(typeof ue!="function"&&(ue=w._originalConsoleMethods.log),typeof ue!="function"&&console&&(ue=console[t],typeof ue!="func\
tion"&&(ue=console.log)),typeof ue=="function")return ue.apply(console,ie)}}for(let t=0;t<U.length;t++)this[U[t].n]=f(U[t].c)}}w.DiagConsoleLogger=_}),83514:(function(ke,w,U){
Object.defineProperty(w,"__esModule",{value:!0}),w.createLogLevelDiagLogger=void 0;const _=U(2573);function c(f,t){f<_.DiagLogLevel.NONE?f=_.DiagLogLevel.NONE:f>
_.DiagLogLevel.ALL&&(f=_.DiagLogLevel.ALL),t=t||{};function ie(ue,re){const ee=t[ue];return typeof ee=="function"&&f>=re?ee.bind(t):function(){}}return{error:ie(
"error",_.DiagLogLevel.ERROR),warn:ie("warn",_.DiagLogLevel.WARN),info:ie("info",_.DiagLogLevel.INFO),debug:ie("debug",_.DiagLogLevel.DEBUG),verbose:ie("verbose",
_.DiagLogLevel.VERBOSE)}}w.createLogLevelDiagLogger=c}),2573:(function(ke,w){Object.defineProperty(w,"__esModule",{value:!0}),w.DiagLogLevel=void 0;var U;(function(_){
_[_.NONE=0]="NONE",_[_.ERROR=30]="ERROR",_[_.WARN=50]="WARN",_[_.INFO=60]="INFO",_[_.DEBUG=70]="DEBUG",_[_.VERBOSE=80]="VERBOSE",_[_.ALL=9999]="ALL"})(U=w.DiagLogLevel||
(w.DiagLogLevel={}))}),63914:(function(ke,w,U){var _;_={value:!0},w.uP=w.$f=w.qd=_=w._O=_=_=_=_=_=w.YA=_=_=w.sY=w.v8=_=_=_=w.U=_=_=_=_=_=_=_=_=void 0;var c=U(38558);
_={enumerable:!0,get:function(){return c.baggageEntryMetadataFromString}};var f=U(37977);_={enumerable:!0,get:function(){return f.createContextKey}},_={enumerable:!0,
get:function(){return f.ROOT_CONTEXT}};var t=U(66769);_={enumerable:!0,get:function(){return t.DiagConsoleLogger}};var ie=U(2573);_={enumerable:!0,get:function(){
return ie.DiagLogLevel}};var ue=U(7017);_={enumerable:!0,get:function(){return ue.createNoopMeter}};var re=U(73814);_={enumerable:!0,get:function(){return re.ValueType}};
var ee=U(77865);_={enumerable:!0,get:function(){return ee.defaultTextMapGetter}},Object.defineProperty(w,"U",{enumerable:!0,get:function(){return ee.defaultTextMapSetter}});
var oe=U(4833);_={enumerable:!0,get:function(){return oe.ProxyTracer}};var Ee=U(20312);_={enumerable:!0,get:function(){return Ee.ProxyTracerProvider}};var he=U(
80434);_={enumerable:!0,get:function(){return he.SamplingDecision}};var le=U(42347);Object.defineProperty(w,"v8",{enumerable:!0,get:function(){return le.SpanKind}});
var Re=U(61524);Object.defineProperty(w,"sY",{enumerable:!0,get:function(){return Re.SpanStatusCode}});var qe=U(47221);_={enumerable:!0,get:function(){return qe.
TraceFlags}};var Xe=U(90969);_={enumerable:!0,get:function(){return Xe.createTraceState}};var Oe=U(60639);Object.defineProperty(w,"YA",{enumerable:!0,get:function(){
return Oe.isSpanContextValid}}),_={enumerable:!0,get:function(){return Oe.isValidTraceId}},_={enumerable:!0,get:function(){return Oe.isValidSpanId}};var it=U(57088);
_={enumerable:!0,get:function(){return it.INVALID_SPANID}},_={enumerable:!0,get:function(){return it.INVALID_TRACEID}},_={enumerable:!0,get:function(){return it.
INVALID_SPAN_CONTEXT}};const et=U(70244);Object.defineProperty(w,"_O",{enumerable:!0,get:function(){return et.context}});const qt=U(11414);_={enumerable:!0,get:function(){
return qt.diag}};const an=U(2053);Object.defineProperty(w,"qd",{enumerable:!0,get:function(){return an.metrics}});const xt=U(16389);Object.defineProperty(w,"$f",
{enumerable:!0,get:function(){return xt.propagation}});const Et=U(56542);Object.defineProperty(w,"uP",{enumerable:!0,get:function(){return Et.trace}}),_={context:et.
context,diag:qt.diag,metrics:an.metrics,propagation:xt.propagation,trace:Et.trace}}),39923:(function(ke,w,U){Object.defineProperty(w,"__esModule",{value:!0}),w.
unregisterGlobal=w.getGlobal=w.registerGlobal=void 0;const _=U(59390),c=U(45088),f=_.VERSION.split(".")[0],t=Symbol.for("opentelemetry.js.api.".concat(f)),ie=typeof globalThis==
"object"?globalThis:typeof self=="object"?self:typeof window=="object"?window:typeof global=="object"?global:{};function ue(oe,Ee,he,le=!1){var Re;const qe=ie[t]=
(Re=ie[t])!==null&&Re!==void 0?Re:{version:_.VERSION};if(!le&&qe[oe]){const Xe=new Error("@opentelemetry/api: Attempted duplicate registration of API: ".concat(
oe));return he.error(Xe.stack||Xe.message),!1}if(qe.version!==_.VERSION){const Xe=new Error("@opentelemetry/api: Registration of version v".concat(qe.version," \
for ").concat(oe," does not match previously registered API v").concat(_.VERSION));return he.error(Xe.stack||Xe.message),!1}return qe[oe]=Ee,he.debug("@opentele\
metry/api: Registered a global for ".concat(oe," v").concat(_.VERSION,".")),!0}w.registerGlobal=ue;function re(oe){var Ee,he;const le=(Ee=ie[t])===null||Ee===void 0?
void 0:Ee.version;if(!(!le||!(0,c.isCompatible)(le)))return(he=ie[t])===null||he===void 0?void 0:he[oe]}w.getGlobal=re;function ee(oe,Ee){Ee.debug("@opentelemet\
ry/api: Unregistering a global for ".concat(oe," v").concat(_.VERSION,"."));const he=ie[t];he&&delete he[oe]}w.unregisterGlobal=ee}),45088:(function(ke,w,U){Object.
defineProperty(w,"__esModule",{value:!0}),w.isCompatible=w._makeCompatibilityCheck=void 0;const _=U(59390),c=/^(\d+)\.(\d+)\.(\d+)(-(.+))?$/;function f(t){const ie=new Set(
[t]),ue=new Set,re=t.match(c);if(!re)return()=>!1;const ee={major:+re[1],minor:+re[2],patch:+re[3],prerelease:re[4]};if(ee.prerelease!=null)return function(le){
return le===t};function oe(he){return ue.add(he),!1}function Ee(he){return ie.add(he),!0}return function(le){if(ie.has(le))return!0;if(ue.has(le))return!1;const Re=le.
match(c);if(!Re)return oe(le);const qe={major:+Re[1],minor:+Re[2],patch:+Re[3],prerelease:Re[4]};return qe.prerelease!=null||ee.major!==qe.major?oe(le):ee.major===
0?ee.minor===qe.minor&&ee.patch<=qe.patch?Ee(le):oe(le):ee.minor<=qe.minor?Ee(le):oe(le)}}w._makeCompatibilityCheck=f,w.isCompatible=f(_.VERSION)}),2053:(function(ke,w,U){
Object.defineProperty(w,"__esModule",{value:!0}),w.metrics=void 0;const _=U(18692);w.metrics=_.MetricsAPI.getInstance()}),73814:(function(ke,w){Object.defineProperty(
w,"__esModule",{value:!0}),w.ValueType=void 0;var U;(function(_){_[_.INT=0]="INT",_[_.DOUBLE=1]="DOUBLE"})(U=w.ValueType||(w.ValueType={}))}),7017:(function(ke,w){
Object.defineProperty(w,"__esModule",{value:!0}),w.createNoopMeter=w.NOOP_OBSERVABLE_UP_DOWN_COUNTER_METRIC=w.NOOP_OBSERVABLE_GAUGE_METRIC=w.NOOP_OBSERVABLE_COUNTER_METRIC=
w.NOOP_UP_DOWN_COUNTER_METRIC=w.NOOP_HISTOGRAM_METRIC=w.NOOP_GAUGE_METRIC=w.NOOP_COUNTER_METRIC=w.NOOP_METER=w.NoopObservableUpDownCounterMetric=w.NoopObservableGaugeMetric=
w.NoopObservableCounterMetric=w.NoopObservableMetric=w.NoopHistogramMetric=w.NoopGaugeMetric=w.NoopUpDownCounterMetric=w.NoopCounterMetric=w.NoopMetric=w.NoopMeter=
void 0;class U{constructor(){}createGauge(le,Re){return w.NOOP_GAUGE_METRIC}createHistogram(le,Re){return w.NOOP_HISTOGRAM_METRIC}createCounter(le,Re){return w.
NOOP_COUNTER_METRIC}createUpDownCounter(le,Re){return w.NOOP_UP_DOWN_COUNTER_METRIC}createObservableGauge(le,Re){return w.NOOP_OBSERVABLE_GAUGE_METRIC}createObservableCounter(le,Re){
return w.NOOP_OBSERVABLE_COUNTER_METRIC}createObservableUpDownCounter(le,Re){return w.NOOP_OBSERVABLE_UP_DOWN_COUNTER_METRIC}addBatchObservableCallback(le,Re){}removeBatchObservableCallback(le){}}
w.NoopMeter=U;class _{}w.NoopMetric=_;class c extends _{add(le,Re){}}w.NoopCounterMetric=c;class f extends _{add(le,Re){}}w.NoopUpDownCounterMetric=f;class t extends _{record(le,Re){}}
w.NoopGaugeMetric=t;class ie extends _{record(le,Re){}}w.NoopHistogramMetric=ie;class ue{addCallback(le){}removeCallback(le){}}w.NoopObservableMetric=ue;class re extends ue{}
w.NoopObservableCounterMetric=re;class ee extends ue{}w.NoopObservableGaugeMetric=ee;class oe extends ue{}w.NoopObservableUpDownCounterMetric=oe,w.NOOP_METER=new U,
w.NOOP_COUNTER_METRIC=new c,w.NOOP_GAUGE_METRIC=new t,w.NOOP_HISTOGRAM_METRIC=new ie,w.NOOP_UP_DOWN_COUNTER_METRIC=new f,w.NOOP_OBSERVABLE_COUNTER_METRIC=new re,
w.NOOP_OBSERVABLE_GAUGE_METRIC=new ee,w.NOOP_OBSERVABLE_UP_DOWN_COUNTER_METRIC=new oe;function Ee(){return w.NOOP_METER}w.createNoopMeter=Ee}),12896:(function(ke,w,U){
Object.defineProperty(w,"__esModule",{value:!0}),w.NOOP_METER_PROVIDER=w.NoopMeterProvider=void 0;const _=U(7017);class c{getMeter(t,ie,ue){return _.NOOP_METER}}
w.NoopMeterProvider=c,w.NOOP_METER_PROVIDER=new c}),16389:(function(ke,w,U){Object.defineProperty(w,"__esModule",{value:!0}),w.propagation=void 0;const _=U(7);w.
propagation=_.PropagationAPI.getInstance()}),54353:(function(ke,w){Object.defineProperty(w,"__esModule",{value:!0}),w.NoopTextMapPropagator=void 0;class U{inject(c,f){}extract(c,f){
return c}fields(){return[]}}w.NoopTextMapPropagator=U}),77865:(function(ke,w){Object.defineProperty(w,"__esModule",{value:!0}),w.defaultTextMapSetter=w.defaultTextMapGetter=
void 0,w.defaultTextMapGetter={get(U,_){if(U!=null)return U[_]},keys(U){return U==null?[]:Object.keys(U)}},w.defaultTextMapSetter={set(U,_,c){U!=null&&(U[_]=c)}}}),
56542:(function(ke,w,U){Object.defineProperty(w,"__esModule",{value:!0}),w.trace=void 0;const _=U(24508);w.trace=_.TraceAPI.getInstance()}),47168:(function(ke,w,U){
Object.defineProperty(w,"__esModule",{value:!0}),w.NonRecordingSpan=void 0;const _=U(57088);class c{constructor(t=_.INVALID_SPAN_CONTEXT){this._spanContext=t}spanContext(){
return this._spanContext}setAttribute(t,ie){return this}setAttributes(t){return this}addEvent(t,ie){return this}addLink(t){return this}addLinks(t){return this}setStatus(t){
return this}updateName(t){return this}end(t){}isRecording(){return!1}recordException(t,ie){}}w.NonRecordingSpan=c}),9051:(function(ke,w,U){Object.defineProperty(
w,"__esModule",{value:!0}),w.NoopTracer=void 0;const _=U(29750),c=U(52771),f=U(47168),t=U(60639),ie=_.ContextAPI.getInstance();class ue{startSpan(oe,Ee,he=ie.active()){
if(!!Ee?.root)return new f.NonRecordingSpan;const Re=he&&(0,c.getSpanContext)(he);return re(Re)&&(0,t.isSpanContextValid)(Re)?new f.NonRecordingSpan(Re):new f.NonRecordingSpan}startActiveSpan(oe,Ee,he,le){
let Re,qe,Xe;if(arguments.length<2)return;arguments.length===2?Xe=Ee:arguments.length===3?(Re=Ee,Xe=he):(Re=Ee,qe=he,Xe=le);const Oe=qe??ie.active(),it=this.startSpan(
oe,Re,Oe),et=(0,c.setSpan)(Oe,it);return ie.with(et,Xe,void 0,it)}}w.NoopTracer=ue;function re(ee){return ee!==null&&typeof ee=="object"&&"spanId"in ee&&typeof ee.
spanId=="string"&&"traceId"in ee&&typeof ee.traceId=="string"&&"traceFlags"in ee&&typeof ee.traceFlags=="number"}}),94602:(function(ke,w,U){Object.defineProperty(
w,"__esModule",{value:!0}),w.NoopTracerProvider=void 0;const _=U(9051);class c{getTracer(t,ie,ue){return new _.NoopTracer}}w.NoopTracerProvider=c}),4833:(function(ke,w,U){
Object.defineProperty(w,"__esModule",{value:!0}),w.ProxyTracer=void 0;const _=U(9051),c=new _.NoopTracer;class f{constructor(ie,ue,re,ee){this._provider=ie,this.
name=ue,this.version=re,this.options=ee}startSpan(ie,ue,re){return this._getTracer().startSpan(ie,ue,re)}startActiveSpan(ie,ue,re,ee){const oe=this._getTracer();
return Reflect.apply(oe.startActiveSpan,oe,arguments)}_getTracer(){if(this._delegate)return this._delegate;const ie=this._provider.getDelegateTracer(this.name,this.
version,this.options);return ie?(this._delegate=ie,this._delegate):c}}w.ProxyTracer=f}),20312:(function(ke,w,U){Object.defineProperty(w,"__esModule",{value:!0}),
w.ProxyTracerProvider=void 0;const _=U(4833),c=U(94602),f=new c.NoopTracerProvider;class t{getTracer(ue,re,ee){var oe;return(oe=this.getDelegateTracer(ue,re,ee))!==
null&&oe!==void 0?oe:new _.ProxyTracer(this,ue,re,ee)}getDelegate(){var ue;return(ue=this._delegate)!==null&&ue!==void 0?ue:f}setDelegate(ue){this._delegate=ue}getDelegateTracer(ue,re,ee){
var oe;return(oe=this._delegate)===null||oe===void 0?void 0:oe.getTracer(ue,re,ee)}}w.ProxyTracerProvider=t}),80434:(function(ke,w){Object.defineProperty(w,"__e\
sModule",{value:!0}),w.SamplingDecision=void 0;var U;(function(_){_[_.NOT_RECORD=0]="NOT_RECORD",_[_.RECORD=1]="RECORD",_[_.RECORD_AND_SAMPLED=2]="RECORD_AND_SA\
MPLED"})(U=w.SamplingDecision||(w.SamplingDecision={}))}),52771:(function(ke,w,U){Object.defineProperty(w,"__esModule",{value:!0}),w.getSpanContext=w.setSpanContext=
w.deleteSpan=w.setSpan=w.getActiveSpan=w.getSpan=void 0;const _=U(37977),c=U(47168),f=U(29750),t=(0,_.createContextKey)("OpenTelemetry Context Key SPAN");function ie(he){
return he.getValue(t)||void 0}w.getSpan=ie;function ue(){return ie(f.ContextAPI.getInstance().active())}w.getActiveSpan=ue;function re(he,le){return he.setValue(
t,le)}w.setSpan=re;function ee(he){return he.deleteValue(t)}w.deleteSpan=ee;function oe(he,le){return re(he,new c.NonRecordingSpan(le))}w.setSpanContext=oe;function Ee(he){
var le;return(le=ie(he))===null||le===void 0?void 0:le.spanContext()}w.getSpanContext=Ee}),77903:(function(ke,w,U){Object.defineProperty(w,"__esModule",{value:!0}),
w.TraceStateImpl=void 0;const _=U(95618),c=32,f=512,t=",",ie="=";class ue{constructor(ee){this._internalState=new Map,ee&&this._parse(ee)}set(ee,oe){const Ee=this.
_clone();return Ee._internalState.has(ee)&&Ee._internalState.delete(ee),Ee._internalState.set(ee,oe),Ee}unset(ee){const oe=this._clone();return oe._internalState.
delete(ee),oe}get(ee){return this._internalState.get(ee)}serialize(){return Array.from(this._internalState.keys()).reduceRight((ee,oe)=>(ee.push(oe+ie+this.get(
oe)),ee),[]).join(t)}_parse(ee){ee.length>f||(this._internalState=ee.split(t).reduceRight((oe,Ee)=>{const he=Ee.trim(),le=he.indexOf(ie);if(le!==-1){const Re=he.
slice(0,le),qe=he.slice(le+1,Ee.length);(0,_.validateKey)(Re)&&(0,_.validateValue)(qe)&&oe.set(Re,qe)}return oe},new Map),this._internalState.size>c&&(this._internalState=
new Map(Array.from(this._internalState.entries()).reverse().slice(0,c))))}_keys(){return Array.from(this._internalState.keys()).reverse()}_clone(){const ee=new ue;
return ee._internalState=new Map(this._internalState),ee}}w.TraceStateImpl=ue}),95618:(function(ke,w){Object.defineProperty(w,"__esModule",{value:!0}),w.validateValue=
w.validateKey=void 0;const U="[_0-9a-z-*/]",_="[a-z]".concat(U,"{0,255}"),c="[a-z0-9]".concat(U,"{0,240}@[a-z]").concat(U,"{0,13}"),f=new RegExp("^(?:".concat(_,
"|").concat(c,")$")),t=/^[ -~]{0,255}[!-~]$/,ie=/,|=/;function ue(ee){return f.test(ee)}w.validateKey=ue;function re(ee){return t.test(ee)&&!ie.test(ee)}w.validateValue=
re}),90969:(function(ke,w,U){Object.defineProperty(w,"__esModule",{value:!0}),w.createTraceState=void 0;const _=U(77903);function c(f){return new _.TraceStateImpl(
f)}w.createTraceState=c}),57088:(function(ke,w,U){Object.defineProperty(w,"__esModule",{value:!0}),w.INVALID_SPAN_CONTEXT=w.INVALID_TRACEID=w.INVALID_SPANID=void 0;
const _=U(47221);w.INVALID_SPANID="0000000000000000",w.INVALID_TRACEID="00000000000000000000000000000000",w.INVALID_SPAN_CONTEXT={traceId:w.INVALID_TRACEID,spanId:w.
INVALID_SPANID,traceFlags:_.TraceFlags.NONE}}),42347:(function(ke,w){Object.defineProperty(w,"__esModule",{value:!0}),w.SpanKind=void 0;var U;(function(_){_[_.INTERNAL=
0]="INTERNAL",_[_.SERVER=1]="SERVER",_[_.CLIENT=2]="CLIENT",_[_.PRODUCER=3]="PRODUCER",_[_.CONSUMER=4]="CONSUMER"})(U=w.SpanKind||(w.SpanKind={}))}),60639:(function(ke,w,U){
Object.defineProperty(w,"__esModule",{value:!0}),w.wrapSpanContext=w.isSpanContextValid=w.isValidSpanId=w.isValidTraceId=void 0;const _=U(57088),c=U(47168),f=new Uint8Array(
[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,1,1,1,1,1,1,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1]);function t(oe,Ee){if(typeof oe!="string"||oe.length!==Ee)return!1;let he=0;for(let le=0;le<oe.length;le+=4)he+=(f[oe.
charCodeAt(le)]|0)+(f[oe.charCodeAt(le+1)]|0)+(f[oe.charCodeAt(le+2)]|0)+(f[oe.charCodeAt(le+3)]|0);return he===Ee}function ie(oe){return t(oe,32)&&oe!==_.INVALID_TRACEID}
w.isValidTraceId=ie;function ue(oe){return t(oe,16)&&oe!==_.INVALID_SPANID}w.isValidSpanId=ue;function re(oe){return ie(oe.traceId)&&ue(oe.spanId)}w.isSpanContextValid=
re;function ee(oe){return new c.NonRecordingSpan(oe)}w.wrapSpanContext=ee}),61524:(function(ke,w){Object.defineProperty(w,"__esModule",{value:!0}),w.SpanStatusCode=
void 0;var U;(function(_){_[_.UNSET=0]="UNSET",_[_.OK=1]="OK",_[_.ERROR=2]="ERROR"})(U=w.SpanStatusCode||(w.SpanStatusCode={}))}),47221:(function(ke,w){Object.defineProperty(
w,"__esModule",{value:!0}),w.TraceFlags=void 0;var U;(function(_){_[_.NONE=0]="NONE",_[_.SAMPLED=1]="SAMPLED"})(U=w.TraceFlags||(w.TraceFlags={}))}),59390:(function(ke,w){
Object.defineProperty(w,"__esModule",{value:!0}),w.VERSION=void 0,w.VERSION="1.9.1"}),96370:(function(ke,w,U){U.d(w,{n:()=>ee,r:()=>Ee,t:()=>re});var _=Object.create,
c=Object.defineProperty,f=Object.getOwnPropertyDescriptor,t=Object.getOwnPropertyNames,ie=Object.getPrototypeOf,ue=Object.prototype.hasOwnProperty,re=(he,le)=>()=>(le||
he((le={exports:{}}).exports,le),le.exports),ee=(he,le)=>{let Re={};for(var qe in he)c(Re,qe,{get:he[qe],enumerable:!0});return le&&c(Re,Symbol.toStringTag,{value:"\
Module"}),Re},oe=(he,le,Re,qe)=>{if(le&&typeof le=="object"||typeof le=="function")for(var Xe=t(le),Oe=0,it=Xe.length,et;Oe<it;Oe++)et=Xe[Oe],!ue.call(he,et)&&et!==
Re&&c(he,et,{get:(qt=>le[qt]).bind(null,et),enumerable:!(qe=f(le,et))||qe.enumerable});return he},Ee=(he,le,Re)=>(Re=he!=null?_(ie(he)):{},oe(le||!he||!he.__esModule?
c(Re,"default",{value:he,enumerable:!0}):Re,he))}),56339:(function(ke,w,U){U.d(w,{n:()=>ie,t:()=>ue});const _=new Set(["https://json-schema.org/draft/2020-12/sc\
hema","http://json-schema.org/draft/2020-12/schema"]),c=new Set(["https://json-schema.org/draft/2019-09/schema","http://json-schema.org/draft/2019-09/schema"]),
f=new Set(["https://json-schema.org/draft-07/schema","http://json-schema.org/draft-07/schema"]),t=new Set(["https://json-schema.org/draft-06/schema","http://jso\
n-schema.org/draft-06/schema"]);function ie(re){return typeof re=="string"&&c.has(re.replace(/#$/,""))}function ue(re,ee){if(!("$schema"in re)||typeof re.$schema!=
"string")return"2020-12";const oe=re.$schema.replace(/#$/,"");if(_.has(oe))return"2020-12";if(c.has(oe))return"2019-09";if(f.has(oe)||t.has(oe))return"draft-7";
throw new Error('JSON Schema declares an unsupported dialect ("$schema": "'.concat(re.$schema.slice(0,200),'"). The default validator supports JSON Schema 2020-\
12, 2019-09, draft-07, and draft-06; ').concat(ee))}}),45683:(function(ke,w,U){U.d(w,{t:()=>hi});var _=U(77978),c=U(30164),f=U(96370),t=U(56339),ie=(0,f.t)((e=>{
Object.defineProperty(e,"__esModule",{value:!0}),e.regexpCode=e.getEsmExportName=e.getProperty=e.safeStringify=e.stringify=e.strConcat=e.addCodeArg=e.str=e._=e.
nil=e._Code=e.Name=e.IDENTIFIER=e._CodeOrName=void 0;var r=class{};e._CodeOrName=r,e.IDENTIFIER=/^[a-z$_][a-z$_0-9]*$/i;var o=class extends r{constructor(v){if(super(),
!e.IDENTIFIER.test(v))throw new Error("CodeGen: name must be a valid identifier");this.str=v}toString(){return this.str}emptyStr(){return!1}get names(){return{[this.
str]:1}}};e.Name=o;var s=class extends r{constructor(v){super(),this._items=typeof v=="string"?[v]:v}toString(){return this.str}emptyStr(){if(this._items.length>
1)return!1;const v=this._items[0];return v===""||v==='""'}get str(){var v;return(v=this._str)!==null&&v!==void 0?v:this._str=this._items.reduce((N,E)=>"".concat(
N).concat(E),"")}get names(){var v;return(v=this._names)!==null&&v!==void 0?v:this._names=this._items.reduce((N,E)=>(E instanceof o&&(N[E.str]=(N[E.str]||0)+1),
N),{})}};e._Code=s,e.nil=new s("");function i(v,...N){const E=[v[0]];let C=0;for(;C<N.length;)g(E,N[C]),E.push(v[++C]);return new s(E)}e._=i;const l=new s("+");
function m(v,...N){const E=[L(v[0])];let C=0;for(;C<N.length;)E.push(l),g(E,N[C]),E.push(l,L(v[++C]));return d(E),new s(E)}e.str=m;function g(v,N){N instanceof s?
v.push(...N._items):N instanceof o?v.push(N):v.push(R(N))}e.addCodeArg=g;function d(v){let N=1;for(;N<v.length-1;){if(v[N]===l){const E=p(v[N-1],v[N+1]);if(E!==
void 0){v.splice(N-1,3,E);continue}v[N++]="+"}N++}}function p(v,N){if(N==='""')return v;if(v==='""')return N;if(typeof v=="string")return N instanceof o||v[v.length-
1]!=='"'?void 0:typeof N!="string"?"".concat(v.slice(0,-1)).concat(N,'"'):N[0]==='"'?v.slice(0,-1)+N.slice(1):void 0;if(typeof N=="string"&&N[0]==='"'&&!(v instanceof
o))return'"'.concat(v).concat(N.slice(1))}function y(v,N){return N.emptyStr()?v:v.emptyStr()?N:m(Si||(Si=P(["","",""])),v,N)}e.strConcat=y;function R(v){return typeof v==
"number"||typeof v=="boolean"||v===null?v:L(Array.isArray(v)?v.join(","):v)}function k(v){return new s(L(v))}e.stringify=k;function L(v){return JSON.stringify(v).
replace(/\u2028/g,"\\u2028").replace(/\u2029/g,"\\u2029")}e.safeStringify=L;function j(v){return typeof v=="string"&&e.IDENTIFIER.test(v)?new s(".".concat(v)):i(
yi||(yi=P(["[","]"])),v)}e.getProperty=j;function z(v){if(typeof v=="string"&&e.IDENTIFIER.test(v))return new s("".concat(v));throw new Error("CodeGen: invalid \
export name: ".concat(v,", use explicit $id name mapping"))}e.getEsmExportName=z;function O(v){return new s(v.toString())}e.regexpCode=O})),ue=(0,f.t)((e=>{Object.
defineProperty(e,"__esModule",{value:!0}),e.ValueScope=e.ValueScopeName=e.Scope=e.varKinds=e.UsedValueState=void 0;const r=ie();var o=class extends Error{constructor(d){
super('CodeGen: "code" for '.concat(d," not defined")),this.value=d.value}},s;(function(d){d[d.Started=0]="Started",d[d.Completed=1]="Completed"})(s||(e.UsedValueState=
s={})),e.varKinds={const:new r.Name("const"),let:new r.Name("let"),var:new r.Name("var")};var i=class{constructor({prefixes:d,parent:p}={}){this._names={},this.
_prefixes=d,this._parent=p}toName(d){return d instanceof r.Name?d:this.name(d)}name(d){return new r.Name(this._newName(d))}_newName(d){const p=this._names[d]||this.
_nameGroup(d);return"".concat(d).concat(p.index++)}_nameGroup(d){var p,y;if(!((y=(p=this._parent)===null||p===void 0?void 0:p._prefixes)===null||y===void 0)&&y.
has(d)||this._prefixes&&!this._prefixes.has(d))throw new Error('CodeGen: prefix "'.concat(d,'" is not allowed in this scope'));return this._names[d]={prefix:d,index:0}}};
e.Scope=i;var l=class extends r.Name{constructor(d,p){super(p),this.prefix=d}setValue(d,{property:p,itemIndex:y}){this.value=d,this.scopePath=(0,r._)(bi||(bi=P(
[".","[","]"])),new r.Name(p),y)}};e.ValueScopeName=l;const m=(0,r._)(Pi||(Pi=P(["\n"],["\\n"])));var g=class extends i{constructor(d){super(d),this._values={},
this._scope=d.scope,this.opts={...null,...d,_n:d.lines?m:r.nil}}get(){return this._scope}name(d){return new l(d,this._newName(d))}value(d,p){var y;if(p.ref===void 0)throw new Error(
"CodeGen: ref must be passed in value");const R=this.toName(d),{prefix:k}=R,L=(y=p.key)!==null&&y!==void 0?y:p.ref;let j=this._values[k];if(j){const v=j.get(L);
if(v)return v}else j=this._values[k]=new Map;j.set(L,R);const z=this._scope[k]||(this._scope[k]=[]),O=z.length;return z[O]=p.ref,R.setValue(p,{property:k,itemIndex:O}),
R}getValue(d,p){const y=this._values[d];if(y)return y.get(p)}scopeRefs(d,p=this._values){return this._reduceValues(p,y=>{if(y.scopePath===void 0)throw new Error(
'CodeGen: name "'.concat(y,'" has no value'));return(0,r._)(Ri||(Ri=P(["","",""])),d,y.scopePath)})}scopeCode(d=this._values,p,y){return this._reduceValues(d,R=>{
if(R.value===void 0)throw new Error('CodeGen: name "'.concat(R,'" has no value'));return R.value.code},p,y)}_reduceValues(d,p,y={},R){let k=r.nil;for(const L in d){
const j=d[L];if(!j)continue;const z=y[L]=y[L]||new Map;j.forEach(O=>{if(z.has(O))return;z.set(O,s.Started);let v=p(O);if(v){const N=this.opts.es5?e.varKinds.var:
e.varKinds.const;k=(0,r._)($i||($i=P(["",""," "," = ",";",""])),k,N,O,v,this.opts._n)}else if(v=R?.(O))k=(0,r._)(wi||(wi=P(["","","",""])),k,v,this.opts._n);else
throw new o(O);z.set(O,s.Completed)})}return k}};e.ValueScope=g})),re=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0}),e.or=e.and=e.not=e.CodeGen=e.
operators=e.varKinds=e.ValueScopeName=e.ValueScope=e.Scope=e.Name=e.regexpCode=e.stringify=e.getProperty=e.nil=e.strConcat=e.str=e._=void 0;const r=ie(),o=ue();
var s=ie();Object.defineProperty(e,"_",{enumerable:!0,get:function(){return s._}}),Object.defineProperty(e,"str",{enumerable:!0,get:function(){return s.str}}),Object.
defineProperty(e,"strConcat",{enumerable:!0,get:function(){return s.strConcat}}),Object.defineProperty(e,"nil",{enumerable:!0,get:function(){return s.nil}}),Object.
defineProperty(e,"getProperty",{enumerable:!0,get:function(){return s.getProperty}}),Object.defineProperty(e,"stringify",{enumerable:!0,get:function(){return s.
stringify}}),Object.defineProperty(e,"regexpCode",{enumerable:!0,get:function(){return s.regexpCode}}),Object.defineProperty(e,"Name",{enumerable:!0,get:function(){
return s.Name}});var i=ue();Object.defineProperty(e,"Scope",{enumerable:!0,get:function(){return i.Scope}}),Object.defineProperty(e,"ValueScope",{enumerable:!0,
get:function(){return i.ValueScope}}),Object.defineProperty(e,"ValueScopeName",{enumerable:!0,get:function(){return i.ValueScopeName}}),Object.defineProperty(e,
"varKinds",{enumerable:!0,get:function(){return i.varKinds}}),e.operators={GT:new r._Code(">"),GTE:new r._Code(">="),LT:new r._Code("<"),LTE:new r._Code("<="),EQ:new r.
_Code("==="),NEQ:new r._Code("!=="),NOT:new r._Code("!"),OR:new r._Code("||"),AND:new r._Code("&&"),ADD:new r._Code("+")};var l=class{optimizeNodes(){return this}optimizeNames(h,b){
return this}},m=class extends l{constructor(h,b,T){super(),this.varKind=h,this.name=b,this.rhs=T}render({es5:h,_n:b}){const T=h?o.varKinds.var:this.varKind,V=this.
rhs===void 0?"":" = ".concat(this.rhs);return"".concat(T," ").concat(this.name).concat(V,";")+b}optimizeNames(h,b){if(h[this.name.str])return this.rhs&&(this.rhs=
fe(this.rhs,h,b)),this}get names(){return this.rhs instanceof r._CodeOrName?this.rhs.names:{}}},g=class extends l{constructor(h,b,T){super(),this.lhs=h,this.rhs=
b,this.sideEffects=T}render({_n:h}){return"".concat(this.lhs," = ").concat(this.rhs,";")+h}optimizeNames(h,b){if(!(this.lhs instanceof r.Name&&!h[this.lhs.str]&&
!this.sideEffects))return this.rhs=fe(this.rhs,h,b),this}get names(){return me(this.lhs instanceof r.Name?{}:{...this.lhs.names},this.rhs)}},d=class extends g{constructor(h,b,T,V){
super(h,T,V),this.op=b}render({_n:h}){return"".concat(this.lhs," ").concat(this.op,"= ").concat(this.rhs,";")+h}},p=class extends l{constructor(h){super(),this.
label=h,this.names={}}render({_n:h}){return"".concat(this.label,":")+h}},y=class extends l{constructor(h){super(),this.label=h,this.names={}}render({_n:h}){return"\
break".concat(this.label?" ".concat(this.label):"",";")+h}},R=class extends l{constructor(h){super(),this.error=h}render({_n:h}){return"throw ".concat(this.error,
";")+h}get names(){return this.error.names}},k=class extends l{constructor(h){super(),this.code=h}render({_n:h}){return"".concat(this.code,";")+h}optimizeNodes(){
return"".concat(this.code)?this:void 0}optimizeNames(h,b){return this.code=fe(this.code,h,b),this}get names(){return this.code instanceof r._CodeOrName?this.code.
names:{}}},L=class extends l{constructor(h=[]){super(),this.nodes=h}render(h){return this.nodes.reduce((b,T)=>b+T.render(h),"")}optimizeNodes(){const{nodes:h}=this;
let b=h.length;for(;b--;){const T=h[b].optimizeNodes();Array.isArray(T)?h.splice(b,1,...T):T?h[b]=T:h.splice(b,1)}return h.length>0?this:void 0}optimizeNames(h,b){
const{nodes:T}=this;let V=T.length;for(;V--;){const q=T[V];q.optimizeNames(h,b)||(Te(h,q.names),T.splice(V,1))}return T.length>0?this:void 0}get names(){return this.
nodes.reduce((h,b)=>ae(h,b.names),{})}},j=class extends L{render(h){return"{"+h._n+super.render(h)+"}"+h._n}},z=class extends L{},O=class extends j{};O.kind="el\
se";var v=class ti extends j{constructor(b,T){super(T),this.condition=b}render(b){let T="if(".concat(this.condition,")")+super.render(b);return this.else&&(T+="\
else "+this.else.render(b)),T}optimizeNodes(){super.optimizeNodes();const b=this.condition;if(b===!0)return this.nodes;let T=this.else;if(T){const V=T.optimizeNodes();
T=this.else=Array.isArray(V)?new O(V):V}if(T)return b===!1?T instanceof ti?T:T.nodes:this.nodes.length?this:new ti(Ge(b),T instanceof ti?[T]:T.nodes);if(!(b===!1||
!this.nodes.length))return this}optimizeNames(b,T){var V;if(this.else=(V=this.else)===null||V===void 0?void 0:V.optimizeNames(b,T),!!(super.optimizeNames(b,T)||
this.else))return this.condition=fe(this.condition,b,T),this}get names(){const b=super.names;return me(b,this.condition),this.else&&ae(b,this.else.names),b}};v.
kind="if";var N=class extends j{};N.kind="for";var E=class extends N{constructor(h){super(),this.iteration=h}render(h){return"for(".concat(this.iteration,")")+super.
render(h)}optimizeNames(h,b){if(super.optimizeNames(h,b))return this.iteration=fe(this.iteration,h,b),this}get names(){return ae(super.names,this.iteration.names)}},
C=class extends N{constructor(h,b,T,V){super(),this.varKind=h,this.name=b,this.from=T,this.to=V}render(h){const b=h.es5?o.varKinds.var:this.varKind,{name:T,from:V,
to:q}=this;return"for(".concat(b," ").concat(T,"=").concat(V,"; ").concat(T,"<").concat(q,"; ").concat(T,"++)")+super.render(h)}get names(){return me(me(super.names,
this.from),this.to)}},F=class extends N{constructor(h,b,T,V){super(),this.loop=h,this.varKind=b,this.name=T,this.iterable=V}render(h){return"for(".concat(this.varKind,
" ").concat(this.name," ").concat(this.loop," ").concat(this.iterable,")")+super.render(h)}optimizeNames(h,b){if(super.optimizeNames(h,b))return this.iterable=fe(
this.iterable,h,b),this}get names(){return ae(super.names,this.iterable.names)}},I=class extends j{constructor(h,b,T){super(),this.name=h,this.args=b,this.async=
T}render(h){return"".concat(this.async?"async ":"","function ").concat(this.name,"(").concat(this.args,")")+super.render(h)}};I.kind="func";var S=class extends L{render(h){
return"return "+super.render(h)}};S.kind="return";var Y=class extends j{render(h){let b="try"+super.render(h);return this.catch&&(b+=this.catch.render(h)),this.
finally&&(b+=this.finally.render(h)),b}optimizeNodes(){var h,b;return super.optimizeNodes(),(h=this.catch)===null||h===void 0||h.optimizeNodes(),(b=this.finally)===
null||b===void 0||b.optimizeNodes(),this}optimizeNames(h,b){var T,V;return super.optimizeNames(h,b),(T=this.catch)===null||T===void 0||T.optimizeNames(h,b),(V=this.
finally)===null||V===void 0||V.optimizeNames(h,b),this}get names(){const h=super.names;return this.catch&&ae(h,this.catch.names),this.finally&&ae(h,this.finally.
names),h}},te=class extends j{constructor(h){super(),this.error=h}render(h){return"catch(".concat(this.error,")")+super.render(h)}};te.kind="catch";var ce=class extends j{render(h){
return"finally"+super.render(h)}};ce.kind="finally";var Q=class{constructor(h,b={}){this._values={},this._blockStarts=[],this._constants={},this.opts={...null,...b,_n:b.
lines?"\n":""},this._extScope=h,this._scope=new o.Scope({parent:h}),this._nodes=[new z]}toString(){return this._root.render(this.opts)}name(h){return this._scope.
name(h)}scopeName(h){return this._extScope.name(h)}scopeValue(h,b){const T=this._extScope.value(h,b);return(this._values[T.prefix]||(this._values[T.prefix]=new Set)).
add(T),T}getScopeValue(h,b){return this._extScope.getValue(h,b)}scopeRefs(h){return this._extScope.scopeRefs(h,this._values)}scopeCode(){return this._extScope.scopeCode(
this._values)}_def(h,b,T,V){const q=this._scope.toName(b);return T!==void 0&&V&&(this._constants[q.str]=T),this._leafNode(new m(h,q,T)),q}const(h,b,T){return this.
_def(o.varKinds.const,h,b,T)}let(h,b,T){return this._def(o.varKinds.let,h,b,T)}var(h,b,T){return this._def(o.varKinds.var,h,b,T)}assign(h,b,T){return this._leafNode(
new g(h,b,T))}add(h,b){return this._leafNode(new d(h,e.operators.ADD,b))}code(h){return typeof h=="function"?h():h!==r.nil&&this._leafNode(new k(h)),this}object(...h){
const b=["{"];for(const[T,V]of h)b.length>1&&b.push(","),b.push(T),(T!==V||this.opts.es5)&&(b.push(":"),(0,r.addCodeArg)(b,V));return b.push("}"),new r._Code(b)}if(h,b,T){
if(this._blockNode(new v(h)),b&&T)this.code(b).else().code(T).endIf();else if(b)this.code(b).endIf();else if(T)throw new Error('CodeGen: "else" body without "th\
en" body');return this}elseIf(h){return this._elseNode(new v(h))}else(){return this._elseNode(new O)}endIf(){return this._endBlockNode(v,O)}_for(h,b){return this.
_blockNode(h),b&&this.code(b).endFor(),this}for(h,b){return this._for(new E(h),b)}forRange(h,b,T,V,q=this.opts.es5?o.varKinds.var:o.varKinds.let){const K=this._scope.
toName(h);return this._for(new C(q,K,b,T),()=>V(K))}forOf(h,b,T,V=o.varKinds.const){const q=this._scope.toName(h);if(this.opts.es5){const K=b instanceof r.Name?
b:this.var("_arr",b);return this.forRange("_i",0,(0,r._)(Ei||(Ei=P(["",".length"])),K),x=>{this.var(q,(0,r._)(Ti||(Ti=P(["","[","]"])),K,x)),T(q)})}return this.
_for(new F("of",V,q,b),()=>T(q))}forIn(h,b,T,V=this.opts.es5?o.varKinds.var:o.varKinds.const){if(this.opts.ownProperties)return this.forOf(h,(0,r._)(Ci||(Ci=P([
"Object.keys(",")"])),b),T);const q=this._scope.toName(h);return this._for(new F("in",V,q,b),()=>T(q))}endFor(){return this._endBlockNode(N)}label(h){return this.
_leafNode(new p(h))}break(h){return this._leafNode(new y(h))}return(h){const b=new S;if(this._blockNode(b),this.code(h),b.nodes.length!==1)throw new Error('Code\
Gen: "return" should have one node');return this._endBlockNode(S)}try(h,b,T){if(!b&&!T)throw new Error('CodeGen: "try" without "catch" and "finally"');const V=new Y;
if(this._blockNode(V),this.code(h),b){const q=this.name("e");this._currNode=V.catch=new te(q),b(q)}return T&&(this._currNode=V.finally=new ce,this.code(T)),this.
_endBlockNode(te,ce)}throw(h){return this._leafNode(new R(h))}block(h,b){return this._blockStarts.push(this._nodes.length),h&&this.code(h).endBlock(b),this}endBlock(h){
const b=this._blockStarts.pop();if(b===void 0)throw new Error("CodeGen: not in self-balancing block");const T=this._nodes.length-b;if(T<0||h!==void 0&&T!==h)throw new Error(
"CodeGen: wrong number of nodes: ".concat(T," vs ").concat(h," expected"));return this._nodes.length=b,this}func(h,b=r.nil,T,V){return this._blockNode(new I(h,b,
T)),V&&this.code(V).endFunc(),this}endFunc(){return this._endBlockNode(I)}optimize(h=1){for(;h-- >0;)this._root.optimizeNodes(),this._root.optimizeNames(this._root.
names,this._constants)}_leafNode(h){return this._currNode.nodes.push(h),this}_blockNode(h){this._currNode.nodes.push(h),this._nodes.push(h)}_endBlockNode(h,b){const T=this.
_currNode;if(T instanceof h||b&&T instanceof b)return this._nodes.pop(),this;throw new Error('CodeGen: not in block "'.concat(b?"".concat(h.kind,"/").concat(b.kind):
h.kind,'"'))}_elseNode(h){const b=this._currNode;if(!(b instanceof v))throw new Error('CodeGen: "else" without "if"');return this._currNode=b.else=h,this}get _root(){
return this._nodes[0]}get _currNode(){const h=this._nodes;return h[h.length-1]}set _currNode(h){const b=this._nodes;b[b.length-1]=h}};e.CodeGen=Q;function ae(h,b){
for(const T in b)h[T]=(h[T]||0)+(b[T]||0);return h}function me(h,b){return b instanceof r._CodeOrName?ae(h,b.names):h}function fe(h,b,T){if(h instanceof r.Name)
return V(h);if(!q(h))return h;return new r._Code(h._items.reduce((K,x)=>(x instanceof r.Name&&(x=V(x)),x instanceof r._Code?K.push(...x._items):K.push(x),K),[]));
function V(K){const x=T[K.str];return x===void 0||b[K.str]!==1?K:(delete b[K.str],x)}function q(K){return K instanceof r._Code&&K._items.some(x=>x instanceof r.
Name&&b[x.str]===1&&T[x.str]!==void 0)}}function Te(h,b){for(const T in b)h[T]=(h[T]||0)-(b[T]||0)}function Ge(h){return typeof h=="boolean"||typeof h=="number"||
h===null?!h:(0,r._)(Ii||(Ii=P(["!",""])),se(h))}e.not=Ge;const st=W(e.operators.AND);function ut(...h){return h.reduce(st)}e.and=ut;const Ae=W(e.operators.OR);function D(...h){
return h.reduce(Ae)}e.or=D;function W(h){return(b,T)=>b===r.nil?T:T===r.nil?b:(0,r._)(ki||(ki=P([""," "," ",""])),se(b),h,se(T))}function se(h){return h instanceof
r.Name?h:(0,r._)(ji||(ji=P(["(",")"])),h)}})),ee=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0}),e.checkStrictMode=e.getErrorPath=e.Type=e.useFunc=
e.setEvaluated=e.evaluatedPropsToName=e.mergeEvaluated=e.eachItem=e.unescapeJsonPointer=e.escapeJsonPointer=e.escapeFragment=e.unescapeFragment=e.schemaRefOrVal=
e.schemaHasRulesButRef=e.schemaHasRules=e.checkUnknownRules=e.alwaysValidSchema=e.toHash=void 0;const r=re(),o=ie();function s(I){const S={};for(const Y of I)S[Y]=
!0;return S}e.toHash=s;function i(I,S){return typeof S=="boolean"?S:Object.keys(S).length===0?!0:(l(I,S),!m(S,I.self.RULES.all))}e.alwaysValidSchema=i;function l(I,S=I.
schema){const{opts:Y,self:te}=I;if(!Y.strictSchema||typeof S=="boolean")return;const ce=te.RULES.keywords;for(const Q in S)ce[Q]||F(I,'unknown keyword: "'.concat(
Q,'"'))}e.checkUnknownRules=l;function m(I,S){if(typeof I=="boolean")return!I;for(const Y in I)if(S[Y])return!0;return!1}e.schemaHasRules=m;function g(I,S){if(typeof I==
"boolean")return!I;for(const Y in I)if(Y!=="$ref"&&S.all[Y])return!0;return!1}e.schemaHasRulesButRef=g;function d({topSchemaRef:I,schemaPath:S},Y,te,ce){if(!ce){
if(typeof Y=="number"||typeof Y=="boolean")return Y;if(typeof Y=="string")return(0,r._)(Oi||(Oi=P(["",""])),Y)}return(0,r._)(Mi||(Mi=P(["","","",""])),I,S,(0,r.
getProperty)(te))}e.schemaRefOrVal=d;function p(I){return k(decodeURIComponent(I))}e.unescapeFragment=p;function y(I){return encodeURIComponent(R(I))}e.escapeFragment=
y;function R(I){return typeof I=="number"?"".concat(I):I.replace(/~/g,"~0").replace(/\//g,"~1")}e.escapeJsonPointer=R;function k(I){return I.replace(/~1/g,"/").
replace(/~0/g,"~")}e.unescapeJsonPointer=k;function L(I,S){if(Array.isArray(I))for(const Y of I)S(Y);else S(I)}e.eachItem=L;function j({mergeNames:I,mergeToName:S,
mergeValues:Y,resultToName:te}){return(ce,Q,ae,me)=>{const fe=ae===void 0?Q:ae instanceof r.Name?(Q instanceof r.Name?I(ce,Q,ae):S(ce,Q,ae),ae):Q instanceof r.Name?
(S(ce,ae,Q),Q):Y(Q,ae);return me===r.Name&&!(fe instanceof r.Name)?te(ce,fe):fe}}e.mergeEvaluated={props:j({mergeNames:(I,S,Y)=>I.if((0,r._)(Ni||(Ni=P([""," !==\
 true && "," !== undefined"])),Y,S),()=>{I.if((0,r._)(qi||(qi=P([""," === true"])),S),()=>I.assign(Y,!0),()=>I.assign(Y,(0,r._)(Ai||(Ai=P([""," || {}"])),Y)).code(
(0,r._)(Li||(Li=P(["Object.assign(",", ",")"])),Y,S)))}),mergeToName:(I,S,Y)=>I.if((0,r._)(Yi||(Yi=P([""," !== true"])),Y),()=>{S===!0?I.assign(Y,!0):(I.assign(
Y,(0,r._)(zi||(zi=P([""," || {}"])),Y)),O(I,Y,S))}),mergeValues:(I,S)=>I===!0?!0:{...null,...I,...S},resultToName:z}),items:j({mergeNames:(I,S,Y)=>I.if((0,r._)(Di||(Di=
P([""," !== true && "," !== undefined"])),Y,S),()=>I.assign(Y,(0,r._)(Ui||(Ui=P([""," === true ? true : "," > "," ? "," : ",""])),S,Y,S,Y,S))),mergeToName:(I,S,Y)=>I.
if((0,r._)(Vi||(Vi=P([""," !== true"])),Y),()=>I.assign(Y,S===!0?!0:(0,r._)(Hi||(Hi=P([""," > "," ? "," : ",""])),Y,S,Y,S))),mergeValues:(I,S)=>I===!0?!0:Math.max(
I,S),resultToName:(I,S)=>I.var("items",S)})};function z(I,S){if(S===!0)return I.var("props",!0);const Y=I.var("props",(0,r._)(Fi||(Fi=P(["{}"]))));return S!==void 0&&
O(I,Y,S),Y}e.evaluatedPropsToName=z;function O(I,S,Y){Object.keys(Y).forEach(te=>I.assign((0,r._)(Ki||(Ki=P(["","",""])),S,(0,r.getProperty)(te)),!0))}e.setEvaluated=
O;const v={};function N(I,S){return I.scopeValue("func",{ref:S,code:v[S.code]||(v[S.code]=new o._Code(S.code))})}e.useFunc=N;var E;(function(I){I[I.Num=0]="Num",
I[I.Str=1]="Str"})(E||(e.Type=E={}));function C(I,S,Y){if(I instanceof r.Name){const te=S===E.Num;return Y?te?(0,r._)(xi||(xi=P(['"[" + ',' + "]"'])),I):(0,r._)(
Gi||(Gi=P(['"[\'" + ',' + "\']"'])),I):te?(0,r._)(Bi||(Bi=P(['"/" + ',""])),I):(0,r._)(Ji||(Ji=P(['"/" + ','.replace(/~/g, "~0").replace(/\\//g, "~1")'],['"/" +\
 ','.replace(/~/g, "~0").replace(/\\\\//g, "~1")'])),I)}return Y?(0,r.getProperty)(I).toString():"/"+R(I)}e.getErrorPath=C;function F(I,S,Y=I.opts.strictSchema){
if(Y){if(S="strict mode: ".concat(S),Y===!0)throw new Error(S);I.self.logger.warn(S)}}e.checkStrictMode=F})),oe=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",
{value:!0});const r=re(),o={data:new r.Name("data"),valCxt:new r.Name("valCxt"),instancePath:new r.Name("instancePath"),parentData:new r.Name("parentData"),parentDataProperty:new r.
Name("parentDataProperty"),rootData:new r.Name("rootData"),dynamicAnchors:new r.Name("dynamicAnchors"),vErrors:new r.Name("vErrors"),errors:new r.Name("errors"),
this:new r.Name("this"),self:new r.Name("self"),scope:new r.Name("scope"),json:new r.Name("json"),jsonPos:new r.Name("jsonPos"),jsonLen:new r.Name("jsonLen"),jsonPart:new r.
Name("jsonPart")};e.default=o})),Ee=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0}),e.extendErrors=e.resetErrorsCount=e.reportExtraError=e.reportError=
e.keyword$DataError=e.keywordError=void 0;const r=re(),o=ee(),s=oe();e.keywordError={message:({keyword:O})=>(0,r.str)(Zi||(Zi=P(['must pass "','" keyword valida\
tion'])),O)},e.keyword$DataError={message:({keyword:O,schemaType:v})=>v?(0,r.str)(Wi||(Wi=P(['"','" keyword must be '," ($data)"])),O,v):(0,r.str)(Xi||(Xi=P(['"',
'" keyword is invalid ($data)'])),O)};function i(O,v=e.keywordError,N,E){const{it:C}=O,{gen:F,compositeRule:I,allErrors:S}=C,Y=R(O,v,N);E??(I||S)?d(F,Y):p(C,(0,r.
_)(Qi||(Qi=P(["[","]"])),Y))}e.reportError=i;function l(O,v=e.keywordError,N){const{it:E}=O,{gen:C,compositeRule:F,allErrors:I}=E;d(C,R(O,v,N)),F||I||p(E,s.default.
vErrors)}e.reportExtraError=l;function m(O,v){O.assign(s.default.errors,v),O.if((0,r._)(ec||(ec=P([""," !== null"])),s.default.vErrors),()=>O.if(v,()=>O.assign(
(0,r._)(tc||(tc=P(["",".length"])),s.default.vErrors),v),()=>O.assign(s.default.vErrors,null)))}e.resetErrorsCount=m;function g({gen:O,keyword:v,schemaValue:N,data:E,
errsCount:C,it:F}){if(C===void 0)throw new Error("ajv implementation error");const I=O.name("err");O.forRange("i",C,s.default.errors,S=>{O.const(I,(0,r._)(rc||(rc=
P(["","[","]"])),s.default.vErrors,S)),O.if((0,r._)(nc||(nc=P(["",".instancePath === undefined"])),I),()=>O.assign((0,r._)(oc||(oc=P(["",".instancePath"])),I),(0,r.
strConcat)(s.default.instancePath,F.errorPath))),O.assign((0,r._)(ac||(ac=P(["",".schemaPath"])),I),(0,r.str)(sc||(sc=P(["","/",""])),F.errSchemaPath,v)),F.opts.
verbose&&(O.assign((0,r._)(ic||(ic=P(["",".schema"])),I),N),O.assign((0,r._)(cc||(cc=P(["",".data"])),I),E))})}e.extendErrors=g;function d(O,v){const N=O.const(
"err",v);O.if((0,r._)(lc||(lc=P([""," === null"])),s.default.vErrors),()=>O.assign(s.default.vErrors,(0,r._)(uc||(uc=P(["[","]"])),N)),(0,r._)(dc||(dc=P(["",".p\
ush(",")"])),s.default.vErrors,N)),O.code((0,r._)(mc||(mc=P(["","++"])),s.default.errors))}function p(O,v){const{gen:N,validateName:E,schemaEnv:C}=O;C.$async?N.
throw((0,r._)(hc||(hc=P(["new ","(",")"])),O.ValidationError,v)):(N.assign((0,r._)(fc||(fc=P(["",".errors"])),E),v),N.return(!1))}const y={keyword:new r.Name("k\
eyword"),schemaPath:new r.Name("schemaPath"),params:new r.Name("params"),propertyName:new r.Name("propertyName"),message:new r.Name("message"),schema:new r.Name(
"schema"),parentSchema:new r.Name("parentSchema")};function R(O,v,N){const{createErrors:E}=O.it;return E===!1?(0,r._)(pc||(pc=P(["{}"]))):k(O,v,N)}function k(O,v,N={}){
const{gen:E,it:C}=O,F=[L(C,N),j(O,N)];return z(O,v,F),E.object(...F)}function L({errorPath:O},{instancePath:v}){const N=v?(0,r.str)(gc||(gc=P(["","",""])),O,(0,o.
getErrorPath)(v,o.Type.Str)):O;return[s.default.instancePath,(0,r.strConcat)(s.default.instancePath,N)]}function j({keyword:O,it:{errSchemaPath:v}},{schemaPath:N,
parentSchema:E}){let C=E?v:(0,r.str)(_c||(_c=P(["","/",""])),v,O);return N&&(C=(0,r.str)(vc||(vc=P(["","",""])),C,(0,o.getErrorPath)(N,o.Type.Str))),[y.schemaPath,
C]}function z(O,{params:v,message:N},E){const{keyword:C,data:F,schemaValue:I,it:S}=O,{opts:Y,propertyName:te,topSchemaRef:ce,schemaPath:Q}=S;E.push([y.keyword,C],
[y.params,typeof v=="function"?v(O):v||(0,r._)(Sc||(Sc=P(["{}"])))]),Y.messages&&E.push([y.message,typeof N=="function"?N(O):N]),Y.verbose&&E.push([y.schema,I],
[y.parentSchema,(0,r._)(yc||(yc=P(["","",""])),ce,Q)],[s.default.data,F]),te&&E.push([y.propertyName,te])}})),he=(0,f.t)((e=>{Object.defineProperty(e,"__esModul\
e",{value:!0}),e.boolOrEmptySchema=e.topBoolOrEmptySchema=void 0;const r=Ee(),o=re(),s=oe(),i={message:"boolean schema is false"};function l(d){const{gen:p,schema:y,
validateName:R}=d;y===!1?g(d,!1):typeof y=="object"&&y.$async===!0?p.return(s.default.data):(p.assign((0,o._)(bc||(bc=P(["",".errors"])),R),null),p.return(!0))}
e.topBoolOrEmptySchema=l;function m(d,p){const{gen:y,schema:R}=d;R===!1?(y.var(p,!1),g(d)):y.var(p,!0)}e.boolOrEmptySchema=m;function g(d,p){const{gen:y,data:R}=d,
k={gen:y,keyword:"false schema",data:R,schema:!1,schemaCode:!1,schemaValue:!1,params:{},it:d};(0,r.reportError)(k,i,void 0,p)}})),le=(0,f.t)((e=>{Object.defineProperty(
e,"__esModule",{value:!0}),e.getRules=e.isJSONType=void 0;const r=new Set(["string","number","integer","boolean","null","object","array"]);function o(i){return typeof i==
"string"&&r.has(i)}e.isJSONType=o;function s(){const i={number:{type:"number",rules:[]},string:{type:"string",rules:[]},array:{type:"array",rules:[]},object:{type:"\
object",rules:[]}};return{types:{...null,...i,integer:!0,boolean:!0,null:!0},rules:[{rules:[]},i.number,i.string,i.array,i.object],post:{rules:[]},all:{},keywords:{}}}e.
getRules=s})),Re=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0}),e.shouldUseRule=e.shouldUseGroup=e.schemaHasRulesForType=void 0;function r({schema:i,
self:l},m){const g=l.RULES.types[m];return g&&g!==!0&&o(i,g)}e.schemaHasRulesForType=r;function o(i,l){return l.rules.some(m=>s(i,m))}e.shouldUseGroup=o;function s(i,l){
var m;return i[l.keyword]!==void 0||((m=l.definition.implements)===null||m===void 0?void 0:m.some(g=>i[g]!==void 0))}e.shouldUseRule=s})),qe=(0,f.t)((e=>{Object.
defineProperty(e,"__esModule",{value:!0}),e.reportTypeError=e.checkDataTypes=e.checkDataType=e.coerceAndCheckDataType=e.getJSONTypes=e.getSchemaTypes=e.DataType=
void 0;const r=le(),o=Re(),s=Ee(),i=re(),l=ee();var m;(function(E){E[E.Correct=0]="Correct",E[E.Wrong=1]="Wrong"})(m||(e.DataType=m={}));function g(E){const C=d(
E.type);if(C.includes("null")){if(E.nullable===!1)throw new Error("type: null contradicts nullable: false")}else{if(!C.length&&E.nullable!==void 0)throw new Error(
'"nullable" cannot be used without "type"');E.nullable===!0&&C.push("null")}return C}e.getSchemaTypes=g;function d(E){const C=Array.isArray(E)?E:E?[E]:[];if(C.every(
r.isJSONType))return C;throw new Error("type must be JSONType or JSONType[]: "+C.join(","))}e.getJSONTypes=d;function p(E,C){const{gen:F,data:I,opts:S}=E,Y=R(C,
S.coerceTypes),te=C.length>0&&!(Y.length===0&&C.length===1&&(0,o.schemaHasRulesForType)(E,C[0]));if(te){const ce=z(C,I,S.strictNumbers,m.Wrong);F.if(ce,()=>{Y.length?
k(E,C,Y):v(E)})}return te}e.coerceAndCheckDataType=p;const y=new Set(["string","number","integer","boolean","null"]);function R(E,C){return C?E.filter(F=>y.has(
F)||C==="array"&&F==="array"):[]}function k(E,C,F){const{gen:I,data:S,opts:Y}=E,te=I.let("dataType",(0,i._)(Pc||(Pc=P(["typeof ",""])),S)),ce=I.let("coerced",(0,i.
_)(Rc||(Rc=P(["undefined"]))));Y.coerceTypes==="array"&&I.if((0,i._)($c||($c=P([""," == 'object' && Array.isArray(",") && ",".length == 1"])),te,S,S),()=>I.assign(
S,(0,i._)(wc||(wc=P(["","[0]"])),S)).assign(te,(0,i._)(Ec||(Ec=P(["typeof ",""])),S)).if(z(C,S,Y.strictNumbers),()=>I.assign(ce,S))),I.if((0,i._)(Tc||(Tc=P(["",
" !== undefined"])),ce));for(const ae of F)(y.has(ae)||ae==="array"&&Y.coerceTypes==="array")&&Q(ae);I.else(),v(E),I.endIf(),I.if((0,i._)(Cc||(Cc=P([""," !== un\
defined"])),ce),()=>{I.assign(S,ce),L(E,ce)});function Q(ae){switch(ae){case"string":I.elseIf((0,i._)(Ic||(Ic=P(["",' == "number" || ',' == "boolean"'])),te,te)).
assign(ce,(0,i._)(kc||(kc=P(['"" + ',""])),S)).elseIf((0,i._)(jc||(jc=P([""," === null"])),S)).assign(ce,(0,i._)(Oc||(Oc=P(['""']))));return;case"number":I.elseIf(
(0,i._)(Mc||(Mc=P(["",' == "boolean" || '," === null\n              || (",' == "string" && '," && "," == +",")"])),te,S,te,S,S,S)).assign(ce,(0,i._)(Nc||(Nc=P([
"+",""])),S));return;case"integer":I.elseIf((0,i._)(qc||(qc=P(["",' === "boolean" || '," === null\n              || (",' === "string" && '," && "," == +"," && !\
("," % 1))"])),te,S,te,S,S,S,S)).assign(ce,(0,i._)(Ac||(Ac=P(["+",""])),S));return;case"boolean":I.elseIf((0,i._)(Lc||(Lc=P(["",' === "false" || '," === 0 || ",
" === null"])),S,S,S)).assign(ce,!1).elseIf((0,i._)(Yc||(Yc=P(["",' === "true" || '," === 1"])),S,S)).assign(ce,!0);return;case"null":I.elseIf((0,i._)(zc||(zc=P(
["",' === "" || '," === 0 || "," === false"])),S,S,S)),I.assign(ce,null);return;case"array":I.elseIf((0,i._)(Dc||(Dc=P(["",' === "string" || ',' === "number"\n  \
            || ',' === "boolean" || '," === null"])),te,te,te,S)).assign(ce,(0,i._)(Uc||(Uc=P(["[","]"])),S))}}}function L({gen:E,parentData:C,parentDataProperty:F},I){
E.if((0,i._)(Vc||(Vc=P([""," !== undefined"])),C),()=>E.assign((0,i._)(Hc||(Hc=P(["","[","]"])),C,F),I))}function j(E,C,F,I=m.Correct){const S=I===m.Correct?i.operators.
EQ:i.operators.NEQ;let Y;switch(E){case"null":return(0,i._)(Fc||(Fc=P([""," "," null"])),C,S);case"array":Y=(0,i._)(Kc||(Kc=P(["Array.isArray(",")"])),C);break;case"\
object":Y=(0,i._)(xc||(xc=P([""," && typeof ",' == "object" && !Array.isArray(',")"])),C,C,C);break;case"integer":Y=te((0,i._)(Gc||(Gc=P(["!("," % 1) && !isNaN(",
")"])),C,C));break;case"number":Y=te();break;default:return(0,i._)(Bc||(Bc=P(["typeof "," "," ",""])),C,S,E)}return I===m.Correct?Y:(0,i.not)(Y);function te(ce=i.
nil){return(0,i.and)((0,i._)(Jc||(Jc=P(["typeof ",' == "number"'])),C),ce,F?(0,i._)(Zc||(Zc=P(["isFinite(",")"])),C):i.nil)}}e.checkDataType=j;function z(E,C,F,I){
if(E.length===1)return j(E[0],C,F,I);let S;const Y=(0,l.toHash)(E);if(Y.array&&Y.object){const te=(0,i._)(Wc||(Wc=P(["typeof ",' != "object"'])),C);S=Y.null?te:
(0,i._)(Xc||(Xc=P(["!"," || ",""])),C,te),delete Y.null,delete Y.array,delete Y.object}else S=i.nil;Y.number&&delete Y.integer;for(const te in Y)S=(0,i.and)(S,j(
te,C,F,I));return S}e.checkDataTypes=z;const O={message:({schema:E})=>"must be ".concat(E),params:({schema:E,schemaValue:C})=>typeof E=="string"?(0,i._)(Qc||(Qc=
P(["{type: ","}"])),E):(0,i._)(el||(el=P(["{type: ","}"])),C)};function v(E){const C=N(E);(0,s.reportError)(C,O)}e.reportTypeError=v;function N(E){const{gen:C,data:F,
schema:I}=E,S=(0,l.schemaRefOrVal)(E,I,"type");return{gen:C,keyword:"type",data:F,schema:I.type,schemaCode:S,schemaValue:S,parentSchema:I,params:{},it:E}}})),Xe=(0,f.
t)((e=>{Object.defineProperty(e,"__esModule",{value:!0}),e.assignDefaults=void 0;const r=re(),o=ee();function s(l,m){const{properties:g,items:d}=l.schema;if(m===
"object"&&g)for(const p in g)i(l,p,g[p].default);else m==="array"&&Array.isArray(d)&&d.forEach((p,y)=>i(l,y,p.default))}e.assignDefaults=s;function i(l,m,g){const{
gen:d,compositeRule:p,data:y,opts:R}=l;if(g===void 0)return;const k=(0,r._)(tl||(tl=P(["","",""])),y,(0,r.getProperty)(m));if(p){(0,o.checkStrictMode)(l,"defaul\
t is ignored for: ".concat(k));return}let L=(0,r._)(rl||(rl=P([""," === undefined"])),k);R.useDefaults==="empty"&&(L=(0,r._)(nl||(nl=P([""," || "," === null || ",
' === ""'])),L,k,k)),d.if(L,(0,r._)(ol||(ol=P([""," = ",""])),k,(0,r.stringify)(g)))}})),Oe=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0}),e.validateUnion=
e.validateArray=e.usePattern=e.callValidateCode=e.schemaProperties=e.allSchemaProperties=e.noPropertyInData=e.propertyInData=e.isOwnProperty=e.hasPropFunc=e.reportMissingProp=
e.checkMissingProp=e.checkReportMissingProp=void 0;const r=re(),o=ee(),s=oe(),i=ee();function l(E,C){const{gen:F,data:I,it:S}=E;F.if(R(F,I,C,S.opts.ownProperties),
()=>{E.setParams({missingProperty:(0,r._)(al||(al=P(["",""])),C)},!0),E.error()})}e.checkReportMissingProp=l;function m({gen:E,data:C,it:{opts:F}},I,S){return(0,r.
or)(...I.map(Y=>(0,r.and)(R(E,C,Y,F.ownProperties),(0,r._)(sl||(sl=P([""," = ",""])),S,Y))))}e.checkMissingProp=m;function g(E,C){E.setParams({missingProperty:C},
!0),E.error()}e.reportMissingProp=g;function d(E){return E.scopeValue("func",{ref:Object.prototype.hasOwnProperty,code:(0,r._)(il||(il=P(["Object.prototype.hasO\
wnProperty"])))})}e.hasPropFunc=d;function p(E,C,F){return(0,r._)(cl||(cl=P(["",".call(",", ",")"])),d(E),C,F)}e.isOwnProperty=p;function y(E,C,F,I){const S=(0,r.
_)(ll||(ll=P(["",""," !== undefined"])),C,(0,r.getProperty)(F));return I?(0,r._)(ul||(ul=P([""," && ",""])),S,p(E,C,F)):S}e.propertyInData=y;function R(E,C,F,I){
const S=(0,r._)(dl||(dl=P(["",""," === undefined"])),C,(0,r.getProperty)(F));return I?(0,r.or)(S,(0,r.not)(p(E,C,F))):S}e.noPropertyInData=R;function k(E){return E?
Object.keys(E).filter(C=>C!=="__proto__"):[]}e.allSchemaProperties=k;function L(E,C){return k(C).filter(F=>!(0,o.alwaysValidSchema)(E,C[F]))}e.schemaProperties=
L;function j({schemaCode:E,data:C,it:{gen:F,topSchemaRef:I,schemaPath:S,errorPath:Y},it:te},ce,Q,ae){const me=ae?(0,r._)(ml||(ml=P(["",", ",", ","",""])),E,C,I,
S):C,fe=[[s.default.instancePath,(0,r.strConcat)(s.default.instancePath,Y)],[s.default.parentData,te.parentData],[s.default.parentDataProperty,te.parentDataProperty],
[s.default.rootData,s.default.rootData]];te.opts.dynamicRef&&fe.push([s.default.dynamicAnchors,s.default.dynamicAnchors]);const Te=(0,r._)(hl||(hl=P(["",", ",""])),
me,F.object(...fe));return Q!==r.nil?(0,r._)(fl||(fl=P(["",".call(",", ",")"])),ce,Q,Te):(0,r._)(pl||(pl=P(["","(",")"])),ce,Te)}e.callValidateCode=j;const z=(0,r.
_)(gl||(gl=P(["new RegExp"])));function O({gen:E,it:{opts:C}},F){const I=C.unicodeRegExp?"u":"",{regExp:S}=C.code,Y=S(F,I);return E.scopeValue("pattern",{key:Y.
toString(),ref:Y,code:(0,r._)(_l||(_l=P(["","(",", ",")"])),S.code==="new RegExp"?z:(0,i.useFunc)(E,S),F,I)})}e.usePattern=O;function v(E){const{gen:C,data:F,keyword:I,
it:S}=E,Y=C.name("valid");if(S.allErrors){const ce=C.let("valid",!0);return te(()=>C.assign(ce,!1)),ce}return C.var(Y,!0),te(()=>C.break()),Y;function te(ce){const Q=C.
const("len",(0,r._)(vl||(vl=P(["",".length"])),F));C.forRange("i",0,Q,ae=>{E.subschema({keyword:I,dataProp:ae,dataPropType:o.Type.Num},Y),C.if((0,r.not)(Y),ce)})}}
e.validateArray=v;function N(E){const{gen:C,schema:F,keyword:I,it:S}=E;if(!Array.isArray(F))throw new Error("ajv implementation error");if(F.some(ce=>(0,o.alwaysValidSchema)(
S,ce))&&!S.opts.unevaluated)return;const Y=C.let("valid",!1),te=C.name("_valid");C.block(()=>F.forEach((ce,Q)=>{const ae=E.subschema({keyword:I,schemaProp:Q,compositeRule:!0},
te);C.assign(Y,(0,r._)(Sl||(Sl=P([""," || ",""])),Y,te)),E.mergeValidEvaluated(ae,te)||C.if((0,r.not)(Y))})),E.result(Y,()=>E.reset(),()=>E.error(!0))}e.validateUnion=
N})),it=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0}),e.validateKeywordUsage=e.validSchemaType=e.funcKeywordCode=e.macroKeywordCode=void 0;const r=re(),
o=oe(),s=Oe(),i=Ee();function l(L,j){const{gen:z,keyword:O,schema:v,parentSchema:N,it:E}=L,C=j.macro.call(E.self,v,N,E),F=y(z,O,C);E.opts.validateSchema!==!1&&E.
self.validateSchema(C,!0);const I=z.name("valid");L.subschema({schema:C,schemaPath:r.nil,errSchemaPath:"".concat(E.errSchemaPath,"/").concat(O),topSchemaRef:F,compositeRule:!0},
I),L.pass(I,()=>L.error(!0))}e.macroKeywordCode=l;function m(L,j){var z;const{gen:O,keyword:v,schema:N,parentSchema:E,$data:C,it:F}=L;p(F,j);const I=y(O,v,!C&&j.
compile?j.compile.call(F.self,N,E,F):j.validate),S=O.let("valid");L.block$data(S,Y),L.ok((z=j.valid)!==null&&z!==void 0?z:S);function Y(){if(j.errors===!1)Q(),j.
modifying&&g(L),ae(()=>L.error());else{const me=j.async?te():ce();j.modifying&&g(L),ae(()=>d(L,me))}}function te(){const me=O.let("ruleErrs",null);return O.try(
()=>Q((0,r._)(yl||(yl=P(["await "])))),fe=>O.assign(S,!1).if((0,r._)(bl||(bl=P([""," instanceof ",""])),fe,F.ValidationError),()=>O.assign(me,(0,r._)(Pl||(Pl=P(
["",".errors"])),fe)),()=>O.throw(fe))),me}function ce(){const me=(0,r._)(Rl||(Rl=P(["",".errors"])),I);return O.assign(me,null),Q(r.nil),me}function Q(me=j.async?
(0,r._)($l||($l=P(["await "]))):r.nil){const fe=F.opts.passContext?o.default.this:o.default.self,Te=!("compile"in j&&!C||j.schema===!1);O.assign(S,(0,r._)(wl||(wl=
P(["","",""])),me,(0,s.callValidateCode)(L,I,fe,Te)),j.modifying)}function ae(me){var fe;O.if((0,r.not)((fe=j.valid)!==null&&fe!==void 0?fe:S),me)}}e.funcKeywordCode=
m;function g(L){const{gen:j,data:z,it:O}=L;j.if(O.parentData,()=>j.assign(z,(0,r._)(El||(El=P(["","[","]"])),O.parentData,O.parentDataProperty)))}function d(L,j){
const{gen:z}=L;z.if((0,r._)(Tl||(Tl=P(["Array.isArray(",")"])),j),()=>{z.assign(o.default.vErrors,(0,r._)(Cl||(Cl=P([""," === null ? "," : ",".concat(",")"])),o.
default.vErrors,j,o.default.vErrors,j)).assign(o.default.errors,(0,r._)(Il||(Il=P(["",".length"])),o.default.vErrors)),(0,i.extendErrors)(L)},()=>L.error())}function p({
schemaEnv:L},j){if(j.async&&!L.$async)throw new Error("async keyword in sync schema")}function y(L,j,z){if(z===void 0)throw new Error('keyword "'.concat(j,'" fa\
iled to compile'));return L.scopeValue("keyword",typeof z=="function"?{ref:z}:{ref:z,code:(0,r.stringify)(z)})}function R(L,j,z=!1){return!j.length||j.some(O=>O===
"array"?Array.isArray(L):O==="object"?L&&typeof L=="object"&&!Array.isArray(L):typeof L==O||z&&typeof L>"u")}e.validSchemaType=R;function k({schema:L,opts:j,self:z,
errSchemaPath:O},v,N){if(Array.isArray(v.keyword)?!v.keyword.includes(N):v.keyword!==N)throw new Error("ajv implementation error");const E=v.dependencies;if(E?.
some(C=>!Object.prototype.hasOwnProperty.call(L,C)))throw new Error("parent schema must have dependencies of ".concat(N,": ").concat(E.join(",")));if(v.validateSchema&&
!v.validateSchema(L[N])){const C='keyword "'.concat(N,'" value is invalid at path "').concat(O,'": ')+z.errorsText(v.validateSchema.errors);if(j.validateSchema===
"log")z.logger.error(C);else throw new Error(C)}}e.validateKeywordUsage=k})),et=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0}),e.extendSubschemaMode=
e.extendSubschemaData=e.getSubschema=void 0;const r=re(),o=ee();function s(m,{keyword:g,schemaProp:d,schema:p,schemaPath:y,errSchemaPath:R,topSchemaRef:k}){if(g!==
void 0&&p!==void 0)throw new Error('both "keyword" and "schema" passed, only one allowed');if(g!==void 0){const L=m.schema[g];return d===void 0?{schema:L,schemaPath:(0,r.
_)(kl||(kl=P(["","",""])),m.schemaPath,(0,r.getProperty)(g)),errSchemaPath:"".concat(m.errSchemaPath,"/").concat(g)}:{schema:L[d],schemaPath:(0,r._)(jl||(jl=P([
"","","",""])),m.schemaPath,(0,r.getProperty)(g),(0,r.getProperty)(d)),errSchemaPath:"".concat(m.errSchemaPath,"/").concat(g,"/").concat((0,o.escapeFragment)(d))}}
if(p!==void 0){if(y===void 0||R===void 0||k===void 0)throw new Error('"schemaPath", "errSchemaPath" and "topSchemaRef" are required with "schema"');return{schema:p,
schemaPath:y,topSchemaRef:k,errSchemaPath:R}}throw new Error('either "keyword" or "schema" must be passed')}e.getSubschema=s;function i(m,g,{dataProp:d,dataPropType:p,
data:y,dataTypes:R,propertyName:k}){if(y!==void 0&&d!==void 0)throw new Error('both "data" and "dataProp" passed, only one allowed');const{gen:L}=g;if(d!==void 0){
const{errorPath:z,dataPathArr:O,opts:v}=g;j(L.let("data",(0,r._)(Ol||(Ol=P(["","",""])),g.data,(0,r.getProperty)(d)),!0)),m.errorPath=(0,r.str)(Ml||(Ml=P(["","",
""])),z,(0,o.getErrorPath)(d,p,v.jsPropertySyntax)),m.parentDataProperty=(0,r._)(Nl||(Nl=P(["",""])),d),m.dataPathArr=[...O,m.parentDataProperty]}y!==void 0&&(j(
y instanceof r.Name?y:L.let("data",y,!0)),k!==void 0&&(m.propertyName=k)),R&&(m.dataTypes=R);function j(z){m.data=z,m.dataLevel=g.dataLevel+1,m.dataTypes=[],g.definedProperties=
new Set,m.parentData=g.data,m.dataNames=[...g.dataNames,z]}}e.extendSubschemaData=i;function l(m,{jtdDiscriminator:g,jtdMetadata:d,compositeRule:p,createErrors:y,
allErrors:R}){p!==void 0&&(m.compositeRule=p),y!==void 0&&(m.createErrors=y),R!==void 0&&(m.allErrors=R),m.jtdDiscriminator=g,m.jtdMetadata=d}e.extendSubschemaMode=
l})),qt=(0,f.t)(((e,r)=>{r.exports=function o(s,i){if(s===i)return!0;if(s&&i&&typeof s=="object"&&typeof i=="object"){if(s.constructor!==i.constructor)return!1;
var l,m,g;if(Array.isArray(s)){if(l=s.length,l!=i.length)return!1;for(m=l;m--!==0;)if(!o(s[m],i[m]))return!1;return!0}if(s.constructor===RegExp)return s.source===
i.source&&s.flags===i.flags;if(s.valueOf!==Object.prototype.valueOf)return s.valueOf()===i.valueOf();if(s.toString!==Object.prototype.toString)return s.toString()===
i.toString();if(g=Object.keys(s),l=g.length,l!==Object.keys(i).length)return!1;for(m=l;m--!==0;)if(!Object.prototype.hasOwnProperty.call(i,g[m]))return!1;for(m=
l;m--!==0;){var d=g[m];if(!o(s[d],i[d]))return!1}return!0}return s!==s&&i!==i}})),an=(0,f.t)(((e,r)=>{var o=r.exports=function(l,m,g){typeof m=="function"&&(g=m,
m={}),g=m.cb||g;var d=typeof g=="function"?g:g.pre||function(){},p=g.post||function(){};s(m,d,p,l,"",l)};o.keywords={additionalItems:!0,items:!0,contains:!0,additionalProperties:!0,
propertyNames:!0,not:!0,if:!0,then:!0,else:!0},o.arrayKeywords={items:!0,allOf:!0,anyOf:!0,oneOf:!0},o.propsKeywords={$defs:!0,definitions:!0,properties:!0,patternProperties:!0,
dependencies:!0},o.skipKeywords={default:!0,enum:!0,const:!0,required:!0,maximum:!0,minimum:!0,exclusiveMaximum:!0,exclusiveMinimum:!0,multipleOf:!0,maxLength:!0,
minLength:!0,pattern:!0,format:!0,maxItems:!0,minItems:!0,uniqueItems:!0,maxProperties:!0,minProperties:!0};function s(l,m,g,d,p,y,R,k,L,j){if(d&&typeof d=="obj\
ect"&&!Array.isArray(d)){m(d,p,y,R,k,L,j);for(var z in d){var O=d[z];if(Array.isArray(O)){if(z in o.arrayKeywords)for(var v=0;v<O.length;v++)s(l,m,g,O[v],p+"/"+
z+"/"+v,y,p,z,d,v)}else if(z in o.propsKeywords){if(O&&typeof O=="object")for(var N in O)s(l,m,g,O[N],p+"/"+z+"/"+i(N),y,p,z,d,N)}else(z in o.keywords||l.allKeys&&
!(z in o.skipKeywords))&&s(l,m,g,O,p+"/"+z,y,p,z,d)}g(d,p,y,R,k,L,j)}}function i(l){return l.replace(/~/g,"~0").replace(/\//g,"~1")}})),xt=(0,f.t)((e=>{Object.defineProperty(
e,"__esModule",{value:!0}),e.getSchemaRefs=e.resolveUrl=e.normalizeId=e._getFullPath=e.getFullPath=e.inlineRef=void 0;const r=ee(),o=qt(),s=an(),i=new Set(["typ\
e","format","pattern","maxLength","minLength","maxProperties","minProperties","maxItems","minItems","maximum","minimum","uniqueItems","multipleOf","required","e\
num","const"]);function l(O,v=!0){return typeof O=="boolean"?!0:v===!0?!g(O):v?d(O)<=v:!1}e.inlineRef=l;const m=new Set(["$ref","$recursiveRef","$recursiveAncho\
r","$dynamicRef","$dynamicAnchor"]);function g(O){for(const v in O){if(m.has(v))return!0;const N=O[v];if(Array.isArray(N)&&N.some(g)||typeof N=="object"&&g(N))return!0}
return!1}function d(O){let v=0;for(const N in O){if(N==="$ref")return 1/0;if(v++,!i.has(N)&&(typeof O[N]=="object"&&(0,r.eachItem)(O[N],E=>v+=d(E)),v===1/0))return 1/0}
return v}function p(O,v="",N){return N!==!1&&(v=k(v)),y(O,O.parse(v))}e.getFullPath=p;function y(O,v){return O.serialize(v).split("#")[0]+"#"}e._getFullPath=y;const R=/#\/?$/;
function k(O){return O?O.replace(R,""):""}e.normalizeId=k;function L(O,v,N){return N=k(N),O.resolve(v,N)}e.resolveUrl=L;const j=/^[a-z_][-a-z0-9._]*$/i;function z(O,v){
if(typeof O=="boolean")return{};const{schemaId:N,uriResolver:E}=this.opts,C=k(O[N]||v),F={"":C},I=p(E,C,!1),S={},Y=new Set;return s(O,{allKeys:!0},(Q,ae,me,fe)=>{
if(fe===void 0)return;const Te=I+ae;let Ge=F[fe];typeof Q[N]=="string"&&(Ge=st.call(this,Q[N])),ut.call(this,Q.$anchor),ut.call(this,Q.$dynamicAnchor),F[ae]=Ge;
function st(Ae){const D=this.opts.uriResolver.resolve;if(Ae=k(Ge?D(Ge,Ae):Ae),Y.has(Ae))throw ce(Ae);Y.add(Ae);let W=this.refs[Ae];return typeof W=="string"&&(W=
this.refs[W]),typeof W=="object"?te(Q,W.schema,Ae):Ae!==k(Te)&&(Ae[0]==="#"?(te(Q,S[Ae],Ae),S[Ae]=Q):this.refs[Ae]=Te),Ae}function ut(Ae){if(typeof Ae=="string"){
if(!j.test(Ae))throw new Error('invalid anchor "'.concat(Ae,'"'));st.call(this,"#".concat(Ae))}}}),S;function te(Q,ae,me){if(ae!==void 0&&!o(Q,ae))throw ce(me)}
function ce(Q){return new Error('reference "'.concat(Q,'" resolves to more than one schema'))}}e.getSchemaRefs=z})),Et=(0,f.t)((e=>{Object.defineProperty(e,"__e\
sModule",{value:!0}),e.getData=e.KeywordCxt=e.validateFunctionCode=void 0;const r=he(),o=qe(),s=Re(),i=qe(),l=Xe(),m=it(),g=et(),d=re(),p=oe(),y=xt(),R=ee(),k=Ee();
function L(A){if(I(A)&&(Y(A),F(A))){v(A);return}j(A,()=>(0,r.topBoolOrEmptySchema)(A))}e.validateFunctionCode=L;function j({gen:A,validateName:B,schema:ne,schemaEnv:Pe,
opts:$e},be){$e.code.es5?A.func(B,(0,d._)(ql||(ql=P(["",", ",""])),p.default.data,p.default.valCxt),Pe.$async,()=>{A.code((0,d._)(Al||(Al=P(['"use strict"; ',""])),
E(ne,$e))),O(A,$e),A.code(be)}):A.func(B,(0,d._)(Ll||(Ll=P(["",", ",""])),p.default.data,z($e)),Pe.$async,()=>A.code(E(ne,$e)).code(be))}function z(A){return(0,d.
_)(zl||(zl=P(["{",'="", ',", ",", ","=","","}={}"])),p.default.instancePath,p.default.parentData,p.default.parentDataProperty,p.default.rootData,p.default.data,
A.dynamicRef?(0,d._)(Yl||(Yl=P([", ","={}"])),p.default.dynamicAnchors):d.nil)}function O(A,B){A.if(p.default.valCxt,()=>{A.var(p.default.instancePath,(0,d._)(Dl||
(Dl=P(["",".",""])),p.default.valCxt,p.default.instancePath)),A.var(p.default.parentData,(0,d._)(Ul||(Ul=P(["",".",""])),p.default.valCxt,p.default.parentData)),
A.var(p.default.parentDataProperty,(0,d._)(Vl||(Vl=P(["",".",""])),p.default.valCxt,p.default.parentDataProperty)),A.var(p.default.rootData,(0,d._)(Hl||(Hl=P(["",
".",""])),p.default.valCxt,p.default.rootData)),B.dynamicRef&&A.var(p.default.dynamicAnchors,(0,d._)(Fl||(Fl=P(["",".",""])),p.default.valCxt,p.default.dynamicAnchors))},
()=>{A.var(p.default.instancePath,(0,d._)(Kl||(Kl=P(['""'])))),A.var(p.default.parentData,(0,d._)(xl||(xl=P(["undefined"])))),A.var(p.default.parentDataProperty,
(0,d._)(Gl||(Gl=P(["undefined"])))),A.var(p.default.rootData,p.default.data),B.dynamicRef&&A.var(p.default.dynamicAnchors,(0,d._)(Bl||(Bl=P(["{}"]))))})}function v(A){
const{schema:B,opts:ne,gen:Pe}=A;j(A,()=>{ne.$comment&&B.$comment&&fe(A),Q(A),Pe.let(p.default.vErrors,null),Pe.let(p.default.errors,0),ne.unevaluated&&N(A),te(
A),Te(A)})}function N(A){const{gen:B,validateName:ne}=A;A.evaluated=B.const("evaluated",(0,d._)(Jl||(Jl=P(["",".evaluated"])),ne)),B.if((0,d._)(Zl||(Zl=P(["",".\
dynamicProps"])),A.evaluated),()=>B.assign((0,d._)(Wl||(Wl=P(["",".props"])),A.evaluated),(0,d._)(Xl||(Xl=P(["undefined"]))))),B.if((0,d._)(Ql||(Ql=P(["",".dyna\
micItems"])),A.evaluated),()=>B.assign((0,d._)(eu||(eu=P(["",".items"])),A.evaluated),(0,d._)(tu||(tu=P(["undefined"])))))}function E(A,B){const ne=typeof A=="o\
bject"&&A[B.schemaId];return ne&&(B.code.source||B.code.process)?(0,d._)(ru||(ru=P(["/*# sourceURL="," */"])),ne):d.nil}function C(A,B){if(I(A)&&(Y(A),F(A))){S(
A,B);return}(0,r.boolOrEmptySchema)(A,B)}function F({schema:A,self:B}){if(typeof A=="boolean")return!A;for(const ne in A)if(B.RULES.all[ne])return!0;return!1}function I(A){
return typeof A.schema!="boolean"}function S(A,B){const{schema:ne,gen:Pe,opts:$e}=A;$e.$comment&&ne.$comment&&fe(A),ae(A),me(A);const be=Pe.const("_errs",p.default.
errors);te(A,be),Pe.var(B,(0,d._)(nu||(nu=P([""," === ",""])),be,p.default.errors))}function Y(A){(0,R.checkUnknownRules)(A),ce(A)}function te(A,B){if(A.opts.jtd)
return st(A,[],!1,B);const ne=(0,o.getSchemaTypes)(A.schema);st(A,ne,!(0,o.coerceAndCheckDataType)(A,ne),B)}function ce(A){const{schema:B,errSchemaPath:ne,opts:Pe,
self:$e}=A;B.$ref&&Pe.ignoreKeywordsWithRef&&(0,R.schemaHasRulesButRef)(B,$e.RULES)&&$e.logger.warn('$ref: keywords ignored in schema at path "'.concat(ne,'"'))}
function Q(A){const{schema:B,opts:ne}=A;B.default!==void 0&&ne.useDefaults&&ne.strictSchema&&(0,R.checkStrictMode)(A,"default is ignored in the schema root")}function ae(A){
const B=A.schema[A.opts.schemaId];B&&(A.baseId=(0,y.resolveUrl)(A.opts.uriResolver,A.baseId,B))}function me(A){if(A.schema.$async&&!A.schemaEnv.$async)throw new Error(
"async schema in sync schema")}function fe({gen:A,schemaEnv:B,schema:ne,errSchemaPath:Pe,opts:$e}){const be=ne.$comment;if($e.$comment===!0)A.code((0,d._)(ou||(ou=
P(["",".logger.log(",")"])),p.default.self,be));else if(typeof $e.$comment=="function"){const ot=(0,d.str)(au||(au=P(["","/$comment"])),Pe),lt=A.scopeValue("roo\
t",{ref:B.root});A.code((0,d._)(su||(su=P(["",".opts.$comment(",", ",", ",".schema)"])),p.default.self,be,ot,lt))}}function Te(A){const{gen:B,schemaEnv:ne,validateName:Pe,
ValidationError:$e,opts:be}=A;ne.$async?B.if((0,d._)(iu||(iu=P([""," === 0"])),p.default.errors),()=>B.return(p.default.data),()=>B.throw((0,d._)(cu||(cu=P(["ne\
w ","(",")"])),$e,p.default.vErrors))):(B.assign((0,d._)(lu||(lu=P(["",".errors"])),Pe),p.default.vErrors),be.unevaluated&&Ge(A),B.return((0,d._)(uu||(uu=P(["",
" === 0"])),p.default.errors)))}function Ge({gen:A,evaluated:B,props:ne,items:Pe}){ne instanceof d.Name&&A.assign((0,d._)(du||(du=P(["",".props"])),B),ne),Pe instanceof
d.Name&&A.assign((0,d._)(mu||(mu=P(["",".items"])),B),Pe)}function st(A,B,ne,Pe){const{gen:$e,schema:be,data:ot,allErrors:lt,opts:Je,self:nt}=A,{RULES:De}=nt;if(be.
$ref&&(Je.ignoreKeywordsWithRef||!(0,R.schemaHasRulesButRef)(be,De))){$e.block(()=>K(A,"$ref",De.all.$ref.definition));return}Je.jtd||Ae(A,B),$e.block(()=>{for(const a of De.
rules)n(a);n(De.post)});function n(a){(0,s.shouldUseGroup)(be,a)&&(a.type?($e.if((0,i.checkDataType)(a.type,ot,Je.strictNumbers)),ut(A,a),B.length===1&&B[0]===a.
type&&ne&&($e.else(),(0,i.reportTypeError)(A)),$e.endIf()):ut(A,a),lt||$e.if((0,d._)(hu||(hu=P([""," === ",""])),p.default.errors,Pe||0)))}}function ut(A,B){const{
gen:ne,schema:Pe,opts:{useDefaults:$e}}=A;$e&&(0,l.assignDefaults)(A,B.type),ne.block(()=>{for(const be of B.rules)(0,s.shouldUseRule)(Pe,be)&&K(A,be.keyword,be.
definition,B.type)})}function Ae(A,B){A.schemaEnv.meta||!A.opts.strictTypes||(D(A,B),A.opts.allowUnionTypes||W(A,B),se(A,A.dataTypes))}function D(A,B){if(B.length){
if(!A.dataTypes.length){A.dataTypes=B;return}B.forEach(ne=>{b(A.dataTypes,ne)||V(A,'type "'.concat(ne,'" not allowed by context "').concat(A.dataTypes.join(","),
'"'))}),T(A,B)}}function W(A,B){B.length>1&&!(B.length===2&&B.includes("null"))&&V(A,"use allowUnionTypes to allow union type keyword")}function se(A,B){const ne=A.
self.RULES.all;for(const Pe in ne){const $e=ne[Pe];if(typeof $e=="object"&&(0,s.shouldUseRule)(A.schema,$e)){const{type:be}=$e.definition;be.length&&!be.some(ot=>h(
B,ot))&&V(A,'missing type "'.concat(be.join(","),'" for keyword "').concat(Pe,'"'))}}}function h(A,B){return A.includes(B)||B==="number"&&A.includes("integer")}
function b(A,B){return A.includes(B)||B==="integer"&&A.includes("number")}function T(A,B){const ne=[];for(const Pe of A.dataTypes)b(B,Pe)?ne.push(Pe):B.includes(
"integer")&&Pe==="number"&&ne.push("integer");A.dataTypes=ne}function V(A,B){const ne=A.schemaEnv.baseId+A.errSchemaPath;B+=' at "'.concat(ne,'" (strictTypes)'),
(0,R.checkStrictMode)(A,B,A.opts.strictTypes)}var q=class{constructor(A,B,ne){if((0,m.validateKeywordUsage)(A,B,ne),this.gen=A.gen,this.allErrors=A.allErrors,this.
keyword=ne,this.data=A.data,this.schema=A.schema[ne],this.$data=B.$data&&A.opts.$data&&this.schema&&this.schema.$data,this.schemaValue=(0,R.schemaRefOrVal)(A,this.
schema,ne,this.$data),this.schemaType=B.schemaType,this.parentSchema=A.schema,this.params={},this.it=A,this.def=B,this.$data)this.schemaCode=A.gen.const("vSchem\
a",pe(this.$data,A));else if(this.schemaCode=this.schemaValue,!(0,m.validSchemaType)(this.schema,B.schemaType,B.allowUndefined))throw new Error("".concat(ne," v\
alue must be ").concat(JSON.stringify(B.schemaType)));("code"in B?B.trackErrors:B.errors!==!1)&&(this.errsCount=A.gen.const("_errs",p.default.errors))}result(A,B,ne){
this.failResult((0,d.not)(A),B,ne)}failResult(A,B,ne){this.gen.if(A),ne?ne():this.error(),B?(this.gen.else(),B(),this.allErrors&&this.gen.endIf()):this.allErrors?
this.gen.endIf():this.gen.else()}pass(A,B){this.failResult((0,d.not)(A),void 0,B)}fail(A){if(A===void 0){this.error(),this.allErrors||this.gen.if(!1);return}this.
gen.if(A),this.error(),this.allErrors?this.gen.endIf():this.gen.else()}fail$data(A){if(!this.$data)return this.fail(A);const{schemaCode:B}=this;this.fail((0,d._)(
fu||(fu=P([""," !== undefined && (",")"])),B,(0,d.or)(this.invalid$data(),A)))}error(A,B,ne){if(B){this.setParams(B),this._error(A,ne),this.setParams({});return}
this._error(A,ne)}_error(A,B){(A?k.reportExtraError:k.reportError)(this,this.def.error,B)}$dataError(){(0,k.reportError)(this,this.def.$dataError||k.keyword$DataError)}reset(){
if(this.errsCount===void 0)throw new Error('add "trackErrors" to keyword definition');(0,k.resetErrorsCount)(this.gen,this.errsCount)}ok(A){this.allErrors||this.
gen.if(A)}setParams(A,B){B?Object.assign(this.params,A):this.params=A}block$data(A,B,ne=d.nil){this.gen.block(()=>{this.check$data(A,ne),B()})}check$data(A=d.nil,B=d.
nil){if(!this.$data)return;const{gen:ne,schemaCode:Pe,schemaType:$e,def:be}=this;ne.if((0,d.or)((0,d._)(pu||(pu=P([""," === undefined"])),Pe),B)),A!==d.nil&&ne.
assign(A,!0),($e.length||be.validateSchema)&&(ne.elseIf(this.invalid$data()),this.$dataError(),A!==d.nil&&ne.assign(A,!1)),ne.else()}invalid$data(){const{gen:A,
schemaCode:B,schemaType:ne,def:Pe,it:$e}=this;return(0,d.or)(be(),ot());function be(){if(ne.length){if(!(B instanceof d.Name))throw new Error("ajv implementatio\
n error");const lt=Array.isArray(ne)?ne:[ne];return(0,d._)(gu||(gu=P(["",""])),(0,i.checkDataTypes)(lt,B,$e.opts.strictNumbers,i.DataType.Wrong))}return d.nil}function ot(){
if(Pe.validateSchema){const lt=A.scopeValue("validate$data",{ref:Pe.validateSchema});return(0,d._)(_u||(_u=P(["!","(",")"])),lt,B)}return d.nil}}subschema(A,B){
const ne=(0,g.getSubschema)(this.it,A);(0,g.extendSubschemaData)(ne,this.it,A),(0,g.extendSubschemaMode)(ne,A);const Pe={...null,...this.it,...ne,items:void 0,props:void 0};
return C(Pe,B),Pe}mergeEvaluated(A,B){const{it:ne,gen:Pe}=this;ne.opts.unevaluated&&(ne.props!==!0&&A.props!==void 0&&(ne.props=R.mergeEvaluated.props(Pe,A.props,
ne.props,B)),ne.items!==!0&&A.items!==void 0&&(ne.items=R.mergeEvaluated.items(Pe,A.items,ne.items,B)))}mergeValidEvaluated(A,B){const{it:ne,gen:Pe}=this;if(ne.
opts.unevaluated&&(ne.props!==!0||ne.items!==!0))return Pe.if(B,()=>this.mergeEvaluated(A,d.Name)),!0}};e.KeywordCxt=q;function K(A,B,ne,Pe){const $e=new q(A,ne,
B);"code"in ne?ne.code($e,Pe):$e.$data&&ne.validate?(0,m.funcKeywordCode)($e,ne):"macro"in ne?(0,m.macroKeywordCode)($e,ne):(ne.compile||ne.validate)&&(0,m.funcKeywordCode)(
$e,ne)}const x=/^\/(?:[^~]|~0|~1)*$/,J=/^([0-9]+)(#|\/(?:[^~]|~0|~1)*)?$/;function pe(A,{dataLevel:B,dataNames:ne,dataPathArr:Pe}){let $e,be;if(A==="")return p.
default.rootData;if(A[0]==="/"){if(!x.test(A))throw new Error("Invalid JSON-pointer: ".concat(A));$e=A,be=p.default.rootData}else{const nt=J.exec(A);if(!nt)throw new Error(
"Invalid JSON-pointer: ".concat(A));const De=+nt[1];if($e=nt[2],$e==="#"){if(De>=B)throw new Error(Je("property/index",De));return Pe[B-De]}if(De>B)throw new Error(
Je("data",De));if(be=ne[B-De],!$e)return be}let ot=be;const lt=$e.split("/");for(const nt of lt)nt&&(be=(0,d._)(vu||(vu=P(["","",""])),be,(0,d.getProperty)((0,R.
unescapeJsonPointer)(nt))),ot=(0,d._)(Su||(Su=P([""," && ",""])),ot,be));return ot;function Je(nt,De){return"Cannot access ".concat(nt," ").concat(De," levels u\
p, current level is ").concat(B)}}e.getData=pe})),Gt=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});var r=class extends Error{constructor(o){super(
"validation failed"),this.errors=o,this.ajv=this.validation=!0}};e.default=r})),St=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});const r=xt();var o=class extends Error{constructor(s,i,l,m){
super(m||"can't resolve reference ".concat(l," from id ").concat(i)),this.missingRef=(0,r.resolveUrl)(s,i,l),this.missingSchema=(0,r.normalizeId)((0,r.getFullPath)(
s,this.missingRef))}};e.default=o})),Me=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0}),e.resolveSchema=e.getCompilingSchema=e.resolveRef=e.compileSchema=
e.SchemaEnv=void 0;const r=re(),o=Gt(),s=oe(),i=xt(),l=ee(),m=Et();var g=class{constructor(v){var N;this.refs={},this.dynamicAnchors={};let E;typeof v.schema=="\
object"&&(E=v.schema),this.schema=v.schema,this.schemaId=v.schemaId,this.root=v.root||this,this.baseId=(N=v.baseId)!==null&&N!==void 0?N:(0,i.normalizeId)(E?.[v.
schemaId||"$id"]),this.schemaPath=v.schemaPath,this.localRefs=v.localRefs,this.meta=v.meta,this.$async=E?.$async,this.refs={}}};e.SchemaEnv=g;function d(v){const N=R.
call(this,v);if(N)return N;const E=(0,i.getFullPath)(this.opts.uriResolver,v.root.baseId),{es5:C,lines:F}=this.opts.code,{ownProperties:I}=this.opts,S=new r.CodeGen(
this.scope,{es5:C,lines:F,ownProperties:I});let Y;v.$async&&(Y=S.scopeValue("Error",{ref:o.default,code:(0,r._)(yu||(yu=P(['require("ajv/dist/runtime/validation\
_error").default'])))}));const te=S.scopeName("validate");v.validateName=te;const ce={gen:S,allErrors:this.opts.allErrors,data:s.default.data,parentData:s.default.
parentData,parentDataProperty:s.default.parentDataProperty,dataNames:[s.default.data],dataPathArr:[r.nil],dataLevel:0,dataTypes:[],definedProperties:new Set,topSchemaRef:S.
scopeValue("schema",this.opts.code.source===!0?{ref:v.schema,code:(0,r.stringify)(v.schema)}:{ref:v.schema}),validateName:te,ValidationError:Y,schema:v.schema,schemaEnv:v,
rootId:E,baseId:v.baseId||E,schemaPath:r.nil,errSchemaPath:v.schemaPath||(this.opts.jtd?"":"#"),errorPath:(0,r._)(bu||(bu=P(['""']))),opts:this.opts,self:this};
let Q;try{this._compilations.add(v),(0,m.validateFunctionCode)(ce),S.optimize(this.opts.code.optimize);const ae=S.toString();Q="".concat(S.scopeRefs(s.default.scope),
"return ").concat(ae),this.opts.code.process&&(Q=this.opts.code.process(Q,v));const me=new Function("".concat(s.default.self),"".concat(s.default.scope),Q)(this,
this.scope.get());if(this.scope.value(te,{ref:me}),me.errors=null,me.schema=v.schema,me.schemaEnv=v,v.$async&&(me.$async=!0),this.opts.code.source===!0&&(me.source=
{validateName:te,validateCode:ae,scopeValues:S._values}),this.opts.unevaluated){const{props:fe,items:Te}=ce;me.evaluated={props:fe instanceof r.Name?void 0:fe,items:Te instanceof
r.Name?void 0:Te,dynamicProps:fe instanceof r.Name,dynamicItems:Te instanceof r.Name},me.source&&(me.source.evaluated=(0,r.stringify)(me.evaluated))}return v.validate=
me,v}catch(ae){throw delete v.validate,delete v.validateName,Q&&this.logger.error("Error compiling schema, function code:",Q),ae}finally{this._compilations.delete(
v)}}e.compileSchema=d;function p(v,N,E){var C;E=(0,i.resolveUrl)(this.opts.uriResolver,N,E);const F=v.refs[E];if(F)return F;let I=L.call(this,v,E);if(I===void 0){
const S=(C=v.localRefs)===null||C===void 0?void 0:C[E],{schemaId:Y}=this.opts;S&&(I=new g({schema:S,schemaId:Y,root:v,baseId:N}))}if(I!==void 0)return v.refs[E]=
y.call(this,I)}e.resolveRef=p;function y(v){return(0,i.inlineRef)(v.schema,this.opts.inlineRefs)?v.schema:v.validate?v:d.call(this,v)}function R(v){for(const N of this.
_compilations)if(k(N,v))return N}e.getCompilingSchema=R;function k(v,N){return v.schema===N.schema&&v.root===N.root&&v.baseId===N.baseId}function L(v,N){let E;for(;typeof(E=
this.refs[N])=="string";)N=E;return E||this.schemas[N]||j.call(this,v,N)}function j(v,N){const E=this.opts.uriResolver.parse(N),C=(0,i._getFullPath)(this.opts.uriResolver,
E);let F=(0,i.getFullPath)(this.opts.uriResolver,v.baseId,void 0);if(Object.keys(v.schema).length>0&&C===F)return O.call(this,E,v);const I=(0,i.normalizeId)(C),
S=this.refs[I]||this.schemas[I];if(typeof S=="string"){const Y=j.call(this,v,S);return typeof Y?.schema!="object"?void 0:O.call(this,E,Y)}if(typeof S?.schema=="\
object"){if(S.validate||d.call(this,S),I===(0,i.normalizeId)(N)){const{schema:Y}=S,{schemaId:te}=this.opts,ce=Y[te];return ce&&(F=(0,i.resolveUrl)(this.opts.uriResolver,
F,ce)),new g({schema:Y,schemaId:te,root:v,baseId:F})}return O.call(this,E,S)}}e.resolveSchema=j;const z=new Set(["properties","patternProperties","enum","depend\
encies","definitions"]);function O(v,{baseId:N,schema:E,root:C}){var F;if(((F=v.fragment)===null||F===void 0?void 0:F[0])!=="/")return;for(const Y of v.fragment.
slice(1).split("/")){if(typeof E=="boolean")return;const te=E[(0,l.unescapeFragment)(Y)];if(te===void 0)return;E=te;const ce=typeof E=="object"&&E[this.opts.schemaId];
!z.has(Y)&&ce&&(N=(0,i.resolveUrl)(this.opts.uriResolver,N,ce))}let I;if(typeof E!="boolean"&&E.$ref&&!(0,l.schemaHasRulesButRef)(E,this.RULES)){const Y=(0,i.resolveUrl)(
this.opts.uriResolver,N,E.$ref);I=j.call(this,C,Y)}const{schemaId:S}=this.opts;if(I=I||new g({schema:E,schemaId:S,root:C,baseId:N}),I.schema!==I.root.schema)return I}})),
pt=(0,f.t)(((e,r)=>{r.exports={$id:"https://raw.githubusercontent.com/ajv-validator/ajv/master/lib/refs/data.json#",description:"Meta-schema for $data reference\
 (JSON AnySchema extension proposal)",type:"object",required:["$data"],properties:{$data:{type:"string",anyOf:[{format:"relative-json-pointer"},{format:"json-po\
inter"}]}},additionalProperties:!1}})),to=(0,f.t)(((e,r)=>{const o=RegExp.prototype.test.bind(/^[\da-f]{8}-[\da-f]{4}-[\da-f]{4}-[\da-f]{4}-[\da-f]{12}$/iu),s=RegExp.
prototype.test.bind(/^(?:(?:25[0-5]|2[0-4]\d|1\d{2}|[1-9]\d|\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d{2}|[1-9]\d|\d)$/u),i=RegExp.prototype.test.bind(/^\d*$/u),l=RegExp.
prototype.test.bind(/^[\da-f]{2}$/iu),m=RegExp.prototype.test.bind(/^[\da-z\-._~]$/iu),g=RegExp.prototype.test.bind(/^[A-Za-z0-9\-._~!$&'()*+,;=:@/]$/u),d=RegExp.
prototype.test.bind(/^[A-Za-z0-9\-._~!$&'()*+,;=:@/?]$/u),p=RegExp.prototype.test.bind(/^[A-Za-z0-9\-._~!$&'()*+,;=:]$/u),y=new Array(256);{const h="0123456789A\
BCDEF";for(let b=0;b<256;b++)y[b]="%"+h[b>>4]+h[b&15]}function R(h){return h<2048?y[192|h>>6]+y[128|h&63]:h<65536?y[224|h>>12]+y[128|h>>6&63]+y[128|h&63]:y[240|
h>>18]+y[128|h>>12&63]+y[128|h>>6&63]+y[128|h&63]}function k(h){let b="",T=0,V=0;for(V=0;V<h.length;V++)if(T=h[V].charCodeAt(0),T!==48){if(!(T>=48&&T<=57||T>=65&&
T<=70||T>=97&&T<=102))return"";b+=h[V];break}for(V+=1;V<h.length;V++){if(T=h[V].charCodeAt(0),!(T>=48&&T<=57||T>=65&&T<=70||T>=97&&T<=102))return"";b+=h[V]}return b}
const L=RegExp.prototype.test.bind(/^[\dA-Fa-f]{1,4}$/),j=RegExp.prototype.test.bind(/^[vV][\dA-Fa-f]+\.[A-Za-z\d\-._~!$&'()*+,;=:]+$/),z=RegExp.prototype.test.
bind(/^[A-Za-z\d\-._~]$/),O=RegExp.prototype.test.bind(/[^!"$&'()*+,\-.;=_`a-z{}~]/u);function v(h){if(h.length===0)return!1;for(let b=0;b<h.length;b++)if(!z(h[b])){
if(h[b]==="%"&&b+2<h.length&&l(h.slice(b+1,b+3))){b+=2;continue}return!1}return!0}function N(h){let b=-1,T=0,V=-1,q=0;for(let J=0;J<h.length;J++)h[J]==="0"?(V===
-1&&(V=J),q++,q>T&&(T=q,b=V)):(V=-1,q=0);if(T<2)return h.join(":");const K=h.slice(0,b).join(":"),x=h.slice(b+T).join(":");return K+"::"+x}function E(h){const b=h.
indexOf("::");if(b!==-1&&h.indexOf("::",b+1)!==-1)return;const T=b===-1?h.split(":"):h.slice(0,b).split(":"),V=b===-1?[]:h.slice(b+2).split(":");b!==-1&&(T.length===
1&&T[0]===""&&(T.length=0),V.length===1&&V[0]===""&&(V.length=0));const q=T.concat(V);let K=0;for(let J=0;J<q.length;J++){const pe=q[J];if(pe==="")return;if(pe.
indexOf(".")!==-1){if(J!==q.length-1||b!==-1&&V.length===0||!s(pe))return;K+=2;continue}if(!L(pe))return;q[J]=parseInt(pe,16).toString(16),K++}if(b===-1)return K!==
8?void 0:N(q);if(K>=8)return;const x=q.slice(0,T.length);for(let J=K;J<8;J++)x.push("0");for(let J=T.length;J<q.length;J++)x.push(q[J]);return N(x)}function C(h){
const b=h[0]==="["&&h[h.length-1]==="]";if((h[0]==="["||h[h.length-1]==="]")&&!b)return{host:h,isIPV6:!1,error:!0};let T=b?h.slice(1,-1):h;if(b&&j(T))return T=T.
toLowerCase(),{host:"[".concat(T,"]"),escapedHost:T,isIPV6:!1,isIPVFuture:!0};if(F(T,":")<2)return{host:h,isIPV6:!1,error:b};let V="";const q=T.indexOf("%");if(q!==
-1){const x=T.slice(q,q+3).toLowerCase()==="%25"?3:1;if(V=T.slice(q+x),!v(V))return{host:h,isIPV6:!1,error:!0};T=T.slice(0,q)}const K=E(T);return K===void 0?{host:h,
isIPV6:!1,error:!0}:{host:K+(V?"%"+V:""),escapedHost:K+(V?"%25"+V:""),isIPV6:!0}}function F(h,b){let T=0;for(let V=0;V<h.length;V++)h[V]===b&&T++;return T}function I(h){
let b=h;const T=[];let V=-1,q=0;for(;q=b.length;){if(q===1){if(b===".")break;if(b==="/"){T.push("/");break}else{T.push(b);break}}else if(q===2){if(b[0]==="."){if(b[1]===
".")break;if(b[1]==="/"){b=b.slice(2);continue}}else if(b[0]==="/"&&(b[1]==="."||b[1]==="/")){T.push("/");break}}else if(q===3&&b==="/.."){T.length!==0&&T.pop(),
T.push("/");break}if(b[0]==="."){if(b[1]==="."){if(b[2]==="/"){b=b.slice(3);continue}}else if(b[1]==="/"){b=b.slice(2);continue}}else if(b[0]==="/"&&b[1]==="."){
if(b[2]==="/"){b=b.slice(2);continue}else if(b[2]==="."&&b[3]==="/"){b=b.slice(3),T.length!==0&&T.pop();continue}}if((V=b.indexOf("/",1))===-1){T.push(b);break}else
T.push(b.slice(0,V)),b=b.slice(V)}return T.join("")}function S(h){if(h===""||h[0]==="/")return I(h);const b=h.split("/"),T=b.length-1,V=[];let q=!1;for(let K=0;K<=
T;K++){const x=b[K];x==="."||x===".."?(x===".."&&(V.length!==0&&V[V.length-1]!==".."?V.pop():V.push("..")),q=K===T):V.push(x)}return q&&V[V.length-1]!==".."&&V.
push(""),(V.length===0||V[0]===""||V[0].includes(":"))&&V.unshift("."),V.join("/")}const Y={"@":"%40","/":"%2F","?":"%3F","#":"%23",":":"%3A"},te=/[@/?#:]/g,ce=/[@/?#]/g;
function Q(h,b){const T=b?ce:te;return T.lastIndex=0,h.replace(T,V=>Y[V])}function ae(h,b=!1){if(h.indexOf("%")===-1)return h;let T="";for(let V=0;V<h.length;V++){
if(h[V]==="%"&&V+2<h.length){const q=h.slice(V+1,V+3);if(l(q)){const K=q.toUpperCase(),x=String.fromCharCode(parseInt(K,16));b&&m(x)?T+=x:T+="%"+K,V+=2;continue}}
T+=h[V]}return T}function me(h){let b="";for(let T=0;T<h.length;T++){const V=h[T];if(V==="%"&&T+2<h.length){const q=h.slice(T+1,T+3);if(l(q)){const K=q.toUpperCase(),
x=String.fromCharCode(parseInt(K,16));x!=="."&&m(x)?b+=x:b+="%"+K,T+=2;continue}}if(g(V))b+=V;else{const q=h.charCodeAt(T);if(q<128)b+=Ae(q)?V:y[q];else if(q<55296||
q>57343)b+=R(q);else if(q<=56319&&T+1<h.length){const K=h.charCodeAt(T+1);K>=56320&&K<=57343?(b+=R(65536+(q-55296<<10)+(K-56320)),T++):b+=R(65533)}else b+=R(65533)}}
return b}function fe(h,b=!1){let T="",V=b&&h[0]!=="/";for(let q=0;q<h.length;q++){const K=h[q];if(K==="%"&&q+2<h.length){const x=h.slice(q+1,q+3);if(l(x)){T+="%"+
x.toUpperCase(),q+=2;continue}}if(K==="/"&&(V=!1),g(K)&&(K!==":"||!V))T+=K;else{const x=h.charCodeAt(q);if(x<128)T+=y[x];else if(x<55296||x>57343)T+=R(x);else if(x<=
56319&&q+1<h.length){const J=h.charCodeAt(q+1);J>=56320&&J<=57343?(T+=R(65536+(x-55296<<10)+(J-56320)),q++):T+=R(65533)}else T+=R(65533)}}return T}function Te(h,b){
let T="";for(let V=0;V<h.length;V++){const q=h[V];if(q==="%"&&V+2<h.length){const K=h.slice(V+1,V+3);if(l(K)){T+="%"+K.toUpperCase(),V+=2;continue}}if(b(q))T+=q;else{
const K=h.charCodeAt(V);if(K<128)T+=y[K];else if(K<55296||K>57343)T+=R(K);else if(K<=56319&&V+1<h.length){const x=h.charCodeAt(V+1);x>=56320&&x<=57343?(T+=R(65536+
(K-55296<<10)+(x-56320)),V++):T+=R(65533)}else T+=R(65533)}}return T}function Ge(h){return Te(h,p)}function st(h){return Te(h,d)}function ut(h){return Te(h,d)}function Ae(h){
return h>=48&&h<=57||h>=65&&h<=90||h>=97&&h<=122||h===42||h===43||h===45||h===46||h===47||h===64||h===95}function D(h){let b="";for(let T=0;T<h.length;T++){const V=h[T];
if(V==="%"&&T+2<h.length){const q=h.slice(T+1,T+3);if(l(q)){const K=q.toUpperCase(),x=String.fromCharCode(parseInt(K,16));m(x)?b+=x:b+="%"+K,T+=2;continue}}if(d(
V))b+=V;else{const q=h.charCodeAt(T);if(q<128)b+=Ae(q)?V:y[q];else if(q<55296||q>57343)b+=R(q);else if(q<=56319&&T+1<h.length){const K=h.charCodeAt(T+1);K>=56320&&
K<=57343?(b+=R(65536+(q-55296<<10)+(K-56320)),T++):b+=R(65533)}else b+=R(65533)}}return b}function W(h){let b="";for(let T=0;T<h.length;T++){if(h[T]==="%"&&T+2<
h.length){const V=h.slice(T+1,T+3);if(l(V)){b+="%"+V.toUpperCase(),T+=2;continue}}b+=escape(h[T])}return b}function se(h){const b=[];if(h.userinfo!==void 0&&(b.
push(Ge(h.userinfo)),b.push("@")),h.host!==void 0){let T=h.host;if(!s(T)){let V=C(T);V.isIPV6!==!0&&V.isIPVFuture!==!0&&(T=ae(T,!0),V=C(T)),V.isIPV6===!0||V.isIPVFuture===
!0?T="[".concat(V.escapedHost,"]"):T=Q(T,!1)}b.push(T)}if(typeof h.port=="number"||typeof h.port=="string"){const T=String(h.port);if(!i(T))throw new TypeError(
"URI port is malformed.");b.push(":"),b.push(T)}return b.length?b.join(""):void 0}r.exports={nonSimpleDomain:O,recomposeAuthority:se,reescapeHostDelimiters:Q,normalizePercentEncoding:ae,
normalizePathEncoding:me,serializePathEncoding:fe,normalizeQueryFragmentEncoding:D,encodeUserinfo:Ge,encodeQuery:st,encodeFragment:ut,escapePreservingEscapes:W,
removeDotSegments:I,removeDotSegmentsRelative:S,isIPv4:s,isUUID:o,normalizeIPv6:C,stringArrayToHexStripped:k}})),Bt=(0,f.t)(((e,r)=>{const{isUUID:o}=to(),s=/^([\da-z][\d\-a-z]{0,31}):((?:[\w!$'()*+,\-./:;=@]|%[\da-f]{2})+)$/iu,
i=["http","https","ws","wss","urn","urn:uuid"];function l(S){return i.indexOf(S)!==-1}function m(S){return S.secure===!0?!0:S.secure===!1?!1:S.scheme?S.scheme.length===
3&&(S.scheme[0]==="w"||S.scheme[0]==="W")&&(S.scheme[1]==="s"||S.scheme[1]==="S")&&(S.scheme[2]==="s"||S.scheme[2]==="S"):!1}function g(S){return S.host||(S.error=
S.error||"HTTP URIs must have a host."),S}function d(S){const Y=String(S.scheme).toLowerCase()==="https";return(S.port===(Y?443:80)||S.port==="")&&(S.port=void 0),
S.path||(S.path="/"),S}function p(S){return S.secure=m(S),S.resourceName=(S.path||"/")+(S.query?"?"+S.query:""),S.path=void 0,S.query=void 0,S}function y(S){if((S.
port===(m(S)?443:80)||S.port==="")&&(S.port=void 0),typeof S.secure=="boolean"&&(S.scheme=S.secure?"wss":"ws",S.secure=void 0),S.resourceName){const Y=S.resourceName.
indexOf("?"),te=Y===-1?S.resourceName:S.resourceName.slice(0,Y);S.path=te&&te!=="/"?te:void 0,S.query=Y===-1?void 0:S.resourceName.slice(Y+1),S.resourceName=void 0}
return S.fragment=void 0,S}function R(S,Y){if(!S.path)return S.error="URN can not be parsed",S;const te=S.path.match(s);if(te&&te[0]===S.path){const ce=Y.scheme||
S.scheme||"urn";S.nid=te[1].toLowerCase(),S.nss=te[2];const Q=I("".concat(ce,":").concat(Y.nid||S.nid));S.path=void 0,Q&&(S=Q.parse(S,Y))}else S.error=S.error||
"URN can not be parsed.";return S}function k(S,Y){if(S.nid===void 0)throw new Error("URN without nid cannot be serialized");const te=Y.scheme||S.scheme||"urn",ce=S.
nid.toLowerCase(),Q=I("".concat(te,":").concat(Y.nid||ce));Q&&(S=Q.serialize(S,Y));const ae=S,me=S.nss;return ae.path="".concat(ce||Y.nid,":").concat(me),Y.skipEscape=
!0,ae}function L(S,Y){const te=S;return te.uuid=te.nss,te.nss=void 0,!Y.tolerant&&(!te.uuid||!o(te.uuid))&&(te.error=te.error||"UUID is not valid."),te}function j(S){
const Y=S;return Y.nss=(S.uuid||"").toLowerCase(),Y}const z={scheme:"http",domainHost:!0,parse:g,serialize:d},O={scheme:"https",domainHost:z.domainHost,parse:g,
serialize:d},v={scheme:"ws",domainHost:!0,parse:p,serialize:y},N={scheme:"wss",domainHost:v.domainHost,parse:v.parse,serialize:v.serialize},F={http:z,https:O,ws:v,
wss:N,urn:{scheme:"urn",parse:R,serialize:k,skipNormalize:!0},"urn:uuid":{scheme:"urn:uuid",parse:L,serialize:j,skipNormalize:!0}};Object.setPrototypeOf(F,null);
function I(S){return S&&(F[S]||F[S.toLowerCase()])||void 0}r.exports={wsIsSecure:m,SCHEMES:F,isValidSchemeName:l,getSchemeHandler:I}})),Qe=(0,f.t)(((e,r)=>{const{
normalizeIPv6:o,removeDotSegments:s,removeDotSegmentsRelative:i,recomposeAuthority:l,normalizePercentEncoding:m,normalizePathEncoding:g,serializePathEncoding:d,
normalizeQueryFragmentEncoding:p,encodeQuery:y,encodeFragment:R,reescapeHostDelimiters:k,isIPv4:L,nonSimpleDomain:j}=to(),{SCHEMES:z,getSchemeHandler:O}=Bt(),v=/^[A-Za-z][A-Za-z0-9+.-]*$/u,
N="URI scheme is malformed.",E="URI host is malformed.",C=/[\0-\x20"#/:<>?@[\\\]^`{|}\x7F]/u;function F(q){const K=String(q);if(!v.test(K))throw new TypeError(N);
return K}function I(q,K){return typeof q=="string"?q=h(q,K):typeof q=="object"&&(q=se(ce(q,K),K)),q}function S(q,K,x){const J=x?Object.assign({scheme:"null"},x):
{scheme:"null"},{parsed:pe,malformedAuthorityOrPort:A,malformedPercentEncoding:B,malformedSchemeSpecific:ne,malformedHost:Pe,malformedScheme:$e}=W(q,J),{parsed:be,
malformedAuthorityOrPort:ot,malformedPercentEncoding:lt,malformedSchemeSpecific:Je,malformedHost:nt,malformedScheme:De}=W(K,J);if(A||ot||B||lt||ne||Je||Pe||nt||
$e||De)throw new Error(pe.error||be.error||"URI is malformed.");const n=Y(pe,be,J,!0),a=O(x&&x.scheme||n.scheme),u=n.host,$=u!==void 0&&u!==""&&(L(u)||o(u).isIPV6);
if(Ae(n,x||{},a,$))throw new Error(E);ut(n,x||{},a,$);const M=u&&u.indexOf("%")!==-1&&!new RegExp("\\P{ASCII}","u").test(u);if(n.error&&!M)throw new Error(n.error);
return J.skipEscape=!0,ce(n,J)}function Y(q,K,x,J){const pe={};if(J||(q=se(ce(q,x),x),K=se(ce(K,x),x)),x=x||{},!x.tolerant&&K.scheme)pe.scheme=K.scheme,pe.userinfo=
K.userinfo,pe.host=K.host,pe.port=K.port,pe.path=s(K.path||""),pe.query=K.query;else{if(K.userinfo!==void 0||K.host!==void 0||K.port!==void 0)pe.userinfo=K.userinfo,
pe.host=K.host,pe.port=K.port,pe.path=s(K.path||""),pe.query=K.query;else{if(!K.path)pe.path=q.path,K.query!==void 0?pe.query=K.query:pe.query=q.query;else{if(K.
path[0]==="/")pe.path=s(K.path);else{const A=q.userinfo!==void 0||q.host!==void 0||q.port!==void 0;A&&!q.path?pe.path="/"+K.path:q.path?pe.path=q.path.slice(0,q.
path.lastIndexOf("/")+1)+K.path:pe.path=K.path,pe.path=q.scheme===void 0&&!A&&pe.path[0]!=="/"?i(pe.path):s(pe.path)}pe.query=K.query}pe.userinfo=q.userinfo,pe.
host=q.host,pe.port=q.port}pe.scheme=q.scheme}return pe.fragment=K.fragment,pe}function te(q,K,x){const J=T(q,x),pe=T(K,x);return J!==void 0&&pe!==void 0&&J===pe}
function ce(q,K){const x={host:q.host,scheme:q.scheme,userinfo:q.userinfo,port:q.port,path:q.path,query:q.query,nid:q.nid,nss:q.nss,uuid:q.uuid,fragment:q.fragment,
reference:q.reference,resourceName:q.resourceName,secure:q.secure,error:""},J=Object.assign({},K),pe=[];x.scheme&&(x.scheme=F(x.scheme));const A=O(J.scheme||x.scheme);
A&&A.serialize&&A.serialize(x,J);const B=x.userinfo!==void 0||x.host!==void 0||x.port!==void 0,ne=(x.scheme===void 0||J.reference==="suffix")&&!B,Pe=!J.skipEscape&&
ne;x.path!==void 0&&(J.skipEscape?x.path=m(x.path):x.path=d(x.path,Pe)),J.reference!=="suffix"&&x.scheme&&(x.scheme=F(x.scheme),pe.push(x.scheme,":"));const $e=l(
x);if($e!==void 0&&(J.reference!=="suffix"&&pe.push("//"),pe.push($e),x.path&&x.path[0]!=="/"&&pe.push("/")),x.path!==void 0){let be=x.path;!J.absolutePath&&(!A||
!A.absolutePath)&&(be=ne&&be[0]!=="/"?i(be):s(be)),ne&&(be=d(be,!0)),$e===void 0&&be[0]==="/"&&be[1]==="/"&&(be="/%2F"+be.slice(2)),pe.push(be)}return x.query!==
void 0&&pe.push("?",y(x.query)),x.fragment!==void 0&&pe.push("#",R(x.fragment)),pe.join("")}const Q=/^(?:([^#/:?]+):)?(?:\/\/((?:([^#/?@]*)@)?(\[[^#/?\]]+\]|[^#/:?]*)(?::(\d*))?))?([^#?]*)(?:\?([^#]*))?(?:#((?:.|[\n\r])*))?/u,
ae=/^(?:[^#/:?]+:)?\/\/([^/?#]*)/,me=/^(?:[^#/:?]+:)?([/\\\t\n\r]*)/;function fe(q,K){if(K[2]!==void 0&&q.path&&q.path[0]!=="/")return'URI path must start with \
"/" when authority is present.';if(typeof q.port=="number"&&(q.port<0||q.port>65535))return"URI port is malformed."}function Te(q){if(q===void 0)return!1;let K=q.
indexOf("%");for(;K!==-1;){if(K+2>=q.length||!/^[\da-f]{2}$/iu.test(q.slice(K+1,K+3)))return!0;K=q.indexOf("%",K+3)}return!1}function Ge(q){return q[0]==="["&&q[q.
length-1]==="]"}function st(q){const K=q[4];return Te(q[3])||K!==void 0&&!Ge(K)&&Te(K)||Te(q[6])||Te(q[7])||Te(q[8])}function ut(q,K,x,J){if(Ae(q,K,x,J))return q.
error=q.error||E,!0;if(!K.unicodeSupport&&(!x||!x.unicodeSupport)&&q.host&&!Ge(q.host)&&(K.domainHost||x&&x.domainHost)&&J===!1&&j(q.host)){let pe;try{pe=new URL(
"http://"+q.host)}catch(A){return q.error=q.error||"Host's domain name can not be converted to ASCII: "+A,!0}if(!D(pe))return q.error=q.error||E,!0;q.host=pe.hostname}
return!1}function Ae(q,K,x,J){return!!(q.host&&J===!1&&!Ge(q.host)&&(K.domainHost||x&&x.domainHost)&&C.test(q.host))}function D(q){return q.username===""&&q.password===
""&&q.port===""&&q.pathname==="/"&&q.search===""&&q.hash===""&&q.hostname!==""}function W(q,K){const x=Object.assign({},K),J={scheme:void 0,userinfo:void 0,host:"",
port:void 0,path:"",query:void 0,fragment:void 0};let pe=!1,A=!1,B=!1,ne=!1,Pe=!1,$e=!1,be=!1;x.reference==="suffix"&&(x.scheme?q=x.scheme+":"+q:q="//"+q);const ot=q.
match(ae);ot!==null&&ot[1].indexOf("\\")!==-1&&(J.error="URI authority must not contain a literal backslash.",pe=!0);const lt=q.match(me);if(lt!==null){const nt=lt[1],
De=nt.replace(/[\t\n\r]/g,"");De.length>=2&&(De.slice(0,2)!=="//"?(J.error=J.error||"URI authority must not contain a literal backslash.",pe=!0):nt.length!==De.
length&&(J.error=J.error||"URI authority introducer must not contain whitespace.",pe=!0))}const Je=q.match(Q);if(Je){J.scheme=Je[1],J.userinfo=Je[3],J.host=Je[4],
J.port=parseInt(Je[5],10),J.path=Je[6]||"",J.query=Je[7],J.fragment=Je[8],J.scheme!==void 0&&(v.test(J.scheme)?J.scheme=J.scheme.toLowerCase():(J.error=J.error||
N,$e=!0)),A=st(Je),A&&(J.error=J.error||"URI contains malformed percent-encoding."),isNaN(J.port)&&(J.port=Je[5]);const nt=fe(J,Je);if(nt!==void 0&&(J.error=J.error||
nt,pe=!0),J.host)if(L(J.host)===!1){const n=Ge(J.host),a=J.host.indexOf("[")!==-1||J.host.indexOf("]")!==-1,u=o(J.host);be=u.isIPV6||u.isIPVFuture===!0,Pe=a&&(!n||
u.error===!0),J.host=be?u.host:u.host.toLowerCase(),Pe&&(J.error=J.error||E,pe=!0)}else be=!0;J.scheme===void 0&&J.userinfo===void 0&&J.host===void 0&&J.port===
void 0&&J.query===void 0&&!J.path?J.reference="same-document":J.scheme===void 0?J.reference="relative":J.fragment===void 0?J.reference="absolute":J.reference="u\
ri",x.reference&&x.reference!=="suffix"&&x.reference!==J.reference&&(J.error=J.error||"URI is not a "+x.reference+" reference.");const De=O(x.scheme||J.scheme);
if(Pe||(ne=ut(J,x,De,be)),q.indexOf("%")!==-1&&J.host!==void 0&&!Pe){let n=be?J.host:m(J.host,!0);be||(n=m(n.toLowerCase())),J.host=be||x.scheme!=="null"?k(n,be):
n}(!De||De&&!De.skipNormalize)&&(J.path&&(J.path=g(J.path)),J.query&&(J.query=p(J.query)),J.fragment&&(J.fragment=p(J.fragment))),De&&De.parse&&(De.parse(J,x),De===
z.urn&&J.nid===void 0&&(B=!0))}else J.error=J.error||"URI can not be parsed.";return{parsed:J,malformedAuthorityOrPort:pe,malformedPercentEncoding:A,malformedSchemeSpecific:B,
malformedHost:ne,malformedScheme:$e}}function se(q,K){return W(q,K).parsed}function h(q,K){return b(q,K).normalized}function b(q,K){const{parsed:x,malformedAuthorityOrPort:J,
malformedPercentEncoding:pe,malformedSchemeSpecific:A,malformedHost:B,malformedScheme:ne}=W(q,K);return{normalized:J||pe||A||B||ne?q:ce(x,K),malformedAuthorityOrPort:J,
malformedPercentEncoding:pe,malformedSchemeSpecific:A,malformedHost:B,malformedScheme:ne}}function T(q,K){if(typeof q!="string"&&typeof q!="object")return;let x;
try{x=typeof q=="string"?q:ce(q,K)}catch{return}const{normalized:J,malformedAuthorityOrPort:pe,malformedPercentEncoding:A,malformedSchemeSpecific:B,malformedHost:ne,
malformedScheme:Pe}=b(x,K);return pe||A||B||ne||Pe?void 0:J}const V={SCHEMES:z,normalize:I,resolve:S,resolveComponent:Y,equal:te,serialize:ce,parse:se};r.exports=
V,r.exports.default=V,r.exports.fastUri=V})),ro=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});const r=Qe();r.code='require("ajv/dist/runtime/uri\
").default',e.default=r})),Jt=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0}),e.CodeGen=e.Name=e.nil=e.stringify=e.str=e._=e.KeywordCxt=void 0;var r=Et();
Object.defineProperty(e,"KeywordCxt",{enumerable:!0,get:function(){return r.KeywordCxt}});var o=re();Object.defineProperty(e,"_",{enumerable:!0,get:function(){return o.
_}}),Object.defineProperty(e,"str",{enumerable:!0,get:function(){return o.str}}),Object.defineProperty(e,"stringify",{enumerable:!0,get:function(){return o.stringify}}),
Object.defineProperty(e,"nil",{enumerable:!0,get:function(){return o.nil}}),Object.defineProperty(e,"Name",{enumerable:!0,get:function(){return o.Name}}),Object.
defineProperty(e,"CodeGen",{enumerable:!0,get:function(){return o.CodeGen}});const s=Gt(),i=St(),l=le(),m=Me(),g=re(),d=xt(),p=qe(),y=ee(),R=pt(),k=ro(),L=(D,W)=>new RegExp(
D,W);L.code="new RegExp";const j=["removeAdditional","useDefaults","coerceTypes"],z=new Set(["validate","serialize","parse","wrapper","root","schema","keyword",
"pattern","formats","validate$data","func","obj","Error"]),O={errorDataPath:"",format:"`validateFormats: false` can be used instead.",nullable:'"nullable" keywo\
rd is supported by default.',jsonPointers:"Deprecated jsPropertySyntax can be used instead.",extendRefs:"Deprecated ignoreKeywordsWithRef can be used instead.",
missingRefs:"Pass empty schema with $id that should be ignored to ajv.addSchema.",processCode:"Use option `code: {process: (code, schemaEnv: object) => string}`",
sourceCode:"Use option `code: {source: true}`",strictDefaults:"It is default now, see option `strict`.",strictKeywords:"It is default now, see option `strict`.",
uniqueItems:'"uniqueItems" keyword is always validated.',unknownFormats:"Disable strict mode or pass `true` to `ajv.addFormat` (or `formats` option).",cache:"Ma\
p is used as cache, schema object as key.",serialize:"Map is used as cache, schema object as key.",ajvErrors:"It is default now."},v={ignoreKeywordsWithRef:"",jsPropertySyntax:"",
unicode:'"minLength"/"maxLength" account for unicode characters by default.'},N=200;function E(D){var W,se,h,b,T,V,q,K,x,J,pe,A,B,ne,Pe,$e,be,ot,lt,Je,nt,De,n,a,
u;const $=D.strict,M=(W=D.code)===null||W===void 0?void 0:W.optimize,G=M===!0||M===void 0?1:M||0,Z=(h=(se=D.code)===null||se===void 0?void 0:se.regExp)!==null&&
h!==void 0?h:L,H=(b=D.uriResolver)!==null&&b!==void 0?b:k.default;return{strictSchema:(V=(T=D.strictSchema)!==null&&T!==void 0?T:$)!==null&&V!==void 0?V:!0,strictNumbers:(K=
(q=D.strictNumbers)!==null&&q!==void 0?q:$)!==null&&K!==void 0?K:!0,strictTypes:(J=(x=D.strictTypes)!==null&&x!==void 0?x:$)!==null&&J!==void 0?J:"log",strictTuples:(A=
(pe=D.strictTuples)!==null&&pe!==void 0?pe:$)!==null&&A!==void 0?A:"log",strictRequired:(ne=(B=D.strictRequired)!==null&&B!==void 0?B:$)!==null&&ne!==void 0?ne:
!1,code:D.code?{...null,...D.code,optimize:G,regExp:Z}:{optimize:G,regExp:Z},loopRequired:(Pe=D.loopRequired)!==null&&Pe!==void 0?Pe:N,loopEnum:($e=D.loopEnum)!==null&&
$e!==void 0?$e:N,meta:(be=D.meta)!==null&&be!==void 0?be:!0,messages:(ot=D.messages)!==null&&ot!==void 0?ot:!0,inlineRefs:(lt=D.inlineRefs)!==null&&lt!==void 0?
lt:!0,schemaId:(Je=D.schemaId)!==null&&Je!==void 0?Je:"$id",addUsedSchema:(nt=D.addUsedSchema)!==null&&nt!==void 0?nt:!0,validateSchema:(De=D.validateSchema)!==
null&&De!==void 0?De:!0,validateFormats:(n=D.validateFormats)!==null&&n!==void 0?n:!0,unicodeRegExp:(a=D.unicodeRegExp)!==null&&a!==void 0?a:!0,int32range:(u=D.
int32range)!==null&&u!==void 0?u:!0,uriResolver:H}}var C=class{constructor(D={}){this.schemas={},this.refs={},this.formats={},this._compilations=new Set,this._loading=
{},this._cache=new Map,D=this.opts={...null,...D,...E(D)};const{es5:W,lines:se}=this.opts.code;this.scope=new g.ValueScope({scope:{},prefixes:z,es5:W,lines:se}),this.logger=
ae(D.logger);const h=D.validateFormats;D.validateFormats=!1,this.RULES=(0,l.getRules)(),F.call(this,O,D,"NOT SUPPORTED"),F.call(this,v,D,"DEPRECATED","warn"),this.
_metaOpts=ce.call(this),D.formats&&Y.call(this),this._addVocabularies(),this._addDefaultMetaSchema(),D.keywords&&te.call(this,D.keywords),typeof D.meta=="object"&&
this.addMetaSchema(D.meta),S.call(this),D.validateFormats=h}_addVocabularies(){this.addKeyword("$async")}_addDefaultMetaSchema(){const{$data:D,meta:W,schemaId:se}=this.
opts;let h=R;se==="id"&&(h={...R},h.id=h.$id,delete h.$id),W&&D&&this.addMetaSchema(h,h[se],!1)}defaultMeta(){const{meta:D,schemaId:W}=this.opts;return this.opts.
defaultMeta=typeof D=="object"?D[W]||D:void 0}validate(D,W){let se;if(typeof D=="string"){if(se=this.getSchema(D),!se)throw new Error('no schema with key or ref\
 "'.concat(D,'"'))}else se=this.compile(D);const h=se(W);return"$async"in se||(this.errors=se.errors),h}compile(D,W){const se=this._addSchema(D,W);return se.validate||
this._compileSchemaEnv(se)}compileAsync(D,W){if(typeof this.opts.loadSchema!="function")throw new Error("options.loadSchema should be a function");const{loadSchema:se}=this.
opts;return h.call(this,D,W);async function h(x,J){await b.call(this,x.$schema);const pe=this._addSchema(x,J);return pe.validate||T.call(this,pe)}async function b(x){
x&&!this.getSchema(x)&&await h.call(this,{$ref:x},!0)}async function T(x){try{return this._compileSchemaEnv(x)}catch(J){if(!(J instanceof i.default))throw J;return V.
call(this,J),await q.call(this,J.missingSchema),T.call(this,x)}}function V({missingSchema:x,missingRef:J}){if(this.refs[x])throw new Error("AnySchema ".concat(x,
" is loaded but ").concat(J," cannot be resolved"))}async function q(x){const J=await K.call(this,x);this.refs[x]||await b.call(this,J.$schema),this.refs[x]||this.
addSchema(J,x,W)}async function K(x){const J=this._loading[x];if(J)return J;try{return await(this._loading[x]=se(x))}finally{delete this._loading[x]}}}addSchema(D,W,se,h=this.
opts.validateSchema){if(Array.isArray(D)){for(const T of D)this.addSchema(T,void 0,se,h);return this}let b;if(typeof D=="object"){const{schemaId:T}=this.opts;if(b=
D[T],b!==void 0&&typeof b!="string")throw new Error("schema ".concat(T," must be string"))}return W=(0,d.normalizeId)(W||b),this._checkUnique(W),this.schemas[W]=
this._addSchema(D,se,W,h,!0),this}addMetaSchema(D,W,se=this.opts.validateSchema){return this.addSchema(D,W,!0,se),this}validateSchema(D,W){if(typeof D=="boolean")
return!0;let se;if(se=D.$schema,se!==void 0&&typeof se!="string")throw new Error("$schema must be a string");if(se=se||this.opts.defaultMeta||this.defaultMeta(),
!se)return this.logger.warn("meta-schema not available"),this.errors=null,!0;const h=this.validate(se,D);if(!h&&W){const b="schema is invalid: "+this.errorsText();
if(this.opts.validateSchema==="log")this.logger.error(b);else throw new Error(b)}return h}getSchema(D){let W;for(;typeof(W=I.call(this,D))=="string";)D=W;if(W===
void 0){const{schemaId:se}=this.opts,h=new m.SchemaEnv({schema:{},schemaId:se});if(W=m.resolveSchema.call(this,h,D),!W)return;this.refs[D]=W}return W.validate||
this._compileSchemaEnv(W)}removeSchema(D){if(D instanceof RegExp)return this._removeAllSchemas(this.schemas,D),this._removeAllSchemas(this.refs,D),this;switch(typeof D){case"\
undefined":return this._removeAllSchemas(this.schemas),this._removeAllSchemas(this.refs),this._cache.clear(),this;case"string":{const W=I.call(this,D);return typeof W==
"object"&&this._cache.delete(W.schema),delete this.schemas[D],delete this.refs[D],this}case"object":{const W=D;this._cache.delete(W);let se=D[this.opts.schemaId];
return se&&(se=(0,d.normalizeId)(se),delete this.schemas[se],delete this.refs[se]),this}default:throw new Error("ajv.removeSchema: invalid parameter")}}addVocabulary(D){
for(const W of D)this.addKeyword(W);return this}addKeyword(D,W){let se;if(typeof D=="string")se=D,typeof W=="object"&&(this.logger.warn("these parameters are de\
precated, see docs for addKeyword"),W.keyword=se);else if(typeof D=="object"&&W===void 0){if(W=D,se=W.keyword,Array.isArray(se)&&!se.length)throw new Error("add\
Keywords: keyword must be string or non-empty array")}else throw new Error("invalid addKeywords parameters");if(fe.call(this,se,W),!W)return(0,y.eachItem)(se,b=>Te.
call(this,b)),this;st.call(this,W);const h={...null,...W,type:(0,p.getJSONTypes)(W.type),schemaType:(0,p.getJSONTypes)(W.schemaType)};return(0,y.eachItem)(se,h.type.length===
0?b=>Te.call(this,b,h):b=>h.type.forEach(T=>Te.call(this,b,h,T))),this}getKeyword(D){const W=this.RULES.all[D];return typeof W=="object"?W.definition:!!W}removeKeyword(D){
const{RULES:W}=this;delete W.keywords[D],delete W.all[D];for(const se of W.rules){const h=se.rules.findIndex(b=>b.keyword===D);h>=0&&se.rules.splice(h,1)}return this}addFormat(D,W){
return typeof W=="string"&&(W=new RegExp(W)),this.formats[D]=W,this}errorsText(D=this.errors,{separator:W=", ",dataVar:se="data"}={}){return!D||D.length===0?"No\
 errors":D.map(h=>"".concat(se).concat(h.instancePath," ").concat(h.message)).reduce((h,b)=>h+W+b)}$dataMetaSchema(D,W){const se=this.RULES.all;D=JSON.parse(JSON.
stringify(D));for(const h of W){const b=h.split("/").slice(1);let T=D;for(const V of b)T=T[V];for(const V in se){const q=se[V];if(typeof q!="object")continue;const{
$data:K}=q.definition,x=T[V];K&&x&&(T[V]=Ae(x))}}return D}_removeAllSchemas(D,W){for(const se in D){const h=D[se];(!W||W.test(se))&&(typeof h=="string"?delete D[se]:
h&&!h.meta&&(this._cache.delete(h.schema),delete D[se]))}}_addSchema(D,W,se,h=this.opts.validateSchema,b=this.opts.addUsedSchema){let T;const{schemaId:V}=this.opts;
if(typeof D=="object")T=D[V];else{if(this.opts.jtd)throw new Error("schema must be object");if(typeof D!="boolean")throw new Error("schema must be object or boo\
lean")}let q=this._cache.get(D);if(q!==void 0)return q;se=(0,d.normalizeId)(T||se);const K=d.getSchemaRefs.call(this,D,se);return q=new m.SchemaEnv({schema:D,schemaId:V,
meta:W,baseId:se,localRefs:K}),this._cache.set(q.schema,q),b&&!se.startsWith("#")&&(se&&this._checkUnique(se),this.refs[se]=q),h&&this.validateSchema(D,!0),q}_checkUnique(D){
if(this.schemas[D]||this.refs[D])throw new Error('schema with key or id "'.concat(D,'" already exists'))}_compileSchemaEnv(D){if(D.meta?this._compileMetaSchema(
D):m.compileSchema.call(this,D),!D.validate)throw new Error("ajv implementation error");return D.validate}_compileMetaSchema(D){const W=this.opts;this.opts=this.
_metaOpts;try{m.compileSchema.call(this,D)}finally{this.opts=W}}};C.ValidationError=s.default,C.MissingRefError=i.default,e.default=C;function F(D,W,se,h="error"){
for(const b in D){const T=b;T in W&&this.logger[h]("".concat(se,": option ").concat(b,". ").concat(D[T]))}}function I(D){return D=(0,d.normalizeId)(D),this.schemas[D]||
this.refs[D]}function S(){const D=this.opts.schemas;if(D)if(Array.isArray(D))this.addSchema(D);else for(const W in D)this.addSchema(D[W],W)}function Y(){for(const D in this.
opts.formats){const W=this.opts.formats[D];W&&this.addFormat(D,W)}}function te(D){if(Array.isArray(D)){this.addVocabulary(D);return}this.logger.warn("keywords o\
ption as map is deprecated, pass array");for(const W in D){const se=D[W];se.keyword||(se.keyword=W),this.addKeyword(se)}}function ce(){const D={...this.opts};for(const W of j)
delete D[W];return D}const Q={log(){},warn(){},error(){}};function ae(D){if(D===!1)return Q;if(D===void 0)return console;if(D.log&&D.warn&&D.error)return D;throw new Error(
"logger must implement log, warn and error methods")}const me=/^[a-z_$][a-z0-9_$:-]*$/i;function fe(D,W){const{RULES:se}=this;if((0,y.eachItem)(D,h=>{if(se.keywords[h])
throw new Error("Keyword ".concat(h," is already defined"));if(!me.test(h))throw new Error("Keyword ".concat(h," has invalid name"))}),!!W&&W.$data&&!("code"in W||
"validate"in W))throw new Error('$data keyword must have "code" or "validate" function')}function Te(D,W,se){var h;const b=W?.post;if(se&&b)throw new Error('key\
word with "post" flag cannot have "type"');const{RULES:T}=this;let V=b?T.post:T.rules.find(({type:K})=>K===se);if(V||(V={type:se,rules:[]},T.rules.push(V)),T.keywords[D]=
!0,!W)return;const q={keyword:D,definition:{...null,...W,type:(0,p.getJSONTypes)(W.type),schemaType:(0,p.getJSONTypes)(W.schemaType)}};W.before?Ge.call(this,V,q,W.before):
V.rules.push(q),T.all[D]=q,(h=W.implements)===null||h===void 0||h.forEach(K=>this.addKeyword(K))}function Ge(D,W,se){const h=D.rules.findIndex(b=>b.keyword===se);
h>=0?D.rules.splice(h,0,W):(D.rules.push(W),this.logger.warn("rule ".concat(se," is not defined")))}function st(D){let{metaSchema:W}=D;W!==void 0&&(D.$data&&this.
opts.$data&&(W=Ae(W)),D.validateSchema=this.compile(W,!0))}const ut={$ref:"https://raw.githubusercontent.com/ajv-validator/ajv/master/lib/refs/data.json#"};function Ae(D){
return{anyOf:[D,ut]}}})),sn=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});const r={keyword:"id",code(){throw new Error('NOT SUPPORTED: keyword "\
id", use "$id" for schema ID')}};e.default=r})),He=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0}),e.callRef=e.getValidate=void 0;const r=St(),o=Oe(),
s=re(),i=oe(),l=Me(),m=ee(),g={keyword:"$ref",schemaType:"string",code(y){const{gen:R,schema:k,it:L}=y,{baseId:j,schemaEnv:z,validateName:O,opts:v,self:N}=L,{root:E}=z;
if((k==="#"||k==="#/")&&j===E.baseId)return F();const C=l.resolveRef.call(N,E,j,k);if(C===void 0)throw new r.default(L.opts.uriResolver,j,k);if(C instanceof l.SchemaEnv)
return I(C);return S(C);function F(){if(z===E)return p(y,O,z,z.$async);const Y=R.scopeValue("root",{ref:E});return p(y,(0,s._)(Pu||(Pu=P(["",".validate"])),Y),E,
E.$async)}function I(Y){p(y,d(y,Y),Y,Y.$async)}function S(Y){const te=R.scopeValue("schema",v.code.source===!0?{ref:Y,code:(0,s.stringify)(Y)}:{ref:Y}),ce=R.name(
"valid"),Q=y.subschema({schema:Y,dataTypes:[],schemaPath:s.nil,topSchemaRef:te,errSchemaPath:k},ce);y.mergeEvaluated(Q),y.ok(ce)}}};function d(y,R){const{gen:k}=y;
return R.validate?k.scopeValue("validate",{ref:R.validate}):(0,s._)(Ru||(Ru=P(["",".validate"])),k.scopeValue("wrapper",{ref:R}))}e.getValidate=d;function p(y,R,k,L){
const{gen:j,it:z}=y,{allErrors:O,schemaEnv:v,opts:N}=z,E=N.passContext?i.default.this:s.nil;L?C():F();function C(){if(!v.$async)throw new Error("async schema re\
ferenced by sync schema");const Y=j.let("valid");j.try(()=>{j.code((0,s._)($u||($u=P(["await ",""])),(0,o.callValidateCode)(y,R,E))),S(R),O||j.assign(Y,!0)},te=>{
j.if((0,s._)(wu||(wu=P(["!("," instanceof ",")"])),te,z.ValidationError),()=>j.throw(te)),I(te),O||j.assign(Y,!1)}),y.ok(Y)}function F(){y.result((0,o.callValidateCode)(
y,R,E),()=>S(R),()=>I(R))}function I(Y){const te=(0,s._)(Eu||(Eu=P(["",".errors"])),Y);j.assign(i.default.vErrors,(0,s._)(Tu||(Tu=P([""," === null ? "," : ",".c\
oncat(",")"])),i.default.vErrors,te,i.default.vErrors,te)),j.assign(i.default.errors,(0,s._)(Cu||(Cu=P(["",".length"])),i.default.vErrors))}function S(Y){var te;
if(!z.opts.unevaluated)return;const ce=(te=k?.validate)===null||te===void 0?void 0:te.evaluated;if(z.props!==!0)if(ce&&!ce.dynamicProps)ce.props!==void 0&&(z.props=
m.mergeEvaluated.props(j,ce.props,z.props));else{const Q=j.var("props",(0,s._)(Iu||(Iu=P(["",".evaluated.props"])),Y));z.props=m.mergeEvaluated.props(j,Q,z.props,
s.Name)}if(z.items!==!0)if(ce&&!ce.dynamicItems)ce.items!==void 0&&(z.items=m.mergeEvaluated.items(j,ce.items,z.items));else{const Q=j.var("items",(0,s._)(ku||(ku=
P(["",".evaluated.items"])),Y));z.items=m.mergeEvaluated.items(j,Q,z.items,s.Name)}}}e.callRef=p,e.default=g})),ur=(0,f.t)((e=>{Object.defineProperty(e,"__esMod\
ule",{value:!0});const r=sn(),o=He(),s=["$schema","$id","$defs","$vocabulary",{keyword:"$comment"},"definitions",r.default,o.default];e.default=s})),Zt=(0,f.t)(
(e=>{Object.defineProperty(e,"__esModule",{value:!0});const r=re(),o=r.operators,s={maximum:{okStr:"<=",ok:o.LTE,fail:o.GT},minimum:{okStr:">=",ok:o.GTE,fail:o.
LT},exclusiveMaximum:{okStr:"<",ok:o.LT,fail:o.GTE},exclusiveMinimum:{okStr:">",ok:o.GT,fail:o.LTE}},i={keyword:Object.keys(s),type:"number",schemaType:"number",
$data:!0,error:{message:({keyword:l,schemaCode:m})=>(0,r.str)(ju||(ju=P(["must be "," ",""])),s[l].okStr,m),params:({keyword:l,schemaCode:m})=>(0,r._)(Ou||(Ou=P(
["{comparison: ",", limit: ","}"])),s[l].okStr,m)},code(l){const{keyword:m,data:g,schemaCode:d}=l;l.fail$data((0,r._)(Mu||(Mu=P([""," "," "," || isNaN(",")"])),
g,s[m].fail,d,g))}};e.default=i})),Be=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});const r=re(),o={keyword:"multipleOf",type:"number",schemaType:"\
number",$data:!0,error:{message:({schemaCode:s})=>(0,r.str)(Nu||(Nu=P(["must be multiple of ",""])),s),params:({schemaCode:s})=>(0,r._)(qu||(qu=P(["{multipleOf:\
 ","}"])),s)},code(s){const{gen:i,data:l,schemaCode:m,it:g}=s,d=g.opts.multipleOfPrecision,p=i.let("res"),y=d?(0,r._)(Au||(Au=P(["Math.abs(Math.round(",") - ","\
) > 1e-",""])),p,p,d):(0,r._)(Lu||(Lu=P([""," !== parseInt(",")"])),p,p);s.fail$data((0,r._)(Yu||(Yu=P(["("," === 0 || ("," = ","/",", ","))"])),m,p,l,m,y))}};e.
default=o})),br=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});function r(o){const s=o.length;let i=0,l=0,m;for(;l<s;)i++,m=o.charCodeAt(l++),m>=
55296&&m<=56319&&l<s&&(m=o.charCodeAt(l),(m&64512)===56320&&l++);return i}e.default=r,r.code='require("ajv/dist/runtime/ucs2length").default'})),tt=(0,f.t)((e=>{
Object.defineProperty(e,"__esModule",{value:!0});const r=re(),o=ee(),s=br(),i={keyword:["maxLength","minLength"],type:"string",schemaType:"number",$data:!0,error:{
message({keyword:l,schemaCode:m}){const g=l==="maxLength"?"more":"fewer";return(0,r.str)(zu||(zu=P(["must NOT have "," than "," characters"])),g,m)},params:({schemaCode:l})=>(0,r.
_)(Du||(Du=P(["{limit: ","}"])),l)},code(l){const{keyword:m,data:g,schemaCode:d,it:p}=l,y=m==="maxLength"?r.operators.GT:r.operators.LT,R=p.opts.unicode===!1?(0,r.
_)(Uu||(Uu=P(["",".length"])),g):(0,r._)(Vu||(Vu=P(["","(",")"])),(0,o.useFunc)(l.gen,s.default),g);l.fail$data((0,r._)(Hu||(Hu=P([""," "," ",""])),R,y,d))}};e.
default=i})),je=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});const r=Oe(),o=ee(),s=re(),i={keyword:"pattern",type:"string",schemaType:"string",
$data:!0,error:{message:({schemaCode:l})=>(0,s.str)(Fu||(Fu=P(['must match pattern "','"'])),l),params:({schemaCode:l})=>(0,s._)(Ku||(Ku=P(["{pattern: ","}"])),
l)},code(l){const{gen:m,data:g,$data:d,schema:p,schemaCode:y,it:R}=l,k=R.opts.unicodeRegExp?"u":"";if(d){const{regExp:L}=R.opts.code,j=L.code==="new RegExp"?(0,s.
_)(xu||(xu=P(["new RegExp"]))):(0,o.useFunc)(m,L),z=m.let("valid");m.try(()=>m.assign(z,(0,s._)(Gu||(Gu=P(["","(",", ",").test(",")"])),j,y,k,g)),()=>m.assign(z,
!1)),l.fail$data((0,s._)(Bu||(Bu=P(["!",""])),z))}else{const L=(0,r.usePattern)(l,p);l.fail$data((0,s._)(Ju||(Ju=P(["!",".test(",")"])),L,g))}}};e.default=i})),
Ce=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});const r=re(),o={keyword:["maxProperties","minProperties"],type:"object",schemaType:"number",$data:!0,
error:{message({keyword:s,schemaCode:i}){const l=s==="maxProperties"?"more":"fewer";return(0,r.str)(Zu||(Zu=P(["must NOT have "," than "," properties"])),l,i)},
params:({schemaCode:s})=>(0,r._)(Wu||(Wu=P(["{limit: ","}"])),s)},code(s){const{keyword:i,data:l,schemaCode:m}=s,g=i==="maxProperties"?r.operators.GT:r.operators.
LT;s.fail$data((0,r._)(Xu||(Xu=P(["Object.keys(",").length "," ",""])),l,g,m))}};e.default=o})),cn=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});
const r=Oe(),o=re(),s=ee(),i={keyword:"required",type:"object",schemaType:"array",$data:!0,error:{message:({params:{missingProperty:l}})=>(0,o.str)(Qu||(Qu=P(["\
must have required property '","'"])),l),params:({params:{missingProperty:l}})=>(0,o._)(ed||(ed=P(["{missingProperty: ","}"])),l)},code(l){const{gen:m,schema:g,
schemaCode:d,data:p,$data:y,it:R}=l,{opts:k}=R;if(!y&&g.length===0)return;const L=g.length>=k.loopRequired;if(R.allErrors?j():z(),k.strictRequired){const N=l.parentSchema.
properties,{definedProperties:E}=l.it;for(const C of g)if(N?.[C]===void 0&&!E.has(C)){const F='required property "'.concat(C,'" is not defined at "').concat(R.schemaEnv.
baseId+R.errSchemaPath,'" (strictRequired)');(0,s.checkStrictMode)(R,F,R.opts.strictRequired)}}function j(){if(L||y)l.block$data(o.nil,O);else for(const N of g)
(0,r.checkReportMissingProp)(l,N)}function z(){const N=m.let("missing");if(L||y){const E=m.let("valid",!0);l.block$data(E,()=>v(N,E)),l.ok(E)}else m.if((0,r.checkMissingProp)(
l,g,N)),(0,r.reportMissingProp)(l,N),m.else()}function O(){m.forOf("prop",d,N=>{l.setParams({missingProperty:N}),m.if((0,r.noPropertyInData)(m,p,N,k.ownProperties),
()=>l.error())})}function v(N,E){l.setParams({missingProperty:N}),m.forOf(N,d,()=>{m.assign(E,(0,r.propertyInData)(m,p,N,k.ownProperties)),m.if((0,o.not)(E),()=>{
l.error(),m.break()})},o.nil)}}};e.default=i})),rt=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});const r=re(),o={keyword:["maxItems","minItems"],
type:"array",schemaType:"number",$data:!0,error:{message({keyword:s,schemaCode:i}){const l=s==="maxItems"?"more":"fewer";return(0,r.str)(td||(td=P(["must NOT ha\
ve "," than "," items"])),l,i)},params:({schemaCode:s})=>(0,r._)(rd||(rd=P(["{limit: ","}"])),s)},code(s){const{keyword:i,data:l,schemaCode:m}=s,g=i==="maxItems"?
r.operators.GT:r.operators.LT;s.fail$data((0,r._)(nd||(nd=P(["",".length "," ",""])),l,g,m))}};e.default=o})),At=(0,f.t)((e=>{Object.defineProperty(e,"__esModul\
e",{value:!0});const r=qt();r.code='require("ajv/dist/runtime/equal").default',e.default=r})),da=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});const r=qe(),
o=re(),s=ee(),i=At(),l={keyword:"uniqueItems",type:"array",schemaType:"boolean",$data:!0,error:{message:({params:{i:m,j:g}})=>(0,o.str)(od||(od=P(["must NOT hav\
e duplicate items (items ## "," and "," are identical)"])),g,m),params:({params:{i:m,j:g}})=>(0,o._)(ad||(ad=P(["{i: ",", j: ","}"])),m,g)},code(m){const{gen:g,
data:d,$data:p,schema:y,parentSchema:R,schemaCode:k,it:L}=m;if(!p&&!y)return;const j=g.let("valid"),z=R.items?(0,r.getSchemaTypes)(R.items):[];m.block$data(j,O,
(0,o._)(sd||(sd=P([""," === false"])),k)),m.ok(j);function O(){const C=g.let("i",(0,o._)(cd||(cd=P(["",".length"])),d)),F=g.let("j");m.setParams({i:C,j:F}),g.assign(
j,!0),g.if((0,o._)(ld||(ld=P([""," > 1"])),C),()=>(v()?N:E)(C,F))}function v(){return z.length>0&&!z.some(C=>C==="object"||C==="array")}function N(C,F){const I=g.
name("item"),S=(0,r.checkDataTypes)(z,I,L.opts.strictNumbers,r.DataType.Wrong),Y=g.const("indices",(0,o._)(ud||(ud=P(["{}"]))));g.for((0,o._)(dd||(dd=P([";","--\
;"])),C),()=>{g.let(I,(0,o._)(md||(md=P(["","[","]"])),d,C)),g.if(S,(0,o._)(hd||(hd=P(["continue"])))),z.length>1&&g.if((0,o._)(fd||(fd=P(["typeof ",' == "strin\
g"'])),I),(0,o._)(pd||(pd=P(["",' += "_"'])),I)),g.if((0,o._)(gd||(gd=P(["typeof ","[",'] == "number"'])),Y,I),()=>{g.assign(F,(0,o._)(_d||(_d=P(["","[","]"])),
Y,I)),m.error(),g.assign(j,!1).break()}).code((0,o._)(vd||(vd=P(["","[","] = ",""])),Y,I,C))})}function E(C,F){const I=(0,s.useFunc)(g,i.default),S=g.name("oute\
r");g.label(S).for((0,o._)(Sd||(Sd=P([";","--;"])),C),()=>g.for((0,o._)(yd||(yd=P([""," = ","; ","--;"])),F,C,F),()=>g.if((0,o._)(bd||(bd=P(["","(","[","], ","[",
"])"])),I,d,C,d,F),()=>{m.error(),g.assign(j,!1).break(S)})))}}};e.default=l})),ln=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});const r=re(),o=ee(),
s=At(),i={keyword:"const",$data:!0,error:{message:"must be equal to constant",params:({schemaCode:l})=>(0,r._)(Pd||(Pd=P(["{allowedValue: ","}"])),l)},code(l){const{
gen:m,data:g,$data:d,schemaCode:p,schema:y}=l;d||y&&typeof y=="object"?l.fail$data((0,r._)(Rd||(Rd=P(["!","(",", ",")"])),(0,o.useFunc)(m,s.default),g,p)):l.fail(
(0,r._)($d||($d=P([""," !== ",""])),y,g))}};e.default=i})),Pr=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});const r=re(),o=ee(),s=At(),i={keyword:"\
enum",schemaType:"array",$data:!0,error:{message:"must be equal to one of the allowed values",params:({schemaCode:l})=>(0,r._)(wd||(wd=P(["{allowedValues: ","}"])),
l)},code(l){const{gen:m,data:g,$data:d,schema:p,schemaCode:y,it:R}=l;if(!d&&p.length===0)throw new Error("enum must have non-empty array");const k=p.length>=R.opts.
loopEnum;let L;const j=()=>L??(L=(0,o.useFunc)(m,s.default));let z;if(k||d)z=m.let("valid"),l.block$data(z,O);else{if(!Array.isArray(p))throw new Error("ajv imp\
lementation error");const N=m.const("vSchema",y);z=(0,r.or)(...p.map((E,C)=>v(N,C)))}l.pass(z);function O(){m.assign(z,!1),m.forOf("v",y,N=>m.if((0,r._)(Ed||(Ed=
P(["","(",", ",")"])),j(),g,N),()=>m.assign(z,!0).break()))}function v(N,E){const C=p[E];return typeof C=="object"&&C!==null?(0,r._)(Td||(Td=P(["","(",", ","[",
"])"])),j(),g,N,E):(0,r._)(Cd||(Cd=P([""," === ",""])),g,C)}}};e.default=i})),Lt=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});const r=Zt(),o=Be(),
s=tt(),i=je(),l=Ce(),m=cn(),g=rt(),d=da(),p=ln(),y=Pr(),R=[r.default,o.default,s.default,i.default,l.default,m.default,g.default,d.default,{keyword:"type",schemaType:[
"string","array"]},{keyword:"nullable",schemaType:"boolean"},p.default,y.default];e.default=R})),no=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0}),
e.validateAdditionalItems=void 0;const r=re(),o=ee(),s={keyword:"additionalItems",type:"array",schemaType:["boolean","object"],before:"uniqueItems",error:{message:({
params:{len:l}})=>(0,r.str)(Id||(Id=P(["must NOT have more than "," items"])),l),params:({params:{len:l}})=>(0,r._)(kd||(kd=P(["{limit: ","}"])),l)},code(l){const{
parentSchema:m,it:g}=l,{items:d}=m;if(!Array.isArray(d)){(0,o.checkStrictMode)(g,'"additionalItems" is ignored when "items" is not an array of schemas');return}
i(l,d)}};function i(l,m){const{gen:g,schema:d,data:p,keyword:y,it:R}=l;R.items=!0;const k=g.const("len",(0,r._)(jd||(jd=P(["",".length"])),p));if(d===!1)l.setParams(
{len:m.length}),l.pass((0,r._)(Od||(Od=P([""," <= ",""])),k,m.length));else if(typeof d=="object"&&!(0,o.alwaysValidSchema)(R,d)){const j=g.var("valid",(0,r._)(
Md||(Md=P([""," <= ",""])),k,m.length));g.if((0,r.not)(j),()=>L(j)),l.ok(j)}function L(j){g.forRange("i",m.length,k,z=>{l.subschema({keyword:y,dataProp:z,dataPropType:o.
Type.Num},j),R.allErrors||g.if((0,r.not)(j),()=>g.break())})}}e.validateAdditionalItems=i,e.default=s})),oo=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0}),
e.validateTuple=void 0;const r=re(),o=ee(),s=Oe(),i={keyword:"items",type:"array",schemaType:["object","array","boolean"],before:"uniqueItems",code(m){const{schema:g,
it:d}=m;if(Array.isArray(g))return l(m,"additionalItems",g);d.items=!0,!(0,o.alwaysValidSchema)(d,g)&&m.ok((0,s.validateArray)(m))}};function l(m,g,d=m.schema){
const{gen:p,parentSchema:y,data:R,keyword:k,it:L}=m;O(y),L.opts.unevaluated&&d.length&&L.items!==!0&&(L.items=o.mergeEvaluated.items(p,d.length,L.items));const j=p.
name("valid"),z=p.const("len",(0,r._)(Nd||(Nd=P(["",".length"])),R));d.forEach((v,N)=>{(0,o.alwaysValidSchema)(L,v)||(p.if((0,r._)(qd||(qd=P([""," > ",""])),z,N),
()=>m.subschema({keyword:k,schemaProp:N,dataProp:N},j)),m.ok(j))});function O(v){const{opts:N,errSchemaPath:E}=L,C=d.length,F=C===v.minItems&&(C===v.maxItems||v[g]===
!1);if(N.strictTuples&&!F){const I='"'.concat(k,'" is ').concat(C,"-tuple, but minItems or maxItems/").concat(g,' are not specified or different at path "').concat(
E,'"');(0,o.checkStrictMode)(L,I,N.strictTuples)}}}e.validateTuple=l,e.default=i})),Rr=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});const r=oo(),
o={keyword:"prefixItems",type:"array",schemaType:["array"],before:"uniqueItems",code:s=>(0,r.validateTuple)(s,"items")};e.default=o})),Wt=(0,f.t)((e=>{Object.defineProperty(
e,"__esModule",{value:!0});const r=re(),o=ee(),s=Oe(),i=no(),l={keyword:"items",type:"array",schemaType:["object","boolean"],before:"uniqueItems",error:{message:({
params:{len:m}})=>(0,r.str)(Ad||(Ad=P(["must NOT have more than "," items"])),m),params:({params:{len:m}})=>(0,r._)(Ld||(Ld=P(["{limit: ","}"])),m)},code(m){const{
schema:g,parentSchema:d,it:p}=m,{prefixItems:y}=d;p.items=!0,!(0,o.alwaysValidSchema)(p,g)&&(y?(0,i.validateAdditionalItems)(m,y):m.ok((0,s.validateArray)(m)))}};
e.default=l})),_e=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});const r=re(),o=ee(),s={keyword:"contains",type:"array",schemaType:["object","boo\
lean"],before:"uniqueItems",trackErrors:!0,error:{message:({params:{min:i,max:l}})=>l===void 0?(0,r.str)(Yd||(Yd=P(["must contain at least "," valid item(s)"])),
i):(0,r.str)(zd||(zd=P(["must contain at least "," and no more than "," valid item(s)"])),i,l),params:({params:{min:i,max:l}})=>l===void 0?(0,r._)(Dd||(Dd=P(["{\
minContains: ","}"])),i):(0,r._)(Ud||(Ud=P(["{minContains: ",", maxContains: ","}"])),i,l)},code(i){const{gen:l,schema:m,parentSchema:g,data:d,it:p}=i;let y,R;const{
minContains:k,maxContains:L}=g;p.opts.next?(y=k===void 0?1:k,R=L):y=1;const j=l.const("len",(0,r._)(Vd||(Vd=P(["",".length"])),d));if(i.setParams({min:y,max:R}),
R===void 0&&y===0){(0,o.checkStrictMode)(p,'"minContains" == 0 without "maxContains": "contains" keyword ignored');return}if(R!==void 0&&y>R){(0,o.checkStrictMode)(
p,'"minContains" > "maxContains" is always invalid'),i.fail();return}if((0,o.alwaysValidSchema)(p,m)){let E=(0,r._)(Hd||(Hd=P([""," >= ",""])),j,y);R!==void 0&&
(E=(0,r._)(Fd||(Fd=P([""," && "," <= ",""])),E,j,R)),i.pass(E);return}p.items=!0;const z=l.name("valid");R===void 0&&y===1?v(z,()=>l.if(z,()=>l.break())):y===0?
(l.let(z,!0),R!==void 0&&l.if((0,r._)(Kd||(Kd=P(["",".length > 0"])),d),O)):(l.let(z,!1),O()),i.result(z,()=>i.reset());function O(){const E=l.name("_valid"),C=l.
let("count",0);v(E,()=>l.if(E,()=>N(C)))}function v(E,C){l.forRange("i",0,j,F=>{i.subschema({keyword:"contains",dataProp:F,dataPropType:o.Type.Num,compositeRule:!0},
E),C()})}function N(E){l.code((0,r._)(xd||(xd=P(["","++"])),E)),R===void 0?l.if((0,r._)(Gd||(Gd=P([""," >= ",""])),E,y),()=>l.assign(z,!0).break()):(l.if((0,r._)(
Bd||(Bd=P([""," > ",""])),E,R),()=>l.assign(z,!1).break()),y===1?l.assign(z,!0):l.if((0,r._)(Jd||(Jd=P([""," >= ",""])),E,y),()=>l.assign(z,!0)))}}};e.default=s})),
Ke=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0}),e.validateSchemaDeps=e.validatePropertyDeps=e.error=void 0;const r=re(),o=ee(),s=Oe();e.error={
message:({params:{property:d,depsCount:p,deps:y}})=>{const R=p===1?"property":"properties";return(0,r.str)(Zd||(Zd=P(["must have "," "," when property "," is pr\
esent"])),R,y,d)},params:({params:{property:d,depsCount:p,deps:y,missingProperty:R}})=>(0,r._)(Wd||(Wd=P(["{property: ",",\n    missingProperty: ",",\n    depsCo\
unt: ",",\n    deps: ","}"])),d,R,p,y)};const i={keyword:"dependencies",type:"object",schemaType:"object",error:e.error,code(d){const[p,y]=l(d);m(d,p),g(d,y)}};
function l({schema:d}){const p={},y={};for(const R in d){if(R==="__proto__")continue;const k=Array.isArray(d[R])?p:y;k[R]=d[R]}return[p,y]}function m(d,p=d.schema){
const{gen:y,data:R,it:k}=d;if(Object.keys(p).length===0)return;const L=y.let("missing");for(const j in p){const z=p[j];if(z.length===0)continue;const O=(0,s.propertyInData)(
y,R,j,k.opts.ownProperties);d.setParams({property:j,depsCount:z.length,deps:z.join(", ")}),k.allErrors?y.if(O,()=>{for(const v of z)(0,s.checkReportMissingProp)(
d,v)}):(y.if((0,r._)(Xd||(Xd=P([""," && (",")"])),O,(0,s.checkMissingProp)(d,z,L))),(0,s.reportMissingProp)(d,L),y.else())}}e.validatePropertyDeps=m;function g(d,p=d.
schema){const{gen:y,data:R,keyword:k,it:L}=d,j=y.name("valid");for(const z in p)(0,o.alwaysValidSchema)(L,p[z])||(y.if((0,s.propertyInData)(y,R,z,L.opts.ownProperties),
()=>{const O=d.subschema({keyword:k,schemaProp:z},j);d.mergeValidEvaluated(O,j)},()=>y.var(j,!0)),d.ok(j))}e.validateSchemaDeps=g,e.default=i})),Yt=(0,f.t)((e=>{
Object.defineProperty(e,"__esModule",{value:!0});const r=re(),o=ee(),s={keyword:"propertyNames",type:"object",schemaType:["object","boolean"],error:{message:"pr\
operty name must be valid",params:({params:i})=>(0,r._)(Qd||(Qd=P(["{propertyName: ","}"])),i.propertyName)},code(i){const{gen:l,schema:m,data:g,it:d}=i;if((0,o.
alwaysValidSchema)(d,m))return;const p=l.name("valid");l.forIn("key",g,y=>{i.setParams({propertyName:y}),i.subschema({keyword:"propertyNames",data:y,dataTypes:[
"string"],propertyName:y,compositeRule:!0},p),l.if((0,r.not)(p),()=>{i.error(!0),d.allErrors||l.break()})}),i.ok(p)}};e.default=s})),Tt=(0,f.t)((e=>{Object.defineProperty(
e,"__esModule",{value:!0});const r=Oe(),o=re(),s=oe(),i=ee(),l={keyword:"additionalProperties",type:["object"],schemaType:["boolean","object"],allowUndefined:!0,
trackErrors:!0,error:{message:"must NOT have additional properties",params:({params:m})=>(0,o._)(em||(em=P(["{additionalProperty: ","}"])),m.additionalProperty)},
code(m){const{gen:g,schema:d,parentSchema:p,data:y,errsCount:R,it:k}=m;if(!R)throw new Error("ajv implementation error");const{allErrors:L,opts:j}=k;if(k.props=
!0,j.removeAdditional!=="all"&&(0,i.alwaysValidSchema)(k,d))return;const z=(0,r.allSchemaProperties)(p.properties),O=(0,r.allSchemaProperties)(p.patternProperties);
v(),m.ok((0,o._)(tm||(tm=P([""," === ",""])),R,s.default.errors));function v(){g.forIn("key",y,I=>{!z.length&&!O.length?C(I):g.if(N(I),()=>C(I))})}function N(I){
let S;if(z.length>8){const Y=(0,i.schemaRefOrVal)(k,p.properties,"properties");S=(0,r.isOwnProperty)(g,Y,I)}else z.length?S=(0,o.or)(...z.map(Y=>(0,o._)(rm||(rm=
P([""," === ",""])),I,Y))):S=o.nil;return O.length&&(S=(0,o.or)(S,...O.map(Y=>(0,o._)(nm||(nm=P(["",".test(",")"])),(0,r.usePattern)(m,Y),I)))),(0,o.not)(S)}function E(I){
g.code((0,o._)(om||(om=P(["delete ","[","]"])),y,I))}function C(I){if(j.removeAdditional==="all"||j.removeAdditional&&d===!1){E(I);return}if(d===!1){m.setParams(
{additionalProperty:I}),m.error(),L||g.break();return}if(typeof d=="object"&&!(0,i.alwaysValidSchema)(k,d)){const S=g.name("valid");j.removeAdditional==="failin\
g"?(F(I,S,!1),g.if((0,o.not)(S),()=>{m.reset(),E(I)})):(F(I,S),L||g.if((0,o.not)(S),()=>g.break()))}}function F(I,S,Y){const te={keyword:"additionalProperties",
dataProp:I,dataPropType:i.Type.Str};Y===!1&&Object.assign(te,{compositeRule:!0,createErrors:!1,allErrors:!1}),m.subschema(te,S)}}};e.default=l})),$r=(0,f.t)((e=>{
Object.defineProperty(e,"__esModule",{value:!0});const r=Et(),o=Oe(),s=ee(),i=Tt(),l={keyword:"properties",type:"object",schemaType:"object",code(m){const{gen:g,
schema:d,parentSchema:p,data:y,it:R}=m;R.opts.removeAdditional==="all"&&p.additionalProperties===void 0&&i.default.code(new r.KeywordCxt(R,i.default,"additional\
Properties"));const k=(0,o.allSchemaProperties)(d);for(const v of k)R.definedProperties.add(v);R.opts.unevaluated&&k.length&&R.props!==!0&&(R.props=s.mergeEvaluated.
props(g,(0,s.toHash)(k),R.props));const L=k.filter(v=>!(0,s.alwaysValidSchema)(R,d[v]));if(L.length===0)return;const j=g.name("valid");for(const v of L)z(v)?O(v):
(g.if((0,o.propertyInData)(g,y,v,R.opts.ownProperties)),O(v),R.allErrors||g.else().var(j,!0),g.endIf()),m.it.definedProperties.add(v),m.ok(j);function z(v){return R.
opts.useDefaults&&!R.compositeRule&&d[v].default!==void 0}function O(v){m.subschema({keyword:"properties",schemaProp:v,dataProp:v},j)}}};e.default=l})),ma=(0,f.
t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});const r=Oe(),o=re(),s=ee(),i=ee(),l={keyword:"patternProperties",type:"object",schemaType:"object",code(m){
const{gen:g,schema:d,data:p,parentSchema:y,it:R}=m,{opts:k}=R,L=(0,r.allSchemaProperties)(d),j=L.filter(F=>(0,s.alwaysValidSchema)(R,d[F]));if(L.length===0||j.length===
L.length&&(!R.opts.unevaluated||R.props===!0))return;const z=k.strictSchema&&!k.allowMatchingProperties&&y.properties,O=g.name("valid");R.props!==!0&&!(R.props instanceof
o.Name)&&(R.props=(0,i.evaluatedPropsToName)(g,R.props));const{props:v}=R;N();function N(){for(const F of L)z&&E(F),R.allErrors?C(F):(g.var(O,!0),C(F),g.if(O))}
function E(F){for(const I in z)new RegExp(F).test(I)&&(0,s.checkStrictMode)(R,"property ".concat(I," matches pattern ").concat(F," (use allowMatchingProperties)"))}
function C(F){g.forIn("key",p,I=>{g.if((0,o._)(am||(am=P(["",".test(",")"])),(0,r.usePattern)(m,F),I),()=>{const S=j.includes(F);S||m.subschema({keyword:"patter\
nProperties",schemaProp:F,dataProp:I,dataPropType:i.Type.Str},O),R.opts.unevaluated&&v!==!0?g.assign((0,o._)(sm||(sm=P(["","[","]"])),v,I),!0):!S&&!R.allErrors&&
g.if((0,o.not)(O),()=>g.break())})})}}};e.default=l})),dr=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});const r=ee(),o={keyword:"not",schemaType:[
"object","boolean"],trackErrors:!0,code(s){const{gen:i,schema:l,it:m}=s;if((0,r.alwaysValidSchema)(m,l)){s.fail();return}const g=i.name("valid");s.subschema({keyword:"\
not",compositeRule:!0,createErrors:!1,allErrors:!1},g),s.failResult(g,()=>s.reset(),()=>s.error())},error:{message:"must NOT be valid"}};e.default=o})),un=(0,f.
t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});const r={keyword:"anyOf",schemaType:"array",trackErrors:!0,code:Oe().validateUnion,error:{message:"must\
 match a schema in anyOf"}};e.default=r})),dn=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});const r=re(),o=ee(),s={keyword:"oneOf",schemaType:"a\
rray",trackErrors:!0,error:{message:"must match exactly one schema in oneOf",params:({params:i})=>(0,r._)(im||(im=P(["{passingSchemas: ","}"])),i.passing)},code(i){
const{gen:l,schema:m,parentSchema:g,it:d}=i;if(!Array.isArray(m))throw new Error("ajv implementation error");if(d.opts.discriminator&&g.discriminator)return;const p=m,
y=l.let("valid",!1),R=l.let("passing",null),k=l.name("_valid");i.setParams({passing:R}),l.block(L),i.result(y,()=>i.reset(),()=>i.error(!0));function L(){p.forEach(
(j,z)=>{let O;(0,o.alwaysValidSchema)(d,j)?l.var(k,!0):O=i.subschema({keyword:"oneOf",schemaProp:z,compositeRule:!0},k),z>0&&l.if((0,r._)(cm||(cm=P([""," && ",""])),
k,y)).assign(y,!1).assign(R,(0,r._)(lm||(lm=P(["[",", ","]"])),R,z)).else(),l.if(k,()=>{l.assign(y,!0),l.assign(R,z),O&&i.mergeEvaluated(O,r.Name)})})}}};e.default=
s})),mr=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});const r=ee(),o={keyword:"allOf",schemaType:"array",code(s){const{gen:i,schema:l,it:m}=s;if(!Array.
isArray(l))throw new Error("ajv implementation error");const g=i.name("valid");l.forEach((d,p)=>{if((0,r.alwaysValidSchema)(m,d))return;const y=s.subschema({keyword:"\
allOf",schemaProp:p},g);s.ok(g),s.mergeEvaluated(y)})}};e.default=o})),mn=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});const r=re(),o=ee(),s={keyword:"\
if",schemaType:["object","boolean"],trackErrors:!0,error:{message:({params:l})=>(0,r.str)(um||(um=P(['must match "','" schema'])),l.ifClause),params:({params:l})=>(0,r.
_)(dm||(dm=P(["{failingKeyword: ","}"])),l.ifClause)},code(l){const{gen:m,parentSchema:g,it:d}=l;g.then===void 0&&g.else===void 0&&(0,o.checkStrictMode)(d,'"if"\
 without "then" and "else" is ignored');const p=i(d,"then"),y=i(d,"else");if(!p&&!y)return;const R=m.let("valid",!0),k=m.name("_valid");if(L(),l.reset(),p&&y){const z=m.
let("ifClause");l.setParams({ifClause:z}),m.if(k,j("then",z),j("else",z))}else p?m.if(k,j("then")):m.if((0,r.not)(k),j("else"));l.pass(R,()=>l.error(!0));function L(){
const z=l.subschema({keyword:"if",compositeRule:!0,createErrors:!1,allErrors:!1},k);l.mergeEvaluated(z)}function j(z,O){return()=>{const v=l.subschema({keyword:z},
k);m.assign(R,k),l.mergeValidEvaluated(v,R),O?m.assign(O,(0,r._)(mm||(mm=P(["",""])),z)):l.setParams({ifClause:z})}}}};function i(l,m){const g=l.schema[m];return g!==
void 0&&!(0,o.alwaysValidSchema)(l,g)}e.default=s})),ao=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});const r=ee(),o={keyword:["then","else"],schemaType:[
"object","boolean"],code({keyword:s,parentSchema:i,it:l}){i.if===void 0&&(0,r.checkStrictMode)(l,'"'.concat(s,'" without "if" is ignored'))}};e.default=o})),wr=(0,f.
t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});const r=no(),o=Rr(),s=oo(),i=Wt(),l=_e(),m=Ke(),g=Yt(),d=Tt(),p=$r(),y=ma(),R=dr(),k=un(),L=dn(),j=mr(),
z=mn(),O=ao();function v(N=!1){const E=[R.default,k.default,L.default,j.default,z.default,O.default,g.default,d.default,m.default,p.default,y.default];return N?
E.push(o.default,i.default):E.push(r.default,s.default),E.push(l.default),E}e.default=v})),hn=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});const r=re(),
o={keyword:"format",type:["number","string"],schemaType:"string",$data:!0,error:{message:({schemaCode:s})=>(0,r.str)(hm||(hm=P(['must match format "','"'])),s),
params:({schemaCode:s})=>(0,r._)(fm||(fm=P(["{format: ","}"])),s)},code(s,i){const{gen:l,data:m,$data:g,schema:d,schemaCode:p,it:y}=s,{opts:R,errSchemaPath:k,schemaEnv:L,
self:j}=y;if(!R.validateFormats)return;g?z():O();function z(){const v=l.scopeValue("formats",{ref:j.formats,code:R.code.formats}),N=l.const("fDef",(0,r._)(pm||(pm=
P(["","[","]"])),v,p)),E=l.let("fType"),C=l.let("format");l.if((0,r._)(gm||(gm=P(["typeof ",' == "object" && !('," instanceof RegExp)"])),N,N),()=>l.assign(E,(0,r.
_)(_m||(_m=P(["",'.type || "string"'])),N)).assign(C,(0,r._)(vm||(vm=P(["",".validate"])),N)),()=>l.assign(E,(0,r._)(Sm||(Sm=P(['"string"'])))).assign(C,N)),s.fail$data(
(0,r.or)(F(),I()));function F(){return R.strictSchema===!1?r.nil:(0,r._)(ym||(ym=P([""," && !",""])),p,C)}function I(){const S=L.$async?(0,r._)(bm||(bm=P(["(","\
.async ? await ","(",") : ","(","))"])),N,C,m,C,m):(0,r._)(Pm||(Pm=P(["","(",")"])),C,m),Y=(0,r._)(Rm||(Rm=P(["(typeof ",' == "function" ? '," : ",".test(","))"])),
C,S,C,m);return(0,r._)($m||($m=P([""," && "," !== true && "," === "," && !",""])),C,C,E,i,Y)}}function O(){const v=j.formats[d];if(!v){F();return}if(v===!0)return;
const[N,E,C]=I(v);N===i&&s.pass(S());function F(){if(R.strictSchema===!1){j.logger.warn(Y());return}throw new Error(Y());function Y(){return'unknown format "'.concat(
d,'" ignored in schema at path "').concat(k,'"')}}function I(Y){const te=Y instanceof RegExp?(0,r.regexpCode)(Y):R.code.formats?(0,r._)(wm||(wm=P(["","",""])),R.
code.formats,(0,r.getProperty)(d)):void 0,ce=l.scopeValue("formats",{key:d,ref:Y,code:te});return typeof Y=="object"&&!(Y instanceof RegExp)?[Y.type||"string",Y.
validate,(0,r._)(Em||(Em=P(["",".validate"])),ce)]:["string",Y,ce]}function S(){if(typeof v=="object"&&!(v instanceof RegExp)&&v.async){if(!L.$async)throw new Error(
"async format in sync schema");return(0,r._)(Tm||(Tm=P(["await ","(",")"])),C,m)}return typeof E=="function"?(0,r._)(Cm||(Cm=P(["","(",")"])),C,m):(0,r._)(Im||(Im=
P(["",".test(",")"])),C,m)}}}};e.default=o})),fn=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});const r=[hn().default];e.default=r})),Er=(0,f.t)(
(e=>{Object.defineProperty(e,"__esModule",{value:!0}),e.contentVocabulary=e.metadataVocabulary=void 0,e.metadataVocabulary=["title","description","default","dep\
recated","readOnly","writeOnly","examples"],e.contentVocabulary=["contentMediaType","contentEncoding","contentSchema"]})),Tr=(0,f.t)((e=>{Object.defineProperty(
e,"__esModule",{value:!0});const r=ur(),o=Lt(),s=wr(),i=fn(),l=Er(),m=[r.default,o.default,(0,s.default)(),i.default,l.metadataVocabulary,l.contentVocabulary];e.
default=m})),pn=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0}),e.DiscrError=void 0;var r;(function(o){o.Tag="tag",o.Mapping="mapping"})(r||(e.DiscrError=
r={}))})),zt=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});const r=re(),o=pn(),s=Me(),i=St(),l=ee(),m={keyword:"discriminator",type:"object",schemaType:"\
object",error:{message:({params:{discrError:g,tagName:d}})=>g===o.DiscrError.Tag?'tag "'.concat(d,'" must be string'):'value of tag "'.concat(d,'" must be in on\
eOf'),params:({params:{discrError:g,tag:d,tagName:p}})=>(0,r._)(km||(km=P(["{error: ",", tag: ",", tagValue: ","}"])),g,p,d)},code(g){const{gen:d,data:p,schema:y,
parentSchema:R,it:k}=g,{oneOf:L}=R;if(!k.opts.discriminator)throw new Error("discriminator: requires discriminator option");const j=y.propertyName;if(typeof j!=
"string")throw new Error("discriminator: requires propertyName");if(y.mapping)throw new Error("discriminator: mapping is not supported");if(!L)throw new Error("\
discriminator: requires oneOf keyword");const z=d.let("valid",!1),O=d.const("tag",(0,r._)(jm||(jm=P(["","",""])),p,(0,r.getProperty)(j)));d.if((0,r._)(Om||(Om=P(
["typeof ",' == "string"'])),O),()=>v(),()=>g.error(!1,{discrError:o.DiscrError.Tag,tag:O,tagName:j})),g.ok(z);function v(){const C=E();d.if(!1);for(const F in C)
d.elseIf((0,r._)(Mm||(Mm=P([""," === ",""])),O,F)),d.assign(z,N(C[F]));d.else(),g.error(!1,{discrError:o.DiscrError.Mapping,tag:O,tagName:j}),d.endIf()}function N(C){
const F=d.name("valid"),I=g.subschema({keyword:"oneOf",schemaProp:C},F);return g.mergeEvaluated(I,r.Name),F}function E(){var C;const F={},I=Y(R);let S=!0;for(let Q=0;Q<
L.length;Q++){let ae=L[Q];if(ae?.$ref&&!(0,l.schemaHasRulesButRef)(ae,k.self.RULES)){const fe=ae.$ref;if(ae=s.resolveRef.call(k.self,k.schemaEnv.root,k.baseId,fe),
ae instanceof s.SchemaEnv&&(ae=ae.schema),ae===void 0)throw new i.default(k.opts.uriResolver,k.baseId,fe)}const me=(C=ae?.properties)===null||C===void 0?void 0:
C[j];if(typeof me!="object")throw new Error('discriminator: oneOf subschemas (or referenced schemas) must have "properties/'.concat(j,'"'));S=S&&(I||Y(ae)),te(me,
Q)}if(!S)throw new Error('discriminator: "'.concat(j,'" must be required'));return F;function Y({required:Q}){return Array.isArray(Q)&&Q.includes(j)}function te(Q,ae){
if(Q.const)ce(Q.const,ae);else if(Q.enum)for(const me of Q.enum)ce(me,ae);else throw new Error('discriminator: "properties/'.concat(j,'" must have "const" or "e\
num"'))}function ce(Q,ae){if(typeof Q!="string"||Q in F)throw new Error('discriminator: "'.concat(j,'" values must be unique strings'));F[Q]=ae}}}};e.default=m})),
hr=(0,f.t)(((e,r)=>{r.exports={$schema:"http://json-schema.org/draft-07/schema#",$id:"http://json-schema.org/draft-07/schema#",title:"Core schema meta-schema",definitions:{
schemaArray:{type:"array",minItems:1,items:{$ref:"#"}},nonNegativeInteger:{type:"integer",minimum:0},nonNegativeIntegerDefault0:{allOf:[{$ref:"#/definitions/non\
NegativeInteger"},{default:0}]},simpleTypes:{enum:["array","boolean","integer","null","number","object","string"]},stringArray:{type:"array",items:{type:"string"},
uniqueItems:!0,default:[]}},type:["object","boolean"],properties:{$id:{type:"string",format:"uri-reference"},$schema:{type:"string",format:"uri"},$ref:{type:"st\
ring",format:"uri-reference"},$comment:{type:"string"},title:{type:"string"},description:{type:"string"},default:!0,readOnly:{type:"boolean",default:!1},examples:{
type:"array",items:!0},multipleOf:{type:"number",exclusiveMinimum:0},maximum:{type:"number"},exclusiveMaximum:{type:"number"},minimum:{type:"number"},exclusiveMinimum:{
type:"number"},maxLength:{$ref:"#/definitions/nonNegativeInteger"},minLength:{$ref:"#/definitions/nonNegativeIntegerDefault0"},pattern:{type:"string",format:"re\
gex"},additionalItems:{$ref:"#"},items:{anyOf:[{$ref:"#"},{$ref:"#/definitions/schemaArray"}],default:!0},maxItems:{$ref:"#/definitions/nonNegativeInteger"},minItems:{
$ref:"#/definitions/nonNegativeIntegerDefault0"},uniqueItems:{type:"boolean",default:!1},contains:{$ref:"#"},maxProperties:{$ref:"#/definitions/nonNegativeInteg\
er"},minProperties:{$ref:"#/definitions/nonNegativeIntegerDefault0"},required:{$ref:"#/definitions/stringArray"},additionalProperties:{$ref:"#"},definitions:{type:"\
object",additionalProperties:{$ref:"#"},default:{}},properties:{type:"object",additionalProperties:{$ref:"#"},default:{}},patternProperties:{type:"object",additionalProperties:{
$ref:"#"},propertyNames:{format:"regex"},default:{}},dependencies:{type:"object",additionalProperties:{anyOf:[{$ref:"#"},{$ref:"#/definitions/stringArray"}]}},propertyNames:{
$ref:"#"},const:!0,enum:{type:"array",items:!0,minItems:1,uniqueItems:!0},type:{anyOf:[{$ref:"#/definitions/simpleTypes"},{type:"array",items:{$ref:"#/definitio\
ns/simpleTypes"},minItems:1,uniqueItems:!0}]},format:{type:"string"},contentMediaType:{type:"string"},contentEncoding:{type:"string"},if:{$ref:"#"},then:{$ref:"\
#"},else:{$ref:"#"},allOf:{$ref:"#/definitions/schemaArray"},anyOf:{$ref:"#/definitions/schemaArray"},oneOf:{$ref:"#/definitions/schemaArray"},not:{$ref:"#"}},default:!0}})),
Cr=(0,f.t)(((e,r)=>{Object.defineProperty(e,"__esModule",{value:!0}),e.MissingRefError=e.ValidationError=e.CodeGen=e.Name=e.nil=e.stringify=e.str=e._=e.KeywordCxt=
e.Ajv=void 0;const o=Jt(),s=Tr(),i=zt(),l=hr(),m=["/properties"],g="http://json-schema.org/draft-07/schema";var d=class extends o.default{_addVocabularies(){super.
_addVocabularies(),s.default.forEach(L=>this.addVocabulary(L)),this.opts.discriminator&&this.addKeyword(i.default)}_addDefaultMetaSchema(){if(super._addDefaultMetaSchema(),
!this.opts.meta)return;const L=this.opts.$data?this.$dataMetaSchema(l,m):l;this.addMetaSchema(L,g,!1),this.refs["http://json-schema.org/schema"]=g}defaultMeta(){
return this.opts.defaultMeta=super.defaultMeta()||(this.getSchema(g)?g:void 0)}};e.Ajv=d,r.exports=e=d,r.exports.Ajv=d,Object.defineProperty(e,"__esModule",{value:!0}),
e.default=d;var p=Et();Object.defineProperty(e,"KeywordCxt",{enumerable:!0,get:function(){return p.KeywordCxt}});var y=re();Object.defineProperty(e,"_",{enumerable:!0,
get:function(){return y._}}),Object.defineProperty(e,"str",{enumerable:!0,get:function(){return y.str}}),Object.defineProperty(e,"stringify",{enumerable:!0,get:function(){
return y.stringify}}),Object.defineProperty(e,"nil",{enumerable:!0,get:function(){return y.nil}}),Object.defineProperty(e,"Name",{enumerable:!0,get:function(){return y.
Name}}),Object.defineProperty(e,"CodeGen",{enumerable:!0,get:function(){return y.CodeGen}});var R=Gt();Object.defineProperty(e,"ValidationError",{enumerable:!0,
get:function(){return R.default}});var k=St();Object.defineProperty(e,"MissingRefError",{enumerable:!0,get:function(){return k.default}})})),Ir=(0,f.t)((e=>{Object.
defineProperty(e,"__esModule",{value:!0}),e.dynamicAnchor=void 0;const r=re(),o=oe(),s=Me(),i=He(),l={keyword:"$dynamicAnchor",schemaType:"string",code:d=>m(d,d.
schema)};function m(d,p){const{gen:y,it:R}=d;R.schemaEnv.root.dynamicAnchors[p]=!0;const k=(0,r._)(Nm||(Nm=P(["","",""])),o.default.dynamicAnchors,(0,r.getProperty)(
p)),L=R.errSchemaPath==="#"?R.validateName:g(d);y.if((0,r._)(qm||(qm=P(["!",""])),k),()=>y.assign(k,L))}e.dynamicAnchor=m;function g(d){const{schemaEnv:p,schema:y,
self:R}=d.it,{root:k,baseId:L,localRefs:j,meta:z}=p.root,{schemaId:O}=R.opts,v=new s.SchemaEnv({schema:y,schemaId:O,root:k,baseId:L,localRefs:j,meta:z});return s.
compileSchema.call(R,v),(0,i.getValidate)(d,v)}e.default=l})),Ct=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0}),e.dynamicRef=void 0;const r=re(),
o=oe(),s=He(),i={keyword:"$dynamicRef",schemaType:"string",code:m=>l(m,m.schema)};function l(m,g){const{gen:d,keyword:p,it:y}=m;if(g[0]!=="#")throw new Error('"'.
concat(p,'" only supports hash fragment reference'));const R=g.slice(1);if(y.allErrors)k();else{const j=d.let("valid",!1);k(j),m.ok(j)}function k(j){if(y.schemaEnv.
root.dynamicAnchors[R]){const z=d.let("_v",(0,r._)(Am||(Am=P(["","",""])),o.default.dynamicAnchors,(0,r.getProperty)(R)));d.if(z,L(z,j),L(y.validateName,j))}else
L(y.validateName,j)()}function L(j,z){return z?()=>d.block(()=>{(0,s.callRef)(m,j),d.let(z,!0)}):()=>(0,s.callRef)(m,j)}}e.dynamicRef=l,e.default=i})),Xt=(0,f.t)(
(e=>{Object.defineProperty(e,"__esModule",{value:!0});const r=Ir(),o=ee(),s={keyword:"$recursiveAnchor",schemaType:"boolean",code(i){i.schema?(0,r.dynamicAnchor)(
i,""):(0,o.checkStrictMode)(i.it,"$recursiveAnchor: false is ignored")}};e.default=s})),gn=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});const r=Ct(),
o={keyword:"$recursiveRef",schemaType:"string",code:s=>(0,r.dynamicRef)(s,s.schema)};e.default=o})),kr=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});
const r=Ir(),o=Ct(),s=Xt(),i=gn(),l=[r.default,o.default,s.default,i.default];e.default=l})),_n=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});const r=Ke(),
o={keyword:"dependentRequired",type:"object",schemaType:"object",error:r.error,code:s=>(0,r.validatePropertyDeps)(s)};e.default=o})),so=(0,f.t)((e=>{Object.defineProperty(
e,"__esModule",{value:!0});const r=Ke(),o={keyword:"dependentSchemas",type:"object",schemaType:"object",code:s=>(0,r.validateSchemaDeps)(s)};e.default=o})),fr=(0,f.
t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});const r=ee(),o={keyword:["maxContains","minContains"],type:"array",schemaType:"number",code({keyword:s,
parentSchema:i,it:l}){i.contains===void 0&&(0,r.checkStrictMode)(l,'"'.concat(s,'" without "contains" is ignored'))}};e.default=o})),gt=(0,f.t)((e=>{Object.defineProperty(
e,"__esModule",{value:!0});const r=_n(),o=so(),s=fr(),i=[r.default,o.default,s.default];e.default=i})),Qt=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});
const r=re(),o=ee(),s=oe(),i={keyword:"unevaluatedProperties",type:"object",schemaType:["boolean","object"],trackErrors:!0,error:{message:"must NOT have unevalu\
ated properties",params:({params:l})=>(0,r._)(Lm||(Lm=P(["{unevaluatedProperty: ","}"])),l.unevaluatedProperty)},code(l){const{gen:m,schema:g,data:d,errsCount:p,
it:y}=l;if(!p)throw new Error("ajv implementation error");const{allErrors:R,props:k}=y;k instanceof r.Name?m.if((0,r._)(Ym||(Ym=P([""," !== true"])),k),()=>m.forIn(
"key",d,O=>m.if(j(k,O),()=>L(O)))):k!==!0&&m.forIn("key",d,O=>k===void 0?L(O):m.if(z(k,O),()=>L(O))),y.props=!0,l.ok((0,r._)(zm||(zm=P([""," === ",""])),p,s.default.
errors));function L(O){if(g===!1){l.setParams({unevaluatedProperty:O}),l.error(),R||m.break();return}if(!(0,o.alwaysValidSchema)(y,g)){const v=m.name("valid");l.
subschema({keyword:"unevaluatedProperties",dataProp:O,dataPropType:o.Type.Str},v),R||m.if((0,r.not)(v),()=>m.break())}}function j(O,v){return(0,r._)(Dm||(Dm=P([
"!"," || !","[","]"])),O,O,v)}function z(O,v){const N=[];for(const E in O)O[E]===!0&&N.push((0,r._)(Um||(Um=P([""," !== ",""])),v,E));return(0,r.and)(...N)}}};e.
default=i})),vn=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});const r=re(),o=ee(),s={keyword:"unevaluatedItems",type:"array",schemaType:["boolea\
n","object"],error:{message:({params:{len:i}})=>(0,r.str)(Vm||(Vm=P(["must NOT have more than "," items"])),i),params:({params:{len:i}})=>(0,r._)(Hm||(Hm=P(["{l\
imit: ","}"])),i)},code(i){const{gen:l,schema:m,data:g,it:d}=i,p=d.items||0;if(p===!0)return;const y=l.const("len",(0,r._)(Fm||(Fm=P(["",".length"])),g));if(m===
!1)i.setParams({len:p}),i.fail((0,r._)(Km||(Km=P([""," > ",""])),y,p));else if(typeof m=="object"&&!(0,o.alwaysValidSchema)(d,m)){const k=l.var("valid",(0,r._)(
xm||(xm=P([""," <= ",""])),y,p));l.if((0,r.not)(k),()=>R(k,p)),i.ok(k)}d.items=!0;function R(k,L){l.forRange("i",L,y,j=>{i.subschema({keyword:"unevaluatedItems",
dataProp:j,dataPropType:o.Type.Num},k),d.allErrors||l.if((0,r.not)(k),()=>l.break())})}}};e.default=s})),jr=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});
const r=Qt(),o=vn(),s=[r.default,o.default];e.default=s})),ha=(0,f.t)(((e,r)=>{r.exports={$schema:"https://json-schema.org/draft/2019-09/schema",$id:"https://js\
on-schema.org/draft/2019-09/schema",$vocabulary:{"https://json-schema.org/draft/2019-09/vocab/core":!0,"https://json-schema.org/draft/2019-09/vocab/applicator":!0,
"https://json-schema.org/draft/2019-09/vocab/validation":!0,"https://json-schema.org/draft/2019-09/vocab/meta-data":!0,"https://json-schema.org/draft/2019-09/vo\
cab/format":!1,"https://json-schema.org/draft/2019-09/vocab/content":!0},$recursiveAnchor:!0,title:"Core and Validation specifications meta-schema",allOf:[{$ref:"\
meta/core"},{$ref:"meta/applicator"},{$ref:"meta/validation"},{$ref:"meta/meta-data"},{$ref:"meta/format"},{$ref:"meta/content"}],type:["object","boolean"],properties:{
definitions:{$comment:"While no longer an official keyword as it is replaced by $defs, this keyword is retained in the meta-schema to prevent incompatible exten\
sions as it remains in common use.",type:"object",additionalProperties:{$recursiveRef:"#"},default:{}},dependencies:{$comment:'"dependencies" is no longer a key\
word, but schema authors should avoid redefining it to facilitate a smooth transition to "dependentSchemas" and "dependentRequired"',type:"object",additionalProperties:{
anyOf:[{$recursiveRef:"#"},{$ref:"meta/validation#/$defs/stringArray"}]}}}}})),Or=(0,f.t)(((e,r)=>{r.exports={$schema:"https://json-schema.org/draft/2019-09/sch\
ema",$id:"https://json-schema.org/draft/2019-09/meta/applicator",$vocabulary:{"https://json-schema.org/draft/2019-09/vocab/applicator":!0},$recursiveAnchor:!0,title:"\
Applicator vocabulary meta-schema",type:["object","boolean"],properties:{additionalItems:{$recursiveRef:"#"},unevaluatedItems:{$recursiveRef:"#"},items:{anyOf:[
{$recursiveRef:"#"},{$ref:"#/$defs/schemaArray"}]},contains:{$recursiveRef:"#"},additionalProperties:{$recursiveRef:"#"},unevaluatedProperties:{$recursiveRef:"#"},
properties:{type:"object",additionalProperties:{$recursiveRef:"#"},default:{}},patternProperties:{type:"object",additionalProperties:{$recursiveRef:"#"},propertyNames:{
format:"regex"},default:{}},dependentSchemas:{type:"object",additionalProperties:{$recursiveRef:"#"}},propertyNames:{$recursiveRef:"#"},if:{$recursiveRef:"#"},then:{
$recursiveRef:"#"},else:{$recursiveRef:"#"},allOf:{$ref:"#/$defs/schemaArray"},anyOf:{$ref:"#/$defs/schemaArray"},oneOf:{$ref:"#/$defs/schemaArray"},not:{$recursiveRef:"\
#"}},$defs:{schemaArray:{type:"array",minItems:1,items:{$recursiveRef:"#"}}}}})),io=(0,f.t)(((e,r)=>{r.exports={$schema:"https://json-schema.org/draft/2019-09/s\
chema",$id:"https://json-schema.org/draft/2019-09/meta/content",$vocabulary:{"https://json-schema.org/draft/2019-09/vocab/content":!0},$recursiveAnchor:!0,title:"\
Content vocabulary meta-schema",type:["object","boolean"],properties:{contentMediaType:{type:"string"},contentEncoding:{type:"string"},contentSchema:{$recursiveRef:"\
#"}}}})),Mr=(0,f.t)(((e,r)=>{r.exports={$schema:"https://json-schema.org/draft/2019-09/schema",$id:"https://json-schema.org/draft/2019-09/meta/core",$vocabulary:{
"https://json-schema.org/draft/2019-09/vocab/core":!0},$recursiveAnchor:!0,title:"Core vocabulary meta-schema",type:["object","boolean"],properties:{$id:{type:"\
string",format:"uri-reference",$comment:"Non-empty fragments not allowed.",pattern:"^[^#]*#?$"},$schema:{type:"string",format:"uri"},$anchor:{type:"string",pattern:"\
^[A-Za-z][-A-Za-z0-9.:_]*$"},$ref:{type:"string",format:"uri-reference"},$recursiveRef:{type:"string",format:"uri-reference"},$recursiveAnchor:{type:"boolean",default:!1},
$vocabulary:{type:"object",propertyNames:{type:"string",format:"uri"},additionalProperties:{type:"boolean"}},$comment:{type:"string"},$defs:{type:"object",additionalProperties:{
$recursiveRef:"#"},default:{}}}}})),_t=(0,f.t)(((e,r)=>{r.exports={$schema:"https://json-schema.org/draft/2019-09/schema",$id:"https://json-schema.org/draft/201\
9-09/meta/format",$vocabulary:{"https://json-schema.org/draft/2019-09/vocab/format":!0},$recursiveAnchor:!0,title:"Format vocabulary meta-schema",type:["object",
"boolean"],properties:{format:{type:"string"}}}})),co=(0,f.t)(((e,r)=>{r.exports={$schema:"https://json-schema.org/draft/2019-09/schema",$id:"https://json-schem\
a.org/draft/2019-09/meta/meta-data",$vocabulary:{"https://json-schema.org/draft/2019-09/vocab/meta-data":!0},$recursiveAnchor:!0,title:"Meta-data vocabulary met\
a-schema",type:["object","boolean"],properties:{title:{type:"string"},description:{type:"string"},default:!0,deprecated:{type:"boolean",default:!1},readOnly:{type:"\
boolean",default:!1},writeOnly:{type:"boolean",default:!1},examples:{type:"array",items:!0}}}})),lo=(0,f.t)(((e,r)=>{r.exports={$schema:"https://json-schema.org\
/draft/2019-09/schema",$id:"https://json-schema.org/draft/2019-09/meta/validation",$vocabulary:{"https://json-schema.org/draft/2019-09/vocab/validation":!0},$recursiveAnchor:!0,
title:"Validation vocabulary meta-schema",type:["object","boolean"],properties:{multipleOf:{type:"number",exclusiveMinimum:0},maximum:{type:"number"},exclusiveMaximum:{
type:"number"},minimum:{type:"number"},exclusiveMinimum:{type:"number"},maxLength:{$ref:"#/$defs/nonNegativeInteger"},minLength:{$ref:"#/$defs/nonNegativeIntege\
rDefault0"},pattern:{type:"string",format:"regex"},maxItems:{$ref:"#/$defs/nonNegativeInteger"},minItems:{$ref:"#/$defs/nonNegativeIntegerDefault0"},uniqueItems:{
type:"boolean",default:!1},maxContains:{$ref:"#/$defs/nonNegativeInteger"},minContains:{$ref:"#/$defs/nonNegativeInteger",default:1},maxProperties:{$ref:"#/$def\
s/nonNegativeInteger"},minProperties:{$ref:"#/$defs/nonNegativeIntegerDefault0"},required:{$ref:"#/$defs/stringArray"},dependentRequired:{type:"object",additionalProperties:{
$ref:"#/$defs/stringArray"}},const:!0,enum:{type:"array",items:!0},type:{anyOf:[{$ref:"#/$defs/simpleTypes"},{type:"array",items:{$ref:"#/$defs/simpleTypes"},minItems:1,
uniqueItems:!0}]}},$defs:{nonNegativeInteger:{type:"integer",minimum:0},nonNegativeIntegerDefault0:{$ref:"#/$defs/nonNegativeInteger",default:0},simpleTypes:{enum:[
"array","boolean","integer","null","number","object","string"]},stringArray:{type:"array",items:{type:"string"},uniqueItems:!0,default:[]}}}})),Nr=(0,f.t)((e=>{
Object.defineProperty(e,"__esModule",{value:!0});const r=ha(),o=Or(),s=io(),i=Mr(),l=_t(),m=co(),g=lo(),d=["/properties"];function p(y){return[r,o,s,i,R(this,l),
m,R(this,g)].forEach(k=>this.addMetaSchema(k,void 0,!1)),this;function R(k,L){return y?k.$dataMetaSchema(L,d):L}}e.default=p})),uo=(0,f.t)(((e,r)=>{Object.defineProperty(
e,"__esModule",{value:!0}),e.MissingRefError=e.ValidationError=e.CodeGen=e.Name=e.nil=e.stringify=e.str=e._=e.KeywordCxt=e.Ajv2019=void 0;const o=Jt(),s=Tr(),i=kr(),
l=gt(),m=jr(),g=zt(),d=Nr(),p="https://json-schema.org/draft/2019-09/schema";var y=class extends o.default{constructor(z={}){super({...null,...z,dynamicRef:!0,next:!0,unevaluated:!0})}_addVocabularies(){
super._addVocabularies(),this.addVocabulary(i.default),s.default.forEach(z=>this.addVocabulary(z)),this.addVocabulary(l.default),this.addVocabulary(m.default),this.
opts.discriminator&&this.addKeyword(g.default)}_addDefaultMetaSchema(){super._addDefaultMetaSchema();const{$data:z,meta:O}=this.opts;O&&(d.default.call(this,z),
this.refs["http://json-schema.org/schema"]=p)}defaultMeta(){return this.opts.defaultMeta=super.defaultMeta()||(this.getSchema(p)?p:void 0)}};e.Ajv2019=y,r.exports=
e=y,r.exports.Ajv2019=y,Object.defineProperty(e,"__esModule",{value:!0}),e.default=y;var R=Et();Object.defineProperty(e,"KeywordCxt",{enumerable:!0,get:function(){
return R.KeywordCxt}});var k=re();Object.defineProperty(e,"_",{enumerable:!0,get:function(){return k._}}),Object.defineProperty(e,"str",{enumerable:!0,get:function(){
return k.str}}),Object.defineProperty(e,"stringify",{enumerable:!0,get:function(){return k.stringify}}),Object.defineProperty(e,"nil",{enumerable:!0,get:function(){
return k.nil}}),Object.defineProperty(e,"Name",{enumerable:!0,get:function(){return k.Name}}),Object.defineProperty(e,"CodeGen",{enumerable:!0,get:function(){return k.
CodeGen}});var L=Gt();Object.defineProperty(e,"ValidationError",{enumerable:!0,get:function(){return L.default}});var j=St();Object.defineProperty(e,"MissingRef\
Error",{enumerable:!0,get:function(){return j.default}})})),Sn=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0});const r=ur(),o=Lt(),s=wr(),i=kr(),l=gt(),
m=jr(),g=fn(),d=Er(),p=[i.default,r.default,o.default,(0,s.default)(!0),g.default,d.metadataVocabulary,d.contentVocabulary,l.default,m.default];e.default=p})),yn=(0,f.
t)(((e,r)=>{r.exports={$schema:"https://json-schema.org/draft/2020-12/schema",$id:"https://json-schema.org/draft/2020-12/schema",$vocabulary:{"https://json-sche\
ma.org/draft/2020-12/vocab/core":!0,"https://json-schema.org/draft/2020-12/vocab/applicator":!0,"https://json-schema.org/draft/2020-12/vocab/unevaluated":!0,"ht\
tps://json-schema.org/draft/2020-12/vocab/validation":!0,"https://json-schema.org/draft/2020-12/vocab/meta-data":!0,"https://json-schema.org/draft/2020-12/vocab\
/format-annotation":!0,"https://json-schema.org/draft/2020-12/vocab/content":!0},$dynamicAnchor:"meta",title:"Core and Validation specifications meta-schema",allOf:[
{$ref:"meta/core"},{$ref:"meta/applicator"},{$ref:"meta/unevaluated"},{$ref:"meta/validation"},{$ref:"meta/meta-data"},{$ref:"meta/format-annotation"},{$ref:"me\
ta/content"}],type:["object","boolean"],$comment:"This meta-schema also defines keywords that have appeared in previous drafts in order to prevent incompatible \
extensions as they remain in common use.",properties:{definitions:{$comment:'"definitions" has been replaced by "$defs".',type:"object",additionalProperties:{$dynamicRef:"\
#meta"},deprecated:!0,default:{}},dependencies:{$comment:'"dependencies" has been split and replaced by "dependentSchemas" and "dependentRequired" in order to s\
erve their differing semantics.',type:"object",additionalProperties:{anyOf:[{$dynamicRef:"#meta"},{$ref:"meta/validation#/$defs/stringArray"}]},deprecated:!0,default:{}},
$recursiveAnchor:{$comment:'"$recursiveAnchor" has been replaced by "$dynamicAnchor".',$ref:"meta/core#/$defs/anchorString",deprecated:!0},$recursiveRef:{$comment:'\
"$recursiveRef" has been replaced by "$dynamicRef".',$ref:"meta/core#/$defs/uriReferenceString",deprecated:!0}}}})),Ye=(0,f.t)(((e,r)=>{r.exports={$schema:"http\
s://json-schema.org/draft/2020-12/schema",$id:"https://json-schema.org/draft/2020-12/meta/applicator",$vocabulary:{"https://json-schema.org/draft/2020-12/vocab/\
applicator":!0},$dynamicAnchor:"meta",title:"Applicator vocabulary meta-schema",type:["object","boolean"],properties:{prefixItems:{$ref:"#/$defs/schemaArray"},items:{
$dynamicRef:"#meta"},contains:{$dynamicRef:"#meta"},additionalProperties:{$dynamicRef:"#meta"},properties:{type:"object",additionalProperties:{$dynamicRef:"#met\
a"},default:{}},patternProperties:{type:"object",additionalProperties:{$dynamicRef:"#meta"},propertyNames:{format:"regex"},default:{}},dependentSchemas:{type:"o\
bject",additionalProperties:{$dynamicRef:"#meta"},default:{}},propertyNames:{$dynamicRef:"#meta"},if:{$dynamicRef:"#meta"},then:{$dynamicRef:"#meta"},else:{$dynamicRef:"\
#meta"},allOf:{$ref:"#/$defs/schemaArray"},anyOf:{$ref:"#/$defs/schemaArray"},oneOf:{$ref:"#/$defs/schemaArray"},not:{$dynamicRef:"#meta"}},$defs:{schemaArray:{
type:"array",minItems:1,items:{$dynamicRef:"#meta"}}}}})),ct=(0,f.t)(((e,r)=>{r.exports={$schema:"https://json-schema.org/draft/2020-12/schema",$id:"https://jso\
n-schema.org/draft/2020-12/meta/unevaluated",$vocabulary:{"https://json-schema.org/draft/2020-12/vocab/unevaluated":!0},$dynamicAnchor:"meta",title:"Unevaluated\
 applicator vocabulary meta-schema",type:["object","boolean"],properties:{unevaluatedItems:{$dynamicRef:"#meta"},unevaluatedProperties:{$dynamicRef:"#meta"}}}})),
mo=(0,f.t)(((e,r)=>{r.exports={$schema:"https://json-schema.org/draft/2020-12/schema",$id:"https://json-schema.org/draft/2020-12/meta/content",$vocabulary:{"htt\
ps://json-schema.org/draft/2020-12/vocab/content":!0},$dynamicAnchor:"meta",title:"Content vocabulary meta-schema",type:["object","boolean"],properties:{contentEncoding:{
type:"string"},contentMediaType:{type:"string"},contentSchema:{$dynamicRef:"#meta"}}}})),ho=(0,f.t)(((e,r)=>{r.exports={$schema:"https://json-schema.org/draft/2\
020-12/schema",$id:"https://json-schema.org/draft/2020-12/meta/core",$vocabulary:{"https://json-schema.org/draft/2020-12/vocab/core":!0},$dynamicAnchor:"meta",title:"\
Core vocabulary meta-schema",type:["object","boolean"],properties:{$id:{$ref:"#/$defs/uriReferenceString",$comment:"Non-empty fragments not allowed.",pattern:"^\
[^#]*#?$"},$schema:{$ref:"#/$defs/uriString"},$ref:{$ref:"#/$defs/uriReferenceString"},$anchor:{$ref:"#/$defs/anchorString"},$dynamicRef:{$ref:"#/$defs/uriRefer\
enceString"},$dynamicAnchor:{$ref:"#/$defs/anchorString"},$vocabulary:{type:"object",propertyNames:{$ref:"#/$defs/uriString"},additionalProperties:{type:"boolea\
n"}},$comment:{type:"string"},$defs:{type:"object",additionalProperties:{$dynamicRef:"#meta"}}},$defs:{anchorString:{type:"string",pattern:"^[A-Za-z_][-A-Za-z0-\
9._]*$"},uriString:{type:"string",format:"uri"},uriReferenceString:{type:"string",format:"uri-reference"}}}})),bn=(0,f.t)(((e,r)=>{r.exports={$schema:"https://j\
son-schema.org/draft/2020-12/schema",$id:"https://json-schema.org/draft/2020-12/meta/format-annotation",$vocabulary:{"https://json-schema.org/draft/2020-12/voca\
b/format-annotation":!0},$dynamicAnchor:"meta",title:"Format vocabulary meta-schema for annotation results",type:["object","boolean"],properties:{format:{type:"\
string"}}}})),fo=(0,f.t)(((e,r)=>{r.exports={$schema:"https://json-schema.org/draft/2020-12/schema",$id:"https://json-schema.org/draft/2020-12/meta/meta-data",$vocabulary:{
"https://json-schema.org/draft/2020-12/vocab/meta-data":!0},$dynamicAnchor:"meta",title:"Meta-data vocabulary meta-schema",type:["object","boolean"],properties:{
title:{type:"string"},description:{type:"string"},default:!0,deprecated:{type:"boolean",default:!1},readOnly:{type:"boolean",default:!1},writeOnly:{type:"boolea\
n",default:!1},examples:{type:"array",items:!0}}}})),po=(0,f.t)(((e,r)=>{r.exports={$schema:"https://json-schema.org/draft/2020-12/schema",$id:"https://json-sch\
ema.org/draft/2020-12/meta/validation",$vocabulary:{"https://json-schema.org/draft/2020-12/vocab/validation":!0},$dynamicAnchor:"meta",title:"Validation vocabul\
ary meta-schema",type:["object","boolean"],properties:{type:{anyOf:[{$ref:"#/$defs/simpleTypes"},{type:"array",items:{$ref:"#/$defs/simpleTypes"},minItems:1,uniqueItems:!0}]},
const:!0,enum:{type:"array",items:!0},multipleOf:{type:"number",exclusiveMinimum:0},maximum:{type:"number"},exclusiveMaximum:{type:"number"},minimum:{type:"numb\
er"},exclusiveMinimum:{type:"number"},maxLength:{$ref:"#/$defs/nonNegativeInteger"},minLength:{$ref:"#/$defs/nonNegativeIntegerDefault0"},pattern:{type:"string",
format:"regex"},maxItems:{$ref:"#/$defs/nonNegativeInteger"},minItems:{$ref:"#/$defs/nonNegativeIntegerDefault0"},uniqueItems:{type:"boolean",default:!1},maxContains:{
$ref:"#/$defs/nonNegativeInteger"},minContains:{$ref:"#/$defs/nonNegativeInteger",default:1},maxProperties:{$ref:"#/$defs/nonNegativeInteger"},minProperties:{$ref:"\
#/$defs/nonNegativeIntegerDefault0"},required:{$ref:"#/$defs/stringArray"},dependentRequired:{type:"object",additionalProperties:{$ref:"#/$defs/stringArray"}}},
$defs:{nonNegativeInteger:{type:"integer",minimum:0},nonNegativeIntegerDefault0:{$ref:"#/$defs/nonNegativeInteger",default:0},simpleTypes:{enum:["array","boolea\
n","integer","null","number","object","string"]},stringArray:{type:"array",items:{type:"string"},uniqueItems:!0,default:[]}}}})),go=(0,f.t)((e=>{Object.defineProperty(
e,"__esModule",{value:!0});const r=yn(),o=Ye(),s=ct(),i=mo(),l=ho(),m=bn(),g=fo(),d=po(),p=["/properties"];function y(R){return[r,o,s,i,l,k(this,m),g,k(this,d)].
forEach(L=>this.addMetaSchema(L,void 0,!1)),this;function k(L,j){return R?L.$dataMetaSchema(j,p):j}}e.default=y})),_o=(0,f.t)(((e,r)=>{Object.defineProperty(e,"\
__esModule",{value:!0}),e.MissingRefError=e.ValidationError=e.CodeGen=e.Name=e.nil=e.stringify=e.str=e._=e.KeywordCxt=e.Ajv2020=void 0;const o=Jt(),s=Sn(),i=zt(),
l=go(),m="https://json-schema.org/draft/2020-12/schema";var g=class extends o.default{constructor(k={}){super({...null,...k,dynamicRef:!0,next:!0,unevaluated:!0})}_addVocabularies(){
super._addVocabularies(),s.default.forEach(k=>this.addVocabulary(k)),this.opts.discriminator&&this.addKeyword(i.default)}_addDefaultMetaSchema(){super._addDefaultMetaSchema();
const{$data:k,meta:L}=this.opts;L&&(l.default.call(this,k),this.refs["http://json-schema.org/schema"]=m)}defaultMeta(){return this.opts.defaultMeta=super.defaultMeta()||
(this.getSchema(m)?m:void 0)}};e.Ajv2020=g,r.exports=e=g,r.exports.Ajv2020=g,Object.defineProperty(e,"__esModule",{value:!0}),e.default=g;var d=Et();Object.defineProperty(
e,"KeywordCxt",{enumerable:!0,get:function(){return d.KeywordCxt}});var p=re();Object.defineProperty(e,"_",{enumerable:!0,get:function(){return p._}}),Object.defineProperty(
e,"str",{enumerable:!0,get:function(){return p.str}}),Object.defineProperty(e,"stringify",{enumerable:!0,get:function(){return p.stringify}}),Object.defineProperty(
e,"nil",{enumerable:!0,get:function(){return p.nil}}),Object.defineProperty(e,"Name",{enumerable:!0,get:function(){return p.Name}}),Object.defineProperty(e,"Cod\
eGen",{enumerable:!0,get:function(){return p.CodeGen}});var y=Gt();Object.defineProperty(e,"ValidationError",{enumerable:!0,get:function(){return y.default}});var R=St();
Object.defineProperty(e,"MissingRefError",{enumerable:!0,get:function(){return R.default}})})),vo=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0}),
e.formatNames=e.fastFormats=e.fullFormats=void 0;function r(Q,ae){return{validate:Q,compare:ae}}e.fullFormats={date:r(l,m),time:r(d(!0),p),"date-time":r(k(!0),L),
"iso-time":r(d(),y),"iso-date-time":r(k(),j),duration:/^P(?!$)((\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+S)?)?|(\d+W)?)$/,uri:v,"uri-reference":/^(?:[a-z][a-z0-9+\-.]*:)?(?:\/?\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:]|%[0-9a-f]{2})*@)?(?:\[(?:(?:(?:(?:[0-9a-f]{1,4}:){6}|::(?:[0-9a-f]{1,4}:){5}|(?:[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){4}|(?:(?:[0-9a-f]{1,4}:){0,1}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){3}|(?:(?:[0-9a-f]{1,4}:){0,2}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){2}|(?:(?:[0-9a-f]{1,4}:){0,3}[0-9a-f]{1,4})?::[0-9a-f]{1,4}:|(?:(?:[0-9a-f]{1,4}:){0,4}[0-9a-f]{1,4})?::)(?:[0-9a-f]{1,4}:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?))|(?:(?:[0-9a-f]{1,4}:){0,5}[0-9a-f]{1,4})?::[0-9a-f]{1,4}|(?:(?:[0-9a-f]{1,4}:){0,6}[0-9a-f]{1,4})?::)|[Vv][0-9a-f]+\.[a-z0-9\-._~!$&'()*+,;=:]+)\]|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)|(?:[a-z0-9\-._~!$&'"()*+,;=]|%[0-9a-f]{2})*)(?::\d*)?(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*|\/(?:(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*)?|(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*)?(?:\?(?:[a-z0-9\-._~!$&'"()*+,;=:@/?]|%[0-9a-f]{2})*)?(?:#(?:[a-z0-9\-._~!$&'"()*+,;=:@/?]|%[0-9a-f]{2})*)?$/i,
"uri-template":/^(?:(?:[^\x00-\x20"'<>%\\^`{|}]|%[0-9a-f]{2})|\{[+#./;?&=,!@|]?(?:[a-z0-9_]|%[0-9a-f]{2})+(?::[1-9][0-9]{0,3}|\*)?(?:,(?:[a-z0-9_]|%[0-9a-f]{2})+(?::[1-9][0-9]{0,3}|\*)?)*\})*$/i,
url:/^(?:https?|ftp):\/\/(?:\S+(?::\S*)?@)?(?:(?!(?:10|127)(?:\.\d{1,3}){3})(?!(?:169\.254|192\.168)(?:\.\d{1,3}){2})(?!172\.(?:1[6-9]|2\d|3[0-1])(?:\.\d{1,3}){2})(?:[1-9]\d?|1\d\d|2[01]\d|22[0-3])(?:\.(?:1?\d{1,2}|2[0-4]\d|25[0-5])){2}(?:\.(?:[1-9]\d?|1\d\d|2[0-4]\d|25[0-4]))|(?:(?:[a-z0-9\u{00a1}-\u{ffff}]+-)*[a-z0-9\u{00a1}-\u{ffff}]+)(?:\.(?:[a-z0-9\u{00a1}-\u{ffff}]+-)*[a-z0-9\u{00a1}-\u{ffff}]+)*(?:\.(?:[a-z\u{00a1}-\u{ffff}]{2,})))(?::\d{2,5})?(?:\/[^\s]*)?$/iu,
email:/^[a-z0-9!#$%&'*+/=?^_`{|}~-]+(?:\.[a-z0-9!#$%&'*+/=?^_`{|}~-]+)*@(?:[a-z0-9](?:[a-z0-9-]*[a-z0-9])?\.)+[a-z0-9](?:[a-z0-9-]*[a-z0-9])?$/i,hostname:/^(?=.{1,253}\.?$)[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?(?:\.[a-z0-9](?:[-0-9a-z]{0,61}[0-9a-z])?)*\.?$/i,
ipv4:/^(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)$/,ipv6:/^((([0-9a-f]{1,4}:){7}([0-9a-f]{1,4}|:))|(([0-9a-f]{1,4}:){6}(:[0-9a-f]{1,4}|((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3})|:))|(([0-9a-f]{1,4}:){5}(((:[0-9a-f]{1,4}){1,2})|:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3})|:))|(([0-9a-f]{1,4}:){4}(((:[0-9a-f]{1,4}){1,3})|((:[0-9a-f]{1,4})?:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){3}(((:[0-9a-f]{1,4}){1,4})|((:[0-9a-f]{1,4}){0,2}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){2}(((:[0-9a-f]{1,4}){1,5})|((:[0-9a-f]{1,4}){0,3}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){1}(((:[0-9a-f]{1,4}){1,6})|((:[0-9a-f]{1,4}){0,4}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(:(((:[0-9a-f]{1,4}){1,7})|((:[0-9a-f]{1,4}){0,5}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:)))$/i,
regex:ce,uuid:/^(?:urn:uuid:)?[0-9a-f]{8}-(?:[0-9a-f]{4}-){3}[0-9a-f]{12}$/i,"json-pointer":/^(?:\/(?:[^~/]|~0|~1)*)*$/,"json-pointer-uri-fragment":/^#(?:\/(?:[a-z0-9_\-.!$&'()*+,;:=@]|%[0-9a-f]{2}|~0|~1)*)*$/i,
"relative-json-pointer":/^(?:0|[1-9][0-9]*)(?:#|(?:\/(?:[^~/]|~0|~1)*)*)$/,byte:E,int32:{type:"number",validate:I},int64:{type:"number",validate:S},float:{type:"\
number",validate:Y},double:{type:"number",validate:Y},password:!0,binary:!0},e.fastFormats={...null,...e.fullFormats,date:r(/^\d\d\d\d-[0-1]\d-[0-3]\d$/,m),time:r(/^(?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)$/i,
p),"date-time":r(/^\d\d\d\d-[0-1]\d-[0-3]\dt(?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)$/i,L),"iso-time":r(/^(?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)?$/i,
y),"iso-date-time":r(/^\d\d\d\d-[0-1]\d-[0-3]\d[t\s](?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)?$/i,j),uri:/^(?:[a-z][a-z0-9+\-.]*:)(?:\/?\/)?[^\s]*$/i,
"uri-reference":/^(?:(?:[a-z][a-z0-9+\-.]*:)?\/?\/)?(?:[^\\\s#][^\s#]*)?(?:#[^\\\s]*)?$/i,email:/^[a-z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?(?:\.[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?)*$/i},
e.formatNames=Object.keys(e.fullFormats);function o(Q){return Q%4===0&&(Q%100!==0||Q%400===0)}const s=/^(\d\d\d\d)-(\d\d)-(\d\d)$/,i=[0,31,28,31,30,31,30,31,31,
30,31,30,31];function l(Q){const ae=s.exec(Q);if(!ae)return!1;const me=+ae[1],fe=+ae[2],Te=+ae[3];return fe>=1&&fe<=12&&Te>=1&&Te<=(fe===2&&o(me)?29:i[fe])}function m(Q,ae){
if(Q&&ae)return Q>ae?1:Q<ae?-1:0}const g=/^(\d\d):(\d\d):(\d\d(?:\.\d+)?)(z|([+-])(\d\d)(?::?(\d\d))?)?$/i;function d(Q){return function(me){const fe=g.exec(me);
if(!fe)return!1;const Te=+fe[1],Ge=+fe[2],st=+fe[3],ut=fe[4],Ae=fe[5]==="-"?-1:1,D=+(fe[6]||0),W=+(fe[7]||0);if(D>23||W>59||Q&&!ut)return!1;if(Te<=23&&Ge<=59&&st<
60)return!0;const se=Ge-W*Ae,h=Te-D*Ae-(se<0?1:0);return(h===23||h===-1)&&(se===59||se===-1)&&st<61}}function p(Q,ae){if(!(Q&&ae))return;const me=new Date("2020\
-01-01T"+Q).valueOf(),fe=new Date("2020-01-01T"+ae).valueOf();if(me&&fe)return me-fe}function y(Q,ae){if(!(Q&&ae))return;const me=g.exec(Q),fe=g.exec(ae);if(me&&
fe)return Q=me[1]+me[2]+me[3],ae=fe[1]+fe[2]+fe[3],Q>ae?1:Q<ae?-1:0}const R=/t|\s/i;function k(Q){const ae=d(Q);return function(fe){const Te=fe.split(R);return Te.
length===2&&l(Te[0])&&ae(Te[1])}}function L(Q,ae){if(!(Q&&ae))return;const me=new Date(Q).valueOf(),fe=new Date(ae).valueOf();if(me&&fe)return me-fe}function j(Q,ae){
if(!(Q&&ae))return;const[me,fe]=Q.split(R),[Te,Ge]=ae.split(R),st=m(me,Te);if(st!==void 0)return st||p(fe,Ge)}const z=/\/|:/,O=/^(?:[a-z][a-z0-9+\-.]*:)(?:\/?\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:]|%[0-9a-f]{2})*@)?(?:\[(?:(?:(?:(?:[0-9a-f]{1,4}:){6}|::(?:[0-9a-f]{1,4}:){5}|(?:[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){4}|(?:(?:[0-9a-f]{1,4}:){0,1}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){3}|(?:(?:[0-9a-f]{1,4}:){0,2}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){2}|(?:(?:[0-9a-f]{1,4}:){0,3}[0-9a-f]{1,4})?::[0-9a-f]{1,4}:|(?:(?:[0-9a-f]{1,4}:){0,4}[0-9a-f]{1,4})?::)(?:[0-9a-f]{1,4}:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?))|(?:(?:[0-9a-f]{1,4}:){0,5}[0-9a-f]{1,4})?::[0-9a-f]{1,4}|(?:(?:[0-9a-f]{1,4}:){0,6}[0-9a-f]{1,4})?::)|[Vv][0-9a-f]+\.[a-z0-9\-._~!$&'()*+,;=:]+)\]|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)|(?:[a-z0-9\-._~!$&'()*+,;=]|%[0-9a-f]{2})*)(?::\d*)?(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*|\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)?|(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)(?:\?(?:[a-z0-9\-._~!$&'()*+,;=:@/?]|%[0-9a-f]{2})*)?(?:#(?:[a-z0-9\-._~!$&'()*+,;=:@/?]|%[0-9a-f]{2})*)?$/i;
function v(Q){return z.test(Q)&&O.test(Q)}const N=/^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/gm;function E(Q){return N.lastIndex=0,N.test(
Q)}const C=-(2**31),F=2**31-1;function I(Q){return Number.isInteger(Q)&&Q<=F&&Q>=C}function S(Q){return Number.isInteger(Q)}function Y(){return!0}const te=/[^\\]\\Z/;
function ce(Q){if(te.test(Q))return!1;try{return new RegExp(Q),!0}catch{return!1}}})),So=(0,f.t)((e=>{Object.defineProperty(e,"__esModule",{value:!0}),e.formatLimitDefinition=
void 0;const r=Cr(),o=re(),s=o.operators,i={formatMaximum:{okStr:"<=",ok:s.LTE,fail:s.GT},formatMinimum:{okStr:">=",ok:s.GTE,fail:s.LT},formatExclusiveMaximum:{
okStr:"<",ok:s.LT,fail:s.GTE},formatExclusiveMinimum:{okStr:">",ok:s.GT,fail:s.LTE}},l={message:({keyword:g,schemaCode:d})=>(0,o.str)(Gm||(Gm=P(["should be "," ",
""])),i[g].okStr,d),params:({keyword:g,schemaCode:d})=>(0,o._)(Bm||(Bm=P(["{comparison: ",", limit: ","}"])),i[g].okStr,d)};e.formatLimitDefinition={keyword:Object.
keys(i),type:"string",schemaType:"string",$data:!0,error:l,code(g){const{gen:d,data:p,schemaCode:y,keyword:R,it:k}=g,{opts:L,self:j}=k;if(!L.validateFormats)return;
const z=new r.KeywordCxt(k,j.RULES.all.format.definition,"format");z.$data?O():v();function O(){const E=d.scopeValue("formats",{ref:j.formats,code:L.code.formats}),
C=d.const("fmt",(0,o._)(Jm||(Jm=P(["","[","]"])),E,z.schemaCode));g.fail$data((0,o.or)((0,o._)(Zm||(Zm=P(["typeof ",' != "object"'])),C),(0,o._)(Wm||(Wm=P(["","\
 instanceof RegExp"])),C),(0,o._)(Xm||(Xm=P(["typeof ",'.compare != "function"'])),C),N(C)))}function v(){const E=z.schema,C=j.formats[E];if(!C||C===!0)return;if(typeof C!=
"object"||C instanceof RegExp||typeof C.compare!="function")throw new Error('"'.concat(R,'": format "').concat(E,'" does not define "compare" function'));const F=d.
scopeValue("formats",{key:E,ref:C,code:L.code.formats?(0,o._)(Qm||(Qm=P(["","",""])),L.code.formats,(0,o.getProperty)(E)):void 0});g.fail$data(N(F))}function N(E){
return(0,o._)(eh||(eh=P(["",".compare(",", ",") "," 0"])),E,p,y,i[R].fail)}},dependencies:["format"]};const m=g=>(g.addKeyword(e.formatLimitDefinition),g);e.default=
m})),yo=(0,f.t)(((e,r)=>{Object.defineProperty(e,"__esModule",{value:!0});const o=vo(),s=So(),i=re(),l=new i.Name("fullFormats"),m=new i.Name("fastFormats"),g=(p,y={
keywords:!0})=>{if(Array.isArray(y))return d(p,y,o.fullFormats,l),p;const[R,k]=y.mode==="fast"?[o.fastFormats,m]:[o.fullFormats,l];return d(p,y.formats||o.formatNames,
R,k),y.keywords&&(0,s.default)(p),p};g.get=(p,y="full")=>{const R=(y==="fast"?o.fastFormats:o.fullFormats)[p];if(!R)throw new Error('Unknown format "'.concat(p,
'"'));return R};function d(p,y,R,k){var L,j;(L=(j=p.opts.code).formats)!==null&&L!==void 0||(j.formats=(0,i._)(th||(th=P(['require("ajv-formats/dist/formats").',
""])),k));for(const z of y)p.addFormat(z,R[z])}r.exports=e=g,Object.defineProperty(e,"__esModule",{value:!0}),e.default=g})),Pn=Cr(),bo=uo(),Po=_o(),Ro=(0,f.r)(
yo(),1);const qr=Ro.default;function yt(e){const r=new e({strict:!1,validateFormats:!0,validateSchema:!1,allErrors:!0});return qr(r),r}var er=class{_ajv;_ajvDraft7;_ajv2019;_userAjv;constructor(e){
this._userAjv=e!==void 0,this._ajv=e}get ajv(){return this._ajv??=yt(Po.Ajv2020)}_engineFor(e){if(this._userAjv)return this.ajv;const r=(0,t.t)(e,"pass a pre-co\
nfigured Ajv instance to AjvJsonSchemaValidator(ajv) to validate other dialects.");return r==="2020-12"?this.ajv:r==="2019-09"?this._ajv2019??=yt(bo.Ajv2019):this.
_ajvDraft7??=yt(Pn.Ajv)}getValidator(e){const r=this._engineFor(e),o="$id"in e&&typeof e.$id=="string"?r.getSchema(e.$id)??r.compile(e):r.compile(e);return s=>o(
s)?{valid:!0,data:s,errorMessage:void 0}:{valid:!1,data:void 0,errorMessage:r.errorsText(o.errors)}}};const fa=Pn.Ajv;let pr;pr=globalThis.crypto?.webcrypto??globalThis.
crypto??Promise.resolve().then(U.t.bind(U,77598,19)).then(e=>e.webcrypto);async function Ar(e){return(await pr).getRandomValues(new Uint8Array(e))}async function Lr(e){
const r="abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~",o=Math.pow(2,8)-Math.pow(2,8)%r.length;let s="";for(;s.length<e;){const i=await Ar(
e-s.length);for(const l of i)l<o&&(s+=r[l%r.length])}return s}async function Yr(e){return await Lr(e)}async function zr(e){const r=await(await pr).subtle.digest(
"SHA-256",new TextEncoder().encode(e));return btoa(String.fromCharCode(...new Uint8Array(r))).replace(/\//g,"_").replace(/\+/g,"-").replace(/=/g,"")}async function $o(e){
if(e||(e=43),e<43||e>128)throw"Expected a length between 43 and 128. Received ".concat(e,".");const r=await Yr(e),o=await zr(r);return{code_verifier:r,code_challenge:o}}
async function wo(e,r){return await zr(e)===r}var tr=class extends Error{static{Object.defineProperty(this,"mcpBrand",{value:"mcp.OAuthClientFlowError"})}static[Symbol.
hasInstance](e){return(0,_.Zt)(this,e)}static isInstance(e){if(typeof this!="function")throw new TypeError("isInstance must be called on the class (e.g. `SdkErr\
or.isInstance(value)`); for callbacks use `v => SdkError.isInstance(v)`");return(0,_.Zt)(this,e)}constructor(e){super(e),this.name=new.target.name,(0,_.Qt)(this,
new.target)}},gr=class extends tr{static{Object.defineProperty(this,"mcpBrand",{value:"mcp.IssuerMismatchError"})}kind;expected;received;constructor(e,r,o){super(
"Issuer mismatch in ".concat(e==="metadata"?"authorization server metadata (RFC 8414 \xA73.3)":"authorization response (RFC 9207)",": expected ").concat(JSON.stringify(
r),", received ").concat(JSON.stringify(o))),this.kind=e,this.expected=r,this.received=o}},Eo=class extends tr{static{Object.defineProperty(this,"mcpBrand",{value:"\
mcp.RegistrationRejectedError"})}status;body;submittedMetadata;constructor(e){super("Dynamic Client Registration rejected (HTTP ".concat(e.status,"): ").concat(
e.body)),this.status=e.status,this.body=e.body,this.submittedMetadata=e.submittedMetadata}},Rn=class extends tr{static{Object.defineProperty(this,"mcpBrand",{value:"\
mcp.InsecureTokenEndpointError"})}tokenEndpoint;constructor(e){super("Refusing to send credentials to non-https token endpoint '".concat(e,"'. OAuth token reque\
sts MUST use TLS (localhost / *.localhost / 127.0.0.1 / ::1 are exempt).")),this.tokenEndpoint=e}},rr=class extends tr{static{Object.defineProperty(this,"mcpBra\
nd",{value:"mcp.AuthorizationServerMismatchError"})}constructor(e,r){super("Authorization server mismatch: credentials are bound to ".concat(JSON.stringify(e),"\
 but this call resolved ").concat(JSON.stringify(r),"; refusing to present them to a different authorization server")),this.recordedIssuer=e,this.currentIssuer=
r}},ri=class extends tr{static{Object.defineProperty(this,"mcpBrand",{value:"mcp.InsufficientScopeError"})}requiredScope;resourceMetadataUrl;errorDescription;constructor(e){
super("Insufficient scope".concat(e.requiredScope?': required "'.concat(e.requiredScope,'"'):"")),this.requiredScope=e.requiredScope,this.resourceMetadataUrl=e.
resourceMetadataUrl,this.errorDescription=e.errorDescription}};function It(e,r,o){if(e)return typeof e.issuer!="string"?(o?.canPersistStamp!==!1&&guardLogger(o?.
logger).warn?.("[mcp-sdk] SEP-2352: stored OAuth credential has no 'issuer' stamp (pre-upgrade storage or provider not round-tripping the value). SEP-2352 isola\
tion is inactive for this read; ensure your provider round-trips the issuer field."),e.issuer===void 0?e:{...null,...e,issuer:void 0}):Dt(e.issuer,r)?e:void 0}function Dt(e,r){
return e===r||e.endsWith("/")&&e.slice(0,-1)===r||r.endsWith("/")&&r.slice(0,-1)===e}function pa(e){if(e==null)return!1;const r=e;return typeof r.tokens=="funct\
ion"&&typeof r.clientInformation=="function"}async function ga(e,r,o){const{resourceMetadataUrl:s,scope:i}=Mo(r.response);if(await jo(e,{serverUrl:r.serverUrl,resourceMetadataUrl:s,
scope:i,fetchFn:r.fetchFn,...o})!=="AUTHORIZED")throw new Ut}function To(e,r){return{token:async()=>(await e.tokens())?.access_token,onUnauthorized:async o=>ga(
e,o,r)}}var Ut=class extends Error{static{Object.defineProperty(this,"mcpBrand",{value:"mcp.UnauthorizedError"})}static[Symbol.hasInstance](e){return(0,_.Zt)(this,
e)}static isInstance(e){if(typeof this!="function")throw new TypeError("isInstance must be called on the class (e.g. `SdkError.isInstance(value)`); for callback\
s use `v => SdkError.isInstance(v)`");return(0,_.Zt)(this,e)}constructor(e){super(e??"Unauthorized"),this.name="UnauthorizedError",(0,_.Qt)(this,new.target)}};function kt(e){
return e?.authorization_response_iss_parameter_supported===!0}function nr({iss:e,expectedIssuer:r,issParameterSupported:o}){if(r!==void 0){if(e===void 0){if(o)throw new gr(
"authorization_response",r,void 0);return}if(e!==r)throw new gr("authorization_response",r,e)}}function _a(...e){const r=new Set;for(const o of e)if(o)for(const s of o.
split(/\s+/))s&&r.add(s);return r.size>0?[...r].join(" "):void 0}function $n(e,r){if(!e)return!1;const o=new Set((r??"").split(/\s+/).filter(Boolean));for(const s of e.
split(/\s+/))if(s&&!o.has(s))return!0;return!1}async function _r(e,r,o,s,i){if(typeof e=="string")return{authorizationCode:e,iss:r};const l=e.get("iss")??void 0,
m=e.get("code");if(m)return{authorizationCode:m,iss:l};let g=(await o.discoveryState?.())?.authorizationServerMetadata;if(!g)try{g=(await Mn(s,i)).authorizationServerMetadata}catch{
g=void 0}if(!g)throw new Ut("Authorization callback failed and the issuer could not be verified");nr({iss:l,expectedIssuer:g.issuer,issParameterSupported:kt(g)});
const d=e.get("error");throw d?new OAuthError(d,e.get("error_description")??d,e.get("error_uri")??void 0):new Ut("Authorization callback contained neither `code\
` nor `error`")}function wn(e){return["client_secret_basic","client_secret_post","none"].includes(e)}const bt="code",Pt="S256";function or(e,r){const o=e.client_secret!==
void 0;return"token_endpoint_auth_method"in e&&e.token_endpoint_auth_method&&wn(e.token_endpoint_auth_method)&&(r.length===0||r.includes(e.token_endpoint_auth_method))?
e.token_endpoint_auth_method:r.length===0?o?"client_secret_basic":"none":o&&r.includes("client_secret_basic")?"client_secret_basic":o&&r.includes("client_secret\
_post")?"client_secret_post":r.includes("none")?"none":o?"client_secret_post":"none"}function En(e,r,o,s){const{client_id:i,client_secret:l}=r;switch(e){case"cl\
ient_secret_basic":Co(i,l,o);return;case"client_secret_post":Dr(i,l,s);return;case"none":Tn(i,s);return;default:throw new Error("Unsupported client authenticati\
on method: ".concat(e))}}function Co(e,r,o){if(!r)throw new Error("client_secret_basic authentication requires a client_secret");const s=btoa("".concat(e,":").concat(
r));o.set("Authorization","Basic ".concat(s))}function Dr(e,r,o){o.set("client_id",e),r&&o.set("client_secret",r)}function Tn(e,r){r.set("client_id",e)}function ar(e){
return e==="localhost"||e.endsWith(".localhost")||e==="127.0.0.1"||e==="[::1]"||e==="::1"}function Io(e){const r=new URL(String(e));if(r.protocol!=="https:"&&!ar(
r.hostname))throw new Rn(r.href);return r}function ko(e){for(const r of e??[]){let o;try{o=new URL(r)}catch{continue}if(o.protocol!=="http:"&&o.protocol!=="http\
s:"||ar(o.hostname))return"native"}return"web"}function Cn(e){const r=e.clientMetadata;return{...null,...r,grant_types:r.grant_types??(e.redirectUrl===void 0?void 0:["a\
uthorization_code","refresh_token"]),application_type:r.application_type??ko(r.redirect_uris)}}async function In(e){const r=e instanceof Response?e.status:void 0,
o=e instanceof Response?await e.text():e;try{const s=OAuthErrorResponseSchema.parse(JSON.parse(o));return OAuthError.fromResponse(s)}catch(s){const i="".concat(
r?"HTTP ".concat(r,": "):"","Invalid OAuth error response: ").concat(s,". Raw body: ").concat(o);return new OAuthError(OAuthErrorCode.ServerError,i)}}function kn(e,r,o){
const s=e.invalidateCredentials===void 0?"retrying authorization without discarding the stored ".concat(o," (provider implements no invalidateCredentials())"):"\
invalidating the stored ".concat(o," and retrying authorization");guardLogger(e.sdkLogger).warn?.("[mcp-sdk] OAuth ".concat(JSON.stringify(r.code)," \u2014 ").concat(
s,". Cause: ").concat(JSON.stringify(r.message)))}async function jo(e,r){try{return await Ur(e,r)}catch(o){if(o instanceof OAuthError){if(o.code===OAuthErrorCode.
InvalidClient||o.code===OAuthErrorCode.UnauthorizedClient)return kn(e,o,"client credentials and tokens"),await e.invalidateCredentials?.("client"),await e.invalidateCredentials?.(
"tokens"),await Ur(e,r);if(o.code===OAuthErrorCode.InvalidGrant||o.code===OAuthErrorCode.InvalidDpopProof)return kn(e,o,"tokens"),await e.invalidateCredentials?.(
"tokens"),await Ur(e,r)}throw o}}function Oo(e){const{requestedScope:r,resourceMetadata:o,authServerMetadata:s,clientMetadata:i}=e;let l=r||o?.scopes_supported?.
join(" ")||i.scope;return l&&s?.scopes_supported?.includes("offline_access")&&!l.split(" ").includes("offline_access")&&i.grant_types?.includes("refresh_token")&&
(l="".concat(l," offline_access")),l}async function Ur(e,{serverUrl:r,authorizationCode:o,iss:s,scope:i,resourceMetadataUrl:l,fetchFn:m,skipIssuerMetadataValidation:g,
forceReauthorization:d}){const p=guardLogger(e.sdkLogger),y=Cn(e),R=await e.discoveryState?.();let k,L,j,z,O=l;if(!O&&R?.resourceMetadataUrl&&(O=new URL(R.resourceMetadataUrl)),
R?.authorizationServerUrl){if(L=R.authorizationServerUrl,k=R.resourceMetadata,j=R.authorizationServerMetadata??await Hr(L,{fetchFn:m,skipIssuerValidation:g}),!k)
try{k=await qo(r,{resourceMetadataUrl:O},m)}catch(me){if(me instanceof TypeError)throw me}(j!==R.authorizationServerMetadata||k!==R.resourceMetadata)&&await e.saveDiscoveryState?.(
{authorizationServerUrl:String(L),resourceMetadataUrl:O?.toString(),resourceMetadata:k,authorizationServerMetadata:j})}else{const me=await Mn(r,{resourceMetadataUrl:O,
fetchFn:m,skipIssuerMetadataValidation:g});L=me.authorizationServerUrl,j=me.authorizationServerMetadata,k=me.resourceMetadata,z={authorizationServerUrl:String(L),
resourceMetadataUrl:O?.toString(),resourceMetadata:k,authorizationServerMetadata:j}}const v=j?.issuer??String(L),N={issuer:v};if(await e.saveAuthorizationServerUrl?.(
v),o!==void 0){const me=R?.authorizationServerMetadata?.issuer??R?.authorizationServerUrl;if(me===void 0){if(e.saveDiscoveryState!==void 0)throw new rr("discove\
ryState was not available on the callback leg; ensure your provider persists discoveryState alongside codeVerifier",v);p.warn?.("[mcp-sdk] OAuthClientProvider d\
oes not implement saveDiscoveryState()/discoveryState(); the SEP-2352 callback-leg authorization-server binding cannot be checked. Implement discoveryState (per\
sist alongside codeVerifier) \u2014 see docs/migration/upgrade-to-v2.md \xA7SEP-2352.")}else if(!Dt(me,v))throw new rr(me,v)}z&&await e.saveDiscoveryState?.(z);
const E=await Sa(r,e,k),C=E&&k&&!e.validateResourceURL?k.resource:E;C&&await e.saveResourceUrl?.(Fr(C));const F=Oo({requestedScope:i,resourceMetadata:k,authServerMetadata:j,
clientMetadata:e.clientMetadata}),I=await Promise.resolve(e.clientInformation(N));let S=It(I,v,{canPersistStamp:e.saveClientInformation!==void 0,logger:p});if(S===
void 0&&I?.issuer&&e.saveClientInformation===void 0)throw new rr(I.issuer,v);if(S&&S.issuer===void 0&&(S={...null,...S,issuer:v},await e.saveClientInformation?.(S,N)),!S){
if(o!==void 0)throw new Error("Existing OAuth client information is required when exchanging an authorization code");const me=j?.client_id_metadata_document_supported===
!0,fe=e.clientMetadataUrl;if(fe&&!jn(fe))throw new OAuthError(OAuthErrorCode.InvalidClientMetadata,"clientMetadataUrl must be a valid HTTPS URL with a non-root \
pathname, got: ".concat(fe));if(me&&fe)S={client_id:fe,issuer:v},await e.saveClientInformation?.(S,N);else{if(!e.saveClientInformation)throw new Error("OAuth cl\
ient information must be saveable for dynamic registration");S={...null,...await Pa(L,{metadata:j,clientMetadata:y,scope:F,fetchFn:m}),issuer:v},await e.saveClientInformation(
S,N)}}const Y=!e.redirectUrl;if(o!==void 0||Y){o!==void 0&&nr({iss:s,expectedIssuer:j?.issuer,issParameterSupported:kt(j)});const me=await Nn(e,L,{metadata:j,resource:C,
authorizationCode:o,iss:s,scope:F,fetchFn:m});return await e.saveTokens({...null,...me,issuer:v},N),"AUTHORIZED"}let te=It(await e.tokens(N),v,{logger:p});if(te&&te.issuer===
void 0&&(te={...null,...te,issuer:v},await e.saveTokens(te,N)),te?.refresh_token&&!d){const me=await e.scopeForRefresh?.(te);let fe;try{fe=await Uo(L,{metadata:j,clientInformation:S,
refreshToken:te.refresh_token,scope:me,resource:C,addClientAuthentication:e.addClientAuthentication,dpop:await e.dpop?.(),fetchFn:m})}catch(Te){if(Te instanceof
Rn)throw Te;if(!(Te instanceof OAuthError)||Te.code===OAuthErrorCode.ServerError)p.warn?.("[mcp-sdk] Could not refresh OAuth tokens; falling back to a new autho\
rization request. Cause: ".concat(JSON.stringify(Te instanceof Error?Te.message:String(Te))));else throw Te}if(fe)return await e.saveTokens({...null,...fe,issuer:v},N),
"AUTHORIZED"}const ce=e.state?await e.state():void 0,{authorizationUrl:Q,codeVerifier:ae}=await zo(L,{metadata:j,clientInformation:S,state:ce,redirectUrl:e.redirectUrl,
scope:F,resource:C,skipOfflineAccessConsentPrompt:e.skipOfflineAccessConsentPrompt});return await e.saveCodeVerifier(ae),await e.redirectToAuthorization(Q),"RED\
IRECT"}function va(e){if(e&&!jn(e))throw new OAuthError(OAuthErrorCode.InvalidClientMetadata,"clientMetadataUrl must be a valid HTTPS URL with a non-root pathna\
me, got: ".concat(e))}function jn(e){if(!e)return!1;try{const r=new URL(e);return r.protocol==="https:"&&r.pathname!=="/"}catch{return!1}}async function Sa(e,r,o){
const s=resourceUrlFromServerUrl(e);if(r.validateResourceURL)return await r.validateResourceURL(s,o?.resource);if(o){if(!checkResourceAllowed({requestedResource:s,
configuredResource:o.resource}))throw new Error("Protected resource ".concat(o.resource," does not match expected ").concat(s," (or origin)"));return new URL(o.
resource)}}const On=new Set(["bearer","dpop"]);function Mo(e){const r=e.headers.get("WWW-Authenticate");if(!r)return{};const[o,s]=r.split(" ");if(!o||!On.has(o.
toLowerCase())||!s)return{};const i=Vt(e,"resource_metadata")||void 0;let l;if(i)try{l=new URL(i)}catch{}const m=Vt(e,"scope")||void 0,g=Vt(e,"error")||void 0,d=Vt(
e,"error_description")||void 0;return{resourceMetadataUrl:l,scope:m,error:g,errorDescription:d}}function Vt(e,r){const o=e.headers.get("WWW-Authenticate");if(!o)
return null;const s=new RegExp(String.raw(rh||(rh=P(["",'=(?:"([^"]+)"|([^s,]+))'],["",'=(?:"([^"]+)"|([^\\s,]+))'])),r)),i=o.match(s);if(i){const l=i[1]||i[2];
if(l)return l}return null}function No(e){const r=e.headers.get("WWW-Authenticate");if(!r)return;const[o,s]=r.split(" ");if(o?.toLowerCase()!=="bearer"||!s)return;
const i=/resource_metadata="([^"]*)"/.exec(r);if(!(!i||!i[1]))try{return new URL(i[1])}catch{return}}async function Vr(e){const r=await e.json();return typeof r==
"object"&&r!==null&&Reflect.deleteProperty(r,"__proto__"),r}async function qo(e,r,o=fetch){const s=await Lo(e,"oauth-protected-resource",o,{protocolVersion:r?.protocolVersion,
metadataUrl:r?.resourceMetadataUrl});if(!s||s.status===404)throw await s?.text?.().catch(()=>{}),new Error("Resource server does not implement OAuth 2.0 Protect\
ed Resource Metadata.");if(!s.ok)throw await s.text?.().catch(()=>{}),new Error("HTTP ".concat(s.status," trying to load well-known OAuth protected resource met\
adata."));return OAuthProtectedResourceMetadataSchema.parse(await Vr(s))}async function vr(e,r,o=fetch){const s=fetchWithinOrigin(o);try{return await s(e,{headers:r})}catch(i){
if(!(i instanceof TypeError)||!CORS_IS_POSSIBLE)throw i;if(r)try{return await s(e,{})}catch(l){if(!(l instanceof TypeError))throw l;return}return}}function ya(e,r="",o={}){
return r.endsWith("/")&&(r=r.slice(0,-1)),o.prependPathname?"".concat(r,"/.well-known/").concat(e):"/.well-known/".concat(e).concat(r)}async function Ao(e,r,o=fetch){
return await vr(e,{"MCP-Protocol-Version":r},o)}function ba(e,r){return e?r==="/"?!1:!e.ok&&e.status<500||e.status===502:!0}async function Lo(e,r,o,s){const i=new URL(
e),l=s?.protocolVersion??LATEST_PROTOCOL_VERSION;let m;if(s?.metadataUrl)m=new URL(s.metadataUrl);else{const d=ya(r,i.pathname);m=new URL(d,s?.metadataServerUrl??
i),m.search=i.search}let g=await Ao(m,l,o);return!s?.metadataUrl&&ba(g,i.pathname)&&(g=await Ao(new URL("/.well-known/".concat(r),i),l,o)),g}async function Ts(e,{
authorizationServerUrl:r,protocolVersion:o}={},s=fetch){typeof e=="string"&&(e=new URL(e)),r||(r=e),typeof r=="string"&&(r=new URL(r)),o??=LATEST_PROTOCOL_VERSION;
const i=await Lo(r,"oauth-authorization-server",s,{protocolVersion:o,metadataServerUrl:r});if(!i||i.status===404){await i?.text?.().catch(()=>{});return}if(!i.ok)
throw await i.text?.().catch(()=>{}),new Error("HTTP ".concat(i.status," trying to load well-known OAuth metadata"));return OAuthMetadataSchema.parse(await Vr(i))}
function Yo(e){const r=typeof e=="string"?new URL(e):e,o=r.pathname!=="/",s=[];if(!o)return s.push({url:new URL("/.well-known/oauth-authorization-server",r.origin),
type:"oauth"},{url:new URL("/.well-known/openid-configuration",r.origin),type:"oidc"}),s;let i=r.pathname;return i.endsWith("/")&&(i=i.slice(0,-1)),s.push({url:new URL(
"/.well-known/oauth-authorization-server".concat(i),r.origin),type:"oauth"},{url:new URL("/.well-known/openid-configuration".concat(i),r.origin),type:"oidc"},{url:new URL(
"".concat(i,"/.well-known/openid-configuration"),r.origin),type:"oidc"}),s}async function Hr(e,{fetchFn:r=fetch,protocolVersion:o=LATEST_PROTOCOL_VERSION,skipIssuerValidation:s=!1}={}){
const i={"MCP-Protocol-Version":o,Accept:"application/json"},l=Yo(e);for(const{url:m,type:g}of l){const d=await vr(m,i,r);if(!d)continue;if(!d.ok){if(await d.text?.().
catch(()=>{}),d.status<500||d.status===502)continue;throw new Error("HTTP ".concat(d.status," trying to load ").concat(g==="oauth"?"OAuth":"OpenID provider"," m\
etadata from ").concat(m))}const p=g==="oauth"?OAuthMetadataSchema.parse(await Vr(d)):OpenIdProviderDiscoveryMetadataSchema.parse(await Vr(d));if(!s){const y=typeof e==
"string"?e:e.href;if(!(p.issuer===y||y.endsWith("/")&&p.issuer===y.slice(0,-1)))throw new gr("metadata",y,p.issuer)}return p}}async function Mn(e,r){let o,s;try{
o=await qo(e,{resourceMetadataUrl:r?.resourceMetadataUrl},r?.fetchFn),o.authorization_servers&&o.authorization_servers.length>0&&(s=o.authorization_servers[0])}catch(l){
if(l instanceof TypeError)throw l}s||(s=String(new URL("/",e)));const i=await Hr(s,{fetchFn:r?.fetchFn,skipIssuerValidation:r?.skipIssuerMetadataValidation});return{
authorizationServerUrl:s,authorizationServerMetadata:i,resourceMetadata:o}}function Fr(e){return typeof e=="string"?e:e.href}async function zo(e,{metadata:r,clientInformation:o,
redirectUrl:s,scope:i,state:l,resource:m,skipOfflineAccessConsentPrompt:g}){let d;if(r){if(d=new URL(r.authorization_endpoint),!r.response_types_supported.includes(
bt))throw new Error("Incompatible auth server: does not support response type ".concat(bt));if(r.code_challenge_methods_supported&&!r.code_challenge_methods_supported.
includes(Pt))throw new Error("Incompatible auth server: does not support code challenge method ".concat(Pt))}else d=new URL("/authorize",e);const p=await pkceChallenge(),
y=p.code_verifier,R=p.code_challenge;return d.searchParams.set("response_type",bt),d.searchParams.set("client_id",o.client_id),d.searchParams.set("code_challeng\
e",R),d.searchParams.set("code_challenge_method",Pt),d.searchParams.set("redirect_uri",String(s)),l&&d.searchParams.set("state",l),i&&d.searchParams.set("scope",
i),!g&&i?.split(" ").includes("offline_access")&&d.searchParams.set("prompt","consent"),m&&d.searchParams.set("resource",Fr(m)),{authorizationUrl:d,codeVerifier:y}}
function Do(e,r,o){return new URLSearchParams({grant_type:"authorization_code",code:e,code_verifier:r,redirect_uri:String(o)})}async function Kr(e,{metadata:r,tokenRequestParams:o,
clientInformation:s,addClientAuthentication:i,resource:l,dpop:m,fetchFn:g}){const d=Io(r?.token_endpoint??new URL("/token",e)),p=new Headers({"Content-Type":"ap\
plication/x-www-form-urlencoded",Accept:"application/json"});l&&o.set("resource",Fr(l)),!i&&s&&En(or(s,r?.token_endpoint_auth_methods_supported??[]),s,p,o);const y=async()=>{
const L=new Headers(p);return i&&await i(L,o,d,r),m&&L.set("DPoP",await m.buildProof({htm:"POST",htu:d})),fetchWithinOrigin(g??fetch)(d,{method:"POST",headers:L,
body:o})};let R=await y();if(m&&R.status===400&&(await R.clone().json().catch(()=>{}))?.error===OAuthErrorCode.UseDpopNonce&&(m.observeNonce(R,d),R=await y()),m?.
observeNonce(R,d),!R.ok)throw await In(R);const k=await R.json();try{return OAuthTokensSchema.parse(withoutIssuer(k))}catch(L){throw typeof k=="object"&&k!==null&&
"error"in k?await In(JSON.stringify(k)):L}}async function jt(e,{metadata:r,clientInformation:o,authorizationCode:s,iss:i,codeVerifier:l,redirectUri:m,resource:g,
addClientAuthentication:d,dpop:p,fetchFn:y}){return nr({iss:i,expectedIssuer:r?.issuer,issParameterSupported:kt(r)}),Kr(e,{metadata:r,tokenRequestParams:Do(s,l,
m),clientInformation:o,addClientAuthentication:d,resource:g,dpop:p,fetchFn:y})}async function Uo(e,{metadata:r,clientInformation:o,refreshToken:s,scope:i,resource:l,
addClientAuthentication:m,dpop:g,fetchFn:d}){const p=new URLSearchParams({grant_type:"refresh_token",refresh_token:s});i&&p.set("scope",i);const y=await Kr(e,{metadata:r,
tokenRequestParams:p,clientInformation:o,addClientAuthentication:m,resource:l,dpop:g,fetchFn:d});return{refresh_token:s,...y,...i&&!y.scope&&{scope:i}}}async function Nn(e,r,{
metadata:o,resource:s,authorizationCode:i,iss:l,scope:m,fetchFn:g}={}){i!==void 0&&nr({iss:l,expectedIssuer:o?.issuer,issParameterSupported:kt(o)});const d=o?.issuer??
String(r),p=async()=>{const L=await e.clientInformation({issuer:d}),j=It(L,d,{canPersistStamp:!1});if(L&&j===void 0)throw new rr(String(L.issuer),d);return j};let y=await p();
const R=m??e.clientMetadata.scope;let k;if(e.prepareTokenRequest&&(k=await e.prepareTokenRequest(R)),!k){if(!i)throw new Error("Either provider.prepareTokenRequ\
est() or authorizationCode is required");if(!e.redirectUrl)throw new Error("redirectUrl is required for authorization_code flow");k=Do(i,await e.codeVerifier(),
e.redirectUrl)}return y??=await p(),Kr(r,{metadata:o,tokenRequestParams:k,clientInformation:y,addClientAuthentication:e.addClientAuthentication,resource:s,dpop:await e.
dpop?.(),fetchFn:g})}async function Pa(e,{metadata:r,clientMetadata:o,scope:s,fetchFn:i}){let l;if(r){if(!r.registration_endpoint)throw new Error("Incompatible \
auth server: does not support dynamic client registration");l=new URL(r.registration_endpoint)}else l=new URL("/register",e);const m={...null,...o,...s===void 0?{}:{scope:s}},
g=await fetchWithinOrigin(i??fetch)(l,{method:"POST",headers:{"Content-Type":"application/json"},body:JSON.stringify(m)});if(!g.ok)throw new Eo({status:g.status,
body:await g.text(),submittedMetadata:m});return OAuthClientInformationFullSchema.parse(withoutIssuer(await g.json()))}const Vo=Symbol.for("mcp.tokenTracker");function Cs(e,r){
let o={first:!0},s;const i={epoch:()=>o,async read(){const l=await r();return s!==void 0&&s.token!==l&&(o={first:!1}),s={token:l},{token:l,epoch:o}}};return Object.
defineProperty(e,Vo,{value:i,configurable:!0}),i}function qn(e){return e?.[Vo]}function Ra(e,r){return new Promise(o=>{const s=m=>{clearTimeout(l),r?.signal?.removeEventListener(
"abort",i),o(m)},i=()=>s(),l=setTimeout(i,r?.timeout??_.x);r?.signal?.addEventListener("abort",i),r?.signal?.aborted?i():e.read().then(({epoch:m})=>s(m),i)})}function $a(e,r,o){
(0,_.tt)(e,r,o,s=>e.registerCapabilities(s),(s,i)=>Ho(e,s,i))}function Ho(e,r,o){return{client:e,capability(s){(0,_.it)(e,r,s,i=>e.registerCapabilities(i))},require(s){
(0,_.nt)("client",o,r,s)},use(s,i){(0,_.T)(e,s,i)},setRequestHandler(s,i,l){(0,_.rt)(e,r,s,i,l)},acceptResultType(s,i){e.acceptResultType(s,i)}}}let Is;function Fo(){
return Is??=(0,_.p)("@modelcontextprotocol/client")}const An=new Set(["tools/list","prompts/list","resources/list","resources/templates/list","server/discover"]);
var wa=class{_entries=new Map;_maxEntries;_stamp=0;_cappedSize=0;constructor(e){this._maxEntries=e?.maxEntries??512}get size(){return this._entries.size}get(e){
return this._entries.get(Ln(e))}set(e,r){const o=Ln(e),s=An.has(e.method),i=!this._entries.has(o);if(!s&&i&&this._maxEntries>0&&this._cappedSize>=this._maxEntries){
for(const m of this._entries.keys())if(!An.has(m.slice(0,m.indexOf("\0")))){this._entries.delete(m),this._cappedSize--;break}}const l=++this._stamp;return this.
_entries.set(o,{...null,...r,stamp:l}),i&&!s&&this._cappedSize++,l}delete(e){this._entries.delete(Ln(e))&&!An.has(e.method)&&this._cappedSize--}evict(e){const r="".concat(
e,"\0"),o=An.has(e);for(const s of this._entries.keys())s.startsWith(r)&&(this._entries.delete(s),o||this._cappedSize--)}clear(){this._entries.clear(),this._cappedSize=
0}};function Ln(e){return"".concat(e.method,"\0").concat(JSON.stringify([e.partition??"",e.params??""]))}function sr(e,r){return r===void 0?e:"".concat(e,"\0").
concat(r)}const Ea=864e5;var xr=class{_evictionGeneration=new Map;_toolIndex;_toolOutputValidatorIndex;_serverIdentity="";_fetchedIn=new Map;constructor(e,r,o=()=>{},s="",i=Date.
now){this._store=e,this._isUserSupplied=r,this._reportError=o,this._cachePartition=s,this._now=i}now(){return this._now()}setServerIdentity(e){this._serverIdentity=
e}_partitionFor(e){return JSON.stringify([this._serverIdentity,e==="public"?"":this._cachePartition])}async _probe(e,r){const o={method:e,params:r??""},s=this._partitionFor(
"private"),i=await this._store.get({...null,...o,partition:s});if(i!==void 0)return i;const l=this._partitionFor("public");if(l===s)return;const m=await this._store.get(
{...null,...o,partition:l});return m?.scope==="public"?m:void 0}async evict(e){this._evictionGeneration.set(e,(this._evictionGeneration.get(e)??0)+1),await this._deleteBoth(
e,"")}async _deleteBoth(e,r){const o=this._partitionFor("private"),s=this._partitionFor("public");try{await this._store.delete({method:e,params:r,partition:o})}catch(i){
this._reportError(i)}if(s!==o)try{await this._store.delete({method:e,params:r,partition:s})}catch(i){this._reportError(i)}}async evictKey(e,r){const o=sr(e,r),s=this.
_evictionGeneration.get(o);s!==void 0&&this._evictionGeneration.set(o,s+1),await this._deleteBoth(e,r)}captureGeneration(e,r){const o=sr(e,r),s=this._evictionGeneration.
get(o)??0;return this._evictionGeneration.set(o,s),s}async write(e,r,o,s,i){if((this._evictionGeneration.get(sr(e,s?.params))??0)!==o)return;const l=s?.params??
"",m=this._partitionFor("private"),g=this._partitionFor("public"),d=(s?.scope??"private")==="public"?g:m;try{const p=await this._store.set({method:e,params:l,partition:d},
{value:Fe(r),expiresAt:s?.expiresAt,scope:s?.scope});i!==void 0&&this._fetchedIn.set(sr(e,l),{stamp:p,epoch:i})}catch(p){this._reportError(p)}if(g!==m)try{await this.
_store.delete({method:e,params:l,partition:d===m?g:m})}catch(p){this._reportError(p)}}async read(e,r,o){const s=await this._probe(e,r);if(!(s?.expiresAt===void 0||
!(s.expiresAt>this.now()))){if(s.scope!=="public"&&this._cachePartition===""&&o!==void 0){const i=this._fetchedIn.get(sr(e,r??"")),l=await o();if(!(i?.stamp===s.
stamp?i?.epoch===l:l?.first))return}try{const i=JSON.parse(s.value);if(typeof i!="object"||i===null||Array.isArray(i))throw new TypeError("cached document is no\
t an object");return{value:i}}catch(i){this._reportError(i),await this._deleteBoth(e,r??"");return}}}resetForReconnect(){this._isUserSupplied||this._store.clear(),
this._evictionGeneration.clear(),this._fetchedIn.clear(),this._toolIndex=void 0,this._toolOutputValidatorIndex=void 0,this._serverIdentity=""}async toolDefinition(e){
const r=await this._probe("tools/list");if(r===void 0){this._toolIndex=void 0;return}if(this._toolIndex?.stamp!==r.stamp){const o=this._decodeListTools(r),s=new Map;
if(o!==void 0)for(const i of o.tools)s.set(i.name,i);this._toolIndex={stamp:r.stamp,byName:s}}return this._toolIndex.byName.get(e)}async outputValidator(e,r){const o=await this.
_probe("tools/list");if(o===void 0){this._toolOutputValidatorIndex=void 0;return}if(this._toolOutputValidatorIndex?.stamp!==o.stamp){const s=this._decodeListTools(
o)??{tools:[]},i=new Map;for(const l of s.tools){const m=r(l);m!==void 0&&i.set(l.name,m)}this._toolOutputValidatorIndex={stamp:o.stamp,byName:i}}return this._toolOutputValidatorIndex.
byName.get(e)}_decodeListTools(e){try{const r=JSON.parse(e.value);if(!Array.isArray(r?.tools)||!r.tools.every(o=>o!==null&&typeof o=="object"))throw new TypeError(
"cached tools/list document has a malformed tools array");return r}catch(r){this._reportError(r);return}}};function Fe(e){let r;try{r=JSON.stringify(e)}catch(o){
throw new TypeError("cache value is not JSON-serializable: ".concat(o instanceof Error?o.message:String(o)))}if(typeof r!="string")throw new TypeError("cache va\
lue is not JSON-serializable: it has no JSON representation");return r}const dt=Symbol.for("mcp.authSeamEscape");function Ko(e){if(typeof e=="object"&&e!==null||
typeof e=="function")try{Object.defineProperty(e,dt,{value:!0,configurable:!0})}catch{}return e}function Ta(e){return(typeof e=="object"&&e!==null||typeof e=="f\
unction")&&e[dt]===!0}const Ot=-32022,Gr=new Set([-32001,-32020,-32021]);function Br(e,r){switch(e.kind){case"result":return Ht(e.result,r);case"rpc-error":return Jr(
e,r);case"http-error":return xo(e,r);case"network-error":return ks(e.error,r);case"unusable-reply":return{kind:"error",error:new _.Kt(_.qt.EraNegotiationFailed,
"Version negotiation probe failed: the server answered with an unusable reply (".concat(js(e.error),")"),{cause:e.error},{cause:e.error})};case"auth-required":return{
kind:"error",error:e.error};case"closed":return r.transportKind==="stdio"?{kind:"legacy"}:ks(new Error("Connection closed during the version negotiation probe"),
r);case"timeout":return r.transportKind==="stdio"?{kind:"legacy"}:{kind:"error",error:new _.Kt(_.qt.RequestTimeout,"Version negotiation probe timed out after ".
concat(e.timeoutMs,"ms"),{timeout:e.timeoutMs})}}}function Ht(e,r){const o=(0,_.ot)(_.at).validateResult("server/discover",e);if(!o.ok)return{kind:"legacy"};const s=o.
value.supportedVersions,i=r.clientModernVersions.find(l=>s.includes(l));return i!==void 0?{kind:"modern",version:i,discover:o.value}:r.fallbackAvailable?{kind:"\
legacy"}:{kind:"error",error:new _.ut({supported:[...s],requested:r.requestedVersion})}}function Jr(e,r){const{code:o,message:s,data:i}=e;if(o===Ot){const l=gi(
i);if(l===void 0)return{kind:"legacy"};const m=new _.ut({supported:l,requested:oi(i)??r.requestedVersion},s),g=(0,_.gt)(l),d=r.clientModernVersions.find(p=>g.includes(
p));return d!==void 0?{kind:"corrective",version:d,error:m}:g.length>0?{kind:"error",error:m}:r.fallbackAvailable?{kind:"legacy"}:{kind:"error",error:m}}return Gr.
has(o)?{kind:"legacy"}:{kind:"legacy"}}function xo(e,r){if(e.status===401||e.status===403){const s=e.status===403;return{kind:"error",error:new _.Jt(s?_.qt.ClientHttpForbidden:
_.qt.ClientHttpAuthentication,"Version negotiation failed: ".concat(s?"the server denied access (HTTP 403)":"the server requires authorization (HTTP 401)"),{status:e.
status,statusText:e.statusText,text:e.body})}}if(e.status>=500)return{kind:"error",error:new _.Jt(_.qt.EraNegotiationFailed,"Version negotiation failed: the ser\
ver answered the probe with HTTP ".concat(e.status),{status:e.status,statusText:e.statusText,text:e.body})};const o=ai(e.body);return o!==void 0?Jr(o,r):{kind:"\
legacy"}}function ks(e,r){return r.environment==="browser"&&ni(e)?{kind:"legacy"}:{kind:"error",error:new _.Kt(_.qt.EraNegotiationFailed,"Version negotiation pr\
obe failed: ".concat(js(e)),{cause:e},{cause:e})}}function ni(e){return e instanceof TypeError||e instanceof Error&&e.name==="TypeError"}function js(e){return e instanceof
Error?e.message:String(e)}function gi(e){if(typeof e!="object"||e===null)return;const r=e.supported;if(!(!Array.isArray(r)||r.length===0||!r.every(o=>typeof o==
"string")))return r}function oi(e){if(typeof e!="object"||e===null)return;const r=e.requested;return typeof r=="string"?r:void 0}function ai(e){if(e===void 0||e===
"")return;let r;try{r=JSON.parse(e)}catch{return}if(typeof r!="object"||r===null)return;const o=r.error;if(typeof o!="object"||o===null)return;const{code:s,message:i,
data:l}=o;if(typeof s=="number")return{code:s,message:typeof i=="string"?i:"",data:l}}const si="legacy";function ii(e,r){const o=e?.mode??si;if(o==="legacy")return{
kind:"legacy"};const s=e?.probe??{};if(typeof o=="object"){if(!(0,_.mt)(o.pin))throw new TypeError("versionNegotiation: { pin: '".concat(o.pin,"' } is not a mod\
ern protocol revision \u2014 pinning is for 2026-07-28 and later; omit versionNegotiation (or use mode: 'legacy') for 2025-era servers."));return{kind:"pin",version:o.
pin,probe:s}}const i=r?(0,_.gt)(r):[];return{kind:"auto",modernVersions:i.length>0?i:[..._.pt],fallbackAvailable:r?(0,_.ht)(r).length>0:!0,probe:s}}function Ca(){
const e=globalThis;return e.window!==void 0&&e.document!==void 0?"browser":"node"}function Yn(e){return"stderr"in e&&"pid"in e?"stdio":"http"}var ci=class ah{_pending;_probeCounter=0;_savedOnMessage;_savedOnError;_savedOnClose;_closeDelivered=!1;constructor(r){
this._transport=r,this._savedOnMessage=r.onmessage,this._savedOnError=r.onerror,this._savedOnClose=r.onclose}static async open(r){const o=new ah(r);r.onmessage=
s=>{const i=o._pending;if(i!==void 0&&((0,_.K)(s)||(0,_.H)(s))&&s.id===i.id){o._pending=void 0,(0,_.K)(s)?i.resolve({kind:"response",result:s.result}):i.resolve(
{kind:"response",error:s.error});return}},r.onerror=s=>{o._savedOnError?.(s)},r.onclose=()=>{const s=o._pending;s!==void 0&&(o._pending=void 0,s.resolve({kind:"\
closed"})),o._closeDelivered=!0,o._savedOnClose?.()};try{await r.start()}catch(s){throw o.detach(),s}return o}async exchange(r,o){const s="server-discover-probe\
-".concat(++this._probeCounter);return new Promise(i=>{let l=!1;const m=d=>{l||(l=!0,clearTimeout(g),this._pending?.id===s&&(this._pending=void 0),i(d))},g=setTimeout(
()=>m({kind:"timeout"}),o);this._pending={id:s,resolve:m},this._transport.send(r(s)).catch(d=>m({kind:"send-error",error:d}))})}detach(){if(this._pending=void 0,
this._transport.onmessage=this._savedOnMessage,this._transport.onerror=this._savedOnError,this._closeDelivered&&this._savedOnClose!==void 0){const r=this._savedOnClose,
o=this._transport;let s=!1;const i=()=>{if(!s){s=!0;return}r()};o.onclose=i,Ia.set(o,()=>{o.onclose===i&&(o.onclose=r)})}else this._transport.onclose=this._savedOnClose}release(){
this.detach();const r=this._transport,o=r.start;let s=!0;r.start=async function(){if(s){s=!1,r.start=o;return}return o.call(r)}}};const Ia=new WeakMap;function Os(e){
const r=Ia.get(e);Ia.delete(e),r?.()}function ka(e,r,o,s){return{jsonrpc:"2.0",id:e,method:"server/discover",params:{_meta:(0,_.ot)(r).outboundEnvelope({protocolVersion:r,
clientInfo:o,clientCapabilities:s})}}}function Ms(e){return e instanceof _.Kt&&e.code===_.qt.ClientHttpUnexpectedContent?!0:e instanceof Error&&e.name==="Syntax\
Error"}function li(e,r){switch(e.kind){case"response":return e.error===void 0?{kind:"result",result:e.result}:{kind:"rpc-error",...e.error};case"send-error":{const o=e.
error;if(Ta(o)||o instanceof Ut||o instanceof Error&&o.name==="UnauthorizedError")return{kind:"auth-required",error:o};if(o instanceof _.Jt){const s=o.data?.text;
return{kind:"http-error",status:o.data.status,body:typeof s=="string"?s:void 0,statusText:o.data.statusText}}return Ms(o)?{kind:"unusable-reply",error:o}:{kind:"\
network-error",error:o}}case"closed":return{kind:"closed"};case"timeout":return{kind:"timeout",timeoutMs:r}}}async function Ns(e,r){const o=e.probe.timeoutMs??r.
defaultTimeoutMs,s=Math.max(0,e.probe.maxRetries??0),i=e.kind==="pin"?[e.version]:e.modernVersions,l=e.kind==="auto"&&e.fallbackAvailable,m=await ci.open(r.transport),
g=async()=>{let p=i[0],y=!1,R=s;for(;;){const k=await m.exchange(z=>ka(z,p,r.clientInfo,r.capabilities),o);if(k.kind==="timeout"&&R>0){R--;continue}const L=li(k,
o),j=Br(L,{clientModernVersions:i,requestedVersion:p,fallbackAvailable:l,environment:r.environment,transportKind:r.transportKind});switch(j.kind){case"modern":return{
era:"modern",version:j.version,discover:j.discover};case"corrective":if(y)throw j.error;y=!0,p=j.version;continue;case"legacy":{const z=L.kind==="closed"?"the c\
onnection closed during the server/discover probe":void 0;if(e.kind==="pin")throw new _.Kt(_.qt.EraNegotiationFailed,z===void 0?"Version negotiation failed: the\
 server did not offer pinned protocol version ".concat(e.version," via server/discover (no fallback in pin mode)"):"Version negotiation failed: ".concat(z," bef\
ore the server offered pinned protocol version ").concat(e.version," (no fallback in pin mode)"));if(!e.fallbackAvailable)throw new _.Kt(_.qt.EraNegotiationFailed,
z===void 0?"Version negotiation failed: the server gave no modern evidence and this client supports no pre-2026-07-28 protocol version to fall back to":"Version\
 negotiation failed: ".concat(z," and this client supports no pre-2026-07-28 protocol version to fall back to"));if(z!==void 0&&r.disposableProbe!==!0)throw new _.
Kt(_.qt.EraNegotiationFailed,"Version negotiation failed: ".concat(z," (this transport probed in place \u2014 the disposable sibling probe requires the SDK's base St\
dioClientTransport)"));return{era:"legacy"}}case"error":throw j.error}}};let d;try{d=await g()}catch(p){throw m.detach(),p}return m.release(),d}function qs(e){const r=Object.
getPrototypeOf(e);if(r===null||!Object.prototype.hasOwnProperty.call(r,"_dispose"))return;const o=e._serverParams;return typeof o=="object"&&o!==null&&typeof o.
command=="string"?o:void 0}async function ui(e,r,o,s){const i=r.constructor,l=new i({...null,...o,stderr:"ignore"}),m=r.close;let g=!1,d;const p=new Promise((R,k)=>{d=()=>k(
ja())});r.close=async function(){return g=!0,d?.(),m.call(r)};let y;try{const R=Ns(e,{...null,...s,transport:l,transportKind:"stdio",disposableProbe:!0});R.catch(()=>{}),
y=await Promise.race([R,p])}finally{await di(l),r.close=m}if(g)throw ja();return y}function ja(){return new _.Kt(_.qt.EraNegotiationFailed,"Version negotiation \
failed: the transport was closed during the server/discover probe")}async function di(e){try{const r=e._dispose;await(typeof r=="function"?r.call(e):e.close())}catch{}}
function Oa(e){const r=e._meta?.[c.yr];return _.E.Implementation(r)?r:void 0}function zn(e,r){if(!(!e||r===null||typeof r!="object")){if(e.type==="object"&&e.properties&&
typeof e.properties=="object"){const o=r,s=e.properties;for(const i of Object.keys(s)){const l=s[i];o[i]===void 0&&Object.prototype.hasOwnProperty.call(l,"defau\
lt")&&(o[i]=l.default),Object.hasOwn(o,i)&&zn(l,o[i])}}if(Array.isArray(e.anyOf))for(const o of e.anyOf)typeof o!="boolean"&&zn(o,r);if(Array.isArray(e.oneOf))for(const o of e.
oneOf)typeof o!="boolean"&&zn(o,r)}}function Ma(e){if(!e)return{supportsFormMode:!1,supportsUrlMode:!1};const r=e.form!==void 0,o=e.url!==void 0;return{supportsFormMode:r||
!r&&!o,supportsUrlMode:o}}function mi(e){if(typeof e=="object"&&e!==null&&(e.kind==="legacy"&&!("supportedVersions"in e)&&!("discover"in e)||e.kind==="modern"&&
c.j.safeParse(e.discover).success))return e;throw new _.Kt(_.qt.EraNegotiationFailed,"connect({ prior }): unrecognized prior \u2014 expected { kind: 'modern', discov\
er } or { kind: 'legacy' }")}const As={"notifications/tools/list_changed":["tools/list"],"notifications/prompts/list_changed":["prompts/list"],"notifications/re\
sources/list_changed":["resources/list","resources/templates/list"]},Ls=64,_i={openStream:(e,r,o,s)=>e._openStream(r,o,s),onClose:(e,r)=>(e._closeListeners.add(
r),()=>{e._closeListeners.delete(r)}),enforceStrictCapabilities:e=>e._enforceStrictCapabilities,logger:e=>(0,_.v)(e),walkPages:(e,r,o,s)=>e._walkPages(r,o,s),readResource:(e,r,o)=>e.
_readResource(r,o),callToolSteps:(e,r,o,s)=>e._callToolSteps(r,o,s)};var hi=class extends _.S{_serverCapabilities;_serverVersion;_capabilities;_instructions;_jsonSchemaValidator;_cache;_defaultCacheTtlMs;_listMaxPages;_listChangedDebounceTimers=new Map;_listChangedConfig;_enforceStrictCapabilities;_versionNegotiation;_supportedProtocolVersionsOption;_inputRequiredDriverConfig;_listenState=new Map;_nextListenId=0;_streamState=new Map;_nextStreamId=0;_closeListeners=new Set;_autoOpenedSubscription;_discoverResult;_resetConnectionState(){
if(this._negotiatedProtocolVersion=void 0,this._serverCapabilities=void 0,this._serverVersion=void 0,this._instructions=void 0,this._discoverResult=void 0,this.
_autoOpenedSubscription=void 0,this._listenState.size>0){const e=new _.Kt(_.qt.ConnectionClosed,"subscriptions/listen: client reconnected or closed; subscriptio\
n state from the previous connection was reset");for(const r of this._listenState.values())r.settle({cause:"remote",error:e})}this._listenState.clear(),this._endStreams(),
this._runCloseListeners();for(const e of this._listChangedDebounceTimers.values())clearTimeout(e);this._listChangedDebounceTimers.clear(),this._cache.resetForReconnect()}async close(){
try{await super.close()}finally{this._resetConnectionState()}}constructor(e,r){super(r),this._clientInfo=e,(0,_.y)(this,r?.logger),r?.openTelemetry===!0&&(0,_.w)(
this,Fo()),this._capabilities=r?.capabilities?{...r.capabilities}:{},this._jsonSchemaValidator=r?.jsonSchemaValidator??new er,this._enforceStrictCapabilities=r?.
enforceStrictCapabilities??!1,this._versionNegotiation=r?.versionNegotiation,this._supportedProtocolVersionsOption=r?.supportedProtocolVersions,this._inputRequiredDriverConfig=
(0,_.O)(r?.inputRequired),this._cache=new xr(r?.responseCacheStore??new wa,r?.responseCacheStore!==void 0,o=>this._reportStoreError(o),r?.cachePartition??""),this.
_defaultCacheTtlMs=r?.defaultCacheTtlMs??0,this._listMaxPages=r?.listMaxPages??Ls,r?.listChanged&&(this._listChangedConfig=r.listChanged),$a(this,r?.extensions??
[],r?.capabilities)}buildContext(e,r){return e}_shouldDropInbound(e){if(this._negotiatedProtocolVersion!==void 0&&(0,_.mt)(this._negotiatedProtocolVersion)&&(0,_.
W)(e))return"drop"}_outboundMetaEnvelope(){const e=this._negotiatedProtocolVersion;if(e!==void 0)return this._wireCodec().outboundEnvelope({protocolVersion:e,clientInfo:this.
_clientInfo,clientCapabilities:this._capabilities})}_resolveNonCompleteResult(e,r){return this._inputRequiredDriverConfig.autoFulfill?(0,_.b)({getRequestHandler:o=>this.
_getRequestHandler(o),buildContext:o=>this.buildContext(o,void 0),sessionId:this.transport?.sessionId},this._inputRequiredDriverConfig,e,r):Promise.reject(new _.
Kt(_.qt.UnsupportedResultType,"Unsupported result type 'input_required' for ".concat(r.request.method,": multi-round-trip auto-fulfilment is not enabled on this\
 instance \u2014 pass allowInputRequired: true to handle it manually, or enable inputRequired.autoFulfill"),{resultType:"input_required",method:r.request.method}))}_setupListChangedHandlers(e){
e.tools&&this._serverCapabilities?.tools?.listChanged&&this._setupListChangedHandler("tools","notifications/tools/list_changed",e.tools,async()=>(await this.listTools(
void 0,{cacheMode:"refresh"})).tools),e.prompts&&this._serverCapabilities?.prompts?.listChanged&&this._setupListChangedHandler("prompts","notifications/prompts/\
list_changed",e.prompts,async()=>(await this.listPrompts(void 0,{cacheMode:"refresh"})).prompts),e.resources&&this._serverCapabilities?.resources?.listChanged&&
this._setupListChangedHandler("resources","notifications/resources/list_changed",e.resources,async()=>(await this.listResources(void 0,{cacheMode:"refresh"})).resources)}registerCapabilities(e){
if(this.transport)throw new Error("Cannot register capabilities after connecting to transport");(0,_.$)(this,e),this._capabilities=(0,_.C)(this._capabilities,e)}setVersionNegotiation(e){
if(this.transport)throw new Error("Cannot configure version negotiation after connecting to transport");this._versionNegotiation=e}_wrapHandler(e,r){return e===
"elicitation/create"?async(o,s)=>{const i=(0,_.ot)(this._negotiatedProtocolVersion);let l=i.validateRequest("elicitation/create",o);if(!l.ok&&l.reason==="not-in\
-era"&&(l=i.validateInputRequest("elicitation/create",o)),!l.ok)throw new _.ct(l.reason==="not-in-era"?_.ft.InternalError:_.ft.InvalidParams,l.reason==="not-in-\
era"?"No wire schema for elicitation/create in the resolved era":"Invalid elicitation request: ".concat(l.message));const{params:m}=l.value;m.mode=m.mode??"form";
const{supportsFormMode:g,supportsUrlMode:d}=Ma(this._capabilities.elicitation);if(m.mode==="form"&&!g)throw new _.ct(_.ft.InvalidParams,"Client does not support\
 form-mode elicitation requests");if(m.mode==="url"&&!d)throw new _.ct(_.ft.InvalidParams,"Client does not support URL-mode elicitation requests");const p=await r(
o,s);let y=i.validateResult("elicitation/create",p);if(!y.ok&&y.reason==="not-in-era"&&(y=i.validateInputResponse("elicitation/create",p)),!y.ok)throw new _.ct(
y.reason==="not-in-era"?_.ft.InternalError:_.ft.InvalidParams,y.reason==="not-in-era"?"No wire schema for elicitation/create in the resolved era":"Invalid elici\
tation result: ".concat(y.message));const R=y.value,k=m.mode==="form"?m.requestedSchema:void 0;if(m.mode==="form"&&R.action==="accept"&&R.content&&k&&this._capabilities.
elicitation?.form?.applyDefaults)try{zn(k,R.content)}catch{}return R}:e==="sampling/createMessage"?async(o,s)=>{const i=(0,_.ot)(this._negotiatedProtocolVersion);
let l=i.validateRequest("sampling/createMessage",o);if(!l.ok&&l.reason==="not-in-era"&&(l=i.validateInputRequest("sampling/createMessage",o)),!l.ok)throw new _.
ct(l.reason==="not-in-era"?_.ft.InternalError:_.ft.InvalidParams,l.reason==="not-in-era"?"No wire schema for sampling/createMessage in the resolved era":"Invali\
d sampling request: ".concat(l.message));const{params:m}=l.value,g=await r(o,s),d=!!(m.tools||m.toolChoice);let p=i.samplingResultVariant(d,g);if(!p.ok&&p.reason===
"not-in-era"&&(p=i.validateInputResponse("sampling/createMessage",g)),!p.ok)throw new _.ct(p.reason==="not-in-era"?_.ft.InternalError:_.ft.InvalidParams,p.reason===
"not-in-era"?"No result schema for sampling/createMessage in the resolved era":"Invalid sampling result: ".concat(p.message));return p.value}:r}assertCapability(e,r){
if(!this._serverCapabilities?.[e])throw new _.Kt(_.qt.CapabilityNotSupported,"Server does not support ".concat(e," (required for ").concat(r,")"))}async connect(e,r){
if(r?.prior!=null)return this._connectFromPrior(e,mi(r.prior),r);const o=ii(this._versionNegotiation,this._supportedProtocolVersionsOption);return o.kind!=="leg\
acy"?this._connectNegotiated(e,o,r):this._connectPlainLegacy(e,r)}async _connectPlainLegacy(e,r){if(await super.connect(e),e.sessionId!==void 0){const o=this._negotiatedProtocolVersion;
o!==void 0&&e.setProtocolVersion?.(o);return}this._resetConnectionState(),await this._legacyHandshake(e,r)}async _legacyHandshake(e,r){const o=(0,_.ht)(this._supportedProtocolVersions);
try{const s=o[0];if(s===void 0)throw new _.Kt(_.qt.EraNegotiationFailed,"Cannot run the initialize handshake: supportedProtocolVersions contains no pre-2026-07-\
28 protocol version");const i=await this.request({method:"initialize",params:{protocolVersion:s,capabilities:this._capabilities,clientInfo:this._clientInfo}},r);
if(i===void 0)throw new Error("Server sent invalid initialize result: ".concat(i));if(!o.includes(i.protocolVersion))throw new Error("Server's protocol version \
is not supported: ".concat(i.protocolVersion));this._serverCapabilities=i.capabilities,this._serverVersion=i.serverInfo,this._cache.setServerIdentity(this._deriveServerIdentity(
e)),e.setProtocolVersion&&e.setProtocolVersion(i.protocolVersion),this._instructions=i.instructions,await this.notification({method:"notifications/initialized"}),
this._negotiatedProtocolVersion=i.protocolVersion,this._listChangedConfig&&this._setupListChangedHandlers(this._listChangedConfig)}catch(s){throw this.close(),s}}async _connectNegotiated(e,r,o){
if(e.sessionId!==void 0){await super.connect(e);const i=this._negotiatedProtocolVersion;i!==void 0&&e.setProtocolVersion&&e.setProtocolVersion(i);return}this._resetConnectionState();
let s;try{const i=Yn(e),l={clientInfo:this._clientInfo,capabilities:this._capabilities,environment:Ca(),defaultTimeoutMs:o?.timeout??_.x},m=i==="stdio"?qs(e):void 0;
s=m===void 0?await Ns(r,{...null,...l,transport:e,transportKind:i}):await ui(r,e,m,l)}catch(i){throw await e.close().catch(()=>{}),Os(e),i}if(Os(e),await super.connect(
e),s.era==="legacy"){await this._legacyHandshake(e,o);return}if(this._serverCapabilities=s.discover.capabilities,this._serverVersion=Oa(s.discover),this._cache.
setServerIdentity(this._deriveServerIdentity(e)),this._instructions=s.discover.instructions,this._discoverResult=s.discover,this._negotiatedProtocolVersion=s.version,
e.setProtocolVersion&&e.setProtocolVersion(s.version),this._listChangedConfig){const i=this._listChangedConfig,l=this._serverCapabilities,m={...null,...i.tools&&l?.tools?.
listChanged&&{tools:i.tools},...i.prompts&&l?.prompts?.listChanged&&{prompts:i.prompts},...i.resources&&l?.resources?.listChanged&&{resources:i.resources}};let g=!0;
try{this._setupListChangedHandlers(m)}catch(p){g=!1,this.onerror?.(p instanceof Error?p:new Error(String(p)))}const d=g?{...null,...m.tools&&{toolsListChanged:!0},...m.
prompts&&{promptsListChanged:!0},...m.resources&&{resourcesListChanged:!0}}:{};if(Object.keys(d).length>0){const p=new AbortController,y=()=>p.abort(o?.signal?.
reason);o?.signal?.aborted&&y(),o?.signal?.addEventListener("abort",y);try{this._autoOpenedSubscription=await this.listen(d,{timeout:o?.timeout,signal:p.signal})}catch(R){
if(o?.signal?.aborted)throw await this.close().catch(()=>{}),R;this.onerror?.(R instanceof Error?R:new Error(String(R)))}finally{o?.signal?.removeEventListener(
"abort",y)}}}}async _connectFromPrior(e,r,o){if(r.kind==="legacy")return this._connectPlainLegacy(e,o);const s=r.discover;this._resetConnectionState();const i=this.
_supportedProtocolVersionsOption,l=(i&&(0,_.gt)(i).length>0?(0,_.gt)(i):_.pt).find(m=>s.supportedVersions.includes(m));if(l===void 0)throw new _.Kt(_.qt.EraNegotiationFailed,
"connect({ prior }) with a modern verdict requires a 2026-07-28+ mutual protocol version; the supplied DiscoverResult and this client's supportedProtocolVersion\
s have no modern overlap. For a server known to be legacy, pass prior: { kind: 'legacy' } to skip the probe and initialize directly, or use versionNegotiation: \
{ mode: 'auto' } to re-probe with legacy fallback.");if(await super.connect(e),this._discoverResult=s,this._serverCapabilities=s.capabilities,this._serverVersion=
Oa(s),this._cache.setServerIdentity(this._deriveServerIdentity(e)),this._instructions=s.instructions,this._negotiatedProtocolVersion=l,e.setProtocolVersion?.(l),
this._listChangedConfig)try{this._setupListChangedHandlers(this._listChangedConfig)}catch(m){this.onerror?.(m instanceof Error?m:new Error(String(m)))}}getServerCapabilities(){
return this._serverCapabilities}getServerVersion(){return this._serverVersion}_deriveServerIdentity(e){const r=this._serverVersion;return r!==void 0?"".concat(r.
name,"@").concat(r.version):e.sessionId??"anonymous:".concat(Date.now(),"-").concat(Math.random().toString(36).slice(2))}getNegotiatedProtocolVersion(){return this.
_negotiatedProtocolVersion}getProtocolEra(){const e=this._negotiatedProtocolVersion;if(e!==void 0)return(0,_.mt)(e)?"modern":"legacy"}getInstructions(){return this.
_instructions}getDiscoverResult(){return this._discoverResult}assertCapabilityForMethod(e){switch(e){case"logging/setLevel":if(!this._serverCapabilities?.logging)
throw new _.Kt(_.qt.CapabilityNotSupported,"Server does not support logging (required for ".concat(e,")"));break;case"prompts/get":case"prompts/list":if(!this._serverCapabilities?.
prompts)throw new _.Kt(_.qt.CapabilityNotSupported,"Server does not support prompts (required for ".concat(e,")"));break;case"resources/list":case"resources/tem\
plates/list":case"resources/read":case"resources/subscribe":case"resources/unsubscribe":if(!this._serverCapabilities?.resources)throw new _.Kt(_.qt.CapabilityNotSupported,
"Server does not support resources (required for ".concat(e,")"));if(e==="resources/subscribe"&&!this._serverCapabilities.resources.subscribe)throw new _.Kt(_.qt.
CapabilityNotSupported,"Server does not support resource subscriptions (required for ".concat(e,")"));break;case"tools/call":case"tools/list":if(!this._serverCapabilities?.
tools)throw new _.Kt(_.qt.CapabilityNotSupported,"Server does not support tools (required for ".concat(e,")"));break;case"completion/complete":if(!this._serverCapabilities?.
completions)throw new _.Kt(_.qt.CapabilityNotSupported,"Server does not support completions (required for ".concat(e,")"));break;case"initialize":break;case"ser\
ver/discover":break;case"ping":break}}assertNotificationCapability(e){switch(e){case"notifications/roots/list_changed":if(!this._capabilities.roots?.listChanged)
throw new _.Kt(_.qt.CapabilityNotSupported,"Client does not support roots list changed notifications (required for ".concat(e,")"));break;case"notifications/ini\
tialized":break;case"notifications/cancelled":break;case"notifications/progress":break}}assertMiddlewareMethod(e){(0,_.et)("client",e)}assertRequestHandlerCapability(e){
switch(e){case"sampling/createMessage":if(!this._capabilities.sampling)throw new _.Kt(_.qt.CapabilityNotSupported,"Client does not support sampling capability (\
required for ".concat(e,")"));break;case"elicitation/create":if(!this._capabilities.elicitation)throw new _.Kt(_.qt.CapabilityNotSupported,"Client does not supp\
ort elicitation capability (required for ".concat(e,")"));break;case"roots/list":if(!this._capabilities.roots)throw new _.Kt(_.qt.CapabilityNotSupported,"Client\
 does not support roots capability (required for ".concat(e,")"));break;case"ping":break}}async ping(e){return this.request({method:"ping"},e)}async discover(e){
const r=await this._requestWithSchema({method:"server/discover"},c.j,e);return this._discoverResult=r,r}async complete(e,r){return this.request({method:"complet\
ion/complete",params:e},r)}async setLoggingLevel(e,r){return this.request({method:"logging/setLevel",params:{level:e}},r)}async getPrompt(e,r){return this.request(
{method:"prompts/get",params:e},r)}async listPrompts(e,r){if(!this._serverCapabilities?.prompts&&!this._enforceStrictCapabilities)return(0,_.v)(this).debug?.("C\
lient.listPrompts() called but server does not advertise prompts capability - returning empty list"),{prompts:[]};if(e?.cursor!==void 0)return this.request({method:"\
prompts/list",params:e},r);const o=await this._serveFromCache("prompts/list",void 0,r);return o!==void 0?o:this._listAllPages("prompts/list",e,r,s=>s.prompts)}async listResources(e,r){
if(!this._serverCapabilities?.resources&&!this._enforceStrictCapabilities)return(0,_.v)(this).debug?.("Client.listResources() called but server does not adverti\
se resources capability - returning empty list"),{resources:[]};if(e?.cursor!==void 0)return this.request({method:"resources/list",params:e},r);const o=await this.
_serveFromCache("resources/list",void 0,r);return o!==void 0?o:this._listAllPages("resources/list",e,r,s=>s.resources)}async listResourceTemplates(e,r){if(!this.
_serverCapabilities?.resources&&!this._enforceStrictCapabilities)return(0,_.v)(this).debug?.("Client.listResourceTemplates() called but server does not advertis\
e resources capability - returning empty list"),{resourceTemplates:[]};if(e?.cursor!==void 0)return this.request({method:"resources/templates/list",params:e},r);
const o=await this._serveFromCache("resources/templates/list",void 0,r);return o!==void 0?o:this._listAllPages("resources/templates/list",e,r,s=>s.resourceTemplates)}async _listAllPages(e,r,o,s,i){
const l=o?.cacheMode==="bypass",m=this._cache.captureGeneration(e),g=qn(this.transport)?.epoch(),d=y=>{const R=y===void 0?r&&{...r}:{...null,...r,cursor:y};return this.
request({method:e,...R&&{params:R}},o)},p=await this._walkPages(e,d,s);return delete p.nextCursor,i?.(p),l||await this._cache.write(e,p,m,this._freshness(p),g),
p}async _walkPages(e,r,o){const s=await r(void 0);let i=s.nextCursor,l=s,m=1;for(;i!==void 0;){if(this._listMaxPages!==0&&m>=this._listMaxPages)throw new _.Kt(_.
qt.ListPaginationExceeded,"".concat(e,": exceeded listMaxPages (").concat(this._listMaxPages,"); server pagination did not terminate"),{method:e,listMaxPages:this.
_listMaxPages});const g=await r(i);if(g.nextCursor===i&&JSON.stringify(o(g))===JSON.stringify(o(l)))break;o(s).push(...o(g)),l=g,i=g.nextCursor,m++}return s}_freshness(e,r){
const o=e,s=typeof o.ttlMs=="number"?o.ttlMs:this._defaultCacheTtlMs,i=o.cacheScope==="public"?"public":"private";return{expiresAt:this._cache.now()+Math.min(Math.
max(0,s),Ea),scope:i,params:r}}async _serveFromCache(e,r,o){if(o?.cacheMode==="bypass"||o?.cacheMode==="refresh")return;const s=qn(this.transport),i=await this.
_cache.read(e,r,s&&(()=>Ra(s,o))).catch(l=>{this._reportStoreError(l)});if(i!==void 0){if(o?.signal?.aborted){const l=o.signal.reason;throw l instanceof _.Kt?l:
new _.Kt(_.qt.RequestTimeout,String(l))}return i.value}}_reportStoreError(e){this.onerror?.(e instanceof Error?e:new Error(String(e)))}_compileOutputValidator(e){
if(e.outputSchema)try{return{ok:!0,validator:this._jsonSchemaValidator.getValidator(e.outputSchema)}}catch(r){return{ok:!1,compileError:r}}}async _resolveXMcpHeaderScan(e,r){
const o=r??await this._cache.toolDefinition(e);return o===void 0?void 0:(0,_.F)(o.inputSchema)}async readResource(e,r){const{result:o}=await this._readResource(
e,r);return o}async _readResource(e,r){const o=await this._serveFromCache("resources/read",e.uri,r);if(o!==void 0)return{result:o,cached:!0};const s=this._cache.
captureGeneration("resources/read",e.uri),i=qn(this.transport)?.epoch(),l=await this.request({method:"resources/read",params:e},r);if(r?.cacheMode!=="bypass"){const m=this.
_freshness(l,e.uri);m.expiresAt>this._cache.now()?await this._cache.write("resources/read",l,s,m,i):r?.cacheMode==="refresh"&&await this._cache.evictKey("resour\
ces/read",e.uri)}return{result:l,cached:!1}}async subscribeResource(e,r){return this.request({method:"resources/subscribe",params:e},r)}async unsubscribeResource(e,r){
return this.request({method:"resources/unsubscribe",params:e},r)}async listen(e,r){if(this.transport===void 0)throw new _.Kt(_.qt.NotConnected,"Not connected");
const o=this._negotiatedProtocolVersion;if(o===void 0||!(0,_.mt)(o))throw new _.Kt(_.qt.MethodNotSupportedByProtocolVersion,"subscriptions/listen requires a 202\
6-07-28-era connection (negotiated: ".concat(o??"none","). On a 2025-era connection, change notifications are delivered unsolicited: use ClientOptions.listChang\
ed and resources/subscribe instead."),{method:"subscriptions/listen",protocolVersion:o});if(r?.signal?.aborted){const E=r.signal.reason;throw E instanceof _.Kt?
E:new _.Kt(_.qt.RequestTimeout,String(E))}const s=new AbortController,i="listen:".concat(this._nextListenId++);let l="opening",m,g,d,p;const y=new Promise((E,C)=>{
d=E,p=C});let R;const k=new Promise(E=>{R=E}),L=E=>{if(l==="closed")return;const C=l==="opening";if(m!==void 0&&(clearTimeout(m),m=void 0),"ack"in E){l="open",d(
E.ack);return}l="closed",g!==void 0&&r?.signal?.removeEventListener("abort",g),this._listenState.delete(i),s.abort(),R(E.cause),C&&p(E.error??new _.Kt(_.qt.ConnectionClosed,
"subscriptions/listen closed before the server acknowledged"))},j=async()=>{s.abort(),await this.notification({method:"notifications/cancelled",params:{requestId:i}}).
catch(()=>{})},z=async()=>{l!=="closed"&&(L({cause:"local"}),await j())};this._listenState.set(i,{settle:L});const O=r?.timeout??_.x;if(m=setTimeout(()=>{L({cause:"\
remote",error:new _.Kt(_.qt.RequestTimeout,"subscriptions/listen ack timed out",{timeout:O})}),j().catch(()=>{})},O),r?.signal){const E=r.signal;g=()=>{if(l==="\
closed")return;const C=E.reason;L({cause:"local",error:C instanceof Error?C:new Error(String(C??"Aborted"))}),j().catch(()=>{})},E.addEventListener("abort",g,{once:!0})}
const v={jsonrpc:"2.0",id:i,method:"subscriptions/listen",params:{_meta:{...this._outboundMetaEnvelope()},notifications:e}},N=E=>{L({cause:"remote",error:E instanceof
Error?E:new Error(String(E))})};try{this.transport.send(v,{requestSignal:s.signal,onRequestStreamEnd:()=>L({cause:"remote",error:new Error("subscriptions/listen\
: stream ended")})}).catch(N)}catch(E){N(E)}return{honoredFilter:await y,close:z,closed:k}}_openStream(e,r,o){const s=this.transport;if(s===void 0)throw new _.Kt(
_.qt.NotConnected,"Not connected");const i="stream:".concat(this._nextStreamId++),l=new AbortController,m=()=>this._streamState.delete(i)?(l.abort(),!0):!1,g=R=>{
m()&&r.onEnd(R)};this._streamState.set(i,{onNotification:r.onNotification,end:g});const d=e.params._meta,p={jsonrpc:"2.0",id:i,method:e.method,params:{...null,...e.params,
_meta:{...null,...this._outboundMetaEnvelope(),...d}}},y=R=>g({cause:"remote",error:R instanceof Error?R:new Error(String(R))});try{s.send(p,{requestSignal:l.signal,onRequestStreamEnd:()=>g(
{cause:"remote"}),headers:o?.headers}).catch(y)}catch(R){y(R)}return{id:i,close:async()=>{m()&&((this.getProtocolEra()!=="modern"||s.hasPerRequestStream!==!0)&&
this.notification({method:"notifications/cancelled",params:{requestId:i}}).catch(()=>{}),r.onEnd({cause:"local"}))}}}_runCloseListeners(){const e=[...this._closeListeners];
for(const r of e)try{r()}catch(o){this.onerror?.(o instanceof Error?o:new Error(String(o)))}}_endStreams(){const e=[...this._streamState.values()];for(const r of e)
try{r.end({cause:"remote"})}catch(o){this.onerror?.(o instanceof Error?o:new Error(String(o)))}}get autoOpenedSubscription(){return this._autoOpenedSubscription}_onnotification(e,r){
const o=e.params?._meta?.[c.br],s=typeof o=="string"?this._streamState.get(o):void 0;if(s!==void 0){s.onNotification(e);return}if(typeof o=="string"&&/^stream:\d+$/.
test(o)&&Number(o.slice(7))<this._nextStreamId)return;const i=Object.hasOwn(As,e.method)?As[e.method]:void 0;if(e.method==="notifications/resources/updated"){const l=e.
params?.uri;typeof l=="string"&&this._cache.evictKey("resources/read",l)}else if(i!==void 0)for(const l of i)this._cache.evict(l);if(e.method==="notifications/s\
ubscriptions/acknowledged"){const l=e.params?._meta?.[c.br],m=typeof l=="string"?this._listenState.get(l):void 0;if(m!==void 0){const g=this._wireCodec().validateNotification(
"notifications/subscriptions/acknowledged",e);m.settle({ack:g.ok?g.value.params.notifications:{}});return}}if(e.method==="notifications/cancelled"){const l=e.params?.
requestId,m=typeof l=="string"?this._listenState.get(l):void 0;if(m!==void 0){m.settle({cause:"remote",error:new Error("subscriptions/listen: server cancelled t\
he subscription")});return}}super._onnotification(e,r)}_onresponse(e){const r=e.id,o=typeof r=="string"?this._streamState.get(r):void 0;if(o!==void 0){o.end((0,_.
H)(e)?{cause:"remote",error:_.ct.fromError(e.error.code,e.error.message,e.error.data)}:{cause:"graceful",result:e.result});return}const s=typeof r=="string"?this.
_listenState.get(r):void 0;if(s!==void 0){(0,_.H)(e)?s.settle({cause:"remote",error:_.ct.fromError(e.error.code,e.error.message,e.error.data)}):s.settle({cause:"\
graceful",error:new _.Kt(_.qt.ConnectionClosed,"subscriptions/listen: server closed the subscription gracefully before acknowledging")});return}super._onresponse(
e)}_onclose(){try{if(this._listenState.size>0){const e=new _.Kt(_.qt.ConnectionClosed,"Connection closed");for(const r of this._listenState.values())r.settle({cause:"\
remote",error:e});this._listenState.clear()}this._endStreams(),this._runCloseListeners()}finally{super._onclose()}}async callTool(e,r){const{result:o,validateOutput:s}=await this.
_callToolSteps(e,r,i=>this.request({method:"tools/call",params:e},i));return s(o),o}async _callToolSteps(e,r,o){const s=this.getProtocolEra()==="modern"&&Ca()!==
"browser",i=async()=>{if(!s)return r;let p;try{p=await this._resolveXMcpHeaderScan(e.name,r?.toolDefinition)}catch(R){this._reportStoreError(R)}if(!p?.valid||p.
declarations.length===0)return r;const y=(0,_.N)(p.declarations,e.arguments);return Object.keys(y).length===0?r:{...null,...r,headers:{...null,...r?.headers,...y}}};let l=r?.toolDefinition===
void 0?await this._cache.outputValidator(e.name,p=>this._compileOutputValidator(p)).catch(p=>{this._reportStoreError(p)}):this._compileOutputValidator(r.toolDefinition);
const m=()=>{if(l===void 0||l.ok)return;const p=l.compileError,y=(p instanceof Error?p.message:String(p)).slice(0,200);throw new _.ct(_.ft.InvalidParams,"Tool '".
concat(e.name,"' has an invalid outputSchema: ").concat(y))};m();let g;try{g=await o(await i())}catch(p){const y=p instanceof _.ct&&p.code===_.j;if(!s||!y||r?.toolDefinition!==
void 0)throw p;const R={signal:r?.signal,timeout:r?.timeout,cacheMode:"refresh"};await this._cache.evict("tools/list"),await this.listTools(void 0,R).catch(k=>this.
_reportStoreError(k)),l=await this._cache.outputValidator(e.name,k=>this._compileOutputValidator(k)).catch(k=>{this._reportStoreError(k)}),m(),g=await o(await i())}
const d=l!==void 0&&l.ok?l.validator:void 0;return{result:g,validateOutput:this._assertToolOutput.bind(this,e.name,d)}}_assertToolOutput(e,r,o){if(r&&!(0,_.V)(o)){
if(o.structuredContent===void 0&&!o.isError)throw new _.ct(_.ft.InvalidRequest,"Tool ".concat(e," has an output schema but did not return structured content"));
if(o.structuredContent!==void 0&&!o.isError)try{const s=r(o.structuredContent);if(!s.valid)throw new _.ct(_.ft.InvalidParams,"Structured content does not match \
the tool's output schema: ".concat(s.errorMessage))}catch(s){throw s instanceof _.ct?s:new _.ct(_.ft.InvalidParams,"Failed to validate structured content: ".concat(
s instanceof Error?s.message:String(s)))}}}async listTools(e,r){if(!this._serverCapabilities?.tools&&!this._enforceStrictCapabilities)return(0,_.v)(this).debug?.(
"Client.listTools() called but server does not advertise tools capability - returning empty list"),{tools:[]};if(e?.cursor!==void 0){const s=await this.request(
{method:"tools/list",params:e},r);return this._excludeInvalidXMcpHeaderTools(s),s}const o=await this._serveFromCache("tools/list",void 0,r);return o!==void 0?o:
this._listAllPages("tools/list",e,r,s=>s.tools,s=>this._excludeInvalidXMcpHeaderTools(s))}_excludeInvalidXMcpHeaderTools(e){if(this.getProtocolEra()!=="modern"||
!this.transport||Yn(this.transport)==="stdio")return;const r=e.tools.filter(o=>{const s=(0,_.F)(o.inputSchema);return s.valid?!0:((0,_.v)(this).warn?.("[mcp-sdk\
] excluding tool '".concat(o.name,"' from tools/list: invalid x-mcp-header declaration \u2014 ").concat(s.reason)),!1)});r.length!==e.tools.length&&(e.tools=r)}_setupListChangedHandler(e,r,o,s){
const i=(0,_.A)(c.pt,o);if(!i.success)throw new Error("Invalid ".concat(e," listChanged options: ").concat(i.error.message));if(typeof o.onChanged!="function")throw new TypeError(
"Invalid ".concat(e," listChanged options: onChanged must be a function"));const{autoRefresh:l,debounceMs:m}=i.data,{onChanged:g}=o,d=async()=>{if(!l){g(null,null);
return}try{g(null,await s())}catch(y){g(y instanceof Error?y:new Error(String(y)),null)}},p=()=>{if(m){const y=this._listChangedDebounceTimers.get(e);y&&clearTimeout(
y);const R=setTimeout(d,m);this._listChangedDebounceTimers.set(e,R)}else d()};this.setNotificationHandler(r,p)}async sendRootsListChanged(){return this.notification(
{method:"notifications/roots/list_changed"})}}}),77978:(function(ke,w,U){U.d(w,{$:()=>ko,A:()=>Ln,C:()=>r,E:()=>oi,F:()=>zo,H:()=>No,Jt:()=>cn,K:()=>Vt,Kt:()=>Ce,
N:()=>$a,O:()=>Ot,Qt:()=>Zt,S:()=>hi,T:()=>di,V:()=>vr,W:()=>On,Zt:()=>Be,at:()=>$n,b:()=>d,ct:()=>ct,et:()=>In,f:()=>b,ft:()=>Ye,gt:()=>oo,ht:()=>no,it:()=>Cn,
j:()=>Ho,l:()=>se,mt:()=>Lt,nt:()=>Ur,ot:()=>_r,p:()=>ae,pt:()=>Pr,qt:()=>je,rt:()=>va,tt:()=>kn,ut:()=>bn,v:()=>L,w:()=>_i,x:()=>Ms,y:()=>k});var _=U(96370),c=U(
56339),f=U(30164),t=U(53339);const ie={invalid_type:"invalid_type",too_big:"too_big",too_small:"too_small",invalid_format:"invalid_format",not_multiple_of:"not_\
multiple_of",unrecognized_keys:"unrecognized_keys",invalid_union:"invalid_union",invalid_key:"invalid_key",invalid_element:"invalid_element",invalid_value:"inva\
lid_value",custom:"custom"};function ue(n){core.config({customError:n})}function re(){return core.config().customError}var ee;ee||(ee={});var oe=U(88532),Ee=U(43759);
function he(n){return core._coercedString(schemas.ZodString,n)}function le(n){return Ee.qG(t.rSt,n)}function Re(n){return core._coercedBoolean(schemas.ZodBoolean,
n)}function qe(n){return core._coercedBigint(schemas.ZodBigInt,n)}function Xe(n){return core._coercedDate(schemas.ZodDate,n)}const Oe=t.OZ5().superRefine((n,a)=>{
if(!URL.canParse(n))return a.addIssue({code:ie.custom,message:"URL must be parseable",fatal:!0}),oe.tm}).refine(n=>{const a=new URL(n);return a.protocol!=="java\
script:"&&a.protocol!=="data:"&&a.protocol!=="vbscript:"},{message:"URL cannot use javascript:, data:, or vbscript: scheme"}),it=t._H3({resource:t.YjP().url(),authorization_servers:t.
YOg(Oe).optional(),jwks_uri:t.YjP().url().optional(),scopes_supported:t.YOg(t.YjP()).optional(),bearer_methods_supported:t.YOg(t.YjP()).optional(),resource_signing_alg_values_supported:t.
YOg(t.YjP()).optional(),resource_name:t.YjP().optional(),resource_documentation:t.YjP().optional(),resource_policy_uri:t.YjP().url().optional(),resource_tos_uri:t.
YjP().url().optional(),tls_client_certificate_bound_access_tokens:t.zMY().optional(),authorization_details_types_supported:t.YOg(t.YjP()).optional(),dpop_signing_alg_values_supported:t.
YOg(t.YjP()).optional(),dpop_bound_access_tokens_required:t.zMY().optional()}),et=t._H3({issuer:t.YjP(),authorization_endpoint:Oe,token_endpoint:Oe,registration_endpoint:Oe.
optional(),scopes_supported:t.YOg(t.YjP()).optional(),response_types_supported:t.YOg(t.YjP()),response_modes_supported:t.YOg(t.YjP()).optional(),grant_types_supported:t.
YOg(t.YjP()).optional(),token_endpoint_auth_methods_supported:t.YOg(t.YjP()).optional(),token_endpoint_auth_signing_alg_values_supported:t.YOg(t.YjP()).optional(),
service_documentation:Oe.optional(),revocation_endpoint:Oe.optional(),revocation_endpoint_auth_methods_supported:t.YOg(t.YjP()).optional(),revocation_endpoint_auth_signing_alg_values_supported:t.
YOg(t.YjP()).optional(),introspection_endpoint:t.YjP().optional(),introspection_endpoint_auth_methods_supported:t.YOg(t.YjP()).optional(),introspection_endpoint_auth_signing_alg_values_supported:t.
YOg(t.YjP()).optional(),code_challenge_methods_supported:t.YOg(t.YjP()).optional(),client_id_metadata_document_supported:t.zMY().optional(),authorization_response_iss_parameter_supported:t.
zMY().optional().catch(void 0),dpop_signing_alg_values_supported:t.YOg(t.YjP()).optional()}),qt=t._H3({issuer:t.YjP(),authorization_endpoint:Oe,token_endpoint:Oe,
userinfo_endpoint:Oe.optional(),jwks_uri:Oe,registration_endpoint:Oe.optional(),scopes_supported:t.YOg(t.YjP()).optional(),response_types_supported:t.YOg(t.YjP()),
response_modes_supported:t.YOg(t.YjP()).optional(),grant_types_supported:t.YOg(t.YjP()).optional(),acr_values_supported:t.YOg(t.YjP()).optional(),subject_types_supported:t.
YOg(t.YjP()),id_token_signing_alg_values_supported:t.YOg(t.YjP()),id_token_encryption_alg_values_supported:t.YOg(t.YjP()).optional(),id_token_encryption_enc_values_supported:t.
YOg(t.YjP()).optional(),userinfo_signing_alg_values_supported:t.YOg(t.YjP()).optional(),userinfo_encryption_alg_values_supported:t.YOg(t.YjP()).optional(),userinfo_encryption_enc_values_supported:t.
YOg(t.YjP()).optional(),request_object_signing_alg_values_supported:t.YOg(t.YjP()).optional(),request_object_encryption_alg_values_supported:t.YOg(t.YjP()).optional(),
request_object_encryption_enc_values_supported:t.YOg(t.YjP()).optional(),token_endpoint_auth_methods_supported:t.YOg(t.YjP()).optional(),token_endpoint_auth_signing_alg_values_supported:t.
YOg(t.YjP()).optional(),display_values_supported:t.YOg(t.YjP()).optional(),claim_types_supported:t.YOg(t.YjP()).optional(),claims_supported:t.YOg(t.YjP()).optional(),
service_documentation:t.YjP().optional(),claims_locales_supported:t.YOg(t.YjP()).optional(),ui_locales_supported:t.YOg(t.YjP()).optional(),claims_parameter_supported:t.
zMY().optional(),request_parameter_supported:t.zMY().optional(),request_uri_parameter_supported:t.zMY().optional(),require_request_uri_registration:t.zMY().optional(),
op_policy_uri:Oe.optional(),op_tos_uri:Oe.optional(),client_id_metadata_document_supported:t.zMY().optional(),authorization_response_iss_parameter_supported:t.zMY().
optional().catch(void 0)}),an=t.Ikc({...null,...qt.shape,...et.pick({code_challenge_methods_supported:!0}).shape}),xt=t.Ikc({access_token:t.YjP(),id_token:t.YjP().optional(),
token_type:t.YjP(),expires_in:le().optional(),scope:t.YjP().optional(),refresh_token:t.YjP().optional(),issuer:t.YjP().optional().catch(void 0)}).strip(),Et=t.Ikc(
{issued_token_type:t.euz("urn:ietf:params:oauth:token-type:id-jag"),access_token:t.YjP(),token_type:t.YjP().optional(),expires_in:t.aig().optional(),scope:t.YjP().
optional()}).strip(),Gt=t.Ikc({error:t.YjP(),error_description:t.YjP().optional(),error_uri:t.YjP().optional()}),St=Oe.optional().or(t.euz("").transform(()=>{})),
Me=t.Ikc({redirect_uris:t.YOg(Oe),token_endpoint_auth_method:t.YjP().optional(),grant_types:t.YOg(t.YjP()).optional(),response_types:t.YOg(t.YjP()).optional(),application_type:t.
YjP().optional(),client_name:t.YjP().optional(),client_uri:Oe.optional(),logo_uri:St,scope:t.YjP().optional(),contacts:t.YOg(t.YjP()).optional(),tos_uri:St,policy_uri:t.
YjP().optional(),jwks_uri:Oe.optional(),jwks:t.bzn().optional(),software_id:t.YjP().optional(),software_version:t.YjP().optional(),software_statement:t.YjP().optional()}).
strip(),pt=t.Ikc({client_id:t.YjP(),client_secret:t.YjP().optional(),client_id_issued_at:t.aig().optional(),client_secret_expires_at:t.aig().optional(),issuer:t.
YjP().optional().catch(void 0)}).strip(),to=Me.merge(pt),Bt=t.Ikc({error:t.YjP(),error_description:t.YjP().optional()}).strip(),Qe=t.Ikc({token:t.YjP(),token_type_hint:t.
YjP().optional()}).strip();var ro=U(54723),Jt=U(64377),sn=U(43852),He=U(63914);const ur=Symbol.for("mcp.sdk.errorBrands");function Zt(n,a){const u=new Set;let $=a;
for(;typeof $=="function";){const M=$.mcpBrand;Object.prototype.hasOwnProperty.call($,"mcpBrand")&&typeof M=="string"&&u.add(M),$=Object.getPrototypeOf($)}u.size!==
0&&Object.defineProperty(n,ur,{value:u,enumerable:!1,configurable:!0})}function Be(n,a){try{if(typeof a=="object"&&a!==null&&Object.prototype.hasOwnProperty.call(
n,"mcpBrand")&&typeof n.mcpBrand=="string"&&Object.prototype.hasOwnProperty.call(a,ur)){const u=a[ur];if(u&&typeof u.has=="function"&&u.has(n.mcpBrand))return!0}}catch{}
return Function.prototype[Symbol.hasInstance].call(n,a)}let br=(function(n){return n.InvalidRequest="invalid_request",n.InvalidClient="invalid_client",n.InvalidGrant=
"invalid_grant",n.UnauthorizedClient="unauthorized_client",n.UnsupportedGrantType="unsupported_grant_type",n.InvalidScope="invalid_scope",n.AccessDenied="access\
_denied",n.ServerError="server_error",n.TemporarilyUnavailable="temporarily_unavailable",n.UnsupportedResponseType="unsupported_response_type",n.UnsupportedTokenType=
"unsupported_token_type",n.InvalidToken="invalid_token",n.MethodNotAllowed="method_not_allowed",n.TooManyRequests="too_many_requests",n.InvalidClientMetadata="i\
nvalid_client_metadata",n.InvalidRedirectUri="invalid_redirect_uri",n.InsufficientScope="insufficient_scope",n.InvalidTarget="invalid_target",n.InvalidDpopProof=
"invalid_dpop_proof",n.UseDpopNonce="use_dpop_nonce",n})({});var tt=class sh extends Error{static{Object.defineProperty(this,"mcpBrand",{value:"mcp.OAuthError"})}static[Symbol.
hasInstance](a){return Be(this,a)}static isInstance(a){if(typeof this!="function")throw new TypeError("isInstance must be called on the class (e.g. `SdkError.is\
Instance(value)`); for callbacks use `v => SdkError.isInstance(v)`");return Be(this,a)}constructor(a,u,$){super(u),this.code=a,this.errorUri=$,this.name="OAuthE\
rror",Zt(this,new.target)}toResponseObject(){const a={error:this.code,error_description:this.message};return this.errorUri&&(a.error_uri=this.errorUri),a}static fromResponse(a){
return new sh(a.error,a.error_description??a.error,a.error_uri)}};let je=(function(n){return n.NotConnected="NOT_CONNECTED",n.AlreadyConnected="ALREADY_CONNECTE\
D",n.NotInitialized="NOT_INITIALIZED",n.CapabilityNotSupported="CAPABILITY_NOT_SUPPORTED",n.RequestTimeout="REQUEST_TIMEOUT",n.ConnectionClosed="CONNECTION_CLOS\
ED",n.SendFailed="SEND_FAILED",n.InvalidResult="INVALID_RESULT",n.UnsupportedResultType="UNSUPPORTED_RESULT_TYPE",n.InputRequiredRoundsExceeded="INPUT_REQUIRED_\
ROUNDS_EXCEEDED",n.ListPaginationExceeded="LIST_PAGINATION_EXCEEDED",n.MethodNotSupportedByProtocolVersion="METHOD_NOT_SUPPORTED_BY_PROTOCOL_VERSION",n.EraNegotiationFailed=
"ERA_NEGOTIATION_FAILED",n.ClientHttpNotImplemented="CLIENT_HTTP_NOT_IMPLEMENTED",n.ClientHttpAuthentication="CLIENT_HTTP_AUTHENTICATION",n.ClientHttpForbidden=
"CLIENT_HTTP_FORBIDDEN",n.ClientHttpUnexpectedContent="CLIENT_HTTP_UNEXPECTED_CONTENT",n.ClientHttpFailedToOpenStream="CLIENT_HTTP_FAILED_TO_OPEN_STREAM",n.ClientHttpFailedToTerminateSession=
"CLIENT_HTTP_FAILED_TO_TERMINATE_SESSION",n})({});var Ce=class extends Error{static{Object.defineProperty(this,"mcpBrand",{value:"mcp.SdkError"})}static[Symbol.
hasInstance](n){return Be(this,n)}static isInstance(n){if(typeof this!="function")throw new TypeError("isInstance must be called on the class (e.g. `SdkError.is\
Instance(value)`); for callbacks use `v => SdkError.isInstance(v)`");return Be(this,n)}constructor(n,a,u,$){super(a,$),this.code=n,this.data=u,this.name="SdkErr\
or",Zt(this,new.target)}},cn=class extends Ce{static{Object.defineProperty(this,"mcpBrand",{value:"mcp.SdkHttpError"})}constructor(n,a,u,$){super(n,a,u,$),this.
name="SdkHttpError"}get status(){return this.data.status}get statusText(){return this.data.statusText}};function rt(n){const a=typeof n=="string"?new URL(n):new URL(
n.href);return a.hash="",a}function At(n){if(typeof n!="object"||n===null||Array.isArray(n))return n;const a={...n};return delete a.issuer,a}function da({requestedResource:n,
configuredResource:a}){const u=typeof n=="string"?new URL(n):new URL(n.href),$=typeof a=="string"?new URL(a):new URL(a.href);if(u.origin!==$.origin||u.pathname.
length<$.pathname.length)return!1;const M=u.pathname.endsWith("/")?u.pathname:u.pathname+"/",G=$.pathname.endsWith("/")?$.pathname:$.pathname+"/";return M.startsWith(
G)}const ln="2026-07-28",Pr=[ln];function Lt(n){return n>=ln}function no(n){return n.filter(a=>!Lt(a))}function oo(n){return n.filter(a=>Lt(a))}const Rr=10;function Wt(n){
let a=0,u;function $(){const M=n._zod.def,G=M.type==="array"?M.element:M.valueType,Z=ro.o8(G);return Z._zod.run=(H,X)=>{if(a>=Rr)return H;const de=G._zod.run(H,
X);return a+=de.issues.length,de},ro.o8(n,{...null,...M,[M.type==="array"?"element":"valueType"]:Z})}return n._zod.run=(M,G)=>{const Z=a;a=0;try{const H=(u??=$())._zod.
run(M,G);if(a>=Rr){H.issues.length===0&&H.issues.push({code:"custom",input:M.value});for(const X of H.issues)Object.assign(X,{continue:!1})}return H}finally{a=Z}},
n}function _e(n){return Wt(t.YOg(n))}function Ke(n){return Wt(t.g1P(t.YjP(),n))}const Yt=["task","inputRequests","requestState"];function Tt(n){return n===null||
typeof n!="object"||Array.isArray(n)||n.content!==void 0||Yt.some(a=>a in n)?n:{...null,...n,content:[]}}function $r(){const n=t.bzn().refine(We=>typeof We=="number"&&!Number.
isNaN(We)).meta({type:"number"}),a=t.RZV(()=>t.KCZ([t.YjP(),n,t.zMY(),t.chJ(),t.g1P(t.YjP(),a),t.YOg(a)]).check(We=>{for(const ua of We.issues)Object.assign(ua,
{continue:!1})})),u=t.g1P(t.YjP(),a),$=t.KCZ([t.YjP(),t.aig().int()]),M=t.YjP(),G=t.Ikc({ttl:t.aig().optional()}),Z=t.Ikc({taskId:t.YjP()}),H=t._H3({progressToken:$.
optional(),"io.modelcontextprotocol/related-task":Z.optional()}),X=t.Ikc({_meta:H.optional()}),de=X.extend({task:G.optional()}),ve=t.Ikc({method:t.YjP(),params:X.
loose().optional()}),Se=t.Ikc({_meta:H.optional()}),ge=t.Ikc({method:t.YjP(),params:Se.loose().optional()}),ye=t._H3({_meta:H.optional()}),Ie=t.KCZ([t.YjP(),t.aig().
int()]),Le=ye.strict(),we=Se.extend({requestId:Ie.optional(),reason:t.YjP().optional()}),Ne=ge.extend({method:t.euz("notifications/cancelled"),params:we}),Ue=t.
Ikc({src:t.YjP(),mimeType:t.YjP().optional(),sizes:_e(t.YjP()).optional(),theme:t.k5n(["light","dark"]).optional()}),ze=t.Ikc({icons:_e(Ue).optional()}),at=t.Ikc(
{name:t.YjP(),title:t.YjP().optional()}),Zr=at.extend({...null,...at.shape,...ze.shape,version:t.YjP(),websiteUrl:t.YjP().optional(),description:t.YjP().optional()}),Dn=t.
E$q(t.Ikc({applyDefaults:t.zMY().optional()}),u.overwrite(({applyDefaults:We,...ua})=>ua)),Go=t.vkY(We=>We&&typeof We=="object"&&!Array.isArray(We)&&Object.keys(
We).length===0?{form:{}}:We,t.E$q(t.Ikc({form:Dn.optional(),url:u.optional()}),u.overwrite(({form:We,url:ua,...ei})=>ei).optional())),Un=t._H3({list:u.optional(),
cancel:u.optional(),requests:t._H3({sampling:t._H3({createMessage:u.optional()}).optional(),elicitation:t._H3({create:u.optional()}).optional()}).optional()}),Ve=t.
_H3({list:u.optional(),cancel:u.optional(),requests:t._H3({tools:t._H3({call:u.optional()}).optional()}).optional()}),mt=t.Ikc({experimental:Ke(u).optional(),sampling:t.
Ikc({context:u.optional(),tools:u.optional()}).optional(),elicitation:Go.optional(),roots:t.Ikc({listChanged:t.zMY().optional()}).optional(),tasks:Un.optional(),
extensions:Ke(u).optional()}),ir=X.extend({protocolVersion:t.YjP(),capabilities:mt,clientInfo:Zr}),Ze=ve.extend({method:t.euz("initialize"),params:ir}),Rt=t.Ikc(
{experimental:Ke(u).optional(),logging:u.optional(),completions:u.optional(),prompts:t.Ikc({listChanged:t.zMY().optional()}).optional(),resources:t.Ikc({subscribe:t.
zMY().optional(),listChanged:t.zMY().optional()}).optional(),tools:t.Ikc({listChanged:t.zMY().optional()}).optional(),tasks:Ve.optional(),extensions:Ke(u).optional()}),
Wr=ye.extend({protocolVersion:t.YjP(),capabilities:Rt,serverInfo:Zr,instructions:t.YjP().optional()}),Xr=ge.extend({method:t.euz("notifications/initialized"),params:Se.
optional()}),Qr=ve.extend({method:t.euz("ping"),params:X.optional()}),Vn=t.Ikc({progress:t.aig(),total:t.lqM(t.aig()),message:t.lqM(t.YjP())}),cr=t.Ikc({...null,...Se.shape,
...Vn.shape,progressToken:$}),en=ge.extend({method:t.euz("notifications/progress"),params:cr}),Bo=X.extend({cursor:M.optional()}),Sr=ve.extend({params:Bo.optional()}),
yr=ye.extend({nextCursor:M.optional()}),Jo=t.Ikc({uri:t.YjP(),mimeType:t.lqM(t.YjP()),_meta:t.g1P(t.YjP(),t.L5J()).optional()}),Zo=Jo.extend({text:t.YjP()}),Hn=t.
YjP().refine(We=>{try{return atob(We),!0}catch{return!1}},{message:"Invalid Base64 string"}),Wo=Jo.extend({blob:Hn}),lr=t.k5n(["user","assistant"]),Ft=t.Ikc({audience:_e(
lr).optional(),priority:t.aig().min(0).max(1).optional(),lastModified:Jt.w$({offset:!0}).optional()}),Fn=t.Ikc({...null,...at.shape,...ze.shape,uri:t.YjP(),description:t.
lqM(t.YjP()),mimeType:t.lqM(t.YjP()),size:t.lqM(t.aig()),annotations:Ft.optional(),_meta:t.lqM(t._H3({}))}),Na=t.Ikc({...null,...at.shape,...ze.shape,uriTemplate:t.YjP(),
description:t.lqM(t.YjP()),mimeType:t.lqM(t.YjP()),annotations:Ft.optional(),_meta:t.lqM(t._H3({}))}),qa=Sr.extend({method:t.euz("resources/list")}),Aa=yr.extend(
{resources:_e(Fn)}),tn=Sr.extend({method:t.euz("resources/templates/list")}),Xo=yr.extend({resourceTemplates:_e(Na)}),Kn=X.extend({uri:t.YjP()}),La=Kn,Ya=ve.extend(
{method:t.euz("resources/read"),params:La}),za=ye.extend({contents:_e(t.KCZ([Zo,Wo]))}),Da=ge.extend({method:t.euz("notifications/resources/list_changed"),params:Se.
optional()}),Ua=Kn,Va=ve.extend({method:t.euz("resources/subscribe"),params:Ua}),Ha=Kn,Fa=ve.extend({method:t.euz("resources/unsubscribe"),params:Ha}),Ka=Se.extend(
{uri:t.YjP()}),xa=ge.extend({method:t.euz("notifications/resources/updated"),params:Ka}),Ga=t.Ikc({name:t.YjP(),description:t.lqM(t.YjP()),required:t.lqM(t.zMY())}),
Ba=t.Ikc({...null,...at.shape,...ze.shape,description:t.lqM(t.YjP()),arguments:t.lqM(_e(Ga)),_meta:t.lqM(t._H3({}))}),Ja=Sr.extend({method:t.euz("prompts/list")}),Za=yr.
extend({prompts:_e(Ba)}),Wa=X.extend({name:t.YjP(),arguments:Ke(t.YjP()).optional()}),Xa=ve.extend({method:t.euz("prompts/get"),params:Wa}),xn=t.Ikc({type:t.euz(
"text"),text:t.YjP(),annotations:Ft.optional(),_meta:t.g1P(t.YjP(),t.L5J()).optional()}),Gn=t.Ikc({type:t.euz("image"),data:Hn,mimeType:t.YjP(),annotations:Ft.optional(),
_meta:t.g1P(t.YjP(),t.L5J()).optional()}),Bn=t.Ikc({type:t.euz("audio"),data:Hn,mimeType:t.YjP(),annotations:Ft.optional(),_meta:t.g1P(t.YjP(),t.L5J()).optional()}),
Qa=t.Ikc({type:t.euz("tool_use"),name:t.YjP(),id:t.YjP(),input:t.g1P(t.YjP(),t.L5J()),_meta:t.g1P(t.YjP(),t.L5J()).optional()}),rn=t.Ikc({type:t.euz("resource"),
resource:t.KCZ([Zo,Wo]),annotations:Ft.optional(),_meta:t.g1P(t.YjP(),t.L5J()).optional()}),es=Fn.extend({type:t.euz("resource_link")}),Mt=t.KCZ([xn,Gn,Bn,es,rn]),
Qo=t.Ikc({role:lr,content:Mt}),ea=ye.extend({description:t.YjP().optional(),messages:_e(Qo)}),Jn=ge.extend({method:t.euz("notifications/prompts/list_changed"),params:Se.
optional()}),ts=t.Ikc({title:t.YjP().optional(),readOnlyHint:t.zMY().optional(),destructiveHint:t.zMY().optional(),idempotentHint:t.zMY().optional(),openWorldHint:t.
zMY().optional()}),ta=t.Ikc({taskSupport:t.k5n(["required","optional","forbidden"]).optional()}),Zn=t.Ikc({...null,...at.shape,...ze.shape,description:t.YjP().optional(),
inputSchema:t.Ikc({type:t.euz("object"),properties:Ke(a).optional(),required:_e(t.YjP()).optional()}).catchall(t.L5J()),outputSchema:t.Ikc({type:t.euz("object"),
properties:Ke(a).optional(),required:_e(t.YjP()).optional()}).catchall(t.L5J()).optional(),annotations:ts.optional(),execution:ta.optional(),_meta:t.g1P(t.YjP(),
t.L5J()).optional()}),ra=Sr.extend({method:t.euz("tools/list")}),na=yr.extend({tools:_e(Zn)}),oa=ye.extend({content:_e(Mt),structuredContent:t.g1P(t.YjP(),t.L5J()).
optional(),isError:t.zMY().optional()}),ht=de.extend({name:t.YjP(),arguments:t.g1P(t.YjP(),t.L5J()).optional()}),rs=ve.extend({method:t.euz("tools/call"),params:ht}),
Ys=ge.extend({method:t.euz("notifications/tools/list_changed"),params:Se.optional()}),aa=t.k5n(["debug","info","notice","warning","error","critical","alert","em\
ergency"]),ns=X.extend({level:aa}),os=ve.extend({method:t.euz("logging/setLevel"),params:ns}),as=Se.extend({level:aa,logger:t.YjP().optional(),data:t.L5J()}),ss=ge.
extend({method:t.euz("notifications/message"),params:as}),is=t.Ikc({name:t.YjP().optional()}),cs=t.Ikc({hints:_e(is).optional(),costPriority:t.aig().min(0).max(
1).optional(),speedPriority:t.aig().min(0).max(1).optional(),intelligencePriority:t.aig().min(0).max(1).optional()}),ls=t.Ikc({mode:t.k5n(["auto","required","no\
ne"]).optional()}),zs=t.Ikc({type:t.euz("tool_result"),toolUseId:t.YjP().describe("The unique identifier for the corresponding tool call."),content:_e(Mt),structuredContent:t.
Ikc({}).loose().optional(),isError:t.zMY().optional(),_meta:t.g1P(t.YjP(),t.L5J()).optional()}),us=t.gMt("type",[xn,Gn,Bn]),nn=t.gMt("type",[xn,Gn,Bn,Qa,zs]),ds=t.
Ikc({role:lr,content:t.KCZ([nn,_e(nn)]),_meta:t.g1P(t.YjP(),t.L5J()).optional()}),ms=de.extend({messages:_e(ds),modelPreferences:cs.optional(),systemPrompt:t.YjP().
optional(),includeContext:t.k5n(["none","thisServer","allServers"]).optional(),temperature:t.aig().optional(),maxTokens:t.aig().int(),stopSequences:_e(t.YjP()).
optional(),metadata:u.optional(),tools:_e(Zn).optional(),toolChoice:ls.optional()}),hs=ve.extend({method:t.euz("sampling/createMessage"),params:ms}),fs=ye.extend(
{model:t.YjP(),stopReason:t.lqM(t.k5n(["endTurn","stopSequence","maxTokens"]).or(t.YjP())),role:lr,content:us}),ps=ye.extend({model:t.YjP(),stopReason:t.lqM(t.k5n(
["endTurn","stopSequence","maxTokens","toolUse"]).or(t.YjP())),role:lr,content:t.KCZ([nn,_e(nn)])}),gs=t.Ikc({type:t.euz("boolean"),title:t.YjP().optional(),description:t.
YjP().optional(),default:t.zMY().optional()}),_s=t.Ikc({type:t.euz("string"),title:t.YjP().optional(),description:t.YjP().optional(),minLength:t.aig().optional(),
maxLength:t.aig().optional(),format:t.k5n(["email","uri","date","date-time"]).optional(),default:t.YjP().optional()}),vs=t.Ikc({type:t.k5n(["number","integer"]),
title:t.YjP().optional(),description:t.YjP().optional(),minimum:t.aig().optional(),maximum:t.aig().optional(),default:t.aig().optional()}),Ss=t.Ikc({type:t.euz(
"string"),title:t.YjP().optional(),description:t.YjP().optional(),enum:_e(t.YjP()),default:t.YjP().optional()}),ys=t.Ikc({type:t.euz("string"),title:t.YjP().optional(),
description:t.YjP().optional(),oneOf:_e(t.Ikc({const:t.YjP(),title:t.YjP()})),default:t.YjP().optional()}),bs=t.Ikc({type:t.euz("string"),title:t.YjP().optional(),
description:t.YjP().optional(),enum:_e(t.YjP()),enumNames:_e(t.YjP()).optional(),default:t.YjP().optional()}),Ps=t.KCZ([Ss,ys]),Wn=t.Ikc({type:t.euz("array"),title:t.
YjP().optional(),description:t.YjP().optional(),minItems:t.aig().optional(),maxItems:t.aig().optional(),items:t.Ikc({type:t.euz("string"),enum:_e(t.YjP())}),default:_e(
t.YjP()).optional()}),Xn=t.Ikc({type:t.euz("array"),title:t.YjP().optional(),description:t.YjP().optional(),minItems:t.aig().optional(),maxItems:t.aig().optional(),
items:t.Ikc({anyOf:_e(t.Ikc({const:t.YjP(),title:t.YjP()}))}),default:_e(t.YjP()).optional()}),Ds=t.KCZ([Wn,Xn]),Us=t.KCZ([bs,Ps,Ds]),$t=t.KCZ([Us,gs,_s,vs]),wt=de.
extend({mode:t.euz("form").optional(),message:t.YjP(),requestedSchema:t.Ikc({type:t.euz("object"),properties:Ke($t),required:_e(t.YjP()).optional()}).catchall(t.
L5J())}),Rs=de.extend({mode:t.euz("url"),message:t.YjP(),elicitationId:t.YjP(),url:t.YjP().url()}),Kt=t.KCZ([wt,Rs]),Vs=ve.extend({method:t.euz("elicitation/cre\
ate"),params:Kt}),Hs=Se.extend({elicitationId:t.YjP()}),Fs=ge.extend({method:t.euz("notifications/elicitation/complete"),params:Hs}),Ks=ye.extend({action:t.k5n(
["accept","decline","cancel"]),content:t.vkY(We=>We===null?void 0:We,Ke(t.KCZ([t.YjP(),t.aig(),t.zMY(),_e(t.YjP())])).optional())}),xs=t.Ikc({type:t.euz("ref/re\
source"),uri:t.YjP()}),Gs=t.Ikc({type:t.euz("ref/prompt"),name:t.YjP()}),Bs=X.extend({ref:t.KCZ([Gs,xs]),argument:t.Ikc({name:t.YjP(),value:t.YjP()}),context:t.
Ikc({arguments:Ke(t.YjP()).optional()}).optional()}),$s=ve.extend({method:t.euz("completion/complete"),params:Bs}),Js=ye.extend({completion:t._H3({values:Wt(t.YOg(
t.YjP()).max(100)),total:t.lqM(t.aig().int()),hasMore:t.lqM(t.zMY())})}),Zs=t.Ikc({uri:t.YjP().startsWith("file://"),name:t.YjP().optional(),_meta:t.g1P(t.YjP(),
t.L5J()).optional()}),sa=ve.extend({method:t.euz("roots/list"),params:X.optional()}),ws=ye.extend({roots:_e(Zs)}),Ws=ge.extend({method:t.euz("notifications/root\
s/list_changed"),params:Se.optional()}),Xs=t._H3({ttl:t.aig().optional(),pollInterval:t.aig().optional()}),Es=t.k5n(["working","input_required","completed","fai\
led","cancelled"]),on=t.Ikc({taskId:t.YjP(),status:Es,ttl:t.KCZ([t.aig(),t.chJ()]),createdAt:t.YjP(),lastUpdatedAt:t.YjP(),pollInterval:t.lqM(t.aig()),statusMessage:t.
lqM(t.YjP())}),vt=ye.extend({task:on}),Qs=Se.merge(on),Qn=ge.extend({method:t.euz("notifications/tasks/status"),params:Qs}),ia=ve.extend({method:t.euz("tasks/ge\
t"),params:X.extend({taskId:t.YjP()})}),ca=ye.merge(on),la=ve.extend({method:t.euz("tasks/result"),params:X.extend({taskId:t.YjP()})}),fi=ye.loose(),ft=Sr.extend(
{method:t.euz("tasks/list")}),xe=yr.extend({tasks:_e(on)}),Nt=ve.extend({method:t.euz("tasks/cancel"),params:X.extend({taskId:t.YjP()})});return{JSONValueSchema:a,
JSONObjectSchema:u,ProgressTokenSchema:$,CursorSchema:M,TaskMetadataSchema:G,RelatedTaskMetadataSchema:Z,RequestMetaSchema:H,BaseRequestParamsSchema:X,TaskAugmentedRequestParamsSchema:de,
RequestSchema:ve,NotificationsParamsSchema:Se,NotificationSchema:ge,ResultSchema:ye,RequestIdSchema:Ie,EmptyResultSchema:Le,CancelledNotificationParamsSchema:we,
CancelledNotificationSchema:Ne,IconSchema:Ue,IconsSchema:ze,BaseMetadataSchema:at,ImplementationSchema:Zr,ClientTasksCapabilitySchema:Un,ServerTasksCapabilitySchema:Ve,
ClientCapabilitiesSchema:mt,InitializeRequestParamsSchema:ir,InitializeRequestSchema:Ze,ServerCapabilitiesSchema:Rt,InitializeResultSchema:Wr,InitializedNotificationSchema:Xr,
PingRequestSchema:Qr,ProgressSchema:Vn,ProgressNotificationParamsSchema:cr,ProgressNotificationSchema:en,PaginatedRequestParamsSchema:Bo,PaginatedRequestSchema:Sr,
PaginatedResultSchema:yr,ResourceContentsSchema:Jo,TextResourceContentsSchema:Zo,BlobResourceContentsSchema:Wo,RoleSchema:lr,AnnotationsSchema:Ft,ResourceSchema:Fn,
ResourceTemplateSchema:Na,ListResourcesRequestSchema:qa,ListResourcesResultSchema:Aa,ListResourceTemplatesRequestSchema:tn,ListResourceTemplatesResultSchema:Xo,
ResourceRequestParamsSchema:Kn,ReadResourceRequestParamsSchema:La,ReadResourceRequestSchema:Ya,ReadResourceResultSchema:za,ResourceListChangedNotificationSchema:Da,
SubscribeRequestParamsSchema:Ua,SubscribeRequestSchema:Va,UnsubscribeRequestParamsSchema:Ha,UnsubscribeRequestSchema:Fa,ResourceUpdatedNotificationParamsSchema:Ka,
ResourceUpdatedNotificationSchema:xa,PromptArgumentSchema:Ga,PromptSchema:Ba,ListPromptsRequestSchema:Ja,ListPromptsResultSchema:Za,GetPromptRequestParamsSchema:Wa,
GetPromptRequestSchema:Xa,TextContentSchema:xn,ImageContentSchema:Gn,AudioContentSchema:Bn,ToolUseContentSchema:Qa,EmbeddedResourceSchema:rn,ResourceLinkSchema:es,
ContentBlockSchema:Mt,PromptMessageSchema:Qo,GetPromptResultSchema:ea,PromptListChangedNotificationSchema:Jn,ToolAnnotationsSchema:ts,ToolExecutionSchema:ta,ToolSchema:Zn,
ListToolsRequestSchema:ra,ListToolsResultSchema:na,CallToolResultSchema:oa,CallToolRequestParamsSchema:ht,CallToolRequestSchema:rs,ToolListChangedNotificationSchema:Ys,
LoggingLevelSchema:aa,SetLevelRequestParamsSchema:ns,SetLevelRequestSchema:os,LoggingMessageNotificationParamsSchema:as,LoggingMessageNotificationSchema:ss,ModelHintSchema:is,
ModelPreferencesSchema:cs,ToolChoiceSchema:ls,ToolResultContentSchema:zs,SamplingContentSchema:us,SamplingMessageContentBlockSchema:nn,SamplingMessageSchema:ds,
CreateMessageRequestParamsSchema:ms,CreateMessageRequestSchema:hs,CreateMessageResultSchema:fs,CreateMessageResultWithToolsSchema:ps,BooleanSchemaSchema:gs,StringSchemaSchema:_s,
NumberSchemaSchema:vs,UntitledSingleSelectEnumSchemaSchema:Ss,TitledSingleSelectEnumSchemaSchema:ys,LegacyTitledEnumSchemaSchema:bs,SingleSelectEnumSchemaSchema:Ps,
UntitledMultiSelectEnumSchemaSchema:Wn,TitledMultiSelectEnumSchemaSchema:Xn,MultiSelectEnumSchemaSchema:Ds,EnumSchemaSchema:Us,PrimitiveSchemaDefinitionSchema:$t,
ElicitRequestFormParamsSchema:wt,ElicitRequestURLParamsSchema:Rs,ElicitRequestParamsSchema:Kt,ElicitRequestSchema:Vs,ElicitationCompleteNotificationParamsSchema:Hs,
ElicitationCompleteNotificationSchema:Fs,ElicitResultSchema:Ks,ResourceTemplateReferenceSchema:xs,PromptReferenceSchema:Gs,CompleteRequestParamsSchema:Bs,CompleteRequestSchema:$s,
CompleteResultSchema:Js,RootSchema:Zs,ListRootsRequestSchema:sa,ListRootsResultSchema:ws,RootsListChangedNotificationSchema:Ws,TaskCreationParamsSchema:Xs,TaskStatusSchema:Es,
TaskSchema:on,CreateTaskResultSchema:vt,TaskStatusNotificationParamsSchema:Qs,TaskStatusNotificationSchema:Qn,GetTaskRequestSchema:ia,GetTaskResultSchema:ca,GetTaskPayloadRequestSchema:la,
GetTaskPayloadResultSchema:fi,ListTasksRequestSchema:ft,ListTasksResultSchema:xe,CancelTaskRequestSchema:Nt,CancelTaskResultSchema:ye.merge(on),ClientRequestSchema:t.
KCZ([Qr,Ze,$s,os,Xa,Ja,qa,tn,Ya,Va,Fa,rs,ra,ia,la,ft,Nt]),ClientNotificationSchema:t.KCZ([Ne,en,Xr,Ws,Qn]),ClientResultSchema:t.KCZ([Le,fs,ps,Ks,ws,ca,xe,vt]),ServerRequestSchema:t.
KCZ([Qr,hs,Vs,sa,ia,la,ft,Nt]),ServerNotificationSchema:t.KCZ([Ne,en,ss,xa,Da,Ys,Jn,Qn,Fs]),ServerResultSchema:t.KCZ([Le,Wr,Js,ea,Za,Aa,Xo,za,oa,na,ca,xe,vt]),CallToolResultWireSchema:t.
L5J().superRefine((We,ua)=>{if(!(typeof We!="object"||We===null||Array.isArray(We)||We.content!==void 0)){for(const ei of Yt)if(ei in We){ua.addIssue({code:"cus\
tom",message:"content is required when the body carries '".concat(ei,"' \u2014 another result family cannot default into an empty tools/call success")});return}}}).
transform(Tt).pipe(oa)}}let ma;function dr(){return ma??=$r()}function un(n){const a=n.structuredContent;return a===void 0||!(typeof a!="object"||a===null||Array.
isArray(a))||(n.content?.some(u=>u.type==="text")??!1)?n:{...null,...n,content:[...n.content??[],{type:"text",text:JSON.stringify(a)}]}}const dn=8192;function mr(n){const a=String(
n);return a.length<=dn?a:a.slice(0,dn).replace(/[\uD800-\uDBFF]$/,"")+"... (truncated)"}function mn(n){return n.type!=="object"}const ao=new Set(["const","enum",
"default","examples"]),wr=new Set(["properties","patternProperties","$defs","definitions","dependentSchemas","dependencies"]);function hn(n){return n!==void 0&&
!(typeof n=="string"&&n.startsWith("#"))}function fn(n){const a=typeof n.$schema=="string"?n.$schema:void 0;if(hn(n.$id))return{...null,...a!==void 0&&{$schema:a},type:"\
object",properties:{result:n},required:["result"]};const u=(0,c.n)(n.$schema)&&n.$recursiveAnchor!==!0,$=(M,G)=>{if(Array.isArray(M))return M.map(X=>$(X,!1));if(M===
null||typeof M!="object"||!G&&hn(M.$id))return M;const Z={};let H=!1;for(const[X,de]of Object.entries(M))G?Z[X]=$(de,!1):(X==="$ref"||X==="$dynamicRef")&&typeof de==
"string"?Z[X]=de==="#"?"#/properties/result":de.startsWith("#/")?"#/properties/result".concat(de.slice(1)):de:X==="$recursiveRef"&&de==="#"&&u?H=!0:ao.has(X)?Z[X]=
de:wr.has(X)?Z[X]=$(de,!0):Z[X]=$(de,!1);return H&&("$ref"in Z?Z.allOf=[...Array.isArray(Z.allOf)?Z.allOf:[],{$ref:"#/properties/result"}]:Z.$ref="#/properties/\
result"),Z};return{...null,...a!==void 0&&{$schema:a},type:"object",properties:{result:$(n,!1)},required:["result"]}}const Er={ping:null,initialize:null,"completion/com\
plete":null,"logging/setLevel":null,"prompts/get":null,"prompts/list":null,"resources/list":null,"resources/templates/list":null,"resources/read":null,"resource\
s/subscribe":null,"resources/unsubscribe":null,"tools/call":null,"tools/list":null,"tasks/get":null,"tasks/result":null,"tasks/list":null,"tasks/cancel":null,"s\
ampling/createMessage":null,"elicitation/create":null,"roots/list":null},Tr={"notifications/cancelled":null,"notifications/progress":null,"notifications/initial\
ized":null,"notifications/roots/list_changed":null,"notifications/tasks/status":null,"notifications/message":null,"notifications/resources/updated":null,"notifi\
cations/resources/list_changed":null,"notifications/tools/list_changed":null,"notifications/prompts/list_changed":null,"notifications/elicitation/complete":null},
pn={ping:null,initialize:null,"completion/complete":null,"logging/setLevel":null,"prompts/get":null,"prompts/list":null,"resources/list":null,"resources/templat\
es/list":null,"resources/read":null,"resources/subscribe":null,"resources/unsubscribe":null,"tools/call":null,"tools/list":null,"sampling/createMessage":null,"e\
licitation/create":null,"roots/list":null};let zt;function hr(){if(zt)return zt;const n=dr();return zt={requestSchemas:{ping:n.PingRequestSchema,initialize:n.InitializeRequestSchema,
"completion/complete":n.CompleteRequestSchema,"logging/setLevel":n.SetLevelRequestSchema,"prompts/get":n.GetPromptRequestSchema,"prompts/list":n.ListPromptsRequestSchema,
"resources/list":n.ListResourcesRequestSchema,"resources/templates/list":n.ListResourceTemplatesRequestSchema,"resources/read":n.ReadResourceRequestSchema,"reso\
urces/subscribe":n.SubscribeRequestSchema,"resources/unsubscribe":n.UnsubscribeRequestSchema,"tools/call":n.CallToolRequestSchema,"tools/list":n.ListToolsRequestSchema,
"tasks/get":n.GetTaskRequestSchema,"tasks/result":n.GetTaskPayloadRequestSchema,"tasks/list":n.ListTasksRequestSchema,"tasks/cancel":n.CancelTaskRequestSchema,"\
sampling/createMessage":n.CreateMessageRequestSchema,"elicitation/create":n.ElicitRequestSchema,"roots/list":n.ListRootsRequestSchema},notificationSchemas:{"not\
ifications/cancelled":n.CancelledNotificationSchema,"notifications/progress":n.ProgressNotificationSchema,"notifications/initialized":n.InitializedNotificationSchema,
"notifications/roots/list_changed":n.RootsListChangedNotificationSchema,"notifications/tasks/status":n.TaskStatusNotificationSchema,"notifications/message":n.LoggingMessageNotificationSchema,
"notifications/resources/updated":n.ResourceUpdatedNotificationSchema,"notifications/resources/list_changed":n.ResourceListChangedNotificationSchema,"notificati\
ons/tools/list_changed":n.ToolListChangedNotificationSchema,"notifications/prompts/list_changed":n.PromptListChangedNotificationSchema,"notifications/elicitatio\
n/complete":n.ElicitationCompleteNotificationSchema},resultSchemas:{ping:n.EmptyResultSchema,initialize:n.InitializeResultSchema,"completion/complete":n.CompleteResultSchema,
"logging/setLevel":n.EmptyResultSchema,"prompts/get":n.GetPromptResultSchema,"prompts/list":n.ListPromptsResultSchema,"resources/list":n.ListResourcesResultSchema,
"resources/templates/list":n.ListResourceTemplatesResultSchema,"resources/read":n.ReadResourceResultSchema,"resources/subscribe":n.EmptyResultSchema,"resources/\
unsubscribe":n.EmptyResultSchema,"tools/call":n.CallToolResultWireSchema,"tools/list":n.ListToolsResultSchema,"sampling/createMessage":n.CreateMessageResultWithToolsSchema,
"elicitation/create":n.ElicitResultSchema,"roots/list":n.ListRootsResultSchema}},zt}function Cr(){hr()}function Ir(n){return Object.prototype.hasOwnProperty.call(
Er,n)}function Ct(n){return Object.prototype.hasOwnProperty.call(Tr,n)}function Xt(n){return Object.prototype.hasOwnProperty.call(pn,n)}function gn(n){return Xt(
n)?hr().resultSchemas[n]:void 0}function kr(n){return Ir(n)?hr().requestSchemas[n]:void 0}function _n(n){return Ct(n)?hr().notificationSchemas[n]:void 0}const so=Object.
keys(Er),fr=Object.keys(Tr);function gt(n){return n!==null&&typeof n=="object"&&!Array.isArray(n)}function Qt(n,a){if(n===void 0)return{ok:!1,reason:"not-in-era"};
const u=n.safeParse(a);return u.success?{ok:!0,value:u.data}:{ok:!1,reason:"invalid",message:mr(u.error)}}const vn={ok:!1,reason:"not-in-era"};function jr(n){return gt(
n)&&gt(n.outputSchema)&&mn(n.outputSchema)}function ha(n){return n}const Or={era:"2025-11-25",hasRequestMethod:Ir,hasNotificationMethod:Ct,validateRequest:(n,a)=>Qt(
kr(n),a),validateResult:(n,a)=>Qt(gn(n),a),validateNotification:(n,a)=>Qt(_n(n),a),hasInputRequestMethod:()=>!1,validateInputRequest:()=>vn,validateInputResponse:()=>vn,
samplingResultVariant:((n,a)=>{const u=dr();return Qt(n?u.CreateMessageResultWithToolsSchema:u.CreateMessageResultSchema,a)}),outboundEnvelope:n=>{},validateEnvelopeMeta:n=>[],
projectCallToolResult(n,a){const u=un(n),$=u.structuredContent;if($===void 0)return u;const M=typeof $!="object"||$===null||Array.isArray($),G=a!==void 0&&mn(a);
return!M&&!G?u:{...null,...u,structuredContent:{result:$}}},decodeResult(n,a){if(gt(a)&&"resultType"in a){const u={...a};return delete u.resultType,{kind:"complete",result:u}}
return{kind:"complete",result:a}},encodeResult(n,a){if(n!=="tools/list")return a;const u=a.tools;return!Array.isArray(u)||!u.some($=>jr($))?a:{...null,...a,tools:u.map(
$=>jr($)?{...null,...$,outputSchema:fn($.outputSchema)}:$)}},encodeErrorCode:n=>n===-32002?-32602:n,checkInboundEnvelope:n=>{}};function io(){const n=t.bzn().refine(xe=>typeof xe==
"number"&&!Number.isNaN(xe)).meta({type:"number"}),a=t.RZV(()=>t.KCZ([t.YjP(),n,t.zMY(),t.chJ(),t.g1P(t.YjP(),a),t.YOg(a)]).check(xe=>{for(const Nt of xe.issues)
Object.assign(Nt,{continue:!1})})),u=t.g1P(t.YjP(),a),$=t.KCZ([t.YjP(),t.aig().int()]),M=t.YjP(),G=t.KCZ([t.YjP(),t.aig().int()]),Z=t.k5n(["user","assistant"]),
H=t.k5n(["debug","info","notice","warning","error","critical","alert","emergency"]),X=t.YjP().refine(xe=>{try{return atob(xe),!0}catch{return!1}},{message:"Inva\
lid Base64 string"}),de=t.Ikc({ttl:t.aig().optional()}),ve=t.Ikc({taskId:t.YjP()}),Se=t._H3({progressToken:$.optional(),"io.modelcontextprotocol/related-task":ve.
optional()}),ge=t.Ikc({_meta:Se.optional()}),ye=ge.extend({task:de.optional()}),Ie=t.Ikc({_meta:Se.optional()}),Le=t.Ikc({method:t.YjP(),params:Ie.loose().optional()}),
we=t.Ikc({src:t.YjP(),mimeType:t.YjP().optional(),sizes:_e(t.YjP()).optional(),theme:t.k5n(["light","dark"]).optional()}),Ne=t.Ikc({icons:_e(we).optional()}),Ue=t.
Ikc({name:t.YjP(),title:t.YjP().optional()}),ze=Ue.extend({...null,...Ue.shape,...Ne.shape,version:t.YjP(),websiteUrl:t.YjP().optional(),description:t.YjP().optional()}),
at=t.E$q(t.Ikc({applyDefaults:t.zMY().optional()}),u.overwrite(({applyDefaults:xe,...Nt})=>Nt)),Zr=t.vkY(xe=>xe&&typeof xe=="object"&&!Array.isArray(xe)&&Object.
keys(xe).length===0?{form:{}}:xe,t.E$q(t.Ikc({form:at.optional(),url:u.optional()}),u.overwrite(({form:xe,url:Nt,...We})=>We).optional())),Dn=t._H3({list:u.optional(),
cancel:u.optional(),requests:t._H3({sampling:t._H3({createMessage:u.optional()}).optional(),elicitation:t._H3({create:u.optional()}).optional()}).optional()}),Go=t.
_H3({list:u.optional(),cancel:u.optional(),requests:t._H3({tools:t._H3({call:u.optional()}).optional()}).optional()}),Un=t.Ikc({experimental:Ke(u).optional(),sampling:t.
Ikc({context:u.optional(),tools:u.optional()}).optional(),elicitation:Zr.optional(),roots:t.Ikc({listChanged:t.zMY().optional()}).optional(),tasks:Dn.optional(),
extensions:Ke(u).optional()}),Ve=t.Ikc({experimental:Ke(u).optional(),logging:u.optional(),completions:u.optional(),prompts:t.Ikc({listChanged:t.zMY().optional()}).
optional(),resources:t.Ikc({subscribe:t.zMY().optional(),listChanged:t.zMY().optional()}).optional(),tools:t.Ikc({listChanged:t.zMY().optional()}).optional(),tasks:Go.
optional(),extensions:Ke(u).optional()}),mt=t.Ikc({progress:t.aig(),total:t.lqM(t.aig()),message:t.lqM(t.YjP())}),ir=t.Ikc({...null,...Ie.shape,...mt.shape,progressToken:$}),
Ze=Le.extend({method:t.euz("notifications/progress"),params:ir}),Rt=Ie.extend({level:H,logger:t.YjP().optional(),data:t.L5J()}),Wr=Le.extend({method:t.euz("noti\
fications/message"),params:Rt}),Xr=t.Ikc({uri:t.YjP(),mimeType:t.lqM(t.YjP()),_meta:t.g1P(t.YjP(),t.L5J()).optional()}),Qr=Xr.extend({text:t.YjP()}),Vn=Xr.extend(
{blob:X}),cr=t.Ikc({audience:_e(Z).optional(),priority:t.aig().min(0).max(1).optional(),lastModified:Jt.w$({offset:!0}).optional()}),en=t.Ikc({...null,...Ue.shape,...Ne.
shape,uri:t.YjP(),description:t.lqM(t.YjP()),mimeType:t.lqM(t.YjP()),size:t.lqM(t.aig()),annotations:cr.optional(),_meta:t.lqM(t._H3({}))}),Bo=t.Ikc({...null,...Ue.shape,
...Ne.shape,uriTemplate:t.YjP(),description:t.lqM(t.YjP()),mimeType:t.lqM(t.YjP()),annotations:cr.optional(),_meta:t.lqM(t._H3({}))}),Sr=Le.extend({method:t.euz(
"notifications/resources/list_changed"),params:Ie.optional()}),yr=Ie.extend({uri:t.YjP()}),Jo=Le.extend({method:t.euz("notifications/resources/updated"),params:yr}),
Zo=t.Ikc({name:t.YjP(),description:t.lqM(t.YjP()),required:t.lqM(t.zMY())}),Hn=t.Ikc({...null,...Ue.shape,...Ne.shape,description:t.lqM(t.YjP()),arguments:t.lqM(_e(Zo)),
_meta:t.lqM(t._H3({}))}),Wo=Le.extend({method:t.euz("notifications/prompts/list_changed"),params:Ie.optional()}),lr=t.Ikc({type:t.euz("text"),text:t.YjP(),annotations:cr.
optional(),_meta:t.g1P(t.YjP(),t.L5J()).optional()}),Ft=t.Ikc({type:t.euz("image"),data:X,mimeType:t.YjP(),annotations:cr.optional(),_meta:t.g1P(t.YjP(),t.L5J()).
optional()}),Fn=t.Ikc({type:t.euz("audio"),data:X,mimeType:t.YjP(),annotations:cr.optional(),_meta:t.g1P(t.YjP(),t.L5J()).optional()}),Na=t.Ikc({type:t.euz("too\
l_use"),name:t.YjP(),id:t.YjP(),input:t.g1P(t.YjP(),t.L5J()),_meta:t.g1P(t.YjP(),t.L5J()).optional()}),qa=t.Ikc({type:t.euz("resource"),resource:t.KCZ([Qr,Vn]),
annotations:cr.optional(),_meta:t.g1P(t.YjP(),t.L5J()).optional()}),Aa=en.extend({type:t.euz("resource_link")}),tn=t.KCZ([lr,Ft,Fn,Aa,qa]),Xo=t.Ikc({role:Z,content:tn}),
Kn=t.Ikc({title:t.YjP().optional(),readOnlyHint:t.zMY().optional(),destructiveHint:t.zMY().optional(),idempotentHint:t.zMY().optional(),openWorldHint:t.zMY().optional()}),
La=Le.extend({method:t.euz("notifications/tools/list_changed"),params:Ie.optional()}),Ya=t.Ikc({name:t.YjP().optional()}),za=t.Ikc({hints:_e(Ya).optional(),costPriority:t.
aig().min(0).max(1).optional(),speedPriority:t.aig().min(0).max(1).optional(),intelligencePriority:t.aig().min(0).max(1).optional()}),Da=t.Ikc({mode:t.k5n(["aut\
o","required","none"]).optional()}),Ua=t.Ikc({type:t.euz("boolean"),title:t.YjP().optional(),description:t.YjP().optional(),default:t.zMY().optional()}),Va=t.Ikc(
{type:t.euz("string"),title:t.YjP().optional(),description:t.YjP().optional(),minLength:t.aig().optional(),maxLength:t.aig().optional(),format:t.k5n(["email","u\
ri","date","date-time"]).optional(),default:t.YjP().optional()}),Ha=t.Ikc({type:t.k5n(["number","integer"]),title:t.YjP().optional(),description:t.YjP().optional(),
minimum:t.aig().optional(),maximum:t.aig().optional(),default:t.aig().optional()}),Fa=t.Ikc({type:t.euz("string"),title:t.YjP().optional(),description:t.YjP().optional(),
enum:_e(t.YjP()),default:t.YjP().optional()}),Ka=t.Ikc({type:t.euz("string"),title:t.YjP().optional(),description:t.YjP().optional(),oneOf:_e(t.Ikc({const:t.YjP(),
title:t.YjP()})),default:t.YjP().optional()}),xa=t.Ikc({type:t.euz("string"),title:t.YjP().optional(),description:t.YjP().optional(),enum:_e(t.YjP()),enumNames:_e(
t.YjP()).optional(),default:t.YjP().optional()}),Ga=t.KCZ([Fa,Ka]),Ba=t.Ikc({type:t.euz("array"),title:t.YjP().optional(),description:t.YjP().optional(),minItems:t.
aig().optional(),maxItems:t.aig().optional(),items:t.Ikc({type:t.euz("string"),enum:_e(t.YjP())}),default:_e(t.YjP()).optional()}),Ja=t.Ikc({type:t.euz("array"),
title:t.YjP().optional(),description:t.YjP().optional(),minItems:t.aig().optional(),maxItems:t.aig().optional(),items:t.Ikc({anyOf:_e(t.Ikc({const:t.YjP(),title:t.
YjP()}))}),default:_e(t.YjP()).optional()}),Za=t.KCZ([Ba,Ja]),Wa=t.KCZ([xa,Ga,Za]),Xa=t.KCZ([Wa,Ua,Va,Ha]),xn=ye.extend({mode:t.euz("form").optional(),message:t.
YjP(),requestedSchema:t.Ikc({type:t.euz("object"),properties:Ke(Xa),required:_e(t.YjP()).optional()}).catchall(t.L5J())}),Gn=t.Ikc({type:t.euz("ref/resource"),uri:t.
YjP()}),Bn=t.Ikc({type:t.euz("ref/prompt"),name:t.YjP()}),Qa=t.Ikc({uri:t.YjP().startsWith("file://"),name:t.YjP().optional(),_meta:t.g1P(t.YjP(),t.L5J()).optional()}),
rn=Un.shape,es=t.Ikc({experimental:rn.experimental,sampling:rn.sampling,elicitation:rn.elicitation,roots:rn.roots,extensions:rn.extensions}),Mt=Ve.shape,Qo=t.Ikc(
{experimental:Mt.experimental,logging:Mt.logging,completions:Mt.completions,prompts:Mt.prompts,resources:Mt.resources,tools:Mt.tools,extensions:Mt.extensions}),
ea=t._H3({progressToken:$.optional(),[f._r]:t.YjP(),[f.sr]:ze.optional(),[f.or]:es,[f.mr]:H.optional()}),Jn=t.Ikc({...null,...Ue.shape,...Ne.shape,description:t.YjP().optional(),
inputSchema:t._H3({$schema:t.YjP().optional(),type:t.euz("object")}),outputSchema:t._H3({$schema:t.YjP().optional()}).optional(),annotations:Kn.optional(),_meta:t.
g1P(t.YjP(),t.L5J()).optional()}),ts=t.Ikc({type:t.euz("tool_result"),toolUseId:t.YjP(),content:_e(tn),structuredContent:t.L5J().optional(),isError:t.zMY().optional(),
_meta:t.g1P(t.YjP(),t.L5J()).optional()}),ta=t.KCZ([lr,Ft,Fn,Na,ts]),Zn=t.Ikc({role:Z,content:t.KCZ([ta,_e(ta)]),_meta:t.g1P(t.YjP(),t.L5J()).optional()}),ra=t.
YjP(),na=t._H3({[f.yr]:ze.optional().catch(void 0)}),oa=na.optional();function ht(xe){return t._H3({_meta:oa,resultType:ra.default("complete"),...xe})}const rs=ht(
{}),Ys=ht({nextCursor:M.optional()}),aa=ht({content:_e(tn),structuredContent:t.L5J().optional(),isError:t.zMY().optional()}),ns=ht({ttlMs:t.aig().int().min(0),cacheScope:t.
k5n(["public","private"]),tools:_e(Jn),nextCursor:M.optional()}),os=ht({ttlMs:t.aig().int().min(0),cacheScope:t.k5n(["public","private"]),prompts:_e(Hn),nextCursor:M.
optional()}),as=ht({description:t.YjP().optional(),messages:_e(Xo)}),ss=ht({ttlMs:t.aig().int().min(0),cacheScope:t.k5n(["public","private"]),resources:_e(en),nextCursor:M.
optional()}),is=ht({ttlMs:t.aig().int().min(0),cacheScope:t.k5n(["public","private"]),resourceTemplates:_e(Bo),nextCursor:M.optional()}),cs=ht({ttlMs:t.aig().int().
min(0),cacheScope:t.k5n(["public","private"]),contents:_e(t.KCZ([Qr,Vn]))}),ls=ht({completion:t.Ikc({values:Wt(t.YOg(t.YjP()).max(100)),total:t.aig().int().optional(),
hasMore:t.zMY().optional()}).loose()}),zs=ht({ttlMs:t.aig().int().min(0),cacheScope:t.k5n(["public","private"])}),us=ht({ttlMs:t.aig().int().min(0).catch(0),cacheScope:t.
k5n(["public","private"]).catch("private"),supportedVersions:_e(t.YjP()),capabilities:Qo,instructions:t.YjP().optional()}),nn=t.Ikc({messages:_e(Zn),modelPreferences:za.
optional(),systemPrompt:t.YjP().optional(),includeContext:t.k5n(["none","thisServer","allServers"]).optional(),temperature:t.aig().optional(),maxTokens:t.aig().
int(),stopSequences:_e(t.YjP()).optional(),metadata:u.optional(),tools:_e(Jn).optional(),toolChoice:Da.optional()}),ds=t.Ikc({method:t.euz("sampling/createMessa\
ge"),params:nn}),ms=t.Ikc({method:t.euz("roots/list"),params:t.Ikc({_meta:t.g1P(t.YjP(),t.L5J()).optional()}).optional()}),hs=t.Ikc({...null,...Zn.shape,model:t.YjP(),stopReason:t.
YjP().optional()}),fs=t.Ikc({roots:_e(Qa)}),ps=t.Ikc({action:t.k5n(["accept","decline","cancel"]),content:Ke(t.KCZ([t.YjP(),t.aig(),t.zMY(),_e(t.YjP())])).optional()}),
gs=t.Ikc({mode:t.euz("url"),message:t.YjP(),url:t.YjP().url()}),_s=t.KCZ([xn,gs]),vs=t.Ikc({method:t.euz("elicitation/create"),params:_s}),Ss=t.KCZ([ds,ms,vs]),
ys=t.KCZ([hs,fs,ps]),bs=Ke(Ss),Ps=Ke(ys),Wn=ht({inputRequests:bs.optional(),requestState:t.YjP().optional()}),Xn={inputResponses:Ps.optional(),requestState:t.YjP().
optional()},Ds=t.Ikc({_meta:ea,...Xn}),Us=t._H3({progressToken:$.optional()});function $t(xe,Nt){return t.Ikc({method:t.euz(xe),params:t.Ikc({_meta:ea,...Nt})})}
function wt(xe,Nt){return t.Ikc({method:t.euz(xe),params:t.Ikc({_meta:Us.optional(),...Nt}).optional()})}const Rs={name:t.YjP(),arguments:t.g1P(t.YjP(),t.L5J()).
optional(),...Xn},Kt={cursor:M.optional()},Vs=$t("tools/call",Rs),Hs=$t("tools/list",Kt),Fs=$t("prompts/list",Kt),Ks=$t("prompts/get",{name:t.YjP(),arguments:Ke(
t.YjP()).optional(),...Xn}),xs=$t("resources/list",Kt),Gs=$t("resources/templates/list",Kt),Bs=$t("resources/read",{uri:t.YjP(),...Xn}),$s={ref:t.KCZ([Bn,Gn]),argument:t.
Ikc({name:t.YjP(),value:t.YjP()}),context:t.Ikc({arguments:Ke(t.YjP()).optional()}).optional()},Js=$t("completion/complete",$s),Zs=$t("server/discover",{}),sa=t.
Ikc({toolsListChanged:t.zMY().optional(),promptsListChanged:t.zMY().optional(),resourcesListChanged:t.zMY().optional(),resourceSubscriptions:_e(t.YjP()).optional()}),
ws={notifications:sa},Ws=$t("subscriptions/listen",ws),Xs=na.extend({"io.modelcontextprotocol/subscriptionId":G}),Es=t._H3({_meta:Xs,resultType:ra.default("comp\
lete")}),on={"tools/call":wt("tools/call",Rs),"tools/list":wt("tools/list",Kt),"prompts/get":wt("prompts/get",{name:t.YjP(),arguments:Ke(t.YjP()).optional()}),"\
prompts/list":wt("prompts/list",Kt),"resources/list":wt("resources/list",Kt),"resources/templates/list":wt("resources/templates/list",Kt),"resources/read":wt("r\
esources/read",{uri:t.YjP()}),"completion/complete":wt("completion/complete",$s),"server/discover":wt("server/discover",{}),"subscriptions/listen":wt("subscript\
ions/listen",ws)};function vt(xe){return t._H3({_meta:oa,...xe})}const Qs={"tools/call":vt({content:_e(tn),structuredContent:t.L5J().optional(),isError:t.zMY().
optional()}),"tools/list":vt({ttlMs:t.aig().int().min(0),cacheScope:t.k5n(["public","private"]),tools:_e(Jn),nextCursor:M.optional()}),"prompts/get":vt({description:t.
YjP().optional(),messages:_e(Xo)}),"prompts/list":vt({ttlMs:t.aig().int().min(0),cacheScope:t.k5n(["public","private"]),prompts:_e(Hn),nextCursor:M.optional()}),
"resources/list":vt({ttlMs:t.aig().int().min(0),cacheScope:t.k5n(["public","private"]),resources:_e(en),nextCursor:M.optional()}),"resources/templates/list":vt(
{ttlMs:t.aig().int().min(0),cacheScope:t.k5n(["public","private"]),resourceTemplates:_e(Bo),nextCursor:M.optional()}),"resources/read":vt({ttlMs:t.aig().int().min(
0),cacheScope:t.k5n(["public","private"]),contents:_e(t.KCZ([Qr,Vn]))}),"completion/complete":vt({completion:t.Ikc({values:Wt(t.YOg(t.YjP()).max(100)),total:t.aig().
int().optional(),hasMore:t.zMY().optional()}).loose()}),"server/discover":vt({ttlMs:t.aig().int().min(0).catch(0),cacheScope:t.k5n(["public","private"]).catch("\
private"),supportedVersions:_e(t.YjP()),capabilities:Qo,instructions:t.YjP().optional()}),"subscriptions/listen":vt({})},Qn=t._H3({"io.modelcontextprotocol/subs\
criptionId":G.optional()}),ia=t.Ikc({method:t.euz("notifications/subscriptions/acknowledged"),params:t.Ikc({_meta:Qn.optional(),notifications:sa})}),ca=t.Ikc({_meta:Qn.
optional(),requestId:G,reason:t.YjP().optional()}),la=t.Ikc({method:t.euz("notifications/cancelled"),params:ca}),fi={"notifications/cancelled":la,"notifications\
/progress":Ze,"notifications/message":Wr,"notifications/resources/updated":Jo,"notifications/resources/list_changed":Sr,"notifications/tools/list_changed":La,"n\
otifications/prompts/list_changed":Wo,"notifications/subscriptions/acknowledged":ia},ft=xe=>t.Ikc({jsonrpc:t.euz("2.0"),id:t.KCZ([t.YjP(),t.aig().int()]),result:xe}).
strict();return{JSONValueSchema:a,JSONObjectSchema:u,ProgressTokenSchema:$,CursorSchema:M,RequestIdSchema:G,RoleSchema:Z,LoggingLevelSchema:H,TaskMetadataSchema:de,
RelatedTaskMetadataSchema:ve,RequestMetaSchema:Se,BaseRequestParamsSchema:ge,TaskAugmentedRequestParamsSchema:ye,NotificationsParamsSchema:Ie,NotificationSchema:Le,
IconSchema:we,IconsSchema:Ne,BaseMetadataSchema:Ue,ImplementationSchema:ze,ClientTasksCapabilitySchema:Dn,ServerTasksCapabilitySchema:Go,ClientCapabilitiesSchema:Un,
ServerCapabilitiesSchema:Ve,ProgressSchema:mt,ProgressNotificationParamsSchema:ir,ProgressNotificationSchema:Ze,LoggingMessageNotificationParamsSchema:Rt,LoggingMessageNotificationSchema:Wr,
ResourceContentsSchema:Xr,TextResourceContentsSchema:Qr,BlobResourceContentsSchema:Vn,AnnotationsSchema:cr,ResourceSchema:en,ResourceTemplateSchema:Bo,ResourceListChangedNotificationSchema:Sr,
ResourceUpdatedNotificationParamsSchema:yr,ResourceUpdatedNotificationSchema:Jo,PromptArgumentSchema:Zo,PromptSchema:Hn,PromptListChangedNotificationSchema:Wo,TextContentSchema:lr,
ImageContentSchema:Ft,AudioContentSchema:Fn,ToolUseContentSchema:Na,EmbeddedResourceSchema:qa,ResourceLinkSchema:Aa,ContentBlockSchema:tn,PromptMessageSchema:Xo,
ToolAnnotationsSchema:Kn,ToolListChangedNotificationSchema:La,ModelHintSchema:Ya,ModelPreferencesSchema:za,ToolChoiceSchema:Da,BooleanSchemaSchema:Ua,StringSchemaSchema:Va,
NumberSchemaSchema:Ha,UntitledSingleSelectEnumSchemaSchema:Fa,TitledSingleSelectEnumSchemaSchema:Ka,LegacyTitledEnumSchemaSchema:xa,SingleSelectEnumSchemaSchema:Ga,
UntitledMultiSelectEnumSchemaSchema:Ba,TitledMultiSelectEnumSchemaSchema:Ja,MultiSelectEnumSchemaSchema:Za,EnumSchemaSchema:Wa,PrimitiveSchemaDefinitionSchema:Xa,
ElicitRequestFormParamsSchema:xn,ResourceTemplateReferenceSchema:Gn,PromptReferenceSchema:Bn,RootSchema:Qa,ClientCapabilities2026Schema:es,ServerCapabilities2026Schema:Qo,
RequestMetaEnvelopeSchema:ea,ToolSchema:Jn,ToolResultContentSchema:ts,SamplingMessageContentBlockSchema:ta,SamplingMessageSchema:Zn,ResultTypeSchema:ra,ResultMetaSchema:na,
ResultSchema:rs,PaginatedResultSchema:Ys,CallToolResultSchema:aa,ListToolsResultSchema:ns,ListPromptsResultSchema:os,GetPromptResultSchema:as,ListResourcesResultSchema:ss,
ListResourceTemplatesResultSchema:is,ReadResourceResultSchema:cs,CompleteResultSchema:ls,CacheableResultSchema:zs,DiscoverResultSchema:us,CreateMessageRequestParamsSchema:nn,
CreateMessageRequestSchema:ds,ListRootsRequestSchema:ms,CreateMessageResultSchema:hs,ListRootsResultSchema:fs,ElicitResultSchema:ps,ElicitRequestURLParamsSchema:gs,
ElicitRequestParamsSchema:_s,ElicitRequestSchema:vs,InputRequestSchema:Ss,InputResponseSchema:ys,InputRequestsSchema:bs,InputResponsesSchema:Ps,InputRequiredResultSchema:Wn,
InputResponseRequestParamsSchema:Ds,CallToolRequestSchema:Vs,ListToolsRequestSchema:Hs,ListPromptsRequestSchema:Fs,GetPromptRequestSchema:Ks,ListResourcesRequestSchema:xs,
ListResourceTemplatesRequestSchema:Gs,ReadResourceRequestSchema:Bs,CompleteRequestSchema:Js,DiscoverRequestSchema:Zs,SubscriptionFilterSchema:sa,SubscriptionsListenRequestSchema:Ws,
SubscriptionsListenResultMetaSchema:Xs,SubscriptionsListenResultSchema:Es,dispatchRequestSchemas:on,dispatchResultSchemas:Qs,NotificationMetaSchema:Qn,SubscriptionsAcknowledgedNotificationSchema:ia,
CancelledNotificationParamsSchema:ca,CancelledNotificationSchema:la,notificationSchemas2026:fi,JSONRPCResultResponseSchema:ft(rs),CallToolResultResponseSchema:ft(
t.KCZ([aa,Wn])),ListToolsResultResponseSchema:ft(ns),ListPromptsResultResponseSchema:ft(os),GetPromptResultResponseSchema:ft(t.KCZ([as,Wn])),ListResourcesResultResponseSchema:ft(
ss),ListResourceTemplatesResultResponseSchema:ft(is),ReadResourceResultResponseSchema:ft(t.KCZ([cs,Wn])),CompleteResultResponseSchema:ft(ls),DiscoverResultResponseSchema:ft(
us),SubscriptionsListenResultResponseSchema:ft(Es)}}let Mr;function _t(){return Mr??=io()}const co=["tools/list","prompts/list","resources/list","resources/temp\
lates/list","resources/read","server/discover"];function lo(n){return co.includes(n)}const Nr=Symbol("modelcontextprotocol.resultCacheHintFallback");function uo(n){
return n[Nr]}function Sn(n){return typeof n=="number"&&Number.isSafeInteger(n)&&n>=0}function yn(n){return n==="public"||n==="private"}let Ye=(function(n){return n[n.
ParseError=-32700]="ParseError",n[n.InvalidRequest=-32600]="InvalidRequest",n[n.MethodNotFound=-32601]="MethodNotFound",n[n.InvalidParams=-32602]="InvalidParams",
n[n.InternalError=-32603]="InternalError",n[n.ResourceNotFound=-32002]="ResourceNotFound",n[n.MissingRequiredClientCapability=-32021]="MissingRequiredClientCapa\
bility",n[n.UnsupportedProtocolVersion=-32022]="UnsupportedProtocolVersion",n[n.UrlElicitationRequired=-32042]="UrlElicitationRequired",n})({});var ct=class ih extends Error{static{
Object.defineProperty(this,"mcpBrand",{value:"mcp.ProtocolError"})}static[Symbol.hasInstance](a){return Be(this,a)}static isInstance(a){if(typeof this!="functio\
n")throw new TypeError("isInstance must be called on the class (e.g. `SdkError.isInstance(value)`); for callbacks use `v => SdkError.isInstance(v)`");return Be(
this,a)}constructor(a,u,$){super(u),this.code=a,this.data=$,this.name="ProtocolError",Zt(this,new.target)}static fromError(a,u,$){if(a===Ye.UrlElicitationRequired&&
$){const M=$;if(M.elicitations)return new ho(M.elicitations,u)}if(a===Ye.UnsupportedProtocolVersion&&$){const M=$;if(Array.isArray(M.supported)&&typeof M.requested==
"string")return new bn({supported:M.supported,requested:M.requested},u)}if(a===Ye.InvalidParams||a===Ye.ResourceNotFound){const M=$;if(typeof M?.uri=="string"&&
(a===Ye.ResourceNotFound||Object.keys(M).length===1))return new mo(M.uri,u)}if(a===Ye.MissingRequiredClientCapability&&$){const M=$;if(M.requiredCapabilities!==
null&&typeof M.requiredCapabilities=="object"&&!Array.isArray(M.requiredCapabilities))return new fo({requiredCapabilities:M.requiredCapabilities},u)}return new ih(
a,u,$)}},mo=class extends ct{static{Object.defineProperty(this,"mcpBrand",{value:"mcp.ResourceNotFoundError"})}constructor(n,a="Resource not found: ".concat(n)){
super(Ye.InvalidParams,a,{uri:n})}get uri(){return this.data.uri}},ho=class extends ct{static{Object.defineProperty(this,"mcpBrand",{value:"mcp.UrlElicitationRe\
quiredError"})}constructor(n,a="URL elicitation".concat(n.length>1?"s":""," required")){super(Ye.UrlElicitationRequired,a,{elicitations:n})}get elicitations(){return this.
data?.elicitations??[]}},bn=class extends ct{static{Object.defineProperty(this,"mcpBrand",{value:"mcp.UnsupportedProtocolVersionError"})}constructor(n,a="Unsupp\
orted protocol version: ".concat(n.requested)){super(Ye.UnsupportedProtocolVersion,a,n)}get supported(){return this.data.supported}get requested(){return this.data.
requested}},fo=class extends ct{static{Object.defineProperty(this,"mcpBrand",{value:"mcp.MissingRequiredClientCapabilityError"})}constructor(n,a="Missing requir\
ed client capabilities: ".concat(Object.keys(n.requiredCapabilities).join(", "))){super(Ye.MissingRequiredClientCapability,a,n)}get requiredCapabilities(){return this.
data.requiredCapabilities}};const po=0,go="private",_o=["tools/call","prompts/get","resources/read"];function vo(n,a){const u=a.resultType;if(u===void 0)return{
...null,...a,resultType:"complete"};if(u==="complete"||_o.includes(n))return a;throw new ct(Ye.InternalError,"Handler for ".concat(n," returned resultType '").concat(String(
u),"', but results of ").concat(n," only support 'complete' on protocol revision 2026-07-28"))}function So(n,a){const u=uo(a);if(a.resultType!=="complete"||!lo(
n))return u===void 0?a:Ro(a);const $=a,M=Sn($.ttlMs)?$.ttlMs:bo(u),G=yn($.cacheScope)?$.cacheScope:Po(u),Z={...null,...$,ttlMs:M,cacheScope:G};return delete Z[Nr],Z}function yo(n){
return n!==null&&typeof n=="object"&&!Array.isArray(n)}function Pn(n,a){if(a===void 0)return n;const u=n._meta;return u===void 0?{...null,...n,_meta:{[f.yr]:a}}:!yo(u)||
u[f.yr]!==void 0?n:{...null,...n,_meta:{...null,...u,[f.yr]:a}}}function bo(n){return n!==void 0&&Sn(n.ttlMs)?n.ttlMs:po}function Po(n){return n!==void 0&&yn(n.cacheScope)?n.cacheScope:
go}function Ro(n){const a={...n};return delete a[Nr],a}const qr=["elicitation/create","sampling/createMessage","roots/list"];let yt;function er(){if(yt)return yt;
const n=_t();return yt={request:{"elicitation/create":t.Ikc({method:t.euz("elicitation/create"),params:n.ElicitRequestParamsSchema}),"sampling/createMessage":t.
Ikc({method:t.euz("sampling/createMessage"),params:n.CreateMessageRequestParamsSchema}),"roots/list":t.Ikc({method:t.euz("roots/list"),params:t._H3({}).optional()})},
response:{"elicitation/create":n.ElicitResultSchema,"sampling/createMessage":n.CreateMessageResultSchema,"roots/list":n.ListRootsResultSchema}},yt}function fa(){
er()}function pr(n){return qr.includes(n)}function Ar(n){return pr(n)?er().request[n]:void 0}function Lr(n){return pr(n)?er().response[n]:void 0}const Yr={"tool\
s/call":null,"tools/list":null,"prompts/get":null,"prompts/list":null,"resources/list":null,"resources/templates/list":null,"resources/read":null,"completion/co\
mplete":null,"server/discover":null,"subscriptions/listen":null},zr={"notifications/cancelled":null,"notifications/progress":null,"notifications/message":null,"\
notifications/resources/updated":null,"notifications/resources/list_changed":null,"notifications/tools/list_changed":null,"notifications/prompts/list_changed":null,
"notifications/subscriptions/acknowledged":null};function $o(n){return Object.prototype.hasOwnProperty.call(Yr,n)}function wo(n){return Object.prototype.hasOwnProperty.
call(zr,n)}function tr(n){return Object.prototype.hasOwnProperty.call(Yr,n)}function gr(n){return $o(n)?_t().dispatchRequestSchemas[n]:void 0}function Eo(n){return tr(
n)?_t().dispatchResultSchemas[n]:void 0}function Rn(n){return wo(n)?_t().notificationSchemas2026[n]:void 0}const rr=Object.keys(Yr),ri=Object.keys(zr);function It(n){
return n!==null&&typeof n=="object"&&!Array.isArray(n)}function Dt(n,a){if(n===void 0)return{ok:!1,reason:"not-in-era"};const u=n.safeParse(a);return u.success?
{ok:!0,value:u.data}:{ok:!1,reason:"invalid",message:mr(u.error)}}const pa={ok:!1,reason:"not-in-era"},ga=[f._r,f.or];function To(n,a){let u=a,$=!1;const M=()=>($||
(u={...u},$=!0),u),G=a.tools;n==="tools/list"&&Array.isArray(G)&&G.some(H=>It(H)&&"execution"in H)&&(M().tools=G.map(H=>{if(!It(H)||!("execution"in H))return H;
const X={...H};return delete X.execution,X}));const Z=a.capabilities;if(It(Z)&&"tasks"in Z){const H={...Z};delete H.tasks,M().capabilities=H}return u}const Ut={
era:"2026-07-28",hasRequestMethod:$o,hasNotificationMethod:wo,hasInputRequestMethod:n=>Ar(n)!==void 0,validateRequest:(n,a)=>Dt(gr(n),a),validateResult:(n,a)=>Dt(
Eo(n),a),validateNotification:(n,a)=>Dt(Rn(n),a),validateInputRequest:(n,a)=>Dt(Ar(n),a),validateInputResponse:(n,a)=>Dt(Lr(n),a),samplingResultVariant:()=>pa,outboundEnvelope(n){
return{[f._r]:n.protocolVersion,[f.sr]:n.clientInfo,[f.or]:n.clientCapabilities,...n.logLevel!==void 0&&{[f.mr]:n.logLevel}}},validateEnvelopeMeta(n){const a=[];
for(const $ of ga)$ in n||a.push({key:$,problem:"missing"});const u=_t().RequestMetaEnvelopeSchema.safeParse(n);if(!u.success)for(const $ of u.error.issues){const M=$.
path.map(String),G=M.length>0?M.join("."):"_meta";M.length===1&&a.some(Z=>Z.key===G&&Z.problem==="missing")||a.push({key:G,problem:$.message})}return a},projectCallToolResult:n=>un(
n),inputRequestSchema:Ar,decodeResult(n,a){if(!It(a))return{kind:"invalid",error:new Ce(je.InvalidResult,"Invalid result for ".concat(n,": not an object"),{method:n})};
const u=a.resultType;if(u===void 0)return{kind:"invalid",error:new Ce(je.InvalidResult,"Invalid result for ".concat(n,": missing required resultType \u2014 servers i\
mplementing protocol revision 2026-07-28 MUST include it (the absent-means-complete bridge applies only to earlier-revision servers)"),{method:n,violation:"miss\
ing-resultType"})};if(typeof u!="string")return{kind:"invalid",error:new Ce(je.InvalidResult,"Invalid result for ".concat(n,": non-string resultType"),{method:n,
resultType:u})};if(u==="input_required"){const Z=a.inputRequests,H=It(Z)?Z:{},X=a.requestState,de=a._meta===void 0?void 0:_t().ResultMetaSchema.safeParse(a._meta),
ve=de?.success?de.data:void 0;return Object.keys(H).length===0&&typeof X!="string"?{kind:"invalid",error:new Ce(je.InvalidResult,"Invalid result for ".concat(n,
": input_required carries neither inputRequests nor requestState (every input_required result must include at least one of the two)"),{method:n,violation:"input\
-required-missing-both"})}:{kind:"input_required",inputRequests:H,...typeof X=="string"&&{requestState:X},...ve!==void 0&&{_meta:ve}}}if(u!=="complete")return{kind:"\
invalid",error:new Ce(je.UnsupportedResultType,"Unsupported result type '".concat(u,"' for ").concat(n),{resultType:u,method:n})};const $=nr(),M=Object.hasOwn($,
n)?$[n]:void 0;if(M!==void 0){const Z=M.safeParse(a);if(!Z.success)return{kind:"invalid",error:new Ce(je.InvalidResult,"Invalid result for ".concat(n,": ").concat(
mr(Z.error)),{method:n})}}const G={...a};return delete G.resultType,{kind:"complete",result:G}},encodeResult(n,a,u){return Pn(So(n,vo(n,To(n,a))),u)},encodeErrorCode:n=>n===
-32002?-32602:n,checkInboundEnvelope(n){if(n.envelope===void 0)return"Request is missing the required _meta envelope for protocol revision 2026-07-28 (io.modelc\
ontextprotocol/protocolVersion, io.modelcontextprotocol/clientCapabilities)";const a=_t().RequestMetaEnvelopeSchema.safeParse(n.envelope);if(!a.success)return"I\
nvalid _meta envelope for protocol revision 2026-07-28: ".concat(mr(a.error.issues.map(u=>u.message).join("; ")))}};let kt;function nr(){if(kt)return kt;const n=_t();
return kt={"tools/call":n.CallToolResultSchema,"tools/list":n.ListToolsResultSchema,"prompts/get":n.GetPromptResultSchema,"prompts/list":n.ListPromptsResultSchema,
"resources/list":n.ListResourcesResultSchema,"resources/templates/list":n.ListResourceTemplatesResultSchema,"resources/read":n.ReadResourceResultSchema,"complet\
ion/complete":n.CompleteResultSchema,"server/discover":n.DiscoverResultSchema},kt}function _a(){nr()}const $n="2026-07-28";function _r(n){return n!==void 0&&Lt(
n)?Ut:Or}function wn(n){return n.revision!==void 0?_r(n.revision).era:n.era==="modern"?Ut.era:Or.era}function bt(n){return Tn.some(a=>a.hasRequestMethod(n))}function Pt(n){
return Tn.some(a=>a.hasNotificationMethod(n))}const or=n=>n.options.map(a=>String(a.shape.method.value));let En;function Co(n,a){return En??={server:new Set([...or(
dr().ClientRequestSchema),...rr]),client:new Set(or(dr().ServerRequestSchema))},En[n].has(a)}function Dr(n){return n==="tasks/get"||n==="tasks/cancel"}const Tn=[
Or,Ut],ar=new WeakMap;function Io(n){return ar.get(n)}function ko(n,a){const u=ar.get(n);if(!(u===void 0||a.extensions===void 0)){for(const $ of Object.keys(a.extensions))
if(u.owned.has($)&&u.writing!==$)throw new Error('capabilities.extensions["'.concat($,'"] belongs to the installed "').concat($,'" extension; set it from the ex\
tension with ctx.capability'))}}function Cn(n,a,u,$){const M=ar.get(n);M!==void 0&&(M.writing=a);try{$({extensions:{[a]:u}})}finally{M!==void 0&&(M.writing=void 0)}}
function In(n,a){if(n==="server"&&a==="subscriptions/listen")throw new TypeError("use: subscriptions/listen is answered by the HTTP and stdio entries before mid\
dleware runs");if(Pt(a))throw new TypeError('use: "'.concat(a,'" is a notification; use() wraps requests this ').concat(n," receives"));if(bt(a)&&!Co(n,a))throw new TypeError(
"use: this ".concat(n,' never receives "').concat(a,'"; use() wraps requests this ').concat(n," receives"))}function kn(n,a,u,$,M){const G=Oo(a);for(const de of a)
if(typeof de.setup!="function")throw new TypeError('Extension "'.concat(String(de.id),'" has no setup'));for(const de of G)if(u?.extensions!==void 0&&de in u.extensions)
throw new Error('Extension "'.concat(de,'" is also set in capabilities.extensions; drop that entry and set its settings from the extension with ctx.capability'));
if(G.size===0)return;const Z={owned:G,extensions:[...a]};ar.set(n,Z);const H=de=>(Cn(n,de.id,{},$),de.setup(M(de.id,G)));let X;for(const de of a){if(X!==void 0){
X=X.then(()=>H(de));continue}const ve=H(de);jo(ve)&&(X=Promise.resolve(ve))}X!==void 0&&(Z.ready=X,X.then(()=>{Z.ready=void 0},()=>{}))}function jo(n){return(typeof n==
"object"||typeof n=="function")&&n!==null&&typeof n.then=="function"}function Oo(n){const a=new Set;for(const{id:u}of n){if(a.has(u))throw new Error('Extension \
"'.concat(u,'" is listed more than once; pass each extension once'));a.add(u)}return a}function Ur(n,a,u,$){if(!a.has($))throw new Error('Extension "'.concat(u,
'" requires the "').concat($,'" extension, which this ').concat(n," does not install"))}function va(n,a,u,$,M){if(Pt(u))throw new Error('Extension "'.concat(a,'\
" cannot register "').concat(u,'": it is a core notification'));if(bt(u)&&!Dr(u))throw new Error('Extension "'.concat(a,'" cannot register "').concat(u,'": it i\
s a core method; wrap it with use() instead'));try{n.assertCanSetRequestHandler(u)}catch{throw new Error('Extension "'.concat(a,'" cannot register "').concat(u,
'": another handler already serves it'))}n.setRequestHandler(u,$,M)}var jn=(0,_.n)({AnnotationsSchema:()=>f.t,AudioContentSchema:()=>f.n,BaseMetadataSchema:()=>f.
r,BaseRequestParamsSchema:()=>f.i,BlobResourceContentsSchema:()=>f.a,BooleanSchemaSchema:()=>f.o,CallToolRequestParamsSchema:()=>f.s,CallToolRequestSchema:()=>f.
c,CallToolResultSchema:()=>f.l,CancelTaskRequestSchema:()=>f.u,CancelTaskResultSchema:()=>f.d,CancelledNotificationParamsSchema:()=>f.f,CancelledNotificationSchema:()=>f.
p,ClientCapabilitiesSchema:()=>f.m,ClientNotificationSchema:()=>f.h,ClientRequestSchema:()=>f.g,ClientResultSchema:()=>f._,ClientTasksCapabilitySchema:()=>f.v,CompatibilityCallToolResultSchema:()=>f.
y,CompleteRequestParamsSchema:()=>f.b,CompleteRequestSchema:()=>f.x,CompleteResultSchema:()=>f.S,ContentBlockSchema:()=>f.C,CreateMessageRequestParamsSchema:()=>f.
w,CreateMessageRequestSchema:()=>f.T,CreateMessageResultSchema:()=>f.E,CreateMessageResultWithToolsSchema:()=>f.D,CreateTaskResultSchema:()=>f.O,CursorSchema:()=>f.
k,DiscoverRequestSchema:()=>f.A,DiscoverResultSchema:()=>f.j,ElicitRequestFormParamsSchema:()=>f.M,ElicitRequestParamsSchema:()=>f.N,ElicitRequestSchema:()=>f.P,
ElicitRequestURLParamsSchema:()=>f.F,ElicitResultSchema:()=>f.I,ElicitationCompleteNotificationParamsSchema:()=>f.L,ElicitationCompleteNotificationSchema:()=>f.
R,EmbeddedResourceSchema:()=>f.z,EmptyResultSchema:()=>f.B,EnumSchemaSchema:()=>f.V,GetPromptRequestParamsSchema:()=>f.H,GetPromptRequestSchema:()=>f.U,GetPromptResultSchema:()=>f.
W,GetTaskPayloadRequestSchema:()=>f.G,GetTaskPayloadResultSchema:()=>f.K,GetTaskRequestSchema:()=>f.q,GetTaskResultSchema:()=>f.J,IconSchema:()=>f.Y,IconsSchema:()=>f.
X,ImageContentSchema:()=>f.Z,ImplementationSchema:()=>f.Q,InitializeRequestParamsSchema:()=>f.$,InitializeRequestSchema:()=>f.et,InitializeResultSchema:()=>f.tt,
InitializedNotificationSchema:()=>f.nt,JSONArraySchema:()=>f.rt,JSONObjectSchema:()=>f.it,JSONRPCErrorResponseSchema:()=>f.at,JSONRPCMessageSchema:()=>f.ot,JSONRPCNotificationSchema:()=>f.
st,JSONRPCRequestSchema:()=>f.ct,JSONRPCResponseSchema:()=>f.lt,JSONRPCResultResponseSchema:()=>f.ut,JSONValueSchema:()=>f.dt,LegacyTitledEnumSchemaSchema:()=>f.
ft,ListChangedOptionsBaseSchema:()=>f.pt,ListPromptsRequestSchema:()=>f.mt,ListPromptsResultSchema:()=>f.ht,ListResourceTemplatesRequestSchema:()=>f.gt,ListResourceTemplatesResultSchema:()=>f.
_t,ListResourcesRequestSchema:()=>f.vt,ListResourcesResultSchema:()=>f.yt,ListRootsRequestSchema:()=>f.bt,ListRootsResultSchema:()=>f.xt,ListTasksRequestSchema:()=>f.
St,ListTasksResultSchema:()=>f.Ct,ListToolsRequestSchema:()=>f.wt,ListToolsResultSchema:()=>f.Tt,LoggingLevelSchema:()=>f.Et,LoggingMessageNotificationParamsSchema:()=>f.
Dt,LoggingMessageNotificationSchema:()=>f.Ot,ModelHintSchema:()=>f.kt,ModelPreferencesSchema:()=>f.At,MultiSelectEnumSchemaSchema:()=>f.jt,NotificationSchema:()=>f.
Mt,NotificationsParamsSchema:()=>f.Nt,NumberSchemaSchema:()=>f.Pt,PaginatedRequestParamsSchema:()=>f.Ft,PaginatedRequestSchema:()=>f.It,PaginatedResultSchema:()=>f.
Lt,PingRequestSchema:()=>f.Rt,PrimitiveSchemaDefinitionSchema:()=>f.zt,ProgressNotificationParamsSchema:()=>f.Bt,ProgressNotificationSchema:()=>f.Vt,ProgressSchema:()=>f.
Ht,ProgressTokenSchema:()=>f.Ut,PromptArgumentSchema:()=>f.Wt,PromptListChangedNotificationSchema:()=>f.Gt,PromptMessageSchema:()=>f.Kt,PromptReferenceSchema:()=>f.
qt,PromptSchema:()=>f.Jt,ReadResourceRequestParamsSchema:()=>f.Yt,ReadResourceRequestSchema:()=>f.Xt,ReadResourceResultSchema:()=>f.Zt,RelatedTaskMetadataSchema:()=>f.
Qt,RequestIdSchema:()=>f.$t,RequestMetaSchema:()=>f.en,RequestSchema:()=>f.tn,ResourceContentsSchema:()=>f.nn,ResourceLinkSchema:()=>f.rn,ResourceListChangedNotificationSchema:()=>f.
in,ResourceRequestParamsSchema:()=>f.an,ResourceSchema:()=>f.on,ResourceTemplateReferenceSchema:()=>f.sn,ResourceTemplateSchema:()=>f.cn,ResourceUpdatedNotificationParamsSchema:()=>f.
ln,ResourceUpdatedNotificationSchema:()=>f.un,ResultMetaObjectSchema:()=>f.dn,ResultSchema:()=>f.fn,RoleSchema:()=>f.pn,RootSchema:()=>f.mn,RootsListChangedNotificationSchema:()=>f.
hn,SamplingContentSchema:()=>f.gn,SamplingMessageContentBlockSchema:()=>f._n,SamplingMessageSchema:()=>f.vn,ServerCapabilitiesSchema:()=>f.yn,ServerNotificationSchema:()=>f.
bn,ServerRequestSchema:()=>f.xn,ServerResultSchema:()=>f.Sn,ServerTasksCapabilitySchema:()=>f.Cn,SetLevelRequestParamsSchema:()=>f.wn,SetLevelRequestSchema:()=>f.
Tn,SingleSelectEnumSchemaSchema:()=>f.En,StringSchemaSchema:()=>f.Dn,SubscribeRequestParamsSchema:()=>f.On,SubscribeRequestSchema:()=>f.kn,SubscriptionFilterSchema:()=>f.
An,SubscriptionsAcknowledgedNotificationParamsSchema:()=>f.jn,SubscriptionsAcknowledgedNotificationSchema:()=>f.Mn,SubscriptionsListenRequestParamsSchema:()=>f.
Nn,SubscriptionsListenRequestSchema:()=>f.Pn,SubscriptionsListenResultMetaSchema:()=>f.Fn,SubscriptionsListenResultSchema:()=>f.In,TaskAugmentedRequestParamsSchema:()=>f.
Ln,TaskCreationParamsSchema:()=>f.Rn,TaskMetadataSchema:()=>f.zn,TaskSchema:()=>f.Bn,TaskStatusNotificationParamsSchema:()=>f.Vn,TaskStatusNotificationSchema:()=>f.
Hn,TaskStatusSchema:()=>f.Un,TextContentSchema:()=>f.Wn,TextResourceContentsSchema:()=>f.Gn,TitledMultiSelectEnumSchemaSchema:()=>f.Kn,TitledSingleSelectEnumSchemaSchema:()=>f.
qn,ToolAnnotationsSchema:()=>f.Jn,ToolChoiceSchema:()=>f.Yn,ToolExecutionSchema:()=>f.Xn,ToolListChangedNotificationSchema:()=>f.Zn,ToolResultContentSchema:()=>f.
Qn,ToolSchema:()=>f.$n,ToolUseContentSchema:()=>f.er,UnsubscribeRequestParamsSchema:()=>f.tr,UnsubscribeRequestSchema:()=>f.nr,UntitledMultiSelectEnumSchemaSchema:()=>f.
rr,UntitledSingleSelectEnumSchemaSchema:()=>f.ir});function Sa(n){return JSONRPCMessageSchema.parse(n)}const On=n=>f.ct.safeParse(n).success,Mo=n=>f.st.safeParse(
n).success,Vt=n=>f.ut.safeParse(n).success,No=n=>f.at.safeParse(n).success,Vr=n=>JSONRPCResponseSchema.safeParse(n).success,qo=n=>typeof n!="object"||n===null||
n.content===void 0?!1:CallToolResultSchema.safeParse(n).success,vr=n=>typeof n=="object"&&n!==null&&!Array.isArray(n)&&n.resultType==="input_required",ya=n=>TaskAugmentedRequestParamsSchema.
safeParse(n).success,Ao=n=>InitializeRequestSchema.safeParse(n).success,ba=n=>InitializedNotificationSchema.safeParse(n).success;function Lo(n){if(n.params.ref.
type!=="ref/prompt")throw new TypeError("Expected CompleteRequestPrompt, but got ".concat(n.params.ref.type))}function Ts(n){if(n.params.ref.type!=="ref/resourc\
e")throw new TypeError("Expected CompleteRequestResourceTemplate, but got ".concat(n.params.ref.type))}const Yo="Mcp-Param-",Hr="x-mcp-header",Mn=/^[!#$%&'*+\-.^_`|~0-9A-Za-z]+$/,
Fr=new Set(["string","integer","boolean"]);function zo(n){const a=[],u=new Map;let $;const M=(Z,H,X)=>{if(Z===null||typeof Z!="object")return;const de=Z;if(Hr in
de){if(!X||H.length===0)return"".concat(jt(H),": x-mcp-header is only permitted on properties statically reachable via a chain of 'properties' keys (not under i\
tems, additionalProperties, oneOf/anyOf/allOf/not, if/then/else, or $ref)");const Se=de[Hr];if(typeof Se!="string"||Se.length===0)return"".concat(jt(H),": x-mcp\
-header MUST be a non-empty string");if(!Mn.test(Se))return"".concat(jt(H),": x-mcp-header '").concat(Se,"' is not a valid RFC 9110 token (no spaces, control ch\
aracters or HTTP delimiters)");const ge=typeof de.type=="string"?de.type:void 0;if(ge===void 0||!Fr.has(ge)){const Le="".concat(jt(H),": x-mcp-header is only pe\
rmitted on primitive-typed properties (string, integer, boolean); got ").concat(ge??"<none>");if(ge!=="number")return Le;$??=Le}const ye=Se.toLowerCase(),Ie=u.get(
ye);if(Ie!==void 0)return"x-mcp-header '".concat(Se,"' is not case-insensitively unique (also declared as '").concat(Ie,"')");u.set(ye,Se),a.push({path:H,headerName:Se,
type:ge})}const ve=de.properties;if(ve!==null&&typeof ve=="object")for(const[Se,ge]of Object.entries(ve)){const ye=M(ge,[...H,Se],X);if(ye!==void 0)return ye}for(const Se of Do){
const ge=de[Se];if(ge===void 0)continue;const ye=Array.isArray(ge)?ge:ge!==null&&typeof ge=="object"&&Kr.has(Se)?Object.values(ge):[ge];for(const Ie of ye){const Le=M(
Ie,[...H,"<".concat(Se,">")],!1);if(Le!==void 0)return Le}}},G=M(n,[],!0);return G!==void 0?{valid:!1,reason:$??G}:$===void 0?{valid:!0,declarations:a}:{valid:!1,
reason:$,declarations:a}}const Do=["items","prefixItems","contains","additionalProperties","unevaluatedProperties","unevaluatedItems","propertyNames","patternPr\
operties","dependentSchemas","oneOf","anyOf","allOf","not","if","then","else","$defs","definitions"],Kr=new Set(["patternProperties","dependentSchemas","$defs",
"definitions"]);function jt(n){return n.length===0?"<root>":n.join(".")}const Uo="=?base64?",Nn="?=";function Pa(n){if(typeof n=="string")return n;if(typeof n==
"boolean")return n?"true":"false";if(typeof n=="number")return!Number.isFinite(n)||Number.isInteger(n)&&!Number.isSafeInteger(n)?void 0:String(n)}function Vo(n){
if(n.length===0||n.startsWith(Uo)&&n.endsWith(Nn)||n!==n.trim())return!0;for(let a=0;a<n.length;a++){const u=n.codePointAt(a);if(!(u===9||u>=32&&u<=126))return!0}
return!1}function Cs(n){const a=new TextEncoder().encode(n);let u="";for(const $ of a)u+=String.fromCodePoint($);return btoa(u)}function qn(n){return Vo(n)?"".concat(
Uo).concat(Cs(n)).concat(Nn):n}function Ra(n,a){let u=n;for(const $ of a){if(u===null||typeof u!="object")return;u=u[$]}return u}function $a(n,a){const u={};for(const $ of n){
const M=Ra(a,$.path);if(M==null)continue;const G=Pa(M);G!==void 0&&(u["".concat(Yo).concat($.headerName)]=qn(G))}return u}const Ho=-32020,Is={[Ye.ParseError]:400,
[Ye.InvalidRequest]:400,[Ye.MethodNotFound]:404,[Ye.UnsupportedProtocolVersion]:400,[Ye.MissingRequiredClientCapability]:400,[Ho]:400},Fo={"tools/call":"name","\
prompts/get":"name","resources/read":"uri","tasks/get":"taskId","tasks/update":"taskId","tasks/cancel":"taskId","events/poll":"name","events/stream":"name","eve\
nts/subscribe":"name","events/unsubscribe":"name"};function An(n,a){const u=Object.hasOwn(Fo,n)?Fo[n]:void 0;if(u===void 0)return;const $=wa(a)?a[u]:void 0;return{
field:u,value:typeof $=="string"?$:void 0}}function wa(n){return n!==null&&typeof n=="object"&&!Array.isArray(n)}function Ln(n,a){return sn.xL(n,a)}function sr(n){
if(n==null)return!1;const a=typeof n;return a!=="object"&&a!=="function"||!("~standard"in n)?!1:typeof n["~standard"]?.validate=="function"}function Ea(n){return n.
path?.length?"".concat(n.path.map(a=>String(typeof a=="object"?a.key:a)).join("."),": ").concat(n.message):n.message}async function xr(n,a){const u=await n["~st\
andard"].validate(a);return u.issues&&u.issues.length>0?{success:!1,error:u.issues.map($=>Ea($)).join(", ")}:{success:!0,data:u.value}}function Fe(n){return{"~s\
tandard":{version:1,vendor:"modelcontextprotocol",validate:(a,u)=>vr(a)?{value:a}:n["~standard"].validate(a,u)}}}const dt=!0,Ko=10,Ta=250;function Ot(n){return{
autoFulfill:n?.autoFulfill??dt,maxRounds:n?.maxRounds??Ko}}function Gr(n,a,u){const $=a!==void 0&&Object.keys(a).length>0;return!$&&u===void 0?n:{...null,...n,...$&&{inputResponses:a},
...u!==void 0&&{requestState:u}}}function Br(n,a){return"Multi-round-trip request '".concat(n,"' still required input after ").concat(a," rounds (inputRequired.\
maxRounds)")}function Ht(n,a){return new Promise((u,$)=>{if(a?.aborted){$(a.reason instanceof Ce?a.reason:new Ce(je.RequestTimeout,String(a.reason)));return}const M=setTimeout(
()=>{a?.removeEventListener("abort",G),u()},n),G=()=>{clearTimeout(M),$(a?.reason instanceof Ce?a.reason:new Ce(je.RequestTimeout,String(a?.reason)))};a?.addEventListener(
"abort",G,{once:!0})})}function Jr(n){const a=new AbortController,u=()=>a.abort(n?.reason);return n?.addEventListener("abort",u,{once:!0}),n?.aborted&&a.abort(n.
reason),{signal:a.signal,abort:$=>a.abort($),dispose:()=>n?.removeEventListener("abort",u)}}async function xo(n){const{config:a,method:u,originalParams:$,requestOptions:M,
hooks:G,signal:Z}=n,H=n.flowStartedAt??Date.now();let X=n.firstPayload,de=0;for(;;){if(de+=1,de>a.maxRounds)throw new Ce(je.InputRequiredRoundsExceeded,Br(u,a.maxRounds),
{rounds:a.maxRounds,lastResult:{inputRequests:X.inputRequests,...X.requestState!==void 0&&{requestState:X.requestState}}});M.onprogress?.({progress:de,message:"\
Fulfilling input required by '".concat(u,"' (round ").concat(de,")")});const ve=Object.entries(X.inputRequests??{});let Se;if(ve.length>0){const Ie=Jr(Z);try{const Le=await Promise.
all(ve.map(async([we,Ne])=>{try{return[we,await G.dispatchInputRequest(we,Ne,Ie.signal)]}catch(Ue){throw Ie.abort(Ue),Ue}}));Se=Object.fromEntries(Le)}finally{Ie.
dispose()}}else await Ht(Ta,Z);const ge={...M.timeout!==void 0&&{timeout:M.timeout}};if(M.maxTotalTimeout!==void 0){const Ie=Date.now()-H,Le=M.maxTotalTimeout-Ie;
if(Le<=0)throw new Ce(je.RequestTimeout,"Maximum total timeout exceeded",{maxTotalTimeout:M.maxTotalTimeout,totalElapsed:Ie});ge.maxTotalTimeout=Le}const ye=await G.
retry(Gr($,Se,X.requestState),ge);if(vr(ye)){X={inputRequests:ye.inputRequests??{},...ye.requestState!==void 0&&{requestState:ye.requestState}};continue}return ye}}
const ks=["AnnotationsSchema","AudioContentSchema","BaseMetadataSchema","BlobResourceContentsSchema","BooleanSchemaSchema","CallToolRequestSchema","CallToolRequ\
estParamsSchema","CallToolResultSchema","CancelledNotificationSchema","CancelledNotificationParamsSchema","CancelTaskRequestSchema","CancelTaskResultSchema","Cl\
ientCapabilitiesSchema","ClientNotificationSchema","ClientRequestSchema","ClientResultSchema","CompatibilityCallToolResultSchema","CompleteRequestSchema","Compl\
eteRequestParamsSchema","CompleteResultSchema","ContentBlockSchema","CreateMessageRequestSchema","CreateMessageRequestParamsSchema","CreateMessageResultSchema",
"CreateMessageResultWithToolsSchema","CreateTaskResultSchema","CursorSchema","DiscoverRequestSchema","DiscoverResultSchema","ElicitationCompleteNotificationSche\
ma","ElicitationCompleteNotificationParamsSchema","ElicitRequestSchema","ElicitRequestFormParamsSchema","ElicitRequestParamsSchema","ElicitRequestURLParamsSchem\
a","ElicitResultSchema","EmbeddedResourceSchema","EmptyResultSchema","EnumSchemaSchema","GetPromptRequestSchema","GetPromptRequestParamsSchema","GetPromptResult\
Schema","GetTaskPayloadRequestSchema","GetTaskPayloadResultSchema","GetTaskRequestSchema","GetTaskResultSchema","IconSchema","IconsSchema","ImageContentSchema",
"ImplementationSchema","InitializedNotificationSchema","InitializeRequestSchema","InitializeRequestParamsSchema","InitializeResultSchema","JSONArraySchema","JSO\
NObjectSchema","JSONRPCErrorResponseSchema","JSONRPCMessageSchema","JSONRPCNotificationSchema","JSONRPCRequestSchema","JSONRPCResponseSchema","JSONRPCResultResp\
onseSchema","JSONValueSchema","LegacyTitledEnumSchemaSchema","ListPromptsRequestSchema","ListPromptsResultSchema","ListResourcesRequestSchema","ListResourcesRes\
ultSchema","ListResourceTemplatesRequestSchema","ListResourceTemplatesResultSchema","ListRootsRequestSchema","ListRootsResultSchema","ListTasksRequestSchema","L\
istTasksResultSchema","ListToolsRequestSchema","ListToolsResultSchema","LoggingLevelSchema","LoggingMessageNotificationSchema","LoggingMessageNotificationParams\
Schema","ModelHintSchema","ModelPreferencesSchema","MultiSelectEnumSchemaSchema","NotificationSchema","NumberSchemaSchema","PaginatedRequestSchema","PaginatedRe\
questParamsSchema","PaginatedResultSchema","PingRequestSchema","PrimitiveSchemaDefinitionSchema","ProgressSchema","ProgressNotificationSchema","ProgressNotifica\
tionParamsSchema","ProgressTokenSchema","PromptSchema","PromptArgumentSchema","PromptListChangedNotificationSchema","PromptMessageSchema","PromptReferenceSchema",
"ReadResourceRequestSchema","ReadResourceRequestParamsSchema","ReadResourceResultSchema","RelatedTaskMetadataSchema","RequestSchema","RequestIdSchema","RequestM\
etaSchema","ResourceSchema","ResourceContentsSchema","ResourceLinkSchema","ResourceListChangedNotificationSchema","ResourceRequestParamsSchema","ResourceTemplat\
eSchema","ResourceTemplateReferenceSchema","ResourceUpdatedNotificationSchema","ResourceUpdatedNotificationParamsSchema","ResultMetaObjectSchema","ResultSchema",
"RoleSchema","RootSchema","RootsListChangedNotificationSchema","SamplingContentSchema","SamplingMessageSchema","SamplingMessageContentBlockSchema","ServerCapabi\
litiesSchema","ServerNotificationSchema","ServerRequestSchema","ServerResultSchema","SetLevelRequestSchema","SetLevelRequestParamsSchema","SingleSelectEnumSchem\
aSchema","StringSchemaSchema","SubscribeRequestSchema","SubscribeRequestParamsSchema","SubscriptionFilterSchema","SubscriptionsAcknowledgedNotificationSchema","\
SubscriptionsAcknowledgedNotificationParamsSchema","SubscriptionsListenRequestSchema","SubscriptionsListenRequestParamsSchema","SubscriptionsListenResultSchema",
"SubscriptionsListenResultMetaSchema","TaskAugmentedRequestParamsSchema","TaskCreationParamsSchema","TaskMetadataSchema","TaskSchema","TaskStatusSchema","TaskSt\
atusNotificationSchema","TaskStatusNotificationParamsSchema","TextContentSchema","TextResourceContentsSchema","TitledMultiSelectEnumSchemaSchema","TitledSingleS\
electEnumSchemaSchema","ToolSchema","ToolAnnotationsSchema","ToolChoiceSchema","ToolExecutionSchema","ToolListChangedNotificationSchema","ToolResultContentSchem\
a","ToolUseContentSchema","UnsubscribeRequestSchema","UnsubscribeRequestParamsSchema","UntitledMultiSelectEnumSchemaSchema","UntitledSingleSelectEnumSchemaSchem\
a"],ni={IdJagTokenExchangeResponseSchema:Et,OAuthClientInformationFullSchema:to,OAuthClientInformationSchema:pt,OAuthClientMetadataSchema:Me,OAuthClientRegistrationErrorSchema:Bt,
OAuthErrorResponseSchema:Gt,OAuthMetadataSchema:et,OAuthProtectedResourceMetadataSchema:it,OAuthTokenRevocationRequestSchema:Qe,OAuthTokensSchema:xt,OpenIdProviderDiscoveryMetadataSchema:an,
OpenIdProviderMetadataSchema:qt};function js(n){const a=[...ks.map(u=>[u,jn[u]]),...Object.entries(ni)];return Object.freeze(Object.fromEntries(a.map(([u,$])=>[
u.slice(0,-6),n($)])))}const gi=null,oi=js(n=>a=>n.safeParse(a).success);function ai(n){switch(n){case"initialize":case"notifications/initialized":return _r(void 0);case"\
server/discover":return _r($n);default:return}}const si=[f.Sr,f.Cr,f.ar];function ii(n){const a={};if(n===null||typeof n!="object")return a;for(const u of si){const $=n[u];
typeof $=="string"&&(a[u]=$)}return a}function Ca(n,a){let u;try{u=n()}catch($){a(ka($));return}return u===void 0?void 0:Os(u,a)}function Yn(n,a){return n===void 0?
a():n.run(a)}function ci(n){if(n instanceof ct)return{type:"error",error:{code:n.code,message:n.message},cause:n};if(n instanceof Ce){if(n.code===je.ConnectionClosed)
return{type:"closed"};if(n.code===je.RequestTimeout)return{type:"timeout"}}return{type:"failed",error:n}}function Ia(n){return n instanceof Ce&&n.code===je.ConnectionClosed?
{type:"closed"}:{type:"cancelled"}}function Os(n,a){let u=!1;return{run($){let M="pending",G,Z,H;try{n.run(()=>{try{return G=$(),M="ok",G}catch(X){throw M="thre\
w",Z=X,X}})}catch(X){M!=="threw"&&(H=X)}if(H!==void 0&&a(ka(H)),M==="ok")return G;if(M==="threw")throw Z;return H===void 0&&a(new Error("Instrumentation failed:\
 scope.run() did not call fn")),$()},end($){if(!u){u=!0;try{n.end($)}catch(M){a(ka(M))}}}}}function ka(n){return new Error("Instrumentation failed: ".concat(n instanceof
Error?n.message:String(n)),{cause:n})}const Ms=6e4,li=[f._r,f.sr,f.or,f.mr],Ns=["inputResponses","requestState"],qs=new WeakSet,ui=new WeakSet;let ja;function di(n,a,u){
ja(n,a,u)}function Oa(n,a){const u=n.params;if(!e(u))return{message:n,lifted:{}};const $=u._meta,M=e($)?li.filter(X=>X in $):[],G=a==="request"?Ns.filter(X=>X in
u):[];if(M.length===0&&G.length===0)return{message:n,lifted:{}};const Z={},H={...u};if(M.length>0&&e($)){const X={},de={...$};for(const ve of M)X[ve]=$[ve],delete de[ve];
Z.envelope=X,Object.keys(de).length>0?H._meta=de:delete H._meta}for(const X of G)X==="inputResponses"&&(Z.inputResponses=H[X]),X==="requestState"&&(Z.requestState=
H[X]),delete H[X];return{message:{...null,...n,params:H},lifted:Z}}function zn(n,a){const u=n.validateResult(a,void 0);if(!(!u.ok&&u.reason==="not-in-era"))return{"~sta\
ndard":{version:1,vendor:"mcp-wire-codec",validate($){const M=n.validateResult(a,$);return M.ok?{value:M.value}:{issues:[{message:M.reason==="invalid"?M.message:
"not-in-era: ".concat(a)}]}}}}}function Ma(n){return()=>n}const mi=Ma(void 0);let As,Ls;function _i(n,a){Ls(n,a)}var hi=class{_transport;_requestMessageId=0;_requestHandlers=new Map;_customSchemaRequestMethods=new Set;_requestMiddleware=[];_extensionMiddleware=[];_acceptedResultTypes=new Map;_requestHandlerAbortControllers=new Map;_notificationHandlers=new Map;_responseHandlers=new Map;_progressHandlers=new Map;_timeoutInfo=new Map;_pendingDebouncedNotifications=new Set;_negotiatedProtocolVersion;static{
As=(n,a)=>{n._negotiatedProtocolVersion=a},Ls=(n,a)=>{n._instrumentation=a}}_instrumentation;_supportedProtocolVersions;onclose;onerror;fallbackRequestHandler;fallbackNotificationHandler;constructor(n){
this._options=n,this._supportedProtocolVersions=n?.supportedProtocolVersions??f.xr,this.setNotificationHandler("notifications/cancelled",a=>{this._oncancel(a)}),
this.setNotificationHandler("notifications/progress",a=>this._onprogress(a)),this.setRequestHandler("ping",a=>({}))}_shouldDropInbound(n){}_outboundMetaEnvelope(){}_envelopeOutbound(n){
const a=this._outboundMetaEnvelope();if(a===void 0)return n;const u=n.params??{};return{...null,...n,params:{...null,...u,_meta:{...null,...a,...u._meta}}}}_resolveNonCompleteResult(n,a){
return Promise.reject(new Ce(je.UnsupportedResultType,"Unsupported result type '".concat(n.kind,"' for ").concat(a.request.method),{resultType:n.kind,method:a.request.
method}))}_getRequestHandler(n){const a=this._requestHandlers.get(n);return a===void 0?void 0:this._withMiddleware(n,a)}async _oncancel(n){n.params.requestId!==
void 0&&this._requestHandlerAbortControllers.get(n.params.requestId)?.abort(n.params.reason)}_setupTimeout(n,a,u,$,M=!1){this._timeoutInfo.set(n,{timeoutId:setTimeout(
$,a),startTime:Date.now(),timeout:a,maxTotalTimeout:u,resetTimeoutOnProgress:M,onTimeout:$})}_resetTimeout(n){const a=this._timeoutInfo.get(n);if(!a)return!1;const u=Date.
now()-a.startTime;if(a.maxTotalTimeout&&u>=a.maxTotalTimeout)throw this._timeoutInfo.delete(n),new Ce(je.RequestTimeout,"Maximum total timeout exceeded",{maxTotalTimeout:a.
maxTotalTimeout,totalElapsed:u});return clearTimeout(a.timeoutId),a.timeoutId=setTimeout(a.onTimeout,a.timeout),!0}_cleanupTimeout(n){const a=this._timeoutInfo.
get(n);a&&(clearTimeout(a.timeoutId),this._timeoutInfo.delete(n))}async connect(n){const a=Io(this)?.ready;a!==void 0&&await a,this._transport=n;const u=this.transport?.
onclose;this._transport.onclose=()=>{try{u?.()}finally{this._onclose()}};const $=this.transport?.onerror;this._transport.onerror=G=>{$?.(G),this._onerror(G)};const M=this.
_transport?.onmessage;this._transport.onmessage=(G,Z)=>{M?.(G,Z),Vt(G)||No(G)?this._onresponse(G):On(G)?this._onrequest(G,Z):Mo(G)?this._onnotification(G,Z):this.
_onerror(new Error("Unknown message type: ".concat(JSON.stringify(G))))},n.setSupportedProtocolVersions?.(this._supportedProtocolVersions),await this._transport.
start()}_onclose(){const n=this._responseHandlers;this._responseHandlers=new Map,this._progressHandlers.clear(),this._pendingDebouncedNotifications.clear();for(const $ of this.
_timeoutInfo.values())clearTimeout($.timeoutId);this._timeoutInfo.clear();const a=this._requestHandlerAbortControllers;this._requestHandlerAbortControllers=new Map;
const u=new Ce(je.ConnectionClosed,"Connection closed");this._transport=void 0;try{this.onclose?.()}finally{for(const $ of n.values())$(u);for(const $ of a.values())
$.abort(u)}}_onerror(n){this.onerror?.(n)}_onnotification(n,a){const{message:u}=Oa(n,"notification"),$=this._negotiatedWireCodec();if(a?.classification===void 0&&
this._shouldDropInbound(n)==="drop")return;if(a?.classification!==void 0){const H=wn(a.classification);if(H!==$.era){this._onerror(new Error("Era mismatch on in\
bound notification '".concat(u.method,"': classified as ").concat(H," but this instance serves ").concat($.era)));return}}if(Pt(u.method)&&!$.hasNotificationMethod(
u.method))return;const M=this._notificationHandlers.get(u.method),G=this.fallbackNotificationHandler;if(M===void 0&&G===void 0)return;const Z=this._startInbound(
n,this._notificationHandlers.has(u.method)||Pt(u.method),a);Yn(Z,()=>Promise.resolve().then(()=>M===void 0?G(u):M(u,$))).then(()=>Z?.end({type:"delivered"}),H=>{
Z?.end({type:"failed",error:H}),this._onerror(new Error("Uncaught error in notification handler: ".concat(H),{cause:H}))})}_onrequest(n,a){const{message:u,lifted:$}=Oa(
n,"request"),M=this._negotiatedWireCodec();if(a?.classification===void 0&&this._shouldDropInbound(n)==="drop"){this._onerror(new Error("Dropped inbound request \
'".concat(n.method,"': not servable on this connection's protocol era")));return}const G=this._transport,Z=this._startInbound(n,this._requestHandlers.has(u.method)||
bt(u.method),a),H=(we,Ne,Ue)=>{Z?.end({type:"error",error:{code:we,message:Ne}});const ze={jsonrpc:"2.0",id:u.id,error:{code:we,message:Ne,...Ue!==void 0&&{data:Ue}}};
G?.send(ze).catch(at=>this._onerror(new Error("Failed to send an error response: ".concat(at),{cause:at})))};if(a?.classification!==void 0){const we=wn(a.classification);
if(we!==M.era){this._onerror(new Error("Era mismatch on inbound request '".concat(u.method,"': classified as ").concat(we," but this instance serves ").concat(M.
era)));const Ne=a.classification.revision??we;H(Ye.UnsupportedProtocolVersion,"Unsupported protocol version: ".concat(Ne),{supported:this._supportedProtocolVersions,
requested:Ne});return}}if(bt(u.method)&&!M.hasRequestMethod(u.method)&&!(Dr(u.method)&&this._customSchemaRequestMethods.has(u.method))){H(Ye.MethodNotFound,"Met\
hod not found");return}const X=this._resolveRequestHandler(u.method);if(X===void 0){H(Ye.MethodNotFound,"Method not found");return}const de=M.checkInboundEnvelope(
$);if(de!==void 0){H(Ye.InvalidParams,de);return}const ve=(we,Ne)=>this._notificationViaCodec(this._resolveOutboundCodec(we.method),we,{...null,...Ne,relatedRequestId:u.
id}),Se=(we,Ne,Ue,ze=!1)=>this._requestWithSchemaViaCodec(this._resolveOutboundCodec(we.method),we,Ne,{...null,...Ue,relatedRequestId:u.id},ze),ge=new AbortController;this.
_requestHandlerAbortControllers.set(u.id,ge);const ye=$.inputResponses===void 0?void 0:s($.inputResponses),Ie={sessionId:G?.sessionId,mcpReq:{id:u.id,method:u.method,
_meta:u.params?._meta,...$.envelope!==void 0&&{envelope:$.envelope},...ye!==void 0&&{inputResponses:ye.accepted},...ye!==void 0&&ye.droppedKeys.length>0&&{droppedInputResponseKeys:ye.
droppedKeys},requestState:$.requestState===void 0?mi:Ma($.requestState),signal:ge.signal,send:((we,Ne,Ue)=>{const ze=this._resolveOutboundCodec(we.method);if(this.
_assertOutboundRequestInEra(ze,we.method),sr(Ne))return Se(we,Ne,Ue,!0);const at=zn(ze,we.method);if(at===void 0)throw new TypeError("'".concat(we.method,"' is \
not a spec method; pass a result schema as the second argument to ctx.mcpReq.send()."));return Se(we,at,Ne)}),notify:ve},http:a?.authInfo?{authInfo:a.authInfo}:
void 0},Le=this.buildContext(Ie,a);Z!==void 0&&ge.signal.addEventListener("abort",()=>Z.end(Ia(ge.signal.reason)),{once:!0}),Yn(Z,()=>Promise.resolve().then(()=>X(
u,Le))).then(async we=>{if(ge.signal.aborted)return;let Ne;try{Ne=M.encodeResult(u.method,we,this._outboundServerInfo())}catch(ze){this._onerror(new Error("Fail\
ed to encode result for ".concat(u.method,": ").concat(ze),{cause:ze})),H(Ye.InternalError,"Internal error");return}Z?.end({type:"result",result:Ne});const Ue={
result:Ne,jsonrpc:"2.0",id:u.id};await G?.send(Ue)},async we=>{if(ge.signal.aborted)return;const Ne=Number.isSafeInteger(we.code)?we.code:Ye.InternalError,Ue={jsonrpc:"\
2.0",id:u.id,error:{code:M.encodeErrorCode(Ne),message:we.message??"Internal error",...we.data!==void 0&&{data:we.data}}};qs.has(we)&&ui.add(Ue),Z?.end({type:"e\
rror",error:{code:Ue.error.code,message:Ue.error.message},cause:we}),await G?.send(Ue)}).catch(we=>this._onerror(new Error("Failed to send response: ".concat(we),
{cause:we}))).finally(()=>{this._requestHandlerAbortControllers.get(u.id)===ge&&this._requestHandlerAbortControllers.delete(u.id)})}_onprogress(n){const{progressToken:a,
...u}=n.params,$=Number(a),M=this._progressHandlers.get($);if(!M){this._onerror(new Error("Received a progress notification for an unknown token: ".concat(JSON.
stringify(n))));return}const G=this._responseHandlers.get($),Z=this._timeoutInfo.get($);if(Z&&G&&Z.resetTimeoutOnProgress)try{this._resetTimeout($)}catch(H){this.
_responseHandlers.delete($),this._progressHandlers.delete($),this._cleanupTimeout($),G(H);return}return M(u)}_onresponse(n){const a=Number(n.id),u=this._responseHandlers.
get(a);if(u===void 0){this._onerror(new Error("Received a response for an unknown message ID: ".concat(JSON.stringify(n))));return}this._responseHandlers.delete(
a),this._cleanupTimeout(a),Promise.resolve().then(()=>this._progressHandlers.delete(a)),Vt(n)?u(n):u(ct.fromError(n.error.code,n.error.message,n.error.data))}get transport(){
return this._transport}async close(){await this._transport?.close()}request(n,a,u){const $=this._resolveOutboundCodec(n.method);if(sr(a))return Dr(n.method)||this.
_assertOutboundRequestInEra($,n.method),this._requestWithSchemaViaCodec($,n,a,u,!0);this._assertOutboundRequestInEra($,n.method);const M=zn($,n.method);if(M===void 0)
throw new TypeError("'".concat(n.method,"' is not a spec method; pass a result schema as the second argument to request()."));return this._requestWithSchemaViaCodec(
$,n,M,a)}_negotiatedWireCodec(){return _r(this._negotiatedProtocolVersion)}_wireCodec(){return this._negotiatedWireCodec()}_resolveOutboundCodec(n){if(this._negotiatedProtocolVersion===
void 0){const a=ai(n);if(a)return a}return this._negotiatedWireCodec()}_assertOutboundRequestInEra(n,a){if(bt(a)&&!n.hasRequestMethod(a))throw new Ce(je.MethodNotSupportedByProtocolVersion,
"Method '".concat(a,"' is not supported by the negotiated protocol version (wire era ").concat(n.era,")"),{method:a,era:n.era})}_requestWithSchema(n,a,u){const $=this.
_resolveOutboundCodec(n.method);return this._assertOutboundRequestInEra($,n.method),this._requestWithSchemaViaCodec($,n,a,u)}_requestWithSchemaViaCodec(n,a,u,$,M=!1){
const{relatedRequestId:G,resumptionToken:Z,onresumptiontoken:H,headers:X}=$??{},de=Date.now();let ve,Se;return new Promise((ge,ye)=>{const Ie=Ve=>{ye(Ve)};if(!this.
_transport){Ie(new Error("Not connected"));return}if(this._options?.enforceStrictCapabilities===!0)try{this.assertCapabilityForMethod(a.method)}catch(Ve){Ie(Ve);
return}if($?.signal?.aborted){const Ve=$.signal.reason;throw Ve instanceof Ce?Ve:new Ce(je.RequestTimeout,String(Ve))}const Le=n.era===$n&&this._transport.hasPerRequestStream===
!0?new AbortController:void 0,we=this._requestMessageId++;Se=we;const Ne={...null,...a,jsonrpc:"2.0",id:we};$?.onprogress&&(this._progressHandlers.set(we,$.onprogress),
Ne.params={...null,...a.params,_meta:{...null,...a.params?._meta,progressToken:we}});const{message:Ue,scope:ze}=this._startOutbound(this._envelopeOutbound(Ne));let at=!1;const Zr=(Ve,mt)=>{
at||(this._progressHandlers.delete(we),ze?.end({type:mt}),Le===void 0?a.method!=="initialize"&&this._sendNotificationMessage(this._envelopeOutbound({jsonrpc:"2.\
0",method:"notifications/cancelled",params:{requestId:we,reason:String(Ve)}}),{relatedRequestId:G,resumptionToken:Z,onresumptiontoken:H}).catch(ir=>this._onerror(
new Error("Failed to send cancellation: ".concat(ir),{cause:ir}))):Le.abort(),ye(Ve instanceof Ce?Ve:new Ce(je.RequestTimeout,String(Ve))))};this._responseHandlers.
set(we,Ve=>{if($?.signal?.aborted)return;if(at=!0,Ve instanceof Error)return ze?.end(ci(Ve)),ye(Ve);if(this._isAcceptedResultType(a.method,Ve.result)){if(!M){const Ze=Ve.
result.resultType;ye(new Ce(je.UnsupportedResultType,"Unsupported result type '".concat(Ze,"' for ").concat(a.method,": pass a result schema to request() to rec\
eive it"),{resultType:Ze,method:a.method}));return}xr(u,Ve.result).then(Ze=>{Ze.success?ge(Ze.data):ye(new Ce(je.InvalidResult,"Invalid result for ".concat(a.method,
": ").concat(Ze.error)))},ye);return}let mt;try{mt=n.decodeResult(a.method,Ve.result)}catch(Ze){const Rt=Ze instanceof Error?Ze:new Error(String(Ze));return ze?.
end({type:"failed",error:Rt}),ye(Rt)}if(mt.kind==="invalid")return ze?.end({type:"failed",error:mt.error}),ye(mt.error);if(mt.kind==="input_required"){if(ze?.end(
{type:"result",result:Ve.result}),$?.allowInputRequired===!0)return ge(p(mt));const Ze={codec:n,request:a,resultSchema:u,options:$,flowStartedAt:de,retry:(Wr,Xr)=>this.
_requestWithSchemaViaCodec(n,Wr===void 0?{method:a.method}:{method:a.method,params:Wr},u,Xr,M)},Rt=mt;return ge(Yn(ze,()=>this._resolveNonCompleteResult(Rt,Ze)))}
const ir=mt.result;xr(u,ir).then(Ze=>{if(Ze.success)ze?.end({type:"result",result:Ve.result}),ge(Ze.data);else{const Rt=new Ce(je.InvalidResult,"Invalid result \
for ".concat(a.method,": ").concat(Ze.error));ze?.end({type:"failed",error:Rt}),ye(Rt)}},Ze=>{ze?.end({type:"failed",error:Ze}),ye(Ze)})}),ve=()=>Zr($?.signal?.
reason,"cancelled"),$?.signal?.addEventListener("abort",ve,{once:!0});const Dn=$?.timeout??Ms,Go=()=>Zr(new Ce(je.RequestTimeout,"Request timed out",{timeout:Dn}),
"timeout");this._setupTimeout(we,Dn,$?.maxTotalTimeout,Go,$?.resetTimeoutOnProgress??!1);const Un=this._transport;Yn(ze,()=>Un.send(Ue,{relatedRequestId:G,resumptionToken:Z,
onresumptiontoken:H,headers:X,requestSignal:Le?.signal})).catch(Ve=>{this._progressHandlers.delete(we),ze?.end({type:"failed",error:Ve}),ye(Ve)})}).finally(()=>{
ve&&$?.signal?.removeEventListener("abort",ve),Se!==void 0&&(this._responseHandlers.delete(Se),this._cleanupTimeout(Se))})}async notification(n,a){return await this.
_notificationViaCodec(this._resolveOutboundCodec(n.method),n,a)}async _notificationViaCodec(n,a,u){if(!this._transport)throw new Ce(je.NotConnected,"Not connect\
ed");if(Pt(a.method)&&!n.hasNotificationMethod(a.method))throw new Ce(je.MethodNotSupportedByProtocolVersion,"Notification '".concat(a.method,"' is not supporte\
d by the negotiated protocol version (wire era ").concat(n.era,")"),{method:a.method,era:n.era});this.assertNotificationCapability(a.method);const $=this._envelopeOutbound(
{jsonrpc:"2.0",...a});if((this._options?.debouncedNotificationMethods??[]).includes(a.method)&&!a.params&&u?.relatedRequestId===void 0){if(this._pendingDebouncedNotifications.
has(a.method))return;this._pendingDebouncedNotifications.add(a.method),Promise.resolve().then(()=>{this._pendingDebouncedNotifications.delete(a.method),this._transport&&
this._sendNotificationMessage($,u).catch(M=>this._onerror(M))});return}await this._sendNotificationMessage($,u)}async _sendNotificationMessage(n,a){const u=this.
_transport;if(!u)return;const{message:$,scope:M}=this._startOutbound(n);if(M===void 0)return u.send($,a);try{await M.run(()=>u.send($,a))}catch(G){throw M.end({
type:"failed",error:G}),G}M.end({type:"delivered"})}_startOutbound(n){const a=this._instrumentation;if(a?.send===void 0)return{message:n,scope:void 0};const u=n.
params,$=ii(u?._meta),M=Ca(()=>a.send?.({method:n.method,..."id"in n&&{id:n.id},...u!==void 0&&{params:u},...this._operationSession(),carrier:$}),G=>this._onerror(
G));return Object.keys($).length===0?{message:n,scope:M}:{message:{...null,...n,params:{...null,...u,_meta:{...null,...u?._meta,...$}}},scope:M}}_startInbound(n,a,u){const $=this._instrumentation;
if($?.receive===void 0)return;const M=n.params,G=M?._meta;return Ca(()=>$.receive?.({method:n.method,..."id"in n&&{id:n.id},...M!==void 0&&{params:M},...e(G)&&{
meta:G},...this._operationSession(),knownMethod:a,...u?.request!==void 0&&{httpRequest:u.request}}),this._onerror.bind(this))}_operationSession(){const n=this._transport?.
sessionId,a=this._negotiatedProtocolVersion;return{...null,...n!==void 0&&{sessionId:n},...a!==void 0&&{protocolVersion:a}}}setRequestHandler(n,a,u){this.assertRequestHandlerCapability(
n);let $;if(typeof a=="function"){if(!bt(n))throw new TypeError("'".concat(n,"' is not a spec request method; pass schemas as the second argument to setRequestH\
andler()."));$=(M,G)=>{const Z=this._negotiatedWireCodec();let H=Z.validateRequest(n,M);if(!H.ok&&H.reason==="not-in-era"&&(H=Z.validateInputRequest(n,M)),!H.ok)
throw H.reason==="not-in-era"?new ct(Ye.InternalError,"No wire schema for ".concat(n," in the resolved era")):new ct(Ye.InvalidParams,"Invalid params for ".concat(
n,": ").concat(H.message));return Promise.resolve(a(H.value,G))}}else if(u)$=async(M,G)=>{const Z=await xr(a.params,{...M.params});if(!Z.success)throw new ct(Ye.
InvalidParams,"Invalid params for ".concat(n,": ").concat(Z.error));return u(Z.data,G)};else throw new TypeError("setRequestHandler: handler is required");typeof a==
"function"?this._customSchemaRequestMethods.delete(n):this._customSchemaRequestMethods.add(n),this._requestHandlers.set(n,this._wrapHandler(n,$))}use(n,a){if(typeof a!=
"function")throw new TypeError("use: middleware is required");this.assertMiddlewareMethod(n);const u={method:n,middleware:a};return this._requestMiddleware.push(
u),()=>{const $=this._requestMiddleware.indexOf(u);$!==-1&&this._requestMiddleware.splice($,1)}}acceptResultType(n,a){const u=this._acceptedResultTypes.get(n)??
new Set;return u.add(a),this._acceptedResultTypes.set(n,u),()=>{const $=this._acceptedResultTypes.get(n);$?.delete(a),$?.size===0&&this._acceptedResultTypes.delete(
n)}}_isAcceptedResultType(n,a){const u=this._acceptedResultTypes.get(n);if(u===void 0||!e(a))return!1;const $=a.resultType;return typeof $=="string"&&u.has($)}_resolveRequestHandler(n){
const a=this._requestHandlers.get(n)??this.fallbackRequestHandler;return this._middlewareFor(n).length===0?a:this._withMiddleware(n,a??(async()=>{const u=new ct(
Ye.MethodNotFound,"Method not found");throw qs.add(u),u}))}static{ja=(n,a,u)=>{if(typeof u!="function")throw new TypeError("use: middleware is required");n.assertMiddlewareMethod(
a),n._extensionMiddleware.push({method:a,middleware:u})}}assertMiddlewareMethod(n){}_middlewareFor(n){return[...this._extensionMiddleware,...this._requestMiddleware].
filter(a=>a.method===n).map(a=>a.middleware)}_withMiddleware(n,a){const u=this._middlewareFor(n);let $=a;for(const M of u.toReversed()){const G=$;$=async(Z,H)=>M(
Z,H,G)}return $}_wrapHandler(n,a){return a}_outboundServerInfo(){}removeRequestHandler(n){this._requestHandlers.delete(n),this._customSchemaRequestMethods.delete(
n)}assertCanSetRequestHandler(n){if(this._requestHandlers.has(n))throw new Error("A request handler for ".concat(n," already exists, which would be overridden"))}setNotificationHandler(n,a,u){
if(typeof a=="function"){if(!Pt(n))throw new TypeError("'".concat(n,"' is not a spec notification method; pass schemas as the second argument to setNotification\
Handler()."));this._notificationHandlers.set(n,($,M)=>{const G=M.validateNotification(n,$);if(!G.ok)throw G.reason==="not-in-era"?new ct(Ye.InternalError,"No wi\
re schema for ".concat(n," in the resolved era")):new Error(G.message);return Promise.resolve(a(G.value))});return}if(!u)throw new TypeError("setNotificationHan\
dler: handler is required");this._notificationHandlers.set(n,async $=>{const M=await xr(a.params,{...$.params});if(!M.success)throw new ct(Ye.InvalidParams,"Inv\
alid params for notification ".concat(n,": ").concat(M.error));await u(M.data,$)})}removeNotificationHandler(n){this._notificationHandlers.delete(n)}};function e(n){
return n!==null&&typeof n=="object"&&!Array.isArray(n)}function r(n,a){const u={...n};for(const $ in a){const M=$,G=a[M];if(G===void 0)continue;const Z=u[M];u[M]=
e(Z)&&e(G)?{...null,...Z,...G}:G}return u}function o(n){return typeof n=="object"&&n!==null&&!Array.isArray(n)}function s(n){const a=[],u=[];if(!o(n))return{accepted:{},
droppedKeys:u};for(const[$,M]of Object.entries(n)){if(!o(M)||"method"in M||"result"in M){u.push($);continue}a.push([$,M])}return{accepted:Object.fromEntries(a),
droppedKeys:u}}function i(n){throw new Ce(je.SendFailed,"ctx.mcpReq.".concat(n," is not available while fulfilling an embedded input request: the request is ful\
filled locally and has no related peer request"))}function l(n,a,u,$,M){return{sessionId:M,mcpReq:{id:n,method:a,_meta:u?._meta,requestState:Ma(void 0),signal:$,
send:(()=>i("send")),notify:()=>i("notify")}}}async function m(n,a,u,$,M){if(!o($)||typeof $.method!="string")throw new Ce(je.InvalidResult,"Invalid input reque\
st '".concat(u,"': each inputRequests entry must be an embedded request object with a method"),{key:u});const G=$.method;if(!a.hasInputRequestMethod(G))throw new Ce(
je.InvalidResult,"Invalid input request '".concat(u,"': '").concat(G,"' is not an embedded request the ").concat(a.era," revision defines (expected elicitation/\
create, sampling/createMessage, or roots/list)"),{key:u,method:G});const Z=n.getRequestHandler(G);if(Z===void 0)throw new Ce(je.CapabilityNotSupported,"Cannot f\
ulfil input request '".concat(u,"': no handler is registered for '").concat(G,"' on this client. Declare the corresponding capability and register a handler, or\
 handle input_required results manually."),{key:u,method:G});const H=o($.params)?$.params:void 0;return await Z({jsonrpc:"2.0",id:u,method:G,...H!==void 0&&{params:H}},
n.buildContext(l(u,G,H,M,n.sessionId)))}function g(n,a){return{...null,...n?.signal!==void 0&&{signal:n.signal},...n?.onprogress!==void 0&&{onprogress:n.onprogress},...n?.
resetTimeoutOnProgress!==void 0&&{resetTimeoutOnProgress:n.resetTimeoutOnProgress},...n?.headers!==void 0&&{headers:n.headers},...a.timeout!==void 0&&{timeout:a.
timeout},...a.maxTotalTimeout!==void 0&&{maxTotalTimeout:a.maxTotalTimeout},allowInputRequired:!0}}function d(n,a,u,$){const{codec:M,request:G,options:Z,flowStartedAt:H}=$,
X={inputRequests:u.inputRequests,...u.requestState!==void 0&&{requestState:u.requestState}},de={dispatchInputRequest:(ve,Se,ge)=>m(n,M,ve,Se,ge),retry:(ve,Se)=>$.
retry(ve,g(Z,Se))};return xo({config:a,method:G.method,originalParams:G.params,firstPayload:X,flowStartedAt:H,signal:Z?.signal,requestOptions:{...null,...Z?.timeout!==void 0&&
{timeout:Z.timeout},...Z?.maxTotalTimeout!==void 0&&{maxTotalTimeout:Z.maxTotalTimeout},...Z?.onprogress!==void 0&&{onprogress:Z.onprogress}},hooks:de})}function p(n){
return{resultType:"input_required",inputRequests:n.inputRequests,...n.requestState!==void 0&&{requestState:n.requestState},...n._meta!==void 0&&{_meta:n._meta}}}
function y(n){if(n==null)return{debug:(...u)=>console.debug(...u),warn:(...u)=>console.warn(...u)};const a=n;return{debug:(...u)=>{try{a.debug?.(...u)}catch{}},
warn:(...u)=>{try{a.warn?.(...u)}catch{}}}}const R=Symbol("sdkLogger");function k(n,a){Object.defineProperty(n,R,{value:y(a),configurable:!0})}function L(n){return n[R]??
y(void 0)}var j=(0,_.t)((n=>{var a=/; *([!#$%&'*+.^_`|~0-9A-Za-z-]+) *= *("(?:[\u000b\u0020\u0021\u0023-\u005b\u005d-\u007e\u0080-\u00ff]|\\[\u000b\u0020-\u00ff])*"|[!#$%&'*+.^_`|~0-9A-Za-z-]+) */g,
u=/\\([\u000b\u0020-\u00ff])/g,$=/^[!#$%&'*+.^_`|~0-9A-Za-z-]+\/[!#$%&'*+.^_`|~0-9A-Za-z-]+$/;n.parse=M;function M(H){if(!H)throw new TypeError("argument string\
 is required");var X=typeof H=="object"?G(H):H;if(typeof X!="string")throw new TypeError("argument string is required to be a string");var de=X.indexOf(";"),ve=de!==
-1?X.slice(0,de).trim():X.trim();if(!$.test(ve))throw new TypeError("invalid media type");var Se=new Z(ve.toLowerCase());if(de!==-1){var ge,ye,Ie;for(a.lastIndex=
de;ye=a.exec(X);){if(ye.index!==de)throw new TypeError("invalid parameter format");de+=ye[0].length,ge=ye[1].toLowerCase(),Ie=ye[2],Ie.charCodeAt(0)===34&&(Ie=Ie.
slice(1,-1),Ie.indexOf("\\")!==-1&&(Ie=Ie.replace(u,"$1"))),Se.parameters[ge]=Ie}if(de!==X.length)throw new TypeError("invalid parameter format")}return Se}function G(H){
var X;if(typeof H.getHeader=="function"?X=H.getHeader("content-type"):typeof H.headers=="object"&&(X=H.headers&&H.headers["content-type"]),typeof X!="string")throw new TypeError(
"content-type header is missing from object");return X}function Z(H){this.parameters=Object.create(null),this.type=H}})),z=(0,_.r)(j(),1);function O(n){if(n)try{
return z.parse(n).type}catch{const a=(n.split(";",1)[0]??"").trim().toLowerCase();return a===""||n.slice(a.length).includes(",")?void 0:a}}function v(n){return n===
"application/json"?!0:O(n)==="application/json"}function N(n){return n.title!==void 0&&n.title!==""?n.title:"annotations"in n&&n.annotations?.title?n.annotations.
title:n.name}const E=[.01,.02,.05,.1,.2,.5,1,2,5,10,30,60,120,300],C=new Set([-32700,-32600,-32601,-32602,-32002]),F=-32602,I=new Set(["resources/read","resourc\
es/subscribe","resources/unsubscribe","notifications/resources/updated"]),S=new Set(["notifications/message"]),Y=new Set([...f.xr,...Pr]),te=new Set(["Error","T\
ypeError","RangeError","SyntaxError","AbortError","TimeoutError"]),ce=["mcp.method.name","mcp.protocol.version","gen_ai.operation.name","gen_ai.tool.name","gen_\
ai.prompt.name","network.transport","network.protocol.name"],Q={keys:n=>Object.keys(n),get:(n,a)=>{const u=n[a];return typeof u=="string"?u:void 0}};function ae(n){
const a=()=>He.uP.getTracer(n);let u,$;const M=H=>{const X=He.qd.getMeterProvider();if(u===void 0||$!==X){$=X;const de=X.getMeter(n),ve=(Se,ge)=>de.createHistogram(
Se,{unit:"s",description:ge,advice:{explicitBucketBoundaries:E}});u={client:ve("mcp.client.operation.duration","The duration of the MCP request or notification \
as observed on the sender from the time it was sent until the response or ack is received."),server:ve("mcp.server.operation.duration","MCP request or notificat\
ion duration as observed on the receiver from the time it was received until the result or ack is sent.")}}return u[H]},G=(H,X)=>He.$f.extract(H,X,Q),Z=(H,X,de,ve,Se,ge,ye)=>{
let Ie;switch(ge.type){case"result":de==="tools/call"&&ge.result.isError===!0&&(Ie="tool_error",H.setStatus({code:He.sY.ERROR}));break;case"error":{const{code:Le,
message:we}=ge.error;H.setAttribute("rpc.response.status_code",String(Le));const Ne=X==="client"&&!ut(Le)?"_OTHER":String(Le);Se["rpc.response.status_code"]=Ne,
(X==="client"||!C.has(Le))&&(Ie=String(Le),Se["error.type"]=Ne,H.setStatus({code:He.sY.ERROR,message:we}),X==="server"&&Ae(ge.cause)&&H.recordException(ge.cause));
break}case"timeout":case"cancelled":Ie=ge.type,H.setStatus({code:He.sY.ERROR});break;case"closed":Ie="connection_closed",H.setStatus({code:He.sY.ERROR});break;case"\
failed":Ie=D(ge.error),H.setStatus({code:He.sY.ERROR,...ge.error instanceof Error&&{message:ge.error.message}});break;case"delivered":break}Ie!==void 0&&(H.setAttribute(
"error.type",Ie),Se["error.type"]??=Ie),X==="server"&&ve!==void 0&&!st(ge)&&(H.updateName(de),delete Se["gen_ai.tool.name"],delete Se["gen_ai.prompt.name"]),H.end(),
M(X).record((performance.now()-ye)/1e3,Se)};return{send(H){if(S.has(H.method))return;const X=me(H),de=Te(H,H.method,X,"client"),ve=G(He._O.active(),H.carrier),Se=a().
startSpan(fe(H.method,X),{kind:He.v8.CLIENT,attributes:de},ve),ge=He.uP.setSpan(ve,Se),ye={};He._O.with(ge,()=>He.$f.inject(ge,ye,He.U)),Object.assign(H.carrier,
ye);const Ie=Ge(de),Le=performance.now();return{run:we=>He._O.with(ge,we),end:we=>Z(Se,"client",H.method,X,Ie,we,Le)}},receive(H){if(S.has(H.method))return;const X=H.
knownMethod?H.method:"_OTHER",de=H.knownMethod?me(H):void 0,ve=Te(H,X,de,"server");H.httpRequest!==void 0&&(ve["network.protocol.name"]="http",ve["network.trans\
port"]="tcp");const Se=He._O.active(),ge=H.meta===void 0?Se:G(Se,H.meta),ye=He.uP.getSpanContext(Se),Ie=He.uP.getSpanContext(ge),Le=Ie!==void 0&&Ie!==ye&&(0,He.
YA)(Ie)&&ye!==void 0&&(0,He.YA)(ye)?[{context:ye}]:[],we=a().startSpan(fe(X,de),{kind:He.v8.SERVER,attributes:ve,links:Le},ge),Ne=He.uP.setSpan(ge,we),Ue=Ge(ve),
ze=performance.now();return{run:at=>He._O.with(Ne,at),end:at=>Z(we,"server",X,de,Ue,at,ze)}}}}function me(n){if(n.method!=="tools/call"&&n.method!=="prompts/get")
return;const a=n.params?.name;return typeof a=="string"?a:void 0}function fe(n,a){return a===void 0?n:"".concat(n," ").concat(a)}function Te(n,a,u,$){const M={"\
mcp.method.name":a};n.id!==void 0&&(M["jsonrpc.request.id"]=String(n.id));const G=n.method==="initialize"?n.params?.protocolVersion:void 0,Z=typeof G=="string"&&
($==="client"||Y.has(G))?G:void 0,H=n.protocolVersion??Z;if(H!==void 0&&(M["mcp.protocol.version"]=H),n.sessionId!==void 0&&(M["mcp.session.id"]=n.sessionId),a===
"tools/call"&&(M["gen_ai.operation.name"]="execute_tool",u!==void 0&&(M["gen_ai.tool.name"]=u)),a==="prompts/get"&&u!==void 0&&(M["gen_ai.prompt.name"]=u),I.has(
a)){const X=n.params?.uri;typeof X=="string"&&(M["mcp.resource.uri"]=X)}return M}function Ge(n){const a={};for(const u of ce)n[u]!==void 0&&(a[u]=n[u]);return a}
function st(n){return n.type==="result"||n.type==="error"&&n.cause!==void 0&&n.error.code!==F}function ut(n){return Number.isInteger(n)&&n>=-32768&&n<=-32e3}function Ae(n){
return n instanceof Error&&typeof n.code!="number"}function D(n){if(!(n instanceof Error))return"_OTHER";const a=n.code;return typeof a=="string"&&/^[A-Z][A-Z0-9_]*$/.
test(a)?a:te.has(n.name)?n.name:"_OTHER"}const W=10*1024*1024;var se=class{_buffer;_length=0;_scanned=0;_maxBufferSize;constructor(n){this._maxBufferSize=n?.maxBufferSize??
W}append(n){if(typeof n=="string")n=Buffer.from(n,"utf8");else if(!ArrayBuffer.isView(n))throw new TypeError("ReadBuffer expects Buffer or string chunks");const a=this.
_length+n.length;if(a>this._maxBufferSize)throw this.clear(),new Error("ReadBuffer exceeded maximum size of ".concat(this._maxBufferSize," bytes"));if(!this._buffer||
a>this._buffer.length){const u=Buffer.allocUnsafe(Math.max(a,2*this._length));this._buffer?.copy(u,0,0,this._length),this._buffer=u}this._buffer.set(n,this._length),
this._length=a}readMessage(){for(;this._buffer;){const n=this._buffer.subarray(this._scanned,this._length).indexOf("\n");if(n===-1)return this._scanned=this._length,
null;const a=this._scanned+n,u=this._buffer;this._length-=a+1,this._scanned=0,this._buffer=this._length>0?this._buffer.subarray(a+1):void 0;const $=u.toString("\
utf8",0,a).replace(/\r$/,"");try{return h($)}catch(M){if(M instanceof SyntaxError)continue;throw M}}return null}clear(){this._buffer=void 0,this._length=0,this.
_scanned=0}};function h(n){return f.ot.parse(JSON.parse(n))}function b(n){return JSON.stringify(n)+"\n"}function T(n){return n?n instanceof Headers?Object.fromEntries(
n.entries()):Array.isArray(n)?Object.fromEntries(n):{...n}:{}}function V(n=fetch,a){return a?async(u,$)=>n(u,{...null,...a,...$,headers:$?.headers?{...null,...T(a.headers),...T(
$.headers)}:a.headers}):n}const q=new Set([301,302,303,307,308]),K=5;function x(n,a){return n.protocol===a.protocol&&n.host===a.host?!0:n.protocol==="http:"&&a.
protocol==="https:"&&n.hostname===a.hostname&&!n.port&&!a.port}function J(n,a){const u=q.has(a.status)?a.headers?.get("location"):void 0;if(u)try{return new URL(
u,n)}catch{return}}const pe=new WeakSet;function A(n){const a=(u,$)=>n(u,$);return pe.add(a),a}function B(n){return pe.has(n)?n:async(a,u)=>{if(u?.redirect==="e\
rror"||u?.redirect==="manual")return n(a,u);const $=(u?.method??"GET").toUpperCase();let M=a;for(let G=0;;G++){const Z=await n(M,{...null,...u,redirect:"manual"}),H=J(M,
Z);if(!H||G===K)return Z;const X=new URL(M),de=$==="GET"||Z.status===307||Z.status===308,ve=!(H.username||H.password)||H.username===X.username&&H.password===X.password;
if(!de||!ve||!x(X,H))return Z;await Z.text?.().catch(()=>{}),M=H}}}function ne(n,a){if(a.type==="opaqueredirect")return"Redirect not followed: this runtime does\
 not expose where it points";const u=J(a.url||n,a);if(u)return u.username=u.password=u.search=u.hash="",u.protocol==="http:"&&new URL(a.url||n).protocol==="http\
s:"?(u.protocol="https:","Redirect from https to plain http not followed; try ".concat(u.href," as the endpoint")):"Redirect to ".concat(u.href," not followed; \
use that URL as the endpoint if it is the intended server")}const Pe=1e6,$e=1e6,be=1e4,ot=1e6;var lt=class eo{static isTemplate(a){return/\{[^}\s]+\}/.test(a)}static validateLength(a,u,$){
if(a.length>u)throw new Error("".concat($," exceeds maximum length of ").concat(u," characters (got ").concat(a.length,")"))}template;parts;get variableNames(){
return this.parts.flatMap(a=>typeof a=="string"?[]:a.names)}constructor(a){eo.validateLength(a,Pe,"Template"),this.template=a,this.parts=this.parse(a)}toString(){
return this.template}parse(a){const u=[];let $="",M=0,G=0;for(;M<a.length;)if(a[M]==="{"){$&&(u.push($),$="");const Z=a.indexOf("}",M);if(Z===-1)throw new Error(
"Unclosed template expression");if(G++,G>be)throw new Error("Template contains too many expressions (max ".concat(be,")"));const H=a.slice(M+1,Z),X=this.getOperator(
H),de=H.includes("*"),ve=this.getNames(H),Se=ve[0];for(const ge of ve)eo.validateLength(ge,$e,"Variable name");u.push({name:Se,operator:X,names:ve,exploded:de}),
M=Z+1}else $+=a[M],M++;return $&&u.push($),u}getOperator(a){return["+","#",".","/","?","&"].find(u=>a.startsWith(u))||""}getNames(a){const u=this.getOperator(a);
return a.slice(u.length).split(",").map($=>$.replace("*","").trim()).filter($=>$.length>0)}encodeValue(a,u){return eo.validateLength(a,$e,"Variable value"),u===
"+"||u==="#"?encodeURI(a):encodeURIComponent(a)}expandPart(a,u){if(a.operator==="?"||a.operator==="&"){const G=a.names.map(Z=>{const H=u[Z];return H===void 0?"":
"".concat(Z,"=").concat(Array.isArray(H)?H.map(X=>this.encodeValue(X,a.operator)).join(","):this.encodeValue(H.toString(),a.operator))}).filter(Z=>Z.length>0);return G.
length===0?"":(a.operator==="?"?"?":"&")+G.join("&")}if(a.names.length>1){const G=a.names.map(Z=>u[Z]).filter(Z=>Z!==void 0);return G.length===0?"":G.map(Z=>Array.
isArray(Z)?Z[0]:Z).join(",")}const $=u[a.name];if($===void 0)return"";const M=(Array.isArray($)?$:[$]).map(G=>this.encodeValue(G,a.operator));switch(a.operator){case"":
return M.join(",");case"+":return M.join(",");case"#":return"#"+M.join(",");case".":return"."+M.join(".");case"/":return"/"+M.join("/");default:return M.join(",")}}expand(a){
let u="",$=!1;for(const M of this.parts){if(typeof M=="string"){u+=M;continue}const G=this.expandPart(M,a);G&&(u+=(M.operator==="?"||M.operator==="&")&&$?G.replace(
"?","&"):G,(M.operator==="?"||M.operator==="&")&&($=!0))}return u}escapeRegExp(a){return a.replaceAll(/[.*+?^${}()|[\]\\]/g,String.raw(nh||(nh=P(["$&"],["\\$&"]))))}literalToRegExp(a){
return this.escapeRegExp(a).replaceAll(/[^!-~\uD800-\uDFFF]/gu,u=>"(?:".concat(u,"|").concat(encodeURIComponent(u),")"))}partToRegExp(a){const u=[];for(const G of a.
names)eo.validateLength(G,$e,"Variable name");if(a.operator==="?"||a.operator==="&"){for(let G=0;G<a.names.length;G++){const Z=a.names[G],H=G===0?"\\"+a.operator:
"&";u.push({pattern:H+this.escapeRegExp(Z)+"=([^&]+)",name:Z})}return u}let $;const M=a.name;switch(a.operator){case"":$=a.exploded?"([^/,]+(?:,[^/,]+)*)":"([^/\
,]+)";break;case"+":case"#":$="(.+)";break;case".":$=String.raw(oh||(oh=P([".([^/,]+)"],["\\.([^/,]+)"])));break;case"/":$="/"+(a.exploded?"([^/,]+(?:,[^/,]+)*)":
"([^/,]+)");break;default:$="([^/]+)"}return u.push({pattern:$,name:M}),u}match(a){eo.validateLength(a,Pe,"URI");let u="^";const $=[];for(const[H,X]of this.parts.
entries())if(typeof X=="string"){const de=H>0&&H<this.parts.length-1&&!X.includes("/");u+=de?this.escapeRegExp(X):this.literalToRegExp(X)}else{const de=this.partToRegExp(
X);for(const{pattern:ve,name:Se}of de)u+=ve,$.push({name:Se,exploded:X.exploded})}u+="$",eo.validateLength(u,ot,"Generated regex pattern");const M=new RegExp(u),
G=a.match(M);if(!G)return null;const Z={};for(const[H,X]of $.entries()){const{name:de,exploded:ve}=X,Se=G[H+1],ge=de.replace("*","");Z[ge]=ve&&Se.includes(",")?
Se.split(","):Se}return Z}},Je=class pi{_otherTransport;_messageQueue=[];_closed=!1;onclose;onerror;onmessage;sessionId;static createLinkedPair(){const a=new pi,
u=new pi;return a._otherTransport=u,u._otherTransport=a,[a,u]}async start(){for(;this._messageQueue.length>0;){const a=this._messageQueue.shift();this.onmessage?.(
a.message,a.extra)}}async close(){if(this._closed)return;this._closed=!0;const a=this._otherTransport;this._otherTransport=void 0;try{await a?.close()}finally{this.
onclose?.()}}async send(a,u){if(!this._otherTransport)throw new Ce(je.NotConnected,"Not connected");this._otherTransport.onmessage?this._otherTransport.onmessage(
a,{authInfo:u?.authInfo}):this._otherTransport._messageQueue.push({message:a,extra:{authInfo:u?.authInfo}})}};function nt(){dr(),_t(),Cr(),fa(),_a()}function De(n,a){
const u=a.getValidator(n);return{"~standard":{version:1,vendor:"mcp",jsonSchema:{input:()=>n,output:()=>n},validate:$=>{const M=u($);return M.valid?{value:M.data}:
{issues:[{message:M.errorMessage}]}}}}}}),30164:(function(ke,w,U){U.d(w,{$:()=>mn,$n:()=>gr,$t:()=>At,A:()=>Er,An:()=>ct,At:()=>_r,B:()=>Rr,Bn:()=>jt,Bt:()=>hr,
C:()=>Lr,Cn:()=>dn,Cr:()=>Xe,Ct:()=>Ho,D:()=>ar,Dn:()=>ko,Dt:()=>nr,E:()=>Tn,En:()=>Oo,Et:()=>To,F:()=>Vt,Fn:()=>po,Ft:()=>Ir,G:()=>qn,Gn:()=>kr,Gt:()=>$o,H:()=>Po,
Hn:()=>Pa,Ht:()=>zt,I:()=>ya,In:()=>go,It:()=>Ct,J:()=>Cs,Jn:()=>wo,Jt:()=>yo,K:()=>Ra,Kn:()=>va,Kt:()=>Yr,L:()=>qo,Ln:()=>br,Lt:()=>Xt,M:()=>Mo,Mn:()=>fo,Mt:()=>Ce,
N:()=>No,Nn:()=>mo,Nt:()=>je,O:()=>Uo,On:()=>uo,Ot:()=>_a,P:()=>Vr,Pn:()=>ho,Pt:()=>Cn,Q:()=>$r,Qn:()=>bt,Qt:()=>ur,R:()=>vr,Rn:()=>Do,Rt:()=>pn,S:()=>Yo,Sn:()=>xr,
Sr:()=>qe,St:()=>$a,T:()=>Dr,Tn:()=>kt,Tt:()=>Rn,U:()=>Ro,Un:()=>Kr,Ut:()=>Jt,V:()=>Sa,Vn:()=>Nn,Vt:()=>Cr,W:()=>zr,Wn:()=>qr,Wt:()=>So,X:()=>Yt,Xn:()=>tr,Xt:()=>co,
Y:()=>Ke,Yn:()=>wn,Yt:()=>_t,Z:()=>yt,Zn:()=>pa,Zt:()=>lo,_:()=>Ln,_n:()=>or,_r:()=>ee,_t:()=>io,a:()=>so,an:()=>Mr,ar:()=>Oe,at:()=>Lt,b:()=>Lo,bn:()=>Ea,br:()=>le,
bt:()=>Mn,c:()=>Dt,cn:()=>vn,ct:()=>da,d:()=>Fo,dn:()=>cn,dt:()=>Bt,en:()=>Zt,er:()=>fa,et:()=>ao,f:()=>Wt,fn:()=>rt,ft:()=>jo,g:()=>An,gn:()=>Pt,gt:()=>Or,h:()=>wa,
hn:()=>zo,ht:()=>bo,i:()=>Be,in:()=>Nr,ir:()=>In,it:()=>Qe,j:()=>Tr,jn:()=>bn,jt:()=>jn,k:()=>sn,kn:()=>Sn,kt:()=>$n,l:()=>rr,ln:()=>_o,lt:()=>oo,m:()=>mr,mn:()=>Hr,
mr:()=>Re,mt:()=>Pn,n:()=>er,nn:()=>gn,nr:()=>Ye,nt:()=>fn,o:()=>Io,on:()=>Qt,or:()=>he,ot:()=>no,p:()=>_e,pn:()=>fr,pt:()=>ga,q:()=>Vo,qn:()=>kn,qt:()=>ba,r:()=>Tt,
rn:()=>Ar,rr:()=>Ur,rt:()=>ro,s:()=>It,sn:()=>Ao,sr:()=>oe,st:()=>ln,t:()=>gt,tn:()=>tt,tr:()=>yn,tt:()=>hn,u:()=>Is,un:()=>vo,ut:()=>Pr,v:()=>un,vn:()=>En,vt:()=>jr,
w:()=>Co,wn:()=>Ut,wt:()=>Eo,x:()=>Ts,xn:()=>sr,xr:()=>ue,xt:()=>Fr,y:()=>ri,yn:()=>wr,yr:()=>Ee,yt:()=>ha,z:()=>pr,zn:()=>He,zt:()=>On});var _=U(54723),c=U(53339),
f=U(64377);const t="2025-11-25",ie="2025-03-26",ue=[t,"2025-06-18","2025-03-26","2024-11-05","2024-10-07"],re="io.modelcontextprotocol/related-task",ee="io.mode\
lcontextprotocol/protocolVersion",oe="io.modelcontextprotocol/clientInfo",Ee="io.modelcontextprotocol/serverInfo",he="io.modelcontextprotocol/clientCapabilities",
le="io.modelcontextprotocol/subscriptionId",Re="io.modelcontextprotocol/logLevel",qe="traceparent",Xe="tracestate",Oe="baggage",it="2.0",et=null,qt=null,an=null,
xt=null,Et=null,Gt=10;function St(Fe){let dt=0,Ko;function Ta(){const Ot=Fe._zod.def,Gr=Ot.type==="array"?Ot.element:Ot.valueType,Br=_.o8(Gr);return Br._zod.run=
(Ht,Jr)=>{if(dt>=Gt)return Ht;const xo=Gr._zod.run(Ht,Jr);return dt+=xo.issues.length,xo},_.o8(Fe,{...null,...Ot,[Ot.type==="array"?"element":"valueType"]:Br})}return Fe.
_zod.run=(Ot,Gr)=>{const Br=dt;dt=0;try{const Ht=(Ko??=Ta())._zod.run(Ot,Gr);if(dt>=Gt){Ht.issues.length===0&&Ht.issues.push({code:"custom",input:Ot.value});for(const Jr of Ht.
issues)Object.assign(Jr,{continue:!1})}return Ht}finally{dt=Br}},Fe}function Me(Fe){return St(c.YOg(Fe))}function pt(Fe){return St(c.g1P(c.YjP(),Fe))}const to=c.
bzn().refine(Fe=>typeof Fe=="number"&&!Number.isNaN(Fe)).meta({type:"number"}),Bt=c.RZV(()=>c.KCZ([c.YjP(),to,c.zMY(),c.chJ(),c.g1P(c.YjP(),Bt),c.YOg(Bt)]).check(
Fe=>{for(const dt of Fe.issues)Object.assign(dt,{continue:!1})})),Qe=c.g1P(c.YjP(),Bt),ro=c.YOg(Bt),Jt=c.KCZ([c.YjP(),c.aig().int()]),sn=c.YjP(),He=c.Ikc({ttl:c.
aig().optional()}),ur=c.Ikc({taskId:c.YjP()}),Zt=c._H3({progressToken:Jt.optional(),[re]:ur.optional()}),Be=c.Ikc({_meta:Zt.optional()}),br=Be.extend({task:He.optional()}),
tt=c.Ikc({method:c.YjP(),params:Be.loose().optional()}),je=c.Ikc({_meta:Zt.optional()}),Ce=c.Ikc({method:c.YjP(),params:je.loose().optional()}),cn=c._H3({get[Ee](){
return $r.optional().catch(void 0)}}),rt=c._H3({_meta:cn.optional()}),At=c.KCZ([c.YjP(),c.aig().int()]),da=c.Ikc({jsonrpc:c.euz(it),id:At,...tt.shape}).strict(),
ln=c.Ikc({jsonrpc:c.euz(it),...Ce.shape}).strict(),Pr=c.Ikc({jsonrpc:c.euz(it),id:At,result:rt}).strict(),Lt=c.Ikc({jsonrpc:c.euz(it),id:At.optional(),error:c.Ikc(
{code:c.aig().int(),message:c.YjP(),data:c.L5J().optional()})}).strict(),no=c.KCZ([da,ln,Pr,Lt]),oo=c.KCZ([Pr,Lt]),Rr=rt.strict(),Wt=je.extend({requestId:At.optional(),
reason:c.YjP().optional()}),_e=Ce.extend({method:c.euz("notifications/cancelled"),params:Wt}),Ke=c.Ikc({src:c.YjP(),mimeType:c.YjP().optional(),sizes:Me(c.YjP()).
optional(),theme:c.k5n(["light","dark"]).optional()}),Yt=c.Ikc({icons:Me(Ke).optional()}),Tt=c.Ikc({name:c.YjP(),title:c.YjP().optional()}),$r=Tt.extend({...null,...Tt.
shape,...Yt.shape,version:c.YjP(),websiteUrl:c.YjP().optional(),description:c.YjP().optional()}),ma=c.E$q(c.Ikc({applyDefaults:c.zMY().optional()}),Qe.overwrite(
({applyDefaults:Fe,...dt})=>dt)),dr=c.vkY(Fe=>Fe&&typeof Fe=="object"&&!Array.isArray(Fe)&&Object.keys(Fe).length===0?{form:{}}:Fe,c.E$q(c.Ikc({form:ma.optional(),
url:Qe.optional()}),Qe.overwrite(({form:Fe,url:dt,...Ko})=>Ko).optional())),un=c._H3({list:Qe.optional(),cancel:Qe.optional(),requests:c._H3({sampling:c._H3({createMessage:Qe.
optional()}).optional(),elicitation:c._H3({create:Qe.optional()}).optional()}).optional()}),dn=c._H3({list:Qe.optional(),cancel:Qe.optional(),requests:c._H3({tools:c.
_H3({call:Qe.optional()}).optional()}).optional()}),mr=c.Ikc({experimental:pt(Qe).optional(),sampling:c.Ikc({context:Qe.optional(),tools:Qe.optional()}).optional(),
elicitation:dr.optional(),roots:c.Ikc({listChanged:c.zMY().optional()}).optional(),tasks:un.optional(),extensions:pt(Qe).optional()}),mn=Be.extend({protocolVersion:c.
YjP(),capabilities:mr,clientInfo:$r}),ao=tt.extend({method:c.euz("initialize"),params:mn}),wr=c.Ikc({experimental:pt(Qe).optional(),logging:Qe.optional(),completions:Qe.
optional(),prompts:c.Ikc({listChanged:c.zMY().optional()}).optional(),resources:c.Ikc({subscribe:c.zMY().optional(),listChanged:c.zMY().optional()}).optional(),
tools:c.Ikc({listChanged:c.zMY().optional()}).optional(),tasks:dn.optional(),extensions:pt(Qe).optional()}),hn=rt.extend({protocolVersion:c.YjP(),capabilities:wr,
serverInfo:$r,instructions:c.YjP().optional()}),fn=Ce.extend({method:c.euz("notifications/initialized"),params:je.optional()}),Er=tt.extend({method:c.euz("serve\
r/discover"),params:Be.optional()}),Tr=rt.extend({supportedVersions:Me(c.YjP()),capabilities:wr,instructions:c.YjP().optional()}),pn=tt.extend({method:c.euz("pi\
ng"),params:Be.optional()}),zt=c.Ikc({progress:c.aig(),total:c.lqM(c.aig()),message:c.lqM(c.YjP())}),hr=c.Ikc({...null,...je.shape,...zt.shape,progressToken:Jt}),Cr=Ce.
extend({method:c.euz("notifications/progress"),params:hr}),Ir=Be.extend({cursor:sn.optional()}),Ct=tt.extend({params:Ir.optional()}),Xt=rt.extend({nextCursor:sn.
optional()}),gn=c.Ikc({uri:c.YjP(),mimeType:c.lqM(c.YjP()),_meta:c.g1P(c.YjP(),c.L5J()).optional()}),kr=gn.extend({text:c.YjP()}),_n=c.YjP().refine(Fe=>{try{return atob(
Fe),!0}catch{return!1}},{message:"Invalid Base64 string"}),so=gn.extend({blob:_n}),fr=c.k5n(["user","assistant"]),gt=c.Ikc({audience:Me(fr).optional(),priority:c.
aig().min(0).max(1).optional(),lastModified:f.w$({offset:!0}).optional()}),Qt=c.Ikc({...null,...Tt.shape,...Yt.shape,uri:c.YjP(),description:c.lqM(c.YjP()),mimeType:c.lqM(
c.YjP()),size:c.lqM(c.aig()),annotations:gt.optional(),_meta:c.lqM(c._H3({}))}),vn=c.Ikc({...null,...Tt.shape,...Yt.shape,uriTemplate:c.YjP(),description:c.lqM(c.YjP()),
mimeType:c.lqM(c.YjP()),annotations:gt.optional(),_meta:c.lqM(c._H3({}))}),jr=Ct.extend({method:c.euz("resources/list")}),ha=Xt.extend({resources:Me(Qt)}),Or=Ct.
extend({method:c.euz("resources/templates/list")}),io=Xt.extend({resourceTemplates:Me(vn)}),Mr=Be.extend({uri:c.YjP()}),_t=Mr,co=tt.extend({method:c.euz("resour\
ces/read"),params:_t}),lo=rt.extend({contents:Me(c.KCZ([kr,so]))}),Nr=Ce.extend({method:c.euz("notifications/resources/list_changed"),params:je.optional()}),uo=Mr,
Sn=tt.extend({method:c.euz("resources/subscribe"),params:uo}),yn=Mr,Ye=tt.extend({method:c.euz("resources/unsubscribe"),params:yn}),ct=c.Ikc({toolsListChanged:c.
zMY().optional(),promptsListChanged:c.zMY().optional(),resourcesListChanged:c.zMY().optional(),resourceSubscriptions:Me(c.YjP()).optional()}),mo=Be.extend({notifications:ct}),
ho=tt.extend({method:c.euz("subscriptions/listen"),params:mo}),bn=je.extend({notifications:ct}),fo=Ce.extend({method:c.euz("notifications/subscriptions/acknowle\
dged"),params:bn}),po=cn.extend({[le]:At}),go=rt.extend({_meta:po}),_o=je.extend({uri:c.YjP()}),vo=Ce.extend({method:c.euz("notifications/resources/updated"),params:_o}),
So=c.Ikc({name:c.YjP(),description:c.lqM(c.YjP()),required:c.lqM(c.zMY())}),yo=c.Ikc({...null,...Tt.shape,...Yt.shape,description:c.lqM(c.YjP()),arguments:c.lqM(Me(So)),
_meta:c.lqM(c._H3({}))}),Pn=Ct.extend({method:c.euz("prompts/list")}),bo=Xt.extend({prompts:Me(yo)}),Po=Be.extend({name:c.YjP(),arguments:pt(c.YjP()).optional()}),
Ro=tt.extend({method:c.euz("prompts/get"),params:Po}),qr=c.Ikc({type:c.euz("text"),text:c.YjP(),annotations:gt.optional(),_meta:c.g1P(c.YjP(),c.L5J()).optional()}),
yt=c.Ikc({type:c.euz("image"),data:_n,mimeType:c.YjP(),annotations:gt.optional(),_meta:c.g1P(c.YjP(),c.L5J()).optional()}),er=c.Ikc({type:c.euz("audio"),data:_n,
mimeType:c.YjP(),annotations:gt.optional(),_meta:c.g1P(c.YjP(),c.L5J()).optional()}),fa=c.Ikc({type:c.euz("tool_use"),name:c.YjP(),id:c.YjP(),input:c.g1P(c.YjP(),
c.L5J()),_meta:c.g1P(c.YjP(),c.L5J()).optional()}),pr=c.Ikc({type:c.euz("resource"),resource:c.KCZ([kr,so]),annotations:gt.optional(),_meta:c.g1P(c.YjP(),c.L5J()).
optional()}),Ar=Qt.extend({type:c.euz("resource_link")}),Lr=c.KCZ([qr,yt,er,Ar,pr]),Yr=c.Ikc({role:fr,content:Lr}),zr=rt.extend({description:c.YjP().optional(),
messages:Me(Yr)}),$o=Ce.extend({method:c.euz("notifications/prompts/list_changed"),params:je.optional()}),wo=c.Ikc({title:c.YjP().optional(),readOnlyHint:c.zMY().
optional(),destructiveHint:c.zMY().optional(),idempotentHint:c.zMY().optional(),openWorldHint:c.zMY().optional()}),tr=c.Ikc({taskSupport:c.k5n(["required","opti\
onal","forbidden"]).optional()}),gr=c.Ikc({...null,...Tt.shape,...Yt.shape,description:c.YjP().optional(),inputSchema:c.Ikc({type:c.euz("object"),properties:pt(Bt).optional(),
required:Me(c.YjP()).optional()}).catchall(c.L5J()),outputSchema:c._H3({$schema:c.YjP().optional()}).optional(),annotations:wo.optional(),execution:tr.optional(),
_meta:c.g1P(c.YjP(),c.L5J()).optional()}),Eo=Ct.extend({method:c.euz("tools/list")}),Rn=Xt.extend({tools:Me(gr)}),rr=rt.extend({content:Me(Lr).default([]),structuredContent:c.
L5J().optional(),isError:c.zMY().optional()}),ri=rr.or(rt.extend({toolResult:c.L5J()})),It=br.extend({name:c.YjP(),arguments:c.g1P(c.YjP(),c.L5J()).optional()}),
Dt=tt.extend({method:c.euz("tools/call"),params:It}),pa=Ce.extend({method:c.euz("notifications/tools/list_changed"),params:je.optional()}),ga=c.Ikc({autoRefresh:c.
zMY().default(!0),debounceMs:c.aig().int().nonnegative().default(300)}),To=c.k5n(["debug","info","notice","warning","error","critical","alert","emergency"]),Ut=Be.
extend({level:To}),kt=tt.extend({method:c.euz("logging/setLevel"),params:Ut}),nr=je.extend({level:To,logger:c.YjP().optional(),data:c.L5J()}),_a=Ce.extend({method:c.
euz("notifications/message"),params:nr}),$n=c.Ikc({name:c.YjP().optional()}),_r=c.Ikc({hints:Me($n).optional(),costPriority:c.aig().min(0).max(1).optional(),speedPriority:c.
aig().min(0).max(1).optional(),intelligencePriority:c.aig().min(0).max(1).optional()}),wn=c.Ikc({mode:c.k5n(["auto","required","none"]).optional()}),bt=c.Ikc({type:c.
euz("tool_result"),toolUseId:c.YjP().describe("The unique identifier for the corresponding tool call."),content:Me(Lr),structuredContent:c.L5J().optional(),isError:c.
zMY().optional(),_meta:c.g1P(c.YjP(),c.L5J()).optional()}),Pt=c.gMt("type",[qr,yt,er]),or=c.gMt("type",[qr,yt,er,fa,bt]),En=c.Ikc({role:fr,content:c.KCZ([or,Me(
or)]),_meta:c.g1P(c.YjP(),c.L5J()).optional()}),Co=br.extend({messages:Me(En),modelPreferences:_r.optional(),systemPrompt:c.YjP().optional(),includeContext:c.k5n(
["none","thisServer","allServers"]).optional(),temperature:c.aig().optional(),maxTokens:c.aig().int(),stopSequences:Me(c.YjP()).optional(),metadata:Qe.optional(),
tools:Me(gr).optional(),toolChoice:wn.optional()}),Dr=tt.extend({method:c.euz("sampling/createMessage"),params:Co}),Tn=rt.extend({model:c.YjP(),stopReason:c.lqM(
c.k5n(["endTurn","stopSequence","maxTokens"]).or(c.YjP())),role:fr,content:Pt}),ar=rt.extend({model:c.YjP(),stopReason:c.lqM(c.k5n(["endTurn","stopSequence","ma\
xTokens","toolUse"]).or(c.YjP())),role:fr,content:c.KCZ([or,Me(or)])}),Io=c.Ikc({type:c.euz("boolean"),title:c.YjP().optional(),description:c.YjP().optional(),default:c.
zMY().optional()}),ko=c.Ikc({type:c.euz("string"),title:c.YjP().optional(),description:c.YjP().optional(),minLength:c.aig().optional(),maxLength:c.aig().optional(),
format:c.k5n(["email","uri","date","date-time"]).optional(),default:c.YjP().optional()}),Cn=c.Ikc({type:c.k5n(["number","integer"]),title:c.YjP().optional(),description:c.
YjP().optional(),minimum:c.aig().optional(),maximum:c.aig().optional(),default:c.aig().optional()}),In=c.Ikc({type:c.euz("string"),title:c.YjP().optional(),description:c.
YjP().optional(),enum:Me(c.YjP()),default:c.YjP().optional()}),kn=c.Ikc({type:c.euz("string"),title:c.YjP().optional(),description:c.YjP().optional(),oneOf:Me(c.
Ikc({const:c.YjP(),title:c.YjP()})),default:c.YjP().optional()}),jo=c.Ikc({type:c.euz("string"),title:c.YjP().optional(),description:c.YjP().optional(),enum:Me(
c.YjP()),enumNames:Me(c.YjP()).optional(),default:c.YjP().optional()}),Oo=c.KCZ([In,kn]),Ur=c.Ikc({type:c.euz("array"),title:c.YjP().optional(),description:c.YjP().
optional(),minItems:c.aig().optional(),maxItems:c.aig().optional(),items:c.Ikc({type:c.euz("string"),enum:Me(c.YjP())}),default:Me(c.YjP()).optional()}),va=c.Ikc(
{type:c.euz("array"),title:c.YjP().optional(),description:c.YjP().optional(),minItems:c.aig().optional(),maxItems:c.aig().optional(),items:c.Ikc({anyOf:Me(c.Ikc(
{const:c.YjP(),title:c.YjP()}))}),default:Me(c.YjP()).optional()}),jn=c.KCZ([Ur,va]),Sa=c.KCZ([jo,Oo,jn]),On=c.KCZ([Sa,Io,ko,Cn]),Mo=br.extend({mode:c.euz("form").
optional(),message:c.YjP(),requestedSchema:c.Ikc({type:c.euz("object"),properties:pt(On),required:Me(c.YjP()).optional()}).catchall(c.L5J())}),Vt=br.extend({mode:c.
euz("url"),message:c.YjP(),elicitationId:c.YjP(),url:c.YjP().url()}),No=c.KCZ([Mo,Vt]),Vr=tt.extend({method:c.euz("elicitation/create"),params:No}),qo=je.extend(
{elicitationId:c.YjP()}),vr=Ce.extend({method:c.euz("notifications/elicitation/complete"),params:qo}),ya=rt.extend({action:c.k5n(["accept","decline","cancel"]),
content:c.vkY(Fe=>Fe===null?void 0:Fe,pt(c.KCZ([c.YjP(),c.aig(),c.zMY(),Me(c.YjP())])).optional())}),Ao=c.Ikc({type:c.euz("ref/resource"),uri:c.YjP()}),ba=c.Ikc(
{type:c.euz("ref/prompt"),name:c.YjP()}),Lo=Be.extend({ref:c.KCZ([ba,Ao]),argument:c.Ikc({name:c.YjP(),value:c.YjP()}),context:c.Ikc({arguments:pt(c.YjP()).optional()}).
optional()}),Ts=tt.extend({method:c.euz("completion/complete"),params:Lo}),Yo=rt.extend({completion:c._H3({values:St(c.YOg(c.YjP()).max(100)),total:c.lqM(c.aig().
int()),hasMore:c.lqM(c.zMY())})}),Hr=c.Ikc({uri:c.YjP().startsWith("file://"),name:c.YjP().optional(),_meta:c.g1P(c.YjP(),c.L5J()).optional()}),Mn=tt.extend({method:c.
euz("roots/list"),params:Be.optional()}),Fr=rt.extend({roots:Me(Hr)}),zo=Ce.extend({method:c.euz("notifications/roots/list_changed"),params:je.optional()}),Do=c.
_H3({ttl:c.aig().optional(),pollInterval:c.aig().optional()}),Kr=c.k5n(["working","input_required","completed","failed","cancelled"]),jt=c.Ikc({taskId:c.YjP(),status:Kr,
ttl:c.KCZ([c.aig(),c.chJ()]),createdAt:c.YjP(),lastUpdatedAt:c.YjP(),pollInterval:c.lqM(c.aig()),statusMessage:c.lqM(c.YjP())}),Uo=rt.extend({task:jt}),Nn=je.merge(
jt),Pa=Ce.extend({method:c.euz("notifications/tasks/status"),params:Nn}),Vo=tt.extend({method:c.euz("tasks/get"),params:Be.extend({taskId:c.YjP()})}),Cs=rt.merge(
jt),qn=tt.extend({method:c.euz("tasks/result"),params:Be.extend({taskId:c.YjP()})}),Ra=rt.loose(),$a=Ct.extend({method:c.euz("tasks/list")}),Ho=Xt.extend({tasks:Me(
jt)}),Is=tt.extend({method:c.euz("tasks/cancel"),params:Be.extend({taskId:c.YjP()})}),Fo=rt.merge(jt),An=c.KCZ([pn,ao,Er,Ts,kt,Ro,Pn,jr,Or,co,Sn,Ye,ho,Dt,Eo]),wa=c.
KCZ([_e,Cr,fn,zo]),Ln=c.KCZ([Rr,Tn,ar,ya,Fr]),sr=c.KCZ([pn,Dr,Vr,Mn]),Ea=c.KCZ([_e,Cr,_a,vo,Nr,pa,$o,fo,vr]),xr=c.KCZ([Rr,hn,Tr,Yo,zr,bo,ha,io,lo,rr,Rn,go])})};
