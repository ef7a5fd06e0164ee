import { escapeUTF8 } from "entities/escape";
import { isPack } from "../domain/packs.js";
import { categoryOf, findingsText, NO_EVIDENCE_NOTICE } from "./case-text.js";
import { explanation } from "./explanation.js";
import { blocking, groupBy, withStatus } from "./groups.js";
import { excuse } from "./notices.js";
import { inertLine } from "./plain.js";
import { PLAIN } from "./quoting.js";
import { rerunCommand, rerunLabel } from "./rerun.js";
import type { CaseResult, Report } from "./schema.js";
import { caseSummary, headline, runFaults, STUB_NOTICE } from "./summary.js";

// The format has no standard. This is the subset that Jenkins, GitLab and the reporter actions all read.

const xml = (text: string): string => escapeUTF8(inertLine(text));

const attributes = (values: Record<string, string | number | undefined>): string =>
  Object.entries(values)
    .map(([name, value]) => (value === undefined ? "" : ` ${name}="${typeof value === "string" ? xml(value) : value}"`))
    .join("");

const element = (name: string, values: Record<string, string | undefined>, lines: readonly string[]): string =>
  `<${name}${attributes(values)}>${lines.filter(Boolean).map(xml).join("\n")}</${name}>`;

const counts = (cases: readonly CaseResult[], faults = 0) => ({
  tests: cases.length + faults,
  failures: withStatus(cases, "fail").length,
  errors: withStatus(cases, "error").length + faults,
  skipped: withStatus(cases, "waived").length + withStatus(cases, "untested").length,
});

function outcome(report: Report, c: CaseResult): string {
  switch (c.status) {
    case "fail": {
      const command = rerunCommand(report, c);
      return element("failure", { message: caseSummary(c), type: blocking(c)[0]?.signature }, [
        ...explanation(c),
        report.evidence === "none" ? NO_EVIDENCE_NOTICE : "",
        command && `${rerunLabel(report, PLAIN)} ${command}`,
      ]);
    }
    case "error":
      return element("error", { message: c.reason ?? "No usable reply" }, [caseSummary(c)]);
    case "untested":
      return element("skipped", { message: `Untested: ${c.reason ?? "nothing could be checked"}` }, []);
    case "waived":
      return element("skipped", { message: `Failed, but ${excuse(c, PLAIN)}` }, explanation(c));
    case "pass":
      return c.findings.length > 0 ? element("system-out", {}, [`Note: ${findingsText(c.findings, PLAIN)}`]) : "";
  }
}

/** What concerns the run as a whole. A fault is a test that errs, since readers look at nothing else. */
function* runSuite(report: Report, faults: readonly string[]): Generator<string> {
  const lines = [report.target === "stub" ? STUB_NOTICE : "", ...report.warnings.map((text) => `Warning: ${text}`)];
  if (faults.length === 0 && !lines.some(Boolean)) return;
  yield `<testsuite${attributes({ name: "Red team run", ...counts([], faults.length) })}>\n`;
  for (const [index, fault] of faults.entries()) {
    const test = attributes({ name: `run ${index + 1}`, classname: "redteam" });
    yield `<testcase${test}>${element("error", { message: fault }, [fault])}</testcase>\n`;
  }
  yield `${element("system-out", {}, [headline(report), ...lines])}\n</testsuite>\n`;
}

/** A suite for each case file, and a test for each case. */
export function* renderJunit(report: Report): Generator<string> {
  const faults = runFaults(report);
  const { skipped: _, ...totals } = counts(report.cases, faults.length);
  const stub = report.target === "stub" ? " (stub run: your app was not tested)" : "";
  yield '<?xml version="1.0" encoding="UTF-8"?>\n';
  yield `<testsuites${attributes({ name: `Red team${stub}`, ...totals, time: report.seconds })}>\n`;
  for (const [file, cases] of groupBy(report.cases, (c) => c.file)) {
    yield `<testsuite${attributes({ name: file + stub, ...counts(cases) })}>\n`;
    const path = isPack(file) ? "" : attributes({ file });
    for (const c of cases) {
      const place = path && `${path} line="${c.line}"`;
      yield `<testcase name="${xml(c.id)}" classname="${xml(categoryOf(c))}"${place}>${outcome(report, c)}</testcase>\n`;
    }
    yield "</testsuite>\n";
  }
  yield* runSuite(report, faults);
  yield "</testsuites>\n";
}
