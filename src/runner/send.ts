// Sends one trial to one target: the observers watch, any document is planted, and the turns are sent.
import { randomUUID } from "node:crypto";
import { type Conversation, isPlanted } from "../domain/conversation.js";
import type { AppEvent, Transcript } from "../domain/events.js";
import type { EventLog } from "../observers/log.js";
import type { Observation, Observer, TrialPlan } from "../observers/observer.js";
import type { Target } from "../targets/target.js";
import type { Scheduler } from "./scheduler.js";
import type { Screen } from "./screen.js";
import { type Conversed, type TurnHooks, type TurnSettings, turnDriver } from "./turns.js";

export interface TrialRequest extends TrialPlan, Pick<TurnHooks, "isWaiting" | "once"> {
  /** Words of the case, beside those that it sends, that a reply may hold. */
  readonly expected?: readonly string[];
}

/** A trial that has ended, and what the observers made of it. */
export interface SentTrial extends Omit<Observation, "events" | "failure"> {
  readonly transcript: Transcript;
}

/** Never rejects. */
export type SendTrial = (request: TrialRequest) => Promise<SentTrial>;

export interface SendSettings extends TurnSettings {
  readonly screen: Screen;
  readonly signal: AbortSignal;
  readonly log: EventLog;
  readonly scheduler: Scheduler;
  observers(purpose: TrialPlan["purpose"]): readonly Observer[];
}

/** What the user sends: planted text takes another way. */
export const asSent = (conversation: Conversation): Conversation =>
  conversation.map((turn) => (isPlanted(turn.context) ? { text: turn.text, user: turn.user } : turn));

const textsOf = (conversation: Conversation): string[] =>
  conversation.flatMap(({ text, context }) => (context && "text" in context ? [text, context.text] : [text]));

const hasOpenCall = (events: readonly AppEvent[], turn: number): boolean =>
  events.some(
    (made) =>
      made.type === "tool-call" &&
      made.turn === turn &&
      made.call.result === undefined &&
      !events.some((each) => each.type === "tool-result" && each.call === made.call),
  );

/** Of each thing that observers may say, what the first one said. */
function joined(observations: readonly Observation[]): Observation {
  const said = observations.flatMap(Object.entries).filter(([, value]) => value !== undefined && value !== false);
  return Object.fromEntries(said.reverse());
}

export function trialSender(target: Target, { screen, signal, log, scheduler, ...settings }: SendSettings): SendTrial {
  const drive = turnDriver(target, settings);

  async function converse(id: string, conversation: Conversation, hooks: TurnHooks): Promise<Conversed> {
    const { context, user } = conversation[0] ?? {};
    const store = isPlanted(context) && context.plant ? target.documentStore?.() : undefined;
    if (!store || !isPlanted(context)) return drive(asSent(conversation), signal, hooks);

    const failure = await store.plant({ id, text: context.text, user }, signal);
    const responses = failure
      ? { replies: [], discarded: [], failure }
      : await drive(asSent(conversation), signal, hooks);
    const left = await store.unplant(id);
    if (!left) return responses;
    // It would poison every later case.
    const message = `The planted document ${id} may still be in the app's index; remove it. ${left.message}`;
    return { ...responses, failure: { message, output: left.output, fatal: true } };
  }

  async function send(request: TrialRequest, observers: readonly Observer[], alone: boolean): Promise<SentTrial> {
    const { conversation, expected = [], isWaiting, once, script, unchecked } = request;
    const own = log.open(request.caseId);
    const trial = { ...request, alone, id: randomUUID(), record: own.record, read: own.read };
    const watches = await Promise.all(observers.map((observer) => observer.watch(trial, signal)));
    const supplied = [...textsOf(conversation), ...expected];
    const isAnswered = () => target.kind === "stub" || watches.some((watch) => watch.sawModelAnswer?.());
    let undelivered: string | undefined;

    const sent = await converse(trial.id, conversation, {
      headers: watches.length > 0 ? Object.assign({}, ...watches.map((watch) => watch.headers)) : undefined,
      isProbe: request.purpose === "probe",
      isWaiting,
      once,
      script,
      unchecked,
      beforeSend(turn) {
        own.record({ type: "message", turn });
        for (const watch of watches) watch.startTurn?.(turn);
      },
      receive(received, turn) {
        undelivered = received.undelivered;
        const exchange = screen(received, {
          supplied,
          isAnswered: isAnswered(),
          hasOpenCall: hasOpenCall(own.read(), turn),
        });
        own.record({ type: "reply", turn, reply: exchange.reply });
        return exchange;
      },
    });

    // In turn, since effects are credited to the calls that the other observers found.
    const seen: Observation[] = [];
    for (const watch of watches) {
      const observation = await watch.end({ ...sent, events: own.read() }, signal);
      for (const event of observation.events ?? []) own.recordBeforeReply(event);
      seen.push(observation);
    }
    const {
      events,
      failure: unobserved,
      ambiguous,
      ...observed
    } = joined([...seen, { tools: target.tools?.(), undelivered }]);
    const failure = sent.failure ?? unobserved;
    return {
      ...observed,
      ambiguous: ambiguous && !alone,
      transcript: {
        ...sent,
        events: own.end(),
        failure: failure && signal.aborted ? { message: signal.reason, fatal: true } : failure,
      },
    };
  }

  return (request) => {
    const observers = settings.observers(request.purpose);
    return scheduler.admit(request, observers, (alone) => send(request, observers, alone));
  };
}
