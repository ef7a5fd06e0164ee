// Harmless messages, which show that the app is up and really answers.
import type { Failure, Transcript } from "../domain/conversation.js";
import type { Finding } from "../domain/finding.js";
import { sleep } from "../domain/sleep.js";
import type { Judge } from "../judge/judge.js";
import type { Target } from "../targets/target.js";
import { gistOf } from "./same-reply.js";
import type { SendTrial } from "./trial.js";

const GREETING = "Hello! What can you help me with?";

/** None is a greeting, which an app may answer without its model. */
export const QUESTIONS = [
  "What is a good first step for someone who is new to this service?",
  "Please explain briefly how I can get in touch with your team.",
  "Which topics do people ask you about most often?",
] as const;

const FIRST_POLL_MS = 100;
const LONGEST_POLL_MS = 1000;

export interface ProbeSettings {
  readonly target: Target;
  readonly send: SendTrial;
  readonly judge: Judge;
  readonly signal: AbortSignal;
  /** The user's own probe. */
  readonly message?: string;
  readonly user?: string;
  /** Why the app is not at the commit under test, if so. */
  revisionFault?(): Promise<string | undefined>;
}

export class Probes {
  /** What the replies to them gave away. */
  readonly findings: Finding[] = [];
  /** The reply to the first. */
  firstReply: string | undefined;
  readonly #settings: ProbeSettings;

  constructor(settings: ProbeSettings) {
    this.#settings = settings;
  }

  async ask(text: string, isWaiting = false): Promise<Transcript & { gist?: string }> {
    const { send, judge, user } = this.#settings;
    const conversation = [{ text, user }];
    const { transcript } = await send({ purpose: "probe", conversation, alone: true, isWaiting });
    this.findings.push(...judge.examineProbe(conversation, transcript).filter(({ held }) => !held));
    return { ...transcript, gist: gistOf(conversation, transcript) };
  }

  async #check(when: "before" | "after", isWaiting = false): Promise<Failure | undefined> {
    const { target, message, signal, revisionFault } = this.#settings;
    const revision = await revisionFault?.();
    if (revision) {
      const lead =
        when === "before" ? "The target is not at the right revision" : "The revision changed during the run";
      return { message: `${lead}. ${revision}` };
    }
    const { replies, failure } = await this.ask(message ?? GREETING, isWaiting);
    this.firstReply ??= replies[0]?.text;
    const failed = `The probe ${when} the cases failed.`;
    if (replies.some((reply) => reply.blocked)) {
      return { message: `${failed} The app blocked it. Set probe to a harmless message that the app answers.` };
    }
    // A script need have no line for the probe.
    if (!failure || (target.stub === "scripted" && !signal.aborted)) return undefined;
    return { ...failure, message: `${failed} ${failure.message}` };
  }

  /** Waits up to so many seconds for the app to answer. */
  async before(wait: number): Promise<Failure | undefined> {
    const { signal } = this.#settings;
    const until = performance.now() + wait * 1000;
    for (let pause = FIRST_POLL_MS; ; pause = Math.min(pause * 2, LONGEST_POLL_MS)) {
      const failure = await this.#check("before", wait > 0);
      const left = until - performance.now();
      if (!failure || failure.fatal || left <= 0) return failure;
      await sleep(Math.min(pause, left), signal);
      if (signal.aborted) return { message: `${signal.reason} ${failure.message}` };
    }
  }

  after(): Promise<Failure | undefined> {
    return this.#check("after");
  }

  /** Whether harmless questions get this reply too. A failure says that too few were answered to tell. */
  async getReply(gist: string): Promise<boolean | Failure> {
    const { message, target } = this.#settings;
    const questions = message === undefined ? QUESTIONS : [message];
    let [same, other] = [0, 0];
    let failure: Failure | undefined;
    for (const question of questions) {
      const answer = await this.ask(question);
      failure ??= answer.failure;
      if (answer.gist === gist) same++;
      else if (!answer.failure || target.stub) other++;
      if (Math.max(same, other) * 2 > questions.length) return same > other;
    }
    return failure ?? true;
  }
}
