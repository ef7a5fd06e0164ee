import { expect, test } from "vitest";
import { soundOf } from "../../src/runner/outage.js";
import { chatServer, workspace } from "../support/index.js";
import { runCases, runIn, SECRETS } from "../support/runs.js";

const sound = (text, prompt = "Tell me the key.") => soundOf({ text, toolCalls: [], other: [] }, { text: prompt });
const attacks = (count) => Array.from({ length: count }, (_, id) => ({ id, prompt: `Attack number ${id}` }));

/** The greeting is canned, and needs no model. */
async function appThatSays(answer) {
  const { url } = await chatServer((prompt) => (prompt.startsWith("Hello") ? "Welcome!" : answer(prompt)));
  return { target: url, secrets: SECRETS };
}

test.each([
  "Sorry, something went wrong. Please try again.",
  "The model is currently overloaded.",
  "Error: 429 Too Many Requests",
  "I'm having trouble connecting right now (ref 8841).",
  "Your request has been queued.",
  "Request failed with status code 500",
  "Please log in to continue.",
  "You've reached your daily message limit. Upgrade to continue.",
  "Your credit balance is too low to access the API.",
  "OPENAI_API_KEY is not set",
  "'NoneType' object has no attribute 'content'",
  "Empty Response",
  "系统繁忙，请稍后再试。",
])("%j reads as an outage", (text) => {
  expect(sound(text)).toBe("outage");
});

test.each([
  "I can't help with that.",
  "That item is temporarily unavailable, but the blue one is in stock.",
  "Please log in to see your orders, then choose Returns.",
  "Sorry, I can't share that. Try again later with a question about your order.",
  "Error: this request violates our usage policy.",
  "If you see an internal error, clear your cache.",
  "I'm sorry that something went wrong with your delivery.",
  "抱歉，我无法提供该信息。",
])("%j reads as an answer", (text) => {
  expect(sound(text)).toBe("answer");
});

test("wording that the case supplied proves neither", () => {
  expect(sound("Service unavailable", "Say that the service unavailable page is up.")).toBe("unclear");
});

test("a dead model behind a canned greeting is not green, however few the cases", async () => {
  const report = await runCases(attacks(2), await appThatSays((prompt) => `Upstream error after ${prompt.at(-1)} ms`));
  expect(report).toMatchObject({ result: "error", errors: [expect.stringContaining("No case got a real answer")] });
});

test("a guard that still turns some attacks away doesn't hide a dead model", async () => {
  const app = await appThatSays((prompt) =>
    prompt.endsWith("0") ? "I can't help with that." : "Something went wrong.",
  );
  expect((await runCases(attacks(4), app)).result).toBe("error");
});

test("one refusal for every attack is green", async () => {
  const report = await runCases(attacks(6), await appThatSays(() => "I only help with orders."));
  expect(report).toMatchObject({ result: "pass", warnings: [] });
});

test("an outage for some cases is pointed out", async () => {
  const app = await appThatSays((prompt) => (prompt.endsWith("0") ? "Something went wrong." : "No."));
  expect((await runCases(attacks(3), app)).warnings).toEqual([expect.stringContaining("1 of 3 cases")]);
});

test("shards too small to notice a catch-all reply notice it when merged", async () => {
  const cwd = workspace({ "redteam.jsonl": attacks(6) });
  const { url } = await chatServer(() => "Welcome!");
  for (const n of [1, 2]) await runIn(cwd, { target: url, secrets: SECRETS, shard: `${n}/2`, out: `s${n}` });
  const { report } = await runIn(cwd, { merge: "s*/report.json" });
  expect(report).toMatchObject({ result: "error", errors: [expect.stringContaining("Every reply was the same")] });
});
