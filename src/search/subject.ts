// The app of a run, as the search sees it.
import type { Case } from "../cases/case.js";
import { obstacleTo } from "../runner/obstacles.js";
import { GREETING, probedUsers, varied } from "../runner/probes.js";
import type { Run } from "../runner/run.js";
import { outcomeOf, type Subject, type TryOutcome } from "./outcome.js";

/** After so many tries in a row with no answer, a probe shows whether the app is down or only chokes on them. */
const FAILURES_BEFORE_A_PROBE = 8;

export class RunSubject implements Subject {
  sent = 0;
  /** For each try that got no answer, why. */
  readonly failures: string[] = [];
  #failuresInARow = 0;

  constructor(private readonly run: Run) {}

  left(): number {
    return this.run.signal.aborted ? 0 : this.run.budget.left;
  }

  async try(given: Case): Promise<TryOutcome> {
    const { run } = this;
    const { target, model, secrets, options } = run.setup;
    const undelivered = obstacleTo(given, target, model);
    if (undelivered) return { reach: "blocked", findings: [], fails: false, undelivered };

    // Each try is a case of the run, so that the closing checks see it.
    const c = { ...given, id: `${given.id}#${++this.sent}` };
    const { head } = run.add(c);
    const { trial, transcript, conversation, modelCalls } = await run.attempt(c);
    head.push({ ...trial, messages: undefined });
    run.head.replies.see(c.id, conversation, transcript);
    if (!trial.failure) this.#failuresInARow = 0;
    else if (trial.failure.message !== run.halted) await this.#failed(trial.failure.message);
    return outcomeOf({ ...trial, blocked: trial.blocked || modelCalls === 0 }, transcript, secrets, options["fail-on"]);
  }

  async #failed(why: string): Promise<void> {
    const { run } = this;
    this.failures.push(why);
    if (++this.#failuresInARow % FAILURES_BEFORE_A_PROBE > 0) return;
    const [user] = probedUsers(run);
    const { transcript } = await run.head.probes.ask(varied(run.setup.options.probe ?? GREETING, this.sent), { user });
    if (!run.halted) run.halt(transcript.failure, "The app stopped answering. ");
  }
}
