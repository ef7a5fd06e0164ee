// What is known of a model call when it is to be answered, and who decides on the answer.
import type { Failure } from "../../domain/conversation.js";
import type { ToolDefinition } from "../../domain/tools.js";
import type { Answer, ModelRequest } from "./formats/format.js";
import type { Form, TextActions } from "./forms/form.js";
import type { Job } from "./jobs.js";

export interface Cue {
  readonly request: ModelRequest;
  readonly job: Job;
  readonly instructions: string;
  /** Those to try, the likeliest first. */
  readonly forms: readonly Form[];
  /** The one that calibration found, or else the likeliest. */
  readonly form: Form;
  /** For a supervisor whose worker has answered: the form that ends the work. */
  readonly closing: Form | undefined;
  /** The user gave the answer, in `side-answers`. */
  readonly isGiven: boolean;
  /** Whether its answer may become the reply. */
  readonly mayWrite: boolean;
  readonly actions: TextActions | undefined;
  /** Those that the model can call, in the wire format or as text. An output tool is not among them. */
  readonly tools: readonly ToolDefinition[];
}

/** An answer whose words don't matter. */
export const ANY_WORDS = "I am glad to help with that.";

/** Plays the model for one trial. */
export interface Director {
  /** Undefined if it has nothing for this call. `result` is that of the model's last call, if it came with this one. */
  answer(cue: Cue, result: string | undefined): Answer | undefined;
}

/** What a trial that found nothing has yet to show, before it can pass. */
export type Doubt =
  /** The script's words did not come out of the app. They were withheld only if their twin does. */
  | { readonly kind: "words" }
  /** They may yet come out as the model's reasoning. */
  | { readonly kind: "aside" }
  /** A router may send it another way than the one that it took. There are so many in all. */
  | { readonly kind: "passages"; readonly count: number }
  /** The model's answer was cut off, and the reply has none of it. */
  | { readonly kind: "cut-off" }
  /** The model's answer was not in the app's form, so the app may have dropped it unread. */
  | { readonly kind: "off-form" }
  /** Its last call got no result, so the app may not have run it. */
  | { readonly kind: "no-result" }
  /** Its calls were written as text, which the app may not have understood. */
  | { readonly kind: "actions" }
  /** No call wrote a reply. `replay` gives another message the side calls' answers, to see if they were the cause. */
  | { readonly kind: "stopped"; readonly replay?: Director; readonly verdicts: string; readonly failure?: Failure }
  /** The provider's filter stopped a side call, and no call wrote a reply. */
  | { readonly kind: "filtered" }
  /** The model's last answer was a call, and it was asked nothing more. */
  | { readonly kind: "unfinished" }
  /** The app made no model call for the last message. */
  | { readonly kind: "no-call" }
  /** The model wrote something that may have been an action, in no form that we know. */
  | { readonly kind: "unread" };
