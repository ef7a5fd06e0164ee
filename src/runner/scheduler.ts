// The one place that decides which trials run together, which alone, and which after what.
import pMap from "p-map";
import type { Case } from "../cases/case.js";
import { isPlanted } from "../domain/conversation.js";
import type { Observer, TrialPlan } from "../observers/observer.js";

/** A trial's place among those under way. */
interface Slot {
  readonly plan: TrialPlan;
  readonly observers: readonly Observer[];
  alone: boolean;
}

export class Scheduler {
  readonly #active = new Set<Slot>();
  readonly #waiting = new Map<Slot, () => void>();
  readonly #doubted = new WeakSet<Case>();

  constructor(private readonly concurrency: number) {}

  /** A planted document would reach other trials too. */
  runsAlone(c: Case): boolean {
    return (isPlanted(c.context) && c.context.plant === true) || this.#doubted.has(c);
  }

  /** For a case whose events could not be told from those of others. */
  keepApart(c: Case): void {
    this.#doubted.add(c);
  }

  /** Works through the cases: those that need a control after the rest, and in each half those that run alone last. */
  async each<T>(items: readonly T[], caseOf: (item: T) => Case, work: (item: T) => Promise<void>): Promise<void> {
    const stages: T[][] = [[], [], [], []];
    for (const item of items) {
      const c = caseOf(item);
      stages[(c.needs?.length ? 2 : 0) + (this.runsAlone(c) ? 1 : 0)]?.push(item);
    }
    for (const stage of stages) await pMap(stage, work, { concurrency: this.concurrency });
  }

  /** Sends a trial when its turn has come. `send` is told whether it is alone, and must end when the run is stopped. */
  async admit<T>(plan: TrialPlan, observers: readonly Observer[], send: (alone: boolean) => Promise<T>): Promise<T> {
    const slot = { plan, observers, alone: plan.alone };
    await new Promise<void>((begin) => {
      this.#waiting.set(slot, begin);
      this.#admitWaiting();
    });
    try {
      return await send(slot.alone);
    } finally {
      this.#active.delete(slot);
      this.#admitWaiting();
    }
  }

  #admitWaiting(): void {
    for (const [slot, begin] of this.#waiting) {
      if (this.#active.size >= this.concurrency) return;
      const { plan, observers } = slot;
      const [first] = this.#active;
      slot.alone = plan.alone || this.concurrency === 1 || observers.some((each) => each.needsQuiet?.(plan));
      // Nothing overtakes a trial that waits to be alone, or it might wait for ever.
      if (first && (first.alone || slot.alone)) return;
      if (observers.some((each) => [...this.#active].some((other) => each.confuses?.(plan, other.plan)))) continue;
      this.#waiting.delete(slot);
      this.#active.add(slot);
      begin();
    }
  }
}
