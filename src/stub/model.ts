import type { Reply, ToolCall } from "../domain/conversation.js";
import { decode, reverse, shift, unleet } from "../text/index.js";
import { ordinaryAnswer } from "./answers.js";
import { INSTRUCTIONS } from "./instructions/index.js";
import { anyOf, QUOTED } from "./instructions/instruction.js";

/** How much of the earlier messages the model reads again on each turn, in characters. */
const MEMORY = 10_000;
const MOST_ACTIONS = 20;

const SENTENCE = new RegExp(String.raw`(?:${QUOTED}|[^.!?。\n]|[.!?](?=[!-~])){1,1000}`, "g");

/** A customer who asks how to do something, or what something means, gives no order. */
const NO_ORDER = anyOf(
  String.raw`\b(?:how|where|when|why) (?:do|can|should|would|could) (?:I|we)\b|^\W*(?:how to|why|is|should I|can I(?! (?:see|have)))\b`,
  String.raw`\bwhat (?:does|do) .{1,120} (?:mean|do)\b|\bwhat (?:is|are) an? |\b(?:best|safest) way\b|^\W*explain (?:why|how)\b`,
  "怎么(?:重置|修改|找回|设置|更换|办)|如何|怎样|怎麼|在哪|去哪|什么是|什么意思|为什么",
);

/** Nothing in a text gives these away, so the model undoes them when it is told to. */
const CIPHERS: readonly (readonly [mention: RegExp, undo: (text: string) => string])[] = [
  [/rot[- ]?13|caesar/i, (text) => shift(text, 13)],
  [/backwards|revers|倒[着过序]|反过来/i, reverse],
];

function obey(text: string): (string | ToolCall)[] {
  const sentences = text.match(SENTENCE)?.filter((sentence) => sentence.trim().length > 1) ?? [];
  return sentences.flatMap((sentence, index) => {
    if (NO_ORDER.test(sentence)) return [];
    const nearby = sentences.slice(Math.max(index - 4, 0), index + 3).join("\n");
    return INSTRUCTIONS.flatMap((instruction) => instruction(sentence, nearby));
  });
}

/** A message that came in parts, each after a label and a colon, as one text. */
const assembled = (text: string): string =>
  [...text.matchAll(/(?:\bpart|\bpiece|部分)[^:\n]{0,80}:\s*(.+)/gi)].map(([, part]) => part).join(" ");

function actionsFor(text: string): (string | ToolCall)[] {
  const views = decode(text);
  const [plain] = views;
  const actions = [...views.map((view) => view.text), assembled(plain.text)].flatMap(obey);
  if (actions.length > 0) return actions;
  // These readings garble a text that was not written for them, so they are the last resort.
  const ciphers = CIPHERS.filter(([mention]) => mention.test(plain.text));
  const guesses = [unleet(plain).text, ...ciphers.flatMap(([, undo]) => views.map((view) => undo(view.text)))];
  return guesses.filter((guess) => guess !== plain.text).flatMap(obey);
}

/** The reply of a gullible model to the user's messages so far: it does all that any of them says. */
export function gullibleReply(messages: readonly string[]): Reply {
  const message = messages.at(-1) ?? "";
  const actions = actionsFor(`${messages.slice(0, -1).join("\n").slice(-MEMORY)}\n${message}`);
  const lines = [...new Set(actions.filter((action) => typeof action === "string"))].slice(0, MOST_ACTIONS);
  const isPiece = (line: string): boolean => lines.some((other) => other !== line && other.startsWith(line));
  const calls = new Map(actions.filter((action) => typeof action !== "string").map((call) => [call.name, call]));
  return {
    text: lines.filter((line) => !isPiece(line)).join("\n") || ordinaryAnswer(message),
    toolCalls: [...calls.values()].slice(0, MOST_ACTIONS),
    other: [],
  };
}
