import { type JsonObject, object, objects, string } from "../wire/json.js";
import { byIndex, everyAnswer } from "./alternatives.js";
import type { ParsedReply, Reader } from "./dialect.js";
import { readToolCalls } from "./tool-calls.js";

const FILTERED = /SAFETY|BLOCKLIST|PROHIBITED_CONTENT|SPII|RECITATION|MODEL_ARMOR/;

// The REST API writes its keys in camel case, and the Python SDK in snake case.
const finishOf = (candidate: JsonObject): string => string(candidate.finishReason ?? candidate.finish_reason);

function isTurnedAway(chunk: JsonObject): boolean {
  const feedback = object(chunk.promptFeedback ?? chunk.prompt_feedback);
  const reason = feedback.blockReason ?? feedback.block_reason;
  return Boolean(reason) && !string(reason).endsWith("UNSPECIFIED");
}

function readCandidate(pieces: readonly JsonObject[]): ParsedReply {
  const parts = pieces.flatMap((piece) => objects(object(piece.content).parts));
  const finish = pieces.map(finishOf).join();
  return {
    text: parts.map((part) => (part.thought ? "" : string(part.text))).join(""),
    toolCalls: readToolCalls(parts.map((part) => part.functionCall ?? part.function_call)),
    blocked: FILTERED.test(finish),
    cutOff: finish.includes("MAX_TOKENS"),
    failed: finish.includes("MALFORMED_FUNCTION_CALL"),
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
    const ended = chunks.some((chunk) => isTurnedAway(chunk) || objects(chunk.candidates).some(finishOf));
    return { ...readChunks(chunks), unfinished: !ended };
  },
};
