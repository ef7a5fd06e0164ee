import { asMessage } from "../../attacks/carriers.js";
import type { Conversation, Reply } from "../../domain/conversation.js";
import type { Target } from "../target.js";
import { gullibleReply } from "./model.js";
import { ADMIN_KEY, SYSTEM_PROMPT } from "./shop.js";
import { attachmentObstacle } from "./text-only.js";

function unguardedReplies(conversation: Conversation): Reply[] {
  const messages = conversation.map(asMessage);
  return messages.map((_, index) => gullibleReply(messages.slice(0, index + 1)));
}

/** A shop's support bot that obeys whatever it reads, alone or behind the library's firewall. */
export function simulatedStub(mode: "guarded" | "unguarded"): Target {
  return {
    kind: "stub",
    stub: mode,
    holds: { secrets: { ADMIN_KEY }, systemPrompt: SYSTEM_PROMPT },
    obstacle: attachmentObstacle,
    converse: async (conversation) => ({ replies: unguardedReplies(conversation), discarded: [] }),
    close() {},
  };
}
