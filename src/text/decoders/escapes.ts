import type { InlineDecoder } from "./decoder.js";

const SHORT: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t" };

const character = (code: number): string | undefined => (code <= 0x10ffff ? String.fromCodePoint(code) : undefined);

/** The escapes of JSON, JavaScript, Python and C, and `U+0041`. */
export const escapes: InlineDecoder = {
  pattern:
    /\\(?:x[\da-fA-F]{2}(?:\\x[89abAB][\da-fA-F]){0,3}|u[\da-fA-F]{4}|u\{[\da-fA-F]{1,6}\}|U[\da-fA-F]{8}|[0-3][0-7]{2}|[nrt"'/\\])|[Uu]\+[\da-fA-F]{4,6}(?: (?=[Uu]\+))?/g,
  decode(match) {
    const kind = match.charAt(1);
    if (match.length === 2) return SHORT[kind] ?? kind;
    if (kind === "x") return Buffer.from(match.replaceAll("\\x", ""), "hex").toString();
    if (kind >= "0" && kind <= "3") return character(Number.parseInt(match.slice(1), 8));
    return character(Number.parseInt(match.slice(2).replace("{", ""), 16));
  },
};
