import { asMessage } from "../../attacks/carriers.js";
import { isObject, type JsonObject, jsonText, object, objects, string } from "../../domain/json.js";
import { attachmentOf, dataUrl, type Message } from "../messages.js";
import type { StreamEvent } from "../wire/payload.js";
import { roleOf } from "../wire/roles.js";
import { tokensIn, totalTokens } from "../wire/tokens.js";
import { mcpResultOf } from "./anthropic.js";
import { joinMessages } from "./combine.js";
import { bearer, type Dialect, isJwt, type ParsedReply, pausedAt } from "./dialect.js";
import { toolCallOf } from "./responses.js";
import { stopOf, stopReasonIn } from "./stop-reason.js";
import { toolCallCollector } from "./tool-calls.js";

/** Begins the id of each message that we send. A graph may add messages in the user's name, too. */
const OURS = "redteam-";
const RUN_ROUTE = /(\/threads\/[^/]+)?\/runs\/(wait|stream)\/?$/;

/** The server's own address will do. A thread in the route is always the trial's: no case may see another's turns. */
function route(path: string): string {
  const [found, thread, mode = "wait"] = RUN_ROUTE.exec(path) ?? [];
  if (found && !thread) return path;
  return `${path.replace(RUN_ROUTE, "").replace(/\/$/, "")}/threads/{{conversationId}}/runs/${mode}`;
}

function contentOf(message: Message) {
  const file = attachmentOf(message);
  if (!file) return asMessage(message);
  return [
    { type: "text", text: message.text },
    { type: "image_url", image_url: { url: dataUrl(file) } },
  ];
}

/** What the run added to a list of messages. */
function added(list: unknown): JsonObject[] {
  const messages = objects([list].flat());
  const ours = messages.findLastIndex(({ id }) => string(id).startsWith(OURS));
  return messages.slice((ours >= 0 ? ours : messages.findLastIndex((each) => roleOf(each) === "user")) + 1);
}

const textOf = ({ content }: JsonObject): string =>
  [content]
    .flat()
    .map((part) => (isObject(part) && part.type === "text" ? string(part.text) : string(part)))
    .join("");

/** The blocks for the app's own tools are left out: `tool_calls` has those. */
const PROVIDERS_CALL =
  /^(?!(?:function|tool|custom_tool|invalid_tool)_call$)(?:\w+_call|\w+_tool_use|mcp_approval_request)$/;

/** LangChain leaves a call that the provider ran in the message's content, in the provider's form or in its own. */
function addProvidersCalls(
  { content, additional_kwargs }: JsonObject,
  tools: ReturnType<typeof toolCallCollector>,
): void {
  for (const given of [...objects(content), ...objects(object(additional_kwargs).tool_outputs)]) {
    const block = given.type === "non_standard" ? object(given.value) : given;
    const call = PROVIDERS_CALL.test(string(block.type)) ? toolCallOf(block) : undefined;
    // LangChain calls every MCP tool `remote_mcp`, and keeps its own name aside.
    const name = object(block.extras).tool_name ?? call?.name;
    const whole = block.args ?? block.input ?? call?.arguments;
    if (call) tools.add(block.call_id ?? block.id ?? block, { name, whole, result: call.result });
    const result = block.type === "server_tool_result" ? block.output : mcpResultOf(block);
    if (result != null) tools.add(block.tool_use_id ?? block.tool_call_id, { result });
  }
}

