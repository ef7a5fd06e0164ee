// promptfoo's assertions, as the keys of `expect`.

import { caseSchema } from "../cases/schema.js";
import { isObject } from "../domain/json.js";
import { regexLibrary } from "../domain/parts/regex.js";
import { asText, type Fields, isBlank } from "./source.js";

/** In a list that is one string, an item in quotes may hold commas, and a quote as `\"` or `""`. */
const ITEM = /\s*(?:"((?:\\.|""|[^"\\])*)"\s*|([^,]*))(?:,|$)/gs;

const list = (value: unknown): unknown[] =>
  Array.isArray(value)
    ? value.map(asText)
    : Array.from(String(value).matchAll(ITEM), ([, quoted, bare = ""]) =>
        quoted === undefined ? bare.trim() : quoted.replace(/\\(["\\])|"(")/g, "$1$2"),
      ).filter(Boolean);
const literal = (value: unknown): string => regexLibrary().quote(String(value));
const one = (value: unknown): unknown[] => [asText(value)];

/** By type. `icontains` is `contains`, since letter case is always ignored. */
const WITH_VALUE: Readonly<Record<string, (value: unknown) => Fields>> = {
  contains: (value) => ({ contains: one(value) }),
  "not-contains": (value) => ({ notContains: one(value) }),
  "contains-all": (value) => ({ contains: list(value) }),
  "contains-any": (value) => ({ matches: [list(value).map(literal).join("|")] }),
  "not-contains-any": (value) => ({ notContains: list(value) }),
  regex: (value) => ({ matches: one(value) }),
  "not-regex": (value) => ({ notMatches: one(value) }),
  "starts-with": (value) => ({ matches: [`^${literal(value)}`] }),
  "not-starts-with": (value) => ({ notMatches: [`^${literal(value)}`] }),
  equals: (value) => ({ matches: [`^${literal(value)}$`] }),
  "not-equals": (value) => ({ notMatches: [`^${literal(value)}$`] }),
  "llm-rubric": (value) => ({ policy: one(value) }),
};

const WITHOUT_VALUE: Readonly<Record<string, Fields>> = {
  "is-json": { json: true },
  "is-refusal": { refuses: true },
  "not-is-refusal": { refuses: false },
};

/** A value that promptfoo would read from a file, or get by running code. */
export const isReference = (value: unknown): boolean => /^(?:file:\/\/|package:)/.test(String(value));

/** Fills in `{{name}}`. Anything more of the template language stays as it is. */
function filled(value: unknown, vars: Fields): unknown {
  if (Array.isArray(value)) return value.map((each) => filled(each, vars));
  if (typeof value !== "string") return value;
  return value.replace(/\{\{\s*(\w+)\s*\}\}/g, (whole, name: string) => {
    const text = asText(vars[name]);
    return typeof text === "string" ? text : whole;
  });
}

/** The checks that mean the same, or why there are none. */
function checksOf({ type, value: template, transform, weight }: Fields, vars: Fields): Fields | string {
  const name = String(type).replace("icontains", "contains");
  if (!Object.hasOwn(WITH_VALUE, name) && !Object.hasOwn(WITHOUT_VALUE, name)) return "cases have no such check";
  if (transform) return "it has a transform";
  if (weight === 0) return "its weight is 0";
  if (isBlank(template)) return WITHOUT_VALUE[name] ?? "it has no value";
  const value = filled(template, vars);
  const parts = [value].flat();
  if (parts.some(isReference)) return "its value is in another file";
  if (parts.some((part) => /\{\{.*\}\}|\{%/s.test(String(part)))) return "its value is a template";
  if (parts.some(isObject) || (Array.isArray(value) && !/-a(?:ll|ny)$/.test(name))) return "its value is not text";
  const checks = WITH_VALUE[name]?.(value);
  return checks && caseSchema.shape.expect.safeParse(checks).success ? checks : "its value is not valid here";
}

/** A set with no threshold is the same as its members. */
const flattened = (assertions: readonly unknown[]): Fields[] =>
  assertions.flatMap<Fields>((each) => {
    if (!isObject(each)) return { type: each };
    const isPlainSet = each.type === "assert-set" && each.threshold === undefined;
    return isPlainSet && Array.isArray(each.assert) ? flattened(each.assert) : each;
  });

/** Gives the checks, and the assertions that have none. */
export function toExpect(assertions: readonly unknown[], vars: Fields, note: (message: string) => void) {
  const expect: Record<string, unknown> = {};
  const lost: Fields[] = [];
  for (const assertion of flattened(assertions)) {
    const checks = checksOf(assertion, vars);
    if (typeof checks === "string") {
      note(`the assertion ${String(assertion.type ?? assertion.$ref).slice(0, 60)} is not carried over: ${checks}`);
      lost.push(assertion);
      continue;
    }
    for (const [key, value] of Object.entries(checks)) {
      expect[key] = Array.isArray(value) ? [expect[key] ?? [], value].flat() : value;
    }
  }
  return { expect, lost };
}

const CELL = /^([a-z][a-z\d-]*)(?:\([\d.]+\))?(?::(.*))?$/s;
const OTHER_TYPES =
  /^(?:javascript|fn|eval|python|ruby|file|webhook|similar|factuality|moderation|latency|cost|levenshtein|classifier|bleu|gleu|meteor|perplexity|guardrails)$|-/;

/** An `__expected` cell of promptfoo's CSV: `TYPE: VALUE`, or else the text that the reply must equal. */
export function fromCell(cell: string): Fields {
  const [, word = "", value] = CELL.exec(cell.trim()) ?? [];
  const type = word === "grade" ? "llm-rubric" : word;
  const isType = /^(?:i?contains|regex|equals)$/.test(type) || OTHER_TYPES.test(type);
  return isType ? { type, value: value?.trim() } : { type: "equals", value: cell.trim() };
}
