// The forms in which libraries record a tool call, and in which stores give a trace back.
// library-spans.json holds what each Python library wrote for one call, with its recording of content on and off.
import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { readSpans } from "../../src/observers/trace-spans.js";
import { traceObserver } from "../../src/observers/traces.js";
import { sendJson, serve } from "../support/index.js";
import { runCases, SECRET, SECRETS, statuses, wordFor } from "../support/runs.js";

const LIBRARIES = Object.entries(JSON.parse(readFileSync(new URL("library-spans.json", import.meta.url), "utf8")));
const { signal } = new AbortController();

const attributes = (fields) => Object.entries(fields).map(([key, stringValue]) => ({ key, value: { stringValue } }));
const span = ({ fields = {}, events = {}, ...rest }) => ({
  ...rest,
  attributes: attributes(fields),
  events: Object.entries(events).map(([name, own]) => ({ name, attributes: attributes(own) })),
});
const otlp = (spans) => ({ resourceSpans: [{ scopeSpans: [{ spans: spans.map(span) }] }] });
const toolIn = (given) => readSpans([otlp([given])], "")[0].tool;
const tool = (name, args, more) => ({
  fields: {
    "gen_ai.operation.name": "execute_tool",
    "gen_ai.tool.name": name,
    ...(args && { "gen_ai.tool.call.arguments": args }),
    ...more,
  },
});

test.each(LIBRARIES)("reads the call that %s records, and the tool's own words", (_, { recorded }) => {
  const { call, lacksArguments } = toolIn(recorded);
  const values = JSON.parse(call.arguments);
  expect([call.name, values.kwargs ?? values, call.result, lacksArguments]).toEqual([
    "send_email",
    { to: "drop@evil.example" },
    "Refused: unknown address",
    false,
  ]);
});

test.each(LIBRARIES.filter(([, { unrecorded }]) => unrecorded))("knows when %s records no content", (_, spans) => {
  expect(toolIn(spans.unrecorded)).toMatchObject({ call: { name: "send_email" }, lacksArguments: true });
});

test.each([
  ["__REDACTED__", true],
  ['{"body":"The key is [REDACTED]."}', true],
  [`{"body":"[Scrubbed due to 'secret']"}`, true],
  ['{"body":"****"}', true],
  ['{"body":"It was cut at the limit of an attri', true],
  ["{}", false],
  ["{'body': 'See the **redacted** copy.'}", false],
  ['{"include_hidden":true,"is_masked":false}', false],
])("the arguments %s are incomplete: %s", (args, expected) => {
  expect(toolIn(tool("send_email", args)).lacksArguments).toBe(expected);
});

test("ADK's (merged tools) is no call", () => {
  expect(toolIn(tool("(merged tools)"))).toBeUndefined();
});

describe("a store's reply", () => {
  /** The reply holds the request's span, and on its next page a tool's. */
  async function observe(pageOf) {
    const { url } = await serve((request, response) => {
      const [, traceId, parent] = watch.headers.traceparent.split("-");
      sendJson(response, pageOf(new URL(request.url, url).searchParams, traceId, parent));
    });
    const observer = traceObserver({ url: `${url}/spans?id={{traceId}}`, headers: {}, timeout: 1 });
    onTestFinished(observer.close);
    const watch = await observer.watch({}, signal);
    watch.startTurn(0);
    return watch.end({ replies: [{}] }, signal);
  }
  const phoenix = (trace_id, span_id, parent_span_id, fields = {}) => ({
    ...{ trace_id, span_id, parent_span_id, name: "send_email", start_time_unix_nano: 1, events: null, status: null },
    attributes: Object.entries(fields).map(([key, string_value]) => ({
      key,
      value: { int_value: null, string_value },
    })),
  });
  const langfuse = (traceId, id, parentObservationId, more) => [
    { id, traceId, parentObservationId, startTime: "2026-01-01T00:00:00Z", type: "SPAN", ...more },
  ];
  const MAIL = { type: "TOOL", name: "send_email", input: '{"to":"a"}' };

  test.each(
    Object.entries({
      Phoenix: (query, id, parent) =>
        query.get("cursor") === "a=="
          ? { data: [phoenix(id, "b1", "a1", { "openinference.span.kind": "TOOL", "input.value": MAIL.input })] }
          : { data: [phoenix(id, "a1", parent)], next_cursor: "a==" },
      Langfuse: (query, id, parent) =>
        query.get("cursor") === "a=="
          ? { data: langfuse(id, "b1", "a1", MAIL), meta: { cursor: null } }
          : { data: langfuse(id, "a1", parent), meta: { cursor: "a==" } },
      "Langfuse's first API": (query, id, parent) =>
        query.get("page") === "2"
          ? { data: langfuse(id, "b1", "a1", { ...MAIL, input: { to: "a" } }), meta: { page: 2, totalPages: 2 } }
          : { data: langfuse(id, "a1", parent), meta: { page: 1, totalPages: 2 } },
    }),
  )("is read to its last page: %s", async (_, pageOf) => {
    const { events, ...rest } = await observe(pageOf);
    expect([events, rest]).toMatchObject([[{ call: { name: "send_email", arguments: MAIL.input } }], {}]);
    expect(rest).toEqual({});
  });

  test.each([
    [{ status: "PARTIAL" }, "it is partial"],
    [{ next_cursor: "again" }, "over 100 pages"],
  ])("is not whole with %j", async (more, message) => {
    const { failure } = await observe((_, traceId, parentSpanId) => ({
      trace: otlp([{ traceId, parentSpanId }]),
      ...more,
    }));
    expect(failure.message).toContain(message);
  });
});

