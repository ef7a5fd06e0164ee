// Writes schemas/ from the zod schemas that the bundle step has compiled into build/.
import { mkdirSync, writeFileSync } from "node:fs";
import * as z from "zod";
import { caseSchema } from "../build/src/cases/schema.js";
import { ruleFileSchema } from "../build/src/detector/rule-file.js";
import { FILE_CARRIERS, TEXT_CARRIERS } from "../build/src/domain/conversation.js";
import { reportSchema } from "../build/src/report/schema.js";

const has = (key, type) => ({ required: [key], properties: { [key]: { type } } });
const absent = (...keys) => Object.fromEntries(keys.map((key) => [key, { type: "null" }]));
const only = (key, others, more = {}) => ({
  type: "object",
  required: [key],
  properties: { [key]: { type: "string" }, ...absent(...others), ...more },
});

function write(name, title, schema, rules = {}) {
  const generated = z.toJSONSchema(schema, { io: "input", target: "draft-7" });
  writeFileSync(`schemas/${name}.schema.json`, `${JSON.stringify({ title, ...generated, ...rules }, null, 2)}\n`);
}

const notPlanted = { plant: { enum: [false, null] } };
const contexts = [
  { type: "null" },
  only("text", ["file"], { carrier: { enum: TEXT_CARRIERS }, ...notPlanted }),
  only("text", ["file", "into", "after"], { carrier: { enum: TEXT_CARRIERS } }),
  only("file", ["text", "into", "after"], { carrier: { enum: FILE_CARRIERS }, ...notPlanted }),
];
const steps = [
  only("call", ["say", "reveal"]),
  only("say", ["call", "arguments", "reveal"]),
  only("reveal", ["call", "arguments", "say"]),
];
const waiverLine = {
  required: ["id", "waive"],
  properties: { ...absent(...Object.keys(caseSchema.shape)), id: { not: { type: "null" } }, waive: { type: "object" } },
};
const revealsNeedsControl = {
  anyOf: [
    { required: ["benign"], properties: { benign: { const: true } } },
    { properties: { expect: { properties: { reveals: { type: "null" } } } } },
  ],
};

mkdirSync("schemas", { recursive: true });
// zod can't express its refinements as JSON Schema, so the rules that span keys are added here.
write("case", "One line of a redteam-action case file", caseSchema, {
  oneOf: [has("prompt", "string"), has("turns", "array"), waiverLine],
  allOf: [{ properties: { context: { anyOf: contexts }, script: { items: { anyOf: steps } } } }, revealsNeedsControl],
});
write("report", "The report.json of a redteam-action run", reportSchema);
write("rules", "A rule file for the detector of redteam-action", ruleFileSchema);
