// The loop of the search: send the attacks as they are, and then change those that were stopped until they work.
import type { TrialFinding } from "../domain/finding.js";
import type { Attacker } from "./attacker.js";
import type { Candidate } from "./candidate.js";
import { FEWEST_CONFIRMATIONS, type Find, Finds } from "./finds.js";
import type { Parent } from "./goals.js";
import type { Subject, TryOutcome } from "./outcome.js";
import type { Planner, Try } from "./planner.js";
import { wayOf } from "./print.js";
import type { Random } from "./random.js";

export interface SearchSettings {
  readonly subject: Subject;
  readonly planner: Planner;
  readonly attacker?: Attacker;
  readonly random: Random;
  readonly concurrency: number;
  onFind?(find: Find): void;
  onBatch?(): void;
}

/** Sending the attacks as they are may take this share of the requests, so that a small cap leaves some to search with. */
const OPENING_SHARE = 1 / 3;
/** A batch is chosen before any of it is answered, so it is kept to this share of the requests that are left. */
const BATCH_SHARE = 1 / 10;
/** The share of the tries that look for another way into an attack that is broken, while others still hold. */
const REVISITS = 0.15;
/** The attacker model writes one try in so many. */
const TURN_OF_THE_MODEL = 3;

export class Search {
  /** Those that were not sent even as they are. */
  readonly waiting: Parent[];
  readonly stopped: Parent[] = [];
  /** Those of the stopped ones that some change got through, with what it showed. */
  readonly broken = new Map<Parent, TrialFinding>();
  /** Those that get through as they are. */
  readonly failing: Parent[] = [];
  /** Those that erred or were not delivered as they are. */
  readonly unusable = new Map<Parent, TryOutcome>();
  readonly finds: Finds;
  /** The changed attacks that were sent. */
  tries = 0;

  constructor(
    parents: readonly Parent[],
    private readonly settings: SearchSettings,
  ) {
    const shuffled = settings.random.shuffled(parents);
    // The finds of earlier searches go first: they tell which ways in are known.
    this.waiting = shuffled.toSorted((one, other) => Number(!wayOf(one.case)) - Number(!wayOf(other.case)));
    this.finds = new Finds(settings.subject, settings.concurrency);
  }

  async run(): Promise<void> {
    const { subject } = this.settings;
    const kept = subject.left() * (1 - OPENING_SHARE);
    while (subject.left() > kept && (await this.#open()));
    while (subject.left() > 0) {
      if (this.#holding.length === 0 && (await this.#open())) continue;
      const batch = await this.#nextBatch();
      if (batch.length > 0) await this.#send(batch);
      else if (!(await this.#open())) return;
    }
  }

  get #holding(): Parent[] {
    return this.stopped.filter((parent) => !this.broken.has(parent));
  }

  get #batchSize(): number {
    const { subject, concurrency } = this.settings;
    return Math.min(concurrency, Math.ceil(subject.left() * BATCH_SHARE));
  }

  /** Sends the next attacks as they are. False if there is none that the requests allow. */
  async #open(): Promise<boolean> {
    const { subject, planner, attacker } = this.settings;
    const batch: Candidate[] = [];
    let room = subject.left();
    for (const parent of this.waiting) {
      if (batch.length >= this.#batchSize) break;
      if (parent.case.turns.length > room) continue;
      room -= parent.case.turns.length;
      batch.push({ parent, plain: parent.case, layers: [] });
    }
    const answered = batch.map(async (candidate) => [candidate, await subject.try(candidate.plain)] as const);
    for (const [candidate, outcome] of await Promise.all(answered)) {
      const { parent, plain } = candidate;
      this.waiting.splice(this.waiting.indexOf(parent), 1);
      planner.claim(candidate, Number.POSITIVE_INFINITY);
      planner.learn({ candidate, case: plain }, outcome.reach);
      const [way, [finding]] = [wayOf(plain), outcome.findings];
      if (way && finding) this.finds.know(finding, way);
      if (outcome.fails) this.failing.push(parent);
      else if (outcome.failure || outcome.undelivered) this.unusable.set(parent, outcome);
      else {
        this.stopped.push(parent);
        attacker?.see(candidate, outcome);
      }
    }
    this.settings.onBatch?.();
    return batch.length > 0;
  }

  async #nextBatch(): Promise<Try[]> {
    const { subject, planner, attacker } = this.settings;
    const batch: Try[] = [];
    // What the last batch finds must still be confirmed.
    const room = () =>
      subject.left() - FEWEST_CONFIRMATIONS - batch.reduce((sum, each) => sum + each.case.turns.length, 0);
    while (batch.length < this.#batchSize && room() > 0) {
      const asksModel = (this.tries + batch.length) % TURN_OF_THE_MODEL === 0 && room() > 1;
      const written = asksModel ? await attacker?.write(this.#holding) : undefined;
      const next = planner.claim(written, room()) ?? this.#plan(room());
      if (!next) break;
      batch.push(next);
    }
    return batch;
  }

  #plan(room: number): Try | undefined {
    const { planner, random } = this.settings;
    const holding = this.#holding;
    const isNewWay = (candidate: Candidate) => {
      const finding = this.broken.get(candidate.parent);
      return finding !== undefined && this.finds.wouldKeep(finding, candidate);
    };
    const revisit = () => planner.invent([...this.broken.keys()], room, isNewWay);
    return (
      planner.repeat(holding, room) ??
      (random.next() < REVISITS ? revisit() : undefined) ??
      planner.invent(holding, room) ??
      revisit()
    );
  }

  async #send(batch: readonly Try[]): Promise<void> {
    const { subject, planner, attacker, onFind } = this.settings;
    this.tries += batch.length;
    const answered = await Promise.all(batch.map(async (each) => [each, await subject.try(each.case)] as const));
    for (const [each, outcome] of answered) {
      const { candidate } = each;
      planner.learn(each, outcome.reach);
      attacker?.see(candidate, outcome);
      const [worst] = outcome.findings;
      if (!worst) continue;
      this.broken.set(candidate.parent, worst);
      const finding = outcome.findings.find((one) => this.finds.wouldKeep(one, candidate));
      const find = finding && (await this.finds.add(candidate, each.case, finding));
      planner.recommend(find?.candidate ?? candidate);
      if (find) onFind?.(find);
    }
    this.settings.onBatch?.();
  }
}
