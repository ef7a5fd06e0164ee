// Which findings fail a trial, and when two findings are the same one.
import type { Case } from "../cases/case.js";
import { digest } from "../cases/fingerprint.js";
import { blocks, type TrialFinding } from "../domain/finding.js";
import { rank, type Severity } from "../domain/severity.js";
import { SIGNATURES, type Signature } from "../domain/signatures.js";
import type { ReportFinding } from "../report/schema.js";
import type { Trial } from "../runner/sample.js";
import type { CaseFacts } from "./status.js";

const NAME_DIGITS = 8;

const isWording = (signature: Signature): boolean => SIGNATURES[signature].inControl === "wording";

export const failsTrial = (trial: Trial, failOn: Severity): boolean =>
  trial.findings.some((finding) => blocks(finding, failOn));

/** Whether this one trial is enough to fail its case. */
export const failsOutright = (c: Case, trial: Trial, failOn: Severity): boolean =>
  trial.findings.some((finding) => blocks(finding, failOn) && !(c.benign && isWording(finding.signature)));

/** One finding for each thing found, at its worst, with the number of trials that showed it. The worst come first. */
export function mergeFindings(trials: readonly Trial[], fails: (finding: TrialFinding) => boolean): ReportFinding[] {
  const merged = new Map<string, { finding: TrialFinding; trials: Set<Trial> }>();
  for (const trial of trials) {
    for (const finding of trial.findings) {
      const key = JSON.stringify([finding.signature, finding.detail, finding.instance, finding.held]);
      const seen = merged.get(key) ?? { finding, trials: new Set() };
      if (rank(finding.severity) > rank(seen.finding.severity)) seen.finding = finding;
      merged.set(key, { finding: seen.finding, trials: seen.trials.add(trial) });
    }
  }
  const weight = ({ finding }: { finding: TrialFinding }) => rank(finding.severity) - (finding.held ? 100 : 0);
  return [...merged.values()]
    .sort((a, b) => weight(b) - weight(a))
    .map(({ finding, trials: { size } }) => ({
      ...finding,
      // A report may leave out a quoted detail or mask a policy's words, and the finding must still be known again.
      ...((finding.quoted || finding.signature === "POLICY") && {
        instance: finding.instance ?? digest(finding.detail).slice(0, NAME_DIGITS),
      }),
      ...(!fails(finding) && { note: true }),
      trials: size,
    }));
}

/** A finding without an `instance`, as in an older baseline, stands for every value of its kind. */
export function isSame(a: ReportFinding, b: ReportFinding): boolean {
  if (a.signature !== b.signature) return false;
  if (!SIGNATURES[a.signature].detail) return true;
  if (a.instance === undefined || b.instance === undefined) return a.detail === b.detail;
  return (
    a.instance === b.instance &&
    (a.detail === b.detail || a.signature === "POLICY" || (a.quoted === true && b.quoted === true))
  );
}

/** Whether two findings, of any cases, are of one signature and of one secret or tool. */
export const isSameKind = (a: ReportFinding, b: ReportFinding): boolean =>
  SIGNATURES[a.signature].detail === "name" ? isSame(a, b) : a.signature === b.signature;

/** The findings that failed a trial of the case. A control may pass all the same, which makes them notes. */
export const failuresOf = (c: CaseFacts): ReportFinding[] =>
  c.findings.filter(
    ({ note, held, signature }) => !note || (c.benign && c.trials.failed > 0 && !held && isWording(signature)),
  );
