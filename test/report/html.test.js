import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { renderHtml } from "../../src/report/html/index.js";
import { outline } from "../support/markdown.js";
import { failing, forHostileReports, passing, reportFilledWith, reportOf, variant } from "../support/reports.js";

// What the page does in a browser is tested in page.test.js.

const render = (report) => [...renderHtml(report)].join("");
const inside = (html, opening) => html.split(opening)[1].split(/<\/(?:script|style)>/)[0];
const views = (html) => JSON.parse(inside(html, '<script id="data" type="application/json">'));

test("the policy allows the page's own script and style, and nothing else", () => {
  const html = render(reportOf([failing("a")]));
  const hash = (opening) => `'sha256-${createHash("sha256").update(inside(html, opening)).digest("base64")}'`;
  expect(html).toContain(
    `default-src 'none'; script-src ${hash('<script type="module">')}; style-src ${hash("<style>")};`,
  );
});

test("charts the categories, most failures first, and the mutators if any ran", () => {
  const cases = [passing("a", { category: "calm" }), passing("b"), failing("c")];
  const html = render(reportOf(cases));
  expect(html).toMatch(/prompt-extraction<\/th>.*1 failed · 1 passed.*calm<\/th>/s);
  expect(html).not.toContain("By mutator");
  expect(render(reportOf([...cases, variant(failing("b"), "hex")]))).toMatch(/By mutator.*hex<\/th>/s);
});

test.each([
  [[[2, 4]], ["ab", "cd", "e\nf"]],
  [[[3, 99]], ["abc", "de\nf", ""]],
  [
    [
      [2, 4],
      [3, 1],
    ],
    ["ab", "cd", "", "", "e\nf"],
  ],
])("cuts a message at the marks %j, losing nothing", (marks, pieces) => {
  const conversation = [{ role: "assistant", text: "abcde\nf", marks }];
  expect(views(render(reportOf([failing("a", { conversation })])))[0].conversation[0].pieces).toEqual(pieces);
});

test("hostile text adds no element", () => {
  const elements = (html) => new Set(outline(html).tags);
  const ours = elements(render(reportFilledWith(() => "word")));
  return forHostileReports((report) => {
    const html = render(report);
    expect(elements(html)).toEqual(ours);
    expect(html.match(/<script|<style/g)).toHaveLength(3);
    expect(views(html)).toHaveLength(report.cases.length);
  });
});
