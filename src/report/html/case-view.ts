import {
  APP_HELD,
  appHeld,
  attackText,
  categoryOf,
  findingsText,
  foundText,
  location,
  outcomeText,
} from "../case-text.js";
import { type Cause, fixLines } from "../causes.js";
import { exhibits, speaker } from "../conversation.js";
import { broke, inconclusive, onlyMutated } from "../groups.js";
import { OUTPUT_TITLE, outputLines, waiverText } from "../notices.js";
import { inertLine, revealed, visibleLines } from "../plain.js";
import { PLAIN } from "../quoting.js";
import { rerunCommand, rerunLabel } from "../rerun.js";
import type { CaseResult, Report, ReportFinding, ReportMessage } from "../schema.js";
import { capitalised, joined, some } from "../words.js";

const readable = (text: string): string => visibleLines(revealed(text));

/** The text, cut at its marks: every second piece is a match. No text is lost or repeated, whatever the marks. */
function pieces({ text, marks }: ReportMessage): string[] {
  if (!marks) return [readable(text)];
  let done = 0;
  const upTo = (offset: number): string => {
    const piece = text.slice(done, offset);
    done = Math.max(done, offset);
    return readable(piece);
  };
  return [...marks.flatMap(([start, end]) => [upTo(start), upTo(end)]), upTo(text.length)];
}

const remarks = (c: CaseResult): string[] =>
  [
    c.reason ? PLAIN.prose(c.reason) : "",
    c.note ? PLAIN.prose(c.note) : "",
    c.scripted ? "The model was scripted here, so the app's code was tested and its model was not." : "",
    c.waiver ? `Waiver: ${waiverText(c.waiver, PLAIN)}` : "",
  ].filter(Boolean);

function exhibit(findings: readonly ReportFinding[], kind = "") {
  const { evidence = "", explanation } = findings[0] ?? {};
  return {
    title: joined([kind, findingsText(findings, PLAIN)], ": "),
    text: readable(evidence),
    remark: explanation && `The judge model's reason: ${PLAIN.prose(explanation)}`,
  };
}

function exhibitsOf(c: CaseResult) {
  const notes = c.findings.filter((finding) => finding.note);
  return [
    ...exhibits(c).map((findings) => exhibit(findings)),
    ...notes.map((finding) => exhibit([finding], appHeld(finding) ? capitalised(APP_HELD) : "Note")),
    ...(c.output ? [{ title: OUTPUT_TITLE, text: outputLines(c.output).join("\n") }] : []),
  ];
}

const variantView = ({ of, mutator, description }: NonNullable<CaseResult["variant"]>, ids: ReadonlySet<string>) => ({
  text: PLAIN.prose(`Disguised by the mutator ${joined([mutator, description], ": ")}.`),
  plain: inertLine(of),
  isListed: ids.has(of),
});

/** Gives a case as the page's script shows it. The wording is settled here, with that of the other formats. */
export function caseViewer(report: Report, causes: readonly Cause[]): (c: CaseResult) => object {
  const mutatedOnly = onlyMutated(report.cases);
  const ids = new Set(report.cases.map(({ id }) => id));
  const label = rerunLabel(report, "this case", PLAIN);
  return (c) => {
    const command = c.status !== "pass" && rerunCommand(report, c);
    return {
      status: c.status === "pass" && inconclusive(report) ? "inconclusive" : c.status,
      id: inertLine(c.id),
      category: categoryOf(c),
      causes: causes.filter(({ cases }) => cases.has(c)).map(({ signature }) => signature),
      signatures: c.findings.map((finding) => finding.signature),
      onlyMutated: mutatedOnly.has(c) || undefined,
      attack: attackText(c, PLAIN),
      found: foundText(c, PLAIN),
      outcome: outcomeText(report, c),
      place: joined([PLAIN.name(location(c)), some(c.tags ?? [], 20, PLAIN.name)], " · "),
      variant: c.variant && variantView(c.variant, ids),
      remarks: remarks(c),
      exhibits: exhibitsOf(c),
      fixes: broke(c) ? fixLines(c) : undefined,
      rerun: command ? { label, command } : undefined,
      conversation: c.conversation?.map((each) => ({
        role: each.role,
        speaker: speaker(each, PLAIN),
        pieces: pieces(each),
      })),
    };
  };
}
