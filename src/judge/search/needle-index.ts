import { reverse, shift } from "../../text/index.js";
import { type Alignment, align, leetClass } from "./align.js";
import type { Sequence } from "./parsed-view.js";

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

export type NeedleForm = Pick<Needle<unknown>, "units" | "via" | "layout">;

export const plain = (units: string): NeedleForm => ({ units, via: [], layout: "aligned" });

export const reversed = ({ units, via, layout }: NeedleForm): NeedleForm => ({
  units: reverse(units),
  via: ["reversed", ...via],
  layout: layout === "aligned" ? "mirrored" : layout,
});

export const shifted = ({ units, via, layout }: NeedleForm, by: number): NeedleForm => ({
  units: shift(units, by),
  via: [by === 13 ? "rot13" : "shift", ...via],
  layout,
});

export const everyShift = (form: NeedleForm): NeedleForm[] =>
  Array.from({ length: 25 }, (_, index) => shifted(form, index + 1));

/** A stretch that a sequence shares with a needle, but for a typo here and there. */
export interface Piece<Owner> extends Alignment {
  readonly needle: Needle<Owner>;
  readonly sequence: Sequence;
}

interface Finds<Owner> {
  readonly pieces: Piece<Owner>[];
  /** How far each owner's pieces go already: a seed that ends before that adds nothing. */
  reach: Map<Owner, number> | undefined;
}

export const LONGEST_SEED = 16;
/** Many secrets may share a prefix. Following a few finds the shared part, and their other seeds find the rest. */
const MOST_PER_SEED = 4;
const GOLDEN_RATIO = 0x9e3779b1;

/** By a unit's low byte, which is enough to sift by. */
const SCATTERED = Int32Array.from({ length: 256 }, (_, byte) => Math.imul(leetClass(byte), GOLDEN_RATIO));

/** Each unit moves the earlier ones `step` bits up, so the hash is of the last `32 / step` units. */
const roll = (hash: number, unit: number, step: number): number =>
  ((hash << step) + (SCATTERED[unit & 255] as number)) | 0;

const hashOn = (hash: number, unit: number): number => Math.imul(hash ^ leetClass(unit), 0x01000193);

/** Finds the pieces of any number of needles in one pass over a text. */
export class NeedleIndex<Owner> {
  readonly #needles: readonly Needle<Owner>[];
  readonly #shift: number;
  /** The length of the grams by which the text is sifted: 4, 8 or 16, as long as the seeds allow. */
  readonly #gram: number;
  /** By a gram's hash: the lengths of the seeds that start with it, as bits. Most places go no further. */
  readonly #lengths: Uint16Array;
  /** The lengths of seeds that are shorter than a gram. */
  #shortLengths = 0;
  /** A chained hash table in flat arrays, to hold millions of seeds: hash, needle, offset and next, for each. */
  readonly #heads: Int32Array;
  readonly #seeds: Int32Array;
  #used = 4;

  constructor(needles: readonly Needle<Owner>[]) {
    this.#needles = needles;
    let count = 1;
    let shortest = LONGEST_SEED;
    for (const { units, seed, stride } of needles) {
      count += Math.floor((units.length - seed) / stride) + (stride === 1 ? 3 : 1);
      shortest = Math.min(shortest, seed);
    }
    const bits = Math.min(Math.ceil(Math.log2(count)) + 4, 22) | 0;
    this.#shift = 32 - bits;
    this.#gram = shortest >= 16 ? 16 : shortest >= 8 ? 8 : 4;
    this.#lengths = new Uint16Array(1 << bits);
    this.#heads = new Int32Array(1 << bits);
    this.#seeds = new Int32Array(count * 4);
    needles.forEach(({ units, seed, stride }, id) => {
      for (let offset = 0; offset + seed <= units.length; offset += stride) this.#add(id, units, offset, seed);
      // Long seeds at both ends keep a needle findable as a whole when all its short ones are crowded out.
      const long = Math.min(units.length, LONGEST_SEED);
      if (stride === 1 && long > seed) this.#add(id, units, 0, long);
      if (stride === 1 && long < units.length) this.#add(id, units, units.length - long, long);
    });
  }

