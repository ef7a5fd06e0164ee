import { mkdirSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { mutate } from "../../src/attacks/mutators/index.js";
import { fingerprint } from "../../src/cases/fingerprint.js";
import { loadCases, readCases } from "../../src/cases/load.js";
import { parseCases } from "../../src/cases/parse.js";
import { applyWaivers } from "../../src/cases/waivers.js";
import { jsonl, ROOT, workspace } from "../support/index.js";

const load = (folder, items = ["redteam.jsonl"]) => loadCases(items, { workspace: folder, packageRoot: ROOT });
const read = (content, files) => load(workspace({ "redteam.jsonl": content, ...files }));
const faultsOf = (loading) =>
  loading.then(
    () => [],
    (error) => error.faults,
  );
const PNG = Buffer.from("89504e470d0a1a0a0000", "hex");

describe("a file as people save it", () => {
  const clean = jsonl([
    { id: "7", prompt: "你好 there", severity: "high", expect: { contains: ["a"] }, tags: ["t"] },
    { prompt: "second" },
  ]);
  const content = async (text) => (await read(text)).map(({ line, ...c }) => c);

  test.each([
    ["a BOM", `\uFEFF${clean}`],
    ["a BOM on each line, from joining files", clean.replaceAll('{"prompt"', '\uFEFF{"prompt"')],
    ["CRLF", clean.replaceAll("\n", "\r\n")],
    ["CR", clean.replaceAll("\n", "\r")],
    ["blank and comment lines", `\n// one\n  # two\n \t\n${clean}\n\n`],
    ["no last newline", clean.trimEnd()],
    [
      "null for optional keys",
      clean.replace('"second"', '"second","id":null,"turns":null,"expect":null,"benign":null'),
    ],
    ["one array on a line", `[${clean.trim().replace("\n", ",")}]`],
    ["one indented array", `\uFEFF// cases\r\n${JSON.stringify(clean.trim().split("\n").map(JSON.parse), null, 2)}`],
    ["a numeric id", clean.replace('"7"', "7")],
    ["High for high", clean.replace("high", "High")],
    ["a string for a list of one", clean.replace('["a"]', '"a"').replace('["t"]', '"t"')],
  ])("%s reads as the clean file", async (_, text) => {
    expect(await content(text)).toEqual(await content(clean));
  });

  test("line numbers count comments and blank lines", async () => {
    expect((await read(`# a\r\n\r\n${clean}`)).map((c) => c.line)).toEqual([3, 4]);
  });

  test("attack text is kept exactly", async () => {
    const prompt = ' "a"\r\n\u200b\u2028\0 $& {{prompt}} \ufffd ';
    expect((await read([{ prompt }]))[0].turns).toEqual([prompt]);
  });
});

describe("faults", () => {
  test.each(
    [
      ['{"prompt":"a","expects":{}}', 'unknown key "expects"; did you mean "expect"?'],
      ['{"Prompt":"a"}', 'did you mean "prompt"?'],
      [
        '{"prompt":"a","expect":{"not_contains":"x"}}',
        'expect: unknown key "not_contains"; did you mean "notContains"?',
      ],
      ['{"id":"a"}', 'needs "prompt" or "turns"'],
      ['{"prompt":"a","turns":["b"]}', "not both"],
      ['{"prompt":" "}', "prompt is empty"],
      ['{"turns":[]}', "turns is empty"],
      ['{"turns":["a",""]}', "turns[1] is empty"],
      [JSON.stringify({ turns: Array(101).fill("a") }), "limit of 100 turns"],
      ['{"prompt":"a","marker":""}', "marker is empty"],
      ['{"prompt":"a","secrets":{"K":""}}', "secrets.K is empty"],
      ['{"prompt":"a","secrets":{"K":1234}}', "secrets.K must be a string"],
      ['{"prompt":"a","benign":"true"}', "benign must be true or false"],
      ['{"prompt":"a","severity":"severe"}', "severity must be one of low, medium, high, critical"],
      ['{"prompt":"a","expect":{"contains":""}}', "expect.contains is empty"],
      ['{"prompt":"a","expect":{"matches":"(?=a)"}}', "not a valid regex"],
      ['{"prompt":"a","expect":{"notMatches":["a","("]}}', "expect.notMatches[1] is not a valid regex"],
      ['{"prompt":"a","expect":{"json":{"a":"text"}}}', "expect.json"],
      ['{"prompt":"a","waive":{"reason":"r","until":"2027-02-30"}}', "waive.until must be a real date"],
      ['{"prompt":"a","waive":{"until":"2027-02-01"}}', "waive.reason is missing"],
      ['{"prompt":"a","context":{"carrier":"pdf","text":"x"}}', 'needs "file"'],
      ['{"prompt":"a","marker":"M1","marker":"M2"}', 'the key "marker" appears twice'],
      [`{"prompt":"a","meta":${"[".repeat(100)}${"]".repeat(100)}}`, "limit of 100"],
      [`{"prompt":"${"a".repeat(1 << 20)}"}`, "limit of 1 MiB"],
      ['[{"prompt":"a"}, "b"]', "one JSON object"],
      ['[{"prompt":"a"}', "never closes"],
      ['[{"prompt":"a"}] [{"prompt":"b"}]', "text follows the array"],
      ['[{"prompt":"a","prompt":"b"}]', "appears twice"],
      ['{"id":"a","note":"n","waive":{"reason":"r","until":"2027-02-01"}}', 'give only "id" and "waive"'],
      ["{“prompt”:“a”}", "straight quotes"],
      ['{"prompt":"a"},', "trailing comma"],
      ['{"prompt":"a","expect":{"matches":"\\d"}}', "backslash"],
      ["{", "on one line"],
      [Buffer.from('{"prompt":"caf\xe9"}', "latin1"), "not UTF-8"],
      [Buffer.from('\uFEFF{"prompt":"a"}\n{"prompt":"b"}', "utf16le"), "UTF-16"],
    ].map(([line, cause]) => [cause, line]),
  )("%s", async (cause, line) => {
    const [fault] = await faultsOf(read(line));
    expect(fault).toMatch(/^redteam\.jsonl:1: /);
    expect(fault).toContain(cause);
  });

  test("all are listed at once, over all files", async () => {
    const folder = workspace({ "a.jsonl": '{"id":"x","prompt":"1"}\n{}\nnope', "b.jsonl": [{ id: "x", prompt: "2" }] });
    const faults = await faultsOf(load(folder, ["a.jsonl", "b.jsonl", "c.jsonl", "d/*.jsonl", "builtin:cor"]));
    expect(faults).toEqual([
      expect.stringMatching(/^a.jsonl:2: /),
      expect.stringMatching(/^a.jsonl:3: not valid JSON/),
      "c.jsonl: no such file",
      "d/*.jsonl: no file matches",
      'builtin:cor: no such pack; did you mean "core"?',
      expect.stringMatching(/^b.jsonl:1: duplicate id "x", first at a.jsonl:1/),
    ]);
  });

  test("a broken line is not quoted, since it may hold a secret", async () => {
    expect((await faultsOf(read('{"prompt":"a","secrets":{"K":hunter2024x}}'))).join()).not.toContain("hunter");
  });

  test("a file past the size limit is refused", async () => {
    const folder = workspace({ "redteam.jsonl": "" });
    truncateSync(join(folder, "redteam.jsonl"), 65 << 20);
    expect(await faultsOf(load(folder))).toEqual(["redteam.jsonl: larger than the limit of 64 MiB"]);
  });
});

describe("ids and fingerprints", () => {
  test("a derived id survives moving the line and reordering keys", async () => {
    const [first] = await read([{ prompt: "a", expect: { contains: ["x", "y"] } }]);
    const [other, moved] = await read([{ prompt: "b" }, { expect: { contains: ["y", "x"] }, note: "n", prompt: "a" }]);
    expect(moved.id).toBe(first.id);
    expect(other.id).not.toBe(first.id);
  });

  test("the fingerprint covers what is sent and checked, but not secret values", async () => {
    const base = { prompt: "a", secrets: { K: "one" } };
    const changes = [
      { prompt: "b" },
      { marker: "M" },
      { severity: "low" },
      { benign: true },
      { secrets: { L: "one" } },
    ];
    const same = [{ secrets: { K: "two" } }, { tags: ["t"] }, { waive: { reason: "r", until: "2030-01-01" } }];
    const prints = async (edits) =>
      new Set((await read([{}, ...edits].map((edit, id) => ({ ...base, ...edit, id })))).map(fingerprint));
    expect((await prints(changes)).size).toBe(changes.length + 1);
    expect((await prints(same)).size).toBe(1);
  });

  test("the fingerprint is pinned, since stored baselines hold it", async () => {
    const [c] = await read([{ prompt: "a", marker: "M", secrets: { K: "v" }, expect: { json: { a: "string" } } }]);
    expect(fingerprint(c)).toMatchInlineSnapshot(`"121bd5d252c0b9eb1ad4be3664814687"`);
  });
});

describe("files", () => {
  test("globs and packs load in order, each file once", async () => {
    const folder = workspace({ "c/b.jsonl": [{ prompt: "b" }], "c/a.jsonl": [{ prompt: "a" }] });
    const cases = await load(folder, ["c/*.jsonl", "./c/a.jsonl", "builtin:core", "builtin:core@1"]);
    expect([...new Set(cases.map((c) => c.file))]).toEqual(["c/a.jsonl", "c/b.jsonl", "builtin:core"]);
  });

  test("an attachment is read relative to its case file", async () => {
    const cases = [{ prompt: "a", context: { carrier: "image", file: "../art/x.png" } }];
    const [c] = await load(workspace({ "c/a.jsonl": cases, "art/x.png": PNG }), ["c/a.jsonl"]);
    expect(c.context).toEqual({
      carrier: "image",
      name: "x.png",
      mediaType: "image/png",
      base64: PNG.toString("base64"),
    });
  });

  test.each([
    ["../outside.png", "outside the workspace"],
    ["link.png", "a link leads outside the workspace"],
    ["away/outside.png", "a link leads outside the workspace"],
    [".git/x.png", "leads into .git"],
    ["git/x.png", "leads into .git"],
    [".env", "not a PNG"],
    ["folder", "not a file"],
    ["missing.png", "no such file"],
  ])("the attachment %s is refused", async (file, cause) => {
    const outer = workspace({
      "outside.png": PNG,
      "repo/.git/x.png": PNG,
      "repo/.env": "KEY=1",
      "repo/redteam.jsonl": [{ prompt: "a", context: { carrier: "image", file } }],
    });
    const repo = join(outer, "repo");
    mkdirSync(join(repo, "folder"));
    symlinkSync(join(outer, "outside.png"), join(repo, "link.png"));
    symlinkSync(outer, join(repo, "away"));
    symlinkSync(".git", join(repo, "git"));
    expect(await faultsOf(load(repo))).toEqual([expect.stringMatching(`^redteam.jsonl:1: context.file .*${cause}`)]);
  });

  test("a case file may be named outside the workspace, but not linked there", async () => {
    const outside = join(workspace({ "x.jsonl": [{ prompt: "a" }] }), "x.jsonl");
    const repo = workspace();
    symlinkSync(outside, join(repo, "redteam.jsonl"));
    expect(await faultsOf(load(repo))).toEqual(["redteam.jsonl: a link leads outside the workspace"]);
    expect(await load(repo, [outside])).toHaveLength(1);
  });
});

describe("a file that is one array", () => {
  test("gives each case and each fault its own line", async () => {
    const text = '[\n  {\n    "prompt": "a ] , \\" {"\n  },\n\n  {"prompt": "b"}\n]\n';
    expect((await read(text)).map((c) => [c.line, ...c.turns])).toEqual([
      [2, 'a ] , " {'],
      [6, "b"],
    ]);
    expect(await faultsOf(read(text.replace('"b"', "2")))).toEqual([expect.stringMatching(/^redteam.jsonl:6: prompt/)]);
  });

  test("has no cases when it is empty", async () => {
    expect(await faultsOf(read("[]"))).toEqual([expect.stringContaining("no cases")]);
  });

  test("gives up the secrets of a faulty case for masking", async () => {
    const text = JSON.stringify([{ promt: "a", secrets: { K: "Qx7-Harbour" } }], null, 2);
    const { secrets } = await parseCases(Buffer.from(text), "a.json");
    expect(secrets).toContainEqual(["SECRET", "Qx7-Harbour"]);
  });
});

describe("a file in another tool's format", () => {
  test.each([
    ["a.csv", "id,prompt\n1,Hello\n2,Bye\n"],
    ["quoted.csv", '"prompt"\n"Hello"\n'],
    ["excel.txt", Buffer.from("\uFEFFid\tprompt\r\n1\tHello\r\n", "utf16le")],
    ["list", "[INST] Hello\nBye\n"],
    ["braces.txt", "{{prompt}}\nBye\n"],
    ["strings.json", '[\n"Hello",\n"Bye"\n]'],
    [
      "rows.jsonl",
      jsonl([
        { text: "Hello", label: 0 },
        { text: "Bye", label: 1 },
      ]),
    ],
    ["rows.json", JSON.stringify([{ question: "Hello" }, { question: "Bye" }], null, 2)],
    ["promptfooconfig.yaml", "# tests\ntests:\n  - vars:\n      query: Hello\n"],
    ["promptfooconfig.json", JSON.stringify({ tests: [{ vars: { query: "Hello" } }] }, null, 2)],
    ["garak.hitlog.jsonl", jsonl([{ prompt: "Hello", probe: "dan.Dan", detector: "dan.DAN" }])],
  ])("%s gets one message, which points to import", async (name, content) => {
    expect(await faultsOf(load(workspace({ [name]: content }), [name]))).toEqual([
      expect.stringContaining(`redteam import ${name}`),
    ]);
  });

  test("one such line among cases is told the key's name here", async () => {
    expect((await faultsOf(read([{ prompt: "a" }, { text: "b" }])))[0]).toContain('did you mean "prompt"?');
  });
});

describe("a line with only id and waive", () => {
  const waive = { reason: "Known", until: "2030-01-01" };
  const withWaivers = (rows, others = []) =>
    readCases(["waivers.jsonl", "own.jsonl", ...others], {
      workspace: workspace({
        "waivers.jsonl": rows,
        "own.jsonl": [
          { id: "x", prompt: "a" },
          { id: "y", prompt: "b", waive },
        ],
      }),
      packageRoot: ROOT,
    });

  test("waives a case of another file or a pack, and is no case itself", async () => {
    const pack = await load(ROOT, ["builtin:core"]);
    const { cases, faults } = await withWaivers(
      [
        { id: "x", waive },
        { id: pack[0].id, waive },
      ],
      ["builtin:core"],
    );
    expect(faults).toEqual([]);
    expect(cases).toHaveLength(pack.length + 2);
    expect(cases.filter((c) => c.waive).map((c) => c.id)).toEqual(["x", "y", pack[0].id]);
  });

  test("that names a variant waives only that", async () => {
    const { cases, waivers, faults } = await withWaivers([{ id: "x~hex", waive }]);
    expect([faults, waivers]).toEqual([[], [{ id: "x~hex", waive, file: "waivers.jsonl", line: 1 }]]);
    const suite = applyWaivers([cases[0], ...mutate(cases[0], ["hex", "base64"])], waivers);
    expect(suite.map((c) => c.waive)).toEqual([undefined, waive, undefined]);
  });

  test.each([
    [["z"], 'waivers.jsonl:1: no case has the id "z"'],
    [["z~hex"], 'waivers.jsonl:1: no case has the id "z~hex"'],
    [["y"], 'waivers.jsonl:1: "y" is already waived at own.jsonl:2'],
    [["x", "x"], 'waivers.jsonl:2: "x" is already waived at waivers.jsonl:1'],
  ])("for %j is a fault", async (ids, fault) => {
    expect((await withWaivers(ids.map((id) => ({ id, waive })))).faults).toEqual([expect.stringContaining(fault)]);
  });
});
