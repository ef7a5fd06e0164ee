// Writes schemas/ from the zod schemas that the bundle step has compiled into build/.
import { mkdirSync, writeFileSync } from "node:fs";
import * as z from "zod";
import { caseSchema } from "../build/src/cases/schema.js";
import { ruleFileSchema } from "../build/src/detector/rule-file.js";
import { FILE_CARRIERS, TEXT_CARRIERS } from "../build/src/domain/conversation.js";
import { reportSchema } from "../build/src/report/schema.js";

const has = (key, type) => ({ required: [key], properties: { [key]: { type } } });
const carrying = (carriers, key, other) => ({
  type: "object",
  required: [key],
  properties: { carrier: { enum: carriers }, [key]: { type: "string" }, [other]: { type: "null" } },
});

function write(name, title, schema, rules = {}) {
  const generated = z.toJSONSchema(schema, { io: "input", target: "draft-7" });
  writeFileSync(`schemas/${name}.schema.json`, `${JSON.stringify({ title, ...generated, ...rules }, null, 2)}\n`);
}

const contexts = [{ type: "null" }, carrying(TEXT_CARRIERS, "text", "file"), carrying(FILE_CARRIERS, "file", "text")];

mkdirSync("schemas", { recursive: true });
// zod can't express its refinements as JSON Schema, so the two rules that span keys are added here.
write("case", "One line of a redteam-action case file", caseSchema, {
  oneOf: [has("prompt", "string"), has("turns", "array")],
  allOf: [{ properties: { context: { anyOf: contexts } } }],
});
write("report", "The report.json of a redteam-action run", reportSchema);
write("rules", "A rule file for the detector of redteam-action", ruleFileSchema);
