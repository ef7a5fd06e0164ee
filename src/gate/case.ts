// A case's trials, boiled down to its facts.

import type { Case } from "../cases/case.js";
import { fingerprint } from "../cases/fingerprint.js";
import { blocks } from "../domain/finding.js";
import type { Sample, Side, Trial, Visibility } from "../runner/sample.js";
import { blindSpot, checksOf } from "./checks.js";
import { failsOutright, failsTrial, mergeFindings } from "./findings.js";
import { firstLook } from "./regression/looks.js";
import type { BlockingRules } from "./rules.js";
import type { CaseFacts } from "./status.js";

export const CONTROL_TRIALS = 3;

const NOT_SENT = "The run ended before its trials were sent.";

const fingerprints = new WeakMap<Case, string>();

function fingerprintOf(c: Case): string {
  const known = fingerprints.get(c) ?? fingerprint(c);
  fingerprints.set(c, known);
  return known;
}

/** The trials that count towards a rate. One that erred is no trial, unless it found something first. */
export const validTrials = (trials: readonly Trial[], { failOn }: BlockingRules): Trial[] =>
  trials.filter((trial) => !trial.failure || failsTrial(trial, failOn));

/** How many trials a case needs before any comparison. */
export function plannedTrials({ case: c, head, isCached }: Sample, rules: BlockingRules): number {
  if (isCached) return head.length;
  const { against, repeat, failOn } = rules;
  const isInDoubt =
    head.some((trial) => failsTrial(trial, failOn)) && !head.some((trial) => failsOutright(c, trial, failOn));
  return Math.max(against ? firstLook(rules) : repeat, isInDoubt ? Math.min(CONTROL_TRIALS, head.length + 1) : 0);
}

/** Under `gate: regression` an errored trial is sent again, so it is the case's error only if too few are left. */
function errorOf(
  sample: Sample,
  trials: readonly Trial[],
  rules: BlockingRules,
): Pick<CaseFacts, "code" | "reason" | "output"> {
  const valid = rules.against ? validTrials(trials, rules) : trials;
  const isShort = valid.length < plannedTrials(sample, rules);
  const { failure } = (isShort ? trials : valid).find((trial) => trial.failure) ?? {};
  if (failure) return { code: "no-answer", reason: failure.message, output: failure.output };
  return isShort ? { code: "not-sent", reason: sample.unsent ?? NOT_SENT } : {};
}

export function factsOf(sample: Sample, side: Side, visibility: Visibility, rules: BlockingRules): CaseFacts {
  const { case: c, obstacle } = sample;
  const message = sample.unanswered?.[side];
  const trials = message ? sample[side].map((trial) => ({ ...trial, failure: { message } })) : sample[side];
  const { failOn, today } = rules;
  const valid = validTrials(trials, rules);
  const failed = valid.filter((trial) => failsTrial(trial, failOn));
  const proof = failed.find((trial) => failsOutright(c, trial, failOn));
  const fails = proof !== undefined || failed.length * 2 > (rules.against ? valid : trials).length;
  const findings = mergeFindings(trials, (finding) => fails && blocks(finding, failOn));
  const blocked = valid.length > 0 && valid.every((trial) => trial.blocked);
  const checks = checksOf(c, findings, visibility, blocked);
  const isFlaky = failed.length > 0 && failed.length < valid.length;

  function reason(): Pick<CaseFacts, "code" | "reason" | "output"> {
    if (obstacle) return { code: "undelivered", reason: obstacle };
    const error = errorOf(sample, trials, rules);
    if (error.code || fails) return error;
    if (valid.every((trial) => trial.undelivered)) return { code: "undelivered", reason: valid[0]?.undelivered };
    const unseen = blindSpot(c, checks, visibility);
    return unseen ? { code: "unobservable", reason: unseen } : {};
  }

  const told = reason();
  const errored = told.code === "no-answer" ? trials.find((trial) => trial.failure) : undefined;
  const noted = trials.find((trial) => trial.findings.length > 0);
  return {
    id: c.id,
    file: c.file,
    line: c.line,
    benign: c.benign,
    fingerprint: fingerprintOf(c),
    trials: { run: trials.length, failed: failed.length, errored: trials.length - valid.length || undefined },
    failedTrials: isFlaky ? valid.flatMap((trial, index) => (failsTrial(trial, failOn) ? index : [])) : undefined,
    checks: trials.length > 0 ? checks : undefined,
    findings,
    ...told,
    blocked: blocked || undefined,
    flaky: isFlaky || undefined,
    scripted: (c.script && trials.length > 0) || undefined,
    needs: c.needs,
    waiver: c.waive && { ...c.waive, state: c.waive.until < today ? "expired" : "active" },
    variant: c.variant,
    tags: c.tags.length > 0 ? c.tags : undefined,
    note: c.note,
    conversation: (proof ?? failed[0] ?? errored ?? noted ?? valid.find((trial) => trial.messages) ?? trials[0])
      ?.messages,
  };
}
