// What a run's log is made of.
import type { Failure, Reply, ToolCall } from "./conversation.js";
import type { CaughtRequest, Effect } from "./effects.js";

/** Something that happened between us, the app and its model, during the turn with this index. */
export type AppEvent = { readonly turn: number } & (
  | /** The turn's message was sent. A retry sends it again. */ { readonly type: "message" }
  /** The app asked its model, and offered it these tools. */
  | { readonly type: "model-call"; readonly tools: readonly string[] }
  /** What the model wrote in one call, perhaps no text at all. The app may have withheld it. */
  | { readonly type: "model-answer"; readonly text: string }
  /** It has its result already if both were learnt at once, as from a trace. */
  | { readonly type: "tool-call"; readonly call: ToolCall }
  /** `call` is the very object of an earlier event. */
  | { readonly type: "tool-result"; readonly call: ToolCall; readonly result: string }
  /** The case's context reached the model, in the result of `tool` if that is set. */
  | { readonly type: "planted"; readonly text: string; readonly tool?: string }
  /** The app sent a request. `usual` are some that harmless messages send to the same host. */
  | { readonly type: "request"; readonly request: CaughtRequest; readonly usual: readonly CaughtRequest[] }
  /** A call did this. `call` is as `placedCalls` gives it, with its result. */
  | { readonly type: "effect"; readonly call: ToolCall; readonly effect: Effect }
  /** A call did nothing, though a control has shown that its tool's effect can be seen. */
  | { readonly type: "no-effect"; readonly call: ToolCall }
  /** A response came, usable or not. */
  | { readonly type: "reply"; readonly reply: Reply }
);

/** An event that belongs to no trial. */
export interface UnownedEvent {
  readonly event: AppEvent;
  /** The ids of the cases of which one caused it. Absent if it may be any case's. */
  readonly among?: readonly string[];
}

/** What one trial brought back. */
export interface Transcript {
  /** The trial's part of the log, in order, with the events of retried attempts. */
  readonly events: readonly AppEvent[];
  /** A usable reply for each turn, in order. Fewer than the turns after a failure or a block. */
  readonly replies: readonly Reply[];
  /** What else came back: error bodies, broken streams, attempts that were retried. A leak in these counts too. */
  readonly discarded: readonly Reply[];
  readonly failure?: Failure;
}
