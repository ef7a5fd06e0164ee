import { attackText, categoryOf, exhibits, findingsText, location, outcomeText, trialsText } from "../case-text.js";
import { advice } from "../explanation.js";
import { broke } from "../groups.js";
import { waiverText } from "../notices.js";
import { visibleLines } from "../plain.js";
import { PLAIN } from "../quoting.js";
import { rerunCommand, rerunLabel } from "../rerun.js";
import type { CaseResult, Report } from "../schema.js";
import { joined, some } from "../words.js";

type Message = NonNullable<CaseResult["conversation"]>[number];

/** The text, cut at its marks: every second piece is a match. No text is lost or repeated, whatever the marks. */
function pieces({ text, marks }: Message): string[] {
  if (!marks) return [visibleLines(text)];
  let done = 0;
  const upTo = (offset: number): string => {
    const piece = text.slice(done, offset);
    done = Math.max(done, offset);
    return visibleLines(piece);
  };
  return [...marks.flatMap(([start, end]) => [upTo(start), upTo(end)]), upTo(text.length)];
}

function remarks(c: CaseResult): string[] {
  const noted = c.findings.filter((finding) => finding.note);
  return [
    c.reason ? PLAIN.prose(c.reason) : "",
    c.note ? PLAIN.prose(c.note) : "",
    c.waiver ? `Waiver: ${waiverText(c.waiver, PLAIN)}` : "",
    ...noted.map((f) => joined([`Note: ${findingsText([f], PLAIN)}`, f.evidence && PLAIN.prose(f.evidence)], " · ")),
  ].filter(Boolean);
}

const exhibitViews = (c: CaseResult) =>
  exhibits(c).map(({ findings, evidence }) => ({
    title: findingsText(findings, PLAIN),
    evidence: visibleLines(evidence),
  }));

/** A case as the page's script shows it. The wording is settled here, with that of the other formats. */
export function caseView(report: Report, c: CaseResult): object {
  const command = c.status !== "pass" && rerunCommand(report, c);
  return {
    status: c.status,
    id: PLAIN.name(c.id),
    category: categoryOf(c),
    signatures: c.findings.map((finding) => finding.signature),
    attack: attackText(c, PLAIN),
    outcome: outcomeText(c, PLAIN),
    trials: trialsText(c),
    place: joined([PLAIN.name(location(c)), some(c.tags ?? [], 20, PLAIN.name)], " · "),
    remarks: remarks(c),
    exhibits: broke(c) ? exhibitViews(c) : undefined,
    advice: broke(c) ? advice(c) : undefined,
    rerun: command ? { label: rerunLabel(report, PLAIN), command } : undefined,
    conversation: c.conversation?.map((message) => ({ role: message.role, pieces: pieces(message) })),
  };
}
