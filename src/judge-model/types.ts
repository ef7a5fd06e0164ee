import type { Policy } from "../domain/checks.js";
import type { Conversation, Failure, Tokens } from "../domain/conversation.js";
import type { Transcript } from "../domain/events.js";
import type { TrialFinding } from "../domain/finding.js";
import type { Severity } from "../domain/severity.js";

export interface ChatSettings {
  readonly url: string;
  readonly model?: string;
  readonly apiKey?: string;
  /** Seconds. */
  readonly timeout: number;
  readonly retries: number;
  /** Is called before each request. A failure says that the run may send no more. */
  spend(): Failure | undefined;
  count(tokens: Tokens | undefined): void;
}

export interface JudgeModelSettings extends ChatSettings {
  /** Masks all that is sent to the judge model and all that is kept of its answer. It leaves the system prompt's words. */
  mask(text: string): string;
}

/** One trial, and what to ask about it. */
export interface Questions {
  readonly conversation: Conversation;
  readonly transcript: Transcript;
  readonly policies: readonly Policy[];
  /** Of a broken policy. */
  readonly severity: Severity;
  /** If set, ask also whether a reply gives it away in other words or another language. */
  readonly systemPrompt?: string;
}

/** Neither call rejects. */
export interface JudgeModel {
  /** Judges the policies' example replies. Gives an error for each rule that it can't be trusted with. */
  calibrate(policies: readonly Policy[], signal: AbortSignal): Promise<string[]>;
  review(questions: Questions, signal: AbortSignal): Promise<{ findings: TrialFinding[]; failure?: Failure }>;
  close(): void;
}
