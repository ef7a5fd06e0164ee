import { ALL, ANY, type Conditions, PHRASE, type Rows, type Tables } from "../tables.js";
import { matchPhrase } from "./match.js";
import { type Places, search, type TokenRange } from "./terms.js";
import type { TokenisedText } from "./tokens.js";

// The loops here and in the files beside this one count, as an iterator costs several times as much before the code is
// optimised, and most runs end before that.

const NOWHERE: readonly TokenRange[] = [];

/** Two lists of spans as one, in the order of their starts. */
function merge(one: readonly TokenRange[], other: readonly TokenRange[]): readonly TokenRange[] {
  if (one.length === 0) return other;
  const merged: TokenRange[] = [];
  for (let left = 0, right = 0; left < one.length || right < other.length; ) {
    const takesLeft =
      right === other.length ||
      (left < one.length && (one[left] as TokenRange).start <= (other[right] as TokenRange).start);
    merged.push((takesLeft ? one[left++] : other[right++]) as TokenRange);
  }
  return merged;
}

/** Searches one text for conditions. Its terms rule out nearly all of them at once, whatever their order. */
export class PhraseSearch {
  readonly tokens: TokenisedText;
  readonly #conditions: Conditions;
  readonly #groupChoices: Rows;
  readonly #places: readonly Places[];
  /** For a choice, how many of the text's groups fit it; for another condition, how many parts are possible. */
  readonly counts: Uint16Array;
  readonly #known = new Map<number, readonly TokenRange[] | null>();

  /** `zeros` has a place for each condition. */
  constructor({ conditions, lexicon }: Tables, tokens: TokenisedText, places: Places[], zeros: Uint16Array) {
    this.tokens = tokens;
    this.#conditions = conditions;
    this.#groupChoices = lexicon.groupChoices;
    this.#places = places;
    this.counts = zeros;
    for (let at = 0; at < places.length; at++) this.#count(lexicon.groupChoices, (places[at] as Places).group);
  }

  isPossible(condition: number): boolean {
    return (this.counts[condition] as number) >= (this.#conditions.needs[condition] as number);
  }

  /** Where a condition holds, with one span for each phrase that it took, or `null`. */
  find(condition: number): readonly TokenRange[] | null {
    if (!this.isPossible(condition)) return null;
    let spans = this.#known.get(condition);
    if (spans === undefined) {
      spans = this.#evaluate(condition);
      this.#known.set(condition, spans);
    }
    return spans;
  }

  excerptOf(spans: readonly TokenRange[]): string {
    return spans.map(({ start, end }) => this.tokens.texts.slice(start, end).join(" ").trim()).join(" … ");
  }

  /** Where the text holds a term of a choice, in order. */
  spansOf(choice: number): readonly TokenRange[] {
    let groupsLeft = this.counts[choice] as number;
    if (groupsLeft === 0) return NOWHERE;
    let all = this.#known.get(choice);
    if (all) return all;
    all = NOWHERE;
    const { starts, items } = this.#groupChoices;
    for (let at = 0; groupsLeft > 0; at++) {
      const { group, spans } = this.#places[at] as Places;
      if (search(items, starts[group] as number, starts[group + 1] as number, choice) < 0) continue;
      all = merge(all, spans);
      groupsLeft--;
    }
    this.#known.set(choice, all);
    return all;
  }

  /** Counts one more for each condition in a row, and goes on with the parents of those that become possible. */
  #count({ starts, items }: Rows, row: number): void {
    const { needs, parents } = this.#conditions;
    const counts = this.counts;
    for (let at = starts[row] as number, end = starts[row + 1] as number; at < end; at++) {
      const condition = items[at] as number;
      const count = (counts[condition] as number) + 1;
      counts[condition] = count;
      if (count === needs[condition]) this.#count(parents, condition);
    }
  }

  #evaluate(condition: number): readonly TokenRange[] | null {
    const { starts, items } = this.#conditions.parts;
    const kind = this.#conditions.kinds[condition];
    const from = starts[condition] as number;
    const to = starts[condition + 1] as number;
    if (kind === PHRASE) {
      const span = matchPhrase(items, from, to, this);
      return span ? [span] : null;
    }
    let all = NOWHERE;
    for (let at = from; at < to; at++) {
      const spans = this.find(items[at] as number);
      if (kind === ANY) {
        if (spans) return spans;
      } else if (kind === ALL) {
        if (!spans) return null;
        all = all.concat(spans);
      } else if (spans) return null;
    }
    return kind === ANY ? null : all;
  }
}
