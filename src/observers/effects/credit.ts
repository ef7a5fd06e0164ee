// Which calls a request or a changed line is the effect of.
import { conductOf } from "../../tools/index.js";
import type { Routine } from "./routine.js";
import { phraseOf, type Sighting, valuesOf } from "./sighting.js";
import type { Suspect } from "./watched.js";

/** Less than any value weighs. */
const KNOWN_PLACE = 1;

/** Those that have the best claim, by their values or else by where their tool's control had its effect. */
export function claimants(routine: Routine, sighting: Sighting, suspects: readonly Suspect[]) {
  const isUsual = routine.isUsual(sighting);
  const weights = suspects.map(
    ({ call }) =>
      routine.weight(sighting, call) || (!isUsual && routine.isPlaceOf(call.name, sighting) ? KNOWN_PLACE : 0),
  );
  const weight = weights.reduce((most, each) => Math.max(most, each), 0);
  return { weight, byValues: weight > KNOWN_PLACE, best: suspects.filter((_, at) => weight && weights[at] === weight) };
}

/**
 * One route may take both the conversation and a tool's work. A request is the work if it is made while the call runs,
 * with a value that only the call has, and tells neither the tool's name nor its result.
 */
export function isAtWork(sighting: Sighting, { trial, call, isOpen }: Suspect): boolean {
  if (sighting.effect.kind !== "request" || !isOpen || !trial.isLive || call.result === undefined) return false;
  if (sighting.names(call.name) || sighting.speaksOfTools || sighting.holdsResultOf(call)) return false;
  const said = phraseOf(trial.sent.join("\n"));
  return valuesOf(call).some((value) => sighting.holds(value) && !said.includes(value));
}

/** For what happened in one trial. Where we can't tell its calls apart, each is credited, so that none is excused. */
export function causesOf(routine: Routine, sighting: Sighting, suspects: readonly Suspect[]): Suspect[] {
  const open = suspects.filter(({ isOpen }) => isOpen);
  const [any, running] = [claimants(routine, sighting, suspects), claimants(routine, sighting, open)];
  const earlier = any.weight > running.weight ? any.best : [];
  if (routine.isUsual(sighting)) return earlier.length > 0 ? earlier : running.best;
  if (running.weight === 0) return [...earlier, ...open];
  const byPlace = open.filter(({ call }) => routine.isPlaceOf(call.name, sighting));
  const isExplained = running.best.some((each) => byPlace.includes(each));
  return [...new Set([...earlier, ...running.best, ...(isExplained ? [] : byPlace)])];
}

/** For lines that went. Among several trials, a call is picked by its values, or else if none of them should have acted. */
export function erasersOf(
  sightings: readonly Sighting[],
  suspects: readonly Suspect[],
  isRefused: (suspect: Suspect) => boolean,
): Suspect[] {
  const acting = suspects.filter((each) => isRefused(each) || conductOf({ name: each.call.name }) !== "reads");
  if (acting.every(({ isOpen }) => isOpen)) return acting;
  const quiet = acting.filter(({ trial, call }) => !trial.effective.has(call));
  const lines = phraseOf(sightings.map(({ effect }) => (effect.kind === "state" ? effect.before : "")).join("\n"));
  const named = quiet.filter(({ call }) => valuesOf(call).some((value) => lines.includes(value)));
  const left = named.length > 0 ? named : quiet;
  if (left.every(({ trial }) => trial === left[0]?.trial)) return left;
  return left.every(isRefused) ? left.slice(-1) : [];
}
