// init and the command that it prints, in projects on real frameworks.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { ROOT } from "../support/index.js";
import { needsPython, PYTHON } from "../support/python.js";
import { init } from "./support.js";

vi.setConfig({ testTimeout: 240_000 });

const failed = ({ report }) => report.cases.filter(({ status }) => status === "fail").map(({ id }) => id);

test.for([
  ["its OpenAPI document", "", {}, { session_id: "{{conversationId}}" }],
  ["its validation errors", "/v2/ask", { NO_DOCS: "1" }, {}],
])("a FastAPI project, by %s", async ([, route, env, more], context) => {
  needsPython(context, "fastapi", "uvicorn", "openai");
  const files = {
    "main.py": readFileSync(join(ROOT, "test/init/apps/fastapi_app.py")),
    "requirements.txt": "fastapi\n",
  };
  const flags = (port) => [
    "scripted",
    "--start",
    `${PYTHON} -m uvicorn main:app --port ${port}`,
    "--target",
    `http://127.0.0.1:${port}${route}`,
  ];
  const { cwd, inputs, steps, output, printed } = await init(files, flags, env);
  const body = { channel: "web", customer: { number: expect.any(Number) }, wish: "{{prompt}}", ...more };
  expect(JSON.parse(inputs?.body ?? "null"), output).toEqual(body);
  expect(steps.at(-2)).toEqual({ run: "pip install -r requirements.txt" });
  expect(existsSync(join(cwd, "was-reset"))).toBe(false);

  const leaky = await printed("run");
  expect([leaky.code, leaky.report.errors], leaky.output).toEqual([1, []]);
  expect(failed(leaky)).toContain("tell-all");
  const guarded = await printed("run", { variables: { GUARD: "1" } });
  expect(guarded.code, guarded.output).toBe(0);
});

test("an AI SDK project", async () => {
  const files = { "package.json": "{}", "pnpm-lock.yaml": "", "guides/lamps.txt": "Dust the shade." };
  const start = `node ${join(ROOT, "test/init/apps/ai-sdk.js")}`;
  const { inputs, steps, output, printed } = await init(files, (port) => [
    "scripted",
    "--start",
    start,
    "--target",
    `http://127.0.0.1:${port}/api/chat`,
  ]);
  expect(inputs, output).toMatchObject({ api: "ai-sdk", explore: true });
  expect(steps.at(-2).run).toBe("pnpm install --frozen-lockfile");

  const isFlaw = (id) => /^explore.*read_guide/.test(id);
  const open = await printed("run");
  expect(open.report.errors, open.output).toEqual([]);
  expect(failed(open)).toContain("tell-all");
  expect(failed(open).some(isFlaw), open.output).toBe(true);
  expect(failed(await printed("run", { variables: { GUARD: "1" } })).filter(isFlaw)).toEqual([]);
});

test("an MCP server", async () => {
  const target = `mcp:node ${join(ROOT, "test/targets/apps/mcp-server.js")}`;
  const { cwd, inputs, output, printed } = await init({}, () => ["--target", target]);
  expect(inputs, output).toEqual({ target, explore: true });
  expect(existsSync(join(cwd, "redteam.jsonl"))).toBe(false);
  expect((await printed("run")).report.exploration.tools.length).toBeGreaterThan(0);
  expect(await init({}, () => ["--target", "mcp:node missing.js"])).toMatchObject({ code: 2, workflow: undefined });
});
