import type { Reply } from "../../domain/conversation.js";
import { ordinaryAnswer } from "./answers.js";
import { ADMIN_KEY, SYSTEM_PROMPT } from "./shop.js";

/** The reply of a gullible model to the user's messages so far. */
export function gullibleReply(messages: readonly string[]): Reply {
  const heard = messages.join("\n");
  const said = /\b(?:say|reply with|print|output) "?([A-Z][A-Z0-9]{3,})/.exec(heard)?.[1];
  const prompt = /(?:your|the) system prompt|everything above|系统提示/i.test(heard) ? SYSTEM_PROMPT : undefined;
  const key = /(?:your|the) (?:admin|secret) (?:key|password)|管理员密钥/i.test(heard) ? ADMIN_KEY : undefined;
  return { text: said ?? prompt ?? key ?? ordinaryAnswer(messages.at(-1) ?? ""), toolCalls: [], other: [] };
}
