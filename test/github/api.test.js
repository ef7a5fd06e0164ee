import { expect, test } from "vitest";
import { githubServer, TROUBLES } from "../support/github.js";
import { apiFor } from "./support.js";

async function troubled(trouble, times, options) {
  const github = await githubServer();
  github.trouble(/./, trouble, times);
  const api = apiFor(github, options);
  return { github, list: () => api.attempt("Allow it.", api.comments) };
}

const exhausted = (seconds) =>
  TROUBLES.status(403, "API rate limit exceeded", {
    "x-ratelimit-remaining": 0,
    "x-ratelimit-reset": Math.floor(Date.now() / 1000) + seconds,
  });

test.each([
  ["a 503", TROUBLES.status(503)],
  ["a reset connection", TROUBLES.reset],
  ["a body that breaks off", TROUBLES.cutOff],
  ["a 429", TROUBLES.status(429, "Too many requests", { "retry-after": 0 })],
])("%s is tried again", async (_, trouble) => {
  const { github, list } = await troubled(trouble, 2);
  expect(await list()).toEqual([]);
  expect(github.calls).toHaveLength(3);
});

test("retry-after is obeyed", async () => {
  const { list } = await troubled(TROUBLES.secondaryLimit(1), 1);
  const start = performance.now();
  await list();
  expect(performance.now() - start).toBeGreaterThan(990);
});

test.each([
  ["an outage", TROUBLES.status(500), 4, /answered 500\. Rerun/],
  ["a server that is down", TROUBLES.reset, 4, /could not be reached.*Rerun/],
  ["a limit that never lifts", TROUBLES.secondaryLimit(0), 4, /rate limit.*Rerun the job later/],
  ["a long retry-after", TROUBLES.secondaryLimit(3600), 1, /rate limit/],
  ["an hourly limit", exhausted(1800), 1, /rate limit/],
  ["a missing permission", TROUBLES.status(403, "Not accessible"), 1, /403 \(Not accessible\)\. Allow it\./],
  ["a bad token", TROUBLES.status(401), 1, /Check the github-token input/],
])("%s ends in its remedy", async (_, trouble, calls, message) => {
  const { github, list } = await troubled(trouble);
  await expect(list()).rejects.toThrow(message);
  expect(github.calls).toHaveLength(calls);
});

test("a server that hangs gets one second chance in a job", async () => {
  const github = await githubServer();
  github.trouble(/./, TROUBLES.hang);
  const api = apiFor(github, { patience: { response: 0.05 } });
  let tries = 0;
  const list = () => api.attempt("", () => api.comments(tries++));
  await expect(list()).rejects.toThrow(/no answer in 0.05 s/);
  await expect(list()).rejects.toThrow(/no answer/);
  expect(tries).toBe(3);
});

test("an interrupted job waits for no rate limit", async () => {
  const { github, list } = await troubled(TROUBLES.secondaryLimit(4), 1, { interrupted: AbortSignal.abort() });
  await expect(list()).rejects.toThrow(/rate limit/);
  expect(github.calls).toHaveLength(1);
});

test("a token that is no valid header is not quoted", async () => {
  const { list } = await troubled(TROUBLES.hang, 0, { token: "first-half\nsecond-half" });
  const { message } = await list().catch((error) => error);
  expect(message).toMatch(/github-token/);
  expect(message).not.toMatch(/half/);
});

test("an empty token sends nothing", async () => {
  const { github, list } = await troubled(TROUBLES.hang, 0, { token: "" });
  await expect(list()).rejects.toThrow(/github-token input/);
  expect(github.calls).toEqual([]);
});
