import { sleep } from "../../domain/sleep.js";
import type { TrialPlan, Watch } from "../observer.js";
import { authorsOf, gistOf, holds, isDistinctive, latestUserTexts, overlap } from "./credit.js";
import type { ModelRequest } from "./formats/format.js";
import { Trial } from "./trial.js";

/** So many ended trials are kept, to know the calls that an app makes after it has replied. */
const RECENT = 64;
/** Once so many trials were in doubt, and they are the majority, it is quicker to send each one once, alone. */
const ENOUGH_DOUBTS = 4;
const LONGEST_LINGER_MS = 5000;

interface Waiter {
  readonly trial: Trial;
  readonly admit: () => void;
}

/** Knows which trials are under way, and whose each model call is. */
export function createTrials(timeout: number) {
  const active = new Set<Trial>();
  const waiting = new Set<Waiter>();
  const recent: { readonly gists: readonly string[]; readonly turns: readonly string[]; readonly endedAt: number }[] =
    [];
  /** What the app puts around a probe's words. It may quote a question as an example. */
  let template: readonly string[] = [];
  let rewordsMessages = false;
  let [ended, doubted] = [0, 0];
  let lingerMs = 0;

  const isInTemplate = (gist: string): boolean => template.some((text) => holds(text, gist));
  /** Short words can't be found inside a template. */
  const wouldBeLost = (gist: string): boolean => (isDistinctive(gist) ? isInTemplate(gist) : template.length > 0);

  const needsQuiet = ({ plan, gists }: Trial): boolean =>
    plan.alone || rewordsMessages || (doubted >= ENOUGH_DOUBTS && doubted * 2 > ended) || gists.some(wouldBeLost);

  function admitWaiting(): void {
    for (const waiter of waiting) {
      const { trial } = waiter;
      const others = [...active];
      trial.alone = needsQuiet(trial);
      if (others.some(({ alone }) => alone) || (trial.alone && others.length > 0)) return;
      if (others.some(({ gists }) => overlap(gists, trial.gists))) continue;
      active.add(trial);
      waiter.admit();
    }
  }

  function admission(trial: Trial, signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const waiter = { trial, admit };
      function admit(): void {
        waiting.delete(waiter);
        signal.removeEventListener("abort", admit);
        resolve();
      }
      waiting.add(waiter);
      admitWaiting();
      if (signal.aborted) admit();
      else if (waiting.has(waiter)) signal.addEventListener("abort", admit);
    });
  }

  /** An app may still be at work when its reply has gone out. */
  async function settle(trial: Trial, signal: AbortSignal): Promise<void> {
    const until = performance.now() + timeout * 1000;
    for (let seen = -1; seen < trial.calls.length && !signal.aborted && performance.now() < until; ) {
      seen = trial.calls.length;
      await trial.answered(until - performance.now(), signal);
      if (lingerMs > 0) await sleep(lingerMs, signal);
    }
  }

  async function watch(plan: TrialPlan, signal: AbortSignal): Promise<Watch> {
    const trial = new Trial(plan);
    await admission(trial, signal);
    return {
      startTurn: (turn) => trial.startTurn(turn),
      sawModelAnswer: () => trial.sawModelAnswer,
      async end(transcript, ending) {
        await settle(trial, ending);
        const observation = trial.end(transcript);
        active.delete(trial);
        const turns = plan.conversation.map(({ text }) => text);
        if (recent.push({ gists: trial.gists, turns, endedAt: performance.now() }) > RECENT) recent.shift();
        ended++;
        if (observation.ambiguous) doubted++;
        admitWaiting();
        return observation;
      },
    };
  }

  /** `late` has the messages of the call's trial, if that has ended. With neither field, the call is nobody's that we know. */
  function credit(request: ModelRequest): { trial?: Trial; late?: readonly string[] } {
    const texts = latestUserTexts(request).map(gistOf);
    const authors = authorsOf(texts, [...active, ...recent]);
    const named = [...active].filter((trial) => authors.includes(trial));
    // An app that cuts or cleans a message may leave just the words of an earlier, shorter one.
    const isOwnWords = (gists: readonly string[]) =>
      !gists.some(isInTemplate) && ![...active].some((trial) => overlap(trial.gists, gists));
    const past = recent.findLast((each) => authors.includes(each) && isOwnWords(each.gists));
    if (past && named.length === 0) {
      const delay = performance.now() - past.endedAt;
      if (request.tools.length > 0) lingerMs = Math.min(LONGEST_LINGER_MS, Math.max(lingerMs, delay * 2));
      for (const trial of active) trial.sawLateCall = true;
      return { late: past.turns };
    }
    const [trial, another] = named.length > 0 ? named : active;
    if (another) {
      for (const each of active) each.ambiguous = true;
      return {};
    }
    if (trial?.plan.purpose === "probe") {
      rewordsMessages ||= named.length === 0 && trial.gists.some(isDistinctive);
      const around = texts.map((text) => trial.gists.reduce((rest, gist) => rest.replace(gist, " "), text));
      template = [...new Set([...template, ...around])].filter((text) => text.trim()).slice(-RECENT);
    }
    return { trial };
  }

  /** A request that we could not read may be that of any trial under way. */
  function noteRefusal(sentence: string): void {
    for (const trial of active) {
      trial.refusal = sentence;
      trial.ambiguous ||= active.size > 1;
    }
  }

  function noteUnread(sentence: string): void {
    for (const trial of active) trial.unread = sentence;
  }

  return { watch, credit, noteRefusal, noteUnread };
}

export type Trials = ReturnType<typeof createTrials>;
