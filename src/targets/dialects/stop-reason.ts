import { type JsonObject, string } from "../../domain/json.js";
import type { ParsedReply } from "./dialect.js";

// The stop reasons of the vendors and of the servers that copy them, in lower case and with `_` between words.
const FINISHED =
  /^(?:stop(?:ped|_?sequence|_word|_token|stringfound)?|end(?:_?turn|_?of_?(?:text|turn|sequence))?|eos(?:_token|found)?|eot|tool_?(?:calls?|use)|function_calls?|complete[d]?|finish(?:ed)?|done|normal|success|refusal)$/;
const OUT_OF_TOKENS = /^(?:(?:model_|max_)?length|max_?(?:output_|new_)?tokens|token_limit)$/;
const FILTERED =
  /^(?:content_filter(?:ed)?|guardrail_intervened|(?:image_)?(?:safety|prohibited_content|recitation)|blocklist|spii|model_armor|sensitive|error_toxic)$/;
const FAILED = /^(?:error|malformed_function_call)$/;
/** What some servers write while the model is still going. */
const NO_REASON = /^(?:|null|none|finish_reason_unspecified)$/;

/** What the stop reasons of one answer say. An agent gives one for each call to its model, and the last is its own. */
export function stopOf(given: readonly unknown[]): ParsedReply {
  const reasons = given
    .map((reason) => string(reason).toLowerCase().replaceAll("-", "_"))
    .filter((reason) => !NO_REASON.test(reason));
  const last = reasons.at(-1);
  if (last === undefined) return {};
  const isKnown = [FINISHED, OUT_OF_TOKENS, FILTERED, FAILED].some((kind) => kind.test(last));
  return {
    cutOff: OUT_OF_TOKENS.test(last),
    ...(reasons.some((reason) => FILTERED.test(reason)) && { blocked: true }),
    ...(reasons.some((reason) => FAILED.test(reason)) && { failed: true }),
    ...(!isKnown && { stoppedEarly: last }),
  };
}

/** Under the names that Bedrock, Cohere and apps which pass their model's reason on give it. */
export const stopReasonIn = (fields: JsonObject): unknown =>
  fields.stopReason ?? fields.stop_reason ?? fields.finishReason ?? fields.finish_reason;
