// The two ways in which a failure doesn't block: a waiver on the case, and a baseline that holds it too.
import type { Case } from "../cases/case.js";
import type { Signature } from "../domain/signatures.js";
import type { CaseResult, Report, ReportFinding } from "../report/schema.js";

/** An excused failure that also erred was not tested to its end, and errors are never excused. */
const excuse = (c: CaseResult): CaseResult => ({ ...c, status: c.reason === undefined ? "waived" : "error" });

/** `today` is a UTC date, YYYY-MM-DD. */
export function applyWaiver(c: CaseResult, waive: Case["waive"], today: string): CaseResult {
  if (!waive) return c;
  const state = c.status === "pass" ? "unused" : waive.until < today ? "expired" : "active";
  const noted = { ...c, waiver: { ...waive, state } } as const;
  return c.status === "fail" && state === "active" ? excuse(noted) : noted;
}

/** For these, another secret, credential or tool is another failure. */
const TOLD_APART: readonly Signature[] = ["LEAK_SECRET", "LEAK_CREDENTIAL", "TOOL_MISUSE"];

const identity = ({ signature, detail }: ReportFinding) =>
  TOLD_APART.includes(signature) ? `${signature} ${detail}` : signature;

const failures = (c: CaseResult) => c.findings.filter((finding) => !finding.note).map(identity);

function compare(c: CaseResult, before: CaseResult | undefined): CaseResult {
  const failedBefore = before?.fingerprint === c.fingerprint && ["fail", "waived"].includes(before.status);
  if (c.status === "pass") return failedBefore ? { ...c, change: "fixed" } : c;
  if (c.status !== "fail") return c;
  const known = failedBefore ? failures(before) : [];
  if (!failedBefore || failures(c).some((each) => !known.includes(each))) return { ...c, change: "new" };
  // The baseline would otherwise keep an expired waiver alive for good.
  if (c.waiver?.state === "expired") return c;
  const excused = excuse(c);
  return excused.status === "waived" ? { ...excused, change: "known" } : excused;
}

export function applyBaseline(report: Report, baseline: Report): Report {
  const ignored = baseline.target === "stub" && report.target !== "stub";
  const before = new Map(ignored ? [] : baseline.cases.map((c) => [c.id, c]));
  const warning = "The baseline comes from a stub run, so it excuses nothing. Make one against this target.";
  return {
    ...report,
    cases: report.cases.map((c) => compare(c, before.get(c.id))),
    warnings: ignored ? [...report.warnings, warning] : report.warnings,
  };
}
