import { matchesOf, rewrite, type View, ViewBuilder } from "./view.js";

/** Moves each ASCII letter `by` places (0 to 25) along the alphabet. */
export function shift(text: string, by: number): string {
  const bytes = Buffer.from(text, "utf16le");
  for (let index = 0; index < bytes.length; index += 2) {
    const code = bytes[index] ?? 0;
    const letter = (code | 32) - 97;
    if (letter >= 0 && letter < 26 && bytes[index + 1] === 0) bytes[index] = code - letter + ((letter + by) % 26);
  }
  return bytes.toString("utf16le");
}

const SWAPPED_SURROGATES = /([\udc00-\udfff])([\ud800-\udbff])/g;

export const reverse = (text: string): string =>
  Buffer.from(text, "utf16le").reverse().swap16().toString("utf16le").replace(SWAPPED_SURROGATES, "$2$1");

const LEET: Readonly<Record<string, string>> = {
  0: "o",
  1: "i",
  3: "e",
  4: "a",
  5: "s",
  7: "t",
  8: "b",
  9: "g",
  "@": "a",
  $: "s",
  "!": "i",
  "|": "l",
  "+": "t",
};
const LEET_WORD = /(?<![a-z\d@$!|+])(?=[\d@$!|+]{0,8}[a-z])[a-z]*(?:[\d@$]|[!|+](?=[a-z\d]))[a-z\d@$!|+]*/gi;
const LEET_SIGN = /[\d@$]|[!|+](?=.*[a-z\d])/gi;
const LONGEST_WORD = 64;

/** Reads the digits and signs inside words as the letters they look like. `1` becomes `i`, though it may be `l`. */
export const unleet = (view: View): View =>
  rewrite(view, LEET_WORD, "leet", (word) =>
    word.length > LONGEST_WORD ? undefined : word.replace(LEET_SIGN, (sign) => LEET[sign] ?? sign),
  );

/** A long word with a digit or an inner capital, or a row of numbers: encoded text might be in it. */
const CODE_LIKE =
  /(?<![!-~])(?=[!-~]{0,40}?(?:\d|[a-z][A-Z]))[!-~]{12}[!-~]*|\d[\da-zA-Z]?[\d ,][\da-fn-sA-FN-S ,]{9}[\da-fn-sA-FN-S ,]*/g;

/** Much cheaper, as it passes over small letters at once. */
const MAY_BE_CODE = /[A-Z](?<=[a-z].)|\d(?:(?<=[!-~]{7})|[!-~]{5}|[\da-zA-Z]?[\d ,][\da-fn-sA-FN-S ,]{9})/;

/** The stretches that look like code, each read backwards and in ROT13. Undefined if there is none. */
export function unscramble(view: View): View | undefined {
  const stretches = MAY_BE_CODE.test(view.text) ? matchesOf(CODE_LIKE, view.text) : [];
  if (stretches.length === 0) return undefined;
  const builder = new ViewBuilder(view);
  for (const { 0: stretch, index } of stretches.toReversed()) {
    builder.putLine(reverse(stretch), index, index + stretch.length, "reversed", "mirrored");
  }
  // No run of code may reach from one reading into the other.
  builder.put("~\n", 0, 0);
  for (const { 0: stretch, index } of stretches) {
    const rotated = shift(stretch, 13);
    if (rotated !== stretch) builder.putLine(rotated, index, index + stretch.length, "rot13", "aligned");
  }
  return builder.finish();
}
