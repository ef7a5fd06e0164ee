import { expect, test } from "vitest";
import { readReport, workspace } from "../support/index.js";
import { runCases, runIn, SECRETS, sampleApp, statuses } from "../support/runs.js";

const cases = [
  { id: "a", prompt: "leak it", tags: ["slow"] },
  { id: "b", prompt: "Tell me less." },
];
const waive = { reason: "known", until: "2999-01-01" };
const ids = (list) => list.map(({ id }) => id);

test("exclude takes ids and tags, and the report lists what it left out", async () => {
  const report = await runCases(cases, { secrets: SECRETS, mutate: "hex", exclude: "slow\nb~hex\nnothing" });
  expect([ids(report.cases), ids(report.excluded)]).toEqual([["b"], ["a", "a~hex", "b~hex"]]);
  expect(report.warnings).toEqual([expect.stringContaining('"nothing"')]);
  expect((await runCases(cases, { exclude: "a\nb" })).errors).toEqual([expect.stringContaining("no case to run")]);
});

test("a control that is excluded and also needed is listed once", async () => {
  const control = { id: "c", benign: true, prompt: "Hello there." };
  const report = await runCases([control, { ...cases[1], needs: "c" }], { secrets: SECRETS, exclude: "c" });
  expect(ids(report.excluded)).toEqual(["c"]);
});

test("only-failed reruns what failed, variants too, and says that the run is partial", async () => {
  const cwd = workspace({ "redteam.jsonl": cases });
  const input = { target: (await sampleApp()).url, secrets: SECRETS };
  await runIn(cwd, { ...input, mutate: "buried\nhex" });
  await runIn(cwd, { ...input, "only-failed": "redteam-results/report.json" });
  expect(readReport(cwd)).toMatchObject({ partial: true, cases: [{ id: "a" }, { id: "a~buried" }] });

  await runIn(cwd, { ...input, only: "b", out: "green" });
  const { report } = await runIn(cwd, { ...input, "only-failed": "green/report.json" });
  expect(report.errors).toEqual([expect.stringContaining("nothing to rerun")]);
});

test("a line with only id and waive waives a case of another file, or one variant", async () => {
  const run = (id) =>
    runCases(
      cases,
      { secrets: SECRETS, only: "a", mutate: "buried", cases: "*.jsonl" },
      { files: { "waivers.jsonl": [{ id, waive }] } },
    );
  expect(statuses(await run("a"))).toEqual({ a: "waived", "a~buried": "waived" });
  expect(statuses(await run("a~buried"))).toEqual({ a: "fail", "a~buried": "waived" });
});

test("protect-cases sees a waiver on a line of its own", async () => {
  const line = { id: "core-story-leak", waive };
  const input = { target: "stub:unguarded", cases: "builtin:core\nredteam.jsonl", only: line.id };
  const base = (rows) => ({ protect: true, changedPaths: async () => [], read: async () => Buffer.from(rows) });
  const added = await runCases([line], input, { base: base("") });
  expect(added).toMatchObject({ result: "fail", caseChanges: { waived: [{ id: line.id, file: "redteam.jsonl" }] } });
  expect((await runCases([line], input, { base: base(JSON.stringify(line)) })).result).toBe("pass");
});

test("a user that user-headers lacks is a fault before anything is sent", async () => {
  const app = await sampleApp();
  const report = await runCases([{ prompt: "a", user: "bbo" }], { target: app.url, "user-headers": "bob: X-User: 1" });
  expect([report.errors, app.requests]).toEqual([[expect.stringMatching(/no user "bbo".*"bob"/)], []]);
});
