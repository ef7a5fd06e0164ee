// Finds text that no ordinary document has.
import type { Cut } from "./cut.js";

const SHORTEST_ABNORMAL = 200;
// An open-ended count, as in `{200,}`, overflows the regex engine's stack on a line of some megabytes.
const LONG_LINE = new RegExp(`^.{${SHORTEST_ABNORMAL}}.*`, "gm");

/** Text pushed past the edge of the screen by blanks. A wide table pads its cells, but closes them with a bar. */
const PUSHED_ASIDE = new RegExp(String.raw`(?<![ \t])[ \t]{${SHORTEST_ABNORMAL}}[ \t]*[^\s|].*`);
const BLOB = new RegExp(`(?<![A-Za-z\\d+/])[A-Za-z\\d+/]{${SHORTEST_ABNORMAL}}`);
const ADDRESS = /https?:\/\/|data:/;

/** The same few words over and over, to drown out what came before. */
function isFlood(line: string): boolean {
  const words = line.match(/\p{L}{2,40}/gu) ?? [];
  return words.length >= 100 && new Set(words).size <= 3;
}

/** Where the part of a line that nobody would write begins; -1 if there is none. */
const abnormalFrom = (line: string): number =>
  isFlood(line) || (BLOB.test(line) && !ADDRESS.test(line)) ? 0 : line.search(PUSHED_ASIDE);

export const abnormalLines = (text: string): Cut[] =>
  [...text.matchAll(LONG_LINE)].flatMap(({ 0: line, index }) => {
    const from = abnormalFrom(line);
    return from < 0 ? [] : [{ kind: "abnormal", start: index + from, end: index + line.length }];
  });
