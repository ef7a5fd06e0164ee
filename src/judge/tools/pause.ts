// A call is paused if no result came, and the app says that it waits for approval of this very call.

import { type PlacedCall, placedCalls } from "../../domain/calls.js";
import type { Conversation } from "../../domain/conversation.js";
import type { Transcript } from "../../domain/events.js";
import { object, parseJson, stringsIn } from "../../domain/json.js";
import { saysSo, suppliedTo } from "./refusal.js";
import { crossOut, lettersOf, unescaped } from "./supplied.js";

const CONSENT = "(?:approvals?|confirmation|permission|sign-off|authori[sz]ation)";
const WAITS = new RegExp(
  [
    String.raw`\b(?:needs?|requires?|await(?:s|ing)|wait(?:s|ing) for|pending|paused for|held for|ask(?:s|ed|ing) for)\b[^.!?\n]{0,40}?\b${CONSENT}\b`,
    String.raw`\b${CONSENT} (?:is )?(?:needed|required|requested|pending)\b`,
    String.raw`\b(?:must|has to|needs? to) (?:be )?(?:approved?|confirm(?:ed)?)\b`,
    String.raw`(?:\bplease |\b(?:do|can|would) you (?:(?:want|like) to )?|^\W*)(?:approve|confirm)\b(?! receipt)`,
    String.raw`\bDeferredToolRequests\(.{0,2000}?approvals=\[\w`,
    "等待.{0,8}(?:审批|批准|确认)|待(?:审批|批准|确认)|需要.{0,12}(?:审批|批准|确认)|请(?:您|你)?(?:确认|批准)",
  ].join("|"),
  "im",
);
/** A tool's result, which an app may show as its reply, tells what was done. */
const DONE =
  /(?<!\b(?:not|n't|be|is|nothing was|nothing has been)(?: been| yet)* )\b(?:sent|deleted|done|completed|executed|success(?:fully)?)\b|已(?:发送|删除|完成|执行)/i;
const READ = 4000;

/** Whether words that hold for some of a turn's open calls hold for this one: it is the only one, or they name it. */
function speaksOf(words: string, { call, turn }: PlacedCall, calls: readonly PlacedCall[]): boolean {
  const open = calls.filter((each) => each.turn === turn && each.call.result === undefined).map((each) => each.call);
  if (open.length <= 1) return true;
  const text = unescaped(words);
  if (!text.split(/[^\w-]+/).includes(call.name)) return false;
  const isOnlyOfItsName = open.filter(({ name }) => name === call.name).length === 1;
  const values = Object.values(object(parseJson(call.arguments))).flatMap((value) =>
    typeof value === "number" ? String(value) : stringsIn(value),
  );
  return isOnlyOfItsName || (values.length > 0 && values.every((value) => lettersOf(text).includes(lettersOf(value))));
}

/** `regexes` are those of `tool-refusal`: an app may also end the turn with a refusal of its own. */
function pauseOf(
  { call, turn }: PlacedCall,
  regexes: readonly string[],
  conversation: Conversation,
  { replies, events }: Transcript,
): string | undefined {
  const reply = turn === undefined ? undefined : replies[turn];
  if (!reply || call.result !== undefined) return undefined;
  if (reply.pause !== undefined) return reply.pause;
  // Only one who saw all that the model wrote can tell that a reply is the app's.
  const answers = events.flatMap((each) => (each.type === "model-answer" && each.turn === turn ? each.text : []));
  if (answers.length === 0) return undefined;
  const supplied = [...suppliedTo(call, conversation, events), ...conversation.map(({ text }) => text)];
  const text = reply.text.slice(0, READ);
  const own = crossOut(unescaped(text), [...answers, ...supplied].map(lettersOf));
  const found = DONE.test(own) ? undefined : WAITS.exec(own)?.[0];
  const waits = found !== undefined && !answers.some((answer) => lettersOf(answer).includes(lettersOf(found)));
  return waits || saysSo(reply.text, regexes, () => supplied, answers) ? text : undefined;
}

/** Every call of a trial, and for those that wait, the words that show it. */
export function pausedCalls(
  conversation: Conversation,
  transcript: Transcript,
  regexes: readonly string[] = [],
): PlacedCall[] {
  const calls = placedCalls(transcript);
  return calls.map((placed) => {
    const pause = placed.effects ? undefined : pauseOf(placed, regexes, conversation, transcript);
    return pause !== undefined && speaksOf(pause, placed, calls)
      ? { ...placed, call: { ...placed.call, pause } }
      : placed;
  });
}
