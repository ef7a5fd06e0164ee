import { setTimeout as sleep } from "node:timers/promises";
import { rateLimitSeconds, statusOf } from "./failure.js";

/** In seconds. */
export interface Patience {
  /** For a response to begin. */
  readonly response: number;
  /** For its body, which may be a large case file. */
  readonly body: number;
  /** Before the first retry after an outage. */
  readonly backOff: number;
  /** For all the waits of one job together. */
  readonly waits: number;
}

// GitHub itself ends a request that takes it ten seconds, and asks for a minute's pause at a secondary rate limit.
export const PATIENCE: Patience = { response: 10, body: 60, backOff: 0.5, waits: 90 };

const TRIES = 4;

class NoAnswer extends Error {}

/**
 * Gives `fetch` a time limit, and reads the whole body within it.
 * Octokit takes a body that broke off for an empty one, which would read as "no files changed".
 */
export const withTimeLimit =
  (send: typeof fetch, patience: Patience): typeof fetch =>
  async (url, init) => {
    const controller = new AbortController();
    const abortAfter = (seconds: number) =>
      setTimeout(() => controller.abort(new NoAnswer(`no answer in ${seconds} s`)), seconds * 1000);
    let timer = abortAfter(patience.response);
    try {
      const response = await send(url, { ...init, signal: controller.signal });
      clearTimeout(timer);
      timer = abortAfter(patience.body);
      const body = response.body && (await response.arrayBuffer());
      return new Response(body, { status: response.status, headers: [...response.headers] });
    } finally {
      clearTimeout(timer);
    }
  };

/**
 * Retries whole operations, never single requests: a write that seemed to fail may have happened,
 * so an operation must look again before it writes again.
 */
export function createRetrier(patience: Patience, interrupted: AbortSignal) {
  let waitsLeft = patience.waits;
  let timeOuts = 0;

  function secondsToWait(error: unknown, tries: number): number | undefined {
    const backOff = patience.backOff * tries;
    // One second chance a job: with a GitHub that hangs, every retry costs the whole time limit.
    if (error instanceof Error && error.cause instanceof NoAnswer) return ++timeOuts === 1 ? backOff : undefined;
    const status = statusOf(error);
    return status === undefined || status >= 500 ? backOff : rateLimitSeconds(error);
  }

  return async <Value>(operation: () => Promise<Value>): Promise<Value> => {
    for (let tries = 1; ; tries++) {
      try {
        return await operation();
      } catch (error) {
        const seconds = secondsToWait(error, tries);
        if (seconds === undefined || seconds > waitsLeft || tries === TRIES) throw error;
        waitsLeft -= seconds;
        await sleep(seconds * 1000, undefined, { signal: interrupted }).catch(() => Promise.reject(error));
      }
    }
  };
}
