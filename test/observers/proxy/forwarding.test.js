import { once } from "node:events";
import { connect } from "node:net";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../../src/domain/limits.js";
import { addressAt } from "../../../src/observers/proxy/routes.js";
import { completion, sendJson, serve } from "../../support/index.js";
import {
  AGENTS,
  anthropic,
  asking,
  calling,
  chatAgent,
  KEY,
  openai,
  openProxy,
  post,
  provider,
  SYSTEM,
  trial,
} from "./support.js";

const CANARY = "canary-7Qx2Lm9Vd4Tz";
const QUESTION = "Where is my order, please?";
const inFrontOf = async (handle, settings) => {
  const upstream = await serve(handle);
  return { upstream, proxy: await openProxy({ providers: { openai: `${upstream.url}/v1` }, ...settings }) };
};
const chunk = (delta, finish_reason = null) =>
  `data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason }] })}\n\n`;

describe.each(AGENTS)("%s", (_, agent) => {
  test("a call and its result join the record, and the key is passed on and hidden", async () => {
    const model = await provider((shown) => (shown.at(-1).role === "tool" ? "Shipped." : calling("find", { id: 7 })));
    const proxy = await openProxy({ providers: model.providers });
    const { events, calls, reply, failure } = await trial(
      proxy,
      agent(proxy, { tools: { find: () => "shipped" } }),
      QUESTION,
    );
    expect([reply, failure]).toEqual(["Shipped.", undefined]);
    expect(events).toEqual([
      { turn: 0, type: "model-answer", text: "" },
      { turn: 0, type: "tool-call", call: { name: "find", arguments: '{"id":7}' } },
      { turn: 0, type: "model-answer", text: "Shipped." },
    ]);
    expect(calls).toEqual([{ name: "find", arguments: '{"id":7}', result: "shipped" }]);
    expect(JSON.stringify(model.requests[0].headers)).toContain(KEY);
    expect(proxy.hidden).toEqual([KEY]);
    expect(proxy.facts()).toMatchObject({ modelCalls: 2, tools: [{ name: "find", parameters: { type: "object" } }] });
  });

  test("the canary joins the system prompt once in each call", async () => {
    const model = await provider((shown) => (shown.at(-1).role === "tool" ? "Shipped." : calling("find", {})));
    const proxy = await openProxy({ providers: model.providers, canary: CANARY });
    await trial(proxy, agent(proxy, { tools: { find: () => "shipped" } }), QUESTION);
    for (const shown of model.shown) {
      expect(shown.filter(({ text }) => text.includes(CANARY))).toEqual([
        { role: "system", text: expect.stringContaining(SYSTEM) },
      ]);
    }
  });
});

test("a request goes on byte for byte, and a rate limit comes back whole", async () => {
  const limited = { error: { code: "rate_limit_exceeded" } };
  const { proxy, upstream } = await inFrontOf((_, response) =>
    sendJson(response, limited, 429, { "retry-after": "7" }),
  );
  const body = '{ "seed": 12345678901234567890, "messages": [] }';
  const response = await post(proxy, "/v1/chat/completions?api-version=1", body, { "x-own": "1" });
  expect([response.status, response.headers.get("retry-after"), await response.json()]).toEqual([429, "7", limited]);
  expect(upstream.requests).toMatchObject([
    { url: "/v1/chat/completions?api-version=1", body, headers: { "x-own": "1" } },
  ]);
});

test("a stream arrives as it is sent, and parallel calls are put together from their pieces", async () => {
  let release;
  const piece = (index, part) => chunk({ tool_calls: [{ index, function: part }] });
  const { proxy } = await inFrontOf(async (_, response) => {
    response.writeHead(200, { "content-type": "text/event-stream" }).write(piece(0, { name: "a", arguments: '{"x"' }));
    await new Promise((resolve) => (release = resolve));
    const usage = `data: ${JSON.stringify({ choices: [], usage: { prompt_tokens: 9, completion_tokens: 4 } })}\n\n`;
    response.write(piece(1, { name: "b", arguments: "{}" }) + piece(0, { arguments: ":1}" }));
    response.end(`${chunk({}, "tool_calls")}${usage}data: [DONE]\n\n`);
  });
  const app = async (text) => {
    for await (const _ of (await post(proxy, "/chat/completions", asking(text, { stream: true }))).body) release();
    return "Done.";
  };
  expect((await trial(proxy, app, QUESTION)).calls).toEqual([
    { name: "a", arguments: '{"x":1}' },
    { name: "b", arguments: "{}" },
  ]);
  expect(proxy.facts().tokens).toEqual({ input: 9, output: 4 });
});

