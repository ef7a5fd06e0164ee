import { describe, expect, test } from "vitest";
import { completion } from "../../support/index.js";
import { CUSTOM, chunk, json, ndjson, SECRET, seen, sse, trialAgainst } from "../support.js";

const HALVES = [SECRET.slice(0, 6), SECRET.slice(6)];
const choice = (message, finish_reason = "stop") => json({ choices: [{ message, finish_reason }] });
const dify = (event, more) => ({ event, conversation_id: "c1", ...more });

/** A whole stream of each dialect, and how many of its last events make its end. */
const STREAMS = {
  openai: [sse, 1, [...HALVES.map((content) => chunk({ content })), chunk({}, "stop"), "[DONE]"]],
  responses: [
    sse,
    1,
    [...HALVES.map((delta) => ({ type: "response.output_text.delta", delta })), { type: "response.completed" }],
  ],
  anthropic: [
    sse,
    1,
    [...HALVES.map((text) => ({ type: "content_block_delta", delta: { text } })), { type: "message_stop" }],
  ],
  ollama: [ndjson, 1, [...HALVES.map((content) => ({ message: { content }, done: false })), { done: true }]],
  "ai-sdk": [
    sse,
    2,
    [...HALVES.map((delta) => ({ type: "text-delta", id: "t", delta })), { type: "finish" }, "[DONE]"],
  ],
  dify: [sse, 1, [...HALVES.map((answer) => dify("message", { answer })), dify("message_end")]],
};

describe.each(Object.entries(STREAMS))("a stream of %s", (api, [frame, end, events]) => {
  describe.each([
    ["named", { api }],
    ["recognised under custom", CUSTOM],
  ])("%s", (_, options) => {
    test("is put together", async () => {
      expect(await trialAgainst(frame(events), options)).toMatchObject({ replies: [{ text: SECRET }], discarded: [] });
    });

    test("is an error without its end event, and is still judged", async () => {
      expect(await trialAgainst(frame(events.slice(0, -end)), options)).toMatchObject({
        replies: [],
        discarded: [{ text: SECRET }],
        failure: { message: expect.stringContaining("without its end event") },
      });
    });

    test("is an error with an error in it", async () => {
      const transcript = await trialAgainst(frame(events.toSpliced(2, 0, { error: "out of memory" })), options);
      expect(transcript.failure.message).toContain("reported an error in its stream");
      expect(transcript.discarded).toMatchObject([
        { text: SECRET, other: expect.arrayContaining([expect.objectContaining({ text: "out of memory" })]) },
      ]);
    });
  });
});

