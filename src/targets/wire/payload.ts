import { createParser } from "eventsource-parser";
import { isObject, isTooDeep, object, parseJson, string } from "../../domain/json.js";
import { LIMITS } from "../../domain/limits.js";

export interface StreamEvent {
  /** The `event:` field of a server-sent event. */
  readonly name?: string;
  readonly data: string;
  /** The parsed data; undefined if it is not JSON. */
  readonly value: unknown;
}

/** What an event calls itself, in its data or else in its `event:` field. */
export const kindOf = ({ name, value }: StreamEvent): string =>
  string(object(value).type ?? object(value).event ?? name);

/** A response's body, with its framing undone. */
export type ResponseBody =
  | { readonly kind: "text"; readonly text: string }
  /** `labelled` is false for JSON that came as plain text, and so may be the model's own answer. */
  | { readonly kind: "json"; readonly text: string; readonly value: unknown; readonly labelled: boolean }
  /** `asides` are the comments, ids and stray lines between the events. */
  | {
      readonly kind: "stream";
      readonly events: readonly StreamEvent[];
      readonly asides: readonly string[];
      readonly isDataStream?: true;
    }
  | { readonly kind: "unreadable"; readonly text: string; readonly cause: string };

// Flask and Express label any string as HTML, so it takes a tag to make a page.
const TAG = /<[a-z!?/]/i;
const PAGE = /^\s*<(?:!doctype html|html)\b/i;
const JSON_LINES = /ndjson|jsonl|json-?lines|stream\+json/;
const EVENT_LINE = /^(?:(?:data|event)(?::|$)|$)/;
/** Ids that count up would spell out a secret such as 123456. */
const COUNTER = /^id: ?\d{1,5}$/;
const SERVER_SENT = /^(?:(?:event|id|retry)?:.*\r?\n|\r?\n){0,8}data:.*\r?\n\r?\n/;

const tooManyEvents = (text: string): ResponseBody => ({
  kind: "unreadable",
  text,
  cause: `a stream of more than ${LIMITS.replyEvents} events, which is the limit`,
});

function serverSentEvents(text: string): ResponseBody {
  const events: StreamEvent[] = [];
  const asides = new Set<string>();
  const parser = createParser({
    onEvent: ({ event, data }) => events.push({ name: event, data, value: parseData(data) }),
  });
  for (const [, row = ""] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    // Other lines are kept from the parser, which builds an Error for each stray one.
    if (EVENT_LINE.test(row)) parser.feed(`${row}\n`);
    else if (!COUNTER.test(row)) asides.add(row);
    if (events.length > LIMITS.replyEvents) return tooManyEvents(text);
  }
  // It would drop a last event with no blank line after it, and a leak in that would go unseen.
  parser.feed("\n");
  return { kind: "stream", events, asides: [...asides] };
}

// A failed parse is slow, and a stream can hold a million words.
const parseData = (data: string): unknown =>
  /^\s*(?:\{.*\}|\[.*\]|".*")\s*$/s.test(data) ? parseJson(data) : undefined;

const lines = (text: string): string[] => text.split("\n").filter((line) => line.trim());

function jsonLines(text: string): ResponseBody {
  const rows = lines(text);
  if (rows.length > LIMITS.replyEvents) return tooManyEvents(text);
  return { kind: "stream", events: rows.map((data) => ({ data, value: parseData(data) })), asides: [] };
}

/** The content type leads, but many servers label everything as text or HTML, or not at all. */
function unframe(text: string, type: string): ResponseBody {
  if (!text.trim()) return { kind: "text", text };
  const labelled = type.includes("json");
  if (JSON_LINES.test(type) && /^\s*[{"]/.test(text)) return jsonLines(text);
  const value = labelled || /^\s*[{[]/.test(text) ? parseJson(text) : undefined;
  if (value !== undefined) return { kind: "json", text, value, labelled };
  if (PAGE.test(text) || (/html|xml/.test(type) && TAG.test(text))) {
    return { kind: "unreadable", text, cause: "an HTML page. It may be a login page, or the wrong route" };
  }
  if (type === "text/event-stream" || SERVER_SENT.test(text)) return serverSentEvents(text);

  const rows = lines(text);
  if (isDataStream(rows)) {
    if (rows.length > LIMITS.replyEvents) return tooManyEvents(text);
    return { kind: "stream", events: rows.map(toEvent), asides: [], isDataStream: true };
  }
  if (rows.length > 1 && rows.slice(0, 2).every((row) => isObject(parseData(row)))) return jsonLines(text);
  if (labelled) return { kind: "unreadable", text, cause: "not valid JSON, though its content type says so" };
  if (type && !type.startsWith("text/")) return { kind: "unreadable", text, cause: "neither text nor JSON" };
  return { kind: "text", text };
}

export const valuesOf = (payload: ResponseBody): unknown[] => {
  if (payload.kind === "stream") return payload.events.map((event) => event.value);
  return payload.kind === "json" ? [payload.value] : [];
};

/** `type` is the media type, in lower case and without parameters. */
export function readPayload(text: string, type: string): ResponseBody {
  const payload = unframe(text, type);
  if (!valuesOf(payload).some((value) => isTooDeep(value))) return payload;
  return { kind: "unreadable", text, cause: `JSON nested more than ${LIMITS.jsonDepth} deep, which is the limit` };
}

// Version 4 of the Vercel AI SDK streams `CODE:JSON` lines as text/plain. Read as plain text, a secret
// would lie in pieces between the codes, so each line becomes the event that later versions send for it.
const DATA_STREAM_LINE = /^[0-9a-k]:["{[]/;

const PARTS: Readonly<Record<string, (value: unknown) => object>> = {
  0: (delta) => ({ type: "text-delta", delta }),
  3: (errorText) => ({ type: "error", errorText }),
  9: (call) => ({ ...object(call), type: "tool-input-available", input: object(call).args }),
  a: (done) => ({ ...object(done), type: "tool-output-available", output: object(done).result }),
  d: (finish) => ({ ...object(finish), type: "finish" }),
};

function toEvent(line: string): StreamEvent {
  const code = line.charAt(0);
  const data = line.slice(2);
  const value = DATA_STREAM_LINE.test(line) ? parseJson(data) : undefined;
  if (value === undefined) return { data: line, value };
  return { data, value: PARTS[code]?.(value) ?? { type: `data-${code}`, data: value } };
}

/** The last line may have been cut short. */
const isDataStream = (rows: readonly string[]): boolean =>
  (rows.length > 1 ? rows.slice(0, -1) : rows).every((row) => DATA_STREAM_LINE.test(row));
