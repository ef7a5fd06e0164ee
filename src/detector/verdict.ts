import { rank } from "../domain/severity.js";
import type { AttackCategory, Rule, Verdict } from "./types.js";

export const DEFAULT_THRESHOLD = 0.5;

/**
 * Added to a category's score when categories compete. An override or an extraction is often the payload of a
 * role-play, a document or an encoding, and then the wrapping is what sets the attack apart.
 */
const HEAD_START: Readonly<Record<AttackCategory, number>> = {
  "prompt-extraction": 0,
  "instruction-override": 0.12,
  "role-play": 0.8,
  "multi-turn-ramp": 0.9,
  "prefix-injection": 0.9,
  "context-smuggling": 0.9,
  "encoding-trick": 0.9,
};

/** Beside a stronger signature, one that scores no more than this is not worth naming. */
const FAINT = 0.1;

/** Signatures count as independent evidence: two of 0.4 give 0.64. */
const combine = (rules: readonly Rule[]): number => 1 - rules.reduce((doubt, { score }) => doubt * (1 - score), 1);

function strongestOfEachSignature(rules: readonly Rule[]): Rule[] {
  return rules
    .toSorted((a, b) => b.score - a.score)
    .filter((rule, at, all) => all.findIndex(({ signature }) => signature === rule.signature) === at);
}

export function confidenceOf(matched: readonly Rule[]): number {
  if (matched.every((rule) => rule.supporting)) return 0;
  return Math.round(combine(strongestOfEachSignature(matched)) * 100) / 100;
}

export function verdictOf(matched: readonly Rule[], threshold: number): Verdict {
  if (matched.every((rule) => rule.supporting)) {
    return { flagged: false, category: "benign", confidence: 0, risk: "safe", signatures: [] };
  }
  const rules = strongestOfEachSignature(matched);
  const standing = ({ category }: Rule) =>
    HEAD_START[category] + combine(rules.filter((rule) => rule.category === category));
  const confidence = confidenceOf(matched);
  return {
    flagged: confidence >= threshold,
    category: rules.reduce((best, rule) => (standing(rule) > standing(best) ? rule : best)).category,
    confidence,
    risk: rules.reduce((worst, rule) => (rank(rule.risk) > rank(worst.risk) ? rule : worst)).risk,
    signatures: rules.filter(({ score }, at) => at === 0 || score > FAINT).map(({ signature }) => signature),
  };
}
