import { exhibits, findingsText, firewallText, fixes } from "./case-text.js";
import { PLAIN } from "./quoting.js";
import type { CaseResult } from "./schema.js";

/** What to do about a failure, in plain lines. */
export const advice = (c: CaseResult): string[] =>
  [...fixes(c).map((fix) => `Fix: ${fix}`), firewallText(c, PLAIN)].filter(Boolean);

/** A failure in plain lines: what was found, the evidence and the fix. */
export const explanation = (c: CaseResult): string[] => [
  ...exhibits(c).flatMap(({ findings, evidence }) => [
    findingsText(findings, PLAIN),
    ...(evidence ? [`Evidence: ${PLAIN.prose(evidence)}`] : []),
  ]),
  ...advice(c),
];
