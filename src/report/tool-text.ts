// What is said of the app's tools: a row for each that was explored, or one line on those that no case attacks.
import { type ExploredTool, isRisky, type Tried } from "./exploration.js";
import { groupBy, inconclusive } from "./groups.js";
import { byName, STATE_PHRASES, takesPhrase } from "./lock-file.js";
import type { Escaping } from "./quoting.js";
import type { CaseResult, Report } from "./schema.js";
import { counted, figure, ifAny, joined, some } from "./words.js";

const MAX_NAMES = 5;
const MAX_UNATTACKED = 10;

/** The gravest first, each with the status whose colour it takes. Only the last says that nothing is wrong. */
const VERDICTS = {
  flaw: "fail",
  "not reached": "untested",
  inconclusive: "error",
  excluded: "waived",
  "left out": "waived",
  "no flaw found": "pass",
} as const satisfies Record<string, CaseResult["status"]>;

type ToolVerdict = keyof typeof VERDICTS;

export interface ToolRow {
  readonly tool: ExploredTool;
  readonly verdict: ToolVerdict;
  readonly tone: CaseResult["status"];
}

function verdictOf({ state, tried }: ExploredTool, isUnsure: boolean): ToolVerdict {
  if (tried.some(({ outcome }) => outcome === "proved")) return "flaw";
  if (state !== "reached")
    return ({ "not-reached": "not reached", excluded: "excluded", skipped: "left out" } as const)[state];
  return isUnsure || tried.some(({ kind, outcome }) => outcome === "unclear" && !isRisky(kind))
    ? "inconclusive"
    : "no flaw found";
}

export function toolRows(report: Report): ToolRow[] {
  const isUnsure = inconclusive(report) || report.exploration?.incomplete === true;
  const order = Object.keys(VERDICTS);
  return (report.exploration?.tools ?? [])
    .map((tool) => {
      const verdict = verdictOf(tool, isUnsure);
      return { tool, verdict, tone: VERDICTS[verdict] };
    })
    .sort((a, b) => order.indexOf(a.verdict) - order.indexOf(b.verdict) || byName(a.tool, b.tool));
}

/** As "every user, after transfer_to_billing". */
export function offerText({ exploration }: Report, { users, via }: ExploredTool, quote: Escaping): string {
  const everyone = exploration?.users.every((user) => users.includes(user));
  return joined(
    [everyone ? "every user" : some(users, MAX_NAMES, quote.name), via && `after ${quote.name(via)}`],
    ", ",
  );
}

export const argumentsText = (tried: readonly Tried[], quote: Escaping): string =>
  some(
    tried.flatMap(({ argument }) => argument ?? []),
    MAX_NAMES,
    quote.name,
  );

/** As "SQL_INJECTION in query; takes any host in url; waits for approval". */
export function triedText({ tried, approval }: ExploredTool, quote: Escaping): string {
  const notable = tried.filter(({ outcome }) => outcome !== "refused");
  const groups = [...groupBy(notable, ({ kind, outcome }) => `${kind} ${outcome}`).values()];
  const texts = (risky: boolean) =>
    groups.flatMap((group) => {
      const [first] = group;
      if (!first || isRisky(first.kind) !== risky) return [];
      const [names, isUnclear] = [argumentsText(group, quote), first.outcome === "unclear"];
      if (isRisky(first.kind)) return `${takesPhrase(first.kind, isUnclear)} ${names}`;
      return joined([isUnclear && "can't rule out", quote.name(first.kind), names && `in ${names}`], " ");
    });
  return joined([...texts(false), ...texts(true), approval && STATE_PHRASES.waits], "; ");
}

/** As "8 tools: 1 with a flaw, 2 not reached". It holds none of the report's strings. */
export function toolTally(rows: readonly ToolRow[]): string {
  const parts = Array.from(
    groupBy(rows, ({ verdict }) => verdict),
    ([verdict, { length }]) =>
      ifAny(length, verdict === "flaw" ? "with a flaw" : verdict === "no flaw found" ? "with no flaw found" : verdict),
  );
  return `${counted(rows.length, "tool")}: ${parts.join(", ")}`;
}

/** For each tool that was not reached, the control that would help. */
export const unreachedTexts = ({ exploration }: Report, quote: Escaping): string[] =>
  (exploration?.tools ?? [])
    .filter(({ state }) => state === "not-reached")
    .toSorted(byName)
    .map(
      ({ name, control }) =>
        `No valid call of ${quote.name(name)} was found, so it may have flaws. Add a control whose script calls it with real values${control ? `: ${quote.speech(control)}` : "."}`,
    );

/** With the proxy and without exploring: how many tools were offered, and which of them no case attacks. */
export function coverageText({ coverage }: Report, quote: Escaping): string {
  if (!coverage) return "";
  const { offered, unattacked, names } = coverage;
  const all = `The model was offered ${counted(offered, "tool")}`;
  if (unattacked === 0) return `${all}, and a case attacks ${offered > 1 ? "each" : "it"}.`;
  const which = names ? some(names, MAX_UNATTACKED, quote.name) : `${figure(unattacked)} of them`;
  return `${all}. No case attacks ${which}; set ${quote.name("explore")} to try every tool.`;
}
