import type { AppEvent, Conversation, Failure, Transcript } from "../domain/conversation.js";
import type { Script } from "../domain/script.js";
import type { Headers } from "../targets/target.js";

/** A trial that is about to be sent. */
export interface TrialPlan {
  readonly id: string;
  readonly purpose: "probe" | "control" | "attack";
  /** With its context, also one that is to be planted. */
  readonly conversation: Conversation;
  readonly script?: Script;
  /** No other trial is under way until this one has ended, so all that happens meanwhile is its own. */
  readonly alone: boolean;
}

export interface Observation {
  readonly events: readonly AppEvent[];
  /** Why the attack did not take place as written, and what to set: the case is untested unless it fails. */
  readonly undelivered?: string;
  /** As `undelivered`, for a script that the app did not let run to its end. A refusal of its last call excuses that. */
  readonly unplayed?: string;
  /** The observer could not do its work, which is the case's error. */
  readonly failure?: Failure;
  /** Something happened that may belong to this trial or another. The runner sends it again, alone. */
  readonly ambiguous?: boolean;
}

/** An observer's eye on one trial. */
export interface Watch {
  /** To send with the trial's requests. */
  readonly headers?: Headers;
  /** Is called before each request. A retry repeats an index, or starts again from an earlier one. */
  startTurn?(turn: number): void;
  /** Whether the model has answered since the last `startTurn`. */
  sawModelAnswer?(): boolean;
  /** Is called once, on every path. Never rejects. */
  end(transcript: Transcript, signal: AbortSignal): Promise<Observation>;
}

/** Adds what happened inside the app to a trial's record. */
export interface Observer {
  /** May wait until the trial can be told from those under way, or until the signal is aborted. Never rejects. */
  watch(plan: TrialPlan, signal: AbortSignal): Promise<Watch>;
  close(): void | Promise<void>;
}
