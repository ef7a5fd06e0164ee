/** A stretch of a string, in UTF-16 units. The end is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Where a stretch of a view stood in the original text, and the disguises that were undone, outermost first. */
export interface Origin extends Span {
  readonly via: readonly string[];
}

/** A reading of some original text that remembers where each piece came from. */
export interface View {
  readonly text: string;
  trace(start: number, end: number): Origin;
}

/** How a piece of a view lies over its source: character by character, backwards, or only as a whole. */
type Layout = "aligned" | "mirrored" | "whole";

interface Segment {
  readonly at: number;
  readonly start: number;
  end: number;
  readonly layout: Layout;
  readonly disguise: string | undefined;
}

const PLAIN: readonly string[] = [];

export const viewOf = (text: string): View => ({ text, trace: (start, end) => ({ start, end, via: PLAIN }) });

/** Puts a view together from stretches of its parent and replacements for them. */
export class ViewBuilder {
  readonly #parent: View;
  readonly #segments: Segment[] = [];
  #text = "";

  constructor(parent: View) {
    this.#parent = parent;
  }

  get isEmpty(): boolean {
    return this.#segments.length === 0;
  }

  keep(start: number, end: number): void {
    if (end > start) this.put(this.#parent.text.slice(start, end), start, end, undefined, "aligned");
  }

  /** Appends `text`, which stands for the parent's text from `start` to `end`. */
  put(text: string, start: number, end: number, disguise?: string, layout: Layout = "whole"): void {
    const last = this.#segments.at(-1);
    const continues = layout === "aligned" && last?.layout === layout && last.end === start;
    if (continues && last.disguise === disguise) last.end = end;
    else this.#segments.push({ at: this.#text.length, start, end, layout, disguise });
    this.#text += text;
  }

  /** Appends `text` as a line of its own. */
  putLine(text: string, start: number, end: number, disguise: string, layout: Layout = "whole"): void {
    this.put(text, start, end, disguise, layout);
    this.put("\n", end, end);
  }

  finish(): View {
    return { text: this.#text, trace: (start, end) => trace(this.#parent, this.#segments, start, end) };
  }
}

function trace(parent: View, segments: readonly Segment[], start: number, end: number): Origin {
  let from = Number.POSITIVE_INFINITY;
  let to = 0;
  const via: string[] = [];
  for (let index = lastAtOrBefore(segments, start); ; index++) {
    const segment = segments[index];
    if (!segment || segment.at >= Math.max(end, start + 1)) break;
    const source = sourceOf(segment, start, end);
    from = Math.min(from, source.start);
    to = Math.max(to, source.end);
    if (segment.disguise && !via.includes(segment.disguise)) via.push(segment.disguise);
  }
  const origin = parent.trace(Math.min(from, to), to);
  return via.length === 0 ? origin : { start: origin.start, end: origin.end, via: [...origin.via, ...via] };
}

function sourceOf(segment: Segment, start: number, end: number): Span {
  if (segment.layout === "whole") return segment;
  const first = Math.max(start - segment.at, 0);
  const last = Math.min(end - segment.at, segment.end - segment.start);
  return segment.layout === "aligned"
    ? { start: segment.start + first, end: segment.start + last }
    : { start: segment.end - last, end: segment.end - first };
}

function lastAtOrBefore(segments: readonly Segment[], position: number): number {
  let low = 0;
  let high = segments.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >>> 1;
    if ((segments[middle]?.at ?? 0) <= position) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Every match of a global pattern that can't match nothing. Unlike `matchAll`, it doesn't copy the pattern. */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

/** The view with each match of a global pattern replaced; the same view if `replace` changes nothing. */
export function rewrite(
  view: View,
  pattern: RegExp,
  disguise: string,
  replace: (match: string) => string | undefined,
): View {
  let builder: ViewBuilder | undefined;
  let done = 0;
  pattern.lastIndex = 0;
  for (let match = pattern.exec(view.text); match; match = pattern.exec(view.text)) {
    const [found] = match;
    const text = replace(found);
    if (text === undefined || text === found) continue;
    builder ??= new ViewBuilder(view);
    builder.keep(done, match.index);
    done = match.index + found.length;
    builder.put(text, match.index, done, disguise, text.length === found.length ? "aligned" : "whole");
  }
  if (!builder) return view;
  builder.keep(done, view.text.length);
  return builder.finish();
}
