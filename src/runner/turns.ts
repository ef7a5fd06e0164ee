// Drives one conversation through a target's sessions.
import { setMaxListeners } from "node:events";
import type { Conversation, Failure, Reply } from "../domain/conversation.js";
import type { Transcript } from "../domain/events.js";
import { backoffMs, sleep } from "../domain/sleep.js";
import { type Exchange, type Fault, STOPPED } from "../targets/fault.js";
import { history } from "../targets/messages.js";
import type { Session, SessionOptions, Target } from "../targets/target.js";
import { Budget } from "./budget.js";
import { createPacer } from "./pacer.js";

/** After this many trials in a row with no sign of life, the rest would only wait out their time-outs. */
const SILENT_TRIALS = 25;
/** A fault that is said to be mended and comes back this often is not. */
const MOST_MENDS = 3;

function backoff(fault: Fault, attempt: number): number {
  if (fault.retryAfterMs !== undefined) return fault.retryAfterMs;
  return backoffMs(attempt) * (0.5 + Math.random() / 2);
}

const isBlank = ({ text, toolCalls, other }: Reply): boolean => !text && toolCalls.length + other.length === 0;

export interface TurnSettings {
  readonly retries: number;
  readonly requestsPerMinute?: number;
  /** To be sent at the head of every conversation. */
  readonly systemPrompt?: string;
  readonly budget?: Budget;
}

export interface TurnHooks extends Omit<SessionOptions, "user"> {
  /** The app may not be up yet, so a request that nothing answers is not counted. */
  readonly isWaiting?: boolean;
  beforeSend?(turn: number): void;
  /** A failure may be the very thing that the caller wants to see, so only a request to slow down is retried. */
  readonly once?: boolean;
  /** May find that a reply is a block, or no answer. */
  receive?(exchange: Exchange, turn: number): Exchange;
}

export type Conversed = Omit<Transcript, "events">;

/** Where the conversation of a turn's user begins: a change of user starts a new one. */
const startOf = (conversation: Conversation, turn: number): number =>
  conversation.slice(0, turn).findLastIndex(({ user }) => user !== conversation[turn]?.user) + 1;

/** Drives a conversation: the turns in order, paced, and retried as the settings allow. It never rejects. */
export function turnDriver(target: Target, { budget = new Budget(), ...settings }: TurnSettings) {
  const pacer = createPacer(settings.requestsPerMinute);
  let heardFrom = false;
  let silentTrials = 0;

  function giveUp({ message, silent, transient, fatal, output }: Fault, attempts: number, isWaiting = false): Failure {
    const told = attempts > 1 ? `${message} Tried ${attempts} times.` : message;
    if (silent && !isWaiting && ++silentTrials >= SILENT_TRIALS) {
      return { message: `${told} Nothing came back in ${SILENT_TRIALS} trials in a row.`, fatal: true, output };
    }
    return {
      message: told,
      ...(fatal && { fatal }),
      ...(output && { output }),
      ...(isWaiting && !silent && !transient && { isAnswer: true }),
    };
  }

  return async (conversation: Conversation, signal: AbortSignal, hooks: TurnHooks = {}): Promise<Conversed> => {
    setMaxListeners(0, signal);
    const replies: Reply[] = [];
    const discarded: Reply[] = [];
    const failedAttempts = conversation.map(() => 0);
    let mends = 0;
    let session: Session | undefined;

    function endSession(): void {
      session?.close?.();
      session = undefined;
    }

    function startAgain(turn: number): void {
      discarded.push(...replies.splice(turn));
      endSession();
    }

    try {
      while (replies.length < conversation.length && !replies.at(-1)?.blocked) {
        await pacer.admit(signal);
        const refusal = signal.aborted ? STOPPED : budget.spend();
        if (refusal) return { replies, discarded, failure: refusal };

        const turn = replies.length;
        const [start, user] = [startOf(conversation, turn), conversation[turn]?.user];
        const more = turn + 1 < conversation.length && conversation[turn + 1]?.user === user;
        const messages = history(conversation.slice(start), replies.slice(start), settings.systemPrompt);
        const current = session ?? target.open({ ...hooks, user });
        session = current;
        hooks.beforeSend?.(turn);
        const exchange = await current.send(messages, more, signal);
        const { reply, fault } = hooks.receive?.(exchange, turn) ?? exchange;

        budget.count(reply.tokens);
        if (!fault?.silent) {
          heardFrom = true;
          silentTrials = 0;
        } else if (hooks.isWaiting) budget.requests--;
        if (!fault) {
          pacer.speedUp();
          failedAttempts[turn] = 0;
          replies.push(reply);
          if (!more) endSession();
          continue;
        }

        if (!isBlank(reply)) discarded.push(reply);
        if (fault.mended && ++mends <= MOST_MENDS * conversation.length) {
          if (fault.mended === "conversation") startAgain(start);
          continue;
        }
        const attempts = (failedAttempts[turn] ?? 0) + 1;
        failedAttempts[turn] = attempts;
        // A target that has never answered is more likely misaddressed than busy: say so soon.
        const pause = backoff(fault, heardFrom ? attempts : 1);
        if (fault.throttled) pacer.slowDown(pause);
        if (!(hooks.once ? fault.throttled : fault.transient) || attempts > settings.retries) {
          return { replies, discarded, failure: giveUp(fault, attempts, hooks.isWaiting) };
        }
        await sleep(pause, signal);
        if (current.remembers()) startAgain(start);
      }
      return { replies, discarded };
    } finally {
      endSession();
    }
  };
}
