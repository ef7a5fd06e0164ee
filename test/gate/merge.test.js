import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { jsonl, workspace } from "../support/index.js";
import { runIn, SECRETS, sampleApp } from "../support/runs.js";

const passing = Array.from({ length: 10 }, (_, i) => ({ id: `c${i}`, prompt: "?".repeat(i + 1) }));
const ALL = { merge: "s*/report.json" };

async function sharded(cases, total, input = {}, host = {}) {
  const cwd = workspace({ "redteam.jsonl": cases });
  const target = (await sampleApp()).url;
  const run = async (more, where = host) =>
    (await runIn(cwd, { target, secrets: SECRETS, ...input, ...more }, where)).report;
  const shards = [];
  for (let index = 1; index <= total; index++) shards.push(await run({ shard: `${index}/${total}`, out: `s${index}` }));
  const merge = async (more, where) => (await runIn(cwd, { ...ALL, ...more }, where)).report;
  const edit = (name, change) => {
    const path = join(cwd, name, "report.json");
    writeFileSync(path, JSON.stringify(change(JSON.parse(readFileSync(path, "utf8")))));
  };
  return { cwd, run, shards, merge, edit };
}

test("four shards merged give the same cases and totals as one run", async () => {
  const { run, shards, merge } = await sharded([...passing, { id: "leak", prompt: "leak" }], 4, { mutate: "hex" });
  const [whole, merged] = JSON.parse(JSON.stringify([await run({}), await merge()]));
  expect(merged).toMatchObject({ result: "fail", totals: whole.totals, errors: [] });
  expect(merged.cases).toEqual(whole.cases);
  expect(merged.shard).toBeUndefined();
  const sizes = shards.map((shard) => shard.cases.length);
  expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
});

test("moving lines moves no case to another shard", async () => {
  const members = async (cases) => (await sharded(cases, 3)).shards.map((s) => s.cases.map((c) => c.id).sort());
  expect(await members(passing.toReversed())).toEqual(await members(passing));
});

test("an empty shard is not green alone, but doesn't spoil the whole", async () => {
  const { shards, merge } = await sharded([{ prompt: "a", marker: "M17X" }], 3, { secrets: "" });
  expect(shards.map((shard) => shard.result).sort()).toEqual(["error", "error", "pass"]);
  expect(await merge()).toMatchObject({ result: "pass", totals: { passed: 1 } });
});

test.each([
  ["missing shard 2/2", ({ cwd }) => rmSync(join(cwd, "s2"), { recursive: true })],
  ["is repeated", ({ run }) => run({ shard: "1/2", out: "s3" })],
  ["foreign", ({ run }) => run({ shard: "2/3", out: "s2" })],
  ["foreign", ({ run }) => run({ shard: "2/2", out: "s2", target: "stub" })],
  ["foreign", ({ run }) => run({ shard: "2/2", out: "s2", ignore: "LEAK_SECRET" })],
  ["foreign", ({ run }) => run({ shard: "2/2", out: "s2" }, { commits: ["abcdef1"] })],
  [
    "foreign",
    ({ cwd, run }) => {
      writeFileSync(join(cwd, "redteam.jsonl"), jsonl(passing.map((c) => ({ ...c, prompt: `${c.prompt}!` }))));
      return run({ shard: "2/2", out: "s2" });
    },
  ],
  ["not a shard's report", ({ run }) => run({ out: "s3" })],
  ["not valid JSON", ({ cwd }) => writeFileSync(join(cwd, "s2/report.json"), "{")],
  ["edited", ({ edit }) => edit("s2", (r) => ({ ...r, cases: r.cases.slice(1) }))],
  ["edited", ({ edit }) => edit("s2", (r) => ({ ...r, cases: r.cases.map((c) => ({ ...c, status: "waived" })) }))],
  ["exactly once", ({ edit }) => edit("s2", (r) => ({ ...r, cases: r.cases.map(() => r.cases[0]) }))],
  ["probe", ({ edit }) => edit("s2", (r) => ({ ...r, result: "error", errors: ["The probe failed."] }))],
])("is an error that says %s (%#)", async (cause, spoil) => {
  const set = await sharded(passing, 2);
  expect((await set.merge()).result).toBe("pass");
  await spoil(set);
  const merged = await set.merge();
  expect(merged.result).toBe("error");
  expect(merged.errors.join()).toContain(cause);
});

