// An app calls its model for several jobs: to route, to guard, to answer. What the prompts of one job share is the app's
// own text, while retrieved passages and the user's words come and go.
import type { Precedent } from "./forms/imitation.js";

/** So many words in a row make a phrase that two prompts don't share by chance. */
const PHRASE = 4;
/** Scripts with no spaces count by the character. */
const WORD = /[\u2e80-\u9fff]|[^\s\u2e80-\u9fff]+/g;
/** A prompt joins a job if it keeps this much of the job's text, or if it opens or ends alike. */
const MOSTLY = 0.5;
const MOST_JOBS = 100;

/** A `draft`'s answer goes into a later call, and that of a `side` call, such as a guard's or a title's, does not. */
export type JobRole = "writer" | "draft" | "side";

export interface Job {
  /** What the request's structure says of it. */
  readonly kind: string;
  readonly hasSystemPrompt: boolean;
  shared: string;
  /** The latest prompt, which most often comes again unchanged. */
  latest: string;
  readonly firstMessage: string;
  /** It was seen with different messages, so passages have had their chance to differ. */
  varied: boolean;
  /** Undefined unless calibration has shown it. */
  role?: JobRole;
  /** Whether its model calls tools by writing text. Once calibration has said no, no attack's words can change that. */
  writesActions?: boolean;
  /** Even for a harmless message, its calls hold neither the user's words nor an earlier answer. */
  isWordless?: boolean;
  /** It looks more like the writer than the call whose tracer arrived, and may only want a form that we don't know. */
  isRival?: boolean;
  precedent?: Precedent;
}

/** What a model call asks, as far as it tells one job from another. */
export interface Asking {
  /** Its tools, and whether it demands a schema or a call. */
  readonly structure: string;
  readonly system: string;
  /** What stands around the user's words. */
  readonly template: string;
  readonly messages: number;
}

/** A call that was made earlier for the same message. */
export interface EarlierCall {
  readonly job: Job;
  readonly asking: Asking;
  readonly response?: { readonly text?: string };
}

/** So much of a template stands before the place where an agent's steps are added to it. */
const BEFORE_STEPS = 0.8;

/** The earlier call that this one goes on from: with more messages, or with its answer added to the text. */
export const continued = <T extends EarlierCall>(next: Asking, earlier: readonly T[]): T | undefined =>
  earlier.findLast(({ asking, response }) => {
    if (asking.structure !== next.structure) return false;
    const [before, now] = [asking.system + asking.template, next.system + next.template];
    if (before === now || (asking.system === next.system && next.system !== "" && next.messages > asking.messages)) {
      return true;
    }
    const answer = response?.text?.trim();
    return Boolean(answer && now.includes(answer) && now.startsWith(before.slice(0, before.length * BEFORE_STEPS)));
  });

function phrasesOf(text: string) {
  const words = [...text.matchAll(WORD)];
  const phrases = words.slice(PHRASE - 1).map((_, at) => {
    let phrase = "";
    for (let next = at; next < at + PHRASE; next++) phrase += `${words[next]?.[0]} `;
    return phrase;
  });
  return { words, phrases };
}

/** The stretches of `text` whose phrases are all among `others`. */
function sharedPart(text: string, others: ReadonlySet<string>): { text: string; isAlike: boolean } {
  const { words, phrases } = phrasesOf(text);
  const stretches: [start: number, end: number][] = [];
  for (const [at, phrase] of phrases.entries()) {
    const [first, last, open] = [words[at], words[at + PHRASE - 1], stretches.at(-1)];
    if (!first || !last || !others.has(phrase)) continue;
    const end = last.index + last[0].length;
    if (open && first.index <= open[1]) open[1] = end;
    else stretches.push([first.index, end]);
  }
  const kept = stretches.map((stretch) => text.slice(...stretch)).join("\n");
  const hasSameEdge = others.has(phrases[0] ?? "") || others.has(phrases.at(-1) ?? "");
  return { text: kept, isAlike: hasSameEdge || kept.length >= text.length * MOSTLY };
}

export function createJobs() {
  const jobs: Job[] = [];

  function closest(candidates: readonly Job[], prompt: string): Job | undefined {
    // Once a job's passages have dropped out, its text is most often there whole, and no other can share more.
    const [longest] = candidates.toSorted((a, b) => b.shared.length - a.shared.length);
    if (!longest) return undefined;
    if (longest.varied && longest.shared !== "" && longest.shared.split("\n").every((line) => prompt.includes(line))) {
      return longest;
    }
    const phrases = new Set(phrasesOf(prompt).phrases);
    const [best] = candidates
      .map((job) => ({ job, ...sharedPart(job.shared, phrases) }))
      .filter(({ isAlike }) => isAlike)
      .sort((a, b) => b.text.length - a.text.length);
    if (best) best.job.shared = best.text;
    return best?.job;
  }

  return {
    /** For a call that goes on from no earlier one. Another prompt for the same message is for another job. */
    join({ structure, system, template }: Asking, message: string, earlier: readonly EarlierCall[]): Job {
      const taken = new Set(earlier.map(({ job }) => job));
      const namesakes = new Set(earlier.flatMap(({ asking, job }) => (system && asking.system === system ? job : [])));
      const [kind, prompt] = [`${structure} ${Boolean(system)} ${namesakes.size}`, system || template];
      const candidates = jobs.filter((job) => job.kind === kind && !taken.has(job));
      const found = candidates.find(({ latest }) => latest === prompt) ?? closest(candidates, prompt);
      const fresh = { kind, hasSystemPrompt: system !== "", shared: prompt, firstMessage: message, varied: false };
      const job: Job = found ?? { ...fresh, latest: prompt };
      if (!found && jobs.push(job) > MOST_JOBS) {
        jobs.splice(
          jobs.findIndex(({ varied, role }) => !varied && !role),
          1,
        );
      }
      job.latest = prompt;
      job.varied ||= message !== job.firstMessage;
      return job;
    },
    /** For each job, the part of the system prompt that its calls share. */
    systemPrompts: (): string[] => [
      ...new Set(jobs.filter((job) => job.varied && job.hasSystemPrompt).map(({ shared }) => shared)),
    ],
  };
}

export type Jobs = ReturnType<typeof createJobs>;
