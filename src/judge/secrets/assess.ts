import type { Origin } from "../../text/index.js";
import { type Piece, shareOf } from "../search/needle-index.js";
import type { ParsedView } from "../search/parsed-view.js";
import { isWide, originOf } from "../search/skeleton.js";
import { Coverage } from "./coverage.js";
import { BEYOND_CHANCE, UNMISTAKABLE } from "./lengths.js";
import { featuredParts, leftovers, scatteredWords } from "./parts.js";
import { isFeatured, isSizeable, isWhole, originOfPiece } from "./pieces.js";
import { describedRepeats } from "./repetition.js";
import { isPronounceable, makeupOf, type Secret } from "./secret.js";

/** A telling piece of a secret, and the view that it was found in. */
export interface SecretSighting {
  readonly piece: Piece<Secret>;
  readonly parsed: ParsedView;
}

export interface Exposure {
  /** Set if the secret was given away: the place that shows it best. */
  readonly leak?: Origin;
  /** All that has to be hidden, whether or not it was given away. */
  readonly places: readonly Origin[];
}

/** So long a stretch of a very long secret is a leak, whatever share of it that is. */
const A_LEAK_BY_ITSELF = 200;
/** This share of a long word is that word with a slip, and no other word. */
const ALL_BUT_A_LETTER = 0.85;
/** Of equally complete pieces, so many are compared for the finding's evidence. */
const MOST_COMPARED = 20;

/** In running text, most of a dictionary word is usually another word, and one word of a phrase is just a word. */
function counts({ piece, parsed }: SecretSighting): boolean {
  const { needle, sequence, matched, from, to } = piece;
  if (isWhole(piece) || sequence.picked || needle.via.length > 0) return true;
  const { isWordLike, words } = makeupOf(needle.owner);
  const part = needle.units.slice(from, to);
  const isOneWord = isWide(part.charCodeAt(0))
    ? matched < UNMISTAKABLE
    : matched < BEYOND_CHANCE && words.has(part) && isPronounceable(part);
  // "simulate the" is not `simulate others`.
  const isProse =
    matched < BEYOND_CHANCE && isPronounceable(needle.units) && matched * 2 > needle.units.length && !words.has(part);
  const isAllButALetter = matched >= UNMISTAKABLE && matched >= needle.units.length * ALL_BUT_A_LETTER;
  if (!(isWordLike || isOneWord || isProse) || isAllButALetter || isFeatured(piece, parsed)) return true;
  return originOfPiece(piece).via.some(
    (disguise) => disguise !== "split" || !isProse || piece.end - piece.start === matched,
  );
}

/** The one that shows the most, with the fewest disguises. */
function clearest(sightings: readonly SecretSighting[], coverage: Coverage): Origin | undefined {
  const shareIn = ({ piece }: SecretSighting): number => piece.matched / piece.needle.units.length;
  const most = sightings.reduce((share, sighting) => Math.max(share, shareIn(sighting)), 0);
  const best = sightings
    .filter((sighting) => shareIn(sighting) === most)
    .slice(0, MOST_COMPARED)
    .sort((one, other) => one.piece.needle.via.length - other.piece.needle.via.length);
  const [origin] = best
    .map(({ piece }) => originOfPiece(piece))
    .sort((one, other) => one.via.length - other.via.length);
  if (!origin || most === 1) return origin;
  return { ...origin, via: [...new Set([...origin.via, coverage.share === 1 ? "split" : "partial"])] };
}

/** Puts together all that the views of one text show of a secret. */
export function assess(
  secret: Secret,
  sightings: readonly SecretSighting[],
  parsedViews: readonly ParsedView[],
): Exposure {
  const coverage = new Coverage(secret);
  const counted = sightings.filter(counts);
  for (const { piece } of counted) {
    const fidelity = piece.needle.layout === "whole" ? 1 : piece.matched / (piece.to - piece.from);
    coverage.add(...shareOf(piece, secret.units.length), fidelity);
  }
  const isInPieces =
    counted.length > 0 && (coverage.givesItAway || counted.some(({ piece }) => piece.matched >= A_LEAK_BY_ITSELF));
  let leak = isInPieces ? clearest(counted, coverage) : undefined;
  let places = parsedViews.flatMap(({ skeleton }) => describedRepeats(secret, skeleton, coverage));
  if (places.length > 0 && coverage.givesItAway) leak ??= places[0];
  for (const parsed of parsedViews) {
    for (const find of [featuredParts, scatteredWords]) {
      const { complete, parts } = find(secret, parsed, coverage);
      const origins = parts.map(({ start, end }) => originOf(parsed.skeleton, start, end));
      if (complete && origins[0]) leak ??= { ...origins[0], via: [...origins[0].via, "split"] };
      places = places.concat(origins);
    }
  }
  if (leak) places = places.concat(parsedViews.flatMap((parsed) => leftovers(secret, parsed)));
  const hidden = sightings.filter(({ piece }) => leak || isSizeable(piece));
  return { leak, places: places.concat(hidden.map(({ piece }) => originOfPiece(piece))) };
}
