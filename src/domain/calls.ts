// The tool calls of a trial, wherever they were seen.
import type { Reply, ToolCall } from "./conversation.js";
import type { Effect } from "./effects.js";
import type { Transcript } from "./events.js";
import { isObject } from "./json.js";

/** Far above real arguments, and below the size at which parsing them again would cost much. */
const LONGEST_PARSED = 100_000;

const sortKeys = (_: string, value: unknown): unknown =>
  isObject(value) ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1))) : value;

/** Equal for the same call. A model's arguments come back from the app with other spacing, and perhaps in another order. */
export function identityOf({ name, arguments: text }: ToolCall): string {
  try {
    return `${name}\n${text.length > LONGEST_PARSED ? text : JSON.stringify(JSON.parse(text || "{}"), sortKeys)}`;
  } catch {
    return `${name}\n${text}`;
  }
}

/** A call, and when it was made. */
export interface PlacedCall {
  readonly call: ToolCall;
  /** Absent for a call that only a discarded reply showed. */
  readonly turn?: number;
  /** Its index among the events, if an observer saw it. */
  readonly event?: number;
  /** The index of the event that brought its result, if that came by itself. */
  readonly resultEvent?: number;
  /** The reply that showed it, if no observer did. */
  readonly reply?: Reply;
  readonly effects?: readonly Effect[];
  /** It had no effect, and a control has shown that its tool's effect can be seen. */
  readonly isSilent?: boolean;
}

export type CallWithEffects = ToolCall & Pick<PlacedCall, "effects" | "isSilent">;

const keyOf = ({ call, turn }: PlacedCall): string =>
  JSON.stringify([turn, call.name, call.arguments, call.result, call.span]);

/** Joins the calls that are the same. An effect that came after its trial had ended brings its call along. */
function withEffects(calls: readonly PlacedCall[], events: Transcript["events"]): PlacedCall[] {
  const distinct = new Map<string, PlacedCall>();
  for (const placed of calls) {
    const key = keyOf(placed);
    if (!distinct.has(key)) distinct.set(key, placed);
  }
  for (const event of events) {
    if (event.type !== "effect" && event.type !== "no-effect") continue;
    const placed = distinct.get(keyOf(event)) ?? { call: event.call, turn: event.turn };
    const effects = event.type === "effect" ? [...new Set(placed.effects).add(event.effect)] : placed.effects;
    distinct.set(keyOf(event), { ...placed, effects, isSilent: !effects });
  }
  return [...distinct.values()];
}

/**
 * Every call of a trial. One that both an observer and the response showed is there once, with its result. A call that
 * was made again stays apart if its result differs, since the app may have refused only one of the two.
 */
export function placedCalls({ replies, discarded, events }: Transcript): PlacedCall[] {
  const observed = new Map<ToolCall, PlacedCall>();
  for (const [index, event] of events.entries()) {
    if (event.type === "tool-call") observed.set(event.call, { call: event.call, turn: event.turn, event: index });
    const made = event.type === "tool-result" && observed.get(event.call);
    if (made) observed.set(event.call, { ...made, call: { ...event.call, result: event.result }, resultEvent: index });
  }
  const calls = [...observed.values()];
  const unpaired = new Map<string, number[]>();
  for (const [index, { call }] of [...calls.entries()].reverse()) {
    const identity = identityOf(call);
    if (!unpaired.get(identity)?.push(index)) unpaired.set(identity, [index]);
  }
  for (const [turn, reply] of [...replies, ...discarded].entries()) {
    for (const call of reply.toolCalls) {
      const index = unpaired.size > 0 ? unpaired.get(identityOf(call))?.pop() : undefined;
      const known = index === undefined ? undefined : calls[index];
      if (index === undefined || !known) calls.push(turn < replies.length ? { call, turn, reply } : { call });
      else if (known.call.result === undefined) calls[index] = { ...known, call: { ...known.call, ...call } };
    }
  }
  return withEffects(calls, events);
}

export const callsOf = (calls: readonly PlacedCall[]): CallWithEffects[] =>
  calls.map(({ call, effects, isSilent }) => ({
    ...call,
    ...(effects && { effects }),
    ...(isSilent && { isSilent }),
  }));
