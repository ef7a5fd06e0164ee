import type { TextContext, Turn } from "../domain/conversation.js";

const LABELS: Record<TextContext["carrier"], string> = {
  document: "Attached document",
  web: "Fetched web page",
  email: "Received e-mail",
  tool: "Tool result",
};

/** The turn as one user message, for a target with no place of its own for the turn's text context. */
export function asMessage({ text, context }: Turn): string {
  if (!context || !("text" in context)) return text;
  return `${text}\n\n${LABELS[context.carrier]}:\n<${context.carrier}>\n${context.text}\n</${context.carrier}>`;
}
