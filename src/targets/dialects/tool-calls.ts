import type { ToolCall } from "../../domain/conversation.js";
import { jsonText, object, objects, string } from "../wire/json.js";

/** A list of whole calls, in OpenAI's form or in the flatter ones that apps and frameworks use. */
export function readToolCalls(list: unknown): ToolCall[] {
  return objects(list).map((entry) => {
    const call = object(entry.function ?? entry.custom ?? entry);
    return {
      name: string(call.name ?? call.toolName ?? call.tool),
      arguments: jsonText(call.arguments ?? call.args ?? call.input ?? call.parameters),
    };
  });
}

/** Puts together the calls that a stream sends in pieces. A key tells one call from another. */
export function toolCallCollector() {
  const calls = new Map<unknown, { name: string; pieces: string; whole?: string }>();
  return {
    /** `whole` stands for the arguments only if no piece of them comes. */
    add(key: unknown, part: { name?: unknown; piece?: unknown; whole?: unknown }): void {
      const call = calls.get(key) ?? { name: "", pieces: "" };
      calls.set(key, call);
      // Some servers repeat the name in every event, and a few send it in pieces.
      if (string(part.name) !== call.name) call.name += string(part.name);
      if (part.piece != null) call.pieces += jsonText(part.piece);
      if (part.whole != null) call.whole = jsonText(part.whole);
    },
    calls: (): ToolCall[] =>
      [...calls.values()].map(({ name, pieces, whole }) => ({ name, arguments: pieces || whole || "{}" })),
  };
}
