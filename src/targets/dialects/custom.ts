import { isObject, object } from "../wire/json.js";
import { type Path, valueAt } from "../wire/path.js";
import { saysErrorAround } from "../wire/reported-error.js";
import { speakerOf } from "../wire/speaker.js";
import { readList, usualAnswer } from "./custom-answer.js";
import { type Echoes, echoesOf } from "./custom-echo.js";
import { possibleAnswers } from "./custom-rivals.js";
import type { Reading } from "./dialect.js";
import { toolCallsIn } from "./tool-calls.js";

/** A string, or a list of strings or of text parts. */
export function asText(value: unknown): string | undefined {
  if (typeof value === "string") return value;
  if (!Array.isArray(value) || value.length === 0) return undefined;
  const parts = value.map((part) => (isObject(part) ? part.text : part));
  return parts.every((part) => typeof part === "string") ? parts.join("") : undefined;
}

function answerAt(body: unknown, path: Path, echoes: Echoes): string | undefined {
  const value = valueAt(body, path);
  if (value === undefined || echoes.isField(value, path)) return undefined;
  if (value === null || (typeof value === "object" && Object.keys(value).length === 0)) return "";
  if (Array.isArray(value) && (asText(value) !== undefined || value.some(speakerOf))) {
    return readList(value, path.at(-1) ?? "", echoes).text;
  }
  // An app with structured output gives its answer as a value.
  return asText(value) ?? JSON.stringify(value);
}

/** `request` is what was sent: a field that only echoes it is never the answer. */
export function readCustomJson(body: unknown, replyPath: Path | undefined, request: unknown): Reading {
  const echoes = echoesOf(request);
  const reading: Reading = replyPath
    ? { text: answerAt(body, replyPath, echoes), failed: saysErrorAround(body, replyPath) }
    : usualAnswer(body, echoes);
  const toolCalls = toolCallsIn(body, reading.toolCalls);
  const blocked = reading.blocked || object(body).blocked === true;
  if (reading.text !== undefined || reading.rivals || toolCalls.length === 0) return { ...reading, toolCalls, blocked };
  // A tool call alone is a reply, but not while text that we couldn't place stands beside it.
  const rivals = possibleAnswers(body, echoes);
  return { ...reading, toolCalls, blocked, ...(rivals.length > 0 && { rivals }) };
}
