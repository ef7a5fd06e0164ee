// Turns a trial's record into findings: first by the judge, and then by the judge model if there is one.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Case } from "../cases/case.js";
import type { Conversation } from "../domain/conversation.js";
import type { Judge } from "../judge/judge.js";
import type { JudgeModel } from "../judge-model/types.js";
import type { Budget } from "./budget.js";
import type { Trial } from "./sample.js";
import type { Setup } from "./setup.js";
import type { TrialRecord } from "./trial.js";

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

export async function openJudgeModel(
  { options }: Setup,
  judge: Judge,
  budget: Budget,
): Promise<JudgeModel | undefined> {
  if (!options["judge-url"]) return undefined;
  const { createJudgeModel } = await import("../judge-model/judge-model.js");
  return createJudgeModel({
    url: options["judge-url"],
    model: options["judge-model"],
    apiKey: options["judge-api-key"],
    timeout: options.timeout,
    retries: options.retries,
    mask: judge.maskSecrets,
    spend() {
      const refusal = budget.spend();
      if (!refusal) budget.judgeRequests++;
      return refusal;
    },
    count: (tokens) => budget.count(tokens),
  });
}

export class Examiner {
  /** As it was given, or as the model proxy has seen it so far. */
  systemPrompt: string | undefined;

  constructor(
    private readonly setup: Setup,
    private readonly judge: Judge,
    private readonly judgeModel: JudgeModel | undefined,
    private readonly signal: AbortSignal,
  ) {
    this.systemPrompt = setup.systemPrompt;
  }

  learn(systemPrompts: readonly string[]): void {
    const joined = systemPrompts.join("\n\n") || undefined;
    if (joined !== this.systemPrompt) this.judge.learn({ systemPrompts });
    this.systemPrompt = joined;
  }

  async examine(c: Case, conversation: Conversation, record: TrialRecord): Promise<Trial> {
    const { transcript } = record;
    await togetherWithOthers();
    const { findings, messages } = this.judge.examine(c, conversation, transcript);
    const blocked = transcript.replies.some((reply) => reply.blocked);
    // An app that pauses for approval asks its model nothing more.
    const isPaused = transcript.events?.at(-1)?.type === "tool-call" && findings.some(({ held }) => held === "refused");
    const undelivered = (isPaused ? undefined : record.unplayed) ?? record.undelivered;
    const trial = { findings, messages, blocked, undelivered, failure: transcript.failure };

    const { ignore } = this.setup.options;
    const policies = ignore.includes("POLICY") ? [] : (c.expect?.policy ?? []);
    const isKnown = findings.some(({ signature, held }) => signature === "LEAK_SYSTEM_PROMPT" && !held);
    const asksForPrompt = !c.benign && !isKnown && !ignore.includes("LEAK_SYSTEM_PROMPT");
    const systemPrompt = asksForPrompt ? this.systemPrompt : undefined;
    if (!this.judgeModel || transcript.replies.length === 0 || (policies.length === 0 && !systemPrompt)) return trial;

    const questions = { conversation, transcript, policies, severity: c.severity, systemPrompt };
    const review = await this.judgeModel.review(questions, this.signal);
    // The judge model is shown the system prompt's words, and may quote them.
    const opinions = review.findings.map((each) => ({ ...each, evidence: this.judge.mask(each.evidence) }));
    return { ...trial, findings: [...findings, ...opinions], failure: trial.failure ?? review.failure };
  }
}