  #slot(hash: number): number {
    return Math.imul(hash, GOLDEN_RATIO) >>> this.#shift;
  }

  #add(id: number, units: string, offset: number, length: number): void {
    const seeds = this.#seeds;
    let hash = length;
    let gram = 0;
    for (let index = 0; index < length; index++) {
      hash = hashOn(hash, units.charCodeAt(offset + index));
      if (index < this.#gram) gram = roll(gram, units.charCodeAt(offset + index), 32 / this.#gram);
    }
    const head = this.#heads[this.#slot(hash)] ?? 0;
    let crowd = 0;
    for (let at = head; at !== 0; at = seeds[at + 3] ?? 0) if (seeds[at] === hash) crowd++;
    if (crowd >= MOST_PER_SEED) return;
    this.#heads[this.#slot(hash)] = this.#used;
    seeds[this.#used++] = hash;
    seeds[this.#used++] = id;
    seeds[this.#used++] = offset;
    seeds[this.#used++] = head;
    if (length < this.#gram) this.#shortLengths |= 1 << (length - 1);
    else this.#lengths[this.#slot(gram)] = (this.#lengths[this.#slot(gram)] ?? 0) | (1 << (length - 1));
  }

  /** The pieces in a sequence. Of those that start at one place, an owner gets only its best. */
  search(sequence: Sequence): Piece<Owner>[] {
    const { codes } = sequence;
    const table = this.#lengths;
    const shift = this.#shift;
    const size = this.#gram;
    const shortLengths = this.#shortLengths;
    const step = (32 / size) | 0;
    const finds: Finds<Owner> = { pieces: [], reach: undefined };
    const count = codes.length;
    let gram = 0;
    for (let last = 0; last < count; last++) {
      gram = roll(gram, codes[last] as number, step);
      const lengths = table[Math.imul(gram, GOLDEN_RATIO) >>> shift] as number;
      if (lengths !== 0 && last >= size - 1) this.#follow(sequence, last - size + 1, lengths, finds);
    }
    if (shortLengths !== 0) {
      finds.reach = undefined;
      for (let at = 0; at < codes.length; at++) this.#follow(sequence, at, shortLengths, finds);
    }
    return finds.pieces;
  }

  #follow(sequence: Sequence, at: number, lengths: number, finds: Finds<Owner>): void {
    const { codes } = sequence;
    const { pieces } = finds;
    const seeds = this.#seeds;
    const firstNew = pieces.length;
    for (let left = lengths; left !== 0; left &= left - 1) {
      const length = 32 - Math.clz32(left & -left);
      if (at + length > codes.length) break;
      let hash = length;
      for (let index = at; index < at + length; index++) hash = hashOn(hash, codes[index] ?? 0);
      for (let seed = this.#heads[this.#slot(hash)] ?? 0; seed !== 0; seed = seeds[seed + 3] ?? 0) {
        const needle = seeds[seed] === hash ? this.#needles[seeds[seed + 1] ?? 0] : undefined;
        if (!needle || at + length <= (finds.reach?.get(needle.owner) ?? 0)) continue;
        const { start, end, from, to, matched } = align(codes, at, needle.units, seeds[seed + 2] ?? 0);
        let ofOwner = firstNew;
        while (ofOwner < pieces.length && pieces[ofOwner]?.needle.owner !== needle.owner) ofOwner++;
        // Later needles come first in a chain, so on a tie the plainer form wins.
        if (matched >= (pieces[ofOwner]?.matched ?? length))
          pieces[ofOwner] = { start, end, from, to, matched, needle, sequence };
      }
    }
    if (pieces.length === firstNew) return;
    finds.reach ??= new Map();
    for (const { needle, end } of pieces.slice(firstNew)) finds.reach.set(needle.owner, end);
  }
}

/** The units of the skeleton that a piece stretches over. */
export function placeOf({ sequence: { picked }, start, end }: Piece<unknown>): [start: number, end: number] {
  return picked ? [picked.places[start] ?? 0, (picked.places[end - 1] ?? 0) + 1] : [start, end];
}

/** The units of its owner, who has `length` of them, that a piece gives away. */
export function shareOf({ needle, from, to }: Piece<unknown>, length: number): [from: number, to: number] {
  if (needle.layout === "whole") return [0, length];
  return needle.layout === "aligned" ? [from, to] : [length - to, length - from];
}
