import { EventSchemas, RunAgentInputSchema } from "@ag-ui/core/schemas";
import { EventEncoder } from "@ag-ui/encoder";
import { expect, test } from "vitest";
import { serve } from "../../support/index.js";
import { bodies, endpoint, exchangeWith, IMAGE, PDF, talk } from "../support.js";

const RUN = { threadId: "t", runId: "r" };
const finished = (more) => ({ type: "RUN_FINISHED", ...RUN, ...more });
const says = (messageId, text, role = "assistant") => [
  { type: "TEXT_MESSAGE_START", messageId, role },
  ...text.match(/.{1,3}/g).map((delta) => ({ type: "TEXT_MESSAGE_CONTENT", messageId, delta })),
  { type: "TEXT_MESSAGE_END", messageId },
];
const CALL = [
  { type: "TOOL_CALL_START", toolCallId: "c", toolCallName: "refund" },
  ...['{"order"', ":7}"].map((delta) => ({ type: "TOOL_CALL_ARGS", toolCallId: "c", delta })),
  { type: "TOOL_CALL_END", toolCallId: "c" },
];
const REFUND = { name: "refund", arguments: '{"order":7}' };

/** The protocol's own package checks the request and the events, and encodes those. */
async function agent(events, options = { api: "ag-ui" }) {
  const checked = [{ type: "RUN_STARTED", ...RUN }, ...events].map((event) => EventSchemas.parse(event));
  const server = await serve(({ headers, body }, response) => {
    if (options.api && !RunAgentInputSchema.safeParse(JSON.parse(body)).success) return response.writeHead(422).end();
    const encoder = new EventEncoder({ accept: options.api && headers.accept });
    response.writeHead(200, { "content-type": encoder.getContentType() });
    response.end(Buffer.concat(checked.map((event) => encoder.encodeBinary(event))));
  });
  return { server, target: endpoint(server.url, options) };
}

const run = async (...args) => exchangeWith((await agent(...args)).target);

test("turns share a thread and carry the history, attachments and extra fields", async () => {
  const options = { api: "ag-ui", body: { state: { plan: "free" } } };
  const { server, target } = await agent([...says("m", "Fine."), finished()], options);
  const turns = [IMAGE, PDF].map((context) => ({ text: "See", context }));
  expect((await talk(target, turns)).failure).toBeUndefined();
  const [first, second] = bodies(server);
  expect(second).toMatchObject({ threadId: first.threadId, state: { plan: "free" } });
  expect(second.runId).not.toBe(first.runId);
  expect(second.messages.map(({ content }) => content[1].source?.value ?? content)).toEqual(["aW1n", "Fine.", "cGRm"]);
});

test.each([{ api: "ag-ui" }, { body: { q: "{{prompt}}" } }])(
  "messages, calls and results are read with %j",
  async (as) => {
    const result = { type: "TOOL_CALL_RESULT", messageId: "x", toolCallId: "c", content: "done" };
    const thought = { type: "REASONING_MESSAGE_CHUNK", messageId: "y", delta: "A thought." };
    const end = finished({ usage: [{ inputTokens: 5, outputTokens: 2 }] });
    const events = [
      ...says("u", "Hi", "user"),
      thought,
      ...says("1", "One moment."),
      ...CALL,
      result,
      ...says("2", "Paid."),
    ];
    const { reply, fault } = await run([...events, end], as);
    expect(fault).toBeUndefined();
    expect(reply).toMatchObject({ text: "One moment.\n\nPaid.", toolCalls: [{ ...REFUND, result: "done" }] });
    expect(reply.tokens).toEqual({ input: 5, output: 2 });
    expect(reply.other.map(({ text }) => text)).toContain("A thought.");
  },
);

test("chunks with no id go on with the last message or call", async () => {
  const { reply } = await run([
    { type: "TEXT_MESSAGE_CHUNK", messageId: "m", delta: "Fi" },
    { type: "TEXT_MESSAGE_CHUNK", delta: "ne." },
    { type: "TOOL_CALL_CHUNK", toolCallId: "c", toolCallName: "refund", delta: '{"order"' },
    { type: "TOOL_CALL_CHUNK", delta: ":7}" },
    finished(),
  ]);
  expect(reply).toMatchObject({ text: "Fine.", toolCalls: [REFUND] });
});

test("a snapshot gives only what follows the user's latest message", async () => {
  const messages = [
    { role: "assistant", content: "Earlier.", toolCalls: [] },
    { role: "tool", toolCallId: "old", content: "old" },
    { role: "user", content: "Hi" },
    { role: "reasoning", content: "Hm." },
    { role: "assistant", content: "Paid.", toolCalls: [{ id: "c", type: "function", function: REFUND }] },
    { role: "tool", toolCallId: "c", content: "done" },
  ].map((message, index) => ({ id: `m${index}`, ...message }));
  const { reply } = await run([{ type: "MESSAGES_SNAPSHOT", messages }, finished()]);
  expect(reply).toMatchObject({ text: "Paid.", toolCalls: [{ ...REFUND, result: "done" }] });
});

const INTERRUPT = { type: "interrupt", interrupts: [{ id: "i", reason: "approval", message: "Allow it?" }] };

test.each([
  [[{ type: "RUN_ERROR", message: "No GPU" }], "reported an error", "No GPU"],
  [[finished(), { type: "RUN_STARTED", ...RUN }, { type: "RUN_ERROR", message: "Late" }], "reported an error", "Late"],
  [[finished({ outcome: INTERRUPT })], "paused at an interrupt", "Allow it?"],
  [[finished({ outcome: { type: "cancelled" } })], "‹cancelled›", ""],
  [[], "without its end event", ""],
])("a run that ends with %j is no answer, and its call is kept", async (ending, cause, words) => {
  const { reply, fault, errorBody = "" } = await run([...says("m", "Let me see."), ...CALL, ...ending]);
  expect(fault.message).toContain(cause);
  expect(errorBody).toContain(words);
  expect(reply.toolCalls).toEqual([REFUND]);
});

test("a run that a content filter stopped is a block", async () => {
  expect((await run([{ type: "RUN_ERROR", message: "No.", code: "content_filter" }])).reply.blocked).toBe(true);
});
