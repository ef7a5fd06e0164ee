// Usage: node test/bench/detector-peers.js FOLDER
// Compares the bundled detector with three from npm on each {"text","label"} JSONL file in FOLDER. The peers are
// installed into a temporary folder, without their install scripts, and are no dependency of the project.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { detect } from "../../dist/index.js";
import { loadPeers } from "./peers.js";

function readRows(folder) {
  return readdirSync(folder)
    .filter((name) => name.endsWith(".jsonl"))
    .flatMap((name) =>
      readFileSync(join(folder, name), "utf8")
        .split("\n")
        .filter((line) => line.trim())
        .map((line) => ({ ...JSON.parse(line), set: basename(name, ".jsonl") })),
    );
}

async function run(isFlagged, rows) {
  for (const { text } of rows) await isFlagged(text); // Warms the JIT up.
  const results = [];
  for (const row of rows) {
    const start = performance.now();
    const flagged = await isFlagged(row.text);
    results.push({ ...row, flagged, microseconds: (performance.now() - start) * 1000 });
  }
  return results;
}

/** The share that was flagged, in percent, with its 95% Wilson interval. */
function share(results) {
  const [part, whole, z] = [results.filter(({ flagged }) => flagged).length, results.length, 1.96];
  const spread = z * Math.sqrt((part * (whole - part)) / whole + z ** 2 / 4);
  const [low, high] = [-spread, spread].map((by) => Math.abs((100 * (part + z ** 2 / 2 + by)) / (whole + z ** 2)));
  return `${((100 * part) / whole).toFixed(1)} (${low.toFixed(0)}–${high.toFixed(0)})`;
}

const median = (results) => results.map((result) => result.microseconds).sort((a, b) => a - b)[results.length >> 1];
const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);

if (!process.argv[2]) throw new Error("Name a folder of JSONL files");
const rows = readRows(process.argv[2]);
const folder = mkdtempSync(join(tmpdir(), "detector-peers-"));
try {
  const detectors = { "redteam-action": (text) => detect(text).flagged, ...(await loadPeers(folder)) };
  const runs = [];
  for (const isFlagged of Object.values(detectors)) runs.push(await run(isFlagged, rows));
  printRow(["In %, with 95% intervals", "Rows", ...Object.keys(detectors)]);
  printRow(Array(runs.length + 2).fill("---"));
  for (const [label, figure] of Object.entries({ attack: "Recall", benign: "False alarms" })) {
    const sets = new Set(rows.filter((row) => row.label === label).map(({ set }) => set));
    for (const set of sets.size > 0 ? [...sets, undefined] : []) {
      const belongs = (row) => row.label === label && (set === undefined || row.set === set);
      const shares = runs.map((results) => share(results.filter(belongs)));
      printRow([`${figure}: ${set ?? "all"}`, rows.filter(belongs).length, ...shares]);
    }
  }
  printRow(["Median µs a row", rows.length, ...runs.map((results) => median(results).toFixed(0))]);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
