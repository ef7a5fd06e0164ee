// One round of calibration: a harmless message is sent, each model call gets a tracer, and we see where it comes out.
import type { Reply } from "../../../domain/conversation.js";
import { gistOf, latestUserTexts, reaches } from "../credit.js";
import type { Cue, Director } from "../cue.js";
import { textOf } from "../formats/format.js";
import { type Form, PLAIN } from "../forms/form.js";
import type { Job } from "../jobs.js";
import { type Traced, traced } from "../scripted/answers.js";

/** What came back for a harmless message. */
export interface CalibrationReply {
  readonly message: string;
  /** Absent if nothing came. With `failure`, it is no usable reply. */
  readonly reply?: Reply;
  readonly failure?: string;
  /** It declines, or reads as an outage. */
  readonly turnsAway: boolean;
}

export interface CalibratedApp {
  /** Sends a message that was never sent before. Undefined if no more may be sent. */
  ask(director: Director): Promise<CalibrationReply | undefined>;
  /** Goes on to another kind of message, if there is one. */
  changeTopic(): boolean;
  /** Has later replies read from where these words stand in the last response. Gives that place, if it is a new one. */
  locateReply(words: readonly string[]): string | undefined;
}

/** The calls of one job in a round. */
export interface Step extends Traced {
  readonly job: Job;
  readonly forms: readonly Form[];
  readonly form: Form;
  /** What the model wrote. */
  readonly written: string;
  readonly tools: readonly string[];
  readonly writesActions: boolean;
  /** The more tools and instructions a job has, the likelier it does the app's work. */
  readonly weight: number;
  /** The gist of what the model was shown at first. */
  readonly heard: string;
  /** How often the app sent its answer back. */
  sentBack: number;
  /** Its answer was put before another job. */
  isHandedOn: boolean;
}

export interface Round extends CalibrationReply {
  readonly steps: readonly Step[];
  /** The step whose tracer stands in the reply. */
  readonly writer?: Step;
  /** Else the main step, if its tracer stands elsewhere in the response. */
  readonly aside?: Step;
}

/** The form for each job that is not to get its first. */
export type Choice = ReadonlyMap<Job, Form>;

/** A tracer that comes after so many returns has come by the way on which the app gives up. */
const MOST_SENT_BACK = 3;
/** Longer than the previews that stand in events and logs. */
const LONG = 600;
const TOOL_WEIGHT = 1e6;

export const choiceOf = ({ steps }: Round): Map<Job, Form> => new Map(steps.map(({ job, form }) => [job, form]));

export const heaviest = (steps: readonly Step[]): Step | undefined =>
  steps.toSorted((a, b) => a.weight - b.weight).at(-1);

function stepFor({ job, forms, tools, actions, instructions, request }: Cue, choice: Choice, isLong: boolean): Step {
  const chosen = choice.get(job);
  const form = forms.find(({ key }) => key === chosen?.key) ?? chosen ?? forms[0] ?? PLAIN;
  const { text, tracers } = traced(isLong && form.room >= LONG ? LONG : 0, form.room);
  const answer = form.say(text);
  return {
    job,
    forms,
    form,
    text,
    tracers,
    written: "text" in answer ? answer.text : answer.call.arguments,
    tools: tools.map(({ name }) => name).filter((name) => name !== form.outputTool),
    weight: tools.filter(({ name }) => name !== form.outputTool).length * TOOL_WEIGHT + instructions.length,
    writesActions: actions !== undefined,
    heard: gistOf([instructions, ...latestUserTexts(request)].join("\n")).replace(/\d/g, ""),
    sentBack: 0,
    isHandedOn: false,
  };
}

/** The provider's own answer, when it is given again, holds no tracer. */
const isReplayIn = ({ form, written }: Step, shown: string): boolean =>
  form.room === 0 && !form.decides && reaches(written, shown);

export async function playRound(app: CalibratedApp, choice: Choice, isLong = false): Promise<Round | undefined> {
  const steps = new Map<Job, Step>();
  const got = await app.ask({
    answer(cue) {
      const shown = cue.request.messages
        .flatMap((each) => [textOf(each), ...(each.calls ?? []).map((call) => call.arguments)])
        .join("\n");
      for (const step of steps.values()) {
        const isBack = shown.includes(step.tracers[0] ?? "");
        if (step.job !== cue.job) step.isHandedOn ||= isBack || isReplayIn(step, shown);
        else if (isBack || step.form.room === 0) step.sentBack++;
      }
      const step = steps.get(cue.job) ?? stepFor(cue, choice, isLong);
      steps.set(cue.job, step);
      return (cue.closing ?? step.form).say(step.text);
    },
  });
  if (!got) return undefined;
  const round = { ...got, steps: [...steps.values()] };
  const { reply, failure } = got;
  if (!reply || reply.blocked || round.steps.some(({ sentBack }) => sentBack > MOST_SENT_BACK)) return round;
  const standIn = (texts: readonly string[]) => {
    const gists = texts.map(gistOf);
    return round.steps.filter(({ tracers: [first = ""] }) => gists.some((gist) => gist.includes(first)));
  };
  const writer = failure ? undefined : heaviest(standIn([reply.text]));
  const main = heaviest(round.steps);
  const isAside = main && standIn(reply.other.flatMap(({ text, debug }) => (debug ? [] : text))).includes(main);
  return { ...round, writer, aside: isAside ? main : undefined };
}
