import type { Hits } from "./hits.js";
import { type Phrase } from "./parse.js";
import { type Tokens } from "./tokens.js";
/** A text, ready to be searched. */
export interface Words {
    readonly tokens: Tokens;
    readonly hits: Hits;
    /** For each search, by its number, the phrases that have all their words somewhere in the text. */
    readonly candidates: ReadonlyMap<number, readonly Phrase[]>;
}
/** Gives the words that matched one of its phrases. */
export type PhraseSearch = (words: Words) => string | undefined;
export interface PhraseIndex {
    /** Throws if a phrase is faulty. */
    add(sources: readonly string[]): PhraseSearch;
    read(text: string): Words;
}
/** Files each phrase under its rarest step, so that a text meets only the few phrases that it might match. */
export declare function createPhraseIndex(wordLists: ReadonlyMap<string, readonly string[]>, spellChecked: readonly string[]): PhraseIndex;