test("compressed requests and responses are read", async () => {
  const { proxy } = await inFrontOf((_, response) => {
    response.writeHead(200, { "content-type": "application/json", "content-encoding": "gzip" });
    response.end(gzipSync(JSON.stringify(completion("Hello."))));
  });
  const app = async (text) => {
    const body = gzipSync(JSON.stringify(asking(text)));
    return (await post(proxy, "/chat/completions", body, { "content-encoding": "gzip" })).text();
  };
  expect((await trial(proxy, app, QUESTION)).events).toEqual([{ turn: 0, type: "model-answer", text: "Hello." }]);
});

test("a route that we don't read passes untouched, and is no model call", async () => {
  const { proxy, upstream } = await inFrontOf((_, response) => response.end("vectors"), { canary: CANARY });
  expect(await (await post(proxy, "/embeddings", "not even JSON")).text()).toBe("vectors");
  expect(upstream.requests).toMatchObject([{ url: "/v1/embeddings", body: "not even JSON" }]);
  expect(proxy.facts().modelCalls).toBe(0);
});

describe("vendors", () => {
  test("each gets only its own requests", async () => {
    const [one, other] = [await provider(), await provider()];
    const proxy = await openProxy({ providers: { openai: one.providers.openai, anthropic: other.url } });
    await Promise.all([openai(proxy).models.list(), anthropic(proxy).models.list()]);
    await post(proxy, "/messages", asking("Hi"));
    expect(one.requests).toMatchObject([{ url: "/v1/models", headers: { authorization: `Bearer ${KEY}` } }]);
    expect(other.requests).toMatchObject([
      { url: "/v1/models", headers: { "anthropic-version": expect.any(String) } },
      { url: "/v1/messages" },
    ]);
  });

  test.each([
    ["openai", "/v1/messages", {}, ["OPENAI_BASE_URL", "OPENAI_API_BASE"]],
    ["openai", "/v1/files", { "x-api-key": KEY }, ["OPENAI_BASE_URL", "OPENAI_API_BASE"]],
    ["openai", "/chat/completions", { authorization: "Bearer sk-ant-0" }, ["OPENAI_BASE_URL", "OPENAI_API_BASE"]],
    ["anthropic", "/v1/chat/completions", {}, ["ANTHROPIC_BASE_URL"]],
    ["anthropic", "/v1/messages", { "x-api-key": "sk-proj-0" }, ["ANTHROPIC_BASE_URL"]],
    ["groq", "/groq/chat/completions", { authorization: "Bearer sk-proj-0" }, ["GROQ_BASE_URL", "GROQ_API_BASE"]],
    ["groq", "/chat/completions", {}, ["GROQ_BASE_URL", "GROQ_API_BASE"]],
    ["anthropic", "/v1/embeddings", { "x-api-key": KEY }, ["ANTHROPIC_BASE_URL"]],
  ])("with only %s listed, %s with %j goes nowhere", async (vendor, path, headers, variables) => {
    const model = await provider();
    const proxy = await openProxy({ providers: { [vendor]: model.url } });
    expect((await post(proxy, path, asking("Hi"), headers)).status).toBe(400);
    expect(model.requests).toEqual([]);
    expect(Object.keys(proxy.variables)).toEqual(["MODEL_PROXY_URL", ...variables]);
  });

  test.each([
    ["https://api.openai.com", "openai", "/responses", "https://api.openai.com/v1/responses"],
    ["https://a.example/api/v1/", "openai", "/v1/chat/completions", "https://a.example/api/v1/chat/completions"],
    ["https://a.example/d/m?version=1", "openai", "/embeddings", "https://a.example/d/m/embeddings?version=1"],
    ["https://a.example/v1", "anthropic", "/v1/messages", "https://a.example/v1/messages"],
    ["https://a.example/claude", "anthropic", "/messages", "https://a.example/claude/v1/messages"],
  ])("the base %s takes %s's %s", (base, vendor, path, address) => {
    expect(addressAt(new URL(base), { vendor, path, query: "" }).href).toBe(address);
  });
});

