import { type Lexicon } from "./lexicon.js";
/** One place in a phrase: a term of any of these lists, at most `gap` words after the step before. */
export interface Step {
    readonly lists: readonly number[];
    readonly gap: number;
    readonly optional: boolean;
    readonly negated: boolean;
}
export type Phrase = readonly Step[];
/** Gives a parser for phrases such as `^ please? @disregard ~3 (your|all the) @rules`. It throws on a faulty one. */
export declare function createPhraseParser(lexicon: Lexicon, wordLists: ReadonlyMap<string, readonly string[]>): (source: string) => Phrase;
