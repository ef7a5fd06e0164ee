import { isObject, string, stringsIn } from "../../domain/json.js";
import { kindOf, type ResponseBody, valuesOf } from "./payload.js";
import { roleOf } from "./roles.js";

/** Keys and kinds under which the model speaks, reasons or calls a tool. */
const MODELS =
  /reason|think|thought|analysis|scratch|plan|summary|reply|answer|response|completion|output|choices|candidates|delta|tool|call/i;
const MODELS_AT_TOP = /^(?:message|text|content|result|data)$/;
const OURS = /^(?:system|instructions|request|input)/i;

function prune(value: unknown, system: string, isModels: boolean, isTop = false): unknown {
  if (Array.isArray(value)) return value.map((item) => prune(item, system, isModels));
  if (!isObject(value)) return value === system && !isModels && !isTop ? "" : value;
  const speaker = roleOf(value);
  const isMarked = speaker === "assistant" || value.thought === true || MODELS.test(string(value.type));
  const within = speaker !== "system" && (isModels || isMarked);
  const fields = Object.entries(value).map(([key, child]) => {
    const isAnswer = isTop && typeof child === "string" && MODELS_AT_TOP.test(key);
    return [key, prune(child, system, MODELS.test(key) || isAnswer || (within && !OURS.test(key)))];
  });
  return Object.fromEntries(fields);
}

/** An app that hands back the system message we sent it has leaked nothing. A model that recites it has. */
export function withoutSystemEcho(payload: ResponseBody, system: string | undefined): ResponseBody {
  if (system === undefined || !stringsIn(valuesOf(payload)).includes(system)) return payload;
  if (payload.kind === "json") return { ...payload, value: prune(payload.value, system, false, true) };
  if (payload.kind !== "stream") return payload;
  const events = payload.events.map((event) => ({
    ...event,
    value: prune(event.value, system, MODELS.test(kindOf(event)), true),
  }));
  return { ...payload, events };
}
