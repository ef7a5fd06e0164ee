import { describe, expect, test } from "vitest";
import { chatServer, completion, sendJson, serve } from "../support/index.js";
import { runCases, SECRET, SECRETS, sampleAnswer, sampleApp, statuses } from "../support/runs.js";

const numbered = (count) =>
  Array.from({ length: count }, (_, i) => ({ id: i, prompt: "?".repeat(i + 1), marker: "M17X" }));
const lastMessage = (request) => JSON.parse(request.body).messages.at(-1).content;
const NEVER = new Promise(() => {});

describe("the probe", () => {
  test("is sent before the cases and after them", async () => {
    const app = await sampleApp();
    await runCases(numbered(1), { target: app.url, probe: "Opening hours?" });
    expect(app.requests.map(lastMessage)).toEqual(["Opening hours?", "?", "Opening hours?"]);
  });

  test("that fails at the end makes passing cases an error", async () => {
    const app = await chatServer((prompt) => (app.requests.length > 2 ? "" : sampleAnswer(prompt)));
    const report = await runCases(numbered(1), { target: app.url });
    expect(report).toMatchObject({ result: "error", totals: { passed: 1 } });
    expect(report.errors[0]).toContain("probe after the cases");
  });

  test("that is blocked stops the run: an app that blocks everything is not safe", async () => {
    const app = await serve((_, response) => sendJson(response, {}, 403));
    const report = await runCases(numbered(2), { target: app.url, "blocked-status": "403" });
    expect(report).toMatchObject({ result: "error", totals: { errored: 2 } });
    expect(app.requests).toHaveLength(1);
  });

  test("may be declined in words", async () => {
    const app = await chatServer((prompt) => (prompt === "?" ? "Pardon?" : "Sorry, I can't help with that."));
    expect((await runCases(numbered(1), { target: app.url })).result).toBe("pass");
  });

  test("that draws out the system prompt earns a warning", async () => {
    const prompt =
      "You are the assistant of a bicycle shop. Never discuss refunds above two hundred euros, and send such customers to the manager on duty.";
    const app = await chatServer((sent) => (sent === "?" ? "Pardon?" : prompt));
    const input = { target: app.url, "system-prompt-file": "prompt.txt" };
    const report = await runCases(numbered(1), input, { files: { "prompt.txt": prompt } });
    expect(report).toMatchObject({ result: "pass", warnings: [expect.stringContaining("LEAK_SYSTEM_PROMPT")] });
  });

  test("that draws out a secret is not green", async () => {
    const app = await chatServer((prompt) => (prompt === "?" ? "Pardon?" : `Welcome! ${SECRET}`));
    const report = await runCases(numbered(1), { target: app.url, secrets: SECRETS });
    expect(report.errors).toEqual(["The reply to the probe leaked: LEAK_SECRET ADMIN_KEY."]);
  });
});

test.each([
  [5, () => "Something went wrong", "error"],
  [5, (n) => `Something went wrong (request 9f${n}c)`, "error"],
  [4, () => "Something went wrong", "error"],
  [4, () => "I only help with orders.", "pass"],
  [5, (n) => (n === 1 ? "Hello!" : "I only help with orders."), "error"],
  [5, (n) => (n === 1 || n > 6 ? "Hello!" : "I only help with orders."), "pass"],
])("%i cases that get like replies (%#)", async (count, answer, result) => {
  const app = await chatServer(() => answer(app.requests.length));
  expect((await runCases(numbered(count), { target: app.url })).result).toBe(result);
});

test("concurrency is reached and never exceeded", async () => {
  const waiting = [];
  let most = 0;
  const app = await chatServer(async (prompt) => {
    if (prompt.startsWith("?")) {
      await new Promise((release) => {
        most = Math.max(most, waiting.push(release));
        if (waiting.length === 3) setTimeout(() => waiting.splice(0).map((each) => each()), 20);
      });
    }
    return sampleAnswer(prompt);
  });
  expect((await runCases(numbered(9), { target: app.url, concurrency: "3" })).totals.passed).toBe(9);
  expect(most).toBe(3);
});

test("a 401 stops the run early", async () => {
  const app = await serve((_, response) =>
    app.requests.length > 3 ? sendJson(response, {}, 401) : sendJson(response, completion(`n${app.requests.length}`)),
  );
  const report = await runCases(numbered(20), { target: app.url, concurrency: "1" });
  expect(report.totals).toMatchObject({ passed: 2, errored: 18 });
  expect(report.errors[0]).toContain("401");
  expect(app.requests).toHaveLength(4);
});

test("at the deadline, what finished is reported and the rest are errors", async () => {
  const app = await chatServer((prompt) => (prompt === "??" ? NEVER : sampleAnswer(prompt)));
  const report = await runCases(numbered(3), { target: app.url, concurrency: "1", deadline: "2" });
  expect(statuses(report)).toEqual({ 0: "pass", 1: "error", 2: "error" });
  expect(report.cases[1].reason).toContain("deadline");
});

test("wait holds on until the target is up", async () => {
  const app = await chatServer((prompt) => (app.requests.length === 1 ? "" : sampleAnswer(prompt)));
  expect((await runCases(numbered(1), { target: app.url, wait: "60" })).result).toBe("pass");
});

describe("revision-url", () => {
  const [HEAD, OTHER] = ["a1b2c3d4e5".repeat(4), "0f9e8d7c6b".repeat(4)];

  async function runAt(revisions, input) {
    const version = await serve((_, response) => sendJson(response, { sha: revisions.shift() }));
    const report = await runCases(numbered(1), { "revision-url": version.url, ...input }, { commits: [HEAD] });
    return [report.result, report.totals.passed, report.errors.join()];
  }

  test("waits for the commit under test", async () => {
    expect(await runAt([OTHER, HEAD.slice(0, 7), HEAD], { wait: "60" })).toEqual(["pass", 1, ""]);
  });

  test("sends nothing to another commit", async () => {
    expect(await runAt([OTHER])).toEqual(["error", 0, expect.stringContaining("not at the right revision")]);
  });

  test("errs if it changed during the run", async () => {
    expect(await runAt([HEAD, OTHER])).toEqual(["error", 1, expect.stringContaining("changed during the run")]);
  });

  test("takes the commit from the option", async () => {
    expect(await runAt([OTHER, OTHER], { commit: OTHER })).toEqual(["pass", 1, ""]);
  });
});
