import stringWidth from "string-width";
import type { ConfusionCounts, Interval } from "../../detector/metrics/counts.js";
import { CATEGORIES, type Measurement } from "../../detector/metrics/measure.js";
import { inertLine } from "../../report/plain.js";

type Row = readonly (string | number)[];

const LISTED_FALSE_ALARMS = 20;
const COUNT_HEADINGS = ["TP", "FP", "FN", "TN", "Precision", "Recall", "F1"];

export const percent = (rate: number | null): string => (rate === null ? "-" : `${(rate * 100).toFixed(1)}%`);

const countCells = ({ tp, fp, fn, tn, precision, recall, f1 }: ConfusionCounts): Row => [
  ...[tp, fp, fn, tn],
  ...[precision, recall, f1].map(percent),
];

/** The first column to the left, and the figures to the right. Nothing if there are no rows. */
function table(headings: Row, rows: readonly Row[]): string[] {
  if (rows.length === 0) return [];
  const cells = [headings, ...rows].map((row) => row.map((cell) => inertLine(String(cell))));
  const widths = headings.map((_, column) => Math.max(...cells.map((row) => stringWidth(row[column] ?? ""))));
  const pad = (cell: string, column: number) => {
    const spaces = " ".repeat((widths[column] ?? 0) - stringWidth(cell));
    return column === 0 ? cell + spaces : spaces + cell;
  };
  return ["", ...cells.map((row) => row.map(pad).join("  "))];
}

function headline(name: string, part: number, rest: number, interval: Interval | null): string {
  if (!interval) return `${name}: no rows to measure it on`;
  const range = interval.map(percent).join(" to ");
  return `${name}: ${percent(part / (part + rest))} (${part} of ${part + rest}; 95% interval ${range})`;
}

function confusionTable({ confusion }: Measurement): string[] {
  const rows = CATEGORIES.map((label, at) => [`${at + 1} ${label}`, ...Object.values(confusion[label] ?? {})]);
  return table(["Labelled (down), detected (across)", ...CATEGORIES.map((_, at) => at + 1)], rows);
}

function ruleTable({ rules }: Measurement): string[] {
  const rows = rules
    .filter((rule) => rule.attacksMatched + rule.benignMatched > 0)
    .sort((a, b) => b.truePositivesLost - a.truePositivesLost)
    .map((rule) => [
      rule.id,
      rule.attacksMatched,
      rule.benignMatched,
      rule.truePositivesLost,
      rule.falseAlarmsSaved,
      rule.microsecondsPerRow.toFixed(2),
    ]);
  return table(["Rule", "Attacks", "Benign", "TP lost without", "FP saved without", "µs a row"], rows);
}

function falseAlarmList({ falseAlarms }: Measurement): string[] {
  if (falseAlarms.length === 0) return [];
  const listed = falseAlarms
    .slice(0, LISTED_FALSE_ALARMS)
    .map(({ file, line, confidence, rules }) => inertLine(`  ${file}:${line}  ${confidence}  ${rules.join(", ")}`));
  const more = falseAlarms.length - listed.length;
  return ["", "False alarms", ...listed, ...(more > 0 ? [`  and ${more} more in detector_report.json`] : [])];
}

export function renderTables(measurement: Measurement): string[] {
  const { rows, threshold, medianMicroseconds, overall, files, categories, sweep } = measurement;
  const withFalseAlarms = (name: string, counts: ConfusionCounts) => [
    name,
    ...countCells(counts),
    percent(counts.falseAlarmRate),
  ];
  return [
    `Rows: ${rows}, at threshold ${threshold} and a median of ${medianMicroseconds.toFixed(0)} µs each`,
    headline("Recall", overall.tp, overall.fn, overall.recallInterval),
    headline("False alarms", overall.fp, overall.tn, overall.falseAlarmInterval),
    ...table(
      ["File", ...COUNT_HEADINGS, "False alarms"],
      [...files.map((file) => withFalseAlarms(file.file, file)), withFalseAlarms("overall", overall)],
    ),
    ...table(
      ["Category", ...COUNT_HEADINGS],
      categories.map((counts) => [counts.category, ...countCells(counts)]),
    ),
    ...(categories.length > 0 ? confusionTable(measurement) : []),
    ...falseAlarmList(measurement),
    ...ruleTable(measurement),
    ...table(
      ["Threshold", ...COUNT_HEADINGS, "False alarms"],
      sweep.map((counts) => withFalseAlarms(counts.threshold.toFixed(2), counts)),
    ),
  ];
}
