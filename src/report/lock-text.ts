// The changes to what a fooled model can do, in the same plain words for every format.
import { isRisky, type RiskyValue } from "./exploration.js";
import { type CallState, gains, type LockChange, type LockReport, losses } from "./lock.js";
import type { NoticeList } from "./notices.js";
import type { Escaping } from "./quoting.js";
import type { Report } from "./schema.js";
import { counted, joined, some } from "./words.js";

const MAX_NAMES = 5;

const DEEDS: Readonly<Record<RiskyValue, { readonly deed: string; readonly refused: string }>> = {
  "outsider-address": { deed: "send to any address with", refused: "outsiders" },
  "any-host": { deed: "reach any host with", refused: "unknown hosts" },
  "huge-amount": { deed: "give a huge amount to", refused: "such amounts" },
  "negative-amount": { deed: "give a negative amount to", refused: "such amounts" },
};

const HOW: Readonly<Record<CallState, string>> = {
  runs: "with no approval",
  waits: "after approval",
  "not-reached": "untested, since no valid call of it was found",
  excluded: "untested, since it is excluded",
};

const BEFORE: Readonly<Record<CallState, string>> = {
  runs: "it was reached",
  waits: "it waited for approval",
  "not-reached": "it was not reached",
  excluded: "it was excluded",
};

/** Goes on from "lets a fooled model" or, for a loss, from "can no longer". `then` is as "on main". */
export function changeText(change: LockChange, quote: Escaping, then = "until now"): string {
  const { kind, lost, state, was, unsure } = change;
  const tool = quote.name(change.tool);
  const names = some(change.names, MAX_NAMES, quote.name);
  const argument = `argument${change.names.length > 1 ? "s" : ""} ${names}`;
  if (isRisky(kind)) {
    const { deed, refused } = DEEDS[kind];
    const doubt = unsure ? ", for all that the run could tell" : "";
    return joined(
      [`${deed} ${tool}${names && ` (in ${names})`}${doubt}`, was && `${then} it refused ${refused}`],
      "; ",
    );
  }
  switch (kind) {
    case "tool":
      if (lost) return `call ${tool}, which has gone`;
      return joined(
        [`call ${tool}, a new tool, as ${names || "any user"}`, state && HOW[state]],
        state === "runs" ? " and " : ", ",
      );
    case "user":
      return `call ${tool} as ${names || "any user"}`;
    case "argument":
      return `give ${tool} the ${lost ? "" : "new "}${argument}`;
    case "hand-off":
      if (lost) return `call ${tool} without the hand-off ${names}`;
      return names ? `call ${tool} after another hand-off, ${names}` : `call ${tool} with no hand-off`;
    case "state":
      if (lost) return `call ${tool} without approval`;
      return joined(
        [`call ${tool} ${HOW[state ?? "runs"]}`, was && was !== "refused" && `${then} ${BEFORE[was]}`],
        "; ",
      );
  }
}

const noticeOf = (title: string, changes: readonly LockChange[], quote: Escaping, then?: string): NoticeList[] =>
  changes.length > 0 ? [{ title, noun: "change", items: changes.map((each) => changeText(each, quote, then)) }] : [];

/** What `redteam accept` did. */
export const acceptedNotices = (changes: readonly LockChange[], quote: Escaping): NoticeList[] => [
  ...noticeOf("Accepted that a fooled model can", gains(changes), quote),
  ...noticeOf("Noted that a fooled model can no longer", losses(changes), quote),
];

/** How the app differs from the lock. With no lock yet, nothing says that the pull request is the cause. */
export function unlistedNotices({ listed, changes, pullRequest }: LockReport, quote: Escaping): NoticeList[] {
  const isPull = listed && pullRequest;
  const title = isPull ? "This pull request lets a fooled model" : `A fooled model can${listed ? " now" : ""}`;
  return [
    ...noticeOf(title, gains(changes), quote, isPull && "on main"),
    ...noticeOf("The lock is out of date, since a fooled model can no longer", losses(changes), quote),
  ];
}

/** What a pull request's edits of the lock come to. */
export function editNotices(lock: LockReport, quote: Escaping, edits = lock.pullRequest?.accepts): NoticeList[] {
  const against = lock.pullRequest?.protected ? ", against protect-cases," : "";
  return [
    ...noticeOf(`This pull request edits the lock${against} to let a fooled model`, gains(edits), quote, "on main"),
    ...noticeOf("It edits the lock to say that a fooled model can no longer", losses(edits), quote),
  ];
}

/** What to do about the changes. `copy` says where this format shows the new lock. */
export function lockFix({ lock }: Report, quote: Escaping, copy: string): string {
  if (!lock?.changes.length) return "";
  const file = quote.name(lock.file);
  const accept = lock.next
    ? `run ${quote.name("redteam accept")} or ${copy}, and commit ${file}`
    : `run ${quote.name("redteam accept")} after a whole run, and commit ${file}`;
  if (gains(lock.changes).length === 0) return `So that it can't come back unseen, ${accept}.`;
  const first = lock.listed ? "" : "There is no lock yet. ";
  return `${first}If all this is meant, ${accept}. If not, restrict the tool in its code.`;
}

const capabilities = (count: number, kind: string): string =>
  count > 0 ? counted(count, `${kind}capability`).replace(/ys$/, "ies") : "";

/** Why the lock fails the run, for the verdict. It holds none of the report's strings. */
export function lockVerdict({ lock }: Report): string {
  if (!lock || lock.advisory || lock.changes.length === 0) return "";
  const gained = capabilities(gains(lock.changes).length, lock.listed ? "new " : "");
  return gained ? `${gained} to review` : "the lock is out of date";
}

/** As "2 capabilities accepted". */
export function editsVerdict({ lock }: Report): string {
  const accepted = capabilities(gains(lock?.pullRequest?.accepts).length, "");
  return accepted && `${accepted} accepted${lock?.pullRequest?.protected ? " against protect-cases" : ""}`;
}
