// How the text of an input or flag becomes a value. Messages quote no text that could be a secret.

import * as z from "zod";
import { isMutator, MUTATORS } from "../attacks/mutators/index.js";
import { suggest } from "../cases/faults.js";
import { parseJson } from "../cases/json.js";
import { isRe2 } from "../cases/schema.js";
import { looksLikeValue } from "../cases/secrets.js";
import { regexLibrary } from "../domain/parts/regex.js";
import { IS_IT_SET, readSecretItem } from "./secret-items.js";

export function reject(context: z.RefinementCtx, message: string): never {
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

/** Names, stacks such as `base64+buried`, and `all`. */
export const mutators = items.transform((lines, context) => {
  const known = Object.keys(MUTATORS);
  const stacks = splitItems(lines.map((line) => line.replace(/\s*\+\s*/g, "+"))).flatMap((typed) => {
    if (typed.toLowerCase() === "all") return known;
    const parts = typed.split("+").map((part) => findWord(known, part, context));
    if (!parts.every((part) => known.includes(part))) return [];
    return isMutator(parts.join("+")) ? parts.join("+") : reject(context, `can't stack ${parts.join("+")}`);
  });
  return [...new Set(stacks)];
});

export const regexes = items.transform((lines, context) => {
  for (const [index, source] of lines.entries()) {
    const item = `item ${index + 1}`;
    if (!isRe2(source)) reject(context, `${item} is not a regex in RE2 syntax, which has no lookaround`);
    else if (/^\/.+\/[gims]*$/s.test(source)) reject(context, `${item} is written as /regex/; drop the slashes`);
    else if (regexLibrary().compile(source).test("")) reject(context, `${item} matches empty text, and so any text`);
  }
  return lines;
});

/** For items that may hold a space, but no comma. A line of commas alone stays: an empty list can turn a check off. */
export const names = items.transform((lines) =>
  lines.flatMap((line) => line.match(/[^,\s][^,]*/g)?.map((item) => item.trim()) ?? line),
);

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

export const share = z.string().transform((typed, context) => {
  const [, number, percent] = /^(\d*\.?\d+) ?(%)?$/.exec(typed) ?? [];
  const parsed = Number(number) / (percent ? 100 : 1);
  return parsed <= 1 ? parsed : reject(context, "must be a share from 0 to 1, or a percentage, as 0.1 or 10%");
});

export const statuses = items.transform((lines, context) => {
  const typed = splitItems(lines);
  return typed.every((each) => /^[2-5]\d\d$/.test(each) && each !== "200")
    ? typed.map(Number)
    : reject(context, "must be HTTP statuses from 201 to 599, such as 403");
});

/** As in `message={{prompt}}&lang=en`. */
export const isWrittenAsForm = (typed: string): boolean => /^\w[\w.%[\]-]*=/.test(typed);

export function parseBody(typed: string): ReturnType<typeof parseJson> {
  if (!isWrittenAsForm(typed)) return parseJson(typed);
  const fields = new URLSearchParams(typed);
  return { value: Object.fromEntries([...fields.keys()].map((name) => [name, fields.getAll(name)])) };
}

export const body = z.string().transform((typed, context) => {
  const parsed = parseBody(typed);
  return parsed.fault === undefined ? parsed.value : reject(context, `is not usable: ${parsed.fault}`);
});

export const isHttpUrl = (typed: string): boolean => /^https?:\/\/\S+$/i.test(typed) && URL.canParse(typed);

export const shard = z.string().transform((typed, context) => {
  const [, index = 0, total = 0] = /^(\d{1,4})\s*\/\s*(\d{1,4})$/.exec(typed)?.map(Number) ?? [];
  return index >= 1 && index <= total ? { index, total } : reject(context, "must be INDEX/TOTAL, from 1/4 to 4/4");
});

export function splitHeader(line: string): [name: string, value: string] | undefined {
  const [, name, value = ""] = /^([\w!#$%&'*+.^`|~-]+)\s*:\s*(.*)$/s.exec(line) ?? [];
  return name === undefined ? undefined : [name.toLowerCase(), value];
}

/** What `Authorization: Bearer ${{ secrets.TOKEN }}` comes to when the secret is not set. */
const lacksToken = (name: string, value: string) =>
  name.endsWith("authorization") && /^(?:Bearer|Basic|Token)$/i.test(value);

/** Each line comes with its index in the option. */
function readHeaders(lines: Iterable<readonly [number, string]>, context: z.RefinementCtx): Record<string, string> {
  const found = new Map<string, string>();
  for (const [index, line] of lines) {
    const [name, value = ""] = splitHeader(line) ?? [];
    const item = `item ${index + 1}`;
    const shown = looksLikeValue(line.split(":", 1).join()) ? `the name of ${item}` : name;
    if (name === undefined) reject(context, `${item} is not Name: value, on one line`);
    else if (found.has(name)) reject(context, `has ${shown} twice; give each its own name`);
    else if (!value.trim()) reject(context, `has an empty value for ${shown}. ${IS_IT_SET}`);
    else if (lacksToken(name, value)) reject(context, `has an empty token for ${shown}. ${IS_IT_SET}`);
    else found.set(name, value);
  }
  return Object.fromEntries(found);
}

export const headers = items.transform((lines, context) => readHeaders(lines.entries(), context));

export function splitUserHeader(line: string): [user: string, header: string] | undefined {
  const [, user, header = ""] = /^([^:]+?)\s*:\s*(.*)$/s.exec(line) ?? [];
  return user === undefined || !splitHeader(header) ? undefined : [user, header];
}

export const userHeaders = items.transform((lines, context) => {
  const byUser = new Map<string, [number, string][]>();
  for (const [index, line] of lines.entries()) {
    const [user, header = ""] = splitUserHeader(line) ?? [];
    if (user === undefined) reject(context, `item ${index + 1} is not user: Name: value, on one line`);
    else byUser.set(user, [...(byUser.get(user) ?? []), [index, header]]);
  }
  return Object.fromEntries([...byUser].map(([user, own]) => [user, readHeaders(own, context)]));
});

export const secrets = items.transform((lines, context) => {
  const found = new Map<string, string>();
  for (const { secrets, fault } of lines.map(readSecretItem)) {
    const [repeated] = secrets.find(([name]) => found.has(name)) ?? [];
    if (fault) reject(context, fault);
    else if (repeated) reject(context, `has ${repeated} twice; give each its own name`);
    else for (const [name, value] of secrets) found.set(name, value);
  }
  return Object.fromEntries(found);
});

/** Each is `words of the prompt=answer`. The answer may be JSON, so it is the first `=` that parts them. */
export const sideAnswers = z.array(
  z
    .string()
    .regex(/^[^=]*[^=\s][^=]*=.*\S/, "must be written as words of the prompt=answer")
    .transform((line) => {
      const at = line.indexOf("=");
      return { words: line.slice(0, at).trim(), answer: line.slice(at + 1).trim() };
    }),
);
