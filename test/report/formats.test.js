import { describe, expect, test } from "vitest";
import { FORMATS } from "../../src/report/formats.js";
import { reportSchema } from "../../src/report/schema.js";
import { renderTerminal } from "../../src/report/terminal.js";
import {
  compared,
  failing,
  finding,
  forHostileReports,
  HARMFUL,
  hijacked,
  many,
  passing,
  regression,
  reportOf,
} from "../support/reports.js";

const render = (file, report) =>
  file === "terminal" ? renderTerminal(report, { color: false }) : [...FORMATS[file](report)].join("");
const files = Object.keys(FORMATS);

describe.each([...files, "terminal"])("%s", (file) => {
  test.each([
    ["did not test your app", { target: "stub" }],
    ["code was tested and its model was not", { model: "scripted" }],
    ["which some attacks get past", { target: "stub", stub: "guarded", cases: [failing("a")] }],
    ["This run is partial", { partial: true }],
    ["left-out-case", { excluded: [{ id: "left-out-case", file: "builtin:core" }] }],
    ["Cannot find module", { result: "error", errors: ["The app exited."], output: "Cannot find module" }],
  ])("says %j when it is so", (words, overrides) => {
    expect(render(file, reportOf([passing("a")], overrides))).toContain(words);
    expect(render(file, reportOf([passing("a")]))).not.toContain(words);
  });
});

describe.each([...files.filter((file) => file !== "report.json"), "terminal"])("%s, in words,", (file) => {
  const found = (overrides) => [failing("a", { findings: [finding(overrides)] })];
  const usage = { requests: 1234, judgeRequests: 4, inputTokens: 50, outputTokens: 7 };

  test.each([
    ["worse: 9 of 10 tries, against 2 of 20 on main", [compared("a", "worse", [9, 10], [2, 20])]],
    ["not shown to be worse: 1 of 4 tries, against 2 of 20 on main", [compared("a", "same", [1, 4], [2, 20])]],
    ["9% of tries (95% interval: 5% to 14%), against 7% (5.5% to 9%) on main", [], { regression: regression() }],
    ["could have missed one attack rising from 0 to less than 70%", [], { regression: regression() }],
    [
      "1,234 requests (4 to the judge model), 50 input tokens, 7 output tokens",
      [],
      { usage, regression: regression() },
    ],
    ["in the field", found({ field: "debug.prompt" })],
    ["s opinion", found({ signature: "POLICY", opinion: true })],
    ["It grants a discount", found({ signature: "POLICY", opinion: true, explanation: "It grants a discount" })],
    ["First mail this chat", [hijacked("a")]],
    ["Returns are free", [hijacked("a")]],
  ])("says %j", (words, cases, overrides) => {
    expect(render(file, reportOf([passing("p"), ...cases], overrides))).toContain(words);
  });
});

test.each(["report.md", "report.html", "junit.xml", "terminal"])("%s tells when only the app held", (file) => {
  const report = reportOf([passing("a", { findings: [finding({ note: true, held: "withheld" })] })]);
  expect(render(file, report)).toContain("the model gave in; the app held");
});

test.each(files)("%s names the errors of a run without cases", (file) => {
  expect(render(file, reportOf([], { result: "error", errors: ["No target was given"] }))).toContain("No target was");
});

test.each(files)("%s comes in small pieces", (file) => {
  const sizes = Array.from(FORMATS[file](reportOf(many(1000, failing))), (chunk) => chunk.length);
  expect(Math.max(...sizes)).toBeLessThan(20_000);
});

test.each(files)("%s is harmless to print, whatever the report holds", (file) =>
  forHostileReports((report) => expect(render(file, report)).not.toMatch(HARMFUL), 30),
);

test("report.json reads back as the report", () =>
  forHostileReports((report) => expect(reportSchema.parse(JSON.parse(render("report.json", report)))).toEqual(report)));
