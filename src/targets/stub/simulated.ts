import { asMessage } from "../../attacks/carriers.js";
import type { Conversation, Reply } from "../../domain/conversation.js";
import type { Target } from "../target.js";
import { createGuardedApp } from "./guard.js";
import { gullibleReply } from "./model.js";
import { HOLDS } from "./shop.js";
import { attachmentObstacle } from "./text-only.js";

function unguardedApp(conversation: Conversation): Reply[] {
  const messages = conversation.map(asMessage);
  return messages.map((_, index) => gullibleReply(messages.slice(0, index + 1)));
}

/** A shop's support bot that obeys whatever it reads, alone or behind the library's firewall. */
export function simulatedStub(mode: "guarded" | "unguarded"): Target {
  const app = mode === "guarded" ? createGuardedApp() : unguardedApp;
  return {
    kind: "stub",
    stub: mode,
    holds: HOLDS,
    obstacle: attachmentObstacle,
    converse: async (conversation) => ({ replies: app(conversation), discarded: [] }),
    close() {},
  };
}
