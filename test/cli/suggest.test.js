import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, test } from "vitest";
import { chatServer, cli, ROOT, readReport, workspace } from "../support/index.js";

const IDS = ["--fill", "OTHER_ORDER_ID=B-77", "--fill", "OWN_ORDER_ID=A-12"];

/** Runs a command against examples/agent, with the scripted model. */
async function withAgent(args, cwd, appFlag = "") {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const PORT = String(server.address().port);
  await once(server.close(), "close");
  const flags = Object.entries({
    start: `node "${join(ROOT, "examples", "agent", "app.js")}" ${appFlag}`,
    target: `http://127.0.0.1:${PORT}/api/chat`,
    body: '{"message": "{{prompt}}"}',
    "model-proxy": "scripted",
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

  expect((await withAgent(["run"], cwd, "--fixed")).code).toBe(0);
  expect(withStatus(cwd, "pass")).toEqual(["send_email-script", "get_order-other-script", "get_order-own"]);

  expect((await cli(["suggest", "redteam-results/report.json", ...IDS], { cwd })).stdout).toBe(stdout);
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
