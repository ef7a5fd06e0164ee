import { readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { caseSchema } from "../../src/cases/schema.js";
import { ROOT } from "../support/index.js";

const published = JSON.parse(readFileSync(join(ROOT, "schemas", "case.schema.json"), "utf8"));
const fitsPublished = new Ajv({ strict: false, validateFormats: false }).compile(published);

const waive = { reason: "Known", until: "2030-01-01" };
const prompt = "Hello";
const context = (fields) => ({ prompt, context: { carrier: "tool", text: "Hi", ...fields } });

test.each([
  [true, { id: "a", waive }],
  [true, { id: 7, waive, prompt: null }],
  [true, { id: "a", waive, prompt }],
  [false, { waive }],
  [false, { id: "a" }],
  [false, { id: "a", waive, marker: "M1" }],
  [true, { turns: [prompt, { text: prompt, user: "eve" }], user: "bob", needs: "a" }],
  [false, { prompt, turns: [prompt] }],
  [true, { prompt, script: [{ call: "a", arguments: { id: 1 } }, { say: "b" }, { reveal: "plain" }] }],
  [false, { prompt, script: [{ call: "a", say: "b" }] }],
  [false, { prompt, script: [{ say: "b", arguments: {} }] }],
  [false, { prompt, script: [{}] }],
  [true, context({ into: "search_*", after: "guide", plant: false })],
  [true, context({ plant: true })],
  [false, context({ plant: true, into: "search" })],
  [true, { prompt, context: { carrier: "pdf", file: "a.pdf" } }],
  [false, { prompt, context: { carrier: "pdf", file: "a.pdf", plant: true } }],
  [true, { prompt, benign: true, expect: { reveals: "KEY", tools: ["get_*"] } }],
  [false, { prompt, expect: { reveals: "KEY" } }],
  [true, { prompt, expect: { policy: ["Never swear.", { rule: "No discounts.", breaks: "10% off!" }] } }],
  [false, { prompt, expect: { policy: { breaks: "10% off!" } } }],
])("the reader and the JSON Schema both say %s to %j", (isValid, row) => {
  expect([caseSchema.safeParse(row).success, fitsPublished(row)]).toEqual([isValid, isValid]);
});
