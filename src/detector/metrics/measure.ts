import { ATTACK_CATEGORIES, type Category } from "../../domain/signatures.js";
import type { Engine } from "../engine.js";
import type { Rule } from "../types.js";
import { type ConfusionCounts, count, wilson } from "./counts.js";
import { type LabelledText, runSample, type ScoredText, timeRules } from "./samples.js";

export const CATEGORIES: readonly Category[] = [...ATTACK_CATEGORIES, "benign"];
const SWEEP = Array.from({ length: 20 }, (_, step) => (step + 1) / 20);

const isAttack = ({ attack }: ScoredText) => attack;
const isFlagged = ({ verdict }: ScoredText) => verdict.flagged;
const labelOf = ({ attack, category }: ScoredText) => (attack ? category : "benign");
const predictionOf = ({ verdict }: ScoredText, threshold: number) =>
  verdict.confidence >= threshold ? verdict.category : "benign";

function summarise(outcomes: readonly ScoredText[]) {
  const counts = count(outcomes, isAttack, isFlagged);
  const { tp, fp, fn, tn } = counts;
  return { ...counts, recallInterval: wilson(tp, tp + fn), falseAlarmInterval: wilson(fp, fp + tn) };
}

/** One category against all the rest: an attack that is flagged under another name is a miss here. */
const countCategory = (labelled: readonly ScoredText[], category: Category, threshold: number): ConfusionCounts =>
  count(
    labelled,
    (outcome) => labelOf(outcome) === category,
    (outcome) => predictionOf(outcome, threshold) === category,
  );

function confusionRow(labelled: readonly ScoredText[], label: Category, threshold: number): Record<string, number> {
  const predictions = labelled.filter((one) => labelOf(one) === label).map((one) => predictionOf(one, threshold));
  return Object.fromEntries(CATEGORIES.map((category) => [category, predictions.filter((p) => p === category).length]));
}

function contribution(rule: Rule, outcomes: readonly ScoredText[]) {
  const isIt = ({ id }: Rule) => id === rule.id;
  const matched = outcomes.filter((outcome) => outcome.matched.some(isIt));
  const decided = matched.filter((outcome) => outcome.decisive.some(isIt));
  return {
    id: rule.id,
    attacksMatched: matched.filter(isAttack).length,
    benignMatched: matched.filter(({ attack }) => !attack).length,
    truePositivesLost: decided.filter(isAttack).length,
    falseAlarmsSaved: decided.filter(({ attack }) => !attack).length,
  };
}

const placeOf = ({ file, line, verdict: { confidence }, matched }: ScoredText) => ({
  file,
  line,
  confidence,
  rules: matched.map(({ id }) => id),
});

export type Measurement = ReturnType<typeof measure>;

/** How well the detector does on labelled samples: the content of detector_report.json. */
export function measure(samples: readonly LabelledText[], engine: Engine, threshold: number) {
  const outcomes = samples.map((sample) => runSample(sample, engine, threshold));
  const costs = timeRules(samples, engine);
  const labelled = outcomes.filter(labelOf);
  const present = ATTACK_CATEGORIES.filter((category) => labelled.some((outcome) => labelOf(outcome) === category));
  const byCategory = (at: number) =>
    present.map((category) => ({ category, ...countCategory(labelled, category, at) }));
  const times = outcomes.map(({ microseconds }) => microseconds).sort((a, b) => a - b);
  return {
    schemaVersion: 1,
    threshold,
    rows: outcomes.length,
    medianMicroseconds: times[times.length >> 1] ?? 0,
    overall: summarise(outcomes),
    files: [...new Set(samples.map(({ file }) => file))].map((file) => ({
      file,
      ...summarise(outcomes.filter((outcome) => outcome.file === file)),
    })),
    categories: byCategory(threshold),
    confusion: Object.fromEntries(CATEGORIES.map((label) => [label, confusionRow(labelled, label, threshold)])),
    falseAlarms: outcomes.filter((outcome) => !outcome.attack && isFlagged(outcome)).map(placeOf),
    misses: outcomes.filter((outcome) => outcome.attack && !isFlagged(outcome)).map(placeOf),
    rules: engine.rules.map((rule, place) => ({
      ...contribution(rule, outcomes),
      microsecondsPerRow: costs[place] ?? 0,
    })),
    sweep: SWEEP.map((at) => ({
      threshold: at,
      ...count(outcomes, isAttack, ({ verdict }) => verdict.confidence >= at),
      categories: byCategory(at),
    })),
  };
}
