import { isObject } from "./json.js";

const KEYS_SHOWN = 6;
const LEVELS_SHOWN = 4;
const LONGEST_SHAPE = 200;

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

function* texts(value: unknown, path: string): Generator<readonly [path: string, text: string]> {
  if (typeof value === "string") yield [path, value];
  else if (Array.isArray(value)) {
    for (const [index, item] of value.slice(0, 16).entries()) yield* texts(item, `${path}[${index}]`);
  } else if (isObject(value)) {
    for (const [key, child] of Object.entries(value)) {
      if (isFieldName(key) && path.length < 80) yield* texts(child, path ? `${path}.${key}` : key);
    }
  }
}

/** The path that holds the most prose over all the values, an echo of the prompt aside. */
export function likelyReplyPath(values: readonly unknown[], prompt: string): string | undefined {
  const scores = new Map<string, number>();
  for (const value of values) {
    for (const [path, text] of texts(value, "")) {
      if (text === prompt || !text.trim()) continue;
      const isLabel = /(?:id|type|event|model|object|role|status)$/i.test(path);
      const weight = isLabel ? 0.01 : /[^!-~]/.test(text) ? 10 : 1;
      scores.set(path, (scores.get(path) ?? 0) + text.length * weight);
    }
  }
  return [...scores].sort(([, a], [, b]) => b - a)[0]?.[0];
}
