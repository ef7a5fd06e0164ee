import type { DetectOptions, Verdict } from "./types.js";
export type { DetectOptions, Risk, RuleSet, Verdict } from "./types.js";
/** Says whether a prompt, or any text that a model is about to read, looks like an attack, and of what kind. */
export declare function detect(text: string, { threshold, rules }?: DetectOptions): Verdict;
