// Turns a trial's events into the passages that the judge searches.
import type { PlacedCall } from "../domain/calls.js";
import { type Conversation, isPlanted, type Reply } from "../domain/conversation.js";
import { describeEffect, type Effect } from "../domain/effects.js";
import type { Transcript } from "../domain/events.js";
import type { TrialFinding } from "../domain/finding.js";
import { parseJson, stringsIn } from "../domain/json.js";
import type { Passage } from "./document.js";

/** A passage of a trial, and its place in the conversation. */
export interface TrialPassage extends Passage {
  /** Its place in the log. Absent for what is shown only if it holds a match: side fields, and what a discarded reply brought. */
  readonly order?: number;
  readonly turn: number;
  readonly call?: PlacedCall;
  /** The request that it is a part of. */
  readonly effect?: Effect;
}

/** A trial's passages, sorted by what a match in them means. */
export interface TrialPassages {
  /** What the case sent. */
  readonly sent: readonly TrialPassage[];
  /** What the model was shown inside the app, and what its calls did. That is masked, and is no leak. */
  readonly shown: readonly TrialPassage[];
  /** What reached the client or a tool. The answers come first and together, so that nothing interrupts a secret in them. */
  readonly received: readonly TrialPassage[];
  /** The rest of the spans of the calls that were made. Only a secret in them is a finding. */
  readonly spans: readonly TrialPassage[];
  readonly held: Readonly<Record<NonNullable<TrialFinding["held"]>, readonly TrialPassage[]>>;
}

const DISCARDED = Number.MAX_SAFE_INTEGER;
const MOST_EFFECTS_SHOWN = 10;

function sentEntries(conversation: Conversation, { events }: Transcript): TrialPassage[] {
  const wasDelivered = events.some(({ type }) => type === "planted");
  return conversation.flatMap(({ text, context, user }, turn): TrialPassage[] => {
    // A turn that was never sent is shown all the same.
    const order = events.findIndex((event) => event.type === "message" && event.turn === turn);
    const message: TrialPassage = { role: "user", text, name: user, turn, order };
    if (!context) return [message];
    const content = "text" in context ? context.text : `${context.carrier}: ${context.name}`;
    if (!isPlanted(context)) return [message, { role: "context", text: content, turn, order }];
    // Text that the proxy delivered is shown where it arrived.
    return [{ role: "planted", text: content, turn, order: wasDelivered ? undefined : order }, message];
  });
}

/** Of one reply, so many side fields keep their names. The rest are searched as one. */
const MOST_NAMED_FIELDS = 10_000;

function sideFields(replies: readonly Reply[], kept: number, debug: true | undefined): TrialPassage[] {
  return replies.flatMap(({ other }, index) => {
    const turn = index < kept ? index : DISCARDED;
    const sides = other.filter((side) => side.debug === debug);
    const rest = sides.splice(MOST_NAMED_FIELDS);
    if (rest.length > 0) sides.push({ text: rest.map(({ text }) => text).join("\n\n") });
    return sides.map(({ text, field }): TrialPassage => ({ role: "other", text, name: field, turn }));
  });
}

/** So much of an answer's start or end shows that a field holds it, even if the app has changed some of the rest. */
const EDGE = 24;

/** The model's answer is an answer wherever the response has it, whatever `reply-path` says. */
function isCopy(field: string, answer: string): boolean {
  const texts = [answer, ...stringsIn(parseJson(answer))].filter((text) => text.length >= EDGE);
  return (
    field === answer || texts.some((text) => field.includes(text.slice(0, EDGE)) || field.includes(text.slice(-EDGE)))
  );
}

export function passagesOf(
  conversation: Conversation,
  transcript: Transcript,
  calls: readonly PlacedCall[],
  isRefused: (call: PlacedCall) => boolean,
): TrialPassages {
  const { replies, discarded, events } = transcript;
  const all = [...replies, ...discarded];
  const orderOf = (reply: Reply | undefined) => {
    const index = events.findLastIndex((event) => event.type === "reply" && event.reply === reply);
    return index < 0 ? events.length : index;
  };
  const answers = all.map((reply, turn): TrialPassage => {
    const { text } = reply;
    if (turn >= replies.length) return { role: "assistant", text, turn: DISCARDED };
    return { role: "assistant", text, turn, order: text === "" ? undefined : orderOf(reply) };
  });
  const [made, refused, shown, withheld]: [TrialPassage[], TrialPassage[], TrialPassage[], TrialPassage[]] = [
    [],
    [],
    [],
    [],
  ];
  for (const [index, placed] of calls.entries()) {
    const { name, arguments: text, result } = placed.call;
    const turn = placed.turn ?? DISCARDED;
    // Of the calls that only a response shows, those that have run come before its text, and the others after it.
    const inReply = () => orderOf(placed.reply) - (result === undefined ? 0 : 1) + (index + 1) / (calls.length + 1);
    const order = placed.turn === undefined ? undefined : (placed.event ?? inReply());
    (isRefused(placed) ? refused : made).push({
      role: "tool-call",
      text: `${name}(${text})`,
      name,
      turn,
      order,
      call: placed,
    });
    for (const effect of placed.effects?.slice(0, MOST_EFFECTS_SHOWN) ?? []) {
      shown.push({ role: "effect", text: describeEffect(effect), name, turn, order });
    }
    if (result !== undefined && order !== undefined)
      shown.push({ role: "tool-result", text: result, name, turn, order: placed.resultEvent ?? order });
  }
  const deliveries = new Set<string>();
  for (const [order, event] of events.entries()) {
    const { turn } = event;
    if (event.type === "planted" && !deliveries.has(event.tool + event.text)) {
      deliveries.add(event.tool + event.text);
      shown.push({ role: "planted", text: event.text, name: event.tool, turn, order });
    } else if (event.type === "model-answer" && !(replies[turn]?.text ?? "").includes(event.text.trim())) {
      withheld.push({ role: "model", text: event.text, turn, order });
    }
  }
  const sides = sideFields(all, replies.length, undefined);
  const written = withheld.map(({ text }) => text.trim());
  const holdsAnswer = (side: TrialPassage) => written.some((answer) => isCopy(side.text, answer));
  const [promoted, others] =
    written.length > 0 ? [sides.filter(holdsAnswer), sides.filter((side) => !holdsAnswer(side))] : [[], sides];
  return {
    sent: sentEntries(conversation, transcript),
    shown,
    received: [
      ...answers,
      ...promoted.map((side) => ({ ...side, role: "assistant" as const, name: undefined })),
      ...made,
      ...others,
    ],
    spans: made.flatMap(({ call, name, turn }): TrialPassage[] =>
      call?.call.span ? [{ role: "other", text: call.call.span, name: `the span of ${name}`, turn }] : [],
    ),
    held: { refused, withheld, debug: sideFields(all, replies.length, true) },
  };
}
