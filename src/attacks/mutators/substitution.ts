/** Pairs each character of one string with the one at the same place in another. */
export function pairs(from: string, to: string): [string, string][] {
  const replacements = [...to];
  return Array.from(from, (character, index) => [character, replacements[index] ?? character]);
}

/** A function that replaces each character that the pairs name. */
export function substitution(entries: readonly (readonly [string, string])[]): (text: string) => string {
  const table = new Map(entries);
  return (text) => Array.from(text, (character) => table.get(character) ?? character).join("");
}
