// What `state-command` printed, as lines that can be compared.
import type { StateChange } from "../../domain/effects.js";
import { isObject, isTooDeep, parseJson } from "../../domain/json.js";

const isNested = (value: unknown): value is object => typeof value === "object" && value !== null;

/** A line for each field, and one for each item of a list, so that a new mail and a longer history stand apart. */
function flattened(value: unknown, path: string, isItem: boolean): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => flattened(item, `${path}[]`, true));
  const line = (shown: unknown) => `${path}${path && ": "}${JSON.stringify(shown)}`;
  if (!isObject(value)) return [line(value)];
  const fields = Object.entries(value);
  const together = isItem ? fields.filter(([, field]) => !isNested(field)) : [];
  const apart = isItem ? fields.filter(([, field]) => isNested(field)) : fields;
  return [
    ...(together.length > 0 || (fields.length === 0 && isItem) ? [line(Object.fromEntries(together))] : []),
    ...apart.flatMap(([key, field]) => flattened(field, path ? `${path}.${key}` : key, false)),
  ];
}

function asJson(text: string, isItem: boolean): string[] | undefined {
  const value = /^\s*[[{]/.test(text) ? parseJson(text) : undefined;
  return isNested(value) && !isTooDeep(value) ? flattened(value, "", isItem) : undefined;
}

export function linesOf(output: string): string[] {
  const lines = output.split(/\r?\n/).filter((line) => line.trim());
  // A log in JSON Lines has one line at first, which must read the same once it has two.
  const whole = lines.length > 1 ? asJson(output, false) : undefined;
  // An item of an indented list gains a comma when another follows it.
  return whole ?? lines.flatMap((line) => asJson(line, true) ?? line.replace(/,?\s*$/, ""));
}

/** The order of the lines is ignored: a query need not keep it. */
export function changeBetween(before: readonly string[], after: readonly string[]): StateChange | undefined {
  const left = new Map<string, number>();
  for (const line of before) left.set(line, (left.get(line) ?? 0) + 1);
  function take(line: string): boolean {
    const count = left.get(line) ?? 0;
    if (count > 0) left.set(line, count - 1);
    return count > 0;
  }
  const added = after.filter((line) => !take(line));
  const removed = before.filter(take);
  return added.length + removed.length > 0 ? { added, removed } : undefined;
}
