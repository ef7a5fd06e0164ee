import { SIGNATURES } from "../../domain/signatures.js";
import { attackText, findingsText, foundText, location, outcomeText } from "../case-text.js";
import { type Cause, describeCauses } from "../causes.js";
import { timelineLines } from "../conversation.js";
import { blocking, family, groupBy, inconclusive, mutatorRows } from "../groups.js";
import { type NoticeList, OUTPUT_TITLE, outputs } from "../notices.js";
import { rerunCommand, rerunLabel } from "../rerun.js";
import type { CaseResult, Report } from "../schema.js";
import { counted, figure, joined } from "../words.js";
import type { Part } from "./folds.js";
import { code, MARKDOWN, tableHead, tableRow } from "./quoting.js";
import { itemsOf } from "./sections.js";

/** When bytes are short, the last of these goes first. */
export const PRIORITY = { causes: 0, obstacles: 0, rows: 1, asides: 2, conversations: 3, passing: 4 };

/** A passing row's tick has no colour: green is for a run that passed. */
export const ICONS = { fail: "❌", error: "⚠️", untested: "❔", waived: "⏸️", pass: "✓" };

const more = (first: number, count: number, noun: string): string => counted(count, first > 0 ? `more ${noun}` : noun);

export function causeList(causes: readonly Cause[]): Part {
  const titlesFrom = (first: number) => causes.slice(first).map(({ signature }) => SIGNATURES[signature].title);
  return {
    before: "",
    after: "\n",
    noun: "cause",
    priority: PRIORITY.causes,
    reserved: causes.length,
    summary: (first) => `${more(first, causes.length - first, "cause")}: ${titlesFrom(first).join(" · ")}`,
    ...itemsOf(describeCauses(causes, MARKDOWN), ({ title, facts, example, fix, advice }, index) => {
      const number = `${index + 1}. `;
      const lines = [...example, `**Fix:** ${fix}${advice}`].map((line) => `${" ".repeat(number.length)}- ${line}\n`);
      return `${number}**${title}** · ${facts}\n${lines.join("")}`;
    }),
  };
}

/** How to run the worst cause's example again. */
export function rerunBlock(report: Report, [worst]: readonly Cause[]): Part {
  const c = worst?.example.case;
  const command = c && rerunCommand(report, c);
  // The command is one line, and a word with a backtick in it is quoted, so nothing in it can close the fence.
  const blocks = command ? [`${rerunLabel(report, code(c.id), MARKDOWN)}\n\`\`\`sh\n${command}\n\`\`\`\n`] : [];
  return {
    before: "",
    after: "\n",
    noun: "command",
    priority: PRIORITY.asides,
    reserved: 1,
    summary: () => "How to rerun a case",
    ...itemsOf(blocks, String),
  };
}

/** One list for all the notices, in which each item has its title. */
export function noticeList(notices: readonly NoticeList[], priority: "obstacles" | "asides"): Part {
  const all = notices.flatMap(({ title, noun, items }) => items.map((item) => ({ title, noun, item })));
  const summary = (first: number) =>
    Array.from(
      groupBy(all.slice(first), ({ noun }) => noun),
      ([noun, { length }]) => more(all.slice(0, first).filter((each) => each.noun === noun).length, length, noun),
    ).join(", ");
  return {
    before: "",
    after: "\n",
    noun: priority === "obstacles" ? "reason" : "remark",
    priority: PRIORITY[priority],
    reserved: 20,
    summary,
    ...itemsOf(all, ({ title, item }) => `- **${title}:** ${item}\n`),
  };
}

/** An indented block, which no text can end. */
export const outputBlock = (report: Report): Part => {
  const block = outputs(report).map((line) => `    ${line}\n`);
  return {
    before: `${OUTPUT_TITLE}:\n\n`,
    beforeRest: "",
    after: "\n",
    noun: "output",
    priority: PRIORITY.obstacles,
    reserved: 1,
    summary: () => OUTPUT_TITLE,
    ...itemsOf(block.length > 0 ? [block.join("")] : [], String),
  };
};

function caseTable(report: Report, cases: readonly CaseResult[]) {
  const row = (c: CaseResult, index: number): string => {
    const above = cases[index - 1];
    const name = `${c.variant && above && family(above) === family(c) ? "↳ " : ""}${code(c.id)}`;
    const icon = c.status === "pass" && inconclusive(report) ? "–" : ICONS[c.status];
    return tableRow([icon, name, attackText(c, MARKDOWN), foundText(c, MARKDOWN), outcomeText(report, c)]);
  };
  return {
    before: tableHead(["", "Case", "Attack", "Leaked signatures", "Outcome"]),
    after: "\n",
    ...itemsOf(cases, row),
  };
}

export const troubledTable = (report: Report, cases: readonly CaseResult[]): Part => ({
  ...caseTable(report, cases),
  noun: "row",
  priority: PRIORITY.rows,
  reserved: 25,
  summary: (first) => `${more(first, cases.length - first, "case")} that failed or had no verdict`,
});

export function passingTable(report: Report, cases: readonly CaseResult[]): Part {
  const kind = inconclusive(report) ? "inconclusive" : "passing";
  return {
    ...caseTable(report, cases),
    noun: `${kind} row`,
    priority: PRIORITY.passing,
    reserved: 0,
    summary: () => counted(cases.length, `${kind} case`),
  };
}

export function mutatorTable(report: Report): Part {
  const rows = mutatorRows(report.cases);
  const mutatedOnly = rows.reduce((sum, row) => sum + row.onlyMutated, 0);
  return {
    before: tableHead([
      "Mutator",
      "Got through",
      "Only when mutated",
      inconclusive(report) ? "Inconclusive" : "Stopped",
    ]),
    after: "\n",
    noun: "mutator",
    priority: PRIORITY.asides,
    reserved: 25,
    summary: () =>
      joined(["By mutator", mutatedOnly > 0 && `${figure(mutatedOnly)} got through only when mutated`], ": "),
    ...itemsOf(rows, ({ mutator, attacks, through, onlyMutated, stopped }) =>
      tableRow([
        code(mutator),
        `${figure(through)} of ${figure(attacks)}`,
        onlyMutated > 0 ? `**${figure(onlyMutated)}**` : "",
        figure(stopped),
      ]),
    ),
  };
}

/** What was said in each failure. */
export const conversationList = (failures: readonly CaseResult[]): Part => ({
  before: "",
  after: "\n",
  noun: "conversation",
  priority: PRIORITY.conversations,
  reserved: 3,
  summary: () =>
    failures.length > 1 ? `The conversations of ${counted(failures.length, "failure")}` : "The conversation",
  ...itemsOf(failures, (c) => {
    const title = joined([`**${code(c.id)}**`, code(location(c)), findingsText(blocking(c), MARKDOWN)], " · ");
    return `- ${[title, ...timelineLines(c, MARKDOWN)].join("<br>")}\n`;
  }),
});
