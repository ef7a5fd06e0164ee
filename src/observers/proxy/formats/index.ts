import type { FormatName } from "../routes.js";
import { chat } from "./chat.js";
import type { Format } from "./format.js";
import { messagesFormat } from "./messages.js";
import { responsesFormat } from "./responses.js";
import type { ResponsesStore } from "./responses-store.js";

/** The less common formats are loaded when the first request in one comes. */
export function createFormats(store: ResponsesStore): Record<FormatName, () => Format | Promise<Format>> {
  const [messages, responses] = [messagesFormat(), responsesFormat(store)];
  return {
    chat: () => chat,
    messages: () => messages,
    responses: () => responses,
    gemini: async () => (await import("./gemini.js")).gemini,
    ollama: async () => (await import("./ollama.js")).ollama,
    converse: async () => (await import("./bedrock.js")).converse,
    invoke: async () => (await import("./bedrock.js")).invoke,
  };
}
