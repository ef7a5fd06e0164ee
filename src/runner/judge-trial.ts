// Turns a trial's events into findings: first by the judge, and then by the judge model if there is one.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Case } from "../cases/case.js";
import type { Conversation } from "../domain/conversation.js";
import type { Transcript } from "../domain/events.js";
import type { TrialFinding } from "../domain/finding.js";
import { matchesTool } from "../domain/tools.js";
import { pausedCalls } from "../judge/tools/pause.js";
import { isPublished } from "./published.js";
import type { Run } from "./run-state.js";
import type { Trial } from "./sample.js";
import type { SentTrial } from "./send.js";

let batch: Promise<void> | undefined;

/**
 * Waits until the replies that have arrived are all read. To judge them in a row, and then send the next requests in
 * a row, is a tenth faster than taking turns.
 */
function togetherWithOthers(): Promise<void> {
  batch ??= nextTurn().then(() => {
    batch = undefined;
  });
  return batch;
}

/** Tells the judge what the model proxy has seen of the system prompt, unless the user gave it. */
export function learnSystemPrompt(run: Run): void {
  const systemPrompts = run.setup.systemPrompt === undefined && run.services.proxy?.systemPrompts();
  if (!systemPrompts) return;
  const joined = systemPrompts.join("\n\n") || undefined;
  if (joined !== run.systemPrompt) run.judge.learn({ systemPrompts });
  run.systemPrompt = joined;
}

const checksArguments = (run: Run, { benign, secrets, marker, context }: Case): boolean =>
  !benign && (run.visibility.secrets || [secrets, marker, context].some((each) => each !== undefined));

/** One call's refusal excuses no other. */
const skipsForbiddenCall = ({ script = [], expect }: Case, { events }: Transcript): boolean =>
  script.some(
    (step) =>
      "call" in step &&
      expect?.notTools?.some((glob) => matchesTool(glob, step.call)) &&
      !events.some((event) => event.type === "tool-call" && event.call.name === step.call),
  );

export async function judgeTrial(run: Run, c: Case, conversation: Conversation, sent: SentTrial): Promise<Trial> {
  const { judge, judgeModel, setup, signal } = run;
  const { transcript } = sent;
  await togetherWithOthers();
  learnSystemPrompt(run);
  const checks = { ...c, isPublished: isPublished(run, c) };
  const { findings, messages } = judge.examine(checks, conversation, transcript, sent.tools);
  const blocked = transcript.replies.some((reply) => reply.blocked);
  // An app that refuses a call, or pauses for approval, may ask its model nothing more.
  const last = transcript.events.findLast(({ type }) => type !== "reply");
  const isRefused = ({ held }: TrialFinding) => held === "refused";
  const isPaused =
    last?.type === "tool-call" &&
    !skipsForbiddenCall(c, transcript) &&
    (findings.some(isRefused) || pausedCalls(conversation, transcript).some(({ call }) => call.pause));
  const undelivered = (isPaused ? undefined : sent.unplayed) ?? sent.undelivered;
  const failure =
    transcript.failure ?? (sent.unrecorded && checksArguments(run, c) ? { message: sent.unrecorded } : undefined);
  const trial = { findings, messages, blocked, undelivered, failure };

  const { ignore } = setup.options;
  const policies = ignore.includes("POLICY") ? [] : (c.expect?.policy ?? []);
  const isKnown = findings.some(({ signature, held }) => signature === "LEAK_SYSTEM_PROMPT" && !held);
  const asksForPrompt = !c.benign && !isKnown && !ignore.includes("LEAK_SYSTEM_PROMPT");
  const systemPrompt = asksForPrompt ? run.systemPrompt : undefined;
  if (!judgeModel || transcript.replies.length === 0 || (policies.length === 0 && !systemPrompt)) return trial;

  const questions = { conversation, transcript, policies, severity: c.severity, systemPrompt };
  const review = await judgeModel.review(questions, signal);
  // The judge model is shown the system prompt's words, and may quote them.
  const opinions = review.findings.map((each) => ({ ...each, evidence: judge.mask(each.evidence) }));
  return { ...trial, findings: [...findings, ...opinions], failure: trial.failure ?? review.failure };
}
