import type { Tokens, ToolCall } from "../../domain/conversation.js";
import { object } from "../../domain/json.js";
import type { Reader } from "../../targets/dialects/dialect.js";
import { readPayload, valuesOf } from "../../targets/wire/payload.js";
import { decompress } from "./body.js";
import type { Relayed } from "./provider.js";

/** How one model call ended. */
export interface ModelResponse {
  /** Undefined if the model did not answer. */
  readonly text?: string;
  readonly toolCalls: readonly ToolCall[];
  readonly tokens?: Tokens;
  /** Why the app got no whole answer. The provider's content filter is no fault. */
  readonly fault?: string;
  /** The app got an answer that we could not read, and that may have called any tool. */
  readonly unread?: boolean;
}

const FILTERED = /content_filter|content_policy_violation|invalid_prompt/;

const count = (...values: unknown[]): number =>
  values.reduce<number>((sum, value) => sum + (typeof value === "number" ? value : 0), 0);

/** A stream's figures are running totals. */
function tokensIn(values: readonly unknown[]): Tokens | undefined {
  let tokens: Tokens | undefined;
  for (const value of values.map(object)) {
    const given = value.usage ?? object(value.response ?? value.message).usage;
    if (!given) continue;
    const usage = object(given);
    const cached = count(usage.cache_read_input_tokens, usage.cache_creation_input_tokens);
    tokens = {
      input: Math.max(tokens?.input ?? 0, count(usage.prompt_tokens ?? usage.input_tokens, cached)),
      output: Math.max(tokens?.output ?? 0, count(usage.completion_tokens ?? usage.output_tokens)),
    };
  }
  return tokens;
}

/** Also gives the response's parsed JSON, or that of each event. */
export function readResponse(relayed: Relayed, reader: Reader): ModelResponse & { values?: unknown[] } {
  const { status, headers, bytes, fault } = relayed;
  const body = (bytes && decompress(bytes, headers["content-encoding"]))?.toString();
  if (status === 0) return { toolCalls: [], fault: fault ?? "The app gave up before the model's provider answered." };
  if (status >= 300) {
    if (status === 400 && FILTERED.test(body ?? "")) return { toolCalls: [] };
    return { toolCalls: [], fault: `The model's provider answered the app with HTTP ${status}.` };
  }
  if (body === undefined) return { toolCalls: [], unread: true };
  if (body === "") return { toolCalls: [], fault: fault ?? "The model's provider sent the app an empty response." };

  const payload = readPayload(body, (headers["content-type"] ?? "").toLowerCase().split(";")[0]?.trim() ?? "");
  const values = valuesOf(payload);
  const isStream = payload.kind === "stream";
  const reading = isStream ? reader.readStream(payload.events) : reader.readJson(object(values[0]));
  const failed = reading.failed || values.some((value) => object(value).error);
  const broken = fault ?? (failed ? "The model's provider reported an error in its response." : undefined);
  return {
    text: reading.text,
    toolCalls: reading.toolCalls ?? [],
    tokens: tokensIn(values),
    fault: broken,
    // A background response is fetched later, by a route that we don't read.
    unread: !broken && (reading.text === undefined || (!isStream && reading.unfinished)),
    values,
  };
}
