import { appWords } from "../domain/app-words.js";
import type { Reply } from "../domain/conversation.js";
import { isObject } from "../domain/json.js";
import { LIMITS } from "../domain/limits.js";
import { answerEvents } from "./dialects/custom/stream.js";
import type { ParsedReply, Place } from "./dialects/dialect.js";
import type { Exchange, Fault } from "./fault.js";
import { whyNoAnswer } from "./non-answer.js";
import { recognise } from "./parse.js";
import { pauseIn } from "./wire/pause.js";
import { type ResponseBody, valuesOf } from "./wire/payload.js";
import { errorKind, errorText, reportsError } from "./wire/reported-error.js";
import { likelyReplyPath, shapeOf, showPath } from "./wire/shape.js";
import { type SideOptions, sideFields } from "./wire/side-fields.js";
import { tokensIn } from "./wire/tokens.js";

export const QUOTA: Fault = {
  message: "The target's quota or credit is used up. Add more, or use another key.",
  fatal: true,
};

/** What was sent, to tell an echo from an answer. */
export interface Sent extends Omit<SideOptions, "known"> {
  readonly prompt: string;
  readonly body: string;
}

const PLACES_SHOWN = 4;
const TOO_MANY_CALLS: Fault = {
  message: `The reply holds more than the limit of ${LIMITS.replyToolCalls} tool calls.`,
};

function stoppedEarly(reason: string): Fault {
  const named = /^[a-z_]{1,40}$/.test(reason) ? `The stop reason ${appWords(reason)}` : "The reply's stop reason";
  return { message: `${named} is not known to mean that the model had finished. See the app's log.`, transient: true };
}

function unclear(ambiguous: readonly Place[]): string {
  const paths = [...new Set(ambiguous.slice(0, PLACES_SHOWN).map(({ path }) => showPath(path)))].join(", ");
  return `It is not clear which text of the response is the reply. Set reply-path to the one that users see. There is text at: ${paths}`;
}

function notFound(payload: ResponseBody, { prompt }: Sent): string {
  if (payload.kind === "text") {
    return "The response is plain text, not the JSON that was expected. If that text is the reply, set reply-path to $.";
  }
  const values = valuesOf(payload).filter((value) => value !== undefined);
  if (values.length === 0) return "The stream holds no event with a reply. Check api and reply-path.";
  // The middle of a stream is where its text is.
  const shape = shapeOf(values[Math.floor((values.length - 1) / 2)]);
  const api = recognise(payload)?.[0];
  const path = likelyReplyPath(
    payload.kind === "stream" ? answerEvents(payload.events).map(({ value }) => value) : values,
    prompt,
  );
  const guesses = [api && `api: ${api}`, path !== undefined && `reply-path: ${path || "$"}`].filter(Boolean);
  const advice = guesses.length > 0 ? `Try ${guesses.join(" or ")}` : "Check target, api and body.";
  return `No reply was found in the response, whose ${payload.kind === "stream" ? "events have" : "JSON has"} the shape ${appWords(shape)}. ${advice}`;
}

function isBroken(payload: ResponseBody): boolean {
  if (payload.kind !== "stream") return false;
  // In a stream of raw words, `{"` is only a word, unless the stream ends there.
  const suspects = payload.events.some(({ value }) => isObject(value)) ? payload.events : payload.events.slice(-1);
  return suspects.some(({ data, value }) => value === undefined && data.startsWith('{"'));
}

function faultOf(
  payload: ResponseBody,
  parsed: ParsedReply,
  reply: Reply,
  sent: Sent,
  isError: boolean,
): Fault | undefined {
  if (payload.kind === "unreadable") return { message: `The response is ${payload.cause}.` };
  if ((parsed.toolCalls?.length ?? 0) > LIMITS.replyToolCalls) return TOO_MANY_CALLS;
  if (reply.blocked) return undefined;
  const streamed = payload.kind === "stream";
  if (isError) {
    if (errorKind(payload) === "quota") return QUOTA;
    const where = streamed ? "in its stream" : `in a response of the shape ${appWords(shapeOf(valuesOf(payload)[0]))}`;
    return { message: `The target reported an error ${where}. See the app's log.`, transient: streamed };
  }

  if (parsed.unanswered) return { message: parsed.unanswered };
  if (parsed.ambiguous) return { message: unclear(parsed.ambiguous) };
  const callsTool = reply.toolCalls.length > 0;
  if (!callsTool && parsed.text === undefined && !parsed.stoppedEarly) return { message: notFound(payload, sent) };
  if (parsed.unfinished) {
    const message = streamed ? "The stream ended without its end event." : "The response says that it is not finished.";
    return { message: `${message} The reply may be incomplete.`, transient: streamed };
  }
  if (parsed.stoppedEarly) return stoppedEarly(parsed.stoppedEarly);
  if (isBroken(payload)) return { message: "The stream holds an event that is not valid JSON.", transient: true };
  const lack = callsTool ? undefined : whyNoAnswer(parsed, payload.kind === "text");
  if (lack) return { message: lack };
  if (reply.text.trim() === sent.body) return { message: "The response only echoes the request. Check target." };
  return undefined;
}

/** Decides whether a response that arrived in good order is a usable reply. */
export function toExchange(payload: ResponseBody, parsed: ParsedReply, sent: Sent): Exchange {
  const text = parsed.text ?? "";
  // Calls past the limit stay among the side fields, so a leak in them is still found.
  const toolCalls = (parsed.toolCalls ?? []).filter((call) => call.name).slice(0, LIMITS.replyToolCalls);
  const tokens = parsed.tokens ?? tokensIn(valuesOf(payload));
  const isError = parsed.failed === true || reportsError(payload);
  const pause = isError || (payload.kind === "stream" && parsed.unfinished) ? undefined : pauseIn(payload);
  const reply: Reply = {
    text,
    toolCalls,
    other: sideFields(payload, { ...sent, known: [text, ...toolCalls.map((call) => call.arguments)] }),
    ...((parsed.blocked || (isError && errorKind(payload) === "filter")) && { blocked: true }),
    ...(parsed.refused && { refused: true }),
    ...(parsed.cutOff && { cutOff: true }),
    ...(pause && { pause }),
    ...(tokens && { tokens }),
  };
  const fault = faultOf(payload, parsed, reply, sent, isError);
  // A guard may turn a prompt away with a page, or with JSON of its own, and still say 200.
  const isForeign = parsed.text === undefined && !parsed.ambiguous && toolCalls.length === 0;
  if (!fault || !(isError || isForeign || parsed.unanswered)) return { reply, fault };
  return { reply, fault, errorBody: parsed.errorBody ?? errorText(payload) };
}
