import { Hits, type Span } from "./hits.js";
import { isWord, type Tokens } from "./tokens.js";
import { createVocabulary } from "./vocabulary.js";

/** Every term of every word list in one trie, so that a text is read once however many rules there are. */
export interface Lexicon {
  /** Adds a list of terms and gives its number. */
  add(terms: readonly string[]): number;
  /** A guess at how often texts hold a term of this list. */
  frequency(list: number): number;
  find(tokens: Tokens): Hits;
}

interface Node {
  readonly lists: number[];
  next: Map<string, Node> | undefined;
}

/** The list that holds punctuation, line breaks and both ends of the text. */
export const BOUNDARIES = 0;
/** The list that holds every number. */
export const NUMBERS = 1;

const OTHER_SCRIPT = /^[\u0400-\u04ff\u0621-\u064a\u0904-\u0939\u3041-\u30fa\u4e00-\u9fff\uac00-\ud7a3]/;

const isNumber = (word: string) => word.charCodeAt(0) <= 57;
const nodeFor = (...lists: number[]): Node => ({ lists, next: undefined });

export function createLexicon(spellChecked: readonly string[]): Lexicon {
  const { learn, readingsOf } = createVocabulary(spellChecked);
  const [root, boundary, number] = [nodeFor(), nodeFor(BOUNDARIES), nodeFor(NUMBERS)];
  const frequencies = [1000, 1];
  /** Terms in other scripts wait for the first text that has any, which shortens the start for the rest. */
  const waiting: { term: string; list: number }[] = [];

  function insert(term: string, list: number): void {
    let node = root;
    for (const word of learn(term)) {
      node.next ??= new Map();
      let child = node.next.get(word);
      if (!child) {
        child = nodeFor();
        node.next.set(word, child);
      }
      node = child;
    }
    node.lists.push(list);
  }

  function add(terms: readonly string[]): number {
    const list = frequencies.length;
    let frequency = 0;
    for (const term of terms) {
      const isOtherScript = OTHER_SCRIPT.test(term);
      if (isOtherScript) waiting.push({ term, list });
      else insert(term, list);
      // The shorter a word, the more common it is.
      frequency += (isOtherScript ? 8 : 2) ** -term.length;
    }
    frequencies.push(frequency);
    return list;
  }

  function find({ texts }: Tokens): Hits {
    if (waiting.length > 0 && texts.some((token) => OTHER_SCRIPT.test(token))) {
      for (const { term, list } of waiting.splice(0)) insert(term, list);
    }
    const readings = texts.map(readingsOf);
    const found = new Map<Node, Span[]>();
    const record = (node: Node, start: number, end: number) => {
      const spans = found.get(node);
      if (spans) spans.push({ start, end });
      else found.set(node, [{ start, end }]);
    };
    const walk = (node: Node, start: number, at: number) => {
      for (const reading of readings[at] ?? []) {
        const child = node.next?.get(reading);
        if (child?.lists.length) record(child, start, at + 1);
        if (child?.next) walk(child, start, at + 1);
      }
    };
    texts.forEach((token, at) => {
      if (!isWord(token)) record(boundary, at, at + 1);
      else if (isNumber(token)) record(number, at, at + 1);
      walk(root, at, at);
    });
    const hits = new Hits(frequencies.length);
    found.forEach((spans, { lists }) => {
      for (const list of lists) hits.add(list, spans);
    });
    return hits;
  }

  return { add, frequency: (list) => frequencies[list] ?? 0, find };
}
