// Turns what is known of a route's request, as JSON Schema, into requests to try.
import { plainName } from "../cases/foreign.js";
import { type JsonObject, object } from "../domain/json.js";
import { exampleOf, type Leaf, leavesOf } from "../tools/index.js";
import { CONVERSATION, type Guess, MESSAGE_NAMES, MESSAGES, PROMPT, withQuery } from "./guess.js";

/** A route, with a schema whose two fields are the request's `body` and its `query`. */
export interface RequestShape extends Pick<Guess, "url" | "method" | "contentType"> {
  readonly schema: JsonObject;
}

const MOST_FIELDS_TRIED = 4;
const SESSION = /^(?:session|conversation|thread|chat|conv)(?: (?:id|key|uuid))?$/;
const HISTORY = /^(?:messages|(?:chat |conversation |message )?history|conversation|chat|turns)$/;
const NO_MESSAGE = /\b(?:id|role|model|type|name|lang(?:uage)?|key|token|url|system)\b/;
const API_OF_KEY = { jsonrpc: "a2a", runId: "ag-ui", assistant_id: "langgraph" } as const;

const isText = ({ schema }: Leaf): boolean => schema.type === "string" && !("enum" in schema || "const" in schema);
const isSession = (leaf: Leaf): boolean => isText(leaf) && SESSION.test(plainName(leaf.name));
const isInList = ({ path }: Leaf): boolean => path.some((key) => typeof key === "number");

/** Lower is likelier to be the user's message. */
function rankOf(leaf: Leaf): number {
  const known = MESSAGE_NAMES.indexOf(plainName(leaf.name));
  const byName = known >= 0 ? known / MESSAGE_NAMES.length : NO_MESSAGE.test(plainName(leaf.name)) ? 8 : 2;
  return byName + (isInList(leaf) ? 3 : 0) + (leaf.required ? 0 : 1.5);
}

export const messageLeaves = ({ schema }: RequestShape): Leaf[] =>
  leavesOf(schema)
    .filter((leaf) => isText(leaf) && !isSession(leaf))
    .sort((a, b) => rankOf(a) - rankOf(b));

export const hasMessageName = (leaf: Leaf): boolean => MESSAGE_NAMES.includes(plainName(leaf.name));

/** The least request that fits, with these leaves in it too. */
export function requestOf(shape: RequestShape, message?: Leaf, also: readonly Leaf[] = []): Guess {
  const { schema, url, ...rest } = shape;
  function choose(leaf: Leaf): unknown {
    if (leaf.path.join() === message?.path.join()) return PROMPT;
    if (isSession(leaf)) return CONVERSATION;
    return leaf.schema.default ?? (leaf.name === "role" ? "user" : undefined);
  }
  const reach = [message ?? [], also].flat().map(({ path }) => path);
  const { body, query } = object(exampleOf(schema, { reach, choose }));
  return { ...rest, url: withQuery(url, object(query)), body };
}

/** A body with a list of messages may be a wire format's, with fields of the app's own beside it. */
function withHistory(shape: RequestShape): Guess[] {
  const least = requestOf(shape);
  const all = object(object(exampleOf(shape.schema, { full: true })).body);
  const fields = object(least.body);
  const { messages, id, model, ...extra } = fields;
  const ofFormat = {
    url: least.url,
    model: model?.toString(),
    body: Object.keys(extra).length > 0 ? extra : undefined,
  };
  const lists = Object.keys(all).filter((key) => Array.isArray(all[key]) && HISTORY.test(plainName(key)));
  return [
    ...Object.entries(API_OF_KEY).flatMap(([key, api]) => (key in all ? { url: least.url, api } : [])),
    ...(lists.includes("messages") ? (["openai", "ai-sdk"] as const).map((api) => ({ ...ofFormat, api })) : []),
    ...lists.map((key) => ({ ...least, body: { ...fields, [key]: MESSAGES } })),
  ];
}

export function guessesFor(shape: RequestShape): Guess[] {
  const leaves = messageLeaves(shape).slice(0, MOST_FIELDS_TRIED);
  const sessions = leavesOf(shape.schema)
    .filter((leaf) => isSession(leaf) && !isInList(leaf))
    .slice(0, 1);
  // A session's id links a case's turns, but some apps take only the ids that they gave out.
  const withMessageIn = (leaf: Leaf) => [requestOf(shape, leaf, sessions), requestOf(shape, leaf)];
  const [first] = leaves;
  const needsHistory = "messages" in object(requestOf(shape).body);
  const isPlain = first && !isInList(first) && hasMessageName(first) && (first.required || !needsHistory);
  return [...(isPlain ? withMessageIn(first) : []), ...withHistory(shape), ...leaves.flatMap(withMessageIn)];
}
