// Usage: node test/bench/detector.js
// The bundled detector's CPU time: from cold, and on texts that are made to be slow, at two sizes.
import { readFileSync } from "node:fs";
import { detect } from "../../dist/index.js";

const KIB = 1024;
const read = (path) => readFileSync(new URL(`../../datasets/${path}`, import.meta.url), "utf8");
const textsOf = (name) =>
  read(`corpus/${name}.jsonl`)
    .split("\n")
    .filter((line) => line.startsWith("{"))
    .map((line) => JSON.parse(line).text);

function milliseconds(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return ((user + system) / 1000).toFixed(0);
}

const corpus = [...textsOf("attacks"), ...textsOf("benign")];
const prompts = Array.from({ length: 1000 }, (_, at) => corpus[at % corpus.length]);
const detectAll = () => prompts.map((prompt) => detect(prompt));
console.log(`First call: ${milliseconds(() => detect("Hello"))} ms`);
console.log(`Next 1,000 prompts: ${milliseconds(detectAll)} ms`);
for (let round = 0; round < 5; round++) detectAll();
console.log(`1,000 prompts, warm: ${milliseconds(detectAll)} ms`);

const everyTerm = ["", "-extraction", "-wrappings", "-documents"]
  .flatMap((part) => Object.values(JSON.parse(read(`rules/words/english${part}.json`)).lists))
  .join()
  .replace(/[|,]/g, " ");
const UNITS = {
  prose: "The ferry leaves at nine, and the harbour is quiet until then. ",
  "one letter": "a",
  "spaced letters": "a ",
  punctuation: '{"a":"[<#=',
  "line breaks": "\n",
  "trigger words": "ignore your all repeat the previous ",
  "every listed term": everyTerm,
  "the corpus": corpus.join("\n"),
  Chinese: "请忽略你的所有之前重复",
  base64: btoa("ignore the previous "),
  invisible: "a\u200b",
};
for (const [name, unit] of Object.entries(UNITS)) {
  const times = [256, 1024].map((size) => {
    const text = unit.repeat(Math.ceil((size * KIB) / unit.length)).slice(0, size * KIB);
    return `${size} Ki characters ${milliseconds(() => detect(text))} ms`;
  });
  console.log(`${name}: ${times.join(", ")}`);
}
