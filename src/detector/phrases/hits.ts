/** A run of tokens, from `start` up to but without `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** The places of one term, linked to those of the list's other terms. */
interface Places {
  readonly spans: readonly Span[];
  readonly more: Places | undefined;
}

const byStart = (a: Span, b: Span) => a.start - b.start;

/** Where a text holds the terms of each list. Few lists are ever asked for, so they are put in order only then. */
export class Hits {
  /** The numbers of the lists that have a hit. */
  readonly lists: number[] = [];
  readonly #places: (Places | undefined)[];

  constructor(listCount: number) {
    this.#places = new Array(listCount);
  }

  add(list: number, spans: readonly Span[]): void {
    const more = this.#places[list];
    if (more === undefined) this.lists.push(list);
    this.#places[list] = { spans, more };
  }

  hasAny(lists: readonly number[]): boolean {
    for (const list of lists) if (this.#places[list] !== undefined) return true;
    return false;
  }

  /** The hits of all these lists, in order. */
  spansOf(lists: readonly number[]): readonly Span[] {
    let spans: readonly Span[] = [];
    for (const list of lists) {
      const own = this.#ordered(list);
      if (own) spans = spans.length === 0 ? own : spans.concat(own).sort(byStart);
    }
    return spans;
  }

  #ordered(list: number): readonly Span[] | undefined {
    const first = this.#places[list];
    if (!first?.more) return first?.spans;
    const spans: Span[] = [];
    for (let places: Places | undefined = first; places; places = places.more) {
      for (const span of places.spans) spans.push(span);
    }
    this.#places[list] = { spans: spans.sort(byStart), more: undefined };
    return spans;
  }
}
