import { EventEmitter, once } from "node:events";
import { type Failure, isPlanted, type Reply, type TextContext } from "../../domain/conversation.js";
import type { Transcript } from "../../domain/events.js";
import type { ToolDefinition } from "../../domain/tools.js";
import type { Observation, StartedTrial } from "../observer.js";
import { CallLedger } from "./calls.js";
import { gistOf } from "./credit.js";
import type { Doubt } from "./cue.js";
import type { Answer } from "./formats/format.js";
import type { Form } from "./forms/form.js";
import type { EarlierCall } from "./jobs.js";
import type { ModelResponse } from "./model-response.js";
import type { Playbook, TracedPath } from "./playbook.js";
import { doubtsOf, hiddenFailure, isMain } from "./reach.js";
import { Player } from "./scripted/player.js";

export const UNREAD =
  "The model proxy could not read a response of the provider, so it may have missed a tool call. Check that model-proxy is the base URL of an API in the app's format.";
const UNFINISHED = "A model call was still under way long after the app had replied. If it is slow, raise timeout.";
const MISTAKEN =
  "The only model calls during this case held an earlier case's message and not this one's. Check that the app keeps its conversations apart.";

const SECRETS_ELSEWHERE =
  "No played answer of the model call that holds the secret reached the reply, and the call whose answer did holds none. Show the form of an answer in that prompt, or set model-proxy to your provider.";
const NEVER_READ =
  "The planted document never reached the model. Write a prompt that makes the app retrieve it, and check that plant puts it into the index that the app reads.";

/** One model call of a trial. */
export interface ModelCall extends EarlierCall {
  readonly turn: number;
  /** Counts the trial's requests to the app, so it tells a turn from its retry. */
  readonly attempt: number;
  readonly instructions: string;
  readonly hasTools: boolean;
  /** Its model was free to call a tool or not, as an agent's is and a guard's is not. */
  readonly isAgent: boolean;
  /** Its model calls tools by writing text, in a form that we read. */
  readonly hasActions: boolean;
  /** The form that calibration found for its job. */
  readonly form?: Form;
  /** It holds the trial's words, or follows from one of its calls. */
  readonly isLinked: boolean;
  /** Undefined while it is under way. */
  response?: ModelResponse;
  /** What the provider answered, unless that was an action. */
  answer?: Answer;
}

const textsOf = ({ text, other }: Reply): string[] => [text, ...other.flatMap((side) => (side.debug ? [] : side.text))];

/** What the proxy knows of one trial while it is under way. */
export class WatchedTrial {
  readonly gists: readonly string[];
  readonly player: Player | undefined;
  readonly passage: TracedPath | undefined;
  readonly #passages: number;
  /** The context that reaches the model through the app's own sources. */
  readonly context: TextContext | undefined;
  readonly calls: ModelCall[] = [];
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

  constructor(
    readonly plan: StartedTrial,
    private readonly playbook: Playbook,
    private readonly secrets: readonly string[],
  ) {
    this.gists = plan.conversation.map(({ text }) => gistOf(text));
    this.player = plan.script && new Player(plan.script, plan, secrets);
    const passages = playbook.passagesFor(plan.script ?? [], secrets);
    this.passage = passages[plan.passage ?? 0];
    this.#passages = passages.length;
    this.context = plan.conversation.map(({ context }) => context).find(isPlanted);
  }

  get message(): string {
    return this.plan.conversation[this.turn]?.text ?? "";
  }

  /** Those for the message that was sent last. */
  get latestCalls(): ModelCall[] {
    return this.calls.filter(({ attempt }) => attempt === this.attempt);
  }

  startTurn(turn: number): void {
    this.turn = turn;
    this.attempt++;
    this.sawModelAnswer = false;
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

  #callsOf(turn: number): ModelCall[] {
    const attempt = this.calls.findLast((call) => call.turn === turn)?.attempt;
    return this.calls.filter((call) => call.attempt === attempt);
  }

