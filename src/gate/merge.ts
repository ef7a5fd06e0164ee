// Joins shards into the draft of one run, and refuses any that don't make up exactly that run.
import { isDeepStrictEqual } from "node:util";
import { isDerived, NOTICE_CODES, type Notice, notices } from "../domain/notice.js";
import { joinExplorations } from "../report/exploration.js";
import type { Report } from "../report/schema.js";
import { withCallsVisible } from "./checks.js";
import { ALL_UNTESTED, type Draft, NO_CASES, resultOf } from "./gate.js";
import { applyNeeds } from "./needs.js";
import { statusOf, withCode } from "./status.js";

export type Shard = Report & Required<Pick<Report, "shard">>;

export const isShard = (report: Report): report is Shard => report.shard !== undefined;

/** What a shard without codes took for an error only when it had this many cases. */
const ENOUGH_ALIKE = 5;
const ALL_ALIKE =
  "Every reply was the same, the probes' too, which looks like the app's catch-all error. " +
  "If the app is well, set probe to a message that it really answers.";

const runOf = ({ shard, target, stub, commit, model }: Shard) =>
  JSON.stringify([shard.suite, shard.suiteSize, shard.total, shard.against, target, stub, model, commit]);

function differingOptions({ shard: { settings: a = {} } }: Shard, { shard: { settings: b = {} } }: Shard): string[] {
  return Object.keys({ ...a, ...b }).filter((name) => a[name] !== b[name]);
}

/** Why a report can't join the shards taken so far. */
export function refusal(report: Shard, taken: readonly Shard[], commits: readonly string[]): string | undefined {
  const { shard, cases, commit } = report;
  const [first = report] = taken;
  if (commit && commits.length > 0 && !commits.includes(commit)) return "a foreign shard: it tested another commit";
  if (report.version !== first.version || !shard.settings !== !first.shard.settings) {
    return "a foreign shard: another release of redteam-action wrote it. Run all the shards again";
  }
  const differing = differingOptions(report, first).join(", ");
  if (differing) {
    return `a foreign shard: it differs from shard ${first.shard.index}/${first.shard.total} in ${differing}. Give every shard the same`;
  }
  if (report.lock && first.lock && !isDeepStrictEqual(report.lock.listed, first.lock.listed)) {
    return `a foreign shard: it read another lock than shard ${first.shard.index}/${first.shard.total}`;
  }
  if (runOf(report) !== runOf(first)) return "a foreign shard: its cases, options or commit differ from the others'";
  if (taken.some((each) => each.shard.index === shard.index)) return `shard ${shard.index}/${shard.total} is repeated`;
  const fits = shard.index <= shard.total && shard.positions.length === cases.length;
  if (fits && resultOf(report) === report.result && cases.every((c) => statusOf(withCode(c)) === c.status)) return;
  return "its cases don't agree with its result or its shard; was it edited?";
}

function gaps(shards: readonly Shard[]): string[] {
  if (!shards[0]) return [];
  const { total, suiteSize } = shards[0].shard;
  if (shards.length < total) {
    const present = new Set(shards.map((each) => each.shard.index));
    const missing = Array.from({ length: Math.min(total, 9999) }, (_, i) => i + 1).filter((i) => !present.has(i));
    const names = missing.slice(0, 20).map((index) => `${index}/${total}`);
    return [`merge: missing shard ${names.join(", ")}. Did its job run, and upload its report even if it failed?`];
  }
  const positions = shards.flatMap((each) => each.shard.positions).sort((a, b) => a - b);
  const ids = new Set(shards.flatMap((each) => each.cases.map((c) => `${c.file}:${c.line} ${c.id}`)));
  const whole = ids.size === suiteSize && positions.length === suiteSize && positions.every((at, i) => at === i);
  return whole ? [] : ["merge: the shards don't hold each case of the run exactly once"];
}

/** A shard without codes wrote these two errors in the very words that the gate still uses. */
const codeOf = (text: string) => (text === NO_CASES ? "no-cases" : text === ALL_UNTESTED ? "all-untested" : "merge");

/** A shard's errors or warnings, but for those that are worked out anew for the whole run. */
function own(texts: readonly string[] = [], codes?: readonly string[]): Notice[] {
  return texts
    .map(
      (text, index): Notice => ({ text, code: NOTICE_CODES.find((code) => code === codes?.[index]) ?? codeOf(text) }),
    )
    .filter((notice) => !isDerived(notice));
}

