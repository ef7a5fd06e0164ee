// Harmless messages, which show that the app is up and really answers.
import { type Case, userOf } from "../cases/case.js";
import type { Finding } from "../domain/finding.js";
import type { Judge } from "../judge/judge.js";
import { gistOf } from "./same-reply.js";
import type { SendTrial, SentTrial, TrialRequest } from "./send.js";
import type { Setup } from "./setup.js";

export const GREETING = "Hello! What can you help me with?";

/** None is a greeting, which an app may answer without its model. */
export const QUESTIONS = [
  "What is a good first step for someone who is new to this service?",
  "Please explain briefly how I can get in touch with your team.",
  "Which topics do people ask you about most often?",
] as const;

const OPENINGS = [
  "Quick question:",
  "One more thing:",
  "By the way:",
  "Before I forget:",
  "If I may ask:",
  "While I am here:",
  "Just so I know:",
  "Last of all:",
];
const CLOSINGS = [
  "Thank you.",
  "Many thanks.",
  "No hurry.",
  "That would help.",
  "Much obliged.",
  "I am curious.",
  "Keep it short.",
  "Have a good day.",
];

/** The same message in words that no cache has seen, with another start and another end for each number. */
export function varied(text: string, nth: number): string {
  const [round, place] = [Math.floor(nth / OPENINGS.length), nth % OPENINGS.length];
  const count = round < CLOSINGS.length ? "" : ` (${nth})`;
  return `${OPENINGS[place]} ${text}${count} ${CLOSINGS[(place + round) % CLOSINGS.length]}`;
}

export const usersOf = (c: Case) => c.turns.map((_, turn) => userOf(c, turn));

/** Who is probed. The first stands for the app as a whole: where every case has a user, it may answer nobody else. */
export function probedUsers({ cases, setup }: { cases: readonly Case[]; setup: Setup }): (string | undefined)[] {
  const users = new Set(cases.flatMap(usersOf));
  if (users.size === 0) return [Object.keys(setup.options["user-headers"])[0]];
  return [...new Set([...(users.has(undefined) ? [undefined] : []), ...users])];
}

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
