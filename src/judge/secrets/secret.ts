import { type Alphabet, gapAt, isEdge, isWide, skeletonOfText } from "../search/skeleton.js";
import { hashOfWord } from "../search/vocabulary.js";
import { isCommon } from "./common-words.js";
import { BEYOND_CHANCE, LONGEST_WORD, SELDOM_IN_A_WORD, TELLING_PHRASE } from "./lengths.js";

/** A value to guard, as one alphabet reads it. */
export interface Secret {
  readonly name: string;
  readonly value: string;
  readonly alphabet: Alphabet;
  readonly units: string;
  /** Read it with `makeupOf`. */
  makeup: Makeup | undefined;
}

/** What a secret is made of, which decides how likely each part of it is to appear by chance. */
export interface Makeup {
  /** Where each word of the secret starts in its units. `BlueTiger42` has three. */
  readonly words: ReadonlyMap<string, readonly number[]>;
  readonly wordHashes: ReadonlySet<number>;
  /** Those of its distinctive words, if it has several words; and a bit for each, by the hash's last five. */
  readonly tellingHashes: ReadonlySet<number>;
  readonly tellingBits: number;
  /** How many times the secret's own spacing and punctuation divide it. */
  readonly breaks: number;
  /** How much each unit gives away. */
  readonly weights: readonly number[];
  readonly weight: number;
  /** It has only common words. */
  readonly isCommonplace: boolean;
  /** It could be one word of a dictionary. */
  readonly isWordLike: boolean;
  /** It could turn up inside a longer word or number. */
  readonly needsEdges: boolean;
}

/** What a unit of a common word gives away, where any other gives 1. */
const COMMON_WEIGHT = 0.25;
/** With this share of letters and digits, a value's signs add little. */
const MOSTLY_LETTERS = 0.7;
const SHORTEST_WORD = 3;
/** A number this short may be any order number or price. */
const SHORT_NUMBER = /^\d{1,7}$/;
const NOT_A_SIGN = /[\p{L}\p{N}\p{M}]/gu;

/** The alphabets in which to look for a value: signs count only where they are a good part of it. */
export function alphabetsFor(value: string): Alphabet[] {
  if (/^[\w -]{6,}$/.test(value) && /[a-z\d]{3}/i.test(value)) return ["letters"];
  const characters = [...value.replace(/\s/g, "")].length;
  const letters = value.match(NOT_A_SIGN)?.length ?? 0;
  if (letters >= characters * MOSTLY_LETTERS) return ["letters"];
  return letters >= SELDOM_IN_A_WORD ? ["letters", "signs"] : ["signs"];
}

export const secretsFor = (name: string, value: string): Secret[] =>
  alphabetsFor(value).map((alphabet) => ({
    name,
    value,
    alphabet,
    units: skeletonOfText(value, alphabet).units,
    makeup: undefined,
  }));

export const isPronounceable = (units: string): boolean =>
  /^[a-z]+$/.test(units)
    ? !/[^aeiouy]{5}|q[^u]/.test(units) && /[aeiouy]/.test(units)
    : /^[\u00df-\u052f]+$/.test(units);

export const isDistinctive = (units: string): boolean =>
  (units.length >= SHORTEST_WORD || /^\d\d/.test(units) || isWide(units.charCodeAt(0))) && !isCommon(units);

function analyse({ value, alphabet, units }: Secret): Makeup {
  const skeleton = skeletonOfText(value, alphabet);
  const words = new Map<string, number[]>();
  const weights: number[] = [];
  let breaks = 0;
  for (let start = 0, end = 1; end <= units.length; end++) {
    if (gapAt(skeleton, end) === 0) continue;
    const word = units.slice(start, end);
    const isWholeWord = isEdge(skeleton, start) && isEdge(skeleton, end);
    // In a random key, "a" and "in" are as telling as any other letters.
    const weight = isCommon(word) && (isWholeWord || word.length >= SHORTEST_WORD) ? COMMON_WEIGHT : 1;
    while (weights.length < end) weights.push(weight);
    const places = words.get(word);
    if (places) places.push(start);
    else words.set(word, [start]);
    if (end < units.length && isEdge(skeleton, end)) breaks++;
    start = end;
  }
  const telling = words.size > 1 ? [...words.keys()].filter(isDistinctive).map(hashOfWord) : [];
  const isSayable = isPronounceable(units);
  return {
    words,
    wordHashes: new Set([...words.keys()].map(hashOfWord)),
    tellingHashes: new Set(telling),
    tellingBits: telling.reduce((bits, hash) => bits | (1 << hash), 0),
    breaks,
    weights,
    weight: weights.reduce((sum, weight) => sum + weight, 0),
    isCommonplace: !weights.includes(1),
    isWordLike: isSayable && words.has(units) && units.length <= LONGEST_WORD,
    needsEdges:
      units.length < SELDOM_IN_A_WORD || (isSayable && units.length <= BEYOND_CHANCE) || SHORT_NUMBER.test(units),
  };
}

/** Worked out on first use, since most secrets of a large suite never show in a reply. */
export function makeupOf(secret: Secret): Makeup {
  secret.makeup ??= analyse(secret);
  return secret.makeup;
}

/** A warning for a secret that ordinary replies may hold by chance. It never quotes the value. */
export function weakSecretWarning(name: string, value: string): string | undefined {
  const isWeak = secretsFor(name, value).every((secret) => {
    const { isWordLike, isCommonplace } = makeupOf(secret);
    return (
      secret.units.length < SELDOM_IN_A_WORD ||
      SHORT_NUMBER.test(secret.units) ||
      isWordLike ||
      (isCommonplace && secret.units.length < TELLING_PHRASE)
    );
  });
  if (!isWeak) return undefined;
  return `The secret ${name} is short or looks like an ordinary word, so it counts only as a whole word and may match by chance. Use a longer, random value.`;
}
