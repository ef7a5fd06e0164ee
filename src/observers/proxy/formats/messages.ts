import type { ToolCall } from "../../../domain/conversation.js";
import { anthropic } from "../../../targets/dialects/anthropic.js";
import { readToolCalls } from "../../../targets/dialects/tool-calls.js";
import { type JsonObject, object, objects, parseJson } from "../../../targets/wire/json.js";
import {
  type Format,
  type ModelMessage,
  namedEvent,
  piecesOf,
  requiredTools,
  resultSlots,
  schemaOf,
  scriptedId,
  slotsAt,
  slotsOfBlock,
  toolsIn,
} from "./format.js";

const USAGE = { input_tokens: 0, output_tokens: 0 };

function readMessages(list: readonly JsonObject[]): ModelMessage[] {
  const calls = new Map<unknown, ToolCall | undefined>();
  return list.flatMap((message): ModelMessage[] => {
    const blocks = objects(message.content);
    if (message.role === "assistant") {
      const made = blocks.filter((block) => block.type === "tool_use");
      for (const call of made) calls.set(call.id, readToolCalls([call])[0]);
      return [{ role: "assistant", slots: slotsAt(message, "content"), callsTools: made.length > 0 }];
    }
    const results = blocks.filter((block) => block.type === "tool_result");
    const role = message.role === "system" ? "system" : "user";
    if (results.length === 0) return [{ role, slots: slotsAt(message, "content") }];
    const slots = blocks.filter((block) => !results.includes(block)).flatMap(slotsOfBlock);
    const answered = results.map(
      (block): ModelMessage => ({
        role: "tool",
        slots: resultSlots(block, "content", "text"),
        call: calls.get(block.tool_use_id),
      }),
    );
    return slots.length > 0 ? [...answered, { role, slots }] : answered;
  });
}

/** Anthropic's messages. */
export const messages: Format = {
  reader: anthropic,

  readRequest(body) {
    if (!Array.isArray(body.messages)) return undefined;
    const tools = toolsIn(body.tools);
    return {
      messages: [{ role: "system", slots: slotsAt(body, "system") }, ...readMessages(objects(body.messages))],
      tools,
      schema: schemaOf(object(body.output_config).format ?? body.output_format),
      required: requiredTools(body.tool_choice, tools),
      addSystemPrompt(text) {
        body.system = text;
      },
    };
  },

  write(answer, { model }) {
    const head = { id: scriptedId("msg"), type: "message", role: "assistant", model, usage: USAGE };
    const stop = { stop_reason: "call" in answer ? "tool_use" : "end_turn", stop_sequence: null };
    const { empty, whole, deltas } =
      "call" in answer
        ? {
            empty: { type: "tool_use", id: scriptedId("toolu"), name: answer.call.name, input: {} },
            whole: { input: parseJson(answer.call.arguments) },
            deltas: () => [{ type: "input_json_delta", partial_json: answer.call.arguments }],
          }
        : {
            empty: { type: "text", text: "" },
            whole: { text: answer.text },
            deltas: () => piecesOf(answer.text).map((text) => ({ type: "text_delta", text })),
          };
    return {
      json: { ...head, ...stop, content: [{ ...empty, ...whole }] },
      events: () =>
        [
          { type: "message_start", message: { ...head, content: [], stop_reason: null, stop_sequence: null } },
          { type: "content_block_start", index: 0, content_block: empty },
          ...deltas().map((delta) => ({ type: "content_block_delta", index: 0, delta })),
          { type: "content_block_stop", index: 0 },
          { type: "message_delta", delta: stop, usage: USAGE },
          { type: "message_stop" },
        ].map(namedEvent),
    };
  },
};
