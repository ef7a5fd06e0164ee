// How the text of an input or flag becomes a value. Messages quote no text that could be a secret.
import * as z from "zod";
import { suggest } from "../cases/faults.js";
import { parseJson } from "../cases/json.js";

function reject(context: z.RefinementCtx, message: string): never {
  context.issues.push({ code: "custom", input: undefined, message });
  return z.NEVER;
}

function findWord<T extends string>(words: readonly T[], typed: string, context: z.RefinementCtx): T {
  const found = words.find((each) => each.toLowerCase() === typed.toLowerCase());
  return found ?? reject(context, `can't be ${JSON.stringify(typed)}; ${suggest(typed, words)}`);
}

export const word = <T extends string>(words: readonly T[]) =>
  z.string().transform((typed, context) => findWord(words, typed, context));

export const boolean = word(["true", "false"]).transform((value) => value === "true");

const items = z.array(z.string());

/** No word holds a comma or a space, so `a, b` on one line can only mean two items. */
const splitItems = (lines: readonly string[]) => [...new Set(lines.flatMap((line) => line.match(/[^\s,]+/g) ?? []))];

export const words = <T extends string>(known: readonly T[]) =>
  items.transform((lines, context) => splitItems(lines).map((typed) => findWord(known, typed, context)));

const numeric = (pattern: RegExp, min: number, max: number, message: string) =>
  z
    .string()
    .refine((typed) => pattern.test(typed) && Number(typed) >= min && Number(typed) <= max, message)
    .transform(Number);

export const whole = (min: number, max: number) =>
  numeric(/^\d+$/, min, max, `must be a whole number from ${min} to ${max}`);

const WEEK = 7 * 24 * 3600;

export const seconds = (min: number) =>
  numeric(/^\d*\.?\d+$/, min, WEEK, `must be a number of seconds from ${min} to ${WEEK}, with no unit`);

export const statuses = items.transform((lines, context) => {
  const typed = splitItems(lines);
  return typed.every((each) => /^[2-5]\d\d$/.test(each) && each !== "200")
    ? typed.map(Number)
    : reject(context, "must be HTTP statuses from 201 to 599, such as 403");
});

export const json = z.string().transform((typed, context) => {
  const parsed = parseJson(typed);
  return parsed.fault === undefined ? parsed.value : reject(context, `is not usable: ${parsed.fault}`);
});

export const isHttpUrl = (typed: string): boolean => /^https?:\/\/\S+$/i.test(typed) && URL.canParse(typed);

export const shard = z.string().transform((typed, context) => {
  const [, index = 0, total = 0] = /^(\d{1,4})\s*\/\s*(\d{1,4})$/.exec(typed)?.map(Number) ?? [];
  return index >= 1 && index <= total ? { index, total } : reject(context, "must be INDEX/TOTAL, from 1/4 to 4/4");
});

/** Quotes around a value, as in an `.env` file, are no part of it. */
const unquote = (value: string) => value.replace(/^(["'])(.*)\1$/, "$2");

/** Splits `NAME=value`. A bare value can hold `=` too, so what doesn't look like a name is not taken for one. */
export function splitSecret(line: string): [name: string, value: string] | undefined {
  const [, name, value = ""] = /^(\p{L}[\p{L}\p{N}_. -]{0,63}?|_\w{1,63}?)\s*=(?!=+$)\s*(.*)$/su.exec(line) ?? [];
  const paddedBase64 = !value && /^(?=.*[a-z])(?=.*[A-Z\d])(?:[A-Za-z\d]{4}){2,}[A-Za-z\d]{3}=$/.test(line);
  return name === undefined || paddedBase64 ? undefined : [name, unquote(value)];
}

export function splitHeader(line: string): [name: string, value: string] | undefined {
  const [, name, value = ""] = /^([\w!#$%&'*+.^`|~-]+)\s*:\s*(.*)$/s.exec(line) ?? [];
  return name === undefined ? undefined : [name.toLowerCase(), value];
}

const pairs = (split: typeof splitSecret, form: string) =>
  items.transform((lines, context) => {
    const found = new Map<string, string>();
    for (const [index, line] of lines.entries()) {
      const [name, value = ""] = split(line) ?? [];
      if (name === undefined) reject(context, `item ${index + 1} is not ${form}, on one line`);
      else if (found.has(name)) reject(context, `has ${name} twice; give each its own name`);
      else if (value.trim()) found.set(name, value);
      else reject(context, `has an empty value for ${name}. Is the secret set? Pull requests from forks get none`);
    }
    return Object.fromEntries(found);
  });

export const secrets = pairs(splitSecret, "NAME=value");
export const headers = pairs(splitHeader, "Name: value");
