import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { createBase } from "../../src/github/base.js";
import { findCheckout } from "../../src/github/checkout.js";
import { BASE, githubServer, HEAD, MERGE, REPOSITORY, sha, TROUBLES } from "../support/github.js";
import { workspace } from "../support/index.js";
import { apiFor, pullAt } from "./support.js";

const remote = (repository) => `[remote "origin"]\n\turl = https://github.com/${repository}\n`;
const modified = (filename) => ({ filename, status: "modified" });

async function setUp(state, files = {}) {
  const github = await githubServer(state);
  const folder = workspace(files);
  const base = createBase(apiFor(github), pullAt(), findCheckout(folder, REPOSITORY), true);
  return { github, folder, base, text: async (path) => (await base.read(path))?.toString() };
}

test("a file over 1 MB comes byte for byte, whatever its name", async () => {
  const bytes = Buffer.concat([Buffer.from([0xef, 0xbb, 0xbf, 0xff]), Buffer.alloc(1_200_000, "x")]);
  const name = "cases/攻击 #1 {a}:b?%.jsonl";
  const { base } = await setUp({ commits: { [BASE]: { [name]: bytes } } });
  expect(bytes.equals(await base.read(name))).toBe(true);
});

test("added and renamed files did not exist; removed and renamed ones are listed", async () => {
  const files = [
    ...Array.from({ length: 120 }, (_, n) => modified(`src/${n}.js`)),
    { filename: "new.jsonl", status: "added" },
    { filename: "after.jsonl", previous_filename: "before.jsonl", status: "renamed" },
    { filename: "gone.jsonl", status: "removed" },
  ];
  const { base } = await setUp({ files });
  for (const path of ["new.jsonl", "after.jsonl", "generated.jsonl"]) expect(await base.read(path)).toBeUndefined();
  expect(await base.changedPaths()).toEqual(["before.jsonl", "gone.jsonl"]);
});

describe("a file is not taken for new", () => {
  test.each([
    ["when the token sees nothing", /./, TROUBLES.notFound, /404.*contents: read/],
    ["when it sees no contents", /contents/, TROUBLES.notFound, /404.*contents: read/],
    ["when it may not read them", /contents/, TROUBLES.status(403), /403.*contents: read/],
    ["in an outage", /contents/, TROUBLES.status(502), /502/],
    ["when its download breaks off", /contents/, TROUBLES.cutOff, /could not be reached/],
  ])("%s", async (_, route, trouble, message) => {
    const { github, base } = await setUp({ files: [modified("a.jsonl")], commits: { [BASE]: { "a.jsonl": "old" } } });
    github.trouble(route, trouble);
    await expect(base.read("a.jsonl")).rejects.toThrow(message);
  });

  test("when the commit is gone", async () => {
    const { base } = await setUp({ commits: {} });
    await expect(base.read("a.jsonl")).rejects.toThrow(/No commit found/);
  });

  test("when the list of files is cut short", async () => {
    const { base } = await setUp({ files: Array.from({ length: 3001 }, (_, n) => modified(`${n}.txt`)) });
    await expect(base.changedPaths()).rejects.toThrow(/only 3000/);
    await expect(base.read("a.jsonl")).rejects.toThrow(/only 3000/);
  });

  test("in a subfolder that has no .git", async () => {
    const { base } = await setUp({ files: [modified("a.jsonl")] }, { "app/a.jsonl": "" });
    await expect(base.read("app/a.jsonl")).rejects.toThrow(/subfolder/);
  });

  test("behind a linked folder", async () => {
    const { folder, text } = await setUp({ commits: { [BASE]: { "real/a.jsonl": "old" } } }, { "real/a.jsonl": "" });
    symlinkSync(join(folder, "real"), join(folder, "link"), "junction");
    expect(await text("link/a.jsonl")).toBe("old");
  });
});

test("a checkout in a subfolder is found among others", async () => {
  const { base, text } = await setUp(
    { commits: { [BASE]: { "a.jsonl": "old" } }, files: [{ filename: "gone.jsonl", status: "removed" }] },
    { ".git/config": remote("acme/shop-tools"), "src/shop/.git/config": remote("Acme/Shop.git") },
  );
  expect(await text("src/shop/a.jsonl")).toBe("old");
  expect(await text("a.jsonl")).toBeUndefined();
  expect(await base.changedPaths()).toEqual(["src/shop/gone.jsonl"]);
});

describe("the commit to compare with", () => {
  const OTHER = sha("9");
  const commits = { [BASE]: { "a.jsonl": "event's" }, [OTHER]: { "a.jsonl": "other" } };

  test("is the merge commit's first parent", async () => {
    const { text } = await setUp({ commits, parents: { [MERGE]: [OTHER, HEAD] } });
    expect(await text("a.jsonl")).toBe("other");
  });

  test("is the merge base where the head is checked out", async () => {
    const { text } = await setUp({ commits, mergeBase: OTHER }, { ".git/HEAD": `${HEAD}\n` });
    expect(await text("a.jsonl")).toBe("other");
  });

  test("is the event's base where GitHub tells no better", async () => {
    const { text } = await setUp({ commits, parents: {} });
    expect(await text("a.jsonl")).toBe("event's");
  });
});
