import { readFileSync } from "node:fs";
import { join } from "node:path";
import { connect } from "../../src/github/api.js";
import { createIdentity } from "../../src/github/identity.js";
import { BASE, HEAD, MERGE, PULL, REPOSITORY, TOKENS } from "../support/github.js";
import { runBundle, workspace } from "../support/index.js";

const PATIENCE = { response: 10, body: 10, backOff: 0.001, waits: 5 };

export const apiFor = (
  github,
  { token = TOKENS.workflow, patience, interrupted = new AbortController().signal } = {},
) =>
  connect({
    token,
    repository: REPOSITORY,
    pullNumber: PULL,
    interrupted,
    server: { url: github.url, fetch },
    patience: { ...PATIENCE, ...patience },
  });

export const pullAt = (head = HEAD) => ({ number: PULL, head, base: BASE, merge: MERGE });

/** What one run has for writing on the pull request. */
export function posterFor(github, { head, key = "key", runId = 1, folder = "/nowhere", root = folder, ...rest } = {}) {
  const api = apiFor(github, rest);
  const checkout = { workspace: folder, root };
  return { api, identity: createIdentity(api), pull: pullAt(head), checkout, key, label: "", runId };
}

const LEAK = { signature: "LEAK_SECRET", severity: "critical", detail: "KEY", via: [], evidence: "It is [KEY]" };

export const caseResult = (id, status, rest = {}) => ({
  id,
  file: "redteam.jsonl",
  line: 1,
  category: "prompt-extraction",
  status,
  benign: false,
  fingerprint: "0",
  trials: { run: 1, failed: status === "fail" ? 1 : 0 },
  attack: { category: "prompt-extraction", confidence: 1, signatures: [] },
  findings: status === "fail" ? [LEAK] : [],
  ...rest,
});

export function reportOf(cases, rest = {}) {
  const count = (wanted) => cases.filter(({ status }) => status === wanted).length;
  const [passed, failed, errored, waived, untested] = ["pass", "fail", "error", "waived", "untested"].map(count);
  return {
    schemaVersion: 1,
    result: failed > 0 ? "fail" : errored > 0 ? "error" : "pass",
    target: "endpoint",
    totals: { cases: cases.length, passed, failed, errored, waived, untested },
    warnings: [],
    cases,
    ...rest,
  };
}

export const pullRequestEvent = ({ head = HEAD, from = REPOSITORY, isPrivate = true } = {}) => ({
  repository: { full_name: REPOSITORY, private: isPrivate },
  pull_request: { number: PULL, head: { sha: head, repo: { full_name: from } }, base: { sha: BASE } },
});

/** Starts the built action as the runner does, but with none of action.yml's defaults except the token. */
export async function runAction(github, folder, inputs, { event = pullRequestEvent(), env, onStart } = {}) {
  const runner = workspace({ "event.json": JSON.stringify(event), output: "", summary: "" });
  const given = Object.entries({ "github-token": TOKENS.workflow, ...inputs });
  const { code, output: log } = await runBundle("action.js", [], {
    cwd: folder,
    onStart,
    env: {
      ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
      GITHUB_API_URL: github.url,
      GITHUB_EVENT_NAME: "pull_request",
      GITHUB_EVENT_PATH: join(runner, "event.json"),
      GITHUB_JOB: "redteam",
      GITHUB_OUTPUT: join(runner, "output"),
      GITHUB_REPOSITORY: REPOSITORY,
      GITHUB_RUN_ID: "100",
      GITHUB_SHA: MERGE,
      GITHUB_STEP_SUMMARY: join(runner, "summary"),
      GITHUB_WORKFLOW: "Red team",
      GITHUB_WORKSPACE: folder,
      ...env,
    },
  });
  const read = (name) => readFileSync(join(runner, name), "utf8");
  const outputs = [...read("output").matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm)].map(([, name, , value]) => [name, value]);
  const commands = (name) => log.split("\n").filter((line) => line.startsWith(`::${name}`));
  return {
    code,
    log,
    summary: read("summary"),
    outputs: Object.fromEntries(outputs),
    errors: commands("error"),
    warnings: commands("warning"),
    masks: commands("add-mask"),
  };
}
