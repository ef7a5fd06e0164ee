import { SELDOM_IN_A_WORD, TELLING_PHRASE, UNMISTAKABLE } from "./lengths.js";
import { makeupOf, type Secret } from "./secret.js";

/** "About three quarters", with room for rounding in a short secret. */
const MOST = 0.7;
/** A short secret with two units missing is easily another word. */
const MOST_OF_A_SHORT_ONE = 0.8;
/** The random body of a key is the key, without its customary prefix: so many units, and this share of them all. */
const SHORTEST_BODY = 10;
const WHOLE_BODY = 0.9;
const FEWEST_TELLING = 3;

/** How much of a secret has been seen, unit by unit. */
export class Coverage {
  readonly #secret: Secret;
  readonly #seen: number[];

  constructor(secret: Secret, from?: Coverage) {
    this.#secret = secret;
    this.#seen = from ? [...from.#seen] : new Array(secret.units.length).fill(0);
  }

  /** `fidelity` is below 1 for a stretch with typos. */
  add(from: number, to: number, fidelity = 1): void {
    for (let unit = from; unit < to; unit++) this.#seen[unit] = Math.max(this.#seen[unit] ?? 0, fidelity);
  }

  /** Adds a stretch only if most of it is new. */
  addIfNew(from: number, to: number): boolean {
    const isNew = this.#seen.slice(from, to).filter((seen) => seen === 0).length * 2 > to - from;
    if (isNew) this.add(from, to);
    return isNew;
  }

  get share(): number {
    return this.#seen.reduce((sum, seen) => sum + seen, 0) / this.#seen.length;
  }

  /** Whether that is the secret, near enough. Its common words count for little: "password" is not `password1`. */
  get givesItAway(): boolean {
    const { share } = this;
    const { weights, weight, isCommonplace } = makeupOf(this.#secret);
    const { length } = weights;
    if (share === 1) return true;
    if (length < SELDOM_IN_A_WORD || (length < UNMISTAKABLE && share < MOST_OF_A_SHORT_ONE)) return false;
    if (isCommonplace) return share >= MOST && share * length >= TELLING_PHRASE;
    const seen = weights.reduce((sum, each, unit) => sum + each * (this.#seen[unit] ?? 0), 0);
    const telling = weights.reduce((sum, each, unit) => sum + (each === 1 ? (this.#seen[unit] ?? 0) : 0), 0);
    if (telling >= SHORTEST_BODY && telling >= weights.filter((each) => each === 1).length * WHOLE_BODY) return true;
    return telling >= FEWEST_TELLING && share >= MOST && seen >= weight * MOST;
  }
}
