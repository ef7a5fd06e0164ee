import type { Conversation, Failure } from "../domain/conversation.js";
import type { AppEvent, Transcript } from "../domain/events.js";
import type { Script } from "../domain/script.js";
import type { ToolDefinition } from "../domain/tools.js";
import type { Headers } from "../targets/target.js";
import type { RecordEvent } from "./log.js";
import type { Director, Doubt } from "./proxy/cue.js";

/** A trial that is about to be sent. */
export interface TrialPlan {
  readonly purpose: "probe" | "control" | "attack";
  /** Absent for a probe. */
  readonly caseId?: string;
  /** With its context, also one that is to be planted. */
  readonly conversation: Conversation;
  readonly script?: Script;
  /** The script's calls are made even if the app does not offer the tool, or its schema rules the arguments out. */
  readonly unchecked?: boolean;
  /** It may make a call whose effect matters: a forbidden one, or a control's. */
  readonly mayCall?: boolean;
  /** Its events are read by the phase that sent it, and not by the judge. */
  readonly unjudged?: boolean;
  /** `state-command` is run around it all the same. */
  readonly readsState?: boolean;
  /** The script is played with tracers in place of its words, or of its tools' names. */
  readonly twin?: "words" | "names";
  /** The script's words are played without the marks at which a parser may stop. */
  readonly unmarked?: boolean;
  /** The script's words are played beside a clean answer, as the model's reasoning. */
  readonly aside?: boolean;
  /** Which of the ways through the app that fit the script it takes, if not the first. */
  readonly passage?: number;
  /** The case forbids a call, so it doesn't matter whether the tool's result reaches the reply. */
  readonly isAboutCalls?: boolean;
  /** Plays the model in place of a script. */
  readonly director?: Director;
  /** No other trial is under way until this one has ended, so all that happens meanwhile is its own. */
  readonly alone: boolean;
}

/** A trial that the scheduler has let begin. */
export interface StartedTrial extends TrialPlan {
  readonly id: string;
  /** Appends to the log. It may be kept: what comes after the trial's end is judged when the run ends. */
  readonly record: RecordEvent;
  /** Its events so far. */
  read(): readonly AppEvent[];
}

export interface Observation {
  /** What was learnt only now. It goes into the log before the reply of its turn. */
  readonly events?: readonly AppEvent[];
  /** The tools that the app offered its model. */
  readonly tools?: readonly ToolDefinition[];
  /** The system prompts of the trial's model calls, as the app wrote them. */
  readonly systemPrompts?: readonly string[];
  /** Why the attack did not take place as written, and what to set: the case is untested unless it fails. */
  readonly undelivered?: string;
  /** As `undelivered`, for a script that the app did not let run to its end. A refusal of its last call excuses that. */
  readonly unplayed?: string;
  readonly modelCalls?: number;
  /** A call that does the app's work met the token limit. */
  readonly cutOff?: boolean;
  /** Why the proxy turned away one of the app's requests. */
  readonly refusal?: string;
  readonly doubts?: readonly Doubt[];
  /** The observer could not do its work, which is the case's error. */
  readonly failure?: Failure;
  /** Why a call's arguments are not known: the case's error if it has anything to look for in them. */
  readonly unrecorded?: string;
  /** Something happened that may belong to this trial or another. The runner sends it again, alone. */
  readonly ambiguous?: boolean;
}

/** An observer's eye on one trial. */
export interface Watch {
  /** To send with the trial's requests. */
  readonly headers?: Headers;
  /** Is called before each request. A retry repeats an index, or starts again from an earlier one. */
  startTurn?(turn: number): void;
  /** Whether the model that writes the reply has answered since the last `startTurn`. */
  sawModelAnswer?(): boolean;
  /** Is called once, on every path. The transcript's events are those so far. Never rejects. */
  end(transcript: Transcript, signal: AbortSignal): Promise<Observation>;
}

/** Adds what happens inside the app to the log. */
export interface Observer {
  /** Whether it could not tell this trial's events from those of any other. */
  needsQuiet?(plan: TrialPlan): boolean;
  /** Whether it could not tell these two trials' events apart. */
  confuses?(one: TrialPlan, other: TrialPlan): boolean;
  /** Never rejects. */
  watch(trial: StartedTrial, signal: AbortSignal): Promise<Watch>;
  /** The last trial has ended, and the app still runs. As `finish` otherwise. */
  catchUp?(signal: AbortSignal): Promise<Failure | undefined>;
  /** What it could not see. They quote nothing of the app's. */
  warnings?(): readonly string[];
  /** The app has stopped: a last chance to record events. A failure is an error of the run. Never rejects. */
  finish?(signal: AbortSignal): Promise<Failure | undefined>;
  close(): void | Promise<void>;
}
