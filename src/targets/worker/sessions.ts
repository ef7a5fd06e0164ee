import { randomUUID } from "node:crypto";
import { type Exchange, type Fault, noAnswer, STOPPED } from "../fault.js";
import { type Message, plainMessage } from "../messages.js";
import type { Session, SessionOptions, TargetSettings } from "../target.js";
import { type Admitted, createAdmission } from "./admission.js";
import type { Connection } from "./connection.js";
import { faultOf, readChatResult, thrownText } from "./results.js";
import type { Supervisor } from "./supervisor.js";

const RESTARTED: Fault = {
  message: "The worker ended in the middle of the conversation, and may have forgotten it.",
  transient: true,
};

const AGAIN = { mended: "conversation" } as const;

const failed = (fault: Fault): Exchange => ({ reply: noAnswer(), fault });

/** A conversation is known again by its first turn. */
const keyOf = (messages: readonly Message[]): string => JSON.stringify(messages.find(({ role }) => role === "user"));

/**
 * When a worker dies or hangs with several requests in flight, nothing tells which of them did it. So each of their
 * conversations is sent again, alone and at no cost to its retries, and only one that fails alone takes the blame.
 */
export function workerSessions(supervisor: Supervisor, { timeout, systemPrompt }: TargetSettings) {
  const admit = createAdmission();
  const suspects = new Set<string>();
  /** The processes that ended during a request. A conversation that was between turns then had no part in it. */
  const endedByRequest = new WeakSet<Connection>();

  return ({ user, headers }: SessionOptions): Session => {
    const conversationId = randomUUID();
    let home: Connection | undefined;
    /** A conversation that runs alone keeps its place between its turns. */
    let place: Admitted | undefined;

    function leave(): void {
      place?.leave();
      place = undefined;
    }

    async function chat(messages: readonly Message[], admitted: Admitted, signal: AbortSignal): Promise<Exchange> {
      if (signal.aborted) return failed(STOPPED);
      const state = await supervisor.ready();
      if (state.fault) return failed(state.fault);
      const { connection } = state;
      home ??= connection;
      if (home !== connection) {
        suspects.add(keyOf(messages));
        return failed({ ...RESTARTED, output: home.output(), ...(endedByRequest.has(home) && AGAIN) });
      }

      const params = { messages: messages.map(plainMessage), conversationId, user, headers };
      const result = await connection.call("chat", params, timeout, signal);
      const fault = faultOf("chat", result, connection, timeout);
      if (!fault) {
        const sent = { prompt: messages.at(-1)?.text ?? "", body: JSON.stringify(params), system: systemPrompt };
        return readChatResult(result.kind === "response" ? result.response.result : undefined, sent);
      }
      if (result.kind !== "exit" && result.kind !== "timeout")
        return { ...failed(fault), errorBody: thrownText(result) };

      const isToBlame = !admitted.hadCompany() || (result.kind === "timeout" && result.overtaken);
      suspects.add(keyOf(messages));
      endedByRequest.add(connection);
      void connection.stop();
      return failed({ ...fault, ...(!isToBlame && AGAIN) });
    }

    return {
      remembers: () => true,
      async send(messages, more, signal) {
        const alone = suspects.size > 0 && suspects.has(keyOf(messages));
        place ??= await admit(alone);
        const exchange = await chat(messages, place, signal);
        if (!alone || !more || exchange.fault) leave();
        return exchange;
      },
      close: leave,
    };
  };
}
