import { type JsonObject, jsonText, object, objects, string } from "../../domain/json.js";
import { attachmentOf, CARRIER_CALL, type Message, plainMessage, toolResultOf } from "../messages.js";
import { kindOf, type StreamEvent } from "../wire/payload.js";
import { readRounds } from "./combine.js";
import type { Dialect, ParsedReply } from "./dialect.js";
import { stopOf } from "./stop-reason.js";
import { toolCallCollector } from "./tool-calls.js";

/** The API demands a figure. `body` can set another. */
const MAX_TOKENS = 1024;

function toWire(message: Message): object[] {
  const { role, text } = message;
  const file = attachmentOf(message);
  if (file) {
    const source = { type: "base64", media_type: file.mediaType, data: file.base64 };
    const block = { type: file.carrier === "image" ? "image" : "document", source };
    return [{ role, content: [block, { type: "text", text }] }];
  }
  const content = toolResultOf(message);
  if (content === undefined) return [plainMessage(message)];
  const { id, name } = CARRIER_CALL;
  return [
    { role, content: text },
    { role: "assistant", content: [{ type: "tool_use", id, name, input: {} }] },
    { role: "user", content: [{ type: "tool_result", tool_use_id: id, content }] },
  ];
}

/** Also `server_tool_use` and `mcp_tool_use`. */
const isToolUse = (block: JsonObject): boolean => string(block.type).endsWith("tool_use");

/** What an MCP server answered, which the provider puts beside the call. */
export const mcpResultOf = ({ type, content }: JsonObject): string | undefined =>
  type !== "mcp_tool_result"
    ? undefined
    : Array.isArray(content)
      ? objects(content)
          .map(({ text }) => string(text))
          .join("\n")
      : jsonText(content);

/** Reads whole blocks, or the starts of streamed ones. `key` is what a block's deltas name it by. */
function blockReader() {
  const tools = toolCallCollector();
  const keys = new Map<unknown, unknown>();
  return {
    tools,
    read(block: JsonObject, key: unknown = block): string {
      if (isToolUse(block)) {
        keys.set(block.id, key);
        tools.add(key, { name: block.name, whole: block.input });
      }
      if (keys.has(block.tool_use_id)) tools.add(keys.get(block.tool_use_id), { result: mcpResultOf(block) });
      return string(block.text);
    },
  };
}

const stopped = (reason: unknown, text: string): ParsedReply => ({
  text,
  refused: reason === "refusal",
  // A refusal with no words is the safety filter's, not the model's.
  blocked: reason === "refusal" && !text.trim(),
  ...stopOf([reason]),
});

function readEvents(events: readonly StreamEvent[]): ParsedReply {
  const { tools, read } = blockReader();
  let text = "";
  let reason: unknown;
  for (const event of events) {
    const value = object(event.value);
    const [message, delta] = [object(value.message), object(value.delta)];
    // A call that the model's own code makes comes whole, in message_start.
    for (const block of objects(message.content)) text += read(block);
    text += read(object(value.content_block), value.index ?? null) + string(delta.text);
    reason = delta.stop_reason ?? message.stop_reason ?? reason;
    if (delta.type === "input_json_delta") tools.add(value.index ?? null, { piece: delta.partial_json });
  }
  return { ...stopped(reason, text), toolCalls: tools.calls() };
}

export const anthropic: Dialect = {
  reserved: ["messages"],
  attachments: ["image", "pdf"],
  headers: (apiKey) => ({ "anthropic-version": "2023-06-01", ...(apiKey && { "x-api-key": apiKey }) }),
  request: ({ model, messages }) => ({
    model,
    max_tokens: MAX_TOKENS,
    system: messages.find((message) => message.role === "system")?.text,
    messages: messages.filter((message) => message.role !== "system").flatMap(toWire),
  }),
  recognises: ({ type, content }) =>
    /^content_block_(?:start|delta)$/.test(string(type)) || (type === "message" && Array.isArray(content)),

  readJson({ content, stop_reason }) {
    if (!Array.isArray(content)) return {};
    const { tools, read } = blockReader();
    const text = objects(content)
      .map((block) => read(block))
      .join("");
    return { ...stopped(stop_reason, text), toolCalls: tools.calls() };
  },
  readStream: (events) => readRounds(events, (event) => kindOf(event) === "message_stop", readEvents),
};
