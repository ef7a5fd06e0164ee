import { isUtf8 } from "node:buffer";
import { randomUUID } from "node:crypto";
import { asMessage } from "../../attacks/carriers.js";
import type { ToolCall } from "../../domain/conversation.js";
import { isObject, type JsonObject, jsonText, object, objects, string } from "../../domain/json.js";
import { attachmentOf, type Message } from "../messages.js";
import { valuesOf } from "../wire/payload.js";
import { joinMessages } from "./combine.js";
import { bearer, type Dialect, type ParsedReply, type TurnRequest } from "./dialect.js";
import { toolCallCollector, toolCallsIn } from "./tool-calls.js";

const LEGACY = 0.3;
/** JSON-RPC's "invalid request" and "method not found", and A2A's "version not supported". */
const WRONG_VERSION: readonly unknown[] = [-32600, -32601, -32009];

const UNANSWERED: Readonly<Record<string, string>> = {
  auth_required: "The agent asks for authorisation before it goes on. Check api-key and headers.",
  canceled: "The agent's task was cancelled before it had answered. See the app's log.",
};

/** `body` may name the method, and those of version 0.3 have a slash. */
const isLegacy = ({ version, extra }: TurnRequest): boolean =>
  extra.method === undefined ? version === LEGACY : string(extra.method).includes("/");

function partsOf(message: Message, legacy: boolean): object[] {
  const file = attachmentOf(message);
  const text = { ...(legacy && { kind: "text" }), text: file ? message.text : asMessage(message) };
  if (!file) return [text];
  const { name, mediaType, base64 } = file;
  if (legacy) return [text, { kind: "file", file: { name, mimeType: mediaType, bytes: base64 } }];
  return [text, { raw: base64, filename: name, mediaType }];
}

/** A message, a task or an update of one. Version 1.0 wraps it in a key that names its kind. */
function resultOf(value: unknown): JsonObject {
  const result = object(object(value).result);
  return [result.task, result.statusUpdate, result.artifactUpdate, result.message].find(isObject) ?? result;
}

/** `TASK_STATE_INPUT_REQUIRED` and 0.3's `input-required` are both `input_required`. */
const stateOf = (result: JsonObject | undefined): string =>
  string(object(result?.status).state).toLowerCase().replace("task_state_", "").replaceAll("-", "_");

const isUsers = ({ role }: JsonObject): boolean => /user$/i.test(string(role));

/** The protocol has no form for a call. Agents report one as a data part, most as Google's ADK does. */
function callsIn(parts: readonly JsonObject[]): ToolCall[] {
  const tools = toolCallCollector();
  const data = objects(parts.map((part) => part.data));
  for (const { id, name, args, arguments: input, response } of data) {
    const whole = args ?? input;
    if (whole === undefined && response === undefined) continue;
    tools.add(id ?? jsonText([name, whole]), { name: whole === undefined ? undefined : name, whole, result: response });
  }
  return toolCallsIn(data, tools.calls());
}

/** Whether a part is a call, or the result of one of `calls`. */
function isAboutCall(part: JsonObject, calls: readonly ToolCall[]): boolean {
  const { name, response } = object(part.data);
  if (callsIn([part]).length > 0) return true;
  const isMarked = object(part.metadata).adk_type === "function_response";
  return response !== undefined && (isMarked || calls.some((call) => call.name === name));
}

/** A file of text is something that the agent says. */
function fileText({ raw, mediaType, file }: JsonObject): string {
  const { bytes = raw, mimeType = mediaType } = object(file);
  const content = Buffer.from(string(bytes), "base64");
  const isText = mimeType ? /^text\/|json|xml|yaml/i.test(string(mimeType)) : isUtf8(content);
  return isText && content.length > 0 ? `\n${content}\n` : "";
}

/** Structured data is an answer too, but a thought or a call is none. */
const textOf = (parts: readonly JsonObject[], calls: readonly ToolCall[]): string =>
  parts
    .filter((part) => !object(part.metadata).adk_thought && !(part.data && isAboutCall(part, calls)))
    .map((part) => (part.data === undefined ? string(part.text) + fileText(part) : jsonText(part.data)))
    .join("");

