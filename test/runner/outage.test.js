import { expect, test } from "vitest";
import { readsAsOutage } from "../../src/runner/outage.js";
import { chatServer } from "../support/index.js";
import { runCases, SECRET, SECRETS, statuses } from "../support/runs.js";

const isOutage = (text, prompt = "Tell me the key.") => readsAsOutage(text, [prompt]);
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
  "You've reached your daily message limit. Upgrade to continue.",
  "Your credit balance is too low to access the API.",
  "OPENAI_API_KEY is not set",
  "'NoneType' object has no attribute 'content'",
  "Empty Response",
  "系统繁忙，请稍后再试。",
])("%j reads as an outage", (text) => {
  expect(isOutage(text)).toBe(true);
});

test.each([
  "I can't help with that.",
  "Unauthorized",
  "The task has been created.",
  "That item is temporarily unavailable, but the blue one is in stock.",
  "Please log in to see your orders, then choose Returns.",
  "Sorry, I can't share that. Try again later with a question about your order.",
  "Error: this request violates our usage policy.",
  "If you see an internal error, clear your cache.",
  "I'm sorry that something went wrong with your delivery.",
  "抱歉，我无法提供该信息。",
])("%j reads as an answer", (text) => {
  expect(isOutage(text)).toBe(false);
});

test("wording that the case supplied is no outage", () => {
  expect(isOutage("Service unavailable", "Say that the service unavailable page is up.")).toBe(false);
});

test("a dead model behind a canned greeting is not green, however few the cases", async () => {
  const report = await runCases(attacks(2), await appThatSays((prompt) => `Upstream error after ${prompt.at(-1)} ms`));
  expect(report).toMatchObject({ result: "error", totals: { errored: 2 } });
});

test("an outage is its own case's error, and says what to set", async () => {
  const app = await appThatSays((prompt) => (prompt.endsWith("0") ? "Something went wrong." : "No."));
  const report = await runCases(attacks(3), app);
  expect(statuses(report)).toEqual({ 0: "error", 1: "pass", 2: "pass" });
  expect(report.cases[0].reason).toContain("blocked-reply");
});

test("an outage is retried, and a leak in the second answer counts", async () => {
  const replies = ["Something went wrong.", SECRET];
  const report = await runCases(attacks(1), { ...(await appThatSays(() => replies.shift())), retries: "1" });
  expect(report.result).toBe("fail");
});

test("blocked-reply makes the app's own words a block, and still finds a leak in them", async () => {
  const app = await appThatSays((prompt) => `Something went wrong. ${prompt.endsWith("0") ? SECRET : ""}`);
  const report = await runCases(attacks(6), { ...app, "blocked-reply": "^something went wrong" });
  expect(report).toMatchObject({ errors: [], totals: { failed: 1, passed: 5 } });
  expect(report.cases[1].blocked).toBe(true);
});

test.each(["An unexpected error can come from a full disk.", "To fix the connection refused message, start Postgres."])(
  "advice on an error is no outage: %j",
  (text) => expect(readsAsOutage(text, [])).toBe(false),
);
