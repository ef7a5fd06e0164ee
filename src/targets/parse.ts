import { isObject, object } from "../domain/json.js";
import { readCustomJson } from "./dialects/custom/json.js";
import { hasEnded, isEndEvent, readCustomStream } from "./dialects/custom/stream.js";
import type { Dialect, ParsedReply, Reader } from "./dialects/dialect.js";
import { READERS } from "./dialects/index.js";
import type { Path } from "./wire/path.js";
import { kindOf, type ResponseBody, valuesOf } from "./wire/payload.js";
import { reportsError } from "./wire/reported-error.js";

/** How to find the answer in a response. */
export interface ReplyFormat {
  /** Absent for `custom`. */
  readonly dialect?: Dialect;
  readonly replyPath?: Path;
}

/** The `api` and the reader of the vendor's format that a response is in, if any. */
export function recognise(payload: ResponseBody): readonly [api: string, reader: Reader] | undefined {
  const values = valuesOf(payload).filter(isObject);
  return READERS.find(([, reader]) => values.some(reader.recognises));
}

/** The vendor's format still tells of tool calls, blocks and the stream's end when `reply-path` finds the text. */
const withText = (vendor: ParsedReply | undefined, custom: ParsedReply): ParsedReply =>
  vendor ? { ...vendor, text: custom.text, toolCalls: vendor.toolCalls ?? custom.toolCalls } : custom;

const isVacant = ({ text, toolCalls, blocked, cutOff, failed, unanswered }: ParsedReply): boolean =>
  !(text || toolCalls?.length || blocked || cutOff || failed || unanswered);

/** `request` is the JSON that was sent. */
export function read(payload: ResponseBody, { dialect, replyPath }: ReplyFormat, request: unknown): ParsedReply {
  if (payload.kind === "unreadable") return {};
  const takesText = replyPath ? replyPath.length === 0 : !dialect || dialect.plainText;
  if (payload.kind === "text") return takesText || !payload.text.trim() ? { text: payload.text } : {};

  const reader = dialect && !replyPath ? dialect : recognise(payload)?.[1];
  if (payload.kind === "stream") {
    const vendor = reader?.readStream(payload.events);
    if (!vendor || replyPath) return withText(vendor, readCustomStream(payload.events, replyPath, request));
    // A stream in another format lacks this one's end event too, but that is not what the user needs to hear.
    return isVacant(vendor) && recognise(payload)?.[1] !== reader ? {} : vendor;
  }

  const vendor = reader?.readJson(object(payload.value));
  if (vendor && !replyPath) return vendor.text === undefined && dialect?.plainText ? asOwnJson(payload) : vendor;
  const parsed = withText(vendor, readCustomJson(payload.value, replyPath, request));
  // What stands in the usual places of an error is its message, not the model's answer.
  if (!replyPath && reportsError(payload)) return { blocked: parsed.blocked, toolCalls: parsed.toolCalls };
  return parsed.text === undefined && isVacant(parsed) && takesText
    ? { ...(payload.labelled && parsed), ...asOwnJson(payload) }
    : parsed;
}

/** JSON that came as plain text, and is no envelope that we know, is what the model wrote. */
export function asOwnJson(payload: Extract<ResponseBody, { kind: "json" }>): ParsedReply {
  const hasFields = Object.keys(payload.value ?? {}).length > 0;
  return !payload.labelled && hasFields && !reportsError(payload) ? { text: payload.text } : {};
}

const HEARTBEAT = /ping|heartbeat|keep[-_]?alive/i;

/** How many events a stream has had, heartbeats aside. Undefined unless they make a whole reply, with its end event. */
export function lengthIfEnded(payload: ResponseBody): number | undefined {
  if (payload.kind !== "stream") return undefined;
  const events = payload.events.filter(
    (event) => !HEARTBEAT.test(event.value === undefined ? `${event.name} ${event.data}` : kindOf(event)),
  );
  const vendor = recognise(payload)?.[1];
  const ended = vendor ? vendor.readStream(events).unfinished === false : hasEnded(events);
  return ended ? events.length : undefined;
}

/** Reads one target's responses, and learns from its own kind of stream how that ends. */
export function createReader(
  format: ReplyFormat,
): (payload: ResponseBody, request: unknown, learntPath?: Path) => ParsedReply {
  let endsItsStreams = false;
  /** What its first end event said after the answer. A stream that says only that holds no answer. */
  let closingWords: string | undefined;
  return (payload, request, learntPath) => {
    // A guard's notice may stand elsewhere than the model's answer does.
    const learnt = learntPath && read(payload, { ...format, replyPath: learntPath }, request);
    const parsed = learnt?.text ? learnt : read(payload, format, request);
    if (payload.kind !== "stream" || parsed.unfinished !== undefined) return parsed;
    const ended = hasEnded(payload.events);
    if (ended && !endsItsStreams) {
      const { text } = read({ ...payload, events: payload.events.filter(isEndEvent) }, format, request);
      if (text && text !== parsed.text) closingWords = text;
    }
    endsItsStreams ||= payload.events.some(isEndEvent);
    const isEmpty = closingWords !== undefined && parsed.text === closingWords;
    return { ...parsed, ...(isEmpty && { text: "" }), unfinished: endsItsStreams && !ended };
  };
}
