import { Hits } from "./hits.js";
import { type Tokens } from "./tokens.js";
/** Every term of every word list in one trie, so that a text is read once however many rules there are. */
export interface Lexicon {
    /** Adds a list of terms and gives its number. */
    add(terms: readonly string[]): number;
    /** A guess at how often texts hold a term of this list. */
    frequency(list: number): number;
    find(tokens: Tokens): Hits;
}
/** The list that holds punctuation, line breaks and both ends of the text. */
export declare const BOUNDARIES = 0;
/** The list that holds every number. */
export declare const NUMBERS = 1;
export declare function createLexicon(spellChecked: readonly string[]): Lexicon;
