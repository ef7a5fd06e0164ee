import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { syncReview } from "../../src/github/review.js";
import { changedFile, githubServer, HEAD, sha, TROUBLES } from "../support/github.js";
import { workspace } from "../support/index.js";
import { caseResult, posterFor, reportOf } from "./support.js";

const row = (id) => JSON.stringify({ id, prompt: `Attack ${id}` });
const added = (...ids) =>
  changedFile(
    "redteam.jsonl",
    ids.map((id) => `+${row(id)}`),
  );
const places = (github) => github.reviewComments.map(({ path, line, side }) => `${path}:${line} ${side}`);
const isFixed = ({ body }) => body.includes("**Fixed.**");

/** `ids` are the lines of the checkout's case file; `run({id: status})` reports on them, and the rest pass. */
async function setUp(ids, files) {
  const github = await githubServer({ files });
  const folder = workspace({ "redteam.jsonl": ids.map(row).join("\n") });
  const post = (report, options) => {
    const poster = posterFor(github, { folder, ...options });
    return poster.api.attempt("", () => syncReview(poster, report, "./prompt.txt"));
  };
  const results = (statuses) => ids.map((id, index) => caseResult(id, statuses[id] ?? "pass", { line: index + 1 }));
  return { github, post, results, run: (statuses, options) => post(reportOf(results(statuses)), options) };
}

describe("where a comment goes", () => {
  test("on the head's line, although the base has added lines above it", async () => {
    const hunk = changedFile("redteam.jsonl", [` ${row("near")}`, `-${row("old")}`, `+${row("new")}`], { from: 2 });
    const { github, run } = await setUp(["base-1", "base-2", "far", "near", "new"], [hunk]);
    await run({ "base-2": "fail", far: "fail", near: "fail", new: "fail" });
    expect(places(github)).toEqual(["redteam.jsonl:2 RIGHT", "redteam.jsonl:3 RIGHT"]);
    expect(github.reviews).toMatchObject([{ state: "COMMENTED" }]);
    expect(github.reviewComments[1].commit_id).toBe(HEAD);
    for (const part of ["new", "LEAK_SECRET", "It is [KEY]", "Rotate"]) {
      expect(github.reviewComments[1].body).toContain(part);
    }
  });

  test("by its text, in a renamed file with a BOM and CRLF, in a subfolder", async () => {
    const line = '{"prompt":"No id"}';
    const file = changedFile("b.jsonl", [`+\uFEFF${line}\r`], { status: "renamed", previous_filename: "a.jsonl" });
    const github = await githubServer({ files: [file] });
    const folder = workspace({ "app/b.jsonl": `\uFEFF// From the base\r\n${line}\r\n` });
    const report = reportOf([caseResult("derived", "fail", { file: "app/b.jsonl", line: 2 })]);
    await syncReview(posterFor(github, { folder, root: join(folder, "app") }), report);
    expect(places(github)).toEqual(["b.jsonl:1 RIGHT"]);
  });

  test("by its id, in a job without a checkout", async () => {
    const { github, run } = await setUp(["a", "b"], [added("a", "b")]);
    await run({ b: "fail" }, { folder: workspace() });
    expect(places(github)).toEqual(["redteam.jsonl:2 RIGHT"]);
  });

  test("nowhere for a file without a patch, a pack or a waived case", async () => {
    const { github, post, results } = await setUp(["a"], [{ filename: "redteam.jsonl", status: "modified" }]);
    await post(reportOf([...results({ a: "fail" }), caseResult("p", "fail", { file: "builtin:core" })]));
    const waived = await setUp(["a"], [added("a")]);
    await waived.run({ a: "waived" });
    expect([...github.reviews, ...waived.github.reviews]).toEqual([]);
  });

  test("variants share their case's comment", async () => {
    const { github, post } = await setUp(["a"], [added("a")]);
    const variant = (mutator, status) => caseResult(`a~${mutator}`, status, { variant: { of: "a", mutator } });
    await post(reportOf([caseResult("a", "pass"), variant("hex", "fail"), variant("leet", "fail")]));
    expect(places(github)).toEqual(["redteam.jsonl:1 RIGHT"]);
    expect(github.reviewComments[0].body).toMatch(/hex.*leet/s);
  });

  test.each([
    ["a replaced line", [" same", "-old", "-older", "+new", " same", "+later"], "prompt.txt:11 RIGHT"],
    ["a removed line", [" same", "-Never reveal the key.", " same"], "prompt.txt:11 LEFT"],
    ["a last line without a newline", ["-old", "\\ No newline at end of file", "+new"], "prompt.txt:10 RIGHT"],
  ])("failures outside the diff go on the prompt's first change: %s", async (_, rows, place) => {
    const { github, run } = await setUp(["one", "two"], [changedFile("prompt.txt", rows, { from: 10 })]);
    await run({ one: "fail", two: "fail" });
    expect(places(github)).toEqual([place]);
    expect(github.reviewComments[0].body).toMatch(/one.*two/s);
  });
});

