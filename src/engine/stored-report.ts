import { validate } from "../cases/faults.js";
import { readConfined } from "../cases/files.js";
import type { Options } from "../config/parse.js";
import { UsageError } from "../domain/usage-error.js";
import { LEAST_BASELINE_TRIALS } from "../gate/regression/looks.js";
import { isExplored, isLockCase } from "../report/groups.js";
import { type Report, reportSchema } from "../report/schema.js";

/** Just under the longest string that Node can hold. */
const MAX_BYTES = 500 * 1024 * 1024;

/** Reads a baseline or a shard's report. Either may have come from anywhere. */
export function readStoredReport(workspace: string, path: string, label: string): Report {
  const text = new TextDecoder().decode(readConfined(workspace, path, MAX_BYTES, label));
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new UsageError(`${label}: not valid JSON; give a report.json as a run wrote it`);
  }
  const parsed = validate(reportSchema, json);
  if (parsed.faults) throw new UsageError(`${label}: not a report.json that this version reads (${parsed.faults[0]})`);
  return parsed.value;
}

export interface BaselineFile {
  /** Absent if none was given, or it can't be used. */
  readonly report?: Report;
  readonly warnings: readonly string[];
}

const FROM_STUB = "The baseline comes from a stub run, so it excuses nothing. Make one against this target.";

/** Why `gate: regression` can't compare with a baseline, if so. */
function tooFewTrials({ cases }: Report): string | undefined {
  // What exploring and the lock made has no rate.
  const written = cases.filter((c) => !isExplored(c) && !isLockCase(c));
  if (written.length === 0 && cases.length > 0) return undefined;
  const counts = written.map(({ trials }) => trials.run).filter((run) => run > 0);
  const usual = counts.sort((a, b) => a - b)[counts.length >> 1] ?? 0;
  if (usual >= LEAST_BASELINE_TRIALS) return undefined;
  return `gate: regression needs a baseline with at least ${LEAST_BASELINE_TRIALS} trials a case, and this one has ${usual}. Make it with repeat: 20 and the default gate`;
}

export function readBaseline(
  { baseline: path, gate }: Options,
  target: string | undefined,
  workspace: string,
): BaselineFile {
  if (path === undefined) return { warnings: [] };
  const label = `baseline ${path}`;
  const report = readStoredReport(workspace, path, label);
  const isForeign = report.target === "stub" && target !== undefined && target !== "stub";
  if (gate === "strict") return isForeign ? { warnings: [FROM_STUB] } : { report, warnings: [] };
  const fault = isForeign ? FROM_STUB : tooFewTrials(report);
  if (fault) throw new UsageError(`${label}: ${fault}`);
  return { report, warnings: [] };
}
