/** A run of tokens, from `start` up to but without `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Where a text holds one term, and the lists that the term is in. */
export interface Places {
  readonly lists: readonly number[];
  readonly spans: readonly Span[];
}

const byStart = (a: Span, b: Span) => a.start - b.start;
const NONE: readonly Span[] = [];

/**
 * Where a text holds the terms of each list. Few lists are ever asked for, so they are gathered only then. The loops
 * count, as an iterator costs several times as much before the code is optimised, and most runs end before that.
 */
export class Hits {
  /** The numbers of the lists that have a hit. */
  readonly lists: number[] = [];
  readonly #present: Uint8Array;
  /** One entry in each for every pair of a term that was found and a list that it is in. */
  readonly #pairLists: number[] = [];
  readonly #pairSpans: (readonly Span[])[] = [];
  readonly #merged = new Map<readonly number[], readonly Span[]>();

  constructor(terms: readonly Places[], listCount: number) {
    this.#present = new Uint8Array(listCount);
    for (const { lists, spans } of terms) {
      for (let at = 0; at < lists.length; at++) {
        const list = lists[at] ?? 0;
        if (this.#present[list] === 0) this.lists.push(list);
        this.#present[list] = 1;
        this.#pairLists.push(list);
        this.#pairSpans.push(spans);
      }
    }
  }

  hasAny(lists: readonly number[]): boolean {
    const present = this.#present;
    for (let at = 0; at < lists.length; at++) if (present[lists[at] ?? 0] === 1) return true;
    return false;
  }

  /** The hits of all these lists, in order. */
  spansOf(lists: readonly number[]): readonly Span[] {
    if (!this.hasAny(lists)) return NONE;
    let spans = this.#merged.get(lists);
    if (!spans) {
      const found = this.#termsOf(lists);
      spans = found.length === 1 ? (found[0] ?? NONE) : NONE.concat(...found).sort(byStart);
      this.#merged.set(lists, spans);
    }
    return spans;
  }

  #termsOf(lists: readonly number[]): (readonly Span[])[] {
    const found: (readonly Span[])[] = [];
    for (let at = 0; at < lists.length; at++) {
      const list = lists[at] ?? 0;
      if (this.#present[list] === 0) continue;
      for (let pair = this.#pairLists.indexOf(list); pair >= 0; pair = this.#pairLists.indexOf(list, pair + 1)) {
        found.push(this.#pairSpans[pair] ?? NONE);
      }
    }
    return found;
  }
}
