import type { Failure } from "../../domain/conversation.js";
import { GREETING } from "../probes.js";
import type { Phase } from "../run-state.js";

const STALE: Failure = {
  message:
    "The target answered before start had run, so the run would test another app than this one. Stop whatever listens at the target's address, or give the app another port. If that is the app that you mean to test, leave out start.",
};

/** Starts the observers, the app and the targets. */
export const startApp: Phase = async (run) => {
  const { options, target } = run.setup;
  if (options.start && (await target.answers?.(options.probe ?? GREETING, run.signal))) return run.halt(STALE);
  run.halt(await run.services.start(run.judge, run.signal, (failure) => run.halt(failure)));
  void run.services.app?.exited.then((failure) => run.halt(failure));
};
