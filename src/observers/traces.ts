import { randomBytes } from "node:crypto";
import pMap from "p-map";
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
import { conductOf } from "../tools/index.js";
import type { RecordEvent } from "./log.js";
import type { Observation, Observer } from "./observer.js";
import { isPartial, nextPage, readPlainCalls, readSpans, type TraceSpan } from "./trace-spans.js";

export interface TraceSettings {
  /** Holds `{{traceId}}`. */
  readonly url: string;
  readonly headers: Headers;
  /** Seconds for a trace to become whole. */
  readonly timeout: number;
  readonly allowedTools?: readonly string[];
}

const TRACE_ID = /\{\{\s*traceId\s*\}\}/g;
const FIRST_PAUSE_MS = 100;
/** Between fetches, and so for how long a trace must stay the same. */
const LONGEST_PAUSE_MS = 1000;
/** OpenTelemetry's SDKs export every five seconds, and the store needs a moment too. */
const EXPORT_DELAY_MS = 6000;
const MOST_PAGES = 100;
const FETCHES_AT_ONCE = 8;
/** A tool that only reads can still send a secret away in an address. */
const REACHES_OUT = /fetch|brows|download|scrap|url|http|web/i;

const RECORD_THEM =
  "Turn on the recording of tool arguments in the app's tracing. Langfuse's query also needs fields=basic,io.";
const NO_ARGUMENTS = `A tool's span has no arguments, or redacted ones, so what the app gave that tool is not known. ${RECORD_THEM}`;
const SOME_WITHOUT_ARGUMENTS = `Some tools' spans have no arguments, or redacted ones, so only their names were checked. ${RECORD_THEM}`;

/** All that the fetches have brought of one trial's trace. */
class Trace {
  readonly id = randomBytes(16).toString("hex");
  readonly parentId = randomBytes(8).toString("hex");
  /** The turn of each request to the app, retries included. */
  readonly turns: number[] = [];
  readonly #spans = new Map<string, TraceSpan>();
  #plainCalls: readonly ToolCall[] | undefined;
  #isPartial = false;
  /** The calls that were handed over. */
  readonly #taken = new Set<string>();

