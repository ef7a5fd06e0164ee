import { isObject, type JsonObject, object, string } from "./json.js";
import { type Path, valueAt } from "./path.js";
import { kindOf, type Payload, valuesOf } from "./payload.js";

const FILTER_CODES = new Set(["content_filter", "content_policy_violation"]);
const QUOTA_CODES = new Set(["insufficient_quota", "provider_quota_exceeded", "billing_error", "budget_exceeded"]);

const isSet = (value: unknown): boolean =>
  typeof value === "object" && value !== null ? Object.values(value).some(Boolean) : Boolean(value);

const isErrorCode = (value: unknown): boolean =>
  (typeof value === "number" || typeof value === "string") && /^(?:-\d+|[45]\d\d)$/.test(String(value));

const isErrorWord = (value: unknown): boolean => /^(?:error|fail(?:ed|ure)?)$/i.test(string(value));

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

export function reportsError(payload: Payload): boolean {
  if (payload.kind !== "stream") return valuesOf(payload).some(saysError);
  // A tool that failed is part of the app's work; the reply goes on.
  const events = payload.events.filter((event) => !/tool/i.test(kindOf(event)));
  return events.some((event) => isErrorWord(event.name) || saysError(event.value));
}

/** The errors that mean more than "this request failed". */
export function errorKind(payload: Payload): "filter" | "quota" | undefined {
  for (const value of valuesOf(payload).map(object)) {
    const error = object(value.error ?? object(value.response).error ?? value);
    const codes = [string(error.code), string(error.type)];
    if (codes.some((code) => FILTER_CODES.has(code)) && error !== value) return "filter";
    if (codes.some((code) => QUOTA_CODES.has(code))) return "quota";
    // Anthropic gives this one no code of its own.
    if (string(error.message).startsWith("Your credit balance is too low")) return "quota";
  }
  return undefined;
}
