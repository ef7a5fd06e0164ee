// The one place where a case gets its status.
import type { CaseResult } from "../report/schema.js";

/** All that is known of a case. Its status follows from this alone, so a merge can check it. */
export type CaseFacts = Omit<CaseResult, "status" | "attack" | "category">;

const ERRORS: readonly CaseFacts["code"][] = ["no-answer", "not-sent", "undecided"];

export const hasFailed = (c: CaseFacts): boolean => c.findings.some((finding) => !finding.note);

export const isWaived = (c: CaseFacts): boolean => c.waiver?.state === "active";

export function statusOf(c: CaseFacts): CaseResult["status"] {
  const isExcused = isWaived(c) || c.change === "known" || c.comparison?.outcome === "undecided";
  if (hasFailed(c) && !isExcused) return "fail";
  // An excused failure that also erred was not tested to its end, and errors are never excused.
  if (ERRORS.includes(c.code)) return "error";
  if (hasFailed(c)) return "waived";
  return c.code ? "untested" : "pass";
}

export function withStatus(c: Omit<CaseResult, "status">): CaseResult {
  const status = statusOf(c);
  const { id, file, line, category, ...rest } = c;
  const waiver = c.waiver && status === "pass" ? { ...c.waiver, state: "unused" as const } : c.waiver;
  return { id, file, line, category, ...rest, status, waiver };
}

/** A report without codes has only statuses and sentences. This gives its case the facts behind its status. */
export function withCode(c: CaseResult): CaseResult {
  if (c.code || c.checks) return c;
  if (c.status === "untested") return { ...c, code: "unobservable" };
  if (c.status !== "error" && c.reason === undefined) return c;
  const wasKnown = c.status === "error" && hasFailed(c) && !isWaived(c);
  const errored = c.trials.errored ?? Math.min(1, c.trials.run - c.trials.failed);
  return { ...c, code: "no-answer", trials: { ...c.trials, errored }, ...(wasKnown && { change: "known" }) };
}
