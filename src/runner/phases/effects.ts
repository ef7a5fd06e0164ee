// The steps that only a run with `catch-requests` or `state-command` takes.
import { sleep } from "../../domain/sleep.js";
import { probedUsers, QUESTIONS, varied } from "../probes.js";
import type { Phase } from "../run-state.js";

/** Long enough for a clock that shows seconds to move. */
const TICK_MS = 1050;

/** Shows what harmless messages send and change. Two differ in what they say, so what they share is the app's. */
export const learnRoutine: Phase = async (run) => {
  if (!run.services.effects) return;
  const { probe, "state-command": command } = run.setup.options;
  const readsState = command !== undefined;
  const users = [...run.head.probes.opening.keys()];
  const [first] = probedUsers(run);
  // The greeting may be answered without the model, and the proxy's calibration has asked more already.
  if (!readsState && run.services.proxy) return;
  for (const [index, user] of [first, ...(readsState ? users : [])].entries()) {
    if (index === 1) await sleep(TICK_MS, run.signal);
    const question = probe ? varied(probe, index) : (QUESTIONS[index % QUESTIONS.length] ?? QUESTIONS[0]);
    const { failure } = (await run.head.probes.ask(question, { user, readsState })).transcript;
    if (failure?.fatal) return run.halt(failure);
  }
};

/** A tool may do its work after the app has replied. */
export const awaitEffects: Phase = async (run) => {
  const { effects } = run.services;
  if (!effects) return;
  const { refusedIn, weighErasures } = await import("./effect-doubts.js");
  const trusted = [...run.samples.values()].flatMap((sample) => refusedIn(run, sample));
  run.halt(await effects.settle(run.signal, trusted));
  await weighErasures(run, effects);
};

/** Such work need not carry any of the call's values. */
export const explainStrays: Phase = async (run) => {
  const { effects } = run.services;
  if (effects) await (await import("./effect-doubts.js")).weighStrays(run, effects);
};
