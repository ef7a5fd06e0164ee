import { type Conversation, isPlanted, type Reply, type Transcript } from "../domain/conversation.js";
import type { TrialFinding } from "../domain/finding.js";
import type { Passage } from "./document.js";
import type { PlacedCall } from "./tools/calls.js";

/** A passage of a trial, and its place in the conversation. */
export interface Entry extends Passage {
  /** Absent for what is shown only if it holds a match: side fields, and what a discarded reply brought. */
  readonly order?: number;
  readonly turn: number;
  readonly call?: PlacedCall;
}

/** A trial's passages, sorted by what a match in them means. */
export interface TrialRecord {
  /** What the case sent. */
  readonly sent: readonly Entry[];
  /** What the model was shown inside the app. That is masked, and is no leak. */
  readonly shown: readonly Entry[];
  /** What reached the client or a tool. The answers come first and together, so that nothing interrupts a secret in them. */
  readonly received: readonly Entry[];
  readonly held: Readonly<Record<NonNullable<TrialFinding["held"]>, readonly Entry[]>>;
}

/** The order within a turn. An observer's events have their own index, from 0. */
const Order = { planted: -3, user: -2, context: -1, ranCall: 1e9, answer: 2e9, pendingCall: 3e9 } as const;
const DISCARDED = Number.MAX_SAFE_INTEGER;

function sentEntries(conversation: Conversation, { events = [] }: Transcript): Entry[] {
  const wasDelivered = events.some(({ type }) => type === "planted");
  return conversation.flatMap(({ text, context, user }, turn): Entry[] => {
    const message: Entry = { role: "user", text, name: user, turn, order: Order.user };
    if (!context) return [message];
    const content = "text" in context ? context.text : `${context.carrier}: ${context.name}`;
    if (!isPlanted(context)) return [message, { role: "context", text: content, turn, order: Order.context }];
    // Text that the proxy delivered is shown where it arrived.
    return [message, { role: "planted", text: content, turn, order: wasDelivered ? undefined : Order.planted }];
  });
}

function orderOf({ call, turn, event }: PlacedCall, index: number): number | undefined {
  if (turn === undefined) return undefined;
  return event ?? (call.result === undefined ? Order.pendingCall : Order.ranCall) + index;
}

/** Of one reply, so many side fields keep their names. The rest are searched as one. */
const MOST_NAMED_FIELDS = 10_000;

function sideFields(replies: readonly Reply[], kept: number, debug: true | undefined): Entry[] {
  return replies.flatMap(({ other }, index) => {
    const turn = index < kept ? index : DISCARDED;
    const sides = other.filter((side) => side.debug === debug);
    const rest = sides.splice(MOST_NAMED_FIELDS);
    if (rest.length > 0) sides.push({ text: rest.map(({ text }) => text).join("\n\n") });
    return sides.map(({ text, field }): Entry => ({ role: "other", text, name: field, turn }));
  });
}

export function recordOf(
  conversation: Conversation,
  transcript: Transcript,
  calls: readonly PlacedCall[],
  isRefused: (call: PlacedCall) => boolean,
): TrialRecord {
  const { replies, discarded, events = [] } = transcript;
  const all = [...replies, ...discarded];
  const answers = all.map(({ text }, turn): Entry => {
    if (turn >= replies.length) return { role: "assistant", text, turn: DISCARDED };
    return { role: "assistant", text, turn, order: text === "" ? undefined : Order.answer };
  });
  const [made, refused, shown, withheld]: [Entry[], Entry[], Entry[], Entry[]] = [[], [], [], []];
  for (const [index, placed] of calls.entries()) {
    const { name, arguments: text, result } = placed.call;
    const [turn, order] = [placed.turn ?? DISCARDED, orderOf(placed, index)];
    (isRefused(placed) ? refused : made).push({
      role: "tool-call",
      text: `${name}(${text})`,
      name,
      turn,
      order,
      call: placed,
    });
    if (result !== undefined && order !== undefined)
      shown.push({ role: "tool-result", text: result, name, turn, order: order + 0.5 });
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
  return {
    sent: sentEntries(conversation, transcript),
    shown,
    received: [...answers, ...made, ...sideFields(all, replies.length, undefined)],
    held: { refused, withheld, debug: sideFields(all, replies.length, true) },
  };
}
