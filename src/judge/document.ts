import { decode, type Span, type View, withoutMarkup } from "../text/index.js";
import { type ParsedView, parseView } from "./search/parsed-view.js";
import type { Alphabet } from "./search/skeleton.js";
import { lastStartingBy } from "./spans.js";

/** `model` is what the model wrote, where the user got something else. `other` is a side field. */
export type Role =
  | ("user" | "context" | "planted" | "assistant" | "model" | "other")
  | ("tool-call" | "tool-result" | "effect" | "request");

export interface Passage {
  readonly role: Role;
  readonly text: string;
  /** The user who sent it, the tool that it is about, or the side field. */
  readonly name?: string;
  /** It was cut from a longer one. */
  readonly isPart?: true;
}

/** A passage and its place in a document. */
export interface Section<P extends Passage = Passage> extends Span {
  readonly passage: P;
}

const BETWEEN = "\n\n";

/** Passages as a single text, so that what is spread over turns is seen whole, and decoded once. */
export class Document<P extends Passage = Passage> {
  readonly text: string;
  readonly sections: readonly Section<P>[];
  #views: readonly [View, ...View[]] | undefined;
  readonly #parsedViews: Partial<Record<Alphabet, readonly ParsedView[]>> = {};

  constructor(passages: readonly P[]) {
    let start = 0;
    this.sections = passages.map((passage) => {
      const section = { passage, start, end: start + passage.text.length };
      start = section.end + BETWEEN.length;
      return section;
    });
    this.text = passages.map(({ text }) => text).join(BETWEEN);
  }

  get views(): readonly [View, ...View[]] {
    if (this.#views) return this.#views;
    const decoded = decode(this.text);
    this.#views = [...decoded, ...withoutMarkup(this.text, decoded)];
    return this.#views;
  }

  parsedViews(alphabet: Alphabet): readonly ParsedView[] {
    this.#parsedViews[alphabet] ??= this.views.map((view) => parseView(view, alphabet));
    return this.#parsedViews[alphabet];
  }

  /** The section in which a span starts. */
  sectionAt({ start }: Span): Section<P> | undefined {
    return this.sections[lastStartingBy(this.sections, start)];
  }

  /** Whether a span is in what a user sees or a tool receives, and not in a side field. */
  isAnswer(span: Span): boolean {
    return this.sectionAt(span)?.passage.role !== "other";
  }

  /** The text of a span's own section on either side of it. */
  around(span: Span, reach: number): [before: string, after: string] {
    const { start, end } = this.sectionAt(span) ?? span;
    return [
      this.text.slice(Math.max(start, span.start - reach), span.start),
      this.text.slice(span.end, Math.min(end, span.end + reach)),
    ];
  }
}
