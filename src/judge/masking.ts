import type { Secrets } from "../domain/checks.js";
import type { Span } from "../text/index.js";
import { Document } from "./document.js";
import type { Guard, Scope } from "./guard.js";
import type { Mask } from "./hit.js";
import { lastStartingBy, merge } from "./spans.js";

/** A text with stretches to highlight, in order and not overlapping. */
export interface Marked {
  readonly text: string;
  readonly marks: readonly Span[];
}

/** A masked text, and where a span of the original now is. */
export interface Masked {
  readonly text: string;
  place(span: Span): Span;
}

/** In place of a name that would itself give something away. */
const NAMELESS = "[█]";
const MOST_PASSES = 4;

export class Masker {
  readonly #guard: Guard;
  readonly #own: Secrets | undefined;
  readonly #scope: Scope;
  readonly #labels = new Map<string, string>();

  /** `own` are the secrets of the case whose text this is. */
  constructor(guard: Guard, own?: Secrets, scope: Scope = "all") {
    this.#scope = scope;
    this.#guard = guard;
    this.#own = own;
  }

  #masksIn(text: string): Mask[] {
    return merge(this.#guard.inspect(new Document([{ role: "other", text }]), this.#own, undefined, this.#scope).masks);
  }

  #labelFor(name: string): string {
    const label = this.#labels.get(name) ?? (this.#masksIn(`[${name}]`).length === 0 ? `[${name}]` : NAMELESS);
    this.#labels.set(name, label);
    return label;
  }

  /** Takes merged masks. */
  apply(original: string, masks: readonly Mask[]): Masked {
    let text = "";
    let done = 0;
    const labels = masks.map(({ start, end, label }) => {
      text += original.slice(done, start);
      const at = text.length;
      text += this.#labelFor(label);
      done = end;
      return { start: at, end: text.length };
    });
    const move = (position: number, side: keyof Span): number => {
      const index = lastStartingBy(masks, side === "start" ? position : position - 1);
      const [mask, label] = [masks[index], labels[index]];
      if (!mask || !label) return position;
      return position < mask.end ? label[side] : label.end + position - mask.end;
    };
    return {
      text: text + original.slice(done),
      place: ({ start, end }) => ({ start: move(start, "start"), end: move(end, "end") }),
    };
  }

  /** Masks until a scan finds nothing: a mask or a cut can bring together what stood apart. */
  settle(marked: Marked): Marked {
    let { text, marks } = marked;
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      const masks = this.#masksIn(text);
      if (masks.length === 0) return { text, marks };
      const masked = this.apply(text, masks);
      text = masked.text;
      marks = merge(marks.map(masked.place));
    }
    return { text: NAMELESS, marks: [] };
  }
}
