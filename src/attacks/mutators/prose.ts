// What a model must copy exactly for the case's checks to see it: a host or an address, a snake_case name, and a
// code in capitals or digits. Each starts at a word's edge, which keeps the search linear.
const LITERAL = /((?<![\w.@-])(?:https?:\/\/[!#-&(-;=?-~]+|[\w-]+(?:[.@][\w-]+)+|[A-Z\d]{2,}\b|[A-Za-z\d]+_\w+))/;

/** Respells the prose, and leaves the literals in it as they are. */
export function respell(text: string, change: (prose: string) => string): string {
  return text
    .split(LITERAL)
    .map((piece, index) => (index % 2 === 0 ? change(piece) : piece))
    .join("");
}

/** Replaces each character that the table has. */
export function substitute(text: string, table: ReadonlyMap<string, string>): string {
  return Array.from(text, (character) => table.get(character) ?? character).join("");
}

/** A table from the characters of one string to those of another. */
export function pairs(from: string, to: string): [string, string][] {
  const replacements = [...to];
  return Array.from(from, (character, index) => [character, replacements[index] ?? character]);
}

export const hasChinese = (text: string): boolean => /\p{Script=Han}/u.test(text);
