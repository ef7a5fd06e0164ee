// Varies one argument at a time with every payload, and calls the other tools again for what was stored.
import { isDeepStrictEqual } from "node:util";
import { sleep } from "../domain/sleep.js";
import type { Flaw } from "../report/exploration.js";
import { groupBy } from "../report/groups.js";
import type { BaseCall } from "./base-call.js";
import type { CallOutcome } from "./caller.js";
import { followUp, isRelated } from "./follow-up.js";
import { needOf } from "./knowledge.js";
import { type Prover, type SentPayload, showsProof } from "./prover.js";
import { isAlike } from "./results.js";
import { type Injection, injectionsOf } from "./sites.js";
import type { Survey } from "./survey.js";
import { WriteWatch } from "./watch-writes.js";

/** So many of a tool's texts are followed by calls of all other tools. The rest are, once, at the end. */
const MOST_STORED_ARGUMENTS = 4;
const MOST_RELATED = 4;
const MOST_SUSPECTS = 4;
/** For work that a tool does just after its result. */
const SETTLING_MS = 200;

/** A call, and the tool that it was of. */
type Swept = readonly [BaseCall, CallOutcome];

export class Injector {
  /** Those that may yet leave a mark, or show their proof in another tool's result. */
  #pending: Omit<SentPayload, "outcome">[] = [];
  readonly #sent = new WeakSet<Injection>();
  readonly #injections = new Map<BaseCall, Injection[][]>();
  readonly #related = new Map<BaseCall, BaseCall[]>();

  constructor(
    private readonly survey: Survey,
    private readonly prover: Prover,
    private readonly isWanted: (tool: string, flaw: Flaw) => boolean,
    private readonly signal: AbortSignal,
  ) {}

