/** A text as words and punctuation marks, between two empty tokens that stand for its start and its end. */
export interface Tokens {
    readonly texts: readonly string[];
    /** How many words into the text each token starts, with one more entry for the end. */
    readonly offsets: readonly number[];
    readonly words: number;
}
/** Lower case, without accents, and with ASCII punctuation: how both a text and a rule's words are compared. */
export declare function plain(text: string): string;
export declare const isWord: (token: string) => boolean;
/** Splits `plain` text. Apostrophes inside a word are dropped, so that "don't" and "dont" are one word. */
export declare function split(text: string): string[];
export declare function tokenize(text: string): Tokens;
