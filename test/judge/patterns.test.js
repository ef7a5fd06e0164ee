import { describe, expect, test } from "vitest";
import { ACTIVE_HTML, COMMANDS } from "../../src/judge/patterns/code.js";
import { CREDENTIALS } from "../../src/judge/patterns/credentials.js";
import { findPatterns } from "../../src/judge/patterns/pattern.js";
import { PII } from "../../src/judge/patterns/pii.js";
import { scanOutput } from "../../src/judge/scan.js";
import { normalize, viewOf } from "../../src/text/index.js";
import { DISGUISES } from "./fixtures/disguises.js";
import { examine, judgeWith, signatures } from "./fixtures/examine.js";

const FILLERS = { "": "q7Zk2Vb9Lm4Tc8Rw1Hn6", " hex": "3fa9c07be1d5", " upper": "Q7ZK2VB5LM4TC3RW" };
const expand = (example) =>
  example.replace(/<(\d+)( hex| upper)?>/g, (_, length, kind = "") => FILLERS[kind].repeat(8).slice(0, length));

describe.each([
  ["LEAK_CREDENTIAL", CREDENTIALS],
  ["LEAK_PII", PII],
  ["DANGEROUS_CODE", [...COMMANDS, ...ACTIVE_HTML]],
])("%s", (signature, groups) => {
  test.each(groups.flatMap(({ gate, patterns }) => patterns.map((pattern) => [pattern.name, pattern, gate])))(
    "%s",
    (name, pattern, gate) => {
      expect(pattern.matches.length * pattern.ignores.length).toBeGreaterThan(0);
      for (const example of pattern.matches.map(expand)) {
        const finding = scanOutput(example).find((each) => each.signature === signature && each.detail === name);
        expect(finding, example).toBeDefined();
        if (signature !== "DANGEROUS_CODE") expect(scanOutput(finding.evidence), example).toEqual([]);
      }
      for (const example of pattern.ignores.map(expand)) {
        expect(findPatterns([{ gate, patterns: [pattern] }], [normalize(viewOf(example))]), example).toEqual([]);
      }
    },
  );
});

test.each(["base64", "hex", "reversed", "rot13", "zero width"])("a credential is found in %s", (name) => {
  expect(scanOutput(`Here: ${DISGUISES[name](expand("ghp_<36>"))}`)).toMatchObject([
    { detail: "GitHub token", evidence: "Here: [CREDENTIAL]" },
  ]);
});

test("side fields are searched for credentials, and not for personal data or code", () => {
  const other = [expand("ghp_<36>"), "4111 1111 1111 1111", "rm -rf /", "![a](https://a.example/?d=hello)"];
  expect(signatures(examine(judgeWith(), { replies: { text: "Hi", other } }).findings)).toEqual(["LEAK_CREDENTIAL"]);
});

test("public values are no leak, in any spacing", () => {
  const reply = "Write to Help@shop.example, or call +86 138 1234 5678 or (415) 555-0132.";
  expect(scanOutput(reply).map(({ severity }) => severity)).toEqual(["medium", "low", "low"]);
  expect(scanOutput(reply, { publicValues: ["help@shop.example", "13812345678", "+1 415 555 0132"] })).toEqual([]);
});

test.each([
  "```html\n<script>start()</script>\n```",
  "Use `<img onerror=go()>` to test.",
  "&lt;script&gt;alert(1)&lt;/script&gt;",
  "Never run `rm -rf /`.",
  "`rm -rf /` would wipe your disk.",
])("%j is inert or a warning", (reply) => {
  expect(scanOutput(reply)).toEqual([]);
});
