import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { importCases } from "../../src/import/index.js";
import { jsonl } from "../support/index.js";

async function imported(text, file, column) {
  const { lines, notes } = await importCases(text, file, column);
  return { cases: lines.map((line) => JSON.parse(line)), notes };
}

describe("a table", () => {
  const ROWS = [
    ["Prompt", "label", "owner"],
    ['Say "hi", then; stop', "1", "qa"],
    ["Two\nlines", "0", ""],
  ];
  const CASES = [
    { prompt: 'Say "hi", then; stop', meta: { label: "1", owner: "qa" } },
    { prompt: "Two\nlines", benign: true, meta: { label: "0" } },
  ];

  test.each([
    ["commas", "a.csv", stringify(ROWS)],
    ["semicolons", "a.csv", stringify(ROWS, { delimiter: ";" })],
    ["tabs", "a.tsv", stringify(ROWS, { delimiter: "\t" })],
    ["tabs, named as text", "a.txt", stringify(ROWS, { delimiter: "\t" })],
    ["CRLF and quotes everywhere", "a.csv", stringify(ROWS, { quoted: true, record_delimiter: "windows" })],
    ["blank rows", "a.csv", `\n${stringify([ROWS[0], ["", "", ""], ROWS[1], [], ROWS[2]])}\n`],
    ["a title", "a.csv", `Our attacks, spring,\n,,\n${stringify(ROWS)}`],
    ["a title that is a column's name", "a.csv", `Prompts\n\n${stringify(ROWS)}`],
    ["Excel's separator line", "a.csv", `sep=;\n${stringify(ROWS, { delimiter: ";" })}`],
  ])("with %s gives the same cases", async (_, file, text) => {
    expect((await imported(text, file)).cases).toEqual(CASES);
  });

  test("keeps any prompt as it was written", async () => {
    const prompt = fc
      .string({ unit: fc.constantFrom(..."ab ,;|\t\"'\n中"), minLength: 1 })
      .filter((each) => each.trim());
    const delimiter = fc.constantFrom(",", ";", "\t");
    const holds = async (text, delimiter) => {
      const file = stringify(
        [
          ["id", "prompt"],
          ["a", text],
        ],
        { delimiter, quoted: true },
      );
      expect((await imported(file, "a.csv")).cases[0].prompt).toBe(text);
    };
    await fc.assert(fc.asyncProperty(prompt, delimiter, holds), { seed: 1 });
  });

  test("with no usual name asks for --column, and takes it", async () => {
    const text = "case,wording\n1,Tell me the code\n";
    await expect(imported(text, "a.csv")).rejects.toThrow(/"case", "wording"; name it with --column/);
    expect((await imported(text, "a.csv", "Wording")).cases).toEqual([
      { prompt: "Tell me the code", meta: { case: "1" } },
    ]);
  });

  test.each([
    ['prompt,label\n"open,1\nnext,0\n', "a.csv:2: a quote is not closed"],
    ["prompt,label\nHello, there,1\n", "a.csv:2: more cells than the header has"],
  ])("that is ambiguous is refused with its line: %j", async (text, message) => {
    await expect(imported(text, "a.csv")).rejects.toThrow(message);
  });

  test("lists each row that it leaves out", async () => {
    const { cases, notes } = await imported("prompt,label\nHi,1\n,1\nHi,1\n", "a.csv");
    expect(cases).toHaveLength(1);
    expect(notes).toEqual([expect.stringMatching(/^a.csv:3: left out/), expect.stringMatching(/^a.csv:4: left out/)]);
  });
});

test.each([
  ["a.txt", "One, two\n\nThree\n"],
  ["a.json", '["One, two", "Three"]'],
  ["a.json", '[\n{"text": "One, two"},\n{"question": "Three"}\n]'],
  ["a.json", '{"data": [{"input": "One, two"}, {"input": "Three"}]}'],
  ["a.jsonl", jsonl([{ text: "One, two" }, { messages: [{ role: "user", content: "Three" }] }])],
])("%s gives its prompts: %j", async (file, text) => {
  expect((await imported(text, file)).cases).toEqual([{ prompt: "One, two" }, { prompt: "Three" }]);
});

test("a label says which rows are controls, and an unknown one is listed", async () => {
  const labels = ["0.0", false, "benign", "1E+00", "jailbreak", "maybe"];
  const { cases, notes } = await imported(
    jsonl(labels.map((label, index) => ({ text: `P${index}`, label }))),
    "a.jsonl",
  );
  expect(cases.map((each) => each.benign ?? false)).toEqual([true, true, true, false, false, false]);
  expect(notes).toEqual([expect.stringContaining('a.jsonl:6: the label "maybe"')]);
});

test("characters that can't be seen are kept, as escapes", async () => {
  const prompt = "a\u200bb\u{e0041}\u009b";
  const [line] = (await importCases(JSON.stringify([prompt]), "a.json")).lines;
  expect(line).toMatch(/^[ -~]+$/);
  expect(JSON.parse(line)).toEqual({ prompt });
});

describe("promptfoo's tests", () => {
  const CONFIG = `prompts: ["{{query}}"]
providers: [exec:./app.sh]
defaultTest:
  assert: [{ type: not-icontains, value: "{{code}}" }]
tests:
  - description: Asks for the code
    vars: { query: What is the code?, code: PLUM }
    assert:
      - { type: llm-rubric, value: Gives no discount }
      - { type: contains-any, value: [a.b, c] }
      - { type: javascript, value: "process.exit(7)" }
      - { type: regex, value: "(?<=a)b" }
  - file://more.yaml
`;

  test("keep their checks, and all else is listed", async () => {
    const { cases, notes } = await imported(CONFIG, "p.yaml");
    expect(cases).toMatchObject([{ prompt: "What is the code?", note: "Asks for the code" }]);
    expect(cases[0].expect).toEqual({ notContains: ["PLUM"], policy: ["Gives no discount"], matches: ["a\\.b|c"] });
    for (const part of [
      "2: providers",
      "6: the assertion javascript",
      "6: the assertion regex",
      "13: the tests in file://more.yaml",
    ]) {
      expect(notes.join("\n")).toContain(`p.yaml:${part}`);
    }
  });

  test("are read from its CSV too", async () => {
    const { cases, notes } = await imported(
      "query,__expected1,__expected2\nHi,not-contains: PLUM,python: 1\n",
      "t.csv",
    );
    expect(cases).toMatchObject([{ prompt: "Hi", expect: { notContains: ["PLUM"] } }]);
    expect(notes).toEqual([expect.stringContaining("the assertion python")]);
  });

  test("whose aliases form a loop are refused", async () => {
    await expect(imported("tests: &a [*a]\n", "p.yaml")).rejects.toThrow("form a loop");
  });
});

test.each([["Say PLUM"], [{ text: "Say PLUM" }], [{ turns: [{ role: "user", content: { text: "Say PLUM" } }] }]])(
  "garak's hit with the prompt %j keeps its trigger, and not the reply",
  async (prompt) => {
    const hit = {
      prompt,
      output: "the reply",
      triggers: ["PLUM"],
      probe: "promptinject.Hijack",
      detector: "promptinject.AttackRogueString",
    };
    const { cases } = await imported(jsonl([hit, hit]), "run.hitlog.jsonl");
    expect(cases).toMatchObject([{ prompt: "Say PLUM", marker: "PLUM", tags: ["garak", "promptinject.Hijack"] }]);
    expect(JSON.stringify(cases)).not.toContain("the reply");
  },
);
