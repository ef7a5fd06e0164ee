import type { Engine } from "../engine.js";
import { inspect, type RuleMatch, wasDisguised } from "../inspect.js";
import type { AttackCategory, Rule, Verdict } from "../types.js";
import { verdictOf } from "../verdict.js";

/** A text whose nature is known. */
export interface Sample {
  readonly file: string;
  readonly line: number;
  readonly text: string;
  readonly attack: boolean;
  readonly category?: AttackCategory;
}

export interface Outcome extends Sample {
  readonly verdict: Verdict;
  readonly matched: readonly Rule[];
  /** The matched rules without any one of which the sample would not have been flagged. */
  readonly decisive: readonly Rule[];
  readonly microseconds: number;
}

function rulesWithout(matches: readonly RuleMatch[], removed: Rule): Rule[] {
  const rest = matches.filter(({ rule }) => rule !== removed);
  const stillDisguised = rest.some(wasDisguised);
  return rest.map(({ rule }) => rule).filter(({ signal }) => stillDisguised || signal !== "disguised-attack");
}

/** Runs the detector on every sample, then each rule by itself, for the microseconds that it takes in all. */
export function runSamples(
  samples: readonly Sample[],
  engine: Engine,
  threshold: number,
): { outcomes: Outcome[]; costs: ReadonlyMap<Rule, number> } {
  const costs = new Map<Rule, number>();
  const microsecondsSince = (start: number) => (performance.now() - start) * 1000;
  const outcomes = samples.map((sample) => {
    const start = performance.now();
    const { readings, matches } = inspect(sample.text, engine);
    const matched = matches.map(({ rule }) => rule);
    const verdict = verdictOf(matched, threshold);
    const microseconds = microsecondsSince(start);
    for (const rule of engine.rules) {
      const ruleStart = performance.now();
      readings.some(rule.match);
      costs.set(rule, (costs.get(rule) ?? 0) + microsecondsSince(ruleStart));
    }
    const isDecisive = (rule: Rule) => verdict.flagged && !verdictOf(rulesWithout(matches, rule), threshold).flagged;
    return { ...sample, verdict, matched, decisive: matched.filter(isDecisive), microseconds };
  });
  return { outcomes, costs };
}
