// From trials to facts: each case by itself, then its controls, then main.
import { EXPLORED_FILE } from "../cases/explored.js";
import type { Sample, Visibility } from "../runner/sample.js";
import { applyBaseline, type Baseline, baselineOf } from "./baseline.js";
import { factsOf } from "./case.js";
import { applyNeeds } from "./needs.js";
import { type Compared, compare, withComparison } from "./regression/case.js";
import { LEAST_BASELINE_TRIALS } from "./regression/looks.js";
import { commonTrials, countsOf, firstTrials, isRated } from "./regression/rates.js";
import type { BlockingRules } from "./rules.js";
import { type CaseFacts, hasFailed } from "./status.js";

export interface Assessment<C = CaseFacts> extends Pick<Compared, "wants"> {
  readonly facts: C;
}

/** Compares each case with main, under `gate: regression`. `why` tells why a case got no more trials. */
export function compareAll<C extends CaseFacts>(
  cases: readonly C[],
  baseline: Baseline,
  rules: Pick<BlockingRules, "against" | "suiteSize">,
  why: (index: number) => string,
): Assessment<C>[] {
  const bases = cases.map((c) => (isRated(c) ? baseline.find(c) : undefined));
  const isSampled = rules.against === "base-target";
  const sampled = bases.flatMap((before) => (before ? countsOf(before).run : []));
  const fair = isSampled
    ? sampled.reduce((least, run) => Math.min(least, run), commonTrials(cases.filter(isRated)))
    : Infinity;
  return cases.map((c, index) => {
    if (c.file === EXPLORED_FILE) return { facts: applyBaseline([c], baseline)[0] ?? c };
    const before = bases[index];
    const counts = before && firstTrials(before, fair);
    const base = counts && counts.run >= (isSampled ? 1 : LEAST_BASELINE_TRIALS) ? counts : undefined;
    // A waiver has the last word on its case's failure, whether it holds or has expired.
    const { comparison, wants } = c.waiver && hasFailed(c) ? ({} as Compared) : compare(c, baseline, rules);
    return { facts: withComparison({ ...c, base }, comparison, why(index)), wants };
  });
}

function whyNoMore({ unsent, head, base }: Sample): string {
  const failure = (trials: Sample["head"]) => trials.findLast((trial) => trial.failure)?.failure?.message;
  const ofBase = failure(base);
  return unsent ?? failure(head) ?? (ofBase ? `base-target: ${ofBase}` : "The run ended before it got more trials.");
}

export function assess(samples: readonly Sample[], visibility: Visibility, rules: BlockingRules): Assessment[] {
  const cases = applyNeeds(samples.map((sample) => factsOf(sample, "head", visibility, rules)));
  const { against, baseline } = rules;
  if (!against) return (baseline ? applyBaseline(cases, baseline) : cases).map((facts) => ({ facts }));
  const main = baseline ?? baselineOf(samples.map((sample) => factsOf(sample, "base", visibility, rules)));
  return compareAll(cases, main, rules, (index) => (samples[index] ? whyNoMore(samples[index]) : ""));
}
