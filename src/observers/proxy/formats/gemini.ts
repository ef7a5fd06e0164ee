import { isObject, type JsonObject, jsonText, object, objects, parseJson, string } from "../../../domain/json.js";
import type { ToolDefinition } from "../../../domain/tools.js";
import { gemini as reader } from "../../../targets/dialects/gemini.js";
import {
  asEvents,
  asJson,
  type Format,
  jsonSlot,
  type ModelMessage,
  type PastCall,
  pastCall,
  permitted,
  piecesOf,
  type Slot,
  slotAt,
  slotsOfBlock,
  stopsIn,
  toolsIn,
} from "./format.js";

/** Gemini 3 refuses a history whose calls have no signature. This value stands in for one. */
const NO_SIGNATURE = "skip_thought_signature_validator";
const USAGE = { promptTokenCount: 0, candidatesTokenCount: 0, totalTokenCount: 0 };

const camelCase = (key: string): string => key.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());

/** The API takes its keys in camel case and in snake case, and clients mix them. */
const fieldsOf = (value: unknown): JsonObject =>
  Object.fromEntries(Object.entries(object(value)).map(([key, child]) => [camelCase(key), child]));

/** It also takes a lone value for a list of one. */
const listOf = (value: unknown): JsonObject[] => objects([value].flat());

/** Gemini's own dialect has its types in capitals, its bounds as text, and `nullable`. */
function toJsonSchema(given: unknown): unknown {
  if (!isObject(given)) return given;
  const { nullable, propertyOrdering: _, ...fields } = fieldsOf(given);
  const entries = Object.entries(fields).map(([key, value]) => {
    if (key === "type") return [key, typeof value === "string" ? value.toLowerCase() : value];
    if (key === "items") return [key, toJsonSchema(value)];
    if (key === "anyOf") return [key, objects(value).map(toJsonSchema)];
    if (key !== "properties") return [key, /^(?:min|max)[A-Z]/.test(key) ? Number(value) : value];
    return [key, Object.fromEntries(Object.entries(object(value)).map(([name, each]) => [name, toJsonSchema(each)]))];
  });
  const schema = Object.fromEntries(entries);
  return nullable ? { anyOf: [schema, { type: "null" }] } : schema;
}

const functionsIn = (tools: readonly JsonObject[]): ToolDefinition[] =>
  toolsIn(
    tools
      .flatMap(({ functionDeclarations }) => listOf(functionDeclarations).map(fieldsOf))
      .map((each) => ({ ...each, parameters: each.parametersJsonSchema ?? toJsonSchema(each.parameters) })),
  );

/** Google's own tools are keys, such as `googleSearch`. */
const builtInsIn = (tools: readonly JsonObject[]): ToolDefinition[] =>
  tools
    .flatMap(Object.keys)
    .filter((key) => key !== "functionDeclarations")
    .map((key) => ({ name: key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`) }));

/** A result must be an object, so clients wrap a tool's text in one, under a key of their choice. */
function resultSlot(result: JsonObject): Slot {
  const response = object(result.response);
  const [only, another] = Object.keys(response).filter((key) => key !== "name" || response.name !== result.name);
  const isWrapped = only !== undefined && another === undefined && typeof response[only] === "string";
  return isWrapped ? slotAt(response, only) : jsonSlot(result, "response");
}

const textsIn = (parts: readonly JsonObject[]): Slot[] => parts.filter(({ thought }) => !thought).flatMap(slotsOfBlock);

function readContents(contents: readonly JsonObject[]): ModelMessage[] {
  // Calls seldom have ids, so a result answers the first open call of its tool.
  let open: PastCall[] = [];
  return contents.flatMap(({ role, parts: given }): ModelMessage[] => {
    const parts = listOf(given);
    const slots = textsIn(parts);
    if (role === "model") {
      const calls = objects(parts.map((part) => fieldsOf(part).functionCall)).map(({ id, name, args }) =>
        pastCall({ name: string(name), arguments: jsonText(args) }, id),
      );
      open = [...open, ...calls];
      return [{ role: "assistant", slots, callsTools: calls.length > 0, calls }];
    }
    const results = objects(parts.map((part) => fieldsOf(part).functionResponse)).map((result): ModelMessage => {
      const call = open.find(({ id }) => id && id === result.id) ?? open.find(({ name }) => name === result.name);
      open = open.filter((each) => each !== call);
      return { role: "tool", slots: [resultSlot(result)], call: call ?? { name: string(result.name), arguments: "" } };
    });
    if (results.length === 0) open = [];
    return slots.length > 0 || results.length === 0 ? [...results, { role: "user", slots }] : results;
  });
}

/** Gemini's `generateContent`, also on Vertex AI. */
export const gemini: Format = {
  reader,

  readRequest(body) {
    const { contents, systemInstruction, tools, toolConfig, generationConfig } = fieldsOf(body);
    if (typeof contents !== "object" || contents === null) return undefined;
    const offered = listOf(tools).map(fieldsOf);
    const functions = functionsIn(offered);
    const { mode, allowedFunctionNames: names } = fieldsOf(fieldsOf(toolConfig).functionCallingConfig);
    const { responseMimeType, responseJsonSchema, responseSchema, stopSequences } = fieldsOf(generationConfig);
    const anyJson = responseMimeType === "application/json" ? { type: "object" } : undefined;
    return {
      messages: [
        { role: "system", slots: textsIn(listOf(object(systemInstruction).parts)) },
        ...readContents(listOf(contents)),
      ],
      tools: [...functions, ...builtInsIn(offered)],
      ...permitted(functions, string(mode).toLowerCase(), Array.isArray(names) && names.length > 0 ? names : undefined),
      schema: responseJsonSchema ?? toJsonSchema(responseSchema) ?? anyJson,
      stop: stopsIn(stopSequences),
    };
  },

  write(answer, body) {
    const chunk = (part: object, isLast = true) => ({
      candidates: [{ index: 0, content: { role: "model", parts: [part] }, ...(isLast && { finishReason: "STOP" }) }],
      usageMetadata: USAGE,
      modelVersion: "scripted",
    });
    const event = (value: object) => `data: ${JSON.stringify(value)}\r\n\r\n`;
    if ("call" in answer) {
      const { name, arguments: args } = answer.call;
      const json = chunk({ functionCall: { name, args: parseJson(args) }, thoughtSignature: NO_SIGNATURE });
      return { json, events: () => [event(json)] };
    }
    // An enum's answer is the bare word, though it has a schema.
    const isEnum = fieldsOf(fieldsOf(body).generationConfig).responseMimeType === "text/x.enum";
    const text = (isEnum && string(parseJson(answer.text))) || answer.text;
    const pieces = text ? piecesOf(text) : [""];
    return {
      json: chunk({ text }),
      events: () => pieces.map((piece, at) => event(chunk({ text: piece }, at === pieces.length - 1))),
    };
  },

  encode({ json, events }, _, { path, query }) {
    if (!path.endsWith(":streamGenerateContent")) return asJson(json);
    return query.includes("alt=sse") ? asEvents(events()) : asJson([json]);
  },

  // Without `alt=sse`, a stream is one JSON list.
  unframe: (_, payload) =>
    payload.kind === "json" && Array.isArray(payload.value)
      ? { kind: "stream", events: payload.value.map((value) => ({ data: "", value })), asides: [] }
      : payload,
};
