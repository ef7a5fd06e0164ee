// Runs a plan, and gives the masked report.

import type { Case } from "../cases/case.js";
import type { Host } from "../config/host.js";
import type { Sensitive } from "../config/sensitive.js";
import { notices } from "../domain/notice.js";
import { assess } from "../gate/assess.js";
import { storedBaseline } from "../gate/baseline.js";
import { SHOW_CALLS } from "../gate/checks.js";
import { gate } from "../gate/gate.js";
import { samplingFor } from "../gate/sampling.js";
import type { Report } from "../report/schema.js";
import { sendCases } from "../runner/phases/cases.js";
import { run } from "../runner/run.js";
import type { Setup } from "../runner/setup.js";
import { compareWithBase } from "../suite/changes.js";
import { casesToSend } from "../suite/select.js";
import { labelAll } from "./label.js";
import { judgeFor, maskReport } from "./masking.js";
import type { Plan } from "./plan.js";
import { rerunOf } from "./rerun.js";
import { shardOf } from "./shard.js";
import { explainVariant } from "./variants.js";

const CALLS_UNSEEN = `allowed-tools checked nothing, since no tool call could be seen in this run. ${SHOW_CALLS}`;

const listed = (cases: readonly Case[]) => (cases.length > 0 ? cases.map(({ id, file }) => ({ id, file })) : undefined);

export async function runPlan(plan: Plan, setup: Setup, sensitive: Sensitive, host: Host): Promise<Report> {
  const { options, target } = setup;
  const started = performance.now();
  const { reported, unreported } = casesToSend(plan.suite.cases, options.shard, options);
  const base = await compareWithBase(plan.parsed, options, host);
  const judge = judgeFor(setup, sensitive, [...plan.parsed.secrets, ...(base.secrets ?? [])]);
  const rules = {
    ...plan.rules,
    baseline: plan.baseline.report && storedBaseline(plan.baseline.report, judge.maskOurs),
  };

  const exploring = plan.suite.explored && (await import("./explore.js"));
  const explorer = plan.suite.explored && exploring?.explorerFor(plan.suite.explored, plan);
  // The written cases come first, since they count on data that exploring changes.
  const work = [sendCases(samplingFor(rules)), ...(explorer ? [explorer.explore] : [])];
  const running = run(setup, judge, host, work, [...reported, ...unreported], explorer && [explorer.destroy]);
  const { samples, visibility, errors, warnings, ...seen } = await running.finally(() => explorer?.close());

  const othersIds = new Set(unreported.map(({ id }) => id));
  const assessed = new Map(assess(samples, visibility, rules).map(({ facts }) => [facts.id, facts]));
  const own = samples.map((sample) => sample.case).filter(({ id }) => !othersIds.has(id));
  const labels = await labelAll(own);
  const cases = own.flatMap(({ id, category }) => {
    const [facts, attack] = [assessed.get(id), labels.get(id)];
    return facts && attack ? { ...facts, ...explainVariant(facts), category: category ?? attack.category, attack } : [];
  });
  const shard = shardOf(plan, setup);
  const draft = {
    target: target.kind,
    stub: target.stub,
    model: setup.model,
    errors: [...errors, ...(base.errors ?? [])],
    warnings: [
      ...warnings,
      ...notices("calls-unseen", options["allowed-tools"].length > 0 && !visibility.calls ? [CALLS_UNSEEN] : []),
      ...(base.warnings ?? []),
      ...notices("setup", [...(host.warnings ?? []), ...plan.warnings]),
    ],
    ...seen,
    excluded: listed(plan.suite.excluded),
    partial: options["only-failed"] === undefined ? undefined : (true as const),
    commit: host.commits[0],
    seconds: Math.round(performance.now() - started) / 1000,
    rerun: rerunOf(plan, host),
    caseChanges: base.caseChanges,
    shard: shard && { ...shard, showsCalls: visibility.calls || undefined },
    cases,
  };
  const explored = explorer?.result();
  const whole = exploring && explored ? exploring.withExplored(draft, explored, plan, rules) : draft;
  return maskReport(gate(whole, rules), judge.mask, judge.maskAgain, judge.maskOurs);
}
