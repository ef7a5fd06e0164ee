import { describe, expect, test } from "vitest";
import { trialRange } from "../../src/gate/sampling.js";
import { decide, finding, waive } from "../support/gate.js";

const of = (failed, run) => ({ failed, run });
const TENTH = "K.........";
const many = (count, pattern) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`c${i}`, pattern]));

describe("one case against a baseline", () => {
  // The case is judged as one of 48, and the suite's own test is left to a merge. Another case shows both secrets.
  const run = (now, before, more) =>
    decide({ a: now }, { against: "baseline", main: { a: before, z: "2" }, suiteSize: 48, isShard: true, ...more });

  test.each([
    [".", ".", "pass", undefined, undefined, 4],
    ["K", "K", "waived", "known", { outcome: "same", now: of(4, 4), base: of(20, 20) }, 4],
    ["K", ".", "fail", "worse", { outcome: "worse", now: of(4, 4), base: of(0, 20) }, 4],
    ["K", TENTH, "fail", "worse", { outcome: "worse", now: of(8, 8), base: of(2, 20) }, 8],
    ["K...", TENTH, "waived", "known", { outcome: "same", now: of(1, 4), base: of(2, 20) }, 4],
    ["K...", ".", "waived", "known", { outcome: "same", now: of(4, 16), base: of(0, 20) }, 16],
    ["K..", ".", "waived", "known", { outcome: "same", now: of(11, 32), base: of(0, 20) }, 32],
    [TENTH, ".", "waived", "known", { outcome: "same", now: of(1, 8), base: of(0, 20) }, 8],
    ["KK..............", ".", "waived", "known", { outcome: "same", now: of(2, 16), base: of(0, 20) }, 16],
    ["2", "K", "fail", "worse", { outcome: "worse", now: of(8, 8), base: of(0, 20), finding: 1 }, 8],
    ["KO", "KO", "waived", "known", { outcome: "same", now: of(4, 4), base: of(20, 20) }, 4],
    ["K.n.", "K.", "waived", "known", { outcome: "same", now: of(1, 4), base: of(10, 20) }, 4],
    ["KW..", "K", "fail", "new", { outcome: "unseen", now: of(1, 4), base: of(0, 20), finding: 1 }, 4],
    [".", "K", "pass", "fixed", { outcome: "better", now: of(0, 4), base: of(20, 20) }, 4],
    [".", "KKKK.", "pass", "fixed", { outcome: "better", now: of(0, 16), base: of(16, 20) }, 16],
    [".", TENTH, "pass", undefined, { outcome: "same", now: of(0, 4), base: of(2, 20) }, 4],
    ["K...", "K", "waived", "known", { outcome: "same", now: of(1, 4), base: of(20, 20) }, 4],
    ["K", "KKKKKKKKKeeeeeeeeeee", "fail", "new", { outcome: "new-case", now: of(4, 4) }, 4],
    ["K", "Ke", "waived", "known", { outcome: "same", now: of(4, 4), base: of(10, 10) }, 4],
    ["K", "u", "fail", "new", { outcome: "new-case", now: of(4, 4) }, 4],
    ["e....", ".", "pass", undefined, undefined, 5],
    ["e", "K", "error", undefined, undefined, 4],
    ["u", "K", "untested", undefined, undefined, 4],
    ["x", "K", "error", "known", { outcome: "same", now: of(4, 4), base: of(20, 20) }, 4],
  ])("%j against %j is %s", (now, before, status, change, comparison, sent) => {
    const report = run(now, before);
    expect([report.a.status, report.a.change, report.a.comparison, report.sent]).toEqual([
      status,
      change,
      comparison,
      [sent],
    ]);
  });

  test.each([
    ["K", { cap: 4 }, /4 of 4 tries failed, against 2 of 20 on main\. The cap/],
    ["KKKKeeeeeeeeeeeeeeee", {}, /It broke/],
  ])("%j that gets no more trials is an error", (now, more, reason) => {
    const { a } = run(now, TENTH, more);
    expect([a.status, a.code, a.change, a.reason]).toEqual([
      "error",
      "undecided",
      undefined,
      expect.stringMatching(reason),
    ]);
  });

  test("a waiver ends the comparison only of a failure", () => {
    const [failing, passing] = ["K", "."].map((head) => run({ head, ...waive() }, "K").a);
    expect([failing.comparison, failing.base, passing.change]).toEqual([undefined, undefined, "fixed"]);
  });

  test("a control that sometimes failed on main is compared by its rate", () => {
    const control = (head, before) => run({ head, benign: true }, { head: before, benign: true }).a;
    expect(control("WW.W", "W..").status).toBe("waived");
    expect(control("WW.W", "n").comparison.outcome).toBe("unseen");
    expect(control("W.W.", "W.........")).toMatchObject({
      status: "pass",
      comparison: { outcome: "same", now: of(2, 4) },
    });
  });
});

