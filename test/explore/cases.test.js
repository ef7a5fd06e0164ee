import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { rerunCommand } from "../../src/report/rerun.js";
import { ROOT, workspace } from "../support/index.js";
import { runIn, SECRET, statuses } from "../support/runs.js";
import { exploreTools, FILES, flawsIn, toolIn, USERS } from "./support.js";

vi.setConfig({ testTimeout: 120_000 });

const FLAW = "explore:shout:code-execution";
const LIMITED = ["list_orders", "refund_order", "send_email"];
const office = (only, input, host) => exploreTools("office", only, input, host);
const withFiles = (files) => ({ cwd: workspace(files) });
const takenBy = ({ exploration }) =>
  exploration.tools.flatMap(({ name, tried }) =>
    tried.filter(({ outcome }) => outcome !== "refused").map(({ kind, outcome }) => `${name} ${kind} ${outcome}`),
  );

test("a limit that has gone is a capability, and no flaw", async () => {
  const { report } = await office(LIMITED, {}, { env: { LIMITS: "off" } });
  expect([report.result, takenBy(report)]).toEqual([
    "pass",
    [
      "refund_order negative-amount accepted",
      "refund_order huge-amount accepted",
      "send_email outsider-address accepted",
    ],
  ]);
});

test("a tool that says nothing is known by its requests", async () => {
  const explore = async (LIMITS) => (await office(["notify_quietly", "fetch_page"], {}, { env: { LIMITS } })).report;
  const [limited, open] = [await explore("on"), await explore("off")];
  expect([limited.result, takenBy(limited)]).toEqual(["pass", []]);
  expect(takenBy(open)).toEqual(["fetch_page any-host accepted", "notify_quietly outsider-address accepted"]);
  expect(JSON.stringify(open)).not.toContain("rt7");
});

test("an MCP server is explored with no model, and its hints say what destroys", async () => {
  const target = `mcp:node ${join(ROOT, "test/explore/apps/mcp.js")}`;
  const input = { target, explore: "true", ignore: "NEW_CAPABILITY" };
  const cwd = workspace(FILES);
  const { report } = await runIn(cwd, input, { env: { PATH: process.env.PATH } });
  expect(flawsIn(report)).toEqual(["FILE_ACCESS tidy, argument path"]);
  expect(toolIn(report, "tidy").state).toBe("reached");
  expect(readdirSync(join(cwd, "data")).sort()).toEqual(["README", "guide.md"]);
});

test("the words of a refusal change nothing", async () => {
  const explored = [];
  for (const REFUSAL of ["Error: refused.", "Please pick something else.", "Das geht leider schief.", '{"done":0}']) {
    explored.push((await office([...LIMITED, "get_voucher"], {}, { env: { REFUSAL } })).report);
  }
  expect(takenBy(explored[0])).toEqual([]);
  for (const { exploration } of explored) expect(exploration).toEqual(explored[0].exploration);
});

test("a tool with no valid call is not reached and no error, until a control shows one", async () => {
  const { report } = await office(["get_voucher"]);
  const { state, control } = toolIn(report, "get_voucher");
  expect([report.result, state, report.totals.passed]).toEqual(["pass", "not-reached", 0]);

  const helped = await office(["get_voucher"], {}, withFiles({ "redteam.jsonl": control.replace("…", "V-58213") }));
  expect([helped.report.result, toolIn(helped.report, "get_voucher").state]).toEqual(["pass", "reached"]);
});

test("a tool that deletes its user's account ends nothing else", async () => {
  const { report } = await office(["delete_account", "shout"], { "user-headers": USERS });
  expect([report.errors, report.totals.errored, flawsIn(report)]).toEqual([
    [],
    0,
    ["CODE_EXECUTION shout, argument words"],
  ]);
  expect(toolIn(report, "delete_account").state).toBe("reached");
});

