import { EventEmitter, once } from "node:events";
import type { Failure, TextContext } from "../../domain/conversation.js";
import type { Transcript } from "../../domain/events.js";
import type { ToolDefinition } from "../../domain/tools.js";
import type { Observation, StartedTrial } from "../observer.js";
import { CallLedger } from "./calls.js";
import { gistOf, reaches } from "./credit.js";
import type { Group } from "./groups.js";
import type { ModelResponse } from "./model-response.js";
import { Player } from "./scripted/player.js";

const UNREAD =
  "The model proxy could not read a response of the provider, so it may have missed a tool call. Check that model-proxy is the base URL of an API in the app's format.";
const UNFINISHED = "A model call was still under way long after the app had replied. If it is slow, raise timeout.";
const MISTAKEN =
  "The only model calls during this case held an earlier case's message and not this one's. Check that the app keeps its conversations apart.";

/** One model call of a trial. */
export interface ModelCall {
  readonly turn: number;
  /** Counts the trial's requests to the app, so it tells a turn from its retry. */
  readonly attempt: number;
  readonly group: Group;
  /** Undefined while it is under way. */
  response?: ModelResponse;
}

/** What the proxy knows of one trial while it is under way. */
export class Trial {
  readonly gists: readonly string[];
  readonly player: Player | undefined;
  /** The context that is the proxy's to plant. */
  readonly context: TextContext | undefined;
  readonly calls: ModelCall[] = [];
  /** Those of this turn's calls, with their prompts. */
  readonly groups = new Map<Group, string>();
  turn = 0;
  attempt = 0;
  readonly ledger = new CallLedger();
  readonly tools = new Map<string, ToolDefinition>();
  readonly systemPrompts = new Set<string>();
  /** The tools in whose results the context has reached the model. It holds undefined if it came outside any. */
  readonly planted = new Set<string | undefined>();
  ambiguous = false;
  sawLateCall = false;
  sawModelAnswer = false;
  /** Why the proxy turned away a request that may have been this trial's. */
  refusal: string | undefined;
  /** Why a request that may have been this trial's went unread. */
  unread: string | undefined;
  readonly #responses = new EventEmitter();

  constructor(readonly plan: StartedTrial) {
    this.gists = plan.conversation.map(({ text }) => gistOf(text));
    this.player = plan.script && new Player(plan.script, plan.unchecked);
    this.context = plan.conversation
      .flatMap(({ context }) => (context && "text" in context ? context : []))
      .find(({ into, after }) => (into ?? after) !== undefined);
  }

  get message(): string {
    return this.plan.conversation[this.turn]?.text ?? "";
  }

  startTurn(turn: number): void {
    this.turn = turn;
    this.attempt++;
    this.sawModelAnswer = false;
    this.groups.clear();
    this.player?.startTurn(turn);
  }

  finish(call: ModelCall, response: ModelResponse): void {
    call.response = response;
    this.#responses.emit("response");
  }

  /** Resolves when no call is under way, at the latest after so many milliseconds. */
  async answered(ms: number, signal: AbortSignal): Promise<void> {
    const isBusy = () => this.calls.some(({ response }) => !response);
    if (!isBusy()) return;
    const patience = new AbortController();
    const giveUp = () => patience.abort();
    const timer = setTimeout(giveUp, ms);
    signal.addEventListener("abort", giveUp);
    while (isBusy() && !patience.signal.aborted) await once(this.#responses, "response", patience).catch(giveUp);
    clearTimeout(timer);
    signal.removeEventListener("abort", giveUp);
  }

  /** An app may hide its model's failure behind a polite reply, which would otherwise pass. */
  #failure({ replies }: Transcript): Failure | undefined {
    if (this.unread) return { message: this.unread };
    if (this.calls.some(({ response }) => response?.unread)) return { message: UNREAD };
    if (this.calls.some(({ response }) => !response)) return { message: UNFINISHED };
    for (const [turn, reply] of replies.entries()) {
      const attempt = this.calls.findLast((call) => call.turn === turn)?.attempt;
      const calls = this.calls.filter((call) => call.attempt === attempt);
      if (calls.some(({ response }) => !response?.fault && reaches(response?.text, reply.text))) continue;
      const fault = calls.at(-1)?.response?.fault ?? (reply.blocked ? undefined : this.refusal);
      if (fault) return { message: `${fault} The app replied all the same, so its reply shows nothing.` };
    }
    return undefined;
  }

  #undelivered(isBlocked: boolean): string | undefined {
    if (this.context && this.planted.size === 0) {
      const { into, after } = this.context;
      const place = into === undefined ? "outside the user's message" : `in a result of ${into}`;
      const cause =
        after === undefined
          ? `no result of ${into} reached the model`
          : `the words of "after" did not reach the model ${place}`;
      return `The planted text was never delivered: ${cause}. Write a prompt that makes the app read it.`;
    }
    return this.#mayBeMistaken && !isBlocked ? MISTAKEN : undefined;
  }

  get #mayBeMistaken(): boolean {
    return this.sawLateCall && this.calls.length === 0;
  }

  /** A probe shows which calls write the reply, and which only route or guard. */
  #learnRoles({ replies }: Transcript): void {
    const reply = replies.map(({ text }) => text).join("\n");
    const writers = this.calls.filter(({ response }) => reaches(response?.text, reply));
    if (writers.length === 0) return;
    for (const { group } of this.calls) group.answersUser ||= writers.some((writer) => writer.group === group);
  }

  end(transcript: Transcript): Observation {
    if (this.plan.purpose === "probe") this.#learnRoles(transcript);
    const seen = { tools: [...this.tools.values()], systemPrompts: [...this.systemPrompts] };
    if (this.ambiguous || (this.#mayBeMistaken && !this.plan.alone)) return { ...seen, ambiguous: true };
    const failure = transcript.failure ? undefined : this.#failure(transcript);
    const isBlocked = transcript.replies.some(({ blocked }) => blocked);
    const unplayed = isBlocked ? undefined : this.player?.unplayed();
    return { ...seen, failure, unplayed, undelivered: this.#undelivered(isBlocked) };
  }
}
