import type { Origin } from "../../text/index.js";
import { type Piece, placeOf, shareOf } from "../search/needle-index.js";
import { type Survey, unitsOf } from "../search/readings.js";
import { Gap, gapAt, isEdge, originOf, type Skeleton, spanOf, textOf } from "../search/skeleton.js";
import { isCommon } from "./common-words.js";
import { isPronounceable, makeupOf, type Secret } from "./secret.js";

type SecretPiece = Piece<Secret>;

/** A piece this long is no accident, unless it could be made of ordinary words. */
const UNMISTAKABLE = 8;
/** One this long is none even then. */
const BEYOND_CHANCE = 12;
/** A picked piece must be this many times less likely than the places at which it had a chance. */
const ODDS = 2000;

export const isWhole = ({ matched, needle, start, end }: SecretPiece): boolean =>
  matched === needle.units.length && matched === end - start;

const featuredEdges = new WeakMap<Survey, { starts: Set<number>; ends: Set<number> }>();

export function isFeatured({ start, end }: SecretPiece, survey: Survey): boolean {
  const edges = featuredEdges.get(survey) ?? {
    starts: new Set(survey.featured.map((phrase) => phrase.start)),
    ends: new Set(survey.featured.map((phrase) => phrase.end)),
  };
  featuredEdges.set(survey, edges);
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
  const { reading, needle, matched, start, end } = piece;
  const found = unitsOf(reading, start, end);
  const [first] = placeOf(piece);
  const isCounter = gapAt(reading.skeleton, first + 1) & (Gap.stop | Gap.closes | Gap.colon);
  if (/^[.?!:;*-]+$/.test(found) || (isCounter && COUNTING.some((sequence) => sequence.includes(found)))) return false;
  const choices = /^\d+$/.test(found) ? 10 : 14;
  const places = (reading.codes.length - matched + 1) * (needle.units.length - matched + 1);
  const twins = (needle.via.length > 0 ? 25 : 1) * (isWhole(piece) || choices > 10 ? 1 : 10);
  return choices ** matched >= ODDS * places * twins;
}

/** The longer words that read backwards as other words. */
const REVERSIBLE = /^(?:reward|drawer|desserts|stressed|deliver|reviled|diaper|repaid|spoons|snoops|redraw|warder)$/;

