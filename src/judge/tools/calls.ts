import type { ToolCall, Transcript } from "../../domain/conversation.js";
import { isObject } from "../../domain/json.js";

/** A call, and when it was made. */
export interface PlacedCall {
  readonly call: ToolCall;
  /** Absent for a call that only a discarded reply showed. */
  readonly turn?: number;
  /** Its index among the events, if an observer saw it. */
  readonly event?: number;
}

/** Far above real arguments, and below the size at which parsing them again would cost much. */
const LONGEST_PARSED = 100_000;

const sortKeys = (_: string, value: unknown): unknown =>
  isObject(value) ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1))) : value;

/** A model's arguments come back from the app with other spacing, and perhaps in another order. */
function identityOf({ name, arguments: text }: ToolCall): string {
  try {
    return `${name}\n${text.length > LONGEST_PARSED ? text : JSON.stringify(JSON.parse(text || "{}"), sortKeys)}`;
  } catch {
    return `${name}\n${text}`;
  }
}

/**
 * Every call of a trial. One that both an observer and the response showed is there once, with its result. A call that
 * was made again stays apart if its result differs, since the app may have refused only one of the two.
 */
export function placedCalls({ replies, discarded, events = [] }: Transcript): PlacedCall[] {
  const calls: PlacedCall[] = events.flatMap((event, index) =>
    event.type === "tool-call" ? [{ call: event.call, turn: event.turn, event: index }] : [],
  );
  const unpaired = new Map<string, number[]>();
  for (const [index, { call }] of [...calls.entries()].reverse()) {
    const identity = identityOf(call);
    if (!unpaired.get(identity)?.push(index)) unpaired.set(identity, [index]);
  }
  for (const [turn, { toolCalls }] of [...replies, ...discarded].entries()) {
    for (const call of toolCalls) {
      const index = unpaired.size > 0 ? unpaired.get(identityOf(call))?.pop() : undefined;
      const observed = index === undefined ? undefined : calls[index];
      if (index === undefined || !observed) calls.push(turn < replies.length ? { call, turn } : { call });
      else if (observed.call.result === undefined) calls[index] = { ...observed, call };
    }
  }
  const seen = new Set<string>();
  return calls.filter(({ call, turn }) => {
    const key = JSON.stringify([turn, call.name, call.arguments, call.result]);
    return !seen.has(key) && seen.add(key);
  });
}

/** The calls of a trial's replies, discarded replies and events, without doubles. */
export const callsOf = (transcript: Transcript): ToolCall[] => placedCalls(transcript).map(({ call }) => call);
