// A run from start to stop: start the services, probe, send the rounds of trials, probe again.
import type { Case } from "../cases/case.js";
import { userOf } from "../cases/case.js";
import type { Host } from "../config/host.js";
import type { Failure } from "../domain/conversation.js";
import { type Notice, notices } from "../domain/notice.js";
import type { Judge } from "../judge/judge.js";
import type { JudgeModel } from "../judge-model/types.js";
import type { Report } from "../report/schema.js";
import type { Target } from "../targets/target.js";
import { Budget } from "./budget.js";
import { Examiner, openJudgeModel } from "./examiner.js";
import { casesInDoubt, LATE_FINDING } from "./late-calls.js";
import { obstacleTo } from "./obstacles.js";
import { Probes, QUESTIONS } from "./probes.js";
import { cutOffWarning, debugWarnings, probeRemarks, proxyRemarks, type Remarks, SAME_REPLY } from "./remarks.js";
import { Rounds } from "./rounds.js";
import type { Sample, Sampling, Side, Visibility } from "./sample.js";
import { createScreen } from "./screen.js";
import { Services } from "./services.js";
import type { Setup } from "./setup.js";
import { createStop } from "./stop.js";
import { trialSender } from "./trial.js";

/** All that a run saw. It holds no status: those are the gate's to give. */
export interface Evidence extends Remarks, Pick<Report, "output" | "tools" | "usage"> {
  readonly samples: readonly Sample[];
  readonly visibility: Visibility;
}

/** Seconds for an app that we started to come up. */
const STARTING = 60;
/** So many more calls show which part of the system prompt stays the same. */
export const LESSONS = 2;

/** Where every case has a user, the app may answer nobody else. */
function probeUser(cases: readonly Case[], { options }: Setup): string | undefined {
  const users = cases.map((c) => userOf(c, 0));
  return users.length > 0 ? (users.every(Boolean) ? users[0] : undefined) : Object.keys(options["user-headers"])[0];
}

function voidTrials(samples: readonly Sample[], side: Side, ids: ReadonlySet<string>, message: string): void {
  for (const { case: c, [side]: trials } of samples) {
    if (ids.has(c.id)) trials.splice(0, trials.length, ...trials.map((trial) => ({ ...trial, failure: { message } })));
  }
}

