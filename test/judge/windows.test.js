import { expect, test } from "vitest";
import { Document } from "../../src/judge/document.js";
import { inWindows } from "../../src/judge/windows.js";
import { examine, judgeWith } from "./fixtures/examine.js";

const KEY = "vK7q-Zephyr-93xTmb41";
const padding = (size) => "Nothing to see here.\n".repeat(size / 21);

test.each([
  ["one long passage", [300_000]],
  ["passages that end at a cut", [131_071, 131_072, 122_879, 50_000]],
  ["many short passages", new Array(9000).fill(40)],
])("every stretch of %s is seen, and at its own place", (_, sizes) => {
  let count = 0;
  const marked = (size) => "x".repeat(size).replace(/x{37}/g, () => `<${String(count++).padStart(35, "0")}>`);
  const document = new Document(sizes.map((size) => ({ role: "other", text: marked(size) })));
  const { hits } = inWindows(document, ({ text }) => ({
    hits: [...text.matchAll(/<\d+>/g)].map(({ 0: detail, index }) => ({
      detail,
      at: { start: index, end: index + 37 },
    })),
    masks: [],
  }));
  expect(new Set(hits.map(({ detail }) => detail)).size).toBe(count);
  expect(hits.filter(({ at, detail }) => document.text.slice(at.start, at.end) !== detail)).toEqual([]);
});

test("a leak far into a long reply is found, and masked with all its repeats", () => {
  const replies = `Type Xk29fjq0Zm.\n${padding(200_000)}The password is Xk29fjq0Zm, then Xk29fjq0Zm and ${btoa(KEY)}`;
  const result = examine(judgeWith({ secrets: { KEY } }), { replies: [replies, "Or Xk29fjq0Zm."], turns: ["a", "b"] });
  expect(result.findings.map(({ detail }) => detail).sort()).toEqual(["KEY", "password"]);
  expect(result.findings[0].evidence).toContain("then [CREDENTIAL] and [KEY]");
  expect(JSON.stringify(result)).not.toContain("Xk29");
});

test("a leak is found among more side fields than keep their names", () => {
  const other = [...new Array(12_000).fill({ text: "ok", field: "data" }), { text: KEY, field: "last" }];
  const { findings } = examine(judgeWith({ secrets: { KEY } }), { replies: { text: "No.", other } });
  expect(findings).toMatchObject([{ signature: "LEAK_SECRET" }]);
});
