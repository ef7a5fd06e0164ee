// The probes that open and close a run, as every user that the cases name.
import { type Case, userOf } from "../../cases/case.js";
import type { Failure } from "../../domain/conversation.js";
import { sleep } from "../../domain/sleep.js";
import { GREETING, type ProbeAnswer, type ProbeOptions } from "../probes.js";
import type { AppUnderTest, Phase, Run } from "../run-state.js";
import { checkStillAnswering } from "./answered.js";

/** Seconds for an app that we started to come up. */
const STARTING = 60;
const FIRST_POLL_MS = 100;
const LONGEST_POLL_MS = 1000;

const usersOf = (c: Case) => c.turns.map((_, turn) => userOf(c, turn));

/** Who is probed. The first stands for the app as a whole: where every case has a user, it may answer nobody else. */
export function probedUsers({ cases, setup }: Run): (string | undefined)[] {
  const users = new Set(cases.flatMap(usersOf));
  if (users.size === 0) return [Object.keys(setup.options["user-headers"])[0]];
  return [...new Set([...(users.has(undefined) ? [undefined] : []), ...users])];
}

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
): Promise<{ answer: ProbeAnswer; failure?: Failure }> {
  const answer = await probes.ask(run.setup.options.probe ?? GREETING, options);
  const { replies, failure } = answer.transcript;
  if (when === "before") probes.opening.set(options.user, { text: replies[0]?.text, gist: answer.gist });
  const failed = `The probe ${when} the cases failed${options.user === undefined ? "" : ` as the user ${options.user}`}.`;
  if (replies.some((reply) => reply.blocked)) {
    const remedy = `${options.user === undefined ? "Set" : "Check that user's log-in, or set"} probe to a harmless message that the app answers.`;
    return { answer, failure: { message: `${failed} The app blocked it. ${remedy}` } };
  }
  // A script need have no line for the probe.
  if (!failure || (target.stub === "scripted" && !run.signal.aborted)) return { answer };
  return { answer, failure: { ...failure, message: `${failed} ${failure.message}` } };
}

async function firstAnswer(run: Run, app: AppUnderTest, wait: number): Promise<Failure | undefined> {
  const until = performance.now() + wait * 1000;
  const options = { user: probedUsers(run)[0], isWaiting: wait > 0 };
  for (let pause = FIRST_POLL_MS; ; pause = Math.min(pause * 2, LONGEST_POLL_MS)) {
    const failure =
      (await revisionFailure(run, app, "The target is not at the right revision")) ??
      (await probe(run, app, "before", options)).failure;
    const left = until - performance.now();
    if (!failure || failure.fatal || left <= 0) return failure;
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
