// Refuses a file that is too large to import, before it is parsed into more than the memory holds.
import { getHeapStatistics } from "node:v8";
import { LIMITS } from "../domain/limits.js";
import { UsageError } from "../domain/usage-error.js";

/** A row may take many lines. */
const MOST_LINES = 20 * LIMITS.cases;
/** What the YAML parser holds for each token, with room to spare. */
const BYTES_PER_TOKEN = 400;

const tooLarge = (file: string, limit: string) =>
  new UsageError(`${file}: more than the limit of ${limit}; split the file`);

export function limitRows(count: number, file: string): void {
  if (count > LIMITS.cases) throw tooLarge(file, `${LIMITS.cases.toLocaleString("en")} rows`);
}

/** Like `flatMap`, for rows of which each may give many cases. */
export function gather<T, U>(rows: Iterable<T>, file: string, convert: (row: T) => readonly U[]): U[] {
  const all: U[] = [];
  for (const row of rows) for (const each of convert(row)) limitRows(all.push(each), file);
  return all;
}

export function limitLines(text: string, file: string): void {
  let lines = 0;
  for (const _ of text.matchAll(/\r\n?|\n/g)) {
    if (++lines > MOST_LINES) throw tooLarge(file, `${MOST_LINES.toLocaleString("en")} lines`);
  }
}

/** Counts the items of each list, if the text is JSON. */
export function limitLists(text: string, file: string): void {
  if (!/^\s*[[{]/.test(text)) return;
  const counts: number[] = [];
  for (const [token] of text.matchAll(/"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|[{}[\],]/g)) {
    if (token === "[" || token === "{") {
      if (counts.push(0) > LIMITS.jsonDepth) return;
    } else if (token === "]" || token === "}") counts.pop();
    else if (token === "," && counts.length > 0) {
      const count = (counts.pop() ?? 0) + 1;
      limitRows(count, file);
      counts.push(count);
    }
  }
}

/** A YAML document is parsed whole, so what counts is whether it fits this process's memory. */
export function limitTokens(tokens: Iterable<string>, file: string): void {
  let room = getHeapStatistics().total_available_size / BYTES_PER_TOKEN;
  for (const _ of tokens) if (--room < 0) throw tooLarge(file, "what this process's memory holds");
}
