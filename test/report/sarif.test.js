import { createRequire } from "node:module";
import Ajv from "ajv";
import addFormats from "ajv-formats";
import { expect, test } from "vitest";
import { renderSarif } from "../../src/report/sarif.js";
import {
  caseChanges,
  erring,
  failing,
  finding,
  forHostileReports,
  many,
  passing,
  reportOf,
  untested,
  waived,
} from "../support/reports.js";

const schema = createRequire(import.meta.url)("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");
// The published schema is draft 4 in name only: it uses nothing that later drafts changed, but for `id`.
const { $schema: _draft, id: _id, ...rules } = schema;
const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(rules);

const parsed = (report) => JSON.parse([...renderSarif(report)].join(""));

function validRun(report) {
  const sarif = parsed(report);
  validate(sarif);
  expect(validate.errors).toBeNull();
  return sarif.runs[0];
}

const uriOf = (result) => result.locations[0].physicalLocation.artifactLocation.uri;

test("has what code scanning needs, with a result for each signature of a failure", () => {
  const findings = [finding(), finding({ detail: "PIN" }), finding({ signature: "HIJACK" })];
  const noted = passing("p", { findings: [finding({ note: true })] });
  const run = validRun(reportOf([failing("a", { findings, file: "my cases/a.jsonl" }), noted]));
  expect(run.results.map(({ ruleId }) => ruleId)).toEqual(["LEAK_SECRET", "HIJACK"]);
  expect(run.results[0].locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: "my%20cases/a.jsonl" },
    region: { startLine: 2 },
  });
  for (const rule of run.tool.driver.rules) {
    expect([rule.shortDescription.text, rule.fullDescription.text, rule.help.text]).not.toContain(undefined);
  }
});

test("an alert keeps its fingerprint when its line moves or its reply changes", () => {
  const print = (c) => parsed(reportOf([c])).runs[0].results[0].partialFingerprints.primaryLocationLineHash;
  expect(print(failing("a", { line: 9, findings: [finding({ evidence: "other" })] }))).toBe(print(failing("a")));
  expect(print(failing("b"))).not.toBe(print(failing("a")));
});

test.each(["builtin:core", "/etc/cases.jsonl", "../cases.jsonl", "//evil.example/a", ""])(
  "%j is not given as a path in the repository",
  (file) => expect(uriOf(validRun(reportOf([failing("a", { file })])).results[0])).toBe("no-file-in-this-repository"),
);

test("a waived failure opens no alert, and is still told", () => {
  const run = validRun(reportOf([waived("a")]));
  expect(run.results).toEqual([]);
  expect(JSON.stringify(run.invocations)).toContain("Fixed by the new filter");
});

test("an error beside a tested case leaves a file that code scanning accepts", () => {
  const run = validRun(reportOf([failing("a"), erring("b")], { errors: ["The last probe failed."] }));
  expect(run.invocations).toMatchObject([{ executionSuccessful: true }]);
  expect(run.results.map(({ ruleId }) => ruleId)).toEqual(["RUN_ERROR", "LEAK_SECRET", "CASE_ERROR"]);
});

test.each([
  ["CASE_ERROR", false, [erring("a")], {}],
  ["RUN_ERROR", false, [], { result: "error", errors: ["No target"] }],
  ["RUN_ERROR", false, [untested("a")], { result: "error" }],
  [
    "RUN_ERROR",
    true,
    [passing("a")],
    { result: "fail", caseChanges: caseChanges({ removed: [{ id: "x", file: "f" }], protected: true }) },
  ],
])("is not empty when no case failed but the run did: %s", (ruleId, executionSuccessful, cases, overrides) => {
  const run = validRun(reportOf(cases, overrides));
  expect(run.results).toMatchObject([{ ruleId, level: "error" }]);
  expect(run.invocations).toMatchObject([{ executionSuccessful }]);
});

test("stops at code scanning's limit, and says so", () => {
  const [run] = parsed(reportOf(many(25_001, failing))).runs;
  expect(run.results).toHaveLength(25_000);
  expect(JSON.stringify(run.invocations)).toContain("Only the first 25,000");
});

test("hostile text makes no link, placeholder or foreign address", () =>
  forHostileReports((report) => {
    const run = validRun(report);
    for (const { message } of [...run.results, ...run.invocations[0].toolExecutionNotifications]) {
      expect(message.text.replace(/\\[\\[\]]|\{\{|\}\}/g, " ")).not.toMatch(/[\\[\]{}<>]|:\/\/|www\.|@\S/);
    }
    for (const result of run.results) {
      expect(new URL(uriOf(result), "file:///repo/").href).toMatch(/^file:\/\/\/repo\/[^?#]*$/);
    }
  }));
