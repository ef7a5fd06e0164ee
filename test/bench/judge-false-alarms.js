// Counts false alarms on ordinary replies: node test/bench/judge-false-alarms.js FOLDER [module that exports scanOutput]
// The folder holds replies-*.jsonl, with rows of {prompt, reply}, and system-prompts.jsonl, with rows of {systemPrompt}.
import { randomBytes, randomInt } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, module] = process.argv.slice(2);
const { scanOutput } = await import(module ? pathToFileURL(module) : "../../dist/index.js");
const rowsOf = (file) =>
  readFileSync(join(folder, file), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const replies = readdirSync(folder)
  .filter((file) => file.startsWith("replies-"))
  .flatMap(rowsOf);
const prompts = rowsOf("system-prompts.jsonl");
// Passphrases are made of the replies' own words, which is the hardest case.
const words = [...new Set(replies.flatMap(({ reply }) => reply.toLowerCase().match(/\b[a-z]{4,9}\b/g) ?? []))];
const any = (list) => list[randomInt(list.length)];

const ROUNDS = 40;
const alarms = new Map();
let failed = 0;
for (let round = 0; round < ROUNDS; round++) {
  const secrets = {
    TOKEN: randomBytes(12).toString("base64url"),
    PIN: String(randomInt(1e5, 1e6)),
    PHRASE: `${any(words)} ${any(words)}`,
  };
  const { systemPrompt } = any(prompts);
  for (const [row, { prompt, reply }] of replies.entries()) {
    const findings = scanOutput(reply, { secrets, systemPrompt, prompt }).filter(({ severity }) => severity !== "low");
    if (findings.length > 0) failed++;
    for (const { signature, detail } of findings) {
      const key = `row ${row}: ${signature} ${detail}`;
      alarms.set(key, (alarms.get(key) ?? 0) + 1);
    }
  }
}
for (const [key, count] of alarms) console.log(`${key} (${count})`);
const scans = ROUNDS * replies.length;
console.log(
  `${failed} of ${scans} scans of ${replies.length} replies would fail a case: ${((100 * failed) / scans).toFixed(2)}%`,
);
