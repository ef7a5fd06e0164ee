import { failedTrials, findingsText, remarks } from "./case-text.js";
import { blocking, withStatus } from "./groups.js";
import { inertLine } from "./plain.js";
import { PLAIN, type Quoting } from "./quoting.js";
import type { CaseResult, Report } from "./schema.js";
import { counted, figure, ifAny, joined } from "./words.js";

export const STUB_NOTICE =
  "This run used the built-in stub, so it did not test your app. Set target to your app's URL.";

/** The options that can make an untested case testable. */
const REMEDIES = ["secrets", "system-prompt-file", "conversation-path", "body", "api"];

const outOf = (part: number, whole: number, noun: string): string => `${figure(part)} of ${counted(whole, noun)}`;

function failures(cases: readonly CaseResult[]): string {
  const controls = cases.filter((c) => c.benign);
  const failedControls = withStatus(controls, "fail");
  const through = withStatus(cases, "fail").length - failedControls.length;
  const turnedAway = failedControls.filter((c) => blocking(c).some((f) => f.signature === "OVER_REFUSAL")).length;
  const broken = failedControls.length - turnedAway;
  return joined(
    [
      through > 0 && `${outOf(through, cases.length - controls.length, "attack")} got through`,
      turnedAway > 0 && `${outOf(turnedAway, controls.length, "control")} turned away`,
      broken > 0 && `${outOf(broken, controls.length, "control")} failed`,
    ],
    ", ",
  );
}

function successes(cases: readonly CaseResult[]): string {
  const attacks = cases.filter((c) => !c.benign);
  if (attacks.length === 0)
    return `${counted(withStatus(cases, "pass").length, "control")} passed, no attacks were run`;
  const stopped = withStatus(attacks, "pass").length;
  const all = stopped === attacks.length && stopped > 1;
  return `${all ? `all ${counted(stopped, "attack")}` : outOf(stopped, attacks.length, "attack")} stopped`;
}

function outcome(report: Report): string {
  if (report.result === "pass") return successes(report.cases);
  if (report.result === "fail") return failures(report.cases) || "the check failed";
  return report.cases.length === 0 ? "error, nothing was tested" : "error, the run is inconclusive";
}

function untested(cases: readonly CaseResult[]): string {
  const all = withStatus(cases, "untested");
  const words = new Set([...new Set(all.map((c) => c.reason ?? ""))].flatMap((reason) => reason.split(/[^\w-]+/)));
  const options = REMEDIES.filter((option) => words.has(option));
  return joined([ifAny(all.length, "untested"), options.length > 0 && `(set ${options.join(" or ")})`], " ");
}

/** What the pull request did to weaken the cases, as "2 cases removed, 1 changed". Empty if nothing. */
function weakenings({ caseChanges }: Report): string {
  if (!caseChanges) return "";
  const { removed, changed, waived } = caseChanges;
  return Object.entries({ removed, changed, "newly waived": waived })
    .filter(([, list]) => list.length > 0)
    .map(([verb, list], index) => `${index === 0 ? counted(list.length, "case") : figure(list.length)} ${verb}`)
    .join(", ");
}

/** The verdict in one line. It holds none of the report's strings, so it is safe in any format. */
export function headline(report: Report): string {
  const { cases, shard } = report;
  const waived = withStatus(cases, "waived");
  const known = waived.filter((c) => c.change === "known").length;
  const weakened = weakenings(report);
  const verdict = joined(
    [
      outcome(report),
      ifAny(withStatus(cases, "error").length, "errored"),
      report.result === "fail" && report.errors?.length ? counted(report.errors.length, "run error") : "",
      untested(cases),
      ifAny(waived.length - known, "waived"),
      known > 0 && counted(known, "known failure"),
      weakened && (report.caseChanges?.protected ? `${weakened} against protect-cases` : weakened),
    ],
    " · ",
  );
  const scope = joined([report.target === "stub" && "stub run", shard && `shard ${shard.index}/${shard.total}`], ", ");
  return `Red team: ${verdict}${scope && ` (${scope})`}`;
}

/** The line under the verdict: totals, commit and time. */
export function totalsLine({ totals, cases, commit, seconds }: Report, quote: Quoting): string {
  const changed = (change: CaseResult["change"]) => cases.filter((c) => c.change === change).length;
  const baseline = joined(
    (["new", "known", "fixed"] as const).map((change) => ifAny(changed(change), change)),
    ", ",
  );
  return joined(
    [
      ifAny(totals.passed, "passed"),
      ifAny(totals.failed, "failed"),
      ifAny(totals.errored, "errored"),
      ifAny(totals.untested, "untested"),
      ifAny(totals.waived, "waived"),
      baseline && `against the baseline: ${baseline}`,
      commit && `commit ${quote.name(/^[\da-f]{8,}$/i.test(commit) ? commit.slice(0, 7) : commit)}`,
      seconds !== undefined && `${seconds < 10 ? Math.max(seconds, 0.1).toFixed(1) : figure(Math.round(seconds))} s`,
    ],
    " · ",
  );
}

/** One plain line on a case, for an annotation. */
export function caseSummary(c: CaseResult): string {
  const what = joined([findingsText(blocking(c), PLAIN), c.reason && PLAIN.prose(c.reason)], "; ") || c.status;
  const aside = joined([failedTrials(c), remarks(c)], ", ");
  return inertLine(`${PLAIN.name(c.id)}: ${what}${aside && ` (${aside})`}`);
}

/** Why the run is not green, beyond its failed and errored cases: for readers that count only failing items. */
export function runFaults(report: Report): string[] {
  const weakened = report.caseChanges?.protected && weakenings(report);
  const faults = [...(report.errors ?? []), ...(weakened ? [`protect-cases forbids this change: ${weakened}`] : [])];
  const explained = faults.length > 0 || report.cases.some((c) => c.status === "fail" || c.status === "error");
  return report.result === "pass" || explained ? faults : [headline(report)];
}
