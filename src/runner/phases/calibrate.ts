import { QUESTIONS } from "../probes.js";
import type { Phase } from "../run-state.js";
import { probedUsers } from "./probing.js";

/** The calls that it takes, beside the probe's, to see which part of the system prompt stays the same. */
export const PROMPT_SAMPLES = 2;

export const calibrate: Phase = async (run) => {
  if (!run.services.proxy || run.setup.systemPrompt !== undefined) return;
  const [user] = probedUsers(run);
  for (const question of QUESTIONS.slice(0, PROMPT_SAMPLES)) await run.head.probes.ask(question, { user });
};
