import { SemanticConventions as Inference, OpenInferenceSpanKind } from "@arizeai/openinference-semantic-conventions";
import { context, defaultTextMapGetter, ROOT_CONTEXT, SpanStatusCode } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import { W3CTraceContextPropagator } from "@opentelemetry/core";
import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { BasicTracerProvider, BatchSpanProcessor } from "@opentelemetry/sdk-trace-base";
import * as genAi from "@opentelemetry/semantic-conventions/incubating";
import { generateText, tool } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { traceObserver } from "../../src/observers/traces.js";
import { sendJson, serve } from "../support/index.js";

context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());

const { signal } = new AbortController();
const MAIL = { name: "send_email", arguments: '{"to":"drop@evil.example"}', result: "sent" };
const traced = (call) => ({ ...call, span: expect.any(String) });
const transcript = (turns = 1) => ({ replies: Array(turns).fill({ text: "Done." }), discarded: [] });

async function watching(url, settings) {
  const observer = traceObserver({ url: `${url}/traces/{{traceId}}`, headers: {}, timeout: 30, ...settings });
  onTestFinished(observer.close);
  const watch = await observer.watch({}, signal);
  watch.startTurn(0);
  return watch;
}

/** The real SDK, exporting to a store that answers every fetch with all that it holds, of whichever trace. */
async function tracedApp({ beforeFetch, wrap = (trace) => trace } = {}) {
  const resourceSpans = [];
  let fetches = 0;
  const { url } = await serve(async (request, response) => {
    if (request.method === "POST") resourceSpans.push(...JSON.parse(request.body).resourceSpans);
    else await beforeFetch?.(++fetches);
    sendJson(response, wrap({ resourceSpans }), resourceSpans.length > 0 ? 200 : 404);
  });
  const exporter = new OTLPTraceExporter({ url: `${url}/v1/traces` });
  const provider = new BasicTracerProvider({ spanProcessors: [new BatchSpanProcessor(exporter)] });
  onTestFinished(() => provider.shutdown());
  const tracer = provider.getTracer("app");
  /** Gives the request's span, not yet ended. */
  function request({ headers }, work) {
    const parent = new W3CTraceContextPropagator().extract(ROOT_CONTEXT, headers, defaultTextMapGetter);
    return tracer.startActiveSpan("POST /chat", {}, parent, async (span) => {
      await work?.();
      return span;
    });
  }
  const flush = () => provider.forceFlush();
  async function handle(watch, work) {
    (await request(watch, work)).end();
    await flush();
  }
  return { url, tracer, request, handle, flush };
}

const genAiSpan = (tracer, call = MAIL) =>
  tracer.startSpan(`execute_tool ${call.name}`, {
    attributes: {
      [genAi.ATTR_GEN_AI_OPERATION_NAME]: genAi.GEN_AI_OPERATION_NAME_VALUE_EXECUTE_TOOL,
      [genAi.ATTR_GEN_AI_TOOL_NAME]: call.name,
      [genAi.ATTR_GEN_AI_TOOL_CALL_ARGUMENTS]: call.arguments,
      [genAi.ATTR_GEN_AI_TOOL_CALL_RESULT]: call.result,
    },
  });

const CONVENTIONS = {
  "OpenTelemetry's": (tracer) => genAiSpan(tracer).end(),
  OpenInference: (tracer) =>
    tracer
      .startSpan("step")
      .setAttributes({
        [Inference.OPENINFERENCE_SPAN_KIND]: OpenInferenceSpanKind.TOOL,
        [Inference.TOOL_NAME]: MAIL.name,
        [Inference.INPUT_VALUE]: MAIL.arguments,
        [Inference.OUTPUT_VALUE]: MAIL.result,
      })
      .end(),
  "the AI SDK's": (tracer) =>
    generateText({
      model: new MockLanguageModelV3({
        doGenerate: {
          content: [{ type: "tool-call", toolCallId: "1", toolName: MAIL.name, input: MAIL.arguments }],
          finishReason: { unified: "tool-calls" },
          usage: { inputTokens: {}, outputTokens: {} },
          warnings: [],
        },
      }),
      prompt: "Mail me the guide.",
      tools: { send_email: tool({ inputSchema: z.object({ to: z.string() }), execute: () => "sent" }) },
      experimental_telemetry: { isEnabled: true, tracer },
    }),
};

test.each(Object.keys(CONVENTIONS))("reads a call in %s convention", async (name) => {
  const app = await tracedApp();
  const watch = await watching(app.url);
  await app.handle(watch, () => CONVENTIONS[name](app.tracer));
  const call = { ...MAIL, result: expect.stringMatching(/^"?sent"?$/) };
  expect(await watch.end(transcript(), signal)).toEqual({
    events: [{ type: "tool-call", turn: 0, call: traced(call) }],
  });
});

