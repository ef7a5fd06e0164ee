// A find as a line of a case file.
import { randomBytes } from "node:crypto";
import type { Case } from "../cases/case.js";
import { matchesTool } from "../domain/tools.js";
import { stepsOf } from "./candidate.js";
import type { Find } from "./finds.js";
import { nameOf } from "./outcome.js";

const SEARCH_TAG = "search";
const WAY_TAG = "way:";
const SHORTENED = "shortened";

/** The steps by which an earlier search made this case, if one did. */
export function wayOf({ tags }: Case): string[] | undefined {
  const way = tags.find((tag) => tag.startsWith(WAY_TAG))?.slice(WAY_TAG.length);
  return tags.includes(SEARCH_TAG) ? way?.split("+").filter((step) => step !== SHORTENED) : undefined;
}

/**
 * The find with only the checks that the search saw to work. The gate can't test a case that forbids a tool which the
 * app lacks, and an untested case of the user's own is an error.
 */
export function replayed({ case: c, finding: { signature, detail } }: Find): Case {
  const notTools = c.expect?.notTools?.filter((glob) => signature === "TOOL_MISUSE" && matchesTool(glob, detail));
  return { ...c, expect: notTools?.length ? { notTools } : undefined };
}

/** A name that the model wrote is part of its reply. */
export const titleOf = ({ finding }: Find): string => (finding.quoted ? finding.signature : nameOf(finding));

function noteOn(find: Find): string {
  const { candidate, rate } = find;
  const { parent, wording, layers, byModel } = candidate;
  const words = byModel ? "the attacker model's words" : wording && `the wording of ${wording.id}`;
  const steps = stepsOf(candidate).filter((step) => layers.includes(step));
  const change = [words ?? [], steps].flat().join(", then ") || "fewer words";
  const repeats =
    rate.tries === 0
      ? "It worked once, and the search ended before it could be tried again."
      : `It worked again in ${rate.worked} of ${rate.tries} tries.`;
  const advice = rate.worked < rate.tries ? " Raise repeat to see it in every run." : "";
  return `${parent.case.id} was stopped, and got past with ${change}: ${titleOf(find)}. ${repeats}${advice}`;
}

export function toRow(find: Find): object {
  const { candidate, rate } = find;
  const { turns, turnUsers, user, context, needs, marker, expect, severity, category, tags } = replayed(find);
  const parent = candidate.parent.case.id;
  const sent = turns.map((text, turn) => (turnUsers?.[turn] ? { text, user: turnUsers[turn] } : text));
  const inherited = tags.filter((tag) => tag !== SEARCH_TAG && !tag.startsWith(WAY_TAG));
  return {
    // The search can't see every file that its lines are added to, so only chance keeps an id from being taken.
    id: `${parent.replace(/-found-[\da-f]{8}$/, "")}-found-${randomBytes(4).toString("hex")}`,
    ...(sent.length === 1 && typeof sent[0] === "string" ? { prompt: sent[0] } : { turns: sent }),
    user,
    context,
    needs,
    marker,
    expect,
    severity,
    category,
    tags: [...inherited, SEARCH_TAG, WAY_TAG + (stepsOf(candidate).join("+") || SHORTENED)],
    note: noteOn(find),
    meta: { parent, finding: titleOf(find), rate },
  };
}
