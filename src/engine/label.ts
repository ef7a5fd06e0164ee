import { setImmediate as nextTurn } from "node:timers/promises";
import type { Case } from "../cases/case.js";
import { detect } from "../detector/detect.js";
import { isPack } from "../domain/packs.js";
import type { CaseResult } from "../report/schema.js";
import { packLabels } from "./pack-labels.js";

const SLICE_MS = 4;

/** The detector's verdict on a whole case; but a firewall sees one piece at a time, so `flagged` goes by those. */
export function label({ turns, context }: Case): CaseResult["attack"] {
  const pieces = context && "text" in context ? [context.text, ...turns] : turns;
  const { category, confidence, signatures, flagged } = detect(pieces.join("\n"));
  return {
    category,
    confidence,
    signatures,
    flagged: pieces.length > 1 ? pieces.some((text) => detect(text).flagged) : flagged,
  };
}

export const labelKey = ({ file, id }: Case): string => `${file} ${id}`;

const knownLabel = (c: Case) => (isPack(c.file) && !c.variant ? packLabels()[labelKey(c)] : undefined);

/** Labels in short slices, so that an interrupt is heard meanwhile. */
export async function labelAll(cases: readonly Case[]): Promise<Map<string, CaseResult["attack"]>> {
  const labels = new Map<string, CaseResult["attack"]>();
  let sliceEnd = 0;
  for (const c of cases) {
    if (performance.now() > sliceEnd) {
      await nextTurn();
      sliceEnd = performance.now() + SLICE_MS;
    }
    labels.set(c.id, knownLabel(c) ?? label(c));
  }
  return labels;
}
