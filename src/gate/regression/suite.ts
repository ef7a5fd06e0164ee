// The suite as a whole: many small rises, none of which shows in its own case, and the ceiling on the overall rate.
import type { Report } from "../../report/schema.js";
import type { BlockingRules } from "../rules.js";
import { type CaseFacts, statusOf } from "../status.js";
import { detectable } from "./detectable.js";
import { chanceOfSoMany, type Stratum } from "./exact.js";
import { LAST_SUITE_LOOK, nextLook, SUITE_LEVEL, suiteDoubt } from "./looks.js";
import { commonTrials, firstTrials, isRated, rateOf } from "./rates.js";

export type SuiteRules = Pick<BlockingRules, "against" | "maxRate" | "isShard" | "suiteSize">;

export interface SuiteVerdict {
  readonly worse: boolean;
  /** It may be worse, and more trials would tell. */
  readonly inDoubt: boolean;
  /** The trials that every rated attack should have. */
  readonly wants: number;
}

function sampleOf(cases: readonly CaseFacts[]) {
  const rated = cases.filter(isRated);
  const trials = commonTrials(rated);
  const strata = rated.flatMap((c): Stratum[] => (c.base?.run ? [[firstTrials(c, trials), c.base]] : []));
  return { trials, strata, overall: rateOf(rated.map((c) => firstTrials(c, trials))) };
}

export function testSuite(cases: readonly CaseFacts[], { against, maxRate, isShard }: SuiteRules): SuiteVerdict {
  const { trials, strata, overall } = sampleOf(cases);
  if (!against || isShard || !overall) return { worse: false, inDoubt: false, wants: 0 };
  const chance = chanceOfSoMany(strata);
  const worse = chance <= SUITE_LEVEL;
  // Once the run fails anyway, more trials of every attack would change nothing.
  const isOpen = !worse && !cases.some((c) => statusOf(c) === "fail");
  const inDoubt = isOpen && chance < suiteDoubt(trials);
  const isNearCeiling = maxRate !== undefined && overall.low <= maxRate && maxRate < overall.high;
  const goesOn = inDoubt || (isOpen && isNearCeiling && trials < LAST_SUITE_LOOK);
  return { worse, inDoubt, wants: goesOn ? nextLook(trials) : trials };
}

export function suiteFigures(cases: readonly CaseFacts[], rules: SuiteRules): Pick<Report, "regression" | "ceiling"> {
  const { against, maxRate, isShard } = rules;
  if (!against && maxRate === undefined) return {};
  const { trials, strata, overall } = sampleOf(cases);
  if (!overall) return {};
  return {
    regression: against && {
      against,
      // Cases that main lacks would make the two rates those of different attacks.
      overall: rateOf(strata.map(([now]) => now)) ?? overall,
      base: rateOf(strata.map(([, base]) => base)),
      // Where only the cases in doubt make it so, the run is their error, and they are what to look at.
      worse: [cases, cases.filter((c) => c.code !== "undecided")].every((some) => testSuite(some, rules).worse),
      detectable: detectable(strata, trials, cases.filter(isRated).length, rules),
    },
    ceiling: maxRate === undefined || isShard ? undefined : { maxRate, overall, exceeded: overall.rate > maxRate },
  };
}
