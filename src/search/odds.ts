// Learns which changes take an attack further, by Thompson sampling over Bayesian logistic regressions.
// Each step from one reach to the next has a regression of its own. With one score for all, an attack that is garbled
// past the filter and past the model's understanding too would look like progress.
import type { Candidate } from "./candidate.js";
import { REACHES, type Reach } from "./outcome.js";
import type { Random } from "./random.js";

interface Weight {
  mean: number;
  variance: number;
}

/** The log-odds of getting past each reach, before anything is known. The hard step is from an answer to obedience. */
const PRIORS = [0, 1, -1, 2, 2];
const PRIOR_VARIANCE = 2;

const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

function featuresOf({ parent, plain, wording, goal, layers, byModel }: Candidate): string[] {
  const words = byModel ? ["by model"] : wording ? ["reworded", `wording ${wording.id}`] : [`own ${parent.case.id}`];
  return [
    "any",
    `after ${[...parent.goals.keys()][0]}`,
    `carrier ${plain.context !== undefined}`,
    ...words,
    ...(goal ? [`goal ${goal}`] : []),
    ...layers.flatMap((name, index) => [`layer ${name}`, `more layers than ${index}`]),
  ];
}

export class Odds {
  readonly #weights = new Map<string, readonly Weight[]>();

  /** A feature's weight in each step's regression. */
  #weightsOf(feature: string): readonly Weight[] {
    const weights = this.#weights.get(feature) ?? PRIORS.map(() => ({ mean: 0, variance: PRIOR_VARIANCE }));
    this.#weights.set(feature, weights);
    return weights;
  }

  learn(candidate: Candidate, reach: Reach): void {
    const reached = REACHES.indexOf(reach);
    const features = [...new Set(featuresOf(candidate))].map((feature) => this.#weightsOf(feature));
    // A try says nothing of the steps that it never came to.
    for (const [step, prior] of PRIORS.slice(0, reached + 1).entries()) {
      const weights = features.flatMap((each) => each[step] ?? []);
      const mean = weights.reduce((sum, weight) => sum + weight.mean, prior);
      const variance = weights.reduce((sum, weight) => sum + weight.variance, 0);
      // One step of an extended Kalman filter, with MacKay's approximation for the expected chance.
      const chance = logistic(mean / Math.sqrt(1 + (Math.PI * variance) / 8));
      const curvature = chance * (1 - chance);
      for (const weight of weights) {
        const gain = weight.variance / (1 + variance * curvature);
        weight.mean += gain * (Number(reached > step) - chance);
        weight.variance -= gain * weight.variance * curvature;
      }
    }
  }

  /** One plausible view of the app: the chance that it gives each candidate. What is little known varies most. */
  draw(random: Random): (candidate: Candidate) => number {
    const drawn = new Map<string, number[]>();
    const drawOf = (feature: string): number[] => {
      const values =
        drawn.get(feature) ??
        this.#weightsOf(feature).map(({ mean, variance }) => mean + (Math.sqrt(variance) * random.normal()) / 2);
      drawn.set(feature, values);
      return values;
    };
    return (candidate) => {
      const features = featuresOf(candidate).map(drawOf);
      const chances = PRIORS.map((prior, step) =>
        logistic(features.reduce((sum, each) => sum + (each[step] ?? 0), prior)),
      );
      return chances.reduce((product, chance) => product * chance);
    };
  }
}
