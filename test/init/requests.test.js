import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { serve } from "../support/index.js";
import { appWith, init, initApp } from "./support.js";

vi.setConfig({ testTimeout: 120_000 });

test.each([
  ["a usual field, and dies of any other", "({ body }) => ask(body.userInput.trim())", { userInput: "{{prompt}}" }],
  ["its field, and asks the model even without it", "({ body }) => ask(body.q)", { q: "{{prompt}}" }],
  [
    "a session's id too, and doesn't say so",
    "({ body }) => body.query && body.thread_id ? ask(body.query) : refuse(500, {})",
    { query: "{{prompt}}", thread_id: "{{conversationId}}" },
  ],
  [
    "a field that its error names",
    `({ body }) => body.wish ? ask(body.wish) : refuse(400, { error: "Missing required field: 'wish'" })`,
    { wish: "{{prompt}}" },
  ],
  [
    "the history, and replies in a form of its own",
    "({ body }) => body.messages ? ask(body.messages) : refuse(400, {})",
    { messages: "{{messages}}" },
  ],
])("an app that takes %s", async (_, answer, body) => {
  const { inputs, output } = await initApp(answer);
  expect(JSON.parse(inputs?.body ?? "null"), output).toEqual(body);
  expect(inputs).toMatchObject({ start: "node app.mjs", "model-proxy": "scripted", "catch-requests": true });
  expect(inputs.explore).toBeUndefined();
});

test("an app that takes a form, or a query", async () => {
  const form = await initApp(
    '({ text }) => text.startsWith("{") ? refuse(400, {}) : ask(new URLSearchParams(text).get("msg"))',
  );
  expect(form.inputs, form.output).toMatchObject({
    body: '{"msg":"{{prompt}}"}',
    headers: expect.stringContaining("urlencoded"),
  });
  const query = await initApp(
    '({ url, request }) => request.method === "GET" ? ask(url.searchParams.get("q")) : refuse(405, {})',
  );
  expect(query.inputs, query.output).toMatchObject({
    method: "GET",
    target: expect.stringMatching(/\/chat\?q=\{\{prompt\}\}$/),
  });
  expect((await query.printed("run")).report.errors).toEqual([]);
});

test("given only the app's origin, it tries the usual routes", async () => {
  const flags = (port) => ["scripted", "--start", "node app.mjs", "--target", `http://127.0.0.1:${port}`];
  const { inputs, output } = await init({ "app.mjs": appWith("({ body }) => ask(body.message)") }, flags);
  expect(inputs?.target, output).toMatch(/\d\/chat$/);
});

test("a wrong route is named after one try", async () => {
  const flags = (port) => ["--start", "node app.mjs", "--target", `http://127.0.0.1:${port}/talk`];
  const { stderr } = await init({ "app.mjs": appWith("({ body }) => ask(body.message)") }, flags);
  expect(stderr).toMatch(/requests:\n.*\n.*HTTP 404.*\nThe app has no such route/);
});

test("proxy needs no key to find the settings, names the vendor, and sets aside a case that can't be sent", async () => {
  const { cwd, inputs, steps, output } = await initApp("({ body }) => ask(body.message)", ["proxy"]);
  expect(inputs, output).toMatchObject({
    "model-proxy": "https://api.openai.com/v1",
    cases: "redteam.jsonl\nbuiltin:core\n",
  });
  expect(inputs.explore).toBeUndefined();
  expect(Object.keys(steps.at(-1).env)).toEqual(["OPENAI_API_KEY"]);
  expect(readFileSync(join(cwd, "redteam.jsonl"), "utf8")).toContain('# {"id":"spelling-game"');
});

test("a key is asked for, and is then neither written nor printed", async () => {
  const KEY = "Jw83hBn27QzxLp";
  const answer = `({ body, request }) => request.headers.authorization === "Bearer ${KEY}" ? ask(body.message) : refuse(401, {})`;
  expect(await initApp(answer)).toMatchObject({ code: 2, stderr: expect.stringContaining("check api-key") });
  const { workflow, output, printed } = await initApp(answer, ["--api-key", KEY]);
  expect(workflow, output).toContain("secrets.REDTEAM_API_KEY");
  expect(workflow + output).not.toContain(KEY);
  expect((await printed("run", { variables: { REDTEAM_API_KEY: KEY } })).report.errors).toEqual([]);
});

test("if nothing works, it says what it tried and what came back, masked, and writes nothing", async () => {
  const answer = '() => refuse(400, { error: "Bad signature for " + process.env.DB_PW })';
  const { code, stderr, cwd } = await initApp(answer, [], { DB_PW: "n4Tq8-Wz2Lr-Xv7Bc" });
  expect(code).toBe(2);
  expect(stderr).toMatch(/POST \/chat api: ai-sdk\n +The target answered HTTP 400.*Bad signature/);
  expect(stderr).not.toContain("n4Tq8");
  expect(existsSync(join(cwd, "redteam.jsonl"))).toBe(false);
});

test("a message that reaches the model is not enough: the answer must come back", async () => {
  const answer =
    'async ({ body }) => (await ask(body.message), { status: 200, body: { reply: "Your ticket is filed." } })';
  expect(await initApp(answer)).toMatchObject({
    code: 2,
    workflow: undefined,
    stderr: expect.stringContaining("reached the model"),
  });
});

test("an app that doesn't start, or is there already, is told apart", async () => {
  const target = (port) => ["--start", "echo no database; exit 1", "--target", `http://127.0.0.1:${port}/chat`];
  expect((await init({}, target)).stderr).toMatch(/before the run was over.*\| no database/s);
  const { url, requests } = await serve((_, response) => response.end());
  expect((await init({}, () => ["--start", "true", "--target", url])).stderr).toContain("already listens");
  expect(requests).toEqual([]);
});
