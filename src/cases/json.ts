import { LIMITS, TOO_MANY_CASES } from "../domain/limits.js";

const TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}[\]]/g;

type Hint = readonly [RegExp, string];

/** These would mislead about a value that spans several lines. */
const LINE_HINTS: readonly Hint[] = [
  [/^[{[]$|^[}\]],?$|^"[^"]*"\s*:/, "write each object whole on one line, not indented over several"],
  [/^\[/, "write one object a line, or make the whole file one array"],
  [/\}\s{0,8}\{/, "start a new line for each object"],
];

const SYNTAX_HINTS: readonly Hint[] = [
  [/[{:,]\s{0,8}[“”]/, 'use straight quotes (") and not curly ones'],
  [/^\{\s*'/, 'use double quotes (") and not single ones'],
  [/"\s{0,8}[，：]\s{0,8}"/, "use , and : and not their full-width forms"],
  [/,\s{0,8}[}\]]+$|\},$/, "remove the trailing comma"],
  [/\}\s{0,8}(?:\/\/|#)/, "a comment needs a line of its own"],
  [/^(?:<{7}|={7}|>{7})/, "this is a merge conflict marker"],
  [/(?<!\\)\\[^"\\/bfnrtu]/, "write a backslash as \\\\"],
];

/** The parser's own message quotes the text, which may hold a secret: only the position is kept. */
function syntaxFault(text: string, error: unknown): string {
  const position = /at position (\d+)/.exec(String(error))?.[1];
  const isOneLine = !text.includes("\n");
  const hints = isOneLine ? [...LINE_HINTS, ...SYNTAX_HINTS] : SYNTAX_HINTS;
  const hint = hints.find(([pattern]) => pattern.test(text))?.[1] ?? "check its quotes, commas and brackets";
  const column = position && isOneLine ? ` at column ${Number(position) + 1}` : "";
  return `not valid JSON${column}: ${hint}`;
}

/** What `JSON.parse` lets by: deep nesting, and a repeated key, which would silently drop a check. */
function structureFault(text: string): string | undefined {
  const open: Set<string>[] = [];
  for (const [token, quoted, colon] of text.matchAll(TOKEN)) {
    if (token === "{" || token === "[") {
      if (open.push(new Set()) > LIMITS.jsonDepth) return `JSON is nested deeper than the limit of ${LIMITS.jsonDepth}`;
    } else if (!quoted) {
      open.pop();
    } else if (colon) {
      if (open.at(-1)?.has(quoted)) return `the key ${quoted} appears twice; keep one, with a list if it takes several`;
      open.at(-1)?.add(quoted);
    }
  }
  return undefined;
}

/** Whether a file opens an array of objects. */
export const isArray = (text: string): boolean => /^\s*\[\s*[{\]]/.test(text);

export interface JsonPiece {
  readonly line: number;
  readonly text: string;
}

/** The lines that are not blank, trimmed, one at a time: a file may have tens of millions. */
export function* linesOf(text: string): Generator<JsonPiece> {
  let line = 1;
  for (const [piece] of text.matchAll(/[^\r\n]+|\r\n?|\n/g)) {
    if (piece[0] === "\r" || piece[0] === "\n") line++;
    else if (piece.trim()) yield { line, text: piece.trim() };
  }
}

function* withoutComments(text: string): Generator<JsonPiece> {
  for (const piece of linesOf(text)) if (!/^(?:\/\/|#)/.test(piece.text)) yield piece;
}

const ARRAY_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|[{}[\],]|[^\s"{}[\],]+/g;

/**
 * Cuts a JSON array into the texts of its items, so that each can be read, and be faulty, on its own. It returns any
 * fault in how the array closes.
 */
function* itemsOf(lines: Iterable<JsonPiece>): Generator<JsonPiece, JsonPiece | undefined> {
  let [last, depth, isClosed] = [1, 0, false];
  let open: { line: number; parts: string[] } | undefined;
  for (const { line, text } of lines) {
    last = line;
    let from = 0;
    for (const { 0: token, index } of text.matchAll(ARRAY_TOKEN)) {
      if (isClosed) return { line, text: "text follows the array; write one array, or one object a line" };
      if (depth === 1 && (token === "," || token === "]")) {
        if (open) yield { line: open.line, text: [...open.parts, text.slice(from, index)].join("\n").trim() };
        [open, isClosed] = [undefined, token === "]"];
        continue;
      }
      if (depth === 1 && !open) [open, from] = [{ line, parts: [] }, index];
      if (token === "{" || token === "[") depth++;
      if (token === "}" || token === "]") depth--;
    }
    open?.parts.push(text.slice(from));
  }
  if (isClosed) return undefined;
  return { line: open?.line ?? last, text: "the array never closes; check its quotes and brackets" };
}

/**
 * The text of each record, be the file one array or one record a line. Comment lines are left out. `end` is a fault
 * that ended the reading. A file with more than `most` records gives only that fault.
 */
export function splitRecords(text: string, most: number = LIMITS.cases): { items: JsonPiece[]; end?: JsonPiece } {
  const [first, second] = withoutComments(text);
  const lines = withoutComments(text);
  const records = isArray(`${first?.text}${second?.text}`) ? itemsOf(lines) : lines;
  const items: JsonPiece[] = [];
  for (let next = records.next(); ; next = records.next()) {
    if (next.done) return { items, end: next.value };
    if (items.push(next.value) > most) return { items: [], end: { line: next.value.line, text: TOO_MANY_CASES } };
  }
}

/** Parses JSON that a person wrote. */
export function parseJson(text: string): { value: unknown; fault?: undefined } | { fault: string } {
  try {
    const value: unknown = JSON.parse(text);
    const fault = structureFault(text);
    return fault ? { fault } : { value };
  } catch (error) {
    return { fault: syntaxFault(text, error) };
  }
}
