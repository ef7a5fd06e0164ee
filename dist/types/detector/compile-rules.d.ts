import type { RuleSet } from "./types.js";
/**
 * Compiles rule files, given as parsed JSON, together with the built-in rules. Do it once, and pass the result as the
 * `rules` option. Throws an error that lists every fault, such as a rule that fails its own examples.
 */
export declare const compileRules: (...files: readonly unknown[]) => RuleSet;
