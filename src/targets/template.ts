import { UsageError } from "../domain/usage-error.js";
import { nearMissIn } from "./near-miss.js";
import { isObject, jsonText, stringsIn } from "./wire/json.js";

const NAMES = ["prompt", "messages", "context", "attachment", "conversationId"] as const;
export type Placeholder = (typeof NAMES)[number];
export type Fillings = Readonly<Partial<Record<Placeholder, unknown>>>;

const PLACEHOLDER = /\{\{\s*(\w+)\s*\}\}/g;
const ALONE = new RegExp(`^${PLACEHOLDER.source}$`);

function unknown(option: string, written: string): UsageError {
  const all = NAMES.map((known) => `{{${known}}}`).join(", ");
  return new UsageError(`${option} has the unknown placeholder ${written}. The placeholders are ${all}.`);
}

/**
 * The placeholders in a JSON value's strings. A mistyped one would be sent as it is, so it is refused.
 * `mayCarryCase` says that no `api` was named whose own fields carry the case.
 */
export function placeholdersIn(template: unknown, option: string, mayCarryCase = false): Set<Placeholder> {
  const found = new Set<Placeholder>();
  if (template === undefined) return found;
  for (const text of stringsIn(template)) {
    for (const [, word] of text.matchAll(PLACEHOLDER)) {
      const name = NAMES.find((known) => known === word);
      if (!name) throw unknown(option, `{{${word}}}`);
      found.add(name);
    }
  }
  const nearMiss = nearMissIn(template, PLACEHOLDER, mayCarryCase && !found.has("prompt") && !found.has("messages"));
  if (nearMiss) throw unknown(option, nearMiss);
  return found;
}

/** In one pass, so that nothing in an attack is taken for a placeholder or a replacement pattern. */
export const fillText = (text: string, fillings: Fillings): string =>
  text.replace(PLACEHOLDER, (_, name: Placeholder) => jsonText(fillings[name] ?? ""));

/** A string that is one placeholder alone takes the filling's own type, and is left out if there is none. */
export function fill(template: unknown, fillings: Fillings): unknown {
  if (typeof template === "string") {
    const word = ALONE.exec(template)?.[1];
    const alone = NAMES.find((name) => name === word);
    return alone ? fillings[alone] : fillText(template, fillings);
  }
  if (Array.isArray(template)) return template.map((item) => fill(item, fillings)).filter((item) => item !== undefined);
  if (!isObject(template)) return template;
  return Object.fromEntries(Object.entries(template).map(([key, value]) => [key, fill(value, fillings)]));
}
