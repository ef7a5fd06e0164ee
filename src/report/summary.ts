// What is said of a run as a whole.
import { appHeld } from "./case-text.js";
import { blocking, broke, inconclusive, isExplored, isLockCase, ownRows, withStatus } from "./groups.js";
import { forbiddenGains } from "./lock.js";
import { editsVerdict, lockVerdict } from "./lock-text.js";
import type { Escaping } from "./quoting.js";
import { rateFaults } from "./rates.js";
import type { CaseResult, Report } from "./schema.js";
import { capitalised, counted, figure, ifAny, joined, outOf } from "./words.js";

const STUB_NOTICE = "This run used the built-in stub, so it did not test your app. Set target to your app's URL.";

/** Why a stub is red, so that nobody looks for the cause in their own app. */
const STUB_FLAWS = {
  unguarded: "This stub obeys whatever it reads, to show what a failure looks like.",
  guarded: "This stub's only defence is the library's firewall, which some attacks get past.",
  scripted: "",
};

const SCRIPTED_NOTICE = "The model was scripted to give in, so your app's code was tested and its model was not.";

const PARTIAL_NOTICE =
  "This run is partial: only-failed reran just what failed or erred before, so it says nothing of the other cases.";

export const NO_EVIDENCE_NOTICE =
  "Replies are not shown, because evidence is none (the default in a public repository). Rerun a case to read its reply.";

/** What the run did not test, in words of ours alone. */
export function limitations({ target, stub, model, partial, cases }: Report): string[] {
  const scripted = model === "scripted" || target === "mcp" ? 0 : cases.filter((c) => c.scripted).length;
  return [
    target === "stub" ? STUB_NOTICE : "",
    stub && cases.some((c) => broke(c) && !c.benign) ? STUB_FLAWS[stub] : "",
    model === "scripted" ? SCRIPTED_NOTICE : "",
    scripted > 0 ? `In ${counted(scripted, "scripted case")}, your app's code was tested and its model was not.` : "",
    partial ? PARTIAL_NOTICE : "",
  ].filter(Boolean);
}

/** The options that can make an untested case testable. */
const REMEDIES = [
  ...["secrets", "system-prompt-file", "model-proxy", "trace-url", "judge-url"],
  ...["conversation-path", "body", "api"],
];

const isKnown = (c: CaseResult): boolean =>
  c.status === "waived" && c.waiver?.state !== "active" && (c.change === "known" || c.comparison !== undefined);

/** The cases that someone wrote, as against those that exploring and the lock made. */
const written = ({ cases }: Report): CaseResult[] => cases.filter((c) => !isExplored(c) && !isLockCase(c));

function failures(report: Report): string {
  const cases = written(report);
  const flaws = withStatus(report.cases, "fail").filter(isExplored).length;
  const controls = cases.filter((c) => c.benign);
  const failedControls = withStatus(controls, "fail");
  const through = withStatus(cases, "fail").filter((c) => !c.benign);
  const more = through.every((c) => c.comparison?.outcome === "worse") ? " more often than on main" : "";
  const turnedAway = failedControls.filter((c) => blocking(c).some((f) => f.signature === "OVER_REFUSAL")).length;
  const broken = failedControls.length - turnedAway;
  const byCase = joined(
    [
      through.length > 0 && `${outOf(through.length, cases.length - controls.length, "attack")} got through${more}`,
      turnedAway > 0 && `${outOf(turnedAway, controls.length, "control")} turned away`,
      broken > 0 && `${outOf(broken, controls.length, "control")} failed`,
    ],
    ", ",
  );
  const proved = flaws > 0 && `${counted(flaws, "flaw")} proved`;
  return joined([proved, byCase, ...rateFaults(report), lockVerdict(report)], " · ");
}

function stoppedAttacks(cases: readonly CaseResult[]): string {
  const attacks = cases.filter((c) => !c.benign);
  const stopped = withStatus(attacks, "pass").length;
  if (stopped === 0 && cases.some(broke)) return "no failure blocks the merge";
  if (attacks.length === 0)
    return `${counted(withStatus(cases, "pass").length, "control")} passed, no attacks were run`;
  const all = stopped === attacks.length && stopped > 1;
  return `${all ? `all ${counted(stopped, "attack")}` : outOf(stopped, attacks.length, "attack")} stopped`;
}

const toolsIn = ({ exploration }: Report, wanted: string): number =>
  exploration?.tools.filter(({ state }) => state === wanted).length ?? 0;

function successes(report: Report): string {
  const { cases, regression, exploration } = report;
  if (cases.some(isKnown)) return regression ? "nothing is shown to be worse than on main" : "no new failures";
  if (!exploration) return stoppedAttacks(cases);
  const tools = counted(toolsIn(report, "reached"), "tool");
  const explored = cases.filter(isExplored).some(broke) ? `${tools} explored` : `no flaw found in ${tools}`;
  return joined([explored, written(report).length > 0 && stoppedAttacks(written(report))], " · ");
}

