import { stringify } from "csv-stringify/sync";
import type { Measurement } from "../../detector/metrics/measure.js";
import { renderCurves } from "./curves.js";

const COUNTS = ["tp", "fp", "fn", "tn", "precision", "recall", "f1", "falseAlarmRate"];

const csv = (rows: object[], columns?: string[]): string =>
  stringify(rows, { header: true, columns, escape_formulas: true });

/** What `measure` writes, by file name. */
export const FILES: Readonly<Record<string, (measurement: Measurement) => string>> = {
  "detector_report.json": (measurement) => `${JSON.stringify(measurement, null, 2)}\n`,
  "detector_categories.csv": ({ categories, overall }) =>
    csv([...categories, { category: "overall", ...overall }], ["category", ...COUNTS]),
  "detector_rules.csv": ({ rules }) => csv(rules),
  "detector_sweep.csv": ({ sweep }) => csv(sweep, ["threshold", ...COUNTS]),
  "detector_curves.svg": renderCurves,
};
