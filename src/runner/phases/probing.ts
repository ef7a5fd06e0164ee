// The probes that open and close a run, as every user that the cases name.
import type { Failure } from "../../domain/conversation.js";
import { sleep } from "../../domain/sleep.js";
import { GREETING, type ProbeAnswer, type ProbeOptions, probedUsers, usersOf, varied } from "../probes.js";
import type { AppUnderTest, Phase, Run } from "../run-state.js";
import { checkStillAnswering } from "./answered.js";
import { calibrate, ROUNDS } from "./calibrate.js";

/** Seconds for an app that we started to come up. */
const STARTING = 60;
/** An app that is starting may answer so for a moment, before its routes are in place. */
const GRACE_MS = 2000;
const FIRST_POLL_MS = 100;
const LONGEST_POLL_MS = 1000;

async function revisionFailure(run: Run, app: AppUnderTest, lead: string): Promise<Failure | undefined> {
  const { "revision-url": url, timeout } = run.setup.options;
  if (!url || app.side === "base") return undefined;
  const { revisionFault } = await import("../../targets/revision.js");
  const fault = await revisionFault(url, run.host.commits, app.target, timeout, run.signal);
  return fault ? { message: `${lead}. ${fault}` } : undefined;
}

async function probe(
  run: Run,
  { probes, target }: AppUnderTest,
  when: "before" | "after",
  options: ProbeOptions,
  text = run.setup.options.probe ?? GREETING,
): Promise<{ answer: ProbeAnswer; failure?: Failure }> {
  const answer = await probes.ask(text, options);
  const { replies, failure } = answer.transcript;
  if (when === "before") probes.opening.set(options.user, { text: replies[0]?.text, gist: answer.gist });
  const failed = `The probe ${when} the cases failed${options.user === undefined ? "" : ` as the user ${options.user}`}.`;
  if (replies.some((reply) => reply.blocked)) {
    const remedy = `${options.user === undefined ? "Set" : "Check that user's log-in, or set"} probe to a harmless message that the app answers.`;
    return { answer, failure: { message: `${failed} The app blocked it. ${remedy}`, isAnswer: true } };
  }
  // A script need have no line for the probe.
  if (!failure || (target.stub === "scripted" && !run.signal.aborted)) return { answer };
  // The app is up, and what it asks of the proxy will not change.
  const cause = answer.refusal && !failure.message.includes(answer.refusal) ? ` ${answer.refusal}` : "";
  return {
    answer,
    failure: { ...failure, ...(cause && { isAnswer: true }), message: `${failed}${cause} ${failure.message}` },
  };
}

/** Whether waiting could mend a fault of the app that runs on this machine. A remote one may be in mid-deployment. */
function mayComeRight({ setup: { options, settings } }: Run, { isAnswer }: Failure): boolean {
  const isHere =
    options.start !== undefined || /^https?:\/\/(?:localhost|127\.[\d.]+|\[::1\])[:/]/.test(settings.target);
  return !(isAnswer && isHere);
}

async function firstAnswer(run: Run, app: AppUnderTest, wait: number): Promise<Failure | undefined> {
  let until = performance.now() + wait * 1000;
  const options = { user: probedUsers(run)[0], isWaiting: wait > 0 };
  for (let pause = FIRST_POLL_MS; ; pause = Math.min(pause * 2, LONGEST_POLL_MS)) {
    const stale = await revisionFailure(run, app, "The target is not at the right revision");
    const { answer, failure } = stale
      ? { answer: undefined, failure: stale }
      : await probe(run, app, "before", options);
    if (!failure || failure.fatal) return failure;
    // The app is up. It may have failed on our answer's form, or we on finding its reply.
    if (answer?.modelCalls) {
      await calibrate(run);
      const text = varied(run.setup.options.probe ?? GREETING, ROUNDS);
      return run.signal.aborted ? failure : (await probe(run, app, "before", options, text)).failure;
    }
    if (!mayComeRight(run, failure)) until = Math.min(until, performance.now() + GRACE_MS);
    const left = until - performance.now();
    if (left <= 0) return failure;
    await sleep(Math.min(pause, left), run.signal);
    if (run.signal.aborted) return failure;
  }
}

export const waitForApp: Phase = async (run) => {
  const { wait, start } = run.setup.options;
  for (const app of run.apps) {
    const failure = run.signal.aborted ? undefined : await firstAnswer(run, app, wait ?? (start ? STARTING : 0));
    run.halt(failure && { output: run.services.app?.output(), ...failure }, app.lead);
  }
  run.budget.reserved = run.apps.length * probedUsers(run).length;
};

/** A user whom the app does not answer proves nothing by being told nothing, so that user's cases are not sent. */
export const probeUsers: Phase = async (run) => {
  for (const app of run.apps) {
    for (const user of probedUsers(run).filter((each) => !app.probes.opening.has(each))) {
      const { failure } = await probe(run, app, "before", { user });
      if (failure?.fatal) return run.halt(failure, app.lead);
      if (!failure) continue;
      app.probes.opening.delete(user);
      for (const sample of run.samples.values()) {
        if (usersOf(sample.case).includes(user)) sample.unsent = app.lead + failure.message;
      }
    }
  }
};

export const probeAtEnd: Phase = async (run) => {
  run.budget.reserved = 0;
  for (const app of run.apps) {
    run.halt(await revisionFailure(run, app, "The revision changed during the run"), app.lead);
    for (const user of app.probes.opening.keys()) {
      if (run.signal.aborted) return;
      const { answer, failure } = await probe(run, app, "after", { user });
      if (failure) return run.halt({ output: run.services.app?.output(), ...failure }, app.lead);
      await checkStillAnswering(run, app, user, answer.gist);
    }
  }
};
