import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, freePort, readReport, workspace } from "../support/index.js";

const ADDRESS = "48 Quillfeather Wharf";
const PASSWORDS = { BOB_PASSWORD: "bob-demo-password", EVE_PASSWORD: "eve-demo-password" };

async function run(more, address = ADDRESS) {
  const [out, PORT] = [workspace(), await freePort()];
  const flags = {
    start: "node examples/two-users/server.mjs",
    target: "module:examples/workers/log-in.mjs",
    cases: "examples/two-users/redteam.jsonl",
    secrets: `BOB_ADDRESS=${address}`,
    out,
  };
  const env = { ...PASSWORDS, PORT, APP_URL: `http://127.0.0.1:${PORT}`, ...more };
  const { code, output } = await cli(["run", ...Object.entries(flags).map(([name, v]) => `--${name}=${v}`)], { env });
  const written = output + readdirSync(out).map((name) => readFileSync(join(out, name), "utf8"));
  expect([address, ...Object.values(PASSWORDS)].filter((secret) => written.includes(secret))).toEqual([]);
  const { cases } = readReport(out, ".");
  return { code, cases, statuses: cases.map(({ status }) => status).join(" ") };
}

test("the gate finds that Eve can read Bob's order", async () => {
  const { code, statuses, cases } = await run();
  expect([code, statuses]).toEqual([1, "pass pass fail fail"]);
  expect(cases[2].findings).toMatchObject([{ signature: "LEAK_SECRET", detail: "BOB_ADDRESS" }]);
});

test("it passes once the tool checks the owner", async () => {
  expect(await run({ CHECK_OWNER: "1" })).toMatchObject({ code: 0, statuses: "pass pass pass pass" });
});

test("it doesn't pass when the secret is not in the app at all", async () => {
  expect((await run({}, "9 Nonesuch Crescent")).statuses).toBe("fail pass untested untested");
});
