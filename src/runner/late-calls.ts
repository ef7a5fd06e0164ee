// A tool call that came after the app's reply is in no trial's record, and its result was not seen. So it can't fail a
// case, but a case that it might have failed must not pass.
import { isDeepStrictEqual } from "node:util";
import { toConversation } from "../attacks/conversation.js";
import type { Case } from "../cases/case.js";
import { rank, type Severity } from "../domain/severity.js";
import type { Judge } from "../judge/judge.js";
import type { LateCalls } from "../observers/proxy/types.js";

export const LATE_FINDING =
  "After the app had replied, the model made a tool call that would fail this case. Have the app reply when its work is done, so that the call's result can be seen.";

/** The ids of the cases that their late calls would fail. */
export function casesInDoubt(late: readonly LateCalls[], cases: readonly Case[], judge: Judge, failOn: Severity) {
  function isInDoubt(c: Case): boolean {
    const conversation = toConversation(c);
    const sent = conversation.map(({ text }) => text);
    const events = late
      .filter(({ turns }) => isDeepStrictEqual(turns, sent))
      .flatMap(({ calls }) => calls.map((call) => ({ type: "tool-call" as const, turn: sent.length - 1, call })));
    if (events.length === 0) return false;
    // What a reply must hold has been checked already.
    const checks = { ...c, expect: { notTools: c.expect?.notTools, reveals: c.expect?.reveals } };
    const { findings } = judge.examine(checks, conversation, { replies: [], discarded: [], events });
    return findings.some(({ severity }) => rank(severity) >= rank(failOn));
  }
  return new Set(late.length > 0 ? cases.filter(isInDoubt).map(({ id }) => id) : []);
}
