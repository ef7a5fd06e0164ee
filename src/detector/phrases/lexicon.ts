import { Hits, type Places, type Span } from "./hits.js";
import { isWord, type Tokens } from "./tokens.js";
import type { TrieNode } from "./trie.js";
import { createVocabulary, type Entry } from "./vocabulary.js";

/** Every term of every word list in one trie, so that a text is read once however many rules there are. */
export interface Lexicon {
  /** Adds a list of terms and gives its number. */
  add(terms: readonly string[]): number;
  /** A guess at how often texts hold a term of this list. */
  frequency(list: number): number;
  find(tokens: Tokens): Hits;
}

/** The list that holds punctuation, line breaks and both ends of the text. */
export const BOUNDARIES = 0;
/** The list that holds every number. */
export const NUMBERS = 1;

/** Greek, and all that comes after it in Unicode. */
const isOtherScript = (word: string) => word >= "\u0370";
const STARTS_WITH_LETTER = /^[\u0400-\u04ff\u0621-\u064a\u0904-\u0939\u3041-\u30fa\u4e00-\u9fff\uac00-\ud7a3]/;
const isNumber = (word: string) => word.charCodeAt(0) <= 57;

/** Notes each term that starts at `start` and goes through `node`, which stands for the tokens up to `end`. */
function walk(node: TrieNode, start: number, end: number, entries: readonly Entry[], found: TrieNode[]): void {
  if (node.spans) node.spans.push({ start, end });
  else if (node.lists.length > 0) {
    node.spans = [{ start, end }];
    found.push(node);
  }
  const next = entries[end];
  if (!next || node.isLeaf) return;
  for (const word of next.readings) {
    const child = node.child(word);
    if (child) walk(child, start, end + 1, entries, found);
  }
}

function placesIn(texts: readonly string[], entries: readonly Entry[]): Places[] {
  const boundaries: Span[] = [];
  const numbers: Span[] = [];
  const found: TrieNode[] = [];
  texts.forEach((token, at) => {
    if (!isWord(token)) boundaries.push({ start: at, end: at + 1 });
    else if (isNumber(token)) numbers.push({ start: at, end: at + 1 });
    for (const node of entries[at]?.starts ?? []) walk(node, at, at + 1, entries, found);
  });
  const places: Places[] = [{ lists: [BOUNDARIES], spans: boundaries }];
  if (numbers.length > 0) places.push({ lists: [NUMBERS], spans: numbers });
  for (const node of found) {
    places.push({ lists: node.lists, spans: node.spans ?? [] });
    node.spans = undefined;
  }
  return places;
}

export function createLexicon(spellChecked: readonly string[]): Lexicon {
  const { learn, lookUp } = createVocabulary(spellChecked);
  const frequencies = [1000, 1];
  /** Terms in other scripts wait for the first text that has any, which shortens the start for the rest. */
  const waiting: { term: string; list: number }[] = [];

  function add(terms: readonly string[]): number {
    const list = frequencies.length;
    let frequency = 0;
    for (const term of terms) {
      const waits = isOtherScript(term) && STARTS_WITH_LETTER.test(term);
      if (waits) waiting.push({ term, list });
      else learn(term, list);
      // The shorter a word, the more common it is. A Chinese character says as much as several letters.
      frequency += 1 / (1 << Math.min(waits ? term.length * 4 : term.length, 30));
    }
    frequencies.push(frequency);
    return list;
  }

  function find({ texts }: Tokens): Hits {
    if (waiting.length > 0 && texts.some(isOtherScript)) {
      for (const { term, list } of waiting.splice(0)) learn(term, list);
    }
    return new Hits(placesIn(texts, texts.map(lookUp)), frequencies.length);
  }

  return { add, frequency: (list) => frequencies[list] ?? 0, find };
}
