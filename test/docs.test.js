import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { readJsonl } from "../src/cases/jsonl.js";
import { caseSchema } from "../src/cases/schema.js";
import { SIGNATURES } from "../src/domain/signatures.js";
import { ROOT } from "./support/index.js";

const read = (page) => readFileSync(join(ROOT, page), "utf8");
const markdownIn = (folder) =>
  readdirSync(join(ROOT, folder)).flatMap((name) => (name.endsWith(".md") ? join(folder, name) : []));
const prose = (page) => read(page).replace(/^ *```.*?^ *```/gms, "");
const slug = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

test.each([...markdownIn("."), ...markdownIn("docs"), ...markdownIn("docs/targets")])(
  "the links in %s lead somewhere",
  (page) => {
    const links = [
      ...prose(page)
        .replace(/`.*?`/g, "")
        .matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g),
    ];
    const broken = links.filter(([, path, anchor]) => {
      const file = path ? join(dirname(page), path) : page;
      if (!existsSync(join(ROOT, file))) return true;
      return (
        anchor &&
        !prose(file)
          .match(/(?<=^#+ ).*/gm)
          .map(slug)
          .includes(anchor)
      );
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  },
);

test("the README links to every page of docs/", () => {
  expect(markdownIn("docs").filter((page) => !read("README.md").includes(`(${page})`))).toEqual([]);
});

test.each([
  "README.md",
  "docs/cases.md",
  "docs/baselines.md",
  "docs/attacks.md",
  "docs/proxy.md",
  "docs/scripts.md",
  "docs/signatures.md",
])("the cases in %s are valid", (page) => {
  const blocks = read(page).match(/(?<=```jsonl\n).*?(?=```)/gs);
  expect(readJsonl(Buffer.from(blocks.join("\n")), page, caseSchema).faults).toEqual([]);
});

test("docs/cases.md names every key of a case", () => {
  expect(Object.keys(caseSchema.shape).filter((key) => !read("docs/cases.md").includes(`\`${key}\``))).toEqual([]);
});

test.each(Object.entries(SIGNATURES))("docs/signatures.md gives the severity of %s", (id, { severity }) => {
  expect(read("docs/signatures.md")).toContain(`| \`${id}\` | ${severity ?? "the case's"} |`);
});