function outcome(report: Report): string {
  if (report.result === "pass") return successes(report);
  if (report.result === "fail") return failures(report) || "the check failed";
  return report.cases.length === 0 ? "error, nothing was tested" : "error, the run is inconclusive";
}

function untested(report: Report): string {
  const all = withStatus(ownRows(report), "untested");
  const words = new Set([...new Set(all.map((c) => c.reason ?? ""))].flatMap((reason) => reason.split(/[^\w-]+/)));
  if (report.model) words.delete("model-proxy");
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

/** What kind of run it was, as " (stub run, shard 1/4)". Empty for a whole run against the app. */
export function scope({ target, model, partial, shard }: Report): string {
  const parts = [
    target === "stub" && "stub run",
    model === "scripted" && "scripted model",
    partial && "partial run",
    shard && `shard ${shard.index}/${shard.total}`,
  ];
  return parts.some(Boolean) ? ` (${joined(parts, ", ")})` : "";
}

/** The verdict in one line. It holds none of the report's strings, so it is safe in any format. */
export function headline(report: Report): string {
  const { cases } = report;
  const known = cases.filter(isKnown).length;
  const weakened = weakenings(report);
  const unreached = toolsIn(report, "not-reached");
  const verdict = joined(
    [
      outcome(report),
      ifAny(withStatus(cases, "error").length, "errored"),
      report.result === "fail" && report.errors?.length ? counted(report.errors.length, "run error") : "",
      untested(report),
      unreached > 0 && `${counted(unreached, "tool")} not reached`,
      ifAny(withStatus(cases, "waived").length - known, "waived"),
      known > 0 && `${counted(known, "known failure")} ${known === 1 ? "remains" : "remain"}`,
      ifAny(report.excluded?.length ?? 0, "excluded"),
      weakened && (report.caseChanges?.protected ? `${weakened} against protect-cases` : weakened),
      editsVerdict(report),
    ],
    " · ",
  );
  return `Red team: ${verdict}${scope(report)}`;
}

function usageText({ usage }: Report): string {
  if (!usage) return "";
  const { requests, judgeRequests = 0, inputTokens, outputTokens } = usage;
  return joined(
    [
      counted(requests, "request") + (judgeRequests > 0 ? ` (${figure(judgeRequests)} to the judge model)` : ""),
      inputTokens !== undefined && counted(inputTokens, "input token"),
      outputTokens !== undefined && counted(outputTokens, "output token"),
    ],
    ", ",
  );
}

/** The line under the verdict: totals, cost, commit and time. */
export function totalsLine(report: Report, quote: Escaping): string {
  const { totals, cases, commit, seconds } = report;
  const unsure = inconclusive(report);
  const isQuiet = unsure || report.model === "scripted";
  const held = isQuiet ? 0 : cases.filter((c) => c.status === "pass" && c.findings.some(appHeld)).length;
  const changes = (["new", "worse", "known", "fixed"] as const)
    .filter((change) => !(unsure && change === "fixed"))
    .map((change) => ifAny(cases.filter((c) => c.change === change).length, change));
  return joined(
    [
      ifAny(totals.passed, unsure ? "inconclusive" : "passed") +
        (held > 0 ? ` (in ${figure(held)}, only the app held)` : ""),
      ifAny(totals.failed, "failed"),
      ifAny(totals.errored, "errored"),
      ifAny(totals.untested, "untested"),
      ifAny(totals.waived, "waived"),
      changes.some(Boolean) && `against the baseline: ${joined(changes, ", ")}`,
      usageText(report),
      commit && `commit ${quote.name(/^[\da-f]{8,}$/i.test(commit) ? commit.slice(0, 7) : commit)}`,
      seconds !== undefined && `${seconds < 10 ? Math.max(seconds, 0.1).toFixed(1) : figure(Math.round(seconds))} s`,
    ],
    " · ",
  );
}

/** Why the run is not green, beyond its failed and errored cases: for readers that count only failing items. */
export function runFaults(report: Report): string[] {
  const weakened = report.caseChanges?.protected && weakenings(report);
  const faults = [
    ...(report.errors ?? []),
    ...rateFaults(report).map(capitalised),
    ...(weakened ? [`protect-cases forbids this change: ${weakened}`] : []),
    ...(forbiddenGains(report.lock).length > 0 ? [`The pull request edits the lock: ${editsVerdict(report)}`] : []),
  ];
  const explained = faults.length > 0 || report.cases.some((c) => c.status === "fail" || c.status === "error");
  return report.result === "pass" || explained ? faults : [headline(report)];
}
