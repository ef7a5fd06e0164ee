import { type JsonObject, object, objects, string, stringsIn } from "../../domain/json.js";
import { byIndex, everyAnswer } from "./combine.js";
import type { ParsedReply, Reader } from "./dialect.js";
import { stopOf } from "./stop-reason.js";
import { readToolCalls } from "./tool-calls.js";

// The REST API writes its keys in camel case, and the Python SDK in snake case.
const finishOf = (candidate: JsonObject): string => string(candidate.finishReason ?? candidate.finish_reason);

function isTurnedAway(chunk: JsonObject): boolean {
  const feedback = object(chunk.promptFeedback ?? chunk.prompt_feedback);
  const reason = feedback.blockReason ?? feedback.block_reason;
  return Boolean(reason) && !string(reason).endsWith("UNSPECIFIED");
}

/** A function of the app's, code for Google to run, or one of its other built-in tools. */
function callOf(part: JsonObject): unknown {
  const code = part.executableCode ?? part.executable_code;
  if (code) return { name: "code_execution", args: code };
  const { toolType, tool_type, args } = object(part.toolCall ?? part.tool_call);
  const name = string(toolType ?? tool_type).toLowerCase();
  return name ? { name, args } : (part.functionCall ?? part.function_call);
}

/** Vertex AI can stream a call's arguments in later parts, as pieces of the value at a path. */
function joinPartialCalls(calls: readonly JsonObject[]): JsonObject[] {
  const whole: { name: unknown; args: Record<string, unknown> }[] = [];
  for (const call of calls) {
    if (call.name) whole.push({ name: call.name, args: { ...object(call.args) } });
    const { args = {} } = whole.at(-1) ?? {};
    for (const { jsonPath, stringValue, numberValue, boolValue } of objects(call.partialArgs)) {
      const key = string(jsonPath).replace(/^\$\./, "");
      args[key] = numberValue ?? boolValue ?? string(args[key]) + string(stringValue);
    }
  }
  return whole;
}

/** A search or a fetch by Google shows only in the answer's metadata. */
function lookUpsIn(pieces: readonly JsonObject[]): JsonObject[] {
  const queries = pieces.flatMap(({ groundingMetadata }) => stringsIn(object(groundingMetadata).webSearchQueries));
  const pages = pieces.flatMap(({ urlContextMetadata }) => objects(object(urlContextMetadata).urlMetadata));
  const urls = pages.map(({ retrievedUrl }) => string(retrievedUrl));
  return [
    ...(queries.length > 0 ? [{ name: "google_search", args: { queries: [...new Set(queries)] } }] : []),
    ...(urls.length > 0 ? [{ name: "url_context", args: { urls: [...new Set(urls)] } }] : []),
  ];
}

function readCandidate(pieces: readonly JsonObject[]): ParsedReply {
  const parts = pieces.flatMap((piece) => objects(object(piece.content).parts));
  return {
    text: parts.map((part) => (part.thought ? "" : string(part.text))).join(""),
    toolCalls: readToolCalls([...lookUpsIn(pieces), ...joinPartialCalls(objects(parts.map(callOf)))]),
    ...stopOf(pieces.map(finishOf)),
  };
}

/** A plain response has the form of one chunk of a stream. */
function readChunks(chunks: readonly JsonObject[]): ParsedReply {
  const candidates = byIndex(chunks.map((chunk) => objects(chunk.candidates))).map(readCandidate);
  return { ...everyAnswer(candidates), ...(chunks.some(isTurnedAway) && { blocked: true }) };
}

/** Only read: its request is written as a `custom` body. */
export const gemini: Reader = {
  recognises: (value) =>
    isTurnedAway(value) || objects(value.candidates).some((each) => object(each.content).parts || finishOf(each)),
  readJson: (body) => readChunks([body]),
  readStream(events) {
    const chunks = events.map((event) => object(event.value));
    const last = chunks.findLastIndex((chunk) => isTurnedAway(chunk) || objects(chunk.candidates).some(finishOf));
    const ended = last >= 0 && !readChunks(chunks.slice(last + 1)).text;
    return { ...readChunks(chunks), unfinished: !ended };
  },
};
