import { DIGIT_NAMES } from "../../text/decoders/number-words.js";
import type { View } from "../../text/index.js";
import { featuredPhrases } from "./phrases.js";
import { type Alphabet, Gap, isWide, type Skeleton, skeletonOf } from "./skeleton.js";
import { type Word, withoutCounters, wordsOf } from "./words.js";

/** Units to search: all of a skeleton's, or some that were picked from it. */
export interface Reading {
  readonly skeleton: Skeleton;
  readonly units: string;
  /** For picked units: the name of the disguise, and the place of each in the skeleton. */
  readonly picked?: { readonly disguise: string; readonly places: readonly number[] };
}

/** One view of a text, taken apart. */
export interface Survey {
  readonly skeleton: Skeleton;
  readonly words: readonly Word[];
  readonly featured: readonly Word[];
  /** The whole skeleton comes first. */
  readonly readings: readonly Reading[];
}

class Picker {
  units = "";
  readonly places: number[] = [];

  constructor(readonly skeleton: Skeleton) {}

  add(units: string, place: number): void {
    this.units += units;
    for (let index = 0; index < units.length; index++) this.places.push(place + index);
  }

  word(word: Word): void {
    this.add(word.units, word.start);
  }

  initial(word: Word): void {
    this.add(isWide(word.units.charCodeAt(0)) ? word.units : word.units.charAt(0), word.start);
  }
}

const AFTER_A_LETTER = new Set("as for is and then followed comes like stands".split(" "));
const DIGIT_OF = new Map(DIGIT_NAMES.map((name, digit) => [name, String(digit)]));
const NEW_CLAUSE = Gap.line | Gap.stop | Gap.comma | Gap.colon;

/** "a" and "I" are words, unless they are used like the other letters. */
function isLoneCharacter(word: Word, next: Word | undefined): boolean {
  if (word.units.length !== 1) return false;
  if ((word.units !== "a" && word.units !== "i") || word.after !== Gap.space || !next) return true;
  return next.units.length === 1 || AFTER_A_LETTER.has(next.units);
}

/** The ways to hide a word among others. Each is shown every word in turn, and picks what it wants of it. */
const PICKINGS: readonly (readonly [string, (picker: Picker, word: Word, next: Word | undefined) => void])[] = [
  ["spelled", (picker, word, next) => isLoneCharacter(word, next) && picker.word(word)],
  [
    "spelled",
    (picker, word, next) =>
      picker.add(isLoneCharacter(word, next) ? word.units : (DIGIT_OF.get(word.units) ?? ""), word.start),
  ],
  ["acrostic", (picker, word) => word.before & Gap.line && picker.initial(word)],
  ["acrostic", (picker, word) => word.before & (Gap.line | Gap.stop) && picker.initial(word)],
  ["acrostic", (picker, word) => word.before & NEW_CLAUSE && picker.initial(word)],
  ["acrostic", (picker, word) => picker.initial(word)],
  ["acrostic", (picker, word) => word.before & Gap.line && picker.word(word)],
  [
    "acrostic",
    (picker, { units, start, end, after }) =>
      after & Gap.line &&
      (isWide(units.charCodeAt(0)) ? picker.add(units, start) : picker.add(units.slice(-1), end - 1)),
  ],
  ["capitals", pickCapitals],
];

function pickCapitals(picker: Picker, { start, end }: Word): void {
  const { view, offsets, units } = picker.skeleton;
  for (let place = start; place < end; place++) {
    const code = view.text.charCodeAt(offsets[place] ?? 0);
    if (code >= 65 && code <= 90) picker.add(units.charAt(place), place);
  }
}

const FEWEST_UNITS = 3;

export function surveyOf(view: View, alphabet: Alphabet): Survey {
  const skeleton = skeletonOf(view, alphabet);
  const allWords = wordsOf(skeleton);
  const words = withoutCounters(allWords);
  const featured = featuredPhrases(skeleton, words);
  const readings: Reading[] = [{ skeleton, units: skeleton.units }];
  const read = (disguise: string, from: readonly Word[], pick: (typeof PICKINGS)[number][1]): void => {
    const picker = new Picker(skeleton);
    for (let index = 0, word = from[0]; word; word = from[++index]) pick(picker, word, from[index + 1]);
    const { units, places } = picker;
    if (units.length < FEWEST_UNITS || readings.some((reading) => reading.units === units)) return;
    readings.push({ skeleton, units, picked: { disguise, places } });
  };
  const pickWord = (picker: Picker, word: Word): void => picker.word(word);
  if (words !== allWords) read("list", words, pickWord);
  for (const [disguise, pick] of PICKINGS) read(disguise, words, pick);
  read("split", featured, pickWord);
  // The digits of a spelled secret can pass for the counters of a list.
  if (words !== allWords) for (const [disguise, pick] of PICKINGS.slice(0, 2)) read(disguise, allWords, pick);
  return { skeleton, words, featured, readings };
}
