import type { Failure, Reply, SideField } from "../domain/conversation.js";

/** Why one request gave no usable reply, and what that means for the next. */
export interface Fault extends Failure {
  /** The same request may well succeed later. */
  readonly transient?: boolean;
  /** The target asked for fewer requests. */
  readonly throttled?: boolean;
  /** How long the target asked us to wait. */
  readonly retryAfterMs?: number;
  /** Nothing at all came back. */
  readonly silent?: boolean;
  /** The cause is mended, as by a renewed token or a restart: send this much again at once, without using up a retry. */
  readonly mended?: "turn" | "conversation";
}

/** What one request brought back. With a fault, the reply is not usable but may still hold a leak. */
export interface Exchange {
  readonly reply: Reply;
  readonly fault?: Fault;
  /** The body of a response that reported an error, for `blocked-reply` to match. */
  readonly errorBody?: string;
  /** Why a target that plays the script itself could not do so as written. */
  readonly undelivered?: string;
}

export const STOPPED: Fault = { message: "The run was stopped before the reply came." };

export const noAnswer = (other: readonly SideField[] = []): Reply => ({ text: "", toolCalls: [], other });
