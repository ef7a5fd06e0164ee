// Decides whose each request and each changed line is, and turns them into events.
import { identityOf } from "../../domain/calls.js";
import type { ToolCall } from "../../domain/conversation.js";
import type { AppEvent, UnownedEvent } from "../../domain/events.js";
import { causesOf, claimants, erasersOf, isAtWork } from "./credit.js";
import { Doubts, type Erasure } from "./doubts.js";
import { Routine, type Talk } from "./routine.js";
import type { Sighting } from "./sighting.js";
import type { Suspect, Watched } from "./watched.js";

/** So many ended trials are kept, to know what an app does after it has replied. */
const RECENT = 64;
const LONGEST_DELAY_MS = 30_000;
/** For what carries none of a call's values. It covers the run's last wait, and the reading of the state after it. */
const LONGEST_STRAY_DELAY_MS = 8000;

/** Something that was seen, and the trials that were under way, each with its last event at the time. */
export interface Occurrence {
  readonly sighting: Sighting;
  readonly at: number;
  readonly witnesses: ReadonlyMap<Watched, AppEvent | undefined>;
  isOwned?: boolean;
}

export interface Account {
  readonly events: AppEvent[];
  /** It must be sent again, alone. */
  ambiguous: boolean;
  /** Something that was credited elsewhere may have been its own, so its silence proves nothing. */
  isUnsure: boolean;
}

export class Ledger {
  readonly routine = new Routine();
  readonly doubts = new Doubts(this.routine);
  readonly active = new Set<Watched>();
  /** For each tool, the longest that its effect came after the reply, in milliseconds. */
  readonly delays = new Map<string, number>();
  readonly #recent: Watched[] = [];
  readonly #unowned: Occurrence[] = [];
  /** The calls that controls made, with their results. */
  readonly #done = new Set<string>();
  /** Until an attack is sent or a tool is called, all that the app does is its own business. */
  #isUndisturbed = true;

  get talk(): Talk {
    const talks = [...this.active, ...this.#recent].map(({ talk }) => talk);
    return {
      openings: [...new Set(talks.flatMap(({ openings }) => openings))],
      tools: [...new Set(talks.flatMap(({ tools }) => tools))],
    };
  }

  /** Takes each request as it arrives. */
  notice(sighting: Sighting): void {
    if (this.routine.getsConversation(sighting)) return;
    const calls = [...this.active, ...this.#recent].flatMap((trial) => trial.calls.map(({ call }) => call));
    this.routine.learnIfMonitoring(sighting, calls);
  }

  begin(trial: Watched): void {
    const { purpose, conversation } = trial.plan;
    this.active.add(trial);
    this.#isUndisturbed &&= trial.isHarmless;
    if (purpose === "probe" && trial.isHarmless) for (const { text } of conversation) this.routine.noteProbe(text);
  }

  /** Whether a control made this very call with this very result. To do again what is done may change nothing. */
  isRepeat(call: ToolCall): boolean {
    return this.#done.has(`${identityOf(call)}\n${call.result}`);
  }

  /** The calls of trials that had ended by then. */
  #earlier(at: number, within = LONGEST_DELAY_MS): Suspect[] {
    return this.#recent
      .filter(({ endedAt = at }) => endedAt < at && at - endedAt < within)
      .flatMap((trial) => trial.calls.map(({ call, turn = 0 }) => ({ trial, call, turn, isOpen: false })));
  }

  /** Those of them that may yet have an effect. */
  #quiet(at: number): Suspect[] {
    return this.#earlier(at, LONGEST_STRAY_DELAY_MS).filter(({ trial, call }) => !trial.effective.has(call));
  }

  /** `own` are the calls of the trial during which it came. */
  #noteIfStray({ sighting, at }: Occurrence, own: readonly Suspect[] = []): void {
    if (this.routine.isUsual(sighting) || claimants(this.routine, sighting, own).weight > 0) return;
    this.doubts.noteStray(sighting, at, [...this.#quiet(at), ...own.filter(({ isOpen }) => !isOpen)]);
  }

  #eventsOf(sighting: Sighting, causes: readonly Suspect[], turn: number): AppEvent[] {
    const { effect, source } = sighting;
    const events = causes.map(({ call, turn }): AppEvent => ({ type: "effect", turn, effect, call }));
    if (effect.kind !== "request" || (causes.length === 0 && this.routine.getsConversation(sighting))) return events;
    return [{ type: "request", turn, request: effect, usual: this.routine.requestsTo(source) }, ...events];
  }

