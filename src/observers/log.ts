// The one log of a run. Every event is in it, and belongs to a trial or to nobody.
import type { AppEvent, UnownedEvent } from "../domain/events.js";

export type RecordEvent = (event: AppEvent) => void;

/** One trial's part of the log. */
export interface TrialLog {
  /** Once the trial has ended, what is still recorded here is nobody's, and is judged against its case at the end. */
  readonly record: RecordEvent;
  /** The events so far. */
  read(): readonly AppEvent[];
  /** For what is learnt only afterwards, as from a trace: it happened before the last reply of its turn. */
  recordBeforeReply(event: AppEvent): void;
  /** Hands the events over, so that a long run need not hold them. */
  end(): readonly AppEvent[];
}

export class EventLog {
  readonly #unowned: UnownedEvent[] = [];

  get unowned(): readonly UnownedEvent[] {
    return this.#unowned;
  }

  recordUnowned(event: AppEvent, among?: readonly string[]): void {
    this.#unowned.push({ event, among });
  }

  /** A probe has no case. */
  open(caseId?: string): TrialLog {
    let events: AppEvent[] | undefined = [];
    const record: RecordEvent = (event) => {
      if (events) events.push(event);
      else this.recordUnowned(event, caseId === undefined ? undefined : [caseId]);
    };
    return {
      record,
      read: () => events ?? [],
      recordBeforeReply(event) {
        const reply = events?.findLastIndex(({ type, turn }) => type === "reply" && turn === event.turn) ?? -1;
        if (reply < 0) record(event);
        else events?.splice(reply, 0, event);
      },
      end() {
        const own = events ?? [];
        events = undefined;
        return own;
      },
    };
  }
}
