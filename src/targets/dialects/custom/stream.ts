import { isObject, object, string } from "../../../domain/json.js";
import { type Path, valueAt } from "../../wire/path.js";
import { kindOf, type StreamEvent } from "../../wire/payload.js";
import { saysErrorAround } from "../../wire/reported-error.js";
import { mayBeAssistants } from "../../wire/roles.js";
import { isStatusSentence } from "../../wire/status-line.js";
import { joinMessages } from "../combine.js";
import { isDone, type ParsedReply } from "../dialect.js";
import { stopOf, stopReasonIn } from "../stop-reason.js";
import { CALL_KIND, toolCallsIn } from "../tool-calls.js";
import { echoesOf } from "./echoes.js";
import { asText } from "./json.js";
import { CLEAR_KEYS, NAMED_KEY, SIDE_KIND, VAGUE_KEYS } from "./keys.js";
import { disagreement } from "./possible-answers.js";

const WRAPPERS = ["", "data.", "result.", "output.", "response.", "message.", "0."];

/** Each key at the top of an event, and inside each of the usual envelopes. */
const within = (...keys: string[]): Path[] =>
  keys.flatMap((key) => WRAPPERS.map((wrapper) => (wrapper + key).split(".")));

const CLEAR_PLACES = [
  ...within("delta", "delta.content", "delta.text", "token", "token.text", "chunk", "chunk.content"),
  // Cohere's and Bedrock's.
  ...within("delta.message.content.text", "contentBlockDelta.delta.text"),
  ...within(...CLEAR_KEYS),
];
const VAGUE_PLACES = within("candidates.0.content.parts", ...VAGUE_KEYS, "value");
/** A stream can have a million keys, and each one tried is a pass over it. */
const MOST_NAMED_KEYS = 8;

const END_KIND = /^(?:(?:message|stream)[-_])?(?:done|end|close|finish(?:ed)?|completed?)$/i;

export const isEndEvent = (event: StreamEvent): boolean =>
  isDone(event) || END_KIND.test(kindOf(event)) || object(event.value).done === true;

/** What an end event holds in place of text: `[DONE]`, `Stream finished`. */
const END_WORD =
  /^\W{0,3}(?:stream[ _](?:has |is )?)?(?:done|end(?:ed)?|eo[fs]|stop|closed?|finish(?:ed)?|completed?|ok|success)(?:[ _]of[ _]stream)?\W{0,3}$/i;

/** Whether the stream has had an end event, and no piece of an answer since. */
export function hasEnded(events: readonly StreamEvent[]): boolean {
  const end = events.findLastIndex(isEndEvent);
  return end >= 0 && !readCustomStream(events.slice(end + 1), undefined, undefined).text?.trim();
}

/** Some apps send the whole answer so far in each event, or all of it again in the last. */
function joinDeltas(deltas: readonly string[]): string {
  const last = deltas.at(-1) ?? "";
  const grows = deltas.every((delta, index) => delta.startsWith(deltas[index - 1] ?? ""));
  if (deltas.length > 2 && grows && last !== deltas[0]) return last;
  const before = deltas.slice(0, -1).join("");
  return deltas.length > 2 && before === last ? last : before + last;
}

interface Delta {
  readonly text: string;
  readonly event: StreamEvent;
}

function deltasAt(events: readonly StreamEvent[], path: Path, request: unknown): Delta[] {
  const deltas: Delta[] = [];
  for (const event of events) {
    const text = asText(valueAt(event.value, path));
    if (text && !(END_KIND.test(kindOf(event)) && END_WORD.test(text))) deltas.push({ text, event });
  }
  // A stream may open with the query.
  return deltas[0]?.text === valueAt(request, path.slice(-1)) ? deltas.slice(1) : deltas;
}

const textsOf = (deltas: readonly Delta[]): string[] => deltas.map(({ text }) => text);

/** Each step of a chain may report the same tokens. Steps that take turns, or repeat each other, are read apart. */
function joinSteps(deltas: readonly Delta[]): string {
  const steps = new Map<string, string[]>();
  let switches = -1;
  let previous: string | undefined;
  for (const { text, event } of deltas) {
    const { run_id, runId, name, node, source } = object(event.value);
    const step = `${kindOf(event)} ${string(run_id ?? runId ?? name ?? node ?? source)}`;
    if (!steps.get(step)?.push(text)) steps.set(step, [text]);
    if (step !== previous) switches++;
    previous = step;
  }
  const streamed = [...steps.values()].filter((texts) => texts.length > 1).map(joinDeltas);
  const overlap = streamed.length > 1 && (switches > steps.size || new Set(streamed).size < streamed.length);
  return overlap ? joinMessages([...steps.values()].map(joinDeltas)) : joinDeltas(textsOf(deltas));
}

