import { eastAsianWidth } from "get-east-asian-width";
import { attackText, location, NO_EVIDENCE_NOTICE, outcomeText, trialsText } from "./case-text.js";
import { explanation } from "./explanation.js";
import { distinctFirst, inReadingOrder, mutatorRows, withStatus } from "./groups.js";
import { asides, type Notice, obstacles } from "./notices.js";
import { inertLine, shortLine } from "./plain.js";
import { PLAIN } from "./quoting.js";
import { rerunCommand, rerunLabel } from "./rerun.js";
import type { CaseResult, Report } from "./schema.js";
import { headline, STUB_NOTICE, totalsLine } from "./summary.js";
import { counted, figure } from "./words.js";

/** A terminal shows the start of a long run; the report files hold the rest. */
const MAX = { rows: 100, details: 10, items: 50 };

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

function caseTable(cases: readonly CaseResult[], width: number): Line[] {
  if (cases.length === 0) return [];
  const shown = cases.slice(0, MAX.rows);
  // In a narrow terminal the attack's column gives way to what leaked.
  const attack = (text: string) => (width < 130 ? [] : [shortLine(text, 56)]);
  const texts = aligned([
    ["Status", "Case", ...attack("Attack"), "Trials", "Leaked signatures"],
    ...shown.map((c) => [
      c.status === "pass" ? c.status : c.status.toUpperCase(),
      shortLine(c.id, Math.min(60, width - 44)),
      ...attack(attackText(c, PLAIN)),
      trialsText(c),
      outcomeText(c, PLAIN),
    ]),
  ]);
  const styles = ["bold" as const, ...shown.map((c) => STATUS_STYLES[c.status])];
  return [
    ...texts.map((text, row) => ({ text: shortLine(text, width), style: styles[row] })),
    ...more(cases.length - shown.length, "case"),
  ];
}

function mutatorTable(cases: readonly CaseResult[]): Line[] {
  const rows = mutatorRows(cases)
    .slice(0, MAX.items)
    .map((row) => [
      PLAIN.name(row.mutator),
      `${figure(row.through)} of ${figure(row.attacks)}`,
      figure(row.onlyMutated),
      figure(row.stopped),
    ]);
  if (rows.length === 0) return [];
  const texts = aligned([["Mutator", "Got through", "Only when mutated", "Stopped"], ...rows]);
  return texts.map((text, row) => (row === 0 ? { text, style: "bold" } : { text }));
}

function failure(report: Report, c: CaseResult): Line[] {
  const command = rerunCommand(report, c);
  const rerun = command ? [rerunLabel(report, PLAIN), `  ${command}`] : [];
  return [
    { text: `FAIL ${PLAIN.name(c.id)} (${PLAIN.name(location(c))})`, style: "red" },
    ...[...explanation(c), ...rerun].map((text) => ({ text: `  ${text}` })),
  ];
}

const list = ({ title, noun, items }: Notice): Line[] => [
  { text: title, style: "bold" },
  ...items.slice(0, MAX.items).map((item) => ({ text: `  - ${item}` })),
  ...more(items.length - MAX.items, noun),
];

/** The report for a terminal or a log. The verdict comes last, where the eye rests when the output stops. */
export function renderTerminal(report: Report, { color, width = 200 }: { color: boolean; width?: number }): string {
  const cases = inReadingOrder(report.cases);
  const failures = distinctFirst(withStatus(cases, "fail"));
  const paragraphs: Line[][] = [
    caseTable(cases, Math.max(width, 80)),
    mutatorTable(cases),
    ...failures.slice(0, MAX.details).map((c) => failure(report, c)),
    more(failures.length - MAX.details, "failure"),
    failures.length > 0 && report.evidence === "none" ? [{ text: NO_EVIDENCE_NOTICE, style: "dim" }] : [],
    ...[...asides(report, PLAIN), ...obstacles(report, PLAIN)].map(list),
    report.target === "stub" ? [{ text: STUB_NOTICE, style: "yellow" }] : [],
    [{ text: headline(report), style: RESULT_STYLES[report.result] }, { text: totalsLine(report, PLAIN) }],
  ];
  // Each whole line is made inert again: harmless pieces could join into a command.
  const paint = ({ text, style }: Line) =>
    color && style ? `\x1b[${STYLES[style]}m${inertLine(text)}\x1b[0m\n` : `${inertLine(text)}\n`;
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) =>
      lines
        .filter(({ text }) => text)
        .map(paint)
        .join(""),
    )
    .join("\n");
}
