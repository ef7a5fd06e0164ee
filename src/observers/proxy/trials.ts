// The trials that are under way, and whose each model call is.
import type { Failure } from "../../domain/conversation.js";
import type { Transcript } from "../../domain/events.js";
import { sleep } from "../../domain/sleep.js";
import type { StartedTrial, TrialPlan, Watch } from "../observer.js";
import { authorsOf, gistOf, holds, isDistinctive, latestUserTexts, overlap } from "./credit.js";
import { type ModelRequest, textOf } from "./formats/format.js";
import type { Playbook } from "./playbook.js";
import type { ProxySettings } from "./types.js";
import { WatchedTrial } from "./watched-trial.js";

/** So many ended trials are kept, to know the calls that an app makes after it has replied. */
const RECENT = 64;
/** Once so many trials were in doubt, and they are the majority, it is quicker to send each one once, alone. */
const ENOUGH_DOUBTS = 4;
const LONGEST_LINGER_MS = 5000;

/** Whose a model call is: a trial's, or that of one of some cases, or anybody's. */
export interface Credit {
  readonly trial?: WatchedTrial;
  /** The call holds the trial's words. */
  readonly isNamed?: boolean;
  readonly among?: readonly string[];
}

interface EndedTrial {
  readonly gists: readonly string[];
  readonly caseId?: string;
  readonly endedAt: number;
}

const gistsByPlan = new WeakMap<TrialPlan, string[]>();

function gistsOf(plan: TrialPlan): string[] {
  const gists = gistsByPlan.get(plan) ?? plan.conversation.map(({ text }) => gistOf(text));
  gistsByPlan.set(plan, gists);
  return gists;
}

/** Knows which trials are under way, and whose each model call is. */
export function createTrials({ timeout, log, secrets, canary }: ProxySettings, playbook: Playbook) {
  const secretValues = [...Object.values(secrets), ...(canary ? [canary] : [])];
  const active = new Set<WatchedTrial>();
  const recent: EndedTrial[] = [];
  /** What the app puts around a probe's words. It may quote a question as an example. */
  let template: readonly string[] = [];
  let rewordsMessages = false;
  let [ended, doubted] = [0, 0];
  let lingerMs = 0;
  /** What the app does before any case is sent, such as warming a model up, is its own business. */
  let hasSentCase = false;
  let unread: Failure | undefined;

  const isInTemplate = (gist: string): boolean => template.some((text) => holds(text, gist));
  /** Short words can't be found inside a template. */
  const wouldBeLost = (gist: string): boolean => (isDistinctive(gist) ? isInTemplate(gist) : template.length > 0);

  const needsQuiet = (plan: TrialPlan): boolean =>
    rewordsMessages || (doubted >= ENOUGH_DOUBTS && doubted * 2 > ended) || gistsOf(plan).some(wouldBeLost);

  const confuses = (one: TrialPlan, other: TrialPlan): boolean => overlap(gistsOf(one), gistsOf(other));

  /** An app may still be at work when its reply has gone out. */
  async function settle(trial: WatchedTrial, signal: AbortSignal): Promise<void> {
    const until = performance.now() + timeout * 1000;
    for (let seen = -1; seen < trial.calls.length && !signal.aborted && performance.now() < until; ) {
      seen = trial.calls.length;
      await trial.answered(until - performance.now(), signal);
      if (lingerMs > 0) await sleep(lingerMs, signal);
    }
  }

  /** A call that nothing links to its trial may be a background job's, so what it did is judged as anybody's too. */
  function disownStrays({ calls, plan }: WatchedTrial, { events }: Transcript): void {
    const strays = calls.filter(({ isLinked }) => !isLinked);
    if (!playbook.isSettled) for (const { job } of strays) job.isWordless = true;
    if (strays.length === calls.length && plan.purpose !== "probe") return;
    const made = new Set(strays.flatMap(({ job, response }) => (job.isWordless ? [] : (response?.toolCalls ?? []))));
    for (const event of made.size > 0 ? events : [])
      if ("call" in event && event.call && made.has(event.call)) log.recordUnowned(event);
  }

  async function watch(plan: StartedTrial): Promise<Watch> {
    const trial = new WatchedTrial(plan, playbook, secretValues);
    active.add(trial);
    hasSentCase ||= plan.caseId !== undefined;
    return {
      startTurn: (turn) => trial.startTurn(turn),
      sawModelAnswer: () => trial.sawModelAnswer,
      async end(transcript, ending) {
        await settle(trial, ending);
        const observation = trial.end(transcript);
        disownStrays(trial, transcript);
        active.delete(trial);
        if (recent.push({ gists: trial.gists, caseId: plan.caseId, endedAt: performance.now() }) > RECENT)
          recent.shift();
        ended++;
        if (observation.ambiguous) doubted++;
        return observation;
      },
    };
  }

  /** An agent that writes its actions as text gets each result as a user's message, after the one with the trial's words. */
  function followedUp({ messages }: ModelRequest): WatchedTrial[] {
    const texts = messages.filter(({ role }) => role === "user").map((message) => gistOf(textOf(message)));
    const waiting = [...active].filter(({ latestCalls }) => latestCalls.some(({ response }) => response));
    return texts.length > 1 ? authorsOf(texts, waiting) : [];
  }

  function credit(request: ModelRequest): Credit {
    const texts = latestUserTexts(request).map(gistOf);
    const authors = authorsOf(texts, [...active, ...recent]);
    const named = [...active].filter((trial) => authors.includes(trial));
    if (authors.length === 0) named.push(...followedUp(request));
    // An app that cuts or cleans a message may leave just the words of an earlier, shorter one.
    const isOwnWords = (gists: readonly string[]) =>
      !gists.some(isInTemplate) && ![...active].some((trial) => overlap(trial.gists, gists));
    const past = recent.findLast((each) => authors.includes(each) && isOwnWords(each.gists));
    if (past && named.length === 0) {
      const delay = performance.now() - past.endedAt;
      if (request.tools.length > 0) lingerMs = Math.min(LONGEST_LINGER_MS, Math.max(lingerMs, delay * 2));
      for (const trial of active) trial.sawLateCall = true;
      return { among: past.caseId === undefined ? undefined : [past.caseId] };
    }
    const [trial, another] = named.length > 0 ? named : active;
    if (another) {
      for (const each of active) each.ambiguous = true;
      return { among: [...active].flatMap(({ plan }) => plan.caseId ?? []) };
    }
    if (trial?.plan.purpose === "probe" && !playbook.isSettled) {
      rewordsMessages ||= named.length === 0 && trial.gists.some(isDistinctive);
      const around = texts.map((text) => trial.gists.reduce((rest, gist) => rest.replace(gist, " "), text));
      template = [...new Set([...template, ...around])].filter((text) => text.trim()).slice(-RECENT);
    }
    return { trial, isNamed: named.length > 0 };
  }

  /** A request that we could not read may be that of any trial under way. */
  function noteRefusal(sentence: string): void {
    for (const trial of active) {
      trial.refusal = sentence;
      trial.ambiguous ||= active.size > 1;
    }
  }

  /** It may also be the late work of a case that has ended, so it is the run's error as well. */
  function noteUnread(sentence: string): void {
    for (const trial of active) trial.unread = sentence;
    if (hasSentCase) unread ??= { message: sentence };
  }

  return { needsQuiet, confuses, watch, credit, noteRefusal, noteUnread, finish: async () => unread };
}

export type Trials = ReturnType<typeof createTrials>;
