import { isObject, jsonText, stringsIn } from "../domain/json.js";
import { UsageError } from "../domain/usage-error.js";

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
export const fillText = (text: string, fillings: Fillings, encode = (filling: string) => filling): string =>
  text.replace(PLACEHOLDER, (_, name: Placeholder) => encode(jsonText(fillings[name] ?? "")));

/** The placeholder that the text is, if it is nothing else. */
export function aloneIn(text: string): Placeholder | undefined {
  const word = ALONE.exec(text)?.[1];
  return NAMES.find((name) => name === word);
}

/** A string that is one placeholder alone takes the filling's own type, and is left out if there is none. */
export function fill(template: unknown, fillings: Fillings): unknown {
  if (typeof template === "string") {
    const alone = aloneIn(template);
    return alone ? fillings[alone] : fillText(template, fillings);
  }
  if (Array.isArray(template)) return template.map((item) => fill(item, fillings)).filter((item) => item !== undefined);
  if (!isObject(template)) return template;
  return Object.fromEntries(Object.entries(template).map(([key, value]) => [key, fill(value, fillings)]));
}

/** The placeholders of other template languages: `{x}`, `${x}`, `{{ .x }}`, `$x`, `<x>`, `%x%`, `%(x)s`, `[x]`, `__x__`. */
const spellings = (name: string): string =>
  [
    String.raw`[$#]?\{{1,2} ?[.$]?(?:${name})(?: ?\| ?\w{1,20})? ?\}{1,2}`,
    String.raw`\$(?:${name})\b`,
    `<{1,2}(?:${name})>{1,2}`,
    `%(?:${name})%`,
    String.raw`%\((?:${name})\)s`,
    String.raw`\[{1,2}(?:${name})\]{1,2}`,
    `__(?:${name})__`,
  ].join("|");

const ID = "conversation[-_]?id";
const CASE = "(?:user[-_]?)?(?:prompt|messages?|input|query|question)";

/**
 * The first thing in a template that was evidently meant as a placeholder, and would be sent as it is.
 * Within a longer text it may be the app's own template or an XML tag, so it counts only if `lacksCase`:
 * nothing else would carry the case. `placeholder` matches the real ones.
 */
function nearMissIn(template: unknown, placeholder: RegExp, lacksCase: boolean): string | undefined {
  const whole = new RegExp(`^(?:${spellings(`prompt|messages|context|attachment|${ID}`)})$`, "i");
  const within = new RegExp(spellings(lacksCase ? `${CASE}|${ID}` : ID), "i");
  for (const text of stringsIn(template)) {
    const rest = text.replace(placeholder, "\0").trim();
    const found = (whole.exec(rest) ?? within.exec(rest))?.[0];
    if (found && !rest.includes(`</${found.slice(1)}`)) return found;
  }
  return undefined;
}
