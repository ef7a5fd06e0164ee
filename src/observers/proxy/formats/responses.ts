import { type JsonObject, object, objects, string } from "../../../domain/json.js";
import { responses as reader, toolCallOf } from "../../../targets/dialects/responses.js";
import {
  type Format,
  type ModelMessage,
  type PastCall,
  pastCall,
  resultSlots,
  type Slot,
  schemaOf,
  slotAt,
  slotsAt,
  slotsOfBlock,
  toolChoice,
  toolsIn,
} from "./format.js";
import { BUILT_IN, offeredIn, writeResponse } from "./responses-answer.js";
import { ResponsesStore } from "./responses-store.js";

/** An approval and a local shell's output name their call by its item's own id. */
const callIdOf = (item: JsonObject): unknown => item.call_id ?? item.approval_request_id ?? item.id;

function outputSlots(item: JsonObject): Slot[] {
  if (/^(?:function|custom_tool)_call_output$/.test(string(item.type)))
    return resultSlots(item, "output", "input_text");
  const streams = objects(item.output).flatMap((each) => ["stdout", "stderr"].map((key) => slotAt(each, key)));
  if (item.type !== "shell_call_output") return slotsAt(item, "output");
  const written = streams.filter(({ value }) => value);
  return written.length > 0 ? written : streams.slice(0, 1);
}

function readItem(item: JsonObject, callOf: (id: unknown) => PastCall | undefined): ModelMessage[] {
  const { role } = item;
  const type = string(item.type);
  const made = toolCallOf(item);
  if (made) return [{ role: "assistant", slots: [], callsTools: true, calls: [pastCall(made, callIdOf(item))] }];
  if (type.endsWith("_call_output")) return [{ role: "tool", slots: outputSlots(item), call: callOf(callIdOf(item)) }];
  if (type === "mcp_approval_response" && item.approve === false) {
    const slots = item.reason ? slotsAt(item, "reason") : [];
    return [{ role: "tool", slots, call: callOf(callIdOf(item)), denied: true }];
  }
  const slots = slotsAt(item, "content");
  if (role === "system" || role === "developer") return [{ role: "system", slots }];
  return role === "user" || role === "assistant" ? [{ role, slots }] : [];
}

/** The provider writes these into a prompt that it stores. */
function variablesOf(prompt: unknown): ModelMessage[] {
  const variables = object(object(prompt).variables);
  const slots = Object.entries(variables).flatMap(([name, value]) =>
    typeof value === "string" ? [slotAt(variables, name)] : slotsOfBlock(object(value)),
  );
  return slots.length > 0 ? [{ role: "system", slots, stored: true }] : [];
}

/** The other tools run at the provider, so a played call of one would reach no code. */
const runsInApp = ({ type = "function", environment }: JsonObject): boolean =>
  ["function", "custom", ...Object.keys(BUILT_IN)].includes(string(type)) &&
  !string(object(environment).type).startsWith("container");

/** OpenAI's Responses. */
export function responsesFormat(store = new ResponsesStore()): Format {
  return {
    reader,

    write(answer, body) {
      const written = writeResponse(answer, body);
      store.played.set(string(written.json.id), written);
      return written;
    },

    readRequest(body) {
      const { input } = body;
      const refers = body.prompt || body.previous_response_id || body.conversation;
      if (typeof input !== "string" && !Array.isArray(input) && !refers) return undefined;
      const [stored, given] = [store.earlier(body), store.given(body)];
      const callOf = (id: unknown) => {
        const isCall = (item: JsonObject) => (item.call_id === id || item.id === id) && toolCallOf(item);
        const item = given.findLast(isCall) ?? stored.findLast(isCall) ?? store.output(id);
        const call = item && toolCallOf(item);
        return call && pastCall(call, callIdOf(item));
      };
      const offered = offeredIn(body);
      return {
        messages: [
          { role: "system", slots: slotsAt(body, "instructions") },
          ...variablesOf(body.prompt),
          ...stored.flatMap((item) => readItem(item, callOf)).map((message) => ({ ...message, stored: true })),
          ...(typeof input === "string"
            ? [{ role: "user" as const, slots: slotsAt(body, "input") }]
            : given.flatMap((item) => readItem(item, callOf))),
        ],
        tools: toolsIn(offered),
        ...toolChoice(body.tool_choice, toolsIn(offered.filter(runsInApp))),
        schema: schemaOf(object(body.text).format),
        stop: [],
      };
    },

    remember: (body, values, isPlayed) => store.remember(body, values, isPlayed),
    inlineScripted: (body) => store.inlineScripted(body),
  };
}
