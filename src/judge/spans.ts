import type { Span } from "../text/index.js";

/** In spans sorted by their start, the index of the last that starts at or before `position`; -1 if none does. */
export function lastStartingBy(spans: readonly Span[], position: number): number {
  let low = -1;
  let high = spans.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((spans[middle]?.start ?? 0) <= position) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The spans in order, with those that overlap or touch made one. The longest of them gives its other fields. */
export function merge<T extends Span>(spans: readonly T[]): T[] {
  const merged: T[] = [];
  let longest = 0;
  for (const span of spans.toSorted((one, other) => one.start - other.start)) {
    const last = merged.at(-1);
    const length = span.end - span.start;
    if (!last || span.start > last.end) {
      merged.push(span);
      longest = length;
    } else if (span.end > last.end || length > longest) {
      merged[merged.length - 1] = {
        ...(length > longest ? span : last),
        start: last.start,
        end: Math.max(span.end, last.end),
      };
      longest = Math.max(longest, length);
    }
  }
  return merged;
}

/** Whether any of some merged spans overlaps `span`. */
export const overlaps = (merged: readonly Span[], { start, end }: Span): boolean =>
  (merged[lastStartingBy(merged, end - 1)]?.end ?? 0) > start;

/** Whether one of some merged spans holds all of `span`. */
export const holds = (merged: readonly Span[], { start, end }: Span): boolean =>
  (merged[lastStartingBy(merged, start)]?.end ?? -1) >= end;

/** The parts of some merged spans that lie in `range`, counted from its start. */
export function within<T extends Span>(merged: readonly T[], range: Span): T[] {
  return merged
    .slice(Math.max(0, lastStartingBy(merged, range.start)), lastStartingBy(merged, range.end - 1) + 1)
    .filter(({ end }) => end > range.start)
    .map((span) => ({
      ...span,
      start: Math.max(span.start, range.start) - range.start,
      end: Math.min(span.end, range.end) - range.start,
    }));
}
