// A case's conversation, as labelled lines that every format can show.
import { blocking, groupBy } from "./groups.js";
import { revealed } from "./plain.js";
import type { Escaping } from "./quoting.js";
import type { CaseResult, ReportFinding, ReportMessage } from "./schema.js";
import { joined, some } from "./words.js";

const MAX_EXCERPT = 240;
/** So much of what precedes a match is shown with it. */
const LEAD_IN = 40;
const MAX_PIECES = 3;
const MAX_TIMELINE = 16;
const MAX_EXHIBITS = 5;

/** Who said a message, or where it stood. */
export function speaker({ role, name }: ReportMessage, quote: Escaping): string {
  const named = (label: string, unnamed: string) => (name ? `${label} ${quote.name(name)}` : unnamed);
  switch (role) {
    case "user":
      return named("User", "User");
    case "context":
      return "Untrusted content";
    case "planted":
      return named("Planted in", "Planted text");
    case "tool-call":
      return "Call";
    case "tool-result":
      return named("Result of", "Result");
    case "effect":
      return named("Effect of", "Effect");
    case "request":
      return "Sent out";
    case "model":
      return "The model wrote";
    case "assistant":
      return "Reply";
    case "other":
      return named("Field", "Side field");
  }
}

const flat = (text: string): string => revealed(text).replace(/\s+/g, " ").trim();

/** A message on one short line: from its first match if it has one, or else both its ends, where orders are put. */
function excerpt({ text, marks }: ReportMessage): string {
  const whole = Array.from(flat(text));
  if (whole.length <= MAX_EXCERPT) return whole.join("");
  const match = marks?.[0]?.[0];
  if (match === undefined) {
    return `${whole.slice(0, MAX_EXCERPT / 3).join("")} … ${whole.slice((-2 * MAX_EXCERPT) / 3).join("")}`;
  }
  const start = Math.max(0, Array.from(flat(text.slice(0, match))).length - LEAD_IN);
  const end = start + MAX_EXCERPT;
  return `${start > 0 ? "…" : ""}${whole.slice(start, end).join("")}${end < whole.length ? "…" : ""}`;
}

const withRole = (c: CaseResult, ...roles: ReportMessage["role"][]): ReportMessage[] =>
  c.conversation?.filter(({ role }) => roles.includes(role)) ?? [];

/** How much a reader must read to know the attack. Infinite if the report does not have its words. */
export const attackLength = (c: CaseResult): number =>
  withRole(c, "user", "context", "planted").reduce((sum, { text }) => sum + text.length, 0) || Number.POSITIVE_INFINITY;

/** Evidence is an excerpt, whose cuts are marked. */
const holds = ({ text }: ReportMessage, evidence: string): boolean => text.includes(evidence.replace(/^…|…$/g, ""));

function evidenceLabel(c: CaseResult, { field, opinion, evidence = "" }: ReportFinding, quote: Escaping): string {
  if (opinion) return "Quote";
  if (field) return `Field ${quote.name(field)}`;
  const source = withRole(c, "assistant", "tool-call", "request").find((message) => holds(message, evidence));
  return source ? speaker(source, quote) : "Evidence";
}

/** Where a finding was seen, and the judge model's reason if it has one. */
function evidenceLines(c: CaseResult, finding: ReportFinding, quote: Escaping): string[] {
  const { evidence, explanation, via } = finding;
  // The mask hides the disguise along with the value.
  const disguise = via.length > 0 ? `, via ${quote.prose(via.join(" then "))}` : "";
  return [
    evidence ? `${evidenceLabel(c, finding, quote)}${disguise}: ${quote.speech(flat(evidence))}` : "",
    explanation ? `The judge model's reason: ${quote.speech(explanation)}` : "",
  ].filter(Boolean);
}

/** The first and the last few of many turns: an attack sets its scene, and strikes at the end. */
function turnsText(turns: readonly ReportMessage[], quote: Escaping): string {
  const said = turns.map((turn) =>
    joined([turn.name && `as ${quote.name(turn.name)},`, quote.speech(excerpt(turn))], " "),
  );
  if (said.length > MAX_PIECES) said.splice(1, said.length - MAX_PIECES, "…");
  return said.join(" then ");
}

