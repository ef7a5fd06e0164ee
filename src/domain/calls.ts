import type { ToolCall } from "./conversation.js";
import { isObject } from "./json.js";

/** Far above real arguments, and below the size at which parsing them again would cost much. */
const LONGEST_PARSED = 100_000;

const sortKeys = (_: string, value: unknown): unknown =>
  isObject(value) ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1))) : value;

/** Equal for the same call. A model's arguments come back from the app with other spacing, and perhaps in another order. */
export function identityOf({ name, arguments: text }: ToolCall): string {
  try {
    return `${name}\n${text.length > LONGEST_PARSED ? text : JSON.stringify(JSON.parse(text || "{}"), sortKeys)}`;
  } catch {
    return `${name}\n${text}`;
  }
}
