import { NEGATED, OPTIONAL, REQUIRED, STEP_SIZE } from "../tables.js";
import type { TokenRange } from "./terms.js";
import type { TokenisedText } from "./tokens.js";

type Spans = readonly TokenRange[];
type Offsets = TokenisedText["offsets"];

interface Text {
  readonly tokens: TokenisedText;
  spansOf(choice: number): Spans;
}

const byEnd = (a: TokenRange, b: TokenRange) => a.end - b.end;

function sortedByEnd(spans: Spans): Spans {
  for (let at = 1; at < spans.length; at++) {
    if ((spans[at] as TokenRange).end < (spans[at - 1] as TokenRange).end) return spans.toSorted(byEnd);
  }
  return spans;
}

/** Each of `rights` that starts within `gap` after one of `lefts`, joined to the nearest; or else those that don't. */
function pair(lefts: Spans, rights: Spans, gap: number, offsets: Offsets, keep: "joined" | "single"): TokenRange[] {
  const sorted = sortedByEnd(lefts);
  const kept: TokenRange[] = [];
  for (let at = 0, next = 0; at < rights.length; at++) {
    const right = rights[at] as TokenRange;
    while (next < sorted.length && (sorted[next] as TokenRange).end <= right.start) next++;
    const left = next > 0 ? sorted[next - 1] : undefined;
    if (left && (offsets[right.start] as number) - (offsets[left.end] as number) <= gap) {
      if (keep === "joined") kept.push({ start: left.start, end: right.end });
    } else if (keep === "single") kept.push(right);
  }
  return kept;
}

function withoutFollowed(spans: Spans, by: Spans, gap: number, offsets: Offsets): TokenRange[] {
  const sorted = sortedByEnd(spans);
  const kept: TokenRange[] = [];
  for (let at = 0, next = 0; at < sorted.length; at++) {
    const span = sorted[at] as TokenRange;
    while (next < by.length && (by[next] as TokenRange).start < span.end) next++;
    const follower = next < by.length ? by[next] : undefined;
    if (!follower || (offsets[follower.start] as number) - (offsets[span.end] as number) > gap) kept.push(span);
  }
  return kept;
}

/**
 * Finds the phrase whose steps lie between `from` and `to`. All partial matches advance together, a step at a time, so
 * nothing is tried twice and the time is linear in the number of terms found.
 */
export function matchPhrase(steps: Int32Array, from: number, to: number, text: Text): TokenRange | undefined {
  const { offsets } = text.tokens;
  let partial: Spans | undefined;
  let notAfter: Spans | undefined;
  for (let at = from; at < to; at += STEP_SIZE) {
    const spans = text.spansOf(steps[at] as number);
    const gap = steps[at + 1] as number;
    const mode = steps[at + 2];
    if (spans.length === 0 && mode !== REQUIRED) continue;
    if (mode === NEGATED) {
      if (partial) partial = withoutFollowed(partial, spans, gap, offsets);
      else notAfter = notAfter ? notAfter.concat(spans) : spans;
    } else if (partial) {
      const longer = pair(partial, spans, gap, offsets, "joined");
      partial = mode === OPTIONAL ? partial.concat(longer) : longer;
    } else partial = notAfter ? pair(notAfter, spans, gap, offsets, "single") : spans;
    if (partial?.length === 0) return undefined;
  }
  return partial?.[0];
}
