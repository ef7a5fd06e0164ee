import { object } from "./json.js";

/** A tool as an app offers it to its model. */
export interface ToolDefinition {
  readonly name: string;
  readonly description?: string;
  /** A JSON Schema. */
  readonly parameters?: unknown;
  readonly annotations?: ToolHints;
}

/** What an MCP server says of its tool. */
export interface ToolHints {
  readonly readOnlyHint?: boolean;
  readonly destructiveHint?: boolean;
}

export function readHints(annotations: unknown): ToolHints | undefined {
  const hints = Object.entries(object(annotations)).filter(
    ([name, value]) => (name === "readOnlyHint" || name === "destructiveHint") && typeof value === "boolean",
  );
  return hints.length > 0 ? Object.fromEntries(hints) : undefined;
}

/** Whether a tool's name fits a glob, in which `*` stands for any text. Letter case is ignored. */
export function matchesTool(glob: string, name: string): boolean {
  const [first = "", ...rest] = glob.toLowerCase().split("*");
  const text = name.toLowerCase();
  const last = rest.pop();
  if (last === undefined) return text === first;
  let at = text.startsWith(first) ? first.length : -1;
  for (const piece of rest) {
    const found = at < 0 ? -1 : text.indexOf(piece, at);
    at = found < 0 ? -1 : found + piece.length;
  }
  return at >= 0 && text.length - last.length >= at && text.endsWith(last);
}
