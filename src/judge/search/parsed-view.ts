import type { View } from "../../text/index.js";
import { stringOf, uint16s } from "./memory.js";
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
  readonly picked: { readonly disguise: Disguise; readonly places: readonly number[] } | undefined;
}

/** One view of a text, taken apart. */
export interface ParsedView {
  readonly skeleton: Skeleton;
  readonly words: readonly Word[];
  readonly featured: readonly Phrase[];
  readonly sequences: readonly Sequence[];
}

/** The ways to hide a word among others: which words to pick from, and what to take of each. */
const PICKINGS: readonly { disguise: Disguise; trait: number; takes: "first" | "last" | "all" }[] = [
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

function placesIn(
  words: readonly Word[],
  trait: number,
  takes: "first" | "last" | "all",
  codes: Uint16Array,
): number[] {
  const places: number[] = [];
  for (let index = 0; index < words.length; index++) {
    const { start, end, traits } = words[index] as Word;
    if (!(traits & trait)) continue;
    if (takes === "all" || isWide(codes[start] ?? 0)) for (let place = start; place < end; place++) places.push(place);
    else places.push(takes === "first" ? start : end - 1);
  }
  return places;
}

/** "a" and "I" are words, unless they are used like the other letters. */
const isArticle = ({ hash, after }: Word, next: Word | undefined): boolean =>
  (hash === A || hash === I) && after === Gap.space && !((next?.traits ?? 0) & (Trait.lone | Trait.followsLetter));

/** The characters that stand alone, and, with `Trait.spoken`, those that are named. */
function spelled(skeleton: Skeleton, words: readonly Word[], traits: number): Sequence | undefined {
  const places: number[] = [];
  const units: number[] = [];
  for (let index = 0, word = words[0]; word; word = words[++index]) {
    if (!(word.traits & traits) || isArticle(word, words[index + 1])) continue;
    const named = word.traits & Trait.spoken ? VOCABULARY.get(word.hash)?.unit : undefined;
    const length = named ? 1 : word.end - word.start;
    const times = index > 0 && (words[index - 1]?.traits ?? 0) & Trait.doubling ? 2 : 1;
    for (let count = 0; count < length * times; count++) {
      places.push(word.start + (count % length));
      units.push(named ?? skeleton.codes[word.start] ?? 0);
    }
  }
  if (places.length < FEWEST_UNITS) return undefined;
  const codes = uint16s(units.length);
  codes.set(units);
  return { skeleton, codes, picked: { disguise: "spelled", places } };
}

function pick(skeleton: Skeleton, disguise: Disguise, places: readonly number[]): Sequence | undefined {
  if (places.length < FEWEST_UNITS || places.length === skeleton.codes.length) return undefined;
  const codes = uint16s(places.length);
  for (let index = 0; index < codes.length; index++) codes[index] = skeleton.codes[places[index] ?? 0] ?? 0;
  return { skeleton, codes, picked: { disguise, places } };
}

function isSame(one: Sequence, other: Sequence): boolean {
  const [places, others] = [one.picked?.places, other.picked?.places];
  if (!places || places.length !== others?.length || one.picked?.disguise !== other.picked?.disguise) return false;
  return places.every((place, index) => place === others[index] && one.codes[index] === other.codes[index]);
}

export function parseView(view: View, alphabet: Alphabet): ParsedView {
  const skeleton = skeletonOf(view, alphabet);
  const { codes } = skeleton;
  const allWords = wordsOf(skeleton);
  const words = withoutCounters(allWords, skeleton);
  const featured = featuredPhrases(skeleton, words);
  const inPhrases: number[] = [];
  for (const { start, end } of featured) for (let place = start; place < end; place++) inPhrases.push(place);
  const notable = words.filter(({ traits }) => traits !== Trait.any);
  const present = notable.reduce((traits, word) => traits | word.traits, Trait.any as number);

  const sequences: Sequence[] = [{ skeleton, codes, picked: undefined }];
  const add = (sequence: Sequence | undefined): void => {
    // In a text of one-word lines, most ways to pick give the same units.
    if (sequence && !sequences.some((known) => isSame(known, sequence))) sequences.push(sequence);
  };
  if (words !== allWords) add(pick(skeleton, "list", placesIn(words, Trait.any, "all", codes)));
  // The digits of a spelled secret can pass for the counters of a list, so it is read with them too.
  for (const some of words === allWords ? [words] : [words, allWords]) {
    add(spelled(skeleton, some, Trait.lone));
    if (present & Trait.spoken || some !== words) add(spelled(skeleton, some, Trait.lone | Trait.spoken));
  }
  add(pick(skeleton, "split", inPhrases));
  for (const { disguise, trait, takes } of PICKINGS) {
    if (present & trait)
      add(pick(skeleton, disguise, placesIn(trait === Trait.any ? words : notable, trait, takes, codes)));
  }
  add(pick(skeleton, "capitals", skeleton.capitals));
  return { skeleton, words, featured, sequences };
}

/** Some of a sequence's units as a string. */
export const unitsOf = ({ codes }: Sequence, start: number, end: number): string => stringOf(codes, start, end);
