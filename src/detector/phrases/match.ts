import type { Hits, Span } from "./hits.js";
import type { Phrase } from "./parse.js";

type Offsets = readonly number[];

function sortedByEnd(spans: readonly Span[]): readonly Span[] {
  let end = 0;
  for (const span of spans) {
    if (span.end < end) return spans.toSorted((a, b) => a.end - b.end);
    end = span.end;
  }
  return spans;
}

/** Calls `visit` with each of `rights` that starts within `gap` after one of `lefts`, and the nearest such. */
function forEachPair(
  lefts: readonly Span[],
  rights: readonly Span[],
  gap: number,
  offsets: Offsets,
  visit: (left: Span, right: Span) => void,
): void {
  const sorted = sortedByEnd(lefts);
  let next = 0;
  for (const right of rights) {
    while ((sorted[next]?.end ?? Infinity) <= right.start) next++;
    const left = next > 0 ? sorted[next - 1] : undefined;
    if (left && (offsets[right.start] ?? 0) - (offsets[left.end] ?? 0) <= gap) visit(left, right);
  }
}

function withoutFollowed(spans: readonly Span[], by: readonly Span[], gap: number, offsets: Offsets): Span[] {
  let next = 0;
  return sortedByEnd(spans).filter(({ end }) => {
    while ((by[next]?.start ?? Infinity) < end) next++;
    const follower = by[next];
    return !follower || (offsets[follower.start] ?? 0) - (offsets[end] ?? 0) > gap;
  });
}

/**
 * Finds a phrase among a text's hits. All partial matches advance together, a step at a time, so nothing is tried
 * twice and the time is linear in the number of hits.
 */
export function matchPhrase(phrase: Phrase, hits: Hits, offsets: Offsets): Span | undefined {
  let partial: readonly Span[] | undefined;
  let notAfter: readonly Span[] = [];
  for (const step of phrase) {
    const spans = hits.spansOf(step.lists);
    if (spans.length === 0 && (step.negated || step.optional)) continue;
    if (step.negated) {
      if (partial) partial = withoutFollowed(partial, spans, step.gap, offsets);
      else notAfter = notAfter.concat(spans);
    } else if (partial) {
      const longer = step.optional ? [...partial] : [];
      forEachPair(partial, spans, step.gap, offsets, (left, right) =>
        longer.push({ start: left.start, end: right.end }),
      );
      partial = longer;
    } else if (notAfter.length > 0) {
      const barred = new Set<Span>();
      forEachPair(notAfter, spans, step.gap, offsets, (_, right) => barred.add(right));
      partial = spans.filter((span) => !barred.has(span));
    } else partial = spans;
    if (partial?.length === 0) return undefined;
  }
  return partial?.[0];
}
