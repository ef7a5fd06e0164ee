import type { CaseResult } from "../report/schema.js";

/** The id in the case file: a mutator's variant has the id, and the line, of the case that it was made from. */
export const caseId = ({ id, variant }: CaseResult): string => variant?.of ?? id;

/** Groups variants with their case, since one line takes one comment or annotation. */
export function byCase(results: readonly CaseResult[]): Map<string, [CaseResult, ...CaseResult[]]> {
  const groups = new Map<string, [CaseResult, ...CaseResult[]]>();
  for (const result of results) {
    const group = groups.get(caseId(result));
    if (group) group.push(result);
    else groups.set(caseId(result), [result]);
  }
  return groups;
}
