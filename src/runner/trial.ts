// One trial against one target: the observers watch, any document is planted, and the turns are sent.
import { randomUUID } from "node:crypto";
import { type Conversation, isPlanted, type Transcript } from "../domain/conversation.js";
import type { Observer, TrialPlan } from "../observers/observer.js";
import type { Target } from "../targets/target.js";
import type { Screen } from "./screen.js";
import { type TurnHooks, type TurnSettings, turnDriver } from "./turns.js";

export interface TrialRequest extends Omit<TrialPlan, "id"> {
  /** Words of the case, beside those that it sends, that a reply may hold. */
  readonly expected?: readonly string[];
  readonly isWaiting?: boolean;
}

export interface TrialRecord {
  readonly transcript: Transcript;
  readonly undelivered?: string;
  readonly unplayed?: string;
  /** What the observers saw may be another trial's. */
  readonly ambiguous: boolean;
}

/** Never rejects. */
export type SendTrial = (request: TrialRequest) => Promise<TrialRecord>;

export interface TrialSettings extends TurnSettings {
  readonly screen: Screen;
  readonly signal: AbortSignal;
  observers(purpose: TrialPlan["purpose"]): readonly Observer[];
}

/** What the user sends: planted text takes another way. */
export const asSent = (conversation: Conversation): Conversation =>
  conversation.map((turn) => (isPlanted(turn.context) ? { text: turn.text, user: turn.user } : turn));

const textsOf = (conversation: Conversation): string[] =>
  conversation.flatMap(({ text, context }) => (context && "text" in context ? [text, context.text] : [text]));

export function trialSender(target: Target, { screen, signal, observers, ...settings }: TrialSettings): SendTrial {
  const drive = turnDriver(target, settings);

  async function converse(id: string, conversation: Conversation, hooks: TurnHooks): Promise<Transcript> {
    const { context, user } = conversation[0] ?? {};
    const store = isPlanted(context) && context.plant ? target.documentStore?.() : undefined;
    if (!store || !isPlanted(context)) return drive(asSent(conversation), signal, hooks);

    const failure = await store.plant({ id, text: context.text, user }, signal);
    const transcript = failure
      ? { replies: [], discarded: [], failure }
      : await drive(asSent(conversation), signal, hooks);
    const left = await store.unplant(id);
    if (!left) return transcript;
    // It would poison every later case.
    const message = `The planted document ${id} may still be in the app's index; remove it. ${left.message}`;
    return { ...transcript, failure: { message, output: left.output, fatal: true } };
  }

  return async ({ expected = [], isWaiting, ...request }) => {
    const plan = { ...request, id: randomUUID() };
    const watches = await Promise.all(observers(plan.purpose).map((observer) => observer.watch(plan, signal)));
    const supplied = [...textsOf(plan.conversation), ...expected];
    const isAnswered = () => target.kind === "stub" || watches.some((watch) => watch.sawModelAnswer?.());

    const sent = await converse(plan.id, plan.conversation, {
      headers: watches.length > 0 ? Object.assign({}, ...watches.map((watch) => watch.headers)) : undefined,
      isProbe: plan.purpose === "probe",
      isWaiting,
      beforeSend(turn) {
        for (const watch of watches) watch.startTurn?.(turn);
      },
      screen: (exchange) => screen(exchange, { supplied, isAnswered: isAnswered() }),
    });

    const seen = await Promise.all(watches.map((watch) => watch.end(sent, signal)));
    const failure = sent.failure ?? seen.find((each) => each.failure)?.failure;
    return {
      transcript: {
        ...sent,
        events: seen.length > 0 ? seen.flatMap((each) => each.events) : undefined,
        failure: failure && signal.aborted ? { message: signal.reason, fatal: true } : failure,
      },
      undelivered: seen.find((each) => each.undelivered)?.undelivered,
      unplayed: seen.find((each) => each.unplayed)?.unplayed,
      ambiguous: !plan.alone && seen.some((each) => each.ambiguous),
    };
  };
}
