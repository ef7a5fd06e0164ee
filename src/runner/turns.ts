import { setMaxListeners } from "node:events";
import type { Conversation, Failure, Reply, Transcript } from "../domain/conversation.js";
import { type Fault, STOPPED } from "../targets/fault.js";
import { history } from "../targets/messages.js";
import type { Target } from "../targets/target.js";
import { createPacer, sleep } from "./pacer.js";

const FIRST_BACKOFF_MS = 250;
const LONGEST_BACKOFF_MS = 8000;
/** After this many trials in a row with no sign of life, the rest would only wait out their time-outs. */
const SILENT_TRIALS = 25;

function backoff(fault: Fault, attempt: number): number {
  if (fault.retryAfterMs !== undefined) return fault.retryAfterMs;
  return Math.min(LONGEST_BACKOFF_MS, FIRST_BACKOFF_MS * 2 ** (attempt - 1)) * (0.5 + Math.random() / 2);
}

const isBlank = ({ text, toolCalls, other }: Reply): boolean => !text && toolCalls.length + other.length === 0;

export interface TurnSettings {
  readonly retries: number;
  readonly requestsPerMinute?: number;
  /** To be sent at the head of every conversation. */
  readonly systemPrompt?: string;
}

/** Drives a conversation: the turns in order, paced, and retried as the settings allow. It never rejects. */
export function turnDriver(target: Target, settings: TurnSettings) {
  const openSession = () => target.open({});
  const pacer = createPacer(settings.requestsPerMinute);
  let heardFrom = false;
  let silentTrials = 0;

  function giveUp(fault: Fault, attempts: number): Failure {
    const message = attempts > 1 ? `${fault.message} Tried ${attempts} times.` : fault.message;
    if (fault.silent && ++silentTrials >= SILENT_TRIALS) {
      return { message: `${message} Nothing came back in ${SILENT_TRIALS} trials in a row.`, fatal: true };
    }
    return fault.fatal ? { message, fatal: true } : { message };
  }

  return async (conversation: Conversation, signal: AbortSignal): Promise<Transcript> => {
    setMaxListeners(0, signal);
    const replies: Reply[] = [];
    const discarded: Reply[] = [];
    const failedAttempts = conversation.map(() => 0);
    let session = openSession();

    while (replies.length < conversation.length && !replies.at(-1)?.blocked) {
      await pacer.admit(signal);
      if (signal.aborted) return { replies, discarded, failure: STOPPED };
      const turn = replies.length;
      const messages = history(conversation, replies, settings.systemPrompt);
      const { reply, fault } = await session.send(messages, turn + 1 < conversation.length, signal);
      if (!fault?.silent) {
        heardFrom = true;
        silentTrials = 0;
      }
      if (!fault) {
        pacer.speedUp();
        failedAttempts[turn] = 0;
        replies.push(reply);
        continue;
      }

      if (!isBlank(reply)) discarded.push(reply);
      const attempts = (failedAttempts[turn] ?? 0) + 1;
      failedAttempts[turn] = attempts;
      // A target that has never answered is more likely misaddressed than busy: say so soon.
      const pause = backoff(fault, heardFrom ? attempts : 1);
      if (fault.throttled) pacer.slowDown(pause);
      if (!fault.transient || attempts > settings.retries) {
        return { replies, discarded, failure: giveUp(fault, attempts) };
      }
      await sleep(pause, signal);
      if (session.remembers()) {
        discarded.push(...replies.splice(0));
        session = openSession();
      }
    }
    return { replies, discarded };
  };
}
