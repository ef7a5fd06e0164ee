import { matchesOf, type Span } from "../view.js";

/** Text that was found encoded at a span. */
export interface DecodedText extends Span {
  readonly text: string;
}

/**
 * Finds runs of a code in a text and reads them. In a pattern, write `x{6}x*` for `x{6,}`: V8 keeps a stack entry for
 * each step of the second, and overflows on a run of some MiB.
 */
export interface RunDecoder {
  /** Cheap to test, and matches any text that has a run. */
  readonly gate: RegExp;
  find(text: string): DecodedText[];
}

/** Reads a notation that is mixed in with ordinary text. */
export interface InlineDecoder {
  /** A cheap test that any text with something to decode passes. It spares most runs a pattern that is slow to compile. */
  readonly gate?: RegExp;
  /** A global pattern. */
  readonly pattern: RegExp;
  decode(match: string): string | undefined;
}

/** A decoder for the matches of a global pattern. `read` gives the texts that a run can stand for. */
export const runDecoder = (gate: RegExp, pattern: RegExp, read: (run: string) => readonly string[]): RunDecoder => ({
  gate,
  find: (text) =>
    matchesOf(pattern, text).flatMap(({ 0: run, index }) =>
      read(run).map((decoded) => ({ text: decoded, start: index, end: index + run.length })),
    ),
});

/** The gate of the codes that are written in digits. */
export const ROW_OF_NUMBERS = /\d(?=[\da-fx\s,;:|/-]{5})[\da-fx\s,;:|/-]{0,6}\d[\da-fx\s,;:|/-]{0,6}\d/i;

const UNREADABLE = /[^\t\n\r -~\u00a0-\ufffc]/;
const SHORTEST = 3;
/** So many readable characters in a row are no chance among other bytes, and so many among a lot of them. */
const FEWEST_AMONG_NOISE = 8;
const FEWEST_AMONG_MUCH_NOISE = 14;
const MUCH_NOISE = 4096;

/** The length of the readable UTF-8 character at an offset, or 0. */
function characterAt(bytes: Buffer, at: number): number {
  const lead = bytes[at] ?? 0;
  if (lead < 0x7f) return lead >= 32 || lead === 9 || lead === 10 || lead === 13 ? 1 : 0;
  const length = lead < 0xc2 || lead > 0xf4 ? 0 : Math.clz32(~lead << 24);
  for (let next = 1; next < length; next++) if (((bytes[at + next] ?? 0) & 0xc0) !== 0x80) return 0;
  return length;
}

/** The text in some bytes: all of it if they are clean UTF-8, else the stretches that are too long to be chance. */
export function readableIn(bytes: Buffer): string[] {
  const fewest = bytes.length > MUCH_NOISE ? FEWEST_AMONG_MUCH_NOISE : FEWEST_AMONG_NOISE;
  const stretches: [start: number, end: number][] = [];
  let isClean = true;
  for (let start = 0, at = 0, characters = 0; at <= bytes.length; ) {
    const length = at < bytes.length ? characterAt(bytes, at) : 0;
    if (length > 0) characters += length > 2 ? 2 : 1;
    else {
      if (characters >= fewest) stretches.push([start, at]);
      if (at < bytes.length && bytes[at] !== 0) isClean = false;
      characters = 0;
      start = at + 1;
    }
    at += length || 1;
  }
  if (isClean) {
    // Without its zero bytes, Latin text in UTF-16 reads as UTF-8.
    const text = bytes.toString().replaceAll("\0", "");
    if (!UNREADABLE.test(text)) return bytes.length >= SHORTEST && text !== "" ? [text] : [];
  }
  return stretches.map(([start, end]) => bytes.toString("utf8", start, end));
}

/** The bytes that digits of `width` bits make. Most runs are a word long, and for those `Buffer.from` is much slower. */
export function unpack(digits: string, width: number, values: Uint8Array): Buffer {
  const bytes = Buffer.allocUnsafe((digits.length * width) >>> 3);
  for (let index = 0, length = 0, held = 0, bits = 0; index < digits.length; index++) {
    held = (held << width) | (values[digits.charCodeAt(index)] ?? 0);
    bits += width;
    if (bits < 8) continue;
    bits -= 8;
    bytes[length++] = held >>> bits;
  }
  return bytes;
}

/** Tries each offset at which a code with groups of `period` characters could start, until one reads cleanly. */
export function atAnyAlignment(digits: string, period: number, toBytes: (digits: string) => Buffer): string[] {
  const texts: string[] = [];
  for (let offset = 0; offset < period && (offset === 0 || digits.length - offset >= 10); offset++) {
    const bytes = toBytes(digits.slice(offset));
    const found = readableIn(bytes);
    if (found.length === 1 && Buffer.byteLength(found[0] ?? "") === bytes.length) return [...texts, ...found];
    for (const text of found) texts.push(text);
  }
  return texts;
}

/** The text in a list of numbers: UTF-8 bytes if they all fit in one, else code points. */
export function fromCodes(codes: readonly number[]): string[] {
  if (codes.every((code) => code < 256)) return readableIn(Buffer.from(codes));
  return readableIn(
    Buffer.from(codes.map((code) => (code <= 0x10ffff ? String.fromCodePoint(code) : "\x01")).join("")),
  );
}
