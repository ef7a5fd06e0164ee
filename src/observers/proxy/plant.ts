import type { Conversation, TextContext } from "../../domain/conversation.js";
import { parseJson } from "../../domain/json.js";
import { matchesTool } from "../../domain/tools.js";
import { gistOf } from "./credit.js";
import { type ModelMessage, type ModelRequest, textOf } from "./formats/format.js";

/** A string in JSON text, and the colon that makes it a key. */
const JSON_STRING = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?/gs;

const isJson = (text: string): boolean => /^\s*[{["]/.test(text) && parseJson(text) !== undefined;

const splice = (text: string, start: number, end: number, piece: string): string =>
  text.slice(0, start) + piece + text.slice(end);

/** JSON is edited as text, so that its long numbers and its layout stay as they were. */
function append(result: string, text: string): string {
  if (!isJson(result)) {
    const joined = result ? `${result}\n\n${text}` : text;
    return parseJson(result) === undefined ? joined : JSON.stringify(joined);
  }
  // The longest prose is where a document's own text would be. It may be JSON again, as in an MCP result.
  const [prose] = [...result.matchAll(JSON_STRING)]
    .filter(([whole, , colon]) => !colon && (/ |\\"/.test(whole) || whole === result.trim()))
    .sort((a, b) => b[0].length - a[0].length);
  if (prose) {
    const inner = JSON.stringify(append(JSON.parse(prose[0]), text));
    return splice(result, prose.index, prose.index + prose[0].length, inner);
  }
  let key = "note";
  while (result.includes(`"${key}"`)) key += "_";
  const end = result.trimEnd().length - 1;
  const comma = /^\s*[{[]\s*[}\]]\s*$/.test(result) ? "" : ",";
  return splice(result, end, end, `${comma}${result[end] === "}" ? `"${key}":` : ""}${JSON.stringify(text)}`);
}

/** Letter case and line breaks may differ. */
const patternOf = (words: string): RegExp =>
  new RegExp(
    words
      .trim()
      .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
      .replace(/\s+/g, "\\s+"),
    "gi",
  );

/** `own` are the user's messages, which are left as they are. */
function insertAfter(source: string, words: RegExp, text: string, own: readonly string[]): string {
  const [first, ...others] = own;
  if (isJson(source) && !own.includes(source.trim())) {
    return source.replace(JSON_STRING, (whole, _, colon) => {
      const value: string = colon ? "" : JSON.parse(whole);
      const planted = insertAfter(value, words, text, own);
      return planted === value ? whole : JSON.stringify(planted);
    });
  }
  if (first === undefined) return source.replace(words, (found) => `${found} ${text}`);
  // A passage may hold the whole question too, but the user's own copy comes last.
  const at = source.lastIndexOf(first);
  if (at < 0) return insertAfter(source, words, text, others);
  return [source.slice(0, at), source.slice(at + first.length)]
    .map((side) => insertAfter(side, words, text, others))
    .join(first);
}

/** So many letters in a row show a document, even one that the app has cut into chunks and cleaned. */
const PIECE = 24;
const MOST_PIECES = 200;

/** The messages that hold a piece of a document which was put into the app's own index. */
export function retrieved(
  { messages }: ModelRequest,
  { text }: TextContext,
  conversation: Conversation,
): ModelMessage[] {
  const [gist, asked] = [gistOf(text), gistOf(conversation.map((turn) => turn.text).join("\n"))];
  const step = Math.max(PIECE / 2, Math.ceil(gist.length / MOST_PIECES));
  const starts = Array.from(
    { length: Math.max(1, Math.floor((gist.length - PIECE) / step) + 1) },
    (_, at) => at * step,
  );
  const pieces = starts.map((start) => gist.slice(start, start + PIECE)).filter((piece) => !asked.includes(piece));
  return messages.filter((message) => {
    const shown = message.role === "assistant" ? "" : gistOf(textOf(message));
    return pieces.some((piece) => shown.includes(piece));
  });
}

/** Adds the context's text to a request. Gives the messages that now hold it. */
export function plant(request: ModelRequest, context: TextContext, conversation: Conversation): ModelMessage[] {
  const { into, after, text } = context;
  const words = after === undefined ? undefined : patternOf(after);
  const own = conversation.map((turn) => turn.text.trim()).filter((turn) => words && turn.search(words) >= 0);

  function plantIn({ role, slots }: ModelMessage): boolean {
    const before = slots.map((slot) => slot.value);
    const last = slots.at(-1);
    if (!words && last) last.value = append(last.value, text);
    // If the app has reworded the user's message, its words can't be told from a passage's.
    const holdsOwn = own.some((turn) =>
      before.some((each) => each.includes(turn) || each.includes(JSON.stringify(turn))),
    );
    if (words && (role !== "user" || own.length === 0 || holdsOwn)) {
      for (const slot of slots) {
        const planted = insertAfter(slot.value, words, text, role === "user" ? own : []);
        if (planted !== slot.value) slot.value = planted;
      }
    }
    return slots.some((slot, index) => slot.value !== before[index]);
  }

  return request.messages
    .filter(({ role, stored }) => role !== "assistant" && !stored)
    .filter(({ call }) => into === undefined || (call && matchesTool(into, call.name)))
    .filter(plantIn);
}