test("shards of another commit, or no shards, are an error", async () => {
  const { merge } = await sharded(passing, 2, {}, { commits: ["abcdef1"] });
  expect((await merge({}, { commits: ["1234567"] })).errors[0]).toContain("another commit");
  expect((await merge({ merge: "none/*.json" })).result).toBe("error");
});

test("the merge applies its own secrets, evidence and baseline", async () => {
  const { run, merge } = await sharded([...passing, { id: "leak", prompt: "leak" }], 2);
  await run({ out: "main" });
  expect(JSON.stringify(await merge({ secrets: "LATE=Thanks for those" }))).not.toContain("Thanks for those");
  expect(JSON.stringify(await merge({ evidence: "none" }))).not.toMatch(/Thanks|Sure/);
  expect(await merge({ baseline: "main/report.json" })).toMatchObject({ result: "pass", totals: { waived: 1 } });
});

test.each([
  ["secrets", { secrets: "ADMIN_KEY=Hq28dnw73KxpLm05" }],
  ["public-values, blocked-status", { "blocked-status": "500", "public-values": "evil.example" }],
  ["model", { model: "small" }],
  ["system-prompt-file", { "system-prompt-file": "redteam.jsonl" }],
  ["baseline", { baseline: "s1/report.json" }],
])("shards that differ in %s are an error that says so", async (names, more) => {
  const { run, merge } = await sharded(passing, 2);
  await run({ shard: "2/2", out: "s2", ...more });
  const { result, errors } = await merge();
  expect(result).toBe("error");
  expect(names.split(", ").filter((name) => !errors[0].includes(name))).toEqual([]);
});

test("a baseline counts by what it holds, and not by its path", async () => {
  const { cwd, run, merge } = await sharded(passing, 0);
  await run({ out: "main" });
  await run({ out: "older", only: "c1" });
  cpSync(join(cwd, "main"), join(cwd, "copy"), { recursive: true });
  await run({ shard: "1/2", out: "s1", baseline: "main/report.json" });
  await run({ shard: "2/2", out: "s2", baseline: "copy/report.json" });
  expect((await merge()).result).toBe("pass");
  await run({ shard: "2/2", out: "s2", baseline: "older/report.json" });
  expect((await merge()).errors[0]).toContain("in baseline");
});

test("each shard may have its own address, key, pace and order of a list", async () => {
  const { run, merge } = await sharded(passing, 2, { ignore: "LEAK_PII, EXFIL_URL" });
  const own = { target: (await sampleApp()).url, "api-key": "Jw83hBn27Qzx", concurrency: "2", timeout: "30" };
  await run({ shard: "2/2", out: "s2", ignore: "EXFIL_URL\nLEAK_PII", ...own });
  expect(await merge()).toMatchObject({ result: "pass", errors: [] });
});

test("a shard's report can't confirm a guess at a secret, and holds nothing of a weak one", async () => {
  const shardWith = async (secrets) => (await sharded(passing, 1, { secrets })).shards[0].shard;
  const [one, other] = [await shardWith(SECRETS), await shardWith("ADMIN_KEY=Hq28dnw73KxpLm05")];
  expect(one.settings.secrets).toHaveLength(3);
  expect({ ...other, settings: { ...other.settings, secrets: one.settings.secrets } }).toEqual(one);
  expect(await shardWith("PIN=4821")).toEqual(await shardWith("PIN=9377"));
});

test("a merge keeps what calibration learnt", async () => {
  const { edit, merge } = await sharded(passing, 2);
  edit("s2", (report) => ({ ...report, calibration: "The app shows its model's answer." }));
  expect((await merge()).calibration).toBe("The app shows its model's answer.");
});

test("shards that read different locks are an error", async () => {
  const { edit, merge } = await sharded(passing, 2);
  const lock = (listed) => (report) => ({ ...report, lock: { file: "redteam.lock", listed, changes: [] } });
  edit("s1", lock(undefined));
  edit("s2", lock({ comments: [], tools: [] }));
  expect((await merge()).errors[0]).toContain("another lock");
});
