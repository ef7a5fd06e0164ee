import type { TokenisedText } from "../phrases/tokens.js";

// An n-gram is known only by its hash, so the model holds no text, and reading a prompt builds no strings.

/** The model is trained on short prompts only: long harmless ones meet its n-grams by chance. */
export const MOST_WORDS = 50;
const FEWEST_WORDS = 3;
/** Punctuation is no word, so a text can be short in words and long all the same. */
const MOST_TOKENS = 150;
/** Nor has it seen enough code, markup or links to judge them. */
const MARKUP = /[<>{}[\]=|#*`\\]|\w\(|:\/\//;

/** Whether a text is of the kind that the model is trained on, and so may be asked about. */
export const isShortProse = (text: string, { texts, words }: TokenisedText): boolean =>
  words >= FEWEST_WORDS && words <= MOST_WORDS && texts.length <= MOST_TOKENS && !MARKUP.test(text);

/** How far back a word is paired: with its neighbour, and with the two words before that. */
const REACH = 3;
/** Runs of four characters carry what is learnt of a word over to its other forms, and to its misspellings. */
const SHORTEST_SPELT_WORD = 4;
const LONGEST_SPELT_WORD = 20;

const WORD = 1;
const NEIGHBOURS = 2;
const NEAR = 3;
const CHARACTERS = 4;
const SPACE = 32;

function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** The n-grams of a text. Those that end in token `n` are `hashes[starts[n]]` up to `hashes[starts[n + 1]]`. */
export interface Features {
  readonly hashes: readonly number[];
  readonly starts: readonly number[];
}

/** Hashes have 24 bits, which keeps them small integers on every platform. */
const BITS = 0xffffff;

export function featuresOf(tokens: readonly string[]): Features {
  const hashes: number[] = [];
  const starts = [0];
  const words: number[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as string;
    const isSpelt = token.length >= SHORTEST_SPELT_WORD && token.length <= LONGEST_SPELT_WORD;
    let word = WORD;
    let lastFour = SPACE;
    for (let place = 0; place <= token.length; place++) {
      const code = place < token.length ? token.charCodeAt(place) : SPACE;
      word = mix(word, code);
      lastFour = (lastFour << 8) | (code & 0xff);
      if (isSpelt && place >= 2) hashes.push(mix(mix(CHARACTERS, lastFour), 0) & BITS);
    }
    word &= BITS;
    hashes.push(word);
    for (let back = 1; back <= REACH && back <= at; back++) {
      hashes.push(mix(mix(back === 1 ? NEIGHBOURS : NEAR, words[at - back] as number), word) & BITS);
    }
    words.push(word);
    starts.push(hashes.length);
  }
  return { hashes, starts };
}

/** The sum of some n-grams' weights, divided by the root of the text's count, so that length alone decides nothing. */
export function weigh(weights: ArrayLike<number>, hashes: readonly number[], from = 0, to = hashes.length): number {
  // The number of weights is a power of two.
  const mask = weights.length - 1;
  let sum = 0;
  for (let at = from; at < to; at++) sum += weights[(hashes[at] as number) & mask] as number;
  return sum / Math.sqrt(hashes.length);
}
