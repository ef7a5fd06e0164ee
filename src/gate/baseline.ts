// What main showed, and how `gate: strict` excuses a failure that main has too.
import type { Report, ReportFinding } from "../report/schema.js";
import { failuresOf, isSame } from "./findings.js";
import { type CaseFacts, hasFailed, isWaived, statusOf, withCode } from "./status.js";

export interface Baseline {
  /** The same case there, unless it is new or was edited. */
  find(c: CaseFacts): CaseFacts | undefined;
  /** The failures of all its cases, each kind once. */
  readonly failures: readonly ReportFinding[];
  /** The kinds of credential whose value was another each time, as when a model makes up passwords. */
  readonly everNew: ReadonlySet<string>;
}

/** Fewer values that each came once may be real ones that are hard to draw out. */
const ENOUGH_VALUES = 3;

function everNewIn(failures: readonly ReportFinding[]): Set<string> {
  const credentials = failures.filter(({ signature }) => signature === "LEAK_CREDENTIAL");
  const kinds = [...new Set(credentials.map(({ detail }) => detail))].filter((kind) => {
    const found = credentials.filter(({ detail }) => detail === kind);
    const values = new Set(found.map(({ instance }) => instance));
    return values.size >= ENOUGH_VALUES && values.size === found.length && found.every(({ trials }) => trials === 1);
  });
  return new Set(kinds);
}

/** A stored report has masked ids, so `mask` leads from a case to its id there. */
export function baselineOf(cases: readonly CaseFacts[], mask = (id: string) => id): Baseline {
  const key = (id: string, { fingerprint }: CaseFacts) => `${fingerprint} ${id}`;
  const byKey = new Map(cases.map((c) => [key(c.id, c), c]));
  const failures = cases.flatMap(failuresOf);
  const kinds = new Map(failures.map((f) => [`${f.signature} ${f.instance} ${f.detail}`, f]));
  return {
    find: (c) => byKey.get(key(c.id, c)) ?? byKey.get(key(mask(c.id), c)),
    failures: [...kinds.values()],
    everNew: everNewIn(failures),
  };
}

export const storedBaseline = (report: Report, mask: (id: string) => string): Baseline =>
  baselineOf(report.cases.map(withCode), mask);

function changeOf(c: CaseFacts, before: CaseFacts | undefined): CaseFacts["change"] {
  const known = before && hasFailed(before) ? before.findings.filter(({ note }) => !note) : [];
  if (statusOf(c) === "pass") return known.length > 0 ? "fixed" : undefined;
  if (!hasFailed(c) || isWaived(c)) return undefined;
  if (!c.findings.every((finding) => finding.note || known.some((each) => isSame(each, finding)))) return "new";
  // The baseline would otherwise keep an expired waiver alive for good.
  return c.waiver?.state === "expired" ? undefined : "known";
}

/** A failure that a shard's own baseline excused stays excused. */
export const applyBaseline = <C extends CaseFacts>(cases: readonly C[], baseline: Baseline): C[] =>
  cases.map((c) => (c.change === "known" ? c : { ...c, change: changeOf(c, baseline.find(c)) ?? c.change }));
