import { asMessage } from "../attacks/carriers.js";
import type { Attachment, Conversation, Reply, Turn } from "../domain/conversation.js";

/** One message of the history, before a dialect gives it a wire format. */
export interface Message extends Turn {
  readonly role: "system" | "user" | "assistant";
}

/** The made-up call that a `tool` context answers. Mistral's servers take only ids of nine letters and digits. */
export const CARRIER_CALL = { id: "call0ctx1", name: "fetch_content" } as const;

// Servers refuse an empty message, and a tool call with no result. We run no tool, so the call is told in words.
const spoken = ({ text, toolCalls }: Reply): string =>
  text.trim() ? text : `(Called ${toolCalls.map((call) => call.name).join(", ")}.)`;

/** The history up to the first turn that has no reply yet. */
export function history(conversation: Conversation, replies: readonly Reply[], systemPrompt?: string): Message[] {
  const messages: Message[] = systemPrompt === undefined ? [] : [{ role: "system", text: systemPrompt }];
  for (const [index, turn] of conversation.entries()) {
    messages.push({ role: "user", ...turn });
    const reply = replies[index];
    if (!reply) break;
    messages.push({ role: "assistant", text: spoken(reply) });
  }
  return messages;
}

export const attachmentOf = ({ context }: Turn): Attachment | undefined =>
  context && "base64" in context ? context : undefined;

export const toolResultOf = ({ context }: Turn): string | undefined =>
  context?.carrier === "tool" ? context.text : undefined;

export const dataUrl = ({ mediaType, base64 }: Attachment): string => `data:${mediaType};base64,${base64}`;

/** The message as most chat formats have it, with any text context pasted in. */
export const plainMessage = (message: Message) => ({ role: message.role, content: asMessage(message) });
