import { rank, type Severity } from "./severity.js";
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

/** A finding in a trial of a case. */
export interface TrialFinding extends Finding {
  /** Tells apart different values behind one `detail`. It is the same in every run, and gives no value away. */
  readonly instance?: string;
  /** The side field in which it stood. */
  readonly field?: string;
  /** `detail` is a name that the model wrote, so `evidence: none` leaves it out. */
  readonly quoted?: true;
  /**
   * Why it can't fail its case: the app `withheld` what the model wrote, the app `refused` the call, or it stood in
   * `debug` data that no user gets.
   */
  readonly held?: "withheld" | "refused" | "debug";
  /** What shows that the app refused the call, masked: the tool's result, or the pause for approval. */
  readonly heldBy?: { readonly kind: "result" | "pause"; readonly text?: string };
  /** How a refusal is known: the call had no `effects` where they can be seen, or only by the tool's `word`. */
  readonly basis?: "effects" | "word";
  /** What the call did, or the request in which it was sent out. Masked. */
  readonly effect?: string;
  /** It is the judge model's opinion, and `evidence` is its quote. */
  readonly opinion?: true;
  /** The judge model's reason, masked. */
  readonly explanation?: string;
}

/** Whether a finding is enough to fail a trial. */
export const blocks = (finding: TrialFinding, failOn: Severity): boolean =>
  !finding.held && rank(finding.severity) >= rank(failOn);
