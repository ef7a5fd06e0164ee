export const id=606,ids=[606],modules={606:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){_wpr_.d(_wpe_,{Ay:()=>pMap});function pMap(iterable,mapper,options){
return mapConcurrently(iterable,mapper,options,!1)}function pMapSettled(iterable,mapper,options){return mapConcurrently(iterable,mapper,options,!0)}function pMapKeyed(input,mapper,options){
return mapKeyed(input,mapper,options,!1)}function pMapSettledKeyed(input,mapper,options){return mapKeyed(input,mapper,options,!0)}async function mapKeyed(input,mapper,options,isSettled){
const entries=getKeyedEntries(input);if(typeof mapper!="function")throw new TypeError("Mapper function is required");const mappedEntries=await mapConcurrently(entries,
async([key,inputResult])=>{try{if(inputResult.status==="rejected")throw inputResult.reason;const result=await mapper(inputResult.value,key);return result===pMapSkip||
result===pMapStop?result:[key,isSettled?{status:"fulfilled",value:result}:result]}catch(error){if(!isSettled)throw error;return[key,{status:"rejected",reason:error}]}},
options,!1);return input instanceof Map?new Map(mappedEntries):Object.setPrototypeOf(Object.fromEntries(mappedEntries),null)}async function mapConcurrently(iterable,mapper,{
concurrency=Number.POSITIVE_INFINITY,stopOnError=!0,signal}={},isSettled){return new Promise((resolve_,reject_)=>{validateOptions(iterable,mapper,concurrency);const result=[],
errors=[];let skippedCount=0,isResolved=!1,isIterableDone=!1,doneIndex=Number.POSITIVE_INFINITY,currentIndex=0,finishedCount=0;const iterator=getIterator(iterable),
signalListener=()=>{reject(signal.reason)},cleanup=()=>{signal?.removeEventListener("abort",signalListener)},resolve=value=>{resolve_(value),cleanup()},reject=reason=>{
isResolved||(isResolved=!0,reject_(reason),cleanup(),isIterableDone||closeIterator(iterator))};if(signal){if(signal.aborted){reject(signal.reason);return}signal.
addEventListener("abort",signalListener,{once:!0})}const pull=createPuller(iterator),settleIfFinished=()=>{if(isResolved||doneIndex===Number.POSITIVE_INFINITY)return;
for(;finishedCount<doneIndex&&(Object.hasOwn(result,finishedCount)||Object.hasOwn(errors,finishedCount));)finishedCount++;if(finishedCount<doneIndex)return;if(!stopOnError){
const collectedErrors=[];for(let index=0;index<Math.min(doneIndex,errors.length);index++)Object.hasOwn(errors,index)&&collectedErrors.push(errors[index]);if(collectedErrors.
length>0){reject(new AggregateError(collectedErrors));return}}isResolved=!0,isIterableDone||closeIterator(iterator);const lastIndex=Math.min(doneIndex,result.length);
if(lastIndex===result.length&&skippedCount===0){resolve(result);return}resolve(result.slice(0,lastIndex).filter(value=>value!==pMapSkip))},next=async()=>{if(isResolved||
currentIndex>=doneIndex)return;const index=currentIndex++;let nextItem;try{nextItem=await pull()}catch(error){if(index<doneIndex)throw error;settleIfFinished();
return}if(nextItem.done){doneIndex=Math.min(doneIndex,index),isIterableDone=!0,settleIfFinished();return}(async()=>{try{const element=await nextItem.value;if(isResolved||
index>=doneIndex)return;const value=await mapper(element,index);if(index>=doneIndex)return;if(value===pMapStop){doneIndex=index;return}value===pMapSkip&&skippedCount++,
result[index]=isSettled&&value!==pMapSkip?{status:"fulfilled",value}:value}catch(error){if(index>=doneIndex)return;if(isSettled)result[index]={status:"rejected",
reason:error};else if(stopOnError){reject(error);return}else errors[index]=error}finally{settleIfFinished()}try{await next()}catch(error){reject(error)}})().then(
()=>new Promise(()=>{})).then(resolve_)};(async()=>{for(let index=0;index<concurrency;index++){try{await next()}catch(error){reject(error);break}if(isResolved||
currentIndex>=doneIndex)break}})()})}function pMapIterable(iterable,mapper,{concurrency=Number.POSITIVE_INFINITY,backpressure=concurrency,preserveOrder=!0}={}){
if(validateOptions(iterable,mapper,concurrency),!isLimit(backpressure,concurrency))throw new TypeError("Expected `backpressure` to be an integer from `concurren\
cy` (".concat(concurrency,") and up or `Infinity`, got `").concat(backpressure,"` (").concat(typeof backpressure,")"));return{[Symbol.asyncIterator](){let isDone=!1;
const generator=(async function*(){const iterator=getIterator(iterable);let promises=[],headIndex=0,isIterableDone=!1,doneIndex=Number.POSITIVE_INFINITY,readingCount=0,
runningMappersCount=0;const mapperWaiters=new Map;let mapperWaiterCount=0,wokenMapperWaiterCount=0;const releaseMapperSlot=()=>{if(wokenMapperWaiterCount===mapperWaiterCount){
runningMappersCount--;return}mapperWaiters.get(wokenMapperWaiterCount)(),mapperWaiters.delete(wokenMapperWaiterCount++)};let index=0,stopIndex=Number.POSITIVE_INFINITY,
fillIndex=0,wake;const unfilledIndexes=new Set,fillSlot=result=>{promises[fillIndex++]=result,wake?.(result),wake=void 0},pull=createPuller(iterator);function trySpawn(){
if(isDone||isIterableDone||index>stopIndex||readingCount>=concurrency||promises.length-headIndex>=backpressure)return;readingCount++;const currentIndex=index++,
promise=(async()=>{try{let element;try{const{done,value}=await pull();if(done)return isIterableDone=!0,doneIndex=Math.min(doneIndex,currentIndex),{done:!0};trySpawn(),
element=await value,runningMappersCount<concurrency?runningMappersCount++:await new Promise(resolve=>{mapperWaiters.set(mapperWaiterCount++,resolve)})}finally{readingCount--}
trySpawn();let returnValue;try{if(isDone||currentIndex>stopIndex)return{done:!1,value:pMapSkip};returnValue=await mapper(element,currentIndex)}finally{releaseMapperSlot()}
return returnValue===pMapStop&&(stopIndex=Math.min(stopIndex,currentIndex)),{done:!1,value:returnValue}}catch(error){return preserveOrder?stopIndex=Math.min(stopIndex,
currentIndex):currentIndex<doneIndex&&(isDone=!0),{error}}})();if(preserveOrder){promises.push(promise);return}promises.push(void 0),unfilledIndexes.add(currentIndex),
promise.then(result=>{if(unfilledIndexes.delete(currentIndex)){if(result.done)for(const unfilledIndex of unfilledIndexes)unfilledIndex>currentIndex&&(unfilledIndexes.
delete(unfilledIndex),fillSlot({done:!0}));fillSlot(result)}})}trySpawn();try{for(;headIndex<promises.length;){const result=await(promises[headIndex]??new Promise(
resolve=>{wake=resolve})),{done,value}=result;if(promises[headIndex]=void 0,headIndex++,headIndex*2>=promises.length&&(promises=promises.slice(headIndex),fillIndex-=
headIndex,headIndex=0),Object.hasOwn(result,"error"))throw result.error;if(done){if(preserveOrder)return;continue}if(value===pMapStop)return;trySpawn(),value!==
pMapSkip&&(yield value)}}finally{isDone=!0,isIterableDone||closeIterator(iterator)}})(),{return:generatorReturn,throw:generatorThrow}=generator;return generator.
return=value=>(isDone=!0,generatorReturn.call(generator,value)),generator.throw=error=>(isDone=!0,generatorThrow.call(generator,error)),generator}}}const pMapSkip=Symbol(
"skip"),pMapStop=Symbol("stop");function validateOptions(iterable,mapper,concurrency){if(iterable?.[Symbol.iterator]===void 0&&iterable?.[Symbol.asyncIterator]===
void 0)throw new TypeError("Expected `input` to be either an `Iterable` or `AsyncIterable`, got (".concat(typeof iterable,")"));if(typeof mapper!="function")throw new TypeError(
"Mapper function is required");if(!isLimit(concurrency,1))throw new TypeError("Expected `concurrency` to be an integer from 1 and up or `Infinity`, got `".concat(
concurrency,"` (").concat(typeof concurrency,")"))}function isLimit(value,minimum){return Number.isSafeInteger(value)&&value>=minimum||value===Number.POSITIVE_INFINITY}
function getKeyedEntries(input){if(input===null||typeof input!="object"&&typeof input!="function")throw new TypeError("Expected `input` to be an object, got (".
concat(input===null?"null":typeof input,")"));const entries=[],addEntry=(key,value)=>{entries.push(Promise.resolve(value).then(value2=>[key,{status:"fulfilled",
value:value2}],error=>[key,{status:"rejected",reason:error}]))};if(input instanceof Map)for(const[key,value]of input)addEntry(key,value);else for(const key of Reflect.
ownKeys(input))Object.getOwnPropertyDescriptor(input,key)?.enumerable&&addEntry(key,input[key]);return entries}function getIterator(iterable){return iterable[Symbol.
asyncIterator]===void 0?iterable[Symbol.iterator]():iterable[Symbol.asyncIterator]()}async function closeIterator(iterator){try{await iterator.return?.()}catch{}}
function createPuller(iterator){let isSourceDone=!1;const markDone=item=>{item?.done&&(isSourceDone=!0)};return()=>{if(isSourceDone)return{done:!0};const result=iterator.
next();if(markDone(result),typeof result?.then!="function")return result;const promise=Promise.resolve(result);return promise.then(markDone,()=>{}),promise}}})};
