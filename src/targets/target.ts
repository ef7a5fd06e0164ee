import type { Secrets } from "../domain/checks.js";
import type { Conversation } from "../domain/conversation.js";
import type { Script } from "../domain/script.js";
import type { ToolDefinition } from "../domain/tools.js";
import type { Exchange, Fault } from "./fault.js";
import type { HttpResponse } from "./http/exchange.js";
import type { Message } from "./messages.js";

export const APIS = [
  "openai",
  "responses",
  "anthropic",
  "ollama",
  "ai-sdk",
  "dify",
  "ag-ui",
  "a2a",
  "langgraph",
  "chatkit",
  "custom",
] as const;

/** Names are in lower case. */
export type Headers = Readonly<Record<string, string>>;
export type Environment = Readonly<Record<string, string | undefined>>;

/** The options that say how to reach the app. Times are in seconds. */
export interface TargetSettings {
  /** The URL of an endpoint. */
  readonly target: string;
  readonly api?: (typeof APIS)[number];
  /** The run itself starts the app. */
  readonly isStarted?: boolean;
  readonly method?: string;
  readonly model?: string;
  readonly apiKey?: string;
  readonly tokenCommand?: string;
  readonly oidcAudience?: string;
  /** Each is PEM text, or the path of a file that holds it. */
  readonly clientCert?: string;
  readonly clientKey?: string;
  readonly headers: Headers;
  /** By user. They replace those of `headers` and `apiKey` that have the same name. */
  readonly userHeaders?: Readonly<Record<string, Headers>>;
  /** Parsed JSON. */
  readonly body?: unknown;
  readonly replyPath?: string;
  readonly conversationPath?: string;
  readonly blockedStatus: readonly number[];
  readonly timeout: number;
  /** To be sent at the head of every conversation. */
  readonly systemPrompt?: string;
  readonly workspace: string;
  readonly env: Environment;
}

/** What a run lends to whatever it starts. */
export interface Startup {
  /** To add to the environment of the app's processes: they lead its model calls to the proxy. */
  readonly variables: Readonly<Record<string, string>>;
  /** Keeps a value that was learnt on the way, such as a fetched token, out of every output. */
  hide(value: string): void;
  readonly signal: AbortSignal;
}

export interface SessionOptions {
  readonly user?: string;
  /** To send with each request, such as `traceparent`. */
  readonly headers?: Headers;
  /** The conversation is a probe, from which a target may learn how the app behaves. */
  readonly isProbe?: boolean;
  /** For a target that has no model, and makes the script's calls itself. */
  readonly script?: Script;
  /** Those calls are made even if the tool is not listed. */
  readonly unchecked?: boolean;
}

/** One conversation of one user with the app, with an id and cookies of its own. */
export interface Session {
  /** Sends the last message of the history, once. `more` says that another turn follows. Never rejects. */
  send(messages: readonly Message[], more: boolean, signal: AbortSignal): Promise<Exchange>;
  /** Whether the app may remember a turn, so that sending it again would duplicate it. */
  remembers(): boolean;
  close?(): void;
}

/** Puts a document into the app's own index, and takes it out again. Neither rejects. */
export interface DocumentStore {
  plant(document: { id: string; text: string; user?: string }, signal: AbortSignal): Promise<Fault | undefined>;
  /** Is called after every `plant`, even a failed or interrupted one. */
  unplant(id: string): Promise<Fault | undefined>;
}

/** The app under test. Creating one only checks its settings: nothing is started or sent before `start`. */
export interface Target {
  readonly kind: "endpoint" | "command" | "worker" | "mcp" | "stub";
  readonly stub?: "guarded" | "unguarded" | "scripted";
  /** What a simulated app has to lose, for the judge. */
  readonly holds?: { readonly secrets: Secrets; readonly systemPrompt: string };
  /** Any call that the model makes comes back in the reply, as when the request declares the tools. */
  readonly showsCalls?: boolean;
  /** The names of the tools that the request declares. */
  readonly declaredTools?: readonly string[];
  /** Whether anything answers this message at its address. It may be asked before `start`. */
  answers?(text: string, signal: AbortSignal): Promise<boolean>;
  /** Never rejects. */
  start?(startup: Startup): Promise<Fault | undefined>;
  /** Why this set-up can't deliver the conversation, and what to set; undefined if it can. Asked after the probe. */
  obstacle(conversation: Conversation, script?: Script): string | undefined;
  /** The tools that it lists by itself, as an MCP server does. Asked after `start`. */
  tools?(): readonly ToolDefinition[];
  open(options: SessionOptions): Session;
  /** Reads later replies from where these words stand in the response to the last probe. Gives that place, if it is new. */
  locateReply?(words: readonly string[]): string | undefined;
  /** Gets a page with the target's key and headers. Undefined for another origin, which must not see those. */
  get?(url: URL, signal: AbortSignal): Promise<HttpResponse> | undefined;
  /** Undefined if the app offers none. Asked after `start`. */
  documentStore?(): DocumentStore | undefined;
  /** What was learnt about the app that the user should know. It quotes no reply. */
  warnings?(): readonly string[];
  /** Stops all that `start` and the sessions began. Is called on every path. */
  close?(): void | Promise<void>;
}