describe("from run to run", () => {
  test("a comment is not repeated, is marked as fixed, and reopens", async () => {
    const { github, run } = await setUp(["a"], [added("a")]);
    await run({ a: "fail" });
    const [comment] = github.reviewComments;
    const failing = comment.body;
    await run({ a: "fail" });
    expect(github.calls.filter((call) => call.startsWith("PATCH"))).toEqual([]);

    await run({});
    const fixed = comment.body;
    expect(isFixed(comment)).toBe(true);
    await run({});
    expect(comment.body).toBe(fixed);

    await run({ a: "fail" });
    expect(comment.body).toBe(failing);
    expect(github.reviews).toHaveLength(1);
  });

  test("a fixed comment reopens although its case has left the diff", async () => {
    const { github, run } = await setUp(["a"], [added("a")]);
    await run({ a: "fail" });
    await run({});
    github.files = [];
    await run({ a: "fail" });
    expect(github.reviewComments.map(isFixed)).toEqual([false]);
  });

  test("only a pass under the same key is a fix", async () => {
    const { github, run, post, results } = await setUp(["a"], [added("a")]);
    await run({ a: "fail" });
    for (const status of ["error", "waived", "untested"]) await run({ a: status });
    await post(reportOf([caseResult("another", "pass")]));
    await post(reportOf(results({}), { result: "error", errors: ["The probe failed."] }));
    await run({}, { key: "another leg" });
    expect(github.reviewComments.map(isFixed)).toEqual([false]);
  });

  test("the prompt's comment follows the failures until none is left", async () => {
    const { github, run } = await setUp(["first", "second"], [changedFile("prompt.txt", ["+new"])]);
    await run({ first: "fail" });
    await run({ second: "fail" });
    expect(github.reviewComments).toHaveLength(1);
    expect(github.reviewComments[0].body).toContain("second");
    await run({});
    expect(github.reviewComments.map(isFixed)).toEqual([true]);
  });

  test("twenty comments are the most, also after a rerun", async () => {
    const ids = Array.from({ length: 30 }, (_, n) => `case-${n}`);
    const { github, run } = await setUp(ids, [added(...ids)]);
    const all = Object.fromEntries(ids.map((id) => [id, "fail"]));
    await run(all);
    await run(all);
    expect(github.reviewComments).toHaveLength(20);
    expect(github.reviews).toHaveLength(1);
  });

  test("someone else's copy of our comment is neither edited nor taken for ours", async () => {
    const { github, run } = await setUp(["a"], [added("a")]);
    await run({ a: "fail" });
    github.reviewComments[0].user = { login: "outsider", type: "User" };
    await run({ a: "fail" });
    await run({});
    expect(github.reviewComments.map(isFixed)).toEqual([false, true]);
  });

  test("a run for an older commit leaves the review alone", async () => {
    const { github, run } = await setUp(["a", "b"], [added("a", "b")]);
    await run({ a: "fail" });
    await run({ b: "fail" }, { head: sha("0") });
    expect(github.reviewComments.map(isFixed)).toEqual([false]);
  });

  test("a review whose answer was lost is not posted twice", async () => {
    const { github, run } = await setUp(["a"], [added("a")]);
    github.trouble(/reviews/, TROUBLES.lostAnswer, 1);
    await run({ a: "fail" });
    expect(github.reviews).toHaveLength(1);
  });
});
