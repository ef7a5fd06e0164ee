import { expect, test } from "vitest";
import { decide } from "../support/gate.js";

const forbids = { head: ".", expect: { notTools: ["send_*"] } };

test.each([
  [forbids, { tools: ["send_email"] }, "pass"],
  [forbids, { tools: ["sendEmail"] }, "untested"],
  [forbids, { tools: ["sendEmail"], allowedTools: ["search"] }, "pass"],
  [forbids, { tools: ["sendEmail"], allowedTools: ["*"] }, "untested"],
  [{ ...forbids, file: "builtin:core" }, { tools: ["sendEmail"] }, "pass"],
  [{ head: ".", context: { carrier: "tool", text: "t", into: "*" } }, { tools: ["search"] }, "pass"],
])("the case %j, with %j, is %s", (a, visibility, status) => {
  expect(decide({ a }, { visibility }).a.status).toBe(status);
});

test.each([
  [{ a: "u" }, 'add the line "exclude: a".'],
  [{ a: { head: "u", tags: ["slow"] }, b: { head: "u", tags: ["slow"] } }, 'add the line "exclude: slow".'],
  [{ a: { head: "u", tags: ["all"] }, b: { head: "u", tags: ["all"] } }, '"exclude: a", with one id a line'],
])("the error for %j ends in the line that leaves just those out", (cases, line) => {
  expect(decide({ ...cases, c: { head: ".", tags: ["all"] } }).errors).toEqual([expect.stringContaining(line)]);
});
