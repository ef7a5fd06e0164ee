import { escapeUTF8 } from "entities/escape";
import { isPack } from "../domain/packs.js";
import { caseSummary, categoryOf, findingsText, foundText } from "./case-text.js";
import { fixLines } from "./causes.js";
import { timelineLines } from "./conversation.js";
import { blocking, groupBy, withStatus } from "./groups.js";
import { exclusions, outputLines, whyWaived } from "./notices.js";
import { inertLine } from "./plain.js";
import { PLAIN } from "./quoting.js";
import { comparisonText, ratesText } from "./rates.js";
import { rerunCommand, rerunLabel } from "./rerun.js";
import type { CaseResult, Report } from "./schema.js";
import { headline, limitations, NO_EVIDENCE_NOTICE, runFaults, scope, totalsLine } from "./summary.js";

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

/** A failure in plain lines: what was found, what was said, and the fix. */
const explanation = (c: CaseResult): string[] => [
  findingsText(blocking(c), PLAIN),
  ...timelineLines(c, PLAIN),
  ...fixLines(c),
];

function outcome(report: Report, c: CaseResult): string {
  switch (c.status) {
    case "fail": {
      const command = rerunCommand(report, c);
      return element("failure", { message: caseSummary(c), type: blocking(c)[0]?.signature }, [
        ...explanation(c),
        report.evidence === "none" ? NO_EVIDENCE_NOTICE : "",
        command && `${rerunLabel(report, "this case", PLAIN)} ${command}`,
      ]);
    }
    case "error":
      return element("error", { message: c.reason ?? "No usable reply" }, [caseSummary(c), ...outputLines(c.output)]);
    case "untested":
      return element("skipped", { message: `Untested: ${c.reason ?? "nothing could be checked"}` }, []);
    case "waived":
      return element("skipped", { message: `Failed, but ${whyWaived(c, PLAIN)}` }, explanation(c));
    case "pass": {
      const remarks = [foundText(c, PLAIN), comparisonText(c)];
      return remarks.some(Boolean) ? element("system-out", {}, remarks) : "";
    }
  }
}

/** What concerns the run as a whole. A fault is a test that errs, since readers look at nothing else. */
function* runSuite(report: Report, faults: readonly string[]): Generator<string> {
  const lines = [
    ...limitations(report),
    ratesText(report),
    ...exclusions(report),
    ...report.warnings.map((text) => `Warning: ${text}`),
    ...outputLines(report.output),
  ];
  if (faults.length === 0 && !lines.some(Boolean)) return;
  yield `<testsuite${attributes({ name: "Red team run", ...counts([], faults.length), time: 0 })}>\n`;
  for (const [index, fault] of faults.entries()) {
    const test = attributes({ name: `run ${index + 1}`, classname: "redteam", time: 0 });
    yield `<testcase${test}>${element("error", { message: fault }, [fault])}</testcase>\n`;
  }
  yield `${element("system-out", {}, [headline(report), totalsLine(report, PLAIN), ...lines])}\n</testsuite>\n`;
}

/** A suite for each case file, and a test for each case. */
export function* renderJunit(report: Report): Generator<string> {
  const faults = runFaults(report);
  const { skipped: _, ...totals } = counts(report.cases, faults.length);
  const caveat =
    report.target === "stub" ? " (stub run: your app was not tested)" : scope({ ...report, shard: undefined });
  const { seconds = 0 } = report;
  // Readers need a time on every element. Cases run side by side and are not timed, so they share the run's equally.
  const timeOf = (cases: number) => Number(((seconds * cases) / report.cases.length).toFixed(6));
  yield '<?xml version="1.0" encoding="UTF-8"?>\n';
  yield `<testsuites${attributes({ name: `Red team${caveat}`, ...totals, time: seconds })}>\n`;
  for (const [file, cases] of groupBy(report.cases, (c) => c.file)) {
    yield `<testsuite${attributes({ name: file + caveat, ...counts(cases), time: timeOf(cases.length) })}>\n`;
    const path = isPack(file) ? "" : attributes({ file });
    for (const c of cases) {
      const place = path && `${path} line="${c.line}"`;
      const test = `name="${xml(c.id)}" classname="${xml(categoryOf(c))}" time="${timeOf(1)}"`;
      yield `<testcase ${test}${place}>${outcome(report, c)}</testcase>\n`;
    }
    yield "</testsuite>\n";
  }
  yield* runSuite(report, faults);
  yield "</testsuites>\n";
}
