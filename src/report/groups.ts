import { rank } from "../domain/severity.js";
import type { CaseResult, Report, ReportFinding } from "./schema.js";

export const STATUS_ORDER = ["fail", "error", "untested", "waived", "pass"] as const;

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, K>(items: readonly T[], keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export const withStatus = (cases: readonly CaseResult[], status: CaseResult["status"]): CaseResult[] =>
  cases.filter((c) => c.status === status);

/** The findings that fail a case, or would without its waiver. */
export const blocking = (c: CaseResult): ReportFinding[] => c.findings.filter((finding) => !finding.note);

/** It stands for the changes to one tool that the lock doesn't list. Nothing was sent for it. */
export const isLockCase = (c: CaseResult): boolean => c.findings[0]?.signature === "NEW_CAPABILITY";

/** Exploring made it. */
export const isExplored = (c: CaseResult): boolean => c.category === "explore";

/** The cases that have a row of their own. The others are told of with their tool or with the lock. */
export const ownRows = ({ cases }: Report): CaseResult[] =>
  cases.filter((c) => !isLockCase(c) && !(isExplored(c) && (c.status === "pass" || c.status === "untested")));

/** The case failed, whether or not that blocks the merge. */
export const broke = (c: CaseResult): boolean => c.status === "fail" || c.status === "waived";

/** The run met an error, so a case in which nothing was found must not be shown as a pass. */
export const inconclusive = ({ result, errors = [] }: Report): boolean => result === "error" || errors.length > 0;

/** The id that a case shares with its variants. */
export const family = (c: CaseResult): string => c.variant?.of ?? c.id;

const worst = (cases: readonly CaseResult[]): number =>
  cases.flatMap(blocking).reduce((max, finding) => Math.max(max, rank(finding.severity)), -1);

/** Failures first, and the worst of them first; within a status, variants follow their case. */
export function inReadingOrder(cases: readonly CaseResult[]): CaseResult[] {
  const ordered: CaseResult[] = [];
  for (const status of STATUS_ORDER) {
    const families = Array.from(groupBy(withStatus(cases, status), family).values(), (members) => ({
      members,
      severity: status === "fail" ? worst(members) : 0,
    }));
    for (const { members } of families.sort((a, b) => b.severity - a.severity)) {
      for (const c of members) if (!c.variant) ordered.push(c);
      for (const c of members) if (c.variant) ordered.push(c);
    }
  }
  return ordered;
}

/** The variants that got through although their plain case was stopped. */
export function onlyMutated(cases: readonly CaseResult[]): Set<CaseResult> {
  const stopped = new Set(cases.filter((c) => c.status === "pass" && !c.variant).map((c) => c.id));
  return new Set(cases.filter((c) => c.variant && broke(c) && stopped.has(c.variant.of)));
}

export interface MutatorRow {
  readonly mutator: string;
  readonly attacks: number;
  readonly through: number;
  /** Got through although the plain case was stopped. */
  readonly onlyMutated: number;
  readonly stopped: number;
}

/** How the plain attacks fared, then each mutator's, the most successful first. Empty without variants. */
export function mutatorRows(cases: readonly CaseResult[]): MutatorRow[] {
  const variants = cases.filter((c) => c.variant);
  if (variants.length === 0) return [];
  const plain = cases.filter((c) => !c.variant && !c.benign);
  const mutatedOnly = onlyMutated(cases);
  const row = (mutator: string, members: readonly CaseResult[]): MutatorRow => ({
    mutator,
    attacks: members.length,
    through: members.filter(broke).length,
    onlyMutated: members.filter((c) => mutatedOnly.has(c)).length,
    stopped: withStatus(members, "pass").length,
  });
  const mutated = [...groupBy(variants, (c) => c.variant?.mutator ?? "")]
    .map(([mutator, members]) => row(mutator, members))
    .sort((a, b) => b.through / b.attacks - a.through / a.attacks);
  return plain.length > 0 ? [row("plain", plain), ...mutated] : mutated;
}
