// Every workflow and step that we show a user. Those tests that need actionlint are skipped where it is not on PATH.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { ROOT } from "./support/index.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const find = (...globs) => globSync(globs, { cwd: ROOT, ignore: "**/node_modules" }).sort();
const INPUTS = Object.keys(parse(read("action.yml")).inputs);
const ACTION = "OWNER/redteam-action@v1";

const withSteps = (steps) => ({ on: "pull_request", jobs: { redteam: { "runs-on": "ubuntu-latest", steps } } });

/** A block of the manual as a whole workflow, if it is one, or is some of its jobs, steps or our inputs. */
function workflowOf(block) {
  if (Array.isArray(block)) return block.every((step) => step.uses || step.run) && withSteps(block);
  if (block.jobs) return { on: "pull_request", ...block };
  if (block.with) return withSteps([{ uses: ACTION, ...block }]);
  return Object.keys(block).some((key) => INPUTS.includes(key)) && withSteps([{ uses: ACTION, with: block }]);
}

const inManual = find("*.md", "docs/**/*.md", "examples/**/*.md").flatMap((page) =>
  (read(page).match(/(?<=```yaml\n).*?(?=```)/gs) ?? [])
    .map((text, index) => [`block ${index + 1} of ${page}`, workflowOf(parse(text))])
    .filter(([, workflow]) => workflow),
);
const inFiles = find("{examples,templates,.github}/workflows/*.yml").map((path) => [path, parse(read(path))]);
const hasActionlint = !spawnSync("actionlint", ["--version"]).error;

describe.each([...inFiles, ...inManual])("%s", (_, workflow) => {
  test("uses only real inputs", () => {
    const steps = Object.values(workflow.jobs).flatMap((job) => job.steps);
    const used = steps.filter(({ uses }) => uses === ACTION || uses === "./").flatMap((step) => Object.keys(step.with));
    expect(used.filter((name) => !INPUTS.includes(name))).toEqual([]);
  });

  test.skipIf(!hasActionlint)("passes actionlint", () => {
    const { status, stdout } = spawnSync("actionlint", ["-"], { input: stringify(workflow), encoding: "utf8" });
    expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
  });
});
