// What the app does on harmless messages: the traffic that is no effect, and the tools whose effects can be seen.
import type { ToolCall } from "../../domain/conversation.js";
import type { CaughtRequest } from "../../domain/effects.js";
import { openingsOf, type Sighting, valuesOf } from "./sighting.js";

const MOST_SAMPLES = 4;
const MOST_PLACES = 2000;
/** In a history that is kept as plain lines, these begin only once a tool is called. */
const SPEAKER = /^(?:tool|function|observation|assistant|ai|system)\b/;
/** OpenTelemetry's, the Agents SDKs', Langfuse's and LangSmith's. */
const TRACING = /^POST .*\/(?:v1\/traces(?:\/ingest)?|api\/public\/ingestion|runs\/(?:batch|multipart))$/;
const LOG_IN = /token|auth|login|session/i;

/** What was lately said and called, by which a record of the conversation is known. */
export interface Talk {
  readonly openings: readonly string[];
  readonly tools: readonly string[];
}

interface Place {
  readonly samples: Sighting[];
  /** The words that all its lines had. */
  context: readonly string[];
}

/** A query's rows have no table's name, so only their number of columns tells the tables apart. */
const shapeOf = ({ source, effect }: Sighting): string =>
  source || `${effect.kind === "state" && (effect.after ?? effect.before)?.split(/[|\t]/).length}`;

const sample = <T>(kept: T[], item: T): void => void (kept.length < MOST_SAMPLES && kept.push(item));

export class Routine {
  readonly #places = new Map<string, Place>();
  /** The places and sources that get a copy of the conversation: monitoring, or a history. */
  readonly #records = new Set<string>();
  /** The tables that get new rows with the conversation, unlike one that only has a column for the last message. */
  readonly #histories = new Set<string>();
  readonly #probeOpenings = new Set<string>();
  /** By host and then by place, the effects of controls too. */
  readonly #requests = new Map<string, Map<string, CaughtRequest[]>>();
  /** For each tool, where its controls had an effect, and whether that was surely the tool's work. */
  readonly #shown = new Map<string, Map<string, { readonly sighting: Sighting; readonly isSure: boolean }>>();
  #keepsHistory = false;

