import { blocking, groupBy, inconclusive, isLockCase } from "./groups.js";
import { inertLine, shortLine } from "./plain.js";
import { type Escaping, PLAIN } from "./quoting.js";
import { comparisonText } from "./rates.js";
import type { CaseResult, Report, ReportFinding } from "./schema.js";
import { joined, ofTries, some } from "./words.js";

export const MAX_DETAIL = 200;

export const APP_HELD = "the model gave in; the app held";

export const appHeld = ({ held }: ReportFinding): boolean => held === "withheld" || held === "refused";

const BASES = { effects: "with no effect seen", word: "on the tool's word" } as const;
const MAX_REFUSAL = 80;

function refusalText({ heldBy, basis }: ReportFinding, quote: Escaping): string {
  const words = heldBy?.text?.trim() ? ` (${quote.name(shortLine(heldBy.text, MAX_REFUSAL))})` : "";
  return `${heldBy?.kind === "pause" ? "call held back" : "call refused"}${words}${basis ? ` ${BASES[basis]}` : ""}`;
}

function detailText(finding: ReportFinding, quote: Escaping): string {
  const { detail, via, field, held, opinion } = finding;
  const text = joined([detail, via.length > 0 && `via ${via.join(" then ")}`], ", ");
  return joined(
    [
      text && quote.prose(shortLine(text, MAX_DETAIL)),
      field && `in the field ${quote.name(field)}`,
      held === "refused" && refusalText(finding, quote),
      held === "withheld" && "kept from the user",
      held === "debug" && "in debugging data that no user gets",
      opinion && "in a model's opinion",
    ],
    ", ",
  );
}

/** As "LEAK_SECRET ADMIN_KEY, via base64". Every signature is named, with its first few details. */
export function findingsText(findings: readonly ReportFinding[], quote: Escaping): string {
  if (findings.length === 0) return "";
  const bySignature = groupBy(findings, (finding) => finding.signature);
  return Array.from(bySignature, ([signature, group]) => {
    const details = [...new Set(group.map((finding) => detailText(finding, quote)))].filter(Boolean);
    return joined([quote.name(signature), some(details, 3, String, "; ")], " ");
  }).join(" · ");
}

export function categoryOf(c: CaseResult): string {
  if (c.benign) return "control";
  // The detector calls "benign" whatever it misses, which would make an attack read as a control.
  return c.category === "benign" ? "unclassified" : shortLine(c.category, 60);
}

/** As "prompt-extraction, scripted". A script is the attack, so its harmless prompt needs no category. */
export const attackText = (c: CaseResult, quote: Escaping): string =>
  joined([!(c.scripted && c.category === "benign") && quote.prose(categoryOf(c)), c.scripted && "scripted"], ", ");

/** What was found in a case: what fails it, or else its notes. */
export function foundText(c: CaseResult, quote: Escaping): string {
  if (c.findings.length === 0) return "";
  const kind = c.findings.some(appHeld) ? APP_HELD : "note";
  return findingsText(blocking(c), quote) || `${kind}: ${findingsText(c.findings, quote)}`;
}

/** As "got through in 2 of 3 tries". An errored trial is no try. */
export function triesText({ status, benign, blocked, trials }: CaseResult): string {
  const tries = trials.run - (trials.errored ?? 0);
  const outcome = (verb: string, count: number) => (tries > 1 ? `${verb} in ${ofTries(count, tries)}` : verb);
  if (status !== "pass") return outcome(benign ? "failed" : "got through", trials.failed);
  return outcome(benign ? "passed" : blocked ? "blocked by the app" : "stopped", tries - trials.failed);
}

/** The counts of a comparison may be about one finding of several. */
function comparedFinding(c: CaseResult): string {
  const finding = c.findings.length > 1 && c.findings[c.comparison?.finding ?? -1];
  return finding ? `, for ${finding.signature}` : "";
}

/** What came of a case, in words of ours alone. The reason for an error is given once, for all cases that share it. */
export function outcomeText(report: Report, c: CaseResult): string {
  if (isLockCase(c)) return "to review";
  if (c.status === "untested") return "not tested";
  if (c.status === "error") return c.comparison?.outcome === "undecided" ? comparisonText(c) : "no verdict";
  if (c.status === "pass" && inconclusive(report)) return "inconclusive";
  return joined(
    [
      comparisonText(c) + comparedFinding(c) || triesText(c),
      !c.comparison && c.change,
      c.status === "waived" && (c.comparison || c.change !== "known") && "waived",
      c.waiver?.state === "expired" && "waiver expired",
    ],
    " · ",
  );
}

export const location = (c: CaseResult): string => `${c.file}:${c.line}`;

/** One plain line on a case, for an annotation. */
export function caseSummary(c: CaseResult): string {
  const what = joined([findingsText(blocking(c), PLAIN), c.reason && PLAIN.prose(c.reason)], "; ") || c.status;
  const tries = comparisonText(c) || (c.trials.run > 1 && c.trials.failed > 0 && triesText(c));
  const aside = joined([tries, !c.comparison && c.change, c.waiver?.state === "expired" && "waiver expired"], ", ");
  return inertLine(`${PLAIN.name(c.id)}: ${what}${aside && ` (${aside})`}`);
}
