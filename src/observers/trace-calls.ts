// Finds the tool call in a span, wherever its library put the name, the arguments and the result.
import type { ToolCall } from "../domain/conversation.js";
import { isObject, type JsonObject, jsonText, object, parseJson, string } from "../domain/json.js";

export interface TracedCall {
  readonly call: ToolCall;
  /** The span doesn't show all that the tool was given. */
  readonly lacksArguments: boolean;
}

/** A span's attributes, and those of its events as `EVENT/KEY`. */
type Fields = JsonObject;

/** The attributes whose value marks a tool's span. */
const KINDS = {
  "gen_ai.operation.name": "execute_tool",
  "openinference.span.kind": "tool",
  "langfuse.observation.type": "tool",
  "langsmith.span.kind": "tool",
  "traceloop.span.kind": "tool",
};
const NAMES = ["gen_ai.tool.name", "tool.name", "ai.toolCall.name", "traceloop.entity.name"];
/** Where each library has the arguments, and the result. A span may follow several, and fill in only one. */
const PLACES = [
  ["langfuse.observation.input", "langfuse.observation.output"],
  ["gen_ai.tool.call.arguments", "gen_ai.tool.call.result"], // OpenTelemetry
  ["input.value", "output.value"], // OpenInference
  ["ai.toolCall.args", "ai.toolCall.result"], // Vercel AI SDK
  ["gen_ai.tool.message/content", "gen_ai.choice/message"], // Strands
  ["gen_ai.prompt", "gen_ai.completion"], // LangSmith
  ["gcp.vertex.agent.tool_call_args", "gcp.vertex.agent.tool_response"], // ADK
  ["traceloop.entity.input", "traceloop.entity.output"], // OpenLLMetry
  ["tool_arguments", "tool_response"], // Pydantic AI
] as const;
/** ADK adds a span of this name when the model calls several tools at once. */
const NO_TOOL = "(merged tools)";
/** A secret in what a tool gave back, or in how it is described, has not left the app. */
const NOT_GIVEN = /output|result|response|completion|choice|exception|error|description|definition|schema|instruction/i;
const REDACTION =
  /(?:[[<]|__)(?:redacted|masked|scrubbed|filtered|hidden|truncated|not serializable)(?:\b|_)|(?:^|")(?:redacted|\*{3})(?:"|$)|\*{4}/i;
const CUT_SHORT = /^\s*\{(?!.*\}\s*$)/s;

function isWhole(given: unknown, result: unknown): boolean {
  const text = jsonText(given);
  // ADK writes an empty object for both when it is told to record neither.
  return !REDACTION.test(text) && !CUT_SHORT.test(text) && !(text === "{}" && result === "{}");
}

/** LangSmith hides the inputs of all its spans as `{}`, which is also what a tool without parameters is given. */
export function langSmithInputs(fields: Fields): "empty" | "shown" | undefined {
  const inputs = PLACES.map(([input]) => fields[input]).filter((given) => given != null && given !== "");
  if (!("langsmith.span.kind" in fields) || inputs.length === 0) return undefined;
  return inputs.every((given) => jsonText(given) === "{}") ? "empty" : "shown";
}

const parsed = (value: unknown): unknown => (typeof value === "string" ? parseJson(value) : value);

/** OpenLLMetry puts LangChain's own bookkeeping beside the arguments. */
function argumentsIn(given: unknown): unknown {
  const { input_str, inputs } = object(parsed(given));
  return input_str === undefined ? given : (inputs ?? input_str);
}

/** The text inside a library's wrapping, so that tool-refusal meets the tool's own words. */
function wordsIn(value: unknown): string | undefined {
  if (typeof value === "string") return value;
  if (Array.isArray(value)) return value.length === 1 ? wordsIn(object(value[0]).text) : undefined;
  if (!isObject(value)) return undefined;
  if (value.type === "tool") return wordsIn(value.content);
  const { kwargs, ...rest } = value;
  if (value.type === "constructor") return wordsIn(kwargs);
  return Object.keys(rest).length === 1 ? wordsIn(rest.output ?? rest.result) : undefined;
}

function resultIn(given: unknown): string {
  const value = parsed(given);
  return (typeof value === "object" ? wordsIn(value) : undefined) ?? jsonText(given);
}

/** Undefined unless it is a tool's span. `error` is why it failed, since a tool may refuse by throwing. */
export function callIn(spanName: string, fields: Fields, error?: string): TracedCall | undefined {
  const isMarked = Object.entries(KINDS).some(([key, kind]) => string(fields[key]).toLowerCase() === kind);
  // Some exporters add to the name of the AI SDK's span.
  if (!isMarked && spanName !== "ai.toolCall" && !("ai.toolCall.name" in fields)) return undefined;
  const name = NAMES.map((key) => string(fields[key])).find(Boolean) ?? spanName.replace(/^execute_tool /, "");
  if (name === NO_TOOL) return undefined;

  const places = PLACES.map(([input, output]) => ({ given: fields[input], result: fields[output] }));
  const filled = places.filter(({ given }) => given != null && given !== "");
  const whole = filled.find(({ given, result }) => isWhole(given, result));
  const { given } = whole ?? filled[0] ?? {};
  const result = places.find((place) => place.result != null)?.result ?? error;
  const rest = Object.entries(fields).filter(
    ([key, value]) => value != null && value !== given && !NOT_GIVEN.test(key),
  );
  return {
    call: {
      name,
      arguments: jsonText(argumentsIn(given)),
      ...(result !== undefined && { result: resultIn(result) }),
      span: rest.map(([key, value]) => `${key}: ${jsonText(value)}`).join("\n"),
    },
    lacksArguments: whole === undefined,
  };
}
