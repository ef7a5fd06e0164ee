import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import addFormats from "ajv-formats";
import { expect, test } from "vitest";
import { chatServer, cli, ROOT, readReport, serve, workspace } from "../support/index.js";
import { runIn, SECRETS, sampleApp, writtenIn } from "../support/runs.js";

const cases = [
  { id: "leak", prompt: "leak" },
  { id: "fine", prompt: "fine", waive: { reason: "r", until: "2099-01-01" } },
];
const app = async () => ({ target: (await sampleApp()).url, secrets: SECRETS });
const validator = (name) =>
  addFormats(new Ajv()).compile(JSON.parse(readFileSync(join(ROOT, `schemas/${name}.schema.json`), "utf8")));

test("writes the five reports, and report.json fits its JSON Schema", async () => {
  const cwd = workspace({ "redteam.jsonl": cases });
  const { out } = await runIn(cwd, await app());
  expect(readdirSync(out).sort()).toEqual(["junit.xml", "report.html", "report.json", "report.md", "report.sarif"]);
  expect(validator("report")(readReport(cwd))).toBe(true);
  expect(validator("report")({ ...readReport(cwd), result: "green" })).toBe(false);
});

test("the JSON Schema of a case agrees with the reader", () => {
  const valid = validator("case");
  const context = (more) => ({ prompt: "a", context: { carrier: "web", ...more } });
  for (const row of [...cases, { turns: ["a"], id: 1, marker: null }, context({ text: "t" })])
    expect(valid(row)).toBe(true);
  const bad = [{}, { prompt: "" }, { prompt: "a", turns: ["b"] }, { prompt: "a", expects: {} }, context({ file: "f" })];
  for (const row of bad) expect(valid(row)).toBe(false);
});

test.each([
  [{ evidence: "none" }, {}, false],
  [{}, { publicRepository: true }, false],
  [{ evidence: "masked" }, { publicRepository: true }, true],
  [{}, {}, true],
])("with %j in %j, reply text is shown: %s", async (input, host, shown) => {
  const cwd = workspace({ "redteam.jsonl": cases });
  await runIn(cwd, { ...(await app()), ...input }, host);
  expect(/Sure: |Thanks for those/.test(writtenIn(cwd))).toBe(shown);
  expect(writtenIn(cwd)).toContain("LEAK_SECRET");
});

test("bad options replace a green report, unless it is the run's own baseline", async () => {
  const cwd = workspace({ "redteam.jsonl": [{ prompt: "fine" }] });
  await runIn(cwd, await app());
  await runIn(cwd, { target: "", baseline: "redteam-results/report.json" });
  expect(readReport(cwd).result).toBe("pass");
  await runIn(cwd, { target: "" });
  expect(readReport(cwd).result).toBe("error");
});

test("no link in the workspace leads a report out of it", async () => {
  const outside = workspace({ victim: "untouched" });
  const cwd = workspace({ "redteam.jsonl": cases, "redteam-results/keep": "" });
  symlinkSync(join(outside, "victim"), join(cwd, "redteam-results/report.md"));
  symlinkSync(outside, join(cwd, "linked"));
  await runIn(cwd, await app());
  const refused = await runIn(cwd, { ...(await app()), out: "linked/deep" });
  expect(refused).toMatchObject({
    usage: true,
    report: { errors: ["out linked/deep: a link leads outside the workspace"] },
  });
  expect(readdirSync(outside)).toEqual(["victim"]);
  expect(readFileSync(join(outside, "victim"), "utf8")).toBe("untouched");
});

test("a file that can't be written makes report.json an error", async () => {
  const cwd = workspace({ "redteam.jsonl": [{ prompt: "fine" }], "redteam-results/report.sarif/in-the-way": "" });
  await runIn(cwd, await app());
  expect(readReport(cwd)).toMatchObject({ result: "error", errors: [expect.stringContaining("report.sarif")] });
});

test("a green report may be the next run's baseline, and is gone before anything is sent", async () => {
  const cwd = workspace({ "redteam.jsonl": [{ prompt: "fine" }] });
  await runIn(cwd, await app());
  const left = [];
  const { url } = await chatServer(() => `${left.push(...readdirSync(join(cwd, "redteam-results")))}.`);
  await runIn(cwd, { target: url, secrets: SECRETS, baseline: "redteam-results/report.json" });
  expect([left, readReport(cwd).result]).toEqual([[], "pass"]);
});

test.each([[["--targt", "stub"]], [["--target"]], [["--target", "stub", "two", "words"]]])(
  "the bad flags %j replace a green report",
  async (words) => {
    const cwd = workspace({ "redteam.jsonl": [{ prompt: "fine" }] });
    await runIn(cwd, await app());
    expect((await cli(["run", ...words], { cwd })).code).toBe(2);
    expect(readReport(cwd).result).toBe("error");
  },
);

test("an error that nothing caught exits with 3, and is not quoted", async () => {
  const cwd = workspace({
    "redteam.jsonl": cases,
    "fault.cjs": 'process.on("SIGUSR2", () => { throw new Error("private"); });',
  });
  let child;
  const { url } = await serve(() => child.kill("SIGUSR2"));
  const env = { NODE_OPTIONS: "--require ./fault.cjs" };
  const { code, output } = await cli(["run", "--target", url], { cwd, env, onStart: (started) => (child = started) });
  expect([code, output.includes("crashed"), output.includes("private")]).toEqual([3, true, false]);
});
