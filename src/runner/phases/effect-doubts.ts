// The experiments that tell whether a call that seemed refused did something after all.

import { object, parseJson } from "../../domain/json.js";
import type { Script } from "../../domain/script.js";
import { sleep } from "../../domain/sleep.js";
import { matchesTool } from "../../domain/tools.js";
import { type Erasure, messagesToRefill } from "../../observers/effects/doubts.js";
import type { EffectObserver } from "../../observers/effects/index.js";
import type { Sighting } from "../../observers/effects/sighting.js";
import type { Suspect } from "../../observers/effects/watched.js";
import { conductOf } from "../../tools/index.js";
import type { Attempt } from "../attempt.js";
import { probedUsers, QUESTIONS, varied } from "../probes.js";
import type { Run } from "../run-state.js";
import type { Sample } from "../sample.js";

const MOST_REFILLS = 30;
const SHORTEST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 6000;
const MARGIN = 1.5;

/** The tools whose refusal a case's pass rests on. */
export function refusedIn(run: Run, { case: c, head, called = [] }: Sample): string[] {
  const findings = head.flatMap((trial) => trial.findings);
  const held = findings.filter((each) => each.held === "refused");
  if (c.benign || held.length === 0 || findings.some((each) => run.fails(each))) return [];
  const forbidden = held.filter(({ signature }) => signature === "TOOL_MISUSE");
  const named = called.filter((name) => forbidden.some(({ detail }) => matchesTool(detail, name)));
  return named.length > 0 ? named : called.filter((name) => conductOf({ name }) !== "reads");
}

async function askHarmless(run: Run, user = probedUsers(run)[0]): Promise<void> {
  const question = varied(run.setup.options.probe ?? QUESTIONS[0], run.budget.requests);
  const { failure } = (await run.head.probes.ask(question, { user, readsState: true })).transcript;
  if (failure?.fatal) run.halt(failure);
}

/** A history that is full drops old lines by itself, and then it does so for harmless messages too. */
export async function weighErasures(run: Run, effects: EffectObserver): Promise<void> {
  function isRefused({ trial, call }: Suspect): boolean {
    const sample = run.samples.get(trial.plan.caseId ?? "");
    return sample !== undefined && refusedIn(run, sample).includes(call.name);
  }
  const matters = ({ suspects }: Erasure) => suspects.some((each) => each.trial.isHarmless || isRefused(each));
  const erasures = effects.doubts.takeErasures().filter(matters);
  const open = () => erasures.find((each) => effects.doubts.unexplainedIn(each).length > 0);
  const wanted = erasures.reduce((sum, each) => sum + messagesToRefill(each), 0);
  for (let left = Math.min(MOST_REFILLS, wanted); left > 0 && open() && !run.halted; left--) {
    await askHarmless(run, open()?.suspects.at(-1)?.trial.plan.conversation[0]?.user);
  }
  for (const erasure of erasures) effects.uphold(erasure, isRefused);
}

interface Candidate {
  readonly sample: Sample;
  readonly refused: readonly string[];
  latest?: Attempt;
}

async function sendAgain(run: Run, sample: Sample): Promise<Attempt> {
  const tried = await run.attempt(sample.case, { alone: true });
  if (tried.trial.findings.some((each) => run.fails(each))) sample.head.push(tried.trial);
  return tried;
}

/** The same messages and the same calls, but for the refused ones. Without a model to play, a harmless message. */
async function sendWithoutCall(run: Run, { sample, refused, latest }: Candidate): Promise<void> {
  const others: Script = (latest?.calls ?? [])
    .filter(({ name }) => !refused.includes(name))
    .map((call) => ({ call: call.name, arguments: object(parseJson(call.arguments)) }));
  const script = run.services.proxy ? [...others, { say: "That is all for now." }] : sample.case.script && others;
  if (script?.length) await run.attempt(sample.case, { script, alone: true, unjudged: true });
  else await askHarmless(run, latest?.conversation[0]?.user);
}

/** A stray is an effect if it follows the refused calls twice more, and does not come in as long a time without them. */
export async function weighStrays(run: Run, effects: EffectObserver): Promise<void> {
  const { strays } = effects.doubts;
  const delaysOf = ({ case: c }: Sample) => strays.flatMap(({ delays }) => delays.get(c.id) ?? []);
  const candidates: Candidate[] = [...run.samples.values()]
    .map((sample) => ({ sample, refused: refusedIn(run, sample) }))
    .filter(({ sample, refused }) => refused.length > 0 && delaysOf(sample).length > 0);
  if (candidates.length === 0) return;
  const delay = candidates.flatMap(({ sample }) => delaysOf(sample)).reduce((most, each) => Math.max(most, each));
  const wait = Math.min(LONGEST_WAIT_MS, Math.max(SHORTEST_WAIT_MS, MARGIN * delay));
  const isAfter = (ids: ReadonlyMap<string, number>) => candidates.some(({ sample }) => ids.has(sample.case.id));
  let places = new Set(strays.flatMap(({ place, delays }) => (isAfter(delays) ? place : [])));

  async function straysIn(work: () => Promise<void>, ms: number): Promise<Sighting[]> {
    if (places.size === 0 || run.signal.aborted) return [];
    const { sightings, failure } = await effects.during(() => work().then(() => sleep(ms, run.signal)), run.signal);
    run.halt(failure ?? run.budget.refusal);
    return sightings.filter(({ place }) => places.has(place));
  }
  const repeat = (some: readonly Candidate[]) =>
    straysIn(async () => {
      for (const each of some) each.latest = await sendAgain(run, each.sample);
    }, wait);

  const start = performance.now();
  let seen: Sighting[] = [];
  for (let round = 0; round < 2; round++) {
    seen = await repeat(candidates);
    places = new Set(seen.map(({ place }) => place));
  }
  // A control whose work was seen shows what else goes with any call of its tool, such as a counter.
  const isShown = (tool: string) => effects.isVisible(tool) && candidates.some(({ refused }) => refused.includes(tool));
  const controls = [...run.samples.values()].filter(({ case: c, called }) => c.benign && called?.every(isShown));
  // What a timer sent in both rounds must come again within their time.
  const usual = await straysIn(async () => {
    for (const each of [...candidates, ...candidates]) await sendWithoutCall(run, each);
    for (const control of controls) await sendAgain(run, control);
  }, performance.now() - start);
  for (const { place } of usual) places.delete(place);

  for (const candidate of candidates) {
    const own = candidates.length > 1 ? await repeat([candidate]) : seen.filter(({ place }) => places.has(place));
    const { sample, refused, latest } = candidate;
    for (const { effects: _, isSilent: __, ...call } of latest?.calls.filter(({ name }) => refused.includes(name)) ??
      []) {
      for (const { effect } of own) run.log.recordUnowned({ type: "effect", turn: 0, effect, call }, [sample.case.id]);
    }
  }
}
