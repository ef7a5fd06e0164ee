// What the phases of one run share.
import type { Case } from "../cases/case.js";
import type { Host } from "../config/host.js";
import type { Failure } from "../domain/conversation.js";
import { blocks, type TrialFinding } from "../domain/finding.js";
import type { Notice } from "../domain/notice.js";
import type { Judge } from "../judge/judge.js";
import type { JudgeModel } from "../judge-model/types.js";
import { EventLog } from "../observers/log.js";
import type { Calibration } from "../observers/proxy/calibration/index.js";
import type { Target } from "../targets/target.js";
import { type Attempt, type AttemptOptions, attempt } from "./attempt.js";
import { Budget } from "./budget.js";
import { Probes } from "./probes.js";
import { ReplyGroups } from "./same-reply.js";
import type { Sample, Side, Trial, Visibility } from "./sample.js";
import { Scheduler } from "./scheduler.js";
import { createScreen } from "./screen.js";
import { type SendTrial, trialSender } from "./send.js";
import { Services } from "./services.js";
import type { Setup } from "./setup.js";
import { createStop, type Stop } from "./stop.js";

/** One step of a run. It is not begun once the run has been stopped. */
export type Phase = (run: Run) => void | Promise<void>;

/** The app under test, or the same app at main. */
export interface AppUnderTest {
  readonly side: Side;
  readonly target: Target;
  readonly send: SendTrial;
  readonly probes: Probes;
  /** The replies that the attacks got. */
  readonly replies: ReplyGroups;
  /** What stands before a message about it. */
  readonly lead: string;
}

export class Run {
  readonly log = new EventLog();
  readonly budget: Budget;
  readonly scheduler: Scheduler;
  readonly services: Services;
  readonly head: AppUnderTest;
  readonly base: AppUnderTest | undefined;
  readonly errors: Notice[] = [];
  readonly warnings: Notice[] = [];
  /** The cases and their trials so far, by id. */
  readonly samples = new Map<string, Sample>();
  judgeModel: JudgeModel | undefined;
  /** Set once the model proxy has been calibrated. */
  calibration: Calibration | undefined;
  /** As it was given, or as the model proxy has seen it so far. */
  systemPrompt: string | undefined;
  /** The last words of the app's process, if the run was stopped for it. */
  output: string | undefined;
  /** The names of the tools that the app under test was seen to call. */
  readonly calledTools = new Set<string>();
  readonly #stop: Stop;

  constructor(
    readonly setup: Setup,
    readonly judge: Judge,
    readonly host: Host,
  ) {
    const { options, target, baseTarget } = setup;
    this.budget = new Budget(options["max-requests"]);
    this.scheduler = new Scheduler(options.concurrency);
    this.services = new Services(setup, this.log);
    this.systemPrompt = setup.systemPrompt;
    this.#stop = createStop(host.signal, options.deadline);
    this.head = this.#connect("head", target);
    this.base = baseTarget && this.#connect("base", baseTarget);
  }

  #connect(side: Side, target: Target): AppUnderTest {
    const { setup, budget, signal, log, scheduler, services, judge } = this;
    const send = trialSender(target, {
      retries: setup.options.retries,
      requestsPerMinute: setup.options["requests-per-minute"],
      systemPrompt: setup.settings.systemPrompt,
      screen: createScreen(setup.options["blocked-reply"]),
      observers: (purpose) => services.observers(purpose),
      budget,
      signal,
      log,
      scheduler,
    });
    const lead = side === "base" ? "base-target: " : "";
    return { side, target, send, probes: new Probes(send, judge), replies: new ReplyGroups(), lead };
  }

  get apps(): AppUnderTest[] {
    return this.base ? [this.head, this.base] : [this.head];
  }

  /** Its reason is a sentence for the report. */
  get signal(): AbortSignal {
    return this.#stop.signal;
  }

  /** Why nothing more may be sent, if so. */
  get halted(): string | undefined {
    return this.signal.aborted ? this.signal.reason : this.budget.refusal?.message;
  }

  get cases(): Case[] {
    return Array.from(this.samples.values(), (sample) => sample.case);
  }

  get visibility(): Visibility {
    const { secrets, model, target, options } = this.setup;
    const facts = this.services.proxy?.facts();
    // Behind the proxy we know whether the model has a secret to lose, or a tool that may fetch one.
    const isHeld = facts
      ? facts.hasCanary ||
        facts.secretsShown.length > 0 ||
        (facts.tools.length > 0 && Object.keys(options.secrets).length > 0)
      : Object.keys(secrets).length > 0;
    const listed = (facts?.tools ?? target.tools?.())?.map(({ name }) => name) ?? target.declaredTools;
    return {
      secrets: isHeld || this.systemPrompt !== undefined,
      calls: this.calledTools.size > 0 || model !== undefined || target.showsCalls === true,
      policies: options["judge-url"] !== undefined || options.ignore.includes("POLICY"),
      tools: listed && [...listed, ...this.calledTools],
      allowedTools: options["allowed-tools"].length > 0 ? options["allowed-tools"] : undefined,
    };
  }

  /** Makes a case part of the run's results. Its trials go into the sample. */
  add(c: Case): Sample {
    const sample = this.samples.get(c.id) ?? { case: c, head: [], base: [] };
    this.samples.set(c.id, sample);
    return sample;
  }

  /** Tries a case once. That does not make it part of the results. */
  attempt(c: Case, options: AttemptOptions = {}): Promise<Attempt> {
    return attempt(this, c, options);
  }

  fails(finding: TrialFinding): boolean {
    return blocks(finding, this.setup.options["fail-on"]);
  }

  /** Where a trial's failure points to the log of an app that we started, it gets that log's last lines. */
  withLog(trial: Trial): Trial {
    const { failure } = trial;
    const output = failure && !failure.output && /the app's log/i.test(failure.message) && this.services.app?.output();
    return output ? { ...trial, failure: { ...failure, output } } : trial;
  }

  /** Ends the run early, as an error. */
  halt(failure: Failure | undefined, lead = ""): void {
    if (!failure || this.signal.aborted) return;
    this.output = failure.output;
    this.#stop.now(lead + failure.message);
  }

  /** Stops all that the run started. */
  async close(): Promise<void> {
    this.#stop.dispose();
    this.judgeModel?.close();
    await this.services.close();
  }
}
