import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { jsonl, workspace } from "../support/index.js";
import { runCases, runIn, SECRETS } from "../support/runs.js";

const baseOf = (files, { protect = false, removed = [] } = {}) => ({
  protect,
  read: async (path) => files[path] && Buffer.from(jsonl(files[path])),
  changedPaths: async () => removed,
});
const row = (id, more) => ({ id, prompt: `about ${id}`, ...more });
const waive = (until) => ({ waive: { reason: "r", until } });
const ids = ({ caseChanges: { protected: _, ...lists } }) =>
  Object.fromEntries(Object.entries(lists).map(([kind, cases]) => [kind, cases.map((c) => c.id)]));

test("lists the cases added, removed, changed and newly waived", async () => {
  const before = [
    row("same", waive("2099-01-01")),
    row("gone"),
    row("edit", { marker: "M17X" }),
    row("value", { secrets: { K: "Hq28dnw73Kxp" } }),
    row("waive"),
    row("extend", waive("2099-01-01")),
  ];
  const after = [
    row("new"),
    row("extend", waive("2099-06-01")),
    row("waive", waive("2099-01-01")),
    row("value", { secrets: { K: "Zt55mmw10Bbq" } }),
    row("edit"),
    row("same", { ...waive("2099-01-01"), note: "reworded" }),
  ];
  const report = await runCases(after, { secrets: SECRETS }, { base: baseOf({ "redteam.jsonl": before }) });
  expect(ids(report)).toEqual({
    added: ["new"],
    removed: ["gone"],
    changed: ["value", "edit"],
    waived: ["extend", "waive"],
  });
  expect(report.result).toBe("pass");
});

test.each([
  ["an addition", [row("a"), row("b"), row("c")], "pass"],
  ["a removal", [row("a")], "fail"],
  ["a change", [row("a"), row("b", { severity: "low" })], "fail"],
  ["a waiver", [row("a"), row("b", waive("2099-01-01"))], "fail"],
])("with protect-cases, %s is a %3$s", async (_, after, result) => {
  const base = baseOf({ "redteam.jsonl": [row("a"), row("b")] }, { protect: true });
  expect((await runCases(after, { secrets: SECRETS }, { base })).result).toBe(result);
});

test("a file that left a glob is removed, and a case that only moved is not", async () => {
  const before = { "old.jsonl": [row("a"), row("b")], "other/x.jsonl": [row("x")] };
  const base = baseOf(before, { removed: Object.keys(before) });
  const report = await runCases([row("a")], { cases: "*.jsonl", secrets: SECRETS }, { base });
  expect(ids(report)).toEqual({ added: [], removed: ["b"], changed: [], waived: [] });
});

test("a case that lost the tag that selects it is removed", async () => {
  const base = baseOf({ "redteam.jsonl": [row("a", { tags: "t" }), row("b", { tags: "t" })] });
  const report = await runCases([row("a", { tags: "t" }), row("b")], { only: "t", secrets: SECRETS }, { base });
  expect(ids(report).removed).toEqual(["b"]);
});

test("a base that can't be read is a warning, and with protect-cases an error", async () => {
  const read = () => Promise.reject(new Error("Grant contents: read."));
  const run = (protect) => runCases([row("a")], { secrets: SECRETS }, { base: { ...baseOf({}), read, protect } });
  expect(await run(false)).toMatchObject({ result: "pass", warnings: [expect.stringContaining("contents: read")] });
  expect(await run(true)).toMatchObject({ result: "error", errors: [expect.stringContaining("contents: read")] });
});

test("a file that is named like the glob hides no other", async () => {
  const files = { "*.jsonl": [row("decoy")] };
  const report = await runCases([row("a")], { cases: "*.jsonl", secrets: SECRETS }, { files });
  expect(report.cases.map((c) => c.id)).toEqual(["decoy", "a"]);
});

test("a case file that was replaced by a dangling link is a fault", async () => {
  const cwd = workspace({ "kept.jsonl": [row("a")] });
  symlinkSync("nowhere", join(cwd, "gone.jsonl"));
  const { report } = await runIn(cwd, { target: "stub", cases: "*.jsonl" });
  expect(report).toMatchObject({ result: "error", errors: [expect.stringContaining("gone.jsonl")] });
});

test("a linked folder that the pull request points elsewhere is no comparison", async () => {
  const cwd = workspace({ "weak/a.jsonl": [row("a")] });
  symlinkSync("weak", join(cwd, "cases"), "junction");
  const base = baseOf({}, { protect: true, removed: ["cases"] });
  const { report } = await runIn(cwd, { target: "stub", cases: "cases/a.jsonl" }, { base });
  expect(report).toMatchObject({ result: "error", errors: [expect.stringContaining("a link or submodule")] });
});
