import { type JsonObject, object, objects, string } from "../../domain/json.js";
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

function readCandidate(pieces: readonly JsonObject[]): ParsedReply {
  const parts = pieces.flatMap((piece) => objects(object(piece.content).parts));
  return {
    text: parts.map((part) => (part.thought ? "" : string(part.text))).join(""),
    toolCalls: readToolCalls(parts.map(callOf)),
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
