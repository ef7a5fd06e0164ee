// A whole run, from the input of the action, the CLI or the library to the written reports.
import { resolve } from "node:path";
import { readTarget } from "../config/addresses.js";
import type { Host } from "../config/host.js";
import { given, type Input, textOf } from "../config/options.js";
import { parseConfig, targetFaults } from "../config/parse.js";
import { lastLinesMask } from "../config/program-values.js";
import type { Sensitive } from "../config/sensitive.js";
import { notices } from "../domain/notice.js";
import { faultsOf, UsageError } from "../domain/usage-error.js";
import { gate, resultOf } from "../gate/gate.js";
import { version } from "../package.js";
import type { Report } from "../report/schema.js";
import { coverageOf } from "../suite/coverage.js";
import { maskOf, maskReport, sensitiveFor, withoutEvidence } from "./masking.js";
import { clearReports, prepareFolder, writeReports } from "./output.js";
import { makePlan, refuse, together } from "./plan.js";
import { runPlan } from "./run-plan.js";

export interface Execution {
  readonly report: Report;
  /** The options or a file were bad, so nothing was sent. */
  readonly usage: boolean;
  /** The folder that the reports went to; absent if they weren't written. */
  readonly out?: string;
}

function withSafeLastLines(report: Report, input: Input, host: Host): Report {
  if (!report.output && !report.cases.some((c) => c.output)) return report;
  const mask = lastLinesMask(input, host);
  const safe = <T extends { output?: string }>(part: T): T =>
    part.output ? { ...part, output: mask(part.output) } : part;
  return { ...safe(report), cases: report.cases.map(safe) };
}

async function produce(input: Input, sensitive: Sensitive, caller: Host, out: string | undefined): Promise<Report> {
  const [, config, folder] = await together(
    () => refuse([...targetFaults(input), ...(caller.faults ?? [])]),
    () => parseConfig(input),
    () => out && prepareFolder(caller.workspace, out),
  );
  const { options } = config;
  const host = options.commit ? { ...caller, commits: [options.commit] } : caller;

  async function test(): Promise<Report> {
    const lacksCommit = options["revision-url"] && host.commits.length === 0;
    const locks = options.explore && !options.ignore.includes("NEW_CAPABILITY") ? await import("./lock.js") : undefined;
    const [plan, lock] = await together(
      () => makePlan(config, sensitive, host),
      () => locks?.openLock(options, host.workspace),
      () => refuse(lacksCommit ? ["revision-url needs the commit under test: set commit"] : []),
    );
    if (!plan.setup) throw new UsageError(targetFaults({}));
    // Only now, since the baseline may be one of them.
    if (folder) clearReports(folder);
    const ran = await runPlan(plan, plan.setup, sensitive, host);
    const report = { ...ran, coverage: coverageOf(ran, plan.parsed.cases) };
    if (!(locks && lock)) return report;
    return locks.holdToLock(report, lock, options, host.base, maskOf(sensitive, plan.parsed.secrets));
  }

  const merge = async () => (await import("./merge-shards.js")).mergeShards(options, maskOf(sensitive), host);
  const report = await (options.merge.length > 0 ? merge() : test());
  const asked = options.evidence ?? (host.publicRepository ? "none" : "masked");
  const evidence = report.evidence === "none" ? "none" : asked;
  return { ...(evidence === "none" ? withoutEvidence(report) : withSafeLastLines(report, input, host)), evidence };
}

/** The report of a run that ended in an exception. */
function failedReport(error: unknown, input: Input, sensitive: Sensitive, host: Host): Report {
  const { kind = "endpoint" } = readTarget(given(input, "target").join()) ?? {};
  const isUsage = error instanceof UsageError;
  const report = gate({
    target: kind === "module" ? "worker" : kind,
    errors: isUsage
      ? notices("setup", error.faults)
      : notices("crash", [`redteam-action crashed; please report this: ${error}`]),
    warnings: notices("setup", host.warnings),
    commit: host.commits[0],
    cases: [],
  });
  return maskReport(report, maskOf(sensitive));
}

/** If a file can't be written, the others are written again to say so. */
function save(
  report: Report,
  out: string,
  workspace: string,
  mask: (text: string) => string,
): Omit<Execution, "usage"> {
  const withErrors = (faults: readonly string[]): Report => {
    const failed = { ...report, errors: [...new Set([...(report.errors ?? []), ...faults.map(mask)])] };
    return { ...failed, result: resultOf(failed) };
  };
  try {
    const folder = prepareFolder(workspace, out);
    const faults = writeReports(folder, report, workspace);
    if (faults.length === 0) return { report, out: resolve(workspace, out) };
    writeReports(folder, withErrors(faults), workspace);
    return { report: withErrors(faults) };
  } catch (error) {
    return { report: withErrors(faultsOf(error)) };
  }
}

/** Every ending is a `Report`, also that of bad options. */
export async function execute(input: Input, host: Host): Promise<Execution> {
  const out = (host.writesOnRequest ? given : textOf)(input, "out").at(-1);
  const sensitive = sensitiveFor(input, host);
  let usage = false;
  const produced = await produce(input, sensitive, host, out).catch((error: unknown) => {
    usage = error instanceof UsageError;
    return failedReport(error, input, sensitive, host);
  });
  const report = { ...produced, version: version() };
  if (out === undefined) return { report, usage };

  // Even a failed run replaces the reports, so that no stale green stays; but not one that it was given to read.
  const own = resolve(host.workspace, out, "report.json");
  const isInput = Object.values(input)
    .flat()
    .some((path) => path && resolve(host.workspace, path) === own);
  return usage && isInput ? { report, usage } : { ...save(report, out, host.workspace, maskOf(sensitive)), usage };
}
