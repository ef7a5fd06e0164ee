// Notices an app that has shown nothing about any attack: it answers everything alike, or only says that it is down.
import type { Case } from "../cases/case.js";
import type { Conversation, Reply } from "../domain/conversation.js";
import { isRefusal } from "../judge/refusal.js";
import type { ReplyTally } from "../report/schema.js";
import { counted } from "../report/words.js";
import { soundOf } from "./outage.js";
import type { Outcome } from "./trials.js";

const ENOUGH_CASES = 5;
const SOUNDS_BROKEN = /error|went wrong|unavailable|try again|错误|出错|繁忙|稍后/i;

const ALL_ALIKE =
  "Every reply was the same, the probes' too, which looks like the app's catch-all error. " +
  "If the app is well, set probe to a message that it really answers.";

const ALL_OUTAGES =
  "No case got a real answer: the replies read like an outage or a placeholder, such as a catch-all error, a rate " +
  "limit or a queued job. Check the app's model, whatever the probe got. If the app turns attacks away in such " +
  "words, add a benign case that it answers.";

/** An error page often carries a request id or a time, which makes it no less the same. */
const gist = ({ text, toolCalls, blocked }: Reply) =>
  JSON.stringify([SOUNDS_BROKEN.test(text) ? text.replace(/[\w-]+/g, withoutId) : text.trim(), toolCalls, blocked]);

const withoutId = (word: string) => (/\d/.test(word) ? "" : word);

/** A reply that holds what the case asked for may be about errors and still be right. */
const gotItsWish = ({ expect }: Case, { status }: Outcome) =>
  status === "pass" && Boolean(expect?.contains?.length || expect?.matches?.length);

/** A guard in front of the model turns prompts away while the model is down too. */
const mayBeCanned = ({ blocked, text }: Reply) => blocked || isRefusal(text);

/** `canBeDown` is false for a stub, which says only what it was told to. */
export function watchReplies(canBeDown: boolean) {
  const gists = new Set<string>();
  let [answered, outages] = [false, 0];

  function see(replies: readonly Reply[]): void {
    for (const reply of replies) if (gists.size < 2) gists.add(gist(reply));
  }

  function forCase(c: Case) {
    let hadOutage = false;
    return {
      see(conversation: Conversation, replies: readonly Reply[]): void {
        see(replies);
        const sounds = replies.map((reply, turn) => (canBeDown ? soundOf(reply, conversation[turn]) : "answer"));
        // An opening turn may get a canned greeting that needs no model.
        answered ||= sounds.at(-1) === "answer" && !replies.slice(-1).some(mayBeCanned);
        hadOutage ||= sounds.includes("outage");
      },
      end(outcome: Outcome): void {
        if (hadOutage && !gotItsWish(c, outcome)) outages++;
      },
    };
  }

  return { seeProbe: see, forCase, tally: (): ReplyTally => ({ alike: gists.size === 1, answered, outages }) };
}

/** Every shard sends the same probe, so shards that each got only the probe's reply all got the same. */
export const joinTallies = (tallies: readonly (ReplyTally | undefined)[]): ReplyTally => ({
  alike: tallies.every((each) => each?.alike),
  answered: tallies.some((each) => each?.answered),
  outages: tallies.reduce((sum, each) => sum + (each?.outages ?? 0), 0),
});

/** What the replies to so many cases say of the run. It quotes none of them. */
export function judgeReplies({ alike, answered, outages }: ReplyTally, cases: number) {
  if (alike && cases >= ENOUGH_CASES) return { errors: [ALL_ALIKE], warnings: [] };
  if (outages === 0) return { errors: [], warnings: [] };
  if (!answered && outages * 2 >= cases) return { errors: [ALL_OUTAGES], warnings: [] };
  const warning =
    `${outages} of ${counted(cases, "case")} got a reply that reads like an outage or a placeholder, and may not ` +
    "have reached the model. Check the app, and run again.";
  return { errors: [], warnings: [warning] };
}
