// The observer of what an app does outside its reply: `catch-requests` and `state-command`.
import type { Failure, ToolCall } from "../../domain/conversation.js";
import type { CaughtHosts, CaughtRequest } from "../../domain/effects.js";
import type { AppEvent, Transcript } from "../../domain/events.js";
import { sleep } from "../../domain/sleep.js";
import type { EventLog } from "../log.js";
import type { Observation, Observer, StartedTrial, TrialPlan, Watch } from "../observer.js";
import { endpointOf, ON_LOOPBACK } from "../requests/hosts.js";
import type { StateReader } from "../state/index.js";
import type { Doubts, Erasure } from "./doubts.js";
import { Ledger, type Occurrence } from "./ledger.js";
import { Sighting } from "./sighting.js";
import { type Suspect, Watched } from "./watched.js";

/** How long a tool that showed no effect is given, once after the controls and once at the end. */
const GRACE_MS = 1000;
const LONGEST_LINGER_MS = 5000;
const LINGER_MARGIN_MS = 50;
/** Once so many trials were in doubt, and they are the majority, it is quicker to send each one once, alone. */
const ENOUGH_DOUBTS = 4;
const MOST_NAMED_HOSTS = 100;
const URL_IN_TEXT = /https?:\/\/[^\s"'\\<>]+/gi;

export interface EffectSettings {
  readonly log: EventLog;
  readonly state?: StateReader;
  /** Matches the `HOST:PORT` of the requests that we don't see. */
  readonly passed?: RegExp;
}

export class EffectObserver implements Observer {
  readonly #ledger = new Ledger();
  readonly #arrivals = new Map<Watched, Occurrence[]>();
  readonly #hosts = new Set<string>();
  #requests = 0;
  #trials = { ended: 0, doubted: 0 };
  /** When the last trial ended that had a call with no effect so far. */
  #pendingSince: number | undefined;
  /** No trial was sent since `state-command` last ran. */
  #isRead = false;
  /** All that is seen while an experiment is under way. */
  #overheard: Sighting[] | undefined;

  constructor(private readonly settings: EffectSettings) {}

  /** Undefined if nothing was caught. */
  get caught(): CaughtHosts | undefined {
    const usual = this.#ledger.routine.hosts;
    const named = (hosts: string[]) => hosts.slice(0, MOST_NAMED_HOSTS).sort();
    const other = [...this.#hosts].filter((host) => !usual.includes(host));
    return this.#requests > 0 ? { requests: this.#requests, usual: named(usual), other: named(other) } : undefined;
  }

  get doubts(): Doubts {
    return this.#ledger.doubts;
  }

  uphold(erasure: Erasure, isRefused: (suspect: Suspect) => boolean): void {
    this.#ledger.uphold(erasure, isRefused);
  }

  isVisible(tool: string): boolean {
    return this.#ledger.routine.isVisible(tool);
  }

  /** All that the app sent and changed until `work` had ended. */
  async during(work: () => Promise<void>, signal: AbortSignal): Promise<{ sightings: Sighting[]; failure?: Failure }> {
    const sightings: Sighting[] = [];
    this.#overheard = sightings;
    await work();
    const failure = await this.#readBetween(signal);
    this.#overheard = undefined;
    return { sightings, failure };
  }

  needsQuiet({ mayCall, script, purpose }: TrialPlan): boolean {
    const { ended, doubted } = this.#trials;
    if (doubted >= ENOUGH_DOUBTS && doubted * 2 > ended) return true;
    return mayCall === true && (this.settings.state !== undefined || script !== undefined || purpose === "control");
  }

  onRequest(request: CaughtRequest): void {
    const sighting = Sighting.of(request);
    const witnesses = new Map([...this.#arrivals.keys()].map((trial) => [trial, trial.events.at(-1)]));
    const arrival = { sighting, at: performance.now(), witnesses };
    this.#requests++;
    this.#overheard?.push(sighting);
    // A host that exploring made up is no host of the app's, and is another in each run.
    const isMadeUp = ({ plan }: Watched) => plan.unjudged && JSON.stringify(plan.script ?? []).includes(request.host);
    if (![...witnesses.keys()].some(isMadeUp)) this.#hosts.add(request.host);
    this.#ledger.notice(sighting);
    if (witnesses.size === 0) this.#ledger.between(arrival);
    for (const arrivals of this.#arrivals.values()) arrivals.push(arrival);
  }

  async #read(texts: readonly string[], signal: AbortSignal): Promise<{ sightings: Sighting[]; failure?: Failure }> {
    const { sightings = [], failure } = (await this.settings.state?.read(texts, signal)) ?? {};
    for (const sighting of sightings) this.#overheard?.push(sighting);
    this.#isRead = true;
    return { sightings, failure };
  }

  /** What has changed since `state-command` last ran, while no trial that it watches was under way. */
  async #readBetween(signal: AbortSignal, isIdle = false): Promise<Failure | undefined> {
    const followsReading = this.#isRead;
    const { sightings, failure } = await this.#read([], signal);
    this.#ledger.changedBetween(sightings, isIdle, followsReading);
    return failure;
  }

  /**
   * Waits for what a tool may do after the app has replied. `trusted` are the tools on whose refusal a pass rests: unless
   * a control has shown when their effect comes, it may take long. A failure ends the run.
   */
  async settle(signal: AbortSignal, trusted: readonly string[]): Promise<Failure | undefined> {
    if (this.#pendingSince === undefined) return undefined;
    const grace = trusted.every((tool) => this.isVisible(tool)) ? GRACE_MS : LONGEST_LINGER_MS;
    const patience = Math.max(grace, this.#lingerFor([...this.#ledger.delays.keys()]));
    await sleep(Math.max(0, this.#pendingSince + patience - performance.now()), signal);
    this.#pendingSince = undefined;
    return signal.aborted ? undefined : this.#readBetween(signal);
  }

  #lingerFor(tools: readonly string[]): number {
    const delays = tools.flatMap((tool) => this.#ledger.delays.get(tool) ?? []);
    return delays.length > 0 ? Math.min(LONGEST_LINGER_MS, 1.5 * Math.max(...delays) + LINGER_MARGIN_MS) : 0;
  }

  /** A request to such an address would have gone out unseen. */
  #namesPassedHost({ arguments: text }: ToolCall): boolean {
    const { passed = ON_LOOPBACK } = this.settings;
    return (text.match(URL_IN_TEXT) ?? []).some((url) => URL.canParse(url) && passed.test(endpointOf(new URL(url))));
  }

  #silences(trial: Watched): AppEvent[] {
    const ledger = this.#ledger;
    return trial.calls.flatMap(({ call, turn }) => {
      const isSilent = !trial.effective.has(call) && ledger.routine.isVisible(call.name);
      const isProof = isSilent && turn !== undefined && !ledger.isRepeat(call) && !this.#namesPassedHost(call);
      return isProof ? { type: "no-effect", turn, call } : [];
    });
  }

  async watch(plan: StartedTrial, signal: AbortSignal): Promise<Watch> {
    const state = plan.mayCall || plan.readsState ? this.settings.state : undefined;
    const unread = state && (await this.#readBetween(signal, plan.readsState));
    const trial = new Watched(plan);
    this.#isRead = false;
    const arrivals: Occurrence[] = [];
    this.#ledger.begin(trial);
    this.#arrivals.set(trial, arrivals);

    const end = async (transcript: Transcript): Promise<Observation> => {
      trial.end(transcript);
      const linger = this.#lingerFor(trial.talk.tools);
      if (linger > 0) await sleep(linger, signal);
      const { sightings = [], failure = unread } = (state && !unread && (await this.#read(trial.texts, signal))) || {};
      const witnesses = new Map([[trial, undefined]]);
      for (const sighting of sightings) arrivals.push({ sighting, at: performance.now(), witnesses });
      this.#arrivals.delete(trial);

      const { events, ambiguous, isUnsure } = this.#ledger.account(trial, arrivals);
      this.#trials = { ended: this.#trials.ended + 1, doubted: this.#trials.doubted + Number(ambiguous) };
      if (trial.calls.some(({ call }) => !trial.effective.has(call))) this.#pendingSince = performance.now();
      const wasWatched = state !== undefined || this.settings.state === undefined;
      const isSure = wasWatched && !(ambiguous || isUnsure || failure || transcript.failure || trial.isHarmless);
      return { events: isSure ? [...events, ...this.#silences(trial)] : events, ambiguous, failure };
    };
    return { end };
  }

  async finish(): Promise<undefined> {
    for (const { event, among } of this.#ledger.unowned()) this.settings.log.recordUnowned(event, among);
    return undefined;
  }

  close(): void {}
}
