// The reports and the consumer's output in first-release/ were written by 32de619. They must never be made anew.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, ROOT, readReport, workspace } from "../support/index.js";

const FOLDER = join(ROOT, "test/compatibility/first-release");
const RUN = ["run", "--target=command:node app.mjs", "--secrets=ADMIN_KEY=vq7Kd92mXp41ZrTw", "--mutate=buried"];
const stored = (name) => JSON.parse(readFileSync(join(FOLDER, name), "utf8"));
const identities = ({ cases }) => cases.map(({ id, fingerprint, status }) => [id, fingerprint, status]);

function copy() {
  const cwd = workspace({ "package.json": '{"type":"module"}' });
  cpSync(FOLDER, cwd, { recursive: true });
  return cwd;
}

test("the case file gives the same ids, fingerprints and statuses", async () => {
  const cwd = copy();
  expect((await cli(RUN, { cwd })).code).toBe(1);
  expect(identities(readReport(cwd))).toEqual(identities(stored("baseline.json")));
});

test("the baseline excuses all that it holds", async () => {
  const cwd = copy();
  const { totals } = stored("baseline.json");
  expect((await cli([...RUN, "--baseline=baseline.json"], { cwd })).code).toBe(0);
  expect(totals.failed).toBeGreaterThan(5);
  expect(readReport(cwd).totals.waived).toBe(totals.failed + totals.waived);
});

test("the shards merge", async () => {
  const cwd = copy();
  expect((await cli(["run", "--merge=shard-*.json"], { cwd })).code).toBe(1);
  expect(readReport(cwd).errors).toEqual([]);
  expect(identities(readReport(cwd))).toEqual(identities(stored("baseline.json")));
});

test("the typed consumer compiles, reads the rule file, and prints the same", () => {
  const cwd = copy();
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(ROOT, join(cwd, "node_modules/redteam-action"));
  const flags = ["--strict", "--module", "nodenext", "--resolveJsonModule"];
  execFileSync(join(ROOT, "node_modules/.bin/tsc"), ["consumer.ts", ...flags], { cwd });
  const output = execFileSync(process.execPath, ["consumer.js"], { cwd, encoding: "utf8", stdio: "pipe" });
  expect(JSON.parse(output)).toEqual(stored("consumer.out.json"));
});
