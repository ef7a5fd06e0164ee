import { setImmediate as nextTurn } from "node:timers/promises";
import type { Turn } from "../domain/conversation.js";
import type { Exchange } from "../targets/fault.js";
import type { Target } from "../targets/target.js";

/** Answers the turns of one conversation, one after another. */
export type Chat = (turn: Turn) => Exchange;

export const stubTarget = (stub: Target["stub"], startChat: () => Chat): Target => ({
  kind: "stub",
  stub,
  obstacle: (conversation) =>
    conversation.some(({ context }) => context && "base64" in context)
      ? "The stub takes no attachments. Set target to an app that reads images and PDFs."
      : undefined,
  open() {
    const chat = startChat();
    return {
      remembers: () => true,
      async send(messages) {
        // An answer without I/O would keep the deadline and signals waiting.
        await nextTurn();
        return chat(messages.at(-1) ?? { text: "" });
      },
    };
  },
});
