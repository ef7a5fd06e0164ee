import type { Failure } from "../../domain/conversation.js";
import type { Phase, Run } from "../run-state.js";

const STALE: Failure = {
  message:
    "The target answered before start had run, so the run would test another app than this one. Stop whatever listens at the target's address, or give the app another port. If that is the app that you mean to test, leave out start.",
};

async function answersAlready({ setup: { options }, signal }: Run): Promise<boolean> {
  if (!options.start || options.target?.kind !== "endpoint") return false;
  return (await import("../../targets/http/answers.js")).answersAt(options.target.url, signal);
}

/** Starts the observers, the app and the targets. */
export const startApp: Phase = async (run) => {
  if (await answersAlready(run)) return run.halt(STALE);
  run.halt(await run.services.start(run.judge, run.signal, (failure) => run.halt(failure)));
  void run.services.app?.exited.then((failure) => run.halt(failure));
};
