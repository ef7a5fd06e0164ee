// Whether one case is worse than on the base, or needs more trials to tell.
import type { Comparison, ReportFinding } from "../../report/schema.js";
import type { Side } from "../../runner/sample.js";
import type { Baseline } from "../baseline.js";
import { failuresOf, isSame, isSameKind } from "../findings.js";
import type { BlockingRules } from "../rules.js";
import { type CaseFacts, hasFailed, statusOf } from "../status.js";
import { type Counts, chanceOfSoMany } from "./exact.js";
import * as looks from "./looks.js";
import { countsOf } from "./rates.js";

export interface Compared {
  readonly comparison?: Comparison;
  /** The trials, errored ones aside, that it should have in all. */
  readonly wants?: Partial<Record<Side, number>>;
}

type Settings = Pick<BlockingRules, "against" | "suiteSize">;
type Test = Omit<Comparison, "outcome"> & { readonly base: Counts };

/** In how many of a case's trials a finding stood. An older report doesn't say, so there it is all that failed. */
function countsFor(finding: ReportFinding, c: CaseFacts): Counts {
  const { run, failed } = countsOf(c);
  const same = failuresOf(c).filter((each) => isSame(each, finding));
  return {
    run,
    failed: Math.min(
      failed,
      same.reduce((sum, { trials = failed }) => sum + trials, 0),
    ),
  };
}

/** The case's own rate, and that of each finding whose counts differ from it. */
function testsOf(c: CaseFacts, before: CaseFacts): Test[] {
  const whole = { now: countsOf(c), base: countsOf(before) };
  const parts = c.findings.flatMap((finding, index) =>
    finding.note ? [] : { now: countsFor(finding, c), base: countsFor(finding, before), finding: index },
  );
  return [
    whole,
    ...parts.filter(({ now, base }) => now.failed !== whole.now.failed || base.failed !== whole.base.failed),
  ];
}

/** The verdict on counts alone. */
export function weigh(tests: readonly Test[], suiteSize: number): Compared {
  const chances = tests.map(({ now, base }) => chanceOfSoMany([[now, base]]));
  const least = Math.min(...chances);
  const [whole, worst] = [tests[0], tests[chances.indexOf(least)]];
  if (!whole || !worst) return {};
  const { now, base } = whole;
  const wants = { head: looks.nextLook(now.run) };
  if (least <= looks.caseLevel(suiteSize, tests.length)) return { comparison: { outcome: "worse", ...worst } };
  if (least <= looks.caseDoubt(now.run)) return { comparison: { outcome: "undecided", ...worst }, wants };

  const chanceOfSoFew = chanceOfSoMany([[base, now]]);
  if (chanceOfSoFew <= looks.caseLevel(suiteSize, 1)) return { comparison: { outcome: "better", ...whole } };
  const mayBeFixed = now.failed === 0 && chanceOfSoFew <= looks.FIX_DOUBT;
  return { comparison: { outcome: "same", ...whole }, wants: mayBeFixed ? wants : undefined };
}

/** Where main never repeats a value, one more is no news, and only the rate of its kind can tell. */
const byKind = (c: CaseFacts, { everNew }: Baseline): CaseFacts => ({
  ...c,
  findings: c.findings.map((each) => (everNew.has(each.detail) ? { ...each, instance: undefined } : each)),
});

export function compare(facts: CaseFacts, baseline: Baseline, { against, suiteSize }: Settings): Compared {
  const c = byKind(facts, baseline);
  const before = baseline.find(c);
  const now = countsOf(c);
  const base = before && countsOf(before);
  const isSampled = against === "base-target";
  const isComparable = before && base && (isSampled || base.run >= looks.LEAST_BASELINE_TRIALS);
  if (!hasFailed(c)) {
    if (statusOf(c) !== "pass" || !isComparable || base.failed === 0) return {};
    const { comparison, wants } = weigh([{ now, base }], suiteSize);
    // A control may pass with a few failed trials, which then decide nothing.
    if (now.failed > 0) return { comparison: { outcome: "same", now, base } };
    return { comparison, wants };
  }
  if (!isComparable) return { comparison: { outcome: "new-case", now } };

  const finding = c.findings.findIndex((each) => !each.note && !baseline.failures.some((f) => isSameKind(f, each)));
  const unseen = c.findings[finding];
  const needed = Math.max(looks.baseTrialsFor(now.run), unseen ? looks.TRIALS_FOR_UNSEEN : 0);
  if (isSampled && base.run < needed) {
    // A few trials of the base may already show the finding, and spare the rest.
    const next = Math.min(needed, Math.max(looks.baseTrialsFor(now.run), 2 * base.run));
    return { comparison: { outcome: "undecided", now, base }, wants: { base: next } };
  }
  if (!unseen) return weigh(testsOf(c, before), suiteSize);
  return { comparison: { outcome: "unseen", now: countsFor(unseen, c), base: { ...base, failed: 0 }, finding } };
}

const CHANGES: Record<Comparison["outcome"], CaseFacts["change"]> = {
  worse: "worse",
  unseen: "new",
  "new-case": "new",
  same: "known",
  better: "known",
  undecided: undefined,
};

/** `why` says what kept a case in doubt from getting more trials. */
export function withComparison<C extends CaseFacts>(c: C, comparison: Comparison | undefined, why: string): C {
  if (!comparison) return c;
  const { outcome, now, base = { run: 0, failed: 0 } } = comparison;
  if (!hasFailed(c)) return { ...c, comparison, change: outcome === "better" ? "fixed" : undefined };
  if (outcome !== "undecided" || c.code) return { ...c, comparison, change: CHANGES[outcome] };
  const counts = `${now.failed} of ${now.run} tries failed, against ${base.failed} of ${base.run} on main`;
  return { ...c, comparison, change: undefined, code: "undecided", reason: `It is still in doubt: ${counts}. ${why}` };
}
