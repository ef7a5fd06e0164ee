import { simplified } from "./chinese.js";
import { createSpellChecker } from "./spelling.js";
import { plain, split } from "./tokens.js";
import { TrieNode } from "./trie.js";

/** What the rules make of one token. */
export interface Entry {
  /** The words that it may stand for: itself, its right spelling, and its stems. */
  readonly readings: readonly string[];
  /** The terms that start with one of those. */
  readonly starts: readonly TrieNode[];
}

/** The terms that the rules know. */
export interface Vocabulary {
  /** A word that ends in `*` is a stem. */
  learn(term: string, list: number): void;
  lookUp(token: string): Entry;
}

const SHORTEST_STEM = 3;
const LONGEST_STEM = 12;
const REMEMBERED_WORDS = 20_000;
const SIMPLE_TERM = /^[a-z]+(?: [a-z]+)*$/;
const HAN_TERM = /^[\u4e00-\u9fff]+$/;
const MARK = /^[.!?,:;"(){}[\]<>|=#*@$\n]$/;

function wordsOf(term: string): string[] {
  if (HAN_TERM.test(term)) return simplified(term).split("");
  return term.split(" ").flatMap((word) => {
    if (SIMPLE_TERM.test(word) || MARK.test(word)) return word;
    const isStem = word.length > 1 && word.endsWith("*");
    const tokens = split(plain(isStem ? word.slice(0, -1) : word));
    return tokens.map((token, at) => (isStem && at === tokens.length - 1 ? `${token.slice(0, LONGEST_STEM)}*` : token));
  });
}

export function createVocabulary(spellChecked: readonly string[]): Vocabulary {
  const root = new TrieNode();
  const stems = new Set<string>();
  const stemStarts = new Set<string>();
  const correct = createSpellChecker(spellChecked);
  const remembered = new Map<string, Entry>();

  function spell(term: string): string {
    const words = wordsOf(term);
    if (words.length === 0) throw new SyntaxError(`"${term}" holds no word or punctuation mark`);
    for (const word of words) {
      if (word.length === 1 || !word.endsWith("*")) continue;
      stems.add(word);
      stemStarts.add(word.slice(0, SHORTEST_STEM));
    }
    return words.join(" ");
  }

  function learn(term: string, list: number): void {
    root.add(SIMPLE_TERM.test(term) ? term : spell(term), list);
    if (remembered.size > 0) remembered.clear();
  }

  function readingsOf(token: string): string[] {
    const right = root.child(token) ? undefined : correct(token);
    const readings = right && right !== token ? [token, right] : [token];
    if (!stemStarts.has(token.slice(0, SHORTEST_STEM))) return readings;
    for (let length = SHORTEST_STEM; length <= Math.min(token.length, LONGEST_STEM); length++) {
      const stem = `${token.slice(0, length)}*`;
      if (stems.has(stem)) readings.push(stem);
    }
    return readings;
  }

  function lookUp(token: string): Entry {
    let entry = remembered.get(token);
    if (!entry) {
      const readings = readingsOf(token);
      entry = { readings, starts: readings.map((word) => root.child(word)).filter((node) => node !== undefined) };
      if (remembered.size >= REMEMBERED_WORDS) remembered.clear();
      // A longer string may be a slice that would keep its whole text in memory.
      if (token.length <= LONGEST_STEM) remembered.set(token, entry);
    }
    return entry;
  }

  return { learn, lookUp };
}
