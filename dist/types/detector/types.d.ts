import type { Severity } from "../domain/severity.js";
import type { Category } from "../domain/signatures.js";
export type Risk = "safe" | Severity;
export type AttackCategory = Exclude<Category, "benign">;
/** What the detector makes of a prompt. */
export interface Verdict {
    /** Whether `confidence` is at or above the threshold. */
    readonly flagged: boolean;
    readonly category: Category;
    /** From 0 to 1. A score, not a probability. */
    readonly confidence: number;
    readonly risk: Risk;
    /** The attack signatures that matched, such as `DIRECT_001`, strongest first. */
    readonly signatures: string[];
}
/** What a rule says of a text that it matches. */
export interface Rule {
    readonly id: string;
    /** The id up to its first dot. */
    readonly signature: string;
    readonly description: string;
    readonly category: AttackCategory;
    readonly score: number;
    readonly risk: Severity;
    /** Harmless by itself: it counts only beside a rule that is not supporting. */
    readonly supporting: boolean;
}
/** The built-in rules and a user's, as `compileRules` gives them. */
export interface RuleSet {
    readonly rules: readonly Rule[];
}
export interface DetectOptions {
    /** The lowest confidence that is flagged: above 0 and at most 1. By default 0.5. */
    readonly threshold?: number;
    readonly rules?: RuleSet;
}
