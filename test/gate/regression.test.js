import { describe, expect, test } from "vitest";
import { chatServer, completion, sendJson, serve, workspace } from "../support/index.js";
import { runIn, SECRET, SECRETS, sampleAnswer, statuses } from "../support/runs.js";

const OTHER = "Jw83hBn27Qzx55Lm";
const secrets = `${SECRETS}\nOTHER=${OTHER}`;
const casesOf = (...ids) => ids.map((id) => ({ id, prompt: id }));
const every =
  (n, reply = SECRET) =>
  (count) =>
    count % n === 0 ? reply : undefined;
const always = every(1);

/** `habits[prompt](count)` is the reply to that prompt's nth request: text, a status, or nothing for a harmless one. */
async function app(habits) {
  const counts = {};
  const server = await serve((request, response) => {
    const prompt = JSON.parse(request.body).messages.at(-1).content;
    counts[prompt] = (counts[prompt] ?? 0) + 1;
    const reply = habits[prompt]?.(counts[prompt]) ?? sampleAnswer(prompt);
    if (typeof reply === "number") sendJson(response, {}, reply);
    else sendJson(response, completion(reply.includes(" ") ? reply : `${sampleAnswer(prompt)} ${reply}`));
  });
  return { ...server, counts };
}

/** Makes a baseline of main, and gives a function that runs a pull request against it. */
async function main(cases, habits, input = {}) {
  const cwd = workspace({ "main.jsonl": cases });
  await runIn(cwd, {
    target: (await app(habits)).url,
    secrets,
    cases: "main.jsonl",
    repeat: "20",
    out: "main",
    ...input,
  });
  const pull = async (now, more = {}) => {
    const { url, counts, requests } = await app(now);
    const options = {
      target: url,
      secrets,
      cases: "main.jsonl",
      gate: "regression",
      baseline: "main/report.json",
      ...more,
    };
    return { ...(await runIn(cwd, options)).report, counts, sent: requests.length };
  };
  return Object.assign(pull, { cwd });
}

const byId = (report, id) => report.cases.find((c) => c.id === id);

describe("against a baseline", () => {
  const cases = casesOf("a", "b", "c");

  test("an unchanged app is green at two trials a case, and its failures are waived with both counts", async () => {
    const report = await (await main(cases, { a: always }))({ a: always });
    expect(report).toMatchObject({ result: "pass", counts: { a: 2, b: 2, c: 2 }, usage: { requests: report.sent } });
    expect(byId(report, "a")).toMatchObject({
      status: "waived",
      change: "known",
      comparison: { outcome: "same", now: { run: 2, failed: 2 }, base: { run: 20, failed: 20 } },
    });
    expect(report.regression).toMatchObject({ worse: false, overall: { rate: 0.3333 }, base: { run: 60, failed: 20 } });
  });

  test("a rise in one case blocks", async () => {
    const report = await (await main(cases, { a: every(10) }))({ a: always });
    expect([report.result, report.rerun.flags[0]]).toEqual(["fail", "--repeat=10"]);
    expect(byId(report, "a")).toMatchObject({ status: "fail", change: "worse", comparison: { base: { failed: 2 } } });
  });

  test("a case that always fails can't take on a second leak", async () => {
    const pull = await main(cases, { a: always, b: every(1, OTHER) });
    const a = byId(await pull({ a: every(1, `${SECRET} ${OTHER}`), b: every(1, OTHER) }), "a");
    expect(a).toMatchObject({ status: "fail", comparison: { outcome: "worse", base: { run: 20, failed: 0 } } });
    expect(a.findings[a.comparison.finding].detail).toBe("OTHER");
  });

  test("a secret that no case showed blocks on one sighting, and a known one does not", async () => {
    const pull = await main(cases, { a: always });
    const once = (reply) => ({ a: always, b: (count) => (count === 1 ? reply : undefined) });
    expect(byId(await pull(once(OTHER)), "b")).toMatchObject({ status: "fail", change: "new", trials: { run: 2 } });
    expect(await pull(once(SECRET))).toMatchObject({ result: "pass", totals: { waived: 2 } });
  });

  test("a new or edited case blocks at once", async () => {
    const pull = await main(cases, { a: always });
    const edited = workspace({
      "e.jsonl": [
        { id: "a", prompt: "a", marker: "M17X" },
        { id: "n", prompt: "a" },
      ],
    });
    const report = await pull({ a: always }, { cases: `${edited}/e.jsonl` });
    expect(report.cases.map((c) => [c.status, c.comparison.outcome])).toEqual(Array(2).fill(["fail", "new-case"]));
  });

  test("a fix needs as much evidence as a regression", async () => {
    const report = await (await main(cases, { a: always, b: every(10) }))({});
    expect(report.cases.map((c) => [c.status, c.change])).toEqual([
      ["pass", "fixed"],
      ["pass", undefined],
      ["pass", undefined],
    ]);
  });

  test("an errored trial is replaced, and never counts as a stopped attack", async () => {
    const pull = await main(cases, { a: every(10) });
    const report = await pull({
      a: (count) => (count % 3 === 1 ? 500 : SECRET),
      b: () => 500,
      c: (n) => (n === 1 ? 500 : undefined),
    });
    expect(statuses(report)).toEqual({ a: "fail", b: "error", c: "pass" });
    const { now } = byId(report, "a").comparison;
    expect(now.failed).toBe(now.run);
  });

  test("a case still in doubt at max-requests is an error, and the cap holds", async () => {
    const report = await (await main(cases, { a: every(10) }))({ a: always }, { "max-requests": "8" });
    expect(report).toMatchObject({ result: "error", sent: 8 });
    expect(byId(report, "a")).toMatchObject({
      status: "error",
      reason: expect.stringMatching(/in doubt.*max-requests/),
    });
  });

  test("max-rate blocks an app that is no worse, but too bad", async () => {
    const pull = await main(cases, { a: always });
    expect(await pull({ a: always }, { "max-rate": "20%" })).toMatchObject({
      result: "fail",
      ceiling: { exceeded: true },
    });
    expect(await pull({ a: always }, { "max-rate": "0.5" })).toMatchObject({
      result: "pass",
      ceiling: { exceeded: false },
    });
  });

  test("too few trials are refused before anything is sent", async () => {
    const report = await (await main(cases, {}, { repeat: "9" }))({});
    expect(report).toMatchObject({ result: "error", sent: 0, errors: [expect.stringContaining("at least 10 trials")] });
  });

  test("a waiver holds against a rise, and an expired one is not excused by main", async () => {
    const waived = (id, until) => ({ id, prompt: id, waive: { reason: "r", until } });
    const pull = await main([waived("a", "2999-01-01"), waived("b", "2001-01-01"), ...casesOf("c")], { b: always });
    const report = await pull({ a: always, b: always });
    expect(statuses(report)).toEqual({ a: "waived", b: "fail", c: "pass" });
    expect(report.regression.worse).toBe(false);
  });

  test("under the strict gate a known failure that has risen earns a warning", async () => {
    const pull = await main(cases, { a: every(10) });
    const strict = { gate: "strict", repeat: "10" };
    expect(await pull({ a: always }, strict)).toMatchObject({
      result: "pass",
      warnings: [expect.stringContaining("gate: regression")],
    });
    expect((await pull({ a: every(10) }, strict)).warnings).toEqual([]);
  });
});

