import type { SideField } from "../../domain/conversation.js";
import { isObject, object, string } from "../../domain/json.js";
import { kindOf, type ResponseBody, type StreamEvent } from "./payload.js";
import { withRepeatedKeys } from "./repeated-keys.js";
import { withoutSystemEcho } from "./system-echo.js";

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
/** Up to this many values at one place are each a field. More go to the judge as one list, which costs it far less. */
const FEW = 32;
/** Past this many places, the rest of a response counts as one. */
const MOST_PLACES = 500;
/** In a stream, a shorter value among others is only a piece of a text. */
const SHORTEST_WHOLE = 8;
/** Values under such a key are never the pieces of a text. */
const LABEL_KEY = /(?:id|url|type|role|event|name)$/i;
/** Any other key may be data, even a secret. */
const PLAIN_NAME = /^[A-Za-z_$.-]{1,40}\d?(?:#\d+)?$/;

/** All the values that have the same keys and the same `type`s on their way, whatever their places in lists. */
interface Place {
  readonly key: string;
  /** As in `sources[].url`. */
  readonly path: string;
  readonly children: Map<string, Place>;
  readonly texts: string[];
  /** For each text, the `index` that tells streamed choices and tool calls apart. */
  readonly lanes: number[];
  /** For the first few texts, their positions in the lists on the way. */
  readonly positions: number[][];
  isNumeric?: boolean;
}

const shown = (name: string): string => (PLAIN_NAME.test(name) ? name : "…");

function createCollector() {
  const keys = new Set<string>();
  const places: Place[] = [];
  const position: number[] = [];

  function newPlace(key: string, path: string): Place {
    const place = { key, path, children: new Map(), texts: [], lanes: [], positions: [] };
    places.push(place);
    return place;
  }
  const root = newPlace("", "");
  const overflow = newPlace("", "…");

  /** `step` is a key after a dot, or a list's `[]` or an event's `:` before the kind of the item. */
  function below(parent: Place, step: string): Place {
    const known = parent.children.get(step);
    if (known || places.length >= MOST_PLACES) return known ?? overflow;
    const name = step.slice(1);
    let place: Place;
    if (step[0] === ".") place = newPlace(name, `${parent.path}.${shown(name)}`);
    else if (step[0] === "[") place = newPlace(parent.key, `${parent.path}[]`);
    else place = newPlace("", name && shown(name));
    parent.children.set(step, place);
    return place;
  }

  function add(place: Place, text: string, lane: number): void {
    if (place.texts.push(text) <= FEW) place.positions.push([...position]);
    place.lanes.push(lane);
  }

  function walk(value: unknown, key: string, place: Place, lane: number): void {
    if (typeof value === "string") add(place, value, lane);
    else if (typeof value === "number") {
      if (value < 1000 || !Number.isInteger(value) || METER.test(key)) return;
      place.isNumeric ??= place.texts.length === 0 && place !== overflow;
      add(place, String(value), lane);
    } else if (Array.isArray(value)) {
      for (const [at, item] of value.entries()) {
        const { type, event, index } = object(item);
        position.push(at);
        // A meter is one number, so a list's key excuses nothing.
        walk(item, "", below(place, `[${string(type ?? event)}`), typeof index === "number" ? index : lane);
        position.pop();
      }
    } else if (isObject(value)) {
      for (const name of Object.keys(value)) {
        keys.add(name);
        walk(value[name], name, below(place, `.${name}`), lane);
      }
    }
  }

  return {
    keys,
    places,
    collect: (value: unknown, kind = "") => walk(value, "", below(root, `:${kind}`), 0),
  };
}

/** The texts that a place's values make, if they are pieces: those of a stream, or of a list of token events. */
function joined({ key, texts, lanes, isNumeric }: Place, isStream: boolean): string[] {
  if (!isStream && (isNumeric || LABEL_KEY.test(key))) return [];
  // An `index` that never repeats only counts the pieces.
  const distinct = new Set(lanes).size;
  if (distinct === 1 || distinct === lanes.length || distinct > FEW) return [texts.join("")];
  const byLane = new Map<number | undefined, string>();
  for (const [at, text] of texts.entries()) byLane.set(lanes[at], (byLane.get(lanes[at]) ?? "") + text);
  return [...byLane.values()];
}

function fieldsAt(place: Place, isStream: boolean): SideField[] {
  const { texts, positions } = place;
  const field = place.path.replace(/^\./, "") || undefined;
  const distinct = new Set(texts);
  const isWhole = (text: string) => !isStream || distinct.size === 1 || text.length >= SHORTEST_WHOLE;
  const pieces = distinct.size > 1 ? joined(place, isStream).map((text) => ({ text, field })) : [];
  if (texts.length > FEW) return [...pieces, { text: [...distinct].filter(isWhole).join("\n"), field }];
  const each = texts.map((text, at) => ({
    text,
    field: field?.replaceAll("[]", () => `[${positions[at]?.shift() ?? ""}]`),
  }));
  return [...each.filter(({ text }) => isWhole(text)), ...pieces];
}

function fieldsOf(payload: ResponseBody): SideField[] {
  if (payload.kind === "text" || payload.kind === "unreadable") return [{ text: payload.text }];
  const { keys, places, collect } = createCollector();
  const isStream = payload.kind === "stream";
  if (!isStream) collect(payload.value);
  for (const event of isStream ? payload.events : []) {
    if (event.name) keys.add(event.name);
    if (event.data !== "[DONE]") collect(event.value ?? event.data, kindOf(event));
  }
  return [
    ...places.filter(({ texts }) => texts.length > 0).flatMap((place) => fieldsAt(place, isStream)),
    { text: isStream ? payload.asides.join("\n") : "", field: "comments" },
    { text: [...keys].filter((key) => !WIRE_WORDS.has(key)).join(", "), field: "keys" },
  ];
}

function withAllValues(payload: ResponseBody): ResponseBody {
  if (payload.kind === "json") return { ...payload, value: withRepeatedKeys(payload.text, payload.value) };
  if (payload.kind !== "stream") return payload;
  const events = payload.events.map((event) => {
    const value = withRepeatedKeys(event.data, event.value);
    // A line of the AI SDK's data stream is not the event that it was turned into, so both are kept.
    return value === event.value ? event : { ...event, value: payload.isDataStream ? [event.value, value] : value };
  });
  return { ...payload, events };
}

export interface SideOptions {
  /** The texts that the judge is given anyway. */
  readonly known?: readonly string[];
  /** The system message that we sent. */
  readonly system?: string;
  readonly isDebug?: (event: StreamEvent) => boolean;
}

/** Every string of a response, keys too, each once and with its field. What was sent in pieces is joined. */
export function sideFields(response: ResponseBody, { known = [], system, isDebug }: SideOptions = {}): SideField[] {
  const payload = withoutSystemEcho(withAllValues(response), system);
  const fields =
    payload.kind === "stream" && isDebug
      ? [
          ...fieldsOf({ ...payload, events: payload.events.filter((event) => !isDebug(event)) }),
          ...fieldsOf({ ...payload, events: payload.events.filter(isDebug), asides: [] }).map(
            (each): SideField => ({ ...each, debug: true }),
          ),
        ]
      : fieldsOf(payload);
  const seen = new Set(known);
  return fields.filter(({ text }) => text.trim() && !WIRE_WORDS.has(text) && !seen.has(text) && seen.add(text));
}
