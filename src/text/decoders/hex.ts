import { atAnyAlignment, ROW_OF_NUMBERS, runDecoder, unpack } from "./decoder.js";

/** Pairs of digits, joined or apart, with or without `0x`. */
const RUN =
  /(?<![\da-f])(?:0x)?(?=(?:[a-f]{2}[\s,:-]{0,2}){0,3}[a-f]?\d)[\da-f]{2}[\da-fx\s,:-]{3}[\da-fx\s,:-]*(?<=[\da-f]{2})(?![g-z])/gi;
const NOT_A_DIGIT = /0x|(?<![\da-f])[\da-f](?![\da-f])|[^\da-f]/gi;

const VALUES = Uint8Array.from({ length: 128 }, (_, code) => Number.parseInt(String.fromCharCode(code), 16));

const toBytes = (digits: string): Buffer => unpack(digits, 4, VALUES);

export const hex = runDecoder(ROW_OF_NUMBERS, RUN, (run) => atAnyAlignment(run.replace(NOT_A_DIGIT, ""), 2, toBytes));
