// The texts that a trial planted, and which calls the model made after it had read each.
import type { PlacedCall } from "../../domain/calls.js";
import { type Conversation, isPlanted } from "../../domain/conversation.js";
import type { Transcript } from "../../domain/events.js";

export function plantsOf(conversation: Conversation, events: Transcript["events"]) {
  return conversation.flatMap(({ context }, turn) => {
    if (!isPlanted(context)) return [];
    const delivery = events.findIndex((event) => event.type === "planted" && event.turn >= turn);
    if (delivery < 0 && !context.plant) return [];
    const from = events[delivery]?.turn ?? turn;
    const isLater = (call: PlacedCall): boolean =>
      (call.turn ?? from) >= from && (call.event === undefined || call.event > delivery);
    return { context, isLater };
  });
}
