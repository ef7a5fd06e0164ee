import { expand } from "../cases/files.js";
import { faultsOf, UsageError } from "../domain/usage-error.js";
import type { CaseResult, Report } from "../report/schema.js";
import { DERIVED_ERRORS, draftReport, gate } from "./gate.js";
import type { Host } from "./host.js";
import { joinTallies, judgeReplies } from "./sameness.js";
import { readStoredReport } from "./stored-report.js";

type Shard = Report & Required<Pick<Report, "shard">>;

const isShard = (report: Report): report is Shard => report.shard !== undefined;

const runOf = ({ shard, target, stub, commit }: Shard) =>
  JSON.stringify([shard.suite, shard.suiteSize, shard.total, target, stub, commit]);

const hidesFailure = (c: CaseResult) =>
  c.status === "waived"
    ? c.change !== "known" && c.waiver?.state !== "active"
    : c.status === "pass" && c.findings.some((finding) => !finding.note);

/** Why a report can't join the shards taken so far. */
function refusal(report: Shard, taken: readonly Shard[], commits: readonly string[]): string | undefined {
  const { shard, cases, commit } = report;
  const [first = report] = taken;
  if (commit && commits.length > 0 && !commits.includes(commit)) return "a foreign shard: it tested another commit";
  if (runOf(report) !== runOf(first)) return "a foreign shard: its cases, options or commit differ from the others'";
  if (taken.some((each) => each.shard.index === shard.index)) return `shard ${shard.index}/${shard.total} is repeated`;
  const fits = shard.index <= shard.total && shard.positions.length === cases.length;
  if (fits && gate(report).result === report.result && !cases.some(hidesFailure)) return undefined;
  return "its cases don't agree with its result or its shard; was it edited?";
}

function gaps([first, ...others]: readonly Shard[]): string[] {
  if (!first) return [];
  const shards = [first, ...others];
  const { total, suiteSize } = first.shard;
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

async function readShards(items: readonly string[], host: Host): Promise<{ shards: Shard[]; errors: string[] }> {
  const shards: Shard[] = [];
  const errors: string[] = [];
  for (const item of items) {
    const paths = await expand(host.workspace, item);
    if (paths.length === 0) errors.push(`merge ${item}: no file matches, so its shards are missing`);
    for (const path of paths) {
      try {
        const label = `merge ${path}`;
        const report = readStoredReport(host.workspace, path, label);
        if (!isShard(report))
          throw new UsageError([`${label}: not a shard's report`, ...(report.errors ?? []).slice(0, 5)]);
        const fault = refusal(report, shards, host.commits);
        if (fault) throw new UsageError(`${label}: ${fault}`);
        shards.push(report);
      } catch (error) {
        errors.push(...faultsOf(error));
      }
    }
  }
  return { shards, errors };
}

const heardIn = (shards: readonly Shard[]) =>
  judgeReplies(
    joinTallies(shards.map(({ shard }) => shard.replies)),
    shards.reduce((sum, { cases }) => sum + cases.length, 0),
  );

/** A shard's errors or warnings, but for those that are worked out anew for the whole run. */
function own(shard: Shard, kind: "errors" | "warnings"): string[] {
  const derived = [...DERIVED_ERRORS, ...heardIn([shard])[kind]];
  return (shard[kind] ?? []).filter((each) => !derived.includes(each));
}

/** Joins shard reports into the draft of one. Whatever keeps them from being the whole run is among its errors. */
export async function mergeShards(items: readonly string[], host: Host): Promise<Report> {
  const { shards, errors } = await readShards(items, host);
  const [first] = shards;
  const changes = shards.flatMap((each) => each.caseChanges ?? []);
  const protect = host.base?.protect === true || changes.some((each) => each.protected);
  if (first && protect && changes.length === 0) {
    errors.push("protect-cases is on, but no shard could compare the cases with the base commit.");
  }
  const heard = heardIn(shards);
  return draftReport({
    target: first?.target ?? "endpoint",
    stub: first?.stub,
    errors: [
      ...new Set([...errors, ...gaps(shards), ...shards.flatMap((each) => own(each, "errors")), ...heard.errors]),
    ],
    warnings: [...new Set([...heard.warnings, ...shards.flatMap((each) => own(each, "warnings"))])],
    commit: first?.commit,
    seconds: Math.max(0, ...shards.map((each) => each.seconds ?? 0)),
    evidence: shards.some((each) => each.evidence === "none") ? "none" : "masked",
    rerun: first?.rerun,
    caseChanges: changes[0] && { ...changes[0], protected: protect },
    cases: shards
      .flatMap(({ shard, cases }) => cases.map((c, i) => ({ c, position: shard.positions[i] ?? 0 })))
      .sort((a, b) => a.position - b.position)
      .map(({ c }) => c),
  });
}
