import type { Span } from "../../text/index.js";
import type { CleanedDocument, Removal } from "../types.js";

/** A stretch to take out of a document. */
export interface Cut extends Span {
  readonly kind: Removal["kind"];
}

/** The cuts must be in order and must not overlap. */
export function applyCuts(document: string, cuts: readonly Cut[]): CleanedDocument {
  const kept = cuts.map(({ start }, index) => document.slice(cuts[index - 1]?.end ?? 0, start));
  return {
    text: kept.join("") + document.slice(cuts.at(-1)?.end ?? 0),
    removed: cuts.map(({ kind, start, end }) => ({ kind, text: document.slice(start, end) })),
  };
}
