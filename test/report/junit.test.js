import { parse } from "junit2json";
import { expect, test } from "vitest";
import { renderJunit } from "../../src/report/junit.js";
import {
  caseChanges,
  erring,
  failing,
  forHostileReports,
  passing,
  reportOf,
  untested,
  waived,
} from "../support/reports.js";

const read = (report) => parse([...renderJunit(report)].join(""));
const testsOf = (junit) => junit.testsuite.flatMap((suite) => suite.testcase ?? []);

test("a reader that we didn't write finds each case with its status", async () => {
  const pack = passing("p", { file: "builtin:core" });
  const junit = await read(reportOf([failing("f"), erring("e"), untested("u"), waived("w"), pack], { seconds: 10 }));
  expect(junit).toMatchObject({ tests: 5, failures: 1, errors: 1 });
  expect(junit.testsuite.map(({ name, tests, skipped }) => [name, tests, skipped])).toEqual([
    ["redteam.jsonl", 4, 2],
    ["builtin:core", 1, 0],
  ]);
  const [failed, errored, unchecked, excused, passed] = testsOf(junit);
  expect(failed).toMatchObject({ name: "f", file: "redteam.jsonl", line: 2, failure: [{ type: "LEAK_SECRET" }] });
  expect(failed.failure[0].inner).toContain("Evidence, via base64: Sure: [ADMIN_KEY]");
  expect(errored.error[0].message).toContain("HTTP 500");
  expect(unchecked.skipped[0].message).toContain("set secrets");
  expect(excused.skipped[0].message).toContain("Fixed by the new filter");
  expect(passed).toEqual({ name: "p", classname: "prompt-extraction", time: 2 });
  expect([junit.time, ...junit.testsuite.map(({ time }) => time)]).toEqual([10, 8, 2]);
});

test.each([
  ["the last probe failed", [passing("a")], { result: "error", errors: ["the last probe failed"] }],
  ["untested", [untested("a")], { result: "error" }],
  [
    "protect-cases",
    [passing("a")],
    { result: "fail", caseChanges: caseChanges({ removed: [{ id: "x", file: "f" }], protected: true }) },
  ],
])("is not green when no case failed but the run did: %s", async (cause, cases, overrides) => {
  const junit = await read(reportOf(cases, overrides));
  expect(junit).toMatchObject({ tests: 2, errors: 1 });
  expect(testsOf(junit)[1].error[0].message).toContain(cause);
});

test("hostile text adds no element and breaks none", () =>
  forHostileReports(async (report) => {
    const junit = await read(report);
    expect(testsOf(junit)).toHaveLength(junit.tests);
    expect(testsOf(junit).filter((item) => item.failure)).toHaveLength(2);
  }));
