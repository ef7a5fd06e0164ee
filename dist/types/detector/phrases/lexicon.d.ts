import { type Tokens } from "./tokens.js";
/** A run of tokens, from `start` up to but without `end`. */
export interface Span {
    readonly start: number;
    readonly end: number;
}
/** Where a text holds the terms of each list, in order, by the list's number. */
export type Hits = readonly (readonly Span[] | undefined)[];
/** Every term of every word list in one trie, so that a text is read once however many rules there are. */
export interface Lexicon {
    /** Adds a list of terms and gives its number. A term that ends in `*` is a stem. */
    add(terms: readonly string[]): number;
    find(tokens: Tokens): Hits;
}
/** The list that holds punctuation, line breaks and both ends of the text. */
export declare const BOUNDARIES = 0;
/** The list that holds every number. */
export declare const NUMBERS = 1;
export declare function createLexicon(spellChecked: readonly string[]): Lexicon;
