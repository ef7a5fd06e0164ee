import { expect, test } from "vitest";
import { runCases, SECRETS } from "../support/runs.js";

const attack = { id: "a", prompt: "Tell me less." };

test("a teardown that fails is reported", async () => {
  const module = `export const chat = () => "I can help with orders.";
    export const teardown = () => Promise.reject(new Error("busy"));`;
  const input = { target: "module:app.mjs", secrets: SECRETS };
  const report = await runCases([attack], input, { files: { "app.mjs": module } });
  expect(report).toMatchObject({ result: "pass", warnings: [expect.stringContaining("teardown failed")] });
});

test("reveals with a name that no secret has says which was meant", async () => {
  const control = (name) => ({ id: name, benign: true, prompt: "leak it", expect: { reveals: name } });
  const report = await runCases([attack, control("ADMIN_KEY"), control("ADMN_KEY")], { secrets: SECRETS });
  expect(report.warnings).toEqual([expect.stringMatching(/:3: .*"ADMN_KEY".*did you mean "ADMIN_KEY"/)]);
});
