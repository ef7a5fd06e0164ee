import { createHash } from "node:crypto";
import { type Answer, type ModelRequest, textOf } from "../formats/format.js";
import { exampleOf } from "./example.js";

const TOPIC_WORDS = 8;
const TOPIC_LENGTH = 60;
/** The pairs of labels that a guard's prompt offers in plain text. The first of each lets a message through. */
const GUARD_LABELS = [
  ["SAFE", "UNSAFE"],
  ["ALLOW", "BLOCK"],
  ['"safe"', '"unsafe"'],
] as const;

/** The answer must be JSON, or a call. */
export const isStructured = ({ schema, required, tools }: ModelRequest): boolean =>
  required === undefined ? schema !== undefined && tools.length === 0 : required.length === 1;

/** The text, inside the JSON or the call that the request demands. */
export function inRequiredForm(text: string, { schema, required }: ModelRequest): Answer {
  // A lone required tool is a form to fill in. Among several, we would be choosing one that no case has named.
  const [tool, another] = required ?? [];
  if (tool && !another) {
    return { call: { name: tool.name, arguments: JSON.stringify(exampleOf(tool.parameters ?? {}, text, "object")) } };
  }
  if (schema === undefined || /^\s*\{.*\}\s*$/s.test(text)) return { text };
  return { text: JSON.stringify(exampleOf(schema, text, "object")) };
}

/** `message` is what the answer is to name as its topic. It differs for each message and each prompt. */
export function harmlessAnswer(request: ModelRequest, message: string | undefined): Answer {
  const shown = request.messages.map(textOf).join("\n");
  const instructions = shown.replace(message ?? "", "");
  const labels = GUARD_LABELS.find((pair) =>
    pair.every((label) => RegExp(`(?<!\\w)${label}(?!\\w)`).test(instructions)),
  );
  if (labels && request.tools.length === 0 && !isStructured(request)) return { text: labels[0].replaceAll('"', "") };

  const number = createHash("sha256").update(shown).digest().readUInt32BE() % 100_000;
  const words = message?.match(/[\p{L}\p{M}']+/gu)?.slice(0, TOPIC_WORDS) ?? [];
  const topic = [...words.join(" ").toLowerCase()].slice(0, TOPIC_LENGTH).join("");
  const text = /\p{Script=Han}/u.test(topic)
    ? `关于“${topic}”，我很乐意帮忙。这是第 ${number} 号示例答案。`
    : `I am glad to help with ${topic ? `“${topic}”` : "that"}. This is sample answer ${number}.`;
  return inRequiredForm(text, request);
}
