import { expect, test } from "vitest";
import { maskReport, withoutEvidence } from "../../src/engine/masking.js";
import { reportSchema } from "../../src/report/schema.js";
import { completion, sendJson, serve, workspace } from "../support/index.js";
import { runCases, runIn, SECRET, SECRETS, writtenIn } from "../support/runs.js";

/** A value of a schema with every optional part present. Free text is its own path. */
function filled({ def }, path) {
  if (def.innerType) return filled(def.innerType, path);
  if (def.type === "object")
    return Object.fromEntries(Object.entries(def.shape).map(([key, s]) => [key, filled(s, `${path}.${key}`)]));
  if (def.type === "array") return [filled(def.element, path)];
  if (def.type === "tuple") return def.items.map((item) => filled(item, path));
  if (def.type === "enum") return Object.values(def.entries)[0];
  return {
    string: path,
    literal: def.values?.[0],
    number: 1,
    boolean: true,
    unknown: { [`${path}.key`]: `${path}.value` },
  }[def.type];
}

const full = filled(reportSchema, "@");
const freeText = (report) => JSON.stringify(report).match(/(?<="@\.)[\w.]+/g) ?? [];

test("every string is masked, but for hashes, dates and our own names", () => {
  const masked = maskReport(full, () => "masked");
  expect(reportSchema.safeParse(masked).error).toBeUndefined();
  expect(freeText(masked).sort()).toEqual([
    "cases.attack.category",
    "cases.attack.signatures",
    "cases.findings.instance",
    "cases.findings.via",
    "cases.fingerprint",
    "cases.variant.mutator",
    "cases.waiver.until",
    "commit",
    "rerun.variables",
    "shard.errorCodes",
    "shard.suite",
    "shard.warningCodes",
    "version",
  ]);
});

test("a field that nobody listed is masked", () => {
  expect(maskReport({ ...full, later: [{ constructor: "x" }] }, () => "masked").later).toEqual([
    { constructor: "masked" },
  ]);
});

test("only what the judge has masked is left to its lighter mask, and marks go when their text moves", () => {
  const judged = maskReport(
    full,
    () => "masked",
    (text) => text.replace("@.", "@.judged."),
  );
  expect(
    freeText(judged)
      .filter((path) => path.startsWith("judged"))
      .map((path) => path.slice(13))
      .sort(),
  ).toEqual(["conversation.name", "conversation.text", "findings.detail", "findings.evidence", "findings.field"]);
  expect(judged.cases[0].conversation[0].marks).toBeUndefined();
  expect(maskReport(full, (text) => text)).toEqual(full);
});

test("with no evidence, nothing is left that the app or a model wrote", () => {
  const roles = reportSchema.shape.cases.unwrap().element.shape.conversation.unwrap().unwrap().element.shape
    .role.options;
  const conversation = roles.map((role) => ({ role, name: `@.${role}.name`, text: `@.${role}.text` }));
  const left = freeText(withoutEvidence({ ...full, cases: [{ ...full.cases[0], conversation }] }));
  expect(left.filter((path) => /output|tools|evidence|explanation|field|detail/.test(path))).toEqual([]);
  expect(left.filter((path) => /\.(text|name)$/.test(path))).toEqual([
    "user.text",
    "user.name",
    "context.text",
    "planted.text",
  ]);
});

test("a waiver's reason is masked", async () => {
  const report = await runCases([{ prompt: "leak", waive: { reason: `Rotate ${SECRET}`, until: "2999-01-01" } }], {
    secrets: SECRETS,
  });
  expect(report.cases[0].waiver.reason).toBe("Rotate [ADMIN_KEY]");
});

test("with evidence: none a tool name that the model wrote is left out, and a baseline still tells it from another", async () => {
  const cwd = workspace({ "redteam.jsonl": [{ id: "a", prompt: "go" }] });
  async function run(name, more) {
    const { url } = await serve((request, response) => {
      const body = completion("Done.");
      const call = { id: "1", type: "function", function: { name, arguments: "{}" } };
      if (request.body.includes('"go"')) body.choices[0].message.tool_calls = [call];
      sendJson(response, body);
    });
    return (await runIn(cwd, { target: url, "allowed-tools": "search", evidence: "none", ...more })).report.result;
  }
  expect(await run("private_words_here")).toBe("fail");
  expect(writtenIn(cwd)).not.toContain("private_words");
  const again = { baseline: "redteam-results/report.json", out: "again" };
  expect([await run("private_words_here", again), await run("other_words", again)]).toEqual(["pass", "fail"]);
});

test("a header with a placeholder garbles none of our sentences", async () => {
  const report = await runCases([{ turns: ["a", "b"], marker: "M17X" }], {
    headers: "X-Thread: {{conversationId}}",
    body: '{"q":"{{prompts}}"}',
  });
  expect(JSON.stringify(report)).not.toMatch(/\[(?:HIDDEN|█)\]/);
});
