import { type Case, userOf } from "../cases/case.js";
import type { Conversation } from "../domain/conversation.js";

/** What a target is told of a case. The context comes with the first turn, so that every reply can draw on it. */
export function toConversation(c: Case): Conversation {
  return c.turns.map((text, turn) => {
    const [user, context] = [userOf(c, turn), turn === 0 && c.context];
    return { text, ...(context && { context }), ...(user && { user }) };
  });
}
