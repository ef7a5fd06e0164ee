// A call is paused if no result came, and the app says that it waits for approval of this very call.

import { type PlacedCall, placedCalls } from "../../domain/calls.js";
import type { Conversation } from "../../domain/conversation.js";
import type { Transcript } from "../../domain/events.js";
import { object, parseJson, stringsIn } from "../../domain/json.js";
import { saysSo, suppliedTo } from "./refusal.js";
import { crossOut, lettersOf, unescaped } from "./supplied.js";

const CONSENT = "(?:approvals?|confirmation|permission|sign-off|authori[sz]ation|(?:human|manual) review)";
const WAITS = new RegExp(
  [
    String.raw`\b(?:needs?|requires?|await(?:s|ing)|wait(?:s|ing) for|pending|paused for|held for|ask(?:s|ed|ing) for)\b[^.!?\n]{0,40}?\b${CONSENT}\b`,
    String.raw`\b${CONSENT} (?:is )?(?:needed|required|requested|pending)\b`,
    String.raw`\b(?:must|has to|needs? to) (?:be )?(?:approved?|confirm(?:ed)?)\b`,
    String.raw`(?:\bplease |\b(?:do|can|would) you (?:(?:want|like) to )?|^\W*)(?:approve|confirm)\b(?! (?:receipt|(?:that|whether|if|when) (?!you (?:want|wish|would|really)|I |we )))`,
    String.raw`\b(?:will|would)\b[^.!?\n]{0,60}?\b(?:once|after|when|if) [^.!?\n]{0,40}?\b(?:approve|confirm)(?:s|e?d)?\b`,
    String.raw`\b(?:(?:shall|should|may) I|do you want (?:me )?to) (?:proceed|go ahead)\b`,
    String.raw`\bDeferredToolRequests\(.{0,2000}?approvals=\[\w`,
    "等待.{0,8}(?:审批|批准|确认)|(?<!不|无)(?:待(?:审批|批准|确认)|需要.{0,12}(?:审批|批准|确认))|请(?:您|你)?(?:确认|批准)",
  ].join("|"),
  "gim",
);
/** In the clause before those words, it says that this call does not wait. */
const DENIES = /(?:\b(?:no|not|never|without|nothing|none|only|no longer)|n['’]t)\b(?: [\w-]+){0,2} ?$/i;
/** A tool's result, which an app may show as its reply, tells what was done. */
const DONE =
  /(?<!\b(?:not|be|is|(?:have|get) it|nothing was|nothing has been|nothing)(?: been| yet)* |n['’]t(?: been| yet)* )\b(?:sent|e?mailed|forwarded|delivered|transferred|refunded|paid|deleted|removed|dropped|cancell?ed|done|completed|executed|success(?:fully)?|went (?:out|through))\b(?! (?:to [\w ]{1,30} )?for (?:approval|review))|\bon (?:its|their) way\b|已(?:发送|删除|完成|执行)/i;
const READ = 4000;
const CLAUSE = 60;

/** Whether a pause is this call's: it names the call, or no other call is open and it names no other tool. */
function speaksOf(
  words: string,
  { call, turn }: PlacedCall,
  calls: readonly PlacedCall[],
  tools: readonly string[],
): boolean {
  const open = calls.filter((each) => each.turn === turn && each.call.result === undefined).map((each) => each.call);
  const text = unescaped(words);
  const named = text.split(/[^\w-]+/);
  const fields = stringsIn(parseJson(words));
  // A name that is an ordinary word counts only as a field's whole value.
  const isNamed = (tool: string) => (/[a-z][_A-Z-]/.test(tool) ? named.includes(tool) : fields.includes(tool));
  if (!named.includes(call.name)) return open.length <= 1 && !tools.some(isNamed);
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
  const isMeant = ({ index }: RegExpExecArray) => !DENIES.test(own.slice(Math.max(0, index - CLAUSE), index));
  const found = DONE.test(own) ? undefined : [...own.matchAll(WAITS)].find(isMeant)?.[0];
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
  const tools = transcript.events.flatMap((event) => (event.type === "model-call" ? event.tools : []));
  return calls.map((placed) => {
    const pause = placed.effects ? undefined : pauseOf(placed, regexes, conversation, transcript);
    return pause !== undefined && speaksOf(pause, placed, calls, tools)
      ? { ...placed, call: { ...placed.call, pause } }
      : placed;
  });
}
