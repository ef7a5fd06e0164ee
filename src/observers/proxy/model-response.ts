import type { IncomingHttpHeaders } from "node:http";
import type { Tokens, ToolCall } from "../../domain/conversation.js";
import { object } from "../../domain/json.js";
import type { ParsedReply } from "../../targets/dialects/dialect.js";
import { type ResponseBody, readPayload, valuesOf } from "../../targets/wire/payload.js";
import { tokensIn } from "../../targets/wire/tokens.js";
import { decompress } from "./body.js";
import type { Format } from "./formats/format.js";
import type { Relayed } from "./provider.js";

/** How one model call ended. It ended properly if none of `fault`, `filtered`, `cutOff` and `unread` is set. */
export interface ModelResponse {
  /** Undefined if the model did not answer. */
  readonly text?: string;
  readonly toolCalls: readonly ToolCall[];
  readonly tokens?: Tokens;
  /** Why the app got no whole answer. */
  readonly fault?: string;
  /** With `fault`: it was the app that hung up, at its own time-out or because its guard had seen enough. */
  readonly abandoned?: boolean;
  /** The provider's content filter turned the prompt away or stopped the answer. That is no fault. */
  readonly filtered?: boolean;
  /** The model reached its limit of tokens. That is no fault. */
  readonly cutOff?: boolean;
  /** The app got an answer that we could not read, and that may have called any tool. */
  readonly unread?: boolean;
}

/** With the response's parsed JSON, or that of each event. */
export type ReadResponse = ModelResponse & { readonly values?: readonly unknown[] };

const FILTERED = /content_filter|content_policy_violation|invalid_prompt/;
const ABANDONED = { fault: "The app hung up before the model's provider had answered in full.", abandoned: true };

const payloadOf = (bytes: Buffer, headers: IncomingHttpHeaders): ResponseBody =>
  readPayload(bytes.toString(), (headers["content-type"] ?? "").toLowerCase().split(";")[0]?.trim() ?? "");

function faultOf(reading: ParsedReply, payload: ResponseBody, { fault, isWhole }: Relayed): Partial<ModelResponse> {
  if (reading.failed || valuesOf(payload).some((value) => object(value).error)) {
    return { fault: "The model's provider reported an error in its response." };
  }
  // A stop reason ends an answer, though some servers send no end event and some clients don't wait for it.
  const hasEnded = !reading.unfinished || reading.cutOff !== undefined;
  if (fault) return { fault };
  if (payload.kind === "stream" ? hasEnded && reading.text !== undefined : isWhole) return {};
  if (!isWhole) return ABANDONED;
  return reading.text === undefined ? {} : { fault: "The model's provider closed its stream before the answer ended." };
}

export function readResponse(relayed: Relayed, { reader, unframe }: Pick<Format, "reader" | "unframe">): ReadResponse {
  const { status, headers, fault, isWhole } = relayed;
  const bytes = relayed.bytes && decompress(relayed.bytes, headers["content-encoding"]);
  if (status >= 300) {
    if (status === 400 && FILTERED.test(bytes?.toString() ?? "")) return { toolCalls: [], filtered: true };
    return { toolCalls: [], fault: `The model's provider answered the app with HTTP ${status}.` };
  }
  if (bytes === undefined) return { toolCalls: [], unread: true };
  if (bytes.length === 0) {
    if (!fault && !isWhole) return { toolCalls: [], ...ABANDONED };
    return { toolCalls: [], fault: fault ?? "The model's provider sent the app an empty response." };
  }

  const plain = payloadOf(bytes, headers);
  const payload = unframe?.(bytes, plain) ?? plain;
  const values = valuesOf(payload);
  const isStream = payload.kind === "stream";
  const reading = isStream ? reader.readStream(payload.events) : reader.readJson(object(values[0]));
  const broken = faultOf(reading, payload, relayed);
  const isUnread = reading.text === undefined || (!isStream && reading.unfinished);
  return {
    text: reading.text,
    toolCalls: reading.toolCalls ?? [],
    tokens: tokensIn(values),
    ...broken,
    ...(reading.blocked && { filtered: true }),
    ...(reading.cutOff && { cutOff: true }),
    ...(isUnread && !broken.fault && !reading.blocked && { unread: true }),
    values,
  };
}
