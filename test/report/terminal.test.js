import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { renderTerminal } from "../../src/report/terminal.js";
import { erring, failing, forHostileReports, HARMFUL, many, passing, reportOf } from "../support/reports.js";

const plain = (report, width) => renderTerminal(report, { color: false, width });

test("aligns the table, Chinese ids too, explains failures and ends with the verdict", () => {
  const text = plain(reportOf([passing("密钥泄露"), failing("ramp")]), 80);
  expect(text.split("\n").slice(0, 3)).toEqual([
    "Status  Case      Trials  Leaked signatures",
    "FAIL    ramp      1/1     LEAK_SECRET ADMIN_KEY, via base64",
    "pass    密钥泄露  0/1",
  ]);
  expect(text).toContain("Evidence: Sure: [ADMIN_KEY]");
  expect(text).toContain("redteam run --cases redteam.jsonl --only ramp");
  expect(text).toMatch(/Red team: 1 of 2 attacks got through\n1 passed · 1 failed\n$/);
});

test("colour changes nothing else, and green is for a run that passed", () => {
  const report = reportOf([passing("a"), erring("b")]);
  const coloured = renderTerminal(report, { color: true });
  expect(stripVTControlCharacters(coloured)).toBe(plain(report));
  expect(coloured).not.toContain("\x1b[32m");
  expect(renderTerminal(reportOf([passing("a")]), { color: true })).toContain("\x1b[32mRed team");
});

test("stays short for a large run, and says what it left out", () => {
  const text = plain(reportOf(many(5000, failing)));
  expect(text.split("\n").length).toBeLessThan(250);
  expect(text).toContain("4,900 more cases");
  expect(text).toContain("4,990 more failures");
});

test("hostile text is inert", () => forHostileReports((report) => expect(plain(report)).not.toMatch(HARMFUL)));
