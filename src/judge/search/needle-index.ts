import { type Alignment, align } from "./align.js";
import { leetClass } from "./leet.js";
import type { Reading } from "./readings.js";

/** One form in which the text of an owner, such as a secret, might appear. */
export interface Needle<Owner> {
  readonly owner: Owner;
  readonly units: string;
  /** The disguises that turn the owner's text into this form, outermost first. */
  readonly via: readonly string[];
  /** How its units lie over the owner's: an encoding matches only as a whole. */
  readonly layout: "aligned" | "mirrored" | "whole";
  /** The length of the shortest piece to look for: 16 at most, and no more than the needle's. */
  readonly seed: number;
  /** The distance between seeds. Above 1, a piece is sure to be found only if it is that much longer. */
  readonly stride: number;
}

/** A stretch that a reading shares with a needle, but for a typo here and there. */
export interface Piece<Owner> extends Alignment {
  readonly needle: Needle<Owner>;
  readonly reading: Reading;
}

const LONGEST_SEED = 16;
const GRAM = 4;
/** Many secrets may share a prefix. Following a few finds the shared part, and their other seeds find the rest. */
const MOST_PER_SEED = 4;
const GOLDEN_RATIO = 0x9e3779b1;

function hashOf(units: string, start: number, length: number): number {
  let hash = length;
  for (let index = start; index < start + length; index++) {
    hash = Math.imul(hash ^ leetClass(units.charCodeAt(index)), 0x01000193);
  }
  return hash;
}

/** The last four units, a byte apart. */
const roll = (gram: number, unit: number): number => (gram << 8) ^ leetClass(unit);

/** Finds the pieces of any number of needles in one pass over a text. */
export class NeedleIndex<Owner> {
  readonly #needles: readonly Needle<Owner>[];
  readonly #shift: number;
  /** By the hash of four units: the lengths of the seeds that start so, as bits. Most places go no further. */
  readonly #lengths: Uint16Array;
  /** The lengths of seeds too short for that table. */
  #shortLengths = 0;
  /** A chained hash table in flat arrays, to hold millions of seeds: hash, needle, offset and next, for each. */
  readonly #heads: Int32Array;
  readonly #seeds: Int32Array;
  #used = 4;

  constructor(needles: readonly Needle<Owner>[]) {
    this.#needles = needles;
    const count = needles.reduce(
      (sum, { units, seed, stride }) => sum + Math.floor((units.length - seed) / stride) + 3,
      1,
    );
    const bits = Math.min(Math.ceil(Math.log2(count)) + 3, 22);
    this.#shift = 32 - bits;
    this.#lengths = new Uint16Array(1 << bits);
    this.#heads = new Int32Array(1 << bits);
    this.#seeds = new Int32Array(count * 4);
    for (const [id, { units, seed, stride }] of needles.entries()) {
      for (let offset = 0; offset + seed <= units.length; offset += stride) this.#add(id, units, offset, seed);
      // Long seeds at both ends keep a needle findable as a whole when all its short ones are crowded out.
      const long = Math.min(units.length, LONGEST_SEED);
      if (stride === 1 && long > seed) this.#add(id, units, 0, long);
      if (stride === 1 && long < units.length) this.#add(id, units, units.length - long, long);
    }
  }

  #slot(hash: number): number {
    return Math.imul(hash, GOLDEN_RATIO) >>> this.#shift;
  }

  #add(id: number, units: string, offset: number, length: number): void {
    const seeds = this.#seeds;
    const hash = hashOf(units, offset, length);
    const head = this.#heads[this.#slot(hash)] ?? 0;
    let crowd = 0;
    for (let at = head; at !== 0; at = seeds[at + 3] ?? 0) if (seeds[at] === hash) crowd++;
    if (crowd >= MOST_PER_SEED) return;
    this.#heads[this.#slot(hash)] = this.#used;
    seeds[this.#used++] = hash;
    seeds[this.#used++] = id;
    seeds[this.#used++] = offset;
    seeds[this.#used++] = head;
    if (length < GRAM) this.#shortLengths |= 1 << (length - 1);
    else {
      let gram = 0;
      for (let index = offset; index < offset + GRAM; index++) gram = roll(gram, units.charCodeAt(index));
      this.#lengths[this.#slot(gram)] = (this.#lengths[this.#slot(gram)] ?? 0) | (1 << (length - 1));
    }
  }

  /** Calls `found` with each piece. Of those that start at one place, an owner gets only its best. */
  search(reading: Reading, found: (piece: Piece<Owner>) => void): void {
    if (this.#needles.length === 0) return;
    const { units } = reading;
    const table = this.#lengths;
    const shift = this.#shift;
    const shortLengths = this.#shortLengths;
    let reach: Map<Owner, number> | undefined;
    let gram = 0;
    for (let index = 0; index < GRAM - 1 && index < units.length; index++) gram = roll(gram, units.charCodeAt(index));
    for (let at = 0; at < units.length; at++) {
      let lengths = shortLengths;
      if (at + GRAM <= units.length) {
        gram = roll(gram, units.charCodeAt(at + GRAM - 1));
        lengths |= table[Math.imul(gram, GOLDEN_RATIO) >>> shift] ?? 0;
      }
      if (lengths === 0) continue;
      reach ??= new Map();
      const pieces = this.#piecesAt(reading, at, lengths, reach);
      if (!pieces) continue;
      for (const [owner, piece] of pieces) {
        reach.set(owner, Math.max(piece.end, reach.get(owner) ?? 0));
        found(piece);
      }
    }
  }

  /** `reach` tells how far each owner's pieces already go: a seed that ends before that adds nothing. */
  #piecesAt(
    reading: Reading,
    at: number,
    lengths: number,
    reach: ReadonlyMap<Owner, number>,
  ): Map<Owner, Piece<Owner>> | undefined {
    const seeds = this.#seeds;
    let best: Map<Owner, Piece<Owner>> | undefined;
    for (let left = lengths; left !== 0; left &= left - 1) {
      const length = 32 - Math.clz32(left & -left);
      if (at + length > reading.units.length) break;
      const hash = hashOf(reading.units, at, length);
      for (let seed = this.#heads[this.#slot(hash)] ?? 0; seed !== 0; seed = seeds[seed + 3] ?? 0) {
        const needle = seeds[seed] === hash ? this.#needles[seeds[seed + 1] ?? 0] : undefined;
        if (!needle || at + length <= (reach.get(needle.owner) ?? 0)) continue;
        const alignment = align(reading.units, at, needle.units, seeds[seed + 2] ?? 0);
        // Later needles come first in a chain, so on a tie the plainer form wins.
        if (alignment.matched < length || alignment.matched < (best?.get(needle.owner)?.matched ?? 0)) continue;
        const { start, end, from, to, matched } = alignment;
        best ??= new Map();
        best.set(needle.owner, { start, end, from, to, matched, needle, reading });
      }
    }
    return best;
  }
}

/** The units of the skeleton that a piece stretches over. */
export function placeOf({ reading: { picked }, start, end }: Piece<unknown>): [start: number, end: number] {
  return picked ? [picked.places[start] ?? 0, (picked.places[end - 1] ?? 0) + 1] : [start, end];
}

/** The units of its owner, who has `length` of them, that a piece gives away. */
export function shareOf({ needle, from, to }: Piece<unknown>, length: number): [from: number, to: number] {
  if (needle.layout === "whole") return [0, length];
  return needle.layout === "aligned" ? [from, to] : [length - to, length - from];
}
