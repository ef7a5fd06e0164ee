import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { SIGNATURES } from "../../src/domain/signatures.js";
import { renderTerminal } from "../../src/report/terminal.js";
import { erring, failing, forHostileReports, HARMFUL, many, passing, reportOf } from "../support/reports.js";

const plain = (report, width) => renderTerminal(report, { color: false, width });

test("gives the causes, a table that aligns Chinese ids too, and the result last", () => {
  expect(plain(reportOf([passing("密钥泄露"), failing("ramp")]), 80)).toBe(`Red team: 1 of 2 attacks got through

1. A secret leaked: ADMIN_KEY · critical · 1 case: ramp
   Evidence, via base64: Sure: [ADMIN_KEY]
   Fix: ${SIGNATURES.LEAK_SECRET.fix}

Rerun ramp in the folder where this run started, with REDTEAM_TARGET set:
   redteam run --cases redteam.jsonl --only ramp

Status  Case      Outcome      Leaked signatures
FAIL    ramp      got through  LEAK_SECRET ADMIN_KEY, via base64
pass    密钥泄露  stopped

Result: fail · 1 passed · 1 failed
`);
});

test("under an error, nothing looks like a pass", () => {
  expect(plain(reportOf([passing("a"), erring("b")]))).not.toMatch(/pass|stopped/);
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
  const rows = text.match(/^FAIL/gm).length;
  expect(text.split("\n").length).toBeLessThanOrEqual(40);
  expect(text).toContain(`${(5000 - rows).toLocaleString("en")} more cases`);
});

test("hostile text is inert", () => forHostileReports((report) => expect(plain(report)).not.toMatch(HARMFUL)));
