import type { InlineDecoder } from "./decoder.js";

export const percent: InlineDecoder = {
  // One character: a lead byte and its continuation bytes.
  pattern: /%[\da-f]{2}(?:%[89ab][\da-f]){0,3}/gi,
  decode: (match) =>
    match.length === 3
      ? String.fromCharCode(Number.parseInt(match.slice(1), 16))
      : Buffer.from(match.replaceAll("%", ""), "hex").toString(),
};
