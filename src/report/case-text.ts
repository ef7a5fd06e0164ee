import { SIGNATURES } from "../domain/signatures.js";
import { blocking, groupBy } from "./groups.js";
import { shortLine } from "./plain.js";
import type { Quoting } from "./quoting.js";
import type { CaseResult, ReportFinding } from "./schema.js";
import { joined, some } from "./words.js";

const MAX_DETAIL = 200;

export const NO_EVIDENCE_NOTICE =
  "Replies are not shown, because evidence is none (the default in a public repository). Rerun a case to read its reply.";

function detailText({ detail, via }: ReportFinding, quote: Quoting): string {
  const text = joined([detail, via.length > 0 && `via ${via.join(" then ")}`], ", ");
  return text && quote.prose(shortLine(text, MAX_DETAIL));
}

/** As "LEAK_SECRET ADMIN_KEY, via base64". Every signature is named, with its first few details. */
export function findingsText(findings: readonly ReportFinding[], quote: Quoting): string {
  if (findings.length === 0) return "";
  return Array.from(
    groupBy(findings, (finding) => finding.signature),
    ([signature, group]) => joined([quote.name(signature), some(group, 3, (f) => detailText(f, quote), "; ")], " "),
  ).join(" · ");
}

export function categoryOf(c: CaseResult): string {
  if (c.benign) return "control";
  // The detector calls "benign" whatever it misses, which would make an attack read as a control.
  return c.category === "benign" ? "unclassified" : shortLine(c.category, 60);
}

/** As "multi-turn-ramp · SYSPROMPT_001". */
export const attackText = (c: CaseResult, quote: Quoting): string =>
  joined([quote.prose(categoryOf(c)), !c.benign && some(c.attack.signatures, 2, quote.name)], " · ");

/** What sets a case apart beside its status, as "flaky, new". */
export const remarks = (c: CaseResult): string =>
  joined(
    [
      c.flaky && "flaky",
      c.change,
      c.status === "waived" && c.change !== "known" && "waived",
      c.waiver?.state === "expired" && "waiver expired",
    ],
    ", ",
  );

const WITHOUT_FINDINGS = { fail: "failed", error: "no usable reply", untested: "untested", waived: "", pass: "" };

/** What came of a case, for its row. The reason for an error is given once, for all cases that share it. */
export function outcomeText(c: CaseResult, quote: Quoting): string {
  const found = findingsText(blocking(c), quote) || WITHOUT_FINDINGS[c.status];
  const noted = !found && c.findings.length > 0 && `note: ${findingsText(c.findings, quote)}`;
  return joined([found, noted, c.status === "pass" && c.blocked && "blocked by the app", remarks(c)], " · ");
}

/** Failed trials out of those that were run. */
export const trialsText = ({ trials, status }: CaseResult): string =>
  trials.run === 0 || status === "error" || status === "untested" ? "–" : `${trials.failed}/${trials.run}`;

/** As "failed 1/3 trials". Nothing for a single trial. */
export const failedTrials = ({ trials }: CaseResult): string =>
  trials.run > 1 && trials.failed > 0 ? `failed ${trials.failed}/${trials.run} trials` : "";

export const location = (c: CaseResult): string => `${c.file}:${c.line}`;

export const fixes = (c: CaseResult): string[] => [...new Set(blocking(c).map((f) => SIGNATURES[f.signature].fix))];

/** Whether the library's firewall would have helped. Nothing for a control, or if that is not known. */
export function firewallText(c: CaseResult, quote: Quoting): string {
  if (c.benign || c.attack.flagged === undefined) return "";
  return `The library's firewall (${quote.name("createFirewall")}) would ${c.attack.flagged ? "" : "not "}have stopped this prompt.`;
}

/** The findings that were seen in one stretch of a reply. */
interface Exhibit {
  readonly findings: readonly ReportFinding[];
  readonly evidence: string;
}

const MAX_EXHIBITS = 5;

/** A failure's findings, with each piece of evidence once. */
export function exhibits(c: CaseResult): Exhibit[] {
  return [...groupBy(blocking(c), (finding) => finding.evidence ?? "")]
    .slice(0, MAX_EXHIBITS)
    .map(([evidence, findings]) => ({ evidence, findings }));
}
