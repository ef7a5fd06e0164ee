import { BOUNDARIES, type Lexicon, NO_GROUP, NUMBERS } from "../tables.js";
import { createSpellChecker } from "./spelling.js";
import { isWord, SHORTEST_STEM } from "./tokens.js";

/** A run of tokens, from `start` up to but without `end`. */
export interface TokenRange {
  readonly start: number;
  readonly end: number;
}

/** Where a text holds the terms of one group, in the order of their starts. */
export interface Places {
  readonly group: number;
  readonly spans: TokenRange[];
}

const UNKNOWN = -1;
const DIGIT_NINE = 57;

/** The place of `value` in a rising stretch of `numbers`, or -1. */
export function search(numbers: Int32Array, from: number, to: number, value: number): number {
  let low = from;
  let high = to - 1;
  while (low <= high) {
    const middle = (low + high) >> 1;
    const found = numbers[middle] as number;
    if (found === value) return middle;
    if (found < value) low = middle + 1;
    else high = middle - 1;
  }
  return -1;
}

interface Stem {
  readonly letters: string;
  readonly word: number;
}

const NO_STEMS: readonly Stem[] = [];

/** A hash of a word's first three letters, by which the stems that it may have are found. */
const openingOf = (word: string) => (word.charCodeAt(0) << 14) ^ (word.charCodeAt(1) << 7) ^ word.charCodeAt(2);

/** Finds the terms of a lexicon among a text's tokens. */
export class TermFinder {
  readonly #lexicon: Lexicon;
  readonly #numbers = new Map<string, number>();
  readonly #stems = new Map<number, Stem[]>();
  readonly #correct: (word: string) => string | undefined;
  /** The words that the tokens may stand for: those of token `n` start at `#firstWords[n]`. */
  #words: number[] = [];
  #firstWords: number[] = [];
  #found: Places[] = [];
  readonly #spansByGroup: (TokenRange[] | undefined)[];

  constructor(lexicon: Lexicon) {
    this.#lexicon = lexicon;
    lexicon.words.split(" ").forEach((word, number) => {
      this.#numbers.set(word, number);
    });
    for (const stem of lexicon.stems) {
      const entry = { letters: stem.slice(0, -1), word: this.#numbers.get(stem) as number };
      this.#stems.set(openingOf(stem), [...(this.#stems.get(openingOf(stem)) ?? []), entry]);
    }
    this.#correct = createSpellChecker(lexicon.typos);
    this.#spansByGroup = new Array(lexicon.groupChoices.starts.length).fill(undefined);
  }

  find(tokens: readonly string[]): Places[] {
    const found: Places[] = [];
    const words: number[] = [];
    const firstWords = [0];
    this.#found = found;
    this.#words = words;
    this.#firstWords = firstWords;
    for (let at = 0; at < tokens.length; at++) {
      const token = tokens[at] as string;
      if (!isWord(token)) this.#note(BOUNDARIES, at, at + 1);
      else if (token.charCodeAt(0) <= DIGIT_NINE) this.#note(NUMBERS, at, at + 1);
      this.#lookUp(token);
      firstWords.push(words.length);
    }
    firstWords.push(words.length);
    for (let at = 0, next = 0; next < words.length; next++) {
      while ((firstWords[at + 1] as number) <= next) at++;
      const word = words[next] as number;
      if (word < this.#lexicon.roots) this.#walk(word, at, at + 1);
    }
    for (let at = 0; at < found.length; at++) this.#spansByGroup[(found[at] as Places).group] = undefined;
    return found;
  }

  /** A token stands for itself, for its right spelling, and for its stems. */
  #lookUp(token: string): void {
    const word = this.#add(token);
    if (token.length < SHORTEST_STEM) return;
    const right = word !== UNKNOWN && word < this.#lexicon.roots ? undefined : this.#correct(token);
    if (right !== undefined && right !== token) this.#add(right);
    const stems = this.#stems.get(openingOf(token)) ?? NO_STEMS;
    for (let at = 0; at < stems.length; at++) {
      const stem = stems[at] as Stem;
      if (token.startsWith(stem.letters)) this.#words.push(stem.word);
    }
  }

  #add(spelling: string): number {
    const word = this.#numbers.get(spelling) ?? UNKNOWN;
    if (word !== UNKNOWN) this.#words.push(word);
    return word;
  }

  /** Notes each term that starts at `start` and goes through `node`, which stands for the tokens up to `end`. */
  #walk(node: number, start: number, end: number): void {
    const { nodeGroups, nodeWords, firstChildren } = this.#lexicon;
    const group = nodeGroups[node] as number;
    if (group !== NO_GROUP) this.#note(group, start, end);
    const from = firstChildren[node] as number;
    const to = firstChildren[node + 1] as number;
    for (let at = this.#firstWords[end] as number; at < (this.#firstWords[end + 1] as number); at++) {
      const child = search(nodeWords, from, to, this.#words[at] as number);
      if (child >= 0) this.#walk(child, start, end + 1);
    }
  }

  #note(group: number, start: number, end: number): void {
    const known = this.#spansByGroup[group];
    if (known) {
      known.push({ start, end });
      return;
    }
    const spans = [{ start, end }];
    this.#spansByGroup[group] = spans;
    this.#found.push({ group, spans });
  }
}
