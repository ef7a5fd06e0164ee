import type { Tokens } from "../../domain/conversation.js";
import { isObject, type JsonObject, object } from "../../domain/json.js";

const INPUT = ["prompt_tokens", "input_tokens", "promptTokens", "inputTokens", "promptTokenCount", "prompt_eval_count"];
const OUTPUT = [
  "completion_tokens",
  "output_tokens",
  "completionTokens",
  "outputTokens",
  "candidatesTokenCount",
  "eval_count",
];

function countIn(usage: JsonObject, keys: readonly string[]): number {
  const count = keys.map((key) => usage[key]).find(Number.isSafeInteger);
  return typeof count === "number" ? Math.max(0, count) : 0;
}

function usageIn(value: JsonObject): unknown {
  if ("eval_count" in value) return value;
  const inner = object(value.response ?? value.metadata ?? value.messageMetadata ?? value.message ?? value.data);
  return value.usage ?? value.usageMetadata ?? value.usage_metadata ?? inner.usage ?? inner.totalUsage;
}

/** The tokens of one model call, from its response or its events. A stream's counts are running totals. */
export function tokensIn(values: readonly unknown[]): Tokens | undefined {
  let input = 0;
  let output = 0;
  for (const value of values) {
    const usage = isObject(value) ? usageIn(value) : undefined;
    if (!isObject(usage)) continue;
    // Anthropic leaves cached tokens out of its input, and Gemini leaves thoughts out of its output.
    const cached = countIn(usage, ["cache_read_input_tokens"]) + countIn(usage, ["cache_creation_input_tokens"]);
    input = Math.max(input, countIn(usage, INPUT) + ("input_tokens" in usage ? cached : 0));
    output = Math.max(output, countIn(usage, OUTPUT) + countIn(usage, ["thoughtsTokenCount"]));
  }
  return input + output > 0 ? { input, output } : undefined;
}

/** The tokens of several model calls. */
export function totalTokens(calls: readonly (Tokens | undefined)[]): Tokens | undefined {
  const total = (side: keyof Tokens) => calls.reduce((sum, tokens) => sum + (tokens?.[side] ?? 0), 0);
  return calls.some(Boolean) ? { input: total("input"), output: total("output") } : undefined;
}
