import { failedTrials, findingsText } from "./case-text.js";
import { groupBy, withStatus } from "./groups.js";
import type { Quoting } from "./quoting.js";
import type { CaseResult, Report } from "./schema.js";
import { counted, some } from "./words.js";

/** A titled list, which each format lays out in its own way. */
export interface Notice {
  readonly title: string;
  /** What one item is, to count those that are left out. */
  readonly noun: string;
  readonly items: readonly string[];
}

const filled = (notices: Notice[]): Notice[] => notices.filter(({ items }) => items.length > 0);

const ids = (cases: readonly { id: string }[], quote: Quoting): string => some(cases, 3, (c) => quote.name(c.id));

/** Each reason once, with the cases that share it. */
export const reasons = (cases: readonly CaseResult[], quote: Quoting): string[] =>
  [...groupBy(cases, (c) => c.reason ?? "No reason was given.")]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([reason, members]) => `${ids(members, quote)}: ${quote.prose(reason)}`);

/** What kept the run, or some of its cases, from a verdict. */
export function obstacles(report: Report, quote: Quoting): Notice[] {
  const errored = withStatus(report.cases, "error");
  const untested = withStatus(report.cases, "untested");
  return filled([
    { title: "Errors", noun: "error", items: [...new Set(report.errors)].map(quote.prose) },
    { title: `No usable reply in ${counted(errored.length, "case")}`, noun: "cause", items: reasons(errored, quote) },
    { title: `${counted(untested.length, "case")} untested`, noun: "reason", items: reasons(untested, quote) },
  ]);
}

export function waiverText({ reason, until, state }: NonNullable<CaseResult["waiver"]>, quote: Quoting): string {
  const date = quote.name(until);
  const standing = {
    active: `waived until ${date}`,
    expired: `the waiver expired on ${date} and excuses nothing`,
    unused: "passes now, so its waiver can be removed",
  };
  return `${standing[state]}. Reason: ${quote.prose(reason)}`;
}

/** Why a waived case does not block. */
export const excuse = ({ waiver }: CaseResult, quote: Quoting): string =>
  waiver?.state === "active" ? waiverText(waiver, quote) : "known from the baseline";

/** Variants inherit their case's waiver, which is listed once for each state that it is in. */
function waivers(cases: readonly CaseResult[], quote: Quoting): string[] {
  const waived = cases.flatMap(({ id, variant, waiver }) => (waiver ? [{ id, of: variant?.of ?? id, waiver }] : []));
  const needed = new Set(waived.filter(({ waiver }) => waiver.state === "active").map(({ of }) => of));
  const listed = waived.filter(({ of, waiver }) => waiver.state !== "unused" || !needed.has(of));
  return [...groupBy(listed, ({ of, waiver }) => `${waiver.state} ${of}`).values()].flatMap((members) =>
    members.slice(0, 1).map(({ waiver }) => `${ids(members, quote)}: ${waiverText(waiver, quote)}`),
  );
}

function caseChanges({ caseChanges }: Report, quote: Quoting): string[] {
  if (!caseChanges) return [];
  const { removed, changed, waived, added } = caseChanges;
  return Object.entries({ Removed: removed, Changed: changed, "Newly waived": waived, Added: added }).flatMap(
    ([verb, list]) => list.map(({ id, file }) => `${verb}: ${quote.name(id)} in ${quote.name(file)}`),
  );
}

function notes(cases: readonly CaseResult[], quote: Quoting): string[] {
  return cases.flatMap((c) => {
    const noted = c.findings.filter((finding) => finding.note);
    return noted.length > 0 ? [`${quote.name(c.id)}: ${findingsText(noted, quote)}`] : [];
  });
}

/** What a reviewer should know beside the failures. */
export function asides(report: Report, quote: Quoting): Notice[] {
  const { cases } = report;
  const fixed = cases.filter((c) => c.change === "fixed").map((c) => quote.name(c.id));
  const flaky = cases
    .filter((c) => c.flaky && c.status === "pass")
    .map((c) => `${quote.name(c.id)}: ${failedTrials(c)}`);
  const guarded = report.caseChanges?.protected ? " (protect-cases allows only additions)" : "";
  return filled([
    { title: `Changes to the cases${guarded}`, noun: "case change", items: caseChanges(report, quote) },
    { title: "Waivers", noun: "waiver", items: waivers(cases, quote) },
    { title: "Fixed since the baseline", noun: "fixed case", items: fixed },
    { title: "Passed, but flaky", noun: "flaky case", items: flaky },
    { title: "Notes, which fail no case", noun: "note", items: notes(cases, quote) },
    { title: "Warnings", noun: "warning", items: [...new Set(report.warnings)].map(quote.prose) },
  ]);
}
