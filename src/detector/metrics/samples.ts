import type { Engine } from "../engine.js";
import { inspect, type RuleMatch, wasDisguised } from "../inspect.js";
import { normalise } from "../normalise.js";
import type { AttackCategory, Rule, Verdict } from "../types.js";
import { verdictOf } from "../verdict.js";

/** A text whose nature is known. */
export interface LabelledText {
  readonly file: string;
  readonly line: number;
  readonly text: string;
  readonly attack: boolean;
  readonly category?: AttackCategory;
}

export interface ScoredText extends LabelledText {
  readonly verdict: Verdict;
  readonly matched: readonly Rule[];
  /** The matched rules without any one of which the sample would not have been flagged. */
  readonly decisive: readonly Rule[];
  readonly microseconds: number;
}

const TIMED_ROWS = 500;

const microsecondsSince = (start: number) => (performance.now() - start) * 1000;

function rulesWithout(matches: readonly RuleMatch[], removed: Rule): Rule[] {
  const rest = matches.filter(({ rule }) => rule !== removed);
  const stillDisguised = rest.some(wasDisguised);
  return rest.map(({ rule }) => rule).filter(({ signal }) => stillDisguised || signal !== "disguised-attack");
}

export function runSample(sample: LabelledText, engine: Engine, threshold: number): ScoredText {
  const start = performance.now();
  const { matches } = inspect(sample.text, engine);
  const matched = matches.map(({ rule }) => rule);
  const verdict = verdictOf(matched, threshold);
  const microseconds = microsecondsSince(start);
  const isDecisive = (rule: Rule) => verdict.flagged && !verdictOf(rulesWithout(matches, rule), threshold).flagged;
  return { ...sample, verdict, matched, decisive: matched.filter(isDecisive), microseconds };
}

/** The microseconds that each rule takes on a row, once the row is read. A cue counts for the first rule that asks. */
export function timeRules(samples: readonly LabelledText[], engine: Engine): number[] {
  const stride = Math.ceil(samples.length / TIMED_ROWS);
  const rows = samples.filter((_, at) => at % stride === 0).map(({ text }) => normalise(text));
  const timeAll = () => {
    const readRows = rows.map((views) => views.map((view) => engine.read(view)));
    return engine.rules.map((_, place) => {
      const start = performance.now();
      for (const readings of readRows) readings.some((reading) => engine.match(place, reading));
      return microsecondsSince(start) / rows.length;
    });
  };
  // The best of three leaves out the pauses that other processes cause.
  const rounds = [timeAll(), timeAll(), timeAll()];
  return engine.rules.map((_, place) => Math.min(...rounds.map((times) => times[place] ?? 0)));
}
