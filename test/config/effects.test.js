import { expect, test } from "vitest";
import { parseConfig } from "../../src/config/parse.js";

const STARTED = { target: "module:app.js", "catch-requests": "true" };
const REMOTE = { target: "https://app.example/chat" };

test("allowed-hosts are read as people type them", () => {
  const typed = "API.example, https://docs.example/\n*.corp.example\nbücher.example.:8443\n[::2]:81";
  expect(parseConfig({ ...STARTED, "allowed-hosts": typed }).options["allowed-hosts"]).toEqual([
    "api.example",
    "docs.example",
    "*.corp.example",
    "xn--bcher-kva.example:8443",
    "[::2]:81",
  ]);
});

test.each([
  [{ ...STARTED, "allowed-hosts": "api.example/v1" }, /item 1 must be a host/],
  [{ ...STARTED, "allowed-hosts": "*" }, /item 1 must be a host/],
  [{ target: "module:app.js", "allowed-hosts": "api.example" }, /allowed-hosts needs catch-requests/],
  [{ ...REMOTE, "catch-requests": "true" }, /needs an app that the run starts/],
  [{ target: "stub", "state-command": "true" }, /the target is a stub/],
  [{ ...REMOTE, "state-command": "true", gate: "regression", "base-target": "https://main.example/" }, /not both/],
])("%o is refused", (input, fault) => {
  expect(() => parseConfig(input)).toThrow(fault);
});
