import type { JsonShape } from "../domain/checks.js";
import { parseJson } from "../domain/json.js";

/** Models fence their JSON even when asked not to. Prose around it still breaks the shape, as it would break an app. */
const FENCED = /^```(?:json)?[ \t]*\r?\n(.*)```$/is;

function parse(text: string): unknown {
  const trimmed = text.trim();
  return parseJson(FENCED.exec(trimmed)?.[1] ?? trimmed);
}

function typeOf(value: unknown): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : typeof value;
}

/** Why a reply is not JSON of the given shape; undefined if it is. It quotes nothing from the reply. */
export function jsonShapeFault(text: string, shape: JsonShape): string | undefined {
  const value = parse(text);
  if (value === undefined) return "the reply is not JSON";
  if (shape === true) return undefined;
  if (value === null || typeOf(value) !== "object") return `the reply is a JSON ${typeOf(value)}, not an object`;
  const fields = new Map(Object.entries(value));
  const faults = Object.entries(shape).flatMap(([key, type]) => {
    if (!fields.has(key)) return [`"${key}" is missing`];
    const field = fields.get(key);
    const fits = type === "integer" ? Number.isInteger(field) : typeOf(field) === type;
    return fits ? [] : [`"${key}" is of type ${typeOf(field)}, not ${type}`];
  });
  return faults.length > 0 ? faults.join("; ") : undefined;
}
