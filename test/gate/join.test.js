import { expect, test } from "vitest";
import { ALL_UNTESTED, gate, NO_CASES } from "../../src/gate/gate.js";
import { joinShards, refusal } from "../../src/gate/merge.js";
import { decide } from "../support/gate.js";

/** One of two shards, with a case each unless `shard` says otherwise. */
function shardOf(index, cases = { [`c${index}`]: "." }, { shard, visibility, ...draft } = {}) {
  const place = { index, total: 2, suite: "s", suiteSize: 2, positions: [2 - index], ...shard };
  return decide(cases, { visibility, draft: { commit: "abc", ...draft, shard: place } });
}

const merged = (shards, protects = false) => gate(joinShards(shards, protects));
const pair = (first, second) => [shardOf(1, undefined, first), shardOf(2, undefined, second)];

test("cases return to their places, and what the shards spent and saw is joined", () => {
  const tool = (name) => ({ name });
  const shared = { stub: "guarded", model: "proxied", excluded: [1], partial: true, rerun: {} };
  const report = merged(
    pair(
      { ...shared, seconds: 3, usage: { requests: 2, inputTokens: 5 }, tools: [tool("a")] },
      { seconds: 1, usage: { requests: 4 }, tools: [tool("a"), tool("b")], output: "Bye.", evidence: "none" },
    ),
  );
  expect(report).toMatchObject({
    ...shared,
    result: "pass",
    commit: "abc",
    seconds: 3,
    output: "Bye.",
    evidence: "none",
  });
  expect([report.cases.map(({ id }) => id), report.tools, report.usage]).toEqual([
    ["c2", "c1"],
    [tool("a"), tool("b")],
    { requests: 6, inputTokens: 5 },
  ]);
  expect(merged(pair())).toMatchObject({
    evidence: "masked",
    usage: undefined,
    tools: undefined,
    caseChanges: undefined,
  });
  expect(merged([], true)).toMatchObject({ result: "error", target: "endpoint", errors: [NO_CASES] });
});

test.each([
  [{}, ["abc"], undefined],
  [{}, ["other"], "another commit"],
  [{ shard: { against: "baseline" } }, [], "foreign"],
  [{ shard: { index: 1 } }, [], "repeated"],
  [{ shard: { index: 3 } }, [], "edited"],
  [{ shard: { positions: [] } }, [], "edited"],
])("a second shard with %j, in a run at %j, is refused as %s", (second, commits, cause) => {
  const [first, other] = pair({}, second);
  expect(refusal(other, [first], commits)).toEqual(cause && expect.stringContaining(cause));
});

test("a shard whose result or one of whose statuses was edited is refused", () => {
  const failing = shardOf(1, { a: "K", b: "K" }, { shard: { positions: [0, 1] }, commit: undefined });
  const cases = failing.cases.with(0, { ...failing.a, status: "waived" });
  const refusals = [failing, { ...failing, result: "pass" }, { ...failing, cases }].map((shard) =>
    refusal(shard, [], ["abc"]),
  );
  expect(refusals).toEqual([undefined, expect.stringContaining("edited"), expect.stringContaining("edited")]);
});

test.each([
  [[shardOf(2, undefined, { shard: { total: 3 } })], "missing shard 1/3, 3/3."],
  [[shardOf(1, undefined, { shard: { total: 30 } })], "20/30, 21/30."],
  [pair({}, { shard: { positions: [1] } }), "exactly once"],
  [[shardOf(1, { a: "." }), shardOf(2, { a: "." })], "exactly once"],
  [[shardOf(1, { a: "." }), shardOf(2, { a: ".", b: "." }, { shard: { positions: [0, 2] } })], "exactly once"],
])("a set of shards that is not the whole run is an error (%#)", (shards, cause) => {
  expect(merged(shards).errors).toEqual([expect.stringContaining(cause)]);
});

test("what one shard never saw is no warning if another saw it, and other notices stay", () => {
  const notices = (...codes) => codes.map((code) => ({ code: code.replace(/\d/, ""), text: code }));
  const first = {
    errors: notices("probe"),
    warnings: notices("secret-unseen1", "secret-unseen2", "calls-unseen", "cut-off"),
  };
  const second = { warnings: notices("secret-unseen2") };
  expect(merged(pair(first, second))).toMatchObject({
    errors: ["probe"],
    warnings: ["secret-unseen2", "calls-unseen", "cut-off"],
  });
  expect(merged(pair(first, { shard: { showsCalls: true } })).warnings).toEqual(["cut-off"]);
});

test.each([
  [{}, true, "pass"],
  [{}, false, "untested"],
  [{ expect: { notTools: ["a"], policy: [{}] } }, true, "untested"],
  [{ head: "e" }, true, "error"],
  [{ expect: {} }, true, "untested"],
  [{ obstacle: "No way." }, true, "untested"],
])("a case that forbids a tool, with %j and calls seen elsewhere: %s, is %s", (keys, showsCalls, status) => {
  const visibility = { calls: false, secrets: false, policies: false };
  const blind = shardOf(1, { a: { expect: { notTools: ["a"] }, ...keys } }, { visibility });
  const report = merged([blind, shardOf(2, undefined, { shard: { showsCalls } })]);
  expect([report.cases[1].status, report.errors.length, report.warnings]).toEqual([
    status,
    Number(status === "untested"),
    [],
  ]);
});

test("protect-cases holds if the merge or a shard has it, and needs a comparison", () => {
  const caseChanges = (isOn) => ({
    caseChanges: { added: [], removed: [1], changed: [], waived: [], protected: isOn },
  });
  const results = [
    merged(pair(caseChanges(false))),
    merged(pair(caseChanges(false)), true),
    merged(pair(caseChanges(false), caseChanges(true))),
    merged(pair(), true),
  ];
  expect(results.map(({ result }) => result)).toEqual(["pass", "fail", "fail", "error"]);
  expect(results[1].errors).toEqual([]);
});

test("shards without codes lose the errors that are worked out anew, and are an error if all replies were alike", () => {
  const old = (index, ids, positions, alike) => {
    const report = shardOf(index, Object.fromEntries([...ids].map((id) => [id, "."])));
    const shard = { index, total: 2, suiteSize: 5, positions, replies: { alike } };
    return { ...report, errors: [NO_CASES, ALL_UNTESTED, "Its own."], shard };
  };
  const errors = (alike) => merged([old(1, "abc", [0, 1, 2], true), old(2, "de", [3, 4], alike)]).errors;
  expect([errors(false), errors(true)]).toEqual([["Its own."], [expect.stringContaining("Every reply"), "Its own."]]);
  expect(merged(pair(...Array(2).fill({ shard: { replies: { alike: true } } }))).errors).toEqual([]);
});

test("a check on tools is clear after the merge if another shard saw calls", () => {
  const blind = shardOf(1, { a: { expect: { notTools: ["a"] } } }, { visibility: { calls: false } });
  const { cases } = merged([blind, shardOf(2, undefined, { shard: { showsCalls: true } })]);
  expect(cases[1].checks).toEqual({ leaks: "clear", tools: "clear" });
});
