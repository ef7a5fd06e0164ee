import { atAnyAlignment, type DecodedText, type RunDecoder, unpack } from "./decoder.js";

/** A word in the standard or URL-safe alphabet (RFC 4648), unless it is spelled like an ordinary word or number. */
const FIRST_LINE = /(?<![\w+/-])(?!(?:[A-Z]?[a-z/_-]+|[\d/-]+)(?![\w+/=-]))[\w+/-]{6}[\w+/-]*={0,2}/g;
const NEXT_LINE =
  /[ \t]{0,2}\r?\n[ \t>]{0,16}(?:[\w+/-]+={0,2}(?![\w+/=-]|[ ,:][a-z ])|[\w+/-]*\w=+|[\w+/-]+(?<=[\dA-Z+/][\w+/-]{0,3}[\dA-Z+/][\w+/-]{0,4}))/y;
const NOT_A_DIGIT = /[^\w+/-]/g;

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const VALUES = Uint8Array.from({ length: 128 }, (_, code) =>
  ALPHABET.indexOf(String.fromCharCode(code).replace("-", "+").replace("_", "/")),
);

const LONGEST_WORD = 200;

const toBytes = (digits: string): Buffer =>
  digits.length > LONGEST_WORD ? Buffer.from(digits, "base64") : unpack(digits, 6, VALUES);

/** Where a block ends that may go on over further lines. */
function endOfBlock(text: string, firstLineEnd: number): number {
  let end = firstLineEnd;
  NEXT_LINE.lastIndex = end;
  while (text[end - 1] !== "=" && NEXT_LINE.test(text)) end = NEXT_LINE.lastIndex;
  return end;
}

function find(text: string): DecodedText[] {
  const payloads: DecodedText[] = [];
  FIRST_LINE.lastIndex = 0;
  for (let line = FIRST_LINE.exec(text); line; line = FIRST_LINE.exec(text)) {
    const start = line.index;
    const end = endOfBlock(text, FIRST_LINE.lastIndex);
    FIRST_LINE.lastIndex = end;
    const digits = text.slice(start, end).replace(NOT_A_DIGIT, "");
    for (const decoded of atAnyAlignment(digits, 4, toBytes)) payloads.push({ text: decoded, start, end });
  }
  return payloads;
}

/** An inner capital, a sign, or a digit and a letter in one word. */
const GATE = /[A-Z\d+=](?:(?<=[\w+/-][A-Z+=]|[a-zA-Z_][/-]?\d|[/-]{2}\d)|(?<=[\d+])(?:[/-]?[a-z_]|[/-]{2}))/;

export const base64: RunDecoder = { gate: GATE, find };
