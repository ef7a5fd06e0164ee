// Reads the shards' reports, and gives the masked report of the whole run.
import { expand } from "../cases/files.js";
import type { Host } from "../config/host.js";
import type { Options } from "../config/parse.js";
import { notices } from "../domain/notice.js";
import { faultsOf, UsageError } from "../domain/usage-error.js";
import { compareAll } from "../gate/assess.js";
import { applyBaseline, storedBaseline } from "../gate/baseline.js";
import { gate } from "../gate/gate.js";
import { applyLock, beforeLock } from "../gate/lock.js";
import { isShard, joinShards, refusal, type Shard } from "../gate/merge.js";
import type { Report } from "../report/schema.js";
import { type MaskText, maskReport } from "./masking.js";
import { readBaseline, readStoredReport } from "./stored-report.js";

const NO_MORE_TRIALS = "A merge can send no more trials, so give gate and baseline to the shards.";
const NOT_COMPARED = "gate: regression needs a baseline or a base-target, and the shards were run with neither.";

async function readShards(items: readonly string[], host: Host): Promise<{ shards: Shard[]; errors: string[] }> {
  const shards: Shard[] = [];
  const errors: string[] = [];
  for (const item of items) {
    const paths = await expand(host.workspace, item);
    if (paths.length === 0) errors.push(`merge ${item}: no file matches, so its shards are missing`);
    for (const path of paths) {
      try {
        const label = `merge ${path}`;
        const report = beforeLock(readStoredReport(host.workspace, path, label));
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

export async function mergeShards(options: Options, mask: MaskText, host: Host): Promise<Report> {
  const { shards, errors } = await readShards(options.merge, host);
  const draft = joinShards(shards, host.base?.protect === true);
  const { report, warnings } = readBaseline(options, shards[0]?.target, host.workspace);
  const first = shards[0]?.shard;

  // Shards that compared their cases with main have had the trials for it, and their word stands.
  const baseline = report && !first?.against ? storedBaseline(report, mask) : undefined;
  const wantsRates = options.gate === "regression";
  const rules = {
    against: first?.against ?? (wantsRates && baseline ? "baseline" : undefined),
    maxRate: options["max-rate"] ?? first?.maxRate,
    suiteSize: draft.cases.length,
    isShard: false,
    isMerge: true,
    baseline,
  } as const;
  if (first && wantsRates && !rules.against) errors.push(NOT_COMPARED);

  let { cases } = draft;
  if (baseline && wantsRates)
    cases = compareAll(cases, baseline, rules, () => NO_MORE_TRIALS).map(({ facts }) => facts);
  else if (baseline) cases = applyBaseline(cases, baseline);

  const whole = {
    ...draft,
    errors: [...notices("merge", errors), ...draft.errors],
    warnings: [...draft.warnings, ...notices("setup", [...(host.warnings ?? []), ...warnings])],
    cases,
  };
  // A shard may not have been told all the secrets that this run knows.
  const masked = maskReport(gate(whole, rules), mask);
  return masked.lock ? applyLock(masked, masked.lock) : masked;
}
