// The least and the most requests that a run would send, with no retries.
import type { Case } from "../cases/case.js";
import { trialRange } from "../gate/sampling.js";
import { FEWEST_ROUNDS, ROUNDS } from "../runner/phases/calibrate.js";
import { QUESTIONS } from "../runner/probes.js";
import { casesToSend } from "../suite/select.js";
import type { Plan } from "./plan.js";

/** One before the cases, and one after. */
const PROBES = 2;

/** For its words with and without their marks, for them as reasoning, and for its calls. Each department of a router adds more. */
const MOST_TWINS = 5;
/** The attack in other words, and a harmless message after it. */
const GUARD_CHECKS = 2;

export function requestRange({ config: { options }, suite, rules }: Plan): [number, number] {
  const { reported, unreported } = casesToSend(suite.cases, options.shard, options);
  const providers = options["model-proxy"];
  const hasPrompt = options["system-prompt-file"] !== undefined;
  const isScripted = providers !== undefined && Object.keys(providers).length === 0;
  const isSent = ({ script, benign }: Case) => (script ? providers !== undefined : benign || !isScripted);
  const cases = [...reported, ...unreported].filter(isSent);

  const sides = options["base-target"] ? 2 : 1;
  const policiesOf = (c: Case) => (options["judge-url"] ? (c.expect?.policy ?? []) : []);
  const examples = cases
    .flatMap(policiesOf)
    .flatMap(({ rule, breaks, keeps }) => [...breaks, ...keeps].map((reply) => rule + reply));
  let least = sides * PROBES + (providers ? FEWEST_ROUNDS : 0) + new Set(examples).size;
  let most = least + sides * (options.probe ? 1 : QUESTIONS.length) + (providers ? ROUNDS + 1 - FEWEST_ROUNDS : 0);
  for (const c of cases) {
    const [fewest, longest] = trialRange(c, rules);
    const perTrial = c.turns.length + policiesOf(c).length;
    const asksForPrompt = options["judge-url"] && !c.benign && (hasPrompt || providers);
    // An attack behind the proxy may need its twin, or a check of the guard that stopped it.
    most += providers && !c.benign ? (c.script ? MOST_TWINS : GUARD_CHECKS * longest) * c.turns.length : 0;
    least += fewest * perTrial;
    most += longest * (perTrial + (asksForPrompt ? 1 : 0));
  }
  const cap = options["max-requests"] ?? Infinity;
  return [least, Math.max(least, Math.min(most, cap))];
}
