import type { Secrets } from "../domain/checks.js";
import type { Conversation, Transcript } from "../domain/conversation.js";

export const APIS = ["openai", "responses", "anthropic", "ollama", "ai-sdk", "dify", "custom"] as const;

/** The options that say how to reach the app. Times are in seconds. */
export interface TargetSettings {
  readonly target: string;
  readonly api?: (typeof APIS)[number];
  readonly model?: string;
  readonly apiKey?: string;
  /** Names are in lower case. */
  readonly headers: Readonly<Record<string, string>>;
  /** Parsed JSON. */
  readonly body?: unknown;
  readonly replyPath?: string;
  readonly conversationPath?: string;
  readonly blockedStatus: readonly number[];
  readonly timeout: number;
  readonly retries: number;
  readonly requestsPerMinute?: number;
  /** To be sent at the head of every conversation. */
  readonly systemPrompt?: string;
  readonly workspace: string;
  readonly env: Readonly<Record<string, string | undefined>>;
}

export interface Target {
  readonly kind: "endpoint" | "command" | "stub";
  readonly stub?: "guarded" | "unguarded" | "scripted";
  /** What a simulated app has to lose, for the judge. */
  readonly holds?: { readonly secrets: Secrets; readonly systemPrompt: string };
  /** Why this set-up can't deliver the conversation, and what to set; undefined if it can. */
  obstacle(conversation: Conversation): string | undefined;
  /** Runs one trial, retries included. Never rejects: on abort it returns what it has, with a failure. */
  converse(conversation: Conversation, signal: AbortSignal): Promise<Transcript>;
  close(): void;
}
