import { describe, expect, test } from "vitest";
import { syncComment } from "../../src/github/comment.js";
import { AUTHORS, githubServer, HEAD, sha, TOKENS, TROUBLES } from "../support/github.js";
import { caseResult, posterFor, reportOf } from "./support.js";

const RED = reportOf([caseResult("ramp", "fail")]);
const GREEN = reportOf([caseResult("ramp", "pass")]);
const NEXT = sha("c");

function post(github, report, { when = "always", ...options } = {}) {
  const poster = posterFor(github, options);
  return poster.api.attempt("Allow it.", () => syncComment(poster, report, when));
}

const colour = ({ body }) => (body.includes("❌") ? "red" : "green");
const colours = (github) => github.comments.map(colour);

describe("finding our comment", () => {
  const kinds = Object.keys(TOKENS).flatMap((kind) => [true, false].map((graphql) => ({ kind, graphql })));

  test.each(kinds)("a $kind token (GraphQL: $graphql) edits only its own, on any page", async ({ kind, graphql }) => {
    const github = await githubServer({ graphql });
    await post(github, RED, { token: TOKENS[kind] });
    const [ours] = github.comments;
    const others = [
      { user: { login: "outsider", type: "User" }, body: ours.body },
      { user: { login: "other-app[bot]", type: "Bot" }, body: ours.body },
      { user: { login: "github-actions", type: "User" }, body: ours.body },
      { user: null, body: ours.body },
      { user: AUTHORS[kind], body: `> ${ours.body}` },
      ...Array.from({ length: 230 }, () => ({ user: AUTHORS[kind], body: "Deployed." })),
    ].map((comment, id) => ({ id, ...comment }));
    github.comments.unshift(...structuredClone(others));

    await post(github, GREEN, { token: TOKENS[kind] });
    expect(github.comments).toEqual([...others, ours]);
    expect(colour(ours)).toBe("green");
  });

  test("each key has a comment, and no key shows in it", async () => {
    const github = await githubServer();
    const hostile = "--> @everyone <img src=x>\nhunter2-swordfish";
    await post(github, RED, { key: hostile });
    await post(github, RED, { key: "other" });
    await post(github, GREEN, { key: hostile });
    expect(colours(github)).toEqual(["green", "red"]);
    expect(github.comments[0].body).not.toMatch(/everyone|img|hunter2/);
  });

  test("twins left by two first runs are both kept true", async () => {
    const github = await githubServer();
    await post(github, GREEN);
    github.comments.push({ ...github.comments[0], id: 1 });
    await post(github, RED);
    expect(colours(github)).toEqual(["red", "red"]);
  });
});

describe("comment: failure", () => {
  test("creates no green comment, and turns a red one green", async () => {
    const github = await githubServer();
    await post(github, GREEN, { when: "failure" });
    expect(colours(github)).toEqual([]);
    await post(github, RED, { when: "failure" });
    expect(colours(github)).toEqual(["red"]);
    await post(github, GREEN, { when: "failure" });
    expect(colours(github)).toEqual(["green"]);
  });

  test("an older commit's failure starts no comment", async () => {
    const github = await githubServer({ head: NEXT });
    await post(github, RED, { when: "failure" });
    expect(colours(github)).toEqual([]);
  });
});

describe("the order of commits", () => {
  async function redAtNext() {
    const github = await githubServer({ head: NEXT });
    await post(github, RED, { head: NEXT, runId: 2 });
    return github;
  }

  test.each([
    ["a slow run for the older commit", { head: NEXT }, { head: HEAD, runId: 1 }, "red"],
    ["a later run for the older commit", { head: NEXT }, { head: HEAD, runId: 3 }, "red"],
    ["the older commit, after a third push", { head: sha("d") }, { head: HEAD, runId: 1 }, "red"],
    ["a commit between the comment's and the head", { head: sha("f") }, { head: sha("d"), runId: 3 }, "green"],
    ["a rerun of the older run after a force-push back", { head: HEAD }, { head: HEAD, runId: 1 }, "green"],
    ["a rerun for the same commit", { head: NEXT }, { head: NEXT, runId: 2 }, "green"],
  ])("%s", async (_, state, run, expected) => {
    const github = Object.assign(await redAtNext(), state);
    await post(github, GREEN, run);
    expect(colours(github)).toEqual([expected]);
  });

  test("run ids decide where GitHub does not tell the head", async () => {
    const github = await redAtNext();
    github.trouble(/pulls\/7$/, TROUBLES.notFound);
    await post(github, GREEN, { runId: 1 });
    expect(colours(github)).toEqual(["red"]);
    await post(github, GREEN, { runId: 3 });
    expect(colours(github)).toEqual(["green"]);
  });
});

test("a report too long for a comment still fits, with its failure", async () => {
  const github = await githubServer();
  const passes = Array.from({ length: 3000 }, (_, n) => caseResult(`通过的用例-${n}`, "pass"));
  await post(github, reportOf([...passes, caseResult("the-leak", "fail")]));
  expect(github.comments[0].body).toContain("the-leak");
});

test("a write whose answer was lost is not made twice", async () => {
  const github = await githubServer();
  github.trouble(/POST .*comments/, TROUBLES.lostAnswer, 1);
  await post(github, RED);
  expect(colours(github)).toEqual(["red"]);
});
