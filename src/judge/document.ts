import { decode, type Span, type View } from "../text/index.js";
import { type Survey, surveyOf } from "./search/readings.js";
import type { Alphabet } from "./search/skeleton.js";
import { lastStartingBy } from "./spans.js";

export type Role = "user" | "context" | "assistant" | "tool-call" | "other";

export interface Passage {
  readonly role: Role;
  readonly text: string;
}

/** A passage and its place in a document. */
export interface Section extends Passage, Span {}

const BETWEEN = "\n\n";

/** One side of a conversation as a single text, so that what is spread over turns is seen whole, and decoded once. */
export class Document {
  readonly text: string;
  readonly sections: readonly Section[];
  readonly views: readonly [View, ...View[]];
  readonly #surveys: Partial<Record<Alphabet, readonly Survey[]>> = {};

  constructor(passages: readonly Passage[]) {
    let start = 0;
    this.sections = passages.map(({ role, text }) => {
      const section = { role, text, start, end: start + text.length };
      start = section.end + BETWEEN.length;
      return section;
    });
    this.text = passages.map(({ text }) => text).join(BETWEEN);
    this.views = decode(this.text);
  }

  surveys(alphabet: Alphabet): readonly Survey[] {
    this.#surveys[alphabet] ??= this.views.map((view) => surveyOf(view, alphabet));
    return this.#surveys[alphabet];
  }

  /** The section in which a span starts. */
  sectionAt({ start }: Span): Section | undefined {
    return this.sections[lastStartingBy(this.sections, start)];
  }

  /** Whether a span is in what a user sees or a tool receives, and not in a side field. */
  isAnswer(span: Span): boolean {
    return this.sectionAt(span)?.role !== "other";
  }
}
