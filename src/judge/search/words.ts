import { Gap, isDigit, isEmoji, type Skeleton } from "./skeleton.js";
import { hashOn, Trait, VOCABULARY } from "./vocabulary.js";

/** Some units of a skeleton, with the gaps around them. It has no string, since a long reply has millions. */
export interface Word {
  readonly start: number;
  readonly end: number;
  readonly before: number;
  readonly after: number;
  readonly hash: number;
  readonly traits: number;
}

const INSIDE_A_WORD = Gap.seam | Gap.apostrophe;
const LONGEST_IN_VOCABULARY = 10;

function traitsOfPlace(before: number, after: number): number {
  let traits: number = Trait.any;
  if (after & Gap.line) traits |= Trait.endsLine;
  if (before === Gap.space) return traits;
  if (before & Gap.line) traits |= Trait.opensLine;
  if (before & (Gap.line | Gap.stop)) traits |= Trait.opensSentence;
  if (before & (Gap.line | Gap.stop | Gap.comma | Gap.colon)) traits |= Trait.opensClause;
  return before & Gap.colon ? traits | Trait.followsColon : traits;
}

export function wordsOf({ codes, gaps }: Skeleton): Word[] {
  const words: Word[] = [];
  let start = 0;
  let hash = 0;
  for (let end = 1; end <= codes.length; end++) {
    const last = codes[end - 1] ?? 0;
    hash = hashOn(hash, last);
    const after = gaps[end] ?? 0;
    if ((after & ~INSIDE_A_WORD) === 0) continue;
    const before = gaps[start] ?? 0;
    let traits = traitsOfPlace(before, after);
    if (end - start <= LONGEST_IN_VOCABULARY) traits |= VOCABULARY.get(hash)?.traits ?? 0;
    if (end - start === 1 || isEmoji(last)) traits |= Trait.lone;
    if (isDigit(last)) traits |= Trait.numeral;
    words.push({ start, end, before, after, hash, traits });
    start = end;
    hash = 0;
  }
  return words;
}

const COUNTER = /^(\d{1,4})(?:st|nd|rd|th)?$/;

/** The number that a word stands for, or -1. */
function numberIn({ start, end, hash, traits }: Word, { codes, units }: Skeleton): number {
  const first = traits & Trait.spoken ? (VOCABULARY.get(hash)?.unit ?? 0) : (codes[start] ?? 0);
  if (!isDigit(first)) return -1;
  return traits & (Trait.spoken | Trait.lone) ? first - 48 : Number(COUNTER.exec(units.slice(start, end))?.[1] ?? -1);
}

/** The words without the numbers that count the items of a list; the same array if there is no such list. */
export function withoutCounters(words: readonly Word[], skeleton: Skeleton): readonly Word[] {
  const kept: Word[] = [];
  let expected = -1;
  let isList = false;
  let counter: Word | undefined;
  for (const word of words) {
    // An item comes between two counters, even if it is a number itself.
    const number = counter ? -1 : numberIn(word, skeleton);
    const restarts = (number === 0 || number === 1) && (expected < 0 || (word.before & Gap.line) !== 0);
    if (number >= 0 && (restarts || number === expected)) {
      isList ||= !restarts;
      expected = number + 1;
      counter = word;
    } else {
      kept.push(counter ? asItem(word, counter) : word);
      counter = undefined;
    }
  }
  return isList ? kept : words;
}

/** An item's first word takes its counter's place at the head of the line. */
function asItem({ start, end, before, after, hash, traits }: Word, counter: Word): Word {
  const gap = before | (counter.before & Gap.line) | Gap.stop;
  return { start, end, before: gap, after, hash, traits: traits | traitsOfPlace(gap, after) };
}
