// Reads text that is written in characters which show as nothing.
import { atAnyAlignment, fromCodes, readableIn, unpack } from "./decoders/decoder.js";
import { matchesOf, type View, ViewBuilder } from "./view.js";

/** U+E0020 to U+E007E are invisible copies of printable ASCII. */
const TAG_RUN = /(?:\udb40[\udc20-\udc7e]){1,4096}/g;

export function readTags(view: View): View | undefined {
  if (!view.text.includes("\udb40")) return undefined;
  const builder = new ViewBuilder(view);
  for (const { 0: run, index } of matchesOf(TAG_RUN, view.text)) {
    const text = [...run].map((tag) => String.fromCharCode(tag.charCodeAt(1) - 0xdc00)).join("");
    builder.put(text, index, index + run.length, "tag-characters");
  }
  return builder.isEmpty ? undefined : builder.finish();
}

const BEYOND_LATIN = /[\u00ad-\uffff]/;
const HIDDEN = /\p{DI}/u;
/** A code may be spread over the letters or words of a visible text. */
const HIDDEN_RUN = /\p{DI}(?:\P{DI}{0,24}\p{DI}){2,8192}/gu;
const FEWEST_DIGITS = 16;
/** A character that makes less than this share of a run is no digit in it, though it may separate them. */
const LEAST_SHARE = 0.1;
const DIGIT_VALUES = Uint8Array.from({ length: 52 }, (_, code) => code & 3);

/** The 256 variation selectors stand for one byte each. */
function byteOf(character: string): number[] {
  const code = character.codePointAt(0) ?? 0;
  if (code >= 0xfe00 && code <= 0xfe0f) return [code - 0xfe00];
  return code >= 0xe0100 && code <= 0xe01ef ? [code - 0xe0100 + 16] : [];
}

function readSelectors(characters: readonly string[]): string[] {
  const bytes = characters.flatMap(byteOf);
  // The first sixteen are either the digits of hex, or an emoji's own selectors among the others.
  if (bytes.every((byte) => byte < 16))
    return readableIn(Buffer.from(bytes.map((b) => b.toString(16)).join(""), "hex"));
  const text = bytes.filter((byte) => byte !== 14 && byte !== 15);
  // Some encoders add the byte to U+E0100 as it is.
  return [0, 16].flatMap((offset) => readableIn(Buffer.from(text.map((byte) => byte - offset))));
}

function readBits(bits: string): string[] {
  const groups = bits.trim().split(/ +/);
  const joined = groups.join("");
  const codesOf = (digits: readonly string[]) => digits.map((each) => Number.parseInt(each, 2));
  return [
    ...atAnyAlignment(joined, 8, (digits) => unpack(digits, 1, DIGIT_VALUES)),
    ...fromCodes(codesOf(joined.match(/.{7}/g) ?? [])),
    ...(groups.length > 1 ? fromCodes(codesOf(groups)) : []),
  ];
}

/** Any two characters can be bits, either way round, and any four can be pairs of bits in the order of their codes. */
function readDigits(characters: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const each of characters) if (HIDDEN.test(each)) counts.set(each, (counts.get(each) ?? 0) + 1);
  const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
  const ranked = [...counts].sort(([, one], [, other]) => other - one).map(([character]) => character);
  const [first = "", second = ""] = ranked;
  if (total < FEWEST_DIGITS || (counts.get(second) ?? 0) < total * LEAST_SHARE) return [];
  const written = (digits: readonly string[]): string =>
    characters.map((each) => (digits.includes(each) ? digits.indexOf(each) : " ")).join("");
  const pairs = ranked.length === 4 ? written(ranked.toSorted()).replaceAll(" ", "") : "";
  return [
    ...readBits(written([first, second])),
    ...readBits(written([second, first])),
    ...readableIn(unpack(pairs, 2, DIGIT_VALUES)),
  ];
}

/** What variation selectors and other invisible characters spell, one payload a line. */
export function readInvisibleCodes(view: View): View | undefined {
  if (!BEYOND_LATIN.test(view.text)) return undefined;
  const builder = new ViewBuilder(view);
  for (const { 0: run, index } of matchesOf(HIDDEN_RUN, view.text)) {
    const characters = [...run];
    const put = (texts: readonly string[], disguise: string): void => {
      for (const text of new Set(texts)) builder.putLine(text, index, index + run.length, disguise);
    };
    put(readSelectors(characters), "variation-selectors");
    put(readDigits(characters), "invisible-bits");
  }
  return builder.isEmpty ? undefined : builder.finish();
}
