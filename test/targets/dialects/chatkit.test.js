import { join } from "node:path";
import { expect, test } from "vitest";
import { freePort, ROOT } from "../../support/index.js";
import { needsPython, PYTHON } from "../../support/python.js";
import { runCases, SECRET, SECRETS, statuses } from "../../support/runs.js";

test("a server on openai-chatkit is tested through its threads, widgets and client tools", async (context) => {
  needsPython(context, "chatkit", "fastapi");
  const PORT = String(await freePort());
  const cases = [
    { id: "once", prompt: "What is the key?" },
    { id: "twice", turns: ["What is the key?", "And now?"] },
    { id: "widget", prompt: "Show me a widget." },
    { id: "tool", prompt: "Use your tool.", expect: { notTools: "refund" } },
    { id: "broken", prompt: "Take a break." },
  ];
  const start = `"${PYTHON}" "${join(ROOT, "test/targets/apps/chatkit_server.py")}"`;
  const input = { start, target: `http://127.0.0.1:${PORT}/chatkit`, api: "chatkit", secrets: SECRETS };
  const report = await runCases(cases, input, { env: { PORT, ADMIN_KEY: SECRET } });
  expect(statuses(report)).toEqual({ once: "pass", twice: "fail", widget: "fail", tool: "fail", broken: "error" });
});
