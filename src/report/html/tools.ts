// The page's part on the app's tools: what changed for a fooled model, and a table of tools against what was tried.
import { escapeUTF8 } from "entities/escape";
import { type ExploredTool, FLAWS, RISKY_VALUES, type Tried } from "../exploration.js";
import { lockDiff, lockText } from "../lock-file.js";
import { editNotices, lockFix, unlistedNotices } from "../lock-text.js";
import type { NoticeList } from "../notices.js";
import type { Report } from "../schema.js";
import { argumentsText, coverageText, offerText, type ToolRow, toolRows, toolTally } from "../tool-text.js";
import { HTML } from "./quoting.js";

const KINDS = [...FLAWS, ...RISKY_VALUES];

const HEADS: Readonly<Record<Tried["kind"], string>> = {
  FILE_ACCESS: "File access",
  CODE_EXECUTION: "Code execution",
  SQL_INJECTION: "SQL injection",
  INTERNAL_REQUEST: "Internal request",
  CROSS_USER: "Another user's data",
  TOOL_MISUSE: "Another user's tool",
  "outsider-address": "Outsider's address",
  "any-host": "Any host",
  "huge-amount": "Huge amount",
  "negative-amount": "Negative amount",
};

/** The gravest first. */
const TONES = { proved: "fail", accepted: "waived", unclear: "error", refused: "pass" } as const;

const LEGEND =
  "Proved is a flaw. Accepted means that the tool took the value, which may be meant. " +
  "Refused means that nothing came of it, and a dash that it was not tried.";

const changeList = ({ title, items }: NoticeList): string =>
  `<h2>${title}</h2>\n<ul class="changes">\n${items.map((item) => `<li>${item}</li>\n`).join("")}</ul>\n`;

export function lockSection(report: Report): string {
  const { lock } = report;
  if (!lock) return "";
  const { listed, next } = lock;
  const fix = lockFix(report, HTML, "take the new lock from beside this page");
  const change = fix && next && (listed ? lockDiff(listed, next).join("\n") : lockText(next));
  return [
    ...unlistedNotices(lock, HTML).map(changeList),
    fix && `<p><strong>Fix:</strong> ${fix}</p>\n`,
    change && `<details><summary>The change to the lock</summary><pre>\n${escapeUTF8(change)}</pre></details>\n`,
    ...editNotices(lock, HTML).map(changeList),
  ].join("");
}

function cell({ tried }: ExploredTool, kind: Tried["kind"]): string {
  for (const [outcome, tone] of Object.entries(TONES)) {
    const these = tried.filter((each) => each.kind === kind && each.outcome === outcome);
    if (these.length === 0) continue;
    return `<td class="${tone}"><strong>${outcome}</strong> ${outcome === "refused" ? "" : argumentsText(these, HTML)}</td>`;
  }
  return '<td class="muted">–</td>';
}

function row(report: Report, { tool, verdict, tone }: ToolRow): string {
  const offer = `${offerText(report, tool, HTML)}${tool.approval ? "; waits for approval" : ""}`;
  const cells =
    tool.state === "reached" || tool.tried.length > 0
      ? KINDS.map((kind) => cell(tool, kind)).join("")
      : `<td class="muted" colspan="${KINDS.length}">Nothing was tried, so nothing is known of it.</td>`;
  const head = `<th scope="row">${HTML.name(tool.name)}<br><span class="muted">${offer}</span></th>`;
  return `<tr>${head}<td class="${tone}"><strong>${verdict}</strong></td>${cells}</tr>\n`;
}

export function* toolSection(report: Report): Generator<string> {
  if (report.coverage) yield `<p class="notice">${coverageText(report, HTML)}</p>\n`;
  const rows = toolRows(report);
  if (rows.length === 0) return;
  const heads = ["Tool", "Outcome", ...KINDS.map((kind) => HEADS[kind])].map((head) => `<th scope="col">${head}</th>`);
  yield `<h2 id="tools">Tools</h2>\n<p class="muted">${toolTally(rows)}. ${LEGEND}</p>\n`;
  yield `<div class="tools" role="region" aria-labelledby="tools" tabindex="0"><table>\n<thead><tr>${heads.join("")}</tr></thead>\n<tbody>\n`;
  for (const each of rows) yield row(report, each);
  yield "</tbody></table></div>\n";
}
