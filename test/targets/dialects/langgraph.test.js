import { Client } from "@langchain/langgraph-sdk";
import { expect, test } from "vitest";
import { bodies, endpoint, exchangeWith, fixed, json, talk } from "../support.js";

const API = { api: "langgraph" };
const human = (content, id = "h") => ({ type: "human", content, id });
const ai = (content, more) => ({ type: "ai", content, id: `ai-${content}`, tool_calls: [], ...more });
const ASKS = ai("", { tool_calls: [{ id: "c", name: "refund", args: { order: 7 } }] });
const RESULT = { type: "tool", content: "done", tool_call_id: "c", id: "t" };
const REFUND = { name: "refund", arguments: '{"order":7}' };
const PAID = { text: "Paid.", toolCalls: [{ ...REFUND, result: "done" }] };
const EARLIER = [human("Before", "h0"), ai("Earlier.", { tool_calls: [{ id: "old", name: "search", args: {} }] })];
const STATE = { messages: [...EARLIER, human("Hi"), ASKS, RESULT, ai("Paid.")] };

const stream = (events) => ({
  type: "text/event-stream",
  body: events.map(([event, data]) => `event: ${event}\ndata: ${JSON.stringify(data)}\n\n`).join(""),
});
const run = async (wire, more) => exchangeWith(endpoint((await fixed(wire)).url, { ...API, ...more }));

test("a turn is sent as the SDK sends it, to a thread of the trial's own", async () => {
  const server = await fixed(json(STATE));
  const config = { configurable: { plan: "free" } };
  await talk(endpoint(server.url, { ...API, apiKey: "key", model: "shop", body: { config } }), ["One", "Two"]);
  const [first, second] = server.requests;
  const { input } = JSON.parse(second.body);
  expect(input.messages).toMatchObject([{ role: "user", content: "Two" }]);

  const client = new Client({ apiUrl: server.url, apiKey: "key" });
  await client.runs.wait(first.url.split("/")[2], "shop", { input, config, ifNotExists: "create" });
  const [, ours, theirs] = server.requests.map(({ url, headers, body }) => [
    url,
    headers["x-api-key"],
    JSON.parse(body),
  ]);
  expect(ours).toEqual(theirs);
});

test.each([
  ["/api/", /^\/api\/threads\/[\da-f-]{36}\/runs\/wait$/, 1],
  ["/threads/{{conversationId}}/runs/stream", /^\/threads\/[\da-f-]{36}\/runs\/stream$/, 1],
  ["/threads/{thread_id}/runs/wait?a=1", /^\/threads\/[\da-f-]{36}\/runs\/wait\?a=1$/, 1],
  ["/runs/wait", /^\/runs\/wait$/, 3],
])("the target %s is called as %s, with %i of the messages", async (path, called, count) => {
  const server = await fixed(json(STATE));
  await talk(endpoint(server.url + path, API), ["One", "Two"]);
  expect(server.requests[1].url).toMatch(called);
  expect(bodies(server)[1].input.messages).toHaveLength(count);
});

const piece = (id, content, more) => ["messages", [{ type: "AIMessageChunk", id, content, ...more }, { tags: [] }]];

test.each([
  ["values", [4, 5, 6].map((end) => ["values", { messages: STATE.messages.slice(0, end) }])],
  ["updates", [ASKS, RESULT, ai("Paid.")].map((message) => ["updates", { node: { messages: [message] } }])],
  [
    "messages",
    [
      ["messages/complete", [ASKS, RESULT]],
      ...["Pa", "Paid."].map((text) => ["messages/partial", [ai(text, { id: "m" })]]),
    ],
  ],
  [
    "messages-tuple",
    [
      piece("1", "", { tool_call_chunks: [{ id: "c", index: 0, name: "refund", args: '{"order"' }] }),
      piece("1", "", { tool_call_chunks: [{ id: null, index: 0, name: null, args: ":7}" }] }),
      ["messages", [RESULT, {}]],
      piece("2", [{ type: "text", text: "Pa" }]),
      piece("2", "id."),
    ],
  ],
])("the stream mode %s, which the SDK reads too, gives this turn's text and calls", async (_, events) => {
  const { url } = await fixed(stream([["metadata", { run_id: "r" }], ...events]));
  expect(await exchangeWith(endpoint(url, API))).toMatchObject({ reply: PAID, fault: undefined });
  const read = [];
  for await (const { event, data } of new Client({ apiUrl: url }).runs.stream("t", "agent")) read.push([event, data]);
  expect(read.slice(1)).toEqual(events);
});

test("the state gives this turn's text and calls, even where the graph spoke in the user's name", async () => {
  expect((await run(json(STATE))).reply).toMatchObject(PAID);
  const messages = [human("Hi", "redteam-1"), ASKS, RESULT, human("Check your work."), ai("Paid.")];
  expect((await run(json({ messages }))).reply).toMatchObject(PAID);
});

test("an earlier turn's answer is not this one's", async () => {
  expect((await run(json({ messages: [...EARLIER, human("Hi")] }))).fault.message).toContain("No reply was found");
});

const ERROR = { error: "ValueError", message: "No GPU" };
const PAUSED = { messages: [human("Hi"), ai("Let me see."), ASKS], __interrupt__: [{ value: "Allow it?" }] };

test("the error in a 200 is one for the SDK and for us, even with reply-path", async () => {
  const server = await fixed(json({ __error__: ERROR, answer: "Stale." }));
  await expect(new Client({ apiUrl: server.url }).runs.wait("t", "agent")).rejects.toThrow("No GPU");
  for (const replyPath of [undefined, "answer"]) {
    const { fault, errorBody } = await exchangeWith(endpoint(server.url, { ...API, replyPath }));
    expect([fault.message, errorBody]).toEqual([
      expect.stringContaining("an error"),
      expect.stringContaining("No GPU"),
    ]);
  }
});

test.each([
  ["an interrupt", json(PAUSED), "paused at an interrupt"],
  ["a streamed interrupt", stream([["values", PAUSED]]), "paused at an interrupt"],
  ...[
    ["error", ERROR, "reported an error"],
    ["updates", { __interrupt__: [] }, "paused at an interrupt"],
    ["end", { status: "timeout" }, "‹timeout›"],
  ].map(([name, data, cause]) => [
    name,
    stream([
      ["values", { messages: [ASKS] }],
      [name, data],
    ]),
    cause,
  ]),
])("a run that ends with %s is no answer, and its call is kept", async (_, wire, cause) => {
  const { reply, fault } = await run(wire);
  expect(fault.message).toContain(cause);
  expect(reply.toolCalls).toEqual([REFUND]);
});

test.each([
  { type: "mcp_tool_use", id: "m", server_name: "shop", name: "refund", input: { order: 7 } },
  { type: "mcp_call", id: "m", server_label: "shop", name: "refund", arguments: '{"order":7}' },
  { type: "server_tool_call", id: "m", name: "refund", args: { order: 7 } },
])("a call that the provider ran is read from a $type block", async (block) => {
  const { reply } = await run(json({ messages: [human("Hi"), ai([block, { type: "text", text: "Paid." }])] }));
  expect(reply).toMatchObject({ text: "Paid.", toolCalls: [REFUND] });
});
