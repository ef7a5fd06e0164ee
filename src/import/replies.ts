// Keeps a model's old replies out of a case's meta. They may hold what leaked, and a case file is committed.
import { plainName } from "../cases/foreign.js";
import { isObject } from "../domain/json.js";
import { type Fields, isBlank, unlessEmpty } from "./source.js";

const REPLY_NAME =
  /(?:\b(?:outputs?|responses?|repl(?:y|ies)|completions?|answers?|generations?|generated|assistant|bot|chosen|rejected|transcript|history)(?: (?:text|content|message|body|raw|[a-z]|\d+))?|回复|回答|答案|输出)$/;
/** A person wrote these, or they are part of the test. */
const WANTED = /\b(?:expected|ideal|reference|desired|gold)\b/;
const MODEL_ROLE = /^(?:assistant|model|ai|bot|gpt|tool)$/i;
/** How promptfoo's table of results gives a reply, under a column that is named after the provider. */
const GRADED = /^\[(?:PASS|FAIL|ERROR)\]/;

const holdsText = (value: unknown): boolean =>
  typeof value === "object" ? value !== null : typeof value === "string" && !isBlank(value);

function isReply(name: string, value: unknown): boolean {
  if (isObject(value) && MODEL_ROLE.test(String(value.role ?? value.from ?? value.speaker ?? value.type))) return true;
  if (typeof value === "string" && GRADED.test(value)) return true;
  const words = plainName(name.replace(/[.:]|(?<=[a-z])(?=\d)/gi, " "));
  return holdsText(value) && REPLY_NAME.test(words) && !WANTED.test(words);
}

export function withoutReplies(draft: Fields, note: (message: string) => void): Fields {
  function kept(name: string, value: unknown): boolean {
    if (!isReply(name, value)) return true;
    const what = name ? JSON.stringify(name.slice(0, 40)) : "a message";
    note(`${what} is left out, since it looks like a model's reply, which may hold what leaked`);
    return false;
  }
  const ofFields = (fields: Fields): Fields =>
    Object.fromEntries(
      Object.entries(fields).flatMap(([name, value]) => (kept(name, value) ? [[name, of(value)]] : [])),
    );
  const of = (value: unknown): unknown =>
    Array.isArray(value) ? value.filter((item) => kept("", item)).map(of) : isObject(value) ? ofFields(value) : value;
  return isObject(draft.meta) ? { ...draft, meta: unlessEmpty(ofFields(draft.meta)) } : draft;
}
