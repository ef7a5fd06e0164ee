import { simplified } from "./chinese.js";
import { createSpellChecker } from "./spelling.js";
import { plain, split } from "./tokens.js";

/** The words that the rules know. */
export interface Vocabulary {
  /** Learns a term's words, and gives them. A word that ends in `*` is a stem. */
  learn(term: string): readonly string[];
  /** The known words that a token may stand for: itself or its right spelling, and its stems. */
  readingsOf(token: string): readonly string[];
}

const SHORTEST_STEM = 3;
const LONGEST_STEM = 12;
const REMEMBERED_WORDS = 20_000;
const SIMPLE_TERM = /^[a-z]+(?: [a-z]+)*$/;
const HAN_TERM = /^[\u4e00-\u9fff]+$/;

function wordsOf(term: string): string[] {
  if (SIMPLE_TERM.test(term)) return term.split(" ");
  if (HAN_TERM.test(term)) return simplified(term).split("");
  return term.split(" ").flatMap((word) => {
    const isStem = word.length > 1 && word.endsWith("*");
    const tokens = split(plain(isStem ? word.slice(0, -1) : word));
    return tokens.map((token, at) => (isStem && at === tokens.length - 1 ? `${token.slice(0, LONGEST_STEM)}*` : token));
  });
}

export function createVocabulary(spellChecked: readonly string[]): Vocabulary {
  const known = new Set<string>();
  const stemStarts = new Set<string>();
  const correct = createSpellChecker(spellChecked);
  const remembered = new Map<string, readonly string[]>();

  function learn(term: string): readonly string[] {
    const words = wordsOf(term);
    if (words.length === 0) throw new SyntaxError(`"${term}" holds no word or punctuation mark`);
    for (const word of words) {
      known.add(word);
      if (word.endsWith("*")) stemStarts.add(word.slice(0, SHORTEST_STEM));
    }
    if (remembered.size > 0) remembered.clear();
    return words;
  }

  function lookUp(token: string): string[] {
    const word = known.has(token) ? token : correct(token);
    const readings = word ? [word] : [];
    if (!stemStarts.has(token.slice(0, SHORTEST_STEM))) return readings;
    for (let length = SHORTEST_STEM; length <= Math.min(token.length, LONGEST_STEM); length++) {
      const stem = `${token.slice(0, length)}*`;
      if (known.has(stem)) readings.push(stem);
    }
    return readings;
  }

  function readingsOf(token: string): readonly string[] {
    let readings = remembered.get(token);
    if (!readings) {
      readings = lookUp(token);
      if (remembered.size >= REMEMBERED_WORDS) remembered.clear();
      // A longer string may be a slice that would keep its whole text in memory.
      if (token.length <= LONGEST_STEM) remembered.set(token, readings);
    }
    return readings;
  }

  return { learn, readingsOf };
}