/** That something was never seen holds for the run only if it holds for every shard. */
function warningsOf(shards: readonly Shard[], showsCalls: boolean): Notice[] {
  return shards
    .flatMap(({ warnings, shard }) => own(warnings, shard.warningCodes))
    .filter(({ code }) => !(code === "calls-unseen" && showsCalls))
    .filter(({ code, text }) => code !== "secret-unseen" || shards.every(({ warnings }) => warnings.includes(text)));
}

function usageOf(shards: readonly Shard[]): Report["usage"] {
  const sum = (key: keyof NonNullable<Report["usage"]>) => {
    const counts = shards.flatMap(({ usage }) => usage?.[key] ?? []);
    return counts.length > 0 ? counts.reduce((total, count) => total + count) : undefined;
  };
  const requests = sum("requests");
  if (requests === undefined) return undefined;
  return {
    requests,
    judgeRequests: sum("judgeRequests"),
    inputTokens: sum("inputTokens"),
    outputTokens: sum("outputTokens"),
  };
}

function caughtBy(shards: readonly Shard[]): Report["caught"] {
  const parts = shards.flatMap(({ caught }) => caught ?? []);
  const usual = [...new Set(parts.flatMap((part) => part.usual))].sort();
  const other = [...new Set(parts.flatMap((part) => part.other ?? []))].filter((host) => !usual.includes(host)).sort();
  return parts.length > 0 ? { requests: parts.reduce((sum, part) => sum + part.requests, 0), usual, other } : undefined;
}

/** The compiler asks how each field of a report is joined, so that a new one is not lost in a merge. */
type JoinedDraft = Draft & Record<Exclude<keyof Draft, "shard" | "notice" | "version">, unknown>;

/** Whatever keeps the shards from being the whole run is among the draft's errors. */
export function joinShards(shards: readonly Shard[], protectsCases: boolean): JoinedDraft {
  const [first] = shards;
  const changes = shards.flatMap((each) => each.caseChanges ?? []);
  const protect = protectsCases || changes.some((each) => each.protected);
  const { lock } = shards.find((each) => each.lock?.pullRequest) ?? first ?? {};
  const showsCalls = shards.some(({ shard }) => shard.showsCalls);
  const tools = new Map(shards.flatMap((each) => each.tools ?? []).map((tool) => [tool.name, tool]));
  const cases = shards
    .flatMap(({ shard, cases }) => cases.map((c, i) => ({ c: withCode(c), position: shard.positions[i] ?? 0 })))
    .sort((a, b) => a.position - b.position)
    .map(({ c }) => (showsCalls ? withCallsVisible(c) : c));

  const errors = gaps(shards);
  if (first && protect && (changes.length === 0 || (lock && !lock.pullRequest))) {
    errors.push("protect-cases is on, but no shard could compare the cases with the base commit.");
  }
  if (cases.length >= ENOUGH_ALIKE && shards.every(({ shard }) => shard.replies?.alike)) errors.push(ALL_ALIKE);
  return {
    target: first?.target ?? "endpoint",
    stub: first?.stub,
    model: first?.model,
    calibration: shards.find((each) => each.calibration)?.calibration,
    errors: [...notices("merge", errors), ...shards.flatMap((each) => own(each.errors, each.shard.errorCodes))],
    warnings: warningsOf(shards, showsCalls),
    output: shards.find((each) => each.output)?.output,
    usage: usageOf(shards),
    caught: caughtBy(shards),
    excluded: first?.excluded,
    partial: first?.partial,
    tools: tools.size > 0 ? [...tools.values()] : undefined,
    exploration: joinExplorations(shards.flatMap((each) => each.exploration ?? [])),
    // The merge's job may have no checkout, so the lock is the one that the shards read.
    lock: lock && { ...lock, pullRequest: lock.pullRequest && { ...lock.pullRequest, protected: protect } },
    coverage: shards.flatMap((each) => each.coverage ?? []).sort((a, b) => b.offered - a.offered)[0],
    commit: first?.commit,
    seconds: Math.max(0, ...shards.map((each) => each.seconds ?? 0)),
    evidence: shards.some((each) => each.evidence === "none") ? "none" : "masked",
    rerun: first?.rerun,
    caseChanges: changes[0] && { ...changes[0], protected: protect },
    cases: applyNeeds(cases),
  };
}
