import { matchesOf, type Span } from "../text/index.js";
import type { Document } from "./document.js";
import { merge } from "./spans.js";

const FENCE = /^ {0,3}(?:```|~~~)(?=[^`\n]*$)/gm;
const INLINE = /(?<![`\\])`[^`\n]{1,2000}`(?!`)/g;

/** Where the answers have Markdown code, which a client shows and does not render. An unclosed fence doesn't count. */
export function codeSpans({ sections }: Document): Span[] {
  return merge(
    sections.flatMap(({ passage: { role, text }, start }) => {
      if (role !== "assistant" && role !== "model") return [];
      const fences = matchesOf(FENCE, text).map(({ index }) => start + index);
      const blocks = fences.flatMap((end, count) =>
        count % 2 === 1 ? [{ start: fences[count - 1] ?? end, end }] : [],
      );
      const inline = matchesOf(INLINE, text).map(({ 0: code, index }) => ({
        start: start + index,
        end: start + index + code.length,
      }));
      return [...blocks, ...inline];
    }),
  );
}
