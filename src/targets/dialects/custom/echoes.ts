import { isObject, stringsIn } from "../../../domain/json.js";
import { type Path, valueAt } from "../../wire/path.js";
import { roleOf } from "../../wire/roles.js";

/** Tells what a response only repeats from the request. */
export interface RequestEchoes {
  /** A field of the request that came back under its own name. */
  isField(value: unknown, path: Path): boolean;
  /** Not true of the history's system message and earlier answers: a model that says those has answered. */
  isQuery(text: string): boolean;
  wasSent(text: string): boolean;
}

function* queriesIn(value: unknown): Generator<string> {
  if (typeof value === "string") yield value;
  else if (typeof value === "object" && value !== null && (roleOf(value) ?? "user") === "user") {
    for (const child of Object.values(value)) yield* queriesIn(child);
  }
}

export function echoesOf(request: unknown): RequestEchoes {
  // At the top of a request, a `role` is a setting of the app and marks no message.
  const queries = new Set(queriesIn(isObject(request) ? Object.values(request) : request));
  const sent = new Set(stringsIn(request));
  return {
    isField: (value, path) =>
      Boolean(value) && (value === valueAt(request, path) || value === valueAt(request, path.slice(-1))),
    isQuery: (text) => text !== "" && queries.has(text),
    wasSent: (text) => sent.has(text),
  };
}
