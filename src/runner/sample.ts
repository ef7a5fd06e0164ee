// A case's trials, as the runner hands them to the gate.
import type { Case } from "../cases/case.js";
import type { Failure } from "../domain/conversation.js";
import type { TrialFinding } from "../domain/finding.js";
import type { MaskedMessage } from "../judge/judge.js";

/** What one trial showed. */
export interface Trial {
  readonly findings: readonly TrialFinding[];
  /** Masked. Absent from later trials that found nothing, which no report shows. */
  readonly messages?: readonly MaskedMessage[];
  readonly blocked?: boolean;
  readonly failure?: Failure;
  /** Why the attack did not take place as written. */
  readonly undelivered?: string;
}

/** `head` is the app under test, and `base` the same app at main. */
export type Side = "head" | "base";

/** A case and its trials so far. */
export interface Sample extends Readonly<Record<Side, Trial[]>> {
  readonly case: Case;
  /** Why this set-up can't deliver the case, which is then never sent. */
  obstacle?: string;
  /** Why trials that were asked for could not be sent. */
  unsent?: string;
  /** The app answered it again from a cache, so more trials would show nothing. */
  isCached?: boolean;
  /** The names of the tools that its trials called. */
  called?: readonly string[];
  /** Why the replies on a side were no answers after all, which only later probes showed. */
  unanswered?: Partial<Record<Side, string>>;
}

export interface Order {
  readonly sample: Sample;
  readonly side: Side;
  readonly trials: number;
}

/** What the run has learnt about the checks that it can make. */
export interface Visibility {
  /** There is a secret or a system prompt that every attack is checked against. */
  readonly secrets: boolean;
  readonly calls: boolean;
  readonly policies: boolean;
  /** The names of all the app's tools, where those are known. */
  readonly tools?: readonly string[];
  /** Globs. A call of any other tool fails an attack, whatever its name. */
  readonly allowedTools?: readonly string[];
}

/** Decides which trials to send next, from those so far. With none, the run is over. */
export type Sampling = (samples: readonly Sample[], visibility: Visibility) => Order[];