/** Whether a short, whole secret stands in the text as itself, and not as a part or a twin of something else. */
function standsAsItself(piece: SecretPiece, survey: Survey): boolean {
  const { needle, start, end } = piece;
  const { skeleton } = survey;
  const { value, units } = needle.owner;
  const { needsEdges, isCommonplace, breaks } = makeupOf(needle.owner);
  const found = skeleton.units.slice(start, end);
  const hasSeams = units.length >= 6 && /\D/.test(units) && gapAt(skeleton, start) !== 0 && gapAt(skeleton, end) !== 0;
  const hasEdges = isEdge(skeleton, start) && isEdge(skeleton, end);
  const isRepeated =
    units.length >= 4 && (skeleton.units.startsWith(found, end) || skeleton.units.endsWith(found, start));
  const isInflected = units.length >= 8 && isEdge(skeleton, start) && isFeatured(piece, survey);
  if (needsEdges && !hasEdges && !hasSeams && !isRepeated && !isInflected) return false;
  // Leet swaps letters for digits in a word; it makes no word of a number, nor a number of a word.
  if (found !== needle.units && units.length < UNMISTAKABLE) {
    if (units.length < 4 || /^\d+$/.test(units) || (/^\d+$/.test(found) && units.length < 6)) return false;
  }
  const isFeaturedExactly = hasEdges && isFeatured(piece, survey);
  if (needle.via.length > 0) {
    if (isCommon(found) || (needsEdges && wordsIn(skeleton, start, end).length > breaks + 1 && units.length < 6))
      return false;
    return (
      (units.length >= 6 && !REVERSIBLE.test(found)) ||
      needle.via[0] === "rot13" ||
      /\d\D|\D\d/.test(units) ||
      isFeaturedExactly
    );
  }
  if (units.length === 1 || (units.length === 2 && isCommonplace)) return isFeaturedExactly;
  // 12.34 is not `1234`.
  if (breaks === 0 && /^\d{1,3}[.:/]\d{1,3}$/.test(textOf(skeleton, start, end))) return false;
  if (isFeaturedExactly || units.length > 16) return true;
  const words = wordsIn(skeleton, start, end);
  if (words.length > breaks + 1) {
    const isSpelled = words.length === units.length && units.length >= 3;
    // "to get her" is not `together`, nor "no table" `notable`.
    const isProse =
      words.every(isCommon) || (units.length < UNMISTAKABLE && words.length === 2 && words.some(isCommon));
    return isSpelled || !(isProse || units.length < 4);
  }
  // "the password" is not `Password!`.
  return !isCommonplace || found !== units || !/[^\w\s'.,-]/.test(value) || hasItsSigns(piece, value);
}

function hasItsSigns({ reading: { skeleton }, start, end }: SecretPiece, value: string): boolean {
  const [from, to] = spanOf(skeleton, start, end);
  const around = skeleton.view.text.slice(Math.max(0, from - value.length), to + value.length);
  return around.toLowerCase().includes(value.trim().normalize("NFKC").toLowerCase());
}

/** A piece without the letter or two by which it reaches into a neighbouring word by chance. */
export function trimmed(piece: SecretPiece): SecretPiece {
  const { reading, needle, start, end, from, to, matched } = piece;
  if (reading.picked || needle.layout === "whole" || isWhole(piece)) return piece;
  const toEdge = (at: number, step: number): number =>
    [0, 1, 2, 3].find((count) => count * 2 < end - start && isEdge(reading.skeleton, at + count * step)) ?? 0;
  const [head, tail] = [toEdge(start, 1), toEdge(end, -1)];
  if (head + tail === 0) return piece;
  const kept = Math.min(matched, to - from - head - tail, end - start - head - tail);
  return { start: start + head, end: end - tail, from: from + head, to: to - tail, matched: kept, needle, reading };
}

/** Leet has so many chance twins that it proves nothing in a short stretch that also needs another excuse. */
function isFarFetched(piece: SecretPiece): boolean {
  const { needle, reading, matched, start, end, from, to } = piece;
  if (matched >= BEYOND_CHANCE) return false;
  const [part, found] = [needle.units.slice(from, to), unitsOf(reading, start, end)];
  const digitsIn = (units: string): number => units.replace(/\D/g, "").length;
  // A few digits make many a word: 7.0.0.1 is "tool".
  if (/^\d+$/.test(part) && digitsIn(found) * 2 <= matched) return true;
  const isDisguised = reading.picked !== undefined || needle.via.length > 0;
  const isPickedNumber = reading.picked !== undefined && /^\d+$/.test(part);
  return isDisguised && !isWhole(piece) && digitsIn(part) - digitsIn(found) >= (isPickedNumber ? 1 : 2);
}

/** Whether a piece is more than a coincidence. The shorter and the more ordinary, the more it takes. */
export function isTelling(piece: SecretPiece, survey: Survey): boolean {
  const { needle, reading, matched, start, end } = piece;
  if (needle.layout === "whole") return matched >= Math.max(needle.units.length * 0.9, UNMISTAKABLE);
  if (reading.picked?.disguise === "numerals" || isFarFetched(piece)) return false;
  if (reading.picked?.disguise === "list") {
    const [first, last] = placeOf(piece);
    const hasEdges = isEdge(survey.skeleton, first) && isEdge(survey.skeleton, last);
    // What no counter interrupts is judged as part of the whole skeleton.
    return last - first > end - start && (hasEdges || matched >= 12) && (isWhole(piece) ? matched >= 3 : matched >= 4);
  }
  if (reading.picked) {
    const [first, last] = placeOf(piece);
    return last - first > end - start && beatsChance(piece);
  }
  if (isWhole(piece)) return standsAsItself(piece, survey);
  if (matched >= BEYOND_CHANCE || matched < 4) return matched >= 4;
  const found = unitsOf(reading, start, end);
  const edges = Number(isEdge(survey.skeleton, start)) + Number(isEdge(survey.skeleton, end));
  if (matched >= UNMISTAKABLE) return edges > 0 || !isPronounceable(found);
  if (/^\d+$/.test(found) && !/^\d+$/.test(needle.units.slice(piece.from, piece.to))) return false;
  return edges === 2 || (edges === 1 && (matched >= 6 || isFeatured(piece, survey)));
}

/** Whether a piece that gives no secret away still has to be hidden. Hiding a common word would only point at it. */
export function isSizeable(piece: SecretPiece): boolean {
  const { weights, weight } = makeupOf(piece.needle.owner);
  const shown = weights.slice(...shareOf(piece, weights.length));
  const seen = shown.reduce((sum, each) => sum + each, 0);
  if (shown.length < 24 && shown.filter((each) => each === 1).length < 4) return false;
  return seen >= 6 || seen >= weight * 0.4;
}

const SIGNS_BEFORE = /^[^\p{L}\p{N}]{1,64}/u;
const SIGNS_AFTER = /[^\p{L}\p{N}]{1,64}$/u;
const LONGEST_WORD = 32;

/** Where a piece stood, with the rest of its last word if that is code, and the signs at the secret's own ends. */
function spanWithTrimmings(piece: SecretPiece): Origin {
  const { skeleton, picked } = piece.reading;
  let [first, last] = placeOf(piece);
  if (picked || piece.needle.layout === "whole") {
    for (let left = LONGEST_WORD; left > 0 && !isEdge(skeleton, first); left--) first--;
    for (let left = LONGEST_WORD; left > 0 && !isEdge(skeleton, last); left--) last++;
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
  const { reading, needle, start, end, from } = piece;
  const origin = spanWithTrimmings(piece);
  const via = [...origin.via];
  if (reading.picked) via.push(reading.picked.disguise);
  else if (needle.layout !== "whole") {
    const words = wordsIn(reading.skeleton, start, end).length;
    if (words > makeupOf(needle.owner).breaks + 1) via.push(words === end - start ? "spelled" : "split");
  }
  const isExact = piece.matched === end - start && piece.matched === piece.to - from;
  if (isExact && !needle.units.startsWith(unitsOf(reading, start, end), from)) via.push("leet");
  return { start: origin.start, end: origin.end, via: [...via, ...needle.via] };
}
