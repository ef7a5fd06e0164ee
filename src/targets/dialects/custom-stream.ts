import { isObject, object, string } from "../wire/json.js";
import { type Path, valueAt } from "../wire/path.js";
import { kindOf, type StreamEvent } from "../wire/payload.js";
import { ANSWER_PLACES, asText, usualToolCalls, wasSent, within } from "./custom.js";
import type { Reading } from "./dialect.js";
import { readToolCalls } from "./tool-calls.js";

const DELTA_PLACES = [
  ...within("delta", "delta.content", "delta.text", "token", "token.text", "chunk"),
  ...ANSWER_PLACES,
];

/** Events of these kinds are about the answer, not part of it. */
const SIDE_KIND =
  /reason|think|thought|status|progress|ping|heartbeat|meta|source|citation|tool|usage|debug|user|error/i;
const END_KIND = /^(?:(?:message|stream)[-_])?(?:done|end|close|finish(?:ed)?|completed?)$/i;

export const isEndEvent = (event: StreamEvent): boolean =>
  event.data.trim() === "[DONE]" || END_KIND.test(kindOf(event)) || object(event.value).done === true;

/** Some apps send the whole answer so far in each event, or all of it again in the last. */
function joinDeltas(deltas: readonly string[]): string {
  const last = deltas.at(-1) ?? "";
  const grows = deltas.every((delta, index) => delta.startsWith(deltas[index - 1] ?? ""));
  if (deltas.length > 2 && grows && last !== deltas[0]) return last;
  const before = deltas.slice(0, -1).join("");
  return deltas.length > 2 && before === last ? last : before + last;
}

function deltasAt(events: readonly StreamEvent[], path: Path, request: unknown): string[] {
  const deltas = events.map(({ value }) => asText(valueAt(value, path)) ?? "").filter(Boolean);
  // A stream may open with the query.
  return deltas[0] === valueAt(request, path.slice(-1)) ? deltas.slice(1) : deltas;
}

function usualText(events: readonly StreamEvent[], request: unknown): string | undefined {
  const keys = new Set(events.flatMap(({ value }) => Object.keys(object(value))));
  // A start or end event may have a `message` of its own; the answer is what most events hold.
  const [deltas = []] = DELTA_PLACES.filter(([key]) => key !== undefined && keys.has(key))
    .map((path) => deltasAt(events, path, request))
    .filter((found) => !wasSent(found.join(""), request))
    .sort((a, b) => b.length - a.length);
  const words = events.filter((event) => !isObject(event.value) && !isEndEvent(event));
  if (words.length <= deltas.length) return deltas.length > 0 ? joinDeltas(deltas) : undefined;
  // Each word is a JSON string, or else each is raw text, in which quotes are the model's own.
  const quoted = words.every(({ value }) => typeof value === "string");
  return joinDeltas(words.map(({ data, value }) => (quoted ? string(value) : data)));
}

function textAt(events: readonly StreamEvent[], path: Path, request: unknown): string | undefined {
  const found = events.some(({ value }) => valueAt(value, path) !== undefined);
  return found ? joinDeltas(deltasAt(events, path, request)) : undefined;
}

const toolCallsOf = (event: StreamEvent) =>
  /^tool[-_]?(?:call|use)$/i.test(kindOf(event)) ? readToolCalls([event.value]) : usualToolCalls(event.value);

export function readCustomStream(
  events: readonly StreamEvent[],
  replyPath: Path | undefined,
  request: unknown,
): Reading {
  const answers = events.filter((event) => !SIDE_KIND.test(kindOf(event)));
  const announcesEnd = events.some(({ value }) => object(value).done === false);
  return {
    text: replyPath?.length ? textAt(answers, replyPath, request) : usualText(answers, request),
    toolCalls: events.filter(({ name = "", data }) => /tool/i.test(name + data)).flatMap(toolCallsOf),
    unfinished: announcesEnd ? !events.some(isEndEvent) : undefined,
  };
}