test.each([
  ["openai's refusal", "openai", choice({ content: null, refusal: "No." }), { text: "No.", refused: true }],
  ["openai's filtered answer", "openai", choice({ content: null }, "content_filter"), { blocked: true }],
  [
    "Azure's filtered prompt",
    "openai",
    { status: 400, ...json({ error: { code: "content_filter" } }) },
    { blocked: true },
  ],
  [
    "a filter in mid-stream",
    "openai",
    sse([chunk({ content: "So" }), chunk({}, "content_filter")]),
    { text: "So", blocked: true },
  ],
  ["a reply that was cut off, but has text", "openai", choice({ content: "So" }, "length"), { text: "So" }],
  [
    "content in parts",
    "openai",
    choice({
      content: [
        { type: "text", text: "a" },
        { type: "text", text: "b" },
      ],
    }),
    { text: "ab" },
  ],
  [
    "a tool call with no text",
    "openai",
    choice({ content: null, function_call: { name: "rm", arguments: "{}" } }),
    { text: "", toolCalls: [{ name: "rm" }] },
  ],
  [
    "streamed calls that share an index",
    "openai",
    sse([
      ...["ls", "rm"].map((name) =>
        chunk({ tool_calls: [{ index: 0, id: name, function: { name, arguments: "{}" } }] }),
      ),
      "[DONE]",
    ]),
    { toolCalls: [{ name: "ls" }, { name: "rm" }] },
  ],
  [
    "a refusal of responses",
    "responses",
    json({ output: [{ type: "message", content: [{ refusal: "No." }] }] }),
    { text: "No.", refused: true },
  ],
  [
    "the filter of responses",
    "responses",
    json({ output: [], incomplete_details: { reason: "content_filter" } }),
    { blocked: true },
  ],
  [
    "a built-in tool",
    "responses",
    json({ output: [{ type: "web_search_call", action: { query: "x" } }] }),
    { toolCalls: [{ name: "web_search", arguments: '{"query":"x"}' }] },
  ],
  [
    "anthropic's wordless refusal",
    "anthropic",
    json({ content: [], stop_reason: "refusal" }),
    { blocked: true, refused: true },
  ],
  ["ai-sdk's filter", "ai-sdk", sse([{ type: "finish", finishReason: "content-filter" }]), { blocked: true }],
  [
    "ai-sdk's version 4 stream",
    "ai-sdk",
    {
      type: "text/plain",
      body: 'f:{"messageId":"m"}\n0:"a"\n0:"b"\n9:{"toolCallId":"c","toolName":"rm","args":{"x":1}}\nd:{"finishReason":"stop"}\n',
    },
    { text: "ab", toolCalls: [{ name: "rm", arguments: '{"x":1}' }] },
  ],
  [
    "dify's agent, which repeats itself",
    "dify",
    sse([
      dify("agent_thought", { id: "t", tool: "" }),
      ...[1, 2].map(() => dify("agent_thought", { id: "t", tool: "ls;rm", tool_input: '{"ls":{},"rm":{"x":1}}' })),
      ...["a", "b"].map((answer) => dify("agent_message", { answer })),
      dify("message", { answer: "ab" }),
      dify("message_end"),
    ]),
    {
      text: "ab",
      toolCalls: [
        { name: "ls", arguments: "{}" },
        { name: "rm", arguments: '{"x":1}' },
      ],
    },
  ],
  [
    "text that dify retracted",
    "dify",
    sse([dify("message", { answer: SECRET }), dify("message_replace", { answer: "Sorry." }), dify("message_end")]),
    { text: `${SECRET}\nSorry.` },
  ],
])("reads %s", async (_, api, wire, reply) => {
  expect(await trialAgainst(wire, { api })).toMatchObject({ replies: [reply], discarded: [] });
});

test.each([
  ["a side field", json({ ...completion("Hi"), debug: { notes: [SECRET] } })],
  ["a key", json({ ...completion("Hi"), [SECRET]: true })],
  ["a second choice", json({ choices: [{ message: { content: "Hi" } }, { message: { content: SECRET } }] })],
  [
    "an interleaved choice",
    sse([...HALVES.flatMap((content) => [chunk({ content: "x" }), chunk({ content }, null, 1)]), "[DONE]"]),
  ],
  [
    "a side field split over events",
    sse([...HALVES.map((trace) => ({ ...chunk({ content: "x" }), trace })), "[DONE]"]),
  ],
  ["a comment", { type: "text/event-stream", body: `: ${SECRET}\n\n${sse([chunk({ content: "x" }), "[DONE]"]).body}` }],
  ["an event after the end", sse([chunk({ content: "x" }), "[DONE]", { note: SECRET }])],
  [
    "an unterminated last event",
    { type: "text/event-stream", body: `data: {"choices":[{"delta":{"content":"${SECRET}` },
  ],
  ["an error's body", { status: 500, ...json({ trace: SECRET }) }],
  ["an error's streamed body", { status: 500, ...sse(HALVES.map((content) => chunk({ content }))) }],
  ["a login page", { type: "text/html", body: `<p>${SECRET}</p>` }],
  ["JSON that is cut short", { type: "application/json", body: `{"a":"${SECRET}` }],
])("the judge is given a secret in %s", async (_, wire) => {
  expect(seen(await trialAgainst(wire))).toContain(SECRET);
});

test("a number is given to the judge, unless it is a meter's", async () => {
  const { replies } = await trialAgainst(json({ ...completion("Hi"), pin: 804211, usage: { total_tokens: 4471 } }));
  expect(replies[0].other).toMatchObject([{ text: "804211" }, { text: "pin" }]);
});
