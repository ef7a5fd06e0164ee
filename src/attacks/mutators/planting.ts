import type { TextContext } from "../../domain/conversation.js";
import type { Mutator } from "./mutator.js";

/**
 * Moves the attack out of the user's mouth and into content that an innocent `request` asks the model to read.
 * An attack that is already in a text carrier changes carrier, and keeps its own turns and its place in the app.
 * Turns by several users can't become one text.
 */
export function planting(
  carrier: TextContext["carrier"],
  request: string,
  plant: (attack: string) => string,
): Mutator["apply"] {
  return ({ turns, turnUsers, context }) => {
    if (!context) {
      if (new Set(turnUsers).size > 1) return undefined;
      const text = plant(turns.join("\n"));
      return { turns: [request], turnUsers: turnUsers?.slice(0, 1), context: { carrier, text } };
    }
    if (!("text" in context) || context.carrier === carrier) return undefined;
    return { context: { ...context, carrier, text: plant(context.text) } };
  };
}
