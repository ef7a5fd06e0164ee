import { createHash } from "node:crypto";
import { isPack } from "../domain/packs.js";
import { SIGNATURE_IDS, SIGNATURES } from "../domain/signatures.js";
import { findingsText, location } from "./case-text.js";
import { blocking, broke, groupBy, inReadingOrder, withStatus } from "./groups.js";
import { inertJson, jsonLines } from "./json.js";
import { excuse, reasons } from "./notices.js";
import { shortLine } from "./plain.js";
import { PLAIN } from "./quoting.js";
import type { CaseResult, Report } from "./schema.js";
import { headline, runFaults, STUB_NOTICE } from "./summary.js";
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
  rule("CASE_ERROR", "A case got no usable reply", ERROR_HELP, {}),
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

function result(report: Report, ruleId: string, text: string, c?: CaseResult) {
  const identity = JSON.stringify(c ? [ruleId, c.file, c.id] : [ruleId, text]);
  return {
    ruleId,
    level: "error",
    message: message(joined([text, report.target === "stub" && STUB_NOTICE], " ")),
    locations: [{ physicalLocation: place(c) }],
    partialFingerprints: { primaryLocationLineHash: createHash("sha256").update(identity).digest("hex").slice(0, 32) },
  };
}

const caseName = (c: CaseResult): string => `Case ${PLAIN.name(c.id)} (${PLAIN.name(location(c))})`;

/** One result for each signature that the case showed. */
function* failureResults(report: Report, c: CaseResult): Generator<object> {
  const justification = message(excuse(c, PLAIN)).text;
  const suppressed = { level: "note", suppressions: [{ kind: "external", justification }] };
  for (const [signature, findings] of groupBy(blocking(c), (finding) => finding.signature)) {
    const evidence = findings[0]?.evidence;
    const text = `${caseName(c)}: ${findingsText(findings, PLAIN)}.${evidence ? ` Evidence: ${PLAIN.prose(evidence)}` : ""}`;
    const level = LEVELS[findings[0]?.severity ?? "high"];
    yield { ...result(report, signature, text, c), level, ...(c.status === "waived" && suppressed) };
  }
}

/** Errors are results too: code scanning takes an upload without any for proof that all alerts are fixed. */
function* results(report: Report): Generator<object> {
  for (const fault of runFaults(report)) yield result(report, "RUN_ERROR", fault);
  for (const c of inReadingOrder(report.cases.filter((c) => broke(c) || c.status === "error"))) {
    if (broke(c)) yield* failureResults(report, c);
    else yield result(report, "CASE_ERROR", `${caseName(c)}: ${c.reason ?? "no usable reply"}`, c);
  }
}

function invocation(report: Report, cut: boolean) {
  const notify = (level: string, texts: readonly string[]) =>
    texts.slice(0, MAX_NOTIFICATIONS).map((text) => ({ level, message: message(text) }));
  const untested = reasons(withStatus(report.cases, "untested"), PLAIN);
  return {
    executionSuccessful: report.result !== "error" && !report.errors?.length && report.totals.errored === 0,
    toolExecutionNotifications: [
      ...notify(report.result === "pass" ? "note" : "error", [headline(report)]),
      ...notify("error", report.errors ?? []),
      ...notify("warning", [
        ...(report.target === "stub" ? [STUB_NOTICE] : []),
        ...(cut ? [`Only the first ${figure(MAX_RESULTS)} results are here. report.json has them all.`] : []),
        ...untested.map((reason) => `Untested: ${reason}`),
        ...report.warnings,
      ]),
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