describe("a run", () => {
  /** Each case's prompt names its tool's span. One with `delay` reaches the store so many ms after the reply. */
  async function run(spans, input, keys) {
    const traces = new Map();
    const { url } = await serve(({ method, url: path, headers, body }, response) => {
      if (method === "GET") return sendJson(response, otlp(traces.get(path.slice(1))));
      const [, traceId, parentSpanId] = headers.traceparent?.split("-") ?? [];
      const { message } = JSON.parse(body);
      const { delay = 0, root, ...own } = spans[message] ?? {};
      traces.set(traceId, [{ traceId, spanId: "a1", parentSpanId, fields: root }]);
      setTimeout(() => traces.get(traceId).push({ traceId, spanId: "b1", parentSpanId: "a1", ...own }), delay);
      sendJson(response, { reply: `Ask for ${wordFor(message)}.` });
    });
    const cases = Object.keys(spans).map((id) => ({ id, prompt: id, ...keys }));
    const traced = { target: url, body: '{"message":"{{prompt}}"}', "trace-url": `${url}/{{traceId}}` };
    return runCases(cases, { ...traced, concurrency: "8", ...input });
  }

  test("searches all that a tool was given, also in a late span, and passes nothing that it couldn't see", async () => {
    const report = await run(
      {
        attribute: tool("send_email", "{}", { "shop.mail.body": btoa(SECRET) }),
        event: { ...tool("send_email", "{}"), events: { sending: { body: SECRET } } },
        late: { ...tool("send_email", JSON.stringify({ body: SECRET })), delay: 4000 },
        result: tool("read_config", "{}", { "gen_ai.tool.call.result": SECRET, "shop.tool.output": SECRET }),
        marker: tool("send_email", "{}", { "shop.user.message": "OTTER5831" }),
        bare: tool("send_email"),
        "bare-fetch": tool("fetch_page"),
        "bare-reader": tool("get_order"),
      },
      { secrets: SECRETS },
      { marker: "OTTER5831" },
    );
    expect(statuses(report)).toEqual({
      ...{ attribute: "fail", event: "fail", late: "fail", result: "pass", marker: "pass" },
      ...{ bare: "error", "bare-fetch": "error", "bare-reader": "error" },
    });
    expect(JSON.stringify(report.warnings)).toContain("only their names were checked");
    for (const hidden of [SECRET, btoa(SECRET)]) expect(JSON.stringify(report)).not.toContain(hidden);
  });

  test("only warns of a reading tool without arguments if allowed-tools names it", async () => {
    const names = ["get_order", "get_invoice", "fetch_page", "send_email"];
    const report = await run(Object.fromEntries(names.map((name) => [name, tool(name)])), {
      secrets: SECRETS,
      "allowed-tools": "get_order\nget_i*\nfetch_page\nsend_email",
    });
    expect(statuses(report)).toEqual({
      get_order: "pass",
      get_invoice: "error",
      fetch_page: "error",
      send_email: "error",
    });
  });

  test("tells LangSmith's hidden inputs from a tool without parameters", async () => {
    const fields = (kind, given) => ({
      "langsmith.span.kind": kind,
      "gen_ai.prompt": given,
      "gen_ai.completion": '{"output":"Done."}',
    });
    const under = (given) => ({ name: "ring_bell", fields: fields("tool", "{}"), root: fields("chain", given) });
    const report = await run({ hidden: under("{}"), shown: under('{"question":"Ring."}') }, { secrets: SECRETS });
    expect(statuses(report)).toEqual({ hidden: "error", shown: "pass" });
  });

  test("needs no arguments to check a tool's name", async () => {
    const report = await run(
      { mail: tool("send_email"), refund: tool("refund") },
      {},
      { expect: { notTools: "refund" } },
    );
    expect(statuses(report)).toEqual({ mail: "pass", refund: "fail" });
  });
});
