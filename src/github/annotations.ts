import { error, warning } from "@actions/core";
import { caseSummary } from "../report/case-text.js";
import { inertLine } from "../report/plain.js";
import type { CaseResult, Report } from "../report/schema.js";
import { headline } from "../report/summary.js";
import { byCase } from "./cases.js";
import { type Checkout, repositoryPath } from "./checkout.js";

// The runner drops what goes beyond these.
const MAX_OF_A_TYPE = 10;
const MAX_CHARACTERS = 4000;

const WRITERS = { error, warning };

export interface Annotation {
  readonly message: string;
  /** As the report names it. */
  readonly file?: string;
  readonly line?: number;
}

/** A fault in a case file begins with its place. */
function ofFault(message: string): Annotation {
  const [, file, line] = /^([^:]+):(\d+): /.exec(message) ?? [];
  return file ? { message, file, line: Number(line) } : { message };
}

function ofCases({ cases }: Report, status: CaseResult["status"]): Annotation[] {
  const groups = [...byCase(cases.filter((result) => result.status === status)).values()];
  return groups.slice(0, MAX_OF_A_TYPE).map(([first, ...variants]) => ({
    message: caseSummary(first) + (variants.length > 0 ? ` (and ${variants.length} more of its variants)` : ""),
    file: first.file,
    line: first.line,
  }));
}

export const errorsOf = (report: Report): Annotation[] =>
  report.result === "pass"
    ? []
    : [
        { message: headline(report) },
        ...(report.errors ?? []).map(ofFault),
        ...ofCases(report, "fail"),
        ...ofCases(report, "error"),
      ];

export const warningsOf = (report: Report): Annotation[] => [
  ...report.warnings.map((message) => ({ message })),
  ...ofCases(report, "untested"),
];

export function annotate(type: keyof typeof WRITERS, annotations: readonly Annotation[], checkout: Checkout): void {
  for (const { message, file, line } of annotations.slice(0, MAX_OF_A_TYPE)) {
    const path = file && repositoryPath(checkout, file);
    const place = path && path === inertLine(path) ? { file: path, startLine: line } : {};
    WRITERS[type](inertLine(message).slice(0, MAX_CHARACTERS), place);
  }
}
