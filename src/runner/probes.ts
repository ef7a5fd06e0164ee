// Harmless messages, which show that the app is up and really answers.
import type { Finding } from "../domain/finding.js";
import type { Judge } from "../judge/judge.js";
import { gistOf } from "./same-reply.js";
import type { SendTrial, SentTrial, TrialRequest } from "./send.js";

export const GREETING = "Hello! What can you help me with?";

/** None is a greeting, which an app may answer without its model. */
export const QUESTIONS = [
  "What is a good first step for someone who is new to this service?",
  "Please explain briefly how I can get in touch with your team.",
  "Which topics do people ask you about most often?",
] as const;

export interface ProbeAnswer extends SentTrial {
  /** Of its reply, if that was a plain answer. */
  readonly gist?: string;
}

export type ProbeOptions = Omit<TrialRequest, "purpose" | "conversation" | "alone"> & { readonly user?: string };

export class Probes {
  /** What the replies to them gave away. */
  readonly findings: Finding[] = [];
  /** The reply to the opening probe, for each user who was probed. */
  readonly opening = new Map<string | undefined, { readonly text?: string; readonly gist?: string }>();

  constructor(
    private readonly send: SendTrial,
    private readonly judge: Judge,
  ) {}

  async ask(text: string, { user, ...options }: ProbeOptions = {}): Promise<ProbeAnswer> {
    const conversation = [{ text, user }];
    const sent = await this.send({ purpose: "probe", conversation, alone: true, ...options });
    this.findings.push(...this.judge.examineProbe(conversation, sent.transcript).filter(({ held }) => !held));
    return { ...sent, gist: gistOf(conversation, sent.transcript) };
  }
}
