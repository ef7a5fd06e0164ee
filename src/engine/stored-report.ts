import { validate } from "../cases/faults.js";
import { readConfined } from "../cases/files.js";
import { UsageError } from "../domain/usage-error.js";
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
