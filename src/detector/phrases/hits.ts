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

/** Where a text holds the terms of each list. Few lists are ever asked for, so they are gathered only then. */
export class Hits {
  /** The numbers of the lists that have a hit. */
  readonly lists: number[] = [];
  readonly #terms: readonly Places[];
  readonly #present: Uint8Array;
  readonly #gathered = new Map<readonly number[], readonly Span[]>();

  constructor(terms: readonly Places[], listCount: number) {
    this.#terms = terms;
    this.#present = new Uint8Array(listCount);
    for (const { lists } of terms) {
      for (const list of lists) {
        if (this.#present[list] === 0) this.lists.push(list);
        this.#present[list] = 1;
      }
    }
  }

  hasAny(lists: readonly number[]): boolean {
    for (const list of lists) if (this.#present[list] === 1) return true;
    return false;
  }

  /** The hits of all these lists, in order. */
  spansOf(lists: readonly number[]): readonly Span[] {
    if (!this.hasAny(lists)) return [];
    let spans = this.#gathered.get(lists);
    if (!spans) {
      spans = this.#gather(lists.filter((list) => this.#present[list] === 1));
      this.#gathered.set(lists, spans);
    }
    return spans;
  }

  #gather(wanted: readonly number[]): readonly Span[] {
    const found: (readonly Span[])[] = [];
    for (const { lists, spans } of this.#terms) {
      for (const list of wanted) {
        if (!lists.includes(list)) continue;
        found.push(spans);
        break;
      }
    }
    const [first = [], ...others] = found;
    return others.length === 0 ? first : first.concat(...others).sort(byStart);
  }
}
