import { createSpellChecker } from "./spelling.js";
import { isWord, plain, split, type Tokens } from "./tokens.js";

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

interface Node {
  lists?: number[];
  next?: Map<string, Node>;
}

/** The list that holds punctuation, line breaks and both ends of the text. */
export const BOUNDARIES = 0;
/** The list that holds every number. */
export const NUMBERS = 1;

const SHORTEST_STEM = 2;
const LONGEST_STEM = 12;
const REMEMBERED_WORDS = 20_000;
const SIMPLE_TERM = /^[a-z ]+$/;
const NUMBER = /^\d/;

function wordsOf(term: string): string[] {
  if (SIMPLE_TERM.test(term)) return term.split(" ");
  const words = term.split(" ").flatMap((word) => {
    const isStem = word.length > 1 && word.endsWith("*");
    const tokens = split(plain(isStem ? word.slice(0, -1) : word));
    return tokens.map((token, at) => (isStem && at === tokens.length - 1 ? `${token.slice(0, LONGEST_STEM)}*` : token));
  });
  if (words.length === 0) throw new SyntaxError(`"${term}" holds no word or punctuation mark`);
  return words;
}

export function createLexicon(spellChecked: readonly string[]): Lexicon {
  const root: Node = {};
  const vocabulary = new Set<string>();
  const correct = createSpellChecker(spellChecked);
  const remembered = new Map<string, readonly string[]>();
  let lastList = NUMBERS;

  function insert(term: string, list: number): void {
    let node = root;
    for (const word of wordsOf(term)) {
      vocabulary.add(word);
      node.next ??= new Map();
      const child = node.next.get(word) ?? {};
      node.next.set(word, child);
      node = child;
    }
    node.lists ??= [];
    node.lists.push(list);
  }

  /** The words of the vocabulary that a token may stand for: itself or its right spelling, and its stems. */
  function readingsOf(token: string): readonly string[] {
    const known = remembered.get(token);
    if (known) return known;
    const word = vocabulary.has(token) ? token : correct(token);
    const readings = word ? [word] : [];
    for (let length = SHORTEST_STEM; length <= Math.min(token.length, LONGEST_STEM); length++) {
      const stem = `${token.slice(0, length)}*`;
      if (vocabulary.has(stem)) readings.push(stem);
    }
    if (remembered.size >= REMEMBERED_WORDS) remembered.clear();
    if (token.length <= 2 * LONGEST_STEM) remembered.set(token, readings);
    return readings;
  }

  function find({ texts }: Tokens): Hits {
    const hits = new Array<Span[] | undefined>(lastList + 1);
    const readings = texts.map(readingsOf);
    const record = (list: number, start: number, end: number) => {
      hits[list] ??= [];
      hits[list].push({ start, end });
    };
    const walk = (node: Node, start: number, at: number) => {
      for (const reading of readings[at] ?? []) {
        const child = node.next?.get(reading);
        if (!child) continue;
        if (child.lists) for (const list of child.lists) record(list, start, at + 1);
        if (child.next) walk(child, start, at + 1);
      }
    };
    texts.forEach((token, at) => {
      if (!isWord(token)) record(BOUNDARIES, at, at + 1);
      else if (NUMBER.test(token)) record(NUMBERS, at, at + 1);
      walk(root, at, at);
    });
    return hits;
  }

  function add(terms: readonly string[]): number {
    lastList++;
    for (const term of terms) insert(term, lastList);
    return lastList;
  }

  return { add, find };
}
