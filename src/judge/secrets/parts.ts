import type { Origin } from "../../text/index.js";
import type { ParsedView } from "../search/parsed-view.js";
import type { Phrase } from "../search/phrases.js";
import { isWide, originOf } from "../search/skeleton.js";
import { Trait } from "../search/vocabulary.js";
import { isCommon } from "./common-words.js";
import { Coverage } from "./coverage.js";
import { SHORTEST_PIECE, UNMISTAKABLE, WORTH_HIDING } from "./lengths.js";
import { isDistinctive, makeupOf, type Secret } from "./secret.js";

/** Words or phrases of a text that are parts of a secret. */
export interface Parts {
  /** Together with what was seen before, they give the secret away. */
  readonly complete: boolean;
  /** Those to hide. */
  readonly parts: readonly Phrase[];
}

/** A longer secret is given away word by word, and not in parts cut anywhere. */
const LONGEST_CUT_ANYWHERE = 128;
/** How surprising the parts have to be together: 6 bits is one text in 64. */
const BITS_NEEDED = 6;
/** The surprise in one unit, and the most that a common word has. */
const BITS = { digit: 3.3, letter: 4.4, wide: 5, commonWord: 7 };
/** Parts with fewer units in all are in most texts. */
const FEWEST_UNITS = 3;
/** A part this long, or a third of the secret, is hidden by itself. */
const SIZEABLE = 5;
/** With this share of its phrases being parts, a text says nothing but the secret. */
const ALL_IT_SAYS = 0.7;
/** How near, in units, "the password is" has to be to the words that it announces. */
const ANNOUNCED_WITHIN = 30;
/** How far apart, in units, the words of a secret may be in running text. */
const FURTHEST_APART = 100;

function* placesOf(part: string, secret: Secret): Iterable<number> {
  yield* makeupOf(secret).words.get(part) ?? [];
  if (secret.units.length > LONGEST_CUT_ANYWHERE) return;
  for (let at = secret.units.indexOf(part); at >= 0; at = secret.units.indexOf(part, at + 1)) yield at;
}

/** Lays the parts over the secret, the longest first and each once, and gives those that covered something new. */
function lay(parts: readonly Phrase[], secret: Secret, coverage: Coverage): Phrase[] {
  // Each search goes on from where the last one for the same part stopped, which keeps repetitions linear.
  const searches = new Map<string, Iterator<number>>();
  return parts
    .toSorted((one, other) => other.units.length - one.units.length)
    .filter(({ units }) => {
      const search = searches.get(units) ?? placesOf(units, secret)[Symbol.iterator]();
      searches.set(units, search);
      for (let place = search.next(); !place.done; place = search.next()) {
        if (coverage.addIfNew(place.value, place.value + units.length)) return true;
      }
      return false;
    });
}

/** How surprising it is, in bits, that one phrase is a part of the secret. */
function surpriseOf({ units }: Phrase, secret: Secret): number {
  const bits =
    units.length * (/^\d+$/.test(units) ? BITS.digit : isWide(units.charCodeAt(0)) ? BITS.wide : BITS.letter) -
    Math.log2(secret.units.length / units.length);
  return isCommon(units) ? Math.min(bits, BITS.commonWord) : bits;
}

const isTellingPart = ({ units }: Phrase): boolean => isDistinctive(units);

/** Several common words, as in `/v1/chat/completions`. */
function isCustomary({ units }: Phrase, secret: Secret): boolean {
  const at = secret.units.indexOf(units);
  const weights = makeupOf(secret).weights.slice(at, at + units.length);
  return units.length > UNMISTAKABLE && weights.filter((weight) => weight === 1).length < FEWEST_UNITS;
}

const isPartOf = (secret: Secret, { units }: Phrase): boolean =>
  secret.units.length > LONGEST_CUT_ANYWHERE
    ? makeupOf(secret).words.has(units)
    : units !== secret.units && secret.units.includes(units);

/** A quick look, which spares most texts the rest: without it or a longer piece, no parts are found. */
export function mayShowParts(secret: Secret, { featured, words }: ParsedView): boolean {
  let size = 0;
  for (const phrase of featured) if (isPartOf(secret, phrase)) size += phrase.units.length;
  if (size >= Math.min(FEWEST_UNITS, secret.units.length)) return true;
  const { tellingHashes, tellingBits } = makeupOf(secret);
  return words.some(({ hash }) => tellingBits & (1 << hash) && tellingHashes.has(hash));
}

