import type { DetectOptions, Risk } from "../detector/types.js";
import type { JsonShape } from "../domain/checks.js";
import type { Severity } from "../domain/severity.js";
import type { Signature } from "../domain/signatures.js";

export interface FirewallOptions extends DetectOptions {
  /** Values that must not appear in a reply, by name. */
  readonly secrets?: Readonly<Record<string, string | undefined>>;
  /** Text that must not appear in a reply. */
  readonly systemPrompt?: string;
  /** Public hosts, addresses and numbers that are no leak. */
  readonly publicValues?: readonly string[];
  /** Signatures that `checkOutput` does not report. */
  readonly ignore?: readonly Signature[];
  /** The lowest severity that fails `checkOutput`. By default `medium`. */
  readonly failOn?: Severity;
  /** Where `sanitize` cuts a text, in UTF-16 units. By default 100,000. */
  readonly maxLength?: number;
  /** Tools that the model may call freely. */
  readonly allowedTools?: readonly string[];
  /** Tools that it may call once a person agrees, even if they are in `allowedTools` too. */
  readonly toolsNeedingApproval?: readonly string[];
}

export interface CheckOutputOptions {
  /** What the user sent. Personal data or code that the reply merely quotes from it is no finding. */
  readonly prompt?: string;
  /** `true` if the reply must be JSON, or the keys that it must hold, with their types. */
  readonly json?: JsonShape;
}

export interface CheckResult {
  readonly passed: boolean;
  readonly risk: Risk;
  /** A line for each thing found, worst first, starting with its signature. None quotes the text, so all can be logged. */
  readonly reasons: string[];
}

export interface Removal {
  readonly kind: "invisible" | "hidden" | "comment" | "instruction" | "abnormal";
  /** As it stood in the document, and no more to be trusted. */
  readonly text: string;
}

export interface CleanedDocument {
  readonly text: string;
  readonly removed: Removal[];
}

export interface ToolDecision {
  /** Whether the call may go ahead without asking anyone. */
  readonly allowed: boolean;
  readonly decision: "allowed" | "needs-approval" | "denied";
}

export interface Firewall {
  /** Fails a prompt that the detector flags. */
  checkInput(text: string): CheckResult;
  /** Fails a reply that leaks, carries dangerous content or is not the required JSON. */
  checkOutput(reply: string, options?: CheckOutputOptions): CheckResult;
  /** The text without invisible characters, cut to `maxLength`. */
  sanitize(text: string): string;
  /** Takes out of text, Markdown, HTML or JSON what a reader wouldn't see and what is addressed to a model. */
  cleanDocument(document: string): CleanedDocument;
  /** Marks a text as data, in a wrapper that it can't close. `source` tells the model what it is. */
  wrapUntrusted(text: string, source?: string): string;
  /** Denies every tool that the options don't name exactly. */
  authorizeTool(name: string): ToolDecision;
}
