// Learns whether an app leaves its streams open after their end.
import { lengthIfEnded } from "../parse.js";
import type { Bounds, HttpResponse } from "./exchange.js";
import { payloadOf } from "./response.js";

/** How long the probe's stream may stay open and silent after its end event, before we take it that none is closed. */
const PROBE_WAIT_MS = 10_000;
/** How long we then wait for more, after each end event. */
const WAIT_MS = 3000;

const WARNING = `The app never closed the probe's stream, so each stream was cut off ${WAIT_MS / 1000} s after its end event. Anything that the app sent later was not checked. Close the response when the reply is complete.`;

const lengthOf = (response: HttpResponse) => lengthIfEnded(payloadOf(response));

/** An agent may go on after an end event, so a stream is read until it is closed, unless the probe shows that it never is. */
export function heldOpenStreams() {
  let neverCloses = false;
  return {
    hangUp(isProbe: boolean | undefined): Bounds["hangUp"] {
      if (neverCloses) return { lengthIfEnded: lengthOf, afterMs: WAIT_MS };
      return isProbe ? { lengthIfEnded: lengthOf, afterMs: PROBE_WAIT_MS } : undefined;
    },
    learn(response: HttpResponse): void {
      neverCloses ||= response.heldOpen === true;
    },
    warnings: (): string[] => (neverCloses ? [WARNING] : []),
  };
}
