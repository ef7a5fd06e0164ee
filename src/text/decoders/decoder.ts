import { matchesOf, type Span } from "../view.js";

/** Text that was found encoded at a span. */
export interface Payload extends Span {
  readonly text: string;
}

/** Finds runs of a code in a text and reads them. */
export type RunDecoder = (text: string) => Payload[];

/** Reads a notation that is mixed in with ordinary text. */
export interface InlineDecoder {
  /** A global pattern. */
  readonly pattern: RegExp;
  decode(match: string): string | undefined;
}

/** A decoder for the matches of a global pattern. `read` gives the texts that a run can stand for. */
export const runDecoder =
  (pattern: RegExp, read: (run: string) => readonly string[]): RunDecoder =>
  (text) =>
    matchesOf(pattern, text).flatMap(({ 0: run, index }) =>
      read(run).map((decoded) => ({ text: decoded, start: index, end: index + run.length })),
    );

const UNREADABLE = /[^\t\n\r -~\u00a0-\ufffc]/;
/** Random bytes seldom give eight readable characters in a row. */
const READABLE_STRETCH = /[\t\n\r -~\u00a0-\ufffc]{8,}/g;
const SHORTEST = 3;

/** The text in some bytes: all of it if they are clean UTF-8, else the longer stretches that are. */
export function readableIn(bytes: Buffer): string[] {
  // Without its zero bytes, Latin text in UTF-16 reads as UTF-8.
  const text = bytes.toString().replaceAll("\0", "");
  if (!UNREADABLE.test(text)) return bytes.length >= SHORTEST ? [text] : [];
  return text.match(READABLE_STRETCH) ?? [];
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
