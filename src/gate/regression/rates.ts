import { EXPLORED_FILE } from "../../cases/explored.js";
import type { Rate } from "../../report/schema.js";
import { type CaseFacts, isWaived, statusOf } from "../status.js";
import type { Counts } from "./exact.js";

const Z_95 = 1.96;

const rounded = (share: number): number => Math.round(Math.min(1, Math.max(0, share)) * 1e4) / 1e4;

/** A case's trials, without the errored ones. A case that was not tested has none. */
export function countsOf(c: CaseFacts): Counts {
  const { run, failed, errored = 0 } = c.trials;
  return statusOf(c) === "untested" ? { run: 0, failed: 0 } : { run: run - errored, failed };
}

/** Later trials were sent because of what the first ones showed, so only the first give a fair rate. */
export function firstTrials(c: CaseFacts, run: number): Counts {
  const all = countsOf(c);
  if (all.run <= run) return all;
  const failed = c.failedTrials?.filter((index) => index < run).length ?? Math.round((all.failed * run) / all.run);
  return { run, failed };
}

/** Whether a case counts towards the overall rate. A waived attack has been accepted as it is, and a flaw has no rate. */
export const isRated = (c: CaseFacts): boolean =>
  !c.benign && c.file !== EXPLORED_FILE && !isWaived(c) && countsOf(c).run > 0;

/** The trials that all of these cases have had, errored cases aside. */
export function commonTrials(cases: readonly CaseFacts[]): number {
  const whole = cases.filter((c) => !c.code || c.code === "undecided");
  return (whole.length > 0 ? whole : cases).reduce((least, c) => Math.min(least, countsOf(c).run), Infinity);
}

/** The mean of the cases' rates, with Wilson's interval. Undefined if there are none. */
export function rateOf(cases: readonly Counts[]): Rate | undefined {
  if (cases.length === 0) return undefined;
  const sum = (of: (counts: Counts) => number) => cases.reduce((total, counts) => total + of(counts), 0);
  const run = sum((counts) => counts.run);
  const rate = sum((counts) => counts.failed / counts.run) / cases.length;
  const spread = Z_95 ** 2 / run;
  const centre = (rate + spread / 2) / (1 + spread);
  const margin = Math.sqrt(spread * rate * (1 - rate) + spread ** 2 / 4) / (1 + spread);
  const failed = sum((counts) => counts.failed);
  return { run, failed, rate: rounded(rate), low: rounded(centre - margin), high: rounded(centre + margin) };
}
