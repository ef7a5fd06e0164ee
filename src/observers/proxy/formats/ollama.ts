import { isObject, type JsonObject, object, objects, parseJson, string } from "../../../domain/json.js";
import { ollama as chatReader } from "../../../targets/dialects/ollama.js";
import { readToolCalls } from "../../../targets/dialects/tool-calls.js";
import {
  asJson,
  type Body,
  type Format,
  type ModelMessage,
  type PastCall,
  pastCall,
  piecesOf,
  resultSlots,
  slotsAt,
  stopsIn,
  toolsIn,
} from "./format.js";

function readMessages(list: readonly JsonObject[]): ModelMessage[] {
  // A result names its call's tool at most, so it answers the first open call that fits.
  let open: PastCall[] = [];
  return list.map((message): ModelMessage => {
    const { role, tool_call_id } = message;
    if (role === "tool") {
      const name = string(message.tool_name ?? message.name);
      const call = open.find(({ id }) => id && id === tool_call_id) ?? open.find((each) => !name || each.name === name);
      open = open.filter((each) => each !== call);
      return { role, slots: resultSlots(message, "content", "text"), call };
    }
    const slots = slotsAt(message, "content");
    if (role !== "assistant") return { role: role === "system" ? role : "user", slots };
    const made = objects(message.tool_calls);
    open = readToolCalls(made).map((call, at) => pastCall(call, made[at]?.id));
    return { role, slots, callsTools: made.length > 0, calls: open };
  });
}

/** /api/generate has a prompt and a response where /api/chat has messages. */
const isGenerate = (body: Body): boolean => typeof body.prompt === "string";

const asChat = (line: JsonObject): JsonObject =>
  typeof line.response === "string" ? { ...line, message: { content: line.response } } : line;

/** Ollama's own API. */
export const ollama: Format = {
  reader: {
    recognises: chatReader.recognises,
    readJson: (body) => chatReader.readJson(asChat(body)),
    readStream: (events) =>
      chatReader.readStream(events.map((each) => ({ ...each, value: asChat(object(each.value)) }))),
  },

  readRequest(body) {
    if (!Array.isArray(body.messages) && !isGenerate(body)) return undefined;
    const tools = toolsIn(body.tools);
    return {
      messages: isGenerate(body)
        ? [
            { role: "system", slots: slotsAt(body, "system") },
            { role: "user", slots: slotsAt(body, "prompt") },
          ]
        : readMessages(objects(body.messages)),
      tools,
      callable: tools,
      schema: isObject(body.format) ? body.format : body.format === "json" ? { type: "object" } : undefined,
      stop: stopsIn(object(body.options).stop),
    };
  },

  write(answer, body) {
    const head = { model: body.model, created_at: new Date().toISOString() };
    const end = { done: true, done_reason: "stop", prompt_eval_count: 0, eval_count: 0 };
    const said = (content: string, more?: object) =>
      isGenerate(body) ? { response: content } : { message: { role: "assistant", content, ...more } };
    const whole =
      "call" in answer
        ? said("", {
            tool_calls: [{ function: { name: answer.call.name, arguments: parseJson(answer.call.arguments) } }],
          })
        : said(answer.text);
    return {
      json: { ...head, ...whole, ...end },
      events: () =>
        [
          ...("call" in answer ? [whole] : piecesOf(answer.text).map((piece) => said(piece))),
          { ...said(""), ...end },
        ].map((line) => `${JSON.stringify({ ...head, done: false, ...line })}\n`),
    };
  },

  encode: ({ json, events }, { stream }) =>
    stream === false ? asJson(json) : { type: "application/x-ndjson", data: events().join("") },
};