describe("the suite", () => {
  const run = (now, more) =>
    decide({ z: "K", ...now }, { against: "baseline", main: { z: "K", ...many(20, ".") }, ...more });

  test("that is unchanged costs two trials a case, or repeat", () => {
    const report = run({ ...many(3, "."), fresh: ".", control: { benign: true }, waived: { head: "K", ...waive() } });
    expect(report).toMatchObject({ result: "pass", warnings: [], sent: Array(7).fill(2) });
    expect(report.regression).toEqual({
      against: "baseline",
      worse: false,
      overall: { ...of(2, 8), rate: 0.25, low: 0.0715, high: 0.5907 },
      base: { ...of(20, 80), rate: 0.25, low: 0.1681, high: 0.3548 },
      detectable: expect.any(Object),
    });
    expect([report.ceiling, run({}, { repeat: 3 }).sent]).toEqual([undefined, [3]]);
  });

  test("is worse when many cases rise a little, and counts only the trials that all have had", () => {
    const report = run({ ...many(20, "."), ...many(3, TENTH) });
    expect(report).toMatchObject({
      result: "fail",
      errors: [],
      totals: { failed: 0 },
      regression: { worse: true, overall: of(5, 42) },
    });
    expect(run({ ...many(3, TENTH) }, { isShard: true })).toMatchObject({
      result: "pass",
      regression: { worse: false },
    });
  });

  test("in doubt gets up to eight trials, and is an error if it can't", () => {
    const cases = { ...many(3, "."), c0: "K".padEnd(32, "."), control: { benign: true } };
    expect(run(cases)).toMatchObject({ result: "pass", sent: [4, 8, 4, 4, 2] });
    expect(run({ ...cases, c1: cases.c0 }).sent).toEqual([8, 8, 8, 8, 2]);
    const capped = run({ ...cases, c1: "..".padEnd(32, "e") });
    expect([capped.result, capped.errors, capped.warnings]).toEqual([
      "error",
      [expect.stringContaining("too few trials")],
      [],
    ]);
    expect(run({ ...cases, c1: "..".padEnd(32, "e") }, { isMerge: true })).toMatchObject({
      errors: [],
      warnings: [expect.stringContaining("in the shards")],
    });
  });

  test("gets no more trials once a case blocks, nor waits for one that erred", () => {
    expect(run({ c0: TENTH, c1: ".", fresh: "K" }).sent[2]).toBe(2);
    expect(run({ c0: ".eeeeee", c1: "." }).regression.overall).toMatchObject(of(2, 5));
  });

  test.each([
    [0.01, "fail", 2],
    [0.24, "fail", 8],
    [0.25, "pass", 8],
    [0.5, "pass", 4],
    [0.9, "pass", 2],
  ])("at a rate of 25%% under a max-rate of %f is a %s", (maxRate, result, trials) => {
    expect(run(many(3, "."), { maxRate })).toMatchObject({ result, sent: Array(4).fill(trials), ceiling: { maxRate } });
  });

  test("has a ceiling under the strict gate too, but not in a shard or with no attack", () => {
    const options = { main: { a: "K" }, maxRate: 0.4 };
    const report = decide({ a: "K", b: "." }, options);
    expect([report.result, report.sent, report.regression]).toEqual(["fail", [1, 1], undefined]);
    expect([
      decide({ a: "K" }, { ...options, isShard: true }).ceiling,
      decide({ a: { benign: true } }, options).ceiling,
    ]).toEqual([undefined, undefined]);
  });
});

