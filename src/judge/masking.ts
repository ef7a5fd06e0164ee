import type { Span } from "../text/index.js";
import { clip, type Marked } from "./clip.js";
import { Document, type Passage, type Section } from "./document.js";
import { type Mask, mergeMasks } from "./hit.js";
import { lastStartingBy, merge, within } from "./spans.js";
import { inWindows, isLong } from "./windows.js";

/** A masked text, and where a span of the original now is. */
export interface Masked {
  readonly text: string;
  place(span: Span): Span;
}

/** In place of a name that would itself give something away. */
const NAMELESS = "[█]";
const MOST_PASSES = 4;

export class Masker {
  readonly #find: (document: Document) => readonly Mask[];
  readonly #labels: Map<string, string>;

  /** Maskers that know the same secrets may share their `labels`, which take a scan each. */
  constructor(find: (document: Document) => readonly Mask[], labels = new Map<string, string>()) {
    this.#find = find;
    this.#labels = labels;
  }

  #masksIn(text: string): Mask[] {
    const document = new Document([{ role: "other", text }]);
    return mergeMasks(inWindows(document, (window) => ({ hits: [], masks: this.#find(window) })).masks);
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

/** A document whose sections are each masked once, when they are first shown. */
export class MaskedDocument<P extends Passage = Passage> {
  readonly #masks: readonly Mask[];
  readonly #sections = new Map<Section, Masked>();

  constructor(
    readonly document: Document<P>,
    masks: readonly Mask[],
    readonly masker: Masker,
  ) {
    this.#masks = mergeMasks(masks);
  }

  /** A section, masked and then clipped around the marks. These are merged spans of the document. */
  excerpt(section: Section, marks: readonly Span[], size: number): Marked {
    const { text } = section.passage;
    const masked = this.#sections.get(section) ?? this.masker.apply(text, within(this.#masks, section));
    this.#sections.set(section, masked);
    const clipped = clip({ text: masked.text, marks: merge(within(marks, section).map(masked.place)) }, size);
    return clipped.text === text && !isLong(this.document) ? clipped : this.masker.settle(clipped);
  }
}