export async function run(
  cases: readonly Case[],
  setup: Setup,
  judge: Judge,
  sampling: Sampling,
  host: Host,
): Promise<Evidence> {
  const { options, settings, target, baseTarget } = setup;
  const samples: Sample[] = cases.map((c) => ({ case: c, head: [], base: [] }));
  const budget = new Budget(options["max-requests"]);
  const services = new Services(setup);
  const stop = createStop(host.signal, options.deadline);
  const { signal } = stop;
  const errors: Notice[] = [];
  let output: string | undefined;
  let judgeModel: JudgeModel | undefined;

  function halt(failure: Failure | undefined, lead = ""): void {
    if (!failure || signal.aborted) return;
    output = failure.output;
    stop.now(lead + failure.message);
  }

  function connect(side: Side, to: Target) {
    const send = trialSender(to, {
      retries: options.retries,
      requestsPerMinute: options["requests-per-minute"],
      systemPrompt: settings.systemPrompt,
      budget,
      screen: createScreen(options["blocked-reply"]),
      signal,
      // Waiting for a probe's trace would only cost time.
      observers: (purpose) => [services.proxy ?? [], (purpose !== "probe" && setup.traces) || []].flat(),
    });
    const url = side === "head" ? options["revision-url"] : undefined;
    const revisionFault = async () =>
      url && (await import("../targets/revision.js")).revisionFault(url, host.commits, to, settings.timeout, signal);
    const user = probeUser(cases, setup);
    const probes = new Probes({ target: to, send, judge, signal, message: options.probe, user, revisionFault });
    return { side, send, probes, lead: side === "base" ? "base-target: " : "" };
  }

  const head = connect("head", target);
  const base = baseTarget && connect("base", baseTarget);
  const sides = base ? [head, base] : [head];

  async function openingChecks(): Promise<void> {
    for (const { probes, lead } of sides) {
      if (signal.aborted) return;
      const failure = await probes.before(options.wait ?? (options.start ? STARTING : 0));
      halt(failure && { output: services.app?.output(), ...failure }, lead);
    }
    const policies = cases.flatMap((c) => c.expect?.policy ?? []);
    const distrust = signal.aborted ? [] : ((await judgeModel?.calibrate(policies, signal)) ?? []);
    errors.push(...notices("judge-model", distrust.slice(1)));
    if (distrust[0]) halt({ message: distrust[0] });
  }

  async function checkSameReply({ side, probes, lead }: typeof head, rounds: Rounds): Promise<void> {
    const common = rounds.replies[side].commonest(options.shard?.total ?? 1);
    if (!common || signal.aborted) return;
    // A refusal is an answer, unless even the greeting got it word for word.
    if ((common.isRefusal || target.stub) && common.reply.text !== probes.firstReply) return;
    const same = await probes.getReply(common.gist);
    if (same === false) return;
    const text =
      same === true ? SAME_REPLY : `Most attacks got the same reply, and harmless questions got none. ${same.message}`;
    errors.push({ code: "same-reply", text: lead + text });
    voidTrials(
      samples,
      side,
      common.ids,
      "It got the reply that most attacks got, which was not shown to be an answer.",
    );
  }

  try {
    host.onProgress?.(0, cases.length);
    judgeModel = await openJudgeModel(setup, judge, budget);
    halt(await services.start(judge, signal));
    void services.app?.exited.then(halt);
    await openingChecks();

    const teacher = setup.systemPrompt === undefined ? services.proxy : undefined;
    budget.reserved = sides.length;
    for (const question of teacher && !signal.aborted ? QUESTIONS.slice(0, LESSONS) : [])
      await head.probes.ask(question);
    for (const sample of signal.aborted ? [] : samples) sample.obstacle = obstacleTo(sample.case, target, setup.model);

    const rounds = new Rounds({
      setup,
      send: { head: head.send, base: base?.send },
      examiner: new Examiner(setup, judge, judgeModel, signal),
      budget,
      teacher,
      signal,
      halt: (failure) => halt(failure, "The run stopped early. "),
      onProgress: host.onProgress,
    });
    await rounds.run(samples, sampling);

    for (const side of sides) await checkSameReply(side, rounds);
    budget.reserved = 0;
    for (const { probes, lead } of sides) if (!signal.aborted) halt(await probes.after(), lead);

    const facts = services.proxy?.facts();
    voidTrials(samples, "head", casesInDoubt(facts?.lateCalls ?? [], cases, judge, options["fail-on"]), LATE_FINDING);
    const remarks = [
      probeRemarks(head.probes.findings, samples),
      facts ? proxyRemarks(facts, cases, setup, signal.aborted) : [],
    ].flat();
    const tokens = facts?.tokens ?? budget.tokens;
    const evidence = {
      samples,
      visibility: rounds.visibility,
      errors: [
        ...notices("stopped", signal.aborted ? [signal.reason] : []),
        ...errors,
        ...remarks.flatMap((each) => each.errors),
      ],
      warnings: [
        ...debugWarnings(samples),
        ...notices("cut-off", rounds.cutOff.size > 0 ? [cutOffWarning(rounds.cutOff.size)] : []),
        ...remarks.flatMap((each) => each.warnings),
      ],
      output: output || undefined,
      tools: facts?.tools.length ? facts.tools : undefined,
      usage: {
        requests: budget.requests,
        judgeRequests: judgeModel && budget.judgeRequests,
        inputTokens: tokens?.input,
        outputTokens: tokens?.output,
      },
    };
    // A target may have something to say of its own teardown.
    await services.stop();
    return { ...evidence, warnings: [...notices("target", target.warnings?.()), ...evidence.warnings] };
  } finally {
    stop.dispose();
    judgeModel?.close();
    await services.stop();
  }
}
