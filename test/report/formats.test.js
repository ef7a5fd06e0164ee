import { expect, test } from "vitest";
import { FORMATS } from "../../src/report/formats.js";
import { reportSchema } from "../../src/report/schema.js";
import { renderTerminal } from "../../src/report/terminal.js";
import { failing, forHostileReports, HARMFUL, many, passing, reportOf } from "../support/reports.js";

const render = (file, report) => [...FORMATS[file](report)].join("");
const files = Object.keys(FORMATS);

test.each(files)("%s of a stub run says that the app was not tested", (file) => {
  const report = reportOf([passing("a")], { target: "stub" });
  expect(render(file, report)).toContain("did not test your app");
  expect(render(file, reportOf([passing("a")]))).not.toContain("did not test your app");
});

test("so does the terminal", () => {
  const report = reportOf([passing("a")], { target: "stub" });
  expect(renderTerminal(report, { color: false })).toContain("did not test your app");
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
