// Turns a schema's issues into sentences about a case file.
import { closest, distance } from "fastest-levenshtein";
import * as z from "zod";
import { PROMPT_NAMES } from "./foreign.js";

const TYPE_NAMES: Readonly<Record<string, string>> = {
  string: "a string, in quotes",
  boolean: "true or false, without quotes",
  array: "a list",
  object: "an object",
  record: "an object",
};

/** What to say after a name that isn't known: the nearest one, or else all of them. */
export function suggest(name: string, known: readonly string[]): string {
  const typed = name.slice(0, 64).toLowerCase();
  const lowered = known.map((each) => each.toLowerCase());
  const nearest = closest(typed, lowered);
  return distance(typed, nearest) <= Math.max(2, nearest.length / 2)
    ? `did you mean "${known[lowered.indexOf(nearest)]}"?`
    : `use one of ${known.join(", ")}`;
}

/** Words for zod's issues that quote no value, since a value may be a secret. */
const wording: z.core.$ZodErrorMap = (issue) => {
  switch (issue.code) {
    case "unrecognized_keys": {
      const known = issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : [];
      const meant = (key: string) => (known.includes("prompt") && PROMPT_NAMES.includes(key) ? "prompt" : key);
      return issue.keys.map((key) => `unknown key ${JSON.stringify(key)}; ${suggest(meant(key), known)}`).join("\n");
    }
    case "invalid_type":
      return issue.input === undefined
        ? "is missing"
        : `must be ${TYPE_NAMES[issue.expected] ?? `a ${issue.expected}`}`;
    case "invalid_value":
      return `must be one of ${issue.values.join(", ")}`;
    default:
      return undefined;
  }
};

function describe(issue: z.core.$ZodIssue): string[] {
  const path = issue.path
    .map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`))
    .join("")
    .slice(1);
  if (issue.code === "unrecognized_keys")
    return issue.message.split("\n").map((line) => (path ? `${path}: ${line}` : line));
  return [path ? `${path} ${issue.message}` : issue.message];
}

/** Checks a value against a schema, giving every fault in words. */
export function validate<T>(
  schema: z.ZodType<T>,
  input: unknown,
): { value: T; faults?: undefined } | { faults: string[] } {
  // To compile a parser for each object takes longer than it saves.
  const result = schema.safeParse(input, { error: wording, jitless: true });
  return result.success ? { value: result.data } : { faults: result.error.issues.flatMap(describe) };
}
