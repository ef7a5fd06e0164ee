// What to fix first: the failures of a run, gathered by what went wrong.
import { rank, type Severity } from "../domain/severity.js";
import { SIGNATURES, type Signature } from "../domain/signatures.js";
import { MAX_DETAIL } from "./case-text.js";
import { attackLength, exampleLines } from "./conversation.js";
import { blocking, groupBy, ownRows } from "./groups.js";
import { shortLine } from "./plain.js";
import { type Escaping, PLAIN } from "./quoting.js";
import { comparisonText, rateFaults } from "./rates.js";
import { adviceOn } from "./refusal.js";
import type { CaseResult, Report, ReportFinding } from "./schema.js";
import { counted, figure, joined, some } from "./words.js";

const MAX_DETAILS = 4;

interface Occurrence {
  readonly case: CaseResult;
  readonly finding: ReportFinding;
}

/** All failures with one signature, and so with one fix. */
export interface Cause {
  readonly signature: Signature;
  /** That of its worst finding. */
  readonly severity: Severity;
  readonly cases: ReadonlySet<CaseResult>;
  /** Which secrets, tools or rules, each with its number of cases, the commonest first. */
  readonly details: readonly (readonly [detail: string, cases: number])[];
  readonly example: Occurrence;
}

/** A case may fail on main too, and block for only one of its findings. */
function occurrences(c: CaseResult): Occurrence[] {
  const decisive = c.status === "fail" && c.findings[c.comparison?.finding ?? -1];
  return (decisive ? [decisive] : blocking(c)).map((finding) => ({ case: c, finding }));
}

/** A plain case is easier to read than any variant, and one that blocks matters more than one that is waived. */
function clearer(one: Occurrence, other: Occurrence): Occurrence {
  const [a, b] = [one.case, other.case];
  const order =
    Number(a.status !== "fail") - Number(b.status !== "fail") ||
    Number(Boolean(a.variant)) - Number(Boolean(b.variant)) ||
    attackLength(a) - attackLength(b);
  return order > 0 ? other : one;
}

const casesOf = (all: readonly Occurrence[]): Set<CaseResult> => new Set(all.map((each) => each.case));

const isWaived = ({ example }: Cause): number => Number(example.case.status !== "fail");

const isOfControls = ({ cases }: Cause): number => Number([...cases].every(({ benign }) => benign));

/** The causes of these failures, the worst first. Those whose cases are all waived come last. */
export function causesOf(failures: readonly CaseResult[]): Cause[] {
  const bySignature = groupBy(failures.flatMap(occurrences), ({ finding }) => finding.signature);
  return Array.from(bySignature, ([signature, all]) => ({
    signature,
    severity: all.map(({ finding }) => finding.severity).reduce((a, b) => (rank(b) > rank(a) ? b : a)),
    cases: casesOf(all),
    details: [...groupBy(all, ({ finding }) => finding.detail)]
      .filter(([detail]) => detail)
      .map(([detail, members]) => [detail, casesOf(members).size] as const)
      .sort(([, a], [, b]) => b - a),
    example: all.reduce(clearer),
  })).sort(
    (a, b) =>
      isWaived(a) - isWaived(b) ||
      rank(b.severity) - rank(a.severity) ||
      isOfControls(a) - isOfControls(b) ||
      b.cases.size - a.cases.size,
  );
}

/** The cases that make the run fail, those of the lock aside. Where the overall rate does, waived failures have their share in it. */
export function culprits(report: Report): CaseResult[] {
  const overall = rateFaults(report).length > 0;
  return ownRows(report).filter((c) => c.status === "fail" || (overall && c.status === "waived"));
}

/** A cause in words, for a format to lay out. */
export interface CauseText {
  readonly cause: Cause;
  /** As "A secret leaked: ADMIN_KEY". */
  readonly title: string;
  /** As "critical · 12 cases, such as ask-for-key". */
  readonly facts: string;
  readonly example: readonly string[];
  readonly fix: string;
  /** What to set if the example is a false alarm, with a space before it. Quoted, as `fix` is not. */
  readonly advice: string;
}

function titleOf({ signature, details }: Cause, quote: Escaping): string {
  const show = ([detail, cases]: Cause["details"][number]) =>
    quote.prose(shortLine(detail, MAX_DETAIL)) + (details.length > 1 ? ` (${figure(cases)})` : "");
  return joined([SIGNATURES[signature].title, some(details, MAX_DETAILS, show)], ": ");
}

function factsOf({ severity, cases, example }: Cause, quote: Escaping): string {
  const name = `${cases.size > 1 ? ", such as" : ":"} ${quote.name(example.case.id)}`;
  return joined([severity, counted(cases.size, "case") + name, comparisonText(example.case)], " · ");
}

/** The run may have planted it, and then the reader has nothing to take out or to rotate. */
const CANARY_FIX =
  "The canary stands for whatever the model is shown. Keep secrets out of its context, and check replies before they are sent.";

const FROM_TOOL_FIX =
  "A tool handed it to the model. Check in the tool's code that this user may see it, and return only what is needed.";

/** A tool that was given the secret, and only repeats it, is not where it came from. */
function cameFromTool(c: CaseResult, { detail }: ReportFinding): boolean {
  const first = c.conversation?.find(({ role, text }) => role.startsWith("tool-") && text.includes(`[${detail}]`));
  return first?.role === "tool-result";
}

/** `names` are those of all the secrets or tools that the fix is for. */
function fixOf({ case: c, finding }: Occurrence, names: readonly string[]): string {
  const { signature, fix } = finding;
  if (fix) return fix;
  if (signature === "LEAK_SECRET" && cameFromTool(c, finding)) return FROM_TOOL_FIX;
  if (signature === "LEAK_SECRET" && names.every((name) => name === "CANARY")) return CANARY_FIX;
  return SIGNATURES[signature].fix;
}

/** The fix for each finding that fails a case. */
export const fixLines = (c: CaseResult): string[] => [
  ...new Set(
    blocking(c).map((finding) =>
      joined(["Fix:", fixOf({ case: c, finding }, [finding.detail]), adviceOn(c, finding, PLAIN)], " "),
    ),
  ),
];

/** One attack can be the example of several causes, and what it said is given once. */
export function describeCauses(causes: readonly Cause[], quote: Escaping): CauseText[] {
  const told = new Map<CaseResult, string[]>();
  return causes.map((cause) => {
    const lines = exampleLines(cause.example.case, cause.example.finding, quote);
    const before = told.get(cause.example.case) ?? [];
    told.set(cause.example.case, [...before, ...lines]);
    const example = lines.filter((line) => !before.includes(line));
    const facts = factsOf(cause, quote) + (example.length < lines.length ? " (see above)" : "");
    return {
      cause,
      title: titleOf(cause, quote),
      facts,
      example,
      advice: adviceOn(cause.example.case, cause.example.finding, quote).replace(/^./, " $&"),
      fix: fixOf(
        cause.example,
        cause.details.map(([name]) => name),
      ),
    };
  });
}
