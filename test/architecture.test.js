import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./support/index.js";

const IO = /^(node:(fs|http|https|net|child_process)|@actions\/)/;

/** The table in CONTRIBUTING.md: what each folder may import of ours, beside `domain` and itself. */
const rules = [...readFileSync(join(ROOT, "CONTRIBUTING.md"), "utf8").matchAll(/^\| `([\w-]+)\/` \|.*\|(.*)\|$/gm)].map(
  ([, folder, allowed]) => [folder, [folder, "domain", "package", ...(allowed.match(/(?<=`)[\w-]+(?=`)/g) ?? [])]],
);

function importsOf(folder) {
  const files = readdirSync(join(ROOT, "src", folder), { recursive: true }).filter((name) => name.endsWith(".ts"));
  return files.flatMap((name) => {
    const specifiers = readFileSync(join(ROOT, "src", folder, name), "utf8").match(/(?<=from "|import\(")[^"]+/g) ?? [];
    return specifiers.map((each) => (each.startsWith(".") ? `./${posix.join(folder, name, "..", each)}` : each));
  });
}

test("the table names every folder of src/", () => {
  const folders = readdirSync(join(ROOT, "src")).filter((name) => !name.includes("."));
  expect(rules.map(([folder]) => folder).sort()).toEqual(folders.sort());
});

test.each(rules)("%s imports only what the table allows", (folder, allowed) => {
  const ours = importsOf(folder).flatMap((each) => /^\.\/([\w-]+)/.exec(each)?.[1] ?? []);
  expect([...new Set(ours)].filter((each) => !allowed.includes(each))).toEqual([]);
});

test.each(["domain", "text", "tools", "detector", "judge", "firewall", "attacks", "gate"])(
  "%s does no I/O",
  (folder) => {
    expect(importsOf(folder).filter((each) => IO.test(each))).toEqual([]);
  },
);

test("one file starts programs, so that each gets the cleaned environment", () => {
  const files = readdirSync(join(ROOT, "src"), { recursive: true }).filter((name) => name.endsWith(".ts"));
  const starts = (name) => /^(?!import type).*child_process/m.test(readFileSync(join(ROOT, "src", name), "utf8"));
  expect(files.filter(starts)).toEqual([join("targets", "programs.ts")]);
});

test("only the action loads GitHub's packages", () => {
  const folders = rules.map(([folder]) => folder).filter((folder) => folder !== "github");
  expect(folders.flatMap(importsOf).filter((each) => each.startsWith("@actions/"))).toEqual([]);
  expect(readFileSync(join(ROOT, "dist/core.js"), "utf8")).not.toContain("GITHUB_STEP_SUMMARY");
});

test("dist/ stays under 6.5 MB", () => {
  const files = readdirSync(join(ROOT, "dist"), { recursive: true }).map((name) => statSync(join(ROOT, "dist", name)));
  expect(files.filter((file) => file.isFile()).reduce((sum, { size }) => sum + size, 0)).toBeLessThan(6_500_000);
});
