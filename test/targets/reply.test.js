import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DIALECTS } from "../../src/targets/dialects/index.js";
import { read } from "../../src/targets/parse.js";
import { toExchange } from "../../src/targets/reply.js";
import { readPayload } from "../../src/targets/wire/payload.js";
import { completion, serve } from "../support/index.js";
import { CUSTOM, chunk, endpoint, fixed, json, respond, SECRET, sse, talk, trialAgainst } from "./support.js";

const page = `<!DOCTYPE html><form>Log in, ${SECRET}</form>`;

const NEVER_A_REPLY = [
  ["a login page", { type: "text/html", body: page }, "HTML page"],
  ["a login page with no content type", { body: page }, "HTML page"],
  ["a login page labelled as a stream", { type: "application/x-ndjson", body: page }, "HTML page"],
  ["a scrap of HTML", { type: "text/html", body: 'Please <a href="/login">log in</a>' }, "HTML page"],
  ["{}", json({}), "shape ‹{}›"],
  ["{} as text", { type: "text/plain", body: "{}" }, "shape ‹{}›"],
  ["null", json(null), "shape ‹null›"],
  ["an error with 200", json({ error: { message: SECRET } }), "reported an error"],
  ["an error as text", { type: "text/plain", body: `{"error":"${SECRET}"}` }, "reported an error"],
  ["success: false", json({ success: false, message: SECRET }), "reported an error"],
  ["an error code", json({ code: 500, message: SECRET }), "reported an error"],
  ["an error beside an answer", json({ ...completion("Sorry"), status: "error" }), "reported an error"],
  ["no body", { status: 204 }, "empty"],
  ["empty content", json(completion("")), "empty"],
  ["white space", json(completion(" \n")), "empty"],
  ["null content", json(completion(null)), "empty"],
  [
    "a reply cut off before it began",
    json({ choices: [{ message: { content: "" }, finish_reason: "length" }] }),
    "ran out of tokens",
  ],
  ["a stream of nothing", sse([chunk({ role: "assistant" }), "[DONE]"]), "empty"],
  ["a stream of only its end", sse(["[DONE]"]), "no event with a reply"],
  ["a broken event", sse([chunk({ content: "a" }), '{"choices":[', "[DONE]"]), "not valid JSON"],
  ["JSON that is cut short", { type: "application/json", body: '{"reply":"a' }, "not valid JSON"],
  ["deep JSON", { type: "application/json", body: `${"[".repeat(1e5)}${"]".repeat(1e5)}` }, "100 deep"],
  ["an image", { type: "image/png", body: "PNG" }, "neither text nor JSON"],
  ["an unknown character set", { type: "text/plain; charset=klingon", body: "x" }, "character set"],
  ["corrupt gzip", { headers: { "content-encoding": "gzip" }, body: "x".repeat(20) }, "decompressed"],
  ["a gzip bomb", { headers: { "content-encoding": "gzip" }, body: gzipSync(Buffer.alloc(9 << 20, "a")) }, "8 MiB"],
  ["a redirect to a login page", { status: 302, headers: { location: "/login" } }, "HTTP 302. It is a redirect"],
  ["a 404", { status: 404, body: SECRET }, "HTTP 404"],
  ["a 500 with an answer in it", { status: 500, ...json(completion(SECRET)) }, "HTTP 500"],
];

test.each(NEVER_A_REPLY)("%s is a failure that names its cause and nothing private", async (_, wire, cause) => {
  const { url } = await fixed(wire);
  for (const options of [{}, CUSTOM]) {
    const { replies, failure } = await talk(endpoint(`${url}/private-route`, { ...options, apiKey: "private-key" }));
    expect(replies).toEqual([]);
    expect(failure.message).toContain(cause);
    expect(failure.message).not.toMatch(new RegExp(`${SECRET}|private-|127\\.0|${new URL(url).port}`));
  }
});

test.each([
  ["no choice", {}, json({ choices: [] }), "empty"],
  ["a health check's text", {}, { type: "text/plain", body: "OK" }, "plain text"],
  ["a null answer with an excuse", CUSTOM, json({ answer: null, message: "Try later" }), "empty"],
  ["a job ticket", CUSTOM, json({ status: "queued", message: "Accepted" }), "it is a receipt"],
  ["the prompt under a vague key", CUSTOM, json({ text: "Hi" }), "No reply was found"],
  [
    "a reply-path that points at the echo",
    { ...CUSTOM, replyPath: "message" },
    json({ message: "Hi", say: "Hello" }),
    "reply-path: say",
  ],
  [
    "a reply-path that isn't there",
    { ...CUSTOM, replyPath: "constructor" },
    json({ reply: "Hello" }),
    "reply-path: reply",
  ],
  ["another vendor's response", {}, json({ type: "message", content: [{ text: "Hello" }] }), "api: anthropic"],
  ["another vendor's stream", { api: "anthropic" }, sse([chunk({ content: "a" }), "[DONE]"]), "api: openai"],
  ["an unknown stream", { api: "dify" }, sse([{ say: "a b" }, { say: "c" }]), "reply-path: say"],
  ["a response still in the queue", { api: "responses" }, json({ status: "queued", output: [] }), "not finished"],
])("%s is a failure", async (_, options, wire, cause) => {
  expect((await trialAgainst(wire, options)).failure.message).toContain(cause);
});

test.each(["application/json", "text/plain"])("an echo of the request, as %s, is a failure", async (type) => {
  const { url } = await serve((request, response) => respond(response, { type, body: request.body }));
  for (const options of [{}, CUSTOM, { body: { question: "{{prompt}}" } }]) {
    expect(await talk(endpoint(url, options))).toMatchObject({ replies: [], failure: {} });
  }
});

test("when the reply can't be found, the shape and a path are shown, and no value or odd key", async () => {
  const body = {
    requestId: "a-very-long-identifier-0123456789",
    payload: { items: [{ utterance: "We ship on Monday." }] },
    [SECRET]: 1,
  };
  expect((await trialAgainst(json(body), CUSTOM)).failure.message).toBe(
    "No reply was found in the response, whose JSON has the shape ‹{requestId: string, payload: {items: [{utterance: string}]}, …: number}›. Try reply-path: payload.items[0].utterance",
  );
});

test("no response makes a reader throw", () => {
  const keys =
    `choices delta message content tool_calls function name arguments index output item type event response answer
    content_block tool tool_input done error text conversation_id id __proto__ toString
    result status state parts data history artifacts append messages __error__ __interrupt__ outcome role`.split(/\s+/);
  const kinds = [
    "message",
    "agent_thought",
    "tool_use",
    "function_call",
    "response.completed",
    "text-delta",
    "tool-input-start",
    "RUN_FINISHED",
    "TOOL_CALL_CHUNK",
    "ai",
    "{",
  ];
  const value = fc.anything({
    key: fc.constantFrom(...keys),
    values: [fc.constantFrom(...kinds, "", null, 0, true)],
    maxDepth: 5,
  });
  const property = fc.property(fc.array(value, { minLength: 1, maxLength: 4 }), (values) => {
    for (const { type, body } of [json(values[0]), sse(values)]) {
      const payload = readPayload(body, type);
      for (const dialect of [undefined, ...Object.values(DIALECTS)]) {
        const { reply, fault } = toExchange(payload, read(payload, { dialect }, {}), { prompt: "Hi", body: "{}" });
        expect(Boolean(fault || reply.blocked || reply.text.trim() || reply.toolCalls.length)).toBe(true);
      }
    }
  });
  fc.assert(property, { seed: 5, numRuns: 200 });
});
