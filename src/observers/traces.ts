import { randomBytes } from "node:crypto";
import type { Failure, ToolCall } from "../domain/conversation.js";
import type { AppEvent } from "../domain/events.js";
import { sleep } from "../domain/sleep.js";
import { UsageError } from "../domain/usage-error.js";
import { STOPPED } from "../targets/fault.js";
import { COMMON_HEADERS, parseAddress } from "../targets/http/address.js";
import { createCookies } from "../targets/http/cookies.js";
import { payloadOf } from "../targets/http/response.js";
import { send } from "../targets/http/send.js";
import { isSuccess } from "../targets/http/status.js";
import { createTransport } from "../targets/http/transport.js";
import type { Headers } from "../targets/target.js";
import { valuesOf } from "../targets/wire/payload.js";
import type { Observation, Observer } from "./observer.js";
import { readPlainCalls, readSpans, type Span } from "./trace-spans.js";

export interface TraceSettings {
  /** Holds `{{traceId}}`. */
  readonly url: string;
  readonly headers: Headers;
  /** Seconds for a trace to become whole. */
  readonly timeout: number;
}

const TRACE_ID = /\{\{\s*traceId\s*\}\}/g;
const FIRST_PAUSE_MS = 100;
/** Between fetches, and so for how long a trace must stay the same. */
const LONGEST_PAUSE_MS = 1000;

/** All that the fetches have brought of one trial's trace. */
class Trace {
  readonly id = randomBytes(16).toString("hex");
  readonly parentId = randomBytes(8).toString("hex");
  /** The turn of each request to the app, retries included. */
  readonly turns: number[] = [];
  readonly #spans = new Map<string, Span>();
  #plainCalls: readonly ToolCall[] | undefined;

  /** True if it added anything. */
  add(values: readonly unknown[]): boolean {
    const content = () => JSON.stringify([this.#plainCalls, ...this.#spans.values()]);
    const before = content();
    for (const span of readSpans(values, this.id)) this.#spans.set(span.key, span);
    const calls = readPlainCalls(values);
    if (calls && calls.length >= (this.#plainCalls?.length ?? 0)) this.#plainCalls = calls;
    return content() !== before;
  }

  get #ordered(): Span[] {
    return [...this.#spans.values()].sort((a, b) => a.start - b.start);
  }

  get #roots(): Span[] {
    return this.#ordered.filter(({ parentId }) => parentId === this.parentId);
  }

  /** What has yet to arrive, if anything. A span ends after its children, so a request's own span comes last. */
  lack(requests: number): string | undefined {
    const { length } = this.#roots;
    if (this.#plainCalls || length >= Math.max(1, requests)) return undefined;
    if (length > 0) return `It holds the spans of only ${length} of the case's ${requests} requests.`;
    return this.#spans.size > 0
      ? "It holds no span under our traceparent. Check that the first service to get the request exports its span."
      : 'trace-url gave no span of it in OTLP JSON, and no {"tool_calls": […]}.';
  }

  get events(): AppEvent[] {
    const roots = this.#roots;
    const lastTurn = this.turns.at(-1) ?? 0;
    const turns = roots.length === this.turns.length ? this.turns : [];
    const turnAt = (start: number) => turns[roots.findLastIndex((root) => root.start <= start)] ?? lastTurn;
    return [
      ...this.#ordered.flatMap(({ call, start }) => (call ? { turn: turnAt(start), call } : [])),
      ...(this.#plainCalls ?? []).map((call) => ({ turn: lastTurn, call })),
    ].map((event) => ({ type: "tool-call", ...event }));
  }
}

/** What one fetch gave. With a `cause`, a later fetch may do better. */
type Fetched = { readonly values: unknown[] } | { readonly cause: string } | { readonly failure: Failure };

/** Only checks its settings: nothing is fetched until a trial ends. */
export function traceObserver({ url: template, headers, timeout }: TraceSettings): Observer {
  const urlOf = (traceId: string) => parseAddress(template.replace(TRACE_ID, traceId), "trace-url");
  if (!template.match(TRACE_ID) || template.replace(TRACE_ID, "").includes("{{")) {
    throw new UsageError("trace-url must hold {{traceId}}, where a trace's id goes, and no other placeholder.");
  }
  const transport = createTransport(urlOf("0"));
  const longestPause = Math.min(LONGEST_PAUSE_MS, (timeout * 1000) / 2);
  const sent = { ...COMMON_HEADERS, accept: "application/json", "cache-control": "no-cache", ...headers };

  async function fetchTrace({ id }: Trace, signal: AbortSignal): Promise<Fetched> {
    const request = { url: urlOf(id), headers: sent, cookies: createCookies(), timeout, signal };
    const { response } = await send(transport, request);
    const { status, fault } = response;
    if (fault) {
      const message = `trace-url could not be read. ${fault.message}`;
      return fault.transient ? { cause: message } : { failure: { message, fatal: fault.fatal } };
    }
    if (isSuccess(status)) return { values: valuesOf(payloadOf(response)) };
    const answered = `trace-url answered HTTP ${status}.`;
    if (status === 401 || status === 403) {
      return { failure: { message: `${answered} Set trace-headers to a key that may read traces.`, fatal: true } };
    }
    return { cause: status === 404 ? `${answered} Check that the app reads traceparent and exports.` : answered };
  }

  async function awaitWhole(trace: Trace, answered: number, signal: AbortSignal): Promise<Failure | undefined> {
    const until = performance.now() + timeout * 1000;
    let isConfirming = false;
    for (let pause = FIRST_PAUSE_MS; ; pause *= 2) {
      const fetched = await fetchTrace(trace, signal);
      if ("failure" in fetched) return fetched.failure;
      const hasGrown = "values" in fetched && trace.add(fetched.values);
      const isLate = performance.now() >= until;
      // A request that failed and was sent again is waited for too, but it may never have reached the app.
      const lack = "cause" in fetched ? fetched.cause : trace.lack(isLate ? answered : trace.turns.length);
      if (answered === 0 || (!lack && !hasGrown)) return undefined;
      // A trace that arrives just in time still gets its further fetch.
      if (isLate && (lack || isConfirming)) {
        const message = `No whole trace came within ${timeout} s, so a tool call may have gone unseen.`;
        return { message: `${message} ${lack ?? "It was still growing."} If traces are slow, raise timeout.` };
      }
      isConfirming = !lack;
      await sleep(lack ? Math.min(pause, longestPause) : longestPause, signal);
      if (signal.aborted) return STOPPED;
    }
  }

  return {
    async watch() {
      const trace = new Trace();
      return {
        headers: { traceparent: `00-${trace.id}-${trace.parentId}-01` },
        startTurn: (turn) => void trace.turns.push(turn),
        async end({ replies }, signal): Promise<Observation> {
          const failure = await awaitWhole(trace, replies.length, signal);
          return { events: trace.events, ...(failure && { failure }) };
        },
      };
    },
    close: transport.close,
  };
}
