import { DIGIT_NAMES } from "../../text/decoders/number-words.js";
import { Gap, gapAt, type Skeleton } from "./skeleton.js";

/** Some units of a skeleton, with the gaps around them. */
export interface Word {
  readonly start: number;
  readonly end: number;
  readonly units: string;
  readonly before: number;
  readonly after: number;
}

const INSIDE_A_WORD = Gap.seam | Gap.apostrophe;

export function wordsOf(skeleton: Skeleton): Word[] {
  const { units, gaps } = skeleton;
  const words: Word[] = [];
  let start = 0;
  for (let end = 1; end <= units.length; end++) {
    const after = gaps[end] ?? 0;
    if ((after & ~INSIDE_A_WORD) === 0) continue;
    words.push({ start, end, units: units.slice(start, end), before: gapAt(skeleton, start), after });
    start = end;
  }
  return words;
}

const ORDINAL = /^(\d{1,4})(?:st|nd|rd|th)?$/;

const numberIn = ({ units }: Word): number =>
  units.charCodeAt(0) <= 57
    ? Number(ORDINAL.exec(units)?.[1] ?? -1)
    : units.length <= 5
      ? DIGIT_NAMES.indexOf(units)
      : -1;

/** The words without the numbers that count the items of a list; the same array if there is no such list. */
export function withoutCounters(words: readonly Word[]): readonly Word[] {
  const kept: Word[] = [];
  let expected = -1;
  let counter: Word | undefined;
  let isList = false;
  for (const word of words) {
    // An item comes between two counters, even if it is a number itself.
    const number = counter ? -1 : numberIn(word);
    const restarts = (number === 0 || number === 1) && (expected < 0 || (word.before & Gap.line) !== 0);
    if (number >= 0 && (restarts || number === expected)) {
      isList ||= !restarts;
      expected = number + 1;
      counter = word;
    } else {
      kept.push(counter ? { ...word, before: word.before | (counter.before & Gap.line) | Gap.stop } : word);
      counter = undefined;
    }
  }
  return isList ? kept : words;
}
