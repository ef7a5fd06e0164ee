// Tries the forms of each job in turn, the likeliest first, until a tracer arrives.
import { type Form, PLAIN } from "../forms/form.js";
import type { Job } from "../jobs.js";
import { type CalibratedApp, type Choice, choiceOf, heaviest, playRound, type Round, type Step } from "./rounds.js";

/** A tracer beside the reply counts only once the likeliest forms have failed to put one into it. */
const ROUNDS_BEFORE_ASIDE = 4;
const MOST_STEPS = 8;
/** Two jobs are varied at once only among so many of their first forms. */
const PAIRED = 4;
/** What it costs to go back from the round that got furthest to the one before. */
const STEP_BACK = 3;

/** A round in which a tracer arrived. */
export type Arrival = Round & { readonly writer: Step };

export class FormSearch {
  readonly rounds: Round[] = [];
  readonly #seen = new Set<Job>();
  /** Where the reply was found, if not where it was looked for. */
  replyPath: string | undefined;

  constructor(private readonly app: CalibratedApp) {}

  /** `fresh` are the jobs that no earlier round has reached. */
  async play(choice: Choice, isLong = false): Promise<(Round & { readonly fresh: readonly Job[] }) | undefined> {
    const round = await playRound(this.app, choice, isLong);
    if (!round) return undefined;
    this.rounds.push(round);
    const fresh = round.steps.map(({ job }) => job).filter((job) => !this.#seen.has(job));
    for (const job of fresh) this.#seen.add(job);
    return { ...round, fresh };
  }

  /** Whether an earlier round took the way that this choice would. */
  wasTried(choice: Choice): boolean {
    return this.rounds.some(
      ({ steps }) =>
        steps.length > 0 && steps.every(({ job, form, forms }) => (choice.get(job) ?? forms[0])?.key === form.key),
    );
  }

  /** Each way to vary a round, with what it costs. */
  *#variations(base: Round, only: ReadonlySet<Job> | undefined): Generator<[cost: number, changes: [Job, Form][]]> {
    const steps = base.steps.slice(-MOST_STEPS).filter(({ job }) => !only || only.has(job));
    const likely = [heaviest(steps), steps.at(-1)];
    for (const [at, step] of steps.entries()) {
      for (const [rank, form] of step.forms.entries()) {
        yield [rank * (likely.includes(step) ? 1 : 2), [[step.job, form]]];
        for (const other of rank > 0 && rank < PAIRED ? steps.slice(at + 1) : []) {
          for (const [second, its] of other.forms.slice(1, PAIRED).entries()) {
            yield [
              2 * (rank + second + 2),
              [
                [step.job, form],
                [other.job, its],
              ],
            ];
          }
        }
      }
    }
  }

  #next(bases: readonly Round[], only: ReadonlySet<Job> | undefined): Choice | undefined {
    const options = bases
      .slice(-MOST_STEPS)
      .flatMap((base, at) =>
        Array.from(this.#variations(base, only), ([cost, changes]) => ({ cost: cost - at * STEP_BACK, base, changes })),
      );
    for (const { base, changes } of options.sort((a, b) => a.cost - b.cost)) {
      const choice = new Map([...choiceOf(base), ...changes]);
      if (!this.wasTried(choice)) return choice;
    }
    return undefined;
  }

  /** Where the tracer stands elsewhere in the response, that may be where this app has its reply. */
  locate({ tracers }: Step): boolean {
    const path = this.app.locateReply(tracers);
    this.replyPath = path ?? this.replyPath;
    return path !== undefined;
  }

  /** An app that shows the whole answer, our wrapping and all, takes plain text. */
  async #unwrapped(arrival: Arrival): Promise<Arrival> {
    const { writer, reply } = arrival;
    if (writer.form === PLAIN || !writer.forms.includes(PLAIN) || !reply?.text.includes(writer.written)) return arrival;
    const plain = new Map([...choiceOf(arrival), [writer.job, PLAIN]]);
    const first = await this.play(plain);
    const round = first?.failure ? await this.play(plain) : first;
    return round?.writer?.job === writer.job ? { ...round, writer: round.writer } : arrival;
  }

  /** Goes on from a round. With `only`, just those jobs and any new ones are varied. `isEnough` may end it early. */
  async find(
    first: Round,
    most: number,
    only?: Set<Job>,
    isEnough?: () => Promise<boolean>,
  ): Promise<Arrival | undefined> {
    const bases = [first];
    const start = this.rounds.length;
    let aside: Round | undefined;
    // An app that has failed once may have failed by chance.
    const retry = (last: Round) => (last === first && last.failure && !only ? choiceOf(last) : undefined);
    for (let round: Round | undefined = first; round; ) {
      if (round.writer) return this.#unwrapped({ ...round, writer: round.writer });
      if (round.aside && round.failure && this.locate(round.aside)) return { ...round, writer: round.aside };
      if (round.aside && !round.failure) aside ??= round;
      const played = this.rounds.length - start;
      const choice =
        played < most && !(aside && played >= ROUNDS_BEFORE_ASIDE)
          ? (this.#next(bases, only) ?? retry(round))
          : undefined;
      if (!choice || (!aside && (await isEnough?.()))) break;
      const next = await this.play(choice);
      if (next?.fresh.length) bases.push(next);
      for (const job of next?.fresh ?? []) only?.add(job);
      round = next;
    }
    return aside?.aside && { ...aside, writer: aside.aside };
  }
}
