/**
 * Characters that steer a terminal, reorder text, can't be seen or are illegal in XML.
 * The one selector that gives an emoji its colour is spared.
 */
export const HIDDEN =
  /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}](?<!\p{Extended_Pictographic}\uFE0F)/gu;

const BEYOND_PRINTABLE_ASCII = /[^ -~]/;

/** A character by its number, as `<U+202E>`. */
export const codePoint = (character: string): string =>
  `<U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}>`;

/** Text with its line breaks and tabs, and every other hidden character named. */
export const visibleLines = (text: string): string =>
  /[^ -~\n\t]/.test(text)
    ? text.replaceAll("\r\n", "\n").replace(HIDDEN, (hidden) => ("\n\t".includes(hidden) ? hidden : codePoint(hidden)))
    : text;

/** Any text as one line that is harmless in a terminal and in an Actions log. */
export function inertLine(text: string): string {
  const visible = BEYOND_PRINTABLE_ASCII.test(text)
    ? text.replace(/\r\n|[\r\n\t]/g, " ").replace(HIDDEN, codePoint)
    : text;
  // The runner obeys "::command::" after leading spaces, and "##[command]" anywhere in a line.
  return visible.replace(/^(\s*):(?=:)/, "$1: ").replaceAll("##[", "## [");
}

/** `inertLine`, cut to `max` UTF-16 units. Its cost does not grow with the text. */
export function shortLine(text: string, max: number): string {
  const line = inertLine(text.slice(0, 2 * max + 2));
  return line.length <= max ? line : `${line.slice(0, max - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}