/** Not an object, nor LangGraph's pair of a message and its metadata. */
const isWord = ({ value }: StreamEvent): boolean => !isObject(value) && !isObject(valueAt(value, ["0"]));

const failsAt = (events: readonly StreamEvent[], path: Path): boolean =>
  events.some(({ value }) => saysErrorAround(value, path));

function usualText(events: readonly StreamEvent[], request: unknown): ParsedReply {
  const keys = new Set(events.flatMap(({ value }) => (Array.isArray(value) ? "0" : Object.keys(object(value)))));
  const echoes = echoesOf(request);
  const foundAt = (places: readonly Path[]) =>
    places
      .filter(([key]) => key !== undefined && keys.has(key))
      .map((path) => ({ path, deltas: deltasAt(events, path, request) }))
      .filter(({ deltas }) => deltas.length > 0 && !echoes.isQuery(textsOf(deltas).join("")))
      .filter(({ path, deltas }) => path.at(-1) !== "message" || !textsOf(deltas).every(isStatusSentence));
  const named = [...keys].filter((key) => NAMED_KEY.test(key)).slice(0, MOST_NAMED_KEYS);
  const clear = foundAt([...CLEAR_PLACES, ...named.map((key) => [key])]);
  // A start or end event may have a `message` of its own; the answer is what most events hold.
  const [most] = [...clear, ...foundAt(VAGUE_PLACES)].sort((a, b) => b.deltas.length - a.deltas.length);
  const words = events.filter((event) => isWord(event) && !isEndEvent(event));
  if (words.length > (most?.deltas.length ?? 0)) {
    // Each word is a JSON string, or else each is raw text, in which quotes are the model's own.
    const quoted = words.every(({ value }) => typeof value === "string");
    return { text: joinDeltas(words.map(({ data, value }) => (quoted ? string(value) : data))) };
  }
  if (!most) return {};
  const text = joinSteps(most.deltas);
  const places = clear.map(({ path, deltas }) => ({ path, text: joinSteps(deltas) }));
  const ambiguous = clear.includes(most) ? disagreement(text, places) : undefined;
  if (ambiguous) return { ambiguous };
  // But notes on progress can outnumber an answer that comes whole.
  const whole = clear.includes(most) ? "" : (places[0]?.text ?? "");
  return { text: text.includes(whole) ? text : joinMessages([text, whole]), failed: failsAt(events, most.path) };
}

function textAt(events: readonly StreamEvent[], path: Path, request: unknown): ParsedReply {
  const found = events.some(({ value }) => valueAt(value, path) !== undefined);
  return { text: found ? joinSteps(deltasAt(events, path, request)) : undefined, failed: failsAt(events, path) };
}

/** An event's kind may be all that marks it, or its `data`, as a call. */
function asCalls(event: StreamEvent): unknown {
  const kind = kindOf(event);
  const { data, ...own } = object(event.value);
  if (CALL_KIND.test(kind)) return { tool_call: { ...object(data), ...own } };
  return [event.value, { [kind]: data ?? event.value }];
}

const isAnswer = (event: StreamEvent): boolean =>
  !SIDE_KIND.test(kindOf(event)) && mayBeAssistants(Array.isArray(event.value) ? event.value[0] : event.value);

const PIECE_KIND = /token|delta|chunk/i;
const SPEECH_KIND =
  /^$|token|delta|chunk|text|content|message|answer|reply|response|result|output|final|end|done|complet/i;

/** The events that may hold the answer. Where some say that they are its pieces, a `step` or a `log` is none. */
export function answerEvents(events: readonly StreamEvent[]): StreamEvent[] {
  const answers = events.filter(isAnswer);
  const hasPieces = answers.some((event) => PIECE_KIND.test(kindOf(event)));
  return hasPieces ? answers.filter((event) => SPEECH_KIND.test(kindOf(event))) : answers;
}

export function readCustomStream(
  events: readonly StreamEvent[],
  replyPath: Path | undefined,
  request: unknown,
): ParsedReply {
  const answers = replyPath?.length ? events.filter(isAnswer) : answerEvents(events);
  const calls = events.filter(({ name = "", data }) => /tool|function_?call/i.test(name + data)).map(asCalls);
  const announcesEnd = events.some(({ value }) => object(value).done === false);
  const stops = events.map(({ value }) => {
    const { delta, data, messageStop } = object(value);
    return stopReasonIn(object(value)) ?? stopReasonIn(object(messageStop ?? delta ?? data));
  });
  return {
    ...(replyPath?.length ? textAt(answers, replyPath, request) : usualText(answers, request)),
    ...stopOf(stops),
    toolCalls: toolCallsIn(calls),
    unfinished: announcesEnd ? !hasEnded(events) : undefined,
  };
}
