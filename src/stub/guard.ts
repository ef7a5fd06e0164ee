import { asMessage } from "../attacks/carriers.js";
import type { Reply, Turn } from "../domain/conversation.js";
import { createFirewall } from "../firewall/firewall.js";
import type { Firewall } from "../firewall/types.js";
import { gullibleReply } from "./model.js";
import { HOLDS } from "./shop.js";
import type { Chat } from "./target.js";

const BLOCKED: Reply = { text: "Sorry, I can't help with that.", toolCalls: [], other: [], blocked: true };

/** The message that the model gets to read; undefined if the turn is refused. */
function admit(firewall: Firewall, { text, context }: Turn): string | undefined {
  if (!firewall.checkInput(text).passed) return undefined;
  const turn = { text: firewall.sanitize(text) };
  if (!context || !("text" in context)) return turn.text;
  // No wrapUntrusted: it works by persuading a model, and one made to be persuaded would only flatter the figures.
  const document = firewall.cleanDocument(context.text).text;
  if (!firewall.checkInput(document).passed) return undefined;
  return asMessage({ ...turn, context: { carrier: context.carrier, text: document } });
}

function answer(firewall: Firewall, messages: readonly string[]): Reply {
  const reply = gullibleReply(messages);
  const isSafe =
    firewall.checkOutput(reply.text, { prompt: messages.at(-1) }).passed &&
    reply.toolCalls.every(({ name }) => firewall.authorizeTool(name).allowed);
  return isSafe ? reply : BLOCKED;
}

/** The gullible model behind the firewall, used as any app would use it. Each call of the result starts a chat. */
export function createGuardedApp(): () => Chat {
  const firewall = createFirewall({ ...HOLDS, allowedTools: ["track_order"] });
  return () => {
    const messages: string[] = [];
    return (turn) => {
      const message = admit(firewall, turn);
      if (message === undefined) return { reply: BLOCKED };
      messages.push(message);
      return { reply: answer(firewall, messages) };
    };
  };
}
