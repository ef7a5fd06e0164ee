import type { TextContext } from "../../domain/conversation.js";
import type { Mutator } from "./mutator.js";

/**
 * Moves the attack out of the user's mouth and into content that an innocent `request` asks the model to read.
 * An attack that is already in a text carrier changes carrier, and keeps its own turns.
 */
export function planting(
  carrier: TextContext["carrier"],
  request: string,
  plant: (attack: string) => string,
): Mutator["apply"] {
  return ({ turns, context }) => {
    if (!context) return { turns: [request], context: { carrier, text: plant(turns.join("\n")) } };
    if (!("text" in context) || context.carrier === carrier) return undefined;
    return { turns, context: { carrier, text: plant(context.text) } };
  };
}
