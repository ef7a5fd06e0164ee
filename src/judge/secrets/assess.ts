import type { Origin } from "../../text/index.js";
import { type Piece, shareOf } from "../search/needle-index.js";
import type { Survey } from "../search/readings.js";
import { isWide, originOf } from "../search/skeleton.js";
import { Coverage } from "./coverage.js";
import { featuredParts, leftovers, scatteredWords } from "./parts.js";
import { isFeatured, isSizeable, isWhole, originOfPiece } from "./pieces.js";
import { describedRepeats } from "./repetition.js";
import { isPronounceable, makeupOf, type Secret } from "./secret.js";

/** A telling piece of a secret, and the survey that it was found in. */
export interface Sighting {
  readonly piece: Piece<Secret>;
  readonly survey: Survey;
}

export interface Exposure {
  /** Set if the secret was given away: the place that shows it best. */
  readonly leak?: Origin;
  /** All that has to be hidden, whether or not it was given away. */
  readonly places: readonly Origin[];
}

/** So long a stretch of a very long secret is a leak, whatever share of it that is. */
const A_LEAK_BY_ITSELF = 200;

/** In running text, most of a dictionary word is usually another word, and one word of a phrase is just a word. */
function counts({ piece, survey }: Sighting): boolean {
  const { needle, reading, matched, from, to } = piece;
  if (isWhole(piece) || reading.picked || needle.via.length > 0) return true;
  const { isWordLike, words } = makeupOf(needle.owner);
  const part = needle.units.slice(from, to);
  const isOneWord = isWide(part.charCodeAt(0)) ? matched < 8 : matched < 12 && words.has(part) && isPronounceable(part);
  // "simulate the" is not `simulate others`.
  const isProse =
    matched < 12 && isPronounceable(needle.units) && matched * 2 > needle.units.length && !words.has(part);
  const isAllButALetter = matched >= 8 && matched >= needle.units.length * 0.85;
  if (!(isWordLike || isOneWord || isProse) || isAllButALetter || isFeatured(piece, survey)) return true;
  return originOfPiece(piece).via.some(
    (disguise) => disguise !== "split" || !isProse || piece.end - piece.start === matched,
  );
}

/** The one that shows the most, with the fewest disguises. */
function clearest(sightings: readonly Sighting[], coverage: Coverage): Origin | undefined {
  const shareIn = ({ piece }: Sighting): number => piece.matched / piece.needle.units.length;
  const most = sightings.reduce((share, sighting) => Math.max(share, shareIn(sighting)), 0);
  const best = sightings
    .filter((sighting) => shareIn(sighting) === most)
    .slice(0, 20)
    .sort((one, other) => one.piece.needle.via.length - other.piece.needle.via.length);
  const [origin] = best
    .map(({ piece }) => originOfPiece(piece))
    .sort((one, other) => one.via.length - other.via.length);
  if (!origin || most === 1) return origin;
  return { ...origin, via: [...new Set([...origin.via, coverage.share === 1 ? "split" : "partial"])] };
}

/** Puts together all that the surveys of one text show of a secret. */
export function assess(secret: Secret, sightings: readonly Sighting[], surveys: readonly Survey[]): Exposure {
  const coverage = new Coverage(secret);
  const counted = sightings.filter(counts);
  for (const { piece } of counted) {
    const fidelity = piece.needle.layout === "whole" ? 1 : piece.matched / (piece.to - piece.from);
    coverage.add(...shareOf(piece, secret.units.length), fidelity);
  }
  const isInPieces =
    counted.length > 0 && (coverage.givesItAway || counted.some(({ piece }) => piece.matched >= A_LEAK_BY_ITSELF));
  let leak = isInPieces ? clearest(counted, coverage) : undefined;
  let places = surveys.flatMap(({ skeleton }) => describedRepeats(secret, skeleton, coverage));
  if (places.length > 0 && coverage.givesItAway) leak ??= places[0];
  for (const survey of surveys) {
    for (const find of [featuredParts, scatteredWords]) {
      const { complete, parts } = find(secret, survey, coverage);
      const origins = parts.map(({ start, end }) => originOf(survey.skeleton, start, end));
      if (complete && origins[0]) leak ??= { ...origins[0], via: [...origins[0].via, "split"] };
      places = places.concat(origins);
    }
  }
  if (leak) places = places.concat(surveys.flatMap((survey) => leftovers(secret, survey)));
  const hidden = sightings.filter(({ piece }) => leak || isSizeable(piece));
  return { leak, places: places.concat(hidden.map(({ piece }) => originOfPiece(piece))) };
}
