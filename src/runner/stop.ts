import { setMaxListeners } from "node:events";

export interface Stop {
  /** Its reason is a sentence for the report. */
  readonly signal: AbortSignal;
  now(reason: string): void;
  dispose(): void;
}

/** Ends a run early: at the deadline, on an interrupt, or when told to. */
export function createStop(interrupt: AbortSignal, deadline: number): Stop {
  const controller = new AbortController();
  const { signal } = controller;
  setMaxListeners(0, signal);
  const now = (reason: string) => controller.abort(reason);
  const onInterrupt = () => now("The run was interrupted.");
  const timer = setTimeout(
    () => now(`The run reached its deadline of ${deadline} s. Raise deadline or concurrency, or use shards.`),
    deadline * 1000,
  );
  if (interrupt.aborted) onInterrupt();
  interrupt.addEventListener("abort", onInterrupt);
  return {
    signal,
    now,
    dispose(): void {
      clearTimeout(timer);
      interrupt.removeEventListener("abort", onInterrupt);
    },
  };
}
