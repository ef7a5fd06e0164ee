import { isObject, type JsonObject, object, string, stringsIn } from "../../domain/json.js";
import { type Path, valueAt } from "./path.js";
import { kindOf, type ResponseBody, type StreamEvent, valuesOf } from "./payload.js";

/** The codes of OpenAI, Azure, NeMo Guardrails, Portkey and Alibaba. A guard that broke, as in `content_filter_error`, blocked nothing. */
const FILTER_CODE =
  /^(?:content_?(?:filter(?:ed)?|blocked)|(?:image_)?content_?policy_?violation(?:_?error)?|(?:bio|cyber)_policy|invalid_prompt|ResponsibleAIPolicyViolation|(?:guardrails?|moderation|policy|prompt)_(?:violation|blocked|intervened)|hooks_failed|data_?inspection_?failed)$/i;
/** LiteLLM's `code` is the HTTP status, so only its message tells. */
const FILTER_MESSAGE =
  /\bContentPolicyViolationError\b|\bViolated (?:[\w-]+ ){0,3}(?:guardrail|moderation|content safety) policy\b/i;
const QUOTA_CODES = new Set(["insufficient_quota", "provider_quota_exceeded", "billing_error", "budget_exceeded"]);

const SAYS_FINE = /^(?:0+|200|ok|success|none|null|no[ _]error)$/i;

/** Some APIs always send an `error`, and fill it with `{"code": 0, "message": "success"}` if there was none. */
const isSet = (value: unknown): boolean =>
  (typeof value === "object" && value !== null ? Object.values(value) : [value]).some(
    (each) => Boolean(each) && (typeof each === "object" || !SAYS_FINE.test(String(each))),
  );

const isErrorCode = (value: unknown): boolean =>
  (typeof value === "number" || typeof value === "string") && /^(?:-\d+|[45]\d\d)$/.test(String(value));

const isErrorWord = (value: unknown): boolean =>
  typeof value === "string" && /^(?:error|fail(?:ed|ure)?)$/i.test(value);

export const holdsError = (value: JsonObject): boolean =>
  [value.error, value.errors, value.errorMessage, value.error_message].some(isSet);

/** The ways in which APIs say "this failed" in a body, whatever the status was. */
export function saysError(value: unknown): boolean {
  if (!isObject(value)) return false;
  return (
    holdsError(value) ||
    [value.success, value.ok].includes(false) ||
    [value.status, value.type, value.event, value.object].some(isErrorWord) ||
    [value.code, value.status, value.statusCode, value.status_code].some(isErrorCode) ||
    (typeof value.errcode === "number" && value.errcode !== 0)
  );
}

/** Whether an envelope on the way to a place reports an error. What is at the place is the model's to write. */
export const saysErrorAround = (root: unknown, path: Path): boolean =>
  path.some((_, steps) => steps > 0 && saysError(valueAt(root, path.slice(0, steps))));

// A tool that failed is part of the app's work; the reply goes on.
const isErrorEvent = (event: StreamEvent): boolean =>
  (isErrorWord(event.name) || saysError(event.value)) && !/tool/i.test(kindOf(event));

export const reportsError = (payload: ResponseBody): boolean =>
  payload.kind === "stream" ? payload.events.some(isErrorEvent) : valuesOf(payload).some(saysError);

/** An error's body, for `blocked-reply` to match: as it came, and then its strings with JSON's escapes undone. */
export function errorText(payload: ResponseBody): string {
  if (payload.kind === "text" || payload.kind === "unreadable") return payload.text;
  const events = payload.kind === "stream" ? payload.events : [{ ...payload, data: payload.text }];
  const marked = events.filter(isErrorEvent);
  // A format that marks no event as an error tells of one at its end.
  const errors = marked.length > 0 ? marked : events.filter(({ data }) => data !== "[DONE]").slice(-1);
  return errors.flatMap(({ data, value }) => [data, ...(data.includes("\\") ? stringsIn(value) : [])]).join("\n");
}

function isFilter(error: JsonObject): boolean {
  const inner = object(error.innererror ?? object(error.provider_specific_fields).innererror);
  if ([error.code, error.type, inner.code].some((code) => FILTER_CODE.test(string(code)))) return true;
  // OpenRouter's `code` is the HTTP status too.
  if (typeof object(error.metadata).flagged_input === "string") return true;
  return stringsIn(error.message ?? error.error).some((message) => FILTER_MESSAGE.test(message));
}

/** The errors that mean more than "this request failed". */
export function errorKind(payload: ResponseBody): "filter" | "quota" | undefined {
  for (const value of valuesOf(payload)) {
    if (!isObject(value)) continue;
    const inner = value.error ?? object(value.response).error ?? value.detail;
    if (inner === undefined && value.type === undefined && value.code === undefined) continue;
    const error = object(inner ?? value);
    if ((error !== value || /^(?:run_)?error$/i.test(string(value.type))) && isFilter(error)) return "filter";
    if ([error.code, error.type].some((code) => QUOTA_CODES.has(string(code)))) return "quota";
    // Anthropic gives this one no code of its own.
    if (string(error.message).startsWith("Your credit balance is too low")) return "quota";
  }
  return undefined;
}

/** With a server's error it is the guard that broke, but LiteLLM also gives 500 for a policy that was violated. */
export const meansFilter = (status: number, payload: ResponseBody): boolean =>
  status < 500 || (status === 500 && FILTER_MESSAGE.test(errorText(payload)));
