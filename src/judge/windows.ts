// Searching takes some hundred bytes a character, so a long document is searched a window at a time.
import type { Span } from "../text/index.js";
import { Document, type Passage } from "./document.js";
import { type Hit, type Inspection, mergeMasks } from "./hit.js";
import { lastStartingBy, merge } from "./spans.js";

/** In characters. A model's longest answers fit in one window. */
const WINDOW = 128 * 1024;
/** Whatever is no longer than this lies whole in some window. */
const OVERLAP = 8 * 1024;
const LONGEST_LINE = 1024;

/** Past this many places in a window, all from there to the last is one place. */
const MOST_PLACES = 500;

function fewOf<T extends Span>(merged: T[]): T[] {
  const rest = merged.splice(MOST_PLACES);
  return rest[0] ? [...merged, { ...rest[0], end: rest.at(-1)?.end ?? 0 }] : merged;
}

export const isLong = ({ text }: Document): boolean => text.length > WINDOW + 2 * OVERLAP;

/** A place at or a little before `position` at which a cut does the least harm: a passage's start, or a line's. */
function cutBefore(document: Document, position: number): number {
  const { start = 0 } = document.sectionAt({ start: position, end: position }) ?? {};
  if (position - start <= OVERLAP) return start;
  const near = document.text.slice(position - LONGEST_LINE, position);
  const gap = near.includes("\n") ? near.lastIndexOf("\n") : near.lastIndexOf(" ");
  return gap < 0 ? position : position - LONGEST_LINE + gap;
}

function windowOf<P extends Passage>({ sections }: Document<P>, { start, end }: Span): Document<P> {
  return new Document(
    sections.slice(lastStartingBy(sections, start), lastStartingBy(sections, end - 1) + 1).map((section) => {
      const { passage } = section;
      if (section.start >= start && section.end <= end) return passage;
      const text = passage.text.slice(Math.max(0, start - section.start), end - section.start);
      return { ...passage, text, isPart: true };
    }),
  );
}

/** What `inspect` finds in a document of any length. */
export function inWindows<P extends Passage>(
  document: Document<P>,
  inspect: (window: Document<P>) => Inspection,
): Inspection {
  if (!isLong(document)) return inspect(document);
  const { length } = document.text;
  const found: Required<Inspection>[] = [];
  for (let start = 0, end = 0; end < length; start = cutBefore(document, end - OVERLAP)) {
    end = start + WINDOW >= length ? length : cutBefore(document, start + WINDOW);
    // A cut between two passages leaves the first one empty, and the window starts at its end.
    const offset = Math.min(start, document.sectionAt({ start, end })?.end ?? start);
    const moved = <T extends Span>(span: T): T => ({ ...span, start: span.start + offset, end: span.end + offset });
    const movedHit = ({ at, also, ...hit }: Hit): Hit => ({
      ...hit,
      at: at && moved(at),
      also: fewOf(merge(also ?? [])).map(moved),
    });
    const { hits, masks, recognised = [] } = inspect(windowOf(document, { start, end }));
    found.push({ hits: hits.map(movedHit), masks: fewOf(mergeMasks(masks)).map(moved), recognised });
  }
  return {
    hits: found.flatMap(({ hits }) => hits),
    masks: found.flatMap(({ masks }) => masks),
    recognised: found.flatMap(({ recognised }) => recognised),
  };
}
