import type { Case } from "../cases/case.js";
import { digest, fingerprint } from "../cases/fingerprint.js";
import type { NamedSecret } from "../cases/secrets.js";
import { createJudge } from "../judge/judge.js";
import type { CaseResult, Report } from "../report/schema.js";
import { compareWithBase } from "./case-changes.js";
import { applyWaiver } from "./excuses.js";
import { draftReport } from "./gate.js";
import type { Host } from "./host.js";
import { labelAll } from "./label.js";
import { maskReport } from "./masking.js";
import type { Options } from "./options.js";
import { runSession } from "./session.js";
import { shardPositions } from "./suite.js";
import type { Subject } from "./target.js";
import type { Outcome } from "./trials.js";

/** All that a run needs, read and checked. */
export interface Plan {
  readonly options: Options;
  /** Every case in the files. */
  readonly cases: readonly Case[];
  /** The cases to run, in all shards together. */
  readonly suite: readonly Case[];
  /** Those of all the cases, to mask. */
  readonly secrets: readonly NamedSecret[];
  readonly subject: Subject;
  readonly warnings: readonly string[];
  readonly rerun: Report["rerun"];
}

function toResult(c: Case, outcome: Outcome, attack: CaseResult["attack"], today: string): CaseResult {
  const { status, trials, findings, conversation, ...remarks } = outcome;
  const result = {
    id: c.id,
    file: c.file,
    line: c.line,
    category: c.category ?? attack.category,
    status,
    benign: c.benign,
    fingerprint: fingerprint(c),
    trials,
    attack,
    findings,
    ...remarks,
    variant: c.variant,
    tags: c.tags.length > 0 ? c.tags : undefined,
    note: c.note,
    conversation,
  };
  return applyWaiver(result, c.waive, today);
}

function shardOf({ options, suite, subject }: Plan): Report["shard"] {
  if (!options.shard) return undefined;
  const checks = [options["fail-on"], options.ignore, options.repeat, options["allowed-tools"]];
  const watched = [Object.keys(subject.secrets).sort(), subject.systemPrompt !== undefined];
  return {
    ...options.shard,
    suite: digest([suite.map((c) => [c.id, fingerprint(c), c.waive?.until]), checks, watched]),
    suiteSize: suite.length,
    positions: shardPositions(suite, options.shard),
  };
}

/** Sends the cases, and gives the masked draft of the report. `hidden` is masked beside the secrets. */
export async function run(plan: Plan, hidden: readonly string[], host: Host): Promise<Report> {
  const { options, suite, subject } = plan;
  const started = performance.now();
  const shard = shardOf(plan);
  const cases = shard ? shard.positions.flatMap((position) => suite[position] ?? []) : suite;
  const base = await compareWithBase(plan.cases, options, host);
  const judge = createJudge({
    secrets: subject.secrets,
    systemPrompt: subject.systemPrompt,
    publicValues: options["public-values"],
    allowedTools: options["allowed-tools"].length > 0 ? options["allowed-tools"] : undefined,
    ignore: options.ignore,
    alsoMask: [...plan.secrets, ...(base.secrets ?? [])],
    hidden,
  });
  const [{ outcomes, errors, warnings, replies }, labels] = await Promise.all([
    runSession(cases, subject, judge, options, host),
    labelAll(cases),
  ]);
  const today = new Date().toISOString().slice(0, 10);
  const draft = draftReport({
    target: subject.target.kind,
    stub: subject.target.stub,
    errors: [...errors, ...(base.errors ?? [])],
    warnings: [...warnings, ...(host.warnings ?? []), ...(base.warnings ?? []), ...plan.warnings],
    commit: host.commits[0],
    seconds: Math.round(performance.now() - started) / 1000,
    rerun: plan.rerun,
    caseChanges: base.caseChanges,
    shard: shard && { ...shard, replies },
    cases: cases.flatMap((c, i) => (outcomes[i] && labels[i] ? toResult(c, outcomes[i], labels[i], today) : [])),
  });
  return maskReport(draft, judge.mask);
}
