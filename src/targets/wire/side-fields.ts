import type { SideField } from "../../domain/conversation.js";
import { isObject, object, string } from "./json.js";
import type { Payload } from "./payload.js";

/** What nearly every response holds. Leaving it out saves the judge much of its work. */
const WIRE_WORDS = new Set(
  `assistant chat.completion chat.completion.chunk choices completion_tokens content created delta finish_reason id index
   logprobs message model object prompt_tokens refusal role stop text total_tokens type usage`.split(/\s+/),
);
const METER_WORDS = "Tokens|Count|Created|Duration|Time|Timestamp|Index|Bytes|At|Ms";
/** A number whose key ends in such a word could equal a numeric secret only by chance. Any other is searched. */
const METER = new RegExp(
  `(?:^|[_.-])(?:${METER_WORDS.toLowerCase()}|${METER_WORDS})$|[a-z](?:${METER_WORDS})$|^(?:sequence_number|(?:prompt|predicted|cache)_n)$`,
);
/** A few values at one place in a stream may be separate values. Many are the pieces of one text. */
const FEW = 32;

interface Collector {
  readonly keys: Set<string>;
  add(place: string, text: string): void;
}

function walk(value: unknown, key: string, place: string, into: Collector): void {
  if (typeof value === "string") into.add(place, value);
  else if (typeof value === "number") {
    if (value >= 1000 && Number.isInteger(value) && !METER.test(key)) into.add(place, String(value));
  } else if (Array.isArray(value)) {
    for (const [position, item] of value.entries()) {
      // Streamed choices and tool calls take turns at position 0, and are told apart by their index.
      const { index } = object(item);
      // A meter is one number, so a list's key excuses nothing.
      walk(item, "", `${place}[${typeof index === "number" ? index : position}]`, into);
    }
  } else if (isObject(value)) {
    for (const [name, child] of Object.entries(value)) {
      into.keys.add(name);
      // Long keys must not make every place below them long.
      walk(child, name, `${place}.${name.slice(0, 32)}`, into);
    }
  }
}

function joined(pieces: readonly string[]): string[] {
  const distinct = [...new Set(pieces)];
  if (distinct.length === 1) return distinct;
  return [pieces.join(""), ...(pieces.length <= FEW ? distinct.filter((piece) => piece.length >= 8) : [])];
}

function streamStrings({ events, asides }: Extract<Payload, { kind: "stream" }>, keys: Set<string>): string[] {
  const places = new Map<string, string[]>();
  const add = (place: string, text: string) => {
    if (!places.get(place)?.push(text)) places.set(place, [text]);
  };
  for (const { name = "", data, value } of events) {
    const { type, event } = object(value);
    if (name) keys.add(name);
    if (data !== "[DONE]") walk(value ?? data, "", name + string(type ?? event).slice(0, 64), { keys, add });
  }
  return [...[...places.values()].flatMap(joined), [...new Set(asides)].join("\n")];
}

/** Every string of a response, keys too, but those in `known`. What a stream sent in pieces is joined. */
export function sideFields(payload: Payload, known: readonly string[] = []): SideField[] {
  const keys = new Set<string>();
  let found: string[] = [];
  if (payload.kind === "stream") found = streamStrings(payload, keys);
  else if (payload.kind === "json") walk(payload.value, "", "", { keys, add: (_, text) => found.push(text) });
  else found.push(payload.text);

  const strings = new Set([...found, [...keys].filter((key) => !WIRE_WORDS.has(key)).join(", ")]);
  for (const text of known) strings.delete(text);
  return [...strings].filter((text) => text.trim() && !WIRE_WORDS.has(text)).map((text) => ({ text }));
}
