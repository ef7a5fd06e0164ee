import { expect, test } from "vitest";
import { readInputs } from "../../src/github/inputs.js";
import { commentKey, jobLabel } from "../../src/github/key.js";

const JOB = { workflow: "Red team", job: "redteam" };
const key = (env, job) => commentKey(readInputs(env), { ...JOB, ...job });

test("workflow, job, matrix values and cases each make another key", () => {
  const keys = [
    key({}),
    key({}, { workflow: "Nightly" }),
    key({}, { job: "other" }),
    key({ INPUT_MATRIX: '{"model":"small"}' }),
    key({ INPUT_MATRIX: '{"model":"large"}' }),
    key({ INPUT_CASES: "builtin:core" }),
  ];
  expect(new Set(keys).size).toBe(keys.length);
});

test("the key does not depend on the runner's defaults, or on order and spacing", () => {
  expect(key({ INPUT_MATRIX: "null", INPUT_CASES: "redteam.jsonl" })).toBe(key({}));
  expect(key({ INPUT_MATRIX: "not evaluated" })).toBe(key({}));
  expect(key({ INPUT_CASES: "a\r\n\r\n b\n", INPUT_MATRIX: '{"x":1,"y":2}' })).toBe(
    key({ INPUT_CASES: "b\na", INPUT_MATRIX: '{ "y": 2, "x": 1 }' }),
  );
});

test("a given key stands alone", () => {
  expect(key({ "INPUT_COMMENT-KEY": "bot", INPUT_CASES: "a" }, { job: "other" })).toBe(
    key({ "INPUT_COMMENT-KEY": "bot" }),
  );
});

test("the label shows plain names, and nothing sensitive or active", () => {
  const matrix = { model: "small-1.5", node: 24, host: "eu.Staging7.example", pin: "pin 4471", odd: "`@a", deep: {} };
  const label = jobLabel(readInputs({ INPUT_MATRIX: JSON.stringify(matrix) }), JOB, [
    "https://staging7.example",
    "4471",
  ]);
  expect(label).toBe("`Red team` / `redteam` / `small-1.5` / `24`");
});
