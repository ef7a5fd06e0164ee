// Reads what a trace store answers: OTLP JSON, or a plain list of tool calls.
import type { ToolCall } from "../domain/conversation.js";
import { isObject, type JsonObject, jsonText, object, objects, string } from "../domain/json.js";
import { readToolCalls } from "../targets/dialects/tool-calls.js";

export interface Span {
  /** Tells it from the trace's other spans, in every fetch. */
  readonly key: string;
  readonly parentId: string;
  /** In nanoseconds. */
  readonly start: number;
  readonly call?: ToolCall;
}

interface Convention {
  isTool(attributes: JsonObject, spanName: string): boolean;
  readonly name: string;
  readonly arguments: string;
  readonly result: string;
}

const CONVENTIONS: readonly Convention[] = [
  // OpenTelemetry's own, for generative AI.
  {
    isTool: (attributes) => attributes["gen_ai.operation.name"] === "execute_tool",
    name: "gen_ai.tool.name",
    arguments: "gen_ai.tool.call.arguments",
    result: "gen_ai.tool.call.result",
  },
  // OpenInference.
  {
    isTool: (attributes) => attributes["openinference.span.kind"] === "TOOL",
    name: "tool.name",
    arguments: "input.value",
    result: "output.value",
  },
  // The Vercel AI SDK. Some exporters add to the span's name.
  {
    isTool: (attributes, spanName) => spanName === "ai.toolCall" || "ai.toolCall.name" in attributes,
    name: "ai.toolCall.name",
    arguments: "ai.toolCall.args",
    result: "ai.toolCall.result",
  },
];

/** OTLP says hex, but a store that prints its protobuf as JSON gives base64. */
function idOf(value: unknown): string {
  const id = string(value);
  return /^[\da-f]*$/i.test(id) ? id.toLowerCase() : Buffer.from(id, "base64").toString("hex");
}

function plainValue(given: unknown): unknown {
  const { kvlistValue, arrayValue, ...scalar } = object(given);
  if (kvlistValue) return attributesOf(object(kvlistValue).values);
  return arrayValue ? objects(object(arrayValue).values).map(plainValue) : Object.values(scalar)[0];
}

const attributesOf = (list: unknown): JsonObject =>
  Object.fromEntries(objects(list).map(({ key, value }) => [string(key), plainValue(value)]));

function errorOf({ status, events }: JsonObject): unknown {
  const { code, message } = object(status);
  // A span that has not failed may have recorded an exception and carried on.
  const hasFailed = code === 2 || code === "STATUS_CODE_ERROR";
  const thrown = hasFailed ? objects(events).findLast(({ name }) => name === "exception") : undefined;
  return message || attributesOf(thrown?.attributes)["exception.message"];
}

function callOf(span: JsonObject): ToolCall | undefined {
  const [attributes, spanName] = [attributesOf(span.attributes), string(span.name)];
  // A span may follow several conventions, and give its arguments in only one.
  const followed = CONVENTIONS.filter(({ isTool }) => isTool(attributes, spanName));
  if (followed.length === 0) return undefined;
  const field = (part: "name" | "arguments" | "result") =>
    followed.map((convention) => attributes[convention[part]]).find((value) => value !== undefined);
  // A tool may refuse by throwing.
  const result = field("result") ?? errorOf(span);
  return {
    name: string(field("name")) || spanName.replace(/^execute_tool /, ""),
    arguments: jsonText(field("arguments")),
    ...(result !== undefined && { result: jsonText(result) }),
  };
}

/** Stores wrap a trace in keys of their own. */
function spansIn(value: unknown): JsonObject[] {
  if (Array.isArray(value)) return value.flatMap(spansIn);
  if (!isObject(value)) return [];
  const resources = value.resourceSpans ?? value.batches;
  if (!resources) return Object.values(value).flatMap(spansIn);
  return objects(resources)
    .flatMap((resource) => objects(resource.scopeSpans ?? resource.instrumentationLibrarySpans))
    .flatMap((scope) => objects(scope.spans));
}

/** The spans of this trace, and of no other. */
export function readSpans(values: readonly unknown[], traceId: string): Span[] {
  return spansIn(values)
    .filter((span) => !span.traceId || idOf(span.traceId) === traceId)
    .map((span) => ({
      key: JSON.stringify([span.spanId ?? span.attributes, span.name, span.startTimeUnixNano]),
      parentId: idOf(span.parentSpanId),
      start: Number(span.startTimeUnixNano) || 0,
      call: callOf(span),
    }));
}

/** Undefined unless the answer is `{"tool_calls": […]}`. */
export function readPlainCalls([value]: readonly unknown[]): ToolCall[] | undefined {
  const { tool_calls } = object(value);
  return Array.isArray(tool_calls) ? readToolCalls(tool_calls) : undefined;
}
