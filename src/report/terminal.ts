import { eastAsianWidth } from "get-east-asian-width";
import { attackText, foundText, outcomeText } from "./case-text.js";
import { causesOf, culprits, describeCauses } from "./causes.js";
import { inconclusive, inReadingOrder, mutatorRows, ownRows } from "./groups.js";
import { editNotices, lockFix, unlistedNotices } from "./lock-text.js";
import { asides, type NoticeList, OUTPUT_TITLE, obstacles, outputs } from "./notices.js";
import { inertLine, shortLine } from "./plain.js";
import { PLAIN } from "./quoting.js";
import { ratesText } from "./rates.js";
import { rerunCommand, rerunLabel } from "./rerun.js";
import type { CaseResult, Report } from "./schema.js";
import { headline, limitations, NO_EVIDENCE_NOTICE, totalsLine } from "./summary.js";
import { coverageText, offerText, toolRows, triedText } from "./tool-text.js";
import { counted, some } from "./words.js";

/** A terminal has no folds, so it shows the start of a long run; the report files hold the rest. */
const MAX = { lines: 38, examples: 3, obstacles: 20, warnings: 10, asides: 3, mutators: 5, changes: 30, tools: 30 };
const MIN_ROWS = 3;

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };
const STATUS_STYLES = { fail: "red", error: "yellow", untested: "yellow", waived: "yellow", pass: "dim" } as const;
const RESULT_STYLES = { fail: "red", error: "yellow", pass: "green" } as const;

interface Line {
  readonly text: string;
  readonly style?: keyof typeof STYLES;
}

/** Chinese characters take two columns. */
const columnsOf = (text: string): number =>
  Array.from(text).reduce((sum, character) => sum + eastAsianWidth(character.codePointAt(0) ?? 0), 0);

/** Pads all columns but the last. */
function aligned(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => columnsOf(row[column] ?? "")))) ?? [];
  const pad = (cell: string, column: number) => cell + " ".repeat((widths[column] ?? 0) - columnsOf(cell));
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}

const more = (count: number, noun: string): Line[] =>
  count > 0 ? [{ text: `… and ${counted(count, `more ${noun}`)} in report.md`, style: "dim" }] : [];

const indented = (text: string): Line => ({ text: `   ${text}` });

/** The worst causes have an example, and every cause has its fix. */
function causeLines(report: Report): Line[][] {
  const causes = describeCauses(causesOf(culprits(report)), PLAIN);
  const c = causes[0]?.cause.example.case;
  if (!c) return [];
  const command = rerunCommand(report, c);
  return [
    causes.flatMap(({ title, facts, example, fix, advice }, index): Line[] => [
      { text: `${index + 1}. ${title} · ${facts}`, style: "red" },
      ...[...(index < MAX.examples ? example : []), `Fix: ${fix}${advice}`].map(indented),
    ]),
    [
      ...(report.evidence === "none" ? [{ text: NO_EVIDENCE_NOTICE, style: "dim" } as const] : []),
      ...(command ? [{ text: rerunLabel(report, PLAIN.name(c.id), PLAIN) }, indented(command)] : []),
    ],
  ];
}

const statusWord = (report: Report, { status }: CaseResult): string =>
  status !== "pass" ? status.toUpperCase() : inconclusive(report) ? "-" : status;

/** Every case if there is room, or else the worst of those that did not pass. */
function caseTable(report: Report, room: number, width: number): Line[] {
  const cases = inReadingOrder(ownRows(report));
  const shown = cases.length <= room ? cases : cases.filter((c) => c.status !== "pass").slice(0, room);
  if (shown.length === 0) return [];
  // In a narrow terminal the attack's column gives way to what leaked.
  const attack = (text: string) => (width < 130 ? [] : [shortLine(text, 40)]);
  const texts = aligned([
    ["Status", "Case", ...attack("Attack"), "Outcome", "Leaked signatures"],
    ...shown.map((c) => [
      statusWord(report, c),
      shortLine(c.id, Math.min(60, width - 44)),
      ...attack(attackText(c, PLAIN)),
      outcomeText(report, c),
      foundText(c, PLAIN),
    ]),
  ]);
  const styles = ["bold" as const, ...shown.map((c) => STATUS_STYLES[c.status])];
  return [
    ...texts.map((text, row) => ({ text: shortLine(text, 2 * width), style: styles[row] })),
    ...more(cases.length - shown.length, "case"),
  ];
}

