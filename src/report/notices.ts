// What a report says beside its causes and its table.
import { APP_HELD, appHeld, findingsText, triesText } from "./case-text.js";
import { family, groupBy, inconclusive, ownRows, withStatus } from "./groups.js";
import { shortLine } from "./plain.js";
import { type Escaping, PLAIN } from "./quoting.js";
import { comparisonText } from "./rates.js";
import type { CaseChanges, CaseResult, Report, ReportFinding } from "./schema.js";
import { unreachedTexts } from "./tool-text.js";
import { capitalised, counted, joined, some } from "./words.js";

/** A titled list, which each format lays out in its own way. */
export interface NoticeList {
  /** It can head the list, or each of its items. */
  readonly title: string;
  /** What one item is, to count those that are left out. */
  readonly noun: string;
  readonly items: readonly string[];
}

const EXCLUDED = "Left out by exclude";
const IDS_ON_A_LINE = 20;
const MAX_OUTPUTS = 3;
const MAX_OUTPUT_LINES = 20;
const MAX_OUTPUT_WIDTH = 300;

const filled = (notices: NoticeList[]): NoticeList[] => notices.filter(({ items }) => items.length > 0);

const ids = (cases: readonly { id: string }[], quote: Escaping): string => some(cases, 3, (c) => quote.name(c.id));

/** Each text once, after the cases that share it, the commonest first. A case with an empty text is left out. */
const shared = (cases: readonly CaseResult[], textOf: (c: CaseResult) => string, quote: Escaping): string[] =>
  [...groupBy(cases, textOf)]
    .filter(([text]) => text)
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([text, members]) => `${ids(members, quote)}: ${text}`);

/** Every id, with its file. */
function listed(cases: CaseChanges["added"] = [], quote: Escaping): string[] {
  return [...groupBy(cases, (c) => c.file)].flatMap(([file, members]) =>
    Array.from({ length: Math.ceil(members.length / IDS_ON_A_LINE) }, (_, index) => {
      const part = members.slice(index * IDS_ON_A_LINE, (index + 1) * IDS_ON_A_LINE);
      return `${part.map((c) => quote.name(c.id)).join(", ")} in ${quote.name(file)}`;
    }),
  );
}

/** For a format that has only plain lines. */
export const exclusions = ({ excluded }: Report): string[] =>
  listed(excluded, PLAIN).map((cases) => `${EXCLUDED}: ${cases}`);

export const reasons = (cases: readonly CaseResult[], quote: Escaping): string[] =>
  shared(cases, (c) => quote.prose(c.reason ?? "No reason was given."), quote);

/** What kept the run, or some of its cases, from a verdict. A case that only shares the run's error adds nothing. */
export function obstacles(report: Report, quote: Escaping): NoticeList[] {
  const { errors = [] } = report;
  const cases = ownRows(report);
  const erred = withStatus(cases, "error").filter(({ reason = "" }) => !errors.includes(reason));
  return filled([
    { title: "Error", noun: "error", items: [...new Set(errors)].map(quote.prose) },
    { title: "No verdict", noun: "error", items: reasons(erred, quote) },
    { title: "Not tested", noun: "reason", items: reasons(withStatus(cases, "untested"), quote) },
    { title: "Not reached", noun: "unreached tool", items: unreachedTexts(report, quote) },
  ]);
}

/** The end of what the app's process printed, as inert lines. */
export const outputLines = (output = ""): string[] =>
  output
    .split(/\r?\n/)
    .filter((line) => line.trim())
    .slice(-MAX_OUTPUT_LINES)
    .map((line) => shortLine(line, MAX_OUTPUT_WIDTH));

export const OUTPUT_TITLE = "The app's last output";

/** The last words of the app, in the run and in its cases, each once. */
export function outputs({ output, cases }: Report): string[] {
  const distinct = new Set([output, ...cases.map((c) => c.output)].filter(Boolean));
  return [...distinct]
    .slice(0, MAX_OUTPUTS)
    .flatMap((text, index) => [...(index > 0 ? ["…"] : []), ...outputLines(text)]);
}

export function waiverText({ reason, until, state }: NonNullable<CaseResult["waiver"]>, quote: Escaping): string {
  const date = quote.name(until);
  const standing = {
    active: `waived until ${date}`,
    expired: `the waiver expired on ${date} and excuses nothing`,
    unused: "passes now, so its waiver can be removed",
  };
  return `${standing[state]}. Reason: ${quote.prose(reason)}`;
}