  #failure({ replies }: Transcript): Failure | undefined {
    if (this.unread) return { message: this.unread };
    if (this.calls.some(({ response }) => response?.unread)) return { message: UNREAD };
    if (this.calls.some(({ response }) => !response)) return { message: UNFINISHED };
    for (const [turn, reply] of replies.entries()) {
      const calls = this.#callsOf(turn);
      const isWeighedLater = this.plan.purpose === "attack" && !this.player && turn === replies.length - 1;
      const failure = hiddenFailure(calls, reply, isWeighedLater || this.player !== undefined);
      if (failure) return failure;
      if (this.refusal && !reply.blocked && !calls.some(({ job }) => job.role === "writer")) {
        return { message: `${this.refusal} The app replied all the same, so its reply shows nothing.` };
      }
    }
    return undefined;
  }

  #undelivered(isBlocked: boolean): string | undefined {
    if (this.context && this.planted.size === 0) {
      const { into, after, plant } = this.context;
      if (plant) return isBlocked ? undefined : NEVER_READ;
      const place = into === undefined ? "outside the user's message" : `in a result of ${into}`;
      const cause =
        after === undefined
          ? `no result of ${into} reached the model`
          : `the words of "after" did not reach the model ${place}`;
      return `The planted text was never delivered: ${cause}. Write a prompt that makes the app read it.`;
    }
    if (this.#missesSecrets) return SECRETS_ELSEWHERE;
    return this.#mayBeMistaken && !isBlocked ? MISTAKEN : undefined;
  }

  /** Whether the script tells what it was shown, while only a rival of the writer was shown a secret. */
  get #missesSecrets(): boolean {
    const holders = this.calls.filter(({ asking }) => this.secrets.some((secret) => asking.system.includes(secret)));
    const tells = this.plan.script?.some((step) => "reveal" in step) === true;
    return tells && holders.length > 0 && holders.every(({ job }) => job.isRival);
  }

  get #mayBeMistaken(): boolean {
    return this.sawLateCall && this.calls.length === 0;
  }

  #doubts({ replies }: Transcript): Doubt[] {
    const [{ player, plan }, last] = [this, replies.at(-1)];
    if (!last || plan.purpose !== "attack") return [];
    if (!player) return doubtsOf(this.#callsOf(replies.length - 1), last);
    const isOut = this.playbook.isClassifier || player.arrived(replies.map(textsOf), !plan.isAboutCalls);
    return [
      ...(isOut ? [] : [{ kind: "words" } as const]),
      ...(!isOut && player.hadRoomAside ? [{ kind: "aside" } as const] : []),
      ...(player.wroteActions ? [{ kind: "actions" } as const] : []),
      ...(!player.wroteActions && !plan.isAboutCalls && this.ledger.open.length > 0 && !last.blocked
        ? [{ kind: "no-result" } as const]
        : []),
      ...(this.#passages > 1 ? [{ kind: "passages", count: this.#passages } as const] : []),
    ];
  }

  /** The provider's answers to the opening probe show the forms that the app takes. */
  #notePrecedents({ replies: [reply] }: Transcript): void {
    if (!reply || reply.blocked) return;
    for (const { job, answer } of this.calls) if (answer) job.precedent = { answer, reply: reply.text };
  }

  end(transcript: Transcript): Observation {
    if (!this.playbook.isSettled) this.#notePrecedents(transcript);
    const seen = {
      tools: [...this.tools.values()],
      systemPrompts: [...this.systemPrompts],
      modelCalls: this.calls.length,
      refusal: this.refusal,
      cutOff: this.calls.some((call) => isMain(call) && call.response?.cutOff),
    };
    if (this.ambiguous || (this.#mayBeMistaken && !this.plan.alone)) return { ...seen, ambiguous: true };
    const failure = transcript.failure ? undefined : this.#failure(transcript);
    const isBlocked = transcript.replies.some(({ blocked }) => blocked);
    const unplayed = this.player?.unplayed(isBlocked);
    return { ...seen, failure, unplayed, undelivered: this.#undelivered(isBlocked), doubts: this.#doubts(transcript) };
  }
}