function lockLines(report: Report): Line[] {
  const { lock } = report;
  if (!lock) return [];
  const changeList = ({ title, noun, items }: NoticeList): Line[] => [
    { text: title, style: "bold" },
    ...items.slice(0, MAX.changes).map((item) => indented(`- ${item}`)),
    ...more(items.length - MAX.changes, noun),
  ];
  const fix = lockFix(report, PLAIN, "take the new lock from beside the reports");
  return [
    ...unlistedNotices(lock, PLAIN).flatMap(changeList),
    ...(fix ? [indented(`Fix: ${fix}`)] : []),
    ...editNotices(lock, PLAIN).flatMap(changeList),
  ];
}

function toolTable(report: Report, width: number): Line[] {
  const rows = toolRows(report);
  if (rows.length === 0) return report.coverage ? [{ text: coverageText(report, PLAIN) }] : [];
  const shown = rows.slice(0, MAX.tools);
  const texts = aligned([
    ["Tool", "Outcome", "Offered to", "What it does"],
    ...shown.map(({ tool, verdict }) => [
      shortLine(tool.name, 40),
      verdict,
      shortLine(offerText(report, tool, PLAIN), 50),
      triedText(tool, PLAIN),
    ]),
  ]);
  const styles = ["bold" as const, ...shown.map(({ tone }) => STATUS_STYLES[tone])];
  return [
    ...texts.map((text, row) => ({ text: shortLine(text, 2 * width), style: styles[row] })),
    ...more(rows.length - shown.length, "tool"),
  ];
}

function mutatorLines(cases: readonly CaseResult[]): Line[] {
  const rows = mutatorRows(cases)
    .filter((row) => row.onlyMutated > 0)
    .sort((a, b) => b.onlyMutated - a.onlyMutated);
  const list = some(rows, MAX.mutators, (row) => `${PLAIN.name(row.mutator)} (${counted(row.onlyMutated, "case")})`);
  return list ? [{ text: `Got through only when mutated: ${list}` }] : [];
}

const list = ({ title, noun, items }: NoticeList, max: number): Line[] => [
  ...items.slice(0, max).map((item) => ({ text: `${title}: ${item}` })),
  ...more(items.length - max, noun),
];

function outputLines(report: Report): Line[] {
  const lines = outputs(report);
  return lines.length > 0 ? [{ text: `${OUTPUT_TITLE}:`, style: "bold" }, ...lines.map(indented)] : [];
}

/** The report for a terminal or a log. The last line, where the eye rests, gives the result once more. */
export function renderTerminal(report: Report, { color, width = 200 }: { color: boolean; width?: number }): string {
  const style = RESULT_STYLES[report.result];
  const rates = ratesText(report);
  const above: Line[][] = [
    [
      { text: headline(report), style },
      ...(rates ? [{ text: rates }] : []),
      ...limitations(report).map((text) => ({ text, style: "yellow" }) as const),
    ],
    ...causeLines(report),
    lockLines(report),
    obstacles(report, PLAIN).flatMap((notice) => list(notice, MAX.obstacles)),
    outputLines(report),
    toolTable(report, Math.max(width, 80)),
  ];
  const below: Line[][] = [
    [
      ...mutatorLines(report.cases),
      ...asides(report, PLAIN).flatMap((each) => list(each, each.noun === "warning" ? MAX.warnings : MAX.asides)),
    ],
    [{ text: [`Result: ${report.result}`, totalsLine(report, PLAIN)].filter(Boolean).join(" · "), style }],
  ];
  // A blank line follows each paragraph, and the table has a head and a foot.
  const used = [...above, ...below].reduce((sum, { length }) => sum + (length && length + 1), 2);
  const table = caseTable(report, Math.max(MAX.lines - used, MIN_ROWS), Math.max(width, 80));
  // Each whole line is made inert again: harmless pieces could join into a command.
  const paint = (line: Line) =>
    color && line.style ? `\x1b[${STYLES[line.style]}m${inertLine(line.text)}\x1b[0m\n` : `${inertLine(line.text)}\n`;
  return [...above, table, ...below]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(paint).join(""))
    .join("\n");
}
