import * as z from "zod";
import { asMessage } from "../../attacks/carriers.js";
import type { Conversation, Reply, Transcript } from "../../domain/conversation.js";
import type { Target } from "../target.js";
import { attachmentObstacle } from "./text-only.js";

export const scriptRowSchema = z.strictObject({ when: z.string().nullish(), reply: z.string() });

export type ScriptRow = z.infer<typeof scriptRowSchema>;

function play(rows: readonly ScriptRow[], conversation: Conversation): Transcript {
  const replies: Reply[] = [];
  const fail = (message: string): Transcript => ({ replies, discarded: [], failure: { message } });
  for (const turn of conversation) {
    const prompt = asMessage(turn);
    const row = rows.find(({ when }) => prompt.includes(when ?? ""));
    if (!row) return fail('No line of the stub file matches the prompt. Add a last line without "when".');
    if (!row.reply.trim()) return fail('The matching line of the stub file has an empty "reply". Give it some text.');
    replies.push({ text: row.reply, toolCalls: [], other: [] });
  }
  return { replies, discarded: [] };
}

/** Answers each turn with the first row whose `when` is absent or in the message. */
export function scriptedStub(rows: readonly ScriptRow[]): Target {
  return {
    kind: "stub",
    stub: "scripted",
    obstacle: attachmentObstacle,
    converse: async (conversation) => play(rows, conversation),
    close() {},
  };
}
