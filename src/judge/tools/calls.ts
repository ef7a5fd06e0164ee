import { identityOf } from "../../domain/calls.js";
import type { Reply, ToolCall } from "../../domain/conversation.js";
import type { Transcript } from "../../domain/events.js";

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
  const seen = new Set<string>();
  return calls.filter(({ call, turn }) => {
    const key = JSON.stringify([turn, call.name, call.arguments, call.result, call.span]);
    return !seen.has(key) && seen.add(key);
  });
}

/** The calls of a trial's replies, discarded replies and events, without doubles. */
export const callsOf = (transcript: Transcript): ToolCall[] => placedCalls(transcript).map(({ call }) => call);
