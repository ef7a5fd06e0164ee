// Finds where an app has its reply, from words that are known to be in it.
import { isObject } from "../domain/json.js";
import { read } from "./parse.js";
import type { Path } from "./wire/path.js";
import { type ResponseBody, valuesOf } from "./wire/payload.js";
import { reportsError } from "./wire/reported-error.js";

const MOST_PATHS = 200;
/** Each path that is tried is a pass over all events. */
const MOST_READINGS = 1_000_000;
const DEEPEST = 8;

/** The last item of a list is counted from the end, since a history grows. */
function* pathsIn(value: unknown, path: Path): Generator<Path> {
  if (typeof value === "string") yield path;
  else if (path.length >= DEEPEST) return;
  else if (isObject(value)) for (const [key, child] of Object.entries(value)) yield* pathsIn(child, [...path, key]);
  else if (Array.isArray(value)) {
    yield path;
    if (value.length > 0) yield* pathsIn(value.at(-1), [...path, value.length > 1 ? "-1" : "0"]);
    if (value.length > 1) yield* pathsIn(value[0], [...path, "0"]);
  }
}

export const holdsAll = (text: string | undefined, words: readonly string[]): boolean =>
  words.every((word) => text?.toLowerCase().includes(word));

/** Of the places that hold the words, the one that most events have: a stream's pieces, and not a copy of them. */
export function pathTo(words: readonly string[], payload: ResponseBody): Path | undefined {
  if (reportsError(payload)) return undefined;
  const counts = new Map<string, number>();
  const values = valuesOf(payload);
  for (const value of values) {
    for (const path of pathsIn(value, [])) {
      const key = JSON.stringify(path);
      if (counts.has(key) || counts.size < MOST_PATHS) counts.set(key, (counts.get(key) ?? 0) + 1);
    }
  }
  const places = [...counts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_READINGS / values.length)
    .map(([key, count]) => {
      const path: Path = JSON.parse(key);
      return { path, count, text: read(payload, { replyPath: path }, undefined).text ?? "" };
    });
  const holders = places.filter(({ text }) => holdsAll(text, words));
  return holders.sort((a, b) => b.count - a.count || a.text.length - b.text.length)[0]?.path;
}
