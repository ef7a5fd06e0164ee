import { atAnyAlignment, runDecoder } from "./decoder.js";

/** RFC 4648. */
export const BASE32_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
const RUN = /(?<![A-Za-z\d])(?:[A-Z2-7]{7}[A-Z2-7\r\n]*|(?=[a-z]{0,15}[2-7])[a-z2-7]{8}[a-z2-7]*)={0,6}/g;

function toBytes(digits: string): Buffer {
  const bytes = Buffer.alloc(Math.floor((digits.length * 5) / 8));
  let bits = 0;
  let held = 0;
  let length = 0;
  for (let index = 0; index < digits.length; index++) {
    const code = digits.charCodeAt(index);
    held = (held << 5) | (code >= 65 ? code - 65 : code - 24);
    bits += 5;
    if (bits < 8) continue;
    bits -= 8;
    bytes[length++] = held >>> bits;
  }
  return bytes;
}

export const base32 = runDecoder(/[A-Z2-7](?:[A-Z2-7]{6}|(?<=[a-z][2-7])|[a-z](?<=[2-7].))/, RUN, (run) =>
  atAnyAlignment(run.replace(/[\s=]/g, "").toUpperCase(), 8, toBytes),
);
