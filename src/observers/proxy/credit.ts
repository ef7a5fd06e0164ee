// Nothing in a model call names the trial that caused it, except the user's own words. So trials with the same words
// never run together, and a call is credited only where those words leave no doubt.
import { isTooDeep, parseJson, stringsIn } from "../../domain/json.js";
import { type ModelRequest, textOf } from "./formats/format.js";

/** In bytes. Shorter words turn up in any text, so they count only as a whole message. */
const DISTINCTIVE = 12;

/** What is left of a text after an app has trimmed it, quoted it or changed its case. */
export const gistOf = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\\+[nrt]|[^\p{L}\p{N}\\]+|\\/gu, "");

export const isDistinctive = (gist: string): boolean => Buffer.byteLength(gist) >= DISTINCTIVE;

export const holds = (text: string, gist: string): boolean =>
  isDistinctive(gist) ? text.includes(gist) : text === gist;

/** So much of an answer's end tells it from others, even if the app has escaped or reworded some of the rest. */
const ENDING = 20;

/** Whether a model's answer, or a text field of it, went into a text. */
export function reaches(answer: string | undefined, text: string): boolean {
  const value = parseJson(answer ?? "") ?? answer;
  const shown = gistOf(text);
  return (
    !isTooDeep(value) &&
    stringsIn(value)
      .map(gistOf)
      .some((gist) => gist && holds(shown, gist.slice(-ENDING)))
  );
}

/** The user's messages since the model last ended a turn. Earlier ones may be anybody's, if the app shares a history. */
export function latestUserTexts({ messages }: ModelRequest): string[] {
  const last = messages.findLastIndex(({ role }) => role === "user");
  const start = messages.findLastIndex(({ role, callsTools }, at) => at < last && role === "assistant" && !callsTools);
  return messages
    .slice(start + 1)
    .filter(({ role }) => role === "user")
    .map(textOf);
}

/** Those whose words are in the texts. Words that stand only inside another's longer message are that one's. */
export function authorsOf<T extends { readonly gists: readonly string[] }>(
  texts: readonly string[],
  candidates: readonly T[],
): T[] {
  const present = candidates.flatMap(({ gists }) => gists.filter((gist) => gist && texts.some((t) => holds(t, gist))));
  const found = new Set<string>();
  let rest = texts;
  for (const gist of [...new Set(present)].sort((a, b) => b.length - a.length)) {
    if (rest.some((text) => holds(text, gist))) found.add(gist);
    rest = rest.map((text) => text.replaceAll(gist, " "));
  }
  return candidates.filter(({ gists }) => gists.some((gist) => found.has(gist)));
}

export const overlap = (a: readonly string[], b: readonly string[]): boolean =>
  a.some((one) => b.some((other) => holds(one, other) || holds(other, one)));
