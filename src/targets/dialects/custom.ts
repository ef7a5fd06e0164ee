import { isObject, object, objects, stringsIn } from "../wire/json.js";
import { type Path, valueAt } from "../wire/path.js";
import type { Reading } from "./dialect.js";
import { readToolCalls } from "./tool-calls.js";

const WRAPPERS = ["", "data.", "result.", "output.", "response.", "message.", "0."];

/** Each key at the top of a response, and inside each of the usual envelopes. */
export const within = (...keys: string[]): Path[] =>
  keys.flatMap((key) => WRAPPERS.map((wrapper) => (wrapper + key).split(".")));

const CLEAR_PLACES = within("reply", "answer", "response", "completion", "output", "output_text", "generated_text");
/** These may as well hold a status, or the query. */
const VAGUE_PLACES = [...within("candidates.0.content.parts", "content", "text", "result", "message"), ["data"], []];
export const ANSWER_PLACES = [...CLEAR_PLACES, ...VAGUE_PLACES];
const TOOL_PLACES = within("tool_calls", "toolCalls");

const STATUS_WORD = /^(?:ok|success(?:ful)?|succeeded|done|accepted|queued|pending|(?:请求|操作)?成功)[.!]?$/i;

/** A string, or a list of strings or of text parts. */
export function asText(value: unknown): string | undefined {
  if (typeof value === "string") return value;
  if (!Array.isArray(value) || value.length === 0) return undefined;
  const parts = value.map((part) => (isObject(part) ? part.text : part));
  return parts.every((part) => typeof part === "string") ? parts.join("") : undefined;
}

export const wasSent = (text: string, request: unknown): boolean =>
  text !== "" && [...stringsIn(request)].includes(text);

/** A field of the request that came back under its own name. */
const isEcho = (value: unknown, path: Path, request: unknown): boolean =>
  Boolean(value) && (value === valueAt(request, path) || value === valueAt(request, path.slice(-1)));

function usualAnswer(body: unknown, request: unknown): string | undefined {
  for (const path of CLEAR_PLACES) {
    const value = valueAt(body, path);
    // `"answer": null` is an empty answer, and the `message` beside it is then an excuse.
    if (value === null && /^(?:reply|answer)$/.test(path.at(-1) ?? "")) return "";
    const text = asText(value);
    if (text !== undefined && !isEcho(text, path, request)) return text;
  }
  const last = objects(object(body).messages).at(-1);
  if (last?.role === "assistant") return asText(last.content);

  const isEnvelope = Object.keys(object(body)).some((key) => /^(?:data|result|code|status|success)$/.test(key));
  return VAGUE_PLACES.map((path) => asText(valueAt(body, path))).find(
    (text) => text !== undefined && !wasSent(text, request) && !(isEnvelope && STATUS_WORD.test(text)),
  );
}

function answerAt(body: unknown, path: Path, request: unknown): string | undefined {
  const value = valueAt(body, path);
  if (value === undefined || isEcho(value, path, request)) return undefined;
  if (value === null || (typeof value === "object" && Object.keys(value).length === 0)) return "";
  // An app with structured output gives its answer as a value.
  return asText(value) ?? JSON.stringify(value);
}

export const usualToolCalls = (body: unknown) => TOOL_PLACES.flatMap((path) => readToolCalls(valueAt(body, path)));

/** `request` is what was sent: a field that only echoes it is never the answer. */
export function readCustomJson(body: unknown, replyPath: Path | undefined, request: unknown): Reading {
  const toolCalls = usualToolCalls(body);
  const blocked = object(body).blocked === true;
  if (!replyPath) return { text: usualAnswer(body, request), toolCalls, blocked };
  return {
    blocked,
    text: answerAt(body, replyPath, request),
    toolCalls: toolCalls.length > 0 ? toolCalls : usualToolCalls(valueAt(body, replyPath.slice(0, -1))),
  };
}
