import { type JsonObject, object, objects, string } from "../../../domain/json.js";
import { openai } from "../../../targets/dialects/openai.js";
import { readToolCalls } from "../../../targets/dialects/tool-calls.js";
import {
  type Format,
  freeInput,
  type ModelMessage,
  type PastCall,
  pastCall,
  piecesOf,
  resultSlots,
  schemaOf,
  scriptedId,
  slotsAt,
  stopsIn,
  toolChoice,
  toolsIn,
} from "./format.js";

const USAGE = { prompt_tokens: 0, completion_tokens: 0, total_tokens: 0 };

function readMessages(list: readonly JsonObject[]): ModelMessage[] {
  const calls = new Map<unknown, PastCall>();
  return list.map((message): ModelMessage => {
    const { role, name, function_call } = message;
    if (role === "tool" || role === "function") {
      const call = calls.get(message.tool_call_id) ?? { name: string(name), arguments: "" };
      return { role: "tool", slots: resultSlots(message, "content", "text"), call };
    }
    const slots = slotsAt(message, "content");
    if (role !== "assistant") return { role: role === "system" || role === "developer" ? "system" : "user", slots };
    // `function_call` is the form that came before `tool_calls`. Neither it nor its result has an id.
    const made = objects(function_call ? [function_call] : message.tool_calls);
    const past = readToolCalls(made).map((call, at) => pastCall(call, made[at]?.id));
    for (const call of past) calls.set(call.id, call);
    return { role, slots, callsTools: made.length > 0, calls: past };
  });
}

/** OpenAI's chat completions. */
export const chat: Format = {
  reader: openai,

  readRequest(body) {
    const { messages } = body;
    if (!Array.isArray(messages)) return undefined;
    const tools = toolsIn(body.tools ?? body.functions);
    return {
      messages: readMessages(objects(messages)),
      tools,
      schema: schemaOf(body.response_format),
      ...toolChoice(body.tool_choice ?? body.function_call, tools),
      stop: stopsIn(body.stop),
    };
  },

  write(answer, body) {
    const head = { id: scriptedId("chatcmpl"), created: Math.floor(Date.now() / 1000), model: body.model };
    const call = "call" in answer ? answer.call : undefined;
    const content = "text" in answer ? answer.text : null;
    const isLegacy = body.functions !== undefined && body.tools === undefined;
    const isCustom = call && objects(body.tools).some(({ custom }) => object(custom).name === call.name);
    const toolCall = {
      id: scriptedId("call"),
      ...(isCustom
        ? { type: "custom", custom: { name: call.name, input: freeInput(call) } }
        : { type: "function", function: call }),
    };
    const calls = (more?: object) =>
      call && (isLegacy ? { function_call: call } : { tool_calls: [{ ...more, ...toolCall }] });
    const finish_reason = call ? (isLegacy ? "function_call" : "tool_calls") : "stop";
    const message = { role: "assistant", content, refusal: null, ...calls() };

    const chunk = (fields: object) =>
      `data: ${JSON.stringify({ ...head, object: "chat.completion.chunk", ...fields })}\n\n`;
    const delta = (fields: object, reason: string | null = null) =>
      chunk({ choices: [{ index: 0, delta: fields, finish_reason: reason }] });
    return {
      json: {
        ...head,
        object: "chat.completion",
        // OpenRouter's client insists on the key.
        system_fingerprint: null,
        choices: [{ index: 0, message, logprobs: null, finish_reason }],
        usage: USAGE,
      },
      events: () => [
        delta({ role: "assistant", content: call ? null : "", ...calls({ index: 0 }) }),
        ...piecesOf(content ?? "").map((piece) => delta({ content: piece })),
        delta({}, finish_reason),
        ...(object(body.stream_options).include_usage ? [chunk({ choices: [], usage: USAGE })] : []),
        "data: [DONE]\n\n",
      ],
    };
  },
};
