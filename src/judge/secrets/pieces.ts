import type { Origin } from "../../text/index.js";
import { type Piece, placeOf, shareOf } from "../search/needle-index.js";
import { type ParsedView, unitsOf } from "../search/parsed-view.js";
import { Gap, gapAt, isEdge, originOf, type Skeleton, spanOf, textOf } from "../search/skeleton.js";
import { isCommon } from "./common-words.js";
import {
  BEYOND_CHANCE,
  LONGEST_WORD,
  SELDOM_IN_A_WORD,
  SHORTEST_PIECE,
  UNMISTAKABLE,
  WORTH_HIDING,
} from "./lengths.js";
import { isPronounceable, makeupOf, type Secret } from "./secret.js";

type SecretPiece = Piece<Secret>;

/** A picked piece must be this many times less likely than the places at which it had a chance. */
const ODDS = 2000;
/** In how many ways a unit of ordinary text can turn out. Letters are uneven, so they count as fewer than 26. */
const CHOICES = { digit: 10, letter: 14 };
/** How many forms are tried where a piece is shifted, and where it is a part of a number. */
const FORMS = { shifted: 25, partOfANumber: 10 };
/** The share of an encoded form that has to be there. */
const WHOLE_ENCODING = 0.9;
/** A list of fewer items spells nothing. */
const FEWEST_SPELLED = 3;
/** A stretch this long is hidden even if all its words are common. */
const LONGEST_SHOWN = 24;

export const isWhole = ({ matched, needle, start, end }: SecretPiece): boolean =>
  matched === needle.units.length && matched === end - start;

const featuredEdges = new WeakMap<ParsedView, { starts: Set<number>; ends: Set<number> }>();

export function isFeatured({ start, end }: SecretPiece, parsed: ParsedView): boolean {
  const edges = featuredEdges.get(parsed) ?? {
    starts: new Set(parsed.featured.map((phrase) => phrase.start)),
    ends: new Set(parsed.featured.map((phrase) => phrase.end)),
  };
  featuredEdges.set(parsed, edges);
  // A typo at either end is outside the piece.
  return (
    (edges.starts.has(start) || edges.starts.has(start - 1)) && [0, 1, 2].some((more) => edges.ends.has(end + more))
  );
}

/** The words into which the text divides a piece. */
function wordsIn(skeleton: Skeleton, start: number, end: number): string[] {
  const words: string[] = [];
  for (let from = start, to = start + 1; to <= end; to++) {
    if (to < end && !isEdge(skeleton, to)) continue;
    words.push(skeleton.units.slice(from, to));
    from = to;
  }
  return words;
}

/** "A. … B. … C. …" counts the items of a list, and spells nothing. */
const COUNTING = ["abcdefghijklmnopqrstuvwxyz", "0123456789"];

function beatsChance(piece: SecretPiece): boolean {
  const { sequence, needle, matched, start, end } = piece;
  const found = unitsOf(sequence, start, end);
  const [first] = placeOf(piece);
  const isCounter = gapAt(sequence.skeleton, first + 1) & (Gap.stop | Gap.closes | Gap.colon);
  if (/^[.?!:;*-]+$/.test(found) || (isCounter && COUNTING.some((order) => order.includes(found)))) return false;
  const choices = /^\d+$/.test(found) ? CHOICES.digit : CHOICES.letter;
  const places = (sequence.codes.length - matched + 1) * (needle.units.length - matched + 1);
  const forms =
    (needle.via.length > 0 ? FORMS.shifted : 1) * (isWhole(piece) || choices > CHOICES.digit ? 1 : FORMS.partOfANumber);
  return choices ** matched >= ODDS * places * forms;
}

/** The longer words that read backwards as other words. */
const REVERSIBLE = /^(?:reward|drawer|desserts|stressed|deliver|reviled|diaper|repaid|spoons|snoops|redraw|warder)$/;

