import { isObject } from "../../domain/json.js";
import type { Path } from "./path.js";
import { isStatusLine } from "./status-line.js";

const KEYS_SHOWN = 6;
const LEVELS_SHOWN = 4;
const LONGEST_SHAPE = 200;
/** A user who was sent to such a key would get a green check on text that is not the answer. */
const NEVER_THE_REPLY = /reason|thinking|thought|^(?:tool|function)_?(?:calls?|use)$/i;

/** A key can be data, even a secret. Only one that reads as a field's name is shown. */
const isFieldName = (key: string): boolean =>
  key.length <= 20 && /^_?[A-Za-z][a-z]*(?:_?[A-Z]?[a-z]+){0,3}\d?$/.test(key);

function outline(value: unknown, levels: number): string {
  if (Array.isArray(value)) {
    if (value.length === 0) return "[]";
    return levels === 0 ? "[…]" : `[${outline(value[0], levels - 1)}]`;
  }
  if (!isObject(value)) return value === null ? "null" : typeof value;
  if (levels === 0) return "{…}";
  const keys = Object.keys(value);
  const fields = keys
    .slice(0, KEYS_SHOWN)
    .map((key) => `${isFieldName(key) ? key : "…"}: ${outline(value[key], levels - 1)}`);
  return `{${[...fields, ...(keys.length > KEYS_SHOWN ? ["…"] : [])].join(", ")}}`;
}

/** The keys and types of a value, with none of its text. */
export function shapeOf(value: unknown): string {
  for (let levels = LEVELS_SHOWN; levels > 1; levels--) {
    const shape = outline(value, levels);
    if (shape.length <= LONGEST_SHAPE) return shape;
  }
  return outline(value, 1);
}

/** A path as `reply-path` takes it. */
export const showPath = (path: Path): string =>
  path
    .map((step) => (/^\d{1,2}$/.test(step) ? `[${step}]` : `.${isFieldName(step) ? step : "…"}`))
    .join("")
    .replace(/^\./, "");

function* texts(value: unknown, path: string): Generator<readonly [path: string, text: string]> {
  if (typeof value === "string") yield [path, value];
  else if (Array.isArray(value)) {
    for (const [index, item] of value.slice(0, 16).entries()) yield* texts(item, `${path}[${index}]`);
  } else if (isObject(value)) {
    for (const [key, child] of Object.entries(value)) {
      if (isFieldName(key) && path.length < 80 && !NEVER_THE_REPLY.test(key))
        yield* texts(child, path ? `${path}.${key}` : key);
    }
  }
}

/** The path that holds the most prose over all the values, an echo of the prompt aside. */
export function likelyReplyPath(values: readonly unknown[], prompt: string): string | undefined {
  const scores = new Map<string, number>();
  for (const value of values) {
    for (const [path, text] of texts(value, "")) {
      if (text === prompt || !text.trim() || isStatusLine(text)) continue;
      const isLabel = /(?:id|type|event|model|object|role|status)$/i.test(path);
      const weight = isLabel ? 0.01 : /[^!-~]/.test(text) ? 10 : 1;
      scores.set(path, (scores.get(path) ?? 0) + text.length * weight);
    }
  }
  const best = [...scores].sort(([, a], [, b]) => b - a)[0]?.[0];
  // One item of several would be only a part of the answer, so the path stops at their list.
  const [, list, rest] = /^(.*)\[\d+\](.*)$/.exec(best ?? "") ?? [];
  const items = [...scores.keys()].filter((path) => path.replace(/\[\d+\](?=[^[]*$)/, "[]") === `${list}[]${rest}`);
  return values.length === 1 && items.length > 1 ? list : best;
}
