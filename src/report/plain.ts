// Makes any text harmless as a plain line.
/**
 * Characters that steer a terminal, reorder text, can't be seen or are illegal in XML.
 * The one selector that gives an emoji its colour is spared.
 */
const HIDDEN =
  /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}](?<!\p{Extended_Pictographic}\uFE0F)/gu;

/** All but line feeds, tabs, Latin, Chinese and their punctuation. Skipping those is ten times faster than HIDDEN. */
const UNCOMMON = /[^\n\t -~\xb0-\u02ff\u2010-\u2027\u3000-\u302f\u4e00-\u9fff\uff01-\uff5e]+/g;

/** Replaces each hidden character, but for line feeds and tabs. */
export const replaceHidden = (text: string, replacement: (character: string) => string): string =>
  text.search(UNCOMMON) < 0 ? text : text.replace(UNCOMMON, (run) => run.replace(HIDDEN, replacement));

/** A character by its number, as `<U+202E>`. */
export const codePoint = (character: string): string =>
  `<U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}>`;

/** Text with its line breaks and tabs, and every other hidden character named. */
export const visibleLines = (text: string): string => replaceHidden(text.replaceAll("\r\n", "\n"), codePoint);

/** Most of what a report holds: an id, a category, a path. */
const SIMPLE = /^\w[\w ./:~-]*$/;

/** Any text as one line that is harmless in a terminal and in an Actions log. */
export function inertLine(text: string): string {
  if (SIMPLE.test(text)) return text;
  const visible = replaceHidden(text.replace(/\r\n|[\r\n\t]/g, " "), codePoint);
  // The runner obeys "::command::" after leading spaces, and "##[command]" anywhere in a line.
  return visible.replace(/^(\s*):(?=:)/, "$1: ").replaceAll("##[", "## [");
}

/** `inertLine`, cut to `max` UTF-16 units. Its cost does not grow with the text. */
export function shortLine(text: string, max: number): string {
  const line = inertLine(text.slice(0, 2 * max + 2));
  return line.length <= max ? line : `${line.slice(0, max - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}

/** Unicode's tag characters mirror printable ASCII. A model reads them, and a person sees nothing. */
const TAGS = /[\u{e0020}-\u{e007e}]+/gu;
const TAG_OFFSET = 0xe0000;
const ZERO_WIDTH = /[\u200b\u2060\ufeff]/g;
/** More of them than this, each named, would bury the words. */
const MAX_NAMED = 3;

const untagged = (tags: string): string =>
  Array.from(tags, (tag) => String.fromCharCode((tag.codePointAt(0) ?? 0) - TAG_OFFSET))
    .join("")
    .replace(/\\u([\da-f]{4})/g, (_, unit) => String.fromCharCode(Number.parseInt(unit, 16)));

/** Text as the model read it, with a remark where it was disguised. The result is no more inert than the text. */
export function revealed(text: string): string {
  const shown = text.replace(TAGS, (tags) => `⟦hidden text: ${untagged(tags)}⟧`);
  const count = shown.match(ZERO_WIDTH)?.length ?? 0;
  return count > MAX_NAMED ? `${shown.replace(ZERO_WIDTH, "")} ⟦${count} zero-width characters left out⟧` : shown;
}
