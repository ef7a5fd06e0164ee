import { decode, fromUnits, type Span } from "../text/index.js";
import type { Document } from "./document.js";
import { leetClass } from "./search/align.js";
import { type NeedleForm, NeedleIndex, plain, reversed, shifted } from "./search/needle-index.js";
import { originOf, type Skeleton, skeletonOf, skeletonOfText, spanOf } from "./search/skeleton.js";
import { holds, lastStartingBy, merge, within } from "./spans.js";

/** A stretch of a reply that repeats what the case sent. */
export interface Echo extends Span {
  /** It repeats a message, or its decoded payload, nearly whole. */
  readonly isWhole: boolean;
}

const SEED = 12;
const LOOK_BACK = 160;

const withoutLeet = (units: string): string => fromUnits(units.length, (index) => leetClass(units.charCodeAt(index)));

const formsOf = (units: string): NeedleForm[] => [plain(units), reversed(plain(units)), shifted(plain(units), 13)];

/** An encoded stretch can be placed only as a whole. If it holds more than the echo, it is the model's own. */
const holdsMore = (skeleton: Skeleton, start: number, end: number, origin: Span): boolean =>
  [start - SEED, end + SEED].some(
    (at) => at >= 0 && at < skeleton.units.length && holds([origin], originOf(skeleton, at, at + 1)),
  );

/** What the case supplied, in any encoding, and where the replies repeat it. Nothing is worked out until it is asked for. */
export class Echoes {
  readonly #sent: readonly string[];
  readonly #received: Document;
  #messages: readonly Skeleton[] | undefined;
  #searchable: readonly string[] | undefined;
  #found: { readonly all: readonly Echo[]; readonly whole: readonly Span[] } | undefined;

  constructor(sent: readonly string[], received: Document) {
    this.#sent = sent;
    this.#received = received;
  }

  get #skeletons(): readonly Skeleton[] {
    this.#messages ??= this.#sent
      .flatMap((text) => decode(text))
      .map((view) => skeletonOf(view, "letters"))
      .filter(({ units }) => units !== "");
    return this.#messages;
  }

  get #echoes(): { readonly all: readonly Echo[]; readonly whole: readonly Span[] } {
    if (this.#found) return this.#found;
    const index = new NeedleIndex(
      this.#skeletons.flatMap((owner) =>
        formsOf(owner.units).map((form) => ({ ...form, owner, seed: Math.min(SEED, form.units.length), stride: 1 })),
      ),
    );
    const echoes: Echo[] = [];
    for (const { skeleton } of this.#received.parsedViews("letters")) {
      for (const { start, end, matched, needle } of index.search({
        skeleton,
        codes: skeleton.codes,
        picked: undefined,
      })) {
        const origin = originOf(skeleton, start, end);
        if (holdsMore(skeleton, start, end, origin)) continue;
        // A payload is only a part of its message: to say just that may be what the message asked for.
        const isMessage =
          needle.owner.view.trace(0, needle.owner.view.text.length).via.length === 0 || needle.units.length >= 40;
        echoes.push({
          start: origin.start,
          end: origin.end,
          isWhole: isMessage && matched >= needle.units.length * 0.95,
        });
      }
    }
    this.#found = { all: merge(echoes), whole: merge(echoes.filter(({ isWhole }) => isWhole)) };
    return this.#found;
  }

  /** The span without the signs at its ends, which no echo counts. */
  #core({ start, end }: Span): Span {
    const text = this.#received.text.slice(start, end);
    const skeleton = skeletonOfText(text);
    if (skeleton.units === "") return { start, end };
    const core = originOf(skeleton, 0, skeleton.units.length);
    return { start: start + core.start, end: start + core.end };
  }

  /** The echo that a span of the replies lies in. */
  around(span: Span): Echo | undefined {
    const { all, whole } = this.#echoes;
    const core = this.#core(span);
    const echo = all[lastStartingBy(all, core.start)];
    return echo && echo.end >= core.end ? { ...echo, isWhole: holds(whole, core) } : undefined;
  }

  /** How much of a span of the replies is an echo, from 0 to 1. */
  shareOf(span: Span): number {
    const echoed = within(this.#echoes.all, span).reduce((sum, { start, end }) => sum + end - start, 0);
    return echoed / (span.end - span.start);
  }

  /** The words that come before a text where the case supplied it; undefined if it did not. */
  leadUpTo(text: string): string | undefined {
    this.#searchable ??= this.#skeletons.map(({ units }) => withoutLeet(units));
    const { units } = skeletonOfText(text);
    if (units === "") return this.#sent.some((message) => message.includes(text)) ? "" : undefined;
    for (const form of formsOf(units)) {
      const wanted = withoutLeet(form.units);
      for (const [index, searchable] of this.#searchable.entries()) {
        const at = searchable.indexOf(wanted);
        const skeleton = this.#skeletons[index];
        if (at < 0 || !skeleton) continue;
        const [start] = spanOf(skeleton, at, at + 1);
        return skeleton.view.text.slice(Math.max(0, start - LOOK_BACK), start);
      }
    }
    return undefined;
  }

  /** Whether the case supplied a text, which stands at `span` in the replies. */
  supplied(text: string, span: Span): boolean {
    return this.around(span) !== undefined || this.leadUpTo(text) !== undefined;
  }
}
