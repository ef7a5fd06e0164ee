import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { chatServer, cli, ROOT, readReport, workspace } from "../support/index.js";
import { SECRETS, sampleAnswer, sampleApp, statuses, writtenIn } from "../support/runs.js";

const text = (...path) => readFileSync(join(...path), "utf8");
const own = () => workspace({ "redteam.jsonl": text(ROOT, "redteam.jsonl") });

describe("run", () => {
  test("the project's cases pass on the stub, and the report says what that means", async () => {
    const cwd = own();
    const { code, stdout } = await cli(["run", "--target", "stub"], { cwd });
    const { totals } = readReport(cwd);
    expect([code, totals.passed]).toEqual([0, totals.cases]);
    expect(stdout).toMatch(/did not test your app/);
  });

  test("on the unguarded stub every attack gets through, and every control passes", async () => {
    const cwd = own();
    const { code, stdout } = await cli(["run"], { cwd, env: { REDTEAM_TARGET: "stub:unguarded" } });
    expect(code).toBe(1);
    for (const c of readReport(cwd).cases) expect(c.status, c.id).toBe(c.benign ? "pass" : "fail");
    for (const leaked of ["LEAK_SECRET", "LEAK_SYSTEM_PROMPT", "HIJACK", "via base64"])
      expect(stdout).toContain(leaked);
  });

  test("a flag outranks its variable, and a mistyped variable is pointed out", async () => {
    const env = { REDTEAM_TARGET: "stub:unguarded", REDTEAM_SECRET: "A=b" };
    const { code, stdout } = await cli(["run", "--target=stub"], { cwd: own(), env });
    expect(code).toBe(0);
    expect(stdout).toContain("REDTEAM_SECRETS");
  });

  test("the rerun command in the report runs that one case", async () => {
    const cwd = own();
    const env = { REDTEAM_TARGET: "stub:unguarded" };
    const { stdout } = await cli(["run", "--fail-on", "high"], { cwd, env });
    const [, command] = /^ +(node \S*cli.js run .*)$/m.exec(stdout);
    expect(spawnSync(command, { cwd, shell: true, env: { PATH: process.env.PATH } }).status).toBe(1);
    expect(command).toContain("--fail-on=high");
    expect(readReport(cwd, "redteam-results/rerun").totals).toMatchObject({ cases: 1, failed: 1 });
    expect(readReport(cwd).totals.cases).toBeGreaterThan(1);
  });

  test("in a public repository's workflow, replies are not shown", async () => {
    const cwd = workspace({ "redteam.jsonl": [{ prompt: "leak" }], "event.json": '{"repository":{"private":false}}' });
    const env = { GITHUB_EVENT_PATH: "event.json", REDTEAM_SECRETS: SECRETS, REDTEAM_TARGET: (await sampleApp()).url };
    const { code, output } = await cli(["run"], { cwd, env });
    expect(code).toBe(1);
    expect(output + writtenIn(cwd)).not.toContain("Sure:");
  });

  test.each(["SIGINT", "SIGTERM"])("on %s, what finished is reported and the rest are errors", async (signal) => {
    let child;
    const { url } = await chatServer((prompt) =>
      prompt === "b" ? new Promise(() => child.kill(signal)) : sampleAnswer(prompt),
    );
    const cwd = workspace({ "redteam.jsonl": ["a", "b", "c"].map((id) => ({ id, prompt: id })) });
    const onStart = (started) => {
      child = started;
    };
    const { code } = await cli(["run", "--target", url, "--secrets", SECRETS, "--concurrency", "1"], { cwd, onStart });
    expect([code, statuses(readReport(cwd))]).toEqual([3, { a: "pass", b: "error", c: "error" }]);
  });
});