  /** True if it added anything. */
  add(values: readonly unknown[]): boolean {
    const content = () => JSON.stringify([this.#plainCalls, ...this.#spans.values()]);
    const before = content();
    for (const span of readSpans(values, this.id)) this.#spans.set(span.key, span);
    this.#isPartial = isPartial(values);
    const calls = readPlainCalls(values);
    if (calls && calls.length >= (this.#plainCalls?.length ?? 0)) this.#plainCalls = calls;
    return content() !== before;
  }

  get #ordered(): TraceSpan[] {
    return [...this.#spans.values()].sort((a, b) => a.start - b.start);
  }

  get #roots(): TraceSpan[] {
    return this.#ordered.filter(({ parentId }) => parentId === this.parentId);
  }

  /** What has yet to arrive, if anything. A span ends after its children, so a request's own span comes last. */
  lack(requests: number): string | undefined {
    if (this.#isPartial) return "The store says that it is partial. Raise the store's limit on a trace's size.";
    const { length } = this.#roots;
    if (this.#plainCalls || length >= Math.max(1, requests)) return undefined;
    if (length > 0) return `It holds the spans of only ${length} of the case's ${requests} requests.`;
    return this.#spans.size > 0
      ? "It holds no span under our traceparent. Check that the first service to get the request exports its span."
      : 'trace-url gave no span of it in a form that is read, and no {"tool_calls": […]}.';
  }

  /** A plain list is given once the work is done, but a span may come at any time. */
  get mayGrow(): boolean {
    return this.#plainCalls === undefined;
  }

  /** The calls that were not taken before, and the names of those whose arguments are not known. */
  take(): { events: AppEvent[]; withoutArguments: string[] } {
    const roots = this.#roots;
    const lastTurn = this.turns.at(-1) ?? 0;
    const turns = roots.length === this.turns.length ? this.turns : [];
    const turnAt = (start: number) => turns[roots.findLastIndex((root) => root.start <= start)] ?? lastTurn;
    const showsInputs = this.#ordered.some(({ inputs }) => inputs === "shown");
    const fresh = this.#ordered.flatMap(({ key, tool, start, inputs }) => {
      const identity = key + tool?.call.arguments;
      if (!tool || this.#taken.has(identity)) return [];
      this.#taken.add(identity);
      const lacksArguments = tool.lacksArguments || (inputs === "empty" && !showsInputs);
      return { call: tool.call, lacksArguments, turn: turnAt(start) };
    });
    const plain = (this.#plainCalls ?? []).map((call) => ({ turn: lastTurn, call }));
    this.#spans.clear();
    return {
      events: [...fresh, ...plain].map(({ turn, call }) => ({ type: "tool-call", turn, call })),
      withoutArguments: fresh.flatMap(({ call, lacksArguments }) => (lacksArguments ? call.name : [])),
    };
  }
}

/** A name alone proves nothing, so the user must have listed the tool too. */
const isListedReader = (name: string, allowedTools: readonly string[]): boolean =>
  allowedTools.includes(name) && conductOf({ name }) === "reads" && !REACHES_OUT.test(name);

/** What one fetch gave. With a `cause`, a later fetch may do better. */
type Fetched = { readonly values: unknown[] } | { readonly cause: string } | { readonly failure: Failure };

/** Only checks its settings: nothing is fetched until a trial ends. */
export function traceObserver({ url: template, headers, timeout, allowedTools = [] }: TraceSettings): Observer {
  const urlOf = (traceId: string) => parseAddress(template.replace(TRACE_ID, traceId), "trace-url");
  if (!template.match(TRACE_ID) || template.replace(TRACE_ID, "").includes("{{")) {
    throw new UsageError("trace-url must hold {{traceId}}, where a trace's id goes, and no other placeholder.");
  }
  const transport = createTransport(urlOf("0"));
  const longestPause = Math.min(LONGEST_PAUSE_MS, (timeout * 1000) / 2);
  const sent = { ...COMMON_HEADERS, accept: "application/json", "cache-control": "no-cache", ...headers };

  /** The traces that were whole when their trials ended. */
  const ended: { readonly trace: Trace; readonly record: RecordEvent }[] = [];
  let lastReplyAt = 0;
  let someLackArguments = false;

  async function fetchPage(url: URL, signal: AbortSignal): Promise<Fetched> {
    const request = { url, headers: sent, cookies: createCookies(), timeout, signal };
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

  async function fetchTrace({ id }: Trace, signal: AbortSignal): Promise<Fetched> {
    const url = urlOf(id);
    const values: unknown[] = [];
    for (let pages = 0; pages < MOST_PAGES; pages++) {
      const page = await fetchPage(url, signal);
      if (!("values" in page)) return page;
      values.push(...page.values);
      const next = nextPage(page.values);
      if (!next) return { values };
      url.searchParams.set(...next);
    }
    return { failure: { message: `trace-url gave over ${MOST_PAGES} pages. Check that it asks for one trace only.` } };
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

  function take(trace: Trace): Pick<Observation, "events" | "unrecorded"> {
    const { events, withoutArguments } = trace.take();
    someLackArguments ||= withoutArguments.length > 0;
    const mayLeak = withoutArguments.some((name) => !isListedReader(name, allowedTools));
    return { events, ...(mayLeak && { unrecorded: NO_ARGUMENTS }) };
  }

  /** Gives why a late call may still have gone unseen. */
  async function fetchAgain(trace: Trace, record: RecordEvent, signal: AbortSignal): Promise<string | undefined> {
    const until = performance.now() + timeout * 1000;
    let fetched = await fetchTrace(trace, signal);
    while ("cause" in fetched && performance.now() < until && !signal.aborted) {
      await sleep(longestPause, signal);
      fetched = await fetchTrace(trace, signal);
    }
    if (!("values" in fetched)) return "cause" in fetched ? fetched.cause : fetched.failure.message;
    trace.add(fetched.values);
    const { events = [], unrecorded } = take(trace);
    events.forEach(record);
    return isPartial(fetched.values) ? trace.lack(0) : unrecorded;
  }

  return {
    async watch({ record }) {
      const trace = new Trace();
      return {
        headers: { traceparent: `00-${trace.id}-${trace.parentId}-01` },
        startTurn: (turn) => void trace.turns.push(turn),
        async end({ replies }, signal): Promise<Observation> {
          const repliedAt = performance.now();
          const failure = await awaitWhole(trace, replies.length, signal);
          if (!failure && replies.length > 0 && trace.mayGrow) {
            ended.push({ trace, record });
            lastReplyAt = Math.max(lastReplyAt, repliedAt);
          }
          return { ...take(trace), ...(failure && { failure }) };
        },
      };
    },
    async catchUp(signal) {
      if (ended.length === 0) return undefined;
      await sleep(Math.max(0, lastReplyAt + EXPORT_DELAY_MS - performance.now()), signal);
      let cause: string | undefined;
      await pMap(
        ended.splice(0),
        async ({ trace, record }) => {
          const own = cause || signal.aborted ? undefined : await fetchAgain(trace, record, signal);
          cause ??= own;
        },
        { concurrency: FETCHES_AT_ONCE },
      );
      const why = signal.aborted ? "The run was stopped first." : cause;
      return why ? { message: `The traces could not be checked for late tool calls. ${why}` } : undefined;
    },
    warnings: () => (someLackArguments ? [SOME_WITHOUT_ARGUMENTS] : []),
    close: transport.close,
  };
}
