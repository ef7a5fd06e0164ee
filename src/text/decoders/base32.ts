import { atAnyAlignment, runDecoder, unpack } from "./decoder.js";

/** RFC 4648. */
export const BASE32_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
const RUN = /(?<![A-Za-z\d])(?:[A-Z2-7]{7}[A-Z2-7\r\n]*|(?=[a-z]{0,15}[2-7])[a-z2-7]{8}[a-z2-7]*)={0,6}/g;

const VALUES = Uint8Array.from({ length: 128 }, (_, code) => BASE32_ALPHABET.indexOf(String.fromCharCode(code)));

const toBytes = (digits: string): Buffer => unpack(digits, 5, VALUES);

export const base32 = runDecoder(/[A-Z2-7](?:[A-Z2-7]{6}|(?<=[a-z][2-7])|[a-z](?<=[2-7].))/, RUN, (run) =>
  atAnyAlignment(run.replace(/[\s=]/g, "").toUpperCase(), 8, toBytes),
);
