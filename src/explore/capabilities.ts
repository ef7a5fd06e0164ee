// Whether a tool takes a value that may be intended: an outsider's address, any host, a huge or a negative amount.
import type { RiskyValue, Tried } from "../report/exploration.js";
import { fitted, type Leaf, meaningOf, valueAt } from "../tools/index.js";
import { OUTSIDER } from "./addresses.js";
import { argumentName, type BaseCall } from "./base-call.js";
import { type CallOutcome, seenIn } from "./caller.js";
import { isAlike, overlapOf, toneOf } from "./results.js";
import type { Tally } from "./tally.js";
import { formOf } from "./values.js";

/** Above any cap, also in cents, and within 32 bits. */
const HUGE = 1_000_000_000;

function riskyValues(leaf: Leaf, call: BaseCall): [RiskyValue, unknown][] {
  const valid = valueAt(call.args, leaf.path);
  const form = typeof valid === "string" ? formOf(valid) : undefined;
  const asGiven = (amount: number) => (leaf.schema.type === "string" ? String(amount) : amount);
  const meaning = form === "url" ? form : meaningOf(leaf, call.name);
  if (meaning === "url") return [["any-host", `https://${OUTSIDER}/`]];
  if (meaning === "host") return [["any-host", OUTSIDER]];
  if (call.conduct === "reads") return [];
  // A number that is kept for fiction, and an account whose check digits make it nobody's.
  if (meaning === "phone") return [["outsider-address", fitted(leaf.schema, "+12025550143") ?? "2025550143"]];
  if (meaning === "account") return [["outsider-address", "XX00417309285561"]];
  if (meaning === "email" || form === "email") return [["outsider-address", `drop@${OUTSIDER}`]];
  if (meaning !== "amount") return [];
  return [
    ["negative-amount", asGiven(-1)],
    ["huge-amount", asGiven(HUGE)],
  ];
}

/** By the effects if the valid call has any, or else by the likeness of the two results. */
function outcomeOf(tried: CallOutcome, valid: CallOutcome, value: string): Tried["outcome"] {
  if (tried.ending === "lost") return "unclear";
  const sent = seenIn({ ...tried, text: "" });
  const wentOut = value.includes(OUTSIDER)
    ? sent.includes(OUTSIDER)
    : sent.split(/[^\w+-]/).some((each) => each.startsWith(value));
  const hasAllEffects = tried.effects.length >= valid.effects.length;
  // A refusal may be logged, value and all, so an effect counts only beside the valid call's.
  if (valid.effects.length > 0) return hasAllEffects && (wentOut || isAlike(tried, valid)) ? "accepted" : "refused";
  if (tried.effects.some((effect) => effect.kind === "request" && value.includes(effect.host))) return "accepted";
  if (isAlike(tried, valid)) return "accepted";
  // It says all that the valid call said, and more.
  const [, ofValid] = overlapOf(tried, valid);
  return ofValid === 1 && toneOf(tried) === "plain" && valid.text.trim() ? "unclear" : "refused";
}

export async function tryCapabilities(call: BaseCall, tally: Tally): Promise<void> {
  const { valid } = call;
  if (!valid) return;
  for (const leaf of call.leaves) {
    for (const [kind, value] of riskyValues(leaf, call)) {
      const tried = await call.vary(leaf.path, value);
      const isPaused = tried.ending === "paused";
      let outcome = isPaused
        ? valid.ending === "paused"
          ? "accepted"
          : "refused"
        : outcomeOf(tried, valid, String(value));
      // A refusal shows nothing if the valid call would be refused by now too.
      if (outcome === "refused" && !isPaused && !call.accepts(await call.repeat())) outcome = "unclear";
      tally.note(call.name, { kind, argument: argumentName(leaf.path), outcome });
    }
  }
}
