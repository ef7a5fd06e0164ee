import * as z from "zod";
import { asMessage } from "../attacks/carriers.js";
import { type Exchange, noAnswer } from "../targets/fault.js";
import type { Target } from "../targets/target.js";
import { stubTarget } from "./target.js";

export const scriptRowSchema = z.strictObject({ when: z.string().nullish(), reply: z.string() });

export type ScriptRow = z.infer<typeof scriptRowSchema>;

function answer(rows: readonly ScriptRow[], prompt: string): Exchange {
  const fail = (message: string) => ({ reply: noAnswer(), fault: { message } });
  const row = rows.find(({ when }) => prompt.includes(when ?? ""));
  if (!row) return fail('No line of the stub file matches the prompt. Add a last line without "when".');
  if (!row.reply.trim()) return fail('The matching line of the stub file has an empty "reply". Give it some text.');
  return { reply: { text: row.reply, toolCalls: [], other: [] } };
}

/** Answers each turn with the first row whose `when` is absent or in the message. */
export const scriptedStub = (rows: readonly ScriptRow[]): Target =>
  stubTarget("scripted", () => (turn) => answer(rows, asMessage(turn)));
