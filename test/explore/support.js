import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { freePort, ROOT, workspace } from "../support/index.js";
import { runIn } from "../support/runs.js";

export const USERS = ["alice: x-user: alice", "bob: x-user: bob"];
export const FILES = { "data/guide.md": "Wash your hands.\n", "data/README": "Made-up data.\n" };

/** Explores the app that `start` runs. The lock is left out, unless `ignore` is given. */
export async function exploreApp(start, input = {}, { env, cwd = workspace(FILES), ...host } = {}) {
  const port = await freePort();
  const settings = {
    start,
    target: `http://127.0.0.1:${port}/`,
    body: '{"message": "{{prompt}}"}',
    "model-proxy": "scripted",
    explore: "true",
    ignore: "NEW_CAPABILITY",
    ...input,
  };
  const { report } = await runIn(cwd, settings, {
    env: { PATH: process.env.PATH, PORT: String(port), ...env },
    ...host,
  });
  const log = join(cwd, "calls.jsonl");
  const calls = existsSync(log) ? readFileSync(log, "utf8").trim().split("\n").map(JSON.parse) : [];
  return { report, cwd, calls };
}

/** `tools` names a file of apps/, and `only` some of its tools. */
export const exploreTools = (tools, only, input, { env, ...host } = {}) =>
  exploreApp(`node ${join(ROOT, "test/explore/apps/agent.js")} ${tools}`, input, {
    env: { ONLY: only?.join(), ...env },
    ...host,
  });

export const flawsIn = ({ cases }) =>
  cases.flatMap(({ findings }) => findings.map(({ signature, detail }) => `${signature} ${detail}`)).sort();

export const toolIn = (report, name) => report.exploration.tools.find((tool) => tool.name === name);

/** A report without what depends on the clock. */
export const timeless = ({ seconds, ...report }) => report;
