import { atAnyAlignment, fromCodes, ROW_OF_NUMBERS, runDecoder } from "./decoder.js";

const RUN = /(?<!\d)(?:0b)?[01]{6}[01b\s,-]{12}[01b\s,-]*(?<=[01])/g;
const LONGEST_CODE_POINT = 21;

function toBytes(bits: string): Buffer {
  const bytes = Buffer.alloc(bits.length >>> 3);
  for (let bit = 0; bit < bytes.length * 8; bit++)
    bytes[bit >>> 3] = ((bytes[bit >>> 3] ?? 0) << 1) | (bits.charCodeAt(bit) & 1);
  return bytes;
}

export const binary = runDecoder(ROW_OF_NUMBERS, RUN, (run) => {
  const groups = run.replaceAll("0b", "").split(/[^01]+/);
  if (groups.some((group) => group.length > LONGEST_CODE_POINT)) return atAnyAlignment(groups.join(""), 8, toBytes);
  return fromCodes(groups.map((group) => Number.parseInt(group, 2)));
});
