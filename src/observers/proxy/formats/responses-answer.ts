// Writes the scripted model's answer in OpenAI's Responses format.
import type { ToolCall } from "../../../domain/conversation.js";
import { type JsonObject, object, objects, parseJson, string } from "../../../domain/json.js";
import { type Answer, type Body, freeInput, namedEvent, piecesOf, scriptedId, type Written } from "./format.js";

const USAGE = {
  input_tokens: 0,
  input_tokens_details: { cached_tokens: 0 },
  output_tokens: 0,
  output_tokens_details: { reasoning_tokens: 0 },
  total_tokens: 0,
};

/** The built-in tools that the app runs itself, each with the fields of its call. */
export const BUILT_IN: Readonly<Record<string, (values: JsonObject) => JsonObject>> = {
  shell: (values) => ({ action: { timeout_ms: null, max_output_length: null, ...object(values.action ?? values) } }),
  local_shell: (values) => ({ action: { type: "exec", env: {}, ...object(values.action ?? values) } }),
  apply_patch: (values) => ({ operation: values.operation ?? values }),
  computer: (values) => ({
    pending_safety_checks: [],
    ...(values.actions ? values : { action: values.action ?? values }),
  }),
};

/** The tools of a request, with those that a namespace or a search for tools holds. */
export const offeredIn = ({ tools, input }: Body): JsonObject[] =>
  [
    ...objects(tools),
    ...objects(input).flatMap((item) => (item.type === "mcp_list_tools" ? [] : objects(item.tools))),
  ].flatMap((tool) =>
    tool.type === "namespace" ? objects(tool.tools).map((inner) => ({ ...inner, namespace: tool.name })) : [tool],
  );

/** An item as it starts, what it gains by its end, and the events between. */
interface Item {
  readonly empty: JsonObject;
  readonly whole?: JsonObject;
  deltas?(): JsonObject[];
}

function callItem(call: ToolCall, body: Body): Item {
  const { name } = call;
  const { type, namespace } = offeredIn(body).find((tool) => (tool.name ?? tool.type) === name) ?? {};
  const call_id = scriptedId("call");
  const builtIn = Object.hasOwn(BUILT_IN, string(type)) ? BUILT_IN[string(type)] : undefined;
  if (builtIn) return { empty: { type: `${type}_call`, call_id, ...builtIn(object(parseJson(call.arguments))) } };
  const [kind, key, text] =
    type === "custom" ? ["custom_tool_call", "input", freeInput(call)] : ["function_call", "arguments", call.arguments];
  return {
    empty: { type: kind, call_id, name, ...(namespace !== undefined && { namespace }), [key]: "" },
    whole: { [key]: text },
    deltas: () => [
      { type: `response.${kind}_${key}.delta`, delta: text },
      { type: `response.${kind}_${key}.done`, name, [key]: text },
    ],
  };
}

function textItem(text: string): Item {
  const part = (text: string) => ({ type: "output_text", text, annotations: [], logprobs: [] });
  return {
    empty: { type: "message", role: "assistant", content: [] },
    whole: { content: [part(text)] },
    deltas: () =>
      [
        { type: "response.content_part.added", part: part("") },
        ...piecesOf(text).map((delta) => ({ type: "response.output_text.delta", delta, logprobs: [] })),
        { type: "response.output_text.done", text, logprobs: [] },
        { type: "response.content_part.done", part: part(text) },
      ].map((event) => ({ ...event, content_index: 0 })),
  };
}

export function writeResponse(answer: Answer, body: Body): Written {
  const head = {
    id: scriptedId("resp"),
    object: "response",
    created_at: Math.floor(Date.now() / 1000),
    model: body.model,
    error: null,
    incomplete_details: null,
    parallel_tool_calls: true,
    tool_choice: "auto",
    tools: [],
  };
  const id = scriptedId("call" in answer ? "fc" : "msg");
  const { empty, whole, deltas } = "call" in answer ? callItem(answer.call, body) : textItem(answer.text);
  const item = { id, ...empty, ...whole, status: "completed" };
  const json = { ...head, status: "completed", output: [item], usage: USAGE };
  return {
    json,
    events: () =>
      [
        { type: "response.created", response: { ...head, status: "in_progress", output: [] } },
        { type: "response.output_item.added", output_index: 0, item: { id, ...empty, status: "in_progress" } },
        ...(deltas?.() ?? []).map((event) => ({ ...event, item_id: id, output_index: 0 })),
        { type: "response.output_item.done", output_index: 0, item },
        { type: "response.completed", response: json },
      ].map((event, sequence_number) => namedEvent({ ...event, sequence_number })),
  };
}
