import { LRUCache } from "lru-cache";
import { type JsonObject, object, objects, parseJson, string } from "../../../domain/json.js";
import { anthropic } from "../../../targets/dialects/anthropic.js";
import { readToolCalls } from "../../../targets/dialects/tool-calls.js";
import {
  type Answer,
  type Body,
  type Format,
  isScriptedId,
  type ModelMessage,
  namedEvent,
  type PastCall,
  pastCall,
  piecesOf,
  REMEMBERED,
  resultSlots,
  schemaOf,
  scriptedId,
  slotsAt,
  slotsOfBlock,
  stopsIn,
  toolChoice,
  toolsIn,
  type Written,
} from "./format.js";

const USAGE = { input_tokens: 0, output_tokens: 0 };
/** These run at the provider, so a played call of one would reach no code. */
const SERVER_TOOL = /^(?:web_search|web_fetch|code_execution|tool_search|mcp_toolset|advisor)/;

/** `calls` gathers the tool calls by their ids. */
function readMessages(list: readonly JsonObject[], calls: Map<unknown, PastCall>): ModelMessage[] {
  return list.flatMap((message): ModelMessage[] => {
    const blocks = objects(message.content);
    if (message.role === "assistant") {
      const made = blocks.filter((block) => block.type === "tool_use");
      const past = readToolCalls(made).map((call, at) => pastCall(call, made[at]?.id));
      for (const call of past) calls.set(call.id, call);
      return [{ role: "assistant", slots: slotsAt(message, "content"), callsTools: made.length > 0, calls: past }];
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

function write(answer: Answer, { model }: Body): Written {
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
}

/** The message that a response holds, or that its events add up to. */
function messageIn(values: readonly JsonObject[]): { id: string; content: JsonObject[] } {
  const { id, content } = object(values.find(({ message }) => message)?.message ?? values[0]);
  const blocks: Record<string, unknown>[] = objects(content);
  let json = "";
  for (const { type, content_block, delta } of values) {
    const block = blocks.at(-1) ?? {};
    if (type === "content_block_start") blocks.push({ ...object(content_block) });
    for (const key of ["text", "thinking", "signature"]) {
      if (key in object(delta)) block[key] = string(block[key]) + string(object(delta)[key]);
    }
    json = type === "content_block_start" ? "" : json + string(object(delta).partial_json);
    if (type === "content_block_stop" && json) block.input = parseJson(json);
  }
  return { id: string(id), content: blocks };
}

/** What the provider holds of a thread. A request that continues it has only the new messages. */
type Thread = { readonly system?: unknown; readonly tools?: unknown; readonly messages: readonly JsonObject[] };

/** Anthropic's messages. */
export function messagesFormat(): Format {
  const threads = new LRUCache<string, Thread>({ max: REMEMBERED });
  const previousId = (body: Body) => string(object(body.thread).previous_message_id);

  function wholeThread(body: Body): Thread {
    const { system = body.system, tools = body.tools, messages = [] } = threads.get(previousId(body)) ?? {};
    return { system, tools, messages: [...messages, ...objects(body.messages)] };
  }

  return {
    reader: anthropic,
    write,

    readRequest(body) {
      if (!Array.isArray(body.messages)) return undefined;
      const thread = threads.get(previousId(body));
      const calls = new Map<unknown, PastCall>();
      const read = (holder: Body): ModelMessage[] => [
        { role: "system", slots: slotsAt(holder, "system") },
        ...readMessages(objects(holder.messages), calls),
      ];
      const stored = thread ? read(thread).map((message) => ({ ...message, stored: true })) : [];
      const offered = objects(thread?.tools ?? body.tools);
      return {
        messages: [...stored, ...read(body).slice(thread ? 1 : 0)],
        tools: toolsIn(offered),
        schema: schemaOf(object(body.output_config).format ?? body.output_format),
        ...toolChoice(body.tool_choice, toolsIn(offered.filter(({ type }) => !SERVER_TOOL.test(string(type))))),
        stop: stopsIn(body.stop_sequences),
      };
    },

    remember(body, values) {
      if (!body.thread) return;
      const [{ id, content }, thread] = [messageIn(objects(values)), wholeThread(body)];
      threads.set(id, { ...thread, messages: [...thread.messages, { role: "assistant", content }] });
    },

    inlineScripted(body) {
      if (!isScriptedId(previousId(body))) return false;
      Object.assign(body, wholeThread(body), { thread: { type: "create" } });
      return true;
    },
  };
}
