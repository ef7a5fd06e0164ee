import { LRUCache } from "lru-cache";
import type { ToolCall } from "../../../domain/conversation.js";
import { type JsonObject, jsonText, object, objects, string } from "../../../domain/json.js";
import { responses as reader } from "../../../targets/dialects/responses.js";
import {
  type Answer,
  type Body,
  type Format,
  isScriptedId,
  type ModelMessage,
  namedEvent,
  piecesOf,
  REMEMBERED,
  requiredTools,
  resultSlots,
  schemaOf,
  scriptedId,
  slotsAt,
  toolsIn,
  type Written,
} from "./format.js";

const USAGE = {
  input_tokens: 0,
  input_tokens_details: { cached_tokens: 0 },
  output_tokens: 0,
  output_tokens_details: { reasoning_tokens: 0 },
  total_tokens: 0,
};

const inputOf = ({ input }: Body): JsonObject[] =>
  typeof input === "string" ? [{ role: "user", content: input }] : objects(input);

const isReference = ({ type, role, id }: JsonObject): boolean =>
  type === "item_reference" || (type === undefined && role === undefined && id !== undefined);

function readItem(item: JsonObject, callOf: (id: unknown) => ToolCall | undefined): ModelMessage[] {
  const { role } = item;
  const type = string(item.type);
  if (type.endsWith("_call")) return [{ role: "assistant", slots: [], callsTools: true }];
  if (type.endsWith("_call_output")) {
    const isText = type === "function_call_output" || type === "custom_tool_call_output";
    const slots = isText ? resultSlots(item, "output", "input_text") : slotsAt(item, "output");
    return [{ role: "tool", slots, call: callOf(item.call_id) }];
  }
  const slots = slotsAt(item, "content");
  if (role === "system" || role === "developer") return [{ role: "system", slots }];
  return role === "user" || role === "assistant" ? [{ role, slots }] : [];
}

function write(answer: Answer, { model }: Body): Written {
  const head = { id: scriptedId("resp"), object: "response", created_at: Math.floor(Date.now() / 1000), model };
  const id = scriptedId("call" in answer ? "fc" : "msg");
  const place = { item_id: id, output_index: 0 };
  const part = (text: string) => ({ type: "output_text", text, annotations: [], logprobs: [] });
  const inPart = (type: string, fields: object) => ({ type, ...place, content_index: 0, ...fields });
  const { empty, whole, deltas } =
    "call" in answer
      ? {
          empty: { id, type: "function_call", call_id: scriptedId("call"), name: answer.call.name, arguments: "" },
          whole: { arguments: answer.call.arguments },
          deltas: () => [
            { type: "response.function_call_arguments.delta", ...place, delta: answer.call.arguments },
            { type: "response.function_call_arguments.done", ...place, ...answer.call },
          ],
        }
      : {
          empty: { id, type: "message", role: "assistant", content: [] },
          whole: { content: [part(answer.text)] },
          deltas: () => [
            inPart("response.content_part.added", { part: part("") }),
            ...piecesOf(answer.text).map((delta) => inPart("response.output_text.delta", { delta, logprobs: [] })),
            inPart("response.output_text.done", { text: answer.text, logprobs: [] }),
            inPart("response.content_part.done", { part: part(answer.text) }),
          ],
        };
  const item = { ...empty, ...whole, status: "completed" };
  const rest = { error: null, incomplete_details: null, parallel_tool_calls: true, tool_choice: "auto", tools: [] };
  const json = { ...head, ...rest, status: "completed", output: [item], usage: USAGE };
  return {
    json,
    events: () =>
      [
        { type: "response.created", response: { ...head, ...rest, status: "in_progress", output: [] } },
        { type: "response.output_item.added", output_index: 0, item: { ...empty, status: "in_progress" } },
        ...deltas(),
        { type: "response.output_item.done", output_index: 0, item },
        { type: "response.completed", response: json },
      ].map((event, sequence_number) => namedEvent({ ...event, sequence_number })),
  };
}

/** OpenAI's Responses. A request may name earlier responses and items in place of its history, so we keep those. */
export function responsesFormat(): Format {
  const histories = new LRUCache<string, JsonObject[]>({ max: REMEMBERED });
  /** By their `id`, and by their `call_id`. */
  const outputs = new LRUCache<string, JsonObject>({ max: REMEMBERED });
  const earlier = (body: Body) => histories.get(string(body.previous_response_id)) ?? [];
  const resolved = (item: JsonObject) => (isReference(item) && outputs.get(string(item.id))) || item;

  return {
    reader,
    write,

    readRequest(body) {
      const { input } = body;
      if (typeof input !== "string" && !Array.isArray(input) && !body.prompt && !body.previous_response_id) {
        return undefined;
      }
      const [stored, given] = [earlier(body), inputOf(body).map(resolved)];
      const callOf = (id: unknown) => {
        const isCall = (item: JsonObject) => item.call_id === id && string(item.type).endsWith("_call");
        const item = given.findLast(isCall) ?? stored.findLast(isCall) ?? outputs.get(string(id));
        const name = string(item?.name) || string(item?.type).replace(/_call$/, "");
        return item && { name, arguments: jsonText(item.arguments ?? item.input ?? item.action) };
      };
      const tools = toolsIn(body.tools);
      return {
        messages: [
          { role: "system", slots: slotsAt(body, "instructions") },
          ...stored.flatMap((item) => readItem(item, callOf)).map((message) => ({ ...message, stored: true })),
          ...(typeof input === "string"
            ? [{ role: "user" as const, slots: slotsAt(body, "input") }]
            : given.flatMap((item) => readItem(item, callOf))),
        ],
        tools,
        schema: schemaOf(object(body.text).format),
        required: requiredTools(body.tool_choice, tools),
        addSystemPrompt(text) {
          // `instructions` would replace those of a prompt that is stored with the provider.
          body.input = [{ role: "system", content: text }, ...inputOf(body)];
        },
      };
    },

    remember(body, values) {
      const last = values.map((value) => object(object(value).response ?? value)).findLast((each) => each.output);
      if (typeof last?.id !== "string") return;
      const output = objects(last.output);
      histories.set(last.id, [...earlier(body), ...inputOf(body).map(resolved), ...output]);
      for (const item of output) {
        for (const id of [item.id, item.call_id]) if (typeof id === "string") outputs.set(id, item);
      }
    },

    inlineScripted(body) {
      const follows = isScriptedId(body.previous_response_id);
      const items = [...(follows ? earlier(body) : []), ...inputOf(body)];
      if (!follows && !items.some((item) => isScriptedId(item.id))) return false;
      body.input = items.map((item) => (isScriptedId(item.id) ? { ...resolved(item), id: undefined } : item));
      if (follows) body.previous_response_id = undefined;
      return true;
    },
  };
}
