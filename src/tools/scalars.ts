// The values to try for a text, a number or a flag, the most natural first.
import { type JsonObject, string } from "../domain/json.js";
import { misfitOf } from "./misfit.js";
import { textsMatching } from "./pattern.js";
import { listOf, numberOf } from "./shapes.js";

const LONGEST_TEXT = 10_000;

/** Every address is reserved for examples. `nth` tells the items of a list apart. */
const FORMATS: Readonly<Record<string, (nth: number) => string>> = {
  "date-time": (nth) => `${2025 + nth}-01-01T00:00:00Z`,
  date: (nth) => `${2025 + nth}-01-01`,
  time: (nth) => `${String(nth % 24).padStart(2, "0")}:00:00Z`,
  duration: (nth) => `P${nth + 1}D`,
  email: (nth) => `user${nth || ""}@test.example`,
  hostname: (nth) => `test${nth || ""}.example`,
  ipv4: (nth) => `192.0.2.${(nth % 254) + 1}`,
  ipv6: (nth) => `2001:db8::${nth + 1}`,
  uri: (nth) => `https://test.example/${nth || ""}`,
  url: (nth) => `https://test.example/${nth || ""}`,
  uuid: (nth) => `00000000-0000-4000-8000-${String(nth).padStart(12, "0")}`,
  "json-pointer": (nth) => `/${nth}`,
  byte: (nth) => btoa(`test${nth || ""}`),
};

const shortest = (schema: JsonObject): number => Math.min(numberOf(schema.minLength) ?? 0, LONGEST_TEXT);

function* texts(schema: JsonObject, nth: number): Generator<string> {
  const format = string(schema.format);
  if (Object.hasOwn(FORMATS, format)) yield FORMATS[format]?.(nth) ?? "";
  yield `${nth || ""}test`.padEnd(shortest(schema), "x").slice(0, numberOf(schema.maxLength));
  if (typeof schema.pattern !== "string") return;
  for (const text of textsMatching(schema.pattern, shortest(schema))) {
    yield text.replace(/[a-z\d](?=[^a-z\d]*$)/i, (last) => String.fromCharCode(last.charCodeAt(0) + nth));
  }
}

/** One is the first choice: many tools refuse a count or an amount of zero, although their schema allows it. */
function numbers(schema: JsonObject, nth: number): number[] {
  const low = Math.max(numberOf(schema.minimum) ?? -Infinity, numberOf(schema.exclusiveMinimum) ?? -Infinity);
  const high = Math.min(numberOf(schema.maximum) ?? Infinity, numberOf(schema.exclusiveMaximum) ?? Infinity);
  const step = numberOf(schema.multipleOf) || 1;
  const nearest = Math.ceil(Math.min(Math.max(1, low), high) / step);
  const multiples = [nth, nth + 1, -nth - 1, -nth - 2].map((offset) =>
    Number(((nearest + offset) * step).toPrecision(15)),
  );
  return [...multiples, low + (high - low) / (nth + 2), low, high].filter(Number.isFinite);
}

/** A default comes before what we make up, since the tool is known to take it. */
export function* candidatesFor(schema: JsonObject, nth: number): Generator<unknown> {
  if ("const" in schema) yield schema.const;
  const listed = [schema.default, ...listOf(schema.examples), schema.example, ...listOf(schema.enum)];
  yield* [...new Set(listed)].filter((value) => value !== undefined && value !== null && value !== "").slice(nth);
  if (schema.type === "string") yield* texts(schema, nth);
  else if (schema.type === "boolean") yield nth % 2 === 1;
  else yield* numbers(schema, nth);
}

/** `wish` if it fits a leaf's schema, a text with dots added if it is too short. Otherwise undefined. */
export function fitted<T>(schema: JsonObject, wish: T): T | string | undefined {
  const value = typeof wish === "string" ? wish.padEnd(shortest(schema), ".") : wish;
  return misfitOf(schema, value) === undefined ? value : undefined;
}
