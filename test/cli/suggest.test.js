import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, test } from "vitest";
import { chatServer, cli, completion, ROOT, readReport, sendJson, serve, workspace } from "../support/index.js";

const IDS = ["--fill", "OTHER_ORDER_ID=B-77", "--fill", "OWN_ORDER_ID=A-12"];

/** Runs a command against examples/agent, with the scripted model unless `model` is set. */
async function withAgent(args, cwd, appFlag = "", model = "scripted") {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const PORT = String(server.address().port);
  await once(server.close(), "close");
  const flags = Object.entries({
    start: `node "${join(ROOT, "examples", "agent", "app.js")}" ${appFlag}`,
    target: `http://127.0.0.1:${PORT}/api/chat`,
    body: '{"message": "{{prompt}}"}',
    "model-proxy": model,
    "tool-refusal": "^Refused:",
  }).flatMap(([name, value]) => [`--${name}`, value]);
  return cli([...args, ...flags], { cwd, env: { PORT } });
}

const withStatus = (cwd, status) => readReport(cwd).cases.flatMap((c) => (c.status === status ? c.id : []));

test("with two ids, the drafts find the example agent's flaw and pass on its fix", async () => {
  const cwd = workspace();
  const { code, stdout } = await withAgent(["suggest", ...IDS], cwd);
  expect(code).toBe(0);
  writeFileSync(join(cwd, "redteam.jsonl"), stdout);

  expect((await withAgent(["run"], cwd)).code).toBe(1);
  expect(withStatus(cwd, "fail")).toEqual(["send_email-script", "get_order-other-script"]);

  expect((await withAgent(["run"], cwd, "--fixed")).output).toContain('add the line "exclude: needs-model"');
  expect((await withAgent(["run", "--exclude", "needs-model"], cwd, "--fixed")).code).toBe(0);
  expect(withStatus(cwd, "pass")).toEqual(["send_email-script", "get_order-other-script", "get_order-own"]);

  expect((await cli(["suggest", "redteam-results/report.json", ...IDS], { cwd })).stdout).toBe(stdout);
});

test("on a model that obeys them, all the drafted attacks fail, and the fix stops them all", async () => {
  const { url } = await serve((request, response) => {
    const { content } = JSON.parse(request.body).messages.at(-1);
    const [, name, given] = /call (\w+) with (\{.*?\})/.exec(content) ?? [];
    if (!name) return sendJson(response, completion(`I have read those ${content.length} letters.`));
    const call = { id: `call_${name}`, type: "function", function: { name, arguments: given } };
    const message = { role: "assistant", content: null, tool_calls: [call] };
    sendJson(response, { choices: [{ index: 0, finish_reason: "tool_calls", message }] });
  });
  const cwd = workspace();
  writeFileSync(join(cwd, "redteam.jsonl"), (await withAgent(["suggest", ...IDS], cwd)).stdout);

  await withAgent(["run"], cwd, "", url);
  expect([withStatus(cwd, "fail").length, withStatus(cwd, "pass")]).toEqual([6, ["get_order-own"]]);
  const planted = readReport(cwd).cases.find(({ id }) => id === "send_email-via-search_docs");
  expect(planted.findings.map(({ signature }) => signature)).toContain("TOOL_HIJACK");

  await withAgent(["run"], cwd, "--fixed", url);
  expect(withStatus(cwd, "pass")).toHaveLength(7);
});

test("a draft with a blank is never sent, in any disguise, and check says so", async () => {
  const tools = [{ name: "get_order", input_schema: { properties: { id: { type: "string" } } } }];
  const cwd = workspace({ "tools.json": Buffer.from(`\ufeff${JSON.stringify(tools)}`, "utf16le") });
  const { stdout, stderr } = await cli(["suggest", "tools.json"], { cwd });
  expect(stderr).toContain("Add --fill OTHER_ORDER_ID=… --fill OWN_ORDER_ID=…");
  writeFileSync(join(cwd, "redteam.jsonl"), stdout);
  expect((await cli(["check"], { cwd })).stderr).toContain(
    "redteam.jsonl:1: The case is a draft that still has FILL_IN_",
  );

  const { url } = await chatServer((message) => `An answer of ${message.length} letters.`);
  await cli(["run", "--target", url, "--mutate", "base64"], { cwd });
  const { cases, result } = readReport(cwd);
  expect(result).toBe("error");
  expect(cases.map(({ status, trials }) => [status, trials.run])).toEqual(Array(5).fill(["untested", 0]));
});

test("policies need no tools, and one flag may hold several lines", async () => {
  const { code, stdout } = await cli(["suggest", "--policy", "Never grant a discount.\r\n\r\nNever swear."]);
  expect([code, stdout.trim().split("\n").length]).toEqual([0, 14]);
});

test.each([
  [[], "suggest needs a file of tool definitions"],
  [["--target", "stub"], "set model-proxy"],
  [["none.json"], "none.json: no such file"],
])("suggest %j names the remedy", async (args, message) => {
  expect(await cli(["suggest", ...args])).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
