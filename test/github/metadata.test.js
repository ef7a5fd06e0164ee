import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { OPTIONS } from "../../src/config/options.js";
import { readInputs } from "../../src/github/inputs.js";
import { outputsOf } from "../../src/github/outputs.js";
import { ROOT } from "../support/index.js";
import { reportOf } from "./support.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const filesIn = (folder) => readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`);
const action = parse(read("action.yml"));
const shared = OPTIONS.map(({ name }) => name);
const actionOnly = Object.keys(action.inputs).filter((name) => !shared.includes(name));

/** The first column of the table under a heading. */
function documented(heading) {
  const section = read("docs/pull-requests.md").split(`## ${heading}\n`)[1].split("\n## ")[0];
  return [...section.matchAll(/^\| `(.+?)`/gm)].map(([, name]) => name);
}

describe("action.yml", () => {
  test("has every option, with the default that the code has", () => {
    const declared = shared.map((name) => [name, name in action.inputs ? action.inputs[name].default : "missing"]);
    expect(declared).toEqual(OPTIONS.map((option) => [option.name, option.default]));
  });

  test.each(["api", "evidence", "comment-key"])("leaves the default of %s to the context", (name) => {
    expect(action.inputs[name]).not.toHaveProperty("default");
  });

  test("has just the inputs that the action reads", () => {
    const asked = new Set();
    readInputs(new Proxy({}, { get: (_, name) => void asked.add(name) }));
    expect(asked).toEqual(new Set(Object.keys(action.inputs).map((name) => `INPUT_${name.toUpperCase()}`)));
  });

  test("gives the action's own inputs the defaults that the code has", () => {
    const names = ["comment", "review", "protect-cases"];
    const env = Object.fromEntries(names.map((name) => [`INPUT_${name.toUpperCase()}`, action.inputs[name].default]));
    expect(readInputs(env)).toEqual(readInputs({}));
  });

  test("agrees with the outputs and the docs", () => {
    expect(Object.keys(outputsOf(reportOf([])))).toEqual(Object.keys(action.outputs));
    expect(documented("Outputs")).toEqual(Object.keys(action.outputs));
    expect(documented("Inputs")).toEqual(actionOnly);
  });

  test("has a description that the Marketplace accepts", () => {
    expect(action.description.length).toBeLessThan(125);
  });
});

const ourSteps = (path) =>
  Object.values(parse(read(path)).jobs)
    .flatMap(({ steps }) => steps)
    .filter(({ uses }) => uses === "./" || uses === "OWNER/redteam-action@v1");

test.each(filesIn("examples/workflows"))("%s is in the docs and never tests the stub", (path) => {
  expect(read("docs/required-check.md")).toContain(`(../${path})`);
  for (const step of ourSteps(path)) expect(step.with.target ?? "").not.toContain("stub");
});
