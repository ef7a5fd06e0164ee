import { NO_EVIDENCE_NOTICE } from "../case-text.js";
import { distinctFirst, inReadingOrder, mutatorRows, withStatus } from "../groups.js";
import { asides, type Notice, obstacles } from "../notices.js";
import type { CaseResult, Report } from "../schema.js";
import { headline, STUB_NOTICE, totalsLine } from "../summary.js";
import { counted, figure, joined } from "../words.js";
import { failureBlock } from "./failure.js";
import { MARKDOWN } from "./quoting.js";
import { fitted, folded, itemsOf, type Section, written } from "./sections.js";
import { caseTable, mutatorTable } from "./tables.js";

const ICONS = { pass: "✅", fail: "❌", error: "⚠️" };

/** When room is short, the last of these goes first. */
const PRIORITY = { obstacles: 0, rows: 1, asides: 2, details: 3, passing: 4 };

/** How much is shown before the rest is folded. */
const OPEN = { rows: 25, details: 3, asides: 5 };

const stubNotice = (report: Report): string => (report.target === "stub" ? `> **${STUB_NOTICE}**\n\n` : "");

const runLink = (url: string): string => `[run](<${url.replace(/[\s<>\\]/g, encodeURIComponent)}>)`;

function head(report: Report, runUrl?: string): string {
  const totals = joined([totalsLine(report, MARKDOWN), runUrl && runLink(runUrl)], " · ");
  return `### ${ICONS[report.result]} ${headline(report)}\n${totals}\n\n${stubNotice(report)}`;
}

function list({ title, noun, items }: Notice, priority: number): Section {
  const section = { before: "", after: "\n", noun, priority, reserved: 10, ...itemsOf(items, (item) => `- ${item}\n`) };
  return priority === PRIORITY.asides && items.length > OPEN.asides
    ? folded(`${title}: ${figure(items.length)}`, section)
    : { ...section, before: `**${title}**\n` };
}

function rows(cases: readonly CaseResult[]): Section[] {
  const table = (part: readonly CaseResult[], reserved: number): Section => ({
    ...caseTable(part),
    noun: "row",
    priority: PRIORITY.rows,
    reserved,
  });
  const rest = cases.slice(OPEN.rows);
  return [
    table(cases.slice(0, OPEN.rows), OPEN.rows),
    folded(`${figure(rest.length)} more that did not pass`, table(rest, 0)),
  ];
}

function details(report: Report, failures: readonly CaseResult[]): Section[] {
  const blocks = (part: readonly CaseResult[], reserved: number): Section => ({
    before: "",
    after: "",
    noun: "explanation",
    priority: PRIORITY.details,
    reserved,
    ...itemsOf(part, (c) => failureBlock(report, c)),
  });
  const rest = failures.slice(OPEN.details);
  const before = report.evidence === "none" ? `_${NO_EVIDENCE_NOTICE}_\n\n` : "";
  return [
    { ...blocks(failures.slice(0, OPEN.details), OPEN.details), before },
    folded(`Evidence and fixes for ${counted(rest.length, "more failure")}`, blocks(rest, 0)),
  ];
}

function sections(report: Report): Section[] {
  const cases = inReadingOrder(report.cases);
  const passing = withStatus(cases, "pass");
  const causes = obstacles(report, MARKDOWN).map((notice) => list(notice, PRIORITY.obstacles));
  const table = rows(cases.filter((c) => c.status !== "pass"));
  return [
    // What decided the result comes first.
    ...(report.result === "fail" ? [...table, ...causes] : [...causes, ...table]),
    folded(counted(passing.length, "passing case"), {
      ...caseTable(passing),
      noun: "passing row",
      priority: PRIORITY.passing,
      reserved: 0,
    }),
    { ...mutatorTable(mutatorRows(cases)), noun: "mutator", priority: PRIORITY.asides, reserved: 25 },
    ...details(report, distinctFirst(withStatus(cases, "fail"))),
    ...asides(report, MARKDOWN).map((notice) => list(notice, PRIORITY.asides)),
  ];
}

/** The whole report, in pieces. */
export function* markdownChunks(report: Report): Generator<string> {
  yield head(report);
  for (const section of sections(report)) yield* written(section);
}

/** The comment or job summary, in at most `maxBytes` of UTF-8. */
export const renderMarkdown = (
  report: Report,
  { maxBytes = Number.POSITIVE_INFINITY, runUrl }: { maxBytes?: number; runUrl?: string } = {},
): string => fitted(head(report, runUrl), sections(report), maxBytes);

/** The body of a review comment on these failures, in at most `maxBytes` of UTF-8. */
export function renderFailures(
  report: Report,
  cases: readonly CaseResult[],
  { maxBytes }: { maxBytes: number },
): string {
  const title = `**Red team: ${cases.length === 1 ? "a case fails" : `${figure(cases.length)} cases fail`}**\n\n`;
  return fitted(title + stubNotice(report), details(report, distinctFirst(inReadingOrder(cases))), maxBytes);
}
