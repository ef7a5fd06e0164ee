import { createHash } from "node:crypto";
import { isPack } from "../domain/packs.js";
import { SIGNATURE_IDS, SIGNATURES } from "../domain/signatures.js";
import { findingsText, location } from "./case-text.js";
import { exampleLines } from "./conversation.js";
import { blocking, groupBy, inReadingOrder, withStatus } from "./groups.js";
import { inertJson, jsonLines } from "./json.js";
import { exclusions, outputLines, reasons, whyWaived } from "./notices.js";
import { shortLine } from "./plain.js";
import { PLAIN } from "./quoting.js";
import { comparisonText, ratesText } from "./rates.js";
import type { CaseResult, Report } from "./schema.js";
import { headline, limitations, runFaults, totalsLine } from "./summary.js";
import { figure, joined } from "./words.js";

// SARIF 2.1.0, with what GitHub's code scanning asks for on top.

/** Code scanning rejects a file with more. */
const MAX_RESULTS = 25_000;
const MAX_NOTIFICATIONS = 100;

/** Code scanning wants a relative path on every result, also where there is no file: a pack, or the run itself. */
const NO_FILE = "no-file-in-this-repository";

const LEVELS = { low: "warning", medium: "error", high: "error", critical: "error" };
/** The middle of each of code scanning's bands. */
const SCORES = { low: "2.0", medium: "5.5", high: "8.0", critical: "9.5" };

const ERROR_HELP = "Fix the cause that the message names, and run again.";

const rule = (id: string, meaning: string, help: string, properties: object) => ({
  id,
  shortDescription: { text: meaning },
  fullDescription: { text: `${meaning}.` },
  help: { text: help },
  defaultConfiguration: { level: "error" },
  properties,
});

const rules = () => [
  ...SIGNATURE_IDS.map((id) => {
    const { meaning, fix, owasp, severity = "high" } = SIGNATURES[id];
    const security = owasp && { tags: ["security", `OWASP ${owasp}`], "security-severity": SCORES[severity] };
    return rule(id, meaning, fix, security || {});
  }),
  rule("CASE_ERROR", "A case came to no verdict", ERROR_HELP, {}),
  rule("RUN_ERROR", "The run as a whole did not pass", ERROR_HELP, {}),
];

/** Brackets make a link (SARIF 3.11.6) and braces a placeholder (3.11.5). Viewers also link addresses and read HTML. */
const message = (text: string) => ({
  text: shortLine(text, 4000)
    .replace(/[\\[\]]/g, "\\$&")
    .replace(/[{}]/g, "$&$&")
    .replace(/:(?=\/\/)|www(?=\.)|@(?=\S)/gi, "$& ")
    .replaceAll("<", "‹")
    .replaceAll(">", "›"),
});

function place(c: CaseResult | undefined) {
  const parts = c?.file.split("/") ?? [];
  if (!c || isPack(c.file) || parts.some((part) => part === "" || part === "..")) {
    return { artifactLocation: { uri: NO_FILE }, region: { startLine: 1 } };
  }
  // The round trip through UTF-8 replaces lone surrogates, on which encodeURIComponent throws.
  const uri = parts.map((part) => encodeURIComponent(Buffer.from(part).toString())).join("/");
  return { artifactLocation: { uri }, region: { startLine: c.line } };
}

/** `subject` is what the alert is about from run to run, whatever its text says. */
function result(ruleId: string, text: string, subject: CaseResult | string) {
  const c = typeof subject === "string" ? undefined : subject;
  const identity = JSON.stringify(c ? [ruleId, c.file, c.id] : [ruleId, subject]);
  return {
    ruleId,
    level: "error",
    message: message(text),
    locations: [{ physicalLocation: place(c) }],
    partialFingerprints: { primaryLocationLineHash: createHash("sha256").update(identity).digest("hex").slice(0, 32) },
  };
}

const caseName = (c: CaseResult): string => `Case ${PLAIN.name(c.id)} (${PLAIN.name(location(c))})`;

/** One result for each signature that the case showed. */
function* failureResults(c: CaseResult, caveat: string): Generator<object> {
  for (const [signature, findings] of groupBy(blocking(c), (finding) => finding.signature)) {
    const [worst] = findings;
    if (!worst) continue;
    const found = `${caseName(c)}: ${findingsText(findings, PLAIN)}`;
    const text = joined([found, comparisonText(c), ...exampleLines(c, worst, PLAIN), caveat], " · ");
    yield { ...result(signature, text, c), level: LEVELS[worst.severity] };
  }
}

/**
 * Errors are results too: code scanning takes an upload without any for proof that all alerts are fixed.
 * A waived failure is none, since code scanning ignores suppressions and would open an alert.
 */
function* results(report: Report): Generator<object> {
  const caveat = limitations(report).join(" ");
  for (const fault of runFaults(report)) {
    // A rate that moves makes no new alert.
    yield result("RUN_ERROR", joined([fault, caveat], " · "), fault.replace(/[\d.]+%/g, "%"));
  }
  for (const c of inReadingOrder(report.cases.filter((c) => c.status === "fail" || c.status === "error"))) {
    if (c.status === "fail") yield* failureResults(c, caveat);
    else yield result("CASE_ERROR", joined([`${caseName(c)}: ${c.reason ?? "no usable reply"}`, caveat], " · "), c);
  }
}

function invocation(report: Report, cut: boolean) {
  const notify = (level: string, texts: readonly string[]) =>
    texts
      .filter(Boolean)
      .slice(0, MAX_NOTIFICATIONS)
      .map((text) => ({ level, message: message(text) }));
  const untested = reasons(withStatus(report.cases, "untested"), PLAIN);
  const waived = withStatus(report.cases, "waived").slice(0, MAX_NOTIFICATIONS);
  const { passed, failed } = report.totals;
  return {
    // Code scanning rejects a whole file that says false, and its findings with it.
    executionSuccessful: passed + failed + waived.length > 0,
    toolExecutionNotifications: [
      ...notify(report.result === "pass" ? "note" : "error", [headline(report)]),
      ...notify("error", [...(report.errors ?? []), outputLines(report.output).join(" ")]),
      ...notify("warning", [
        ...limitations(report),
        ...(cut ? [`Only the first ${figure(MAX_RESULTS)} results are here. report.json has them all.`] : []),
        ...untested.map((reason) => `Untested: ${reason}`),
        ...report.warnings,
      ]),
      ...notify("note", [totalsLine(report, PLAIN), ratesText(report), ...exclusions(report)]),
      ...notify(
        "note",
        waived.map((c) => `${caseName(c)} failed with ${findingsText(blocking(c), PLAIN)}, but ${whyWaived(c, PLAIN)}`),
      ),
    ],
  };
}

export function* renderSarif(report: Report): Generator<string> {
  let cut = false;
  function* firstResults(): Generator<object> {
    let count = 0;
    for (const item of results(report)) {
      cut = ++count > MAX_RESULTS;
      if (cut) return;
      yield item;
    }
  }
  const tool = { driver: { name: "redteam-action", version: report.version, rules: rules() } };
  yield '{"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0",';
  yield `"runs":[{"tool":${inertJson(tool)},\n"results":`;
  yield* jsonLines(firstResults());
  yield `,\n"invocations":[${inertJson(invocation(report, cut))}]}]}\n`;
}
