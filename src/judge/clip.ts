import type { Span } from "../text/index.js";
import { merge, within } from "./spans.js";

/** A text with stretches to highlight, in order and not overlapping. */
export interface Marked {
  readonly text: string;
  readonly marks: readonly Span[];
}

const CUT = "…";
const MOST_MARKS = 8;

const splitsPair = (text: string, at: number): boolean => (text.codePointAt(at - 1) ?? 0) > 0xffff;

/** About `size` characters of a masked text: those around its first marks, or else its start. */
export function clip(marked: Marked, size: number): Marked {
  const { text, marks } = marked;
  if (text.length <= size) return marked;
  const kept = marks.length > 0 ? marks.slice(0, MOST_MARKS) : [{ start: 0, end: 0 }];
  const room = Math.floor(size / kept.length);
  const windows = kept.map((mark) => {
    const margin = Math.max(room - (mark.end - mark.start), room / 4) >> 1;
    const start = Math.max(0, Math.min(mark.start - margin, text.length - room));
    return { start, end: Math.min(text.length, start + room) };
  });
  let clipped = "";
  const moved: Span[] = [];
  let done = 0;
  for (const window of merge(windows)) {
    const start = window.start + Number(splitsPair(text, window.start));
    done = window.end - Number(splitsPair(text, window.end));
    if (start > 0) clipped += CUT;
    for (const mark of within(marks, { start, end: done }))
      moved.push({ start: mark.start + clipped.length, end: mark.end + clipped.length });
    clipped += text.slice(start, done);
  }
  return { text: done < text.length ? clipped + CUT : clipped, marks: moved };
}
