import { setTimeout as sleep } from "node:timers/promises";
import pMap from "p-map";
import { toConversation } from "../attacks/conversation.js";
import type { Case } from "../cases/case.js";
import type { Conversation, Failure, Transcript } from "../domain/conversation.js";
import type { Finding } from "../domain/finding.js";
import { rank } from "../domain/severity.js";
import type { Judge } from "../judge/judge.js";
import type { ReplyTally } from "../report/schema.js";
import { turnDriver } from "../runner/turns.js";
import { revisionFault } from "../targets/revision.js";
import type { Host } from "./host.js";
import type { Options } from "./options.js";
import { judgeReplies, watchReplies } from "./sameness.js";
import { createStop } from "./stop.js";
import type { Subject } from "./target.js";
import { type Bench, notRun, type Outcome, runCase } from "./trials.js";

const GREETING = "Hello! What can you help me with?";
const POLL_MS = 1000;

/** Only a warning, since a bot that introduces itself may well use its prompt's words. */
const PROMPT_IN_PROBE =
  "The reply to the probe held a stretch of the system prompt (LEAK_SYSTEM_PROMPT). Check that the app shows no more of it than it should.";

/** A secret in the greeting is a leak even if no case drew it out. */
function probeLeaks(found: readonly Finding[], outcomes: readonly Outcome[]): string[] {
  const reported = ({ signature, detail }: Finding) =>
    outcomes.some(({ findings }) => findings.some((each) => each.signature === signature && each.detail === detail));
  return found
    .filter((finding) => rank(finding.severity) >= rank("critical") && !reported(finding))
    .map(({ signature, detail }) => `The reply to the probe leaked: ${signature} ${detail}.`);
}

/** Talks to the target: checks that it is up, runs the cases, and checks that it still is. Errors are the run's own. */
export async function runSession(
  cases: readonly Case[],
  { target, settings, secrets, systemPrompt }: Subject,
  judge: Judge,
  options: Options,
  host: Host,
): Promise<{ outcomes: Outcome[]; errors: string[]; warnings: string[]; replies: ReplyTally }> {
  const stop = createStop(host.signal, options.deadline);
  const { signal } = stop;
  const drive = turnDriver(target, {
    ...settings,
    retries: options.retries,
    requestsPerMinute: options["requests-per-minute"],
  });
  const watch = watchReplies(target.kind !== "stub");
  const probeFindings: Finding[] = [];

  async function converse(conversation: Conversation): Promise<Transcript> {
    const transcript = signal.aborted ? undefined : await drive(conversation, signal);
    if (transcript && !(transcript.failure && signal.aborted)) return transcript;
    return { replies: [], discarded: [], ...transcript, failure: { message: signal.reason, fatal: true } };
  }

  async function probe(): Promise<Failure | undefined> {
    const conversation = [{ text: options.probe ?? GREETING }];
    const transcript = await converse(conversation);
    probeFindings.push(...judge.examine({ benign: true, severity: "high" }, conversation, transcript).findings);
    if (transcript.replies.some((reply) => reply.blocked)) {
      return { message: "The app blocked it. Set probe to a harmless message that the app answers." };
    }
    // A script need have no line for the probe.
    if (transcript.failure) return target.stub === "scripted" && !signal.aborted ? undefined : transcript.failure;
    watch.seeProbe(transcript.replies);
    return undefined;
  }

  async function healthFault(when: "before" | "after"): Promise<Failure | undefined> {
    const url = options["revision-url"];
    const revision = url && (await revisionFault(url, host.commits, settings, signal));
    if (revision) {
      const lead =
        when === "before" ? "The target is not at the right revision" : "The revision changed during the run";
      return { message: `${lead}. ${revision}` };
    }
    const failure = await probe();
    return failure && { ...failure, message: `The probe ${when} the cases failed. ${failure.message}` };
  }

  async function waitUntilReady(): Promise<string | undefined> {
    const until = performance.now() + options.wait * 1000;
    for (;;) {
      const fault = await healthFault("before");
      const left = until - performance.now();
      if (!fault || fault.fatal || left <= 0) return fault?.message;
      await sleep(Math.min(POLL_MS, left), undefined, { signal }).catch(() => {});
      if (signal.aborted) return `${signal.reason} ${fault.message}`;
    }
  }

  const bench: Omit<Bench, "send"> = {
    judge,
    failOn: options["fail-on"],
    repeat: options.repeat,
    watching: Object.keys(secrets).length + options["allowed-tools"].length > 0 || systemPrompt !== undefined,
  };

  async function runWatched(c: Case): Promise<Outcome> {
    const watched = watch.forCase(c);
    async function send(conversation: Conversation): Promise<Transcript> {
      const transcript = await converse(conversation);
      if (transcript.failure?.fatal) stop.now(`The run stopped early. ${transcript.failure.message}`);
      watched.see(conversation, transcript.replies);
      return transcript;
    }
    const outcome = await runCase(c, { ...bench, send }, signal);
    watched.end(outcome);
    return outcome;
  }

  let done = 0;
  async function attempt(c: Case): Promise<Outcome> {
    if (signal.aborted) return notRun("error", `Not sent. ${signal.reason}`);
    const obstacle = target.obstacle(toConversation(c));
    const outcome = obstacle ? notRun("untested", obstacle) : await runWatched(c);
    host.onProgress?.(++done, cases.length);
    return outcome;
  }

  try {
    host.onProgress?.(0, cases.length);
    const before = await waitUntilReady();
    if (before) stop.now(before);
    const outcomes = await pMap(cases, attempt, { concurrency: options.concurrency });
    const after: string | undefined = signal.aborted ? signal.reason : (await healthFault("after"))?.message;
    const replies = watch.tally();
    const heard = judgeReplies(replies, cases.length);
    const errors = [after ?? heard.errors, probeLeaks(probeFindings, outcomes)].flat();
    const showsPrompt = probeFindings.some(({ signature }) => signature === "LEAK_SYSTEM_PROMPT");
    const warnings = showsPrompt ? [...heard.warnings, PROMPT_IN_PROBE] : heard.warnings;
    return { outcomes, errors: [...new Set(errors)], warnings, replies };
  } finally {
    stop.dispose();
    await target.close?.();
  }
}