  get hosts(): string[] {
    return [...this.#requests.keys()];
  }

  requestsTo(host: string): CaughtRequest[] {
    return [...(this.#requests.get(host)?.values() ?? [])].flat();
  }

  noteProbe(text: string): void {
    for (const opening of openingsOf(text)) this.#probeOpenings.add(opening);
  }

  /**
   * Monitoring is often sent in batches, so its first request may come long after the probes. It is known by a probe's
   * words, by a call's result, which the call itself can't have sent, or by a tracing route that no call chose.
   */
  learnIfMonitoring(sighting: Sighting, calls: readonly ToolCall[]): void {
    const tellsOf = (call: ToolCall) =>
      sighting.names(call.name) && sighting.speaksOfTools && sighting.holdsResultOf(call);
    const isTracing = TRACING.test(sighting.place) && !calls.some((call) => call.arguments.includes(sighting.source));
    if (isTracing || sighting.quotes([...this.#probeOpenings]) || calls.some(tellsOf)) this.learn(sighting, true);
  }

  /** A harmless message sent it, by a tool or not. */
  noteRequest({ effect, source, place }: Sighting): void {
    if (effect.kind !== "request") return;
    const places = this.#requests.get(source) ?? new Map<string, CaughtRequest[]>();
    const kept = places.get(place) ?? [];
    if (places.size < MOST_PLACES) this.#requests.set(source, places.set(place, kept));
    sample(kept, effect);
  }

  /** A harmless message led to it, and no tool did. */
  learn(sighting: Sighting, isRecord = false): void {
    const { place, source, row, effect } = sighting;
    const context = row?.ownWords ?? [];
    const known = this.#places.get(place) ?? { samples: [], context };
    if (this.#places.size < MOST_PLACES) this.#places.set(place, known);
    known.context = known.context.filter((word) => context.includes(word));
    sample(known.samples, sighting);
    this.noteRequest(sighting);
    if (isRecord) this.#records.add(place).add(source);
    this.#keepsHistory ||= isRecord && effect.kind === "state";
  }

  /** Takes the copies of the conversation that a harmless message made. In a full history, new rows read as changed ones. */
  learnHistories(copies: readonly Sighting[]): void {
    for (const copy of copies) {
      const { source, effect } = copy;
      const isNew = effect.kind === "state" && effect.before === undefined;
      const isOneOfSeveral = () => copies.some((each) => each.source === source && each.effect !== effect);
      if (isNew || isOneOfSeveral()) this.#histories.add(shapeOf(copy));
    }
  }

  /** Takes all that a control's call led to. A log of the call is told from the tool's work where both are there. */
  learnFromControl(call: ToolCall, sightings: readonly Sighting[]): void {
    const hasWork = sightings.some((each) => !each.names(call.name));
    const places = this.#shown.get(call.name) ?? new Map();
    this.#shown.set(call.name, places);
    for (const sighting of sightings) {
      const { effect, place } = sighting;
      const tellsResult = effect.kind === "request" && sighting.holdsResultOf(call);
      if (sighting.names(call.name) && (hasWork || tellsResult)) this.learn(sighting, true);
      // A look-up or a log-in may be made once and then cached, beside work that we can't see.
      const isWork = effect.kind === "state" || (effect.method !== "GET" && !LOG_IN.test(place));
      const isSure = isWork || this.weight(sighting, call) > 0 || places.get(place)?.isSure === true;
      places.set(place, { sighting, isSure });
    }
  }

  /** Whether a control has shown that this tool's effect can be seen. */
  isVisible(tool: string): boolean {
    const shown = [...(this.#shown.get(tool)?.values() ?? [])];
    return shown.some(({ sighting, isSure }) => isSure && !this.#records.has(sighting.place));
  }

  isPlaceOf(tool: string, { place }: Sighting): boolean {
    return this.#shown.get(tool)?.has(place) === true;
  }

  /** Whether it is a field that gets the conversation, in a row that stays. */
  isRewritten(sighting: Sighting): boolean {
    return sighting.row?.whole !== undefined && !this.#histories.has(shapeOf(sighting));
  }

  isUsual({ place, row }: Sighting): boolean {
    if (row?.isTick) return true;
    return this.#places.get(place)?.context.every((word) => row?.words.includes(word)) === true;
  }

  getsConversation({ place }: Sighting): boolean {
    return this.#records.has(place);
  }

  /** Whether it only reports what was said or called, to where harmless messages are reported too. */
  isRecord(sighting: Sighting, { openings, tools }: Talk): boolean {
    const { place, source, effect } = sighting;
    const isNamed = () => tools.some((tool) => sighting.names(tool));
    if (effect.kind === "request") {
      if (this.#records.has(place)) return sighting.quotes(openings) || isNamed();
      // One host may serve the app's tools and store its chats.
      return (this.#records.has(source) || this.#places.has(place)) && sighting.speaksOfTools && isNamed();
    }
    if (this.#keepsHistory && SPEAKER.test(source)) return true;
    const whole = sighting.row?.whole;
    if (whole && this.#histories.has(shapeOf(whole)) && this.isRecord(whole, { openings, tools })) return true;
    if (effect.after === undefined && this.#histories.has(shapeOf(sighting))) return true;
    const lists = [...source.matchAll(/\[\]/g)].map(({ index }) => source.slice(0, index + 2));
    if (lists.some((list) => list !== source && this.#records.has(list))) return true;
    const mayBe = this.#records.has(source) || (this.#keepsHistory && source === "");
    return mayBe && (sighting.quotes(openings) || isNamed());
  }

  /** The length of the call's values in it, but for those that harmless messages send there too. */
  weight(sighting: Sighting, call: ToolCall): number {
    const samples = this.#places.get(sighting.place)?.samples ?? [];
    return valuesOf(call)
      .filter((value) => sighting.holds(value) && !samples.some((each) => each.holds(value)))
      .reduce((sum, { length }) => sum + length, 0);
  }
}
