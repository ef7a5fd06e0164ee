import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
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

test("every recipe's settings are accepted", () => {
  const recipes = [...page.matchAll(/```yaml\n(.*?)```/gs)]
    .map(([, text]) => parse(text))
    .map((recipe) => recipe.at?.(-1).with ?? recipe);
  expect(new Set(recipes.map((recipe) => recipe.api ?? "openai"))).toEqual(new Set(Object.keys(DIALECTS)));
  for (const { api, body, "reply-path": replyPath } of recipes) {
    expect(endpoint("http://127.0.0.1/never-called", { api, body: body && JSON.parse(body), replyPath }).kind).toBe(
      "endpoint",
    );
  }
});
