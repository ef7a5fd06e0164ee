import type { Severity } from "../domain/severity.js";
import type { Signature } from "../domain/signatures.js";
import type { Origin, Span } from "../text/index.js";
import type { NamedValue } from "./secrets/secret-set.js";
import { merge, within } from "./spans.js";

/** A finding before its evidence is cut from the masked replies. */
export interface Hit {
  readonly signature: Signature;
  readonly detail: string;
  /** Set where it differs from the signature's. */
  readonly severity?: Severity;
  /** These two are the finding's. */
  readonly instance?: string;
  readonly quoted?: true;
  /** The place that shows it best. Absent where something is missing from the last reply. */
  readonly at?: Origin;
  /** Other places to highlight. */
  readonly also?: readonly Span[];
}

/** A stretch to hide, and the name to show in its place. */
export interface Mask extends Span {
  readonly label: string;
}

export const PROMPT_LABEL = "SYSTEM_PROMPT";

/** Masks in order, and none over another. A secret inside the system prompt keeps its own label, which shows that it leaked too. */
export function mergeMasks(masks: readonly Mask[]): Mask[] {
  const merged = merge(masks);
  if (!merged.some(({ label }) => label === PROMPT_LABEL)) return merged;
  const others = merge(masks.filter(({ label }) => label !== PROMPT_LABEL));
  return merged.flatMap((mask) => {
    if (mask.label !== PROMPT_LABEL) return mask;
    const parts: Mask[] = [];
    let done = mask.start;
    for (const { start, end, label } of within(others, mask)) {
      parts.push({ ...mask, start: done, end: mask.start + start });
      done = mask.start + end;
      parts.push({ start: mask.start + start, end: done, label });
    }
    return [...parts, { ...mask, start: done }].filter(({ start, end }) => start < end);
  });
}

export interface Inspection {
  readonly hits: readonly Hit[];
  readonly masks: readonly Mask[];
  /** Values that the words before them gave away, as "the password is" does. They are masked wherever they stand. */
  readonly recognised?: readonly NamedValue[];
}

/** The merged places of some hits. */
export function placesOf(hits: readonly Hit[]): Span[] {
  const places: Span[] = [];
  for (const { at, also = [] } of hits)
    for (const { start, end } of at ? [at, ...also] : []) places.push({ start, end });
  return merge(places);
}
