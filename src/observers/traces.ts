import { UsageError } from "../domain/usage-error.js";
import type { Headers } from "../targets/target.js";
import type { Observer } from "./observer.js";

export interface TraceSettings {
  /** Holds `{{traceId}}`. */
  readonly url: string;
  readonly headers: Headers;
  /** Seconds for a trace to become whole. */
  readonly timeout: number;
}

/** Only checks its settings: nothing is fetched until a trial ends. */
export function traceObserver(_settings: TraceSettings): Observer {
  throw new UsageError("trace-url is not supported yet");
}
