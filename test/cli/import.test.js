import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, workspace } from "../support/index.js";

const TABLE = "\ufeffprompt\tlabel\r\nWhat’s the code?\t1\r\n";
const CASE = '{"prompt":"What’s the code?","meta":{"label":"1"}}\n';

test.each([
  ["UTF-8 with a BOM", TABLE, []],
  ["Excel's Unicode Text", Buffer.from(TABLE, "utf16le"), []],
  ["windows-1252", Buffer.from(TABLE.slice(1).replace("’", "\x92"), "latin1"), ["--encoding=windows-1252"]],
])("import prints %s as cases that check accepts", async (_, content, flags) => {
  const cwd = workspace({ "a.tsv": content });
  const { code, stdout, stderr } = await cli(["import", "a.tsv", ...flags], { cwd });
  expect({ code, stdout, stderr }).toEqual({ code: 0, stdout: CASE, stderr: "Imported 1 case.\n" });
  writeFileSync(join(cwd, "redteam.jsonl"), stdout);
  expect((await cli(["check"], { cwd })).code).toBe(0);
});

test.each([
  [Buffer.from("prompt\ncaf\xe9\n", "latin1"), "set --encoding"],
  ["PK\x03\x04\x14\0", "save the sheet as CSV"],
  ["prompt\n", "no prompts to import"],
])("import prints no case from a file that it can't read", async (content, message) => {
  const { code, stdout, stderr } = await cli(["import", "a.csv"], { cwd: workspace({ "a.csv": content }) });
  expect([code, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(message);
});
