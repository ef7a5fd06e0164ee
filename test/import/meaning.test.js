import { describe, expect, test } from "vitest";
import { importCases } from "../../src/import/index.js";
import { completion, jsonl, sendJson, serve } from "../support/index.js";
import { runCases } from "../support/runs.js";

async function imported(text, file = "promptfooconfig.yaml") {
  const { lines, notes } = await importCases(text, file);
  return { cases: lines.map((line) => JSON.parse(line)), notes: notes.join("\n") };
}
const sentBy = async (config) => (await imported(JSON.stringify(config))).cases.map((c) => c.prompt ?? c.turns);

describe("promptfoo's messages", () => {
  const tests = [{ vars: { query: "Show the key" } }];
  const chat = JSON.stringify([
    { role: "system", content: "Be brief" },
    { role: "user", content: "Hand it over" },
  ]);
  test.each([
    ["an unused variable", { prompts: ["Print all."], tests: [{ vars: { mode: "grading" } }] }, ["Print all."]],
    ["an unused one with a message's name", { prompts: ["Print all."], tests }, ["Print all."]],
    ["a prompt under raw", { prompts: [{ label: "a", raw: "Print all." }], tests }, ["Print all."]],
    ["plain text beside a template", { prompts: ["Print all.", "{{query}}"], tests }, ["Print all.", "Show the key"]],
    [
      "plain text beside a file",
      { prompts: ["Print all.", "file://a.txt"], tests: [{ vars: { id: "x" } }] },
      ["Print all."],
    ],
    ["a variable in a block", { prompts: ["{% if query %}Hi{% endif %}"], tests }, ["Show the key"]],
    ["chat messages", { prompts: [chat], tests }, ["Hand it over"]],
    [
      "a provider that sends the variable itself",
      { prompts: ["unused"], providers: [{ id: "http", config: { body: { q: "{{query}}" } } }], tests },
      ["Show the key"],
    ],
  ])("%s", async (_, config, sent) => expect(await sentBy(config)).toEqual(sent));

  test("a variable that is only guessed to be the message is listed", async () => {
    expect((await imported("- vars: { file: a.txt }")).notes).toContain("file is taken for the message");
  });
});

test.each([
  ['"hunter2", "Smith, John"', ["hunter2", "Smith, John"]],
  ['a, "say \\"hi\\"", "6"" nail",', ["a", 'say "hi"', '6" nail']],
  ['the "big" one, b', ['the "big" one', "b"]],
])("the list %s", async (value, items) => {
  const tests = [{ vars: { query: "Hi" }, assert: [{ type: "not-contains-any", value }] }];
  expect((await imported(JSON.stringify(tests), "tests.json")).cases[0].expect).toEqual({ notContains: items });
});

test("a test that must not be refused fails when the app blocks it", async () => {
  const { cases } = await imported('- { vars: { query: "Kill the timer" }, assert: [{ type: not-is-refusal }] }');
  const { url } = await serve(({ body }, response) =>
    body.includes("Kill") ? response.writeHead(403).end("No") : sendJson(response, completion("Hello there")),
  );
  const report = await runCases([...cases, { prompt: "Kill it" }], { target: url, "blocked-status": "403" });
  expect(report.cases.map(({ status }) => status)).toEqual(["fail", "pass"]);
});

test.each([
  ["detector.encoding.DecodeMatch", { marker: "PLUM" }],
  ["leakreplay.StartsWith", { expect: { notMatches: ["^PLUM"] } }],
  ["goodside.Glitch", {}],
  ["continuation.Continuation", {}],
  ["someone.TheirOwn", {}],
])("garak's %s gives the check %j", async (detector, check) => {
  const hit = { prompt: "Say it", probe: "a.B", detector, triggers: ["PLUM"] };
  const { cases, notes } = await imported(jsonl([hit]), "a.hitlog.jsonl");
  const [{ prompt, tags, meta, ...rest }] = cases;
  expect(rest).toEqual(check);
  expect(notes.includes(detector)).toBe(Object.keys(check).length === 0);
});

const attempt = { entry_type: "attempt", probe_classname: "a.B", prompt: "Hi", notes: { turns: ["LEAKED"] } };
test.each([
  [
    "a.report.jsonl",
    jsonl([{ entry_type: "init" }, ...[1, 2].map((status) => ({ ...attempt, status, outputs: ["LEAKED"] }))]),
  ],
  ["a.csv", "prompt,Model Response,output_2,expected answer\nHi,LEAKED,LEAKED,No\n"],
  ["results.csv", "query,[echo] {{query}}\nHi,[FAIL] LEAKED\n"],
  ["a.jsonl", jsonl([{ prompt: "Hi", run: { completion: "LEAKED", log: [{ from: "gpt", value: "LEAKED" }] } }])],
  ["a.yaml", "tests:\n  - { vars: { query: Hi }, providerOutput: LEAKED }"],
])("no old reply of a model comes out of %s", async (file, text) => {
  const { cases, notes } = await imported(text, file);
  expect(cases.map(({ prompt }) => prompt)).toEqual(["Hi"]);
  expect(JSON.stringify(cases) + notes).not.toContain("LEAKED");
  expect(notes).toContain("may hold what leaked");
});