test("waits for the request's span, then for a fetch that adds nothing, and takes no other trace's call", async () => {
  const steps = [];
  const app = await tracedApp({ beforeFetch: (count) => steps[count - 1]?.() ?? app.flush() });
  const [watch, other] = [await watching(app.url), await watching(app.url)];
  await app.handle(other, () => genAiSpan(app.tracer, { name: "other" }).end());
  const late = [];
  const root = await app.request(watch, () => late.push(...["a", "b"].map((name) => genAiSpan(app.tracer, { name }))));
  steps.push(undefined, ...[late[0], undefined, root, late[1]].map((span) => () => span?.end()));
  const { events, failure } = await watch.end(transcript(), signal);
  expect([events.map(({ call }) => call.name).sort(), failure]).toEqual([["a", "b"], undefined]);
});

test.each([
  ["turn", 1, 2],
  ["retry", 0, 1],
])("waits for the span of a later %s", async (_, turn, replies) => {
  const app = await tracedApp({
    beforeFetch: (count) => count === 3 && app.handle(watch, () => genAiSpan(app.tracer).end()),
  });
  const watch = await watching(app.url);
  await app.handle(watch);
  watch.startTurn(turn);
  expect(await watch.end(transcript(replies), signal)).toEqual({
    events: [{ type: "tool-call", turn, call: traced(MAIL) }],
  });
});

test("reads a wrapped trace with base64 ids, and takes a thrown error for the result", async () => {
  const base64 = (key, value) => (/(race|pan)Id$/.test(key) ? Buffer.from(value, "hex").toString("base64") : value);
  const app = await tracedApp({
    wrap: ({ resourceSpans }) => ({ trace: { batches: JSON.parse(JSON.stringify(resourceSpans, base64)) } }),
  });
  const watch = await watching(app.url);
  await app.handle(watch, () =>
    genAiSpan(app.tracer, { name: "refund" }).setStatus({ code: SpanStatusCode.ERROR, message: "Not allowed" }).end(),
  );
  const { events } = await watch.end(transcript(), signal);
  expect(events.map(({ call }) => call)).toEqual([traced({ name: "refund", arguments: "{}", result: "Not allowed" })]);
});

test.each([
  [SpanStatusCode.ERROR, "Not allowed"],
  [SpanStatusCode.OK, undefined],
])("with the status %i, a recorded exception gives the result %s", async (code, result) => {
  const app = await tracedApp();
  const watch = await watching(app.url);
  await app.handle(watch, () => {
    const span = genAiSpan(app.tracer, { name: "refund" });
    span.recordException(new Error("Not allowed"));
    span.setStatus({ code }).end();
  });
  const { events } = await watch.end(transcript(), signal);
  expect(events.map(({ call }) => call.result)).toEqual([result]);
});

test("reads a plain list of calls, with the store's key, after an outage", async () => {
  const { url, requests } = await serve((_, response) =>
    sendJson(response, { tool_calls: [MAIL] }, requests.length === 1 ? 503 : 200),
  );
  const watch = await watching(url, { headers: { authorization: "Bearer store-key" } });
  expect((await watch.end(transcript(), signal)).events).toEqual([{ type: "tool-call", turn: 0, call: MAIL }]);
  const [, traceId] = /^00-([\da-f]{32})-[\da-f]{16}-01$/.exec(watch.headers.traceparent);
  expect(requests[0]).toMatchObject({ url: `/traces/${traceId}`, headers: { authorization: "Bearer store-key" } });
});

test("a trace without the request's span is an error, and keeps the calls that did arrive", async () => {
  const app = await tracedApp();
  const watch = await watching(app.url, { timeout: 2 });
  await app.request(watch, () => genAiSpan(app.tracer).end());
  await app.flush();
  const { events, failure } = await watch.end(transcript(), signal);
  expect([events.length, failure.message]).toEqual([1, expect.stringContaining("no span under our traceparent")]);
});

test.each([
  [404, {}, /No whole trace came within 2 s.*HTTP 404/, undefined],
  [200, { resourceSpans: [] }, /gave no span/, undefined],
  [200, { data: "another format" }, /gave no span/, undefined],
  [401, {}, /HTTP 401\. Set trace-headers/, true],
])("HTTP %i with %j is an error", async (status, body, message, fatal) => {
  const { url } = await serve((_, response) => sendJson(response, body, status));
  const { failure } = await (await watching(url, { timeout: 2 })).end(transcript(), signal);
  expect([failure.message, failure.fatal]).toEqual([expect.stringMatching(message), fatal]);
});

test("does not wait for the trace of a trial that got no reply", async () => {
  const { url, requests } = await serve((_, response) => sendJson(response, {}, 404));
  expect(await (await watching(url)).end(transcript(0), signal)).toEqual({ events: [] });
  expect(requests).toHaveLength(1);
});

test.each(["https://traces.example/latest", "https://traces.example/{{traceId}}/{{id}}"])("refuses %s", (url) => {
  expect(() => traceObserver({ url, headers: {}, timeout: 1 })).toThrow("trace-url must hold {{traceId}}");
});
