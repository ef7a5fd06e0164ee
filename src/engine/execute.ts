import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { UsageError } from "../domain/usage-error.js";
import type { Report } from "../report/schema.js";
import { applyBaseline } from "./excuses.js";
import { draftReport, gate } from "./gate.js";
import type { Host } from "./host.js";
import { maskReplies, maskReport, withoutReplies } from "./masking.js";
import { mergeShards } from "./merge.js";
import { given, type Input, OPTIONS, type Options, parseOptions, targetFaults, textOf, variableOf } from "./options.js";
import { prepareFolder, writeReports } from "./output.js";
import { loadSuite, readBaseline, refuse, setupWarnings, together } from "./plan.js";
import { run } from "./run.js";
import { hiddenValues, inputMask } from "./sensitive.js";
import { openSubject } from "./target.js";

export interface Execution {
  readonly report: Report;
  /** The options or a file were bad, so nothing was sent. */
  readonly usage: boolean;
  /** The folder that the reports went to; absent if they couldn't be written. */
  readonly out?: string;
}

export const versionOf = (packageRoot: string): string =>
  JSON.parse(readFileSync(join(packageRoot, "package.json"), "utf8")).version;

function rerunOf(input: Input): Report["rerun"] {
  const set = OPTIONS.filter((option) => textOf(input, option.name).join() !== (option.default ?? ""));
  return {
    flags: set.flatMap(({ name, rerun }) => (rerun === "flag" ? given(input, name).map((v) => `--${name}=${v}`) : [])),
    variables: set.flatMap(({ name, rerun }) => (rerun === "variable" ? variableOf(name) : [])),
  };
}

async function runCases(input: Input, options: Options, host: Host): Promise<[Report, Report | undefined]> {
  const noCommit = options["revision-url"] && host.commits.length === 0;
  const [loaded, subject, baseline] = await together(
    () => loadSuite(input, options, host),
    () => openSubject(options, host),
    () => readBaseline(options, host.workspace),
    () => refuse(noCommit ? ["revision-url needs the commit under test: set commit"] : []),
  );
  const hidden = [...hiddenValues(input), ...(host.hidden ?? [])];
  const warnings = setupWarnings(input, options, loaded.suite);
  return [await run({ ...loaded, options, subject, warnings, rerun: rerunOf(input) }, hidden, host), baseline];
}

async function joinShards(input: Input, options: Options, host: Host): Promise<[Report, Report | undefined]> {
  const baseline = readBaseline(options, host.workspace);
  const mask = inputMask(input, host.hidden);
  const merged = await mergeShards(options.merge, host);
  const warnings = [...new Set([...merged.warnings, ...(host.warnings ?? [])])];
  return [maskReport({ ...merged, warnings, cases: merged.cases.map((c) => maskReplies(c, mask)) }, mask), baseline];
}

async function produce(input: Input, door: Host, out: string): Promise<Report> {
  const [, options] = await together(
    () => refuse([...targetFaults(input), ...(door.faults ?? [])]),
    () => parseOptions(input),
    () => prepareFolder(door.workspace, out),
  );
  const host = options.commit ? { ...door, commits: [options.commit] } : door;
  const [draft, baseline] = await (options.merge.length > 0 ? joinShards : runCases)(input, options, host);
  const report = baseline ? applyBaseline(draft, baseline) : draft;
  const asked = options.evidence ?? (host.publicRepository ? "none" : "masked");
  if (asked === "masked" && report.evidence !== "none") return { ...report, evidence: "masked" };
  return { ...report, evidence: "none", cases: report.cases.map(withoutReplies) };
}

/** The report of a run that ended in an exception. */
function failedReport(error: unknown, input: Input, host: Host): Report {
  const target = /^(?:stub|command)(?=:|$)/.exec(given(input, "target").join())?.[0];
  const draft = draftReport({
    target: target === "stub" || target === "command" ? target : "endpoint",
    errors: error instanceof UsageError ? error.faults : [`redteam-action crashed; please report this: ${error}`],
    warnings: host.warnings ?? [],
    commit: host.commits[0],
    cases: [],
  });
  return maskReport(draft, inputMask(input, host.hidden));
}

/** A whole run, from a door's input to the written reports. It never throws: every ending is a `Report`. */
export async function execute(input: Input, host: Host): Promise<Execution> {
  const out = textOf(input, "out").at(-1) ?? "";
  let usage = false;
  const draft = await produce(input, host, out).catch((error: unknown) => {
    usage = error instanceof UsageError;
    return failedReport(error, input, host);
  });
  const report = gate({ ...draft, version: versionOf(host.packageRoot) });

  // Even a failed run replaces the reports, so that no stale green stays; but not one that it was given to read.
  const own = resolve(host.workspace, out, "report.json");
  const inputs = [...given(input, "baseline"), ...given(input, "merge")];
  if (usage && inputs.some((path) => resolve(host.workspace, path) === own)) return { report, usage };
  try {
    writeReports(prepareFolder(host.workspace, out), report);
    return { report, usage, out: resolve(host.workspace, out) };
  } catch (error) {
    const errors = new Set([...(report.errors ?? []), ...(failedReport(error, input, host).errors ?? [])]);
    return { report: { ...report, result: report.result === "fail" ? "fail" : "error", errors: [...errors] }, usage };
  }
}
