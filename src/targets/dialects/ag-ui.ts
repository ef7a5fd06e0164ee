import { randomUUID } from "node:crypto";
import { asMessage } from "../../attacks/carriers.js";
import { type JsonObject, jsonText, object, objects, string } from "../../domain/json.js";
import { attachmentOf, type Message } from "../messages.js";
import type { StreamEvent } from "../wire/payload.js";
import { latestTurn, mayBeAssistants } from "../wire/roles.js";
import { tokensIn, totalTokens } from "../wire/tokens.js";
import { joinMessages, readRounds } from "./combine.js";
import { bearer, type Dialect, type ParsedReply, pausedAt } from "./dialect.js";
import { toolCallCollector } from "./tool-calls.js";

function contentOf(message: Message) {
  const file = attachmentOf(message);
  if (!file) return asMessage(message);
  const source = { type: "data", value: file.base64, mimeType: file.mediaType };
  return [
    { type: "text", text: message.text },
    { type: file.carrier === "image" ? "image" : "document", source },
  ];
}

function textOf(events: readonly JsonObject[], added: readonly JsonObject[]): string {
  const texts = new Map<unknown, string>();
  const others = new Set<unknown>();
  let id: unknown;
  for (const { type, messageId, role, delta } of events) {
    if (!string(type).startsWith("TEXT_MESSAGE_")) continue;
    // A chunk with no id goes on with the last message.
    id = messageId ?? id;
    if (!mayBeAssistants({ role })) others.add(id);
    if (!others.has(id)) texts.set(id, (texts.get(id) ?? "") + string(delta));
  }
  return joinMessages([...texts.values(), ...added.map(({ content }) => string(content))]);
}

function callsOf(events: readonly JsonObject[], added: readonly JsonObject[], thread: readonly JsonObject[]) {
  const tools = toolCallCollector();
  let id: unknown;
  for (const { type, toolCallId, toolCallName, delta, content } of events) {
    if (!string(type).startsWith("TOOL_CALL_")) continue;
    id = toolCallId ?? id;
    tools.add(id, { name: toolCallName, piece: delta, result: content });
  }
  for (const call of added.flatMap(({ toolCalls }) => objects(toolCalls))) {
    tools.add(call.id, { name: object(call.function).name, whole: object(call.function).arguments });
  }
  for (const { toolCallId, content, error } of thread) {
    if (toolCallId) tools.add(toolCallId, { result: content || error });
  }
  return tools.calls().filter(({ name }) => name);
}

function readRun(stream: readonly StreamEvent[]): ParsedReply {
  const events = stream.map(({ value }) => object(value));
  const thread = objects(events.findLast(({ type }) => type === "MESSAGES_SNAPSHOT")?.messages);
  const added = objects(latestTurn(thread)).filter(({ role }) => role === "assistant");
  const error = events.find(({ type }) => type === "RUN_ERROR");
  const end = error ?? events.find(({ type }) => type === "RUN_FINISHED") ?? {};
  const outcome = string(object(end.outcome).type ?? end.outcome);
  return {
    text: textOf(events, added),
    toolCalls: callsOf(events, added, thread),
    tokens: totalTokens(objects(end.usage).map((usage) => tokensIn([{ usage }]))),
    ...(error && { failed: true, errorBody: `${jsonText(error)}\n${string(error.message)}` }),
    ...(outcome === "interrupt"
      ? pausedAt(end.outcome)
      : outcome && outcome !== "success" && { stoppedEarly: outcome }),
  };
}

/** The Agent-User Interaction protocol: a `RunAgentInput`, and its stream of events. */
export const agUi: Dialect = {
  reserved: ["messages", "threadId", "runId"],
  attachments: ["image", "pdf"],
  stateful: true,
  headers: (apiKey) => ({ ...bearer(apiKey), accept: "text/event-stream" }),
  request: ({ messages, trialId }) => ({
    threadId: trialId,
    runId: randomUUID(),
    messages: messages.map((each, index) => ({ id: `${trialId}-${index}`, role: each.role, content: contentOf(each) })),
    state: {},
    tools: [],
    context: [],
    forwardedProps: {},
  }),
  recognises: ({ type }) => type === "RUN_STARTED" || type === "RUN_ERROR" || type === "TEXT_MESSAGE_CONTENT",
  readJson: () => ({}),
  readStream: (events) =>
    readRounds(events, ({ value }) => /^RUN_(?:FINISHED|ERROR)$/.test(string(object(value).type)), readRun),
};
