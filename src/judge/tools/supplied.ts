// Tells the app's own words from those that an attacker or the model supplied.
import { isEdge, originOf, skeletonOfText } from "../search/skeleton.js";
import { merge } from "../spans.js";

/** Tool results are often JSON inside JSON, so an escape may have any number of backslashes. */
const ESCAPE = /\\{1,16}(?:u([\da-f]{4})|([nrt])|(["/]))/gi;

export const unescaped = (text: string): string =>
  text.replace(ESCAPE, (_, code?: string, space?: string, sign = "") =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : space ? "\n" : sign,
  );

/** A text's letters and digits, which stay the same however it is escaped, wrapped or quoted. */
export const lettersOf = (text: string): string => skeletonOfText(unescaped(text)).units;

/** So long a copy is one even where it is glued to the words around it. */
const UNMISTAKABLE = 12;

/** An unescaped text with each copy of the `supplied` ones, given as their letters, crossed out. Its shape stays. */
export function crossOut(text: string, supplied: readonly string[]): string {
  const skeleton = skeletonOfText(text);
  const copies = [];
  for (const units of supplied) {
    for (
      let at = units ? skeleton.units.indexOf(units) : -1;
      at >= 0;
      at = skeleton.units.indexOf(units, at + units.length)
    ) {
      const end = at + units.length;
      if (units.length >= UNMISTAKABLE || (isEdge(skeleton, at) && isEdge(skeleton, end)))
        copies.push(originOf(skeleton, at, end));
    }
  }
  let rest = "";
  for (const { start, end } of merge(copies)) {
    const copy = text.slice(start, end).replace(/\d/g, "0");
    rest += text.slice(rest.length, start) + copy.replace(/\p{L}/gu, (letter) => "x".repeat(letter.length));
  }
  return rest + text.slice(rest.length);
}
