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

const ownError = (cases: readonly CaseResult[]): string =>
  `${counted(cases.length, "case")} of your own could not be tested: ${some(cases, MOST_NAMED, ({ id }) => id)}. ${commonestReason(cases)} ` +
  `To go on without ${cases.length > 1 ? "one" : "it"}, give it a waiver, or add the line "exclude: ${cases[0]?.id}"${cases.length > 1 ? ", with one id a line for more" : ""}.`;

function packError(pack: string, attacks: readonly CaseResult[]): string[] {
  const open = attacks.filter(isOpen);
  if (open.length * 2 <= attacks.length) return [];
  const tags = [...new Set(open.flatMap(({ tags = [] }) => tags))];
  const tag = tags.find((each) => attacks.every((c) => isOpen(c) === (c.tags?.includes(each) ?? false)));
  const line = `"exclude: ${tag ?? open[0]?.id}"${tag || open.length === 1 ? "" : ", with one id a line"}`;
  const remedy = `To go on without them, take ${pack} out of cases${open.length < attacks.length ? `, or add ${line}` : ""}.`;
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
    ...own.map(ownError),
    ...[...packs].flatMap(([pack, attacks]) => packError(pack, attacks)),
  ]);
}
