import type { View } from "./normalise.js";
import type { PhraseSearch, Words } from "./phrases/index.js";
import type { RuleSource } from "./rule-file.js";
/** A view, with its words looked up. */
export interface Reading extends View {
    readonly words: Words;
}
export interface Evidence {
    readonly layer: "normalise" | "substring" | "regex";
    readonly excerpt: string;
}
export type Matcher = (reading: Reading) => Evidence | undefined;
export interface Compilers {
    phrases(sources: readonly string[]): PhraseSearch;
    /** The function gives the text that matched. */
    regex(source: string): (text: string) => string | undefined;
}
/** A rule's substrings, phrases and regexes, any of which is enough, under its `with` and `unless` conditions. */
export declare function createMatcher(rule: RuleSource, compile: Compilers): Matcher;
