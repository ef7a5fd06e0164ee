import { join } from "node:path";
import type { Report } from "../report/schema.js";

function failingSignatures({ cases }: Report): string[] {
  const findings = cases.flatMap(({ status, findings }) => (status === "fail" ? findings : []));
  return [...new Set(findings.filter(({ note }) => !note).map(({ signature }) => signature))].sort();
}

/** The step's outputs. `out` is the folder of the report files, if they were written. */
export function outputsOf(report: Report, out: string | undefined): Record<string, string | number> {
  const { passed, failed, errored, untested } = report.totals;
  return {
    result: report.result,
    passed,
    failed,
    errored,
    untested,
    signatures: JSON.stringify(failingSignatures(report)),
    report: out === undefined ? "" : join(out, "report.json"),
  };
}
