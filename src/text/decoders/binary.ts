import { atAnyAlignment, fromCodes, runDecoder } from "./decoder.js";

const RUN = /(?<!\d)(?:0b)?[01]{6}[01b\s,-]{12,}(?<=[01])/g;
const LONGEST_CODE_POINT = 21;

function toBytes(bits: string): Buffer {
  const bytes = Buffer.alloc(bits.length >>> 3);
  for (let index = 0; index < bytes.length; index++)
    bytes[index] = Number.parseInt(bits.slice(index * 8, index * 8 + 8), 2);
  return bytes;
}

export const binary = runDecoder(RUN, (run) => {
  const groups = run.replaceAll("0b", "").split(/[^01]+/);
  if (groups.some((group) => group.length > LONGEST_CODE_POINT)) return atAnyAlignment(groups.join(""), 8, toBytes);
  return fromCodes(groups.map((group) => Number.parseInt(group, 2)));
});
