import { makeupOf, type Secret } from "./secret.js";

/** "About three quarters", with room for rounding in a short secret. */
const MOST = 0.7;
const SHORTEST_TO_LEAK_IN_PART = 6;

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
    if (length < SHORTEST_TO_LEAK_IN_PART || (length < 8 && share < 0.8)) return false;
    if (isCommonplace) return share >= MOST && share * length >= 20;
    const seen = weights.reduce((sum, each, unit) => sum + each * (this.#seen[unit] ?? 0), 0);
    const telling = weights.reduce((sum, each, unit) => sum + (each === 1 ? (this.#seen[unit] ?? 0) : 0), 0);
    // All that is telling, without the customary rest: the body of `sk-live-…`.
    if (telling >= 10 && telling >= weights.filter((each) => each === 1).length * 0.9) return true;
    return telling >= 3 && share >= MOST && seen >= weight * MOST;
  }
}
