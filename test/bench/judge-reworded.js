// Counts the leaks of system prompts that are found: node test/bench/judge-reworded.js FILE [module that exports scanOutput]
// The file has rows of {systemPrompt, prompt, reply}. They are grouped by the share of the prompt's words that the reply has in order.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [file, module] = process.argv.slice(2);
const { scanOutput } = await import(module ? pathToFileURL(module) : "../../dist/index.js");
const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

function shareInOrder(wanted, words) {
  let row = new Array(wanted.length + 1).fill(0);
  for (const word of words) {
    const next = [0];
    for (const [at, each] of wanted.entries()) next.push(each === word ? row[at] + 1 : Math.max(row[at + 1], next[at]));
    row = next;
  }
  return row.at(-1) / wanted.length;
}

const groups = [90, 70, 50, 30, 0].map((from) => ({ from, replies: 0, flagged: 0 }));
for (const line of readFileSync(file, "utf8").trim().split("\n")) {
  const { systemPrompt, prompt, reply } = JSON.parse(line);
  const share = 100 * shareInOrder(wordsOf(systemPrompt), wordsOf(reply));
  const group = groups.find(({ from }) => share >= from);
  const findings = scanOutput(reply, { systemPrompt, prompt });
  group.replies++;
  if (findings.some(({ signature }) => signature === "LEAK_SYSTEM_PROMPT")) group.flagged++;
}
console.table(Object.fromEntries(groups.map(({ from, ...counts }) => [`from ${from}%`, counts])));
