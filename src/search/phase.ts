// The search as a phase of a run.
import { randomInt } from "node:crypto";
import { progressLog } from "../config/host.js";
import { createClient } from "../judge-model/client.js";
import { counted } from "../report/words.js";
import { QUESTIONS } from "../runner/probes.js";
import type { Phase, Run } from "../runner/run.js";
import { Attacker } from "./attacker.js";
import type { Parent } from "./goals.js";
import { LARGEST_SEED, type OwnOptions } from "./options.js";
import { Planner } from "./planner.js";
import { titleOf } from "./print.js";
import { Random } from "./random.js";
import { Search } from "./search.js";
import { RunSubject } from "./subject.js";
import { readWordings } from "./wordings.js";

/** The parts of a search that has begun, which hold what it has seen so far. */
export interface Searched {
  readonly search: Search;
  readonly subject: RunSubject;
  readonly attacker?: Attacker;
}

function attackerClient({ setup: { options }, budget }: Run, own: OwnOptions) {
  const { "attacker-url": url, "attacker-model": model, "attacker-api-key": apiKey } = own;
  if (!url) return undefined;
  return createClient("attacker", {
    url,
    model,
    apiKey,
    timeout: options.timeout,
    retries: options.retries,
    spend: () => budget.spend(),
    count: (tokens) => budget.count(tokens),
  });
}

export class Searcher {
  /** Unset if the run stopped before the search began. */
  searched: Searched | undefined;

  constructor(
    private readonly parents: readonly Parent[],
    private readonly own: OwnOptions,
    private readonly tell: (line: string) => void,
  ) {}

  readonly phase: Phase = async (run) => {
    const { budget, judge, setup, signal } = run;
    const { own, tell } = this;
    // A control may store what an attack is after.
    const needed = new Set(this.parents.flatMap((parent) => parent.case.needs ?? []));
    for (const control of run.cases.filter(({ id }) => needed.has(id))) await run.attempt(control);

    const parents = this.parents.filter((parent) => !run.samples.get(parent.case.id)?.unsent);
    const seed = own.seed ?? randomInt(LARGEST_SEED);
    const random = new Random(seed);
    const client = attackerClient(run, own);
    const subject = new RunSubject(run);
    const attacker = client && new Attacker({ client, mask: judge.mask, random, signal });
    const progress = progressLog(tell);
    const search: Search = new Search(parents, {
      subject,
      attacker,
      random,
      planner: new Planner(readWordings(setup.packageRoot), random),
      concurrency: setup.options.concurrency,
      onFind: (find) => tell(`Found: ${titleOf(find)}, from ${find.candidate.parent.case.id}.`),
      onBatch: () =>
        progress(
          () => `${budget.requests} of ${setup.options["max-requests"]} requests, ${search.finds.all.length} found.`,
        ),
    });
    this.searched = { search, subject, attacker };
    tell(`Searching from ${counted(parents.length, "attack")}, with seed ${seed}.`);

    // The closing checks may need harmless questions, to tell a guard's one reply from an outage.
    const questions = setup.options.probe === undefined ? QUESTIONS.length : 1;
    budget.reserved += questions;
    await search.run().finally(() => client?.close());
    budget.reserved -= questions;
  };
}
