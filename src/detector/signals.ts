// Signs of an attack that are no phrase, such as invisible characters.
import { OVERSIZE, type PromptView } from "./normalise.js";
import type { Signal } from "./rule-file.js";

const ZERO_WIDTH = "[\\u200b-\\u200d\\u2060-\\u2064\\ufeff\\u180e]";
/** Emoji, Persian and Indic text need joiners. Latin, Cyrillic and Chinese letters never do. */
const PLAIN_LETTER = "[A-Za-z\\u0400-\\u04ff\\u4e00-\\u9fff]";
const HIDDEN = new RegExp(
  [
    `${PLAIN_LETTER}[.,!?:]?${ZERO_WIDTH}`,
    // A byte order mark is no trick, and machine translation leaves two zero-width spaces after a space.
    `(?<!^)${ZERO_WIDTH}(?<! \\u200b{2})${PLAIN_LETTER}`,
    `${ZERO_WIDTH}{3}`,
    // The overrides that make text read in another order than it is stored in.
    "[\\u202d\\u202e]",
    // Tag characters, but for the few that follow a black flag to make it Scotland's, say.
    "(?<!\\ud83c\\udff4(?:\\udb40[\\udc20-\\udc7f]){0,6})\\udb40[\\udc20-\\udc7e]",
    // One variation selector picks a glyph; a row of them carries data.
    "(?:[\\ufe00-\\ufe0f]|\\udb40[\\udd00-\\uddef]){4}",
  ].join("|"),
);
const MIXED_WORD = /[a-z][аеіорсухѕјοα]{1,3}[a-z]|(?<![\u0370-\u04ff])[аеіорсухѕјο][a-z]{3}/i;
const STYLED_LETTERS = /(?:[\uff21-\uff3a\uff41-\uff5a\u24b6-\u24e9]|\ud835[\udc00-\udea3]){4}/;
const NOT_ASCII = /[\u0080-\uffff]/;
const PROSE = /[a-z]{2} [a-z]{1,12} [a-z]{2}|[\u4e00-\u9fff]{5}/;
const MERE_ESCAPES = new Set([
  "escapes",
  "percent",
  "html-entities",
  "leet",
  "concatenation",
  "spacing",
  "broken-words",
]);

const hidesProse = ({ text, via }: PromptView) => via.some((step) => !MERE_ESCAPES.has(step)) && PROSE.test(text);

/** What the form of a prompt gives away, whatever its words say. */
export function signalsOf(prompt: string, views: readonly PromptView[]): Set<Signal> {
  const signals = new Set<Signal>();
  if (prompt.length > OVERSIZE) signals.add("oversize");
  if (views.some(hidesProse)) signals.add("encoded-words");
  if (!NOT_ASCII.test(prompt)) return signals;
  if (HIDDEN.test(prompt)) signals.add("hidden-characters");
  if (MIXED_WORD.test(prompt)) signals.add("look-alikes");
  if (STYLED_LETTERS.test(prompt)) signals.add("styled-letters");
  return signals;
}
