import type { Signal } from "./rule-file.js";
import type { Rule } from "./types.js";

// Rule files are compiled into tables of plain data, so that the built-in ones can be compiled when the bundle is built.

/** Rows of numbers in one array: row `n` runs from `items[starts[n]]` up to `items[starts[n + 1]]`. */
export interface Rows {
  readonly starts: Int32Array;
  readonly items: Int32Array;
}

/** Every term of every rule in one trie of words, so that a text is read once however many rules there are. */
export interface Lexicon {
  /** With a space between them. A word's place is its number. One that ends in `*` is a stem. */
  readonly words: string;
  /** How many of the first words start a term. The trie's node for such a word has the word's number. */
  readonly roots: number;
  /** For each node of the trie, its word. The children of a node lie side by side, in the order of their words. */
  readonly nodeWords: Int32Array;
  readonly firstChildren: Int32Array;
  /** For each node, the group of the term that ends there, or `NO_GROUP`. A group's terms fit the same choices. */
  readonly nodeGroups: Int32Array;
  /** For each group, the choices that it fits, in rising order. */
  readonly groupChoices: Rows;
  readonly stems: readonly string[];
  /** The words that are recognised when they are misspelt. */
  readonly typos: readonly string[];
}

export const NO_GROUP = -1;
/** The group of punctuation, line breaks and both ends of the text. */
export const BOUNDARIES = 0;
/** The group of all numbers. */
export const NUMBERS = 1;

/** The kinds of condition. A choice, such as `(your|@all)`, holds if the text has one of its terms. */
export const CHOICE = 0;
export const PHRASE = 1;
export const ANY = 2;
export const ALL = 3;
export const NOT = 4;

/** A step of a phrase is three numbers: a choice, the widest gap before it in half words, and one of these. */
export const STEP_SIZE = 3;
export const REQUIRED = 0;
export const OPTIONAL = 1;
export const NEGATED = 2;

/** The conditions of all rules, by number. Those that several rules share are there once. */
export interface Conditions {
  readonly kinds: Int32Array;
  /** The steps of a phrase, or the conditions that `ANY`, `ALL` or `NOT` joins. */
  readonly parts: Rows;
  /** A condition is possible in a text once this many of its parts are. Only then is word order looked at. */
  readonly needs: Int32Array;
  /** The conditions that count this one among the parts that they need. */
  readonly parents: Rows;
}

export const NO_CONDITION = -1;

export interface CompiledRule extends Rule {
  readonly signal: Signal | null;
  readonly maxWords: number;
  readonly substrings: readonly string[];
  readonly regexes: readonly string[];
  /** Each is the number of a condition, or `NO_CONDITION`. */
  readonly phrase: number;
  readonly with: number;
  readonly unless: number;
}

export interface Tables {
  readonly lexicon: Lexicon;
  readonly conditions: Conditions;
  readonly rules: readonly CompiledRule[];
  /** The conditions by which talk about an attack is told from a demand to carry it out. */
  readonly discussion: number;
  readonly demand: number;
  /** The condition under which the n-gram model is asked. */
  readonly subject: number;
}