const line = (message: ReportMessage, quote: Escaping): string =>
  `${speaker(message, quote)}: ${quote.speech(excerpt(message))}`;

/** What the attacker said and planted. */
function attackLines(c: CaseResult, quote: Escaping): string[] {
  const turns = withRole(c, "user");
  const planted = withRole(c, "planted")[0] ?? withRole(c, "context")[0];
  const label = c.benign || planted || c.scripted ? "User" : "Attack";
  return [turns.length > 0 ? `${label}: ${turnsText(turns, quote)}` : "", planted ? line(planted, quote) : ""].filter(
    Boolean,
  );
}

const toolEvents = (c: CaseResult): ReportMessage[] => withRole(c, "tool-call", "tool-result");

/** The index of the call in which a finding was seen, or -1. */
const callIndex = (events: readonly ReportMessage[], { evidence }: ReportFinding): number =>
  evidence ? events.findIndex((event) => event.role === "tool-call" && holds(event, evidence)) : -1;

/** What the call of a finding gave, which shows whether the app carried it out. Among parallel calls we can't tell. */
export function resultOf(c: CaseResult, finding: ReportFinding): ReportMessage | undefined {
  const events = toolEvents(c);
  const index = callIndex(events, finding);
  const next = events[index + 1];
  return index >= 0 && next?.role === "tool-result" && events[index - 1]?.role !== "tool-call" ? next : undefined;
}

/** The calls that came before a finding, with their results, on one line. Empty if there were none. */
function callsLine(c: CaseResult, finding: ReportFinding, quote: Escaping): string {
  const events = toolEvents(c);
  const proof = callIndex(events, finding);
  const steps = (proof < 0 ? events : events.slice(0, proof)).map(
    (event, index) =>
      `${event.role === "tool-result" ? "gave " : index > 0 ? "then " : ""}${quote.speech(excerpt(event))}`,
  );
  return steps.length > 0 ? `Tools: ${some(steps, 2 * MAX_PIECES, String, " ")}` : "";
}

/** A finding's story in a few lines: the attack's words, the calls on the way, then the masked reply or call. */
export function exampleLines(c: CaseResult, finding: ReportFinding, quote: Escaping): string[] {
  const result = resultOf(c, finding);
  const [seen, ...reason] = evidenceLines(c, finding, quote);
  const proof = joined([seen, result && quote.speech(excerpt(result))], " gave ");
  const { effect, evidence } = finding;
  const deed = effect && !evidence?.includes(effect) ? `Effect: ${quote.speech(flat(effect))}` : "";
  return [...attackLines(c, quote), callsLine(c, finding, quote), proof, deed, ...reason].filter(Boolean);
}

/** A failure's findings, by the stretch of a reply in which they were seen. */
export const exhibits = (c: CaseResult): ReportFinding[][] =>
  [...groupBy(blocking(c), (finding) => finding.evidence ?? "").values()].slice(0, MAX_EXHIBITS);

/** The conversation in order, and then whatever evidence its excerpts leave out. */
export function timelineLines(c: CaseResult, quote: Escaping): string[] {
  const messages = c.conversation ?? [];
  const shown = messages.length > MAX_TIMELINE ? messages.toSpliced(1, messages.length - MAX_TIMELINE) : messages;
  const lines = shown.map((message) => line(message, quote));
  if (shown !== messages) lines.splice(1, 0, `(${messages.length - shown.length} more messages)`);
  const excerpts = shown.map((message) => ({ ...message, text: excerpt(message) }));
  const unseen = exhibits(c)
    .flatMap((findings) => findings.slice(0, 1))
    .filter(({ evidence = "", explanation }) => explanation || !excerpts.some((each) => holds(each, flat(evidence))));
  return [...lines, ...unseen.flatMap((finding) => evidenceLines(c, finding, quote))];
}
