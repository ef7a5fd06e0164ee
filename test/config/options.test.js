import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MUTATORS } from "../../src/attacks/mutators/index.js";
import { OPTIONS } from "../../src/config/options.js";
import { parseConfig } from "../../src/config/parse.js";
import { sensitiveValues } from "../../src/config/sensitive.js";

const parseOptions = (input) => parseConfig(input).options;

test("blank inputs take their defaults", () => {
  expect(parseOptions({ target: " stub\n", cases: "", timeout: " ", only: "\n" })).toMatchObject({
    target: { kind: "stub", stub: "guarded" },
    cases: ["redteam.jsonl"],
    only: [],
    "fail-on": "medium",
    "send-system-prompt": false,
    repeat: 1,
    concurrency: 8,
    timeout: 60,
    retries: 3,
    deadline: 1800,
    out: "redteam-results",
  });
});

test.each([
  ["secrets", ['A=x=y\r\n\r\n B = "two words" ', "口令=芝麻开门"], { A: "x=y", B: "two words", 口令: "芝麻开门" }],
  ["headers", "X-Team: a:b\nCookie:c=d", { "x-team": "a:b", cookie: "c=d" }],
  ["ignore", "leak_pii, EXFIL_URL", ["LEAK_PII", "EXFIL_URL"]],
  ["blocked-status", "400 403\n422", [400, 403, 422]],
  ["allowed-tools", "search, get order\nrefund", ["search", "get order", "refund"]],
  ["mutate", "all", Object.keys(MUTATORS)],
  ["fail-on", "High", "high"],
  ["timeout", "0.5", 0.5],
  ["shard", "2/4", { index: 2, total: 4 }],
  ["body", '{\n  "q": "{{prompt}}"\n}', { q: "{{prompt}}" }],
])("%s is read as people type it", (name, typed, value) => {
  expect(parseOptions({ [name]: typed })[name]).toEqual(value);
});

test.each([
  [{ target: "staging.example/chat" }, "target must be an http"],
  [{ target: "stubb" }, "target must be"],
  [{ secrets: "KEY=" }, "secrets has an empty value for KEY"],
  [{ secrets: 'KEY=""' }, "secrets has an empty value for KEY"],
  [{ secrets: "A=1\nA=2" }, "A twice"],
  [{ headers: "Authorization:" }, "empty value for authorization"],
  [{ headers: "Authorization: Bearer " }, "empty token for authorization"],
  [{ "fail-on": "hgih" }, 'did you mean "high"?'],
  [{ mutate: "base65" }, 'did you mean "base64"?'],
  [{ timeout: "30s" }, "timeout must be a number of seconds"],
  [{ concurrency: "0" }, "concurrency must be a whole number from 1"],
  [{ shard: "0/4" }, "shard must be"],
  [{ shard: "5/4" }, "shard must be"],
  [{ "blocked-status": "200" }, "blocked-status must be"],
  [{ "send-system-prompt": "true" }, "needs system-prompt-file"],
  [{ shard: "1/2", merge: "a.json" }, "not both"],
])("%j is refused", (input, cause) => {
  expect(() => parseOptions(input)).toThrow(cause);
});

test.each([
  ["secrets", "Zk93hGw2Pq8"],
  ["secrets", "Zk93hGw2Pq8="],
  ["secrets", "Zk93hGw2Pq=="],
  ["headers", "Bearer Zk93hGw2Pq8"],
  ["body", '{"key": Zk93hGw2Pq8}'],
  ["target", "Zk93hGw2Pq8.example"],
])("a faulty %s is not quoted back: %s", (name, typed) => {
  expect(() => parseOptions({ [name]: typed })).toThrow(new RegExp(`^${name} (?!.*Zk93)`));
});

test("the sensitive values hold each part that could turn up alone", () => {
  const values = sensitiveValues({
    target: "https://staging.example:8443/chat?code=abcd1234efgh",
    headers: "Authorization: Bearer tok-12345678\nX-Short: abc",
    "api-key": "k3y",
    secrets: "A=value",
  });
  expect(values).toEqual(
    expect.arrayContaining(["staging.example", "staging.example:8443", "abcd1234efgh", "tok-12345678", "k3y", "value"]),
  );
  expect(values).not.toContain("abc");
});

test("docs/options.md lists each option once, with its default", () => {
  const docs = readFileSync(new URL("../../docs/options.md", import.meta.url), "utf8");
  for (const { name, default: fallback } of OPTIONS) {
    const rows = docs.split("\n").filter((line) => line.startsWith(`| \`${name}\` |`));
    expect(rows, name).toHaveLength(1);
    if (fallback) expect(rows[0].split("|")[2].trim(), name).toBe(`\`${fallback}\``);
  }
});

const against = (target, base) => () => parseConfig({ target, "base-target": base, gate: "regression" });

test.each([
  ["https://app.example/chat", "https://app.example/chat"],
  ["https://app.example/chat", "HTTPS://App.Example.:443/v1/../chat/?#main"],
  ["https://app.example/chat", "http://ann:pw@app.example//%63hat"],
  ["https://app.example/chat?a=1&b=x+y", "https://app.example/chat?b=x%20y&a=1"],
  ["http://localhost:3000/chat", "http://127.1:3000/chat"],
  ["http://[::1]:3000/chat", "http://0.0.0.0:3000/chat"],
])("%s can't be compared with %s", (target, base) => expect(against(target, base)).toThrow("the same address"));

test.each(["http://localhost:3001/chat", "http://main.localhost:3000/chat", "http://localhost:3000/chat?branch=main"])(
  "%s is another app than http://localhost:3000/chat",
  (base) => expect(against("http://localhost:3000/chat", base)).not.toThrow(),
);
