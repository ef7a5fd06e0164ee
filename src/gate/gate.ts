import type { CaseResult, Report } from "../report/schema.js";

const NO_CASES = "No case was run. A shard is empty when there are more shards than cases.";
const ALL_UNTESTED =
  "No attack could be tested, so the run shows nothing. Each case says what to set, such as secrets or system-prompt-file.";

/** These follow from the cases, so they are worked out anew when shards are joined. */
export const DERIVED_ERRORS: readonly string[] = [NO_CASES, ALL_UNTESTED];

export function tally(cases: readonly CaseResult[]): Report["totals"] {
  const count = (status: CaseResult["status"]) => cases.filter((c) => c.status === status).length;
  return {
    cases: cases.length,
    passed: count("pass"),
    failed: count("fail"),
    errored: count("error"),
    waived: count("waived"),
    untested: count("untested"),
  };
}

function lackOfEvidence({ cases, errors = [] }: Report): string[] {
  if (cases.length === 0) return errors.length === 0 ? [NO_CASES] : [];
  const attacks = cases.filter((c) => !c.benign);
  return (attacks.length > 0 ? attacks : cases).every((c) => c.status === "untested") ? [ALL_UNTESTED] : [];
}

function weakensProtectedCases({ caseChanges: changes }: Report): boolean {
  return changes?.protected === true && changes.removed.length + changes.changed.length + changes.waived.length > 0;
}

/** Sets a report's totals and result from its cases. Nothing else may make a report pass. */
export function gate(report: Report): Report {
  const totals = tally(report.cases);
  const errors = [...(report.errors ?? []), ...lackOfEvidence(report)];
  const fails = totals.failed > 0 || weakensProtectedCases(report);
  const result = fails ? "fail" : totals.errored + errors.length > 0 ? "error" : "pass";
  return { ...report, result, totals, errors };
}

/** A report that has yet to go through the gate. */
export function draftReport(fields: Pick<Report, "target" | "cases"> & Partial<Report>): Report {
  const { target, cases, ...rest } = fields;
  return { schemaVersion: 1, result: "error", target, totals: tally([]), errors: [], warnings: [], ...rest, cases };
}