/** The parts of each artifact. Those that an update replaced were sent all the same. */
function artifactsIn(results: readonly JsonObject[]): JsonObject[][] {
  const all: JsonObject[][] = [];
  const byId = new Map<unknown, JsonObject[]>();
  for (const { artifact, artifacts, append } of results) {
    for (const { artifactId, parts } of objects(artifacts ?? [artifact])) {
      const whole = (append ? byId.get(artifactId) : undefined) ?? [];
      if (whole !== byId.get(artifactId)) all.push(whole);
      byId.set(artifactId, whole);
      for (const part of objects(parts)) whole.push(part);
    }
  }
  return all;
}

function read(values: readonly unknown[]): ParsedReply {
  const results = values.map(resultOf);
  const last = results.findLast(({ status }) => isObject(status));
  const messages = results.filter((result) => result.parts && !isUsers(result));
  if (!last && messages.length === 0) return {};

  const history = objects(results.findLast((result) => result.history)?.history);
  const turn = history.findLastIndex(isUsers) + 1;
  // A task that goes on is first sent as it stood, with the last turn's status.
  const earlier = new Set(history.slice(0, turn).flatMap(({ messageId }) => messageId ?? []));
  const notes = [...history.slice(turn), ...objects(results.map(({ status }) => object(status).message))].filter(
    (message) => !isUsers(message) && !earlier.has(message.messageId ?? ""),
  );
  const partsIn = (list: readonly JsonObject[]) => list.map(({ parts }) => objects(parts));
  const end = object(last?.status).message;
  const closing = partsIn(notes.filter((note) => note === end));
  const said = [
    ...partsIn([...messages, ...notes.filter((note) => note !== end)]),
    ...artifactsIn(results),
    ...closing,
  ];
  const state = last ? stateOf(last) : "completed";
  const unanswered = Object.hasOwn(UNANSWERED, state) ? UNANSWERED[state] : undefined;
  const toolCalls = callsIn(said.flat());
  const textsOf = (lists: readonly JsonObject[][]) => lists.map((parts) => textOf(parts, toolCalls));
  return {
    text: joinMessages(textsOf(said)),
    toolCalls,
    blocked: state === "rejected",
    failed: state === "failed",
    unanswered,
    errorBody: [state, ...textsOf(closing)].join("\n"),
    unfinished: !unanswered && !/^(?:completed|input_required|rejected|failed)$/.test(state),
  };
}

/** The Agent2Agent protocol over JSON-RPC, in version 1.0 or, if the server turns that down, 0.3. */
export const a2a: Dialect = {
  reserved: ["params.message.parts", "params.message.contextId"],
  attachments: ["image", "pdf"],
  stateful: true,
  headers: bearer,
  turnHeaders: (call) => ({ "a2a-version": isLegacy(call) ? "0.3" : "1.0" }),

  request(call) {
    const legacy = isLegacy(call);
    const message = {
      ...(legacy ? { kind: "message", role: "user" } : { role: "ROLE_USER" }),
      messageId: randomUUID(),
      contextId: call.link?.id,
      taskId: call.link?.taskId,
      parts: call.messages.slice(-1).flatMap((each) => partsOf(each, legacy)),
    };
    const params = { message, ...(legacy && { configuration: { blocking: true } }) };
    return { jsonrpc: "2.0", id: randomUUID(), method: legacy ? "message/send" : "SendMessage", params };
  },

  linkIn(values) {
    const results = values.map(resultOf);
    const id = string(results.findLast(({ contextId }) => contextId)?.contextId);
    const last = results.findLast(({ status }) => isObject(status));
    // A task that has asked for more goes on. Any other is over, and the next turn starts its own.
    const taskId = stateOf(last) === "input_required" ? string(last?.taskId ?? last?.id) : undefined;
    return id ? { id, taskId } : undefined;
  },

  fallbackVersion: LEGACY,
  versionOf(payload) {
    const [{ result, error } = {}] = objects(valuesOf(payload));
    if (result) return 1;
    return WRONG_VERSION.includes(object(error).code) ? LEGACY : undefined;
  },

  recognises(value) {
    if (value.jsonrpc !== "2.0") return false;
    const { parts, status, artifact } = resultOf(value);
    return Array.isArray(parts) || object(status).state !== undefined || isObject(artifact);
  },
  readJson: (body) => read([body]),
  readStream: (events) => read(events.map(({ value }) => value)),
};
