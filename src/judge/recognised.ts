// Values that a pattern has recognised once, and that are masked wherever they come again.
import type { Document } from "./document.js";
import { masksFor } from "./guard.js";
import type { Mask } from "./hit.js";
import { type NamedValue, SecretSet } from "./secrets/secret-set.js";
import { isLong } from "./windows.js";

/** How many are kept. Those of a run are prepared anew whenever one is added. */
export const MOST_IN_A_TRIAL = 5000;
export const MOST_IN_A_RUN = 256;

/** Values that a pattern recognised in one place, to be masked in all others. */
export class Recognised {
  readonly #most: number;
  readonly #labels = new Map<string, string>();
  #set: SecretSet | undefined;

  constructor(most: number, values: readonly NamedValue[] = []) {
    this.#most = most;
    this.add(values);
  }

  get isEmpty(): boolean {
    return this.#labels.size === 0;
  }

  /** Whether any of them was new. */
  add(values: readonly NamedValue[]): boolean {
    const before = this.#labels.size;
    for (const [label, value] of values) if (this.#labels.size < this.#most) this.#labels.set(value, label);
    if (this.#labels.size > before) this.#set = undefined;
    return this.#labels.size > before;
  }

  /** A long document is not searched again for these. The excerpts that are shown of it are. */
  masksIn(document: Document): Mask[] {
    if (this.isEmpty || isLong(document)) return [];
    this.#set ??= new SecretSet(
      Array.from(this.#labels, ([value, label]) => [label, value]),
      "basic",
    );
    return masksFor(this.#set, document);
  }
}
