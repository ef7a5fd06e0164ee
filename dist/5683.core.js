var __freeze=Object.freeze,__defProp=Object.defineProperty;var __template=(cooked,raw)=>__freeze(__defProp(cooked,"raw",{value:__freeze(raw||cooked.slice())}));var _a,_b,_c,_d,_e,_f,_g,_h,_i,_j,_k,_l,_m,_n,_o,_p,_q,_r,_s,_t,_u,_v,_w,_x,_y,_z,_A,_B,_C,_D,_E,_F,_G,_H,_I,_J,_K,_L,_M,_N,_O,_P,_Q,_R,_S,_T,_U,_V,_W,_X,_Y,_Z,
__,_$,_aa,_ba,_ca,_da,_ea,_fa,_ga,_ha,_ia,_ja,_ka,_la,_ma,_na,_oa,_pa,_qa,_ra,_sa,_ta,_ua,_va,_wa,_xa,_ya,_za,_Aa,_Ba,_Ca,_Da,_Ea,_Fa,_Ga,_Ha,_Ia,_Ja,_Ka,_La,_Ma,
_Na,_Oa,_Pa,_Qa,_Ra,_Sa,_Ta,_Ua,_Va,_Wa,_Xa,_Ya,_Za,__a,_$a,_ab,_bb,_cb,_db,_eb,_fb,_gb,_hb,_ib,_jb,_kb,_lb,_mb,_nb,_ob,_pb,_qb,_rb,_sb,_tb,_ub,_vb,_wb,_xb,_yb,
_zb,_Ab,_Bb,_Cb,_Db,_Eb,_Fb,_Gb,_Hb,_Ib,_Jb,_Kb,_Lb,_Mb,_Nb,_Ob,_Pb,_Qb,_Rb,_Sb,_Tb,_Ub,_Vb,_Wb,_Xb,_Yb,_Zb,__b,_$b,_ac,_bc,_cc,_dc,_ec,_fc,_gc,_hc,_ic,_jc,_kc,
_lc,_mc,_nc,_oc,_pc,_qc,_rc,_sc,_tc,_uc,_vc,_wc,_xc,_yc,_zc,_Ac,_Bc,_Cc,_Dc,_Ec,_Fc,_Gc,_Hc,_Ic,_Jc,_Kc,_Lc,_Mc,_Nc,_Oc,_Pc,_Qc,_Rc,_Sc,_Tc,_Uc,_Vc,_Wc,_Xc,_Yc,
_Zc,__c,_$c,_ad,_bd,_cd,_dd,_ed,_fd,_gd,_hd,_id,_jd,_kd,_ld,_md,_nd,_od,_pd,_qd,_rd,_sd,_td,_ud,_vd,_wd,_xd,_yd,_zd,_Ad,_Bd,_Cd,_Dd,_Ed,_Fd,_Gd,_Hd,_Id,_Jd,_Kd,
_Ld,_Md,_Nd,_Od,_Pd,_Qd,_Rd,_Sd,_Td,_Ud,_Vd,_Wd,_Xd,_Yd,_Zd,__d,_$d,_ae,_be,_ce,_de,_ee,_fe,_ge,_he,_ie,_je,_ke,_le,_me,_ne,_oe,_pe,_qe,_re,_se,_te,_ue,_ve,_we,
_xe,_ye,_ze,_Ae,_Be,_Ce,_De,_Ee,_Fe,_Ge,_He,_Ie,_Je,_Ke,_Le,_Me;export const id=5683,ids=[5683],modules={29750:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.ContextAPI=void 0;const NoopContextManager_1=_wpr_(99522),global_utils_1=_wpr_(39923),diag_1=_wpr_(
1230),API_NAME="context",NOOP_CONTEXT_MANAGER=new NoopContextManager_1.NoopContextManager;class ContextAPI{constructor(){}static getInstance(){return this._instance||
(this._instance=new ContextAPI),this._instance}setGlobalContextManager(contextManager){return(0,global_utils_1.registerGlobal)(API_NAME,contextManager,diag_1.DiagAPI.
instance())}active(){return this._getContextManager().active()}with(context,fn,thisArg,...args){return this._getContextManager().with(context,fn,thisArg,...args)}bind(context,target){
return this._getContextManager().bind(context,target)}_getContextManager(){return(0,global_utils_1.getGlobal)(API_NAME)||NOOP_CONTEXT_MANAGER}disable(){this._getContextManager().
disable(),(0,global_utils_1.unregisterGlobal)(API_NAME,diag_1.DiagAPI.instance())}}exports.ContextAPI=ContextAPI}),1230:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.DiagAPI=void 0;const ComponentLogger_1=_wpr_(37723),logLevelLogger_1=_wpr_(83514),types_1=_wpr_(2573),
global_utils_1=_wpr_(39923),API_NAME="diag";class DiagAPI{static instance(){return this._instance||(this._instance=new DiagAPI),this._instance}constructor(){function _logProxy(funcName){
return function(...args){const logger=(0,global_utils_1.getGlobal)("diag");if(logger)return logger[funcName](...args)}}const self2=this,setLogger=(logger,optionsOrLogLevel={
logLevel:types_1.DiagLogLevel.INFO})=>{var _a2,_b2,_c2;if(logger===self2){const err=new Error("Cannot use diag as the logger for itself. Please use a DiagLogger\
 implementation like ConsoleDiagLogger or a custom implementation");return self2.error((_a2=err.stack)!==null&&_a2!==void 0?_a2:err.message),!1}typeof optionsOrLogLevel==
"number"&&(optionsOrLogLevel={logLevel:optionsOrLogLevel});const oldLogger=(0,global_utils_1.getGlobal)("diag"),newLogger=(0,logLevelLogger_1.createLogLevelDiagLogger)(
(_b2=optionsOrLogLevel.logLevel)!==null&&_b2!==void 0?_b2:types_1.DiagLogLevel.INFO,logger);if(oldLogger&&!optionsOrLogLevel.suppressOverrideMessage){const stack=(_c2=
new Error().stack)!==null&&_c2!==void 0?_c2:"<failed to generate stacktrace>";oldLogger.warn("Current logger will be overwritten from ".concat(stack)),newLogger.
warn("Current logger will overwrite one already registered from ".concat(stack))}return(0,global_utils_1.registerGlobal)("diag",newLogger,self2,!0)};self2.setLogger=
setLogger,self2.disable=()=>{(0,global_utils_1.unregisterGlobal)(API_NAME,self2)},self2.createComponentLogger=options=>new ComponentLogger_1.DiagComponentLogger(
options),self2.verbose=_logProxy("verbose"),self2.debug=_logProxy("debug"),self2.info=_logProxy("info"),self2.warn=_logProxy("warn"),self2.error=_logProxy("erro\
r")}}exports.DiagAPI=DiagAPI}),18692:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.MetricsAPI=
void 0;const NoopMeterProvider_1=_wpr_(12896),global_utils_1=_wpr_(39923),diag_1=_wpr_(1230),API_NAME="metrics";class MetricsAPI{constructor(){}static getInstance(){
return this._instance||(this._instance=new MetricsAPI),this._instance}setGlobalMeterProvider(provider){return(0,global_utils_1.registerGlobal)(API_NAME,provider,
diag_1.DiagAPI.instance())}getMeterProvider(){return(0,global_utils_1.getGlobal)(API_NAME)||NoopMeterProvider_1.NOOP_METER_PROVIDER}getMeter(name,version,options){
return this.getMeterProvider().getMeter(name,version,options)}disable(){(0,global_utils_1.unregisterGlobal)(API_NAME,diag_1.DiagAPI.instance())}}exports.MetricsAPI=
MetricsAPI}),7:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.PropagationAPI=void 0;const global_utils_1=_wpr_(
39923),NoopTextMapPropagator_1=_wpr_(54353),TextMapPropagator_1=_wpr_(77865),context_helpers_1=_wpr_(30052),utils_1=_wpr_(38558),diag_1=_wpr_(1230),API_NAME="pr\
opagation",NOOP_TEXT_MAP_PROPAGATOR=new NoopTextMapPropagator_1.NoopTextMapPropagator;class PropagationAPI{constructor(){this.createBaggage=utils_1.createBaggage,
this.getBaggage=context_helpers_1.getBaggage,this.getActiveBaggage=context_helpers_1.getActiveBaggage,this.setBaggage=context_helpers_1.setBaggage,this.deleteBaggage=
context_helpers_1.deleteBaggage}static getInstance(){return this._instance||(this._instance=new PropagationAPI),this._instance}setGlobalPropagator(propagator){return(0,global_utils_1.
registerGlobal)(API_NAME,propagator,diag_1.DiagAPI.instance())}inject(context,carrier,setter=TextMapPropagator_1.defaultTextMapSetter){return this._getGlobalPropagator().
inject(context,carrier,setter)}extract(context,carrier,getter=TextMapPropagator_1.defaultTextMapGetter){return this._getGlobalPropagator().extract(context,carrier,
getter)}fields(){return this._getGlobalPropagator().fields()}disable(){(0,global_utils_1.unregisterGlobal)(API_NAME,diag_1.DiagAPI.instance())}_getGlobalPropagator(){
return(0,global_utils_1.getGlobal)(API_NAME)||NOOP_TEXT_MAP_PROPAGATOR}}exports.PropagationAPI=PropagationAPI}),24508:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.TraceAPI=void 0;const global_utils_1=_wpr_(39923),ProxyTracerProvider_1=_wpr_(20312),spancontext_utils_1=_wpr_(
60639),context_utils_1=_wpr_(52771),diag_1=_wpr_(1230),API_NAME="trace";class TraceAPI{constructor(){this._proxyTracerProvider=new ProxyTracerProvider_1.ProxyTracerProvider,
this.wrapSpanContext=spancontext_utils_1.wrapSpanContext,this.isSpanContextValid=spancontext_utils_1.isSpanContextValid,this.deleteSpan=context_utils_1.deleteSpan,
this.getSpan=context_utils_1.getSpan,this.getActiveSpan=context_utils_1.getActiveSpan,this.getSpanContext=context_utils_1.getSpanContext,this.setSpan=context_utils_1.
setSpan,this.setSpanContext=context_utils_1.setSpanContext}static getInstance(){return this._instance||(this._instance=new TraceAPI),this._instance}setGlobalTracerProvider(provider){
const success=(0,global_utils_1.registerGlobal)(API_NAME,this._proxyTracerProvider,diag_1.DiagAPI.instance());return success&&this._proxyTracerProvider.setDelegate(
provider),success}getTracerProvider(){return(0,global_utils_1.getGlobal)(API_NAME)||this._proxyTracerProvider}getTracer(name,version){return this.getTracerProvider().
getTracer(name,version)}disable(){(0,global_utils_1.unregisterGlobal)(API_NAME,diag_1.DiagAPI.instance()),this._proxyTracerProvider=new ProxyTracerProvider_1.ProxyTracerProvider}}
exports.TraceAPI=TraceAPI}),30052:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.deleteBaggage=
exports.setBaggage=exports.getActiveBaggage=exports.getBaggage=void 0;const context_1=_wpr_(29750),BAGGAGE_KEY=(0,_wpr_(37977).createContextKey)("OpenTelemetry \
Baggage Key");function getBaggage(context){return context.getValue(BAGGAGE_KEY)||void 0}exports.getBaggage=getBaggage;function getActiveBaggage(){return getBaggage(
context_1.ContextAPI.getInstance().active())}exports.getActiveBaggage=getActiveBaggage;function setBaggage(context,baggage){return context.setValue(BAGGAGE_KEY,
baggage)}exports.setBaggage=setBaggage;function deleteBaggage(context){return context.deleteValue(BAGGAGE_KEY)}exports.deleteBaggage=deleteBaggage}),33274:(function(__unused_webpack_module,exports){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.BaggageImpl=void 0;class BaggageImpl{constructor(entries){this._entries=entries?new Map(entries):
new Map}getEntry(key){const entry=this._entries.get(key);if(entry)return Object.assign({},entry)}getAllEntries(){return Array.from(this._entries.entries())}setEntry(key,entry){
const newBaggage=new BaggageImpl(this._entries);return newBaggage._entries.set(key,entry),newBaggage}removeEntry(key){const newBaggage=new BaggageImpl(this._entries);
return newBaggage._entries.delete(key),newBaggage}removeEntries(...keys){const newBaggage=new BaggageImpl(this._entries);for(const key of keys)newBaggage._entries.
delete(key);return newBaggage}clear(){return new BaggageImpl}}exports.BaggageImpl=BaggageImpl}),3997:(function(__unused_webpack_module,exports){Object.defineProperty(
exports,"__esModule",{value:!0}),exports.baggageEntryMetadataSymbol=void 0,exports.baggageEntryMetadataSymbol=Symbol("BaggageEntryMetadata")}),38558:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.baggageEntryMetadataFromString=exports.createBaggage=void 0;const diag_1=_wpr_(1230),baggage_impl_1=_wpr_(
33274),symbol_1=_wpr_(3997),diag=diag_1.DiagAPI.instance();function createBaggage(entries={}){return new baggage_impl_1.BaggageImpl(new Map(Object.entries(entries)))}
exports.createBaggage=createBaggage;function baggageEntryMetadataFromString(str){return typeof str!="string"&&(diag.error("Cannot create baggage metadata from u\
nknown type: ".concat(typeof str)),str=""),{__TYPE__:symbol_1.baggageEntryMetadataSymbol,toString(){return str}}}exports.baggageEntryMetadataFromString=baggageEntryMetadataFromString}),
70244:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.context=void 0;const context_1=_wpr_(29750);
exports.context=context_1.ContextAPI.getInstance()}),99522:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),
exports.NoopContextManager=void 0;const context_1=_wpr_(37977);class NoopContextManager{active(){return context_1.ROOT_CONTEXT}with(_context,fn,thisArg,...args){
return fn.call(thisArg,...args)}bind(_context,target){return target}enable(){return this}disable(){return this}}exports.NoopContextManager=NoopContextManager}),
37977:(function(__unused_webpack_module,exports){Object.defineProperty(exports,"__esModule",{value:!0}),exports.ROOT_CONTEXT=exports.createContextKey=void 0;function createContextKey(description){
return Symbol.for(description)}exports.createContextKey=createContextKey;class BaseContext{constructor(parentContext){const self2=this;self2._currentContext=parentContext?
new Map(parentContext):new Map,self2.getValue=key=>self2._currentContext.get(key),self2.setValue=(key,value)=>{const context=new BaseContext(self2._currentContext);
return context._currentContext.set(key,value),context},self2.deleteValue=key=>{const context=new BaseContext(self2._currentContext);return context._currentContext.
delete(key),context}}}exports.ROOT_CONTEXT=new BaseContext}),11414:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{
value:!0}),exports.diag=void 0;const diag_1=_wpr_(1230);exports.diag=diag_1.DiagAPI.instance()}),37723:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(
exports,"__esModule",{value:!0}),exports.DiagComponentLogger=void 0;const global_utils_1=_wpr_(39923);class DiagComponentLogger{constructor(props){this._namespace=
props.namespace||"DiagComponentLogger"}debug(...args){return logProxy("debug",this._namespace,args)}error(...args){return logProxy("error",this._namespace,args)}info(...args){
return logProxy("info",this._namespace,args)}warn(...args){return logProxy("warn",this._namespace,args)}verbose(...args){return logProxy("verbose",this._namespace,
args)}}exports.DiagComponentLogger=DiagComponentLogger;function logProxy(funcName,namespace,args){const logger=(0,global_utils_1.getGlobal)("diag");if(logger)return logger[funcName](
namespace,...args)}}),66769:(function(__unused_webpack_module,exports){Object.defineProperty(exports,"__esModule",{value:!0}),exports.DiagConsoleLogger=exports.
_originalConsoleMethods=void 0;const consoleMap=[{n:"error",c:"error"},{n:"warn",c:"warn"},{n:"info",c:"info"},{n:"debug",c:"debug"},{n:"verbose",c:"trace"}];if(exports.
_originalConsoleMethods={},typeof console<"u"){const keys=["error","warn","info","debug","trace","log"];for(const key of keys)typeof console[key]=="function"&&(exports.
_originalConsoleMethods[key]=console[key])}class DiagConsoleLogger{constructor(){function _consoleFunc(funcName){return function(...args){let theFunc=exports._originalConsoleMethods[funcName];
if(typeof theFunc!="function"&&(theFunc=exports._originalConsoleMethods.log),typeof theFunc!="function"&&console&&(theFunc=console[funcName],typeof theFunc!="fu\
nction"&&(theFunc=console.log)),typeof theFunc=="function")return theFunc.apply(console,args)}}for(let i=0;i<consoleMap.length;i++)this[consoleMap[i].n]=_consoleFunc(
consoleMap[i].c)}}exports.DiagConsoleLogger=DiagConsoleLogger}),83514:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",
{value:!0}),exports.createLogLevelDiagLogger=void 0;const types_1=_wpr_(2573);function createLogLevelDiagLogger(maxLevel,logger){maxLevel<types_1.DiagLogLevel.NONE?
maxLevel=types_1.DiagLogLevel.NONE:maxLevel>types_1.DiagLogLevel.ALL&&(maxLevel=types_1.DiagLogLevel.ALL),logger=logger||{};function _filterFunc(funcName,theLevel){
const theFunc=logger[funcName];return typeof theFunc=="function"&&maxLevel>=theLevel?theFunc.bind(logger):function(){}}return{error:_filterFunc("error",types_1.
DiagLogLevel.ERROR),warn:_filterFunc("warn",types_1.DiagLogLevel.WARN),info:_filterFunc("info",types_1.DiagLogLevel.INFO),debug:_filterFunc("debug",types_1.DiagLogLevel.
DEBUG),verbose:_filterFunc("verbose",types_1.DiagLogLevel.VERBOSE)}}exports.createLogLevelDiagLogger=createLogLevelDiagLogger}),2573:(function(__unused_webpack_module,exports){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.DiagLogLevel=void 0;var DiagLogLevel;(function(DiagLogLevel2){DiagLogLevel2[DiagLogLevel2.NONE=0]=
"NONE",DiagLogLevel2[DiagLogLevel2.ERROR=30]="ERROR",DiagLogLevel2[DiagLogLevel2.WARN=50]="WARN",DiagLogLevel2[DiagLogLevel2.INFO=60]="INFO",DiagLogLevel2[DiagLogLevel2.
DEBUG=70]="DEBUG",DiagLogLevel2[DiagLogLevel2.VERBOSE=80]="VERBOSE",DiagLogLevel2[DiagLogLevel2.ALL=9999]="ALL"})(DiagLogLevel=exports.DiagLogLevel||(exports.DiagLogLevel=
{}))}),63914:(function(__unused_webpack_module,exports,_wpr_){var __webpack_unused_export__;__webpack_unused_export__={value:!0},exports.uP=exports.$f=exports.qd=
__webpack_unused_export__=exports._O=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=
exports.YA=__webpack_unused_export__=__webpack_unused_export__=exports.sY=exports.v8=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=
exports.U=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=__webpack_unused_export__=
__webpack_unused_export__=__webpack_unused_export__=void 0;var utils_1=_wpr_(38558);__webpack_unused_export__={enumerable:!0,get:function(){return utils_1.baggageEntryMetadataFromString}};
var context_1=_wpr_(37977);__webpack_unused_export__={enumerable:!0,get:function(){return context_1.createContextKey}},__webpack_unused_export__={enumerable:!0,
get:function(){return context_1.ROOT_CONTEXT}};var consoleLogger_1=_wpr_(66769);__webpack_unused_export__={enumerable:!0,get:function(){return consoleLogger_1.DiagConsoleLogger}};
var types_1=_wpr_(2573);__webpack_unused_export__={enumerable:!0,get:function(){return types_1.DiagLogLevel}};var NoopMeter_1=_wpr_(7017);__webpack_unused_export__=
{enumerable:!0,get:function(){return NoopMeter_1.createNoopMeter}};var Metric_1=_wpr_(73814);__webpack_unused_export__={enumerable:!0,get:function(){return Metric_1.
ValueType}};var TextMapPropagator_1=_wpr_(77865);__webpack_unused_export__={enumerable:!0,get:function(){return TextMapPropagator_1.defaultTextMapGetter}},Object.
defineProperty(exports,"U",{enumerable:!0,get:function(){return TextMapPropagator_1.defaultTextMapSetter}});var ProxyTracer_1=_wpr_(4833);__webpack_unused_export__=
{enumerable:!0,get:function(){return ProxyTracer_1.ProxyTracer}};var ProxyTracerProvider_1=_wpr_(20312);__webpack_unused_export__={enumerable:!0,get:function(){
return ProxyTracerProvider_1.ProxyTracerProvider}};var SamplingResult_1=_wpr_(80434);__webpack_unused_export__={enumerable:!0,get:function(){return SamplingResult_1.
SamplingDecision}};var span_kind_1=_wpr_(42347);Object.defineProperty(exports,"v8",{enumerable:!0,get:function(){return span_kind_1.SpanKind}});var status_1=_wpr_(
61524);Object.defineProperty(exports,"sY",{enumerable:!0,get:function(){return status_1.SpanStatusCode}});var trace_flags_1=_wpr_(47221);__webpack_unused_export__=
{enumerable:!0,get:function(){return trace_flags_1.TraceFlags}};var utils_2=_wpr_(90969);__webpack_unused_export__={enumerable:!0,get:function(){return utils_2.
createTraceState}};var spancontext_utils_1=_wpr_(60639);Object.defineProperty(exports,"YA",{enumerable:!0,get:function(){return spancontext_utils_1.isSpanContextValid}}),
__webpack_unused_export__={enumerable:!0,get:function(){return spancontext_utils_1.isValidTraceId}},__webpack_unused_export__={enumerable:!0,get:function(){return spancontext_utils_1.
isValidSpanId}};var invalid_span_constants_1=_wpr_(57088);__webpack_unused_export__={enumerable:!0,get:function(){return invalid_span_constants_1.INVALID_SPANID}},
__webpack_unused_export__={enumerable:!0,get:function(){return invalid_span_constants_1.INVALID_TRACEID}},__webpack_unused_export__={enumerable:!0,get:function(){
return invalid_span_constants_1.INVALID_SPAN_CONTEXT}};const context_api_1=_wpr_(70244);Object.defineProperty(exports,"_O",{enumerable:!0,get:function(){return context_api_1.
context}});const diag_api_1=_wpr_(11414);__webpack_unused_export__={enumerable:!0,get:function(){return diag_api_1.diag}};const metrics_api_1=_wpr_(2053);Object.
defineProperty(exports,"qd",{enumerable:!0,get:function(){return metrics_api_1.metrics}});const propagation_api_1=_wpr_(16389);Object.defineProperty(exports,"$f",
{enumerable:!0,get:function(){return propagation_api_1.propagation}});const trace_api_1=_wpr_(56542);Object.defineProperty(exports,"uP",{enumerable:!0,get:function(){
return trace_api_1.trace}}),__webpack_unused_export__={context:context_api_1.context,diag:diag_api_1.diag,metrics:metrics_api_1.metrics,propagation:propagation_api_1.
propagation,trace:trace_api_1.trace}}),39923:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.unregisterGlobal=
exports.getGlobal=exports.registerGlobal=void 0;const version_1=_wpr_(59390),semver_1=_wpr_(45088),major=version_1.VERSION.split(".")[0],GLOBAL_OPENTELEMETRY_API_KEY=Symbol.
for("opentelemetry.js.api.".concat(major)),_global=typeof globalThis=="object"?globalThis:typeof self=="object"?self:typeof window=="object"?window:typeof global==
"object"?global:{};function registerGlobal(type,instance,diag,allowOverride=!1){var _a2;const api=_global[GLOBAL_OPENTELEMETRY_API_KEY]=(_a2=_global[GLOBAL_OPENTELEMETRY_API_KEY])!==
null&&_a2!==void 0?_a2:{version:version_1.VERSION};if(!allowOverride&&api[type]){const err=new Error("@opentelemetry/api: Attempted duplicate registration of AP\
I: ".concat(type));return diag.error(err.stack||err.message),!1}if(api.version!==version_1.VERSION){const err=new Error("@opentelemetry/api: Registration of ver\
sion v".concat(api.version," for ").concat(type," does not match previously registered API v").concat(version_1.VERSION));return diag.error(err.stack||err.message),
!1}return api[type]=instance,diag.debug("@opentelemetry/api: Registered a global for ".concat(type," v").concat(version_1.VERSION,".")),!0}exports.registerGlobal=
registerGlobal;function getGlobal(type){var _a2,_b2;const globalVersion=(_a2=_global[GLOBAL_OPENTELEMETRY_API_KEY])===null||_a2===void 0?void 0:_a2.version;if(!(!globalVersion||
!(0,semver_1.isCompatible)(globalVersion)))return(_b2=_global[GLOBAL_OPENTELEMETRY_API_KEY])===null||_b2===void 0?void 0:_b2[type]}exports.getGlobal=getGlobal;function unregisterGlobal(type,diag){
diag.debug("@opentelemetry/api: Unregistering a global for ".concat(type," v").concat(version_1.VERSION,"."));const api=_global[GLOBAL_OPENTELEMETRY_API_KEY];api&&
delete api[type]}exports.unregisterGlobal=unregisterGlobal}),45088:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{
value:!0}),exports.isCompatible=exports._makeCompatibilityCheck=void 0;const version_1=_wpr_(59390),re=/^(\d+)\.(\d+)\.(\d+)(-(.+))?$/;function _makeCompatibilityCheck(ownVersion){
const acceptedVersions=new Set([ownVersion]),rejectedVersions=new Set,myVersionMatch=ownVersion.match(re);if(!myVersionMatch)return()=>!1;const ownVersionParsed={
major:+myVersionMatch[1],minor:+myVersionMatch[2],patch:+myVersionMatch[3],prerelease:myVersionMatch[4]};if(ownVersionParsed.prerelease!=null)return function(globalVersion){
return globalVersion===ownVersion};function _reject(v){return rejectedVersions.add(v),!1}function _accept(v){return acceptedVersions.add(v),!0}return function(globalVersion){
if(acceptedVersions.has(globalVersion))return!0;if(rejectedVersions.has(globalVersion))return!1;const globalVersionMatch=globalVersion.match(re);if(!globalVersionMatch)
return _reject(globalVersion);const globalVersionParsed={major:+globalVersionMatch[1],minor:+globalVersionMatch[2],patch:+globalVersionMatch[3],prerelease:globalVersionMatch[4]};
return globalVersionParsed.prerelease!=null||ownVersionParsed.major!==globalVersionParsed.major?_reject(globalVersion):ownVersionParsed.major===0?ownVersionParsed.
minor===globalVersionParsed.minor&&ownVersionParsed.patch<=globalVersionParsed.patch?_accept(globalVersion):_reject(globalVersion):ownVersionParsed.minor<=globalVersionParsed.
minor?_accept(globalVersion):_reject(globalVersion)}}exports._makeCompatibilityCheck=_makeCompatibilityCheck,exports.isCompatible=_makeCompatibilityCheck(version_1.
VERSION)}),2053:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.metrics=void 0;const metrics_1=_wpr_(
18692);exports.metrics=metrics_1.MetricsAPI.getInstance()}),73814:(function(__unused_webpack_module,exports){Object.defineProperty(exports,"__esModule",{value:!0}),
exports.ValueType=void 0;var ValueType;(function(ValueType2){ValueType2[ValueType2.INT=0]="INT",ValueType2[ValueType2.DOUBLE=1]="DOUBLE"})(ValueType=exports.ValueType||
(exports.ValueType={}))}),7017:(function(__unused_webpack_module,exports){Object.defineProperty(exports,"__esModule",{value:!0}),exports.createNoopMeter=exports.
NOOP_OBSERVABLE_UP_DOWN_COUNTER_METRIC=exports.NOOP_OBSERVABLE_GAUGE_METRIC=exports.NOOP_OBSERVABLE_COUNTER_METRIC=exports.NOOP_UP_DOWN_COUNTER_METRIC=exports.NOOP_HISTOGRAM_METRIC=
exports.NOOP_GAUGE_METRIC=exports.NOOP_COUNTER_METRIC=exports.NOOP_METER=exports.NoopObservableUpDownCounterMetric=exports.NoopObservableGaugeMetric=exports.NoopObservableCounterMetric=
exports.NoopObservableMetric=exports.NoopHistogramMetric=exports.NoopGaugeMetric=exports.NoopUpDownCounterMetric=exports.NoopCounterMetric=exports.NoopMetric=exports.
NoopMeter=void 0;class NoopMeter{constructor(){}createGauge(_name,_options){return exports.NOOP_GAUGE_METRIC}createHistogram(_name,_options){return exports.NOOP_HISTOGRAM_METRIC}createCounter(_name,_options){
return exports.NOOP_COUNTER_METRIC}createUpDownCounter(_name,_options){return exports.NOOP_UP_DOWN_COUNTER_METRIC}createObservableGauge(_name,_options){return exports.
NOOP_OBSERVABLE_GAUGE_METRIC}createObservableCounter(_name,_options){return exports.NOOP_OBSERVABLE_COUNTER_METRIC}createObservableUpDownCounter(_name,_options){
return exports.NOOP_OBSERVABLE_UP_DOWN_COUNTER_METRIC}addBatchObservableCallback(_callback,_observables){}removeBatchObservableCallback(_callback){}}exports.NoopMeter=
NoopMeter;class NoopMetric{}exports.NoopMetric=NoopMetric;class NoopCounterMetric extends NoopMetric{add(_value,_attributes){}}exports.NoopCounterMetric=NoopCounterMetric;
class NoopUpDownCounterMetric extends NoopMetric{add(_value,_attributes){}}exports.NoopUpDownCounterMetric=NoopUpDownCounterMetric;class NoopGaugeMetric extends NoopMetric{record(_value,_attributes){}}
exports.NoopGaugeMetric=NoopGaugeMetric;class NoopHistogramMetric extends NoopMetric{record(_value,_attributes){}}exports.NoopHistogramMetric=NoopHistogramMetric;
class NoopObservableMetric{addCallback(_callback){}removeCallback(_callback){}}exports.NoopObservableMetric=NoopObservableMetric;class NoopObservableCounterMetric extends NoopObservableMetric{}
exports.NoopObservableCounterMetric=NoopObservableCounterMetric;class NoopObservableGaugeMetric extends NoopObservableMetric{}exports.NoopObservableGaugeMetric=
NoopObservableGaugeMetric;class NoopObservableUpDownCounterMetric extends NoopObservableMetric{}exports.NoopObservableUpDownCounterMetric=NoopObservableUpDownCounterMetric,
exports.NOOP_METER=new NoopMeter,exports.NOOP_COUNTER_METRIC=new NoopCounterMetric,exports.NOOP_GAUGE_METRIC=new NoopGaugeMetric,exports.NOOP_HISTOGRAM_METRIC=new NoopHistogramMetric,
exports.NOOP_UP_DOWN_COUNTER_METRIC=new NoopUpDownCounterMetric,exports.NOOP_OBSERVABLE_COUNTER_METRIC=new NoopObservableCounterMetric,exports.NOOP_OBSERVABLE_GAUGE_METRIC=
new NoopObservableGaugeMetric,exports.NOOP_OBSERVABLE_UP_DOWN_COUNTER_METRIC=new NoopObservableUpDownCounterMetric;function createNoopMeter(){return exports.NOOP_METER}
exports.createNoopMeter=createNoopMeter}),12896:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.
NOOP_METER_PROVIDER=exports.NoopMeterProvider=void 0;const NoopMeter_1=_wpr_(7017);class NoopMeterProvider{getMeter(_name,_version,_options){return NoopMeter_1.
NOOP_METER}}exports.NoopMeterProvider=NoopMeterProvider,exports.NOOP_METER_PROVIDER=new NoopMeterProvider}),16389:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.propagation=void 0;const propagation_1=_wpr_(7);exports.propagation=propagation_1.PropagationAPI.
getInstance()}),54353:(function(__unused_webpack_module,exports){Object.defineProperty(exports,"__esModule",{value:!0}),exports.NoopTextMapPropagator=void 0;class NoopTextMapPropagator{inject(_context,_carrier){}extract(context,_carrier){
return context}fields(){return[]}}exports.NoopTextMapPropagator=NoopTextMapPropagator}),77865:(function(__unused_webpack_module,exports){Object.defineProperty(exports,
"__esModule",{value:!0}),exports.defaultTextMapSetter=exports.defaultTextMapGetter=void 0,exports.defaultTextMapGetter={get(carrier,key){if(carrier!=null)return carrier[key]},
keys(carrier){return carrier==null?[]:Object.keys(carrier)}},exports.defaultTextMapSetter={set(carrier,key,value){carrier!=null&&(carrier[key]=value)}}}),56542:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.trace=void 0;const trace_1=_wpr_(24508);exports.trace=trace_1.TraceAPI.getInstance()}),47168:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.NonRecordingSpan=void 0;const invalid_span_constants_1=_wpr_(57088);class NonRecordingSpan{constructor(spanContext=invalid_span_constants_1.
INVALID_SPAN_CONTEXT){this._spanContext=spanContext}spanContext(){return this._spanContext}setAttribute(_key,_value){return this}setAttributes(_attributes){return this}addEvent(_name,_attributes){
return this}addLink(_link){return this}addLinks(_links){return this}setStatus(_status){return this}updateName(_name){return this}end(_endTime){}isRecording(){return!1}recordException(_exception,_time){}}
exports.NonRecordingSpan=NonRecordingSpan}),9051:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.
NoopTracer=void 0;const context_1=_wpr_(29750),context_utils_1=_wpr_(52771),NonRecordingSpan_1=_wpr_(47168),spancontext_utils_1=_wpr_(60639),contextApi=context_1.
ContextAPI.getInstance();class NoopTracer{startSpan(name,options,context=contextApi.active()){if(!!options?.root)return new NonRecordingSpan_1.NonRecordingSpan;
const parentFromContext=context&&(0,context_utils_1.getSpanContext)(context);return isSpanContext(parentFromContext)&&(0,spancontext_utils_1.isSpanContextValid)(
parentFromContext)?new NonRecordingSpan_1.NonRecordingSpan(parentFromContext):new NonRecordingSpan_1.NonRecordingSpan}startActiveSpan(name,arg2,arg3,arg4){let opts,
ctx,fn;if(arguments.length<2)return;arguments.length===2?fn=arg2:arguments.length===3?(opts=arg2,fn=arg3):(opts=arg2,ctx=arg3,fn=arg4);const parentContext=ctx??
contextApi.active(),span=this.startSpan(name,opts,parentContext),contextWithSpanSet=(0,context_utils_1.setSpan)(parentContext,span);return contextApi.with(contextWithSpanSet,
fn,void 0,span)}}exports.NoopTracer=NoopTracer;function isSpanContext(spanContext){return spanContext!==null&&typeof spanContext=="object"&&"spanId"in spanContext&&
typeof spanContext.spanId=="string"&&"traceId"in spanContext&&typeof spanContext.traceId=="string"&&"traceFlags"in spanContext&&typeof spanContext.traceFlags=="\
number"}}),94602:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.NoopTracerProvider=void 0;const NoopTracer_1=_wpr_(
9051);class NoopTracerProvider{getTracer(_name,_version,_options){return new NoopTracer_1.NoopTracer}}exports.NoopTracerProvider=NoopTracerProvider}),4833:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.ProxyTracer=void 0;const NoopTracer_1=_wpr_(9051),NOOP_TRACER=new NoopTracer_1.NoopTracer;class ProxyTracer{constructor(provider,name,version,options){
this._provider=provider,this.name=name,this.version=version,this.options=options}startSpan(name,options,context){return this._getTracer().startSpan(name,options,
context)}startActiveSpan(_name,_options,_context,_fn){const tracer=this._getTracer();return Reflect.apply(tracer.startActiveSpan,tracer,arguments)}_getTracer(){
if(this._delegate)return this._delegate;const tracer=this._provider.getDelegateTracer(this.name,this.version,this.options);return tracer?(this._delegate=tracer,
this._delegate):NOOP_TRACER}}exports.ProxyTracer=ProxyTracer}),20312:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",
{value:!0}),exports.ProxyTracerProvider=void 0;const ProxyTracer_1=_wpr_(4833),NoopTracerProvider_1=_wpr_(94602),NOOP_TRACER_PROVIDER=new NoopTracerProvider_1.NoopTracerProvider;
class ProxyTracerProvider{getTracer(name,version,options){var _a2;return(_a2=this.getDelegateTracer(name,version,options))!==null&&_a2!==void 0?_a2:new ProxyTracer_1.
ProxyTracer(this,name,version,options)}getDelegate(){var _a2;return(_a2=this._delegate)!==null&&_a2!==void 0?_a2:NOOP_TRACER_PROVIDER}setDelegate(delegate){this.
_delegate=delegate}getDelegateTracer(name,version,options){var _a2;return(_a2=this._delegate)===null||_a2===void 0?void 0:_a2.getTracer(name,version,options)}}exports.
ProxyTracerProvider=ProxyTracerProvider}),80434:(function(__unused_webpack_module,exports){Object.defineProperty(exports,"__esModule",{value:!0}),exports.SamplingDecision=
void 0;var SamplingDecision;(function(SamplingDecision2){SamplingDecision2[SamplingDecision2.NOT_RECORD=0]="NOT_RECORD",SamplingDecision2[SamplingDecision2.RECORD=
1]="RECORD",SamplingDecision2[SamplingDecision2.RECORD_AND_SAMPLED=2]="RECORD_AND_SAMPLED"})(SamplingDecision=exports.SamplingDecision||(exports.SamplingDecision=
{}))}),52771:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.getSpanContext=exports.setSpanContext=
exports.deleteSpan=exports.setSpan=exports.getActiveSpan=exports.getSpan=void 0;const context_1=_wpr_(37977),NonRecordingSpan_1=_wpr_(47168),context_2=_wpr_(29750),
SPAN_KEY=(0,context_1.createContextKey)("OpenTelemetry Context Key SPAN");function getSpan(context){return context.getValue(SPAN_KEY)||void 0}exports.getSpan=getSpan;
function getActiveSpan(){return getSpan(context_2.ContextAPI.getInstance().active())}exports.getActiveSpan=getActiveSpan;function setSpan(context,span){return context.
setValue(SPAN_KEY,span)}exports.setSpan=setSpan;function deleteSpan(context){return context.deleteValue(SPAN_KEY)}exports.deleteSpan=deleteSpan;function setSpanContext(context,spanContext){
return setSpan(context,new NonRecordingSpan_1.NonRecordingSpan(spanContext))}exports.setSpanContext=setSpanContext;function getSpanContext(context){var _a2;return(_a2=
getSpan(context))===null||_a2===void 0?void 0:_a2.spanContext()}exports.getSpanContext=getSpanContext}),77903:(function(__unused_webpack_module,exports,_wpr_){Object.
defineProperty(exports,"__esModule",{value:!0}),exports.TraceStateImpl=void 0;const tracestate_validators_1=_wpr_(95618),MAX_TRACE_STATE_ITEMS=32,MAX_TRACE_STATE_LEN=512,
LIST_MEMBERS_SEPARATOR=",",LIST_MEMBER_KEY_VALUE_SPLITTER="=";class TraceStateImpl{constructor(rawTraceState){this._internalState=new Map,rawTraceState&&this._parse(
rawTraceState)}set(key,value){const traceState=this._clone();return traceState._internalState.has(key)&&traceState._internalState.delete(key),traceState._internalState.
set(key,value),traceState}unset(key){const traceState=this._clone();return traceState._internalState.delete(key),traceState}get(key){return this._internalState.
get(key)}serialize(){return Array.from(this._internalState.keys()).reduceRight((agg,key)=>(agg.push(key+LIST_MEMBER_KEY_VALUE_SPLITTER+this.get(key)),agg),[]).join(
LIST_MEMBERS_SEPARATOR)}_parse(rawTraceState){rawTraceState.length>MAX_TRACE_STATE_LEN||(this._internalState=rawTraceState.split(LIST_MEMBERS_SEPARATOR).reduceRight(
(agg,part)=>{const listMember=part.trim(),i=listMember.indexOf(LIST_MEMBER_KEY_VALUE_SPLITTER);if(i!==-1){const key=listMember.slice(0,i),value=listMember.slice(
i+1,part.length);(0,tracestate_validators_1.validateKey)(key)&&(0,tracestate_validators_1.validateValue)(value)&&agg.set(key,value)}return agg},new Map),this._internalState.
size>MAX_TRACE_STATE_ITEMS&&(this._internalState=new Map(Array.from(this._internalState.entries()).reverse().slice(0,MAX_TRACE_STATE_ITEMS))))}_keys(){return Array.
from(this._internalState.keys()).reverse()}_clone(){const traceState=new TraceStateImpl;return traceState._internalState=new Map(this._internalState),traceState}}
exports.TraceStateImpl=TraceStateImpl}),95618:(function(__unused_webpack_module,exports){Object.defineProperty(exports,"__esModule",{value:!0}),exports.validateValue=
exports.validateKey=void 0;const VALID_KEY_CHAR_RANGE="[_0-9a-z-*/]",VALID_KEY="[a-z]".concat(VALID_KEY_CHAR_RANGE,"{0,255}"),VALID_VENDOR_KEY="[a-z0-9]".concat(
VALID_KEY_CHAR_RANGE,"{0,240}@[a-z]").concat(VALID_KEY_CHAR_RANGE,"{0,13}"),VALID_KEY_REGEX=new RegExp("^(?:".concat(VALID_KEY,"|").concat(VALID_VENDOR_KEY,")$")),
VALID_VALUE_BASE_REGEX=/^[ -~]{0,255}[!-~]$/,INVALID_VALUE_COMMA_EQUAL_REGEX=/,|=/;function validateKey(key){return VALID_KEY_REGEX.test(key)}exports.validateKey=
validateKey;function validateValue(value){return VALID_VALUE_BASE_REGEX.test(value)&&!INVALID_VALUE_COMMA_EQUAL_REGEX.test(value)}exports.validateValue=validateValue}),
90969:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.createTraceState=void 0;const tracestate_impl_1=_wpr_(
77903);function createTraceState(rawTraceState){return new tracestate_impl_1.TraceStateImpl(rawTraceState)}exports.createTraceState=createTraceState}),57088:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.INVALID_SPAN_CONTEXT=exports.INVALID_TRACEID=exports.INVALID_SPANID=void 0;const trace_flags_1=_wpr_(
47221);exports.INVALID_SPANID="0000000000000000",exports.INVALID_TRACEID="00000000000000000000000000000000",exports.INVALID_SPAN_CONTEXT={traceId:exports.INVALID_TRACEID,
spanId:exports.INVALID_SPANID,traceFlags:trace_flags_1.TraceFlags.NONE}}),42347:(function(__unused_webpack_module,exports){Object.defineProperty(exports,"__esMo\
dule",{value:!0}),exports.SpanKind=void 0;var SpanKind;(function(SpanKind2){SpanKind2[SpanKind2.INTERNAL=0]="INTERNAL",SpanKind2[SpanKind2.SERVER=1]="SERVER",SpanKind2[SpanKind2.
CLIENT=2]="CLIENT",SpanKind2[SpanKind2.PRODUCER=3]="PRODUCER",SpanKind2[SpanKind2.CONSUMER=4]="CONSUMER"})(SpanKind=exports.SpanKind||(exports.SpanKind={}))}),60639:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.wrapSpanContext=exports.isSpanContextValid=exports.isValidSpanId=exports.isValidTraceId=void 0;const invalid_span_constants_1=_wpr_(
57088),NonRecordingSpan_1=_wpr_(47168),isHex=new Uint8Array([0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,
1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,1,1,1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1]);function isValidHex(id2,length){if(typeof id2!="stri\
ng"||id2.length!==length)return!1;let r=0;for(let i=0;i<id2.length;i+=4)r+=(isHex[id2.charCodeAt(i)]|0)+(isHex[id2.charCodeAt(i+1)]|0)+(isHex[id2.charCodeAt(i+2)]|
0)+(isHex[id2.charCodeAt(i+3)]|0);return r===length}function isValidTraceId(traceId){return isValidHex(traceId,32)&&traceId!==invalid_span_constants_1.INVALID_TRACEID}
exports.isValidTraceId=isValidTraceId;function isValidSpanId(spanId){return isValidHex(spanId,16)&&spanId!==invalid_span_constants_1.INVALID_SPANID}exports.isValidSpanId=
isValidSpanId;function isSpanContextValid(spanContext){return isValidTraceId(spanContext.traceId)&&isValidSpanId(spanContext.spanId)}exports.isSpanContextValid=
isSpanContextValid;function wrapSpanContext(spanContext){return new NonRecordingSpan_1.NonRecordingSpan(spanContext)}exports.wrapSpanContext=wrapSpanContext}),61524:(function(__unused_webpack_module,exports){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.SpanStatusCode=void 0;var SpanStatusCode;(function(SpanStatusCode2){SpanStatusCode2[SpanStatusCode2.
UNSET=0]="UNSET",SpanStatusCode2[SpanStatusCode2.OK=1]="OK",SpanStatusCode2[SpanStatusCode2.ERROR=2]="ERROR"})(SpanStatusCode=exports.SpanStatusCode||(exports.SpanStatusCode=
{}))}),47221:(function(__unused_webpack_module,exports){Object.defineProperty(exports,"__esModule",{value:!0}),exports.TraceFlags=void 0;var TraceFlags;(function(TraceFlags2){
TraceFlags2[TraceFlags2.NONE=0]="NONE",TraceFlags2[TraceFlags2.SAMPLED=1]="SAMPLED"})(TraceFlags=exports.TraceFlags||(exports.TraceFlags={}))}),59390:(function(__unused_webpack_module,exports){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.VERSION=void 0,exports.VERSION="1.9.1"}),96370:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{n:()=>__exportAll,r:()=>__toESM,t:()=>__commonJSMin});var __create=Object.create,__defProp2=Object.defineProperty,__getOwnPropDesc=Object.getOwnPropertyDescriptor,
__getOwnPropNames=Object.getOwnPropertyNames,__getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty,__commonJSMin=(cb,mod)=>()=>(mod||cb(
(mod={exports:{}}).exports,mod),mod.exports),__exportAll=(all,symbols)=>{let target={};for(var name in all)__defProp2(target,name,{get:all[name],enumerable:!0});
return symbols&&__defProp2(target,Symbol.toStringTag,{value:"Module"}),target},__copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from==
"function")for(var keys=__getOwnPropNames(from),i=0,n=keys.length,key;i<n;i++)key=keys[i],!__hasOwnProp.call(to,key)&&key!==except&&__defProp2(to,key,{get:(k=>from[k]).
bind(null,key),enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to},__toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(
mod)):{},__copyProps(isNodeMode||!mod||!mod.__esModule?__defProp2(target,"default",{value:mod,enumerable:!0}):target,mod))}),56339:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{n:()=>declares2019Dialect,t:()=>declaredDialect});const DRAFT_2020_12_URIS=new Set(["https://json-schema.org/draft/2020-12/schema","http://json-s\
chema.org/draft/2020-12/schema"]),DRAFT_2019_09_URIS=new Set(["https://json-schema.org/draft/2019-09/schema","http://json-schema.org/draft/2019-09/schema"]),DRAFT_07_URIS=new Set(
["https://json-schema.org/draft-07/schema","http://json-schema.org/draft-07/schema"]),DRAFT_06_URIS=new Set(["https://json-schema.org/draft-06/schema","http://j\
son-schema.org/draft-06/schema"]);function declares2019Dialect($schema){return typeof $schema=="string"&&DRAFT_2019_09_URIS.has($schema.replace(/#$/,""))}function declaredDialect(schema,remedy){
if(!("$schema"in schema)||typeof schema.$schema!="string")return"2020-12";const declared=schema.$schema.replace(/#$/,"");if(DRAFT_2020_12_URIS.has(declared))return"\
2020-12";if(DRAFT_2019_09_URIS.has(declared))return"2019-09";if(DRAFT_07_URIS.has(declared)||DRAFT_06_URIS.has(declared))return"draft-7";throw new Error('JSON S\
chema declares an unsupported dialect ("$schema": "'.concat(schema.$schema.slice(0,200),'"). The default validator supports JSON Schema 2020-12, 2019-09, draft-\
07, and draft-06; ').concat(remedy))}}),45683:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{t:()=>Client});var src_CwK0oHtt=_wpr_(77978),
schemas_BYQFHtSy=_wpr_(30164),chunk_B737_N5l=_wpr_(96370),dialects_DoMkEqmR=_wpr_(56339),require_code$1=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,
"__esModule",{value:!0}),exports.regexpCode=exports.getEsmExportName=exports.getProperty=exports.safeStringify=exports.stringify=exports.strConcat=exports.addCodeArg=
exports.str=exports._=exports.nil=exports._Code=exports.Name=exports.IDENTIFIER=exports._CodeOrName=void 0;var _CodeOrName=class{};exports._CodeOrName=_CodeOrName,
exports.IDENTIFIER=/^[a-z$_][a-z$_0-9]*$/i;var Name=class extends _CodeOrName{constructor(s){if(super(),!exports.IDENTIFIER.test(s))throw new Error("CodeGen: na\
me must be a valid identifier");this.str=s}toString(){return this.str}emptyStr(){return!1}get names(){return{[this.str]:1}}};exports.Name=Name;var _Code=class extends _CodeOrName{constructor(code){
super(),this._items=typeof code=="string"?[code]:code}toString(){return this.str}emptyStr(){if(this._items.length>1)return!1;const item=this._items[0];return item===
""||item==='""'}get str(){var _a2;return(_a2=this._str)!==null&&_a2!==void 0?_a2:this._str=this._items.reduce((s,c)=>"".concat(s).concat(c),"")}get names(){var _a2;
return(_a2=this._names)!==null&&_a2!==void 0?_a2:this._names=this._items.reduce((names,c)=>(c instanceof Name&&(names[c.str]=(names[c.str]||0)+1),names),{})}};exports.
_Code=_Code,exports.nil=new _Code("");function _(strs,...args){const code=[strs[0]];let i=0;for(;i<args.length;)addCodeArg(code,args[i]),code.push(strs[++i]);return new _Code(
code)}exports._=_;const plus=new _Code("+");function str(strs,...args){const expr=[safeStringify(strs[0])];let i=0;for(;i<args.length;)expr.push(plus),addCodeArg(
expr,args[i]),expr.push(plus,safeStringify(strs[++i]));return optimize(expr),new _Code(expr)}exports.str=str;function addCodeArg(code,arg){arg instanceof _Code?
code.push(...arg._items):arg instanceof Name?code.push(arg):code.push(interpolate(arg))}exports.addCodeArg=addCodeArg;function optimize(expr){let i=1;for(;i<expr.
length-1;){if(expr[i]===plus){const res=mergeExprItems(expr[i-1],expr[i+1]);if(res!==void 0){expr.splice(i-1,3,res);continue}expr[i++]="+"}i++}}function mergeExprItems(a,b){
if(b==='""')return a;if(a==='""')return b;if(typeof a=="string")return b instanceof Name||a[a.length-1]!=='"'?void 0:typeof b!="string"?"".concat(a.slice(0,-1)).
concat(b,'"'):b[0]==='"'?a.slice(0,-1)+b.slice(1):void 0;if(typeof b=="string"&&b[0]==='"'&&!(a instanceof Name))return'"'.concat(a).concat(b.slice(1))}function strConcat(c1,c2){
return c2.emptyStr()?c1:c1.emptyStr()?c2:str(_a||(_a=__template(["","",""])),c1,c2)}exports.strConcat=strConcat;function interpolate(x){return typeof x=="number"||
typeof x=="boolean"||x===null?x:safeStringify(Array.isArray(x)?x.join(","):x)}function stringify(x){return new _Code(safeStringify(x))}exports.stringify=stringify;
function safeStringify(x){return JSON.stringify(x).replace(/\u2028/g,"\\u2028").replace(/\u2029/g,"\\u2029")}exports.safeStringify=safeStringify;function getProperty(key){
return typeof key=="string"&&exports.IDENTIFIER.test(key)?new _Code(".".concat(key)):_(_b||(_b=__template(["[","]"])),key)}exports.getProperty=getProperty;function getEsmExportName(key){
if(typeof key=="string"&&exports.IDENTIFIER.test(key))return new _Code("".concat(key));throw new Error("CodeGen: invalid export name: ".concat(key,", use explic\
it $id name mapping"))}exports.getEsmExportName=getEsmExportName;function regexpCode(rx){return new _Code(rx.toString())}exports.regexpCode=regexpCode})),require_scope=(0,chunk_B737_N5l.
t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0}),exports.ValueScope=exports.ValueScopeName=exports.Scope=exports.varKinds=exports.UsedValueState=
void 0;const code_1=require_code$1();var ValueError=class extends Error{constructor(name){super('CodeGen: "code" for '.concat(name," not defined")),this.value=name.
value}},UsedValueState;(function(UsedValueState2){UsedValueState2[UsedValueState2.Started=0]="Started",UsedValueState2[UsedValueState2.Completed=1]="Completed"})(
UsedValueState||(exports.UsedValueState=UsedValueState={})),exports.varKinds={const:new code_1.Name("const"),let:new code_1.Name("let"),var:new code_1.Name("var")};
var Scope=class{constructor({prefixes,parent}={}){this._names={},this._prefixes=prefixes,this._parent=parent}toName(nameOrPrefix){return nameOrPrefix instanceof
code_1.Name?nameOrPrefix:this.name(nameOrPrefix)}name(prefix){return new code_1.Name(this._newName(prefix))}_newName(prefix){const ng=this._names[prefix]||this.
_nameGroup(prefix);return"".concat(prefix).concat(ng.index++)}_nameGroup(prefix){var _a2,_b2;if(!((_b2=(_a2=this._parent)===null||_a2===void 0?void 0:_a2._prefixes)===
null||_b2===void 0)&&_b2.has(prefix)||this._prefixes&&!this._prefixes.has(prefix))throw new Error('CodeGen: prefix "'.concat(prefix,'" is not allowed in this sc\
ope'));return this._names[prefix]={prefix,index:0}}};exports.Scope=Scope;var ValueScopeName=class extends code_1.Name{constructor(prefix,nameStr){super(nameStr),
this.prefix=prefix}setValue(value,{property,itemIndex}){this.value=value,this.scopePath=(0,code_1._)(_c||(_c=__template([".","[","]"])),new code_1.Name(property),
itemIndex)}};exports.ValueScopeName=ValueScopeName;const line=(0,code_1._)(_d||(_d=__template(["\n"],["\\n"])));var ValueScope=class extends Scope{constructor(opts){
super(opts),this._values={},this._scope=opts.scope,this.opts={...opts,_n:opts.lines?line:code_1.nil}}get(){return this._scope}name(prefix){return new ValueScopeName(
prefix,this._newName(prefix))}value(nameOrPrefix,value){var _a2;if(value.ref===void 0)throw new Error("CodeGen: ref must be passed in value");const name=this.toName(
nameOrPrefix),{prefix}=name,valueKey=(_a2=value.key)!==null&&_a2!==void 0?_a2:value.ref;let vs=this._values[prefix];if(vs){const _name=vs.get(valueKey);if(_name)
return _name}else vs=this._values[prefix]=new Map;vs.set(valueKey,name);const s=this._scope[prefix]||(this._scope[prefix]=[]),itemIndex=s.length;return s[itemIndex]=
value.ref,name.setValue(value,{property:prefix,itemIndex}),name}getValue(prefix,keyOrRef){const vs=this._values[prefix];if(vs)return vs.get(keyOrRef)}scopeRefs(scopeName,values=this.
_values){return this._reduceValues(values,name=>{if(name.scopePath===void 0)throw new Error('CodeGen: name "'.concat(name,'" has no value'));return(0,code_1._)(
_e||(_e=__template(["","",""])),scopeName,name.scopePath)})}scopeCode(values=this._values,usedValues,getCode){return this._reduceValues(values,name=>{if(name.value===
void 0)throw new Error('CodeGen: name "'.concat(name,'" has no value'));return name.value.code},usedValues,getCode)}_reduceValues(values,valueCode,usedValues={},getCode){
let code=code_1.nil;for(const prefix in values){const vs=values[prefix];if(!vs)continue;const nameSet=usedValues[prefix]=usedValues[prefix]||new Map;vs.forEach(
name=>{if(nameSet.has(name))return;nameSet.set(name,UsedValueState.Started);let c=valueCode(name);if(c){const def=this.opts.es5?exports.varKinds.var:exports.varKinds.
const;code=(0,code_1._)(_f||(_f=__template(["",""," "," = ",";",""])),code,def,name,c,this.opts._n)}else if(c=getCode?.(name))code=(0,code_1._)(_g||(_g=__template(
["","","",""])),code,c,this.opts._n);else throw new ValueError(name);nameSet.set(name,UsedValueState.Completed)})}return code}};exports.ValueScope=ValueScope})),
require_codegen=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0}),exports.or=exports.and=exports.not=exports.CodeGen=exports.
operators=exports.varKinds=exports.ValueScopeName=exports.ValueScope=exports.Scope=exports.Name=exports.regexpCode=exports.stringify=exports.getProperty=exports.
nil=exports.strConcat=exports.str=exports._=void 0;const code_1=require_code$1(),scope_1=require_scope();var code_2=require_code$1();Object.defineProperty(exports,
"_",{enumerable:!0,get:function(){return code_2._}}),Object.defineProperty(exports,"str",{enumerable:!0,get:function(){return code_2.str}}),Object.defineProperty(
exports,"strConcat",{enumerable:!0,get:function(){return code_2.strConcat}}),Object.defineProperty(exports,"nil",{enumerable:!0,get:function(){return code_2.nil}}),
Object.defineProperty(exports,"getProperty",{enumerable:!0,get:function(){return code_2.getProperty}}),Object.defineProperty(exports,"stringify",{enumerable:!0,
get:function(){return code_2.stringify}}),Object.defineProperty(exports,"regexpCode",{enumerable:!0,get:function(){return code_2.regexpCode}}),Object.defineProperty(
exports,"Name",{enumerable:!0,get:function(){return code_2.Name}});var scope_2=require_scope();Object.defineProperty(exports,"Scope",{enumerable:!0,get:function(){
return scope_2.Scope}}),Object.defineProperty(exports,"ValueScope",{enumerable:!0,get:function(){return scope_2.ValueScope}}),Object.defineProperty(exports,"Val\
ueScopeName",{enumerable:!0,get:function(){return scope_2.ValueScopeName}}),Object.defineProperty(exports,"varKinds",{enumerable:!0,get:function(){return scope_2.
varKinds}}),exports.operators={GT:new code_1._Code(">"),GTE:new code_1._Code(">="),LT:new code_1._Code("<"),LTE:new code_1._Code("<="),EQ:new code_1._Code("==="),
NEQ:new code_1._Code("!=="),NOT:new code_1._Code("!"),OR:new code_1._Code("||"),AND:new code_1._Code("&&"),ADD:new code_1._Code("+")};var Node=class{optimizeNodes(){
return this}optimizeNames(_names,_constants){return this}},Def=class extends Node{constructor(varKind,name,rhs){super(),this.varKind=varKind,this.name=name,this.
rhs=rhs}render({es5,_n:_n2}){const varKind=es5?scope_1.varKinds.var:this.varKind,rhs=this.rhs===void 0?"":" = ".concat(this.rhs);return"".concat(varKind," ").concat(
this.name).concat(rhs,";")+_n2}optimizeNames(names,constants){if(names[this.name.str])return this.rhs&&(this.rhs=optimizeExpr(this.rhs,names,constants)),this}get names(){
return this.rhs instanceof code_1._CodeOrName?this.rhs.names:{}}},Assign=class extends Node{constructor(lhs,rhs,sideEffects){super(),this.lhs=lhs,this.rhs=rhs,this.
sideEffects=sideEffects}render({_n:_n2}){return"".concat(this.lhs," = ").concat(this.rhs,";")+_n2}optimizeNames(names,constants){if(!(this.lhs instanceof code_1.
Name&&!names[this.lhs.str]&&!this.sideEffects))return this.rhs=optimizeExpr(this.rhs,names,constants),this}get names(){return addExprNames(this.lhs instanceof code_1.
Name?{}:{...this.lhs.names},this.rhs)}},AssignOp=class extends Assign{constructor(lhs,op,rhs,sideEffects){super(lhs,rhs,sideEffects),this.op=op}render({_n:_n2}){
return"".concat(this.lhs," ").concat(this.op,"= ").concat(this.rhs,";")+_n2}},Label=class extends Node{constructor(label){super(),this.label=label,this.names={}}render({
_n:_n2}){return"".concat(this.label,":")+_n2}},Break=class extends Node{constructor(label){super(),this.label=label,this.names={}}render({_n:_n2}){return"break".
concat(this.label?" ".concat(this.label):"",";")+_n2}},Throw=class extends Node{constructor(error){super(),this.error=error}render({_n:_n2}){return"throw ".concat(
this.error,";")+_n2}get names(){return this.error.names}},AnyCode=class extends Node{constructor(code){super(),this.code=code}render({_n:_n2}){return"".concat(this.
code,";")+_n2}optimizeNodes(){return"".concat(this.code)?this:void 0}optimizeNames(names,constants){return this.code=optimizeExpr(this.code,names,constants),this}get names(){
return this.code instanceof code_1._CodeOrName?this.code.names:{}}},ParentNode=class extends Node{constructor(nodes=[]){super(),this.nodes=nodes}render(opts){return this.
nodes.reduce((code,n)=>code+n.render(opts),"")}optimizeNodes(){const{nodes}=this;let i=nodes.length;for(;i--;){const n=nodes[i].optimizeNodes();Array.isArray(n)?
nodes.splice(i,1,...n):n?nodes[i]=n:nodes.splice(i,1)}return nodes.length>0?this:void 0}optimizeNames(names,constants){const{nodes}=this;let i=nodes.length;for(;i--;){
const n=nodes[i];n.optimizeNames(names,constants)||(subtractNames(names,n.names),nodes.splice(i,1))}return nodes.length>0?this:void 0}get names(){return this.nodes.
reduce((names,n)=>addNames(names,n.names),{})}},BlockNode=class extends ParentNode{render(opts){return"{"+opts._n+super.render(opts)+"}"+opts._n}},Root=class extends ParentNode{},
Else=class extends BlockNode{};Else.kind="else";var If=class If2 extends BlockNode{constructor(condition,nodes){super(nodes),this.condition=condition}render(opts){
let code="if(".concat(this.condition,")")+super.render(opts);return this.else&&(code+="else "+this.else.render(opts)),code}optimizeNodes(){super.optimizeNodes();
const cond=this.condition;if(cond===!0)return this.nodes;let e=this.else;if(e){const ns=e.optimizeNodes();e=this.else=Array.isArray(ns)?new Else(ns):ns}if(e)return cond===
!1?e instanceof If2?e:e.nodes:this.nodes.length?this:new If2(not(cond),e instanceof If2?[e]:e.nodes);if(!(cond===!1||!this.nodes.length))return this}optimizeNames(names,constants){
var _a2;if(this.else=(_a2=this.else)===null||_a2===void 0?void 0:_a2.optimizeNames(names,constants),!!(super.optimizeNames(names,constants)||this.else))return this.
condition=optimizeExpr(this.condition,names,constants),this}get names(){const names=super.names;return addExprNames(names,this.condition),this.else&&addNames(names,
this.else.names),names}};If.kind="if";var For=class extends BlockNode{};For.kind="for";var ForLoop=class extends For{constructor(iteration){super(),this.iteration=
iteration}render(opts){return"for(".concat(this.iteration,")")+super.render(opts)}optimizeNames(names,constants){if(super.optimizeNames(names,constants))return this.
iteration=optimizeExpr(this.iteration,names,constants),this}get names(){return addNames(super.names,this.iteration.names)}},ForRange=class extends For{constructor(varKind,name,from,to){
super(),this.varKind=varKind,this.name=name,this.from=from,this.to=to}render(opts){const varKind=opts.es5?scope_1.varKinds.var:this.varKind,{name,from,to}=this;
return"for(".concat(varKind," ").concat(name,"=").concat(from,"; ").concat(name,"<").concat(to,"; ").concat(name,"++)")+super.render(opts)}get names(){return addExprNames(
addExprNames(super.names,this.from),this.to)}},ForIter=class extends For{constructor(loop,varKind,name,iterable){super(),this.loop=loop,this.varKind=varKind,this.
name=name,this.iterable=iterable}render(opts){return"for(".concat(this.varKind," ").concat(this.name," ").concat(this.loop," ").concat(this.iterable,")")+super.
render(opts)}optimizeNames(names,constants){if(super.optimizeNames(names,constants))return this.iterable=optimizeExpr(this.iterable,names,constants),this}get names(){
return addNames(super.names,this.iterable.names)}},Func=class extends BlockNode{constructor(name,args,async){super(),this.name=name,this.args=args,this.async=async}render(opts){
return"".concat(this.async?"async ":"","function ").concat(this.name,"(").concat(this.args,")")+super.render(opts)}};Func.kind="func";var Return=class extends ParentNode{render(opts){
return"return "+super.render(opts)}};Return.kind="return";var Try=class extends BlockNode{render(opts){let code="try"+super.render(opts);return this.catch&&(code+=
this.catch.render(opts)),this.finally&&(code+=this.finally.render(opts)),code}optimizeNodes(){var _a2,_b2;return super.optimizeNodes(),(_a2=this.catch)===null||
_a2===void 0||_a2.optimizeNodes(),(_b2=this.finally)===null||_b2===void 0||_b2.optimizeNodes(),this}optimizeNames(names,constants){var _a2,_b2;return super.optimizeNames(
names,constants),(_a2=this.catch)===null||_a2===void 0||_a2.optimizeNames(names,constants),(_b2=this.finally)===null||_b2===void 0||_b2.optimizeNames(names,constants),
this}get names(){const names=super.names;return this.catch&&addNames(names,this.catch.names),this.finally&&addNames(names,this.finally.names),names}},Catch=class extends BlockNode{constructor(error){
super(),this.error=error}render(opts){return"catch(".concat(this.error,")")+super.render(opts)}};Catch.kind="catch";var Finally=class extends BlockNode{render(opts){
return"finally"+super.render(opts)}};Finally.kind="finally";var CodeGen=class{constructor(extScope,opts={}){this._values={},this._blockStarts=[],this._constants=
{},this.opts={...opts,_n:opts.lines?"\n":""},this._extScope=extScope,this._scope=new scope_1.Scope({parent:extScope}),this._nodes=[new Root]}toString(){return this.
_root.render(this.opts)}name(prefix){return this._scope.name(prefix)}scopeName(prefix){return this._extScope.name(prefix)}scopeValue(prefixOrName,value){const name=this.
_extScope.value(prefixOrName,value);return(this._values[name.prefix]||(this._values[name.prefix]=new Set)).add(name),name}getScopeValue(prefix,keyOrRef){return this.
_extScope.getValue(prefix,keyOrRef)}scopeRefs(scopeName){return this._extScope.scopeRefs(scopeName,this._values)}scopeCode(){return this._extScope.scopeCode(this.
_values)}_def(varKind,nameOrPrefix,rhs,constant){const name=this._scope.toName(nameOrPrefix);return rhs!==void 0&&constant&&(this._constants[name.str]=rhs),this.
_leafNode(new Def(varKind,name,rhs)),name}const(nameOrPrefix,rhs,_constant){return this._def(scope_1.varKinds.const,nameOrPrefix,rhs,_constant)}let(nameOrPrefix,rhs,_constant){
return this._def(scope_1.varKinds.let,nameOrPrefix,rhs,_constant)}var(nameOrPrefix,rhs,_constant){return this._def(scope_1.varKinds.var,nameOrPrefix,rhs,_constant)}assign(lhs,rhs,sideEffects){
return this._leafNode(new Assign(lhs,rhs,sideEffects))}add(lhs,rhs){return this._leafNode(new AssignOp(lhs,exports.operators.ADD,rhs))}code(c){return typeof c==
"function"?c():c!==code_1.nil&&this._leafNode(new AnyCode(c)),this}object(...keyValues){const code=["{"];for(const[key,value]of keyValues)code.length>1&&code.push(
","),code.push(key),(key!==value||this.opts.es5)&&(code.push(":"),(0,code_1.addCodeArg)(code,value));return code.push("}"),new code_1._Code(code)}if(condition,thenBody,elseBody){
if(this._blockNode(new If(condition)),thenBody&&elseBody)this.code(thenBody).else().code(elseBody).endIf();else if(thenBody)this.code(thenBody).endIf();else if(elseBody)
throw new Error('CodeGen: "else" body without "then" body');return this}elseIf(condition){return this._elseNode(new If(condition))}else(){return this._elseNode(
new Else)}endIf(){return this._endBlockNode(If,Else)}_for(node,forBody){return this._blockNode(node),forBody&&this.code(forBody).endFor(),this}for(iteration,forBody){
return this._for(new ForLoop(iteration),forBody)}forRange(nameOrPrefix,from,to,forBody,varKind=this.opts.es5?scope_1.varKinds.var:scope_1.varKinds.let){const name=this.
_scope.toName(nameOrPrefix);return this._for(new ForRange(varKind,name,from,to),()=>forBody(name))}forOf(nameOrPrefix,iterable,forBody,varKind=scope_1.varKinds.
const){const name=this._scope.toName(nameOrPrefix);if(this.opts.es5){const arr=iterable instanceof code_1.Name?iterable:this.var("_arr",iterable);return this.forRange(
"_i",0,(0,code_1._)(_h||(_h=__template(["",".length"])),arr),i=>{this.var(name,(0,code_1._)(_i||(_i=__template(["","[","]"])),arr,i)),forBody(name)})}return this.
_for(new ForIter("of",varKind,name,iterable),()=>forBody(name))}forIn(nameOrPrefix,obj,forBody,varKind=this.opts.es5?scope_1.varKinds.var:scope_1.varKinds.const){
if(this.opts.ownProperties)return this.forOf(nameOrPrefix,(0,code_1._)(_j||(_j=__template(["Object.keys(",")"])),obj),forBody);const name=this._scope.toName(nameOrPrefix);
return this._for(new ForIter("in",varKind,name,obj),()=>forBody(name))}endFor(){return this._endBlockNode(For)}label(label){return this._leafNode(new Label(label))}break(label){
return this._leafNode(new Break(label))}return(value){const node=new Return;if(this._blockNode(node),this.code(value),node.nodes.length!==1)throw new Error('Cod\
eGen: "return" should have one node');return this._endBlockNode(Return)}try(tryBody,catchCode,finallyCode){if(!catchCode&&!finallyCode)throw new Error('CodeGen:\
 "try" without "catch" and "finally"');const node=new Try;if(this._blockNode(node),this.code(tryBody),catchCode){const error=this.name("e");this._currNode=node.
catch=new Catch(error),catchCode(error)}return finallyCode&&(this._currNode=node.finally=new Finally,this.code(finallyCode)),this._endBlockNode(Catch,Finally)}throw(error){
return this._leafNode(new Throw(error))}block(body,nodeCount){return this._blockStarts.push(this._nodes.length),body&&this.code(body).endBlock(nodeCount),this}endBlock(nodeCount){
const len=this._blockStarts.pop();if(len===void 0)throw new Error("CodeGen: not in self-balancing block");const toClose=this._nodes.length-len;if(toClose<0||nodeCount!==
void 0&&toClose!==nodeCount)throw new Error("CodeGen: wrong number of nodes: ".concat(toClose," vs ").concat(nodeCount," expected"));return this._nodes.length=len,
this}func(name,args=code_1.nil,async,funcBody){return this._blockNode(new Func(name,args,async)),funcBody&&this.code(funcBody).endFunc(),this}endFunc(){return this.
_endBlockNode(Func)}optimize(n=1){for(;n-- >0;)this._root.optimizeNodes(),this._root.optimizeNames(this._root.names,this._constants)}_leafNode(node){return this.
_currNode.nodes.push(node),this}_blockNode(node){this._currNode.nodes.push(node),this._nodes.push(node)}_endBlockNode(N1,N2){const n=this._currNode;if(n instanceof
N1||N2&&n instanceof N2)return this._nodes.pop(),this;throw new Error('CodeGen: not in block "'.concat(N2?"".concat(N1.kind,"/").concat(N2.kind):N1.kind,'"'))}_elseNode(node){
const n=this._currNode;if(!(n instanceof If))throw new Error('CodeGen: "else" without "if"');return this._currNode=n.else=node,this}get _root(){return this._nodes[0]}get _currNode(){
const ns=this._nodes;return ns[ns.length-1]}set _currNode(node){const ns=this._nodes;ns[ns.length-1]=node}};exports.CodeGen=CodeGen;function addNames(names,from){
for(const n in from)names[n]=(names[n]||0)+(from[n]||0);return names}function addExprNames(names,from){return from instanceof code_1._CodeOrName?addNames(names,
from.names):names}function optimizeExpr(expr,names,constants){if(expr instanceof code_1.Name)return replaceName(expr);if(!canOptimize(expr))return expr;return new code_1.
_Code(expr._items.reduce((items,c)=>(c instanceof code_1.Name&&(c=replaceName(c)),c instanceof code_1._Code?items.push(...c._items):items.push(c),items),[]));function replaceName(n){
const c=constants[n.str];return c===void 0||names[n.str]!==1?n:(delete names[n.str],c)}function canOptimize(e){return e instanceof code_1._Code&&e._items.some(c=>c instanceof
code_1.Name&&names[c.str]===1&&constants[c.str]!==void 0)}}function subtractNames(names,from){for(const n in from)names[n]=(names[n]||0)-(from[n]||0)}function not(x){
return typeof x=="boolean"||typeof x=="number"||x===null?!x:(0,code_1._)(_k||(_k=__template(["!",""])),par(x))}exports.not=not;const andCode=mappend(exports.operators.
AND);function and(...args){return args.reduce(andCode)}exports.and=and;const orCode=mappend(exports.operators.OR);function or(...args){return args.reduce(orCode)}
exports.or=or;function mappend(op){return(x,y)=>x===code_1.nil?y:y===code_1.nil?x:(0,code_1._)(_l||(_l=__template([""," "," ",""])),par(x),op,par(y))}function par(x){
return x instanceof code_1.Name?x:(0,code_1._)(_m||(_m=__template(["(",")"])),x)}})),require_util=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,
"__esModule",{value:!0}),exports.checkStrictMode=exports.getErrorPath=exports.Type=exports.useFunc=exports.setEvaluated=exports.evaluatedPropsToName=exports.mergeEvaluated=
exports.eachItem=exports.unescapeJsonPointer=exports.escapeJsonPointer=exports.escapeFragment=exports.unescapeFragment=exports.schemaRefOrVal=exports.schemaHasRulesButRef=
exports.schemaHasRules=exports.checkUnknownRules=exports.alwaysValidSchema=exports.toHash=void 0;const codegen_1=require_codegen(),code_1=require_code$1();function toHash(arr){
const hash={};for(const item of arr)hash[item]=!0;return hash}exports.toHash=toHash;function alwaysValidSchema(it,schema){return typeof schema=="boolean"?schema:
Object.keys(schema).length===0?!0:(checkUnknownRules(it,schema),!schemaHasRules(schema,it.self.RULES.all))}exports.alwaysValidSchema=alwaysValidSchema;function checkUnknownRules(it,schema=it.
schema){const{opts,self:self2}=it;if(!opts.strictSchema||typeof schema=="boolean")return;const rules=self2.RULES.keywords;for(const key in schema)rules[key]||checkStrictMode(
it,'unknown keyword: "'.concat(key,'"'))}exports.checkUnknownRules=checkUnknownRules;function schemaHasRules(schema,rules){if(typeof schema=="boolean")return!schema;
for(const key in schema)if(rules[key])return!0;return!1}exports.schemaHasRules=schemaHasRules;function schemaHasRulesButRef(schema,RULES){if(typeof schema=="boo\
lean")return!schema;for(const key in schema)if(key!=="$ref"&&RULES.all[key])return!0;return!1}exports.schemaHasRulesButRef=schemaHasRulesButRef;function schemaRefOrVal({
topSchemaRef,schemaPath},schema,keyword,$data){if(!$data){if(typeof schema=="number"||typeof schema=="boolean")return schema;if(typeof schema=="string")return(0,codegen_1.
_)(_n||(_n=__template(["",""])),schema)}return(0,codegen_1._)(_o||(_o=__template(["","","",""])),topSchemaRef,schemaPath,(0,codegen_1.getProperty)(keyword))}exports.
schemaRefOrVal=schemaRefOrVal;function unescapeFragment(str){return unescapeJsonPointer(decodeURIComponent(str))}exports.unescapeFragment=unescapeFragment;function escapeFragment(str){
return encodeURIComponent(escapeJsonPointer(str))}exports.escapeFragment=escapeFragment;function escapeJsonPointer(str){return typeof str=="number"?"".concat(str):
str.replace(/~/g,"~0").replace(/\//g,"~1")}exports.escapeJsonPointer=escapeJsonPointer;function unescapeJsonPointer(str){return str.replace(/~1/g,"/").replace(/~0/g,
"~")}exports.unescapeJsonPointer=unescapeJsonPointer;function eachItem(xs,f){if(Array.isArray(xs))for(const x of xs)f(x);else f(xs)}exports.eachItem=eachItem;function makeMergeEvaluated({
mergeNames,mergeToName,mergeValues,resultToName}){return(gen,from,to,toName)=>{const res=to===void 0?from:to instanceof codegen_1.Name?(from instanceof codegen_1.
Name?mergeNames(gen,from,to):mergeToName(gen,from,to),to):from instanceof codegen_1.Name?(mergeToName(gen,to,from),from):mergeValues(from,to);return toName===codegen_1.
Name&&!(res instanceof codegen_1.Name)?resultToName(gen,res):res}}exports.mergeEvaluated={props:makeMergeEvaluated({mergeNames:(gen,from,to)=>gen.if((0,codegen_1.
_)(_p||(_p=__template([""," !== true && "," !== undefined"])),to,from),()=>{gen.if((0,codegen_1._)(_q||(_q=__template([""," === true"])),from),()=>gen.assign(to,
!0),()=>gen.assign(to,(0,codegen_1._)(_r||(_r=__template([""," || {}"])),to)).code((0,codegen_1._)(_s||(_s=__template(["Object.assign(",", ",")"])),to,from)))}),
mergeToName:(gen,from,to)=>gen.if((0,codegen_1._)(_t||(_t=__template([""," !== true"])),to),()=>{from===!0?gen.assign(to,!0):(gen.assign(to,(0,codegen_1._)(_u||
(_u=__template([""," || {}"])),to)),setEvaluated(gen,to,from))}),mergeValues:(from,to)=>from===!0?!0:{...from,...to},resultToName:evaluatedPropsToName}),items:makeMergeEvaluated(
{mergeNames:(gen,from,to)=>gen.if((0,codegen_1._)(_v||(_v=__template([""," !== true && "," !== undefined"])),to,from),()=>gen.assign(to,(0,codegen_1._)(_w||(_w=
__template([""," === true ? true : "," > "," ? "," : ",""])),from,to,from,to,from))),mergeToName:(gen,from,to)=>gen.if((0,codegen_1._)(_x||(_x=__template([""," \
!== true"])),to),()=>gen.assign(to,from===!0?!0:(0,codegen_1._)(_y||(_y=__template([""," > "," ? "," : ",""])),to,from,to,from))),mergeValues:(from,to)=>from===
!0?!0:Math.max(from,to),resultToName:(gen,items)=>gen.var("items",items)})};function evaluatedPropsToName(gen,ps){if(ps===!0)return gen.var("props",!0);const props=gen.
var("props",(0,codegen_1._)(_z||(_z=__template(["{}"]))));return ps!==void 0&&setEvaluated(gen,props,ps),props}exports.evaluatedPropsToName=evaluatedPropsToName;
function setEvaluated(gen,props,ps){Object.keys(ps).forEach(p=>gen.assign((0,codegen_1._)(_A||(_A=__template(["","",""])),props,(0,codegen_1.getProperty)(p)),!0))}
exports.setEvaluated=setEvaluated;const snippets={};function useFunc(gen,f){return gen.scopeValue("func",{ref:f,code:snippets[f.code]||(snippets[f.code]=new code_1.
_Code(f.code))})}exports.useFunc=useFunc;var Type;(function(Type2){Type2[Type2.Num=0]="Num",Type2[Type2.Str=1]="Str"})(Type||(exports.Type=Type={}));function getErrorPath(dataProp,dataPropType,jsPropertySyntax){
if(dataProp instanceof codegen_1.Name){const isNumber=dataPropType===Type.Num;return jsPropertySyntax?isNumber?(0,codegen_1._)(_B||(_B=__template(['"[" + ',' + \
"]"'])),dataProp):(0,codegen_1._)(_C||(_C=__template(['"[\'" + ',' + "\']"'])),dataProp):isNumber?(0,codegen_1._)(_D||(_D=__template(['"/" + ',""])),dataProp):(0,codegen_1.
_)(_E||(_E=__template(['"/" + ','.replace(/~/g, "~0").replace(/\\//g, "~1")'],['"/" + ','.replace(/~/g, "~0").replace(/\\\\//g, "~1")'])),dataProp)}return jsPropertySyntax?
(0,codegen_1.getProperty)(dataProp).toString():"/"+escapeJsonPointer(dataProp)}exports.getErrorPath=getErrorPath;function checkStrictMode(it,msg,mode=it.opts.strictSchema){
if(mode){if(msg="strict mode: ".concat(msg),mode===!0)throw new Error(msg);it.self.logger.warn(msg)}}exports.checkStrictMode=checkStrictMode})),require_names=(0,chunk_B737_N5l.
t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const codegen_1=require_codegen(),names={data:new codegen_1.Name("data"),valCxt:new codegen_1.
Name("valCxt"),instancePath:new codegen_1.Name("instancePath"),parentData:new codegen_1.Name("parentData"),parentDataProperty:new codegen_1.Name("parentDataProp\
erty"),rootData:new codegen_1.Name("rootData"),dynamicAnchors:new codegen_1.Name("dynamicAnchors"),vErrors:new codegen_1.Name("vErrors"),errors:new codegen_1.Name(
"errors"),this:new codegen_1.Name("this"),self:new codegen_1.Name("self"),scope:new codegen_1.Name("scope"),json:new codegen_1.Name("json"),jsonPos:new codegen_1.
Name("jsonPos"),jsonLen:new codegen_1.Name("jsonLen"),jsonPart:new codegen_1.Name("jsonPart")};exports.default=names})),require_errors=(0,chunk_B737_N5l.t)((exports=>{
Object.defineProperty(exports,"__esModule",{value:!0}),exports.extendErrors=exports.resetErrorsCount=exports.reportExtraError=exports.reportError=exports.keyword$DataError=
exports.keywordError=void 0;const codegen_1=require_codegen(),util_1=require_util(),names_1=require_names();exports.keywordError={message:({keyword})=>(0,codegen_1.
str)(_F||(_F=__template(['must pass "','" keyword validation'])),keyword)},exports.keyword$DataError={message:({keyword,schemaType})=>schemaType?(0,codegen_1.str)(
_G||(_G=__template(['"','" keyword must be '," ($data)"])),keyword,schemaType):(0,codegen_1.str)(_H||(_H=__template(['"','" keyword is invalid ($data)'])),keyword)};
function reportError(cxt,error=exports.keywordError,errorPaths,overrideAllErrors){const{it}=cxt,{gen,compositeRule,allErrors}=it,errObj=errorObjectCode(cxt,error,
errorPaths);overrideAllErrors??(compositeRule||allErrors)?addError(gen,errObj):returnErrors(it,(0,codegen_1._)(_I||(_I=__template(["[","]"])),errObj))}exports.reportError=
reportError;function reportExtraError(cxt,error=exports.keywordError,errorPaths){const{it}=cxt,{gen,compositeRule,allErrors}=it;addError(gen,errorObjectCode(cxt,
error,errorPaths)),compositeRule||allErrors||returnErrors(it,names_1.default.vErrors)}exports.reportExtraError=reportExtraError;function resetErrorsCount(gen,errsCount){
gen.assign(names_1.default.errors,errsCount),gen.if((0,codegen_1._)(_J||(_J=__template([""," !== null"])),names_1.default.vErrors),()=>gen.if(errsCount,()=>gen.
assign((0,codegen_1._)(_K||(_K=__template(["",".length"])),names_1.default.vErrors),errsCount),()=>gen.assign(names_1.default.vErrors,null)))}exports.resetErrorsCount=
resetErrorsCount;function extendErrors({gen,keyword,schemaValue,data,errsCount,it}){if(errsCount===void 0)throw new Error("ajv implementation error");const err=gen.
name("err");gen.forRange("i",errsCount,names_1.default.errors,i=>{gen.const(err,(0,codegen_1._)(_L||(_L=__template(["","[","]"])),names_1.default.vErrors,i)),gen.
if((0,codegen_1._)(_M||(_M=__template(["",".instancePath === undefined"])),err),()=>gen.assign((0,codegen_1._)(_N||(_N=__template(["",".instancePath"])),err),(0,codegen_1.
strConcat)(names_1.default.instancePath,it.errorPath))),gen.assign((0,codegen_1._)(_O||(_O=__template(["",".schemaPath"])),err),(0,codegen_1.str)(_P||(_P=__template(
["","/",""])),it.errSchemaPath,keyword)),it.opts.verbose&&(gen.assign((0,codegen_1._)(_Q||(_Q=__template(["",".schema"])),err),schemaValue),gen.assign((0,codegen_1.
_)(_R||(_R=__template(["",".data"])),err),data))})}exports.extendErrors=extendErrors;function addError(gen,errObj){const err=gen.const("err",errObj);gen.if((0,codegen_1.
_)(_S||(_S=__template([""," === null"])),names_1.default.vErrors),()=>gen.assign(names_1.default.vErrors,(0,codegen_1._)(_T||(_T=__template(["[","]"])),err)),(0,codegen_1.
_)(_U||(_U=__template(["",".push(",")"])),names_1.default.vErrors,err)),gen.code((0,codegen_1._)(_V||(_V=__template(["","++"])),names_1.default.errors))}function returnErrors(it,errs){
const{gen,validateName,schemaEnv}=it;schemaEnv.$async?gen.throw((0,codegen_1._)(_W||(_W=__template(["new ","(",")"])),it.ValidationError,errs)):(gen.assign((0,codegen_1.
_)(_X||(_X=__template(["",".errors"])),validateName),errs),gen.return(!1))}const E={keyword:new codegen_1.Name("keyword"),schemaPath:new codegen_1.Name("schemaP\
ath"),params:new codegen_1.Name("params"),propertyName:new codegen_1.Name("propertyName"),message:new codegen_1.Name("message"),schema:new codegen_1.Name("schem\
a"),parentSchema:new codegen_1.Name("parentSchema")};function errorObjectCode(cxt,error,errorPaths){const{createErrors}=cxt.it;return createErrors===!1?(0,codegen_1.
_)(_Y||(_Y=__template(["{}"]))):errorObject(cxt,error,errorPaths)}function errorObject(cxt,error,errorPaths={}){const{gen,it}=cxt,keyValues=[errorInstancePath(it,
errorPaths),errorSchemaPath(cxt,errorPaths)];return extraErrorProps(cxt,error,keyValues),gen.object(...keyValues)}function errorInstancePath({errorPath},{instancePath}){
const instPath=instancePath?(0,codegen_1.str)(_Z||(_Z=__template(["","",""])),errorPath,(0,util_1.getErrorPath)(instancePath,util_1.Type.Str)):errorPath;return[
names_1.default.instancePath,(0,codegen_1.strConcat)(names_1.default.instancePath,instPath)]}function errorSchemaPath({keyword,it:{errSchemaPath}},{schemaPath,parentSchema}){
let schPath=parentSchema?errSchemaPath:(0,codegen_1.str)(__||(__=__template(["","/",""])),errSchemaPath,keyword);return schemaPath&&(schPath=(0,codegen_1.str)(_$||
(_$=__template(["","",""])),schPath,(0,util_1.getErrorPath)(schemaPath,util_1.Type.Str))),[E.schemaPath,schPath]}function extraErrorProps(cxt,{params,message},keyValues){
const{keyword,data,schemaValue,it}=cxt,{opts,propertyName,topSchemaRef,schemaPath}=it;keyValues.push([E.keyword,keyword],[E.params,typeof params=="function"?params(
cxt):params||(0,codegen_1._)(_aa||(_aa=__template(["{}"])))]),opts.messages&&keyValues.push([E.message,typeof message=="function"?message(cxt):message]),opts.verbose&&
keyValues.push([E.schema,schemaValue],[E.parentSchema,(0,codegen_1._)(_ba||(_ba=__template(["","",""])),topSchemaRef,schemaPath)],[names_1.default.data,data]),propertyName&&
keyValues.push([E.propertyName,propertyName])}})),require_boolSchema=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0}),exports.
boolOrEmptySchema=exports.topBoolOrEmptySchema=void 0;const errors_1=require_errors(),codegen_1=require_codegen(),names_1=require_names(),boolError={message:"bo\
olean schema is false"};function topBoolOrEmptySchema(it){const{gen,schema,validateName}=it;schema===!1?falseSchemaError(it,!1):typeof schema=="object"&&schema.
$async===!0?gen.return(names_1.default.data):(gen.assign((0,codegen_1._)(_ca||(_ca=__template(["",".errors"])),validateName),null),gen.return(!0))}exports.topBoolOrEmptySchema=
topBoolOrEmptySchema;function boolOrEmptySchema(it,valid){const{gen,schema}=it;schema===!1?(gen.var(valid,!1),falseSchemaError(it)):gen.var(valid,!0)}exports.boolOrEmptySchema=
boolOrEmptySchema;function falseSchemaError(it,overrideAllErrors){const{gen,data}=it,cxt={gen,keyword:"false schema",data,schema:!1,schemaCode:!1,schemaValue:!1,
params:{},it};(0,errors_1.reportError)(cxt,boolError,void 0,overrideAllErrors)}})),require_rules=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"\
__esModule",{value:!0}),exports.getRules=exports.isJSONType=void 0;const jsonTypes=new Set(["string","number","integer","boolean","null","object","array"]);function isJSONType(x){
return typeof x=="string"&&jsonTypes.has(x)}exports.isJSONType=isJSONType;function getRules(){const groups={number:{type:"number",rules:[]},string:{type:"string",
rules:[]},array:{type:"array",rules:[]},object:{type:"object",rules:[]}};return{types:{...groups,integer:!0,boolean:!0,null:!0},rules:[{rules:[]},groups.number,
groups.string,groups.array,groups.object],post:{rules:[]},all:{},keywords:{}}}exports.getRules=getRules})),require_applicability=(0,chunk_B737_N5l.t)((exports=>{
Object.defineProperty(exports,"__esModule",{value:!0}),exports.shouldUseRule=exports.shouldUseGroup=exports.schemaHasRulesForType=void 0;function schemaHasRulesForType({
schema,self:self2},type){const group=self2.RULES.types[type];return group&&group!==!0&&shouldUseGroup(schema,group)}exports.schemaHasRulesForType=schemaHasRulesForType;
function shouldUseGroup(schema,group){return group.rules.some(rule=>shouldUseRule(schema,rule))}exports.shouldUseGroup=shouldUseGroup;function shouldUseRule(schema,rule){
var _a2;return schema[rule.keyword]!==void 0||((_a2=rule.definition.implements)===null||_a2===void 0?void 0:_a2.some(kwd=>schema[kwd]!==void 0))}exports.shouldUseRule=
shouldUseRule})),require_dataType=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0}),exports.reportTypeError=exports.checkDataTypes=
exports.checkDataType=exports.coerceAndCheckDataType=exports.getJSONTypes=exports.getSchemaTypes=exports.DataType=void 0;const rules_1=require_rules(),applicability_1=require_applicability(),
errors_1=require_errors(),codegen_1=require_codegen(),util_1=require_util();var DataType;(function(DataType2){DataType2[DataType2.Correct=0]="Correct",DataType2[DataType2.
Wrong=1]="Wrong"})(DataType||(exports.DataType=DataType={}));function getSchemaTypes(schema){const types=getJSONTypes(schema.type);if(types.includes("null")){if(schema.
nullable===!1)throw new Error("type: null contradicts nullable: false")}else{if(!types.length&&schema.nullable!==void 0)throw new Error('"nullable" cannot be us\
ed without "type"');schema.nullable===!0&&types.push("null")}return types}exports.getSchemaTypes=getSchemaTypes;function getJSONTypes(ts){const types=Array.isArray(
ts)?ts:ts?[ts]:[];if(types.every(rules_1.isJSONType))return types;throw new Error("type must be JSONType or JSONType[]: "+types.join(","))}exports.getJSONTypes=
getJSONTypes;function coerceAndCheckDataType(it,types){const{gen,data,opts}=it,coerceTo=coerceToTypes(types,opts.coerceTypes),checkTypes=types.length>0&&!(coerceTo.
length===0&&types.length===1&&(0,applicability_1.schemaHasRulesForType)(it,types[0]));if(checkTypes){const wrongType=checkDataTypes(types,data,opts.strictNumbers,
DataType.Wrong);gen.if(wrongType,()=>{coerceTo.length?coerceData(it,types,coerceTo):reportTypeError(it)})}return checkTypes}exports.coerceAndCheckDataType=coerceAndCheckDataType;
const COERCIBLE=new Set(["string","number","integer","boolean","null"]);function coerceToTypes(types,coerceTypes){return coerceTypes?types.filter(t=>COERCIBLE.has(
t)||coerceTypes==="array"&&t==="array"):[]}function coerceData(it,types,coerceTo){const{gen,data,opts}=it,dataType=gen.let("dataType",(0,codegen_1._)(_da||(_da=
__template(["typeof ",""])),data)),coerced=gen.let("coerced",(0,codegen_1._)(_ea||(_ea=__template(["undefined"]))));opts.coerceTypes==="array"&&gen.if((0,codegen_1.
_)(_fa||(_fa=__template([""," == 'object' && Array.isArray(",") && ",".length == 1"])),dataType,data,data),()=>gen.assign(data,(0,codegen_1._)(_ga||(_ga=__template(
["","[0]"])),data)).assign(dataType,(0,codegen_1._)(_ha||(_ha=__template(["typeof ",""])),data)).if(checkDataTypes(types,data,opts.strictNumbers),()=>gen.assign(
coerced,data))),gen.if((0,codegen_1._)(_ia||(_ia=__template([""," !== undefined"])),coerced));for(const t of coerceTo)(COERCIBLE.has(t)||t==="array"&&opts.coerceTypes===
"array")&&coerceSpecificType(t);gen.else(),reportTypeError(it),gen.endIf(),gen.if((0,codegen_1._)(_ja||(_ja=__template([""," !== undefined"])),coerced),()=>{gen.
assign(data,coerced),assignParentData(it,coerced)});function coerceSpecificType(t){switch(t){case"string":gen.elseIf((0,codegen_1._)(_ka||(_ka=__template(["",' \
== "number" || ',' == "boolean"'])),dataType,dataType)).assign(coerced,(0,codegen_1._)(_la||(_la=__template(['"" + ',""])),data)).elseIf((0,codegen_1._)(_ma||(_ma=
__template([""," === null"])),data)).assign(coerced,(0,codegen_1._)(_na||(_na=__template(['""']))));return;case"number":gen.elseIf((0,codegen_1._)(_oa||(_oa=__template(
["",' == "boolean" || '," === null\n              || (",' == "string" && '," && "," == +",")"])),dataType,data,dataType,data,data,data)).assign(coerced,(0,codegen_1.
_)(_pa||(_pa=__template(["+",""])),data));return;case"integer":gen.elseIf((0,codegen_1._)(_qa||(_qa=__template(["",' === "boolean" || '," === null\n             \
 || (",' === "string" && '," && "," == +"," && !("," % 1))"])),dataType,data,dataType,data,data,data,data)).assign(coerced,(0,codegen_1._)(_ra||(_ra=__template(
["+",""])),data));return;case"boolean":gen.elseIf((0,codegen_1._)(_sa||(_sa=__template(["",' === "false" || '," === 0 || "," === null"])),data,data,data)).assign(
coerced,!1).elseIf((0,codegen_1._)(_ta||(_ta=__template(["",' === "true" || '," === 1"])),data,data)).assign(coerced,!0);return;case"null":gen.elseIf((0,codegen_1.
_)(_ua||(_ua=__template(["",' === "" || '," === 0 || "," === false"])),data,data,data)),gen.assign(coerced,null);return;case"array":gen.elseIf((0,codegen_1._)(_va||
(_va=__template(["",' === "string" || ',' === "number"\n              || ',' === "boolean" || '," === null"])),dataType,dataType,dataType,data)).assign(coerced,
(0,codegen_1._)(_wa||(_wa=__template(["[","]"])),data))}}}function assignParentData({gen,parentData,parentDataProperty},expr){gen.if((0,codegen_1._)(_xa||(_xa=__template(
[""," !== undefined"])),parentData),()=>gen.assign((0,codegen_1._)(_ya||(_ya=__template(["","[","]"])),parentData,parentDataProperty),expr))}function checkDataType(dataType,data,strictNums,correct=DataType.
Correct){const EQ=correct===DataType.Correct?codegen_1.operators.EQ:codegen_1.operators.NEQ;let cond;switch(dataType){case"null":return(0,codegen_1._)(_za||(_za=
__template([""," "," null"])),data,EQ);case"array":cond=(0,codegen_1._)(_Aa||(_Aa=__template(["Array.isArray(",")"])),data);break;case"object":cond=(0,codegen_1.
_)(_Ba||(_Ba=__template([""," && typeof ",' == "object" && !Array.isArray(',")"])),data,data,data);break;case"integer":cond=numCond((0,codegen_1._)(_Ca||(_Ca=__template(
["!("," % 1) && !isNaN(",")"])),data,data));break;case"number":cond=numCond();break;default:return(0,codegen_1._)(_Da||(_Da=__template(["typeof "," "," ",""])),
data,EQ,dataType)}return correct===DataType.Correct?cond:(0,codegen_1.not)(cond);function numCond(_cond=codegen_1.nil){return(0,codegen_1.and)((0,codegen_1._)(_Ea||
(_Ea=__template(["typeof ",' == "number"'])),data),_cond,strictNums?(0,codegen_1._)(_Fa||(_Fa=__template(["isFinite(",")"])),data):codegen_1.nil)}}exports.checkDataType=
checkDataType;function checkDataTypes(dataTypes,data,strictNums,correct){if(dataTypes.length===1)return checkDataType(dataTypes[0],data,strictNums,correct);let cond;
const types=(0,util_1.toHash)(dataTypes);if(types.array&&types.object){const notObj=(0,codegen_1._)(_Ga||(_Ga=__template(["typeof ",' != "object"'])),data);cond=
types.null?notObj:(0,codegen_1._)(_Ha||(_Ha=__template(["!"," || ",""])),data,notObj),delete types.null,delete types.array,delete types.object}else cond=codegen_1.
nil;types.number&&delete types.integer;for(const t in types)cond=(0,codegen_1.and)(cond,checkDataType(t,data,strictNums,correct));return cond}exports.checkDataTypes=
checkDataTypes;const typeError={message:({schema})=>"must be ".concat(schema),params:({schema,schemaValue})=>typeof schema=="string"?(0,codegen_1._)(_Ia||(_Ia=__template(
["{type: ","}"])),schema):(0,codegen_1._)(_Ja||(_Ja=__template(["{type: ","}"])),schemaValue)};function reportTypeError(it){const cxt=getTypeErrorContext(it);(0,errors_1.
reportError)(cxt,typeError)}exports.reportTypeError=reportTypeError;function getTypeErrorContext(it){const{gen,data,schema}=it,schemaCode=(0,util_1.schemaRefOrVal)(
it,schema,"type");return{gen,keyword:"type",data,schema:schema.type,schemaCode,schemaValue:schemaCode,parentSchema:schema,params:{},it}}})),require_defaults=(0,chunk_B737_N5l.
t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0}),exports.assignDefaults=void 0;const codegen_1=require_codegen(),util_1=require_util();function assignDefaults(it,ty){
const{properties,items}=it.schema;if(ty==="object"&&properties)for(const key in properties)assignDefault(it,key,properties[key].default);else ty==="array"&&Array.
isArray(items)&&items.forEach((sch,i)=>assignDefault(it,i,sch.default))}exports.assignDefaults=assignDefaults;function assignDefault(it,prop,defaultValue){const{
gen,compositeRule,data,opts}=it;if(defaultValue===void 0)return;const childData=(0,codegen_1._)(_Ka||(_Ka=__template(["","",""])),data,(0,codegen_1.getProperty)(
prop));if(compositeRule){(0,util_1.checkStrictMode)(it,"default is ignored for: ".concat(childData));return}let condition=(0,codegen_1._)(_La||(_La=__template([
""," === undefined"])),childData);opts.useDefaults==="empty"&&(condition=(0,codegen_1._)(_Ma||(_Ma=__template([""," || "," === null || ",' === ""'])),condition,
childData,childData)),gen.if(condition,(0,codegen_1._)(_Na||(_Na=__template([""," = ",""])),childData,(0,codegen_1.stringify)(defaultValue)))}})),require_code=(0,chunk_B737_N5l.
t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0}),exports.validateUnion=exports.validateArray=exports.usePattern=exports.callValidateCode=exports.
schemaProperties=exports.allSchemaProperties=exports.noPropertyInData=exports.propertyInData=exports.isOwnProperty=exports.hasPropFunc=exports.reportMissingProp=
exports.checkMissingProp=exports.checkReportMissingProp=void 0;const codegen_1=require_codegen(),util_1=require_util(),names_1=require_names(),util_2=require_util();
function checkReportMissingProp(cxt,prop){const{gen,data,it}=cxt;gen.if(noPropertyInData(gen,data,prop,it.opts.ownProperties),()=>{cxt.setParams({missingProperty:(0,codegen_1.
_)(_Oa||(_Oa=__template(["",""])),prop)},!0),cxt.error()})}exports.checkReportMissingProp=checkReportMissingProp;function checkMissingProp({gen,data,it:{opts}},properties,missing){
return(0,codegen_1.or)(...properties.map(prop=>(0,codegen_1.and)(noPropertyInData(gen,data,prop,opts.ownProperties),(0,codegen_1._)(_Pa||(_Pa=__template([""," =\
 ",""])),missing,prop))))}exports.checkMissingProp=checkMissingProp;function reportMissingProp(cxt,missing){cxt.setParams({missingProperty:missing},!0),cxt.error()}
exports.reportMissingProp=reportMissingProp;function hasPropFunc(gen){return gen.scopeValue("func",{ref:Object.prototype.hasOwnProperty,code:(0,codegen_1._)(_Qa||
(_Qa=__template(["Object.prototype.hasOwnProperty"])))})}exports.hasPropFunc=hasPropFunc;function isOwnProperty(gen,data,property){return(0,codegen_1._)(_Ra||(_Ra=
__template(["",".call(",", ",")"])),hasPropFunc(gen),data,property)}exports.isOwnProperty=isOwnProperty;function propertyInData(gen,data,property,ownProperties){
const cond=(0,codegen_1._)(_Sa||(_Sa=__template(["",""," !== undefined"])),data,(0,codegen_1.getProperty)(property));return ownProperties?(0,codegen_1._)(_Ta||(_Ta=
__template([""," && ",""])),cond,isOwnProperty(gen,data,property)):cond}exports.propertyInData=propertyInData;function noPropertyInData(gen,data,property,ownProperties){
const cond=(0,codegen_1._)(_Ua||(_Ua=__template(["",""," === undefined"])),data,(0,codegen_1.getProperty)(property));return ownProperties?(0,codegen_1.or)(cond,
(0,codegen_1.not)(isOwnProperty(gen,data,property))):cond}exports.noPropertyInData=noPropertyInData;function allSchemaProperties(schemaMap){return schemaMap?Object.
keys(schemaMap).filter(p=>p!=="__proto__"):[]}exports.allSchemaProperties=allSchemaProperties;function schemaProperties(it,schemaMap){return allSchemaProperties(
schemaMap).filter(p=>!(0,util_1.alwaysValidSchema)(it,schemaMap[p]))}exports.schemaProperties=schemaProperties;function callValidateCode({schemaCode,data,it:{gen,
topSchemaRef,schemaPath,errorPath},it},func,context,passSchema){const dataAndSchema=passSchema?(0,codegen_1._)(_Va||(_Va=__template(["",", ",", ","",""])),schemaCode,
data,topSchemaRef,schemaPath):data,valCxt=[[names_1.default.instancePath,(0,codegen_1.strConcat)(names_1.default.instancePath,errorPath)],[names_1.default.parentData,
it.parentData],[names_1.default.parentDataProperty,it.parentDataProperty],[names_1.default.rootData,names_1.default.rootData]];it.opts.dynamicRef&&valCxt.push([
names_1.default.dynamicAnchors,names_1.default.dynamicAnchors]);const args=(0,codegen_1._)(_Wa||(_Wa=__template(["",", ",""])),dataAndSchema,gen.object(...valCxt));
return context!==codegen_1.nil?(0,codegen_1._)(_Xa||(_Xa=__template(["",".call(",", ",")"])),func,context,args):(0,codegen_1._)(_Ya||(_Ya=__template(["","(",")"])),
func,args)}exports.callValidateCode=callValidateCode;const newRegExp=(0,codegen_1._)(_Za||(_Za=__template(["new RegExp"])));function usePattern({gen,it:{opts}},pattern){
const u=opts.unicodeRegExp?"u":"",{regExp}=opts.code,rx=regExp(pattern,u);return gen.scopeValue("pattern",{key:rx.toString(),ref:rx,code:(0,codegen_1._)(__a||(__a=
__template(["","(",", ",")"])),regExp.code==="new RegExp"?newRegExp:(0,util_2.useFunc)(gen,regExp),pattern,u)})}exports.usePattern=usePattern;function validateArray(cxt){
const{gen,data,keyword,it}=cxt,valid=gen.name("valid");if(it.allErrors){const validArr=gen.let("valid",!0);return validateItems(()=>gen.assign(validArr,!1)),validArr}
return gen.var(valid,!0),validateItems(()=>gen.break()),valid;function validateItems(notValid){const len=gen.const("len",(0,codegen_1._)(_$a||(_$a=__template(["",
".length"])),data));gen.forRange("i",0,len,i=>{cxt.subschema({keyword,dataProp:i,dataPropType:util_1.Type.Num},valid),gen.if((0,codegen_1.not)(valid),notValid)})}}
exports.validateArray=validateArray;function validateUnion(cxt){const{gen,schema,keyword,it}=cxt;if(!Array.isArray(schema))throw new Error("ajv implementation e\
rror");if(schema.some(sch=>(0,util_1.alwaysValidSchema)(it,sch))&&!it.opts.unevaluated)return;const valid=gen.let("valid",!1),schValid=gen.name("_valid");gen.block(
()=>schema.forEach((_sch,i)=>{const schCxt=cxt.subschema({keyword,schemaProp:i,compositeRule:!0},schValid);gen.assign(valid,(0,codegen_1._)(_ab||(_ab=__template(
[""," || ",""])),valid,schValid)),cxt.mergeValidEvaluated(schCxt,schValid)||gen.if((0,codegen_1.not)(valid))})),cxt.result(valid,()=>cxt.reset(),()=>cxt.error(!0))}
exports.validateUnion=validateUnion})),require_keyword=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0}),exports.validateKeywordUsage=
exports.validSchemaType=exports.funcKeywordCode=exports.macroKeywordCode=void 0;const codegen_1=require_codegen(),names_1=require_names(),code_1=require_code(),
errors_1=require_errors();function macroKeywordCode(cxt,def){const{gen,keyword,schema,parentSchema,it}=cxt,macroSchema=def.macro.call(it.self,schema,parentSchema,
it),schemaRef=useKeyword(gen,keyword,macroSchema);it.opts.validateSchema!==!1&&it.self.validateSchema(macroSchema,!0);const valid=gen.name("valid");cxt.subschema(
{schema:macroSchema,schemaPath:codegen_1.nil,errSchemaPath:"".concat(it.errSchemaPath,"/").concat(keyword),topSchemaRef:schemaRef,compositeRule:!0},valid),cxt.pass(
valid,()=>cxt.error(!0))}exports.macroKeywordCode=macroKeywordCode;function funcKeywordCode(cxt,def){var _a2;const{gen,keyword,schema,parentSchema,$data,it}=cxt;
checkAsyncKeyword(it,def);const validateRef=useKeyword(gen,keyword,!$data&&def.compile?def.compile.call(it.self,schema,parentSchema,it):def.validate),valid=gen.
let("valid");cxt.block$data(valid,validateKeyword),cxt.ok((_a2=def.valid)!==null&&_a2!==void 0?_a2:valid);function validateKeyword(){if(def.errors===!1)assignValid(),
def.modifying&&modifyData(cxt),reportErrs(()=>cxt.error());else{const ruleErrs=def.async?validateAsync():validateSync();def.modifying&&modifyData(cxt),reportErrs(
()=>addErrs(cxt,ruleErrs))}}function validateAsync(){const ruleErrs=gen.let("ruleErrs",null);return gen.try(()=>assignValid((0,codegen_1._)(_bb||(_bb=__template(
["await "])))),e=>gen.assign(valid,!1).if((0,codegen_1._)(_cb||(_cb=__template([""," instanceof ",""])),e,it.ValidationError),()=>gen.assign(ruleErrs,(0,codegen_1.
_)(_db||(_db=__template(["",".errors"])),e)),()=>gen.throw(e))),ruleErrs}function validateSync(){const validateErrs=(0,codegen_1._)(_eb||(_eb=__template(["",".e\
rrors"])),validateRef);return gen.assign(validateErrs,null),assignValid(codegen_1.nil),validateErrs}function assignValid(_await=def.async?(0,codegen_1._)(_fb||(_fb=
__template(["await "]))):codegen_1.nil){const passCxt=it.opts.passContext?names_1.default.this:names_1.default.self,passSchema=!("compile"in def&&!$data||def.schema===
!1);gen.assign(valid,(0,codegen_1._)(_gb||(_gb=__template(["","",""])),_await,(0,code_1.callValidateCode)(cxt,validateRef,passCxt,passSchema)),def.modifying)}function reportErrs(errors){
var _a$1;gen.if((0,codegen_1.not)((_a$1=def.valid)!==null&&_a$1!==void 0?_a$1:valid),errors)}}exports.funcKeywordCode=funcKeywordCode;function modifyData(cxt){const{
gen,data,it}=cxt;gen.if(it.parentData,()=>gen.assign(data,(0,codegen_1._)(_hb||(_hb=__template(["","[","]"])),it.parentData,it.parentDataProperty)))}function addErrs(cxt,errs){
const{gen}=cxt;gen.if((0,codegen_1._)(_ib||(_ib=__template(["Array.isArray(",")"])),errs),()=>{gen.assign(names_1.default.vErrors,(0,codegen_1._)(_jb||(_jb=__template(
[""," === null ? "," : ",".concat(",")"])),names_1.default.vErrors,errs,names_1.default.vErrors,errs)).assign(names_1.default.errors,(0,codegen_1._)(_kb||(_kb=__template(
["",".length"])),names_1.default.vErrors)),(0,errors_1.extendErrors)(cxt)},()=>cxt.error())}function checkAsyncKeyword({schemaEnv},def){if(def.async&&!schemaEnv.
$async)throw new Error("async keyword in sync schema")}function useKeyword(gen,keyword,result){if(result===void 0)throw new Error('keyword "'.concat(keyword,'" \
failed to compile'));return gen.scopeValue("keyword",typeof result=="function"?{ref:result}:{ref:result,code:(0,codegen_1.stringify)(result)})}function validSchemaType(schema,schemaType,allowUndefined=!1){
return!schemaType.length||schemaType.some(st=>st==="array"?Array.isArray(schema):st==="object"?schema&&typeof schema=="object"&&!Array.isArray(schema):typeof schema==
st||allowUndefined&&typeof schema>"u")}exports.validSchemaType=validSchemaType;function validateKeywordUsage({schema,opts,self:self2,errSchemaPath},def,keyword){
if(Array.isArray(def.keyword)?!def.keyword.includes(keyword):def.keyword!==keyword)throw new Error("ajv implementation error");const deps=def.dependencies;if(deps?.
some(kwd=>!Object.prototype.hasOwnProperty.call(schema,kwd)))throw new Error("parent schema must have dependencies of ".concat(keyword,": ").concat(deps.join(",")));
if(def.validateSchema&&!def.validateSchema(schema[keyword])){const msg='keyword "'.concat(keyword,'" value is invalid at path "').concat(errSchemaPath,'": ')+self2.
errorsText(def.validateSchema.errors);if(opts.validateSchema==="log")self2.logger.error(msg);else throw new Error(msg)}}exports.validateKeywordUsage=validateKeywordUsage})),
require_subschema=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0}),exports.extendSubschemaMode=exports.extendSubschemaData=
exports.getSubschema=void 0;const codegen_1=require_codegen(),util_1=require_util();function getSubschema(it,{keyword,schemaProp,schema,schemaPath,errSchemaPath,
topSchemaRef}){if(keyword!==void 0&&schema!==void 0)throw new Error('both "keyword" and "schema" passed, only one allowed');if(keyword!==void 0){const sch=it.schema[keyword];
return schemaProp===void 0?{schema:sch,schemaPath:(0,codegen_1._)(_lb||(_lb=__template(["","",""])),it.schemaPath,(0,codegen_1.getProperty)(keyword)),errSchemaPath:"".
concat(it.errSchemaPath,"/").concat(keyword)}:{schema:sch[schemaProp],schemaPath:(0,codegen_1._)(_mb||(_mb=__template(["","","",""])),it.schemaPath,(0,codegen_1.
getProperty)(keyword),(0,codegen_1.getProperty)(schemaProp)),errSchemaPath:"".concat(it.errSchemaPath,"/").concat(keyword,"/").concat((0,util_1.escapeFragment)(
schemaProp))}}if(schema!==void 0){if(schemaPath===void 0||errSchemaPath===void 0||topSchemaRef===void 0)throw new Error('"schemaPath", "errSchemaPath" and "topS\
chemaRef" are required with "schema"');return{schema,schemaPath,topSchemaRef,errSchemaPath}}throw new Error('either "keyword" or "schema" must be passed')}exports.
getSubschema=getSubschema;function extendSubschemaData(subschema,it,{dataProp,dataPropType:dpType,data,dataTypes,propertyName}){if(data!==void 0&&dataProp!==void 0)
throw new Error('both "data" and "dataProp" passed, only one allowed');const{gen}=it;if(dataProp!==void 0){const{errorPath,dataPathArr,opts}=it;dataContextProps(
gen.let("data",(0,codegen_1._)(_nb||(_nb=__template(["","",""])),it.data,(0,codegen_1.getProperty)(dataProp)),!0)),subschema.errorPath=(0,codegen_1.str)(_ob||(_ob=
__template(["","",""])),errorPath,(0,util_1.getErrorPath)(dataProp,dpType,opts.jsPropertySyntax)),subschema.parentDataProperty=(0,codegen_1._)(_pb||(_pb=__template(
["",""])),dataProp),subschema.dataPathArr=[...dataPathArr,subschema.parentDataProperty]}data!==void 0&&(dataContextProps(data instanceof codegen_1.Name?data:gen.
let("data",data,!0)),propertyName!==void 0&&(subschema.propertyName=propertyName)),dataTypes&&(subschema.dataTypes=dataTypes);function dataContextProps(_nextData){
subschema.data=_nextData,subschema.dataLevel=it.dataLevel+1,subschema.dataTypes=[],it.definedProperties=new Set,subschema.parentData=it.data,subschema.dataNames=
[...it.dataNames,_nextData]}}exports.extendSubschemaData=extendSubschemaData;function extendSubschemaMode(subschema,{jtdDiscriminator,jtdMetadata,compositeRule,
createErrors,allErrors}){compositeRule!==void 0&&(subschema.compositeRule=compositeRule),createErrors!==void 0&&(subschema.createErrors=createErrors),allErrors!==
void 0&&(subschema.allErrors=allErrors),subschema.jtdDiscriminator=jtdDiscriminator,subschema.jtdMetadata=jtdMetadata}exports.extendSubschemaMode=extendSubschemaMode})),
require_fast_deep_equal=(0,chunk_B737_N5l.t)(((exports,module)=>{module.exports=function equal(a,b){if(a===b)return!0;if(a&&b&&typeof a=="object"&&typeof b=="ob\
ject"){if(a.constructor!==b.constructor)return!1;var length,i,keys;if(Array.isArray(a)){if(length=a.length,length!=b.length)return!1;for(i=length;i--!==0;)if(!equal(
a[i],b[i]))return!1;return!0}if(a.constructor===RegExp)return a.source===b.source&&a.flags===b.flags;if(a.valueOf!==Object.prototype.valueOf)return a.valueOf()===
b.valueOf();if(a.toString!==Object.prototype.toString)return a.toString()===b.toString();if(keys=Object.keys(a),length=keys.length,length!==Object.keys(b).length)
return!1;for(i=length;i--!==0;)if(!Object.prototype.hasOwnProperty.call(b,keys[i]))return!1;for(i=length;i--!==0;){var key=keys[i];if(!equal(a[key],b[key]))return!1}
return!0}return a!==a&&b!==b}})),require_json_schema_traverse=(0,chunk_B737_N5l.t)(((exports,module)=>{var traverse=module.exports=function(schema,opts,cb){typeof opts==
"function"&&(cb=opts,opts={}),cb=opts.cb||cb;var pre=typeof cb=="function"?cb:cb.pre||function(){},post=cb.post||function(){};_traverse(opts,pre,post,schema,"",
schema)};traverse.keywords={additionalItems:!0,items:!0,contains:!0,additionalProperties:!0,propertyNames:!0,not:!0,if:!0,then:!0,else:!0},traverse.arrayKeywords=
{items:!0,allOf:!0,anyOf:!0,oneOf:!0},traverse.propsKeywords={$defs:!0,definitions:!0,properties:!0,patternProperties:!0,dependencies:!0},traverse.skipKeywords=
{default:!0,enum:!0,const:!0,required:!0,maximum:!0,minimum:!0,exclusiveMaximum:!0,exclusiveMinimum:!0,multipleOf:!0,maxLength:!0,minLength:!0,pattern:!0,format:!0,
maxItems:!0,minItems:!0,uniqueItems:!0,maxProperties:!0,minProperties:!0};function _traverse(opts,pre,post,schema,jsonPtr,rootSchema,parentJsonPtr,parentKeyword,parentSchema,keyIndex){
if(schema&&typeof schema=="object"&&!Array.isArray(schema)){pre(schema,jsonPtr,rootSchema,parentJsonPtr,parentKeyword,parentSchema,keyIndex);for(var key in schema){
var sch=schema[key];if(Array.isArray(sch)){if(key in traverse.arrayKeywords)for(var i=0;i<sch.length;i++)_traverse(opts,pre,post,sch[i],jsonPtr+"/"+key+"/"+i,rootSchema,
jsonPtr,key,schema,i)}else if(key in traverse.propsKeywords){if(sch&&typeof sch=="object")for(var prop in sch)_traverse(opts,pre,post,sch[prop],jsonPtr+"/"+key+
"/"+escapeJsonPtr(prop),rootSchema,jsonPtr,key,schema,prop)}else(key in traverse.keywords||opts.allKeys&&!(key in traverse.skipKeywords))&&_traverse(opts,pre,post,
sch,jsonPtr+"/"+key,rootSchema,jsonPtr,key,schema)}post(schema,jsonPtr,rootSchema,parentJsonPtr,parentKeyword,parentSchema,keyIndex)}}function escapeJsonPtr(str){
return str.replace(/~/g,"~0").replace(/\//g,"~1")}})),require_resolve=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0}),exports.
getSchemaRefs=exports.resolveUrl=exports.normalizeId=exports._getFullPath=exports.getFullPath=exports.inlineRef=void 0;const util_1=require_util(),equal=require_fast_deep_equal(),
traverse=require_json_schema_traverse(),SIMPLE_INLINED=new Set(["type","format","pattern","maxLength","minLength","maxProperties","minProperties","maxItems","mi\
nItems","maximum","minimum","uniqueItems","multipleOf","required","enum","const"]);function inlineRef(schema,limit=!0){return typeof schema=="boolean"?!0:limit===
!0?!hasRef(schema):limit?countKeys(schema)<=limit:!1}exports.inlineRef=inlineRef;const REF_KEYWORDS=new Set(["$ref","$recursiveRef","$recursiveAnchor","$dynamic\
Ref","$dynamicAnchor"]);function hasRef(schema){for(const key in schema){if(REF_KEYWORDS.has(key))return!0;const sch=schema[key];if(Array.isArray(sch)&&sch.some(
hasRef)||typeof sch=="object"&&hasRef(sch))return!0}return!1}function countKeys(schema){let count=0;for(const key in schema){if(key==="$ref")return 1/0;if(count++,
!SIMPLE_INLINED.has(key)&&(typeof schema[key]=="object"&&(0,util_1.eachItem)(schema[key],sch=>count+=countKeys(sch)),count===1/0))return 1/0}return count}function getFullPath(resolver,id2="",normalize){
return normalize!==!1&&(id2=normalizeId(id2)),_getFullPath(resolver,resolver.parse(id2))}exports.getFullPath=getFullPath;function _getFullPath(resolver,p){return resolver.
serialize(p).split("#")[0]+"#"}exports._getFullPath=_getFullPath;const TRAILING_SLASH_HASH=/#\/?$/;function normalizeId(id2){return id2?id2.replace(TRAILING_SLASH_HASH,
""):""}exports.normalizeId=normalizeId;function resolveUrl(resolver,baseId,id2){return id2=normalizeId(id2),resolver.resolve(baseId,id2)}exports.resolveUrl=resolveUrl;
const ANCHOR=/^[a-z_][-a-z0-9._]*$/i;function getSchemaRefs(schema,baseId){if(typeof schema=="boolean")return{};const{schemaId,uriResolver}=this.opts,schId=normalizeId(
schema[schemaId]||baseId),baseIds={"":schId},pathPrefix=getFullPath(uriResolver,schId,!1),localRefs={},schemaRefs=new Set;return traverse(schema,{allKeys:!0},(sch,jsonPtr,_,parentJsonPtr)=>{
if(parentJsonPtr===void 0)return;const fullPath=pathPrefix+jsonPtr;let innerBaseId=baseIds[parentJsonPtr];typeof sch[schemaId]=="string"&&(innerBaseId=addRef.call(
this,sch[schemaId])),addAnchor.call(this,sch.$anchor),addAnchor.call(this,sch.$dynamicAnchor),baseIds[jsonPtr]=innerBaseId;function addRef(ref){const _resolve=this.
opts.uriResolver.resolve;if(ref=normalizeId(innerBaseId?_resolve(innerBaseId,ref):ref),schemaRefs.has(ref))throw ambiguos(ref);schemaRefs.add(ref);let schOrRef=this.
refs[ref];return typeof schOrRef=="string"&&(schOrRef=this.refs[schOrRef]),typeof schOrRef=="object"?checkAmbiguosRef(sch,schOrRef.schema,ref):ref!==normalizeId(
fullPath)&&(ref[0]==="#"?(checkAmbiguosRef(sch,localRefs[ref],ref),localRefs[ref]=sch):this.refs[ref]=fullPath),ref}function addAnchor(anchor){if(typeof anchor==
"string"){if(!ANCHOR.test(anchor))throw new Error('invalid anchor "'.concat(anchor,'"'));addRef.call(this,"#".concat(anchor))}}}),localRefs;function checkAmbiguosRef(sch1,sch2,ref){
if(sch2!==void 0&&!equal(sch1,sch2))throw ambiguos(ref)}function ambiguos(ref){return new Error('reference "'.concat(ref,'" resolves to more than one schema'))}}
exports.getSchemaRefs=getSchemaRefs})),require_validate=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0}),exports.getData=exports.
KeywordCxt=exports.validateFunctionCode=void 0;const boolSchema_1=require_boolSchema(),dataType_1=require_dataType(),applicability_1=require_applicability(),dataType_2=require_dataType(),
defaults_1=require_defaults(),keyword_1=require_keyword(),subschema_1=require_subschema(),codegen_1=require_codegen(),names_1=require_names(),resolve_1=require_resolve(),
util_1=require_util(),errors_1=require_errors();function validateFunctionCode(it){if(isSchemaObj(it)&&(checkKeywords(it),schemaCxtHasRules(it))){topSchemaObjCode(
it);return}validateFunction(it,()=>(0,boolSchema_1.topBoolOrEmptySchema)(it))}exports.validateFunctionCode=validateFunctionCode;function validateFunction({gen,validateName,
schema,schemaEnv,opts},body){opts.code.es5?gen.func(validateName,(0,codegen_1._)(_qb||(_qb=__template(["",", ",""])),names_1.default.data,names_1.default.valCxt),
schemaEnv.$async,()=>{gen.code((0,codegen_1._)(_rb||(_rb=__template(['"use strict"; ',""])),funcSourceUrl(schema,opts))),destructureValCxtES5(gen,opts),gen.code(
body)}):gen.func(validateName,(0,codegen_1._)(_sb||(_sb=__template(["",", ",""])),names_1.default.data,destructureValCxt(opts)),schemaEnv.$async,()=>gen.code(funcSourceUrl(
schema,opts)).code(body))}function destructureValCxt(opts){return(0,codegen_1._)(_ub||(_ub=__template(["{",'="", ',", ",", ","=","","}={}"])),names_1.default.instancePath,
names_1.default.parentData,names_1.default.parentDataProperty,names_1.default.rootData,names_1.default.data,opts.dynamicRef?(0,codegen_1._)(_tb||(_tb=__template(
[", ","={}"])),names_1.default.dynamicAnchors):codegen_1.nil)}function destructureValCxtES5(gen,opts){gen.if(names_1.default.valCxt,()=>{gen.var(names_1.default.
instancePath,(0,codegen_1._)(_vb||(_vb=__template(["",".",""])),names_1.default.valCxt,names_1.default.instancePath)),gen.var(names_1.default.parentData,(0,codegen_1.
_)(_wb||(_wb=__template(["",".",""])),names_1.default.valCxt,names_1.default.parentData)),gen.var(names_1.default.parentDataProperty,(0,codegen_1._)(_xb||(_xb=__template(
["",".",""])),names_1.default.valCxt,names_1.default.parentDataProperty)),gen.var(names_1.default.rootData,(0,codegen_1._)(_yb||(_yb=__template(["",".",""])),names_1.
default.valCxt,names_1.default.rootData)),opts.dynamicRef&&gen.var(names_1.default.dynamicAnchors,(0,codegen_1._)(_zb||(_zb=__template(["",".",""])),names_1.default.
valCxt,names_1.default.dynamicAnchors))},()=>{gen.var(names_1.default.instancePath,(0,codegen_1._)(_Ab||(_Ab=__template(['""'])))),gen.var(names_1.default.parentData,
(0,codegen_1._)(_Bb||(_Bb=__template(["undefined"])))),gen.var(names_1.default.parentDataProperty,(0,codegen_1._)(_Cb||(_Cb=__template(["undefined"])))),gen.var(
names_1.default.rootData,names_1.default.data),opts.dynamicRef&&gen.var(names_1.default.dynamicAnchors,(0,codegen_1._)(_Db||(_Db=__template(["{}"]))))})}function topSchemaObjCode(it){
const{schema,opts,gen}=it;validateFunction(it,()=>{opts.$comment&&schema.$comment&&commentKeyword(it),checkNoDefault(it),gen.let(names_1.default.vErrors,null),gen.
let(names_1.default.errors,0),opts.unevaluated&&resetEvaluated(it),typeAndKeywords(it),returnResults(it)})}function resetEvaluated(it){const{gen,validateName}=it;
it.evaluated=gen.const("evaluated",(0,codegen_1._)(_Eb||(_Eb=__template(["",".evaluated"])),validateName)),gen.if((0,codegen_1._)(_Fb||(_Fb=__template(["",".dyn\
amicProps"])),it.evaluated),()=>gen.assign((0,codegen_1._)(_Gb||(_Gb=__template(["",".props"])),it.evaluated),(0,codegen_1._)(_Hb||(_Hb=__template(["undefined"]))))),
gen.if((0,codegen_1._)(_Ib||(_Ib=__template(["",".dynamicItems"])),it.evaluated),()=>gen.assign((0,codegen_1._)(_Jb||(_Jb=__template(["",".items"])),it.evaluated),
(0,codegen_1._)(_Kb||(_Kb=__template(["undefined"])))))}function funcSourceUrl(schema,opts){const schId=typeof schema=="object"&&schema[opts.schemaId];return schId&&
(opts.code.source||opts.code.process)?(0,codegen_1._)(_Lb||(_Lb=__template(["/*# sourceURL="," */"])),schId):codegen_1.nil}function subschemaCode(it,valid){if(isSchemaObj(
it)&&(checkKeywords(it),schemaCxtHasRules(it))){subSchemaObjCode(it,valid);return}(0,boolSchema_1.boolOrEmptySchema)(it,valid)}function schemaCxtHasRules({schema,
self:self2}){if(typeof schema=="boolean")return!schema;for(const key in schema)if(self2.RULES.all[key])return!0;return!1}function isSchemaObj(it){return typeof it.
schema!="boolean"}function subSchemaObjCode(it,valid){const{schema,gen,opts}=it;opts.$comment&&schema.$comment&&commentKeyword(it),updateContext(it),checkAsyncSchema(
it);const errsCount=gen.const("_errs",names_1.default.errors);typeAndKeywords(it,errsCount),gen.var(valid,(0,codegen_1._)(_Mb||(_Mb=__template([""," === ",""])),
errsCount,names_1.default.errors))}function checkKeywords(it){(0,util_1.checkUnknownRules)(it),checkRefsAndKeywords(it)}function typeAndKeywords(it,errsCount){if(it.
opts.jtd)return schemaKeywords(it,[],!1,errsCount);const types=(0,dataType_1.getSchemaTypes)(it.schema);schemaKeywords(it,types,!(0,dataType_1.coerceAndCheckDataType)(
it,types),errsCount)}function checkRefsAndKeywords(it){const{schema,errSchemaPath,opts,self:self2}=it;schema.$ref&&opts.ignoreKeywordsWithRef&&(0,util_1.schemaHasRulesButRef)(
schema,self2.RULES)&&self2.logger.warn('$ref: keywords ignored in schema at path "'.concat(errSchemaPath,'"'))}function checkNoDefault(it){const{schema,opts}=it;
schema.default!==void 0&&opts.useDefaults&&opts.strictSchema&&(0,util_1.checkStrictMode)(it,"default is ignored in the schema root")}function updateContext(it){
const schId=it.schema[it.opts.schemaId];schId&&(it.baseId=(0,resolve_1.resolveUrl)(it.opts.uriResolver,it.baseId,schId))}function checkAsyncSchema(it){if(it.schema.
$async&&!it.schemaEnv.$async)throw new Error("async schema in sync schema")}function commentKeyword({gen,schemaEnv,schema,errSchemaPath,opts}){const msg=schema.
$comment;if(opts.$comment===!0)gen.code((0,codegen_1._)(_Nb||(_Nb=__template(["",".logger.log(",")"])),names_1.default.self,msg));else if(typeof opts.$comment==
"function"){const schemaPath=(0,codegen_1.str)(_Ob||(_Ob=__template(["","/$comment"])),errSchemaPath),rootName=gen.scopeValue("root",{ref:schemaEnv.root});gen.code(
(0,codegen_1._)(_Pb||(_Pb=__template(["",".opts.$comment(",", ",", ",".schema)"])),names_1.default.self,msg,schemaPath,rootName))}}function returnResults(it){const{
gen,schemaEnv,validateName,ValidationError,opts}=it;schemaEnv.$async?gen.if((0,codegen_1._)(_Qb||(_Qb=__template([""," === 0"])),names_1.default.errors),()=>gen.
return(names_1.default.data),()=>gen.throw((0,codegen_1._)(_Rb||(_Rb=__template(["new ","(",")"])),ValidationError,names_1.default.vErrors))):(gen.assign((0,codegen_1.
_)(_Sb||(_Sb=__template(["",".errors"])),validateName),names_1.default.vErrors),opts.unevaluated&&assignEvaluated(it),gen.return((0,codegen_1._)(_Tb||(_Tb=__template(
[""," === 0"])),names_1.default.errors)))}function assignEvaluated({gen,evaluated,props,items}){props instanceof codegen_1.Name&&gen.assign((0,codegen_1._)(_Ub||
(_Ub=__template(["",".props"])),evaluated),props),items instanceof codegen_1.Name&&gen.assign((0,codegen_1._)(_Vb||(_Vb=__template(["",".items"])),evaluated),items)}
function schemaKeywords(it,types,typeErrors,errsCount){const{gen,schema,data,allErrors,opts,self:self2}=it,{RULES}=self2;if(schema.$ref&&(opts.ignoreKeywordsWithRef||
!(0,util_1.schemaHasRulesButRef)(schema,RULES))){gen.block(()=>keywordCode(it,"$ref",RULES.all.$ref.definition));return}opts.jtd||checkStrictTypes(it,types),gen.
block(()=>{for(const group of RULES.rules)groupKeywords(group);groupKeywords(RULES.post)});function groupKeywords(group){(0,applicability_1.shouldUseGroup)(schema,
group)&&(group.type?(gen.if((0,dataType_2.checkDataType)(group.type,data,opts.strictNumbers)),iterateKeywords(it,group),types.length===1&&types[0]===group.type&&
typeErrors&&(gen.else(),(0,dataType_2.reportTypeError)(it)),gen.endIf()):iterateKeywords(it,group),allErrors||gen.if((0,codegen_1._)(_Wb||(_Wb=__template([""," \
=== ",""])),names_1.default.errors,errsCount||0)))}}function iterateKeywords(it,group){const{gen,schema,opts:{useDefaults}}=it;useDefaults&&(0,defaults_1.assignDefaults)(
it,group.type),gen.block(()=>{for(const rule of group.rules)(0,applicability_1.shouldUseRule)(schema,rule)&&keywordCode(it,rule.keyword,rule.definition,group.type)})}
function checkStrictTypes(it,types){it.schemaEnv.meta||!it.opts.strictTypes||(checkContextTypes(it,types),it.opts.allowUnionTypes||checkMultipleTypes(it,types),
checkKeywordTypes(it,it.dataTypes))}function checkContextTypes(it,types){if(types.length){if(!it.dataTypes.length){it.dataTypes=types;return}types.forEach(t=>{includesType(
it.dataTypes,t)||strictTypesError(it,'type "'.concat(t,'" not allowed by context "').concat(it.dataTypes.join(","),'"'))}),narrowSchemaTypes(it,types)}}function checkMultipleTypes(it,ts){
ts.length>1&&!(ts.length===2&&ts.includes("null"))&&strictTypesError(it,"use allowUnionTypes to allow union type keyword")}function checkKeywordTypes(it,ts){const rules=it.
self.RULES.all;for(const keyword in rules){const rule=rules[keyword];if(typeof rule=="object"&&(0,applicability_1.shouldUseRule)(it.schema,rule)){const{type}=rule.
definition;type.length&&!type.some(t=>hasApplicableType(ts,t))&&strictTypesError(it,'missing type "'.concat(type.join(","),'" for keyword "').concat(keyword,'"'))}}}
function hasApplicableType(schTs,kwdT){return schTs.includes(kwdT)||kwdT==="number"&&schTs.includes("integer")}function includesType(ts,t){return ts.includes(t)||
t==="integer"&&ts.includes("number")}function narrowSchemaTypes(it,withTypes){const ts=[];for(const t of it.dataTypes)includesType(withTypes,t)?ts.push(t):withTypes.
includes("integer")&&t==="number"&&ts.push("integer");it.dataTypes=ts}function strictTypesError(it,msg){const schemaPath=it.schemaEnv.baseId+it.errSchemaPath;msg+=
' at "'.concat(schemaPath,'" (strictTypes)'),(0,util_1.checkStrictMode)(it,msg,it.opts.strictTypes)}var KeywordCxt=class{constructor(it,def,keyword){if((0,keyword_1.
validateKeywordUsage)(it,def,keyword),this.gen=it.gen,this.allErrors=it.allErrors,this.keyword=keyword,this.data=it.data,this.schema=it.schema[keyword],this.$data=
def.$data&&it.opts.$data&&this.schema&&this.schema.$data,this.schemaValue=(0,util_1.schemaRefOrVal)(it,this.schema,keyword,this.$data),this.schemaType=def.schemaType,
this.parentSchema=it.schema,this.params={},this.it=it,this.def=def,this.$data)this.schemaCode=it.gen.const("vSchema",getData(this.$data,it));else if(this.schemaCode=
this.schemaValue,!(0,keyword_1.validSchemaType)(this.schema,def.schemaType,def.allowUndefined))throw new Error("".concat(keyword," value must be ").concat(JSON.
stringify(def.schemaType)));("code"in def?def.trackErrors:def.errors!==!1)&&(this.errsCount=it.gen.const("_errs",names_1.default.errors))}result(condition,successAction,failAction){
this.failResult((0,codegen_1.not)(condition),successAction,failAction)}failResult(condition,successAction,failAction){this.gen.if(condition),failAction?failAction():
this.error(),successAction?(this.gen.else(),successAction(),this.allErrors&&this.gen.endIf()):this.allErrors?this.gen.endIf():this.gen.else()}pass(condition,failAction){
this.failResult((0,codegen_1.not)(condition),void 0,failAction)}fail(condition){if(condition===void 0){this.error(),this.allErrors||this.gen.if(!1);return}this.
gen.if(condition),this.error(),this.allErrors?this.gen.endIf():this.gen.else()}fail$data(condition){if(!this.$data)return this.fail(condition);const{schemaCode}=this;
this.fail((0,codegen_1._)(_Xb||(_Xb=__template([""," !== undefined && (",")"])),schemaCode,(0,codegen_1.or)(this.invalid$data(),condition)))}error(append,errorParams,errorPaths){
if(errorParams){this.setParams(errorParams),this._error(append,errorPaths),this.setParams({});return}this._error(append,errorPaths)}_error(append,errorPaths){(append?
errors_1.reportExtraError:errors_1.reportError)(this,this.def.error,errorPaths)}$dataError(){(0,errors_1.reportError)(this,this.def.$dataError||errors_1.keyword$DataError)}reset(){
if(this.errsCount===void 0)throw new Error('add "trackErrors" to keyword definition');(0,errors_1.resetErrorsCount)(this.gen,this.errsCount)}ok(cond){this.allErrors||
this.gen.if(cond)}setParams(obj,assign){assign?Object.assign(this.params,obj):this.params=obj}block$data(valid,codeBlock,$dataValid=codegen_1.nil){this.gen.block(
()=>{this.check$data(valid,$dataValid),codeBlock()})}check$data(valid=codegen_1.nil,$dataValid=codegen_1.nil){if(!this.$data)return;const{gen,schemaCode,schemaType,
def}=this;gen.if((0,codegen_1.or)((0,codegen_1._)(_Yb||(_Yb=__template([""," === undefined"])),schemaCode),$dataValid)),valid!==codegen_1.nil&&gen.assign(valid,
!0),(schemaType.length||def.validateSchema)&&(gen.elseIf(this.invalid$data()),this.$dataError(),valid!==codegen_1.nil&&gen.assign(valid,!1)),gen.else()}invalid$data(){
const{gen,schemaCode,schemaType,def,it}=this;return(0,codegen_1.or)(wrong$DataType(),invalid$DataSchema());function wrong$DataType(){if(schemaType.length){if(!(schemaCode instanceof
codegen_1.Name))throw new Error("ajv implementation error");const st=Array.isArray(schemaType)?schemaType:[schemaType];return(0,codegen_1._)(_Zb||(_Zb=__template(
["",""])),(0,dataType_2.checkDataTypes)(st,schemaCode,it.opts.strictNumbers,dataType_2.DataType.Wrong))}return codegen_1.nil}function invalid$DataSchema(){if(def.
validateSchema){const validateSchemaRef=gen.scopeValue("validate$data",{ref:def.validateSchema});return(0,codegen_1._)(__b||(__b=__template(["!","(",")"])),validateSchemaRef,
schemaCode)}return codegen_1.nil}}subschema(appl,valid){const subschema=(0,subschema_1.getSubschema)(this.it,appl);(0,subschema_1.extendSubschemaData)(subschema,
this.it,appl),(0,subschema_1.extendSubschemaMode)(subschema,appl);const nextContext={...this.it,...subschema,items:void 0,props:void 0};return subschemaCode(nextContext,
valid),nextContext}mergeEvaluated(schemaCxt,toName){const{it,gen}=this;it.opts.unevaluated&&(it.props!==!0&&schemaCxt.props!==void 0&&(it.props=util_1.mergeEvaluated.
props(gen,schemaCxt.props,it.props,toName)),it.items!==!0&&schemaCxt.items!==void 0&&(it.items=util_1.mergeEvaluated.items(gen,schemaCxt.items,it.items,toName)))}mergeValidEvaluated(schemaCxt,valid){
const{it,gen}=this;if(it.opts.unevaluated&&(it.props!==!0||it.items!==!0))return gen.if(valid,()=>this.mergeEvaluated(schemaCxt,codegen_1.Name)),!0}};exports.KeywordCxt=
KeywordCxt;function keywordCode(it,keyword,def,ruleType){const cxt=new KeywordCxt(it,def,keyword);"code"in def?def.code(cxt,ruleType):cxt.$data&&def.validate?(0,keyword_1.
funcKeywordCode)(cxt,def):"macro"in def?(0,keyword_1.macroKeywordCode)(cxt,def):(def.compile||def.validate)&&(0,keyword_1.funcKeywordCode)(cxt,def)}const JSON_POINTER=/^\/(?:[^~]|~0|~1)*$/,
RELATIVE_JSON_POINTER=/^([0-9]+)(#|\/(?:[^~]|~0|~1)*)?$/;function getData($data,{dataLevel,dataNames,dataPathArr}){let jsonPointer,data;if($data==="")return names_1.
default.rootData;if($data[0]==="/"){if(!JSON_POINTER.test($data))throw new Error("Invalid JSON-pointer: ".concat($data));jsonPointer=$data,data=names_1.default.
rootData}else{const matches=RELATIVE_JSON_POINTER.exec($data);if(!matches)throw new Error("Invalid JSON-pointer: ".concat($data));const up=+matches[1];if(jsonPointer=
matches[2],jsonPointer==="#"){if(up>=dataLevel)throw new Error(errorMsg("property/index",up));return dataPathArr[dataLevel-up]}if(up>dataLevel)throw new Error(errorMsg(
"data",up));if(data=dataNames[dataLevel-up],!jsonPointer)return data}let expr=data;const segments=jsonPointer.split("/");for(const segment of segments)segment&&
(data=(0,codegen_1._)(_$b||(_$b=__template(["","",""])),data,(0,codegen_1.getProperty)((0,util_1.unescapeJsonPointer)(segment))),expr=(0,codegen_1._)(_ac||(_ac=
__template([""," && ",""])),expr,data));return expr;function errorMsg(pointerType,up){return"Cannot access ".concat(pointerType," ").concat(up," levels up, curr\
ent level is ").concat(dataLevel)}}exports.getData=getData})),require_validation_error=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",
{value:!0});var ValidationError=class extends Error{constructor(errors){super("validation failed"),this.errors=errors,this.ajv=this.validation=!0}};exports.default=
ValidationError})),require_ref_error=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const resolve_1=require_resolve();var MissingRefError=class extends Error{constructor(resolver,baseId,ref,msg){
super(msg||"can't resolve reference ".concat(ref," from id ").concat(baseId)),this.missingRef=(0,resolve_1.resolveUrl)(resolver,baseId,ref),this.missingSchema=(0,resolve_1.
normalizeId)((0,resolve_1.getFullPath)(resolver,this.missingRef))}};exports.default=MissingRefError})),require_compile=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(
exports,"__esModule",{value:!0}),exports.resolveSchema=exports.getCompilingSchema=exports.resolveRef=exports.compileSchema=exports.SchemaEnv=void 0;const codegen_1=require_codegen(),
validation_error_1=require_validation_error(),names_1=require_names(),resolve_1=require_resolve(),util_1=require_util(),validate_1=require_validate();var SchemaEnv=class{constructor(env){
var _a2;this.refs={},this.dynamicAnchors={};let schema;typeof env.schema=="object"&&(schema=env.schema),this.schema=env.schema,this.schemaId=env.schemaId,this.root=
env.root||this,this.baseId=(_a2=env.baseId)!==null&&_a2!==void 0?_a2:(0,resolve_1.normalizeId)(schema?.[env.schemaId||"$id"]),this.schemaPath=env.schemaPath,this.
localRefs=env.localRefs,this.meta=env.meta,this.$async=schema?.$async,this.refs={}}};exports.SchemaEnv=SchemaEnv;function compileSchema(sch){const _sch=getCompilingSchema.
call(this,sch);if(_sch)return _sch;const rootId=(0,resolve_1.getFullPath)(this.opts.uriResolver,sch.root.baseId),{es5,lines}=this.opts.code,{ownProperties}=this.
opts,gen=new codegen_1.CodeGen(this.scope,{es5,lines,ownProperties});let _ValidationError;sch.$async&&(_ValidationError=gen.scopeValue("Error",{ref:validation_error_1.
default,code:(0,codegen_1._)(_bc||(_bc=__template(['require("ajv/dist/runtime/validation_error").default'])))}));const validateName=gen.scopeName("validate");sch.
validateName=validateName;const schemaCxt={gen,allErrors:this.opts.allErrors,data:names_1.default.data,parentData:names_1.default.parentData,parentDataProperty:names_1.
default.parentDataProperty,dataNames:[names_1.default.data],dataPathArr:[codegen_1.nil],dataLevel:0,dataTypes:[],definedProperties:new Set,topSchemaRef:gen.scopeValue(
"schema",this.opts.code.source===!0?{ref:sch.schema,code:(0,codegen_1.stringify)(sch.schema)}:{ref:sch.schema}),validateName,ValidationError:_ValidationError,schema:sch.
schema,schemaEnv:sch,rootId,baseId:sch.baseId||rootId,schemaPath:codegen_1.nil,errSchemaPath:sch.schemaPath||(this.opts.jtd?"":"#"),errorPath:(0,codegen_1._)(_cc||
(_cc=__template(['""']))),opts:this.opts,self:this};let sourceCode;try{this._compilations.add(sch),(0,validate_1.validateFunctionCode)(schemaCxt),gen.optimize(this.
opts.code.optimize);const validateCode=gen.toString();sourceCode="".concat(gen.scopeRefs(names_1.default.scope),"return ").concat(validateCode),this.opts.code.process&&
(sourceCode=this.opts.code.process(sourceCode,sch));const validate=new Function("".concat(names_1.default.self),"".concat(names_1.default.scope),sourceCode)(this,
this.scope.get());if(this.scope.value(validateName,{ref:validate}),validate.errors=null,validate.schema=sch.schema,validate.schemaEnv=sch,sch.$async&&(validate.
$async=!0),this.opts.code.source===!0&&(validate.source={validateName,validateCode,scopeValues:gen._values}),this.opts.unevaluated){const{props,items}=schemaCxt;
validate.evaluated={props:props instanceof codegen_1.Name?void 0:props,items:items instanceof codegen_1.Name?void 0:items,dynamicProps:props instanceof codegen_1.
Name,dynamicItems:items instanceof codegen_1.Name},validate.source&&(validate.source.evaluated=(0,codegen_1.stringify)(validate.evaluated))}return sch.validate=
validate,sch}catch(e){throw delete sch.validate,delete sch.validateName,sourceCode&&this.logger.error("Error compiling schema, function code:",sourceCode),e}finally{
this._compilations.delete(sch)}}exports.compileSchema=compileSchema;function resolveRef(root,baseId,ref){var _a2;ref=(0,resolve_1.resolveUrl)(this.opts.uriResolver,
baseId,ref);const schOrFunc=root.refs[ref];if(schOrFunc)return schOrFunc;let _sch=resolve.call(this,root,ref);if(_sch===void 0){const schema=(_a2=root.localRefs)===
null||_a2===void 0?void 0:_a2[ref],{schemaId}=this.opts;schema&&(_sch=new SchemaEnv({schema,schemaId,root,baseId}))}if(_sch!==void 0)return root.refs[ref]=inlineOrCompile.
call(this,_sch)}exports.resolveRef=resolveRef;function inlineOrCompile(sch){return(0,resolve_1.inlineRef)(sch.schema,this.opts.inlineRefs)?sch.schema:sch.validate?
sch:compileSchema.call(this,sch)}function getCompilingSchema(schEnv){for(const sch of this._compilations)if(sameSchemaEnv(sch,schEnv))return sch}exports.getCompilingSchema=
getCompilingSchema;function sameSchemaEnv(s1,s2){return s1.schema===s2.schema&&s1.root===s2.root&&s1.baseId===s2.baseId}function resolve(root,ref){let sch;for(;typeof(sch=
this.refs[ref])=="string";)ref=sch;return sch||this.schemas[ref]||resolveSchema.call(this,root,ref)}function resolveSchema(root,ref){const p=this.opts.uriResolver.
parse(ref),refPath=(0,resolve_1._getFullPath)(this.opts.uriResolver,p);let baseId=(0,resolve_1.getFullPath)(this.opts.uriResolver,root.baseId,void 0);if(Object.
keys(root.schema).length>0&&refPath===baseId)return getJsonPointer.call(this,p,root);const id2=(0,resolve_1.normalizeId)(refPath),schOrRef=this.refs[id2]||this.
schemas[id2];if(typeof schOrRef=="string"){const sch=resolveSchema.call(this,root,schOrRef);return typeof sch?.schema!="object"?void 0:getJsonPointer.call(this,
p,sch)}if(typeof schOrRef?.schema=="object"){if(schOrRef.validate||compileSchema.call(this,schOrRef),id2===(0,resolve_1.normalizeId)(ref)){const{schema}=schOrRef,
{schemaId}=this.opts,schId=schema[schemaId];return schId&&(baseId=(0,resolve_1.resolveUrl)(this.opts.uriResolver,baseId,schId)),new SchemaEnv({schema,schemaId,root,
baseId})}return getJsonPointer.call(this,p,schOrRef)}}exports.resolveSchema=resolveSchema;const PREVENT_SCOPE_CHANGE=new Set(["properties","patternProperties","\
enum","dependencies","definitions"]);function getJsonPointer(parsedRef,{baseId,schema,root}){var _a2;if(((_a2=parsedRef.fragment)===null||_a2===void 0?void 0:_a2[0])!==
"/")return;for(const part of parsedRef.fragment.slice(1).split("/")){if(typeof schema=="boolean")return;const partSchema=schema[(0,util_1.unescapeFragment)(part)];
if(partSchema===void 0)return;schema=partSchema;const schId=typeof schema=="object"&&schema[this.opts.schemaId];!PREVENT_SCOPE_CHANGE.has(part)&&schId&&(baseId=
(0,resolve_1.resolveUrl)(this.opts.uriResolver,baseId,schId))}let env;if(typeof schema!="boolean"&&schema.$ref&&!(0,util_1.schemaHasRulesButRef)(schema,this.RULES)){
const $ref=(0,resolve_1.resolveUrl)(this.opts.uriResolver,baseId,schema.$ref);env=resolveSchema.call(this,root,$ref)}const{schemaId}=this.opts;if(env=env||new SchemaEnv(
{schema,schemaId,root,baseId}),env.schema!==env.root.schema)return env}})),require_data=(0,chunk_B737_N5l.t)(((exports,module)=>{module.exports={$id:"https://ra\
w.githubusercontent.com/ajv-validator/ajv/master/lib/refs/data.json#",description:"Meta-schema for $data reference (JSON AnySchema extension proposal)",type:"ob\
ject",required:["$data"],properties:{$data:{type:"string",anyOf:[{format:"relative-json-pointer"},{format:"json-pointer"}]}},additionalProperties:!1}})),require_utils=(0,chunk_B737_N5l.
t)(((exports,module)=>{const isUUID=RegExp.prototype.test.bind(/^[\da-f]{8}-[\da-f]{4}-[\da-f]{4}-[\da-f]{4}-[\da-f]{12}$/iu),isIPv4=RegExp.prototype.test.bind(
/^(?:(?:25[0-5]|2[0-4]\d|1\d{2}|[1-9]\d|\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d{2}|[1-9]\d|\d)$/u),isPort=RegExp.prototype.test.bind(/^\d*$/u),isHexPair=RegExp.prototype.
test.bind(/^[\da-f]{2}$/iu),isUnreserved=RegExp.prototype.test.bind(/^[\da-z\-._~]$/iu),isPathCharacter=RegExp.prototype.test.bind(/^[A-Za-z0-9\-._~!$&'()*+,;=:@/]$/u),
isQueryFragmentCharacter=RegExp.prototype.test.bind(/^[A-Za-z0-9\-._~!$&'()*+,;=:@/?]$/u),isUserinfoCharacter=RegExp.prototype.test.bind(/^[A-Za-z0-9\-._~!$&'()*+,;=:]$/u),
BYTE_HEX=new Array(256);{const HEX_DIGITS="0123456789ABCDEF";for(let i=0;i<256;i++)BYTE_HEX[i]="%"+HEX_DIGITS[i>>4]+HEX_DIGITS[i&15]}function percentEncodeNonAscii(cp){
return cp<2048?BYTE_HEX[192|cp>>6]+BYTE_HEX[128|cp&63]:cp<65536?BYTE_HEX[224|cp>>12]+BYTE_HEX[128|cp>>6&63]+BYTE_HEX[128|cp&63]:BYTE_HEX[240|cp>>18]+BYTE_HEX[128|
cp>>12&63]+BYTE_HEX[128|cp>>6&63]+BYTE_HEX[128|cp&63]}function stringArrayToHexStripped(input){let acc="",code=0,i=0;for(i=0;i<input.length;i++)if(code=input[i].
charCodeAt(0),code!==48){if(!(code>=48&&code<=57||code>=65&&code<=70||code>=97&&code<=102))return"";acc+=input[i];break}for(i+=1;i<input.length;i++){if(code=input[i].
charCodeAt(0),!(code>=48&&code<=57||code>=65&&code<=70||code>=97&&code<=102))return"";acc+=input[i]}return acc}const isHextet=RegExp.prototype.test.bind(/^[\dA-Fa-f]{1,4}$/),
isIPvFuture=RegExp.prototype.test.bind(/^[vV][\dA-Fa-f]+\.[A-Za-z\d\-._~!$&'()*+,;=:]+$/),isZoneCharacter=RegExp.prototype.test.bind(/^[A-Za-z\d\-._~]$/),nonSimpleDomain=RegExp.
prototype.test.bind(/[^!"$&'()*+,\-.;=_`a-z{}~]/u);function isZoneIdentifier(zone){if(zone.length===0)return!1;for(let i=0;i<zone.length;i++)if(!isZoneCharacter(
zone[i])){if(zone[i]==="%"&&i+2<zone.length&&isHexPair(zone.slice(i+1,i+3))){i+=2;continue}return!1}return!0}function compressIPv6ZeroRun(hextets){let bestStart=-1,
bestLength=0,runStart=-1,runLength=0;for(let i=0;i<hextets.length;i++)hextets[i]==="0"?(runStart===-1&&(runStart=i),runLength++,runLength>bestLength&&(bestLength=
runLength,bestStart=runStart)):(runStart=-1,runLength=0);if(bestLength<2)return hextets.join(":");const head=hextets.slice(0,bestStart).join(":"),tail=hextets.slice(
bestStart+bestLength).join(":");return head+"::"+tail}function normalizeIPv6Address(input){const compression=input.indexOf("::");if(compression!==-1&&input.indexOf(
"::",compression+1)!==-1)return;const left=compression===-1?input.split(":"):input.slice(0,compression).split(":"),right=compression===-1?[]:input.slice(compression+
2).split(":");compression!==-1&&(left.length===1&&left[0]===""&&(left.length=0),right.length===1&&right[0]===""&&(right.length=0));const parts=left.concat(right);
let hextetCount=0;for(let i=0;i<parts.length;i++){const part=parts[i];if(part==="")return;if(part.indexOf(".")!==-1){if(i!==parts.length-1||compression!==-1&&right.
length===0||!isIPv4(part))return;hextetCount+=2;continue}if(!isHextet(part))return;parts[i]=parseInt(part,16).toString(16),hextetCount++}if(compression===-1)return hextetCount!==
8?void 0:compressIPv6ZeroRun(parts);if(hextetCount>=8)return;const expanded=parts.slice(0,left.length);for(let i=hextetCount;i<8;i++)expanded.push("0");for(let i=left.
length;i<parts.length;i++)expanded.push(parts[i]);return compressIPv6ZeroRun(expanded)}function normalizeIPv6(host){const bracketed=host[0]==="["&&host[host.length-
1]==="]";if((host[0]==="["||host[host.length-1]==="]")&&!bracketed)return{host,isIPV6:!1,error:!0};let input=bracketed?host.slice(1,-1):host;if(bracketed&&isIPvFuture(
input))return input=input.toLowerCase(),{host:"[".concat(input,"]"),escapedHost:input,isIPV6:!1,isIPVFuture:!0};if(findToken(input,":")<2)return{host,isIPV6:!1,
error:bracketed};let zoneIdentifier="";const zoneSeparator=input.indexOf("%");if(zoneSeparator!==-1){const separatorLength=input.slice(zoneSeparator,zoneSeparator+
3).toLowerCase()==="%25"?3:1;if(zoneIdentifier=input.slice(zoneSeparator+separatorLength),!isZoneIdentifier(zoneIdentifier))return{host,isIPV6:!1,error:!0};input=
input.slice(0,zoneSeparator)}const address=normalizeIPv6Address(input);return address===void 0?{host,isIPV6:!1,error:!0}:{host:address+(zoneIdentifier?"%"+zoneIdentifier:
""),escapedHost:address+(zoneIdentifier?"%25"+zoneIdentifier:""),isIPV6:!0}}function findToken(str,token){let ind=0;for(let i=0;i<str.length;i++)str[i]===token&&
ind++;return ind}function removeDotSegments(path){let input=path;const output=[];let nextSlash=-1,len=0;for(;len=input.length;){if(len===1){if(input===".")break;
if(input==="/"){output.push("/");break}else{output.push(input);break}}else if(len===2){if(input[0]==="."){if(input[1]===".")break;if(input[1]==="/"){input=input.
slice(2);continue}}else if(input[0]==="/"&&(input[1]==="."||input[1]==="/")){output.push("/");break}}else if(len===3&&input==="/.."){output.length!==0&&output.pop(),
output.push("/");break}if(input[0]==="."){if(input[1]==="."){if(input[2]==="/"){input=input.slice(3);continue}}else if(input[1]==="/"){input=input.slice(2);continue}}else if(input[0]===
"/"&&input[1]==="."){if(input[2]==="/"){input=input.slice(2);continue}else if(input[2]==="."&&input[3]==="/"){input=input.slice(3),output.length!==0&&output.pop();
continue}}if((nextSlash=input.indexOf("/",1))===-1){output.push(input);break}else output.push(input.slice(0,nextSlash)),input=input.slice(nextSlash)}return output.
join("")}function removeDotSegmentsRelative(path){if(path===""||path[0]==="/")return removeDotSegments(path);const segments=path.split("/"),last=segments.length-
1,output=[];let trailingDirectory=!1;for(let i=0;i<=last;i++){const segment=segments[i];segment==="."||segment===".."?(segment===".."&&(output.length!==0&&output[output.
length-1]!==".."?output.pop():output.push("..")),trailingDirectory=i===last):output.push(segment)}return trailingDirectory&&output[output.length-1]!==".."&&output.
push(""),(output.length===0||output[0]===""||output[0].includes(":"))&&output.unshift("."),output.join("/")}const HOST_DELIMS={"@":"%40","/":"%2F","?":"%3F","#":"\
%23",":":"%3A"},HOST_DELIM_RE=/[@/?#:]/g,HOST_DELIM_NO_COLON_RE=/[@/?#]/g;function reescapeHostDelimiters(host,isIP){const re=isIP?HOST_DELIM_NO_COLON_RE:HOST_DELIM_RE;
return re.lastIndex=0,host.replace(re,ch=>HOST_DELIMS[ch])}function normalizePercentEncoding(input,decodeUnreserved=!1){if(input.indexOf("%")===-1)return input;
let output="";for(let i=0;i<input.length;i++){if(input[i]==="%"&&i+2<input.length){const hex=input.slice(i+1,i+3);if(isHexPair(hex)){const normalizedHex=hex.toUpperCase(),
decoded=String.fromCharCode(parseInt(normalizedHex,16));decodeUnreserved&&isUnreserved(decoded)?output+=decoded:output+="%"+normalizedHex,i+=2;continue}}output+=
input[i]}return output}function normalizePathEncoding(input){let output="";for(let i=0;i<input.length;i++){const ch=input[i];if(ch==="%"&&i+2<input.length){const hex=input.
slice(i+1,i+3);if(isHexPair(hex)){const normalizedHex=hex.toUpperCase(),decoded=String.fromCharCode(parseInt(normalizedHex,16));decoded!=="."&&isUnreserved(decoded)?
output+=decoded:output+="%"+normalizedHex,i+=2;continue}}if(isPathCharacter(ch))output+=ch;else{const code=input.charCodeAt(i);if(code<128)output+=isEscapeSafe(
code)?ch:BYTE_HEX[code];else if(code<55296||code>57343)output+=percentEncodeNonAscii(code);else if(code<=56319&&i+1<input.length){const low=input.charCodeAt(i+1);
low>=56320&&low<=57343?(output+=percentEncodeNonAscii(65536+(code-55296<<10)+(low-56320)),i++):output+=percentEncodeNonAscii(65533)}else output+=percentEncodeNonAscii(
65533)}}return output}function serializePathEncoding(input,pathNoScheme=!1){let output="",firstSegment=pathNoScheme&&input[0]!=="/";for(let i=0;i<input.length;i++){
const ch=input[i];if(ch==="%"&&i+2<input.length){const hex=input.slice(i+1,i+3);if(isHexPair(hex)){output+="%"+hex.toUpperCase(),i+=2;continue}}if(ch==="/"&&(firstSegment=
!1),isPathCharacter(ch)&&(ch!==":"||!firstSegment))output+=ch;else{const code=input.charCodeAt(i);if(code<128)output+=BYTE_HEX[code];else if(code<55296||code>57343)
output+=percentEncodeNonAscii(code);else if(code<=56319&&i+1<input.length){const low=input.charCodeAt(i+1);low>=56320&&low<=57343?(output+=percentEncodeNonAscii(
65536+(code-55296<<10)+(low-56320)),i++):output+=percentEncodeNonAscii(65533)}else output+=percentEncodeNonAscii(65533)}}return output}function encodeComponent(input,isAllowed){
let output="";for(let i=0;i<input.length;i++){const ch=input[i];if(ch==="%"&&i+2<input.length){const hex=input.slice(i+1,i+3);if(isHexPair(hex)){output+="%"+hex.
toUpperCase(),i+=2;continue}}if(isAllowed(ch))output+=ch;else{const code=input.charCodeAt(i);if(code<128)output+=BYTE_HEX[code];else if(code<55296||code>57343)output+=
percentEncodeNonAscii(code);else if(code<=56319&&i+1<input.length){const low=input.charCodeAt(i+1);low>=56320&&low<=57343?(output+=percentEncodeNonAscii(65536+(code-
55296<<10)+(low-56320)),i++):output+=percentEncodeNonAscii(65533)}else output+=percentEncodeNonAscii(65533)}}return output}function encodeUserinfo(input){return encodeComponent(
input,isUserinfoCharacter)}function encodeQuery(input){return encodeComponent(input,isQueryFragmentCharacter)}function encodeFragment(input){return encodeComponent(
input,isQueryFragmentCharacter)}function isEscapeSafe(cp){return cp>=48&&cp<=57||cp>=65&&cp<=90||cp>=97&&cp<=122||cp===42||cp===43||cp===45||cp===46||cp===47||cp===
64||cp===95}function normalizeQueryFragmentEncoding(input){let output="";for(let i=0;i<input.length;i++){const ch=input[i];if(ch==="%"&&i+2<input.length){const hex=input.
slice(i+1,i+3);if(isHexPair(hex)){const normalizedHex=hex.toUpperCase(),decoded=String.fromCharCode(parseInt(normalizedHex,16));isUnreserved(decoded)?output+=decoded:
output+="%"+normalizedHex,i+=2;continue}}if(isQueryFragmentCharacter(ch))output+=ch;else{const code=input.charCodeAt(i);if(code<128)output+=isEscapeSafe(code)?ch:
BYTE_HEX[code];else if(code<55296||code>57343)output+=percentEncodeNonAscii(code);else if(code<=56319&&i+1<input.length){const low=input.charCodeAt(i+1);low>=56320&&
low<=57343?(output+=percentEncodeNonAscii(65536+(code-55296<<10)+(low-56320)),i++):output+=percentEncodeNonAscii(65533)}else output+=percentEncodeNonAscii(65533)}}
return output}function escapePreservingEscapes(input){let output="";for(let i=0;i<input.length;i++){if(input[i]==="%"&&i+2<input.length){const hex=input.slice(i+
1,i+3);if(isHexPair(hex)){output+="%"+hex.toUpperCase(),i+=2;continue}}output+=escape(input[i])}return output}function recomposeAuthority(component){const uriTokens=[];
if(component.userinfo!==void 0&&(uriTokens.push(encodeUserinfo(component.userinfo)),uriTokens.push("@")),component.host!==void 0){let host=component.host;if(!isIPv4(
host)){let ipV6res=normalizeIPv6(host);ipV6res.isIPV6!==!0&&ipV6res.isIPVFuture!==!0&&(host=normalizePercentEncoding(host,!0),ipV6res=normalizeIPv6(host)),ipV6res.
isIPV6===!0||ipV6res.isIPVFuture===!0?host="[".concat(ipV6res.escapedHost,"]"):host=reescapeHostDelimiters(host,!1)}uriTokens.push(host)}if(typeof component.port==
"number"||typeof component.port=="string"){const port=String(component.port);if(!isPort(port))throw new TypeError("URI port is malformed.");uriTokens.push(":"),
uriTokens.push(port)}return uriTokens.length?uriTokens.join(""):void 0}module.exports={nonSimpleDomain,recomposeAuthority,reescapeHostDelimiters,normalizePercentEncoding,
normalizePathEncoding,serializePathEncoding,normalizeQueryFragmentEncoding,encodeUserinfo,encodeQuery,encodeFragment,escapePreservingEscapes,removeDotSegments,removeDotSegmentsRelative,
isIPv4,isUUID,normalizeIPv6,stringArrayToHexStripped}})),require_schemes=(0,chunk_B737_N5l.t)(((exports,module)=>{const{isUUID}=require_utils(),URN_REG=/^([\da-z][\d\-a-z]{0,31}):((?:[\w!$'()*+,\-./:;=@]|%[\da-f]{2})+)$/iu,
supportedSchemeNames=["http","https","ws","wss","urn","urn:uuid"];function isValidSchemeName(name){return supportedSchemeNames.indexOf(name)!==-1}function wsIsSecure(wsComponent){
return wsComponent.secure===!0?!0:wsComponent.secure===!1?!1:wsComponent.scheme?wsComponent.scheme.length===3&&(wsComponent.scheme[0]==="w"||wsComponent.scheme[0]===
"W")&&(wsComponent.scheme[1]==="s"||wsComponent.scheme[1]==="S")&&(wsComponent.scheme[2]==="s"||wsComponent.scheme[2]==="S"):!1}function httpParse(component){return component.
host||(component.error=component.error||"HTTP URIs must have a host."),component}function httpSerialize(component){const secure=String(component.scheme).toLowerCase()===
"https";return(component.port===(secure?443:80)||component.port==="")&&(component.port=void 0),component.path||(component.path="/"),component}function wsParse(wsComponent){
return wsComponent.secure=wsIsSecure(wsComponent),wsComponent.resourceName=(wsComponent.path||"/")+(wsComponent.query?"?"+wsComponent.query:""),wsComponent.path=
void 0,wsComponent.query=void 0,wsComponent}function wsSerialize(wsComponent){if((wsComponent.port===(wsIsSecure(wsComponent)?443:80)||wsComponent.port==="")&&(wsComponent.
port=void 0),typeof wsComponent.secure=="boolean"&&(wsComponent.scheme=wsComponent.secure?"wss":"ws",wsComponent.secure=void 0),wsComponent.resourceName){const queryIndex=wsComponent.
resourceName.indexOf("?"),path=queryIndex===-1?wsComponent.resourceName:wsComponent.resourceName.slice(0,queryIndex);wsComponent.path=path&&path!=="/"?path:void 0,
wsComponent.query=queryIndex===-1?void 0:wsComponent.resourceName.slice(queryIndex+1),wsComponent.resourceName=void 0}return wsComponent.fragment=void 0,wsComponent}
function urnParse(urnComponent,options){if(!urnComponent.path)return urnComponent.error="URN can not be parsed",urnComponent;const matches=urnComponent.path.match(
URN_REG);if(matches&&matches[0]===urnComponent.path){const scheme=options.scheme||urnComponent.scheme||"urn";urnComponent.nid=matches[1].toLowerCase(),urnComponent.
nss=matches[2];const schemeHandler=getSchemeHandler("".concat(scheme,":").concat(options.nid||urnComponent.nid));urnComponent.path=void 0,schemeHandler&&(urnComponent=
schemeHandler.parse(urnComponent,options))}else urnComponent.error=urnComponent.error||"URN can not be parsed.";return urnComponent}function urnSerialize(urnComponent,options){
if(urnComponent.nid===void 0)throw new Error("URN without nid cannot be serialized");const scheme=options.scheme||urnComponent.scheme||"urn",nid=urnComponent.nid.
toLowerCase(),schemeHandler=getSchemeHandler("".concat(scheme,":").concat(options.nid||nid));schemeHandler&&(urnComponent=schemeHandler.serialize(urnComponent,options));
const uriComponent=urnComponent,nss=urnComponent.nss;return uriComponent.path="".concat(nid||options.nid,":").concat(nss),options.skipEscape=!0,uriComponent}function urnuuidParse(urnComponent,options){
const uuidComponent=urnComponent;return uuidComponent.uuid=uuidComponent.nss,uuidComponent.nss=void 0,!options.tolerant&&(!uuidComponent.uuid||!isUUID(uuidComponent.
uuid))&&(uuidComponent.error=uuidComponent.error||"UUID is not valid."),uuidComponent}function urnuuidSerialize(uuidComponent){const urnComponent=uuidComponent;
return urnComponent.nss=(uuidComponent.uuid||"").toLowerCase(),urnComponent}const http={scheme:"http",domainHost:!0,parse:httpParse,serialize:httpSerialize},https={
scheme:"https",domainHost:http.domainHost,parse:httpParse,serialize:httpSerialize},ws={scheme:"ws",domainHost:!0,parse:wsParse,serialize:wsSerialize},wss={scheme:"\
wss",domainHost:ws.domainHost,parse:ws.parse,serialize:ws.serialize},SCHEMES={http,https,ws,wss,urn:{scheme:"urn",parse:urnParse,serialize:urnSerialize,skipNormalize:!0},
"urn:uuid":{scheme:"urn:uuid",parse:urnuuidParse,serialize:urnuuidSerialize,skipNormalize:!0}};Object.setPrototypeOf(SCHEMES,null);function getSchemeHandler(scheme){
return scheme&&(SCHEMES[scheme]||SCHEMES[scheme.toLowerCase()])||void 0}module.exports={wsIsSecure,SCHEMES,isValidSchemeName,getSchemeHandler}})),require_fast_uri=(0,chunk_B737_N5l.
t)(((exports,module)=>{const{normalizeIPv6,removeDotSegments,removeDotSegmentsRelative,recomposeAuthority,normalizePercentEncoding,normalizePathEncoding,serializePathEncoding,
normalizeQueryFragmentEncoding,encodeQuery,encodeFragment,reescapeHostDelimiters,isIPv4,nonSimpleDomain}=require_utils(),{SCHEMES,getSchemeHandler}=require_schemes(),
VALID_SCHEME=/^[A-Za-z][A-Za-z0-9+.-]*$/u,MALFORMED_SCHEME_ERROR="URI scheme is malformed.",MALFORMED_HOST_ERROR="URI host is malformed.",FORBIDDEN_DOMAIN_HOST_CHARACTER=/[\0-\x20"#/:<>?@[\\\]^`{|}\x7F]/u;
function validateScheme(scheme){const stringScheme=String(scheme);if(!VALID_SCHEME.test(stringScheme))throw new TypeError(MALFORMED_SCHEME_ERROR);return stringScheme}
function normalize(uri,options){return typeof uri=="string"?uri=normalizeString(uri,options):typeof uri=="object"&&(uri=parse(serialize(uri,options),options)),uri}
function resolve(baseURI,relativeURI,options){const schemelessOptions=options?Object.assign({scheme:"null"},options):{scheme:"null"},{parsed:baseParsed,malformedAuthorityOrPort:baseMalformed,
malformedPercentEncoding:baseMalformedPercentEncoding,malformedSchemeSpecific:baseMalformedSchemeSpecific,malformedHost:baseMalformedHost,malformedScheme:baseMalformedScheme}=parseWithStatus(
baseURI,schemelessOptions),{parsed:relativeParsed,malformedAuthorityOrPort:relativeMalformed,malformedPercentEncoding:relativeMalformedPercentEncoding,malformedSchemeSpecific:relativeMalformedSchemeSpecific,
malformedHost:relativeMalformedHost,malformedScheme:relativeMalformedScheme}=parseWithStatus(relativeURI,schemelessOptions);if(baseMalformed||relativeMalformed||
baseMalformedPercentEncoding||relativeMalformedPercentEncoding||baseMalformedSchemeSpecific||relativeMalformedSchemeSpecific||baseMalformedHost||relativeMalformedHost||
baseMalformedScheme||relativeMalformedScheme)throw new Error(baseParsed.error||relativeParsed.error||"URI is malformed.");const resolved=resolveComponent(baseParsed,
relativeParsed,schemelessOptions,!0),resolvedSchemeHandler=getSchemeHandler(options&&options.scheme||resolved.scheme),resolvedHost=resolved.host,resolvedHostIsIP=resolvedHost!==
void 0&&resolvedHost!==""&&(isIPv4(resolvedHost)||normalizeIPv6(resolvedHost).isIPV6);if(hasForbiddenDomainHost(resolved,options||{},resolvedSchemeHandler,resolvedHostIsIP))
throw new Error(MALFORMED_HOST_ERROR);canonicalizeHost(resolved,options||{},resolvedSchemeHandler,resolvedHostIsIP);const encodedASCIIHost=resolvedHost&&resolvedHost.
indexOf("%")!==-1&&!/\P{ASCII}/u.test(resolvedHost);if(resolved.error&&!encodedASCIIHost)throw new Error(resolved.error);return schemelessOptions.skipEscape=!0,
serialize(resolved,schemelessOptions)}function resolveComponent(base,relative,options,skipNormalization){const target={};if(skipNormalization||(base=parse(serialize(
base,options),options),relative=parse(serialize(relative,options),options)),options=options||{},!options.tolerant&&relative.scheme)target.scheme=relative.scheme,
target.userinfo=relative.userinfo,target.host=relative.host,target.port=relative.port,target.path=removeDotSegments(relative.path||""),target.query=relative.query;else{
if(relative.userinfo!==void 0||relative.host!==void 0||relative.port!==void 0)target.userinfo=relative.userinfo,target.host=relative.host,target.port=relative.port,
target.path=removeDotSegments(relative.path||""),target.query=relative.query;else{if(!relative.path)target.path=base.path,relative.query!==void 0?target.query=relative.
query:target.query=base.query;else{if(relative.path[0]==="/")target.path=removeDotSegments(relative.path);else{const baseHasAuthority=base.userinfo!==void 0||base.
host!==void 0||base.port!==void 0;baseHasAuthority&&!base.path?target.path="/"+relative.path:base.path?target.path=base.path.slice(0,base.path.lastIndexOf("/")+
1)+relative.path:target.path=relative.path,target.path=base.scheme===void 0&&!baseHasAuthority&&target.path[0]!=="/"?removeDotSegmentsRelative(target.path):removeDotSegments(
target.path)}target.query=relative.query}target.userinfo=base.userinfo,target.host=base.host,target.port=base.port}target.scheme=base.scheme}return target.fragment=
relative.fragment,target}function equal(uriA,uriB,options){const normalizedA=normalizeComparableURI(uriA,options),normalizedB=normalizeComparableURI(uriB,options);
return normalizedA!==void 0&&normalizedB!==void 0&&normalizedA===normalizedB}function serialize(cmpts,opts){const component={host:cmpts.host,scheme:cmpts.scheme,
userinfo:cmpts.userinfo,port:cmpts.port,path:cmpts.path,query:cmpts.query,nid:cmpts.nid,nss:cmpts.nss,uuid:cmpts.uuid,fragment:cmpts.fragment,reference:cmpts.reference,
resourceName:cmpts.resourceName,secure:cmpts.secure,error:""},options=Object.assign({},opts),uriTokens=[];component.scheme&&(component.scheme=validateScheme(component.
scheme));const schemeHandler=getSchemeHandler(options.scheme||component.scheme);schemeHandler&&schemeHandler.serialize&&schemeHandler.serialize(component,options);
const hasAuthority=component.userinfo!==void 0||component.host!==void 0||component.port!==void 0,schemelessReference=(component.scheme===void 0||options.reference===
"suffix")&&!hasAuthority,pathNoScheme=!options.skipEscape&&schemelessReference;component.path!==void 0&&(options.skipEscape?component.path=normalizePercentEncoding(
component.path):component.path=serializePathEncoding(component.path,pathNoScheme)),options.reference!=="suffix"&&component.scheme&&(component.scheme=validateScheme(
component.scheme),uriTokens.push(component.scheme,":"));const authority=recomposeAuthority(component);if(authority!==void 0&&(options.reference!=="suffix"&&uriTokens.
push("//"),uriTokens.push(authority),component.path&&component.path[0]!=="/"&&uriTokens.push("/")),component.path!==void 0){let s=component.path;!options.absolutePath&&
(!schemeHandler||!schemeHandler.absolutePath)&&(s=schemelessReference&&s[0]!=="/"?removeDotSegmentsRelative(s):removeDotSegments(s)),schemelessReference&&(s=serializePathEncoding(
s,!0)),authority===void 0&&s[0]==="/"&&s[1]==="/"&&(s="/%2F"+s.slice(2)),uriTokens.push(s)}return component.query!==void 0&&uriTokens.push("?",encodeQuery(component.
query)),component.fragment!==void 0&&uriTokens.push("#",encodeFragment(component.fragment)),uriTokens.join("")}const URI_PARSE=/^(?:([^#/:?]+):)?(?:\/\/((?:([^#/?@]*)@)?(\[[^#/?\]]+\]|[^#/:?]*)(?::(\d*))?))?([^#?]*)(?:\?([^#]*))?(?:#((?:.|[\n\r])*))?/u,
AUTHORITY_PREFIX=/^(?:[^#/:?]+:)?\/\/([^/?#]*)/,AUTHORITY_INTRODUCER_REGION=/^(?:[^#/:?]+:)?([/\\\t\n\r]*)/;function getParseError(parsed,matches){if(matches[2]!==
void 0&&parsed.path&&parsed.path[0]!=="/")return'URI path must start with "/" when authority is present.';if(typeof parsed.port=="number"&&(parsed.port<0||parsed.
port>65535))return"URI port is malformed."}function hasMalformedPercentEncoding(component){if(component===void 0)return!1;let percent=component.indexOf("%");for(;percent!==
-1;){if(percent+2>=component.length||!/^[\da-f]{2}$/iu.test(component.slice(percent+1,percent+3)))return!0;percent=component.indexOf("%",percent+3)}return!1}function isIPLiteral(host){
return host[0]==="["&&host[host.length-1]==="]"}function hasMalformedComponentPercentEncoding(matches){const host=matches[4];return hasMalformedPercentEncoding(
matches[3])||host!==void 0&&!isIPLiteral(host)&&hasMalformedPercentEncoding(host)||hasMalformedPercentEncoding(matches[6])||hasMalformedPercentEncoding(matches[7])||
hasMalformedPercentEncoding(matches[8])}function canonicalizeHost(parsed,options,schemeHandler,isIP){if(hasForbiddenDomainHost(parsed,options,schemeHandler,isIP))
return parsed.error=parsed.error||MALFORMED_HOST_ERROR,!0;if(!options.unicodeSupport&&(!schemeHandler||!schemeHandler.unicodeSupport)&&parsed.host&&!isIPLiteral(
parsed.host)&&(options.domainHost||schemeHandler&&schemeHandler.domainHost)&&isIP===!1&&nonSimpleDomain(parsed.host)){let url;try{url=new URL("http://"+parsed.host)}catch(e){
return parsed.error=parsed.error||"Host's domain name can not be converted to ASCII: "+e,!0}if(!isHostOnlyURL(url))return parsed.error=parsed.error||MALFORMED_HOST_ERROR,
!0;parsed.host=url.hostname}return!1}function hasForbiddenDomainHost(parsed,options,schemeHandler,isIP){return!!(parsed.host&&isIP===!1&&!isIPLiteral(parsed.host)&&
(options.domainHost||schemeHandler&&schemeHandler.domainHost)&&FORBIDDEN_DOMAIN_HOST_CHARACTER.test(parsed.host))}function isHostOnlyURL(url){return url.username===
""&&url.password===""&&url.port===""&&url.pathname==="/"&&url.search===""&&url.hash===""&&url.hostname!==""}function parseWithStatus(uri,opts){const options=Object.
assign({},opts),parsed={scheme:void 0,userinfo:void 0,host:"",port:void 0,path:"",query:void 0,fragment:void 0};let malformedAuthorityOrPort=!1,malformedPercentEncoding=!1,
malformedSchemeSpecific=!1,malformedHost=!1,malformedIPLiteral=!1,malformedScheme=!1,isIP=!1;options.reference==="suffix"&&(options.scheme?uri=options.scheme+":"+
uri:uri="//"+uri);const authorityMatch=uri.match(AUTHORITY_PREFIX);authorityMatch!==null&&authorityMatch[1].indexOf("\\")!==-1&&(parsed.error="URI authority mus\
t not contain a literal backslash.",malformedAuthorityOrPort=!0);const introducerMatch=uri.match(AUTHORITY_INTRODUCER_REGION);if(introducerMatch!==null){const region=introducerMatch[1],
normalizedRegion=region.replace(/[\t\n\r]/g,"");normalizedRegion.length>=2&&(normalizedRegion.slice(0,2)!=="//"?(parsed.error=parsed.error||"URI authority must \
not contain a literal backslash.",malformedAuthorityOrPort=!0):region.length!==normalizedRegion.length&&(parsed.error=parsed.error||"URI authority introducer mu\
st not contain whitespace.",malformedAuthorityOrPort=!0))}const matches=uri.match(URI_PARSE);if(matches){parsed.scheme=matches[1],parsed.userinfo=matches[3],parsed.
host=matches[4],parsed.port=parseInt(matches[5],10),parsed.path=matches[6]||"",parsed.query=matches[7],parsed.fragment=matches[8],parsed.scheme!==void 0&&(VALID_SCHEME.
test(parsed.scheme)?parsed.scheme=parsed.scheme.toLowerCase():(parsed.error=parsed.error||MALFORMED_SCHEME_ERROR,malformedScheme=!0)),malformedPercentEncoding=hasMalformedComponentPercentEncoding(
matches),malformedPercentEncoding&&(parsed.error=parsed.error||"URI contains malformed percent-encoding."),isNaN(parsed.port)&&(parsed.port=matches[5]);const parseError=getParseError(
parsed,matches);if(parseError!==void 0&&(parsed.error=parsed.error||parseError,malformedAuthorityOrPort=!0),parsed.host)if(isIPv4(parsed.host)===!1){const bracketedIPLiteral=isIPLiteral(
parsed.host),hasIPLiteralBracket=parsed.host.indexOf("[")!==-1||parsed.host.indexOf("]")!==-1,ipv6result=normalizeIPv6(parsed.host);isIP=ipv6result.isIPV6||ipv6result.
isIPVFuture===!0,malformedIPLiteral=hasIPLiteralBracket&&(!bracketedIPLiteral||ipv6result.error===!0),parsed.host=isIP?ipv6result.host:ipv6result.host.toLowerCase(),
malformedIPLiteral&&(parsed.error=parsed.error||MALFORMED_HOST_ERROR,malformedAuthorityOrPort=!0)}else isIP=!0;parsed.scheme===void 0&&parsed.userinfo===void 0&&
parsed.host===void 0&&parsed.port===void 0&&parsed.query===void 0&&!parsed.path?parsed.reference="same-document":parsed.scheme===void 0?parsed.reference="relati\
ve":parsed.fragment===void 0?parsed.reference="absolute":parsed.reference="uri",options.reference&&options.reference!=="suffix"&&options.reference!==parsed.reference&&
(parsed.error=parsed.error||"URI is not a "+options.reference+" reference.");const schemeHandler=getSchemeHandler(options.scheme||parsed.scheme);if(malformedIPLiteral||
(malformedHost=canonicalizeHost(parsed,options,schemeHandler,isIP)),uri.indexOf("%")!==-1&&parsed.host!==void 0&&!malformedIPLiteral){let host=isIP?parsed.host:
normalizePercentEncoding(parsed.host,!0);isIP||(host=normalizePercentEncoding(host.toLowerCase())),parsed.host=isIP||options.scheme!=="null"?reescapeHostDelimiters(
host,isIP):host}(!schemeHandler||schemeHandler&&!schemeHandler.skipNormalize)&&(parsed.path&&(parsed.path=normalizePathEncoding(parsed.path)),parsed.query&&(parsed.
query=normalizeQueryFragmentEncoding(parsed.query)),parsed.fragment&&(parsed.fragment=normalizeQueryFragmentEncoding(parsed.fragment))),schemeHandler&&schemeHandler.
parse&&(schemeHandler.parse(parsed,options),schemeHandler===SCHEMES.urn&&parsed.nid===void 0&&(malformedSchemeSpecific=!0))}else parsed.error=parsed.error||"URI\
 can not be parsed.";return{parsed,malformedAuthorityOrPort,malformedPercentEncoding,malformedSchemeSpecific,malformedHost,malformedScheme}}function parse(uri,opts){
return parseWithStatus(uri,opts).parsed}function normalizeString(uri,opts){return normalizeStringWithStatus(uri,opts).normalized}function normalizeStringWithStatus(uri,opts){
const{parsed,malformedAuthorityOrPort,malformedPercentEncoding,malformedSchemeSpecific,malformedHost,malformedScheme}=parseWithStatus(uri,opts);return{normalized:malformedAuthorityOrPort||
malformedPercentEncoding||malformedSchemeSpecific||malformedHost||malformedScheme?uri:serialize(parsed,opts),malformedAuthorityOrPort,malformedPercentEncoding,malformedSchemeSpecific,
malformedHost,malformedScheme}}function normalizeComparableURI(uri,opts){if(typeof uri!="string"&&typeof uri!="object")return;let value;try{value=typeof uri=="s\
tring"?uri:serialize(uri,opts)}catch{return}const{normalized,malformedAuthorityOrPort,malformedPercentEncoding,malformedSchemeSpecific,malformedHost,malformedScheme}=normalizeStringWithStatus(
value,opts);return malformedAuthorityOrPort||malformedPercentEncoding||malformedSchemeSpecific||malformedHost||malformedScheme?void 0:normalized}const fastUri={
SCHEMES,normalize,resolve,resolveComponent,equal,serialize,parse};module.exports=fastUri,module.exports.default=fastUri,module.exports.fastUri=fastUri})),require_uri=(0,chunk_B737_N5l.
t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const uri=require_fast_uri();uri.code='require("ajv/dist/runtime/uri").default',exports.default=
uri})),require_core$3=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0}),exports.CodeGen=exports.Name=exports.nil=exports.stringify=
exports.str=exports._=exports.KeywordCxt=void 0;var validate_1=require_validate();Object.defineProperty(exports,"KeywordCxt",{enumerable:!0,get:function(){return validate_1.
KeywordCxt}});var codegen_1=require_codegen();Object.defineProperty(exports,"_",{enumerable:!0,get:function(){return codegen_1._}}),Object.defineProperty(exports,
"str",{enumerable:!0,get:function(){return codegen_1.str}}),Object.defineProperty(exports,"stringify",{enumerable:!0,get:function(){return codegen_1.stringify}}),
Object.defineProperty(exports,"nil",{enumerable:!0,get:function(){return codegen_1.nil}}),Object.defineProperty(exports,"Name",{enumerable:!0,get:function(){return codegen_1.
Name}}),Object.defineProperty(exports,"CodeGen",{enumerable:!0,get:function(){return codegen_1.CodeGen}});const validation_error_1=require_validation_error(),ref_error_1=require_ref_error(),
rules_1=require_rules(),compile_1=require_compile(),codegen_2=require_codegen(),resolve_1=require_resolve(),dataType_1=require_dataType(),util_1=require_util(),
$dataRefSchema=require_data(),uri_1=require_uri(),defaultRegExp=(str,flags)=>new RegExp(str,flags);defaultRegExp.code="new RegExp";const META_IGNORE_OPTIONS=["r\
emoveAdditional","useDefaults","coerceTypes"],EXT_SCOPE_NAMES=new Set(["validate","serialize","parse","wrapper","root","schema","keyword","pattern","formats","v\
alidate$data","func","obj","Error"]),removedOptions={errorDataPath:"",format:"`validateFormats: false` can be used instead.",nullable:'"nullable" keyword is sup\
ported by default.',jsonPointers:"Deprecated jsPropertySyntax can be used instead.",extendRefs:"Deprecated ignoreKeywordsWithRef can be used instead.",missingRefs:"\
Pass empty schema with $id that should be ignored to ajv.addSchema.",processCode:"Use option `code: {process: (code, schemaEnv: object) => string}`",sourceCode:"\
Use option `code: {source: true}`",strictDefaults:"It is default now, see option `strict`.",strictKeywords:"It is default now, see option `strict`.",uniqueItems:'\
"uniqueItems" keyword is always validated.',unknownFormats:"Disable strict mode or pass `true` to `ajv.addFormat` (or `formats` option).",cache:"Map is used as \
cache, schema object as key.",serialize:"Map is used as cache, schema object as key.",ajvErrors:"It is default now."},deprecatedOptions={ignoreKeywordsWithRef:"",
jsPropertySyntax:"",unicode:'"minLength"/"maxLength" account for unicode characters by default.'},MAX_EXPRESSION=200;function requiredOptions(o){var _a2,_b2,_c2,
_d2,_e2,_f2,_g2,_h2,_j2,_k2,_l2,_m2,_o2,_p2,_q2,_r2,_s2,_t2,_u2,_v2,_w2,_x2,_y2,_z2,_0;const s=o.strict,_optz=(_a2=o.code)===null||_a2===void 0?void 0:_a2.optimize,
optimize=_optz===!0||_optz===void 0?1:_optz||0,regExp=(_c2=(_b2=o.code)===null||_b2===void 0?void 0:_b2.regExp)!==null&&_c2!==void 0?_c2:defaultRegExp,uriResolver=(_d2=
o.uriResolver)!==null&&_d2!==void 0?_d2:uri_1.default;return{strictSchema:(_f2=(_e2=o.strictSchema)!==null&&_e2!==void 0?_e2:s)!==null&&_f2!==void 0?_f2:!0,strictNumbers:(_h2=
(_g2=o.strictNumbers)!==null&&_g2!==void 0?_g2:s)!==null&&_h2!==void 0?_h2:!0,strictTypes:(_k2=(_j2=o.strictTypes)!==null&&_j2!==void 0?_j2:s)!==null&&_k2!==void 0?
_k2:"log",strictTuples:(_m2=(_l2=o.strictTuples)!==null&&_l2!==void 0?_l2:s)!==null&&_m2!==void 0?_m2:"log",strictRequired:(_p2=(_o2=o.strictRequired)!==null&&_o2!==
void 0?_o2:s)!==null&&_p2!==void 0?_p2:!1,code:o.code?{...o.code,optimize,regExp}:{optimize,regExp},loopRequired:(_q2=o.loopRequired)!==null&&_q2!==void 0?_q2:MAX_EXPRESSION,
loopEnum:(_r2=o.loopEnum)!==null&&_r2!==void 0?_r2:MAX_EXPRESSION,meta:(_s2=o.meta)!==null&&_s2!==void 0?_s2:!0,messages:(_t2=o.messages)!==null&&_t2!==void 0?_t2:
!0,inlineRefs:(_u2=o.inlineRefs)!==null&&_u2!==void 0?_u2:!0,schemaId:(_v2=o.schemaId)!==null&&_v2!==void 0?_v2:"$id",addUsedSchema:(_w2=o.addUsedSchema)!==null&&
_w2!==void 0?_w2:!0,validateSchema:(_x2=o.validateSchema)!==null&&_x2!==void 0?_x2:!0,validateFormats:(_y2=o.validateFormats)!==null&&_y2!==void 0?_y2:!0,unicodeRegExp:(_z2=
o.unicodeRegExp)!==null&&_z2!==void 0?_z2:!0,int32range:(_0=o.int32range)!==null&&_0!==void 0?_0:!0,uriResolver}}var Ajv2=class{constructor(opts={}){this.schemas=
{},this.refs={},this.formats={},this._compilations=new Set,this._loading={},this._cache=new Map,opts=this.opts={...opts,...requiredOptions(opts)};const{es5,lines}=this.
opts.code;this.scope=new codegen_2.ValueScope({scope:{},prefixes:EXT_SCOPE_NAMES,es5,lines}),this.logger=getLogger(opts.logger);const formatOpt=opts.validateFormats;
opts.validateFormats=!1,this.RULES=(0,rules_1.getRules)(),checkOptions.call(this,removedOptions,opts,"NOT SUPPORTED"),checkOptions.call(this,deprecatedOptions,opts,
"DEPRECATED","warn"),this._metaOpts=getMetaSchemaOptions.call(this),opts.formats&&addInitialFormats.call(this),this._addVocabularies(),this._addDefaultMetaSchema(),
opts.keywords&&addInitialKeywords.call(this,opts.keywords),typeof opts.meta=="object"&&this.addMetaSchema(opts.meta),addInitialSchemas.call(this),opts.validateFormats=
formatOpt}_addVocabularies(){this.addKeyword("$async")}_addDefaultMetaSchema(){const{$data,meta,schemaId}=this.opts;let _dataRefSchema=$dataRefSchema;schemaId===
"id"&&(_dataRefSchema={...$dataRefSchema},_dataRefSchema.id=_dataRefSchema.$id,delete _dataRefSchema.$id),meta&&$data&&this.addMetaSchema(_dataRefSchema,_dataRefSchema[schemaId],
!1)}defaultMeta(){const{meta,schemaId}=this.opts;return this.opts.defaultMeta=typeof meta=="object"?meta[schemaId]||meta:void 0}validate(schemaKeyRef,data){let v;
if(typeof schemaKeyRef=="string"){if(v=this.getSchema(schemaKeyRef),!v)throw new Error('no schema with key or ref "'.concat(schemaKeyRef,'"'))}else v=this.compile(
schemaKeyRef);const valid=v(data);return"$async"in v||(this.errors=v.errors),valid}compile(schema,_meta){const sch=this._addSchema(schema,_meta);return sch.validate||
this._compileSchemaEnv(sch)}compileAsync(schema,meta){if(typeof this.opts.loadSchema!="function")throw new Error("options.loadSchema should be a function");const{
loadSchema}=this.opts;return runCompileAsync.call(this,schema,meta);async function runCompileAsync(_schema,_meta){await loadMetaSchema.call(this,_schema.$schema);
const sch=this._addSchema(_schema,_meta);return sch.validate||_compileAsync.call(this,sch)}async function loadMetaSchema($ref){$ref&&!this.getSchema($ref)&&await runCompileAsync.
call(this,{$ref},!0)}async function _compileAsync(sch){try{return this._compileSchemaEnv(sch)}catch(e){if(!(e instanceof ref_error_1.default))throw e;return checkLoaded.
call(this,e),await loadMissingSchema.call(this,e.missingSchema),_compileAsync.call(this,sch)}}function checkLoaded({missingSchema:ref,missingRef}){if(this.refs[ref])
throw new Error("AnySchema ".concat(ref," is loaded but ").concat(missingRef," cannot be resolved"))}async function loadMissingSchema(ref){const _schema=await _loadSchema.
call(this,ref);this.refs[ref]||await loadMetaSchema.call(this,_schema.$schema),this.refs[ref]||this.addSchema(_schema,ref,meta)}async function _loadSchema(ref){
const p=this._loading[ref];if(p)return p;try{return await(this._loading[ref]=loadSchema(ref))}finally{delete this._loading[ref]}}}addSchema(schema,key,_meta,_validateSchema=this.
opts.validateSchema){if(Array.isArray(schema)){for(const sch of schema)this.addSchema(sch,void 0,_meta,_validateSchema);return this}let id2;if(typeof schema=="o\
bject"){const{schemaId}=this.opts;if(id2=schema[schemaId],id2!==void 0&&typeof id2!="string")throw new Error("schema ".concat(schemaId," must be string"))}return key=
(0,resolve_1.normalizeId)(key||id2),this._checkUnique(key),this.schemas[key]=this._addSchema(schema,_meta,key,_validateSchema,!0),this}addMetaSchema(schema,key,_validateSchema=this.
opts.validateSchema){return this.addSchema(schema,key,!0,_validateSchema),this}validateSchema(schema,throwOrLogError){if(typeof schema=="boolean")return!0;let $schema;
if($schema=schema.$schema,$schema!==void 0&&typeof $schema!="string")throw new Error("$schema must be a string");if($schema=$schema||this.opts.defaultMeta||this.
defaultMeta(),!$schema)return this.logger.warn("meta-schema not available"),this.errors=null,!0;const valid=this.validate($schema,schema);if(!valid&&throwOrLogError){
const message="schema is invalid: "+this.errorsText();if(this.opts.validateSchema==="log")this.logger.error(message);else throw new Error(message)}return valid}getSchema(keyRef){
let sch;for(;typeof(sch=getSchEnv.call(this,keyRef))=="string";)keyRef=sch;if(sch===void 0){const{schemaId}=this.opts,root=new compile_1.SchemaEnv({schema:{},schemaId});
if(sch=compile_1.resolveSchema.call(this,root,keyRef),!sch)return;this.refs[keyRef]=sch}return sch.validate||this._compileSchemaEnv(sch)}removeSchema(schemaKeyRef){
if(schemaKeyRef instanceof RegExp)return this._removeAllSchemas(this.schemas,schemaKeyRef),this._removeAllSchemas(this.refs,schemaKeyRef),this;switch(typeof schemaKeyRef){case"\
undefined":return this._removeAllSchemas(this.schemas),this._removeAllSchemas(this.refs),this._cache.clear(),this;case"string":{const sch=getSchEnv.call(this,schemaKeyRef);
return typeof sch=="object"&&this._cache.delete(sch.schema),delete this.schemas[schemaKeyRef],delete this.refs[schemaKeyRef],this}case"object":{const cacheKey=schemaKeyRef;
this._cache.delete(cacheKey);let id2=schemaKeyRef[this.opts.schemaId];return id2&&(id2=(0,resolve_1.normalizeId)(id2),delete this.schemas[id2],delete this.refs[id2]),
this}default:throw new Error("ajv.removeSchema: invalid parameter")}}addVocabulary(definitions){for(const def of definitions)this.addKeyword(def);return this}addKeyword(kwdOrDef,def){
let keyword;if(typeof kwdOrDef=="string")keyword=kwdOrDef,typeof def=="object"&&(this.logger.warn("these parameters are deprecated, see docs for addKeyword"),def.
keyword=keyword);else if(typeof kwdOrDef=="object"&&def===void 0){if(def=kwdOrDef,keyword=def.keyword,Array.isArray(keyword)&&!keyword.length)throw new Error("a\
ddKeywords: keyword must be string or non-empty array")}else throw new Error("invalid addKeywords parameters");if(checkKeyword.call(this,keyword,def),!def)return(0,util_1.
eachItem)(keyword,kwd=>addRule.call(this,kwd)),this;keywordMetaschema.call(this,def);const definition={...def,type:(0,dataType_1.getJSONTypes)(def.type),schemaType:(0,dataType_1.
getJSONTypes)(def.schemaType)};return(0,util_1.eachItem)(keyword,definition.type.length===0?k=>addRule.call(this,k,definition):k=>definition.type.forEach(t=>addRule.
call(this,k,definition,t))),this}getKeyword(keyword){const rule=this.RULES.all[keyword];return typeof rule=="object"?rule.definition:!!rule}removeKeyword(keyword){
const{RULES}=this;delete RULES.keywords[keyword],delete RULES.all[keyword];for(const group of RULES.rules){const i=group.rules.findIndex(rule=>rule.keyword===keyword);
i>=0&&group.rules.splice(i,1)}return this}addFormat(name,format){return typeof format=="string"&&(format=new RegExp(format)),this.formats[name]=format,this}errorsText(errors=this.
errors,{separator=", ",dataVar="data"}={}){return!errors||errors.length===0?"No errors":errors.map(e=>"".concat(dataVar).concat(e.instancePath," ").concat(e.message)).
reduce((text,msg)=>text+separator+msg)}$dataMetaSchema(metaSchema,keywordsJsonPointers){const rules=this.RULES.all;metaSchema=JSON.parse(JSON.stringify(metaSchema));
for(const jsonPointer of keywordsJsonPointers){const segments=jsonPointer.split("/").slice(1);let keywords=metaSchema;for(const seg of segments)keywords=keywords[seg];
for(const key in rules){const rule=rules[key];if(typeof rule!="object")continue;const{$data}=rule.definition,schema=keywords[key];$data&&schema&&(keywords[key]=
schemaOrData(schema))}}return metaSchema}_removeAllSchemas(schemas2,regex){for(const keyRef in schemas2){const sch=schemas2[keyRef];(!regex||regex.test(keyRef))&&
(typeof sch=="string"?delete schemas2[keyRef]:sch&&!sch.meta&&(this._cache.delete(sch.schema),delete schemas2[keyRef]))}}_addSchema(schema,meta,baseId,validateSchema=this.
opts.validateSchema,addSchema=this.opts.addUsedSchema){let id2;const{schemaId}=this.opts;if(typeof schema=="object")id2=schema[schemaId];else{if(this.opts.jtd)throw new Error(
"schema must be object");if(typeof schema!="boolean")throw new Error("schema must be object or boolean")}let sch=this._cache.get(schema);if(sch!==void 0)return sch;
baseId=(0,resolve_1.normalizeId)(id2||baseId);const localRefs=resolve_1.getSchemaRefs.call(this,schema,baseId);return sch=new compile_1.SchemaEnv({schema,schemaId,
meta,baseId,localRefs}),this._cache.set(sch.schema,sch),addSchema&&!baseId.startsWith("#")&&(baseId&&this._checkUnique(baseId),this.refs[baseId]=sch),validateSchema&&
this.validateSchema(schema,!0),sch}_checkUnique(id2){if(this.schemas[id2]||this.refs[id2])throw new Error('schema with key or id "'.concat(id2,'" already exists'))}_compileSchemaEnv(sch){
if(sch.meta?this._compileMetaSchema(sch):compile_1.compileSchema.call(this,sch),!sch.validate)throw new Error("ajv implementation error");return sch.validate}_compileMetaSchema(sch){
const currentOpts=this.opts;this.opts=this._metaOpts;try{compile_1.compileSchema.call(this,sch)}finally{this.opts=currentOpts}}};Ajv2.ValidationError=validation_error_1.
default,Ajv2.MissingRefError=ref_error_1.default,exports.default=Ajv2;function checkOptions(checkOpts,options,msg,log="error"){for(const key in checkOpts){const opt=key;
opt in options&&this.logger[log]("".concat(msg,": option ").concat(key,". ").concat(checkOpts[opt]))}}function getSchEnv(keyRef){return keyRef=(0,resolve_1.normalizeId)(
keyRef),this.schemas[keyRef]||this.refs[keyRef]}function addInitialSchemas(){const optsSchemas=this.opts.schemas;if(optsSchemas)if(Array.isArray(optsSchemas))this.
addSchema(optsSchemas);else for(const key in optsSchemas)this.addSchema(optsSchemas[key],key)}function addInitialFormats(){for(const name in this.opts.formats){
const format=this.opts.formats[name];format&&this.addFormat(name,format)}}function addInitialKeywords(defs){if(Array.isArray(defs)){this.addVocabulary(defs);return}
this.logger.warn("keywords option as map is deprecated, pass array");for(const keyword in defs){const def=defs[keyword];def.keyword||(def.keyword=keyword),this.
addKeyword(def)}}function getMetaSchemaOptions(){const metaOpts={...this.opts};for(const opt of META_IGNORE_OPTIONS)delete metaOpts[opt];return metaOpts}const noLogs={
log(){},warn(){},error(){}};function getLogger(logger){if(logger===!1)return noLogs;if(logger===void 0)return console;if(logger.log&&logger.warn&&logger.error)return logger;
throw new Error("logger must implement log, warn and error methods")}const KEYWORD_NAME=/^[a-z_$][a-z0-9_$:-]*$/i;function checkKeyword(keyword,def){const{RULES}=this;
if((0,util_1.eachItem)(keyword,kwd=>{if(RULES.keywords[kwd])throw new Error("Keyword ".concat(kwd," is already defined"));if(!KEYWORD_NAME.test(kwd))throw new Error(
"Keyword ".concat(kwd," has invalid name"))}),!!def&&def.$data&&!("code"in def||"validate"in def))throw new Error('$data keyword must have "code" or "validate" \
function')}function addRule(keyword,definition,dataType){var _a2;const post=definition?.post;if(dataType&&post)throw new Error('keyword with "post" flag cannot \
have "type"');const{RULES}=this;let ruleGroup=post?RULES.post:RULES.rules.find(({type:t})=>t===dataType);if(ruleGroup||(ruleGroup={type:dataType,rules:[]},RULES.
rules.push(ruleGroup)),RULES.keywords[keyword]=!0,!definition)return;const rule={keyword,definition:{...definition,type:(0,dataType_1.getJSONTypes)(definition.type),
schemaType:(0,dataType_1.getJSONTypes)(definition.schemaType)}};definition.before?addBeforeRule.call(this,ruleGroup,rule,definition.before):ruleGroup.rules.push(
rule),RULES.all[keyword]=rule,(_a2=definition.implements)===null||_a2===void 0||_a2.forEach(kwd=>this.addKeyword(kwd))}function addBeforeRule(ruleGroup,rule,before){
const i=ruleGroup.rules.findIndex(_rule=>_rule.keyword===before);i>=0?ruleGroup.rules.splice(i,0,rule):(ruleGroup.rules.push(rule),this.logger.warn("rule ".concat(
before," is not defined")))}function keywordMetaschema(def){let{metaSchema}=def;metaSchema!==void 0&&(def.$data&&this.opts.$data&&(metaSchema=schemaOrData(metaSchema)),
def.validateSchema=this.compile(metaSchema,!0))}const $dataRef={$ref:"https://raw.githubusercontent.com/ajv-validator/ajv/master/lib/refs/data.json#"};function schemaOrData(schema){
return{anyOf:[schema,$dataRef]}}})),require_id=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const def={keyword:"id",code(){
throw new Error('NOT SUPPORTED: keyword "id", use "$id" for schema ID')}};exports.default=def})),require_ref=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(
exports,"__esModule",{value:!0}),exports.callRef=exports.getValidate=void 0;const ref_error_1=require_ref_error(),code_1=require_code(),codegen_1=require_codegen(),
names_1=require_names(),compile_1=require_compile(),util_1=require_util(),def={keyword:"$ref",schemaType:"string",code(cxt){const{gen,schema:$ref,it}=cxt,{baseId,
schemaEnv:env,validateName,opts,self:self2}=it,{root}=env;if(($ref==="#"||$ref==="#/")&&baseId===root.baseId)return callRootRef();const schOrEnv=compile_1.resolveRef.
call(self2,root,baseId,$ref);if(schOrEnv===void 0)throw new ref_error_1.default(it.opts.uriResolver,baseId,$ref);if(schOrEnv instanceof compile_1.SchemaEnv)return callValidate(
schOrEnv);return inlineRefSchema(schOrEnv);function callRootRef(){if(env===root)return callRef(cxt,validateName,env,env.$async);const rootName=gen.scopeValue("r\
oot",{ref:root});return callRef(cxt,(0,codegen_1._)(_dc||(_dc=__template(["",".validate"])),rootName),root,root.$async)}function callValidate(sch){callRef(cxt,getValidate(
cxt,sch),sch,sch.$async)}function inlineRefSchema(sch){const schName=gen.scopeValue("schema",opts.code.source===!0?{ref:sch,code:(0,codegen_1.stringify)(sch)}:{
ref:sch}),valid=gen.name("valid"),schCxt=cxt.subschema({schema:sch,dataTypes:[],schemaPath:codegen_1.nil,topSchemaRef:schName,errSchemaPath:$ref},valid);cxt.mergeEvaluated(
schCxt),cxt.ok(valid)}}};function getValidate(cxt,sch){const{gen}=cxt;return sch.validate?gen.scopeValue("validate",{ref:sch.validate}):(0,codegen_1._)(_ec||(_ec=
__template(["",".validate"])),gen.scopeValue("wrapper",{ref:sch}))}exports.getValidate=getValidate;function callRef(cxt,v,sch,$async){const{gen,it}=cxt,{allErrors,
schemaEnv:env,opts}=it,passCxt=opts.passContext?names_1.default.this:codegen_1.nil;$async?callAsyncRef():callSyncRef();function callAsyncRef(){if(!env.$async)throw new Error(
"async schema referenced by sync schema");const valid=gen.let("valid");gen.try(()=>{gen.code((0,codegen_1._)(_fc||(_fc=__template(["await ",""])),(0,code_1.callValidateCode)(
cxt,v,passCxt))),addEvaluatedFrom(v),allErrors||gen.assign(valid,!0)},e=>{gen.if((0,codegen_1._)(_gc||(_gc=__template(["!("," instanceof ",")"])),e,it.ValidationError),
()=>gen.throw(e)),addErrorsFrom(e),allErrors||gen.assign(valid,!1)}),cxt.ok(valid)}function callSyncRef(){cxt.result((0,code_1.callValidateCode)(cxt,v,passCxt),
()=>addEvaluatedFrom(v),()=>addErrorsFrom(v))}function addErrorsFrom(source){const errs=(0,codegen_1._)(_hc||(_hc=__template(["",".errors"])),source);gen.assign(
names_1.default.vErrors,(0,codegen_1._)(_ic||(_ic=__template([""," === null ? "," : ",".concat(",")"])),names_1.default.vErrors,errs,names_1.default.vErrors,errs)),
gen.assign(names_1.default.errors,(0,codegen_1._)(_jc||(_jc=__template(["",".length"])),names_1.default.vErrors))}function addEvaluatedFrom(source){var _a2;if(!it.
opts.unevaluated)return;const schEvaluated=(_a2=sch?.validate)===null||_a2===void 0?void 0:_a2.evaluated;if(it.props!==!0)if(schEvaluated&&!schEvaluated.dynamicProps)
schEvaluated.props!==void 0&&(it.props=util_1.mergeEvaluated.props(gen,schEvaluated.props,it.props));else{const props=gen.var("props",(0,codegen_1._)(_kc||(_kc=
__template(["",".evaluated.props"])),source));it.props=util_1.mergeEvaluated.props(gen,props,it.props,codegen_1.Name)}if(it.items!==!0)if(schEvaluated&&!schEvaluated.
dynamicItems)schEvaluated.items!==void 0&&(it.items=util_1.mergeEvaluated.items(gen,schEvaluated.items,it.items));else{const items=gen.var("items",(0,codegen_1.
_)(_lc||(_lc=__template(["",".evaluated.items"])),source));it.items=util_1.mergeEvaluated.items(gen,items,it.items,codegen_1.Name)}}}exports.callRef=callRef,exports.
default=def})),require_core$2=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const id_1=require_id(),ref_1=require_ref(),
core2=["$schema","$id","$defs","$vocabulary",{keyword:"$comment"},"definitions",id_1.default,ref_1.default];exports.default=core2})),require_limitNumber=(0,chunk_B737_N5l.
t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const codegen_1=require_codegen(),ops=codegen_1.operators,KWDs={maximum:{okStr:"<=",ok:ops.
LTE,fail:ops.GT},minimum:{okStr:">=",ok:ops.GTE,fail:ops.LT},exclusiveMaximum:{okStr:"<",ok:ops.LT,fail:ops.GTE},exclusiveMinimum:{okStr:">",ok:ops.GT,fail:ops.
LTE}},def={keyword:Object.keys(KWDs),type:"number",schemaType:"number",$data:!0,error:{message:({keyword,schemaCode})=>(0,codegen_1.str)(_mc||(_mc=__template(["\
must be "," ",""])),KWDs[keyword].okStr,schemaCode),params:({keyword,schemaCode})=>(0,codegen_1._)(_nc||(_nc=__template(["{comparison: ",", limit: ","}"])),KWDs[keyword].
okStr,schemaCode)},code(cxt){const{keyword,data,schemaCode}=cxt;cxt.fail$data((0,codegen_1._)(_oc||(_oc=__template([""," "," "," || isNaN(",")"])),data,KWDs[keyword].
fail,schemaCode,data))}};exports.default=def})),require_multipleOf=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const codegen_1=require_codegen(),
def={keyword:"multipleOf",type:"number",schemaType:"number",$data:!0,error:{message:({schemaCode})=>(0,codegen_1.str)(_pc||(_pc=__template(["must be multiple of\
 ",""])),schemaCode),params:({schemaCode})=>(0,codegen_1._)(_qc||(_qc=__template(["{multipleOf: ","}"])),schemaCode)},code(cxt){const{gen,data,schemaCode,it}=cxt,
prec=it.opts.multipleOfPrecision,res=gen.let("res"),invalid=prec?(0,codegen_1._)(_rc||(_rc=__template(["Math.abs(Math.round(",") - ",") > 1e-",""])),res,res,prec):
(0,codegen_1._)(_sc||(_sc=__template([""," !== parseInt(",")"])),res,res);cxt.fail$data((0,codegen_1._)(_tc||(_tc=__template(["("," === 0 || ("," = ","/",", ","\
))"])),schemaCode,res,data,schemaCode,invalid))}};exports.default=def})),require_ucs2length=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esM\
odule",{value:!0});function ucs2length(str){const len=str.length;let length=0,pos=0,value;for(;pos<len;)length++,value=str.charCodeAt(pos++),value>=55296&&value<=
56319&&pos<len&&(value=str.charCodeAt(pos),(value&64512)===56320&&pos++);return length}exports.default=ucs2length,ucs2length.code='require("ajv/dist/runtime/ucs\
2length").default'})),require_limitLength=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const codegen_1=require_codegen(),
util_1=require_util(),ucs2length_1=require_ucs2length(),def={keyword:["maxLength","minLength"],type:"string",schemaType:"number",$data:!0,error:{message({keyword,
schemaCode}){const comp=keyword==="maxLength"?"more":"fewer";return(0,codegen_1.str)(_uc||(_uc=__template(["must NOT have "," than "," characters"])),comp,schemaCode)},
params:({schemaCode})=>(0,codegen_1._)(_vc||(_vc=__template(["{limit: ","}"])),schemaCode)},code(cxt){const{keyword,data,schemaCode,it}=cxt,op=keyword==="maxLen\
gth"?codegen_1.operators.GT:codegen_1.operators.LT,len=it.opts.unicode===!1?(0,codegen_1._)(_wc||(_wc=__template(["",".length"])),data):(0,codegen_1._)(_xc||(_xc=
__template(["","(",")"])),(0,util_1.useFunc)(cxt.gen,ucs2length_1.default),data);cxt.fail$data((0,codegen_1._)(_yc||(_yc=__template([""," "," ",""])),len,op,schemaCode))}};
exports.default=def})),require_pattern=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const code_1=require_code(),util_1=require_util(),
codegen_1=require_codegen(),def={keyword:"pattern",type:"string",schemaType:"string",$data:!0,error:{message:({schemaCode})=>(0,codegen_1.str)(_zc||(_zc=__template(
['must match pattern "','"'])),schemaCode),params:({schemaCode})=>(0,codegen_1._)(_Ac||(_Ac=__template(["{pattern: ","}"])),schemaCode)},code(cxt){const{gen,data,
$data,schema,schemaCode,it}=cxt,u=it.opts.unicodeRegExp?"u":"";if($data){const{regExp}=it.opts.code,regExpCode=regExp.code==="new RegExp"?(0,codegen_1._)(_Bc||(_Bc=
__template(["new RegExp"]))):(0,util_1.useFunc)(gen,regExp),valid=gen.let("valid");gen.try(()=>gen.assign(valid,(0,codegen_1._)(_Cc||(_Cc=__template(["","(",", ",
").test(",")"])),regExpCode,schemaCode,u,data)),()=>gen.assign(valid,!1)),cxt.fail$data((0,codegen_1._)(_Dc||(_Dc=__template(["!",""])),valid))}else{const regExp=(0,code_1.
usePattern)(cxt,schema);cxt.fail$data((0,codegen_1._)(_Ec||(_Ec=__template(["!",".test(",")"])),regExp,data))}}};exports.default=def})),require_limitProperties=(0,chunk_B737_N5l.
t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const codegen_1=require_codegen(),def={keyword:["maxProperties","minProperties"],type:"obje\
ct",schemaType:"number",$data:!0,error:{message({keyword,schemaCode}){const comp=keyword==="maxProperties"?"more":"fewer";return(0,codegen_1.str)(_Fc||(_Fc=__template(
["must NOT have "," than "," properties"])),comp,schemaCode)},params:({schemaCode})=>(0,codegen_1._)(_Gc||(_Gc=__template(["{limit: ","}"])),schemaCode)},code(cxt){
const{keyword,data,schemaCode}=cxt,op=keyword==="maxProperties"?codegen_1.operators.GT:codegen_1.operators.LT;cxt.fail$data((0,codegen_1._)(_Hc||(_Hc=__template(
["Object.keys(",").length "," ",""])),data,op,schemaCode))}};exports.default=def})),require_required=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,
"__esModule",{value:!0});const code_1=require_code(),codegen_1=require_codegen(),util_1=require_util(),def={keyword:"required",type:"object",schemaType:"array",
$data:!0,error:{message:({params:{missingProperty}})=>(0,codegen_1.str)(_Ic||(_Ic=__template(["must have required property '","'"])),missingProperty),params:({params:{
missingProperty}})=>(0,codegen_1._)(_Jc||(_Jc=__template(["{missingProperty: ","}"])),missingProperty)},code(cxt){const{gen,schema,schemaCode,data,$data,it}=cxt,
{opts}=it;if(!$data&&schema.length===0)return;const useLoop=schema.length>=opts.loopRequired;if(it.allErrors?allErrorsMode():exitOnErrorMode(),opts.strictRequired){
const props=cxt.parentSchema.properties,{definedProperties}=cxt.it;for(const requiredKey of schema)if(props?.[requiredKey]===void 0&&!definedProperties.has(requiredKey)){
const msg='required property "'.concat(requiredKey,'" is not defined at "').concat(it.schemaEnv.baseId+it.errSchemaPath,'" (strictRequired)');(0,util_1.checkStrictMode)(
it,msg,it.opts.strictRequired)}}function allErrorsMode(){if(useLoop||$data)cxt.block$data(codegen_1.nil,loopAllRequired);else for(const prop of schema)(0,code_1.
checkReportMissingProp)(cxt,prop)}function exitOnErrorMode(){const missing=gen.let("missing");if(useLoop||$data){const valid=gen.let("valid",!0);cxt.block$data(
valid,()=>loopUntilMissing(missing,valid)),cxt.ok(valid)}else gen.if((0,code_1.checkMissingProp)(cxt,schema,missing)),(0,code_1.reportMissingProp)(cxt,missing),
gen.else()}function loopAllRequired(){gen.forOf("prop",schemaCode,prop=>{cxt.setParams({missingProperty:prop}),gen.if((0,code_1.noPropertyInData)(gen,data,prop,
opts.ownProperties),()=>cxt.error())})}function loopUntilMissing(missing,valid){cxt.setParams({missingProperty:missing}),gen.forOf(missing,schemaCode,()=>{gen.assign(
valid,(0,code_1.propertyInData)(gen,data,missing,opts.ownProperties)),gen.if((0,codegen_1.not)(valid),()=>{cxt.error(),gen.break()})},codegen_1.nil)}}};exports.
default=def})),require_limitItems=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const codegen_1=require_codegen(),def={
keyword:["maxItems","minItems"],type:"array",schemaType:"number",$data:!0,error:{message({keyword,schemaCode}){const comp=keyword==="maxItems"?"more":"fewer";return(0,codegen_1.
str)(_Kc||(_Kc=__template(["must NOT have "," than "," items"])),comp,schemaCode)},params:({schemaCode})=>(0,codegen_1._)(_Lc||(_Lc=__template(["{limit: ","}"])),
schemaCode)},code(cxt){const{keyword,data,schemaCode}=cxt,op=keyword==="maxItems"?codegen_1.operators.GT:codegen_1.operators.LT;cxt.fail$data((0,codegen_1._)(_Mc||
(_Mc=__template(["",".length "," ",""])),data,op,schemaCode))}};exports.default=def})),require_equal=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,
"__esModule",{value:!0});const equal=require_fast_deep_equal();equal.code='require("ajv/dist/runtime/equal").default',exports.default=equal})),require_uniqueItems=(0,chunk_B737_N5l.
t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const dataType_1=require_dataType(),codegen_1=require_codegen(),util_1=require_util(),equal_1=require_equal(),
def={keyword:"uniqueItems",type:"array",schemaType:"boolean",$data:!0,error:{message:({params:{i,j}})=>(0,codegen_1.str)(_Nc||(_Nc=__template(["must NOT have du\
plicate items (items ## "," and "," are identical)"])),j,i),params:({params:{i,j}})=>(0,codegen_1._)(_Oc||(_Oc=__template(["{i: ",", j: ","}"])),i,j)},code(cxt){
const{gen,data,$data,schema,parentSchema,schemaCode,it}=cxt;if(!$data&&!schema)return;const valid=gen.let("valid"),itemTypes=parentSchema.items?(0,dataType_1.getSchemaTypes)(
parentSchema.items):[];cxt.block$data(valid,validateUniqueItems,(0,codegen_1._)(_Pc||(_Pc=__template([""," === false"])),schemaCode)),cxt.ok(valid);function validateUniqueItems(){
const i=gen.let("i",(0,codegen_1._)(_Qc||(_Qc=__template(["",".length"])),data)),j=gen.let("j");cxt.setParams({i,j}),gen.assign(valid,!0),gen.if((0,codegen_1._)(
_Rc||(_Rc=__template([""," > 1"])),i),()=>(canOptimize()?loopN:loopN2)(i,j))}function canOptimize(){return itemTypes.length>0&&!itemTypes.some(t=>t==="object"||
t==="array")}function loopN(i,j){const item=gen.name("item"),wrongType=(0,dataType_1.checkDataTypes)(itemTypes,item,it.opts.strictNumbers,dataType_1.DataType.Wrong),
indices=gen.const("indices",(0,codegen_1._)(_Sc||(_Sc=__template(["{}"]))));gen.for((0,codegen_1._)(_Tc||(_Tc=__template([";","--;"])),i),()=>{gen.let(item,(0,codegen_1.
_)(_Uc||(_Uc=__template(["","[","]"])),data,i)),gen.if(wrongType,(0,codegen_1._)(_Vc||(_Vc=__template(["continue"])))),itemTypes.length>1&&gen.if((0,codegen_1._)(
_Wc||(_Wc=__template(["typeof ",' == "string"'])),item),(0,codegen_1._)(_Xc||(_Xc=__template(["",' += "_"'])),item)),gen.if((0,codegen_1._)(_Yc||(_Yc=__template(
["typeof ","[",'] == "number"'])),indices,item),()=>{gen.assign(j,(0,codegen_1._)(_Zc||(_Zc=__template(["","[","]"])),indices,item)),cxt.error(),gen.assign(valid,
!1).break()}).code((0,codegen_1._)(__c||(__c=__template(["","[","] = ",""])),indices,item,i))})}function loopN2(i,j){const eql=(0,util_1.useFunc)(gen,equal_1.default),
outer=gen.name("outer");gen.label(outer).for((0,codegen_1._)(_$c||(_$c=__template([";","--;"])),i),()=>gen.for((0,codegen_1._)(_ad||(_ad=__template([""," = ",";\
 ","--;"])),j,i,j),()=>gen.if((0,codegen_1._)(_bd||(_bd=__template(["","(","[","], ","[","])"])),eql,data,i,data,j),()=>{cxt.error(),gen.assign(valid,!1).break(
outer)})))}}};exports.default=def})),require_const=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const codegen_1=require_codegen(),
util_1=require_util(),equal_1=require_equal(),def={keyword:"const",$data:!0,error:{message:"must be equal to constant",params:({schemaCode})=>(0,codegen_1._)(_cd||
(_cd=__template(["{allowedValue: ","}"])),schemaCode)},code(cxt){const{gen,data,$data,schemaCode,schema}=cxt;$data||schema&&typeof schema=="object"?cxt.fail$data(
(0,codegen_1._)(_dd||(_dd=__template(["!","(",", ",")"])),(0,util_1.useFunc)(gen,equal_1.default),data,schemaCode)):cxt.fail((0,codegen_1._)(_ed||(_ed=__template(
[""," !== ",""])),schema,data))}};exports.default=def})),require_enum=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const codegen_1=require_codegen(),
util_1=require_util(),equal_1=require_equal(),def={keyword:"enum",schemaType:"array",$data:!0,error:{message:"must be equal to one of the allowed values",params:({
schemaCode})=>(0,codegen_1._)(_fd||(_fd=__template(["{allowedValues: ","}"])),schemaCode)},code(cxt){const{gen,data,$data,schema,schemaCode,it}=cxt;if(!$data&&schema.
length===0)throw new Error("enum must have non-empty array");const useLoop=schema.length>=it.opts.loopEnum;let eql;const getEql=()=>eql??(eql=(0,util_1.useFunc)(
gen,equal_1.default));let valid;if(useLoop||$data)valid=gen.let("valid"),cxt.block$data(valid,loopEnum);else{if(!Array.isArray(schema))throw new Error("ajv impl\
ementation error");const vSchema=gen.const("vSchema",schemaCode);valid=(0,codegen_1.or)(...schema.map((_x2,i)=>equalCode(vSchema,i)))}cxt.pass(valid);function loopEnum(){
gen.assign(valid,!1),gen.forOf("v",schemaCode,v=>gen.if((0,codegen_1._)(_gd||(_gd=__template(["","(",", ",")"])),getEql(),data,v),()=>gen.assign(valid,!0).break()))}
function equalCode(vSchema,i){const sch=schema[i];return typeof sch=="object"&&sch!==null?(0,codegen_1._)(_hd||(_hd=__template(["","(",", ","[","])"])),getEql(),
data,vSchema,i):(0,codegen_1._)(_id||(_id=__template([""," === ",""])),data,sch)}}};exports.default=def})),require_validation$2=(0,chunk_B737_N5l.t)((exports=>{
Object.defineProperty(exports,"__esModule",{value:!0});const limitNumber_1=require_limitNumber(),multipleOf_1=require_multipleOf(),limitLength_1=require_limitLength(),
pattern_1=require_pattern(),limitProperties_1=require_limitProperties(),required_1=require_required(),limitItems_1=require_limitItems(),uniqueItems_1=require_uniqueItems(),
const_1=require_const(),enum_1=require_enum(),validation=[limitNumber_1.default,multipleOf_1.default,limitLength_1.default,pattern_1.default,limitProperties_1.default,
required_1.default,limitItems_1.default,uniqueItems_1.default,{keyword:"type",schemaType:["string","array"]},{keyword:"nullable",schemaType:"boolean"},const_1.default,
enum_1.default];exports.default=validation})),require_additionalItems=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0}),exports.
validateAdditionalItems=void 0;const codegen_1=require_codegen(),util_1=require_util(),def={keyword:"additionalItems",type:"array",schemaType:["boolean","object"],
before:"uniqueItems",error:{message:({params:{len}})=>(0,codegen_1.str)(_jd||(_jd=__template(["must NOT have more than "," items"])),len),params:({params:{len}})=>(0,codegen_1.
_)(_kd||(_kd=__template(["{limit: ","}"])),len)},code(cxt){const{parentSchema,it}=cxt,{items}=parentSchema;if(!Array.isArray(items)){(0,util_1.checkStrictMode)(
it,'"additionalItems" is ignored when "items" is not an array of schemas');return}validateAdditionalItems(cxt,items)}};function validateAdditionalItems(cxt,items){
const{gen,schema,data,keyword,it}=cxt;it.items=!0;const len=gen.const("len",(0,codegen_1._)(_ld||(_ld=__template(["",".length"])),data));if(schema===!1)cxt.setParams(
{len:items.length}),cxt.pass((0,codegen_1._)(_md||(_md=__template([""," <= ",""])),len,items.length));else if(typeof schema=="object"&&!(0,util_1.alwaysValidSchema)(
it,schema)){const valid=gen.var("valid",(0,codegen_1._)(_nd||(_nd=__template([""," <= ",""])),len,items.length));gen.if((0,codegen_1.not)(valid),()=>validateItems(
valid)),cxt.ok(valid)}function validateItems(valid){gen.forRange("i",items.length,len,i=>{cxt.subschema({keyword,dataProp:i,dataPropType:util_1.Type.Num},valid),
it.allErrors||gen.if((0,codegen_1.not)(valid),()=>gen.break())})}}exports.validateAdditionalItems=validateAdditionalItems,exports.default=def})),require_items=(0,chunk_B737_N5l.
t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0}),exports.validateTuple=void 0;const codegen_1=require_codegen(),util_1=require_util(),code_1=require_code(),
def={keyword:"items",type:"array",schemaType:["object","array","boolean"],before:"uniqueItems",code(cxt){const{schema,it}=cxt;if(Array.isArray(schema))return validateTuple(
cxt,"additionalItems",schema);it.items=!0,!(0,util_1.alwaysValidSchema)(it,schema)&&cxt.ok((0,code_1.validateArray)(cxt))}};function validateTuple(cxt,extraItems,schArr=cxt.
schema){const{gen,parentSchema,data,keyword,it}=cxt;checkStrictTuple(parentSchema),it.opts.unevaluated&&schArr.length&&it.items!==!0&&(it.items=util_1.mergeEvaluated.
items(gen,schArr.length,it.items));const valid=gen.name("valid"),len=gen.const("len",(0,codegen_1._)(_od||(_od=__template(["",".length"])),data));schArr.forEach(
(sch,i)=>{(0,util_1.alwaysValidSchema)(it,sch)||(gen.if((0,codegen_1._)(_pd||(_pd=__template([""," > ",""])),len,i),()=>cxt.subschema({keyword,schemaProp:i,dataProp:i},
valid)),cxt.ok(valid))});function checkStrictTuple(sch){const{opts,errSchemaPath}=it,l=schArr.length,fullTuple=l===sch.minItems&&(l===sch.maxItems||sch[extraItems]===
!1);if(opts.strictTuples&&!fullTuple){const msg='"'.concat(keyword,'" is ').concat(l,"-tuple, but minItems or maxItems/").concat(extraItems,' are not specified \
or different at path "').concat(errSchemaPath,'"');(0,util_1.checkStrictMode)(it,msg,opts.strictTuples)}}}exports.validateTuple=validateTuple,exports.default=def})),
require_prefixItems=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const items_1=require_items(),def={keyword:"prefixIte\
ms",type:"array",schemaType:["array"],before:"uniqueItems",code:cxt=>(0,items_1.validateTuple)(cxt,"items")};exports.default=def})),require_items2020=(0,chunk_B737_N5l.
t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const codegen_1=require_codegen(),util_1=require_util(),code_1=require_code(),additionalItems_1=require_additionalItems(),
def={keyword:"items",type:"array",schemaType:["object","boolean"],before:"uniqueItems",error:{message:({params:{len}})=>(0,codegen_1.str)(_qd||(_qd=__template([
"must NOT have more than "," items"])),len),params:({params:{len}})=>(0,codegen_1._)(_rd||(_rd=__template(["{limit: ","}"])),len)},code(cxt){const{schema,parentSchema,
it}=cxt,{prefixItems}=parentSchema;it.items=!0,!(0,util_1.alwaysValidSchema)(it,schema)&&(prefixItems?(0,additionalItems_1.validateAdditionalItems)(cxt,prefixItems):
cxt.ok((0,code_1.validateArray)(cxt)))}};exports.default=def})),require_contains=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});
const codegen_1=require_codegen(),util_1=require_util(),def={keyword:"contains",type:"array",schemaType:["object","boolean"],before:"uniqueItems",trackErrors:!0,
error:{message:({params:{min,max}})=>max===void 0?(0,codegen_1.str)(_sd||(_sd=__template(["must contain at least "," valid item(s)"])),min):(0,codegen_1.str)(_td||
(_td=__template(["must contain at least "," and no more than "," valid item(s)"])),min,max),params:({params:{min,max}})=>max===void 0?(0,codegen_1._)(_ud||(_ud=
__template(["{minContains: ","}"])),min):(0,codegen_1._)(_vd||(_vd=__template(["{minContains: ",", maxContains: ","}"])),min,max)},code(cxt){const{gen,schema,parentSchema,
data,it}=cxt;let min,max;const{minContains,maxContains}=parentSchema;it.opts.next?(min=minContains===void 0?1:minContains,max=maxContains):min=1;const len=gen.const(
"len",(0,codegen_1._)(_wd||(_wd=__template(["",".length"])),data));if(cxt.setParams({min,max}),max===void 0&&min===0){(0,util_1.checkStrictMode)(it,'"minContain\
s" == 0 without "maxContains": "contains" keyword ignored');return}if(max!==void 0&&min>max){(0,util_1.checkStrictMode)(it,'"minContains" > "maxContains" is alw\
ays invalid'),cxt.fail();return}if((0,util_1.alwaysValidSchema)(it,schema)){let cond=(0,codegen_1._)(_xd||(_xd=__template([""," >= ",""])),len,min);max!==void 0&&
(cond=(0,codegen_1._)(_yd||(_yd=__template([""," && "," <= ",""])),cond,len,max)),cxt.pass(cond);return}it.items=!0;const valid=gen.name("valid");max===void 0&&
min===1?validateItems(valid,()=>gen.if(valid,()=>gen.break())):min===0?(gen.let(valid,!0),max!==void 0&&gen.if((0,codegen_1._)(_zd||(_zd=__template(["",".length\
 > 0"])),data),validateItemsWithCount)):(gen.let(valid,!1),validateItemsWithCount()),cxt.result(valid,()=>cxt.reset());function validateItemsWithCount(){const schValid=gen.
name("_valid"),count=gen.let("count",0);validateItems(schValid,()=>gen.if(schValid,()=>checkLimits(count)))}function validateItems(_valid,block){gen.forRange("i",
0,len,i=>{cxt.subschema({keyword:"contains",dataProp:i,dataPropType:util_1.Type.Num,compositeRule:!0},_valid),block()})}function checkLimits(count){gen.code((0,codegen_1.
_)(_Ad||(_Ad=__template(["","++"])),count)),max===void 0?gen.if((0,codegen_1._)(_Bd||(_Bd=__template([""," >= ",""])),count,min),()=>gen.assign(valid,!0).break()):
(gen.if((0,codegen_1._)(_Cd||(_Cd=__template([""," > ",""])),count,max),()=>gen.assign(valid,!1).break()),min===1?gen.assign(valid,!0):gen.if((0,codegen_1._)(_Dd||
(_Dd=__template([""," >= ",""])),count,min),()=>gen.assign(valid,!0)))}}};exports.default=def})),require_dependencies=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(
exports,"__esModule",{value:!0}),exports.validateSchemaDeps=exports.validatePropertyDeps=exports.error=void 0;const codegen_1=require_codegen(),util_1=require_util(),
code_1=require_code();exports.error={message:({params:{property,depsCount,deps}})=>{const property_ies=depsCount===1?"property":"properties";return(0,codegen_1.
str)(_Ed||(_Ed=__template(["must have "," "," when property "," is present"])),property_ies,deps,property)},params:({params:{property,depsCount,deps,missingProperty}})=>(0,codegen_1.
_)(_Fd||(_Fd=__template(["{property: ",",\n    missingProperty: ",",\n    depsCount: ",",\n    deps: ","}"])),property,missingProperty,depsCount,deps)};const def={
keyword:"dependencies",type:"object",schemaType:"object",error:exports.error,code(cxt){const[propDeps,schDeps]=splitDependencies(cxt);validatePropertyDeps(cxt,propDeps),
validateSchemaDeps(cxt,schDeps)}};function splitDependencies({schema}){const propertyDeps={},schemaDeps={};for(const key in schema){if(key==="__proto__")continue;
const deps=Array.isArray(schema[key])?propertyDeps:schemaDeps;deps[key]=schema[key]}return[propertyDeps,schemaDeps]}function validatePropertyDeps(cxt,propertyDeps=cxt.
schema){const{gen,data,it}=cxt;if(Object.keys(propertyDeps).length===0)return;const missing=gen.let("missing");for(const prop in propertyDeps){const deps=propertyDeps[prop];
if(deps.length===0)continue;const hasProperty=(0,code_1.propertyInData)(gen,data,prop,it.opts.ownProperties);cxt.setParams({property:prop,depsCount:deps.length,
deps:deps.join(", ")}),it.allErrors?gen.if(hasProperty,()=>{for(const depProp of deps)(0,code_1.checkReportMissingProp)(cxt,depProp)}):(gen.if((0,codegen_1._)(_Gd||
(_Gd=__template([""," && (",")"])),hasProperty,(0,code_1.checkMissingProp)(cxt,deps,missing))),(0,code_1.reportMissingProp)(cxt,missing),gen.else())}}exports.validatePropertyDeps=
validatePropertyDeps;function validateSchemaDeps(cxt,schemaDeps=cxt.schema){const{gen,data,keyword,it}=cxt,valid=gen.name("valid");for(const prop in schemaDeps)
(0,util_1.alwaysValidSchema)(it,schemaDeps[prop])||(gen.if((0,code_1.propertyInData)(gen,data,prop,it.opts.ownProperties),()=>{const schCxt=cxt.subschema({keyword,
schemaProp:prop},valid);cxt.mergeValidEvaluated(schCxt,valid)},()=>gen.var(valid,!0)),cxt.ok(valid))}exports.validateSchemaDeps=validateSchemaDeps,exports.default=
def})),require_propertyNames=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const codegen_1=require_codegen(),util_1=require_util(),
def={keyword:"propertyNames",type:"object",schemaType:["object","boolean"],error:{message:"property name must be valid",params:({params})=>(0,codegen_1._)(_Hd||
(_Hd=__template(["{propertyName: ","}"])),params.propertyName)},code(cxt){const{gen,schema,data,it}=cxt;if((0,util_1.alwaysValidSchema)(it,schema))return;const valid=gen.
name("valid");gen.forIn("key",data,key=>{cxt.setParams({propertyName:key}),cxt.subschema({keyword:"propertyNames",data:key,dataTypes:["string"],propertyName:key,
compositeRule:!0},valid),gen.if((0,codegen_1.not)(valid),()=>{cxt.error(!0),it.allErrors||gen.break()})}),cxt.ok(valid)}};exports.default=def})),require_additionalProperties=(0,chunk_B737_N5l.
t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const code_1=require_code(),codegen_1=require_codegen(),names_1=require_names(),util_1=require_util(),
def={keyword:"additionalProperties",type:["object"],schemaType:["boolean","object"],allowUndefined:!0,trackErrors:!0,error:{message:"must NOT have additional pr\
operties",params:({params})=>(0,codegen_1._)(_Id||(_Id=__template(["{additionalProperty: ","}"])),params.additionalProperty)},code(cxt){const{gen,schema,parentSchema,
data,errsCount,it}=cxt;if(!errsCount)throw new Error("ajv implementation error");const{allErrors,opts}=it;if(it.props=!0,opts.removeAdditional!=="all"&&(0,util_1.
alwaysValidSchema)(it,schema))return;const props=(0,code_1.allSchemaProperties)(parentSchema.properties),patProps=(0,code_1.allSchemaProperties)(parentSchema.patternProperties);
checkAdditionalProperties(),cxt.ok((0,codegen_1._)(_Jd||(_Jd=__template([""," === ",""])),errsCount,names_1.default.errors));function checkAdditionalProperties(){
gen.forIn("key",data,key=>{!props.length&&!patProps.length?additionalPropertyCode(key):gen.if(isAdditional(key),()=>additionalPropertyCode(key))})}function isAdditional(key){
let definedProp;if(props.length>8){const propsSchema=(0,util_1.schemaRefOrVal)(it,parentSchema.properties,"properties");definedProp=(0,code_1.isOwnProperty)(gen,
propsSchema,key)}else props.length?definedProp=(0,codegen_1.or)(...props.map(p=>(0,codegen_1._)(_Kd||(_Kd=__template([""," === ",""])),key,p))):definedProp=codegen_1.
nil;return patProps.length&&(definedProp=(0,codegen_1.or)(definedProp,...patProps.map(p=>(0,codegen_1._)(_Ld||(_Ld=__template(["",".test(",")"])),(0,code_1.usePattern)(
cxt,p),key)))),(0,codegen_1.not)(definedProp)}function deleteAdditional(key){gen.code((0,codegen_1._)(_Md||(_Md=__template(["delete ","[","]"])),data,key))}function additionalPropertyCode(key){
if(opts.removeAdditional==="all"||opts.removeAdditional&&schema===!1){deleteAdditional(key);return}if(schema===!1){cxt.setParams({additionalProperty:key}),cxt.error(),
allErrors||gen.break();return}if(typeof schema=="object"&&!(0,util_1.alwaysValidSchema)(it,schema)){const valid=gen.name("valid");opts.removeAdditional==="faili\
ng"?(applyAdditionalSchema(key,valid,!1),gen.if((0,codegen_1.not)(valid),()=>{cxt.reset(),deleteAdditional(key)})):(applyAdditionalSchema(key,valid),allErrors||
gen.if((0,codegen_1.not)(valid),()=>gen.break()))}}function applyAdditionalSchema(key,valid,errors){const subschema={keyword:"additionalProperties",dataProp:key,
dataPropType:util_1.Type.Str};errors===!1&&Object.assign(subschema,{compositeRule:!0,createErrors:!1,allErrors:!1}),cxt.subschema(subschema,valid)}}};exports.default=
def})),require_properties=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const validate_1=require_validate(),code_1=require_code(),
util_1=require_util(),additionalProperties_1=require_additionalProperties(),def={keyword:"properties",type:"object",schemaType:"object",code(cxt){const{gen,schema,
parentSchema,data,it}=cxt;it.opts.removeAdditional==="all"&&parentSchema.additionalProperties===void 0&&additionalProperties_1.default.code(new validate_1.KeywordCxt(
it,additionalProperties_1.default,"additionalProperties"));const allProps=(0,code_1.allSchemaProperties)(schema);for(const prop of allProps)it.definedProperties.
add(prop);it.opts.unevaluated&&allProps.length&&it.props!==!0&&(it.props=util_1.mergeEvaluated.props(gen,(0,util_1.toHash)(allProps),it.props));const properties=allProps.
filter(p=>!(0,util_1.alwaysValidSchema)(it,schema[p]));if(properties.length===0)return;const valid=gen.name("valid");for(const prop of properties)hasDefault(prop)?
applyPropertySchema(prop):(gen.if((0,code_1.propertyInData)(gen,data,prop,it.opts.ownProperties)),applyPropertySchema(prop),it.allErrors||gen.else().var(valid,!0),
gen.endIf()),cxt.it.definedProperties.add(prop),cxt.ok(valid);function hasDefault(prop){return it.opts.useDefaults&&!it.compositeRule&&schema[prop].default!==void 0}
function applyPropertySchema(prop){cxt.subschema({keyword:"properties",schemaProp:prop,dataProp:prop},valid)}}};exports.default=def})),require_patternProperties=(0,chunk_B737_N5l.
t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const code_1=require_code(),codegen_1=require_codegen(),util_1=require_util(),util_2=require_util(),
def={keyword:"patternProperties",type:"object",schemaType:"object",code(cxt){const{gen,schema,data,parentSchema,it}=cxt,{opts}=it,patterns=(0,code_1.allSchemaProperties)(
schema),alwaysValidPatterns=patterns.filter(p=>(0,util_1.alwaysValidSchema)(it,schema[p]));if(patterns.length===0||alwaysValidPatterns.length===patterns.length&&
(!it.opts.unevaluated||it.props===!0))return;const checkProperties=opts.strictSchema&&!opts.allowMatchingProperties&&parentSchema.properties,valid=gen.name("val\
id");it.props!==!0&&!(it.props instanceof codegen_1.Name)&&(it.props=(0,util_2.evaluatedPropsToName)(gen,it.props));const{props}=it;validatePatternProperties();
function validatePatternProperties(){for(const pat of patterns)checkProperties&&checkMatchingProperties(pat),it.allErrors?validateProperties(pat):(gen.var(valid,
!0),validateProperties(pat),gen.if(valid))}function checkMatchingProperties(pat){for(const prop in checkProperties)new RegExp(pat).test(prop)&&(0,util_1.checkStrictMode)(
it,"property ".concat(prop," matches pattern ").concat(pat," (use allowMatchingProperties)"))}function validateProperties(pat){gen.forIn("key",data,key=>{gen.if(
(0,codegen_1._)(_Nd||(_Nd=__template(["",".test(",")"])),(0,code_1.usePattern)(cxt,pat),key),()=>{const alwaysValid=alwaysValidPatterns.includes(pat);alwaysValid||
cxt.subschema({keyword:"patternProperties",schemaProp:pat,dataProp:key,dataPropType:util_2.Type.Str},valid),it.opts.unevaluated&&props!==!0?gen.assign((0,codegen_1.
_)(_Od||(_Od=__template(["","[","]"])),props,key),!0):!alwaysValid&&!it.allErrors&&gen.if((0,codegen_1.not)(valid),()=>gen.break())})})}}};exports.default=def})),
require_not=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const util_1=require_util(),def={keyword:"not",schemaType:["o\
bject","boolean"],trackErrors:!0,code(cxt){const{gen,schema,it}=cxt;if((0,util_1.alwaysValidSchema)(it,schema)){cxt.fail();return}const valid=gen.name("valid");
cxt.subschema({keyword:"not",compositeRule:!0,createErrors:!1,allErrors:!1},valid),cxt.failResult(valid,()=>cxt.reset(),()=>cxt.error())},error:{message:"must N\
OT be valid"}};exports.default=def})),require_anyOf=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const def={keyword:"a\
nyOf",schemaType:"array",trackErrors:!0,code:require_code().validateUnion,error:{message:"must match a schema in anyOf"}};exports.default=def})),require_oneOf=(0,chunk_B737_N5l.
t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const codegen_1=require_codegen(),util_1=require_util(),def={keyword:"oneOf",schemaType:"ar\
ray",trackErrors:!0,error:{message:"must match exactly one schema in oneOf",params:({params})=>(0,codegen_1._)(_Pd||(_Pd=__template(["{passingSchemas: ","}"])),
params.passing)},code(cxt){const{gen,schema,parentSchema,it}=cxt;if(!Array.isArray(schema))throw new Error("ajv implementation error");if(it.opts.discriminator&&
parentSchema.discriminator)return;const schArr=schema,valid=gen.let("valid",!1),passing=gen.let("passing",null),schValid=gen.name("_valid");cxt.setParams({passing}),
gen.block(validateOneOf),cxt.result(valid,()=>cxt.reset(),()=>cxt.error(!0));function validateOneOf(){schArr.forEach((sch,i)=>{let schCxt;(0,util_1.alwaysValidSchema)(
it,sch)?gen.var(schValid,!0):schCxt=cxt.subschema({keyword:"oneOf",schemaProp:i,compositeRule:!0},schValid),i>0&&gen.if((0,codegen_1._)(_Qd||(_Qd=__template(["",
" && ",""])),schValid,valid)).assign(valid,!1).assign(passing,(0,codegen_1._)(_Rd||(_Rd=__template(["[",", ","]"])),passing,i)).else(),gen.if(schValid,()=>{gen.
assign(valid,!0),gen.assign(passing,i),schCxt&&cxt.mergeEvaluated(schCxt,codegen_1.Name)})})}}};exports.default=def})),require_allOf=(0,chunk_B737_N5l.t)((exports=>{
Object.defineProperty(exports,"__esModule",{value:!0});const util_1=require_util(),def={keyword:"allOf",schemaType:"array",code(cxt){const{gen,schema,it}=cxt;if(!Array.
isArray(schema))throw new Error("ajv implementation error");const valid=gen.name("valid");schema.forEach((sch,i)=>{if((0,util_1.alwaysValidSchema)(it,sch))return;
const schCxt=cxt.subschema({keyword:"allOf",schemaProp:i},valid);cxt.ok(valid),cxt.mergeEvaluated(schCxt)})}};exports.default=def})),require_if=(0,chunk_B737_N5l.
t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const codegen_1=require_codegen(),util_1=require_util(),def={keyword:"if",schemaType:["obje\
ct","boolean"],trackErrors:!0,error:{message:({params})=>(0,codegen_1.str)(_Sd||(_Sd=__template(['must match "','" schema'])),params.ifClause),params:({params})=>(0,codegen_1.
_)(_Td||(_Td=__template(["{failingKeyword: ","}"])),params.ifClause)},code(cxt){const{gen,parentSchema,it}=cxt;parentSchema.then===void 0&&parentSchema.else===void 0&&
(0,util_1.checkStrictMode)(it,'"if" without "then" and "else" is ignored');const hasThen=hasSchema(it,"then"),hasElse=hasSchema(it,"else");if(!hasThen&&!hasElse)
return;const valid=gen.let("valid",!0),schValid=gen.name("_valid");if(validateIf(),cxt.reset(),hasThen&&hasElse){const ifClause=gen.let("ifClause");cxt.setParams(
{ifClause}),gen.if(schValid,validateClause("then",ifClause),validateClause("else",ifClause))}else hasThen?gen.if(schValid,validateClause("then")):gen.if((0,codegen_1.
not)(schValid),validateClause("else"));cxt.pass(valid,()=>cxt.error(!0));function validateIf(){const schCxt=cxt.subschema({keyword:"if",compositeRule:!0,createErrors:!1,
allErrors:!1},schValid);cxt.mergeEvaluated(schCxt)}function validateClause(keyword,ifClause){return()=>{const schCxt=cxt.subschema({keyword},schValid);gen.assign(
valid,schValid),cxt.mergeValidEvaluated(schCxt,valid),ifClause?gen.assign(ifClause,(0,codegen_1._)(_Ud||(_Ud=__template(["",""])),keyword)):cxt.setParams({ifClause:keyword})}}}};
function hasSchema(it,keyword){const schema=it.schema[keyword];return schema!==void 0&&!(0,util_1.alwaysValidSchema)(it,schema)}exports.default=def})),require_thenElse=(0,chunk_B737_N5l.
t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const util_1=require_util(),def={keyword:["then","else"],schemaType:["object","boolean"],code({
keyword,parentSchema,it}){parentSchema.if===void 0&&(0,util_1.checkStrictMode)(it,'"'.concat(keyword,'" without "if" is ignored'))}};exports.default=def})),require_applicator$2=(0,chunk_B737_N5l.
t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const additionalItems_1=require_additionalItems(),prefixItems_1=require_prefixItems(),items_1=require_items(),
items2020_1=require_items2020(),contains_1=require_contains(),dependencies_1=require_dependencies(),propertyNames_1=require_propertyNames(),additionalProperties_1=require_additionalProperties(),
properties_1=require_properties(),patternProperties_1=require_patternProperties(),not_1=require_not(),anyOf_1=require_anyOf(),oneOf_1=require_oneOf(),allOf_1=require_allOf(),
if_1=require_if(),thenElse_1=require_thenElse();function getApplicator(draft2020=!1){const applicator=[not_1.default,anyOf_1.default,oneOf_1.default,allOf_1.default,
if_1.default,thenElse_1.default,propertyNames_1.default,additionalProperties_1.default,dependencies_1.default,properties_1.default,patternProperties_1.default];
return draft2020?applicator.push(prefixItems_1.default,items2020_1.default):applicator.push(additionalItems_1.default,items_1.default),applicator.push(contains_1.
default),applicator}exports.default=getApplicator})),require_format$2=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const codegen_1=require_codegen(),
def={keyword:"format",type:["number","string"],schemaType:"string",$data:!0,error:{message:({schemaCode})=>(0,codegen_1.str)(_Vd||(_Vd=__template(['must match f\
ormat "','"'])),schemaCode),params:({schemaCode})=>(0,codegen_1._)(_Wd||(_Wd=__template(["{format: ","}"])),schemaCode)},code(cxt,ruleType){const{gen,data,$data,
schema,schemaCode,it}=cxt,{opts,errSchemaPath,schemaEnv,self:self2}=it;if(!opts.validateFormats)return;$data?validate$DataFormat():validateFormat();function validate$DataFormat(){
const fmts=gen.scopeValue("formats",{ref:self2.formats,code:opts.code.formats}),fDef=gen.const("fDef",(0,codegen_1._)(_Xd||(_Xd=__template(["","[","]"])),fmts,schemaCode)),
fType=gen.let("fType"),format=gen.let("format");gen.if((0,codegen_1._)(_Yd||(_Yd=__template(["typeof ",' == "object" && !('," instanceof RegExp)"])),fDef,fDef),
()=>gen.assign(fType,(0,codegen_1._)(_Zd||(_Zd=__template(["",'.type || "string"'])),fDef)).assign(format,(0,codegen_1._)(__d||(__d=__template(["",".validate"])),
fDef)),()=>gen.assign(fType,(0,codegen_1._)(_$d||(_$d=__template(['"string"'])))).assign(format,fDef)),cxt.fail$data((0,codegen_1.or)(unknownFmt(),invalidFmt()));
function unknownFmt(){return opts.strictSchema===!1?codegen_1.nil:(0,codegen_1._)(_ae||(_ae=__template([""," && !",""])),schemaCode,format)}function invalidFmt(){
const callFormat=schemaEnv.$async?(0,codegen_1._)(_be||(_be=__template(["(",".async ? await ","(",") : ","(","))"])),fDef,format,data,format,data):(0,codegen_1.
_)(_ce||(_ce=__template(["","(",")"])),format,data),validData=(0,codegen_1._)(_de||(_de=__template(["(typeof ",' == "function" ? '," : ",".test(","))"])),format,
callFormat,format,data);return(0,codegen_1._)(_ee||(_ee=__template([""," && "," !== true && "," === "," && !",""])),format,format,fType,ruleType,validData)}}function validateFormat(){
const formatDef=self2.formats[schema];if(!formatDef){unknownFormat();return}if(formatDef===!0)return;const[fmtType,format,fmtRef]=getFormat(formatDef);fmtType===
ruleType&&cxt.pass(validCondition());function unknownFormat(){if(opts.strictSchema===!1){self2.logger.warn(unknownMsg());return}throw new Error(unknownMsg());function unknownMsg(){
return'unknown format "'.concat(schema,'" ignored in schema at path "').concat(errSchemaPath,'"')}}function getFormat(fmtDef){const code=fmtDef instanceof RegExp?
(0,codegen_1.regexpCode)(fmtDef):opts.code.formats?(0,codegen_1._)(_fe||(_fe=__template(["","",""])),opts.code.formats,(0,codegen_1.getProperty)(schema)):void 0,
fmt=gen.scopeValue("formats",{key:schema,ref:fmtDef,code});return typeof fmtDef=="object"&&!(fmtDef instanceof RegExp)?[fmtDef.type||"string",fmtDef.validate,(0,codegen_1.
_)(_ge||(_ge=__template(["",".validate"])),fmt)]:["string",fmtDef,fmt]}function validCondition(){if(typeof formatDef=="object"&&!(formatDef instanceof RegExp)&&
formatDef.async){if(!schemaEnv.$async)throw new Error("async format in sync schema");return(0,codegen_1._)(_he||(_he=__template(["await ","(",")"])),fmtRef,data)}
return typeof format=="function"?(0,codegen_1._)(_ie||(_ie=__template(["","(",")"])),fmtRef,data):(0,codegen_1._)(_je||(_je=__template(["",".test(",")"])),fmtRef,
data)}}}};exports.default=def})),require_format$1=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const format=[require_format$2().
default];exports.default=format})),require_metadata=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0}),exports.contentVocabulary=
exports.metadataVocabulary=void 0,exports.metadataVocabulary=["title","description","default","deprecated","readOnly","writeOnly","examples"],exports.contentVocabulary=
["contentMediaType","contentEncoding","contentSchema"]})),require_draft7=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});
const core_1=require_core$2(),validation_1=require_validation$2(),applicator_1=require_applicator$2(),format_1=require_format$1(),metadata_1=require_metadata(),
draft7Vocabularies=[core_1.default,validation_1.default,(0,applicator_1.default)(),format_1.default,metadata_1.metadataVocabulary,metadata_1.contentVocabulary];
exports.default=draft7Vocabularies})),require_types=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0}),exports.DiscrError=void 0;
var DiscrError;(function(DiscrError2){DiscrError2.Tag="tag",DiscrError2.Mapping="mapping"})(DiscrError||(exports.DiscrError=DiscrError={}))})),require_discriminator=(0,chunk_B737_N5l.
t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const codegen_1=require_codegen(),types_1=require_types(),compile_1=require_compile(),ref_error_1=require_ref_error(),
util_1=require_util(),def={keyword:"discriminator",type:"object",schemaType:"object",error:{message:({params:{discrError,tagName}})=>discrError===types_1.DiscrError.
Tag?'tag "'.concat(tagName,'" must be string'):'value of tag "'.concat(tagName,'" must be in oneOf'),params:({params:{discrError,tag,tagName}})=>(0,codegen_1._)(
_ke||(_ke=__template(["{error: ",", tag: ",", tagValue: ","}"])),discrError,tagName,tag)},code(cxt){const{gen,data,schema,parentSchema,it}=cxt,{oneOf}=parentSchema;
if(!it.opts.discriminator)throw new Error("discriminator: requires discriminator option");const tagName=schema.propertyName;if(typeof tagName!="string")throw new Error(
"discriminator: requires propertyName");if(schema.mapping)throw new Error("discriminator: mapping is not supported");if(!oneOf)throw new Error("discriminator: r\
equires oneOf keyword");const valid=gen.let("valid",!1),tag=gen.const("tag",(0,codegen_1._)(_le||(_le=__template(["","",""])),data,(0,codegen_1.getProperty)(tagName)));
gen.if((0,codegen_1._)(_me||(_me=__template(["typeof ",' == "string"'])),tag),()=>validateMapping(),()=>cxt.error(!1,{discrError:types_1.DiscrError.Tag,tag,tagName})),
cxt.ok(valid);function validateMapping(){const mapping=getMapping();gen.if(!1);for(const tagValue in mapping)gen.elseIf((0,codegen_1._)(_ne||(_ne=__template(["",
" === ",""])),tag,tagValue)),gen.assign(valid,applyTagSchema(mapping[tagValue]));gen.else(),cxt.error(!1,{discrError:types_1.DiscrError.Mapping,tag,tagName}),gen.
endIf()}function applyTagSchema(schemaProp){const _valid=gen.name("valid"),schCxt=cxt.subschema({keyword:"oneOf",schemaProp},_valid);return cxt.mergeEvaluated(schCxt,
codegen_1.Name),_valid}function getMapping(){var _a2;const oneOfMapping={},topRequired=hasRequired(parentSchema);let tagRequired=!0;for(let i=0;i<oneOf.length;i++){
let sch=oneOf[i];if(sch?.$ref&&!(0,util_1.schemaHasRulesButRef)(sch,it.self.RULES)){const ref=sch.$ref;if(sch=compile_1.resolveRef.call(it.self,it.schemaEnv.root,
it.baseId,ref),sch instanceof compile_1.SchemaEnv&&(sch=sch.schema),sch===void 0)throw new ref_error_1.default(it.opts.uriResolver,it.baseId,ref)}const propSch=(_a2=
sch?.properties)===null||_a2===void 0?void 0:_a2[tagName];if(typeof propSch!="object")throw new Error('discriminator: oneOf subschemas (or referenced schemas) m\
ust have "properties/'.concat(tagName,'"'));tagRequired=tagRequired&&(topRequired||hasRequired(sch)),addMappings(propSch,i)}if(!tagRequired)throw new Error('dis\
criminator: "'.concat(tagName,'" must be required'));return oneOfMapping;function hasRequired({required}){return Array.isArray(required)&&required.includes(tagName)}
function addMappings(sch,i){if(sch.const)addMapping(sch.const,i);else if(sch.enum)for(const tagValue of sch.enum)addMapping(tagValue,i);else throw new Error('di\
scriminator: "properties/'.concat(tagName,'" must have "const" or "enum"'))}function addMapping(tagValue,i){if(typeof tagValue!="string"||tagValue in oneOfMapping)
throw new Error('discriminator: "'.concat(tagName,'" values must be unique strings'));oneOfMapping[tagValue]=i}}}};exports.default=def})),require_json_schema_draft_07=(0,chunk_B737_N5l.
t)(((exports,module)=>{module.exports={$schema:"http://json-schema.org/draft-07/schema#",$id:"http://json-schema.org/draft-07/schema#",title:"Core schema meta-s\
chema",definitions:{schemaArray:{type:"array",minItems:1,items:{$ref:"#"}},nonNegativeInteger:{type:"integer",minimum:0},nonNegativeIntegerDefault0:{allOf:[{$ref:"\
#/definitions/nonNegativeInteger"},{default:0}]},simpleTypes:{enum:["array","boolean","integer","null","number","object","string"]},stringArray:{type:"array",items:{
type:"string"},uniqueItems:!0,default:[]}},type:["object","boolean"],properties:{$id:{type:"string",format:"uri-reference"},$schema:{type:"string",format:"uri"},
$ref:{type:"string",format:"uri-reference"},$comment:{type:"string"},title:{type:"string"},description:{type:"string"},default:!0,readOnly:{type:"boolean",default:!1},
examples:{type:"array",items:!0},multipleOf:{type:"number",exclusiveMinimum:0},maximum:{type:"number"},exclusiveMaximum:{type:"number"},minimum:{type:"number"},
exclusiveMinimum:{type:"number"},maxLength:{$ref:"#/definitions/nonNegativeInteger"},minLength:{$ref:"#/definitions/nonNegativeIntegerDefault0"},pattern:{type:"\
string",format:"regex"},additionalItems:{$ref:"#"},items:{anyOf:[{$ref:"#"},{$ref:"#/definitions/schemaArray"}],default:!0},maxItems:{$ref:"#/definitions/nonNeg\
ativeInteger"},minItems:{$ref:"#/definitions/nonNegativeIntegerDefault0"},uniqueItems:{type:"boolean",default:!1},contains:{$ref:"#"},maxProperties:{$ref:"#/def\
initions/nonNegativeInteger"},minProperties:{$ref:"#/definitions/nonNegativeIntegerDefault0"},required:{$ref:"#/definitions/stringArray"},additionalProperties:{
$ref:"#"},definitions:{type:"object",additionalProperties:{$ref:"#"},default:{}},properties:{type:"object",additionalProperties:{$ref:"#"},default:{}},patternProperties:{
type:"object",additionalProperties:{$ref:"#"},propertyNames:{format:"regex"},default:{}},dependencies:{type:"object",additionalProperties:{anyOf:[{$ref:"#"},{$ref:"\
#/definitions/stringArray"}]}},propertyNames:{$ref:"#"},const:!0,enum:{type:"array",items:!0,minItems:1,uniqueItems:!0},type:{anyOf:[{$ref:"#/definitions/simple\
Types"},{type:"array",items:{$ref:"#/definitions/simpleTypes"},minItems:1,uniqueItems:!0}]},format:{type:"string"},contentMediaType:{type:"string"},contentEncoding:{
type:"string"},if:{$ref:"#"},then:{$ref:"#"},else:{$ref:"#"},allOf:{$ref:"#/definitions/schemaArray"},anyOf:{$ref:"#/definitions/schemaArray"},oneOf:{$ref:"#/de\
finitions/schemaArray"},not:{$ref:"#"}},default:!0}})),require_ajv=(0,chunk_B737_N5l.t)(((exports,module)=>{Object.defineProperty(exports,"__esModule",{value:!0}),
exports.MissingRefError=exports.ValidationError=exports.CodeGen=exports.Name=exports.nil=exports.stringify=exports.str=exports._=exports.KeywordCxt=exports.Ajv=
void 0;const core_1=require_core$3(),draft7_1=require_draft7(),discriminator_1=require_discriminator(),draft7MetaSchema=require_json_schema_draft_07(),META_SUPPORT_DATA=[
"/properties"],META_SCHEMA_ID="http://json-schema.org/draft-07/schema";var Ajv2=class extends core_1.default{_addVocabularies(){super._addVocabularies(),draft7_1.
default.forEach(v=>this.addVocabulary(v)),this.opts.discriminator&&this.addKeyword(discriminator_1.default)}_addDefaultMetaSchema(){if(super._addDefaultMetaSchema(),
!this.opts.meta)return;const metaSchema=this.opts.$data?this.$dataMetaSchema(draft7MetaSchema,META_SUPPORT_DATA):draft7MetaSchema;this.addMetaSchema(metaSchema,
META_SCHEMA_ID,!1),this.refs["http://json-schema.org/schema"]=META_SCHEMA_ID}defaultMeta(){return this.opts.defaultMeta=super.defaultMeta()||(this.getSchema(META_SCHEMA_ID)?
META_SCHEMA_ID:void 0)}};exports.Ajv=Ajv2,module.exports=exports=Ajv2,module.exports.Ajv=Ajv2,Object.defineProperty(exports,"__esModule",{value:!0}),exports.default=
Ajv2;var validate_1=require_validate();Object.defineProperty(exports,"KeywordCxt",{enumerable:!0,get:function(){return validate_1.KeywordCxt}});var codegen_1=require_codegen();
Object.defineProperty(exports,"_",{enumerable:!0,get:function(){return codegen_1._}}),Object.defineProperty(exports,"str",{enumerable:!0,get:function(){return codegen_1.
str}}),Object.defineProperty(exports,"stringify",{enumerable:!0,get:function(){return codegen_1.stringify}}),Object.defineProperty(exports,"nil",{enumerable:!0,
get:function(){return codegen_1.nil}}),Object.defineProperty(exports,"Name",{enumerable:!0,get:function(){return codegen_1.Name}}),Object.defineProperty(exports,
"CodeGen",{enumerable:!0,get:function(){return codegen_1.CodeGen}});var validation_error_1=require_validation_error();Object.defineProperty(exports,"ValidationE\
rror",{enumerable:!0,get:function(){return validation_error_1.default}});var ref_error_1=require_ref_error();Object.defineProperty(exports,"MissingRefError",{enumerable:!0,
get:function(){return ref_error_1.default}})})),require_dynamicAnchor=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0}),exports.
dynamicAnchor=void 0;const codegen_1=require_codegen(),names_1=require_names(),compile_1=require_compile(),ref_1=require_ref(),def={keyword:"$dynamicAnchor",schemaType:"\
string",code:cxt=>dynamicAnchor(cxt,cxt.schema)};function dynamicAnchor(cxt,anchor){const{gen,it}=cxt;it.schemaEnv.root.dynamicAnchors[anchor]=!0;const v=(0,codegen_1.
_)(_oe||(_oe=__template(["","",""])),names_1.default.dynamicAnchors,(0,codegen_1.getProperty)(anchor)),validate=it.errSchemaPath==="#"?it.validateName:_getValidate(
cxt);gen.if((0,codegen_1._)(_pe||(_pe=__template(["!",""])),v),()=>gen.assign(v,validate))}exports.dynamicAnchor=dynamicAnchor;function _getValidate(cxt){const{
schemaEnv,schema,self:self2}=cxt.it,{root,baseId,localRefs,meta}=schemaEnv.root,{schemaId}=self2.opts,sch=new compile_1.SchemaEnv({schema,schemaId,root,baseId,localRefs,
meta});return compile_1.compileSchema.call(self2,sch),(0,ref_1.getValidate)(cxt,sch)}exports.default=def})),require_dynamicRef=(0,chunk_B737_N5l.t)((exports=>{Object.
defineProperty(exports,"__esModule",{value:!0}),exports.dynamicRef=void 0;const codegen_1=require_codegen(),names_1=require_names(),ref_1=require_ref(),def={keyword:"\
$dynamicRef",schemaType:"string",code:cxt=>dynamicRef(cxt,cxt.schema)};function dynamicRef(cxt,ref){const{gen,keyword,it}=cxt;if(ref[0]!=="#")throw new Error('"'.
concat(keyword,'" only supports hash fragment reference'));const anchor=ref.slice(1);if(it.allErrors)_dynamicRef();else{const valid=gen.let("valid",!1);_dynamicRef(
valid),cxt.ok(valid)}function _dynamicRef(valid){if(it.schemaEnv.root.dynamicAnchors[anchor]){const v=gen.let("_v",(0,codegen_1._)(_qe||(_qe=__template(["","",""])),
names_1.default.dynamicAnchors,(0,codegen_1.getProperty)(anchor)));gen.if(v,_callRef(v,valid),_callRef(it.validateName,valid))}else _callRef(it.validateName,valid)()}
function _callRef(validate,valid){return valid?()=>gen.block(()=>{(0,ref_1.callRef)(cxt,validate),gen.let(valid,!0)}):()=>(0,ref_1.callRef)(cxt,validate)}}exports.
dynamicRef=dynamicRef,exports.default=def})),require_recursiveAnchor=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const dynamicAnchor_1=require_dynamicAnchor(),
util_1=require_util(),def={keyword:"$recursiveAnchor",schemaType:"boolean",code(cxt){cxt.schema?(0,dynamicAnchor_1.dynamicAnchor)(cxt,""):(0,util_1.checkStrictMode)(
cxt.it,"$recursiveAnchor: false is ignored")}};exports.default=def})),require_recursiveRef=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esMo\
dule",{value:!0});const dynamicRef_1=require_dynamicRef(),def={keyword:"$recursiveRef",schemaType:"string",code:cxt=>(0,dynamicRef_1.dynamicRef)(cxt,cxt.schema)};
exports.default=def})),require_dynamic=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const dynamicAnchor_1=require_dynamicAnchor(),
dynamicRef_1=require_dynamicRef(),recursiveAnchor_1=require_recursiveAnchor(),recursiveRef_1=require_recursiveRef(),dynamic=[dynamicAnchor_1.default,dynamicRef_1.
default,recursiveAnchor_1.default,recursiveRef_1.default];exports.default=dynamic})),require_dependentRequired=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(
exports,"__esModule",{value:!0});const dependencies_1=require_dependencies(),def={keyword:"dependentRequired",type:"object",schemaType:"object",error:dependencies_1.
error,code:cxt=>(0,dependencies_1.validatePropertyDeps)(cxt)};exports.default=def})),require_dependentSchemas=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(
exports,"__esModule",{value:!0});const dependencies_1=require_dependencies(),def={keyword:"dependentSchemas",type:"object",schemaType:"object",code:cxt=>(0,dependencies_1.
validateSchemaDeps)(cxt)};exports.default=def})),require_limitContains=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const util_1=require_util(),
def={keyword:["maxContains","minContains"],type:"array",schemaType:"number",code({keyword,parentSchema,it}){parentSchema.contains===void 0&&(0,util_1.checkStrictMode)(
it,'"'.concat(keyword,'" without "contains" is ignored'))}};exports.default=def})),require_next=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"_\
_esModule",{value:!0});const dependentRequired_1=require_dependentRequired(),dependentSchemas_1=require_dependentSchemas(),limitContains_1=require_limitContains(),
next=[dependentRequired_1.default,dependentSchemas_1.default,limitContains_1.default];exports.default=next})),require_unevaluatedProperties=(0,chunk_B737_N5l.t)(
(exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const codegen_1=require_codegen(),util_1=require_util(),names_1=require_names(),def={keyword:"\
unevaluatedProperties",type:"object",schemaType:["boolean","object"],trackErrors:!0,error:{message:"must NOT have unevaluated properties",params:({params})=>(0,codegen_1.
_)(_re||(_re=__template(["{unevaluatedProperty: ","}"])),params.unevaluatedProperty)},code(cxt){const{gen,schema,data,errsCount,it}=cxt;if(!errsCount)throw new Error(
"ajv implementation error");const{allErrors,props}=it;props instanceof codegen_1.Name?gen.if((0,codegen_1._)(_se||(_se=__template([""," !== true"])),props),()=>gen.
forIn("key",data,key=>gen.if(unevaluatedDynamic(props,key),()=>unevaluatedPropCode(key)))):props!==!0&&gen.forIn("key",data,key=>props===void 0?unevaluatedPropCode(
key):gen.if(unevaluatedStatic(props,key),()=>unevaluatedPropCode(key))),it.props=!0,cxt.ok((0,codegen_1._)(_te||(_te=__template([""," === ",""])),errsCount,names_1.
default.errors));function unevaluatedPropCode(key){if(schema===!1){cxt.setParams({unevaluatedProperty:key}),cxt.error(),allErrors||gen.break();return}if(!(0,util_1.
alwaysValidSchema)(it,schema)){const valid=gen.name("valid");cxt.subschema({keyword:"unevaluatedProperties",dataProp:key,dataPropType:util_1.Type.Str},valid),allErrors||
gen.if((0,codegen_1.not)(valid),()=>gen.break())}}function unevaluatedDynamic(evaluatedProps,key){return(0,codegen_1._)(_ue||(_ue=__template(["!"," || !","[","]"])),
evaluatedProps,evaluatedProps,key)}function unevaluatedStatic(evaluatedProps,key){const ps=[];for(const p in evaluatedProps)evaluatedProps[p]===!0&&ps.push((0,codegen_1.
_)(_ve||(_ve=__template([""," !== ",""])),key,p));return(0,codegen_1.and)(...ps)}}};exports.default=def})),require_unevaluatedItems=(0,chunk_B737_N5l.t)((exports=>{
Object.defineProperty(exports,"__esModule",{value:!0});const codegen_1=require_codegen(),util_1=require_util(),def={keyword:"unevaluatedItems",type:"array",schemaType:[
"boolean","object"],error:{message:({params:{len}})=>(0,codegen_1.str)(_we||(_we=__template(["must NOT have more than "," items"])),len),params:({params:{len}})=>(0,codegen_1.
_)(_xe||(_xe=__template(["{limit: ","}"])),len)},code(cxt){const{gen,schema,data,it}=cxt,items=it.items||0;if(items===!0)return;const len=gen.const("len",(0,codegen_1.
_)(_ye||(_ye=__template(["",".length"])),data));if(schema===!1)cxt.setParams({len:items}),cxt.fail((0,codegen_1._)(_ze||(_ze=__template([""," > ",""])),len,items));else if(typeof schema==
"object"&&!(0,util_1.alwaysValidSchema)(it,schema)){const valid=gen.var("valid",(0,codegen_1._)(_Ae||(_Ae=__template([""," <= ",""])),len,items));gen.if((0,codegen_1.
not)(valid),()=>validateItems(valid,items)),cxt.ok(valid)}it.items=!0;function validateItems(valid,from){gen.forRange("i",from,len,i=>{cxt.subschema({keyword:"u\
nevaluatedItems",dataProp:i,dataPropType:util_1.Type.Num},valid),it.allErrors||gen.if((0,codegen_1.not)(valid),()=>gen.break())})}}};exports.default=def})),require_unevaluated$1=(0,chunk_B737_N5l.
t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const unevaluatedProperties_1=require_unevaluatedProperties(),unevaluatedItems_1=require_unevaluatedItems(),
unevaluated=[unevaluatedProperties_1.default,unevaluatedItems_1.default];exports.default=unevaluated})),require_schema$1=(0,chunk_B737_N5l.t)(((exports,module)=>{
module.exports={$schema:"https://json-schema.org/draft/2019-09/schema",$id:"https://json-schema.org/draft/2019-09/schema",$vocabulary:{"https://json-schema.org/\
draft/2019-09/vocab/core":!0,"https://json-schema.org/draft/2019-09/vocab/applicator":!0,"https://json-schema.org/draft/2019-09/vocab/validation":!0,"https://js\
on-schema.org/draft/2019-09/vocab/meta-data":!0,"https://json-schema.org/draft/2019-09/vocab/format":!1,"https://json-schema.org/draft/2019-09/vocab/content":!0},
$recursiveAnchor:!0,title:"Core and Validation specifications meta-schema",allOf:[{$ref:"meta/core"},{$ref:"meta/applicator"},{$ref:"meta/validation"},{$ref:"me\
ta/meta-data"},{$ref:"meta/format"},{$ref:"meta/content"}],type:["object","boolean"],properties:{definitions:{$comment:"While no longer an official keyword as i\
t is replaced by $defs, this keyword is retained in the meta-schema to prevent incompatible extensions as it remains in common use.",type:"object",additionalProperties:{
$recursiveRef:"#"},default:{}},dependencies:{$comment:'"dependencies" is no longer a keyword, but schema authors should avoid redefining it to facilitate a smoo\
th transition to "dependentSchemas" and "dependentRequired"',type:"object",additionalProperties:{anyOf:[{$recursiveRef:"#"},{$ref:"meta/validation#/$defs/string\
Array"}]}}}}})),require_applicator$1=(0,chunk_B737_N5l.t)(((exports,module)=>{module.exports={$schema:"https://json-schema.org/draft/2019-09/schema",$id:"https:\
//json-schema.org/draft/2019-09/meta/applicator",$vocabulary:{"https://json-schema.org/draft/2019-09/vocab/applicator":!0},$recursiveAnchor:!0,title:"Applicator\
 vocabulary meta-schema",type:["object","boolean"],properties:{additionalItems:{$recursiveRef:"#"},unevaluatedItems:{$recursiveRef:"#"},items:{anyOf:[{$recursiveRef:"\
#"},{$ref:"#/$defs/schemaArray"}]},contains:{$recursiveRef:"#"},additionalProperties:{$recursiveRef:"#"},unevaluatedProperties:{$recursiveRef:"#"},properties:{type:"\
object",additionalProperties:{$recursiveRef:"#"},default:{}},patternProperties:{type:"object",additionalProperties:{$recursiveRef:"#"},propertyNames:{format:"re\
gex"},default:{}},dependentSchemas:{type:"object",additionalProperties:{$recursiveRef:"#"}},propertyNames:{$recursiveRef:"#"},if:{$recursiveRef:"#"},then:{$recursiveRef:"\
#"},else:{$recursiveRef:"#"},allOf:{$ref:"#/$defs/schemaArray"},anyOf:{$ref:"#/$defs/schemaArray"},oneOf:{$ref:"#/$defs/schemaArray"},not:{$recursiveRef:"#"}},$defs:{
schemaArray:{type:"array",minItems:1,items:{$recursiveRef:"#"}}}}})),require_content$1=(0,chunk_B737_N5l.t)(((exports,module)=>{module.exports={$schema:"https:/\
/json-schema.org/draft/2019-09/schema",$id:"https://json-schema.org/draft/2019-09/meta/content",$vocabulary:{"https://json-schema.org/draft/2019-09/vocab/conten\
t":!0},$recursiveAnchor:!0,title:"Content vocabulary meta-schema",type:["object","boolean"],properties:{contentMediaType:{type:"string"},contentEncoding:{type:"\
string"},contentSchema:{$recursiveRef:"#"}}}})),require_core$1=(0,chunk_B737_N5l.t)(((exports,module)=>{module.exports={$schema:"https://json-schema.org/draft/2\
019-09/schema",$id:"https://json-schema.org/draft/2019-09/meta/core",$vocabulary:{"https://json-schema.org/draft/2019-09/vocab/core":!0},$recursiveAnchor:!0,title:"\
Core vocabulary meta-schema",type:["object","boolean"],properties:{$id:{type:"string",format:"uri-reference",$comment:"Non-empty fragments not allowed.",pattern:"\
^[^#]*#?$"},$schema:{type:"string",format:"uri"},$anchor:{type:"string",pattern:"^[A-Za-z][-A-Za-z0-9.:_]*$"},$ref:{type:"string",format:"uri-reference"},$recursiveRef:{
type:"string",format:"uri-reference"},$recursiveAnchor:{type:"boolean",default:!1},$vocabulary:{type:"object",propertyNames:{type:"string",format:"uri"},additionalProperties:{
type:"boolean"}},$comment:{type:"string"},$defs:{type:"object",additionalProperties:{$recursiveRef:"#"},default:{}}}}})),require_format=(0,chunk_B737_N5l.t)(((exports,module)=>{
module.exports={$schema:"https://json-schema.org/draft/2019-09/schema",$id:"https://json-schema.org/draft/2019-09/meta/format",$vocabulary:{"https://json-schema\
.org/draft/2019-09/vocab/format":!0},$recursiveAnchor:!0,title:"Format vocabulary meta-schema",type:["object","boolean"],properties:{format:{type:"string"}}}})),
require_meta_data$1=(0,chunk_B737_N5l.t)(((exports,module)=>{module.exports={$schema:"https://json-schema.org/draft/2019-09/schema",$id:"https://json-schema.org\
/draft/2019-09/meta/meta-data",$vocabulary:{"https://json-schema.org/draft/2019-09/vocab/meta-data":!0},$recursiveAnchor:!0,title:"Meta-data vocabulary meta-sch\
ema",type:["object","boolean"],properties:{title:{type:"string"},description:{type:"string"},default:!0,deprecated:{type:"boolean",default:!1},readOnly:{type:"b\
oolean",default:!1},writeOnly:{type:"boolean",default:!1},examples:{type:"array",items:!0}}}})),require_validation$1=(0,chunk_B737_N5l.t)(((exports,module)=>{module.
exports={$schema:"https://json-schema.org/draft/2019-09/schema",$id:"https://json-schema.org/draft/2019-09/meta/validation",$vocabulary:{"https://json-schema.or\
g/draft/2019-09/vocab/validation":!0},$recursiveAnchor:!0,title:"Validation vocabulary meta-schema",type:["object","boolean"],properties:{multipleOf:{type:"numb\
er",exclusiveMinimum:0},maximum:{type:"number"},exclusiveMaximum:{type:"number"},minimum:{type:"number"},exclusiveMinimum:{type:"number"},maxLength:{$ref:"#/$de\
fs/nonNegativeInteger"},minLength:{$ref:"#/$defs/nonNegativeIntegerDefault0"},pattern:{type:"string",format:"regex"},maxItems:{$ref:"#/$defs/nonNegativeInteger"},
minItems:{$ref:"#/$defs/nonNegativeIntegerDefault0"},uniqueItems:{type:"boolean",default:!1},maxContains:{$ref:"#/$defs/nonNegativeInteger"},minContains:{$ref:"\
#/$defs/nonNegativeInteger",default:1},maxProperties:{$ref:"#/$defs/nonNegativeInteger"},minProperties:{$ref:"#/$defs/nonNegativeIntegerDefault0"},required:{$ref:"\
#/$defs/stringArray"},dependentRequired:{type:"object",additionalProperties:{$ref:"#/$defs/stringArray"}},const:!0,enum:{type:"array",items:!0},type:{anyOf:[{$ref:"\
#/$defs/simpleTypes"},{type:"array",items:{$ref:"#/$defs/simpleTypes"},minItems:1,uniqueItems:!0}]}},$defs:{nonNegativeInteger:{type:"integer",minimum:0},nonNegativeIntegerDefault0:{
$ref:"#/$defs/nonNegativeInteger",default:0},simpleTypes:{enum:["array","boolean","integer","null","number","object","string"]},stringArray:{type:"array",items:{
type:"string"},uniqueItems:!0,default:[]}}}})),require_json_schema_2019_09=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});
const metaSchema=require_schema$1(),applicator=require_applicator$1(),content=require_content$1(),core2=require_core$1(),format=require_format(),metadata=require_meta_data$1(),
validation=require_validation$1(),META_SUPPORT_DATA=["/properties"];function addMetaSchema2019($data){return[metaSchema,applicator,content,core2,with$data(this,
format),metadata,with$data(this,validation)].forEach(sch=>this.addMetaSchema(sch,void 0,!1)),this;function with$data(ajv,sch){return $data?ajv.$dataMetaSchema(sch,
META_SUPPORT_DATA):sch}}exports.default=addMetaSchema2019})),require__2019=(0,chunk_B737_N5l.t)(((exports,module)=>{Object.defineProperty(exports,"__esModule",{
value:!0}),exports.MissingRefError=exports.ValidationError=exports.CodeGen=exports.Name=exports.nil=exports.stringify=exports.str=exports._=exports.KeywordCxt=exports.
Ajv2019=void 0;const core_1=require_core$3(),draft7_1=require_draft7(),dynamic_1=require_dynamic(),next_1=require_next(),unevaluated_1=require_unevaluated$1(),discriminator_1=require_discriminator(),
json_schema_2019_09_1=require_json_schema_2019_09(),META_SCHEMA_ID="https://json-schema.org/draft/2019-09/schema";var Ajv2019=class extends core_1.default{constructor(opts={}){
super({...opts,dynamicRef:!0,next:!0,unevaluated:!0})}_addVocabularies(){super._addVocabularies(),this.addVocabulary(dynamic_1.default),draft7_1.default.forEach(
v=>this.addVocabulary(v)),this.addVocabulary(next_1.default),this.addVocabulary(unevaluated_1.default),this.opts.discriminator&&this.addKeyword(discriminator_1.
default)}_addDefaultMetaSchema(){super._addDefaultMetaSchema();const{$data,meta}=this.opts;meta&&(json_schema_2019_09_1.default.call(this,$data),this.refs["http\
://json-schema.org/schema"]=META_SCHEMA_ID)}defaultMeta(){return this.opts.defaultMeta=super.defaultMeta()||(this.getSchema(META_SCHEMA_ID)?META_SCHEMA_ID:void 0)}};
exports.Ajv2019=Ajv2019,module.exports=exports=Ajv2019,module.exports.Ajv2019=Ajv2019,Object.defineProperty(exports,"__esModule",{value:!0}),exports.default=Ajv2019;
var validate_1=require_validate();Object.defineProperty(exports,"KeywordCxt",{enumerable:!0,get:function(){return validate_1.KeywordCxt}});var codegen_1=require_codegen();
Object.defineProperty(exports,"_",{enumerable:!0,get:function(){return codegen_1._}}),Object.defineProperty(exports,"str",{enumerable:!0,get:function(){return codegen_1.
str}}),Object.defineProperty(exports,"stringify",{enumerable:!0,get:function(){return codegen_1.stringify}}),Object.defineProperty(exports,"nil",{enumerable:!0,
get:function(){return codegen_1.nil}}),Object.defineProperty(exports,"Name",{enumerable:!0,get:function(){return codegen_1.Name}}),Object.defineProperty(exports,
"CodeGen",{enumerable:!0,get:function(){return codegen_1.CodeGen}});var validation_error_1=require_validation_error();Object.defineProperty(exports,"ValidationE\
rror",{enumerable:!0,get:function(){return validation_error_1.default}});var ref_error_1=require_ref_error();Object.defineProperty(exports,"MissingRefError",{enumerable:!0,
get:function(){return ref_error_1.default}})})),require_draft2020=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const core_1=require_core$2(),
validation_1=require_validation$2(),applicator_1=require_applicator$2(),dynamic_1=require_dynamic(),next_1=require_next(),unevaluated_1=require_unevaluated$1(),
format_1=require_format$1(),metadata_1=require_metadata(),draft2020Vocabularies=[dynamic_1.default,core_1.default,validation_1.default,(0,applicator_1.default)(
!0),format_1.default,metadata_1.metadataVocabulary,metadata_1.contentVocabulary,next_1.default,unevaluated_1.default];exports.default=draft2020Vocabularies})),require_schema=(0,chunk_B737_N5l.
t)(((exports,module)=>{module.exports={$schema:"https://json-schema.org/draft/2020-12/schema",$id:"https://json-schema.org/draft/2020-12/schema",$vocabulary:{"h\
ttps://json-schema.org/draft/2020-12/vocab/core":!0,"https://json-schema.org/draft/2020-12/vocab/applicator":!0,"https://json-schema.org/draft/2020-12/vocab/une\
valuated":!0,"https://json-schema.org/draft/2020-12/vocab/validation":!0,"https://json-schema.org/draft/2020-12/vocab/meta-data":!0,"https://json-schema.org/dra\
ft/2020-12/vocab/format-annotation":!0,"https://json-schema.org/draft/2020-12/vocab/content":!0},$dynamicAnchor:"meta",title:"Core and Validation specifications\
 meta-schema",allOf:[{$ref:"meta/core"},{$ref:"meta/applicator"},{$ref:"meta/unevaluated"},{$ref:"meta/validation"},{$ref:"meta/meta-data"},{$ref:"meta/format-a\
nnotation"},{$ref:"meta/content"}],type:["object","boolean"],$comment:"This meta-schema also defines keywords that have appeared in previous drafts in order to \
prevent incompatible extensions as they remain in common use.",properties:{definitions:{$comment:'"definitions" has been replaced by "$defs".',type:"object",additionalProperties:{
$dynamicRef:"#meta"},deprecated:!0,default:{}},dependencies:{$comment:'"dependencies" has been split and replaced by "dependentSchemas" and "dependentRequired" \
in order to serve their differing semantics.',type:"object",additionalProperties:{anyOf:[{$dynamicRef:"#meta"},{$ref:"meta/validation#/$defs/stringArray"}]},deprecated:!0,
default:{}},$recursiveAnchor:{$comment:'"$recursiveAnchor" has been replaced by "$dynamicAnchor".',$ref:"meta/core#/$defs/anchorString",deprecated:!0},$recursiveRef:{
$comment:'"$recursiveRef" has been replaced by "$dynamicRef".',$ref:"meta/core#/$defs/uriReferenceString",deprecated:!0}}}})),require_applicator=(0,chunk_B737_N5l.
t)(((exports,module)=>{module.exports={$schema:"https://json-schema.org/draft/2020-12/schema",$id:"https://json-schema.org/draft/2020-12/meta/applicator",$vocabulary:{
"https://json-schema.org/draft/2020-12/vocab/applicator":!0},$dynamicAnchor:"meta",title:"Applicator vocabulary meta-schema",type:["object","boolean"],properties:{
prefixItems:{$ref:"#/$defs/schemaArray"},items:{$dynamicRef:"#meta"},contains:{$dynamicRef:"#meta"},additionalProperties:{$dynamicRef:"#meta"},properties:{type:"\
object",additionalProperties:{$dynamicRef:"#meta"},default:{}},patternProperties:{type:"object",additionalProperties:{$dynamicRef:"#meta"},propertyNames:{format:"\
regex"},default:{}},dependentSchemas:{type:"object",additionalProperties:{$dynamicRef:"#meta"},default:{}},propertyNames:{$dynamicRef:"#meta"},if:{$dynamicRef:"\
#meta"},then:{$dynamicRef:"#meta"},else:{$dynamicRef:"#meta"},allOf:{$ref:"#/$defs/schemaArray"},anyOf:{$ref:"#/$defs/schemaArray"},oneOf:{$ref:"#/$defs/schemaA\
rray"},not:{$dynamicRef:"#meta"}},$defs:{schemaArray:{type:"array",minItems:1,items:{$dynamicRef:"#meta"}}}}})),require_unevaluated=(0,chunk_B737_N5l.t)(((exports,module)=>{
module.exports={$schema:"https://json-schema.org/draft/2020-12/schema",$id:"https://json-schema.org/draft/2020-12/meta/unevaluated",$vocabulary:{"https://json-s\
chema.org/draft/2020-12/vocab/unevaluated":!0},$dynamicAnchor:"meta",title:"Unevaluated applicator vocabulary meta-schema",type:["object","boolean"],properties:{
unevaluatedItems:{$dynamicRef:"#meta"},unevaluatedProperties:{$dynamicRef:"#meta"}}}})),require_content=(0,chunk_B737_N5l.t)(((exports,module)=>{module.exports=
{$schema:"https://json-schema.org/draft/2020-12/schema",$id:"https://json-schema.org/draft/2020-12/meta/content",$vocabulary:{"https://json-schema.org/draft/202\
0-12/vocab/content":!0},$dynamicAnchor:"meta",title:"Content vocabulary meta-schema",type:["object","boolean"],properties:{contentEncoding:{type:"string"},contentMediaType:{
type:"string"},contentSchema:{$dynamicRef:"#meta"}}}})),require_core=(0,chunk_B737_N5l.t)(((exports,module)=>{module.exports={$schema:"https://json-schema.org/d\
raft/2020-12/schema",$id:"https://json-schema.org/draft/2020-12/meta/core",$vocabulary:{"https://json-schema.org/draft/2020-12/vocab/core":!0},$dynamicAnchor:"m\
eta",title:"Core vocabulary meta-schema",type:["object","boolean"],properties:{$id:{$ref:"#/$defs/uriReferenceString",$comment:"Non-empty fragments not allowed.",
pattern:"^[^#]*#?$"},$schema:{$ref:"#/$defs/uriString"},$ref:{$ref:"#/$defs/uriReferenceString"},$anchor:{$ref:"#/$defs/anchorString"},$dynamicRef:{$ref:"#/$def\
s/uriReferenceString"},$dynamicAnchor:{$ref:"#/$defs/anchorString"},$vocabulary:{type:"object",propertyNames:{$ref:"#/$defs/uriString"},additionalProperties:{type:"\
boolean"}},$comment:{type:"string"},$defs:{type:"object",additionalProperties:{$dynamicRef:"#meta"}}},$defs:{anchorString:{type:"string",pattern:"^[A-Za-z_][-A-\
Za-z0-9._]*$"},uriString:{type:"string",format:"uri"},uriReferenceString:{type:"string",format:"uri-reference"}}}})),require_format_annotation=(0,chunk_B737_N5l.
t)(((exports,module)=>{module.exports={$schema:"https://json-schema.org/draft/2020-12/schema",$id:"https://json-schema.org/draft/2020-12/meta/format-annotation",
$vocabulary:{"https://json-schema.org/draft/2020-12/vocab/format-annotation":!0},$dynamicAnchor:"meta",title:"Format vocabulary meta-schema for annotation resul\
ts",type:["object","boolean"],properties:{format:{type:"string"}}}})),require_meta_data=(0,chunk_B737_N5l.t)(((exports,module)=>{module.exports={$schema:"https:\
//json-schema.org/draft/2020-12/schema",$id:"https://json-schema.org/draft/2020-12/meta/meta-data",$vocabulary:{"https://json-schema.org/draft/2020-12/vocab/met\
a-data":!0},$dynamicAnchor:"meta",title:"Meta-data vocabulary meta-schema",type:["object","boolean"],properties:{title:{type:"string"},description:{type:"string"},
default:!0,deprecated:{type:"boolean",default:!1},readOnly:{type:"boolean",default:!1},writeOnly:{type:"boolean",default:!1},examples:{type:"array",items:!0}}}})),
require_validation=(0,chunk_B737_N5l.t)(((exports,module)=>{module.exports={$schema:"https://json-schema.org/draft/2020-12/schema",$id:"https://json-schema.org/\
draft/2020-12/meta/validation",$vocabulary:{"https://json-schema.org/draft/2020-12/vocab/validation":!0},$dynamicAnchor:"meta",title:"Validation vocabulary meta\
-schema",type:["object","boolean"],properties:{type:{anyOf:[{$ref:"#/$defs/simpleTypes"},{type:"array",items:{$ref:"#/$defs/simpleTypes"},minItems:1,uniqueItems:!0}]},
const:!0,enum:{type:"array",items:!0},multipleOf:{type:"number",exclusiveMinimum:0},maximum:{type:"number"},exclusiveMaximum:{type:"number"},minimum:{type:"numb\
er"},exclusiveMinimum:{type:"number"},maxLength:{$ref:"#/$defs/nonNegativeInteger"},minLength:{$ref:"#/$defs/nonNegativeIntegerDefault0"},pattern:{type:"string",
format:"regex"},maxItems:{$ref:"#/$defs/nonNegativeInteger"},minItems:{$ref:"#/$defs/nonNegativeIntegerDefault0"},uniqueItems:{type:"boolean",default:!1},maxContains:{
$ref:"#/$defs/nonNegativeInteger"},minContains:{$ref:"#/$defs/nonNegativeInteger",default:1},maxProperties:{$ref:"#/$defs/nonNegativeInteger"},minProperties:{$ref:"\
#/$defs/nonNegativeIntegerDefault0"},required:{$ref:"#/$defs/stringArray"},dependentRequired:{type:"object",additionalProperties:{$ref:"#/$defs/stringArray"}}},
$defs:{nonNegativeInteger:{type:"integer",minimum:0},nonNegativeIntegerDefault0:{$ref:"#/$defs/nonNegativeInteger",default:0},simpleTypes:{enum:["array","boolea\
n","integer","null","number","object","string"]},stringArray:{type:"array",items:{type:"string"},uniqueItems:!0,default:[]}}}})),require_json_schema_2020_12=(0,chunk_B737_N5l.
t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0});const metaSchema=require_schema(),applicator=require_applicator(),unevaluated=require_unevaluated(),
content=require_content(),core2=require_core(),format=require_format_annotation(),metadata=require_meta_data(),validation=require_validation(),META_SUPPORT_DATA=[
"/properties"];function addMetaSchema2020($data){return[metaSchema,applicator,unevaluated,content,core2,with$data(this,format),metadata,with$data(this,validation)].
forEach(sch=>this.addMetaSchema(sch,void 0,!1)),this;function with$data(ajv,sch){return $data?ajv.$dataMetaSchema(sch,META_SUPPORT_DATA):sch}}exports.default=addMetaSchema2020})),
require__2020=(0,chunk_B737_N5l.t)(((exports,module)=>{Object.defineProperty(exports,"__esModule",{value:!0}),exports.MissingRefError=exports.ValidationError=exports.
CodeGen=exports.Name=exports.nil=exports.stringify=exports.str=exports._=exports.KeywordCxt=exports.Ajv2020=void 0;const core_1=require_core$3(),draft2020_1=require_draft2020(),
discriminator_1=require_discriminator(),json_schema_2020_12_1=require_json_schema_2020_12(),META_SCHEMA_ID="https://json-schema.org/draft/2020-12/schema";var Ajv2020=class extends core_1.
default{constructor(opts={}){super({...opts,dynamicRef:!0,next:!0,unevaluated:!0})}_addVocabularies(){super._addVocabularies(),draft2020_1.default.forEach(v=>this.
addVocabulary(v)),this.opts.discriminator&&this.addKeyword(discriminator_1.default)}_addDefaultMetaSchema(){super._addDefaultMetaSchema();const{$data,meta}=this.
opts;meta&&(json_schema_2020_12_1.default.call(this,$data),this.refs["http://json-schema.org/schema"]=META_SCHEMA_ID)}defaultMeta(){return this.opts.defaultMeta=
super.defaultMeta()||(this.getSchema(META_SCHEMA_ID)?META_SCHEMA_ID:void 0)}};exports.Ajv2020=Ajv2020,module.exports=exports=Ajv2020,module.exports.Ajv2020=Ajv2020,
Object.defineProperty(exports,"__esModule",{value:!0}),exports.default=Ajv2020;var validate_1=require_validate();Object.defineProperty(exports,"KeywordCxt",{enumerable:!0,
get:function(){return validate_1.KeywordCxt}});var codegen_1=require_codegen();Object.defineProperty(exports,"_",{enumerable:!0,get:function(){return codegen_1.
_}}),Object.defineProperty(exports,"str",{enumerable:!0,get:function(){return codegen_1.str}}),Object.defineProperty(exports,"stringify",{enumerable:!0,get:function(){
return codegen_1.stringify}}),Object.defineProperty(exports,"nil",{enumerable:!0,get:function(){return codegen_1.nil}}),Object.defineProperty(exports,"Name",{enumerable:!0,
get:function(){return codegen_1.Name}}),Object.defineProperty(exports,"CodeGen",{enumerable:!0,get:function(){return codegen_1.CodeGen}});var validation_error_1=require_validation_error();
Object.defineProperty(exports,"ValidationError",{enumerable:!0,get:function(){return validation_error_1.default}});var ref_error_1=require_ref_error();Object.defineProperty(
exports,"MissingRefError",{enumerable:!0,get:function(){return ref_error_1.default}})})),require_formats=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,
"__esModule",{value:!0}),exports.formatNames=exports.fastFormats=exports.fullFormats=void 0;function fmtDef(validate,compare){return{validate,compare}}exports.fullFormats=
{date:fmtDef(date,compareDate),time:fmtDef(getTime(!0),compareTime),"date-time":fmtDef(getDateTime(!0),compareDateTime),"iso-time":fmtDef(getTime(),compareIsoTime),
"iso-date-time":fmtDef(getDateTime(),compareIsoDateTime),duration:/^P(?!$)((\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+S)?)?|(\d+W)?)$/,uri,"uri-reference":/^(?:[a-z][a-z0-9+\-.]*:)?(?:\/?\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:]|%[0-9a-f]{2})*@)?(?:\[(?:(?:(?:(?:[0-9a-f]{1,4}:){6}|::(?:[0-9a-f]{1,4}:){5}|(?:[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){4}|(?:(?:[0-9a-f]{1,4}:){0,1}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){3}|(?:(?:[0-9a-f]{1,4}:){0,2}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){2}|(?:(?:[0-9a-f]{1,4}:){0,3}[0-9a-f]{1,4})?::[0-9a-f]{1,4}:|(?:(?:[0-9a-f]{1,4}:){0,4}[0-9a-f]{1,4})?::)(?:[0-9a-f]{1,4}:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?))|(?:(?:[0-9a-f]{1,4}:){0,5}[0-9a-f]{1,4})?::[0-9a-f]{1,4}|(?:(?:[0-9a-f]{1,4}:){0,6}[0-9a-f]{1,4})?::)|[Vv][0-9a-f]+\.[a-z0-9\-._~!$&'()*+,;=:]+)\]|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)|(?:[a-z0-9\-._~!$&'"()*+,;=]|%[0-9a-f]{2})*)(?::\d*)?(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*|\/(?:(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*)?|(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*)?(?:\?(?:[a-z0-9\-._~!$&'"()*+,;=:@/?]|%[0-9a-f]{2})*)?(?:#(?:[a-z0-9\-._~!$&'"()*+,;=:@/?]|%[0-9a-f]{2})*)?$/i,
"uri-template":/^(?:(?:[^\x00-\x20"'<>%\\^`{|}]|%[0-9a-f]{2})|\{[+#./;?&=,!@|]?(?:[a-z0-9_]|%[0-9a-f]{2})+(?::[1-9][0-9]{0,3}|\*)?(?:,(?:[a-z0-9_]|%[0-9a-f]{2})+(?::[1-9][0-9]{0,3}|\*)?)*\})*$/i,
url:/^(?:https?|ftp):\/\/(?:\S+(?::\S*)?@)?(?:(?!(?:10|127)(?:\.\d{1,3}){3})(?!(?:169\.254|192\.168)(?:\.\d{1,3}){2})(?!172\.(?:1[6-9]|2\d|3[0-1])(?:\.\d{1,3}){2})(?:[1-9]\d?|1\d\d|2[01]\d|22[0-3])(?:\.(?:1?\d{1,2}|2[0-4]\d|25[0-5])){2}(?:\.(?:[1-9]\d?|1\d\d|2[0-4]\d|25[0-4]))|(?:(?:[a-z0-9\u{00a1}-\u{ffff}]+-)*[a-z0-9\u{00a1}-\u{ffff}]+)(?:\.(?:[a-z0-9\u{00a1}-\u{ffff}]+-)*[a-z0-9\u{00a1}-\u{ffff}]+)*(?:\.(?:[a-z\u{00a1}-\u{ffff}]{2,})))(?::\d{2,5})?(?:\/[^\s]*)?$/iu,
email:/^[a-z0-9!#$%&'*+/=?^_`{|}~-]+(?:\.[a-z0-9!#$%&'*+/=?^_`{|}~-]+)*@(?:[a-z0-9](?:[a-z0-9-]*[a-z0-9])?\.)+[a-z0-9](?:[a-z0-9-]*[a-z0-9])?$/i,hostname:/^(?=.{1,253}\.?$)[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?(?:\.[a-z0-9](?:[-0-9a-z]{0,61}[0-9a-z])?)*\.?$/i,
ipv4:/^(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)$/,ipv6:/^((([0-9a-f]{1,4}:){7}([0-9a-f]{1,4}|:))|(([0-9a-f]{1,4}:){6}(:[0-9a-f]{1,4}|((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3})|:))|(([0-9a-f]{1,4}:){5}(((:[0-9a-f]{1,4}){1,2})|:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3})|:))|(([0-9a-f]{1,4}:){4}(((:[0-9a-f]{1,4}){1,3})|((:[0-9a-f]{1,4})?:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){3}(((:[0-9a-f]{1,4}){1,4})|((:[0-9a-f]{1,4}){0,2}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){2}(((:[0-9a-f]{1,4}){1,5})|((:[0-9a-f]{1,4}){0,3}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){1}(((:[0-9a-f]{1,4}){1,6})|((:[0-9a-f]{1,4}){0,4}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(:(((:[0-9a-f]{1,4}){1,7})|((:[0-9a-f]{1,4}){0,5}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:)))$/i,
regex,uuid:/^(?:urn:uuid:)?[0-9a-f]{8}-(?:[0-9a-f]{4}-){3}[0-9a-f]{12}$/i,"json-pointer":/^(?:\/(?:[^~/]|~0|~1)*)*$/,"json-pointer-uri-fragment":/^#(?:\/(?:[a-z0-9_\-.!$&'()*+,;:=@]|%[0-9a-f]{2}|~0|~1)*)*$/i,
"relative-json-pointer":/^(?:0|[1-9][0-9]*)(?:#|(?:\/(?:[^~/]|~0|~1)*)*)$/,byte,int32:{type:"number",validate:validateInt32},int64:{type:"number",validate:validateInt64},
float:{type:"number",validate:validateNumber},double:{type:"number",validate:validateNumber},password:!0,binary:!0},exports.fastFormats={...exports.fullFormats,
date:fmtDef(/^\d\d\d\d-[0-1]\d-[0-3]\d$/,compareDate),time:fmtDef(/^(?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)$/i,compareTime),"dat\
e-time":fmtDef(/^\d\d\d\d-[0-1]\d-[0-3]\dt(?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)$/i,compareDateTime),"iso-time":fmtDef(/^(?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)?$/i,
compareIsoTime),"iso-date-time":fmtDef(/^\d\d\d\d-[0-1]\d-[0-3]\d[t\s](?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)?$/i,compareIsoDateTime),
uri:/^(?:[a-z][a-z0-9+\-.]*:)(?:\/?\/)?[^\s]*$/i,"uri-reference":/^(?:(?:[a-z][a-z0-9+\-.]*:)?\/?\/)?(?:[^\\\s#][^\s#]*)?(?:#[^\\\s]*)?$/i,email:/^[a-z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?(?:\.[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?)*$/i},
exports.formatNames=Object.keys(exports.fullFormats);function isLeapYear(year){return year%4===0&&(year%100!==0||year%400===0)}const DATE=/^(\d\d\d\d)-(\d\d)-(\d\d)$/,
DAYS=[0,31,28,31,30,31,30,31,31,30,31,30,31];function date(str){const matches=DATE.exec(str);if(!matches)return!1;const year=+matches[1],month=+matches[2],day=+matches[3];
return month>=1&&month<=12&&day>=1&&day<=(month===2&&isLeapYear(year)?29:DAYS[month])}function compareDate(d1,d2){if(d1&&d2)return d1>d2?1:d1<d2?-1:0}const TIME=/^(\d\d):(\d\d):(\d\d(?:\.\d+)?)(z|([+-])(\d\d)(?::?(\d\d))?)?$/i;
function getTime(strictTimeZone){return function(str){const matches=TIME.exec(str);if(!matches)return!1;const hr=+matches[1],min=+matches[2],sec=+matches[3],tz=matches[4],
tzSign=matches[5]==="-"?-1:1,tzH=+(matches[6]||0),tzM=+(matches[7]||0);if(tzH>23||tzM>59||strictTimeZone&&!tz)return!1;if(hr<=23&&min<=59&&sec<60)return!0;const utcMin=min-
tzM*tzSign,utcHr=hr-tzH*tzSign-(utcMin<0?1:0);return(utcHr===23||utcHr===-1)&&(utcMin===59||utcMin===-1)&&sec<61}}function compareTime(s1,s2){if(!(s1&&s2))return;
const t1=new Date("2020-01-01T"+s1).valueOf(),t2=new Date("2020-01-01T"+s2).valueOf();if(t1&&t2)return t1-t2}function compareIsoTime(t1,t2){if(!(t1&&t2))return;
const a1=TIME.exec(t1),a2=TIME.exec(t2);if(a1&&a2)return t1=a1[1]+a1[2]+a1[3],t2=a2[1]+a2[2]+a2[3],t1>t2?1:t1<t2?-1:0}const DATE_TIME_SEPARATOR=/t|\s/i;function getDateTime(strictTimeZone){
const time=getTime(strictTimeZone);return function(str){const dateTime=str.split(DATE_TIME_SEPARATOR);return dateTime.length===2&&date(dateTime[0])&&time(dateTime[1])}}
function compareDateTime(dt1,dt2){if(!(dt1&&dt2))return;const d1=new Date(dt1).valueOf(),d2=new Date(dt2).valueOf();if(d1&&d2)return d1-d2}function compareIsoDateTime(dt1,dt2){
if(!(dt1&&dt2))return;const[d1,t1]=dt1.split(DATE_TIME_SEPARATOR),[d2,t2]=dt2.split(DATE_TIME_SEPARATOR),res=compareDate(d1,d2);if(res!==void 0)return res||compareTime(
t1,t2)}const NOT_URI_FRAGMENT=/\/|:/,URI=/^(?:[a-z][a-z0-9+\-.]*:)(?:\/?\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:]|%[0-9a-f]{2})*@)?(?:\[(?:(?:(?:(?:[0-9a-f]{1,4}:){6}|::(?:[0-9a-f]{1,4}:){5}|(?:[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){4}|(?:(?:[0-9a-f]{1,4}:){0,1}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){3}|(?:(?:[0-9a-f]{1,4}:){0,2}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){2}|(?:(?:[0-9a-f]{1,4}:){0,3}[0-9a-f]{1,4})?::[0-9a-f]{1,4}:|(?:(?:[0-9a-f]{1,4}:){0,4}[0-9a-f]{1,4})?::)(?:[0-9a-f]{1,4}:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?))|(?:(?:[0-9a-f]{1,4}:){0,5}[0-9a-f]{1,4})?::[0-9a-f]{1,4}|(?:(?:[0-9a-f]{1,4}:){0,6}[0-9a-f]{1,4})?::)|[Vv][0-9a-f]+\.[a-z0-9\-._~!$&'()*+,;=:]+)\]|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)|(?:[a-z0-9\-._~!$&'()*+,;=]|%[0-9a-f]{2})*)(?::\d*)?(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*|\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)?|(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)(?:\?(?:[a-z0-9\-._~!$&'()*+,;=:@/?]|%[0-9a-f]{2})*)?(?:#(?:[a-z0-9\-._~!$&'()*+,;=:@/?]|%[0-9a-f]{2})*)?$/i;
function uri(str){return NOT_URI_FRAGMENT.test(str)&&URI.test(str)}const BYTE=/^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/gm;function byte(str){
return BYTE.lastIndex=0,BYTE.test(str)}const MIN_INT32=-(2**31),MAX_INT32=2**31-1;function validateInt32(value){return Number.isInteger(value)&&value<=MAX_INT32&&
value>=MIN_INT32}function validateInt64(value){return Number.isInteger(value)}function validateNumber(){return!0}const Z_ANCHOR=/[^\\]\\Z/;function regex(str){if(Z_ANCHOR.
test(str))return!1;try{return new RegExp(str),!0}catch{return!1}}})),require_limit=(0,chunk_B737_N5l.t)((exports=>{Object.defineProperty(exports,"__esModule",{value:!0}),
exports.formatLimitDefinition=void 0;const ajv_1=require_ajv(),codegen_1=require_codegen(),ops=codegen_1.operators,KWDs={formatMaximum:{okStr:"<=",ok:ops.LTE,fail:ops.
GT},formatMinimum:{okStr:">=",ok:ops.GTE,fail:ops.LT},formatExclusiveMaximum:{okStr:"<",ok:ops.LT,fail:ops.GTE},formatExclusiveMinimum:{okStr:">",ok:ops.GT,fail:ops.
LTE}},error={message:({keyword,schemaCode})=>(0,codegen_1.str)(_Be||(_Be=__template(["should be "," ",""])),KWDs[keyword].okStr,schemaCode),params:({keyword,schemaCode})=>(0,codegen_1.
_)(_Ce||(_Ce=__template(["{comparison: ",", limit: ","}"])),KWDs[keyword].okStr,schemaCode)};exports.formatLimitDefinition={keyword:Object.keys(KWDs),type:"stri\
ng",schemaType:"string",$data:!0,error,code(cxt){const{gen,data,schemaCode,keyword,it}=cxt,{opts,self:self2}=it;if(!opts.validateFormats)return;const fCxt=new ajv_1.
KeywordCxt(it,self2.RULES.all.format.definition,"format");fCxt.$data?validate$DataFormat():validateFormat();function validate$DataFormat(){const fmts=gen.scopeValue(
"formats",{ref:self2.formats,code:opts.code.formats}),fmt=gen.const("fmt",(0,codegen_1._)(_De||(_De=__template(["","[","]"])),fmts,fCxt.schemaCode));cxt.fail$data(
(0,codegen_1.or)((0,codegen_1._)(_Ee||(_Ee=__template(["typeof ",' != "object"'])),fmt),(0,codegen_1._)(_Fe||(_Fe=__template([""," instanceof RegExp"])),fmt),(0,codegen_1.
_)(_Ge||(_Ge=__template(["typeof ",'.compare != "function"'])),fmt),compareCode(fmt)))}function validateFormat(){const format=fCxt.schema,fmtDef=self2.formats[format];
if(!fmtDef||fmtDef===!0)return;if(typeof fmtDef!="object"||fmtDef instanceof RegExp||typeof fmtDef.compare!="function")throw new Error('"'.concat(keyword,'": fo\
rmat "').concat(format,'" does not define "compare" function'));const fmt=gen.scopeValue("formats",{key:format,ref:fmtDef,code:opts.code.formats?(0,codegen_1._)(
_He||(_He=__template(["","",""])),opts.code.formats,(0,codegen_1.getProperty)(format)):void 0});cxt.fail$data(compareCode(fmt))}function compareCode(fmt){return(0,codegen_1.
_)(_Ie||(_Ie=__template(["",".compare(",", ",") "," 0"])),fmt,data,schemaCode,KWDs[keyword].fail)}},dependencies:["format"]};const formatLimitPlugin=ajv=>(ajv.addKeyword(
exports.formatLimitDefinition),ajv);exports.default=formatLimitPlugin})),require_dist=(0,chunk_B737_N5l.t)(((exports,module)=>{Object.defineProperty(exports,"__\
esModule",{value:!0});const formats_1=require_formats(),limit_1=require_limit(),codegen_1=require_codegen(),fullName=new codegen_1.Name("fullFormats"),fastName=new codegen_1.
Name("fastFormats"),formatsPlugin=(ajv,opts={keywords:!0})=>{if(Array.isArray(opts))return addFormats2(ajv,opts,formats_1.fullFormats,fullName),ajv;const[formats,
exportName]=opts.mode==="fast"?[formats_1.fastFormats,fastName]:[formats_1.fullFormats,fullName];return addFormats2(ajv,opts.formats||formats_1.formatNames,formats,
exportName),opts.keywords&&(0,limit_1.default)(ajv),ajv};formatsPlugin.get=(name,mode="full")=>{const f=(mode==="fast"?formats_1.fastFormats:formats_1.fullFormats)[name];
if(!f)throw new Error('Unknown format "'.concat(name,'"'));return f};function addFormats2(ajv,list,fs,exportName){var _a2,_b2;(_a2=(_b2=ajv.opts.code).formats)!==
null&&_a2!==void 0||(_b2.formats=(0,codegen_1._)(_Je||(_Je=__template(['require("ajv-formats/dist/formats").',""])),exportName));for(const f of list)ajv.addFormat(
f,fs[f])}module.exports=exports=formatsPlugin,Object.defineProperty(exports,"__esModule",{value:!0}),exports.default=formatsPlugin})),import_ajv=require_ajv(),import__2019=require__2019(),
import__2020=require__2020(),import_dist=(0,chunk_B737_N5l.r)(require_dist(),1);const addFormats=import_dist.default;function createDefaultAjvInstance(engineClass){
const ajv=new engineClass({strict:!1,validateFormats:!0,validateSchema:!1,allErrors:!0});return addFormats(ajv),ajv}var AjvJsonSchemaValidator=class{_ajv;_ajvDraft7;_ajv2019;_userAjv;constructor(ajv){
this._userAjv=ajv!==void 0,this._ajv=ajv}get ajv(){return this._ajv??=createDefaultAjvInstance(import__2020.Ajv2020)}_engineFor(schema){if(this._userAjv)return this.
ajv;const dialect=(0,dialects_DoMkEqmR.t)(schema,"pass a pre-configured Ajv instance to AjvJsonSchemaValidator(ajv) to validate other dialects.");return dialect===
"2020-12"?this.ajv:dialect==="2019-09"?this._ajv2019??=createDefaultAjvInstance(import__2019.Ajv2019):this._ajvDraft7??=createDefaultAjvInstance(import_ajv.Ajv)}getValidator(schema){
const engine=this._engineFor(schema),ajvValidator="$id"in schema&&typeof schema.$id=="string"?engine.getSchema(schema.$id)??engine.compile(schema):engine.compile(
schema);return input=>ajvValidator(input)?{valid:!0,data:input,errorMessage:void 0}:{valid:!1,data:void 0,errorMessage:engine.errorsText(ajvValidator.errors)}}};
const Ajv=import_ajv.Ajv;let index_node_crypto;index_node_crypto=globalThis.crypto?.webcrypto??globalThis.crypto??Promise.resolve().then(_wpr_.t.bind(_wpr_,77598,
19)).then(m=>m.webcrypto);async function getRandomValues(size){return(await index_node_crypto).getRandomValues(new Uint8Array(size))}async function random(size){
const mask="abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~",evenDistCutoff=Math.pow(2,8)-Math.pow(2,8)%mask.length;let result="";for(;result.
length<size;){const randomBytes=await getRandomValues(size-result.length);for(const randomByte of randomBytes)randomByte<evenDistCutoff&&(result+=mask[randomByte%
mask.length])}return result}async function generateVerifier(length){return await random(length)}async function generateChallenge(code_verifier){const buffer=await(await index_node_crypto).
subtle.digest("SHA-256",new TextEncoder().encode(code_verifier));return btoa(String.fromCharCode(...new Uint8Array(buffer))).replace(/\//g,"_").replace(/\+/g,"-").
replace(/=/g,"")}async function index_node_pkceChallenge(length){if(length||(length=43),length<43||length>128)throw"Expected a length between 43 and 128. Receiv\
ed ".concat(length,".");const verifier=await generateVerifier(length),challenge=await generateChallenge(verifier);return{code_verifier:verifier,code_challenge:challenge}}
async function verifyChallenge(code_verifier,expectedChallenge){return await generateChallenge(code_verifier)===expectedChallenge}var OAuthClientFlowError=class extends Error{static{
Object.defineProperty(this,"mcpBrand",{value:"mcp.OAuthClientFlowError"})}static[Symbol.hasInstance](value){return(0,src_CwK0oHtt.Zt)(this,value)}static isInstance(value){
if(typeof this!="function")throw new TypeError("isInstance must be called on the class (e.g. `SdkError.isInstance(value)`); for callbacks use `v => SdkError.isI\
nstance(v)`");return(0,src_CwK0oHtt.Zt)(this,value)}constructor(message){super(message),this.name=new.target.name,(0,src_CwK0oHtt.Qt)(this,new.target)}},IssuerMismatchError=class extends OAuthClientFlowError{static{
Object.defineProperty(this,"mcpBrand",{value:"mcp.IssuerMismatchError"})}kind;expected;received;constructor(kind,expected,received){super("Issuer mismatch in ".
concat(kind==="metadata"?"authorization server metadata (RFC 8414 \xA73.3)":"authorization response (RFC 9207)",": expected ").concat(JSON.stringify(expected),"\
, received ").concat(JSON.stringify(received))),this.kind=kind,this.expected=expected,this.received=received}},RegistrationRejectedError=class extends OAuthClientFlowError{static{
Object.defineProperty(this,"mcpBrand",{value:"mcp.RegistrationRejectedError"})}status;body;submittedMetadata;constructor(args){super("Dynamic Client Registratio\
n rejected (HTTP ".concat(args.status,"): ").concat(args.body)),this.status=args.status,this.body=args.body,this.submittedMetadata=args.submittedMetadata}},InsecureTokenEndpointError=class extends OAuthClientFlowError{static{
Object.defineProperty(this,"mcpBrand",{value:"mcp.InsecureTokenEndpointError"})}tokenEndpoint;constructor(tokenEndpoint){super("Refusing to send credentials to \
non-https token endpoint '".concat(tokenEndpoint,"'. OAuth token requests MUST use TLS (localhost / *.localhost / 127.0.0.1 / ::1 are exempt).")),this.tokenEndpoint=
tokenEndpoint}},AuthorizationServerMismatchError=class extends OAuthClientFlowError{static{Object.defineProperty(this,"mcpBrand",{value:"mcp.AuthorizationServer\
MismatchError"})}constructor(recordedIssuer,currentIssuer){super("Authorization server mismatch: credentials are bound to ".concat(JSON.stringify(recordedIssuer),
" but this call resolved ").concat(JSON.stringify(currentIssuer),"; refusing to present them to a different authorization server")),this.recordedIssuer=recordedIssuer,
this.currentIssuer=currentIssuer}},InsufficientScopeError=class extends OAuthClientFlowError{static{Object.defineProperty(this,"mcpBrand",{value:"mcp.Insufficie\
ntScopeError"})}requiredScope;resourceMetadataUrl;errorDescription;constructor(init){super("Insufficient scope".concat(init.requiredScope?': required "'.concat(
init.requiredScope,'"'):"")),this.requiredScope=init.requiredScope,this.resourceMetadataUrl=init.resourceMetadataUrl,this.errorDescription=init.errorDescription}};
function discardIfIssuerMismatch(stored,issuer,opts){if(stored)return typeof stored.issuer!="string"?(opts?.canPersistStamp!==!1&&guardLogger(opts?.logger).warn?.(
"[mcp-sdk] SEP-2352: stored OAuth credential has no 'issuer' stamp (pre-upgrade storage or provider not round-tripping the value). SEP-2352 isolation is inactiv\
e for this read; ensure your provider round-trips the issuer field."),stored.issuer===void 0?stored:{...stored,issuer:void 0}):issuersMatch(stored.issuer,issuer)?
stored:void 0}function issuersMatch(a,b){return a===b||a.endsWith("/")&&a.slice(0,-1)===b||b.endsWith("/")&&b.slice(0,-1)===a}function isOAuthClientProvider(provider){
if(provider==null)return!1;const p=provider;return typeof p.tokens=="function"&&typeof p.clientInformation=="function"}async function handleOAuthUnauthorized(provider,ctx,extraAuthOptions){
const{resourceMetadataUrl,scope}=extractWWWAuthenticateParams(ctx.response);if(await auth(provider,{serverUrl:ctx.serverUrl,resourceMetadataUrl,scope,fetchFn:ctx.
fetchFn,...extraAuthOptions})!=="AUTHORIZED")throw new UnauthorizedError}function adaptOAuthProvider(provider,extraAuthOptions){return{token:async()=>(await provider.
tokens())?.access_token,onUnauthorized:async ctx=>handleOAuthUnauthorized(provider,ctx,extraAuthOptions)}}var UnauthorizedError=class extends Error{static{Object.
defineProperty(this,"mcpBrand",{value:"mcp.UnauthorizedError"})}static[Symbol.hasInstance](value){return(0,src_CwK0oHtt.Zt)(this,value)}static isInstance(value){
if(typeof this!="function")throw new TypeError("isInstance must be called on the class (e.g. `SdkError.isInstance(value)`); for callbacks use `v => SdkError.isI\
nstance(v)`");return(0,src_CwK0oHtt.Zt)(this,value)}constructor(message){super(message??"Unauthorized"),this.name="UnauthorizedError",(0,src_CwK0oHtt.Qt)(this,new.target)}};
function isIssParameterSupported(metadata){return metadata?.authorization_response_iss_parameter_supported===!0}function validateAuthorizationResponseIssuer({iss,
expectedIssuer,issParameterSupported}){if(expectedIssuer!==void 0){if(iss===void 0){if(issParameterSupported)throw new IssuerMismatchError("authorization_respon\
se",expectedIssuer,void 0);return}if(iss!==expectedIssuer)throw new IssuerMismatchError("authorization_response",expectedIssuer,iss)}}function computeScopeUnion(...scopes){
const seen=new Set;for(const scope of scopes)if(scope)for(const token of scope.split(/\s+/))token&&seen.add(token);return seen.size>0?[...seen].join(" "):void 0}
function isStrictScopeSuperset(union,current){if(!union)return!1;const currentSet=new Set((current??"").split(/\s+/).filter(Boolean));for(const token of union.split(
/\s+/))if(token&&!currentSet.has(token))return!0;return!1}async function resolveAuthorizationCallbackParams(codeOrParams,iss,provider,serverUrl,opts){if(typeof codeOrParams==
"string")return{authorizationCode:codeOrParams,iss};const issParam=codeOrParams.get("iss")??void 0,code=codeOrParams.get("code");if(code)return{authorizationCode:code,
iss:issParam};let metadata=(await provider.discoveryState?.())?.authorizationServerMetadata;if(!metadata)try{metadata=(await discoverOAuthServerInfo(serverUrl,opts)).
authorizationServerMetadata}catch{metadata=void 0}if(!metadata)throw new UnauthorizedError("Authorization callback failed and the issuer could not be verified");
validateAuthorizationResponseIssuer({iss:issParam,expectedIssuer:metadata.issuer,issParameterSupported:isIssParameterSupported(metadata)});const error=codeOrParams.
get("error");throw error?new OAuthError(error,codeOrParams.get("error_description")??error,codeOrParams.get("error_uri")??void 0):new UnauthorizedError("Authori\
zation callback contained neither `code` nor `error`")}function isClientAuthMethod(method){return["client_secret_basic","client_secret_post","none"].includes(method)}
const AUTHORIZATION_CODE_RESPONSE_TYPE="code",AUTHORIZATION_CODE_CHALLENGE_METHOD="S256";function selectClientAuthMethod(clientInformation,supportedMethods){const hasClientSecret=clientInformation.
client_secret!==void 0;return"token_endpoint_auth_method"in clientInformation&&clientInformation.token_endpoint_auth_method&&isClientAuthMethod(clientInformation.
token_endpoint_auth_method)&&(supportedMethods.length===0||supportedMethods.includes(clientInformation.token_endpoint_auth_method))?clientInformation.token_endpoint_auth_method:
supportedMethods.length===0?hasClientSecret?"client_secret_basic":"none":hasClientSecret&&supportedMethods.includes("client_secret_basic")?"client_secret_basic":
hasClientSecret&&supportedMethods.includes("client_secret_post")?"client_secret_post":supportedMethods.includes("none")?"none":hasClientSecret?"client_secret_po\
st":"none"}function applyClientAuthentication(method,clientInformation,headers,params){const{client_id,client_secret}=clientInformation;switch(method){case"clie\
nt_secret_basic":applyBasicAuth(client_id,client_secret,headers);return;case"client_secret_post":applyPostAuth(client_id,client_secret,params);return;case"none":
applyPublicAuth(client_id,params);return;default:throw new Error("Unsupported client authentication method: ".concat(method))}}function applyBasicAuth(clientId,clientSecret,headers){
if(!clientSecret)throw new Error("client_secret_basic authentication requires a client_secret");const credentials=btoa("".concat(clientId,":").concat(clientSecret));
headers.set("Authorization","Basic ".concat(credentials))}function applyPostAuth(clientId,clientSecret,params){params.set("client_id",clientId),clientSecret&&params.
set("client_secret",clientSecret)}function applyPublicAuth(clientId,params){params.set("client_id",clientId)}function isLoopbackHost(hostname){return hostname===
"localhost"||hostname.endsWith(".localhost")||hostname==="127.0.0.1"||hostname==="[::1]"||hostname==="::1"}function assertSecureTokenEndpoint(tokenEndpoint){const url=new URL(
String(tokenEndpoint));if(url.protocol!=="https:"&&!isLoopbackHost(url.hostname))throw new InsecureTokenEndpointError(url.href);return url}function deriveApplicationType(redirectUris){
for(const raw of redirectUris??[]){let url;try{url=new URL(raw)}catch{continue}if(url.protocol!=="http:"&&url.protocol!=="https:"||isLoopbackHost(url.hostname))
return"native"}return"web"}function resolveClientMetadata(provider){const clientMetadata=provider.clientMetadata;return{...clientMetadata,grant_types:clientMetadata.
grant_types??(provider.redirectUrl===void 0?void 0:["authorization_code","refresh_token"]),application_type:clientMetadata.application_type??deriveApplicationType(
clientMetadata.redirect_uris)}}async function parseErrorResponse(input){const statusCode=input instanceof Response?input.status:void 0,body=input instanceof Response?
await input.text():input;try{const result=OAuthErrorResponseSchema.parse(JSON.parse(body));return OAuthError.fromResponse(result)}catch(error){const errorMessage="".
concat(statusCode?"HTTP ".concat(statusCode,": "):"","Invalid OAuth error response: ").concat(error,". Raw body: ").concat(body);return new OAuthError(OAuthErrorCode.
ServerError,errorMessage)}}function warnCredentialInvalidation(provider,error,invalidated){const action=provider.invalidateCredentials===void 0?"retrying author\
ization without discarding the stored ".concat(invalidated," (provider implements no invalidateCredentials())"):"invalidating the stored ".concat(invalidated," \
and retrying authorization");guardLogger(provider.sdkLogger).warn?.("[mcp-sdk] OAuth ".concat(JSON.stringify(error.code)," \u2014 ").concat(action,". Cause: ").
concat(JSON.stringify(error.message)))}async function auth(provider,options){try{return await authInternal(provider,options)}catch(error){if(error instanceof OAuthError){
if(error.code===OAuthErrorCode.InvalidClient||error.code===OAuthErrorCode.UnauthorizedClient)return warnCredentialInvalidation(provider,error,"client credential\
s and tokens"),await provider.invalidateCredentials?.("client"),await provider.invalidateCredentials?.("tokens"),await authInternal(provider,options);if(error.code===
OAuthErrorCode.InvalidGrant||error.code===OAuthErrorCode.InvalidDpopProof)return warnCredentialInvalidation(provider,error,"tokens"),await provider.invalidateCredentials?.(
"tokens"),await authInternal(provider,options)}throw error}}function determineScope(options){const{requestedScope,resourceMetadata,authServerMetadata,clientMetadata}=options;
let effectiveScope=requestedScope||resourceMetadata?.scopes_supported?.join(" ")||clientMetadata.scope;return effectiveScope&&authServerMetadata?.scopes_supported?.
includes("offline_access")&&!effectiveScope.split(" ").includes("offline_access")&&clientMetadata.grant_types?.includes("refresh_token")&&(effectiveScope="".concat(
effectiveScope," offline_access")),effectiveScope}async function authInternal(provider,{serverUrl,authorizationCode,iss,scope,resourceMetadataUrl,fetchFn,skipIssuerMetadataValidation,
forceReauthorization}){const logger=guardLogger(provider.sdkLogger),clientMetadata=resolveClientMetadata(provider),cachedState=await provider.discoveryState?.();
let resourceMetadata,authorizationServerUrl,metadata,freshDiscoveryState,effectiveResourceMetadataUrl=resourceMetadataUrl;if(!effectiveResourceMetadataUrl&&cachedState?.
resourceMetadataUrl&&(effectiveResourceMetadataUrl=new URL(cachedState.resourceMetadataUrl)),cachedState?.authorizationServerUrl){if(authorizationServerUrl=cachedState.
authorizationServerUrl,resourceMetadata=cachedState.resourceMetadata,metadata=cachedState.authorizationServerMetadata??await discoverAuthorizationServerMetadata(
authorizationServerUrl,{fetchFn,skipIssuerValidation:skipIssuerMetadataValidation}),!resourceMetadata)try{resourceMetadata=await discoverOAuthProtectedResourceMetadata(
serverUrl,{resourceMetadataUrl:effectiveResourceMetadataUrl},fetchFn)}catch(error){if(error instanceof TypeError)throw error}(metadata!==cachedState.authorizationServerMetadata||
resourceMetadata!==cachedState.resourceMetadata)&&await provider.saveDiscoveryState?.({authorizationServerUrl:String(authorizationServerUrl),resourceMetadataUrl:effectiveResourceMetadataUrl?.
toString(),resourceMetadata,authorizationServerMetadata:metadata})}else{const serverInfo=await discoverOAuthServerInfo(serverUrl,{resourceMetadataUrl:effectiveResourceMetadataUrl,
fetchFn,skipIssuerMetadataValidation});authorizationServerUrl=serverInfo.authorizationServerUrl,metadata=serverInfo.authorizationServerMetadata,resourceMetadata=
serverInfo.resourceMetadata,freshDiscoveryState={authorizationServerUrl:String(authorizationServerUrl),resourceMetadataUrl:effectiveResourceMetadataUrl?.toString(),
resourceMetadata,authorizationServerMetadata:metadata}}const issuer=metadata?.issuer??String(authorizationServerUrl),infoCtx={issuer};if(await provider.saveAuthorizationServerUrl?.(
issuer),authorizationCode!==void 0){const recordedIssuer=cachedState?.authorizationServerMetadata?.issuer??cachedState?.authorizationServerUrl;if(recordedIssuer===
void 0){if(provider.saveDiscoveryState!==void 0)throw new AuthorizationServerMismatchError("discoveryState was not available on the callback leg; ensure your pr\
ovider persists discoveryState alongside codeVerifier",issuer);logger.warn?.("[mcp-sdk] OAuthClientProvider does not implement saveDiscoveryState()/discoverySta\
te(); the SEP-2352 callback-leg authorization-server binding cannot be checked. Implement discoveryState (persist alongside codeVerifier) \u2014 see docs/migration/u\
pgrade-to-v2.md \xA7SEP-2352.")}else if(!issuersMatch(recordedIssuer,issuer))throw new AuthorizationServerMismatchError(recordedIssuer,issuer)}freshDiscoveryState&&
await provider.saveDiscoveryState?.(freshDiscoveryState);const selectedResource=await selectResourceURL(serverUrl,provider,resourceMetadata),resource=selectedResource&&
resourceMetadata&&!provider.validateResourceURL?resourceMetadata.resource:selectedResource;resource&&await provider.saveResourceUrl?.(resourceIndicatorToString(
resource));const resolvedScope=determineScope({requestedScope:scope,resourceMetadata,authServerMetadata:metadata,clientMetadata:provider.clientMetadata}),rawClientInfo=await Promise.
resolve(provider.clientInformation(infoCtx));let clientInformation=discardIfIssuerMismatch(rawClientInfo,issuer,{canPersistStamp:provider.saveClientInformation!==
void 0,logger});if(clientInformation===void 0&&rawClientInfo?.issuer&&provider.saveClientInformation===void 0)throw new AuthorizationServerMismatchError(rawClientInfo.
issuer,issuer);if(clientInformation&&clientInformation.issuer===void 0&&(clientInformation={...clientInformation,issuer},await provider.saveClientInformation?.(
clientInformation,infoCtx)),!clientInformation){if(authorizationCode!==void 0)throw new Error("Existing OAuth client information is required when exchanging an \
authorization code");const supportsUrlBasedClientId=metadata?.client_id_metadata_document_supported===!0,clientMetadataUrl=provider.clientMetadataUrl;if(clientMetadataUrl&&
!isHttpsUrl(clientMetadataUrl))throw new OAuthError(OAuthErrorCode.InvalidClientMetadata,"clientMetadataUrl must be a valid HTTPS URL with a non-root pathname, \
got: ".concat(clientMetadataUrl));if(supportsUrlBasedClientId&&clientMetadataUrl)clientInformation={client_id:clientMetadataUrl,issuer},await provider.saveClientInformation?.(
clientInformation,infoCtx);else{if(!provider.saveClientInformation)throw new Error("OAuth client information must be saveable for dynamic registration");clientInformation=
{...await registerClient(authorizationServerUrl,{metadata,clientMetadata,scope:resolvedScope,fetchFn}),issuer},await provider.saveClientInformation(clientInformation,
infoCtx)}}const nonInteractiveFlow=!provider.redirectUrl;if(authorizationCode!==void 0||nonInteractiveFlow){authorizationCode!==void 0&&validateAuthorizationResponseIssuer(
{iss,expectedIssuer:metadata?.issuer,issParameterSupported:isIssParameterSupported(metadata)});const tokens$1=await fetchToken(provider,authorizationServerUrl,{
metadata,resource,authorizationCode,iss,scope:resolvedScope,fetchFn});return await provider.saveTokens({...tokens$1,issuer},infoCtx),"AUTHORIZED"}let tokens=discardIfIssuerMismatch(
await provider.tokens(infoCtx),issuer,{logger});if(tokens&&tokens.issuer===void 0&&(tokens={...tokens,issuer},await provider.saveTokens(tokens,infoCtx)),tokens?.
refresh_token&&!forceReauthorization){const refreshScope=await provider.scopeForRefresh?.(tokens);let newTokens;try{newTokens=await refreshAuthorization(authorizationServerUrl,
{metadata,clientInformation,refreshToken:tokens.refresh_token,scope:refreshScope,resource,addClientAuthentication:provider.addClientAuthentication,dpop:await provider.
dpop?.(),fetchFn})}catch(error){if(error instanceof InsecureTokenEndpointError)throw error;if(!(error instanceof OAuthError)||error.code===OAuthErrorCode.ServerError)
logger.warn?.("[mcp-sdk] Could not refresh OAuth tokens; falling back to a new authorization request. Cause: ".concat(JSON.stringify(error instanceof Error?error.
message:String(error))));else throw error}if(newTokens)return await provider.saveTokens({...newTokens,issuer},infoCtx),"AUTHORIZED"}const state=provider.state?await provider.
state():void 0,{authorizationUrl,codeVerifier}=await startAuthorization(authorizationServerUrl,{metadata,clientInformation,state,redirectUrl:provider.redirectUrl,
scope:resolvedScope,resource,skipOfflineAccessConsentPrompt:provider.skipOfflineAccessConsentPrompt});return await provider.saveCodeVerifier(codeVerifier),await provider.
redirectToAuthorization(authorizationUrl),"REDIRECT"}function validateClientMetadataUrl(url){if(url&&!isHttpsUrl(url))throw new OAuthError(OAuthErrorCode.InvalidClientMetadata,
"clientMetadataUrl must be a valid HTTPS URL with a non-root pathname, got: ".concat(url))}function isHttpsUrl(value){if(!value)return!1;try{const url=new URL(value);
return url.protocol==="https:"&&url.pathname!=="/"}catch{return!1}}async function selectResourceURL(serverUrl,provider,resourceMetadata){const defaultResource=resourceUrlFromServerUrl(
serverUrl);if(provider.validateResourceURL)return await provider.validateResourceURL(defaultResource,resourceMetadata?.resource);if(resourceMetadata){if(!checkResourceAllowed(
{requestedResource:defaultResource,configuredResource:resourceMetadata.resource}))throw new Error("Protected resource ".concat(resourceMetadata.resource," does \
not match expected ").concat(defaultResource," (or origin)"));return new URL(resourceMetadata.resource)}}const RECOGNIZED_CHALLENGE_SCHEMES=new Set(["bearer","d\
pop"]);function extractWWWAuthenticateParams(res){const authenticateHeader=res.headers.get("WWW-Authenticate");if(!authenticateHeader)return{};const[type,scheme]=authenticateHeader.
split(" ");if(!type||!RECOGNIZED_CHALLENGE_SCHEMES.has(type.toLowerCase())||!scheme)return{};const resourceMetadataMatch=extractFieldFromWwwAuth(res,"resource_m\
etadata")||void 0;let resourceMetadataUrl;if(resourceMetadataMatch)try{resourceMetadataUrl=new URL(resourceMetadataMatch)}catch{}const scope=extractFieldFromWwwAuth(
res,"scope")||void 0,error=extractFieldFromWwwAuth(res,"error")||void 0,errorDescription=extractFieldFromWwwAuth(res,"error_description")||void 0;return{resourceMetadataUrl,
scope,error,errorDescription}}function extractFieldFromWwwAuth(response,fieldName){const wwwAuthHeader=response.headers.get("WWW-Authenticate");if(!wwwAuthHeader)
return null;const pattern=new RegExp(String.raw(_Ke||(_Ke=__template(["",'=(?:"([^"]+)"|([^s,]+))'],["",'=(?:"([^"]+)"|([^\\s,]+))'])),fieldName)),match=wwwAuthHeader.
match(pattern);if(match){const result=match[1]||match[2];if(result)return result}return null}function extractResourceMetadataUrl(res){const authenticateHeader=res.
headers.get("WWW-Authenticate");if(!authenticateHeader)return;const[type,scheme]=authenticateHeader.split(" ");if(type?.toLowerCase()!=="bearer"||!scheme)return;
const match=/resource_metadata="([^"]*)"/.exec(authenticateHeader);if(!(!match||!match[1]))try{return new URL(match[1])}catch{return}}async function readMetadata(response){
const json=await response.json();return typeof json=="object"&&json!==null&&Reflect.deleteProperty(json,"__proto__"),json}async function discoverOAuthProtectedResourceMetadata(serverUrl,opts,fetchFn=fetch){
const response=await discoverMetadataWithFallback(serverUrl,"oauth-protected-resource",fetchFn,{protocolVersion:opts?.protocolVersion,metadataUrl:opts?.resourceMetadataUrl});
if(!response||response.status===404)throw await response?.text?.().catch(()=>{}),new Error("Resource server does not implement OAuth 2.0 Protected Resource Meta\
data.");if(!response.ok)throw await response.text?.().catch(()=>{}),new Error("HTTP ".concat(response.status," trying to load well-known OAuth protected resourc\
e metadata."));return OAuthProtectedResourceMetadataSchema.parse(await readMetadata(response))}async function fetchWithCorsRetry(url,headers,fetchFn=fetch){const withinOrigin=fetchWithinOrigin(
fetchFn);try{return await withinOrigin(url,{headers})}catch(error){if(!(error instanceof TypeError)||!CORS_IS_POSSIBLE)throw error;if(headers)try{return await withinOrigin(
url,{})}catch(retryError){if(!(retryError instanceof TypeError))throw retryError;return}return}}function buildWellKnownPath(wellKnownPrefix,pathname="",options={}){
return pathname.endsWith("/")&&(pathname=pathname.slice(0,-1)),options.prependPathname?"".concat(pathname,"/.well-known/").concat(wellKnownPrefix):"/.well-known\
/".concat(wellKnownPrefix).concat(pathname)}async function tryMetadataDiscovery(url,protocolVersion,fetchFn=fetch){return await fetchWithCorsRetry(url,{"MCP-Pro\
tocol-Version":protocolVersion},fetchFn)}function shouldAttemptFallback(response,pathname){return response?pathname==="/"?!1:!response.ok&&response.status<500||
response.status===502:!0}async function discoverMetadataWithFallback(serverUrl,wellKnownType,fetchFn,opts){const issuer=new URL(serverUrl),protocolVersion=opts?.
protocolVersion??LATEST_PROTOCOL_VERSION;let url;if(opts?.metadataUrl)url=new URL(opts.metadataUrl);else{const wellKnownPath=buildWellKnownPath(wellKnownType,issuer.
pathname);url=new URL(wellKnownPath,opts?.metadataServerUrl??issuer),url.search=issuer.search}let response=await tryMetadataDiscovery(url,protocolVersion,fetchFn);
return!opts?.metadataUrl&&shouldAttemptFallback(response,issuer.pathname)&&(response=await tryMetadataDiscovery(new URL("/.well-known/".concat(wellKnownType),issuer),
protocolVersion,fetchFn)),response}async function discoverOAuthMetadata(issuer,{authorizationServerUrl,protocolVersion}={},fetchFn=fetch){typeof issuer=="string"&&
(issuer=new URL(issuer)),authorizationServerUrl||(authorizationServerUrl=issuer),typeof authorizationServerUrl=="string"&&(authorizationServerUrl=new URL(authorizationServerUrl)),
protocolVersion??=LATEST_PROTOCOL_VERSION;const response=await discoverMetadataWithFallback(authorizationServerUrl,"oauth-authorization-server",fetchFn,{protocolVersion,
metadataServerUrl:authorizationServerUrl});if(!response||response.status===404){await response?.text?.().catch(()=>{});return}if(!response.ok)throw await response.
text?.().catch(()=>{}),new Error("HTTP ".concat(response.status," trying to load well-known OAuth metadata"));return OAuthMetadataSchema.parse(await readMetadata(
response))}function buildDiscoveryUrls(authorizationServerUrl){const url=typeof authorizationServerUrl=="string"?new URL(authorizationServerUrl):authorizationServerUrl,
hasPath=url.pathname!=="/",urlsToTry=[];if(!hasPath)return urlsToTry.push({url:new URL("/.well-known/oauth-authorization-server",url.origin),type:"oauth"},{url:new URL(
"/.well-known/openid-configuration",url.origin),type:"oidc"}),urlsToTry;let pathname=url.pathname;return pathname.endsWith("/")&&(pathname=pathname.slice(0,-1)),
urlsToTry.push({url:new URL("/.well-known/oauth-authorization-server".concat(pathname),url.origin),type:"oauth"},{url:new URL("/.well-known/openid-configuration".
concat(pathname),url.origin),type:"oidc"},{url:new URL("".concat(pathname,"/.well-known/openid-configuration"),url.origin),type:"oidc"}),urlsToTry}async function discoverAuthorizationServerMetadata(authorizationServerUrl,{
fetchFn=fetch,protocolVersion=LATEST_PROTOCOL_VERSION,skipIssuerValidation=!1}={}){const headers={"MCP-Protocol-Version":protocolVersion,Accept:"application/jso\
n"},urlsToTry=buildDiscoveryUrls(authorizationServerUrl);for(const{url:endpointUrl,type}of urlsToTry){const response=await fetchWithCorsRetry(endpointUrl,headers,
fetchFn);if(!response)continue;if(!response.ok){if(await response.text?.().catch(()=>{}),response.status<500||response.status===502)continue;throw new Error("HT\
TP ".concat(response.status," trying to load ").concat(type==="oauth"?"OAuth":"OpenID provider"," metadata from ").concat(endpointUrl))}const parsed=type==="oau\
th"?OAuthMetadataSchema.parse(await readMetadata(response)):OpenIdProviderDiscoveryMetadataSchema.parse(await readMetadata(response));if(!skipIssuerValidation){
const expectedIssuer=typeof authorizationServerUrl=="string"?authorizationServerUrl:authorizationServerUrl.href;if(!(parsed.issuer===expectedIssuer||expectedIssuer.
endsWith("/")&&parsed.issuer===expectedIssuer.slice(0,-1)))throw new IssuerMismatchError("metadata",expectedIssuer,parsed.issuer)}return parsed}}async function discoverOAuthServerInfo(serverUrl,opts){
let resourceMetadata,authorizationServerUrl;try{resourceMetadata=await discoverOAuthProtectedResourceMetadata(serverUrl,{resourceMetadataUrl:opts?.resourceMetadataUrl},
opts?.fetchFn),resourceMetadata.authorization_servers&&resourceMetadata.authorization_servers.length>0&&(authorizationServerUrl=resourceMetadata.authorization_servers[0])}catch(error){
if(error instanceof TypeError)throw error}authorizationServerUrl||(authorizationServerUrl=String(new URL("/",serverUrl)));const authorizationServerMetadata=await discoverAuthorizationServerMetadata(
authorizationServerUrl,{fetchFn:opts?.fetchFn,skipIssuerValidation:opts?.skipIssuerMetadataValidation});return{authorizationServerUrl,authorizationServerMetadata,
resourceMetadata}}function resourceIndicatorToString(resource){return typeof resource=="string"?resource:resource.href}async function startAuthorization(authorizationServerUrl,{
metadata,clientInformation,redirectUrl,scope,state,resource,skipOfflineAccessConsentPrompt}){let authorizationUrl;if(metadata){if(authorizationUrl=new URL(metadata.
authorization_endpoint),!metadata.response_types_supported.includes(AUTHORIZATION_CODE_RESPONSE_TYPE))throw new Error("Incompatible auth server: does not suppor\
t response type ".concat(AUTHORIZATION_CODE_RESPONSE_TYPE));if(metadata.code_challenge_methods_supported&&!metadata.code_challenge_methods_supported.includes(AUTHORIZATION_CODE_CHALLENGE_METHOD))
throw new Error("Incompatible auth server: does not support code challenge method ".concat(AUTHORIZATION_CODE_CHALLENGE_METHOD))}else authorizationUrl=new URL("\
/authorize",authorizationServerUrl);const challenge=await pkceChallenge(),codeVerifier=challenge.code_verifier,codeChallenge=challenge.code_challenge;return authorizationUrl.
searchParams.set("response_type",AUTHORIZATION_CODE_RESPONSE_TYPE),authorizationUrl.searchParams.set("client_id",clientInformation.client_id),authorizationUrl.searchParams.
set("code_challenge",codeChallenge),authorizationUrl.searchParams.set("code_challenge_method",AUTHORIZATION_CODE_CHALLENGE_METHOD),authorizationUrl.searchParams.
set("redirect_uri",String(redirectUrl)),state&&authorizationUrl.searchParams.set("state",state),scope&&authorizationUrl.searchParams.set("scope",scope),!skipOfflineAccessConsentPrompt&&
scope?.split(" ").includes("offline_access")&&authorizationUrl.searchParams.set("prompt","consent"),resource&&authorizationUrl.searchParams.set("resource",resourceIndicatorToString(
resource)),{authorizationUrl,codeVerifier}}function prepareAuthorizationCodeRequest(authorizationCode,codeVerifier,redirectUri){return new URLSearchParams({grant_type:"\
authorization_code",code:authorizationCode,code_verifier:codeVerifier,redirect_uri:String(redirectUri)})}async function executeTokenRequest(authorizationServerUrl,{
metadata,tokenRequestParams,clientInformation,addClientAuthentication,resource,dpop,fetchFn}){const tokenUrl=assertSecureTokenEndpoint(metadata?.token_endpoint??
new URL("/token",authorizationServerUrl)),headers=new Headers({"Content-Type":"application/x-www-form-urlencoded",Accept:"application/json"});resource&&tokenRequestParams.
set("resource",resourceIndicatorToString(resource)),!addClientAuthentication&&clientInformation&&applyClientAuthentication(selectClientAuthMethod(clientInformation,
metadata?.token_endpoint_auth_methods_supported??[]),clientInformation,headers,tokenRequestParams);const requestOnce=async()=>{const requestHeaders=new Headers(
headers);return addClientAuthentication&&await addClientAuthentication(requestHeaders,tokenRequestParams,tokenUrl,metadata),dpop&&requestHeaders.set("DPoP",await dpop.
buildProof({htm:"POST",htu:tokenUrl})),fetchWithinOrigin(fetchFn??fetch)(tokenUrl,{method:"POST",headers:requestHeaders,body:tokenRequestParams})};let response=await requestOnce();
if(dpop&&response.status===400&&(await response.clone().json().catch(()=>{}))?.error===OAuthErrorCode.UseDpopNonce&&(dpop.observeNonce(response,tokenUrl),response=
await requestOnce()),dpop?.observeNonce(response,tokenUrl),!response.ok)throw await parseErrorResponse(response);const json=await response.json();try{return OAuthTokensSchema.
parse(withoutIssuer(json))}catch(parseError){throw typeof json=="object"&&json!==null&&"error"in json?await parseErrorResponse(JSON.stringify(json)):parseError}}
async function exchangeAuthorization(authorizationServerUrl,{metadata,clientInformation,authorizationCode,iss,codeVerifier,redirectUri,resource,addClientAuthentication,
dpop,fetchFn}){return validateAuthorizationResponseIssuer({iss,expectedIssuer:metadata?.issuer,issParameterSupported:isIssParameterSupported(metadata)}),executeTokenRequest(
authorizationServerUrl,{metadata,tokenRequestParams:prepareAuthorizationCodeRequest(authorizationCode,codeVerifier,redirectUri),clientInformation,addClientAuthentication,
resource,dpop,fetchFn})}async function refreshAuthorization(authorizationServerUrl,{metadata,clientInformation,refreshToken,scope,resource,addClientAuthentication,
dpop,fetchFn}){const tokenRequestParams=new URLSearchParams({grant_type:"refresh_token",refresh_token:refreshToken});scope&&tokenRequestParams.set("scope",scope);
const tokens=await executeTokenRequest(authorizationServerUrl,{metadata,tokenRequestParams,clientInformation,addClientAuthentication,resource,dpop,fetchFn});return{
refresh_token:refreshToken,...tokens,...scope&&!tokens.scope&&{scope}}}async function fetchToken(provider,authorizationServerUrl,{metadata,resource,authorizationCode,
iss,scope,fetchFn}={}){authorizationCode!==void 0&&validateAuthorizationResponseIssuer({iss,expectedIssuer:metadata?.issuer,issParameterSupported:isIssParameterSupported(
metadata)});const issuer=metadata?.issuer??String(authorizationServerUrl),readClientInformation=async()=>{const rawClientInfo=await provider.clientInformation({
issuer}),checked=discardIfIssuerMismatch(rawClientInfo,issuer,{canPersistStamp:!1});if(rawClientInfo&&checked===void 0)throw new AuthorizationServerMismatchError(
String(rawClientInfo.issuer),issuer);return checked};let clientInformation=await readClientInformation();const effectiveScope=scope??provider.clientMetadata.scope;
let tokenRequestParams;if(provider.prepareTokenRequest&&(tokenRequestParams=await provider.prepareTokenRequest(effectiveScope)),!tokenRequestParams){if(!authorizationCode)
throw new Error("Either provider.prepareTokenRequest() or authorizationCode is required");if(!provider.redirectUrl)throw new Error("redirectUrl is required for \
authorization_code flow");tokenRequestParams=prepareAuthorizationCodeRequest(authorizationCode,await provider.codeVerifier(),provider.redirectUrl)}return clientInformation??=
await readClientInformation(),executeTokenRequest(authorizationServerUrl,{metadata,tokenRequestParams,clientInformation,addClientAuthentication:provider.addClientAuthentication,
resource,dpop:await provider.dpop?.(),fetchFn})}async function registerClient(authorizationServerUrl,{metadata,clientMetadata,scope,fetchFn}){let registrationUrl;
if(metadata){if(!metadata.registration_endpoint)throw new Error("Incompatible auth server: does not support dynamic client registration");registrationUrl=new URL(
metadata.registration_endpoint)}else registrationUrl=new URL("/register",authorizationServerUrl);const submittedMetadata={...clientMetadata,...scope===void 0?{}:
{scope}},response=await fetchWithinOrigin(fetchFn??fetch)(registrationUrl,{method:"POST",headers:{"Content-Type":"application/json"},body:JSON.stringify(submittedMetadata)});
if(!response.ok)throw new RegistrationRejectedError({status:response.status,body:await response.text(),submittedMetadata});return OAuthClientInformationFullSchema.
parse(withoutIssuer(await response.json()))}const TOKEN_TRACKER=Symbol.for("mcp.tokenTracker");function trackToken(transport,getToken){let epoch={first:!0},last;
const tracker={epoch:()=>epoch,async read(){const token=await getToken();return last!==void 0&&last.token!==token&&(epoch={first:!1}),last={token},{token,epoch}}};
return Object.defineProperty(transport,TOKEN_TRACKER,{value:tracker,configurable:!0}),tracker}function tokenTrackerOf(transport){return transport?.[TOKEN_TRACKER]}
function currentEpoch(tracker,options){return new Promise(resolve=>{const settle=epoch=>{clearTimeout(timer),options?.signal?.removeEventListener("abort",giveUp),
resolve(epoch)},giveUp=()=>settle(),timer=setTimeout(giveUp,options?.timeout??src_CwK0oHtt.x);options?.signal?.addEventListener("abort",giveUp),options?.signal?.
aborted?giveUp():tracker.read().then(({epoch})=>settle(epoch),giveUp)})}function installClientExtensions(client,extensions,capabilities){(0,src_CwK0oHtt.tt)(client,
extensions,capabilities,capabilities$1=>client.registerCapabilities(capabilities$1),(id2,installed)=>contextFor(client,id2,installed))}function contextFor(client,id2,installed){
return{client,capability(settings){(0,src_CwK0oHtt.it)(client,id2,settings,capabilities=>client.registerCapabilities(capabilities))},require(extensionId){(0,src_CwK0oHtt.
nt)("client",installed,id2,extensionId)},use(method,middleware){(0,src_CwK0oHtt.T)(client,method,middleware)},setRequestHandler(name,schemas2,handler){(0,src_CwK0oHtt.
rt)(client,id2,name,schemas2,handler)},acceptResultType(method,resultType){client.acceptResultType(method,resultType)}}}let shared;function defaultInstrumentation(){
return shared??=(0,src_CwK0oHtt.p)("@modelcontextprotocol/client")}const CAP_EXEMPT_METHODS=new Set(["tools/list","prompts/list","resources/list","resources/tem\
plates/list","server/discover"]);var InMemoryResponseCacheStore=class{_entries=new Map;_maxEntries;_stamp=0;_cappedSize=0;constructor(options){this._maxEntries=
options?.maxEntries??512}get size(){return this._entries.size}get(key){return this._entries.get(keyOf(key))}set(key,entry){const k=keyOf(key),exempt=CAP_EXEMPT_METHODS.
has(key.method),isNew=!this._entries.has(k);if(!exempt&&isNew&&this._maxEntries>0&&this._cappedSize>=this._maxEntries){for(const oldKey of this._entries.keys())
if(!CAP_EXEMPT_METHODS.has(oldKey.slice(0,oldKey.indexOf("\0")))){this._entries.delete(oldKey),this._cappedSize--;break}}const stamp=++this._stamp;return this._entries.
set(k,{...entry,stamp}),isNew&&!exempt&&this._cappedSize++,stamp}delete(key){this._entries.delete(keyOf(key))&&!CAP_EXEMPT_METHODS.has(key.method)&&this._cappedSize--}evict(method){
const prefix="".concat(method,"\0"),exempt=CAP_EXEMPT_METHODS.has(method);for(const k of this._entries.keys())k.startsWith(prefix)&&(this._entries.delete(k),exempt||
this._cappedSize--)}clear(){this._entries.clear(),this._cappedSize=0}};function keyOf(key){return"".concat(key.method,"\0").concat(JSON.stringify([key.partition??
"",key.params??""]))}function genKey(method,params){return params===void 0?method:"".concat(method,"\0").concat(params)}const MAX_CACHE_TTL_MS=864e5;var ClientResponseCache=class{_evictionGeneration=new Map;_toolIndex;_toolOutputValidatorIndex;_serverIdentity="";_fetchedIn=new Map;constructor(_store,_isUserSupplied,_reportError=()=>{},_cachePartition="",_now=Date.
now){this._store=_store,this._isUserSupplied=_isUserSupplied,this._reportError=_reportError,this._cachePartition=_cachePartition,this._now=_now}now(){return this.
_now()}setServerIdentity(identity){this._serverIdentity=identity}_partitionFor(scope){return JSON.stringify([this._serverIdentity,scope==="public"?"":this._cachePartition])}async _probe(method,params){
const key={method,params:params??""},ownPartition=this._partitionFor("private"),own=await this._store.get({...key,partition:ownPartition});if(own!==void 0)return own;
const sharedPartition=this._partitionFor("public");if(sharedPartition===ownPartition)return;const shared$1=await this._store.get({...key,partition:sharedPartition});
return shared$1?.scope==="public"?shared$1:void 0}async evict(method){this._evictionGeneration.set(method,(this._evictionGeneration.get(method)??0)+1),await this.
_deleteBoth(method,"")}async _deleteBoth(method,params){const ownPartition=this._partitionFor("private"),sharedPartition=this._partitionFor("public");try{await this.
_store.delete({method,params,partition:ownPartition})}catch(error){this._reportError(error)}if(sharedPartition!==ownPartition)try{await this._store.delete({method,
params,partition:sharedPartition})}catch(error){this._reportError(error)}}async evictKey(method,params){const gk=genKey(method,params),current=this._evictionGeneration.
get(gk);current!==void 0&&this._evictionGeneration.set(gk,current+1),await this._deleteBoth(method,params)}captureGeneration(method,params){const gk=genKey(method,
params),current=this._evictionGeneration.get(gk)??0;return this._evictionGeneration.set(gk,current),current}async write(method,value,capturedGen,freshness,epoch){
if((this._evictionGeneration.get(genKey(method,freshness?.params))??0)!==capturedGen)return;const params=freshness?.params??"",ownPartition=this._partitionFor("\
private"),sharedPartition=this._partitionFor("public"),partition=(freshness?.scope??"private")==="public"?sharedPartition:ownPartition;try{const stamp=await this.
_store.set({method,params,partition},{value:encodeCacheValue(value),expiresAt:freshness?.expiresAt,scope:freshness?.scope});epoch!==void 0&&this._fetchedIn.set(
genKey(method,params),{stamp,epoch})}catch(error){this._reportError(error)}if(sharedPartition!==ownPartition)try{await this._store.delete({method,params,partition:partition===
ownPartition?sharedPartition:ownPartition})}catch(error){this._reportError(error)}}async read(method,params,currentEpoch$1){const entry=await this._probe(method,
params);if(!(entry?.expiresAt===void 0||!(entry.expiresAt>this.now()))){if(entry.scope!=="public"&&this._cachePartition===""&&currentEpoch$1!==void 0){const fetched=this.
_fetchedIn.get(genKey(method,params??"")),current=await currentEpoch$1();if(!(fetched?.stamp===entry.stamp?fetched?.epoch===current:current?.first))return}try{const parsed=JSON.
parse(entry.value);if(typeof parsed!="object"||parsed===null||Array.isArray(parsed))throw new TypeError("cached document is not an object");return{value:parsed}}catch(error){
this._reportError(error),await this._deleteBoth(method,params??"");return}}}resetForReconnect(){this._isUserSupplied||this._store.clear(),this._evictionGeneration.
clear(),this._fetchedIn.clear(),this._toolIndex=void 0,this._toolOutputValidatorIndex=void 0,this._serverIdentity=""}async toolDefinition(name){const entry=await this.
_probe("tools/list");if(entry===void 0){this._toolIndex=void 0;return}if(this._toolIndex?.stamp!==entry.stamp){const list=this._decodeListTools(entry),byName=new Map;
if(list!==void 0)for(const tool of list.tools)byName.set(tool.name,tool);this._toolIndex={stamp:entry.stamp,byName}}return this._toolIndex.byName.get(name)}async outputValidator(name,compile){
const entry=await this._probe("tools/list");if(entry===void 0){this._toolOutputValidatorIndex=void 0;return}if(this._toolOutputValidatorIndex?.stamp!==entry.stamp){
const list=this._decodeListTools(entry)??{tools:[]},byName=new Map;for(const tool of list.tools){const compiled=compile(tool);compiled!==void 0&&byName.set(tool.
name,compiled)}this._toolOutputValidatorIndex={stamp:entry.stamp,byName}}return this._toolOutputValidatorIndex.byName.get(name)}_decodeListTools(entry){try{const parsed=JSON.
parse(entry.value);if(!Array.isArray(parsed?.tools)||!parsed.tools.every(t=>t!==null&&typeof t=="object"))throw new TypeError("cached tools/list document has a \
malformed tools array");return parsed}catch(error){this._reportError(error);return}}};function encodeCacheValue(value){let json;try{json=JSON.stringify(value)}catch(error){
throw new TypeError("cache value is not JSON-serializable: ".concat(error instanceof Error?error.message:String(error)))}if(typeof json!="string")throw new TypeError(
"cache value is not JSON-serializable: it has no JSON representation");return json}const AUTH_SEAM=Symbol.for("mcp.authSeamEscape");function markAuthSeamEscape(error){
if(typeof error=="object"&&error!==null||typeof error=="function")try{Object.defineProperty(error,AUTH_SEAM,{value:!0,configurable:!0})}catch{}return error}function isAuthSeamEscape(error){
return(typeof error=="object"&&error!==null||typeof error=="function")&&error[AUTH_SEAM]===!0}const UNSUPPORTED_PROTOCOL_VERSION=-32022,NOT_PROBE_RECOGNIZED=new Set(
[-32001,-32020,-32021]);function classifyProbeOutcome(outcome,context){switch(outcome.kind){case"result":return classifyResult(outcome.result,context);case"rpc-\
error":return classifyRpcError(outcome,context);case"http-error":return classifyHttpError(outcome,context);case"network-error":return classifyNetworkError(outcome.
error,context);case"unusable-reply":return{kind:"error",error:new src_CwK0oHtt.Kt(src_CwK0oHtt.qt.EraNegotiationFailed,"Version negotiation probe failed: the se\
rver answered with an unusable reply (".concat(describeError(outcome.error),")"),{cause:outcome.error},{cause:outcome.error})};case"auth-required":return{kind:"\
error",error:outcome.error};case"closed":return context.transportKind==="stdio"?{kind:"legacy"}:classifyNetworkError(new Error("Connection closed during the ver\
sion negotiation probe"),context);case"timeout":return context.transportKind==="stdio"?{kind:"legacy"}:{kind:"error",error:new src_CwK0oHtt.Kt(src_CwK0oHtt.qt.RequestTimeout,
"Version negotiation probe timed out after ".concat(outcome.timeoutMs,"ms"),{timeout:outcome.timeoutMs})}}}function classifyResult(result,context){const parsed=(0,src_CwK0oHtt.
ot)(src_CwK0oHtt.at).validateResult("server/discover",result);if(!parsed.ok)return{kind:"legacy"};const supportedVersions=parsed.value.supportedVersions,overlap=context.
clientModernVersions.find(version=>supportedVersions.includes(version));return overlap!==void 0?{kind:"modern",version:overlap,discover:parsed.value}:context.fallbackAvailable?
{kind:"legacy"}:{kind:"error",error:new src_CwK0oHtt.ut({supported:[...supportedVersions],requested:context.requestedVersion})}}function classifyRpcError(outcome,context){
const{code,message,data}=outcome;if(code===UNSUPPORTED_PROTOCOL_VERSION){const supported=parseSupportedList(data);if(supported===void 0)return{kind:"legacy"};const error=new src_CwK0oHtt.
ut({supported,requested:parseRequested(data)??context.requestedVersion},message),supportedModern=(0,src_CwK0oHtt.gt)(supported),mutual=context.clientModernVersions.
find(version=>supportedModern.includes(version));return mutual!==void 0?{kind:"corrective",version:mutual,error}:supportedModern.length>0?{kind:"error",error}:context.
fallbackAvailable?{kind:"legacy"}:{kind:"error",error}}return NOT_PROBE_RECOGNIZED.has(code)?{kind:"legacy"}:{kind:"legacy"}}function classifyHttpError(outcome,context){
if(outcome.status===401||outcome.status===403){const isDenial=outcome.status===403;return{kind:"error",error:new src_CwK0oHtt.Jt(isDenial?src_CwK0oHtt.qt.ClientHttpForbidden:
src_CwK0oHtt.qt.ClientHttpAuthentication,"Version negotiation failed: ".concat(isDenial?"the server denied access (HTTP 403)":"the server requires authorization\
 (HTTP 401)"),{status:outcome.status,statusText:outcome.statusText,text:outcome.body})}}if(outcome.status>=500)return{kind:"error",error:new src_CwK0oHtt.Jt(src_CwK0oHtt.
qt.EraNegotiationFailed,"Version negotiation failed: the server answered the probe with HTTP ".concat(outcome.status),{status:outcome.status,statusText:outcome.
statusText,text:outcome.body})};const rpcError=parseJsonRpcErrorBody(outcome.body);return rpcError!==void 0?classifyRpcError(rpcError,context):{kind:"legacy"}}function classifyNetworkError(error,context){
return context.environment==="browser"&&isOpaqueFetchTypeError(error)?{kind:"legacy"}:{kind:"error",error:new src_CwK0oHtt.Kt(src_CwK0oHtt.qt.EraNegotiationFailed,
"Version negotiation probe failed: ".concat(describeError(error)),{cause:error},{cause:error})}}function isOpaqueFetchTypeError(error){return error instanceof TypeError||
error instanceof Error&&error.name==="TypeError"}function describeError(error){return error instanceof Error?error.message:String(error)}function parseSupportedList(data){
if(typeof data!="object"||data===null)return;const supported=data.supported;if(!(!Array.isArray(supported)||supported.length===0||!supported.every(v=>typeof v==
"string")))return supported}function parseRequested(data){if(typeof data!="object"||data===null)return;const requested=data.requested;return typeof requested=="\
string"?requested:void 0}function parseJsonRpcErrorBody(body){if(body===void 0||body==="")return;let parsed;try{parsed=JSON.parse(body)}catch{return}if(typeof parsed!=
"object"||parsed===null)return;const error=parsed.error;if(typeof error!="object"||error===null)return;const{code,message,data}=error;if(typeof code=="number")return{
code,message:typeof message=="string"?message:"",data}}const DEFAULT_VERSION_NEGOTIATION_MODE="legacy";function resolveVersionNegotiation(options,supportedProtocolVersionsOption){
const mode=options?.mode??DEFAULT_VERSION_NEGOTIATION_MODE;if(mode==="legacy")return{kind:"legacy"};const probe=options?.probe??{};if(typeof mode=="object"){if(!(0,src_CwK0oHtt.
mt)(mode.pin))throw new TypeError("versionNegotiation: { pin: '".concat(mode.pin,"' } is not a modern protocol revision \u2014 pinning is for 2026-07-28 and later; o\
mit versionNegotiation (or use mode: 'legacy') for 2025-era servers."));return{kind:"pin",version:mode.pin,probe}}const explicitModern=supportedProtocolVersionsOption?
(0,src_CwK0oHtt.gt)(supportedProtocolVersionsOption):[];return{kind:"auto",modernVersions:explicitModern.length>0?explicitModern:[...src_CwK0oHtt.pt],fallbackAvailable:supportedProtocolVersionsOption?
(0,src_CwK0oHtt.ht)(supportedProtocolVersionsOption).length>0:!0,probe}}function detectProbeEnvironment(){const g=globalThis;return g.window!==void 0&&g.document!==
void 0?"browser":"node"}function detectProbeTransportKind(transport){return"stderr"in transport&&"pid"in transport?"stdio":"http"}var ProbeWindow=class ProbeWindow2{_pending;_probeCounter=0;_savedOnMessage;_savedOnError;_savedOnClose;_closeDelivered=!1;constructor(_transport){
this._transport=_transport,this._savedOnMessage=_transport.onmessage,this._savedOnError=_transport.onerror,this._savedOnClose=_transport.onclose}static async open(transport){
const window2=new ProbeWindow2(transport);transport.onmessage=message=>{const pending=window2._pending;if(pending!==void 0&&((0,src_CwK0oHtt.K)(message)||(0,src_CwK0oHtt.
H)(message))&&message.id===pending.id){window2._pending=void 0,(0,src_CwK0oHtt.K)(message)?pending.resolve({kind:"response",result:message.result}):pending.resolve(
{kind:"response",error:message.error});return}},transport.onerror=error=>{window2._savedOnError?.(error)},transport.onclose=()=>{const pending=window2._pending;
pending!==void 0&&(window2._pending=void 0,pending.resolve({kind:"closed"})),window2._closeDelivered=!0,window2._savedOnClose?.()};try{await transport.start()}catch(error){
throw window2.detach(),error}return window2}async exchange(buildRequest,timeoutMs){const id2="server-discover-probe-".concat(++this._probeCounter);return new Promise(
resolve=>{let settled=!1;const settle=reply=>{settled||(settled=!0,clearTimeout(timer),this._pending?.id===id2&&(this._pending=void 0),resolve(reply))},timer=setTimeout(
()=>settle({kind:"timeout"}),timeoutMs);this._pending={id:id2,resolve:settle},this._transport.send(buildRequest(id2)).catch(error=>settle({kind:"send-error",error}))})}detach(){
if(this._pending=void 0,this._transport.onmessage=this._savedOnMessage,this._transport.onerror=this._savedOnError,this._closeDelivered&&this._savedOnClose!==void 0){
const saved=this._savedOnClose,transport=this._transport;let spent=!1;const wrapper=()=>{if(!spent){spent=!0;return}saved()};transport.onclose=wrapper,pendingSpentCloseGuards.
set(transport,()=>{transport.onclose===wrapper&&(transport.onclose=saved)})}else this._transport.onclose=this._savedOnClose}release(){this.detach();const transport=this.
_transport,originalStart=transport.start;let armed=!0;transport.start=async function(){if(armed){armed=!1,transport.start=originalStart;return}return originalStart.
call(transport)}}};const pendingSpentCloseGuards=new WeakMap;function disarmSpentCloseGuard(transport){const disarm=pendingSpentCloseGuards.get(transport);pendingSpentCloseGuards.
delete(transport),disarm?.()}function buildProbeRequest(id2,protocolVersion,clientInfo,capabilities){return{jsonrpc:"2.0",id:id2,method:"server/discover",params:{
_meta:(0,src_CwK0oHtt.ot)(protocolVersion).outboundEnvelope({protocolVersion,clientInfo,clientCapabilities:capabilities})}}}function isUnusableReplyError(error){
return error instanceof src_CwK0oHtt.Kt&&error.code===src_CwK0oHtt.qt.ClientHttpUnexpectedContent?!0:error instanceof Error&&error.name==="SyntaxError"}function normalizeReply(reply,timeoutMs){
switch(reply.kind){case"response":return reply.error===void 0?{kind:"result",result:reply.result}:{kind:"rpc-error",...reply.error};case"send-error":{const error=reply.
error;if(isAuthSeamEscape(error)||error instanceof UnauthorizedError||error instanceof Error&&error.name==="UnauthorizedError")return{kind:"auth-required",error};
if(error instanceof src_CwK0oHtt.Jt){const text=error.data?.text;return{kind:"http-error",status:error.data.status,body:typeof text=="string"?text:void 0,statusText:error.
data.statusText}}return isUnusableReplyError(error)?{kind:"unusable-reply",error}:{kind:"network-error",error}}case"closed":return{kind:"closed"};case"timeout":
return{kind:"timeout",timeoutMs}}}async function negotiateEra(negotiation,deps){const timeoutMs=negotiation.probe.timeoutMs??deps.defaultTimeoutMs,maxRetries=Math.
max(0,negotiation.probe.maxRetries??0),clientModernVersions=negotiation.kind==="pin"?[negotiation.version]:negotiation.modernVersions,fallbackAvailable=negotiation.
kind==="auto"&&negotiation.fallbackAvailable,window2=await ProbeWindow.open(deps.transport),probe=async()=>{let requestedVersion=clientModernVersions[0],correctiveUsed=!1,
timeoutRetriesRemaining=maxRetries;for(;;){const reply=await window2.exchange(id2=>buildProbeRequest(id2,requestedVersion,deps.clientInfo,deps.capabilities),timeoutMs);
if(reply.kind==="timeout"&&timeoutRetriesRemaining>0){timeoutRetriesRemaining--;continue}const outcome=normalizeReply(reply,timeoutMs),verdict=classifyProbeOutcome(
outcome,{clientModernVersions,requestedVersion,fallbackAvailable,environment:deps.environment,transportKind:deps.transportKind});switch(verdict.kind){case"moder\
n":return{era:"modern",version:verdict.version,discover:verdict.discover};case"corrective":if(correctiveUsed)throw verdict.error;correctiveUsed=!0,requestedVersion=
verdict.version;continue;case"legacy":{const closedCause=outcome.kind==="closed"?"the connection closed during the server/discover probe":void 0;if(negotiation.
kind==="pin")throw new src_CwK0oHtt.Kt(src_CwK0oHtt.qt.EraNegotiationFailed,closedCause===void 0?"Version negotiation failed: the server did not offer pinned pr\
otocol version ".concat(negotiation.version," via server/discover (no fallback in pin mode)"):"Version negotiation failed: ".concat(closedCause," before the ser\
ver offered pinned protocol version ").concat(negotiation.version," (no fallback in pin mode)"));if(!negotiation.fallbackAvailable)throw new src_CwK0oHtt.Kt(src_CwK0oHtt.
qt.EraNegotiationFailed,closedCause===void 0?"Version negotiation failed: the server gave no modern evidence and this client supports no pre-2026-07-28 protocol\
 version to fall back to":"Version negotiation failed: ".concat(closedCause," and this client supports no pre-2026-07-28 protocol version to fall back to"));if(closedCause!==
void 0&&deps.disposableProbe!==!0)throw new src_CwK0oHtt.Kt(src_CwK0oHtt.qt.EraNegotiationFailed,"Version negotiation failed: ".concat(closedCause," (this trans\
port probed in place \u2014 the disposable sibling probe requires the SDK's base StdioClientTransport)"));return{era:"legacy"}}case"error":throw verdict.error}}};
let result;try{result=await probe()}catch(error){throw window2.detach(),error}return window2.release(),result}function readStdioServerParams(transport){const proto=Object.
getPrototypeOf(transport);if(proto===null||!Object.prototype.hasOwnProperty.call(proto,"_dispose"))return;const params=transport._serverParams;return typeof params==
"object"&&params!==null&&typeof params.command=="string"?params:void 0}async function negotiateStdioViaSibling(negotiation,sessionTransport,params,deps){const SiblingTransport=sessionTransport.
constructor,sibling=new SiblingTransport({...params,stderr:"ignore"}),originalClose=sessionTransport.close;let callerClosed=!1,signalClosed;const closedSignal=new Promise(
(_,reject)=>{signalClosed=()=>reject(callerCloseAbortError())});sessionTransport.close=async function(){return callerClosed=!0,signalClosed?.(),originalClose.call(
sessionTransport)};let result;try{const negotiated=negotiateEra(negotiation,{...deps,transport:sibling,transportKind:"stdio",disposableProbe:!0});negotiated.catch(
()=>{}),result=await Promise.race([negotiated,closedSignal])}finally{await disposeSibling(sibling),sessionTransport.close=originalClose}if(callerClosed)throw callerCloseAbortError();
return result}function callerCloseAbortError(){return new src_CwK0oHtt.Kt(src_CwK0oHtt.qt.EraNegotiationFailed,"Version negotiation failed: the transport was cl\
osed during the server/discover probe")}async function disposeSibling(sibling){try{const dispose=sibling._dispose;await(typeof dispose=="function"?dispose.call(
sibling):sibling.close())}catch{}}function serverInfoFromDiscover(discover){const fromMeta=discover._meta?.[schemas_BYQFHtSy.yr];return src_CwK0oHtt.E.Implementation(
fromMeta)?fromMeta:void 0}function applyElicitationDefaults(schema,data){if(!(!schema||data===null||typeof data!="object")){if(schema.type==="object"&&schema.properties&&
typeof schema.properties=="object"){const obj=data,props=schema.properties;for(const key of Object.keys(props)){const propSchema=props[key];obj[key]===void 0&&Object.
prototype.hasOwnProperty.call(propSchema,"default")&&(obj[key]=propSchema.default),Object.hasOwn(obj,key)&&applyElicitationDefaults(propSchema,obj[key])}}if(Array.
isArray(schema.anyOf))for(const sub of schema.anyOf)typeof sub!="boolean"&&applyElicitationDefaults(sub,data);if(Array.isArray(schema.oneOf))for(const sub of schema.
oneOf)typeof sub!="boolean"&&applyElicitationDefaults(sub,data)}}function getSupportedElicitationModes(capabilities){if(!capabilities)return{supportsFormMode:!1,
supportsUrlMode:!1};const hasFormCapability=capabilities.form!==void 0,hasUrlCapability=capabilities.url!==void 0;return{supportsFormMode:hasFormCapability||!hasFormCapability&&
!hasUrlCapability,supportsUrlMode:hasUrlCapability}}function validatePrior(prior){if(typeof prior=="object"&&prior!==null&&(prior.kind==="legacy"&&!("supportedV\
ersions"in prior)&&!("discover"in prior)||prior.kind==="modern"&&schemas_BYQFHtSy.j.safeParse(prior.discover).success))return prior;throw new src_CwK0oHtt.Kt(src_CwK0oHtt.
qt.EraNegotiationFailed,"connect({ prior }): unrecognized prior \u2014 expected { kind: 'modern', discover } or { kind: 'legacy' }")}const LIST_CHANGED_EVICTIONS={
"notifications/tools/list_changed":["tools/list"],"notifications/prompts/list_changed":["prompts/list"],"notifications/resources/list_changed":["resources/list",
"resources/templates/list"]},DEFAULT_LIST_MAX_PAGES=64,clientInternals={openStream:(client,request,handlers,options)=>client._openStream(request,handlers,options),
onClose:(client,listener)=>(client._closeListeners.add(listener),()=>{client._closeListeners.delete(listener)}),enforceStrictCapabilities:client=>client._enforceStrictCapabilities,
logger:client=>(0,src_CwK0oHtt.v)(client),walkPages:(client,method,fetchPage,items)=>client._walkPages(method,fetchPage,items),readResource:(client,params,options)=>client.
_readResource(params,options),callToolSteps:(client,params,options,send)=>client._callToolSteps(params,options,send)};var Client=class extends src_CwK0oHtt.S{_serverCapabilities;_serverVersion;_capabilities;_instructions;_jsonSchemaValidator;_cache;_defaultCacheTtlMs;_listMaxPages;_listChangedDebounceTimers=new Map;_listChangedConfig;_enforceStrictCapabilities;_versionNegotiation;_supportedProtocolVersionsOption;_inputRequiredDriverConfig;_listenState=new Map;_nextListenId=0;_streamState=new Map;_nextStreamId=0;_closeListeners=new Set;_autoOpenedSubscription;_discoverResult;_resetConnectionState(){
if(this._negotiatedProtocolVersion=void 0,this._serverCapabilities=void 0,this._serverVersion=void 0,this._instructions=void 0,this._discoverResult=void 0,this.
_autoOpenedSubscription=void 0,this._listenState.size>0){const reason=new src_CwK0oHtt.Kt(src_CwK0oHtt.qt.ConnectionClosed,"subscriptions/listen: client reconne\
cted or closed; subscription state from the previous connection was reset");for(const entry of this._listenState.values())entry.settle({cause:"remote",error:reason})}
this._listenState.clear(),this._endStreams(),this._runCloseListeners();for(const timer of this._listChangedDebounceTimers.values())clearTimeout(timer);this._listChangedDebounceTimers.
clear(),this._cache.resetForReconnect()}async close(){try{await super.close()}finally{this._resetConnectionState()}}constructor(_clientInfo,options){super(options),
this._clientInfo=_clientInfo,(0,src_CwK0oHtt.y)(this,options?.logger),options?.openTelemetry===!0&&(0,src_CwK0oHtt.w)(this,defaultInstrumentation()),this._capabilities=
options?.capabilities?{...options.capabilities}:{},this._jsonSchemaValidator=options?.jsonSchemaValidator??new AjvJsonSchemaValidator,this._enforceStrictCapabilities=
options?.enforceStrictCapabilities??!1,this._versionNegotiation=options?.versionNegotiation,this._supportedProtocolVersionsOption=options?.supportedProtocolVersions,
this._inputRequiredDriverConfig=(0,src_CwK0oHtt.O)(options?.inputRequired),this._cache=new ClientResponseCache(options?.responseCacheStore??new InMemoryResponseCacheStore,
options?.responseCacheStore!==void 0,error=>this._reportStoreError(error),options?.cachePartition??""),this._defaultCacheTtlMs=options?.defaultCacheTtlMs??0,this.
_listMaxPages=options?.listMaxPages??DEFAULT_LIST_MAX_PAGES,options?.listChanged&&(this._listChangedConfig=options.listChanged),installClientExtensions(this,options?.
extensions??[],options?.capabilities)}buildContext(ctx,_transportInfo){return ctx}_shouldDropInbound(message){if(this._negotiatedProtocolVersion!==void 0&&(0,src_CwK0oHtt.
mt)(this._negotiatedProtocolVersion)&&(0,src_CwK0oHtt.W)(message))return"drop"}_outboundMetaEnvelope(){const version=this._negotiatedProtocolVersion;if(version!==
void 0)return this._wireCodec().outboundEnvelope({protocolVersion:version,clientInfo:this._clientInfo,clientCapabilities:this._capabilities})}_resolveNonCompleteResult(decoded,flow){
return this._inputRequiredDriverConfig.autoFulfill?(0,src_CwK0oHtt.b)({getRequestHandler:method=>this._getRequestHandler(method),buildContext:baseCtx=>this.buildContext(
baseCtx,void 0),sessionId:this.transport?.sessionId},this._inputRequiredDriverConfig,decoded,flow):Promise.reject(new src_CwK0oHtt.Kt(src_CwK0oHtt.qt.UnsupportedResultType,
"Unsupported result type 'input_required' for ".concat(flow.request.method,": multi-round-trip auto-fulfilment is not enabled on this instance \u2014 pass allowInput\
Required: true to handle it manually, or enable inputRequired.autoFulfill"),{resultType:"input_required",method:flow.request.method}))}_setupListChangedHandlers(config){
config.tools&&this._serverCapabilities?.tools?.listChanged&&this._setupListChangedHandler("tools","notifications/tools/list_changed",config.tools,async()=>(await this.
listTools(void 0,{cacheMode:"refresh"})).tools),config.prompts&&this._serverCapabilities?.prompts?.listChanged&&this._setupListChangedHandler("prompts","notific\
ations/prompts/list_changed",config.prompts,async()=>(await this.listPrompts(void 0,{cacheMode:"refresh"})).prompts),config.resources&&this._serverCapabilities?.
resources?.listChanged&&this._setupListChangedHandler("resources","notifications/resources/list_changed",config.resources,async()=>(await this.listResources(void 0,
{cacheMode:"refresh"})).resources)}registerCapabilities(capabilities){if(this.transport)throw new Error("Cannot register capabilities after connecting to transp\
ort");(0,src_CwK0oHtt.$)(this,capabilities),this._capabilities=(0,src_CwK0oHtt.C)(this._capabilities,capabilities)}setVersionNegotiation(options){if(this.transport)
throw new Error("Cannot configure version negotiation after connecting to transport");this._versionNegotiation=options}_wrapHandler(method,handler){return method===
"elicitation/create"?async(request,ctx)=>{const codec=(0,src_CwK0oHtt.ot)(this._negotiatedProtocolVersion);let validatedRequest=codec.validateRequest("elicitati\
on/create",request);if(!validatedRequest.ok&&validatedRequest.reason==="not-in-era"&&(validatedRequest=codec.validateInputRequest("elicitation/create",request)),
!validatedRequest.ok)throw new src_CwK0oHtt.ct(validatedRequest.reason==="not-in-era"?src_CwK0oHtt.ft.InternalError:src_CwK0oHtt.ft.InvalidParams,validatedRequest.
reason==="not-in-era"?"No wire schema for elicitation/create in the resolved era":"Invalid elicitation request: ".concat(validatedRequest.message));const{params}=validatedRequest.
value;params.mode=params.mode??"form";const{supportsFormMode,supportsUrlMode}=getSupportedElicitationModes(this._capabilities.elicitation);if(params.mode==="for\
m"&&!supportsFormMode)throw new src_CwK0oHtt.ct(src_CwK0oHtt.ft.InvalidParams,"Client does not support form-mode elicitation requests");if(params.mode==="url"&&
!supportsUrlMode)throw new src_CwK0oHtt.ct(src_CwK0oHtt.ft.InvalidParams,"Client does not support URL-mode elicitation requests");const result=await handler(request,
ctx);let validationResult=codec.validateResult("elicitation/create",result);if(!validationResult.ok&&validationResult.reason==="not-in-era"&&(validationResult=codec.
validateInputResponse("elicitation/create",result)),!validationResult.ok)throw new src_CwK0oHtt.ct(validationResult.reason==="not-in-era"?src_CwK0oHtt.ft.InternalError:
src_CwK0oHtt.ft.InvalidParams,validationResult.reason==="not-in-era"?"No wire schema for elicitation/create in the resolved era":"Invalid elicitation result: ".
concat(validationResult.message));const validatedResult=validationResult.value,requestedSchema=params.mode==="form"?params.requestedSchema:void 0;if(params.mode===
"form"&&validatedResult.action==="accept"&&validatedResult.content&&requestedSchema&&this._capabilities.elicitation?.form?.applyDefaults)try{applyElicitationDefaults(
requestedSchema,validatedResult.content)}catch{}return validatedResult}:method==="sampling/createMessage"?async(request,ctx)=>{const codec=(0,src_CwK0oHtt.ot)(this.
_negotiatedProtocolVersion);let validatedRequest=codec.validateRequest("sampling/createMessage",request);if(!validatedRequest.ok&&validatedRequest.reason==="not\
-in-era"&&(validatedRequest=codec.validateInputRequest("sampling/createMessage",request)),!validatedRequest.ok)throw new src_CwK0oHtt.ct(validatedRequest.reason===
"not-in-era"?src_CwK0oHtt.ft.InternalError:src_CwK0oHtt.ft.InvalidParams,validatedRequest.reason==="not-in-era"?"No wire schema for sampling/createMessage in th\
e resolved era":"Invalid sampling request: ".concat(validatedRequest.message));const{params}=validatedRequest.value,result=await handler(request,ctx),hasTools=!!(params.
tools||params.toolChoice);let validatedResult=codec.samplingResultVariant(hasTools,result);if(!validatedResult.ok&&validatedResult.reason==="not-in-era"&&(validatedResult=
codec.validateInputResponse("sampling/createMessage",result)),!validatedResult.ok)throw new src_CwK0oHtt.ct(validatedResult.reason==="not-in-era"?src_CwK0oHtt.ft.
InternalError:src_CwK0oHtt.ft.InvalidParams,validatedResult.reason==="not-in-era"?"No result schema for sampling/createMessage in the resolved era":"Invalid sam\
pling result: ".concat(validatedResult.message));return validatedResult.value}:handler}assertCapability(capability,method){if(!this._serverCapabilities?.[capability])
throw new src_CwK0oHtt.Kt(src_CwK0oHtt.qt.CapabilityNotSupported,"Server does not support ".concat(capability," (required for ").concat(method,")"))}async connect(transport,options){
if(options?.prior!=null)return this._connectFromPrior(transport,validatePrior(options.prior),options);const negotiation=resolveVersionNegotiation(this._versionNegotiation,
this._supportedProtocolVersionsOption);return negotiation.kind!=="legacy"?this._connectNegotiated(transport,negotiation,options):this._connectPlainLegacy(transport,
options)}async _connectPlainLegacy(transport,options){if(await super.connect(transport),transport.sessionId!==void 0){const negotiatedProtocolVersion=this._negotiatedProtocolVersion;
negotiatedProtocolVersion!==void 0&&transport.setProtocolVersion?.(negotiatedProtocolVersion);return}this._resetConnectionState(),await this._legacyHandshake(transport,
options)}async _legacyHandshake(transport,options){const legacyVersions=(0,src_CwK0oHtt.ht)(this._supportedProtocolVersions);try{const offeredVersion=legacyVersions[0];
if(offeredVersion===void 0)throw new src_CwK0oHtt.Kt(src_CwK0oHtt.qt.EraNegotiationFailed,"Cannot run the initialize handshake: supportedProtocolVersions contai\
ns no pre-2026-07-28 protocol version");const result=await this.request({method:"initialize",params:{protocolVersion:offeredVersion,capabilities:this._capabilities,
clientInfo:this._clientInfo}},options);if(result===void 0)throw new Error("Server sent invalid initialize result: ".concat(result));if(!legacyVersions.includes(
result.protocolVersion))throw new Error("Server's protocol version is not supported: ".concat(result.protocolVersion));this._serverCapabilities=result.capabilities,
this._serverVersion=result.serverInfo,this._cache.setServerIdentity(this._deriveServerIdentity(transport)),transport.setProtocolVersion&&transport.setProtocolVersion(
result.protocolVersion),this._instructions=result.instructions,await this.notification({method:"notifications/initialized"}),this._negotiatedProtocolVersion=result.
protocolVersion,this._listChangedConfig&&this._setupListChangedHandlers(this._listChangedConfig)}catch(error){throw this.close(),error}}async _connectNegotiated(transport,negotiation,options){
if(transport.sessionId!==void 0){await super.connect(transport);const negotiatedProtocolVersion=this._negotiatedProtocolVersion;negotiatedProtocolVersion!==void 0&&
transport.setProtocolVersion&&transport.setProtocolVersion(negotiatedProtocolVersion);return}this._resetConnectionState();let result;try{const transportKind=detectProbeTransportKind(
transport),baseDeps={clientInfo:this._clientInfo,capabilities:this._capabilities,environment:detectProbeEnvironment(),defaultTimeoutMs:options?.timeout??src_CwK0oHtt.
x},stdioParams=transportKind==="stdio"?readStdioServerParams(transport):void 0;result=stdioParams===void 0?await negotiateEra(negotiation,{...baseDeps,transport,
transportKind}):await negotiateStdioViaSibling(negotiation,transport,stdioParams,baseDeps)}catch(error){throw await transport.close().catch(()=>{}),disarmSpentCloseGuard(
transport),error}if(disarmSpentCloseGuard(transport),await super.connect(transport),result.era==="legacy"){await this._legacyHandshake(transport,options);return}
if(this._serverCapabilities=result.discover.capabilities,this._serverVersion=serverInfoFromDiscover(result.discover),this._cache.setServerIdentity(this._deriveServerIdentity(
transport)),this._instructions=result.discover.instructions,this._discoverResult=result.discover,this._negotiatedProtocolVersion=result.version,transport.setProtocolVersion&&
transport.setProtocolVersion(result.version),this._listChangedConfig){const config=this._listChangedConfig,advertised=this._serverCapabilities,effective={...config.
tools&&advertised?.tools?.listChanged&&{tools:config.tools},...config.prompts&&advertised?.prompts?.listChanged&&{prompts:config.prompts},...config.resources&&advertised?.
resources?.listChanged&&{resources:config.resources}};let handlersRegistered=!0;try{this._setupListChangedHandlers(effective)}catch(error){handlersRegistered=!1,
this.onerror?.(error instanceof Error?error:new Error(String(error)))}const filter=handlersRegistered?{...effective.tools&&{toolsListChanged:!0},...effective.prompts&&
{promptsListChanged:!0},...effective.resources&&{resourcesListChanged:!0}}:{};if(Object.keys(filter).length>0){const ackAbort=new AbortController,onConnectAbort=()=>ackAbort.
abort(options?.signal?.reason);options?.signal?.aborted&&onConnectAbort(),options?.signal?.addEventListener("abort",onConnectAbort);try{this._autoOpenedSubscription=
await this.listen(filter,{timeout:options?.timeout,signal:ackAbort.signal})}catch(error){if(options?.signal?.aborted)throw await this.close().catch(()=>{}),error;
this.onerror?.(error instanceof Error?error:new Error(String(error)))}finally{options?.signal?.removeEventListener("abort",onConnectAbort)}}}}async _connectFromPrior(transport,prior,options){
if(prior.kind==="legacy")return this._connectPlainLegacy(transport,options);const discover=prior.discover;this._resetConnectionState();const explicit=this._supportedProtocolVersionsOption,
version=(explicit&&(0,src_CwK0oHtt.gt)(explicit).length>0?(0,src_CwK0oHtt.gt)(explicit):src_CwK0oHtt.pt).find(v=>discover.supportedVersions.includes(v));if(version===
void 0)throw new src_CwK0oHtt.Kt(src_CwK0oHtt.qt.EraNegotiationFailed,"connect({ prior }) with a modern verdict requires a 2026-07-28+ mutual protocol version; \
the supplied DiscoverResult and this client's supportedProtocolVersions have no modern overlap. For a server known to be legacy, pass prior: { kind: 'legacy' } \
to skip the probe and initialize directly, or use versionNegotiation: { mode: 'auto' } to re-probe with legacy fallback.");if(await super.connect(transport),this.
_discoverResult=discover,this._serverCapabilities=discover.capabilities,this._serverVersion=serverInfoFromDiscover(discover),this._cache.setServerIdentity(this.
_deriveServerIdentity(transport)),this._instructions=discover.instructions,this._negotiatedProtocolVersion=version,transport.setProtocolVersion?.(version),this.
_listChangedConfig)try{this._setupListChangedHandlers(this._listChangedConfig)}catch(error){this.onerror?.(error instanceof Error?error:new Error(String(error)))}}getServerCapabilities(){
return this._serverCapabilities}getServerVersion(){return this._serverVersion}_deriveServerIdentity(transport){const v=this._serverVersion;return v!==void 0?"".
concat(v.name,"@").concat(v.version):transport.sessionId??"anonymous:".concat(Date.now(),"-").concat(Math.random().toString(36).slice(2))}getNegotiatedProtocolVersion(){
return this._negotiatedProtocolVersion}getProtocolEra(){const version=this._negotiatedProtocolVersion;if(version!==void 0)return(0,src_CwK0oHtt.mt)(version)?"mo\
dern":"legacy"}getInstructions(){return this._instructions}getDiscoverResult(){return this._discoverResult}assertCapabilityForMethod(method){switch(method){case"\
logging/setLevel":if(!this._serverCapabilities?.logging)throw new src_CwK0oHtt.Kt(src_CwK0oHtt.qt.CapabilityNotSupported,"Server does not support logging (requi\
red for ".concat(method,")"));break;case"prompts/get":case"prompts/list":if(!this._serverCapabilities?.prompts)throw new src_CwK0oHtt.Kt(src_CwK0oHtt.qt.CapabilityNotSupported,
"Server does not support prompts (required for ".concat(method,")"));break;case"resources/list":case"resources/templates/list":case"resources/read":case"resourc\
es/subscribe":case"resources/unsubscribe":if(!this._serverCapabilities?.resources)throw new src_CwK0oHtt.Kt(src_CwK0oHtt.qt.CapabilityNotSupported,"Server does \
not support resources (required for ".concat(method,")"));if(method==="resources/subscribe"&&!this._serverCapabilities.resources.subscribe)throw new src_CwK0oHtt.
Kt(src_CwK0oHtt.qt.CapabilityNotSupported,"Server does not support resource subscriptions (required for ".concat(method,")"));break;case"tools/call":case"tools/\
list":if(!this._serverCapabilities?.tools)throw new src_CwK0oHtt.Kt(src_CwK0oHtt.qt.CapabilityNotSupported,"Server does not support tools (required for ".concat(
method,")"));break;case"completion/complete":if(!this._serverCapabilities?.completions)throw new src_CwK0oHtt.Kt(src_CwK0oHtt.qt.CapabilityNotSupported,"Server \
does not support completions (required for ".concat(method,")"));break;case"initialize":break;case"server/discover":break;case"ping":break}}assertNotificationCapability(method){
switch(method){case"notifications/roots/list_changed":if(!this._capabilities.roots?.listChanged)throw new src_CwK0oHtt.Kt(src_CwK0oHtt.qt.CapabilityNotSupported,
"Client does not support roots list changed notifications (required for ".concat(method,")"));break;case"notifications/initialized":break;case"notifications/can\
celled":break;case"notifications/progress":break}}assertMiddlewareMethod(method){(0,src_CwK0oHtt.et)("client",method)}assertRequestHandlerCapability(method){switch(method){case"\
sampling/createMessage":if(!this._capabilities.sampling)throw new src_CwK0oHtt.Kt(src_CwK0oHtt.qt.CapabilityNotSupported,"Client does not support sampling capab\
ility (required for ".concat(method,")"));break;case"elicitation/create":if(!this._capabilities.elicitation)throw new src_CwK0oHtt.Kt(src_CwK0oHtt.qt.CapabilityNotSupported,
"Client does not support elicitation capability (required for ".concat(method,")"));break;case"roots/list":if(!this._capabilities.roots)throw new src_CwK0oHtt.Kt(
src_CwK0oHtt.qt.CapabilityNotSupported,"Client does not support roots capability (required for ".concat(method,")"));break;case"ping":break}}async ping(options){
return this.request({method:"ping"},options)}async discover(options){const result=await this._requestWithSchema({method:"server/discover"},schemas_BYQFHtSy.j,options);
return this._discoverResult=result,result}async complete(params,options){return this.request({method:"completion/complete",params},options)}async setLoggingLevel(level,options){
return this.request({method:"logging/setLevel",params:{level}},options)}async getPrompt(params,options){return this.request({method:"prompts/get",params},options)}async listPrompts(params,options){
if(!this._serverCapabilities?.prompts&&!this._enforceStrictCapabilities)return(0,src_CwK0oHtt.v)(this).debug?.("Client.listPrompts() called but server does not \
advertise prompts capability - returning empty list"),{prompts:[]};if(params?.cursor!==void 0)return this.request({method:"prompts/list",params},options);const hit=await this.
_serveFromCache("prompts/list",void 0,options);return hit!==void 0?hit:this._listAllPages("prompts/list",params,options,r=>r.prompts)}async listResources(params,options){
if(!this._serverCapabilities?.resources&&!this._enforceStrictCapabilities)return(0,src_CwK0oHtt.v)(this).debug?.("Client.listResources() called but server does \
not advertise resources capability - returning empty list"),{resources:[]};if(params?.cursor!==void 0)return this.request({method:"resources/list",params},options);
const hit=await this._serveFromCache("resources/list",void 0,options);return hit!==void 0?hit:this._listAllPages("resources/list",params,options,r=>r.resources)}async listResourceTemplates(params,options){
if(!this._serverCapabilities?.resources&&!this._enforceStrictCapabilities)return(0,src_CwK0oHtt.v)(this).debug?.("Client.listResourceTemplates() called but serv\
er does not advertise resources capability - returning empty list"),{resourceTemplates:[]};if(params?.cursor!==void 0)return this.request({method:"resources/tem\
plates/list",params},options);const hit=await this._serveFromCache("resources/templates/list",void 0,options);return hit!==void 0?hit:this._listAllPages("resour\
ces/templates/list",params,options,r=>r.resourceTemplates)}async _listAllPages(method,baseParams,options,items,finalize){const bypass=options?.cacheMode==="bypa\
ss",generation=this._cache.captureGeneration(method),epoch=tokenTrackerOf(this.transport)?.epoch(),fetchPage=cursor=>{const params=cursor===void 0?baseParams&&{
...baseParams}:{...baseParams,cursor};return this.request({method,...params&&{params}},options)},acc=await this._walkPages(method,fetchPage,items);return delete acc.
nextCursor,finalize?.(acc),bypass||await this._cache.write(method,acc,generation,this._freshness(acc),epoch),acc}async _walkPages(method,fetchPage,items){const acc=await fetchPage(
void 0);let cursor=acc.nextCursor,previous=acc,pages=1;for(;cursor!==void 0;){if(this._listMaxPages!==0&&pages>=this._listMaxPages)throw new src_CwK0oHtt.Kt(src_CwK0oHtt.
qt.ListPaginationExceeded,"".concat(method,": exceeded listMaxPages (").concat(this._listMaxPages,"); server pagination did not terminate"),{method,listMaxPages:this.
_listMaxPages});const page=await fetchPage(cursor);if(page.nextCursor===cursor&&JSON.stringify(items(page))===JSON.stringify(items(previous)))break;items(acc).push(
...items(page)),previous=page,cursor=page.nextCursor,pages++}return acc}_freshness(result,params){const body=result,ttlMs=typeof body.ttlMs=="number"?body.ttlMs:
this._defaultCacheTtlMs,scope=body.cacheScope==="public"?"public":"private";return{expiresAt:this._cache.now()+Math.min(Math.max(0,ttlMs),MAX_CACHE_TTL_MS),scope,
params}}async _serveFromCache(method,params,options){if(options?.cacheMode==="bypass"||options?.cacheMode==="refresh")return;const tracker=tokenTrackerOf(this.transport),
hit=await this._cache.read(method,params,tracker&&(()=>currentEpoch(tracker,options))).catch(error=>{this._reportStoreError(error)});if(hit!==void 0){if(options?.
signal?.aborted){const reason=options.signal.reason;throw reason instanceof src_CwK0oHtt.Kt?reason:new src_CwK0oHtt.Kt(src_CwK0oHtt.qt.RequestTimeout,String(reason))}
return hit.value}}_reportStoreError(e){this.onerror?.(e instanceof Error?e:new Error(String(e)))}_compileOutputValidator(tool){if(tool.outputSchema)try{return{ok:!0,
validator:this._jsonSchemaValidator.getValidator(tool.outputSchema)}}catch(error){return{ok:!1,compileError:error}}}async _resolveXMcpHeaderScan(name,override){
const tool=override??await this._cache.toolDefinition(name);return tool===void 0?void 0:(0,src_CwK0oHtt.F)(tool.inputSchema)}async readResource(params,options){
const{result}=await this._readResource(params,options);return result}async _readResource(params,options){const hit=await this._serveFromCache("resources/read",params.
uri,options);if(hit!==void 0)return{result:hit,cached:!0};const generation=this._cache.captureGeneration("resources/read",params.uri),epoch=tokenTrackerOf(this.
transport)?.epoch(),result=await this.request({method:"resources/read",params},options);if(options?.cacheMode!=="bypass"){const freshness=this._freshness(result,
params.uri);freshness.expiresAt>this._cache.now()?await this._cache.write("resources/read",result,generation,freshness,epoch):options?.cacheMode==="refresh"&&await this.
_cache.evictKey("resources/read",params.uri)}return{result,cached:!1}}async subscribeResource(params,options){return this.request({method:"resources/subscribe",
params},options)}async unsubscribeResource(params,options){return this.request({method:"resources/unsubscribe",params},options)}async listen(filter,options){if(this.
transport===void 0)throw new src_CwK0oHtt.Kt(src_CwK0oHtt.qt.NotConnected,"Not connected");const negotiated=this._negotiatedProtocolVersion;if(negotiated===void 0||
!(0,src_CwK0oHtt.mt)(negotiated))throw new src_CwK0oHtt.Kt(src_CwK0oHtt.qt.MethodNotSupportedByProtocolVersion,"subscriptions/listen requires a 2026-07-28-era c\
onnection (negotiated: ".concat(negotiated??"none","). On a 2025-era connection, change notifications are delivered unsolicited: use ClientOptions.listChanged a\
nd resources/subscribe instead."),{method:"subscriptions/listen",protocolVersion:negotiated});if(options?.signal?.aborted){const reason=options.signal.reason;throw reason instanceof
src_CwK0oHtt.Kt?reason:new src_CwK0oHtt.Kt(src_CwK0oHtt.qt.RequestTimeout,String(reason))}const requestAbort=new AbortController,listenId="listen:".concat(this.
_nextListenId++);let state="opening",ackTimer,onCallerAbort,resolveOpening,rejectOpening;const opening=new Promise((resolve,reject)=>{resolveOpening=resolve,rejectOpening=
reject});let resolveClosed;const closed=new Promise(resolve=>{resolveClosed=resolve}),settle=outcome=>{if(state==="closed")return;const wasOpening=state==="open\
ing";if(ackTimer!==void 0&&(clearTimeout(ackTimer),ackTimer=void 0),"ack"in outcome){state="open",resolveOpening(outcome.ack);return}state="closed",onCallerAbort!==
void 0&&options?.signal?.removeEventListener("abort",onCallerAbort),this._listenState.delete(listenId),requestAbort.abort(),resolveClosed(outcome.cause),wasOpening&&
rejectOpening(outcome.error??new src_CwK0oHtt.Kt(src_CwK0oHtt.qt.ConnectionClosed,"subscriptions/listen closed before the server acknowledged"))},wireTeardown=async()=>{
requestAbort.abort(),await this.notification({method:"notifications/cancelled",params:{requestId:listenId}}).catch(()=>{})},close=async()=>{state!=="closed"&&(settle(
{cause:"local"}),await wireTeardown())};this._listenState.set(listenId,{settle});const ackTimeout=options?.timeout??src_CwK0oHtt.x;if(ackTimer=setTimeout(()=>{settle(
{cause:"remote",error:new src_CwK0oHtt.Kt(src_CwK0oHtt.qt.RequestTimeout,"subscriptions/listen ack timed out",{timeout:ackTimeout})}),wireTeardown().catch(()=>{})},
ackTimeout),options?.signal){const callerSignal=options.signal;onCallerAbort=()=>{if(state==="closed")return;const reason=callerSignal.reason;settle({cause:"loc\
al",error:reason instanceof Error?reason:new Error(String(reason??"Aborted"))}),wireTeardown().catch(()=>{})},callerSignal.addEventListener("abort",onCallerAbort,
{once:!0})}const jsonrpcRequest={jsonrpc:"2.0",id:listenId,method:"subscriptions/listen",params:{_meta:{...this._outboundMetaEnvelope()},notifications:filter}},
routeSendFailure=error=>{settle({cause:"remote",error:error instanceof Error?error:new Error(String(error))})};try{this.transport.send(jsonrpcRequest,{requestSignal:requestAbort.
signal,onRequestStreamEnd:()=>settle({cause:"remote",error:new Error("subscriptions/listen: stream ended")})}).catch(routeSendFailure)}catch(error){routeSendFailure(
error)}return{honoredFilter:await opening,close,closed}}_openStream(request,handlers,options){const transport=this.transport;if(transport===void 0)throw new src_CwK0oHtt.
Kt(src_CwK0oHtt.qt.NotConnected,"Not connected");const id2="stream:".concat(this._nextStreamId++),requestAbort=new AbortController,detach=()=>this._streamState.
delete(id2)?(requestAbort.abort(),!0):!1,end=outcome=>{detach()&&handlers.onEnd(outcome)};this._streamState.set(id2,{onNotification:handlers.onNotification,end});
const callerMeta=request.params._meta,message={jsonrpc:"2.0",id:id2,method:request.method,params:{...request.params,_meta:{...this._outboundMetaEnvelope(),...callerMeta}}},
onSendFailure=error=>end({cause:"remote",error:error instanceof Error?error:new Error(String(error))});try{transport.send(message,{requestSignal:requestAbort.signal,
onRequestStreamEnd:()=>end({cause:"remote"}),headers:options?.headers}).catch(onSendFailure)}catch(error){onSendFailure(error)}return{id:id2,close:async()=>{detach()&&
((this.getProtocolEra()!=="modern"||transport.hasPerRequestStream!==!0)&&this.notification({method:"notifications/cancelled",params:{requestId:id2}}).catch(()=>{}),
handlers.onEnd({cause:"local"}))}}}_runCloseListeners(){const listeners=[...this._closeListeners];for(const listener of listeners)try{listener()}catch(error){this.
onerror?.(error instanceof Error?error:new Error(String(error)))}}_endStreams(){const live=[...this._streamState.values()];for(const stream of live)try{stream.end(
{cause:"remote"})}catch(error){this.onerror?.(error instanceof Error?error:new Error(String(error)))}}get autoOpenedSubscription(){return this._autoOpenedSubscription}_onnotification(raw,extra){
const streamId=raw.params?._meta?.[schemas_BYQFHtSy.br],stream=typeof streamId=="string"?this._streamState.get(streamId):void 0;if(stream!==void 0){stream.onNotification(
raw);return}if(typeof streamId=="string"&&/^stream:\d+$/.test(streamId)&&Number(streamId.slice(7))<this._nextStreamId)return;const evicted=Object.hasOwn(LIST_CHANGED_EVICTIONS,
raw.method)?LIST_CHANGED_EVICTIONS[raw.method]:void 0;if(raw.method==="notifications/resources/updated"){const uri=raw.params?.uri;typeof uri=="string"&&this._cache.
evictKey("resources/read",uri)}else if(evicted!==void 0)for(const method of evicted)this._cache.evict(method);if(raw.method==="notifications/subscriptions/ackno\
wledged"){const subscriptionId=raw.params?._meta?.[schemas_BYQFHtSy.br],entry=typeof subscriptionId=="string"?this._listenState.get(subscriptionId):void 0;if(entry!==
void 0){const honored=this._wireCodec().validateNotification("notifications/subscriptions/acknowledged",raw);entry.settle({ack:honored.ok?honored.value.params.notifications:
{}});return}}if(raw.method==="notifications/cancelled"){const cancelledId=raw.params?.requestId,entry=typeof cancelledId=="string"?this._listenState.get(cancelledId):
void 0;if(entry!==void 0){entry.settle({cause:"remote",error:new Error("subscriptions/listen: server cancelled the subscription")});return}}super._onnotification(
raw,extra)}_onresponse(response){const id2=response.id,stream=typeof id2=="string"?this._streamState.get(id2):void 0;if(stream!==void 0){stream.end((0,src_CwK0oHtt.
H)(response)?{cause:"remote",error:src_CwK0oHtt.ct.fromError(response.error.code,response.error.message,response.error.data)}:{cause:"graceful",result:response.
result});return}const entry=typeof id2=="string"?this._listenState.get(id2):void 0;if(entry!==void 0){(0,src_CwK0oHtt.H)(response)?entry.settle({cause:"remote",
error:src_CwK0oHtt.ct.fromError(response.error.code,response.error.message,response.error.data)}):entry.settle({cause:"graceful",error:new src_CwK0oHtt.Kt(src_CwK0oHtt.
qt.ConnectionClosed,"subscriptions/listen: server closed the subscription gracefully before acknowledging")});return}super._onresponse(response)}_onclose(){try{
if(this._listenState.size>0){const reason=new src_CwK0oHtt.Kt(src_CwK0oHtt.qt.ConnectionClosed,"Connection closed");for(const entry of this._listenState.values())
entry.settle({cause:"remote",error:reason});this._listenState.clear()}this._endStreams(),this._runCloseListeners()}finally{super._onclose()}}async callTool(params,options){
const{result,validateOutput}=await this._callToolSteps(params,options,sendOptions=>this.request({method:"tools/call",params},sendOptions));return validateOutput(
result),result}async _callToolSteps(params,options,send){const mirroringActive=this.getProtocolEra()==="modern"&&detectProbeEnvironment()!=="browser",buildSendOptions=async()=>{
if(!mirroringActive)return options;let scan;try{scan=await this._resolveXMcpHeaderScan(params.name,options?.toolDefinition)}catch(error){this._reportStoreError(
error)}if(!scan?.valid||scan.declarations.length===0)return options;const paramHeaders=(0,src_CwK0oHtt.N)(scan.declarations,params.arguments);return Object.keys(
paramHeaders).length===0?options:{...options,headers:{...options?.headers,...paramHeaders}}};let compiled=options?.toolDefinition===void 0?await this._cache.outputValidator(
params.name,tool=>this._compileOutputValidator(tool)).catch(error=>{this._reportStoreError(error)}):this._compileOutputValidator(options.toolDefinition);const assertCompiled=()=>{
if(compiled===void 0||compiled.ok)return;const err=compiled.compileError,message=(err instanceof Error?err.message:String(err)).slice(0,200);throw new src_CwK0oHtt.
ct(src_CwK0oHtt.ft.InvalidParams,"Tool '".concat(params.name,"' has an invalid outputSchema: ").concat(message))};assertCompiled();let result;try{result=await send(
await buildSendOptions())}catch(error){const isHeaderMismatch=error instanceof src_CwK0oHtt.ct&&error.code===src_CwK0oHtt.j;if(!mirroringActive||!isHeaderMismatch||
options?.toolDefinition!==void 0)throw error;const refreshOptions={signal:options?.signal,timeout:options?.timeout,cacheMode:"refresh"};await this._cache.evict(
"tools/list"),await this.listTools(void 0,refreshOptions).catch(error_=>this._reportStoreError(error_)),compiled=await this._cache.outputValidator(params.name,tool=>this.
_compileOutputValidator(tool)).catch(error_=>{this._reportStoreError(error_)}),assertCompiled(),result=await send(await buildSendOptions())}const validator=compiled!==
void 0&&compiled.ok?compiled.validator:void 0;return{result,validateOutput:this._assertToolOutput.bind(this,params.name,validator)}}_assertToolOutput(toolName,validator,result){
if(validator&&!(0,src_CwK0oHtt.V)(result)){if(result.structuredContent===void 0&&!result.isError)throw new src_CwK0oHtt.ct(src_CwK0oHtt.ft.InvalidRequest,"Tool ".
concat(toolName," has an output schema but did not return structured content"));if(result.structuredContent!==void 0&&!result.isError)try{const validationResult=validator(
result.structuredContent);if(!validationResult.valid)throw new src_CwK0oHtt.ct(src_CwK0oHtt.ft.InvalidParams,"Structured content does not match the tool's outpu\
t schema: ".concat(validationResult.errorMessage))}catch(error){throw error instanceof src_CwK0oHtt.ct?error:new src_CwK0oHtt.ct(src_CwK0oHtt.ft.InvalidParams,"\
Failed to validate structured content: ".concat(error instanceof Error?error.message:String(error)))}}}async listTools(params,options){if(!this._serverCapabilities?.
tools&&!this._enforceStrictCapabilities)return(0,src_CwK0oHtt.v)(this).debug?.("Client.listTools() called but server does not advertise tools capability - retur\
ning empty list"),{tools:[]};if(params?.cursor!==void 0){const page=await this.request({method:"tools/list",params},options);return this._excludeInvalidXMcpHeaderTools(
page),page}const hit=await this._serveFromCache("tools/list",void 0,options);return hit!==void 0?hit:this._listAllPages("tools/list",params,options,r=>r.tools,acc=>this.
_excludeInvalidXMcpHeaderTools(acc))}_excludeInvalidXMcpHeaderTools(result){if(this.getProtocolEra()!=="modern"||!this.transport||detectProbeTransportKind(this.
transport)==="stdio")return;const filtered=result.tools.filter(tool=>{const scan=(0,src_CwK0oHtt.F)(tool.inputSchema);return scan.valid?!0:((0,src_CwK0oHtt.v)(this).
warn?.("[mcp-sdk] excluding tool '".concat(tool.name,"' from tools/list: invalid x-mcp-header declaration \u2014 ").concat(scan.reason)),!1)});filtered.length!==
result.tools.length&&(result.tools=filtered)}_setupListChangedHandler(listType,notificationMethod,options,fetcher){const parseResult=(0,src_CwK0oHtt.A)(schemas_BYQFHtSy.
pt,options);if(!parseResult.success)throw new Error("Invalid ".concat(listType," listChanged options: ").concat(parseResult.error.message));if(typeof options.onChanged!=
"function")throw new TypeError("Invalid ".concat(listType," listChanged options: onChanged must be a function"));const{autoRefresh,debounceMs}=parseResult.data,
{onChanged}=options,refresh=async()=>{if(!autoRefresh){onChanged(null,null);return}try{onChanged(null,await fetcher())}catch(error){onChanged(error instanceof Error?
error:new Error(String(error)),null)}},handler=()=>{if(debounceMs){const existingTimer=this._listChangedDebounceTimers.get(listType);existingTimer&&clearTimeout(
existingTimer);const timer=setTimeout(refresh,debounceMs);this._listChangedDebounceTimers.set(listType,timer)}else refresh()};this.setNotificationHandler(notificationMethod,
handler)}async sendRootsListChanged(){return this.notification({method:"notifications/roots/list_changed"})}}}),77978:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{$:()=>assertExtensionCapabilitiesUnowned,A:()=>parseSchema,C:()=>mergeCapabilities,E:()=>isSpecType,F:()=>scanXMcpHeaderDeclarations,H:()=>isJSONRPCErrorResponse,
Jt:()=>SdkHttpError,K:()=>isJSONRPCResultResponse,Kt:()=>SdkError,N:()=>buildMcpParamHeaders,O:()=>resolveInputRequiredDriverConfig,Qt:()=>stampErrorBrands,S:()=>Protocol,
T:()=>useAsExtension,V:()=>isInputRequiredResult,W:()=>isJSONRPCRequest,Zt:()=>brandedHasInstance,at:()=>MODERN_WIRE_REVISION,b:()=>runInputRequiredFlow,ct:()=>ProtocolError,
et:()=>assertWrappable,f:()=>serializeMessage,ft:()=>ProtocolErrorCode,gt:()=>modernProtocolVersions,ht:()=>legacyProtocolVersions,it:()=>writeExtensionCapability,
j:()=>HEADER_MISMATCH_ERROR_CODE,l:()=>ReadBuffer,mt:()=>isModernProtocolVersion,nt:()=>requireExtension,ot:()=>codecForVersion,p:()=>openTelemetryInstrumentation,
pt:()=>SUPPORTED_MODERN_PROTOCOL_VERSIONS,qt:()=>SdkErrorCode,rt:()=>setExtensionRequestHandler,tt:()=>installExtensions,ut:()=>UnsupportedProtocolVersionError,
v:()=>instanceLogger,w:()=>setProtocolInstrumentation,x:()=>DEFAULT_REQUEST_TIMEOUT_MSEC,y:()=>setInstanceLogger});var chunk_B737_N5l=_wpr_(96370),dialects_DoMkEqmR=_wpr_(
56339),schemas_BYQFHtSy=_wpr_(30164),classic_schemas=_wpr_(53339);const ZodIssueCode={invalid_type:"invalid_type",too_big:"too_big",too_small:"too_small",invalid_format:"\
invalid_format",not_multiple_of:"not_multiple_of",unrecognized_keys:"unrecognized_keys",invalid_union:"invalid_union",invalid_key:"invalid_key",invalid_element:"\
invalid_element",invalid_value:"invalid_value",custom:"custom"};function setErrorMap(map){core.config({customError:map})}function getErrorMap(){return core.config().
customError}var ZodFirstPartyTypeKind;ZodFirstPartyTypeKind||(ZodFirstPartyTypeKind={});var core_core=_wpr_(88532),api=_wpr_(43759);function string(params){return core.
_coercedString(schemas.ZodString,params)}function number(params){return api.qG(classic_schemas.rSt,params)}function coerce_boolean(params){return core._coercedBoolean(
schemas.ZodBoolean,params)}function bigint(params){return core._coercedBigint(schemas.ZodBigInt,params)}function date(params){return core._coercedDate(schemas.ZodDate,
params)}const SafeUrlSchema=classic_schemas.OZ5().superRefine((val,ctx)=>{if(!URL.canParse(val))return ctx.addIssue({code:ZodIssueCode.custom,message:"URL must \
be parseable",fatal:!0}),core_core.tm}).refine(url=>{const u=new URL(url);return u.protocol!=="javascript:"&&u.protocol!=="data:"&&u.protocol!=="vbscript:"},{message:"\
URL cannot use javascript:, data:, or vbscript: scheme"}),OAuthProtectedResourceMetadataSchema2=classic_schemas._H3({resource:classic_schemas.YjP().url(),authorization_servers:classic_schemas.
YOg(SafeUrlSchema).optional(),jwks_uri:classic_schemas.YjP().url().optional(),scopes_supported:classic_schemas.YOg(classic_schemas.YjP()).optional(),bearer_methods_supported:classic_schemas.
YOg(classic_schemas.YjP()).optional(),resource_signing_alg_values_supported:classic_schemas.YOg(classic_schemas.YjP()).optional(),resource_name:classic_schemas.
YjP().optional(),resource_documentation:classic_schemas.YjP().optional(),resource_policy_uri:classic_schemas.YjP().url().optional(),resource_tos_uri:classic_schemas.
YjP().url().optional(),tls_client_certificate_bound_access_tokens:classic_schemas.zMY().optional(),authorization_details_types_supported:classic_schemas.YOg(classic_schemas.
YjP()).optional(),dpop_signing_alg_values_supported:classic_schemas.YOg(classic_schemas.YjP()).optional(),dpop_bound_access_tokens_required:classic_schemas.zMY().
optional()}),OAuthMetadataSchema2=classic_schemas._H3({issuer:classic_schemas.YjP(),authorization_endpoint:SafeUrlSchema,token_endpoint:SafeUrlSchema,registration_endpoint:SafeUrlSchema.
optional(),scopes_supported:classic_schemas.YOg(classic_schemas.YjP()).optional(),response_types_supported:classic_schemas.YOg(classic_schemas.YjP()),response_modes_supported:classic_schemas.
YOg(classic_schemas.YjP()).optional(),grant_types_supported:classic_schemas.YOg(classic_schemas.YjP()).optional(),token_endpoint_auth_methods_supported:classic_schemas.
YOg(classic_schemas.YjP()).optional(),token_endpoint_auth_signing_alg_values_supported:classic_schemas.YOg(classic_schemas.YjP()).optional(),service_documentation:SafeUrlSchema.
optional(),revocation_endpoint:SafeUrlSchema.optional(),revocation_endpoint_auth_methods_supported:classic_schemas.YOg(classic_schemas.YjP()).optional(),revocation_endpoint_auth_signing_alg_values_supported:classic_schemas.
YOg(classic_schemas.YjP()).optional(),introspection_endpoint:classic_schemas.YjP().optional(),introspection_endpoint_auth_methods_supported:classic_schemas.YOg(
classic_schemas.YjP()).optional(),introspection_endpoint_auth_signing_alg_values_supported:classic_schemas.YOg(classic_schemas.YjP()).optional(),code_challenge_methods_supported:classic_schemas.
YOg(classic_schemas.YjP()).optional(),client_id_metadata_document_supported:classic_schemas.zMY().optional(),authorization_response_iss_parameter_supported:classic_schemas.
zMY().optional().catch(void 0),dpop_signing_alg_values_supported:classic_schemas.YOg(classic_schemas.YjP()).optional()}),OpenIdProviderMetadataSchema=classic_schemas.
_H3({issuer:classic_schemas.YjP(),authorization_endpoint:SafeUrlSchema,token_endpoint:SafeUrlSchema,userinfo_endpoint:SafeUrlSchema.optional(),jwks_uri:SafeUrlSchema,
registration_endpoint:SafeUrlSchema.optional(),scopes_supported:classic_schemas.YOg(classic_schemas.YjP()).optional(),response_types_supported:classic_schemas.YOg(
classic_schemas.YjP()),response_modes_supported:classic_schemas.YOg(classic_schemas.YjP()).optional(),grant_types_supported:classic_schemas.YOg(classic_schemas.
YjP()).optional(),acr_values_supported:classic_schemas.YOg(classic_schemas.YjP()).optional(),subject_types_supported:classic_schemas.YOg(classic_schemas.YjP()),
id_token_signing_alg_values_supported:classic_schemas.YOg(classic_schemas.YjP()),id_token_encryption_alg_values_supported:classic_schemas.YOg(classic_schemas.YjP()).
optional(),id_token_encryption_enc_values_supported:classic_schemas.YOg(classic_schemas.YjP()).optional(),userinfo_signing_alg_values_supported:classic_schemas.
YOg(classic_schemas.YjP()).optional(),userinfo_encryption_alg_values_supported:classic_schemas.YOg(classic_schemas.YjP()).optional(),userinfo_encryption_enc_values_supported:classic_schemas.
YOg(classic_schemas.YjP()).optional(),request_object_signing_alg_values_supported:classic_schemas.YOg(classic_schemas.YjP()).optional(),request_object_encryption_alg_values_supported:classic_schemas.
YOg(classic_schemas.YjP()).optional(),request_object_encryption_enc_values_supported:classic_schemas.YOg(classic_schemas.YjP()).optional(),token_endpoint_auth_methods_supported:classic_schemas.
YOg(classic_schemas.YjP()).optional(),token_endpoint_auth_signing_alg_values_supported:classic_schemas.YOg(classic_schemas.YjP()).optional(),display_values_supported:classic_schemas.
YOg(classic_schemas.YjP()).optional(),claim_types_supported:classic_schemas.YOg(classic_schemas.YjP()).optional(),claims_supported:classic_schemas.YOg(classic_schemas.
YjP()).optional(),service_documentation:classic_schemas.YjP().optional(),claims_locales_supported:classic_schemas.YOg(classic_schemas.YjP()).optional(),ui_locales_supported:classic_schemas.
YOg(classic_schemas.YjP()).optional(),claims_parameter_supported:classic_schemas.zMY().optional(),request_parameter_supported:classic_schemas.zMY().optional(),request_uri_parameter_supported:classic_schemas.
zMY().optional(),require_request_uri_registration:classic_schemas.zMY().optional(),op_policy_uri:SafeUrlSchema.optional(),op_tos_uri:SafeUrlSchema.optional(),client_id_metadata_document_supported:classic_schemas.
zMY().optional(),authorization_response_iss_parameter_supported:classic_schemas.zMY().optional().catch(void 0)}),OpenIdProviderDiscoveryMetadataSchema2=classic_schemas.
Ikc({...OpenIdProviderMetadataSchema.shape,...OAuthMetadataSchema2.pick({code_challenge_methods_supported:!0}).shape}),OAuthTokensSchema2=classic_schemas.Ikc({access_token:classic_schemas.
YjP(),id_token:classic_schemas.YjP().optional(),token_type:classic_schemas.YjP(),expires_in:number().optional(),scope:classic_schemas.YjP().optional(),refresh_token:classic_schemas.
YjP().optional(),issuer:classic_schemas.YjP().optional().catch(void 0)}).strip(),IdJagTokenExchangeResponseSchema=classic_schemas.Ikc({issued_token_type:classic_schemas.
euz("urn:ietf:params:oauth:token-type:id-jag"),access_token:classic_schemas.YjP(),token_type:classic_schemas.YjP().optional(),expires_in:classic_schemas.aig().optional(),
scope:classic_schemas.YjP().optional()}).strip(),OAuthErrorResponseSchema2=classic_schemas.Ikc({error:classic_schemas.YjP(),error_description:classic_schemas.YjP().
optional(),error_uri:classic_schemas.YjP().optional()}),OptionalSafeUrlSchema=SafeUrlSchema.optional().or(classic_schemas.euz("").transform(()=>{})),OAuthClientMetadataSchema=classic_schemas.
Ikc({redirect_uris:classic_schemas.YOg(SafeUrlSchema),token_endpoint_auth_method:classic_schemas.YjP().optional(),grant_types:classic_schemas.YOg(classic_schemas.
YjP()).optional(),response_types:classic_schemas.YOg(classic_schemas.YjP()).optional(),application_type:classic_schemas.YjP().optional(),client_name:classic_schemas.
YjP().optional(),client_uri:SafeUrlSchema.optional(),logo_uri:OptionalSafeUrlSchema,scope:classic_schemas.YjP().optional(),contacts:classic_schemas.YOg(classic_schemas.
YjP()).optional(),tos_uri:OptionalSafeUrlSchema,policy_uri:classic_schemas.YjP().optional(),jwks_uri:SafeUrlSchema.optional(),jwks:classic_schemas.bzn().optional(),
software_id:classic_schemas.YjP().optional(),software_version:classic_schemas.YjP().optional(),software_statement:classic_schemas.YjP().optional()}).strip(),OAuthClientInformationSchema=classic_schemas.
Ikc({client_id:classic_schemas.YjP(),client_secret:classic_schemas.YjP().optional(),client_id_issued_at:classic_schemas.aig().optional(),client_secret_expires_at:classic_schemas.
aig().optional(),issuer:classic_schemas.YjP().optional().catch(void 0)}).strip(),OAuthClientInformationFullSchema2=OAuthClientMetadataSchema.merge(OAuthClientInformationSchema),
OAuthClientRegistrationErrorSchema=classic_schemas.Ikc({error:classic_schemas.YjP(),error_description:classic_schemas.YjP().optional()}).strip(),OAuthTokenRevocationRequestSchema=classic_schemas.
Ikc({token:classic_schemas.YjP(),token_type_hint:classic_schemas.YjP().optional()}).strip();var util=_wpr_(54723),iso=_wpr_(64377),parse=_wpr_(43852),src=_wpr_(
63914);const BRANDS=Symbol.for("mcp.sdk.errorBrands");function stampErrorBrands(instance,ctor){const brands=new Set;let current=ctor;for(;typeof current=="funct\
ion";){const brand=current.mcpBrand;Object.prototype.hasOwnProperty.call(current,"mcpBrand")&&typeof brand=="string"&&brands.add(brand),current=Object.getPrototypeOf(
current)}brands.size!==0&&Object.defineProperty(instance,BRANDS,{value:brands,enumerable:!1,configurable:!0})}function brandedHasInstance(cls,value){try{if(typeof value==
"object"&&value!==null&&Object.prototype.hasOwnProperty.call(cls,"mcpBrand")&&typeof cls.mcpBrand=="string"&&Object.prototype.hasOwnProperty.call(value,BRANDS)){
const carried=value[BRANDS];if(carried&&typeof carried.has=="function"&&carried.has(cls.mcpBrand))return!0}}catch{}return Function.prototype[Symbol.hasInstance].
call(cls,value)}let OAuthErrorCode2=(function(OAuthErrorCode$1){return OAuthErrorCode$1.InvalidRequest="invalid_request",OAuthErrorCode$1.InvalidClient="invalid\
_client",OAuthErrorCode$1.InvalidGrant="invalid_grant",OAuthErrorCode$1.UnauthorizedClient="unauthorized_client",OAuthErrorCode$1.UnsupportedGrantType="unsuppor\
ted_grant_type",OAuthErrorCode$1.InvalidScope="invalid_scope",OAuthErrorCode$1.AccessDenied="access_denied",OAuthErrorCode$1.ServerError="server_error",OAuthErrorCode$1.
TemporarilyUnavailable="temporarily_unavailable",OAuthErrorCode$1.UnsupportedResponseType="unsupported_response_type",OAuthErrorCode$1.UnsupportedTokenType="uns\
upported_token_type",OAuthErrorCode$1.InvalidToken="invalid_token",OAuthErrorCode$1.MethodNotAllowed="method_not_allowed",OAuthErrorCode$1.TooManyRequests="too_\
many_requests",OAuthErrorCode$1.InvalidClientMetadata="invalid_client_metadata",OAuthErrorCode$1.InvalidRedirectUri="invalid_redirect_uri",OAuthErrorCode$1.InsufficientScope=
"insufficient_scope",OAuthErrorCode$1.InvalidTarget="invalid_target",OAuthErrorCode$1.InvalidDpopProof="invalid_dpop_proof",OAuthErrorCode$1.UseDpopNonce="use_d\
pop_nonce",OAuthErrorCode$1})({});var OAuthError2=class OAuthError3 extends Error{static{Object.defineProperty(this,"mcpBrand",{value:"mcp.OAuthError"})}static[Symbol.
hasInstance](value){return brandedHasInstance(this,value)}static isInstance(value){if(typeof this!="function")throw new TypeError("isInstance must be called on \
the class (e.g. `SdkError.isInstance(value)`); for callbacks use `v => SdkError.isInstance(v)`");return brandedHasInstance(this,value)}constructor(code,message,errorUri){
super(message),this.code=code,this.errorUri=errorUri,this.name="OAuthError",stampErrorBrands(this,new.target)}toResponseObject(){const response={error:this.code,
error_description:this.message};return this.errorUri&&(response.error_uri=this.errorUri),response}static fromResponse(response){return new OAuthError3(response.
error,response.error_description??response.error,response.error_uri)}};let SdkErrorCode=(function(SdkErrorCode$1){return SdkErrorCode$1.NotConnected="NOT_CONNEC\
TED",SdkErrorCode$1.AlreadyConnected="ALREADY_CONNECTED",SdkErrorCode$1.NotInitialized="NOT_INITIALIZED",SdkErrorCode$1.CapabilityNotSupported="CAPABILITY_NOT_S\
UPPORTED",SdkErrorCode$1.RequestTimeout="REQUEST_TIMEOUT",SdkErrorCode$1.ConnectionClosed="CONNECTION_CLOSED",SdkErrorCode$1.SendFailed="SEND_FAILED",SdkErrorCode$1.
InvalidResult="INVALID_RESULT",SdkErrorCode$1.UnsupportedResultType="UNSUPPORTED_RESULT_TYPE",SdkErrorCode$1.InputRequiredRoundsExceeded="INPUT_REQUIRED_ROUNDS_\
EXCEEDED",SdkErrorCode$1.ListPaginationExceeded="LIST_PAGINATION_EXCEEDED",SdkErrorCode$1.MethodNotSupportedByProtocolVersion="METHOD_NOT_SUPPORTED_BY_PROTOCOL_\
VERSION",SdkErrorCode$1.EraNegotiationFailed="ERA_NEGOTIATION_FAILED",SdkErrorCode$1.ClientHttpNotImplemented="CLIENT_HTTP_NOT_IMPLEMENTED",SdkErrorCode$1.ClientHttpAuthentication=
"CLIENT_HTTP_AUTHENTICATION",SdkErrorCode$1.ClientHttpForbidden="CLIENT_HTTP_FORBIDDEN",SdkErrorCode$1.ClientHttpUnexpectedContent="CLIENT_HTTP_UNEXPECTED_CONTE\
NT",SdkErrorCode$1.ClientHttpFailedToOpenStream="CLIENT_HTTP_FAILED_TO_OPEN_STREAM",SdkErrorCode$1.ClientHttpFailedToTerminateSession="CLIENT_HTTP_FAILED_TO_TER\
MINATE_SESSION",SdkErrorCode$1})({});var SdkError=class extends Error{static{Object.defineProperty(this,"mcpBrand",{value:"mcp.SdkError"})}static[Symbol.hasInstance](value){
return brandedHasInstance(this,value)}static isInstance(value){if(typeof this!="function")throw new TypeError("isInstance must be called on the class (e.g. `Sdk\
Error.isInstance(value)`); for callbacks use `v => SdkError.isInstance(v)`");return brandedHasInstance(this,value)}constructor(code,message,data,options){super(
message,options),this.code=code,this.data=data,this.name="SdkError",stampErrorBrands(this,new.target)}},SdkHttpError=class extends SdkError{static{Object.defineProperty(
this,"mcpBrand",{value:"mcp.SdkHttpError"})}constructor(code,message,data,options){super(code,message,data,options),this.name="SdkHttpError"}get status(){return this.
data.status}get statusText(){return this.data.statusText}};function resourceUrlFromServerUrl2(url){const resourceURL=typeof url=="string"?new URL(url):new URL(url.
href);return resourceURL.hash="",resourceURL}function withoutIssuer2(body){if(typeof body!="object"||body===null||Array.isArray(body))return body;const copy={...body};
return delete copy.issuer,copy}function checkResourceAllowed2({requestedResource,configuredResource}){const requested=typeof requestedResource=="string"?new URL(
requestedResource):new URL(requestedResource.href),configured=typeof configuredResource=="string"?new URL(configuredResource):new URL(configuredResource.href);if(requested.
origin!==configured.origin||requested.pathname.length<configured.pathname.length)return!1;const requestedPath=requested.pathname.endsWith("/")?requested.pathname:
requested.pathname+"/",configuredPath=configured.pathname.endsWith("/")?configured.pathname:configured.pathname+"/";return requestedPath.startsWith(configuredPath)}
const FIRST_MODERN_PROTOCOL_VERSION="2026-07-28",SUPPORTED_MODERN_PROTOCOL_VERSIONS=[FIRST_MODERN_PROTOCOL_VERSION];function isModernProtocolVersion(version){return version>=
FIRST_MODERN_PROTOCOL_VERSION}function legacyProtocolVersions(versions){return versions.filter(version=>!isModernProtocolVersion(version))}function modernProtocolVersions(versions){
return versions.filter(version=>isModernProtocolVersion(version))}const MAX_ISSUES=10;function limitIssues(schema){let count=0,limited;function build$2(){const def=schema.
_zod.def,item=def.type==="array"?def.element:def.valueType,counted=util.o8(item);return counted._zod.run=(payload,ctx)=>{if(count>=MAX_ISSUES)return payload;const result=item.
_zod.run(payload,ctx);return count+=result.issues.length,result},util.o8(schema,{...def,[def.type==="array"?"element":"valueType"]:counted})}return schema._zod.
run=(payload,ctx)=>{const outer=count;count=0;try{const result=(limited??=build$2())._zod.run(payload,ctx);if(count>=MAX_ISSUES){result.issues.length===0&&result.
issues.push({code:"custom",input:payload.value});for(const issue of result.issues)Object.assign(issue,{continue:!1})}return result}finally{count=outer}},schema}
function arrayOf(item){return limitIssues(classic_schemas.YOg(item))}function recordOf(value){return limitIssues(classic_schemas.g1P(classic_schemas.YjP(),value))}
const TOOL_RESULT_FOREIGN_FAMILY_KEYS=["task","inputRequests","requestState"];function normalizeContentlessToolResult(value){return value===null||typeof value!=
"object"||Array.isArray(value)||value.content!==void 0||TOOL_RESULT_FOREIGN_FAMILY_KEYS.some(key=>key in value)?value:{...value,content:[]}}function build$1(){const JSONNumberSchema=classic_schemas.
bzn().refine(value=>typeof value=="number"&&!Number.isNaN(value)).meta({type:"number"}),JSONValueSchema$1=classic_schemas.RZV(()=>classic_schemas.KCZ([classic_schemas.
YjP(),JSONNumberSchema,classic_schemas.zMY(),classic_schemas.chJ(),classic_schemas.g1P(classic_schemas.YjP(),JSONValueSchema$1),classic_schemas.YOg(JSONValueSchema$1)]).
check(ctx=>{for(const issue of ctx.issues)Object.assign(issue,{continue:!1})})),JSONObjectSchema$1=classic_schemas.g1P(classic_schemas.YjP(),JSONValueSchema$1),
ProgressTokenSchema$1=classic_schemas.KCZ([classic_schemas.YjP(),classic_schemas.aig().int()]),CursorSchema$1=classic_schemas.YjP(),TaskMetadataSchema$1=classic_schemas.
Ikc({ttl:classic_schemas.aig().optional()}),RelatedTaskMetadataSchema$1=classic_schemas.Ikc({taskId:classic_schemas.YjP()}),RequestMetaSchema$1=classic_schemas.
_H3({progressToken:ProgressTokenSchema$1.optional(),"io.modelcontextprotocol/related-task":RelatedTaskMetadataSchema$1.optional()}),BaseRequestParamsSchema$1=classic_schemas.
Ikc({_meta:RequestMetaSchema$1.optional()}),TaskAugmentedRequestParamsSchema$1=BaseRequestParamsSchema$1.extend({task:TaskMetadataSchema$1.optional()}),RequestSchema$1=classic_schemas.
Ikc({method:classic_schemas.YjP(),params:BaseRequestParamsSchema$1.loose().optional()}),NotificationsParamsSchema$1=classic_schemas.Ikc({_meta:RequestMetaSchema$1.
optional()}),NotificationSchema$1=classic_schemas.Ikc({method:classic_schemas.YjP(),params:NotificationsParamsSchema$1.loose().optional()}),ResultSchema$1=classic_schemas.
_H3({_meta:RequestMetaSchema$1.optional()}),RequestIdSchema$1=classic_schemas.KCZ([classic_schemas.YjP(),classic_schemas.aig().int()]),EmptyResultSchema$1=ResultSchema$1.
strict(),CancelledNotificationParamsSchema$1=NotificationsParamsSchema$1.extend({requestId:RequestIdSchema$1.optional(),reason:classic_schemas.YjP().optional()}),
CancelledNotificationSchema$1=NotificationSchema$1.extend({method:classic_schemas.euz("notifications/cancelled"),params:CancelledNotificationParamsSchema$1}),IconSchema$1=classic_schemas.
Ikc({src:classic_schemas.YjP(),mimeType:classic_schemas.YjP().optional(),sizes:arrayOf(classic_schemas.YjP()).optional(),theme:classic_schemas.k5n(["light","dar\
k"]).optional()}),IconsSchema$1=classic_schemas.Ikc({icons:arrayOf(IconSchema$1).optional()}),BaseMetadataSchema$1=classic_schemas.Ikc({name:classic_schemas.YjP(),
title:classic_schemas.YjP().optional()}),ImplementationSchema$1=BaseMetadataSchema$1.extend({...BaseMetadataSchema$1.shape,...IconsSchema$1.shape,version:classic_schemas.
YjP(),websiteUrl:classic_schemas.YjP().optional(),description:classic_schemas.YjP().optional()}),FormElicitationCapabilitySchema=classic_schemas.E$q(classic_schemas.
Ikc({applyDefaults:classic_schemas.zMY().optional()}),JSONObjectSchema$1.overwrite(({applyDefaults:_applyDefaults,...rest})=>rest)),ElicitationCapabilitySchema=classic_schemas.
vkY(value=>value&&typeof value=="object"&&!Array.isArray(value)&&Object.keys(value).length===0?{form:{}}:value,classic_schemas.E$q(classic_schemas.Ikc({form:FormElicitationCapabilitySchema.
optional(),url:JSONObjectSchema$1.optional()}),JSONObjectSchema$1.overwrite(({form:_form,url:_url,...rest})=>rest).optional())),ClientTasksCapabilitySchema$1=classic_schemas.
_H3({list:JSONObjectSchema$1.optional(),cancel:JSONObjectSchema$1.optional(),requests:classic_schemas._H3({sampling:classic_schemas._H3({createMessage:JSONObjectSchema$1.
optional()}).optional(),elicitation:classic_schemas._H3({create:JSONObjectSchema$1.optional()}).optional()}).optional()}),ServerTasksCapabilitySchema$1=classic_schemas.
_H3({list:JSONObjectSchema$1.optional(),cancel:JSONObjectSchema$1.optional(),requests:classic_schemas._H3({tools:classic_schemas._H3({call:JSONObjectSchema$1.optional()}).
optional()}).optional()}),ClientCapabilitiesSchema$1=classic_schemas.Ikc({experimental:recordOf(JSONObjectSchema$1).optional(),sampling:classic_schemas.Ikc({context:JSONObjectSchema$1.
optional(),tools:JSONObjectSchema$1.optional()}).optional(),elicitation:ElicitationCapabilitySchema.optional(),roots:classic_schemas.Ikc({listChanged:classic_schemas.
zMY().optional()}).optional(),tasks:ClientTasksCapabilitySchema$1.optional(),extensions:recordOf(JSONObjectSchema$1).optional()}),InitializeRequestParamsSchema$1=BaseRequestParamsSchema$1.
extend({protocolVersion:classic_schemas.YjP(),capabilities:ClientCapabilitiesSchema$1,clientInfo:ImplementationSchema$1}),InitializeRequestSchema$1=RequestSchema$1.
extend({method:classic_schemas.euz("initialize"),params:InitializeRequestParamsSchema$1}),ServerCapabilitiesSchema$1=classic_schemas.Ikc({experimental:recordOf(
JSONObjectSchema$1).optional(),logging:JSONObjectSchema$1.optional(),completions:JSONObjectSchema$1.optional(),prompts:classic_schemas.Ikc({listChanged:classic_schemas.
zMY().optional()}).optional(),resources:classic_schemas.Ikc({subscribe:classic_schemas.zMY().optional(),listChanged:classic_schemas.zMY().optional()}).optional(),
tools:classic_schemas.Ikc({listChanged:classic_schemas.zMY().optional()}).optional(),tasks:ServerTasksCapabilitySchema$1.optional(),extensions:recordOf(JSONObjectSchema$1).
optional()}),InitializeResultSchema$1=ResultSchema$1.extend({protocolVersion:classic_schemas.YjP(),capabilities:ServerCapabilitiesSchema$1,serverInfo:ImplementationSchema$1,
instructions:classic_schemas.YjP().optional()}),InitializedNotificationSchema$1=NotificationSchema$1.extend({method:classic_schemas.euz("notifications/initializ\
ed"),params:NotificationsParamsSchema$1.optional()}),PingRequestSchema$1=RequestSchema$1.extend({method:classic_schemas.euz("ping"),params:BaseRequestParamsSchema$1.
optional()}),ProgressSchema$1=classic_schemas.Ikc({progress:classic_schemas.aig(),total:classic_schemas.lqM(classic_schemas.aig()),message:classic_schemas.lqM(classic_schemas.
YjP())}),ProgressNotificationParamsSchema$1=classic_schemas.Ikc({...NotificationsParamsSchema$1.shape,...ProgressSchema$1.shape,progressToken:ProgressTokenSchema$1}),
ProgressNotificationSchema$1=NotificationSchema$1.extend({method:classic_schemas.euz("notifications/progress"),params:ProgressNotificationParamsSchema$1}),PaginatedRequestParamsSchema$1=BaseRequestParamsSchema$1.
extend({cursor:CursorSchema$1.optional()}),PaginatedRequestSchema$1=RequestSchema$1.extend({params:PaginatedRequestParamsSchema$1.optional()}),PaginatedResultSchema$1=ResultSchema$1.
extend({nextCursor:CursorSchema$1.optional()}),ResourceContentsSchema$1=classic_schemas.Ikc({uri:classic_schemas.YjP(),mimeType:classic_schemas.lqM(classic_schemas.
YjP()),_meta:classic_schemas.g1P(classic_schemas.YjP(),classic_schemas.L5J()).optional()}),TextResourceContentsSchema$1=ResourceContentsSchema$1.extend({text:classic_schemas.
YjP()}),Base64Schema=classic_schemas.YjP().refine(val=>{try{return atob(val),!0}catch{return!1}},{message:"Invalid Base64 string"}),BlobResourceContentsSchema$1=ResourceContentsSchema$1.
extend({blob:Base64Schema}),RoleSchema$1=classic_schemas.k5n(["user","assistant"]),AnnotationsSchema$1=classic_schemas.Ikc({audience:arrayOf(RoleSchema$1).optional(),
priority:classic_schemas.aig().min(0).max(1).optional(),lastModified:iso.w$({offset:!0}).optional()}),ResourceSchema$1=classic_schemas.Ikc({...BaseMetadataSchema$1.
shape,...IconsSchema$1.shape,uri:classic_schemas.YjP(),description:classic_schemas.lqM(classic_schemas.YjP()),mimeType:classic_schemas.lqM(classic_schemas.YjP()),
size:classic_schemas.lqM(classic_schemas.aig()),annotations:AnnotationsSchema$1.optional(),_meta:classic_schemas.lqM(classic_schemas._H3({}))}),ResourceTemplateSchema$1=classic_schemas.
Ikc({...BaseMetadataSchema$1.shape,...IconsSchema$1.shape,uriTemplate:classic_schemas.YjP(),description:classic_schemas.lqM(classic_schemas.YjP()),mimeType:classic_schemas.
lqM(classic_schemas.YjP()),annotations:AnnotationsSchema$1.optional(),_meta:classic_schemas.lqM(classic_schemas._H3({}))}),ListResourcesRequestSchema$1=PaginatedRequestSchema$1.
extend({method:classic_schemas.euz("resources/list")}),ListResourcesResultSchema$1=PaginatedResultSchema$1.extend({resources:arrayOf(ResourceSchema$1)}),ListResourceTemplatesRequestSchema$1=PaginatedRequestSchema$1.
extend({method:classic_schemas.euz("resources/templates/list")}),ListResourceTemplatesResultSchema$1=PaginatedResultSchema$1.extend({resourceTemplates:arrayOf(ResourceTemplateSchema$1)}),
ResourceRequestParamsSchema$1=BaseRequestParamsSchema$1.extend({uri:classic_schemas.YjP()}),ReadResourceRequestParamsSchema$1=ResourceRequestParamsSchema$1,ReadResourceRequestSchema$1=RequestSchema$1.
extend({method:classic_schemas.euz("resources/read"),params:ReadResourceRequestParamsSchema$1}),ReadResourceResultSchema$1=ResultSchema$1.extend({contents:arrayOf(
classic_schemas.KCZ([TextResourceContentsSchema$1,BlobResourceContentsSchema$1]))}),ResourceListChangedNotificationSchema$1=NotificationSchema$1.extend({method:classic_schemas.
euz("notifications/resources/list_changed"),params:NotificationsParamsSchema$1.optional()}),SubscribeRequestParamsSchema$1=ResourceRequestParamsSchema$1,SubscribeRequestSchema$1=RequestSchema$1.
extend({method:classic_schemas.euz("resources/subscribe"),params:SubscribeRequestParamsSchema$1}),UnsubscribeRequestParamsSchema$1=ResourceRequestParamsSchema$1,
UnsubscribeRequestSchema$1=RequestSchema$1.extend({method:classic_schemas.euz("resources/unsubscribe"),params:UnsubscribeRequestParamsSchema$1}),ResourceUpdatedNotificationParamsSchema$1=NotificationsParamsSchema$1.
extend({uri:classic_schemas.YjP()}),ResourceUpdatedNotificationSchema$1=NotificationSchema$1.extend({method:classic_schemas.euz("notifications/resources/updated"),
params:ResourceUpdatedNotificationParamsSchema$1}),PromptArgumentSchema$1=classic_schemas.Ikc({name:classic_schemas.YjP(),description:classic_schemas.lqM(classic_schemas.
YjP()),required:classic_schemas.lqM(classic_schemas.zMY())}),PromptSchema$1=classic_schemas.Ikc({...BaseMetadataSchema$1.shape,...IconsSchema$1.shape,description:classic_schemas.
lqM(classic_schemas.YjP()),arguments:classic_schemas.lqM(arrayOf(PromptArgumentSchema$1)),_meta:classic_schemas.lqM(classic_schemas._H3({}))}),ListPromptsRequestSchema$1=PaginatedRequestSchema$1.
extend({method:classic_schemas.euz("prompts/list")}),ListPromptsResultSchema$1=PaginatedResultSchema$1.extend({prompts:arrayOf(PromptSchema$1)}),GetPromptRequestParamsSchema$1=BaseRequestParamsSchema$1.
extend({name:classic_schemas.YjP(),arguments:recordOf(classic_schemas.YjP()).optional()}),GetPromptRequestSchema$1=RequestSchema$1.extend({method:classic_schemas.
euz("prompts/get"),params:GetPromptRequestParamsSchema$1}),TextContentSchema$1=classic_schemas.Ikc({type:classic_schemas.euz("text"),text:classic_schemas.YjP(),
annotations:AnnotationsSchema$1.optional(),_meta:classic_schemas.g1P(classic_schemas.YjP(),classic_schemas.L5J()).optional()}),ImageContentSchema$1=classic_schemas.
Ikc({type:classic_schemas.euz("image"),data:Base64Schema,mimeType:classic_schemas.YjP(),annotations:AnnotationsSchema$1.optional(),_meta:classic_schemas.g1P(classic_schemas.
YjP(),classic_schemas.L5J()).optional()}),AudioContentSchema$1=classic_schemas.Ikc({type:classic_schemas.euz("audio"),data:Base64Schema,mimeType:classic_schemas.
YjP(),annotations:AnnotationsSchema$1.optional(),_meta:classic_schemas.g1P(classic_schemas.YjP(),classic_schemas.L5J()).optional()}),ToolUseContentSchema$1=classic_schemas.
Ikc({type:classic_schemas.euz("tool_use"),name:classic_schemas.YjP(),id:classic_schemas.YjP(),input:classic_schemas.g1P(classic_schemas.YjP(),classic_schemas.L5J()),
_meta:classic_schemas.g1P(classic_schemas.YjP(),classic_schemas.L5J()).optional()}),EmbeddedResourceSchema$1=classic_schemas.Ikc({type:classic_schemas.euz("reso\
urce"),resource:classic_schemas.KCZ([TextResourceContentsSchema$1,BlobResourceContentsSchema$1]),annotations:AnnotationsSchema$1.optional(),_meta:classic_schemas.
g1P(classic_schemas.YjP(),classic_schemas.L5J()).optional()}),ResourceLinkSchema$1=ResourceSchema$1.extend({type:classic_schemas.euz("resource_link")}),ContentBlockSchema$1=classic_schemas.
KCZ([TextContentSchema$1,ImageContentSchema$1,AudioContentSchema$1,ResourceLinkSchema$1,EmbeddedResourceSchema$1]),PromptMessageSchema$1=classic_schemas.Ikc({role:RoleSchema$1,
content:ContentBlockSchema$1}),GetPromptResultSchema$1=ResultSchema$1.extend({description:classic_schemas.YjP().optional(),messages:arrayOf(PromptMessageSchema$1)}),
PromptListChangedNotificationSchema$1=NotificationSchema$1.extend({method:classic_schemas.euz("notifications/prompts/list_changed"),params:NotificationsParamsSchema$1.
optional()}),ToolAnnotationsSchema$1=classic_schemas.Ikc({title:classic_schemas.YjP().optional(),readOnlyHint:classic_schemas.zMY().optional(),destructiveHint:classic_schemas.
zMY().optional(),idempotentHint:classic_schemas.zMY().optional(),openWorldHint:classic_schemas.zMY().optional()}),ToolExecutionSchema$1=classic_schemas.Ikc({taskSupport:classic_schemas.
k5n(["required","optional","forbidden"]).optional()}),ToolSchema$1=classic_schemas.Ikc({...BaseMetadataSchema$1.shape,...IconsSchema$1.shape,description:classic_schemas.
YjP().optional(),inputSchema:classic_schemas.Ikc({type:classic_schemas.euz("object"),properties:recordOf(JSONValueSchema$1).optional(),required:arrayOf(classic_schemas.
YjP()).optional()}).catchall(classic_schemas.L5J()),outputSchema:classic_schemas.Ikc({type:classic_schemas.euz("object"),properties:recordOf(JSONValueSchema$1).
optional(),required:arrayOf(classic_schemas.YjP()).optional()}).catchall(classic_schemas.L5J()).optional(),annotations:ToolAnnotationsSchema$1.optional(),execution:ToolExecutionSchema$1.
optional(),_meta:classic_schemas.g1P(classic_schemas.YjP(),classic_schemas.L5J()).optional()}),ListToolsRequestSchema$1=PaginatedRequestSchema$1.extend({method:classic_schemas.
euz("tools/list")}),ListToolsResultSchema$1=PaginatedResultSchema$1.extend({tools:arrayOf(ToolSchema$1)}),CallToolResultSchema$1=ResultSchema$1.extend({content:arrayOf(
ContentBlockSchema$1),structuredContent:classic_schemas.g1P(classic_schemas.YjP(),classic_schemas.L5J()).optional(),isError:classic_schemas.zMY().optional()}),CallToolRequestParamsSchema$1=TaskAugmentedRequestParamsSchema$1.
extend({name:classic_schemas.YjP(),arguments:classic_schemas.g1P(classic_schemas.YjP(),classic_schemas.L5J()).optional()}),CallToolRequestSchema$1=RequestSchema$1.
extend({method:classic_schemas.euz("tools/call"),params:CallToolRequestParamsSchema$1}),ToolListChangedNotificationSchema$1=NotificationSchema$1.extend({method:classic_schemas.
euz("notifications/tools/list_changed"),params:NotificationsParamsSchema$1.optional()}),LoggingLevelSchema$1=classic_schemas.k5n(["debug","info","notice","warni\
ng","error","critical","alert","emergency"]),SetLevelRequestParamsSchema$1=BaseRequestParamsSchema$1.extend({level:LoggingLevelSchema$1}),SetLevelRequestSchema$1=RequestSchema$1.
extend({method:classic_schemas.euz("logging/setLevel"),params:SetLevelRequestParamsSchema$1}),LoggingMessageNotificationParamsSchema$1=NotificationsParamsSchema$1.
extend({level:LoggingLevelSchema$1,logger:classic_schemas.YjP().optional(),data:classic_schemas.L5J()}),LoggingMessageNotificationSchema$1=NotificationSchema$1.
extend({method:classic_schemas.euz("notifications/message"),params:LoggingMessageNotificationParamsSchema$1}),ModelHintSchema$1=classic_schemas.Ikc({name:classic_schemas.
YjP().optional()}),ModelPreferencesSchema$1=classic_schemas.Ikc({hints:arrayOf(ModelHintSchema$1).optional(),costPriority:classic_schemas.aig().min(0).max(1).optional(),
speedPriority:classic_schemas.aig().min(0).max(1).optional(),intelligencePriority:classic_schemas.aig().min(0).max(1).optional()}),ToolChoiceSchema$1=classic_schemas.
Ikc({mode:classic_schemas.k5n(["auto","required","none"]).optional()}),ToolResultContentSchema$1=classic_schemas.Ikc({type:classic_schemas.euz("tool_result"),toolUseId:classic_schemas.
YjP().describe("The unique identifier for the corresponding tool call."),content:arrayOf(ContentBlockSchema$1),structuredContent:classic_schemas.Ikc({}).loose().
optional(),isError:classic_schemas.zMY().optional(),_meta:classic_schemas.g1P(classic_schemas.YjP(),classic_schemas.L5J()).optional()}),SamplingContentSchema$1=classic_schemas.
gMt("type",[TextContentSchema$1,ImageContentSchema$1,AudioContentSchema$1]),SamplingMessageContentBlockSchema$1=classic_schemas.gMt("type",[TextContentSchema$1,
ImageContentSchema$1,AudioContentSchema$1,ToolUseContentSchema$1,ToolResultContentSchema$1]),SamplingMessageSchema$1=classic_schemas.Ikc({role:RoleSchema$1,content:classic_schemas.
KCZ([SamplingMessageContentBlockSchema$1,arrayOf(SamplingMessageContentBlockSchema$1)]),_meta:classic_schemas.g1P(classic_schemas.YjP(),classic_schemas.L5J()).optional()}),
CreateMessageRequestParamsSchema$1=TaskAugmentedRequestParamsSchema$1.extend({messages:arrayOf(SamplingMessageSchema$1),modelPreferences:ModelPreferencesSchema$1.
optional(),systemPrompt:classic_schemas.YjP().optional(),includeContext:classic_schemas.k5n(["none","thisServer","allServers"]).optional(),temperature:classic_schemas.
aig().optional(),maxTokens:classic_schemas.aig().int(),stopSequences:arrayOf(classic_schemas.YjP()).optional(),metadata:JSONObjectSchema$1.optional(),tools:arrayOf(
ToolSchema$1).optional(),toolChoice:ToolChoiceSchema$1.optional()}),CreateMessageRequestSchema$1=RequestSchema$1.extend({method:classic_schemas.euz("sampling/cr\
eateMessage"),params:CreateMessageRequestParamsSchema$1}),CreateMessageResultSchema$1=ResultSchema$1.extend({model:classic_schemas.YjP(),stopReason:classic_schemas.
lqM(classic_schemas.k5n(["endTurn","stopSequence","maxTokens"]).or(classic_schemas.YjP())),role:RoleSchema$1,content:SamplingContentSchema$1}),CreateMessageResultWithToolsSchema$1=ResultSchema$1.
extend({model:classic_schemas.YjP(),stopReason:classic_schemas.lqM(classic_schemas.k5n(["endTurn","stopSequence","maxTokens","toolUse"]).or(classic_schemas.YjP())),
role:RoleSchema$1,content:classic_schemas.KCZ([SamplingMessageContentBlockSchema$1,arrayOf(SamplingMessageContentBlockSchema$1)])}),BooleanSchemaSchema$1=classic_schemas.
Ikc({type:classic_schemas.euz("boolean"),title:classic_schemas.YjP().optional(),description:classic_schemas.YjP().optional(),default:classic_schemas.zMY().optional()}),
StringSchemaSchema$1=classic_schemas.Ikc({type:classic_schemas.euz("string"),title:classic_schemas.YjP().optional(),description:classic_schemas.YjP().optional(),
minLength:classic_schemas.aig().optional(),maxLength:classic_schemas.aig().optional(),format:classic_schemas.k5n(["email","uri","date","date-time"]).optional(),
default:classic_schemas.YjP().optional()}),NumberSchemaSchema$1=classic_schemas.Ikc({type:classic_schemas.k5n(["number","integer"]),title:classic_schemas.YjP().
optional(),description:classic_schemas.YjP().optional(),minimum:classic_schemas.aig().optional(),maximum:classic_schemas.aig().optional(),default:classic_schemas.
aig().optional()}),UntitledSingleSelectEnumSchemaSchema$1=classic_schemas.Ikc({type:classic_schemas.euz("string"),title:classic_schemas.YjP().optional(),description:classic_schemas.
YjP().optional(),enum:arrayOf(classic_schemas.YjP()),default:classic_schemas.YjP().optional()}),TitledSingleSelectEnumSchemaSchema$1=classic_schemas.Ikc({type:classic_schemas.
euz("string"),title:classic_schemas.YjP().optional(),description:classic_schemas.YjP().optional(),oneOf:arrayOf(classic_schemas.Ikc({const:classic_schemas.YjP(),
title:classic_schemas.YjP()})),default:classic_schemas.YjP().optional()}),LegacyTitledEnumSchemaSchema$1=classic_schemas.Ikc({type:classic_schemas.euz("string"),
title:classic_schemas.YjP().optional(),description:classic_schemas.YjP().optional(),enum:arrayOf(classic_schemas.YjP()),enumNames:arrayOf(classic_schemas.YjP()).
optional(),default:classic_schemas.YjP().optional()}),SingleSelectEnumSchemaSchema$1=classic_schemas.KCZ([UntitledSingleSelectEnumSchemaSchema$1,TitledSingleSelectEnumSchemaSchema$1]),
UntitledMultiSelectEnumSchemaSchema$1=classic_schemas.Ikc({type:classic_schemas.euz("array"),title:classic_schemas.YjP().optional(),description:classic_schemas.
YjP().optional(),minItems:classic_schemas.aig().optional(),maxItems:classic_schemas.aig().optional(),items:classic_schemas.Ikc({type:classic_schemas.euz("string"),
enum:arrayOf(classic_schemas.YjP())}),default:arrayOf(classic_schemas.YjP()).optional()}),TitledMultiSelectEnumSchemaSchema$1=classic_schemas.Ikc({type:classic_schemas.
euz("array"),title:classic_schemas.YjP().optional(),description:classic_schemas.YjP().optional(),minItems:classic_schemas.aig().optional(),maxItems:classic_schemas.
aig().optional(),items:classic_schemas.Ikc({anyOf:arrayOf(classic_schemas.Ikc({const:classic_schemas.YjP(),title:classic_schemas.YjP()}))}),default:arrayOf(classic_schemas.
YjP()).optional()}),MultiSelectEnumSchemaSchema$1=classic_schemas.KCZ([UntitledMultiSelectEnumSchemaSchema$1,TitledMultiSelectEnumSchemaSchema$1]),EnumSchemaSchema$1=classic_schemas.
KCZ([LegacyTitledEnumSchemaSchema$1,SingleSelectEnumSchemaSchema$1,MultiSelectEnumSchemaSchema$1]),PrimitiveSchemaDefinitionSchema$1=classic_schemas.KCZ([EnumSchemaSchema$1,
BooleanSchemaSchema$1,StringSchemaSchema$1,NumberSchemaSchema$1]),ElicitRequestFormParamsSchema$1=TaskAugmentedRequestParamsSchema$1.extend({mode:classic_schemas.
euz("form").optional(),message:classic_schemas.YjP(),requestedSchema:classic_schemas.Ikc({type:classic_schemas.euz("object"),properties:recordOf(PrimitiveSchemaDefinitionSchema$1),
required:arrayOf(classic_schemas.YjP()).optional()}).catchall(classic_schemas.L5J())}),ElicitRequestURLParamsSchema$1=TaskAugmentedRequestParamsSchema$1.extend(
{mode:classic_schemas.euz("url"),message:classic_schemas.YjP(),elicitationId:classic_schemas.YjP(),url:classic_schemas.YjP().url()}),ElicitRequestParamsSchema$1=classic_schemas.
KCZ([ElicitRequestFormParamsSchema$1,ElicitRequestURLParamsSchema$1]),ElicitRequestSchema$1=RequestSchema$1.extend({method:classic_schemas.euz("elicitation/crea\
te"),params:ElicitRequestParamsSchema$1}),ElicitationCompleteNotificationParamsSchema$1=NotificationsParamsSchema$1.extend({elicitationId:classic_schemas.YjP()}),
ElicitationCompleteNotificationSchema$1=NotificationSchema$1.extend({method:classic_schemas.euz("notifications/elicitation/complete"),params:ElicitationCompleteNotificationParamsSchema$1}),
ElicitResultSchema$1=ResultSchema$1.extend({action:classic_schemas.k5n(["accept","decline","cancel"]),content:classic_schemas.vkY(val=>val===null?void 0:val,recordOf(
classic_schemas.KCZ([classic_schemas.YjP(),classic_schemas.aig(),classic_schemas.zMY(),arrayOf(classic_schemas.YjP())])).optional())}),ResourceTemplateReferenceSchema$1=classic_schemas.
Ikc({type:classic_schemas.euz("ref/resource"),uri:classic_schemas.YjP()}),PromptReferenceSchema$1=classic_schemas.Ikc({type:classic_schemas.euz("ref/prompt"),name:classic_schemas.
YjP()}),CompleteRequestParamsSchema$1=BaseRequestParamsSchema$1.extend({ref:classic_schemas.KCZ([PromptReferenceSchema$1,ResourceTemplateReferenceSchema$1]),argument:classic_schemas.
Ikc({name:classic_schemas.YjP(),value:classic_schemas.YjP()}),context:classic_schemas.Ikc({arguments:recordOf(classic_schemas.YjP()).optional()}).optional()}),CompleteRequestSchema$1=RequestSchema$1.
extend({method:classic_schemas.euz("completion/complete"),params:CompleteRequestParamsSchema$1}),CompleteResultSchema$1=ResultSchema$1.extend({completion:classic_schemas.
_H3({values:limitIssues(classic_schemas.YOg(classic_schemas.YjP()).max(100)),total:classic_schemas.lqM(classic_schemas.aig().int()),hasMore:classic_schemas.lqM(
classic_schemas.zMY())})}),RootSchema$1=classic_schemas.Ikc({uri:classic_schemas.YjP().startsWith("file://"),name:classic_schemas.YjP().optional(),_meta:classic_schemas.
g1P(classic_schemas.YjP(),classic_schemas.L5J()).optional()}),ListRootsRequestSchema$1=RequestSchema$1.extend({method:classic_schemas.euz("roots/list"),params:BaseRequestParamsSchema$1.
optional()}),ListRootsResultSchema$1=ResultSchema$1.extend({roots:arrayOf(RootSchema$1)}),RootsListChangedNotificationSchema$1=NotificationSchema$1.extend({method:classic_schemas.
euz("notifications/roots/list_changed"),params:NotificationsParamsSchema$1.optional()}),TaskCreationParamsSchema$1=classic_schemas._H3({ttl:classic_schemas.aig().
optional(),pollInterval:classic_schemas.aig().optional()}),TaskStatusSchema$1=classic_schemas.k5n(["working","input_required","completed","failed","cancelled"]),
TaskSchema$1=classic_schemas.Ikc({taskId:classic_schemas.YjP(),status:TaskStatusSchema$1,ttl:classic_schemas.KCZ([classic_schemas.aig(),classic_schemas.chJ()]),
createdAt:classic_schemas.YjP(),lastUpdatedAt:classic_schemas.YjP(),pollInterval:classic_schemas.lqM(classic_schemas.aig()),statusMessage:classic_schemas.lqM(classic_schemas.
YjP())}),CreateTaskResultSchema$1=ResultSchema$1.extend({task:TaskSchema$1}),TaskStatusNotificationParamsSchema$1=NotificationsParamsSchema$1.merge(TaskSchema$1),
TaskStatusNotificationSchema$1=NotificationSchema$1.extend({method:classic_schemas.euz("notifications/tasks/status"),params:TaskStatusNotificationParamsSchema$1}),
GetTaskRequestSchema$1=RequestSchema$1.extend({method:classic_schemas.euz("tasks/get"),params:BaseRequestParamsSchema$1.extend({taskId:classic_schemas.YjP()})}),
GetTaskResultSchema$1=ResultSchema$1.merge(TaskSchema$1),GetTaskPayloadRequestSchema$1=RequestSchema$1.extend({method:classic_schemas.euz("tasks/result"),params:BaseRequestParamsSchema$1.
extend({taskId:classic_schemas.YjP()})}),GetTaskPayloadResultSchema$1=ResultSchema$1.loose(),ListTasksRequestSchema$1=PaginatedRequestSchema$1.extend({method:classic_schemas.
euz("tasks/list")}),ListTasksResultSchema$1=PaginatedResultSchema$1.extend({tasks:arrayOf(TaskSchema$1)}),CancelTaskRequestSchema$1=RequestSchema$1.extend({method:classic_schemas.
euz("tasks/cancel"),params:BaseRequestParamsSchema$1.extend({taskId:classic_schemas.YjP()})});return{JSONValueSchema:JSONValueSchema$1,JSONObjectSchema:JSONObjectSchema$1,
ProgressTokenSchema:ProgressTokenSchema$1,CursorSchema:CursorSchema$1,TaskMetadataSchema:TaskMetadataSchema$1,RelatedTaskMetadataSchema:RelatedTaskMetadataSchema$1,
RequestMetaSchema:RequestMetaSchema$1,BaseRequestParamsSchema:BaseRequestParamsSchema$1,TaskAugmentedRequestParamsSchema:TaskAugmentedRequestParamsSchema$1,RequestSchema:RequestSchema$1,
NotificationsParamsSchema:NotificationsParamsSchema$1,NotificationSchema:NotificationSchema$1,ResultSchema:ResultSchema$1,RequestIdSchema:RequestIdSchema$1,EmptyResultSchema:EmptyResultSchema$1,
CancelledNotificationParamsSchema:CancelledNotificationParamsSchema$1,CancelledNotificationSchema:CancelledNotificationSchema$1,IconSchema:IconSchema$1,IconsSchema:IconsSchema$1,
BaseMetadataSchema:BaseMetadataSchema$1,ImplementationSchema:ImplementationSchema$1,ClientTasksCapabilitySchema:ClientTasksCapabilitySchema$1,ServerTasksCapabilitySchema:ServerTasksCapabilitySchema$1,
ClientCapabilitiesSchema:ClientCapabilitiesSchema$1,InitializeRequestParamsSchema:InitializeRequestParamsSchema$1,InitializeRequestSchema:InitializeRequestSchema$1,
ServerCapabilitiesSchema:ServerCapabilitiesSchema$1,InitializeResultSchema:InitializeResultSchema$1,InitializedNotificationSchema:InitializedNotificationSchema$1,
PingRequestSchema:PingRequestSchema$1,ProgressSchema:ProgressSchema$1,ProgressNotificationParamsSchema:ProgressNotificationParamsSchema$1,ProgressNotificationSchema:ProgressNotificationSchema$1,
PaginatedRequestParamsSchema:PaginatedRequestParamsSchema$1,PaginatedRequestSchema:PaginatedRequestSchema$1,PaginatedResultSchema:PaginatedResultSchema$1,ResourceContentsSchema:ResourceContentsSchema$1,
TextResourceContentsSchema:TextResourceContentsSchema$1,BlobResourceContentsSchema:BlobResourceContentsSchema$1,RoleSchema:RoleSchema$1,AnnotationsSchema:AnnotationsSchema$1,
ResourceSchema:ResourceSchema$1,ResourceTemplateSchema:ResourceTemplateSchema$1,ListResourcesRequestSchema:ListResourcesRequestSchema$1,ListResourcesResultSchema:ListResourcesResultSchema$1,
ListResourceTemplatesRequestSchema:ListResourceTemplatesRequestSchema$1,ListResourceTemplatesResultSchema:ListResourceTemplatesResultSchema$1,ResourceRequestParamsSchema:ResourceRequestParamsSchema$1,
ReadResourceRequestParamsSchema:ReadResourceRequestParamsSchema$1,ReadResourceRequestSchema:ReadResourceRequestSchema$1,ReadResourceResultSchema:ReadResourceResultSchema$1,
ResourceListChangedNotificationSchema:ResourceListChangedNotificationSchema$1,SubscribeRequestParamsSchema:SubscribeRequestParamsSchema$1,SubscribeRequestSchema:SubscribeRequestSchema$1,
UnsubscribeRequestParamsSchema:UnsubscribeRequestParamsSchema$1,UnsubscribeRequestSchema:UnsubscribeRequestSchema$1,ResourceUpdatedNotificationParamsSchema:ResourceUpdatedNotificationParamsSchema$1,
ResourceUpdatedNotificationSchema:ResourceUpdatedNotificationSchema$1,PromptArgumentSchema:PromptArgumentSchema$1,PromptSchema:PromptSchema$1,ListPromptsRequestSchema:ListPromptsRequestSchema$1,
ListPromptsResultSchema:ListPromptsResultSchema$1,GetPromptRequestParamsSchema:GetPromptRequestParamsSchema$1,GetPromptRequestSchema:GetPromptRequestSchema$1,TextContentSchema:TextContentSchema$1,
ImageContentSchema:ImageContentSchema$1,AudioContentSchema:AudioContentSchema$1,ToolUseContentSchema:ToolUseContentSchema$1,EmbeddedResourceSchema:EmbeddedResourceSchema$1,
ResourceLinkSchema:ResourceLinkSchema$1,ContentBlockSchema:ContentBlockSchema$1,PromptMessageSchema:PromptMessageSchema$1,GetPromptResultSchema:GetPromptResultSchema$1,
PromptListChangedNotificationSchema:PromptListChangedNotificationSchema$1,ToolAnnotationsSchema:ToolAnnotationsSchema$1,ToolExecutionSchema:ToolExecutionSchema$1,
ToolSchema:ToolSchema$1,ListToolsRequestSchema:ListToolsRequestSchema$1,ListToolsResultSchema:ListToolsResultSchema$1,CallToolResultSchema:CallToolResultSchema$1,
CallToolRequestParamsSchema:CallToolRequestParamsSchema$1,CallToolRequestSchema:CallToolRequestSchema$1,ToolListChangedNotificationSchema:ToolListChangedNotificationSchema$1,
LoggingLevelSchema:LoggingLevelSchema$1,SetLevelRequestParamsSchema:SetLevelRequestParamsSchema$1,SetLevelRequestSchema:SetLevelRequestSchema$1,LoggingMessageNotificationParamsSchema:LoggingMessageNotificationParamsSchema$1,
LoggingMessageNotificationSchema:LoggingMessageNotificationSchema$1,ModelHintSchema:ModelHintSchema$1,ModelPreferencesSchema:ModelPreferencesSchema$1,ToolChoiceSchema:ToolChoiceSchema$1,
ToolResultContentSchema:ToolResultContentSchema$1,SamplingContentSchema:SamplingContentSchema$1,SamplingMessageContentBlockSchema:SamplingMessageContentBlockSchema$1,
SamplingMessageSchema:SamplingMessageSchema$1,CreateMessageRequestParamsSchema:CreateMessageRequestParamsSchema$1,CreateMessageRequestSchema:CreateMessageRequestSchema$1,
CreateMessageResultSchema:CreateMessageResultSchema$1,CreateMessageResultWithToolsSchema:CreateMessageResultWithToolsSchema$1,BooleanSchemaSchema:BooleanSchemaSchema$1,
StringSchemaSchema:StringSchemaSchema$1,NumberSchemaSchema:NumberSchemaSchema$1,UntitledSingleSelectEnumSchemaSchema:UntitledSingleSelectEnumSchemaSchema$1,TitledSingleSelectEnumSchemaSchema:TitledSingleSelectEnumSchemaSchema$1,
LegacyTitledEnumSchemaSchema:LegacyTitledEnumSchemaSchema$1,SingleSelectEnumSchemaSchema:SingleSelectEnumSchemaSchema$1,UntitledMultiSelectEnumSchemaSchema:UntitledMultiSelectEnumSchemaSchema$1,
TitledMultiSelectEnumSchemaSchema:TitledMultiSelectEnumSchemaSchema$1,MultiSelectEnumSchemaSchema:MultiSelectEnumSchemaSchema$1,EnumSchemaSchema:EnumSchemaSchema$1,
PrimitiveSchemaDefinitionSchema:PrimitiveSchemaDefinitionSchema$1,ElicitRequestFormParamsSchema:ElicitRequestFormParamsSchema$1,ElicitRequestURLParamsSchema:ElicitRequestURLParamsSchema$1,
ElicitRequestParamsSchema:ElicitRequestParamsSchema$1,ElicitRequestSchema:ElicitRequestSchema$1,ElicitationCompleteNotificationParamsSchema:ElicitationCompleteNotificationParamsSchema$1,
ElicitationCompleteNotificationSchema:ElicitationCompleteNotificationSchema$1,ElicitResultSchema:ElicitResultSchema$1,ResourceTemplateReferenceSchema:ResourceTemplateReferenceSchema$1,
PromptReferenceSchema:PromptReferenceSchema$1,CompleteRequestParamsSchema:CompleteRequestParamsSchema$1,CompleteRequestSchema:CompleteRequestSchema$1,CompleteResultSchema:CompleteResultSchema$1,
RootSchema:RootSchema$1,ListRootsRequestSchema:ListRootsRequestSchema$1,ListRootsResultSchema:ListRootsResultSchema$1,RootsListChangedNotificationSchema:RootsListChangedNotificationSchema$1,
TaskCreationParamsSchema:TaskCreationParamsSchema$1,TaskStatusSchema:TaskStatusSchema$1,TaskSchema:TaskSchema$1,CreateTaskResultSchema:CreateTaskResultSchema$1,
TaskStatusNotificationParamsSchema:TaskStatusNotificationParamsSchema$1,TaskStatusNotificationSchema:TaskStatusNotificationSchema$1,GetTaskRequestSchema:GetTaskRequestSchema$1,
GetTaskResultSchema:GetTaskResultSchema$1,GetTaskPayloadRequestSchema:GetTaskPayloadRequestSchema$1,GetTaskPayloadResultSchema:GetTaskPayloadResultSchema$1,ListTasksRequestSchema:ListTasksRequestSchema$1,
ListTasksResultSchema:ListTasksResultSchema$1,CancelTaskRequestSchema:CancelTaskRequestSchema$1,CancelTaskResultSchema:ResultSchema$1.merge(TaskSchema$1),ClientRequestSchema:classic_schemas.
KCZ([PingRequestSchema$1,InitializeRequestSchema$1,CompleteRequestSchema$1,SetLevelRequestSchema$1,GetPromptRequestSchema$1,ListPromptsRequestSchema$1,ListResourcesRequestSchema$1,
ListResourceTemplatesRequestSchema$1,ReadResourceRequestSchema$1,SubscribeRequestSchema$1,UnsubscribeRequestSchema$1,CallToolRequestSchema$1,ListToolsRequestSchema$1,
GetTaskRequestSchema$1,GetTaskPayloadRequestSchema$1,ListTasksRequestSchema$1,CancelTaskRequestSchema$1]),ClientNotificationSchema:classic_schemas.KCZ([CancelledNotificationSchema$1,
ProgressNotificationSchema$1,InitializedNotificationSchema$1,RootsListChangedNotificationSchema$1,TaskStatusNotificationSchema$1]),ClientResultSchema:classic_schemas.
KCZ([EmptyResultSchema$1,CreateMessageResultSchema$1,CreateMessageResultWithToolsSchema$1,ElicitResultSchema$1,ListRootsResultSchema$1,GetTaskResultSchema$1,ListTasksResultSchema$1,
CreateTaskResultSchema$1]),ServerRequestSchema:classic_schemas.KCZ([PingRequestSchema$1,CreateMessageRequestSchema$1,ElicitRequestSchema$1,ListRootsRequestSchema$1,
GetTaskRequestSchema$1,GetTaskPayloadRequestSchema$1,ListTasksRequestSchema$1,CancelTaskRequestSchema$1]),ServerNotificationSchema:classic_schemas.KCZ([CancelledNotificationSchema$1,
ProgressNotificationSchema$1,LoggingMessageNotificationSchema$1,ResourceUpdatedNotificationSchema$1,ResourceListChangedNotificationSchema$1,ToolListChangedNotificationSchema$1,
PromptListChangedNotificationSchema$1,TaskStatusNotificationSchema$1,ElicitationCompleteNotificationSchema$1]),ServerResultSchema:classic_schemas.KCZ([EmptyResultSchema$1,
InitializeResultSchema$1,CompleteResultSchema$1,GetPromptResultSchema$1,ListPromptsResultSchema$1,ListResourcesResultSchema$1,ListResourceTemplatesResultSchema$1,
ReadResourceResultSchema$1,CallToolResultSchema$1,ListToolsResultSchema$1,GetTaskResultSchema$1,ListTasksResultSchema$1,CreateTaskResultSchema$1]),CallToolResultWireSchema:classic_schemas.
L5J().superRefine((value,ctx)=>{if(!(typeof value!="object"||value===null||Array.isArray(value)||value.content!==void 0)){for(const key of TOOL_RESULT_FOREIGN_FAMILY_KEYS)
if(key in value){ctx.addIssue({code:"custom",message:"content is required when the body carries '".concat(key,"' \u2014 another result family cannot default into an \
empty tools/call success")});return}}}).transform(normalizeContentlessToolResult).pipe(CallToolResultSchema$1)}}let memo$1;function buildSchemas2025(){return memo$1??=
build$1()}function appendTextFallbackForNonObject(result){const sc=result.structuredContent;return sc===void 0||!(typeof sc!="object"||sc===null||Array.isArray(
sc))||(result.content?.some(c=>c.type==="text")??!1)?result:{...result,content:[...result.content??[],{type:"text",text:JSON.stringify(sc)}]}}const MAX_LENGTH=8192;
function validationMessage(error){const text=String(error);return text.length<=MAX_LENGTH?text:text.slice(0,MAX_LENGTH).replace(/[\uD800-\uDBFF]$/,"")+"... (tru\
ncated)"}function isNonObjectJsonSchemaRoot(json){return json.type!=="object"}const REF_REWRITE_DATA_POSITION_KEYS=new Set(["const","enum","default","examples"]),
REF_REWRITE_NAME_MAP_KEYS=new Set(["properties","patternProperties","$defs","definitions","dependentSchemas","dependencies"]);function establishesNewBase(id2){return id2!==
void 0&&!(typeof id2=="string"&&id2.startsWith("#"))}function wrapOutputSchemaForLegacy(natural){const $schema=typeof natural.$schema=="string"?natural.$schema:
void 0;if(establishesNewBase(natural.$id))return{...$schema!==void 0&&{$schema},type:"object",properties:{result:natural},required:["result"]};const convertRecursiveRefs=(0,dialects_DoMkEqmR.
n)(natural.$schema)&&natural.$recursiveAnchor!==!0,rewriteRefs=(node,parentIsNameMap)=>{if(Array.isArray(node))return node.map(item=>rewriteRefs(item,!1));if(node===
null||typeof node!="object"||!parentIsNameMap&&establishesNewBase(node.$id))return node;const out={};let convertedRecursion=!1;for(const[k,v]of Object.entries(node))
parentIsNameMap?out[k]=rewriteRefs(v,!1):(k==="$ref"||k==="$dynamicRef")&&typeof v=="string"?out[k]=v==="#"?"#/properties/result":v.startsWith("#/")?"#/properti\
es/result".concat(v.slice(1)):v:k==="$recursiveRef"&&v==="#"&&convertRecursiveRefs?convertedRecursion=!0:REF_REWRITE_DATA_POSITION_KEYS.has(k)?out[k]=v:REF_REWRITE_NAME_MAP_KEYS.
has(k)?out[k]=rewriteRefs(v,!0):out[k]=rewriteRefs(v,!1);return convertedRecursion&&("$ref"in out?out.allOf=[...Array.isArray(out.allOf)?out.allOf:[],{$ref:"#/p\
roperties/result"}]:out.$ref="#/properties/result"),out};return{...$schema!==void 0&&{$schema},type:"object",properties:{result:rewriteRefs(natural,!1)},required:[
"result"]}}const requestMethodKeys$1={ping:null,initialize:null,"completion/complete":null,"logging/setLevel":null,"prompts/get":null,"prompts/list":null,"resou\
rces/list":null,"resources/templates/list":null,"resources/read":null,"resources/subscribe":null,"resources/unsubscribe":null,"tools/call":null,"tools/list":null,
"tasks/get":null,"tasks/result":null,"tasks/list":null,"tasks/cancel":null,"sampling/createMessage":null,"elicitation/create":null,"roots/list":null},notificationMethodKeys$1={
"notifications/cancelled":null,"notifications/progress":null,"notifications/initialized":null,"notifications/roots/list_changed":null,"notifications/tasks/statu\
s":null,"notifications/message":null,"notifications/resources/updated":null,"notifications/resources/list_changed":null,"notifications/tools/list_changed":null,
"notifications/prompts/list_changed":null,"notifications/elicitation/complete":null},resultMethodKeys={ping:null,initialize:null,"completion/complete":null,"log\
ging/setLevel":null,"prompts/get":null,"prompts/list":null,"resources/list":null,"resources/templates/list":null,"resources/read":null,"resources/subscribe":null,
"resources/unsubscribe":null,"tools/call":null,"tools/list":null,"sampling/createMessage":null,"elicitation/create":null,"roots/list":null};let maps$1;function registryMaps(){
if(maps$1)return maps$1;const s=buildSchemas2025();return maps$1={requestSchemas:{ping:s.PingRequestSchema,initialize:s.InitializeRequestSchema,"completion/comp\
lete":s.CompleteRequestSchema,"logging/setLevel":s.SetLevelRequestSchema,"prompts/get":s.GetPromptRequestSchema,"prompts/list":s.ListPromptsRequestSchema,"resou\
rces/list":s.ListResourcesRequestSchema,"resources/templates/list":s.ListResourceTemplatesRequestSchema,"resources/read":s.ReadResourceRequestSchema,"resources/\
subscribe":s.SubscribeRequestSchema,"resources/unsubscribe":s.UnsubscribeRequestSchema,"tools/call":s.CallToolRequestSchema,"tools/list":s.ListToolsRequestSchema,
"tasks/get":s.GetTaskRequestSchema,"tasks/result":s.GetTaskPayloadRequestSchema,"tasks/list":s.ListTasksRequestSchema,"tasks/cancel":s.CancelTaskRequestSchema,"\
sampling/createMessage":s.CreateMessageRequestSchema,"elicitation/create":s.ElicitRequestSchema,"roots/list":s.ListRootsRequestSchema},notificationSchemas:{"not\
ifications/cancelled":s.CancelledNotificationSchema,"notifications/progress":s.ProgressNotificationSchema,"notifications/initialized":s.InitializedNotificationSchema,
"notifications/roots/list_changed":s.RootsListChangedNotificationSchema,"notifications/tasks/status":s.TaskStatusNotificationSchema,"notifications/message":s.LoggingMessageNotificationSchema,
"notifications/resources/updated":s.ResourceUpdatedNotificationSchema,"notifications/resources/list_changed":s.ResourceListChangedNotificationSchema,"notificati\
ons/tools/list_changed":s.ToolListChangedNotificationSchema,"notifications/prompts/list_changed":s.PromptListChangedNotificationSchema,"notifications/elicitatio\
n/complete":s.ElicitationCompleteNotificationSchema},resultSchemas:{ping:s.EmptyResultSchema,initialize:s.InitializeResultSchema,"completion/complete":s.CompleteResultSchema,
"logging/setLevel":s.EmptyResultSchema,"prompts/get":s.GetPromptResultSchema,"prompts/list":s.ListPromptsResultSchema,"resources/list":s.ListResourcesResultSchema,
"resources/templates/list":s.ListResourceTemplatesResultSchema,"resources/read":s.ReadResourceResultSchema,"resources/subscribe":s.EmptyResultSchema,"resources/\
unsubscribe":s.EmptyResultSchema,"tools/call":s.CallToolResultWireSchema,"tools/list":s.ListToolsResultSchema,"sampling/createMessage":s.CreateMessageResultWithToolsSchema,
"elicitation/create":s.ElicitResultSchema,"roots/list":s.ListRootsResultSchema}},maps$1}function warmRegistryMaps2025(){registryMaps()}function hasRequestMethod2025(method){
return Object.prototype.hasOwnProperty.call(requestMethodKeys$1,method)}function hasNotificationMethod2025(method){return Object.prototype.hasOwnProperty.call(notificationMethodKeys$1,
method)}function hasResultMethod(method){return Object.prototype.hasOwnProperty.call(resultMethodKeys,method)}function getResultSchema(method){return hasResultMethod(
method)?registryMaps().resultSchemas[method]:void 0}function getRequestSchema(method){return hasRequestMethod2025(method)?registryMaps().requestSchemas[method]:
void 0}function getNotificationSchema(method){return hasNotificationMethod2025(method)?registryMaps().notificationSchemas[method]:void 0}const rev2025RequestMethods=Object.
keys(requestMethodKeys$1),rev2025NotificationMethods=Object.keys(notificationMethodKeys$1);function isPlainObject$5(value){return value!==null&&typeof value=="o\
bject"&&!Array.isArray(value)}function triState$1(schema,raw){if(schema===void 0)return{ok:!1,reason:"not-in-era"};const parsed=schema.safeParse(raw);return parsed.
success?{ok:!0,value:parsed.data}:{ok:!1,reason:"invalid",message:validationMessage(parsed.error)}}const NOT_IN_ERA$1={ok:!1,reason:"not-in-era"};function toolNeedsLegacyWrap(t){
return isPlainObject$5(t)&&isPlainObject$5(t.outputSchema)&&isNonObjectJsonSchemaRoot(t.outputSchema)}function toNeutralResult(value){return value}const rev2025Codec={
era:"2025-11-25",hasRequestMethod:hasRequestMethod2025,hasNotificationMethod:hasNotificationMethod2025,validateRequest:(method,raw)=>triState$1(getRequestSchema(
method),raw),validateResult:(method,raw)=>triState$1(getResultSchema(method),raw),validateNotification:(method,raw)=>triState$1(getNotificationSchema(method),raw),
hasInputRequestMethod:()=>!1,validateInputRequest:()=>NOT_IN_ERA$1,validateInputResponse:()=>NOT_IN_ERA$1,samplingResultVariant:((hasTools,raw)=>{const s=buildSchemas2025();
return triState$1(hasTools?s.CreateMessageResultWithToolsSchema:s.CreateMessageResultSchema,raw)}),outboundEnvelope:_material=>{},validateEnvelopeMeta:_meta=>[],
projectCallToolResult(result,advertisedOutputSchema){const withText=appendTextFallbackForNonObject(result),sc=withText.structuredContent;if(sc===void 0)return withText;
const valueIsNonObject=typeof sc!="object"||sc===null||Array.isArray(sc),schemaWrapped=advertisedOutputSchema!==void 0&&isNonObjectJsonSchemaRoot(advertisedOutputSchema);
return!valueIsNonObject&&!schemaWrapped?withText:{...withText,structuredContent:{result:sc}}},decodeResult(_method,raw){if(isPlainObject$5(raw)&&"resultType"in raw){
const stripped={...raw};return delete stripped.resultType,{kind:"complete",result:stripped}}return{kind:"complete",result:raw}},encodeResult(method,result){if(method!==
"tools/list")return result;const tools=result.tools;return!Array.isArray(tools)||!tools.some(t=>toolNeedsLegacyWrap(t))?result:{...result,tools:tools.map(t=>toolNeedsLegacyWrap(
t)?{...t,outputSchema:wrapOutputSchemaForLegacy(t.outputSchema)}:t)}},encodeErrorCode:code=>code===-32002?-32602:code,checkInboundEnvelope:_material=>{}};function build(){
const JSONNumberSchema=classic_schemas.bzn().refine(value=>typeof value=="number"&&!Number.isNaN(value)).meta({type:"number"}),JSONValueSchema$1=classic_schemas.
RZV(()=>classic_schemas.KCZ([classic_schemas.YjP(),JSONNumberSchema,classic_schemas.zMY(),classic_schemas.chJ(),classic_schemas.g1P(classic_schemas.YjP(),JSONValueSchema$1),
classic_schemas.YOg(JSONValueSchema$1)]).check(ctx=>{for(const issue of ctx.issues)Object.assign(issue,{continue:!1})})),JSONObjectSchema$1=classic_schemas.g1P(
classic_schemas.YjP(),JSONValueSchema$1),ProgressTokenSchema$1=classic_schemas.KCZ([classic_schemas.YjP(),classic_schemas.aig().int()]),CursorSchema$1=classic_schemas.
YjP(),RequestIdSchema$1=classic_schemas.KCZ([classic_schemas.YjP(),classic_schemas.aig().int()]),RoleSchema$1=classic_schemas.k5n(["user","assistant"]),LoggingLevelSchema$1=classic_schemas.
k5n(["debug","info","notice","warning","error","critical","alert","emergency"]),Base64Schema=classic_schemas.YjP().refine(val=>{try{return atob(val),!0}catch{return!1}},
{message:"Invalid Base64 string"}),TaskMetadataSchema$1=classic_schemas.Ikc({ttl:classic_schemas.aig().optional()}),RelatedTaskMetadataSchema$1=classic_schemas.
Ikc({taskId:classic_schemas.YjP()}),RequestMetaSchema$1=classic_schemas._H3({progressToken:ProgressTokenSchema$1.optional(),"io.modelcontextprotocol/related-tas\
k":RelatedTaskMetadataSchema$1.optional()}),BaseRequestParamsSchema$1=classic_schemas.Ikc({_meta:RequestMetaSchema$1.optional()}),TaskAugmentedRequestParamsSchema$1=BaseRequestParamsSchema$1.
extend({task:TaskMetadataSchema$1.optional()}),NotificationsParamsSchema$1=classic_schemas.Ikc({_meta:RequestMetaSchema$1.optional()}),NotificationSchema$1=classic_schemas.
Ikc({method:classic_schemas.YjP(),params:NotificationsParamsSchema$1.loose().optional()}),IconSchema$1=classic_schemas.Ikc({src:classic_schemas.YjP(),mimeType:classic_schemas.
YjP().optional(),sizes:arrayOf(classic_schemas.YjP()).optional(),theme:classic_schemas.k5n(["light","dark"]).optional()}),IconsSchema$1=classic_schemas.Ikc({icons:arrayOf(
IconSchema$1).optional()}),BaseMetadataSchema$1=classic_schemas.Ikc({name:classic_schemas.YjP(),title:classic_schemas.YjP().optional()}),ImplementationSchema$1=BaseMetadataSchema$1.
extend({...BaseMetadataSchema$1.shape,...IconsSchema$1.shape,version:classic_schemas.YjP(),websiteUrl:classic_schemas.YjP().optional(),description:classic_schemas.
YjP().optional()}),FormElicitationCapabilitySchema=classic_schemas.E$q(classic_schemas.Ikc({applyDefaults:classic_schemas.zMY().optional()}),JSONObjectSchema$1.
overwrite(({applyDefaults:_applyDefaults,...rest})=>rest)),ElicitationCapabilitySchema=classic_schemas.vkY(value=>value&&typeof value=="object"&&!Array.isArray(
value)&&Object.keys(value).length===0?{form:{}}:value,classic_schemas.E$q(classic_schemas.Ikc({form:FormElicitationCapabilitySchema.optional(),url:JSONObjectSchema$1.
optional()}),JSONObjectSchema$1.overwrite(({form:_form,url:_url,...rest})=>rest).optional())),ClientTasksCapabilitySchema$1=classic_schemas._H3({list:JSONObjectSchema$1.
optional(),cancel:JSONObjectSchema$1.optional(),requests:classic_schemas._H3({sampling:classic_schemas._H3({createMessage:JSONObjectSchema$1.optional()}).optional(),
elicitation:classic_schemas._H3({create:JSONObjectSchema$1.optional()}).optional()}).optional()}),ServerTasksCapabilitySchema$1=classic_schemas._H3({list:JSONObjectSchema$1.
optional(),cancel:JSONObjectSchema$1.optional(),requests:classic_schemas._H3({tools:classic_schemas._H3({call:JSONObjectSchema$1.optional()}).optional()}).optional()}),
ClientCapabilitiesSchema$1=classic_schemas.Ikc({experimental:recordOf(JSONObjectSchema$1).optional(),sampling:classic_schemas.Ikc({context:JSONObjectSchema$1.optional(),
tools:JSONObjectSchema$1.optional()}).optional(),elicitation:ElicitationCapabilitySchema.optional(),roots:classic_schemas.Ikc({listChanged:classic_schemas.zMY().
optional()}).optional(),tasks:ClientTasksCapabilitySchema$1.optional(),extensions:recordOf(JSONObjectSchema$1).optional()}),ServerCapabilitiesSchema$1=classic_schemas.
Ikc({experimental:recordOf(JSONObjectSchema$1).optional(),logging:JSONObjectSchema$1.optional(),completions:JSONObjectSchema$1.optional(),prompts:classic_schemas.
Ikc({listChanged:classic_schemas.zMY().optional()}).optional(),resources:classic_schemas.Ikc({subscribe:classic_schemas.zMY().optional(),listChanged:classic_schemas.
zMY().optional()}).optional(),tools:classic_schemas.Ikc({listChanged:classic_schemas.zMY().optional()}).optional(),tasks:ServerTasksCapabilitySchema$1.optional(),
extensions:recordOf(JSONObjectSchema$1).optional()}),ProgressSchema$1=classic_schemas.Ikc({progress:classic_schemas.aig(),total:classic_schemas.lqM(classic_schemas.
aig()),message:classic_schemas.lqM(classic_schemas.YjP())}),ProgressNotificationParamsSchema$1=classic_schemas.Ikc({...NotificationsParamsSchema$1.shape,...ProgressSchema$1.
shape,progressToken:ProgressTokenSchema$1}),ProgressNotificationSchema$1=NotificationSchema$1.extend({method:classic_schemas.euz("notifications/progress"),params:ProgressNotificationParamsSchema$1}),
LoggingMessageNotificationParamsSchema$1=NotificationsParamsSchema$1.extend({level:LoggingLevelSchema$1,logger:classic_schemas.YjP().optional(),data:classic_schemas.
L5J()}),LoggingMessageNotificationSchema$1=NotificationSchema$1.extend({method:classic_schemas.euz("notifications/message"),params:LoggingMessageNotificationParamsSchema$1}),
ResourceContentsSchema$1=classic_schemas.Ikc({uri:classic_schemas.YjP(),mimeType:classic_schemas.lqM(classic_schemas.YjP()),_meta:classic_schemas.g1P(classic_schemas.
YjP(),classic_schemas.L5J()).optional()}),TextResourceContentsSchema$1=ResourceContentsSchema$1.extend({text:classic_schemas.YjP()}),BlobResourceContentsSchema$1=ResourceContentsSchema$1.
extend({blob:Base64Schema}),AnnotationsSchema$1=classic_schemas.Ikc({audience:arrayOf(RoleSchema$1).optional(),priority:classic_schemas.aig().min(0).max(1).optional(),
lastModified:iso.w$({offset:!0}).optional()}),ResourceSchema$1=classic_schemas.Ikc({...BaseMetadataSchema$1.shape,...IconsSchema$1.shape,uri:classic_schemas.YjP(),
description:classic_schemas.lqM(classic_schemas.YjP()),mimeType:classic_schemas.lqM(classic_schemas.YjP()),size:classic_schemas.lqM(classic_schemas.aig()),annotations:AnnotationsSchema$1.
optional(),_meta:classic_schemas.lqM(classic_schemas._H3({}))}),ResourceTemplateSchema$1=classic_schemas.Ikc({...BaseMetadataSchema$1.shape,...IconsSchema$1.shape,
uriTemplate:classic_schemas.YjP(),description:classic_schemas.lqM(classic_schemas.YjP()),mimeType:classic_schemas.lqM(classic_schemas.YjP()),annotations:AnnotationsSchema$1.
optional(),_meta:classic_schemas.lqM(classic_schemas._H3({}))}),ResourceListChangedNotificationSchema$1=NotificationSchema$1.extend({method:classic_schemas.euz(
"notifications/resources/list_changed"),params:NotificationsParamsSchema$1.optional()}),ResourceUpdatedNotificationParamsSchema$1=NotificationsParamsSchema$1.extend(
{uri:classic_schemas.YjP()}),ResourceUpdatedNotificationSchema$1=NotificationSchema$1.extend({method:classic_schemas.euz("notifications/resources/updated"),params:ResourceUpdatedNotificationParamsSchema$1}),
PromptArgumentSchema$1=classic_schemas.Ikc({name:classic_schemas.YjP(),description:classic_schemas.lqM(classic_schemas.YjP()),required:classic_schemas.lqM(classic_schemas.
zMY())}),PromptSchema$1=classic_schemas.Ikc({...BaseMetadataSchema$1.shape,...IconsSchema$1.shape,description:classic_schemas.lqM(classic_schemas.YjP()),arguments:classic_schemas.
lqM(arrayOf(PromptArgumentSchema$1)),_meta:classic_schemas.lqM(classic_schemas._H3({}))}),PromptListChangedNotificationSchema$1=NotificationSchema$1.extend({method:classic_schemas.
euz("notifications/prompts/list_changed"),params:NotificationsParamsSchema$1.optional()}),TextContentSchema$1=classic_schemas.Ikc({type:classic_schemas.euz("tex\
t"),text:classic_schemas.YjP(),annotations:AnnotationsSchema$1.optional(),_meta:classic_schemas.g1P(classic_schemas.YjP(),classic_schemas.L5J()).optional()}),ImageContentSchema$1=classic_schemas.
Ikc({type:classic_schemas.euz("image"),data:Base64Schema,mimeType:classic_schemas.YjP(),annotations:AnnotationsSchema$1.optional(),_meta:classic_schemas.g1P(classic_schemas.
YjP(),classic_schemas.L5J()).optional()}),AudioContentSchema$1=classic_schemas.Ikc({type:classic_schemas.euz("audio"),data:Base64Schema,mimeType:classic_schemas.
YjP(),annotations:AnnotationsSchema$1.optional(),_meta:classic_schemas.g1P(classic_schemas.YjP(),classic_schemas.L5J()).optional()}),ToolUseContentSchema$1=classic_schemas.
Ikc({type:classic_schemas.euz("tool_use"),name:classic_schemas.YjP(),id:classic_schemas.YjP(),input:classic_schemas.g1P(classic_schemas.YjP(),classic_schemas.L5J()),
_meta:classic_schemas.g1P(classic_schemas.YjP(),classic_schemas.L5J()).optional()}),EmbeddedResourceSchema$1=classic_schemas.Ikc({type:classic_schemas.euz("reso\
urce"),resource:classic_schemas.KCZ([TextResourceContentsSchema$1,BlobResourceContentsSchema$1]),annotations:AnnotationsSchema$1.optional(),_meta:classic_schemas.
g1P(classic_schemas.YjP(),classic_schemas.L5J()).optional()}),ResourceLinkSchema$1=ResourceSchema$1.extend({type:classic_schemas.euz("resource_link")}),ContentBlockSchema$1=classic_schemas.
KCZ([TextContentSchema$1,ImageContentSchema$1,AudioContentSchema$1,ResourceLinkSchema$1,EmbeddedResourceSchema$1]),PromptMessageSchema$1=classic_schemas.Ikc({role:RoleSchema$1,
content:ContentBlockSchema$1}),ToolAnnotationsSchema$1=classic_schemas.Ikc({title:classic_schemas.YjP().optional(),readOnlyHint:classic_schemas.zMY().optional(),
destructiveHint:classic_schemas.zMY().optional(),idempotentHint:classic_schemas.zMY().optional(),openWorldHint:classic_schemas.zMY().optional()}),ToolListChangedNotificationSchema$1=NotificationSchema$1.
extend({method:classic_schemas.euz("notifications/tools/list_changed"),params:NotificationsParamsSchema$1.optional()}),ModelHintSchema$1=classic_schemas.Ikc({name:classic_schemas.
YjP().optional()}),ModelPreferencesSchema$1=classic_schemas.Ikc({hints:arrayOf(ModelHintSchema$1).optional(),costPriority:classic_schemas.aig().min(0).max(1).optional(),
speedPriority:classic_schemas.aig().min(0).max(1).optional(),intelligencePriority:classic_schemas.aig().min(0).max(1).optional()}),ToolChoiceSchema$1=classic_schemas.
Ikc({mode:classic_schemas.k5n(["auto","required","none"]).optional()}),BooleanSchemaSchema$1=classic_schemas.Ikc({type:classic_schemas.euz("boolean"),title:classic_schemas.
YjP().optional(),description:classic_schemas.YjP().optional(),default:classic_schemas.zMY().optional()}),StringSchemaSchema$1=classic_schemas.Ikc({type:classic_schemas.
euz("string"),title:classic_schemas.YjP().optional(),description:classic_schemas.YjP().optional(),minLength:classic_schemas.aig().optional(),maxLength:classic_schemas.
aig().optional(),format:classic_schemas.k5n(["email","uri","date","date-time"]).optional(),default:classic_schemas.YjP().optional()}),NumberSchemaSchema$1=classic_schemas.
Ikc({type:classic_schemas.k5n(["number","integer"]),title:classic_schemas.YjP().optional(),description:classic_schemas.YjP().optional(),minimum:classic_schemas.
aig().optional(),maximum:classic_schemas.aig().optional(),default:classic_schemas.aig().optional()}),UntitledSingleSelectEnumSchemaSchema$1=classic_schemas.Ikc(
{type:classic_schemas.euz("string"),title:classic_schemas.YjP().optional(),description:classic_schemas.YjP().optional(),enum:arrayOf(classic_schemas.YjP()),default:classic_schemas.
YjP().optional()}),TitledSingleSelectEnumSchemaSchema$1=classic_schemas.Ikc({type:classic_schemas.euz("string"),title:classic_schemas.YjP().optional(),description:classic_schemas.
YjP().optional(),oneOf:arrayOf(classic_schemas.Ikc({const:classic_schemas.YjP(),title:classic_schemas.YjP()})),default:classic_schemas.YjP().optional()}),LegacyTitledEnumSchemaSchema$1=classic_schemas.
Ikc({type:classic_schemas.euz("string"),title:classic_schemas.YjP().optional(),description:classic_schemas.YjP().optional(),enum:arrayOf(classic_schemas.YjP()),
enumNames:arrayOf(classic_schemas.YjP()).optional(),default:classic_schemas.YjP().optional()}),SingleSelectEnumSchemaSchema$1=classic_schemas.KCZ([UntitledSingleSelectEnumSchemaSchema$1,
TitledSingleSelectEnumSchemaSchema$1]),UntitledMultiSelectEnumSchemaSchema$1=classic_schemas.Ikc({type:classic_schemas.euz("array"),title:classic_schemas.YjP().
optional(),description:classic_schemas.YjP().optional(),minItems:classic_schemas.aig().optional(),maxItems:classic_schemas.aig().optional(),items:classic_schemas.
Ikc({type:classic_schemas.euz("string"),enum:arrayOf(classic_schemas.YjP())}),default:arrayOf(classic_schemas.YjP()).optional()}),TitledMultiSelectEnumSchemaSchema$1=classic_schemas.
Ikc({type:classic_schemas.euz("array"),title:classic_schemas.YjP().optional(),description:classic_schemas.YjP().optional(),minItems:classic_schemas.aig().optional(),
maxItems:classic_schemas.aig().optional(),items:classic_schemas.Ikc({anyOf:arrayOf(classic_schemas.Ikc({const:classic_schemas.YjP(),title:classic_schemas.YjP()}))}),
default:arrayOf(classic_schemas.YjP()).optional()}),MultiSelectEnumSchemaSchema$1=classic_schemas.KCZ([UntitledMultiSelectEnumSchemaSchema$1,TitledMultiSelectEnumSchemaSchema$1]),
EnumSchemaSchema$1=classic_schemas.KCZ([LegacyTitledEnumSchemaSchema$1,SingleSelectEnumSchemaSchema$1,MultiSelectEnumSchemaSchema$1]),PrimitiveSchemaDefinitionSchema$1=classic_schemas.
KCZ([EnumSchemaSchema$1,BooleanSchemaSchema$1,StringSchemaSchema$1,NumberSchemaSchema$1]),ElicitRequestFormParamsSchema$1=TaskAugmentedRequestParamsSchema$1.extend(
{mode:classic_schemas.euz("form").optional(),message:classic_schemas.YjP(),requestedSchema:classic_schemas.Ikc({type:classic_schemas.euz("object"),properties:recordOf(
PrimitiveSchemaDefinitionSchema$1),required:arrayOf(classic_schemas.YjP()).optional()}).catchall(classic_schemas.L5J())}),ResourceTemplateReferenceSchema$1=classic_schemas.
Ikc({type:classic_schemas.euz("ref/resource"),uri:classic_schemas.YjP()}),PromptReferenceSchema$1=classic_schemas.Ikc({type:classic_schemas.euz("ref/prompt"),name:classic_schemas.
YjP()}),RootSchema$1=classic_schemas.Ikc({uri:classic_schemas.YjP().startsWith("file://"),name:classic_schemas.YjP().optional(),_meta:classic_schemas.g1P(classic_schemas.
YjP(),classic_schemas.L5J()).optional()}),sharedClientCapabilityShape=ClientCapabilitiesSchema$1.shape,ClientCapabilities2026Schema=classic_schemas.Ikc({experimental:sharedClientCapabilityShape.
experimental,sampling:sharedClientCapabilityShape.sampling,elicitation:sharedClientCapabilityShape.elicitation,roots:sharedClientCapabilityShape.roots,extensions:sharedClientCapabilityShape.
extensions}),sharedServerCapabilityShape=ServerCapabilitiesSchema$1.shape,ServerCapabilities2026Schema=classic_schemas.Ikc({experimental:sharedServerCapabilityShape.
experimental,logging:sharedServerCapabilityShape.logging,completions:sharedServerCapabilityShape.completions,prompts:sharedServerCapabilityShape.prompts,resources:sharedServerCapabilityShape.
resources,tools:sharedServerCapabilityShape.tools,extensions:sharedServerCapabilityShape.extensions}),RequestMetaEnvelopeSchema=classic_schemas._H3({progressToken:ProgressTokenSchema$1.
optional(),[schemas_BYQFHtSy._r]:classic_schemas.YjP(),[schemas_BYQFHtSy.sr]:ImplementationSchema$1.optional(),[schemas_BYQFHtSy.or]:ClientCapabilities2026Schema,
[schemas_BYQFHtSy.mr]:LoggingLevelSchema$1.optional()}),ToolSchema$1=classic_schemas.Ikc({...BaseMetadataSchema$1.shape,...IconsSchema$1.shape,description:classic_schemas.
YjP().optional(),inputSchema:classic_schemas._H3({$schema:classic_schemas.YjP().optional(),type:classic_schemas.euz("object")}),outputSchema:classic_schemas._H3(
{$schema:classic_schemas.YjP().optional()}).optional(),annotations:ToolAnnotationsSchema$1.optional(),_meta:classic_schemas.g1P(classic_schemas.YjP(),classic_schemas.
L5J()).optional()}),ToolResultContentSchema$1=classic_schemas.Ikc({type:classic_schemas.euz("tool_result"),toolUseId:classic_schemas.YjP(),content:arrayOf(ContentBlockSchema$1),
structuredContent:classic_schemas.L5J().optional(),isError:classic_schemas.zMY().optional(),_meta:classic_schemas.g1P(classic_schemas.YjP(),classic_schemas.L5J()).
optional()}),SamplingMessageContentBlockSchema$1=classic_schemas.KCZ([TextContentSchema$1,ImageContentSchema$1,AudioContentSchema$1,ToolUseContentSchema$1,ToolResultContentSchema$1]),
SamplingMessageSchema$1=classic_schemas.Ikc({role:RoleSchema$1,content:classic_schemas.KCZ([SamplingMessageContentBlockSchema$1,arrayOf(SamplingMessageContentBlockSchema$1)]),
_meta:classic_schemas.g1P(classic_schemas.YjP(),classic_schemas.L5J()).optional()}),ResultTypeSchema=classic_schemas.YjP(),ResultMetaSchema=classic_schemas._H3(
{[schemas_BYQFHtSy.yr]:ImplementationSchema$1.optional().catch(void 0)}),wireMeta=ResultMetaSchema.optional();function wireResult(shape){return classic_schemas.
_H3({_meta:wireMeta,resultType:ResultTypeSchema.default("complete"),...shape})}const ResultSchema$1=wireResult({}),PaginatedResultSchema$1=wireResult({nextCursor:CursorSchema$1.
optional()}),CallToolResultSchema$1=wireResult({content:arrayOf(ContentBlockSchema$1),structuredContent:classic_schemas.L5J().optional(),isError:classic_schemas.
zMY().optional()}),ListToolsResultSchema$1=wireResult({ttlMs:classic_schemas.aig().int().min(0),cacheScope:classic_schemas.k5n(["public","private"]),tools:arrayOf(
ToolSchema$1),nextCursor:CursorSchema$1.optional()}),ListPromptsResultSchema$1=wireResult({ttlMs:classic_schemas.aig().int().min(0),cacheScope:classic_schemas.k5n(
["public","private"]),prompts:arrayOf(PromptSchema$1),nextCursor:CursorSchema$1.optional()}),GetPromptResultSchema$1=wireResult({description:classic_schemas.YjP().
optional(),messages:arrayOf(PromptMessageSchema$1)}),ListResourcesResultSchema$1=wireResult({ttlMs:classic_schemas.aig().int().min(0),cacheScope:classic_schemas.
k5n(["public","private"]),resources:arrayOf(ResourceSchema$1),nextCursor:CursorSchema$1.optional()}),ListResourceTemplatesResultSchema$1=wireResult({ttlMs:classic_schemas.
aig().int().min(0),cacheScope:classic_schemas.k5n(["public","private"]),resourceTemplates:arrayOf(ResourceTemplateSchema$1),nextCursor:CursorSchema$1.optional()}),
ReadResourceResultSchema$1=wireResult({ttlMs:classic_schemas.aig().int().min(0),cacheScope:classic_schemas.k5n(["public","private"]),contents:arrayOf(classic_schemas.
KCZ([TextResourceContentsSchema$1,BlobResourceContentsSchema$1]))}),CompleteResultSchema$1=wireResult({completion:classic_schemas.Ikc({values:limitIssues(classic_schemas.
YOg(classic_schemas.YjP()).max(100)),total:classic_schemas.aig().int().optional(),hasMore:classic_schemas.zMY().optional()}).loose()}),CacheableResultSchema=wireResult(
{ttlMs:classic_schemas.aig().int().min(0),cacheScope:classic_schemas.k5n(["public","private"])}),DiscoverResultSchema$1=wireResult({ttlMs:classic_schemas.aig().
int().min(0).catch(0),cacheScope:classic_schemas.k5n(["public","private"]).catch("private"),supportedVersions:arrayOf(classic_schemas.YjP()),capabilities:ServerCapabilities2026Schema,
instructions:classic_schemas.YjP().optional()}),CreateMessageRequestParamsSchema$1=classic_schemas.Ikc({messages:arrayOf(SamplingMessageSchema$1),modelPreferences:ModelPreferencesSchema$1.
optional(),systemPrompt:classic_schemas.YjP().optional(),includeContext:classic_schemas.k5n(["none","thisServer","allServers"]).optional(),temperature:classic_schemas.
aig().optional(),maxTokens:classic_schemas.aig().int(),stopSequences:arrayOf(classic_schemas.YjP()).optional(),metadata:JSONObjectSchema$1.optional(),tools:arrayOf(
ToolSchema$1).optional(),toolChoice:ToolChoiceSchema$1.optional()}),CreateMessageRequestSchema$1=classic_schemas.Ikc({method:classic_schemas.euz("sampling/creat\
eMessage"),params:CreateMessageRequestParamsSchema$1}),ListRootsRequestSchema$1=classic_schemas.Ikc({method:classic_schemas.euz("roots/list"),params:classic_schemas.
Ikc({_meta:classic_schemas.g1P(classic_schemas.YjP(),classic_schemas.L5J()).optional()}).optional()}),CreateMessageResultSchema$1=classic_schemas.Ikc({...SamplingMessageSchema$1.
shape,model:classic_schemas.YjP(),stopReason:classic_schemas.YjP().optional()}),ListRootsResultSchema$1=classic_schemas.Ikc({roots:arrayOf(RootSchema$1)}),ElicitResultSchema$1=classic_schemas.
Ikc({action:classic_schemas.k5n(["accept","decline","cancel"]),content:recordOf(classic_schemas.KCZ([classic_schemas.YjP(),classic_schemas.aig(),classic_schemas.
zMY(),arrayOf(classic_schemas.YjP())])).optional()}),ElicitRequestURLParamsSchema$1=classic_schemas.Ikc({mode:classic_schemas.euz("url"),message:classic_schemas.
YjP(),url:classic_schemas.YjP().url()}),ElicitRequestParamsSchema$1=classic_schemas.KCZ([ElicitRequestFormParamsSchema$1,ElicitRequestURLParamsSchema$1]),ElicitRequestSchema$1=classic_schemas.
Ikc({method:classic_schemas.euz("elicitation/create"),params:ElicitRequestParamsSchema$1}),InputRequestSchema=classic_schemas.KCZ([CreateMessageRequestSchema$1,
ListRootsRequestSchema$1,ElicitRequestSchema$1]),InputResponseSchema=classic_schemas.KCZ([CreateMessageResultSchema$1,ListRootsResultSchema$1,ElicitResultSchema$1]),
InputRequestsSchema=recordOf(InputRequestSchema),InputResponsesSchema=recordOf(InputResponseSchema),InputRequiredResultSchema=wireResult({inputRequests:InputRequestsSchema.
optional(),requestState:classic_schemas.YjP().optional()}),retryParamsShape={inputResponses:InputResponsesSchema.optional(),requestState:classic_schemas.YjP().optional()},
InputResponseRequestParamsSchema=classic_schemas.Ikc({_meta:RequestMetaEnvelopeSchema,...retryParamsShape}),DispatchRequestMetaSchema=classic_schemas._H3({progressToken:ProgressTokenSchema$1.
optional()});function wireRequest(method,paramsShape){return classic_schemas.Ikc({method:classic_schemas.euz(method),params:classic_schemas.Ikc({_meta:RequestMetaEnvelopeSchema,
...paramsShape})})}function dispatchRequest(method,paramsShape){return classic_schemas.Ikc({method:classic_schemas.euz(method),params:classic_schemas.Ikc({_meta:DispatchRequestMetaSchema.
optional(),...paramsShape}).optional()})}const callToolParamsShape={name:classic_schemas.YjP(),arguments:classic_schemas.g1P(classic_schemas.YjP(),classic_schemas.
L5J()).optional(),...retryParamsShape},paginatedParamsShape={cursor:CursorSchema$1.optional()},CallToolRequestSchema$1=wireRequest("tools/call",callToolParamsShape),
ListToolsRequestSchema$1=wireRequest("tools/list",paginatedParamsShape),ListPromptsRequestSchema$1=wireRequest("prompts/list",paginatedParamsShape),GetPromptRequestSchema$1=wireRequest(
"prompts/get",{name:classic_schemas.YjP(),arguments:recordOf(classic_schemas.YjP()).optional(),...retryParamsShape}),ListResourcesRequestSchema$1=wireRequest("r\
esources/list",paginatedParamsShape),ListResourceTemplatesRequestSchema$1=wireRequest("resources/templates/list",paginatedParamsShape),ReadResourceRequestSchema$1=wireRequest(
"resources/read",{uri:classic_schemas.YjP(),...retryParamsShape}),completeParamsShape={ref:classic_schemas.KCZ([PromptReferenceSchema$1,ResourceTemplateReferenceSchema$1]),
argument:classic_schemas.Ikc({name:classic_schemas.YjP(),value:classic_schemas.YjP()}),context:classic_schemas.Ikc({arguments:recordOf(classic_schemas.YjP()).optional()}).
optional()},CompleteRequestSchema$1=wireRequest("completion/complete",completeParamsShape),DiscoverRequestSchema$1=wireRequest("server/discover",{}),SubscriptionFilterSchema$1=classic_schemas.
Ikc({toolsListChanged:classic_schemas.zMY().optional(),promptsListChanged:classic_schemas.zMY().optional(),resourcesListChanged:classic_schemas.zMY().optional(),
resourceSubscriptions:arrayOf(classic_schemas.YjP()).optional()}),subscriptionsListenParamsShape={notifications:SubscriptionFilterSchema$1},SubscriptionsListenRequestSchema$1=wireRequest(
"subscriptions/listen",subscriptionsListenParamsShape),SubscriptionsListenResultMetaSchema$1=ResultMetaSchema.extend({"io.modelcontextprotocol/subscriptionId":RequestIdSchema$1}),
SubscriptionsListenResultSchema$1=classic_schemas._H3({_meta:SubscriptionsListenResultMetaSchema$1,resultType:ResultTypeSchema.default("complete")}),dispatchRequestSchemas={
"tools/call":dispatchRequest("tools/call",callToolParamsShape),"tools/list":dispatchRequest("tools/list",paginatedParamsShape),"prompts/get":dispatchRequest("pr\
ompts/get",{name:classic_schemas.YjP(),arguments:recordOf(classic_schemas.YjP()).optional()}),"prompts/list":dispatchRequest("prompts/list",paginatedParamsShape),
"resources/list":dispatchRequest("resources/list",paginatedParamsShape),"resources/templates/list":dispatchRequest("resources/templates/list",paginatedParamsShape),
"resources/read":dispatchRequest("resources/read",{uri:classic_schemas.YjP()}),"completion/complete":dispatchRequest("completion/complete",completeParamsShape),
"server/discover":dispatchRequest("server/discover",{}),"subscriptions/listen":dispatchRequest("subscriptions/listen",subscriptionsListenParamsShape)};function liftedResult(shape){
return classic_schemas._H3({_meta:wireMeta,...shape})}const dispatchResultSchemas={"tools/call":liftedResult({content:arrayOf(ContentBlockSchema$1),structuredContent:classic_schemas.
L5J().optional(),isError:classic_schemas.zMY().optional()}),"tools/list":liftedResult({ttlMs:classic_schemas.aig().int().min(0),cacheScope:classic_schemas.k5n([
"public","private"]),tools:arrayOf(ToolSchema$1),nextCursor:CursorSchema$1.optional()}),"prompts/get":liftedResult({description:classic_schemas.YjP().optional(),
messages:arrayOf(PromptMessageSchema$1)}),"prompts/list":liftedResult({ttlMs:classic_schemas.aig().int().min(0),cacheScope:classic_schemas.k5n(["public","privat\
e"]),prompts:arrayOf(PromptSchema$1),nextCursor:CursorSchema$1.optional()}),"resources/list":liftedResult({ttlMs:classic_schemas.aig().int().min(0),cacheScope:classic_schemas.
k5n(["public","private"]),resources:arrayOf(ResourceSchema$1),nextCursor:CursorSchema$1.optional()}),"resources/templates/list":liftedResult({ttlMs:classic_schemas.
aig().int().min(0),cacheScope:classic_schemas.k5n(["public","private"]),resourceTemplates:arrayOf(ResourceTemplateSchema$1),nextCursor:CursorSchema$1.optional()}),
"resources/read":liftedResult({ttlMs:classic_schemas.aig().int().min(0),cacheScope:classic_schemas.k5n(["public","private"]),contents:arrayOf(classic_schemas.KCZ(
[TextResourceContentsSchema$1,BlobResourceContentsSchema$1]))}),"completion/complete":liftedResult({completion:classic_schemas.Ikc({values:limitIssues(classic_schemas.
YOg(classic_schemas.YjP()).max(100)),total:classic_schemas.aig().int().optional(),hasMore:classic_schemas.zMY().optional()}).loose()}),"server/discover":liftedResult(
{ttlMs:classic_schemas.aig().int().min(0).catch(0),cacheScope:classic_schemas.k5n(["public","private"]).catch("private"),supportedVersions:arrayOf(classic_schemas.
YjP()),capabilities:ServerCapabilities2026Schema,instructions:classic_schemas.YjP().optional()}),"subscriptions/listen":liftedResult({})},NotificationMetaSchema=classic_schemas.
_H3({"io.modelcontextprotocol/subscriptionId":RequestIdSchema$1.optional()}),SubscriptionsAcknowledgedNotificationSchema$1=classic_schemas.Ikc({method:classic_schemas.
euz("notifications/subscriptions/acknowledged"),params:classic_schemas.Ikc({_meta:NotificationMetaSchema.optional(),notifications:SubscriptionFilterSchema$1})}),
CancelledNotificationParamsSchema$1=classic_schemas.Ikc({_meta:NotificationMetaSchema.optional(),requestId:RequestIdSchema$1,reason:classic_schemas.YjP().optional()}),
CancelledNotificationSchema$1=classic_schemas.Ikc({method:classic_schemas.euz("notifications/cancelled"),params:CancelledNotificationParamsSchema$1}),notificationSchemas2026={
"notifications/cancelled":CancelledNotificationSchema$1,"notifications/progress":ProgressNotificationSchema$1,"notifications/message":LoggingMessageNotificationSchema$1,
"notifications/resources/updated":ResourceUpdatedNotificationSchema$1,"notifications/resources/list_changed":ResourceListChangedNotificationSchema$1,"notificati\
ons/tools/list_changed":ToolListChangedNotificationSchema$1,"notifications/prompts/list_changed":PromptListChangedNotificationSchema$1,"notifications/subscripti\
ons/acknowledged":SubscriptionsAcknowledgedNotificationSchema$1},wireResultResponse=result=>classic_schemas.Ikc({jsonrpc:classic_schemas.euz("2.0"),id:classic_schemas.
KCZ([classic_schemas.YjP(),classic_schemas.aig().int()]),result}).strict();return{JSONValueSchema:JSONValueSchema$1,JSONObjectSchema:JSONObjectSchema$1,ProgressTokenSchema:ProgressTokenSchema$1,
CursorSchema:CursorSchema$1,RequestIdSchema:RequestIdSchema$1,RoleSchema:RoleSchema$1,LoggingLevelSchema:LoggingLevelSchema$1,TaskMetadataSchema:TaskMetadataSchema$1,
RelatedTaskMetadataSchema:RelatedTaskMetadataSchema$1,RequestMetaSchema:RequestMetaSchema$1,BaseRequestParamsSchema:BaseRequestParamsSchema$1,TaskAugmentedRequestParamsSchema:TaskAugmentedRequestParamsSchema$1,
NotificationsParamsSchema:NotificationsParamsSchema$1,NotificationSchema:NotificationSchema$1,IconSchema:IconSchema$1,IconsSchema:IconsSchema$1,BaseMetadataSchema:BaseMetadataSchema$1,
ImplementationSchema:ImplementationSchema$1,ClientTasksCapabilitySchema:ClientTasksCapabilitySchema$1,ServerTasksCapabilitySchema:ServerTasksCapabilitySchema$1,
ClientCapabilitiesSchema:ClientCapabilitiesSchema$1,ServerCapabilitiesSchema:ServerCapabilitiesSchema$1,ProgressSchema:ProgressSchema$1,ProgressNotificationParamsSchema:ProgressNotificationParamsSchema$1,
ProgressNotificationSchema:ProgressNotificationSchema$1,LoggingMessageNotificationParamsSchema:LoggingMessageNotificationParamsSchema$1,LoggingMessageNotificationSchema:LoggingMessageNotificationSchema$1,
ResourceContentsSchema:ResourceContentsSchema$1,TextResourceContentsSchema:TextResourceContentsSchema$1,BlobResourceContentsSchema:BlobResourceContentsSchema$1,
AnnotationsSchema:AnnotationsSchema$1,ResourceSchema:ResourceSchema$1,ResourceTemplateSchema:ResourceTemplateSchema$1,ResourceListChangedNotificationSchema:ResourceListChangedNotificationSchema$1,
ResourceUpdatedNotificationParamsSchema:ResourceUpdatedNotificationParamsSchema$1,ResourceUpdatedNotificationSchema:ResourceUpdatedNotificationSchema$1,PromptArgumentSchema:PromptArgumentSchema$1,
PromptSchema:PromptSchema$1,PromptListChangedNotificationSchema:PromptListChangedNotificationSchema$1,TextContentSchema:TextContentSchema$1,ImageContentSchema:ImageContentSchema$1,
AudioContentSchema:AudioContentSchema$1,ToolUseContentSchema:ToolUseContentSchema$1,EmbeddedResourceSchema:EmbeddedResourceSchema$1,ResourceLinkSchema:ResourceLinkSchema$1,
ContentBlockSchema:ContentBlockSchema$1,PromptMessageSchema:PromptMessageSchema$1,ToolAnnotationsSchema:ToolAnnotationsSchema$1,ToolListChangedNotificationSchema:ToolListChangedNotificationSchema$1,
ModelHintSchema:ModelHintSchema$1,ModelPreferencesSchema:ModelPreferencesSchema$1,ToolChoiceSchema:ToolChoiceSchema$1,BooleanSchemaSchema:BooleanSchemaSchema$1,
StringSchemaSchema:StringSchemaSchema$1,NumberSchemaSchema:NumberSchemaSchema$1,UntitledSingleSelectEnumSchemaSchema:UntitledSingleSelectEnumSchemaSchema$1,TitledSingleSelectEnumSchemaSchema:TitledSingleSelectEnumSchemaSchema$1,
LegacyTitledEnumSchemaSchema:LegacyTitledEnumSchemaSchema$1,SingleSelectEnumSchemaSchema:SingleSelectEnumSchemaSchema$1,UntitledMultiSelectEnumSchemaSchema:UntitledMultiSelectEnumSchemaSchema$1,
TitledMultiSelectEnumSchemaSchema:TitledMultiSelectEnumSchemaSchema$1,MultiSelectEnumSchemaSchema:MultiSelectEnumSchemaSchema$1,EnumSchemaSchema:EnumSchemaSchema$1,
PrimitiveSchemaDefinitionSchema:PrimitiveSchemaDefinitionSchema$1,ElicitRequestFormParamsSchema:ElicitRequestFormParamsSchema$1,ResourceTemplateReferenceSchema:ResourceTemplateReferenceSchema$1,
PromptReferenceSchema:PromptReferenceSchema$1,RootSchema:RootSchema$1,ClientCapabilities2026Schema,ServerCapabilities2026Schema,RequestMetaEnvelopeSchema,ToolSchema:ToolSchema$1,
ToolResultContentSchema:ToolResultContentSchema$1,SamplingMessageContentBlockSchema:SamplingMessageContentBlockSchema$1,SamplingMessageSchema:SamplingMessageSchema$1,
ResultTypeSchema,ResultMetaSchema,ResultSchema:ResultSchema$1,PaginatedResultSchema:PaginatedResultSchema$1,CallToolResultSchema:CallToolResultSchema$1,ListToolsResultSchema:ListToolsResultSchema$1,
ListPromptsResultSchema:ListPromptsResultSchema$1,GetPromptResultSchema:GetPromptResultSchema$1,ListResourcesResultSchema:ListResourcesResultSchema$1,ListResourceTemplatesResultSchema:ListResourceTemplatesResultSchema$1,
ReadResourceResultSchema:ReadResourceResultSchema$1,CompleteResultSchema:CompleteResultSchema$1,CacheableResultSchema,DiscoverResultSchema:DiscoverResultSchema$1,
CreateMessageRequestParamsSchema:CreateMessageRequestParamsSchema$1,CreateMessageRequestSchema:CreateMessageRequestSchema$1,ListRootsRequestSchema:ListRootsRequestSchema$1,
CreateMessageResultSchema:CreateMessageResultSchema$1,ListRootsResultSchema:ListRootsResultSchema$1,ElicitResultSchema:ElicitResultSchema$1,ElicitRequestURLParamsSchema:ElicitRequestURLParamsSchema$1,
ElicitRequestParamsSchema:ElicitRequestParamsSchema$1,ElicitRequestSchema:ElicitRequestSchema$1,InputRequestSchema,InputResponseSchema,InputRequestsSchema,InputResponsesSchema,
InputRequiredResultSchema,InputResponseRequestParamsSchema,CallToolRequestSchema:CallToolRequestSchema$1,ListToolsRequestSchema:ListToolsRequestSchema$1,ListPromptsRequestSchema:ListPromptsRequestSchema$1,
GetPromptRequestSchema:GetPromptRequestSchema$1,ListResourcesRequestSchema:ListResourcesRequestSchema$1,ListResourceTemplatesRequestSchema:ListResourceTemplatesRequestSchema$1,
ReadResourceRequestSchema:ReadResourceRequestSchema$1,CompleteRequestSchema:CompleteRequestSchema$1,DiscoverRequestSchema:DiscoverRequestSchema$1,SubscriptionFilterSchema:SubscriptionFilterSchema$1,
SubscriptionsListenRequestSchema:SubscriptionsListenRequestSchema$1,SubscriptionsListenResultMetaSchema:SubscriptionsListenResultMetaSchema$1,SubscriptionsListenResultSchema:SubscriptionsListenResultSchema$1,
dispatchRequestSchemas,dispatchResultSchemas,NotificationMetaSchema,SubscriptionsAcknowledgedNotificationSchema:SubscriptionsAcknowledgedNotificationSchema$1,CancelledNotificationParamsSchema:CancelledNotificationParamsSchema$1,
CancelledNotificationSchema:CancelledNotificationSchema$1,notificationSchemas2026,JSONRPCResultResponseSchema:wireResultResponse(ResultSchema$1),CallToolResultResponseSchema:wireResultResponse(
classic_schemas.KCZ([CallToolResultSchema$1,InputRequiredResultSchema])),ListToolsResultResponseSchema:wireResultResponse(ListToolsResultSchema$1),ListPromptsResultResponseSchema:wireResultResponse(
ListPromptsResultSchema$1),GetPromptResultResponseSchema:wireResultResponse(classic_schemas.KCZ([GetPromptResultSchema$1,InputRequiredResultSchema])),ListResourcesResultResponseSchema:wireResultResponse(
ListResourcesResultSchema$1),ListResourceTemplatesResultResponseSchema:wireResultResponse(ListResourceTemplatesResultSchema$1),ReadResourceResultResponseSchema:wireResultResponse(
classic_schemas.KCZ([ReadResourceResultSchema$1,InputRequiredResultSchema])),CompleteResultResponseSchema:wireResultResponse(CompleteResultSchema$1),DiscoverResultResponseSchema:wireResultResponse(
DiscoverResultSchema$1),SubscriptionsListenResultResponseSchema:wireResultResponse(SubscriptionsListenResultSchema$1)}}let memo;function buildSchemas2026(){return memo??=
build()}const CACHEABLE_RESULT_METHODS=["tools/list","prompts/list","resources/list","resources/templates/list","resources/read","server/discover"];function isCacheableResultMethod(method){
return CACHEABLE_RESULT_METHODS.includes(method)}const RESULT_CACHE_HINT_FALLBACK=Symbol("modelcontextprotocol.resultCacheHintFallback");function cacheHintFallbackOf(result){
return result[RESULT_CACHE_HINT_FALLBACK]}function isValidCacheTtlMs(value){return typeof value=="number"&&Number.isSafeInteger(value)&&value>=0}function isValidCacheScope(value){
return value==="public"||value==="private"}let ProtocolErrorCode=(function(ProtocolErrorCode$1){return ProtocolErrorCode$1[ProtocolErrorCode$1.ParseError=-32700]=
"ParseError",ProtocolErrorCode$1[ProtocolErrorCode$1.InvalidRequest=-32600]="InvalidRequest",ProtocolErrorCode$1[ProtocolErrorCode$1.MethodNotFound=-32601]="Met\
hodNotFound",ProtocolErrorCode$1[ProtocolErrorCode$1.InvalidParams=-32602]="InvalidParams",ProtocolErrorCode$1[ProtocolErrorCode$1.InternalError=-32603]="Intern\
alError",ProtocolErrorCode$1[ProtocolErrorCode$1.ResourceNotFound=-32002]="ResourceNotFound",ProtocolErrorCode$1[ProtocolErrorCode$1.MissingRequiredClientCapability=
-32021]="MissingRequiredClientCapability",ProtocolErrorCode$1[ProtocolErrorCode$1.UnsupportedProtocolVersion=-32022]="UnsupportedProtocolVersion",ProtocolErrorCode$1[ProtocolErrorCode$1.
UrlElicitationRequired=-32042]="UrlElicitationRequired",ProtocolErrorCode$1})({});var ProtocolError=class ProtocolError2 extends Error{static{Object.defineProperty(
this,"mcpBrand",{value:"mcp.ProtocolError"})}static[Symbol.hasInstance](value){return brandedHasInstance(this,value)}static isInstance(value){if(typeof this!="f\
unction")throw new TypeError("isInstance must be called on the class (e.g. `SdkError.isInstance(value)`); for callbacks use `v => SdkError.isInstance(v)`");return brandedHasInstance(
this,value)}constructor(code,message,data){super(message),this.code=code,this.data=data,this.name="ProtocolError",stampErrorBrands(this,new.target)}static fromError(code,message,data){
if(code===ProtocolErrorCode.UrlElicitationRequired&&data){const errorData=data;if(errorData.elicitations)return new UrlElicitationRequiredError(errorData.elicitations,
message)}if(code===ProtocolErrorCode.UnsupportedProtocolVersion&&data){const errorData=data;if(Array.isArray(errorData.supported)&&typeof errorData.requested=="\
string")return new UnsupportedProtocolVersionError({supported:errorData.supported,requested:errorData.requested},message)}if(code===ProtocolErrorCode.InvalidParams||
code===ProtocolErrorCode.ResourceNotFound){const errorData=data;if(typeof errorData?.uri=="string"&&(code===ProtocolErrorCode.ResourceNotFound||Object.keys(errorData).
length===1))return new ResourceNotFoundError(errorData.uri,message)}if(code===ProtocolErrorCode.MissingRequiredClientCapability&&data){const errorData=data;if(errorData.
requiredCapabilities!==null&&typeof errorData.requiredCapabilities=="object"&&!Array.isArray(errorData.requiredCapabilities))return new MissingRequiredClientCapabilityError(
{requiredCapabilities:errorData.requiredCapabilities},message)}return new ProtocolError2(code,message,data)}},ResourceNotFoundError=class extends ProtocolError{static{
Object.defineProperty(this,"mcpBrand",{value:"mcp.ResourceNotFoundError"})}constructor(uri,message="Resource not found: ".concat(uri)){super(ProtocolErrorCode.InvalidParams,
message,{uri})}get uri(){return this.data.uri}},UrlElicitationRequiredError=class extends ProtocolError{static{Object.defineProperty(this,"mcpBrand",{value:"mcp\
.UrlElicitationRequiredError"})}constructor(elicitations,message="URL elicitation".concat(elicitations.length>1?"s":""," required")){super(ProtocolErrorCode.UrlElicitationRequired,
message,{elicitations})}get elicitations(){return this.data?.elicitations??[]}},UnsupportedProtocolVersionError=class extends ProtocolError{static{Object.defineProperty(
this,"mcpBrand",{value:"mcp.UnsupportedProtocolVersionError"})}constructor(data,message="Unsupported protocol version: ".concat(data.requested)){super(ProtocolErrorCode.
UnsupportedProtocolVersion,message,data)}get supported(){return this.data.supported}get requested(){return this.data.requested}},MissingRequiredClientCapabilityError=class extends ProtocolError{static{
Object.defineProperty(this,"mcpBrand",{value:"mcp.MissingRequiredClientCapabilityError"})}constructor(data,message="Missing required client capabilities: ".concat(
Object.keys(data.requiredCapabilities).join(", "))){super(ProtocolErrorCode.MissingRequiredClientCapability,message,data)}get requiredCapabilities(){return this.
data.requiredCapabilities}};const DEFAULT_CACHE_TTL_MS=0,DEFAULT_CACHE_SCOPE="private",EXTENDED_RESULT_TYPE_METHODS=["tools/call","prompts/get","resources/read"];
function stampResultType(method,result){const provided=result.resultType;if(provided===void 0)return{...result,resultType:"complete"};if(provided==="complete"||
EXTENDED_RESULT_TYPE_METHODS.includes(method))return result;throw new ProtocolError(ProtocolErrorCode.InternalError,"Handler for ".concat(method," returned resu\
ltType '").concat(String(provided),"', but results of ").concat(method," only support 'complete' on protocol revision 2026-07-28"))}function fillCacheFields(method,result){
const fallback=cacheHintFallbackOf(result);if(result.resultType!=="complete"||!isCacheableResultMethod(method))return fallback===void 0?result:stripCacheHintFallback(
result);const provided=result,ttlMs=isValidCacheTtlMs(provided.ttlMs)?provided.ttlMs:resolveTtlMs(fallback),cacheScope=isValidCacheScope(provided.cacheScope)?provided.
cacheScope:resolveCacheScope(fallback),filled={...provided,ttlMs,cacheScope};return delete filled[RESULT_CACHE_HINT_FALLBACK],filled}function isPlainObject$4(value){
return value!==null&&typeof value=="object"&&!Array.isArray(value)}function stampServerInfoMeta(result,serverInfo){if(serverInfo===void 0)return result;const meta=result.
_meta;return meta===void 0?{...result,_meta:{[schemas_BYQFHtSy.yr]:serverInfo}}:!isPlainObject$4(meta)||meta[schemas_BYQFHtSy.yr]!==void 0?result:{...result,_meta:{
...meta,[schemas_BYQFHtSy.yr]:serverInfo}}}function resolveTtlMs(fallback){return fallback!==void 0&&isValidCacheTtlMs(fallback.ttlMs)?fallback.ttlMs:DEFAULT_CACHE_TTL_MS}
function resolveCacheScope(fallback){return fallback!==void 0&&isValidCacheScope(fallback.cacheScope)?fallback.cacheScope:DEFAULT_CACHE_SCOPE}function stripCacheHintFallback(result){
const copy={...result};return delete copy[RESULT_CACHE_HINT_FALLBACK],copy}const INPUT_REQUEST_METHODS_2026=["elicitation/create","sampling/createMessage","root\
s/list"];let maps;function inputSchemaMaps(){if(maps)return maps;const s=buildSchemas2026();return maps={request:{"elicitation/create":classic_schemas.Ikc({method:classic_schemas.
euz("elicitation/create"),params:s.ElicitRequestParamsSchema}),"sampling/createMessage":classic_schemas.Ikc({method:classic_schemas.euz("sampling/createMessage"),
params:s.CreateMessageRequestParamsSchema}),"roots/list":classic_schemas.Ikc({method:classic_schemas.euz("roots/list"),params:classic_schemas._H3({}).optional()})},
response:{"elicitation/create":s.ElicitResultSchema,"sampling/createMessage":s.CreateMessageResultSchema,"roots/list":s.ListRootsResultSchema}},maps}function warmInputSchemaMaps2026(){
inputSchemaMaps()}function isInputRequestMethod2026(method){return INPUT_REQUEST_METHODS_2026.includes(method)}function getInputRequestSchema2026(method){return isInputRequestMethod2026(
method)?inputSchemaMaps().request[method]:void 0}function getInputResponseSchema2026(method){return isInputRequestMethod2026(method)?inputSchemaMaps().response[method]:
void 0}const requestMethodKeys={"tools/call":null,"tools/list":null,"prompts/get":null,"prompts/list":null,"resources/list":null,"resources/templates/list":null,
"resources/read":null,"completion/complete":null,"server/discover":null,"subscriptions/listen":null},notificationMethodKeys={"notifications/cancelled":null,"not\
ifications/progress":null,"notifications/message":null,"notifications/resources/updated":null,"notifications/resources/list_changed":null,"notifications/tools/l\
ist_changed":null,"notifications/prompts/list_changed":null,"notifications/subscriptions/acknowledged":null};function hasRequestMethod2026(method){return Object.
prototype.hasOwnProperty.call(requestMethodKeys,method)}function hasNotificationMethod2026(method){return Object.prototype.hasOwnProperty.call(notificationMethodKeys,
method)}function hasResultMethod2026(method){return Object.prototype.hasOwnProperty.call(requestMethodKeys,method)}function getRequestSchema2026(method){return hasRequestMethod2026(
method)?buildSchemas2026().dispatchRequestSchemas[method]:void 0}function getResultSchema2026(method){return hasResultMethod2026(method)?buildSchemas2026().dispatchResultSchemas[method]:
void 0}function getNotificationSchema2026(method){return hasNotificationMethod2026(method)?buildSchemas2026().notificationSchemas2026[method]:void 0}const rev2026RequestMethods=Object.
keys(requestMethodKeys),rev2026NotificationMethods=Object.keys(notificationMethodKeys);function isPlainObject$3(value){return value!==null&&typeof value=="objec\
t"&&!Array.isArray(value)}function triState(schema,raw){if(schema===void 0)return{ok:!1,reason:"not-in-era"};const parsed=schema.safeParse(raw);return parsed.success?
{ok:!0,value:parsed.data}:{ok:!1,reason:"invalid",message:validationMessage(parsed.error)}}const NOT_IN_ERA={ok:!1,reason:"not-in-era"},REQUIRED_ENVELOPE_KEYS=[
schemas_BYQFHtSy._r,schemas_BYQFHtSy.or];function enforceDeletedFields(method,result){let next=result,copied=!1;const copy=()=>(copied||(next={...next},copied=!0),
next),tools=result.tools;method==="tools/list"&&Array.isArray(tools)&&tools.some(tool=>isPlainObject$3(tool)&&"execution"in tool)&&(copy().tools=tools.map(tool=>{
if(!isPlainObject$3(tool)||!("execution"in tool))return tool;const rest={...tool};return delete rest.execution,rest}));const capabilities=result.capabilities;if(isPlainObject$3(
capabilities)&&"tasks"in capabilities){const rest={...capabilities};delete rest.tasks,copy().capabilities=rest}return next}const rev2026Codec={era:"2026-07-28",
hasRequestMethod:hasRequestMethod2026,hasNotificationMethod:hasNotificationMethod2026,hasInputRequestMethod:method=>getInputRequestSchema2026(method)!==void 0,validateRequest:(method,raw)=>triState(
getRequestSchema2026(method),raw),validateResult:(method,raw)=>triState(getResultSchema2026(method),raw),validateNotification:(method,raw)=>triState(getNotificationSchema2026(
method),raw),validateInputRequest:(method,raw)=>triState(getInputRequestSchema2026(method),raw),validateInputResponse:(method,raw)=>triState(getInputResponseSchema2026(
method),raw),samplingResultVariant:()=>NOT_IN_ERA,outboundEnvelope(material){return{[schemas_BYQFHtSy._r]:material.protocolVersion,[schemas_BYQFHtSy.sr]:material.
clientInfo,[schemas_BYQFHtSy.or]:material.clientCapabilities,...material.logLevel!==void 0&&{[schemas_BYQFHtSy.mr]:material.logLevel}}},validateEnvelopeMeta(meta){
const issues=[];for(const key of REQUIRED_ENVELOPE_KEYS)key in meta||issues.push({key,problem:"missing"});const parsed=buildSchemas2026().RequestMetaEnvelopeSchema.
safeParse(meta);if(!parsed.success)for(const issue of parsed.error.issues){const path=issue.path.map(String),key=path.length>0?path.join("."):"_meta";path.length===
1&&issues.some(existing=>existing.key===key&&existing.problem==="missing")||issues.push({key,problem:issue.message})}return issues},projectCallToolResult:result=>appendTextFallbackForNonObject(
result),inputRequestSchema:getInputRequestSchema2026,decodeResult(method,raw){if(!isPlainObject$3(raw))return{kind:"invalid",error:new SdkError(SdkErrorCode.InvalidResult,
"Invalid result for ".concat(method,": not an object"),{method})};const rawResultType=raw.resultType;if(rawResultType===void 0)return{kind:"invalid",error:new SdkError(
SdkErrorCode.InvalidResult,"Invalid result for ".concat(method,": missing required resultType \u2014 servers implementing protocol revision 2026-07-28 MUST include i\
t (the absent-means-complete bridge applies only to earlier-revision servers)"),{method,violation:"missing-resultType"})};if(typeof rawResultType!="string")return{
kind:"invalid",error:new SdkError(SdkErrorCode.InvalidResult,"Invalid result for ".concat(method,": non-string resultType"),{method,resultType:rawResultType})};
if(rawResultType==="input_required"){const rawInputRequests=raw.inputRequests,inputRequests=isPlainObject$3(rawInputRequests)?rawInputRequests:{},requestState=raw.
requestState,metaParse=raw._meta===void 0?void 0:buildSchemas2026().ResultMetaSchema.safeParse(raw._meta),meta=metaParse?.success?metaParse.data:void 0;return Object.
keys(inputRequests).length===0&&typeof requestState!="string"?{kind:"invalid",error:new SdkError(SdkErrorCode.InvalidResult,"Invalid result for ".concat(method,
": input_required carries neither inputRequests nor requestState (every input_required result must include at least one of the two)"),{method,violation:"input-r\
equired-missing-both"})}:{kind:"input_required",inputRequests,...typeof requestState=="string"&&{requestState},...meta!==void 0&&{_meta:meta}}}if(rawResultType!==
"complete")return{kind:"invalid",error:new SdkError(SdkErrorCode.UnsupportedResultType,"Unsupported result type '".concat(rawResultType,"' for ").concat(method),
{resultType:rawResultType,method})};const wireResultSchemas=getWireResultSchemas(),wireSchema=Object.hasOwn(wireResultSchemas,method)?wireResultSchemas[method]:
void 0;if(wireSchema!==void 0){const parsed=wireSchema.safeParse(raw);if(!parsed.success)return{kind:"invalid",error:new SdkError(SdkErrorCode.InvalidResult,"In\
valid result for ".concat(method,": ").concat(validationMessage(parsed.error)),{method})}}const lifted={...raw};return delete lifted.resultType,{kind:"complete",
result:lifted}},encodeResult(method,result,serverInfo){return stampServerInfoMeta(fillCacheFields(method,stampResultType(method,enforceDeletedFields(method,result))),
serverInfo)},encodeErrorCode:code=>code===-32002?-32602:code,checkInboundEnvelope(material){if(material.envelope===void 0)return"Request is missing the required\
 _meta envelope for protocol revision 2026-07-28 (io.modelcontextprotocol/protocolVersion, io.modelcontextprotocol/clientCapabilities)";const parsed=buildSchemas2026().
RequestMetaEnvelopeSchema.safeParse(material.envelope);if(!parsed.success)return"Invalid _meta envelope for protocol revision 2026-07-28: ".concat(validationMessage(
parsed.error.issues.map(issue=>issue.message).join("; ")))}};let wireResultSchemasMemo;function getWireResultSchemas(){if(wireResultSchemasMemo)return wireResultSchemasMemo;
const s=buildSchemas2026();return wireResultSchemasMemo={"tools/call":s.CallToolResultSchema,"tools/list":s.ListToolsResultSchema,"prompts/get":s.GetPromptResultSchema,
"prompts/list":s.ListPromptsResultSchema,"resources/list":s.ListResourcesResultSchema,"resources/templates/list":s.ListResourceTemplatesResultSchema,"resources/\
read":s.ReadResourceResultSchema,"completion/complete":s.CompleteResultSchema,"server/discover":s.DiscoverResultSchema},wireResultSchemasMemo}function warmWireResultSchemas2026(){
getWireResultSchemas()}const MODERN_WIRE_REVISION="2026-07-28";function codecForVersion(version){return version!==void 0&&isModernProtocolVersion(version)?rev2026Codec:
rev2025Codec}function classifiedWireEra(classification){return classification.revision!==void 0?codecForVersion(classification.revision).era:classification.era===
"modern"?rev2026Codec.era:rev2025Codec.era}function isSpecRequestMethod(method){return ALL_CODECS.some(codec=>codec.hasRequestMethod(method))}function isSpecNotificationMethod(method){
return ALL_CODECS.some(codec=>codec.hasNotificationMethod(method))}const methodsOf=union=>union.options.map(option=>String(option.shape.method.value));let coreRequestsReceived;
function isCoreRequestReceivedBy(side,method){return coreRequestsReceived??={server:new Set([...methodsOf(buildSchemas2025().ClientRequestSchema),...rev2026RequestMethods]),
client:new Set(methodsOf(buildSchemas2025().ServerRequestSchema))},coreRequestsReceived[side].has(method)}function isExtensionReusedRequestMethod(method){return method===
"tasks/get"||method==="tasks/cancel"}const ALL_CODECS=[rev2025Codec,rev2026Codec],states=new WeakMap;function extensionStateOf(protocol){return states.get(protocol)}
function assertExtensionCapabilitiesUnowned(protocol,capabilities){const state=states.get(protocol);if(!(state===void 0||capabilities.extensions===void 0)){for(const id2 of Object.
keys(capabilities.extensions))if(state.owned.has(id2)&&state.writing!==id2)throw new Error('capabilities.extensions["'.concat(id2,'"] belongs to the installed "').
concat(id2,'" extension; set it from the extension with ctx.capability'))}}function writeExtensionCapability(protocol,id2,settings,register){const state=states.
get(protocol);state!==void 0&&(state.writing=id2);try{register({extensions:{[id2]:settings}})}finally{state!==void 0&&(state.writing=void 0)}}function assertWrappable(side,method){
if(side==="server"&&method==="subscriptions/listen")throw new TypeError("use: subscriptions/listen is answered by the HTTP and stdio entries before middleware r\
uns");if(isSpecNotificationMethod(method))throw new TypeError('use: "'.concat(method,'" is a notification; use() wraps requests this ').concat(side," receives"));
if(isSpecRequestMethod(method)&&!isCoreRequestReceivedBy(side,method))throw new TypeError("use: this ".concat(side,' never receives "').concat(method,'"; use() \
wraps requests this ').concat(side," receives"))}function installExtensions(protocol,extensions,existing,register,contextFor){const ids2=uniqueExtensionIds(extensions);
for(const extension of extensions)if(typeof extension.setup!="function")throw new TypeError('Extension "'.concat(String(extension.id),'" has no setup'));for(const id2 of ids2)
if(existing?.extensions!==void 0&&id2 in existing.extensions)throw new Error('Extension "'.concat(id2,'" is also set in capabilities.extensions; drop that entry\
 and set its settings from the extension with ctx.capability'));if(ids2.size===0)return;const state={owned:ids2,extensions:[...extensions]};states.set(protocol,
state);const setUp=extension=>(writeExtensionCapability(protocol,extension.id,{},register),extension.setup(contextFor(extension.id,ids2)));let pending;for(const extension of extensions){
if(pending!==void 0){pending=pending.then(()=>setUp(extension));continue}const result=setUp(extension);isThenable(result)&&(pending=Promise.resolve(result))}pending!==
void 0&&(state.ready=pending,pending.then(()=>{state.ready=void 0},()=>{}))}function isThenable(value){return(typeof value=="object"||typeof value=="function")&&
value!==null&&typeof value.then=="function"}function uniqueExtensionIds(extensions){const ids2=new Set;for(const{id:id2}of extensions){if(ids2.has(id2))throw new Error(
'Extension "'.concat(id2,'" is listed more than once; pass each extension once'));ids2.add(id2)}return ids2}function requireExtension(side,installed,extension,required){
if(!installed.has(required))throw new Error('Extension "'.concat(extension,'" requires the "').concat(required,'" extension, which this ').concat(side," does no\
t install"))}function setExtensionRequestHandler(protocol,extension,name,schemas2,handler){if(isSpecNotificationMethod(name))throw new Error('Extension "'.concat(
extension,'" cannot register "').concat(name,'": it is a core notification'));if(isSpecRequestMethod(name)&&!isExtensionReusedRequestMethod(name))throw new Error(
'Extension "'.concat(extension,'" cannot register "').concat(name,'": it is a core method; wrap it with use() instead'));try{protocol.assertCanSetRequestHandler(
name)}catch{throw new Error('Extension "'.concat(extension,'" cannot register "').concat(name,'": another handler already serves it'))}protocol.setRequestHandler(
name,schemas2,handler)}var schemas_exports=(0,chunk_B737_N5l.n)({AnnotationsSchema:()=>schemas_BYQFHtSy.t,AudioContentSchema:()=>schemas_BYQFHtSy.n,BaseMetadataSchema:()=>schemas_BYQFHtSy.
r,BaseRequestParamsSchema:()=>schemas_BYQFHtSy.i,BlobResourceContentsSchema:()=>schemas_BYQFHtSy.a,BooleanSchemaSchema:()=>schemas_BYQFHtSy.o,CallToolRequestParamsSchema:()=>schemas_BYQFHtSy.
s,CallToolRequestSchema:()=>schemas_BYQFHtSy.c,CallToolResultSchema:()=>schemas_BYQFHtSy.l,CancelTaskRequestSchema:()=>schemas_BYQFHtSy.u,CancelTaskResultSchema:()=>schemas_BYQFHtSy.
d,CancelledNotificationParamsSchema:()=>schemas_BYQFHtSy.f,CancelledNotificationSchema:()=>schemas_BYQFHtSy.p,ClientCapabilitiesSchema:()=>schemas_BYQFHtSy.m,ClientNotificationSchema:()=>schemas_BYQFHtSy.
h,ClientRequestSchema:()=>schemas_BYQFHtSy.g,ClientResultSchema:()=>schemas_BYQFHtSy._,ClientTasksCapabilitySchema:()=>schemas_BYQFHtSy.v,CompatibilityCallToolResultSchema:()=>schemas_BYQFHtSy.
y,CompleteRequestParamsSchema:()=>schemas_BYQFHtSy.b,CompleteRequestSchema:()=>schemas_BYQFHtSy.x,CompleteResultSchema:()=>schemas_BYQFHtSy.S,ContentBlockSchema:()=>schemas_BYQFHtSy.
C,CreateMessageRequestParamsSchema:()=>schemas_BYQFHtSy.w,CreateMessageRequestSchema:()=>schemas_BYQFHtSy.T,CreateMessageResultSchema:()=>schemas_BYQFHtSy.E,CreateMessageResultWithToolsSchema:()=>schemas_BYQFHtSy.
D,CreateTaskResultSchema:()=>schemas_BYQFHtSy.O,CursorSchema:()=>schemas_BYQFHtSy.k,DiscoverRequestSchema:()=>schemas_BYQFHtSy.A,DiscoverResultSchema:()=>schemas_BYQFHtSy.
j,ElicitRequestFormParamsSchema:()=>schemas_BYQFHtSy.M,ElicitRequestParamsSchema:()=>schemas_BYQFHtSy.N,ElicitRequestSchema:()=>schemas_BYQFHtSy.P,ElicitRequestURLParamsSchema:()=>schemas_BYQFHtSy.
F,ElicitResultSchema:()=>schemas_BYQFHtSy.I,ElicitationCompleteNotificationParamsSchema:()=>schemas_BYQFHtSy.L,ElicitationCompleteNotificationSchema:()=>schemas_BYQFHtSy.
R,EmbeddedResourceSchema:()=>schemas_BYQFHtSy.z,EmptyResultSchema:()=>schemas_BYQFHtSy.B,EnumSchemaSchema:()=>schemas_BYQFHtSy.V,GetPromptRequestParamsSchema:()=>schemas_BYQFHtSy.
H,GetPromptRequestSchema:()=>schemas_BYQFHtSy.U,GetPromptResultSchema:()=>schemas_BYQFHtSy.W,GetTaskPayloadRequestSchema:()=>schemas_BYQFHtSy.G,GetTaskPayloadResultSchema:()=>schemas_BYQFHtSy.
K,GetTaskRequestSchema:()=>schemas_BYQFHtSy.q,GetTaskResultSchema:()=>schemas_BYQFHtSy.J,IconSchema:()=>schemas_BYQFHtSy.Y,IconsSchema:()=>schemas_BYQFHtSy.X,ImageContentSchema:()=>schemas_BYQFHtSy.
Z,ImplementationSchema:()=>schemas_BYQFHtSy.Q,InitializeRequestParamsSchema:()=>schemas_BYQFHtSy.$,InitializeRequestSchema:()=>schemas_BYQFHtSy.et,InitializeResultSchema:()=>schemas_BYQFHtSy.
tt,InitializedNotificationSchema:()=>schemas_BYQFHtSy.nt,JSONArraySchema:()=>schemas_BYQFHtSy.rt,JSONObjectSchema:()=>schemas_BYQFHtSy.it,JSONRPCErrorResponseSchema:()=>schemas_BYQFHtSy.
at,JSONRPCMessageSchema:()=>schemas_BYQFHtSy.ot,JSONRPCNotificationSchema:()=>schemas_BYQFHtSy.st,JSONRPCRequestSchema:()=>schemas_BYQFHtSy.ct,JSONRPCResponseSchema:()=>schemas_BYQFHtSy.
lt,JSONRPCResultResponseSchema:()=>schemas_BYQFHtSy.ut,JSONValueSchema:()=>schemas_BYQFHtSy.dt,LegacyTitledEnumSchemaSchema:()=>schemas_BYQFHtSy.ft,ListChangedOptionsBaseSchema:()=>schemas_BYQFHtSy.
pt,ListPromptsRequestSchema:()=>schemas_BYQFHtSy.mt,ListPromptsResultSchema:()=>schemas_BYQFHtSy.ht,ListResourceTemplatesRequestSchema:()=>schemas_BYQFHtSy.gt,ListResourceTemplatesResultSchema:()=>schemas_BYQFHtSy.
_t,ListResourcesRequestSchema:()=>schemas_BYQFHtSy.vt,ListResourcesResultSchema:()=>schemas_BYQFHtSy.yt,ListRootsRequestSchema:()=>schemas_BYQFHtSy.bt,ListRootsResultSchema:()=>schemas_BYQFHtSy.
xt,ListTasksRequestSchema:()=>schemas_BYQFHtSy.St,ListTasksResultSchema:()=>schemas_BYQFHtSy.Ct,ListToolsRequestSchema:()=>schemas_BYQFHtSy.wt,ListToolsResultSchema:()=>schemas_BYQFHtSy.
Tt,LoggingLevelSchema:()=>schemas_BYQFHtSy.Et,LoggingMessageNotificationParamsSchema:()=>schemas_BYQFHtSy.Dt,LoggingMessageNotificationSchema:()=>schemas_BYQFHtSy.
Ot,ModelHintSchema:()=>schemas_BYQFHtSy.kt,ModelPreferencesSchema:()=>schemas_BYQFHtSy.At,MultiSelectEnumSchemaSchema:()=>schemas_BYQFHtSy.jt,NotificationSchema:()=>schemas_BYQFHtSy.
Mt,NotificationsParamsSchema:()=>schemas_BYQFHtSy.Nt,NumberSchemaSchema:()=>schemas_BYQFHtSy.Pt,PaginatedRequestParamsSchema:()=>schemas_BYQFHtSy.Ft,PaginatedRequestSchema:()=>schemas_BYQFHtSy.
It,PaginatedResultSchema:()=>schemas_BYQFHtSy.Lt,PingRequestSchema:()=>schemas_BYQFHtSy.Rt,PrimitiveSchemaDefinitionSchema:()=>schemas_BYQFHtSy.zt,ProgressNotificationParamsSchema:()=>schemas_BYQFHtSy.
Bt,ProgressNotificationSchema:()=>schemas_BYQFHtSy.Vt,ProgressSchema:()=>schemas_BYQFHtSy.Ht,ProgressTokenSchema:()=>schemas_BYQFHtSy.Ut,PromptArgumentSchema:()=>schemas_BYQFHtSy.
Wt,PromptListChangedNotificationSchema:()=>schemas_BYQFHtSy.Gt,PromptMessageSchema:()=>schemas_BYQFHtSy.Kt,PromptReferenceSchema:()=>schemas_BYQFHtSy.qt,PromptSchema:()=>schemas_BYQFHtSy.
Jt,ReadResourceRequestParamsSchema:()=>schemas_BYQFHtSy.Yt,ReadResourceRequestSchema:()=>schemas_BYQFHtSy.Xt,ReadResourceResultSchema:()=>schemas_BYQFHtSy.Zt,RelatedTaskMetadataSchema:()=>schemas_BYQFHtSy.
Qt,RequestIdSchema:()=>schemas_BYQFHtSy.$t,RequestMetaSchema:()=>schemas_BYQFHtSy.en,RequestSchema:()=>schemas_BYQFHtSy.tn,ResourceContentsSchema:()=>schemas_BYQFHtSy.
nn,ResourceLinkSchema:()=>schemas_BYQFHtSy.rn,ResourceListChangedNotificationSchema:()=>schemas_BYQFHtSy.in,ResourceRequestParamsSchema:()=>schemas_BYQFHtSy.an,
ResourceSchema:()=>schemas_BYQFHtSy.on,ResourceTemplateReferenceSchema:()=>schemas_BYQFHtSy.sn,ResourceTemplateSchema:()=>schemas_BYQFHtSy.cn,ResourceUpdatedNotificationParamsSchema:()=>schemas_BYQFHtSy.
ln,ResourceUpdatedNotificationSchema:()=>schemas_BYQFHtSy.un,ResultMetaObjectSchema:()=>schemas_BYQFHtSy.dn,ResultSchema:()=>schemas_BYQFHtSy.fn,RoleSchema:()=>schemas_BYQFHtSy.
pn,RootSchema:()=>schemas_BYQFHtSy.mn,RootsListChangedNotificationSchema:()=>schemas_BYQFHtSy.hn,SamplingContentSchema:()=>schemas_BYQFHtSy.gn,SamplingMessageContentBlockSchema:()=>schemas_BYQFHtSy.
_n,SamplingMessageSchema:()=>schemas_BYQFHtSy.vn,ServerCapabilitiesSchema:()=>schemas_BYQFHtSy.yn,ServerNotificationSchema:()=>schemas_BYQFHtSy.bn,ServerRequestSchema:()=>schemas_BYQFHtSy.
xn,ServerResultSchema:()=>schemas_BYQFHtSy.Sn,ServerTasksCapabilitySchema:()=>schemas_BYQFHtSy.Cn,SetLevelRequestParamsSchema:()=>schemas_BYQFHtSy.wn,SetLevelRequestSchema:()=>schemas_BYQFHtSy.
Tn,SingleSelectEnumSchemaSchema:()=>schemas_BYQFHtSy.En,StringSchemaSchema:()=>schemas_BYQFHtSy.Dn,SubscribeRequestParamsSchema:()=>schemas_BYQFHtSy.On,SubscribeRequestSchema:()=>schemas_BYQFHtSy.
kn,SubscriptionFilterSchema:()=>schemas_BYQFHtSy.An,SubscriptionsAcknowledgedNotificationParamsSchema:()=>schemas_BYQFHtSy.jn,SubscriptionsAcknowledgedNotificationSchema:()=>schemas_BYQFHtSy.
Mn,SubscriptionsListenRequestParamsSchema:()=>schemas_BYQFHtSy.Nn,SubscriptionsListenRequestSchema:()=>schemas_BYQFHtSy.Pn,SubscriptionsListenResultMetaSchema:()=>schemas_BYQFHtSy.
Fn,SubscriptionsListenResultSchema:()=>schemas_BYQFHtSy.In,TaskAugmentedRequestParamsSchema:()=>schemas_BYQFHtSy.Ln,TaskCreationParamsSchema:()=>schemas_BYQFHtSy.
Rn,TaskMetadataSchema:()=>schemas_BYQFHtSy.zn,TaskSchema:()=>schemas_BYQFHtSy.Bn,TaskStatusNotificationParamsSchema:()=>schemas_BYQFHtSy.Vn,TaskStatusNotificationSchema:()=>schemas_BYQFHtSy.
Hn,TaskStatusSchema:()=>schemas_BYQFHtSy.Un,TextContentSchema:()=>schemas_BYQFHtSy.Wn,TextResourceContentsSchema:()=>schemas_BYQFHtSy.Gn,TitledMultiSelectEnumSchemaSchema:()=>schemas_BYQFHtSy.
Kn,TitledSingleSelectEnumSchemaSchema:()=>schemas_BYQFHtSy.qn,ToolAnnotationsSchema:()=>schemas_BYQFHtSy.Jn,ToolChoiceSchema:()=>schemas_BYQFHtSy.Yn,ToolExecutionSchema:()=>schemas_BYQFHtSy.
Xn,ToolListChangedNotificationSchema:()=>schemas_BYQFHtSy.Zn,ToolResultContentSchema:()=>schemas_BYQFHtSy.Qn,ToolSchema:()=>schemas_BYQFHtSy.$n,ToolUseContentSchema:()=>schemas_BYQFHtSy.
er,UnsubscribeRequestParamsSchema:()=>schemas_BYQFHtSy.tr,UnsubscribeRequestSchema:()=>schemas_BYQFHtSy.nr,UntitledMultiSelectEnumSchemaSchema:()=>schemas_BYQFHtSy.
rr,UntitledSingleSelectEnumSchemaSchema:()=>schemas_BYQFHtSy.ir});function parseJSONRPCMessage(value){return JSONRPCMessageSchema.parse(value)}const isJSONRPCRequest=value=>schemas_BYQFHtSy.
ct.safeParse(value).success,isJSONRPCNotification=value=>schemas_BYQFHtSy.st.safeParse(value).success,isJSONRPCResultResponse=value=>schemas_BYQFHtSy.ut.safeParse(
value).success,isJSONRPCErrorResponse=value=>schemas_BYQFHtSy.at.safeParse(value).success,isJSONRPCResponse=value=>JSONRPCResponseSchema.safeParse(value).success,
isCallToolResult=value=>typeof value!="object"||value===null||value.content===void 0?!1:CallToolResultSchema.safeParse(value).success,isInputRequiredResult=value=>typeof value==
"object"&&value!==null&&!Array.isArray(value)&&value.resultType==="input_required",isTaskAugmentedRequestParams=value=>TaskAugmentedRequestParamsSchema.safeParse(
value).success,isInitializeRequest=value=>InitializeRequestSchema.safeParse(value).success,isInitializedNotification=value=>InitializedNotificationSchema.safeParse(
value).success;function assertCompleteRequestPrompt(request){if(request.params.ref.type!=="ref/prompt")throw new TypeError("Expected CompleteRequestPrompt, but \
got ".concat(request.params.ref.type))}function assertCompleteRequestResourceTemplate(request){if(request.params.ref.type!=="ref/resource")throw new TypeError("\
Expected CompleteRequestResourceTemplate, but got ".concat(request.params.ref.type))}const MCP_PARAM_HEADER_PREFIX="Mcp-Param-",X_MCP_HEADER_KEY="x-mcp-header",
RFC9110_TOKEN=/^[!#$%&'*+\-.^_`|~0-9A-Za-z]+$/,PERMITTED_X_MCP_HEADER_TYPES=new Set(["string","integer","boolean"]);function scanXMcpHeaderDeclarations(inputSchema){
const declarations=[],seenLower=new Map;let numberFault;const visit=(node,path,reachable)=>{if(node===null||typeof node!="object")return;const schema=node;if(X_MCP_HEADER_KEY in
schema){if(!reachable||path.length===0)return"".concat(pathName(path),": x-mcp-header is only permitted on properties statically reachable via a chain of 'prope\
rties' keys (not under items, additionalProperties, oneOf/anyOf/allOf/not, if/then/else, or $ref)");const raw=schema[X_MCP_HEADER_KEY];if(typeof raw!="string"||
raw.length===0)return"".concat(pathName(path),": x-mcp-header MUST be a non-empty string");if(!RFC9110_TOKEN.test(raw))return"".concat(pathName(path),": x-mcp-h\
eader '").concat(raw,"' is not a valid RFC 9110 token (no spaces, control characters or HTTP delimiters)");const type=typeof schema.type=="string"?schema.type:void 0;
if(type===void 0||!PERMITTED_X_MCP_HEADER_TYPES.has(type)){const fault$1="".concat(pathName(path),": x-mcp-header is only permitted on primitive-typed propertie\
s (string, integer, boolean); got ").concat(type??"<none>");if(type!=="number")return fault$1;numberFault??=fault$1}const lower=raw.toLowerCase(),prior=seenLower.
get(lower);if(prior!==void 0)return"x-mcp-header '".concat(raw,"' is not case-insensitively unique (also declared as '").concat(prior,"')");seenLower.set(lower,
raw),declarations.push({path,headerName:raw,type})}const properties=schema.properties;if(properties!==null&&typeof properties=="object")for(const[key,child]of Object.
entries(properties)){const fault$1=visit(child,[...path,key],reachable);if(fault$1!==void 0)return fault$1}for(const k of NON_REACHABLE_SUBSCHEMA_KEYWORDS){const sub=schema[k];
if(sub===void 0)continue;const branches=Array.isArray(sub)?sub:sub!==null&&typeof sub=="object"&&OBJECT_VALUED_SUBSCHEMA_KEYWORDS.has(k)?Object.values(sub):[sub];
for(const branch of branches){const fault$1=visit(branch,[...path,"<".concat(k,">")],!1);if(fault$1!==void 0)return fault$1}}},fault=visit(inputSchema,[],!0);return fault!==
void 0?{valid:!1,reason:numberFault??fault}:numberFault===void 0?{valid:!0,declarations}:{valid:!1,reason:numberFault,declarations}}const NON_REACHABLE_SUBSCHEMA_KEYWORDS=[
"items","prefixItems","contains","additionalProperties","unevaluatedProperties","unevaluatedItems","propertyNames","patternProperties","dependentSchemas","oneOf",
"anyOf","allOf","not","if","then","else","$defs","definitions"],OBJECT_VALUED_SUBSCHEMA_KEYWORDS=new Set(["patternProperties","dependentSchemas","$defs","defini\
tions"]);function pathName(path){return path.length===0?"<root>":path.join(".")}const BASE64_SENTINEL_PREFIX="=?base64?",BASE64_SENTINEL_SUFFIX="?=";function mcpParamPrimitiveToString(value){
if(typeof value=="string")return value;if(typeof value=="boolean")return value?"true":"false";if(typeof value=="number")return!Number.isFinite(value)||Number.isInteger(
value)&&!Number.isSafeInteger(value)?void 0:String(value)}function needsBase64(s){if(s.length===0||s.startsWith(BASE64_SENTINEL_PREFIX)&&s.endsWith(BASE64_SENTINEL_SUFFIX)||
s!==s.trim())return!0;for(let i=0;i<s.length;i++){const c=s.codePointAt(i);if(!(c===9||c>=32&&c<=126))return!0}return!1}function utf8ToBase64(s){const bytes=new TextEncoder().
encode(s);let bin="";for(const b of bytes)bin+=String.fromCodePoint(b);return btoa(bin)}function encodeMcpParamValue(value){return needsBase64(value)?"".concat(
BASE64_SENTINEL_PREFIX).concat(utf8ToBase64(value)).concat(BASE64_SENTINEL_SUFFIX):value}function valueAtPath(root,path){let node=root;for(const key of path){if(node===
null||typeof node!="object")return;node=node[key]}return node}function buildMcpParamHeaders(declarations,args){const out={};for(const decl of declarations){const raw=valueAtPath(
args,decl.path);if(raw==null)continue;const stringValue=mcpParamPrimitiveToString(raw);stringValue!==void 0&&(out["".concat(MCP_PARAM_HEADER_PREFIX).concat(decl.
headerName)]=encodeMcpParamValue(stringValue))}return out}const HEADER_MISMATCH_ERROR_CODE=-32020,LADDER_ERROR_HTTP_STATUS={[ProtocolErrorCode.ParseError]:400,[ProtocolErrorCode.
InvalidRequest]:400,[ProtocolErrorCode.MethodNotFound]:404,[ProtocolErrorCode.UnsupportedProtocolVersion]:400,[ProtocolErrorCode.MissingRequiredClientCapability]:400,
[HEADER_MISMATCH_ERROR_CODE]:400},MCP_NAME_HEADER_SOURCE={"tools/call":"name","prompts/get":"name","resources/read":"uri","tasks/get":"taskId","tasks/update":"t\
askId","tasks/cancel":"taskId","events/poll":"name","events/stream":"name","events/subscribe":"name","events/unsubscribe":"name"};function mcpNameSource(method,params){
const field=Object.hasOwn(MCP_NAME_HEADER_SOURCE,method)?MCP_NAME_HEADER_SOURCE[method]:void 0;if(field===void 0)return;const raw=isPlainObject$2(params)?params[field]:
void 0;return{field,value:typeof raw=="string"?raw:void 0}}function isPlainObject$2(value){return value!==null&&typeof value=="object"&&!Array.isArray(value)}function parseSchema(schema,data){
return parse.xL(schema,data)}function isStandardSchema(schema){if(schema==null)return!1;const schemaType=typeof schema;return schemaType!=="object"&&schemaType!==
"function"||!("~standard"in schema)?!1:typeof schema["~standard"]?.validate=="function"}function formatIssue(issue){return issue.path?.length?"".concat(issue.path.
map(p=>String(typeof p=="object"?p.key:p)).join("."),": ").concat(issue.message):issue.message}async function validateStandardSchema(schema,data){const result=await schema["\
~standard"].validate(data);return result.issues&&result.issues.length>0?{success:!1,error:result.issues.map(i=>formatIssue(i)).join(", ")}:{success:!0,data:result.
value}}function withInputRequired(schema){return{"~standard":{version:1,vendor:"modelcontextprotocol",validate:(value,options)=>isInputRequiredResult(value)?{value}:
schema["~standard"].validate(value,options)}}}const DEFAULT_INPUT_REQUIRED_AUTO_FULFILL=!0,DEFAULT_INPUT_REQUIRED_MAX_ROUNDS=10,REQUEST_STATE_ONLY_LEG_PACING_MS=250;
function resolveInputRequiredDriverConfig(options){return{autoFulfill:options?.autoFulfill??DEFAULT_INPUT_REQUIRED_AUTO_FULFILL,maxRounds:options?.maxRounds??DEFAULT_INPUT_REQUIRED_MAX_ROUNDS}}
function buildInputRequiredRetryParams(originalParams,responses,requestState){const hasResponses=responses!==void 0&&Object.keys(responses).length>0;return!hasResponses&&
requestState===void 0?originalParams:{...originalParams,...hasResponses&&{inputResponses:responses},...requestState!==void 0&&{requestState}}}function inputRequiredRoundsExceededMessage(method,maxRounds){
return"Multi-round-trip request '".concat(method,"' still required input after ").concat(maxRounds," rounds (inputRequired.maxRounds)")}function sleep(ms,signal){
return new Promise((resolve,reject)=>{if(signal?.aborted){reject(signal.reason instanceof SdkError?signal.reason:new SdkError(SdkErrorCode.RequestTimeout,String(
signal.reason)));return}const timer=setTimeout(()=>{signal?.removeEventListener("abort",onAbort),resolve()},ms),onAbort=()=>{clearTimeout(timer),reject(signal?.
reason instanceof SdkError?signal.reason:new SdkError(SdkErrorCode.RequestTimeout,String(signal?.reason)))};signal?.addEventListener("abort",onAbort,{once:!0})})}
function linkedRoundAbort(outer){const controller=new AbortController,onOuterAbort=()=>controller.abort(outer?.reason);return outer?.addEventListener("abort",onOuterAbort,
{once:!0}),outer?.aborted&&controller.abort(outer.reason),{signal:controller.signal,abort:reason=>controller.abort(reason),dispose:()=>outer?.removeEventListener(
"abort",onOuterAbort)}}async function runInputRequiredDriver(args){const{config,method,originalParams,requestOptions,hooks,signal}=args,startedAt=args.flowStartedAt??
Date.now();let payload=args.firstPayload,round=0;for(;;){if(round+=1,round>config.maxRounds)throw new SdkError(SdkErrorCode.InputRequiredRoundsExceeded,inputRequiredRoundsExceededMessage(
method,config.maxRounds),{rounds:config.maxRounds,lastResult:{inputRequests:payload.inputRequests,...payload.requestState!==void 0&&{requestState:payload.requestState}}});
requestOptions.onprogress?.({progress:round,message:"Fulfilling input required by '".concat(method,"' (round ").concat(round,")")});const entries=Object.entries(
payload.inputRequests??{});let responses;if(entries.length>0){const round$1=linkedRoundAbort(signal);try{const fulfilled=await Promise.all(entries.map(async([key,
entry])=>{try{return[key,await hooks.dispatchInputRequest(key,entry,round$1.signal)]}catch(error){throw round$1.abort(error),error}}));responses=Object.fromEntries(
fulfilled)}finally{round$1.dispose()}}else await sleep(REQUEST_STATE_ONLY_LEG_PACING_MS,signal);const legOptions={...requestOptions.timeout!==void 0&&{timeout:requestOptions.
timeout}};if(requestOptions.maxTotalTimeout!==void 0){const totalElapsed=Date.now()-startedAt,remaining=requestOptions.maxTotalTimeout-totalElapsed;if(remaining<=
0)throw new SdkError(SdkErrorCode.RequestTimeout,"Maximum total timeout exceeded",{maxTotalTimeout:requestOptions.maxTotalTimeout,totalElapsed});legOptions.maxTotalTimeout=
remaining}const result=await hooks.retry(buildInputRequiredRetryParams(originalParams,responses,payload.requestState),legOptions);if(isInputRequiredResult(result)){
payload={inputRequests:result.inputRequests??{},...result.requestState!==void 0&&{requestState:result.requestState}};continue}return result}}const SPEC_SCHEMA_KEYS=[
"AnnotationsSchema","AudioContentSchema","BaseMetadataSchema","BlobResourceContentsSchema","BooleanSchemaSchema","CallToolRequestSchema","CallToolRequestParamsS\
chema","CallToolResultSchema","CancelledNotificationSchema","CancelledNotificationParamsSchema","CancelTaskRequestSchema","CancelTaskResultSchema","ClientCapabi\
litiesSchema","ClientNotificationSchema","ClientRequestSchema","ClientResultSchema","CompatibilityCallToolResultSchema","CompleteRequestSchema","CompleteRequest\
ParamsSchema","CompleteResultSchema","ContentBlockSchema","CreateMessageRequestSchema","CreateMessageRequestParamsSchema","CreateMessageResultSchema","CreateMes\
sageResultWithToolsSchema","CreateTaskResultSchema","CursorSchema","DiscoverRequestSchema","DiscoverResultSchema","ElicitationCompleteNotificationSchema","Elici\
tationCompleteNotificationParamsSchema","ElicitRequestSchema","ElicitRequestFormParamsSchema","ElicitRequestParamsSchema","ElicitRequestURLParamsSchema","Elicit\
ResultSchema","EmbeddedResourceSchema","EmptyResultSchema","EnumSchemaSchema","GetPromptRequestSchema","GetPromptRequestParamsSchema","GetPromptResultSchema","G\
etTaskPayloadRequestSchema","GetTaskPayloadResultSchema","GetTaskRequestSchema","GetTaskResultSchema","IconSchema","IconsSchema","ImageContentSchema","Implement\
ationSchema","InitializedNotificationSchema","InitializeRequestSchema","InitializeRequestParamsSchema","InitializeResultSchema","JSONArraySchema","JSONObjectSch\
ema","JSONRPCErrorResponseSchema","JSONRPCMessageSchema","JSONRPCNotificationSchema","JSONRPCRequestSchema","JSONRPCResponseSchema","JSONRPCResultResponseSchema",
"JSONValueSchema","LegacyTitledEnumSchemaSchema","ListPromptsRequestSchema","ListPromptsResultSchema","ListResourcesRequestSchema","ListResourcesResultSchema","\
ListResourceTemplatesRequestSchema","ListResourceTemplatesResultSchema","ListRootsRequestSchema","ListRootsResultSchema","ListTasksRequestSchema","ListTasksResu\
ltSchema","ListToolsRequestSchema","ListToolsResultSchema","LoggingLevelSchema","LoggingMessageNotificationSchema","LoggingMessageNotificationParamsSchema","Mod\
elHintSchema","ModelPreferencesSchema","MultiSelectEnumSchemaSchema","NotificationSchema","NumberSchemaSchema","PaginatedRequestSchema","PaginatedRequestParamsS\
chema","PaginatedResultSchema","PingRequestSchema","PrimitiveSchemaDefinitionSchema","ProgressSchema","ProgressNotificationSchema","ProgressNotificationParamsSc\
hema","ProgressTokenSchema","PromptSchema","PromptArgumentSchema","PromptListChangedNotificationSchema","PromptMessageSchema","PromptReferenceSchema","ReadResou\
rceRequestSchema","ReadResourceRequestParamsSchema","ReadResourceResultSchema","RelatedTaskMetadataSchema","RequestSchema","RequestIdSchema","RequestMetaSchema",
"ResourceSchema","ResourceContentsSchema","ResourceLinkSchema","ResourceListChangedNotificationSchema","ResourceRequestParamsSchema","ResourceTemplateSchema","R\
esourceTemplateReferenceSchema","ResourceUpdatedNotificationSchema","ResourceUpdatedNotificationParamsSchema","ResultMetaObjectSchema","ResultSchema","RoleSchem\
a","RootSchema","RootsListChangedNotificationSchema","SamplingContentSchema","SamplingMessageSchema","SamplingMessageContentBlockSchema","ServerCapabilitiesSche\
ma","ServerNotificationSchema","ServerRequestSchema","ServerResultSchema","SetLevelRequestSchema","SetLevelRequestParamsSchema","SingleSelectEnumSchemaSchema","\
StringSchemaSchema","SubscribeRequestSchema","SubscribeRequestParamsSchema","SubscriptionFilterSchema","SubscriptionsAcknowledgedNotificationSchema","Subscripti\
onsAcknowledgedNotificationParamsSchema","SubscriptionsListenRequestSchema","SubscriptionsListenRequestParamsSchema","SubscriptionsListenResultSchema","Subscrip\
tionsListenResultMetaSchema","TaskAugmentedRequestParamsSchema","TaskCreationParamsSchema","TaskMetadataSchema","TaskSchema","TaskStatusSchema","TaskStatusNotif\
icationSchema","TaskStatusNotificationParamsSchema","TextContentSchema","TextResourceContentsSchema","TitledMultiSelectEnumSchemaSchema","TitledSingleSelectEnum\
SchemaSchema","ToolSchema","ToolAnnotationsSchema","ToolChoiceSchema","ToolExecutionSchema","ToolListChangedNotificationSchema","ToolResultContentSchema","ToolU\
seContentSchema","UnsubscribeRequestSchema","UnsubscribeRequestParamsSchema","UntitledMultiSelectEnumSchemaSchema","UntitledSingleSelectEnumSchemaSchema"],authSchemas={
IdJagTokenExchangeResponseSchema,OAuthClientInformationFullSchema:OAuthClientInformationFullSchema2,OAuthClientInformationSchema,OAuthClientMetadataSchema,OAuthClientRegistrationErrorSchema,
OAuthErrorResponseSchema:OAuthErrorResponseSchema2,OAuthMetadataSchema:OAuthMetadataSchema2,OAuthProtectedResourceMetadataSchema:OAuthProtectedResourceMetadataSchema2,
OAuthTokenRevocationRequestSchema,OAuthTokensSchema:OAuthTokensSchema2,OpenIdProviderDiscoveryMetadataSchema:OpenIdProviderDiscoveryMetadataSchema2,OpenIdProviderMetadataSchema};
function byTypeName(value){const entries=[...SPEC_SCHEMA_KEYS.map(key=>[key,schemas_exports[key]]),...Object.entries(authSchemas)];return Object.freeze(Object.fromEntries(
entries.map(([key,schema])=>[key.slice(0,-6),value(schema)])))}const specTypeSchemas=null,isSpecType=byTypeName(schema=>v=>schema.safeParse(v).success);function bootstrapOutboundCodec(method){
switch(method){case"initialize":case"notifications/initialized":return codecForVersion(void 0);case"server/discover":return codecForVersion(MODERN_WIRE_REVISION);default:
return}}const TRACE_CONTEXT_META_KEYS=[schemas_BYQFHtSy.Sr,schemas_BYQFHtSy.Cr,schemas_BYQFHtSy.ar];function traceContextCarrier(meta){const carrier={};if(meta===
null||typeof meta!="object")return carrier;for(const key of TRACE_CONTEXT_META_KEYS){const value=meta[key];typeof value=="string"&&(carrier[key]=value)}return carrier}
function startScope(start,report){let scope;try{scope=start()}catch(error){report(asInstrumentationError(error));return}return scope===void 0?void 0:guardScope(
scope,report)}function runInScope(scope,fn){return scope===void 0?fn():scope.run(fn)}function outcomeForError(error){if(error instanceof ProtocolError)return{type:"\
error",error:{code:error.code,message:error.message},cause:error};if(error instanceof SdkError){if(error.code===SdkErrorCode.ConnectionClosed)return{type:"close\
d"};if(error.code===SdkErrorCode.RequestTimeout)return{type:"timeout"}}return{type:"failed",error}}function outcomeForAbort(reason){return reason instanceof SdkError&&
reason.code===SdkErrorCode.ConnectionClosed?{type:"closed"}:{type:"cancelled"}}function guardScope(scope,report){let settled=!1;return{run(fn){let state="pendin\
g",value,thrown,runError;try{scope.run(()=>{try{return value=fn(),state="ok",value}catch(error){throw state="threw",thrown=error,error}})}catch(error){state!=="\
threw"&&(runError=error)}if(runError!==void 0&&report(asInstrumentationError(runError)),state==="ok")return value;if(state==="threw")throw thrown;return runError===
void 0&&report(new Error("Instrumentation failed: scope.run() did not call fn")),fn()},end(outcome){if(!settled){settled=!0;try{scope.end(outcome)}catch(error){
report(asInstrumentationError(error))}}}}}function asInstrumentationError(error){return new Error("Instrumentation failed: ".concat(error instanceof Error?error.
message:String(error)),{cause:error})}const DEFAULT_REQUEST_TIMEOUT_MSEC=6e4,RESERVED_ENVELOPE_META_KEYS=[schemas_BYQFHtSy._r,schemas_BYQFHtSy.sr,schemas_BYQFHtSy.
or,schemas_BYQFHtSy.mr],RETRY_PARAMS_KEYS=["inputResponses","requestState"],noHandlerErrors=new WeakSet,noHandlerResponses=new WeakSet;let addExtensionMiddleware;
function useAsExtension(protocol,method,middleware){addExtensionMiddleware(protocol,method,middleware)}function liftWireOnlyMaterial(message,kind){const params=message.
params;if(!isPlainObject$1(params))return{message,lifted:{}};const meta=params._meta,envelopeKeys=isPlainObject$1(meta)?RESERVED_ENVELOPE_META_KEYS.filter(key=>key in
meta):[],retryKeys=kind==="request"?RETRY_PARAMS_KEYS.filter(key=>key in params):[];if(envelopeKeys.length===0&&retryKeys.length===0)return{message,lifted:{}};const lifted={},
nextParams={...params};if(envelopeKeys.length>0&&isPlainObject$1(meta)){const envelope={},nextMeta={...meta};for(const key of envelopeKeys)envelope[key]=meta[key],
delete nextMeta[key];lifted.envelope=envelope,Object.keys(nextMeta).length>0?nextParams._meta=nextMeta:delete nextParams._meta}for(const key of retryKeys)key===
"inputResponses"&&(lifted.inputResponses=nextParams[key]),key==="requestState"&&(lifted.requestState=nextParams[key]),delete nextParams[key];return{message:{...message,
params:nextParams},lifted}}function codecResultValidator(codec,method){const probe=codec.validateResult(method,void 0);if(!(!probe.ok&&probe.reason==="not-in-er\
a"))return{"~standard":{version:1,vendor:"mcp-wire-codec",validate(value){const outcome=codec.validateResult(method,value);return outcome.ok?{value:outcome.value}:
{issues:[{message:outcome.reason==="invalid"?outcome.message:"not-in-era: ".concat(method)}]}}}}}function requestStateAccessor(value){return()=>value}const NO_REQUEST_STATE=requestStateAccessor(
void 0);let writeNegotiatedProtocolVersion,writeInstrumentation;function setProtocolInstrumentation(instance,instrumentation){writeInstrumentation(instance,instrumentation)}
var Protocol=class{_transport;_requestMessageId=0;_requestHandlers=new Map;_customSchemaRequestMethods=new Set;_requestMiddleware=[];_extensionMiddleware=[];_acceptedResultTypes=new Map;_requestHandlerAbortControllers=new Map;_notificationHandlers=new Map;_responseHandlers=new Map;_progressHandlers=new Map;_timeoutInfo=new Map;_pendingDebouncedNotifications=new Set;_negotiatedProtocolVersion;static{
writeNegotiatedProtocolVersion=(instance,version)=>{instance._negotiatedProtocolVersion=version},writeInstrumentation=(instance,instrumentation)=>{instance._instrumentation=
instrumentation}}_instrumentation;_supportedProtocolVersions;onclose;onerror;fallbackRequestHandler;fallbackNotificationHandler;constructor(_options){this._options=
_options,this._supportedProtocolVersions=_options?.supportedProtocolVersions??schemas_BYQFHtSy.xr,this.setNotificationHandler("notifications/cancelled",notification=>{
this._oncancel(notification)}),this.setNotificationHandler("notifications/progress",notification=>this._onprogress(notification)),this.setRequestHandler("ping",
_request=>({}))}_shouldDropInbound(_message){}_outboundMetaEnvelope(){}_envelopeOutbound(message){const envelope=this._outboundMetaEnvelope();if(envelope===void 0)
return message;const params=message.params??{};return{...message,params:{...params,_meta:{...envelope,...params._meta}}}}_resolveNonCompleteResult(decoded,flow){
return Promise.reject(new SdkError(SdkErrorCode.UnsupportedResultType,"Unsupported result type '".concat(decoded.kind,"' for ").concat(flow.request.method),{resultType:decoded.
kind,method:flow.request.method}))}_getRequestHandler(method){const handler=this._requestHandlers.get(method);return handler===void 0?void 0:this._withMiddleware(
method,handler)}async _oncancel(notification){notification.params.requestId!==void 0&&this._requestHandlerAbortControllers.get(notification.params.requestId)?.abort(
notification.params.reason)}_setupTimeout(messageId,timeout,maxTotalTimeout,onTimeout,resetTimeoutOnProgress=!1){this._timeoutInfo.set(messageId,{timeoutId:setTimeout(
onTimeout,timeout),startTime:Date.now(),timeout,maxTotalTimeout,resetTimeoutOnProgress,onTimeout})}_resetTimeout(messageId){const info=this._timeoutInfo.get(messageId);
if(!info)return!1;const totalElapsed=Date.now()-info.startTime;if(info.maxTotalTimeout&&totalElapsed>=info.maxTotalTimeout)throw this._timeoutInfo.delete(messageId),
new SdkError(SdkErrorCode.RequestTimeout,"Maximum total timeout exceeded",{maxTotalTimeout:info.maxTotalTimeout,totalElapsed});return clearTimeout(info.timeoutId),
info.timeoutId=setTimeout(info.onTimeout,info.timeout),!0}_cleanupTimeout(messageId){const info=this._timeoutInfo.get(messageId);info&&(clearTimeout(info.timeoutId),
this._timeoutInfo.delete(messageId))}async connect(transport){const extensionsReady=extensionStateOf(this)?.ready;extensionsReady!==void 0&&await extensionsReady,
this._transport=transport;const _onclose=this.transport?.onclose;this._transport.onclose=()=>{try{_onclose?.()}finally{this._onclose()}};const _onerror=this.transport?.
onerror;this._transport.onerror=error=>{_onerror?.(error),this._onerror(error)};const _onmessage=this._transport?.onmessage;this._transport.onmessage=(message,extra)=>{
_onmessage?.(message,extra),isJSONRPCResultResponse(message)||isJSONRPCErrorResponse(message)?this._onresponse(message):isJSONRPCRequest(message)?this._onrequest(
message,extra):isJSONRPCNotification(message)?this._onnotification(message,extra):this._onerror(new Error("Unknown message type: ".concat(JSON.stringify(message))))},
transport.setSupportedProtocolVersions?.(this._supportedProtocolVersions),await this._transport.start()}_onclose(){const responseHandlers=this._responseHandlers;
this._responseHandlers=new Map,this._progressHandlers.clear(),this._pendingDebouncedNotifications.clear();for(const info of this._timeoutInfo.values())clearTimeout(
info.timeoutId);this._timeoutInfo.clear();const requestHandlerAbortControllers=this._requestHandlerAbortControllers;this._requestHandlerAbortControllers=new Map;
const error=new SdkError(SdkErrorCode.ConnectionClosed,"Connection closed");this._transport=void 0;try{this.onclose?.()}finally{for(const handler of responseHandlers.
values())handler(error);for(const controller of requestHandlerAbortControllers.values())controller.abort(error)}}_onerror(error){this.onerror?.(error)}_onnotification(rawNotification,extra){
const{message:notification}=liftWireOnlyMaterial(rawNotification,"notification"),codec=this._negotiatedWireCodec();if(extra?.classification===void 0&&this._shouldDropInbound(
rawNotification)==="drop")return;if(extra?.classification!==void 0){const classified=classifiedWireEra(extra.classification);if(classified!==codec.era){this._onerror(
new Error("Era mismatch on inbound notification '".concat(notification.method,"': classified as ").concat(classified," but this instance serves ").concat(codec.
era)));return}}if(isSpecNotificationMethod(notification.method)&&!codec.hasNotificationMethod(notification.method))return;const handler=this._notificationHandlers.
get(notification.method),fallback=this.fallbackNotificationHandler;if(handler===void 0&&fallback===void 0)return;const scope=this._startInbound(rawNotification,
this._notificationHandlers.has(notification.method)||isSpecNotificationMethod(notification.method),extra);runInScope(scope,()=>Promise.resolve().then(()=>handler===
void 0?fallback(notification):handler(notification,codec))).then(()=>scope?.end({type:"delivered"}),error=>{scope?.end({type:"failed",error}),this._onerror(new Error(
"Uncaught error in notification handler: ".concat(error),{cause:error}))})}_onrequest(rawRequest,extra){const{message:request,lifted}=liftWireOnlyMaterial(rawRequest,
"request"),codec=this._negotiatedWireCodec();if(extra?.classification===void 0&&this._shouldDropInbound(rawRequest)==="drop"){this._onerror(new Error("Dropped i\
nbound request '".concat(rawRequest.method,"': not servable on this connection's protocol era")));return}const capturedTransport=this._transport,scope=this._startInbound(
rawRequest,this._requestHandlers.has(request.method)||isSpecRequestMethod(request.method),extra),sendErrorResponse=(code,message,data)=>{scope?.end({type:"error",
error:{code,message}});const errorResponse={jsonrpc:"2.0",id:request.id,error:{code,message,...data!==void 0&&{data}}};capturedTransport?.send(errorResponse).catch(
error=>this._onerror(new Error("Failed to send an error response: ".concat(error),{cause:error})))};if(extra?.classification!==void 0){const classified=classifiedWireEra(
extra.classification);if(classified!==codec.era){this._onerror(new Error("Era mismatch on inbound request '".concat(request.method,"': classified as ").concat(classified,
" but this instance serves ").concat(codec.era)));const requested=extra.classification.revision??classified;sendErrorResponse(ProtocolErrorCode.UnsupportedProtocolVersion,
"Unsupported protocol version: ".concat(requested),{supported:this._supportedProtocolVersions,requested});return}}if(isSpecRequestMethod(request.method)&&!codec.
hasRequestMethod(request.method)&&!(isExtensionReusedRequestMethod(request.method)&&this._customSchemaRequestMethods.has(request.method))){sendErrorResponse(ProtocolErrorCode.
MethodNotFound,"Method not found");return}const handler=this._resolveRequestHandler(request.method);if(handler===void 0){sendErrorResponse(ProtocolErrorCode.MethodNotFound,
"Method not found");return}const envelopeError=codec.checkInboundEnvelope(lifted);if(envelopeError!==void 0){sendErrorResponse(ProtocolErrorCode.InvalidParams,envelopeError);
return}const sendNotification=(notification,options)=>this._notificationViaCodec(this._resolveOutboundCodec(notification.method),notification,{...options,relatedRequestId:request.
id}),sendRequest=(r,resultSchema,options,explicitSchema=!1)=>this._requestWithSchemaViaCodec(this._resolveOutboundCodec(r.method),r,resultSchema,{...options,relatedRequestId:request.
id},explicitSchema),abortController=new AbortController;this._requestHandlerAbortControllers.set(request.id,abortController);const partitionedInputResponses=lifted.
inputResponses===void 0?void 0:partitionInputResponses(lifted.inputResponses),baseCtx={sessionId:capturedTransport?.sessionId,mcpReq:{id:request.id,method:request.
method,_meta:request.params?._meta,...lifted.envelope!==void 0&&{envelope:lifted.envelope},...partitionedInputResponses!==void 0&&{inputResponses:partitionedInputResponses.
accepted},...partitionedInputResponses!==void 0&&partitionedInputResponses.droppedKeys.length>0&&{droppedInputResponseKeys:partitionedInputResponses.droppedKeys},
requestState:lifted.requestState===void 0?NO_REQUEST_STATE:requestStateAccessor(lifted.requestState),signal:abortController.signal,send:((r,schemaOrOptions,maybeOptions)=>{
const sendCodec=this._resolveOutboundCodec(r.method);if(this._assertOutboundRequestInEra(sendCodec,r.method),isStandardSchema(schemaOrOptions))return sendRequest(
r,schemaOrOptions,maybeOptions,!0);const validate=codecResultValidator(sendCodec,r.method);if(validate===void 0)throw new TypeError("'".concat(r.method,"' is no\
t a spec method; pass a result schema as the second argument to ctx.mcpReq.send()."));return sendRequest(r,validate,schemaOrOptions)}),notify:sendNotification},
http:extra?.authInfo?{authInfo:extra.authInfo}:void 0},ctx=this.buildContext(baseCtx,extra);scope!==void 0&&abortController.signal.addEventListener("abort",()=>scope.
end(outcomeForAbort(abortController.signal.reason)),{once:!0}),runInScope(scope,()=>Promise.resolve().then(()=>handler(request,ctx))).then(async result=>{if(abortController.
signal.aborted)return;let encoded;try{encoded=codec.encodeResult(request.method,result,this._outboundServerInfo())}catch(error){this._onerror(new Error("Failed \
to encode result for ".concat(request.method,": ").concat(error),{cause:error})),sendErrorResponse(ProtocolErrorCode.InternalError,"Internal error");return}scope?.
end({type:"result",result:encoded});const response={result:encoded,jsonrpc:"2.0",id:request.id};await capturedTransport?.send(response)},async error=>{if(abortController.
signal.aborted)return;const thrownCode=Number.isSafeInteger(error.code)?error.code:ProtocolErrorCode.InternalError,errorResponse={jsonrpc:"2.0",id:request.id,error:{
code:codec.encodeErrorCode(thrownCode),message:error.message??"Internal error",...error.data!==void 0&&{data:error.data}}};noHandlerErrors.has(error)&&noHandlerResponses.
add(errorResponse),scope?.end({type:"error",error:{code:errorResponse.error.code,message:errorResponse.error.message},cause:error}),await capturedTransport?.send(
errorResponse)}).catch(error=>this._onerror(new Error("Failed to send response: ".concat(error),{cause:error}))).finally(()=>{this._requestHandlerAbortControllers.
get(request.id)===abortController&&this._requestHandlerAbortControllers.delete(request.id)})}_onprogress(notification){const{progressToken,...params}=notification.
params,messageId=Number(progressToken),handler=this._progressHandlers.get(messageId);if(!handler){this._onerror(new Error("Received a progress notification for \
an unknown token: ".concat(JSON.stringify(notification))));return}const responseHandler=this._responseHandlers.get(messageId),timeoutInfo=this._timeoutInfo.get(
messageId);if(timeoutInfo&&responseHandler&&timeoutInfo.resetTimeoutOnProgress)try{this._resetTimeout(messageId)}catch(error){this._responseHandlers.delete(messageId),
this._progressHandlers.delete(messageId),this._cleanupTimeout(messageId),responseHandler(error);return}return handler(params)}_onresponse(response){const messageId=Number(
response.id),handler=this._responseHandlers.get(messageId);if(handler===void 0){this._onerror(new Error("Received a response for an unknown message ID: ".concat(
JSON.stringify(response))));return}this._responseHandlers.delete(messageId),this._cleanupTimeout(messageId),Promise.resolve().then(()=>this._progressHandlers.delete(
messageId)),isJSONRPCResultResponse(response)?handler(response):handler(ProtocolError.fromError(response.error.code,response.error.message,response.error.data))}get transport(){
return this._transport}async close(){await this._transport?.close()}request(request,schemaOrOptions,maybeOptions){const codec=this._resolveOutboundCodec(request.
method);if(isStandardSchema(schemaOrOptions))return isExtensionReusedRequestMethod(request.method)||this._assertOutboundRequestInEra(codec,request.method),this.
_requestWithSchemaViaCodec(codec,request,schemaOrOptions,maybeOptions,!0);this._assertOutboundRequestInEra(codec,request.method);const validate=codecResultValidator(
codec,request.method);if(validate===void 0)throw new TypeError("'".concat(request.method,"' is not a spec method; pass a result schema as the second argument to\
 request()."));return this._requestWithSchemaViaCodec(codec,request,validate,schemaOrOptions)}_negotiatedWireCodec(){return codecForVersion(this._negotiatedProtocolVersion)}_wireCodec(){
return this._negotiatedWireCodec()}_resolveOutboundCodec(method){if(this._negotiatedProtocolVersion===void 0){const pinned=bootstrapOutboundCodec(method);if(pinned)
return pinned}return this._negotiatedWireCodec()}_assertOutboundRequestInEra(codec,method){if(isSpecRequestMethod(method)&&!codec.hasRequestMethod(method))throw new SdkError(
SdkErrorCode.MethodNotSupportedByProtocolVersion,"Method '".concat(method,"' is not supported by the negotiated protocol version (wire era ").concat(codec.era,"\
)"),{method,era:codec.era})}_requestWithSchema(request,resultSchema,options){const codec=this._resolveOutboundCodec(request.method);return this._assertOutboundRequestInEra(
codec,request.method),this._requestWithSchemaViaCodec(codec,request,resultSchema,options)}_requestWithSchemaViaCodec(codec,request,resultSchema,options,acceptExtensionResultTypes=!1){
const{relatedRequestId,resumptionToken,onresumptiontoken,headers}=options??{},flowStartedAt=Date.now();let onAbort,cleanupMessageId;return new Promise((resolve,reject)=>{
const earlyReject=error=>{reject(error)};if(!this._transport){earlyReject(new Error("Not connected"));return}if(this._options?.enforceStrictCapabilities===!0)try{
this.assertCapabilityForMethod(request.method)}catch(error){earlyReject(error);return}if(options?.signal?.aborted){const reason=options.signal.reason;throw reason instanceof
SdkError?reason:new SdkError(SdkErrorCode.RequestTimeout,String(reason))}const requestAbort=codec.era===MODERN_WIRE_REVISION&&this._transport.hasPerRequestStream===
!0?new AbortController:void 0,messageId=this._requestMessageId++;cleanupMessageId=messageId;const jsonrpcRequest={...request,jsonrpc:"2.0",id:messageId};options?.
onprogress&&(this._progressHandlers.set(messageId,options.onprogress),jsonrpcRequest.params={...request.params,_meta:{...request.params?._meta,progressToken:messageId}});
const{message:outbound,scope}=this._startOutbound(this._envelopeOutbound(jsonrpcRequest));let responseReceived=!1;const cancel=(reason,outcome)=>{responseReceived||
(this._progressHandlers.delete(messageId),scope?.end({type:outcome}),requestAbort===void 0?request.method!=="initialize"&&this._sendNotificationMessage(this._envelopeOutbound(
{jsonrpc:"2.0",method:"notifications/cancelled",params:{requestId:messageId,reason:String(reason)}}),{relatedRequestId,resumptionToken,onresumptiontoken}).catch(
error=>this._onerror(new Error("Failed to send cancellation: ".concat(error),{cause:error}))):requestAbort.abort(),reject(reason instanceof SdkError?reason:new SdkError(
SdkErrorCode.RequestTimeout,String(reason))))};this._responseHandlers.set(messageId,response=>{if(options?.signal?.aborted)return;if(responseReceived=!0,response instanceof
Error)return scope?.end(outcomeForError(response)),reject(response);if(this._isAcceptedResultType(request.method,response.result)){if(!acceptExtensionResultTypes){
const resultType=response.result.resultType;reject(new SdkError(SdkErrorCode.UnsupportedResultType,"Unsupported result type '".concat(resultType,"' for ").concat(
request.method,": pass a result schema to request() to receive it"),{resultType,method:request.method}));return}validateStandardSchema(resultSchema,response.result).
then(parseResult=>{parseResult.success?resolve(parseResult.data):reject(new SdkError(SdkErrorCode.InvalidResult,"Invalid result for ".concat(request.method,": ").
concat(parseResult.error)))},reject);return}let decoded;try{decoded=codec.decodeResult(request.method,response.result)}catch(error){const decodeError=error instanceof
Error?error:new Error(String(error));return scope?.end({type:"failed",error:decodeError}),reject(decodeError)}if(decoded.kind==="invalid")return scope?.end({type:"\
failed",error:decoded.error}),reject(decoded.error);if(decoded.kind==="input_required"){if(scope?.end({type:"result",result:response.result}),options?.allowInputRequired===
!0)return resolve(manualInputRequiredValue(decoded));const flow={codec,request,resultSchema,options,flowStartedAt,retry:(params,legOptions)=>this._requestWithSchemaViaCodec(
codec,params===void 0?{method:request.method}:{method:request.method,params},resultSchema,legOptions,acceptExtensionResultTypes)},inputRequired=decoded;return resolve(
runInScope(scope,()=>this._resolveNonCompleteResult(inputRequired,flow)))}const result=decoded.result;validateStandardSchema(resultSchema,result).then(parseResult=>{
if(parseResult.success)scope?.end({type:"result",result:response.result}),resolve(parseResult.data);else{const error=new SdkError(SdkErrorCode.InvalidResult,"In\
valid result for ".concat(request.method,": ").concat(parseResult.error));scope?.end({type:"failed",error}),reject(error)}},error=>{scope?.end({type:"failed",error}),
reject(error)})}),onAbort=()=>cancel(options?.signal?.reason,"cancelled"),options?.signal?.addEventListener("abort",onAbort,{once:!0});const timeout=options?.timeout??
DEFAULT_REQUEST_TIMEOUT_MSEC,timeoutHandler=()=>cancel(new SdkError(SdkErrorCode.RequestTimeout,"Request timed out",{timeout}),"timeout");this._setupTimeout(messageId,
timeout,options?.maxTotalTimeout,timeoutHandler,options?.resetTimeoutOnProgress??!1);const transport=this._transport;runInScope(scope,()=>transport.send(outbound,
{relatedRequestId,resumptionToken,onresumptiontoken,headers,requestSignal:requestAbort?.signal})).catch(error=>{this._progressHandlers.delete(messageId),scope?.
end({type:"failed",error}),reject(error)})}).finally(()=>{onAbort&&options?.signal?.removeEventListener("abort",onAbort),cleanupMessageId!==void 0&&(this._responseHandlers.
delete(cleanupMessageId),this._cleanupTimeout(cleanupMessageId))})}async notification(notification,options){return await this._notificationViaCodec(this._resolveOutboundCodec(
notification.method),notification,options)}async _notificationViaCodec(codec,notification,options){if(!this._transport)throw new SdkError(SdkErrorCode.NotConnected,
"Not connected");if(isSpecNotificationMethod(notification.method)&&!codec.hasNotificationMethod(notification.method))throw new SdkError(SdkErrorCode.MethodNotSupportedByProtocolVersion,
"Notification '".concat(notification.method,"' is not supported by the negotiated protocol version (wire era ").concat(codec.era,")"),{method:notification.method,
era:codec.era});this.assertNotificationCapability(notification.method);const jsonrpcNotification=this._envelopeOutbound({jsonrpc:"2.0",...notification});if((this.
_options?.debouncedNotificationMethods??[]).includes(notification.method)&&!notification.params&&options?.relatedRequestId===void 0){if(this._pendingDebouncedNotifications.
has(notification.method))return;this._pendingDebouncedNotifications.add(notification.method),Promise.resolve().then(()=>{this._pendingDebouncedNotifications.delete(
notification.method),this._transport&&this._sendNotificationMessage(jsonrpcNotification,options).catch(error=>this._onerror(error))});return}await this._sendNotificationMessage(
jsonrpcNotification,options)}async _sendNotificationMessage(message,options){const transport=this._transport;if(!transport)return;const{message:outbound,scope}=this.
_startOutbound(message);if(scope===void 0)return transport.send(outbound,options);try{await scope.run(()=>transport.send(outbound,options))}catch(error){throw scope.
end({type:"failed",error}),error}scope.end({type:"delivered"})}_startOutbound(message){const instrumentation=this._instrumentation;if(instrumentation?.send===void 0)
return{message,scope:void 0};const params=message.params,carrier=traceContextCarrier(params?._meta),scope=startScope(()=>instrumentation.send?.({method:message.
method,..."id"in message&&{id:message.id},...params!==void 0&&{params},...this._operationSession(),carrier}),error=>this._onerror(error));return Object.keys(carrier).
length===0?{message,scope}:{message:{...message,params:{...params,_meta:{...params?._meta,...carrier}}},scope}}_startInbound(message,knownMethod,extra){const instrumentation=this.
_instrumentation;if(instrumentation?.receive===void 0)return;const params=message.params,meta=params?._meta;return startScope(()=>instrumentation.receive?.({method:message.
method,..."id"in message&&{id:message.id},...params!==void 0&&{params},...isPlainObject$1(meta)&&{meta},...this._operationSession(),knownMethod,...extra?.request!==
void 0&&{httpRequest:extra.request}}),this._onerror.bind(this))}_operationSession(){const sessionId=this._transport?.sessionId,protocolVersion=this._negotiatedProtocolVersion;
return{...sessionId!==void 0&&{sessionId},...protocolVersion!==void 0&&{protocolVersion}}}setRequestHandler(method,schemasOrHandler,maybeHandler){this.assertRequestHandlerCapability(
method);let stored;if(typeof schemasOrHandler=="function"){if(!isSpecRequestMethod(method))throw new TypeError("'".concat(method,"' is not a spec request method\
; pass schemas as the second argument to setRequestHandler()."));stored=(request,ctx)=>{const dispatchCodec=this._negotiatedWireCodec();let outcome=dispatchCodec.
validateRequest(method,request);if(!outcome.ok&&outcome.reason==="not-in-era"&&(outcome=dispatchCodec.validateInputRequest(method,request)),!outcome.ok)throw outcome.
reason==="not-in-era"?new ProtocolError(ProtocolErrorCode.InternalError,"No wire schema for ".concat(method," in the resolved era")):new ProtocolError(ProtocolErrorCode.
InvalidParams,"Invalid params for ".concat(method,": ").concat(outcome.message));return Promise.resolve(schemasOrHandler(outcome.value,ctx))}}else if(maybeHandler)
stored=async(request,ctx)=>{const parsed=await validateStandardSchema(schemasOrHandler.params,{...request.params});if(!parsed.success)throw new ProtocolError(ProtocolErrorCode.
InvalidParams,"Invalid params for ".concat(method,": ").concat(parsed.error));return maybeHandler(parsed.data,ctx)};else throw new TypeError("setRequestHandler:\
 handler is required");typeof schemasOrHandler=="function"?this._customSchemaRequestMethods.delete(method):this._customSchemaRequestMethods.add(method),this._requestHandlers.
set(method,this._wrapHandler(method,stored))}use(method,middleware){if(typeof middleware!="function")throw new TypeError("use: middleware is required");this.assertMiddlewareMethod(
method);const entry={method,middleware};return this._requestMiddleware.push(entry),()=>{const index=this._requestMiddleware.indexOf(entry);index!==-1&&this._requestMiddleware.
splice(index,1)}}acceptResultType(method,resultType){const accepted=this._acceptedResultTypes.get(method)??new Set;return accepted.add(resultType),this._acceptedResultTypes.
set(method,accepted),()=>{const current=this._acceptedResultTypes.get(method);current?.delete(resultType),current?.size===0&&this._acceptedResultTypes.delete(method)}}_isAcceptedResultType(method,raw){
const accepted=this._acceptedResultTypes.get(method);if(accepted===void 0||!isPlainObject$1(raw))return!1;const resultType=raw.resultType;return typeof resultType==
"string"&&accepted.has(resultType)}_resolveRequestHandler(method){const base=this._requestHandlers.get(method)??this.fallbackRequestHandler;return this._middlewareFor(
method).length===0?base:this._withMiddleware(method,base??(async()=>{const error=new ProtocolError(ProtocolErrorCode.MethodNotFound,"Method not found");throw noHandlerErrors.
add(error),error}))}static{addExtensionMiddleware=(protocol,method,middleware)=>{if(typeof middleware!="function")throw new TypeError("use: middleware is requir\
ed");protocol.assertMiddlewareMethod(method),protocol._extensionMiddleware.push({method,middleware})}}assertMiddlewareMethod(_method){}_middlewareFor(method){return[
...this._extensionMiddleware,...this._requestMiddleware].filter(entry=>entry.method===method).map(entry=>entry.middleware)}_withMiddleware(method,handler){const stack=this.
_middlewareFor(method);let composed=handler;for(const middleware of stack.toReversed()){const next=composed;composed=async(request,ctx)=>middleware(request,ctx,
next)}return composed}_wrapHandler(_method,handler){return handler}_outboundServerInfo(){}removeRequestHandler(method){this._requestHandlers.delete(method),this.
_customSchemaRequestMethods.delete(method)}assertCanSetRequestHandler(method){if(this._requestHandlers.has(method))throw new Error("A request handler for ".concat(
method," already exists, which would be overridden"))}setNotificationHandler(method,schemasOrHandler,maybeHandler){if(typeof schemasOrHandler=="function"){if(!isSpecNotificationMethod(
method))throw new TypeError("'".concat(method,"' is not a spec notification method; pass schemas as the second argument to setNotificationHandler()."));this._notificationHandlers.
set(method,(notification,codec)=>{const outcome=codec.validateNotification(method,notification);if(!outcome.ok)throw outcome.reason==="not-in-era"?new ProtocolError(
ProtocolErrorCode.InternalError,"No wire schema for ".concat(method," in the resolved era")):new Error(outcome.message);return Promise.resolve(schemasOrHandler(
outcome.value))});return}if(!maybeHandler)throw new TypeError("setNotificationHandler: handler is required");this._notificationHandlers.set(method,async notification=>{
const parsed=await validateStandardSchema(schemasOrHandler.params,{...notification.params});if(!parsed.success)throw new ProtocolError(ProtocolErrorCode.InvalidParams,
"Invalid params for notification ".concat(method,": ").concat(parsed.error));await maybeHandler(parsed.data,notification)})}removeNotificationHandler(method){this.
_notificationHandlers.delete(method)}};function isPlainObject$1(value){return value!==null&&typeof value=="object"&&!Array.isArray(value)}function mergeCapabilities(base,additional){
const result={...base};for(const key in additional){const k=key,addValue=additional[k];if(addValue===void 0)continue;const baseValue=result[k];result[k]=isPlainObject$1(
baseValue)&&isPlainObject$1(addValue)?{...baseValue,...addValue}:addValue}return result}function isPlainObject(value){return typeof value=="object"&&value!==null&&
!Array.isArray(value)}function partitionInputResponses(inputResponses){const acceptedEntries=[],droppedKeys=[];if(!isPlainObject(inputResponses))return{accepted:{},
droppedKeys};for(const[key,entry]of Object.entries(inputResponses)){if(!isPlainObject(entry)||"method"in entry||"result"in entry){droppedKeys.push(key);continue}
acceptedEntries.push([key,entry])}return{accepted:Object.fromEntries(acceptedEntries),droppedKeys}}function relatedMessagingUnavailable(member){throw new SdkError(
SdkErrorCode.SendFailed,"ctx.mcpReq.".concat(member," is not available while fulfilling an embedded input request: the request is fulfilled locally and has no r\
elated peer request"))}function synthesizeInputRequestContext(key,method,params,signal,sessionId){return{sessionId,mcpReq:{id:key,method,_meta:params?._meta,requestState:requestStateAccessor(
void 0),signal,send:(()=>relatedMessagingUnavailable("send")),notify:()=>relatedMessagingUnavailable("notify")}}}async function dispatchInputRequest(host,codec,key,entry,signal){
if(!isPlainObject(entry)||typeof entry.method!="string")throw new SdkError(SdkErrorCode.InvalidResult,"Invalid input request '".concat(key,"': each inputRequest\
s entry must be an embedded request object with a method"),{key});const method=entry.method;if(!codec.hasInputRequestMethod(method))throw new SdkError(SdkErrorCode.
InvalidResult,"Invalid input request '".concat(key,"': '").concat(method,"' is not an embedded request the ").concat(codec.era," revision defines (expected elic\
itation/create, sampling/createMessage, or roots/list)"),{key,method});const handler=host.getRequestHandler(method);if(handler===void 0)throw new SdkError(SdkErrorCode.
CapabilityNotSupported,"Cannot fulfil input request '".concat(key,"': no handler is registered for '").concat(method,"' on this client. Declare the correspondin\
g capability and register a handler, or handle input_required results manually."),{key,method});const params=isPlainObject(entry.params)?entry.params:void 0;return await handler(
{jsonrpc:"2.0",id:key,method,...params!==void 0&&{params}},host.buildContext(synthesizeInputRequestContext(key,method,params,signal,host.sessionId)))}function buildRetryLegRequestOptions(options,legOptions){
return{...options?.signal!==void 0&&{signal:options.signal},...options?.onprogress!==void 0&&{onprogress:options.onprogress},...options?.resetTimeoutOnProgress!==
void 0&&{resetTimeoutOnProgress:options.resetTimeoutOnProgress},...options?.headers!==void 0&&{headers:options.headers},...legOptions.timeout!==void 0&&{timeout:legOptions.
timeout},...legOptions.maxTotalTimeout!==void 0&&{maxTotalTimeout:legOptions.maxTotalTimeout},allowInputRequired:!0}}function runInputRequiredFlow(host,config,decoded,flow){
const{codec,request,options,flowStartedAt}=flow,firstPayload={inputRequests:decoded.inputRequests,...decoded.requestState!==void 0&&{requestState:decoded.requestState}},
hooks={dispatchInputRequest:(key,entry,signal)=>dispatchInputRequest(host,codec,key,entry,signal),retry:(params,legOptions)=>flow.retry(params,buildRetryLegRequestOptions(
options,legOptions))};return runInputRequiredDriver({config,method:request.method,originalParams:request.params,firstPayload,flowStartedAt,signal:options?.signal,
requestOptions:{...options?.timeout!==void 0&&{timeout:options.timeout},...options?.maxTotalTimeout!==void 0&&{maxTotalTimeout:options.maxTotalTimeout},...options?.
onprogress!==void 0&&{onprogress:options.onprogress}},hooks})}function manualInputRequiredValue(decoded){return{resultType:"input_required",inputRequests:decoded.
inputRequests,...decoded.requestState!==void 0&&{requestState:decoded.requestState},...decoded._meta!==void 0&&{_meta:decoded._meta}}}function guardLogger2(logger){
if(logger==null)return{debug:(...args)=>console.debug(...args),warn:(...args)=>console.warn(...args)};const target=logger;return{debug:(...args)=>{try{target.debug?.(
...args)}catch{}},warn:(...args)=>{try{target.warn?.(...args)}catch{}}}}const LOGGER=Symbol("sdkLogger");function setInstanceLogger(instance,logger){Object.defineProperty(
instance,LOGGER,{value:guardLogger2(logger),configurable:!0})}function instanceLogger(instance){return instance[LOGGER]??guardLogger2(void 0)}var require_content_type=(0,chunk_B737_N5l.
t)((exports=>{var PARAM_REGEXP=/; *([!#$%&'*+.^_`|~0-9A-Za-z-]+) *= *("(?:[\u000b\u0020\u0021\u0023-\u005b\u005d-\u007e\u0080-\u00ff]|\\[\u000b\u0020-\u00ff])*"|[!#$%&'*+.^_`|~0-9A-Za-z-]+) */g,
QESC_REGEXP=/\\([\u000b\u0020-\u00ff])/g,TYPE_REGEXP=/^[!#$%&'*+.^_`|~0-9A-Za-z-]+\/[!#$%&'*+.^_`|~0-9A-Za-z-]+$/;exports.parse=parse2;function parse2(string2){
if(!string2)throw new TypeError("argument string is required");var header=typeof string2=="object"?getcontenttype(string2):string2;if(typeof header!="string")throw new TypeError(
"argument string is required to be a string");var index=header.indexOf(";"),type=index!==-1?header.slice(0,index).trim():header.trim();if(!TYPE_REGEXP.test(type))
throw new TypeError("invalid media type");var obj=new ContentType(type.toLowerCase());if(index!==-1){var key,match,value;for(PARAM_REGEXP.lastIndex=index;match=
PARAM_REGEXP.exec(header);){if(match.index!==index)throw new TypeError("invalid parameter format");index+=match[0].length,key=match[1].toLowerCase(),value=match[2],
value.charCodeAt(0)===34&&(value=value.slice(1,-1),value.indexOf("\\")!==-1&&(value=value.replace(QESC_REGEXP,"$1"))),obj.parameters[key]=value}if(index!==header.
length)throw new TypeError("invalid parameter format")}return obj}function getcontenttype(obj){var header;if(typeof obj.getHeader=="function"?header=obj.getHeader(
"content-type"):typeof obj.headers=="object"&&(header=obj.headers&&obj.headers["content-type"]),typeof header!="string")throw new TypeError("content-type header\
 is missing from object");return header}function ContentType(type){this.parameters=Object.create(null),this.type=type}})),import_content_type=(0,chunk_B737_N5l.
r)(require_content_type(),1);function mediaTypeEssence(header){if(header)try{return import_content_type.parse(header).type}catch{const essence=(header.split(";",
1)[0]??"").trim().toLowerCase();return essence===""||header.slice(essence.length).includes(",")?void 0:essence}}function isJsonContentType(header){return header===
"application/json"?!0:mediaTypeEssence(header)==="application/json"}function getDisplayName(metadata){return metadata.title!==void 0&&metadata.title!==""?metadata.
title:"annotations"in metadata&&metadata.annotations?.title?metadata.annotations.title:metadata.name}const DURATION_BUCKETS=[.01,.02,.05,.1,.2,.5,1,2,5,10,30,60,
120,300],NOT_RECEIVER_ERRORS=new Set([-32700,-32600,-32601,-32602,-32002]),INVALID_PARAMS=-32602,RESOURCE_URI_METHODS=new Set(["resources/read","resources/subsc\
ribe","resources/unsubscribe","notifications/resources/updated"]),SKIPPED_METHODS=new Set(["notifications/message"]),KNOWN_PROTOCOL_VERSIONS=new Set([...schemas_BYQFHtSy.
xr,...SUPPORTED_MODERN_PROTOCOL_VERSIONS]),STANDARD_ERROR_NAMES=new Set(["Error","TypeError","RangeError","SyntaxError","AbortError","TimeoutError"]),METRIC_ATTRIBUTES=[
"mcp.method.name","mcp.protocol.version","gen_ai.operation.name","gen_ai.tool.name","gen_ai.prompt.name","network.transport","network.protocol.name"],metaGetter={
keys:carrier=>Object.keys(carrier),get:(carrier,key)=>{const value=carrier[key];return typeof value=="string"?value:void 0}};function openTelemetryInstrumentation(scopeName){
const tracer=()=>src.uP.getTracer(scopeName);let durations,durationsProvider;const duration=side=>{const provider=src.qd.getMeterProvider();if(durations===void 0||
durationsProvider!==provider){durationsProvider=provider;const meter=provider.getMeter(scopeName),histogram=(name,description)=>meter.createHistogram(name,{unit:"\
s",description,advice:{explicitBucketBoundaries:DURATION_BUCKETS}});durations={client:histogram("mcp.client.operation.duration","The duration of the MCP request\
 or notification as observed on the sender from the time it was sent until the response or ack is received."),server:histogram("mcp.server.operation.duration","\
MCP request or notification duration as observed on the receiver from the time it was received until the result or ack is sent.")}}return durations[side]},extract=(ctx,carrier)=>src.
$f.extract(ctx,carrier,metaGetter),finish=(span,side,method,target,metricAttributes,outcome,started)=>{let errorType;switch(outcome.type){case"result":method===
"tools/call"&&outcome.result.isError===!0&&(errorType="tool_error",span.setStatus({code:src.sY.ERROR}));break;case"error":{const{code,message}=outcome.error;span.
setAttribute("rpc.response.status_code",String(code));const metricCode=side==="client"&&!isReservedErrorCode(code)?"_OTHER":String(code);metricAttributes["rpc.r\
esponse.status_code"]=metricCode,(side==="client"||!NOT_RECEIVER_ERRORS.has(code))&&(errorType=String(code),metricAttributes["error.type"]=metricCode,span.setStatus(
{code:src.sY.ERROR,message}),side==="server"&&isUnexpectedException(outcome.cause)&&span.recordException(outcome.cause));break}case"timeout":case"cancelled":errorType=
outcome.type,span.setStatus({code:src.sY.ERROR});break;case"closed":errorType="connection_closed",span.setStatus({code:src.sY.ERROR});break;case"failed":errorType=
errorTypeOf(outcome.error),span.setStatus({code:src.sY.ERROR,...outcome.error instanceof Error&&{message:outcome.error.message}});break;case"delivered":break}errorType!==
void 0&&(span.setAttribute("error.type",errorType),metricAttributes["error.type"]??=errorType),side==="server"&&target!==void 0&&!recognisedTarget(outcome)&&(span.
updateName(method),delete metricAttributes["gen_ai.tool.name"],delete metricAttributes["gen_ai.prompt.name"]),span.end(),duration(side).record((performance.now()-
started)/1e3,metricAttributes)};return{send(operation){if(SKIPPED_METHODS.has(operation.method))return;const target=targetOf(operation),attributes=startAttributes(
operation,operation.method,target,"client"),parent=extract(src._O.active(),operation.carrier),span=tracer().startSpan(spanName(operation.method,target),{kind:src.
v8.CLIENT,attributes},parent),spanContext=src.uP.setSpan(parent,span),injected={};src._O.with(spanContext,()=>src.$f.inject(spanContext,injected,src.U)),Object.
assign(operation.carrier,injected);const metricAttributes=pickMetricAttributes(attributes),started=performance.now();return{run:fn=>src._O.with(spanContext,fn),
end:outcome=>finish(span,"client",operation.method,target,metricAttributes,outcome,started)}},receive(operation){if(SKIPPED_METHODS.has(operation.method))return;
const method=operation.knownMethod?operation.method:"_OTHER",target=operation.knownMethod?targetOf(operation):void 0,attributes=startAttributes(operation,method,
target,"server");operation.httpRequest!==void 0&&(attributes["network.protocol.name"]="http",attributes["network.transport"]="tcp");const active=src._O.active(),
parent=operation.meta===void 0?active:extract(active,operation.meta),ambient=src.uP.getSpanContext(active),remote=src.uP.getSpanContext(parent),links=remote!==void 0&&
remote!==ambient&&(0,src.YA)(remote)&&ambient!==void 0&&(0,src.YA)(ambient)?[{context:ambient}]:[],span=tracer().startSpan(spanName(method,target),{kind:src.v8.
SERVER,attributes,links},parent),spanContext=src.uP.setSpan(parent,span),metricAttributes=pickMetricAttributes(attributes),started=performance.now();return{run:fn=>src.
_O.with(spanContext,fn),end:outcome=>finish(span,"server",method,target,metricAttributes,outcome,started)}}}}function targetOf(operation){if(operation.method!==
"tools/call"&&operation.method!=="prompts/get")return;const name=operation.params?.name;return typeof name=="string"?name:void 0}function spanName(method,target){
return target===void 0?method:"".concat(method," ").concat(target)}function startAttributes(operation,method,target,side){const attributes={"mcp.method.name":method};
operation.id!==void 0&&(attributes["jsonrpc.request.id"]=String(operation.id));const requested=operation.method==="initialize"?operation.params?.protocolVersion:
void 0,requestedVersion=typeof requested=="string"&&(side==="client"||KNOWN_PROTOCOL_VERSIONS.has(requested))?requested:void 0,protocolVersion=operation.protocolVersion??
requestedVersion;if(protocolVersion!==void 0&&(attributes["mcp.protocol.version"]=protocolVersion),operation.sessionId!==void 0&&(attributes["mcp.session.id"]=operation.
sessionId),method==="tools/call"&&(attributes["gen_ai.operation.name"]="execute_tool",target!==void 0&&(attributes["gen_ai.tool.name"]=target)),method==="prompt\
s/get"&&target!==void 0&&(attributes["gen_ai.prompt.name"]=target),RESOURCE_URI_METHODS.has(method)){const uri=operation.params?.uri;typeof uri=="string"&&(attributes["\
mcp.resource.uri"]=uri)}return attributes}function pickMetricAttributes(attributes){const picked={};for(const key of METRIC_ATTRIBUTES)attributes[key]!==void 0&&
(picked[key]=attributes[key]);return picked}function recognisedTarget(outcome){return outcome.type==="result"||outcome.type==="error"&&outcome.cause!==void 0&&outcome.
error.code!==INVALID_PARAMS}function isReservedErrorCode(code){return Number.isInteger(code)&&code>=-32768&&code<=-32e3}function isUnexpectedException(cause){return cause instanceof
Error&&typeof cause.code!="number"}function errorTypeOf(error){if(!(error instanceof Error))return"_OTHER";const code=error.code;return typeof code=="string"&&/^[A-Z][A-Z0-9_]*$/.
test(code)?code:STANDARD_ERROR_NAMES.has(error.name)?error.name:"_OTHER"}const STDIO_DEFAULT_MAX_BUFFER_SIZE=10*1024*1024;var ReadBuffer=class{_buffer;_length=0;_scanned=0;_maxBufferSize;constructor(options){
this._maxBufferSize=options?.maxBufferSize??STDIO_DEFAULT_MAX_BUFFER_SIZE}append(chunk){if(typeof chunk=="string")chunk=Buffer.from(chunk,"utf8");else if(!ArrayBuffer.
isView(chunk))throw new TypeError("ReadBuffer expects Buffer or string chunks");const newSize=this._length+chunk.length;if(newSize>this._maxBufferSize)throw this.
clear(),new Error("ReadBuffer exceeded maximum size of ".concat(this._maxBufferSize," bytes"));if(!this._buffer||newSize>this._buffer.length){const grown=Buffer.
allocUnsafe(Math.max(newSize,2*this._length));this._buffer?.copy(grown,0,0,this._length),this._buffer=grown}this._buffer.set(chunk,this._length),this._length=newSize}readMessage(){
for(;this._buffer;){const offset=this._buffer.subarray(this._scanned,this._length).indexOf("\n");if(offset===-1)return this._scanned=this._length,null;const index=this.
_scanned+offset,bytes=this._buffer;this._length-=index+1,this._scanned=0,this._buffer=this._length>0?this._buffer.subarray(index+1):void 0;const line=bytes.toString(
"utf8",0,index).replace(/\r$/,"");try{return deserializeMessage(line)}catch(error){if(error instanceof SyntaxError)continue;throw error}}return null}clear(){this.
_buffer=void 0,this._length=0,this._scanned=0}};function deserializeMessage(line){return schemas_BYQFHtSy.ot.parse(JSON.parse(line))}function serializeMessage(message){
return JSON.stringify(message)+"\n"}function normalizeHeaders(headers){return headers?headers instanceof Headers?Object.fromEntries(headers.entries()):Array.isArray(
headers)?Object.fromEntries(headers):{...headers}:{}}function createFetchWithInit(baseFetch=fetch,baseInit){return baseInit?async(url,init)=>baseFetch(url,{...baseInit,
...init,headers:init?.headers?{...normalizeHeaders(baseInit.headers),...normalizeHeaders(init.headers)}:baseInit.headers}):baseFetch}const REDIRECT_STATUSES=new Set(
[301,302,303,307,308]),MAX_REDIRECTS=5;function isWithinOrigin(from,to){return from.protocol===to.protocol&&from.host===to.host?!0:from.protocol==="http:"&&to.protocol===
"https:"&&from.hostname===to.hostname&&!from.port&&!to.port}function redirectTarget(url,response){const location=REDIRECT_STATUSES.has(response.status)?response.
headers?.get("location"):void 0;if(location)try{return new URL(location,url)}catch{return}}const leftToFetch=new WeakSet;function fetchLeavingRedirects(baseFetch){
const copy=(url,init)=>baseFetch(url,init);return leftToFetch.add(copy),copy}function fetchWithinOrigin2(baseFetch){return leftToFetch.has(baseFetch)?baseFetch:
async(url,init)=>{if(init?.redirect==="error"||init?.redirect==="manual")return baseFetch(url,init);const method=(init?.method??"GET").toUpperCase();let current=url;
for(let followed=0;;followed++){const response=await baseFetch(current,{...init,redirect:"manual"}),target=redirectTarget(current,response);if(!target||followed===
MAX_REDIRECTS)return response;const from=new URL(current),keepsMethod=method==="GET"||response.status===307||response.status===308,keepsUserinfo=!(target.username||
target.password)||target.username===from.username&&target.password===from.password;if(!keepsMethod||!keepsUserinfo||!isWithinOrigin(from,target))return response;
await response.text?.().catch(()=>{}),current=target}}}function unfollowedRedirect(url,response){if(response.type==="opaqueredirect")return"Redirect not followe\
d: this runtime does not expose where it points";const target=redirectTarget(response.url||url,response);if(target)return target.username=target.password=target.
search=target.hash="",target.protocol==="http:"&&new URL(response.url||url).protocol==="https:"?(target.protocol="https:","Redirect from https to plain http not\
 followed; try ".concat(target.href," as the endpoint")):"Redirect to ".concat(target.href," not followed; use that URL as the endpoint if it is the intended se\
rver")}const MAX_TEMPLATE_LENGTH=1e6,MAX_VARIABLE_LENGTH=1e6,MAX_TEMPLATE_EXPRESSIONS=1e4,MAX_REGEX_LENGTH=1e6;var UriTemplate=class UriTemplate2{static isTemplate(str){
return/\{[^}\s]+\}/.test(str)}static validateLength(str,max,context$1){if(str.length>max)throw new Error("".concat(context$1," exceeds maximum length of ").concat(
max," characters (got ").concat(str.length,")"))}template;parts;get variableNames(){return this.parts.flatMap(part=>typeof part=="string"?[]:part.names)}constructor(template){
UriTemplate2.validateLength(template,MAX_TEMPLATE_LENGTH,"Template"),this.template=template,this.parts=this.parse(template)}toString(){return this.template}parse(template){
const parts=[];let currentText="",i=0,expressionCount=0;for(;i<template.length;)if(template[i]==="{"){currentText&&(parts.push(currentText),currentText="");const end=template.
indexOf("}",i);if(end===-1)throw new Error("Unclosed template expression");if(expressionCount++,expressionCount>MAX_TEMPLATE_EXPRESSIONS)throw new Error("Templa\
te contains too many expressions (max ".concat(MAX_TEMPLATE_EXPRESSIONS,")"));const expr=template.slice(i+1,end),operator=this.getOperator(expr),exploded=expr.includes(
"*"),names=this.getNames(expr),name=names[0];for(const name$1 of names)UriTemplate2.validateLength(name$1,MAX_VARIABLE_LENGTH,"Variable name");parts.push({name,
operator,names,exploded}),i=end+1}else currentText+=template[i],i++;return currentText&&parts.push(currentText),parts}getOperator(expr){return["+","#",".","/","\
?","&"].find(op=>expr.startsWith(op))||""}getNames(expr){const operator=this.getOperator(expr);return expr.slice(operator.length).split(",").map(name=>name.replace(
"*","").trim()).filter(name=>name.length>0)}encodeValue(value,operator){return UriTemplate2.validateLength(value,MAX_VARIABLE_LENGTH,"Variable value"),operator===
"+"||operator==="#"?encodeURI(value):encodeURIComponent(value)}expandPart(part,variables){if(part.operator==="?"||part.operator==="&"){const pairs=part.names.map(
name=>{const value$1=variables[name];return value$1===void 0?"":"".concat(name,"=").concat(Array.isArray(value$1)?value$1.map(v=>this.encodeValue(v,part.operator)).
join(","):this.encodeValue(value$1.toString(),part.operator))}).filter(pair=>pair.length>0);return pairs.length===0?"":(part.operator==="?"?"?":"&")+pairs.join(
"&")}if(part.names.length>1){const values=part.names.map(name=>variables[name]).filter(v=>v!==void 0);return values.length===0?"":values.map(v=>Array.isArray(v)?
v[0]:v).join(",")}const value=variables[part.name];if(value===void 0)return"";const encoded=(Array.isArray(value)?value:[value]).map(v=>this.encodeValue(v,part.
operator));switch(part.operator){case"":return encoded.join(",");case"+":return encoded.join(",");case"#":return"#"+encoded.join(",");case".":return"."+encoded.
join(".");case"/":return"/"+encoded.join("/");default:return encoded.join(",")}}expand(variables){let result="",hasQueryParam=!1;for(const part of this.parts){if(typeof part==
"string"){result+=part;continue}const expanded=this.expandPart(part,variables);expanded&&(result+=(part.operator==="?"||part.operator==="&")&&hasQueryParam?expanded.
replace("?","&"):expanded,(part.operator==="?"||part.operator==="&")&&(hasQueryParam=!0))}return result}escapeRegExp(str){return str.replaceAll(/[.*+?^${}()|[\]\\]/g,
String.raw(_Le||(_Le=__template(["$&"],["\\$&"]))))}literalToRegExp(literal){return this.escapeRegExp(literal).replaceAll(/[^!-~\uD800-\uDFFF]/gu,char=>"(?:".concat(
char,"|").concat(encodeURIComponent(char),")"))}partToRegExp(part){const patterns=[];for(const name$1 of part.names)UriTemplate2.validateLength(name$1,MAX_VARIABLE_LENGTH,
"Variable name");if(part.operator==="?"||part.operator==="&"){for(let i=0;i<part.names.length;i++){const name$1=part.names[i],prefix=i===0?"\\"+part.operator:"&";
patterns.push({pattern:prefix+this.escapeRegExp(name$1)+"=([^&]+)",name:name$1})}return patterns}let pattern;const name=part.name;switch(part.operator){case"":pattern=
part.exploded?"([^/,]+(?:,[^/,]+)*)":"([^/,]+)";break;case"+":case"#":pattern="(.+)";break;case".":pattern=String.raw(_Me||(_Me=__template([".([^/,]+)"],["\\.([^\
/,]+)"])));break;case"/":pattern="/"+(part.exploded?"([^/,]+(?:,[^/,]+)*)":"([^/,]+)");break;default:pattern="([^/]+)"}return patterns.push({pattern,name}),patterns}match(uri){
UriTemplate2.validateLength(uri,MAX_TEMPLATE_LENGTH,"URI");let pattern="^";const names=[];for(const[index,part]of this.parts.entries())if(typeof part=="string"){
const isSeparator=index>0&&index<this.parts.length-1&&!part.includes("/");pattern+=isSeparator?this.escapeRegExp(part):this.literalToRegExp(part)}else{const patterns=this.
partToRegExp(part);for(const{pattern:partPattern,name}of patterns)pattern+=partPattern,names.push({name,exploded:part.exploded})}pattern+="$",UriTemplate2.validateLength(
pattern,MAX_REGEX_LENGTH,"Generated regex pattern");const regex=new RegExp(pattern),match=uri.match(regex);if(!match)return null;const result={};for(const[i,name_]of names.
entries()){const{name,exploded}=name_,value=match[i+1],cleanName=name.replace("*","");result[cleanName]=exploded&&value.includes(",")?value.split(","):value}return result}},
InMemoryTransport=class InMemoryTransport2{_otherTransport;_messageQueue=[];_closed=!1;onclose;onerror;onmessage;sessionId;static createLinkedPair(){const clientTransport=new InMemoryTransport2,
serverTransport=new InMemoryTransport2;return clientTransport._otherTransport=serverTransport,serverTransport._otherTransport=clientTransport,[clientTransport,serverTransport]}async start(){
for(;this._messageQueue.length>0;){const queuedMessage=this._messageQueue.shift();this.onmessage?.(queuedMessage.message,queuedMessage.extra)}}async close(){if(this.
_closed)return;this._closed=!0;const other=this._otherTransport;this._otherTransport=void 0;try{await other?.close()}finally{this.onclose?.()}}async send(message,options){
if(!this._otherTransport)throw new SdkError(SdkErrorCode.NotConnected,"Not connected");this._otherTransport.onmessage?this._otherTransport.onmessage(message,{authInfo:options?.
authInfo}):this._otherTransport._messageQueue.push({message,extra:{authInfo:options?.authInfo}})}};function preloadSchemas(){buildSchemas2025(),buildSchemas2026(),
warmRegistryMaps2025(),warmInputSchemaMaps2026(),warmWireResultSchemas2026()}function fromJsonSchema(schema,validator){const check=validator.getValidator(schema);
return{"~standard":{version:1,vendor:"mcp",jsonSchema:{input:()=>schema,output:()=>schema},validate:data=>{const result=check(data);return result.valid?{value:result.
data}:{issues:[{message:result.errorMessage}]}}}}}}),30164:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{$:()=>InitializeRequestParamsSchema,
$n:()=>ToolSchema,$t:()=>RequestIdSchema,A:()=>DiscoverRequestSchema,An:()=>SubscriptionFilterSchema,At:()=>ModelPreferencesSchema,B:()=>EmptyResultSchema,Bn:()=>TaskSchema,
Bt:()=>ProgressNotificationParamsSchema,C:()=>ContentBlockSchema,Cn:()=>ServerTasksCapabilitySchema,Cr:()=>TRACESTATE_META_KEY,Ct:()=>ListTasksResultSchema,D:()=>CreateMessageResultWithToolsSchema,
Dn:()=>StringSchemaSchema,Dt:()=>LoggingMessageNotificationParamsSchema,E:()=>CreateMessageResultSchema,En:()=>SingleSelectEnumSchemaSchema,Et:()=>LoggingLevelSchema,
F:()=>ElicitRequestURLParamsSchema,Fn:()=>SubscriptionsListenResultMetaSchema,Ft:()=>PaginatedRequestParamsSchema,G:()=>GetTaskPayloadRequestSchema,Gn:()=>TextResourceContentsSchema,
Gt:()=>PromptListChangedNotificationSchema,H:()=>GetPromptRequestParamsSchema,Hn:()=>TaskStatusNotificationSchema,Ht:()=>ProgressSchema,I:()=>ElicitResultSchema,
In:()=>SubscriptionsListenResultSchema,It:()=>PaginatedRequestSchema,J:()=>GetTaskResultSchema,Jn:()=>ToolAnnotationsSchema,Jt:()=>PromptSchema,K:()=>GetTaskPayloadResultSchema,
Kn:()=>TitledMultiSelectEnumSchemaSchema,Kt:()=>PromptMessageSchema,L:()=>ElicitationCompleteNotificationParamsSchema,Ln:()=>TaskAugmentedRequestParamsSchema2,Lt:()=>PaginatedResultSchema,
M:()=>ElicitRequestFormParamsSchema,Mn:()=>SubscriptionsAcknowledgedNotificationSchema,Mt:()=>NotificationSchema,N:()=>ElicitRequestParamsSchema,Nn:()=>SubscriptionsListenRequestParamsSchema,
Nt:()=>NotificationsParamsSchema,O:()=>CreateTaskResultSchema,On:()=>SubscribeRequestParamsSchema,Ot:()=>LoggingMessageNotificationSchema,P:()=>ElicitRequestSchema,
Pn:()=>SubscriptionsListenRequestSchema,Pt:()=>NumberSchemaSchema,Q:()=>ImplementationSchema,Qn:()=>ToolResultContentSchema,Qt:()=>RelatedTaskMetadataSchema,R:()=>ElicitationCompleteNotificationSchema,
Rn:()=>TaskCreationParamsSchema,Rt:()=>PingRequestSchema,S:()=>CompleteResultSchema,Sn:()=>ServerResultSchema,Sr:()=>TRACEPARENT_META_KEY,St:()=>ListTasksRequestSchema,
T:()=>CreateMessageRequestSchema,Tn:()=>SetLevelRequestSchema,Tt:()=>ListToolsResultSchema,U:()=>GetPromptRequestSchema,Un:()=>TaskStatusSchema,Ut:()=>ProgressTokenSchema,
V:()=>EnumSchemaSchema,Vn:()=>TaskStatusNotificationParamsSchema,Vt:()=>ProgressNotificationSchema,W:()=>GetPromptResultSchema,Wn:()=>TextContentSchema,Wt:()=>PromptArgumentSchema,
X:()=>IconsSchema,Xn:()=>ToolExecutionSchema,Xt:()=>ReadResourceRequestSchema,Y:()=>IconSchema,Yn:()=>ToolChoiceSchema,Yt:()=>ReadResourceRequestParamsSchema,Z:()=>ImageContentSchema,
Zn:()=>ToolListChangedNotificationSchema,Zt:()=>ReadResourceResultSchema,_:()=>ClientResultSchema,_n:()=>SamplingMessageContentBlockSchema,_r:()=>PROTOCOL_VERSION_META_KEY,
_t:()=>ListResourceTemplatesResultSchema,a:()=>BlobResourceContentsSchema,an:()=>ResourceRequestParamsSchema,ar:()=>BAGGAGE_META_KEY,at:()=>JSONRPCErrorResponseSchema,
b:()=>CompleteRequestParamsSchema,bn:()=>ServerNotificationSchema,br:()=>SUBSCRIPTION_ID_META_KEY,bt:()=>ListRootsRequestSchema,c:()=>CallToolRequestSchema,cn:()=>ResourceTemplateSchema,
ct:()=>JSONRPCRequestSchema,d:()=>CancelTaskResultSchema,dn:()=>ResultMetaObjectSchema,dt:()=>JSONValueSchema,en:()=>RequestMetaSchema,er:()=>ToolUseContentSchema,
et:()=>InitializeRequestSchema2,f:()=>CancelledNotificationParamsSchema,fn:()=>ResultSchema,ft:()=>LegacyTitledEnumSchemaSchema,g:()=>ClientRequestSchema,gn:()=>SamplingContentSchema,
gt:()=>ListResourceTemplatesRequestSchema,h:()=>ClientNotificationSchema,hn:()=>RootsListChangedNotificationSchema,ht:()=>ListPromptsResultSchema,i:()=>BaseRequestParamsSchema,
in:()=>ResourceListChangedNotificationSchema,ir:()=>UntitledSingleSelectEnumSchemaSchema,it:()=>JSONObjectSchema,j:()=>DiscoverResultSchema,jn:()=>SubscriptionsAcknowledgedNotificationParamsSchema,
jt:()=>MultiSelectEnumSchemaSchema,k:()=>CursorSchema,kn:()=>SubscribeRequestSchema,kt:()=>ModelHintSchema,l:()=>CallToolResultSchema2,ln:()=>ResourceUpdatedNotificationParamsSchema,
lt:()=>JSONRPCResponseSchema2,m:()=>ClientCapabilitiesSchema,mn:()=>RootSchema,mr:()=>LOG_LEVEL_META_KEY,mt:()=>ListPromptsRequestSchema,n:()=>AudioContentSchema,
nn:()=>ResourceContentsSchema,nr:()=>UnsubscribeRequestSchema,nt:()=>InitializedNotificationSchema2,o:()=>BooleanSchemaSchema,on:()=>ResourceSchema,or:()=>CLIENT_CAPABILITIES_META_KEY,
ot:()=>JSONRPCMessageSchema2,p:()=>CancelledNotificationSchema,pn:()=>RoleSchema,pt:()=>ListChangedOptionsBaseSchema,q:()=>GetTaskRequestSchema,qn:()=>TitledSingleSelectEnumSchemaSchema,
qt:()=>PromptReferenceSchema,r:()=>BaseMetadataSchema,rn:()=>ResourceLinkSchema,rr:()=>UntitledMultiSelectEnumSchemaSchema,rt:()=>JSONArraySchema,s:()=>CallToolRequestParamsSchema,
sn:()=>ResourceTemplateReferenceSchema,sr:()=>CLIENT_INFO_META_KEY,st:()=>JSONRPCNotificationSchema,t:()=>AnnotationsSchema,tn:()=>RequestSchema,tr:()=>UnsubscribeRequestParamsSchema,
tt:()=>InitializeResultSchema,u:()=>CancelTaskRequestSchema,un:()=>ResourceUpdatedNotificationSchema,ut:()=>JSONRPCResultResponseSchema,v:()=>ClientTasksCapabilitySchema,
vn:()=>SamplingMessageSchema,vt:()=>ListResourcesRequestSchema,w:()=>CreateMessageRequestParamsSchema,wn:()=>SetLevelRequestParamsSchema,wt:()=>ListToolsRequestSchema,
x:()=>CompleteRequestSchema,xn:()=>ServerRequestSchema,xr:()=>SUPPORTED_PROTOCOL_VERSIONS,xt:()=>ListRootsResultSchema,y:()=>CompatibilityCallToolResultSchema,yn:()=>ServerCapabilitiesSchema,
yr:()=>SERVER_INFO_META_KEY,yt:()=>ListResourcesResultSchema,z:()=>EmbeddedResourceSchema,zn:()=>TaskMetadataSchema,zt:()=>PrimitiveSchemaDefinitionSchema});var _wp0=_wpr_(
54723),_wp1=_wpr_(53339),_wp2=_wpr_(64377);const LATEST_PROTOCOL_VERSION2="2025-11-25",DEFAULT_NEGOTIATED_PROTOCOL_VERSION="2025-03-26",SUPPORTED_PROTOCOL_VERSIONS=[
LATEST_PROTOCOL_VERSION2,"2025-06-18","2025-03-26","2024-11-05","2024-10-07"],RELATED_TASK_META_KEY="io.modelcontextprotocol/related-task",PROTOCOL_VERSION_META_KEY="\
io.modelcontextprotocol/protocolVersion",CLIENT_INFO_META_KEY="io.modelcontextprotocol/clientInfo",SERVER_INFO_META_KEY="io.modelcontextprotocol/serverInfo",CLIENT_CAPABILITIES_META_KEY="\
io.modelcontextprotocol/clientCapabilities",SUBSCRIPTION_ID_META_KEY="io.modelcontextprotocol/subscriptionId",LOG_LEVEL_META_KEY="io.modelcontextprotocol/logLev\
el",TRACEPARENT_META_KEY="traceparent",TRACESTATE_META_KEY="tracestate",BAGGAGE_META_KEY="baggage",JSONRPC_VERSION="2.0",PARSE_ERROR=null,INVALID_REQUEST=null,METHOD_NOT_FOUND=null,
INVALID_PARAMS=null,INTERNAL_ERROR=null,MAX_ISSUES=10;function limitIssues(schema){let count=0,limited;function build(){const def=schema._zod.def,item=def.type===
"array"?def.element:def.valueType,counted=_wp0.o8(item);return counted._zod.run=(payload,ctx)=>{if(count>=MAX_ISSUES)return payload;const result=item._zod.run(payload,
ctx);return count+=result.issues.length,result},_wp0.o8(schema,{...def,[def.type==="array"?"element":"valueType"]:counted})}return schema._zod.run=(payload,ctx)=>{
const outer=count;count=0;try{const result=(limited??=build())._zod.run(payload,ctx);if(count>=MAX_ISSUES){result.issues.length===0&&result.issues.push({code:"c\
ustom",input:payload.value});for(const issue of result.issues)Object.assign(issue,{continue:!1})}return result}finally{count=outer}},schema}function arrayOf(item){
return limitIssues(_wp1.YOg(item))}function recordOf(value){return limitIssues(_wp1.g1P(_wp1.YjP(),value))}const JSONNumberSchema=_wp1.bzn().refine(value=>typeof value==
"number"&&!Number.isNaN(value)).meta({type:"number"}),JSONValueSchema=_wp1.RZV(()=>_wp1.KCZ([_wp1.YjP(),JSONNumberSchema,_wp1.zMY(),_wp1.chJ(),_wp1.g1P(_wp1.YjP(),
JSONValueSchema),_wp1.YOg(JSONValueSchema)]).check(ctx=>{for(const issue of ctx.issues)Object.assign(issue,{continue:!1})})),JSONObjectSchema=_wp1.g1P(_wp1.YjP(),
JSONValueSchema),JSONArraySchema=_wp1.YOg(JSONValueSchema),ProgressTokenSchema=_wp1.KCZ([_wp1.YjP(),_wp1.aig().int()]),CursorSchema=_wp1.YjP(),TaskMetadataSchema=_wp1.
Ikc({ttl:_wp1.aig().optional()}),RelatedTaskMetadataSchema=_wp1.Ikc({taskId:_wp1.YjP()}),RequestMetaSchema=_wp1._H3({progressToken:ProgressTokenSchema.optional(),
[RELATED_TASK_META_KEY]:RelatedTaskMetadataSchema.optional()}),BaseRequestParamsSchema=_wp1.Ikc({_meta:RequestMetaSchema.optional()}),TaskAugmentedRequestParamsSchema2=BaseRequestParamsSchema.
extend({task:TaskMetadataSchema.optional()}),RequestSchema=_wp1.Ikc({method:_wp1.YjP(),params:BaseRequestParamsSchema.loose().optional()}),NotificationsParamsSchema=_wp1.
Ikc({_meta:RequestMetaSchema.optional()}),NotificationSchema=_wp1.Ikc({method:_wp1.YjP(),params:NotificationsParamsSchema.loose().optional()}),ResultMetaObjectSchema=_wp1.
_H3({get[SERVER_INFO_META_KEY](){return ImplementationSchema.optional().catch(void 0)}}),ResultSchema=_wp1._H3({_meta:ResultMetaObjectSchema.optional()}),RequestIdSchema=_wp1.
KCZ([_wp1.YjP(),_wp1.aig().int()]),JSONRPCRequestSchema=_wp1.Ikc({jsonrpc:_wp1.euz(JSONRPC_VERSION),id:RequestIdSchema,...RequestSchema.shape}).strict(),JSONRPCNotificationSchema=_wp1.
Ikc({jsonrpc:_wp1.euz(JSONRPC_VERSION),...NotificationSchema.shape}).strict(),JSONRPCResultResponseSchema=_wp1.Ikc({jsonrpc:_wp1.euz(JSONRPC_VERSION),id:RequestIdSchema,
result:ResultSchema}).strict(),JSONRPCErrorResponseSchema=_wp1.Ikc({jsonrpc:_wp1.euz(JSONRPC_VERSION),id:RequestIdSchema.optional(),error:_wp1.Ikc({code:_wp1.aig().
int(),message:_wp1.YjP(),data:_wp1.L5J().optional()})}).strict(),JSONRPCMessageSchema2=_wp1.KCZ([JSONRPCRequestSchema,JSONRPCNotificationSchema,JSONRPCResultResponseSchema,
JSONRPCErrorResponseSchema]),JSONRPCResponseSchema2=_wp1.KCZ([JSONRPCResultResponseSchema,JSONRPCErrorResponseSchema]),EmptyResultSchema=ResultSchema.strict(),CancelledNotificationParamsSchema=NotificationsParamsSchema.
extend({requestId:RequestIdSchema.optional(),reason:_wp1.YjP().optional()}),CancelledNotificationSchema=NotificationSchema.extend({method:_wp1.euz("notification\
s/cancelled"),params:CancelledNotificationParamsSchema}),IconSchema=_wp1.Ikc({src:_wp1.YjP(),mimeType:_wp1.YjP().optional(),sizes:arrayOf(_wp1.YjP()).optional(),
theme:_wp1.k5n(["light","dark"]).optional()}),IconsSchema=_wp1.Ikc({icons:arrayOf(IconSchema).optional()}),BaseMetadataSchema=_wp1.Ikc({name:_wp1.YjP(),title:_wp1.
YjP().optional()}),ImplementationSchema=BaseMetadataSchema.extend({...BaseMetadataSchema.shape,...IconsSchema.shape,version:_wp1.YjP(),websiteUrl:_wp1.YjP().optional(),
description:_wp1.YjP().optional()}),FormElicitationCapabilitySchema=_wp1.E$q(_wp1.Ikc({applyDefaults:_wp1.zMY().optional()}),JSONObjectSchema.overwrite(({applyDefaults:_applyDefaults,
...rest})=>rest)),ElicitationCapabilitySchema=_wp1.vkY(value=>value&&typeof value=="object"&&!Array.isArray(value)&&Object.keys(value).length===0?{form:{}}:value,
_wp1.E$q(_wp1.Ikc({form:FormElicitationCapabilitySchema.optional(),url:JSONObjectSchema.optional()}),JSONObjectSchema.overwrite(({form:_form,url:_url,...rest})=>rest).
optional())),ClientTasksCapabilitySchema=_wp1._H3({list:JSONObjectSchema.optional(),cancel:JSONObjectSchema.optional(),requests:_wp1._H3({sampling:_wp1._H3({createMessage:JSONObjectSchema.
optional()}).optional(),elicitation:_wp1._H3({create:JSONObjectSchema.optional()}).optional()}).optional()}),ServerTasksCapabilitySchema=_wp1._H3({list:JSONObjectSchema.
optional(),cancel:JSONObjectSchema.optional(),requests:_wp1._H3({tools:_wp1._H3({call:JSONObjectSchema.optional()}).optional()}).optional()}),ClientCapabilitiesSchema=_wp1.
Ikc({experimental:recordOf(JSONObjectSchema).optional(),sampling:_wp1.Ikc({context:JSONObjectSchema.optional(),tools:JSONObjectSchema.optional()}).optional(),elicitation:ElicitationCapabilitySchema.
optional(),roots:_wp1.Ikc({listChanged:_wp1.zMY().optional()}).optional(),tasks:ClientTasksCapabilitySchema.optional(),extensions:recordOf(JSONObjectSchema).optional()}),
InitializeRequestParamsSchema=BaseRequestParamsSchema.extend({protocolVersion:_wp1.YjP(),capabilities:ClientCapabilitiesSchema,clientInfo:ImplementationSchema}),
InitializeRequestSchema2=RequestSchema.extend({method:_wp1.euz("initialize"),params:InitializeRequestParamsSchema}),ServerCapabilitiesSchema=_wp1.Ikc({experimental:recordOf(
JSONObjectSchema).optional(),logging:JSONObjectSchema.optional(),completions:JSONObjectSchema.optional(),prompts:_wp1.Ikc({listChanged:_wp1.zMY().optional()}).optional(),
resources:_wp1.Ikc({subscribe:_wp1.zMY().optional(),listChanged:_wp1.zMY().optional()}).optional(),tools:_wp1.Ikc({listChanged:_wp1.zMY().optional()}).optional(),
tasks:ServerTasksCapabilitySchema.optional(),extensions:recordOf(JSONObjectSchema).optional()}),InitializeResultSchema=ResultSchema.extend({protocolVersion:_wp1.
YjP(),capabilities:ServerCapabilitiesSchema,serverInfo:ImplementationSchema,instructions:_wp1.YjP().optional()}),InitializedNotificationSchema2=NotificationSchema.
extend({method:_wp1.euz("notifications/initialized"),params:NotificationsParamsSchema.optional()}),DiscoverRequestSchema=RequestSchema.extend({method:_wp1.euz("\
server/discover"),params:BaseRequestParamsSchema.optional()}),DiscoverResultSchema=ResultSchema.extend({supportedVersions:arrayOf(_wp1.YjP()),capabilities:ServerCapabilitiesSchema,
instructions:_wp1.YjP().optional()}),PingRequestSchema=RequestSchema.extend({method:_wp1.euz("ping"),params:BaseRequestParamsSchema.optional()}),ProgressSchema=_wp1.
Ikc({progress:_wp1.aig(),total:_wp1.lqM(_wp1.aig()),message:_wp1.lqM(_wp1.YjP())}),ProgressNotificationParamsSchema=_wp1.Ikc({...NotificationsParamsSchema.shape,
...ProgressSchema.shape,progressToken:ProgressTokenSchema}),ProgressNotificationSchema=NotificationSchema.extend({method:_wp1.euz("notifications/progress"),params:ProgressNotificationParamsSchema}),
PaginatedRequestParamsSchema=BaseRequestParamsSchema.extend({cursor:CursorSchema.optional()}),PaginatedRequestSchema=RequestSchema.extend({params:PaginatedRequestParamsSchema.
optional()}),PaginatedResultSchema=ResultSchema.extend({nextCursor:CursorSchema.optional()}),ResourceContentsSchema=_wp1.Ikc({uri:_wp1.YjP(),mimeType:_wp1.lqM(_wp1.
YjP()),_meta:_wp1.g1P(_wp1.YjP(),_wp1.L5J()).optional()}),TextResourceContentsSchema=ResourceContentsSchema.extend({text:_wp1.YjP()}),Base64Schema=_wp1.YjP().refine(
val=>{try{return atob(val),!0}catch{return!1}},{message:"Invalid Base64 string"}),BlobResourceContentsSchema=ResourceContentsSchema.extend({blob:Base64Schema}),
RoleSchema=_wp1.k5n(["user","assistant"]),AnnotationsSchema=_wp1.Ikc({audience:arrayOf(RoleSchema).optional(),priority:_wp1.aig().min(0).max(1).optional(),lastModified:_wp2.
w$({offset:!0}).optional()}),ResourceSchema=_wp1.Ikc({...BaseMetadataSchema.shape,...IconsSchema.shape,uri:_wp1.YjP(),description:_wp1.lqM(_wp1.YjP()),mimeType:_wp1.
lqM(_wp1.YjP()),size:_wp1.lqM(_wp1.aig()),annotations:AnnotationsSchema.optional(),_meta:_wp1.lqM(_wp1._H3({}))}),ResourceTemplateSchema=_wp1.Ikc({...BaseMetadataSchema.
shape,...IconsSchema.shape,uriTemplate:_wp1.YjP(),description:_wp1.lqM(_wp1.YjP()),mimeType:_wp1.lqM(_wp1.YjP()),annotations:AnnotationsSchema.optional(),_meta:_wp1.
lqM(_wp1._H3({}))}),ListResourcesRequestSchema=PaginatedRequestSchema.extend({method:_wp1.euz("resources/list")}),ListResourcesResultSchema=PaginatedResultSchema.
extend({resources:arrayOf(ResourceSchema)}),ListResourceTemplatesRequestSchema=PaginatedRequestSchema.extend({method:_wp1.euz("resources/templates/list")}),ListResourceTemplatesResultSchema=PaginatedResultSchema.
extend({resourceTemplates:arrayOf(ResourceTemplateSchema)}),ResourceRequestParamsSchema=BaseRequestParamsSchema.extend({uri:_wp1.YjP()}),ReadResourceRequestParamsSchema=ResourceRequestParamsSchema,
ReadResourceRequestSchema=RequestSchema.extend({method:_wp1.euz("resources/read"),params:ReadResourceRequestParamsSchema}),ReadResourceResultSchema=ResultSchema.
extend({contents:arrayOf(_wp1.KCZ([TextResourceContentsSchema,BlobResourceContentsSchema]))}),ResourceListChangedNotificationSchema=NotificationSchema.extend({method:_wp1.
euz("notifications/resources/list_changed"),params:NotificationsParamsSchema.optional()}),SubscribeRequestParamsSchema=ResourceRequestParamsSchema,SubscribeRequestSchema=RequestSchema.
extend({method:_wp1.euz("resources/subscribe"),params:SubscribeRequestParamsSchema}),UnsubscribeRequestParamsSchema=ResourceRequestParamsSchema,UnsubscribeRequestSchema=RequestSchema.
extend({method:_wp1.euz("resources/unsubscribe"),params:UnsubscribeRequestParamsSchema}),SubscriptionFilterSchema=_wp1.Ikc({toolsListChanged:_wp1.zMY().optional(),
promptsListChanged:_wp1.zMY().optional(),resourcesListChanged:_wp1.zMY().optional(),resourceSubscriptions:arrayOf(_wp1.YjP()).optional()}),SubscriptionsListenRequestParamsSchema=BaseRequestParamsSchema.
extend({notifications:SubscriptionFilterSchema}),SubscriptionsListenRequestSchema=RequestSchema.extend({method:_wp1.euz("subscriptions/listen"),params:SubscriptionsListenRequestParamsSchema}),
SubscriptionsAcknowledgedNotificationParamsSchema=NotificationsParamsSchema.extend({notifications:SubscriptionFilterSchema}),SubscriptionsAcknowledgedNotificationSchema=NotificationSchema.
extend({method:_wp1.euz("notifications/subscriptions/acknowledged"),params:SubscriptionsAcknowledgedNotificationParamsSchema}),SubscriptionsListenResultMetaSchema=ResultMetaObjectSchema.
extend({[SUBSCRIPTION_ID_META_KEY]:RequestIdSchema}),SubscriptionsListenResultSchema=ResultSchema.extend({_meta:SubscriptionsListenResultMetaSchema}),ResourceUpdatedNotificationParamsSchema=NotificationsParamsSchema.
extend({uri:_wp1.YjP()}),ResourceUpdatedNotificationSchema=NotificationSchema.extend({method:_wp1.euz("notifications/resources/updated"),params:ResourceUpdatedNotificationParamsSchema}),
PromptArgumentSchema=_wp1.Ikc({name:_wp1.YjP(),description:_wp1.lqM(_wp1.YjP()),required:_wp1.lqM(_wp1.zMY())}),PromptSchema=_wp1.Ikc({...BaseMetadataSchema.shape,
...IconsSchema.shape,description:_wp1.lqM(_wp1.YjP()),arguments:_wp1.lqM(arrayOf(PromptArgumentSchema)),_meta:_wp1.lqM(_wp1._H3({}))}),ListPromptsRequestSchema=PaginatedRequestSchema.
extend({method:_wp1.euz("prompts/list")}),ListPromptsResultSchema=PaginatedResultSchema.extend({prompts:arrayOf(PromptSchema)}),GetPromptRequestParamsSchema=BaseRequestParamsSchema.
extend({name:_wp1.YjP(),arguments:recordOf(_wp1.YjP()).optional()}),GetPromptRequestSchema=RequestSchema.extend({method:_wp1.euz("prompts/get"),params:GetPromptRequestParamsSchema}),
TextContentSchema=_wp1.Ikc({type:_wp1.euz("text"),text:_wp1.YjP(),annotations:AnnotationsSchema.optional(),_meta:_wp1.g1P(_wp1.YjP(),_wp1.L5J()).optional()}),ImageContentSchema=_wp1.
Ikc({type:_wp1.euz("image"),data:Base64Schema,mimeType:_wp1.YjP(),annotations:AnnotationsSchema.optional(),_meta:_wp1.g1P(_wp1.YjP(),_wp1.L5J()).optional()}),AudioContentSchema=_wp1.
Ikc({type:_wp1.euz("audio"),data:Base64Schema,mimeType:_wp1.YjP(),annotations:AnnotationsSchema.optional(),_meta:_wp1.g1P(_wp1.YjP(),_wp1.L5J()).optional()}),ToolUseContentSchema=_wp1.
Ikc({type:_wp1.euz("tool_use"),name:_wp1.YjP(),id:_wp1.YjP(),input:_wp1.g1P(_wp1.YjP(),_wp1.L5J()),_meta:_wp1.g1P(_wp1.YjP(),_wp1.L5J()).optional()}),EmbeddedResourceSchema=_wp1.
Ikc({type:_wp1.euz("resource"),resource:_wp1.KCZ([TextResourceContentsSchema,BlobResourceContentsSchema]),annotations:AnnotationsSchema.optional(),_meta:_wp1.g1P(
_wp1.YjP(),_wp1.L5J()).optional()}),ResourceLinkSchema=ResourceSchema.extend({type:_wp1.euz("resource_link")}),ContentBlockSchema=_wp1.KCZ([TextContentSchema,ImageContentSchema,
AudioContentSchema,ResourceLinkSchema,EmbeddedResourceSchema]),PromptMessageSchema=_wp1.Ikc({role:RoleSchema,content:ContentBlockSchema}),GetPromptResultSchema=ResultSchema.
extend({description:_wp1.YjP().optional(),messages:arrayOf(PromptMessageSchema)}),PromptListChangedNotificationSchema=NotificationSchema.extend({method:_wp1.euz(
"notifications/prompts/list_changed"),params:NotificationsParamsSchema.optional()}),ToolAnnotationsSchema=_wp1.Ikc({title:_wp1.YjP().optional(),readOnlyHint:_wp1.
zMY().optional(),destructiveHint:_wp1.zMY().optional(),idempotentHint:_wp1.zMY().optional(),openWorldHint:_wp1.zMY().optional()}),ToolExecutionSchema=_wp1.Ikc({
taskSupport:_wp1.k5n(["required","optional","forbidden"]).optional()}),ToolSchema=_wp1.Ikc({...BaseMetadataSchema.shape,...IconsSchema.shape,description:_wp1.YjP().
optional(),inputSchema:_wp1.Ikc({type:_wp1.euz("object"),properties:recordOf(JSONValueSchema).optional(),required:arrayOf(_wp1.YjP()).optional()}).catchall(_wp1.
L5J()),outputSchema:_wp1._H3({$schema:_wp1.YjP().optional()}).optional(),annotations:ToolAnnotationsSchema.optional(),execution:ToolExecutionSchema.optional(),_meta:_wp1.
g1P(_wp1.YjP(),_wp1.L5J()).optional()}),ListToolsRequestSchema=PaginatedRequestSchema.extend({method:_wp1.euz("tools/list")}),ListToolsResultSchema=PaginatedResultSchema.
extend({tools:arrayOf(ToolSchema)}),CallToolResultSchema2=ResultSchema.extend({content:arrayOf(ContentBlockSchema).default([]),structuredContent:_wp1.L5J().optional(),
isError:_wp1.zMY().optional()}),CompatibilityCallToolResultSchema=CallToolResultSchema2.or(ResultSchema.extend({toolResult:_wp1.L5J()})),CallToolRequestParamsSchema=TaskAugmentedRequestParamsSchema2.
extend({name:_wp1.YjP(),arguments:_wp1.g1P(_wp1.YjP(),_wp1.L5J()).optional()}),CallToolRequestSchema=RequestSchema.extend({method:_wp1.euz("tools/call"),params:CallToolRequestParamsSchema}),
ToolListChangedNotificationSchema=NotificationSchema.extend({method:_wp1.euz("notifications/tools/list_changed"),params:NotificationsParamsSchema.optional()}),ListChangedOptionsBaseSchema=_wp1.
Ikc({autoRefresh:_wp1.zMY().default(!0),debounceMs:_wp1.aig().int().nonnegative().default(300)}),LoggingLevelSchema=_wp1.k5n(["debug","info","notice","warning",
"error","critical","alert","emergency"]),SetLevelRequestParamsSchema=BaseRequestParamsSchema.extend({level:LoggingLevelSchema}),SetLevelRequestSchema=RequestSchema.
extend({method:_wp1.euz("logging/setLevel"),params:SetLevelRequestParamsSchema}),LoggingMessageNotificationParamsSchema=NotificationsParamsSchema.extend({level:LoggingLevelSchema,
logger:_wp1.YjP().optional(),data:_wp1.L5J()}),LoggingMessageNotificationSchema=NotificationSchema.extend({method:_wp1.euz("notifications/message"),params:LoggingMessageNotificationParamsSchema}),
ModelHintSchema=_wp1.Ikc({name:_wp1.YjP().optional()}),ModelPreferencesSchema=_wp1.Ikc({hints:arrayOf(ModelHintSchema).optional(),costPriority:_wp1.aig().min(0).
max(1).optional(),speedPriority:_wp1.aig().min(0).max(1).optional(),intelligencePriority:_wp1.aig().min(0).max(1).optional()}),ToolChoiceSchema=_wp1.Ikc({mode:_wp1.
k5n(["auto","required","none"]).optional()}),ToolResultContentSchema=_wp1.Ikc({type:_wp1.euz("tool_result"),toolUseId:_wp1.YjP().describe("The unique identifier\
 for the corresponding tool call."),content:arrayOf(ContentBlockSchema),structuredContent:_wp1.L5J().optional(),isError:_wp1.zMY().optional(),_meta:_wp1.g1P(_wp1.
YjP(),_wp1.L5J()).optional()}),SamplingContentSchema=_wp1.gMt("type",[TextContentSchema,ImageContentSchema,AudioContentSchema]),SamplingMessageContentBlockSchema=_wp1.
gMt("type",[TextContentSchema,ImageContentSchema,AudioContentSchema,ToolUseContentSchema,ToolResultContentSchema]),SamplingMessageSchema=_wp1.Ikc({role:RoleSchema,
content:_wp1.KCZ([SamplingMessageContentBlockSchema,arrayOf(SamplingMessageContentBlockSchema)]),_meta:_wp1.g1P(_wp1.YjP(),_wp1.L5J()).optional()}),CreateMessageRequestParamsSchema=TaskAugmentedRequestParamsSchema2.
extend({messages:arrayOf(SamplingMessageSchema),modelPreferences:ModelPreferencesSchema.optional(),systemPrompt:_wp1.YjP().optional(),includeContext:_wp1.k5n(["\
none","thisServer","allServers"]).optional(),temperature:_wp1.aig().optional(),maxTokens:_wp1.aig().int(),stopSequences:arrayOf(_wp1.YjP()).optional(),metadata:JSONObjectSchema.
optional(),tools:arrayOf(ToolSchema).optional(),toolChoice:ToolChoiceSchema.optional()}),CreateMessageRequestSchema=RequestSchema.extend({method:_wp1.euz("sampl\
ing/createMessage"),params:CreateMessageRequestParamsSchema}),CreateMessageResultSchema=ResultSchema.extend({model:_wp1.YjP(),stopReason:_wp1.lqM(_wp1.k5n(["end\
Turn","stopSequence","maxTokens"]).or(_wp1.YjP())),role:RoleSchema,content:SamplingContentSchema}),CreateMessageResultWithToolsSchema=ResultSchema.extend({model:_wp1.
YjP(),stopReason:_wp1.lqM(_wp1.k5n(["endTurn","stopSequence","maxTokens","toolUse"]).or(_wp1.YjP())),role:RoleSchema,content:_wp1.KCZ([SamplingMessageContentBlockSchema,
arrayOf(SamplingMessageContentBlockSchema)])}),BooleanSchemaSchema=_wp1.Ikc({type:_wp1.euz("boolean"),title:_wp1.YjP().optional(),description:_wp1.YjP().optional(),
default:_wp1.zMY().optional()}),StringSchemaSchema=_wp1.Ikc({type:_wp1.euz("string"),title:_wp1.YjP().optional(),description:_wp1.YjP().optional(),minLength:_wp1.
aig().optional(),maxLength:_wp1.aig().optional(),format:_wp1.k5n(["email","uri","date","date-time"]).optional(),default:_wp1.YjP().optional()}),NumberSchemaSchema=_wp1.
Ikc({type:_wp1.k5n(["number","integer"]),title:_wp1.YjP().optional(),description:_wp1.YjP().optional(),minimum:_wp1.aig().optional(),maximum:_wp1.aig().optional(),
default:_wp1.aig().optional()}),UntitledSingleSelectEnumSchemaSchema=_wp1.Ikc({type:_wp1.euz("string"),title:_wp1.YjP().optional(),description:_wp1.YjP().optional(),
enum:arrayOf(_wp1.YjP()),default:_wp1.YjP().optional()}),TitledSingleSelectEnumSchemaSchema=_wp1.Ikc({type:_wp1.euz("string"),title:_wp1.YjP().optional(),description:_wp1.
YjP().optional(),oneOf:arrayOf(_wp1.Ikc({const:_wp1.YjP(),title:_wp1.YjP()})),default:_wp1.YjP().optional()}),LegacyTitledEnumSchemaSchema=_wp1.Ikc({type:_wp1.euz(
"string"),title:_wp1.YjP().optional(),description:_wp1.YjP().optional(),enum:arrayOf(_wp1.YjP()),enumNames:arrayOf(_wp1.YjP()).optional(),default:_wp1.YjP().optional()}),
SingleSelectEnumSchemaSchema=_wp1.KCZ([UntitledSingleSelectEnumSchemaSchema,TitledSingleSelectEnumSchemaSchema]),UntitledMultiSelectEnumSchemaSchema=_wp1.Ikc({type:_wp1.
euz("array"),title:_wp1.YjP().optional(),description:_wp1.YjP().optional(),minItems:_wp1.aig().optional(),maxItems:_wp1.aig().optional(),items:_wp1.Ikc({type:_wp1.
euz("string"),enum:arrayOf(_wp1.YjP())}),default:arrayOf(_wp1.YjP()).optional()}),TitledMultiSelectEnumSchemaSchema=_wp1.Ikc({type:_wp1.euz("array"),title:_wp1.
YjP().optional(),description:_wp1.YjP().optional(),minItems:_wp1.aig().optional(),maxItems:_wp1.aig().optional(),items:_wp1.Ikc({anyOf:arrayOf(_wp1.Ikc({const:_wp1.
YjP(),title:_wp1.YjP()}))}),default:arrayOf(_wp1.YjP()).optional()}),MultiSelectEnumSchemaSchema=_wp1.KCZ([UntitledMultiSelectEnumSchemaSchema,TitledMultiSelectEnumSchemaSchema]),
EnumSchemaSchema=_wp1.KCZ([LegacyTitledEnumSchemaSchema,SingleSelectEnumSchemaSchema,MultiSelectEnumSchemaSchema]),PrimitiveSchemaDefinitionSchema=_wp1.KCZ([EnumSchemaSchema,
BooleanSchemaSchema,StringSchemaSchema,NumberSchemaSchema]),ElicitRequestFormParamsSchema=TaskAugmentedRequestParamsSchema2.extend({mode:_wp1.euz("form").optional(),
message:_wp1.YjP(),requestedSchema:_wp1.Ikc({type:_wp1.euz("object"),properties:recordOf(PrimitiveSchemaDefinitionSchema),required:arrayOf(_wp1.YjP()).optional()}).
catchall(_wp1.L5J())}),ElicitRequestURLParamsSchema=TaskAugmentedRequestParamsSchema2.extend({mode:_wp1.euz("url"),message:_wp1.YjP(),elicitationId:_wp1.YjP(),url:_wp1.
YjP().url()}),ElicitRequestParamsSchema=_wp1.KCZ([ElicitRequestFormParamsSchema,ElicitRequestURLParamsSchema]),ElicitRequestSchema=RequestSchema.extend({method:_wp1.
euz("elicitation/create"),params:ElicitRequestParamsSchema}),ElicitationCompleteNotificationParamsSchema=NotificationsParamsSchema.extend({elicitationId:_wp1.YjP()}),
ElicitationCompleteNotificationSchema=NotificationSchema.extend({method:_wp1.euz("notifications/elicitation/complete"),params:ElicitationCompleteNotificationParamsSchema}),
ElicitResultSchema=ResultSchema.extend({action:_wp1.k5n(["accept","decline","cancel"]),content:_wp1.vkY(val=>val===null?void 0:val,recordOf(_wp1.KCZ([_wp1.YjP(),
_wp1.aig(),_wp1.zMY(),arrayOf(_wp1.YjP())])).optional())}),ResourceTemplateReferenceSchema=_wp1.Ikc({type:_wp1.euz("ref/resource"),uri:_wp1.YjP()}),PromptReferenceSchema=_wp1.
Ikc({type:_wp1.euz("ref/prompt"),name:_wp1.YjP()}),CompleteRequestParamsSchema=BaseRequestParamsSchema.extend({ref:_wp1.KCZ([PromptReferenceSchema,ResourceTemplateReferenceSchema]),
argument:_wp1.Ikc({name:_wp1.YjP(),value:_wp1.YjP()}),context:_wp1.Ikc({arguments:recordOf(_wp1.YjP()).optional()}).optional()}),CompleteRequestSchema=RequestSchema.
extend({method:_wp1.euz("completion/complete"),params:CompleteRequestParamsSchema}),CompleteResultSchema=ResultSchema.extend({completion:_wp1._H3({values:limitIssues(
_wp1.YOg(_wp1.YjP()).max(100)),total:_wp1.lqM(_wp1.aig().int()),hasMore:_wp1.lqM(_wp1.zMY())})}),RootSchema=_wp1.Ikc({uri:_wp1.YjP().startsWith("file://"),name:_wp1.
YjP().optional(),_meta:_wp1.g1P(_wp1.YjP(),_wp1.L5J()).optional()}),ListRootsRequestSchema=RequestSchema.extend({method:_wp1.euz("roots/list"),params:BaseRequestParamsSchema.
optional()}),ListRootsResultSchema=ResultSchema.extend({roots:arrayOf(RootSchema)}),RootsListChangedNotificationSchema=NotificationSchema.extend({method:_wp1.euz(
"notifications/roots/list_changed"),params:NotificationsParamsSchema.optional()}),TaskCreationParamsSchema=_wp1._H3({ttl:_wp1.aig().optional(),pollInterval:_wp1.
aig().optional()}),TaskStatusSchema=_wp1.k5n(["working","input_required","completed","failed","cancelled"]),TaskSchema=_wp1.Ikc({taskId:_wp1.YjP(),status:TaskStatusSchema,
ttl:_wp1.KCZ([_wp1.aig(),_wp1.chJ()]),createdAt:_wp1.YjP(),lastUpdatedAt:_wp1.YjP(),pollInterval:_wp1.lqM(_wp1.aig()),statusMessage:_wp1.lqM(_wp1.YjP())}),CreateTaskResultSchema=ResultSchema.
extend({task:TaskSchema}),TaskStatusNotificationParamsSchema=NotificationsParamsSchema.merge(TaskSchema),TaskStatusNotificationSchema=NotificationSchema.extend(
{method:_wp1.euz("notifications/tasks/status"),params:TaskStatusNotificationParamsSchema}),GetTaskRequestSchema=RequestSchema.extend({method:_wp1.euz("tasks/get"),
params:BaseRequestParamsSchema.extend({taskId:_wp1.YjP()})}),GetTaskResultSchema=ResultSchema.merge(TaskSchema),GetTaskPayloadRequestSchema=RequestSchema.extend(
{method:_wp1.euz("tasks/result"),params:BaseRequestParamsSchema.extend({taskId:_wp1.YjP()})}),GetTaskPayloadResultSchema=ResultSchema.loose(),ListTasksRequestSchema=PaginatedRequestSchema.
extend({method:_wp1.euz("tasks/list")}),ListTasksResultSchema=PaginatedResultSchema.extend({tasks:arrayOf(TaskSchema)}),CancelTaskRequestSchema=RequestSchema.extend(
{method:_wp1.euz("tasks/cancel"),params:BaseRequestParamsSchema.extend({taskId:_wp1.YjP()})}),CancelTaskResultSchema=ResultSchema.merge(TaskSchema),ClientRequestSchema=_wp1.
KCZ([PingRequestSchema,InitializeRequestSchema2,DiscoverRequestSchema,CompleteRequestSchema,SetLevelRequestSchema,GetPromptRequestSchema,ListPromptsRequestSchema,
ListResourcesRequestSchema,ListResourceTemplatesRequestSchema,ReadResourceRequestSchema,SubscribeRequestSchema,UnsubscribeRequestSchema,SubscriptionsListenRequestSchema,
CallToolRequestSchema,ListToolsRequestSchema]),ClientNotificationSchema=_wp1.KCZ([CancelledNotificationSchema,ProgressNotificationSchema,InitializedNotificationSchema2,
RootsListChangedNotificationSchema]),ClientResultSchema=_wp1.KCZ([EmptyResultSchema,CreateMessageResultSchema,CreateMessageResultWithToolsSchema,ElicitResultSchema,
ListRootsResultSchema]),ServerRequestSchema=_wp1.KCZ([PingRequestSchema,CreateMessageRequestSchema,ElicitRequestSchema,ListRootsRequestSchema]),ServerNotificationSchema=_wp1.
KCZ([CancelledNotificationSchema,ProgressNotificationSchema,LoggingMessageNotificationSchema,ResourceUpdatedNotificationSchema,ResourceListChangedNotificationSchema,
ToolListChangedNotificationSchema,PromptListChangedNotificationSchema,SubscriptionsAcknowledgedNotificationSchema,ElicitationCompleteNotificationSchema]),ServerResultSchema=_wp1.
KCZ([EmptyResultSchema,InitializeResultSchema,DiscoverResultSchema,CompleteResultSchema,GetPromptResultSchema,ListPromptsResultSchema,ListResourcesResultSchema,
ListResourceTemplatesResultSchema,ReadResourceResultSchema,CallToolResultSchema2,ListToolsResultSchema,SubscriptionsListenResultSchema])})};