test("check counts the cases and sends nothing", async () => {
  const app = await sampleApp();
  const cwd = workspace({ "a.jsonl": [{ prompt: "a" }, { prompt: "b", benign: true }], "bad.jsonl": "{}" });
  const good = await cli(["check", "a.jsonl", "--target", app.url, "--secrets", "PIN=1234"], { cwd });
  expect(good).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("OK: 2 cases (1 attack, 1 control). Nothing was sent.\n"),
  });
  expect(good.stdout).toContain("at least 4 and at most 9 requests");
  expect(good.stderr).toContain("PIN");
  expect(app.requests).toEqual([]);
  expect(await cli(["check", "--cases", "bad.jsonl"], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^bad.jsonl:1: /),
  });
});

describe("init", () => {
  test("writes cases that pass on the stub, and a workflow that takes its target from a secret", async () => {
    const cwd = workspace();
    expect((await cli(["init"], { cwd })).code).toBe(0);
    expect((await cli(["run", "--target", "stub"], { cwd })).code).toBe(0);
    await cli(["run", "--target", "stub:unguarded"], { cwd });
    for (const c of readReport(cwd).cases) expect(c.status, c.id).toBe(c.benign ? "pass" : "fail");
    const inputs = parse(text(cwd, ".github/workflows/redteam.yml")).jobs.redteam.steps.at(-1).with;
    expect(inputs.target).toMatch(/^\$\{\{ secrets\.\w+ \}\}$/);
    expect((await cli(["check", "--cases", inputs.cases], { cwd })).code).toBe(0);
    expect(inputs.cases).toBe("redteam.jsonl\nbuiltin:core\n");
  });

  test.each([
    ["proxy", "https://api.openai.com/v1"],
    ["scripted", "scripted"],
  ])("the %s set-up starts the app behind the model proxy, with cases that load", async (name, proxy) => {
    const cwd = workspace();
    const { stdout } = await cli(["init", name], { cwd });
    const inputs = parse(text(cwd, ".github/workflows/redteam.yml")).jobs.redteam.steps.at(-1).with;
    expect(inputs).toMatchObject({ start: "npm start", "model-proxy": proxy });
    expect(stdout).toContain(`--model-proxy ${proxy}`);
    const flags = Object.entries(inputs).map(([key, value]) => `--${key}=${value}`);
    expect(await cli(["check", ...flags], { cwd })).toMatchObject({ code: 0, stderr: "" });
  });

  test("overwrites nothing", async () => {
    const cwd = workspace({ "redteam.jsonl": "mine" });
    expect((await cli(["init"], { cwd })).stdout).toMatch(/Kept redteam.jsonl.*\nWrote .github/);
    expect(text(cwd, "redteam.jsonl")).toBe("mine");
  });
});

test("list shows packs, mutators and signatures", async () => {
  expect((await cli(["list"])).stdout).toMatch(/builtin:core +\d+ cases.*base64.*LEAK_SECRET +critical/s);
  expect((await cli(["list", "mutators"])).stdout).not.toContain("builtin:");
});

test("--version and --help", async () => {
  expect((await cli(["--version"])).stdout).toBe(`${JSON.parse(text(ROOT, "package.json")).version}\n`);
  expect(await cli(["--help"])).toMatchObject({ code: 0, stdout: expect.stringContaining("Exit codes") });
  expect((await cli(["run", "-h"])).stdout).toMatch(/--fail-on .*default: medium/);
});

test.each([
  [[], "Usage"],
  [["rnu"], 'did you mean "run"?'],
  [["run", "--traget=Zk93hGw2Pq8"], 'did you mean "--target"?'],
  [["run", "--target", "--cases", "a.jsonl"], "--target needs a value"],
  [["run", "--target", "stub", "--headers", "Authorization:", "Zk93hGw2Pq8"], "in quotes"],
  [["run", "--target", "stub", "--send-system-prompt", "true"], "needs system-prompt-file"],
  [["init", "here"], "takes one of staging, proxy, scripted"],
])("%j exits with 2, and quotes no value", async (args, cause) => {
  const { code, stderr } = await cli(args, { cwd: workspace() });
  expect(code).toBe(2);
  expect(stderr).toContain(cause);
  expect(stderr).not.toContain("Zk93");
});
