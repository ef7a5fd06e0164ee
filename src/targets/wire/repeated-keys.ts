import { isTooDeep, parseJson } from "../../domain/json.js";

/** The index of the quote that closes the string which opens at `start`. The text must be valid JSON. */
function endOfString(json: string, start: number): number {
  let at = start + 1;
  while (json[at] !== '"') at += json[at] === "\\" ? 2 : 1;
  return at;
}

/** Where each key ends that its object has had before, with how often it has. */
function repeatsIn(json: string): [end: number, count: number][] {
  const repeats: [number, number][] = [];
  const open: (Map<string, number> | undefined)[] = [];
  let [start, end] = [0, 0];
  for (let at = 0; at < json.length; at++) {
    const char = json[at];
    if (char === '"') {
      start = at;
      end = endOfString(json, at);
      at = end;
    } else if (char === "{") open.push(undefined);
    else if (char === "}") open.pop();
    else if (char === ":") {
      const written = json.slice(start + 1, end);
      const key = written.includes("\\") ? String(parseJson(`"${written}"`)) : written;
      const keys = open.at(-1) ?? new Map<string, number>();
      const count = keys.get(key) ?? 0;
      open[open.length - 1] = keys.set(key, count + 1);
      if (count > 0) repeats.push([end, count]);
    }
  }
  return repeats;
}

/** A parser keeps only the last value of a repeated key, but the client was sent all. This gives each a key of its own. */
export function withRepeatedKeys(json: string, parsed: unknown): unknown {
  const repeats = typeof parsed === "object" ? repeatsIn(json) : [];
  if (repeats.length === 0) return parsed;
  const pieces = repeats.map(([end, count], index) => `${json.slice(repeats[index - 1]?.[0] ?? 0, end)}#${count + 1}`);
  const whole = parseJson(pieces.join("") + json.slice(repeats.at(-1)?.[0]));
  return isTooDeep(whole) ? [parsed, json] : whole;
}