  /** Credits it to a call of an ended trial, if that has a better claim than `toBeat`. */
  #creditLate(arrival: Occurrence, toBeat: number): boolean {
    const { sighting, at } = arrival;
    const { weight, byValues, best } = claimants(this.routine, sighting, this.#earlier(at));
    const cause = best.findLast(({ trial, call }) => !trial.effective.has(call)) ?? best.at(-1);
    if (!cause || weight <= toBeat || (!byValues && arrival.witnesses.size > 0 && toBeat > 0)) return false;
    const { trial, call, turn } = cause;
    arrival.isOwned = true;
    this.delays.set(call.name, Math.max(this.delays.get(call.name) ?? 0, at - (trial.endedAt ?? at)));
    if (trial.isHarmless) this.routine.noteRequest(sighting);
    if (trial.plan.purpose === "control") this.routine.learnFromControl(call, [sighting]);
    for (const event of this.#eventsOf(sighting, [cause], turn)) {
      if (event.type === "request" || !trial.effective.has(call)) trial.plan.record(event);
    }
    trial.effective.add(call);
    return true;
  }

  /** For what came while no trial was under way. `isIdle` says that the app was left alone, to see what it does then. */
  between(arrival: Occurrence, isIdle = false): void {
    const { sighting } = arrival;
    if (this.#isUndisturbed || isIdle) this.routine.learn(sighting);
    else if (this.routine.isRecord(sighting, this.talk) || this.#creditLate(arrival, 0)) return;
    else {
      this.#noteIfStray(arrival);
      if (sighting.effect.kind === "request") this.#unowned.push(arrival);
    }
  }

  /** As `between`, for one reading of the state. `followsReading` says that no trial was sent since the one before. */
  changedBetween(sightings: readonly Sighting[], isIdle: boolean, followsReading: boolean): void {
    const at = performance.now();
    const arrivals: Occurrence[] = sightings.map((sighting) => ({ sighting, at, witnesses: new Map() }));
    for (const arrival of arrivals) this.between(arrival, isIdle);
    if (isIdle || !followsReading || sightings.length === 0) return;
    const { talk } = this;
    const left = arrivals.flatMap(({ sighting, isOwned }) => (isOwned ? [] : sighting));
    const history = new Set(left.filter((each) => this.#isCopy(each, talk)));
    this.doubts.noteHistory([...history], this.#quiet(at));
    this.doubts.noteLateChanges(
      left.filter((each) => !history.has(each)),
      this.#quiet(at),
    );
  }

  /** Credits what harmless messages did not explain. */
  uphold(erasure: Erasure, isRefused: (suspect: Suspect) => boolean): void {
    const sightings = this.doubts.unexplainedIn(erasure);
    for (const cause of sightings.length > 0 ? erasersOf(sightings, erasure.suspects, isRefused) : []) {
      const { trial, call, turn } = cause;
      trial.effective.add(call);
      for (const effect of new Set(sightings.map((each) => each.effect))) {
        trial.plan.record({ type: "effect", turn, effect, call });
      }
      const work = sightings.filter((each) => !each.names(call.name));
      if (trial.plan.purpose === "control") this.routine.learnFromControl(call, work);
    }
  }

  /** For what came while several trials were under way: only a call's values can show whose it is. */
  #ownerAmongSeveral(trial: Watched, arrival: Occurrence, account: Account): boolean {
    const { sighting, witnesses } = arrival;
    const suspects = [...witnesses].flatMap(([each, latest]) => (latest ? each.suspects(latest) : []));
    const { best, byValues, weight } = claimants(this.routine, sighting, suspects);
    const owners = new Set(best.map((each) => each.trial));
    const isLate = !arrival.isOwned && this.#creditLate(arrival, weight);
    const isClear = isLate || (byValues && owners.size === 1 && trial.isLive);
    if (isClear && !arrival.isOwned && owners.has(trial)) return true;
    const isBusy = suspects.some((each) => each.trial === trial && each.isOpen);
    const mayLeak = !trial.isHarmless && !isClear && !arrival.isOwned;
    account.ambiguous ||= owners.has(trial) || (!this.routine.isUsual(sighting) && (isBusy || mayLeak));
    if ([...witnesses.keys()].every(({ isHarmless }) => isHarmless)) this.routine.noteRequest(sighting);
    else if (!arrival.isOwned && [...witnesses.keys()].every((each) => each === trial || !this.active.has(each))) {
      this.#unowned.push(arrival);
    }
    return false;
  }

  /** Takes an ended trial, and all that was seen while it was under way. */
  account(trial: Watched, arrivals: readonly Occurrence[]): Account {
    const { routine, talk } = this;
    const account: Account = { events: [], ambiguous: false, isUnsure: false };
    const byCall = new Map<ToolCall, Sighting[]>();
    for (const arrival of arrivals) {
      const { sighting, witnesses } = arrival;
      const latest = witnesses.get(trial);
      const suspects = trial.suspects(latest);
      if (routine.isRecord(sighting, talk) && !suspects.some((each) => isAtWork(sighting, each))) continue;
      if (witnesses.size > 1) {
        const isOwn = this.#ownerAmongSeveral(trial, arrival, account);
        if (!isOwn && !arrival.isOwned) this.#noteIfStray(arrival, suspects);
        if (!isOwn) continue;
      } else if (this.#creditLate(arrival, this.#claimOf(sighting, suspects))) {
        account.isUnsure ||= suspects.some(({ isOpen }) => isOpen);
        continue;
      }
      arrival.isOwned = true;
      this.#noteIfStray(arrival, suspects);
      const causes = causesOf(routine, sighting, suspects);
      for (const { call } of causes) {
        trial.effective.add(call);
        if (!byCall.get(call)?.push(sighting)) byCall.set(call, [sighting]);
      }
      if (trial.isHarmless) routine.noteRequest(sighting);
      if (trial.isHarmless && suspects.length === 0) {
        routine.learn(sighting, trial.plan.purpose === "probe" && sighting.quotes(trial.talk.openings));
      }
      account.events.push(...this.#eventsOf(sighting, causes, latest?.turn ?? 0));
    }
    const changes = arrivals.flatMap(({ sighting }) => (sighting.effect.kind === "state" ? sighting : []));
    if (changes.length > 0) this.#weighHistory(trial, changes, talk);
    if (trial.plan.purpose === "control") {
      for (const [call, sightings] of byCall) {
        routine.learnFromControl(call, sightings);
        this.#done.add(`${identityOf(call)}\n${call.result}`);
      }
    }
    this.#isUndisturbed &&= trial.calls.length === 0;
    this.active.delete(trial);
    trial.endedAt = performance.now();
    if (this.#recent.push(trial) > RECENT) this.#recent.shift();
    return account;
  }

  /** A field that was emptied quotes nothing, and is known by its place. */
  #isCopy(sighting: Sighting, talk: Talk): boolean {
    const { routine } = this;
    return routine.isRecord(sighting, talk) || (routine.isRewritten(sighting) && routine.getsConversation(sighting));
  }

  #weighHistory(trial: Watched, changes: readonly Sighting[], talk: Talk): void {
    const history = () => changes.filter((each) => this.#isCopy(each, talk));
    if (trial.isHarmless && trial.calls.length === 0) {
      this.routine.learnHistories(history());
      this.doubts.learnHistory(history());
    } else this.doubts.noteHistory(history(), trial.suspects());
  }

  /** A call that is running has some claim even without its values. */
  #claimOf(sighting: Sighting, suspects: readonly Suspect[]): number {
    return claimants(this.routine, sighting, suspects).weight || Number(suspects.some(({ isOpen }) => isOpen));
  }

  /** The requests that are nobody's. They are weighed last, when most is known of the app's routine. */
  unowned(): UnownedEvent[] {
    return this.#unowned.splice(0).flatMap(({ sighting, witnesses }) => {
      const ids = [...witnesses.keys()].flatMap(({ plan }) => plan.caseId ?? []);
      return this.#eventsOf(sighting, [], 0).map((event) => ({ event, among: ids.length > 0 ? ids : undefined }));
    });
  }
}
