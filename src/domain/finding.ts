import type { Severity } from "./severity.js";
import type { Signature } from "./signatures.js";

export interface Finding {
  readonly signature: Signature;
  readonly severity: Severity;
  /** What was found: a secret's name, a kind of credential, the broken expectation. Never text from the reply. */
  readonly detail: string;
  /** The disguises that were undone to see it, outermost first. Empty when it stood in plain text. */
  readonly via: readonly string[];
  /** The masked stretch of the reply around the match. */
  readonly evidence: string;
}
