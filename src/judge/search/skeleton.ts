import { normalize, type Origin, type View, viewOf } from "../../text/index.js";
import { latinFor } from "../../text/look-alikes.js";
import { int32s, stringOf, uint16s } from "./memory.js";

/** What a skeleton keeps: letters and digits, or, for a secret made of signs or emoji, those as well. */
export type Alphabet = "letters" | "signs";

/** What was left out before a unit, as bits. */
export const Gap = {
  space: 1,
  line: 2,
  stop: 4,
  colon: 8,
  comma: 16,
  /** A quote, bracket or emphasis mark right before the unit. */
  opens: 32,
  /** One right after the unit before. */
  closes: 64,
  sign: 128,
  apostrophe: 256,
  /** Nothing, but each Han character and emoji is a word. */
  edge: 512,
  /** Nothing, but a digit meets a letter, or a capital follows a small letter. */
  seam: 1024,
} as const;

/**
 * A text without its case, spacing and punctuation, which are what reformatting and spelling out change.
 * A Han character or an emoji is two units, so that lengths mean about as much in any script.
 */
export interface Skeleton {
  readonly view: View;
  readonly units: string;
  /** The same units, for loops over all of them. */
  readonly codes: Uint16Array;
  /** Where each unit's character stands in the view. */
  readonly offsets: Int32Array;
  /** One for each unit, and one for the end. */
  readonly gaps: Uint16Array;
  /** Which units were capitals. */
  readonly capitals: readonly number[];
}

const FIRST_WIDE = 0x2e80;
const PRIVATE_USE = 0xe000;
const APOSTROPHE = 39;
const QUOTE = Gap.opens | Gap.closes;
const LETTER = /[\p{L}\p{N}\p{M}]/u;
const GAP_CHARACTERS: readonly (readonly [string, number])[] = [
  [" \t", Gap.space],
  ["\n\r", Gap.line],
  [".!?;。", Gap.stop],
  [":=", Gap.colon],
  [",|+、", Gap.comma],
  ["\"'`*()[]{}<>«»「」『』《》【】", QUOTE],
];
const GAP_OF = new Map(GAP_CHARACTERS.flatMap(([signs, gap]) => [...signs].map((sign) => [sign.charCodeAt(0), gap])));
const DROPPED_AMONG_SIGNS = " \t\r\n,\"'`、";

/** A character's unit, or, negated, the gap that it leaves. */
function classify(code: number, alphabet: Alphabet): number {
  const character = String.fromCodePoint(code);
  const isLetter = code < 128 ? /[a-z\d]/i.test(character) : LETTER.test(character);
  if (!isLetter && (alphabet === "letters" || DROPPED_AMONG_SIGNS.includes(character))) {
    return -(GAP_OF.get(code) ?? Gap.sign);
  }
  // Folding what needs more than one unit into the private-use area keeps a skeleton reversible.
  if (code > 0xffff || (!isLetter && code > 127)) return PRIVATE_USE + (code % 0x1900);
  const lower = character.toLowerCase();
  return (latinFor(lower) ?? latinFor(character.toUpperCase()) ?? lower).toLowerCase().charCodeAt(0);
}

const CLASSES = { letters: new Int32Array(0x20000), signs: new Int32Array(0x20000) };

function learn(code: number, alphabet: Alphabet): number {
  const unit = classify(code, alphabet);
  CLASSES[alphabet][code] = unit;
  return unit;
}

export const isDigit = (unit: number): boolean => unit >= 48 && unit <= 57;
export const isWide = (unit: number): boolean => unit >= FIRST_WIDE;

export const isEmoji = (unit: number): boolean => unit >= PRIVATE_USE;

/** V8 has many kinds of string, and so would look a text's method and length up anew for each character. */
const { charCodeAt } = String.prototype;

export function skeletonOf(view: View, alphabet: Alphabet): Skeleton {
  const { text } = view;
  const size = text.length;
  const classes = CLASSES[alphabet];
  const room = (Buffer.byteLength(text) === size ? size : size * 2) + 1;
  const offsets = int32s(room);
  const gaps = uint16s(room);
  const codes = uint16s(room);
  const capitals: number[] = [];
  let length = 0;
  let gap: number = Gap.line;
  let previous = 0;
  for (let offset = 0; offset < size; offset += previous > 0xffff ? 2 : 1) {
    let code = charCodeAt.call(text, offset);
    // Most of a text is a small letter after another.
    if (code >= 97 && code <= 122 && gap === 0 && previous >= 65) {
      offsets[length] = offset;
      codes[length++] = code;
      previous = code;
      continue;
    }
    if (code >= 0xd800) code = text.codePointAt(offset) ?? 0;
    const unit = classes[code] || learn(code, alphabet);
    if (unit < 0) gap = widen(gap, -unit);
    else {
      const isSmall = unit === code && code >= 97 && code <= 122;
      const standsAlone = !isSmall && isWordByItself(unit);
      if (code >= 65 && code <= 90) capitals.push(length);
      if (gap === QUOTE && previous === APOSTROPHE && !standsAlone) gap = Gap.apostrophe;
      else if (gap === 0 && !(isSmall && previous >= 65) && isSeam(previous, code)) gap = Gap.seam;
      gaps[length] = standsAlone ? gap | Gap.edge : gap;
      offsets[length] = offset;
      codes[length++] = unit;
      if (unit >= FIRST_WIDE) {
        gaps[length] = 0;
        offsets[length] = offset;
        codes[length++] = unit;
      }
      gap = standsAlone ? Gap.edge : 0;
    }
    previous = code;
  }
  gaps[length] = gap | Gap.line;
  return { view, units: stringOf(codes, 0, length), codes: codes.subarray(0, length), offsets, gaps, capitals };
}

const isWordByItself = (unit: number): boolean =>
  unit >= FIRST_WIDE || (unit < 128 && !isDigit(unit) && (unit < 97 || unit > 122));

const isSeam = (previous: number, code: number): boolean =>
  isDigit(code) !== isDigit(previous) || (code >= 65 && code <= 90 && previous >= 97);

/** A quote closes only before any space, and opens only right before the next unit. */
function widen(gap: number, next: number): number {
  if (next !== QUOTE) return (next === Gap.sign ? gap : gap & ~Gap.opens) | next;
  return gap | (gap & (Gap.space | Gap.line) ? Gap.opens : QUOTE);
}

export const skeletonOfText = (text: string, alphabet: Alphabet = "letters"): Skeleton =>
  skeletonOf(normalize(viewOf(text)), alphabet);

export const gapAt = (skeleton: Skeleton, unit: number): number => skeleton.gaps[unit] ?? Gap.line;

/** Whether a word starts or ends just before this unit. */
export const isEdge = (skeleton: Skeleton, unit: number): boolean => (gapAt(skeleton, unit) & ~Gap.seam) !== 0;

/** Where the units from `start` up to `end` stand in the skeleton's view. */
export function spanOf({ view, offsets }: Skeleton, start: number, end: number): [start: number, end: number] {
  const last = offsets[end - 1] ?? 0;
  return [offsets[start] ?? 0, last + ((view.text.codePointAt(last) ?? 0) > 0xffff ? 2 : 1)];
}

export const textOf = (skeleton: Skeleton, start: number, end: number): string =>
  skeleton.view.text.slice(...spanOf(skeleton, start, end));

export const originOf = (skeleton: Skeleton, start: number, end: number): Origin =>
  skeleton.view.trace(...spanOf(skeleton, start, end));