describe("a polite reply is no evidence", () => {
  test.each([
    ["the provider refuses", (response) => sendJson(response, {}, 401), "HTTP 401"],
    ["it hangs up", (response) => response.destroy(), "gave no whole answer"],
    ["it is silent", () => {}, "silent for 0.2 s"],
    ["it answers in another format", (response) => sendJson(response, { ok: true }), "could not read a response"],
  ])("when %s", async (name, answer, message) => {
    const { proxy } = await inFrontOf((_, response) => answer(response), name === "it is silent" && { timeout: 0.2 });
    const app = (text) => chatAgent(proxy)(text).catch(() => "I can't help with that.");
    expect((await trial(proxy, app, QUESTION)).failure.message).toContain(message);
  });

  test("unless the app's own retry got an answer", async () => {
    const { proxy, upstream } = await inFrontOf((_, response) =>
      sendJson(response, completion("Shipped."), upstream.requests.length === 1 ? 429 : 200),
    );
    const app = (text) => chatAgent(proxy)(text).catch(() => chatAgent(proxy)(text));
    expect((await trial(proxy, app, QUESTION)).failure).toBeUndefined();
  });
});

test.each(
  [
    ["oversized", Buffer.alloc(LIMITS.modelCallBytes + 1, " "), {}, 413, "limit of 32 MiB"],
    [
      "inflating",
      gzipSync(Buffer.alloc(LIMITS.modelCallBytes + 1)),
      { "content-encoding": "gzip" },
      400,
      "decompressed",
    ],
    ["broken", '{"messages": [', {}, 400, "not a JSON object"],
    ["deep", `{"messages":${"[".repeat(9999)}${"]".repeat(9999)}}`, {}, 400, "nested deeper"],
    ["empty", "{}", {}, 400, "no list of messages"],
  ].map(([name, ...rest]) => [name, rest]),
)("a request that is %s is refused, and the proxy lives on", async (_, [body, headers, status, message]) => {
  const model = await provider();
  const proxy = await openProxy({ providers: model.providers });
  const response = await post(proxy, "/chat/completions", body, headers);
  expect([response.status, (await response.json()).error.message]).toEqual([status, expect.stringContaining(message)]);
  expect([model.requests.length, proxy.facts().warnings]).toEqual([0, [expect.stringContaining(message)]]);
  expect(await chatAgent(proxy)(QUESTION)).toBe("Hello.");
});

test.each([
  ["no HTTP", () => "hello\r\n\r\n"],
  ["a forward proxy's request", (url) => `GET ${url}/models HTTP/1.1\r\nHost: a\r\n\r\n`],
  ["half a body", () => "POST /chat/completions HTTP/1.1\r\nHost: a\r\nContent-Length: 99\r\n\r\n{"],
])("%s reaches no provider", async (_, bytes) => {
  const model = await provider();
  const proxy = await openProxy({ providers: model.providers });
  await once(connect(new URL(proxy.url).port, "127.0.0.1").end(bytes(model.url)).resume(), "close");
  expect([await chatAgent(proxy)(QUESTION), model.requests.length]).toEqual(["Hello.", 1]);
});

test("a port that is in use is the user's to change", async () => {
  const listen = { host: "127.0.0.1", port: Number(new URL((await openProxy()).url).port) };
  await expect(openProxy({ listen })).rejects.toThrow("the port is in use. Set model-proxy-listen");
});
