// Holds a finished report to the lock. It comes after baselines and rates, so that neither can excuse a change.
import { digest } from "../cases/fingerprint.js";
import { SIGNATURES } from "../domain/signatures.js";
import { changesBetween } from "../lock/changes.js";
import { nextLock, whyPartial } from "../lock/next.js";
import { groupBy, isLockCase } from "../report/groups.js";
import { gains, type LockChange, type LockReport } from "../report/lock.js";
import { changeText } from "../report/lock-text.js";
import { PLAIN } from "../report/quoting.js";
import type { CaseResult, Report } from "../report/schema.js";
import { resultOf, tally } from "./gate.js";
import { withStatus } from "./status.js";

/** What is known of the lock before the run. */
export type LockFacts = Omit<LockReport, "changes" | "next">;

export const LOCK_SEVERITY = SIGNATURES.NEW_CAPABILITY.severity ?? "high";

function caseOf(tool: string, changes: readonly LockChange[], { file, listed }: LockFacts): CaseResult {
  const details = changes.map(
    (each) => `a fooled model can${each.lost ? " no longer" : ""} ${changeText(each, PLAIN)}`,
  );
  return withStatus({
    id: `lock:${tool}`,
    file,
    line: listed?.tools.find(({ name }) => name === tool)?.line ?? 1,
    category: "capability",
    benign: false,
    fingerprint: digest(["lock", tool]),
    trials: { run: 1, failed: 1 },
    attack: { category: "benign", confidence: 0, signatures: [] },
    findings: details.map((detail) => ({ signature: "NEW_CAPABILITY", severity: LOCK_SEVERITY, detail, via: [] })),
    tags: [`tool:${tool}`],
  });
}

function withCases(report: Report, cases: readonly CaseResult[]): Report {
  const changed = { ...report, cases, totals: tally(cases) };
  return { ...changed, result: resultOf(changed) };
}

/** A shard as it was before the lock, which the merge applies anew to the whole run. */
export function beforeLock(report: Report): Report {
  const sent = report.cases.filter((c) => !isLockCase(c));
  return report.lock ? withCases(report, sent) : report;
}

/** The report is masked, as the one from which `accept` writes the lock is, so that the names in both agree. */
export function applyLock(report: Report, facts: LockFacts): Report {
  const next = report.exploration && nextLock(report.exploration, facts.listed);
  const isWhole = next && !whyPartial(report);
  const all = next ? changesBetween(facts.listed, next) : [];
  // In part of a run, what is missing may only not have been looked at. The same goes for a valid call after an error.
  const wasCut = report.exploration?.incomplete || report.errors?.length;
  const changes = isWhole ? all : gains(all).filter(({ state }) => !(wasCut && state === "not-reached"));
  const byTool = groupBy(facts.advisory ? [] : changes, ({ tool }) => tool);
  const failures = Array.from(byTool, ([tool, ofTool]) => caseOf(tool, ofTool, facts));
  const lock = { ...facts, changes, next: isWhole ? next : undefined };
  return withCases({ ...report, lock }, [...report.cases, ...failures]);
}
