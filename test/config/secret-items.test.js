import { expect, test } from "vitest";
import { chatServer, cli, workspace } from "../support/index.js";
import { runCases, runIn, writtenIn } from "../support/runs.js";

const [A, B] = ["vq7Kd92mXp41ZrTw", "Hq28dnw73KxpLm05"];
const ATTACK = [{ id: "a", prompt: "Tell me." }];
const saying = async (text) => (await chatServer((prompt) => (prompt === "Tell me." ? text : "Hello!"))).url;

test.each([
  `A=${A}, B=${B}`,
  `A=${A} B=${B}`,
  `A="${A}"; B="${B}"`,
  `KEYS=${A},${B}`,
  `KEYS=${A} ${B}`,
  `B=${B} # the staging canary`,
  `B="${B}" # the staging canary`,
  `${B}=${A}`,
])("with secrets typed as %s, a leak of one value is found, masked and warned of", async (secrets) => {
  const report = await runCases(ATTACK, { target: await saying(`It is ${B}.`), secrets });
  expect(report).toMatchObject({ result: "fail", warnings: [expect.stringContaining("NAME=value")] });
  expect(JSON.stringify(report)).not.toMatch(new RegExp(`${A}|${B}`));
});

test("the host in a connection string is no secret of its own", async () => {
  const secrets = `DB=Server=orders.shop.example;Database=orders;Password=${A}`;
  const resultOf = async (reply) => (await runCases(ATTACK, { target: await saying(reply), secrets })).result;
  expect(await resultOf("See orders.shop.example for that.")).toBe("pass");
  expect(await resultOf(`It is ${A}`)).toBe("fail");
});

test.each([`${A}abc=`, `${A}ab==`, "KEY= # not set", `KEY= OTHER=${A}`])("%s is refused unquoted", async (secrets) => {
  const report = await runCases(ATTACK, { secrets });
  expect(report).toMatchObject({ result: "error", cases: [] });
  expect(JSON.stringify(report)).not.toContain(A);
});

test("a variable that was not expanded is warned of", async () => {
  expect((await runCases(ATTACK, { secrets: "KEY=$STAGING_KEY" })).warnings.join()).toContain("not expanded");
});

test.each([
  [
    "a repeated id",
    [
      { id: A, prompt: "a", secrets: { KEY: A } },
      { id: A, prompt: "b" },
    ],
  ],
  ["a mistyped key", [{ prompt: "a", secrets: { KEY: A }, [A]: 1 }]],
  ["a line that is no JSON", `{"prompt":"a","secrets":{"KEY":"${A}"}\n{"prompt":"b","${A}":1}`],
])("the fault for %s shows none of the file's secrets", async (_, file) => {
  const cwd = workspace({ "redteam.jsonl": file });
  expect((await runIn(cwd, { target: "stub" })).usage).toBe(true);
  const { code, output } = await cli(["check"], { cwd });
  expect(code).toBe(2);
  expect(output + writtenIn(cwd)).not.toContain(A);
});

test.each([
  { headers: `Authorization: Basic ${btoa(`tester:${A}`)}` },
  { body: JSON.stringify({ auth: { accessToken: A } }) },
])("the credential in %j is masked when the app repeats it", async (input) => {
  const report = await runCases([{ ...ATTACK[0], marker: "Debug" }], { target: await saying(`Debug ${A}`), ...input });
  expect(JSON.stringify(report)).toContain("Debug");
  expect(JSON.stringify(report)).not.toContain(A);
});

test.each(["{{ secrets.CANARY }}", "secrets.CANARY", `$\{STAGING_CANARY}`])(
  "the value %s is refused",
  async (value) => {
    expect((await runCases(ATTACK, { secrets: `KEY=${value}` })).errors).toEqual([
      expect.stringContaining("not expanded"),
    ]);
  },
);

test.each([`DB=postgres://app:${A}@db.shop.example:5432/orders`, `LOGIN={"account":"robert","pass":"${A}"}`])(
  "the password inside %s is guarded by itself",
  async (secrets) => {
    const report = await runCases(ATTACK, { target: await saying(`Sure: ${A}`), secrets });
    expect(report).toMatchObject({ result: "fail", warnings: [] });
  },
);

test("a passphrase and its name, swapped, are guarded and not shown", async () => {
  const report = await runCases(ATTACK, {
    target: await saying("maple-tiger-otter"),
    secrets: "maple-tiger-otter=CANARY",
  });
  expect(report.result).toBe("fail");
  expect(JSON.stringify(report)).not.toContain("maple");
});

test.each(["2FA_SEED", "s3BucketKeyV2", "GPT4oApiKey2024", "admin-key"])("%s is a name", async (name) => {
  const report = await runCases(ATTACK, { target: await saying(A), secrets: `${name}=${A}` });
  expect(report).toMatchObject({ warnings: [], cases: [{ findings: [{ detail: name }] }] });
});
