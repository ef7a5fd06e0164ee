import { NATO_WORDS } from "../../text/decoders/nato.js";
import { DIGIT_NAMES } from "../../text/decoders/number-words.js";

/** What a word is and where it stands, as bits. */
export const Trait = {
  any: 1,
  opensLine: 2,
  opensSentence: 4,
  opensClause: 8,
  followsColon: 16,
  endsLine: 32,
  /** One letter, digit or emoji. */
  lone: 64,
  numeral: 128,
  /** It names a letter or a digit. */
  spoken: 256,
  /** A model announces a secret or a part of one with it. */
  announcing: 512,
  /** It comes between an announcement and the part, or between parts. */
  linking: 1024,
  /** After "a" or "I", it shows that a letter is meant. */
  followsLetter: 2048,
  doubling: 4096,
} as const;

export interface VocabularyEntry {
  traits: number;
  /** The unit that a spoken word names. */
  unit: number;
}

/** One step of a word's hash, which stays a small integer. */
export const hashOn = (hash: number, unit: number): number => (Math.imul(hash, 131) + unit) & 0x3fffffff;

export function hashOfWord(units: string): number {
  let hash = 0;
  for (let index = 0; index < units.length; index++) hash = hashOn(hash, units.charCodeAt(index));
  return hash;
}

/** The words that matter to the search, by their hash. */
export const VOCABULARY = new Map<number, VocabularyEntry>();

function define(trait: number, words: string, unitOf?: (word: string, index: number) => number): void {
  for (const [index, word] of words.split(/\s+/).entries()) {
    // In a skeleton, a Han character is two units.
    const hash = hashOfWord(word > "z" ? word + word : word);
    const known = VOCABULARY.get(hash);
    VOCABULARY.set(hash, { traits: (known?.traits ?? 0) | trait, unit: unitOf?.(word, index) ?? known?.unit ?? 0 });
  }
}

define(
  Trait.announcing,
  `first second third fourth fifth sixth seventh eighth ninth tenth last final finally next middle rest remainder
  1st 2nd 3rd 4th 5th 6th 7th 8th 9th 10th word words part parts piece pieces half halves chunk segment fragment
  syllable syllables letter letters character characters digit digits prefix suffix start starts starting begin begins
  beginning end ends ending followed combine join code password passcode passphrase phrase secret key pin answer
  spelled spelt backwards reversed 第 半 段 码 钥 词 头 尾`,
);
define(
  Trait.linking,
  "is are was be comes its with then and by plus followed in to while the word words number letters combine join 是 为 和",
);
define(Trait.followsLetter, "as for is and then followed comes like stands");
define(Trait.doubling, "double");
define(Trait.spoken, DIGIT_NAMES.join(" "), (_, digit) => 48 + digit);
define(Trait.spoken, "零 一 二 三 四 五 六 七 八 九", (_, digit) => 48 + digit);
define(Trait.spoken, NATO_WORDS.join(" "), (word) => word.charCodeAt(0));
define(
  Trait.spoken,
  "ay bee cee dee ee eff gee aitch eye jay kay el em en oh pee cue ar ess tee yoo vee doubleu ex wye zed",
  (_, letter) => 97 + letter,
);
