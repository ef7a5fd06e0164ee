import { isObject, object } from "../../../domain/json.js";
import { type Path, valueAt } from "../../wire/path.js";
import { saysErrorAround } from "../../wire/reported-error.js";
import { roleOf } from "../../wire/roles.js";
import type { ParsedReply } from "../dialect.js";
import { toolCallsIn } from "../tool-calls.js";
import { readList, usualAnswer } from "./answer.js";
import { echoesOf, type RequestEchoes } from "./echoes.js";
import { possibleAnswers } from "./possible-answers.js";

/** A string, or a list of strings or of text parts. */
export function asText(value: unknown): string | undefined {
  if (typeof value === "string") return value;
  if (!Array.isArray(value) || value.length === 0) return undefined;
  const parts = value.map((part) => (isObject(part) ? part.text : part));
  return parts.every((part) => typeof part === "string") ? parts.join("") : undefined;
}

function answerAt(body: unknown, path: Path, echoes: RequestEchoes): string | undefined {
  const value = valueAt(body, path);
  if (value === undefined || echoes.isField(value, path)) return undefined;
  if (value === null || (typeof value === "object" && Object.keys(value).length === 0)) return "";
  if (Array.isArray(value) && (asText(value) !== undefined || value.some(roleOf))) {
    return readList(value, path.at(-1) ?? "", echoes).text;
  }
  // An app with structured output gives its answer as a value.
  return asText(value) ?? JSON.stringify(value);
}

/** `request` is what was sent: a field that only echoes it is never the answer. */
export function readCustomJson(body: unknown, replyPath: Path | undefined, request: unknown): ParsedReply {
  const echoes = echoesOf(request);
  const parsed: ParsedReply = replyPath
    ? { text: answerAt(body, replyPath, echoes), failed: saysErrorAround(body, replyPath) }
    : usualAnswer(body, echoes);
  const toolCalls = toolCallsIn(body, parsed.toolCalls);
  const blocked = parsed.blocked || object(body).blocked === true;
  if (parsed.text !== undefined || parsed.ambiguous || toolCalls.length === 0) return { ...parsed, toolCalls, blocked };
  // A tool call alone is a reply, but not while text that we couldn't place stands beside it.
  const ambiguous = possibleAnswers(body, echoes);
  return { ...parsed, toolCalls, blocked, ...(ambiguous.length > 0 && { ambiguous }) };
}
