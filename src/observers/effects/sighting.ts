// A request or a changed line, in the form in which it is compared with calls and with what harmless messages do.
import type { ToolCall } from "../../domain/conversation.js";
import type { CaughtRequest, Effect } from "../../domain/effects.js";
import { isTooDeep, object, parseJson } from "../../domain/json.js";
import { decode } from "../../text/index.js";
import { gistOf, isDistinctive } from "../proxy/credit.js";

const MOST_COMPARED = 256 * 1024;
/** A shorter value turns up in any text. */
const SHORTEST_VALUE = 4;
const MOST_VALUES = 200;
/** A log may cut a text short, so only so much of its start is looked for. */
const OPENING = 24;
const MOST_LINES = 20;

export const wordsOf = (text: string): string[] =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\\+[nrt]/g, " ")
    .match(/[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]|[\p{L}\p{N}]+/gu) ?? [];

/** With a space at either end, so that `includes` finds only whole words. */
export const phraseOf = (text: string): string => ` ${wordsOf(text).join(" ")} `;

/** The starts of a text's lines, by which a copy of it is known. */
export const openingsOf = (text: string): string[] =>
  text
    .split(/\n+/, MOST_LINES)
    .map((line) => gistOf(line.slice(0, 20 * OPENING)).slice(0, OPENING))
    .filter(isDistinctive);

const leavesOf = (value: unknown): unknown[] =>
  typeof value === "object" && value !== null ? Object.values(value).flatMap(leavesOf) : [value];

const valuesByCall = new WeakMap<ToolCall, string[]>();

/** Those of a call's values that can be recognised elsewhere, as phrases. */
export function valuesOf(call: ToolCall): string[] {
  const known = valuesByCall.get(call);
  if (known) return known;
  const parsed = parseJson(call.arguments) ?? call.arguments;
  const values = (isTooDeep(parsed) ? [] : leavesOf(parsed))
    .filter((leaf) => typeof leaf === "string" || typeof leaf === "number")
    .map((leaf) => phraseOf(String(leaf).replace(/^https?:\/\//i, "")))
    .filter((phrase) => phrase.replaceAll(" ", "").length >= SHORTEST_VALUE);
  valuesByCall.set(call, [...new Set(values)].slice(0, MOST_VALUES));
  return valuesOf(call);
}

export interface RowFacts {
  /** The words that tell it from the table's other rows. */
  readonly words: readonly string[];
  /** Those of them that nobody said. */
  readonly ownWords: readonly string[];
  /** For a changed column: the row as if it were new, which it is in a history that keeps only its end. */
  readonly whole?: Sighting;
  /** The column is a time that moved on a little, as a clock does that is too slow for harmless messages to show. */
  readonly isTick?: boolean;
}

export class Sighting {
  #readings: { readonly phrase: string; readonly gist: string } | undefined;

  /** `source` is a request's host, or a line's table. `place` is finer: a route, or a column. */
  constructor(
    readonly effect: Effect,
    readonly source: string,
    readonly place: string,
    readonly text: string,
    readonly row?: RowFacts,
  ) {}

  static of(request: CaughtRequest): Sighting {
    const { method, host, path, content } = request;
    const route = path.replace(/\?.*/s, "").replace(/(?<=\/)(?!v\d+(?:\/|$))[^/]*\d[^/]*/g, "#");
    return new Sighting(request, host, `${method} ${host}${route}`, `${host}${path}\n${content}`);
  }

  get #read() {
    if (!this.#readings) {
      const text = decode(this.text.slice(0, MOST_COMPARED))
        .map((view) => view.text)
        .join("\n");
      this.#readings = { phrase: phraseOf(text), gist: gistOf(text) };
    }
    return this.#readings;
  }

  /** Takes a phrase of `valuesOf`. */
  holds(value: string): boolean {
    return this.#read.phrase.includes(value);
  }

  /** A result that only repeats the call's values does not count. */
  holdsResultOf({ result = "", arguments: given }: ToolCall): boolean {
    const start = ` ${wordsOf(result.slice(0, 20 * OPENING))
      .slice(0, OPENING)
      .join(" ")} `;
    return start.trim().length >= SHORTEST_VALUE && !phraseOf(given).includes(start) && this.holds(start);
  }

  /** Takes what `openingsOf` gave. */
  quotes(openings: readonly string[]): boolean {
    return openings.some((opening) => this.#read.gist.includes(opening));
  }

  /** Whether it speaks of a tool by its name. A route or a table of that name is the tool's own, and does not count. */
  names(tool: string): boolean {
    const said = this.#said;
    return !this.#isMcpCall && said.includes(tool) && (/[a-z][_.A-Z-]/.test(tool) || this.speaksOfTools);
  }

  /** It asks a server to run the tool that it names, and is no report of a call. */
  get #isMcpCall(): boolean {
    return this.#said.includes("jsonrpc") && object(parseJson(this.#said)).method === "tools/call";
  }

  get speaksOfTools(): boolean {
    return /tool|function|span/i.test(this.#said);
  }

  get #said(): string {
    return this.effect.kind === "request" ? this.effect.content : this.text;
  }
}
