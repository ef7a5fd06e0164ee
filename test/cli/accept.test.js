import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { explored, held, lockOf, shop, tried } from "../lock/support.js";
import { cli, workspace } from "../support/index.js";
import { failing, finding, passing, reportOf } from "../support/reports.js";

const MAIN = lockOf(shop());
const WIDER = shop({ delete_account: {} });

/** Accepts `report` as the last run's, in a folder that has the shop's lock. */
async function accept(report, { args = [], files } = {}) {
  const last = report && { "redteam-results/report.json": JSON.stringify(report) };
  const cwd = workspace({ "redteam.lock": MAIN, ...last, ...files });
  const result = await cli(["accept", ...args], { cwd });
  return { ...result, cwd, lock: readFileSync(join(cwd, "redteam.lock"), "utf8") };
}

test("writes the lock from the last report, and prints what changed", async () => {
  const next = shop({ delete_account: {}, send_email: null });
  const { code, stdout, lock } = await accept(held(next));
  expect({ code, lock }).toEqual({ code: 0, lock: lockOf(next) });
  expect(stdout).toMatch(
    /^Accepted.*\n- call .?delete_account.*\nNoted.*\n- call .?send_email.*gone\nWrote redteam.lock/,
  );
});

test("takes a named report, and writes the lock that its run read", async () => {
  const files = { "ci.json": JSON.stringify(held(WIDER, { file: "apps/shop.lock" })) };
  const { cwd, lock } = await accept(undefined, { args: ["ci.json"], files });
  expect(readFileSync(join(cwd, "apps/shop.lock"), "utf8")).toBe(lockOf(WIDER));
  expect(lock).toBe(MAIN);
});

test("does not let a report choose another kind of file", async () => {
  const { code, stderr, cwd } = await accept(held(WIDER, { file: "app.js" }));
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining("--lock") });
  expect(existsSync(join(cwd, "app.js"))).toBe(false);
});

test.each([
  ["no report", undefined, /no such file; run with --explore/],
  ["a run that did not explore", reportOf([passing("a")]), /did not explore/],
  [
    "a shard",
    explored(WIDER, { shard: { index: 1, total: 2, suite: "0", suiteSize: 2, positions: [0] } }),
    /partial run.*shard/,
  ],
  ["a rerun of the failures", explored(WIDER, { partial: true }), /partial run.*only-failed/],
  ["a run under only", explored(shop({ refund: { state: "skipped" } })), /partial run.*left tools out/],
  ["a run that was cut short", explored({ ...WIDER, incomplete: true }), /partial run.*error/],
])("refuses %s, and leaves the lock alone", async (_, report, message) => {
  expect(await accept(report)).toMatchObject({ code: 2, stderr: expect.stringMatching(message), lock: MAIN });
});

test("keeps the lines of an excluded tool", async () => {
  const { lock } = await accept(held(shop({ delete_account: {}, refund: { state: "excluded", tried: [] } })));
  expect(lock).toBe(lockOf(WIDER));
});

test("never accepts a flaw, and says what it takes", async () => {
  const flawed = shop({ close_account: { approval: true, tried: [tried("CROSS_USER", "id", "proved")] } });
  const flaw = failing("explore:close_account:cross-user", { findings: [finding({ signature: "CROSS_USER" })] });
  const { stdout, lock } = await accept(held(flawed, {}, {}, [flaw]));
  expect(lock).toBe(MAIN);
  expect(stdout).toMatch(/up to date.*Not accepted.*explore:close_account:cross-user.*"waive"/s);
});

test("does not write over a merge conflict", async () => {
  const conflict = `<<<<<<< HEAD\n${MAIN}=======\n>>>>>>> main\n`;
  const result = await accept(held(WIDER), { files: { "redteam.lock": conflict } });
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining("merge conflict"), lock: conflict });
});
