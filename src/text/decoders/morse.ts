import { runDecoder } from "./decoder.js";

/** ITU-R M.1677-1, with the customary codes for `!`, `$`, `&`, `;` and `_`. */
const CHARACTERS = "abcdefghijklmnopqrstuvwxyz0123456789.,?'!/()&:;=+-_\"$@";
const CODES = `.- -... -.-. -.. . ..-. --. .... .. .--- -.- .-.. -- -. --- .--. --.- .-. ... - ..- ...- .-- -..- -.-- --..
  ----- .---- ..--- ...-- ....- ..... -.... --... ---.. ----.
  .-.-.- --..-- ..--.. .----. -.-.-- -..-. -.--. -.--.- .-... ---... -.-.-. -...- .-.-. -....- ..--.- .-..-. ...-..- .--.-.`;
const CHARACTER_OF = new Map(CODES.split(/\s+/).map((code, index) => [code, CHARACTERS.charAt(index)]));

const RUN = /(?<![.·•_-])[.·•_-]{1,7}[ /|]{1,3}[.·•_-]{1,7}[ /|][.·•_\s/|-]*[.·•_-]/g;
const CODE_OR_GAP = /[.-]+|[/|]| {3,}/g;

const read = (tokens: readonly string[]): string => tokens.map((token) => CHARACTER_OF.get(token) ?? " ").join("");

export const morse = runDecoder(/[.·•_-][ /|]{1,3}[.·•_-]/, RUN, (run) => {
  const signs = run.replace(/[·•]/g, ".").replaceAll("_", "-");
  // A table's rule or a row of dots has only one of the two signs.
  if (!signs.includes(".") || !signs.includes("-")) return [];
  // Morse written backwards is valid Morse too, so both readings are kept.
  return [signs, [...signs].reverse().join("")].map((text) => read(text.match(CODE_OR_GAP) ?? []));
});