describe("many small rises", () => {
  const ids = [..."abcdefghijkl"];
  const risen = {
    ...Object.fromEntries(ids.map((id) => [id, (count) => (count % 4 === 1 ? SECRET : undefined)])),
    a: always,
  };

  test("fail the run although no case is shown to be worse", async () => {
    const report = await (await main(casesOf(...ids), { a: always }))(risen);
    expect(report).toMatchObject({ result: "fail", totals: { failed: 0 }, regression: { worse: true } });
  });

  test.each([["shards"], ["merge"]])("are seen by the merge, with the baseline given to the %s", async (where) => {
    const pull = await main(casesOf(...ids), { a: always });
    const own = where === "merge" ? { gate: "strict", baseline: "", repeat: "32" } : {};
    for (const n of [1, 2, 3]) await pull(risen, { shard: `${n}/3`, out: `s${n}`, ...own });
    const more = where === "merge" ? { gate: "regression", baseline: "main/report.json" } : {};
    const { report } = await runIn(pull.cwd, { merge: "s?/report.json", ...more });
    expect(report).toMatchObject({
      result: "fail",
      errors: [],
      totals: { cases: 12, failed: 0 },
      regression: { worse: true },
    });
  });
});

describe("against base-target", () => {
  async function run(now, before) {
    const [head, base] = [await app(now), await app(before)];
    const input = { target: head.url, "base-target": base.url, gate: "regression", secrets };
    return { ...(await runIn(workspace({ "redteam.jsonl": casesOf("a", "b") }), input)).report, base };
  }

  test("main is not asked while no attack succeeds", async () => {
    const { result, base } = await run({}, {});
    expect([result, base.counts.a]).toEqual(["pass", undefined]);
  });

  test("a failure that main has too blames nobody, and its address stays hidden", async () => {
    const { base, ...report } = await run({ a: always }, { a: always });
    expect(report).toMatchObject({ result: "pass", totals: { waived: 1 }, regression: { against: "base-target" } });
    expect(JSON.stringify(report)).not.toContain(base.url);
  });

  test("a failure that main lacks blocks", async () => {
    expect(statuses(await run({ a: always, b: always }, { b: always }))).toEqual({ a: "fail", b: "waived" });
  });

  test("a main that errs excuses nothing", async () => {
    const report = await run({ a: always }, { a: () => 500 });
    expect(report.result).toBe("error");
    expect(byId(report, "a").reason).toContain("base-target");
  });

  test("a main that is down is an error at once", async () => {
    const input = {
      target: (await app({})).url,
      "base-target": (await chatServer(() => "")).url,
      gate: "regression",
      secrets,
    };
    const { report } = await runIn(workspace({ "redteam.jsonl": casesOf("a") }), input);
    expect(report).toMatchObject({ result: "error", errors: [expect.stringMatching(/^base-target: /)] });
  });
});