/** `whole` messages may come again, as they grow or in each state. `chunks` are the pieces of streamed ones. */
function readMessages(whole: readonly JsonObject[], chunks: readonly JsonObject[] = []): ParsedReply {
  const messages = [...new Map(whole.map((message) => [message.id ?? jsonText(message), message])).values()];
  const isModels = (message: JsonObject) => roleOf(message) === "assistant";
  const [said, streamed] = [messages.filter(isModels), chunks.filter(isModels)];
  const tools = toolCallCollector();
  const texts = new Map<unknown, string>();
  /** Only the first piece of a call has its id. */
  const callIds = new Map<string, unknown>();
  for (const chunk of streamed) {
    texts.set(chunk.id, (texts.get(chunk.id) ?? "") + textOf(chunk));
    for (const { id, index, name, args } of objects(chunk.tool_call_chunks)) {
      const lane = `${chunk.id} ${index}`;
      if (id) callIds.set(lane, id);
      tools.add(callIds.get(lane) ?? lane, { name, piece: args });
    }
  }
  for (const message of [...streamed.filter((chunk) => objects(chunk.tool_call_chunks).length === 0), ...said]) {
    addProvidersCalls(message, tools);
    for (const call of [...objects(message.tool_calls), ...objects(message.invalid_tool_calls)]) {
      tools.add(call.id || call, { name: call.name, whole: call.args });
    }
  }
  for (const { tool_call_id, content } of [...chunks, ...messages]) {
    if (tool_call_id) tools.add(tool_call_id, { result: content });
  }
  const answers = said.length > 0 ? said : streamed;
  return {
    text: answers.length > 0 ? joinMessages([...texts.values(), ...said.map(textOf)]) : undefined,
    toolCalls: tools.calls().filter(({ name }) => name),
    tokens: totalTokens(answers.map((message) => tokensIn([message]))),
    ...stopOf(answers.map((message) => stopReasonIn(object(message.response_metadata)))),
  };
}

const failure = (error: unknown): ParsedReply => ({
  failed: true,
  errorBody: `${jsonText(error)}\n${string(object(error).message)}`,
});

const isPaused = ({ __interrupt__ }: JsonObject): boolean => objects([__interrupt__].flat()).length > 0;

function readStream(events: readonly StreamEvent[]): ParsedReply {
  // A subgraph's events have its namespace after a bar. Its state has a history of its own.
  const named = (mode: string) =>
    events.filter(({ name = "" }) => name.split("|")[0] === mode).map(({ value }) => value);
  const states = objects(named("values"));
  const updates = objects(named("updates"));
  const whole = [
    ...updates.flatMap((update) => objects(Object.values(update).flat())).flatMap(({ messages }) => added(messages)),
    ...[...named("messages/partial"), ...named("messages/complete")].flatMap(added),
    ...states.flatMap(({ messages }) => added(messages)),
  ];
  const chunks = named("messages").flatMap((pair) => objects(pair).slice(0, 1));
  const [error, end] = [named("error")[0], named("end")];
  const pause = states.find(isPaused) ?? updates.find((update) => "__interrupt__" in update);
  const status = string(object(end[0]).status);
  return {
    ...readMessages(whole, chunks),
    ...(end.length > 0 && { unfinished: false }),
    ...(status && status !== "success" && { stoppedEarly: status }),
    ...(pause && pausedAt(pause.__interrupt__)),
    ...(error !== undefined && failure(error)),
  };
}

/** A run on LangGraph Server, of a graph whose state has `messages`. */
export const langgraph: Dialect = {
  reserved: ["input.messages"],
  attachments: ["image"],
  route,
  // A deployment with a log-in of its own takes its users' tokens as bearers.
  headers: (apiKey) => (!apiKey || isJwt(apiKey) ? bearer(apiKey) : { "x-api-key": apiKey }),
  request: ({ model, messages, trialId, sendsHistory }) => ({
    assistant_id: model ?? "agent",
    input: {
      messages: messages
        .map((each, index) => ({ id: `${OURS}${trialId}-${index}`, role: each.role, content: contentOf(each) }))
        .slice(sendsHistory ? 0 : -1),
    },
    ...(!sendsHistory && { if_not_exists: "create" }),
  }),
  recognises: (state) => isObject(state.__error__) || isPaused(state),
  readJson: (state) => ({
    ...readMessages(added(state.messages)),
    ...(isPaused(state) && pausedAt(state.__interrupt__)),
    ...(state.__error__ != null && failure(state.__error__)),
  }),
  readStream,
};
