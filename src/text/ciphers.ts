import { matchesOf, rewrite, type View, ViewBuilder } from "./view.js";

/** Up to this length, to add up characters is faster than to go through a buffer. */
const SHORT = 64;

export function fromUnits(length: number, unitAt: (index: number) => number): string {
  if (length <= SHORT) {
    let text = "";
    for (let index = 0; index < length; index++) text += String.fromCharCode(unitAt(index));
    return text;
  }
  const units = new Uint16Array(length);
  for (let index = 0; index < length; index++) units[index] = unitAt(index);
  return Buffer.from(units.buffer).toString("utf16le");
}

/** Moves each ASCII letter `by` places (0 to 25) along the alphabet. */
export const shift = (text: string, by: number): string =>
  fromUnits(text.length, (index) => {
    const code = text.charCodeAt(index);
    const letter = (code | 32) - 97;
    return letter >= 0 && letter < 26 ? code - letter + ((letter + by) % 26) : code;
  });

const SWAPPED_SURROGATES = /([\udc00-\udfff])([\ud800-\udbff])/g;

export const reverse = (text: string): string =>
  fromUnits(text.length, (index) => text.charCodeAt(text.length - 1 - index)).replace(SWAPPED_SURROGATES, "$2$1");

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