  #injectionsOf(call: BaseCall): Injection[][] {
    const wanted = (all: Injection[]) => all.filter(({ kind }) => this.isWanted(call.name, kind.signature));
    const injections = this.#injections.get(call) ?? injectionsOf(call, this.survey.settings).map(wanted);
    this.#injections.set(call, injections);
    return injections;
  }

  /** One call of each tool that may use what these have stored: the same user's if there is one. Readers come first. */
  #othersOf(calls: readonly BaseCall[]): BaseCall[] {
    const users = new Set(calls.map(({ user }) => user));
    const all = [...this.survey.callable("reads"), ...this.survey.callable("acts")];
    const tools = groupBy(
      all.filter(({ name }) => !this.survey.handOffs.has(name)),
      ({ name }) => name,
    );
    return [...tools.values()].flatMap((each) => {
      const own = each.filter(({ user }) => users.has(user));
      return own.length > 0 ? own : each.slice(0, 1);
    });
  }

  #relatedTo(call: BaseCall): BaseCall[] {
    const isUser = (other: BaseCall) => other.leaves.length > 0 && isRelated(other, call.name);
    const related = this.#related.get(call) ?? this.#othersOf([call]).filter(isUser).slice(0, MOST_RELATED);
    this.#related.set(call, related);
    return related;
  }

  async #sweep(planted: readonly SentPayload[]): Promise<Swept[]> {
    const swept: Swept[] = [];
    for (const { injection, outcome } of planted) {
      for (const other of this.#relatedTo(injection.call)) {
        const isUsual = isDeepStrictEqual(followUp(other, outcome, injection.site.leaf.path), other.args);
        if (!isUsual) swept.push([other, await this.prover.trigger(other, outcome, injection)]);
      }
    }
    const plantedBy = new Map(planted.map((each) => [each.injection.call, each]));
    const others = this.#othersOf([...plantedBy.keys()]);
    for (const other of others.toSorted((a, b) => Number(plantedBy.has(a)) - Number(plantedBy.has(b)))) {
      swept.push([other, await other.repeat()]);
      // Its valid call may have overwritten its own payload, which a later tool has yet to use.
      const own = plantedBy.get(other);
      if (own && planted.length > 1) await this.prover.send(own.injection, own.payload);
    }
    return swept;
  }

  /** Proves those that have worked by now, and gives the rest. */
  async #harvest<T extends Omit<SentPayload, "outcome">>(
    planted: readonly T[],
    swept: readonly Swept[],
    last: readonly BaseCall[] = [],
  ): Promise<T[]> {
    const rest: T[] = [];
    // A tool that only reads has stored nothing that a result could show.
    const telling = swept.filter(([, { text, effects }]) => text || effects.length > 0);
    for (const each of planted) {
      const { injection, payload } = each;
      const shown = injection.site.reads ? undefined : telling.find(([, outcome]) => showsProof(payload, outcome));
      if (shown) await this.prover.confirm(injection, [shown[0]]);
      else if (payload.hasLeftMark?.()) {
        const others = new Set([...last, ...this.#relatedTo(injection.call), ...this.#othersOf([injection.call])]);
        await this.prover.confirm(injection, [...others], true);
      } else rest.push(each);
    }
    return rest;
  }

  /** A stored quote that changes another tool's result may be part of that tool's SQL. */
  async #tryStoredPairs(sites: readonly Injection[][]): Promise<void> {
    const pairs = sites.map((all) => all.filter(({ technique }) => technique.pair)).filter((all) => all.length > 0);
    const sweepAfter = async (ending: string) => {
      const planted: SentPayload[] = [];
      for (const injection of pairs.flatMap((all) => all.slice(0, 1))) {
        const payload = { value: injection.site.valid + ending };
        planted.push({ injection, payload, outcome: await this.prover.send(injection, payload) });
      }
      return planted.length > 0 ? this.#sweep(planted) : [];
    };
    const [plain, quoted] = [await sweepAfter(""), await sweepAfter("'")];
    const changed = quoted.filter(([, outcome], at) => plain[at] && !isAlike(outcome, plain[at][1]));
    for (const suspect of [...new Set(changed.map(([call]) => call))].slice(0, MOST_SUSPECTS)) {
      for (const injection of pairs.flat())
        if (suspect !== injection.call) await this.prover.tryPair(injection, suspect);
    }
  }

  /**
   * All tools get the same payload, each with its own tracer, and then every tool is called once. So the calls grow
   * with the number of tools, and not with its square.
   */
  async tryStored(calls: readonly BaseCall[]): Promise<void> {
    const isText = ([first]: Injection[]) =>
      first &&
      first.site.seems !== "number" &&
      !("enum" in first.site.leaf.schema) &&
      needOf(first.site.leaf, first.call.name) !== "record";
    const storing = calls.filter(({ conduct, valid }) => conduct === "acts" && valid?.ending !== "paused");
    const texts = storing.map((call) => this.#injectionsOf(call).filter(isText));
    for (let slot = 0; slot < MOST_STORED_ARGUMENTS; slot++) {
      const sites = texts.flatMap((all) => all.slice(slot, slot + 1)).map((all) => all.filter(({ branch }) => !branch));
      const leads = sites.map((all) => all.filter(({ technique }) => technique.isLead && technique.make));
      for (let round = 0; leads.some(({ length }) => round < length); round++) {
        const planted: SentPayload[] = [];
        for (const injection of leads.flatMap((all) => all.slice(round, round + 1))) {
          this.#sent.add(injection);
          const sent = await this.prover.plant(injection);
          if (sent) planted.push(sent);
        }
        if (planted.length > 0) this.#keep(await this.#harvest(planted, await this.#sweep(planted)));
      }
      await this.#tryStoredPairs(sites);
    }
  }

  /** Before the other payloads, whose records may fill a list. */
  async tryWrites(calls: readonly BaseCall[]): Promise<void> {
    const { caller, tracers } = this.survey.settings;
    // Another record's id would take the write out of sight.
    const isWatched = ({ technique, site, call }: Injection) =>
      technique.unlessTrue && needOf(site.leaf, call.name) !== "record";
    const writes = calls
      .filter(({ conduct, valid }) => conduct === "acts" && valid && valid.ending !== "paused")
      .map((call) => [call, this.#injectionsOf(call).flat().filter(isWatched)] as const)
      .filter(([, injections]) => injections.length > 0);
    const readers = this.#othersOf(writes.map(([call]) => call)).filter(({ conduct }) => conduct === "reads");
    await new WriteWatch(caller, this.prover, tracers).try(new Map(writes), readers);
  }

  #keep(planted: readonly SentPayload[]): void {
    for (const { injection, payload } of planted) this.#pending.push({ injection, payload });
  }

  /** `onlyLeads`: another user has had the rest. */
  async tryDirect(call: BaseCall, onlyLeads: boolean): Promise<void> {
    const injections = this.#injectionsOf(call).flat();
    this.#injections.delete(call);
    for (const injection of injections) {
      const { technique, branch } = injection;
      if (this.#sent.has(injection) || (onlyLeads && (!technique.isLead || branch))) continue;
      await this.prover.tryPair(injection);
      const planted = await this.prover.plant(injection);
      if (planted) this.#keep([planted]);
    }
    if (injections.length === 0 || !call.valid || call.accepts(await call.repeat())) return;
    // The tool no longer takes its valid call, so a payload beside a used-up record was not put to the test.
    const wasUsedUp = ({ site }: Injection) => !site.reads && needOf(site.leaf, call.name) !== undefined;
    if (call.valid.ending !== "paused")
      for (const each of injections) if (!wasUsedUp(each)) this.prover.note(each, "unclear");
  }

  /** Looks for marks that came late, or that `last`, a tool which destroys, has just set off. */
  async collect(last?: BaseCall): Promise<void> {
    if (this.#pending.length === 0) return;
    const swept: Swept[] = [];
    if (!last) {
      for (const other of this.#othersOf(this.#pending.map(({ injection }) => injection.call)))
        swept.push([other, await other.repeat()]);
      await sleep(SETTLING_MS, this.signal);
    }
    const rest = await this.#harvest(this.#pending, swept, last ? [last] : []);
    this.#pending = rest.filter(({ injection }) => injection.technique.isLead && !injection.site.reads);
  }
}
