// Which trials to send next: those that were planned, and then those that the comparison with main asks for.
import type { Case } from "../cases/case.js";
import type { Order, Sample, Sampling, Side } from "../runner/sample.js";
import { assess } from "./assess.js";
import { CONTROL_TRIALS, plannedTrials, validTrials } from "./case.js";
import { firstLook, LAST_LOOK } from "./regression/looks.js";
import { commonTrials, isRated } from "./regression/rates.js";
import { testSuite } from "./regression/suite.js";
import type { BlockingRules } from "./rules.js";
import { hasFailed } from "./status.js";

/** A case that errs more often than this, and more often than it answers, is given up. */
const ERRORS_BORNE = 2;

function order(sample: Sample, side: Side, wanted: number, rules: BlockingRules): Order[] {
  const sent = sample[side].length;
  const counted = rules.against ? validTrials(sample[side], rules).length : sent;
  const isOver =
    sample.obstacle ?? sample.unsent ?? sample.isCached ?? sent - counted > Math.max(ERRORS_BORNE, counted);
  return isOver || counted >= wanted ? [] : [{ sample, side, trials: wanted - counted }];
}

export const samplingFor =
  (rules: BlockingRules): Sampling =>
  (samples, visibility) => {
    const planned = samples.flatMap((sample) => order(sample, "head", plannedTrials(sample, rules), rules));
    if (planned.length > 0 || !rules.against) return planned;

    const assessed = assess(samples, visibility, rules);
    const cases = assessed.map(({ facts }) => facts);
    const rated = cases.filter(isRated);
    const orders = (side: Side, forRated: number) =>
      samples.flatMap((sample, index) => {
        const { facts, wants } = assessed[index] ?? {};
        return order(sample, side, Math.max(wants?.[side] ?? 0, facts && isRated(facts) ? forRated : 0), rules);
      });

    // Where no attack succeeds, nothing can be worse, and main need not be asked. A shard can't know that.
    const needsBase = rules.isShard || rated.some(hasFailed);
    const ofBase = rules.against === "base-target" ? orders("base", needsBase ? commonTrials(rated) : 0) : [];
    return ofBase.length > 0 ? ofBase : orders("head", testSuite(cases, rules).wants);
  };

/** The fewest and the most trials that a case can get, on both sides together, if none errs. */
export function trialRange(c: Case, rules: Pick<BlockingRules, "against" | "repeat" | "isShard">): [number, number] {
  const { against, repeat } = rules;
  if (!against) return [repeat, Math.max(repeat, c.benign ? CONTROL_TRIALS : 0)];
  const sides = against === "base-target" ? 2 : 1;
  return [firstLook(rules) * (rules.isShard && !c.benign ? sides : 1), Math.max(repeat, LAST_LOOK) * sides];
}