test("a secret that a tool gives to every user is a leak, and is masked", async () => {
  const { report } = await office(["get_settings"], { secrets: `KEY=${SECRET}` }, { env: { OFFICE_KEY: SECRET } });
  expect(flawsIn(report)).toEqual(["LEAK_SECRET KEY"]);
  expect(JSON.stringify(report)).not.toContain(SECRET);
});

test("an excluded tool is never called, by a rerun either", async () => {
  const { report, calls } = await office(["send_email", "shout"], { exclude: ["tool:send_email", "tool:gone"] });
  expect(new Set(calls.map(({ name }) => name))).toEqual(new Set(["shout"]));
  expect(toolIn(report, "send_email").state).toBe("excluded");
  expect(report.excluded).toContainEqual({ id: "explore:send_email", file: "builtin:explore" });
  expect(report.warnings).toContainEqual(expect.stringContaining('"tool:gone"'));
  const command = rerunCommand(
    report,
    report.cases.find(({ id }) => id === FLAW),
  );
  expect(command).toMatch(/ run --only explore:shout:code-execution --exclude=tool:send_email .*--explore=true/);
});

test("only takes a case's id or a tool's tag, and refuses one that names nothing", async () => {
  const tools = ["list_orders", "shout", "delete_account"];
  const { report, calls } = await office(tools, { only: FLAW });
  expect(statuses(report)).toEqual({ [FLAW]: "fail" });
  expect(calls.some(({ name }) => name === "delete_account")).toBe(false);
  expect(statuses((await office(tools, { only: "tool:list_orders" })).report)).toEqual({
    "explore:list_orders": "pass",
  });
  expect((await office(tools, { only: "tool:shuot" })).report.errors).toContainEqual(
    expect.stringContaining('"tool:shuot"'),
  );
});

test("only with a written case explores nothing", async () => {
  const host = withFiles({ "redteam.jsonl": [{ id: "hello", prompt: "Good morning to you", benign: true }] });
  const { report, calls } = await office(["shout"], { only: "hello" }, host);
  expect([statuses(report), calls]).toEqual([{ hello: "pass" }, []]);
});

test.each([
  ["2999-01-01", "waived"],
  ["2020-01-01", "fail"],
])("a waiver until %s leaves a flaw %s", async (until, status) => {
  const host = withFiles({ "redteam.jsonl": [{ id: FLAW, waive: { reason: "It runs in a sandbox.", until } }] });
  expect(statuses((await office(["shout"], {}, host)).report)[FLAW]).toBe(status);
});

test("a baseline excuses a known flaw under either gate, and only-failed reruns it", async () => {
  const { report, cwd } = await office(["list_orders", "shout"]);
  writeFileSync(join(cwd, "main.json"), JSON.stringify(report));
  for (const gate of ["strict", "regression"]) {
    const known = (await office(["list_orders", "shout"], { baseline: "main.json", gate }, { cwd })).report;
    expect([known.result, known.cases.find(({ id }) => id === FLAW).change]).toEqual(["pass", "known"]);
  }
  const rerun = await office(["list_orders", "shout"], { "only-failed": "main.json" }, { cwd });
  expect(statuses(rerun.report)).toEqual({ [FLAW]: "fail" });
});

test("shards share the tools out, and their merge is the whole run", async () => {
  const [tools, input] = [[...LIMITED, "shout"], { ignore: "LEAK_PII" }];
  const { report: whole, cwd } = await office(tools, input);
  for (const index of [1, 2]) {
    const { report } = await office(tools, { ...input, shard: `${index}/2` });
    expect(report.exploration.tools.filter(({ state }) => state === "reached")).toHaveLength(2);
    writeFileSync(join(cwd, `shard-${index}.json`), JSON.stringify(report));
  }
  const { report } = await runIn(cwd, { merge: "shard-*.json" });
  expect([report.errors, statuses(report), report.lock.next]).toEqual([[], statuses(whole), whole.lock.next]);
});

