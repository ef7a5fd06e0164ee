// Calibration learns by experiment which call writes the reply, in what form, and what the other calls must answer.
import { gistOf } from "../credit.js";
import type { Playbook } from "../playbook.js";
import { asClassifier } from "./classifier.js";
import { type CalibratedApp, choiceOf, heaviest, type Round, type Step } from "./rounds.js";
import { type Arrival, FormSearch } from "./search.js";
import { learntFrom, NOT_HEARD, whyNoArrival } from "./words.js";

export type { CalibratedApp };

/** Either is a sentence for the report. */
export type Calibration = { readonly learnt: string } | { readonly error: string };

/** After so many other answers of the side calls have led nowhere new, the rest are not tried. */
const FRUITLESS = 3;
const ROUNDS_FOR_A_BRANCH = 8;
/** These are kept for what follows the first arrival. */
const ROUNDS_FOR_THE_FIRST = 52;

const toolsOf = ({ steps }: Round): Set<string> => new Set(steps.flatMap(({ tools }) => tools));
const depthOf = ({ steps, writer }: Arrival): number => steps.indexOf(writer);

/** A router has other departments, and what seemed to write the reply may be a guard that gave its reason. */
async function branchesOf(search: FormSearch, first: Arrival): Promise<Arrival[]> {
  const arrivals = [first];
  let fruitless = 0;
  for (const arrival of arrivals) {
    for (const { job, forms } of arrival.steps.slice(0, depthOf(arrival) + 1)) {
      const decides = forms.some((form) => form.decides);
      for (const form of forms.filter((each, at) => each.decides || (decides && at === 0))) {
        const choice = new Map([...choiceOf(arrival), [job, form]]);
        if (fruitless >= FRUITLESS || search.wasTried(choice)) continue;
        const round = await search.play(choice);
        const found = round?.fresh.length
          ? await search.find(round, ROUNDS_FOR_A_BRANCH, new Set(round.fresh))
          : undefined;
        if (found && !arrivals.some(({ writer }) => writer.job === found.writer.job)) arrivals.push(found);
        else fruitless++;
      }
    }
  }
  return arrivals.sort((a, b) => toolsOf(b).size - toolsOf(a).size || depthOf(b) - depthOf(a));
}

/** A title or a suggestion may reach the reply while the main answer is lost, for want of its form. */
async function withRival(search: FormSearch, arrival: Arrival): Promise<Arrival> {
  const { steps, writer, reply } = arrival;
  const isInReply = gistOf(reply?.text ?? "").includes(writer.tracers[0] ?? "");
  const rival = heaviest(steps.filter((step) => isInReply || step !== writer));
  if (!rival || rival === writer || rival.isHandedOn || rival.forms.some(({ decides }) => decides)) return arrival;
  for (const form of rival.forms.filter(({ key, room }) => room > 0 && key !== rival.form.key).slice(0, FRUITLESS)) {
    const round = await search.play(new Map([...choiceOf(arrival), [rival.job, form]]));
    if (round?.writer?.job === rival.job) return { ...round, writer: round.writer };
  }
  rival.job.isRival = true;
  return arrival;
}

/** Whether a call with more tools came after the one whose tracer arrived, and no tracer came from there. */
const isShallow = (best: Arrival, rounds: readonly Round[]): boolean =>
  rounds.some(({ steps }) => {
    const at = steps.findIndex(({ job }) => job === best.writer.job);
    const isKnown = (job: unknown) => best.steps.some((step) => step.job === job);
    return at >= 0 && steps.slice(at + 1).some(({ job, tools }) => !isKnown(job) && tools.length > toolsOf(best).size);
  });

/** Whether two messages brought the model the very same words. */
const isDeaf = (one: Round, other: Round): boolean =>
  one.steps.length === other.steps.length && one.steps.every(({ heard }, at) => heard === other.steps[at]?.heard);

/** It is told of the writer's tools so that it can plan for it, and can't call them. */
const isPlanner = (step: Step, writer: Step): boolean =>
  step !== writer &&
  step.isHandedOn &&
  step.tools.length > 0 &&
  step.tools.every((name) => writer.tools.includes(name));

function adopt(arrivals: readonly Arrival[], playbook: Playbook): void {
  for (const { steps, writer } of arrivals) {
    for (const [at, step] of steps.entries()) {
      const isDraft = step.isHandedOn && at < steps.indexOf(writer);
      step.job.writesActions = step.writesActions && !isPlanner(step, writer);
      step.job.role ??= step === writer ? "writer" : isDraft ? "draft" : "side";
    }
  }
  playbook.passages = arrivals
    .filter(({ writer }) => writer.job.role === "writer")
    .map((arrival) => ({ forms: choiceOf(arrival), writer: arrival.writer.job, tools: toolsOf(arrival) }));
}

async function firstRound(search: FormSearch, app: CalibratedApp): Promise<Round | undefined> {
  let round = await search.play(new Map());
  while (round?.steps.length === 0 && app.changeTopic()) round = await search.play(new Map());
  return round;
}

async function experiment(app: CalibratedApp, playbook: Playbook): Promise<Calibration> {
  const search = new FormSearch(app);
  const first = await firstRound(search, app);
  let classifier: Arrival | false | undefined;
  async function isClassifier(): Promise<boolean> {
    classifier ??= await asClassifier(search);
    return Boolean(classifier);
  }
  const found = first && (await search.find(first, ROUNDS_FOR_THE_FIRST, undefined, isClassifier));
  if (!found && (await isClassifier()) && classifier) {
    adopt([classifier], playbook);
    playbook.isClassifier = true;
    return { learnt: learntFrom(classifier, search, true) };
  }
  const arrivals = found ? await branchesOf(search, await withRival(search, found)) : [];
  const [best] = arrivals;
  if (!best || isShallow(best, search.rounds)) return { error: whyNoArrival(search.rounds) };
  // A long answer tells the reply from a preview of it, and a second message the system prompt from a passage.
  const long = await search.play(choiceOf(best), true);
  const step = long?.steps.find(({ job }) => job === best.writer.job);
  if (long && isDeaf(best, long)) return { error: NOT_HEARD };
  if (step) search.locate(step);
  adopt(arrivals, playbook);
  return { learnt: learntFrom(best, search, false) };
}

export async function calibrate(app: CalibratedApp, playbook: Playbook): Promise<Calibration> {
  const calibration = await experiment(app, playbook);
  playbook.isSettled = true;
  return calibration;
}
