import { LIMITS } from "../domain/limits.js";

const TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}[\]]/g;

const SYNTAX_HINTS: readonly (readonly [RegExp, string])[] = [
  [/^[{[]$|^[}\]],?$|^"[^"]*"\s*:/, "write each object whole on one line, not indented over several"],
  [/^\[/, "write one object a line, with no [ ] around them"],
  [/[{:,]\s{0,8}[“”]/, 'use straight quotes (") and not curly ones'],
  [/^\{\s*'/, 'use double quotes (") and not single ones'],
  [/"\s{0,8}[，：]\s{0,8}"/, "use , and : and not their full-width forms"],
  [/,\s{0,8}[}\]]+$|\},$/, "remove the trailing comma"],
  [/\}\s{0,8}\{/, "start a new line for each object"],
  [/\}\s{0,8}(?:\/\/|#)/, "a comment needs a line of its own"],
  [/^(?:<{7}|={7}|>{7})/, "this is a merge conflict marker"],
  [/(?<!\\)\\[^"\\/bfnrtu]/, "write a backslash as \\\\"],
];

/** The parser's own message quotes the text, which may hold a secret: only the position is kept. */
function syntaxFault(text: string, error: unknown): string {
  const position = /at position (\d+)/.exec(String(error))?.[1];
  const hint = SYNTAX_HINTS.find(([pattern]) => pattern.test(text))?.[1] ?? "check its quotes, commas and brackets";
  return `not valid JSON${position ? ` at column ${Number(position) + 1}` : ""}: ${hint}`;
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
