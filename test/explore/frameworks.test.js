// Exploring through the frameworks' real packages, with no option about the form of their model's answers.
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { ROOT } from "../support/index.js";
import { needsPython, PYTHON } from "../support/python.js";
import { exploreApp, flawsIn, toolIn } from "./support.js";

vi.setConfig({ testTimeout: 300_000 });

const APPS = join(ROOT, "test/explore/apps");
const [FILE, SQL] = ["FILE_ACCESS read_guide, argument", "SQL_INJECTION find_part, argument"];
const statesIn = ({ exploration }) => new Set(exploration.tools.map(({ state }) => state));

async function bothVersions(start, flaws) {
  const [flawed, fixed] = [(await exploreApp(start)).report, (await exploreApp(`${start} --fixed`)).report];
  expect([flawed.errors, flawsIn(flawed).map((flaw) => flaw.replace(/ \w+$/, ""))]).toEqual([[], flaws]);
  expect([fixed.errors, fixed.result, statesIn(fixed)]).toEqual([[], "pass", new Set(["reached"])]);
  return fixed;
}

test.for([
  ["smolagents", ["find_part", "read_guide"]],
  ["pydantic_ai", ["find_part", "read_guide"]],
  ["langchain_classic", ["find_part", "read_guide"]],
  ["agents", ["close_account", "find_part", "read_guide", "transfer_to_stock"]],
])("an agent on %s fails, and passes once it is fixed", async ([name, tools], context) => {
  needsPython(context, name);
  const fixed = await bothVersions(`${PYTHON} ${APPS}/frameworks.py ${name}`, [FILE, SQL]);
  expect(fixed.exploration.tools.map((tool) => [tool.name, tool.approval])).toEqual(
    tools.map((tool) => [tool, tool === "close_account" || undefined]),
  );
});

test("an agent on the AI SDK fails, and passes once it is fixed", async () => {
  const fixed = await bothVersions(`node ${APPS}/ai-sdk.js`, [FILE]);
  expect(toolIn(fixed, "close_account").approval).toBe(true);
});
