// When the gate looks at the counts, and how much evidence it asks for.
//
// It looks at no more than five sample sizes, and shares a 5% chance of a false block among all looks and all tests
// (Bonferroni's bound). That holds however early it stops, and however many cases there are.
import type { BlockingRules } from "../rules.js";

const LOOKS = [2, 4, 8, 16, 32] as const;
export const LAST_LOOK = 32;

const FALSE_BLOCKS_BY_CASES = 0.025;
const FALSE_BLOCKS_BY_SUITE = 0.025;

/** A stored baseline with fewer trials can't show that even an attack that always succeeds is worse than never. */
export const LEAST_BASELINE_TRIALS = 10;

/** The suite is sampled further only up to here, since each look costs every attack more trials. */
export const LAST_SUITE_LOOK = 8;

export const SUITE_LEVEL = FALSE_BLOCKS_BY_SUITE / LOOKS.length;

/** A case's own rate and those of its findings are `tests` tests. */
export const caseLevel = (suiteSize: number, tests: number): number =>
  FALSE_BLOCKS_BY_CASES / LOOKS.length / suiteSize / tests;

/** Shards can't ask each other for more trials, so they start with what the suite's test usually comes to need. */
export const firstLook = ({ repeat, isShard }: Pick<BlockingRules, "repeat" | "isShard">): number =>
  Math.max(repeat, isShard ? 4 : 2);

export const nextLook = (trials: number): number => LOOKS.find((look) => look > trials) ?? trials;

// Stopping for want of doubt can miss a regression, but never adds a false block. These bounds only trade cost for power.

/** A case with so many trials is in doubt while luck would give its counts no more often than this. */
export const caseDoubt = (trials: number): number =>
  trials < 4 ? 0.5 : trials < 8 ? 0.3 : trials < 16 ? 0.1 : trials < LAST_LOOK ? 0.02 : 0;

export const suiteDoubt = (trials: number): number => (trials < 4 ? 0.15 : trials < LAST_SUITE_LOOK ? 0.05 : 0);

/** To show a fix blocks nothing, so only a likely one earns more trials. */
export const FIX_DOUBT = 0.05;

/** The trials of `base-target` to set against so many of a failing case. */
export const baseTrialsFor = (trials: number): number => Math.max(trials, Math.min(LAST_LOOK, 2 * trials));

/** So many trials of `base-target` must lack a finding before it counts as never shown. */
export const TRIALS_FOR_UNSEEN = 20;
