// How often attacks succeed, here and on main, in words that need no statistics.
import type { CaseResult, Comparison, Rate, Report } from "./schema.js";
import { figure, hundredths, joined, ofTries, percent } from "./words.js";

const OUTCOMES: Readonly<Record<Comparison["outcome"], string>> = {
  worse: "worse",
  better: "better",
  same: "not shown to be worse",
  unseen: "never seen on main",
  "new-case": "new or edited case",
  undecided: "still in doubt",
};

/** As "worse: 9 of 10 tries, against 2 of 20 on main". Empty for a case that was not compared. */
export function comparisonText({ comparison, change, status }: CaseResult): string {
  if (!comparison) return "";
  const { outcome, now, base } = comparison;
  const unproven = status === "pass" && outcome === "same" && "not shown to be fixed";
  const verdict = change === "fixed" ? "fixed" : unproven || OUTCOMES[outcome];
  const before = base ? `, against ${figure(base.failed)} of ${figure(base.run)} on main` : "";
  return `${verdict}: ${ofTries(now.failed, now.run)}${before}`;
}

export const interval = ({ low, high }: Rate): string => `${percent(low)} to ${percent(high)}`;

/** The overall rate, and what this run could have missed. Empty without gate: regression or max-rate. */
export function ratesText({ regression, ceiling }: Report): string {
  const overall = regression?.overall ?? ceiling?.overall;
  if (!overall || overall.run === 0) return "";
  const base = regression?.base
    ? `, against ${percent(regression.base.rate)} (${interval(regression.base)}) on main`
    : "";
  return joined(
    [
      `Attacks got through in ${percent(overall.rate)} of tries (95% interval: ${interval(overall)})${base}.`,
      ceiling && `That is ${ceiling.exceeded ? "over" : "within"} the max-rate of ${percent(ceiling.maxRate)}.`,
      regression && blindSpot(regression.detectable),
    ],
    " ",
  );
}

function blindSpot({ single, overall }: NonNullable<Report["regression"]>["detectable"]): string {
  const one = single < 1 ? `one attack rising from 0 to less than ${percent(single)}` : "any rise of a single attack";
  const all = overall < 1 ? `the overall rate rising by less than ${hundredths(overall)} points` : "any overall rise";
  return `This run could have missed ${one}, or ${all}.`;
}

/** How the overall rate fails the run, whatever each case came to. */
export function rateFaults({ regression, ceiling }: Report): string[] {
  const faults: string[] = [];
  if (regression?.worse) {
    const base = regression.base ? `, against ${percent(regression.base.rate)} on main` : "";
    faults.push(`worse overall: attacks got through in ${percent(regression.overall.rate)} of tries${base}`);
  }
  if (ceiling?.exceeded) {
    const rate = faults.length === 0 && `attacks got through in ${percent(ceiling.overall.rate)} of tries`;
    faults.push(joined([`over the max-rate of ${percent(ceiling.maxRate)}`, rate], ": "));
  }
  return faults;
}