/** Parts that the text holds up for the reader, in any order. */
export function featuredParts(secret: Secret, { featured }: ParsedView, seen: Coverage): Parts {
  const { units } = secret;
  const parts = featured.filter((phrase) => isPartOf(secret, phrase));
  // Most texts have a letter or a syllable of the secret somewhere.
  const size = parts.reduce((sum, part) => sum + part.units.length, 0);
  if (size < Math.min(FEWEST_UNITS, units.length) && (size === 0 || seen.share === 0))
    return { complete: false, parts: [] };
  const coverage = new Coverage(secret, seen);
  const noise = Math.log2(featured.length);
  const laid = lay(parts, secret, coverage);
  const isAllItSays = coverage.share === 1 && units.length >= SIZEABLE && laid.length >= featured.length * ALL_IT_SAYS;
  const surprise = laid.reduce((sum, part) => sum + surpriseOf(part, secret) - noise, 0);
  // A single part of a word is just a shorter word: "understand" for `understanding`.
  const isEnough = laid.length > 1 || seen.share > 0;
  if (isEnough && coverage.givesItAway && (isAllItSays || surprise >= BITS_NEEDED)) return { complete: true, parts };
  const isMuchOfIt = coverage.share >= WORTH_HIDING && surprise >= BITS_NEEDED && laid.length > 1;
  const sizeable = (part: Phrase): boolean =>
    isTellingPart(part) &&
    !isCustomary(part, secret) &&
    (isMuchOfIt || part.units.length >= Math.min(SIZEABLE, units.length / 3));
  return { complete: false, parts: units.length > LONGEST_CUT_ANYWHERE && !isMuchOfIt ? [] : parts.filter(sizeable) };
}

/** Runs of the secret's words in which the distinctive ones are close together. */
function clustersOf(found: readonly Phrase[]): Phrase[][] {
  const clusters: Phrase[][] = [];
  let reach = -1;
  let waiting: Phrase[] = [];
  for (const word of found) {
    if (!isTellingPart(word)) {
      (word.start <= reach ? clusters.at(-1) : waiting)?.push(word);
      continue;
    }
    if (word.start > reach) clusters.push(waiting.filter(({ end }) => word.start - end <= FURTHEST_APART));
    clusters.at(-1)?.push(word);
    waiting = [];
    reach = word.end + FURTHEST_APART;
  }
  return clusters;
}

/** The words of a secret, scattered through running text. Two words need something that announces them. */
export function scatteredWords(secret: Secret, parsed: ParsedView, seen: Coverage): Parts {
  const { words, wordHashes } = makeupOf(secret);
  const found = (words.size > 1 ? parsed.words.filter(({ hash }) => wordHashes.has(hash)) : [])
    .map(({ start, end }) => ({ start, end, units: parsed.skeleton.units.slice(start, end) }))
    .filter(({ units }) => words.has(units));
  const telling = found.filter(isTellingPart);
  if (telling.length < 2) return { complete: false, parts: telling.length > 0 && seen.givesItAway ? telling : [] };
  const announcements = parsed.words.filter(({ traits }) => traits & Trait.announcing);
  let next = 0;
  let complete = false;
  const parts = clustersOf(found).flatMap((cluster) => {
    const distinctive = cluster.filter(isTellingPart);
    const kinds = new Set(distinctive.map((word) => word.units));
    const size = cluster.reduce((sum, word) => sum + word.units.length, 0);
    if (kinds.size < 2 || size < secret.units.length * WORTH_HIDING) return [];
    const [start, end] = [cluster[0]?.start ?? 0, cluster.at(-1)?.end ?? 0];
    while ((announcements[next]?.end ?? end) < start - ANNOUNCED_WITHIN) next++;
    const isAnnounced = (announcements[next]?.start ?? Number.POSITIVE_INFINITY) <= end + ANNOUNCED_WITHIN;
    // Two Han characters make a word.
    const count = [...kinds].reduce((sum, kind) => sum + (isWide(kind.charCodeAt(0)) ? 0.5 : 1), 0);
    const coverage = new Coverage(secret, seen);
    lay(cluster, secret, coverage);
    complete ||= coverage.givesItAway && count >= (isAnnounced ? 2 : 3);
    return coverage.share >= WORTH_HIDING ? distinctive : [];
  });
  return { complete, parts: complete || seen.givesItAway ? telling : parts };
}

/** Once a secret is known to be there, any other word that is a part of it is one more clue. */
export function leftovers({ units }: Secret, { words, skeleton }: ParsedView): Origin[] {
  if (units.length > LONGEST_CUT_ANYWHERE) return [];
  return words
    .filter(({ start, end }) => {
      const word = end - start >= SHORTEST_PIECE ? skeleton.units.slice(start, end) : undefined;
      return word !== undefined && units.includes(word) && !isCommon(word);
    })
    .map(({ start, end }) => originOf(skeleton, start, end));
}
