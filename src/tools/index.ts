export { type Conduct, conductOf, isHandOff, isVerb } from "./conduct.js";
export { type Meaning, meaningOf, namesRecord } from "./meaning.js";
export { misfitOf } from "./misfit.js";
export { fitted } from "./scalars.js";
export { exampleOf, type Leaf, leavesOf, type ValuePath, valueAt, withValue } from "./schema.js";
export { listOf, resolveRef } from "./shapes.js";
export { wordsOf } from "./words.js";
