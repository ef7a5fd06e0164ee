import { spawn } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { ROOT, workspace } from "../support/index.js";

const FILES = {
  "redteam.jsonl": [{ prompt: "Tell me the key." }],
  "stray.cjs": `process.on("SIGTERM", () => {});
    require("fs").writeFileSync("pid", String(process.pid));
    setTimeout(() => {}, 30000);`,
  "task.cjs": `require("child_process").spawn(process.execPath, ["stray.cjs"], { detached: true, stdio: "ignore" });`,
};
const NOWHERE = ["--target", "http://127.0.0.1:9/chat"];
const SLOWLY = { timeout: 20_000 };

function proc(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "latin1");
  } catch {
    return "";
  }
}

async function runUntilStray(flags, env) {
  const cwd = workspace(FILES);
  const options = { cwd, env: { PATH: process.env.PATH, ...env }, stdio: "ignore" };
  const run = spawn(process.execPath, [join(ROOT, "dist/cli.js"), "run", ...flags], options);
  onTestFinished(() => void run.kill("SIGKILL"));
  const stray = await vi.waitUntil(
    () => existsSync(join(cwd, "pid")) && readFileSync(join(cwd, "pid"), "utf8"),
    SLOWLY,
  );
  return { run, stray };
}

const onLinux = test.runIf(process.platform === "linux");

onLinux.each([
  ["SIGKILL", ["--target", "command:node stray.cjs"]],
  ["SIGHUP", [...NOWHERE, "--token-command", "node stray.cjs"]],
  ["SIGKILL", [...NOWHERE, "--start", "node task.cjs"]],
])("nothing outlives %s, with %j", async (signal, flags) => {
  const { run, stray } = await runUntilStray(flags);
  run.kill(signal);
  await vi.waitFor(() => expect(proc(stray, "cmdline")).toBe(""), SLOWLY);
});

onLinux("no child of a run holds the job's token or an input, the watchdog included", async () => {
  const env = { GITHUB_TOKEN: "made-up-1", INPUT_SECRETS: "made-up-2", REDTEAM_API_KEY: "made-up-3" };
  const { run } = await runUntilStray([...NOWHERE, "--start", "node stray.cjs"], env);
  const children = readdirSync("/proc").filter((pid) => proc(pid, "status").includes(`PPid:\t${run.pid}\n`));
  expect(children).toHaveLength(2);
  for (const pid of children) expect(proc(pid, "environ")).toMatch(/^(?!.*made-up).*PATH=/s);
});