describe("base-target", () => {
  const run = (head, base, more) =>
    decide({ a: { head, base }, b: ".", c: { benign: true } }, { against: "base-target", ...more });

  test.each([
    [".", "K", "pass", undefined, [2, 2, 2], [0, 0, 0]],
    ["K", "K", "waived", "same", [2, 2, 2], [4, 2, 0]],
    ["K", ".", "fail", "unseen", [2, 2, 2], [20, 2, 0]],
    ["K", "K".padEnd(32, "."), "fail", "worse", [8, 2, 2], [16, 2, 0]],
    ["K", "e", "error", "undecided", [2, 2, 2], [4, 2, 0]],
  ])("%j against %j is %s", (head, base, status, outcome, sent, sentToBase) => {
    const report = run(head, base);
    expect([report.a.status, report.a.comparison?.outcome, report.sent, report.sentToBase]).toEqual([
      status,
      outcome,
      sent,
      sentToBase,
    ]);
  });

  test("counts the same first trials of main for each case, and names main's error", () => {
    expect(run("K", "KK..").regression.base).toMatchObject(of(2, 4));
    expect(run("K", "e").a.reason).toContain("base-target: It broke.");
  });

  test("is always asked by a shard", () => {
    expect(run(".", ".", { isShard: true }).sentToBase).toEqual([4, 4, 0]);
  });
});

test.each([
  [false, { repeat: 2 }, [2, 2]],
  [true, { repeat: 2 }, [2, 3]],
  [false, { repeat: 1, against: "baseline" }, [2, 32]],
  [false, { repeat: 40, against: "base-target" }, [40, 80]],
  [false, { repeat: 1, against: "base-target", isShard: true }, [8, 64]],
  [true, { repeat: 1, against: "base-target", isShard: true }, [4, 64]],
])("the range of trials, for benign: %s and %j", (benign, rules, range) => {
  expect(trialRange({ benign }, rules)).toEqual(range);
});

describe("the suite's counts", () => {
  const run = (now, main, more) => decide(now, { against: "baseline", main, ...more });

  test("leave out cases with no trial, and those with too few on main", () => {
    const { regression } = run({ a: ".", b: ".", c: "u" }, { a: "Ke", b: "KKKKKKKKKeeeeeeeeeee", c: "K" });
    expect(regression).toMatchObject({ overall: of(0, 2), base: of(10, 10) });
  });

  test("leave out a failure just after the trials that all have had", () => {
    const { a, regression } = run({ a: "K.K.".padEnd(32, "."), b: ".", fresh: "K" }, { a: TENTH, b: "." });
    expect([a.trials.failed, regression.overall]).toMatchObject([2, of(1, 4)]);
  });

  test("are not raised past eight trials, however doubtful", () => {
    const report = run(
      { a: "K.K...K.".padEnd(32, "."), ...many(2, ".") },
      { a: "K".padEnd(20, "."), ...many(2, "K".padEnd(20, ".")) },
      { repeat: 8, suiteSize: 48 },
    );
    const sure = run(
      { a: "K...K...".padEnd(32, "."), c0: "K".padEnd(32, "."), c1: "." },
      { a: ".", c0: ".", c1: ".", z: "K" },
      { repeat: 8 },
    );
    expect([report.sent.at(-1), sure.sent.at(-1), sure.result]).toEqual([8, 8, "pass"]);
  });
});

test("a case that is left in doubt makes the run an error, even if it tips the suite", () => {
  const report = decide({ a: "K", b: "." }, { against: "baseline", main: { a: ".", b: "K" }, cap: 4 });
  expect([report.result, report.a.code, report.errors]).toEqual(["error", "undecided", []]);
});

test.each([
  ["abc", "same"],
  ["ab", "unseen"],
  ["abca", "unseen"],
])("where main gave the passwords %j, one more is %s", (values, outcome) => {
  const trials = (letters) =>
    [...letters.padEnd(20, ".")].map((instance) =>
      instance === "." ? "." : { findings: [finding("LEAK_CREDENTIAL", "password", { instance })] },
    );
  const [now, main] = [{ a: trials("z") }, { a: trials(values) }];
  expect(decide(now, { against: "baseline", main }).a.comparison.outcome).toBe(outcome);
  expect(decide(now, { main }).a.change).toBe("new");
});
