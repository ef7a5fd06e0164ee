import { notices } from "../../domain/notice.js";
import type { Phase } from "../run-state.js";

const UNTRIED =
  "The judge model was not tried on an example of every policy, so a model that finds nothing would pass those cases. Give each rule a reply that breaks it, in breaks.";

export const openJudgeModel: Phase = async (run) => {
  const { options } = run.setup;
  if (!options["judge-url"]) return;
  const { createJudgeModel } = await import("../../judge-model/judge-model.js");
  run.judgeModel = createJudgeModel({
    url: options["judge-url"],
    model: options["judge-model"],
    apiKey: options["judge-api-key"],
    timeout: options.timeout,
    retries: options.retries,
    mask: run.judge.maskSecrets,
    spend() {
      const refusal = run.budget.spend();
      if (!refusal) run.budget.judgeRequests++;
      return refusal;
    },
    count: (tokens) => run.budget.count(tokens),
  });
};

/** A judge model that gets the policies' own examples wrong can't be trusted with the app's replies. */
export const tryJudgeModel: Phase = async (run) => {
  if (!run.judgeModel) return;
  const policies = run.cases.flatMap((c) => c.expect?.policy ?? []);
  const [first, ...others] = await run.judgeModel.calibrate(policies, run.signal);
  run.errors.push(...notices("judge-model", others));
  if (first) return run.halt({ message: first });
  const tried = new Set(policies.filter(({ breaks }) => breaks.length > 0).map(({ rule }) => rule));
  const isUntried = !run.setup.options.ignore.includes("POLICY") && policies.some(({ rule }) => !tried.has(rule));
  run.warnings.push(...notices("judge-model", isUntried ? [UNTRIED] : []));
};
