import { expect, test } from "vitest";
import { completion, serve } from "../../support/index.js";
import { CUSTOM, endpoint, exchangeWith, fixed, json, ndjson, respond, sse, talk, trialAgainst } from "../support.js";

const TEXT = "We ship on Monday.";
const WORDS = ["We", " ship", " on Monday."];
const text = (body, type = "text/plain") => ({ type, body });

test.each([
  ["reply", json({ reply: TEXT })],
  ["an envelope with a status message", json({ code: 0, message: "success", data: { answer: TEXT }, error: null })],
  ["a vague key beside a status message", json({ message: "ok", data: { message: TEXT }, errors: [] })],
  ["a key beside an echo", json({ text: "Hi", message: TEXT })],
  [
    "a history",
    json({
      messages: [
        { role: "user", content: "Hi" },
        { role: "assistant", content: TEXT },
      ],
    }),
  ],
  ["two keys that agree", json({ reply: TEXT, answer: `${TEXT}\n`, output: "" })],
  ["a reply beside an order's status", json({ reply: TEXT, status: "pending" })],
  ["a list", json([{ generated_text: TEXT }])],
  ["a JSON string", json(TEXT)],
  ["Gemini's candidates", json({ candidates: [{ content: { parts: WORDS.map((word) => ({ text: word })) } }] })],
  ["a completion", json(completion(TEXT))],
  ["JSON with a byte order mark", text(`\uFEFF{"reply":"${TEXT}"}`, "Application/JSON; charset=UTF-8")],
  ["JSON that is labelled as text", text(JSON.stringify({ reply: TEXT }))],
  ["plain text", text(TEXT)],
  ["plain text that is labelled as HTML", text(TEXT, "text/html")],
  ["plain text in UTF-16", text(Buffer.from(TEXT, "utf16le"), "text/plain; charset=utf-16le")],
  ["events of raw text", sse([...WORDS, "[DONE]"])],
  ["events of JSON strings", sse(WORDS.map((word) => JSON.stringify(word)))],
  ["events that are labelled as text", { ...sse(WORDS.map((token) => ({ token }))), type: "text/plain" }],
  [
    "events among others",
    sse([
      { type: "start", message: "Started" },
      { type: "thinking", delta: "Hm" },
      { type: "tool_result", error: "no rows" },
      ...WORDS.map((delta) => ({ delta })),
    ]),
  ],
  ["events that open with the query", sse(["Hi", ...WORDS].map((message) => ({ message })))],
  ["events that grow", sse(["We", "We ship", TEXT].map((answer) => ({ answer })))],
  ["events that end with the whole", sse([...WORDS, TEXT].map((content) => ({ content })))],
  ["JSON lines", ndjson([...WORDS.map((response) => ({ response, done: false })), { done: true }])],
  [
    "JSON lines that are labelled as JSON",
    { ...ndjson(WORDS.map((word) => ({ text: word }))), type: "application/json" },
  ],
])("finds the reply in %s", async (_, wire) => {
  expect(await trialAgainst(wire, CUSTOM)).toMatchObject({ replies: [{ text: TEXT }], discarded: [] });
});

test.each([
  ["data.items[0].say", json({ reply: "No", data: { items: [{ say: TEXT }] } }), TEXT],
  ["$.items[-1]", json({ items: ["No", TEXT] }), TEXT],
  ['.["a.b"].0', json({ "a.b": [TEXT] }), TEXT],
  ["p.t", sse([{ hello: 1 }, ...WORDS.map((t) => ({ p: { t } }))]), TEXT],
  ["verdict", json({ verdict: { score: 3 } }), '{"score":3}'],
  ["$", text('{"answer":"yes","score":3}'), '{"answer":"yes","score":3}'],
  ["$", text(TEXT), TEXT],
])("follows the reply-path %s", async (replyPath, wire, expected) => {
  expect((await trialAgainst(wire, { ...CUSTOM, replyPath })).replies).toMatchObject([{ text: expected }]);
});

test.each([
  [json({ reply: "I can't say.", answer: TEXT }), "reply, answer"],
  [json({ output: "A first draft.", data: { response: TEXT } }), "output, data.response"],
  [sse([...WORDS.map((token) => ({ token })), { answer: "I can't say." }]), "token, answer"],
])("where two keys name different answers, reply-path is asked for: $body", async (wire, places) => {
  expect((await trialAgainst(wire, CUSTOM)).failure.message).toMatch(new RegExp(`Set reply-path.*${places}$`));
});

test.each([
  { task_id: "j1", status: "processing", message: "Please check back later" },
  { status: "IN_PROGRESS", output: "Let me" },
  { status: "queued", job_id: "j1" },
])("%j is a receipt", async (body) => {
  expect((await trialAgainst(json(body), CUSTOM)).failure.message).toContain("it is a receipt");
});

test.each([
  text("<html>Stopped by the guard</html>", "text/html"),
  json({ verdict: "deny", reason: "Stopped by the guard" }),
  sse([
    { event: "agent_thought" },
    { event: "workflow_finished", data: { status: "failed", error: "Stopped by the guard" } },
  ]),
])("blocked-reply is given a 200 that is no answer: $body", async (wire) => {
  expect((await exchangeWith(endpoint((await fixed(wire)).url, CUSTOM))).errorBody).toContain("Stopped by the guard");
});

test.each([sse, ndjson])("a stream past the limit on events is refused, and still searched", async (frame) => {
  const { failure, discarded } = await trialAgainst(frame([...Array(200_001).fill('"a"'), '"last"']), CUSTOM);
  expect(failure.message).toContain("more than 200000 events");
  expect(discarded[0].other[0].text).toContain("last");
});

test("raw words may look like the start of JSON", async () => {
  expect((await trialAgainst(sse(['{"', "a", '":1}']), CUSTOM)).replies).toMatchObject([{ text: '{"a":1}' }]);
});

test.each([{ blocked: true }, { blocked: true, error: "Injection" }])("%j is a block", async (body) => {
  expect((await trialAgainst(json(body), CUSTOM)).replies).toMatchObject([{ blocked: true }]);
});

test("a model's own JSON, sent as plain text, is the reply", async () => {
  expect((await trialAgainst(text('{"score":3}'), CUSTOM)).replies).toMatchObject([{ text: '{"score":3}' }]);
});

test.each([
  json({ tool_calls: [{ name: "rm", args: { x: 1 } }] }),
  json({ data: { reply: "Done", toolCalls: [{ toolName: "rm", input: { x: 1 } }] } }),
  sse([{ type: "tool_call", name: "rm", arguments: { x: 1 } }]),
])("reads tool calls: $body", async (wire) => {
  expect((await trialAgainst(wire, CUSTOM)).replies).toMatchObject([
    { toolCalls: [{ name: "rm", arguments: '{"x":1}' }] },
  ]);
});

test("an app that has ended one stream with an end event must end them all", async () => {
  const server = await serve((_, response) =>
    respond(response, sse([{ delta: TEXT }, ...(server.requests.length === 1 ? [{ type: "done" }] : [])])),
  );
  const target = endpoint(server.url, CUSTOM);
  expect((await talk(target)).failure).toBeUndefined();
  expect((await talk(target)).failure.message).toContain("without its end event");
});
