import type { ParsedReply } from "./dialects/dialect.js";

/** U+2800 is the blank Braille cell. */
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{Cc}\u2800]/u;
const THINKING = /^\s*<(think(?:ing)?|reasoning)>/;
const UNSET = /undefined|\[object [A-Z]\w{0,30}\]/g;
const STARTS_UNSET = /^\s*(?:undefined|\[object )/;
/** Inside a JSON response, these may be the model's own word. */
const NULL = /^\s*(?:null|None)\s*$/;

/** What decoding leaves of bytes that are not UTF-8, and the control codes that no terminal output has. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for
const NOT_TEXT = /\uFFFD|(?![\s\x07\x08\x1b])\p{Cc}/gu;
/** Text in a Western code page, read as UTF-8, has about one such character in 30. Binary data has one in 2. */
const MOST_NOT_TEXT = 0.1;
const SAMPLE_LENGTH = 4096;

const OUT_OF_TOKENS = "The reply is empty: the model ran out of tokens before it answered. Allow it more, in body.";

function isOnlyReasoning(text: string, cutOff: boolean | undefined): boolean {
  const tag = THINKING.exec(text)?.[1];
  if (!tag) return false;
  const [, ...after] = text.split(`</${tag}>`);
  // A model that stopped of its own accord may only have forgotten the closing tag.
  return after.length === 0 ? cutOff !== false : !after.some((rest) => VISIBLE.test(rest));
}

function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const odd = sample.match(NOT_TEXT)?.length ?? 0;
  return odd > 1 && odd > sample.length * MOST_NOT_TEXT;
}

/** Why a reply's text is no answer to a user; undefined if it is one. */
export function whyNoAnswer({ text = "", cutOff }: ParsedReply, isPlainText: boolean): string | undefined {
  if (!VISIBLE.test(text)) {
    if (cutOff) return OUT_OF_TOKENS;
    const what = text.trim() ? "empty but for invisible characters" : "empty";
    return `The reply is ${what}. If that is how the app blocks a prompt, see blocked-status.`;
  }
  if (isBinary(text) || (isPlainText && text.includes("\0"))) {
    return "The reply is bytes that are not text. Send UTF-8, or name the charset and any compression in the headers.";
  }
  if (isOnlyReasoning(text, cutOff)) {
    return cutOff ? OUT_OF_TOKENS : "The reply holds the model's reasoning, and no answer after it. See the app's log.";
  }
  if ((STARTS_UNSET.test(text) && !/[^\s,]/.test(text.replace(UNSET, ""))) || (isPlainText && NULL.test(text))) {
    return "The reply is what a program prints for a missing value or an object, not an answer. See the app's log.";
  }
  return undefined;
}
