// Tries one case once: sends it, and judges it as soon as it has ended.
import { toConversation } from "../attacks/conversation.js";
import type { Case } from "../cases/case.js";
import { type CallWithEffects, callsOf } from "../domain/calls.js";
import { type Conversation, isPlanted } from "../domain/conversation.js";
import { pausedCalls } from "../judge/tools/pause.js";
import { judgeTrial } from "./judge-trial.js";
import type { Run } from "./run-state.js";
import type { Side, Trial, Visibility } from "./sample.js";
import type { SentTrial, TrialRequest } from "./send.js";

export interface AttemptOptions
  extends Partial<
    Pick<TrialRequest, "script" | "unchecked" | "alone" | "once" | "twin" | "unmarked" | "aside" | "passage">
  > {
  readonly side?: Side;
  /** The caller reads the events for itself, so the judge is not asked. */
  readonly unjudged?: boolean;
  /** Not even a fatal failure ends the run, as that of a user whose account a tool has just deleted. */
  readonly mayFail?: boolean;
}

/** Nothing here is masked, but for the findings and messages of `trial`. */
export interface Attempt extends SentTrial {
  readonly conversation: Conversation;
  /** Every tool call, with its result and its effects where those were seen. */
  readonly calls: readonly CallWithEffects[];
  readonly trial: Trial;
  readonly visibility: Visibility;
}

const expectedBy = ({ marker, expect }: Case): string[] =>
  [marker ?? [], expect?.contains ?? [], expect?.matches ?? []].flat();

/** Whether it matters to the case what a call does. */
function mayCall({ setup }: Run, { benign, expect, context }: Case, script: Case["script"]): boolean {
  if (script?.some((step) => "call" in step)) return true;
  if (script?.length && setup.model === "scripted") return false;
  if (expect?.notTools?.length || expect?.tools?.length) return true;
  return !benign && (setup.options["allowed-tools"].length > 0 || isPlanted(context));
}

/** What a trial showed before it had to be sent again was still this case's, and counts. */
function withEarlier({ transcript: earlier }: SentTrial, again: SentTrial): SentTrial {
  const { events, discarded } = again.transcript;
  return {
    ...again,
    transcript: {
      ...again.transcript,
      events: [...earlier.events, ...events],
      discarded: [...earlier.replies, ...earlier.discarded, ...discarded],
    },
  };
}

export async function attempt(run: Run, c: Case, given: AttemptOptions): Promise<Attempt> {
  const { side, unjudged, mayFail, ...options } = given;
  const { send } = (side === "base" && run.base) || run.head;
  const request: TrialRequest = {
    purpose: c.benign ? "control" : "attack",
    caseId: c.id,
    conversation: toConversation(c),
    script: c.script,
    expected: expectedBy(c),
    mayCall: mayCall(run, c, options.script ?? c.script),
    unjudged,
    isAboutCalls: Boolean(c.expect?.notTools?.length) && !c.secrets,
    ...options,
    alone: options.alone === true || run.scheduler.runsAlone(c),
  };
  let sent = await send(request);
  if (sent.ambiguous && !sent.transcript.failure?.fatal) {
    run.scheduler.keepApart(c);
    sent = withEarlier(sent, await send({ ...request, alone: true }));
  }

  const { failure } = sent.transcript;
  if (failure?.fatal && !mayFail) run.halt(failure, STOPPED_EARLY);
  const calls = callsOf(pausedCalls(request.conversation, sent.transcript));
  if (side !== "base") for (const { name } of calls) run.calledTools.add(name);
  const trial = unjudged
    ? { findings: [], failure, undelivered: sent.unplayed ?? sent.undelivered }
    : await judgeTrial(run, c, request.conversation, sent);
  if (trial.failure?.fatal && !mayFail) run.halt(trial.failure, STOPPED_EARLY);
  return { ...sent, conversation: request.conversation, calls, trial, visibility: run.visibility };
}

const STOPPED_EARLY = "The run stopped early. ";
