import type { Span, View } from "../../text/index.js";
import { int32s, stringOf, uint16s } from "./memory.js";
import { featuredPhrases, type Phrase } from "./phrases.js";
import { type Alphabet, Gap, isWide, type Skeleton, skeletonOf } from "./skeleton.js";
import { Trait, VOCABULARY } from "./vocabulary.js";
import { type Word, withoutCounters, wordsOf } from "./words.js";

type Disguise = "list" | "spelled" | "acrostic" | "capitals" | "split" | "numerals";

/** Units to search: all of a skeleton's, or some that were picked from it. */
export interface Sequence {
  readonly skeleton: Skeleton;
  readonly codes: Uint16Array;
  /** For picked units: the name of the disguise, and the place of each in the skeleton. */
  readonly picked: { readonly disguise: Disguise; readonly places: Int32Array } | undefined;
}

/** One view of a text, taken apart. */
export interface ParsedView {
  readonly skeleton: Skeleton;
  readonly words: readonly Word[];
  readonly featured: readonly Phrase[];
  readonly sequences: readonly Sequence[];
}

/** A way to hide a word among others: which words to pick from, and what to take of each. */
interface Picking {
  readonly disguise: Disguise;
  readonly trait: number;
  readonly takes: "first" | "last" | "all";
}

const LIST: Picking = { disguise: "list", trait: Trait.any, takes: "all" };
const PICKINGS: readonly Picking[] = [
  { disguise: "acrostic", trait: Trait.opensLine, takes: "first" },
  { disguise: "acrostic", trait: Trait.opensSentence, takes: "first" },
  { disguise: "acrostic", trait: Trait.opensClause, takes: "first" },
  { disguise: "acrostic", trait: Trait.followsColon, takes: "first" },
  { disguise: "acrostic", trait: Trait.any, takes: "first" },
  { disguise: "acrostic", trait: Trait.endsLine, takes: "last" },
  { disguise: "acrostic", trait: Trait.opensLine, takes: "all" },
  { disguise: "numerals", trait: Trait.numeral, takes: "all" },
];
const FEWEST_UNITS = 3;
const [A, I] = [97, 105];

let room = { places: new Int32Array(0), codes: new Uint16Array(0) };

/** Collects the units of one sequence after another, in room that they share. */
class Picker {
  readonly sequences: Sequence[];
  readonly #skeleton: Skeleton;
  readonly #places: Int32Array;
  readonly #codes: Uint16Array;
  #length = 0;

  constructor(skeleton: Skeleton) {
    this.#skeleton = skeleton;
    this.sequences = [{ skeleton, codes: skeleton.codes, picked: undefined }];
    const { length } = skeleton.codes;
    if (room.codes.length < length) room = { places: new Int32Array(length * 2), codes: new Uint16Array(length * 2) };
    this.#places = room.places;
    this.#codes = room.codes;
  }

  take(place: number, code = this.#skeleton.codes[place] as number): void {
    this.#places[this.#length] = place;
    this.#codes[this.#length++] = code;
  }

  takeAll({ start, end }: Span): void {
    for (let place = start; place < end; place++) this.take(place);
  }

  /** Makes a sequence of what was taken, if that says anything new. */
  finish(disguise: Disguise): void {
    const length = this.#length;
    this.#length = 0;
    if (length < FEWEST_UNITS || (length === this.#skeleton.codes.length && disguise !== "spelled")) return;
    for (const { codes, picked } of this.sequences) {
      // In a text of one-word lines, most ways to pick give the same units.
      if (picked?.disguise !== disguise || codes.length !== length) continue;
      let same = 0;
      while (same < length && picked.places[same] === this.#places[same] && codes[same] === this.#codes[same]) same++;
      if (same === length) return;
    }
    const [codes, places] = [uint16s(length), int32s(length)];
    for (let at = 0; at < length; at++) {
      codes[at] = this.#codes[at] as number;
      places[at] = this.#places[at] as number;
    }
    this.sequences.push({ skeleton: this.#skeleton, codes, picked: { disguise, places } });
  }

  pick(words: readonly Word[], { disguise, trait, takes }: Picking): void {
    const { codes } = this.#skeleton;
    for (let index = 0; index < words.length; index++) {
      const word = words[index] as Word;
      if (!(word.traits & trait)) continue;
      if (takes === "all" || isWide(codes[word.start] as number)) this.takeAll(word);
      else this.take(takes === "first" ? word.start : word.end - 1);
    }
    this.finish(disguise);
  }

  /** The characters that stand alone, and, with `Trait.spoken`, those that are named. */
  spell(words: readonly Word[], traits: number): void {
    for (let index = 0; index < words.length; index++) {
      const word = words[index] as Word;
      if (!(word.traits & traits) || isArticle(word, words[index + 1])) continue;
      const named = word.traits & Trait.spoken ? VOCABULARY.get(word.hash)?.unit : undefined;
      const isDoubled = index > 0 && (words[index - 1] as Word).traits & Trait.doubling;
      for (let times = isDoubled ? 2 : 1; times > 0; times--) {
        if (named) this.take(word.start, named);
        else this.takeAll(word);
      }
    }
    this.finish("spelled");
  }
}

/** "a" and "I" are words, unless they are used like the other letters. */
const isArticle = ({ hash, after }: Word, next: Word | undefined): boolean =>
  (hash === A || hash === I) && after === Gap.space && !((next?.traits ?? 0) & (Trait.lone | Trait.followsLetter));

export function parseView(view: View, alphabet: Alphabet): ParsedView {
  const skeleton = skeletonOf(view, alphabet);
  const allWords = wordsOf(skeleton);
  const words = withoutCounters(allWords, skeleton);
  const featured = featuredPhrases(skeleton, words);
  let present = 0;
  for (const { traits } of words) present |= traits;

  const picker = new Picker(skeleton);
  if (words !== allWords) picker.pick(words, LIST);
  // The digits of a spelled secret can pass for the counters of a list, so it is read with them too.
  for (const some of words === allWords ? [words] : [words, allWords]) {
    picker.spell(some, Trait.lone);
    if (present & Trait.spoken || some !== words) picker.spell(some, Trait.lone | Trait.spoken);
  }
  for (const phrase of featured) picker.takeAll(phrase);
  picker.finish("split");
  for (const picking of PICKINGS) if (present & picking.trait) picker.pick(words, picking);
  for (const place of skeleton.capitals) picker.take(place);
  picker.finish("capitals");
  return { skeleton, words, featured, sequences: picker.sequences };
}

/** Some of a sequence's units as a string. */
export const unitsOf = ({ codes }: Sequence, start: number, end: number): string => stringOf(codes, start, end);
