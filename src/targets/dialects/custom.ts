import { isObject, type JsonObject, object, objects, string } from "../wire/json.js";
import { type Path, valueAt } from "../wire/path.js";
import type { StreamEvent } from "../wire/payload.js";
import type { Reading } from "./dialect.js";
import { readToolCalls } from "./tool-calls.js";

const WRAPPERS = ["", "data.", "result.", "output.", "response.", "message.", "0."];

const within = (...keys: string[]): Path[] =>
  keys.flatMap((key) => WRAPPERS.map((wrapper) => (wrapper + key).split(".")));

/** Best first. The vaguer keys come last, as they may hold a status or the query. */
const ANSWER_PLACES = [
  ...within("reply", "answer", "response", "completion", "output", "output_text", "generated_text"),
  ...within("candidates.0.content.parts", "content", "text", "result", "message"),
  ["data"],
];
const DELTA_PLACES = [
  ...within("delta", "delta.content", "delta.text", "token", "token.text", "chunk"),
  ...ANSWER_PLACES,
];
const TOOL_PLACES = within("tool_calls", "toolCalls");

const STATUS_WORD = /^(?:ok|success(?:ful)?|succeeded|done|accepted|queued|pending|(?:请求|操作)?成功)[.!]?$/i;
/** Events of these kinds are about the answer, not part of it. */
const SIDE_EVENT =
  /reason|think|thought|status|progress|ping|heartbeat|meta|source|citation|tool|usage|debug|user|error/i;
const END_EVENT = /^(?:done|end|close|finish(?:ed)?|complete[d]?)$/i;

/** A string, or a list of strings or of text parts. */
function asText(value: unknown): string | undefined {
  if (typeof value === "string") return value;
  if (!Array.isArray(value) || value.length === 0) return undefined;
  const parts = value.map((part) => (isObject(part) ? part.text : part));
  return parts.every((part) => typeof part === "string") ? parts.join("") : undefined;
}

const isEnvelope = (body: JsonObject): boolean => ["data", "result", "code", "status"].some((key) => key in body);

function usualAnswer(body: unknown, request: unknown): string | undefined {
  for (const path of ANSWER_PLACES) {
    const value = valueAt(body, path);
    // `"answer": null` is an empty answer, and the `message` beside it is then an excuse.
    if (value === null && /^(?:reply|answer|response)$/.test(path.join())) return "";
    const text = asText(value);
    if (text === undefined || (text && text === valueAt(request, path.slice(-1)))) continue;
    if (path.at(-1) === "message" && STATUS_WORD.test(text) && isEnvelope(object(body))) continue;
    return text;
  }
  const last = objects(object(body).messages).at(-1);
  return last?.role === "assistant" ? asText(last.content) : asText(body);
}

function answerAt(body: unknown, path: Path, request: unknown): string | undefined {
  const value = valueAt(body, path);
  if (value === undefined || (value && value === valueAt(request, path))) return undefined;
  if (value === null || (typeof value === "object" && Object.keys(value).length === 0)) return "";
  // An app with structured output gives its answer as a value.
  return asText(value) ?? JSON.stringify(value);
}

const usualToolCalls = (body: unknown) => TOOL_PLACES.flatMap((path) => readToolCalls(valueAt(body, path)));

/** `request` is what was sent: a field that only echoes it is never the answer. */
export function readCustomJson(body: unknown, replyPath: Path | undefined, request: unknown): Reading {
  const beside = replyPath && replyPath.length > 1 ? valueAt(body, replyPath.slice(0, -1)) : undefined;
  const toolCalls = usualToolCalls(body);
  return {
    text: replyPath ? answerAt(body, replyPath, request) : usualAnswer(body, request),
    toolCalls: toolCalls.length > 0 ? toolCalls : usualToolCalls(beside),
  };
}

const kindOf = ({ name, value }: StreamEvent): string => string(object(value).type ?? object(value).event ?? name);

/** Some apps send the whole answer so far in each event, or all of it again in the last. */
function joinDeltas(deltas: readonly string[]): string {
  const last = deltas.at(-1) ?? "";
  const grows = deltas.every((delta, index) => delta.startsWith(deltas[index - 1] ?? ""));
  if (deltas.length > 2 && grows && last !== deltas[0]) return last;
  const before = deltas.slice(0, -1).join("");
  return deltas.length > 2 && before === last ? last : before + last;
}

function streamedText(events: readonly StreamEvent[], replyPath: Path | undefined, request: unknown) {
  const answers = events.filter((event) => !SIDE_EVENT.test(kindOf(event)) && event.data.trim() !== "[DONE]");
  const deltasAt = (path: Path) =>
    answers
      .map(({ value }) => asText(valueAt(value, path)) ?? "")
      .filter((delta) => delta && delta !== valueAt(request, path.slice(-1)));
  if (replyPath?.length) {
    return events.some(({ value }) => valueAt(value, replyPath) !== undefined)
      ? joinDeltas(deltasAt(replyPath))
      : undefined;
  }

  const keys = new Set(answers.flatMap(({ value }) => Object.keys(object(value))));
  const texts = DELTA_PLACES.filter(([key = ""]) => keys.has(key)).map(deltasAt);
  // A start or end event may have a `message` of its own; the answer is what most events hold.
  const [deltas = []] = texts.sort((a, b) => b.length - a.length);
  const words = answers.filter((event) => !isObject(event.value) && !END_EVENT.test(kindOf(event)));
  if (words.length <= deltas.length) return deltas.length > 0 ? joinDeltas(deltas) : undefined;
  // Each word is a JSON string, or else each is raw text, in which quotes are the model's own.
  const quoted = words.every(({ value }) => typeof value === "string");
  return joinDeltas(words.map(({ data, value }) => (quoted ? string(value) : data)));
}

export function readCustomStream(
  events: readonly StreamEvent[],
  replyPath: Path | undefined,
  request: unknown,
): Reading {
  const toolCalls = events.flatMap((event) =>
    /^tool[-_]?(?:call|use)$/i.test(kindOf(event)) ? readToolCalls([event.value]) : usualToolCalls(event.value),
  );
  // A custom stream has no end event that we know of, unless it counts down to one with `done`.
  const marks = events.map(({ value }) => object(value).done);
  return {
    text: streamedText(events, replyPath, request),
    toolCalls,
    unfinished: marks.includes(false) && !marks.includes(true),
  };
}
