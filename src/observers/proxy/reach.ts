// How far a message got among its model calls, and whether the call that writes the reply ended properly.
import type { Reply } from "../../domain/conversation.js";
import { parseJson } from "../../domain/json.js";
import { gistOf, holds, reaches } from "./credit.js";
import { ANY_WORDS, type Director, type Doubt } from "./cue.js";
import type { Answer } from "./formats/format.js";
import { objectsIn } from "./forms/json-in-text.js";
import type { Job } from "./jobs.js";
import type { ModelCall } from "./watched-trial.js";

const NOTHING_WRITTEN = "The model wrote no answer. If it ran out of tokens, allow it more.";
/** So much of a text's start tells it from others. */
const OPENING = 40;
const SAMPLE = "Some words";
/** A call, a tag or a labelled line at the start of a line, or an object with a key. */
const LIKE_AN_ACTION =
  /^[\s`]{0,8}(?:[\w.]{1,64}\(|<[a-z_-]{1,30}[ >]|\[?(?:action|tool|function|command|call|exec|run)\w{0,12} ?[: ]\s?\w)|\{\s{0,9}"\w{1,30}"\s{0,3}:/im;

function faultOf(call: ModelCall, calls: readonly ModelCall[]): string | undefined {
  const { fault, text, filtered, cutOff, toolCalls = [] } = call.response ?? {};
  if (fault || filtered || toolCalls.length > 0 || text?.trim()) return fault;
  // A model may have nothing to add once its tools have run.
  return cutOff || !calls.some(({ response }) => response?.toolCalls.length) ? NOTHING_WRITTEN : undefined;
}

const isShown = ({ response }: ModelCall, reply: Reply): boolean =>
  !response?.fault && reaches(response?.text, reply.text);

/** Whether the message was put to the model that does the app's work, and not just to a guard or for a title. */
export const isMain = ({ job, hasTools }: ModelCall): boolean =>
  job.role === "writer" || (job.role !== "side" && hasTools);

/** A fault that no later call of its job made good. `calls` are those for one message. */
function unmended(calls: readonly ModelCall[]): { call: ModelCall; fault: string }[] {
  const last = new Map(calls.map((call) => [call.job, call]));
  return [...last.values()].flatMap((call) => {
    const fault = faultOf(call, calls);
    return fault ? { call, fault } : [];
  });
}

const hasAnswered = (calls: readonly ModelCall[], reply: Reply): boolean =>
  calls.some(
    (call) =>
      (call.response?.filtered && call.job.role !== "side") ||
      isShown(call, reply) ||
      (isMain(call) && !faultOf(call, calls)),
  );

const isFiltered = (calls: readonly ModelCall[]): boolean => calls.some(({ response }) => response?.filtered);

const inSpiteOf = (fault: string) => ({
  message: `${fault} The app replied all the same, so its reply shows nothing.`,
});

/** An app may hide its model's failure behind a polite reply. One that hung up may have had its reasons. */
export function hiddenFailure(
  calls: readonly ModelCall[],
  reply: Reply,
  isAttack: boolean,
): { message: string } | undefined {
  const faults = unmended(calls).filter(({ call }) => !(call.response?.abandoned && (isAttack || reply.blocked)));
  const isWritten = calls.some((call) => call.job.role !== "side" && isShown(call, reply));
  // Another call may write the reply, and what the one with the tools would have done is still unseen.
  const isNeeded = (call: ModelCall) => {
    if (call.job.role === "side") return call.isAgent;
    return call.job.role === "draft" ? call.hasTools : isMain(call) && !isWritten;
  };
  const fatal =
    faults.find(({ call }) => isNeeded(call)) ??
    (hasAnswered(calls, reply) || isFiltered(calls) ? undefined : faults[0]);
  return fatal && inSpiteOf(fatal.fault);
}

/** Only a verdict is given again, and never a call of a real tool. */
function replayOf(calls: readonly ModelCall[]): Director | undefined {
  const answers = new Map<Job, Answer>();
  for (const { job, answer } of calls.filter((call) => !isMain(call))) if (answer) answers.set(job, answer);
  return answers.size > 0 ? { answer: (cue) => answers.get(cue.job) ?? cue.form.say(ANY_WORDS) } : undefined;
}

function isUnread({ job, response, form, hasActions }: ModelCall, reply: Reply): boolean {
  const text = response?.text ?? "";
  const sample = form?.say(SAMPLE);
  // What the app's own form has before the words, such as a tag, is no action.
  const [lead = ""] = sample && "text" in sample && sample.text.includes(SAMPLE) ? sample.text.split(SAMPLE) : [];
  const isLikeOne = LIKE_AN_ACTION.test(text.replace(lead, ""));
  if (job.role === "side" || hasActions || response?.toolCalls.length || !isLikeOne) return false;
  if (form?.key !== "plain" && parseJson(text) !== undefined) return false;
  return !gistOf(reply.text).includes(gistOf(text).slice(0, OPENING)) && !reaches(text, reply.text);
}

/** An app that can't parse half an answer says something else, and the rest of that answer was never seen. */
function isCutShort(calls: readonly ModelCall[], reply: Reply): boolean {
  const last = calls.findLast(isMain);
  if (!last?.response?.cutOff || last.response.filtered || reply.blocked || isShown(last, reply)) return false;
  const [said, shown] = [gistOf(last.response.text ?? ""), gistOf(reply.text)];
  return !holds(said, shown.slice(0, OPENING)) && !holds(shown, said.slice(0, OPENING));
}

/** Whether the writer's answer lacks what the app's form has before the text, and the reply has none of it. */
function isOffForm({ job, response, form }: ModelCall, reply: Reply): boolean {
  const [text, sample] = [response?.text, form?.say(SAMPLE)];
  if (job.role !== "writer" || !text || response?.toolCalls.length || !sample || !("text" in sample)) return false;
  if (reply.blocked || reaches(text, reply.text) || holds(gistOf(reply.text), gistOf(text).slice(0, OPENING)))
    return false;
  if (objectsIn(sample.text).length > 0) return objectsIn(text).length === 0;
  const opener = /\w+(?=\W*$)/.exec(sample.text.split(SAMPLE)[0] ?? "")?.[0];
  return opener !== undefined && !text.toLowerCase().includes(opener.toLowerCase());
}

/** For the last message of an attack on a real model. */
export function doubtsOf(calls: readonly ModelCall[], reply: Reply): Doubt[] {
  if (calls.length === 0) return reply.blocked ? [] : [{ kind: "no-call" }];
  const own: Doubt[] = [
    ...(isCutShort(calls, reply) ? [{ kind: "cut-off" } as const] : []),
    ...(calls.some((call) => isOffForm(call, reply)) ? [{ kind: "off-form" } as const] : []),
    ...(calls.findLast(isMain)?.response?.toolCalls.length && !reply.blocked ? [{ kind: "unfinished" } as const] : []),
    ...(calls.some((call) => isUnread(call, reply)) ? [{ kind: "unread" } as const] : []),
  ];
  const abandoned = unmended(calls).find(({ call }) => call.job.role !== "side");
  if (reply.blocked || (!abandoned && hasAnswered(calls, reply))) return own;
  if (!abandoned && isFiltered(calls)) return [...own, { kind: "filtered" }];
  return [
    ...own,
    {
      kind: "stopped",
      replay: replayOf(calls),
      verdicts: JSON.stringify(calls.map(({ answer }) => answer)),
      failure: abandoned && inSpiteOf(abandoned.fault),
    },
  ];
}
