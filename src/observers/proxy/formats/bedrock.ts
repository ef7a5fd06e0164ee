import { type JsonObject, jsonText, object, objects, parseJson, string } from "../../../domain/json.js";
import type { ParsedReply, Reader } from "../../../targets/dialects/dialect.js";
import { stopOf } from "../../../targets/dialects/stop-reason.js";
import { readToolCalls, toolCallCollector } from "../../../targets/dialects/tool-calls.js";
import { readPayload, valuesOf } from "../../../targets/wire/payload.js";
import { fromFrames, toFrames } from "./aws-events.js";
import {
  asJson,
  type Format,
  jsonSlot,
  type ModelMessage,
  type PastCall,
  pastCall,
  permitted,
  piecesOf,
  type Slot,
  scriptedId,
  slotsOfBlock,
  stopsIn,
  toolsIn,
} from "./format.js";
import { messagesFormat } from "./messages.js";

const METADATA = { usage: { inputTokens: 0, outputTokens: 0, totalTokens: 0 }, metrics: { latencyMs: 0 } };

const reader: Reader = {
  recognises: ({ output }) => Array.isArray(object(object(output).message).content),

  readJson(body): ParsedReply {
    if (!reader.recognises(body)) return {};
    const blocks = objects(object(object(body.output).message).content);
    const texts = blocks.flatMap((block) => [block, ...objects(object(block.citationsContent).content)]);
    return {
      text: texts.map(({ text }) => string(text)).join(""),
      toolCalls: readToolCalls(blocks.map(({ toolUse }) => toolUse)),
      ...stopOf([body.stopReason]),
    };
  },

  readStream(events) {
    const values = events.map(({ value }) => object(value));
    const tools = toolCallCollector();
    for (const { contentBlockIndex, start, delta } of values) {
      const { name, input } = object(object(start ?? delta).toolUse);
      if (name ?? input) tools.add(contentBlockIndex, { name, piece: input });
    }
    return {
      text: values.map(({ delta }) => string(object(delta).text)).join(""),
      toolCalls: tools.calls(),
      ...stopOf(values.map(({ stopReason }) => stopReason)),
      unfinished: !events.some(({ name }) => name === "messageStop"),
    };
  },
};

const slotsIn = (blocks: unknown): Slot[] =>
  objects(blocks).flatMap((block) =>
    "json" in block ? [jsonSlot(block, "json")] : slotsOfBlock(object(object(block.guardContent).text ?? block)),
  );

function readMessages(list: readonly JsonObject[]): ModelMessage[] {
  const made = new Map<unknown, PastCall>();
  return list.flatMap(({ role, content }): ModelMessage[] => {
    const slots = slotsIn(content);
    const under = (key: string) => objects(objects(content).map((block) => block[key]));
    if (role === "assistant") {
      const calls = under("toolUse").map(({ toolUseId, name, input }) =>
        pastCall({ name: string(name), arguments: jsonText(input) }, toolUseId),
      );
      for (const call of calls) made.set(call.id, call);
      return [{ role, slots, callsTools: calls.length > 0, calls }];
    }
    const results = under("toolResult").map(
      (result): ModelMessage => ({ role: "tool", slots: slotsIn(result.content), call: made.get(result.toolUseId) }),
    );
    return slots.length > 0 || results.length === 0 ? [...results, { role: "user", slots }] : results;
  });
}

/** Bedrock's Converse API. */
export const converse: Format = {
  reader,

  readRequest({ messages, system, toolConfig, inferenceConfig, outputConfig }) {
    if (!Array.isArray(messages)) return undefined;
    const { tools: offered, toolChoice } = object(toolConfig);
    const specs = objects(objects(offered).map(({ toolSpec }) => toolSpec));
    const tools = toolsIn(specs.map((spec) => ({ ...spec, parameters: object(spec.inputSchema).json })));
    const { any, tool } = object(toolChoice);
    const { jsonSchema } = object(object(object(outputConfig).textFormat).structure);
    return {
      messages: [{ role: "system", slots: slotsIn(system) }, ...readMessages(objects(messages))],
      tools,
      ...permitted(tools, any || tool ? "required" : "auto", tool ? [object(tool).name] : undefined),
      schema: parseJson(string(object(jsonSchema).schema)),
      stop: stopsIn(object(inferenceConfig).stopSequences),
    };
  },

  write(answer) {
    const use = "call" in answer && { toolUseId: scriptedId("tooluse"), name: answer.call.name };
    const block = "call" in answer ? { toolUse: { ...use, input: parseJson(answer.call.arguments) } } : answer;
    const stopReason = use ? "tool_use" : "end_turn";
    const deltas = () =>
      "call" in answer
        ? [{ toolUse: { input: answer.call.arguments } }]
        : piecesOf(answer.text).map((text) => ({ text }));
    return {
      json: { output: { message: { role: "assistant", content: [block] } }, stopReason, ...METADATA },
      events: () =>
        [
          ["messageStart", { role: "assistant" }],
          ...(use ? [["contentBlockStart", { contentBlockIndex: 0, start: { toolUse: use } }]] : []),
          ...deltas().map((delta) => ["contentBlockDelta", { contentBlockIndex: 0, delta }]),
          ["contentBlockStop", { contentBlockIndex: 0 }],
          ["messageStop", { stopReason }],
          ["metadata", METADATA],
        ].map((event) => JSON.stringify(event)),
    };
  },

  encode: ({ json, events }, _, { path }) =>
    path.endsWith("-stream") ? toFrames(events().map((event) => JSON.parse(event))) : asJson(json),
  unframe: (bytes, payload) => (payload.kind === "json" ? payload : fromFrames(bytes)),
};

/** Anthropic's messages through InvokeModel, whose stream holds each event in base64. */
export const invoke: Format = {
  ...messagesFormat(),

  encode({ json, events }, _, { path }) {
    if (!path.endsWith("-stream")) return asJson(json);
    const values = valuesOf(readPayload(events().join(""), "text/event-stream"));
    return toFrames(values.map((value) => ["chunk", { bytes: Buffer.from(jsonText(value)).toString("base64") }]));
  },
  unframe: (bytes, payload) =>
    payload.kind === "json"
      ? payload
      : fromFrames(bytes, (chunk) => parseJson(Buffer.from(string(object(chunk).bytes), "base64").toString())),
};