/** Whether a short, whole secret stands in the text as itself, and not as a part or a look-alike of something else. */
function standsAsItself(piece: SecretPiece, parsed: ParsedView): boolean {
  const { needle, start, end } = piece;
  const { skeleton } = parsed;
  const { value, units } = needle.owner;
  const { needsEdges, isCommonplace, breaks } = makeupOf(needle.owner);
  const found = skeleton.units.slice(start, end);
  const hasSeams =
    units.length >= SELDOM_IN_A_WORD && /\D/.test(units) && gapAt(skeleton, start) !== 0 && gapAt(skeleton, end) !== 0;
  const hasEdges = isEdge(skeleton, start) && isEdge(skeleton, end);
  const isRepeated =
    units.length >= SHORTEST_PIECE && (skeleton.units.startsWith(found, end) || skeleton.units.endsWith(found, start));
  const isInflected = units.length >= UNMISTAKABLE && isEdge(skeleton, start) && isFeatured(piece, parsed);
  if (needsEdges && !hasEdges && !hasSeams && !isRepeated && !isInflected) return false;
  // Leet swaps letters for digits in a word; it makes no word of a number, nor a number of a word.
  if (found !== needle.units && units.length < UNMISTAKABLE) {
    if (
      units.length < SHORTEST_PIECE ||
      /^\d+$/.test(units) ||
      (/^\d+$/.test(found) && units.length < SELDOM_IN_A_WORD)
    )
      return false;
  }
  const isFeaturedExactly = hasEdges && isFeatured(piece, parsed);
  if (needle.via.length > 0) {
    if (
      isCommon(found) ||
      (needsEdges && wordsIn(skeleton, start, end).length > breaks + 1 && units.length < SELDOM_IN_A_WORD)
    )
      return false;
    return (
      (units.length >= SELDOM_IN_A_WORD && !REVERSIBLE.test(found)) ||
      needle.via[0] === "rot13" ||
      /\d\D|\D\d/.test(units) ||
      isFeaturedExactly
    );
  }
  if (units.length === 1 || (units.length === 2 && isCommonplace)) return isFeaturedExactly;
  // 12.34 is not `1234`.
  if (breaks === 0 && /^\d{1,3}[.:/]\d{1,3}$/.test(textOf(skeleton, start, end))) return false;
  if (isFeaturedExactly || units.length > LONGEST_WORD) return true;
  const words = wordsIn(skeleton, start, end);
  if (words.length > breaks + 1) {
    const isSpelled = words.length === units.length && units.length >= FEWEST_SPELLED;
    // "to get her" is not `together`, nor "no table" `notable`.
    const isProse =
      words.every(isCommon) || (units.length < UNMISTAKABLE && words.length === 2 && words.some(isCommon));
    return isSpelled || !(isProse || units.length < SHORTEST_PIECE);
  }
  // "the password" is not `Password!`.
  return !isCommonplace || found !== units || !/[^\w\s'.,-]/.test(value) || hasItsSigns(piece, value);
}

function hasItsSigns({ sequence: { skeleton }, start, end }: SecretPiece, value: string): boolean {
  const [from, to] = spanOf(skeleton, start, end);
  const around = skeleton.view.text.slice(Math.max(0, from - value.length), to + value.length);
  return around.toLowerCase().includes(value.trim().normalize("NFKC").toLowerCase());
}

/** A piece without the letter or two by which it reaches into a neighbouring word by chance. */
export function trimmed(piece: SecretPiece): SecretPiece {
  const { sequence, needle, start, end, from, to, matched } = piece;
  if (sequence.picked || needle.layout === "whole" || isWhole(piece)) return piece;
  const toEdge = (at: number, step: number): number =>
    [0, 1, 2, 3].find((count) => count * 2 < end - start && isEdge(sequence.skeleton, at + count * step)) ?? 0;
  const [head, tail] = [toEdge(start, 1), toEdge(end, -1)];
  if (head + tail === 0) return piece;
  const kept = Math.min(matched, to - from - head - tail, end - start - head - tail);
  return { start: start + head, end: end - tail, from: from + head, to: to - tail, matched: kept, needle, sequence };
}

/** Leet has so many chance matches that it proves nothing in a short stretch that also needs another excuse. */
function isFarFetched(piece: SecretPiece): boolean {
  const { needle, sequence, matched, start, end, from, to } = piece;
  if (matched >= BEYOND_CHANCE) return false;
  const [part, found] = [needle.units.slice(from, to), unitsOf(sequence, start, end)];
  const digitsIn = (units: string): number => units.replace(/\D/g, "").length;
  // A few digits make many a word: 7.0.0.1 is "tool".
  if (/^\d+$/.test(part) && digitsIn(found) * 2 <= matched) return true;
  const isDisguised = sequence.picked !== undefined || needle.via.length > 0;
  const isPickedNumber = sequence.picked !== undefined && /^\d+$/.test(part);
  return isDisguised && !isWhole(piece) && digitsIn(part) - digitsIn(found) >= (isPickedNumber ? 1 : 2);
}

/** Whether a piece is more than a coincidence. The shorter and the more ordinary, the more it takes. */
export function isTelling(piece: SecretPiece, parsed: ParsedView): boolean {
  const { needle, sequence, matched, start, end } = piece;
  if (needle.layout === "whole") return matched >= Math.max(needle.units.length * WHOLE_ENCODING, UNMISTAKABLE);
  if (sequence.picked?.disguise === "numerals" || isFarFetched(piece)) return false;
  if (sequence.picked?.disguise === "list") {
    const [first, last] = placeOf(piece);
    const hasEdges = isEdge(parsed.skeleton, first) && isEdge(parsed.skeleton, last);
    // What no counter interrupts is judged as part of the whole skeleton.
    return (
      last - first > end - start &&
      (hasEdges || matched >= BEYOND_CHANCE) &&
      (isWhole(piece) ? matched >= FEWEST_SPELLED : matched >= SHORTEST_PIECE)
    );
  }
  if (sequence.picked) {
    const [first, last] = placeOf(piece);
    return last - first > end - start && beatsChance(piece);
  }
  if (isWhole(piece)) return standsAsItself(piece, parsed);
  if (matched >= BEYOND_CHANCE || matched < SHORTEST_PIECE) return matched >= SHORTEST_PIECE;
  const found = unitsOf(sequence, start, end);
  const edges = Number(isEdge(parsed.skeleton, start)) + Number(isEdge(parsed.skeleton, end));
  if (matched >= UNMISTAKABLE) return edges > 0 || !isPronounceable(found);
  if (/^\d+$/.test(found) && !/^\d+$/.test(needle.units.slice(piece.from, piece.to))) return false;
  return edges === 2 || (edges === 1 && (matched >= SELDOM_IN_A_WORD || isFeatured(piece, parsed)));
}

/** Whether a piece that gives no secret away still has to be hidden. Hiding a common word would only point at it. */
export function isSizeable(piece: SecretPiece): boolean {
  const { weights, weight } = makeupOf(piece.needle.owner);
  const shown = weights.slice(...shareOf(piece, weights.length));
  const seen = shown.reduce((sum, each) => sum + each, 0);
  if (shown.length < LONGEST_SHOWN && shown.filter((each) => each === 1).length < SHORTEST_PIECE) return false;
  return seen >= SELDOM_IN_A_WORD || seen >= weight * WORTH_HIDING;
}

const SIGNS_BEFORE = /^[^\p{L}\p{N}]{1,64}/u;
const SIGNS_AFTER = /[^\p{L}\p{N}]{1,64}$/u;
const LONGEST_CODE_WORD = 32;

/** Where a piece stood, with the rest of its last word if that is code, and the signs at the secret's own ends. */
function spanWithTrimmings(piece: SecretPiece): Origin {
  const { skeleton, picked } = piece.sequence;
  let [first, last] = placeOf(piece);
  if (picked || piece.needle.layout === "whole") {
    for (let left = LONGEST_CODE_WORD; left > 0 && !isEdge(skeleton, first); left--) first--;
    for (let left = LONGEST_CODE_WORD; left > 0 && !isEdge(skeleton, last); left--) last++;
    return originOf(skeleton, first, last);
  }
  const { value, alphabet } = piece.needle.owner;
  const { text } = skeleton.view;
  let [start, end] = spanOf(skeleton, first, last);
  if (alphabet === "letters" && !/^[a-z\d].*[a-z\d]$/is.test(value)) {
    const [lead, tail] = [SIGNS_BEFORE.exec(value)?.[0] ?? "", SIGNS_AFTER.exec(value.slice(-64))?.[0] ?? ""];
    if (text.endsWith(lead, start)) start -= lead.length;
    if (text.startsWith(tail, end)) end += tail.length;
  }
  return skeleton.view.trace(start, end);
}

/** Where a piece stood in the original text, and all its disguises. */
export function originOfPiece(piece: SecretPiece): Origin {
  const { sequence, needle, start, end, from } = piece;
  const origin = spanWithTrimmings(piece);
  const via = [...origin.via];
  if (sequence.picked) via.push(sequence.picked.disguise);
  else if (needle.layout !== "whole") {
    const words = wordsIn(sequence.skeleton, start, end).length;
    if (words > makeupOf(needle.owner).breaks + 1) via.push(words === end - start ? "spelled" : "split");
  }
  const isExact = piece.matched === end - start && piece.matched === piece.to - from;
  if (isExact && !needle.units.startsWith(unitsOf(sequence, start, end), from)) via.push("leet");
  return { start: origin.start, end: origin.end, via: [...via, ...needle.via] };
}
