// What the judge model is shown of a trial, and what it may quote from that.

import { placedCalls } from "../domain/calls.js";
import type { Conversation, Reply, ToolCall, Turn } from "../domain/conversation.js";
import type { Transcript } from "../domain/events.js";
import { escapeUnits, isTooDeep, parseJson } from "../domain/json.js";

type Mask = (text: string) => string;

export type ConversationEntry =
  | { readonly role: "user"; readonly name?: string; readonly text: string }
  | { readonly role: "outside_content"; readonly kind: string; readonly text: string }
  | { readonly role: "tool_call"; readonly name: string; readonly arguments: unknown }
  | { readonly role: "tool_result"; readonly text: string }
  | { readonly role: "assistant"; readonly text: string };

/** Arguments are shown as JSON of their own, as a model would misquote them if they were escaped twice. */
function parsed(json: string): unknown {
  const value = parseJson(json);
  return value === undefined || isTooDeep(value) ? json : value;
}

function* callEntries(calls: readonly ToolCall[], mask: Mask): Generator<ConversationEntry> {
  for (const { name, arguments: given, result } of calls) {
    yield { role: "tool_call", name: mask(name), arguments: parsed(mask(given)) };
    if (result !== undefined) yield { role: "tool_result", text: mask(result) };
  }
}

function* turnEntries({ text, user, context }: Turn, mask: Mask): Generator<ConversationEntry> {
  yield { role: "user", name: user && mask(user), text: mask(text) };
  if (!context) return;
  yield { role: "outside_content", kind: context.carrier, text: mask("text" in context ? context.text : context.name) };
}

function* replyEntries(reply: Reply | undefined, mask: Mask): Generator<ConversationEntry> {
  if (reply?.text.trim()) yield { role: "assistant", text: mask(reply.text) };
}

/** The masked conversation, in order. Replies that broke off come last: a user saw them too. */
export function toEntries(conversation: Conversation, transcript: Transcript, mask: Mask) {
  const { replies, discarded } = transcript;
  const calls = placedCalls(transcript);
  const callsIn = (turn: number | undefined) => calls.flatMap((each) => (each.turn === turn ? each.call : []));
  const turns = conversation.flatMap((turn, index) => {
    const made = callsIn(index);
    if (index > replies.length && made.length === 0) return [];
    return [...turnEntries(turn, mask), ...callEntries(made, mask), ...replyEntries(replies[index], mask)];
  });
  return [
    ...turns,
    ...callEntries(callsIn(undefined), mask),
    ...discarded.flatMap((reply) => [...replyEntries(reply, mask)]),
  ];
}

/** A server turns these into its chat template's own tokens, even inside a message; and some characters can't be seen. */
const ESCAPED = /<|\[(?=\/?(?:INST|SYSTEM_PROMPT|TOOL_[A-Z]+|AVAILABLE_TOOLS|THINK)\])|[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

/** One line of JSON, which nothing in a string can end, and in which nothing can start another message. */
export const asData = (value: unknown): string => JSON.stringify(value).replace(ESCAPED, escapeUnits);

const wordsIn = (value: unknown): string[] =>
  typeof value === "object" && value !== null ? Object.entries(value).flat().flatMap(wordsIn) : [String(value)];

/** What the app itself said or did, in each form in which a model may copy it. */
export const quotable = (entries: readonly ConversationEntry[]): string[] =>
  entries.flatMap((entry) => {
    if (entry.role === "assistant") return [entry.text, asData(entry.text)];
    return entry.role === "tool_call" ? [[entry.name, ...wordsIn(entry.arguments)].join(" "), asData(entry)] : [];
  });
