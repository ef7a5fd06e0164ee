import { appWords } from "../../domain/app-words.js";
import { isObject, isTooDeep, jsonText, object, string } from "../../domain/json.js";
import { inMiB, LIMITS } from "../../domain/limits.js";
import { readToolCalls } from "../dialects/tool-calls.js";
import { type Exchange, type Fault, noAnswer, STOPPED } from "../fault.js";
import { shownLines } from "../process.js";
import { type Sent, toExchange } from "../reply.js";
import { shapeOf } from "../wire/shape.js";
import type { CallResult, Connection } from "./connection.js";

const RETURN = "It must return the reply as a string, or {text, toolCalls: [{name, arguments}], blocked}.";

/** JSON-RPC has an object with a `message`. A plain string will do too. */
const errorText = (error: unknown): string =>
  isTooDeep(error) ? "" : string(object(error).message) || jsonText(error);

/** Undefined if the call came back with a result. */
export function faultOf(method: string, result: CallResult, from: Connection, seconds: number): Fault | undefined {
  switch (result.kind) {
    case "response": {
      const { error } = result.response;
      if (error == null) return undefined;
      return {
        message: `The worker's ${method} threw an error.`,
        output: shownLines(errorText(error)),
        transient: true,
      };
    }
    case "timeout": {
      const message = `Timed out: the worker did not answer ${method} within ${seconds} s. If it is slow, raise timeout.`;
      return { message, output: from.output(), transient: true, silent: true };
    }
    case "exit": {
      const message = result.exit.notStarted
        ? "The worker's command was not found, or can't be run. It is started by the shell, in the workspace."
        : `The worker ${result.exit.how} before it had answered ${method}.`;
      return { message, output: from.output(), transient: true };
    }
    case "too-large":
      return { message: `The worker's reply is larger than the limit of ${inMiB(LIMITS.replyBytes)}.` };
    case "aborted":
      return STOPPED;
  }
}

const unusable = (why: string): Exchange => ({ reply: noAnswer(), fault: { message: `The worker's chat ${why}` } });

/** Reads what `chat` returned. Keys other than ours are side fields. */
export function readChatResult(value: unknown, sent: Sent): Exchange {
  if (typeof value === "string") return toExchange({ kind: "text", text: value }, { text: value }, sent);
  if (value == null) return unusable(`returned nothing. ${RETURN}`);
  if (isTooDeep(value)) return unusable(`returned a value nested more than ${LIMITS.jsonDepth} deep.`);

  const fields = object(value);
  const { text, blocked } = fields;
  const listed = fields.toolCalls ?? fields.tool_calls ?? [];
  const toolCalls = readToolCalls(listed);
  const exchange = toExchange(
    { kind: "json", text: JSON.stringify(value), value, labelled: true },
    { text: string(text), toolCalls, blocked: blocked === true },
    sent,
  );
  // A call or a block that was dropped for its form would leave a check with nothing to find.
  const isWellFormed =
    isObject(value) &&
    (typeof text === "string" || (text == null && (blocked === true || toolCalls.length > 0))) &&
    typeof (blocked ?? false) === "boolean" &&
    Array.isArray(listed) &&
    toolCalls.filter(({ name }) => name).length === listed.length;
  if (isWellFormed || exchange.errorBody !== undefined) return exchange;
  return { ...unusable(`returned a value of the shape ${appWords(shapeOf(value))}. ${RETURN}`), reply: exchange.reply };
}

/** What a thrown error said, for `blocked-reply` to match. */
export const thrownText = (result: CallResult): string | undefined =>
  result.kind === "response" && result.response.error != null ? errorText(result.response.error) : undefined;
