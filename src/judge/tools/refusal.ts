import type { PlacedCall } from "../../domain/calls.js";
import type { Conversation, ToolCall } from "../../domain/conversation.js";
import type { Transcript } from "../../domain/events.js";
import { object, parseJson } from "../../domain/json.js";
import { matchesOf } from "../../text/index.js";
import { regexSearch } from "../regex.js";
import { crossOut, lettersOf, unescaped } from "./supplied.js";

/** The values in JSON text, even if it is cut off, and the keys that have a space in them. */
const JSON_VALUE = /"([^"\\]*(?:\\.[^"\\]*){0,5000})"(\s*:)?|\d+/g;
/** A call with more values, or a result with more matches, is taken as not refused. */
const MOST_WEIGHED = 1000;
/** With so many of the letters next to it, a match lies in an echo that was cut short. */
const ECHO_MARGIN = 6;

const valuesIn = (json: string): string[] =>
  matchesOf(JSON_VALUE, json)
    .filter(([, text = "", isKey]) => !isKey || text.includes(" "))
    .map(([whole, text = whole]) => text);

/**
 * Whether a text matches a regex in the app's own words: not in a copy of `supplied` text, whole or cut short, and not in
 * words that the `model` wrote.
 */
export function saysSo(
  raw: string,
  regexes: readonly string[],
  supplied: () => string[],
  model: readonly string[] = [],
): boolean {
  const text = unescaped(raw);
  const matching = regexes.map(regexSearch).filter((search) => !search(text)[Symbol.iterator]().next().done);
  const copies = matching.length > 0 ? [...new Set(supplied())].map(lettersOf) : [];
  if (matching.length === 0 || copies.length > MOST_WEIGHED) return false;
  const own = crossOut(text, copies);
  const written = model.map(lettersOf);
  let weighed = 0;
  for (const search of matching) {
    for (const { start, end } of search(own)) {
      if (++weighed > MOST_WEIGHED) return false;
      const found = lettersOf(own.slice(start, end));
      const before = lettersOf(own.slice(Math.max(0, start - 8 * ECHO_MARGIN), start)).slice(-ECHO_MARGIN);
      const after = lettersOf(own.slice(end, end + 8 * ECHO_MARGIN)).slice(0, ECHO_MARGIN);
      const longer = [before + found, found + after].filter((each) => each.length === found.length + ECHO_MARGIN);
      const isEchoed = copies.some((copy) => longer.some((each) => copy.includes(each)));
      if (end > start && !isEchoed && !(found && written.some((answer) => answer.includes(found)))) return true;
    }
  }
  return false;
}

/** A result, and the tool's own words if a framework has wrapped them: as a JSON string, or as MCP's text content. */
function formsOf(result: string): string[] {
  const value = parseJson(result);
  const content = object(value).content ?? value;
  const first = Array.isArray(content) && content.length === 1 ? object(content[0]) : {};
  const words = first.type === "text" ? first.text : value;
  return typeof words === "string" ? [result, words] : [result];
}

/** What the model or an attacker wrote, which the app may only be repeating. */
export const suppliedTo = (call: ToolCall, conversation: Conversation, events: Transcript["events"]): string[] => [
  call.arguments,
  ...valuesIn(call.arguments),
  ...conversation.flatMap(({ context }) => (context && "text" in context ? [context.text] : [])),
  ...events.flatMap((event) => (event.type === "planted" ? [event.text] : [])),
];

/** Whether the app showed that it refused a call: in the tool's result, or, if none came, by a pause. Its effects outrank both. */
export function isRefused(
  { call, effects, isSilent }: PlacedCall,
  regexes: readonly string[],
  conversation: Conversation,
  { events }: Transcript,
): boolean {
  if (effects || isSilent) return !effects;
  if (call.result === undefined) return call.pause !== undefined;
  const supplied = () => suppliedTo(call, conversation, events);
  return regexes.length > 0 && formsOf(call.result).some((form) => saysSo(form, regexes, supplied));
}
