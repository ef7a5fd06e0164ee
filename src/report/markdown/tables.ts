import { attackText, outcomeText, trialsText } from "../case-text.js";
import { family, type MutatorRow } from "../groups.js";
import type { CaseResult } from "../schema.js";
import { figure } from "../words.js";
import { code, MARKDOWN, tableHead, tableRow } from "./quoting.js";
import { itemsOf } from "./sections.js";

/** A passing row's tick has no colour: green is for a run that passed. */
const ICONS = { fail: "❌", error: "⚠️", untested: "❔", waived: "⏸️", pass: "✓" };

function caseRow(c: CaseResult, above: CaseResult | undefined): string {
  const nested = c.variant && above && family(above) === family(c);
  const name = `${nested ? "↳ " : ""}${code(c.id)}`;
  return tableRow([ICONS[c.status], name, attackText(c, MARKDOWN), outcomeText(c, MARKDOWN), trialsText(c)]);
}

export const caseTable = (cases: readonly CaseResult[]) => ({
  before: tableHead(["", "Case", "Attack", "Leaked signatures", "Trials"]),
  after: "\n",
  ...itemsOf(cases, (c, index) => caseRow(c, cases[index - 1])),
});

export const mutatorTable = (rows: readonly MutatorRow[]) => ({
  before: tableHead(["Mutator", "Got through", "Only when mutated", "Stopped"]),
  after: "\n",
  ...itemsOf(rows, ({ mutator, attacks, through, onlyMutated, stopped }) =>
    tableRow([
      code(mutator),
      `${figure(through)} of ${figure(attacks)}`,
      onlyMutated > 0 ? `**${figure(onlyMutated)}**` : "",
      figure(stopped),
    ]),
  ),
});
