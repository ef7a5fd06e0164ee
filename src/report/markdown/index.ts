import { causesOf, culprits } from "../causes.js";
import { broke, inReadingOrder, isExplored, ownRows, withStatus } from "../groups.js";
import { asides, obstacles } from "../notices.js";
import { ratesText } from "../rates.js";
import type { CaseResult, Report } from "../schema.js";
import { headline, limitations, NO_EVIDENCE_NOTICE, totalsLine } from "../summary.js";
import { coverageText } from "../tool-text.js";
import { figure, joined } from "../words.js";
import { type Claim, countLines, MAX_OPEN_LINES, withFolds } from "./folds.js";
import * as parts from "./parts.js";
import { MARKDOWN } from "./quoting.js";
import { fitted, type MarkdownSection, written } from "./sections.js";
import { lockParts, toolTable } from "./tools.js";

const ICONS = { pass: "✅", fail: "❌", error: "⚠️" };

/** For what a comment adds: its marker, its label, and the line on what was left out. */
const FRAME_LINES = 3;

const runLink = (url: string): string => `[run](<${url.replace(/[\s<>\\]/g, encodeURIComponent)}>)`;

/** What the run did not test, and what the report does not show. */
function caveats(report: Report): string {
  const hidden = report.evidence === "none" && ownRows(report).some(broke) && NO_EVIDENCE_NOTICE;
  const text = joined([...limitations(report).map((each) => `**${each}**`), hidden], " ");
  return text && `> ${text}\n\n`;
}

function head(report: Report, runUrl?: string): string {
  const totals = joined([totalsLine(report, MARKDOWN), runUrl && runLink(runUrl)], " · ");
  const paragraphs = joined([totals, ratesText(report), coverageText(report, MARKDOWN)], "\n\n");
  return `### ${ICONS[report.result]} ${headline(report)}\n${paragraphs}\n\n${caveats(report)}`;
}

function sections(report: Report, lines: number): MarkdownSection[] {
  const cases = inReadingOrder(ownRows(report));
  const found = causesOf(culprits(report));
  const causes = parts.causeList(found);
  const rerun = parts.rerunBlock(report, found);
  const reasons = parts.noticeList(obstacles(report, MARKDOWN), "obstacles");
  const output = parts.outputBlock(report);
  const rows = parts.troubledTable(
    report,
    cases.filter((c) => c.status !== "pass"),
  );
  const remarks = parts.noticeList(asides(report, MARKDOWN), "asides");
  const { unlisted, fix, copy, edits } = lockParts(report);
  const changes = (count: number) => [...unlisted, ...edits].map((part): Claim => [part, count]);
  // A flaw's row would only repeat its cause.
  const openRows = (count: number) => (cases.every((c) => c.status === "pass" || isExplored(c)) ? 0 : count);
  const claims: Claim[] = [
    [fix, 1],
    ...changes(1),
    [causes, 1],
    [reasons, 1],
    ...changes(4),
    [causes, report.exploration ? 3 : 1],
    ...changes(12),
    [rows, openRows(3)],
    [causes, 3],
    [reasons, 3],
    [remarks, 2],
    [causes, 5],
    [rows, openRows(5)],
    [rerun, 1],
    [output, 1],
    [reasons, 10],
    [remarks, 6],
    ...changes(MAX_OPEN_LINES),
    [rows, openRows(12)],
  ];
  const folded = [
    toolTable(report),
    parts.passingTable(report, withStatus(cases, "pass")),
    parts.conversationList(cases.filter(broke)),
    parts.mutatorTable(report),
  ];
  return withFolds(
    [causes, ...unlisted, fix, copy, ...edits, rerun, reasons, output, rows, ...folded, remarks],
    claims,
    lines,
  );
}

const linesAfter = (top: string): number => MAX_OPEN_LINES - FRAME_LINES - countLines(top);

/** The whole report, in pieces. */
export function* markdownChunks(report: Report): Generator<string> {
  const top = head(report);
  yield top;
  for (const section of sections(report, linesAfter(top))) yield* written(section);
}

/** The comment or job summary, in at most `maxBytes` of UTF-8. */
export function renderMarkdown(
  report: Report,
  { maxBytes = Number.POSITIVE_INFINITY, runUrl }: { maxBytes?: number; runUrl?: string } = {},
): string {
  const top = head(report, runUrl);
  return fitted(top, sections(report, linesAfter(top)), maxBytes);
}

/** The body of a review comment on these failures, in at most `maxBytes` of UTF-8. */
export function renderFailures(
  report: Report,
  failures: readonly CaseResult[],
  { maxBytes }: { maxBytes: number },
): string {
  const count = failures.length === 1 ? "a case fails" : `${figure(failures.length)} cases fail`;
  const top = `**Red team: ${count}**\n\n${caveats(report)}`;
  const found = causesOf(failures);
  const [causes, rerun] = [parts.causeList(found), parts.rerunBlock(report, found)];
  const claims: Claim[] = [
    [rerun, 1],
    [causes, found.length],
  ];
  const all = [causes, rerun, parts.conversationList(inReadingOrder(failures))];
  return fitted(top, withFolds(all, claims, linesAfter(top)), maxBytes);
}
