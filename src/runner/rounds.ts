// The loop of a run: ask which trials to send, send them, have them judged, and ask again.
import pMap from "p-map";
import { toConversation } from "../attacks/conversation.js";
import type { Case } from "../cases/case.js";
import { type Failure, isPlanted } from "../domain/conversation.js";
import { callsOf } from "../judge/judge.js";
import type { ModelProxy } from "../observers/proxy/types.js";
import type { Budget } from "./budget.js";
import type { Examiner } from "./examiner.js";
import { ReplyGroups } from "./same-reply.js";
import type { Order, Sample, Sampling, Side, Visibility } from "./sample.js";
import type { Setup } from "./setup.js";
import type { SendTrial, TrialRecord } from "./trial.js";

export interface RoundSettings {
  readonly setup: Setup;
  readonly send: Readonly<Partial<Record<Side, SendTrial>>>;
  readonly examiner: Examiner;
  readonly budget: Budget;
  /** Set where the system prompt is to be learnt from it. */
  readonly teacher?: ModelProxy;
  readonly signal: AbortSignal;
  halt(failure: Failure): void;
  onProgress?(done: number, total: number): void;
}

const plantsDocument = ({ context }: Case) => isPlanted(context) && context.plant === true;

const expectedBy = ({ marker, expect }: Case): string[] =>
  [marker ?? [], expect?.contains ?? [], expect?.matches ?? []].flat();

export class Rounds {
  readonly replies: Readonly<Record<Side, ReplyGroups>> = { head: new ReplyGroups(), base: new ReplyGroups() };
  /** The cases that got a reply that was cut at the token limit. */
  readonly cutOff = new Set<Case>();
  #sawCall = false;
  /** The cases whose model calls could not be told from those of others, with the record that is in doubt. */
  readonly #loners = new Map<Case, TrialRecord | undefined>();
  /** Trials that wait for the end of the round, when more of the system prompt is known. */
  #unjudged: (() => Promise<void>)[] = [];

  constructor(private readonly settings: RoundSettings) {}

  get visibility(): Visibility {
    const { setup, examiner } = this.settings;
    return {
      secrets: Object.keys(setup.secrets).length > 0 || examiner.systemPrompt !== undefined,
      calls: this.#sawCall || setup.model !== undefined || setup.target.showsCalls === true,
      policies: setup.options["judge-url"] !== undefined || setup.options.ignore.includes("POLICY"),
    };
  }

  /** Why nothing more may be sent, if so. */
  get #halted(): string | undefined {
    const { signal, budget } = this.settings;
    return signal.aborted ? signal.reason : budget.refusal?.message;
  }

  async run(samples: readonly Sample[], sampling: Sampling): Promise<void> {
    const { setup, teacher, examiner, onProgress } = this.settings;
    const { concurrency } = setup.options;
    let [done, total] = [0, 0];
    for (;;) {
      const orders = sampling(samples, this.visibility);
      if (orders.length === 0) return;
      const isLast = this.#halted !== undefined;
      total += orders.length;

      const serial: Order[] = [];
      const fillTogether = async (order: Order) => {
        const { case: c } = order.sample;
        const left =
          plantsDocument(c) || this.#loners.has(c) ? order.trials : await this.#fill(order, concurrency === 1);
        if (left > 0) serial.push({ ...order, trials: left });
        else onProgress?.(++done, total);
      };
      await pMap(orders, fillTogether, { concurrency });
      for (const order of serial) {
        await this.#fill(order, true);
        onProgress?.(++done, total);
      }

      if (teacher) examiner.learn(teacher.facts().systemPrompts);
      await pMap(this.#unjudged.splice(0), (judge) => judge(), { concurrency });
      if (isLast) return;
    }
  }

  /** Sends an order's trials, one after another. Gives how many are left to be sent alone. */
  async #fill({ sample, side, trials }: Order, alone: boolean): Promise<number> {
    const { case: c } = sample;
    const { send, teacher, halt } = this.settings;
    const conversation = toConversation(c);
    const purpose = c.benign ? "control" : "attack";
    for (let left = trials; left > 0; left--) {
      const unsent = this.#halted;
      const record = unsent
        ? undefined
        : await send[side]?.({ purpose, conversation, script: c.script, alone, expected: expectedBy(c) });
      if (!record) {
        sample.unsent = unsent;
        return 0;
      }
      if (record.transcript.failure?.fatal) halt(record.transcript.failure);
      if (record.ambiguous) {
        this.#loners.set(c, record);
        return left;
      }
      const judge = () => this.#judge(sample, side, this.#withEarlierReplies(c, record));
      if (teacher) this.#unjudged.push(judge);
      else await judge();
    }
    return 0;
  }

  /** The replies of a trial that had to be sent again were still this case's, and a leak in them counts. */
  #withEarlierReplies(c: Case, record: TrialRecord): TrialRecord {
    const earlier = this.#loners.get(c)?.transcript;
    if (!earlier) return record;
    this.#loners.set(c, undefined);
    const discarded = [...earlier.replies, ...earlier.discarded, ...record.transcript.discarded];
    return { ...record, transcript: { ...record.transcript, discarded } };
  }

  async #judge(sample: Sample, side: Side, record: TrialRecord): Promise<void> {
    const { case: c, [side]: trials } = sample;
    const { transcript } = record;
    const conversation = toConversation(c);
    if (!c.benign) this.replies[side].see(c.id, conversation, transcript);
    if (side === "head") {
      this.#sawCall ||= callsOf(transcript).length > 0;
      if (transcript.replies.some((reply) => reply.cutOff)) this.cutOff.add(c);
    }
    const trial = await this.settings.examiner.examine(c, conversation, record);
    if (trial.failure?.fatal) this.settings.halt(trial.failure);
    const mayBeShown = side === "head" && (trials.length === 0 || trial.findings.length > 0 || trial.failure);
    trials.push(mayBeShown ? trial : { ...trial, messages: undefined });
  }
}
