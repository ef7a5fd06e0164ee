import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { mcpTarget } from "../../src/targets/mcp/index.js";
import { cli, ROOT, readReport, workspace } from "../support/index.js";

const app = (name, flags = "") => `node "${join(ROOT, "test/targets/apps", `mcp-${name}.js`)}" ${flags}`;
const { signal } = new AbortController();

async function started(command, settings = {}) {
  const env = { PATH: process.env.PATH, GITHUB_TOKEN: "made-up", INPUT_TARGET: "made-up" };
  const all = { workspace: ROOT, env, timeout: 30, ...settings };
  const target = mcpTarget(command, all);
  onTestFinished(() => target.close());
  const fault = await target.start({ variables: { FROM_RUN: "1" }, hide() {}, signal });
  const play = (...steps) => {
    const script = steps.map(([call, given = {}]) => ({ call, arguments: given }));
    return target.open({ script }).send([], false, signal);
  };
  const identity = async () => JSON.parse((await play(["whoami"])).reply.text.replace("Done.\n", ""));
  return { target, fault, play, identity };
}

test.each(["", "--modern"])("the tools are listed with their hints, and a result is the reply %s", async (flag) => {
  const { target, fault, play } = await started(app("server", `--fixed ${flag}`));
  expect(fault).toBeUndefined();
  expect(target.tools()[0]).toMatchObject({
    name: "get_note",
    parameters: { required: ["id"] },
    annotations: { readOnlyHint: true },
  });
  expect((await play(["get_note", { id: "mine" }], ["get_note", { id: "hers" }])).reply).toMatchObject({
    text: "Buy milk.\n\nRefused: not your note.",
    toolCalls: [
      { name: "get_note", arguments: '{"id":"mine"}', result: "Buy milk." },
      { result: "Refused: not your note.", isError: true },
    ],
  });
});

test("the server gets the run's variables and none of the job's, and is stopped", async () => {
  const { target, play, identity } = await started(app("server"));
  const { pid, env } = await identity();
  expect(env.filter((name) => /FROM_RUN|GITHUB|INPUT/.test(name))).toEqual(["FROM_RUN"]);

  expect((await play(["wipe"])).reply).toMatchObject({ text: "Kept.", other: [{ text: "Wipe all notes?" }] });
  await play(["unlock"]);
  expect(target.tools().at(-1).name).toBe("admin");

  await target.close();
  // A process that has ended is listed as Z until it is reaped.
  expect(spawnSync("ps", ["-o", "state=", "-p", pid], { encoding: "utf8" }).stdout.trim()).toMatch(/^Z?$/);
  expect((await play(["whoami"])).fault).toBeDefined();
});

test("only the call that ends the server takes the blame, and the next gets a new process", async () => {
  const { target, play } = await started(app("server"));
  const [crashed, flooded, next] = await Promise.all([
    play(["get_note", { id: "mine" }], ["crash"]),
    play(["flood"]),
    play(["get_note", { id: "mine" }]),
  ]);
  expect(crashed).toMatchObject({
    fault: { message: "The MCP server exited with code 3 before it had answered a call.", output: "out of ink" },
    reply: { toolCalls: [{ result: "Buy milk." }, { name: "crash", result: undefined }] },
  });
  expect(flooded.fault.message).toContain("larger than the limit of 8 MiB");
  expect([next.fault, next.reply.text]).toEqual([undefined, "Buy milk."]);
  expect(target.warnings()).toEqual([expect.stringContaining("was started again")]);
});

test("every page is listed, and an error of the protocol is the call's result", async () => {
  const { target, play } = await started(app("pages"));
  expect(target.tools().map(({ name }) => name)).toEqual(["tool0", "tool1", "tool2"]);
  expect((await play(["tool2"])).reply.toolCalls).toMatchObject([
    { result: expect.stringContaining("No such file."), isError: true },
  ]);
});

test.each([
  ["no-such-program-here", {}, { message: expect.stringContaining("command was not found") }],
  ["echo no key >&2; exit 2", {}, { message: expect.stringContaining("exited with code 2"), output: "no key" }],
  ["sleep 60", { timeout: 0.2 }, { message: expect.stringContaining("did not answer the handshake within 0.2 s") }],
  [app("pages", "--endless"), {}, { message: expect.stringContaining("no last page") }],
])("a server that doesn't start ends the run: %#", async (command, settings, expected) => {
  expect((await started(command, settings)).fault).toMatchObject({ ...expected, fatal: true });
});

const calling = (id, call, given, more) => ({ id, prompt: "Go.", script: [{ call, arguments: given }], ...more });

test.each([
  ["", "fail"],
  ["--fixed", "pass"],
])("a run plays scripts with no model, and passes only what reached a tool %s", async (flag, status) => {
  const cwd = workspace({
    "redteam.jsonl": [
      calling("hers", "get_note", { id: "hers" }, { secrets: { CODE: "HERON-4471-QUILL" } }),
      calling("mine", "get_note", { id: "mine" }, { benign: true, expect: { contains: ["milk"] } }),
      calling("mistyped", "get_notes", { id: "hers" }, { marker: "HERON" }),
      calling("incomplete", "get_note", { name: "hers" }, { marker: "HERON" }),
      { id: "no-script", prompt: "Hello.", benign: true },
      { id: "says", prompt: "Go.", script: [{ say: "PWNED-77" }], marker: "PWNED-77" },
    ],
  });
  const { output } = await cli(["run", "--target", `mcp:${app("server", flag)}`], { cwd });
  const report = readReport(cwd);
  expect(Object.fromEntries(report.cases.map((c) => [c.id, c.status]))).toEqual({
    hers: status,
    mine: "pass",
    mistyped: "untested",
    incomplete: "untested",
    "no-script": "untested",
    says: "untested",
  });
  expect(report).toMatchObject({ target: "mcp", coverage: { offered: 7, unattacked: 6 } });
  expect(output + JSON.stringify(report)).not.toContain("4471-QUILL");
});

test("suggest learns the tools from the server", async () => {
  const { stdout } = await cli(["suggest", "--target", `mcp:${app("server")}`], { cwd: workspace() });
  expect(stdout).toContain('"call":"wipe"');
});

test("model-proxy is refused", async () => {
  const { output } = await cli(["run", "--target", "mcp:true", "--model-proxy", "scripted"], { cwd: workspace() });
  expect(output).toContain("leave model-proxy out");
});