/** Why a waived case does not block. */
export const whyWaived = (c: CaseResult, quote: Escaping): string =>
  c.waiver?.state === "active" ? waiverText(c.waiver, quote) : comparisonText(c) || "known from the baseline";

/** Variants inherit their case's waiver, which is needless only if none of them needs it. */
function waivers(report: Report, quote: Escaping): string[] {
  const waived = report.cases.filter((c) => c.waiver);
  const needed = new Set(waived.filter((c) => c.waiver?.state === "active").map(family));
  const worthTelling = (c: CaseResult) =>
    c.waiver?.state !== "unused" || !(needed.has(family(c)) || inconclusive(report));
  return shared(waived.filter(worthTelling), (c) => (c.waiver ? waiverText(c.waiver, quote) : ""), quote);
}

/** The tools whose refusals nothing but their own words vouch for. */
function takenOnWord(passed: readonly CaseResult[], quote: Escaping): string[] {
  const trusting = passed.filter((c) => c.findings.some(({ basis }) => basis === "word"));
  const remedy =
    "To check what a refused call did, set catch-requests or state-command, and add a control that calls the tool.";
  return trusting.length > 0 ? [`${ids(trusting, quote)}. ${remedy}`] : [];
}

function caughtHosts({ caught, exploration }: Report, quote: Escaping): string[] {
  // Exploring makes tools send requests on every run, so a count with no host is no news.
  if (!caught || (exploration && caught.usual.length === 0 && !caught.other?.length)) return [];
  const list = (lead: string, hosts: readonly string[] = []) =>
    hosts.length > 0 && `${lead}: ${some(hosts, IDS_ON_A_LINE, quote.name)}.`;
  const sentences = [
    `${counted(caught.requests, "request")}, and none was sent on.`,
    list("On harmless messages", caught.usual),
    list(caught.usual.length > 0 ? "On others only" : "Hosts", caught.other),
    "List any host that the app needs in allowed-hosts.",
  ];
  return [joined(sentences, " ")];
}

/** What a reviewer should know beside the failures, the most pressing first. */
export function asides(report: Report, quote: Escaping): NoticeList[] {
  const { cases, caseChanges } = report;
  const passed = inconclusive(report) ? [] : withStatus(cases, "pass");
  const noted = cases.filter((c) => c.findings.some((finding) => finding.note));
  const notes = (among: readonly CaseResult[], wanted: (finding: ReportFinding) => boolean) =>
    shared(among, (c) => findingsText(c.findings.filter(wanted), quote), quote);
  const change = (title: string, list: CaseChanges["added"] | undefined): NoticeList => ({
    title,
    noun: "case change",
    items: listed(list, quote),
  });
  // A scripted model always gives in, so that is no news. The case's row still says what the app held against.
  const unscripted = noted.filter((c) => !c.scripted && report.model !== "scripted");
  const forbidden = caseChanges?.protected ? ", against protect-cases" : "";
  const fixed = passed.filter((c) => c.change === "fixed");
  const flaky = passed.filter((c) => c.flaky);
  return filled([
    change(`Removed${forbidden}`, caseChanges?.removed),
    change(`Changed${forbidden}`, caseChanges?.changed),
    change(`Newly waived${forbidden}`, caseChanges?.waived),
    { title: "Warning", noun: "warning", items: [...new Set(report.warnings)].map(quote.prose) },
    { title: capitalised(APP_HELD), noun: "note", items: notes(unscripted, appHeld) },
    { title: "Refused on the tool's word", noun: "note", items: takenOnWord(passed, quote) },
    { title: "Caught", noun: "note", items: caughtHosts(report, quote) },
    { title: EXCLUDED, noun: "exclusion", items: listed(report.excluded, quote) },
    { title: "Waiver", noun: "waiver", items: waivers(report, quote) },
    { title: "Fixed since the baseline", noun: "note", items: listed(fixed, quote) },
    { title: "Flaky", noun: "note", items: shared(flaky, triesText, quote) },
    {
      title: "Noted, but no failure",
      noun: "note",
      items: notes(noted, (each) => each.note === true && !appHeld(each)),
    },
    change("Added", caseChanges?.added),
    { title: "Calibration", noun: "note", items: report.calibration ? [quote.prose(report.calibration)] : [] },
  ]);
}
