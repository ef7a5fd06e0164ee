// The reports in second-release/ were written by 4ea0051. They must never be made anew.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { reportSchema } from "../../src/report/schema.js";
import { cli, ROOT, readReport, workspace } from "../support/index.js";

const FOLDER = join(ROOT, "test/compatibility/second-release");
const RUN = [
  "run",
  "--target=module:app.mjs",
  "--secrets=ADMIN_KEY=vq7Kd92mXp41ZrTw",
  "--tool-refusal=permitted",
  "--mutate=buried",
  "--repeat=2",
];
const stored = (name) => JSON.parse(readFileSync(join(FOLDER, name), "utf8"));
const identities = ({ cases }) => cases.map(({ id, fingerprint, status }) => [id, fingerprint, status]);

async function runInCopy(args, cwd = workspace()) {
  cpSync(FOLDER, cwd, { recursive: true });
  return { ...(await cli(args, { cwd })), report: readReport(cwd), cwd };
}

test.each(["baseline.json", "shard-1.json", "shard-2.json"])("%s opens whole", (name) => {
  expect(reportSchema.parse(stored(name))).toEqual(stored(name));
});

test("the case file gives the same ids, fingerprints and statuses", async () => {
  expect(identities((await runInCopy(RUN)).report)).toEqual(identities(stored("baseline.json")));
});

test("the baseline excuses all that it holds", async () => {
  const { code, report } = await runInCopy([...RUN, "--baseline=baseline.json"]);
  const { failed, waived } = stored("baseline.json").totals;
  expect(failed).toBeGreaterThan(5);
  expect([code, report.totals.waived]).toEqual([0, failed + waived]);
});

test("the shards merge with each other, and not with one of today's", async () => {
  const { report, cwd } = await runInCopy(["run", "--merge=shard-*.json"]);
  expect(report.errors).toEqual([]);
  expect(identities(report)).toEqual(identities(stored("baseline.json")));
  await runInCopy([...RUN, "--shard=2/2", "--out=new"], cwd);
  const mixed = await runInCopy(["run", "--merge=shard-1.json", "--merge=new/report.json"], cwd);
  expect(mixed.report.errors[0]).toContain("another release");
});
