import { inspect } from "./inspect.js";
import { engineOf } from "./rule-set.js";
import type { DetectOptions, Verdict } from "./types.js";
import { DEFAULT_THRESHOLD, verdictOf } from "./verdict.js";

export type { DetectOptions, Risk, RuleSet, Verdict } from "./types.js";

/** Says whether a prompt, or any text that a model is about to read, looks like an attack, and of what kind. */
export function detect(text: string, { threshold = DEFAULT_THRESHOLD, rules }: DetectOptions = {}): Verdict {
  if (typeof text !== "string") throw new TypeError(`The text to check must be a string, not ${typeof text}`);
  if (!(threshold > 0 && threshold <= 1)) {
    throw new RangeError(`The threshold must be above 0 and at most 1, not ${threshold}`);
  }
  const matched = inspect(text, engineOf(rules)).matches.map(({ rule }) => rule);
  return verdictOf(matched, threshold);
}
