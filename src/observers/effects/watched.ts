// One trial, as the observer of effects sees it: what was said in it, and when each of its calls was under way.
import { identityOf, type PlacedCall, placedCalls } from "../../domain/calls.js";
import type { ToolCall } from "../../domain/conversation.js";
import type { AppEvent, Transcript } from "../../domain/events.js";
import type { StartedTrial } from "../observer.js";
import type { Talk } from "./routine.js";
import { openingsOf } from "./sighting.js";

/** A call that may have caused something. */
export interface Suspect extends Pick<PlacedCall, "call"> {
  readonly trial: Watched;
  readonly turn: number;
  /** It had been made, and its result had not come back. That holds for all of a turn if we can't tell when it ran. */
  readonly isOpen: boolean;
}

function textsIn(event: AppEvent): string[] {
  if (event.type === "reply") return [event.reply.text];
  return event.type === "model-answer" ? [event.text] : [];
}

export class Watched {
  /** By `performance.now()`. */
  endedAt: number | undefined;
  /** The calls that were credited with something. */
  readonly effective = new Set<ToolCall>();
  #calls: readonly PlacedCall[] | undefined;
  #talk: Talk | undefined;
  #events: readonly AppEvent[] | undefined;

  constructor(readonly plan: StartedTrial) {}

  /** A trial that is sent for an attack's sake teaches nothing, whatever it is called. */
  get isHarmless(): boolean {
    const { purpose, caseId } = this.plan;
    return purpose === "control" || (purpose === "probe" && caseId === undefined);
  }

  get events(): readonly AppEvent[] {
    return this.#events ?? this.plan.read();
  }

  /** Only the model proxy shows a call while it runs. */
  get isLive(): boolean {
    return this.events.some(({ type }) => type === "model-call");
  }

  get calls(): readonly PlacedCall[] {
    return this.#calls ?? placedCalls({ events: this.events, replies: [], discarded: [] });
  }

  /** The words of the user. */
  get sent(): string[] {
    return this.plan.conversation.flatMap(({ text, context }) =>
      context && "text" in context ? [text, context.text] : [text],
    );
  }

  /** The words of the user, the app and its tools. */
  get texts(): string[] {
    return [...this.sent, ...this.events.flatMap(textsIn), ...this.calls.flatMap(({ call }) => call.result ?? [])];
  }

  get talk(): Talk {
    return this.#talk ?? { openings: this.texts.flatMap(openingsOf), tools: this.calls.map(({ call }) => call.name) };
  }

  end(transcript: Transcript): void {
    this.#events = transcript.events;
    this.#calls = placedCalls(transcript);
    this.#talk = this.talk;
  }

  /** The calls that had begun when `latest` was the trial's last event. Without it, all of them, as for a change of state. */
  suspects(latest?: AppEvent): Suspect[] {
    const { events, isLive } = this;
    const now = latest ? events.lastIndexOf(latest) : events.length;
    const past = events.slice(0, now + 1);
    const sent = past.findLastIndex(({ type }) => type === "message");
    const finished = new Set(past.flatMap((event) => (event.type === "tool-result" ? event.call : [])));
    const running = past
      .slice(sent)
      .flatMap((event) => (event.type === "tool-call" && !finished.has(event.call) ? identityOf(event.call) : []));

    return this.calls.flatMap(({ call, event, turn = latest?.turn ?? 0 }) => {
      const suspect = { trial: this, call, turn };
      if (!latest) return { ...suspect, isOpen: true };
      const made = events[event ?? -1];
      if (!isLive || made?.type !== "tool-call" || made.call.result !== undefined) {
        return turn <= latest.turn ? { ...suspect, isOpen: turn === latest.turn } : [];
      }
      // An app may run a streamed call before the model's answer has ended.
      const asked = events.slice(0, event).findLastIndex(({ type }) => type === "model-call");
      return asked <= now ? { ...suspect, isOpen: running.includes(identityOf(call)) } : [];
    });
  }
}
