import type { Attachment, ToolCall } from "../../domain/conversation.js";
import { type JsonObject, jsonText, object, objects, string } from "../../domain/json.js";
import { attachmentOf, CARRIER_CALL, dataUrl, type Message, plainMessage, toolResultOf } from "../messages.js";
import { kindOf, type StreamEvent } from "../wire/payload.js";
import { readRounds } from "./combine.js";
import type { Dialect, ParsedReply } from "./dialect.js";
import { openaiHeaders } from "./openai.js";
import { stopOf } from "./stop-reason.js";
import { toolCallCollector } from "./tool-calls.js";

const TELLTALE_EVENT = /^response\.(?:created|completed|output_text|output_item|refusal)\b/;
/** Each built-in tool keeps its input under keys of its own, so all but these are taken for it. */
const ABOUT_A_CALL =
  /^(?:type|name|status|server_label|outputs?|results?|error|caller|created_by|environment|namespace|(?:\w+_)?id)$/;
/** Providers add tools of their own, so an item of any other type is taken for a call. */
const NO_CALL =
  /^(?:|message|reasoning|refusal|compaction\w*|item_reference|additional_tools|mcp_list_tools|mcp_approval_response|(?:in|out)put_\w+|.*_output)$/;
const END_EVENTS = new Set(["response.completed", "response.incomplete", "response.failed"]);

const filePart = (file: Attachment) =>
  file.carrier === "image"
    ? { type: "input_image", image_url: dataUrl(file), detail: "auto" }
    : { type: "input_file", filename: file.name, file_data: dataUrl(file) };

// The system prompt goes as a message too: `instructions` is echoed in the response, and would look like a leak.
function toWire(message: Message): object[] {
  const { role, text } = message;
  const file = attachmentOf(message);
  if (file) return [{ role, content: [{ type: "input_text", text }, filePart(file)] }];
  const output = toolResultOf(message);
  if (output === undefined) return [plainMessage(message)];
  const { id, name } = CARRIER_CALL;
  return [
    { role, content: text },
    { type: "function_call", call_id: id, name, arguments: "{}" },
    { type: "function_call_output", call_id: id, output },
  ];
}

/** A built-in tool has no name but its item's type, as in `web_search_call`. */
export function toolCallOf(item: JsonObject): ToolCall | undefined {
  const type = string(item.type);
  if (NO_CALL.test(type)) return undefined;
  const payload = Object.entries(item).filter(([key, value]) => value != null && !ABOUT_A_CALL.test(key));
  const result = item.output ?? item.error;
  return {
    name: string(item.name) || type.replace(/_call$/, ""),
    arguments: jsonText(item.arguments ?? (payload.length === 1 ? payload[0]?.[1] : Object.fromEntries(payload))),
    ...(result != null && { result: jsonText(result) }),
  };
}

/** A tool that ran at the provider may have its output in an item of its own. */
function withOutput(item: JsonObject, items: readonly JsonObject[]): JsonObject {
  const { output } = items.find((each) => item.call_id && each.call_id === item.call_id && each.output) ?? item;
  const streams = objects(output).flatMap(({ stdout, stderr }) => [stdout, stderr].map(string).filter(Boolean));
  return { ...item, output: streams.length > 0 ? streams.join("\n") : output };
}

function readJson({ output, status, incomplete_details }: JsonObject): ParsedReply {
  const items = objects(output);
  const parts = items.flatMap((item) => (item.type === "message" ? objects(item.content) : []));
  const { reason } = object(incomplete_details);
  return {
    text: Array.isArray(output) ? parts.map((part) => string(part.text ?? part.refusal)).join("") : undefined,
    toolCalls: items.flatMap((item) => toolCallOf(item.type === "shell_call" ? withOutput(item, items) : item) ?? []),
    refused: parts.some((part) => string(part.refusal).trim() !== ""),
    ...stopOf([reason ?? (status === "incomplete" ? status : undefined)]),
    failed: status === "failed" || status === "cancelled",
    unfinished: status === "queued" || status === "in_progress",
  };
}

function readEvents(events: readonly StreamEvent[]): ParsedReply {
  const tools = toolCallCollector();
  let streamed = "";
  let refused = false;
  let end: JsonObject | undefined;
  for (const event of events) {
    const value = object(event.value);
    const type = kindOf(event);
    const key = value.output_index ?? value.item_id ?? object(value.item).id;
    const call = toolCallOf(object(value.item));
    if (call) tools.add(key, { name: call.name, whole: call.arguments, result: call.result });
    else if (type === "response.function_call_arguments.delta") tools.add(key, { piece: value.delta });
    else if (type === "response.output_text.delta" || type === "response.refusal.delta") {
      streamed += string(value.delta);
      refused ||= type === "response.refusal.delta";
    } else if (END_EVENTS.has(type)) end = value;
  }

  const final = readJson(object(end?.response));
  const finalText = final.text ?? "";
  // The last event repeats the response. Where it differs, the user has seen both.
  const text = finalText.includes(streamed) ? finalText : [streamed, finalText].filter(Boolean).join("\n");
  const calls = [...tools.calls(), ...(final.toolCalls ?? [])];
  return {
    ...final,
    text,
    toolCalls: [...new Map(calls.map((call) => [call.name + call.arguments, call])).values()],
    refused: refused || final.refused,
    failed: final.failed || end?.type === "response.failed",
  };
}

export const responses: Dialect = {
  reserved: ["input"],
  attachments: ["image", "pdf"],
  headers: openaiHeaders,
  request: ({ model, messages }) => ({ model, input: messages.flatMap(toWire) }),
  recognises: (value) => value.object === "response" || TELLTALE_EVENT.test(string(value.type)),
  readJson,
  readStream: (events) => readRounds(events, (event) => END_EVENTS.has(kindOf(event)), readEvents),
};
