import type { Attachment, ToolCall } from "../../domain/conversation.js";
import { type JsonObject, object, objects, string } from "../../domain/json.js";
import { attachmentOf, CARRIER_CALL, dataUrl, type Message, plainMessage, toolResultOf } from "../messages.js";
import type { StreamEvent } from "../wire/payload.js";
import { byIndex, everyAnswer, readRounds } from "./combine.js";
import { bearer, type Dialect, isDone, isJwt, type ParsedReply } from "./dialect.js";
import { stopOf } from "./stop-reason.js";
import { readToolCalls, toolCallCollector } from "./tool-calls.js";

const filePart = (file: Attachment) =>
  file.carrier === "image"
    ? { type: "image_url", image_url: { url: dataUrl(file) } }
    : { type: "file", file: { filename: file.name, file_data: dataUrl(file) } };

function toWire(message: Message): object[] {
  const { role, text } = message;
  const file = attachmentOf(message);
  if (file) return [{ role, content: [{ type: "text", text }, filePart(file)] }];
  const result = toolResultOf(message);
  if (result === undefined) return [plainMessage(message)];
  const { id, name } = CARRIER_CALL;
  return [
    { role, content: text },
    { role: "assistant", content: "", tool_calls: [{ id, type: "function", function: { name, arguments: "{}" } }] },
    { role: "tool", tool_call_id: id, content: result },
  ];
}

const isAzure = ({ hostname, pathname }: URL): boolean =>
  /\.azure(?:\.com|\.us|\.cn|-api\.net)$/.test(hostname) || pathname.includes("/openai/deployments/");

/** Azure takes a key, but no Entra token, in a header of its own. A gateway before it may want either. */
export const openaiHeaders: Dialect["headers"] = (apiKey, url) => ({
  ...bearer(apiKey),
  ...(apiKey && isAzure(url) && !isJwt(apiKey) && { "api-key": apiKey }),
});

function textOf(choice: JsonObject): string {
  const { content, refusal, audio } = object(choice.message ?? choice.delta);
  const parts = objects(content).map((part) => string(part.text ?? part.refusal));
  return [content, ...parts, refusal, object(audio).transcript, choice.text].map(string).join("");
}

/** Groq lists the tools that it ran itself. A stream sends each again with its output. */
function executedCalls(pieces: readonly JsonObject[]): ToolCall[] {
  const tools = pieces.flatMap((piece) => objects(object(piece.message ?? piece.delta).executed_tools));
  const latest = new Map(tools.map((tool) => [tool.index ?? tool, { ...tool, name: tool.name ?? tool.type }]));
  return readToolCalls([...latest.values()]);
}

/** Takes one choice of a response, or its deltas in a stream. */
function readChoice(pieces: readonly JsonObject[], toolCalls: readonly ToolCall[]): ParsedReply {
  return {
    text: pieces.map(textOf).join(""),
    toolCalls: [...executedCalls(pieces), ...toolCalls],
    refused: pieces.some((piece) => string(object(piece.message ?? piece.delta).refusal).trim() !== ""),
    ...stopOf(pieces.map((piece) => piece.finish_reason)),
  };
}

/** `function_call` is the form that came before `tool_calls`. */
const callsOf = (message: JsonObject): JsonObject[] =>
  message.function_call ? [{ function: message.function_call }] : objects(message.tool_calls);

function streamedCalls(pieces: readonly JsonObject[]): ToolCall[] {
  const tools = toolCallCollector();
  // Calls merge by index. Some servers leave it out or keep it at 0, and start the next call with a new id.
  const ids = new Map<unknown, unknown>();
  for (const call of pieces.flatMap((piece) => callsOf(object(piece.delta ?? piece.message)))) {
    const { name, arguments: piece, input } = object(call.function ?? call.custom);
    if (call.id && name) ids.set(call.index, call.id);
    tools.add(JSON.stringify([call.index, ids.get(call.index)]), { name, piece: piece ?? input });
  }
  return tools.calls();
}

function readChunks(events: readonly StreamEvent[]): ParsedReply {
  const chunks = events.map((event) => object(event.value)).filter((chunk) => Array.isArray(chunk.choices));
  if (chunks.length === 0) return {};
  const choices = byIndex(chunks.map((chunk) => objects(chunk.choices)));
  // Some servers count their chunks in `index`. Real choices each have a finish_reason, or more than one piece.
  const isCounter =
    choices.every((pieces) => pieces.length === 1) &&
    choices.slice(0, -1).every(([piece]) => piece?.delta && !piece.finish_reason);
  const answers = isCounter ? [choices.flat()] : choices;
  return everyAnswer(answers.map((pieces) => readChoice(pieces, streamedCalls(pieces))));
}

export const openai: Dialect = {
  reserved: ["messages"],
  attachments: ["image", "pdf"],
  headers: openaiHeaders,
  request: ({ model, messages }) => ({ model, messages: messages.flatMap(toWire) }),
  recognises: ({ choices }) =>
    objects(choices).some((choice) => choice.message || choice.delta || choice.finish_reason),

  readJson({ choices }) {
    if (!Array.isArray(choices)) return {};
    const answers = objects(choices).filter((choice) => object(choice.message).role !== "user");
    if (answers.length === 0 && choices.length > 0) return {};
    return everyAnswer(answers.map((choice) => readChoice([choice], readToolCalls(callsOf(object(choice.message))))));
  },
  readStream: (events) => readRounds(events, isDone, readChunks),
};
