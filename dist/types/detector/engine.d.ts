import { type Compilers, type Matcher, type Reading } from "./matchers.js";
import type { View } from "./normalise.js";
import type { RuleFile, RuleSource, Signal } from "./rule-file.js";
import type { Rule, RuleSet } from "./types.js";
export interface CompiledRule extends Rule {
    readonly match: Matcher;
    readonly signal?: Signal;
}
export interface Engine extends RuleSet {
    readonly rules: readonly CompiledRule[];
    read(view: View): Reading;
    /** Whether a text has the words of talk about attacks, and none that ask to carry one out. */
    discusses(reading: Reading): boolean;
}
export interface RuleOrigin {
    readonly file: RuleFile;
    readonly compileRegex: Compilers["regex"];
    /** Told of each rule that can't be compiled, which is then left out. */
    readonly onFault: (rule: RuleSource, cause: string) => void;
}
export declare function createEngine(origins: readonly RuleOrigin[]): Engine;
