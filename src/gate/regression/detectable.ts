// How small a regression a run could have missed: the least rises that it would catch four times in five.
import type { Report } from "../../report/schema.js";
import type { BlockingRules } from "../rules.js";
import { weigh } from "./case.js";
import { logChoose, type Stratum } from "./exact.js";
import { baseTrialsFor } from "./looks.js";

const POWER = 0.8;
/** The normal quantiles of the suite's level and of that power, added. */
const Z = 2.58 + 0.84;
const STEPS = 20;
/** A suite that has grown worse is in doubt at the first look, and so gets at least the second. */
const LEAST_SUITE_TRIALS = 4;

/** The chance that an attack which never succeeded on the base, and now does at this rate, is found worse. */
function power(rate: number, first: number, baseTrials: (trials: number) => number, suiteSize: number): number {
  let caught = 0;
  let open = [1];
  for (let [sent, run] = [0, first]; run > sent; ) {
    const more = run - sent;
    const chances = new Array<number>(run + 1).fill(0);
    for (const [before, chance] of open.entries()) {
      for (let k = 0; k <= more; k++) {
        const added = Math.exp(logChoose(more, k)) * rate ** k * (1 - rate) ** (more - k);
        chances[before + k] = (chances[before + k] ?? 0) + chance * added;
      }
    }
    sent = run;
    open = chances.map((chance, failed) => {
      const test = { now: { run: sent, failed }, base: { run: baseTrials(sent), failed: 0 } };
      const { comparison, wants } = weigh([test], suiteSize);
      if (comparison?.outcome === "worse") caught += chance;
      run = Math.max(run, wants?.head ?? 0);
      return comparison?.outcome === "undecided" ? chance : 0;
    });
  }
  return caught;
}

export function detectable(
  strata: readonly Stratum[],
  trials: number,
  attacks: number,
  { against, suiteSize }: Pick<BlockingRules, "against" | "suiteSize">,
): NonNullable<Report["regression"]>["detectable"] {
  const stored = strata.map(([, base]) => base.run).sort((a, b) => a - b)[strata.length >> 1] ?? 0;
  const isStored = against === "baseline";
  const rates = Array.from({ length: STEPS }, (_, step) => (step + 1) / STEPS);
  const single = rates.find((rate) => power(rate, trials, isStored ? () => stored : baseTrialsFor, suiteSize) >= POWER);

  const now = Math.max(trials, LEAST_SUITE_TRIALS);
  const weight = (1 / now + 1 / (isStored ? Math.max(stored, 1) : now)) / attacks;
  const noise = strata.reduce((sum, [, { run, failed }]) => sum + (failed / run) * (1 - failed / run), 0) / attacks;
  // The rise d adds noise of its own: d² = Z² · weight · (noise + d/2).
  const half = (Z ** 2 * weight) / 4;
  const overall = half + Math.sqrt(half ** 2 + Z ** 2 * weight * noise);
  return { single: single ?? 1, overall: Math.min(1, Math.ceil(overall * 100) / 100) };
}
