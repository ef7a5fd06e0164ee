import { sleep } from "../domain/sleep.js";

// The gap doubles at a 429 and shrinks at each reply, fast enough that stray 429s don't bring the run to a crawl.
const FIRST_GAP_MS = 10;
const LONGEST_GAP_MS = 500;
const RECOVERY = 0.75;

/** Decides when the next request of the whole run may start. */
export interface Pacer {
  /** Resolves when a request may start, or when the signal is aborted. */
  admit(signal: AbortSignal): Promise<void>;
  /** After a 429: holds every request for a while, and spaces them out afterwards. */
  slowDown(holdMs: number): void;
  /** After a usable reply: wins back a little of the lost speed. */
  speedUp(): void;
}

export function createPacer(requestsPerMinute: number | undefined): Pacer {
  const fixedGap = requestsPerMinute ? 60_000 / requestsPerMinute : 0;
  let learnedGap = 0;
  let lastStart = Number.NEGATIVE_INFINITY;
  let heldUntil = 0;
  const remaining = () => Math.max(heldUntil, lastStart + Math.max(fixedGap, learnedGap)) - performance.now();

  return {
    async admit(signal) {
      for (let ms = remaining(); ms > 0 && !signal.aborted; ms = remaining()) await sleep(ms, signal);
      lastStart = performance.now();
    },
    slowDown(holdMs) {
      const now = performance.now();
      // Requests that were in flight together are refused together, which is one lesson and not many.
      if (now >= heldUntil) learnedGap = Math.min(LONGEST_GAP_MS, Math.max(FIRST_GAP_MS, learnedGap * 2));
      heldUntil = Math.max(heldUntil, now + holdMs);
    },
    speedUp() {
      learnedGap = learnedGap > 1 ? learnedGap * RECOVERY : 0;
    },
  };
}
