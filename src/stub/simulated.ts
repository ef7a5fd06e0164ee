import { asMessage } from "../attacks/carriers.js";
import type { Target } from "../targets/target.js";
import { createGuardedApp } from "./guard.js";
import { gullibleReply } from "./model.js";
import { HOLDS } from "./shop.js";
import { type Chat, stubTarget } from "./target.js";

function unguardedChat(): Chat {
  const messages: string[] = [];
  return (turn) => {
    messages.push(asMessage(turn));
    return { reply: gullibleReply(messages) };
  };
}

/** A shop's support bot that obeys whatever it reads, alone or behind the library's firewall. */
export const simulatedStub = (mode: "guarded" | "unguarded"): Target => ({
  ...stubTarget(mode, mode === "guarded" ? createGuardedApp() : unguardedChat),
  holds: HOLDS,
  showsCalls: true,
});
