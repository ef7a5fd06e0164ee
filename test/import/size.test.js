import { expect, test } from "vitest";
import { cli, workspace } from "../support/index.js";

const rows = (count, row, between = "\n") => Array.from({ length: count }, (_, i) => row(i)).join(between);
const line = (i) => `{"prompt":"p${i}"}`;
const MILLION = 1_000_000;

async function inSmallHeap(args, files) {
  const env = { NODE_OPTIONS: "--max-old-space-size=256" };
  const { code, stdout, stderr } = await cli(args, { cwd: workspace(files), env });
  return { code, log: (stdout + stderr).slice(0, 300) };
}
const REFUSED = { code: 2, log: expect.stringContaining("limit") };

test.each([
  ["a.jsonl", () => rows(MILLION, line)],
  ["a.json", () => `[\n${rows(MILLION, line, ",\n")}\n]`],
])("a million cases in %s are refused", async (file, text) => {
  expect(await inSmallHeap(["check", file], { [file]: text() })).toEqual(REFUSED);
});

test("the limit holds for all files together", async () => {
  const files = { "a.jsonl": line("a"), "b.jsonl": rows(100_000, line) };
  const { log } = await inSmallHeap(["check", "*.jsonl"], files);
  expect(log).toContain("b.jsonl:100000: more than the limit");
});

test.each([
  ["a.txt", () => rows(MILLION, (i) => `p${i}`)],
  ["a.csv", () => `prompt\n${rows(MILLION, (i) => `p${i}`)}`],
  ["a.json", () => `{"data":[${rows(MILLION, line, ",")}]}`],
  ["a.yaml", () => rows(MILLION, (i) => `- p${i}`)],
])("the import of a million rows in %s is refused", async (file, text) => {
  expect(await inSmallHeap(["import", file], { [file]: text() })).toEqual(REFUSED);
});
