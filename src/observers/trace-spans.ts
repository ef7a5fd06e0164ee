// Reads what a trace store answers: OTLP JSON, Phoenix's spans, Langfuse's observations, or a plain list of tool calls.
import type { ToolCall } from "../domain/conversation.js";
import { isObject, type JsonObject, object, objects, string } from "../domain/json.js";
import { readToolCalls } from "../targets/dialects/tool-calls.js";
import { callIn, langSmithInputs, type TracedCall } from "./trace-calls.js";

export interface TraceSpan {
  /** Tells it from the trace's other spans, in every fetch. */
  readonly key: string;
  readonly traceId: string;
  readonly parentId: string;
  /** In nanoseconds. */
  readonly start: number;
  readonly tool?: TracedCall;
  readonly inputs?: ReturnType<typeof langSmithInputs>;
}

/** OTLP says hex, but a store that prints its protobuf as JSON gives base64. */
function idOf(value: unknown): string {
  const id = string(value);
  return /^[\da-f]*$/i.test(id) ? id.toLowerCase() : Buffer.from(id, "base64").toString("hex");
}

/** Phoenix writes OTLP's keys in snake case, and those that aren't set as null. */
const membersOf = (value: unknown): JsonObject =>
  Object.fromEntries(
    Object.entries(object(value))
      .filter(([, member]) => member !== null)
      .map(([key, member]) => [key.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase()), member]),
  );

function plainValue(given: unknown): unknown {
  const { kvlistValue, arrayValue, ...scalar } = membersOf(given);
  if (kvlistValue) return attributesOf(object(kvlistValue).values);
  return arrayValue ? objects(object(arrayValue).values).map(plainValue) : Object.values(scalar)[0];
}

const attributesOf = (list: unknown, prefix = ""): JsonObject =>
  Object.fromEntries(objects(list).map(({ key, value }) => [prefix + string(key), plainValue(value)]));

function fromOtlp(given: JsonObject): TraceSpan {
  const span = membersOf(given);
  const fields: Record<string, unknown> = { ...attributesOf(span.attributes) };
  // Of several events with one name, the last has the plain key.
  for (const [at, { name, attributes }] of objects(span.events).toReversed().entries()) {
    for (const [key, value] of Object.entries(attributesOf(attributes, `${string(name)}/`))) {
      fields[key in fields ? `${key}/${at}` : key] = value;
    }
  }
  const { code, message } = object(span.status);
  // A span that has not failed may have recorded an exception and carried on.
  const thrown = code === 2 || code === "STATUS_CODE_ERROR" ? fields["exception/exception.message"] : undefined;
  return {
    key: JSON.stringify([span.spanId ?? span.attributes, span.name, span.startTimeUnixNano]),
    traceId: idOf(span.traceId),
    parentId: idOf(span.parentSpanId),
    start: Number(span.startTimeUnixNano) || 0,
    tool: callIn(string(span.name), fields, string(message || thrown) || undefined),
    inputs: langSmithInputs(fields),
  };
}

function fromLangfuse(observation: JsonObject): TraceSpan {
  const { id, traceId, parentObservationId, startTime, name, type, input, output, statusMessage } = observation;
  const { attributes, resourceAttributes: _, scope: __, ...metadata } = object(observation.metadata);
  const fields = {
    ...metadata,
    ...object(attributes),
    "langfuse.observation.type": type,
    "langfuse.observation.input": input,
    "langfuse.observation.output": output,
  };
  return {
    key: string(id),
    traceId: idOf(traceId),
    parentId: idOf(parentObservationId),
    start: Date.parse(string(startTime)) * 1e6 || 0,
    tool: callIn(string(name), fields, string(statusMessage) || undefined),
    inputs: langSmithInputs(fields),
  };
}

/** Stores wrap a trace in keys of their own. */
function spansIn(value: unknown): TraceSpan[] {
  if (Array.isArray(value)) return value.flatMap(spansIn);
  if (!isObject(value)) return [];
  if ("span_id" in value && "start_time_unix_nano" in value) return [fromOtlp(value)];
  if ("traceId" in value && "startTime" in value && "type" in value) return [fromLangfuse(value)];
  const resources = value.resourceSpans ?? value.batches;
  if (!resources) return Object.values(value).flatMap(spansIn);
  return objects(resources)
    .flatMap((resource) => objects(resource.scopeSpans ?? resource.instrumentationLibrarySpans))
    .flatMap((scope) => objects(scope.spans).map(fromOtlp));
}

/** The spans of this trace, and of no other. */
export const readSpans = (values: readonly unknown[], traceId: string): TraceSpan[] =>
  spansIn(values).filter((span) => !span.traceId || span.traceId === traceId);

/** Undefined unless the answer is `{"tool_calls": […]}`. */
export function readPlainCalls([value]: readonly unknown[]): ToolCall[] | undefined {
  const { tool_calls } = object(value);
  return Array.isArray(tool_calls) ? readToolCalls(tool_calls) : undefined;
}

/** Tempo says so when it has cut a trace at its size limit. */
export const isPartial = (values: readonly unknown[]): boolean =>
  values.some((value) => string(object(value).status).toUpperCase() === "PARTIAL");

/** The query parameter that asks for the next page, if there is one. */
export function nextPage([value]: readonly unknown[]): [name: string, value: string] | undefined {
  const { next_cursor, meta } = object(value);
  const { cursor, page, totalPages } = object(meta);
  const next = string(next_cursor ?? cursor);
  if (next) return ["cursor", next];
  return Number(page) < Number(totalPages) ? ["page", String(Number(page) + 1)] : undefined;
}