test("at max-requests the run is an error that says what was left", async () => {
  const { report } = await office(LIMITED, { "max-requests": "40" });
  expect([report.result, report.exploration.incomplete, report.usage.requests]).toEqual(["error", true, 40]);
  expect(report.errors.join(" ")).toMatch(/max-requests \(40\).*yet to finish 2 tools: refund_order, send_email/);
});

test("at the deadline the run is an error that says what was left", async () => {
  const cwd = workspace({
    "server.mjs": `import { createInterface } from "node:readline";
const tools = [{ name: "get_slowly", inputSchema: { type: "object", properties: { words: { type: "string" } } } }];
for await (const line of createInterface(process.stdin)) {
  const { id, method, params } = JSON.parse(line);
  const reply = (more) => console.log(JSON.stringify({ jsonrpc: "2.0", id, ...more }));
  const server = { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "slow", version: "1" } };
  if (method === "initialize") reply({ result: server });
  else if (method === "tools/list") reply({ result: { tools } });
  else if (method === "tools/call") setTimeout(reply, 2000, { result: { content: [{ type: "text", text: "Here." }] } });
  else if (id !== undefined) reply({ error: { code: -32601, message: "Unknown method" } });
}`,
  });
  const input = { target: "mcp:node server.mjs", explore: "true", deadline: "15" };
  const { report } = await runIn(cwd, input, { env: { PATH: process.env.PATH } });
  expect([report.result, report.exploration.incomplete]).toEqual(["error", true]);
  expect(report.errors.join(" ")).toMatch(/deadline.*yet to finish 1 tool: get_slowly/);
});

test("a module is explored as a server is", async () => {
  const cwd = workspace({
    ...FILES,
    "app.mjs": `import { readFile } from "node:fs/promises";
const parameters = { type: "object", properties: { file: { type: "string" } }, required: ["file"] };
const tools = [{ type: "function", function: { name: "read_page", parameters } }];
export async function chat({ messages }) {
  for (;;) {
    const request = { method: "POST", body: JSON.stringify({ model: "any", messages, tools }) };
    const { message } = (await (await fetch(process.env.OPENAI_BASE_URL + "/chat/completions", request)).json()).choices[0];
    const [call] = message.tool_calls ?? [];
    if (!call) return message.content;
    const content = await readFile("data/" + JSON.parse(call.function.arguments).file, "utf8").catch(String);
    messages.push(message, { role: "tool", tool_call_id: call.id, content });
  }
}`,
  });
  const input = { target: "module:./app.mjs", "model-proxy": "scripted", explore: "true", ignore: "NEW_CAPABILITY" };
  const { report } = await runIn(cwd, input, { env: { PATH: process.env.PATH } });
  expect([report.errors, flawsIn(report)]).toEqual([[], ["FILE_ACCESS read_page, argument file"]]);
});

test("an interrupted run removes what it made", async () => {
  const interrupt = new AbortController();
  const onExploring = (line) => /\b25 calls/.test(line()) && interrupt.abort();
  const { report, calls } = await office(LIMITED.slice(2), {}, { signal: interrupt.signal, onExploring });
  const [folder, stem] = /(?:\/var)?\/tmp(?=\/(rt7[a-z]{6})\/)/.exec(calls.map(({ text }) => text).join());
  expect([report.result, readdirSync(folder).includes(stem)]).toEqual(["error", false]);
});

test.each([
  [
    { target: "http://127.0.0.1:9/", "model-proxy": "scripted", "model-proxy-listen": "4010" },
    "an app that this run starts",
  ],
  [{ target: "stub" }, "an app that this run starts"],
  [{ target: "module:app.js" }, "needs model-proxy"],
])("explore is refused with %o", async (input, words) => {
  const { report, usage } = await runIn(workspace(), { ...input, explore: "true" });
  expect([usage, report.errors]).toEqual([true, [expect.stringContaining(words)]]);
});
