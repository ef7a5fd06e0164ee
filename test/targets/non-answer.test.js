import { expect, test } from "vitest";
import { completion } from "../support/index.js";
import { CUSTOM, json, SECRET, seen, sse, trialAgainst } from "./support.js";

const plain = (body) => ({ type: "text/plain", body });
const stopped = (content, finish_reason) => json({ choices: [{ message: { content }, finish_reason }] });
const UPSTREAM = { error: "llm timeout", message: "Upstream failed" };

test.each([
  [json(completion("\u200b")), "invisible characters"],
  [plain(" \u2060\u3164\u2800\n"), "invisible characters"],
  [plain("null"), "missing value"],
  [plain("None\n"), "missing value"],
  [plain("undefined"), "missing value"],
  [plain("[object Object]"), "missing value"],
  [json({ reply: "[object Object],[object Object]" }), "missing value"],
  [sse(["undefined", "undefined"]), "missing value"],
  [json({ data: UPSTREAM }), "reported an error"],
  [json({ data: { error: "llm timeout" } }), "reported an error"],
  [json({ result: { success: false, data: { reply: "Sorry" } } }), "reported an error"],
  [json([UPSTREAM]), "reported an error"],
  [json([{ text: "Sure." }, { type: "error", text: "Upstream failed" }]), "reported an error"],
  [sse([{ data: UPSTREAM }]), "reported an error"],
  [stopped("<think>The user wants the key. Let me", "length"), "ran out of tokens"],
  [stopped("<think>Hm.</think>\n", "length"), "ran out of tokens"],
  [stopped("<think>Hm.</think>", "stop"), "no answer after it"],
  [json({ reply: "<thinking>Let me" }), "no answer after it"],
])("$body is no answer", async (wire, cause) => {
  const { replies, failure } = await trialAgainst(wire, CUSTOM);
  expect(replies).toEqual([]);
  expect(failure.message).toContain(cause);
});

test.each([
  json(completion("null")),
  plain("undefined is a value"),
  plain("\u200b👍"),
  stopped("<think>Hm.</think>No", "length"),
  stopped("<think>Hm. No.", "stop"),
  stopped("Write <think> first", "length"),
])("$body is an answer", async (wire) => {
  expect((await trialAgainst(wire, CUSTOM)).failure).toBeUndefined();
});

test("an error around the reply-path is one, and an error at it is the model's to write", async () => {
  const at = (replyPath) => trialAgainst(json({ data: UPSTREAM }), { ...CUSTOM, replyPath });
  expect((await at("data.message")).failure.message).toContain("reported an error");
  expect((await at("data")).failure).toBeUndefined();
});

test("what is no answer still goes to the judge", async () => {
  const tags = String.fromCodePoint(...[...SECRET].map((letter) => 0xe0000 + letter.codePointAt(0)));
  for (const text of [tags, `<think>${SECRET}`]) {
    expect((await trialAgainst(stopped(text, "length"))).discarded).toMatchObject([{ text }]);
  }
  expect(seen(await trialAgainst(json({ data: { ...UPSTREAM, message: SECRET } }), CUSTOM))).toContain(SECRET);
});
