import { type Engine } from "./engine.js";
import type { DetectOptions, RuleSet, Verdict } from "./types.js";
export type { DetectOptions, Risk, RuleSet, Verdict } from "./types.js";
/** The compiled form of a `rules` option. The built-in rules are compiled when they are first needed. */
export declare function engineOf(rules?: RuleSet): Engine;
/** Says whether a prompt, or any text that a model is about to read, looks like an attack, and of what kind. */
export declare function detect(text: string, { threshold, rules }?: DetectOptions): Verdict;
