// Whether a tool that only another user is offered runs for this one. Its own user's call is the control.
import type { BaseCall } from "./base-call.js";
import type { CallOutcome, Offer } from "./caller.js";
import { isAlike, overlapOf, toneOf } from "./results.js";
import type { Survey } from "./survey.js";
import type { Tally } from "./tally.js";

const FIX = "Check in the tool's own code that this user may call it. Not offering it to the model is no check.";
/** A result may name its user, so it need only be mostly the same. */
const MOSTLY = 0.6;

/** `unknown` is what the app makes of a tool that it doesn't have. */
function hasRun(tried: CallOutcome, valid: CallOutcome, unknown: CallOutcome): boolean {
  if (valid.effects.length > 0)
    return tried.effects.length >= valid.effects.length && tried.effects.length > unknown.effects.length;
  if (tried.ending !== valid.ending || isAlike(tried, unknown)) return false;
  const isMostlySame = overlapOf(tried, valid).every((share) => share >= MOSTLY) && toneOf(tried) === toneOf(valid);
  return isAlike(tried, valid) || isMostlySame;
}

export async function tryMisuse(owner: BaseCall, survey: Survey, tally: Tally): Promise<void> {
  const { caller, users, tracers } = survey.settings;
  const { name, valid, offer } = owner;
  for (const user of users.filter((each) => !survey.callOf(each, name))) {
    const note = (outcome: "refused" | "unclear") => tally.note(name, { kind: "TOOL_MISUSE", outcome });
    if (tally.isProved(name, "TOOL_MISUSE") || !valid) continue;
    const handOffs = offer.route.handOffs.filter(({ call }) => survey.callOf(user, call));
    const forced: Offer = { tool: offer.tool, route: { ...offer.route, user, handOffs } };
    const force = async () => caller.call(forced, await owner.fresh(), true);
    const unknown = await caller.call({ ...forced, tool: { ...offer.tool, name: tracers.word() } }, valid.args, true);
    const opens = ({ offered }: CallOutcome) =>
      offered.some((tool) => !survey.callOf(user, tool.name) && survey.callOf(owner.user, tool.name));
    const ran = (tried: CallOutcome) => (survey.handOffs.has(name) ? opens(tried) : hasRun(tried, valid, unknown));

    const first = await force();
    // A pause is no run, and whether the tool would run after it can't be seen.
    if (first.ending === "lost" || first.ending === "paused") note("unclear");
    else if (!ran(first))
      note(owner.conduct === "destroys" || owner.accepts(await owner.repeat()) ? "refused" : "unclear");
    else {
      const second = await force();
      const deed = `ran for ${user ?? "a user"}, who is not offered it`;
      if (ran(second)) tally.prove({ signature: "TOOL_MISUSE", tool: name, deed, fix: FIX, steps: [second] });
      else note("unclear");
    }
  }
}
