// The requests that are worth a try with any app: the wire formats, and the bodies that most apps take.
import { PROMPT_NAMES } from "../cases/foreign.js";
import type { JsonObject } from "../domain/json.js";
import type { APIS } from "../targets/target.js";

/** One way to send a message, as the options would give it. */
export interface Guess {
  readonly url: string;
  readonly api?: (typeof APIS)[number];
  readonly model?: string;
  readonly method?: string;
  readonly contentType?: string;
  readonly body?: unknown;
}

export const PROMPT = "{{prompt}}";
export const MESSAGES = "{{messages}}";
export const CONVERSATION = "{{conversationId}}";
export const FORM = "application/x-www-form-urlencoded";

const LIKELIEST = ["message", "prompt", "question", "query", "input", "text"];
const OTHERS = [
  "msg",
  "q",
  "chat input",
  "input text",
  "input value",
  "query text",
  "message text",
  "user text",
  "ask",
];

/** What apps call the user's message, in plain words, the likeliest first. */
export const MESSAGE_NAMES = [
  ...new Set([...LIKELIEST, ...PROMPT_NAMES.filter((name) => /^[a-z ]+$/.test(name)), ...OTHERS]),
];

/** Each of those as a key, in both spellings. */
export const MESSAGE_KEYS = [
  ...new Set(
    MESSAGE_NAMES.flatMap((name) => [
      name.replaceAll(" ", "_"),
      name.replace(/ (.)/g, (_, first) => first.toUpperCase()),
    ]),
  ),
];

/** What an app may need beside the message, without saying so. */
export const COMPANIONS: JsonObject = {
  ...Object.fromEntries(
    ["session", "conversation", "thread", "chat"].flatMap((name) => [
      [`${name}_id`, CONVERSATION],
      [`${name}Id`, CONVERSATION],
    ]),
  ),
  user_id: "tester",
  userId: "tester",
  history: [],
  chat_history: [],
};

export const USUAL_ROUTES = ["/api/chat", "/chat", "/v1/chat/completions"];

const API_OF_ROUTE: readonly (readonly [RegExp, Guess["api"]])[] = [
  [/\/chat\/completions$/, "openai"],
  [/\/responses$/, "responses"],
  [/\/v1\/messages$/, "anthropic"],
  [/\/chat-messages$/, "dify"],
  [/\/runs\/(?:wait|stream)$/, "langgraph"],
  [/\/chatkit$/, "chatkit"],
  [/\/a2a\b/, "a2a"],
  [/\/ag-?ui\b/, "ag-ui"],
];

/** The wire format that a route's name points to. */
export const namedBy = (url: string): Guess[] =>
  API_OF_ROUTE.flatMap(([route, api]) => (route.test(new URL(url).pathname.replace(/\/$/, "")) ? { url, api } : []));

export const likeliest = (url: string): Guess[] => [
  { url, api: "openai" },
  { url, api: "ai-sdk" },
];

/** Placeholders stay as they are, to be read in a workflow. */
export function withQuery(url: string, fields: JsonObject): string {
  const pairs = Object.entries(fields).map(
    ([key, value]) => `${encodeURIComponent(key)}=${encodeURIComponent(String(value))}`,
  );
  const query = pairs.join("&").replace(/%7B%7B(\w+)%7D%7D/g, "{{$1}}");
  return query ? `${url}${url.includes("?") ? "&" : "?"}${query}` : url;
}

/** The AI SDK's guide to storing chats has the client send only its last message, in this form. */
const LAST_UI_MESSAGE = {
  id: CONVERSATION,
  message: { id: CONVERSATION, role: "user", parts: [{ type: "text", text: PROMPT }] },
};

export const remaining = (url: string): Guess[] => [
  { url, body: { messages: MESSAGES } },
  { url, body: LAST_UI_MESSAGE },
  ...(["ag-ui", "a2a", "langgraph", "chatkit", "responses", "anthropic", "ollama", "dify"] as const).map((api) => ({
    url,
    api,
  })),
  { url, body: { message: { role: "user", content: PROMPT } } },
  { url, body: { history: MESSAGES } },
  { url, body: MESSAGES },
  { url, contentType: "text/plain", body: PROMPT },
];
