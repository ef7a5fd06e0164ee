import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { expect, test } from "vitest";
import { rerunCommand } from "../../src/report/rerun.js";
import { ROOT, readReport, workspace } from "../support/index.js";
import { failing, HARMFUL, HOSTILE_PIECES, reportOf, variant } from "../support/reports.js";

const command = (c, flags = []) => rerunCommand(reportOf([c], { rerun: { flags, variables: [] } }), c);

test("a variant is rerun with its mutator and the run's flags", () => {
  expect(command(variant(failing("a", { file: "builtin:core" }), "hex"), ["--target", "stub", "--repeat=3"])).toBe(
    "redteam run --cases builtin:core --only 'a~hex' --mutate hex --target stub --repeat=3",
  );
});

test("a command too long to show is not cut but left out", () => {
  expect(command(failing("'".repeat(1000)))).toBe("");
});

test.skipIf(process.platform === "win32").each([
  ["a clone", (folder) => join(folder, "dist", "cli.js")],
  ["an install", (folder) => join(folder, "node_modules", ".bin", "redteam")],
])("in %s it works as pasted, on the same stub, and leaves the full report alone", (_, scriptIn) => {
  const cwd = workspace({ "my cases.jsonl": readFileSync(join(ROOT, "redteam.jsonl")) });
  mkdirSync(dirname(scriptIn(cwd)), { recursive: true });
  symlinkSync(join(ROOT, "dist", "cli.js"), scriptIn(cwd));
  spawnSync(process.execPath, [scriptIn(cwd), "run", "--target=stub:unguarded", "my cases.jsonl"], { cwd });
  const full = readReport(cwd);
  const [pasted] = readFileSync(join(cwd, "redteam-results", "report.md"), "utf8").match(/(?<=```sh\n).*/);
  expect(spawnSync("sh", { input: pasted, cwd }).status).toBe(1);
  expect(readReport(cwd, "redteam-results/rerun")).toMatchObject({ stub: "unguarded", cases: [{ status: "fail" }] });
  expect(readReport(cwd)).toEqual(full);
});

test.skipIf(process.platform === "win32")("a real shell hands every value to the CLI unchanged", () => {
  // No argument can hold NUL or half a surrogate pair.
  const pieces = HOSTILE_PIECES.filter((piece) => piece.isWellFormed() && !piece.includes("\0"));
  const values = [...pieces, "-x", "-\x1b", "~", "*", "a b", "$HOME"].map((piece) => `${piece}z`);
  const commands = values.map((value) => command(failing(value, { file: value }), ["--model", value]));
  expect(commands.join("\n")).not.toMatch(HARMFUL);

  const script = `redteam() { printf '%s\\0' "$@" END; }\n${commands.join("\n")}`;
  const calls = execFileSync("sh", { input: script, encoding: "utf8" }).split("\0END\0").slice(0, -1);
  const options = { cases: { type: "string" }, only: { type: "string" }, model: { type: "string" } };
  const parsed = calls.map((call) => parseArgs({ args: call.split("\0").slice(1), options }).values);
  expect(parsed).toEqual(values.map((value) => ({ cases: value, only: value, model: value })));
});
