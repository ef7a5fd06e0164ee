// Untested is not green: an attack that someone chose, and that could not be made, is an error of the run.
import { type Notice, notices } from "../domain/notice.js";
import { groupBy, isExplored } from "../report/groups.js";
import type { CaseResult } from "../report/schema.js";
import { counted, outOf, some } from "../report/words.js";
import { isOwn } from "./checks.js";
import { isWaived } from "./status.js";

const MOST_NAMED = 10;

const isOpen = (c: CaseResult): boolean => c.status === "untested" && !isWaived(c);

function commonestReason(cases: readonly CaseResult[]): string {
  const [reason] = [...groupBy(cases, (c) => c.reason ?? "")].sort(([, a], [, b]) => b.length - a.length)[0] ?? [];
  return reason ?? "";
}

/** The line that leaves these cases out: by a tag if one selects just them, and else by their ids. */
function excludeLine(cases: readonly CaseResult[], among: readonly CaseResult[]): string {
  const chosen = new Set(cases);
  const selects = (tag: string) => among.every((c) => chosen.has(c) === (c.tags?.includes(tag) ?? false));
  const tag = cases.length > 1 ? cases[0]?.tags?.find(selects) : undefined;
  return `"exclude: ${tag ?? cases[0]?.id}"${tag || cases.length === 1 ? "" : ", with one id a line for the others"}`;
}

const ownError = (open: readonly CaseResult[], all: readonly CaseResult[]): string =>
  `${counted(open.length, "case")} of your own could not be tested: ${some(open, MOST_NAMED, ({ id }) => id)}. ${commonestReason(open)} ` +
  `To go on without ${open.length > 1 ? "them, give each" : "it, give it"} a waiver, or add the line ${excludeLine(open, all)}.`;

function packError(pack: string, attacks: readonly CaseResult[]): string[] {
  const open = attacks.filter(isOpen);
  if (open.length * 2 <= attacks.length) return [];
  const remedy = `To go on without them, take ${pack} out of cases, or add the line ${excludeLine(open, attacks)}.`;
  return [
    `${outOf(open.length, attacks.length, "attack")} of ${pack} could not be tested. ${commonestReason(open)} ${remedy}`,
  ];
}

/** A shard has only a part of each pack, so it leaves those to the merge. */
export function untestedErrors(all: readonly CaseResult[], isShard: boolean): Notice[] {
  const cases = all.filter((c) => !c.variant && !isExplored(c));
  const own = [
    ...groupBy(
      cases.filter((c) => isOwn(c) && isOpen(c)),
      (c) => c.reason ?? "",
    ).values(),
  ];
  const packs = groupBy(isShard ? [] : cases.filter((c) => !isOwn(c) && !c.benign), (c) => c.file);
  return notices("untested", [
    ...own.map((open) => ownError(open, cases)),
    ...[...packs].flatMap(([pack, attacks]) => packError(pack, attacks)),
  ]);
}
