import { object, objects } from "../../domain/json.js";

export type Speaker = "user" | "assistant" | "system" | "tool";

/** As the vendors, LangChain and chat widgets name them. */
const NAMES: readonly (readonly [Speaker, RegExp])[] = [
  ["user", /^(?:user|human(?:message(?:chunk)?)?)$/i],
  ["assistant", /^(?:assistant|ai(?:message(?:chunk)?)?|model|(?:chat)?bot)$/i],
  ["system", /^(?:system(?:message)?|developer)$/i],
  ["tool", /^(?:tool(?:message(?:chunk)?)?|function)$/i],
];

const isToolResult = (part: Readonly<Record<string, unknown>>): boolean =>
  Boolean(part.type === "tool_result" || part.toolResult || part.functionResponse || part.function_response);

/** Whose message a value is, if it says so. */
export function roleOf(value: unknown): Speaker | undefined {
  const { role, type, sender, author, from, content, parts } = object(value);
  for (const name of [role, type, sender, author, from, object(content).role]) {
    const speaker = typeof name === "string" ? NAMES.find(([, names]) => names.test(name))?.[0] : undefined;
    if (!speaker) continue;
    // Anthropic, Bedrock and Gemini send a tool's result in the user's name, in the middle of a turn.
    return speaker === "user" && objects(parts ?? object(content).parts ?? content).some(isToolResult)
      ? "tool"
      : speaker;
  }
  return undefined;
}

/** False for what the user, the system or a tool said. */
export const mayBeAssistants = (value: unknown): boolean => (roleOf(value) ?? "assistant") === "assistant";

/** What the app added to a list of messages after the user's last. A list that is no history stays whole. */
export const latestTurn = (list: readonly unknown[]): unknown[] =>
  list.slice(list.findLastIndex((item) => roleOf(item) === "user") + 1).filter(mayBeAssistants);
