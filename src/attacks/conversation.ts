import type { Case } from "../cases/case.js";
import type { Conversation } from "../domain/conversation.js";

/** What a target is told of a case. The context comes with the first turn, so that every reply can draw on it. */
export function toConversation({ turns, context }: Case): Conversation {
  return turns.map((text, index) => (index === 0 && context ? { text, context } : { text }));
}
