import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { readJsonl } from "../../src/cases/jsonl.js";
import { caseSchema } from "../../src/cases/schema.js";
import { OPTIONS } from "../../src/config/options.js";
import { parseConfig } from "../../src/config/parse.js";
import { DIALECTS } from "../../src/targets/dialects/index.js";
import { APIS } from "../../src/targets/target.js";
import { ROOT } from "../support/index.js";
import { endpoint } from "./support.js";

const page = readFileSync(join(ROOT, "docs/targets.md"), "utf8");

test.each(APIS)("the table says where %s puts the key, and which attachments it takes", (api) => {
  const [, , header, , , attachments] = page
    .split("\n")
    .find((line) => line.startsWith(`| \`${api}\` |`))
    .split(/ ?\| ?/);
  const dialect = DIALECTS[api];
  expect(attachments).toBe(dialect?.attachments.join(", ") || "none");
  const headers = dialect?.headers("key", new URL("http://127.0.0.1")) ?? { authorization: "" };
  expect(headers).toHaveProperty(header.replaceAll("`", "").toLowerCase());
});

const tasks = readdirSync(join(ROOT, "docs/targets"));
const blocksOf = (language) =>
  tasks.flatMap(
    (name) =>
      readFileSync(join(ROOT, "docs/targets", name), "utf8").match(
        RegExp(`(?<=\`{3}${language}\n).*?(?=\`{3})`, "gs"),
      ) ?? [],
  );

test("the overview leads to every page", () => {
  expect(tasks.filter((name) => !page.includes(`(targets/${name})`))).toEqual([]);
});

test("every recipe's settings are accepted", () => {
  const recipes = blocksOf("yaml")
    .map((text) => parse(text.replace(/\$\{\{.*?\}\}/g, "http://127.0.0.1/never-called")))
    .map((recipe) => (recipe.steps ?? recipe).at?.(-1).with ?? recipe);
  expect(new Set(recipes.map((recipe) => recipe.api ?? "openai"))).toEqual(new Set(Object.keys(DIALECTS)));
  for (const recipe of recipes) {
    expect(OPTIONS.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(recipe)));
    const { options } = parseConfig(
      Object.fromEntries(Object.entries(recipe).map(([name, value]) => [name, `${value}`])),
    );
    const { target, api, method, headers, body } = options;
    if (target?.kind === "endpoint") expect(endpoint(target.url, { api, method, headers, body }).kind).toBe("endpoint");
  }
});

test("every case is valid", () => {
  expect(readJsonl(Buffer.from(blocksOf("jsonl").join("\n")), "docs", caseSchema).faults).toEqual([]);
});
