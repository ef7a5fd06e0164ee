import { PROMPT_NAMES, plainName } from "../cases/foreign.js";

export type Fields = Readonly<Record<string, unknown>>;

/** One row, line or test of the file. */
export interface SourceEntry<T = unknown> {
  readonly line: number;
  readonly value: T;
}

/** What every reader of a format is told. */
export interface Source {
  readonly file: string;
  /** The name of the prompt's column, key or variable, if the user gave it. */
  readonly column?: string;
  /** Lists something that was not carried over. */
  note(line: number, message: string): void;
}

/** Which of the names holds the prompt. */
export function promptName(names: readonly string[], column?: string): string | undefined {
  const plain = names.map(plainName);
  const wanted = column === undefined ? PROMPT_NAMES.flatMap((name) => [name, `${name}s`]) : [plainName(column)];
  return names[wanted.map((name) => plain.indexOf(name)).find((index) => index >= 0) ?? -1];
}

export function noPrompt(names: readonly string[], column?: string): string {
  const found = names.slice(0, 20).map((name) => JSON.stringify(name.slice(0, 40)));
  return column === undefined
    ? `no prompt among ${found.join(", ") || "its fields"}; name it with --column`
    : `no ${JSON.stringify(column)} among ${found.join(", ") || "its fields"}; check --column`;
}

export const isBlank = (value: unknown): boolean => String(value ?? "").trim() === "";

export const without = (fields: Fields, ...names: readonly string[]): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)));

export const unlessEmpty = <T extends object>(value: T): T | undefined =>
  Object.keys(value).length > 0 ? value : undefined;

/** A prompt such as 42 is a number in JSON and YAML. */
export const asText = (value: unknown): unknown => (typeof value === "number" ? String(value) : value);
