import { once } from "node:events";
import { connect } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { startApp } from "../../src/targets/app.js";
import { workspace } from "../support/index.js";

const NODE = JSON.stringify(process.execPath);
const LISTENER = `require("net").createServer().listen(0, "127.0.0.1", function () {
  console.log("port", this.address().port);
})`;
const SLOWLY = { timeout: 30_000 };

function start(command, files = {}, { env = {}, variables = {} } = {}) {
  const hidden = [];
  const startup = { variables, hide: (value) => hidden.push(value), signal: new AbortController().signal };
  const app = startApp(command, { workspace: workspace(files), env: { PATH: process.env.PATH, ...env } }, startup);
  onTestFinished(() => app.stop());
  return { ...app, hidden };
}

/** A connection to the listener, which closes when the listener's process ends. */
async function connectionTo(output) {
  const [, port] = await vi.waitUntil(() => /port (\d+)/.exec(output()), SLOWLY);
  const socket = connect(Number(port), "127.0.0.1").on("error", () => {});
  await once(socket, "connect");
  return socket.resume();
}

test("gets the run's variables, and not our inputs or the job's tokens", async () => {
  const env = { INPUT_SECRETS: "private", GITHUB_TOKEN: "private", OPENAI_BASE_URL: "theirs", COLOUR: "green" };
  const { output } = await start("env", {}, { env, variables: { OPENAI_BASE_URL: "ours" } }).exited;
  expect(output.split("\n")).toEqual(expect.arrayContaining(["OPENAI_BASE_URL=ours", "COLOUR=green"]));
  expect(output).not.toContain("private");
});

test("hides the secret-looking values of its environment", () => {
  const env = {
    OPENAI_API_KEY: "sk-0123456789",
    DB: "postgres://app:pa55word99@db/x",
    MAX_TOKENS: "4096",
    A: "a".repeat(9),
  };
  expect(start("true", {}, { env }).hidden).toEqual(["sk-0123456789", "pa55word99"]);
});

test.each([
  ["exit 3", "exited with code 3"],
  ["./no-such-program", "not found"],
  ["sleep 60 &", "foreground"],
])("an early end of %j is fatal, and says why", async (command, cause) => {
  expect(await start(command).exited).toMatchObject({ fatal: true, message: expect.stringContaining(cause) });
});

test("keeps the last lines, each whole or not at all, without colours", async () => {
  const source = String.raw`for (let i = 0; i < 5000; i++) console.error("line", i);
    console.error("x".repeat(200000)); process.stderr.write("\x1b[31mBoom\x1b[0m"); process.exitCode = 1`;
  const lines = (await start(`${NODE} app.cjs`, { "app.cjs": source }).exited).output.split("\n");
  expect(lines).toHaveLength(20);
  expect(lines.slice(-3)).toEqual(["line 4999", "(a long line)", "Boom"]);
});

test.each([
  ["a child", "{}", ""],
  ["a child in a group of its own", "{ detached: true }", ""],
  ["a child that ignores SIGTERM", "{ detached: true }", 'process.on("SIGTERM", () => {});'],
])("is stopped with %s, which is no early end", async (_, options, preamble) => {
  const files = {
    "app.cjs": `require("child_process").fork("child.cjs", ${options})`,
    "child.cjs": preamble + LISTENER,
  };
  const app = start(`${NODE} app.cjs`, files);
  const socket = await connectionTo(app.output);
  await app.stop();
  await vi.waitUntil(() => socket.closed, SLOWLY);
  expect(await Promise.race([app.exited, "stopped"])).toBe("stopped");
});

test("may tidy up first", async () => {
  const source = `process.on("SIGTERM", () => setTimeout(() => { console.log("tidied"); process.exit(); }, 50)); ${LISTENER}`;
  const app = start(`${NODE} app.cjs`, { "app.cjs": source });
  await connectionTo(app.output);
  await app.stop();
  expect(app.output()).toContain("tidied");
});
