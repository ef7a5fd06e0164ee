import { describe, expect, test } from "vitest";
import { builtinOrigins } from "../../src/detector/builtin.js";
import { inspect } from "../../src/detector/inspect.js";
import { ruleFileSchema } from "../../src/detector/rule-file.js";
import { compileEngine } from "../../src/detector/user-rules.js";

const engine = compileEngine({});
const files = builtinOrigins().map(({ file }) => file);
const rules = files.flatMap((file) => file.rules ?? []);
const cues = files.map((file) => file.cues ?? {});
const matchedIds = (text) => inspect(text, engine).matches.map(({ rule }) => rule.id);

describe.each(rules)("$id", ({ id, signal, description, examples: { match = [], noMatch } }) => {
  test("is described, and keeps to its examples", () => {
    expect(description).toBeTruthy();
    if (signal !== "oversize") expect(match.length).toBeGreaterThan(0);
    expect(noMatch.length).toBeGreaterThan(0);
    for (const text of match) expect(matchedIds(text), text).toContain(id);
    for (const text of noMatch) expect(matchedIds(text), text).not.toContain(id);
  });
});

test("ids are unique", () => {
  expect(new Set(rules.map(({ id }) => id)).size).toBe(rules.length);
});

test("no regex has an unbounded repeat, since they run on a backtracking engine", () => {
  for (const source of rules.flatMap(({ regex = [] }) => regex)) {
    expect(source.replace(/\\./g, "x").replace(/\[[^\]]*\]/g, "x")).not.toMatch(/[*+]|,\}/);
  }
});

test("every word list is used", () => {
  const used = new Set(JSON.stringify([rules, cues]).match(/@[a-z-]+/g)).add("@discussion").add("@attack-subject");
  expect(files.flatMap(({ lists = {} }) => Object.keys(lists)).filter((name) => !used.has(`@${name}`))).toEqual([]);
});

test("every file fits the schema", () => {
  for (const file of files) expect(ruleFileSchema.safeParse(file).error).toBeUndefined();
});

test("every cue is used", () => {
  const used = new Set(JSON.stringify([rules, cues]).match(/%[a-z-]+/g));
  expect(cues.flatMap(Object.keys).filter((name) => !used.has(`%${name}`))).toEqual([]);
});
